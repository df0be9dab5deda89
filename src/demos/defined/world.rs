//! The `world` that an author's functions get, and what `step` leaves of it.

use super::{Data, Defined, Moment, Packet, Program, World};
use crate::demos::{Demo, Handle, State};
use crate::geometry::Shape;
use crate::input::{
    Field, Metadata, OwnKeys, Result, ShapeKind, Value, limits, read_body, write_body, written_mass,
};
use crate::physics::Body;
use glam::dvec2;

/// The world that the author's functions already have, while it has only moved since.
#[derive(Default)]
pub(super) struct Sent(Option<Box<dyn World>>);

impl Sent {
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

/// The history's copies would otherwise hold on to the page's memory.
impl Clone for Sent {
    fn clone(&self) -> Sent {
        Sent(None)
    }
}

impl Defined {
    pub(super) fn call_draw(&mut self, state: &State) -> Result<Packet> {
        self.world(state).draw(&moment(state))
    }

    /// The numbers that come back are the bodies' motion. The data has `state` if that has changed,
    /// and `bodies` and `origins` if they have done more than move.
    pub(super) fn call_step(&mut self, state: &mut State) -> Result<()> {
        let Packet { numbers, data } = self.world(state).step(&moment(state))?;
        let changes = data.called("");
        let has_new_bodies = !changes.key("bodies").is_missing();
        if has_new_bodies {
            take_bodies(&changes, state, &*self.definition.program)?;
        }
        for (body, motion) in state.scene.bodies.iter_mut().zip(numbers.as_chunks().0) {
            set_motion(body, *motion);
        }
        let kept = changes.key("state");
        if has_new_bodies || !kept.is_missing() {
            let kept = if kept.is_missing() { &self.data.value } else { kept.value };
            self.data = Data::read(kept.clone(), &state.metadata)?;
            self.sent.forget();
        }
        Ok(())
    }

    fn world(&mut self, state: &State) -> &dyn World {
        let sent = self.sent.0.take();
        let world = sent.unwrap_or_else(|| self.definition.program.keep(&self.write_world(state)));
        &**self.sent.0.insert(world)
    }

    fn write_world(&self, state: &State) -> Value {
        let bodies = state.scene.bodies.iter().zip(&state.metadata);
        let bodies = bodies.map(|(body, metadata)| write_body(body, metadata, true));
        let size = state.scene.size;
        Value::map([
            ("bodies", Value::list(bodies)),
            ("params", self.about().write_params(&state.settings)),
            ("state", Value::clone(&self.data.value)),
            ("area", Value::list(self.definition.area.unwrap_or([0.0, 0.0, size.x, size.y]))),
            ("values", self.base_values(state)),
        ])
    }
}

fn moment(state: &State) -> Moment {
    Moment {
        frame: state.frame,
        held: state.held_body().map(|(index, _)| index),
        motion: state.scene.bodies.iter().flat_map(motion).collect(),
    }
}

fn motion(&Body { position, velocity, angle, omega, .. }: &Body) -> [f64; 6] {
    [position.x, position.y, velocity.x, velocity.y, angle, omega]
}

/// A body that was read whole has its motion already, and NaN stands in the place of that.
fn set_motion(body: &mut Body, [x, y, vx, vy, angle, omega]: [f64; 6]) {
    if !x.is_nan() {
        body.position = dvec2(x, y);
        body.velocity = dvec2(vx, vy);
        body.angle = angle;
        body.omega = omega;
    }
}

/// A body's origin is its place in the list before the step, or null if the step added it. One that
/// has only moved is missing.
fn take_bodies(changes: &Field, state: &mut State, program: &dyn Program) -> Result<()> {
    let origins = changes.key("origins");
    let mut bodies = Vec::new();
    let mut metadata = Vec::new();
    for (index, field) in changes.key("bodies").items(limits::DEFINED_BODIES)?.enumerate() {
        let origin = match *origins.item(index).value {
            Value::Number(origin) => {
                Some(origin as usize).filter(|&origin| origin < state.metadata.len())
            }
            _ => None,
        };
        if let (Some(origin), Value::Missing) = (origin, field.value) {
            bodies.push(state.scene.bodies[origin].clone());
            metadata.push(state.metadata[origin].clone());
            continue;
        }
        let mut body = read_body(&field, &limits::STEPPED)?;
        // A mass that was only filled in goes back to being a density.
        if let Some(before) = origin.map(|origin| &state.scene.bodies[origin])
            && *field.key("mass").value == written_mass(before).into()
        {
            body.mass = before.mass;
        }
        let id = match origin {
            Some(origin) => state.metadata[origin].id,
            None => state.new_id(),
        };
        let own_keys = OwnKeys::read(&field, ShapeKind::of(&body.shape))?;
        metadata.push(Metadata::read(id, &field, own_keys, &mut |warning| program.warn(&warning))?);
        bodies.push(body);
    }
    // A knob goes by its place among all the bodies' knobs, which holds only while none comes or goes.
    let is_same_list = metadata.iter().map(|it| it.id).eq(state.metadata.iter().map(|it| it.id));
    state.grab.take_if(|grab| match grab.handle {
        Handle::Body(held) => metadata.iter().all(|body| body.id != held || body.locked),
        Handle::Knob(_) => !is_same_list,
    });
    state.scene.bodies = bodies;
    state.metadata = metadata;
    Ok(())
}

/// A step may make a polygon anew, so each copy in the history may have its own.
pub(super) fn shape_bytes(state: &State) -> usize {
    let bytes = |shape: &Shape| match shape {
        Shape::Polygon(polygon) => size_of_val(polygon.vertices()) + size_of_val(polygon.corners()),
        _ => 0,
    };
    state.scene.bodies.iter().map(|body| bytes(&body.shape)).sum()
}
