//! Between JavaScript's values and ours.

use crate::input::{Error, Value};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// The shell hands over only plain, bounded copies (`src/shell/plain.ts`), so reading cannot throw
/// or go round in circles.
pub fn from_js(value: &JsValue) -> Value {
    if let Some(number) = value.as_f64() {
        Value::Number(number)
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(on) = value.as_bool() {
        Value::Switch(on)
    } else if value.is_undefined() {
        Value::Missing
    } else if value.is_null() {
        Value::Null
    } else if Array::is_array(value) {
        let items: &Array = value.unchecked_ref();
        Value::list(items.length() as usize, &|i| from_js(&items.get(i as u32)))
    } else {
        let mut map = Value::map();
        let keys = Object::keys(value.unchecked_ref::<Object>());
        for key in keys.iter() {
            let item = Reflect::get(value, &key).unwrap_or_default();
            map.put(&key.as_string().unwrap_or_default(), from_js(&item));
        }
        map
    }
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Missing => JsValue::UNDEFINED,
        Value::Null => JsValue::NULL,
        Value::Switch(on) => JsValue::from_bool(*on),
        Value::Number(number) => JsValue::from_f64(*number),
        Value::Text(text) => JsValue::from_str(text),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Map(entries) => {
            let object = Object::new();
            for (key, item) in entries {
                set(&object, key, &to_js(item));
            }
            object.into()
        }
    }
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Cannot fail: the object is a new one of our own.
    let _ = Reflect::set(object, &JsValue::from_str(key), value);
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.message);
        set(&thrown, "code", &JsValue::from_str(error.code.name()));
        thrown.into()
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(text: &str);
}

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        console_warn(&crate::words::fill("collision-widgets: {0}", &[warning]));
    }
}
