//! Share strings of version 1, which held a demo's own state as one list of numbered slots.

use crate::demos::Saved;
use crate::input::{Code, Field, Result, Value};
use crate::player::Run;

const MOST_SLOTS: usize = 1024;

/// Gives each slot of `memo` the name that version 2 has for it. `run` has the frame's bodies and
/// parameters already.
pub fn migrate(memo: &Field, run: &Run) -> Result<Saved> {
    let slots = read_slots(memo)?;
    let named = |names: &[&'static str]| -> Vec<(&str, Value)> {
        names.iter().zip(&slots).map(|(&name, &slot)| (name, slot.into())).collect()
    };
    let all = || Value::list(slots.iter().copied());
    let fields = match run.about().id {
        "correction-compare" => named(&["age"]),
        "aabb-stack" => vec![("corners", all())],
        "sat-boxes" => named(&["glow", "hits"]),
        "tunnelling" => named(&["start", "clock"]),
        "mass-ratio" => vec![("rows", all())],
        // There was one chart, of the method in use.
        "broad-phase" => match run.params().called("").key("method").value {
            Value::Text(method) if method == "grid" => vec![("grid", all())],
            Value::Text(method) if method == "sort-and-sweep" => vec![("sweep", all())],
            _ => Vec::new(),
        },
        "finale" => {
            let mut fields = named(&["hit-frames", "hit-body", "hit-x", "hit-y", "hit-angle"]);
            fields.push(("hit-impulses", finale_impulse(&slots, run)));
            // From slot 10: a sample of each of the three energies, over and over.
            for (first, name) in (10..).zip(["moving", "spinning", "total"]) {
                fields.push((name, Value::list(slots.iter().copied().skip(first).step_by(3))));
            }
            fields
        }
        "sandbox" => named(&["last-kind"]),
        "check-your-code" => vec![("zoom", slots.get(4).copied().into())],
        _ => Vec::new(),
    };
    Ok(Saved(fields.into_iter().map(|(name, value)| (name.into(), value)).collect()))
}

/// Slots 5 to 8 held one point, and its impulse over the body's mass. Slot 9 held a change of spin
/// from that point alone, which was wrong, and is dropped.
fn finale_impulse(slots: &[f64], run: &Run) -> Value {
    let &[_, body, _, _, _, x, y, dvx, dvy, ..] = slots else { return Value::List(Vec::new()) };
    let mass = run.state.scene.bodies.get(body as usize).map_or(0.0, |body| body.total_mass());
    Value::list([x, y, dvx * mass, dvy * mass])
}

fn read_slots(memo: &Field) -> Result<Vec<f64>> {
    if memo.is_missing() {
        return Ok(Vec::new());
    }
    let slots = memo.items(MOST_SLOTS).map_err(|_| memo.refuse(Code::BadShare, "it is damaged"))?;
    slots.map(|slot| slot.number([f64::MIN, f64::MAX])).collect()
}
