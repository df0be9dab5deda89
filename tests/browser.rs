//! Every widget on a real canvas, under `wasm-pack test`.
#![cfg(all(feature = "widgets", target_arch = "wasm32"))]

use collision_widgets::demos;
use collision_widgets::web::Figure;
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

const BACKGROUND: [u8; 3] = [0x0d, 0x11, 0x17];
const PALETTE: &str = r##"{
    "background": "#0d1117", "floor": "#1a1a2e", "grid": "#333", "muted": "#aaa", "ink": "#fff",
    "a": "#00e5ff", "b": "#95e67d", "hit": "#ff6b6b", "clear": "#4ecdc4", "accent": "#ffd166"
}"##;
/// Device pixels to a stage pixel.
const RATIO: f64 = 2.0;

struct Mounted {
    figure: Figure,
    context: CanvasRenderingContext2d,
}

fn get(value: &JsValue, key: &str) -> JsValue {
    Reflect::get(value, &key.into()).unwrap()
}

fn number(value: &JsValue, key: &str) -> f64 {
    get(value, key).as_f64().unwrap()
}

fn mount(demo: &str) -> Mounted {
    let written = format!(r#"{{"options": ["{demo}", {{"paused": true}}]}}"#);
    let mut figure = Figure::open(JSON::parse(&written).unwrap(), false).unwrap();
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let [width, height] =
        ["width", "height"].map(|side| number(&figure.snapshot().unwrap(), side) * RATIO);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    figure.attach(
        context.clone(),
        JSON::parse(PALETTE).unwrap(),
        "sans-serif".into(),
        false,
        1.0,
        false,
    );
    figure.draw(false);
    Mounted { figure, context }
}

impl Mounted {
    /// Takes an action, given as JSON, and draws.
    fn act(&mut self, action: &str) -> Result<(), JsValue> {
        self.figure.act(JSON::parse(&format!("[{action}]"))?, false)?;
        self.figure.draw(false);
        Ok(())
    }

    fn step(&mut self, count: u32) {
        self.act(&format!(r#"{{"time": {{"step": {count}}}}}"#)).unwrap();
    }

    fn bodies(&self) -> Vec<JsValue> {
        Array::from(&get(&self.figure.snapshot().unwrap(), "bodies")).to_vec()
    }

    fn pixel(&self, x: f64, y: f64) -> [u8; 3] {
        let data = self.context.get_image_data(x * RATIO, y * RATIO, 1.0, 1.0).unwrap().data();
        [data[0], data[1], data[2]]
    }

    fn pixel_in(&self, body: &JsValue) -> [u8; 3] {
        self.pixel(number(body, "x"), number(body, "y"))
    }

    fn pixels(&self) -> Vec<u8> {
        self.context.get_image_data(0.0, 0.0, 600.0 * RATIO, 300.0 * RATIO).unwrap().data().0
    }
}

#[wasm_bindgen_test]
fn every_widget_draws_its_bodies_where_its_snapshot_has_them() {
    for demo in demos::all() {
        let mut widget = mount(demo.id);
        let first = widget.pixels();
        widget.step(40);
        assert_eq!(number(&widget.figure.snapshot().unwrap(), "frame"), 40.0);
        assert_eq!(widget.pixels() != first, demo.stage.moves, "{}", demo.id);
        for body in widget.bodies() {
            assert_ne!(widget.pixel_in(&body), BACKGROUND, "{}", demo.id);
        }
        widget.act(r#""reset""#).unwrap();
        assert!(widget.pixels() == first, "{} is not drawn as it was at first", demo.id);
    }
}

#[wasm_bindgen_test]
fn the_uncorrected_pair_turns_red_and_the_corrected_one_keeps_its_colours() {
    let mut widget = mount("correction-compare");
    widget.step(180);
    let colors: Vec<[u8; 3]> = widget.bodies().iter().map(|body| widget.pixel_in(body)).collect();
    assert!(colors[..2].iter().all(|&[r, g, _]| r > 150 && g < 100), "{colors:?}");
    assert!(colors[2][0] < 20 && colors[2][2] > 190, "cyan: {colors:?}");
    assert!(colors[3][1] > 170 && colors[3][2] < 120, "green: {colors:?}");
    assert_eq!(widget.pixel(150.0, 60.0), BACKGROUND);
}

#[wasm_bindgen_test]
fn a_drag_moves_the_body_and_its_pixels() {
    let mut widget = mount("aabb-stack");
    let body = &widget.bodies()[2];
    let color = widget.pixel_in(body);
    assert_eq!(widget.pixel(80.0, 200.0), BACKGROUND);
    let at = [number(body, "x"), number(body, "y")];
    widget.act(&format!(r#"{{"hand": {{"press": [{at:?}, 1]}}}}"#)).unwrap();
    widget.act(r#"{"hand": {"drag": [80, 200]}}"#).unwrap();
    assert_eq!(widget.pixel(80.0, 200.0), color);
    assert_eq!(number(&widget.bodies()[2], "x"), 80.0);
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_a_code_and_harms_nothing() {
    let mut widget = mount("ball-stack");
    let error = widget.act(r#"{"adjust": ["iterations", 0]}"#).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(get(&error, "code"), "out-of-range");
    widget.step(1);
    assert_eq!(number(&get(&widget.figure.snapshot().unwrap(), "params"), "iterations"), 5.0);
}
