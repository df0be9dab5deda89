//! Bad input is refused in words that help, and never reaches a panic.

use crate::support::*;
use collision_widgets::demos::Handle;
use collision_widgets::dvec2;
use collision_widgets::input::{BodyId, Code, Result, Value};
use collision_widgets::player::{Command, Player};
use collision_widgets::words::Lang;

/// A demo, and its options.
type Setup = (&'static str, Value);

fn with_scene(demo: &'static str, bodies: &[Value]) -> Setup {
    (demo, map(&[("scene", scene(bodies.to_vec()))]))
}

fn set_up((demo, options): &Setup, warnings: &mut Vec<String>) -> Result<Player> {
    mount(demo, options, warnings)
}

fn ball(more: &[(&str, Value)]) -> Value {
    map(&[&[("shape", Value::from("circle")), ("r", number(5))], more].concat())
}

#[test]
fn a_refusal_names_the_thing_its_value_and_the_valid_values() {
    let option = |name, value| ("ball-stack", map(&[(name, value)]));
    let param = |name, value| option("params", map(&[(name, value)]));
    let wide = map(&[("shape", "box".into()), ("width", number(9)), ("h", number(1))]);
    let dart = Value::list([dvec2(0.0, 0.0), dvec2(9.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 9.0)]);
    let dart = map(&[("shape", Value::from("polygon")), ("vertices", dart)]);
    let flat = map(&[("shape", Value::from("box")), ("w", number(0)), ("h", number(1))]);
    for (setup, code, message) in [
        (
            ("sat-boxs", map(&[])),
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
            param("as-printed", Value::from("maybe")),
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
        (
            with_scene("sandbox", &[wide]),
            Code::BadValue,
            "bodies[0].w is missing; write \"w\" for \"width\".",
        ),
        (
            with_scene("sandbox", &[ball(&[("x", number(1_000_000.001))])]),
            Code::OutOfRange,
            "x is 1000000.001; use",
        ),
        (option("scene", Value::list([ball(&[])])), Code::BadValue, "write {\"bodies\": [...]}"),
        (
            option("scene", map(&[("bodys", Value::list([ball(&[])]))])),
            Code::BadScene,
            "Did you mean \"bodies\"?",
        ),
        (option("show", "readout, overlap".into()), Code::BadValue, "Did you mean \"overlaps\"?"),
        (option("controls", Value::list(["paly"])), Code::BadValue, "Did you mean \"play\"?"),
        (option("rate", number(5)), Code::OutOfRange, "rate is 5; use a number from 0.05 to 4."),
        (("sandbox", map(&[("step", number(1))])), Code::BadValue, "sandbox has no algorithm"),
        (
            ("aabb-overlap", map(&[("params", map(&[("x", number(1))]))])),
            Code::UnknownParameter,
            "there are none",
        ),
        (with_scene("gjk", &[ball(&[])]), Code::BadScene, "gjk takes exactly 2 bodies"),
        (with_scene("ball-stack", &vec![ball(&[]); 201]), Code::OverLimit, "at most 200 bodies"),
    ] {
        let error = set_up(&setup, &mut Vec::new()).err().expect(message);
        assert_eq!(error.code, code, "{}", error.message);
        assert!(error.message.contains(message), "{}", error.message);
    }
}

#[test]
fn keys_that_will_do_nothing_earn_a_warning() {
    let setup = with_scene("ball-stack", &[ball(&[("mass", number(3)), ("hew", number(3))])]);
    let mut warnings = Vec::new();
    let player = set_up(&setup, &mut warnings).unwrap();
    assert_eq!(
        warnings,
        [
            "bodies[0].mass is ignored by ball-stack.",
            "bodies[0].hew is unknown, and ignored. Did you mean \"hue\"?"
        ]
    );
    assert_eq!(bodies(&player)[0].mass, collision_widgets::physics::Mass::Density(1.0));
}

#[test]
fn a_long_label_is_shortened_with_a_warning() {
    let labelled = |length| ball(&[("label", (&*"球".repeat(length)).into())]);
    let mut warnings = Vec::new();
    let player =
        set_up(&with_scene("sandbox", &[labelled(40), labelled(41)]), &mut warnings).unwrap();
    let label = |i: usize| player.state().metadata[i].label.as_deref().unwrap().words().en;
    assert_eq!(label(0), "球".repeat(40));
    assert_eq!(label(1), "球".repeat(39) + "…");
    assert_eq!(warnings, ["bodies[1].label is over 40 characters, and is shortened."]);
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
fn spoil(value: &mut Value, random: &mut oorandom::Rand32) {
    let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
    let deeper = pick(12) > 0;
    match value {
        Value::List(items) if deeper && !items.is_empty() => {
            let i = pick(items.len());
            spoil(&mut items[i], random);
        }
        Value::Map(entries) if deeper && !entries.is_empty() => {
            // The bodies and the saved fields come last, and are where most can go wrong.
            let i = pick(entries.len()).max(pick(entries.len()));
            spoil(&mut entries[i].1, random);
        }
        Value::Number(x) if deeper => *x = AWKWARD[pick(AWKWARD.len())],
        _ => {
            *value =
                [Value::Null, Value::from("円"), Value::List(vec![]), map(&[])][pick(4)].clone()
        }
    }
}

#[test]
fn a_spoiled_save_is_refused_or_plays_on_soundly() {
    let mut random = oorandom::Rand32::new(11);
    let mut opened = 0;
    for demo in every_demo() {
        let mut original = start(demo.id, 1, &[]);
        run(&mut original, 70);
        let mut saved = original.save();
        for _ in 0..250 {
            let mut spoiled = saved.clone();
            spoil(&mut spoiled, &mut random);
            let Ok(mut player) = reopen(demo.id, &spoiled) else { continue };
            // Spoiling what was accepted piles one extreme on another.
            saved = spoiled;
            opened += 1;
            let body = random.rand_range(0..6) as usize;
            Seen::of(&player, Lang::En);
            player.command(Command::Grab {
                handle: if body == 1 { Handle::Knob(body) } else { Handle::Body(BodyId(body)) },
                at: dvec2(9.0, 9.0),
                slack: 1.0,
            });
            player.command(Command::Drag { to: dvec2(1e9, -5.0), paused: body.is_multiple_of(2) });
            run(&mut player, 3);
            assert!(
                player.session().timeline().failure().is_none(),
                "{}: {:?}",
                demo.id,
                player.session().timeline().failure()
            );
            Seen::of(&player, Lang::Ja);
            description(&player);
            if bodies(&player).len() < 6 {
                steps(&mut player);
            }
            if let Err(error) = reopen(demo.id, &player.save()) {
                panic!("{} cannot reopen its own save: {}", demo.id, error.message);
            }
        }
    }
    assert!(opened > 500, "only {opened} were accepted");
}

#[test]
fn a_dear_step_may_be_repeated_fewer_times_in_one_call() {
    let mut player =
        set_up(&with_scene("ball-stack", &vec![ball(&[]); 200]), &mut Vec::new()).unwrap();
    set(&mut player, "iterations", number(50));
    assert!(
        player
            .try_to(Action::Time(Travel::Step(number(36_000))))
            .unwrap_err()
            .message
            .ends_with("from 0 to 637.")
    );
}
