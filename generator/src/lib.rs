//! Generates typed Rust bindings from a C library's Doxygen HTML.

mod c;
pub mod diff;
mod error;
pub mod model;
mod output;
mod read;
mod text;

pub use diff::Diff;
pub use error::{Error, Result};
pub use output::{Changes, Files};
pub use read::read_pages;

/// Settings for property tests: quick, and the same on every run.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
