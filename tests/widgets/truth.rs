//! Every number, label and arrow in a picture is a claim. Each test arranges a demo at random, and
//! checks what is drawn against a calculation of its own.

use crate::support::*;
use collision_widgets::demos::Handle;
use collision_widgets::geometry::{Contact, Shape, collide};
use collision_widgets::input::BodyId;
use collision_widgets::input::Value;
use collision_widgets::physics::Body;
use collision_widgets::picture::{Color, Mark};
use collision_widgets::player::{Command, Player};
use collision_widgets::words::Lang;
use collision_widgets::{DVec2, dvec2};

#[track_caller]
fn assert_near(got: f64, want: f64, within: f64) {
    assert!((got - want).abs() <= within + 1e-9 * want.abs().max(1.0), "{got} is not {want}");
}

fn contact(a: &Body, b: &Body) -> Option<Contact> {
    collide(a.placed(), b.placed())
}

fn depth(a: &Body, b: &Body) -> f64 {
    contact(a, b).map_or(0.0, |contact| contact.depth)
}

fn put(player: &mut Player, body: usize, to: DVec2) {
    player.command(Command::Grab {
        handle: Handle::Body(BodyId(body)),
        at: bodies(player)[body].position,
        slack: 0.0,
    });
    player.command(Command::Drag { to, paused: true });
    player.command(Command::Release);
}

/// Checks a demo after each of many changes: a body put near another while paused, a parameter set,
/// or some steps.
fn at_random(
    demo: &str,
    params: &[(&str, Value)],
    varied: &[(&str, [f64; 2])],
    mut check: impl FnMut(&mut Player, &Seen),
) {
    let (mut random, mut player) = (Random::new(12), start(demo, 4, params));
    for _ in 0..150 {
        let count = bodies(&player).len();
        match random.below(4) {
            0 => run(&mut player, random.below(40) as u32),
            1 if !varied.is_empty() => {
                let (name, [least, most]) = varied[random.below(varied.len())];
                set(&mut player, name, random.between(least, most));
            }
            _ => {
                let near = bodies(&player)[random.below(count)]
                    .position
                    .clamp(dvec2(80.0, 80.0), dvec2(520.0, 220.0));
                put(
                    &mut player,
                    random.below(count),
                    near + random.point(dvec2(160.0, 140.0)) - dvec2(80.0, 70.0),
                );
            }
        }
        let seen = Seen::of(&player, Lang::En);
        check(&mut player, &seen);
    }
}

fn param(player: &Player, name: &str) -> f64 {
    snapshot(player).params.called("").key(name).number([f64::MIN, f64::MAX]).unwrap()
}

#[test]
fn correction_compare_prints_each_pairs_overlap_in_the_colour_for_it() {
    let mut red = [0; 2];
    at_random("correction-compare", &[], &[("restitution", [0.0, 1.0])], |player, seen| {
        let labels: Vec<_> =
            seen.labels().into_iter().filter(|label| label.0.starts_with("overlap")).collect();
        for (half, name) in ["overlap-left", "overlap-right"].into_iter().enumerate() {
            let (want, printed) = (
                depth(&bodies(player)[half * 2], &bodies(player)[half * 2 + 1]),
                numbers(labels[half].0)[0],
            );
            assert_near(printed, want, 0.05);
            assert_near(amount(player, name).unwrap(), want, 1e-6);
            assert_eq!(labels[half].2, if printed > 0.0 { Color::HIT } else { Color::CLEAR });
            red[half] += u32::from(printed > 0.0);
        }
    });
    assert!(red[0] > 0 && red[1] > 0, "{red:?}");
}

#[test]
fn a_stack_prints_its_deepest_overlap_and_marks_each_that_can_be_seen() {
    for demo in ["ball-stack", "aabb-stack"] {
        let sides = [195.0, 405.0].map(|x| Body::rectangle(dvec2(10.0, 300.0), dvec2(x, 210.0)));
        let bin = if demo == "ball-stack" { &sides[..] } else { &[] };
        at_random(
            demo,
            &[],
            &[("percent", [0.1, 1.0]), ("gravity", [0.0, 2000.0])],
            |player, seen| {
                let all: Vec<_> = bodies(player)
                    .iter()
                    .filter(|body| body.placed().bounds().max.y > 0.0)
                    .collect();
                let mut depths = Vec::new();
                for (i, body) in all.iter().enumerate() {
                    let bounds = body.placed().bounds();
                    let ceiling = if bin.is_empty() { -bounds.min.y } else { 0.0 };
                    depths.push(
                        [-bounds.min.x, bounds.max.x - 600.0, bounds.max.y - 300.0, ceiling]
                            .into_iter()
                            .fold(0.0, f64::max),
                    );
                    depths.extend(
                        all[..i].iter().copied().chain(bin).map(|other| depth(other, body)),
                    );
                }
                let deepest = depths.iter().copied().fold(0.0, f64::max);
                assert_near(seen.numbers_after("deepest overlap").unwrap()[0], deepest, 0.005);
                assert_near(amount(player, "deepest").unwrap(), deepest, 1e-6);
                let markers =
                    seen.circles().into_iter().filter(|circle| circle.2.fill == Color::HIT).count();
                assert_eq!(markers, depths.iter().filter(|&&depth| depth > 1.0).count());
            },
        );
    }
}

#[test]
fn sat_boxes_says_colliding_for_an_overlap_and_not_for_boxes_put_apart() {
    let (mut frame, mut hits) = (0, 0);
    at_random("sat-boxes", &[], &[], |player, seen| {
        let overlaps = depth(&bodies(player)[0], &bodies(player)[1]) > 1e-6;
        assert_eq!(value(player, "touching"), seen.says("Colliding").into());
        assert_eq!(value(player, "hit"), (!seen.says("No collision")).into());
        if overlaps || (player.state().frame == frame && player.state().is_arranged()) {
            assert_eq!(seen.says("Colliding"), overlaps);
        }
        (frame, hits) = (player.state().frame, hits + u32::from(overlaps));
    });
    assert!(hits > 5);
}

#[test]
fn each_lane_shows_what_its_test_gives_and_its_ball_agrees() {
    let varied = [("speed", [200.0, 8000.0]), ("thickness", [0.0, 80.0]), ("dt", [0.004, 0.05])];
    at_random("tunnelling", &[], &varied, |player, seen| {
        let (speed, thickness) = (param(player, "speed"), param(player, "thickness"));
        let stride = speed * param(player, "dt");
        assert_near(seen.numbers_after("").unwrap()[2], stride, 0.05);
        let first = seen.circles()[0].0.x;
        let lands_in = |from: f64, to: f64| {
            (1..2000).map(|n| first + stride * f64::from(n)).any(|x| from < x && x < to)
        };
        let stopped =
            [lands_in(367.0, 381.0 + thickness), true, true, lands_in(362.0, 390.0), true];
        let outcomes =
            seen.texts().into_iter().filter(|text| matches!(*text, "stopped" | "goes through!"));
        assert_eq!(outcomes.map(|text| text == "stopped").collect::<Vec<_>>(), stopped);
        let lanes = ["wall-overlap", "wall-clamp", "wall-sweep", "ball-overlap", "ball-sweep"];
        assert_eq!(
            lanes.map(|lane| value(player, &format!("{lane}-stops"))),
            stopped.map(Value::from)
        );
        assert_near(amount(player, "safe-stride").unwrap(), thickness + 14.0, 0.0);
        for ((ball, stopped), rest) in
            bodies(player).iter().zip(stopped).zip([367.0, 367.0, 367.0, 362.0, 362.0])
        {
            assert!(!stopped || ball.position.x < rest + 1e-6);
            let at_rest = stopped && ball.position.x > rest - 1e-6;
            assert_eq!(ball.velocity.x, if at_rest { 0.0 } else { speed });
        }
        let before = bodies(player).to_vec();
        player.time(Travel::StepOnce);
        assert_ne!(bodies(player), before, "the Step button did nothing");
    });
}

#[test]
fn mass_ratio_shares_the_correction_inversely_to_mass() {
    let varied = [("mass-a", [1.0, 20.0]), ("mass-b", [1.0, 20.0]), ("percent", [0.0, 1.0])];
    at_random("mass-ratio", &[], &varied, |player, seen| {
        let [a, b, percent] = ["mass-a", "mass-b", "percent"].map(|name| param(player, name));
        let overlap =
            (110.0 - bodies(player)[0].position.distance(bodies(player)[1].position)).max(0.0);
        let moves = [b, a].map(|other| overlap * percent * other / (a + b));
        assert_near(amount(player, "depth").unwrap_or(0.0), overlap, 0.0);
        assert_near(amount(player, "move-a").unwrap(), moves[0], 0.0);
        assert_near(amount(player, "move-b").unwrap(), moves[1], 0.0);
        for (text, _, color) in seen.labels().into_iter().filter(|label| label.0.ends_with(" px")) {
            if let Some(i) = [Color::A, Color::B].iter().position(|&own| own == color) {
                assert_near(numbers(text)[0], moves[i], 0.1);
            }
        }
        let bars = seen.labels().into_iter().filter(|label| {
            label.1.min.x > 440.0 && label.2 == Color::INK && label.0.ends_with(" px")
        });
        let left: Vec<_> = bars.map(|label| numbers(label.0)[0]).collect();
        assert_eq!(left.len(), 5);
        (0..5).for_each(|n| assert_near(left[n], overlap * (1.0 - percent).powi(n as i32), 0.005));
    });
}

/// The verdict, the printed depth and the arrow of a pair of shapes.
fn assert_answer(player: &Player, seen: &Seen) {
    let [a, b] = bodies(player) else { panic!("a pair") };
    let want = contact(a, b).map(|contact| contact.depth);
    assert_eq!(
        (seen.says("Colliding"), seen.says("No collision")),
        (want.is_some(), want.is_none())
    );
    assert_eq!(value(player, "hit"), want.is_some().into());
    assert_near(amount(player, "depth").unwrap_or(-1.0), want.unwrap_or(-1.0), 1e-6);
    assert_near(seen.numbers_after("MTV").map_or(-1.0, |it| it[0]), want.unwrap_or(-1.0), 0.1);
    if let Some(depth) = want.filter(|&depth| depth > 1.0) {
        let is_on_b = |(from, _): &(DVec2, DVec2)| contact(&Body::circle(0.01, *from), b).is_some();
        let mut arrows = seen.arrows(Color::ACCENT).into_iter();
        let (_, arrow) = arrows.find(is_on_b).expect("an arrow that starts on B");
        assert_near(arrow.length(), depth, 1e-6);
        assert_eq!(contact(a, &Body { position: b.position + arrow * 1.0001, ..b.clone() }), None);
    }
}

#[test]
fn aabb_overlaps_printed_numbers_support_its_printed_answers() {
    let check = |player: &mut Player, seen: &Seen| {
        assert_answer(player, seen);
        let comparisons: Vec<_> =
            seen.texts().into_iter().filter(|text| text.starts_with("A.")).collect();
        let mut all_hold = comparisons.len() == 4;
        for text in comparisons {
            let words: Vec<_> = text.split(' ').collect();
            let [left, right] = [words[1], words[4]].map(|word| word.parse::<f64>().unwrap());
            let holds = if words[2] == "<" { left < right } else { left > right };
            assert_eq!(words[5], holds.to_string(), "{text}");
            all_hold &= holds;
        }
        assert_eq!(all_hold, seen.says("Colliding"));
        assert!(
            !seen.texts().iter().any(|text| matches!(*text, "overlap 0" | "gap 0" | "MTV 0.0 px"))
        );
        let [a, b] = [0, 1].map(|i| bodies(player)[i].placed().bounds());
        let [outer, inner] = [0, 1].map(|i| bodies(player)[i].clone());
        let holds = |corner| contact(&outer, &Body::circle(1e-9, corner)).is_some();
        assert_eq!(value(player, "nested"), inner.placed().corners().into_iter().all(holds).into());
        let shared = (a.max.min(b.max) - a.min.max(b.min)).max(DVec2::ZERO);
        assert_eq!(
            [amount(player, "overlap-x"), amount(player, "overlap-y")],
            shared.to_array().map(Some)
        );
    };
    at_random("aabb-overlap", &[], &[], check);
    let mut player = start("aabb-overlap", 1, &[]);
    carry(&mut player, dvec2(380.0, 225.0), dvec2(300.0, 165.0));
    put(&mut player, 1, dvec2(230.0, 150.0));
    assert_eq!(value(&player, "nested"), true.into());
    player.reset();
    for nearly in [0.3, 0.04, 1e-4, 0.0, -1e-4, -0.3] {
        put(&mut player, 1, dvec2(350.0 - nearly, 180.0));
        let seen = Seen::of(&player, Lang::En);
        check(&mut player, &seen);
    }
}

#[test]
fn a_pointer_can_reach_an_exact_touch() {
    for off in [-0.9, -0.3, 0.3, 0.9] {
        let mut player = start("aabb-overlap", 1, &[]);
        carry(&mut player, dvec2(340.3, 200.1), dvec2(370.3 + off, 200.4));
        let seen = Seen::of(&player, Lang::En);
        assert!(
            seen.says("A.right 290 > B.left 290 false")
                && seen.says("touching")
                && seen.says("No collision")
        );
    }
}

fn shape_pairs() -> impl Iterator<Item = [(&'static str, Value); 2]> {
    let shapes = [
        ("box", "box"),
        ("triangle", "pentagon"),
        ("circle", "box"),
        ("pentagon", "circle"),
        ("circle", "circle"),
    ];
    shapes.into_iter().map(|(a, b)| [("shape-a", a.into()), ("shape-b", b.into())])
}

#[test]
fn each_sat_axis_states_the_distance_to_get_clear() {
    for shapes in shape_pairs() {
        at_random(
            "sat-axes",
            &[&shapes[..], &[("method", "obb".into())]].concat(),
            &[],
            |player, seen| {
                assert_answer(player, seen);
                let [a, b] = [0, 1].map(|i| bodies(player)[i].clone());
                let is_false_alarm =
                    contact(&a, &b).is_none() && a.placed().bounds().overlaps(&b.placed().bounds());
                assert_eq!(value(player, "false-alarm"), is_false_alarm.into());
                assert_eq!(seen.says("false alarm"), is_false_alarm);
                assert_eq!(description(player).contains("false alarm"), is_false_alarm);
                assert!(!description(player).contains("1 axes"));
                assert_eq!(seen.says("OBB axes: 4"), shapes[0].1 == "box".into());
                for step in steps(player).iter().filter(|step| step.step != "verdict") {
                    let [_, x, y, stated] = numbers(&step.caption)[..] else {
                        panic!("{}", step.caption)
                    };
                    let reach = |body: &Body, axis: DVec2| {
                        let along = body
                            .placed()
                            .corners()
                            .into_iter()
                            .map(|corner| (corner - a.position).dot(axis));
                        along.fold(f64::MIN, f64::max) + body.placed().radius()
                    };
                    let axis = dvec2(x, y).normalize();
                    let slide = (reach(&a, axis) + reach(&b, -axis))
                        .min(reach(&b, axis) + reach(&a, -axis));
                    // The axis is printed to two decimals.
                    assert_near(if step.step == "gap" { -stated } else { stated }, slide, 2.0);
                    assert_eq!(step.caption.contains("to get clear"), step.step == "axis");
                    assert_eq!(step.snippets.contains(&"sat-loop"), step.step == "gap");
                }
            },
        );
    }
}

#[test]
fn gjks_difference_covers_the_origin_exactly_when_the_shapes_collide() {
    for shapes in shape_pairs() {
        at_random("gjk", &shapes, &[], |player, seen| {
            assert_answer(player, seen);
            let Mark::Path { points, .. } = &seen.0.marks[0] else { panic!("the difference") };
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let inside = edges
                .map(|(p, q)| (q - p).normalize_or_zero().perp_dot(dvec2(450.0, 155.0) - p))
                .fold(f64::MAX, f64::min);
            assert!(inside.abs() < 0.1 || (inside > 0.0) == seen.says("Colliding"));
            let marks_the_short_point =
                seen.circles().iter().any(|circle| circle.2 == Color::ACCENT.fill());
            assert_eq!(marks_the_short_point, seen.says("No collision"));
            let has_circle = shapes.iter().any(|shape| shape.1 == "circle".into());
            assert_eq!(steps(player)[0].caption.contains("circle"), has_circle);
            let [a, b] = [0, 1].map(|i| bodies(player)[i].clone());
            if let Some(contact) = contact(&a, &b).filter(|_| has_circle) {
                let radii = a.placed().radius() + b.placed().radius();
                let caption = steps(player).pop().unwrap().caption;
                let [radius, core, depth, ..] = numbers(&caption)[..] else { panic!("{caption}") };
                assert_near(seen.numbers_after("radius").unwrap()[0], radii, 0.05);
                assert_near(radius, radii, 0.05);
                assert_near(depth, contact.depth, 0.1);
                assert_near(
                    if caption.contains('−') { radius - core } else { radius + core },
                    depth,
                    0.15,
                );
            }
        });
    }
}

#[test]
fn the_broad_phase_has_one_count_and_its_chart_follows_the_method() {
    let mut round = 0;
    at_random("broad-phase", &[("count", number(40))], &[], |player, _| {
        round += 1;
        set(player, "method", ["all-pairs", "grid", "sort-and-sweep"][round % 3]);
        let (seen, all) = (Seen::of(player, Lang::En), bodies(player));
        let pairs =
            || (0..all.len()).flat_map(|i| all[..i].iter().map(move |other| (&all[i], other)));
        let candidates = pairs()
            .filter(|(a, b)| a.placed().bounds().overlaps(&b.placed().bounds()))
            .count() as f64;
        let hits = pairs().filter(|(a, b)| contact(a, b).is_some()).count() as f64;
        let tests = seen.numbers_after("box tests").unwrap()[0];
        assert_eq!(
            [seen.numbers_after("candidates"), seen.numbers_after("hits")],
            [Some(vec![candidates]), Some(vec![hits])]
        );
        assert_eq!(numbers(&description(player)), [780.0, tests, candidates, hits]);
        let (now, ..) =
            seen.circles().into_iter().rfind(|circle| circle.2 == Color::INK.fill()).unwrap();
        assert_near((381.0 - now.y) / 71.0 * 780.0, tests, 1e-6);
    });
}

#[test]
fn a_heap_too_big_to_test_is_shown_in_part_and_says_so() {
    let block = map(&[
        ("shape", "box".into()),
        ("w", number(9)),
        ("h", number(9)),
        ("x", number(99)),
        ("y", number(99)),
    ]);
    let player = open("broad-phase", &[("scene", scene(vec![block; 2000]))]);
    let seen = Seen::of(&player, Lang::En);
    assert!(seen.says("candidates 1999000") && seen.says("hits ≥") && seen.says("this is a part"));
    assert_eq!(amount(&player, "hits"), None);
}

fn inertia(body: &Body) -> f64 {
    let Shape::Box { size } = body.shape else { panic!("a box") };
    body.total_mass() * size.length_squared() / 12.0
}

#[test]
fn the_finales_spin_change_is_the_real_one_and_is_what_its_arrows_give() {
    let mut shown = 0;
    for seed in 1..=12 {
        let mut player = start("finale", seed, &[("rotation", (seed > 2).into())]);
        for _ in 0..400 {
            let (before, was) = (bodies(&player).to_vec(), amount(&player, "spin-change"));
            player.step();
            let (seen, now) = (Seen::of(&player, Lang::En), amount(&player, "spin-change"));
            assert_eq!(seen.says("Δω"), now.is_some());
            assert!(seed > 2 || now.is_none(), "rotation is off");
            let changes = [0, 1].map(|i| bodies(&player)[i].omega - before[i].omega);
            let is_hard =
                |i: usize| bodies(&player)[i].velocity.distance(before[i].velocity) > 70.0;
            if seed > 2 && (is_hard(0) || is_hard(1)) {
                assert!(changes.contains(&now.unwrap()), "{now:?} is an earlier hit's");
            }
            let Some(change) = now.filter(|_| now != was) else { continue };
            let body = (0..2)
                .find(|&i| bodies(&player)[i].omega - before[i].omega == change)
                .expect("a real change");
            assert_near(seen.numbers_after("Δω").unwrap()[0], change, 0.05);

            // The hit's arrows come last: an r and a J for each point. A J is 6 √(J / m) long, up to a limit.
            let (arms, impulses) = (seen.arrows(Color::INK), seen.arrows(Color::ACCENT));
            let (mut torque, body) = (0.0, &bodies(&player)[body]);
            let at_tip = |&(from, arm): &(DVec2, DVec2)| {
                impulses.iter().rfind(|it| it.0.distance(from + arm) < 1e-6).map(|it| (arm, it.1))
            };
            let pairs: Vec<_> = arms.iter().filter_map(at_tip).collect();
            for (arm, arrow) in &pairs {
                torque += arm.perp_dot(
                    arrow.normalize() * (arrow.length() / 6.0).powi(2) * body.total_mass(),
                );
            }
            if pairs.iter().all(|pair| pair.1.length() < 129.0) {
                assert_near(torque / inertia(body), change, 0.1 + 0.1 * change.abs());
                shown += 1;
            }
        }
    }
    assert!(shown > 30, "{shown}");
}

#[test]
fn a_box_dropped_flat_does_not_turn() {
    let flat = [
        ("shape", "box".into()),
        ("w", number(100)),
        ("h", number(40)),
        ("x", number(300)),
        ("y", number(100)),
    ];
    let mut player = open("finale", &[("scene", scene([map(&flat)]))]);
    run(&mut player, 60);
    let seen = Seen::of(&player, Lang::En);
    assert!(seen.says("Δω = Σ r × J / I = 0.0 rad/s"));
    assert!(!seen.0.marks.iter().any(|mark| matches!(mark, Mark::Path { points, style, .. } if points.len() > 9 && style.stroke == Color::ACCENT)));
}

#[test]
fn total_energy_is_that_of_the_bodies_and_lies_on_the_charts_scale() {
    for (demo, params) in [("finale", vec![]), ("sandbox", vec![("preset", "dominoes".into())])] {
        at_random(demo, &params, &[], |player, _| {
            let of = |body: &Body| {
                let inertia = if let Shape::Circle { radius } = body.shape {
                    body.total_mass() * radius * radius / 2.0
                } else {
                    inertia(body)
                };
                body.total_mass()
                    * (body.velocity.length_squared() / 2.0 + 500.0 * (300.0 - body.position.y))
                    + inertia * body.omega.powi(2) / 2.0
            };
            let total: f64 = bodies(player).iter().map(of).sum();
            assert_near(amount(player, "total-energy").unwrap(), total, total * 1e-5);
            view(player, "show", "energy velocity");
            let seen = Seen::of(player, Lang::En);
            let Mark::Block { area, .. } = &seen.0.marks[0] else { panic!("the chart") };
            let share = |point: DVec2| (area.max.y - point.y) / area.size().y;
            assert_eq!(seen.texts()[..3], ["0%", "50%", "100%"]);
            let level = share(seen.circles()[0].0);

            // Each band's upper edge runs out to the present, and its lower edge back.
            let bands = seen.0.marks.iter().filter_map(|mark| match mark {
                Mark::Path { points, closed: true, .. } => {
                    let half = points.len() / 2;
                    Some(share(points[half - 1]) - share(points[half]))
                }
                _ => None,
            });
            let sum = |of: fn(&Body) -> f64| -> f64 {
                bodies(player).iter().map(|body| body.total_mass() * of(body)).sum()
            };
            let moving = sum(|body| body.velocity.length_squared() / 2.0);
            let height = sum(|body| 500.0 * (300.0 - body.position.y));
            for (band, energy) in bands.zip([moving, total - moving - height, height]) {
                assert_near(band / level, energy / total, 1e-4);
            }
            for (from, arrow) in seen.arrows(Color::INK) {
                assert!(bodies(player).iter().any(
                    |body| body.position == from && body.velocity.distance(arrow * 4.0) < 1e-6
                ));
            }
        });
    }
}

#[test]
fn the_top_of_the_energy_chart_is_the_greatest_total_so_far() {
    let mut player = start("finale", 1, &[]);
    let mut peak: f64 = 0.0;
    for _ in 0..150 {
        run(&mut player, 1);
        let total = amount(&player, "total-energy").unwrap();
        peak = peak.max(total);
        let seen = Seen::of(&player, Lang::En);
        let Mark::Block { area, .. } = &seen.0.marks[0] else { panic!("the chart") };
        assert_near((area.max.y - seen.circles()[0].0.y) / area.size().y, total / peak, 1e-4);
        run(&mut player, 3);
    }
}

#[test]
fn in_the_impulses_steps_no_arrow_lies_on_the_other_balls_side_and_the_normal_points_to_b() {
    let ball = |x: i32, vx: i32| {
        let numbers =
            [("r", 44), ("x", x), ("y", 125), ("vx", vx)].map(|(key, n)| (key, number(n)));
        map(&[&numbers[..], &[("shape", "circle".into())]].concat())
    };
    for [of_a, of_b] in [[-120, 50], [120, -50], [120, 50], [-120, -50]] {
        let mut player = open("impulse", &[("scene", scene([ball(280, of_a), ball(350, of_b)]))]);
        assert_eq!(value(&player, "meet"), true.into());
        assert_eq!(value(&player, "approaching"), (of_a > of_b).into());
        player.go_to_step(Some(0));
        let seen = Seen::of(&player, Lang::En);
        assert_eq!(seen.arrows(Color::ACCENT), [(dvec2(280.0, 125.0), dvec2(70.0, 0.0))]);
        let (from, arrow) = seen.arrows(Color::A)[0];
        assert_near(from.x.max(from.x + arrow.x), 280.0, 0.0);
        assert_near(arrow.x, f64::from(of_a) * 0.7, 0.0);
        let (from, arrow) = seen.arrows(Color::B)[0];
        assert_near(from.x.min(from.x + arrow.x), 350.0, 0.0);
    }
    let player = open("impulse", &[("scene", scene([ball(100, -50), ball(350, 0)]))]);
    assert_eq!(
        [value(&player, "meet"), value(&player, "approaching")],
        [false.into(), Value::Null]
    );
}

#[test]
fn the_impulse_gives_the_textbooks_velocities_in_one_step() {
    let (mut random, mut hits) = (Random::new(2), 0);
    for _ in 0..200 {
        let (e, masses) =
            (random.between(0.0, 1.0), [random.between(0.5, 20.0), random.between(0.5, 20.0)]);
        let mut ball = |x: f64, vx: f64| {
            let entries = [
                ("r", random.between(15.0, 45.0)),
                ("x", x),
                ("y", random.between(90.0, 150.0)),
                ("vx", vx + random.between(-99.0, 99.0)),
                ("vy", random.between(-20.0, 20.0)),
            ];
            Value::map(
                entries
                    .map(|(key, x)| (key, x.into()))
                    .into_iter()
                    .chain([("shape", "circle".into())]),
            )
        };
        let params = map(&[
            ("restitution", e.into()),
            ("mass-a", masses[0].into()),
            ("mass-b", masses[1].into()),
        ]);
        let mut player = open(
            "impulse",
            &[("scene", scene([ball(150.0, 150.0), ball(400.0, -100.0)])), ("params", params)],
        );
        let [a, b] = [0, 1].map(|i| bodies(&player)[i].clone());

        // When |gap + closing t| equals the radii.
        let (gap, relative, radii) = (
            b.position - a.position,
            b.velocity - a.velocity,
            a.placed().radius() + b.placed().radius(),
        );
        let root = gap.dot(relative).powi(2)
            - relative.length_squared() * (gap.length_squared() - radii * radii);
        let time = (-gap.dot(relative) - root.sqrt()) / relative.length_squared();
        if !(0.0..9.0).contains(&time) {
            continue;
        }
        let normal = (gap + relative * time) / radii;
        let (u, v, total) = (a.velocity.dot(normal), b.velocity.dot(normal), masses[0] + masses[1]);
        let after = [
            a.velocity
                + normal * ((masses[0] * u + masses[1] * v + masses[1] * e * (v - u)) / total - u),
            b.velocity
                + normal * ((masses[0] * u + masses[1] * v + masses[0] * e * (u - v)) / total - v),
        ];
        let before =
            ["momentum-x", "momentum-y", "total-energy"].map(|name| amount(&player, name).unwrap());
        run(&mut player, (time * 60.0) as u32);
        assert_eq!((bodies(&player)[0].velocity, amount(&player, "impulse")), (a.velocity, None));
        assert!(player.play() > 60.0, "playback holds at the contact");

        let seen = Seen::of(&player, Lang::En);
        for (i, color) in [Color::A, Color::B].into_iter().enumerate() {
            assert_near(bodies(&player)[i].velocity.distance(after[i]), 0.0, 1e-6);
            assert!(
                after[i].length() < 1.0 || seen.arrows(color)[0].1.distance(after[i] * 0.7) < 1e-6
            );
        }
        let (impulse, lost) = (
            masses[1] * after[1].distance(b.velocity),
            masses[0] * masses[1] / total * (1.0 - e * e) * (u - v).powi(2) / 2.0,
        );
        assert_near(seen.numbers_after("impulse j").unwrap()[0], impulse, 0.05);
        assert_near(seen.numbers_after("closing").unwrap()[0], u - v, 0.5);
        assert_near(seen.numbers_after("parting").unwrap()[0], e * (u - v), 0.5);
        assert_near(
            seen.numbers_after("energy").unwrap()[0],
            100.0 * (1.0 - lost / before[2]),
            0.5,
        );
        for (name, want) in [
            ("momentum-x", before[0]),
            ("momentum-y", before[1]),
            ("total-energy", before[2] - lost),
            ("impulse", impulse),
        ] {
            assert_near(amount(&player, name).unwrap(), want, 1e-5);
        }
        assert_eq!(
            steps(&mut player).iter().map(|step| step.step.clone()).collect::<Vec<_>>(),
            ["normal", "closing-speed", "approach-test", "impulse"]
        );
        hits += 1;
    }
    assert!(hits > 100);
}

#[test]
fn a_velocity_arrow_can_be_dragged_and_playback_goes_round_again() {
    let mut player = start("impulse", 1, &[]);
    carry(&mut player, dvec2(215.0, 110.0), dvec2(250.0, 124.0));
    assert_eq!(bodies(&player)[0].velocity, dvec2(200.0, 20.0));
    let launch = bodies(&player).to_vec();
    let again = (0..400).position(|_| player.play() > 0.0 && bodies(&player) == launch);
    assert!(again.is_some_and(|frames| frames > 100));
}

#[test]
fn a_contact_that_falls_exactly_on_a_frame_is_still_the_lesson() {
    for frames in 30..90 {
        let ball = |x: i32, vx: i32| {
            let numbers =
                [("r", 32), ("x", x), ("y", 120), ("vx", vx)].map(|(key, n)| (key, number(n)));
            map(&[&numbers[..], &[("shape", "circle".into())]].concat())
        };
        let balls = [ball(100, 120), ball(164 + 4 * frames, -120)];
        let mut player = open("impulse", &[("scene", scene(balls))]);
        player.time(Travel::ToLesson);
        assert!(player.state().frame.abs_diff(frames as u32) <= 1, "{frames}");
    }
}

#[test]
fn a_knob_that_a_step_does_not_draw_cannot_be_grabbed() {
    let mut player = start("impulse", 1, &[]);
    let tip = dvec2(215.0, 110.0);
    assert!(player.shown().target_at(tip, 0.0).is_some());
    player.go_to_step(Some(1));
    assert!(player.shown().target_at(tip, 0.0).is_none());
}

#[test]
fn in_a_step_a_ball_is_grabbed_where_it_is_drawn() {
    let mut player = start("impulse", 1, &[]);
    let launch = bodies(&player)[0].position;
    player.go_to_step(Some(0));
    let ball_a = |player: &Player| {
        Seen::of(player, Lang::En).circles().iter().find(|circle| circle.1 == 28.0).unwrap().0
    };
    let drawn = ball_a(&player);
    assert!(drawn.x > launch.x + 100.0);
    assert!(player.shown().target_at(launch, 0.0).is_none());

    // Level with B, they meet head-on: the 256 px between them closes at 150 + 90 px/s.
    carry(&mut player, drawn, drawn + dvec2(0.0, 32.0));
    assert!(ball_a(&player).abs_diff_eq(dvec2(110.0 + 150.0 * 256.0 / 240.0, 142.0), 1e-6));
}

#[test]
fn torque_follows_from_force_arm_and_inertia() {
    let mut random = Random::new(6);
    for round in 0..120 {
        let [mass, force, arm, direction] =
            [(0.5, 20.0), (1.0, 400.0), (-100.0, 100.0), (-180.0, 180.0)]
                .map(|(a, b)| random.between(a, b));
        let (body, per_mass) =
            [("bar", (200.0 * 200.0 + 20.0 * 20.0) / 12.0), ("disc", 5000.0), ("ring", 10_000.0)]
                [round % 3];
        let params = [("mass", mass), ("force", force), ("arm", arm), ("direction", direction)]
            .map(|(name, x)| (name, x.into()));
        let mut player = start(
            "torque",
            1,
            &[&params[..], &[("body", body.into()), ("pinned", (round % 2 == 0).into())]].concat(),
        );
        run(&mut player, 90);
        let (torque, inertia) = (force * arm * libm::sin(direction.to_radians()), mass * per_mass);
        let (alpha, seen) = (torque / inertia, Seen::of(&player, Lang::En));
        for (name, label, want, within) in [
            ("torque", "τ =", torque, 0.5),
            ("inertia", "I", inertia, 0.5),
            ("alpha", "α", alpha, 0.005),
            ("omega", "ω", alpha * 1.5, 0.005),
            ("theta", "θ", alpha * 1.5 * 1.5 / 2.0, 0.005),
        ] {
            assert_near(amount(&player, name).unwrap(), want, 0.0);
            assert_near(seen.numbers_after(label).unwrap()[0], want, within);
        }
        let (centre, (point, arrow)) = (bodies(&player)[0].position, seen.arrows(Color::ACCENT)[0]);
        assert_near((point - centre).perp_dot(arrow.normalize() * force), torque, 1e-6);
        let between = libm::acos((point - centre).normalize().dot(arrow.normalize())).to_degrees();
        assert_near(amount(&player, "angle-from-arm").unwrap(), between, 1e-4);
        let printed = seen.texts().into_iter().find(|text| text.ends_with('°')).unwrap();
        assert_near(numbers(printed)[0], between, 0.051);
        assert_eq!(centre == dvec2(200.0, 220.0), round % 2 == 0);
    }
}

#[test]
fn a_force_dragged_to_the_centre_moves_a_free_body_without_turning_it() {
    let mut player = start("torque", 1, &[("pinned", false.into())]);
    carry(&mut player, dvec2(260.0, 220.0), dvec2(201.0, 223.0));
    run(&mut player, 60);
    let Body { position, angle, .. } = bodies(&player)[0];
    assert_near(position.distance(dvec2(200.0, 220.0 + 100.0 / 2.0 / 2.0)), 0.0, 1e-9);
    assert_eq!((angle, param(&player, "arm")), (0.0, 0.0));
}

#[test]
fn check_your_code_prints_the_answer_of_collide_and_drops_a_verdict_when_the_pair_moves() {
    for shapes in ["circles", "aabbs", "boxes", "polygons", "circle-box"] {
        at_random("check-your-code", &[("shapes", shapes.into())], &[], |player, seen| {
            let want = contact(&bodies(player)[0], &bodies(player)[1])
                .map_or(Vec::new(), |it| vec![it.normal.x, it.normal.y, it.depth]);
            let printed = seen.numbers_after("expected").unwrap();
            assert_eq!(printed.len(), want.len());
            printed.into_iter().zip(want).for_each(|(got, want)| assert_near(got, want, 0.005));

            player.receive(&map(&[("answer", Value::Null), ("right", true.into())])).unwrap();
            assert!(Seen::of(player, Lang::En).says("✓"));
            assert!(
                !Seen::of(&reopen("check-your-code", &player.save()).unwrap(), Lang::En).says("✓")
            );
            put(player, 0, bodies(player)[0].position + 1.0);
            assert!(!Seen::of(player, Lang::En).says("✓"));
        });
    }
}
