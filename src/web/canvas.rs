//! The surface that paints on a `CanvasRenderingContext2d`.
//!
//! Every call crosses into JavaScript, and a string costs most of all, so colours are made once
//! and a setting is sent only when it changes.

use super::convert::to_js;
use crate::geometry::Aabb;
use crate::picture::{Color, DASH, Drawing, Font, HALO, Mark, Role, Style, Surface, Tint};
use glam::{DVec2, dvec2};
use js_sys::{Array, Reflect};
use std::cell::Cell;
use std::f64::consts::TAU;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

pub struct Canvas {
    context: CanvasRenderingContext2d,
    palette: JsValue,
    /// The page's, as CSS writes it.
    font_family: String,
    /// The CSS colours made so far, sorted. There are at most a few for each of 360 hues.
    inks: Vec<(Tint, JsValue)>,
    sent: Sent,
    /// What is on the canvas, where that is known.
    showing: Option<Drawing>,
}

/// What the context was last told.
#[derive(Default)]
struct Sent {
    fill: Option<Tint>,
    stroke: Option<Tint>,
    opacity: u8,
    width: f32,
    dashed: bool,
    is_right_to_left: bool,
    font: Cell<Option<(Font, f64)>>,
    /// Whether that font's digits differ in width.
    has_uneven_digits: Cell<bool>,
}

/// A role's CSS colour, from the shell's object of them.
pub fn css_color(palette: &JsValue, role: Role) -> String {
    Reflect::get(palette, &to_js(&role)).ok().and_then(|css| css.as_string()).unwrap_or_default()
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d, palette: JsValue, font_family: String) -> Canvas {
        let _ = context.set_line_dash(&Array::new());
        context.set_text_baseline("middle");
        context.set_text_align("left");
        context.set_line_join("round");
        // Some fonts tuck one 1 under the next, which would make a changing number twitch.
        let _ = Reflect::set(&context, &"fontKerning".into(), &"none".into());
        let _ = Reflect::set(&context, &"direction".into(), &"ltr".into());
        Canvas {
            context,
            palette,
            font_family,
            inks: Vec::new(),
            sent: Sent::default(),
            showing: None,
        }
    }

    /// Paints the drawing. Painting costs far more than a step, and a pile that has settled needs
    /// none, so it is skipped if it `may_skip` and nothing would change. Returns whether it painted.
    pub fn show(&mut self, drawing: Drawing, may_skip: bool) -> bool {
        let scale = self.pixels().x / drawing.area.size().x;
        if may_skip && self.showing.as_ref().is_some_and(|shown| shown.looks_like(&drawing, scale))
        {
            return false;
        }
        self.paint(&drawing);
        self.showing = Some(drawing);
        true
    }

    fn pixels(&self) -> DVec2 {
        self.context
            .canvas()
            .map_or(DVec2::ONE, |canvas| dvec2(canvas.width().into(), canvas.height().into()))
    }

    fn ink(&mut self, tint: Tint) -> JsValue {
        let place = self.inks.binary_search_by_key(&tint, |ink| ink.0).unwrap_or_else(|place| {
            self.inks
                .insert(place, (tint, tint.css(&|role| css_color(&self.palette, role)).into()));
            place
        });
        self.inks[place].1.clone()
    }

    fn use_font(&self, font: Font, size: f64) {
        if self.sent.font.replace(Some((font, size))) != Some((font, size)) {
            let weight = if font == Font::Bold { "bold " } else { "" };
            let family = if font == Font::Monospace { "monospace" } else { &self.font_family };
            self.context.set_font(&format!("{weight}{size}px {family}"));
            let spread = self.measure("0") - self.measure("1");
            self.sent.has_uneven_digits.set(spread.abs() > 0.01 * size);
        }
    }

    fn measure(&self, text: &str) -> f64 {
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// With every digit as wide as a 0.
    fn measure_steadily(&self, text: &str) -> f64 {
        let zeroed: String =
            text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        self.measure(&zeroed)
    }

    fn use_opacity(&mut self, opacity: u8) {
        if std::mem::replace(&mut self.sent.opacity, opacity) != opacity {
            self.context.set_global_alpha(f64::from(opacity) / 100.0);
        }
    }

    fn use_direction(&mut self, is_right_to_left: bool) {
        if std::mem::replace(&mut self.sent.is_right_to_left, is_right_to_left) != is_right_to_left
        {
            let direction = if is_right_to_left { "rtl" } else { "ltr" };
            let _ = Reflect::set(&self.context, &"direction".into(), &direction.into());
        }
    }

    // The setters that are not deprecated take a `&str`, and would decode it at every call.
    #[allow(deprecated)]
    fn use_fill(&mut self, color: Color) {
        self.use_opacity(color.opacity);
        if self.sent.fill.replace(color.tint) != Some(color.tint) {
            let ink = self.ink(color.tint);
            self.context.set_fill_style(&ink);
        }
    }

    #[allow(deprecated)]
    fn use_stroke(&mut self, Style { stroke, width, dashed, .. }: Style) {
        self.use_opacity(stroke.opacity);
        if self.sent.stroke.replace(stroke.tint) != Some(stroke.tint) {
            let ink = self.ink(stroke.tint);
            self.context.set_stroke_style(&ink);
        }
        if std::mem::replace(&mut self.sent.width, width) != width {
            self.context.set_line_width(width.into());
        }
        if std::mem::replace(&mut self.sent.dashed, dashed) != dashed {
            let pattern = if dashed { Array::of1(&DASH.into()) } else { Array::new() };
            let _ = self.context.set_line_dash(&pattern);
        }
    }

    fn paint_path(&mut self, style: Style) {
        if style.fill.opacity > 0 {
            self.use_fill(style.fill);
            self.context.fill();
        }
        if style.stroke.opacity > 0 {
            self.use_stroke(style);
            self.context.stroke();
        }
    }

    fn circle(&mut self, centre: DVec2, radius: f64, style: Style) {
        if style.fill.opacity == 100 && style.stroke.opacity == 100 {
            // A disc on a disc looks the same, and stroking a curve costs three times a fill.
            let half = f64::from(style.width) / 2.0;
            self.circle(centre, radius + half, style.stroke.fill());
            return self.circle(centre, radius - half, style.fill.fill());
        }
        self.context.begin_path();
        // Fails only for a negative radius, for which drawing nothing is right.
        let _ = self.context.arc(centre.x, centre.y, radius, 0.0, TAU);
        self.paint_path(style);
    }

    fn mark(&mut self, mark: &Mark) {
        match *mark {
            Mark::Circle { centre, radius, style } => self.circle(centre, radius, style),
            Mark::Path { ref points, closed, style } => {
                self.context.begin_path();
                points.iter().for_each(|point| self.context.line_to(point.x, point.y));
                if closed {
                    self.context.close_path();
                }
                self.paint_path(style);
            }
            Mark::Block { area, color } => {
                self.use_fill(color);
                self.context.fill_rect(area.min.x, area.min.y, area.size().x, area.size().y);
            }
            Mark::Text { ref text, area, color, font, halo, is_right_to_left } => {
                let size = area.size().y.round();
                let middle = area.min.y.midpoint(area.max.y);
                self.use_font(font, size);
                self.use_direction(is_right_to_left);
                let pieces = self.pieces(text, area);
                self.use_stroke(halo.line((size * HALO) as f32));
                for &Piece { text, left, room } in &pieces {
                    let _ = self.context.stroke_text_with_max_width(text, left, middle, room);
                }
                self.use_fill(color);
                for &Piece { text, left, room } in &pieces {
                    let _ = self.context.fill_text_with_max_width(text, left, middle, room);
                }
            }
        }
    }

    /// A canvas cannot ask a font for tabular figures, so uneven digits are set one by one.
    fn pieces<'a>(&self, text: &'a str, area: Aabb) -> Vec<Piece<'a>> {
        let width = area.size().x + 0.01;
        // Pieces are set from left to right, which would scramble Hebrew or Arabic.
        let is_mixed =
            self.sent.is_right_to_left || text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}'));
        if is_mixed || !self.sent.has_uneven_digits.get() {
            return vec![Piece { text, left: area.min.x, room: width }];
        }
        let squeeze = width / self.measure_steadily(text);
        let mut pieces = Vec::new();
        let mut left = area.min.x;
        let mut start = 0;
        for run in text.as_bytes().chunk_by(|a, b| !a.is_ascii_digit() && !b.is_ascii_digit()) {
            let text = &text[start..start + run.len()];
            let room = self.measure_steadily(text) * squeeze;
            let spare = (room - self.measure(text)).max(0.0);
            pieces.push(Piece { text, left: left + spare / 2.0, room });
            left += room;
            start += run.len();
        }
        pieces
    }
}

/// A part of a line of text.
struct Piece<'a> {
    text: &'a str,
    left: f64,
    room: f64,
}

impl Surface for Canvas {
    fn text_width(&self, text: &str, font: Font, size: f64) -> f64 {
        self.use_font(font, size);
        self.measure_steadily(text)
    }

    fn paint(&mut self, &Drawing { area, ref marks }: &Drawing) {
        let scale = self.pixels() / area.size();
        let size = area.size();
        let origin = DVec2::ZERO - area.min * scale;
        let _ = self.context.set_transform(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y);
        // A page may make the background see-through, and then filling alone would leave a trail.
        self.context.clear_rect(area.min.x, area.min.y, size.x, size.y);
        self.mark(&Mark::Block { area, color: Color::BACKGROUND });
        marks.iter().for_each(|mark| self.mark(mark));
    }
}
