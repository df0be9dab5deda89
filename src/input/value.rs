//! Plain data, as JavaScript has it, and the checks that turn it into numbers and switches.

use super::limits::Range;
use super::{Code, Error, Result, name};
use crate::words::{fill, plain};
use glam::{DVec2, dvec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Missing,
    Null,
    Switch(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub fn text(text: &str) -> Value {
        Value::Text(text.into())
    }

    pub fn point(point: DVec2) -> Value {
        Value::List(vec![Value::Number(point.x), Value::Number(point.y)])
    }

    pub fn points(points: &[DVec2]) -> Value {
        Value::list(points.len(), &|i| Value::point(points[i]))
    }

    pub fn list(length: usize, item: &dyn Fn(usize) -> Value) -> Value {
        Value::List((0..length).map(item).collect())
    }

    pub fn map() -> Value {
        Value::Map(Vec::new())
    }

    /// Adds an entry to a map.
    pub fn put(&mut self, key: &str, value: Value) -> &mut Value {
        if let Value::Map(entries) = self {
            entries.push((key.into(), value));
        }
        self
    }

    pub fn put_number(&mut self, key: &str, number: f64) -> &mut Value {
        self.put(key, Value::Number(number))
    }

    pub fn put_text(&mut self, key: &str, text: &str) -> &mut Value {
        self.put(key, Value::text(text))
    }

    /// This value, under the name by which messages will call it.
    pub fn called<'a>(&'a self, name: &'a str) -> Field<'a> {
        Field { value: self, parent: None, place: Place::Key(name) }
    }

    pub(super) fn shown(&self) -> String {
        match self {
            Value::Missing => "missing".into(),
            Value::Null => "null".into(),
            Value::Switch(on) => (if *on { "true" } else { "false" }).into(),
            Value::Number(number) => plain(*number),
            Value::Text(text) => fill("\"{0}\"", &[text]),
            Value::List(items) => fill("a list of {0}", &[&plain(items.len() as f64)]),
            Value::Map(_) => "an object".into(),
        }
    }
}

/// A value that knows where it was found, such as `bodies[3].r`.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: &'a Value,
    parent: Option<&'a Field<'a>>,
    place: Place<'a>,
}

#[derive(Clone, Copy)]
enum Place<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Field<'a> {
    pub fn path(&self) -> String {
        let above = self.parent.map(Field::path).unwrap_or_default();
        match self.place {
            Place::Key(key) if above.is_empty() => key.into(),
            Place::Key(key) => fill("{0}.{1}", &[&above, key]),
            Place::Index(index) => fill("{0}[{1}]", &[&above, &plain(index as f64)]),
        }
    }

    pub fn refuse(&self, code: Code, advice: &str) -> Error {
        code.error("{0} is {1}; {2}.", &[&self.path(), &self.value.shown(), advice])
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.value, Value::Missing)
    }

    pub fn entries(&self) -> Result<&'a [(String, Value)]> {
        match self.value {
            Value::Map(entries) => Ok(entries),
            _ => Err(self.refuse(Code::BadValue, "use an object")),
        }
    }

    pub fn key(&'a self, key: &'a str) -> Field<'a> {
        let entries = if let Value::Map(entries) = self.value { &entries[..] } else { &[] };
        let found = entries.iter().find(|(typed, _)| name::same(typed, key));
        let value = found.map_or(&Value::Missing, |(_, value)| value);
        Field { value, parent: Some(self), place: Place::Key(key) }
    }

    /// The length of a list that may hold up to `most` items.
    pub fn length(&self, most: usize) -> Result<usize> {
        match self.value {
            Value::List(items) if items.len() <= most => Ok(items.len()),
            Value::List(_) => {
                Err(self.refuse(Code::OverLimit, &fill("use at most {0}", &[&plain(most as f64)])))
            }
            _ => Err(self.refuse(Code::BadValue, "use a list")),
        }
    }

    pub fn item(&'a self, index: usize) -> Field<'a> {
        let found = if let Value::List(items) = self.value { items.get(index) } else { None };
        let value = found.unwrap_or(&Value::Missing);
        Field { value, parent: Some(self), place: Place::Index(index) }
    }

    pub fn number(&self, range: Range) -> Result<f64> {
        self.number_of_kind(range, false)
    }

    pub fn whole_number(&self, range: Range) -> Result<f64> {
        self.number_of_kind(range, true)
    }

    fn number_of_kind(&self, [least, most]: Range, whole: bool) -> Result<f64> {
        let code = match *self.value {
            Value::Number(x) if x < least || x > most => Code::OutOfRange,
            Value::Number(x) if x.is_finite() && (!whole || x == x.floor()) => return Ok(x),
            _ => Code::BadValue,
        };
        let pieces = [if whole { "whole " } else { "" }, &plain(least), &plain(most)];
        Err(self.refuse(code, &fill("use a {0}number from {1} to {2}", &pieces)))
    }

    pub fn number_or(&self, default: f64, range: Range) -> Result<f64> {
        if self.is_missing() { Ok(default) } else { self.number(range) }
    }

    /// Empty text is true, as an attribute without a value is.
    pub fn switch_or(&self, default: bool) -> Result<bool> {
        match self.value {
            Value::Missing => Ok(default),
            Value::Switch(on) => Ok(*on),
            Value::Text(text) if text.is_empty() || name::same(text, "true") => Ok(true),
            Value::Text(text) if name::same(text, "false") => Ok(false),
            _ => Err(self.refuse(Code::BadValue, "use true or false")),
        }
    }

    /// `[x, y]`, or `{x, y}` as the articles write it.
    pub fn point(&self, range: Range) -> Result<DVec2> {
        let (x, y) = match self.value {
            Value::List(items) if items.len() == 2 => (self.item(0), self.item(1)),
            Value::Map(_) => (self.key("x"), self.key("y")),
            _ => return Err(self.refuse(Code::BadValue, "use [x, y]")),
        };
        Ok(dvec2(x.number(range)?, y.number(range)?))
    }
}
