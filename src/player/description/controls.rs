//! Which controls stand under a picture.

use super::view_options::has;
use crate::demos::About;
use crate::input::{Field, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum Controls {
    None,
    /// The transport and the primary parameters, with the rest folded away.
    Usual,
    All,
    Only(Vec<String>),
}

impl Controls {
    const TRANSPORT: [&str; 3] = ["play", "reset", "timeline"];
    const OTHERS: [&str; 6] = ["rate", "description", "stepper", "link", "html", "editor"];

    /// The names that a list of controls gives a meaning to, besides those of parameters.
    pub fn own_names() -> Vec<&'static str> {
        [&Self::TRANSPORT[..], &Self::OTHERS, &["all", "true", "false"]].concat()
    }

    fn all_names<'a>(about: &About<'a>) -> Vec<&'a str> {
        let params = about.params.iter().map(|param| param.name);
        Self::TRANSPORT.into_iter().chain(params).chain(Self::OTHERS).collect()
    }

    pub(super) fn read(about: &About, field: &Field) -> Result<Controls> {
        if let Ok(on) = field.switch() {
            return Ok(if on { Controls::Usual } else { Controls::None });
        }
        let known = [&Self::all_names(about)[..], &["all", "true", "false"]].concat();
        let names = field.names("control", &known)?;
        Ok(if has(&names, "all") { Controls::All } else { Controls::Only(names) })
    }

    /// The controls that are in view, and those behind the button that unfolds them. Any that the
    /// demo has no use for are left out.
    pub fn split<'a>(&self, about: &About<'a>) -> [Vec<&'a str>; 2] {
        let mut names = Self::all_names(about);
        names.retain(|&name| match name {
            "play" | "timeline" | "rate" => about.stage.moves,
            "stepper" => !about.stepper.steps.is_empty(),
            "editor" => about.handling.panel.is_some(),
            // The HTML would be nothing without the author's script.
            "html" => !about.is_defined(),
            _ => true,
        });
        let is_usual = |name: &&str| {
            // An exercise is nothing without its editor.
            let is_exercise = *name == "editor" && !about.is_built_by_reader();
            is_exercise
                || Self::TRANSPORT.contains(name)
                || about.params.iter().any(|it| it.primary && it.name == *name)
        };
        match self {
            Controls::None => Default::default(),
            Controls::Usual => <(Vec<_>, Vec<_>)>::into(names.into_iter().partition(is_usual)),
            Controls::All => [names, Vec::new()],
            Controls::Only(chosen) => {
                [names.into_iter().filter(|name| has(chosen, name)).collect(), Vec::new()]
            }
        }
    }

    /// Whether it is a list, with this control in it.
    pub fn names(&self, control: &str) -> bool {
        matches!(self, Controls::Only(chosen) if has(chosen, control))
    }

    /// A list without `editor` also turns off adding and removing bodies on the picture itself.
    pub fn allow_editing(&self) -> bool {
        !matches!(self, Controls::Only(chosen) if !has(chosen, "editor"))
    }
}
