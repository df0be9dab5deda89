//! Keeps bodies from passing through what is static, when contacts did not see it coming: a body
//! at rest can be struck in the middle of a step, or squeezed by one a million times heavier.
//!
//! Only positions change here. The next step's contacts deal with the velocity.

use super::WALLS;
use super::contact::Contact;
use super::lanes::{length, lesser};
use super::manifold::{Figure, collide, sweep};
use super::pairs::PairFinder;
use super::solid::Solid;
use super::tuning::{FAST, HARD_CORE, SWEEP_TOLERANCE, WALL_THICKNESS};
use crate::physics::Body;
use glam::{DVec2, dvec2};

/// Static boxes on the four sides of a scene.
pub fn walls(size: DVec2) -> [Body; WALLS] {
    let out = WALL_THICKNESS / 2.0;
    [dvec2(-out, 0.0), dvec2(0.0, -out), dvec2(size.x + out, 0.0), dvec2(0.0, size.y + out)].map(
        |centre| Body { is_static: true, ..Body::rectangle(DVec2::splat(WALL_THICKNESS), centre) },
    )
}

/// Keeps each centre inside the walls, and with `whole_outline` nearly all the rest of each body.
pub fn keep_inside(solids: &mut [Solid], size: DVec2, whole_outline: bool) {
    for solid in solids {
        let (mut inside, reach) = (solid.centre, solid.outline.reach);
        if !solid.is_awake || inside.min(size - inside).min_element() >= reach {
            continue;
        }
        if whole_outline {
            let give = (1.0 - HARD_CORE) * solid.outline.core;
            let (min, max) = solid.outline.bounds(solid.turn);
            let (from, to) = (-min - give, size - max + give);
            // A body that does not fit sticks out equally on both sides.
            let middle = (from + to) / 2.0;
            inside = inside.max(from.min(middle)).min(to.max(middle));
        }
        solid.put_at(inside.max(DVec2::ZERO).min(size));
    }
}

/// Takes each fast body back to where its core first met a static body on its way.
pub fn stop_at_statics(solids: &mut [Solid], contacts: &mut Vec<Contact>, pairs: &mut PairFinder) {
    for solid in solids.iter_mut().filter(|solid| is_fast(solid)) {
        solid.cover(-solid.moved, 0.0);
        solid.bounds_expire = -1.0;
    }
    pairs.update(solids, contacts);

    for contact in contacts.iter().filter(|contact| contact.a as usize >= WALLS) {
        let (a, b) = (contact.a as usize, contact.b as usize);
        let (fixed, moving) = if solids[a].is_static() { (a, b) } else { (b, a) };
        if solids[fixed].is_static()
            && solids[moving].is_awake
            && let Some(centre) = first_touch(&solids[fixed], &solids[moving])
        {
            solids[moving].put_at(centre);
        }
    }
}

fn is_fast(solid: &Solid) -> bool {
    length(solid.moved) > FAST * solid.outline.core
}

fn first_touch(fixed: &Solid, moving: &Solid) -> Option<DVec2> {
    let start = moving.centre - moving.moved;
    let (obstacle, offset) = (fixed.figure(), start - fixed.centre);
    let mut core = Figure { corners: &[], radius: 0.0, turn: DVec2::X };
    let clearance = collide(&obstacle, &core, offset).gap;
    // A centre that is already inside must be free to come out.
    if clearance <= 0.0 {
        return None;
    }
    core.radius = HARD_CORE * lesser(moving.outline.core, clearance);
    let (time, manifold) = sweep(&obstacle, &core, offset, moving.moved);
    let closing = -moving.moved.dot(manifold.normal) * (1.0 - time);
    (manifold.gap < SWEEP_TOLERANCE && closing > 0.0).then(|| start + moving.moved * time)
}
