//! Figures of one idea each. Here is what those with a pair of shapes share.

pub mod aabb_overlap;
pub mod broad_phase;
pub mod gjk;
pub mod impulse;
pub mod mass_ratio;
pub mod sat_axes;
pub mod tunnelling;

use super::{Effect, Param, Quantity, Report, State, choices};
use crate::geometry::projection::Mtv;
use crate::geometry::{Aabb, Placed, Polygon, Shape};
use crate::input::{Property, SceneSpec, ShapeKind};
use crate::physics::Body;
use crate::picture::{Color, Layer, Picture, Role, overlap};
use crate::words::{Lang, direction, length, say, words};
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

pub const ANY_PAIR: SceneSpec = SceneSpec::bodies(&ShapeKind::ALL, 2..=2, &[Property::Angle]);

pub const MTV: Layer =
    Layer::new("mtv", words("MTV（最小移動ベクトル）", "Minimum translation vector"))
        .colored(Role::Accent);
pub const VERDICT: Layer = Layer::new("verdict", words("判定", "Verdict")).colored(Role::Ink);
pub const DEPTH: Quantity = Quantity::new("depth", words("MTV の長さ", "Length of the MTV"), "px");
pub const HIT: Quantity = Quantity::new("hit", words("衝突しているか", "Whether they collide"), "");

choices! {
    pub enum Outline {
        Box("box", words("矩形", "Box")),
        Triangle("triangle", words("三角形", "Triangle")),
        Pentagon("pentagon", words("五角形", "Pentagon")),
        Circle("circle", words("円", "Circle")),
    }
}

impl Outline {
    /// The parameters `shape-a` and `shape-b`, with these defaults.
    pub const fn params(a: Outline, b: Outline) -> [Param<Outline>; 2] {
        [
            Outline::param("shape-a", words("図形 A", "Shape A"), a)
                .that(Effect::PicksStart)
                .primary(),
            Outline::param("shape-b", words("図形 B", "Shape B"), b)
                .that(Effect::PicksStart)
                .primary(),
        ]
    }

    pub fn body(self, radius: f64, position: DVec2, angle: f64) -> Body {
        let shape = match self {
            Outline::Box => Shape::Box { size: dvec2(radius * 2.0, radius) },
            Outline::Triangle => regular_polygon(3, radius),
            Outline::Pentagon => regular_polygon(5, radius),
            Outline::Circle => Shape::Circle { radius: radius * 0.75 },
        };
        Body { angle, ..Body::new(shape, position) }
    }
}

pub fn regular_polygon(sides: u32, radius: f64) -> Shape {
    let corner = |i| DVec2::from_angle(TAU * f64::from(i) / f64::from(sides)) * radius;
    let corners: Vec<_> = (0..sides).map(corner).collect();
    Polygon::new(&corners).map_or(Shape::Circle { radius }, Shape::Polygon)
}

pub fn pair(state: &State) -> [Placed<'_>; 2] {
    [0, 1].map(|i| state.scene.bodies[i].placed())
}

/// The author's label for one of the pair, or else its letter.
pub fn name(state: &State, body: usize, lang: Lang) -> &str {
    state.label(body).map_or(["A", "B"][body], |label| label.0.text(lang))
}

/// The author's colours for the pair, or else A's and B's.
pub fn colors(state: &State) -> [Color; 2] {
    [state.color(0).unwrap_or(Color::A), state.color(1).unwrap_or(Color::B)]
}

pub fn draw_pair(state: &State, picture: &mut Picture) {
    draw_named_pair(
        state,
        pair(state),
        [0, 1].map(|body| name(state, body, picture.lang)),
        picture,
    );
}

pub fn draw_named_pair(
    state: &State,
    shapes: [Placed; 2],
    names: [&str; 2],
    picture: &mut Picture,
) {
    let colors = colors(state);
    for (shape, color) in shapes.into_iter().zip(colors) {
        color.coats().into_iter().for_each(|coat| picture.shape(shape, coat));
    }
    for (i, shape) in shapes.into_iter().enumerate() {
        picture.body(shape, colors[i].edge(), Some((words(names[i], names[i]), colors[i])));
    }
}

/// Paints the region that two shapes share, in place of their own colours.
pub fn draw_overlap([a, b]: [Placed; 2], picture: &mut Picture) {
    let region = overlap(a, b);
    picture.polygon(region.clone(), Color::BACKGROUND.fill());
    picture.polygon(region, Color::HIT.faded(28).fill().edged(Color::HIT, 2.0));
}

/// Draws a move of b as an arrow, and a ghost where it would end up.
pub fn draw_move(b: Placed, from: DVec2, by: DVec2, color: Color, picture: &mut Picture) {
    let ghost = Placed { position: b.position + by, ..b };
    let mut outline = ghost.corners();
    outline.push(outline[0]);
    picture.shape(ghost, color.dashes());
    picture.keep_line_clear(if ghost.radius() > 0.0 { &[] } else { &outline });
    picture.arrow(from, by, color);
}

/// Draws the minimum translation vector from the part of b that is deepest in a, and returns that point.
pub fn draw_mtv([a, b]: [Placed; 2], Mtv { normal, depth }: Mtv, picture: &mut Picture) -> DVec2 {
    // A shape's far end along a direction is a corner or an edge: how far, and its extent sideways.
    let far_end = |shape: Placed, direction: DVec2| {
        let corners = shape.corners();
        let reach = corners.iter().map(|corner| corner.dot(direction)).fold(f64::MIN, f64::max);
        let end = corners.iter().filter(|corner| corner.dot(direction) > reach - 1e-6);
        let sideways = end.map(|corner| corner.dot(normal.perp()));
        let extent = sideways.fold([f64::MAX, f64::MIN], |[min, max], x| [min.min(x), max.max(x)]);
        (reach + shape.radius(), extent)
    };
    let (_, of_a) = far_end(a, normal);
    let (rear, of_b) = far_end(b, -normal);
    let sideways = (of_a[0].max(of_b[0]) + of_a[1].min(of_b[1])) / 2.0;
    let from = normal.perp() * sideways - normal * rear;
    draw_move(b, from, normal * depth, Color::ACCENT, picture);
    from
}

/// Draws the layers [`MTV`] and [`VERDICT`].
pub fn draw_answer(state: &State, mtv: Option<Mtv>, picture: &mut Picture) {
    let shapes = pair(state);
    if let Some(mtv) = mtv {
        picture.layer(VERDICT, |picture| draw_overlap(shapes, picture));
        picture.layer(MTV, |picture| {
            let middle = draw_mtv(shapes, mtv, picture) + mtv.normal * mtv.depth / 2.0;
            picture.label_at(
                format!("MTV {} px", length(mtv.depth)),
                middle,
                mtv.normal.perp(),
                Color::ACCENT,
            );
        });
    }
    picture.layer(VERDICT, |picture| {
        let [a, b] = shapes.map(|shape| shape.bounds());
        let both = Aabb::around(&[a.min, a.max, b.min, b.max]);
        // Over the pair and their names, or under them where there is no room.
        let room = picture.text_size() * 2.3;
        let fits_above = both.min.y > room + picture.text_size() / 2.0;
        let y = if fits_above { both.min.y - room } else { both.max.y + room };
        let (text, color) = match mtv {
            Some(_) => (words("衝突中", "Colliding"), Color::HIT),
            None => (words("衝突なし", "No collision"), Color::CLEAR),
        };
        picture.verdict(text.text(picture.lang), dvec2(both.min.x.midpoint(both.max.x), y), color);
    });
}

/// Reports [`DEPTH`] and [`HIT`], and describes [`VERDICT`] and [`MTV`].
pub fn report_answer(mtv: Option<Mtv>, report: &mut Report) {
    report.value(DEPTH, mtv.map(|mtv| mtv.depth));
    report.value(HIT, mtv.is_some());
    report.about(VERDICT, verdict(mtv.is_some(), report.lang));
    if let Some(mtv) = mtv {
        report.about(MTV, way_out(mtv, report.lang));
    }
}

/// The whole answer, for an algorithm's last step.
pub fn conclusion(mtv: Option<Mtv>, lang: Lang) -> String {
    let verdict = verdict(mtv.is_some(), lang);
    let way_out = mtv.map(|mtv| way_out(mtv, lang));
    let Some(way_out) = way_out else { return verdict };
    say!(lang, "{verdict}{way_out}", "{verdict} {way_out}")
}

fn verdict(hit: bool, lang: Lang) -> String {
    if hit {
        say!(lang, "衝突しています。", "They collide.")
    } else {
        say!(lang, "衝突していません。", "They do not collide.")
    }
}

fn way_out(mtv: Mtv, lang: Lang) -> String {
    let depth = length(mtv.depth);
    let normal = direction(mtv.normal);
    say!(
        lang,
        "B を {normal} の向きに {depth} px 動かせば離れます（MTV）。",
        "Moving B {depth} px along {normal} parts them: the MTV."
    )
}
