//! Two rectangles in a box, with everything in the series switched on, or not.

use super::kit::{Demo, Edit, Param, State, rigid};
use crate::geometry::Aabb;
use crate::input::Takes;
use crate::physics::basic::{Watch, way_in};
use crate::physics::rigid::Ingredients;
use crate::physics::{Body, World};
use crate::picture::{Align, Color, Picture, Style};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

const GRAVITY: Param = Param::switch("gravity", words("重力", "Gravity"), true);
const ROTATION: Param = Param::switch("rotation", words("回転", "Rotation"), true);
const FRICTION: Param = Param::switch("friction", words("摩擦", "Friction"), true);
const BOUNCE: Param = Param::switch("bounce", words("反発", "Bounce"), true);
const CORRECTION: Param =
    Param::switch("correction", words("位置補正", "Position correction"), true);
const CONTACTS: Param = Param::switch("contacts", words("接触を表示", "Show contacts"), true);
const ENERGY: Param = Param::switch("energy", words("エネルギーを表示", "Show energy"), true);

pub static DEMO: Demo = Demo {
    id: "finale",
    title: words("総まとめ：箱の中の 2 つの矩形", "The finale: two rectangles in a box"),
    hint: words(
        "矩形をつかんで投げます。重心から外れた撃力 J は、腕 r との外積 r × J の分だけ回転を変えます。スイッチで要素を 1 つずつ外せます。",
        "Grab a rectangle and throw it. An impulse J that misses the centre changes the spin by r × J. The switches take the ingredients out one at a time.",
    ),
    params: &[GRAVITY, ROTATION, FRICTION, BOUNCE, CORRECTION, CONTACTS, ENERGY],
    takes: Takes { count: [0, 200], ..Takes::EVERYTHING },
    throws: true,
    start,
    edited,
    step: Some(step),
    draw,
    describe,
    shows_lesson: |state| state.frame >= 90 && state.recall(HIT_FADE) == LINGER,
    ..Demo::PLAIN
};

// Memo: the last hard hit, which is over in a frame and so is shown for longer. Then the chart.
const HIT_FADE: usize = 0;
const HIT_BODY: usize = 1;
/// Where the body was: x, y, angle.
const HIT_POSE: usize = 2;
const HIT_POINT: usize = 5;
/// The impulse over the body's mass, in px/s.
const HIT_KICK: usize = 7;
const HIT_SPIN: usize = 9;
/// Samples of the moving, spinning and total energy.
const CHART: usize = 10;
const SAMPLES: usize = 80;
const LINGER: f64 = 50.0;
/// A change of speed, in px/s, well above what gravity gives in a step.
const HARD: f64 = 60.0;

fn start(state: &mut State) {
    let mut dice = state.dice();
    for (size, x, vx, hue) in
        [(dvec2(104.0, 52.0), 130.0, 260.0, 0.0), (dvec2(76.0, 60.0), 450.0, -220.0, 180.0)]
    {
        state.scene.bodies.push(Body {
            velocity: dvec2(vx, dice.between(-220.0, -120.0)),
            angle: dice.between(-0.6, 0.6),
            omega: dice.between(-3.0, 3.0),
            // Only friction takes energy, so switching it off levels the total in the chart.
            restitution: 1.0,
            friction: 0.05,
            hue: Some(hue),
            ..Body::rectangle(size, dvec2(x, 150.0))
        });
    }
}

fn edited(state: &mut State, edit: Edit) {
    rigid::edited(state, edit);
    let ingredients = Ingredients {
        gravity: state.is_on(&GRAVITY),
        rotation: state.is_on(&ROTATION),
        friction: state.is_on(&FRICTION),
        bounce: state.is_on(&BOUNCE),
        correction: state.is_on(&CORRECTION),
    };
    if let Some(world) = &mut state.world {
        world.set_ingredients(ingredients);
    }
}

/// A push that one body received in the last step.
struct Push {
    body: usize,
    point: DVec2,
    normal: DVec2,
    impulse: DVec2,
}

fn pushes(state: &State) -> Vec<Push> {
    let mut pushes = Vec::new();
    if let Some(world) = &state.world {
        world.contacts(|contact| {
            let impulse = contact.normal * contact.normal_impulse
                + contact.normal.perp() * contact.friction_impulse;
            for (body, sign) in [(contact.a, -1.0), (contact.b, 1.0)] {
                if let Some(body) = body.filter(|&i| !state.scene.bodies[i].is_static) {
                    pushes.push(Push {
                        body,
                        point: contact.point,
                        normal: contact.normal * sign,
                        impulse: impulse * sign,
                    });
                }
            }
        });
    }
    pushes
}

fn energies(state: &State) -> [f64; 3] {
    let energy = state.world.as_ref().map(World::energy).unwrap_or_default();
    [energy.moving, energy.spinning, energy.moving + energy.spinning + energy.height]
}

fn step(state: &mut State, _: Watch) {
    rigid::step(state);
    let fade = (state.recall(HIT_FADE) - 1.0).max(0.0);
    state.note(HIT_FADE, fade);
    // A newer hit takes over if it is harder than what is left of the last.
    let mut hardest = HARD.max(state.recall_point(HIT_KICK).length() * fade / LINGER);
    for Push { body: i, point, impulse, .. } in pushes(state) {
        let body = &state.scene.bodies[i];
        let (DVec2 { x, y }, kick) = (body.position, impulse / body.total_mass());
        if kick.length() > hardest && state.grip.is_none() {
            hardest = kick.length();
            let inertia = state.world.as_ref().map_or(1.0, |world| world.inertia(i));
            let spin = (point - body.centre()).perp_dot(impulse) / inertia * state.get(&ROTATION);
            let hit = [LINGER, i as f64, x, y, body.angle, point.x, point.y, kick.x, kick.y, spin];
            hit.into_iter().enumerate().for_each(|(slot, number)| state.note(slot, number));
        }
    }
    if state.frame.is_multiple_of(4) {
        // The chart needs no more than `f32`, which halves its part of a share string.
        state.log(CHART, &energies(state).map(|energy| f64::from(energy as f32)), SAMPLES * 3);
    }
}

/// An arrow that can show both a resting weight and a hard hit.
fn kick_arrow(kick: DVec2) -> DVec2 {
    kick.normalize_or_zero() * (kick.length().sqrt() * 4.0).min(110.0)
}

fn draw(state: &State, picture: &mut Picture) {
    if state.is_on(&ENERGY) {
        draw_energy(state, picture);
    }
    rigid::draw_bodies(state, picture);
    // The walls are the picture's edges, so what has sunk into one cannot be seen.
    for body in &state.scene.bodies {
        let sunk =
            way_in(body.placed().bounds(), Aabb { min: DVec2::ZERO, max: picture.size }).length();
        if sunk > 1.0 && !body.is_static {
            let label = words("めり込み {0.1} px", "sunk {0.1} px");
            picture.say(&label, &[sunk], body.position, Align::Centre, Color::INK);
        }
    }
    if state.is_on(&CONTACTS) {
        for Push { body, point, normal, impulse } in pushes(state) {
            picture.line(point, point + normal * 26.0, Color::INK.line(1.0));
            picture.arrow(
                point,
                kick_arrow(impulse / state.scene.bodies[body].total_mass()),
                Color::ACCENT,
            );
            picture.circle(point, 3.5, Color::INK.fill());
        }
        draw_last_hit(state, picture);
    }
}

fn draw_last_hit(state: &State, picture: &mut Picture) {
    const SPIN: Words = words("Δω = r × J / I = {0.1} rad/s", "Δω = r × J / I = {0.1} rad/s");
    let Some(body) = state.scene.bodies.get(state.recall(HIT_BODY) as usize) else { return };
    let opacity = (state.recall(HIT_FADE) * 6.0).min(100.0) as u8;
    if opacity == 0 {
        return;
    }
    let then = Body {
        position: state.recall_point(HIT_POSE),
        angle: state.recall(HIT_POSE + 2),
        ..body.clone()
    };
    let (centre, point) = (then.centre(), state.recall_point(HIT_POINT));
    let (arrow, spin) = (kick_arrow(state.recall_point(HIT_KICK)), state.recall(HIT_SPIN));
    let (ink, accent) = (Color::INK.faded(opacity), Color::ACCENT.faded(opacity));
    picture.shape(then.placed(), Color::MUTED.faded(opacity).dashes());
    picture.line(centre, point, ink.line(2.0));
    picture.circle(point, 3.5, ink.fill());
    picture.circle(centre, 2.5, ink.fill());
    picture.arrow(point, arrow, accent);

    // The torque, as an arc that goes further round for a greater change of spin.
    let sweep = spin.signum() * (spin.abs() / 2.0).min(5.0);
    let on_arc = |part: f64| centre + DVec2::from_angle(sweep * part / 10.0) * 17.0;
    for part in 0..10 {
        picture.line(on_arc(part.into()), on_arc(f64::from(part + 1)), accent.line(2.0));
    }
    picture.arrow(on_arc(10.0), (on_arc(11.0) - on_arc(10.0)).normalize_or_zero() * 8.0, accent);
    picture.text("r", centre + (point - centre) * 0.65, Align::Centre, ink);
    picture.text("J", point + arrow + arrow.normalize_or_zero() * 10.0, Align::Centre, accent);
    picture.read_out(0, &SPIN, &[spin], accent);
}

fn draw_energy(state: &State, picture: &mut Picture) {
    const SERIES: [(Words, Style); 3] = [
        (words("─ 並進", "─ moving"), Color::A.line(1.5)),
        (words("┄ 回転", "┄ spinning"), Color::B.dashes()),
        (words("━ 合計", "━ total"), Color::INK.line(3.0)),
    ];
    let area =
        Aabb { min: picture.size * dvec2(0.78, 0.03), max: picture.size * dvec2(0.985, 0.27) };
    let samples = state.memo.get(CHART..).unwrap_or_default();
    let most = samples.iter().fold(0.0, |most: f64, &energy| most.max(energy));
    picture.rectangle(area.min, area.max, Color::FLOOR.fill());
    for (i, (label, style)) in SERIES.iter().enumerate() {
        picture.plot(area, samples.get(i..).unwrap_or_default(), 3, SAMPLES, most * 1.05, *style);
        let at = dvec2(area.min.x - 6.0, picture.row(2 - i));
        picture.say(label, &[], at, Align::Right, style.stroke);
    }
}

fn describe(state: &State, lang: Lang) -> String {
    const SPLIT: Words = words(
        "エネルギーの内訳は、並進 {0}%、回転 {1}%、位置 {2}%。接触点は {3} 個です。",
        "Of the energy, {0}% is in moving, {1}% in spinning and {2}% in height. Contact points: {3}.",
    );
    let [moving, spinning, total] = energies(state);
    let mut points = 0.0;
    if let Some(world) = &state.world {
        world.contacts(|_| points += 1.0);
    }
    let percent = |part: f64| if total > 0.0 { part / total * 100.0 } else { 0.0 };
    SPLIT.with(
        lang,
        &[percent(moving), percent(spinning), percent(total - moving - spinning), points],
    )
}
