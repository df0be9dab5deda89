//! A mouse joint: a spring of limited strength between a point of a body and the pointer.

use super::WALLS;
use super::batch::InverseMass;
use super::body::RigidBody;
use super::lanes::{Motion, motion, parts};
use super::tuning::{PULL_ACCELERATION, PULL_HERTZ, PULL_SPIN_DAMPING, SUBSTEP, Softness};
use glam::DVec2;

/// A body being held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pull {
    /// Its index in the scene.
    pub body: usize,
    /// The point that is held, in the shape's own frame.
    pub anchor: DVec2,
    /// Where in the scene that point is wanted.
    pub target: DVec2,
}

/// A pull during one step. Impulses are for each unit of the body's mass.
pub struct MouseJoint {
    index: usize,
    /// From the centre to the anchor, and to the target, at the start of the step.
    arm: DVec2,
    target: DVec2,
    inverse_unit_inertia: f64,
    strength: f64,
    /// Of the last substep. The solver's warm start repeats them, so only changes are applied here.
    impulse: DVec2,
    braking: f64,
}

impl MouseJoint {
    pub fn new(
        pull: &Pull,
        bodies: &[RigidBody],
        inverse_masses: &[InverseMass],
        gravity: DVec2,
    ) -> Self {
        let index = WALLS + pull.body;
        let body = &bodies[index];
        let anchor = (pull.anchor - body.centroid).clamp_length_max(body.collider.outer_radius);
        MouseJoint {
            index,
            arm: DVec2::from_angle(body.angle).rotate(anchor),
            target: pull.target - body.centre,
            inverse_unit_inertia: inverse_masses[index].inverse_unit_inertia.into(),
            strength: (PULL_ACCELERATION + gravity.length()) * SUBSTEP,
            impulse: DVec2::ZERO,
            braking: 0.0,
        }
    }

    pub fn solve(&mut self, velocities: &mut [Motion], displacements: &[Motion]) {
        const SPRING: Softness = Softness::new(PULL_HERTZ, 1.0);
        let (velocity, mut omega) = parts(velocities[self.index]);
        let (moved, turned) = parts(displacements[self.index]);

        let braking = (omega + self.braking) * PULL_SPIN_DAMPING * SUBSTEP;
        omega -= braking - self.braking;
        self.braking = braking;

        let error = moved + DVec2::from_angle(turned).rotate(self.arm) - self.target;
        let swing = self.arm.perp();
        let excess = velocity + swing * omega + error * SPRING.bias_rate;
        // Across the arm the point gives way more easily, because the body can also turn.
        let compliance =
            self.inverse_unit_inertia / (1.0 + self.inverse_unit_inertia * swing.length_squared());
        let rigid = self.impulse - (excess - swing * (compliance * swing.dot(excess)));
        let impulse = (rigid * SPRING.mass_scale).clamp_length_max(self.strength);

        let change = impulse - self.impulse;
        self.impulse = impulse;
        velocities[self.index] =
            motion(velocity + change, omega + self.inverse_unit_inertia * swing.dot(change));
    }
}
