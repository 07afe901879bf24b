//! Confirmations: guesses that someone has read against their pages, and so has stated.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::overrides::{ParamEntry, ReturnEntry, check_shapes};
use super::source::{Location, Source};
use crate::error::Result;

/// A file of confirmations.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Confirmations {
    /// Who read the pages, for the report.
    pub read_by: Option<String>,
    pub confirmed: Vec<Confirmation>,
}

/// What was confirmed about one item. An item may have several, for different versions of its page.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Confirmation {
    /// The C name of a function, a type or a group.
    pub item: Spanned<String>,
    /// The digest of each version of the page that was read. With none, it holds for any.
    #[serde(default)]
    pub page: Vec<String>,
    #[serde(default)]
    pub params: BTreeMap<Spanned<String>, ParamEntry>,
    pub returns: Option<ReturnEntry>,
    /// The function that destroys a handle.
    pub destroy: Option<String>,
    /// The digest of each sentence on undefined behaviour that the item's conditions cover.
    #[serde(default)]
    pub covered: Vec<String>,
    /// A condition that covers them.
    #[serde(rename = "unsafe")]
    pub condition: Option<String>,
    #[serde(skip)]
    pub location: Location,
}

impl Confirmations {
    pub(super) fn load(path: &Path, shapes: &[&str]) -> Result<Self> {
        let source = Source::read(path)?;
        let mut file: Self = source.parse()?;
        settle(&mut file.confirmed, &source, shapes)?;
        Ok(file)
    }
}

/// Gives each confirmation its location, and refuses a shape that is not among `shapes`.
pub(super) fn settle(
    confirmed: &mut [Confirmation],
    source: &Source,
    shapes: &[&str],
) -> Result<()> {
    for entry in confirmed {
        entry.location = source.location(entry.item.span());
        check_shapes(&entry.params, source, shapes)?;
    }
    Ok(())
}
