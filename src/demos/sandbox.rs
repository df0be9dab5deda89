//! Any scene on the rigid-body solver, for the reader to add to.

use super::kit::explorer::regular_polygon;
use super::kit::{Demo, Edit, Effect, Kind, Param, State, rigid};
use crate::geometry::Shape;
use crate::input::limits::{self, confine};
use crate::physics::Body;
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const PRESET: Param = Param::new(
    "preset",
    words("プリセット", "Preset"),
    Kind::Choice(&[
        ("pyramid", words("ピラミッド", "Pyramid")),
        ("dominoes", words("ドミノ", "Dominoes")),
        ("ramp", words("坂道", "Ramp")),
        ("pile", words("1,000 個の山", "A pile of 1,000")),
    ]),
    0.0,
)
.that(Effect::PicksStart);

pub static DEMO: Demo = Demo {
    id: "sandbox",
    title: words("サンドボックス", "Sandbox"),
    hint: words(
        "物体をつかんで投げたり、空いた所をクリックして追加したりできます。止まった物体は眠って暗くなり、計算が省かれます。",
        "Throw the bodies about, or click empty space to add one. Bodies at rest fall asleep, turn darker, and cost nothing.",
    ),
    params: &[PRESET],
    actions: &[
        words("＋ 円", "+ Circle"),
        words("＋ 矩形", "+ Box"),
        words("＋ 多角形", "+ Polygon"),
        words("選択を削除", "Remove selected"),
    ],
    throws: true,
    start,
    edited,
    step: Some(|state, _| rigid::step(state)),
    draw: rigid::draw_bodies,
    describe,
    shows_lesson: |state| state.frame >= 75,
    ..Demo::PLAIN
};

const REMOVE: usize = 3;
/// Memo: the kind of shape last added, which a click adds again.
const LAST_KIND: usize = 0;

fn start(state: &mut State) {
    [pyramid, dominoes, ramp, pile][state.get(&PRESET) as usize](state);
}

fn add(state: &mut State, shape: Shape, [x, y]: [f64; 2], hue: f64) -> &mut Body {
    let index = state.scene.bodies.len();
    state.scene.bodies.push(Body { hue: Some(hue), ..Body::new(shape, dvec2(x, y)) });
    &mut state.scene.bodies[index]
}

fn block(width: f64, height: f64) -> Shape {
    Shape::Box { size: dvec2(width, height) }
}

fn pyramid(state: &mut State) {
    for row in 0..9 {
        for i in 0..9 - row {
            let (i, row) = (f64::from(i), f64::from(row));
            add(
                state,
                block(24.0, 24.0),
                [250.0 + 25.0 * i + 12.5 * row, 288.0 - 24.0 * row],
                170.0 + 20.0 * row,
            );
        }
    }
    add(state, Shape::Circle { radius: 26.0 }, [90.0, 120.0], 35.0).restitution = 0.5;
}

fn dominoes(state: &mut State) {
    for i in (0..13).map(f64::from) {
        add(state, block(9.0, 70.0), [90.0 + 36.0 * i, 265.0], 25.0 * i);
    }
    add(state, Shape::Circle { radius: 14.0 }, [20.0, 225.0], 35.0).velocity.x = 260.0;
}

fn ramp(state: &mut State) {
    for (x, y, angle) in [(190.0, 105.0, 0.3), (440.0, 225.0, -0.22)] {
        let plank = add(state, block(340.0, 8.0), [x, y], 0.0);
        (plank.angle, plank.is_static, plank.hue) = (angle, true, None);
    }
    // A disc rolls, a slippery box slides, and a rough one stays where it lands.
    add(state, Shape::Circle { radius: 15.0 }, [150.0, 50.0], 35.0);
    for (x, friction, hue) in [(105.0, 0.02, 190.0), (55.0, 1.0, 330.0)] {
        let parcel = add(state, block(30.0, 22.0), [x, 30.0], hue);
        (parcel.angle, parcel.friction) = (0.3, friction);
    }
}

fn pile(state: &mut State) {
    state.scene.size = dvec2(1200.0, 600.0);
    let mut dice = state.dice();
    for i in 0..1000 {
        let (column, row) = (f64::from(i % 48), f64::from(i / 48));
        let place = [24.0 + 24.5 * column + dice.between(-1.0, 1.0), 500.0 - 24.0 * row];
        let shape = shape_of_kind(dice.between(0.0, 3.0) as usize, dice.between(7.5, 11.0), i);
        add(state, shape, place, 170.0 + 9.0 * row).angle = dice.between(0.0, 3.0);
    }
}

fn shape_of_kind(kind: usize, radius: f64, variety: u32) -> Shape {
    match kind {
        0 => Shape::Circle { radius },
        1 => block(radius * 1.7, radius * 1.2),
        _ => regular_polygon(3 + variety % 4, radius),
    }
}

fn edited(state: &mut State, edit: Edit) {
    rigid::edited(state, edit);
    let Edit::Action { action, body, at } = edit else { return };
    let count = state.scene.bodies.len();
    if action == REMOVE && body < count {
        state.scene.bodies.remove(body);
        state.world.iter_mut().for_each(|world| world.remove(body));
    } else if action != REMOVE && count < limits::BODIES {
        if at.is_none() {
            state.note(LAST_KIND, action as f64);
        }
        // Counting bodies scatters the drops and the colours, and replays the same every time.
        let (size, scatter) = (state.scene.size, (count * 7 % 11) as f64 / 10.0);
        let radius = confine(size.min_element() / 15.0, [0.05, 1e3]);
        let at =
            at.unwrap_or(dvec2(size.x * (0.3 + 0.4 * scatter), radius)).max(DVec2::ZERO).min(size);
        let shape = shape_of_kind(state.recall(LAST_KIND) as usize, radius, count as u32);
        let added = add(state, shape, at.into(), (count * 47 % 360) as f64).clone();
        state.world.iter_mut().for_each(|world| world.add(&added));
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const CENSUS: Words =
        words("物体は {0} 個で、{1} 個が眠っています。", "Bodies: {0}. Asleep: {1}.");
    let count = state.scene.bodies.len();
    let asleep = (0..count).filter(|&i| rigid::is_asleep(state, i)).count();
    CENSUS.with(lang, &[count as f64, asleep as f64])
}
