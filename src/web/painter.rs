//! Draws on a `CanvasRenderingContext2d`.
//!
//! Every call crosses into JavaScript, and a string costs most of all, so colours are made once
//! and a setting is sent only when it changes.

use crate::picture::{Color, Style, Surface, Tint};
use crate::words::{fill, fixed};
use glam::DVec2;
use js_sys::Array;
use std::f64::consts::TAU;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

pub struct Painter {
    context: CanvasRenderingContext2d,
    /// A CSS colour for each role.
    palette: Array,
    /// The CSS colours made so far, sorted. There are at most a few for each of 360 hues.
    inks: Vec<(Tint, JsValue)>,
    sent: Sent,
}

/// What the context was last told.
#[derive(Default)]
struct Sent {
    fill: Option<Tint>,
    stroke: Option<Tint>,
    opacity: u8,
    width: f32,
    dashed: bool,
    font_size: f64,
}

impl Painter {
    /// Takes over a context in its initial state, with `scale` device pixels to a stage pixel.
    pub fn new(context: CanvasRenderingContext2d, palette: Array, scale: DVec2) -> Painter {
        let _ = context.set_transform(scale.x, 0.0, 0.0, scale.y, 0.0, 0.0);
        let _ = context.set_line_dash(&Array::new());
        context.set_text_baseline("middle");
        context.set_text_align("left");
        context.set_line_join("round");
        Painter { context, palette, inks: Vec::new(), sent: Sent::default() }
    }

    fn ink(&mut self, tint: Tint) -> usize {
        self.inks.binary_search_by_key(&tint, |ink| ink.0).unwrap_or_else(|place| {
            let css = match tint {
                Tint::Role(role) => self.palette.get(role as u32),
                Tint::Hsl(hue, saturation, lightness) => {
                    let [h, s, l] =
                        [hue, saturation.into(), lightness.into()].map(|n| fixed(n.into(), 0));
                    fill("hsl({0},{1}%,{2}%)", &[&h, &s, &l]).into()
                }
            };
            self.inks.insert(place, (tint, css));
            place
        })
    }

    fn use_opacity(&mut self, opacity: u8) {
        if std::mem::replace(&mut self.sent.opacity, opacity) != opacity {
            self.context.set_global_alpha(f64::from(opacity) / 100.0);
        }
    }

    // The setters that are not deprecated take a `&str`, and would decode it at every call.
    #[allow(deprecated)]
    fn use_fill(&mut self, color: Color) {
        self.use_opacity(color.opacity);
        if self.sent.fill.replace(color.tint) != Some(color.tint) {
            let ink = self.ink(color.tint);
            self.context.set_fill_style(&self.inks[ink].1);
        }
    }

    #[allow(deprecated)]
    fn use_stroke(&mut self, Style { stroke, width, dashed, .. }: Style) {
        self.use_opacity(stroke.opacity);
        if self.sent.stroke.replace(stroke.tint) != Some(stroke.tint) {
            let ink = self.ink(stroke.tint);
            self.context.set_stroke_style(&self.inks[ink].1);
        }
        if std::mem::replace(&mut self.sent.width, width) != width {
            self.context.set_line_width(width.into());
        }
        if std::mem::replace(&mut self.sent.dashed, dashed) != dashed {
            let pattern = if dashed { Array::of1(&4.into()) } else { Array::new() };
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
}

impl Surface for Painter {
    fn clear(&mut self, size: DVec2) {
        // A page may make the background see-through, and then filling alone would leave a trail.
        self.context.clear_rect(0.0, 0.0, size.x, size.y);
        self.block(DVec2::ZERO, size, Color::BACKGROUND);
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

    fn path(&mut self, points: &[DVec2], closed: bool, style: Style) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x, point.y);
        }
        if closed {
            self.context.close_path();
        }
        self.paint_path(style);
    }

    fn block(&mut self, min: DVec2, size: DVec2, color: Color) {
        self.use_fill(color);
        self.context.fill_rect(min.x, min.y, size.x, size.y);
    }

    fn text(&mut self, text: &str, left: DVec2, size: f64, width: f64, color: Color) {
        if std::mem::replace(&mut self.sent.font_size, size) != size {
            self.context.set_font(&fill("{0}px monospace", &[&fixed(size, 0)]));
        }
        self.use_fill(color);
        let _ = self.context.fill_text_with_max_width(text, left.x, left.y, width);
    }
}
