//! The exports that need no canvas.

use super::convert::{from_js, to_js, warning};
use crate::geometry::{self, Method};
use crate::input::{
    Code, LabelledScene, ShapeKind, Takes, Value, choose, limits, read_scene, read_shape,
    write_bodies,
};
use crate::physics::World;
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

/// The shell's `World`.
#[wasm_bindgen]
pub struct Simulation {
    world: World,
    given: LabelledScene,
    /// Until the first step the bodies are exactly as they were given, not rounded to `f32`.
    stepped: bool,
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &JsValue) -> Result<Simulation, JsValue> {
        let given =
            warning(|warnings| read_scene(&from_js(scene), "World", &Takes::EVERYTHING, warnings))?;
        Ok(Simulation { world: World::new(&given.scene), given, stepped: false })
    }

    pub fn step(&mut self, count: &JsValue) -> Result<(), JsValue> {
        let most = limits::most_steps(self.given.scene.bodies.len() as f64);
        for _ in 0..from_js(count).called("the step count").whole_number([0.0, most])? as u32 {
            self.world.step();
            self.stepped = true;
        }
        Ok(())
    }

    pub fn bodies(&mut self) -> JsValue {
        if self.stepped {
            self.world.update(&mut self.given.scene.bodies);
        }
        to_js(&write_bodies(&self.given.scene.bodies, &self.given.labels))
    }
}
