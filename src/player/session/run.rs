//! A demo at one frame.

use crate::demos::{About, Demo, Edit, State, Timing, Units};
use crate::input::{Code, Error, Metadata, Result, Value, write_bodies, write_scene};
use crate::physics::Body;
use crate::player::Setup;
use std::rc::Rc;

/// A clone carries on exactly as the original would.
#[derive(Clone)]
pub struct Run {
    pub demo: Box<dyn Demo>,
    pub state: State,
    /// The run as it was when the reader last let go of a body, to go back to under new code.
    pub(super) last_release: Option<Rc<Run>>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Snapshot {
    pub demo: String,
    pub frame: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number | boolean | string>"))]
    pub params: Value,
    pub width: f64,
    pub height: f64,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "object[]"))]
    pub bodies: Value,
    /// By name. `null` where there is none just now.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "Record<string, number | boolean | string | null>")
    )]
    pub values: Value,
}

impl Run {
    /// Frame 0. If the demo's own scene cannot be made, there is a frame all the same, and the reason.
    pub fn start(Setup { demo, seed, settings, start }: &Setup) -> (Run, Option<Error>) {
        let About { params, stage, .. } = demo.about();
        let mut state = State::blank(params, *seed, settings.clone());
        state.scene.size = stage.size;
        let scene = match start.scene() {
            Some(scene) => Ok(Some((**scene).clone())),
            None => demo.own_scene(&state),
        };
        let failure = scene.as_ref().err().cloned();
        match scene {
            Ok(Some(scene)) => state.take_scene(scene, stage),
            _ => demo.start(&mut state),
        }
        state.identify_new_bodies();
        state.opening = state.scene.bodies.as_slice().into();
        let mut run = Run { demo: demo.clone(), state, last_release: None };
        run.edited(Edit::Started);
        (run, failure)
    }

    pub fn about(&self) -> &About<'_> {
        self.demo.about()
    }

    pub fn timing(&self) -> Timing {
        self.demo.timing(&self.state)
    }

    pub fn units(&self) -> Units {
        self.demo.units(&self.state)
    }

    pub fn params(&self) -> Value {
        self.about().write_params(&self.state.settings)
    }

    /// The stage as it is.
    pub fn scene(&self) -> Value {
        write_scene(&self.state.scene, &self.state.metadata, &self.about().stage.spec)
    }

    /// `values` are those that its picture reported.
    pub fn snapshot(&self, values: Value) -> Snapshot {
        let State { frame, scene, metadata, .. } = &self.state;
        Snapshot {
            demo: self.about().id.into(),
            frame: *frame,
            params: self.params(),
            width: scene.size.x,
            height: scene.size.y,
            bodies: write_bodies(&scene.bodies, metadata),
            values,
        }
    }

    pub fn prepare(&mut self) -> Result<()> {
        self.demo.prepare(&self.state)
    }

    pub fn advance(&mut self) -> Result<()> {
        self.demo.step(&mut self.state, &mut |_, _, _| {})?;
        if let Some(body) = self.state.body_with_nan() {
            return Err(Code::OutOfRange.error(format!(
                "bodies[{body}] became NaN after frame {}; use less extreme numbers.",
                self.state.frame
            )));
        }
        self.state.confine();
        self.state.frame = self.state.frame.saturating_add(1);
        if self.state.grab.is_some() {
            self.state.note_arrangement();
        }
        Ok(())
    }

    pub fn edited(&mut self, edit: Edit) {
        self.demo.edited(&mut self.state, edit);
        self.state.identify_new_bodies();
        self.state.confine();
    }

    pub(super) fn note_release(&mut self) {
        if self.about().is_defined() {
            self.last_release = None;
            self.last_release = Some(Rc::new(self.clone()));
        }
    }

    /// The places of the parameters whose keys are down.
    pub fn keys_down(&self) -> Vec<usize> {
        let params = self.about().params.iter().zip(&self.state.settings).enumerate();
        let down = params.filter(|(_, (param, on))| param.key.is_some() && **on != param.default);
        down.map(|(index, _)| index).collect()
    }

    /// Roughly what a clone takes.
    pub fn bytes(&self) -> usize {
        let State { scene, settings, arrangement, .. } = &self.state;
        let arranged = arrangement.as_ref().map_or(0, |stage| stage.metadata.len());
        size_of::<Run>()
            + size_of_val(&*self.demo)
            + self.demo.heap_bytes()
            + (scene.bodies.len() + arranged) * (size_of::<Body>() + size_of::<Metadata>())
            + size_of_val(&settings[..])
            + self.last_release.as_ref().map_or(0, |run| run.bytes())
    }
}
