//! Many drifting shapes, and how few of their pairs need a real test.

use super::kit::{Demo, Effect, Kind, Param, State};
use crate::geometry::{Aabb, BroadPhase, collide, grid_cell_size};
use crate::input::Takes;
use crate::physics::basic::{Watch, clamp, way_in};
use crate::physics::{Body, DT};
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const COUNT: Param =
    Param::new("count", words("個数", "Count"), Kind::Whole { range: [2.0, 2000.0] }, 80.0)
        .that(Effect::PicksStart);
const METHOD: Param = Param::new(
    "method",
    words("手法", "Method"),
    Kind::Choice(&[
        ("all-pairs", words("総当たり", "All pairs")),
        ("grid", words("グリッド", "Grid")),
        ("sort-and-sweep", words("ソート＆スイープ", "Sort and sweep")),
    ]),
    1.0,
);

pub static DEMO: Demo = Demo {
    id: "broad-phase",
    title: words("ブロードフェーズ", "The broad phase"),
    hint: words(
        "まず AABB で候補を絞り、候補だけを精密に判定します。手法を変えると判定の回数は大きく変わりますが、見つかる衝突は同じです。",
        "Bounding boxes pick the candidate pairs, and only those get an exact test. The method changes how many tests that takes, never which hits are found.",
    ),
    params: &[COUNT, METHOD],
    size: dvec2(600.0, 390.0),
    takes: Takes {
        shape: None,
        count: [0, 2000],
        surroundings: false,
        ignores: "restitution friction density mass static hue",
    },
    throws: true,
    start,
    step: Some(step),
    // Enough for testing all pairs.
    effort: |state| (state.scene.bodies.len() as f64 / 20.0).powi(2),
    draw,
    describe,
    shows_lesson: |state| state.frame >= 60,
    ..Demo::PLAIN
};

/// The figures take the strip below.
const ARENA: Aabb = Aabb { min: DVec2::ZERO, max: dvec2(600.0, 300.0) };
/// Memo: the tests made in each of this many samples, one every `SAMPLE_EVERY` frames.
const SAMPLES: usize = 100;
const SAMPLE_EVERY: u32 = 4;

fn start(state: &mut State) {
    let (mut dice, count) = (state.dice(), state.get(&COUNT));
    // The crowd covers about the same share of the arena, whatever its number.
    let radius = (85.0 / count.sqrt()).min(30.0);
    for i in 0..count as u32 {
        let size = radius * dice.between(0.7, 1.3);
        let position = dvec2(dice.between(size, 600.0 - size), dice.between(size, 300.0 - size));
        let mut body = Body::circle(size, position);
        if i % 2 == 1 {
            body = Body::rectangle(dvec2(size * 2.4, size), position);
            (body.angle, body.omega) = (dice.between(0.0, 3.0), dice.between(-0.6, 0.6));
        }
        body.velocity = dvec2(dice.between(-2.0, 2.0), dice.between(-2.0, 2.0)) * radius;
        state.scene.bodies.push(body);
    }
}

/// The shapes pass through each other: finding the hits is the whole lesson.
fn step(state: &mut State, _: Watch) {
    state.steer_held_body();
    for body in &mut state.scene.bodies {
        body.position += body.velocity * DT;
        body.angle += body.omega * DT;
        let inwards = way_in(body.placed().bounds(), ARENA);
        clamp(body, inwards * DVec2::X, 1.0);
        clamp(body, inwards * DVec2::Y, 1.0);
    }
    if state.frame.is_multiple_of(SAMPLE_EVERY) {
        state.log(0, &[search(state).tests], SAMPLES);
    }
}

struct Search {
    boxes: Vec<Aabb>,
    tests: f64,
    candidates: Vec<(u32, u32)>,
}

fn search(state: &State) -> Search {
    let methods = [BroadPhase::AllPairs, BroadPhase::Grid, BroadPhase::SortAndSweep];
    let boxes: Vec<Aabb> = state.scene.bodies.iter().map(|body| body.placed().bounds()).collect();
    let mut candidates = Vec::new();
    let tests = methods[state.get(&METHOD) as usize].candidate_pairs(&boxes, &mut candidates);
    Search { boxes, tests: tests as f64, candidates }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Alone,
    Candidate,
    Hit,
}

/// The narrow phase: how far each body got, and `[tests, candidates, hits, all pairs]`.
fn judge(bodies: &[Body], search: &Search) -> (Vec<Standing>, [f64; 4]) {
    let (mut standings, mut hits) = (vec![Standing::Alone; bodies.len()], 0.0);
    for &(a, b) in &search.candidates {
        let (a, b) = (a as usize, b as usize);
        let hit = collide(bodies[a].placed(), bodies[b].placed()).is_some();
        hits += f64::from(hit);
        for i in [a, b] {
            standings[i] = standings[i].max(if hit { Standing::Hit } else { Standing::Candidate });
        }
    }
    let count = bodies.len() as f64;
    (standings, [search.tests, search.candidates.len() as f64, hits, count * (count - 1.0) / 2.0])
}

fn draw(state: &State, picture: &mut Picture) {
    let (bodies, search) = (&state.scene.bodies, search(state));
    let (standings, counts) = judge(bodies, &search);
    if state.get(&METHOD) == 1.0 {
        let cell = grid_cell_size(&search.boxes).max(4.0);
        for i in 1..=(600.0 / cell) as u32 {
            let at = f64::from(i) * cell;
            picture.line(dvec2(at, 0.0), dvec2(at, 300.0), Color::FLOOR.line(1.5));
            picture.line(dvec2(0.0, at), dvec2(600.0, at), Color::FLOOR.line(1.5));
        }
    }
    // One standing at a time, which spares the canvas thousands of changes of colour.
    for (standing, bounds_color, style) in [
        (Standing::Alone, Color::GRID, Color::MUTED.faded(45).fill()),
        (Standing::Candidate, Color::ACCENT, Color::ACCENT.faded(30).fill()),
        (Standing::Hit, Color::HIT.faded(55), Color::HIT.fill()),
    ] {
        for (i, _) in standings.iter().enumerate().filter(|(_, own)| **own == standing) {
            picture.rectangle(search.boxes[i].min, search.boxes[i].max, bounds_color.line(1.0));
            picture.shape(bodies[i].placed(), style);
        }
    }
    // An author's heap can have a million candidates, and by then the lines show nothing.
    for &(a, b) in search.candidates.iter().take(3000) {
        picture.line(
            bodies[a as usize].position,
            bodies[b as usize].position,
            Color::INK.line(1.0),
        );
    }
    draw_figures(state, counts, picture);
}

fn draw_figures(state: &State, counts: [f64; 4], picture: &mut Picture) {
    const LINES: [(Words, Color); 3] = [
        (words("AABB の判定 {0} 回", "box tests {0}"), Color::A),
        (words("□ 候補 {1} 組", "□ candidates {1}"), Color::ACCENT),
        (words("■ 衝突 {2} 組", "■ hits {2}"), Color::HIT),
    ];
    picture.rectangle(
        dvec2(0.0, 300.0),
        picture.size,
        Color::BACKGROUND.fill().edged(Color::GRID, 1.0),
    );
    for (row, (line, color)) in LINES.iter().enumerate() {
        picture.say(line, &counts, dvec2(8.0, 320.0 + 25.0 * row as f64), Align::Left, *color);
    }
    let area = Aabb { min: dvec2(260.0, 334.0), max: dvec2(590.0, 382.0) };
    picture.rectangle(area.min, area.max, Color::FLOOR.fill());
    picture.line(area.min, dvec2(area.max.x, area.min.y), Color::MUTED.dashes());
    let ceiling = words("総当たりなら {3} 回", "all pairs: {3} tests");
    picture.say(&ceiling, &counts, dvec2(590.0, 319.0), Align::Right, Color::MUTED);
    picture.plot(area, &state.memo, 1, SAMPLES, counts[3], Color::A.line(2.0));
}

fn describe(state: &State, lang: Lang) -> String {
    const FUNNEL: Words = words(
        "全 {3} 組に対して AABB の判定は {0} 回。候補は {1} 組で、本当の衝突は {2} 組です。",
        "Pairs: {3}. Box tests made: {0}. Candidates: {1}. True hits: {2}.",
    );
    FUNNEL.with(lang, &judge(&state.scene.bodies, &search(state)).1)
}
