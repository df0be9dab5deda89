//! Balls that pile up, held apart by repeated corrections.

use super::kit::article::{self, AS_PRINTED, STAGE};
use super::kit::{Demo, Effect, Param, State};
use crate::geometry::Aabb;
use crate::physics::Body;
use crate::physics::basic::{self, Rules, Watch, as_printed};
use crate::words::words;
use glam::dvec2;

const ITERATIONS: Param = article::iterations(5.0);
/// On the open floor fifteen balls roll into one row, where nothing rests on anything.
const BIN: Param = Param::switch("bin", words("仕切り", "Bin"), true).that(Effect::Restarts);

pub static DEMO: Demo = Demo {
    id: "ball-stack",
    title: words("ボールの積み重ね", "A pile of balls"),
    hint: words(
        "1 組を押し離すと、別の組が重なります。イテレーションを 1 にすると山が沈み、増やすと固くなります。",
        "Parting one pair of balls presses others together. At 1 iteration the pile sags; more iterations firm it up.",
    ),
    params: &[ITERATIONS, BIN, AS_PRINTED],
    takes: article::takes("circle", article::PILE, false),
    start,
    step: Some(step),
    effort: article::pile_effort,
    draw: |state, picture| article::draw_pile(state, &rules(state, &bin(state)), [75, 55], picture),
    describe: |state, lang| article::describe_pile(state, &rules(state, &bin(state)), lang),
    shows_lesson: |state| state.frame >= 300,
    ..article::DEMO
};

fn start(state: &mut State) {
    let mut dice = state.dice();
    for i in 0..15 {
        let radius = dice.between(14.0, 24.0);
        let position = if state.is_on(&AS_PRINTED) {
            dvec2(dice.between(120.0, 480.0), dice.between(-220.0, -20.0))
        } else {
            // One to a cell of a grid over the bin, so that none starts inside another.
            let cell = dvec2(225.0 + 50.0 * f64::from(i % 4), 175.0 - 50.0 * f64::from(i / 4));
            cell + dvec2(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)) * (25.0 - radius)
        };
        state.scene.bodies.push(Body {
            velocity: dvec2(dice.between(-40.0, 40.0), 0.0),
            hue: Some(dice.between(0.0, 360.0).floor()),
            ..Body::circle(radius, position)
        });
    }
}

fn bin(state: &State) -> Vec<Body> {
    let side = |x| Body::rectangle(dvec2(10.0, 300.0), dvec2(x, 210.0));
    let present = state.is_on(&BIN) && !state.is_on(&AS_PRINTED);
    if present { vec![side(195.0), side(405.0)] } else { Vec::new() }
}

fn rules<'a>(state: &State, obstacles: &'a [Body]) -> Rules<'a> {
    Rules {
        gravity: 500.0,
        restitution: 0.25,
        floor_slip: 0.9,
        correction: 0.8,
        iterations: state.get(&ITERATIONS) as u32,
        walls: Aabb { min: dvec2(0.0, f64::NEG_INFINITY), ..STAGE },
        obstacles,
    }
}

fn step(state: &mut State, watch: Watch) {
    state.steer_held_body();
    let bin = bin(state);
    let rules = rules(state, &bin);
    if state.is_on(&AS_PRINTED) {
        as_printed::ball_stack(&mut state.scene.bodies, rules.iterations, watch);
    } else {
        basic::step_watched(&mut state.scene.bodies, &rules, watch);
    }
}
