//! One run through time: the frame on show, the history that leads to it, and why it has stopped.

use super::history::History;
use super::{Command, PATIENCE, Run};
use crate::demos::State;
use crate::input::{Code, Error, Result, Value};
use std::cell::OnceCell;

/// How far ahead to look for a frame worth showing: 30 s.
const LOOKAHEAD: u32 = 1800;

pub struct Timeline {
    run: Run,
    history: History,
    /// It takes no more steps until this is cleared.
    failure: Option<Error>,
    /// Found when the stepper first needs it, and forgotten at every change.
    previous_frame: OnceCell<Option<Run>>,
}

impl Timeline {
    /// `before` is the frame before, where a share string gave one for the stepper.
    pub(super) fn starting_at(run: Run, before: Option<Run>, failure: Option<Error>) -> Timeline {
        let history = History::starting_at(&run, before);
        let mut timeline = Timeline { run, history, failure, previous_frame: OnceCell::new() };
        timeline.prepare();
        timeline
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn state(&self) -> &State {
        &self.run.state
    }

    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The oldest and newest frames that can be reached.
    pub fn remembered(&self) -> [u32; 2] {
        self.history.span()
    }

    /// Whether the memory cap has cut the history short of ten minutes.
    pub fn remembers_less(&self) -> bool {
        self.history.is_cut_short()
    }

    /// Whether it has been rewound, and has yet to catch up.
    pub fn is_replaying(&self) -> bool {
        self.history.is_replaying(self.state().frame)
    }

    pub(super) fn has_input(&self) -> bool {
        self.history.has_input()
    }

    /// The run as it was before any rewind.
    pub(super) fn newest(&self) -> Run {
        let ahead = self.is_replaying().then(|| self.history.run_at(self.remembered()[1]));
        ahead.flatten().unwrap_or_else(|| self.run.clone())
    }

    /// Where each frame has its own steps, the run from which the step to this frame set out.
    pub fn previous_frame(&self) -> Option<&Run> {
        let find = || self.history.before_step_to(self.state().frame);
        let is_per_frame = self.run.about().stepper.is_per_frame();
        is_per_frame.then(|| self.previous_frame.get_or_init(find).as_ref())?
    }

    /// The run whose steps the stepper explains: the one that made this frame, or else this one.
    pub fn explained(&self) -> &Run {
        self.previous_frame().unwrap_or(&self.run)
    }

    /// New input: it is remembered, and whatever had followed this frame is forgotten.
    pub(super) fn command(&mut self, command: Command) {
        // Another setting may be all that a figure that has stopped needs.
        let may_recover = matches!(command, Command::Set { .. });
        if self.failure.is_some() && !may_recover {
            return;
        }
        let had_stopped = self.failure.take().is_some();
        let was_replaying = self.history.forget_the_future(self.state().frame);
        // Those holds belonged to the recording, or have ended unheard.
        if was_replaying || had_stopped {
            self.let_go_of_all();
        }
        let before = self.last_good_frame();
        command.apply(&mut self.run);
        self.prepare();
        match before.filter(|_| self.failure.is_some()) {
            Some(before) => self.run = before,
            None => self.history.record(command, &self.run),
        }
    }

    /// Of a body, and of the keys. What is held only in a replay is left to its recording.
    pub(super) fn let_go_of_all(&mut self) {
        if self.is_replaying() {
            return;
        }
        if self.state().grab.is_some() {
            self.command(Command::Release);
        }
        for index in self.run.keys_down() {
            self.command(Command::Key { index, is_down: false });
        }
    }

    /// Readies a step of the algorithm to be shown, or else stops.
    pub(super) fn prepare_step(&mut self, index: usize) {
        if let Err(error) = self.run.demo.prepare_step(&self.run.state, index) {
            self.failure.get_or_insert(error);
        }
    }

    /// Only the last of the frames is drawn, unless that fails and the last good one must be found.
    pub(super) fn step(&mut self, count: u32) {
        if self.failure.is_some() {
            return;
        }
        let before = self.last_good_frame();
        self.failure = (0..count).try_for_each(|_| self.advance()).err();
        self.previous_frame.take();
        let (Err(error), Some(before)) = (self.run.prepare(), before) else { return };
        self.history.forget_the_future(before.state.frame);
        self.run = before;
        self.failure = None;
        if count > 1 {
            (0..count).for_each(|_| self.step(1));
        } else {
            self.failure = Some(error);
        }
    }

    fn advance(&mut self) -> Result<()> {
        let outcome = self.history.advance(&mut self.run);
        if outcome.is_err() && self.state().body_with_nan().is_some() {
            // The step has overwritten the last good frame, which was reached once and so can be again.
            let frame = self.state().frame;
            let _ = self.history.rewind(&mut self.run, frame);
        }
        outcome
    }

    /// Refuses a frame that is not remembered.
    pub(super) fn read_frame(&self, frame: &Value) -> Result<u32> {
        let field = frame.called("frame");
        let [oldest, newest] = self.remembered();
        let advice = || format!("use a remembered frame, a whole number from {oldest} to {newest}");
        let frame = field.whole_number([oldest, newest].map(f64::from));
        Ok(frame.map_err(|_| field.refuse(Code::NotRemembered, &advice()))? as u32)
    }

    pub(super) fn seek(&mut self, frame: u32) {
        if let Err(error) = self.history.rewind(&mut self.run, frame) {
            self.failure = Some(error);
        }
        self.prepare();
    }

    /// Runs on to a frame that makes the demo's point by itself, or as far as is quick.
    pub(super) fn run_to_lesson(&mut self) {
        let mut spent = 0.0;
        for _ in 0..LOOKAHEAD {
            let timing = self.run.timing();
            spent += timing.cost;
            if timing.shows_lesson || spent > PATIENCE {
                break;
            }
            self.step(1);
        }
    }

    /// In how many frames two bodies next meet on the stage, and in which of that frame's steps.
    /// If they do not soon, the error is the number of frames looked at.
    pub fn next_collision(&self) -> std::result::Result<(u32, usize), u32> {
        let first_collision = self.run.about().stepper.first_collision.ok_or(0_u32)?;
        let mut ahead = self.run.clone();
        let mut spent = 0.0;
        for frames in 1..=LOOKAHEAD {
            // After a rewind, what the reader did the first time round happens again.
            self.history.foresee(&mut ahead, frames == 1);
            if let Some(step) = first_collision(&mut *ahead.demo, &mut ahead.state) {
                return Ok((frames, step));
            }
            ahead.state.frame = ahead.state.frame.saturating_add(1);
            // The steps are taken twice if a collision is found.
            spent += 2.0 * ahead.timing().cost;
            if spent > PATIENCE {
                return Err(frames);
            }
        }
        Err(LOOKAHEAD)
    }

    /// Readies this frame to be shown, or else stops. An earlier failure stands.
    fn prepare(&mut self) {
        self.previous_frame.take();
        if let Err(error) = self.run.prepare() {
            self.failure.get_or_insert(error);
        }
    }

    /// A copy to go back to, for a demo whose next frame may turn out not to be drawable.
    fn last_good_frame(&self) -> Option<Run> {
        self.run.about().is_defined().then(|| self.run.clone())
    }
}
