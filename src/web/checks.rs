//! The checks in `input`, for the options that only the shell uses.

use super::convert::from_js;
use crate::input::{self, Code, Value};
use wasm_bindgen::prelude::*;

/// The id as the demo itself spells it.
#[wasm_bindgen(js_name = demoId)]
pub fn demo_id(typed: &JsValue) -> Result<String, JsValue> {
    Ok(crate::demos::find(&from_js(typed))?.id.into())
}

/// The index of the name that was meant. `is_key` is for the name of an option or a parameter.
#[wasm_bindgen]
pub fn choose(
    what: &str,
    typed: &JsValue,
    names: &JsValue,
    is_key: bool,
) -> Result<usize, JsValue> {
    let (names, mut texts) = (from_js(names), Vec::new());
    if let Value::List(names) = &names {
        for name in names {
            texts.push(if let Value::Text(name) = name { name.as_str() } else { "" });
        }
    }
    let code = if is_key { Code::UnknownParameter } else { Code::BadValue };
    Ok(input::choose(&from_js(typed).called(what), &texts, code)?)
}

#[wasm_bindgen(js_name = readSwitch)]
pub fn read_switch(what: &str, typed: &JsValue, default: bool) -> Result<bool, JsValue> {
    Ok(from_js(typed).called(what).switch_or(default)?)
}
