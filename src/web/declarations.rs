//! What the demos declare about themselves, as the shell gets it. Tsify generates the TypeScript
//! of each struct here.

use super::convert::{Reply, from_js, reply, to_js};
use crate::demos::{self, About, Demo, Effect, Kind, Panel, ParamSpec};
use crate::input::{Code, Value, body_keys, choose, letters, limits, shape_keys, shape_synonyms};
use crate::picture::{Presence, Role};
use crate::player::{Controls, attribute_names};
use crate::words::Words;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Declarations<'a> {
    demos: Vec<Declaration<'a>>,
    /// The element's attributes, besides the parameters.
    options: Vec<&'static str>,
    shape_keys: Vec<&'static str>,
    shape_synonyms: Vec<&'static str>,
    body_keys: Vec<&'static str>,
    /// The names in a list of controls, besides the parameters.
    controls: Vec<&'static str>,
    pen_colors: &'static [&'static str],
    mark_kinds: &'static [&'static str],
    most_bodies: usize,
    most_defined_bodies: usize,
    most_marks: usize,
    most_data_bytes: usize,
}

/// A demo's entry in `demos()`, and what only the shell needs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Declaration<'a> {
    info: DemoInfo<'a>,
    /// For each parameter, its choices' labels.
    choice_labels: Vec<&'a [Words<'a>]>,
    panel: Option<Panel>,
    moves: bool,
}

#[derive(Serialize, Tsify)]
pub struct DemoInfo<'a> {
    id: &'a str,
    title: Words<'a>,
    /// What to watch.
    hint: Words<'a>,
    params: Vec<ParamInfo<'a>>,
    layers: Vec<LayerInfo<'a>>,
    values: Vec<ValueInfo<'a>>,
    /// The names of its algorithm's steps, for `data-step`.
    steps: &'a [&'a str],
    /// What the reader can do, which the view's `handles` chooses among.
    handles: Vec<&'a str>,
    /// Those that it has a use for, which the view's `controls` chooses among.
    controls: Vec<&'a str>,
}

#[derive(Serialize, Tsify)]
pub struct ParamInfo<'a> {
    name: &'a str,
    label: Words<'a>,
    #[tsify(type = "number | boolean | string")]
    default: Value,
    /// Whether setting it goes back to frame 0.
    restarts: bool,
    #[serde(rename = "type")]
    #[tsify(type = r#""number" | "boolean" | "choice""#)]
    kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<f64>,
    /// The slider's step.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<&'a [&'a str]>,
    /// The key that a reader holds to make it true.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
}

#[derive(Serialize, Tsify)]
pub struct LayerInfo<'a> {
    name: &'a str,
    label: Words<'a>,
    /// Whether it is drawn when `show` is not given.
    default: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Role>,
}

#[derive(Serialize, Tsify)]
pub struct ValueInfo<'a> {
    name: &'a str,
    label: Words<'a>,
    /// Empty for a count, or a boolean.
    unit: &'a str,
}

#[wasm_bindgen(unchecked_return_type = "Declarations")]
pub fn declarations() -> Reply {
    let defined = demos::defined::all();
    let mut declared: Vec<Declaration> = demos::all().map(Declaration::of).collect();
    declared.extend(defined.iter().map(|demo| Declaration::of(demo.about())));
    reply(&Declarations {
        demos: declared,
        options: attribute_names(),
        shape_keys: shape_keys(),
        shape_synonyms: shape_synonyms(),
        body_keys: body_keys(),
        controls: Controls::own_names(),
        pen_colors: &Role::PEN_NAMES,
        mark_kinds: &demos::defined::MARK_KINDS,
        most_bodies: limits::BODIES,
        most_defined_bodies: limits::DEFINED_BODIES,
        most_marks: limits::MARKS,
        most_data_bytes: limits::DATA_BYTES,
    })
}

/// Reads the options of an exercise's checker, which are parameters of its demo. Any but the
/// `required` one may be left to its default.
#[wasm_bindgen(js_name = readParams, unchecked_return_type = "Record<string, number | boolean | string>")]
pub fn read_params(
    demo: &str,
    options: &JsValue,
    required: Option<String>,
) -> Result<JsValue, JsValue> {
    let demo = demos::find(&demo.into())?;
    let options = from_js(options);
    let options = options.called("");
    let mut entries = Vec::new();
    for param in demo.about().params {
        let field = options.key(param.name);
        let is_read = field.given().is_some() || required.as_deref() == Some(param.name);
        entries.push((
            param.name,
            param.write(if is_read { param.read(field.value)? } else { param.default }),
        ));
    }
    Ok(to_js(&Value::map(entries)))
}

/// What counts in a name: two that give the same letters are one name.
#[wasm_bindgen(js_name = nameLetters)]
pub fn name_letters(name: &str) -> String {
    String::from_utf8(letters(name).collect()).unwrap_or_default()
}

/// What an attribute's text says, if it is a boolean.
#[wasm_bindgen(js_name = readSwitch)]
pub fn read_switch(text: &str) -> Option<bool> {
    Value::from(text).called("").switch().ok()
}

/// Which of `names` a prose element's attribute holds.
#[wasm_bindgen(js_name = chooseName)]
pub fn choose_name(
    attribute: &str,
    typed: Option<String>,
    names: Vec<String>,
) -> Result<usize, JsValue> {
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    Ok(choose(&Value::from(typed.as_deref()).called(attribute), &names, Code::BadValue)?)
}

impl<'a> Declaration<'a> {
    pub fn of(about: &About<'a>) -> Self {
        let layers = about.layers.iter().map(|it| LayerInfo {
            name: it.name,
            label: it.label,
            default: it.presence != Presence::Optional,
            color: it.color,
        });
        let values = about.values.iter().map(|it| ValueInfo {
            name: it.name,
            label: it.label,
            unit: it.unit,
        });
        let labels = |param: &ParamSpec<'a>| {
            if let Kind::Choice { labels, .. } = param.kind { labels } else { &[] }
        };
        Declaration {
            info: DemoInfo {
                id: about.id,
                title: about.title,
                hint: about.hint,
                params: about.params.iter().map(ParamInfo::of).collect(),
                layers: layers.collect(),
                values: values.collect(),
                steps: about.stepper.steps,
                handles: about.handling.handles.iter().map(|kind| kind.name()).collect(),
                controls: Controls::All.split(about).concat(),
            },
            choice_labels: about.params.iter().map(labels).collect(),
            panel: about.handling.panel,
            moves: about.stage.moves,
        }
    }
}

impl<'a> ParamInfo<'a> {
    fn of(param: &ParamSpec<'a>) -> Self {
        let switch = ParamInfo {
            name: param.name,
            label: param.label,
            default: param.write(param.default),
            restarts: param.effect != Effect::Live,
            kind: "boolean",
            min: None,
            max: None,
            step: None,
            choices: None,
            key: param.key,
        };
        let number = |[min, max]: limits::Range, step, other| ParamInfo {
            kind: "number",
            min: Some(min),
            max: Some(max),
            step: Some(step),
            ..other
        };
        match param.kind {
            Kind::Switch => switch,
            Kind::Number { range, step } => number(range, step, switch),
            Kind::Whole { range } => number(range, 1.0, switch),
            Kind::Choice { names, .. } => {
                ParamInfo { kind: "choice", choices: Some(names), ..switch }
            }
        }
    }
}
