//! What demos are made of, and the parts that several of them share.

pub mod article;
mod demo;
pub mod explorer;
pub mod inside_a_step;
mod param;
pub mod rigid;
mod state;

pub use demo::{Demo, Edit, Explained, Knob};
pub use param::{Effect, Kind, Param};
pub use state::{Grip, State};
