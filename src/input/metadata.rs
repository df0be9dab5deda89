//! What a figure knows of a body besides its physics.

use super::{Code, Error, Field, OwnKeys, Result, Value, choose, limits};
use crate::picture::Role;
use crate::words::{Words, words};
use std::rc::Rc;

/// Stays with a body while others come and go. A scene's bodies are numbered in order, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyId(pub usize);

/// It is not part of [`Body`](crate::physics::Body), whose fields are fixed by its users.
#[derive(Clone)]
pub struct Metadata {
    pub id: BodyId,
    pub label: Option<Rc<BodyLabel>>,
    pub color: Option<Role>,
    /// Whether the reader is kept from taking hold of it.
    pub locked: bool,
    pub own_keys: OwnKeys,
}

pub struct BodyLabel {
    ja: String,
    en: String,
}

impl BodyLabel {
    pub fn words(&self) -> Words<'_> {
        words(&self.ja, &self.en)
    }

    fn write(&self) -> Value {
        let Words { ja, en } = self.words();
        if ja == en { en.into() } else { Value::map([("ja", ja.into()), ("en", en.into())]) }
    }
}

impl Metadata {
    pub fn new(id: BodyId) -> Metadata {
        Metadata { id, label: None, color: None, locked: false, own_keys: OwnKeys::default() }
    }

    pub fn read(
        id: BodyId,
        body: &Field,
        own_keys: OwnKeys,
        warn: &mut dyn FnMut(String),
    ) -> Result<Metadata> {
        let label = read_label(&body.key("label"), warn)?;
        // Stored scenes may have these two keys with any value, from when they meant nothing.
        let mut ignore = |error: Error| warn(error.message + " It is ignored.");
        let color = body
            .key("color")
            .given()
            .and_then(|color| read_color(&color).map_err(&mut ignore).ok());
        let locked =
            body.key("locked").given().and_then(|locked| locked.switch().map_err(ignore).ok());
        Ok(Metadata { id, label, color, locked: locked == Some(true), own_keys })
    }

    pub(super) fn entries(&self) -> Vec<(&str, Value)> {
        let mut entries = vec![
            ("label", self.label.as_deref().map(BodyLabel::write).into()),
            ("color", self.color.and_then(Role::pen_name).into()),
            ("locked", self.locked.then_some(true).into()),
        ];
        entries.extend(self.own_keys.entries().iter().map(|(key, value)| (&**key, value.clone())));
        entries
    }
}

pub fn read_color(field: &Field) -> Result<Role> {
    Ok(Role::PEN[choose(field, &Role::PEN_NAMES, Code::BadValue)?])
}

/// Text for both languages, or `{ja, en}`, of which either serves for both.
fn read_label(field: &Field, warn: &mut dyn FnMut(String)) -> Result<Option<Rc<BodyLabel>>> {
    let [ja, en] = match field.value {
        Value::Missing | Value::Null => return Ok(None),
        Value::Map(_) => field.in_both_languages()?,
        _ => [*field; 2],
    };
    let japanese = read_text(&ja, warn)?;
    let english = if ja.value == en.value { japanese.clone() } else { read_text(&en, warn)? };
    Ok(Some(Rc::new(BodyLabel { ja: japanese, en: english })))
}

fn read_text(field: &Field, warn: &mut dyn FnMut(String)) -> Result<String> {
    let mut text = match field.value {
        Value::Text(text) => text.clone(),
        Value::Number(_) => field.value.to_string(),
        _ => return Err(field.refuse(Code::BadValue, "use text, or {ja, en}")),
    };
    if text.chars().count() > limits::LABEL {
        warn(format!("{} is over {} characters, and is shortened.", field.path(), limits::LABEL));
        text = text.chars().take(limits::LABEL - 1).chain(['…']).collect();
    }
    Ok(text)
}
