//! The reader's hand: a spring of limited strength between a point of a body and the pointer.

use super::WALLS;
use super::batch::Lightness;
use super::lanes::{Motion, motion, parts};
use super::solid::Solid;
use super::tuning::{PULL_ACCELERATION, PULL_HERTZ, PULL_SPIN_DAMPING, SUBSTEP, Spring};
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
pub struct Hand {
    index: usize,
    /// From the centre to the anchor, and to the target, at the start of the step.
    arm: DVec2,
    target: DVec2,
    inverse_spread: f64,
    strength: f64,
    /// Of the last substep. The solver's kick repeats them, so only changes are applied here.
    impulse: DVec2,
    braking: f64,
}

impl Hand {
    pub fn new(pull: &Pull, solids: &[Solid], lightness: &[Lightness], gravity: DVec2) -> Self {
        let index = WALLS + pull.body;
        let solid = &solids[index];
        let anchor = (pull.anchor - solid.centroid).clamp_length_max(solid.outline.reach);
        Hand {
            index,
            arm: DVec2::from_angle(solid.angle).rotate(anchor),
            target: pull.target - solid.centre,
            inverse_spread: lightness[index].inverse_spread.into(),
            strength: (PULL_ACCELERATION + gravity.length()) * SUBSTEP,
            impulse: DVec2::ZERO,
            braking: 0.0,
        }
    }

    pub fn solve(&mut self, velocities: &mut [Motion], displacements: &[Motion]) {
        const SPRING: Spring = Spring::new(PULL_HERTZ, 1.0);
        let (velocity, mut omega) = parts(velocities[self.index]);
        let (moved, turned) = parts(displacements[self.index]);

        let braking = (omega + self.braking) * PULL_SPIN_DAMPING * SUBSTEP;
        omega -= braking - self.braking;
        self.braking = braking;

        let error = moved + DVec2::from_angle(turned).rotate(self.arm) - self.target;
        let swing = self.arm.perp();
        let excess = velocity + swing * omega + error * SPRING.rate;
        // Across the arm the point gives way more easily, because the body can also turn.
        let give = self.inverse_spread / (1.0 + self.inverse_spread * swing.length_squared());
        let rigid = self.impulse - (excess - swing * (give * swing.dot(excess)));
        let impulse = (rigid * SPRING.firmness).clamp_length_max(self.strength);

        let change = impulse - self.impulse;
        self.impulse = impulse;
        velocities[self.index] =
            motion(velocity + change, omega + self.inverse_spread * swing.dot(change));
    }
}
