//! A player and the canvas that it draws on.

use super::convert::{from_js, to_js, warn};
use super::declarations;
use super::painter::Painter;
use crate::input::Value;
use crate::picture::{Fingerprint, Picture};
use crate::player::{Command, Player};
use crate::words::Lang;
use glam::{DVec2, dvec2};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Figure {
    player: Player,
    easel: Option<Easel>,
    lang: Lang,
    /// The body that keys and buttons act on: the last one touched.
    selected: usize,
}

struct Easel {
    painter: Painter,
    on_light: bool,
    zoom: f64,
    /// Device pixels to a stage pixel.
    scale: f64,
    /// The fingerprint of what is on the canvas, where that is known.
    showing: Option<Fingerprint>,
}

impl Easel {
    fn picture(&mut self, size: DVec2, lang: Lang) -> Picture<'_> {
        self.showing = None;
        Picture { surface: &mut self.painter, size, lang, on_light: self.on_light, zoom: self.zoom }
    }
}

#[wasm_bindgen]
impl Figure {
    /// From `{demo, seed, params, scene}`, or from what [`save`](Self::save) gave.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &JsValue, saved: bool) -> Result<Figure, JsValue> {
        let (setup, mut warnings) = (from_js(setup), Vec::new());
        let player =
            if saved { Player::restore(&setup) } else { Player::new(&setup, &mut warnings) };
        warn(&warnings);
        Ok(Figure { player: player?, easel: None, lang: Lang::En, selected: 0 })
    }

    /// Gives it a canvas of `width` × `height` device pixels, shown at `zoom` times the stage's size.
    pub fn attach(
        &mut self,
        context: CanvasRenderingContext2d,
        palette: Array,
        on_light: bool,
        width: f64,
        height: f64,
        zoom: f64,
    ) {
        let painter = Painter::new(context, palette, dvec2(width, height) / self.size());
        self.easel =
            Some(Easel { painter, on_light, zoom, scale: width / self.size().x, showing: None });
    }

    pub fn speak(&mut self, japanese: bool) {
        self.lang = if japanese { Lang::Ja } else { Lang::En };
    }

    pub fn draw(&mut self, show_selection: bool) {
        let size = self.size();
        let selected = self.player.movable_from(self.selected).filter(|_| show_selection);
        if let Some(easel) = &mut self.easel {
            self.player.draw(&mut easel.picture(size, self.lang), selected);
        }
    }

    /// Draws only if that would change the picture. Painting costs far more than a step, and a
    /// pile that has settled needs none.
    #[wasm_bindgen(js_name = drawIfChanged)]
    pub fn draw_if_changed(&mut self, show_selection: bool) {
        let (size, lang) = (self.size(), self.lang);
        let selected = self.player.movable_from(self.selected).filter(|_| show_selection);
        let Some(easel) = &mut self.easel else { return };
        let (mut showing, mut fingerprint) = (easel.showing.take(), Fingerprint::default());
        self.player.draw(
            &mut Picture { surface: &mut fingerprint, ..easel.picture(size, lang) },
            selected,
        );
        if !showing.as_ref().is_some_and(|shown| shown.looks_like(&fingerprint, easel.scale)) {
            self.player.draw(&mut easel.picture(size, lang), selected);
            showing = Some(fingerprint);
        }
        easel.showing = showing;
    }

    /// Draws one step of the algorithm, and returns `{count, frame, caption, source, fault}`.
    pub fn explain(&mut self, index: usize) -> JsValue {
        let (size, lang) = (self.size(), self.lang);
        let easel = self.easel.as_mut();
        let found =
            easel.and_then(|easel| self.player.explain(index, &mut easel.picture(size, lang)));
        let (step, frame) = found.unwrap_or_default();
        let mut out = Value::map();
        out.put_number("count", step.count as f64).put_number("frame", frame.into());
        out.put_text("caption", &step.caption).put_text("source", step.source);
        to_js(out.put_text("fault", step.fault.map_or("", |fault| fault.text(lang))))
    }

    pub fn declaration(&self) -> JsValue {
        to_js(&declarations::for_controls(self.player.demo(), self.player.is_authored()))
    }

    /// What the controls show: the snapshot without its bodies, and the reach of the history.
    pub fn status(&self) -> JsValue {
        let (mut out, size) = (self.player.outline(), self.size());
        let [oldest, newest] = self.player.remembered();
        out.put_number("width", size.x).put_number("height", size.y);
        out.put_number("oldest", oldest.into()).put_number("newest", newest.into());
        to_js(out.put("cutShort", Value::Switch(self.player.remembers_less())))
    }

    pub fn describe(&self) -> String {
        self.player.describe(self.lang)
    }

    pub fn snapshot(&self) -> JsValue {
        to_js(&self.player.snapshot())
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.player.save())
    }

    pub fn step(&mut self, count: &JsValue) -> Result<(), JsValue> {
        Ok(self.player.step_by(&from_js(count))?)
    }

    pub fn reset(&mut self) {
        self.player.reset();
    }

    pub fn set(&mut self, name: &JsValue, value: &JsValue) -> Result<(), JsValue> {
        Ok(self.player.set(&from_js(name), &from_js(value))?)
    }

    pub fn seek(&mut self, frame: &JsValue) -> Result<(), JsValue> {
        Ok(self.player.seek(&from_js(frame))?)
    }

    pub fn annotate(&mut self, memo: &JsValue) -> Result<(), JsValue> {
        Ok(self.player.annotate(&from_js(memo))?)
    }

    #[wasm_bindgen(js_name = runToLesson)]
    pub fn run_to_lesson(&mut self) {
        self.player.run_to_lesson();
    }

    #[wasm_bindgen(js_name = runToCollision)]
    pub fn run_to_collision(&mut self) -> Option<usize> {
        self.player.run_to_collision()
    }

    /// Whether there is something to take hold of within `slack` of a point.
    pub fn hits(&self, x: f64, y: f64, slack: f64) -> bool {
        self.player.handle_at(dvec2(x, y), slack).is_some()
    }

    pub fn grab(&mut self, x: f64, y: f64, slack: f64) {
        if let Some(handle) = self.player.handle_at(dvec2(x, y), slack) {
            self.selected = handle.body;
            self.player.command(Command::Grab { handle, at: dvec2(x, y) });
        }
    }

    pub fn drag(&mut self, x: f64, y: f64, paused: bool) {
        self.player.command(Command::Drag { to: dvec2(x, y), paused });
    }

    pub fn release(&mut self) {
        self.player.let_go();
    }

    /// Moves the selection on by `by` movable bodies. Returns `[number, x, y]` of the body, from 1.
    pub fn select(&mut self, by: usize) -> JsValue {
        let current = self.player.movable_from(self.selected).unwrap_or_default();
        let Some(next) = self.player.movable_from(current + by) else { return JsValue::UNDEFINED };
        self.selected = next;
        let at = self.player.state().scene.bodies[next].position;
        to_js(&Value::list(3, &|i| Value::Number([next as f64 + 1.0, at.x, at.y][i])))
    }

    pub fn nudge(&mut self, x: f64, y: f64, paused: bool) {
        self.player.nudge(self.selection(), dvec2(x, y), paused);
    }

    pub fn turn(&mut self, by: f64) {
        self.player.command(Command::Turn { body: self.selection(), by });
    }

    pub fn resize(&mut self, x: f64, y: f64) {
        self.player.command(Command::Resize { body: self.selection(), by: dvec2(x, y) });
    }

    /// Presses one of the demo's own buttons. NaN stands for "nowhere in particular".
    pub fn act(&mut self, action: usize, x: f64, y: f64) {
        let at = Some(dvec2(x, y)).filter(|at| at.is_finite());
        let before = self.player.state().scene.bodies.len();
        self.player.command(Command::Action { action, body: self.selection(), at });
        let after = self.player.state().scene.bodies.len();
        self.selected =
            if after > before { before } else { self.selected.min(after.saturating_sub(1)) };
    }
}

impl Figure {
    fn size(&self) -> DVec2 {
        self.player.state().scene.size
    }

    /// Past the end of the list, where commands do nothing, if there is no body to select.
    fn selection(&self) -> usize {
        self.player.movable_from(self.selected).unwrap_or(usize::MAX)
    }
}
