//! How the reader is watching a figure just now. None of it is part of the history.

mod knobs;
mod shown;
mod targets;

pub use shown::{Shown, Summary};
pub use targets::{Found, Target};

use super::{Description, Emphasis};
use crate::demos::{About, Handle};

#[derive(Default)]
pub struct View {
    is_playing: bool,
    /// The step of the algorithm that is drawn in place of the frame, from 0.
    step: Option<usize>,
    /// The reader's choice, in place of the author's.
    rate: Option<f64>,
    /// What keys and buttons act on.
    selected: Option<Handle>,
    shows_selection: bool,
    emphasis: Emphasis,
}

impl View {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    pub fn shows_selection(&self) -> bool {
        self.shows_selection
    }

    /// The reader's rate and the prose's emphasis outlast this.
    pub(super) fn open(&mut self, description: &Description, may_play: bool) {
        self.is_playing = may_play && !description.opens_paused();
        self.step = description.opening_step();
        self.selected = None;
    }

    /// Another run has begun. A stepper that is open starts again, from `first` if that is given.
    pub(super) fn restart(&mut self, about: &About, first: Option<usize>) {
        self.go_to_step(about, first.or(self.step.map(|_| 0)));
        self.selected = None;
    }

    /// Another frame is on show, which may have steps of its own.
    pub(super) fn arrive(&mut self, about: &About) {
        if about.stepper.is_per_frame() {
            self.step = self.step.map(|_| 0);
        }
    }

    /// A demo that moves either plays or is stepped through.
    pub(super) fn set_playing(&mut self, about: &About, is_playing: bool) {
        self.is_playing = is_playing;
        if is_playing && about.stage.moves {
            self.step = None;
        }
    }

    /// With `None`, back to the frame itself.
    pub(super) fn go_to_step(&mut self, about: &About, step: Option<usize>) {
        self.step = step.filter(|_| !about.stepper.steps.is_empty());
        if self.step.is_some() && about.stage.moves {
            self.is_playing = false;
        }
    }

    /// With `None`, back to the author's.
    pub(super) fn set_rate(&mut self, rate: Option<f64>) {
        self.rate = rate;
    }

    pub(super) fn select(&mut self, handle: Option<Handle>) {
        self.selected = handle;
    }

    pub(super) fn show_selection(&mut self, shows: bool) {
        self.shows_selection = shows;
    }

    pub(super) fn emphasise(&mut self, emphasis: Emphasis) {
        self.emphasis = emphasis;
    }
}
