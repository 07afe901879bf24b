//! Generates typed Rust bindings from a C library's Doxygen HTML.
//!
//! This is all that an `xtask` needs:
//!
//! ```no_run
//! use doxybind::{Bindings, Config, Edition, Inputs};
//!
//! # fn main() -> doxybind::Result<()> {
//! let config = Config::load("bindings.toml".as_ref())?;
//! let bindings = Bindings::new(&config, &Inputs::default())?;
//! for warning in bindings.warnings() {
//!     eprintln!("warning: {warning}");
//! }
//! bindings.emit(Edition::Prose)?.write("bindings")?;
//! # Ok(())
//! # }
//! ```
//!
//! [`Files::check`] compares instead of writing, [`Bindings::review`] lists the guesses that wait,
//! [`read_pages`] gives the [`model`] alone, [`Verifier`] has the C compiler check a crate, and
//! [`Diff`] says what changed between two models.

mod analysis;
mod bindings;
mod c;
mod config;
pub mod diff;
mod emit;
mod error;
mod export;
mod facts;
mod gather;
mod headers;
mod identifier;
mod init;
pub mod model;
mod output;
mod plan;
mod read;
mod reconcile;
mod render;
mod resolve;
mod review;
mod text;
mod verify;
mod words;

pub use bindings::{Bindings, read_pages};
pub use config::{ApiConfig, Config, Diagnostics, Inputs};
pub use diff::Diff;
pub use emit::{Edition, Options};
pub use error::{Error, Result};
pub use headers::c_compiler;
pub use init::{propose_config, propose_config_for_package};
pub use output::{Changes, Files};
pub use review::Review;
pub use verify::{Verification, Verifier};

/// Settings for property tests: quick, and the same on every run.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
