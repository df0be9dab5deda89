//! The learner's own `resolve` runs a pile, beside the right one. Below them is one pair: before,
//! after their response, and after the right one.
//!
//! The left pile is simulated here. The right pile is a recording, which the panel makes.

mod example;
mod pile;
mod recording;
mod scene;

use crate::demos::*;
use crate::input::{Field, Property, Result, SceneSpec, ShapeKind};
use crate::physics::Body;
use crate::physics::basic::{Watch, pairs};
use crate::picture::{Align, Color, Layer, Layers, Picture, Role};
use crate::words::{say, words};
use example::{Example, SAMPLE, draw_example};
use glam::{DVec2, dvec2};
use pile::{BIN, Ball, FRAMES, ITERATIONS, contact, deepest, inside_bin, step_pile};
use recording::Recording;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

choices! {
    enum Task {
        Bounce("bounce", words("跳ね返り", "The bounce")),
        Correction("correction", words("位置補正", "The correction")),
        Both("both", words("両方", "Both")),
    }
}

const TASK: Param<Task> = Task::param("task", words("書くもの", "You write"), Task::Both)
    .that(Effect::Restarts)
    .primary();
const LENIENT: Param<bool> =
    Param::switch("lenient", words("ほかの流儀も認める", "Allow other conventions"), false);

const READOUT: Layer =
    Layer::new("readout", words("最大の重なりの数値", "Deepest overlap read-outs"))
        .colored(Role::Hit);
const PAIR: Layer =
    Layer::new("pair", words("1 組の前と後", "One pair, before and after")).colored(Role::Ink);

const DEEPEST: [Quantity; 2] = [
    Quantity::new(
        "deepest-expected",
        words("正しい山の最大の重なり", "Deepest overlap in the correct pile"),
        "px",
    ),
    Quantity::new(
        "deepest-yours",
        words("学習者の山の最大の重なり", "Deepest overlap in the learner's pile"),
        "px",
    ),
];

pub static ABOUT: About = About {
    id: "your-resolve",
    title: words("自分の衝突応答で積む", "Your own response"),
    hint: words(
        "JavaScript で resolve(a, b, e) を書いて実行します。右の山はあなたのコードで、左の山は正しいコードで動きます。",
        "Write resolve(a, b, e) in JavaScript and run it. Your code runs the pile on the right, and correct code the one on the left.",
    ),
    params: &[TASK.spec, LENIENT.spec],
    layers: &[READOUT, PAIR, Layer::LABELS],
    values: &DEEPEST,
    stage: Stage {
        size: dvec2(600.0, 440.0),
        ..Stage::moving(SceneSpec::bodies(
            &[ShapeKind::Circle],
            0..=2 * MOST_BALLS,
            &[Property::Velocity, Property::Hue],
        ))
    },
    handling: Handling { panel: Some(Panel::ResolveExercise), ..Handling::PLACE },
    stepper: Stepper::NONE,
};

const MOST_BALLS: usize = 30;
/// How far from the left bin the learner's is drawn.
const APART: DVec2 = dvec2(300.0, 0.0);
/// Where the piles end, and the pair begins.
const DIVIDE: f64 = 284.0;

/// An overlap deeper than this can be seen.
const VISIBLE: f64 = 3.0;

/// The first half of the bodies is the correct pile, and the second half the learner's.
#[derive(Clone, Default)]
pub struct YourResolve {
    start: Vec<Ball>,
    /// Frames since the balls were dropped.
    age: usize,
    /// Whether their pile shows a run, or waits at the start. A link holds one frame of a run, but no more.
    has_run: bool,
    recording: Option<Rc<Recording>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedPiles {
    age: usize,
    ran: bool,
    /// Where the balls start, if the reader has moved any.
    start: Option<Vec<DVec2>>,
}

impl Demo for YourResolve {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        let mut random = state.random();
        for i in 0..15 {
            // One to a cell of a grid, so that none starts inside another.
            let radius = random.between(12.0, 21.0).round();
            let cell = BIN.min + dvec2(f64::from(i % 5) + 0.5, f64::from(i / 5) + 0.5) * 44.0;
            let position = cell
                + dvec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * (22.0 - radius);
            state.scene.bodies.push(Body {
                velocity: dvec2(random.between(-80.0, 80.0), random.between(-80.0, 80.0)).round(),
                hue: Some(random.between(0.0, 360.0).floor()),
                ..Body::circle(radius, position.round())
            });
        }
    }

    fn check_scene(&self, bodies: &[Body], list: &Field) -> Result<()> {
        scene::check(bodies, list)
    }

    fn edited(&mut self, state: &mut State, edit: Edit) {
        match edit {
            Edit::Started => {
                // The balls in the left half make the pile. A snapshot has the learner's copy already.
                // Only a link can bring a scene with any others.
                let bodies = &mut state.scene.bodies;
                let kept: Vec<_> = (0..bodies.len())
                    .filter(|&i| bodies[i].position.x < APART.x)
                    .take(MOST_BALLS)
                    .collect();
                let (left, right) = bodies.split_at(kept.len());
                let has_copy = kept.iter().copied().eq(0..left.len())
                    && left.iter().map(|it| &it.shape).eq(right.iter().map(|it| &it.shape));
                if !has_copy {
                    *bodies = kept.iter().chain(&kept).map(|&i| bodies[i].clone()).collect();
                    state.metadata = kept.iter().map(|&i| state.metadata[i].clone()).collect();
                    state.identify_new_bodies();
                    for i in 0..kept.len() {
                        state.metadata[kept.len() + i].locked = state.metadata[i].locked;
                    }
                }
                self.start = balls_of(state, 0);
                if has_copy {
                    return;
                }
            }
            // Both piles must fall from one start, so moving a ball in either changes that.
            Edit::Body(i) if i < 2 * self.start.len() => {
                let side = i / self.start.len();
                let index = i % self.start.len();
                let ball = &mut self.start[index];
                ball.position =
                    inside_bin(state.scene.bodies[i].position - APART * side as f64, ball.radius);
                self.recording = None;
            }
            Edit::Replay => {}
            _ => return,
        }
        self.rewind(state);
    }

    /// A [`Recording`] is played from the start, and `{}` takes it away.
    fn receive(&mut self, state: &mut State, message: &Field) -> Result<()> {
        self.recording = None;
        if message.key("frames").given().is_some() {
            self.recording = Some(Rc::new(Recording::read(message, &self.start)?));
        }
        state.frame = 0;
        self.rewind(state);
        Ok(())
    }

    fn step(&mut self, state: &mut State, _: Watch) -> Result<()> {
        if state.held_body().is_none() && self.age < FRAMES {
            let mut balls = balls_of(state, 0);
            step_pile(&mut balls);
            put(state, 0, &balls);
            self.age += 1;
        }
        self.play_theirs(state);
        Ok(())
    }

    fn timing(&self, state: &State) -> Timing {
        let cost = (self.start.len().pow(2) * ITERATIONS) as f64 / 32.0;
        Timing {
            shows_lesson: self.age >= 150,
            is_over: self.age >= FRAMES,
            ..Timing::costing(cost + state.scene.bodies.len() as f64)
        }
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        Layout::up_to(if layers.shows(PAIR) {
            state.scene.size
        } else {
            dvec2(state.scene.size.x, DIVIDE)
        })
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let expected = deepest(&balls_of(state, 0));
        let yours = self.has_run.then(|| deepest(&balls_of(state, 1)));
        let faults = self.faults(&balls_of(state, 1));
        self.draw_pile(state, 0, Some(expected), &[], picture);
        self.draw_pile(state, 1, yours, &faults, picture);
        picture.layer(PAIR, |picture| draw_example(&self.example(), state.get(TASK), picture));
        self.report(expected, yours, report);
        let count = faults.len();
        if count > 0 {
            report.add(say!(
                report.lang,
                "応答を間違えた接触が {count} か所あります。",
                "Contacts with a wrong response: {count}."
            ));
        }
        let pair = match self.example().is_right {
            Some(true) => {
                words("下の 1 組への応答は正解です。", "Your response to the pair below is right.")
            }
            Some(false) => {
                words("下の 1 組への応答が違います。", "Your response to the pair below is wrong.")
            }
            None => words(
                "下は、1 組の応答の前と後です。",
                "Below is one pair, before and after the response.",
            ),
        };
        report.about(PAIR, pair.text(report.lang).into());
    }

    fn save(&self, state: &State) -> Saved {
        let start =
            state.is_arranged().then(|| self.start.iter().map(|ball| ball.position).collect());
        Saved::of(&SavedPiles { age: self.age, ran: self.has_run, start })
    }

    fn restore(&mut self, state: &State, saved: &Saved) -> Result<()> {
        let SavedPiles { age, ran, start } = saved.read()?;
        self.age = age.min(FRAMES);
        self.has_run = ran;
        if self.start.len() != state.scene.bodies.len() / 2 {
            self.start = balls_of(state, 0);
        }
        for (ball, at) in self.start.iter_mut().zip(start.unwrap_or_default()) {
            ball.position = inside_bin(at, ball.radius);
        }
        Ok(())
    }
}

impl YourResolve {
    fn rewind(&mut self, state: &mut State) {
        self.age = 0;
        put(state, 0, &self.start);
        self.play_theirs(state);
    }

    fn play_theirs(&mut self, state: &mut State) {
        let frame = self
            .recording
            .as_ref()
            .and_then(|recording| recording.frames.get(self.age).or(recording.frames.last()));
        self.has_run = frame.is_some();
        put(state, 1, frame.unwrap_or(&self.start));
    }

    fn example(&self) -> Example {
        self.recording.as_ref().map_or(SAMPLE, |recording| recording.example)
    }

    /// The points in their pile where their code has just given a wrong response.
    fn faults(&self, balls: &[Ball]) -> Vec<DVec2> {
        let Some(recording) = &self.recording else { return Vec::new() };
        let mut points = Vec::new();
        for [i, j] in pairs(balls.len()) {
            let between = contact([balls[i], balls[j]]);
            if between.depth > -VISIBLE && recording.was_just_wrong([i, j], self.age) {
                let reach = balls[i].radius - between.depth / 2.0;
                points.push(balls[i].position + between.normal * reach);
            }
        }
        points
    }

    fn report(&self, expected: f64, yours: Option<f64>, report: &mut Report) {
        let lang = report.lang;
        let count = self.start.len();
        report.value(DEEPEST[0], expected);
        report.value(DEEPEST[1], yours);
        report.add(say!(
            lang,
            "{count} 個のボールの山が 2 つあります。",
            "Two piles of {count} balls."
        ));
        report.about(
            READOUT,
            say!(
                lang,
                "正しい山の最大の重なりは {expected:.1} px です。",
                "The deepest overlap in the correct one is {expected:.1} px."
            ),
        );
        match yours {
            Some(yours) => report.about(
                READOUT,
                say!(lang, "あなたの山では {yours:.1} px です。", "In yours it is {yours:.1} px."),
            ),
            None => report.add(say!(
                lang,
                "あなたの山は、コードの実行を待っています。",
                "Yours waits for your code to run."
            )),
        }
    }

    /// A pile that is waiting for their code has no `deepest` overlap.
    fn draw_pile(
        &self,
        state: &State,
        side: usize,
        deepest: Option<f64>,
        faults: &[DVec2],
        picture: &mut Picture,
    ) {
        let lang = picture.lang;
        let shift = APART * side as f64;
        let balls = balls_of(state, side);
        let middle = (BIN.min + BIN.max) / 2.0 + shift;
        let is_waiting = deepest.is_none();
        picture.rectangle(BIN.min + shift - 1.5, BIN.max + shift + 1.5, Color::MUTED.line(1.5));
        for (i, body) in
            state.scene.bodies.iter().skip(side * balls.len()).take(balls.len()).enumerate()
        {
            let hue = body.hue.unwrap_or(190.0 + i as f64 * 137.5);
            let color = state.color(i).unwrap_or(picture.color_of_hue(hue));
            let style = if is_waiting { color.glass() } else { color.solid() };
            picture.body(body.placed(), style, state.label(i));
        }
        for &point in faults {
            draw_cross(point + shift, picture);
        }
        picture.layer(Layer::LABELS, |picture| {
            let title =
                [words("正しいコード", "correct code"), words("あなたのコード", "your code")][side];
            picture.text(title.text(lang), dvec2(middle.x, 15.0), Align::Centre, Color::INK);
            if is_waiting {
                picture.text(
                    say!(lang, "実行すると落ちます", "run it to drop them"),
                    middle + DVec2::Y * 65.0,
                    Align::Centre,
                    Color::MUTED,
                );
            }
        });
        let ended = self
            .recording
            .as_ref()
            .filter(|recording| side == 1 && self.age + 1 >= recording.frames.len());
        let broken = ended.and_then(|recording| recording.broken);
        for (index, name) in broken.into_iter().flatten().zip(["a", "b"]) {
            let Some(ball) = balls.get(index) else { continue };
            picture.circle(ball.position + shift, ball.radius + 2.0, Color::HIT.line(4.0));
            picture.layer(Layer::LABELS, |picture| {
                picture.label_on_body(name, ball.position + shift, Color::INK)
            });
        }
        picture.layer(READOUT, |picture| {
            let Some(deepest) = deepest else { return };
            let count = faults.len();
            if count > 0 {
                let text = say!(lang, "× 間違えた接触：{count}", "× wrong contacts: {count}");
                picture.text(text, dvec2(middle.x, BIN.min.y + 18.0), Align::Centre, Color::HIT);
            }
            // A shallow overlap is no sign of health while responses are wrong.
            let shallow = if count > 0 { Color::MUTED } else { Color::CLEAR };
            let (text, color) = match broken {
                Some(_) => (say!(lang, "この組で止まりました", "stopped at this pair"), Color::HIT),
                None => (
                    say!(lang, "最大の重なり {deepest:.1} px", "deepest overlap {deepest:.1} px"),
                    if deepest > VISIBLE { Color::HIT } else { shallow },
                ),
            };
            picture.text(text, dvec2(middle.x, 268.0), Align::Centre, color);
        });
    }
}

/// Outlined, since the balls under it may be any colour.
fn draw_cross(at: DVec2, picture: &mut Picture) {
    for style in [Color::BACKGROUND.line(7.0), Color::HIT.line(3.0)] {
        for arm in [dvec2(5.0, 5.0), dvec2(5.0, -5.0)] {
            picture.line(at - arm, at + arm, style);
        }
    }
}

/// One pile's balls, as if they were in the left bin. Mass goes with area.
fn balls_of(state: &State, side: usize) -> Vec<Ball> {
    let count = state.scene.bodies.len() / 2;
    let ball = |body: &Body| {
        let radius = body.placed().radius();
        Ball {
            position: body.position - APART * side as f64,
            velocity: body.velocity,
            radius,
            mass: radius * radius / 256.0,
        }
    };
    state.scene.bodies[side * count..][..count].iter().map(ball).collect()
}

fn put(state: &mut State, side: usize, balls: &[Ball]) {
    for (body, ball) in state.scene.bodies.iter_mut().skip(side * balls.len()).zip(balls) {
        body.position = ball.position + APART * side as f64;
        body.velocity = ball.velocity;
    }
}
