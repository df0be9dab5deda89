use collision_widgets::geometry::{Polygon, Shape, collide};
use collision_widgets::physics::{Body, Scene, World};
use collision_widgets::{DVec2, dvec2};
use std::f64::consts::TAU;

/// A world, and its bodies as they now are.
pub struct Run {
    pub world: World,
    pub bodies: Vec<Body>,
}

impl Run {
    pub fn new(scene: &Scene) -> Self {
        Run { world: World::new(scene), bodies: scene.bodies.clone() }
    }

    pub fn step(&mut self, steps: usize) -> &[Body] {
        (0..steps).for_each(|_| self.world.step());
        self.world.update(&mut self.bodies);
        &self.bodies
    }
}

pub fn after(scene: &Scene, steps: usize) -> Vec<Body> {
    Run::new(scene).step(steps).to_vec()
}

/// A scene with the default gravity.
pub fn room(width: f64, height: f64, bodies: impl Into<Vec<Body>>) -> Scene {
    Scene { size: dvec2(width, height), bodies: bodies.into(), ..Scene::default() }
}

/// A scene with no gravity, and walls far from [`MIDDLE`].
pub fn space(bodies: impl Into<Vec<Body>>) -> Scene {
    Scene { gravity: DVec2::ZERO, ..room(2.0 * MIDDLE.x, 2.0 * MIDDLE.y, bodies) }
}

pub const MIDDLE: DVec2 = dvec2(50_000.0, 50_000.0);

pub fn square(side: f64, x: f64, y: f64) -> Body {
    Body::rectangle(DVec2::splat(side), dvec2(x, y))
}

pub fn fixed(size: DVec2, position: DVec2) -> Body {
    Body { is_static: true, ..Body::rectangle(size, position) }
}

/// A regular polygon with a corner on the x axis.
pub fn regular(sides: usize, radius: f64) -> Shape {
    let corner = |i| DVec2::from_angle(TAU * i as f64 / sides as f64) * radius;
    Shape::Polygon(Polygon::new(&(0..sides).map(corner).collect::<Vec<_>>()).unwrap())
}

/// A circle, a box, a triangle and a hexagon.
pub fn each_shape(radius: f64) -> [Shape; 4] {
    let size = DVec2::splat(2.0 * radius);
    [Shape::Circle { radius }, Shape::Box { size }, regular(3, radius), regular(6, radius)]
}

pub fn centre(body: &Body) -> DVec2 {
    body.position + DVec2::from_angle(body.angle).rotate(body.shape.centroid())
}

/// For a circle, a box or a regular polygon.
pub fn inertia(body: &Body) -> f64 {
    body.total_mass()
        * match &body.shape {
            Shape::Circle { radius } => radius * radius / 2.0,
            Shape::Box { size } => size.length_squared() / 12.0,
            Shape::Polygon(polygon) => {
                let [a, b, ..] = *polygon.corners() else { unreachable!() };
                a.length_squared() / 2.0 - a.distance_squared(b) / 12.0
            }
        }
}

pub fn kinetic_energy(bodies: &[Body]) -> f64 {
    let twice =
        |b: &Body| b.total_mass() * b.velocity.length_squared() + inertia(b) * b.omega * b.omega;
    bodies.iter().map(twice).sum::<f64>() / 2.0
}

pub fn momentum(bodies: &[Body]) -> DVec2 {
    bodies.iter().map(|body| body.velocity * body.total_mass()).sum()
}

/// The depth of each pair that overlaps.
pub fn overlaps(bodies: &[Body]) -> Vec<f64> {
    let pairs =
        bodies.iter().enumerate().flat_map(|(i, a)| bodies[..i].iter().map(move |b| (a, b)));
    pairs
        .filter_map(|(a, b)| collide(a.placed(), b.placed()))
        .map(|contact| contact.depth)
        .collect()
}

#[track_caller]
pub fn assert_near(got: f64, expected: f64, tolerance: f64) {
    assert!((got - expected).abs() <= tolerance, "{got} is not {expected} ± {tolerance}");
}

/// Every moving body is inside the walls, and could be read back as input.
#[track_caller]
pub fn assert_sound(scene: &Scene, bodies: &[Body]) {
    for body in bodies.iter().filter(|body| !body.is_static) {
        let is_valid = body.position.abs().cmple(DVec2::splat(1e6)).all()
            && body.velocity.length() <= 1e6
            && body.omega.abs() <= 1e4
            && body.angle.abs() <= 1e9;
        // Working the centre out again from a far origin rounds it a little.
        let is_inside = centre(body).min(scene.size - centre(body)).min_element() > -1e-6;
        assert!(is_valid && is_inside, "{body:?} in a scene of {}", scene.size);
    }
}

pub struct Random(oorandom::Rand64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(oorandom::Rand64::new(seed.into()))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.rand_float()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.rand_float() < probability
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.rand_range(0..choices.len() as u64) as usize].clone()
    }

    pub fn direction(&mut self) -> DVec2 {
        DVec2::from_angle(self.between(0.0, TAU))
    }

    pub fn shape(&mut self, radius: f64) -> Shape {
        match self.pick(&[0, 1, 2]) {
            0 => Shape::Circle { radius },
            1 => Shape::Box { size: DVec2::from_angle(self.between(0.4, 1.2)) * 2.0 * radius },
            _ => regular(self.pick(&[3, 4, 5, 6, 8]), radius),
        }
    }
}

/// Mixed shapes on a jittered grid, about to fall into a pile.
pub fn rain(count: usize, seed: u64) -> Scene {
    let mut random = Random::new(seed);
    let body = |i: usize| {
        let radius = random.between(8.0, 14.0);
        let place = dvec2((i % 15) as f64 + 0.5, (i / 15) as f64 + 0.5) * 32.0 + random.direction();
        Body { angle: random.between(0.0, TAU), ..Body::new(random.shape(radius), place) }
    };
    room(480.0, (count / 15 + 2) as f64 * 32.0, (0..count).map(body).collect::<Vec<_>>())
}
