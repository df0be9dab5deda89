//! Two upright boxes, and the four comparisons that decide whether they overlap.

use crate::demos::articles::detection;
use crate::demos::explorers::{self, DEPTH, HIT, MTV, VERDICT, colors};
use crate::demos::*;
use crate::geometry::projection::{Mtv, Projection, penetration};
use crate::geometry::{Aabb, Shape};
use crate::input::{SceneSpec, ShapeKind};
use crate::physics::Body;
use crate::picture::{Align, Color, Layer, Picture, Role};
use crate::words::{Lang, rounded, say, words};
use glam::{DVec2, dvec2};

const RANGES: [Layer; 2] = [
    Layer::new("x-range", words("x の範囲", "Ranges on x")).colored(Role::Ink),
    Layer::new("y-range", words("y の範囲", "Ranges on y")).colored(Role::Ink),
];
const TESTS: Layer =
    Layer::new("tests", words("4 つの比較", "The four comparisons")).colored(Role::Ink);

const OVERLAPS: [Quantity; 2] = [
    Quantity::new("overlap-x", words("x で共有する長さ", "Length shared on x"), "px"),
    Quantity::new("overlap-y", words("y で共有する長さ", "Length shared on y"), "px"),
];
const GAPS: [Quantity; 2] = [
    Quantity::new("gap-x", words("x のすき間", "Gap on x"), "px"),
    Quantity::new("gap-y", words("y のすき間", "Gap on y"), "px"),
];
const NESTED: Quantity =
    Quantity::new("nested", words("B が A の中にあるか", "Whether B lies wholly inside A"), "");
/// For each axis: A's min and max, then B's.
const EDGES: [[Quantity; 4]; 2] = [
    [
        Quantity::new("a-left", words("A左", "A.left"), "px"),
        Quantity::new("a-right", words("A右", "A.right"), "px"),
        Quantity::new("b-left", words("B左", "B.left"), "px"),
        Quantity::new("b-right", words("B右", "B.right"), "px"),
    ],
    [
        Quantity::new("a-top", words("A上", "A.top"), "px"),
        Quantity::new("a-bottom", words("A下", "A.bottom"), "px"),
        Quantity::new("b-top", words("B上", "B.top"), "px"),
        Quantity::new("b-bottom", words("B下", "B.bottom"), "px"),
    ],
];

pub static ABOUT: About = About {
    id: "aabb-overlap",
    title: words("AABB の重なり", "How AABBs overlap"),
    hint: words(
        "矩形をドラッグし、角のつまみで大きさを変えます。x と y の両方で範囲が重なったときだけ衝突で、短く抜けられる方が MTV です。",
        "Drag the boxes, or resize them by the corner. They collide only when their ranges overlap on both x and y; the shorter way out is the MTV.",
    ),
    params: &[],
    layers: &[RANGES[0], RANGES[1], TESTS, MTV, VERDICT, Layer::LABELS],
    values: &[
        OVERLAPS[0],
        OVERLAPS[1],
        DEPTH,
        HIT,
        GAPS[0],
        GAPS[1],
        EDGES[0][0],
        EDGES[0][1],
        EDGES[0][2],
        EDGES[0][3],
        EDGES[1][0],
        EDGES[1][1],
        EDGES[1][2],
        EDGES[1][3],
        NESTED,
    ],
    stage: Stage::still(SceneSpec::bodies(&[ShapeKind::Box], 2..=2, &[])),
    handling: Handling::PLACE.with(&[HandleKind::Move, HandleKind::Resize]),
    stepper: Stepper::of(&["x-range", "y-range", "verdict"]),
};

const VERDICT_STEP: usize = 2;

#[derive(Clone, Default)]
pub struct AabbOverlap;

impl Demo for AabbOverlap {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        state.scene.bodies.push(Body::rectangle(dvec2(150.0, 90.0), dvec2(215.0, 145.0)));
        state.scene.bodies.push(Body::rectangle(dvec2(120.0, 90.0), dvec2(320.0, 180.0)));
    }

    /// A pointer puts edges on whole pixels, and onto the other box's edge when it is that close.
    /// So the numbers stay short, and an exact touch can be reached at any zoom.
    fn edited(&mut self, state: &mut State, edit: Edit) {
        let (Edit::Body(i), Some(grab)) = (edit, state.grab.filter(|grab| grab.slack > 0.0)) else {
            return;
        };
        let own = boxes(state)[i];
        let other = boxes(state)[1 - i];
        let resizing = matches!(grab.handle, Handle::Knob(_));
        let snap = |axis: usize| {
            let touches = [other.min[axis] - own.max[axis], other.max[axis] - own.min[axis]];
            let edge = if resizing { own.max[axis] } else { own.min[axis] };
            let mut reachable = touches.into_iter().take(if resizing { 1 } else { 2 });
            reachable.find(|by| by.abs() < grab.slack.min(1.5)).unwrap_or(edge.round() - edge)
        };
        let by = dvec2(snap(0), snap(1));
        let body = &mut state.scene.bodies[i];
        let Shape::Box { size } = &mut body.shape else { return };
        // Adding `by` leaves rounding behind, which would turn a touch into a hit.
        let exact = |v: DVec2| v.map(|x| rounded(x, 6));
        *size = exact(if resizing { *size + by } else { *size });
        body.position = exact(if resizing { own.min } else { own.min + by }) + *size / 2.0;
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let test = Test::of(state);
        test.draw(state, VERDICT_STEP, picture);
        test.report(state, report);
    }

    /// The steps are x, y, and the verdict. Each adds to the picture.
    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        let index = index.min(VERDICT_STEP);
        let lang = picture.lang;
        let test = Test::of(state);
        test.draw(state, index, picture);
        let ranges = test.axes.get(index);
        Explanation {
            index,
            count: VERDICT_STEP + 1,
            step: ABOUT.stepper.steps[index].into(),
            caption: match ranges {
                Some(ranges) => ranges.sentence(lang) + &ranges.way_out(lang),
                None => explorers::conclusion(test.mtv, lang),
            },
            snippets: if ranges.is_some() {
                vec!["aabb-test"]
            } else {
                vec!["aabb-mtv", "penetration"]
            },
            ..Explanation::default()
        }
    }
}

fn boxes(state: &State) -> [Aabb; 2] {
    explorers::pair(state).map(|placed| placed.bounds())
}

/// The test, and what it finds on each axis.
struct Test {
    axes: [Ranges; 2],
    mtv: Option<Mtv>,
}

impl Test {
    fn of(state: &State) -> Test {
        let [a, b] = boxes(state);
        Test { axes: Ranges::of(state), mtv: detection::aabb_mtv(a, b) }
    }

    /// Draws the steps up to this one.
    fn draw(&self, state: &State, step: usize, picture: &mut Picture) {
        let lang = picture.lang;
        explorers::draw_pair(state, picture);
        for ranges in self.axes.iter().take(step + 1) {
            picture.layer(RANGES[ranges.axis], |picture| ranges.draw(state, picture));
            picture.layer(TESTS, |picture| {
                for (i, (text, holds)) in ranges.comparisons(lang).into_iter().enumerate() {
                    let at = dvec2(592.0, picture.row(ranges.axis * 2 + i));
                    // A false one is a gap, and that is all it takes.
                    let color = if holds { Color::INK } else { Color::CLEAR };
                    picture.text(format!("{text} {holds}"), at, Align::Right, color);
                }
            });
        }
        if step == VERDICT_STEP {
            explorers::draw_answer(state, self.mtv, picture);
        }
    }

    fn report(&self, state: &State, report: &mut Report) {
        let [a, b] = boxes(state);
        let lang = report.lang;
        for (axis, ranges) in self.axes.iter().enumerate() {
            let edges = [a.min[axis], a.max[axis], b.min[axis], b.max[axis]];
            EDGES[axis].into_iter().zip(edges).for_each(|(edge, at)| report.value(edge, at));
            let shared = a.max[axis].min(b.max[axis]) - a.min[axis].max(b.min[axis]);
            report.value(OVERLAPS[axis], shared.max(0.0));
            report.value(GAPS[axis], (0.0 - shared).max(0.0));
            report.about(RANGES[axis], ranges.sentence(lang));
            let [(first, one), (second, two)] = ranges.comparisons(lang);
            report.about(
                TESTS,
                match (report.layers.shows(RANGES[axis]), one && two) {
                    (true, true) => {
                        say!(lang, "比較は 2 つとも true です。", "Both comparisons are true.")
                    }
                    _ => say!(
                        lang,
                        "{first} は {one}、{second} は {two}。",
                        "{first} is {one}, and {second} is {two}."
                    ),
                },
            );
        }
        report.value(NESTED, a.min.cmple(b.min).all() && b.max.cmple(a.max).all());
        explorers::report_answer(self.mtv, report);
    }
}

/// Both boxes on one axis, as they are printed.
struct Ranges {
    axis: usize,
    a: Projection,
    b: Projection,
    decimals: usize,
}

impl Ranges {
    /// Rounds to one decimal, or to as many more as it takes for the printed numbers to compare as
    /// the true ones do.
    fn of(state: &State) -> [Ranges; 2] {
        [0, 1].map(|axis| {
            let [a, b] =
                boxes(state).map(|own| Projection { min: own.min[axis], max: own.max[axis] });
            let order = |a: Projection, b: Projection| {
                [a.min.partial_cmp(&b.max), a.max.partial_cmp(&b.min)]
            };
            let to = |decimals| {
                let [a, b] = [a, b].map(|own| Projection {
                    min: rounded(own.min, decimals),
                    max: rounded(own.max, decimals),
                });
                Ranges { axis, a, b, decimals }
            };
            let faithful = (1..=9).map(to).find(|short| order(short.a, short.b) == order(a, b));
            faithful.unwrap_or(Ranges { axis, a, b, decimals: 15 })
        })
    }

    /// Where the two ranges overlap. It runs backwards across a gap.
    fn common(&self) -> [f64; 2] {
        [self.a.min.max(self.b.min), self.a.max.min(self.b.max)]
    }

    /// Negative for a gap.
    fn shared(&self) -> f64 {
        let [from, to] = self.common();
        rounded(to - from, self.decimals)
    }

    fn comparisons(&self, lang: Lang) -> [(String, bool); 2] {
        let [a_min, a_max, b_min, b_max] = EDGES[self.axis].map(|edge| edge.label.text(lang));
        let Ranges { a, b, .. } = self;
        [
            (format!("{a_min} {} < {b_max} {}", a.min, b.max), a.min < b.max),
            (format!("{a_max} {} > {b_min} {}", a.max, b.min), a.max > b.min),
        ]
    }

    fn sentence(&self, lang: Lang) -> String {
        let axis = ["x", "y"][self.axis];
        let shared = self.shared();
        let gap = 0.0 - self.shared();
        let a_min = self.a.min;
        let a_max = self.a.max;
        let b_min = self.b.min;
        let b_max = self.b.max;
        let outcome = if shared > 0.0 {
            say!(lang, "{shared} px 重なります", "they share {shared} px")
        } else if shared < 0.0 {
            say!(lang, "{gap} px のすき間があります", "there is a gap of {gap} px")
        } else {
            say!(lang, "接しているだけです", "they only touch")
        };
        say!(
            lang,
            "{axis} では A が {a_min}〜{a_max}、B が {b_min}〜{b_max} で、{outcome}。",
            "On {axis}, A covers {a_min} to {a_max} and B {b_min} to {b_max}: {outcome}."
        )
    }

    /// It is longer than the shared length when one range lies inside the other.
    fn way_out(&self, lang: Lang) -> String {
        let distance = rounded(penetration(DVec2::X, self.a, self.b).depth, self.decimals);
        if distance <= 0.0 {
            return String::new();
        }
        say!(
            lang,
            "B が抜けるには {distance} px 動く必要があります。",
            " B must move {distance} px to get clear."
        )
    }

    /// The ranges lie along the bottom edge, or the left edge.
    fn draw(&self, state: &State, picture: &mut Picture) {
        let along = DVec2::AXES[self.axis];
        let (edge, inwards) =
            [(dvec2(0.0, 290.0), DVec2::NEG_Y), (dvec2(10.0, 0.0), DVec2::X)][self.axis];
        let at = |position: f64, lane: f64| edge + along * position + inwards * lane;
        picture.line(at(0.0, -5.0), at(picture.area.max[self.axis], -5.0), Color::GRID.line(1.0));
        for (i, range) in [self.a, self.b].into_iter().enumerate() {
            let lane = i as f64 * 8.0;
            let beside = state.scene.bodies[i].position * along.perp().abs();
            for end in [range.min, range.max] {
                picture.line(
                    at(end, lane),
                    beside + along * end,
                    colors(state)[i].faded(35).dashes(),
                );
            }
            picture.line(at(range.min, lane), at(range.max, lane), colors(state)[i].line(5.0));
        }
        let [from, to] = self.common();
        let shared = self.shared();
        let gap = 0.0 - self.shared();
        let (text, color) = if shared > 0.0 {
            (say!(picture.lang, "重なり {shared}", "overlap {shared}"), Color::HIT)
        } else if shared < 0.0 {
            (say!(picture.lang, "すき間 {gap}", "gap {gap}"), Color::CLEAR)
        } else {
            (say!(picture.lang, "接するだけ", "touching"), Color::CLEAR)
        };
        picture.line(at(from, 16.0), at(to, 16.0), color.line(3.0));
        let corners = [at(0.0, 0.0), at(picture.area.max[self.axis], 17.0)];
        picture.keep_clear(Aabb::around(&corners));
        picture.label_at(text, at((from + to) / 2.0, 17.0), inwards, color);
    }
}
