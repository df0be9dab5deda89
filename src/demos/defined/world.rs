//! The `world` that an author's functions get, and what `step` and `drag` leave of it.

use super::{Data, Defined, Function, Moment, Packet, Program, Sketch, World};
use crate::demos::{Demo, Handle, State};
use crate::geometry::Shape;
use crate::input::{
    Field, Metadata, OwnKeys, Result, ShapeKind, Value, limits, read_body, write_body, written_mass,
};
use crate::physics::Body;
use glam::dvec2;
use std::rc::Rc;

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
    /// Calls a function that is given the pen.
    pub(super) fn sketch(&mut self, function: Function, state: &State) -> Result<Rc<Sketch>> {
        let packet = self.world(state).call(function, &moment(state));
        let packet = packet.map_err(|cause| self.failure(function.name(), state.frame, cause))?;
        Ok(Rc::new(Sketch::unpack(packet, self.units(state))))
    }

    /// Calls a function that changes the world. If it fails, `state` may be left half changed.
    pub(super) fn change(&mut self, function: Function, state: &mut State) -> Result<()> {
        let packet = self.world(state).call(function, &moment(state));
        let taken = packet.and_then(|packet| self.take_changes(packet, state));
        taken.map_err(|cause| self.failure(function.name(), state.frame, cause))
    }

    /// The numbers are the bodies' motion. The data has `state` if that has changed, and `bodies` and
    /// `origins` if they have done more than move.
    fn take_changes(&mut self, Packet { numbers, data }: Packet, state: &mut State) -> Result<()> {
        numbers.iter().for_each(|number| mix(&mut self.trace, number.to_bits()));
        mix_value(&mut self.trace, &data);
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
            self.shape_bytes = shape_bytes(state);
            self.sent.forget();
        }
        Ok(())
    }

    fn world(&mut self, state: &State) -> &dyn World {
        let sent = self.sent.0.take();
        let program = &self.definition.program;
        let world = sent.unwrap_or_else(|| program.keep(&self.write_world(state), state.seed));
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

/// One round of FNV-1a, on a whole word. The rotation lets the high bits reach the low ones.
fn mix(hash: &mut u64, word: u64) {
    *hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x100_0000_01b3);
}

fn mix_value(hash: &mut u64, value: &Value) {
    let mix_text =
        |hash: &mut u64, text: &str| text.bytes().for_each(|byte| mix(hash, byte.into()));
    match value {
        Value::Number(number) => mix(hash, number.to_bits()),
        Value::Text(text) => mix_text(hash, text),
        Value::Switch(on) => mix(hash, u64::from(*on)),
        Value::List(items) => items.iter().for_each(|item| mix_value(hash, item)),
        Value::Map(entries) => entries.iter().for_each(|(key, item)| {
            mix_text(hash, key);
            mix_value(hash, item);
        }),
        Value::Missing | Value::Null | Value::Foreign(_) => {}
    }
    // Each value ends with a mark, so that lists of different lengths differ.
    mix(hash, u64::MAX);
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
fn shape_bytes(state: &State) -> usize {
    let bytes = |shape: &Shape| match shape {
        Shape::Polygon(polygon) => size_of_val(polygon.vertices()) + size_of_val(polygon.corners()),
        _ => 0,
    };
    state.scene.bodies.iter().map(|body| bytes(&body.shape)).sum()
}
