//! Drawing the knobs. Each is a thin line that hides nothing, and grows when the pointer comes near.

use super::Shown;
use crate::demos::{Handle, HandleKind, Knob, TURN_KNOB_GAP, Units};
use crate::geometry::Aabb;
use crate::picture::{Picture, Screen};
use glam::{DVec2, dvec2};

/// In CSS pixels.
const NEAR: f64 = 40.0;

impl Shown<'_> {
    /// The places, among the demo's knobs, of those that have the pointer near them or on their body.
    pub fn knobs_near(&self, screen: Screen) -> Vec<usize> {
        let knobs = self.knobs();
        let Some(pointer) = screen.pointer.filter(|_| !knobs.is_empty()) else { return Vec::new() };
        let under = self.target_at(pointer, 0.0).map(|target| target.handle);
        let is_near = |knob: &Knob| {
            let distance = self.run().units().point_in_pixels(knob.at).distance(pointer);
            distance * screen.zoom < NEAR || under == Some(self.body_of(knob))
        };
        knobs.iter().filter(|(_, knob)| is_near(knob)).map(|&(index, _)| index).collect()
    }

    pub(super) fn draw_knobs(&self, screen: Screen, picture: &mut Picture) {
        let near = self.knobs_near(screen);
        let selected = self.view.selected.filter(|_| self.view.shows_selection);
        for (index, knob) in self.knobs() {
            let is_selected =
                [Some(Handle::Knob(index)), Some(self.body_of(&knob))].contains(&selected);
            draw_knob(knob, is_selected || near.contains(&index), self.run().units(), picture);
        }
    }

    fn body_of(&self, knob: &Knob) -> Handle {
        Handle::Body(self.state().metadata[knob.body].id)
    }
}

fn draw_knob(
    Knob { kind, at, stem, color, .. }: Knob,
    is_awake: bool,
    units: Units,
    picture: &mut Picture,
) {
    let at = units.point_in_pixels(at);
    let stem = units.point_in_pixels(stem);
    let size = picture.text_size();
    let radius = size * if is_awake { 0.7 } else { 0.36 };
    let line = color.line((size * if is_awake { 0.14 } else { 0.11 }) as f32);
    // The same room asleep and awake, so that no label moves when the pointer does.
    picture.keep_clear(Aabb { min: at - size * 0.6, max: at + size * 0.6 });

    if kind == HandleKind::Resize {
        // A bracket round the outside of the corner, which leaves an overlap there in sight.
        let outwards = (at - stem).signum();
        let corner = at + outwards * size * 0.3;
        let arm = outwards * radius * 1.7;
        return picture
            .polyline(vec![corner - arm.with_y(0.0), corner, corner - arm.with_x(0.0)], line);
    }
    let rim = at.move_towards(stem, radius);
    // Asleep, a turning knob's stem reaches only as far as its body.
    let root = if kind == HandleKind::Turn && !is_awake {
        at.move_towards(stem, TURN_KNOB_GAP)
    } else {
        stem
    };
    picture.line(root, rim, color.faded(50).line(1.0));
    picture.circle(at, radius, color.faded(15).fill().edged(color, line.width));
    if kind == HandleKind::Turn && is_awake {
        let place = |point: DVec2| at + point * radius;
        let arc = (0..=12).map(|i| place(DVec2::from_angle(0.4 * f64::from(i)) * 0.5));
        let head = [dvec2(-0.1, -0.8), dvec2(0.35, -0.5), dvec2(-0.1, -0.2)];
        picture.polyline(arc.collect(), color.line(line.width * 0.75));
        picture.polygon(head.map(place).into(), color.fill());
    }
}
