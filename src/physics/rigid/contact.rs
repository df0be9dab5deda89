//! What is remembered about two bodies that are near each other.

use super::Ingredients;
use super::lanes::{greater, length, lesser};
use super::manifold::sweep;
use super::solid::{Solid, fall};
use super::tuning::{BRACE_SPEED, MARGIN, REUSE};
use crate::physics::DT;
use glam::{DVec2, dvec2};

/// The gap of a point that is not there: nothing ever closes it.
pub const NO_POINT: f32 = 1e9;

/// One of the two places where a contact can push.
///
/// An impulse is kept divided by the pair's reduced mass, which makes it a speed. That keeps it
/// well inside `f32`, however heavy or light the bodies are.
#[derive(Clone, Copy)]
pub struct Point {
    /// r × n for each body: the torque that a unit push here gives it.
    pub lever_a: f32,
    pub lever_b: f32,
    /// Negative when the bodies overlap.
    pub gap: f32,
    /// The impulse of the last substep, which is the first guess for the next: warm starting.
    pub push: f32,
    /// The impulse of the whole last step.
    pub total_push: f32,
}

const ABSENT: Point =
    Point { lever_a: 0.0, lever_b: 0.0, gap: NO_POINT, push: 0.0, total_push: 0.0 };

#[derive(Clone, Copy)]
pub struct Contact {
    /// The larger body.
    pub a: u32,
    /// The smaller body, and so never a wall.
    pub b: u32,
    /// The sum of the two odometers at which the shapes must be looked at again.
    pub expires: f64,
    /// How many `points` are real. With none, the bodies cannot meet in this step.
    pub count: u8,
    /// Whether they touch while moving against each other at more than [`BRACE_SPEED`].
    pub is_lively: bool,
    /// From a to b. Friction acts a quarter turn clockwise from it, along the tangent.
    pub normal: [f32; 2],
    pub points: [Point; 2],
    /// r × t for each body. Both points lie on one tangent, so they share one friction impulse.
    pub rub_lever_a: f32,
    pub rub_lever_b: f32,
    /// The friction impulse of the last substep, and of the whole last step.
    pub rub: f32,
    pub total_rub: f32,
    pub friction: f32,
    pub restitution: f32,
}

/// Looks again at each pair that has moved enough for it to matter.
pub fn refresh(contacts: &mut [Contact], solids: &[Solid], gravity: DVec2, with: Ingredients) {
    let fall = fall(gravity);
    for contact in contacts {
        let (a, b) = (&solids[contact.a as usize], &solids[contact.b as usize]);
        if a.horizon + b.horizon > contact.expires {
            contact.measure(a, b, fall, with);
        }
    }
}

impl Contact {
    pub const fn new(a: u32, b: u32) -> Self {
        Contact {
            a,
            b,
            expires: -1.0,
            count: 0,
            is_lively: false,
            normal: [0.0; 2],
            points: [ABSENT; 2],
            rub_lever_a: 0.0,
            rub_lever_b: 0.0,
            rub: 0.0,
            total_rub: 0.0,
            friction: 0.0,
            restitution: 0.0,
        }
    }

    #[inline(always)]
    pub fn normal(&self) -> DVec2 {
        dvec2(self.normal[0].into(), self.normal[1].into())
    }

    /// Finds the points as they will be when the bodies meet, with the gaps that are left to close.
    /// The solver lets a gap close and no more, so even a bullet stops at the surface.
    fn measure(&mut self, a: &Solid, b: &Solid, fall: f64, with: Ingredients) {
        let mut offset = b.centre - a.centre;
        if offset == DVec2::ZERO {
            // Any way out will do, but a crowd on one spot must not all choose the same.
            offset = DVec2::from_angle(f64::from(self.a) + 2.4 * f64::from(self.b)) * 1e-9;
        }
        // Without correction, nothing is seen coming.
        let foresight = if with.correction { 1.0 } else { 0.0 };
        let margin = (a.margin() + b.margin() + fall) * foresight;
        let travel = (b.velocity - a.velocity) * DT;
        let (distance, travel) = (length(travel), travel * foresight);

        let old = *self;
        *self = Contact::new(old.a, old.b);
        // Even the circles round them may be too far apart.
        let clearance = length(offset) - a.outline.reach - b.outline.reach - margin;
        if clearance > distance {
            self.expires = a.odometer + b.odometer + clearance;
            return;
        }
        let (time, manifold) = sweep(&a.figure(), &b.figure(), offset, travel);
        let (normal, closing) = (manifold.normal, -travel.dot(manifold.normal));

        let [first, second] = manifold.points;
        let nearest_first = if second.gap < first.gap { [second, first] } else { [first, second] };
        for point in nearest_first.iter().take(manifold.count) {
            let arm_b = point.at + normal * point.gap - (offset + travel * time);
            let spin = bulge(a, point.at.dot(normal)) + bulge(b, -arm_b.dot(normal));
            if point.gap > margin + spin * foresight + greater(closing * (1.0 - time), 0.0) {
                break;
            }
            self.add_point(normal, point.at, arm_b, point.gap + closing * time);
        }

        let mut allowance = lesser(REUSE * lesser(a.outline.core, b.outline.core), MARGIN / 2.0);
        if self.count == 0 {
            allowance = greater(allowance, manifold.gap + closing * time - margin);
        } else {
            self.mix_materials(a, b, with);
            self.inherit(&old);
            let swing = a.swing(a.omega * DT) + b.swing(b.omega * DT);
            self.is_lively = distance + swing > BRACE_SPEED * DT;
        }
        self.expires = if self.is_lively { -1.0 } else { a.odometer + b.odometer + allowance };
    }

    /// Each arm goes from a body's centre to its own surface.
    #[inline(always)]
    fn add_point(&mut self, normal: DVec2, arm_a: DVec2, arm_b: DVec2, gap: f64) {
        if self.count == 0 {
            self.normal = [normal.x as f32, normal.y as f32];
            self.rub_lever_a = arm_a.dot(normal) as f32;
            self.rub_lever_b = arm_b.dot(normal) as f32;
        }
        let (lever_a, lever_b) = (arm_a.perp_dot(normal) as f32, arm_b.perp_dot(normal) as f32);
        self.points[usize::from(self.count)] =
            Point { lever_a, lever_b, gap: gap as f32, ..ABSENT };
        self.count += 1;
    }

    /// Friction is the geometric mean, so that ice is slippery on anything. Restitution is the
    /// larger, so that a rubber ball bounces on anything.
    #[inline(always)]
    fn mix_materials(&mut self, a: &Solid, b: &Solid, with: Ingredients) {
        if with.friction {
            self.friction = a.grip * b.grip;
        }
        if with.bounce {
            self.restitution = greater(a.restitution.into(), b.restitution.into()) as f32;
        }
    }

    /// Hands each old impulse to the nearest new point, unless the contact has turned a corner.
    #[inline(always)]
    fn inherit(&mut self, old: &Contact) {
        if self.normal().dot(old.normal()) < 0.7 {
            return;
        }
        for from in &old.points {
            let distance = |to: &Point| (to.lever_b - from.lever_b).abs();
            let second = self.count == 2 && distance(&self.points[1]) < distance(&self.points[0]);
            let heir = &mut self.points[usize::from(second)];
            heir.push += from.push;
            heir.total_push += from.total_push;
        }
        (self.rub, self.total_rub) = (old.rub, old.total_rub);
    }
}

/// How much nearer a body's spin can bring a point that is `rise` from its centre along the normal.
#[inline(always)]
fn bulge(solid: &Solid, rise: f64) -> f64 {
    lesser(solid.swing(solid.omega * DT), solid.outline.reach - rise)
}
