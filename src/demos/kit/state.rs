//! All that a demo knows at one frame. A clone carries on exactly as the original would.

use super::Param;
use crate::input::limits::{self, confine};
use crate::physics::{Body, DT, Scene, World};
use glam::{DVec2, dvec2};
use std::rc::Rc;

#[derive(Clone)]
pub struct State {
    pub frame: u32,
    pub seed: f64,
    pub(crate) params: &'static [Param],
    /// One for each of `params`.
    pub(crate) values: Vec<f64>,
    pub scene: Scene,
    /// The scene at frame 0.
    pub(crate) start: Rc<Scene>,
    /// Whatever else the demo must remember. It travels in share strings, so a slot keeps its
    /// meaning for ever, and a demo must cope with any numbers here.
    pub(crate) memo: Vec<f64>,
    pub(crate) grip: Option<Grip>,
    /// For the demos on the rigid-body solver, which remembers more than the bodies.
    pub(crate) world: Option<World>,
}

/// The reader's hold on a body.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub body: usize,
    pub by_knob: bool,
    /// The point held, in the body's own frame.
    pub anchor: DVec2,
    /// From the body's position to the point held, when it was taken.
    pub offset: DVec2,
    /// Where the hand is.
    pub target: DVec2,
}

/// The fastest that the hand drags a body, in px/s.
const HAND_SPEED: f64 = 1500.0;

impl State {
    /// No bodies, and every parameter at its default.
    pub(crate) fn blank(params: &'static [Param]) -> State {
        State {
            frame: 0,
            seed: 1.0,
            params,
            values: params.iter().map(|param| param.default).collect(),
            scene: Scene::default(),
            start: Rc::default(),
            memo: Vec::new(),
            grip: None,
            world: None,
        }
    }

    /// Holds runaway bodies within the limits of input, so that a snapshot can always be loaded.
    pub(crate) fn confine(&mut self) {
        let within = |v: DVec2, range| dvec2(confine(v.x, range), confine(v.y, range));
        for body in &mut self.scene.bodies {
            body.position = within(body.position, limits::BODY.coordinate);
            body.velocity = within(body.velocity, limits::SPEED);
            body.angle = confine(body.angle, limits::ANGLE);
        }
        for number in &mut self.memo {
            *number = confine(*number, [-1e30, 1e30]);
        }
    }

    pub(crate) fn get(&self, param: &Param) -> f64 {
        let index = self.params.iter().position(|own| own.name == param.name);
        index.map_or(param.default, |index| self.values[index])
    }

    pub(crate) fn is_on(&self, param: &Param) -> bool {
        self.get(param) != 0.0
    }

    pub(crate) fn recall(&self, slot: usize) -> f64 {
        self.memo.get(slot).copied().unwrap_or_default()
    }

    pub(crate) fn recall_point(&self, slot: usize) -> DVec2 {
        dvec2(self.recall(slot), self.recall(slot + 1))
    }

    pub(crate) fn note(&mut self, slot: usize, number: f64) {
        if self.memo.len() <= slot {
            self.memo.resize(slot + 1, 0.0);
        }
        self.memo[slot] = number;
    }

    /// Appends to a chart that runs from `slot` to the memo's end, keeping `capacity` numbers.
    pub(crate) fn log(&mut self, slot: usize, sample: &[f64], capacity: usize) {
        self.memo.resize(self.memo.len().max(slot), 0.0);
        self.memo.extend_from_slice(sample);
        self.memo.drain(slot..self.memo.len().saturating_sub(capacity).max(slot));
    }

    pub(crate) fn dice(&self) -> Dice {
        Dice(oorandom::Rand32::new(self.seed as i64 as u64))
    }

    /// Sends the held body half of the way to the hand. It stays an ordinary body, so it shoves
    /// others aside, and flies on when it is let go.
    pub(crate) fn steer_held_body(&mut self) {
        if let Some(grip) = self.grip {
            let body: &mut Body = &mut self.scene.bodies[grip.body];
            let wanted = (grip.target - grip.offset - body.position) * (0.5 / DT);
            body.velocity = wanted * (HAND_SPEED / wanted.length().max(HAND_SPEED));
        }
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.scene.bodies.len() * size_of::<Body>()
            + (self.memo.len() + self.values.len()) * 8
            + self.world.as_ref().map_or(0, World::heap_bytes)
    }
}

/// Seeded random numbers.
pub struct Dice(oorandom::Rand32);

impl Dice {
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * (f64::from(self.0.rand_u32()) / 4_294_967_296.0)
    }
}
