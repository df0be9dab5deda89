//! What a step reports as it goes, so that a reader can walk through it.
#![cfg_attr(not(feature = "widgets"), allow(dead_code))]

use crate::geometry::projection::Mtv;
use crate::physics::Body;
use glam::DVec2;

/// Told of each thing done, in which iteration (0 before the first), and the bodies as it left them.
pub type Watch<'a> = &'a mut dyn FnMut(Event, u32, &[Body]);

/// Where two bodies change, the second does so by `by`, and the first by the opposite.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// The body moved by its velocity.
    Move { body: usize },
    /// The body was put back out of a wall or an obstacle.
    Clamp { body: usize, by: DVec2 },
    /// The pair was found to overlap.
    Detect { pair: [usize; 2], mtv: Mtv },
    /// The pair's velocities changed. `closing` is in px/s, and negative if they were parting.
    Impulse { pair: [usize; 2], closing: f64, by: DVec2 },
    /// The pair's positions changed.
    Correction { pair: [usize; 2], depth: f64, by: DVec2 },
}

impl Event {
    /// The same event, in a longer list where these bodies start at index `first`.
    pub fn renumbered(mut self, first: usize) -> Event {
        match &mut self {
            Event::Move { body } | Event::Clamp { body, .. } => *body += first,
            Event::Detect { pair, .. }
            | Event::Impulse { pair, .. }
            | Event::Correction { pair, .. } => *pair = pair.map(|body| body + first),
        }
        self
    }

    /// The one or two bodies concerned.
    pub fn bodies(&self) -> &[usize] {
        match self {
            Event::Move { body } | Event::Clamp { body, .. } => std::slice::from_ref(body),
            Event::Detect { pair, .. }
            | Event::Impulse { pair, .. }
            | Event::Correction { pair, .. } => pair,
        }
    }
}
