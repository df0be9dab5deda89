//! Keeps tall stacks from buckling.
//!
//! A contact is a spring that is only as stiff as its two bodies are heavy, so a tower is a rubber
//! column, and twenty boxes bend under their own weight. But a box that is clamped between two flat
//! faces cannot turn without tilting its load too. Giving it some of that inertia stiffens its
//! contacts against bending. Inertia plays no part in balance, so what should topple still does.

use super::contact::Contact;
use super::lanes::{length, lesser};
use super::solid::Solid;
use super::tuning::{BRACE_EASING, BRACE_SECONDS, MAX_BRACE, SUBSTEP};
use glam::DVec2;

/// The pushes on a body's flat faces, as the speed that each would give it in a substep.
#[derive(Clone, Copy, Default)]
struct Clamp {
    total: f64,
    /// As vectors, in which opposite pushes cancel.
    net: DVec2,
    is_lively: bool,
}

#[derive(Default)]
pub struct Bracing {
    clamps: Vec<Clamp>,
}

impl Bracing {
    /// Brings each body's `brace` up to date with its load.
    pub fn update(&mut self, solids: &mut [Solid], contacts: &[Contact]) {
        self.clamps.resize(solids.len(), Clamp::default());
        for contact in contacts {
            // The part of the push that is spread evenly over a face.
            let even = 2.0 * lesser(contact.points[0].push.into(), contact.points[1].push.into());
            if contact.is_lively | (even > 0.0) {
                let (a, b) = (contact.a as usize, contact.b as usize);
                let (light_a, light_b) = (solids[a].inverse_mass, solids[b].inverse_mass);
                let share = f64::from(light_a / (light_a + light_b));
                self.clamps[a].add(even * share, -contact.normal(), contact.is_lively);
                self.clamps[b].add(even * (1.0 - share), contact.normal(), contact.is_lively);
            }
        }
        for (solid, clamp) in solids.iter_mut().zip(&mut self.clamps) {
            let clamp = std::mem::take(clamp);
            let squeeze = (clamp.total - length(clamp.net)) / 2.0;
            let load = squeeze * (BRACE_SECONDS * BRACE_SECONDS / SUBSTEP);
            let wanted = lesser(load * solid.outline.reach, MAX_BRACE * solid.outline.spread);
            let eased = solid.brace + (wanted - solid.brace) * BRACE_EASING;
            // A collision must meet the true inertia, or it would give the wrong spin.
            solid.brace = if clamp.is_lively | (eased < 1e-12) { 0.0 } else { eased };
        }
    }
}

impl Clamp {
    #[inline(always)]
    fn add(&mut self, push: f64, direction: DVec2, is_lively: bool) {
        self.total += push;
        self.net += direction * push;
        self.is_lively |= is_lively;
    }
}
