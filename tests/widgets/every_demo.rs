//! What holds for every demo in the list, so that a new one is tested by being added.

use crate::support::*;
use collision_widgets::input::Value;
use collision_widgets::player::attribute_names;
use collision_widgets::words::Lang;
use std::fs;

#[test]
fn a_snapshot_is_a_scene_that_loads_unchanged_and_without_warnings() {
    for demo in every_demo() {
        let mut player = start(demo.id, 2, &[]);
        run(&mut player, 70);
        let bodies = snapshot(&player).bodies;
        let options = map(&[("scene", map(&[("bodies", bodies.clone())]))]);
        let mut warnings = Vec::new();
        let copy = mount(demo.id, &options, &mut warnings).unwrap();
        assert_eq!(snapshot(&copy).bodies, bodies, "{}", demo.id);
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn a_saved_frame_opens_the_same_and_resets_the_same() {
    for demo in every_demo() {
        let mut player = start(demo.id, 9, &[]);
        run(&mut player, 100);
        let mut copy = reopen(demo.id, &player.save()).unwrap();
        assert_eq!(copy.save(), player.save(), "{}", demo.id);
        let layers: Vec<_> = demo.layers.iter().map(|layer| layer.name).collect();
        for shown in [&mut player, &mut copy] {
            view(shown, "show", &*layers.join(" "));
        }
        assert!(
            Seen::of(&copy, Lang::Ja).0.looks_like(&Seen::of(&player, Lang::Ja).0, 1e6),
            "{}",
            demo.id
        );
        assert_eq!(description(&copy), description(&player));
        // The rigid solver's warm start and sleep timers are not saved.
        if !matches!(demo.id, "finale" | "sandbox") {
            run(&mut player, 250);
            run(&mut copy, 250);
            assert_eq!(snapshot(&copy), snapshot(&player), "{}", demo.id);
        }
        copy.reset();
        assert_eq!(snapshot(&copy), snapshot(&start(demo.id, 9, &[])));
    }
}

#[test]
fn every_extreme_of_every_parameter_runs_and_reads_well_in_both_languages() {
    for demo in every_demo() {
        for param in demo.params {
            for value in extremes(param) {
                let mut player = start(demo.id, 1, &[(param.name, value)]);
                run(&mut player, 45);
                for lang in [Lang::Ja, Lang::En] {
                    let picture = Seen::of(&player, lang);
                    let marks = format!("{picture:?}");
                    assert!(!marks.contains("NaN") && !marks.contains("inf"), "{}", demo.id);
                    let sentence = player.summary(lang).description;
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
    for demo in every_demo().filter(|demo| !demo.stepper.steps.is_empty()) {
        let mut names = std::collections::BTreeSet::new();
        let switches = demo
            .params
            .iter()
            .filter(|param| matches!(param.name, "as-printed" | "method" | "shape-b"));
        let choices = switches
            .flat_map(|param| extremes(param).into_iter().map(|value| vec![(param.name, value)]));
        for params in choices.chain([Vec::new()]) {
            let mut player = start(demo.id, 1, &params);
            for _ in 0..if demo.id.ends_with("stack") {
                12
            } else {
                1200 * u32::from(demo.stepper.is_per_frame()) + 1
            } {
                for step in steps(&mut player) {
                    assert!(
                        step.caption.ends_with('.') && !step.caption.contains("NaN"),
                        "{}",
                        step.caption
                    );
                    assert!(!step.snippets.is_empty(), "{}", step.caption);
                    seen.extend(step.snippets);
                    names.insert(step.step);
                }
                run(&mut player, if demo.id.ends_with("stack") { 7 } else { 1 });
            }
        }
        assert!(
            names.iter().all(|name| demo.stepper.steps.contains(&&**name)),
            "{}: {names:?}",
            demo.id
        );
    }
    assert!(seen.len() >= 30, "{seen:?}");
    for name in seen {
        assert!(source.contains(&format!("// ANCHOR: {name}\n")), "no anchor is called {name}");
    }
}

#[test]
fn no_name_is_used_twice_or_is_that_of_an_option_a_control_or_a_global_attribute() {
    let taken = "play reset timeline description stepper link html editor all none id class style title dir \
                 hidden slot part role width height name is translate draggable tabindex popover";
    for demo in every_demo() {
        let params = demo.params.iter().map(|param| param.name);
        let mut names: Vec<_> = params.chain(taken.split(' ')).chain(attribute_names()).collect();
        names.extend(demo.values.iter().map(|value| value.name));
        let layers: Vec<_> = demo.layers.iter().map(|layer| layer.name).collect();
        for list in [&names, &layers] {
            assert!(
                list.iter().enumerate().all(|(i, name)| !list[..i].contains(name)),
                "{}: {list:?}",
                demo.id
            );
        }
        assert!(layers.contains(&"labels"), "{}", demo.id);
        assert!(demo.params.iter().filter(|param| param.primary).count() <= 2, "{}", demo.id);
    }
}

#[test]
fn a_demo_reports_exactly_the_values_that_it_declares() {
    for demo in every_demo() {
        let Value::Map(values) = start(demo.id, 1, &[]).summary(Lang::En).values else {
            panic!("a map")
        };
        let mut reported: Vec<_> = values.iter().map(|entry| &*entry.0).collect();
        let mut declared: Vec<_> = demo.values.iter().map(|value| value.name).collect();
        reported.sort();
        declared.sort();
        assert_eq!(reported, declared);
    }
}
