//! Between JavaScript's values and ours.

use crate::input::{Error, Value};
use js_sys::{Array, Object, Reflect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Value = unknown; export type DVec2 = [x: number, y: number];";

/// The shell hands over only plain, bounded copies (`src/shell/input/plain.ts`), so reading cannot
/// throw or go round in circles.
pub fn from_js(value: &JsValue) -> Value {
    if let Some(number) = value.as_f64() {
        Value::Number(number)
    } else if Array::is_array(value) {
        Value::List(value.unchecked_ref::<Array>().iter().map(|item| from_js(&item)).collect())
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(on) = value.as_bool() {
        Value::Switch(on)
    } else if value.is_undefined() {
        Value::Missing
    } else if value.is_null() {
        Value::Null
    } else if value.is_symbol() {
        Value::Foreign(value.unchecked_ref::<Symbol>().description())
    } else {
        let entry = |key: JsValue| {
            let item = Reflect::get(value, &key).unwrap_or_default();
            (key.as_string().unwrap_or_default(), from_js(&item))
        };
        Value::Map(Object::keys(value.unchecked_ref::<Object>()).iter().map(entry).collect())
    }
}

/// For what the shell itself has put together, to the generated types.
pub fn typed_from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        Ok(from_js(&serde_wasm_bindgen::preserve::deserialize(deserializer)?))
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    // Nothing that is sent has a key that is not text, or a number that is not a JavaScript one.
    value.serialize(&serializer.serialize_missing_as_null(true)).unwrap_or_default()
}

/// What an export gives a JavaScript value in, even if it cannot fail. Node 20 inlines a call that
/// returns the value alone, and then aborts if the caller is deoptimised during it.
pub type Reply = Result<JsValue, JsValue>;

pub fn reply(value: &impl Serialize) -> Reply {
    Ok(to_js(value))
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Missing | Value::Null => serializer.serialize_none(),
            Value::Switch(on) => on.serialize(serializer),
            Value::Number(number) => number.serialize(serializer),
            Value::Text(text) | Value::Foreign(text) => text.serialize(serializer),
            Value::List(items) => items.serialize(serializer),
            Value::Map(entries) => {
                serializer.collect_map(entries.iter().map(|(key, item)| (key, item)))
            }
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.message);
        // Cannot fail: the object is a new one of our own.
        let _ = Reflect::set(&thrown, &"code".into(), &to_js(&error.code));
        if let Some(cause) = error.cause.as_ref().and_then(|cause| cause.downcast_ref()) {
            let _ = Reflect::set(&thrown, &"cause".into(), cause);
        }
        thrown.into()
    }
}

#[wasm_bindgen]
extern "C" {
    type Symbol;
    #[wasm_bindgen(method, getter)]
    fn description(this: &Symbol) -> String;

    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(text: &str);
}

/// Runs something that reads a scene, and sends its warnings to the console.
pub fn warning<T>(read: impl FnOnce(&mut Vec<String>) -> T) -> T {
    let mut warnings = Vec::new();
    let result = read(&mut warnings);
    warnings.iter().for_each(|warning| console_warn(&format!("collision-widgets: {warning}")));
    result
}
