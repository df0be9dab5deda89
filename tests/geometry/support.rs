//! Shapes to test with, chosen or seeded, and their twins in parry.

use collision_widgets::geometry::{Contact, Method, Placed, Polygon, Shape, collide_with};
use collision_widgets::{DVec2, dvec2};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::shape::SharedShape;
use std::f64::consts::TAU;

#[derive(Clone, Debug)]
pub struct Thing {
    pub shape: Shape,
    pub position: DVec2,
    pub angle: f64,
}

pub fn circle(radius: f64) -> Thing {
    Thing { shape: Shape::Circle { radius }, position: DVec2::ZERO, angle: 0.0 }
}

pub fn block(w: f64, h: f64) -> Thing {
    Thing { shape: Shape::Box { size: dvec2(w, h) }, ..circle(0.0) }
}

pub fn polygon(vertices: &[impl Into<DVec2> + Copy]) -> Thing {
    let vertices: Vec<DVec2> = vertices.iter().map(|&vertex| vertex.into()).collect();
    Thing { shape: Shape::Polygon(Polygon::new(&vertices).unwrap()), ..circle(0.0) }
}

impl Thing {
    pub fn moved(&self, by: impl Into<DVec2>) -> Self {
        Thing { position: self.position + by.into(), ..self.clone() }
    }

    /// About the stage's origin.
    pub fn turned(&self, by: f64) -> Self {
        let position = DVec2::from_angle(by).rotate(self.position);
        Thing { position, angle: self.angle + by, ..self.clone() }
    }

    pub fn placed(&self) -> Placed<'_> {
        self.shape.at(self.position, self.angle)
    }

    pub fn in_parry(&self) -> (Pose, SharedShape) {
        let vector = |v: &DVec2| Vector::new(v.x, v.y);
        let shape = match &self.shape {
            Shape::Circle { radius } => SharedShape::ball(*radius),
            Shape::Box { size } => SharedShape::cuboid(size.x / 2.0, size.y / 2.0),
            Shape::Polygon(polygon) => {
                let corners = polygon.corners().iter().map(vector).collect();
                SharedShape::convex_polyline_unmodified(corners).unwrap()
            }
        };
        (Pose::new(vector(&self.position), self.angle), shape)
    }
}

/// The answer of every method that takes the pair.
pub fn answers(a: &Thing, b: &Thing) -> Vec<(Method, Option<Contact>)> {
    let answer = |method| Some((method, collide_with(method, a.placed(), b.placed()).ok()?));
    Method::ALL.into_iter().filter_map(answer).collect()
}

pub struct Dice(oorandom::Rand64);

impl Dice {
    pub fn new(seed: u128) -> Self {
        Dice(oorandom::Rand64::new(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.rand_float()
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u64) as usize
    }

    pub fn point(&mut self, reach: f64) -> DVec2 {
        dvec2(self.between(-reach, reach), self.between(-reach, reach))
    }

    pub fn circle(&mut self) -> Thing {
        circle(self.between(5.0, 50.0))
    }

    pub fn block(&mut self) -> Thing {
        block(self.between(10.0, 100.0), self.between(10.0, 100.0))
    }

    /// Unevenly spaced points of an ellipse.
    pub fn vertices(&mut self, count: usize) -> Vec<DVec2> {
        let radii = dvec2(self.between(10.0, 60.0), self.between(10.0, 60.0));
        let mut angle = |i: usize| (i as f64 + self.between(0.0, 0.8)) * TAU / count as f64;
        (0..count).map(|i| DVec2::from_angle(angle(i)) * radii).collect()
    }

    /// Any shape, anywhere near the origin. It is never in a tie with another.
    pub fn thing(&mut self) -> Thing {
        let (count, angle) = (3 + self.below(10), self.between(-TAU, TAU));
        match self.below(4) {
            0 => self.circle(),
            1 => self.block(),
            2 => self.block().turned(angle),
            _ => polygon(&self.vertices(count)).turned(angle),
        }
        .moved(self.point(50.0))
    }
}
