//! How two balls share a correction by mass, and what correcting less than fully does to a row.

use crate::demos::articles::{detection, pile};
use crate::demos::explorers::{self, DEPTH, MTV, colors};
use crate::demos::*;
use crate::geometry::Aabb;
use crate::input::{Property, Result, SceneSpec, ShapeKind};
use crate::physics::basic::{self, Rules, Watch};
use crate::physics::{Body, DT};
use crate::picture::{Align, Color, Layer, Layers, Picture, Role};
use crate::words::{length, rounded, say, words};
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

const MASSES: [Param<f64>; 2] = [
    Param::number("mass-a", words("A の質量", "Mass of A"), [1.0, 20.0], 1.0, 1.0),
    Param::number("mass-b", words("B の質量", "Mass of B"), [1.0, 20.0], 1.0, 9.0).primary(),
];
const PERCENT: Param<f64> = pile::percent(0.8).primary();

const MOVES: Layer =
    Layer::new("moves", words("それぞれの移動量", "How far each moves")).colored(Role::A);
const PASSES: Layer =
    Layer::new("passes", words("補正後に残る重なり", "Overlap left after each pass"))
        .colored(Role::Hit);
const ROWS: Layer =
    Layer::new("rows", words("壁に押し付けた列", "Rows pressed to a wall")).colored(Role::Muted);

const MOVED: [Quantity; 2] = [
    Quantity::new("move-a", words("A の移動量", "How far A moves"), "px"),
    Quantity::new("move-b", words("B の移動量", "How far B moves"), "px"),
];
const REMAINING: Quantity = Quantity::new(
    "remaining",
    words("1 回の補正で残る重なり", "Overlap left after one pass"),
    "px",
);
/// For each row: its deepest overlap, and its largest move in a frame.
const ROW_VALUES: [[Quantity; 2]; 2] = [
    [
        Quantity::new(
            "row-overlap",
            words("percent の列の重なり", "Overlap in the row at percent"),
            "px",
        ),
        Quantity::new(
            "row-motion",
            words("percent の列の動き", "Motion in the row at percent"),
            "px",
        ),
    ],
    [
        Quantity::new(
            "full-row-overlap",
            words("1.0 の列の重なり", "Overlap in the row at 1.0"),
            "px",
        ),
        Quantity::new("full-row-motion", words("1.0 の列の動き", "Motion in the row at 1.0"), "px"),
    ],
];

/// The bars of the passes are to the right of this, and the rows below it.
const ARENA: DVec2 = dvec2(390.0, 256.0);

pub static ABOUT: About = About {
    id: "mass-ratio",
    title: words("質量比と補正率", "Mass ratio and percent"),
    hint: words(
        "ボールをドラッグして重ねます。軽い方が大きく押し戻され（矢印は拡大表示）、補正 1 回ごとに重なりの percent 分が消えます。下の列は percent を 1.0 と比べます。",
        "Drag the balls into each other. The lighter one gives way more (the arrows are enlarged), and each correction removes percent of the overlap. The rows below compare percent with 1.0.",
    ),
    params: &[MASSES[0].spec, MASSES[1].spec, PERCENT.spec],
    layers: &[MOVES, PASSES, ROWS, MTV, Layer::LABELS],
    values: &[
        DEPTH,
        MOVED[0],
        MOVED[1],
        REMAINING,
        ROW_VALUES[0][0],
        ROW_VALUES[0][1],
        ROW_VALUES[1][0],
        ROW_VALUES[1][1],
    ],
    stage: Stage {
        size: dvec2(600.0, 400.0),
        arena: ARENA,
        ..Stage::moving(SceneSpec::bodies(&[ShapeKind::Circle], 2..=2, &[Property::Angle]))
    },
    handling: Handling::PLACE,
    stepper: Stepper::NONE,
};

/// The rows are set going again after this many frames.
const ROUND: u32 = 600;

#[derive(Clone)]
pub struct MassRatio {
    /// One corrected by `percent`, and one fully.
    rows: [Row; 2],
}

impl Default for MassRatio {
    fn default() -> Self {
        MassRatio { rows: [306.0, 370.0].map(Row::at) }
    }
}

impl Demo for MassRatio {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        state.scene.bodies = [130.0, 230.0].map(|x| Body::circle(55.0, dvec2(x, 110.0))).into();
    }

    fn step(&mut self, state: &mut State, _: Watch) -> Result<()> {
        if state.frame.is_multiple_of(ROUND) {
            *self = MassRatio::default();
        }
        for (row, percent) in self.rows.iter_mut().zip([state.get(PERCENT), 1.0]) {
            row.step(percent);
        }
        Ok(())
    }

    fn timing(&self, state: &State) -> Timing {
        Timing { shows_lesson: state.frame >= 420, ..Timing::costing(40.0) }
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        Layout::up_to(match (layers.shows(ROWS), layers.shows(PASSES)) {
            (true, _) => state.scene.size,
            (false, true) => state.scene.size.with_y(ARENA.y),
            (false, false) => ARENA,
        })
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let passes = passes(state);
        self.draw(state, &passes, picture);
        self.report(&passes, report);
    }

    fn save(&self, _: &State) -> Saved {
        Saved::of(&SavedRows { rows: self.rows.iter().map(Row::save).collect() })
    }

    fn restore(&mut self, _: &State, saved: &Saved) -> Result<()> {
        let SavedRows { rows } = saved.read()?;
        self.rows.iter_mut().zip(rows).for_each(|(row, saved)| row.restore(saved));
        Ok(())
    }
}

impl MassRatio {
    fn draw(&self, state: &State, passes: &[Pass; 5], picture: &mut Picture) {
        /// The moves are a few pixels, too short to compare at their true size.
        const MAGNIFIED: f64 = 8.0;
        let lang = picture.lang;
        let Pass { overlap, moves } = passes[0];
        picture.layer(ROWS, |picture| {
            picture.line(dvec2(0.0, ARENA.y), dvec2(600.0, ARENA.y), Color::GRID.line(1.0));
            self.rows
                .iter()
                .zip([state.get(PERCENT), 1.0])
                .for_each(|(row, percent)| row.draw(percent, picture));
        });
        picture.layer(PASSES, |picture| draw_passes(passes, picture));
        let balls = explorers::pair(state);
        let [a, b] = [0, 1].map(|i| {
            let name = explorers::name(state, i, picture.lang);
            let mass = rounded(state.get(MASSES[i]), 2);
            say!(lang, "{name}：質量 {mass}", "{name}: mass {mass}")
        });
        explorers::draw_named_pair(state, balls, [&a, &b], picture);
        let Some(mtv) = detection::balls(&state.scene.bodies[0], &state.scene.bodies[1]) else {
            return;
        };
        explorers::draw_overlap(balls, picture);
        picture.layer(MOVES, |picture| {
            for (i, color) in colors(state).into_iter().enumerate() {
                let centre = balls[i].position;
                let arrow = moves[i] * MAGNIFIED.min(110.0 / overlap);
                picture.shape(balls[i].shape.at(centre + moves[i], 0.0), color.dashes());
                picture.arrow(centre, arrow, color);
                let away = mtv.normal * [-1.0, 1.0][i];
                let rim = centre + moves[i] + away * balls[i].radius();
                picture.label_at(length(moves[i].length()) + " px", rim, away, color);
            }
        });
        picture.layer(MTV, |picture| {
            let from = balls[1].position - mtv.normal * balls[1].radius();
            picture.arrow(from, mtv.normal * mtv.depth, Color::ACCENT);
            // The balls have arrows of their own, so a line leads out between them.
            let down = mtv.normal.perp() * mtv.normal.x.signum();
            let middle = from + mtv.normal * mtv.depth / 2.0;
            let foot = middle + down * balls[0].radius().max(balls[1].radius());
            picture.line(middle + down * 6.0, foot, Color::ACCENT.faded(70).line(1.0));
            picture.label_at(format!("MTV {} px", length(mtv.depth)), foot, down, Color::ACCENT);
        });
    }

    fn report(&self, passes: &[Pass; 5], report: &mut Report) {
        let [Pass { overlap, moves }, next, ..] = *passes;
        let lang = report.lang;
        report.value(DEPTH, (overlap > 0.0).then_some(overlap));
        report.value(MOVED[0], moves[0].length());
        report.value(MOVED[1], moves[1].length());
        report.value(REMAINING, next.overlap);
        for (row, [overlap, motion]) in self.rows.iter().zip(ROW_VALUES) {
            report.value(overlap, row.deepest());
            report.value(motion, row.motion);
        }
        let [depth, a, b] = [overlap, moves[0].length(), moves[1].length()].map(length);
        let left = next.overlap;
        report.about(MTV, say!(lang, "重なりは {depth} px です。", "The overlap is {depth} px."));
        report.about(
            MOVES,
            say!(
                lang,
                "1 回の補正で A は {a} px、B は {b} px 動きます。",
                "One correction moves A {a} px and B {b} px."
            ),
        );
        report.about(
            PASSES,
            say!(lang, "補正後は {left:.2} px が残ります。", "It leaves {left:.2} px."),
        );
        let [own, full] = self.rows.each_ref().map(Row::deepest);
        report.about(
            ROWS,
            say!(
                lang,
                "列の重なりは、percent で {own:.2} px、1.0 で {full:.2} px です。",
                "The row at percent overlaps by {own:.2} px, and the row at 1.0 by {full:.2} px."
            ),
        );
    }
}

/// One correction of the pair: the overlap that it found, and how far it moved each ball.
#[derive(Clone, Copy, Default)]
struct Pass {
    overlap: f64,
    moves: [DVec2; 2],
}

/// Five corrections in a row.
fn passes(state: &State) -> [Pass; 5] {
    let [mut a, mut b] = [0, 1].map(|i| state.scene.bodies[i].clone());
    let [mass_a, mass_b] = MASSES.map(|mass| state.get(mass));
    std::array::from_fn(|_| {
        let Some(mtv) = detection::balls(&a, &b) else { return Pass::default() };
        let correction = mtv.normal * mtv.depth * state.get(PERCENT);
        // Each moves in proportion to the other's mass, so the heavier moves less.
        let moves = [-mass_b, mass_a].map(|mass| correction * mass / (mass_a + mass_b));
        a.position += moves[0];
        b.position += moves[1];
        Pass { overlap: mtv.depth, moves }
    })
}

fn draw_passes(passes: &[Pass], picture: &mut Picture) {
    const LEFT: f64 = 440.0;
    let heading = say!(picture.lang, "補正後に残る重なり", "left after each pass");
    picture.text(heading, dvec2(592.0, picture.row(0)), Align::Right, Color::MUTED);
    picture.line(dvec2(LEFT, 38.0), dvec2(LEFT, 238.0), Color::MUTED.line(1.0));
    // The longest bar leaves room for its number.
    let longest = 590.0 - LEFT - picture.text_size() * 4.6;
    for (count, &Pass { overlap, .. }) in passes.iter().enumerate() {
        let start = dvec2(LEFT, 58.0 + 40.0 * count as f64);
        let end = start + DVec2::X * longest * overlap / passes[0].overlap.max(10.0);
        picture.line(start, end, Color::HIT.faded(70).line(22.0));
        let times = say!(picture.lang, "{count} 回", "{count}×");
        picture.text(times, start - DVec2::X * 6.0, Align::Right, Color::MUTED);
        picture.text(format!("{overlap:.2} px"), end + DVec2::X * 6.0, Align::Left, Color::INK);
    }
}

/// Balls pressed against the left wall, with the constants of `ball-stack`.
#[derive(Clone)]
struct Row {
    balls: [Body; Row::BALLS],
    /// The largest move in the last step.
    motion: f64,
}

impl Row {
    const BALLS: usize = 8;

    fn at(y: f64) -> Row {
        let ball = |i| Body::circle(14.0, dvec2(14.0 * (1.0 + 2.4 * i as f64) + 30.0, y));
        Row { balls: std::array::from_fn(ball), motion: 0.0 }
    }

    fn step(&mut self, percent: f64) {
        let before = self.balls.each_ref().map(|ball| ball.position.x);
        self.balls.iter_mut().for_each(|ball| ball.velocity.x -= 500.0 * DT);
        let rules = Rules {
            gravity: 0.0,
            restitution: 0.25,
            floor_slip: 1.0,
            correction: percent,
            iterations: 5,
            walls: Aabb { min: dvec2(12.0, 0.0), max: ABOUT.stage.size },
            obstacles: &[],
        };
        basic::step_with(&mut self.balls, &rules, detection::balls, &mut |_, _, _| {});
        let moves = self.balls.iter().zip(before).map(|(ball, x)| (ball.position.x - x).abs());
        self.motion = moves.fold(0.0, f64::max);
    }

    fn deepest(&self) -> f64 {
        let overlaps =
            self.balls.windows(2).filter_map(|pair| detection::balls(&pair[0], &pair[1]));
        overlaps.map(|mtv| mtv.depth).fold(0.0, f64::max)
    }

    fn save(&self) -> SavedRow {
        let save = |ball: &Body| SavedBall { x: ball.position.x, vx: ball.velocity.x };
        SavedRow { balls: self.balls.each_ref().map(save), motion: self.motion }
    }

    fn restore(&mut self, saved: SavedRow) {
        for (ball, SavedBall { x, vx }) in self.balls.iter_mut().zip(saved.balls) {
            ball.position.x = x.clamp(-1e4, 1e4);
            ball.velocity.x = vx.clamp(-1e4, 1e4);
        }
        self.motion = saved.motion;
    }

    fn draw(&self, percent: f64, picture: &mut Picture) {
        let y = self.balls[0].position.y;
        let deepest = self.deepest();
        let motion = self.motion;
        let lang = picture.lang;
        picture.rectangle(dvec2(6.0, y - 18.0), dvec2(12.0, y + 18.0), Color::MUTED.fill());
        self.balls.iter().for_each(|ball| picture.body(ball.placed(), Color::MUTED.solid(), None));
        picture.arrow(dvec2(360.0, y), dvec2(-36.0, 0.0), Color::MUTED);
        picture.text(
            say!(lang, "壁へ押す", "pressed to the wall"),
            dvec2(368.0, y),
            Align::Left,
            Color::MUTED,
        );
        let text = say!(
            lang,
            "percent {percent:.2}：重なり {deepest:.2} px、動き {motion:.3} px",
            "percent {percent:.2}: overlap {deepest:.2} px, motion {motion:.3} px"
        );
        picture.text(text, dvec2(8.0, y - 31.0), Align::Left, Color::INK);
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedRows {
    rows: Vec<SavedRow>,
}

#[derive(Serialize, Deserialize)]
struct SavedRow {
    balls: [SavedBall; Row::BALLS],
    motion: f64,
}

#[derive(Serialize, Deserialize)]
struct SavedBall {
    x: f64,
    vx: f64,
}
