//! Which vertices make a polygon, and which vertex is blamed when they do not.

use crate::support::Dice;
use collision_widgets::geometry::Polygon;
use collision_widgets::geometry::PolygonError::{self, Concave, NoArea, NotFinite, SelfCrossing};
use collision_widgets::{DVec2, dvec2};
use std::f64::consts::TAU;

fn error(vertices: &[(i32, i32)]) -> PolygonError {
    let vertices: Vec<_> = vertices.iter().map(|&(x, y)| dvec2(x.into(), y.into())).collect();
    Polygon::new(&vertices).unwrap_err()
}

#[test]
fn a_dent_is_named_in_either_winding() {
    assert_eq!(error(&[(0, 0), (9, 0), (9, 9), (5, 4), (0, 9)]), Concave { vertex: 3 });
    assert_eq!(error(&[(0, 9), (5, 4), (9, 9), (9, 0), (0, 0)]), Concave { vertex: 1 });
    assert_eq!(error(&[(5, 4), (0, 9), (0, 0), (9, 0), (9, 9), (5, 4)]), Concave { vertex: 0 });
    assert_eq!(
        Concave { vertex: 3 }.to_string(),
        "vertex 3 bends inwards, so the polygon is concave"
    );
}

#[test]
fn repeats_neither_hide_a_dent_nor_shift_its_number() {
    let vertices = [(0, 0), (0, 0), (4, 0), (8, 0), (8, 8), (4, 4), (4, 4), (0, 8)];
    assert_eq!(error(&vertices), Concave { vertex: 5 });
}

#[test]
fn a_u_shape_is_concave_though_two_edges_share_a_line() {
    let u = [(0, 0), (3, 0), (3, 6), (6, 6), (6, 0), (9, 0), (9, 9), (0, 9)];
    assert_eq!(error(&u), Concave { vertex: 2 });
}

#[test]
fn a_dent_of_a_millionth_is_still_a_dent() {
    let vertices = [(0, 0), (500_000, 1), (1_000_000, 0), (1_000_000, 1_000_000), (0, 1_000_000)];
    assert_eq!(error(&vertices), Concave { vertex: 1 });
}

#[test]
fn a_bow_tie_names_an_edge_that_crosses() {
    assert_eq!(error(&[(0, 0), (9, 0), (0, 9), (9, 9)]), SelfCrossing { vertex: 1 });
    assert_eq!(error(&[(0, 0), (8, 8), (8, 0), (4, 4), (0, 8)]), SelfCrossing { vertex: 0 });
}

#[test]
fn going_round_twice_is_a_crossing_though_every_turn_is_the_same_way() {
    let pentagram: Vec<_> = (0..5).map(|i| DVec2::from_angle(f64::from(i) * 0.4 * TAU)).collect();
    assert_eq!(Polygon::new(&pentagram), Err(SelfCrossing { vertex: 0 }));
    assert_eq!(error(&[(0, 0), (9, 0), (0, 9)].repeat(2)), SelfCrossing { vertex: 0 });
    for count in 3..40 {
        let step = TAU / f64::from(count);
        let twice: Vec<_> =
            (0..2 * count).map(|i| DVec2::from_angle(f64::from(i) * step)).collect();
        assert!(matches!(Polygon::new(&twice), Err(SelfCrossing { .. })), "{count}");
    }
}

#[test]
fn a_spike_is_named_by_its_tip() {
    let outwards = [(0, 0), (9, 0), (9, 4), (20, 4), (9, 4), (9, 9), (0, 9)];
    assert_eq!(error(&outwards), SelfCrossing { vertex: 3 });
    assert_eq!(error(&[(0, 0), (20, 0), (9, 0), (9, 9), (0, 9)]), SelfCrossing { vertex: 1 });
}

#[test]
fn points_and_lines_have_no_area() {
    assert_eq!(error(&[]), NoArea { vertex: 0 });
    assert_eq!(error(&[(0, 0), (5, 5)]), NoArea { vertex: 1 });
    assert_eq!(error(&[(3, 3); 4]), NoArea { vertex: 2 });
    assert_eq!(error(&[(0, 0), (9, 3), (3, 1), (6, 2)]), NoArea { vertex: 2 });
    let rounded = [dvec2(0.1, 0.3), dvec2(0.2, 0.6), dvec2(0.3, 0.9)];
    assert_eq!(Polygon::new(&rounded), Err(NoArea { vertex: 2 }));
}

#[test]
fn a_coordinate_that_is_not_finite_is_named() {
    for bad in [f64::NAN, f64::INFINITY] {
        let vertices = [DVec2::ZERO, dvec2(1.0, bad), DVec2::Y];
        assert_eq!(Polygon::new(&vertices), Err(NotFinite { vertex: 1 }));
    }
}

#[test]
fn padding_any_polygon_leaves_its_corners_and_denting_it_names_the_dent() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let (count, far) = (3 + dice.below(10), [0.0, 1e7][dice.below(2)]);
        let corners: Vec<_> = dice.vertices(count).iter().map(|corner| corner + far).collect();
        let mut padded = Vec::new();
        for (i, &corner) in corners.iter().enumerate() {
            padded.extend(vec![corner; 1 + dice.below(2)]);
            padded.push(corner.lerp(corners[(i + 1) % count], dice.between(0.1, 0.9)));
        }
        let reversed = dice.below(2) == 0;
        let wound = |mut vertices: Vec<DVec2>| {
            if reversed {
                vertices.reverse();
            }
            Polygon::new(&vertices)
        };
        assert_eq!(wound(padded.clone()).unwrap().corners(), corners);

        let last = padded.len() - 1;
        padded[last] = padded[last].lerp(corners[1], 0.01);
        assert_eq!(wound(padded), Err(Concave { vertex: if reversed { 0 } else { last } }));
    }
}

#[test]
fn whatever_is_accepted_is_convex_and_holds_every_vertex() {
    let mut dice = Dice::new(5);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let vertices: Vec<_> = (0..dice.below(8)).map(|_| dice.point(2.0).round()).collect();
        let Ok(polygon) = Polygon::new(&vertices) else { continue };
        let corners = polygon.corners();
        for (i, &from) in corners.iter().enumerate() {
            let edge = corners[(i + 1) % corners.len()] - from;
            let inside = |point: &&DVec2| edge.perp_dot(**point - from) > 0.0;
            assert_eq!(corners.iter().filter(inside).count(), corners.len() - 2, "{vertices:?}");
            assert!(vertices.iter().all(|&v| edge.perp_dot(v - from) >= 0.0), "{vertices:?}");
        }
        accepted += 1;
    }
    assert!(accepted > 2000, "{accepted}");
}
