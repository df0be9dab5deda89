//! Runs natively, in Chromium and in Firefox, and must reach the same bits in all three.
#![cfg(feature = "widgets")]

use collision_widgets::demos;
use collision_widgets::input::Value;
use collision_widgets::player::Player;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Changes whenever a demo's motion does. A change that was meant needs the new value here.
const FINGERPRINT: u64 = 0x1d74_3332_4611_8d0e;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_same_seed_gives_the_same_bits_everywhere() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for demo in demos::all() {
        let options = Value::map([("seed", 7.0.into())]);
        let mut player = Player::open(&demo.id.into(), &options, &mut Vec::new()).unwrap();
        for _ in 0..600 {
            player.step();
            for body in &player.state().scene.bodies {
                let (place, velocity) = (body.position, body.velocity);
                for number in [place.x, place.y, body.angle, velocity.x, velocity.y, body.omega] {
                    hash = (hash.rotate_left(5) ^ number.to_bits()).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
    }
    assert_eq!(hash, FINGERPRINT, "the fingerprint is now {hash:#x}");
}
