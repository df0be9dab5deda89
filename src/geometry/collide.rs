//! The one question, and the five ways to answer it.

use super::pair::Pair;
use super::trace::Observer;
use super::{Placed, Shape, aabb, circle, clip, gjk, sat};
use glam::DVec2;
use std::fmt;

/// How two shapes overlap. Moving b by `normal * depth` is a shortest move that parts them.
#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    /// A unit vector from a to b.
    pub normal: DVec2,
    /// In pixels; always positive.
    pub depth: f64,
    /// One or two points where they meet, each of which lies in both shapes.
    pub points: Vec<DVec2>,
}

/// A way to find a [`Contact`]. Each is exact on the shapes that it [takes](Self::takes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Two circles: the distance against the radii.
    Circle,
    /// Two boxes at angle 0: their ranges on x and y.
    Aabb,
    /// Any two boxes: their projections on four axes.
    Obb,
    /// Any pair: their projections on every edge's normal.
    Sat,
    /// Any pair: a search of their Minkowski difference, by GJK and then EPA.
    Gjk,
}

impl Method {
    /// From the most specialised to the most general.
    pub const ALL: [Method; 5] = [Self::Circle, Self::Aabb, Self::Obb, Self::Sat, Self::Gjk];

    /// `"circle"`, `"aabb"`, `"obb"`, `"sat"` or `"gjk"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Circle => "circle",
            Self::Aabb => "aabb",
            Self::Obb => "obb",
            Self::Sat => "sat",
            Self::Gjk => "gjk",
        }
    }

    /// Whether this method can answer for the pair.
    pub fn takes(self, a: Placed, b: Placed) -> bool {
        let boxes = matches!((a.shape, b.shape), (Shape::Box { .. }, Shape::Box { .. }));
        match self {
            Self::Circle => {
                matches!((a.shape, b.shape), (Shape::Circle { .. }, Shape::Circle { .. }))
            }
            Self::Aabb => boxes && a.angle == 0.0 && b.angle == 0.0,
            Self::Obb => boxes,
            Self::Sat | Self::Gjk => true,
        }
    }

    /// What it [takes](Self::takes), in words.
    pub(crate) fn needs(self) -> &'static str {
        match self {
            Self::Circle => "two circles",
            Self::Aabb => "two boxes at angle 0",
            Self::Obb => "two boxes",
            Self::Sat | Self::Gjk => "convex shapes",
        }
    }

    /// By `benches/methods.rs`. SAT's work grows with the square of the corners, and a circle
    /// usually spares GJK its EPA.
    fn cheapest(a: Placed, b: Placed) -> Self {
        let few_edges = |placed: Placed| match placed.shape {
            Shape::Circle { .. } => false,
            Shape::Box { .. } => true,
            Shape::Polygon(polygon) => polygon.corners().len() <= 5,
        };
        let general = if few_edges(a) && few_edges(b) { Self::Sat } else { Self::Gjk };
        let special = [Self::Circle, Self::Aabb, Self::Obb];
        special.into_iter().find(|method| method.takes(a, b)).unwrap_or(general)
    }

    fn run(self, a: Placed, b: Placed) -> Option<Contact> {
        let pair = &Pair::new(a, b);
        let mtv = match self {
            Self::Circle => circle::mtv(pair),
            Self::Aabb => aabb::mtv(pair),
            Self::Obb => sat::obb(pair),
            Self::Sat => sat::mtv(pair),
            Self::Gjk => gjk::mtv(pair, &mut Observer::default()),
        }?;
        let mut points = clip::contact_points(pair, mtv);
        points.iter_mut().for_each(|point| *point += pair.origin);
        // Adding zero turns −0 into 0, which JavaScript would otherwise show.
        Some(Contact { normal: mtv.normal + 0.0, depth: mtv.depth, points })
    }
}

/// The method that was asked for does not [take](Method::takes) the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongShapes(pub Method);

impl fmt::Display for WrongShapes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "method \"{}\" takes only {}", self.0.name(), self.0.needs())
    }
}

impl std::error::Error for WrongShapes {}

/// How `a` and `b` overlap, by the cheapest method that takes them. `None` if they are apart or
/// only touch.
///
/// ```
/// use collision_widgets::{dvec2, geometry::{Shape, collide}};
///
/// let ball = Shape::Circle { radius: 20.0 };
/// let contact = collide(ball.at(dvec2(0.0, 0.0), 0.0), ball.at(dvec2(30.0, 0.0), 0.0)).unwrap();
/// assert_eq!((contact.normal, contact.depth), (dvec2(1.0, 0.0), 10.0));
/// ```
pub fn collide(a: Placed, b: Placed) -> Option<Contact> {
    Method::cheapest(a, b).run(a, b)
}

/// [`collide`], by a chosen method.
pub fn collide_with(method: Method, a: Placed, b: Placed) -> Result<Option<Contact>, WrongShapes> {
    if !method.takes(a, b) {
        return Err(WrongShapes(method));
    }
    Ok(method.run(a, b))
}
