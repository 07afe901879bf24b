//! What a caller adds to a configuration for one run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::facts::Finding;

/// What a caller knows beyond the configuration. The default adds nothing.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The library's version, which decides the overrides that apply.
    pub version: Option<String>,
    /// Makes an override that matches nothing an error, rather than a warning.
    pub strict: bool,
    /// Folders of headers. If there are any, an API whose headers are not in them is skipped.
    pub include_dirs: Vec<PathBuf>,
    /// Folders of pages for an API, in place of those in the configuration.
    pub pages: BTreeMap<String, Vec<PathBuf>>,
    /// The APIs to bind, if not all.
    pub only: Option<Vec<String>>,
    /// The version that introduced each symbol.
    pub introduced: BTreeMap<String, String>,
    /// More lines for an API's report.
    pub findings: BTreeMap<String, Vec<Finding>>,
}
