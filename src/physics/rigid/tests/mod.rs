//! Tests of what only the crate can reach. The rest are in `tests/rigid`.

mod controls;
mod manifolds;
