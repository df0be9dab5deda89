//! Two spinning boxes that bounce off each other.

use super::kit::article::{self, AS_PRINTED, STAGE};
use super::kit::{Demo, State};
use crate::physics::Body;
use crate::physics::basic::{self, Action, Rules, Watch, as_printed};
use crate::picture::{Color, Picture};
use crate::words::{Lang, Words, words};
use glam::dvec2;

pub static DEMO: Demo = Demo {
    id: "sat-boxes",
    title: words("回転する矩形の SAT 衝突", "Spinning boxes and SAT"),
    hint: words(
        "回転する 2 つの矩形の衝突を、分離軸定理（SAT）で検出します。ぶつかると色とラベルが変わります。",
        "The separating axis test finds when two spinning boxes meet. Their colour and the label change at each hit.",
    ),
    params: &[AS_PRINTED],
    takes: article::takes("box", [2, 2], true),
    start,
    step: Some(step),
    draw,
    describe,
    shows_lesson: is_lit,
    ..article::DEMO
};

/// No energy is lost, so the boxes go on meeting however long they are left.
const RULES: Rules = Rules {
    gravity: 0.0,
    restitution: 1.0,
    floor_slip: 1.0,
    correction: 1.0,
    iterations: 3,
    walls: STAGE,
    obstacles: &[],
};

/// A contact lasts one frame, too short to see, so its highlight stays for this many.
const LINGER: f64 = 30.0;
/// Memo: the frames of highlight left.
const GLOW: usize = 0;
/// Memo: the hits so far.
const HITS: usize = 1;

fn start(state: &mut State) {
    // At the article's velocities the boxes first meet after 8 s, and then only 5 times a minute.
    let [a, b] = if state.is_on(&AS_PRINTED) {
        [dvec2(100.0, -30.0), dvec2(-80.0, 40.0)]
    } else {
        [dvec2(220.0, -30.0), dvec2(-176.0, 40.0)]
    };
    for (size, x, velocity, angle, omega, hue) in [
        (dvec2(70.0, 40.0), 180.0, a, 0.0, 0.8, 0.0),
        (dvec2(55.0, 45.0), 420.0, b, 0.5, -1.2, 180.0),
    ] {
        let still = Body::rectangle(size, dvec2(x, 150.0));
        state.scene.bodies.push(Body { velocity, angle, omega, hue: Some(hue), ..still });
    }
}

fn step(state: &mut State, watch: Watch) {
    state.steer_held_body();
    let printed = state.is_on(&AS_PRINTED);
    let mut met = false;
    let watch: Watch = &mut |event, bodies| {
        met |= event.action == Action::Correction;
        watch(event, bodies);
    };
    if printed {
        as_printed::sat_boxes(&mut state.scene.bodies, watch);
    } else {
        basic::step_watched(&mut state.scene.bodies, &RULES, watch);
    }
    state.note(HITS, state.recall(HITS) + f64::from(met && !is_lit(state)));
    let full = if printed { 1.0 } else { LINGER };
    state.note(GLOW, if met { full } else { (state.recall(GLOW) - 1.0).max(0.0) });
}

fn is_lit(state: &State) -> bool {
    state.recall(GLOW) > 0.0
}

fn draw(state: &State, picture: &mut Picture) {
    let lit = is_lit(state);
    for (i, body) in state.scene.bodies.iter().enumerate() {
        let hue = body.hue.unwrap_or(180.0 * i as f64);
        let fill =
            if lit { Color::hsl(hue, 80, 60).faded(70) } else { Color::hsl(hue, 70, 50).faded(80) };
        let edge = picture.painted(hue, 80, 58).stroke;
        if lit {
            picture.shape(body.placed(), Color::HIT.faded(45).line(10.0));
        }
        picture.shape(body.placed(), fill.fill().edged(edge, 2.0));
    }
    let (label, color) = if lit {
        (words("衝突中", "Colliding"), Color::HIT)
    } else {
        (words("衝突なし", "No collision"), Color::CLEAR)
    };
    picture.read_out(0, &label, &[], color);
    article::mark_as_printed(state, picture);
}

fn describe(state: &State, lang: Lang) -> String {
    const LIT: Words =
        words("衝突中です。これまでの衝突：{0} 回。", "Colliding. Hits so far: {0}.");
    const APART: Words =
        words("離れています。これまでの衝突：{0} 回。", "Apart. Hits so far: {0}.");
    (if is_lit(state) { LIT } else { APART }).with(lang, &[state.recall(HITS)])
}
