//! The export behind the shell's `define`, and the calls back into an author's functions.

use super::convert::{Reply, from_js, reply, to_js, warning};
use super::declarations::Declaration;
use crate::demos::Demo;
use crate::demos::defined::{self, Function, Moment, Packet, Program, World};
use crate::input::{Code, Error, Refusal, Result, Value};
use js_sys::Reflect;
use std::rc::Rc;
use std::result::Result as Caught;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class `Program`, of `src/shell/define/program.ts`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type ShellProgram;
    #[wasm_bindgen(method, catch, js_name = scene)]
    fn call_scene(this: &ShellProgram, params: JsValue, seed: f64) -> Caught<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = keep)]
    fn call_keep(this: &ShellProgram, world: JsValue, seed: f64) -> ShellWorld;
    #[wasm_bindgen(method, js_name = warn)]
    fn call_warn(this: &ShellProgram, warning: &str);

    type ShellWorld;
    #[wasm_bindgen(method, catch, js_name = call)]
    fn call_function(
        this: &ShellWorld,
        name: &str,
        place: Option<usize>,
        frame: u32,
        held: Option<usize>,
        motion: &[f64],
    ) -> Caught<ShellPacket, JsValue>;

    type ShellPacket;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &ShellPacket) -> Vec<f64>;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ShellPacket) -> JsValue;
}

impl Program for ShellProgram {
    fn scene(&self, params: &Value, seed: f64) -> Result<Value> {
        Ok(from_js(&self.call_scene(to_js(params), seed).map_err(failure)?))
    }

    fn keep(&self, world: &Value, seed: f64) -> Box<dyn World> {
        Box::new(self.call_keep(to_js(world), seed))
    }

    fn warn(&self, warning: &str) {
        self.call_warn(warning);
    }
}

impl World for ShellWorld {
    fn call(&self, function: Function, now: &Moment) -> Result<Packet> {
        let packet =
            self.call_function(function.name(), function.place(), now.frame, now.held, &now.motion);
        let packet = packet.map_err(failure)?;
        Ok(Packet { numbers: packet.numbers(), data: from_js(&packet.data()) })
    }
}

/// From the shell's error, whose `cause` is whatever the author's function threw.
fn failure(error: JsValue) -> Error {
    let get = |key: &str| Reflect::get(&error, &key.into()).unwrap_or_default();
    let message = get("message").as_string().unwrap_or_default();
    Box::new(Refusal { code: Code::AuthorCode, message, cause: Some(Rc::new(get("cause"))) })
}

#[wasm_bindgen(unchecked_return_type = "Declaration")]
pub fn define(id: &JsValue, definition: &JsValue, program: ShellProgram) -> Reply {
    let id = from_js(id);
    let definition = from_js(definition);
    let demo = warning(|warnings| defined::define(&id, &definition, Box::new(program), warnings))?;
    reply(&Declaration::of(demo.about()))
}
