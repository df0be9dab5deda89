//! Moves the bodies through one step, in substeps, under gravity and their contacts' impulses.

use super::batch::{Batch, Lightness};
use super::colouring::Colouring;
use super::contact::Contact;
use super::lanes::{Motion, motion, parts, splat};
use super::pull::Hand;
use super::solid::Solid;
use super::tuning::{BOUNCE_ROUNDS, SUBSTEP, SUBSTEPS, USUAL_TOUCHES};
use super::{Ingredients, Pull};
use glam::DVec2;

#[derive(Default)]
pub struct Solver {
    colouring: Colouring,
    batches: Vec<Batch>,
    // The rest have one entry for each body.
    lightness: Vec<Lightness>,
    velocities: Vec<Motion>,
    /// Since the start of the step.
    displacements: Vec<Motion>,
    /// What gravity and the impulses, as they now stand, add to the velocity in a substep.
    kicks: Vec<Motion>,
    /// The velocities after the kick, before the impulses were corrected.
    guesses: Vec<Motion>,
}

impl Solver {
    pub fn advance(
        &mut self,
        solids: &mut [Solid],
        contacts: &mut [Contact],
        gravity: DVec2,
        pull: Option<&Pull>,
        with: Ingredients,
    ) {
        self.load_bodies(solids, gravity, with);
        let is_bouncy = self.load_contacts(solids, contacts, with);
        let mut hand = pull.map(|pull| Hand::new(pull, solids, &self.lightness, gravity));

        for _ in 0..SUBSTEPS {
            if is_bouncy {
                self.bounce(gravity);
            }
            self.kick();
            if let Some(hand) = &mut hand {
                hand.solve(&mut self.velocities, &self.displacements);
            }
            self.push_out();
            self.drift();
            self.relax();
        }

        for (batch, four) in self.batches.iter().zip(&self.colouring.fours) {
            batch.store(*four, contacts);
        }
        for (i, solid) in solids.iter_mut().enumerate() {
            if solid.is_awake {
                solid.advance(parts(self.displacements[i]), parts(self.velocities[i]));
            }
        }
    }

    fn load_bodies(&mut self, solids: &[Solid], gravity: DVec2, with: Ingredients) {
        let Solver { lightness, velocities, displacements, kicks, guesses, .. } = self;
        for motions in [&mut *velocities, displacements, kicks, guesses] {
            motions.resize(solids.len(), Motion::ZERO);
        }
        lightness.resize(solids.len(), Lightness { inverse_mass: 0.0, inverse_spread: 0.0 });
        let fall = motion(gravity * SUBSTEP, 0.0);
        let turns = if with.rotation { 1.0 } else { 0.0 };
        for (i, solid) in solids.iter().enumerate() {
            let inverse_spread = turns / (solid.outline.spread + solid.brace) as f32;
            lightness[i] = Lightness { inverse_mass: solid.inverse_mass, inverse_spread };
            velocities[i] = motion(solid.velocity, solid.omega);
            displacements[i] = Motion::ZERO;
            kicks[i] = if solid.is_awake { fall } else { Motion::ZERO };
        }
    }

    /// Says whether any contact can bounce.
    fn load_contacts(&mut self, solids: &[Solid], contacts: &[Contact], with: Ingredients) -> bool {
        self.colouring.deal(contacts, solids);
        self.batches.clear();
        self.batches.reserve((USUAL_TOUCHES * solids.len() as f32) as usize / 4);
        let mut is_bouncy = false;
        for &four in &self.colouring.fours {
            let batch = Batch::new(four, contacts, &self.lightness, with.correction);
            batch.warm_start(&mut self.kicks);
            is_bouncy |= batch.is_bouncy();
            self.batches.push(batch);
        }
        is_bouncy
    }

    /// One bounce can cause another, so this goes round until there are none.
    fn bounce(&mut self, gravity: DVec2) {
        for round in 0..=BOUNCE_ROUNDS {
            let mut bounced = false;
            for batch in &mut self.batches {
                batch.measure(&self.displacements);
                if round < BOUNCE_ROUNDS && batch.is_bouncy() {
                    bounced |= batch.bounce(&mut self.velocities, &mut self.displacements, gravity);
                }
            }
            if !bounced {
                break;
            }
        }
    }

    /// Applies gravity and the last substep's impulses. In a pile at rest, they cancel.
    fn kick(&mut self) {
        for ((velocity, guess), kick) in
            self.velocities.iter_mut().zip(&mut self.guesses).zip(&self.kicks)
        {
            *velocity += *kick;
            *guess = *velocity;
        }
    }

    /// Corrects the impulses, and adds the speed that works overlap out.
    fn push_out(&mut self) {
        let velocities = &mut self.velocities[..];
        for batch in &mut self.batches {
            batch.solve(velocities, true);
        }
    }

    fn drift(&mut self) {
        for (displacement, velocity) in self.displacements.iter_mut().zip(&self.velocities) {
            *displacement += *velocity * splat(SUBSTEP as f32);
        }
    }

    /// Corrects the impulses again, taking that speed back so that it does not become a bounce.
    fn relax(&mut self) {
        let (velocities, displacements) = (&mut self.velocities[..], &self.displacements[..]);
        for batch in &mut self.batches {
            batch.solve(velocities, false);
            // Only now: the next substep's gaps would brake a body before it could bounce.
            batch.measure(displacements);
            batch.tally();
        }
        // The corrections belong in the next kick. Adding them up here, body by body, saves a warm
        // start of every contact in every substep.
        for ((kick, velocity), guess) in self.kicks.iter_mut().zip(&*velocities).zip(&self.guesses)
        {
            *kick += *velocity - *guess;
        }
    }
}
