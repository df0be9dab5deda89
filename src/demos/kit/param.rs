//! A parameter, declared once. Attributes, validation, controls, `demos()` and the reference in the
//! docs all come from this.

use crate::input::{Code, Field, Result, Value, choose};
use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub label: Words,
    pub kind: Kind,
    /// Every value is held as a number: a switch as 0 or 1, a choice as its index.
    pub default: f64,
    pub effect: Effect,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Switch,
    /// `step` is the slider's; any number in the range may be set.
    Number {
        range: [f64; 2],
        step: f64,
    },
    Whole {
        range: [f64; 2],
    },
    Choice(&'static [(&'static str, Words)]),
}

/// What setting it does to a running demo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Live,
    Restarts,
    /// Restarts with other bodies, so it means nothing while the author's scene is in use.
    PicksStart,
}

impl Param {
    pub const fn new(name: &'static str, label: Words, kind: Kind, default: f64) -> Param {
        Param { name, label, kind, default, effect: Effect::Live }
    }

    pub const fn switch(name: &'static str, label: Words, on: bool) -> Param {
        Param::new(name, label, Kind::Switch, on as u8 as f64)
    }

    pub const fn that(self, effect: Effect) -> Param {
        Param { effect, ..self }
    }

    pub fn read(&self, value: &Value) -> Result<f64> {
        let field: Field = value.called(self.name);
        match self.kind {
            Kind::Switch if field.is_missing() => {
                Err(field.refuse(Code::BadValue, "use true or false"))
            }
            Kind::Switch => field.switch_or(false).map(f64::from),
            Kind::Number { range, .. } => field.number(range),
            Kind::Whole { range } => field.whole_number(range),
            Kind::Choice(choices) => {
                let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
                Ok(choose(&field, &names, Code::BadValue)? as f64)
            }
        }
    }

    pub fn write(&self, value: f64) -> Value {
        match self.kind {
            Kind::Switch => Value::Switch(value != 0.0),
            Kind::Choice(choices) => Value::text(choices[value as usize].0),
            _ => Value::Number(value),
        }
    }
}
