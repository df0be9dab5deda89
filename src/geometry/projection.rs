//! Shapes seen along one axis, where every collision question becomes one about two ranges.

use glam::DVec2;

/// The stretch of an axis that a shape covers, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Projection {
    pub min: f64,
    pub max: f64,
}

impl Projection {
    pub fn around(middle: f64, reach: f64) -> Self {
        Projection { min: middle - reach, max: middle + reach }
    }
}

/// A minimum translation vector: the move of b that leaves it just touching a. It goes `depth`
/// pixels along the unit vector `normal`, and a negative depth is a gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mtv {
    pub normal: DVec2,
    pub depth: f64,
}

impl Mtv {
    /// Longer than any real one, to start a search for the shortest.
    pub const INFINITE: Self = Mtv { normal: DVec2::X, depth: f64::INFINITY };
}

/// The shorter slide along `axis` that takes `b` clear of `a`. Ties go forward.
// ANCHOR: penetration
pub(crate) fn penetration(axis: DVec2, a: Projection, b: Projection) -> Mtv {
    // Not the length that they share: a range inside another must first travel to its end.
    let forward = a.max - b.min;
    let backward = b.max - a.min;
    if forward <= backward {
        Mtv { normal: axis, depth: forward }
    } else {
        Mtv { normal: -axis, depth: backward }
    }
}
// ANCHOR_END: penetration
