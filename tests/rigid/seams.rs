//! Static polygons that touch act as one.

use crate::support::*;
use collision_widgets::geometry::{Polygon, Shape};
use collision_widgets::physics::{Body, Scene};
use collision_widgets::{DVec2, dvec2};
use std::f64::consts::{FRAC_PI_2, PI};

fn block(left: f64, top: f64, right: f64, bottom: f64) -> Body {
    fixed(dvec2(right - left, bottom - top), dvec2(left + right, top + bottom) / 2.0)
}

fn polygon(vertices: &[DVec2]) -> Body {
    let shape = Shape::Polygon(Polygon::new(vertices).unwrap());
    Body { is_static: true, ..Body::new(shape, DVec2::ZERO) }
}

/// The first body's position after each step.
fn path(scene: &Scene, body: &Body, ground: &[Body], steps: usize) -> Vec<DVec2> {
    let bodies = [std::slice::from_ref(body), ground].concat();
    let mut run = Run::new(&Scene { bodies, ..scene.clone() });
    (0..steps).map(|_| run.step(1)[0].position).collect()
}

fn stray(a: &[DVec2], b: &[DVec2]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a.distance(*b)).fold(0.0, f64::max)
}

/// Ways to cut up a slab whose top runs from (-600, 0) to (600, 0).
#[derive(Clone, Copy, Debug)]
enum Cut {
    Tiles,
    UnequalDepths,
    Overlapping,
    Triangles,
    Slanted,
    Bricks,
    /// Posts that end in the top, between thin planks.
    TJoints,
    /// Touching only at the top.
    Teeth,
}

const CUTS: [Cut; 8] = {
    use Cut::*;
    [Tiles, UnequalDepths, Overlapping, Triangles, Slanted, Bricks, TJoints, Teeth]
};

fn pieces(cut: Cut, random: &mut Random) -> Vec<Body> {
    let (mut pieces, mut left, widest) = (Vec::new(), -600.0, random.pick(&[8.0, 40.0, 200.0]));
    let mut lean = 0.0;
    while left < 600.0 {
        let right = f64::min(left + random.between(3.0, widest), 600.0);
        let (a, b, c, d) =
            (dvec2(left, 0.0), dvec2(right, 0.0), dvec2(right, 30.0), dvec2(left, 30.0));
        match cut {
            Cut::Tiles => pieces.push(block(left, 0.0, right, 30.0)),
            Cut::UnequalDepths => pieces.push(block(left, 0.0, right, random.between(8.0, 90.0))),
            Cut::Overlapping => {
                let right = f64::min(right + random.between(0.0, 50.0), 600.0);
                pieces.push(block(left, 0.0, right, random.between(20.0, 40.0)));
            }
            Cut::Triangles => pieces.extend([polygon(&[a, b, d]), polygon(&[b, c, d])]),
            Cut::Slanted => {
                let next = (lean + random.between(-0.9, 2.0) * (right - left)).min(60.0);
                pieces.push(polygon(&[a, b, c + DVec2::X * next, d + DVec2::X * lean]));
                lean = next;
            }
            Cut::Bricks => {
                let shift = |x: f64| if x.abs() < 590.0 { x + 2.0 } else { x };
                pieces.extend([
                    block(left, 0.0, right, 4.0),
                    block(shift(left), 4.0, shift(right), 30.0),
                ]);
            }
            Cut::TJoints => pieces.push(block(left, 0.0, right, [6.0, 200.0][pieces.len() % 2])),
            Cut::Teeth => pieces.push(polygon(&[a, b, (c + d) / 2.0])),
        }
        left = right;
    }
    pieces
}

/// A body that is dropped, thrown, slid or rolled on to the slab, near `x`.
fn visitor(random: &mut Random, x: f64) -> Body {
    let radius = random.between(5.0, 25.0);
    let shape = random.shape(radius);
    let is_round = matches!(shape, Shape::Circle { .. });
    let speed = random.pick(&[0.0, 60.0, 300.0, 700.0]) * random.pick(&[1.0, -1.0]);
    let mut body = Body {
        velocity: dvec2(speed, random.pick(&[0.0, 0.0, 400.0, 2000.0])),
        omega: if is_round { speed / radius } else { 0.0 },
        angle: random.pick(&[0.0, 0.0, 0.4]),
        restitution: random.pick(&[0.0, 0.0, 0.5, 1.0]),
        friction: random.pick(&[0.0, 0.4]),
        ..Body::new(shape, dvec2(x, 0.0))
    };
    body.position.y = -body.placed().bounds().max.y - random.pick(&[0.0, 0.0, 17.0, 60.0]);
    body
}

/// Turns a body about the origin, and moves it to the middle of space.
fn turned(body: &Body, angle: f64) -> Body {
    let turn = DVec2::from_angle(angle);
    Body {
        position: MIDDLE + turn.rotate(body.position),
        velocity: turn.rotate(body.velocity),
        angle: body.angle + angle,
        ..body.clone()
    }
}

/// How far each of many bodies strays on pieces from its path on one slab. Some bodies tumble so
/// that a nudge of the slab alone changes their path; those prove nothing, and are left out.
fn assert_like_one_slab(cuts: &[Cut], trials: u64, start: fn(&mut Random) -> f64) {
    let (mut wrong, mut telling) = (Vec::new(), 0);
    for seed in 0..trials {
        let mut random = Random::new(seed);
        let cut = cuts[seed as usize % cuts.len()];
        // A floor, slopes, a wall and a ceiling, with gravity that presses the body on to each.
        let angle = random.pick(&[0.0, 0.0, 0.3, -0.5, FRAC_PI_2, PI]);
        let down = if angle < 1.0 { DVec2::Y } else { DVec2::from_angle(angle).perp() };
        let scene = Scene { gravity: down * 500.0, ..space([]) };
        let x = start(&mut random);
        let body = turned(&visitor(&mut random, x), angle);
        let run = |ground: &[Body]| {
            let ground: Vec<_> = ground.iter().map(|piece| turned(piece, angle)).collect();
            path(&scene, &body, &ground, 40)
        };
        let whole = run(&[block(-600.0, 0.0, 600.0, 30.0)]);
        let nudged = [-0.003, 0.003].map(|by| run(&[block(by - 600.0, by, by + 600.0, 30.0)]));
        if nudged.iter().all(|nudged| stray(&whole, nudged) < 0.1) {
            telling += 1;
            let strayed = stray(&whole, &run(&pieces(cut, &mut random)));
            if strayed > 1.0 {
                wrong.push(format!("seed {seed}, {cut:?}: {strayed:.1} px"));
            }
        }
    }
    assert!(wrong.is_empty(), "{} of {telling}: {wrong:#?}", wrong.len());
    assert!(telling > trials * 8 / 10, "{telling}");
}

#[test]
fn pieces_act_as_one_floor_wall_or_slope() {
    assert_like_one_slab(&CUTS, 1600, |random| random.between(-40.0, 40.0));
}

#[test]
fn the_end_of_a_row_of_pieces_is_an_ordinary_corner() {
    let cuts = [Cut::Tiles, Cut::Triangles, Cut::Bricks];
    assert_like_one_slab(&cuts, 600, |random| {
        random.pick(&[-1.0, 1.0]) * random.between(560.0, 620.0)
    });
}

#[test]
fn a_box_glances_off_tiles_without_turning() {
    let tiles: Vec<_> =
        (0..40).map(|i| f64::from(i) * 30.0).map(|x| block(x, 270.0, x + 30.0, 300.0)).collect();
    for x in 200..230 {
        let thrown = Body {
            velocity: dvec2(400.0, 400.0),
            restitution: 1.0,
            friction: 0.0,
            ..square(16.0, x.into(), 240.0)
        };
        let scene =
            Scene { gravity: DVec2::ZERO, ..room(1200.0, 300.0, [&[thrown], &tiles[..]].concat()) };
        let end = &after(&scene, 25)[0];
        assert_near(end.velocity.distance(dvec2(400.0, -400.0)) + end.omega.abs(), 0.0, 0.01);
    }
}

#[test]
fn pieces_sunk_flush_in_the_scenes_floor_are_not_felt() {
    let scene = room(3000.0, 300.0, []);
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let lower = |body: Body| Body { position: body.position + dvec2(1500.0, 300.0), ..body };
        let body = lower(visitor(&mut random, 0.0));
        let mut sunk: Vec<_> =
            pieces(random.pick(&CUTS), &mut random).into_iter().map(lower).collect();
        sunk.retain(|_| random.chance(0.7));
        assert_near(
            stray(&path(&scene, &body, &[], 60), &path(&scene, &body, &sunk, 60)),
            0.0,
            0.01,
        );
    }
}

fn slider(speed: f64) -> Body {
    Body { velocity: dvec2(speed, 0.0), friction: 0.0, ..square(20.0, 100.0, 190.0) }
}

fn roller(speed: f64) -> Body {
    Body {
        velocity: dvec2(speed, 0.0),
        omega: speed / 10.0,
        ..Body::circle(10.0, dvec2(100.0, 190.0))
    }
}

#[test]
fn a_slope_written_to_two_decimals_is_smooth() {
    let round = |x: f64| (x * 100.0).round() / 100.0;
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let angle = random.between(0.1, 0.7);
        let body = turned(
            &Body {
                position: dvec2(-500.0, -10.01),
                ..random.pick(&[slider(400.0), roller(400.0)])
            },
            angle,
        );
        let mut tiles: Vec<_> =
            pieces(Cut::Tiles, &mut random).iter().map(|tile| turned(tile, angle)).collect();
        tiles.iter_mut().for_each(|tile| tile.position = tile.position.map(round));
        let scene = Scene { gravity: dvec2(0.0, 500.0), ..space([]) };
        let whole = [turned(&block(-600.0, 0.0, 600.0, 30.0), angle)];
        assert_near(
            stray(&path(&scene, &body, &whole, 80), &path(&scene, &body, &tiles, 80)),
            0.0,
            0.5,
        );
    }
}

#[test]
fn a_real_step_stops_a_box_and_kicks_a_ball() {
    for height in [0.3, 1.0, 5.0] {
        let ground = [block(0.0, 200.0, 300.0, 230.0), block(300.0, 200.0 - height, 600.0, 230.0)];
        let scene = room(600.0, 300.0, []);
        let end = *path(&scene, &slider(30.0), &ground, 600).last().unwrap();
        assert!(end.x < 290.5, "{end} at a step of {height}");
        let highest =
            path(&scene, &roller(400.0), &ground, 60).iter().fold(190.0, |y, at| at.y.min(y));
        assert!(highest < 190.0 - height - 2.0, "{highest} at a step of {height}");
    }
}

#[test]
fn a_real_gap_holds_a_large_ball_and_lets_a_small_one_through() {
    let ground = [(0.0, 150.0), (150.0, 294.0), (306.0, 450.0), (450.0, 600.0)]
        .map(|(left, right)| block(left, 200.0, right, 300.0));
    for (radius, rest) in [(10.0, 192.0), (5.0, 295.0)] {
        let ball = Body::circle(radius, dvec2(300.5, 189.0));
        let end = *path(&room(600.0, 300.0, []), &ball, &ground, 300).last().unwrap();
        assert_near(end.y, rest, 0.1);
    }
}

#[test]
fn a_body_runs_on_to_a_ramp_without_catching_on_its_tip() {
    for (floor, start) in [(200.0, 100.0), (300.0, 100.0), (200.0, 102.3), (300.0, 104.1)] {
        let ramp =
            polygon(&[dvec2(300.0, floor), dvec2(1300.0, floor - 100.0), dvec2(1300.0, floor)]);
        let ground = [ramp, block(0.0, floor, 1300.0, floor + 30.0)];
        for body in [slider(300.0), roller(300.0)] {
            let body = Body { position: dvec2(start, floor - 10.0), ..body };
            let path = path(&room(1300.0, 300.0, []), &body, &ground, 60);
            assert!(path.windows(2).all(|two| two[1].x - two[0].x > 4.5), "{path:?}");
            assert_near(path[59].y, floor - 10.05 - (path[59].x - 300.0) / 10.0, 0.3);
        }
    }
}

#[test]
fn a_box_slides_round_a_bowl_of_planks_laid_end_to_end() {
    for planks in [24, 60, 200] {
        let rim = |i: u32| {
            dvec2(500.0, 100.0) + DVec2::from_angle(3.0 * f64::from(i) / f64::from(planks)) * 400.0
        };
        let plank = |i: u32| {
            let along = rim(i) - rim(i + 1);
            let centre = rim(i + 1) + along / 2.0 + along.normalize().perp() * 10.0;
            Body { angle: along.to_angle(), ..fixed(dvec2(along.length(), 20.0), centre) }
        };
        let bowl: Vec<_> = (0..planks).map(plank).collect();
        let start = Body {
            angle: -0.8,
            position: dvec2(500.0, 100.0) + DVec2::from_angle(0.77) * 388.0,
            ..slider(0.0)
        };
        let path = path(&room(1000.0, 600.0, []), &start, &bowl, 200);
        // Each bend of θ costs sin²θ of the energy.
        let farthest = path.iter().fold(1000.0, |x, at| at.x.min(x));
        assert!(farthest < 260.0, "{farthest} with {planks} planks");
    }
}

#[test]
fn each_piece_keeps_its_own_material() {
    let ice = Body { friction: 0.0, ..block(0.0, 200.0, 300.0, 230.0) };
    let ground = [ice, block(300.0, 200.0, 900.0, 230.0)];
    let scene = room(900.0, 300.0, []);
    for x in [100.0, 101.7, 103.1] {
        let slid = path(
            &scene,
            &Body { friction: 0.4, position: dvec2(x, 190.0), ..slider(300.0) },
            &ground,
            200,
        );
        assert!(slid.iter().all(|at| (at.y - 190.0).abs() < 0.1));
        assert_near(slid[199].x, 300.0 + 300.0 * 300.0 / (2.0 * 0.4 * 500.0), 10.0);
    }
    let pad = [Body { restitution: 1.0, ..block(400.0, 300.0, 500.0, 320.0) }];
    for (x, highest) in [(397.0, 290.0), (403.0, 190.0)] {
        let dropped = path(&scene, &Body::circle(10.0, dvec2(x, 190.0)), &pad, 100);
        assert_near(dropped[45..].iter().fold(300.0, |y, at| at.y.min(y)), highest, 1.0);
    }
}

#[test]
fn a_body_put_inside_the_pieces_comes_out_on_top() {
    let tile = |i: u32| dvec2(f64::from(i % 20) * 30.0 + 15.0, f64::from(i / 20) * 30.0 + 225.0);
    let ground: Vec<_> = (0..60).map(|i| fixed(DVec2::splat(30.0), tile(i))).collect();
    for shape in &each_shape(10.0)[..2] {
        for start in
            [dvec2(300.0, 205.0), dvec2(300.0, 210.0), dvec2(301.0, 222.0), dvec2(300.0, 270.0)]
        {
            let end =
                path(&room(600.0, 300.0, []), &Body::new(shape.clone(), start), &ground, 120)[119];
            assert_near(end.distance(dvec2(start.x, 200.0)), 0.0, 0.1);
        }
    }
}

#[test]
fn a_pile_stays_in_a_bin_of_pieces() {
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let mut scene = Scene { size: dvec2(1400.0, 1400.0), ..rain(60, seed) };
        scene.bodies.iter_mut().for_each(|body| body.position += dvec2(460.0, 300.0));
        // Two slopes that cross in a V.
        for angle in [0.6, -0.6] {
            for piece in pieces(CUTS[seed as usize], &mut random) {
                let piece = turned(&piece, angle);
                scene.bodies.push(Body { position: piece.position - MIDDLE + 700.0, ..piece });
            }
        }
        for body in &after(&scene, 400)[..60] {
            let height = |angle: f64| -DVec2::from_angle(angle).perp_dot(body.position - 700.0);
            assert!(height(0.6).min(height(-0.6)) > 3.0, "seed {seed}: {body:?}");
        }
    }
}

#[test]
fn no_shot_passes_a_thin_wall_of_pieces() {
    let mut random = Random::new(1);
    let wall: Vec<_> =
        (0..30).map(|i| f64::from(i) * 10.0).map(|y| block(299.0, y, 301.0, y + 10.0)).collect();
    for _ in 0..1000 {
        let radius = random.pick(&[0.5, 4.0, 15.0]);
        let shot = Body {
            velocity: dvec2(1.0, random.pick(&[0.0, 0.3, -1.0])) * random.pick(&[2000.0, 20_000.0]),
            omega: random.pick(&[0.0, 30.0, -2000.0]),
            restitution: random.pick(&[0.0, 1.0]),
            ..Body::new(
                random.shape(radius),
                dvec2(random.between(40.0, 250.0), random.pick(&[150.0, 153.3])),
            )
        };
        assert!(
            path(&room(600.0, 300.0, []), &shot, &wall, 15).iter().all(|at| at.x < 300.0),
            "{shot:?}"
        );
    }
}

/// Comparing every two pieces, or every two edges, would take many minutes on these.
#[test]
fn the_largest_grounds_are_traced_and_hold_a_ball() {
    let at = |x: u32, y: u32| dvec2(f64::from(x), f64::from(y));
    let tile = |place: DVec2| fixed(DVec2::splat(2.0), place * 2.0 + dvec2(1.0, 201.0));
    let round = regular(256, 100.0);
    let disc = |x: f64| Body { is_static: true, ..Body::new(round.clone(), dvec2(x, 300.0)) };
    let slab = block(0.0, 202.0, 1e5, 300.0);
    let grounds: [Vec<Body>; 6] = [
        (0..50_000).map(|i| tile(at(i % 250, i / 250))).collect(),
        (0..25_000).flat_map(|i| [tile(at(i, 0)), tile(at(0, i))]).collect(),
        (0..50_000).map(|i| tile(at(i, 0))).chain([slab]).collect(),
        vec![block(0.0, 200.0, 200.0, 230.0); 50_000],
        (0..1000).map(|i| disc(100.0 + 90.0 * f64::from(i))).collect(),
        vec![disc(100.0); 1000],
    ];
    for ground in grounds {
        let path = path(&room(1e5, 1e5, []), &Body::circle(10.0, dvec2(100.0, 190.0)), &ground, 5);
        assert_near(path[4].distance(dvec2(100.0, 190.0)), 0.0, 0.05);
    }
}

#[test]
fn slabs_join_however_many_small_pieces_hang_from_them() {
    let slabs = (0..10).map(|i| f64::from(i) * 200.0).map(|x| block(x, 200.0, x + 200.0, 230.0));
    let studs = (0..20_000).map(|i| f64::from(i) / 10.0).map(|x| block(x, 230.0, x + 0.1, 231.0));
    let ground: Vec<_> = slabs.chain(studs).collect();
    for at in path(&room(2000.0, 300.0, []), &roller(1700.0), &ground, 60) {
        assert_near(at.y, 190.0, 0.02);
    }
}

#[test]
fn an_inner_corner_of_pieces_is_like_a_corner_of_the_scene() {
    let inset = DVec2::splat(30.0);
    let starts = (0..11).map(|i| f64::from(i) * 30.0);
    let tiles: Vec<_> = starts
        .flat_map(|x| [block(x, 0.0, x + 30.0, 30.0), block(0.0, x, 30.0, x + 30.0)])
        .collect();
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let start = dvec2(random.between(70.0, 90.0), random.between(70.0, 90.0));
        let body = Body {
            velocity: DVec2::splat(random.pick(&[-200.0, -600.0, -1500.0])),
            restitution: random.pick(&[0.0, 1.0]),
            friction: 0.0,
            ..Body::new(random.pick(&each_shape(10.0)[..2]), start)
        };
        let scene = Scene { gravity: DVec2::ZERO, ..room(3000.0, 3000.0, []) };
        let walled: Vec<_> = path(&scene, &body, &[], 30).iter().map(|at| *at + inset).collect();
        let tiled = path(&scene, &Body { position: start + inset, ..body.clone() }, &tiles, 30);
        assert!(stray(&walled, &tiled) < 1.0, "{body:?}");
    }
}
