//! Plain data, as JavaScript has it, and the checks that turn it into numbers and switches.

use super::limits::Range;
use super::{Code, Error, Result, name};
use glam::{DVec2, dvec2};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Missing,
    Null,
    Switch(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
    /// What stood in the place of something that is not data, such as "a function" or "a Set".
    Foreign(String),
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    /// Entries whose value is missing are left out.
    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        let present = entries.into_iter().filter(|(_, value)| *value != Value::Missing);
        Value::Map(present.map(|(key, value)| (key.into(), value)).collect())
    }

    /// This value, under the name by which messages will call it.
    pub fn called<'a>(&'a self, name: &'a str) -> Field<'a> {
        Field { value: self, parent: None, place: Place::Key(name) }
    }
}

impl From<bool> for Value {
    fn from(on: bool) -> Value {
        Value::Switch(on)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Number(number as f64)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl From<DVec2> for Value {
    fn from(point: DVec2) -> Value {
        Value::list(point.to_array())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Missing, Into::into)
    }
}

/// Briefly, for a message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Value::Missing => f.write_str("missing"),
            Value::Null => f.write_str("null"),
            Value::Switch(on) => write!(f, "{on}"),
            Value::Number(f64::INFINITY) => f.write_str("Infinity"),
            Value::Number(f64::NEG_INFINITY) => f.write_str("-Infinity"),
            Value::Number(x) if x == 0.0 || (1e-6..1e21).contains(&x.abs()) => write!(f, "{x}"),
            Value::Number(x) => write!(f, "{x:e}"),
            Value::Text(ref text) if text.chars().count() > 80 => write!(f, "\"{text:.80}…\""),
            Value::Text(ref text) => write!(f, "\"{text}\""),
            Value::List(ref items) => write!(f, "a list of {}", items.len()),
            Value::Map(_) => f.write_str("an object"),
            Value::Foreign(ref what) => f.write_str(what),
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
            Place::Key(key) => format!("{above}.{key}"),
            Place::Index(index) => format!("{above}[{index}]"),
        }
    }

    pub fn refuse(&self, code: Code, advice: &str) -> Error {
        code.error(format!("{} is {}; {advice}.", self.path(), self.value))
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.value, Value::Missing)
    }

    /// `None` if it is missing or null.
    pub fn given(self) -> Option<Self> {
        (!matches!(self.value, Value::Missing | Value::Null)).then_some(self)
    }

    pub fn entries(&self) -> Result<&'a [(String, Value)]> {
        match self.value {
            Value::Map(entries) => Ok(entries),
            _ => Err(self.refuse(Code::BadValue, "use an object")),
        }
    }

    /// The one rule for keys: the exact spelling, or else any that is [the same](name::same).
    pub fn key(&'a self, key: &'a str) -> Field<'a> {
        let entries = if let Value::Map(entries) = self.value { &entries[..] } else { &[] };
        let exact = entries.iter().find(|(typed, _)| typed == key);
        let found = exact.or_else(|| entries.iter().find(|(typed, _)| name::same(typed, key)));
        let value = found.map_or(&Value::Missing, |(_, value)| value);
        self.child(key, value)
    }

    pub(super) fn child(&'a self, key: &'a str, value: &'a Value) -> Field<'a> {
        Field { value, parent: Some(self), place: Place::Key(key) }
    }

    /// Refuses an object that has any other key than these.
    pub fn only_keys(&self, known: &[&str]) -> Result<()> {
        let is_known = |typed: &str| known.iter().any(|key| name::same(typed, key));
        let Some((typed, _)) = self.entries()?.iter().find(|(typed, _)| !is_known(typed)) else {
            return Ok(());
        };
        Err(Code::BadValue.error(format!(
            "{} is unknown.{} Use one of: {}.",
            self.key(typed).path(),
            name::suggestion(typed, known),
            known.join(", ")
        )))
    }

    /// The `ja` and `en` of an object. Where one of the two is left out, the other serves.
    pub fn in_both_languages(&'a self) -> Result<[Field<'a>; 2]> {
        self.only_keys(&["ja", "en"])?;
        let ja = self.key("ja");
        let en = self.key("en");
        Ok([ja.given().unwrap_or(en), en.given().unwrap_or(ja)])
    }

    pub fn text(&self) -> Result<&'a str> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.refuse(Code::BadValue, "use text")),
        }
    }

    pub fn item(&'a self, index: usize) -> Field<'a> {
        let found = if let Value::List(items) = self.value { items.get(index) } else { None };
        let value = found.unwrap_or(&Value::Missing);
        Field { value, parent: Some(self), place: Place::Index(index) }
    }

    /// The items of a list that may hold up to `most`.
    pub fn items(&'a self, most: usize) -> Result<impl Iterator<Item = Field<'a>>> {
        match self.value {
            Value::List(items) if items.len() <= most => Ok((0..items.len()).map(|i| self.item(i))),
            Value::List(_) => Err(self.refuse(Code::OverLimit, &format!("use at most {most}"))),
            _ => Err(self.refuse(Code::BadValue, "use a list")),
        }
    }

    pub fn number(&self, range: Range) -> Result<f64> {
        self.number_of_kind(range, false)
    }

    pub fn whole_number(&self, range: Range) -> Result<f64> {
        self.number_of_kind(range, true)
    }

    fn number_of_kind(&self, range @ [least, most]: Range, whole: bool) -> Result<f64> {
        let code = match *self.value {
            Value::Number(x) if x < least || x > most => Code::OutOfRange,
            Value::Number(x) if x.is_finite() && (!whole || x == x.floor()) => return Ok(x),
            _ => Code::BadValue,
        };
        let [least, most] = range.map(Value::Number);
        let kind = if whole { "whole " } else { "" };
        Err(self.refuse(code, &format!("use a {kind}number from {least} to {most}")))
    }

    pub fn number_or(&self, default: f64, range: Range) -> Result<f64> {
        if self.is_missing() { Ok(default) } else { self.number(range) }
    }

    /// Empty text is true, as an attribute without a value is.
    pub fn switch(&self) -> Result<bool> {
        match self.value {
            Value::Switch(on) => Ok(*on),
            Value::Text(text) if text.is_empty() || name::same(text, "true") => Ok(true),
            Value::Text(text) if name::same(text, "false") => Ok(false),
            _ => Err(self.refuse(Code::BadValue, "use true or false")),
        }
    }

    pub fn switch_or(&self, default: bool) -> Result<bool> {
        if self.is_missing() { Ok(default) } else { self.switch() }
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

    /// Some of `names`: a list of them, or one text with spaces or commas between. `kind` is what
    /// a message calls one.
    pub fn names(&self, kind: &str, names: &[&str]) -> Result<Vec<String>> {
        let typed: Vec<Value> = match self.value {
            Value::List(items) => items.clone(),
            Value::Text(text) => {
                let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '、');
                words.filter(|word| !word.is_empty()).map(Value::from).collect()
            }
            _ => {
                return Err(
                    self.refuse(Code::BadValue, &format!("use a list of: {}", names.join(", ")))
                );
            }
        };
        let called = format!("{}: the {kind}", self.path());
        let find = |typed: &Value| name::choose(&typed.called(&called), names, Code::BadValue);
        typed.iter().map(|typed| Ok(names[find(typed)?].into())).collect()
    }
}
