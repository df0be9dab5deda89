//! The edge: whatever a page hands over is checked here, once, into types that cannot be wrong.

mod body;
mod error;
pub mod limits;
mod name;
mod scene;
mod value;

pub use body::{read_shape, shape_name, write_bodies};
pub use error::{Code, Error, Result};
pub use name::choose;
pub use scene::{Takes, read_scene, write_scene};
pub use value::{Field, Value};
