//! The main crate's wasm exports, on an allocator that is much smaller than the standard one.
#![cfg(target_arch = "wasm32")]

pub use collision_widgets::web::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
