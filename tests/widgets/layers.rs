//! The view: layers, labels, and where text goes.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::geometry::{Aabb, Shape, collide};
use collision_widgets::input::Value;
use collision_widgets::picture::{Color, Mark, Presence};
use collision_widgets::player::Player;
use collision_widgets::words::Lang;

/// A frame in which every layer has something to show.
fn busy(demo: &str) -> Player {
    let params = if demo.ends_with("stack") { vec![("iterations", number(1))] } else { Vec::new() };
    let mut player = start(demo, 1, &params);
    player.time(Travel::ToLesson);
    player
}

#[test]
fn none_is_the_bare_picture_and_no_view_changes_the_snapshot() {
    for demo in every_demo() {
        let mut player = busy(demo.id);
        let before = snapshot(&player);
        view(&mut player, "show", "none");
        let bare = Seen::of(&player, Lang::En);
        assert_eq!(bare.texts(), [""; 0], "{}", demo.id);
        assert!(bare.0.marks.len() >= bodies(&player).len());
        assert_eq!(snapshot(&player), before);
        assert_eq!(
            player.shown().title(Lang::En),
            demo.title.en,
            "the hint might give an answer away"
        );
    }
}

#[test]
fn each_layer_adds_to_the_picture_and_a_highlight_dims_the_rest() {
    for demo in every_demo() {
        // These need a label, a sunk body or a learner's code; other tests give them that.
        let needs_more = |name| matches!(name, "labels" | "sinking" | "yours");
        for layer in demo
            .layers
            .iter()
            .filter(|layer| layer.presence != Presence::Lane && !needs_more(layer.name))
        {
            let mut player = busy(demo.id);
            if demo.id == "sat-axes" && layer.name == "mtv" {
                carry(&mut player, dvec2(240.0, 250.0), dvec2(200.0, 210.0));
            }
            let mut with = |show: &str, highlight: Value| {
                let view = map(&[("show", show.into()), ("highlight", highlight)]);
                player.take(Action::Author(Edition::View(view)));
                Seen::of(&player, Lang::En)
            };
            let (bare, shown) = (with("none", Value::Null), with(layer.name, Value::Null));
            let lit = with("none", layer.name.into());
            assert!(shown != bare, "{}'s {} draws nothing", demo.id, layer.name);
            assert_eq!((lit.0.marks.len(), lit.texts()), (shown.0.marks.len(), shown.texts()));
            let unchanged = lit.0.marks.iter().zip(&shown.0.marks).filter(|(a, b)| a == b).count();
            assert!(0 < unchanged && unchanged < lit.0.marks.len(), "{}'s {}", demo.id, layer.name);
        }
    }
}

#[test]
fn each_layer_has_a_colour_and_adds_to_the_description() {
    for demo in every_demo() {
        for layer in demo.layers {
            assert!(layer.color.is_some(), "{}'s {}", demo.id, layer.name);
            let needs_more = matches!(layer.name, "labels" | "sinking" | "yours");
            if layer.presence == Presence::Lane || needs_more {
                continue;
            }
            let mut player = busy(demo.id);
            if demo.id == "sat-axes" && layer.name == "mtv" {
                carry(&mut player, dvec2(240.0, 250.0), dvec2(200.0, 210.0));
            }
            let [bare, shown] = ["none", layer.name].map(|show| {
                view(&mut player, "show", show);
                description(&player)
            });
            assert!(shown.len() > bare.len(), "{}'s {}: {shown}", demo.id, layer.name);
        }
    }
}

#[test]
fn show_and_hide_overrule_the_parameter_of_a_layers_name() {
    let mut player = start("finale", 1, &[("energy", false.into())]);
    assert!(!Seen::of(&player, Lang::En).says("total"));
    view(&mut player, "show", "energy");
    assert!(Seen::of(&player, Lang::En).says("total"));
    set(&mut player, "energy", true);
    view(&mut player, "hide", "energy");
    assert!(!Seen::of(&player, Lang::En).says("total") && !description(&player).contains("energy"));
}

#[test]
fn hidden_lanes_close_up_and_their_balls_can_be_dragged_where_they_are_shown() {
    let mut player = open("tunnelling", &[("show", "wall-overlap ball-sweep".into())]);
    assert_eq!(player.layout().area.size(), dvec2(600.0, 138.0));
    let balls = Seen::of(&player, Lang::En)
        .circles()
        .into_iter()
        .filter(|circle| circle.2 == Color::A.fill());
    assert_eq!(
        balls.map(|circle| circle.0).collect::<Vec<_>>(),
        [dvec2(40.0, 84.0), dvec2(40.0, 152.0)]
    );
    carry(&mut player, dvec2(40.0, 152.0), dvec2(90.0, 152.0));
    assert_eq!(bodies(&player)[4].position, dvec2(90.0, 356.0));

    view(&mut player, "show", "path");
    assert_eq!(player.layout().area.size().y, 342.0, "all five lanes, with no read-out");
    assert!(!description(&player).contains("through"));
}

#[test]
fn a_side_panel_gives_up_its_room_and_takes_no_shape() {
    let mut player = start("sat-axes", 1, &[]);
    carry(&mut player, dvec2(236.0, 240.0), dvec2(550.0, 200.0));
    assert!((bodies(&player)[1].placed().bounds().max.x - 420.0).abs() < 1e-9);
    view(&mut player, "hide", "table");
    assert_eq!(player.layout().area.size(), dvec2(420.0, 400.0));
}

fn assert_legible(player: &Player, what: &str, off_bodies: bool) {
    for (lang, width) in [Lang::Ja, Lang::En]
        .into_iter()
        .flat_map(|lang| [332.0, 360.0, 700.0].map(|width| (lang, width)))
    {
        let seen = Seen::at_width(player, lang, width);
        let labels = seen.labels();
        for (i, &(text, area, _)) in labels.iter().enumerate() {
            assert!(
                area.min.cmpge(seen.0.area.min).all() && area.max.cmple(seen.0.area.max).all(),
                "{what}: {text}"
            );
            for &(other, others, _) in &labels[..i] {
                assert!(
                    !area.overlaps(&others),
                    "{what} at {width}: \"{text}\" covers \"{other}\""
                );
            }
            let patch = Shape::Box { size: area.size() };
            let covers = bodies(player).iter().any(|body| {
                collide(patch.at((area.min + area.max) / 2.0, 0.0), body.placed()).is_some()
            });
            assert!(!(off_bodies && covers), "{what} at {width}: \"{text}\" covers a body");
        }
    }
}

#[test]
fn no_label_covers_another_or_a_body_in_an_opening_picture() {
    for demo in every_demo() {
        assert_legible(&start(demo.id, 1, &[]), demo.id, true);
        let mut player = start(demo.id, 1, &[]);
        player.time(Travel::ToLesson);
        assert_legible(&player, demo.id, false);
    }
}

#[test]
fn the_labels_of_two_shapes_stay_apart_wherever_they_are_dragged() {
    let mut random = Random::new(3);
    for demo in ["mass-ratio", "aabb-overlap", "sat-axes", "gjk", "impulse"] {
        for _ in 0..40 {
            let mut player = start(demo, 1, &[]);
            let (a, b) = (bodies(&player)[0].position, bodies(&player)[1].position);
            carry(&mut player, b, a + random.point(dvec2(160.0, 100.0)) - dvec2(80.0, 50.0));
            assert_legible(&player, demo, false);
        }
    }
}

#[test]
fn every_demo_draws_an_authors_labels_and_keeps_them() {
    for demo in every_demo() {
        let Value::List(mut given) = snapshot(&start(demo.id, 1, &[])).bodies else {
            panic!("a list")
        };
        let Value::Map(entries) = &mut given[0] else { panic!("a map") };
        entries.push(("label".into(), "「球」 <e> ０.5".into()));
        let mut player = open(demo.id, &[("scene", scene(given))]);
        run(&mut player, 3);
        let mut copy = reopen(demo.id, &player.save()).unwrap();
        assert!(Seen::of(&copy, Lang::En).says("「球」 <e> ０.5"), "{}", demo.id);
        view(&mut copy, "hide", "labels");
        assert!(!Seen::of(&copy, Lang::En).says("球"), "{}", demo.id);
    }
}

#[test]
fn a_trail_passes_through_where_its_body_has_been() {
    let mut player = open("finale", &[("show", "trails".into())]);
    let mut visited = Vec::new();
    for _ in 0..100 {
        player.step();
        visited.push(bodies(&player)[0].position);
    }
    let seen = Seen::of(&player, Lang::En);
    let Mark::Path { points, .. } = &seen.0.marks[0] else { panic!("a trail") };
    assert!(
        points.len() > 30
            && points.iter().all(|point| visited.iter().any(|at| at.distance(*point) < 1e-3))
    );
    assert_eq!(seen.0.area, Aabb { min: dvec2(0.0, 0.0), max: dvec2(600.0, 300.0) });
}
