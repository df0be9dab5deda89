use super::*;
use crate::geometry::{Polygon, Shape, collide_with};
use glam::dvec2;

fn events(method: Method, a: Placed, b: Placed, every_axis: bool) -> Vec<Event> {
    let mut events = Vec::new();
    let contact = collide_observed(method, a, b, every_axis, &mut |event| events.push(event));
    assert_eq!(Ok(&contact), collide_with(method, a, b).as_ref(), "watching changed the answer");
    let mtv = contact.map(|Contact { normal, depth, .. }| Event::Mtv(Escape { normal, depth }));
    assert_eq!(events.last().filter(|event| matches!(event, Event::Mtv(_))), mtv.as_ref());
    events
}

const BOX: Shape = Shape::Box { size: dvec2(40.0, 20.0) };

/// Calls `check` on each two kinds of shape, at many places and angles.
fn for_many_pairs(check: impl Fn(Placed, Placed)) {
    let triangle =
        Polygon::new(&[dvec2(0.0, 30.0), dvec2(25.0, -5.0), dvec2(-20.0, -5.0)]).unwrap();
    let shapes = [BOX, Shape::Circle { radius: 15.0 }, Shape::Polygon(triangle)];
    let mut dice = oorandom::Rand64::new(1);
    for round in 0..900 {
        let mut place = |index: usize| {
            let position = dvec2(dice.rand_float(), dice.rand_float()) * 60.0 + 200.0;
            shapes[index % 3].at(position, (round % 2) as f64 * dice.rand_float() * 7.0)
        };
        check(place(round), place(round / 3));
    }
}

fn shadow_of(points: &[DVec2], radius: f64, axis: DVec2) -> Shadow {
    let along = || points.iter().map(|point| point.dot(axis));
    let (min, max) = (along().fold(f64::MAX, f64::min), along().fold(f64::MIN, f64::max));
    Shadow { min: min - radius, max: max + radius }
}

#[test]
fn aabb_tells_of_both_axes_even_after_a_gap() {
    let (a, b) = (BOX.at(dvec2(100.0, 50.0), 0.0), BOX.at(dvec2(150.0, 45.0), 0.0));
    let shadow = |min, max| Shadow { min, max };
    let x = Event::AabbAxis {
        axis: DVec2::X,
        a: shadow(80.0, 120.0),
        b: shadow(130.0, 170.0),
        comparisons: [true, false],
        escape: Escape { normal: DVec2::X, depth: -10.0 },
    };
    let y = Event::AabbAxis {
        axis: DVec2::Y,
        a: shadow(40.0, 60.0),
        b: shadow(35.0, 55.0),
        comparisons: [true, true],
        escape: Escape { normal: DVec2::NEG_Y, depth: 15.0 },
    };
    assert_eq!(events(Method::Aabb, a, b, false), [x, y]);
}

#[test]
fn sat_tries_eight_axes_and_obb_four_unless_a_gap_ends_it() {
    let (a, b) = (BOX.at(DVec2::ZERO, 0.1), BOX.at(dvec2(90.0, 0.0), 0.5));
    let count = |method, every_axis| events(method, a, b, every_axis).len();
    assert_eq!([count(Method::Sat, true), count(Method::Obb, true)], [8, 4]);
    assert_eq!([count(Method::Sat, false), count(Method::Obb, false)], [2, 2]);
}

#[test]
fn each_axis_comes_with_its_source_and_shadows_on_the_stage() {
    for_many_pairs(|a, b| {
        let methods = [Method::Obb, Method::Sat].into_iter().filter(|method| method.takes(a, b));
        for event in methods.flat_map(|method| events(method, a, b, true)) {
            let Event::SatAxis { axis, source, a: on_a, b: on_b, .. } = event else { continue };
            for (placed, got) in [(a, on_a), (b, on_b)] {
                let want = shadow_of(&placed.corners(), placed.radius(), axis);
                assert!((got.min - want.min).abs() + (got.max - want.max).abs() < 1e-9);
            }
            let (start, owners, direction) = match source {
                Source::Edge { shape, index, ends: [from, to] } => {
                    (from, [a, b][shape].corners()[index], outward(from, to))
                }
                Source::Corner { shape, centre, corner } => {
                    (centre, [a, b][shape].position, (corner - centre).normalize())
                }
            };
            assert!(start.distance(owners) + direction.distance(axis) < 1e-9, "{source:?}");
        }
    });
}

#[test]
fn the_minkowski_outline_is_the_hull_of_every_difference() {
    for_many_pairs(|a, b| {
        let outline = minkowski_outline(a, b);
        let differences: Vec<_> =
            a.corners().iter().flat_map(|p| b.corners().into_iter().map(move |q| p - q)).collect();
        for (i, &corner) in outline.iter().enumerate() {
            assert!(differences.iter().any(|point| point.distance(corner) < 1e-9));
            let normal = outward(corner, outline[(i + 1) % outline.len()]);
            assert!(shadow_of(&differences, 0.0, normal).max < corner.dot(normal) + 1e-9);
        }
    });
}

#[test]
fn gjk_closes_on_the_origin_and_epa_moves_away_from_it() {
    for_many_pairs(|a, b| {
        let outline = minkowski_outline(a, b);
        let (mut gap, mut way_out, mut verdicts, mut finished) = (f64::MAX, -1e-9, vec![], false);
        for event in events(Method::Gjk, a, b, false) {
            match event {
                Event::GjkSupport { direction, point, on_a, on_b } => {
                    let farthest = shadow_of(&outline, 0.0, direction).max;
                    assert!((point.dot(direction) - farthest).abs() < 1e-9);
                    assert!(point.distance(on_a - on_b) < 1e-9);
                }
                Event::GjkSimplex { simplex, kept, closest } => {
                    assert!(kept.iter().all(|point| simplex.contains(point)));
                    assert!(closest.length() < gap);
                    gap = closest.length();
                }
                Event::GjkVerdict(verdict) => verdicts.push(verdict),
                Event::EpaExpand { distance, done, .. } => {
                    assert!(distance > way_out - 1e-9);
                    (way_out, finished) = (distance, done);
                }
                _ => {}
            }
        }
        assert_eq!(verdicts.len(), 1);
        assert_eq!(finished, verdicts == [Verdict::Inside]);
    });
}
