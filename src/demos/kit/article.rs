//! What the articles' four demos have in common.

use super::{Demo, Effect, Kind, Param, State, inside_a_step};
use crate::geometry::Aabb;
use crate::input::Takes;
use crate::physics::Body;
use crate::physics::basic::{Rules, contact, way_in};
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

pub const DEMO: Demo = Demo { throws: true, explain: Some(inside_a_step::explain), ..Demo::PLAIN };

pub const STAGE: Aabb = Aabb { min: DVec2::ZERO, max: dvec2(600.0, 300.0) };

pub const AS_PRINTED: Param =
    Param::switch("as-printed", words("記事のコードのまま", "As printed"), false)
        .that(Effect::Restarts);

pub const fn iterations(default: f64) -> Param {
    let label = words("イテレーション", "Iterations");
    Param::new("iterations", label, Kind::Whole { range: [1.0, 50.0] }, default)
}

/// Every pair is tested in every iteration, which a few hundred bodies would make slow.
pub const PILE: [usize; 2] = [0, 200];

pub fn pile_effort(state: &State) -> f64 {
    let count = state.scene.bodies.len() as f64;
    count + count * count * state.get(&iterations(1.0)) / 32.0
}

pub const fn takes(shape: &'static str, count: [usize; 2], turns: bool) -> Takes {
    let ignores = if turns {
        "restitution friction density mass static"
    } else {
        "restitution friction density mass static angle omega"
    };
    Takes { shape: Some(shape), count, surroundings: false, ignores }
}

/// A body's colour. One without a hue is far round the wheel from its neighbours in the list.
fn hue(bodies: &[Body], i: usize) -> f64 {
    bodies[i].hue.unwrap_or(190.0 + i as f64 * 137.5)
}

pub fn mark_as_printed(state: &State, picture: &mut Picture) {
    if state.is_on(&AS_PRINTED) {
        let at = dvec2(592.0, picture.row(0));
        picture.say(&AS_PRINTED.label, &[], at, Align::Right, Color::ACCENT);
    }
}

/// An overlap deeper than this can be seen, and is pointed out.
const VISIBLE: f64 = 1.0;

/// Reports where bodies are sunk into each other, an obstacle or a wall, and how far.
fn each_overlap(bodies: &[Body], rules: &Rules, visit: &mut dyn FnMut(DVec2, f64)) {
    for (i, body) in bodies.iter().enumerate() {
        let bounds = body.placed().bounds();
        let inwards = way_in(bounds, rules.walls);
        let edge = body.position - inwards.normalize_or_zero() * (bounds.max - body.position);
        visit(edge, inwards.abs().max_element());
        for other in bodies[..i].iter().chain(rules.obstacles) {
            if let Some(contact) = contact(body, other) {
                visit(contact.middle(), contact.depth);
            }
        }
    }
}

/// Draws the floor, the bodies, a ring at each visible overlap, and the deepest in figures.
pub fn draw_pile(
    state: &State,
    rules: &Rules,
    [saturation, lightness]: [u8; 2],
    picture: &mut Picture,
) {
    const DEEPEST: Words = words("最大の重なり {0.2} px", "deepest overlap {0.2} px");
    let bodies = &state.scene.bodies;
    picture.rectangle(dvec2(0.0, 296.0), STAGE.max, Color::FLOOR.fill());
    for obstacle in rules.obstacles {
        picture.shape(obstacle.placed(), Color::GRID.fill());
    }
    for (i, body) in bodies.iter().enumerate() {
        picture.shape(body.placed(), picture.painted(hue(bodies, i), saturation, lightness));
    }
    let mut deepest = 0.0_f64;
    each_overlap(bodies, rules, &mut |at, depth| {
        deepest = deepest.max(depth);
        if depth > VISIBLE {
            picture.circle(
                at,
                2.5 + depth.min(12.0) / 3.0,
                Color::HIT.fill().edged(Color::INK, 1.25),
            );
        }
    });
    picture.read_out(
        0,
        &DEEPEST,
        &[deepest],
        if deepest > VISIBLE { Color::HIT } else { Color::CLEAR },
    );
    mark_as_printed(state, picture);
}

pub fn describe_pile(state: &State, rules: &Rules, lang: Lang) -> String {
    const PILE: Words = words(
        "物体 {0} 個、1 フレームに補正 {1} 回。最大の重なりは {2.2} px です。",
        "Bodies: {0}. Iterations a frame: {1}. The deepest overlap is {2.2} px.",
    );
    let mut deepest = 0.0_f64;
    each_overlap(&state.scene.bodies, rules, &mut |_, depth| deepest = deepest.max(depth));
    PILE.with(lang, &[state.scene.bodies.len() as f64, f64::from(rules.iterations), deepest])
}
