//! A shape as the solver wants it: centred on its centre of mass, with its edges' normals.

use super::lanes::{greater, lesser};
use crate::geometry::Shape;
use glam::DVec2;
use std::sync::Arc;

/// A corner, and the outward normal of the edge that leaves it clockwise.
#[derive(Clone, Copy)]
pub struct Corner {
    pub point: DVec2,
    pub normal: DVec2,
}

#[derive(Clone)]
pub struct Outline {
    /// Empty for a circle. Shared, because checkpoints clone the world.
    pub corners: Arc<[Corner]>,
    /// From the centre to the farthest point.
    pub reach: f64,
    /// The same, but 0 for a circle, whose outline stays put as it turns.
    pub corner_reach: f64,
    /// From the centre to the nearest edge.
    pub core: f64,
    /// The moment of inertia for each unit of mass: the mean of r² over the area.
    pub spread: f64,
}

impl Outline {
    pub fn new(shape: &Shape) -> Self {
        let placed = shape.at(-shape.centroid(), 0.0);
        let radius = placed.radius();
        if radius > 0.0 {
            let spread = radius * radius / 2.0;
            return Outline {
                corners: Arc::default(),
                reach: radius,
                corner_reach: 0.0,
                core: radius,
                spread,
            };
        }

        let points = placed.corners();
        let mut corners = Vec::with_capacity(points.len());
        let (mut reach, mut core, mut area, mut moment) = (0.0, f64::MAX, 0.0, 0.0);
        for (i, &point) in points.iter().enumerate() {
            let next = points[(i + 1) % points.len()];
            let Some(along) = (next - point).try_normalize() else { continue };
            let normal = -along.perp();
            corners.push(Corner { point, normal });
            reach = greater(reach, point.length());
            core = lesser(core, normal.dot(point));
            // The triangle between this edge and the centre.
            let slice = point.perp_dot(next).abs() / 2.0;
            area += slice;
            moment += slice * (point.dot(point) + point.dot(next) + next.dot(next)) / 6.0;
        }
        // Rounding can flatten a sliver altogether, and these must stay positive.
        let reach = greater(reach, 1e-6);
        let core = lesser(greater(core, reach * 1e-9), reach);
        let spread = greater(moment / area, reach * reach / 100.0);
        Outline { corners: corners.into(), reach, corner_reach: reach, core, spread }
    }

    #[inline(always)]
    pub fn is_circle(&self) -> bool {
        self.corners.is_empty()
    }

    /// The corners of the smallest upright box round it, when turned by the unit vector `turn`.
    pub fn bounds(&self, turn: DVec2) -> (DVec2, DVec2) {
        let (mut min, mut max) = (DVec2::splat(-self.core), DVec2::splat(self.core));
        for corner in self.corners.iter() {
            let point = turn.rotate(corner.point);
            (min, max) = (min.min(point), max.max(point));
        }
        (min, max)
    }
}
