//! The three broad phases.

use crate::support::Dice;
use collision_widgets::geometry::BroadPhase::{self, AllPairs, Grid, SortAndSweep};
use collision_widgets::geometry::{Aabb, grid_cell_size};
use collision_widgets::{DVec2, dvec2};

const ALL: [BroadPhase; 3] = [AllPairs, Grid, SortAndSweep];

fn square(x: f64, y: f64, side: f64) -> Aabb {
    Aabb { min: dvec2(x, y), max: dvec2(x, y) + side }
}

fn pairs(method: BroadPhase, boxes: &[Aabb]) -> Vec<(u32, u32)> {
    let mut out = vec![(7, 7)];
    method.candidate_pairs(boxes, &mut out);
    out.sort_unstable();
    out
}

#[test]
fn overlapping_boxes_pair_once_and_touching_ones_never() {
    let boxes = [square(9.0, 9.0, 5.0), square(0.0, 0.0, 10.0), square(-10.0, 0.0, 10.0)];
    for method in ALL {
        assert_eq!(pairs(method, &boxes), [(0, 1)], "{method:?}");
        assert_eq!(pairs(method, &boxes[..1]), [], "{method:?}");
        assert_eq!(pairs(method, &[]), [], "{method:?}");
    }
}

#[test]
fn every_method_finds_the_same_pairs() {
    let mut dice = Dice::new(7);
    for round in 0..300 {
        let field = dvec2([0.0, 20.0, 300.0][round % 3], [0.0, 20.0, 300.0][dice.below(3)]);
        let mut boxes: Vec<_> = (0..dice.below(200))
            .map(|_| {
                let min = (dice.point(1.0) * field).round();
                Aabb { min, max: min + dice.point(12.0).abs().round() }
            })
            .collect();
        match dice.below(4) {
            0 => boxes.push(square(-5000.0, -5000.0, 10_000.0)),
            1 => boxes.push(square(1e9, -1e9, 1.0)),
            _ => {}
        }
        let want = pairs(AllPairs, &boxes);
        assert_eq!(pairs(Grid, &boxes), want, "{round}");
        assert_eq!(pairs(SortAndSweep, &boxes), want, "{round}");
    }
}

#[test]
fn a_box_that_is_not_finite_does_not_disturb_the_rest() {
    let everything = Aabb { min: DVec2::NEG_INFINITY, max: DVec2::INFINITY };
    for odd in [everything, square(f64::NAN, 0.0, 1.0), square(1e308, -1e308, 1.0)] {
        let boxes = [square(0.0, 0.0, 2.0), odd, square(1.0, 1.0, 2.0)];
        for method in ALL {
            assert_eq!(pairs(method, &boxes), pairs(AllPairs, &boxes), "{method:?}");
        }
    }
}

#[test]
fn the_grid_and_the_sweep_skip_nearly_every_test() {
    let mut dice = Dice::new(8);
    let boxes: Vec<_> = (0..2000)
        .map(|_| square(dice.between(0.0, 600.0), dice.between(0.0, 300.0), 5.0))
        .collect();
    let [all, grid, sweep] = ALL.map(|method| method.candidate_pairs(&boxes, &mut Vec::new()));
    assert_eq!(all, 2000 * 1999 / 2);
    assert!(grid < all / 100 && sweep < all / 50, "{grid} {sweep}");
    assert!(grid.min(sweep) > pairs(Grid, &boxes).len());
    assert!((grid_cell_size(&boxes) - 10.0).abs() < 1e-9);
}
