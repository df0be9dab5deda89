//! An author's functions, as Rust calls them. `src/shell/define/` is the other side.

use crate::input::{Result, Value};

pub trait Program {
    fn scene(&self, params: &Value, seed: f64) -> Result<Value>;
    /// Hands over a world, to be used for as long as nothing but its [`Moment`] changes.
    fn keep(&self, world: &Value) -> Box<dyn World>;
    fn warn(&self, warning: &str);
}

/// Each call gives the author's function a fresh copy, and leaves this one as it was.
pub trait World {
    fn step(&self, now: &Moment) -> Result<Packet>;
    fn draw(&self, now: &Moment) -> Result<Packet>;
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
