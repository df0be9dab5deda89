//! One file a widget. Start with the four in `articles/`.

mod articles;
mod explorers;
mod kit;
mod rigid;

pub(crate) use articles::stepper::first_collision;
pub use kit::*;

use crate::input::{Code, Result, Value, choose};

/// A demo's declaration, and how to make one that has not started.
type Entry = (&'static About, fn() -> Box<dyn Demo>);

/// Declares each demo's module, and enters it in the catalogue. `cargo xtask build --only` sets the
/// variables, and the linker then drops whatever only the other demos use.
macro_rules! demos {
    ($($path:literal => $module:ident::$demo:ident,)*) => {
        $(#[path = $path] mod $module;)*

        fn catalogue() -> Vec<Entry> {
            let mut entries: Vec<Entry> = Vec::new();
            $(if const {
                option_env!("COLLISION_WIDGETS_ONLY").is_none()
                    || option_env!(concat!("COLLISION_WIDGETS_WITH_", stringify!($module))).is_some()
            } {
                entries.push((&$module::ABOUT, || Box::<$module::$demo>::default()));
            })*
            entries
        }
    };
}

// A new widget is a new file and a line here.
demos! {
    "articles/correction_compare.rs" => correction_compare::CorrectionCompare,
    "articles/ball_stack.rs" => ball_stack::BallStack,
    "articles/aabb_stack.rs" => aabb_stack::AabbStack,
    "articles/sat_boxes.rs" => sat_boxes::SatBoxes,
    "explorers/tunnelling.rs" => tunnelling::Tunnelling,
    "explorers/mass_ratio.rs" => mass_ratio::MassRatio,
    "explorers/aabb_overlap.rs" => aabb_overlap::AabbOverlap,
    "explorers/sat_axes.rs" => sat_axes::SatAxes,
    "explorers/gjk.rs" => gjk::Gjk,
    "explorers/broad_phase.rs" => broad_phase::BroadPhaseDemo,
    "rigid/finale.rs" => finale::Finale,
    "rigid/sandbox.rs" => sandbox::Sandbox,
    "exercises/check_your_code.rs" => check_your_code::CheckYourCode,
    "explorers/impulse/mod.rs" => impulse::Impulse,
    "rigid/torque.rs" => torque::Torque,
    "exercises/your_resolve.rs" => your_resolve::YourResolve,
}

pub fn all() -> impl Iterator<Item = &'static About> {
    catalogue().into_iter().map(|(about, _)| about)
}

pub fn find(id: &Value) -> Result<Box<dyn Demo>> {
    let (ids, makers): (Vec<_>, Vec<_>) =
        catalogue().into_iter().map(|(about, make)| (about.id, make)).unzip();
    Ok(makers[choose(&id.called("demo"), &ids, Code::UnknownDemo)?]())
}
