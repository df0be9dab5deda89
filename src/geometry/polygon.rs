//! Convex polygons.

use super::Aabb;
use super::outline::true_corners;
use glam::DVec2;
use std::fmt;
use std::sync::Arc;

/// A convex polygon with an area. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    vertices: Arc<[DVec2]>,
    corners: Arc<[DVec2]>,
    size: f64,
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

impl fmt::Display for PolygonError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (vertex, fault) = match self {
            Self::NotFinite { vertex } => (vertex, "is not finite"),
            Self::NoArea { vertex } => (vertex, "is in line with all the others, leaving no area"),
            Self::Concave { vertex } => (vertex, "bends inwards, so the polygon is concave"),
            Self::SelfCrossing { vertex } => (vertex, "starts an edge that crosses another"),
        };
        write!(f, "vertex {vertex} {fault}")
    }
}

impl std::error::Error for PolygonError {}

impl Polygon {
    /// Takes either winding, repeated vertices, vertices along an edge, and a last vertex that
    /// closes the ring.
    pub fn new(vertices: &[DVec2]) -> Result<Self, PolygonError> {
        let corners = true_corners(vertices)?;
        let size = Aabb::around(&corners).size().max_element();
        Ok(Polygon { vertices: vertices.into(), corners: corners[..].into(), size })
    }

    /// The vertices exactly as they were given.
    pub fn vertices(&self) -> &[DVec2] {
        &self.vertices
    }

    /// The true corners, clockwise on the screen.
    pub fn corners(&self) -> &[DVec2] {
        &self.corners
    }

    /// The longer side of its bounds.
    pub(crate) fn size(&self) -> f64 {
        self.size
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
