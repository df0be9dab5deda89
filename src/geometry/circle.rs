//! Two circles.

use super::pair::{Pair, unit_or};
use super::projection::Mtv;
use glam::DVec2;

pub(super) fn mtv(pair: &Pair) -> Option<Mtv> {
    let Pair { a, b, touch, .. } = pair;
    let between = b.place - a.place;
    let depth = a.radius + b.radius - between.length_squared().sqrt();
    // With equal centres, every way out is as short as any other.
    let normal = unit_or(between, DVec2::X);
    (depth > *touch).then_some(Mtv { normal, depth })
}
