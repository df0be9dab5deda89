//! The articles' four listings, step for step, with their faults left in.
//!
//! Nothing here is to be copied: `docs/as-printed.md` gives the mend for each fault.

use super::{Event, Fault, Watch, fly, way_in};
use crate::geometry::Aabb;
use crate::physics::Body;
use glam::{DVec2, dvec2};

const STAGE: Aabb = Aabb { min: DVec2::ZERO, max: dvec2(600.0, 300.0) };

/// One of the two pairs of `correction-compare`.
pub fn correction_compare(pair: &mut [Body], corrects: bool, watch: Watch) {
    move_all(pair, 0.0, STAGE, 0.85, 1.0, watch);
    let Some((normal, depth)) = circles(&pair[0], &pair[1]) else { return };
    watch(bounce_backwards(pair, [0, 1], normal, 0.85), pair);
    let each = if corrects { depth * 0.5 } else { 0.0 };
    watch(push(pair, [0, 1], normal, depth, each), pair);
}

pub fn ball_stack(balls: &mut [Body], iterations: u32, watch: Watch) {
    let no_ceiling = Aabb { min: dvec2(0.0, f64::NEG_INFINITY), ..STAGE };
    move_all(balls, 500.0, no_ceiling, 0.25, 0.9, watch);
    each_pair(balls.len(), iterations, &mut |pass, pair @ [a, b]| {
        let Some((normal, depth)) = circles(&balls[a], &balls[b]) else { return };
        watch(bounce_backwards(balls, pair, normal, 0.25).in_pass(pass), balls);
        // ANCHOR: printed-divided
        // More passes only make each pass weaker.
        let each = depth * (0.5 / f64::from(iterations));
        let event = push(balls, pair, normal, depth, each);
        // ANCHOR_END: printed-divided
        watch(event.in_pass(pass).faulty(Fault::DividedCorrection), balls);
    });
}

pub fn aabb_stack(boxes: &mut [Body], iterations: u32, watch: Watch) {
    move_all(boxes, 400.0, STAGE, 0.4, 0.82, watch);
    each_pair(boxes.len(), iterations, &mut |pass, pair @ [a, b]| {
        let Some((normal, depth)) = upright_boxes(upright(&boxes[a]), upright(&boxes[b])) else {
            return;
        };
        let approach = (boxes[a].velocity - boxes[b].velocity).dot(normal);
        if approach > 0.0 {
            watch(kick(boxes, pair, normal, approach, 0.4).in_pass(pass), boxes);
        }
        // ANCHOR: printed-pulls
        // This listing's normal points from b to a, but it is used as if from a to b.
        let event = push(boxes, pair, -normal, depth, depth * 0.55 * 0.5);
        // ANCHOR_END: printed-pulls
        watch(event.in_pass(pass).faulty(Fault::PullsTogether), boxes);
    });
}

pub fn sat_boxes(pair: &mut [Body], watch: Watch) {
    move_all(pair, 0.0, STAGE, 0.8, 1.0, watch);
    let Some((normal, depth)) = turned_boxes(&pair[0], &pair[1]) else { return };
    watch(bounce_backwards(pair, [0, 1], normal, 0.7), pair);
    watch(push(pair, [0, 1], normal, depth, depth * 0.5), pair);
}

fn each_pair(count: usize, iterations: u32, visit: &mut dyn FnMut(u32, [usize; 2])) {
    for pass in 1..=iterations {
        for a in 0..count {
            for b in a + 1..count {
                visit(pass, [a, b]);
            }
        }
    }
}

/// Moves each body and clamps it, once a step. A wall slows even a body that is leaving it.
fn move_all(bodies: &mut [Body], gravity: f64, walls: Aabb, e: f64, floor_slip: f64, watch: Watch) {
    for i in 0..bodies.len() {
        fly(&mut bodies[i], gravity);
        watch(Event::moved(i, &bodies[i]), bodies);

        let body = &mut bodies[i];
        let (before, half) = (body.position, half_size(body));
        for axis in 0..2 {
            // ANCHOR: printed-clamp
            if body.position[axis] - half[axis] < walls.min[axis] {
                body.position[axis] = walls.min[axis] + half[axis];
                body.velocity[axis] = body.velocity[axis].abs() * e;
            }
            if body.position[axis] + half[axis] > walls.max[axis] {
                body.position[axis] = walls.max[axis] - half[axis];
                body.velocity[axis] = -body.velocity[axis].abs() * e;
                body.velocity.x *= if axis == 1 { floor_slip } else { 1.0 };
            }
            // ANCHOR_END: printed-clamp
        }
        let event = Event::clamped(i, body.position - before);
        let still_out = way_in(body.placed().bounds(), walls).length();
        if body.angle != 0.0 && still_out > 1e-6 {
            watch(Event { cause: still_out, ..event }.faulty(Fault::UprightWalls), bodies);
        } else if event.cause > 0.0 {
            watch(event, bodies);
        }
    }
}

fn half_size(body: &Body) -> DVec2 {
    // ANCHOR: printed-walls
    // Measured at angle 0, whatever `body.angle` is.
    let upright = body.shape.at(DVec2::ZERO, 0.0);
    upright.bounds().max
    // ANCHOR_END: printed-walls
}

fn upright(body: &Body) -> Aabb {
    let half = half_size(body);
    let min = body.position - half;
    Aabb { min, max: min + half * 2.0 }
}

fn bounce_backwards(bodies: &mut [Body], pair: [usize; 2], normal: DVec2, e: f64) -> Event {
    let [a, b] = pair;
    // ANCHOR: printed-backwards
    let approach = (bodies[a].velocity - bodies[b].velocity).dot(normal);
    // Should be `> 0.0`: as it is, only bodies that are parting bounce.
    let event = if approach < 0.0 {
        kick(bodies, pair, normal, approach, e)
    } else {
        Event::bounced(pair, normal, approach, 0.0)
    };
    // ANCHOR_END: printed-backwards
    event.faulty(Fault::BackwardsBounce)
}

fn kick(bodies: &mut [Body], pair: [usize; 2], normal: DVec2, approach: f64, e: f64) -> Event {
    // ANCHOR: printed-impulse
    let kick = (1.0 + e) * approach * 0.5;
    bodies[pair[0]].velocity -= normal * kick;
    bodies[pair[1]].velocity += normal * kick;
    // ANCHOR_END: printed-impulse
    Event::bounced(pair, normal, approach, kick)
}

fn push(bodies: &mut [Body], pair: [usize; 2], normal: DVec2, depth: f64, each: f64) -> Event {
    // ANCHOR: printed-correct
    bodies[pair[0]].position -= normal * each;
    bodies[pair[1]].position += normal * each;
    // ANCHOR_END: printed-correct
    Event::corrected(pair, normal, depth, each)
}

/// Equal centres give a normal of zero, so such balls never part.
fn circles(a: &Body, b: &Body) -> Option<(DVec2, f64)> {
    let between = b.position - a.position;
    let distance = if between == DVec2::ZERO { 0.001 } else { between.length() };
    let depth = a.placed().radius() + b.placed().radius() - distance;
    (depth > 0.0).then(|| (between / distance, depth))
}

/// The shared length stands in for the depth, and the top-left corners choose the direction.
fn upright_boxes(a: Aabb, b: Aabb) -> Option<(DVec2, f64)> {
    let shared = a.max.min(b.max) - a.min.max(b.min);
    let axis = usize::from(shared.x >= shared.y);
    let sign = if a.min[axis] < b.min[axis] { 1.0 } else { -1.0 };
    (shared[axis] > 0.0).then(|| (DVec2::AXES[axis] * sign, shared[axis]))
}

/// The shared length stands in for the depth, and the centres choose the direction.
fn turned_boxes(a: &Body, b: &Body) -> Option<(DVec2, f64)> {
    let outlines = [a.placed().corners(), b.placed().corners()];
    let (mut normal, mut depth) = (DVec2::ZERO, f64::INFINITY);
    for outline in &outlines {
        for (i, &corner) in outline.iter().enumerate() {
            let edge = outline[(i + 1) % outline.len()] - corner;
            let axis = edge.perp() / edge.length();
            let (mut start, mut end) = (f64::NEG_INFINITY, f64::INFINITY);
            for outline in &outlines {
                let along = outline.iter().map(|corner| corner.dot(axis));
                start = start.max(along.clone().fold(f64::INFINITY, f64::min));
                end = end.min(along.fold(f64::NEG_INFINITY, f64::max));
            }
            if end - start < depth {
                (normal, depth) = (axis, end - start);
            }
        }
    }
    let backwards = (b.position - a.position).dot(normal) < 0.0;
    (depth > 0.0).then_some((if backwards { -normal } else { normal }, depth))
}
