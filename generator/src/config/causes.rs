//! The file of causes: which functions can meet the cause of each status code.

use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::patterns::Patterns;
use super::source::{Location, Source, suggestion};
use crate::error::Result;

/// A file of causes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Causes {
    /// The version of the library that it was written for. Another may lack some of its names.
    pub version: Option<String>,
    #[serde(default)]
    pub sets: Vec<Set>,
    #[serde(default)]
    pub causes: Vec<Cause>,
    #[serde(skip)]
    pub location: Location,
}

/// Functions that have something in common, under a name that later entries can use.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Set {
    pub name: Spanned<String>,
    #[serde(rename = "for")]
    pub selector: Selector,
    /// A sentence for the docs of each function.
    pub fact: Option<String>,
    #[serde(skip)]
    pub location: Location,
}

/// A cause and the functions that can meet it, or else the reason why its codes have no such rule.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cause {
    pub codes: Spanned<Patterns>,
    #[serde(rename = "for")]
    pub selector: Option<Selector>,
    /// The cause, for the docs of each variant.
    pub when: Option<String>,
    pub no_rule: Option<String>,
    #[serde(skip)]
    pub location: Location,
}

/// Each function for which any of the keys holds, unless `except` names it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Selector {
    #[serde(rename = "match")]
    pub names: Option<Patterns>,
    /// Types, of which it is given one.
    pub takes: Option<Patterns>,
    /// Codes, of which its page or an observation gives it one.
    pub lists: Option<Patterns>,
    #[serde(default)]
    pub sets: Vec<String>,
    pub except: Option<Patterns>,
}

impl Causes {
    pub(super) fn load(path: &Path) -> Result<Self> {
        let source = Source::read(path)?;
        let mut file: Self = source.parse()?;
        file.location = source.location(0..0);
        let mut defined: Vec<String> = Vec::new();
        for set in &mut file.sets {
            let (at, name) = (set.name.span().start, set.name.get_ref());
            set.location = source.location(set.name.span());
            (set.selector.check(&defined)).map_err(|cause| source.error(at, &cause))?;
            if defined.contains(name) {
                return Err(source.error(at, &format!("two sets are named `{name}`")));
            }
            defined.push(name.clone());
        }
        for entry in &mut file.causes {
            let at = entry.codes.span().start;
            entry.location = source.location(entry.codes.span());
            let checked = match (&entry.selector, &entry.when, &entry.no_rule) {
                (Some(selector), Some(_), None) => selector.check(&defined),
                (None, None, Some(_)) => Ok(()),
                _ => Err("a cause needs either `for` and `when`, or `no_rule` alone".to_owned()),
            };
            checked.map_err(|cause| source.error(at, &cause))?;
        }
        Ok(file)
    }
}

impl Selector {
    /// `defined` are the names of the sets that it may use.
    fn check(&self, defined: &[String]) -> Result<(), String> {
        if let Some(name) = self.sets.iter().find(|name| !defined.contains(name)) {
            let hint = suggestion(name, defined.iter().map(String::as_str));
            return Err(format!("no earlier set is named `{name}`{hint}"));
        }
        let keys = [&self.names, &self.takes, &self.lists];
        if self.sets.is_empty() && keys.iter().all(|key| key.is_none()) {
            return Err("`for` needs one of `match`, `takes`, `lists` and `sets`".to_owned());
        }
        Ok(())
    }
}
