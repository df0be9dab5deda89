//! What holds for every demo in the list, so that a new one is tested by being added.

use crate::support::*;
use collision_widgets::demos::{ALL, Kind};
use collision_widgets::input::Value;
use collision_widgets::player::Player;
use collision_widgets::words::Lang;
use std::fs;

#[test]
fn a_snapshot_is_a_scene_that_loads_unchanged_and_without_warnings() {
    for demo in ALL {
        let mut player = start(demo.id, 2, &[]);
        run(&mut player, 70);
        let bodies = player.snapshot().called("").key("bodies").value.clone();
        let setup =
            map(&[("demo", Value::text(demo.id)), ("scene", map(&[("bodies", bodies.clone())]))]);
        let mut warnings = Vec::new();
        let copy = Player::new(&setup, &mut warnings).unwrap();
        assert_eq!(copy.snapshot().called("").key("bodies").value, &bodies, "{}", demo.id);
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn a_saved_frame_opens_the_same_and_resets_the_same() {
    for demo in ALL {
        let mut player = start(demo.id, 9, &[]);
        run(&mut player, 100);
        let mut copy = Player::restore(&player.save()).unwrap();
        assert_eq!(copy.save(), player.save(), "{}", demo.id);
        // The rigid solver's contacts and sleep timers are not saved.
        if !matches!(demo.id, "finale" | "sandbox") {
            assert_eq!(Recording::of(&copy, Lang::Ja), Recording::of(&player, Lang::Ja));
            run(&mut player, 250);
            run(&mut copy, 250);
            assert_eq!(copy.snapshot(), player.snapshot(), "{}", demo.id);
        }
        copy.reset();
        assert_eq!(copy.snapshot(), start(demo.id, 9, &[]).snapshot());
    }
}

#[test]
fn every_extreme_of_every_parameter_runs_and_reads_well_in_both_languages() {
    for demo in ALL {
        for param in demo.params {
            let extremes = match param.kind {
                Kind::Switch => vec![0.0, 1.0],
                Kind::Number { range, .. } | Kind::Whole { range } => range.to_vec(),
                Kind::Choice(choices) => (0..choices.len()).map(|i| i as f64).collect(),
            };
            for value in extremes {
                let mut player = start(demo.id, 1, &[(param.name, param.write(value))]);
                run(&mut player, 45);
                for lang in [Lang::Ja, Lang::En] {
                    let picture = Recording::of(&player, lang);
                    assert!(
                        picture
                            .marks
                            .iter()
                            .flat_map(|mark| &mark.0)
                            .all(|point| point.is_finite())
                    );
                    let sentence = player.describe(lang);
                    assert_eq!(
                        sentence.chars().any(|c| c > '\u{3000}'),
                        lang == Lang::Ja,
                        "{sentence}"
                    );
                    assert!(
                        !picture.says("NaN") && !sentence.contains("NaN"),
                        "{}: {sentence}",
                        demo.id
                    );
                }
            }
        }
    }
}

fn source_under(folder: &std::path::Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(
            |path| {
                if path.is_dir() { source_under(&path) } else { fs::read_to_string(path).unwrap() }
            },
        )
        .collect()
}

#[test]
fn every_step_of_an_algorithm_has_a_caption_and_source_lines() {
    let source = source_under("src".as_ref());
    let mut seen = std::collections::BTreeSet::new();
    for demo in ALL.iter().filter(|demo| demo.explain.is_some()) {
        let switch = demo.params.iter().find(|param| matches!(param.name, "as-printed" | "method"));
        for value in [0.0, 1.0] {
            let params: Vec<_> =
                switch.iter().map(|param| (param.name, param.write(value))).collect();
            let mut player = start(demo.id, 1, &params);
            for _ in 0..if demo.id == "sat-boxes" { 200 } else { 12 } {
                for step in steps(&player, Lang::En) {
                    assert!(
                        step.caption.ends_with('.') && !step.caption.contains("NaN"),
                        "{}",
                        step.caption
                    );
                    seen.insert(step.source);
                }
                run(&mut player, 7);
            }
        }
    }
    assert!(seen.len() >= 18, "{seen:?}");
    for name in seen {
        assert!(source.contains(&format!("// ANCHOR: {name}\n")), "no anchor is called {name}");
    }
}

#[test]
fn no_parameter_takes_the_name_of_an_option_or_a_global_attribute() {
    let taken = "demo seed paused controls lang theme src scene shared id class style title dir hidden \
                 slot part role width height name is translate draggable tabindex popover";
    for param in ALL.iter().flat_map(|demo| demo.params) {
        assert!(!taken.split(' ').any(|name| name == param.name), "{}", param.name);
    }
}
