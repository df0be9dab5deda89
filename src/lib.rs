//! The collision geometry and physics under the collision-widgets figures.
//!
//! Units everywhere are logical pixels, seconds and radians, and y points down.

pub mod geometry;
pub mod physics;

pub use glam::{DVec2, dvec2};
