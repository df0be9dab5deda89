//! What a demo draws with. Everything is in stage pixels.

mod color;
mod fingerprint;

pub use color::{Color, Role, Style, Tint};
pub use fingerprint::Fingerprint;

use crate::geometry::{Aabb, Placed, Shape};
use crate::words::{Lang, Words};
use glam::{DVec2, dvec2};

/// All that a place to draw has to do.
pub trait Surface {
    /// Begins a picture.
    fn clear(&mut self, size: DVec2) {
        self.block(DVec2::ZERO, size, Color::BACKGROUND);
    }
    fn circle(&mut self, centre: DVec2, radius: f64, style: Style);
    fn path(&mut self, points: &[DVec2], closed: bool, style: Style);
    /// A filled upright rectangle, which a canvas draws much faster than a path.
    fn block(&mut self, min: DVec2, size: DVec2, color: Color);
    /// One line of monospaced text, from the middle of its left end, at most `width` long.
    fn text(&mut self, text: &str, left: DVec2, size: f64, width: f64, color: Color);
}

/// Which part of a label its position names.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Picture<'a> {
    pub surface: &'a mut dyn Surface,
    pub size: DVec2,
    pub lang: Lang,
    pub on_light: bool,
    /// CSS pixels for each stage pixel.
    pub zoom: f64,
}

impl Picture<'_> {
    /// The articles' 13 px, enlarged where the stage is shrunk so that a phone can still read it.
    pub fn text_size(&self) -> f64 {
        let for_reading = (11.0 / self.zoom).min(self.size.x / 32.0);
        for_reading.max(13.0 * self.size.x / 600.0).round().max(1.0)
    }

    /// The middle of a line of text, counted from the top of the stage.
    pub fn row(&self, row: usize) -> f64 {
        self.text_size() * (1.15 + 1.35 * row as f64)
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, style: Style) {
        self.surface.circle(centre, radius, style);
    }

    pub fn polygon(&mut self, corners: &[DVec2], style: Style) {
        self.surface.path(corners, true, style);
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, style: Style) {
        self.surface.path(&[from, to], false, style);
    }

    pub fn rectangle(&mut self, min: DVec2, max: DVec2, style: Style) {
        if style.stroke == Color::NONE {
            self.surface.block(min, max - min, style.fill);
        } else {
            self.polygon(&[min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)], style);
        }
    }

    pub fn shape(&mut self, placed: Placed, style: Style) {
        match placed.shape {
            Shape::Circle { radius } => self.circle(placed.position, *radius, style),
            _ => self.polygon(&placed.corners(), style),
        }
    }

    pub fn arrow(&mut self, from: DVec2, by: DVec2, color: Color) {
        let length = by.length();
        if length < 0.5 {
            return;
        }
        let head = by * (length.min(9.0) / length);
        let (tip, neck) = (from + by, from + by - head);
        self.line(from, neck, color.line(2.25));
        self.polygon(&[tip, neck + head.perp() / 2.0, neck - head.perp() / 2.0], color.fill());
    }

    /// A label on a patch of background, nudged inwards if it would leave the stage.
    pub fn text(&mut self, text: &str, at: DVec2, align: Align, color: Color) {
        let size = self.text_size();
        let ems: f64 = text.chars().map(|c| if c < '\u{2e80}' { 0.602 } else { 1.0 }).sum();
        let width = (ems * size).min(self.size.x - 8.0);
        let x = at.x - width * f64::from(align as u8) / 2.0;
        let left = dvec2(
            x.min(self.size.x - width - 4.0).max(4.0),
            at.y.min(self.size.y - size * 0.7).max(size * 0.7),
        );
        let patch = Color::BACKGROUND.faded(70).fill();
        self.rectangle(left - dvec2(2.0, size * 0.6), left + dvec2(width + 2.0, size * 0.6), patch);
        self.surface.text(text, left, size, width, color);
    }

    pub fn say(&mut self, words: &Words, numbers: &[f64], at: DVec2, align: Align, color: Color) {
        self.text(&words.with(self.lang, numbers), at, align, color);
    }

    /// A line of the read-out in the top-left corner.
    pub fn read_out(&mut self, row: usize, words: &Words, numbers: &[f64], color: Color) {
        self.say(words, numbers, dvec2(8.0, self.row(row)), Align::Left, color);
    }

    /// A body's own colour, with an edge that stands out from the background.
    pub fn painted(&self, hue: f64, saturation: u8, lightness: u8) -> Style {
        let edge = if self.on_light { 28 } else { lightness + 22 };
        Color::hsl(hue, saturation, lightness).fill().edged(Color::hsl(hue, saturation, edge), 1.5)
    }

    /// A line chart of every `stride`th sample, from 0 to `most`, with room for `capacity` of them.
    pub fn plot(
        &mut self,
        area: Aabb,
        samples: &[f64],
        stride: usize,
        capacity: usize,
        most: f64,
        style: Style,
    ) {
        let mut points = Vec::new();
        for i in 0..samples.len().div_ceil(stride) {
            let share = dvec2(i as f64 / (capacity - 1) as f64, 1.0 - samples[i * stride] / most);
            points.push(area.min + area.size() * share.min(DVec2::ONE).max(DVec2::ZERO));
        }
        self.surface.path(&points, false, style);
    }
}
