//! What a demo declares about itself. Attributes, validation, controls, `demos()`, the types and
//! the reference in the docs all come from this.

use super::{Demo, HandleKind, ParamSpec, Quantity, Setting, State};
use crate::input::{SceneSpec, Value};
use crate::picture::Layer;
use crate::words::Words;
use glam::{DVec2, dvec2};

/// A built-in demo's is a static. Any other borrows from its demo.
pub struct About<'a> {
    pub id: &'a str,
    pub title: Words<'a>,
    /// What to watch. It is true at every frame, so it also describes the canvas.
    pub hint: Words<'a>,
    pub params: &'a [ParamSpec<'a>],
    pub layers: &'a [Layer<'a>],
    pub values: &'a [Quantity<'a>],
    pub stage: Stage,
    pub handling: Handling<'a>,
    pub stepper: Stepper<'a>,
}

impl About<'_> {
    /// The start of the id of every demo that an author defines, and of no other.
    pub const DEFINED: &'static str = "my-";

    pub fn is_defined(&self) -> bool {
        self.id.starts_with(Self::DEFINED)
    }

    /// Whether the reader can add bodies, and so make a scene that exists nowhere else.
    pub fn is_built_by_reader(&self) -> bool {
        self.handling.panel == Some(Panel::SceneEditor)
    }

    /// The parameters' values, by name.
    pub fn write_params(&self, settings: &[Setting]) -> Value {
        let params = self.params.iter().zip(settings);
        Value::map(params.map(|(param, &setting)| (param.name, param.write(setting))))
    }
}

#[derive(Clone)]
pub struct Stage {
    pub size: DVec2,
    /// How far right and down a body may be put, where a side panel takes the rest.
    pub arena: DVec2,
    /// What it can use of an author's scene.
    pub spec: SceneSpec,
    /// Whether anything moves by itself.
    pub moves: bool,
    /// Whether its own start is an author's scene, so that no parameter picks another.
    pub authored: bool,
}

impl Stage {
    /// The articles' 600 × 300.
    pub const fn moving(spec: SceneSpec) -> Stage {
        Stage {
            size: dvec2(600.0, 300.0),
            arena: DVec2::INFINITY,
            spec,
            moves: true,
            authored: false,
        }
    }

    pub const fn still(spec: SceneSpec) -> Stage {
        Stage { moves: false, ..Stage::moving(spec) }
    }
}

/// What the reader can do to it.
#[derive(Clone, Copy)]
pub struct Handling<'a> {
    /// Whether a drag throws a body about; otherwise it stays where it is dropped.
    pub throws: bool,
    pub handles: &'a [HandleKind],
    /// Whether `static` is only a flag, so that such a body can be dragged too.
    pub drags_static: bool,
    /// Whether an author's `drag` may put a body elsewhere than the reader did.
    pub is_constrained: bool,
    pub panel: Option<Panel>,
}

impl<'a> Handling<'a> {
    pub const PLACE: Self = Handling {
        throws: false,
        handles: &[HandleKind::Move],
        drags_static: false,
        is_constrained: false,
        panel: None,
    };
    pub const THROW: Self = Handling { throws: true, ..Handling::PLACE };

    pub const fn with(self, handles: &'a [HandleKind]) -> Self {
        Handling { handles, ..self }
    }
}

/// An editor under the picture, which the shell provides.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Panel {
    /// Adds and removes bodies, and loads and saves the scene.
    SceneEditor,
    /// Runs the learner's `collide`.
    CollideExercise,
    /// Runs the learner's `resolve`.
    ResolveExercise,
}

/// The steps of its algorithm that a reader can walk through.
#[derive(Clone, Copy)]
pub struct Stepper<'a> {
    /// An author names one in `data-step`.
    pub steps: &'a [&'a str],
    /// Given if they are what happens inside one frame, so that each frame has its own.
    pub first_collision: Option<FirstCollision>,
}

/// Advances a frame, and returns which of its steps is the first to answer a collision.
pub type FirstCollision = fn(&mut dyn Demo, &mut State) -> Option<usize>;

impl<'a> Stepper<'a> {
    pub const NONE: Self = Stepper::of(&[]);

    pub const fn of(steps: &'a [&'a str]) -> Self {
        Stepper { steps, first_collision: None }
    }

    pub fn is_per_frame(&self) -> bool {
        self.first_collision.is_some()
    }
}
