//! Whatever takes away what the reader has built can be undone.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::input::{ShapeKind, Value};
use collision_widgets::player::{Player, Snapshot};

fn ball_scene(radius: u32) -> Value {
    let place = [("x", number(50)), ("y", number(50))];
    scene([map(&[&[("shape", "circle".into()), ("r", number(radius))], &place[..]].concat())])
}

fn sandbox() -> Player {
    start("sandbox", 1, &[("preset", "ramp".into())])
}

/// Adds boxes a few frames apart, and gives the newest frame.
fn build(player: &mut Player, boxes: usize) -> Snapshot {
    for _ in 0..boxes {
        run(player, 20);
        player.hand(Gesture::Drop(ShapeKind::Box));
    }
    run(player, 7);
    snapshot(player)
}

fn undo(player: &mut Player) -> Snapshot {
    assert!(player.session().can_undo());
    player.take(Action::Undo);
    snapshot(player)
}

fn attribute(name: &str, value: Value) -> Action {
    Action::Author(Edition::Attribute(name.into(), value))
}

fn losses() -> Vec<(&'static str, Vec<Action>)> {
    let rewind = || Action::Time(Travel::Seek(number(5)));
    let preset = || Action::Adjust("preset".into(), "dominoes".into());
    vec![
        ("Reset", vec![Action::Reset]),
        ("Reset twice", vec![Action::Reset, Action::Reset]),
        ("the small Reset", vec![Action::Revert]),
        ("a preset", vec![preset()]),
        ("Reset and a preset", vec![Action::Reset, preset()]),
        ("a file", vec![Action::Load(ball_scene(9))]),
        ("a click after a rewind", vec![rewind(), Action::Hand(Gesture::AddAt(dvec2(9.0, 9.0)))]),
        ("a key after a rewind", vec![rewind(), Action::Hand(Gesture::Nudge(dvec2(9.0, 0.0)))]),
        ("Reset after a rewind", vec![rewind(), Action::Reset]),
        ("removing a body", vec![Action::Hand(Gesture::Remove)]),
        ("a link", vec![Action::Link(sandbox().save())]),
        ("the page's new seed", vec![attribute("seed", number(2))]),
        ("the page's new scene", vec![attribute("scene", ball_scene(9))]),
    ]
}

#[test]
fn one_undo_shows_the_newest_frame_of_what_was_lost() {
    for (name, actions) in losses() {
        let mut player = sandbox();
        let first = snapshot(&player);
        let built = build(&mut player, 3);
        player.act(actions, false).unwrap();
        assert_ne!(snapshot(&player), built, "{name}");
        assert_eq!(undo(&mut player), built, "{name}");
        player.reset();
        assert_eq!(snapshot(&player), first, "{name}: the start comes back too");
    }
}

#[test]
fn there_is_nothing_to_undo_where_nothing_was_built() {
    for (name, actions) in losses() {
        let mut player = sandbox();
        run(&mut player, 30);
        player.act(actions, false).unwrap();
        assert!(!player.session().can_undo(), "{name}");
    }
    let mut diagram = start("gjk", 1, &[]);
    diagram.hand(Gesture::Nudge(dvec2(9.0, 0.0)));
    diagram.reset();
    assert!(!diagram.session().can_undo());
}

#[test]
fn a_loaded_scene_is_lost_to_another_start_but_not_to_a_reset() {
    let mut player = sandbox();
    player.take(Action::Load(ball_scene(9)));
    let loaded = snapshot(&player);
    player.reset();
    assert!(!player.session().can_undo());
    player.take(Action::Load(ball_scene(20)));
    set(&mut player, "preset", "pyramid");
    assert_ne!(undo(&mut player), loaded);
    assert_eq!(undo(&mut player), loaded);
}

#[test]
fn undoing_goes_further_back_each_time_and_then_comes_round() {
    let mut player = sandbox();
    let mut built = Vec::new();
    for boxes in 1..=4 {
        player.reset();
        built.push(build(&mut player, boxes));
    }
    for index in [2, 1, 0, 3, 2] {
        assert_eq!(undo(&mut player), built[index]);
    }
}

#[test]
fn only_the_last_twenty_are_kept() {
    let mut player = sandbox();
    for frames in 1..=30 {
        player.hand(Gesture::Drop(ShapeKind::Box));
        run(&mut player, frames);
        player.reset();
    }
    let frames: Vec<_> = (0..21).map(|_| undo(&mut player).frame).collect();
    assert_eq!(frames, (11..=30).rev().chain([30]).collect::<Vec<_>>());
}

#[test]
fn a_link_that_is_opened_again_as_its_page_is_built_loses_nothing() {
    let mut maker = sandbox();
    let built = build(&mut maker, 2);
    let mut player = sandbox();
    for action in
        [Action::Link(maker.save()), attribute("seed", number(2)), Action::Link(maker.save())]
    {
        player.take(action);
    }
    assert!(!player.session().can_undo());
    player.reset();
    assert_eq!(undo(&mut player).bodies, built.bodies);
}
