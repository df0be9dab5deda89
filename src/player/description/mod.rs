//! A figure as one typed value. Attributes, `mount`'s options, `still`'s and a link all become a
//! [`Description`], and "Copy as HTML" writes one.

mod controls;
mod key;
mod setup;
mod share_v1;
mod shared;
mod view_options;

pub use controls::Controls;
pub use key::{Key, ViewKey, attribute_names, find_param};
pub use setup::{Setup, Start};
pub use shared::{Shared, SharedFrame};
pub use view_options::{Emphasis, ViewOptions};

use crate::demos::{self, About, Setting};
use crate::input::{Code, Field, Result, Value, choose};
use setup::{DEFAULT_SEED, read_params, read_seed};

#[derive(Clone)]
pub struct Description {
    pub setup: Setup,
    /// It brings a set-up of its own, which overrules the other.
    pub shared: Option<Shared>,
    pub view: ViewOptions,
    pub paused: bool,
    /// A language tag. `None` follows the page.
    pub lang: Option<String>,
    /// `None` follows the page's `--cw-theme`.
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Theme {
    Dark,
    Light,
    Auto,
}

/// The two ways in which a page writes a figure.
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Written {
    /// A demo's id, and `mount`'s options.
    Options(Value, Value),
    /// An element's, among which each parameter has its own.
    Attributes(Value),
}

impl Description {
    pub fn read(written: &Written, warnings: &mut Vec<String>) -> Result<Description> {
        let (demo, options) = match written {
            Written::Options(demo, options) => (demos::find(demo)?, options),
            Written::Attributes(all) => (demos::find(all.called("").key("demo").value)?, all),
        };
        let about = demo.about();
        let mut description = Description {
            setup: Setup::by_default(demo.clone()),
            shared: None,
            view: ViewOptions::default(),
            paused: false,
            lang: None,
            theme: None,
        };
        let mut shared = &Value::Missing;
        let entries = options.called("options").given().map(|field| field.entries()).transpose()?;
        for (typed, value) in entries.unwrap_or_default() {
            let key = match written {
                Written::Options(..) => Key::of_option(typed)?,
                Written::Attributes(_) => Key::of_attribute(about, typed)?,
            };
            match key {
                Some(Key::Shared) => shared = value,
                Some(key) => description.set(key, value, warnings)?,
                None => {}
            }
        }
        let params = options.called("");
        read_params(about, params.key("params").value, &mut description.setup.settings)?;
        // Last, because a parameter that is set after it applies on top of it.
        description.set(Key::Shared, shared, warnings)?;
        Ok(description)
    }

    /// Null restores the default. If the value is refused, nothing changes.
    pub fn set(&mut self, key: Key, value: &Value, warnings: &mut Vec<String>) -> Result<()> {
        let demo = self.setup.demo.clone();
        let about = demo.about();
        let field = value.called(key.name(about));
        let given = field.given();
        match key {
            Key::Seed => self.setup.seed = read_seed(field)?,
            Key::Scene => {
                let scene = given.map(|_| self.setup.read_scene(value, warnings)).transpose()?;
                self.setup.start = scene.map_or(Start::Own, Start::Authored);
            }
            Key::Shared => {
                self.shared = given.map(|_| Shared::read(demo.clone(), value)).transpose()?;
            }
            Key::Lang => self.lang = given.map(read_lang).transpose()?.flatten(),
            Key::Theme => self.theme = given.map(read_theme).transpose()?,
            Key::Paused => self.paused = given.is_some() && field.switch()?,
            Key::View(key) => self.view.set(about, key, given)?,
            Key::Param(index) => {
                let param = &about.params[index];
                self.set_param(index, given.map_or(Ok(param.default), |_| param.read(value))?);
            }
        }
        Ok(())
    }

    pub fn set_param(&mut self, index: usize, setting: Setting) {
        // No key is down as a figure opens.
        if self.about().params[index].key.is_some() {
            return;
        }
        self.setup.settings[index] = setting;
        if let Some(shared) = &mut self.shared {
            shared.setup.settings[index] = setting;
        }
    }

    pub fn about(&self) -> &About<'_> {
        self.setup.about()
    }

    pub fn setup_in_force(&self) -> &Setup {
        self.shared.as_ref().map_or(&self.setup, |shared| &shared.setup)
    }

    /// The step of the algorithm that it opens on.
    pub fn opening_step(&self) -> Option<usize> {
        self.shared.as_ref().and_then(|shared| shared.frame.step).or(self.view.step)
    }

    /// Whether it is meant to stand still until the reader plays it.
    pub fn opens_paused(&self) -> bool {
        self.paused || self.view.step.is_some() || self.shared.is_some()
    }

    /// The attributes that are not at their defaults, but for those that may follow the page.
    pub fn write(&self) -> Value {
        let Description { setup, shared, view, paused, .. } = self;
        let about = self.about();
        let mut entries = vec![("demo", about.id.into())];
        if shared.is_none() {
            let params = about.params.iter().zip(&setup.settings);
            let changed = params.filter(|(param, setting)| param.default != **setting);
            entries.extend(changed.map(|(param, &setting)| (param.name, param.write(setting))));
            entries.push(("seed", (setup.seed != DEFAULT_SEED).then_some(setup.seed).into()));
            entries.push(("scene", setup.write_scene()));
        }
        entries.extend(view.write().map(|(key, value)| (Key::View(key).name(about), value)));
        entries.push(("paused", paused.then_some(true).into()));
        entries.push(("shared", shared.as_ref().map(Shared::write).into()));
        Value::map(entries)
    }
}

fn read_lang(field: Field) -> Result<Option<String>> {
    let tag = field.text().map_err(|_| field.refuse(Code::BadValue, "use \"ja\" or \"en\""))?;
    Ok((!tag.is_empty()).then(|| tag.into()))
}

fn read_theme(field: Field) -> Result<Theme> {
    let index = choose(&field, &["dark", "light", "auto"], Code::BadValue)?;
    Ok([Theme::Dark, Theme::Light, Theme::Auto][index])
}
