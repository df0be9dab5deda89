//! An author's functions, as Rust calls them. `src/shell/define/` is the other side.

use crate::input::{Result, Value};

pub trait Program {
    fn scene(&self, params: &Value, seed: f64) -> Result<Value>;
    /// Hands over a world, to be used for as long as nothing but its [`Moment`] changes.
    fn keep(&self, world: &Value, seed: f64) -> Box<dyn World>;
    fn warn(&self, warning: &str);
}

/// Each call gives the author's function a fresh copy, and leaves this one as it was.
pub trait World {
    fn call(&self, function: Function, now: &Moment) -> Result<Packet>;
}

/// Those of an author's functions that are given the world.
#[derive(Clone, Copy)]
pub enum Function {
    Step,
    Draw,
    /// For the body at this place in the list.
    Drag(usize),
    /// For the step at this place, or the last if there are fewer.
    Explain(usize),
}

impl Function {
    pub fn name(self) -> &'static str {
        match self {
            Function::Step => "step",
            Function::Draw => "draw",
            Function::Drag(_) => "drag",
            Function::Explain(_) => "explain",
        }
    }

    pub fn place(self) -> Option<usize> {
        match self {
            Function::Drag(place) | Function::Explain(place) => Some(place),
            Function::Step | Function::Draw => None,
        }
    }
}

/// What changes at every frame.
pub struct Moment {
    pub frame: u32,
    /// The held body's place in the list.
    pub held: Option<usize>,
    /// For each body, `x`, `y`, `vx`, `vy`, `angle` and `omega`.
    pub motion: Vec<f64>,
}

/// What a function gives back. The bulk of it is numbers, which cross in one piece.
pub struct Packet {
    pub numbers: Vec<f64>,
    pub data: Value,
}
