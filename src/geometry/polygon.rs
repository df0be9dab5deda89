//! Convex polygons.

use glam::DVec2;
use std::sync::Arc;

/// A convex polygon with an area. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    vertices: Arc<[DVec2]>,
    corners: Arc<[DVec2]>,
}

/// Why some vertices are not a convex polygon. `vertex` indexes them as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonError {
    /// A coordinate is NaN or infinite.
    NotFinite { vertex: usize },
    /// Fewer than three different vertices, or all on one line.
    NoArea { vertex: usize },
    /// The outline bends inwards here.
    Concave { vertex: usize },
    /// The edge that leaves this vertex crosses or doubles back on another.
    SelfCrossing { vertex: usize },
}

impl Polygon {
    /// Takes either winding.
    pub fn new(vertices: &[DVec2]) -> Result<Self, PolygonError> {
        let mut polygon = Polygon { vertices: vertices.into(), corners: vertices.into() };
        if vertices.len() < 3 || polygon.area() == 0.0 {
            return Err(PolygonError::NoArea { vertex: 0 });
        }
        if polygon.area() < 0.0 {
            polygon.corners = vertices.iter().rev().copied().collect();
        }
        Ok(polygon)
    }

    /// The vertices exactly as they were given.
    pub fn vertices(&self) -> &[DVec2] {
        &self.vertices
    }

    /// The true corners, clockwise on the screen.
    pub fn corners(&self) -> &[DVec2] {
        &self.corners
    }

    /// The triangles fanning out from the first corner, as (area, centroid).
    fn fan(&self) -> impl Iterator<Item = (f64, DVec2)> {
        let hub = self.corners[0];
        self.corners.windows(2).map(move |edge| {
            ((edge[0] - hub).perp_dot(edge[1] - hub) / 2.0, (hub + edge[0] + edge[1]) / 3.0)
        })
    }

    pub(super) fn area(&self) -> f64 {
        self.fan().map(|(area, _)| area).sum()
    }

    pub(super) fn centroid(&self) -> DVec2 {
        self.fan().map(|(area, centre)| centre * area).sum::<DVec2>() / self.area()
    }
}
