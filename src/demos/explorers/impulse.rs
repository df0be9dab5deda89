//! Two balls meet, and one impulse along the normal changes both velocities.

use crate::demos::articles::restitution;
use crate::demos::explorers::{self, COLORS};
use crate::demos::*;
use crate::geometry::sweep_circles;
use crate::input::{Property, ShapeKind, Takes, Value};
use crate::physics::basic::Watch;
use crate::physics::{Body, DT};
use crate::picture::{Align, Color, Layer, Layers, Picture};
use crate::words::{Lang, direction, rounded, say, words};
use glam::{DVec2, dvec2};

const RESTITUTION: Param<f64> = restitution(0.5).primary();
const MASSES: [Param<f64>; 2] = [
    Param::number("mass-a", words("A の質量", "Mass of A"), [0.5, 20.0], 0.5, 1.0),
    Param::number("mass-b", words("B の質量", "Mass of B"), [0.5, 20.0], 0.5, 2.0).primary(),
];

const VELOCITY: Layer = Layer::new("velocity", words("速度", "Velocities"));
const COMPONENTS: Layer =
    Layer::new("components", words("衝突前後の速度の成分", "Components, before and after"));
const IMPULSE: Layer = Layer::new("impulse", words("法線と撃力", "Normal and impulse"));
const MOMENTUM: Layer = Layer::new("momentum", words("運動量とエネルギー", "Momentum and energy"));
const TRAILS: Layer = Layer::new("trails", words("軌跡", "Trails"));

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
    words("撃力（衝突のあと）", "Impulse, once they have met"),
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

/// The panels that compare before with after take the strip below.
const ARENA: DVec2 = dvec2(600.0, 250.0);

static ABOUT: About = About {
    id: "impulse",
    title: words("撃力と反発係数", "The impulse"),
    hint: words(
        "ボールと速度の矢印をドラッグします。撃力が変えるのは法線方向の速度だけ。運動量は保たれ、エネルギーは反発係数が 1 より小さいと減ります。",
        "Drag the balls and their velocity arrows. The impulse changes only the velocity along the normal. Momentum is kept, and energy is lost unless the restitution is 1.",
    ),
    params: &[RESTITUTION.spec, MASSES[0].spec, MASSES[1].spec],
    layers: &[VELOCITY, COMPONENTS, IMPULSE, MOMENTUM, TRAILS, Layer::LABELS],
    values: &[MOMENTUM_X, MOMENTUM_Y, ENERGY, IMPULSE_SIZE, CLOSING, PARTING, KEPT],
    stage: Stage {
        size: dvec2(600.0, 420.0),
        arena: dvec2(f64::INFINITY, ARENA.y),
        ..Stage::moving(Takes::bodies(&[ShapeKind::Circle], 2..=2, &[Property::Velocity]))
    },
    handling: Handling::PLACE,
    stepper: Stepper::of(&["normal", "closing-speed", "approach-test", "impulse"]),
};

/// An arrow is as long as its ball goes in this many seconds.
const ARROW_TIME: f64 = 0.7;
/// For how many 60ths of a second playback stays at the start, and at the contact.
const HOLDS: [f64; 2] = [60.0, 100.0];

#[derive(Clone, Copy, Default)]
struct Motion {
    position: DVec2,
    velocity: DVec2,
}

/// The whole run follows from the launch, so that any change shows at once, even after the contact.
#[derive(Clone, Default)]
pub struct Impulse {
    launch: [Motion; 2],
    /// The steps since the launch.
    clock: u32,
}

/// The moment at which the balls touch.
#[derive(Clone, Copy)]
struct Contact {
    /// In seconds since the launch.
    time: f64,
    positions: [DVec2; 2],
    normal: DVec2,
    closing: f64,
    impulse: f64,
    before: [DVec2; 2],
    after: [DVec2; 2],
}

impl Contact {
    fn new(
        time: f64,
        positions: [DVec2; 2],
        before: [DVec2; 2],
        [mass_a, mass_b]: [f64; 2],
        restitution: f64,
    ) -> Contact {
        let ([position_a, position_b], [mut velocity_a, mut velocity_b]) = (positions, before);
        // ANCHOR: impulse-normal
        let normal = (position_b - position_a).normalize_or(DVec2::X);
        // ANCHOR_END: impulse-normal
        // ANCHOR: impulse-closing
        let closing = (velocity_a - velocity_b).dot(normal);
        // ANCHOR_END: impulse-closing
        let mut impulse = 0.0;
        // ANCHOR: impulse-apply
        // Balls that are already parting need no impulse.
        if closing > 0.0 {
            impulse = (1.0 + restitution) * closing / (1.0 / mass_a + 1.0 / mass_b);
            velocity_a -= normal * impulse / mass_a;
            velocity_b += normal * impulse / mass_b;
        }
        // ANCHOR_END: impulse-apply
        Contact {
            time,
            positions,
            normal,
            closing,
            impulse,
            before,
            after: [velocity_a, velocity_b],
        }
    }

    fn parting(&self) -> f64 {
        (self.after[1] - self.after[0]).dot(self.normal)
    }
}

impl Demo for Impulse {
    fn about(&self) -> &'static About {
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

    fn step(&mut self, state: &mut State, _: Watch) {
        if state.grab.is_none() {
            self.clock = self.clock.saturating_add(1);
            self.place_balls(state);
        }
    }

    fn pace(&self, state: &State) -> Pace {
        let (now, contact) = (self.time(), self.contact(state));
        let just_met = self.past_contact(state).is_some_and(|contact| now - contact.time <= DT);
        let hold = if just_met {
            HOLDS[1]
        } else if self.clock == 0 {
            HOLDS[0]
        } else {
            1.0
        };
        let is_over = now > contact.map_or(3.0, |contact| contact.time.min(8.0) + 1.6);
        Pace { shows_lesson: just_met || contact.is_none(), hold, is_over, ..Pace::costing(2.0) }
    }

    fn knobs(&self, state: &State) -> Vec<Knob> {
        let knob = |body: usize| {
            let Body { position, velocity, .. } = state.scene.bodies[body];
            // A fast ball's knob stays in reach.
            let at = (position + velocity * ARROW_TIME).clamp(DVec2::splat(10.0), ARENA - 10.0);
            Knob { kind: KnobKind::Own, body, at, stem: position, color: COLORS[body] }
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

    fn draw(&self, state: &State, picture: &mut Picture) {
        let (bodies, past) = (&state.scene.bodies, self.past_contact(state));
        picture.layer(TRAILS, |picture| {
            for i in 0..2 {
                let path = [
                    Some(self.launch[i].position),
                    past.map(|contact| contact.positions[i]),
                    Some(bodies[i].position),
                ];
                picture
                    .polyline(path.into_iter().flatten().collect(), COLORS[i].faded(60).dashes());
            }
        });
        draw_balls(state, [0, 1].map(|i| bodies[i].position), picture);
        if let Some(contact) = &past {
            picture.layer(IMPULSE, |picture| {
                draw_normal(contact, picture);
                draw_impulse(state, contact, picture);
            });
        }
        picture.layer(VELOCITY, |picture| {
            for (ball, color) in bodies.iter().zip(COLORS) {
                // A knob sits on the tip, so the head stops short of it.
                let (arrow, knob) = (
                    ball.velocity * ARROW_TIME,
                    if past.is_none() { picture.text_size() * 0.6 } else { 0.0 },
                );
                picture.arrow(ball.position, arrow.move_towards(DVec2::ZERO, knob), color);
            }
        });
        self.draw_strip(state, picture);
    }

    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        let (lang, masses) = (picture.lang, masses(state));
        let Some(contact) = self.contact(state) else {
            self.draw(state, picture);
            let caption = say!(
                lang,
                "2 つは触れないので、撃力は働きません。",
                "They never touch, so there is no impulse."
            );
            return Explanation { count: 1, step: "normal", caption, ..Explanation::default() };
        };
        let count = if contact.closing > 0.0 { 4 } else { 3 };
        let index = index.min(count - 1);
        draw_balls(state, contact.positions, picture);
        picture.layer(IMPULSE, |picture| draw_normal(&contact, picture));
        let velocities = if index == 3 { contact.after } else { contact.before };
        for i in 0..2 {
            let arrow = velocities[i] * ARROW_TIME;
            picture
                .layer(VELOCITY, |picture| picture.arrow(contact.positions[i], arrow, COLORS[i]));
            if index > 0 {
                picture.layer(COMPONENTS, |picture| {
                    draw_components(contact.positions[i], arrow, contact.normal, picture)
                });
            }
        }
        if index == 3 {
            picture.layer(IMPULSE, |picture| draw_impulse(state, &contact, picture));
        }
        self.draw_strip(state, picture);
        let snippets =
            vec![["impulse-normal", "impulse-closing", "impulse-apply", "impulse-apply"][index]];
        let caption = caption(index, &contact, masses, state.get(RESTITUTION), lang);
        Explanation {
            index,
            count,
            step: ABOUT.stepper.steps[index],
            caption,
            snippets,
            fault: None,
        }
    }

    fn report(&self, state: &State, report: &mut Report) {
        let (lang, masses, contact) = (report.lang, masses(state), self.contact(state));
        let velocities = [0, 1].map(|i| state.scene.bodies[i].velocity);
        let (momentum, impulse) =
            (momentum(velocities, masses), self.past_contact(state).map(|contact| contact.impulse));
        let kept = contact.map(|contact| energy_kept(&contact, masses));
        report.value(MOMENTUM_X, momentum.x);
        report.value(MOMENTUM_Y, momentum.y);
        report.value(ENERGY, energy(velocities, masses));
        report.value(IMPULSE_SIZE, impulse);
        report.value(CLOSING, contact.map(|contact| contact.closing));
        report.value(PARTING, contact.map(|contact| contact.parting()));
        report.value(KEPT, kept);

        let [a, b] = velocities.map(|v| format!("({}, {})", rounded(v.x, 1), rounded(v.y, 1)));
        report.about(
            VELOCITY,
            say!(
                lang,
                "速度は A が {a}、B が {b} px/s です。",
                "A moves at {a} px/s, and B at {b}."
            ),
        );
        if let Some(impulse) = impulse {
            report.about(
                IMPULSE,
                say!(lang, "撃力は {impulse:.1} でした。", "The impulse was {impulse:.1}."),
            );
        }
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

    fn save(&self, _: &State) -> Value {
        let launch = self
            .launch
            .iter()
            .flat_map(|ball| [ball.position, ball.velocity])
            .flat_map(|v| v.to_array());
        Value::map([("launch", Value::list(launch)), ("clock", self.clock.into())])
    }

    fn restore(&mut self, _: &State, saved: &Saved) {
        let numbers: Vec<_> =
            saved.list("launch").unwrap_or_default().iter().map(|x| x.clamp(-1e6, 1e6)).collect();
        for (ball, numbers) in self.launch.iter_mut().zip(numbers.chunks_exact(4)) {
            *ball = Motion {
                position: DVec2::from_slice(numbers),
                velocity: DVec2::from_slice(&numbers[2..]),
            };
        }
        self.clock = saved.named("clock").unwrap_or_default() as u32;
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
        let ([a, b], [radius_a, radius_b]) =
            (self.launch, explorers::pair(state).map(|ball| ball.radius()));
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
        self.contact(state).filter(|contact| contact.time < self.time())
    }

    fn place_balls(&self, state: &mut State) {
        let past = self.past_contact(state);
        for (i, ball) in state.scene.bodies.iter_mut().enumerate() {
            let (time, from, velocity) = match past {
                Some(contact) => (contact.time, contact.positions[i], contact.after[i]),
                None => (0.0, self.launch[i].position, self.launch[i].velocity),
            };
            (ball.position, ball.velocity) = (from + velocity * (self.time() - time), velocity);
        }
    }

    fn draw_strip(&self, state: &State, picture: &mut Picture) {
        let (lang, has_components) = (picture.lang, picture.layers.shows(COMPONENTS));
        if picture.area.max.y <= ARENA.y {
            return;
        }
        picture.rectangle(
            ARENA.with_x(0.0),
            picture.area.max,
            Color::BACKGROUND.fill().edged(Color::GRID, 1.0),
        );
        let Some(contact) = self.contact(state) else {
            return picture.text(
                say!(lang, "このままではぶつかりません", "They will miss each other"),
                dvec2(300.0, 335.0),
                Align::Centre,
                Color::MUTED,
            );
        };
        let left = if picture.layers.shows(MOMENTUM) { 0.0 } else { 100.0 };
        picture.layer(COMPONENTS, |picture| draw_before_and_after(state, &contact, left, picture));
        picture.layer(MOMENTUM, |picture| {
            draw_bars(&contact, masses(state), if has_components { 412.0 } else { 212.0 }, picture)
        });
    }
}

fn masses(state: &State) -> [f64; 2] {
    MASSES.map(|mass| state.get(mass))
}

fn momentum([a, b]: [DVec2; 2], masses: [f64; 2]) -> DVec2 {
    a * masses[0] + b * masses[1]
}

fn energy([a, b]: [DVec2; 2], masses: [f64; 2]) -> f64 {
    (a.length_squared() * masses[0] + b.length_squared() * masses[1]) / 2.0
}

/// In per cent.
fn energy_kept(contact: &Contact, masses: [f64; 2]) -> f64 {
    let before = energy(contact.before, masses);
    if before > 0.0 { 100.0 * energy(contact.after, masses) / before } else { 100.0 }
}

fn caption(
    step: usize,
    contact: &Contact,
    [mass_a, mass_b]: [f64; 2],
    e: f64,
    lang: Lang,
) -> String {
    let (normal, closing, impulse) =
        (direction(contact.normal), rounded(contact.closing, 1), contact.impulse);
    let [a, b] = contact.before.map(|velocity| rounded(velocity.dot(contact.normal), 1));
    let (change_a, change_b) = (impulse / mass_a, impulse / mass_b);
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
            "近づく速さが正なので、撃力が必要です。",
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
    for (i, ball) in state.scene.bodies.iter().enumerate() {
        let (name, mass) = (explorers::name(state, i), rounded(masses(state)[i], 2));
        let label = say!(picture.lang, "{name}：質量 {mass}", "{name}: mass {mass}");
        let in_arena = positions[i].y < ARENA.y;
        picture.body(
            ball.shape.at(positions[i], 0.0),
            COLORS[i].glass(),
            in_arena.then_some((&label, COLORS[i])),
        );
    }
}

fn draw_normal(&Contact { positions: [a, b], normal, .. }: &Contact, picture: &mut Picture) {
    picture.line(a - normal * 90.0, b + normal * 90.0, Color::MUTED.dashes());
    picture.label(
        say!(picture.lang, "法線", "normal"),
        b + normal * 105.0,
        Align::Centre,
        Color::MUTED,
    );
}

/// Equal and opposite arrows, each as long as the change of velocity that it would give a mass of 2.
fn draw_impulse(state: &State, contact: &Contact, picture: &mut Picture) {
    let point = contact.positions[0] + contact.normal * state.scene.bodies[0].placed().radius();
    let arrow = contact.normal * (contact.impulse * ARROW_TIME / 2.0).min(160.0);
    picture.arrow(point, arrow, Color::ACCENT);
    picture.arrow(point, -arrow, Color::ACCENT);
    picture.circle(point, 3.5, Color::INK.fill());
    let impulse = contact.impulse;
    picture.read_out(
        0,
        say!(picture.lang, "撃力 j = {impulse:.1}", "impulse j = {impulse:.1}"),
        Color::ACCENT,
    );
}

/// Splits an arrow into its part along the normal, and its part across.
fn draw_components(from: DVec2, arrow: DVec2, normal: DVec2, picture: &mut Picture) {
    let along = arrow.project_onto_normalized(normal);
    picture.arrow(from, along, Color::HIT);
    picture.line(from + along, from + arrow, Color::MUTED.dashes());
}

/// Two small pictures of the contact, side by side, from `left`.
fn draw_before_and_after(state: &State, contact: &Contact, left: f64, picture: &mut Picture) {
    let (lang, radii) = (picture.lang, explorers::pair(state).map(|ball| ball.radius()));
    let size = 36.0 / (radii[0] + radii[1]);
    let fastest =
        contact.before.iter().chain(&contact.after).map(|v| v.length()).fold(1e-9, f64::max);
    let [closing, parting] = [contact.closing, contact.parting()].map(|speed| rounded(speed, 0));
    for (x, heading, footing, velocities) in [
        (
            left + 100.0,
            say!(lang, "衝突前", "before"),
            say!(lang, "接近 {closing} px/s", "closing {closing} px/s"),
            contact.before,
        ),
        (
            left + 300.0,
            say!(lang, "衝突後", "after"),
            say!(lang, "分離 {parting} px/s", "parting {parting} px/s"),
            contact.after,
        ),
    ] {
        let middle = dvec2(x, 335.0);
        picture.text(heading, dvec2(x, ARENA.y + picture.row(0)), Align::Centre, Color::INK);
        picture.text(footing, dvec2(x, 420.0 - picture.row(0)), Align::Centre, Color::HIT);
        picture.line(
            middle - contact.normal * 55.0,
            middle + contact.normal * 55.0,
            Color::GRID.line(1.0),
        );
        for (i, side) in [-1.0, 1.0].into_iter().enumerate() {
            // A little apart sideways too, so that the two arrows along the normal can both be seen.
            let centre = middle + contact.normal * side * radii[i] * size;
            let (from, arrow) =
                (centre + contact.normal.perp() * side * 3.0, velocities[i] * 56.0 / fastest);
            picture.circle(
                centre,
                radii[i] * size,
                COLORS[i].faded(15).fill().edged(COLORS[i].faded(50), 1.0),
            );
            draw_components(from, arrow, contact.normal, picture);
            picture.arrow(from, arrow, COLORS[i]);
        }
    }
}

/// Bars for the momentum and the energy: before, and under that after.
fn draw_bars(contact: &Contact, masses: [f64; 2], left: f64, picture: &mut Picture) {
    let (lang, kept) = (picture.lang, energy_kept(contact, masses));
    let [before, after] =
        [contact.before, contact.after].map(|velocities| momentum(velocities, masses).length());
    // Momenta that cancel have no bar, and rounding must not give them one.
    let (full, level) = if before > 1e-6 { (100.0, 100.0 * after / before) } else { (0.0, 0.0) };
    let momentum = if full > 0.0 { format!("{level:.0}%") } else { "0".into() };
    for (top, heading, shares, color) in [
        (
            ARENA.y,
            say!(lang, "運動量 {momentum}", "momentum {momentum}"),
            [full, level],
            Color::CLEAR,
        ),
        (
            ARENA.y + 84.0,
            say!(lang, "エネルギー {kept:.0}%", "energy {kept:.0}%"),
            [100.0, kept],
            Color::ACCENT,
        ),
    ] {
        picture.text(heading, dvec2(left, top + picture.row(0)), Align::Left, color);
        for (row, (share, when)) in shares
            .into_iter()
            .zip([say!(lang, "前", "before"), say!(lang, "後", "after")])
            .enumerate()
        {
            let y = top + picture.row(row + 1);
            picture.text(when, dvec2(left + 66.0, y), Align::Right, Color::MUTED);
            picture.rectangle(
                dvec2(left + 72.0, y - 6.0),
                dvec2(left + 72.0 + share, y + 6.0),
                color.fill(),
            );
        }
    }
}
