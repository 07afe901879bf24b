//! What the configuration says about an API's safe layer.

mod data;
mod methods;
mod resources;

use std::path::{Path, PathBuf};

use serde::Deserialize;

pub(crate) use data::{AttributesEntry, RecordEntry, UnionEntry};
pub(crate) use methods::{CallbackEntry, Given, Lasts, MethodEntry, Role, Value};
pub(crate) use resources::{ResourceEntry, StepEntry, Threads};

use super::keys::Keys;
use super::overrides::ShortOrLong;
use super::source::Source;
use crate::error::Result;

/// The table `safe` of an API, or the file that `safe_file` names.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SafeConfig {
    /// The version that it was written for. In another, what does not apply is only reported.
    pub version: Option<String>,
    /// Who read the pages, for the report.
    pub read_by: Option<String>,
    pub extensions: Vec<SafeExtension>,
    pub resources: Vec<ResourceEntry>,
    /// The functions whose pages have been read.
    pub methods: Vec<ShortOrLong<MethodEntry>>,
    pub attributes: Vec<AttributesEntry>,
    pub unions: Vec<UnionEntry>,
    pub records: Vec<RecordEntry>,
    #[serde(skip)]
    pub keys: Keys,
}

/// A hand-written module of the safe layer.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SafeExtension {
    pub file: PathBuf,
    /// The C functions that it calls. It is left out if one of them is not bound.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The resources that it creates. It is left out if one of them cannot be owned.
    #[serde(default)]
    pub creates: Vec<String>,
}

impl SafeConfig {
    pub(super) fn load(path: &Path) -> Result<Self> {
        let source = Source::read(path)?;
        let mut file: Self = source.parse()?;
        file.settle(Keys::of(&source), path.parent().unwrap_or(Path::new("")));
        Ok(file)
    }

    /// Records where its keys stand, and starts its paths from `folder`.
    pub(super) fn settle(&mut self, keys: Keys, folder: &Path) {
        self.keys = keys;
        for extension in &mut self.extensions {
            extension.file = folder.join(&extension.file);
        }
    }
}
