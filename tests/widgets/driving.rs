//! Short names for a player's actions and for what it shows.

use collision_widgets::DVec2;
use collision_widgets::demos::{Layout, State};
use collision_widgets::input::{Result, Value};
use collision_widgets::player::*;
use collision_widgets::words::Lang;

pub trait Drive {
    fn player(&self) -> &Player;
    fn try_to(&mut self, action: Action) -> Result<Changes>;

    fn take(&mut self, action: Action) -> Changes {
        self.try_to(action).unwrap()
    }

    fn time(&mut self, travel: Travel) -> Changes {
        self.take(Action::Time(travel))
    }

    fn hand(&mut self, gesture: Gesture) {
        self.take(Action::Hand(gesture));
    }

    fn command(&mut self, command: Command) {
        self.hand(Gesture::Command(command));
    }

    fn step(&mut self) {
        self.time(Travel::Step(1.0.into()));
    }

    fn reset(&mut self) {
        self.take(Action::Reset);
    }

    fn seek(&mut self, frame: &Value) -> Result<Changes> {
        self.try_to(Action::Time(Travel::Seek(frame.clone())))
    }

    fn go_to_step(&mut self, step: Option<usize>) {
        self.time(Travel::Explain(step));
    }

    /// If there is none, the error is the number of frames looked at.
    fn next_collision(&mut self) -> std::result::Result<(), u32> {
        self.time(Travel::NextCollision).searched.map_or(Ok(()), Err)
    }

    fn receive(&mut self, message: &Value) -> Result<Changes> {
        self.try_to(Action::Tell(message.clone()))
    }

    fn press(&mut self, at: DVec2, slack: f64) -> Found {
        let found = self.player().shown().find(at, slack);
        self.hand(Gesture::Press(at, slack));
        found
    }

    fn let_go(&mut self) {
        self.hand(Gesture::Release);
    }

    fn state(&self) -> &State {
        self.player().shown().state()
    }

    fn layout(&self) -> Layout {
        self.player().shown().layout()
    }

    fn summary(&self, lang: Lang) -> Summary {
        self.player().shown().summary(lang)
    }

    fn remembered(&self) -> [u32; 2] {
        self.player().session().timeline().remembered()
    }

    fn save(&self) -> Value {
        self.player().share().write()
    }
}

impl Drive for Player {
    fn player(&self) -> &Player {
        self
    }

    fn try_to(&mut self, action: Action) -> Result<Changes> {
        self.act(vec![action], false)
    }
}
