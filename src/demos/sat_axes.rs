//! Every axis that the separating axis test tries, with both shapes' shadows on it.

use super::kit::explorer::{self, COLORS};
use super::kit::{Demo, Explained, Kind, Knob, Param, State};
use crate::geometry::Method;
use crate::geometry::trace::{Event, Shadow, Source};
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, fixed, words};
use glam::{DVec2, dvec2};

const SHAPES: [Param; 2] = explorer::shape_params([0.0, 0.0]);
const METHOD: Param = Param::new(
    "method",
    words("手法", "Method"),
    Kind::Choice(&[
        ("sat", words("SAT", "SAT")),
        ("obb", words("OBB（矩形どうし）", "OBB (two boxes)")),
    ]),
    0.0,
);
const BOUNDS: Param = Param::switch("bounds", words("AABB を表示", "Show AABBs"), true);

pub static DEMO: Demo = Demo {
    id: "sat-axes",
    title: words("分離軸定理（SAT）", "Separating axes"),
    hint: words(
        "図形をドラッグし、丸いつまみで回します。影が離れる軸が 1 本でもあれば衝突なし。なければ、重なりが最小の軸が MTV です。",
        "Drag the shapes, or turn them by the knob. One axis on which their shadows part proves that they are apart; otherwise the least overlap is the MTV.",
    ),
    params: &[SHAPES[0], SHAPES[1], METHOD, BOUNDS],
    size: dvec2(600.0, 400.0),
    start,
    draw: |state, picture| drop(show(state, None, picture)),
    describe,
    explain: Some(|_, state, index, picture| show(state, Some(index), picture)),
    ..explorer::DEMO
};

/// Each axis is drawn as a tangent to this circle, clear of the shapes.
const HUB: DVec2 = dvec2(205.0, 208.0);
const RING: f64 = 150.0;
/// The left edge of the table in which the axes are laid flat.
const TABLE: f64 = 420.0;

const GAP: Words = words(
    "軸 {0}、({1.2}, {2.2})：影の間に {3.1} px のすき間があるので、ここで打ち切ります。",
    "Axis {0}, ({1.2}, {2.2}): the shadows are {3.1} px apart, so the search stops here.",
);
const LEAST: Words = words(
    "軸 {0}、({1.2}, {2.2})：影の重なりは {3.1} px で、これまでの最小です。",
    "Axis {0}, ({1.2}, {2.2}): the shadows overlap by {3.1} px, the least so far.",
);
const NO_BETTER: Words = words(
    "軸 {0}、({1.2}, {2.2})：影の重なりは {3.1} px で、最小は変わりません。",
    "Axis {0}, ({1.2}, {2.2}): the shadows overlap by {3.1} px, which is no better.",
);

fn start(state: &mut State) {
    explorer::add_shape(state, state.get(&SHAPES[0]), 62.0, dvec2(160.0, 170.0), 0.15);
    explorer::add_shape(state, state.get(&SHAPES[1]), 50.0, dvec2(236.0, 240.0), -0.8);
}

/// One candidate axis, as the algorithm reported it.
struct Tried {
    axis: DVec2,
    source: Source,
    shadows: [Shadow; 2],
    depth: f64,
    separates: bool,
    best: bool,
}

fn method(state: &State) -> Method {
    let bodies = &state.scene.bodies;
    let obb = state.is_on(&METHOD) && Method::Obb.takes(bodies[0].placed(), bodies[1].placed());
    if obb { Method::Obb } else { Method::Sat }
}

fn axes(events: &[Event]) -> Vec<Tried> {
    let mut tried = Vec::new();
    for event in events {
        if let &Event::SatAxis { axis, source, a, b, escape, separates, best } = event {
            tried.push(Tried {
                axis,
                source,
                shadows: [a, b],
                depth: escape.depth,
                separates,
                best,
            });
        }
    }
    tried
}

/// Draws one step of the search, or without a `step` all the axes.
fn show(state: &State, step: Option<usize>, picture: &mut Picture) -> Explained {
    let trace = explorer::trace(state, method(state), step.is_none());
    let tried = axes(&trace.events);
    let current = step.and_then(|index| tried.get(index).map(|_| index));
    let shown = &tried[..current.map_or(tried.len(), |index| index + 1)];
    let chosen = current.or(shown.iter().rposition(|tried| tried.best));

    for (i, each) in shown.iter().enumerate() {
        draw_axis(state, each, Some(i) == chosen, picture);
    }
    if state.is_on(&BOUNDS) {
        draw_bounds(state, trace.contact.is_some(), picture);
    }
    draw_table(shown, tried.len(), method(state), chosen, picture);
    explorer::draw_pair(state, Knob::Turn, picture);

    let mut explained =
        Explained { count: tried.len() + 1, source: "sat-least", ..Explained::default() };
    if let Some(index) = current {
        let Tried { axis, source, depth, separates, best, .. } = tried[index];
        let ends = match source {
            Source::Edge { ends, .. } => ends,
            Source::Corner { centre, corner, .. } => [centre, corner],
        };
        picture.line(ends[0], ends[1], Color::ACCENT.line(4.0));
        let caption = if separates {
            GAP
        } else if best {
            LEAST
        } else {
            NO_BETTER
        };
        explained.caption =
            caption.with(picture.lang, &[index as f64 + 1.0, axis.x, axis.y, depth.abs()]);
        explained.source = if method(state) == Method::Obb { "obb-axis" } else { "sat-axis" };
    } else {
        if let Some(contact) = &trace.contact {
            explorer::draw_mtv(state, contact, picture);
        }
        explorer::draw_verdict(trace.contact.as_ref(), picture);
        explained.caption = explorer::verdict(trace.contact.as_ref(), picture.lang);
    }
    explained
}

fn draw_axis(state: &State, tried: &Tried, chosen: bool, picture: &mut Picture) {
    let (axis, out) = (tried.axis, tried.axis.perp());
    let at = |along: f64, lane: f64| axis * along + out * (HUB.dot(out) + RING + lane);
    let (middle, opacity) = (HUB.dot(axis), if chosen { 100 } else { 22 });
    picture.line(
        at(middle - 130.0, 0.0),
        at(middle + 130.0, 0.0),
        Color::MUTED.faded(opacity).line(1.0),
    );
    for (shape, shadow) in tried.shadows.into_iter().enumerate() {
        let (lane, color) = (shape as f64 * 7.0 - 3.5, COLORS[shape]);
        picture.line(at(shadow.min, lane), at(shadow.max, lane), color.faded(opacity).line(5.0));
        if chosen {
            let beside = out * state.scene.bodies[shape].centre().dot(out);
            let beam = [
                at(shadow.min, lane),
                at(shadow.max, lane),
                beside + axis * shadow.max,
                beside + axis * shadow.min,
            ];
            picture.polygon(&beam, color.faded(10).fill());
        }
    }
}

fn draw_bounds(state: &State, hit: bool, picture: &mut Picture) {
    const FALSE_ALARM: Words = words("AABB だけなら誤検出", "AABBs alone: a false alarm");
    let [a, b] = [0, 1].map(|i| state.scene.bodies[i].placed().bounds());
    for bounds in [a, b] {
        picture.rectangle(bounds.min, bounds.max, Color::MUTED.faded(60).dashes());
    }
    if !hit && a.overlaps(&b) {
        picture.rectangle(a.min.max(b.min), a.max.min(b.max), Color::HIT.faded(20).fill());
        picture.say(&FALSE_ALARM, &[], dvec2(8.0, 400.0 - picture.row(0)), Align::Left, Color::HIT);
    }
}

/// One row an axis: both shadows, and the overlap. An axis parallel to an earlier one is marked
/// with that one's number, because it can tell nothing new.
fn draw_table(
    shown: &[Tried],
    count: usize,
    method: Method,
    chosen: Option<usize>,
    picture: &mut Picture,
) {
    const HEADINGS: [Words; 2] =
        [words("SAT：軸 {0} 本", "SAT axes: {0}"), words("OBB：軸 {0} 本", "OBB axes: {0}")];
    picture.rectangle(dvec2(TABLE, 0.0), picture.size, Color::FLOOR.faded(70).fill());
    let heading = &HEADINGS[usize::from(method == Method::Obb)];
    picture.say(
        heading,
        &[count as f64],
        dvec2(TABLE + 8.0, picture.row(0)),
        Align::Left,
        Color::INK,
    );
    let pitch = (350.0 / count as f64).min(44.0);
    let mut widest = 1.0_f64;
    for Tried { shadows: [a, b], .. } in shown {
        widest = widest.max(a.max.max(b.max) - a.min.min(b.min));
    }
    for (i, tried) in shown.iter().enumerate() {
        let y = 44.0 + pitch * (i as f64 + 0.5);
        let twin =
            shown[..i].iter().position(|earlier| earlier.axis.perp_dot(tried.axis).abs() < 1e-9);
        let left = tried.shadows[0].min.min(tried.shadows[1].min);
        for (shape, shadow) in tried.shadows.into_iter().enumerate() {
            let at = |along: f64| {
                dvec2(TABLE + 34.0 + (along - left) / widest * 84.0, y + shape as f64 * 6.0 - 3.0)
            };
            let color = COLORS[shape].faded(if twin.is_some() { 30 } else { 100 });
            picture.line(at(shadow.min), at(shadow.max), color.line(5.0));
        }
        if Some(i) == chosen {
            let half = dvec2(87.0, pitch / 2.0 - 2.0);
            picture.rectangle(
                dvec2(510.0, y) - half,
                dvec2(510.0, y) + half,
                Color::ACCENT.line(1.5),
            );
        }
        if pitch > picture.text_size() {
            let (label, number, color) = match twin {
                Some(earlier) => (words("= #{0}", "= #{0}"), earlier as f64 + 1.0, Color::MUTED),
                None if tried.separates => (words("分離", "gap"), 0.0, Color::CLEAR),
                None => (words("{0}", "{0}"), tried.depth, Color::HIT),
            };
            picture.text(
                &fixed(i as f64 + 1.0, 0),
                dvec2(TABLE + 28.0, y),
                Align::Right,
                Color::MUTED,
            );
            picture.say(&label, &[number], dvec2(592.0, y), Align::Right, color);
        }
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const AXES: Words = words(
        "候補の軸 {0} 本のうち、{1} 本で影が離れています。",
        "The shadows part on {1} of {0} axes. ",
    );
    let trace = explorer::trace(state, method(state), true);
    let tried = axes(&trace.events);
    let gaps = tried.iter().filter(|tried| tried.separates).count();
    AXES.with(lang, &[tried.len() as f64, gaps as f64])
        + &explorer::verdict(trace.contact.as_ref(), lang)
}
