//! All that decides frame 0.

use super::find_param;
use crate::demos::{About, Demo, Setting};
use crate::input::{Field, FigureScene, Result, Value, limits, read_scene, write_scene};
use std::rc::Rc;

pub const DEFAULT_SEED: f64 = 1.0;

#[derive(Clone)]
pub struct Setup {
    /// As it is before it starts.
    pub demo: Box<dyn Demo>,
    pub seed: f64,
    /// One for each parameter.
    pub settings: Vec<Setting>,
    pub start: Start,
}

/// The bodies that a reset goes back to.
#[derive(Clone)]
pub enum Start {
    Own,
    Authored(Rc<FigureScene>),
    /// The reader's, which choosing a preset replaces.
    Loaded(Rc<FigureScene>),
}

impl Start {
    pub fn scene(&self) -> Option<&Rc<FigureScene>> {
        match self {
            Start::Own => None,
            Start::Authored(scene) | Start::Loaded(scene) => Some(scene),
        }
    }
}

impl Setup {
    pub fn by_default(demo: Box<dyn Demo>) -> Setup {
        let settings = demo.about().params.iter().map(|param| param.default).collect();
        Setup { demo, seed: DEFAULT_SEED, settings, start: Start::Own }
    }

    pub fn about(&self) -> &About<'_> {
        self.demo.about()
    }

    /// Reads a scene that an author or a reader gives to this demo.
    pub fn read_scene(&self, scene: &Value, warnings: &mut Vec<String>) -> Result<Rc<FigureScene>> {
        let about = self.about();
        let given = read_scene(scene, about.id, &about.stage.spec, warnings)?;
        self.demo.check_scene(&given.scene.bodies, &scene.called("").key("bodies"))?;
        Ok(Rc::new(given))
    }

    /// Missing for the demo's own start.
    pub fn write_scene(&self) -> Value {
        let spec = &self.about().stage.spec;
        self.start.scene().map(|start| write_scene(&start.scene, &start.metadata, spec)).into()
    }
}

pub fn read_seed(seed: Field) -> Result<f64> {
    seed.given().map_or(Ok(DEFAULT_SEED), |seed| seed.whole_number(limits::SEED))
}

/// Sets the parameters that an object names. No key is down as a figure opens.
pub fn read_params(about: &About, params: &Value, settings: &mut [Setting]) -> Result<()> {
    let Some(params) = params.called("params").given() else { return Ok(()) };
    for (name, value) in params.entries()? {
        let index = find_param(about, &name.as_str().into())?;
        let param = &about.params[index];
        let setting = param.read(value)?;
        settings[index] = if param.key.is_some() { param.default } else { setting };
    }
    Ok(())
}
