//! Writes the crate's `Cargo.toml`.

use std::fmt::Write;

use super::build_script;
use super::source::STAMP;
use crate::plan::Plan;

pub(super) fn write(plan: &Plan, standalone: bool) -> String {
    let package = &plan.package;
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let mut text = format!(
        "# {STAMP}\n\n[package]\nname = {}\nversion = {}\n",
        quoted(&package.name),
        quoted(&package.version)
    );
    text.push_str("edition = \"2024\"\nrust-version = \"1.88\"\n");
    for (key, value) in [
        ("description", &package.description),
        ("license", &package.license),
        ("repository", &package.repository),
    ] {
        text.extend(
            value
                .as_ref()
                .map(|value| format!("{key} = {}\n", quoted(value))),
        );
    }
    text.push_str(
        "exclude = [\"/model\"]\n\n[package.metadata.docs.rs]\nall-features = true\n\n[features]\n",
    );
    let default: Vec<_> = plan
        .apis
        .iter()
        .filter(|api| api.is_default)
        .map(|api| quoted(&api.name))
        .collect();
    _ = writeln!(text, "default = [{}]", default.join(", "));
    for api in &plan.apis {
        _ = match api.core.as_ref().map(|core| &core.feature) {
            Some(core) => writeln!(text, "{} = [{}]\n{core} = []", api.name, quoted(core)),
            None => writeln!(text, "{} = []", api.name),
        };
    }
    text.extend(plan.has_safe_layer().then_some("safe = []\n"));
    text.push_str("testing = []\n");
    let mut dependencies = String::from_iter(plan.loads().then_some("libloading = \"0.9\"\n"));
    for feature in &package.features {
        let (name, mut enabled) = (
            &feature.name,
            Vec::from_iter(feature.enables.iter().map(|it| quoted(it))),
        );
        if let Some(version) = feature.dependency.as_deref().map(quoted) {
            enabled.push(quoted(&format!("dep:{name}")));
            _ = writeln!(
                dependencies,
                "{name} = {{ version = {version}, default-features = false, optional = true }}"
            );
        }
        _ = writeln!(text, "{name} = [{}]", enabled.join(", "));
    }
    if !dependencies.is_empty() {
        _ = write!(text, "\n[dependencies]\n{dependencies}");
    }
    if build_script::compiles(plan) {
        text.push_str("\n[build-dependencies]\ncc = \"1\"\n");
    }
    if !package.absent_apis.is_empty() && package.features.iter().any(|it| !it.files.is_empty()) {
        let names = Vec::from_iter(package.absent_apis.iter().map(|it| quoted(it))).join(", ");
        let known = quoted(&format!("cfg(feature, values({names}))"));
        _ = writeln!(
            text,
            "\n[lints.rust]\nunexpected_cfgs = {{ level = \"warn\", check-cfg = [{known}] }}"
        );
    }
    if standalone {
        text.push_str("\n# The crate builds on its own, even inside another workspace's folder.\n[workspace]\n");
    }
    text
}
