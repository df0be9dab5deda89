//! A program written against release 0.1.0. It uses every public item of `geometry` and `physics`,
//! with full struct literals and exhaustive matches, so a change that would break a user's program
//! stops this one compiling. Add to it; never edit it to follow the library.

use collision_widgets::geometry::{
    Aabb, BroadPhase, Contact, Impact, Method, Placed, Polygon, PolygonError, Shape, WrongShapes,
    collide, collide_with, grid_cell_size, sweep_circle_to_box, sweep_circles,
};
use collision_widgets::physics::basic::{self, Rules};
use collision_widgets::physics::{Body, DT, Mass, Scene, World};
use collision_widgets::{DVec2, dvec2};
use std::error::Error;
use std::fmt::Debug;

const TRIANGLE: [DVec2; 3] = [dvec2(0.0, 0.0), dvec2(6.0, 0.0), dvec2(0.0, 3.0)];

/// Compiles only while the type has these traits, and can cross threads.
macro_rules! implements {
    ($($type:ty),+: $($bound:path),+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin $(+ $bound)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(World: Clone);
implements!(Rules: Clone, Debug);
implements!(Placed: Copy, Debug);
implements!(Body, Contact, Polygon, Scene, Shape: Clone, Debug, PartialEq);
implements!(Aabb, Impact, Mass: Copy, Debug, PartialEq);
implements!(BroadPhase, Method: Copy, Debug, Eq);
implements!(PolygonError, WrongShapes: Copy, Eq, Error);

fn square(x: f64, side: f64) -> Aabb {
    Aabb { min: dvec2(x, 0.0), max: dvec2(x + side, side) }
}

#[test]
fn shapes() {
    let polygon = Polygon::new(&TRIANGLE).unwrap();
    assert_eq!((polygon.vertices(), polygon.corners().len()), (&TRIANGLE[..], 3));

    let size = dvec2(4.0, 2.0);
    for shape in [Shape::Circle { radius: 2.0 }, Shape::Box { size }, Shape::Polygon(polygon)] {
        let (area, centroid) = match &shape {
            Shape::Circle { radius } => (std::f64::consts::PI * radius * radius, DVec2::ZERO),
            Shape::Box { size } => (size.x * size.y, DVec2::ZERO),
            Shape::Polygon(_) => (9.0, dvec2(2.0, 1.0)),
        };
        assert!((shape.area() - area).abs() < 1e-12);
        assert!(shape.centroid().distance(centroid) < 1e-12);
    }

    let placed = Placed { shape: &Shape::Box { size }, position: dvec2(2.0, 1.0), angle: 0.0 };
    let corners: Vec<DVec2> = placed.corners();
    assert!(corners.len() == 4 && corners.contains(&size));
    assert_eq!(placed.bounds(), Aabb { min: DVec2::ZERO, max: size });
    assert_eq!(placed.bounds().size(), size);
    assert!(placed.bounds().overlaps(&square(3.0, 5.0)));
    assert_eq!(Shape::Circle { radius: 2.0 }.at(DVec2::ZERO, 0.0).radius(), 2.0);
}

#[test]
fn polygon_errors() {
    let error = Polygon::new(&[TRIANGLE[0], DVec2::NAN, TRIANGLE[2]]).unwrap_err();
    let (PolygonError::NotFinite { vertex }
    | PolygonError::NoArea { vertex }
    | PolygonError::Concave { vertex }
    | PolygonError::SelfCrossing { vertex }) = error;
    assert_eq!((error, vertex), (PolygonError::NotFinite { vertex: 1 }, 1usize));
}

#[test]
fn contacts() {
    let ball = Shape::Circle { radius: 10.0 };
    let (a, b) = (ball.at(DVec2::ZERO, 0.0), ball.at(dvec2(15.0, 0.0), 0.0));
    let Contact { normal, depth, points } = collide(a, b).unwrap();
    assert_eq!((normal, depth, points.len()), (DVec2::X, 5.0, 1));
    let contact = Contact { normal, depth, points };
    assert_eq!(collide_with(Method::Circle, a, b), Ok(Some(contact)));
    assert_eq!(collide_with(Method::Aabb, a, b), Err(WrongShapes(Method::Aabb)));

    let methods: [Method; 5] = Method::ALL;
    for method in methods {
        let expected: (&'static str, bool) = match method {
            Method::Circle => ("circle", true),
            Method::Aabb => ("aabb", false),
            Method::Obb => ("obb", false),
            Method::Sat => ("sat", true),
            Method::Gjk => ("gjk", true),
        };
        assert_eq!((method.name(), method.takes(a, b)), expected);
    }
}

#[test]
fn sweeps() {
    let (start, path) = (dvec2(0.0, 5.0), dvec2(16.0, 0.0));
    assert_eq!(sweep_circles(start, 1.0, path, dvec2(10.0, 5.0), 1.0, DVec2::ZERO), Some(0.5));
    let impact = Impact { fraction: 0.5, normal: DVec2::NEG_X };
    assert_eq!(sweep_circle_to_box(start, 2.0, path, square(10.0, 10.0)), Some(impact));
}

#[test]
fn broad_phases() {
    let boxes = [square(0.0, 10.0), square(5.0, 10.0), square(100.0, 10.0)];
    assert!((10.0..100.0).contains(&grid_cell_size(&boxes)));
    for method in [BroadPhase::AllPairs, BroadPhase::Grid, BroadPhase::SortAndSweep] {
        let mut pairs: Vec<(u32, u32)> = Vec::new();
        let tests: usize = method.candidate_pairs(&boxes, &mut pairs);
        assert_eq!(pairs, [(0, 1)]);
        match method {
            BroadPhase::AllPairs => assert_eq!(tests, 3),
            BroadPhase::Grid | BroadPhase::SortAndSweep => assert!(tests < 3),
        }
    }
}

#[test]
fn bodies() {
    let (size, position) = (dvec2(4.0, 2.0), dvec2(30.0, 40.0));
    let body = Body {
        shape: Shape::Box { size },
        position,
        angle: 0.0,
        velocity: DVec2::ZERO,
        omega: 0.0,
        restitution: 0.0,
        friction: 0.4,
        mass: Mass::Density(1.0),
        is_static: false,
        hue: None::<f64>,
    };
    assert_eq!(Body::rectangle(size, position), body);
    assert_eq!(Body::circle(3.0, position), Body::new(Shape::Circle { radius: 3.0 }, position));
    assert_eq!((body.placed().position, body.centre()), (position, position));
    for mass in [Mass::Density(2.0), Mass::Total(5.0)] {
        let expected = match mass {
            Mass::Density(density) => 8.0 * density,
            Mass::Total(total) => total,
        };
        assert_eq!(Body { mass, ..body.clone() }.total_mass(), expected);
    }
}

#[test]
fn both_solvers() {
    let (size, gravity) = (dvec2(600.0, 300.0), dvec2(0.0, 500.0));
    let mut scene = Scene { size, gravity, sleep: true, bodies: Vec::new() };
    assert_eq!(scene, Scene::default());
    scene.bodies.push(Body::circle(10.0, dvec2(100.0, 100.0)));
    assert_eq!(DT, 1.0 / 60.0);

    let mut world = World::new(&scene);
    world.step();
    world.update(&mut scene.bodies);
    assert!((scene.bodies[0].velocity.y - 500.0 * DT).abs() < 1e-3);

    let rules = Rules {
        gravity: 500.0,
        restitution: 0.5,
        floor_slip: 1.0,
        correction: 0.8,
        iterations: 1u32,
        walls: Aabb { min: DVec2::ZERO, max: size },
        obstacles: &[Body::circle(10.0, dvec2(300.0, 100.0))],
    };
    basic::step(&mut scene.bodies, &rules);
    assert!((scene.bodies[0].velocity.y - 1000.0 * DT).abs() < 1e-3);
}

#[test]
fn the_basic_solver_leaves_a_static_body_where_it_is() {
    let shelf = Body {
        is_static: true,
        velocity: dvec2(30.0, 0.0),
        ..Body::rectangle(dvec2(200.0, 20.0), dvec2(300.0, 150.0))
    };
    let mut bodies = [shelf.clone(), Body::circle(10.0, dvec2(300.0, 100.0))];
    let rules = Rules {
        gravity: 500.0,
        restitution: 0.0,
        floor_slip: 1.0,
        correction: 0.8,
        iterations: 1,
        walls: Aabb { min: DVec2::ZERO, max: dvec2(600.0, 300.0) },
        obstacles: &[],
    };
    (0..120).for_each(|_| basic::step(&mut bodies, &rules));
    assert_eq!(bodies[0], shelf);
    assert!((bodies[1].position.y - 130.0).abs() < 1e-6, "the ball rests on it");
}
