//! A demo that an author defines. It is one more [`Demo`], whose `step` and picture come from the
//! author's functions, so history, links, layers and stills work as for any other.

mod bodies;
mod declaration;
mod definition;
mod grid;
mod marks;
mod program;
mod sketch;
mod world;

pub use marks::MARK_KINDS;
pub use program::{Function, Moment, Packet, Program, World};

use crate::demos::*;
use crate::input::{
    Code, Error, FigureScene, Metadata, Result, Value, check_data_size, read_scene,
};
use crate::physics::basic::Watch;
use crate::picture::{Layers, Picture, Screen, Unmeasured};
use crate::words::Lang;
use definition::{Definition, Scene};
use glam::{DVec2, dvec2};
use sketch::Sketch;
use std::cell::RefCell;
use std::rc::Rc;
use world::Sent;

/// What a body's round trip to JavaScript costs, in steps of one rigid body.
const BODY_COST: f64 = 20.0;
/// The most memory that a [`Value`] takes for each byte of its JSON.
const MEMORY_A_BYTE: usize = 16;

thread_local! {
    static DEFINED: RefCell<Vec<Defined>> = const { RefCell::new(Vec::new()) };
}

/// Adds a demo, or replaces the one of that id. Figures that are running keep the old one.
pub fn define(
    id: &Value,
    definition: &Value,
    program: Box<dyn Program>,
    warnings: &mut Vec<String>,
) -> Result<Defined> {
    let definition = Definition::read(id, definition, program, warnings)?;
    let demo = Defined {
        base: definition.base.clone(),
        data: definition.data.clone(),
        sent: Sent::default(),
        sketch: None,
        step_sketch: None,
        failed_drag: None,
        trace: 0,
        shape_bytes: 0,
        definition: Rc::new(definition),
    };
    DEFINED.with_borrow_mut(|all| {
        match all.iter_mut().find(|old| old.about().id == demo.about().id) {
            Some(old) => *old = demo.clone(),
            None => all.push(demo.clone()),
        }
    });
    Ok(demo)
}

/// Each as it is before it starts.
pub fn all() -> Vec<Defined> {
    DEFINED.with_borrow(Vec::clone)
}

#[derive(Clone)]
pub struct Defined {
    definition: Rc<Definition>,
    /// The built-in demo that simulates and draws under the author's marks.
    base: Option<Box<dyn Demo>>,
    data: Data,
    sent: Sent,
    /// What the author's `draw` made of this frame.
    sketch: Option<Rc<Sketch>>,
    /// What their `explain` made of the step on show.
    step_sketch: Option<Rc<Sketch>>,
    /// An edit cannot fail, so this is told by whatever comes next.
    failed_drag: Option<Error>,
    /// A hash of all that their functions have changed.
    trace: u64,
    /// The memory of the polygons that the last step left.
    shape_bytes: usize,
}

/// The author's `state`.
#[derive(Clone)]
struct Data {
    value: Rc<Value>,
    /// As JSON, with the bodies' own keys.
    bytes: usize,
}

impl Data {
    fn read(value: Value, metadata: &[Metadata]) -> Result<Data> {
        let own_keys: usize = metadata.iter().map(|body| body.own_keys.bytes).sum();
        let bytes = value.called("state").json_bytes()? + own_keys;
        check_data_size(bytes)?;
        Ok(Data { value: Rc::new(value), bytes })
    }
}

impl Defined {
    /// Whatever went wrong in one of the author's functions, or in what it gave back.
    fn failure(&self, function: &str, frame: u32, mut error: Error) -> Error {
        let id = self.about().id;
        error.code = Code::AuthorCode;
        error.message = format!("{id}: {function} failed at frame {frame}: {}", error.message);
        error
    }

    fn step_by_author(&mut self, state: &mut State) -> Result<()> {
        state.pin_held_body();
        if self.about().handling.is_constrained {
            let held = state.grab.and_then(|grab| match grab.handle {
                Handle::Body(id) => state.index_of(id),
                Handle::Knob(index) => self.knobs(state).get(index).map(|knob| knob.body),
            });
            held.map_or(Ok(()), |body| self.change(Function::Drag(body), state))?;
        }
        self.change(Function::Step, state)
    }

    /// Draws the marks that go under the bodies, then the bodies, and then the other marks.
    fn draw_round(
        &self,
        sketch: &Sketch,
        state: &State,
        picture: &mut Picture,
        draw_bodies: impl FnOnce(&mut Picture),
    ) {
        let layers = self.about().layers;
        let units = self.units(state);
        sketch.draw(true, layers, units, picture);
        draw_bodies(picture);
        picture.in_authors_words(|picture| sketch.draw(false, layers, units, picture));
    }

    fn draw_bodies(&self, state: &State, picture: &mut Picture) {
        let units = self.units(state);
        if self.definition.draws_bodies {
            bodies::draw(state, units, self.about().handling.handles, picture);
        } else {
            bodies::draw_labels(state, units, picture);
        }
    }

    fn base_values(&self, state: &State) -> Value {
        let Some(base) = &self.base else { return Value::Map(Vec::new()) };
        let layers = Layers::default();
        let area = base.layout(state, &layers).area;
        let mut picture =
            Picture::new(area, state.scene.size.x, &layers, Screen::plain(Lang::En), &Unmeasured);
        let mut report = Report::new(Lang::En, &layers);
        base.show(state, &mut picture, &mut report);
        Value::Map(report.values)
    }
}

impl Demo for Defined {
    fn about(&self) -> &About<'_> {
        self.definition.declaration.borrow_dependent()
    }

    fn start(&self, state: &mut State) {
        if let Some(base) = &self.base {
            base.start(state);
        }
    }

    fn own_scene(&self, state: &State) -> Result<Option<FigureScene>> {
        let Definition { scene, program, .. } = &*self.definition;
        let about = self.about();
        let make = || {
            let scene = program.scene(&about.write_params(&state.settings), state.seed)?;
            let mut warnings = Vec::new();
            let scene = read_scene(&scene, about.id, &about.stage.spec, &mut warnings);
            warnings.iter().for_each(|warning| program.warn(warning));
            scene
        };
        match scene {
            Scene::None => Ok(None),
            Scene::Fixed(scene) => Ok(Some(scene.clone())),
            Scene::Function => make().map(Some).map_err(|cause| self.failure("scene", 0, cause)),
        }
    }

    fn step(&mut self, state: &mut State, watch: Watch) -> Result<()> {
        if let Some(base) = &mut self.base {
            self.sent.forget();
            base.step(state, watch)?;
        } else if self.about().stage.moves {
            self.failed_drag.take().map_or(Ok(()), Err)?;
            let before = (self.data.clone(), self.trace);
            let mut next = state.clone();
            if let Err(error) = self.step_by_author(&mut next) {
                (self.data, self.trace) = before;
                self.sent.forget();
                return Err(error);
            }
            *state = next;
        }
        // The history keeps copies of this demo, and has no use for their marks.
        self.sketch = None;
        self.step_sketch = None;
        Ok(())
    }

    fn prepare(&mut self, state: &State) -> Result<()> {
        self.failed_drag.take().map_or(Ok(()), Err)?;
        self.sketch = None;
        self.step_sketch = None;
        if self.definition.draws {
            self.sketch = Some(self.sketch(Function::Draw, state)?);
        }
        Ok(())
    }

    fn prepare_step(&mut self, state: &State, index: usize) -> Result<()> {
        if self.base.is_none() {
            self.step_sketch = Some(self.sketch(Function::Explain(index), state)?);
        }
        Ok(())
    }

    fn trace(&self) -> Option<u64> {
        self.base.is_none().then_some(self.trace)
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let about = self.about();
        report.add(about.hint.text(report.lang).into());
        let empty = Sketch::default();
        let sketch = self.sketch.as_deref().unwrap_or(&empty);
        self.draw_round(sketch, state, picture, |picture| match &self.base {
            Some(base) => base.show(state, picture, report),
            None => self.draw_bodies(state, picture),
        });
        sketch.report(about, state, report);
    }

    fn edited(&mut self, state: &mut State, edit: Edit) {
        self.sent.forget();
        if let Some(base) = &mut self.base {
            base.edited(state, edit);
        } else if let (Edit::Body(index), true) = (edit, self.about().handling.is_constrained) {
            self.failed_drag = self.change(Function::Drag(index), state).err();
        }
    }

    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        if let Some(base) = &self.base {
            return base.explain(state, index, picture);
        }
        let empty = Sketch::default();
        let sketch = self.step_sketch.as_deref().unwrap_or(&empty);
        self.draw_round(sketch, state, picture, |picture| self.draw_bodies(state, picture));
        sketch.explanation(self.about(), picture.lang)
    }

    fn place_in_steps(&self, state: &State, body: usize) -> DVec2 {
        match &self.base {
            Some(base) => base.place_in_steps(state, body),
            None => state.scene.bodies[body].centre(),
        }
    }

    fn timing(&self, state: &State) -> Timing {
        match &self.base {
            Some(base) => base.timing(state),
            None => Timing::costing(
                BODY_COST * state.scene.bodies.len() as f64 + self.data.bytes as f64 / 10.0,
            ),
        }
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        match &self.base {
            Some(base) => base.layout(state, layers),
            None => Layout::up_to(state.scene.size * self.units(state).length_in_pixels(1.0)),
        }
    }

    fn units(&self, state: &State) -> Units {
        match self.definition.area {
            Some([left, top, right, bottom]) => {
                Units::between(dvec2(left, top), dvec2(right, bottom))
            }
            None if self.base.is_some() => Units::PIXELS,
            None => Units::between(DVec2::ZERO, state.scene.size),
        }
    }

    fn knobs(&self, state: &State) -> Vec<Knob> {
        match &self.base {
            Some(base) => base.knobs(state),
            None => bodies::knobs(state, self.units(state), self.about().handling.handles),
        }
    }

    fn save(&self, state: &State) -> Saved {
        match &self.base {
            Some(base) => base.save(state),
            None => Saved(vec![("data".into(), Value::clone(&self.data.value))]),
        }
    }

    fn restore(&mut self, state: &State, saved: &Saved) -> Result<()> {
        if let Some(base) = &mut self.base {
            return base.restore(state, saved);
        }
        if let Some((_, data)) = saved.0.iter().find(|(key, _)| key == "data") {
            self.data = Data::read(data.clone(), &state.metadata)?;
        }
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.base.as_ref().map_or(0, |base| base.heap_bytes())
            + self.data.bytes * MEMORY_A_BYTE
            + self.shape_bytes
    }
}
