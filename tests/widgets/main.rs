//! The demos and the player, without a browser.
#![cfg(all(feature = "widgets", not(target_arch = "wasm32")))]

mod articles;
mod driving;
mod every_demo;
mod exercises;
mod explorers;
mod handles;
mod history;
mod input;
mod layers;
mod look;
mod rounds;
mod support;
mod truth;
mod undo;
