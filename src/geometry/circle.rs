//! Two circles.

use super::pair::{Pair, unit_or};
use super::shadow::Escape;
use glam::DVec2;

pub(super) fn escape(pair: &Pair) -> Option<Escape> {
    let Pair { a, b, touch, .. } = pair;
    let between = b.place - a.place;
    let depth = a.radius + b.radius - between.length_squared().sqrt();
    // With equal centres, every way out is as short as any other.
    let normal = unit_or(between, DVec2::X);
    (depth > *touch).then_some(Escape { normal, depth })
}
