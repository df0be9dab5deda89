//! The separating axis theorem: convex shapes are apart exactly when their shadows are, on one of
//! a few axes. If none of those separates them, the one with the least overlap is the way out.

use super::pair::{Hull, Pair, unit_or};
use super::shadow::{Escape, Shadow};
use super::trace::{Event, Observer, Source};
use glam::DVec2;

/// Any pair. A polygon or box offers each edge's normal, and a circle one axis.
pub(super) fn escape(pair: &Pair, observer: &mut Observer) -> Option<Escape> {
    let Pair { a, b, .. } = pair;
    let mut search = Search::new(pair);
    for (shape, (owner, other)) in [(a, b), (b, a)].into_iter().enumerate() {
        for index in 0..owner.corner_count() {
            // ANCHOR: sat-axis
            let axis = if owner.is_circle() {
                let corner = other.corner(other.nearest(owner.place));
                unit_or(corner - owner.place, DVec2::X)
            } else {
                owner.normal(index)
            };
            let shadows = [a.shadow(axis), b.shadow(axis)];
            // ANCHOR_END: sat-axis
            search.try_axis(axis, shadows, (shape, index), observer)?;
        }
    }
    search.finish()
}

/// Two boxes: the OBB test. Opposite edges share an axis, which leaves four of the eight, and a
/// box's shadow needs no corners.
pub(super) fn escape_boxes(pair: &Pair, observer: &mut Observer) -> Option<Escape> {
    let Pair { a, b, .. } = pair;
    let mut search = Search::new(pair);
    for (shape, owner) in [a, b].into_iter().enumerate() {
        // The normals of the top edge and the right edge.
        for (index, axis) in [-owner.turn.perp(), owner.turn].into_iter().enumerate() {
            let shadows = [box_shadow(a, axis), box_shadow(b, axis)];
            search.try_axis(axis, shadows, (shape, index), observer)?;
        }
    }
    search.finish()
}

// ANCHOR: obb-axis
fn box_shadow(hull: &Hull, axis: DVec2) -> Shadow {
    let half = hull.half_size();
    let of_width = half.x * hull.turn.dot(axis).abs();
    let of_height = half.y * hull.turn.perp().dot(axis).abs();
    Shadow::around(hull.place.dot(axis), of_width + of_height)
}
// ANCHOR_END: obb-axis

/// The least overlap on the axes tried so far.
struct Search<'a> {
    pair: &'a Pair<'a>,
    least: Escape,
    /// The depth that another axis must beat.
    record: f64,
}

impl<'a> Search<'a> {
    fn new(pair: &'a Pair<'a>) -> Self {
        Search { pair, least: Escape::ENDLESS, record: f64::INFINITY }
    }

    fn owner_and_other(&self, shape: usize) -> (&Hull<'a>, &Hull<'a>) {
        if shape == 0 { (&self.pair.a, &self.pair.b) } else { (&self.pair.b, &self.pair.a) }
    }

    /// Beside a corner, a circle's axis and an edge's can differ in direction long before their
    /// depths do. The circle's is then the right one exactly when the corner faces the centre.
    fn tie_break(&self, shape: usize, axis: DVec2) -> f64 {
        let (owner, other) = self.owner_and_other(shape);
        if !owner.is_circle() {
            0.0
        } else if other.farthest(-axis) == other.nearest(owner.place) {
            -self.pair.rounding
        } else {
            self.pair.rounding
        }
    }

    /// `None` when there is no need to try another.
    fn try_axis(
        &mut self,
        axis: DVec2,
        [a, b]: [Shadow; 2],
        (shape, index): (usize, usize),
        observer: &mut Observer,
    ) -> Option<()> {
        let tie_break = self.tie_break(shape, axis);
        // ANCHOR: sat-least
        let escape = Escape::along(axis, a, b);
        // One gap proves that the shapes are apart.
        let separates = escape.depth <= self.pair.touch;
        let best = escape.depth + tie_break < self.record;
        if best {
            (self.least, self.record) = (escape, escape.depth + tie_break);
        }
        // ANCHOR_END: sat-least
        observer.tell(|| {
            let origin = self.pair.origin.dot(axis);
            let (a, b, source) = (a.moved(origin), b.moved(origin), self.source(shape, index));
            Event::SatAxis { axis, source, a, b, escape, separates, best }
        });
        (!separates || observer.every_axis).then_some(())
    }

    fn finish(self) -> Option<Escape> {
        self.pair.is_hit(self.least).then_some(self.least)
    }

    fn source(&self, shape: usize, index: usize) -> Source {
        let (origin, (owner, other)) = (self.pair.origin, self.owner_and_other(shape));
        if owner.is_circle() {
            let corner = origin + other.corner(other.nearest(owner.place));
            Source::Corner { shape, centre: origin + owner.place, corner }
        } else {
            let [from, to] = owner.edge(index);
            Source::Edge { shape, index, ends: [origin + from, origin + to] }
        }
    }
}
