//! A surface that draws nothing, but can tell whether a picture differs from the last.

use super::{Color, Style, Surface};
use glam::DVec2;
use std::hash::{Hash, Hasher};

/// Moves finer than this part of a device pixel cannot be seen.
const STEPS_A_PIXEL: f64 = 8.0;

pub struct Fingerprint {
    hash: u64,
    steps_a_unit: f64,
}

impl Fingerprint {
    /// `scale` is device pixels to a stage pixel.
    pub fn new(scale: f64) -> Fingerprint {
        Fingerprint { hash: 0, steps_a_unit: scale * STEPS_A_PIXEL }
    }

    fn mix(&mut self, number: u64) {
        self.hash = (self.hash.rotate_left(5) ^ number).wrapping_mul(0x517c_c1b7_2722_0a95);
    }

    fn mark(&mut self, points: &[DVec2], style: Style) {
        for point in points {
            self.mix((point.x * self.steps_a_unit) as i64 as u64);
            self.mix((point.y * self.steps_a_unit) as i64 as u64);
        }
        (style.fill, style.stroke, style.width.to_bits(), style.dashed).hash(self);
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.mix(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}

impl Surface for Fingerprint {
    fn circle(&mut self, centre: DVec2, radius: f64, style: Style) {
        self.mark(&[centre, DVec2::splat(radius)], style);
    }

    fn path(&mut self, points: &[DVec2], _: bool, style: Style) {
        self.mark(points, style);
    }

    fn block(&mut self, min: DVec2, size: DVec2, color: Color) {
        self.mark(&[min, size], color.fill());
    }

    fn text(&mut self, text: &str, left: DVec2, _: f64, _: f64, color: Color) {
        self.write(text.as_bytes());
        self.mark(&[left], color.fill());
    }
}
