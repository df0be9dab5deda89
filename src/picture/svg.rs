//! The surface for stills. It needs no browser.

use super::{Color, DASH, Drawing, Font, HALO, Mark, Role, Style, Surface};
use crate::geometry::Aabb;
use crate::words::rounded;

pub struct Svg<'a> {
    /// The CSS colour of each role.
    pub palette: &'a dyn Fn(Role) -> String,
    /// What a screen reader says of it.
    pub title: String,
    /// The last drawing painted.
    pub text: String,
}

/// A surface with no fonts to ask. It states the width that it assumed with each text, so the
/// viewer makes that true.
pub struct Unmeasured;

impl Surface for Unmeasured {
    fn text_width(&self, text: &str, font: Font, size: f64) -> f64 {
        text.chars().map(|c| usual_width(c, font)).sum::<f64>() * size
    }

    fn paint(&mut self, _: &Drawing) {}
}

/// About how wide a character is in the common sans-serif or monospace fonts, in ems.
pub(super) fn usual_width(c: char, font: Font) -> f64 {
    let plain = match c {
        // From here on, the characters of Chinese, Japanese and Korean are square.
        '\u{2e80}'.. => return 1.0,
        _ if font == Font::Monospace => return 0.602,
        _ if " !'(),-./:;I[]fijlrt".contains(c) => 0.3,
        _ if "%MWmw".contains(c) => 0.86,
        'A'..='Z' | '\u{80}'.. => 0.68,
        _ => 0.57,
    };
    if font == Font::Bold { plain * 1.08 } else { plain }
}

impl Surface for Svg<'_> {
    fn text_width(&self, text: &str, font: Font, size: f64) -> f64 {
        Unmeasured.text_width(text, font, size)
    }

    fn paint(&mut self, Drawing { area, marks }: &Drawing) {
        let [x, y, width, height] = rectangle(area);
        self.text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" \
             width=\"{width}\" height=\"{height}\" role=\"img\" font-family=\"sans-serif\" \
             stroke-linejoin=\"round\">\n<title>{}</title>\n",
            escaped(&self.title)
        );
        let background = Mark::Block { area: *area, color: Color::BACKGROUND };
        for mark in [&background].into_iter().chain(marks) {
            self.text += &self.element(mark);
        }
        self.text += "</svg>\n";
    }
}

impl Svg<'_> {
    fn element(&self, mark: &Mark) -> String {
        match mark {
            Mark::Circle { centre, radius, style } => {
                let [x, y, r] = [centre.x, centre.y, radius.max(0.0)].map(short);
                format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{r}\"{}/>\n", self.style(style))
            }
            Mark::Path { points, closed, style } => {
                let tag = if *closed { "polygon" } else { "polyline" };
                let pairs: Vec<_> =
                    points.iter().map(|p| format!("{},{}", short(p.x), short(p.y))).collect();
                format!("<{tag} points=\"{}\"{}/>\n", pairs.join(" "), self.style(style))
            }
            Mark::Block { area, color } => {
                let [x, y, width, height] = rectangle(area);
                let fill = self.ink("fill", *color);
                format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{fill}/>\n")
            }
            Mark::Text { text, area, color, font, halo, .. } => {
                let [x, top, width, size] = rectangle(area);
                let style = self.style(&color.fill().edged(*halo, (size * HALO) as f32));
                let font = match font {
                    Font::Plain => "",
                    Font::Bold => " font-weight=\"bold\"",
                    Font::Monospace => " font-family=\"monospace\"",
                };
                let baseline = short(top + size * 0.8);
                let text = escaped(text);
                format!(
                    "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" textLength=\"{width}\" \
                     lengthAdjust=\"spacingAndGlyphs\" xml:space=\"preserve\" \
                     paint-order=\"stroke\"{font}{style}>{text}</text>\n"
                )
            }
        }
    }

    fn style(&self, style: &Style) -> String {
        let mut attributes = self.ink("fill", style.fill);
        if style.stroke.opacity > 0 {
            attributes += &self.ink("stroke", style.stroke);
            attributes += &format!(" stroke-width=\"{}\"", short(style.width.into()));
            if style.dashed {
                attributes += &format!(" stroke-dasharray=\"{DASH}\"");
            }
        }
        attributes
    }

    fn ink(&self, property: &str, Color { tint, opacity }: Color) -> String {
        let css = escaped(&tint.css(self.palette));
        match opacity {
            0 => format!(" {property}=\"none\""),
            100 => format!(" {property}=\"{css}\""),
            _ => format!(
                " {property}=\"{css}\" {property}-opacity=\"{}\"",
                f64::from(opacity) / 100.0
            ),
        }
    }
}

fn short(x: f64) -> f64 {
    rounded(x, 2)
}

fn rectangle(area: &Aabb) -> [f64; 4] {
    let corner = area.min.min(area.max);
    let size = area.size().abs();
    [corner.x, corner.y, size.x, size.y].map(short)
}

/// XML has no way at all to write most control characters, so they become spaces, as on a canvas.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
