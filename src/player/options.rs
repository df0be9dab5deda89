//! Opening a figure from its options, and changing one of them later.

use super::{Command, PageOptions, Player, Start, View};
use crate::demos::{self, About, Effect, Setting, State};
use crate::input::{Code, Result, Value, choose, limits, read_scene};

/// These options say what is simulated, so a change to one opens the figure again.
pub(super) const SET_UP: [&str; 3] = ["seed", "scene", "shared"];

impl Player {
    /// Starts a demo from `mount`'s options. `shared` is the data of a share string.
    pub fn open(demo: &Value, options: &Value, warnings: &mut Vec<String>) -> Result<Player> {
        let demo = demos::find(demo)?;
        let about = demo.about();
        let mut view = View::default();
        let mut page_options = PageOptions::default();
        let names = [&["params"][..], &SET_UP, &PageOptions::KEYS, &View::KEYS].concat();
        let entries = options.called("options").given().map(|field| field.entries()).transpose()?;
        for (typed, value) in
            entries.unwrap_or_default().iter().filter(|entry| entry.1 != Value::Null)
        {
            let name = names[choose(
                &Value::from(&**typed).called("The option"),
                &names,
                Code::UnknownParameter,
            )?];
            if View::KEYS.contains(&name) {
                view.set(about, name, value)?;
            } else if PageOptions::KEYS.contains(&name) {
                page_options.set(name, value)?;
            }
        }
        // A share string brings its own set-up, but a slip in the one beside it is still reported.
        let mut player = Player::set_up(demo.clone(), options, warnings)?;
        let root = options.called("");
        if let Some(start) = player.start.scene() {
            demo.check_scene(
                &start.scene.bodies,
                &root.key("scene").value.called("").key("bodies"),
            )?;
        }
        let shared = root.key("shared").given().map(|field| field.value);
        if let Some(shared) = shared {
            player = Player::restore(demo, shared)?;
        }
        player.cursor = player.cursor.or(view.step);
        player.view = view;
        player.page_options = page_options;
        player.keep_original(shared);
        Ok(player)
    }

    /// Opens it afresh, as [`open`](Self::open) does. If that is refused, nothing changes.
    pub fn open_again(&mut self, options: &Value, warnings: &mut Vec<String>) -> Result<()> {
        let fresh = Player::open(&self.run.about().id.into(), options, warnings)?;
        *self = Player { openings: self.openings.wrapping_add(1), ..fresh };
        Ok(())
    }

    /// Frame 0, from the `seed`, `params` and `scene` in `setup`.
    pub(super) fn set_up(
        demo: Box<dyn demos::Demo>,
        setup: &Value,
        warnings: &mut Vec<String>,
    ) -> Result<Player> {
        let about = demo.about();
        let setup = setup.called("");
        let mut state = State::blank(about.params);
        if let Some(seed) = setup.key("seed").given() {
            state.seed = seed.whole_number(limits::SEED)?;
        }
        read_params(about, setup.key("params").value, &mut state)?;
        let scene = setup
            .key("scene")
            .given()
            .map(|scene| read_scene(scene.value, about.id, &about.stage.spec, warnings));
        let start = scene.transpose()?.map_or(Start::Own, Start::Authored);
        Ok(Player::new(demo, &state, start))
    }

    /// Sets a parameter for the page, so that it counts as what the author wrote.
    pub fn set(&mut self, name: &Value, value: &Value) -> Result<()> {
        let (index, setting) = self.read_setting(name, value)?;
        self.original.settings[index] = setting;
        self.apply_setting(index, setting);
        Ok(())
    }

    /// Sets a parameter for the reader.
    pub fn adjust(&mut self, name: &Value, value: &Value) -> Result<()> {
        let (index, setting) = self.read_setting(name, value)?;
        self.apply_setting(index, setting);
        Ok(())
    }

    fn read_setting(&self, name: &Value, value: &Value) -> Result<(usize, Setting)> {
        let index = find_param(self.run.about(), name)?;
        Ok((index, self.run.about().params[index].read(value)?))
    }

    pub(super) fn apply_setting(&mut self, index: usize, setting: Setting) {
        let param = &self.run.about().params[index];
        let drops_scene =
            param.effect == Effect::PicksStart && matches!(self.start, Start::Loaded(_));
        if drops_scene {
            self.start = Start::Own;
        }
        // A figure that stopped at its start may not have had a scene.
        let never_started = self.failure.is_some() && self.state().frame == 0;
        if param.effect == Effect::Live && !never_started {
            self.command(Command::Set { index, setting });
        } else if drops_scene || setting != self.state().settings[index] {
            self.run.state.settings[index] = setting;
            self.reset();
        }
    }

    /// Applies all of `changes` to the view, or none if any is refused.
    pub fn set_view(&mut self, changes: &Value) -> Result<()> {
        let mut view = self.view.clone();
        let mut cursor = self.cursor;
        let mut authors_rate = self.original.rate;
        for (typed, value) in changes.called("view").entries()? {
            let key = View::KEYS[choose(
                &Value::from(&**typed).called("The view's key"),
                &View::KEYS,
                Code::BadValue,
            )?];
            view.set(self.run.about(), key, value)?;
            match key {
                "step" => cursor = view.step,
                "rate" => authors_rate = view.rate,
                _ => {}
            }
        }
        self.view = view;
        self.original.rate = authors_rate;
        self.go_to_step(cursor);
        Ok(())
    }
}

fn find_param(about: &About, name: &Value) -> Result<usize> {
    let names: Vec<_> = about.params.iter().map(|param| param.name).collect();
    choose(&name.called(&format!("{}'s parameter", about.id)), &names, Code::UnknownParameter)
}

pub(super) fn read_params(about: &About, params: &Value, state: &mut State) -> Result<()> {
    let entries = params.called("params").given().map(|field| field.entries()).transpose()?;
    for (name, value) in entries.unwrap_or_default() {
        let index = find_param(about, &name.as_str().into())?;
        state.settings[index] = about.params[index].read(value)?;
    }
    Ok(())
}
