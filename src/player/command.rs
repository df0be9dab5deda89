//! The ways in which a run is changed from outside. History replays exactly these.

use super::hand::{self, Handle};
use crate::demos::{Demo, Edit, State};
use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Sets a live parameter.
    Set {
        index: usize,
        value: f64,
    },
    Grab {
        handle: Handle,
        at: DVec2,
    },
    /// Moves the hand. While paused there are no steps to pull the body along, so it is carried.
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
    /// One of the demo's own buttons; `at` is where the reader pointed, if they did.
    Action {
        action: usize,
        body: usize,
        at: Option<DVec2>,
    },
}

impl Command {
    pub(super) fn apply(self, demo: &Demo, state: &mut State) {
        let edit = match self {
            Command::Set { index, value } => {
                state.values[index] = value;
                Some(Edit::Param)
            }
            Command::Grab { handle, at } => {
                state.grip = hand::grip(state, handle, at);
                None
            }
            Command::Drag { to, paused } => hand::drag(demo, state, to, paused).map(Edit::Body),
            Command::Release => {
                state.grip = None;
                None
            }
            Command::Turn { body, by } => hand::turn(demo, state, body, by).map(Edit::Body),
            Command::Resize { body, by } => hand::resize(demo, state, body, by).map(Edit::Body),
            Command::Action { action, body, at } => {
                state.grip = None;
                Some(Edit::Action { action, body, at })
            }
        };
        if let Some(edit) = edit {
            (demo.edited)(state, edit);
            state.confine();
        }
    }
}
