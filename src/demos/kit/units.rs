//! Between the units that bodies are in, and the picture's pixels.

use crate::geometry::Aabb;
use glam::{DVec2, dvec2};

/// An author's area is drawn as wide as the built-in stages, so lines and text match theirs.
const PICTURE_WIDTH: f64 = 600.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Units {
    /// The point at the picture's top left.
    pub top_left: DVec2,
    /// Pixels to a unit. Its y is negative where y points up.
    scale: DVec2,
}

impl Units {
    pub const PIXELS: Units = Units { top_left: DVec2::ZERO, scale: DVec2::ONE };

    pub fn between(top_left: DVec2, bottom_right: DVec2) -> Units {
        let span = bottom_right - top_left;
        Units { top_left, scale: dvec2(1.0, span.y.signum()) * PICTURE_WIDTH / span.x }
    }

    /// The length of one pixel.
    pub fn pixel(self) -> f64 {
        1.0 / self.scale.x
    }

    /// The sign of a step in y that goes down the screen.
    pub fn down(self) -> f64 {
        self.scale.y.signum()
    }

    pub fn point_in_pixels(self, point: DVec2) -> DVec2 {
        (point - self.top_left) * self.scale
    }

    pub fn bounds_in_pixels(self, bounds: Aabb) -> Aabb {
        Aabb::around(&[self.point_in_pixels(bounds.min), self.point_in_pixels(bounds.max)])
    }

    pub fn length_in_pixels(self, length: f64) -> f64 {
        length * self.scale.x
    }

    pub fn point_in_units(self, pixel: DVec2) -> DVec2 {
        self.top_left + self.move_in_units(pixel)
    }

    pub fn move_in_units(self, pixels: DVec2) -> DVec2 {
        pixels / self.scale
    }

    /// The far corner of a stage of this size.
    pub fn bottom_right(self, size: DVec2) -> DVec2 {
        self.top_left + size * self.scale.signum()
    }
}
