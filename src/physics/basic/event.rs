//! What a step reports as it goes, so that a reader can walk through it.
#![cfg_attr(not(feature = "widgets"), allow(dead_code))]

use crate::physics::{Body, DT};
use glam::DVec2;

/// Told of each thing done, with the bodies as it left them.
pub type Watch<'a> = &'a mut dyn FnMut(Event, &[Body]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move,
    Clamp,
    Impulse,
    Correction,
}

/// The ways in which the articles' listings go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The test for "approaching" has the wrong sign.
    BackwardsBounce,
    /// The correction is divided by the number of iterations.
    DividedCorrection,
    /// The correction has the wrong sign.
    PullsTogether,
    /// The walls take a turned box for an upright one.
    UprightWalls,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub action: Action,
    /// The same index twice, where one body acts alone.
    pub bodies: [usize; 2],
    /// How the second body's position changed, or its velocity for an impulse. The first of two
    /// changed by the opposite.
    pub change: DVec2,
    /// What called for it: an approach speed for an impulse, otherwise a depth.
    pub cause: f64,
    /// The iteration, from 1; 0 before the first.
    pub pass: u32,
    pub fault: Option<Fault>,
}

impl Event {
    fn new(action: Action, bodies: [usize; 2], change: DVec2, cause: f64) -> Event {
        Event { action, bodies, change, cause, pass: 0, fault: None }
    }

    pub fn moved(i: usize, body: &Body) -> Event {
        Event::new(Action::Move, [i, i], body.velocity * DT, 0.0)
    }

    pub fn clamped(i: usize, by: DVec2) -> Event {
        Event::new(Action::Clamp, [i, i], by, by.length())
    }

    pub fn bounced(pair: [usize; 2], normal: DVec2, approach: f64, kick: f64) -> Event {
        Event::new(Action::Impulse, pair, normal * kick, approach)
    }

    pub fn corrected(pair: [usize; 2], change: DVec2, depth: f64) -> Event {
        Event::new(Action::Correction, pair, change, depth)
    }

    pub fn in_pass(self, pass: u32) -> Event {
        Event { pass, ..self }
    }

    pub fn faulty(self, fault: Fault) -> Event {
        Event { fault: Some(fault), ..self }
    }
}
