//! What a share string holds. `docs/sharing.md` has the keys.

use super::setup::{read_params, read_seed};
use super::{Setup, Start, share_v1};
use crate::demos::{Demo, Saved};
use crate::input::{Code, Field, Result, Value, limits, read_scene, same};
use crate::player::Run;
use std::rc::Rc;

/// A frame, and the set-up that a reset goes back to from it.
#[derive(Clone)]
pub struct Shared {
    pub setup: Setup,
    pub frame: Rc<SharedFrame>,
}

pub struct SharedFrame {
    pub run: Run,
    /// The step of the algorithm that is drawn, from 0.
    pub step: Option<usize>,
    /// The frame before, since the stepper explains the step that made this one.
    pub before: Option<Run>,
}

impl SharedFrame {
    /// A frame of an earlier definition of this demo, as a link would carry it over.
    pub fn of_run_under(setup: &Setup, old: &Run) -> Result<SharedFrame> {
        let arranged = ("arranged", old.state.is_arranged().into());
        let data = Value::map(write_run(old).into_iter().chain([arranged]));
        let run = read_run(Run::start(setup).0, &data.called(""))?;
        Ok(SharedFrame { run, step: None, before: None })
    }
}

impl Shared {
    /// It is checked like any other input.
    pub fn read(demo: Box<dyn Demo>, data: &Value) -> Result<Shared> {
        let mut setup = Setup::by_default(demo.clone());
        let about = demo.about();
        let root = data.called("");
        let owner = root.key("demo").value;
        if !matches!(owner, Value::Text(id) if same(id, about.id)) {
            return Err(Code::BadShare
                .error(format!("shared belongs to the demo {owner}, not \"{}\".", about.id)));
        }
        setup.seed = read_seed(root.key("seed"))?;
        read_params(about, root.key("params").value, &mut setup.settings)?;
        if let Some(scene) = root.key("scene").given() {
            let scene = read_scene(scene.value, about.id, &about.stage.spec, &mut Vec::new())?;
            let is_loaded = root.key("loaded").switch_or(false)?;
            let start = if is_loaded { Start::Loaded } else { Start::Authored };
            setup.start = start(Rc::new(scene));
        }
        let (first, _) = Run::start(&setup);
        let before = root.key("before").given().map(|frame| read_run(first.clone(), &frame));
        let step = root.key("step").given().filter(|_| !about.stepper.steps.is_empty());
        let step = step.map(|step| step.whole_number([1.0, limits::COUNTER[1]])).transpose()?;
        let frame = SharedFrame {
            before: before.transpose()?,
            run: read_run(first, &root)?,
            step: step.map(|number| number as usize - 1),
        };
        Ok(Shared { setup, frame: Rc::new(frame) })
    }

    pub fn write(&self) -> Value {
        let Shared { setup, frame } = self;
        let is_loaded = matches!(setup.start, Start::Loaded(_));
        let before = frame.before.as_ref().map(|before| Value::map(write_run(before)));
        let entries = [
            ("demo", setup.about().id.into()),
            ("seed", setup.seed.into()),
            ("scene", setup.write_scene()),
            ("loaded", is_loaded.then_some(true).into()),
            ("arranged", frame.run.state.is_arranged().then_some(true).into()),
            ("step", frame.step.map(|index| index + 1).into()),
            ("before", before.into()),
        ];
        Value::map(entries.into_iter().chain(write_run(&frame.run)))
    }
}

fn write_run(run: &Run) -> [(&'static str, Value); 4] {
    [
        ("frame", run.state.frame.into()),
        ("params", run.params()),
        ("now", run.scene()),
        ("state", Value::Map(run.demo.save(&run.state).0)),
    ]
}

/// Moves a run at frame 0 on to the frame that [`write_run`] gave.
fn read_run(mut run: Run, frame: &Field) -> Result<Run> {
    let about = run.demo.about();
    read_params(about, frame.key("params").value, &mut run.state.settings)?;
    let now = read_scene(frame.key("now").value, about.id, &about.stage.spec, &mut Vec::new())?;
    run.state.take_scene(now, &about.stage);
    run.state.frame = frame.key("frame").whole_number(limits::COUNTER)? as u32;
    if frame.key("arranged").switch_or(false)? {
        run.state.note_arrangement();
    }
    let saved = match frame.key("state").value {
        Value::Map(fields) => Saved(fields.clone()),
        _ => share_v1::migrate(&frame.key("memo"), &run)?,
    };
    run.demo.restore(&run.state, &saved)?;
    Ok(run)
}
