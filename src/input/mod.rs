//! Checks what a page hands over, and turns it into types that cannot be wrong.

mod body;
mod data;
mod error;
pub mod limits;
mod metadata;
mod name;
mod scene;
mod value;

pub use body::{
    ShapeKind, body_keys, read_body, read_shape, shape_keys, shape_synonyms, write_bodies,
    write_body, written_mass,
};
pub use data::{OwnKeys, check_data_size};
pub use error::{Code, Error, Refusal, Result};
pub use metadata::{BodyId, Metadata, read_color};
pub use name::{choose, letters, same};
pub use scene::{FigureScene, Property, SceneSpec, read_scene, write_scene};
pub use value::{Field, Value};
