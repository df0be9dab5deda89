//! One mark of an author's pen.

use super::grid::Grid;
use crate::demos::Units;
use crate::geometry::Aabb;
use crate::input::{Field, Value};
use crate::picture::{Align, Color, Layer, Picture, Role, Style};
use crate::words::Lang;
use glam::{DVec2, dvec2};

/// In picture pixels.
const POINT_RADIUS: f64 = 4.0;
/// An arrow shorter than this has no room for a label beside it, so that goes past its tip.
const SHORT_ARROW: f64 = 120.0;
/// A canvas works in `f32`, so a mark that reaches further than this is as good as infinite.
const FARTHEST: f64 = 1e30;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Point,
    Line,
    Arrow,
    Circle,
    Polygon,
    Text,
    /// Its first point is its centre.
    Arc,
    /// Its radius is its spacing.
    Grid,
}

const KINDS: [Kind; 8] = {
    use Kind::*;
    [Point, Line, Arrow, Circle, Polygon, Text, Arc, Grid]
};
/// The pen's names for them.
pub const MARK_KINDS: [&str; 8] =
    ["point", "line", "arrow", "circle", "polygon", "text", "arc", "grid"];

pub(super) struct Mark {
    kind: Kind,
    /// In picture pixels. One that can be drawn has at least one.
    points: Vec<DVec2>,
    /// In the author's units.
    radius: f64,
    color: Option<Role>,
    hue: Option<f64>,
    /// Its place among the demo's layers.
    layer: Option<usize>,
    dashed: bool,
    /// In per cent.
    fill: Option<u8>,
    /// As a multiple of the usual.
    width: f32,
    align: Option<Align>,
    /// Text, or `{ja, en}`.
    label: Value,
}

pub(super) fn in_language(value: &Value, lang: Lang) -> &Value {
    let Value::Map(entries) = value else { return value };
    let key = if lang == Lang::Ja { "ja" } else { "en" };
    entries.iter().find(|(own, _)| own == key).map_or(&Value::Null, |(_, text)| text)
}

fn is_finite(point: &DVec2) -> bool {
    point.abs().cmplt(DVec2::splat(FARTHEST)).all()
}

impl Mark {
    /// The shell's pen has checked every call, and `src/shell/define/sketch.ts` gives the layout.
    pub fn unpack_all(mut numbers: &[f64], labels: &Field, units: Units) -> Vec<Mark> {
        let given = |number: f64| (!number.is_nan()).then_some(number);
        let place = |number| given(number).map(|number| number as usize);
        let mut marks = Vec::new();
        while let Some((&head, rest)) = numbers.split_first_chunk() {
            let [kind, color, hue, layer, label, dashed, fill, width, align, radius, count] = head;
            let coordinates;
            (coordinates, numbers) = rest.split_at(2 * count as usize);
            let points = coordinates.as_chunks().0.iter();
            marks.push(Mark {
                kind: KINDS[kind as usize],
                points: points.map(|&point| units.point_in_pixels(point.into())).collect(),
                radius,
                color: place(color).map(|index| Role::PEN[index]),
                hue: given(hue),
                layer: place(layer),
                dashed: dashed == 1.0,
                fill: given(fill).map(|opacity| (100.0 * opacity).round() as u8),
                width: given(width).unwrap_or(1.0) as f32,
                align: place(align).map(|index| [Align::Left, Align::Centre, Align::Right][index]),
                label: place(label).map(|index| labels.item(index).value.clone()).into(),
            });
        }
        marks.retain(|mark| mark.can_be_drawn(units));
        marks
    }

    fn can_be_drawn(&self, units: Units) -> bool {
        match self.kind {
            Kind::Line => self.stretches().next().is_some(),
            _ => {
                units.length_in_pixels(self.radius) < FARTHEST && self.points.iter().all(is_finite)
            }
        }
    }

    /// A line has a gap wherever a point is not finite.
    fn stretches(&self) -> impl Iterator<Item = &[DVec2]> {
        self.points.split(|point| !is_finite(point)).filter(|stretch| stretch.len() > 1)
    }

    pub fn is_ground(&self) -> bool {
        self.kind == Kind::Grid
    }

    pub fn layer<'a>(&self, layers: &[Layer<'a>]) -> Option<Layer<'a>> {
        layers.get(self.layer?).copied()
    }

    pub fn text(&self, lang: Lang) -> Option<&str> {
        match in_language(&self.label, lang) {
            Value::Text(text) if !text.is_empty() && !self.is_ground() => Some(text),
            _ => None,
        }
    }

    /// A line of the author's width, in place of the usual one.
    fn widened(&self, usual: Style) -> Style {
        let stroke = if self.width > 0.0 { usual.stroke } else { Color::NONE };
        usual.edged(stroke, usual.width * self.width)
    }

    pub fn draw(&self, layers_role: Option<Role>, units: Units, picture: &mut Picture) {
        let own = self.color.map(Color::of).or(self.hue.map(|hue| picture.color_of_hue(hue)));
        let usual = if self.is_ground() { Role::Muted } else { Role::Ink };
        let color = own.unwrap_or(Color::of(layers_role.unwrap_or(usual)));
        let radius = units.length_in_pixels(self.radius);
        let first = self.points[0];
        let last = self.points[self.points.len() - 1];
        // Guides are drawn over the bodies, and must not compete with them.
        let is_guide = color == Color::MUTED;
        let solid = if is_guide { color.faded(45).line(1.0) } else { color.line(2.0) };
        let line = self.widened(if self.dashed { color.dashes() } else { solid });
        let fill = |usual| color.faded(self.fill.unwrap_or(if self.dashed { 0 } else { usual }));
        let outline = Style { fill: fill(15), ..line };
        let Aabb { min, max } = Aabb::around(&self.points);
        let bounds = Aabb { min: min - radius, max: max + radius };
        match self.kind {
            Kind::Point => {
                let ring = self.widened(color.line(1.5));
                let edge = if self.dashed { ring } else { Color::NONE.fill() };
                picture.circle(first, POINT_RADIUS, Style { fill: fill(100), ..edge });
                picture.keep_clear(Aabb { min: first - POINT_RADIUS, max: first + POINT_RADIUS });
            }
            Kind::Line => {
                for stretch in self.stretches() {
                    picture.polyline(stretch.into(), line);
                    if !is_guide {
                        picture.keep_line_clear(stretch);
                    }
                }
            }
            Kind::Arrow => {
                let shaft = if self.dashed { line } else { self.widened(picture.shaft(color)) };
                picture.arrow_with_shaft(first, last - first, shaft);
            }
            Kind::Arc if self.fill.is_some() => picture.polygon(self.points.clone(), outline),
            Kind::Arc => picture.polyline(self.points[1..].into(), line),
            Kind::Circle => picture.circle(first, radius, outline),
            Kind::Polygon => picture.polygon(self.points.clone(), outline),
            Kind::Grid => {
                let faint = Style { dashed: self.dashed, ..color.faded(22).line(1.0) };
                Grid { spacing: self.radius, line: self.widened(faint), color, units }
                    .draw(picture);
            }
            Kind::Text => {}
        }
        match self.kind {
            Kind::Circle | Kind::Polygon => picture.keep_clear(bounds),
            Kind::Arc => picture.keep_line_clear(&self.points[1..]),
            _ => {}
        }
        if let Some(text) = self.text(picture.lang) {
            self.draw_label(text, color, bounds, picture);
        }
    }

    /// A label whose mark is out of the picture is left out: at the edge it would name the wrong place.
    fn draw_label(&self, text: &str, color: Color, bounds: Aabb, picture: &mut Picture) {
        let area = picture.area;
        let first = self.points[0];
        let last = self.points[self.points.len() - 1];
        let is_in_picture = |point: DVec2| point.clamp(area.min - 1.0, area.max + 1.0) == point;
        match self.kind {
            Kind::Text if is_in_picture(first) => match self.align {
                Some(align) => picture.pin_text(text, first, align, color),
                None => picture.label_on_body(text, first, color),
            },
            Kind::Point if is_in_picture(first) => {
                picture.label_at(text, first, dvec2(1.0, -1.0), color)
            }
            Kind::Text | Kind::Point | Kind::Grid => {}
            Kind::Arc => {
                let middle = self.points[self.points.len() / 2];
                if is_in_picture(middle) {
                    picture.label_at(text, middle, middle - first, color);
                }
            }
            Kind::Arrow if first.distance(last) < SHORT_ARROW && is_in_picture(last) => {
                picture.label_at(text, last, last - first, color)
            }
            Kind::Line | Kind::Arrow => {
                let segments = self.stretches().flat_map(|stretch| stretch.windows(2));
                let shown = segments.filter_map(|ends| part_within(area, ends[0], ends[1]));
                let parts: Vec<_> = shown.collect();
                if let Some(&[from, to]) = parts.get(parts.len() / 2) {
                    let aside = (to - from).perp();
                    let upwards = if aside.y > 0.0 { -aside } else { aside };
                    picture.label_at(text, from.midpoint(to), upwards, color);
                }
            }
            Kind::Circle | Kind::Polygon => {
                if bounds.overlaps(&area) {
                    picture.label_beside(text, bounds, color);
                }
            }
        }
    }
}

/// The ends of as much of a segment as lies in an area.
fn part_within(area: Aabb, from: DVec2, to: DVec2) -> Option<[DVec2; 2]> {
    // Along an axis that the segment does not cross, the infinities give the right answer.
    let at_min = (area.min - 1.0 - from) / (to - from);
    let at_max = (area.max + 1.0 - from) / (to - from);
    let enters = at_min.min(at_max).max_element().max(0.0);
    let leaves = at_min.max(at_max).min_element().min(1.0);
    (enters <= leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}
