//! A running demo, without a browser.
//!
//! Drags, keys and live parameters arrive as a [`Command`], which the history records. A reset, or a
//! parameter that restarts, begins a new history. The [`View`] is outside the history altogether.

mod arrangement;
mod attributes;
mod command;
mod controls;
mod handling;
mod history;
mod knobs;
mod options;
mod original;
mod page_options;
mod playback;
mod run;
mod saved;
mod share_v1;
mod show;
mod stepping;
mod view;

pub use attributes::{Attributes, Page, attribute_names};
pub use command::Command;
pub use controls::Controls;
pub use handling::{Found, Target};
pub use page_options::{PageOptions, Theme};
pub use run::Run;
pub use saved::Snapshot;
pub use show::Summary;
pub use view::View;

use crate::demos::{Demo, Edit, Handle, State};
use crate::input::{Error, FigureScene, Result, Value, read_scene};
use history::History;
use original::Original;
use std::cell::OnceCell;
use view::Emphasis;

/// The most work that one click should wait for, in steps of one rigid body: about half a second.
const PATIENCE: f64 = 1_000_000.0;

pub struct Player {
    run: Run,
    /// The demo as it is before it starts.
    blank: Box<dyn Demo>,
    start: Start,
    original: Original,
    /// Whether the reader has loaded a scene, or followed a link, in place of the author's start.
    has_readers_start: bool,
    /// Whether the reader has acted on this run, other than by its parameters.
    pub is_handled: bool,
    history: History,
    /// How many histories there have been, so that a panel can tell when its run is gone.
    pub generation: u32,
    /// Whether this history began at a shared frame.
    pub is_shared: bool,
    pub view: View,
    pub page_options: PageOptions,
    emphasis: Emphasis,
    /// Those of an element's attributes that are in force.
    applied: Attributes,
    /// How often the attributes or a link have opened it again, perhaps as another demo.
    pub openings: u32,
    playing: bool,
    /// Why it has stopped. It takes no more steps until it is reset.
    failure: Option<Error>,
    /// The step of the algorithm that is drawn in place of the frame.
    cursor: Option<usize>,
    /// Found when the stepper first needs it, and forgotten at every change.
    previous_frame: OnceCell<Option<Run>>,
    /// What keys and buttons act on.
    selected: Option<Handle>,
    /// The stage as the reader last left it. It counts only while the run is `arranged`.
    arrangement: FigureScene,
    /// The reader's work that a reset has taken off the stage.
    before_reset: Option<Run>,
}

/// What a reset goes back to.
#[derive(Clone, Default)]
pub enum Start {
    #[default]
    Own,
    Authored(FigureScene),
    /// The reader's, which choosing a preset replaces.
    Loaded(FigureScene),
}

impl Start {
    fn scene(&self) -> Option<&FigureScene> {
        match self {
            Start::Own => None,
            Start::Authored(scene) | Start::Loaded(scene) => Some(scene),
        }
    }

    /// If the demo's own scene cannot be made, there is a frame all the same, and the reason.
    fn first_frame(&self, blank: &(dyn Demo + 'static), like: &State) -> (Run, Option<Error>) {
        let start = |scene| Run::start(dyn_clone::clone_box(blank), like, scene);
        if self.scene().is_some() {
            return (start(self.scene()), None);
        }
        match &blank.own_scene(like) {
            Ok(scene) => (start(scene.as_ref()), None),
            Err(error) => (start(None), Some(error.clone())),
        }
    }
}

impl Player {
    /// Frame 0, with the seed and parameters of `like`.
    fn new(blank: Box<dyn Demo>, like: &State, start: Start) -> Player {
        let (run, failure) = start.first_frame(&*blank, like);
        let mut player = Player {
            history: History::starting_at(&run),
            run,
            blank,
            start,
            original: Original::default(),
            has_readers_start: false,
            is_handled: false,
            generation: 0,
            is_shared: false,
            view: View::default(),
            page_options: PageOptions::default(),
            emphasis: Emphasis::default(),
            applied: Attributes::default(),
            openings: 0,
            playing: false,
            failure,
            cursor: None,
            previous_frame: OnceCell::new(),
            selected: None,
            arrangement: FigureScene::default(),
            before_reset: None,
        };
        player.prepare();
        player
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn state(&self) -> &State {
        &self.run.state
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Back to frame 0, keeping the seed and parameters.
    pub fn reset(&mut self) {
        let (run, failure) = self.start.first_frame(&*self.blank, self.state());
        self.begin_at(run, failure);
        self.go_to_step(self.view.step.or(self.cursor.map(|_| 0)));
        self.generation = self.generation.wrapping_add(1);
        self.is_shared = false;
        self.is_handled = false;
        self.selected = None;
        self.before_reset = None;
    }

    /// Makes the reader's scene the start. If it is refused, nothing changes.
    pub fn load(&mut self, scene: &Value, warnings: &mut Vec<String>) -> Result<()> {
        let about = self.run.about();
        let root = scene.called("");
        let scene = read_scene(scene, about.id, &about.stage.spec, warnings)?;
        self.blank.check_scene(&scene.scene.bodies, &root.key("bodies"))?;
        self.start = if let Start::Authored(_) = self.start {
            Start::Authored(scene)
        } else {
            Start::Loaded(scene)
        };
        self.has_readers_start = true;
        self.reset();
        Ok(())
    }

    /// Passes a panel's message to the demo. It cannot be replayed, so the history starts from it.
    pub fn receive(&mut self, message: &Value) -> Result<()> {
        let mut run = self.run.clone();
        run.demo.receive(&mut run.state, &message.called("message"))?;
        self.begin_at(run, None);
        Ok(())
    }

    fn begin_at(&mut self, run: Run, failure: Option<Error>) {
        self.history = History::starting_at(&run);
        self.run = run;
        self.failure = failure;
        self.previous_frame.take();
        self.prepare();
    }

    /// Readies this frame to be shown, or else stops.
    fn prepare(&mut self) {
        if self.failure.is_none() {
            self.failure = self.run.prepare().err();
        }
    }

    /// A copy to go back to, for a demo whose next frame may turn out not to be drawable.
    fn last_good_frame(&self) -> Option<Run> {
        self.run.about().is_defined().then(|| self.run.clone())
    }

    /// New input: it is remembered, and whatever had followed this frame is forgotten.
    pub fn command(&mut self, command: Command) {
        // Another setting may be all that a figure that has stopped needs.
        let may_recover = matches!(command, Command::Set { .. });
        if self.failure.is_some() && !may_recover {
            return;
        }
        self.failure = None;
        if self.history.forget_the_future(self.state().frame) && self.state().grab.is_some() {
            // That hold belonged to the recording.
            self.command(Command::Release);
        }
        self.is_handled |= match command {
            Command::Set { .. } | Command::Release | Command::Ask(Edit::Replay) => false,
            // A mere touch stops a moving body, but does nothing to a diagram.
            Command::Grab { .. } => self.is_running(),
            _ => true,
        };
        let before = self.last_good_frame();
        command.apply(&mut self.run);
        self.prepare();
        match before.filter(|_| self.failure.is_some()) {
            Some(before) => self.run = before,
            None => self.history.record(command, &self.run),
        }
        self.previous_frame.take();
        if command.arranges() {
            self.note_arrangement();
        }
    }
}
