//! Shapes at an instant, and pure functions on them.

mod polygon;
mod shape;

pub use polygon::{Polygon, PolygonError};
pub use shape::{Aabb, Placed, Shape};
