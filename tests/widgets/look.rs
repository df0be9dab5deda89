//! What all pictures share: their type, where labels stand, and their knobs.

use crate::support::*;
use collision_widgets::geometry::{Aabb, collide};
use collision_widgets::physics::Body;
use collision_widgets::picture::{Chart, Color, Font, Mark, Screen, Unmeasured, overlap};
use collision_widgets::words::Lang;
use collision_widgets::{DVec2, dvec2};

#[test]
fn only_the_article_demos_are_in_monospace_and_only_in_the_dark() {
    let articles = ["correction-compare", "ball-stack", "aabb-stack", "sat-boxes"];
    for demo in every_demo() {
        for on_light in [false, true] {
            let screen = Screen { on_light, ..Screen::plain(Lang::En) };
            for mark in start(demo.id, 1, &[]).shown().show(screen, &Unmeasured).0.marks {
                let Mark::Text { font, .. } = mark else { continue };
                assert_eq!(font == Font::Monospace, articles.contains(&demo.id) && !on_light);
            }
        }
    }
}

#[test]
fn the_mtvs_label_stands_by_its_arrow_and_never_on_it() {
    let mut random = Random::new(5);
    let mut checked = 0;
    for demo in ["aabb-overlap", "sat-axes", "gjk"] {
        for _ in 0..60 {
            let mut player = open(demo, &[("show", "mtv verdict labels".into())]);
            let [a, b] = [0, 1].map(|i| bodies(&player)[i].position);
            carry(&mut player, b, a + random.point(dvec2(160.0, 100.0)) - dvec2(80.0, 50.0));
            let seen = Seen::of(&player, Lang::En);
            let Some(&(from, arrow)) = seen.arrows(Color::ACCENT).first() else { continue };
            let label = seen.place_of("MTV");
            assert!(distance(from + arrow / 2.0, label) < 60.0, "{demo}");
            assert!((0..=10).all(|i| distance(from + arrow * f64::from(i) / 10.0, label) > 0.0));
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_shapes_name_is_within_a_line_and_a_half_of_it() {
    for demo in ["aabb-overlap", "sat-axes", "gjk"] {
        let player = start(demo, 1, &[]);
        let seen = Seen::of(&player, Lang::En);
        for (body, name) in bodies(&player).iter().zip(["A", "B"]) {
            let (_, area, _) = seen.labels().into_iter().find(|label| label.0 == name).unwrap();
            let reach = Body::circle(21.0, area.min.midpoint(area.max));
            assert!(collide(reach.placed(), body.placed()).is_some(), "{demo}'s {name}");
        }
    }
}

#[test]
fn text_on_the_table_has_the_tables_colour_round_it() {
    let seen = Seen::of(&start("sat-axes", 1, &[]), Lang::En);
    for mark in &seen.0.marks {
        let Mark::Text { text, area, halo, .. } = mark else { continue };
        let ground = if area.min.x > 420.0 { Color::FLOOR } else { Color::BACKGROUND };
        assert_eq!(halo.tint, ground.tint, "{text}");
    }
}

#[test]
fn the_painted_overlap_is_the_points_that_are_in_both_shapes() {
    let mut random = Random::new(8);
    let mut inside = 0;
    for _ in 0..100 {
        let a = Body {
            angle: random.between(0.0, 6.0),
            ..Body::rectangle(dvec2(90.0, 50.0), DVec2::splat(50.0))
        };
        let b = Body::circle(40.0, random.point(DVec2::splat(100.0)));
        let region = overlap(a.placed(), b.placed());
        for _ in 0..40 {
            let point = random.point(DVec2::splat(100.0));
            let edges = region.iter().zip(region.iter().cycle().skip(1));
            let depths = edges.map(|(p, q)| (q - p).normalize().perp_dot(point - p));
            let depth = depths.reduce(f64::min).unwrap_or(-1.0);
            let dot = Body::circle(1e-6, point);
            let is_in_both =
                [&a, &b].iter().all(|body| collide(body.placed(), dot.placed()).is_some());
            assert!(depth.abs() < 0.1 || (depth > 0.0) == is_in_both);
            inside += u32::from(is_in_both);
        }
    }
    assert!(inside > 400);
}

#[test]
fn a_knob_is_see_through_and_grows_when_the_pointer_is_near_it_or_on_its_body() {
    let player = start("sat-axes", 1, &[]);
    let knob = bodies(&player)[0].position + DVec2::from_angle(0.15) * 80.0;
    let radius = |pointer| {
        let screen = Screen { pointer, ..Screen::plain(Lang::En) };
        let circles = Seen(player.shown().show(screen, &Unmeasured).0).circles();
        let (_, radius, style) = *circles.iter().find(|it| it.0.distance(knob) < 1e-6).unwrap();
        assert!(style.fill.opacity < 20);
        radius
    };
    assert_eq!(radius(Some(dvec2(20.0, 380.0))), radius(None));
    assert!(radius(Some(knob + 15.0)) > 1.5 * radius(None));
    assert!(radius(Some(dvec2(115.0, 165.0))) > 1.5 * radius(None));
}

#[test]
fn a_charts_scale_is_round_and_holds_its_values() {
    let area = Aabb { min: DVec2::ZERO, max: DVec2::ONE };
    let range = |values: &[f64]| Chart::holding(area, values.iter().copied()).range;
    assert_eq!(range(&[0.0]), [0.0, 1.0]);
    assert_eq!(range(&[3.6, 1.0]), [0.0, 4.0]);
    assert_eq!(range(&[-72.0]), [-80.0, 0.0]);
    assert_eq!(range(&[-0.2, 8.5]), [-10.0, 10.0]);
}
