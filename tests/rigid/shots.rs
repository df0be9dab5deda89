//! Fast bodies, none of which is marked as a bullet.

use crate::support::*;
use collision_widgets::physics::{Body, DT, Mass, Scene};
use collision_widgets::{DVec2, dvec2};

fn thin_wall() -> Body {
    fixed(dvec2(2.0, 100_000.0), MIDDLE)
}

#[test]
fn no_shot_passes_a_2_px_wall() {
    let mut random = Random::new(1);
    for shape in [each_shape(4.0), each_shape(0.5), each_shape(30.0)].concat() {
        for speed in [2000.0, 20_000.0, 900_000.0] {
            for shot in 0..40 {
                let start = MIDDLE - dvec2(50.0 + f64::from(shot % 20) / 20.0 * speed * DT, 0.0);
                let mut bullet =
                    Body { velocity: dvec2(speed, 0.0), ..Body::new(shape.clone(), start) };
                if shot >= 20 {
                    bullet.velocity.y = random.between(-0.3, 0.3) * speed;
                    bullet.angle = random.between(0.0, 7.0);
                    bullet.omega = random.pick(&[0.0, 30.0, -2000.0]);
                    bullet.restitution = random.pick(&[0.0, 0.5, 1.0]);
                }
                let mut run = Run::new(&space([bullet.clone(), thin_wall()]));
                assert!((0..30).all(|_| run.step(1)[0].position.x < MIDDLE.x), "{bullet:?}");
            }
        }
    }
}

#[test]
fn a_shot_stops_at_the_wall_and_not_before() {
    for shape in &each_shape(4.0)[..2] {
        let bullet = Body {
            velocity: dvec2(20_000.0, 0.0),
            ..Body::new(shape.clone(), MIDDLE - dvec2(500.0, 0.0))
        };
        let mut run = Run::new(&space([bullet, thin_wall()]));
        assert_near(run.step(2)[0].position.x, MIDDLE.x - 5.0, 1.0);
        let end = &run.step(20)[0];
        assert_near(end.position.x, MIDDLE.x - 5.0, 0.05);
        assert_near(end.velocity.length(), 0.0, 0.1);
    }
}

#[test]
fn a_near_miss_is_not_deflected() {
    for shape in &each_shape(4.0)[..2] {
        for (target, phase) in
            each_shape(10.0)[..2].iter().flat_map(|t| (0..20).map(move |i| (t, f64::from(i))))
        {
            let velocity = dvec2(20_000.0, 0.0);
            let bullet = Body {
                velocity,
                ..Body::new(shape.clone(), MIDDLE + dvec2(-20.0 * phase - 15.0, 14.2))
            };
            let end = after(&space([bullet, Body::new(target.clone(), MIDDLE)]), 4);
            assert_eq!((end[0].velocity, end[1].velocity), (velocity, DVec2::ZERO));
        }
    }
}

#[test]
fn a_body_struck_from_rest_is_not_driven_through_a_wall() {
    for shape in each_shape(4.0) {
        for (gap, restitution) in [(0.0, 0.0), (10.0, 0.0), (10.0, 1.0), (80.0, 0.5)] {
            let target =
                Body { restitution, ..Body::new(shape.clone(), MIDDLE - dvec2(5.0 + gap, 0.0)) };
            let hammer = Body {
                velocity: dvec2(20_000.0, 0.0),
                mass: Mass::Density(1000.0),
                ..Body::circle(6.0, MIDDLE - dvec2(450.0, 0.0))
            };
            let mut run = Run::new(&space([target, hammer, thin_wall()]));
            assert!(
                (0..60).all(|_| run.step(1)[..2].iter().all(|body| body.position.x < MIDDLE.x))
            );
        }
    }
}

#[test]
fn a_whirling_plank_never_pokes_out_of_the_scene() {
    let plank = Body::rectangle(dvec2(90.0, 8.0), dvec2(300.0, 150.0));
    let plank = Body {
        velocity: dvec2(3000.0, 1000.0),
        omega: 90.0,
        restitution: 1.0,
        friction: 0.0,
        ..plank
    };
    let mut run = Run::new(&room(600.0, 300.0, [plank]));
    for _ in 0..2000 {
        let bounds = run.step(1)[0].placed().bounds();
        assert!(bounds.min.min(dvec2(600.0, 300.0) - bounds.max).min_element() > -1.01);
    }
}

#[test]
fn a_box_slides_over_the_seams_between_tiles() {
    for speed in [20.0, 300.0, 5000.0] {
        let slider =
            Body { velocity: dvec2(speed, 0.0), friction: 0.0, ..square(20.0, 20.0, 190.0) };
        let tiles =
            (0..300).map(|i| fixed(dvec2(40.0, 20.0), dvec2(20.0 + 40.0 * f64::from(i), 210.0)));
        let scene = room(12_000.0, 300.0, [slider].into_iter().chain(tiles).collect::<Vec<_>>());
        assert_near(after(&scene, 120)[0].velocity.x / speed, 1.0, 0.001);
    }
}

#[test]
fn no_plank_goes_round_a_wall_that_just_spans_the_scene() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let start = dvec2(random.between(40.0, 250.0), random.between(16.0, 284.0));
        let plank = Body {
            velocity: dvec2(20_000.0, random.pick(&[0.0, 1.0]) * random.between(-9000.0, 9000.0)),
            angle: random.between(0.0, 3.2),
            ..Body::rectangle(dvec2(30.0, random.pick(&[2.0, 6.0])), start)
        };
        let bodies = vec![plank.clone(), fixed(dvec2(2.0, 300.0), dvec2(300.0, 150.0))];
        let mut run = Run::new(&Scene { bodies, ..Scene::default() });
        assert!((0..10).all(|_| run.step(1)[0].position.x < 300.0), "{plank:?}");
    }
}
