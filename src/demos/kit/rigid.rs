//! What the demos on the rigid-body solver share.

use super::{Edit, State};
use crate::physics::World;
use crate::physics::rigid::Pull;
use crate::picture::{Color, Picture};
use glam::DVec2;

/// Outlines and spokes double the cost of drawing, and in a crowd this size cannot be seen.
const CROWD: usize = 300;

/// Keeps the solver's world in step with the bodies.
pub fn edited(state: &mut State, edit: Edit) {
    match (edit, &mut state.world) {
        (Edit::Started | Edit::Restored, world) => *world = Some(World::new(&state.scene)),
        (Edit::Body(i), Some(world)) => world.replace(i, &state.scene.bodies[i]),
        _ => {}
    }
}

pub fn step(state: &mut State) {
    let Some(world) = &mut state.world else { return };
    world.pull(state.grip.map(|grip| Pull {
        body: grip.body,
        anchor: grip.anchor,
        target: grip.target,
    }));
    world.step();
    world.update(&mut state.scene.bodies);
}

pub fn is_asleep(state: &State, body: usize) -> bool {
    state.world.as_ref().is_some_and(|world| world.is_asleep(body))
}

/// Draws the bodies, darker when asleep, and the string by which the hand holds one.
pub fn draw_bodies(state: &State, picture: &mut Picture) {
    let bodies = &state.scene.bodies;
    for (i, body) in bodies.iter().enumerate() {
        let [saturation, lightness] = if is_asleep(state, i) { [45, 42] } else { [70, 52] };
        // By size, not by place in the list, which changes when a body is removed.
        let hue = body.hue.unwrap_or(190.0 + 37.0 * body.shape.area().sqrt());
        let mut style = picture.painted(hue, saturation, lightness);
        if body.is_static && body.hue.is_none() {
            style = Color::GRID.fill().edged(Color::MUTED, 1.0);
        }
        if bodies.len() > CROWD {
            picture.shape(body.placed(), style.fill.fill());
            continue;
        }
        picture.shape(body.placed(), style);
        if body.placed().radius() > 0.0 {
            let rim = body.position + DVec2::from_angle(body.angle) * body.placed().radius();
            picture.line(body.position, rim, style.stroke.line(1.5));
        }
    }
    if let Some(grip) = state.grip {
        let body = &bodies[grip.body];
        let held = body.position + DVec2::from_angle(body.angle).rotate(grip.anchor);
        picture.line(held, grip.target, Color::INK.line(1.5));
        picture.circle(held, 3.0, Color::INK.fill());
    }
}
