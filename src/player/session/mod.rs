//! What the reader has made of a figure: the start in force, the run from it, and the work that
//! Undo brings back. Only this module takes a run off the stage, so only it must keep their work.

mod command;
mod history;
mod run;
mod timeline;
mod undo;

pub use command::Command;
pub use run::{Run, Snapshot};
pub use timeline::Timeline;

use super::{Description, Setup, Shared, SharedFrame, Start};
use crate::demos::{Demo, Edit, Effect, ParamSpec, Setting};
use crate::input::{Result, Value};
use std::rc::Rc;
use undo::{Undo, Work};

/// The most work that one click should wait for, in steps of one rigid body: about half a second.
const PATIENCE: f64 = 1_000_000.0;

pub struct Session {
    /// As it is before it starts.
    demo: Box<dyn Demo>,
    start: Start,
    /// The frame that this run began at, if that was a shared one.
    shared: Option<Rc<SharedFrame>>,
    timeline: Timeline,
    /// Whether the reader has gone through this run's frames or steps, or played it by key. No frame can tell that,
    /// since a script or the clock may have brought it there.
    is_explored: bool,
    undo: Undo,
}

/// Whether there is one, and it is not that very other.
fn is_new<T>(own: Option<&Rc<T>>, other: Option<&Rc<T>>) -> bool {
    own.is_some_and(|own| other.is_none_or(|other| !Rc::ptr_eq(own, other)))
}

impl Session {
    pub(super) fn open(description: &Description) -> Session {
        let setup = description.setup_in_force();
        let Some(Shared { frame, .. }) = &description.shared else { return Session::new(setup) };
        let timeline = Timeline::starting_at(frame.run.clone(), frame.before.clone(), None);
        let mut session =
            Session { shared: Some(frame.clone()), ..Session::at(timeline, setup.clone()) };
        for (index, &setting) in setup.settings.iter().enumerate() {
            if setting != frame.run.state.settings[index] {
                session.set(index, setting);
            }
        }
        session
    }

    fn new(setup: &Setup) -> Session {
        let (run, failure) = Run::start(setup);
        Session::at(Timeline::starting_at(run, None, failure), setup.clone())
    }

    fn at(timeline: Timeline, Setup { demo, start, .. }: Setup) -> Session {
        Session { demo, start, shared: None, timeline, is_explored: false, undo: Undo::default() }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn began_at_shared_frame(&self) -> bool {
        self.shared.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// What a reset goes back to.
    pub fn setup(&self) -> Setup {
        let state = self.timeline.state();
        let mut settings = state.settings.clone();
        for index in self.run().keys_down() {
            settings[index] = Setting::Switch(false);
        }
        Setup { demo: self.demo.clone(), seed: state.seed, settings, start: self.start.clone() }
    }

    /// Where the reader last let go of a body, or else the shared frame that this began at, unless
    /// that is the author's own.
    pub(super) fn readers_point(&self, authored: &Description) -> Option<Run> {
        let newest = self.timeline.newest();
        if newest.state.grab.is_some() {
            return Some(newest);
        }
        let authors = authored.shared.as_ref().map(|shared| &shared.frame);
        let linked = self.shared.as_ref().filter(|&own| is_new(Some(own), authors));
        newest.last_release.as_deref().or(linked.map(|frame| &frame.run)).cloned()
    }

    /// Whether the reader has made it other than what this would open as.
    pub fn differs_from(&self, description: &Description) -> bool {
        let setup = description.setup_in_force();
        let shared = description.shared.as_ref().map(|shared| &shared.frame);
        let arrangement = shared.and_then(|frame| frame.run.state.arrangement.as_ref());
        let state = self.timeline.state();
        self.is_explored
            || state.seed != setup.seed
            || state.settings != setup.settings
            || is_new(state.arrangement.as_ref(), arrangement)
            || is_new(self.start.scene(), setup.start.scene())
            || is_new(self.shared.as_ref(), shared)
    }

    /// Opens another description of the same demo.
    pub(super) fn reopen(&mut self, description: &Description) {
        // A link is opened again and again while its page is being built, which loses nothing.
        if self.began_at_shared_frame() && !self.timeline.has_input() {
            self.replace_with(Session::open(description));
        } else {
            self.give_way_to(Session::open(description));
        }
    }

    /// Back to frame 0, keeping the seed and parameters.
    pub(super) fn reset(&mut self) {
        self.give_way_to(Session::new(&self.setup()));
    }

    /// Makes the reader's scene the start. If it is refused, nothing changes.
    pub(super) fn load(&mut self, scene: &Value, warnings: &mut Vec<String>) -> Result<()> {
        let setup = self.setup();
        let start = Start::Loaded(setup.read_scene(scene, warnings)?);
        self.give_way_to(Session::new(&Setup { start, ..setup }));
        Ok(())
    }

    /// Sets a parameter. Returns whether that went back to frame 0.
    pub(super) fn set(&mut self, index: usize, setting: Setting) -> bool {
        let mut setup = self.setup();
        let ParamSpec { effect, key, .. } = setup.about().params[index];
        if key.is_some() {
            self.press(index, setting == Setting::Switch(true));
            return false;
        }
        // A figure that stopped at its start may not have had a scene.
        let never_started = self.timeline.failure().is_some() && self.timeline.state().frame == 0;
        if effect == Effect::Live && !never_started {
            self.command(Command::Set { index, setting });
            return false;
        }
        if effect == Effect::PicksStart && matches!(setup.start, Start::Loaded(_)) {
            setup.start = Start::Own;
        } else if setting == setup.settings[index] {
            return false;
        }
        setup.settings[index] = setting;
        self.give_way_to(Session::new(&setup));
        true
    }

    /// Presses or releases a parameter's key. In a replay no key is really down.
    fn press(&mut self, index: usize, is_down: bool) {
        let was_down = !self.timeline.is_replaying() && self.run().keys_down().contains(&index);
        if is_down != was_down {
            self.note_exploring();
            self.command(Command::Key { index, is_down });
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(Work { mut run, start }) = self.undo.take() else { return };
        if let Some(work) = self.work_lost_to(&start) {
            self.undo.keep_behind(work);
        }
        run.state.grab = None;
        let timeline = Timeline::starting_at(run, None, None);
        self.replace_with(Session::at(timeline, Setup { start, ..self.setup() }));
    }

    pub(super) fn command(&mut self, command: Command) {
        if self.timeline.is_replaying() || matches!(command, Command::Ask(Edit::Remove(_))) {
            self.keep_work_lost_to(&self.start.clone());
        }
        self.timeline.command(command);
    }

    /// Lets go of what is held. A hold that is only being replayed is left to its recording.
    pub(super) fn let_go(&mut self) {
        if self.timeline.state().grab.is_some() && !self.timeline.is_replaying() {
            self.command(Command::Release);
        }
    }

    /// Passes a panel's message to the demo. It cannot be replayed, so the history starts from it.
    pub(super) fn receive(&mut self, message: &Value) -> Result<()> {
        let mut run = self.run().clone();
        run.demo.receive(&mut run.state, &message.called("message"))?;
        self.timeline = Timeline::starting_at(run, None, None);
        Ok(())
    }

    pub(super) fn step(&mut self, count: u32) {
        self.timeline.step(count);
    }

    /// One step of playback, which goes round again at the end.
    pub(super) fn play(&mut self) {
        let is_live = self.timeline.state().grab.is_none() && !self.timeline.is_replaying();
        if is_live && self.run().timing().is_over {
            self.command(Command::Ask(Edit::Replay));
        } else {
            self.step(1);
        }
    }

    pub(super) fn seek(&mut self, frame: &Value) -> Result<()> {
        let frame = self.timeline.read_frame(frame)?;
        self.timeline.let_go_of_all();
        self.timeline.seek(frame);
        Ok(())
    }

    pub(super) fn prepare_step(&mut self, index: usize) {
        self.timeline.prepare_step(index);
    }

    pub(super) fn run_to_lesson(&mut self) {
        self.timeline.run_to_lesson();
    }

    pub(super) fn note_exploring(&mut self) {
        self.is_explored = true;
    }

    fn give_way_to(&mut self, next: Session) {
        self.keep_work_lost_to(&next.start);
        self.replace_with(next);
    }

    fn replace_with(&mut self, next: Session) {
        *self = Session { undo: std::mem::take(&mut self.undo), ..next };
    }

    fn keep_work_lost_to(&mut self, next: &Start) {
        if let Some(work) = self.work_lost_to(next) {
            self.undo.keep(work);
        }
    }

    /// What the reader has built, if it would exist nowhere else once another run began from `next`.
    fn work_lost_to(&self, next: &Start) -> Option<Work> {
        let run = self.run().about().is_built_by_reader().then(|| self.timeline.newest())?;
        let loses_scene =
            matches!(self.start, Start::Loaded(_)) && is_new(self.start.scene(), next.scene());
        (loses_scene || run.state.is_arranged()).then(|| Work { run, start: self.start.clone() })
    }
}
