//! The trait that each widget implements.

use super::{About, Knob, Report, Saved, State, Units};
use crate::geometry::Aabb;
use crate::input::{Field, FigureScene, Result, ShapeKind, limits};
use crate::physics::Body;
use crate::physics::basic::Watch;
use crate::picture::{Color, Layers, Picture};
use crate::words::Words;
use dyn_clone::DynClone;
use glam::DVec2;
use std::borrow::Cow;

/// A widget. [`State`] holds what every demo has, and the type's own fields hold the rest. A clone
/// of both carries on exactly as the original would.
pub trait Demo: DynClone {
    fn about(&self) -> &About<'_>;

    /// Lays out its own start, when the author gives no scene.
    fn start(&self, state: &mut State);

    /// A scene to start from in place of that, given the seed and parameters.
    fn own_scene(&self, _state: &State) -> Result<Option<FigureScene>> {
        Ok(None)
    }

    /// Does whatever [`show`](Self::show) needs that can fail. It is called after every change.
    fn prepare(&mut self, _state: &State) -> Result<()> {
        Ok(())
    }

    /// The same for [`explain`](Self::explain), while the stepper is open.
    fn prepare_step(&mut self, _state: &State, _index: usize) -> Result<()> {
        Ok(())
    }

    /// A hash of all that its steps have done so far, if they might not do the same in a replay.
    fn trace(&self) -> Option<u64> {
        None
    }

    /// Works out this frame's answer, draws it, and reports its values and description.
    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report);

    /// Advances by 1/60 s. A step that fails leaves everything as it was.
    fn step(&mut self, _state: &mut State, _watch: Watch) -> Result<()> {
        Ok(())
    }

    /// Keeps whatever it derives from the bodies and parameters true, after a change from outside.
    fn edited(&mut self, _state: &mut State, _edit: Edit) {}

    /// Draws step `index` of its algorithm, or the last if there are fewer.
    fn explain(&self, _state: &State, _index: usize, _picture: &mut Picture) -> Explanation {
        Explanation::default()
    }

    /// Where [`explain`](Self::explain) draws a body, and so where a reader takes hold of it.
    fn place_in_steps(&self, state: &State, body: usize) -> DVec2 {
        state.scene.bodies[body].centre()
    }

    fn timing(&self, state: &State) -> Timing {
        Timing::costing(state.scene.bodies.len() as f64)
    }

    /// Where things are shown, once hidden layers have given up their room.
    fn layout(&self, state: &State, _layers: &Layers) -> Layout {
        Layout::up_to(state.scene.size)
    }

    fn units(&self, _state: &State) -> Units {
        Units::PIXELS
    }

    /// By default, a pair's knobs for turning or resizing. A circle has none, nor a thrown body.
    fn knobs(&self, state: &State) -> Vec<Knob> {
        let handling = self.about().handling;
        let mut knobs = Vec::new();
        for (i, color) in [Color::A, Color::B].into_iter().enumerate() {
            if !handling.throws
                && state.scene.bodies.get(i).is_some_and(|body| body.placed().radius() == 0.0)
            {
                knobs.extend(Knob::all_on(
                    state,
                    i,
                    handling.handles,
                    state.color(i).unwrap_or(color),
                    Units::PIXELS,
                ));
            }
        }
        knobs
    }

    /// Its own fields, for a share string. Each key keeps its meaning for ever.
    fn save(&self, _state: &State) -> Saved {
        Saved::default()
    }

    /// Takes back what [`save`](Self::save) gave, coping with any numbers at all.
    fn restore(&mut self, _state: &State, _saved: &Saved) -> Result<()> {
        Ok(())
    }

    /// Refuses an author's bodies, read from `list`, for a reason that its `SceneSpec` cannot state.
    /// A link's are not checked, since it must open whatever it holds.
    fn check_scene(&self, _bodies: &[Body], _list: &Field) -> Result<()> {
        Ok(())
    }

    /// Takes a message from its panel.
    fn receive(&mut self, _state: &mut State, _message: &Field) -> Result<()> {
        Ok(())
    }

    /// What a clone allocates, where that is enough to matter to the history.
    fn heap_bytes(&self) -> usize {
        0
    }
}

dyn_clone::clone_trait_object!(Demo);

/// A change that did not come from a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// The run starts, from the demo's own bodies or the author's.
    Started,
    /// A live parameter changed.
    Param,
    /// The reader moved, turned or resized this body.
    Body(usize),
    /// The reader dragged one of the demo's [own](super::HandleKind::is_own) knobs.
    Knob {
        index: usize,
        to: DVec2,
    },
    /// The reader asked for a body: by default of the last kind, from above.
    Add {
        kind: Option<ShapeKind>,
        at: Option<DVec2>,
    },
    Remove(usize),
    /// Playback has reached [the end](Timing::is_over), and goes round again.
    Replay,
}

/// How a frame is to be played.
pub struct Timing {
    /// Roughly what the next step costs, in steps of one rigid body.
    pub cost: f64,
    /// How many steps one call may ask for.
    pub most_steps: f64,
    /// Whether a reader who wants no motion would see the point from this frame alone.
    pub shows_lesson: bool,
    /// For how many 60ths of a second playback stays on this frame.
    pub hold: f64,
    /// How many steps it takes for anything to change, which the Step button takes at once.
    pub steps_a_press: u32,
    /// Whether there is nothing more to see. `step(n)` goes on all the same.
    pub is_over: bool,
    /// The frames that its clock shows, where that stops or starts again while the frames go on.
    pub clock: Option<u32>,
}

impl Timing {
    pub fn costing(cost: f64) -> Timing {
        let most_steps = limits::most_steps(cost);
        Timing {
            cost,
            most_steps,
            shows_lesson: true,
            hold: 1.0,
            steps_a_press: 1,
            is_over: false,
            clock: None,
        }
    }

    /// Has playback stay for a moment on the last frame of a round, and then go round again.
    pub fn over_if(self, is_over: bool) -> Timing {
        if is_over { Timing { is_over, hold: 60.0, ..self } } else { self }
    }
}

pub struct Layout {
    /// The part of the stage that the canvas shows.
    pub area: Aabb,
    /// How far from its own place each body is shown; `None` if it is not. Empty if all are at home.
    pub shifts: Vec<Option<DVec2>>,
}

impl Layout {
    pub fn up_to(corner: DVec2) -> Layout {
        Layout { area: Aabb { min: DVec2::ZERO, max: corner }, shifts: Vec::new() }
    }

    pub fn shift(&self, body: usize) -> Option<DVec2> {
        self.shifts.get(body).copied().unwrap_or(Some(DVec2::ZERO))
    }
}

/// One step of an algorithm, in words.
#[derive(Clone, Default)]
pub struct Explanation {
    /// Which step it is, from 0, and how many there are.
    pub index: usize,
    pub count: usize,
    /// One of the [`Stepper`](super::Stepper)'s names.
    pub step: Cow<'static, str>,
    pub caption: String,
    /// The names of the `ANCHOR` comments round the source lines that took it.
    pub snippets: Vec<&'static str>,
    /// Whether an article's listing took it, so that no other code may stand in for those lines.
    pub is_as_printed: bool,
    /// What is wrong with it and how to fix that, if it is one of the listings' faults.
    pub fault: Option<Words<'static>>,
}
