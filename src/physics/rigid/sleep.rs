//! Bodies that touch form an island, which sleeps and wakes as one.

use super::contact::Contact;
use super::lanes::{length, lesser};
use super::solid::Solid;
use super::tuning::{STEPS_TO_SLEEP, STILL_FALL, STILL_SPEED};
use super::{Pull, WALLS};
use crate::physics::DT;
use glam::DVec2;

/// A union-find forest: each body points towards its island's root.
#[derive(Default)]
pub struct Islands {
    parents: Vec<u32>,
}

impl Islands {
    /// Contacts are made ahead of time, so an island wakes in the very step in which it is hit.
    pub fn sleep_or_wake(
        &mut self,
        solids: &mut [Solid],
        contacts: &[Contact],
        gravity: DVec2,
        pull: Option<&Pull>,
    ) {
        if let Some(pull) = pull {
            solids[WALLS + pull.body].wake();
        }
        if !solids.iter().any(|solid| solid.is_awake) {
            return;
        }

        let limit = lesser(STILL_SPEED, length(gravity) * STILL_FALL + STILL_SPEED * 1e-4);
        self.parents.clear();
        for (i, solid) in solids.iter_mut().enumerate() {
            // Being pushed out of an overlap moves a body without giving it any velocity.
            let speed = solid.velocity.abs().max(solid.moved.abs() / DT).element_sum();
            let is_still = speed + solid.omega.abs() * solid.outline.reach < limit;
            solid.still_steps =
                if is_still { STEPS_TO_SLEEP.min(solid.still_steps + 1) } else { 0 };
            self.parents.push(i as u32);
        }

        for contact in contacts.iter().filter(|contact| contact.count > 0) {
            if !solids[contact.a as usize].is_static() && !solids[contact.b as usize].is_static() {
                let (a, b) = (self.root(contact.a as usize), self.root(contact.b as usize));
                let (root, joined) = (a.min(b), a.max(b));
                self.parents[joined] = root as u32;
                solids[root].still_steps = solids[a].still_steps.min(solids[b].still_steps);
            }
        }

        for i in WALLS..solids.len() {
            let still_steps = solids[self.root(i)].still_steps;
            let solid = &mut solids[i];
            solid.still_steps = still_steps;
            solid.is_awake = still_steps < STEPS_TO_SLEEP && !solid.is_static();
            if !solid.is_awake {
                (solid.velocity, solid.omega, solid.moved) = (DVec2::ZERO, 0.0, DVec2::ZERO);
            }
        }
    }

    fn root(&mut self, mut index: usize) -> usize {
        // A parent's index is always lower, so this ends.
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        index
    }
}
