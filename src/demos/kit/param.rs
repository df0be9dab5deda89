//! Parameters. A demo declares each as a `const`, and reads it with [`State::get`].

use super::State;
use crate::input::limits::Range;
use crate::input::{Code, Result, Value, choose};
use crate::words::Words;
use std::marker::PhantomData;

/// A parameter whose values are of type `T`.
#[derive(Clone, Copy)]
pub struct Param<T> {
    pub spec: ParamSpec<'static>,
    values: PhantomData<T>,
}

/// A parameter of any type.
#[derive(Clone, Copy)]
pub struct ParamSpec<'a> {
    pub name: &'a str,
    pub label: Words<'a>,
    pub kind: Kind<'a>,
    pub default: Setting,
    pub effect: Effect,
    /// Whether it carries the lesson, so that its control is not folded away.
    pub primary: bool,
    /// A `KeyboardEvent.key`. The switch is then on only while the reader holds that key, or its button.
    pub key: Option<&'a str>,
    /// The value that is in force in place of the one set, if something else decides it just now.
    pub overruled: fn(&State) -> Option<Setting>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Switch,
    /// `step` is the slider's; any number in the range may be set.
    Number {
        range: Range,
        step: f64,
    },
    Whole {
        range: Range,
    },
    Choice {
        names: &'a [&'a str],
        labels: &'a [Words<'a>],
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Switch(bool),
    Number(f64),
    /// An index among the choices.
    Choice(usize),
}

/// What setting it does to a running demo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Live,
    Restarts,
    /// Restarts with other bodies, so it means nothing while the author's scene is in use.
    PicksStart,
}

impl<T> Param<T> {
    pub(crate) const fn new(
        name: &'static str,
        label: Words<'static>,
        kind: Kind<'static>,
        default: Setting,
    ) -> Self {
        let effect = Effect::Live;
        let primary = false;
        let spec = ParamSpec {
            name,
            label,
            kind,
            default,
            effect,
            primary,
            key: None,
            overruled: |_| None,
        };
        Param { spec, values: PhantomData }
    }

    pub const fn that(mut self, effect: Effect) -> Self {
        self.spec.effect = effect;
        self
    }

    pub const fn primary(mut self) -> Self {
        self.spec.primary = true;
        self
    }

    pub const fn overruled_by(mut self, rule: fn(&State) -> Option<Setting>) -> Self {
        self.spec.overruled = rule;
        self
    }
}

impl Param<bool> {
    pub const fn switch(name: &'static str, label: Words<'static>, default: bool) -> Self {
        Param::new(name, label, Kind::Switch, Setting::Switch(default))
    }
}

impl Param<f64> {
    pub const fn number(
        name: &'static str,
        label: Words<'static>,
        range: Range,
        step: f64,
        default: f64,
    ) -> Self {
        Param::new(name, label, Kind::Number { range, step }, Setting::Number(default))
    }
}

impl Param<u32> {
    pub const fn whole(
        name: &'static str,
        label: Words<'static>,
        range: Range,
        default: u32,
    ) -> Self {
        Param::new(name, label, Kind::Whole { range }, Setting::Number(default as f64))
    }
}

impl ParamSpec<'_> {
    pub fn read(&self, value: &Value) -> Result<Setting> {
        let field = value.called(self.name);
        match self.kind {
            Kind::Switch => field.switch().map(Setting::Switch),
            Kind::Number { range, .. } => field.number(range).map(Setting::Number),
            Kind::Whole { range } => field.whole_number(range).map(Setting::Number),
            Kind::Choice { names, .. } => {
                choose(&field, names, Code::BadValue).map(Setting::Choice)
            }
        }
    }

    pub fn write(&self, setting: Setting) -> Value {
        match (setting, self.kind) {
            (Setting::Switch(on), _) => on.into(),
            (Setting::Number(number), _) => number.into(),
            (Setting::Choice(index), Kind::Choice { names, .. }) => names[index].into(),
            (Setting::Choice(_), _) => Value::Null,
        }
    }
}

/// A type that a parameter can have.
pub trait ParamType: Copy {
    fn from_setting(setting: Setting) -> Self;
}

impl ParamType for bool {
    fn from_setting(setting: Setting) -> bool {
        setting == Setting::Switch(true)
    }
}

impl ParamType for f64 {
    fn from_setting(setting: Setting) -> f64 {
        if let Setting::Number(number) = setting { number } else { 0.0 }
    }
}

impl ParamType for u32 {
    fn from_setting(setting: Setting) -> u32 {
        f64::from_setting(setting) as u32
    }
}

/// Declares an enum whose variants each have a name and a label, and `param` to choose among them.
macro_rules! choices {
    ($vis:vis enum $choice:ident { $($variant:ident($name:literal, $label:expr),)* }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        $vis enum $choice { $($variant,)* }

        impl $choice {
            $vis const fn param(name: &'static str, label: $crate::words::Words<'static>, default: Self) -> $crate::demos::Param<Self> {
                let kind = $crate::demos::Kind::Choice { names: &[$($name),*], labels: const { &[$($label),*] } };
                $crate::demos::Param::new(name, label, kind, default.setting())
            }

            $vis const fn setting(self) -> $crate::demos::Setting {
                $crate::demos::Setting::Choice(self as usize)
            }
        }

        impl $crate::demos::ParamType for $choice {
            fn from_setting(setting: $crate::demos::Setting) -> Self {
                let all = [$(Self::$variant),*];
                all.into_iter().find(|choice| choice.setting() == setting).unwrap_or(all[0])
            }
        }
    };
}
pub(crate) use choices;
