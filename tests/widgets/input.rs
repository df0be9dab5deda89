//! Bad input is refused in words that help, and never reaches a panic.

use crate::support::*;
use collision_widgets::demos::ALL;
use collision_widgets::dvec2;
use collision_widgets::input::{Code, Value};
use collision_widgets::player::{Command, Handle, Player};
use collision_widgets::words::Lang;

fn with_scene(demo: &str, bodies: &[Value]) -> Value {
    map(&[("demo", Value::text(demo)), ("scene", map(&[("bodies", Value::List(bodies.to_vec()))]))])
}

fn ball(more: &[(&str, Value)]) -> Value {
    map(&[&[("shape", Value::text("circle")), ("r", number(5))], more].concat())
}

#[test]
fn a_refusal_names_the_thing_its_value_and_what_would_do() {
    let param = |name, value| {
        map(&[("demo", Value::text("ball-stack")), ("params", map(&[(name, value)]))])
    };
    let dart = Value::points(&[dvec2(0.0, 0.0), dvec2(9.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 9.0)]);
    let dart = map(&[("shape", Value::text("polygon")), ("vertices", dart)]);
    let flat = map(&[("shape", Value::text("box")), ("w", number(0)), ("h", number(1))]);
    for (setup, code, message) in [
        (
            map(&[("demo", Value::text("sat-boxs"))]),
            Code::UnknownDemo,
            "demo \"sat-boxs\" is unknown. Did you mean \"sat-boxes\"?",
        ),
        (param("iteration", number(2)), Code::UnknownParameter, "Did you mean \"iterations\"?"),
        (
            param("iterations", number(51)),
            Code::OutOfRange,
            "iterations is 51; use a whole number from 1 to 50.",
        ),
        (param("iterations", number(2.5)), Code::BadValue, "iterations is 2.5"),
        (
            param("as-printed", Value::text("maybe")),
            Code::BadValue,
            "as-printed is \"maybe\"; use true or false.",
        ),
        (
            with_scene("sandbox", &[ball(&[]), ball(&[("x", number(f64::NAN))])]),
            Code::BadValue,
            "bodies[1].x is NaN",
        ),
        (
            with_scene("sandbox", &[flat]),
            Code::OutOfRange,
            "bodies[0].w is 0; use a number from 0.01",
        ),
        (
            with_scene("sandbox", &[dart]),
            Code::BadPolygon,
            "bodies[0].vertices[2]: the polygon is concave",
        ),
        (with_scene("sandbox", &[ball(&[("R", number(6))])]), Code::BadScene, "given twice"),
        (with_scene("aabb-stack", &[ball(&[])]), Code::BadScene, "aabb-stack takes only \"box\""),
        (with_scene("gjk", &[ball(&[])]), Code::BadScene, "gjk takes exactly 2 bodies"),
        (with_scene("ball-stack", &vec![ball(&[]); 201]), Code::OverLimit, "at most 200 bodies"),
    ] {
        let error = Player::new(&setup, &mut Vec::new()).err().expect(message);
        assert_eq!(error.code, code, "{}", error.message);
        assert!(error.message.contains(message), "{}", error.message);
    }
}

#[test]
fn keys_that_will_do_nothing_earn_a_warning() {
    let setup = with_scene("ball-stack", &[ball(&[("mass", number(3)), ("hew", number(3))])]);
    let mut warnings = Vec::new();
    let player = Player::new(&setup, &mut warnings).unwrap();
    assert_eq!(
        warnings,
        [
            "bodies[0].mass is ignored by ball-stack.",
            "bodies[0].hew is unknown, and ignored. Did you mean \"hue\"?"
        ]
    );
    assert_eq!(bodies(&player)[0].mass, collision_widgets::physics::Mass::Density(1.0));
}

const AWKWARD: [f64; 16] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.01,
    0.5,
    300.0,
    1e4,
    1e5,
    1e6,
    -1e6,
    1e12,
    1e-6,
    1e300,
    f64::NAN,
    f64::INFINITY,
];

/// Spoils one place in a value.
fn spoil(value: &mut Value, dice: &mut oorandom::Rand32) {
    let mut pick = |count: usize| dice.rand_range(0..count as u32) as usize;
    let deeper = pick(12) > 0;
    match value {
        Value::List(items) if deeper && !items.is_empty() => {
            let i = pick(items.len());
            spoil(&mut items[i], dice);
        }
        Value::Map(entries) if deeper && !entries.is_empty() => {
            // The bodies and the memo come last, and are where most can go wrong.
            let i = pick(entries.len()).max(pick(entries.len()));
            spoil(&mut entries[i].1, dice);
        }
        Value::Number(x) if deeper => *x = AWKWARD[pick(AWKWARD.len())],
        _ => {
            *value =
                [Value::Null, Value::text("円"), Value::List(vec![]), Value::map()][pick(4)].clone()
        }
    }
}

#[test]
fn a_spoiled_save_is_refused_or_plays_on_soundly() {
    let mut dice = oorandom::Rand32::new(11);
    let mut opened = 0;
    for demo in ALL {
        let mut original = start(demo.id, 1, &[]);
        run(&mut original, 70);
        let mut saved = original.save();
        for _ in 0..250 {
            let mut spoiled = saved.clone();
            spoil(&mut spoiled, &mut dice);
            let Ok(mut player) = Player::restore(&spoiled) else { continue };
            // Spoiling what was accepted piles one extreme on another.
            saved = spoiled;
            opened += 1;
            let body = dice.rand_range(0..6) as usize;
            Recording::of(&player, Lang::En);
            player.command(Command::Grab {
                handle: Handle { body, knob: body == 1 },
                at: dvec2(9.0, 9.0),
            });
            player.command(Command::Drag { to: dvec2(1e9, -5.0), paused: body.is_multiple_of(2) });
            run(&mut player, 3);
            Recording::of(&player, Lang::Ja);
            player.describe(Lang::En);
            if bodies(&player).len() < 6 {
                steps(&player, Lang::En);
            }
            if let Err(error) = Player::restore(&player.save()) {
                panic!("{} cannot reopen its own save: {}", demo.id, error.message);
            }
        }
    }
    assert!(opened > 500, "only {opened} were accepted");
}

#[test]
fn a_dear_step_may_be_repeated_fewer_times_in_one_call() {
    let mut player =
        Player::new(&with_scene("ball-stack", &vec![ball(&[]); 200]), &mut Vec::new()).unwrap();
    player.set(&Value::text("iterations"), &number(50)).unwrap();
    assert!(player.step_by(&number(36_000)).unwrap_err().message.ends_with("from 0 to 637."));
}
