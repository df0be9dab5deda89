//! The [`About`] of a defined demo: its words, parameters, layers and values, after its base's.

use crate::demos::{About, Effect, Handling, Kind, ParamSpec, Quantity, Setting, Stage, Stepper};
use crate::input::limits::FAR;
use crate::input::{Code, Field, Result, Value, choose, read_color, same};
use crate::picture::{Layer, Presence};
use crate::words::{Words, words};
use bumpalo::Bump;

const MOST_ENTRIES: usize = 100;

self_cell::self_cell!(
    /// An `About`, and the arena that holds its texts and lists.
    pub(super) struct Declaration {
        owner: Bump,
        #[covariant]
        dependent: About,
    }
);

pub(super) fn read(
    id: &str,
    root: &Field,
    base: Option<&'static About>,
    stage: Stage,
    handling: Handling,
) -> Result<Declaration> {
    Declaration::try_new(Bump::new(), |arena| {
        let reader = Reader { arena };
        let mut params = base.map(|base| base.params.to_vec()).unwrap_or_default();
        let mut layers = base.map(|base| base.layers.to_vec()).unwrap_or_default();
        let mut values = base.map(|base| base.values.to_vec()).unwrap_or_default();

        // A sentence names a parameter or a value alike, so the two share their names.
        let mut names: Vec<_> =
            params.iter().map(|it| it.name).chain(values.iter().map(|it| it.name)).collect();
        each(&root.key("params"), &mut |entry| {
            params.push(reader.param(entry, base.is_some(), &mut names)?);
            Ok(())
        })?;
        each(&root.key("values"), &mut |entry| {
            values.push(reader.value(entry, &mut names)?);
            Ok(())
        })?;
        let mut names: Vec<_> = layers.iter().map(|layer| layer.name).chain(["none"]).collect();
        each(&root.key("layers"), &mut |entry| {
            layers.push(reader.layer(entry, &mut names)?);
            Ok(())
        })?;
        if !names.iter().any(|name| same(name, Layer::LABELS.name)) {
            layers.push(Layer::LABELS);
        }
        let mut steps = Vec::new();
        each(&root.key("steps"), &mut |entry| {
            entry.text()?;
            reader.name(entry, &[], &mut steps).map(drop)
        })?;
        if let Some(list) = root.key("steps").given().filter(|_| steps.is_empty()) {
            return Err(list.refuse(Code::BadValue, "name at least one kind of step"));
        }
        Ok(About {
            id: arena.alloc_str(id),
            title: reader.words(&root.key("title"))?,
            hint: reader
                .words_or(&root.key("hint"), base.map_or(words("", ""), |base| base.hint))?,
            params: arena.alloc_slice_copy(&params),
            layers: arena.alloc_slice_copy(&layers),
            values: arena.alloc_slice_copy(&values),
            stage,
            handling: Handling { handles: arena.alloc_slice_copy(handling.handles), ..handling },
            stepper: base.map_or(Stepper::of(arena.alloc_slice_copy(&steps)), |base| base.stepper),
        })
    })
}

fn each(list: &Field, read: &mut dyn FnMut(&Field) -> Result<()>) -> Result<()> {
    match list.given() {
        Some(list) => list.items(MOST_ENTRIES)?.try_for_each(|entry| read(&entry)),
        None => Ok(()),
    }
}

struct Reader<'a> {
    arena: &'a Bump,
}

impl<'a> Reader<'a> {
    fn text(&self, field: &Field) -> Result<&'a str> {
        Ok(self.arena.alloc_str(field.text()?))
    }

    /// Text for both languages, or `{ja, en}`. Where one of the two is left out, the other serves.
    fn words(&self, field: &Field) -> Result<Words<'a>> {
        let [ja, en] = match field.value {
            Value::Text(_) => [*field; 2],
            Value::Map(_) => field.in_both_languages()?,
            _ => return Err(field.refuse(Code::BadValue, "use text, or {ja, en}")),
        };
        Ok(words(self.text(&ja)?, self.text(&en)?))
    }

    fn words_or(&self, field: &Field, default: Words<'a>) -> Result<Words<'a>> {
        field.given().map_or(Ok(default), |field| self.words(&field))
    }

    /// The name of an entry, which is that name alone or an object with some of `keys`. The name
    /// joins those that are `taken`.
    fn name(&self, entry: &Field, keys: &[&str], taken: &mut Vec<&'a str>) -> Result<&'a str> {
        let field = match entry.value {
            Value::Text(_) => *entry,
            _ => entry.only_keys(keys).map(|()| entry.key("name"))?,
        };
        let name = self.text(&field)?;
        // It must serve as an attribute, and in a list with spaces or commas between.
        let is_allowed = |c: u8| c.is_ascii_alphanumeric() || c == b'-' || c == b'_';
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !name.bytes().all(is_allowed) {
            let advice = "use a letter from a to z, and then letters, digits or hyphens; a label may be any text";
            return Err(field.refuse(Code::BadValue, advice));
        }
        if let Some(other) = taken.iter().find(|other| same(name, other)) {
            return Err(
                field.refuse(Code::BadValue, &format!("\"{other}\" is taken, so use another name"))
            );
        }
        taken.push(name);
        Ok(name)
    }

    fn layer(&self, entry: &Field, taken: &mut Vec<&'a str>) -> Result<Layer<'a>> {
        let name = self.name(entry, &["name", "label", "default", "color"], taken)?;
        let is_default = entry.key("default").switch_or(true)?;
        Ok(Layer {
            name,
            label: self.words_or(&entry.key("label"), words(name, name))?,
            presence: if is_default { Presence::Default } else { Presence::Optional },
            color: entry.key("color").given().map(|color| read_color(&color)).transpose()?,
        })
    }

    fn value(&self, entry: &Field, taken: &mut Vec<&'a str>) -> Result<Quantity<'a>> {
        let name = self.name(entry, &["name", "label", "unit"], taken)?;
        Ok(Quantity {
            name,
            label: self.words_or(&entry.key("label"), words(name, name))?,
            unit: entry.key("unit").given().map_or(Ok(""), |unit| self.text(&unit))?,
        })
    }

    fn param(
        &self,
        entry: &Field,
        has_base: bool,
        taken: &mut Vec<&'a str>,
    ) -> Result<ParamSpec<'a>> {
        const KEYS: [&str; 10] = [
            "name", "label", "type", "default", "min", "max", "step", "choices", "restarts", "key",
        ];
        entry.entries()?;
        let name = self.name(entry, &KEYS, taken)?;
        let key = entry.key("key").given().map(|_| self.key(entry, has_base)).transpose()?;
        let default = entry.key("default");
        let type_name = match default.value {
            Value::Switch(_) => "boolean",
            Value::Number(_) => "number",
            Value::Text(_) => "choice",
            _ => {
                return Err(default
                    .refuse(Code::BadValue, "use a number, true, false, or one of its choices"));
            }
        };
        if let Some(given) =
            entry.key("type").given().filter(|given| *given.value != type_name.into())
        {
            return Err(
                given.refuse(Code::BadValue, &format!("its default makes it \"{type_name}\""))
            );
        }
        let (kind, default) = match *default.value {
            Value::Switch(on) => (Kind::Switch, Setting::Switch(on)),
            Value::Number(_) => number(entry)?,
            _ => self.choice(entry)?,
        };
        Ok(ParamSpec {
            name,
            label: self.words_or(&entry.key("label"), words(name, name))?,
            kind,
            default,
            effect: if entry.key("restarts").switch_or(false)? {
                Effect::Restarts
            } else {
                Effect::Live
            },
            primary: true,
            key,
            overruled: |_| None,
        })
    }

    fn key(&self, param: &Field, has_base: bool) -> Result<&'a str> {
        let field = param.key("key");
        let key = self.text(&field)?;
        let fault = if has_base {
            "a base has its own keys, so leave out one of the two"
        } else if key.is_empty() || key.eq_ignore_ascii_case("tab") {
            "use a KeyboardEvent.key other than Tab, such as \"ArrowLeft\""
        } else if *param.key("default").value != false.into() {
            "it is true only while the key is down, so give it default: false"
        } else if param.key("restarts").switch_or(false)? {
            "a key cannot restart the figure, so leave out restarts"
        } else {
            // That is the name on the key, and its `KeyboardEvent.code`.
            return Ok(if key.eq_ignore_ascii_case("space") { " " } else { key });
        };
        Err(field.refuse(Code::BadValue, fault))
    }

    /// A choice is a name, or `{name, label}`.
    fn choice(&self, param: &Field) -> Result<(Kind<'a>, Setting)> {
        let mut names = Vec::new();
        let mut labels = Vec::new();
        let choices = param.key("choices");
        for entry in choices.items(MOST_ENTRIES)? {
            let name = self.name(&entry, &["name", "label"], &mut names)?;
            labels.push(self.words_or(&entry.key("label"), words(name, name))?);
        }
        let default = choose(&param.key("default"), &names, Code::BadValue)?;
        let kind = Kind::Choice {
            names: self.arena.alloc_slice_copy(&names),
            labels: self.arena.alloc_slice_copy(&labels),
        };
        Ok((kind, Setting::Choice(default)))
    }
}

fn number(param: &Field) -> Result<(Kind<'static>, Setting)> {
    let min = param.key("min").number(FAR)?;
    let max = param.key("max").number(FAR)?;
    if max <= min {
        return Err(param.key("max").refuse(Code::BadValue, "use a number above min"));
    }
    let default = param.key("default").number([min, max])?;
    // Whole numbers are likely to count something, unless they only mark the ends of a fraction.
    let counts = max - min > 2.0 && [min, max, default].iter().all(|x| x.fract() == 0.0);
    let hundredth = libm::exp10(libm::log10(max - min).floor() - 2.0);
    let step = param.key("step").number_or(if counts { 1.0 } else { hundredth }, [1e-9, FAR[1]])?;
    Ok((Kind::Number { range: [min, max], step }, Setting::Number(default)))
}
