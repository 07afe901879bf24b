//! The file of summaries: what items do, in words that the crate may carry.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::source::{Location, Source};
use crate::error::Result;

/// A file of summaries.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Summaries {
    /// Who wrote them, for the docs and the report.
    pub written_by: Option<String>,
    /// The version of the library that they were written for. Another may lack some of the items.
    pub version: Option<String>,
    /// What opens the docs of the API's module.
    pub guide: Option<String>,
    /// By the C name of a function, a type, a constant or a group.
    pub items: BTreeMap<Spanned<String>, ItemSummary>,
}

/// What is written about one item.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ItemSummary {
    pub summary: String,
    /// The digest of each version of the page that it is true to.
    pub page: Vec<String>,
    pub params: BTreeMap<String, String>,
    /// For the fields of a record, or the constants of an enum.
    pub members: BTreeMap<String, String>,
    /// For constants that name attributes, the C type of each one's value.
    pub values: BTreeMap<String, String>,
    /// The function that releases what this one gives.
    pub freed_by: Option<String>,
    /// Rust that calls the function.
    pub example: Option<String>,
    #[serde(skip)]
    pub location: Location,
}

impl Summaries {
    pub(super) fn load(path: &Path) -> Result<Self> {
        let source = Source::read(path)?;
        let mut file: Self = source.parse()?;
        for (name, item) in &mut file.items {
            item.location = source.location(name.span());
        }
        Ok(file)
    }
}
