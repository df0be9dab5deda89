//! Whatever passes validation must run.

use crate::support::*;
use collision_widgets::geometry::{Polygon, Shape};
use collision_widgets::physics::{Body, Mass, Scene};
use collision_widgets::{DVec2, dvec2};

#[test]
fn ten_minutes_of_a_random_scene_give_no_nan_and_no_escape() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let body = |_| {
            let radius = random.between(3.0, 40.0);
            let position = dvec2(random.between(0.0, 600.0), random.between(0.0, 300.0));
            Body {
                velocity: random.direction() * random.pick(&[0.0, 300.0, 5000.0]),
                omega: random.between(-30.0, 30.0),
                restitution: random.pick(&[0.0, 0.5, 1.0]),
                friction: random.pick(&[0.0, 0.4, 1.5]),
                mass: Mass::Density(random.pick(&[0.1, 1.0, 50.0])),
                is_static: random.chance(0.1),
                ..Body::new(random.shape(radius), position)
            }
        };
        let scene =
            Scene { sleep: seed % 2 == 0, bodies: (0..25).map(body).collect(), ..Scene::default() };
        let mut run = Run::new(&scene);
        (0..3600).for_each(|_| assert_sound(&scene, run.step(10)));
    }
}

fn extreme_body(random: &mut Random, room: DVec2) -> Body {
    let sizes = [0.01, 1.0, 20.0, 3000.0, 1e5];
    let size = dvec2(random.pick(&sizes), random.pick(&sizes));
    let shape = match random.pick(&[0, 1, 2, 3]) {
        0 => Shape::Circle { radius: size.x },
        1 => Shape::Box { size },
        2 => regular(random.pick(&[3, 256]), size.x),
        _ => Polygon::new(&[dvec2(size.x, 0.0), dvec2(0.0, size.y), -size].map(|v| v + 3e5))
            .map_or(Shape::Box { size }, Shape::Polygon),
    };
    let amount = random.pick(&[1e-6, 1.0, 1e12]);
    let offset = random.direction() * random.pick(&[0.0, 0.0, 10.0, 9e5]);
    Body {
        angle: random.pick(&[0.0, 1.0, 1e9, -1e9]),
        velocity: random.direction() * random.pick(&[0.0, 100.0, 1e6]),
        omega: random.pick(&[0.0, 3.0, 1e4, -1e4]),
        restitution: random.pick(&[0.0, 0.5, 1.0]),
        friction: random.pick(&[0.0, 0.4, 100.0]),
        mass: random.pick(&[Mass::Density(amount), Mass::Total(amount)]),
        is_static: random.chance(0.2),
        ..Body::new(shape, room / 2.0 + offset)
    }
}

#[test]
fn the_limits_of_valid_input_give_valid_output() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let size = dvec2(random.pick(&[1.0, 600.0, 1e5]), random.pick(&[1.0, 300.0, 1e5]));
        let gravity = dvec2(random.pick(&[0.0, 0.0, -1e5]), random.pick(&[0.0, 500.0, 1e5]));
        let bodies =
            (0..random.pick(&[1, 3, 12])).map(|_| extreme_body(&mut random, size)).collect();
        let scene = Scene { size, gravity, sleep: random.chance(0.5), bodies };
        let mut run = Run::new(&scene);
        for _ in 0..100 {
            assert_sound(&scene, run.step(1));
        }
    }
}

#[test]
fn a_world_prints_a_summary_however_many_bodies_it_has() {
    let text = format!("{:?}", Run::new(&rain(1000, 1)).world);
    assert!(text.contains("bodies: 1000, awake: 1000") && text.len() < 200, "{text}");
}

#[test]
fn static_bodies_are_left_exactly_as_given() {
    let post = Body {
        velocity: dvec2(5.0, 5.0),
        omega: 1.0,
        angle: 0.3,
        ..fixed(dvec2(50.0, 50.0), dvec2(-10.0, 280.0))
    };
    let scene = room(600.0, 300.0, [post.clone(), square(20.0, 12.0, 100.0)]);
    assert_eq!(after(&scene, 120)[0], post);
}
