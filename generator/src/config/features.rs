//! The crate's features, beyond one for each API.

use std::path::PathBuf;

use serde::Deserialize;

use super::faults::Fault;
use super::{Config, Patterns, SPELLING};
use crate::identifier;

/// A feature of the configuration's own.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatureEntry {
    pub name: String,
    /// What it gives, for the front page.
    pub summary: String,
    /// The other features that it turns on.
    #[serde(default)]
    pub enables: Vec<String>,
    /// The version of the crate of its name, on which it depends.
    pub dependency: Option<String>,
    /// A folder of Rust files, which becomes the public module of its name.
    pub module: Option<PathBuf>,
    /// The C functions that the module calls in a typed layer.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Those that it calls as methods of a safe layer.
    #[serde(default)]
    pub needs_methods: Vec<String>,
}

/// The part of an API that has a feature of its own, so that a program can build it alone.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CoreEntry {
    pub feature: String,
    pub functions: Patterns,
}

/// What Cargo or every crate has a use for.
const TAKEN: [&str; 4] = ["default", "libloading", "safe", "testing"];

impl Config {
    pub(super) fn feature_faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut known = Vec::from_iter(self.apis().map(|api| api.name.as_str()));
        if self.apis().any(|api| api.safe.is_some()) {
            let cause = "`safe` is the feature of the safe layer; give this API another name";
            let namesakes = self.apis().filter(|api| api.name == "safe");
            faults.extend(namesakes.map(|api| Fault::fatal(api.keys.at("name"), cause)));
            known.push("safe");
        }
        let at = |index, key: &str| self.keys.at(&format!("package.features.{index}.{key}"));
        let features = || self.package.features.iter().enumerate();
        let cores = (self.apis())
            .filter_map(|api| Some((&api.core.as_ref()?.feature, api.keys.at("core.feature"))));
        for (name, location) in
            cores.chain(features().map(|(index, it)| (&it.name, at(index, "name"))))
        {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
            if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(is_allowed)
            {
                let cause = format!(
                    "`{name}` cannot be a feature's name; start with a letter, and use letters, digits, `-` and `_`"
                );
                faults.push(Fault::fatal(location, cause));
            } else if known.contains(&name.as_str()) || TAKEN.contains(&name.as_str()) {
                let cause =
                    format!("the crate already has a use for `{name}`; choose another name");
                faults.push(Fault::fatal(location, cause));
            }
            known.push(name);
        }
        for (index, feature) in features() {
            let name = &feature.name;
            if feature.module.is_some() && !identifier::is_valid(name) {
                let cause = format!("`{name}` cannot be a module's name; {SPELLING}");
                faults.push(Fault::fatal(at(index, "name"), cause));
            }
            if let Some(Err(cause)) = feature.dependency.as_deref().map(semver::VersionReq::parse) {
                let cause =
                    format!("Cargo refuses this version ({cause}); write one such as \"1.2\"");
                faults.push(Fault::fatal(at(index, "dependency"), cause));
            }
            for other in feature
                .enables
                .iter()
                .filter(|it| !known.contains(&it.as_str()))
            {
                let hint = super::suggestion(other, known.iter().copied());
                let cause = format!("the crate has no feature `{other}`{hint}");
                faults.push(Fault::fatal(at(index, "enables"), cause));
            }
        }
        faults
    }
}
