//! Two upright boxes, and the four comparisons that decide whether they overlap.

use super::kit::explorer::{self, COLORS};
use super::kit::{Demo, Explained, Knob, State};
use crate::geometry::Method;
use crate::geometry::trace::Event;
use crate::input::Takes;
use crate::physics::Body;
use crate::picture::{Align, Color, Picture};
use crate::words::{Words, words};
use glam::{DVec2, dvec2};

pub static DEMO: Demo = Demo {
    id: "aabb-overlap",
    title: words("AABB の重なり", "How AABBs overlap"),
    hint: words(
        "矩形をドラッグし、角の丸で大きさを変えます。x と y の両方で範囲が重なったときだけ衝突で、重なりの小さい方が MTV です。",
        "Drag the boxes, or resize them by the corner. They collide only when their ranges overlap on both x and y; the smaller overlap is the MTV.",
    ),
    takes: Takes {
        shape: Some("box"),
        ignores: "restitution friction density mass static hue vx vy omega angle",
        ..explorer::TAKES
    },
    knob: Knob::Resize,
    start,
    draw: |state, picture| drop(show(state, usize::MAX, picture)),
    describe: |state, lang| {
        explorer::verdict(explorer::trace(state, Method::Aabb, false).contact.as_ref(), lang)
    },
    explain: Some(|_, state, index, picture| show(state, index, picture)),
    ..explorer::DEMO
};

/// For x and then y. The numbers are a's min and max, b's min and max, and the overlap.
const COMPARISONS: [[Words; 2]; 2] = [
    [
        words("A左 {0} < B右 {3}", "A.left {0} < B.right {3}"),
        words("A右 {1} > B左 {2}", "A.right {1} > B.left {2}"),
    ],
    [
        words("A上 {0} < B下 {3}", "A.top {0} < B.bottom {3}"),
        words("A下 {1} > B上 {2}", "A.bottom {1} > B.top {2}"),
    ],
];
const OVERLAP: Words = words("重なり {4}", "overlap {4}");
/// Where one range lies inside the other, the way out is longer than what they share.
const WAY_OUT: Words = words("抜ける距離 {4}", "way out {4}");
const GAP: Words = words("すき間 {4}", "gap {4}");
const OVERLAP_CAPTION: Words = words(
    "軸：A は {0}〜{1}、B は {2}〜{3} で、{4.1} px 動かさないと離れません。",
    ": A covers {0} to {1} and B {2} to {3}, so it takes {4.1} px to part them.",
);
const GAP_CAPTION: Words = words(
    "軸：A は {0}〜{1}、B は {2}〜{3} で、{4.1} px のすき間があります。",
    ": A covers {0} to {1} and B {2} to {3}, which leaves a gap of {4.1} px.",
);

fn start(state: &mut State) {
    state.scene.bodies.push(Body::rectangle(dvec2(150.0, 90.0), dvec2(215.0, 145.0)));
    state.scene.bodies.push(Body::rectangle(dvec2(120.0, 90.0), dvec2(320.0, 180.0)));
}

/// Draws the steps up to `last`: x, y, and the verdict.
fn show(state: &State, last: usize, picture: &mut Picture) -> Explained {
    let trace = explorer::trace(state, Method::Aabb, false);
    let mut step = Explained { count: 3, source: "aabb-axis", ..Explained::default() };
    explorer::draw_pair(state, Knob::Resize, picture);
    for (i, event) in trace.events.iter().enumerate().take(last.min(1) + 1) {
        let &Event::AabbAxis { axis, a, b, comparisons, escape } = event else { continue };
        // The ranges lie along the bottom edge and the left edge.
        let (edge, inwards) = [(dvec2(0.0, 290.0), DVec2::NEG_Y), (dvec2(10.0, 0.0), DVec2::X)][i];
        let at = |along: f64, lane: f64| edge + axis * along + inwards * lane;
        picture.line(at(0.0, 4.0), at(600.0, 4.0), Color::GRID.line(1.0));
        for (shape, range) in [a, b].into_iter().enumerate() {
            let lane = shape as f64 * 8.0;
            let beside = state.scene.bodies[shape].position * axis.perp().abs();
            for end in [range.min, range.max] {
                picture.line(at(end, lane), beside + axis * end, COLORS[shape].faded(30).dashes());
            }
            picture.line(at(range.min, lane), at(range.max, lane), COLORS[shape].line(5.0));
        }

        let overlaps = comparisons == [true; 2];
        let (label, caption, color) = if overlaps {
            (
                if (a.min < b.min) == (a.max < b.max) { OVERLAP } else { WAY_OUT },
                OVERLAP_CAPTION,
                Color::HIT,
            )
        } else {
            (GAP, GAP_CAPTION, Color::CLEAR)
        };
        let numbers = [a.min, a.max, b.min, b.max, escape.depth.abs()];
        let [from, to] = if escape.normal == axis { [b.min, a.max] } else { [a.min, b.max] };
        picture.line(at(from, 16.0), at(to, 16.0), color.line(3.0));
        let (align, lane) =
            [(Align::Centre, 20.0 + picture.text_size() * 0.7), (Align::Left, 24.0)][i];
        picture.say(&label, &numbers, at((from + to) / 2.0, lane), align, color);

        for (j, holds) in comparisons.into_iter().enumerate() {
            let (answer, color) =
                if holds { (" true ", Color::HIT) } else { (" false", Color::CLEAR) };
            let text = COMPARISONS[i][j].with(picture.lang, &numbers) + answer;
            picture.text(&text, dvec2(594.0, picture.row(i * 2 + j)), Align::Right, color);
        }
        step.caption = String::from(["x", "y"][i]) + &caption.with(picture.lang, &numbers);
    }
    if last >= 2 {
        if let Some(contact) = &trace.contact {
            explorer::draw_mtv(state, contact, picture);
        }
        explorer::draw_verdict(trace.contact.as_ref(), picture);
        step.caption = explorer::verdict(trace.contact.as_ref(), picture.lang);
        step.source = "aabb-mtv";
    }
    step
}
