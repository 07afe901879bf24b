//! The configuration's own features, and their hand-written modules.

use std::path::Path;

use super::copied;
use super::log::Log;
use crate::config::{Config, FeatureEntry, Location};
use crate::facts::{Finding, FindingKind};
use crate::plan::safe::Method;
use crate::plan::{Api, Extension, Feature};

/// The features that have what they need. Each other one is reported, by the first API.
pub(super) fn plan(config: &Config, apis: &mut [Api], log: &Log) -> Vec<Feature> {
    let mut known = Vec::from_iter(apis.iter().map(|api| api.name.clone()));
    known.extend(
        apis.iter()
            .filter_map(|api| Some(api.core.as_ref()?.feature.clone())),
    );
    known.extend(
        apis.iter()
            .filter_map(|api| api.safe.as_ref().map(|_| "safe".to_owned())),
    );
    let mut features = Vec::new();
    for (index, entry) in config.package.features.iter().enumerate() {
        let absent = entry.enables.iter().find(|name| !known.contains(name));
        let lack = absent
            .map(|name| format!("the feature `{name}`, which is not before it in this crate"));
        if let Some(lack) = lack.or_else(|| missing_function(entry, apis)) {
            let finding = Finding::new(
                FindingKind::LeftOut,
                &entry.name,
                format!("this feature needs {lack}"),
            );
            apis.iter_mut()
                .take(1)
                .for_each(|api| api.coverage.findings.push(finding.clone()));
            continue;
        }
        let location = config.keys.at(&format!("package.features.{index}.module"));
        known.push(entry.name.clone());
        features.push(Feature {
            name: entry.name.clone(),
            summary: crate::read::from_plain(&entry.summary),
            enables: entry.enables.clone(),
            dependency: entry.dependency.clone(),
            files: entry
                .module
                .as_deref()
                .map_or(Vec::new(), |folder| files(folder, location, log)),
        });
    }
    features
}

fn missing_function(entry: &FeatureEntry, apis: &[Api]) -> Option<String> {
    let is_bound = |name: &str| {
        apis.iter()
            .flat_map(Api::wrappers)
            .any(|(it, _)| it.origin.c_name() == name)
    };
    let is_method = |name: &str| {
        apis.iter().any(|api| {
            let mut methods = api.safe.iter().flat_map(|safe| &safe.methods);
            methods.any(|it: &Method| api[it.function].origin.c_name() == name)
        })
    };
    let unbound = entry.needs.iter().find(|name| !is_bound(name));
    let unbound = unbound.map(|name| format!("`{name}`, which is not bound"));
    unbound.or_else(|| {
        let name = entry.needs_methods.iter().find(|name| !is_method(name))?;
        Some(format!("`{name}`, which is no method of a safe layer"))
    })
}

/// The Rust files in `folder`, in order. What an editor leaves beside them is passed over.
fn files(folder: &Path, location: &Location, log: &Log) -> Vec<Extension> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names = entries
        .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".rs")?.to_owned()));
    let mut modules = Vec::from_iter(names.filter(|name| name.starts_with(char::is_alphabetic)));
    modules.sort();
    if !modules.iter().any(|name| name == "mod") {
        log.fatal(
            location,
            format!("{} is no folder with a `mod.rs`", folder.display()),
        );
    }
    let file = |module: String| {
        let source = copied::read(&folder.join(format!("{module}.rs")), location, log)?;
        Some(Extension {
            module,
            source,
            overriding: Vec::new(),
            needs: Vec::new(),
        })
    };
    modules.into_iter().filter_map(file).collect()
}
