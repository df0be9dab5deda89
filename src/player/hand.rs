//! Picking bodies up, by pointer or by key.

use super::{Command, Player};
use crate::demos::{Demo, Grip, Knob, State};
use crate::geometry::{Shape, collide};
use crate::physics::Body;
use glam::DVec2;

/// Something to take hold of: a body, or its knob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub body: usize,
    pub knob: bool,
}

const KNOB_RADIUS: f64 = 10.0;
const SMALLEST_BOX: f64 = 16.0;

impl Player {
    /// What lies under a point, or within `slack` of it. Of several it takes the one whose middle
    /// is nearest, so that a shape inside another can still be reached.
    pub fn handle_at(&self, at: DVec2, slack: f64) -> Option<Handle> {
        let finger = Shape::Circle { radius: slack };
        let (mut nearest, mut found) = (f64::INFINITY, None);
        for (i, body) in self.state.scene.bodies.iter().enumerate() {
            let mut consider = |middle: DVec2, knob| {
                if middle.distance(at) <= nearest {
                    (nearest, found) = (middle.distance(at), Some(Handle { body: i, knob }));
                }
            };
            if !body.is_static && collide(finger.at(at, 0.0), body.placed()).is_some() {
                consider(body.centre(), false);
            }
            let knob = self.demo.knob.position(body);
            if let Some(knob) = knob.filter(|knob| knob.distance(at) < KNOB_RADIUS + slack) {
                consider(knob, true);
            }
        }
        found
    }

    /// The next body that can be moved, going round the list from `from` itself.
    pub fn movable_from(&self, from: usize) -> Option<usize> {
        let bodies = &self.state.scene.bodies;
        (0..bodies.len())
            .map(|i| (from % bodies.len() + i) % bodies.len())
            .find(|&i| !bodies[i].is_static)
    }

    /// Opens the reader's hand. A hand that is only being replayed is left to its recording.
    pub fn let_go(&mut self) {
        if self.state.grip.is_some() && !self.history.is_replaying(self.state.frame) {
            self.command(Command::Release);
        }
    }

    /// An arrow key: takes hold of the body if need be, and moves the hand.
    pub fn nudge(&mut self, body: usize, by: DVec2, paused: bool) {
        let Some(at) = self.state.scene.bodies.get(body).map(Body::centre) else { return };
        let holding = self.state.grip.is_some_and(|grip| grip.body == body && !grip.by_knob);
        if !holding || self.history.is_replaying(self.state.frame) {
            self.command(Command::Grab { handle: Handle { body, knob: false }, at });
        }
        if let Some(grip) = self.state.grip {
            self.command(Command::Drag { to: grip.target + by, paused });
        }
    }
}

pub(super) fn grip(state: &State, handle: Handle, at: DVec2) -> Option<Grip> {
    let body = state.scene.bodies.get(handle.body)?;
    let offset = at - body.position;
    let anchor = DVec2::from_angle(-body.angle).rotate(offset);
    Some(Grip { body: handle.body, by_knob: handle.knob, anchor, offset, target: at })
}

/// Returns the body, if it changed at once.
pub(super) fn drag(demo: &Demo, state: &mut State, to: DVec2, paused: bool) -> Option<usize> {
    let grip = state.grip.as_mut()?;
    // The hand stays on the stage, so that nothing can be dropped out of reach.
    let to = to.max(DVec2::ZERO).min(state.scene.size);
    let (i, from) = (grip.body, std::mem::replace(&mut grip.target, to));
    let body = &mut state.scene.bodies[i];
    if grip.by_knob && demo.knob == Knob::Resize {
        let corner = demo.knob.position(body)?;
        resize(demo, state, i, to - corner)
    } else if grip.by_knob {
        let (from, to) = (from - body.position, to - body.position);
        turn(demo, state, i, libm::atan2(from.perp_dot(to), from.dot(to)))
    } else if paused || !demo.throws {
        body.position = to - DVec2::from_angle(body.angle).rotate(grip.anchor);
        Some(i)
    } else {
        None
    }
}

pub(super) fn turn(demo: &Demo, state: &mut State, i: usize, by: f64) -> Option<usize> {
    let body = state.scene.bodies.get_mut(i).filter(|_| demo.turns())?;
    body.angle += by;
    Some(i)
}

/// Moves a box's bottom-right corner, and leaves its top-left corner where it is.
pub(super) fn resize(demo: &Demo, state: &mut State, i: usize, by: DVec2) -> Option<usize> {
    let body = state.scene.bodies.get_mut(i).filter(|_| demo.knob == Knob::Resize)?;
    let Shape::Box { size } = &mut body.shape else { return None };
    let wanted = (*size + by).max(DVec2::splat(SMALLEST_BOX)).min(state.scene.size);
    body.position += (wanted - *size) / 2.0;
    *size = wanted;
    Some(i)
}
