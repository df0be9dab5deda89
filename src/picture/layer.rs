//! The parts of a picture that an author can show, hide and highlight.

use crate::words::{Words, words};

#[derive(Clone, Copy)]
pub struct Layer {
    pub name: &'static str,
    pub label: Words,
    pub presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// Drawn unless the author chooses otherwise. A parameter of the same name switches it.
    Default,
    /// Drawn only when it is asked for.
    Optional,
    /// A strip of the stage with its own body. Where `show` names no lane, all are drawn.
    Lane,
}

impl Layer {
    /// Every demo has this one, for the names of its bodies.
    pub const LABELS: Layer = Layer::new("labels", words("ラベル", "Labels"));

    pub const fn new(name: &'static str, label: Words) -> Layer {
        Layer { name, label, presence: Presence::Default }
    }

    pub const fn optional(name: &'static str, label: Words) -> Layer {
        Layer { name, label, presence: Presence::Optional }
    }

    pub const fn lane(name: &'static str, label: Words) -> Layer {
        Layer { name, label, presence: Presence::Lane }
    }
}

/// Which layers are drawn just now, by name.
#[derive(Clone, Default)]
pub struct Layers {
    pub shown: Vec<&'static str>,
    /// If there are any, the rest of the picture is dimmed.
    pub highlighted: Vec<&'static str>,
}

impl Layers {
    pub fn shows(&self, layer: Layer) -> bool {
        self.shown.contains(&layer.name)
    }
}
