//! One file a widget. A new widget is a new file and a line in [`ALL`].

mod aabb_overlap;
mod aabb_stack;
mod ball_stack;
mod broad_phase;
mod check_your_code;
mod correction_compare;
mod finale;
mod gjk;
mod kit;
mod mass_ratio;
mod sandbox;
mod sat_axes;
mod sat_boxes;
mod tunnelling;

pub use kit::{Demo, Edit, Effect, Explained, Grip, Kind, Knob, Param, State};

use crate::input::{Code, Result, Value, choose};

pub static ALL: &[&Demo] = &[
    &correction_compare::DEMO,
    &ball_stack::DEMO,
    &aabb_stack::DEMO,
    &sat_boxes::DEMO,
    &tunnelling::DEMO,
    &mass_ratio::DEMO,
    &aabb_overlap::DEMO,
    &sat_axes::DEMO,
    &gjk::DEMO,
    &broad_phase::DEMO,
    &finale::DEMO,
    &sandbox::DEMO,
    &check_your_code::DEMO,
];

pub fn find(id: &Value) -> Result<&'static Demo> {
    let ids: Vec<&str> = ALL.iter().map(|demo| demo.id).collect();
    Ok(ALL[choose(&id.called("demo"), &ids, Code::UnknownDemo)?])
}
