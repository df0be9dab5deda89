//! A demo that is left to play goes round again, or rests on its point.

use crate::support::*;
use collision_widgets::dvec2;
use collision_widgets::input::Value;
use collision_widgets::player::Player;

/// After how many frames of playback the bodies are next as they opened, within a minute.
fn round(player: &mut Player) -> Option<usize> {
    let opening = bodies(player).to_vec();
    (0..3600).position(|_| player.play() > 0.0 && bodies(player) == opening)
}

fn short_lived() -> [(&'static str, Vec<(&'static str, Value)>); 5] {
    [
        ("finale", vec![]),
        ("finale", vec![("bounce", false.into())]),
        ("sandbox", vec![("preset", "dominoes".into())]),
        ("sandbox", vec![("preset", "ramp".into())]),
        ("sat-boxes", vec![("restitution", number(0.2))]),
    ]
}

#[test]
fn what_has_played_out_goes_round_again_alike_and_can_be_rewound() {
    for (demo, params) in short_lived() {
        let mut player = start(demo, 1, &params);
        run(&mut player, 50);
        let early = bodies(&player).to_vec();
        player.reset();
        let frames = round(&mut player).expect(demo);
        assert!((120..1800).contains(&frames), "{demo}: {frames}");
        run(&mut player, 50);
        assert_eq!(bodies(&player), early, "{demo}");

        let now = number(player.state().frame);
        player.seek(&number(10)).unwrap();
        player.seek(&now).unwrap();
        assert_eq!(bodies(&player), early, "{demo}");
    }
}

#[test]
fn nothing_goes_round_once_it_is_touched_or_when_it_is_stepped() {
    for (demo, params) in short_lived() {
        let mut player = start(demo, 1, &params);
        let last = bodies(&player)[bodies(&player).len() - 1].position;
        let first = bodies(&player).to_vec();
        carry(&mut player, last, last + dvec2(0.0, -2.0));
        for _ in 0..1800 {
            player.play();
            assert!(bodies(&player) != first, "{demo}");
        }
        player.reset();
        for _ in 0..1800 {
            player.step();
            assert!(bodies(&player) != first, "{demo}");
        }
    }
}

#[test]
fn a_pile_rests() {
    for demo in ["ball-stack", "aabb-stack", "sandbox"] {
        assert_eq!(round(&mut start(demo, 1, &[])), None, "{demo}");
    }
}

#[test]
fn torques_body_stays_in_sight_and_its_clock_gives_its_spin() {
    for pinned in [true, false] {
        let mut player = start("torque", 1, &[("pinned", pinned.into()), ("arm", number(5))]);
        let alpha = amount(&player, "alpha").unwrap();
        for frame in 0..900 {
            if frame == 20 {
                player.press(bodies(&player)[0].position - dvec2(50.0, 0.0), 1.0);
            } else if frame == 50 {
                player.let_go();
            }
            player.play();
            let seconds = f64::from(player.session().run().timing().clock.unwrap()) / 60.0;
            assert!((amount(&player, "omega").unwrap() - alpha * seconds).abs() < 1e-9);
            let centre = bodies(&player)[0].position;
            assert!(centre.min_element() > 0.0 && centre.max_element() < 400.0, "{centre}");
        }
    }
}
