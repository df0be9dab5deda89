//! The declaration of a demo.

use super::{Param, State};
use crate::input::Takes;
use crate::physics::Body;
use crate::physics::basic::Watch;
use crate::picture::Picture;
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};

/// Everything that sets one widget apart. Fields left out come from `Demo::PLAIN`.
pub struct Demo {
    pub id: &'static str,
    pub title: Words,
    /// What to watch. It is true at every frame, so it also describes the canvas.
    pub hint: Words,
    pub params: &'static [Param],
    pub(crate) size: DVec2,
    pub(crate) takes: Takes,
    /// The labels of its own buttons. A press arrives as [`Edit::Action`].
    pub actions: &'static [Words],
    pub(crate) knob: Knob,
    /// Whether the hand throws bodies about; otherwise it puts them where they are dropped.
    pub throws: bool,
    /// Lays out its own start, when the author gives no scene.
    pub(crate) start: fn(&mut State),
    /// Keeps whatever it derives from the bodies and parameters true, after a change from outside.
    pub(crate) edited: fn(&mut State, Edit),
    /// `None` for a demo in which nothing moves by itself.
    pub step: Option<fn(&mut State, Watch)>,
    /// Roughly what a step costs, in rigid bodies. It limits the steps of one call.
    pub(crate) effort: fn(&State) -> f64,
    pub(crate) draw: fn(&State, &mut Picture),
    /// The live numbers, as a sentence.
    pub(crate) describe: fn(&State, Lang) -> String,
    /// Draws one of the things that its algorithm does.
    pub explain: Option<Explain>,
    /// Whether a reader who wants no motion would see the point from this frame alone.
    pub(crate) shows_lesson: fn(&State) -> bool,
}

type Explain = fn(&Demo, &State, usize, &mut Picture) -> Explained;

impl Demo {
    pub(crate) const PLAIN: Demo = Demo {
        id: "",
        title: words("", ""),
        hint: words("", ""),
        params: &[],
        size: dvec2(600.0, 300.0),
        takes: Takes::EVERYTHING,
        actions: &[],
        knob: Knob::None,
        throws: false,
        start: |_| {},
        edited: |_, _| {},
        step: None,
        effort: |state| state.scene.bodies.len() as f64,
        draw: |_, _| {},
        describe: |_, _| String::new(),
        explain: None,
        shows_lesson: |_| true,
    };

    /// Whether the reader may turn its bodies.
    pub fn turns(&self) -> bool {
        self.knob == Knob::Turn || (self.throws && self.takes.reads("angle"))
    }

    pub(crate) fn advance(&self, state: &mut State, watch: Watch) {
        if let Some(step) = self.step {
            step(state, watch);
            state.confine();
        }
        state.frame = state.frame.saturating_add(1);
    }
}

/// A change that did not come from a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// The run starts, from the demo's own bodies or the author's.
    Started,
    /// The bodies and the memo came from a share string.
    Restored,
    /// A live parameter changed.
    Param,
    /// The reader moved, turned or resized this body.
    Body(usize),
    /// The reader pressed one of the demo's buttons, with this body selected.
    Action { action: usize, body: usize, at: Option<DVec2> },
}

/// The handle that a body has besides itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knob {
    None,
    Turn,
    Resize,
}

impl Knob {
    pub fn position(self, body: &Body) -> Option<DVec2> {
        let corner = || body.shape.at(DVec2::ZERO, 0.0).bounds().max;
        match self {
            Knob::Turn if body.placed().radius() == 0.0 => {
                Some(body.position + DVec2::from_angle(body.angle) * (corner().x.max(0.0) + 18.0))
            }
            Knob::Resize => Some(body.position + corner()),
            _ => None,
        }
    }
}

/// One of the things that an algorithm did, in words.
#[derive(Default)]
pub struct Explained {
    /// How many there are in all.
    pub count: usize,
    pub caption: String,
    /// The name of the `ANCHOR` round the source lines that did it.
    pub source: &'static str,
    /// What is wrong with it, if it is one of the listings' faults.
    pub fault: Option<&'static Words>,
}
