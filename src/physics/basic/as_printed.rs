//! The articles' four listings, step for step, with their faults left in.
//!
//! Nothing here is to be copied: `docs/as-printed.md` gives the mend for each fault.

use super::{Event, Fault, Watch, fly, way_in};
use crate::geometry::Aabb;
use crate::physics::{Body, DT};
use glam::{DVec2, dvec2};

/// A move of fewer pixels than this is not worth reporting.
const ROUNDING: f64 = 1e-6;
const STAGE: Aabb = Aabb { min: DVec2::ZERO, max: dvec2(600.0, 300.0) };

/// One of the two pairs of `correction-compare`.
pub fn correction_compare(pair: &mut [Body], corrects: bool, watch: Watch) {
    move_all(
        pair,
        &mut [],
        0.0,
        &Walls { inside: STAGE, restitution: 0.85, floor_slip: 1.0 },
        watch,
    );
    let Some((normal, depth)) = circles(&pair[0], &pair[1]) else { return };
    watch(bounce_backwards(pair, [0, 1], normal, 0.85), pair);
    watch(push(pair, [0, 1], normal, depth, if corrects { 0.5 } else { 0.0 }), pair);
}

pub fn ball_stack(balls: &mut [Body], iterations: u32, watch: Watch) {
    let inside = Aabb { min: dvec2(0.0, f64::NEG_INFINITY), ..STAGE };
    move_all(balls, &mut [], 500.0, &Walls { inside, restitution: 0.25, floor_slip: 0.9 }, watch);
    each_pair(balls.len(), iterations, &mut |pass, pair @ [a, b]| {
        let Some((normal, depth)) = circles(&balls[a], &balls[b]) else { return };
        watch(bounce_backwards(balls, pair, normal, 0.25).in_pass(pass), balls);
        // ANCHOR: printed-divided
        // More passes only make each pass weaker.
        let share = 0.5 / f64::from(iterations);
        let event = push(balls, pair, normal, depth, share);
        // ANCHOR_END: printed-divided
        watch(event.in_pass(pass).faulty(Fault::DividedCorrection), balls);
    });
}

/// The listing stores top-left corners, and is so chaotic that rounding them to centres and back
/// would soon show. So `corners` are the truth here, and the caller keeps them between steps.
pub fn aabb_stack(boxes: &mut [Body], corners: &mut [DVec2], iterations: u32, watch: Watch) {
    for (body, corner) in boxes.iter().zip(corners.iter_mut()) {
        if *corner + half_size(body) != body.position {
            *corner = body.position - half_size(body);
        }
    }
    move_all(
        boxes,
        corners,
        400.0,
        &Walls { inside: STAGE, restitution: 0.4, floor_slip: 0.82 },
        watch,
    );
    each_pair(boxes.len(), iterations, &mut |pass, pair @ [a, b]| {
        let bounds =
            |i: usize| Aabb { min: corners[i], max: corners[i] + half_size(&boxes[i]) * 2.0 };
        let Some((normal, depth)) = upright_boxes(bounds(a), bounds(b)) else { return };
        let approach = (boxes[a].velocity - boxes[b].velocity).dot(normal);
        if approach > 0.0 {
            watch(kick(boxes, pair, normal, approach, 0.4).in_pass(pass), boxes);
        }
        // ANCHOR: printed-pulls
        // `normal` points from a to b, so these signs are the wrong way round.
        let each = normal * depth * 0.55 * 0.5;
        corners[a] += each;
        corners[b] -= each;
        // ANCHOR_END: printed-pulls
        for i in pair {
            boxes[i].position = corners[i] + half_size(&boxes[i]);
        }
        let event = Event::corrected(pair, -each, depth);
        watch(event.in_pass(pass).faulty(Fault::PullsTogether), boxes);
    });
}

pub fn sat_boxes(pair: &mut [Body], watch: Watch) {
    move_all(
        pair,
        &mut [],
        0.0,
        &Walls { inside: STAGE, restitution: 0.8, floor_slip: 1.0 },
        watch,
    );
    let Some((normal, depth)) = turned_boxes(&pair[0], &pair[1]) else { return };
    watch(bounce_backwards(pair, [0, 1], normal, 0.7), pair);
    watch(push(pair, [0, 1], normal, depth, 0.5), pair);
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

struct Walls {
    inside: Aabb,
    restitution: f64,
    floor_slip: f64,
}

impl Walls {
    /// Clamps a body that reaches from `point - behind` to `point + ahead`. A wall slows even a
    /// body that is leaving it.
    fn clamp(&self, point: &mut DVec2, velocity: &mut DVec2, [behind, ahead]: [DVec2; 2]) {
        let Walls { inside, restitution, floor_slip } = self;
        for axis in 0..2 {
            // ANCHOR: printed-clamp
            if point[axis] - behind[axis] < inside.min[axis] {
                point[axis] = inside.min[axis] + behind[axis];
                velocity[axis] = velocity[axis].abs() * restitution;
            }
            if point[axis] + ahead[axis] > inside.max[axis] {
                point[axis] = inside.max[axis] - ahead[axis];
                velocity[axis] = -velocity[axis].abs() * restitution;
                velocity.x *= if axis == 1 { *floor_slip } else { 1.0 };
            }
            // ANCHOR_END: printed-clamp
        }
    }
}

/// Moves each body and clamps it, once a step: by its corner if it has one in `corners`.
fn move_all(bodies: &mut [Body], corners: &mut [DVec2], gravity: f64, walls: &Walls, watch: Watch) {
    for i in 0..bodies.len() {
        fly(&mut bodies[i], gravity);
        watch(Event::moved(i, &bodies[i]), bodies);

        let body = &mut bodies[i];
        let (before, half) = (body.position, half_size(body));
        if let Some(corner) = corners.get_mut(i) {
            *corner += body.velocity * DT;
            walls.clamp(corner, &mut body.velocity, [DVec2::ZERO, half * 2.0]);
            body.position = *corner + half;
        } else {
            walls.clamp(&mut body.position, &mut body.velocity, [half; 2]);
        }
        let event = Event::clamped(i, body.position - before);
        let still_out = way_in(body.placed().bounds(), walls.inside).length();
        if body.angle != 0.0 && still_out > ROUNDING {
            watch(Event { cause: still_out, ..event }.faulty(Fault::UprightWalls), bodies);
        } else if event.cause > ROUNDING {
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

fn push(bodies: &mut [Body], pair: [usize; 2], normal: DVec2, depth: f64, share: f64) -> Event {
    // ANCHOR: printed-correct
    let each = normal * depth * share;
    bodies[pair[0]].position -= each;
    bodies[pair[1]].position += each;
    // ANCHOR_END: printed-correct
    Event::corrected(pair, each, depth)
}

/// Equal centres give a normal of zero, so such balls never part.
fn circles(a: &Body, b: &Body) -> Option<(DVec2, f64)> {
    let between = b.position - a.position;
    // Scaled as `Math.hypot` scales it, which rounds differently from a plain square root.
    let scale = between.abs().max_element();
    let distance = if scale == 0.0 { 0.001 } else { (between / scale).length() * scale };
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
