//! What the explorers share: two shapes that stay where they are dropped, and the trace of the
//! very function that `collide` runs on them.

use super::{Demo, Effect, Kind, Knob, Param, State};
use crate::geometry::trace::{Event, collide_observed};
use crate::geometry::{Contact, Method, Polygon, Shape};
use crate::input::Takes;
use crate::physics::Body;
use crate::picture::{Align, Color, Picture};
use crate::words::{Lang, Words, words};
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

pub const TAKES: Takes = Takes {
    shape: None,
    count: [2, 2],
    surroundings: false,
    ignores: "restitution friction density mass static hue vx vy omega",
};

pub const DEMO: Demo = Demo { takes: TAKES, knob: Knob::Turn, ..Demo::PLAIN };

pub const COLORS: [Color; 2] = [Color::A, Color::B];

const SHAPES: Kind = Kind::Choice(&[
    ("box", words("矩形", "Box")),
    ("triangle", words("三角形", "Triangle")),
    ("pentagon", words("五角形", "Pentagon")),
    ("circle", words("円", "Circle")),
]);

/// The parameters `shape-a` and `shape-b`, with these defaults.
pub const fn shape_params([a, b]: [f64; 2]) -> [Param; 2] {
    [
        Param::new("shape-a", words("図形 A", "Shape A"), SHAPES, a).that(Effect::PicksStart),
        Param::new("shape-b", words("図形 B", "Shape B"), SHAPES, b).that(Effect::PicksStart),
    ]
}

/// Adds the shape that a value of those parameters stands for.
pub fn add_shape(state: &mut State, choice: f64, radius: f64, position: DVec2, angle: f64) {
    let shape = match choice as u8 {
        0 => Shape::Box { size: dvec2(radius * 2.0, radius) },
        1 => regular_polygon(3, radius),
        2 => regular_polygon(5, radius),
        _ => Shape::Circle { radius: radius * 0.75 },
    };
    state.scene.bodies.push(Body { angle, ..Body::new(shape, position) });
}

pub fn regular_polygon(sides: u32, radius: f64) -> Shape {
    let mut corners = Vec::new();
    for i in 0..sides {
        corners.push(DVec2::from_angle(TAU * f64::from(i) / f64::from(sides)) * radius);
    }
    Polygon::new(&corners).map_or(Shape::Circle { radius }, Shape::Polygon)
}

pub struct Trace {
    pub events: Vec<Event>,
    pub contact: Option<Contact>,
}

/// With `every_axis`, SAT goes on past the gap at which it would stop.
pub fn trace(state: &State, method: Method, every_axis: bool) -> Trace {
    let (bodies, mut events) = (&state.scene.bodies, Vec::new());
    let (a, b) = (bodies[0].placed(), bodies[1].placed());
    let contact = collide_observed(method, a, b, every_axis, &mut |event| events.push(event));
    Trace { events, contact }
}

/// Draws both shapes with their letters and knobs.
pub fn draw_pair(state: &State, knob: Knob, picture: &mut Picture) {
    for (i, body) in state.scene.bodies.iter().enumerate().take(2) {
        picture.shape(body.placed(), COLORS[i].glass());
        if let Some(at) = knob.position(body) {
            if knob == Knob::Turn {
                picture.line(body.position, at, COLORS[i].faded(50).line(1.0));
            }
            picture.circle(at, 5.5, Color::BACKGROUND.fill().edged(COLORS[i], 2.0));
        }
        picture.text(["A", "B"][i], body.centre(), Align::Centre, COLORS[i]);
    }
}

/// Draws a move of b as an arrow from its edge, and a ghost where it would end up.
pub fn draw_move(b: &Body, from: DVec2, by: DVec2, color: Color, picture: &mut Picture) {
    picture.shape(b.shape.at(b.position + by, b.angle), color.dashes());
    picture.arrow(from, by, color);
}

/// Draws the minimum translation vector, from the point of b that is deepest in a.
pub fn draw_mtv(state: &State, contact: &Contact, picture: &mut Picture) {
    let b = &state.scene.bodies[1];
    let middle = contact.middle();
    let mut rear = f64::INFINITY;
    for corner in b.placed().corners() {
        rear = rear.min(corner.dot(contact.normal) - b.placed().radius());
    }
    let from = middle + contact.normal * (rear - middle.dot(contact.normal));
    draw_move(b, from, contact.normal * contact.depth, Color::ACCENT, picture);
}

/// The answer in the top-left corner.
pub fn draw_verdict(contact: Option<&Contact>, picture: &mut Picture) {
    const HIT: Words = words("衝突中 MTV {0.1} px", "Hit: MTV {0.1} px");
    const APART: Words = words("衝突なし", "No collision");
    match contact {
        Some(contact) => picture.read_out(0, &HIT, &[contact.depth], Color::HIT),
        None => picture.read_out(0, &APART, &[], Color::CLEAR),
    }
}

/// The answer as a sentence.
pub fn verdict(contact: Option<&Contact>, lang: Lang) -> String {
    const HIT: Words = words(
        "衝突しています。B を ({0.2}, {1.2}) の向きに {2.1} px 動かせば離れます（MTV）。",
        "They collide. Moving B {2.1} px along ({0.2}, {1.2}) parts them: the MTV.",
    );
    const APART: Words = words("衝突していません。", "They do not collide.");
    match contact {
        Some(Contact { normal, depth, .. }) => HIT.with(lang, &[normal.x, normal.y, *depth]),
        None => APART.text(lang).into(),
    }
}
