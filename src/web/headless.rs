//! The exports that need no canvas.

use super::convert::{from_js, to_js};
use crate::geometry::{self, Method};
use crate::input::{Code, Value, choose, limits, read_shape, shape_name};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn collide(a: &JsValue, b: &JsValue, method: &JsValue) -> Result<JsValue, JsValue> {
    let a = read_shape(&from_js(a).called("a"), &limits::SHAPE)?;
    let b = read_shape(&from_js(b).called("b"), &limits::SHAPE)?;
    let contact = match from_js(method) {
        Value::Missing | Value::Null => geometry::collide(a.placed(), b.placed()),
        name => {
            let names = Method::ALL.map(Method::name);
            let method = Method::ALL[choose(&name.called("method"), &names, Code::BadValue)?];
            geometry::collide_with(method, a.placed(), b.placed()).map_err(|_| {
                let needs = match method {
                    Method::Circle => "two circles",
                    Method::Aabb => "two boxes at angle 0",
                    _ => "two boxes",
                };
                Code::WrongMethod.error(
                    "method \"{0}\" takes only {1}, not this {2} and {3}; use \"sat\" or \"gjk\", or leave it out.",
                    &[method.name(), needs, shape_name(&a.shape), shape_name(&b.shape)],
                )
            })?
        }
    };
    let Some(contact) = contact else { return Ok(JsValue::NULL) };
    let mut out = Value::map();
    out.put("normal", Value::point(contact.normal)).put_number("depth", contact.depth);
    Ok(to_js(out.put("points", Value::points(&contact.points))))
}
