//! The past, kept as occasional copies of the state and a log of the commands between them.
//! Steps are deterministic, so any frame can be made again from those.

use super::Command;
use crate::demos::{Demo, State};
use crate::physics::basic::Watch;

/// Ten minutes.
const FRAMES_KEPT: u32 = 36_000;
/// For each widget. A big scene reaches this first, and remembers less.
const MEMORY_CAP: usize = 16 << 20;

#[derive(Default)]
pub struct History {
    /// Each as its step left it, before any command given at that frame. Never empty in use.
    checkpoints: Vec<State>,
    checkpoint_bytes: usize,
    log: Vec<Entry>,
    /// How much of the log the current state has been through.
    applied: usize,
    newest: u32,
    cut_short: bool,
}

struct Entry {
    frame: u32,
    command: Command,
    /// Whether the reader was left holding a body.
    mid_drag: bool,
}

fn bytes(state: &State) -> usize {
    size_of::<State>() + state.heap_bytes()
}

impl History {
    pub fn starting_at(state: &State) -> History {
        let mut history = History { newest: state.frame, ..History::default() };
        history.checkpoint(state);
        history
    }

    pub fn span(&self) -> [u32; 2] {
        [self.checkpoints[0].frame, self.newest]
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    pub fn is_replaying(&self, frame: u32) -> bool {
        frame < self.newest || self.applied < self.log.len()
    }

    /// One step, with whatever the reader did here the first time round.
    pub fn advance(&mut self, demo: &Demo, state: &mut State, watch: Watch) {
        self.replay(demo, state, self.log_end(state.frame));
        demo.advance(state, watch);
        if state.frame > self.newest {
            self.newest = state.frame;
            // Copies of a big scene are dear, so they are further apart, and seeking is slower.
            let interval = if state.scene.bodies.len() <= 50 { 30 } else { 120 };
            if state.frame.is_multiple_of(interval) {
                self.checkpoint(state);
            }
        }
        self.replay_finished_edits(demo, state);
    }

    /// The state at a frame within [`span`](Self::span).
    pub fn rewind(&mut self, demo: &Demo, frame: u32) -> State {
        let mut state = self.checkpoint_for(frame).clone();
        self.applied = self.log_start(state.frame);
        self.replay_finished_edits(demo, &mut state);
        while state.frame < frame {
            self.advance(demo, &mut state, &mut |_, _| {});
        }
        state
    }

    /// The state from which the step to `frame` set out, unless the reader has edited its result.
    pub fn before_step_to(&self, demo: &Demo, frame: u32) -> Option<State> {
        let edited = self.log[..self.applied].last().is_some_and(|entry| entry.frame == frame);
        let previous = frame.checked_sub(1).filter(|&f| f >= self.span()[0] && !edited)?;
        let mut state = self.checkpoint_for(previous).clone();
        loop {
            for entry in &self.log[self.log_start(state.frame)..self.log_end(state.frame)] {
                entry.command.apply(demo, &mut state);
            }
            if state.frame == previous {
                return Some(state);
            }
            demo.advance(&mut state, &mut |_, _| {});
        }
    }

    /// Returns whether there was anything to forget.
    pub fn forget_the_future(&mut self, frame: u32) -> bool {
        let replaying = self.is_replaying(frame);
        self.log.truncate(self.applied);
        while let Some(later) = self.checkpoints.pop_if(|state| state.frame > frame) {
            self.checkpoint_bytes -= bytes(&later);
        }
        self.newest = frame;
        replaying
    }

    /// Notes a command that has just been applied to `state`.
    pub fn record(&mut self, command: Command, state: &State) {
        self.log.push(Entry { frame: state.frame, command, mid_drag: state.grip.is_some() });
        self.applied = self.log.len();
        if self.log_bytes() > MEMORY_CAP / 2 {
            // Hours of dragging with hardly a step between: there is no older part to drop.
            *self = History::starting_at(state);
        }
    }

    /// A frame is shown with the edits that were finished on it. A drag that was still going on
    /// belongs to the step that follows.
    fn replay_finished_edits(&mut self, demo: &Demo, state: &mut State) {
        let mut end = self.log_end(state.frame);
        while state.frame < self.newest && end > self.applied && self.log[end - 1].mid_drag {
            end -= 1;
        }
        self.replay(demo, state, end);
    }

    fn replay(&mut self, demo: &Demo, state: &mut State, end: usize) {
        for entry in &self.log[self.applied..end] {
            entry.command.apply(demo, state);
        }
        self.applied = end;
    }

    fn log_start(&self, frame: u32) -> usize {
        frame.checked_sub(1).map_or(0, |previous| self.log_end(previous))
    }

    fn log_end(&self, frame: u32) -> usize {
        self.log.partition_point(|entry| entry.frame <= frame)
    }

    fn log_bytes(&self) -> usize {
        self.log.len() * size_of::<Entry>()
    }

    fn checkpoint_for(&self, frame: u32) -> &State {
        let found = self.checkpoints.iter().rfind(|state| state.frame <= frame);
        found.unwrap_or(&self.checkpoints[0])
    }

    fn checkpoint(&mut self, state: &State) {
        let copy = state.clone();
        self.checkpoint_bytes += bytes(&copy);
        self.checkpoints.push(copy);
        while let [_, second, ..] = &self.checkpoints[..] {
            let expired = self.newest - second.frame >= FRAMES_KEPT;
            if !expired && self.checkpoint_bytes + self.log_bytes() <= MEMORY_CAP {
                break;
            }
            self.cut_short = !expired;
            let stale = self.log_start(second.frame);
            self.log.drain(..stale);
            self.applied -= stale;
            self.checkpoint_bytes -= bytes(&self.checkpoints.remove(0));
        }
    }
}
