//! The exports that need no canvas.

use super::convert::{from_js, to_js, warn};
use crate::geometry::{self, Method};
use crate::input::{
    Code, Takes, Value, choose, limits, read_scene, read_shape, shape_name, write_bodies,
};
use crate::physics::{Body, World};
use crate::player::checked_steps;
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
                Code::WrongMethod.error(
                    "method \"{0}\" takes only {1}, not this {2} and {3}; use \"sat\" or \"gjk\", or leave it out.",
                    &[method.name(), method.needs(), shape_name(&a.shape), shape_name(&b.shape)],
                )
            })?
        }
    };
    let Some(contact) = contact else { return Ok(JsValue::NULL) };
    let mut out = Value::map();
    out.put("normal", Value::point(contact.normal)).put_number("depth", contact.depth);
    Ok(to_js(out.put("points", Value::points(&contact.points))))
}

/// The shell's `World`.
#[wasm_bindgen]
pub struct Simulation {
    world: World,
    bodies: Vec<Body>,
    /// Until the first step the bodies are exactly as they were given, not rounded to `f32`.
    stepped: bool,
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &JsValue) -> Result<Simulation, JsValue> {
        let mut warnings = Vec::new();
        let scene = read_scene(&from_js(scene), "World", &Takes::EVERYTHING, &mut warnings)?;
        warn(&warnings);
        Ok(Simulation { world: World::new(&scene), bodies: scene.bodies, stepped: false })
    }

    pub fn step(&mut self, count: &JsValue) -> Result<(), JsValue> {
        for _ in 0..checked_steps(&from_js(count), self.bodies.len() as f64)? {
            self.world.step();
            self.stepped = true;
        }
        Ok(())
    }

    pub fn bodies(&mut self) -> JsValue {
        if self.stepped {
            self.world.update(&mut self.bodies);
        }
        to_js(&write_bodies(&self.bodies))
    }
}
