//! The changes to a run that are part of its history, which replays exactly these.

use super::Run;
use crate::demos::{Edit, Grab, Handle, HandleKind, Setting, resize_corner};
use crate::geometry::{Aabb, Polygon, Shape};
use crate::input::limits;
use glam::{DVec2, dvec2};

/// The least that a body can be resized to, in picture pixels.
const SMALLEST: f64 = 16.0;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Sets a live parameter.
    Set {
        index: usize,
        setting: Setting,
    },
    /// Presses or releases the key of the parameter at this place.
    Key {
        index: usize,
        is_down: bool,
    },
    Grab {
        handle: Handle,
        at: DVec2,
        slack: f64,
    },
    /// Moves the pointer. While paused there are no steps to pull the body along, so it is carried.
    Drag {
        to: DVec2,
        paused: bool,
    },
    Release,
    Turn {
        body: usize,
        by: f64,
    },
    Resize {
        body: usize,
        by: DVec2,
    },
    /// A change that the demo itself makes, such as adding a body.
    Ask(Edit),
}

impl Command {
    pub(super) fn apply(self, run: &mut Run) {
        let edit = match self {
            Command::Set { index, setting } => {
                run.state.settings[index] = setting;
                Some(Edit::Param)
            }
            Command::Key { index, is_down } => {
                run.state.settings[index] = Setting::Switch(is_down);
                Some(Edit::Param)
            }
            Command::Grab { handle, at, slack } => {
                run.state.grab = grab(run, handle, at, slack);
                None
            }
            Command::Drag { to, paused } => drag(run, to, paused),
            Command::Release => {
                run.state.grab = None;
                None
            }
            Command::Turn { body, by } => turn(run, body, by),
            Command::Resize { body, by } => resize(run, body, by),
            Command::Ask(edit) => {
                run.state.grab = None;
                Some(edit)
            }
        };
        if let Some(Edit::Body(i)) = edit {
            // No part of a body goes under a side panel.
            let arena = run.about().stage.arena;
            let body = &mut run.state.scene.bodies[i];
            body.position += (arena - body.placed().bounds().max)
                .min(DVec2::ZERO)
                .max(-body.position.max(DVec2::ZERO));
        }
        if let Some(edit) = edit {
            run.edited(edit);
        }
        if self.arranges() {
            run.state.note_arrangement();
        }
        let has_let_go = matches!(self, Command::Release) || self.arranges();
        if has_let_go && run.state.grab.is_none() {
            run.note_release();
        }
    }

    /// Taking hold of a body does not, until a step is taken with it held.
    fn arranges(self) -> bool {
        use Command::{Ask, Grab, Key, Release, Set};
        !matches!(self, Set { .. } | Key { .. } | Grab { .. } | Release | Ask(Edit::Replay))
    }
}

fn grab(run: &Run, handle: Handle, at: DVec2, slack: f64) -> Option<Grab> {
    let (origin, angle) = match handle {
        Handle::Body(id) => {
            let body = &run.state.scene.bodies[run.state.index_of(id)?];
            (body.position, body.angle)
        }
        Handle::Knob(i) => (run.demo.knobs(&run.state).get(i)?.at, 0.0),
    };
    let offset = at - origin;
    Some(Grab {
        handle,
        offset,
        anchor: DVec2::from_angle(-angle).rotate(offset),
        target: at,
        slack,
        trail: [at; 4],
        carried: false,
    })
}

fn drag(run: &mut Run, to: DVec2, paused: bool) -> Option<Edit> {
    // The pointer stays on the stage, so that nothing can be dropped out of reach.
    let units = run.units();
    let stage = Aabb::around(&[units.top_left, units.bottom_right(run.state.scene.size)]);
    let to = to.max(stage.min).min(stage.max);
    let grab = run.state.grab.as_mut()?;
    grab.carried = paused;
    let from = std::mem::replace(&mut grab.target, to);
    let Grab { handle, offset, anchor, .. } = *grab;
    match handle {
        Handle::Body(id) if paused || !run.about().handling.throws => {
            let i = run.state.index_of(id)?;
            let body = &mut run.state.scene.bodies[i];
            body.position = to - DVec2::from_angle(body.angle).rotate(anchor);
            Some(Edit::Body(i))
        }
        Handle::Body(_) => None,
        Handle::Knob(index) => {
            let knob = *run.demo.knobs(&run.state).get(index)?;
            let centre = run.state.scene.bodies[knob.body].centre();
            let before = from - centre;
            let after = to - centre;
            match knob.kind {
                HandleKind::Turn => {
                    turn(run, knob.body, libm::atan2(before.perp_dot(after), before.dot(after)))
                }
                HandleKind::Resize => resize(run, knob.body, to - offset - knob.at),
                _ => Some(Edit::Knob { index, to: to - offset }),
            }
        }
    }
}

/// Turns a body about its centre, which a polygon's `position` may be far from.
fn turn(run: &mut Run, i: usize, by: f64) -> Option<Edit> {
    let body = run.state.scene.bodies.get_mut(i)?;
    let centre = body.centre();
    body.angle += by;
    let drift = body.centre() - centre;
    // A centred polygon's centre is off by rounding alone, and its position should stay as it was.
    if drift.length() > 1e-9 {
        body.position -= drift;
    }
    Some(Edit::Body(i))
}

/// Moves a body's resizing corner. A box keeps its opposite corner, and any other shape its centre.
fn resize(run: &mut Run, i: usize, by: DVec2) -> Option<Edit> {
    let units = run.units();
    let least = (SMALLEST * units.pixel()).max(limits::BODY.size[0] * 2.0);
    let most = run.state.scene.size;
    let body = run.state.scene.bodies.get_mut(i)?;
    let by = DVec2::from_angle(-body.angle).rotate(by);
    let corner = resize_corner(body, units);
    let resized = |size: f64| {
        (size * (corner + by).dot(corner) / corner.length_squared())
            .max(least)
            .min(most.max_element())
    };
    let centre = body.shape.centroid();
    match &mut body.shape {
        Shape::Box { size } => {
            let way = dvec2(1.0, units.down());
            let wanted = (*size + by * way).max(DVec2::splat(least)).min(most);
            body.position += DVec2::from_angle(body.angle).rotate((wanted - *size) * way / 2.0);
            *size = wanted;
        }
        Shape::Circle { radius } => *radius = resized(*radius * 2.0) / 2.0,
        Shape::Polygon(polygon) => {
            let span = Aabb::around(polygon.corners()).size().max_element();
            let scaled = |&vertex| centre.lerp(vertex, resized(span) / span);
            *polygon =
                Polygon::new(&polygon.vertices().iter().map(scaled).collect::<Vec<_>>()).ok()?;
        }
    }
    Some(Edit::Body(i))
}
