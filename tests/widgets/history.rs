//! Rewinding.

use crate::support::*;
use collision_widgets::demos::Handle;
use collision_widgets::dvec2;
use collision_widgets::input::{BodyId, Code};
use collision_widgets::player::{Command, Player};
use collision_widgets::words::Lang;

/// One step, with a reader who now and then grabs, drags and lets go before it.
fn meddle(player: &mut Player, random: &mut oorandom::Rand32) {
    let to = dvec2(random.rand_range(0..600).into(), random.rand_range(0..300).into());
    let body = random.rand_range(0..bodies(player).len() as u32) as usize;
    match random.rand_range(0..12) {
        0 => player.command(Command::Grab {
            handle: Handle::Body(BodyId(body)),
            at: bodies(player)[body].position,
            slack: 1.0,
        }),
        1..=3 => player.command(Command::Drag { to, paused: false }),
        4 => player.command(Command::Release),
        _ => {}
    }
    player.step();
}

#[test]
fn any_frame_comes_back_bit_for_bit_drags_included() {
    for demo in every_demo().filter(|demo| demo.handling.throws) {
        let (mut player, mut random) = (start(demo.id, 3, &[]), oorandom::Rand32::new(7));
        let mut seen = vec![player.save()];
        for _ in 0..400 {
            meddle(&mut player, &mut random);
            seen.push(player.save());
        }
        for _ in 0..40 {
            let frame = random.rand_range(0..390);
            player.seek(&number(frame)).unwrap();
            assert_eq!(player.save(), seen[frame as usize], "{} at {frame}", demo.id);
            run(&mut player, 10);
            assert_eq!(player.save(), seen[frame as usize + 10], "{} playing on", demo.id);
        }
    }
}

#[test]
fn new_input_discards_what_followed_and_frees_a_replayed_hold() {
    let mut player = start("ball-stack", 1, &[]);
    run(&mut player, 100);
    player.time(Travel::Play);
    player.hand(Gesture::Nudge(dvec2(0.0, -200.0)));
    run(&mut player, 100);
    player.seek(&number(150)).unwrap();
    let height = bodies(&player)[0].position.y;
    set(&mut player, "iterations", number(9));
    assert_eq!(player.remembered(), [0, 150]);
    run(&mut player, 30);
    assert!(bodies(&player)[0].position.y > height + 30.0, "the ball is still held");
    assert_eq!(player.seek(&number(181)).unwrap_err().code, Code::NotRemembered);
}

#[test]
fn a_frame_keeps_the_edits_and_parameters_that_it_was_left_with() {
    let mut player = start("aabb-stack", 1, &[]);
    run(&mut player, 60);
    let from = bodies(&player)[0].position;
    carry(&mut player, from, dvec2(80.0, 80.0));
    set(&mut player, "iterations", number(1));
    let edited = snapshot(&player);
    run(&mut player, 60);
    player.seek(&number(59)).unwrap();
    assert_eq!(snapshot(&player).params.called("").key("iterations").value, &number(3));
    player.seek(&number(60)).unwrap();
    assert_eq!(snapshot(&player), edited);
}

#[test]
fn ten_minutes_are_remembered_and_no_more() {
    let mut player = start("sat-boxes", 1, &[]);
    run(&mut player, 4001);
    let then = snapshot(&player);
    run(&mut player, 36_000);
    let [oldest, newest] = player.remembered();
    assert!(
        (3900..=4001).contains(&oldest)
            && newest == 40_001
            && !player.session().timeline().remembers_less()
    );
    player.seek(&number(4001)).unwrap();
    assert_eq!(snapshot(&player), then);
}

#[test]
fn a_big_scene_remembers_less_and_says_so() {
    let mut player = start("broad-phase", 1, &[("count", number(2000))]);
    run(&mut player, 9000);
    assert!(player.session().timeline().remembers_less());
    let error = player.seek(&number(0)).unwrap_err();
    assert!(
        error.message.contains(&format!("from {} to 9000", player.remembered()[0])),
        "{}",
        error.message
    );
}

#[test]
fn setting_a_parameter_to_what_it_was_still_discards_its_later_change() {
    let mut player = start("ball-stack", 1, &[]);
    run(&mut player, 50);
    set(&mut player, "iterations", number(20));
    player.seek(&number(10)).unwrap();
    set(&mut player, "iterations", number(5));
    run(&mut player, 80);
    assert_eq!(snapshot(&player).params.called("").key("iterations").value, &number(5));
}

#[test]
fn a_change_of_view_after_a_rewind_keeps_the_future() {
    let mut player = start("ball-stack", 1, &[]);
    run(&mut player, 100);
    let newest = snapshot(&player);
    player.seek(&number(10)).unwrap();
    for (key, value) in [
        ("show", "none".into()),
        ("highlight", "overlaps".into()),
        ("step", number(2)),
        ("rate", number(2)),
    ] {
        view(&mut player, key, value);
    }
    player.seek(&number(100)).unwrap();
    assert_eq!(snapshot(&player), newest);
}

#[test]
fn a_frame_shared_from_the_stepper_opens_on_that_step() {
    let mut player = start("ball-stack", 1, &[]);
    run(&mut player, 80);
    player.time(Travel::Play);
    player.hand(Gesture::Nudge(dvec2(40.0, -90.0)));
    run(&mut player, 2);
    player.go_to_step(Some(21));
    let copy = reopen("ball-stack", &player.save()).unwrap();
    assert_eq!((copy.shown().explained_frame(), snapshot(&copy)), (Some(81), snapshot(&player)));
    assert_eq!(
        copy.summary(Lang::En).explanation.unwrap().caption,
        player.summary(Lang::En).explanation.unwrap().caption
    );
    assert_eq!(Seen::of(&copy, Lang::En), Seen::of(&player, Lang::En));
}
