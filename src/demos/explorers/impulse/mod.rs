//! Two balls meet, and one impulse along the normal changes both velocities.

mod comparison;
mod contact;

use crate::demos::articles::restitution;
use crate::demos::explorers::{self, colors};
use crate::demos::*;
use crate::geometry::sweep_circles;
use crate::input::{Property, Result, SceneSpec, ShapeKind};
use crate::physics::basic::Watch;
use crate::physics::{Body, DT};
use crate::picture::{Color, Layer, Layers, Picture, Role};
use crate::words::{Lang, direction, rounded, say, words};
use comparison::draw_components;
use contact::{Contact, energy, energy_kept, momentum};
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

const RESTITUTION: Param<f64> = restitution(0.5).primary();
const MASSES: [Param<f64>; 2] = [
    Param::number("mass-a", words("A の質量", "Mass of A"), [0.5, 20.0], 0.5, 1.0),
    Param::number("mass-b", words("B の質量", "Mass of B"), [0.5, 20.0], 0.5, 2.0).primary(),
];

const VELOCITY: Layer = Layer::new("velocity", words("速度", "Velocities")).colored(Role::A);
const COMPONENTS: Layer =
    Layer::new("components", words("衝突前後の速度の成分", "Components, before and after"))
        .colored(Role::Ink);
const IMPULSE: Layer =
    Layer::new("impulse", words("法線と力積", "Normal and impulse")).colored(Role::Accent);
const MOMENTUM: Layer =
    Layer::new("momentum", words("運動量とエネルギー", "Momentum and energy")).colored(Role::Ink);
const TRAILS: Layer = Layer::new("trails", words("軌跡", "Trails")).colored(Role::A);

const MOMENTUM_X: Quantity =
    Quantity::new("momentum-x", words("運動量の合計 x", "Total momentum, x"), "mass·px/s");
const MOMENTUM_Y: Quantity =
    Quantity::new("momentum-y", words("運動量の合計 y", "Total momentum, y"), "mass·px/s");
const ENERGY: Quantity = Quantity::new(
    "total-energy",
    words("運動エネルギーの合計", "Total kinetic energy"),
    "mass·px²/s²",
);
const IMPULSE_SIZE: Quantity = Quantity::new(
    "impulse",
    words("力積（衝突のあと）", "Impulse, once they have met"),
    "mass·px/s",
);
const CLOSING: Quantity = Quantity::new(
    "closing-speed",
    words("法線方向に近づく速さ", "Closing speed along the normal"),
    "px/s",
);
const PARTING: Quantity = Quantity::new(
    "parting-speed",
    words("法線方向に離れる速さ", "Parting speed along the normal"),
    "px/s",
);
const KEPT: Quantity = Quantity::new(
    "energy-kept",
    words("衝突後に残るエネルギー", "Energy kept by the collision"),
    "%",
);

const MEET: Quantity =
    Quantity::new("meet", words("いつかは触れるか", "Whether they ever touch"), "");
const APPROACHING: Quantity = Quantity::new(
    "approaching",
    words("触れたとき近づいているか", "Whether they are closing when they touch"),
    "",
);

/// The panels that compare before with after take the strip below.
const ARENA: DVec2 = dvec2(600.0, 250.0);

pub static ABOUT: About = About {
    id: "impulse",
    title: words("力積と反発係数", "The impulse"),
    hint: words(
        "ボールと速度の矢印をドラッグします。力積が変えるのは法線方向の速度だけ。運動量は保たれ、エネルギーは反発係数が 1 より小さいと減ります。",
        "Drag the balls and their velocity arrows. The impulse changes only the velocity along the normal. Momentum is kept, and energy is lost unless the restitution is 1.",
    ),
    params: &[RESTITUTION.spec, MASSES[0].spec, MASSES[1].spec],
    layers: &[VELOCITY, COMPONENTS, IMPULSE, MOMENTUM, TRAILS, Layer::LABELS],
    values: &[
        MOMENTUM_X,
        MOMENTUM_Y,
        ENERGY,
        IMPULSE_SIZE,
        CLOSING,
        PARTING,
        KEPT,
        MEET,
        APPROACHING,
    ],
    stage: Stage {
        size: dvec2(600.0, 420.0),
        arena: dvec2(f64::INFINITY, ARENA.y),
        ..Stage::moving(SceneSpec::bodies(&[ShapeKind::Circle], 2..=2, &[Property::Velocity]))
    },
    handling: Handling::PLACE.with(&[HandleKind::Move, HandleKind::Velocity]),
    stepper: Stepper::of(&["normal", "closing-speed", "approach-test", "impulse"]),
};

/// An arrow is as long as its ball goes in this many seconds.
const ARROW_TIME: f64 = 0.7;
/// For how many 60ths of a second playback stays at the start, and at the contact.
const HOLDS: [f64; 2] = [60.0, 100.0];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Motion {
    position: DVec2,
    velocity: DVec2,
}

/// The whole run follows from the launch, so that any change shows at once, even after the contact.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Impulse {
    launch: [Motion; 2],
    /// The steps since the launch.
    clock: u32,
}

impl Demo for Impulse {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        state.scene.bodies = vec![
            Body { velocity: dvec2(150.0, 0.0), ..Body::circle(28.0, dvec2(110.0, 110.0)) },
            Body { velocity: dvec2(-90.0, 0.0), ..Body::circle(36.0, dvec2(430.0, 142.0)) },
        ];
    }

    fn edited(&mut self, state: &mut State, edit: Edit) {
        let now = [0, 1].map(|i| Motion {
            position: state.scene.bodies[i].position,
            velocity: state.scene.bodies[i].velocity,
        });
        match edit {
            // After the contact, moving a ball sets up the same shot again from its new place.
            Edit::Body(i) if self.past_contact(state).is_some() => {
                self.launch[i].position = now[i].position
            }
            Edit::Started | Edit::Body(_) => self.launch = now,
            Edit::Knob { index, to } => {
                self.launch = now;
                // Whole tens keep the numbers easy to check by hand.
                self.launch[index].velocity =
                    ((to - now[index].position) / ARROW_TIME / 10.0).round() * 10.0 + 0.0;
            }
            _ => {}
        }
        if edit != Edit::Param {
            self.clock = 0;
        }
        self.place_balls(state);
    }

    fn step(&mut self, state: &mut State, _: Watch) -> Result<()> {
        if state.grab.is_none() {
            self.clock = self.clock.saturating_add(1);
            self.place_balls(state);
        }
        Ok(())
    }

    fn timing(&self, state: &State) -> Timing {
        let now = self.time();
        let contact = self.contact(state);
        let step_before = (f64::from(self.clock) - 1.0) * DT;
        let just_met = self.past_contact(state).is_some_and(|contact| contact.time >= step_before);
        let hold = if just_met {
            HOLDS[1]
        } else if self.clock == 0 {
            HOLDS[0]
        } else {
            1.0
        };
        let is_over = now > contact.map_or(3.0, |contact| contact.time.min(8.0) + 1.6);
        Timing {
            shows_lesson: just_met || contact.is_none(),
            hold,
            is_over,
            ..Timing::costing(2.0)
        }
    }

    fn knobs(&self, state: &State) -> Vec<Knob> {
        let knob = |body: usize| {
            let Body { position, velocity, .. } = state.scene.bodies[body];
            // A fast ball's knob stays in reach.
            let at = (position + velocity * ARROW_TIME).clamp(DVec2::splat(10.0), ARENA - 10.0);
            Knob {
                kind: HandleKind::Velocity,
                body,
                at,
                stem: position,
                color: colors(state)[body],
            }
        };
        if self.past_contact(state).is_some() { Vec::new() } else { vec![knob(0), knob(1)] }
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        Layout::up_to(if layers.shows(COMPONENTS) || layers.shows(MOMENTUM) {
            state.scene.size
        } else {
            ARENA
        })
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let contact = self.contact(state);
        self.draw(state, contact, picture);
        self.report(state, contact, report);
    }

    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        let lang = picture.lang;
        let masses = masses(state);
        let Some(contact) = self.contact(state) else {
            self.draw(state, None, picture);
            let caption = say!(
                lang,
                "2 つは触れないので、力積は働きません。",
                "They never touch, so there is no impulse."
            );
            return Explanation {
                count: 1,
                step: "normal".into(),
                caption,
                ..Explanation::default()
            };
        };
        let count = if contact.closing > 0.0 { 4 } else { 3 };
        let index = index.min(count - 1);
        draw_balls(state, contact.positions, picture);
        picture.layer(IMPULSE, |picture| draw_normal(state, &contact, index == 0, picture));
        let is_before = index < 3;
        let velocities = if is_before { contact.before } else { contact.after };
        for (i, centre) in contact.positions.into_iter().enumerate() {
            let arrow = velocities[i] * ARROW_TIME;
            let comes_in = is_before && contact.heads_for_the_other(i);
            let tail = if comes_in { centre - arrow } else { centre };
            picture.layer(VELOCITY, |picture| picture.arrow(tail, arrow, colors(state)[i]));
            if index > 0 {
                picture.layer(COMPONENTS, |picture| {
                    draw_components(centre, arrow, comes_in, contact.normal, picture)
                });
            }
        }
        if index == 3 {
            picture.layer(IMPULSE, |picture| draw_impulse(state, &contact, picture));
        }
        comparison::draw(state, Some(contact), picture);
        let snippets =
            vec![["impulse-normal", "impulse-closing", "impulse-apply", "impulse-apply"][index]];
        let caption = caption(index, &contact, masses, state.get(RESTITUTION), lang);
        Explanation {
            index,
            count,
            step: ABOUT.stepper.steps[index].into(),
            caption,
            snippets,
            ..Explanation::default()
        }
    }

    fn place_in_steps(&self, state: &State, ball: usize) -> DVec2 {
        let now = state.scene.bodies[ball].position;
        self.contact(state).map_or(now, |contact| contact.positions[ball])
    }

    fn save(&self, _: &State) -> Saved {
        Saved::of(self)
    }

    fn restore(&mut self, _: &State, saved: &Saved) -> Result<()> {
        *self = saved.read()?;
        for ball in &mut self.launch {
            ball.position = ball.position.map(|x| x.clamp(-1e6, 1e6));
            ball.velocity = ball.velocity.map(|x| x.clamp(-1e6, 1e6));
        }
        Ok(())
    }
}

impl Impulse {
    fn time(&self) -> f64 {
        f64::from(self.clock) * DT
    }

    /// The contact that the launch leads to, whether or not it has happened yet.
    fn contact(&self, state: &State) -> Option<Contact> {
        /// In seconds: longer than anyone will watch.
        const HORIZON: f64 = 4096.0;
        let [a, b] = self.launch;
        let [radius_a, radius_b] = explorers::pair(state).map(|ball| ball.radius());
        let time = if a.position.distance(b.position) <= radius_a + radius_b {
            0.0
        } else {
            sweep_circles(
                a.position,
                radius_a,
                a.velocity * HORIZON,
                b.position,
                radius_b,
                b.velocity * HORIZON,
            )? * HORIZON
        };
        let positions = [a, b].map(|ball| ball.position + ball.velocity * time);
        Some(Contact::new(
            time,
            positions,
            [a.velocity, b.velocity],
            masses(state),
            state.get(RESTITUTION),
        ))
    }

    fn past_contact(&self, state: &State) -> Option<Contact> {
        self.contact(state).filter(|contact| self.is_past(contact))
    }

    fn is_past(&self, contact: &Contact) -> bool {
        contact.time < self.time()
    }

    fn draw(&self, state: &State, contact: Option<Contact>, picture: &mut Picture) {
        let bodies = &state.scene.bodies;
        let past = contact.filter(|contact| self.is_past(contact));
        picture.layer(TRAILS, |picture| {
            for (i, ball) in bodies.iter().enumerate() {
                let path = [
                    Some(self.launch[i].position),
                    past.map(|contact| contact.positions[i]),
                    Some(ball.position),
                ];
                let path: Vec<_> = path.into_iter().flatten().collect();
                picture.keep_line_clear(&path);
                picture.polyline(path, colors(state)[i].faded(60).dashes());
            }
        });
        draw_balls(state, [0, 1].map(|i| bodies[i].position), picture);
        if let Some(contact) = &past {
            picture.layer(IMPULSE, |picture| {
                draw_normal(state, contact, false, picture);
                draw_impulse(state, contact, picture);
            });
        }
        picture.layer(VELOCITY, |picture| {
            for (ball, color) in bodies.iter().zip(colors(state)) {
                // A knob sits on the tip, so the head stops short of it.
                let arrow = ball.velocity * ARROW_TIME;
                let knob = if past.is_none() { picture.text_size() * 0.36 } else { 0.0 };
                picture.arrow(ball.position, arrow.move_towards(DVec2::ZERO, knob), color);
            }
        });
        comparison::draw(state, contact, picture);
    }

    fn report(&self, state: &State, contact: Option<Contact>, report: &mut Report) {
        let lang = report.lang;
        let masses = masses(state);
        let velocities = [0, 1].map(|i| state.scene.bodies[i].velocity);
        let momentum = momentum(velocities, masses);
        let impulse =
            contact.filter(|contact| self.is_past(contact)).map(|contact| contact.impulse);
        let kept = contact.map(|contact| energy_kept(&contact, masses));
        report.value(MOMENTUM_X, momentum.x);
        report.value(MOMENTUM_Y, momentum.y);
        report.value(ENERGY, energy(velocities, masses));
        report.value(IMPULSE_SIZE, impulse);
        report.value(CLOSING, contact.map(|contact| contact.closing));
        report.value(PARTING, contact.map(|contact| contact.parting()));
        report.value(KEPT, kept);
        report.value(MEET, contact.is_some());
        report.value(APPROACHING, contact.map(|contact| contact.closing > 0.0));

        let [a, b] = velocities.map(|v| format!("({}, {})", rounded(v.x, 1), rounded(v.y, 1)));
        report.about(
            VELOCITY,
            say!(
                lang,
                "速度は A が {a}、B が {b} px/s です。",
                "A moves at {a} px/s, and B at {b}."
            ),
        );
        report.about(
            TRAILS,
            say!(lang, "破線は通った道です。", "Dashes show the way that each has come."),
        );
        report.about(
            IMPULSE,
            match (contact.map(|contact| direction(contact.normal)), impulse) {
                (Some(normal), Some(impulse)) => say!(
                    lang,
                    "法線 {normal} に沿った力積は {impulse:.1} でした。",
                    "The impulse was {impulse:.1}, along the normal {normal}."
                ),
                (Some(_), None) => say!(lang, "まだ触れていません。", "They have yet to meet."),
                (None, _) => {
                    say!(lang, "このままではぶつかりません。", "They will miss each other.")
                }
            },
        );
        if let (Some(contact), Some(kept)) = (contact, kept) {
            let [closing, parting] =
                [contact.closing, contact.parting()].map(|speed| rounded(speed, 1));
            report.about(
                COMPONENTS,
                say!(
                    lang,
                    "法線方向に {closing} px/s で近づき、{parting} px/s で離れます。",
                    "Along the normal they close at {closing} px/s, and part at {parting}."
                ),
            );
            report.about(
                MOMENTUM,
                say!(
                    lang,
                    "運動量はそのまま、エネルギーは {kept:.0}% が残ります。",
                    "The collision keeps all the momentum, and {kept:.0}% of the energy."
                ),
            );
        }
    }

    fn place_balls(&self, state: &mut State) {
        let past = self.past_contact(state);
        for (i, ball) in state.scene.bodies.iter_mut().enumerate() {
            let (time, from, velocity) = match past {
                Some(contact) => (contact.time, contact.positions[i], contact.after[i]),
                None => (0.0, self.launch[i].position, self.launch[i].velocity),
            };
            ball.position = from + velocity * (self.time() - time);
            ball.velocity = velocity;
        }
    }
}

fn masses(state: &State) -> [f64; 2] {
    MASSES.map(|mass| state.get(mass))
}

fn caption(
    step: usize,
    contact: &Contact,
    [mass_a, mass_b]: [f64; 2],
    e: f64,
    lang: Lang,
) -> String {
    let normal = direction(contact.normal);
    let closing = rounded(contact.closing, 1);
    let impulse = contact.impulse;
    let [a, b] = contact.before.map(|velocity| rounded(velocity.dot(contact.normal), 1));
    let change_a = impulse / mass_a;
    let change_b = impulse / mass_b;
    match step {
        0 => say!(
            lang,
            "触れた瞬間の法線は、A の中心から B の中心へ向かう {normal} です。",
            "When they touch, the normal points from A's centre to B's: {normal}."
        ),
        1 => say!(
            lang,
            "法線方向の速度は A が {a}、B が {b} px/s。その差 {closing} px/s が近づく速さです。",
            "Along the normal A moves at {a} px/s and B at {b}. The difference, {closing} px/s, is the closing speed."
        ),
        2 if contact.closing > 0.0 => say!(
            lang,
            "近づく速さが正なので、力積が必要です。",
            "The closing speed is above 0, so they need an impulse."
        ),
        2 => say!(
            lang,
            "近づいていないので、速度はそのままです。",
            "They are not approaching, so their velocities stay."
        ),
        _ => say!(
            lang,
            "j = (1 + {e}) × {closing} ÷ (1/{mass_a} + 1/{mass_b}) = {impulse:.1}。速度は法線に沿って A が {change_a:.1}、B が {change_b:.1} px/s 変わります。",
            "j = (1 + {e}) × {closing} ÷ (1/{mass_a} + 1/{mass_b}) = {impulse:.1}. Along the normal, A's velocity changes by {change_a:.1} px/s and B's by {change_b:.1}."
        ),
    }
}

fn draw_balls(state: &State, positions: [DVec2; 2], picture: &mut Picture) {
    let balls = [0, 1].map(|i| state.scene.bodies[i].shape.at(positions[i], 0.0));
    let [a, b] = [0, 1].map(|i| {
        let name = explorers::name(state, i, picture.lang);
        let mass = rounded(masses(state)[i], 2);
        let label = say!(picture.lang, "{name}：質量 {mass}", "{name}: mass {mass}");
        if positions[i].y < ARENA.y { label } else { String::new() }
    });
    explorers::draw_named_pair(state, balls, [&a, &b], picture);
}

/// The line through the centres, with an arrow that points from A to B. Where it `is_the_subject`
/// the arrow runs between them, and otherwise it keeps beyond B, out of the other arrows' way.
fn draw_normal(state: &State, contact: &Contact, is_the_subject: bool, picture: &mut Picture) {
    let &Contact { positions: [a, b], normal, .. } = contact;
    let [behind, ahead] = explorers::pair(state).map(|ball| normal * (ball.radius() + 30.0));
    let name = say!(picture.lang, "法線 n", "normal n");
    picture.line(a - behind, b + ahead, Color::MUTED.dashes());
    picture.keep_line_clear(&[a - behind, b + ahead]);
    if is_the_subject {
        let arrow = normal * a.distance(b).max(30.0);
        picture.circle(a, 3.0, Color::ACCENT.fill());
        picture.arrow(a, arrow, Color::ACCENT);
        picture.label_at(name, a + arrow / 2.0, -normal.perp(), Color::ACCENT);
    } else {
        picture.arrow(b + ahead, normal * 24.0, Color::MUTED);
        picture.label_at(name, b + ahead + normal * 24.0, normal, Color::MUTED);
    }
}

/// Equal and opposite arrows, each as long as the change of velocity that it would give a mass of 2.
fn draw_impulse(state: &State, contact: &Contact, picture: &mut Picture) {
    let point = contact.positions[0] + contact.normal * state.scene.bodies[0].placed().radius();
    let arrow = contact.normal * (contact.impulse * ARROW_TIME / 2.0).min(160.0);
    picture.arrow(point, arrow, Color::ACCENT);
    picture.arrow(point, -arrow, Color::ACCENT);
    picture.circle(point, 3.5, Color::INK.fill());
    let impulse = contact.impulse;
    let text = say!(picture.lang, "力積 j = {impulse:.1}", "impulse j = {impulse:.1}");
    picture.label_at(text, point + arrow * 0.8, -contact.normal.perp(), Color::ACCENT);
}
