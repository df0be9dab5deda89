//! A demo that is defined again. Where it starts as it did, the reader's throw is made again under the
//! new code.

use super::{Description, Player, Run, Session, Setup, Shared, SharedFrame};
use crate::demos::{Kind, ParamSpec};
use std::rc::Rc;

impl Player {
    /// Takes `fresh` for what the author wrote, and carries on. If it cannot, it returns false, and
    /// the figure must start again.
    pub(super) fn carry_on_as(&mut self, fresh: &Description) -> bool {
        let renewed = |old: &Setup| Setup { demo: fresh.setup.demo.clone(), ..old.clone() };
        let before = self.session.setup();
        let setup = renewed(&before);
        if !start_alike(&before, &setup) {
            return false;
        }
        // The old start and settings are kept, because the page may have set them by script.
        let mut authored = Description { setup: renewed(&self.authored.setup), ..fresh.clone() };
        if let (Some(new), Some(old)) = (&mut authored.shared, &self.authored.shared) {
            new.setup = renewed(&old.setup);
        }
        let frame = match self.session.readers_point(&self.authored) {
            Some(run) => match SharedFrame::of_run_under(&setup, &run) {
                Ok(frame) => Some(Rc::new(frame)),
                Err(_) => return false,
            },
            None if self.session.began_at_shared_frame() => {
                authored.shared.as_ref().map(|shared| shared.frame.clone())
            }
            None => None,
        };
        let shared = frame.map(|frame| Shared { setup: setup.clone(), frame });
        self.session = Session::open(&Description { setup, shared, ..authored.clone() });
        self.view.go_to_step(authored.about(), self.view.step());
        self.authored = authored;
        true
    }
}

/// Whether they have the same parameters, area, bodies and `state`.
fn start_alike(old: &Setup, new: &Setup) -> bool {
    let [before, now] = [old.about(), new.about()];
    let has_same_params = before.params.len() == now.params.len()
        && before.params.iter().zip(now.params).all(|(old, new)| is_same_param(old, new));
    if !now.is_defined() || before.id != now.id || !has_same_params {
        return false;
    }
    let first_frame = |setup| match Run::start(setup) {
        (run, None) => {
            Some((run.units(), run.state.scene.size, run.scene(), run.demo.save(&run.state).0))
        }
        (_, Some(_failure)) => None,
    };
    first_frame(old).is_some_and(|old| first_frame(new) == Some(old))
}

fn is_same_param(old: &ParamSpec, new: &ParamSpec) -> bool {
    let has_same_values = match (old.kind, new.kind) {
        (Kind::Switch, Kind::Switch) => true,
        (Kind::Number { range, .. }, Kind::Number { range: other, .. })
        | (Kind::Whole { range }, Kind::Whole { range: other }) => range == other,
        (Kind::Choice { names, .. }, Kind::Choice { names: other, .. }) => names == other,
        _ => false,
    };
    has_same_values && old.name == new.name && old.default == new.default
}
