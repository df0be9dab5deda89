//! The articles' method: move, clamp at the walls, bounce, push apart.
//!
//! Nothing is remembered between steps, every body weighs the same, and a collision never changes
//! a spin. [`World`](super::World) does without those simplifications.

#[cfg(feature = "widgets")]
pub(crate) mod as_printed;
mod event;

#[cfg(feature = "widgets")]
pub(crate) use event::{Action, Fault};
pub(crate) use event::{Event, Watch};

use super::{Body, DT};
use crate::geometry::{Aabb, Contact, collide};
use glam::DVec2;

/// The constants of one simulation.
#[derive(Clone, Debug)]
pub struct Rules<'a> {
    /// In px/s², downwards.
    pub gravity: f64,
    /// The share of its approach speed that a bounce gives back.
    pub restitution: f64,
    /// The share of its sideways speed that a body keeps in a step in which it meets the floor.
    pub floor_slip: f64,
    /// The share of an overlap that one correction removes; 0 turns position correction off.
    pub correction: f64,
    /// How many times a step goes over the contacts.
    pub iterations: u32,
    /// The bodies stay inside this. An infinite side is open.
    pub walls: Aabb,
    /// Bodies that never move, but that the others bounce off.
    pub obstacles: &'a [Body],
}

/// Advances the bodies by [`DT`].
pub fn step(bodies: &mut [Body], rules: &Rules) {
    step_watched(bodies, rules, &mut |_, _| {});
}

pub(crate) fn step_watched(bodies: &mut [Body], rules: &Rules, watch: Watch) {
    for i in 0..bodies.len() {
        fly(&mut bodies[i], rules.gravity);
        watch(Event::moved(i, &bodies[i]), bodies);
        if keep_inside(bodies, i, rules, 0, watch).y < 0.0 {
            bodies[i].velocity.x *= rules.floor_slip;
        }
    }
    // Parting one pair presses others together, so one pass is not enough for a pile.
    for pass in 1..=rules.iterations {
        for a in 0..bodies.len() {
            for b in a + 1..bodies.len() {
                resolve(bodies, [a, b], rules, pass, watch);
            }
        }
        for i in 0..bodies.len() {
            keep_inside(bodies, i, rules, pass, watch);
        }
    }
}

/// Most pairs are far apart, which their bounding boxes show at a fraction of the cost.
#[inline(always)]
pub(crate) fn contact(a: &Body, b: &Body) -> Option<Contact> {
    let (a, b) = (a.placed(), b.placed());
    if a.bounds().overlaps(&b.bounds()) { collide(a, b) } else { None }
}

fn fly(body: &mut Body, gravity: f64) {
    // ANCHOR: basic-move
    body.velocity.y += gravity * DT;
    body.position += body.velocity * DT;
    body.angle += body.omega * DT;
    // ANCHOR_END: basic-move
}

/// Takes a body out of the obstacles and walls. Returns how far the walls moved it.
fn keep_inside(bodies: &mut [Body], i: usize, rules: &Rules, pass: u32, watch: Watch) -> DVec2 {
    let mut push = |bodies: &mut [Body], by: DVec2| {
        if by != DVec2::ZERO {
            clamp(&mut bodies[i], by, rules.restitution);
            watch(Event::clamped(i, by).in_pass(pass), bodies);
        }
        by
    };
    for obstacle in rules.obstacles {
        if let Some(contact) = contact(obstacle, &bodies[i]) {
            push(bodies, contact.normal * contact.depth);
        }
    }
    let inwards = way_in(bodies[i].placed().bounds(), rules.walls);
    push(bodies, inwards * DVec2::X) + push(bodies, inwards * DVec2::Y)
}

/// The move that brings `bounds` inside `walls`.
pub(crate) fn way_in(bounds: Aabb, walls: Aabb) -> DVec2 {
    (walls.min - bounds.min).max(DVec2::ZERO) + (walls.max - bounds.max).min(DVec2::ZERO)
}

/// Moves a body out of a wall, and turns it round if it is still heading in.
pub(crate) fn clamp(body: &mut Body, way_out: DVec2, restitution: f64) {
    // ANCHOR: basic-clamp
    body.position += way_out;
    let normal = way_out.normalize_or_zero();
    let approach = -body.velocity.dot(normal);
    if approach > 0.0 {
        body.velocity += normal * approach * (1.0 + restitution);
    }
    // ANCHOR_END: basic-clamp
}

fn resolve(bodies: &mut [Body], pair: [usize; 2], rules: &Rules, pass: u32, watch: Watch) {
    let [a, b] = pair;
    let Some(Contact { normal, depth, .. }) = contact(&bodies[a], &bodies[b]) else {
        return;
    };
    // ANCHOR: basic-impulse
    let approach = (bodies[a].velocity - bodies[b].velocity).dot(normal);
    // Bodies that are already parting need no bounce.
    let kick = approach.max(0.0) * (1.0 + rules.restitution) / 2.0;
    bodies[a].velocity -= normal * kick;
    bodies[b].velocity += normal * kick;
    // ANCHOR_END: basic-impulse
    if kick > 0.0 {
        watch(Event::bounced(pair, normal, approach, kick).in_pass(pass), bodies);
    }
    // ANCHOR: basic-correct
    let [move_a, move_b] = shares(depth * rules.correction, [1.0, 1.0]);
    bodies[a].position -= normal * move_a;
    bodies[b].position += normal * move_b;
    // ANCHOR_END: basic-correct
    watch(Event::corrected(pair, normal * move_b, depth).in_pass(pass), bodies);
}

/// Splits a distance between two bodies by their masses: the heavier moves less.
pub(crate) fn shares(distance: f64, [mass_a, mass_b]: [f64; 2]) -> [f64; 2] {
    let total = mass_a + mass_b;
    [distance * mass_b / total, distance * mass_a / total]
}
