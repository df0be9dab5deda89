//! Runs natively, in Chromium and in Firefox, and must reach the same bits in all three.
#![cfg(feature = "widgets")]

use collision_widgets::demos;
use collision_widgets::input::Value;
use collision_widgets::player::{Action, Description, Player, Travel, Written};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Each changes whenever its demo's motion does. A change that was meant needs the new value here.
const FINGERPRINTS: &[(&str, u64)] = &[
    ("correction-compare", 0xa7b1_36cb_50b5_fa8c),
    ("ball-stack", 0x39b7_7d03_dccf_7760),
    ("aabb-stack", 0x4110_9ef8_cdd4_318d),
    ("sat-boxes", 0x7e41_3197_f3d7_63e9),
    ("tunnelling", 0x3fcd_4d3f_f732_2b86),
    ("mass-ratio", 0x08cf_1efd_4713_0732),
    ("aabb-overlap", 0x935e_0d81_5cf9_dff2),
    ("sat-axes", 0xfd9c_bd50_0a5c_6ec5),
    ("gjk", 0xe9ea_e873_261c_5f20),
    ("broad-phase", 0x2622_8b1b_8374_00fa),
    ("finale", 0x6227_a43f_f3e2_6a56),
    ("sandbox", 0x9ece_1ba9_2ea0_aa3e),
    ("check-your-code", 0xa241_ea95_6692_c283),
    ("impulse", 0xafa5_86b3_f8d4_5275),
    ("torque", 0x60bb_72c9_73d9_243d),
    ("your-resolve", 0x975c_5dc3_aa02_5191),
];

/// A hash of every body's motion over ten seconds.
fn fingerprint(id: &str) -> u64 {
    let options = Value::map([("seed", 7.0.into())]);
    let description = Description::read(&Written::Options(id.into(), options), &mut Vec::new());
    let mut player = Player::open(description.unwrap(), false);
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for _ in 0..600 {
        player.act(vec![Action::Time(Travel::Step(1.0.into()))], false).unwrap();
        for body in &player.shown().state().scene.bodies {
            let place = body.position;
            let velocity = body.velocity;
            for number in [place.x, place.y, body.angle, velocity.x, velocity.y, body.omega] {
                hash = (hash.rotate_left(5) ^ number.to_bits()).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    hash
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_same_seed_gives_the_same_bits_everywhere() {
    let mut changed = String::new();
    for demo in demos::all() {
        let now = fingerprint(demo.id);
        if !FINGERPRINTS.contains(&(demo.id, now)) {
            changed += &format!("    (\"{}\", {now:#018x}),\n", demo.id);
        }
    }
    assert!(changed.is_empty(), "these fingerprints have changed, and are now:\n{changed}");
}
