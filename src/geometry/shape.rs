//! The three shapes, and where one of them stands.

use super::Polygon;
use glam::{DVec2, dvec2};
use std::f64::consts::PI;

/// An outline around its own origin. Sizes are positive and finite.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A circle centred on the origin.
    Circle {
        /// In pixels.
        radius: f64,
    },
    /// A rectangle centred on the origin.
    Box {
        /// The whole width and height.
        size: DVec2,
    },
    /// A convex polygon, which need not surround the origin.
    Polygon(Polygon),
}

impl Shape {
    /// This shape, turned by `angle` and then moved by `position`.
    pub fn at(&self, position: DVec2, angle: f64) -> Placed<'_> {
        Placed { shape: self, position, angle }
    }

    /// In square pixels.
    pub fn area(&self) -> f64 {
        match self {
            Shape::Circle { radius } => PI * radius * radius,
            Shape::Box { size } => size.x * size.y,
            Shape::Polygon(polygon) => polygon.area(),
        }
    }

    /// The centre of mass, in the shape's own frame.
    pub fn centroid(&self) -> DVec2 {
        match self {
            Shape::Polygon(polygon) => polygon.centroid(),
            _ => DVec2::ZERO,
        }
    }
}

/// A shape somewhere in the plane.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    /// The outline.
    pub shape: &'a Shape,
    /// Where the shape's origin is.
    pub position: DVec2,
    /// Clockwise on the screen, about the shape's origin.
    pub angle: f64,
}

impl Placed<'_> {
    /// The corners, clockwise on the screen. A circle gives its centre alone: every shape is the
    /// hull of its corners, grown by its [`radius`](Self::radius).
    pub fn corners(&self) -> Vec<DVec2> {
        let turn = DVec2::from_angle(self.angle);
        let place = |corner: &DVec2| self.position + turn.rotate(*corner);
        match self.shape {
            Shape::Circle { .. } => vec![self.position],
            Shape::Box { size } => {
                let half = *size / 2.0;
                [-half, dvec2(half.x, -half.y), half, dvec2(-half.x, half.y)]
                    .iter()
                    .map(place)
                    .collect()
            }
            Shape::Polygon(polygon) => polygon.corners().iter().map(place).collect(),
        }
    }

    /// A circle's radius; 0 for the other shapes.
    pub fn radius(&self) -> f64 {
        match self.shape {
            Shape::Circle { radius } => *radius,
            _ => 0.0,
        }
    }

    /// The smallest upright box that holds the shape.
    pub fn bounds(&self) -> Aabb {
        let reach = match self.shape {
            Shape::Circle { radius } => DVec2::splat(*radius),
            Shape::Box { size } if self.angle == 0.0 => *size / 2.0,
            Shape::Box { size } => {
                let turn = DVec2::from_angle(self.angle).abs();
                dvec2(turn.dot(*size), turn.x * size.y + turn.y * size.x) / 2.0
            }
            Shape::Polygon(_) => return Aabb::around(&self.corners()),
        };
        Aabb { min: self.position - reach, max: self.position + reach }
    }
}

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The top-left corner.
    pub min: DVec2,
    /// The bottom-right corner.
    pub max: DVec2,
}

impl Aabb {
    pub(super) const EMPTY: Self = Aabb { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    pub(crate) fn around(points: &[DVec2]) -> Self {
        points.iter().fold(Self::EMPTY, |b, &p| Aabb { min: b.min.min(p), max: b.max.max(p) })
    }

    /// The width and height.
    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }

    /// Whether the boxes overlap. Touching is not enough.
    pub fn overlaps(&self, other: &Aabb) -> bool {
        // No short cuts: among many boxes, a wrongly guessed branch costs more than a comparison.
        (self.min.x < other.max.x)
            & (self.max.x > other.min.x)
            & (self.min.y < other.max.y)
            & (self.max.y > other.min.y)
    }
}
