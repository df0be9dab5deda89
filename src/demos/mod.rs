//! One file a widget. A new widget is a new file and a line in [`ALL`].

mod aabb_stack;
mod ball_stack;
mod correction_compare;
mod kit;
mod sat_boxes;

pub use kit::{Demo, Edit, Effect, Explained, Grip, Kind, Knob, Param, State};

use crate::input::{Code, Result, Value, choose};

pub static ALL: &[&Demo] =
    &[&correction_compare::DEMO, &ball_stack::DEMO, &aabb_stack::DEMO, &sat_boxes::DEMO];

pub fn find(id: &Value) -> Result<&'static Demo> {
    let ids: Vec<&str> = ALL.iter().map(|demo| demo.id).collect();
    Ok(ALL[choose(&id.called("demo"), &ids, Code::UnknownDemo)?])
}
