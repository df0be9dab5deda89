//! A running demo, without a browser. A [`Player`] has three parts, and each keeps its own fields:
//!
//! | part | holds | is changed by |
//! |---|---|---|
//! | [`Description`] | what the author wrote | the page |
//! | [`Session`] | the start in force, the run, its history, and Undo | the reader, the page and the clock |
//! | [`View`] | playing or not, the step on show, the selection | the reader, the page and the prose |
//!
//! [`Player::act`] and the clock's [`Player::play`] are the only ways to change one.

mod action;
mod authoring;
mod description;
mod gesture;
mod redefining;
mod session;
mod travel;
mod view;

pub use action::{Action, Changes, Edition, Travel};
pub use description::*;
pub use gesture::Gesture;
pub use session::{Command, Run, Session, Snapshot, Timeline};
pub use view::{Found, Shown, Summary, Target, View};

use crate::demos::{Effect, Setting};
use crate::geometry::Aabb;
use crate::input::{Result, Value};
use action::Depth;
use std::rc::Rc;

pub struct Player {
    authored: Description,
    session: Session,
    view: View,
}

/// What an action needs to know of the page, and what it has to tell besides its depth.
struct Context<'a> {
    reduced_motion: bool,
    changes: &'a mut Changes,
}

/// What the page round the picture is built from.
struct Outside {
    area: Aabb,
    controls: Controls,
    look: (Option<String>, Option<Theme>),
    failure: Option<String>,
}

impl Player {
    /// Under reduced motion, one that would play shows its point instead.
    pub fn open(authored: Description, reduced_motion: bool) -> Player {
        let session = Session::open(&authored);
        let mut player = Player { authored: authored.clone(), session, view: View::default() };
        player.begin(&authored, reduced_motion);
        player.prepare_step();
        player
    }

    pub fn authored(&self) -> &Description {
        &self.authored
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::new(self.session.timeline(), &self.authored.view, &self.view)
    }

    /// Takes the actions in turn. One that is refused changes nothing, and ends the list.
    pub fn act(&mut self, actions: Vec<Action>, reduced_motion: bool) -> Result<Changes> {
        let before = self.outside();
        let mut changes = Changes::default();
        let mut depth = Depth::Shown;
        for action in actions {
            let context = Context { reduced_motion, changes: &mut changes };
            depth = depth.max(self.take(action, context)?);
        }
        self.prepare_step();
        let after = self.outside();
        let opened = depth == Depth::Opened;
        Ok(Changes {
            edited: depth >= Depth::Edited,
            restarted: depth >= Depth::Restarted,
            opened,
            area: opened || after.area != before.area,
            controls: opened || after.controls != before.controls,
            look: after.look != before.look,
            failure: opened || after.failure != before.failure,
            ..changes
        })
    }

    /// One step of playback. Returns how long to show the new frame, in 60ths of a second.
    pub fn play(&mut self) -> f64 {
        self.session.play();
        let run = self.session.run();
        let hold = if run.state.grab.is_none() { run.timing().hold } else { 1.0 };
        hold / self.shown().rate()
    }

    /// Whether the reader has made it differ from what the author wrote.
    pub fn is_changed(&self) -> bool {
        self.session.differs_from(&self.authored) || self.shown().rate() != self.authored.view.rate
    }

    /// The frame on show, for a share string.
    pub fn share(&self) -> Shared {
        Shared { setup: self.session.setup(), frame: Rc::new(self.frame()) }
    }

    /// The figure as it now is, for an author to paste. Its start is where the reader last left the
    /// bodies. One that stands still is described as it stands.
    pub fn describe(&self) -> Description {
        let stands_still = !self.shown().is_running();
        let mut setup = self.session.setup();
        let mut frame = self.frame();
        let state = &mut frame.run.state;
        if stands_still && state.frame == 0 && self.session.began_at_shared_frame() {
            state.note_arrangement();
        }
        let has_scene = state.is_arranged() || setup.start.scene().is_some();
        let keeps_menu = stands_still && has_scene && self.names_a_menu_of_starts();
        let shared = if keeps_menu {
            Some(self.share())
        } else {
            let scene = state.arrangement.take().or(setup.start.scene().cloned());
            setup.start = scene.map_or(Start::Own, Start::Authored);
            let is_later = stands_still && state.frame > 0 && setup.about().stage.moves;
            is_later.then(|| Shared { setup: setup.clone(), frame: Rc::new(frame) })
        };
        let view = ViewOptions {
            step: self.view.step().filter(|_| shared.is_none()),
            rate: self.shown().rate(),
            ..self.authored.view.clone()
        };
        let paused = stands_still && setup.about().stage.moves;
        Description { setup, shared, view, paused, ..self.authored.clone() }
    }

    /// The same without its frame: a figure that starts as this one now would, however far this has gone.
    pub fn describe_start(&self) -> Description {
        let mut setup = self.session.setup();
        let state = &self.session.run().state;
        let scene = state.arrangement.as_ref().or(setup.start.scene()).cloned();
        setup.start = scene.map_or(Start::Own, Start::Authored);
        // A stepper that goes through one frame at a time opens on the first.
        let step = self.view.step().filter(|_| state.frame <= 1);
        let view = ViewOptions { step, rate: self.shown().rate(), ..self.authored.view.clone() };
        Description { setup, shared: None, view, ..self.authored.clone() }
    }

    /// Whether an author's scene is the start, or was until the reader loaded another. Then no
    /// parameter picks one.
    pub fn has_authors_start(&self) -> bool {
        let authors = &self.authored.setup_in_force().start;
        match self.session.start() {
            Start::Own => self.authored.about().stage.authored,
            Start::Authored(_) => true,
            Start::Loaded(_) => matches!(authors, Start::Authored(_)),
        }
    }

    /// Whether the author has asked for a menu that a scene would take away.
    fn names_a_menu_of_starts(&self) -> bool {
        let params = self.authored.about().params.iter();
        let mut menus = params.filter(|param| param.effect == Effect::PicksStart);
        !self.has_authors_start() && menus.any(|menu| self.authored.view.controls.names(menu.name))
    }

    fn frame(&self) -> SharedFrame {
        let step = self.view.step();
        let mut before = step.and_then(|_| self.session.timeline().previous_frame()).cloned();
        // A share string holds no pointer, so it holds what the pointer was about to do.
        before.iter_mut().for_each(|before| before.state.steer_held_body());
        SharedFrame { run: self.session.run().clone(), step, before }
    }

    fn outside(&self) -> Outside {
        Outside {
            area: self.shown().layout().area,
            controls: self.authored.view.controls.clone(),
            look: (self.authored.lang.clone(), self.authored.theme),
            failure: self.session.timeline().failure().map(|error| error.message.clone()),
        }
    }

    fn take(&mut self, action: Action, context: Context) -> Result<Depth> {
        Ok(match action {
            Action::Author(edition) => self.edit(edition, context)?,
            Action::Time(travel) => self.travel(travel, context)?,
            Action::Hand(gesture) => self.handle(gesture),
            Action::Reset => {
                self.session.reset();
                self.restarted()
            }
            Action::Revert => {
                let was_playing = self.view.is_playing();
                self.view.set_rate(None);
                self.reopen(&self.authored.clone(), context.reduced_motion);
                self.stay_paused_if(!was_playing);
                Depth::Restarted
            }
            Action::Undo => {
                self.session.undo();
                self.view.set_playing(self.authored.about(), false);
                self.restarted()
            }
            Action::Adjust(name, value) => {
                let (index, setting) = self.read_setting(&name, &value)?;
                self.set_param(index, setting)
            }
            Action::Rate(rate) => {
                self.view.set_rate(Some(rate));
                Depth::Shown
            }
            Action::Load(scene) => {
                self.session.load(&scene, &mut context.changes.warnings)?;
                self.restarted()
            }
            Action::Link(data) => {
                let mut linked = self.authored.clone();
                linked.set(Key::Shared, &data, &mut context.changes.warnings)?;
                // The string says whether the stepper was open.
                linked.view.step = None;
                self.reopen(&linked, context.reduced_motion);
                Depth::Opened
            }
            Action::Tell(message) => {
                self.session.receive(&message)?;
                Depth::Shown
            }
            Action::Emphasise(emphasis) => {
                self.view.emphasise(emphasis);
                Depth::Shown
            }
        })
    }

    /// Opens a description of the same demo.
    fn reopen(&mut self, description: &Description, reduced_motion: bool) {
        self.session.reopen(description);
        self.begin(description, reduced_motion);
    }

    fn begin(&mut self, description: &Description, reduced_motion: bool) {
        self.view.open(description, !reduced_motion);
        if reduced_motion && !description.opens_paused() {
            self.session.run_to_lesson();
        }
    }

    fn prepare_step(&mut self) {
        if let Some(index) = self.view.step() {
            self.session.prepare_step(index);
        }
    }

    fn stay_paused_if(&mut self, stays: bool) {
        if stays {
            self.view.set_playing(self.authored.about(), false);
        }
    }

    fn restarted(&mut self) -> Depth {
        self.view.restart(self.authored.about(), self.authored.view.step);
        Depth::Restarted
    }

    fn read_setting(&self, name: &Value, value: &Value) -> Result<(usize, Setting)> {
        let about = self.authored.about();
        let index = find_param(about, name)?;
        Ok((index, about.params[index].read(value)?))
    }

    fn set_param(&mut self, index: usize, setting: Setting) -> Depth {
        if self.session.set(index, setting) { self.restarted() } else { Depth::Edited }
    }
}
