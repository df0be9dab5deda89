//! The names of the things that a page can say about a figure.

use crate::demos::About;
use crate::input::{Code, Result, Value, choose};

/// An option, or a parameter by its place among the demo's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Seed,
    Scene,
    Shared,
    Lang,
    Theme,
    Paused,
    View(ViewKey),
    Param(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKey {
    Show,
    Hide,
    Highlight,
    Controls,
    Step,
    Rate,
    Handles,
}

const OPTIONS: [(&str, Key); 13] = [
    ("seed", Key::Seed),
    ("scene", Key::Scene),
    ("shared", Key::Shared),
    ("lang", Key::Lang),
    ("theme", Key::Theme),
    ("paused", Key::Paused),
    ("show", Key::View(ViewKey::Show)),
    ("hide", Key::View(ViewKey::Hide)),
    ("highlight", Key::View(ViewKey::Highlight)),
    ("controls", Key::View(ViewKey::Controls)),
    ("step", Key::View(ViewKey::Step)),
    ("rate", Key::View(ViewKey::Rate)),
    ("handles", Key::View(ViewKey::Handles)),
];

/// `demo` says which keys there are, and the shell turns `src` into a scene.
const OTHER_ATTRIBUTES: [&str; 2] = ["demo", "src"];

/// The element's attributes, besides the parameters.
pub fn attribute_names() -> Vec<&'static str> {
    OTHER_ATTRIBUTES.into_iter().chain(OPTIONS.map(|(name, _)| name)).collect()
}

impl Key {
    pub fn name<'a>(self, about: &About<'a>) -> &'a str {
        match self {
            Key::Param(index) => about.params[index].name,
            _ => OPTIONS.iter().find(|(_, key)| *key == self).map_or("", |(name, _)| name),
        }
    }

    /// One of `mount`'s options. `None` stands for `params`.
    pub fn of_option(typed: &str) -> Result<Option<Key>> {
        let keys = OPTIONS.map(|(_, key)| key);
        let names = [&OPTIONS.map(|(name, _)| name)[..], &["params"]].concat();
        let index =
            choose(&Value::from(typed).called("The option"), &names, Code::UnknownParameter)?;
        Ok(keys.get(index).copied())
    }

    /// An attribute names a parameter or an option. `None` stands for `demo` and `src`.
    pub fn of_attribute(about: &About, typed: &str) -> Result<Option<Key>> {
        let params = (0..about.params.len()).map(Key::Param);
        let keys: Vec<_> = params.chain(OPTIONS.map(|(_, key)| key)).collect();
        let names: Vec<_> =
            keys.iter().map(|key| key.name(about)).chain(OTHER_ATTRIBUTES).collect();
        Ok(keys.get(choose_for(about, &typed.into(), &names)?).copied())
    }

    pub fn of_view(typed: &str) -> Result<Key> {
        let options = OPTIONS.into_iter().filter(|(_, key)| matches!(key, Key::View(_)));
        let (names, keys): (Vec<_>, Vec<_>) = options.unzip();
        Ok(keys[choose(&Value::from(typed).called("The view's key"), &names, Code::BadValue)?])
    }
}

/// A parameter's place among the demo's.
pub fn find_param(about: &About, typed: &Value) -> Result<usize> {
    let names: Vec<_> = about.params.iter().map(|param| param.name).collect();
    choose_for(about, typed, &names)
}

fn choose_for(about: &About, typed: &Value, names: &[&str]) -> Result<usize> {
    choose(&typed.called(&format!("{}'s parameter", about.id)), names, Code::UnknownParameter)
}
