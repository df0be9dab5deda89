//! Stacks, piles, sleep and determinism.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::physics::{Body, Mass, Scene};

fn tower(boxes: u32, offset: impl Fn(f64) -> f64) -> Scene {
    let level = |i| square(20.0, 300.0 + offset(f64::from(i)), 990.0 - 20.0 * f64::from(i));
    room(600.0, 1000.0, (0..boxes).map(level).collect::<Vec<_>>())
}

#[test]
fn a_crooked_tower_stands_for_a_minute_asleep_or_awake() {
    for (boxes, sleep) in [(20, true), (20, false), (40, false)] {
        let scene = Scene { sleep, ..tower(boxes, |i| libm::sin(i * 2.4)) };
        let (start, end) = (scene.bodies.last().unwrap(), after(&scene, 3600).pop().unwrap());
        assert_near(end.position.x, start.position.x, 0.5);
        assert_near(end.position.y, start.position.y, f64::from(boxes * boxes) / 190.0);
        assert_near(end.velocity.length(), 0.0, 0.01);
    }
}

#[test]
fn a_leaning_tower_falls_only_if_its_weight_is_past_its_foot() {
    // The nine upper boxes' centre is five offsets from the lowest one's, whose edge is at 10 px.
    for (lean, falls) in [(1.7, false), (2.05, true)] {
        let top = after(&tower(10, |i| i * lean), 600).pop().unwrap();
        assert_eq!(top.position.y > 900.0, falls);
    }
}

#[test]
fn a_box_carries_one_a_thousand_times_heavier() {
    for sleep in [true, false] {
        let mut scene = Scene { sleep, ..tower(2, |_| 0.0) };
        scene.bodies[1].mass = Mass::Density(1000.0);
        let mut run = Run::new(&scene);
        (0..600).for_each(|_| assert_sound(&scene, run.step(1)));
        assert_near(run.bodies[0].position.distance(dvec2(300.0, 990.0)), 0.0, 1.5);
        assert_near(run.bodies[1].position.distance(dvec2(300.0, 970.0)), 0.0, 7.0);
    }
}

#[test]
fn bodies_with_one_centre_part_gently() {
    for a in each_shape(10.0) {
        for b in each_shape(10.0) {
            let end = after(&space([Body::new(a.clone(), MIDDLE), Body::new(b, MIDDLE)]), 120);
            assert!(overlaps(&end).iter().all(|&depth| depth < 0.05), "{end:?}");
            assert!(end[0].position.distance(end[1].position) < 40.0, "{end:?}");
        }
    }
}

#[test]
fn a_crowd_on_one_spot_spreads_out() {
    for shape in each_shape(5.0) {
        let scene = room(600.0, 300.0, vec![Body::new(shape, dvec2(300.0, 150.0)); 150]);
        assert!(overlaps(&after(&scene, 600)).iter().all(|&depth| depth < 2.0));
    }
}

#[test]
fn a_pile_settles_with_little_overlap_and_no_jitter() {
    let scene = Scene { sleep: false, ..rain(300, 1) };
    let mut run = Run::new(&scene);
    let before = run.step(599).to_vec();
    let moved = run.step(1).iter().zip(before).map(|(a, b)| a.position.distance(b.position));
    assert!(moved.sum::<f64>() / 300.0 < 0.005);
    let depths = overlaps(&run.bodies);
    assert!(depths.len() > 300 && depths.iter().sum::<f64>() / (depths.len() as f64) < 0.2);
    assert_sound(&scene, &run.bodies);
}

#[test]
fn a_large_pyramid_stops_ringing() {
    let row = |row: u32| {
        let left = 100.0 + 10.5 * f64::from(row);
        (0..40 - row)
            .map(move |i| square(20.0, left + 21.0 * f64::from(i), 890.0 - 20.0 * f64::from(row)))
    };
    let scene =
        Scene { sleep: false, ..room(1000.0, 900.0, (0..40).flat_map(row).collect::<Vec<_>>()) };
    for (end, start) in after(&scene, 400).iter().zip(&scene.bodies) {
        assert!(end.velocity.length() < 0.02 && end.position.distance(start.position) < 3.0);
    }
}

#[test]
fn a_plank_carries_more_balls_than_there_are_colours() {
    let balls = (0..100).map(|i| Body::circle(2.0, dvec2(52.5 + 5.0 * f64::from(i), 270.0)));
    let plank = Body::rectangle(dvec2(520.0, 20.0), dvec2(300.0, 290.0));
    let end = after(&room(600.0, 300.0, balls.chain([plank]).collect::<Vec<_>>()), 120);
    end[..100].iter().for_each(|ball| assert_near(ball.position.y, 278.0, 0.1));
}

#[test]
fn a_pile_falls_asleep_only_if_it_may() {
    for sleep in [true, false] {
        let mut run = Run::new(&Scene { sleep, ..rain(100, 2) });
        let settled = run.step(1500).to_vec();
        assert_eq!(run.step(10) == settled, sleep);
    }
}

#[test]
fn a_sleeper_takes_a_blow_as_if_it_were_awake() {
    let speeds = [true, false].map(|sleep| {
        let mut scene = Scene { sleep, ..tower(3, |_| 0.0) };
        scene.bodies.push(Body {
            velocity: dvec2(200.0, 0.0),
            friction: 0.0,
            ..square(18.0, 20.0, 991.0)
        });
        scene.bodies.iter_mut().for_each(|body| body.friction = 0.0);
        after(&scene, 81)[0].velocity.x
    });
    assert!(speeds[0] > 50.0);
    assert_near(speeds[0], speeds[1], 1.0);
}

#[test]
fn a_slow_drift_in_space_never_sleeps() {
    let drifter = Body { velocity: dvec2(0.01, 0.0), ..Body::circle(5.0, MIDDLE) };
    assert_near(after(&space([drifter]), 6000)[0].position.x - MIDDLE.x, 1.0, 1e-4);
}

#[test]
fn a_clone_carries_on_bit_for_bit() {
    let mut scene = rain(120, 3);
    scene.bodies.iter_mut().step_by(3).for_each(|body| body.restitution = 0.6);
    scene.bodies[100].is_static = true;
    let (mut straight, mut cloned) = (Run::new(&scene), Run::new(&scene));
    for _ in 0..100 {
        cloned.world = cloned.world.clone();
        assert_eq!(straight.step(7), cloned.step(7));
    }
}
