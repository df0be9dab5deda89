//! How the author wants a figure shown. None of it alters the simulation.

use super::{Controls, ViewKey};
use crate::demos::{About, HandleKind, Setting, State};
use crate::input::{Code, Field, Result, Value, limits};
use crate::picture::{Layer, Layers, Presence};

#[derive(Clone, Debug, PartialEq)]
pub struct ViewOptions {
    /// `None` for the demo's default layers.
    pub show: Option<Vec<String>>,
    pub hide: Vec<String>,
    pub highlight: Vec<String>,
    pub controls: Controls,
    /// The step of the algorithm that it opens on, from 0.
    pub step: Option<usize>,
    pub rate: f64,
    /// What the reader may do. `None` for all that the demo has.
    pub handles: Option<Vec<HandleKind>>,
}

/// What the prose round a figure is asking for just now, on top of the author's view.
#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
pub struct Emphasis {
    pub highlight: Vec<String>,
    pub reveal: Vec<String>,
}

impl Default for ViewOptions {
    fn default() -> Self {
        ViewOptions {
            show: None,
            hide: Vec::new(),
            highlight: Vec::new(),
            controls: Controls::Usual,
            step: None,
            rate: 1.0,
            handles: None,
        }
    }
}

impl ViewOptions {
    /// With nothing `given`, it restores the default.
    pub(super) fn set(&mut self, about: &About, key: ViewKey, given: Option<Field>) -> Result<()> {
        let default = ViewOptions::default();
        let layers = || given.map(|field| read_layers(about, &field)).transpose();
        let handles = |field| HandleKind::read_some(&field, about.handling.handles);
        match key {
            ViewKey::Show => self.show = layers()?,
            ViewKey::Hide => self.hide = layers()?.unwrap_or_default(),
            ViewKey::Highlight => self.highlight = layers()?.unwrap_or_default(),
            ViewKey::Controls => {
                self.controls =
                    given.map_or(Ok(default.controls), |field| Controls::read(about, &field))?
            }
            ViewKey::Handles => self.handles = given.map(handles).transpose()?,
            ViewKey::Step => self.step = given.map(|field| read_step(about, &field)).transpose()?,
            ViewKey::Rate => {
                self.rate = given.map_or(Ok(default.rate), |field| field.number(limits::RATE))?
            }
        }
        Ok(())
    }

    /// As attributes would give them. One that is at its default is missing.
    pub(super) fn write(&self) -> [(ViewKey, Value); 7] {
        let listed = |names: &[String]| (!names.is_empty()).then(|| Value::Text(names.join(" ")));
        let show = self.show.as_ref().map(|show| listed(show).unwrap_or("none".into()));
        let controls = match &self.controls {
            Controls::Usual => Value::Missing,
            Controls::None => "false".into(),
            Controls::All => "all".into(),
            Controls::Only(names) => listed(names).unwrap_or("false".into()),
        };
        let handles = self.handles.as_ref().map(|kinds| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name().into()).collect();
            listed(&names).unwrap_or("none".into())
        });
        [
            (ViewKey::Show, show.into()),
            (ViewKey::Hide, listed(&self.hide).into()),
            (ViewKey::Highlight, listed(&self.highlight).into()),
            (ViewKey::Controls, controls),
            (ViewKey::Handles, handles.into()),
            (ViewKey::Rate, (self.rate != 1.0).then_some(self.rate).into()),
            (ViewKey::Step, self.step.map(|index| index + 1).into()),
        ]
    }

    /// Whether `show` or `hide` settles a layer, so that a parameter of its name no longer does.
    pub fn decides(&self, layer: &str) -> bool {
        self.show.is_some() || has(&self.hide, layer)
    }

    pub fn layers<'a>(&self, about: &About<'a>, state: &State, emphasis: &Emphasis) -> Layers<'a> {
        let is_lane = |layer: &Layer| layer.presence == Presence::Lane;
        let is_chosen = |layer: &Layer| match &self.show {
            Some(show) => {
                let names_a_lane = about.layers.iter().any(|it| is_lane(it) && has(show, it.name));
                has(show, layer.name) || (is_lane(layer) && !names_a_lane)
            }
            None => {
                layer.presence != Presence::Optional
                    && state.setting(layer.name) != Some(Setting::Switch(false))
            }
        };
        let mut layers = Layers::default();
        for layer @ Layer { name, .. } in about.layers {
            let is_highlighted = has(&self.highlight, name) || has(&emphasis.highlight, name);
            let is_wanted = is_chosen(layer) && !has(&self.hide, name);
            if is_highlighted {
                layers.highlighted.push(*name);
            }
            if is_wanted || is_highlighted || has(&emphasis.reveal, name) {
                layers.shown.push(*name);
            }
        }
        layers
    }
}

pub(super) fn has(names: &[String], name: &str) -> bool {
    names.iter().any(|own| own == name)
}

fn read_layers(about: &About, field: &Field) -> Result<Vec<String>> {
    let names: Vec<_> = about.layers.iter().map(|layer| layer.name).chain(["none"]).collect();
    let mut layers = field.names("layer", &names)?;
    layers.retain(|name| name != "none");
    Ok(layers)
}

fn read_step(about: &About, field: &Field) -> Result<usize> {
    if about.stepper.steps.is_empty() {
        return Err(field.refuse(
            Code::BadValue,
            &format!("{} has no algorithm to step through, so leave it out", about.id),
        ));
    }
    Ok(field.whole_number([1.0, limits::COUNTER[1]])? as usize - 1)
}
