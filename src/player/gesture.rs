//! Picking things up, by pointer or by key. Points and moves arrive in picture pixels, and leave as
//! commands in the bodies' units.

use super::{Command, Depth, Player, Target};
use crate::demos::{Edit, Handle, HandleKind};
use crate::input::ShapeKind;
use glam::DVec2;

#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Gesture {
    /// Selects what is at a point, or within some pixels of it, and takes hold of it if it can move.
    Press(DVec2, f64),
    /// Moves the pointer, and with it whatever is held.
    Drag(DVec2),
    Release,
    /// Lets go, and selects the thing this many places on; or the first, if nothing is selected.
    Select(usize),
    ShowSelection(bool),
    /// An arrow key: takes hold of the selection if need be, and moves it.
    Nudge(DVec2),
    /// Moves the selection to a point at once, and lets go of it there.
    Place(DVec2),
    /// Turns the selected body, clockwise on the screen.
    Turn(f64),
    Resize(DVec2),
    /// Drops a body of this shape from above, and selects it.
    Drop(ShapeKind),
    /// Adds another body of the shape last added, and selects it.
    AddAt(DVec2),
    Remove,
    /// What the others come to, for a caller that knows the bodies, as a test does.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    Command(Command),
}

impl Player {
    pub(super) fn handle(&mut self, gesture: Gesture) -> Depth {
        let units = self.session.run().units();
        let shown = self.shown();
        match gesture {
            Gesture::Press(at, slack) => self.press(at, slack),
            Gesture::Drag(to) => self.drag(units.point_in_units(to)),
            Gesture::Release => self.session.let_go(),
            Gesture::Select(by) => {
                self.session.let_go();
                self.select(by);
            }
            Gesture::ShowSelection(shows) => {
                self.view.show_selection(shows);
                return Depth::Shown;
            }
            Gesture::Nudge(by) => self.nudge(units.move_in_units(by)),
            Gesture::Place(to) => self.place(units.point_in_units(to)),
            Gesture::Turn(by) if shown.allows(HandleKind::Turn) => {
                self.select(0);
                self.command_selection(|body| Command::Turn { body, by: by * units.down() });
            }
            Gesture::Resize(by) if shown.allows(HandleKind::Resize) => {
                self.select(0);
                let by = units.move_in_units(by);
                self.command_selection(|body| Command::Resize { body, by });
            }
            Gesture::Drop(kind) if shown.is_editable() => self.add(Some(kind), None),
            Gesture::AddAt(at) if shown.is_editable() => self.add(None, Some(at)),
            Gesture::Remove if shown.is_editable() => {
                self.command_selection(|body| Command::Ask(Edit::Remove(body)));
                self.view.select(None);
            }
            Gesture::Command(command) => self.session.command(command),
            _ => return Depth::Shown,
        }
        Depth::Edited
    }

    fn press(&mut self, at: DVec2, slack: f64) {
        let Some(Target { handle, is_fixed, .. }) = self.shown().target_at(at, slack) else {
            return;
        };
        self.view.select(Some(self.shown().selected_for(handle)));
        if !is_fixed {
            let at = self.session.run().units().point_in_units(at);
            self.session.command(Command::Grab { handle, at, slack });
        }
    }

    fn drag(&mut self, to: DVec2) {
        // A step may have removed what was held, and a move of nothing is not worth remembering.
        if self.session.run().state.grab.is_some() {
            self.session.command(Command::Drag { to, paused: !self.shown().is_running() });
        }
    }

    fn select(&mut self, by: usize) {
        self.view.select(self.shown().next_selection(by));
    }

    fn nudge(&mut self, by: DVec2) {
        self.select(0);
        let Some(Target { handle, middle: at, is_fixed: false, .. }) = self.shown().selection()
        else {
            return;
        };
        let timeline = self.session.timeline();
        let holds_it = timeline.state().grab.is_some_and(|grab| grab.handle == handle);
        if !holds_it || timeline.is_replaying() {
            self.session.command(Command::Grab { handle, at, slack: 0.0 });
        }
        let run = self.session.run();
        let Some(grab) = run.state.grab else { return };
        let mut from = grab.target;
        // The body may have stayed behind the keys. What counts of that is only what lies their way, so
        // that it turns back at once, and yet gets past a notch that is wider than one press.
        if run.about().handling.is_constrained
            && let Some((index, _)) = run.state.held_body()
        {
            let place = run.state.scene.bodies[index].position + grab.offset;
            let way = by.normalize_or_zero();
            from = place + way * way.dot(grab.target - place).max(0.0);
        }
        self.drag(from + by);
    }

    fn place(&mut self, to: DVec2) {
        let Some(Target { handle, middle: at, is_fixed: false, .. }) = self.shown().selection()
        else {
            return;
        };
        self.session.command(Command::Grab { handle, at, slack: 0.0 });
        self.session.command(Command::Drag { to, paused: true });
        if self.shown().is_running() {
            // Held still for a step, it is not thrown, and a demo can put it back on its rail.
            self.session.command(Command::Grab { handle, at: to, slack: 0.0 });
            self.session.step(1);
        }
        self.session.let_go();
    }

    fn add(&mut self, kind: Option<ShapeKind>, at: Option<DVec2>) {
        self.session.command(Command::Ask(Edit::Add { kind, at }));
        let added = self.session.run().state.metadata.last();
        self.view.select(added.map(|body| Handle::Body(body.id)));
    }

    /// Does something to the selected body, if there is one.
    fn command_selection(&mut self, command: impl FnOnce(usize) -> Command) {
        if let Some(Target { handle: Handle::Body(_), index, .. }) = self.shown().selection() {
            self.session.command(command(index));
        }
    }
}
