//! Two upright boxes: they overlap only if their ranges do, on x and on y.

use super::pair::{Hull, Pair};
use super::projection::{Mtv, Projection, penetration};
use glam::DVec2;

pub(super) fn mtv(pair: &Pair) -> Option<Mtv> {
    let [x, y] = DVec2::AXES.map(|axis| {
        let range =
            |hull: &Hull| Projection::around(hull.place.dot(axis), hull.half_size().dot(axis));
        penetration(axis, range(&pair.a), range(&pair.b))
    });
    (pair.is_hit(x) && pair.is_hit(y)).then_some(if x.depth <= y.depth { x } else { y })
}
