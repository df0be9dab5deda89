//! Bodies in motion.

pub mod basic;
mod body;
pub(crate) mod rigid;

pub use body::{Body, Mass, Scene};
pub use rigid::World;

/// The length of one step, in seconds.
pub const DT: f64 = 1.0 / 60.0;
