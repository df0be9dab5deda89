//! Moving circles.

use crate::support::{Dice, block, circle};
use collision_widgets::geometry::{Aabb, Impact, collide, sweep_circle_to_box, sweep_circles};
use collision_widgets::{DVec2, dvec2};

const WALL: Aabb = Aabb { min: dvec2(100.0, -50.0), max: dvec2(102.0, 50.0) };

#[test]
fn circles_that_would_swap_places_meet_on_the_way() {
    let (a, b) = (dvec2(0.0, 0.0), dvec2(100.0, 0.0));
    assert_eq!(sweep_circles(a, 5.0, b - a, b, 15.0, a - b), Some(0.4));
}

#[test]
fn circles_that_graze_stop_short_or_keep_pace_do_not_meet() {
    let sweep = |b, b_move| sweep_circles(DVec2::ZERO, 5.0, dvec2(100.0, 0.0), b, 5.0, b_move);
    assert_eq!(sweep(dvec2(50.0, 10.0), DVec2::ZERO), None);
    assert_eq!(sweep(dvec2(111.0, 0.0), DVec2::ZERO), None);
    assert_eq!(sweep(dvec2(20.0, 0.0), dvec2(100.0, 0.0)), None);
}

#[test]
fn a_circle_in_contact_may_leave_but_not_go_deeper() {
    for x in [95.0, 97.0] {
        let (centre, right) = (dvec2(x, 0.0), dvec2(10.0, 0.0));
        let to_ball = |path| sweep_circles(centre, 5.0, path, dvec2(105.0, 0.0), 5.0, DVec2::ZERO);
        assert_eq!((to_ball(right), to_ball(-right)), (Some(0.0), None));
        let to_wall = |path| sweep_circle_to_box(centre, 5.0, path, WALL);
        assert_eq!(to_wall(right), Some(Impact { fraction: 0.0, normal: DVec2::NEG_X }));
        assert_eq!((to_wall(-right), to_wall(dvec2(0.0, 99.0))), (None, None));
    }
}

#[test]
fn a_thin_wall_stops_any_speed() {
    let impact = sweep_circle_to_box(DVec2::ZERO, 4.0, dvec2(96e6, 0.0), WALL);
    assert_eq!(impact, Some(Impact { fraction: 1e-6, normal: DVec2::NEG_X }));
}

#[test]
fn a_corner_is_round_to_the_circles_centre() {
    let impact = sweep_circle_to_box(dvec2(0.0, 53.0), 5.0, dvec2(192.0, 0.0), WALL);
    assert_eq!(impact, Some(Impact { fraction: 0.5, normal: dvec2(-0.8, 0.6) }));
    // This path cuts the corner of the box grown squarely by the radius.
    assert_eq!(sweep_circle_to_box(dvec2(86.0, 44.0), 5.0, dvec2(20.0, 20.0), WALL), None);
}

#[test]
fn a_sweep_ends_where_small_steps_first_collide() {
    let mut dice = Dice::new(6);
    let mut impacts = 0;
    for round in 0..2000 {
        let (radius, start, path) = (dice.between(1.0, 30.0), dice.point(90.0), dice.point(200.0));
        let size = dice.point(25.0) + 26.0;
        let (target, fraction, normal) = if round % 2 == 0 {
            (
                circle(size.x),
                sweep_circles(start, radius, path, DVec2::ZERO, size.x, DVec2::ZERO),
                None,
            )
        } else {
            let wall = block(size.x, size.y);
            let impact = sweep_circle_to_box(start, radius, path, wall.placed().bounds());
            (wall, impact.map(|impact| impact.fraction), impact.map(|impact| impact.normal))
        };
        let contact = |radius: f64, at: f64| {
            collide(target.placed(), circle(radius).moved(start + path * at).placed())
        };
        if contact(radius, 0.0).is_some() {
            continue;
        }
        let end = fraction.unwrap_or(1.0);
        assert!(
            (0..=200).all(|i| contact(radius, end * f64::from(i) / 200.0).is_none()),
            "{round}"
        );
        if fraction.is_some() {
            let touch = contact(radius + 1e-6, end).unwrap();
            assert!(normal.is_none_or(|normal| normal.distance(touch.normal) < 1e-9), "{round}");
            impacts += 1;
        }
    }
    assert!(impacts > 100, "{impacts}");
}
