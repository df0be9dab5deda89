//! What both solvers move: bodies, in a walled scene.

use crate::geometry::{Placed, Shape};
use glam::{DVec2, dvec2};

/// A shape with a place, a motion and a material.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// The outline.
    pub shape: Shape,
    /// Where the shape's origin is.
    pub position: DVec2,
    /// Clockwise on the screen.
    pub angle: f64,
    /// Of the centre of mass, in px/s.
    pub velocity: DVec2,
    /// The spin, in rad/s.
    pub omega: f64,
    /// The share of its approach speed that a bounce gives back, from 0 to 1.
    pub restitution: f64,
    /// Coulomb's μ.
    pub friction: f64,
    /// How heavy it is.
    pub mass: Mass,
    /// A static body never moves.
    pub is_static: bool,
    /// Its colour in degrees, if it has one of its own.
    pub hue: Option<f64>,
}

/// A positive mass, in either of the ways that a scene may state it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mass {
    /// For each square pixel.
    Density(f64),
    /// For the whole body.
    Total(f64),
}

impl Body {
    /// A body at rest, of the default material.
    pub fn new(shape: Shape, position: DVec2) -> Self {
        Body {
            shape,
            position,
            angle: 0.0,
            velocity: DVec2::ZERO,
            omega: 0.0,
            restitution: 0.0,
            friction: 0.4,
            mass: Mass::Density(1.0),
            is_static: false,
            hue: None,
        }
    }

    /// A circle at rest.
    pub fn circle(radius: f64, position: DVec2) -> Self {
        Body::new(Shape::Circle { radius }, position)
    }

    /// An upright box at rest, centred on `position`.
    pub fn rectangle(size: DVec2, position: DVec2) -> Self {
        Body::new(Shape::Box { size }, position)
    }

    /// Its shape, where it now stands.
    pub fn placed(&self) -> Placed<'_> {
        self.shape.at(self.position, self.angle)
    }

    /// Where its centre of mass now is.
    pub fn centre(&self) -> DVec2 {
        self.position + DVec2::from_angle(self.angle).rotate(self.shape.centroid())
    }

    /// The mass of the whole body.
    pub fn total_mass(&self) -> f64 {
        match self.mass {
            Mass::Density(density) => density * self.shape.area(),
            Mass::Total(mass) => mass,
        }
    }
}

/// Bodies in a box whose four edges are walls of the default material.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width and height; the top-left corner is the origin.
    pub size: DVec2,
    /// In px/s².
    pub gravity: DVec2,
    /// Whether bodies at rest may stop being simulated until something disturbs them.
    pub sleep: bool,
    /// What is in the box.
    pub bodies: Vec<Body>,
}

impl Default for Scene {
    fn default() -> Self {
        Scene {
            size: dvec2(600.0, 300.0),
            gravity: dvec2(0.0, 500.0),
            sleep: true,
            bodies: Vec::new(),
        }
    }
}
