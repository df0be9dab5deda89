//! Where two shapes touch, or are about to.
//!
//! Unlike `geometry::collide`, this also answers for shapes that are apart, and never allocates.
//! Points are measured from the first shape's centre, and `offset` is the second one's centre.

use super::lanes::{greater, length, lesser};
use super::outline::Corner;
use super::tuning::{FACE_PREFERENCE, GRAZE, SWEEP_ADVANCES, SWEEP_TOLERANCE};
use glam::{DVec2, dvec2};

/// A polygon turned by the unit vector `turn`, or, without corners, a circle of `radius`.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub corners: &'a [Corner],
    pub radius: f64,
    pub turn: DVec2,
}

/// A place on the first shape's surface, and how far along the normal the second's surface is.
#[derive(Clone, Copy, Default)]
pub struct Point {
    pub at: DVec2,
    pub gap: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Manifold {
    /// A unit vector from the first shape to the second.
    pub normal: DVec2,
    /// The space between the shapes' shadows on the normal; negative if they overlap.
    pub gap: f64,
    /// The first `count` are real.
    pub points: [Point; 2],
    pub count: usize,
}

impl Manifold {
    #[inline(always)]
    fn single(normal: DVec2, at: DVec2, gap: f64) -> Self {
        Manifold { normal, gap, points: [Point { at, gap }; 2], count: 1 }
    }

    /// The same contact as the other shape, which is at `-offset`, sees it.
    #[inline(always)]
    fn swapped(mut self, offset: DVec2) -> Self {
        for point in &mut self.points {
            point.at += self.normal * point.gap + offset;
        }
        self.normal = -self.normal;
        self
    }
}

/// Slides `b` along `travel` until it meets `a`. Gives the share of `travel` used, and the manifold
/// there. If they miss, the manifold's plane is one that the rest of the slide does not cross.
///
/// The shapes cannot meet before the gap along the normal has closed, so each advance is safe.
#[inline(always)]
pub fn sweep(a: &Figure, b: &Figure, offset: DVec2, travel: DVec2) -> (f64, Manifold) {
    let (mut time, mut advances) = (0.0, 0);
    loop {
        let manifold = collide(a, b, offset + travel * time);
        let closing = -travel.dot(manifold.normal);
        let has_arrived = manifold.gap < SWEEP_TOLERANCE;
        let misses = !has_arrived && closing * (1.0 - time) <= manifold.gap;
        if misses || (has_arrived && manifold.count > 0) || advances == SWEEP_ADVANCES {
            return (time, manifold);
        }
        // Where only the tips of two corners meet, going a little further shows what comes of it.
        let advance =
            if has_arrived { 4.0 * GRAZE / length(travel) } else { manifold.gap / closing };
        if time + advance > 1.0 {
            return (time, manifold);
        }
        time += advance;
        advances += 1;
    }
}

pub fn collide(a: &Figure, b: &Figure, offset: DVec2) -> Manifold {
    match (a.corners.is_empty(), b.corners.is_empty()) {
        (true, true) => {
            let distance = length(offset);
            let normal = if distance > 0.0 { offset / distance } else { DVec2::X };
            Manifold::single(normal, normal * a.radius, distance - a.radius - b.radius)
        }
        (false, true) => polygon_and_circle(a, b.radius, offset),
        (true, false) => polygon_and_circle(b, a.radius, -offset).swapped(offset),
        (false, false) => {
            let (of_a, of_b) = (best_face(a, b, offset), best_face(b, a, -offset));
            if of_b.gap > of_a.gap + FACE_PREFERENCE {
                clip(b, a, -offset, of_b).swapped(offset)
            } else {
                clip(a, b, offset, of_a)
            }
        }
    }
}

/// Undoes `turn.rotate`.
#[inline(always)]
fn unturn(turn: DVec2, vector: DVec2) -> DVec2 {
    dvec2(turn.dot(vector), turn.perp_dot(vector))
}

#[inline(always)]
fn after(index: usize, corners: &[Corner]) -> usize {
    if index + 1 == corners.len() { 0 } else { index + 1 }
}

fn polygon_and_circle(polygon: &Figure, radius: f64, offset: DVec2) -> Manifold {
    let (corners, centre) = (polygon.corners, unturn(polygon.turn, offset));
    let (mut face, mut height) = (0, f64::MIN);
    for (i, corner) in corners.iter().enumerate() {
        let above = corner.normal.dot(centre - corner.point);
        if above > height {
            (face, height) = (i, above);
        }
    }

    let Corner { point: start, mut normal } = corners[face];
    let end = corners[after(face, corners)].point;
    let mut nearest = centre - normal * height;
    let before_start = (centre - start).dot(end - start) < 0.0;
    if height > 1e-9 && (before_start || (centre - end).dot(end - start) > 0.0) {
        nearest = if before_start { start } else { end };
        height = length(centre - nearest);
        normal = (centre - nearest) / height;
    }
    Manifold::single(polygon.turn.rotate(normal), polygon.turn.rotate(nearest), height - radius)
}

/// An edge of one polygon, and the other's corner that is deepest behind it.
#[derive(Clone, Copy)]
struct Face {
    edge: usize,
    deepest: usize,
    gap: f64,
}

/// The separating axis test over `a`'s edges. As the axis turns, the deepest corner of `b` only
/// moves on round its outline, so the whole test takes one lap of each polygon.
fn best_face(a: &Figure, b: &Figure, offset: DVec2) -> Face {
    let (turn, offset) = (unturn(b.turn, a.turn), unturn(a.turn, offset));
    let first = turn.rotate(a.corners[0].normal);
    let (mut deepest, mut lowest) = (0, f64::MAX);
    for (i, corner) in b.corners.iter().enumerate() {
        let height = first.dot(corner.point);
        if height < lowest {
            (deepest, lowest) = (i, height);
        }
    }

    let mut best = Face { edge: 0, deepest, gap: f64::MIN };
    for (edge, corner) in a.corners.iter().enumerate() {
        let axis = turn.rotate(corner.normal);
        for _ in 0..b.corners.len() {
            let leads_deeper = b.corners[deepest].normal.perp_dot(axis) < 0.0;
            if !leads_deeper {
                break;
            }
            deepest = after(deepest, b.corners);
        }
        let gap = axis.dot(b.corners[deepest].point) + corner.normal.dot(offset - corner.point);
        if gap > best.gap {
            best = Face { edge, deepest, gap };
        }
    }
    best
}

/// The ends of the part of `b`'s nearest edge that lies over the face of `a`.
fn clip(a: &Figure, b: &Figure, offset: DVec2, face: Face) -> Manifold {
    let normal = a.turn.rotate(a.corners[face.edge].normal);
    let tangent = normal.perp();
    let start = a.turn.rotate(a.corners[face.edge].point);
    let end = a.turn.rotate(a.corners[after(face.edge, a.corners)].point);

    // Of the two edges at the deepest corner, take the one that faces `a` more squarely.
    let axis = unturn(b.turn, normal);
    let before = if face.deepest == 0 { b.corners.len() - 1 } else { face.deepest - 1 };
    let facing = |edge: usize| b.corners[edge].normal.dot(axis);
    let edge = if facing(before) < facing(face.deepest) { before } else { face.deepest };

    // Its ends, as x along the face and y above it. It runs against the face, so `left` is its end.
    let over_face = |corner: usize| {
        let point = offset + b.turn.rotate(b.corners[corner].point) - start;
        dvec2(point.dot(tangent), point.dot(normal))
    };
    let (left, right) = (over_face(after(edge, b.corners)), over_face(edge));
    let width = (end - start).dot(tangent);
    let (from, to) = (greater(left.x, 0.0), lesser(right.x, width));
    let tip = lesser(GRAZE, lesser(width, right.x - left.x) / 100.0);
    let only_grazes = to - from < tip && face.gap > -tip;

    let mut manifold = Manifold { normal, gap: face.gap, ..Manifold::default() };
    if from < to && !only_grazes {
        let slope = (right.y - left.y) / (right.x - left.x);
        let point = |x: f64| Point { at: start + tangent * x, gap: left.y + slope * (x - left.x) };
        (manifold.points, manifold.count) = ([point(from), point(to)], 2);
    }
    manifold
}
