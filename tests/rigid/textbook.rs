//! Cases whose answers are known.

use crate::support::*;
use collision_widgets::geometry::{Polygon, Shape};
use collision_widgets::physics::{Body, Mass, Scene};
use collision_widgets::{DVec2, dvec2};

const G: f64 = 500.0;

fn elastic(shape: &Shape, position: DVec2, velocity: DVec2) -> Body {
    Body { velocity, restitution: 1.0, friction: 0.0, ..Body::new(shape.clone(), position) }
}

#[test]
fn a_box_slides_v_squared_over_2_mu_g() {
    for (speed, friction, side) in
        [(300.0, 0.4, 20.0), (60.0, 0.4, 40.0), (1500.0, 0.9, 10.0), (200.0, 0.05, 30.0)]
    {
        let slider = Body {
            velocity: dvec2(speed, 0.0),
            friction,
            ..square(side, 100.0, 300.0 - side / 2.0)
        };
        let mu = f64::sqrt(friction * 0.4);
        let slid = after(&room(9000.0, 300.0, [slider]), 600)[0].position.x - 100.0;
        assert_near(slid / (speed * speed / (2.0 * mu * G)), 1.0, 0.02);
    }
}

#[test]
fn a_sliding_disc_ends_up_rolling_at_two_thirds_of_its_speed() {
    for (speed, radius) in [(300.0, 10.0), (6.0, 40.0), (3000.0, 3.0)] {
        let disc = Body {
            velocity: dvec2(speed, 0.0),
            ..Body::circle(radius, dvec2(100.0, 300.0 - radius))
        };
        let disc = &after(&room(50_000.0, 300.0, [disc]), 600)[0];
        assert_near(disc.velocity.x / speed, 2.0 / 3.0, 0.002);
        assert_near(disc.omega * radius / speed, 2.0 / 3.0, 0.002);
    }
}

#[test]
fn a_box_holds_on_a_slope_until_its_tangent_passes_mu() {
    for slope in [0.38, 0.42, 0.8] {
        let down = dvec2(1.0, slope).normalize();
        let angle = libm::atan(slope);
        let ramp = Body { angle, ..fixed(dvec2(4000.0, 20.0), dvec2(2000.0, 2000.0)) };
        let start = ramp.position - down.perp() * 20.0;
        let scene = room(4000.0, 4000.0, [Body { angle, ..square(20.0, start.x, start.y) }, ramp]);
        let expected = (G * (down.y - 0.4 * down.x)).max(0.0) * 2.0;
        assert_near(
            after(&scene, 120)[0].position.distance(start),
            expected,
            0.03 * expected + 0.05,
        );
    }
}

#[test]
fn a_head_on_elastic_collision_gives_the_textbooks_velocities_at_any_speed() {
    for shape in &each_shape(10.0)[..2] {
        for speed in [0.5, 5.0, 40.0, 300.0, 3000.0, 20_000.0] {
            for (ratio, friction) in [(1.0, 0.0), (1.0, 0.4), (3.0, 0.4), (0.01, 0.0)] {
                let a = elastic(shape, MIDDLE - dvec2(20.0 + speed * 0.73, 0.0), dvec2(speed, 0.0));
                let b = Body { mass: Mass::Density(ratio), ..elastic(shape, MIDDLE, DVec2::ZERO) };
                let end = after(&space([a, b].map(|body| Body { friction, ..body })), 60);
                let expected = [(1.0 - ratio) / (1.0 + ratio), 2.0 / (1.0 + ratio)];
                for (body, share) in end.iter().zip(expected) {
                    assert_near(body.velocity.x / speed, share, 0.001);
                    assert_near(body.omega * 10.0 / speed, 0.0, 0.001);
                }
                assert_near((end[1].position.x - MIDDLE.x) / speed, expected[1] * 0.27, 0.001);
            }
        }
    }
}

#[test]
fn any_elastic_collision_keeps_momentum_and_energy() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let speed = random.pick(&[3.0, 30.0, 200.0, 600.0, 2000.0, 20_000.0]);
        let heading = random.direction();
        let start =
            MIDDLE - heading * (45.0 + speed * random.between(0.0, 0.1)) + random.direction() * 6.0;
        let bodies =
            [(start, heading * speed), (MIDDLE, DVec2::ZERO)].map(|(position, velocity)| {
                let radius = random.between(8.0, 18.0);
                Body {
                    angle: random.between(0.0, 7.0),
                    ..elastic(&random.shape(radius), position, velocity)
                }
            });
        let end = after(&space(bodies.clone()), 30 + (3600.0 / speed) as usize);
        assert!(end[1].velocity != DVec2::ZERO, "missed: {bodies:?}");
        assert_near(
            momentum(&end).distance(momentum(&bodies)) / momentum(&bodies).length(),
            0.0,
            1e-4,
        );
        let kept = kinetic_energy(&end) / kinetic_energy(&bodies);
        assert!((kept - 1.0).abs() < 0.01, "{kept} of the energy after {bodies:?}");
    }
}

#[test]
fn corners_that_meet_exactly_tip_to_tip_collide() {
    for speed in [30.0, 500.0, 20_000.0] {
        for shape in [regular(4, 10.0), regular(6, 10.0)] {
            let a = elastic(&shape, MIDDLE - dvec2(25.0, 0.0), dvec2(speed, 0.0));
            let end = after(&space([a.clone(), elastic(&shape, MIDDLE, DVec2::ZERO)]), 30);
            assert!(end[1].velocity.x > speed / 10.0);
            assert_near(kinetic_energy(&end) / kinetic_energy(&[a]), 1.0, 0.01);
        }
    }
}

#[test]
fn an_off_centre_hit_spins_a_box_by_the_right_amount() {
    for speed in [10.0, 300.0, 1000.0, 5000.0] {
        for (lever, restitution) in [(30.0, 1.0), (-10.0, 0.5), (35.0, 0.0)] {
            let ball = elastic(
                &Shape::Circle { radius: 5.0 },
                MIDDLE + dvec2(-15.0 - speed * 0.163, lever),
                dvec2(speed, 0.0),
            );
            let plank = elastic(&Shape::Box { size: dvec2(20.0, 100.0) }, MIDDLE, DVec2::ZERO);
            let give = 1.0 / ball.total_mass()
                + 1.0 / plank.total_mass()
                + lever * lever / inertia(&plank);
            let impulse = (1.0 + restitution) * speed / give;
            let expected = -impulse * lever / inertia(&plank);
            let end = after(&space([ball, plank].map(|body| Body { restitution, ..body })), 40);
            assert_near(end[1].omega / expected, 1.0, 0.01);
        }
    }
}

#[test]
fn a_loaded_seesaw_tips_at_the_textbooks_rate() {
    let pivot = Body { is_static: true, ..Body::circle(1.0, dvec2(300.0, 203.0)) };
    let plank = Body::rectangle(dvec2(400.0, 4.0), dvec2(300.0, 200.0));
    let (left, right) = (square(20.0, 200.0, 188.0), square(20.0, 402.0, 188.0));
    let moment =
        |b: &Body| inertia(b) + b.total_mass() * b.position.distance_squared(dvec2(300.0, 202.0));
    let rate = right.total_mass() * G * 2.0 / (moment(&plank) + moment(&left) + moment(&right));
    // It is top-heavy, so its tilt adds to the torque.
    let heaviness = G * (1600.0 * 2.0 + 800.0 * 14.0 - 2400.0)
        / (moment(&plank) + moment(&left) + moment(&right));
    let expected = rate / heaviness.sqrt() * libm::sinh(heaviness.sqrt());
    let scene = Scene { sleep: false, ..room(600.0, 300.0, [plank, left, right, pivot]) };
    assert_near(after(&scene, 60)[0].omega / expected, 1.0, 0.03);
}

#[test]
fn a_cradle_passes_the_blow_to_its_last_ball() {
    for (gap, speed) in [(0.0, 300.0), (0.5, 300.0), (3.0, 50.0), (3.0, 900.0)] {
        let ball = Shape::Circle { radius: 10.0 };
        let place = |i: i32| MIDDLE + dvec2(f64::from(i) * (20.0 + gap), 0.0);
        let mut bodies = vec![elastic(&ball, place(-1), dvec2(speed, 0.0))];
        bodies.extend((1..7).map(|i| elastic(&ball, place(i), DVec2::ZERO)));
        for (i, ball) in after(&space(bodies), 120).iter().enumerate() {
            assert_near(ball.velocity.x / speed, f64::from(i == 6), 0.001);
        }
    }
}

#[test]
fn a_heavy_elastic_block_comes_back_from_a_light_one_and_a_wall() {
    for ratio in [1.0, 16.0, 300.0] {
        let block = |x: f64, speed: f64| {
            elastic(&Shape::Box { size: DVec2::splat(20.0) }, dvec2(x, 150.0), dvec2(speed, 0.0))
        };
        let bodies =
            [block(100.0, 0.0), Body { mass: Mass::Density(ratio), ..block(200.0, -50.0) }];
        let scene = Scene { gravity: DVec2::ZERO, ..room(1e5, 300.0, bodies) };
        assert_near(kinetic_energy(&after(&scene, 900)) / kinetic_energy(&scene.bodies), 1.0, 0.01);
    }
}

#[test]
fn a_dropped_body_comes_back_to_e_squared_of_its_height() {
    for shape in &each_shape(10.0)[..2] {
        for (restitution, wait) in [(0.5, 60), (0.8, 60), (1.0, 3600)] {
            let dropped = Body { restitution, ..Body::new(shape.clone(), dvec2(300.0, 90.0)) };
            let mut run = Run::new(&room(600.0, 300.0, [dropped]));
            run.step(wait);
            let top = (0..110).map(|_| 290.0 - run.step(1)[0].position.y).fold(0.0, f64::max);
            assert_near(top / 200.0, restitution * restitution, 0.005);
        }
    }
}

#[test]
fn an_elastic_gas_keeps_its_energy() {
    for gravity in [0.0, G] {
        let mut random = Random::new(3);
        let mut scene =
            Scene { gravity: dvec2(0.0, gravity), size: dvec2(600.0, 400.0), ..rain(30, 3) };
        for body in &mut scene.bodies {
            (body.velocity, body.restitution, body.friction) =
                (random.direction() * 300.0, 1.0, 0.0);
        }
        let height = |b: &Body| b.total_mass() * gravity * (400.0 - b.position.y);
        let energy =
            |bodies: &[Body]| kinetic_energy(bodies) + bodies.iter().map(height).sum::<f64>();
        assert_near(energy(&after(&scene, 1200)) / energy(&scene.bodies), 1.0, 0.03);
    }
}

#[test]
fn collisions_never_leave_more_energy_than_there_was() {
    let mut random = Random::new(4);
    for seed in 0..300 {
        let mut scene = Scene { gravity: DVec2::ZERO, ..rain(random.pick(&[2, 5, 15]), seed) };
        let speed = random.pick(&[100.0, 1000.0, 10_000.0]);
        for body in &mut scene.bodies {
            body.velocity = random.direction() * speed;
            body.restitution = random.pick(&[0.0, 0.0, 0.5, 1.0]);
            body.friction = random.pick(&[0.0, 0.4, 2.0]);
            body.mass = Mass::Density(random.pick(&[1.0, 1.0, 20.0]));
        }
        let (mut run, start) = (Run::new(&scene), kinetic_energy(&scene.bodies));

        for step in 0..60 {
            let now = kinetic_energy(run.step(1));
            assert!(now < 1.001 * start, "seed {seed}, step {step}: {}", now / start);
        }
    }
}

#[test]
fn a_polygon_turns_about_its_centroid_however_far_its_origin_is() {
    let vertices = [dvec2(900.0, 0.0), dvec2(930.0, 0.0), dvec2(900.0, 30.0)];
    let wedge =
        Body { omega: 5.0, ..Body::new(Shape::Polygon(Polygon::new(&vertices).unwrap()), MIDDLE) };
    let end = &after(&space([wedge.clone()]), 120)[0];
    assert_near(end.angle, 10.0, 1e-4);
    assert_near(centre(end).distance(centre(&wedge)), 0.0, 1e-6);
}
