//! Shapes seen along one axis, where every collision question becomes one about two ranges.

use glam::DVec2;

/// The stretch of an axis that a shape covers, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shadow {
    pub min: f64,
    pub max: f64,
}

impl Shadow {
    pub(super) fn around(middle: f64, reach: f64) -> Self {
        Shadow { min: middle - reach, max: middle + reach }
    }

    pub(super) fn moved(self, by: f64) -> Self {
        Shadow { min: self.min + by, max: self.max + by }
    }
}

/// A move of b that leaves it just touching a: `depth` pixels along the unit vector `normal`.
/// A negative depth is a gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Escape {
    pub normal: DVec2,
    pub depth: f64,
}

impl Escape {
    /// Longer than any real escape, to start a search for the shortest.
    pub(super) const ENDLESS: Self = Escape { normal: DVec2::X, depth: f64::INFINITY };

    /// The shorter slide along `axis` that takes `b` clear of `a`. Ties go forward.
    ///
    /// The length that they share is not the answer: a shadow lying inside another must first
    /// travel to the nearer end.
    pub(super) fn along(axis: DVec2, a: Shadow, b: Shadow) -> Self {
        let forward = a.max - b.min;
        let backward = b.max - a.min;
        if forward <= backward {
            Escape { normal: axis, depth: forward }
        } else {
            Escape { normal: -axis, depth: backward }
        }
    }
}
