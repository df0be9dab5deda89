//! How the bodies of a defined demo look.

use crate::demos::{HandleKind, Knob, State, Units};
use crate::geometry::Shape;
use crate::physics::Body;
use crate::picture::{Color, Picture, Style};
use glam::DVec2;

pub(super) fn draw(state: &State, units: Units, handles: &[HandleKind], picture: &mut Picture) {
    let bodies = &state.scene.bodies;
    for (i, body) in bodies.iter().enumerate().filter(|&(i, _)| hue(state, i).is_none()) {
        for coat in role(state, i).coats() {
            draw_shape(body, units, coat, picture);
        }
    }
    for (i, body) in bodies.iter().enumerate() {
        let own = hue(state, i).map(|hue| picture.color_of_hue(hue));
        let color = own.unwrap_or(role(state, i));
        draw_shape(body, units, own.map_or(color.edge(), Color::solid), picture);
        picture.count_as_body(state.label(i).map(|(text, _)| (text, color)));
        // Only a spoke can show that a circle has turned.
        let turns = body.angle != 0.0 || body.omega != 0.0 || handles.contains(&HandleKind::Turn);
        if turns && let Shape::Circle { radius } = body.shape {
            let rim = body.position + DVec2::from_angle(body.angle) * radius;
            picture.line(
                units.point_in_pixels(body.position),
                units.point_in_pixels(rim),
                color.line(1.5),
            );
        }
    }
}

/// For an author who draws the bodies themselves.
pub(super) fn draw_labels(state: &State, units: Units, picture: &mut Picture) {
    for (i, body) in state.scene.bodies.iter().enumerate() {
        let color = hue(state, i).map_or(role(state, i), |hue| picture.color_of_hue(hue));
        draw_shape(body, units, color.edge(), picture);
        picture.count_as_body(state.label(i).map(|(text, _)| (text, color)));
        picture.erase_last();
    }
}

fn draw_shape(body: &Body, units: Units, style: Style, picture: &mut Picture) {
    if let Shape::Circle { radius } = body.shape {
        picture.circle(units.point_in_pixels(body.position), units.length_in_pixels(radius), style);
    } else {
        let corners = body.placed().corners().into_iter();
        picture.polygon(corners.map(|corner| units.point_in_pixels(corner)).collect(), style);
    }
}

/// A body with a hue is one of a heap, and is drawn in one go. A `color` overrules its hue.
fn hue(state: &State, index: usize) -> Option<f64> {
    state.scene.bodies[index].hue.filter(|_| state.color(index).is_none())
}

pub(super) fn knobs(state: &State, units: Units, handles: &[HandleKind]) -> Vec<Knob> {
    let knobs_on = |i| Knob::all_on(state, i, handles, role(state, i), units);
    (0..state.scene.bodies.len()).flat_map(knobs_on).collect()
}

/// Scenery is grey, and a pair is A and B, as in the built-in figures.
fn role(state: &State, index: usize) -> Color {
    let is_scenery = |i: usize| state.scene.bodies[i].is_static || state.metadata[i].locked;
    // Only by what a link holds too, so that it shows the same colours.
    let is_pair = state.opening.len() == 2 && state.scene.bodies.len() == 2;
    let is_second_of_pair = is_pair && index == 1 && !is_scenery(0);
    match state.color(index) {
        Some(own) => own,
        None if is_scenery(index) => Color::MUTED,
        None if is_second_of_pair => Color::B,
        None => Color::A,
    }
}
