//! The solver gives the same bits natively and in every browser. This file runs in both.

use collision_widgets::geometry::{Polygon, Shape};
use collision_widgets::physics::{Body, Scene, World};
use collision_widgets::{DVec2, dvec2};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Every shape, with bounces, shots, static pieces, a stack and sleep.
fn scene() -> Scene {
    let wedge = Polygon::new(&[dvec2(0.0, 0.0), dvec2(24.0, 3.0), dvec2(7.0, 19.0)]).unwrap();
    let shapes = [
        Shape::Circle { radius: 9.0 },
        Shape::Box { size: dvec2(22.0, 13.0) },
        Shape::Polygon(wedge),
    ];
    let body = |i: u32| Body {
        angle: f64::from(i),
        velocity: DVec2::from_angle(f64::from(i)) * if i % 17 == 5 { 9000.0 } else { 80.0 },
        restitution: f64::from(i % 4) / 4.0,
        ..Body::new(
            shapes[i as usize % 3].clone(),
            dvec2(f64::from(i % 12), f64::from(i / 12)) * 30.0 + 20.0,
        )
    };
    let fence = Body { is_static: true, ..Body::rectangle(dvec2(2.0, 600.0), dvec2(450.0, 150.0)) };
    let slope = (0..6).map(|i| Body {
        is_static: true,
        angle: 0.3,
        ..Body::rectangle(
            dvec2(30.0, 10.0),
            dvec2(0.0, 255.0) + DVec2::from_angle(0.3) * 30.0 * f64::from(i),
        )
    });
    let stack = (0..8).map(|i| {
        Body::rectangle(dvec2(20.0, 20.0), dvec2(f64::from(520 + i % 2), f64::from(290 - 20 * i)))
    });
    Scene {
        bodies: (0..96).map(body).chain([fence]).chain(slope).chain(stack).collect(),
        ..Scene::default()
    }
}

/// A change to the solver's arithmetic changes this number. Store the new one only if it is the same
/// natively and in the browsers.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_busy_scene_ends_with_the_stored_bits() {
    let mut scene = scene();
    let mut world = World::new(&scene);
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for _ in 0..400 {
        world.step();
        world.update(&mut scene.bodies);
        for Body { position, angle, velocity, omega, .. } in &scene.bodies {
            for value in [position.x, position.y, *angle, velocity.x, velocity.y, *omega] {
                hash = (hash.rotate_left(5) ^ value.to_bits()).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    assert_eq!(hash, 0x15e7_e9a6_6a8e_7123);
}
