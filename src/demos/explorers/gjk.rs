//! Two shapes, their Minkowski difference, and GJK's and EPA's search of it.

use crate::demos::explorers::{self, DEPTH, HIT, MTV, Outline, VERDICT, colors};
use crate::demos::*;
use crate::geometry::Aabb;
use crate::geometry::projection::Mtv;
use crate::geometry::trace::{Event, Verdict, minkowski_outline, trace_gjk};
use crate::picture::{Color, Layer, Layers, Picture, Role, Style};
use crate::words::{Lang, direction, length, rounded, say, words};
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

const SHAPES: [Param<Outline>; 2] = Outline::params(Outline::Pentagon, Outline::Triangle);
const DIFFERENCE: Layer =
    Layer::new("difference", words("ミンコフスキー差", "Minkowski difference"))
        .colored(Role::Muted);
const SIMPLEX: Layer =
    Layer::new("simplex", words("単体と EPA の多角形", "Simplex and EPA's polygon"))
        .colored(Role::Ink);

/// The left edge of the side panel that holds the difference, and its origin.
const PANEL_LEFT: f64 = 300.0;
const ORIGIN: DVec2 = dvec2(450.0, 155.0);

pub static ABOUT: About = About {
    id: "gjk",
    title: words("GJK と EPA", "GJK and EPA"),
    hint: words(
        "図形をドラッグします。右は A の全点から B の全点を引いた図形（ミンコフスキー差）で、これが原点を含むときだけ衝突です。",
        "Drag the shapes. On the right is every point of A minus every point of B: they collide exactly when it covers the origin.",
    ),
    params: &[SHAPES[0].spec, SHAPES[1].spec],
    layers: &[DIFFERENCE, SIMPLEX, MTV, VERDICT, Layer::LABELS],
    values: &[DEPTH, HIT],
    // A shape may reach a little way into the panel, where nothing is drawn.
    stage: Stage {
        arena: dvec2(PANEL_LEFT + 15.0, f64::INFINITY),
        ..Stage::still(explorers::ANY_PAIR)
    },
    handling: Handling::PLACE.with(&[HandleKind::Move, HandleKind::Turn]),
    stepper: Stepper::of(&["support", "simplex", "verdict", "expand", "mtv"]),
};

#[derive(Clone, Default)]
pub struct Gjk;

impl Demo for Gjk {
    fn about(&self) -> &About<'_> {
        &ABOUT
    }

    fn start(&self, state: &mut State) {
        let [a, b] = SHAPES.map(|shape| state.get(shape));
        state.scene.bodies =
            vec![a.body(62.0, dvec2(115.0, 150.0), -1.9), b.body(58.0, dvec2(160.0, 172.0), 0.35)];
    }

    fn layout(&self, state: &State, layers: &Layers) -> Layout {
        Layout::up_to(state.scene.size.with_x(if has_panel(layers) {
            600.0
        } else {
            ABOUT.stage.arena.x
        }))
    }

    fn show(&self, state: &State, picture: &mut Picture, report: &mut Report) {
        let search = Search::of(state);
        search.draw(state, search.step_count() - 1, picture);
        search.report(report);
    }

    fn explain(&self, state: &State, index: usize, picture: &mut Picture) -> Explanation {
        let search = Search::of(state);
        let count = search.step_count();
        let index = index.min(count - 1);
        search.draw(state, index, picture);

        let lang = picture.lang;
        let radii: f64 = explorers::pair(state).iter().map(|shape| shape.radius()).sum();
        let explanation = match search.events.get(index) {
            // A whole edge may be as far, so no one point is named.
            Some(&Event::Support { direction: way, .. }) if search.gets_no_further(index) => {
                let way = direction(way);
                let caption = say!(
                    lang,
                    "{way} の向きには、残してある点より遠い A − B の点がありません。",
                    "Along {way}, no point of A − B is farther than those that are kept."
                );
                step("support", "gjk-support", caption)
            }
            Some(event) => describe(event, radii, lang),
            None => {
                let measured_by_epa = matches!(search.events.last(), Some(Event::Expand { .. }));
                let snippet = if measured_by_epa { "epa-expand" } else { "gjk-verdict" };
                let sum = search
                    .mtv
                    .filter(|_| radii > 0.0)
                    .map(|mtv| adding_radii(mtv.depth, radii, lang));
                step(
                    "mtv",
                    snippet,
                    sum.unwrap_or_default() + &explorers::conclusion(search.mtv, lang),
                )
            }
        };
        Explanation { index, count, ..explanation }
    }
}

/// What GJK and EPA did, and what they found.
struct Search {
    events: Vec<Event>,
    mtv: Option<Mtv>,
}

impl Search {
    fn of(state: &State) -> Search {
        let [a, b] = explorers::pair(state);
        let (events, mtv) = trace_gjk(a, b);
        Search { events, mtv }
    }

    /// A step for each event, and for a hit one more for the MTV.
    fn step_count(&self) -> usize {
        self.events.len() + usize::from(self.mtv.is_some())
    }

    /// Whether this step finds a support point that is level with the simplex.
    fn gets_no_further(&self, index: usize) -> bool {
        match &self.events[..=index] {
            [.., Event::Simplex { closest, .. }, Event::Support { direction, point, .. }] => {
                (*point - *closest).dot(*direction) < 1e-9
            }
            _ => false,
        }
    }

    /// Draws the search as far as step `index`.
    fn draw(&self, state: &State, index: usize, picture: &mut Picture) {
        let &Search { ref events, mtv } = self;
        let past = &events[..events.len().min(index + 1)];

        let inset = Inset::of(state);
        picture.layer(DIFFERENCE, |picture| inset.draw_difference(picture));
        explorers::draw_pair(state, picture);
        picture.layer(SIMPLEX, |picture| {
            inset.draw_search(state, past, index < events.len(), picture)
        });
        let finished = index + 1 == self.step_count();
        if finished {
            explorers::draw_answer(state, mtv, picture);
        }
        if has_panel(picture.layers) {
            if let Some(mtv) = mtv.filter(|_| finished) {
                picture.layer(MTV, |picture| inset.draw_mtv(mtv, picture));
            }
            let verdict = if mtv.is_some() { Color::HIT } else { Color::CLEAR };
            draw_origin(
                if finished && picture.layers.shows(VERDICT) { verdict } else { Color::INK },
                picture,
            );
        }
    }

    fn report(&self, report: &mut Report) {
        let &Search { ref events, mtv } = self;
        let points = events.iter().filter(|event| matches!(event, Event::Support { .. })).count();
        let edges = events.iter().filter(|event| matches!(event, Event::Expand { .. })).count();
        report.about(
            SIMPLEX,
            say!(
                report.lang,
                "GJK（実線の単体）は {points} 点、EPA（破線）は {edges} 辺を調べました。",
                "Points tried by GJK (solid): {points}. Edges tried by EPA (dashed): {edges}."
            ),
        );
        let difference = match mtv {
            _ if !report.layers.shows(VERDICT) => {
                words("右の図形は A − B です。", "The shape on the right is A − B.")
            }
            Some(_) => words("A − B は原点を含みます。", "A − B covers the origin."),
            None => words("A − B は原点を含みません。", "A − B does not cover the origin."),
        };
        report.about(DIFFERENCE, difference.text(report.lang).into());
        explorers::report_answer(mtv, report);
    }
}

fn has_panel(layers: &Layers) -> bool {
    layers.shows(DIFFERENCE) || layers.shows(SIMPLEX)
}

fn draw_origin(color: Color, picture: &mut Picture) {
    picture.line(dvec2(PANEL_LEFT, 0.0), dvec2(PANEL_LEFT, 300.0), Color::GRID.line(1.0));
    picture.layer(if picture.layers.shows(DIFFERENCE) { DIFFERENCE } else { SIMPLEX }, |picture| {
        picture.circle(ORIGIN, 4.5, color.fill().edged(Color::BACKGROUND, 1.0));
        picture.keep_clear(Aabb { min: ORIGIN - 5.0, max: ORIGIN + 5.0 });
        picture.label_at(say!(picture.lang, "原点", "origin"), ORIGIN, DVec2::NEG_ONE, color);
    });
}

/// The difference, shrunk as need be to stay in its panel.
struct Inset {
    /// Of the difference, with each circle counted as its centre.
    corners: Vec<DVec2>,
    radii: f64,
    scale: f64,
}

impl Inset {
    fn of(state: &State) -> Inset {
        let [a, b] = explorers::pair(state);
        let corners = minkowski_outline(a, b);
        let radii = a.radius() + b.radius();
        let extent = corners.iter().map(|corner| corner.abs().max_element()).fold(0.0, f64::max);
        Inset { corners, radii, scale: (135.0 / (extent + radii)).min(0.9) }
    }

    fn at(&self, point: DVec2) -> DVec2 {
        ORIGIN + point * self.scale
    }

    fn draw_difference(&self, picture: &mut Picture) {
        let mut outline = self.corners.clone();
        if self.radii > 0.0 {
            // The corners grown by the radii: the farthest point in each of many directions.
            let farthest = |way: DVec2| {
                let corner = self.corners.iter().max_by(|p, q| p.dot(way).total_cmp(&q.dot(way)));
                corner.copied().unwrap_or_default() + way * self.radii
            };
            outline =
                (0..120).map(|i| farthest(DVec2::from_angle(TAU * f64::from(i) / 120.0))).collect();
        }
        let outline: Vec<_> = outline.into_iter().map(|point| self.at(point)).collect();
        let bounds = Aabb::around(&outline);
        picture.polygon(outline, Color::FLOOR.fill().edged(Color::MUTED, 1.5));
        for axis in DVec2::AXES {
            picture.line(ORIGIN - axis * 140.0, ORIGIN + axis * 140.0, Color::GRID.line(1.0));
        }
        if self.radii > 0.0 {
            // The search sees only this core, which the radii then grow.
            let core = self.corners.iter().map(|&corner| self.at(corner)).collect();
            picture.polygon(core, Color::MUTED.faded(20).fill().edged(Color::MUTED, 1.0));
        }
        picture.label_beside("A − B", bounds, Color::MUTED);
    }

    /// The arrow to the nearest edge, and beside it how much of that is the radii.
    fn draw_mtv(&self, Mtv { normal, depth }: Mtv, picture: &mut Picture) {
        let tip = self.at(normal * depth);
        picture.arrow(ORIGIN, tip - ORIGIN, Color::ACCENT);
        if self.radii > 0.0 {
            let aside = normal.perp() * 6.0;
            let core = self.at(normal * (depth - self.radii));
            let bracket = vec![core + aside, core + aside * 2.0, tip + aside * 2.0, tip + aside];
            picture.polyline(bracket, Color::INK.line(1.25));
            let radii = length(self.radii);
            let text = say!(picture.lang, "半径 {radii}", "radius {radii}");
            picture.label_at(text, core.midpoint(tip) + aside * 2.0, aside, Color::INK);
        }
    }

    fn draw_points(&self, points: &[DVec2], style: Style, picture: &mut Picture) {
        picture.polygon(points.iter().map(|&point| self.at(point)).collect(), style);
        for &point in points {
            picture.circle(self.at(point), 3.0, style.stroke.fill());
        }
    }

    /// Draws the search as these events left it, and if `marks_last`, what the last one did.
    fn draw_search(&self, state: &State, past: &[Event], marks_last: bool, picture: &mut Picture) {
        let (mut simplex, mut polytope, mut support): (&[DVec2], &[DVec2], _) = (&[], &[], None);
        for event in past {
            match event {
                Event::Support { .. } => support = Some(event),
                Event::Simplex { kept, .. } => simplex = kept,
                Event::Expand { polytope: grown, .. } => polytope = grown,
                Event::Verdict(_) => {}
            }
        }
        self.draw_points(polytope, Color::INK.dashes(), picture);
        self.draw_points(simplex, Color::INK.faded(8).fill().edged(Color::INK, 1.5), picture);

        let last = past.last().filter(|_| marks_last);
        let fell_short = last == Some(&Event::Verdict(Verdict::Apart));
        match if fell_short { support } else { last } {
            Some(&Event::Support { direction, point, on_a, on_b }) => {
                picture.arrow(ORIGIN, direction * 45.0, Color::ACCENT);
                for (at, color) in [
                    (on_a, colors(state)[0]),
                    (on_b, colors(state)[1]),
                    (self.at(point), Color::ACCENT),
                ] {
                    picture.circle(at, 5.0, color.fill());
                }
                if fell_short {
                    // Nothing of the difference is beyond this line, and the origin is.
                    let reach = self.at(point + direction * self.radii);
                    let across = direction.perp() * 60.0;
                    picture.line(reach - across, reach + across, Color::ACCENT.dashes());
                }
            }
            Some(Event::Simplex { simplex, closest, .. }) => {
                self.draw_points(simplex, Color::MUTED.dashes(), picture);
                picture.line(ORIGIN, self.at(*closest), Color::ACCENT.line(2.0));
            }
            Some(&Event::Expand { edge: [from, to], normal, distance, point, .. }) => {
                picture.line(self.at(from), self.at(to), Color::ACCENT.line(3.0));
                picture.arrow(ORIGIN, normal * distance * self.scale, Color::ACCENT);
                picture.circle(self.at(point), 5.0, Color::ACCENT.fill());
            }
            _ => {}
        }
    }
}

fn step(name: &'static str, snippet: &'static str, caption: String) -> Explanation {
    Explanation { step: name.into(), caption, snippets: vec![snippet], ..Explanation::default() }
}

/// How the depth follows from what the search found, in which a circle was only its centre.
fn adding_radii(depth: f64, radii: f64, lang: Lang) -> String {
    let sign = if depth < radii { "−" } else { "+" };
    let [core, radii, depth] = [(depth - radii).abs(), radii, depth].map(length);
    say!(
        lang,
        "半径を戻すと、深さは {radii} {sign} {core} = {depth} px です。",
        "With the radius put back, the depth is {radii} {sign} {core} = {depth} px. "
    )
}

/// `radii` is the sum of those of the circles.
fn describe(event: &Event, radii: f64, lang: Lang) -> Explanation {
    let has_circle = radii > 0.0;
    let radii = length(radii);
    match *event {
        Event::Support { direction: way, point, .. } => {
            let way = direction(way);
            let x = rounded(point.x, 0);
            let y = rounded(point.y, 0);
            let mut caption = say!(
                lang,
                "{way} の向きで最も遠い A − B の点は ({x}, {y}) です。",
                "The farthest point of A − B along {way} is ({x}, {y})."
            );
            if has_circle {
                caption += &say!(
                    lang,
                    "円は中心だけで考え、半径は最後に足します。",
                    " A circle counts as its centre, and its radius is added at the end."
                );
            }
            step("support", "gjk-support", caption)
        }
        Event::Simplex { ref kept, closest, .. } => {
            let count = kept.len();
            let distance = length(closest.length());
            let caption = say!(
                lang,
                "単体（点・線分・三角形）のうち原点に最も近い部分（{count} 点）を残します。原点まで {distance} px です。",
                "The simplex keeps its part nearest the origin: {count} of its points, {distance} px away."
            );
            step("simplex", "gjk-simplex", caption)
        }
        Event::Verdict(Verdict::Apart) => {
            let caption = say!(
                lang,
                "最も遠い点（破線）でも原点を越えないので、衝突していません。",
                "Even the farthest point, on the dashed line, does not pass the origin, so they do not collide."
            );
            step("verdict", "gjk-verdict", caption)
        }
        Event::Verdict(Verdict::WithinRadius) => {
            let caption = say!(
                lang,
                "これ以上は近づけませんが、その距離が円の半径（の和）{radii} px より短いので衝突です。",
                "Nothing is nearer, but the gap is less than the radius set aside, {radii} px, so they collide."
            );
            step("verdict", "gjk-verdict", caption)
        }
        Event::Verdict(Verdict::Inside) => {
            let caption = say!(
                lang,
                "三角形が原点を囲みました。次は EPA で深さを測ります。",
                "The triangle holds the origin; EPA now measures how deeply."
            );
            step("verdict", "gjk-simplex", caption)
        }
        Event::Expand { distance, done, .. } => {
            let distance = length(distance.max(0.0));
            let caption = if done && has_circle {
                say!(
                    lang,
                    "原点に最も近い辺（{distance} px）の外には何もありません。あとは半径 {radii} px を足すだけです。",
                    "Nothing lies beyond the nearest edge, {distance} px away. The radius, {radii} px, is still to be added."
                )
            } else if done {
                say!(
                    lang,
                    "原点に最も近い辺（{distance} px）の外には何もありません。ここが出口です。",
                    "Nothing lies beyond the nearest edge, {distance} px away, so that is the way out."
                )
            } else {
                say!(
                    lang,
                    "原点に最も近い辺（{distance} px）の外にまだ点があるので、多角形を広げます。",
                    "There is a point beyond the nearest edge, {distance} px away, so the polygon grows."
                )
            };
            step("expand", "epa-expand", caption)
        }
    }
}
