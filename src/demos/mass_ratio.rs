//! How two balls share a correction by mass, and what correcting less than fully does to a row.

use super::kit::{Demo, Kind, Knob, Param, State, explorer};
use crate::geometry::{Aabb, collide};
use crate::input::Takes;
use crate::input::limits::confine;
use crate::physics::basic::{self, Rules, Watch, shares};
use crate::physics::{Body, DT};
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const MASS: Kind = Kind::Number { range: [1.0, 20.0], step: 1.0 };
const MASSES: [Param; 2] = [
    Param::new("mass-a", words("A の質量", "Mass of A"), MASS, 1.0),
    Param::new("mass-b", words("B の質量", "Mass of B"), MASS, 9.0),
];
const PERCENT: Param = Param::new(
    "percent",
    words("補正率 percent", "percent"),
    Kind::Number { range: [0.0, 1.0], step: 0.05 },
    0.8,
);

pub static DEMO: Demo = Demo {
    id: "mass-ratio",
    title: words("質量比と補正率", "Mass ratio and percent"),
    hint: words(
        "ボールをドラッグして重ねます。軽い方が大きく押し戻され（矢印は拡大表示）、補正 1 回ごとに重なりの percent 分が消えます。下の列は percent を 1.0 と比べます。",
        "Drag the balls into each other. The lighter one gives way more (the arrows are enlarged), and each correction removes percent of the overlap. The rows below compare percent with 1.0.",
    ),
    params: &[MASSES[0], MASSES[1], PERCENT],
    size: dvec2(600.0, 400.0),
    takes: Takes { shape: Some("circle"), ..explorer::TAKES },
    start,
    step: Some(step),
    draw,
    describe,
    shows_lesson: |state| state.frame >= 420,
    ..Demo::PLAIN
};

fn start(state: &mut State) {
    state.scene.bodies.push(Body::circle(55.0, dvec2(130.0, 110.0)));
    state.scene.bodies.push(Body::circle(55.0, dvec2(230.0, 110.0)));
}

/// One correction of the pair: the overlap that it found, and how far it moved each ball.
fn correct(state: &State, pair: &mut [Body]) -> (f64, [DVec2; 2]) {
    let Some(contact) = collide(pair[0].placed(), pair[1].placed()) else {
        return (0.0, [DVec2::ZERO; 2]);
    };
    let masses = [state.get(&MASSES[0]), state.get(&MASSES[1])];
    let [share_a, share_b] = shares(contact.depth * state.get(&PERCENT), masses);
    let moves = [-contact.normal * share_a, contact.normal * share_b];
    pair[0].position += moves[0];
    pair[1].position += moves[1];
    (contact.depth, moves)
}

const ROW_BALLS: usize = 8;
const ROW_RADIUS: f64 = 14.0;
/// Memo, for each row: every ball's x and vx, and then the largest move in the last step.
const ROW_SLOTS: usize = ROW_BALLS * 2 + 1;
/// The rows are set going again after this many frames.
const ROUND: u32 = 600;

fn row_percent(state: &State, row: usize) -> f64 {
    [state.get(&PERCENT), 1.0][row]
}

fn row_balls(state: &State, row: usize) -> Vec<Body> {
    let mut balls = Vec::new();
    for i in 0..ROW_BALLS {
        let recall = |slot| confine(state.recall(row * ROW_SLOTS + i * 2 + slot), [-1e4, 1e4]);
        let fresh = state.memo.is_empty();
        let x = if fresh { ROW_RADIUS * (1.0 + 2.4 * i as f64) + 30.0 } else { recall(0) };
        let ball = Body::circle(ROW_RADIUS, dvec2(x, 306.0 + 64.0 * row as f64));
        balls.push(Body { velocity: dvec2(recall(1), 0.0), ..ball });
    }
    balls
}

/// Presses each row against the left wall, with the constants of `ball-stack`.
fn step(state: &mut State, _: Watch) {
    if state.frame.is_multiple_of(ROUND) {
        state.memo.clear();
    }
    let mut memo = Vec::new();
    for row in 0..2 {
        let before = row_balls(state, row);
        let mut balls = before.clone();
        balls.iter_mut().for_each(|ball| ball.velocity.x -= 500.0 * DT);
        let rules = Rules {
            gravity: 0.0,
            restitution: 0.25,
            floor_slip: 1.0,
            correction: row_percent(state, row),
            iterations: 5,
            walls: Aabb { min: dvec2(12.0, 0.0), max: state.scene.size },
            obstacles: &[],
        };
        basic::step(&mut balls, &rules);
        let mut jitter = 0.0_f64;
        for (ball, before) in balls.iter().zip(&before) {
            memo.extend_from_slice(&[ball.position.x, ball.velocity.x]);
            jitter = jitter.max(ball.position.distance(before.position));
        }
        memo.push(jitter);
    }
    state.memo = memo;
}

fn draw(state: &State, picture: &mut Picture) {
    /// The moves are a few pixels, too short to compare at their true size.
    const MAGNIFIED: f64 = 8.0;
    let mut pair = state.scene.bodies.clone();
    let (overlap, moves) = correct(state, &mut pair);
    draw_rows(state, picture);
    draw_what_is_left(state, overlap, picture);
    explorer::draw_pair(state, Knob::None, picture);
    for (i, ball) in state.scene.bodies.iter().enumerate() {
        let (color, numbers) = (explorer::COLORS[i], [state.get(&MASSES[i]), moves[i].length()]);
        let below = |row| ball.position + dvec2(0.0, ball.placed().radius() + picture.row(row));
        let (mass_at, move_at) = (below(0), below(1));
        picture.say(&words("質量 {0}", "mass {0}"), &numbers, mass_at, Align::Centre, color);
        if overlap > 0.0 {
            picture.say(&words("{1.1} px", "{1.1} px"), &numbers, move_at, Align::Centre, color);
            picture.shape(pair[i].placed(), color.dashes());
            let scale = MAGNIFIED.min(110.0 / overlap);
            picture.arrow(
                ball.position + moves[i].normalize_or_zero() * 12.0,
                moves[i] * scale,
                color,
            );
        }
    }
    let contact = collide(state.scene.bodies[0].placed(), state.scene.bodies[1].placed());
    if let Some(contact) = &contact {
        let mtv = contact.normal * contact.depth;
        picture.arrow(contact.points[0] - mtv / 2.0, mtv, Color::ACCENT);
    }
    explorer::draw_verdict(contact.as_ref(), picture);
}

/// A bar for the overlap left after each of four corrections.
fn draw_what_is_left(state: &State, overlap: f64, picture: &mut Picture) {
    const HEADING: Words = words("補正後に残る重なり", "left after each pass");
    picture.say(&HEADING, &[], dvec2(592.0, picture.row(0)), Align::Right, Color::MUTED);
    let mut pair = state.scene.bodies.clone();
    for pass in 0..5 {
        let (left, y) = (correct(state, &mut pair).0, 56.0 + 36.0 * f64::from(pass));
        let bar = dvec2(72.0 * left / overlap.max(10.0), 16.0);
        picture.rectangle(dvec2(420.0, y - 8.0), dvec2(420.0, y - 8.0) + bar, Color::HIT.fill());
        let numbers = [f64::from(pass), left];
        picture.say(
            &words("{0} 回", "{0}×"),
            &numbers,
            dvec2(412.0, y),
            Align::Right,
            Color::MUTED,
        );
        picture.say(
            &words("{1.2} px", "{1.2} px"),
            &numbers,
            dvec2(592.0, y),
            Align::Right,
            Color::INK,
        );
    }
}

fn draw_rows(state: &State, picture: &mut Picture) {
    const LABEL: Words = words(
        "percent {0.2}：重なり {1.2} px、動き {2.3} px",
        "percent {0.2}: overlap {1.2} px, motion {2.3} px",
    );
    picture.line(dvec2(0.0, 256.0), dvec2(600.0, 256.0), Color::GRID.line(1.0));
    for row in 0..2 {
        let (balls, mut deepest) = (row_balls(state, row), 0.0_f64);
        let y = balls[0].position.y;
        picture.rectangle(dvec2(6.0, y - 18.0), dvec2(12.0, y + 18.0), Color::MUTED.fill());
        for (i, ball) in balls.iter().enumerate() {
            picture.shape(ball.placed(), Color::CLEAR.glass());
            let contact = balls.get(i + 1).and_then(|next| collide(ball.placed(), next.placed()));
            deepest = deepest.max(contact.map_or(0.0, |contact| contact.depth));
        }
        picture.arrow(dvec2(360.0, y), dvec2(-36.0, 0.0), Color::MUTED);
        picture.say(
            &words("壁へ押す", "pressed to the wall"),
            &[],
            dvec2(368.0, y),
            Align::Left,
            Color::MUTED,
        );
        let numbers = [row_percent(state, row), deepest, state.recall((row + 1) * ROW_SLOTS - 1)];
        picture.say(&LABEL, &numbers, dvec2(8.0, y - 31.0), Align::Left, Color::INK);
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const SHARES: Words = words(
        "重なりは {0.1} px。1 回の補正で A は {1.1} px、B は {2.1} px 動き、{3.1} px が残ります。",
        "The overlap is {0.1} px. One correction moves A {1.1} px and B {2.1} px, and leaves {3.1} px.",
    );
    let mut pair = state.scene.bodies.clone();
    let (overlap, [a, b]) = correct(state, &mut pair);
    SHARES.with(lang, &[overlap, a.length(), b.length(), correct(state, &mut pair).0])
}
