//! The JSON data that an author's `step` keeps: its `state`, and keys of its own on bodies.

use super::body::COMMON_KEYS;
use super::{Code, Field, Result, ShapeKind, Value, limits, same};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct OwnKeys {
    entries: Option<Rc<[(String, Value)]>>,
    /// As JSON.
    pub bytes: usize,
}

impl OwnKeys {
    /// Those of a body's keys that the library does not read.
    pub fn read(body: &Field, kind: ShapeKind) -> Result<OwnKeys> {
        let entries = body.entries()?;
        let is_given = |key: &str| entries.iter().any(|(typed, _)| typed == key);
        let known = || COMMON_KEYS.iter().chain(kind.keys());
        // `X` stands for `x` only where there is no `x`.
        let is_read = |typed: &str| {
            known().any(|key| typed == *key)
                || known().any(|key| same(typed, key) && !is_given(key))
        };
        let own: Vec<_> = entries.iter().filter(|(typed, _)| !is_read(typed)).cloned().collect();
        let bytes = entries_bytes(body, &own)?;
        Ok(OwnKeys { entries: (!own.is_empty()).then(|| own.into()), bytes })
    }

    pub fn entries(&self) -> &[(String, Value)] {
        self.entries.as_deref().unwrap_or_default()
    }
}

impl Field<'_> {
    /// About how long it is as JSON. Whatever JSON would lose or alter is refused.
    pub fn json_bytes(&self) -> Result<usize> {
        Ok(match self.value {
            Value::Number(x) if !x.is_finite() => {
                return Err(self.refuse(Code::BadValue, "use a finite number, or null"));
            }
            Value::Foreign(_) => return Err(self.refuse(Code::BadValue, "keep only JSON data")),
            Value::Text(text) => text.len() + 2,
            Value::List(items) => {
                let mut bytes = 1;
                for index in 0..items.len() {
                    bytes += self.item(index).json_bytes()? + 1;
                }
                bytes
            }
            Value::Map(entries) => entries_bytes(self, entries)? + 1,
            short => short.to_string().len(),
        })
    }
}

fn entries_bytes(parent: &Field, entries: &[(String, Value)]) -> Result<usize> {
    let mut bytes = 0;
    for (key, value) in entries {
        bytes += key.len() + "\"\":,".len() + parent.child(key, value).json_bytes()?;
    }
    Ok(bytes)
}

pub fn check_data_size(bytes: usize) -> Result<()> {
    if bytes <= limits::DATA_BYTES {
        return Ok(());
    }
    Err(Code::OverLimit.error(format!(
        "state and the bodies' own keys are {bytes} bytes as JSON; use at most {} KB.",
        limits::DATA_BYTES / 1000
    )))
}
