//! The other demos show the numbers that they promise.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::geometry::{Shape, collide};
use collision_widgets::input::{ShapeKind, Value};
use collision_widgets::player::{Found, Player};
use collision_widgets::words::Lang;

fn texts(player: &Player) -> Vec<String> {
    Seen::of(player, Lang::En).texts().into_iter().map(String::from).collect()
}

fn outcomes(params: &[(&str, Value)]) -> Vec<bool> {
    let all = texts(&start("tunnelling", 1, params));
    all.iter()
        .filter(|text| matches!(text.as_str(), "stopped" | "goes through!"))
        .map(|text| text == "stopped")
        .collect()
}

#[test]
fn the_articles_shot_gets_through_unless_it_is_clamped_or_swept() {
    assert_eq!(texts(&start("tunnelling", 1, &[]))[0], "2000 px/s × 0.016 s = 32.0 px a frame");
    assert_eq!(outcomes(&[]), [false, true, true, false, true]);
    assert_eq!(outcomes(&[("thickness", number(30))]), [true, true, true, false, true]);
    assert_eq!(outcomes(&[("dt", number(0.005))]), [true; 5]);
    for speed in (200..=8000).step_by(50) {
        let stopped = outcomes(&[("speed", number(speed))]);
        assert!(stopped[1] && stopped[2] && stopped[4], "{speed} px/s");
    }
}

#[test]
fn masses_of_one_and_nine_share_ten_pixels_as_in_the_article() {
    let player = start("mass-ratio", 1, &[]);
    assert_eq!(
        description(&player),
        "The overlap is 10.0 px. One correction moves A 7.2 px and B 0.8 px. It leaves 2.00 px. \
         The row at percent overlaps by 0.00 px, and the row at 1.0 by 0.00 px."
    );
    let picture = Seen::of(&player, Lang::En);
    assert!(["2.00 px", "0.40 px", "0.08 px"].iter().all(|left| picture.says(left)));
}

#[test]
fn neither_row_jitters_and_the_full_correction_sinks_less() {
    let mut player = start("mass-ratio", 1, &[]);
    run(&mut player, 590);
    let rows: Vec<Vec<f64>> = (texts(&player).iter().filter(|text| text.starts_with("percent")))
        .map(|text| text.split([' ', ':']).filter_map(|word| word.parse().ok()).collect())
        .collect();
    println!("percent, overlap, motion: {rows:?}");
    assert_eq!([rows[0][0], rows[1][0]], [0.8, 1.0]);
    assert!(rows[1][1] < rows[0][1]);
    assert!(rows[0][2] < 0.01 && rows[1][2] < 0.01);
}

#[test]
fn a_comparison_turns_false_when_the_boxes_part() {
    let mut player = start("aabb-overlap", 1, &[]);
    let picture = Seen::of(&player, Lang::En);
    assert!(picture.says("A.right 290 > B.left 260 true") && picture.says("MTV 30.0"));
    carry(&mut player, dvec2(340.0, 200.0), dvec2(380.0, 200.0));
    run(&mut player, 10);
    let picture = Seen::of(&player, Lang::En);
    assert!(
        picture.says("A.right 290 > B.left 300 false")
            && picture.says("gap 10")
            && picture.says("No collision")
    );
}

#[test]
fn the_corner_resizes_a_box_and_the_knob_turns_a_shape() {
    let mut player = start("aabb-overlap", 1, &[]);
    carry(&mut player, dvec2(380.0, 225.0), dvec2(400.0, 235.0));
    assert_eq!(bodies(&player)[1].shape, Shape::Box { size: dvec2(140.0, 100.0) });
    assert_eq!(bodies(&player)[1].position, dvec2(330.0, 185.0));

    let mut player = start("sat-axes", 1, &[]);
    let before = bodies(&player)[0].clone();
    let arm = collision_widgets::DVec2::from_angle(before.angle) * 80.0;
    carry(&mut player, before.position + arm, before.position + arm.perp());
    assert!((bodies(&player)[0].angle - before.angle - std::f64::consts::FRAC_PI_2).abs() < 1e-9);
    assert_eq!(bodies(&player)[0].position, before.position);
}

#[test]
fn two_boxes_take_four_axes_in_the_picture_and_in_the_stepper() {
    let mut player = start("sat-axes", 1, &[]);
    let picture = Seen::of(&player, Lang::En);
    assert!(
        picture.says("SAT axes: 4") && picture.says("false alarm") && picture.says("No collision")
    );
    set(&mut player, "method", Value::from("obb"));
    assert!(Seen::of(&player, Lang::En).says("OBB axes: 4"));
    carry(&mut player, dvec2(240.0, 250.0), dvec2(200.0, 210.0));
    assert_eq!(steps(&mut player).len(), 4 + 1);
    player.go_to_step(Some(0));
    assert!(Seen::of(&player, Lang::En).says("OBB axes: 4"));
    set(&mut player, "shape-b", "circle");
    assert!(Seen::of(&player, Lang::En).says("SAT axes: 3"));
}

#[test]
fn no_step_of_sat_but_the_last_gives_the_verdict() {
    let mut player = start("sat-axes", 1, &[]);
    let count = steps(&mut player).len();
    for index in 0..count {
        player.go_to_step(Some(index));
        let told = Seen::of(&player, Lang::En).texts().join(" ") + &description(&player);
        for verdict in ["false alarm", "No collision", "not collide"] {
            assert_eq!(told.contains(verdict), index + 1 == count, "step {index}: {told}");
        }
    }
}

#[test]
fn the_explorers_end_on_the_answer_of_collide() {
    let mut random = oorandom::Rand32::new(4);
    let shapes = ["box", "triangle", "pentagon", "circle"];
    for round in 0..320 {
        let params = [
            ("shape-a", Value::from(shapes[round % 4])),
            ("shape-b", Value::from(shapes[round / 4 % 4])),
        ];
        let mut player = start(["sat-axes", "gjk"][round / 16 % 2], 1, &params);
        let (a, b) = (bodies(&player)[0].position, bodies(&player)[1].position);
        // The first rounds put one centre on the other.
        let offset = dvec2(random.rand_float().into(), random.rand_float().into()) * 180.0 - 90.0;
        carry(&mut player, b, if round < 32 { a } else { a + offset });
        let contact = collide(bodies(&player)[0].placed(), bodies(&player)[1].placed());
        let expected = contact
            .map_or("not collide".into(), |contact| format!("Moving B {:.1} px", contact.depth));
        let last = steps(&mut player).pop().unwrap();
        assert!(last.caption.contains(&expected), "{} lacks {expected}", last.caption);
    }
}

#[test]
fn every_broad_phase_finds_the_same_hits_with_its_own_effort() {
    for count in [2, 80, 2000] {
        let figures = ["all-pairs", "grid", "sort-and-sweep"].map(|method| {
            let mut player = start(
                "broad-phase",
                5,
                &[("count", number(count)), ("method", Value::from(method))],
            );
            run(&mut player, 8);
            let all = bodies(&player);
            let sentence = description(&player);
            let figures: Vec<usize> =
                sentence.split([' ', '.']).filter_map(|word| word.parse().ok()).collect();
            if count <= 80 {
                let hits = |i: usize| {
                    all[..i]
                        .iter()
                        .filter(|b| collide(all[i].placed(), b.placed()).is_some())
                        .count()
                };
                assert_eq!(figures[3], (0..all.len()).map(hits).sum());
            }
            figures
        });
        let [all_pairs, grid, sweep] = &figures;
        assert_eq!(all_pairs[1], count as usize * (count as usize - 1) / 2);
        assert!(all_pairs[2..] == grid[2..] && grid[2..] == sweep[2..]);
        assert!(count == 2 || (grid[1] * 5 < all_pairs[1] && sweep[1] * 5 < all_pairs[1]));
    }
}

#[test]
fn each_of_the_finales_switches_removes_its_ingredient() {
    let without = |name: &str, steps| {
        let mut player = start("finale", 1, &[(name, Value::Switch(false))]);
        let before = bodies(&player).to_vec();
        run(&mut player, steps);
        (before, bodies(&player).to_vec())
    };
    let (before, after) = without("gravity", 10);
    assert!(before[0].velocity.distance(after[0].velocity) < 1e-3);
    let (before, after) = without("rotation", 300);
    assert!((before[0].angle - after[0].angle).abs() < 1e-6);
    let sunk = |name| {
        let lowest = |steps| {
            without(name, steps).1.iter().map(|b| b.placed().bounds().max.y).fold(0.0, f64::max)
        };
        (40..140).map(lowest).fold(0.0, f64::max) - 300.0
    };
    assert!(sunk("correction") > 1.0 && sunk("energy") < 0.5);
    let speed =
        |name, steps| without(name, steps).1.iter().map(|b| b.velocity.length()).sum::<f64>();
    assert!(speed("bounce", 240) < 1.0 && speed("energy", 240) > 30.0);
    assert_ne!(without("friction", 200).1, without("energy", 200).1);
}

#[test]
fn without_friction_the_finale_keeps_its_energy() {
    let energy = |player: &Player| -> f64 {
        let of = |body: &collision_widgets::physics::Body| {
            let Shape::Box { size } = body.shape else { panic!("they are boxes") };
            let spinning = size.length_squared() / 12.0 * body.omega * body.omega;
            body.total_mass()
                * ((body.velocity.length_squared() + spinning) / 2.0
                    + 500.0 * (300.0 - body.position.y))
        };
        bodies(player).iter().map(of).sum()
    };
    let kept = |friction| {
        let mut player = start("finale", 1, &[("friction", Value::Switch(friction))]);
        let before = energy(&player);
        run(&mut player, 600);
        energy(&player) / before
    };
    assert!(
        (kept(false) - 1.0).abs() < 0.05 && kept(true) < 0.8,
        "{} and {}",
        kept(false),
        kept(true)
    );
}

#[test]
fn the_sandbox_adds_and_removes_bodies_and_rewinds_both() {
    let mut player = start("sandbox", 1, &[("preset", Value::from("ramp"))]);
    run(&mut player, 10);
    let before = snapshot(&player);
    player.step();
    player.hand(Gesture::Drop(ShapeKind::Box));
    player.hand(Gesture::AddAt(dvec2(500.0, 40.0)));
    assert!(matches!(bodies(&player)[6].shape, Shape::Box { .. }), "a click repeats the last kind");
    player.press(bodies(&player)[2].position, 1.0);
    player.hand(Gesture::Remove);
    run(&mut player, 30);
    assert_eq!(bodies(&player).len(), 6);
    assert!(bodies(&player)[5].position.y > 80.0, "the new box falls");
    player.seek(&number(10)).unwrap();
    assert_eq!(snapshot(&player), before);
    assert_eq!(bodies(&start("sandbox", 1, &[("preset", Value::from("pile"))])).len(), 1000);
}

#[test]
fn remove_takes_only_what_is_selected_static_bodies_included() {
    let mut player = start("sandbox", 1, &[("preset", "ramp".into())]);
    player.hand(Gesture::Remove);
    assert_eq!(bodies(&player).len(), 5);
    assert_eq!(player.press(dvec2(440.0, 225.0), 1.0), Found::Fixed);
    player.hand(Gesture::Remove);
    player.hand(Gesture::Remove);
    assert_eq!(
        bodies(&player).iter().map(|body| body.is_static).collect::<Vec<_>>(),
        [true, false, false, false]
    );
}

#[test]
fn a_loaded_scene_is_the_start_until_a_preset_is_chosen() {
    let mut player = start("sandbox", 1, &[]);
    let ball =
        map(&[("shape", "circle".into()), ("r", number(9)), ("x", number(50)), ("y", number(50))]);
    player.take(Action::Load(scene([ball])));
    run(&mut player, 20);
    let mut copy = reopen("sandbox", &player.save()).unwrap();
    for player in [&mut player, &mut copy] {
        player.reset();
        assert_eq!((bodies(player).len(), bodies(player)[0].position), (1, dvec2(50.0, 50.0)));
        set(player, "preset", "pyramid");
        assert_eq!(bodies(player).len(), 46);
    }
}
