//! Upright boxes that stack, each pushed out along its minimum translation vector.

use super::kit::article::{self, AS_PRINTED, STAGE};
use super::kit::{Demo, Param, State};
use crate::physics::Body;
use crate::physics::basic::{self, Rules, Watch, as_printed};
use crate::words::words;
use glam::{DVec2, dvec2};

const ITERATIONS: Param = article::iterations(3.0);

pub static DEMO: Demo = Demo {
    id: "aabb-stack",
    title: words("AABB の積み重ね", "A stack of AABBs"),
    hint: words(
        "回転しない矩形を、重なりの小さい軸の方向へ押し出します。イテレーションを 1 にすると、下の箱がめり込みます。",
        "Upright boxes are pushed out along the axis of least overlap. At 1 iteration the lower ones sink into each other.",
    ),
    params: &[ITERATIONS, AS_PRINTED],
    takes: article::takes("box", article::PILE, false),
    start,
    step: Some(step),
    effort: article::pile_effort,
    draw: |state, picture| article::draw_pile(state, &rules(state), [70, 48], picture),
    describe: |state, lang| article::describe_pile(state, &rules(state), lang),
    shows_lesson: |state| state.frame >= 240,
    ..article::DEMO
};

/// The article's boxes: size, hue and top-left corner.
const BOXES: [(DVec2, f64, DVec2); 5] = [
    (dvec2(70.0, 45.0), 10.0, dvec2(60.0, 40.0)),
    (dvec2(55.0, 55.0), 60.0, dvec2(220.0, 60.0)),
    (dvec2(90.0, 35.0), 120.0, dvec2(380.0, 30.0)),
    (dvec2(60.0, 50.0), 200.0, dvec2(100.0, 140.0)),
    (dvec2(50.0, 60.0), 270.0, dvec2(450.0, 80.0)),
];

fn start(state: &mut State) {
    let mut dice = state.dice();
    let mut top = 0.0;
    for (size, hue, corner) in BOXES {
        let mut body = Body { hue: Some(hue), ..Body::rectangle(size, corner + size / 2.0) };
        body.velocity = dvec2(dice.between(-60.0, 60.0), dice.between(20.0, 80.0));
        if !state.is_on(&AS_PRINTED) {
            // Boxes have no friction between them, so they stack only if they fall straight.
            body.position = dvec2(300.0 + dice.between(-16.0, 16.0), top + size.y / 2.0);
            body.velocity.x = 0.0;
            top += size.y + 6.0;
        }
        state.scene.bodies.push(body);
    }
}

fn rules(state: &State) -> Rules<'static> {
    Rules {
        gravity: 400.0,
        restitution: 0.4,
        floor_slip: 0.82,
        correction: 1.0,
        iterations: state.get(&ITERATIONS) as u32,
        walls: STAGE,
        obstacles: &[],
    }
}

fn step(state: &mut State, watch: Watch) {
    state.steer_held_body();
    let rules = rules(state);
    if state.is_on(&AS_PRINTED) {
        // Memo: the x and y of each box's top-left corner.
        let mut corners: Vec<DVec2> =
            (0..state.scene.bodies.len()).map(|i| state.recall_point(i * 2)).collect();
        as_printed::aabb_stack(&mut state.scene.bodies, &mut corners, rules.iterations, watch);
        state.memo.clear();
        corners.iter().for_each(|corner| state.memo.extend_from_slice(corner.as_ref()));
    } else {
        basic::step_watched(&mut state.scene.bodies, &rules, watch);
    }
}
