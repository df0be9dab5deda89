//! The past, kept as occasional copies of the run and a log of the commands between them.
//! Steps are deterministic, so any frame can be made again from those.

use super::{Command, PATIENCE, Run};
use crate::input::{Code, Result};
use std::collections::VecDeque;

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
    /// For a demo that has a trace, what that was after each step since the first checkpoint.
    traces: VecDeque<u64>,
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
    trace: Option<u64>,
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

    /// One step, with whatever the reader did here the first time round. A replay that fails, as one
    /// that does not repeat does, leaves the run as it was.
    pub fn advance(&mut self, run: &mut Run) -> Result<()> {
        if run.demo.trace().is_some() && self.is_replaying(run.state.frame) {
            return self.or_else_stay(run, History::take_step);
        }
        self.take_step(run)
    }

    fn or_else_stay(
        &mut self,
        run: &mut Run,
        replay: impl FnOnce(&mut History, &mut Run) -> Result<()>,
    ) -> Result<()> {
        let before = (run.clone(), self.applied);
        replay(self, run).inspect_err(|_| (*run, self.applied) = before)
    }

    fn take_step(&mut self, run: &mut Run) -> Result<()> {
        self.replay(run, self.log_end(run.state.frame))?;
        run.advance()?;
        if run.state.frame <= self.newest {
            let steps_before = run.state.frame.saturating_sub(self.span()[0] + 1);
            check_repeats(run, self.traces.get(steps_before as usize).copied())?;
        } else {
            self.newest = run.state.frame;
            self.traces.extend(run.demo.trace());
            self.unsaved_cost += run.timing().cost;
            // Copies of a big scene are dear, so they are further apart, unless its steps are dearer.
            let interval = if run.state.scene.bodies.len() <= 50 { 30 } else { 120 };
            if run.state.frame.is_multiple_of(interval) || self.unsaved_cost > PATIENCE {
                self.checkpoint(run);
            }
        }
        self.replay_finished_edits(run)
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
        self.or_else_stay(run, |history, run| {
            *run = history.checkpoint_for(frame).clone();
            history.applied = history.log_start(run.state.frame);
            history.replay_finished_edits(run)?;
            (run.state.frame..frame).try_for_each(|_| history.take_step(run))
        })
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
        self.traces.truncate(frame.saturating_sub(self.span()[0]) as usize);
        replaying
    }

    /// Notes a command that has just been applied to `run`.
    pub fn record(&mut self, command: Command, run: &Run) {
        self.log.push(Entry {
            frame: run.state.frame,
            command,
            mid_drag: run.state.grab.is_some(),
            trace: run.demo.trace(),
        });
        self.applied = self.log.len();
        if self.log_bytes() > MEMORY_CAP / 2 {
            // Hours of dragging with hardly a step between: there is no older part to drop.
            *self = History::starting_at(run, None);
        }
    }

    /// A frame is shown with the edits that were finished on it. A drag that was still going on
    /// belongs to the step that follows.
    fn replay_finished_edits(&mut self, run: &mut Run) -> Result<()> {
        let mut end = self.log_end(run.state.frame);
        while run.state.frame < self.newest && end > self.applied && self.log[end - 1].mid_drag {
            end -= 1;
        }
        self.replay(run, end)
    }

    fn replay(&mut self, run: &mut Run, end: usize) -> Result<()> {
        for entry in &self.log[self.applied..end] {
            entry.command.apply(run);
            check_repeats(run, entry.trace)?;
        }
        self.applied = end;
        Ok(())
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
        while let [first, second, ..] = &self.checkpoints[..] {
            let expired = self.newest - second.state.frame >= FRAMES_KEPT;
            if !expired && self.checkpoint_bytes + self.log_bytes() <= MEMORY_CAP {
                break;
            }
            self.cut_short = !expired;
            let stale = self.log_start(second.state.frame);
            let steps = (second.state.frame - first.state.frame) as usize;
            self.traces.drain(..steps.min(self.traces.len()));
            self.log.drain(..stale);
            self.applied -= stale;
            self.checkpoint_bytes -= self.checkpoints.remove(0).bytes();
        }
    }
}

/// Refuses a replay that has gone otherwise than the first time round.
fn check_repeats(run: &Run, trace: Option<u64>) -> Result<()> {
    if trace.is_none() || trace == run.demo.trace() {
        return Ok(());
    }
    Err(Code::AuthorCode.error(format!(
        "{}: the step to frame {} did not repeat when it was replayed. Keep whatever step or drag \
         remembers in world.state, and use no outer variable or clock.",
        run.about().id,
        run.state.frame
    )))
}
