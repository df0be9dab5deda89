//! Reads what an author gives to `define`.

use super::declaration::{self, Declaration};
use super::{Data, Program};
use crate::demos::{self, About, Demo, HandleKind, Handling, Panel, Stage};
use crate::input::{
    Code, Error, Field, FigureScene, Result, SceneSpec, Value, choose, limits, read_scene,
};
use glam::dvec2;

const WITH_BASE: [&str; 8] =
    ["title", "hint", "scene", "params", "layers", "values", "draw", "base"];
/// A base does its own simulating, handling and explaining, on its own stage.
const NOT_WITH_BASE: [&str; 8] =
    ["step", "state", "area", "handles", "drag", "steps", "explain", "drawBodies"];
const HANDLES: [HandleKind; 3] = [HandleKind::Move, HandleKind::Turn, HandleKind::Resize];
/// What the shell's plain copy of a definition has in place of each function.
const FUNCTION: &str = "a function";
/// How many times as long as the other one side of the area may be.
const MOST_SLENDER: f64 = 100.0;

pub(super) struct Definition {
    pub declaration: Declaration,
    pub program: Box<dyn Program>,
    pub scene: Scene,
    /// Its left, top, right and bottom.
    pub area: Option<[f64; 4]>,
    pub draws: bool,
    /// Whether the library does.
    pub draws_bodies: bool,
    /// These two are as they are at the start.
    pub base: Option<Box<dyn Demo>>,
    pub data: Data,
}

pub(super) enum Scene {
    None,
    Fixed(FigureScene),
    Function,
}

impl Definition {
    /// Whatever is wrong with it is a `bad-value`, unless it is only too big.
    pub fn read(
        id: &Value,
        definition: &Value,
        program: Box<dyn Program>,
        warnings: &mut Vec<String>,
    ) -> Result<Definition> {
        let id = read_id(&id.called("id"))?;
        read(id, definition, program, warnings).map_err(|error| {
            let code = if error.code == Code::OverLimit { error.code } else { Code::BadValue };
            code.error(format!("{id}: {}", error.message))
        })
    }
}

fn read(
    id: &str,
    definition: &Value,
    program: Box<dyn Program>,
    warnings: &mut Vec<String>,
) -> Result<Definition> {
    definition.called("The definition").entries()?;
    let root = definition.called("");
    root.only_keys(&[WITH_BASE, NOT_WITH_BASE].concat())?;
    let base = read_base(&root)?;
    let area = root.key("area").given().map(|area| read_area(&area)).transpose()?;
    let steps = has_function(&root.key("step"))?;
    let handles = read_handles(&root.key("handles"))?;

    let base_about =
        base.as_ref().and_then(|base| demos::all().find(|about| about.id == base.about().id));
    let mut stage = base_about.map_or_else(|| own_stage(area, steps), |base| base.stage.clone());
    stage.spec.own_keys = true;
    stage.authored = root.key("scene").given().is_some();
    let scene = match root.key("scene").given().map(|scene| scene.value) {
        None => Scene::None,
        Some(Value::Foreign(what)) if what == FUNCTION => Scene::Function,
        Some(scene) => {
            Scene::Fixed(read_scene(scene, id, &stage.spec, warnings).map_err(in_scene)?)
        }
    };
    let metadata = if let Scene::Fixed(scene) = &scene { &scene.metadata[..] } else { &[] };
    let state = root.key("state");
    let data = Data::read(
        if state.is_missing() { Value::Map(Vec::new()) } else { state.value.clone() },
        metadata,
    )?;

    let explain = root.key("explain");
    let names_steps = root.key("steps").given().is_some();
    if has_function(&explain)? != names_steps {
        let missing = if names_steps { explain } else { root.key("steps") };
        return Err(missing.refuse(Code::BadValue, "give both steps and explain, or neither"));
    }

    let own_handling = Handling {
        throws: steps,
        handles: &handles,
        drags_static: true,
        is_constrained: has_function(&root.key("drag"))?,
        panel: None,
    };
    let handling = base_about.map_or(own_handling, |base| base.handling);
    Ok(Definition {
        declaration: declaration::read(id, &root, base_about, stage, handling)?,
        program,
        scene,
        area,
        draws: has_function(&root.key("draw"))?,
        draws_bodies: root.key("drawBodies").switch_or(true)?,
        base,
        data,
    })
}

fn in_scene(mut error: Error) -> Error {
    let is_path = error.message.starts_with("bodies");
    error.message.insert_str(0, if is_path { "scene." } else { "scene: " });
    error
}

/// The id is part of every share string, so it has only the letters that those allow.
fn read_id<'a>(field: &Field<'a>) -> Result<&'a str> {
    let is_allowed = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-';
    let is_valid = |name: &str| !name.is_empty() && name.bytes().all(is_allowed);
    match field.value {
        Value::Text(id) if id.strip_prefix(About::DEFINED).is_some_and(is_valid) => Ok(id),
        _ => Err(field.refuse(
            Code::BadValue,
            "use \"my-\" and then lower-case letters, digits and hyphens, as in \"my-ray\"",
        )),
    }
}

fn has_function(field: &Field) -> Result<bool> {
    match field.value {
        Value::Missing | Value::Null => Ok(false),
        Value::Foreign(what) if what == FUNCTION => Ok(true),
        _ => Err(field.refuse(Code::BadValue, "use a function")),
    }
}

fn read_base(root: &Field) -> Result<Option<Box<dyn Demo>>> {
    let Some(field) = root.key("base").given() else { return Ok(None) };
    let is_exercise =
        |about: &About| about.handling.panel.is_some_and(|panel| panel != Panel::SceneEditor);
    let ids: Vec<_> =
        demos::all().filter(|about| !is_exercise(about)).map(|about| about.id).collect();
    let id = ids[choose(&field, &ids, Code::BadValue)?];
    if let Some(extra) = NOT_WITH_BASE.iter().find_map(|key| root.key(key).given()) {
        return Err(
            extra.refuse(Code::BadValue, "a base brings its own, so leave out one of the two")
        );
    }
    demos::find(&id.into()).map(Some)
}

fn read_area(field: &Field) -> Result<[f64; 4]> {
    let refuse = |advice: &str| {
        field.refuse(Code::BadValue, &format!("use [left, top, right, bottom]{advice}"))
    };
    if !matches!(field.value, Value::List(items) if items.len() == 4) {
        return Err(refuse(""));
    }
    let edge = |index| field.item(index).number(limits::BODY.coordinate);
    let area @ [left, top, right, bottom] = [edge(0)?, edge(1)?, edge(2)?, edge(3)?];
    let width = Value::Number(right - left)
        .called("area's right minus its left")
        .number(limits::AREA_SIDE)?;
    let height =
        Value::Number((bottom - top).abs()).called("area's height").number(limits::AREA_SIDE)?;
    if width.max(height) > width.min(height) * MOST_SLENDER {
        return Err(refuse(&format!(", with neither side over {MOST_SLENDER} times the other")));
    }
    Ok(area)
}

fn read_handles(field: &Field) -> Result<Vec<HandleKind>> {
    let Some(field) = field.given() else { return Ok(vec![HandleKind::Move]) };
    HandleKind::read_some(&field, &HANDLES)
}

/// Without an area, the scene gives the size.
fn own_stage(area: Option<[f64; 4]>, moves: bool) -> Stage {
    let spec = SceneSpec {
        count: 0..=limits::DEFINED_BODIES,
        surroundings: area.is_none(),
        ..SceneSpec::EVERYTHING
    };
    let mut stage = Stage { moves, ..Stage::moving(spec) };
    if let Some([left, top, right, bottom]) = area {
        stage.size = dvec2(right - left, bottom - top).abs();
    }
    stage
}
