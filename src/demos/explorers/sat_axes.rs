//! Every axis that the separating axis test tries, with both shapes' projections on it.

use crate::demos::articles::detection;
use crate::demos::explorers::{self, DEPTH, HIT, MTV, Outline, VERDICT, colors};
use crate::demos::*;
use crate::geometry::projection::{Mtv, Projection, penetration};
use crate::geometry::{Aabb, Placed, Shape};
use crate::picture::{Align, Color, Layer, Layers, Picture, Role};
use crate::words::{Lang, direction, length, say, words};
use glam::{DVec2, dvec2};

choices! {
    enum Method {
        Sat("sat", words("SAT", "SAT")),
        Obb("obb", words("OBB（矩形どうし）", "OBB (two boxes)")),
    }
}

const SHAPES: [Param<Outline>; 2] = Outline::params(Outline::Box, Outline::Box);
const METHOD: Param<Method> = Method::param("method", words("手法", "Method"), Method::Sat)
    .overruled_by(|state| {
        let boxes = state.scene.bodies.iter().all(|body| matches!(body.shape, Shape::Box { .. }));
        (!boxes).then_some(Method::Sat.setting())
    });
const SHOW_BOUNDS: Param<bool> = Param::switch("bounds", words("AABB を表示", "Show AABBs"), true);

const AXES: Layer = Layer::new("axes", words("すべての軸", "Every axis")).colored(Role::Muted);
const BEST_AXIS: Layer =
    Layer::new("best-axis", words("最良の軸", "The best axis")).colored(Role::Accent);
const TABLE: Layer = Layer::new("table", words("軸の表", "Table of axes")).colored(Role::Ink);
const BOUNDS: Layer = Layer::new("bounds", words("AABB", "Bounding boxes")).colored(Role::Muted);

const AXIS_COUNT: Quantity = Quantity::new("axis-count", words("候補の軸", "Axes to try"), "");
const SEPARATING: Quantity =
    Quantity::new("separating-axes", words("分離軸の数", "Axes that separate them"), "");
const GAP: Quantity =
    Quantity::new("gap", words("射影の最大のすき間", "Widest gap between projections"), "px");

const FALSE_ALARM: Quantity = Quantity::new(
    "false-alarm",
    words("AABB だけが重なるか", "Whether only their AABBs overlap"),
    "",
);

/// The left edge of the table in which the axes are laid flat.
const TABLE_LEFT: f64 = 420.0;
/// Each axis is drawn as a tangent to this circle, clear of the shapes.
const HUB: DVec2 = dvec2(205.0, 208.0);
const RING: f64 = 150.0;

pub static ABOUT: About = About {
    id: "sat-axes",
    title: words("分離軸定理（SAT）", "Separating axes"),
    hint: words(
        "図形をドラッグし、つまみで回します。射影（影）が離れる軸が 1 本でもあれば衝突なし。なければ、最も短く抜けられる軸が MTV です。",
        "Drag the shapes, or turn them by the knob. One axis on which their projections, or shadows, part proves that they are apart; otherwise the shortest way out is the MTV.",
    ),
    params: &[SHAPES[0].spec, SHAPES[1].spec, METHOD.spec, SHOW_BOUNDS.spec],
    layers: &[AXES, BEST_AXIS, TABLE, BOUNDS, MTV, VERDICT, Layer::LABELS],
    values: &[DEPTH, HIT, AXIS_COUNT, SEPARATING, GAP, FALSE_ALARM],
    stage: Stage {
        size: dvec2(600.0, 400.0),
        arena: dvec2(TABLE_LEFT, f64::INFINITY),
        ..Stage::still(explorers::ANY_PAIR)
    },
    handling: Handling::PLACE.with(&[HandleKind::Move, HandleKind::Turn]),
    stepper: Stepper::of(&["axis", "gap", "verdict"]),
};

#[derive(Clone, Default)]
pub struct SatAxes;

impl Demo for SatAxes {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        let [a, b] = SHAPES.map(|shape| state.get(shape));
        state.scene.bodies =
            vec![a.body(62.0, dvec2(160.0, 170.0), 0.15), b.body(50.0, dvec2(236.0, 240.0), -0.8)];
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        Layout::up_to(state.scene.size.with_x(if layers.shows(TABLE) { 600.0 } else { TABLE_LEFT }))
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let search = Search::of(state);
        search.draw(state, &search.axes, best(&search.axes), picture);
        search.draw_answer(state, picture);
        search.report(state, report);
    }

    /// A step for each axis, up to the first that has a gap, and then the verdict.
    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        let search = Search::of(state);
        let lang = picture.lang;
        let needed =
            search.axes.iter().position(Axis::separates).map_or(search.axes.len(), |gap| gap + 1);
        let index = index.min(needed);
        let tried = &search.axes[..needed.min(index + 1)];
        let explanation = Explanation {
            index,
            count: needed + 1,
            snippets: vec!["sat-loop"],
            ..Explanation::default()
        };
        let Some(axis) = tried.get(index) else {
            search.draw(state, tried, best(tried), picture);
            search.draw_answer(state, picture);
            return Explanation {
                step: "verdict".into(),
                caption: explorers::conclusion(search.mtv, lang),
                ..explanation
            };
        };

        search.draw(state, tried, index, picture);
        let layer = if picture.layers.shows(BEST_AXIS) { BEST_AXIS } else { AXES };
        picture.layer(layer, |picture| {
            picture.line(axis.source[0], axis.source[1], Color::ACCENT.line(4.0))
        });
        let caption = axis.sentence(index, lang);
        if axis.separates() {
            let caption =
                say!(lang, "{caption}ここで打ち切ります。", "{caption} The search stops here.");
            return Explanation { step: "gap".into(), caption, ..explanation };
        }
        let caption = if best(tried) == index {
            say!(lang, "{caption}これまでの最短です。", "{caption} That is the shortest so far.")
        } else {
            say!(lang, "{caption}最短は変わりません。", "{caption} That is no shorter.")
        };
        let projection =
            if state.get(METHOD) == Method::Obb { "project-obb" } else { "project-vertices" };
        let source = if axis.is_edge_normal { "edge-axes" } else { "circle-axis" };
        Explanation {
            step: "axis".into(),
            caption,
            snippets: vec![source, projection, "penetration"],
            ..explanation
        }
    }
}

/// The test, and what it would find on each axis.
struct Search {
    axes: Vec<Axis>,
    mtv: Option<Mtv>,
}

struct Axis {
    direction: DVec2,
    /// From the hub to where it is drawn.
    outwards: DVec2,
    /// The ends of the edge that it is the normal of, or of the line that it runs along.
    source: [DVec2; 2],
    is_edge_normal: bool,
    projections: [Projection; 2],
    /// How far B must slide along it to get clear. Negative for a gap.
    depth: f64,
}

// ANCHOR: circle-axis
/// A circle has no edges. Its one axis points at the other shape's nearest corner.
fn nearest_corner(centre: DVec2, corners: &[DVec2]) -> DVec2 {
    let nearer = |a: &DVec2, b: &DVec2| a.distance(centre).total_cmp(&b.distance(centre));
    corners.iter().copied().min_by(nearer).unwrap_or(centre)
}
// ANCHOR_END: circle-axis

// ANCHOR: project-obb
/// A box needs no corners: its width and height each reach so far along the axis.
fn project_obb(centre: DVec2, size: DVec2, angle: f64, axis: DVec2) -> Projection {
    let across = DVec2::from_angle(angle);
    let reach = size.x * across.dot(axis).abs() + size.y * across.perp().dot(axis).abs();
    Projection::around(centre.dot(axis), reach / 2.0)
}
// ANCHOR_END: project-obb

impl Search {
    fn of(state: &State) -> Search {
        let shapes = explorers::pair(state);
        let method = state.get(METHOD);
        let corners = shapes.map(|shape| shape.corners());
        let project_both = |axis| {
            [0, 1].map(|i| match shapes[i] {
                Placed { shape: &Shape::Circle { radius }, position, .. } => {
                    Projection::around(position.dot(axis), radius)
                }
                Placed { shape: &Shape::Box { size }, position, angle }
                    if method == Method::Obb =>
                {
                    project_obb(position, size, angle, axis)
                }
                _ => detection::project(&corners[i], axis),
            })
        };
        let mut axes: Vec<Axis> = Vec::new();
        let mut add = |direction: DVec2, source, is_edge_normal| {
            // Parallel edges share an axis, which leaves two boxes with four, and not eight.
            if axes.iter().all(|earlier| earlier.direction.perp_dot(direction).abs() > 1e-9) {
                let projections @ [a, b] = project_both(direction);
                let depth = penetration(direction, a, b).depth;
                // Either side of the shapes will do, so it keeps away from a crowded one.
                let crowd: DVec2 = axes.iter().map(|earlier| earlier.outwards).sum();
                let side = direction.perp();
                let outwards = if side.dot(crowd) > 0.5 { -side } else { side };
                axes.push(Axis { direction, outwards, source, is_edge_normal, projections, depth });
            }
        };
        for (own, other) in [(&corners[0], &corners[1]), (&corners[1], &corners[0])] {
            if let [centre] = own[..] {
                let corner = nearest_corner(centre, other);
                add((corner - centre).normalize_or(DVec2::X), [centre, corner], false);
            } else {
                for (i, normal) in detection::axes(own).into_iter().enumerate() {
                    add(normal, [own[i], own[(i + 1) % own.len()]], true);
                }
            }
        }
        let directions: Vec<_> = axes.iter().map(|axis| axis.direction).collect();
        Search { mtv: detection::sat(&directions, project_both), axes }
    }

    /// Where the bounding boxes overlap, if the shapes do not.
    fn false_alarm(&self, state: &State) -> Option<Aabb> {
        let [a, b] = explorers::pair(state).map(|shape| shape.bounds());
        let shared = Aabb { min: a.min.max(b.min), max: a.max.min(b.max) };
        (self.mtv.is_none() && detection::aabb_test(a, b)).then_some(shared)
    }

    fn report(&self, state: &State, report: &mut Report) {
        let &Search { ref axes, mtv } = self;
        let lang = report.lang;
        let count = axes.len();
        let gaps = axes.iter().filter(|axis| axis.separates()).count();
        let best = best(axes);
        report.value(AXIS_COUNT, count);
        report.value(SEPARATING, gaps);
        report.value(GAP, mtv.is_none().then_some(0.0 - axes[best].depth));
        report.about(
            if report.layers.shows(TABLE) { TABLE } else { AXES },
            say!(
                lang,
                "候補の軸 {count} 本のうち、{gaps} 本で射影が離れています。",
                "Axes on which the projections part: {gaps} of {count}."
            ),
        );
        report.about(BEST_AXIS, axes[best].sentence(best, lang));
        let is_false_alarm = self.false_alarm(state).is_some();
        report.value(FALSE_ALARM, is_false_alarm);
        let bounds = if is_false_alarm && report.layers.shows(VERDICT) {
            words(
                "AABB は重なりますが、図形は離れています（誤検出）。",
                "Their AABBs overlap though the shapes do not: a false alarm.",
            )
        } else if is_false_alarm || mtv.is_some() {
            words("AABB は重なっています。", "Their AABBs overlap.")
        } else {
            words("AABB は離れています。", "Their AABBs are apart.")
        };
        report.about(BOUNDS, bounds.text(lang).into());
        explorers::report_answer(mtv, report);
    }

    /// Draws the axes that have been `tried`, with one of them picked out.
    fn draw(&self, state: &State, tried: &[Axis], chosen: usize, picture: &mut Picture) {
        let is_partway = tried.len() < self.axes.len() || chosen != best(tried);
        let picks_one = picture.layers.shows(BEST_AXIS) || is_partway;
        let subdued = picks_one && !picture.layers.highlighted.contains(&AXES.name);
        let has_table = picture.layers.shows(TABLE);
        picture.layer(AXES, |picture| {
            for (i, axis) in tried.iter().enumerate() {
                axis.draw(state, subdued && i != chosen, picture);
                if tried.len() <= 10 && has_table {
                    let number = (i + 1).to_string();
                    picture.label_at(number, axis.ends()[0], -axis.direction, Color::MUTED);
                }
            }
        });
        picture.layer(BEST_AXIS, |picture| tried[chosen].draw_with_beams(state, picture));
        explorers::draw_pair(state, picture);
        picture.layer(BOUNDS, |picture| {
            for Aabb { min, max } in explorers::pair(state).map(|shape| shape.bounds()) {
                picture.rectangle(min, max, Color::MUTED.faded(60).dashes());
            }
        });
        picture.layer(TABLE, |picture| self.draw_table(state, tried, chosen, picture));
    }

    fn draw_answer(&self, state: &State, picture: &mut Picture) {
        explorers::draw_answer(state, self.mtv, picture);
        // A false alarm gives the verdict away.
        let alarm = self.false_alarm(state).filter(|_| picture.layers.shows(VERDICT));
        let Some(Aabb { min, max }) = alarm else { return };
        picture.layer(BOUNDS, |picture| {
            picture.rectangle(min, max, Color::HIT.faded(15).fill().edged(Color::HIT, 1.5));
            picture.keep_clear(Aabb { min, max });
            let text = say!(picture.lang, "AABB の誤検出", "AABBs: false alarm");
            picture.label_at(text, min.with_y(max.y), dvec2(-1.0, 1.0), Color::HIT);
        });
    }

    /// One row an axis: both projections, and the distance to get clear.
    fn draw_table(&self, state: &State, tried: &[Axis], chosen: usize, picture: &mut Picture) {
        let lang = picture.lang;
        let count = self.axes.len();
        let method = if state.get(METHOD) == Method::Obb { "OBB" } else { "SAT" };
        let panel = Aabb { min: dvec2(TABLE_LEFT, 0.0), max: picture.area.max };
        picture.panel(panel);
        picture.keep_clear(panel);
        let heading = say!(lang, "{method}：軸 {count} 本", "{method} axes: {count}");
        picture.text(heading, dvec2(TABLE_LEFT + 8.0, picture.row(0)), Align::Left, Color::INK);
        picture.text(
            say!(lang, "抜ける距離 px", "px to get clear"),
            dvec2(592.0, picture.row(1)),
            Align::Right,
            Color::MUTED,
        );

        let top = picture.row(2) - 6.0;
        let pitch = ((394.0 - top) / count as f64).min(60.0);
        let span = |Axis { projections: [a, b], .. }: &Axis| a.max.max(b.max) - a.min.min(b.min);
        let widest = self.axes.iter().map(span).fold(1.0, f64::max);
        for (i, axis) in tried.iter().enumerate() {
            let y = top + pitch * (i as f64 + 0.5);
            let left = axis.projections[0].min.min(axis.projections[1].min);
            for (shape, Projection { min, max }) in axis.projections.into_iter().enumerate() {
                let at = |along: f64| {
                    dvec2(
                        TABLE_LEFT + 36.0 + (along - left) / widest * 74.0,
                        y + shape as f64 * 6.0 - 3.0,
                    )
                };
                picture.line(at(min), at(max), colors(state)[shape].line(5.0));
            }
            if i == chosen && picture.layers.shows(BEST_AXIS) {
                let half = dvec2(87.0, pitch / 2.0 - 1.0);
                picture.rectangle(
                    dvec2(510.0, y) - half,
                    dvec2(510.0, y) + half,
                    Color::ACCENT.line(1.5),
                );
            }
            if pitch > picture.text_size() * 1.25 {
                let (text, color) = if axis.separates() {
                    (say!(lang, "分離", "gap"), Color::CLEAR)
                } else {
                    (length(axis.depth), Color::INK)
                };
                picture.text(
                    (i + 1).to_string(),
                    dvec2(TABLE_LEFT + 30.0, y),
                    Align::Right,
                    Color::MUTED,
                );
                picture.text(text, dvec2(592.0, y), Align::Right, color);
            }
        }
    }
}

/// The first of the axes with the shortest way out, or the widest gap.
fn best(axes: &[Axis]) -> usize {
    (0..axes.len()).min_by(|&a, &b| axes[a].depth.total_cmp(&axes[b].depth)).unwrap_or_default()
}

impl Axis {
    fn separates(&self) -> bool {
        self.depth <= 0.0
    }

    fn sentence(&self, index: usize, lang: Lang) -> String {
        let number = index + 1;
        let direction = direction(self.direction);
        let distance = length(self.depth.abs());
        if self.separates() {
            say!(
                lang,
                "軸 {number}、{direction}：射影の間に {distance} px のすき間があります。",
                "Axis {number}, {direction}: the projections are {distance} px apart."
            )
        } else {
            say!(
                lang,
                "軸 {number}、{direction}：射影が重なり、B が抜けるには {distance} px 動く必要があります。",
                "Axis {number}, {direction}: the projections overlap, and B must move {distance} px to get clear."
            )
        }
    }

    /// A point of the axis as it is drawn, or of a `lane` beside it.
    fn at(&self, along: f64, lane: f64) -> DVec2 {
        let outwards = self.outwards;
        self.direction * along + outwards * (HUB.dot(outwards) + RING + lane)
    }

    /// Of as much of the axis as is drawn.
    fn ends(&self) -> [DVec2; 2] {
        let [a, b] = self.projections;
        [self.at(a.min.min(b.min) - 12.0, 0.0), self.at(a.max.max(b.max) + 12.0, 0.0)]
    }

    fn draw(&self, state: &State, is_faint: bool, picture: &mut Picture) {
        let opacity = if is_faint { 45 } else { 100 };
        let width = if is_faint { 2.0 } else { 5.0 };
        picture.polyline(self.ends().into(), Color::MUTED.faded(opacity).line(1.0));
        picture.keep_line_clear(&self.ends());
        for (i, Projection { min, max }) in self.projections.into_iter().enumerate() {
            let lane = [-1.0, 1.0][i] * (width / 2.0 + 1.0);
            let style = colors(state)[i].faded(opacity).line(width as f32);
            picture.line(self.at(min, lane), self.at(max, lane), style);
        }
    }

    /// Shows how each shape casts its projection, and marks the gap or the way out.
    fn draw_with_beams(&self, state: &State, picture: &mut Picture) {
        let along = self.direction;
        let [a, b] = self.projections;
        for (i, shape) in explorers::pair(state).into_iter().enumerate() {
            let Projection { min, max } = self.projections[i];
            let beam = vec![
                self.at(min, 0.0),
                self.at(max, 0.0),
                farthest(shape, along),
                farthest(shape, -along),
            ];
            picture.polygon(beam, colors(state)[i].faded(9).fill());
        }
        self.draw(state, false, picture);
        let [from, to] =
            if penetration(along, a, b).normal == along { [b.min, a.max] } else { [b.max, a.min] };
        let distance = length(self.depth.abs());
        let (text, color) = if self.separates() {
            picture.line(self.at(from, 12.0), self.at(to, 12.0), Color::CLEAR.line(3.0));
            (say!(picture.lang, "すき間 {distance}", "gap {distance}"), Color::CLEAR)
        } else {
            picture.arrow(self.at(from, 14.0), along * (to - from), Color::ACCENT);
            (distance, Color::ACCENT)
        };
        picture.label_at(text, self.at(from.midpoint(to), 16.0), self.outwards, color);
    }
}

/// The point of a shape that lies farthest along a direction.
fn farthest(shape: Placed, direction: DVec2) -> DVec2 {
    let corners = shape.corners().into_iter();
    let corner = corners.max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
    corner.unwrap_or(shape.position) + direction * shape.radius()
}
