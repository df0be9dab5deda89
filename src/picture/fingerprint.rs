//! A surface that draws nothing, but can tell whether a picture differs from the last.

use super::{Color, Style, Surface};
use glam::DVec2;
use std::hash::{Hash, Hasher};

/// A move of less than this many device pixels cannot be seen.
const UNSEEN: f64 = 0.25;

#[derive(Default)]
pub struct Fingerprint {
    /// Of the colours and the text, which must match exactly.
    hash: u64,
    points: Vec<DVec2>,
}

impl Fingerprint {
    /// `scale` is device pixels to a stage pixel.
    pub fn looks_like(&self, other: &Fingerprint, scale: f64) -> bool {
        let near = |(a, b): (&DVec2, &DVec2)| (*a - *b).abs().max_element() * scale < UNSEEN;
        self.hash == other.hash && self.points.iter().zip(&other.points).all(near)
    }

    fn mark(&mut self, points: &[DVec2], style: Style) {
        self.points.extend_from_slice(points);
        (points.len(), style.fill, style.stroke, style.width.to_bits(), style.dashed).hash(self);
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn ball(x: f64, color: Color, label: &str) -> Fingerprint {
        let mut fingerprint = Fingerprint::default();
        fingerprint.circle(DVec2::splat(x), 10.0, color.fill());
        fingerprint.text(label, DVec2::ZERO, 13.0, 50.0, Color::INK);
        fingerprint
    }

    #[test]
    fn only_a_move_too_small_to_see_counts_as_no_change() {
        let shown = ball(5.0, Color::A, "1");
        assert!(shown.looks_like(&ball(5.2, Color::A, "1"), 1.0));
        assert!(!shown.looks_like(&ball(5.2, Color::A, "1"), 2.0));
        assert!(!shown.looks_like(&ball(5.0, Color::B, "1"), 1.0));
        assert!(!shown.looks_like(&ball(5.0, Color::A, "2"), 1.0));
    }
}
