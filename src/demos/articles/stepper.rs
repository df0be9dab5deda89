//! Walks a reader through one frame of an article demo, by running it again with a watcher.

use super::AS_PRINTED;
use super::faults::Finder;
use crate::demos::{Demo, Explanation, Report, State, Stepper};
use crate::physics::basic::Event;
use crate::physics::{Body, DT};
use crate::picture::{Color, Layer, Picture};
use crate::words::{Lang, direction, say};
use glam::DVec2;

pub const STEPS: Stepper = Stepper {
    steps: &["move", "clamp", "detect", "impulse", "correction"],
    first_collision: Some(first_collision),
};

/// What sets one demo's steps apart.
pub struct Sources {
    /// The snippets of its collision test.
    pub detect: &'static [&'static str],
    /// The snippets of its listing's test, and of its listing's correction.
    pub printed_detect: &'static [&'static str],
    pub printed_correct: &'static [&'static str],
    pub faults: &'static [Finder],
}

impl Sources {
    fn snippets(&self, event: Event, printed: bool) -> &'static [&'static str] {
        match event {
            Event::Move { .. } => &["basic-move"],
            Event::Clamp { .. } if printed => &["printed-clamp"],
            Event::Clamp { .. } => &["basic-clamp"],
            Event::Detect { .. } if printed => self.printed_detect,
            Event::Detect { .. } => self.detect,
            Event::Impulse { .. } if printed => &["printed-impulse"],
            Event::Impulse { .. } => &["basic-impulse"],
            Event::Correction { .. } if printed => self.printed_correct,
            Event::Correction { .. } => &["basic-correct"],
        }
    }
}

/// The reader is spared what happens above the stage, and what would print as zero.
fn is_worth_showing(event: Event, bodies: &[Body]) -> bool {
    let matters = match event {
        Event::Move { .. } | Event::Clamp { .. } => true,
        Event::Impulse { closing, .. } => closing.abs() >= 0.05,
        Event::Detect { mtv, .. } => mtv.depth >= 0.0005,
        Event::Correction { depth, .. } => depth >= 0.0005,
    };
    matters && event.bodies().iter().all(|&i| bodies[i].position.y > 0.0)
}

/// The first between bodies that are wholly in the picture. Only the steps that the reader would be
/// shown are counted.
fn first_collision(demo: &mut dyn Demo, state: &mut State) -> Option<usize> {
    let mut count = 0;
    let mut first = None;
    demo.step(state, &mut |event, _, bodies| {
        if first.is_none() && is_worth_showing(event, bodies) {
            let is_response = matches!(event, Event::Impulse { .. } | Event::Correction { .. });
            let is_whole = |&i: &usize| bodies[i].placed().bounds().min.y > -1.0;
            first = (is_response && event.bodies().iter().all(is_whole)).then_some(count);
            count += 1;
        }
    })
    .ok()?;
    first
}

pub fn explain(
    demo: &(dyn Demo + 'static),
    state: &State,
    index: usize,
    sources: &Sources,
    picture: &mut Picture,
) -> Explanation {
    let mut after = dyn_clone::clone_box(demo);
    let mut shown = state.clone();
    let mut count = 0;
    let mut chosen = None;
    // A step that fails has no events, and the player reports it when it gets there.
    let _ = after.step(&mut state.clone(), &mut |event, iteration, bodies| {
        if is_worth_showing(event, bodies) {
            if count == index {
                shown.scene.bodies = bodies.to_vec();
                chosen = Some((event, iteration));
            }
            count += 1;
        }
    });
    if chosen.is_none() && count > 0 {
        return explain(demo, state, count - 1, sources, picture);
    }
    // The demo as the step left it, so that a label such as "Colliding" is this frame's.
    after.show(&shown, picture, &mut Report::new(picture.lang, picture.layers));
    let Some((event, iteration)) = chosen else {
        let caption =
            say!(picture.lang, "画面の中では何も起きません。", "Nothing happens on the stage.");
        return Explanation { caption, ..Explanation::default() };
    };

    let bodies = &shown.scene.bodies;
    let printed = state.get(AS_PRINTED);
    let fault = sources.faults.iter().find_map(|find| find(event, bodies)).filter(|_| printed);
    point_out(event, bodies, if fault.is_some() { Color::HIT } else { Color::ACCENT }, picture);
    let step = match event {
        Event::Move { .. } => "move",
        Event::Clamp { .. } => "clamp",
        Event::Detect { .. } => "detect",
        Event::Impulse { .. } => "impulse",
        Event::Correction { .. } => "correction",
    };
    let usual = sources.snippets(event, printed);
    let mut caption = caption(event, bodies, picture.lang);
    if iteration > 0 {
        caption =
            say!(picture.lang, "{iteration} 周目：{caption}", "Iteration {iteration}: {caption}");
    }
    Explanation {
        index,
        count,
        step: step.into(),
        caption,
        snippets: fault.map_or(usual, |fault| fault.snippets).to_vec(),
        is_as_printed: printed,
        fault: fault.map(|fault| fault.words),
    }
}

fn caption(event: Event, bodies: &[Body], lang: Lang) -> String {
    let a = event.bodies()[0] + 1;
    let b = event.bodies()[event.bodies().len() - 1] + 1;
    match event {
        Event::Move { body } => {
            let speed = bodies[body].velocity.length();
            let distance = speed * DT;
            say!(
                lang,
                "物体 {a} が、速度 {speed:.1} px/s × 1/60 秒 = {distance:.2} px 進みます。",
                "Body {a} moves {speed:.1} px/s × 1/60 s = {distance:.2} px."
            )
        }
        Event::Clamp { by: DVec2::ZERO, .. } => say!(
            lang,
            "物体 {a} は角が壁にめり込んでいますが、押し戻されません。",
            "Body {a} has a corner in a wall, and is not put back."
        ),
        Event::Clamp { by, .. } => {
            let distance = by.length();
            say!(
                lang,
                "物体 {a} は壁にめり込んだので、{distance:.3} px 押し戻します。",
                "Body {a} has sunk into a wall, and is put back by {distance:.3} px."
            )
        }
        Event::Detect { mtv, .. } => {
            let depth = mtv.depth;
            let normal = direction(mtv.normal);
            say!(
                lang,
                "判定の結果、物体 {a} と {b} は法線 {normal} の向きに {depth:.3} px 重なっています。",
                "The test finds that bodies {a} and {b} overlap by {depth:.3} px along the normal {normal}."
            )
        }
        Event::Impulse { closing, by, .. } => {
            let speed = closing.abs();
            let change = by.length();
            if change == 0.0 {
                say!(
                    lang,
                    "物体 {a} と {b} は {speed:.1} px/s で近づいているのに、跳ね返りません。",
                    "Bodies {a} and {b} are closing at {speed:.1} px/s, yet get no impulse."
                )
            } else if closing < 0.0 {
                say!(
                    lang,
                    "物体 {a} と {b} は {speed:.1} px/s で離れつつあるのに、力積（各 {change:.1} px/s）で引き戻されます。",
                    "Bodies {a} and {b} are parting at {speed:.1} px/s, yet an impulse of {change:.1} px/s each turns them back."
                )
            } else {
                say!(
                    lang,
                    "物体 {a} と {b} は {speed:.1} px/s で近づいているので、力積でそれぞれの速度を {change:.1} px/s 変えます。",
                    "Bodies {a} and {b} are closing at {speed:.1} px/s, so an impulse changes each one's velocity by {change:.1} px/s."
                )
            }
        }
        Event::Correction { depth, by: DVec2::ZERO, .. } => say!(
            lang,
            "物体 {a} と {b} は {depth:.3} px 重なっていますが、補正されずにそのまま残ります。",
            "Bodies {a} and {b} overlap by {depth:.3} px, and with no correction they stay that way."
        ),
        Event::Correction { depth, by, .. } => {
            let each = by.length();
            say!(
                lang,
                "物体 {a} と {b} は {depth:.3} px 重なっているので、それぞれ {each:.3} px 動かします。",
                "Bodies {a} and {b} overlap by {depth:.3} px, so each is moved {each:.3} px."
            )
        }
    }
}

/// Dims the scene, and shows the bodies concerned with an arrow for what was done to each.
fn point_out(event: Event, bodies: &[Body], color: Color, picture: &mut Picture) {
    picture.rectangle(picture.area.min, picture.area.max, Color::BACKGROUND.faded(60).fill());
    let (change, moved) = match event {
        Event::Move { body } => (bodies[body].velocity * DT, true),
        Event::Clamp { by, .. } | Event::Correction { by, .. } => (by, true),
        Event::Detect { mtv, .. } => (mtv.normal, false),
        Event::Impulse { by, .. } => (by, false),
    };
    for (&i, change) in event.bodies().iter().rev().zip([change, -change]) {
        let body = &bodies[i];
        if moved {
            picture.shape(body.shape.at(body.position - change, body.angle), Color::MUTED.dashes());
        }
        picture.shape(body.placed(), color.glass());
        // Most changes are under a pixel, so the arrow shows the direction and the caption the size.
        let direction = change.normalize_or_zero();
        picture.arrow(body.position + direction * 10.0, direction * 32.0, color);
        picture.layer(Layer::LABELS, |picture| {
            picture.label_on_body((i + 1).to_string(), body.position, Color::INK)
        });
    }
}
