//! GJK and EPA. Two shapes overlap exactly when their Minkowski difference, every point of a minus
//! every point of b, holds the origin. GJK finds out whether it does, and EPA finds the origin's
//! shortest way out. Neither builds the difference: they only ask for its farthest point in some
//! direction.
//!
//! A circle takes part as its centre, and its radius is added to the depth. So the difference is
//! always a polygon, and both searches end on the exact answer.

use super::pair::{Pair, outward, unit_or};
use super::projection::Mtv;
use super::trace::{Event, Observer, Verdict};
use Simplex::{Empty, Point, Segment, Triangle};
use glam::DVec2;

pub(super) fn mtv(pair: &Pair, observer: &mut Observer) -> Option<Mtv> {
    let &Pair { ref a, ref b, origin, rounding, .. } = pair;
    let radii = a.radius + b.radius;
    let mut direction = unit_or(b.position() - a.position(), DVec2::X);
    let mut simplex = Empty;
    let mut least = Mtv::INFINITE;
    for _ in 0..most_steps(pair) {
        // ANCHOR: gjk-support
        // The farthest point of a − b is a's farthest minus b's nearest.
        let on_a = a.support(direction);
        let on_b = b.support(-direction);
        let point = on_a - on_b;
        // ANCHOR_END: gjk-support
        observer.tell(|| {
            let on_a = origin + on_a;
            let on_b = origin + on_b;
            Event::Support { direction, point, on_a, on_b }
        });

        let tolerance = pair.touch;
        // ANCHOR: gjk-verdict
        // How far the difference reaches past the origin, with any circles' radii added.
        let depth = point.dot(direction) + radii;
        // Even the farthest point stops short of the origin.
        let apart = depth <= tolerance;
        // How much further along the direction the point lies than the simplex does.
        let progress = simplex.progress(point, direction);
        // No further, to within rounding: the search is over, and only the radii overlap.
        let arrived = progress <= rounding;
        // ANCHOR_END: gjk-verdict
        let mtv = Mtv { normal: direction, depth };
        let apart = apart || !depth.is_finite();
        if apart || arrived {
            let verdict = if apart { Verdict::Apart } else { Verdict::WithinRadius };
            observer.tell(|| Event::Verdict(verdict));
            return (!apart).then_some(mtv);
        }
        if mtv.depth < least.depth {
            least = mtv;
        }

        let before = simplex;
        simplex = simplex.nearest_part_with(point);
        observer.tell(|| {
            let mut grown = before.points();
            grown.push(point);
            Event::Simplex { simplex: grown, kept: simplex.points(), closest: simplex.closest() }
        });
        direction = match simplex {
            Empty => direction,
            Point(p) => unit_or(-p, direction),
            // Square to the segment, which stays exact when the origin is very near it.
            Segment(p, q) => outward(q, p),
            Triangle(..) => {
                observer.tell(|| Event::Verdict(Verdict::Inside));
                least = expand(simplex.points(), pair, observer);
                least.depth += radii;
                break;
            }
        };
    }
    pair.is_hit(least).then_some(least)
}

/// Each step finds a new corner of the difference, which has no more than both shapes together.
/// Should rounding ever use up the spare steps, the shortest move seen is the answer.
fn most_steps(pair: &Pair) -> usize {
    2 * (pair.a.corner_count() + pair.b.corner_count()) + 8
}

/// The points of the difference that GJK keeps. They run clockwise round the origin.
#[derive(Clone, Copy)]
enum Simplex {
    Empty,
    Point(DVec2),
    Segment(DVec2, DVec2),
    /// It holds the origin.
    Triangle(DVec2, DVec2, DVec2),
}

impl Simplex {
    /// Adds a point, and drops those that do not help to reach the origin.
    fn nearest_part_with(self, new: DVec2) -> Self {
        // ANCHOR: gjk-simplex
        // Is the origin outside this edge? Does it lie back towards the old point?
        let beyond = |from: DVec2, to: DVec2| (to - from).perp_dot(from) > 0.0;
        let towards = |old: DVec2| (new - old).dot(new) > 0.0;
        let edge_to = |old: DVec2| match (towards(old), beyond(old, new)) {
            (false, _) => Point(new),
            (true, false) => Segment(old, new),
            (true, true) => Segment(new, old),
        };
        match self {
            Empty | Triangle(..) => Point(new),
            Point(p) => edge_to(p),
            // Which of the triangle's new edges is the origin beyond?
            Segment(p, q) => match (beyond(new, p), beyond(q, new)) {
                (false, false) => Triangle(p, q, new),
                (true, false) => edge_to(p),
                (false, true) => edge_to(q),
                (true, true) => edge_to(if towards(p) { p } else { q }),
            },
        }
        // ANCHOR_END: gjk-simplex
    }

    /// How much farther along `direction` than the simplex `point` lies.
    fn progress(self, point: DVec2, direction: DVec2) -> f64 {
        match self {
            Empty => f64::INFINITY,
            Point(p) | Segment(p, _) | Triangle(p, ..) => (point - p).dot(direction),
        }
    }

    fn closest(self) -> DVec2 {
        match self {
            Empty | Triangle(..) => DVec2::ZERO,
            Point(p) => p,
            Segment(p, q) => outward(p, q) * outward(p, q).dot(p),
        }
    }

    fn points(self) -> Vec<DVec2> {
        match self {
            Empty => vec![],
            Point(p) => vec![p],
            Segment(p, q) => vec![p, q],
            Triangle(p, q, r) => vec![p, q, r],
        }
    }
}

/// EPA: pushes out the edge nearest the origin, until that edge is the difference's own.
fn expand(mut polytope: Vec<DVec2>, pair: &Pair, observer: &mut Observer) -> Mtv {
    let &Pair { ref a, ref b, rounding, .. } = pair;
    let mut least = Mtv::INFINITE;
    for _ in 0..most_steps(pair) {
        // ANCHOR: epa-expand
        let (index, normal, distance) = nearest_edge(&polytope);
        let point = a.support(normal) - b.support(-normal);
        // If nothing lies beyond the edge, it gives the MTV. If not, the point joins the polytope.
        let done = point.dot(normal) - distance <= rounding;
        // ANCHOR_END: epa-expand
        let mtv = Mtv { normal, depth: point.dot(normal) };
        observer.tell(|| {
            let edge = [polytope[index], polytope[(index + 1) % polytope.len()]];
            Event::Expand { polytope: polytope.clone(), edge, normal, distance, point, done }
        });
        if done {
            return mtv;
        }
        if mtv.depth < least.depth {
            least = mtv;
        }
        polytope.insert(index + 1, point);
    }
    least
}

/// The index, outward normal and distance of the edge nearest the origin.
fn nearest_edge(polytope: &[DVec2]) -> (usize, DVec2, f64) {
    let mut nearest = (0, DVec2::X, f64::INFINITY);
    for (index, &from) in polytope.iter().enumerate() {
        let normal = outward(from, *polytope.get(index + 1).unwrap_or(&polytope[0]));
        if from.dot(normal) < nearest.2 {
            nearest = (index, normal, from.dot(normal));
        }
    }
    nearest
}
