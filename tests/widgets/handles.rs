//! What the reader may do: the view's `handles`, and bodies that are `locked`.

use crate::support::*;
use collision_widgets::demos::HandleKind;
use collision_widgets::input::{Code, Value};
use collision_widgets::player::{Found, Player};
use collision_widgets::words::Lang;
use collision_widgets::{DVec2, dvec2};

/// Tries every key, and a drag from all over the stage.
fn meddle(player: &mut Player) {
    for _ in 0..3 {
        player.hand(Gesture::Select(1));
        player.hand(Gesture::Nudge(dvec2(10.0, 10.0)));
        player.hand(Gesture::Turn(0.3));
        player.hand(Gesture::Resize(dvec2(10.0, 10.0)));
        player.let_go();
    }
    for i in 0..1200 {
        let at = dvec2(f64::from(i % 40), f64::from(i / 40)) * 15.0;
        if player.press(at, 6.0) == Found::Movable {
            player.hand(Gesture::Drag(at + 7.0));
            player.let_go();
        }
    }
}

fn is_changed_by_meddling(mut player: Player) -> bool {
    let before = snapshot(&player);
    meddle(&mut player);
    snapshot(&player) != before
}

#[test]
fn each_handle_does_something_and_none_does_nothing() {
    for demo in every_demo() {
        let with = |handles: &str| open(demo.id, &[("handles", handles.into())]);
        assert!(!is_changed_by_meddling(with("none")), "{}", demo.id);
        for kind in demo.handling.handles {
            assert!(is_changed_by_meddling(with(kind.name())), "{}: {kind:?}", demo.id);
        }
    }
}

#[test]
fn without_move_no_body_changes_its_place_and_a_touch_on_one_is_left_to_the_page() {
    for demo in every_demo().filter(|demo| demo.handling.handles.contains(&HandleKind::Turn)) {
        let mut player = open(demo.id, &[("handles", "turn".into())]);
        let places =
            |player: &Player| bodies(player).iter().map(|body| body.position).collect::<Vec<_>>();
        let before = places(&player);
        assert_eq!(player.shown().find(before[0], 1.0), Found::Locked, "{}", demo.id);
        meddle(&mut player);
        assert_eq!(places(&player), before, "{}", demo.id);
    }
}

#[test]
fn a_knob_that_is_off_is_not_drawn() {
    let circles = |handles: &str| {
        Seen::of(&open("torque", &[("handles", handles.into())]), Lang::En).circles().len()
    };
    assert!(circles("none") < circles("arm") && circles("arm") < circles("arm direction"));
    assert_eq!(circles("move"), circles("none"));
}

#[test]
fn a_handle_that_the_demo_lacks_is_refused_with_those_that_it_has() {
    let error = try_open("gjk", &[("handles", "resize".into())]).err().unwrap();
    assert_eq!(error.code, Code::BadValue);
    assert!(error.message.ends_with("Use one of: move, turn, none."), "{}", error.message);
}

#[test]
fn locked_bodies_cannot_be_handled_even_from_a_link_but_still_move() {
    for demo in every_demo() {
        let mut free = start(demo.id, 1, &[]);
        let Value::List(mut listed) = snapshot(&free).bodies else { panic!("a list") };
        for body in &mut listed {
            let Value::Map(keys) = body else { panic!("a map") };
            keys.push(("locked".into(), true.into()));
        }
        let mut locked = open(demo.id, &[("scene", scene(listed))]);
        assert!(!is_changed_by_meddling(reopen(demo.id, &locked.save()).unwrap()), "{}", demo.id);
        run(&mut free, 20);
        run(&mut locked, 20);
        assert_eq!(bodies(&locked), bodies(&free), "{}", demo.id);
    }
}

#[test]
fn a_polygon_far_from_its_position_has_its_knob_beside_it_and_turns_in_place() {
    let vertices = Value::list([
        dvec2(150.0, 100.0),
        dvec2(210.0, 100.0),
        dvec2(210.0, 140.0),
        dvec2(150.0, 140.0),
    ]);
    let polygon = map(&[("shape", "polygon".into()), ("vertices", vertices)]);
    let ball = map(&[("shape", "circle".into()), ("r", number(5))]);
    let mut player = open("sat-axes", &[("scene", scene([polygon, ball]))]);
    let centre = dvec2(180.0, 120.0);
    carry(&mut player, centre + DVec2::X * 48.0, centre + DVec2::Y * 48.0);
    let body = &bodies(&player)[0];
    assert!((body.angle - std::f64::consts::FRAC_PI_2).abs() < 1e-9);
    assert!(body.centre().distance(centre) < 1e-9);
}
