//! The export behind the shell's `collide`, which the exercises also take their answers from.

use super::convert::{from_js, to_js};
use crate::geometry::{self, Method};
use crate::input::{Code, ShapeKind, Value, choose, limits, read_shape};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn collide(a: &JsValue, b: &JsValue, method: &JsValue) -> Result<JsValue, JsValue> {
    let a = read_shape(&from_js(a).called("a"), &limits::SHAPE)?;
    let b = read_shape(&from_js(b).called("b"), &limits::SHAPE)?;
    let contact = match from_js(method).called("method").given() {
        None => geometry::collide(a.placed(), b.placed()),
        Some(name) => {
            let method =
                Method::ALL[choose(&name, &Method::ALL.map(Method::name), Code::BadValue)?];
            geometry::collide_with(method, a.placed(), b.placed()).map_err(|error| {
                let [a, b] = [&a, &b].map(|body| ShapeKind::of(&body.shape).name());
                Code::WrongMethod.error(format!(
                    "{error}, not this {a} and {b}; use \"sat\" or \"gjk\", or leave it out."
                ))
            })?
        }
    };
    Ok(to_js(&contact.map(|contact| {
        Value::map([
            ("normal", contact.normal.into()),
            ("depth", contact.depth.into()),
            ("points", Value::list(contact.points)),
        ])
    })))
}
