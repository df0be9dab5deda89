//! Two shapes, their Minkowski difference, and GJK's and EPA's search of it.

use super::kit::explorer::{self, COLORS};
use super::kit::{Demo, Explained, Knob, Param, State};
use crate::geometry::Method;
use crate::geometry::trace::{Event, Verdict, minkowski_outline};
use crate::picture::{Align, Color, Picture, Style};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const SHAPES: [Param; 2] = explorer::shape_params([2.0, 1.0]);

pub static DEMO: Demo = Demo {
    id: "gjk",
    title: words("GJK と EPA", "GJK and EPA"),
    hint: words(
        "図形をドラッグします。右は A の全点から B の全点を引いた図形（ミンコフスキー差）で、これが原点を含むときだけ衝突です。",
        "Drag the shapes. On the right is every point of A minus every point of B: they collide exactly when it covers the origin.",
    ),
    params: &SHAPES,
    start,
    draw: |state, picture| drop(show(state, usize::MAX, picture)),
    describe,
    explain: Some(|_, state, index, picture| show(state, index, picture)),
    ..explorer::DEMO
};

const ORIGIN: DVec2 = dvec2(450.0, 155.0);

const SUPPORT: Words = words(
    "({0.2}, {1.2}) の向きで最も遠い A − B の点は ({2}, {3}) です（円は中心だけで考え、半径は最後に足します）。",
    "The farthest point of A − B along ({0.2}, {1.2}) is ({2}, {3}); a circle counts as its centre until the end.",
);
const SIMPLEX: Words = words(
    "単体（点・線分・三角形）のうち原点に最も近い部分（{0} 点）を残します。原点まで {1.1} px です。",
    "The simplex keeps its part nearest the origin: {0} of its points, {1.1} px away.",
);
const SHORT: Words = words(
    "最も遠い点でも原点に届かないので、衝突していません。",
    "Even the farthest point stops short of the origin, so they do not collide.",
);
const WITHIN_RADIUS: Words = words(
    "これ以上は近づけませんが、その距離が円の半径（の和）より短いので衝突です。",
    "Nothing is nearer, but the gap is less than the radius set aside, so they collide.",
);
const INSIDE: Words = words(
    "三角形が原点を囲んだので衝突です。次は EPA で深さを測ります。",
    "The triangle holds the origin, so they collide; EPA now measures how deeply.",
);
const EXPAND: Words = words(
    "原点に最も近い辺（{0.1} px）の外にまだ点があるので、多角形を広げます。",
    "There is a point beyond the nearest edge, {0.1} px away, so the polygon grows.",
);
const BOUNDARY: Words = words(
    "原点に最も近い辺（{0.1} px）の外には何もありません。ここが出口です。",
    "Nothing lies beyond the nearest edge, {0.1} px away, so that is the way out.",
);

fn start(state: &mut State) {
    explorer::add_shape(state, state.get(&SHAPES[0]), 62.0, dvec2(115.0, 150.0), -1.9);
    explorer::add_shape(state, state.get(&SHAPES[1]), 58.0, dvec2(160.0, 172.0), 0.35);
}

/// Where the difference is drawn. It shrinks as need be to stay in its half.
#[derive(Clone, Copy)]
struct Inset {
    scale: f64,
}

impl Inset {
    fn at(self, point: DVec2) -> DVec2 {
        ORIGIN + point * self.scale
    }

    fn outline(self, points: &[DVec2], style: Style, picture: &mut Picture) {
        let mut placed = points.to_vec();
        placed.iter_mut().for_each(|point| *point = self.at(*point));
        picture.polygon(&placed, style);
    }

    fn figure(self, points: &[DVec2], style: Style, picture: &mut Picture) {
        self.outline(points, style, picture);
        for &point in points {
            picture.circle(self.at(point), 3.0, style.stroke.fill());
        }
    }
}

fn draw_difference(state: &State, picture: &mut Picture) -> Inset {
    let (a, b) = (state.scene.bodies[0].placed(), state.scene.bodies[1].placed());
    let (corners, radii) = (minkowski_outline(a, b), a.radius() + b.radius());
    let extent = corners.iter().fold(0.0, |most: f64, corner| most.max(corner.abs().max_element()));
    let inset = Inset { scale: (135.0 / (extent + radii)).min(0.9) };
    picture.line(dvec2(300.0, 0.0), dvec2(300.0, 300.0), Color::GRID.line(1.0));
    // A thick round stroke grows the outline by the radii; a thicker one beneath is its edge.
    for (color, edge) in [(Color::MUTED, 1.5), (Color::FLOOR, 0.0)] {
        let grown = radii * inset.scale + edge;
        inset.outline(&corners, color.fill().edged(color, (grown * 2.0).max(0.01) as f32), picture);
        picture.circle(inset.at(corners[0]), grown, color.fill());
    }
    for axis in DVec2::AXES {
        picture.line(ORIGIN - axis * 140.0, ORIGIN + axis * 140.0, Color::GRID.line(1.0));
    }
    picture.text("A − B", dvec2(592.0, picture.row(0)), Align::Right, Color::MUTED);
    inset
}

/// Draws the search as it stood after its event number `last`.
fn show(state: &State, last: usize, picture: &mut Picture) -> Explained {
    let trace = explorer::trace(state, Method::Gjk, false);
    let inset = draw_difference(state, picture);
    explorer::draw_pair(state, Knob::Turn, picture);
    let last = last.min(trace.events.len().saturating_sub(1));
    let past = trace.events.get(..=last).unwrap_or_default();

    let (mut simplex, mut polytope): (&[DVec2], &[DVec2]) = (&[], &[]);
    for event in past {
        match event {
            Event::GjkSimplex { kept, .. } => simplex = kept,
            Event::EpaExpand { polytope: grown, .. } => polytope = grown,
            _ => {}
        }
    }
    inset.figure(polytope, Color::CLEAR.dashes(), picture);
    inset.figure(simplex, Color::INK.faded(12).fill().edged(Color::INK, 1.5), picture);

    let mut step = Explained { count: trace.events.len(), ..Explained::default() };
    if let Some(event) = past.last() {
        (step.caption, step.source) = draw_event(event, inset, picture);
    }
    let finished = last + 1 >= trace.events.len();
    if finished {
        explorer::draw_verdict(trace.contact.as_ref(), picture);
    }
    if let Some(contact) = trace.contact.as_ref().filter(|_| finished) {
        explorer::draw_mtv(state, contact, picture);
        picture.arrow(ORIGIN, contact.normal * contact.depth * inset.scale, Color::ACCENT);
        step.caption = explorer::verdict(Some(contact), picture.lang);
        step.source = if polytope.is_empty() { "gjk-verdict" } else { "epa-expand" };
    }
    let color = if trace.contact.is_some() { Color::HIT } else { Color::CLEAR };
    picture.circle(ORIGIN, 4.0, color.fill().edged(Color::BACKGROUND, 1.0));
    picture.say(
        &words("● 原点", "● origin"),
        &[],
        dvec2(592.0, 300.0 - picture.row(0)),
        Align::Right,
        color,
    );
    step
}

/// Marks what one event did. Returns its caption, and the name of its source lines.
fn draw_event(event: &Event, inset: Inset, picture: &mut Picture) -> (String, &'static str) {
    let lang = picture.lang;
    match *event {
        Event::GjkSupport { direction, point, on_a, on_b } => {
            picture.arrow(ORIGIN, direction * 45.0, Color::ACCENT);
            for (at, color) in
                [(on_a, COLORS[0]), (on_b, COLORS[1]), (inset.at(point), Color::ACCENT)]
            {
                picture.circle(at, 5.0, color.fill());
            }
            (SUPPORT.with(lang, &[direction.x, direction.y, point.x, point.y]), "gjk-support")
        }
        Event::GjkSimplex { ref simplex, ref kept, closest } => {
            inset.figure(simplex, Color::MUTED.dashes(), picture);
            picture.line(ORIGIN, inset.at(closest), Color::ACCENT.line(2.0));
            (SIMPLEX.with(lang, &[kept.len() as f64, closest.length()]), "gjk-simplex")
        }
        Event::EpaExpand { edge, normal, distance, point, done, .. } => {
            picture.line(inset.at(edge[0]), inset.at(edge[1]), Color::ACCENT.line(3.0));
            picture.arrow(ORIGIN, normal * distance * inset.scale, Color::ACCENT);
            picture.circle(inset.at(point), 5.0, Color::ACCENT.fill());
            ((if done { BOUNDARY } else { EXPAND }).with(lang, &[distance]), "epa-expand")
        }
        Event::GjkVerdict(Verdict::Inside) => (INSIDE.with(lang, &[]), "gjk-simplex"),
        Event::GjkVerdict(Verdict::WithinRadius) => (WITHIN_RADIUS.with(lang, &[]), "gjk-verdict"),
        _ => (SHORT.with(lang, &[]), "gjk-verdict"),
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const WORK: Words = words(
        "GJK（実線の単体）は {0} 点、EPA（破線）は {1} 辺を調べました。",
        "Points tried by GJK (solid): {0}. Edges tried by EPA (dashed): {1}. ",
    );
    let trace = explorer::trace(state, Method::Gjk, false);
    let mut work = [0.0; 2];
    for event in &trace.events {
        work[0] += f64::from(matches!(event, Event::GjkSupport { .. }));
        work[1] += f64::from(matches!(event, Event::EpaExpand { .. }));
    }
    WORK.with(lang, &work) + &explorer::verdict(trace.contact.as_ref(), lang)
}
