//! What an author's `draw` made with its pen, and the values that it returned.

use super::Packet;
use crate::demos::{About, Report, State, Units};
use crate::geometry::Aabb;
use crate::input::Value;
use crate::picture::{Color, Layer, Picture, Role, Style};
use crate::words::Lang;
use glam::{DVec2, dvec2};

/// In picture pixels.
const POINT_RADIUS: f64 = 4.0;
/// An arrow shorter than this has no room for a label beside it, so that goes past its tip.
const SHORT_ARROW: f64 = 120.0;
/// A canvas works in `f32`, so a mark that reaches further than this is as good as infinite.
const FARTHEST: f64 = 1e30;
/// A description that lists more than this helps nobody.
const MOST_DESCRIBED: usize = 100;

#[derive(Default)]
pub(super) struct Sketch {
    marks: Vec<Mark>,
    values: Vec<(String, Value)>,
}

#[derive(Clone, Copy)]
enum Kind {
    Point,
    Line,
    Arrow,
    Circle,
    Polygon,
    Text,
}

const KINDS: [Kind; 6] =
    [Kind::Point, Kind::Line, Kind::Arrow, Kind::Circle, Kind::Polygon, Kind::Text];
/// The pen's names for them.
pub const MARK_KINDS: [&str; 6] = ["point", "line", "arrow", "circle", "polygon", "text"];

/// In picture pixels.
struct Mark {
    kind: Kind,
    /// There is at least one.
    points: Vec<DVec2>,
    radius: f64,
    color: Option<Role>,
    /// Its place among the demo's layers.
    layer: Option<usize>,
    dashed: bool,
    /// Text, or `{ja, en}`.
    label: Value,
}

impl Sketch {
    /// The shell's pen has checked every call, and `src/shell/define/pen.ts` gives the layout.
    pub fn unpack(Packet { numbers, data }: Packet, units: Units) -> Sketch {
        let data = data.called("");
        let labels = data.key("labels");
        // Where there is none, the place is -1.
        let place = |number: f64| (number >= 0.0).then_some(number as usize);
        let mut marks = Vec::new();
        let mut rest = &numbers[..];
        while let Some((&[kind, color, layer, label, dashed, radius, count], after)) =
            rest.split_first_chunk()
        {
            let coordinates;
            (coordinates, rest) = after.split_at(2 * count as usize);
            let points = coordinates.as_chunks().0.iter();
            marks.push(Mark {
                kind: KINDS[kind as usize],
                points: points.map(|&point| units.point_in_pixels(point.into())).collect(),
                radius: units.length_in_pixels(radius),
                color: place(color).map(|index| Role::PEN[index]),
                layer: place(layer),
                dashed: dashed != 0.0,
                label: place(label).map(|index| labels.item(index).value.clone()).into(),
            });
        }
        marks.retain(Mark::is_finite);
        Sketch { marks, values: data.key("values").entries().unwrap_or_default().to_vec() }
    }

    pub fn draw(&self, layers: &[Layer], picture: &mut Picture) {
        for mark in &self.marks {
            let layer = mark.layer(layers);
            let role = mark.color.or(layer.and_then(|layer| layer.color)).unwrap_or(Role::Ink);
            match layer {
                Some(layer) => picture.layer(layer, |picture| mark.draw(role, picture)),
                None => mark.draw(role, picture),
            }
        }
    }

    /// Gives the author's values, and adds the texts and labels that are shown to the description.
    pub fn report(&self, about: &About, state: &State, report: &mut Report) {
        let lang = report.lang;
        // The base has given its own already.
        for &quantity in &about.values[report.values.len()..] {
            let value = self.values.iter().find(|(name, _)| name == quantity.name);
            report.value(quantity, value.map(|(_, value)| in_language(value, lang).clone()));
        }
        let shows_labels = report.layers.shows(Layer::LABELS);
        let of_bodies =
            state.metadata.iter().filter(|_| shows_labels).filter_map(|body| body.label.as_deref());
        let is_shown =
            |mark: &&Mark| mark.layer(about.layers).is_none_or(|layer| report.layers.shows(layer));
        let of_marks = self.marks.iter().filter(is_shown).filter_map(|mark| mark.text(lang));
        let texts: Vec<_> = of_bodies.chain(of_marks).take(MOST_DESCRIBED).collect();
        let sentence = texts.join(if lang == Lang::Ja { "、" } else { "; " });
        report.add(sentence);
    }
}

fn in_language(value: &Value, lang: Lang) -> &Value {
    let Value::Map(entries) = value else { return value };
    let key = if lang == Lang::Ja { "ja" } else { "en" };
    entries.iter().find(|(own, _)| own == key).map_or(&Value::Null, |(_, text)| text)
}

impl Mark {
    fn is_finite(&self) -> bool {
        self.points
            .iter()
            .all(|point| (point.abs() + self.radius).cmplt(DVec2::splat(FARTHEST)).all())
    }

    fn layer<'a>(&self, layers: &[Layer<'a>]) -> Option<Layer<'a>> {
        layers.get(self.layer?).copied()
    }

    fn bounds(&self) -> Aabb {
        let Aabb { min, max } = Aabb::around(&self.points);
        Aabb { min: min - self.radius, max: max + self.radius }
    }

    fn text(&self, lang: Lang) -> Option<&str> {
        match in_language(&self.label, lang) {
            Value::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    fn draw(&self, role: Role, picture: &mut Picture) {
        let color = Color::of(role);
        let first = self.points[0];
        let last = self.points[self.points.len() - 1];
        // Grids and guides are drawn over the bodies, and must not compete with them.
        let solid = if role == Role::Muted { color.faded(45).line(1.0) } else { color.line(2.0) };
        let line = if self.dashed { color.dashes() } else { solid };
        let outline = if self.dashed { line } else { Style { fill: color.faded(15), ..line } };
        match self.kind {
            Kind::Point => {
                let dot = if self.dashed { color.line(1.5) } else { color.fill() };
                picture.circle(first, POINT_RADIUS, dot);
                picture.keep_clear(Aabb { min: first - POINT_RADIUS, max: first + POINT_RADIUS });
            }
            Kind::Line => {
                picture.polyline(self.points.clone(), line);
                if role != Role::Muted {
                    picture.keep_line_clear(&self.points);
                }
            }
            Kind::Arrow if self.dashed => picture.arrow_with_shaft(first, last - first, line),
            Kind::Arrow => picture.arrow(first, last - first, color),
            Kind::Circle => picture.circle(first, self.radius, outline),
            Kind::Polygon => picture.polygon(self.points.clone(), outline),
            Kind::Text => {}
        }
        if matches!(self.kind, Kind::Circle | Kind::Polygon) {
            picture.keep_clear(self.bounds());
        }
        if let Some(text) = self.text(picture.lang) {
            self.draw_label(text, color, picture);
        }
    }

    /// A label whose mark is out of the picture is left out: at the edge it would name the wrong place.
    fn draw_label(&self, text: &str, color: Color, picture: &mut Picture) {
        let area = picture.area;
        let first = self.points[0];
        let last = self.points[self.points.len() - 1];
        let is_in_picture = |point: DVec2| point.clamp(area.min - 1.0, area.max + 1.0) == point;
        match self.kind {
            Kind::Text if is_in_picture(first) => picture.label_on_body(text, first, color),
            Kind::Point if is_in_picture(first) => {
                picture.label_at(text, first, dvec2(1.0, -1.0), color)
            }
            Kind::Text | Kind::Point => {}
            Kind::Arrow if first.distance(last) < SHORT_ARROW && is_in_picture(last) => {
                picture.label_at(text, last, last - first, color)
            }
            Kind::Line | Kind::Arrow => {
                let shown =
                    self.points.windows(2).filter_map(|ends| part_within(area, ends[0], ends[1]));
                let parts: Vec<_> = shown.collect();
                if let Some(&[from, to]) = parts.get(parts.len() / 2) {
                    let aside = (to - from).perp();
                    let upwards = if aside.y > 0.0 { -aside } else { aside };
                    picture.label_at(text, from.midpoint(to), upwards, color);
                }
            }
            Kind::Circle | Kind::Polygon => {
                if self.bounds().overlaps(&area) {
                    picture.label_beside(text, self.bounds(), color);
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
