//! The impulses of a contact. Read each `f32x4` as one number, and this is the solver of one
//! contact; the processor does four at once.

use super::{Batch, ONE, Side, ZERO};
use crate::physics::rigid::lanes::{Motion, Motions, splat};
use crate::physics::rigid::tuning::{BOUNCE_SUBSTEPS, MAX_PUSH, MIN_BOUNCE, SUBSTEP};
use glam::DVec2;
use wide::f32x4;

/// The length of a substep.
const H: f32x4 = splat(SUBSTEP as f32);
const PER_H: f32x4 = splat(1.0 / SUBSTEP as f32);

/// The velocities, or the displacements, of both sides.
type Both = (Motions, Motions);

impl Batch {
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
