//! Two shapes, measured from a point on the first, so that being far from the stage's origin
//! costs no digits. Also the tolerances, which scale with the shapes.

use super::projection::{Mtv, Projection};
use super::{Placed, Shape};
use glam::{DVec2, dvec2};

/// An overlap below this share of the smaller shape's size is only a touch.
const TOUCH: f64 = 1e-9;
/// The share of the larger shape's size that rounding can add to a length.
const ROUNDING: f64 = 1e-14;

pub(super) struct Pair<'a> {
    pub a: Hull<'a>,
    pub b: Hull<'a>,
    /// The place on the stage from which both hulls are measured.
    pub origin: DVec2,
    /// Shapes that overlap by no more than this only touch.
    pub touch: f64,
    /// Lengths that differ by no more than this are equal.
    pub rounding: f64,
}

impl<'a> Pair<'a> {
    pub fn new(a: Placed<'a>, b: Placed<'a>) -> Self {
        let hull_a = Hull::new(a);
        let mut hull_b = Hull::new(b);
        let (origin, lost_a) = exact_sum(a.position, hull_a.turn.rotate(hull_a.anchor));
        let (place_b, lost_b) = exact_sum(b.position, hull_b.turn.rotate(hull_b.anchor));
        hull_b.place = (place_b - origin) + (lost_b - lost_a);

        let rounding = ROUNDING * hull_a.size.max(hull_b.size);
        let touch = (TOUCH * hull_a.size.min(hull_b.size)).max(100.0 * rounding);
        Pair { a: hull_a, b: hull_b, origin, touch, rounding }
    }

    /// Whether the MTV is more than a touch. Sizes or places that are not finite never
    /// make a hit.
    pub fn is_hit(&self, mtv: Mtv) -> bool {
        mtv.depth > self.touch && mtv.depth.is_finite()
    }
}

/// The rounded sum, and what the rounding lost (Knuth's two-sum).
fn exact_sum(p: DVec2, q: DVec2) -> (DVec2, DVec2) {
    let sum = p + q;
    let from_q = sum - p;
    (sum, (p - (sum - from_q)) + (q - from_q))
}

/// Any shape, as some corners grown by a radius. A circle has one corner: its centre.
pub(super) struct Hull<'a> {
    outline: Outline<'a>,
    /// The point of the shape's own frame that its corners are measured from. It is on the shape,
    /// even when a polygon's origin is far away.
    anchor: DVec2,
    /// Where the anchor is: the centre of a circle or a box.
    pub place: DVec2,
    /// The direction of the shape's own x axis.
    pub turn: DVec2,
    pub radius: f64,
    /// The longer side of the unturned shape's bounds.
    size: f64,
}

enum Outline<'a> {
    Point,
    Box([DVec2; 4]),
    Polygon(&'a [DVec2]),
}

impl<'a> Hull<'a> {
    fn new(placed: Placed<'a>) -> Self {
        let outline = match placed.shape {
            Shape::Circle { .. } => Outline::Point,
            Shape::Box { size } => {
                let DVec2 { x, y } = *size / 2.0;
                Outline::Box([dvec2(-x, -y), dvec2(x, -y), dvec2(x, y), dvec2(-x, y)])
            }
            Shape::Polygon(polygon) => Outline::Polygon(polygon.corners()),
        };
        let anchor = if let Outline::Polygon(corners) = outline { corners[0] } else { DVec2::ZERO };
        let size = match placed.shape {
            Shape::Circle { radius } => 2.0 * radius,
            Shape::Box { size } => size.max_element(),
            Shape::Polygon(polygon) => polygon.size(),
        };
        let upright = placed.angle == 0.0 || matches!(outline, Outline::Point);
        let turn = if upright { DVec2::X } else { DVec2::from_angle(placed.angle) };
        Hull { outline, anchor, place: DVec2::ZERO, turn, radius: placed.radius(), size }
    }

    /// The corners in the shape's own frame, clockwise on the screen.
    fn own_corners(&self) -> &[DVec2] {
        match &self.outline {
            Outline::Point => &[DVec2::ZERO],
            Outline::Box(corners) => corners,
            Outline::Polygon(corners) => corners,
        }
    }

    pub fn is_circle(&self) -> bool {
        matches!(self.outline, Outline::Point)
    }

    /// Half of a box's width and height; zero for the other shapes.
    pub fn half_size(&self) -> DVec2 {
        if let Outline::Box(corners) = &self.outline { corners[2] } else { DVec2::ZERO }
    }

    pub fn corner_count(&self) -> usize {
        self.own_corners().len()
    }

    pub fn edge_count(&self) -> usize {
        if self.is_circle() { 0 } else { self.corner_count() }
    }

    /// Indices wrap round, here and below.
    fn own_corner(&self, index: usize) -> DVec2 {
        let corners = self.own_corners();
        *corners.get(index).unwrap_or_else(|| &corners[index % corners.len()])
    }

    pub fn corner(&self, index: usize) -> DVec2 {
        self.place + self.turn.rotate(self.own_corner(index) - self.anchor)
    }

    pub fn edge(&self, index: usize) -> [DVec2; 2] {
        [self.corner(index), self.corner(index + 1)]
    }

    /// An edge's outward unit normal. It is found before turning, while even a sliver's short
    /// edge still has all its digits.
    pub fn normal(&self, edge: usize) -> DVec2 {
        self.turn.rotate(outward(self.own_corner(edge), self.own_corner(edge + 1)))
    }

    /// How far each corner lies along `direction`, from the anchor. Turning the one direction
    /// back is cheaper than turning every corner.
    fn reaches(&self, direction: DVec2) -> impl Iterator<Item = f64> {
        let own = dvec2(self.turn.dot(direction), self.turn.perp_dot(direction));
        self.own_corners().iter().map(move |&corner| (corner - self.anchor).dot(own))
    }

    /// The index of the corner farthest along `direction`; the first, in a tie.
    pub fn farthest(&self, direction: DVec2) -> usize {
        let mut best = (0, f64::NEG_INFINITY);
        for (index, reach) in self.reaches(direction).enumerate() {
            if reach > best.1 {
                best = (index, reach);
            }
        }
        best.0
    }

    /// The index of the corner nearest `point`.
    pub fn nearest(&self, point: DVec2) -> usize {
        let distance = |index: usize| self.corner(index).distance_squared(point);
        (1..self.corner_count())
            .fold(0, |best, i| if distance(i) < distance(best) { i } else { best })
    }

    /// Where the shape's own x and y are.
    pub fn position(&self) -> DVec2 {
        self.place - self.turn.rotate(self.anchor)
    }

    /// The corner farthest along `direction`.
    pub fn support(&self, direction: DVec2) -> DVec2 {
        self.corner(self.farthest(direction))
    }

    /// What the shape covers of a unit `axis`.
    pub fn project(&self, axis: DVec2) -> Projection {
        let mut min = f64::INFINITY;
        let mut max = f64::NEG_INFINITY;
        for reach in self.reaches(axis) {
            min = if reach < min { reach } else { min };
            max = if reach > max { reach } else { max };
        }
        let anchor = self.place.dot(axis);
        Projection { min: min - self.radius + anchor, max: max + self.radius + anchor }
    }
}

/// The unit vector along `v`, or `fallback` if it has no direction. Dividing, where glam multiplies
/// by a reciprocal, makes an upright vector's answer exactly ±1.
pub(super) fn unit_or(v: DVec2, fallback: DVec2) -> DVec2 {
    // The same bits as `v.length()`, which in wasm takes its square root in software.
    let length = v.length_squared().sqrt();
    if length > 1e-150 { v / length } else { fallback }
}

/// The outward unit normal of an edge of a clockwise outline.
pub(super) fn outward(from: DVec2, to: DVec2) -> DVec2 {
    unit_or((from - to).perp(), DVec2::X)
}
