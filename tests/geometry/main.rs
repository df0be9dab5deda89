//! The geometry, through its public interface.
#![cfg(not(target_arch = "wasm32"))]

mod broad_phase;
mod hard_pairs;
mod polygons;
mod properties;
mod support;
mod sweeps;
