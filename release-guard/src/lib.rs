//! Holds today's generated crates against the interfaces that the last release gave.
//!
//! A [`Subject`] is generated and read into an [`Interface`]. That is compared with the [`Record`]
//! in `released/`, and each [`Difference`] must be one of the [`Corrections`].

mod compare;
mod corrections;
mod interface;
mod read;
mod record;
mod subject;

use std::path::PathBuf;

pub use compare::{Difference, differences};
pub use corrections::Corrections;
pub use interface::{Interface, ItemPath};
pub use record::Record;
pub use subject::Subject;

/// A path from the folder that holds what was released.
pub fn released(relative: &str) -> PathBuf {
    xtask::paths::root("release-guard/released").join(relative)
}
