//! The rigid-body solver, through its public interface.

#![cfg(not(target_arch = "wasm32"))]

mod allocation;
mod extremes;
mod piles;
mod shots;
mod support;
mod textbook;
