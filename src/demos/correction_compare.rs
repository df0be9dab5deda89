//! The same two balls, without and with position correction.

use super::kit::article::{self, AS_PRINTED};
use super::kit::{Demo, State};
use crate::geometry::{Aabb, collide};
use crate::physics::basic::{self, Event, Rules, Watch, as_printed};
use crate::physics::{Body, DT};
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::dvec2;

pub static DEMO: Demo = Demo {
    id: "correction-compare",
    title: words("位置補正なし vs あり", "Without and with position correction"),
    hint: words(
        "左右とも、2 つのボールを互いに押し付けます。速度を跳ね返すだけの左は少しずつめり込み、位置も補正する右は重なりません。",
        "Two pairs of balls are pressed together. The left pair only bounces, and sinks in; the right pair is also pushed apart.",
    ),
    params: &[AS_PRINTED],
    takes: article::takes("circle", [4, 4], false),
    start,
    step: Some(step),
    draw,
    describe,
    shows_lesson: |state| state.frame >= 180,
    ..article::DEMO
};

/// Presses each pair together, in px/s². Without it a bounce alone would part the left pair too.
const PULL: f64 = 300.0;
/// The left pair would merge altogether, so the scene starts again after this many frames.
const ROUND: f64 = 300.0;
/// Memo: the frames since the round began or the reader let go.
const AGE: usize = 0;

fn start(state: &mut State) {
    for (x, vx) in [(110.0, 200.0), (190.0, -200.0), (410.0, 200.0), (490.0, -200.0)] {
        let ball = Body::circle(24.0, dvec2(x, 150.0));
        state.scene.bodies.push(Body { velocity: dvec2(vx, 0.0), ..ball });
    }
}

fn step(state: &mut State, watch: Watch) {
    let printed = state.is_on(&AS_PRINTED);
    let mut age = if state.grip.is_some() || printed { 0.0 } else { state.recall(AGE) };
    if age >= ROUND {
        state.scene.bodies = state.start.bodies.clone();
        age = 0.0;
    }
    state.note(AGE, age + 1.0);
    state.steer_held_body();

    for (first, left, corrects) in [(0, 0.0, false), (2, 300.0, true)] {
        let mut all = state.scene.bodies.clone();
        let watch: Watch = &mut |event, pair| {
            all[first..first + 2].clone_from_slice(pair);
            watch(Event { bodies: event.bodies.map(|i| i + first), ..event }, &all);
        };
        let pair = &mut state.scene.bodies[first..first + 2];
        if printed {
            as_printed::correction_compare(pair, corrects, watch);
            continue;
        }
        for ball in pair.iter_mut() {
            let to_centre = dvec2(left + 150.0, 150.0) - ball.position;
            ball.velocity += to_centre.normalize_or_zero() * PULL * DT;
        }
        let rules = Rules {
            gravity: 0.0,
            restitution: 0.3,
            floor_slip: 1.0,
            correction: f64::from(corrects),
            // One pass parts a pair; the others matter when the hand pins it against a wall.
            iterations: if corrects { 10 } else { 1 },
            walls: Aabb { min: dvec2(left, 0.0), max: dvec2(left + 300.0, 300.0) },
            obstacles: &[],
        };
        basic::step_watched(pair, &rules, watch);
    }
}

fn overlap(state: &State, first: usize) -> f64 {
    let bodies = &state.scene.bodies;
    collide(bodies[first].placed(), bodies[first + 1].placed()).map_or(0.0, |contact| contact.depth)
}

fn draw(state: &State, picture: &mut Picture) {
    const OVERLAP: Words = words("重なり {0.1} px", "overlap {0.1} px");
    const LABELS: [Words; 2] =
        [words("補正なし", "No correction"), words("補正あり", "With correction")];
    picture.line(dvec2(300.0, 0.0), dvec2(300.0, 300.0), Color::GRID.line(1.0));
    for (half, label) in LABELS.iter().enumerate() {
        let depth = overlap(state, half * 2);
        let sunk = half == 0 && depth > 0.0;
        for (i, own) in [Color::A, Color::B].into_iter().enumerate() {
            let fill = if sunk { Color::HIT.faded(60) } else { own.faded(80) };
            picture.shape(
                state.scene.bodies[half * 2 + i].placed(),
                fill.fill().edged(Color::INK, 1.0),
            );
        }
        let x = 150.0 + 300.0 * half as f64;
        let color = if sunk { Color::HIT } else { Color::CLEAR };
        picture.say(&OVERLAP, &[depth], dvec2(x, 300.0 - picture.row(1)), Align::Centre, color);
        picture.say(label, &[], dvec2(x, 300.0 - picture.row(0)), Align::Centre, Color::MUTED);
    }
    article::mark_as_printed(state, picture);
}

fn describe(state: &State, lang: Lang) -> String {
    const BOTH: Words = words(
        "重なりは、補正なしで {0.1} px、補正ありで {1.1} px です。",
        "The overlap is {0.1} px without correction and {1.1} px with it.",
    );
    BOTH.with(lang, &[overlap(state, 0), overlap(state, 2)])
}
