//! One pair of each kind that collision code gets wrong, with its answer worked out beforehand.

use crate::support::{Thing, answers, block, circle, polygon};
use collision_widgets::geometry::{Method, WrongShapes, collide, collide_with};
use collision_widgets::{DVec2, dvec2};
use std::f64::consts::{FRAC_PI_4, SQRT_2, TAU};

/// Every method gives this depth and one of these normals, either way round.
#[track_caller]
fn assert_hit(a: &Thing, b: &Thing, depth: f64, normals: &[(f64, f64)]) {
    for (a, b, sign) in [(a, b, 1.0), (b, a, -1.0)] {
        for (method, contact) in answers(a, b) {
            let got = contact.unwrap_or_else(|| panic!("{method:?} missed"));
            let near =
                |&normal: &(f64, f64)| got.normal.distance(DVec2::from(normal) * sign) < 1e-9;
            assert!((got.depth / depth - 1.0).abs() < 1e-9, "{method:?}: {got:?}");
            assert!(normals.iter().any(near), "{method:?}: {got:?}");
        }
    }
}

#[track_caller]
fn assert_miss(a: &Thing, b: &Thing) {
    for (method, contact) in [answers(a, b), answers(b, a)].concat() {
        assert_eq!(contact, None, "{method:?}");
    }
}

const SQUARE: [(f64, f64); 4] = [(0.0, 0.0), (40.0, 0.0), (40.0, 40.0), (0.0, 40.0)];

#[test]
fn a_shape_inside_another_leaves_by_the_nearest_side() {
    let room = block(100.0, 80.0);
    assert_hit(&room, &block(10.0, 10.0).moved((-30.0, 5.0)), 25.0, &[(-1.0, 0.0)]);
    assert_hit(&room, &circle(4.0).moved((10.0, 25.0)), 19.0, &[(0.0, 1.0)]);
    assert_hit(&circle(50.0), &circle(5.0).moved((3.0, 4.0)), 50.0, &[(0.6, 0.8)]);
}

#[test]
fn equal_centres_still_have_a_way_out() {
    let up_or_down = [(0.0, 1.0), (0.0, -1.0)];
    assert_hit(&block(60.0, 20.0), &block(60.0, 20.0), 20.0, &up_or_down);
    assert_hit(&block(60.0, 20.0), &circle(5.0), 15.0, &up_or_down);
    for (method, contact) in answers(&circle(3.0), &circle(4.0)) {
        let contact = contact.unwrap();
        assert_eq!((contact.depth, contact.normal.length()), (7.0, 1.0), "{method:?}");
    }
}

#[test]
fn a_cross_is_a_hit_though_no_corner_is_inside() {
    assert_hit(&block(90.0, 10.0), &block(10.0, 90.0).moved((0.0, -7.0)), 43.0, &[(0.0, -1.0)]);
}

#[test]
fn the_way_out_need_not_lead_away_from_a_polygons_origin() {
    let far_origin = polygon(&SQUARE.map(|(x, y)| (x - 500.0, y))).moved((535.0, 0.0));
    assert_hit(&far_origin.moved((-70.0, 0.0)), &polygon(&SQUARE), 5.0, &[(1.0, 0.0)]);
}

#[test]
fn winding_repeats_and_vertices_along_an_edge_change_nothing() {
    let [p, q, r, s] = SQUARE;
    let outlines: [&[(f64, f64)]; 5] = [
        &[s, r, q, p],
        &[p, q, q, q, r, s],
        &[p, q, r, s, p],
        &[(40.0, 10.0), (40.0, 20.0), r, s, p, q],
        &[p, q, (40.0 - 1e-12, 19.0), (40.0 + 1e-12, 21.0), r, s],
    ];
    for outline in outlines {
        assert_hit(&polygon(outline), &block(8.0, 8.0).moved((41.0, 20.0)), 3.0, &[(1.0, 0.0)]);
        assert_hit(&polygon(outline), &circle(4.0).moved((41.0, 20.0)), 3.0, &[(1.0, 0.0)]);
    }
}

#[test]
fn slivers_have_exact_answers() {
    let hair = block(1000.0, 1e-5);
    assert_hit(&hair, &hair.moved((100.0, 0.25e-5)), 0.75e-5, &[(0.0, 1.0)]);
    assert_miss(&hair, &hair.moved((100.0, 2e-5)));
    let needle = polygon(&[(0.0, 0.0), (100.0, -1e-7), (100.0, 1e-7)]);
    assert_hit(&needle, &circle(5.0).moved((-3.0, 0.0)), 2.0, &[(-1.0, 0.0)]);
}

#[test]
fn a_circle_meets_a_corner_along_the_line_to_it() {
    let square = polygon(&SQUARE);
    assert_hit(&square, &circle(6.0).moved((43.0, 44.0)), 1.0, &[(0.6, 0.8)]);
    // Its shadows overlap the square's on both of the square's axes.
    assert_miss(&square, &circle(4.9).moved((43.0, 44.0)));
}

#[test]
fn a_circle_a_hair_past_a_corner_tells_the_corner_from_the_edge() {
    let (square, hair) = (block(80.0, 80.0), 1.0 / 1024.0);
    let beside = |y: f64| circle(6.0).moved((40.0 + hair, 40.0 + y * hair));
    let slope = 1.0 / 1_048_576.0;
    assert_hit(&square, &beside(slope), 6.0 - hair, &[(1.0, slope)]);
    assert_hit(&square, &beside(-slope), 6.0 - hair, &[(1.0, 0.0)]);
}

#[test]
fn a_circle_centred_on_the_outline_is_its_radius_deep() {
    let square = polygon(&SQUARE);
    assert_hit(&square, &circle(6.0).moved((40.0, 13.0)), 6.0, &[(1.0, 0.0)]);
    for (method, contact) in answers(&square, &circle(6.0).moved((0.0, 40.0))) {
        let contact = contact.unwrap();
        assert!((contact.depth - 6.0).abs() < 1e-12, "{method:?}: {contact:?}");
        assert!(contact.normal.x <= 0.0 && contact.normal.y >= 0.0, "{method:?}: {contact:?}");
    }
}

#[test]
fn touching_is_not_a_hit_even_after_rounding() {
    assert_miss(&circle(2.0), &circle(3.0).moved((3.0, 4.0)));
    assert_miss(&block(10.0, 10.0), &block(10.0, 10.0).moved((10.0, 10.0)));
    // 0.1 + 0.2 is a little more than 0.3.
    assert_miss(&circle(0.1), &circle(0.2).moved((0.3, 0.0)));
    assert_miss(&block(0.2, 1.0), &block(0.4, 1.0).moved((0.3, 0.0)));
    let diamond = block(2.0, 2.0).turned(FRAC_PI_4);
    assert_miss(&diamond, &block(2.0, 2.0).moved((1.0 + SQRT_2, 0.0)));
}

#[test]
fn a_small_overlap_with_a_huge_floor_is_not_a_touch() {
    let floor = block(1e9, 100.0).moved((0.0, 50.0));
    assert_hit(&floor, &block(1.0, 1.0).moved((0.0, -0.25)), 0.25, &[(0.0, -1.0)]);
}

#[test]
fn being_far_from_the_origin_changes_no_bit() {
    let (a, b) = (block(3.0, 2.0).turned(0.3), circle(1.0).moved((1.75, 0.5)));
    let (square, speck) = (polygon(&SQUARE), block(0.1, 0.3).turned(1.0).moved((40.0, 8.5)));
    let escapes = |a: &Thing, b: &Thing| -> Vec<_> {
        answers(a, b).into_iter().map(|(_, c)| c.map(|c| (c.normal, c.depth)).unwrap()).collect()
    };
    for far in [1e7, -1e9] {
        assert_eq!(escapes(&a.moved((far, far)), &b.moved((far, far))), escapes(&a, &b));
        let far_vertices = polygon(&SQUARE.map(|(x, y)| (x + far, y + far)));
        assert_eq!(escapes(&far_vertices, &speck.moved((far, far))), escapes(&square, &speck));
    }
}

#[test]
fn the_smallest_and_largest_shapes_work_alike() {
    for size in [1e-9, 1e9] {
        let b = block(size, size).moved((0.75 * size, 0.5 * size));
        assert_hit(&block(size, size), &b, 0.25 * size, &[(1.0, 0.0)]);
    }
}

#[test]
fn polygons_of_256_vertices_with_one_centre_are_solved_exactly() {
    let wheel: Vec<_> = (0..256).map(|i| DVec2::from_angle(f64::from(i) * TAU / 256.0)).collect();
    let (a, b) = (polygon(&wheel), polygon(&wheel).turned(TAU / 512.0));
    // Each one's edges face the other's corners.
    let depth = 1.0 + libm::cos(TAU / 512.0);
    for (method, contact) in answers(&a, &b) {
        assert!((contact.unwrap().depth - depth).abs() < 1e-12, "{method:?}");
    }
}

#[test]
fn a_face_gives_two_points_and_a_corner_one() {
    let floor = block(100.0, 20.0);
    let points = |b: Thing| collide(floor.placed(), b.placed()).unwrap().points;
    let overhanging = points(block(40.0, 20.0).moved((45.0, -18.0)));
    assert_eq!(overhanging, [dvec2(50.0, -8.0), dvec2(25.0, -8.0)]);
    assert_eq!(points(polygon(&[(7.0, -8.0), (0.0, -30.0), (14.0, -30.0)])), [dvec2(7.0, -8.0)]);
    assert_eq!(points(circle(5.0).moved((7.0, -14.0))), [dvec2(7.0, -10.0)]);
}

#[test]
fn a_method_refuses_shapes_that_it_cannot_take() {
    let refusers = |a: Thing, b: Thing| -> Vec<_> {
        let refusal = |method| collide_with(method, a.placed(), b.placed()).err();
        Method::ALL.into_iter().filter_map(refusal).map(|error| error.0.name()).collect()
    };
    assert_eq!(refusers(circle(1.0), circle(1.0)), ["aabb", "obb"]);
    assert_eq!(refusers(block(1.0, 1.0), block(1.0, 1.0)), ["circle"]);
    assert_eq!(refusers(block(1.0, 1.0), block(1.0, 1.0).turned(0.1)), ["circle", "aabb"]);
    assert_eq!(refusers(block(1.0, 1.0), polygon(&SQUARE)), ["circle", "aabb", "obb"]);
    let message = WrongShapes(Method::Aabb).to_string();
    assert_eq!(message, "method \"aabb\" takes only two boxes at angle 0");
}

#[test]
fn nonsense_never_panics_or_loops() {
    let odd = [f64::NAN, f64::INFINITY, -1.0, 0.0, 1e-320, 1e300];
    let mut things = vec![polygon(&SQUARE)];
    for x in odd {
        let square = polygon(&SQUARE);
        things.extend([
            circle(x),
            block(x, x),
            block(1.0, x),
            square.moved((x, 0.0)),
            square.turned(x),
        ]);
    }
    for a in &things {
        for b in &things {
            for contact in answers(a, b).into_iter().filter_map(|(_, contact)| contact) {
                assert!(contact.depth > 0.0, "{a:?} {b:?} {contact:?}");
            }
        }
    }
}
