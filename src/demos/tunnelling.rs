//! One fast shot, tested five ways, with a ghost at every frame.

use super::kit::{Demo, Edit, Kind, Param, State, explorer};
use crate::geometry::{Aabb, Shape, collide, sweep_circle_to_box, sweep_circles};
use crate::input::Takes;
use crate::input::limits::confine;
use crate::physics::Body;
use crate::physics::basic::Watch;
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const SPEED: Param = Param::new(
    "speed",
    words("速さ (px/s)", "Speed (px/s)"),
    Kind::Number { range: [200.0, 8000.0], step: 50.0 },
    2000.0,
);
const THICKNESS: Param = Param::new(
    "thickness",
    words("壁の厚さ (px)", "Wall (px)"),
    Kind::Number { range: [1.0, 80.0], step: 1.0 },
    4.0,
);
const FRAME_TIME: Param = Param::new(
    "dt",
    words("dt (秒)", "dt (s)"),
    Kind::Number { range: [0.004, 0.05], step: 0.001 },
    0.016,
);

pub static DEMO: Demo = Demo {
    id: "tunnelling",
    title: words("突き抜け（トンネリング）", "Tunnelling"),
    hint: words(
        "速いボールは、フレームとフレームの間に壁を飛び越えます。クランプが効くのは壁だけで、経路全体を調べるスイープはボールにも効きます。",
        "A fast ball can jump a wall between two frames. Clamping saves a wall but not another ball; sweeping the whole path saves both.",
    ),
    params: &[SPEED, THICKNESS, FRAME_TIME],
    size: dvec2(600.0, 380.0),
    takes: Takes {
        shape: Some("circle"),
        count: [LANES.len(); 2],
        ignores: "restitution friction density mass static hue vx vy omega angle",
        ..explorer::TAKES
    },
    start,
    edited,
    step: Some(step),
    draw,
    describe,
    ..Demo::PLAIN
};

#[derive(Clone, Copy, PartialEq)]
enum Test {
    /// Do they overlap where the ball has landed?
    Overlap,
    /// Is the ball anywhere beyond the wall's face?
    Clamp,
    /// Did they touch anywhere on the way?
    Sweep,
}

/// Each lane's test, whether its target is a ball, and its label.
const LANES: [(Test, bool, Words); 5] = [
    (Test::Overlap, false, words("壁：重なりを調べる", "Wall: test for overlap")),
    (Test::Clamp, false, words("壁：クランプ", "Wall: clamp")),
    (Test::Sweep, false, words("壁：スイープ", "Wall: sweep")),
    (Test::Overlap, true, words("ボール：クランプ不可", "Ball: nothing to clamp to")),
    (Test::Sweep, true, words("ボール：スイープ", "Ball: sweep")),
];

const RADIUS: f64 = 7.0;
const WALL_FACE: f64 = 374.0;
const TARGET: DVec2 = dvec2(376.0, 0.0);
/// Memo: where the shots start.
const START: usize = 0;
/// Memo: the steps since they did.
const CLOCK: usize = 1;

fn lane_y(lane: usize) -> f64 {
    84.0 + 68.0 * lane as f64
}

fn stride(state: &State) -> f64 {
    state.get(&SPEED) * state.get(&FRAME_TIME)
}

fn start(state: &mut State) {
    for lane in 0..LANES.len() {
        state.scene.bodies.push(Body::circle(RADIUS, dvec2(40.0, lane_y(lane))));
    }
}

/// Dragging any ball moves the start of all, which decides where the frames fall.
fn edited(state: &mut State, edit: Edit) {
    let leader = match edit {
        Edit::Started => 0,
        Edit::Body(held) => held,
        _ => return,
    };
    state.memo = vec![state.scene.bodies[leader].position.x, 0.0];
}

struct Shot {
    /// Where the ball is at each frame.
    frames: Vec<f64>,
    /// Where the last move would have taken it, if something stopped it.
    stopped_short_of: Option<f64>,
}

/// Fires a lane's ball along y = 0.
fn shoot(state: &State, lane: usize) -> Shot {
    let (test, at_ball, _) = LANES[lane];
    let (ball, path) = (&state.scene.bodies[lane], dvec2(stride(state), 0.0));
    let radius = ball.placed().radius();
    let wall =
        Aabb { min: dvec2(WALL_FACE, -1e3), max: dvec2(WALL_FACE + state.get(&THICKNESS), 1e3) };
    let (target, centre) = if at_ball {
        (Shape::Circle { radius: RADIUS }, TARGET)
    } else {
        (Shape::Box { size: wall.size() }, (wall.min + wall.max) / 2.0)
    };
    let resting = if at_ball { TARGET.x - RADIUS } else { WALL_FACE } - radius;

    let mut from = dvec2(confine(state.recall(START), [0.0, 350.0]), 0.0);
    let mut frames = vec![from.x];
    while from.x < 600.0 {
        let to = from + path;
        let stop = match test {
            Test::Overlap => {
                collide(ball.shape.at(to, 0.0), target.at(centre, 0.0)).map(|_| resting)
            }
            Test::Clamp => (to.x + radius > WALL_FACE).then_some(resting),
            Test::Sweep if at_ball => {
                sweep_circles(from, radius, path, TARGET, RADIUS, DVec2::ZERO)
                    .map(|fraction| from.x + path.x * fraction)
            }
            Test::Sweep => sweep_circle_to_box(from, radius, path, wall)
                .map(|impact| from.x + path.x * impact.fraction),
        };
        frames.push(stop.unwrap_or(to.x));
        if stop.is_some() {
            return Shot { frames, stopped_short_of: Some(to.x) };
        }
        from = to;
    }
    Shot { frames, stopped_short_of: None }
}

/// Plays the shots in slow motion, over and over.
fn step(state: &mut State, _: Watch) {
    let steps_a_frame = confine(stride(state) / 3.0, [1.0, 20.0]);
    let round = 600.0 / stride(state) * steps_a_frame + 45.0;
    let running = state.grip.is_none() && state.recall(CLOCK) < round;
    state.note(CLOCK, if running { state.recall(CLOCK) + 1.0 } else { 0.0 });
    let frame = (state.recall(CLOCK) / steps_a_frame) as usize;
    for lane in 0..LANES.len() {
        if state.grip.is_none_or(|grip| grip.body != lane) {
            let frames = shoot(state, lane).frames;
            state.scene.bodies[lane].position =
                dvec2(frames[frame.min(frames.len() - 1)], lane_y(lane));
        }
    }
}

fn draw(state: &State, picture: &mut Picture) {
    const STRIDE: Words = words(
        "{0} px/s × {1.3} 秒 = 1 フレームに {2.1} px",
        "{0} px/s × {1.3} s = {2.1} px a frame",
    );
    picture.read_out(
        0,
        &STRIDE,
        &[state.get(&SPEED), state.get(&FRAME_TIME), stride(state)],
        Color::INK,
    );
    for (lane, (test, at_ball, label)) in LANES.iter().enumerate() {
        let (y, shot, ball) = (lane_y(lane), shoot(state, lane), &state.scene.bodies[lane]);
        let ghost = |x| ball.shape.at(dvec2(x, y), 0.0);
        picture.line(dvec2(0.0, y - 46.0), dvec2(600.0, y - 46.0), Color::GRID.line(1.0));
        if *at_ball {
            picture.circle(dvec2(TARGET.x, y), RADIUS, Color::B.fill());
        } else {
            let far_corner = dvec2(WALL_FACE + state.get(&THICKNESS), y + 18.0);
            picture.rectangle(dvec2(WALL_FACE, y - 18.0), far_corner, Color::MUTED.fill());
        }
        for &x in &shot.frames {
            picture.shape(ghost(x), Color::A.faded(45).line(1.0));
        }
        if let (Some(beyond), &[.., before, stop]) = (shot.stopped_short_of, &shot.frames[..]) {
            if *test == Test::Sweep {
                picture.line(
                    dvec2(before, y),
                    dvec2(beyond, y),
                    Color::ACCENT.faded(35).line(14.0),
                );
            } else {
                picture.shape(ghost(beyond), Color::HIT.dashes());
                picture.arrow(dvec2(beyond, y - 14.0), dvec2(stop - beyond, 0.0), Color::ACCENT);
            }
            picture.shape(ghost(stop), Color::A.glass());
        }
        picture.shape(ball.placed(), Color::A.fill());
        let (outcome, color) = match shot.stopped_short_of {
            Some(_) => (words("止まる", "stopped"), Color::CLEAR),
            None => (words("突き抜ける！", "goes through!"), Color::HIT),
        };
        picture.say(label, &[], dvec2(8.0, y - 28.0), Align::Left, Color::MUTED);
        picture.say(&outcome, &[], dvec2(592.0, y - 28.0), Align::Right, color);
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const SUMMARY: Words = words(
        "1 フレームに {0.1} px 進み、5 発中 {2} 発が突き抜けます。重なり判定で壁を必ず捉えられるのは {1} px（厚さ＋直径）未満のときです。",
        "At {0.1} px a frame, {2} of 5 shots get through. Testing for overlap is sure of the wall only below {1} px, its thickness plus the ball's width.",
    );
    let through =
        (0..LANES.len()).filter(|&lane| shoot(state, lane).stopped_short_of.is_none()).count();
    let window = state.get(&THICKNESS) + 2.0 * state.scene.bodies[0].placed().radius();
    SUMMARY.with(lang, &[stride(state), window, through as f64])
}
