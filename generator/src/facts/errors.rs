//! The codes with which a function can fail, and how each is known.

use serde::{Deserialize, Serialize};

use super::Markdown;

/// A code with which a function can fail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorEntry {
    /// The code's C name.
    pub name: String,
    /// How we know. Where several sources agree, the first in the order of [`ErrorSource`].
    pub source: ErrorSource,
    /// When the code is returned, if the page says.
    #[serde(default, skip_serializing_if = "Markdown::is_empty")]
    pub condition: Markdown,
    /// The states in which a real library returned it, each with that library's version.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub observed: Vec<String>,
}

impl ErrorEntry {
    /// An entry with no condition.
    pub fn new(name: impl Into<String>, source: ErrorSource) -> Self {
        Self {
            name: name.into(),
            source,
            condition: Markdown::default(),
            observed: Vec::new(),
        }
    }
}

/// Where knowledge of an error code comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorSource {
    /// The Returns or Return values section.
    Documented,
    /// A note or the description.
    Note,
    /// A real library returned it.
    Observed,
    /// An override.
    Override,
    /// The wrapper returns it when it refuses its arguments.
    Wrapper,
}

/// Whether a function's errors stand for the page's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorList {
    /// The page has a Returns or Return values section, and all of it was read.
    #[default]
    Listed,
    /// The function's description was read, and has no such section.
    Absent,
    /// Only a summary line was seen, or the page is cut off.
    Unknown,
}
