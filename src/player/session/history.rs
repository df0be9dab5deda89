//! The past, kept as occasional copies of the run and a log of the commands between them.
//! Steps are deterministic, so any frame can be made again from those.

use super::{Command, PATIENCE, Run};
use crate::input::Result;

/// Ten minutes.
const FRAMES_KEPT: u32 = 36_000;
/// For each widget. A big scene reaches this first, and remembers less.
const MEMORY_CAP: usize = 16 << 20;

#[derive(Default)]
pub struct History {
    /// Each as its step left it, before any command given at that frame. Never empty in use.
    checkpoints: Vec<Run>,
    checkpoint_bytes: usize,
    /// What the steps since the last checkpoint have cost.
    unsaved_cost: f64,
    /// The frame before the first, where a share string gave one for the stepper.
    lead_in: Option<Run>,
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

impl History {
    pub fn starting_at(run: &Run, lead_in: Option<Run>) -> History {
        let mut history = History { newest: run.state.frame, lead_in, ..History::default() };
        history.checkpoint(run);
        history
    }

    pub fn span(&self) -> [u32; 2] {
        [self.checkpoints[0].state.frame, self.newest]
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    pub fn has_input(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn is_replaying(&self, frame: u32) -> bool {
        frame < self.newest || self.applied < self.log.len()
    }

    /// One step, with whatever the reader did here the first time round.
    pub fn advance(&mut self, run: &mut Run) -> Result<()> {
        self.replay(run, self.log_end(run.state.frame));
        run.advance()?;
        if run.state.frame > self.newest {
            self.newest = run.state.frame;
            self.unsaved_cost += run.timing().cost;
            // Copies of a big scene are dear, so they are further apart, unless its steps are dearer.
            let interval = if run.state.scene.bodies.len() <= 50 { 30 } else { 120 };
            if run.state.frame.is_multiple_of(interval) || self.unsaved_cost > PATIENCE {
                self.checkpoint(run);
            }
        }
        self.replay_finished_edits(run);
        Ok(())
    }

    /// Applies to a copy that is running ahead the commands recorded at its frame. On its first
    /// frame, some have been applied already.
    pub fn foresee(&self, copy: &mut Run, is_first: bool) {
        let start = if is_first { self.applied } else { self.log_start(copy.state.frame) };
        self.log[start..self.log_end(copy.state.frame)]
            .iter()
            .for_each(|entry| entry.command.apply(copy));
    }

    /// Takes the run to a frame within [`span`](Self::span).
    pub fn rewind(&mut self, run: &mut Run, frame: u32) -> Result<()> {
        *run = self.checkpoint_for(frame).clone();
        self.applied = self.log_start(run.state.frame);
        self.replay_finished_edits(run);
        while run.state.frame < frame {
            self.advance(run)?;
        }
        Ok(())
    }

    /// The run from which the step to `frame` set out, unless the reader has edited its result.
    pub fn before_step_to(&self, frame: u32) -> Option<Run> {
        let edited = self.log[..self.applied].last().is_some_and(|entry| entry.frame == frame);
        let previous = frame.checked_sub(1).filter(|_| !edited)?;
        if previous < self.span()[0] {
            return self.lead_in.clone().filter(|run| run.state.frame == previous);
        }
        self.run_at(previous)
    }

    /// A frame within [`span`](Self::span), after all of its commands.
    pub fn run_at(&self, frame: u32) -> Option<Run> {
        let mut run = self.checkpoint_for(frame).clone();
        loop {
            self.foresee(&mut run, false);
            if run.state.frame == frame {
                return Some(run);
            }
            run.advance().ok()?;
        }
    }

    /// Returns whether there was anything to forget.
    pub fn forget_the_future(&mut self, frame: u32) -> bool {
        let replaying = self.is_replaying(frame);
        self.applied = self.applied.min(self.log_end(frame));
        self.log.truncate(self.applied);
        while let Some(later) = self.checkpoints.pop_if(|run| run.state.frame > frame) {
            self.checkpoint_bytes -= later.bytes();
        }
        self.newest = frame;
        replaying
    }

    /// Notes a command that has just been applied to `run`.
    pub fn record(&mut self, command: Command, run: &Run) {
        self.log.push(Entry {
            frame: run.state.frame,
            command,
            mid_drag: run.state.grab.is_some(),
        });
        self.applied = self.log.len();
        if self.log_bytes() > MEMORY_CAP / 2 {
            // Hours of dragging with hardly a step between: there is no older part to drop.
            *self = History::starting_at(run, None);
        }
    }

    /// A frame is shown with the edits that were finished on it. A drag that was still going on
    /// belongs to the step that follows.
    fn replay_finished_edits(&mut self, run: &mut Run) {
        let mut end = self.log_end(run.state.frame);
        while run.state.frame < self.newest && end > self.applied && self.log[end - 1].mid_drag {
            end -= 1;
        }
        self.replay(run, end);
    }

    fn replay(&mut self, run: &mut Run, end: usize) {
        for entry in &self.log[self.applied..end] {
            entry.command.apply(run);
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

    fn checkpoint_for(&self, frame: u32) -> &Run {
        let found = self.checkpoints.iter().rfind(|run| run.state.frame <= frame);
        found.unwrap_or(&self.checkpoints[0])
    }

    fn checkpoint(&mut self, run: &Run) {
        self.unsaved_cost = 0.0;
        self.checkpoint_bytes += run.bytes();
        self.checkpoints.push(run.clone());
        while let [_, second, ..] = &self.checkpoints[..] {
            let expired = self.newest - second.state.frame >= FRAMES_KEPT;
            if !expired && self.checkpoint_bytes + self.log_bytes() <= MEMORY_CAP {
                break;
            }
            self.cut_short = !expired;
            let stale = self.log_start(second.state.frame);
            self.log.drain(..stale);
            self.applied -= stale;
            self.checkpoint_bytes -= self.checkpoints.remove(0).bytes();
        }
    }
}
