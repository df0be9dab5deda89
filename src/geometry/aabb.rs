//! Two upright boxes: they overlap only if their ranges do, on x and on y.

use super::pair::Pair;
use super::shadow::{Escape, Shadow};
use super::trace::{Event, Observer};
use glam::DVec2;

pub(super) fn escape(pair: &Pair, observer: &mut Observer) -> Option<Escape> {
    let x = escape_along(DVec2::X, pair, observer);
    let y = escape_along(DVec2::Y, pair, observer);
    // ANCHOR: aabb-mtv
    match (x, y) {
        // Both ranges overlap: leave by the shorter way.
        (Some(x), Some(y)) => Some(if x.depth <= y.depth { x } else { y }),
        // A gap on either axis keeps the boxes apart.
        _ => None,
    }
    // ANCHOR_END: aabb-mtv
}

#[inline(always)]
fn escape_along(axis: DVec2, pair: &Pair, observer: &mut Observer) -> Option<Escape> {
    let touch = pair.touch;
    // ANCHOR: aabb-axis
    let a = Shadow::around(pair.a.place.dot(axis), pair.a.half_size().dot(axis));
    let b = Shadow::around(pair.b.place.dot(axis), pair.b.half_size().dot(axis));
    // `touch` is a hair's breadth, so that rounding cannot make a hit.
    let starts_before_b_ends = a.min + touch < b.max;
    let ends_after_b_starts = a.max > b.min + touch;
    let overlaps = starts_before_b_ends && ends_after_b_starts;
    let escape = Escape::along(axis, a, b);
    // ANCHOR_END: aabb-axis
    observer.tell(|| {
        let origin = pair.origin.dot(axis);
        let comparisons = [starts_before_b_ends, ends_after_b_starts];
        Event::AabbAxis { axis, a: a.moved(origin), b: b.moved(origin), comparisons, escape }
    });
    overlaps.then_some(escape)
}
