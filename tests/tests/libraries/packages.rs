//! Debian's libraries, from `init --pkg-config` to a program with no edit.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use test_support::{Tier, succeeds};

use crate::debian::built_command;
use crate::project::{assert_clean, fixture, generate, run_project};

/// `own` is a pattern for the paths of the library's headers.
fn binds(package: &str, name: &str, own: &str) {
    if !Tier::Everyday.admits() {
        return;
    }
    let proposal = succeeds(Command::new(built_command()).args(["init", "--pkg-config", package]));
    let (folder, scratch) = (
        generate(built_command(), &proposal),
        TempDir::new().unwrap(),
    );
    assert_clean(folder.path());
    let config = scratch.path().join("bindings.toml");
    fs::write(&config, &proposal).unwrap();
    let mut verify = Command::new(built_command());
    let verdict = succeeds(
        verify
            .arg("verify")
            .arg(&config)
            .arg("--out")
            .arg(folder.path()),
    );
    assert!(verdict.ends_with("differences 0\n"), "{verdict}");

    let dependency = format!("path = '{}'", folder.path().display());
    run_project(name, &dependency, &fixture(&format!("use_{name}.rs")));
    lacks_nothing_of_bindgens(
        &proposal,
        own,
        &folder.path().join("src").join(name),
        scratch.path(),
    );
}

/// Asserts that `sys` has each function and variable that bindgen finds in the same headers.
fn lacks_nothing_of_bindgens(proposal: &str, own: &str, module: &Path, scratch: &Path) {
    let proposal: toml::Table = proposal.parse().unwrap();
    let headers = proposal["api"][0]["headers"].as_array().unwrap().iter();
    let includes = headers.map(|header| format!("#include {header}\n"));
    let wrapper = scratch.join("all.h");
    fs::write(&wrapper, String::from_iter(includes)).unwrap();
    let mut bindgen = Command::new("bindgen");
    let theirs =
        succeeds(
            bindgen
                .arg(wrapper)
                .args(["--no-doc-comments", "--allowlist-file", own]),
        );

    let ours = ["functions.rs", "variables.rs"]
        .map(|file| fs::read_to_string(module.join("sys").join(file)));
    let ours = String::from_iter(ours.into_iter().flatten());
    let (ours, theirs) = (exported(&ours), exported(&theirs));
    println!("bindgen has {}, and we have {}", theirs.len(), ours.len());
    assert!(theirs.len() > 100);
    assert_eq!(Vec::from_iter(theirs.difference(&ours)), [&""; 0]);
}

/// The names in the `extern` blocks of some Rust.
fn exported(source: &str) -> HashSet<&str> {
    let blocks = source.split("extern \"C\" {").skip(1);
    let lines = blocks.flat_map(|block| block.lines().take_while(|line| line.trim() != "}"));
    let names = lines.filter_map(|line| {
        let rest = ["pub fn ", "pub static mut ", "pub static "]
            .iter()
            .find_map(|it| line.trim().strip_prefix(it))?;
        rest.split(['(', ':']).next()
    });
    names.collect()
}

#[test]
fn libgit2() {
    binds("libgit2", "git2", ".*/git2[./].*");
}

#[test]
fn libheif() {
    binds("libheif", "heif", ".*/libheif/.*");
}

#[test]
fn libssh() {
    binds("libssh", "ssh", ".*/libssh/.*");
}

#[test]
fn flac() {
    binds("flac", "flac", ".*/FLAC/.*");
}
