//! The impulses of four contacts at once. Read each `f32x4` as one number, and this is the solver
//! of one contact.

use super::colouring::EMPTY;
use super::contact::Contact;
use super::lanes::{Motion, Motions, splat};
use super::tuning::{
    BOUNCE_SUBSTEPS, CONTACT_DAMPING, CONTACT_HERTZ, MAX_PUSH, MIN_BOUNCE, MIN_DETERMINANT,
    STATIC_HERTZ, SUBSTEP, Spring,
};
use glam::DVec2;
use wide::f32x4;

const ZERO: f32x4 = f32x4::ZERO;
const ONE: f32x4 = f32x4::ONE;
const H: f32x4 = splat(SUBSTEP as f32);
const PER_H: f32x4 = splat(1.0 / SUBSTEP as f32);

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

/// The velocities, or the displacements, of both sides.
type Both = (Motions, Motions);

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
        let has_second = gap[1].simd_lt(splat(super::contact::NO_POINT / 2.0));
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

    /// Adds the impulses that held last time.
    #[inline(always)]
    pub fn warm_start(&self, velocities: &mut [Motion]) {
        let mut both = self.gather(velocities);
        self.apply_push(&mut both, self.push);
        self.apply_rub(&mut both, self.rub);
        self.scatter(both, velocities);
    }

    /// Brings the gaps up to date with how far the bodies have moved in this step.
    #[inline(always)]
    pub fn measure(&mut self, displacements: &[Motion]) {
        let opened = self.parting(&self.gather(displacements));
        self.gap = [self.start_gap[0] + opened[0], self.start_gap[1] + opened[1]];
    }

    /// Corrects the impulses so that no gap closes past zero and nothing slips that friction can
    /// hold. With `push_out`, overlap also acts as a spring.
    #[inline(always)]
    pub fn solve(&mut self, velocities: &mut [Motion], push_out: bool) {
        let mut both = self.gather(velocities);
        let speed = self.parting(&both);
        let spare = [speed[0] + self.allowed(0, push_out), speed[1] + self.allowed(1, push_out)];
        let mut push = self.pushes(self.push, spare);
        if push_out {
            let firmness =
                self.gap[0].fast_min(self.gap[1]).simd_gt(ZERO).select(ONE, self.firmness);
            push = [push[0] * firmness, push[1] * firmness];
        }
        self.apply_push(&mut both, [push[0] - self.push[0], push[1] - self.push[1]]);
        let rub = self.rub_within(self.rub, push, &both);
        self.apply_rub(&mut both, rub - self.rub);
        (self.push, self.rub) = (push, rub);
        self.scatter(both, velocities);
    }

    /// Counts the impulses of a finished substep.
    #[inline(always)]
    pub fn tally(&mut self) {
        self.count(self.push, self.rub);
    }

    /// Bounces the points that would hit in the coming substep, and says whether there were any.
    ///
    /// The impulse is 1 + e times the one that would just stop them, which can never add energy.
    pub fn bounce(
        &mut self,
        velocities: &mut [Motion],
        displacements: &mut [Motion],
        gravity: DVec2,
    ) -> bool {
        let mut both = self.gather(velocities);
        let speed = self.parting(&both);
        let along =
            self.normal[0] * splat(gravity.x as f32) + self.normal[1] * splat(gravity.y as f32);
        let falling = (self.b.linear.simd_gt(ZERO) & along) - (self.a.linear.simd_gt(ZERO) & along);
        let load = self.push[0] + self.push[1] + along.abs() * H;
        let least = load * splat(BOUNCE_SUBSTEPS) + splat(MIN_BOUNCE);

        let (mut hits, mut wait) = ([ZERO; 2], H);
        for i in 0..2 {
            let closing = -(speed[i] + falling * H);
            hits[i] = self.restitution.simd_gt(ZERO)
                & closing.simd_gt(least)
                & self.gap[i].simd_lt(closing * H);
            wait = hits[i].select(wait.fast_min(self.gap[i].fast_max(ZERO) / closing), wait);
        }
        if !(hits[0] | hits[1]).any() {
            return false;
        }

        // Points too close to be solved together bounce one at a time.
        hits[1] &= self.joint_mass[1].simd_gt(ZERO) | !hits[0];

        // Stored velocities are half a substep old, and gravity acts until the hit.
        let gained = falling * (wait + H * splat(0.5));
        let clear = splat(1e12);
        let spare =
            [hits[0].select(speed[0] + gained, clear), hits[1].select(speed[1] + gained, clear)];
        let stop = self.pushes([ZERO; 2], spare);
        let push = [stop[0] * (ONE + self.restitution), stop[1] * (ONE + self.restitution)];
        self.apply_push(&mut both, push);
        let rub = self.rub_within(ZERO, push, &both);
        self.apply_rub(&mut both, rub);
        self.scatter(both, velocities);
        self.count(push, rub);

        // The new velocities will act for the whole substep, so take back the part before the hit.
        let mut moved = self.gather(displacements);
        self.apply_push(&mut moved, [-push[0] * wait, -push[1] * wait]);
        self.apply_rub(&mut moved, -rub * wait);
        self.scatter(moved, displacements);
        true
    }

    /// How fast a point may close: enough to use up its gap. Negative if it should open.
    #[inline(always)]
    fn allowed(&self, point: usize, push_out: bool) -> f32x4 {
        let gap = self.gap[point];
        let floor = if push_out { (gap * self.rate).fast_max(splat(-MAX_PUSH)) } else { ZERO };
        (gap * PER_H).fast_max(floor)
    }

    /// The impulses, never pulling, that leave neither point short of speed, given that `old` leaves
    /// them `spare`. Solving the two together is what lets a box land flat without rocking.
    #[inline(always)]
    fn pushes(&self, old: [f32x4; 2], spare: [f32x4; 2]) -> [f32x4; 2] {
        // What the second would be if both push; then each in turn, in case one does not.
        let guess =
            (old[1] - self.joint_mass[0] * spare[0] - self.joint_mass[1] * spare[1]).fast_max(ZERO);
        let first =
            (old[0] - self.mass[0] * (spare[0] + self.coupling * (guess - old[1]))).fast_max(ZERO);
        let second =
            (old[1] - self.mass[1] * (spare[1] + self.coupling * (first - old[0]))).fast_max(ZERO);
        [first, second]
    }

    /// The friction impulse that stops the slip, within Coulomb's limit.
    #[inline(always)]
    fn rub_within(&self, old: f32x4, push: [f32x4; 2], (a, b): &Both) -> f32x4 {
        let sliding = (b.y - a.y) * self.normal[0] - (b.x - a.x) * self.normal[1];
        let slip = sliding + (b.angular * self.b.rub_lever - a.angular * self.a.rub_lever);
        let limit = self.friction * (push[0] + push[1]);
        (old - self.rub_mass * slip).fast_max(-limit).fast_min(limit)
    }

    /// How fast, or how far, the bodies move apart at each point.
    #[inline(always)]
    fn parting(&self, (a, b): &Both) -> [f32x4; 2] {
        let linear = (b.x - a.x) * self.normal[0] + (b.y - a.y) * self.normal[1];
        [
            linear + (b.angular * self.b.levers[0] - a.angular * self.a.levers[0]),
            linear + (b.angular * self.b.levers[1] - a.angular * self.a.levers[1]),
        ]
    }

    #[inline(always)]
    fn apply_push(&self, (a, b): &mut Both, [first, second]: [f32x4; 2]) {
        let (x, y) = (self.normal[0] * (first + second), self.normal[1] * (first + second));
        self.a.take(a, -x, -y, -(self.a.levers[0] * first + self.a.levers[1] * second));
        self.b.take(b, x, y, self.b.levers[0] * first + self.b.levers[1] * second);
    }

    #[inline(always)]
    fn apply_rub(&self, (a, b): &mut Both, rub: f32x4) {
        let (x, y) = (-(self.normal[1] * rub), self.normal[0] * rub);
        self.a.take(a, -x, -y, -(self.a.rub_lever * rub));
        self.b.take(b, x, y, self.b.rub_lever * rub);
    }

    #[inline(always)]
    fn count(&mut self, push: [f32x4; 2], rub: f32x4) {
        self.total_push = [self.total_push[0] + push[0], self.total_push[1] + push[1]];
        self.total_rub += rub;
    }

    #[inline(always)]
    fn gather(&self, from: &[Motion]) -> Both {
        (Motions::gather(from, self.a.index), Motions::gather(from, self.b.index))
    }

    #[inline(always)]
    fn scatter(&self, (a, b): Both, to: &mut [Motion]) {
        a.scatter(to, self.a.index);
        b.scatter(to, self.b.index);
    }
}

impl Side {
    /// Δv = J / m, and Δω = (r × J) / I.
    #[inline(always)]
    fn take(&self, motion: &mut Motions, x: f32x4, y: f32x4, angular: f32x4) {
        motion.x += self.linear * x;
        motion.y += self.linear * y;
        motion.angular += self.angular * angular;
    }
}

/// The parting speed that a unit impulse at point `i` gives point `j`.
#[inline(always)]
fn response(a: &Side, b: &Side, i: usize, j: usize) -> f32x4 {
    ONE + a.angular * a.levers[i] * a.levers[j] + b.angular * b.levers[i] * b.levers[j]
}
