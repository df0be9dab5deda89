//! The page changes what the author wrote, and the other two parts follow.

use super::{Context, Depth, Description, Edition, Key, Player, ViewKey};
use crate::input::Result;

impl Player {
    pub(super) fn edit(&mut self, edition: Edition, context: Context) -> Result<Depth> {
        let Context { reduced_motion, changes } = context;
        let warnings = &mut changes.warnings;
        // A pause that came from the description, or from reduced motion, is decided afresh.
        let Description { paused, shared, view, .. } = &self.authored;
        let paused_itself = shared.is_some() || view.step.is_some() || reduced_motion;
        let stays_paused = !self.view.is_playing() && !paused_itself;
        let was_meant_paused = *paused;

        match edition {
            Edition::Rewrite(written) => {
                let fresh = Description::read(&written, warnings)?;
                if !self.carry_on_as(&fresh) {
                    *self = Player::open(fresh, reduced_motion);
                    self.stay_paused_if(stays_paused && self.authored.paused == was_meant_paused);
                }
                Ok(Depth::Opened)
            }
            Edition::Attribute(typed, value) => {
                let key = Key::of_attribute(self.authored.about(), &typed)?;
                let Some(key) = key else { return Ok(Depth::Shown) };
                self.authored.set(key, &value, warnings)?;
                let depth = self.follow(key, reduced_motion);
                self.stay_paused_if(stays_paused && depth == Depth::Opened);
                Ok(depth)
            }
            Edition::Param(name, value) => {
                let (index, setting) = self.read_setting(&name, &value)?;
                self.authored.set_param(index, setting);
                Ok(self.set_param(index, setting))
            }
            Edition::View(options) => {
                let mut authored = self.authored.clone();
                let mut keys = Vec::new();
                for (typed, value) in options.called("view").entries()? {
                    let key = Key::of_view(typed)?;
                    authored.set(key, value, warnings)?;
                    keys.push(key);
                }
                self.authored = authored;
                for key in keys {
                    self.follow(key, reduced_motion);
                }
                Ok(Depth::Shown)
            }
        }
    }

    /// Brings the session and the view into line with one key of the description.
    fn follow(&mut self, key: Key, reduced_motion: bool) -> Depth {
        let authored = &self.authored;
        match key {
            Key::Seed | Key::Scene | Key::Shared => {
                self.reopen(&authored.clone(), reduced_motion);
                return Depth::Opened;
            }
            Key::Param(index) => return self.set_param(index, authored.setup.settings[index]),
            Key::Paused => self.view.set_playing(authored.about(), !authored.paused),
            Key::View(ViewKey::Step) => self.view.go_to_step(authored.about(), authored.view.step),
            Key::View(ViewKey::Rate) => self.view.set_rate(None),
            // These are read from the description whenever they are needed.
            Key::View(_) | Key::Lang | Key::Theme => {}
        }
        Depth::Shown
    }
}
