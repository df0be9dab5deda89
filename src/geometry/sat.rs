//! The separating axis theorem: convex shapes are apart exactly when their shadows are, on one of
//! a few axes. If none of those separates them, the one with the least overlap is the way out.

use super::pair::{Hull, Pair, unit_or};
use super::shadow::{Escape, Shadow};
use super::trace::{Event, Observer, Source};
use glam::DVec2;

/// Any pair. A polygon or box offers each edge's normal, and a circle one axis.
pub(super) fn escape(pair: &Pair, observer: &mut Observer) -> Option<Escape> {
    let Pair { a, b, .. } = pair;
    let mut search = Search { pair, least: Escape::ENDLESS };
    for (shape, (owner, other)) in [(a, b), (b, a)].into_iter().enumerate() {
        for index in 0..owner.corner_count() {
            // ANCHOR: sat-axis
            let axis = if owner.is_circle() {
                unit_or(nearest_corner(other, owner.place) - owner.place, DVec2::X)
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
    let mut search = Search { pair, least: Escape::ENDLESS };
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

fn nearest_corner(hull: &Hull, to: DVec2) -> DVec2 {
    let nearer = |p: DVec2, q: DVec2| {
        if q.distance_squared(to) < p.distance_squared(to) { q } else { p }
    };
    (1..hull.corner_count()).map(|index| hull.corner(index)).fold(hull.corner(0), nearer)
}

/// The least overlap on the axes tried so far.
struct Search<'a> {
    pair: &'a Pair<'a>,
    least: Escape,
}

impl Search<'_> {
    /// `None` when there is no need to try another.
    fn try_axis(
        &mut self,
        axis: DVec2,
        [a, b]: [Shadow; 2],
        (shape, index): (usize, usize),
        observer: &mut Observer,
    ) -> Option<()> {
        // ANCHOR: sat-least
        let escape = Escape::along(axis, a, b);
        // One gap proves that the shapes are apart.
        let separates = escape.depth <= self.pair.touch;
        let best = escape.depth < self.least.depth;
        if best {
            self.least = escape;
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
        (self.least.depth > self.pair.touch && self.least.depth.is_finite()).then_some(self.least)
    }

    fn source(&self, shape: usize, index: usize) -> Source {
        let Pair { a, b, origin, .. } = self.pair;
        let (owner, other) = if shape == 0 { (a, b) } else { (b, a) };
        if owner.is_circle() {
            let corner = origin + nearest_corner(other, owner.place);
            Source::Corner { shape, centre: origin + owner.place, corner }
        } else {
            let [from, to] = owner.edge(index);
            Source::Edge { shape, index, ends: [origin + from, origin + to] }
        }
    }
}
