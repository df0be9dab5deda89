//! A run as the reader sees it: its picture, its values and its description.

use super::{Target, View};
use crate::demos::{Explanation, Handle, Layout, Report, State};
use crate::input::Value;
use crate::picture::{
    Color, Drawing, Layers, Picture, Presence, Screen, Style, Surface, Unmeasured,
};
use crate::player::{Run, Timeline, ViewOptions};
use crate::words::Lang;

/// All that follows from a player's three parts together. It can change none of them.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub(super) timeline: &'a Timeline,
    pub(super) options: &'a ViewOptions,
    pub(super) view: &'a View,
}

/// What a picture says, without the picture.
pub struct Summary {
    /// By name.
    pub values: Value,
    pub description: String,
    /// Of the step of the algorithm that the reader is on.
    pub explanation: Option<Explanation>,
}

impl<'a> Shown<'a> {
    pub fn new(timeline: &'a Timeline, options: &'a ViewOptions, view: &'a View) -> Self {
        Shown { timeline, options, view }
    }

    pub fn run(&self) -> &'a Run {
        self.timeline.run()
    }

    pub fn state(&self) -> &'a State {
        self.timeline.state()
    }

    /// Whether steps will come by themselves.
    pub fn is_running(&self) -> bool {
        self.view.is_playing && self.run().about().stage.moves && self.timeline.failure().is_none()
    }

    pub fn rate(&self) -> f64 {
        self.view.rate.unwrap_or(self.options.rate)
    }

    /// The frame from which the steps that are being explained set out, if each has its own.
    pub fn explained_frame(&self) -> Option<u32> {
        self.run().about().stepper.is_per_frame().then(|| self.timeline.explained().state.frame)
    }

    pub fn layers(&self) -> Layers<'a> {
        self.options.layers(self.run().about(), self.state(), &self.view.emphasis)
    }

    pub fn layout(&self) -> Layout {
        self.run().demo.layout(self.state(), &self.layers())
    }

    /// In picture pixels.
    pub fn stage_width(&self) -> f64 {
        self.run().units().length_in_pixels(self.state().scene.size.x)
    }

    /// The frame, or the step of the algorithm that the reader is on.
    pub fn show(&self, screen: Screen, surface: &dyn Surface) -> (Drawing, Summary) {
        let layers = self.layers();
        let state = self.state();
        let area = self.run().demo.layout(state, &layers).area;
        let blank = || Picture::new(area, self.stage_width(), &layers, screen, surface);
        let mut picture = blank();
        let mut report = Report::new(screen.lang, &layers);
        self.run().demo.show(state, &mut picture, &mut report);
        // A step has a picture of its own, but the values are still the frame's.
        let explanation = self.view.step.map(|index| {
            let run = self.timeline.explained();
            picture = blank();
            run.demo.explain(&run.state, index, &mut picture)
        });
        self.draw_knobs(screen, &mut picture);
        if self.view.shows_selection
            && let Some(target) = self.selection()
        {
            self.draw_selection(target, &mut picture);
        }
        let Report { values, mut description, .. } = report;
        // A diagram's description has the answer, which its steps have yet to reach.
        let is_partway = explanation.as_ref().is_some_and(|step| step.index + 1 < step.count);
        if is_partway && !self.run().about().stage.moves {
            description.clear();
        }
        (picture.finish(), Summary { values: Value::Map(values), description, explanation })
    }

    /// For when there is no picture to take it from.
    pub fn summary(&self, lang: Lang) -> Summary {
        self.show(Screen::plain(lang), &Unmeasured).1
    }

    fn draw_selection(&self, target: Target, picture: &mut Picture) {
        const MARGIN: f64 = 4.0;
        let ring = Style { width: 2.0, ..Color::INK.dashes() };
        let units = self.run().units();
        match target.handle {
            Handle::Body(_) => {
                let body = &self.state().scene.bodies[target.index];
                let shown =
                    body.shape.at(body.position + target.middle - body.centre(), body.angle);
                let bounds = units.bounds_in_pixels(shown.bounds());
                picture.rectangle(bounds.min - MARGIN, bounds.max + MARGIN, ring);
            }
            Handle::Knob(_) => picture.circle(
                units.point_in_pixels(target.middle),
                picture.text_size() * 1.1,
                ring,
            ),
        }
    }

    /// What the picture is of. The hint is left out where it might tell what a hidden layer would.
    pub fn title(&self, lang: Lang) -> String {
        let about = self.run().about();
        let layers = self.layers();
        let mut usual = about.layers.iter().filter(|layer| layer.presence != Presence::Optional);
        let title = about.title.text(lang);
        // A defined demo's hint is the start of its description.
        if !about.is_defined() && usual.all(|&layer| layers.shows(layer)) {
            format!("{title}: {}", about.hint.text(lang))
        } else {
            title.into()
        }
    }
}
