//! What the demos declare about themselves, for `demos()` and for the controls.

use super::convert::to_js;
use crate::demos::{ALL, Demo, Effect, Kind, Param};
use crate::input::Value;
use crate::words::Words;
use wasm_bindgen::prelude::*;

/// Every demo's public declaration.
#[wasm_bindgen]
pub fn demos() -> JsValue {
    to_js(&Value::list(ALL.len(), &|i| public(ALL[i])))
}

fn public(demo: &Demo) -> Value {
    let mut out = Value::map();
    out.put_text("id", demo.id).put("title", both(&demo.title)).put("hint", both(&demo.hint));
    out.put("params", Value::list(demo.params.len(), &|i| param(&demo.params[i])));
    out
}

/// The declaration with what only the shell needs. A parameter that picks the start is left out
/// while the author's scene is in use.
pub fn for_controls(demo: &Demo, authored: bool) -> Value {
    let mut out = public(demo);
    let extras = Value::list(demo.params.len(), &|i| {
        let (param, mut extra) = (&demo.params[i], Value::map());
        extra.put("idle", Value::Switch(authored && param.effect == Effect::PicksStart));
        if let Kind::Choice(choices) = param.kind {
            extra.put("labels", Value::list(choices.len(), &|i| both(&choices[i].1)));
        }
        extra
    });
    out.put("extras", extras);
    out.put("actions", Value::list(demo.actions.len(), &|i| both(&demo.actions[i])));
    out.put("moves", Value::Switch(demo.step.is_some()));
    out.put("explains", Value::Switch(demo.explain.is_some()));
    out.put("turns", Value::Switch(demo.turns()));
    out.put("resizes", Value::Switch(demo.knob == crate::demos::Knob::Resize));
    out
}

fn param(param: &Param) -> Value {
    let mut out = Value::map();
    out.put_text("name", param.name).put("label", both(&param.label));
    out.put("default", param.write(param.default));
    out.put("restarts", Value::Switch(param.effect != Effect::Live));
    let mut number = |[least, most]: [f64; 2], step| {
        out.put_text("type", "number").put_number("min", least).put_number("max", most);
        out.put_number("step", step);
    };
    match param.kind {
        Kind::Number { range, step } => number(range, step),
        Kind::Whole { range } => number(range, 1.0),
        Kind::Switch => {
            out.put_text("type", "boolean");
        }
        Kind::Choice(choices) => {
            let names = Value::list(choices.len(), &|i| Value::text(choices[i].0));
            out.put_text("type", "choice").put("choices", names);
        }
    }
    out
}

fn both(words: &Words) -> Value {
    let mut out = Value::map();
    out.put_text("ja", words.ja).put_text("en", words.en);
    out
}
