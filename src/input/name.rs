//! Names as people type them.

use super::{Code, Field, Result, Value};
use crate::words::fill;

/// Letter case and separators do not count: `asPrinted`, `AS_PRINTED` and `as-printed` are one name.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|c| !matches!(c, b'-' | b'_' | b' ')).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// The fewest letters to add, drop or change to get from what was typed to a name.
fn edit_distance(typed: &str, name: &str) -> usize {
    let mut row: Vec<usize> = (0..=letters(name).count()).collect();
    for typed_letter in letters(typed).take(64) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (i, letter) in letters(name).enumerate() {
            let change = diagonal + usize::from(letter != typed_letter);
            diagonal = row[i + 1];
            row[i + 1] = change.min(row[i] + 1).min(diagonal + 1);
        }
    }
    row[row.len() - 1]
}

/// " Did you mean …?", or nothing if no name is near enough to be a help.
pub(super) fn suggestion(typed: &str, names: &[&str]) -> String {
    let (mut least, mut suggestion) = (usize::MAX, String::new());
    for name in names {
        let distance = edit_distance(typed, name);
        if distance < least && distance <= typed.len().max(name.len()).div_ceil(2) {
            (least, suggestion) = (distance, fill(" Did you mean \"{0}\"?", &[name]));
        }
    }
    suggestion
}

/// Which of `names` the field holds.
pub fn choose(field: &Field, names: &[&str], code: Code) -> Result<usize> {
    let mut listed = String::new();
    for (i, name) in names.iter().enumerate() {
        if matches!(field.value, Value::Text(typed) if same(typed, name)) {
            return Ok(i);
        }
        listed += if i == 0 { "" } else { ", " };
        listed += name;
    }
    let (path, shown) = (field.path(), field.value.shown());
    Err(match field.value {
        Value::Text(typed) => code.error(
            "{0} {1} is unknown.{2} Use one of: {3}.",
            &[&path, &shown, &suggestion(typed, names), &listed],
        ),
        _ => code.error("{0} is {1}; use one of: {2}.", &[&path, &shown, &listed]),
    })
}
