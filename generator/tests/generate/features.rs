//! Features that a configuration declares, and the core of an API.

use std::fs;
use std::path::Path;
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Files, Inputs};
use tempfile::TempDir;
use test_support::succeeds;

use crate::library::Library;

const HEADER: &str = "int t_start(void);\nint t_stop(void);\n";
const API: &str = "[[api]]\nname = 't'\npages = []\nheaders = ['t.h']\ninclude_dirs = ['.']\nprefixes = ['t_']\nlibrary.link = 't'\n";
const MODULE: &str = "\u{feff}//! Extras.\r\n\r\nmod part;\r\n\r\npub use part::restart;\r\n";
const PART: &str =
    "/// Restarts.\npub fn restart() -> i32 {\n    crate::t::stop() + crate::t::start()\n}\n";

fn emitted(library: &Library, config: &str) -> Result<Files, String> {
    library.write("features.toml", &format!("format = 2\n{config}"));
    let run = || {
        let config = Config::load(&library.0.path().join("features.toml"))?;
        Bindings::new(&config, &Inputs::default())?.emit(Edition::Prose)
    };
    run().map_err(|error: doxybind::Error| error.to_string())
}

/// The crate of a small library, with one feature that has these keys.
fn with_feature(keys: &str) -> Result<Files, String> {
    let library = Library::of(&[
        ("t.h", HEADER),
        ("extras/mod.rs", MODULE),
        ("extras/part.rs", PART),
        ("extras/.#part.rs", "an editor's lock"),
        ("extras/part.rs~", "an editor's backup"),
    ]);
    emitted(
        &library,
        &format!("[package]\nname = 'kit'\n[[package.features]]\n{keys}\n{API}"),
    )
}

fn text<'a>(files: &'a Files, path: &str) -> &'a str {
    files.iter().find(|(other, _)| *other == path).unwrap().1
}

fn lints_clean(folder: &Path, features: &[&str]) {
    let mut clippy = Command::new("clippy-driver");
    clippy.args([
        "src/lib.rs",
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "-Dwarnings",
    ]);
    clippy.args(
        features
            .iter()
            .map(|name| format!("--cfg=feature=\"{name}\"")),
    );
    succeeds(clippy.current_dir(folder));
}

#[test]
fn a_feature_brings_its_module_its_dependency_and_other_features() {
    let keys = "name = 'extras'\nsummary = 'has <b>more</b> [things].'\nenables = ['t']\nmodule = 'extras'\ndependency = '1.2'\nneeds = ['t_stop']";
    let (files, folder) = (with_feature(keys).unwrap(), TempDir::new().unwrap());
    let manifest: toml::Table = text(&files, "Cargo.toml").parse().unwrap();
    let mut enabled = Vec::from_iter(
        manifest["features"]["extras"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it.as_str()),
    );
    enabled.sort_unstable();
    assert_eq!(enabled, ["dep:extras", "t"]);
    assert_eq!(
        manifest["dependencies"]["extras"]["version"].as_str(),
        Some("1.2")
    );
    let root = text(&files, "src/lib.rs");
    assert!(
        root.contains("pub mod extras;") && root.contains(r"\<b>more\</b> \[things\]"),
        "{root}"
    );
    assert_eq!(
        files
            .iter()
            .filter(|(path, _)| path.starts_with("src/extras/"))
            .count(),
        2
    );
    files.write(folder.path()).unwrap();
    lints_clean(folder.path(), &["t", "extras"]);
    lints_clean(folder.path(), &[]);
}

#[test]
fn a_feature_that_lacks_a_function_is_left_out_and_reported() {
    for (key, words) in [
        ("needs = ['t_pause']", "`t_pause`, which is not bound"),
        ("needs_methods = ['t_stop']", "no method"),
    ] {
        let files = with_feature(&format!(
            "name = 'extras'\nsummary = ''\nmodule = 'extras'\n{key}"
        ))
        .unwrap();
        assert!(text(&files, "REPORT.md").contains(words));
        assert!(
            !text(&files, "Cargo.toml").contains("extras")
                && !text(&files, "src/lib.rs").contains("extras")
        );
    }
}

#[test]
fn a_feature_that_cannot_work_is_refused_with_its_line() {
    for (keys, cause) in [
        ("name = 't'", "already has a use for `t`"),
        ("name = 'testing'", "already has a use for `testing`"),
        ("name = 'a\"b'", "cannot be a feature's name"),
        (
            "name = 'two-words'\nmodule = 'extras'",
            "cannot be a module's name",
        ),
        (
            "name = 'support'\nmodule = 'extras'",
            "already has a module",
        ),
        (
            "name = 'extras'\nmodule = 'nowhere'",
            "no folder with a `mod.rs`",
        ),
        ("name = 'extras'\nenables = ['tt']", "has no feature `tt`"),
        (
            "name = 'extras'\ndependency = 'latest'",
            "Cargo refuses this version",
        ),
    ] {
        let message = with_feature(&format!("summary = ''\n{keys}"))
            .err()
            .unwrap_or_else(|| panic!("{keys} was accepted"));
        assert!(
            message.contains(cause) && message.contains("features.toml:"),
            "{keys}: {message}"
        );
    }
}

#[test]
fn any_choice_of_functions_is_a_core_that_builds_alone() {
    for fixture in [
        "safe-layer",
        "safe-hazards",
        "every-construct",
        "ways-to-fail",
    ] {
        let Some(library) = Library::rendered(fixture) else {
            return;
        };
        let config = fs::read_to_string(library.0.path().join("bind.toml")).unwrap();
        let bound = library.bound(2);
        let api = bound.name.as_str();
        for first in 0..3 {
            let functions = bound.model.functions.iter().filter(|it| it.rust.is_some());
            let names = Vec::from_iter(functions.skip(first).step_by(3).map(|it| &it.name));
            let core = format!("[[api]]\ncore = {{ feature = 'small', functions = {names:?} }}\n");
            let folder = TempDir::new().unwrap();
            emitted(&library, &config.replacen("[[api]]\n", &core, 1))
                .unwrap()
                .write(folder.path())
                .unwrap();
            lints_clean(folder.path(), &["small", "safe", "testing"]);
            lints_clean(folder.path(), &["small"]);
            if first == 0 {
                lints_clean(folder.path(), &["small", api, "safe", "testing"]);
            }
        }
    }
}
