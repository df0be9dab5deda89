//! A finished picture, as a list of marks that any surface can paint.

use super::{Color, Style};
use crate::geometry::Aabb;
use glam::DVec2;

/// A move of less than this many device pixels cannot be seen.
const UNSEEN: f64 = 0.25;

/// The length of a dash, and of the gap after it.
pub const DASH: f64 = 4.0;

/// The width of the stroke round a text, as a share of its size.
pub const HALO: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The page's own.
    Plain,
    Bold,
    Monospace,
}

/// A place to draw: a canvas, or SVG text.
pub trait Surface {
    /// How long a line of text is. All digits count alike, so that a changing number stands still.
    fn text_width(&self, text: &str, font: Font, size: f64) -> f64;
    fn paint(&mut self, drawing: &Drawing);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// The part of the stage that it shows, on a plain background.
    pub area: Aabb,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Circle {
        centre: DVec2,
        radius: f64,
        style: Style,
    },
    Path {
        points: Vec<DVec2>,
        closed: bool,
        style: Style,
    },
    /// A filled upright rectangle, which a canvas draws much faster than a path.
    Block {
        area: Aabb,
        color: Color,
    },
    /// One line, which fills `area`: the font's size is its height.
    Text {
        text: String,
        area: Aabb,
        color: Color,
        font: Font,
        /// The colour of the ground, stroked behind it so that it can be read across a line.
        halo: Color,
        is_right_to_left: bool,
    },
}

impl Drawing {
    /// Whether painting this over `other` would change nothing that can be seen. `scale` is device
    /// pixels to a stage pixel.
    pub fn looks_like(&self, other: &Drawing, scale: f64) -> bool {
        let near = |a: &DVec2, b: &DVec2| (a - b).abs().max_element() * scale < UNSEEN;
        let alike = |a: &Aabb, b: &Aabb| near(&a.min, &b.min) && near(&a.max, &b.max);
        let same = |marks: (&Mark, &Mark)| match marks {
            (
                Mark::Circle { centre, radius, style },
                Mark::Circle { centre: c, radius: r, style: s },
            ) => near(centre, c) && radius == r && style == s,
            (
                Mark::Path { points, closed, style },
                Mark::Path { points: p, closed: c, style: s },
            ) => {
                (points.len(), closed, style) == (p.len(), c, s)
                    && points.iter().zip(p).all(|(a, b)| near(a, b))
            }
            (Mark::Block { area, color }, Mark::Block { area: a, color: c }) => {
                alike(area, a) && color == c
            }
            (
                Mark::Text { text, area, color, .. },
                Mark::Text { text: t, area: a, color: c, .. },
            ) => text == t && alike(area, a) && color == c,
            _ => false,
        };
        (self.area, self.marks.len()) == (other.area, other.marks.len())
            && self.marks.iter().zip(&other.marks).all(same)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ball(x: f64, color: Color, label: &str) -> Drawing {
        let area = Aabb { min: DVec2::ZERO, max: DVec2::splat(13.0) };
        let circle = Mark::Circle { centre: DVec2::splat(x), radius: 10.0, style: color.fill() };
        Drawing {
            area,
            marks: vec![
                circle,
                Mark::Text {
                    text: label.into(),
                    area,
                    color: Color::INK,
                    font: Font::Plain,
                    halo: Color::NONE,
                    is_right_to_left: false,
                },
            ],
        }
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
