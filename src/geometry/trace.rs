//! What the collision methods tell an observer as they work.
//!
//! Points and shadows are in the stage's coordinates. GJK's and EPA's points are those of the
//! Minkowski difference a − b, which is the same wherever the pair stands. There a circle counts
//! as its centre, and the radii are added to the depth at the end.

use super::pair::{Pair, outward};
pub(crate) use super::shadow::{Escape, Shadow};
use super::{Contact, Method, Placed};
use glam::DVec2;

/// One step of a method. Each names the `ANCHOR` round the lines that took it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// `aabb-axis`: x, and then y, even when x has shown a gap.
    AabbAxis {
        axis: DVec2,
        a: Shadow,
        b: Shadow,
        /// `a.min < b.max`, and `a.max > b.min`.
        comparisons: [bool; 2],
        escape: Escape,
    },
    /// `sat-axis`, or `obb-axis` for that method; `sat-least` when it is the best so far.
    SatAxis {
        /// A unit vector. A point p's shadow falls at `p.dot(axis)`.
        axis: DVec2,
        source: Source,
        a: Shadow,
        b: Shadow,
        escape: Escape,
        /// The shadows are apart, or only touch.
        separates: bool,
        /// No earlier axis had so little overlap.
        best: bool,
    },
    /// `gjk-support`: `point`, which is `on_a - on_b`, is the farthest along the unit `direction`.
    GjkSupport { direction: DVec2, point: DVec2, on_a: DVec2, on_b: DVec2 },
    /// `gjk-simplex`: the simplex with the new point last, the part of it that is kept, and that
    /// part's closest point to the origin. Three points are kept only if they hold the origin.
    GjkSimplex { simplex: Vec<DVec2>, kept: Vec<DVec2>, closest: DVec2 },
    /// `gjk-verdict`, or `gjk-simplex` for [`Verdict::Inside`].
    GjkVerdict(Verdict),
    /// `epa-expand`: `point` is the farthest beyond the polytope's nearest `edge`, which lies
    /// `distance` from the origin along `normal`. If it is no farther than the edge, EPA is `done`.
    EpaExpand {
        polytope: Vec<DVec2>,
        edge: [DVec2; 2],
        normal: DVec2,
        distance: f64,
        point: DVec2,
        done: bool,
    },
    /// The last event of every hit: `aabb-mtv`, `sat-least`, `gjk-verdict` or
    /// `epa-expand`.
    Mtv(Escape),
}

/// Where a candidate axis came from. `shape` is 0 for a and 1 for b.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    /// The outward normal of the edge that leaves the shape's corner number `index`.
    Edge { shape: usize, index: usize, ends: [DVec2; 2] },
    /// From the centre of the circle `shape` to the other's nearest corner, or centre.
    Corner { shape: usize, centre: DVec2, corner: DVec2 },
}

/// How GJK ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The last support point fell short of the origin: the shapes are apart.
    Apart,
    /// The origin is outside the difference, but nearer to it than the radii: a hit without EPA.
    WithinRadius,
    /// The simplex holds the origin: a hit, which EPA goes on to measure.
    Inside,
}

/// Whoever is watching; by default, nobody.
#[derive(Default)]
pub(super) struct Observer<'a> {
    watch: Option<&'a mut dyn FnMut(Event)>,
    /// SAT and OBB are to carry on past a separating axis.
    pub every_axis: bool,
}

impl Observer<'_> {
    /// The event is not even built unless somebody watches.
    #[inline(always)]
    pub fn tell(&mut self, event: impl FnOnce() -> Event) {
        if let Some(watch) = &mut self.watch {
            watch(event());
        }
    }
}

/// [`collide_with`](super::collide_with), telling `watch` of each step. SAT stands in for a method
/// that cannot take the pair. With `every_axis`, SAT and OBB carry on past a separating axis.
pub(crate) fn collide_observed(
    method: Method,
    a: Placed,
    b: Placed,
    every_axis: bool,
    watch: &mut dyn FnMut(Event),
) -> Option<Contact> {
    let method = if method.takes(a, b) { method } else { Method::Sat };
    method.run(a, b, &mut Observer { watch: Some(watch), every_axis })
}

/// The corners of the Minkowski difference a − b, clockwise on the screen. The whole difference is
/// this outline grown by both radii.
pub(crate) fn minkowski_outline(a: Placed, b: Placed) -> Vec<DVec2> {
    let Pair { a, b, .. } = &Pair::new(a, b);
    // Start at a corner of the difference, then follow both outlines, always along the edge that
    // turns least.
    let (mut i, mut j) = (a.farthest(DVec2::X), b.farthest(DVec2::NEG_X));
    let (end_i, end_j) = (i + a.edge_count(), j + b.edge_count());
    let mut outline = vec![a.corner(i) - b.corner(j)];
    while (end_i - i) + (end_j - j) > 1 {
        let [from, to] = b.edge(j);
        if j == end_j || (i < end_i && a.normal(i).perp_dot(outward(to, from)) >= 0.0) {
            i += 1;
        } else {
            j += 1;
        }
        outline.push(a.corner(i) - b.corner(j));
    }
    outline
}

#[cfg(test)]
mod tests;
