//! The picture for the learner's own `collide`: a pair, with their answer beside the right one.
//! The page runs their code, and hands the answer over in the memo.

use super::kit::{Demo, Effect, Kind, Knob, Param, State, explorer};
use crate::geometry::collide;
use crate::picture::{Align, Color, Picture};
use crate::words::{Words, words};
use glam::dvec2;

const SHAPES: Param = Param::new(
    "shapes",
    words("図形", "Shapes"),
    Kind::Choice(&[
        ("circles", words("円", "Circles")),
        ("aabbs", words("AABB", "AABBs")),
        ("boxes", words("回転する矩形", "Turned boxes")),
        ("polygons", words("凸多角形", "Polygons")),
    ]),
    0.0,
)
.that(Effect::Restarts);

pub static DEMO: Demo = Demo {
    id: "check-your-code",
    title: words("自分のコードを試す", "Check your code"),
    hint: words(
        "JavaScript で collide(a, b) を書いて実行します。間違いがあれば、いちばん単純な失敗例が正解と並べて描かれます。",
        "Write collide(a, b) in JavaScript and run it. If it is wrong, the simplest failing pair is drawn, with your answer beside the right one.",
    ),
    params: &[SHAPES],
    knob: Knob::None,
    start,
    draw,
    describe: |state, lang| {
        let bodies = &state.scene.bodies;
        explorer::verdict(collide(bodies[0].placed(), bodies[1].placed()).as_ref(), lang)
    },
    ..explorer::DEMO
};

/// Memo: 0 before their code has run, 1 for `null`, 2 for a contact, 3 for anything else.
const ANSWER: usize = 0;
/// Memo: their normal, and after it their depth, in their own units.
const NORMAL: usize = 1;
const DEPTH: usize = 3;
/// Memo: stage pixels to one of their units. Failing pairs are small, so they are enlarged.
const ZOOM: usize = 4;
/// Memo: 1 if their answer is right.
const IS_RIGHT: usize = 5;

fn start(state: &mut State) {
    let (shapes, turn) =
        [([3.0, 3.0], 0.0), ([0.0, 0.0], 0.0), ([0.0, 0.0], 0.5), ([2.0, 1.0], 0.5)]
            [state.get(&SHAPES) as usize];
    explorer::add_shape(state, shapes[0], 80.0, dvec2(260.0, 150.0), turn);
    explorer::add_shape(state, shapes[1], 64.0, dvec2(340.0, 176.0), 0.0 - turn);
}

fn draw(state: &State, picture: &mut Picture) {
    const RIGHT: [Words; 2] = [
        words("正しい答え：null", "expected: null"),
        words(
            "正しい答え：normal [{0.2}, {1.2}], depth {2.2}",
            "expected: normal [{0.2}, {1.2}], depth {2.2}",
        ),
    ];
    const THEIRS: [Words; 3] = [
        words(" あなた：null", " yours: null"),
        words(
            " あなた：normal [{0.2}, {1.2}], depth {2.2}",
            " yours: normal [{0.2}, {1.2}], depth {2.2}",
        ),
        words(" あなた：有効な答えなし", " yours: no valid answer"),
    ];
    let (a, b) = (&state.scene.bodies[0], &state.scene.bodies[1]);
    let zoom = if state.recall(ZOOM) > 0.0 { state.recall(ZOOM) } else { 1.0 };
    explorer::draw_pair(state, Knob::None, picture);

    let answer = (state.recall(ANSWER) as usize).min(THEIRS.len());
    if answer > 0 {
        let (normal, depth) = (state.recall_point(NORMAL), state.recall(DEPTH));
        let (mark, color) =
            if state.recall(IS_RIGHT) > 0.0 { ("✓", Color::CLEAR) } else { ("✗", Color::HIT) };
        if answer == 2 {
            // A little to one side, so that it cannot hide the right answer's arrow.
            explorer::draw_move(
                b,
                b.centre() + normal.perp() * 16.0,
                normal * depth * zoom,
                color,
                picture,
            );
        }
        let text = String::from(mark)
            + &THEIRS[answer - 1].with(picture.lang, &[normal.x, normal.y, depth]);
        picture.text(&text, dvec2(8.0, picture.row(1)), Align::Left, color);
    }
    match collide(a.placed(), b.placed()) {
        Some(contact) => {
            explorer::draw_mtv(state, &contact, picture);
            let numbers = [contact.normal.x, contact.normal.y, contact.depth / zoom];
            picture.read_out(0, &RIGHT[1], &numbers, Color::ACCENT);
        }
        None => picture.read_out(0, &RIGHT[0], &[], Color::ACCENT),
    }
}
