//! The `doxybind` command, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use doxybind::model::Model;
use tempfile::TempDir;

use crate::{loom, loom_config, succeeds};

fn doxybind(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    command.current_dir(folder).args(arguments);
    command
}

fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(1), &[][..]),
        "{command:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn model_needs_no_configuration() {
    let json = succeeds(&mut doxybind(&loom(""), &["model", "pages"]));
    let model: serde_json::Value = serde_json::from_str(&json).unwrap();
    let function = model["functions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|function| function["name"] == "loom_weave_rows")
        .unwrap();
    assert_eq!(
        (&model["format"], &function["symbol"]),
        (&1.into(), &"loom_weave_rows".into())
    );
    assert_eq!(function["params"][1]["name"], "rows");
    assert_eq!(function["errors"][0]["name"], "LOOM_ERROR_TANGLED");
    assert_eq!(function["errors"][0]["source"], "documented");
    assert_eq!(
        serde_json::from_str::<Model>(&json).unwrap().to_json(),
        json
    );
}

#[test]
fn what_init_proposes_generates_error_enums() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let config = succeeds(doxybind(folder, &["init"]).arg(loom("pages")));
    for line in [
        "prefixes = [\"loom_\", \"LOOM_\"]",
        "type = \"int\"",
        "negative = true",
        "too_small = \"LOOM_ERROR_TOO_SMALL\"",
        "link = \"loom\"",
    ] {
        assert!(config.contains(line), "{config}");
    }
    fs::write(folder.join("loom.toml"), config).unwrap();
    succeeds(&mut doxybind(
        folder,
        &["generate", "loom.toml", "--out", "crate"],
    ));
    assert!(
        fs::read_to_string(folder.join("crate/src/loom/weaving.rs"))
            .unwrap()
            .contains("pub enum WeaveRowsError")
    );
}

#[test]
fn check_sees_a_change_and_a_failed_run_leaves_the_crate_whole() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let generate = ["generate", "loom.toml", "--out", "crate"];
    let configure = |text: String| fs::write(folder.join("loom.toml"), text).unwrap();
    configure(loom_config());
    assert!(fails(doxybind(folder, &generate).arg("--check")).contains("not up to date"));
    succeeds(&mut doxybind(folder, &generate));

    configure(loom_config().replace("/pages", "/missing"));
    assert!(fails(&mut doxybind(folder, &generate)).contains("missing"));
    configure(loom_config());
    succeeds(doxybind(folder, &generate).arg("--check"));

    configure(loom_config().replace(
        "match = \"loom_open\"",
        "match = \"loom_open\", rename = \"start\"",
    ));
    assert!(fails(doxybind(folder, &generate).arg("--check")).contains("weaving.rs"));
    succeeds(&mut doxybind(
        folder,
        &["generate", "loom.toml", "--out", "renamed"],
    ));
    let diff = succeeds(&mut doxybind(
        folder,
        &["diff", "crate/model/loom.json", "renamed/model/loom.json"],
    ));
    assert!(diff.contains("start"), "{diff}");
}

/// The stored model is never updated: it stands for those that users have kept.
#[test]
fn a_model_stored_in_format_1_opens_whole() {
    let stored = loom("model-format-1.json");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        json(&Model::load(&stored).unwrap().to_json()),
        json(&fs::read_to_string(stored).unwrap())
    );
}
