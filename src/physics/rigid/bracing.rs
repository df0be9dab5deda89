//! Keeps tall stacks from buckling.
//!
//! A contact is a spring that is only as stiff as its two bodies are heavy, so a tower is a rubber
//! column, and twenty boxes bend under their own weight. But a box that is clamped between two flat
//! faces cannot turn without tilting its load too. Giving it some of that inertia stiffens its
//! contacts against bending. Inertia plays no part in balance, so what should topple still does.

use super::contact::Contact;
use super::solid::Solid;
use super::tuning::{BRACE_SECONDS, BRACE_SPEED, MAX_BRACE, SUBSTEP};

/// The pushes on a body's flat faces, as accelerations of that body, in px/s².
#[derive(Clone, Copy, Default)]
pub struct Clamp {
    total: f32,
    largest: f32,
    is_disturbed: bool,
}

pub fn find_clamps(clamps: &mut Vec<Clamp>, solids: &[Solid], contacts: &[Contact]) {
    clamps.clear();
    clamps.resize(solids.len(), Clamp::default());
    for contact in contacts.iter().filter(|contact| contact.count > 0) {
        let (a, b) = (&solids[contact.a as usize], &solids[contact.b as usize]);
        // A collision must meet the true inertia, or it would give the wrong spin.
        let speed =
            (a.velocity - b.velocity).abs().element_sum() + a.swing(a.omega) + b.swing(b.omega);
        let [first, second] = [contact.points[0].push, contact.points[1].push];
        if speed > BRACE_SPEED {
            clamps[contact.a as usize].is_disturbed = true;
            clamps[contact.b as usize].is_disturbed = true;
        } else if second > 0.0 && first > 0.0 {
            let force = (first + second) / SUBSTEP as f32 / (a.inverse_mass + b.inverse_mass);
            clamps[contact.a as usize].add(force * a.inverse_mass);
            clamps[contact.b as usize].add(force * b.inverse_mass);
        }
    }
}

impl Clamp {
    #[inline(always)]
    fn add(&mut self, push: f32) {
        self.total += push;
        if push > self.largest {
            self.largest = push;
        }
    }

    /// The body's inertia for each unit of mass, with its share of the load's.
    #[inline(always)]
    pub fn spread(self, solid: &Solid) -> f64 {
        // The largest push is the support. The rest is what it carries.
        let load = if self.is_disturbed { 0.0 } else { f64::from(self.total - self.largest) };
        let extra = load * solid.outline.reach * BRACE_SECONDS * BRACE_SECONDS;
        solid.outline.spread + super::lanes::lesser(extra, MAX_BRACE * solid.outline.spread)
    }
}
