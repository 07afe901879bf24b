//! `doxybind review`, and the confirmations that it prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use doxybind::Inputs;
use doxybind::model::Model;
use tempfile::TempDir;
use test_support::succeeds;

use crate::{generate, loom_config, one_page};

fn review(config: &str, flags: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("bindings.toml");
    fs::write(&path, config).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    succeeds(command.arg("review").arg(path).args(flags))
}

fn signatures(config: &str, api: &str) -> Vec<String> {
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    let model = files.get(&format!("model/{api}.json")).unwrap();
    let model: Model = serde_json::from_str(model).unwrap();
    let functions = model.functions.into_iter();
    (functions.filter_map(|function| function.rust?.signature)).collect()
}

/// A library in format 2 with `t_level`, whose parameter has this text, and `t_name`.
fn gauge(folder: &Path, level: &str, description: &str) -> String {
    let page = format!(
        "<p>{description}</p><dl class=params><dt>Parameters</dt><dd><table class=params>\
         <tr><td class=paramname>level</td><td>{level}</td></tr></table></dd></dl>"
    );
    let members = [
        ("void t_level(int *level)", page.as_str()),
        ("void t_name(const char *name)", "Names it."),
    ];
    let header = "void t_level(int *level); void t_name(const char *name);";
    format!("format = 2\n{}", one_page(folder, &members, Some(header)))
}

#[test]
fn a_guess_is_a_safety_condition_until_it_is_confirmed() {
    let folder = TempDir::new().unwrap();
    let config = gauge(folder.path(), "Receives the level.", "Reads.");
    assert_eq!(
        signatures(&config, "t"),
        ["unsafe fn() -> i32", "unsafe fn(&CStr) -> ()"]
    );
    let (files, _) = generate(&config, &Inputs::default()).unwrap();
    let assumption = "`level` is taken to be one value, which C only writes,";
    assert!(files.iter().any(|(_, text)| text.contains(assumption)));

    let listed = review(&config, &[]);
    assert!(listed.starts_with("# 2 guesses wait"), "{listed}");
    assert!(listed.contains("# > Receives the level.\nparams.level = \"output\""));
    assert!(listed.find("t_level") < listed.find("t_name"), "{listed}");
    assert!(!review(&config, &["--no-prose"]).contains("Receives"));

    let confirmed = config + &listed;
    assert_eq!(
        signatures(&confirmed, "t"),
        ["fn() -> i32", "fn(&CStr) -> ()"]
    );
    assert_eq!(review(&confirmed, &[]), "# No guess waits for review.\n");
}

#[test]
fn only_a_page_that_has_changed_is_listed_again() {
    let folder = TempDir::new().unwrap();
    let config = gauge(folder.path(), "Receives the level.", "Reads.");
    let confirmed = config.clone() + &review(&config, &[]);

    gauge(
        folder.path(),
        "Receives the <b>level</b>!",
        "Reads it at once.",
    );
    assert_eq!(review(&confirmed, &["--no-prose"]), "");

    gauge(folder.path(), "Receives the level of both tanks.", "Reads.");
    let listed = review(&confirmed, &[]);
    assert!(
        listed.contains("has changed since") && !listed.contains("t_name"),
        "{listed}"
    );
    assert_eq!(
        signatures(&confirmed, "t"),
        ["unsafe fn() -> i32", "fn(&CStr) -> ()"]
    );
}

#[test]
fn a_sentence_on_undefined_behaviour_waits_for_a_condition() {
    let folder = TempDir::new().unwrap();
    let config = gauge(folder.path(), "Receives the level.", "Reads.");
    let confirmed = config.clone() + &review(&config, &[]);

    gauge(
        folder.path(),
        "Receives the level.",
        "With no tank, the behaviour is undefined.",
    );
    assert_eq!(signatures(&confirmed, "t")[0], "unsafe fn() -> i32");
    let listed = review(&confirmed, &[]);
    assert!(
        listed.contains("# > With no tank") && listed.contains("covered = "),
        "{listed}"
    );

    let covered = format!("{confirmed}{listed}unsafe = 'There must be a tank.'");
    assert_eq!(review(&covered, &["--no-prose"]), "");
    let (files, _) = generate(covered, &Inputs::default()).unwrap();
    assert!(
        files
            .iter()
            .any(|(_, text)| text.contains("/// - There must be a tank."))
    );
}

#[test]
fn confirming_every_guess_changes_nothing_but_safety() {
    let without_safety = |config: &str| {
        let all = signatures(config, "loom").into_iter();
        Vec::from_iter(all.map(|signature| signature.replace("unsafe fn", "fn")))
    };
    for format in [1, 2] {
        let config = format!("format = {format}\n{}", loom_config());
        let listed = review(&config, &[]);
        assert!(listed.matches("[[confirmed]]").count() > 5, "{listed}");
        let confirmed = format!("{config}\n{listed}");
        assert_eq!(without_safety(&confirmed), without_safety(&config));
        assert_eq!(review(&confirmed, &["--no-prose"]), "");
    }
}

#[test]
fn format_1_says_how_many_guesses_it_accepted() {
    let folder = TempDir::new().unwrap();
    let config = gauge(folder.path(), "Receives the level.", "Reads.").replace("format = 2", "");
    let (_, warnings) = generate(&config, &Inputs::default()).unwrap();
    assert!(
        matches!(&warnings[..], [it] if it.contains("there are 2")),
        "{warnings:?}"
    );
    let confirmed = config.clone() + &review(&config, &[]);
    assert_eq!(generate(confirmed, &Inputs::default()).unwrap().1, [""; 0]);
}
