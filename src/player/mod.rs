//! A running demo, without a browser. Every change to it arrives as a [`Command`].

mod command;
mod hand;
mod history;
mod saved;
mod view;

pub use command::Command;
pub use hand::Handle;

use crate::demos::{self, Demo, Edit, Effect, State};
use crate::input::{Code, Result, Value, choose, limits, read_scene};
use crate::physics::Scene;
use crate::physics::basic::{Action, Watch};
use crate::words::{fill, plain};
use history::History;
use std::rc::Rc;

pub struct Player {
    demo: &'static Demo,
    state: State,
    /// The author's scene, which stands in for the demo's own start.
    authored: Option<Scene>,
    history: History,
}

/// How far ahead to look for a frame worth showing.
const LOOKAHEAD: u32 = 1800;

impl Player {
    /// Starts a demo from `{demo, seed, params, scene}`; all but `demo` are optional.
    pub fn new(setup: &Value, warnings: &mut Vec<String>) -> Result<Player> {
        let setup = setup.called("");
        let demo = demos::find(setup.key("demo").value)?;
        let (seed, params, scene) = (setup.key("seed"), setup.key("params"), setup.key("scene"));
        let mut state = State::blank(demo.params);
        if !seed.is_missing() {
            state.seed = seed.whole_number(limits::SEED)?;
        }
        if !params.is_missing() {
            for (name, value) in params.entries()? {
                let index = find_param(demo, &Value::text(name))?;
                state.values[index] = demo.params[index].read(value)?;
            }
        }
        let mut authored = None;
        if !scene.is_missing() {
            authored = Some(read_scene(scene.value, demo.id, &demo.takes, warnings)?);
        }
        let mut player = Player { demo, state, authored, history: History::default() };
        player.reset();
        Ok(player)
    }

    pub fn demo(&self) -> &'static Demo {
        self.demo
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn is_authored(&self) -> bool {
        self.authored.is_some()
    }

    /// Back to frame 0, keeping the seed and parameters.
    pub fn reset(&mut self) {
        let demo = self.demo;
        let mut state = State::blank(demo.params);
        (state.seed, state.values) = (self.state.seed, self.state.values.clone());
        match &self.authored {
            Some(scene) => state.scene = scene.clone(),
            None => {
                state.scene.size = demo.size;
                (demo.start)(&mut state);
            }
        }
        if !demo.takes.surroundings {
            state.scene.size = demo.size;
        }
        state.start = Rc::new(state.scene.clone());
        (demo.edited)(&mut state, Edit::Started);
        self.begin_at(state);
    }

    fn begin_at(&mut self, state: State) {
        self.history = History::starting_at(&state);
        self.state = state;
    }

    pub fn set(&mut self, name: &Value, value: &Value) -> Result<()> {
        let index = find_param(self.demo, name)?;
        let param = &self.demo.params[index];
        let value = param.read(value)?;
        if param.effect == Effect::Live {
            self.command(Command::Set { index, value });
        } else if value != self.state.values[index] {
            self.state.values[index] = value;
            self.reset();
        }
        Ok(())
    }

    /// New input: it is remembered, and whatever had followed this frame is forgotten.
    pub fn command(&mut self, command: Command) {
        if self.history.forget_the_future(self.state.frame) && self.state.grip.is_some() {
            // That hand belonged to the recording.
            self.command(Command::Release);
        }
        command.apply(self.demo, &mut self.state);
        self.history.record(command, &self.state);
    }

    pub fn step(&mut self) {
        self.step_watched(&mut |_, _| {});
    }

    pub fn step_by(&mut self, count: &Value) -> Result<()> {
        for _ in 0..checked_steps(count, (self.demo.effort)(&self.state))? {
            self.step();
        }
        Ok(())
    }

    fn step_watched(&mut self, watch: Watch) {
        self.history.advance(self.demo, &mut self.state, watch);
    }

    pub fn seek(&mut self, frame: &Value) -> Result<()> {
        let field = frame.called("frame");
        let [oldest, newest] = self.remembered().map(f64::from);
        let frame = field.whole_number([oldest, newest]).map_err(|_| {
            let advice = "use a remembered frame, a whole number from {0} to {1}";
            field.refuse(Code::NotRemembered, &fill(advice, &[&plain(oldest), &plain(newest)]))
        })?;
        self.let_go();
        self.state = self.history.rewind(self.demo, frame as u32);
        Ok(())
    }

    /// The oldest and newest frames that [`seek`](Self::seek) can reach.
    pub fn remembered(&self) -> [u32; 2] {
        self.history.span()
    }

    /// Whether the memory cap has cut the history short of ten minutes.
    pub fn remembers_less(&self) -> bool {
        self.history.is_cut_short()
    }

    /// Runs on to a frame that makes the demo's point by itself.
    pub fn run_to_lesson(&mut self) {
        for _ in 0..LOOKAHEAD {
            if (self.demo.shows_lesson)(&self.state) {
                break;
            }
            self.step();
        }
    }

    /// Runs on to the end of the next step in which two bodies meet in sight. Returns which of that step's
    /// events was their first.
    pub fn run_to_collision(&mut self) -> Option<usize> {
        (0..LOOKAHEAD).find_map(|_| {
            let (mut count, mut first) = (0, None);
            self.step_watched(&mut |event, bodies| {
                let in_sight = event.bodies.iter().all(|&i| bodies[i].position.y > 0.0);
                if in_sight && matches!(event.action, Action::Impulse | Action::Correction) {
                    first = first.or(Some(count));
                }
                count += 1;
            });
            first
        })
    }
}

fn find_param(demo: &Demo, name: &Value) -> Result<usize> {
    let names: Vec<&str> = demo.params.iter().map(|param| param.name).collect();
    choose(&name.called(&fill("{0}'s parameter", &[demo.id])), &names, Code::UnknownParameter)
}

/// The argument of `step(n)`, where a step costs as much as one of `effort` rigid bodies.
pub fn checked_steps(count: &Value, effort: f64) -> Result<u32> {
    let most = (limits::BODY_STEPS_A_CALL / effort).floor().min(limits::STEPS_A_CALL);
    Ok(count.called("the step count").whole_number([0.0, most])? as u32)
}
