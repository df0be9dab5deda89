//! Four contacts side by side, one in each lane, with all that stays fixed during a step worked out.

mod impulses;

use super::colouring::EMPTY;
use super::contact::{Contact, NO_POINT};
use super::lanes::splat;
use super::tuning::{CONTACT_DAMPING, CONTACT_HERTZ, MIN_DETERMINANT, STATIC_HERTZ, Spring};
use wide::f32x4;

const ZERO: f32x4 = f32x4::ZERO;
const ONE: f32x4 = f32x4::ONE;

/// How readily a body is moved: 1/m, and m/I.
#[derive(Clone, Copy)]
pub struct Lightness {
    pub inverse_mass: f32,
    pub inverse_spread: f32,
}

/// One of a contact's two bodies.
struct Side {
    index: [u32; 4],
    /// The velocity that a unit impulse gives it. The two sides' add up to 1.
    linear: f32x4,
    /// The spin that a unit angular impulse gives it.
    angular: f32x4,
    levers: [f32x4; 2],
    rub_lever: f32x4,
}

pub struct Batch {
    a: Side,
    b: Side,
    normal: [f32x4; 2],
    /// The impulse that changes each point's speed by 1.
    mass: [f32x4; 2],
    /// The speed that a unit impulse at one point gives the other.
    coupling: f32x4,
    /// The second row of the inverse of the two points' matrix.
    joint_mass: [f32x4; 2],
    rub_mass: f32x4,
    friction: f32x4,
    restitution: f32x4,
    /// See [`Spring`].
    rate: f32x4,
    firmness: f32x4,
    /// At the start of the step, and now.
    start_gap: [f32x4; 2],
    gap: [f32x4; 2],
    /// This substep's impulses, and the step's so far.
    push: [f32x4; 2],
    rub: f32x4,
    total_push: [f32x4; 2],
    total_rub: f32x4,
}

/// One field of four structs, as lanes.
macro_rules! lanes {
    ($four:ident $($field:tt)+) => {
        f32x4::from_array([$four[0]$($field)+, $four[1]$($field)+, $four[2]$($field)+, $four[3]$($field)+])
    };
}

/// `1 / value` where `wanted`, and 0 elsewhere.
#[inline(always)]
fn inverse_if(wanted: f32x4, value: f32x4) -> f32x4 {
    wanted & (ONE / value)
}

impl Batch {
    #[inline(always)]
    pub fn new(
        four: [u32; 4],
        contacts: &[Contact],
        bodies: &[Lightness],
        pushes_out: bool,
    ) -> Self {
        // An empty lane is a wall's contact with itself, which does nothing.
        static IDLE: Contact = Contact::new(0, 0);
        let contact = |lane: usize| contacts.get(four[lane] as usize).unwrap_or(&IDLE);
        let c = [contact(0), contact(1), contact(2), contact(3)];
        let (index_a, index_b) =
            ([c[0].a, c[1].a, c[2].a, c[3].a], [c[0].b, c[1].b, c[2].b, c[3].b]);
        let body = |index: u32| &bodies[index as usize];
        let of_a = [body(c[0].a), body(c[1].a), body(c[2].a), body(c[3].a)];
        let of_b = [body(c[0].b), body(c[1].b), body(c[2].b), body(c[3].b)];

        let (light_a, light_b) = (lanes!(of_a.inverse_mass), lanes!(of_b.inverse_mass));
        let is_real = (light_a + light_b).simd_gt(ZERO);
        let reduced_mass = inverse_if(is_real, light_a + light_b);
        let a = Side {
            index: index_a,
            linear: light_a * reduced_mass,
            angular: light_a * reduced_mass * lanes!(of_a.inverse_spread),
            levers: [lanes!(c.points[0].lever_a), lanes!(c.points[1].lever_a)],
            rub_lever: lanes!(c.rub_lever_a),
        };
        let b = Side {
            index: index_b,
            linear: light_b * reduced_mass,
            angular: light_b * reduced_mass * lanes!(of_b.inverse_spread),
            levers: [lanes!(c.points[0].lever_b), lanes!(c.points[1].lever_b)],
            rub_lever: lanes!(c.rub_lever_b),
        };

        let gap = [lanes!(c.points[0].gap), lanes!(c.points[1].gap)];
        let has_second = gap[1].simd_lt(splat(NO_POINT / 2.0));
        let (first, second, coupling) =
            (response(&a, &b, 0, 0), response(&a, &b, 1, 1), response(&a, &b, 0, 1));
        let determinant = first * second - coupling * coupling;
        let are_distinct = determinant.simd_gt(first * second * splat(MIN_DETERMINANT));
        let per_determinant = inverse_if(has_second & are_distinct, determinant);
        let rub_response =
            ONE + a.angular * a.rub_lever * a.rub_lever + b.angular * b.rub_lever * b.rub_lever;

        const MOVING: Spring = Spring::new(CONTACT_HERTZ, CONTACT_DAMPING);
        const STATIC: Spring = Spring::new(STATIC_HERTZ, CONTACT_DAMPING);
        let has_static = light_a.simd_eq(ZERO) | light_b.simd_eq(ZERO);
        let either =
            |fixed: f64, moving: f64| has_static.select(splat(fixed as f32), splat(moving as f32));
        Batch {
            a,
            b,
            normal: [lanes!(c.normal[0]), lanes!(c.normal[1])],
            mass: [inverse_if(is_real, first), inverse_if(has_second, second)],
            coupling,
            joint_mass: [-coupling * per_determinant, first * per_determinant],
            rub_mass: ONE / rub_response,
            friction: lanes!(c.friction),
            restitution: lanes!(c.restitution),
            rate: if pushes_out { either(STATIC.rate, MOVING.rate) } else { ZERO },
            firmness: if pushes_out { either(STATIC.firmness, MOVING.firmness) } else { ONE },
            start_gap: gap,
            gap,
            push: [lanes!(c.points[0].push), lanes!(c.points[1].push)],
            rub: lanes!(c.rub),
            total_push: [ZERO; 2],
            total_rub: ZERO,
        }
    }

    /// Hands the step's results back to the contacts.
    #[inline(always)]
    pub fn store(&self, four: [u32; 4], contacts: &mut [Contact]) {
        for (lane, &index) in four.iter().enumerate() {
            if index == EMPTY {
                break;
            }
            let contact = &mut contacts[index as usize];
            for (i, point) in contact.points.iter_mut().enumerate() {
                point.gap = self.gap[i].as_array()[lane];
                point.push = self.push[i].as_array()[lane];
                point.total_push = self.total_push[i].as_array()[lane];
            }
            contact.rub = self.rub.as_array()[lane];
            contact.total_rub = self.total_rub.as_array()[lane];
        }
    }

    #[inline(always)]
    pub fn is_bouncy(&self) -> bool {
        self.restitution.simd_gt(ZERO).any()
    }
}

/// The parting speed that a unit impulse at point `i` gives point `j`.
#[inline(always)]
fn response(a: &Side, b: &Side, i: usize, j: usize) -> f32x4 {
    ONE + a.angular * a.levers[i] * a.levers[j] + b.angular * b.levers[i] * b.levers[j]
}
