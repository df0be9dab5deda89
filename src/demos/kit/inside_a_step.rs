//! Walks a reader through one step of an article demo, by running it again with a watcher.

use super::article::AS_PRINTED;
use super::{Demo, Explained, State};
use crate::physics::DT;
use crate::physics::basic::{Action, Event, Fault};
use crate::picture::{Align, Color, Picture};
use crate::words::{Words, fixed, words};
use glam::DVec2;

// In every caption: {0} and {1} are the bodies, {2} the change, {3} its cause, {4} the iteration.
const MOVE: Words = words(
    "物体 {0} が、速度 {5} px/s × 1/60 秒 = {2.2} px 進みます。",
    "Body {0} moves {5} px/s × 1/60 s = {2.2} px.",
);
const CLAMP: Words = words(
    "物体 {0} は壁に {3.2} px めり込んだので、{2.2} px 押し戻します。",
    "Body {0} is {3.2} px into a wall, and is put back by {2.2} px.",
);
const IMPULSE: Words = words(
    "{4} 周目：物体 {0} と {1} は {3.1} px/s で近づいているので、それぞれの速度を {2.1} px/s 変えて跳ね返します。",
    "Pass {4}: bodies {0} and {1} are closing at {3.1} px/s, so an impulse changes each one's velocity by {2.1} px/s.",
);
const MISSED_IMPULSE: Words = words(
    "{4} 周目：物体 {0} と {1} は {3.1} px/s で近づいているのに、跳ね返りません。",
    "Pass {4}: bodies {0} and {1} are closing at {3.1} px/s, yet get no impulse.",
);
const WRONG_IMPULSE: Words = words(
    "{4} 周目：物体 {0} と {1} は {3.1} px/s で離れつつあるのに、撃力（各 {2.1} px/s）で引き戻されます。",
    "Pass {4}: bodies {0} and {1} are parting at {3.1} px/s, yet an impulse of {2.1} px/s each turns them back.",
);
const CORRECTION: Words = words(
    "{4} 周目：物体 {0} と {1} は {3.3} px 重なっているので、それぞれ {2.3} px 動かします。",
    "Pass {4}: bodies {0} and {1} overlap by {3.3} px, so each is moved {2.3} px.",
);
const NO_CORRECTION: Words = words(
    "物体 {0} と {1} は {3.2} px 重なっていますが、補正なしなのでそのまま残ります。",
    "Bodies {0} and {1} overlap by {3.2} px, and with no correction they stay that way.",
);

fn fault(fault: Fault) -> (&'static Words, &'static str) {
    const BACKWARDS: Words =
        words("「近づいているか」の符号が逆です。", "The test for approaching has the wrong sign.");
    const DIVIDED: Words = words(
        "補正量を回数で割っているので、繰り返しても強くなりません。",
        "The correction is divided by the iteration count, so iterating gains nothing.",
    );
    const PULLS: Words = words(
        "補正の向きが逆で、矩形どうしを引き寄せています。",
        "The correction has the wrong sign, and pulls the boxes together.",
    );
    const UPRIGHT: Words = words(
        "壁の判定が回転を無視するので、角が壁を突き抜けます。",
        "The walls ignore rotation, so a corner goes through.",
    );
    match fault {
        Fault::BackwardsBounce => (&BACKWARDS, "printed-backwards"),
        Fault::DividedCorrection => (&DIVIDED, "printed-divided"),
        Fault::PullsTogether => (&PULLS, "printed-pulls"),
        Fault::UprightWalls => (&UPRIGHT, "printed-walls"),
    }
}

/// The caption, and the source lines of the default solver and of the listing.
fn telling(event: &Event) -> (&'static Words, [&'static str; 2]) {
    let idle = event.change == DVec2::ZERO;
    let impulse = ["basic-impulse", "printed-impulse"];
    match event.action {
        Action::Move => (&MOVE, ["basic-move"; 2]),
        Action::Clamp => (&CLAMP, ["basic-clamp", "printed-clamp"]),
        Action::Impulse if idle => (&MISSED_IMPULSE, impulse),
        Action::Impulse if event.cause < 0.0 => (&WRONG_IMPULSE, impulse),
        Action::Impulse => (&IMPULSE, impulse),
        Action::Correction => {
            (if idle { &NO_CORRECTION } else { &CORRECTION }, ["basic-correct", "printed-correct"])
        }
    }
}

pub fn explain(demo: &Demo, state: &State, index: usize, picture: &mut Picture) -> Explained {
    let (mut count, mut shown, mut chosen) = (0, state.clone(), None);
    if let Some(step) = demo.step {
        let mut after = state.clone();
        step(&mut after, &mut |event, bodies| {
            if count == index {
                shown.scene.bodies = bodies.to_vec();
                chosen = Some(event);
            }
            count += 1;
        });
        // So that a label such as "Colliding" is this step's, not the last one's.
        shown.memo = after.memo;
    }
    (demo.draw)(&shown, picture);
    let Some(event) = chosen else { return Explained { count, ..Explained::default() } };
    point_out(&event, &shown, picture);

    let (caption, sources) = telling(&event);
    let [a, b] = event.bodies.map(|i| i as f64 + 1.0);
    let (change, pass) = (event.change.length(), f64::from(event.pass.max(1)));
    let fault = event.fault.map(fault);
    Explained {
        count,
        caption: caption.with(picture.lang, &[a, b, change, event.cause.abs(), pass, change / DT]),
        source: fault.map_or(sources[usize::from(state.is_on(&AS_PRINTED))], |fault| fault.1),
        fault: fault.map(|fault| fault.0),
    }
}

/// Dims the scene, and shows the bodies concerned with an arrow for what was done to each.
fn point_out(event: &Event, state: &State, picture: &mut Picture) {
    picture.rectangle(DVec2::ZERO, picture.size, Color::BACKGROUND.faded(60).fill());
    let color = if event.fault.is_some() { Color::HIT } else { Color::ACCENT };
    let alone = event.bodies[0] == event.bodies[1];
    for (i, change) in [(event.bodies[1], event.change), (event.bodies[0], -event.change)] {
        let body = &state.scene.bodies[i];
        if event.action != Action::Impulse {
            picture.shape(body.shape.at(body.position - change, body.angle), Color::MUTED.dashes());
        }
        picture.shape(body.placed(), color.glass());
        // Most changes are under a pixel, so the arrow shows the direction and the caption the size.
        let direction = change.normalize_or_zero();
        picture.arrow(body.position + direction * 10.0, direction * 30.0, color);
        picture.text(&fixed(i as f64 + 1.0, 0), body.position, Align::Centre, Color::INK);
        if alone {
            break;
        }
    }
}
