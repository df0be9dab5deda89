//! By default, each of the articles' demos shows what the prose says.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::geometry::collide;
use collision_widgets::input::Value;
use collision_widgets::physics::Body;
use collision_widgets::picture::Color;
use collision_widgets::player::Command;
use collision_widgets::words::Lang;

fn overlap(a: &Body, b: &Body) -> f64 {
    collide(a.placed(), b.placed()).map_or(0.0, |contact| contact.depth)
}

fn through_walls(body: &Body) -> f64 {
    let bounds = body.placed().bounds();
    (-bounds.min).max(bounds.max - dvec2(600.0, 300.0)).max_element()
}

#[test]
fn only_the_uncorrected_pair_overlaps_however_long_it_is_left() {
    let mut player = start("correction-compare", 1, &[]);
    for _minute in 0..10 {
        let (mut sunk, mut bounces) = (0, 0);
        for _ in 0..3600 {
            let closing = bodies(&player)[2].velocity.x > 50.0;
            player.step();
            let [a, b, c, d] = bodies(&player) else { panic!("there are four balls") };
            let red = Seen::of(&player, Lang::En)
                .circles()
                .iter()
                .any(|(.., style)| style.fill == Color::HIT.faded(60));
            sunk += u32::from(overlap(a, b) > 1.0 && red);
            bounces += u32::from(closing && c.velocity.x < -10.0);
            assert!(overlap(c, d) < 0.5);
            assert!(
                a.position.x.max(b.position.x) <= 276.0 && c.position.x.min(d.position.x) >= 324.0
            );
        }
        assert!(sunk >= 1800, "red in {sunk} frames of 3600");
        assert!(bounces >= 12, "{bounces} bounces");
    }
}

/// After 15 s: the deepest overlap, the largest move in a frame, and the share resting on others.
fn settled(demo: &str, seed: u32, params: &[(&str, Value)]) -> [f64; 3] {
    let mut player = start(demo, seed, params);
    run(&mut player, 899);
    let before = bodies(&player).to_vec();
    player.step();
    let all = bodies(&player);
    let (mut deepest, mut movement, mut raised) = (0.0_f64, 0.0_f64, 0.0);
    for (i, body) in all.iter().enumerate() {
        deepest = all[..i]
            .iter()
            .map(|other| overlap(body, other))
            .fold(deepest, f64::max)
            .max(through_walls(body));
        movement = movement.max(body.position.distance(before[i].position));
        raised += f64::from(body.placed().bounds().max.y < 295.0);
    }
    [deepest, movement, raised / all.len() as f64]
}

fn over_seeds(demo: &str, params: &[(&str, Value)]) -> [f64; 3] {
    let runs: Vec<_> = (1..=21).map(|seed| settled(demo, seed, params)).collect();
    [0, 1, 2].map(|i| median(runs.iter().map(|run| run[i]).collect()))
}

#[test]
fn the_stacks_settle_into_real_piles() {
    for demo in ["ball-stack", "aabb-stack"] {
        let [deepest, movement, raised] = over_seeds(demo, &[]);
        assert!(
            deepest < 1.0 && movement < 0.1 && raised >= 1.0 / 3.0,
            "{demo}: {deepest} {movement} {raised}"
        );
    }
}

#[test]
fn one_iteration_sags_and_twenty_do_not() {
    for demo in ["ball-stack", "aabb-stack"] {
        let sag =
            [1, 2, 3, 5, 10, 20].map(|count| over_seeds(demo, &[("iterations", number(count))])[0]);
        println!("{demo}: median overlap at 1, 2, 3, 5, 10 and 20 iterations: {sag:.2?}");
        assert!(sag[0] > 1.0 && sag[0] >= 3.0 * sag[5]);
    }
}

#[test]
fn the_read_out_is_the_deepest_overlap() {
    let params = [("iterations", number(1))];
    let mut player = start("aabb-stack", 3, &params);
    run(&mut player, 900);
    let deepest = settled("aabb-stack", 3, &params)[0];
    assert!(Seen::of(&player, Lang::En).says(&format!("deepest overlap {deepest:.2} px")));
}

#[test]
fn the_spinning_boxes_keep_meeting_and_stay_inside() {
    let mut player = start("sat-boxes", 1, &[]);
    let mut lit = Vec::new();
    for _ in 0..5 * 3600 {
        player.step();
        assert!(bodies(&player).iter().all(|body| through_walls(body) < 1.0));
        lit.push(Seen::of(&player, Lang::Ja).says("ここで衝突"));
    }
    let hits: Vec<usize> = (1..lit.len()).filter(|&i| lit[i] && !lit[i - 1]).collect();
    assert!(hits[0] < 180);
    for minute in 0..5 {
        let count = hits.iter().filter(|&&frame| frame / 3600 == minute).count();
        assert!(count >= 6, "{count} hits in minute {minute}");
    }
    assert!(hits.iter().all(|&hit| lit[hit..].iter().take(20).all(|&on| on)));
}

#[test]
fn a_held_ball_follows_the_pointer_and_flies_on() {
    let mut player = start("ball-stack", 1, &[("bin", Value::Switch(false))]);
    run(&mut player, 300);
    let at = bodies(&player)[3].position;
    player.press(at, 1.0);
    player.command(Command::Drag { to: dvec2(100.0, 60.0), paused: false });
    run(&mut player, 60);
    assert!(bodies(&player)[3].position.distance(dvec2(100.0, 60.0)) < 1.0);
    player.command(Command::Drag { to: dvec2(140.0, 60.0), paused: false });
    player.step();
    player.command(Command::Release);
    run(&mut player, 10);
    assert!(bodies(&player)[3].position.x > 200.0);
}

#[test]
fn the_step_where_a_listing_goes_wrong_says_so() {
    for (demo, fault) in [
        ("correction-compare", "approaching has the wrong sign"),
        ("ball-stack", "divided by the iteration count"),
        ("aabb-stack", "pulls the boxes together"),
        ("sat-boxes", "approaching has the wrong sign"),
    ] {
        for printed in [true, false] {
            let mut player = start(demo, 1, &[("as-printed", Value::Switch(printed))]);
            // A graze moves nothing visibly, and is not marked.
            let mut faults = Vec::new();
            for _ in 0..if demo.ends_with("stack") { 30 } else { 1 } {
                player.next_collision().expect("bodies meet");
                faults.extend(steps(&mut player).iter().filter_map(|step| step.fault));
            }
            assert_eq!(faults.iter().any(|words| words.en.contains(fault)), printed, "{demo}");
            assert_eq!(faults.is_empty(), !printed);
        }
    }
}

#[test]
fn a_fault_is_marked_only_where_it_moves_something_visibly() {
    for (iterations, frames) in [(1, 900), (5, 900), (5, 120)] {
        let mut player = start(
            "ball-stack",
            2,
            &[("as-printed", true.into()), ("iterations", number(iterations))],
        );
        run(&mut player, frames);
        for step in steps(&mut player) {
            assert!(!step.caption.contains("at 0.0 px/s"), "{}", step.caption);
            let Some(fault) = step.fault else { continue };
            // After the iteration and the two bodies comes the speed, or the overlap and the move.
            let figures = &numbers(&step.caption)[3..];
            if fault.en.contains("divided") {
                assert!(iterations > 1 && figures[0] / 2.0 - figures[1] > 0.24, "{}", step.caption);
            } else {
                assert!(figures[0] / 60.0 > 0.24, "{}", step.caption);
            }
        }
    }
}

#[test]
fn balls_above_the_stage_are_pointed_to_but_not_measured_or_explained() {
    let mut player = start("ball-stack", 1, &[("as-printed", true.into())]);
    assert!(bodies(&player).iter().all(|ball| ball.placed().bounds().max.y < 0.0));
    assert_eq!(amount(&player, "deepest"), Some(0.0));
    assert!(description(&player).contains("Above the stage (▲): 15."));
    assert!(steps(&mut player).is_empty());
    run(&mut player, 40);
    for step in steps(&mut player).iter().filter(|step| step.step == "move") {
        assert!(
            bodies(&player)[numbers(&step.caption)[0] as usize - 1].placed().bounds().max.y > 0.0
        );
    }
}

#[test]
fn next_collision_is_between_balls_that_can_be_seen_whole() {
    for seed in 1..=8 {
        let mut player = start("ball-stack", seed, &[("as-printed", true.into())]);
        for _ in 0..6 {
            player.next_collision().unwrap();
            let seen = Seen::of(&player, Lang::En);
            let mut pair = seen.circles();
            pair.retain(|circle| [Color::HIT.glass(), Color::ACCENT.glass()].contains(&circle.2));
            assert_eq!(pair.len(), 2);
            assert!(pair.iter().all(|(centre, radius, _)| centre.y - radius > -1.0), "{pair:?}");
        }
    }
}

#[test]
fn colliding_is_said_only_of_boxes_that_touch_and_a_past_hit_is_marked_where_it_was() {
    let mut player = start("sat-boxes", 1, &[]);
    let mut spot = None;
    let mut past_hits = 0;
    for _ in 0..3600 {
        player.step();
        let seen = Seen::of(&player, Lang::En);
        let marker = seen.circles().first().map(|circle| circle.0);
        assert_eq!(value(&player, "touching"), seen.says("Colliding").into());
        assert_eq!(value(&player, "hit"), marker.is_some().into());
        if seen.says("Colliding") {
            // One frame's correction has parted them by a few pixels.
            let near = Body::circle(8.0, marker.unwrap());
            assert!(bodies(&player).iter().all(|body| overlap(body, &near) > 0.0));
            spot = marker;
        } else if marker.is_some() {
            assert!(seen.says("Just hit") && marker == spot);
            past_hits += 1;
        }
    }
    assert!(past_hits > 100);
}

#[test]
fn next_goes_on_into_the_next_frame_and_a_reset_back_to_the_first_step() {
    let mut player = start("sat-boxes", 1, &[]);
    player.go_to_step(Some(0));
    let mut visited = Vec::new();
    for _ in 0..6 {
        visited.push((
            player.shown().explained_frame().unwrap(),
            player.summary(Lang::En).explanation.unwrap().index,
        ));
        let shown = player.summary(Lang::En).explanation.unwrap();
        let is_last = shown.index + 1 == shown.count;
        player.time(if is_last {
            Travel::ExplainNextFrame
        } else {
            Travel::Explain(Some(shown.index + 1))
        });
    }
    assert_eq!(visited, [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)]);
    player.next_collision().unwrap();
    assert_eq!(player.summary(Lang::En).explanation.unwrap().step, "impulse");
    player.reset();
    assert_eq!(
        (player.shown().explained_frame(), player.summary(Lang::En).explanation.unwrap().index),
        (Some(0), 0)
    );
}

#[test]
fn next_collision_stays_where_it_is_when_there_is_none() {
    let still = |x| {
        map(&[
            ("shape", "box".into()),
            ("w", number(9)),
            ("h", number(9)),
            ("x", number(x)),
            ("y", number(50)),
        ])
    };
    let mut player = open("sat-boxes", &[("scene", scene([still(100), still(200)]))]);
    assert_eq!(player.next_collision(), Err(1800));
    assert_eq!(player.remembered(), [0, 0]);
}

#[test]
fn the_articles_constants_are_live_except_as_printed() {
    let ball = map(&[
        ("shape", "circle".into()),
        ("r", number(10)),
        ("x", number(50)),
        ("y", number(100)),
    ]);
    let mut player = open("ball-stack", &[("scene", scene([ball]))]);
    set(&mut player, "gravity", 1200.0);
    set(&mut player, "restitution", 0.5);
    player.step();
    assert_eq!(bodies(&player)[0].velocity.y, 20.0);
    while bodies(&player)[0].velocity.y > 0.0 {
        player.step();
    }
    assert!(
        (bodies(&player)[0].velocity.y + 0.5 * 20.0 * f64::from(player.state().frame)).abs() < 1e-9
    );

    for demo in ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"] {
        for printed in [false, true] {
            let after = |changed: &[(&str, Value)]| {
                let mut player =
                    start(demo, 1, &[changed, &[("as-printed", printed.into())]].concat());
                run(&mut player, 600);
                bodies(&player).to_vec()
            };
            let names = if demo.ends_with("stack") {
                &["restitution", "gravity", "percent"][..]
            } else {
                &["restitution"]
            };
            for &name in names {
                assert_eq!(after(&[(name, number(0.6))]) == after(&[]), printed, "{demo}'s {name}");
            }
        }
    }
}
