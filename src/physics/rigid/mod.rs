//! Rigid bodies: rotation, friction, stacking, sleep, and shots that do not tunnel.
//!
//! [`World::step`] is the whole method, and these files are its parts:
//!
//! | file | job |
//! |---|---|
//! | `pairs` | which bodies are near each other |
//! | `contact`, `manifold` | where they touch, now or later in this step |
//! | `sleep` | which of them can be left alone |
//! | `bracing` | why a tall stack does not buckle |
//! | `solver`, `batch::impulses` | the impulses that keep them apart |
//! | `colouring`, `batch` | how four contacts are solved at once |
//! | `barrier` | the last word on passing through something static |
//!
//! Every tolerance is in `tuning`.

// The widgets are the only callers of the editing and inspecting methods.
#![cfg_attr(not(feature = "widgets"), allow(dead_code))]

mod barrier;
mod batch;
mod bracing;
mod colouring;
mod contact;
mod edit;
mod inspect;
mod lanes;
mod manifold;
mod outline;
mod pairs;
mod pull;
mod sleep;
mod solid;
mod solver;
mod tuning;

#[cfg(test)]
mod tests;

pub(crate) use edit::Ingredients;
pub(crate) use pull::Pull;

use super::{Body, Scene};
use contact::Contact;
use glam::DVec2;
use solid::Solid;

/// The scene's four walls are static boxes, which come before its bodies in [`World::solids`].
const WALLS: usize = 4;

/// A scene in motion. A clone carries on exactly as the original does.
///
/// ```
/// use collision_widgets::dvec2;
/// use collision_widgets::physics::{Body, Scene, World};
///
/// let ball = Body::circle(10.0, dvec2(300.0, 100.0));
/// let mut scene = Scene { bodies: vec![ball], ..Scene::default() };
/// let mut world = World::new(&scene);
/// for _ in 0..120 {
///     world.step();
/// }
/// world.update(&mut scene.bodies);
/// assert!((scene.bodies[0].position.y - 290.0).abs() < 0.1);
/// ```
#[derive(Clone)]
pub struct World {
    size: DVec2,
    gravity: DVec2,
    may_sleep: bool,
    ingredients: Ingredients,
    pull: Option<Pull>,
    solids: Vec<Solid>,
    /// One for each pair that is near, touching or not.
    contacts: Vec<Contact>,
    scratch: Scratch,
}

/// Buffers that are kept only so that a step need not allocate. They remember nothing.
#[derive(Default)]
struct Scratch {
    pairs: pairs::PairFinder,
    islands: sleep::Islands,
    bracing: bracing::Bracing,
    solver: solver::Solver,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Scratch::default()
    }
}

impl World {
    /// The scene at its start. A moving body that is outside the walls is brought inside by the
    /// first step.
    pub fn new(scene: &Scene) -> Self {
        let mut solids = Vec::with_capacity(WALLS + scene.bodies.len());
        for body in barrier::walls(scene.size).iter().chain(&scene.bodies) {
            solids.push(Solid::new(body));
        }
        let pairs = tuning::USUAL_PAIRS * scene.bodies.len() as f32;
        World {
            size: scene.size,
            gravity: scene.gravity,
            may_sleep: scene.sleep,
            ingredients: Ingredients::default(),
            pull: None,
            solids,
            contacts: Vec::with_capacity(pairs as usize),
            scratch: Scratch::default(),
        }
    }

    /// Advances by [`DT`](super::DT).
    pub fn step(&mut self) {
        let gravity = self.acting_gravity();
        let World { solids, contacts, ingredients, pull, scratch, .. } = self;

        for solid in solids.iter_mut() {
            solid.look_ahead(gravity);
        }
        scratch.pairs.update(solids, contacts);
        contact::refresh(contacts, solids, gravity, *ingredients);
        if self.may_sleep {
            scratch.islands.sleep_or_wake(solids, contacts, gravity, pull.as_ref());
        }

        scratch.bracing.update(solids, contacts);
        scratch.solver.advance(solids, contacts, gravity, pull.as_ref(), *ingredients);

        if ingredients.correction && solids[WALLS..].iter().any(Solid::is_static) {
            // A path that left the scene could go round the end of a static body.
            barrier::keep_inside(solids, self.size, true);
            barrier::stop_at_statics(solids, contacts, &mut scratch.pairs);
        }
        barrier::keep_inside(solids, self.size, ingredients.correction);
    }

    /// Writes the position, angle, velocity and spin of each moving body into the scene's `bodies`.
    /// Angles are continuous: they count whole turns.
    pub fn update(&self, bodies: &mut [Body]) {
        for (solid, body) in self.solids[WALLS..].iter().zip(bodies) {
            if !solid.is_static() {
                solid.write_to(body);
            }
        }
    }

    fn acting_gravity(&self) -> DVec2 {
        if self.ingredients.gravity { self.gravity } else { DVec2::ZERO }
    }
}
