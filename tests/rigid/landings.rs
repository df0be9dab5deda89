//! Restitution 0 does not bounce, whatever is underneath.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::physics::{Body, Mass, Scene};

/// Drops `upper`, which is given where it should come to rest, on the others. Gives how far it
/// rises above that place afterwards, and the bodies at the end.
fn land(upper: Body, under: &[Body], height: f64) -> (f64, Vec<Body>) {
    let rest = upper.position.y;
    let dropped = Body { position: upper.position - dvec2(0.0, height), ..upper };
    let mut run = Run::new(&room(600.0, 1000.0, [&[dropped], under].concat()));
    let heights: Vec<_> = (0..240).map(|_| rest - run.step(1)[0].position.y).collect();
    let landed = heights.iter().position(|&height| height < 0.1).expect("it should land");
    (heights[landed..].iter().copied().fold(0.0, f64::max), run.bodies)
}

fn weighing(ratio: f64, light: &Body, body: Body) -> Body {
    Body { mass: Mass::Total(ratio * light.total_mass()), ..body }
}

#[test]
fn a_heavy_body_lands_on_a_light_box_and_stays() {
    let mut random = Random::new(1);
    for ratio in [1.0, 4.0, 10.0, 36.0, 100.0, 1000.0] {
        for _ in 0..40 {
            let (side, size) = (random.between(20.0, 50.0), random.between(20.0, 70.0));
            let lower = square(side, 300.0, 1000.0 - side / 2.0);
            let shape = random.pick(&each_shape(size / 2.0)[..2]);
            let off_centre = if ratio <= 36.0 { random.between(-0.2, 0.2) * side } else { 0.0 };
            let upper = Body::new(shape, dvec2(300.0 + off_centre, 1000.0 - side - size / 2.0));
            let height = random.between(5.0, 600.0);
            let (rise, end) = land(weighing(ratio, &lower, upper), &[lower], height);
            assert!(rise < 0.5, "{rise} px at {ratio} to 1 from {height} px");
            let is_on_top = end[0].position.y < end[1].position.y - side / 2.0;
            assert!(is_on_top || off_centre != 0.0, "{end:?} at {ratio} to 1 from {height} px");
        }
    }
}

#[test]
fn a_box_lands_on_a_stack_and_stays() {
    for (boxes, ratio) in [(2, 4.0), (5, 1.0), (5, 4.0), (3, 36.0), (10, 4.0), (20, 1.0)] {
        let level = |i: u32| square(20.0, 300.0, 990.0 - 20.0 * f64::from(i));
        let stack: Vec<_> = (0..boxes).map(level).collect();
        for height in [30.0, 120.0, 400.0] {
            let (rise, end) = land(weighing(ratio, &stack[0], level(boxes)), &stack, height);
            assert!(rise < 0.5, "{rise} px on {boxes} boxes at {ratio} to 1 from {height} px");
            assert_near(end[0].position.distance(level(boxes).position), 0.0, 3.0);
        }
    }
}

#[test]
fn a_heavy_box_that_drives_a_light_one_into_a_wall_stops() {
    for ratio in [4.0, 36.0, 1000.0] {
        for (gap, speed) in [(0.0, 100.0), (0.0, 900.0), (3.0, 300.0), (50.0, 300.0)] {
            let light = square(30.0, 15.0 + gap, 150.0);
            let heavy = Body { velocity: dvec2(-speed, 0.0), ..square(30.0, 151.0, 150.0) };
            let bodies = [weighing(ratio, &light, heavy), light];
            let end = after(&Scene { gravity: dvec2(0.0, 0.0), ..room(600.0, 300.0, bodies) }, 180);
            assert_near(end[0].velocity.length(), 0.0, 0.5);
            assert_near(end[0].position.distance(dvec2(45.0, 150.0)), 0.0, 1.0);
        }
    }
}

#[test]
fn a_box_lands_on_a_pyramid_and_stays() {
    for (rows, ratio) in [(3, 36.0), (5, 4.0), (10, 4.0), (10, 36.0)] {
        let brick = |row: u32, i: u32| {
            let x = 21.0 * (f64::from(i) - f64::from(rows - 1 - row) / 2.0);
            square(20.0, 300.0 + x, 990.0 - 20.0 * f64::from(row))
        };
        let pyramid: Vec<_> =
            (0..rows).flat_map(|row| (0..rows - row).map(move |i| brick(row, i))).collect();
        let top = square(20.0, 300.0, 990.0 - 20.0 * f64::from(rows));
        let (rise, _) = land(weighing(ratio, &pyramid[0], top), &pyramid, 120.0);
        assert!(rise < 0.5, "{rise} px on {rows} rows at {ratio} to 1");
    }
}
