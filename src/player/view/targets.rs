//! What the reader can select and take hold of. Points arrive in picture pixels.

use super::Shown;
use crate::demos::{Handle, HandleKind, Knob};
use crate::geometry::Placed;
use crate::input::Metadata;
use glam::DVec2;

const KNOB_REACH: f64 = 12.0;
/// Half of the least target, as a multiple of the pointer's slack. A finger's slack is 6 px, so its
/// target is 44 px across.
const LEAST_REACH: f64 = 22.0 / 6.0;

/// What a press of the pointer found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Found {
    Nothing,
    /// A body that the reader may not take hold of, which is not empty space either.
    Locked,
    /// A static body, which can be selected but not dragged.
    Fixed,
    Movable,
}

/// Something that can be selected.
#[derive(Clone, Copy)]
pub struct Target {
    pub handle: Handle,
    /// Its place among the bodies, or among the knobs.
    pub index: usize,
    /// Where its middle is shown, in the bodies' units.
    pub middle: DVec2,
    /// Whether it can be selected but not dragged, as a static body is.
    pub is_fixed: bool,
}

impl Shown<'_> {
    /// Whether the reader may add and remove bodies.
    pub fn is_editable(&self) -> bool {
        self.run().about().is_built_by_reader() && self.options.controls.allow_editing()
    }

    /// Whether the demo has this handle, and the view leaves it on.
    pub fn allows(&self, kind: HandleKind) -> bool {
        let handles =
            self.options.handles.as_deref().unwrap_or(self.run().about().handling.handles);
        handles.contains(&kind) && self.timeline.failure().is_none()
    }

    /// Whether a click on empty space adds a body, and Delete removes one.
    pub fn edits_on_picture(&self) -> bool {
        self.is_editable() && self.allows(HandleKind::Move)
    }

    /// Those that the reader may use, each with its place among all of the demo's.
    pub(super) fn knobs(&self) -> Vec<(usize, Knob)> {
        // A moving demo's steps are drawn at another moment, where a knob would be out of place.
        if self.view.step.is_some() && self.run().about().stage.moves {
            return Vec::new();
        }
        let is_on =
            |knob: &Knob| self.allows(knob.kind) && !self.state().metadata[knob.body].locked;
        self.run()
            .demo
            .knobs(self.state())
            .into_iter()
            .enumerate()
            .filter(|(_, knob)| is_on(knob))
            .collect()
    }

    /// The bodies, then the knobs.
    fn targets(&self) -> Vec<Target> {
        let state = self.state();
        let layout = self.layout();
        let editable = self.is_editable();
        let moves = self.allows(HandleKind::Move);
        let has_keys = moves || self.allows(HandleKind::Turn) || self.allows(HandleKind::Resize);
        let drags_static = self.run().about().handling.drags_static;
        let bodies = state.scene.bodies.iter().enumerate().filter_map(|(index, body)| {
            let place = match self.view.step {
                Some(_) => self.run().demo.place_in_steps(state, index),
                None => body.centre(),
            };
            let Metadata { id, locked, .. } = state.metadata[index];
            let is_static = body.is_static && !drags_static;
            let target = Target {
                handle: Handle::Body(id),
                index,
                middle: place + layout.shift(index)?,
                is_fixed: is_static || !moves,
            };
            (has_keys && !locked && (editable || !is_static)).then_some(target)
        });
        let knobs = self.knobs().into_iter().map(|(index, knob)| Target {
            handle: Handle::Knob(index),
            index,
            middle: knob.at,
            is_fixed: false,
        });
        bodies.chain(knobs).collect()
    }

    /// What lies under a point, or within `slack` of it. Of several it takes the one whose middle
    /// is nearest, so that a shape inside another can still be reached.
    pub fn target_at(&self, at: DVec2, slack: f64) -> Option<Target> {
        let units = self.run().units();
        let at = units.point_in_units(at);
        let is_under = |target: &Target| match target.handle {
            Handle::Knob(_) => {
                let reach = (KNOB_REACH + slack).max(LEAST_REACH * slack);
                target.middle.distance(at) < reach * units.pixel()
            }
            Handle::Body(_) => {
                let body = &self.state().scene.bodies[target.index];
                let point = at - target.middle + body.centre();
                let slack = slack * units.pixel();
                let thickness = body.shape.at(DVec2::ZERO, 0.0).bounds().size().min_element();
                let reach = slack.max(LEAST_REACH * slack - thickness / 2.0);
                self.allows(HandleKind::Move) && is_near(body.placed(), point, reach)
            }
        };
        // In a tie the last wins, as it is drawn on top.
        let under = self.targets().into_iter().filter(is_under).rev();
        under.min_by(|a, b| a.middle.distance(at).total_cmp(&b.middle.distance(at)))
    }

    pub fn find(&self, at: DVec2, slack: f64) -> Found {
        match self.target_at(at, slack) {
            None if self.is_on_a_body(at) => Found::Locked,
            None => Found::Nothing,
            Some(target) if target.is_fixed => Found::Fixed,
            Some(_) => Found::Movable,
        }
    }

    fn is_on_a_body(&self, at: DVec2) -> bool {
        let at = self.run().units().point_in_units(at);
        self.state().scene.bodies.iter().any(|body| is_near(body.placed(), at, 0.0))
    }

    /// A knob that has keys of its own is never selected itself: its body is.
    pub fn selected_for(&self, handle: Handle) -> Handle {
        let Handle::Knob(index) = handle else { return handle };
        let knob = self.run().demo.knobs(self.state())[index];
        if knob.kind.is_own() { handle } else { Handle::Body(self.state().metadata[knob.body].id) }
    }

    /// What keys and buttons act on.
    pub fn selection(&self) -> Option<Target> {
        let selected = self.view.selected?;
        self.targets().into_iter().find(|target| target.handle == selected)
    }

    /// The thing `by` places on from the selection, or the first if nothing is selected.
    pub fn next_selection(&self, by: usize) -> Option<Handle> {
        let mut targets = self.targets();
        let knobs = self.run().demo.knobs(self.state());
        targets
            .retain(|target| !matches!(target.handle, Handle::Knob(i) if !knobs[i].kind.is_own()));
        let next = match targets.iter().position(|target| Some(target.handle) == self.view.selected)
        {
            Some(place) => Some(&targets[(place + by) % targets.len()]),
            None => targets.iter().find(|target| !target.is_fixed).or(targets.first()),
        };
        next.map(|target| target.handle)
    }
}

/// Whether a point is in a shape, or within about `slack` of it.
fn is_near(shape: Placed, point: DVec2, slack: f64) -> bool {
    if shape.radius() > 0.0 {
        return shape.position.distance(point) < shape.radius() + slack;
    }
    let bounds = shape.bounds();
    let corners = shape.corners();
    let mut edges = corners.iter().zip(corners.iter().cycle().skip(1));
    // The bounds keep a sharp corner from reaching far beyond its tip.
    point.cmpgt(bounds.min - slack).all()
        && point.cmplt(bounds.max + slack).all()
        && edges.all(|(from, to)| (to - from).normalize_or_zero().perp_dot(point - from) > -slack)
}
