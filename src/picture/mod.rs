//! What a demo draws with. Everything is in stage pixels.
//!
//! A [`Picture`] collects marks and labels, and finishes as a [`Drawing`], which a [`Surface`] paints.

mod chart;
mod color;
mod drawing;
mod labels;
mod layer;
mod obstacle;
mod overlap;
mod svg;
mod wrapping;

pub use chart::{Chart, Series};
pub use color::{Color, Role, Style, Tint};
pub use drawing::{DASH, Drawing, Font, HALO, Mark, Surface};
pub use layer::{Layer, Layers, Presence};
pub use overlap::overlap;
pub use svg::{Svg, Unmeasured};

use crate::geometry::{Aabb, Placed, Shape};
use crate::words::{Lang, Words};
use glam::{DVec2, dvec2};
use labels::{Label, Place};
use obstacle::Obstacle;

/// How much of its opacity the rest keeps while a layer is highlighted, in per cent.
const DIMMED: u8 = 35;
/// In pixels, on a stage 600 wide.
const TEXT_SIZE: f64 = 14.0;
const ARTICLES_TEXT_SIZE: f64 = 13.0;
/// In CSS pixels. Text is enlarged where the stage is shrunk, so that a phone can still read it.
const LEGIBLE_SIZE: f64 = 11.5;

/// How and to whom a picture is shown.
#[derive(Clone, Copy)]
pub struct Screen {
    pub lang: Lang,
    pub on_light: bool,
    /// Whether the page's text runs from right to left.
    pub is_right_to_left: bool,
    /// CSS pixels for each stage pixel.
    pub zoom: f64,
    /// Where the pointer is, or where a finger last was.
    pub pointer: Option<DVec2>,
}

impl Screen {
    /// Dark, and at the stage's own size.
    pub fn plain(lang: Lang) -> Screen {
        Screen { lang, on_light: false, is_right_to_left: false, zoom: 1.0, pointer: None }
    }
}

/// Which part of a text its position names.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a text's width is to the left of its position.
    fn share(self) -> f64 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

pub struct Picture<'a> {
    pub lang: Lang,
    pub on_light: bool,
    /// The part of the stage that is shown.
    pub area: Aabb,
    pub layers: &'a Layers<'a>,
    surface: &'a dyn Surface,
    font: Font,
    page_is_right_to_left: bool,
    /// Whether whatever is written next is an author's, and so runs as their page does.
    is_authors_text: bool,
    /// The stage's width as a multiple of the usual 600.
    stage_scale: f64,
    least_text_size: f64,
    /// In per cent, of whatever is drawn next.
    opacity: u8,
    marks: Vec<Mark>,
    labels: Vec<Label>,
    obstacles: Vec<Obstacle>,
    panels: Vec<Aabb>,
}

impl<'a> Picture<'a> {
    /// An empty picture of `area`, which is part of a stage `stage_width` wide.
    pub fn new(
        area: Aabb,
        stage_width: f64,
        layers: &'a Layers,
        screen: Screen,
        surface: &'a dyn Surface,
    ) -> Self {
        Picture {
            lang: screen.lang,
            on_light: screen.on_light,
            area,
            layers,
            surface,
            font: Font::Plain,
            page_is_right_to_left: screen.is_right_to_left,
            is_authors_text: false,
            stage_scale: stage_width / 600.0,
            least_text_size: (LEGIBLE_SIZE / screen.zoom).min(stage_width / 32.0),
            opacity: if layers.highlighted.is_empty() { 100 } else { DIMMED },
            marks: Vec::new(),
            labels: Vec::new(),
            obstacles: Vec::new(),
            panels: Vec::new(),
        }
    }

    /// Places the labels, on top of everything else.
    pub fn finish(mut self) -> Drawing {
        let places = labels::place(&self.labels, &self.obstacles, self.area);
        for (label, area) in self.labels.into_iter().zip(places) {
            if let Some(ends) = label.leader(area) {
                let style = label.color.dimmed(70).line(1.0);
                self.marks.push(Mark::Path { points: ends.into(), closed: false, style });
            }
            let Label { color, font, is_right_to_left, .. } = label;
            let is_on_panel = self.panels.iter().any(|panel| panel.overlaps(&area));
            let ground = if is_on_panel { Color::FLOOR } else { Color::BACKGROUND };
            let halo = ground.faded(70).dimmed(color.opacity);
            for ((text, _), area) in label.lines.iter().cloned().zip(label.line_areas(area)) {
                self.marks.push(Mark::Text { text, area, color, font, halo, is_right_to_left });
            }
        }
        Drawing { area: self.area, marks: self.marks }
    }

    /// The articles are dark and set in monospace, and on a dark page so are their demos.
    pub fn follow_the_articles(&mut self) {
        if !self.on_light {
            self.font = Font::Monospace;
        }
    }

    /// Runs `draw` if the layer is shown.
    pub fn layer(&mut self, layer: Layer, draw: impl FnOnce(&mut Self)) {
        if self.layers.shows(layer) {
            let outer = self.opacity;
            if self.layers.highlighted.contains(&layer.name) {
                self.opacity = 100;
            }
            draw(self);
            self.opacity = outer;
        }
    }

    /// Runs `write`, whose text is the author's. That wraps if it is too long, and follows the page's `dir`.
    pub fn in_authors_words(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.is_authors_text, true);
        write(self);
        self.is_authors_text = outer;
    }

    /// Of one line.
    pub fn size_of_text(&self, text: &str) -> DVec2 {
        dvec2(self.surface.text_width(text, self.font, self.text_size()), self.text_size())
    }

    pub fn text_size(&self) -> f64 {
        let usual = if self.font == Font::Monospace { ARTICLES_TEXT_SIZE } else { TEXT_SIZE };
        self.least_text_size.max(usual * self.stage_scale).round().max(1.0)
    }

    /// The colour of a body that has a hue of its own.
    pub fn color_of_hue(&self, hue: f64) -> Color {
        if self.on_light { Color::hsl(hue, 72, 41) } else { Color::hsl(hue, 65, 66) }
    }

    /// How far the middle of a line of text is from the edge that the lines are counted from.
    pub fn row(&self, row: usize) -> f64 {
        self.text_size() * (0.95 + 1.25 * row as f64)
    }

    fn shaded(&self, style: Style) -> Style {
        Style {
            fill: style.fill.dimmed(self.opacity),
            stroke: style.stroke.dimmed(self.opacity),
            ..style
        }
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, style: Style) {
        self.marks.push(Mark::Circle { centre, radius, style: self.shaded(style) });
    }

    pub fn polygon(&mut self, points: Vec<DVec2>, style: Style) {
        self.marks.push(Mark::Path { points, closed: true, style: self.shaded(style) });
    }

    pub fn polyline(&mut self, points: Vec<DVec2>, style: Style) {
        self.marks.push(Mark::Path { points, closed: false, style: self.shaded(style) });
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, style: Style) {
        self.polyline(vec![from, to], style);
    }

    pub fn rectangle(&mut self, min: DVec2, max: DVec2, style: Style) {
        if style.stroke == Color::NONE {
            self.marks
                .push(Mark::Block { area: Aabb { min, max }, color: self.shaded(style).fill });
        } else {
            self.polygon(vec![min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)], style);
        }
    }

    pub fn shape(&mut self, placed: Placed, style: Style) {
        match placed.shape {
            Shape::Circle { radius } => self.circle(placed.position, *radius, style),
            _ => self.polygon(placed.corners(), style),
        }
    }

    /// A shape that labels keep off, with its own label beside it.
    pub fn body(&mut self, placed: Placed, style: Style, label: Option<(Words, Color)>) {
        self.shape(placed, style);
        self.count_as_body(label);
    }

    /// Makes a body of the circle or polygon that was drawn last.
    pub fn count_as_body(&mut self, label: Option<(Words, Color)>) {
        let obstacle = match self.marks.last() {
            Some(&Mark::Circle { centre, radius, .. }) => Obstacle::circle(centre, radius),
            Some(Mark::Path { points, .. }) => Obstacle::polygon(points.clone()),
            _ => return,
        };
        let bounds = obstacle.bounds;
        if let Some((text, color)) = label.filter(|_| bounds.overlaps(&self.area)) {
            let place = Place::Beside { bounds, corners: obstacle.corners().to_vec() };
            let text = text.text(self.lang).into();
            self.layer(Layer::LABELS, |picture| {
                picture.in_authors_words(|picture| picture.add_label(text, color, |_| place));
            });
        }
        self.obstacles.push(obstacle);
    }

    /// Takes away the circle or polygon that was drawn last, though it may have counted as a body.
    pub fn erase_last(&mut self) {
        self.marks.pop();
    }

    /// A tinted ground for a table or a chart.
    pub fn panel(&mut self, area: Aabb) {
        self.rectangle(area.min, area.max, Color::FLOOR.fill());
        self.panels.push(area);
    }

    /// Keeps labels that can move out of this area.
    pub fn keep_clear(&mut self, area: Aabb) {
        self.obstacles.push(Obstacle::area(area));
    }

    /// Keeps them off the line through these points.
    pub fn keep_line_clear(&mut self, points: &[DVec2]) {
        self.obstacles.extend(points.windows(2).map(|ends| Obstacle::stroke([ends[0], ends[1]])));
    }

    /// Its thickness and head grow with the text, so that it can be read on a phone too.
    pub fn arrow(&mut self, from: DVec2, by: DVec2, color: Color) {
        self.arrow_with_shaft(from, by, self.shaft(color));
    }

    pub fn shaft(&self, color: Color) -> Style {
        color.line((self.text_size() * 0.17) as f32)
    }

    pub fn arrow_with_shaft(&mut self, from: DVec2, by: DVec2, shaft: Style) {
        let length = by.length();
        if length < 0.5 {
            return;
        }
        let head = by * (length.min(self.text_size() * 0.85) / length);
        let tip = from + by;
        let neck = from + by - head;
        let barb = head.perp() * 0.4;
        self.line(from, neck, shaft);
        self.polygon(vec![tip, neck + barb, neck - barb], shaft.stroke.fill());
        self.keep_line_clear(&[from, tip]);
    }

    /// An arrow round `centre`, from the angle `start` through `sweep`, clockwise if positive.
    pub fn arc_arrow(
        &mut self,
        centre: DVec2,
        radius: f64,
        [start, sweep]: [f64; 2],
        color: Color,
    ) {
        let at = |share: f64| centre + DVec2::from_angle(start + sweep * share) * radius;
        let head = (self.text_size() * 0.85 / (radius * sweep.abs())).min(1.0);
        let shaft = (0..=24).map(|i| at((1.0 - head) * f64::from(i) / 24.0)).collect();
        self.polyline(shaft, self.shaft(color));
        self.arrow(at(1.0 - head), at(1.0) - at(1.0 - head), color);
    }

    /// Text that stays where it is put, unless that is off the picture.
    pub fn text(&mut self, text: impl Into<String>, at: DVec2, align: Align, color: Color) {
        self.add_label(text.into(), color, |width| Place::At(centred(at, align, width)));
    }

    /// Text that stays where it is put, wherever that is. Its lines have the room on their side of it.
    pub fn pin_text(&mut self, text: &str, at: DVec2, align: Align, color: Color) {
        let left = (at.x - self.area.min.x) / align.share();
        let right = (self.area.max.x - at.x) / (1.0 - align.share());
        // A few letters a line would be worse than running over the edge.
        let room = left.min(right).max(self.area.size().x / 4.0);
        self.add_lines(text, room, align, color, |width| Place::Pinned(centred(at, align, width)));
    }

    /// One line that is part of the ground, so that whatever is drawn later covers it.
    pub fn text_in_ground(&mut self, text: String, centre: DVec2, color: Color) {
        let half = self.size_of_text(&text) / 2.0;
        let area = Aabb { min: centre - half, max: centre + half };
        let color = color.dimmed(self.opacity);
        let halo = Color::BACKGROUND.dimmed(self.opacity);
        self.marks.push(Mark::Text {
            text,
            area,
            color,
            font: self.font,
            halo,
            is_right_to_left: false,
        });
        self.keep_clear(area);
    }

    /// A line of the read-out in the top-left corner.
    pub fn read_out(&mut self, row: usize, text: impl Into<String>, color: Color) {
        self.text(text, self.area.min + dvec2(8.0, self.row(row)), Align::Left, color);
    }

    /// Text that moves aside for bodies and other text.
    pub fn label(&mut self, text: impl Into<String>, at: DVec2, align: Align, color: Color) {
        let place = |width| Place::Near { centre: centred(at, align, width), on_body: false };
        self.add_label(text.into(), color, place);
    }

    /// The answer to the figure's question, in bold, as near `centre` as there is room.
    pub fn verdict(&mut self, text: impl Into<String>, centre: DVec2, color: Color) {
        let usual = std::mem::replace(&mut self.font, Font::Bold);
        self.label(text, centre, Align::Centre, color);
        self.font = usual;
    }

    /// Text about something drawn on a body, so it moves aside only for other text.
    pub fn label_on_body(&mut self, text: impl Into<String>, centre: DVec2, color: Color) {
        self.add_label(text.into(), color, |_| Place::Near { centre, on_body: true });
    }

    pub fn label_beside(&mut self, text: impl Into<String>, bounds: Aabb, color: Color) {
        self.add_label(text.into(), color, |_| Place::Beside { bounds, corners: Vec::new() });
    }

    /// Text that names a point. It stands just off it, towards `way` if there is room.
    pub fn label_at(&mut self, text: impl Into<String>, point: DVec2, way: DVec2, color: Color) {
        let way = way.normalize_or(DVec2::NEG_Y);
        self.add_label(text.into(), color, |_| Place::Off { point, way });
    }

    fn add_label(&mut self, text: String, color: Color, place: impl FnOnce(f64) -> Place) {
        self.add_lines(&text, self.area.size().x - 8.0, Align::Centre, color, place);
    }

    /// `place` is given the width of the longest line.
    fn add_lines(
        &mut self,
        text: &str,
        room: f64,
        align: Align,
        color: Color,
        place: impl FnOnce(f64) -> Place,
    ) {
        let lines = self.lines_of(text, room.max(0.1));
        let line_height = self.text_size();
        let size = labels::size_of(&lines, line_height);
        if size.x > 0.0 {
            self.labels.push(Label {
                lines,
                line_height,
                align,
                color: color.dimmed(self.opacity),
                font: self.font,
                is_right_to_left: self.is_authors_text && self.page_is_right_to_left,
                size,
                place: place(size.x),
            });
        }
    }

    /// Each with its width. A demo's own text has one row to itself, so it is squeezed instead of wrapped.
    fn lines_of(&self, text: &str, room: f64) -> Vec<(String, f64)> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let width = self.size_of_text(paragraph).x;
            if width <= room || !self.is_authors_text {
                lines.push((paragraph.into(), width.min(room)));
                continue;
            }
            // A little room is spared, since the breaks go by the letters' usual widths.
            for line in wrapping::wrap(paragraph, 0.95 * room / width, self.font) {
                lines.push((line.into(), self.size_of_text(line).x.min(room)));
            }
        }
        lines
    }
}

fn centred(at: DVec2, align: Align, width: f64) -> DVec2 {
    at + DVec2::X * width * (0.5 - align.share())
}
