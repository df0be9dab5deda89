//! A player and the canvas that it draws on. Only `act`, and the clock's `play`, change the player.

use super::canvas::{Canvas, css_color};
use super::convert::{Reply, from_js, reply, typed_from_js, warning};
use super::declarations::Declaration;
use super::status::{Presentation, Status};
use crate::input::Value;
use crate::picture::{Screen, Surface, Svg, Unmeasured};
use crate::player::{Action, Description, Player, Summary, Travel};
use crate::words::Lang;
use glam::{DVec2, dvec2};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Figure {
    player: Player,
    canvas: Option<Canvas>,
    screen: Screen,
    /// Of the last picture, until anything changes.
    summary: OnceCell<Summary>,
    /// Of the last picture, whatever has changed since.
    drawn_values: Value,
}

impl Figure {
    fn change(&mut self) -> &mut Player {
        self.summary.take();
        &mut self.player
    }

    fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| self.player.shown().summary(self.screen.lang))
    }
}

/// Changing it.
#[wasm_bindgen]
impl Figure {
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "Written")] written: JsValue,
        reduced_motion: bool,
    ) -> Result<Figure, JsValue> {
        let written = typed_from_js(written)?;
        let description = warning(|warnings| Description::read(&written, warnings))?;
        Ok(Figure {
            player: Player::open(description, reduced_motion),
            canvas: None,
            screen: Screen::plain(Lang::En),
            summary: OnceCell::new(),
            drawn_values: Value::Missing,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Changes")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action[]")] actions: JsValue,
        reduced_motion: bool,
    ) -> Reply {
        reply(&self.change().act(typed_from_js(actions)?, reduced_motion)?)
    }

    /// One step of playback. Returns how long to show the new frame, in 60ths of a second, unless
    /// the figure has stopped.
    pub fn play(&mut self) -> Option<f64> {
        let hold = self.change().play();
        self.player.shown().is_running().then_some(hold)
    }
}

/// Showing it.
#[wasm_bindgen]
impl Figure {
    /// Gives it a canvas, shown at `zoom` CSS pixels to a stage pixel.
    pub fn attach(
        &mut self,
        context: CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Record<Role, string>")] palette: JsValue,
        font_family: String,
        on_light: bool,
        zoom: f64,
        is_right_to_left: bool,
    ) {
        self.canvas = Some(Canvas::new(context, palette, font_family));
        self.screen = Screen { on_light, zoom, is_right_to_left, ..self.screen };
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, japanese: bool) {
        self.screen.lang = if japanese { Lang::Ja } else { Lang::En };
        self.summary.take();
    }

    /// Tells it where the pointer is, if anywhere. Returns whether the picture must be drawn again.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: Option<f64>, y: Option<f64>) -> bool {
        let shown = self.player.shown();
        let before = shown.knobs_near(self.screen);
        self.screen.pointer = x.zip(y).map(DVec2::from);
        shown.knobs_near(self.screen) != before
    }

    /// With `may_skip`, it paints only if the picture has changed. Returns whether it painted, or
    /// a value has changed.
    pub fn draw(&mut self, may_skip: bool) -> bool {
        let Some(canvas) = &mut self.canvas else { return false };
        let (drawing, summary) = self.player.shown().show(self.screen, canvas);
        let has_new_values = summary.values != self.drawn_values;
        self.drawn_values.clone_from(&summary.values);
        self.summary = summary.into();
        canvas.show(drawing, may_skip) || has_new_values
    }

    /// Runs on to `frame`, or if that is undefined to one that shows the lesson, and gives the
    /// picture as SVG text.
    pub fn still(
        &mut self,
        frame: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Record<Role, string>")] palette: &JsValue,
        on_light: bool,
    ) -> Result<String, JsValue> {
        self.change().act(vec![Action::Time(Travel::ToStill(from_js(frame)))], false)?;
        if let Some(failure) = self.player.session().timeline().failure() {
            return Err(failure.clone().into());
        }
        let shown = self.player.shown();
        let screen = Screen { on_light, ..Screen::plain(self.screen.lang) };
        let (drawing, summary) = shown.show(screen, &Unmeasured);
        let told = summary.explanation.as_ref().map_or(&summary.description, |step| &step.caption);
        let title = format!("{} {told}", shown.title(screen.lang));
        let mut svg = Svg { palette: &|role| css_color(palette, role), title, text: String::new() };
        svg.paint(&drawing);
        self.summary = summary.into();
        Ok(svg.text)
    }
}

/// Asking it.
#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(unchecked_return_type = "Declaration")]
    pub fn declaration(&self) -> Reply {
        reply(&Declaration::of(self.player.authored().about()))
    }

    #[wasm_bindgen(unchecked_return_type = "Presentation")]
    pub fn presentation(&self) -> Reply {
        reply(&Presentation::of(&self.player))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> Reply {
        reply(&Status::of(&self.player, self.summary(), self.screen.lang))
    }

    /// Why it has stopped.
    #[wasm_bindgen(unchecked_return_type = "(Error & { code: Code }) | undefined")]
    pub fn failure(&self) -> Reply {
        Ok(self.player.session().timeline().failure().cloned().into())
    }

    /// What a press would find at a point of the picture, or within `slack` pixels of it.
    #[wasm_bindgen(unchecked_return_type = "Found")]
    pub fn find(&self, x: f64, y: f64, slack: f64) -> Reply {
        reply(&self.player.shown().find(dvec2(x, y), slack))
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Reply {
        reply(&self.player.session().run().snapshot(self.summary().values.clone()))
    }

    /// The stage as it is, as a scene.
    pub fn scene(&self) -> Reply {
        reply(&self.player.session().run().scene())
    }

    /// The data of a share string.
    #[wasm_bindgen(unchecked_return_type = "{ demo: string }")]
    pub fn share(&self) -> Reply {
        reply(&self.player.share().write())
    }

    /// Those of a tag that opens as it now is. `scene` and `shared` are still data.
    #[wasm_bindgen(unchecked_return_type = "Record<string, unknown>")]
    pub fn attributes(&self) -> Reply {
        reply(&self.player.describe().write())
    }

    /// The same for its start.
    #[wasm_bindgen(js_name = startAttributes, unchecked_return_type = "Record<string, unknown>")]
    pub fn start_attributes(&self) -> Reply {
        reply(&self.player.describe_start().write())
    }
}
