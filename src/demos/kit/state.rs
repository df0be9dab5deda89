//! What every demo has at one frame.

use super::{Param, ParamSpec, ParamType, Setting, Stage};
use crate::input::{BodyId, FigureScene, Metadata, limits};
use crate::physics::{Body, DT, Scene};
use crate::picture::Color;
use crate::words::Words;
use glam::DVec2;
use std::rc::Rc;

#[derive(Clone)]
pub struct State {
    pub frame: u32,
    pub seed: f64,
    pub scene: Scene,
    /// One for each of the scene's bodies.
    pub metadata: Vec<Metadata>,
    /// How many ids have been given to bodies.
    pub(crate) ids_given: usize,
    param_names: Rc<[String]>,
    /// One for each parameter.
    pub(crate) settings: Vec<Setting>,
    pub(crate) grab: Option<Grab>,
    /// The stage as the reader last left it, if they have moved, added or removed a body.
    pub(crate) arrangement: Option<Rc<FigureScene>>,
    /// The bodies at frame 0.
    pub(crate) opening: Rc<[Body]>,
}

/// Something to take hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Body(BodyId),
    /// An index among [`Demo::knobs`](super::Demo::knobs).
    Knob(usize),
}

/// The reader's hold on something.
#[derive(Clone, Copy, Debug)]
pub struct Grab {
    pub handle: Handle,
    /// From the body's position, or the knob, to the point held, when it was taken.
    pub offset: DVec2,
    /// That offset in the body's own frame.
    pub anchor: DVec2,
    /// Where the pointer is.
    pub target: DVec2,
    /// How inexactly the pointer can be placed, in stage pixels; 0 for the keys.
    pub slack: f64,
    /// Where the pointer was at each of the last few steps, the latest first.
    pub trail: [DVec2; 4],
    /// Whether it was last moved while the figure was paused.
    pub carried: bool,
}

/// The fastest that a drag moves a body, in px/s.
const DRAG_SPEED: f64 = 1500.0;

impl State {
    /// Frame 0, with no bodies yet.
    pub(crate) fn blank(params: &[ParamSpec], seed: f64, settings: Vec<Setting>) -> State {
        State {
            frame: 0,
            seed,
            scene: Scene::default(),
            metadata: Vec::new(),
            ids_given: 0,
            param_names: params.iter().map(|param| param.name.into()).collect(),
            settings,
            grab: None,
            arrangement: None,
            opening: Rc::default(),
        }
    }

    /// Takes as much of a scene as the demo reads.
    pub(crate) fn take_scene(&mut self, given: FigureScene, stage: &Stage) {
        let size = if stage.spec.surroundings { given.scene.size } else { stage.size };
        self.scene = Scene { size, ..given.scene };
        self.ids_given = given.metadata.len();
        self.metadata = given.metadata;
    }

    pub(crate) fn new_id(&mut self) -> BodyId {
        self.ids_given += 1;
        BodyId(self.ids_given - 1)
    }

    /// Gives an id to each body that a demo has added to the end of the list.
    pub(crate) fn identify_new_bodies(&mut self) {
        while self.metadata.len() < self.scene.bodies.len() {
            let id = self.new_id();
            self.metadata.push(Metadata::new(id));
        }
    }

    pub(crate) fn remove_body(&mut self, index: usize) {
        self.scene.bodies.remove(index);
        self.metadata.remove(index);
    }

    pub fn is_arranged(&self) -> bool {
        self.arrangement.is_some()
    }

    /// Call when the reader has just handled the bodies, before they have moved on by themselves.
    pub(crate) fn note_arrangement(&mut self) {
        let stage = FigureScene { scene: self.scene.clone(), metadata: self.metadata.clone() };
        self.arrangement = Some(Rc::new(stage));
    }

    /// Whether the bodies have moved, and only by themselves. Such a run may go round again.
    pub(crate) fn has_played_untouched(&self) -> bool {
        !self.is_arranged()
            && self.opening.len() == self.scene.bodies.len()
            && *self.opening != self.scene.bodies
    }

    /// Puts the bodies back as they were at frame 0.
    pub(crate) fn reopen(&mut self) {
        self.scene.bodies = self.opening.to_vec();
    }

    /// Where a body is in the list, unless it is gone.
    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        self.metadata.iter().position(|metadata| metadata.id == id)
    }

    /// The value that is in force.
    pub(crate) fn get<T: ParamType>(&self, param: Param<T>) -> T {
        let ParamSpec { name, default, overruled, .. } = param.spec;
        T::from_setting(overruled(self).or_else(|| self.setting(name)).unwrap_or(default))
    }

    /// The value that was set, even if it is overruled.
    pub(crate) fn setting(&self, name: &str) -> Option<Setting> {
        Some(self.settings[self.param_index(name)?])
    }

    /// For a demo whose knob stands for a parameter.
    pub(crate) fn set(&mut self, param: Param<f64>, value: f64) {
        if let Some(index) = self.param_index(param.spec.name) {
            self.settings[index] = Setting::Number(value);
        }
    }

    fn param_index(&self, name: &str) -> Option<usize> {
        self.param_names.iter().position(|own| own == name)
    }

    /// A body's label, in the form that `Picture::body` takes.
    pub(crate) fn label(&self, body: usize) -> Option<(Words<'_>, Color)> {
        Some((self.metadata[body].label.as_deref()?.words(), Color::INK))
    }

    /// The colour that the author gave a body, in place of the demo's choice.
    pub(crate) fn color(&self, body: usize) -> Option<Color> {
        self.metadata[body].color.map(Color::of)
    }

    pub(crate) fn held_body(&self) -> Option<(usize, Grab)> {
        let grab = self.grab?;
        let Handle::Body(id) = grab.handle else { return None };
        Some((self.index_of(id)?, grab))
    }

    /// Sends the held body half of the way to the pointer. It stays an ordinary body, so it shoves
    /// others aside, and flies on when it is let go.
    pub(crate) fn steer_held_body(&mut self) {
        if let Some((held, grab)) = self.held_body() {
            let body: &mut Body = &mut self.scene.bodies[held];
            let wanted = (grab.target - grab.offset - body.position) * (0.5 / DT);
            body.velocity = wanted.clamp_length_max(DRAG_SPEED);
        }
    }

    /// Puts the held body at the pointer, with the pointer's velocity.
    pub(crate) fn pin_held_body(&mut self) {
        let Some((held, mut grab)) = self.held_body() else { return };
        // Pointer events do not keep time with playback, so one step's move alone would be erratic.
        let steps = if grab.carried { 1 } else { grab.trail.len() };
        let body = &mut self.scene.bodies[held];
        body.position = grab.target - grab.offset;
        body.velocity = (grab.target - grab.trail[steps - 1]) / (steps as f64 * DT);
        grab.trail.rotate_right(1);
        grab.trail[0] = grab.target;
        self.grab = Some(grab);
    }

    /// Holds runaway bodies within the limits of input, so that a snapshot can always be loaded.
    pub(crate) fn confine(&mut self) {
        let within = |x: f64, [least, most]: limits::Range| x.clamp(least, most);
        let both = |v: DVec2, range| v.map(|x| within(x, range));
        for body in &mut self.scene.bodies {
            body.position = both(body.position, limits::BODY.coordinate);
            body.velocity = both(body.velocity, limits::SPEED);
            body.angle = within(body.angle, limits::ANGLE);
            body.omega = within(body.omega, limits::SPIN);
        }
    }

    /// The first body whose place or motion is not a number.
    pub(crate) fn body_with_nan(&self) -> Option<usize> {
        self.scene.bodies.iter().position(|body| {
            body.position.is_nan()
                || body.velocity.is_nan()
                || body.angle.is_nan()
                || body.omega.is_nan()
        })
    }

    pub(crate) fn random(&self) -> Random {
        Random(oorandom::Rand32::new(self.seed as i64 as u64))
    }
}

/// Seeded random numbers.
pub struct Random(oorandom::Rand32);

impl Random {
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * (f64::from(self.0.rand_u32()) / 4_294_967_296.0)
    }
}
