//! Facts that hold for every pair, tried on seeded ones.

use crate::support::{Dice, Thing, answers, block, circle, polygon};
use collision_widgets::geometry::{Contact, Polygon, Shape, collide, collide_with};
use collision_widgets::{DVec2, dvec2};
use std::f64::consts::{FRAC_PI_4, TAU};

const CLOSE: f64 = 1e-9;

fn loose_pairs() -> impl Iterator<Item = (Thing, Thing)> {
    let mut dice = Dice::new(1);
    (0..4000).map(move |_| (dice.thing(), dice.thing()))
}

/// Shapes on a coarse grid, where ties, shared edges and shared corners are the rule, and the same
/// after the slightest nudge, turn or squeeze.
fn awkward_pairs() -> impl Iterator<Item = (Thing, Thing)> {
    fn thing(dice: &mut Dice) -> Thing {
        let squeeze = dvec2(1.0, [1.0, 1.0, 1.0, 1e-6][dice.below(4)]);
        let slight = [0.0, 0.0, 1e-15, 1e-13, 1e-11, 1e-8][dice.below(6)];
        let angle = [0, 0, dice.below(8)][dice.below(3)] as f64 * FRAC_PI_4 + slight;
        let (kind, corners) = (dice.below(3), 3 + dice.below(2));
        let mut point = || dvec2(dice.below(5) as f64, dice.below(5) as f64) * 10.0 - 20.0;
        let size = (point() + 30.0) * squeeze;
        let vertices: Vec<_> = (0..corners).map(|_| point() * squeeze).collect();
        match kind {
            0 => circle(size.x),
            1 if Polygon::new(&vertices).is_ok() => polygon(&vertices),
            _ => block(size.x, size.y),
        }
        .turned(angle)
        .moved(point() / 2.0 + slight)
    }
    let mut dice = Dice::new(2);
    (0..8000).map(move |_| (thing(&mut dice), thing(&mut dice)))
}

/// How far b must slide along `direction` to clear a, from nothing but the corners.
fn overlap_along(a: &Thing, b: &Thing, direction: DVec2) -> f64 {
    let reach = |thing: &Thing, direction: DVec2| {
        let corners = thing.placed().corners().into_iter();
        corners.map(|c| c.dot(direction)).fold(f64::MIN, f64::max) + thing.placed().radius()
    };
    reach(a, direction) + reach(b, -direction)
}

#[track_caller]
fn assert_same(got: Option<Contact>, want: Option<(DVec2, f64)>, pair: (&Thing, &Thing)) {
    let same = match (&got, want) {
        (Some(got), Some((normal, depth))) => {
            got.normal.distance(normal) < CLOSE && (got.depth - depth).abs() < CLOSE
        }
        (got, want) => got.is_none() && want.is_none(),
    };
    assert!(same, "got {got:?}, want {want:?} for {pair:?}");
}

#[test]
fn the_seeded_pairs_hold_plenty_of_hits_and_misses() {
    let hit = |(a, b): (Thing, Thing)| collide(a.placed(), b.placed()).is_some();
    for hits in [loose_pairs().map(hit).collect::<Vec<_>>(), awkward_pairs().map(hit).collect()] {
        let share = hits.iter().filter(|&&hit| hit).count() as f64 / hits.len() as f64;
        assert!((0.4..0.9).contains(&share), "{share}");
    }
}

#[test]
fn all_methods_agree_on_the_depth() {
    for (a, b) in loose_pairs().chain(awkward_pairs()) {
        let want = collide(a.placed(), b.placed()).map_or(0.0, |contact| contact.depth);
        for (method, contact) in answers(&a, &b) {
            let got = contact.map_or(0.0, |contact| contact.depth);
            // On the very edge of touching, either answer is right.
            let allowed = if got.min(want) == 0.0 { 1e-7 } else { 1e-11 };
            assert!((got - want).abs() < allowed, "{method:?}: {got}, not {want}: {a:?} {b:?}");
        }
    }
}

#[test]
fn every_method_agrees_with_parry() {
    for (a, b) in loose_pairs() {
        let ((pose_a, shape_a), (pose_b, shape_b)) = (a.in_parry(), b.in_parry());
        let theirs = parry2d_f64::query::contact(&pose_a, &*shape_a, &pose_b, &*shape_b, 0.0);
        let want = theirs.unwrap().map(|c| (dvec2(c.normal1.x, c.normal1.y), -c.dist));
        for (_, contact) in answers(&a, &b) {
            assert_same(contact, want, (&a, &b));
        }
    }
}

#[test]
fn the_move_parts_the_shapes_and_no_shorter_one_does() {
    for (a, b) in loose_pairs().chain(awkward_pairs()) {
        let ways = (0..64).map(|i| DVec2::from_angle(f64::from(i) * TAU / 64.0));
        let shortest = ways.map(|way| overlap_along(&a, &b, way)).fold(f64::MAX, f64::min);
        for (method, contact) in answers(&a, &b) {
            let Some(Contact { normal, depth, .. }) = contact else { continue };
            let hits_after = |distance: f64| {
                let b = b.moved(normal * distance);
                collide_with(method, a.placed(), b.placed()).unwrap().is_some()
            };
            assert!((normal.length() - 1.0).abs() < 1e-14, "{method:?} {a:?} {b:?}");
            assert!(
                (overlap_along(&a, &b, normal) - depth).abs() < CLOSE,
                "{method:?} {a:?} {b:?}"
            );
            assert!(depth < shortest + CLOSE, "{method:?} {a:?} {b:?}");
            assert!(!hits_after(depth), "{method:?} {a:?} {b:?}");
            assert!(depth < 1e-6 || hits_after(depth - 1e-6), "{method:?} {a:?} {b:?}");
        }
    }
}

#[test]
fn swapping_moving_or_turning_the_pair_does_the_same_to_the_answer() {
    let mut dice = Dice::new(3);
    for (a, b) in loose_pairs() {
        let (shift, angle) = (dice.point(1000.0), dice.between(-TAU, TAU));
        let plain = collide(a.placed(), b.placed());
        for (a, b, turn) in [
            (b.clone(), a.clone(), DVec2::NEG_X),
            (a.moved(shift), b.moved(shift), DVec2::X),
            (a.turned(angle), b.turned(angle), DVec2::from_angle(angle)),
        ] {
            let want = plain.as_ref().map(|contact| (turn.rotate(contact.normal), contact.depth));
            for (_, contact) in answers(&a, &b) {
                assert_same(contact, want, (&a, &b));
            }
        }
    }
}

#[test]
fn one_or_two_contact_points_lie_in_both_shapes() {
    // Rounding across a needle goes a long way along it, and the needles here are 1e6 to 1.
    let speck = Shape::Circle { radius: 1e-6 };
    for (a, b) in loose_pairs().chain(awkward_pairs()) {
        for (method, contact) in answers(&a, &b) {
            let Some(Contact { points, .. }) = contact else { continue };
            assert!(matches!(points.len(), 1 | 2), "{method:?} {a:?} {b:?}");
            for point in &points {
                let holds =
                    |thing: &Thing| collide(thing.placed(), speck.at(*point, 0.0)).is_some();
                assert!(holds(&a) && holds(&b), "{method:?} {point} {a:?} {b:?}");
            }
        }
    }
}
