//! `cargo xtask test`.

mod inputs;
mod tally;

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use test_support::Tier;
use walkdir::WalkDir;

use super::{doc, regen, verify};
use crate::paths;
use crate::system::{self, Access};
use tally::Tally;

/// The workspace without `cuda-typed`. That crate has no unit tests, and Cargo would compile all of
/// it once more to look for them.
const OWNERS_OF_TESTS: &str = "--workspace --exclude cuda-typed";

/// Which checks to run, and how to get what they need.
#[derive(clap::Args)]
pub struct Args {
    /// Also test other toolkits, installing and other platforms
    #[arg(long)]
    all: bool,
    /// Install missing system packages
    #[arg(long)]
    install: bool,
}

/// Runs each check, even after one fails, and then lists them.
pub fn run(args: &Args) -> Result<()> {
    let access = Access {
        install: args.install,
        offline: false,
    };
    let tier = if args.all { Tier::All } else { Tier::Everyday };
    let inputs = inputs::provide(tier, access)?;
    let check = regen::Args {
        check: true,
        ..Default::default()
    };
    let mut tally = Tally::default();

    let results = [
        step("rustfmt", rustfmt),
        step("regen --check", || regen::run(&check)),
        step("verify", || verify::run(&verify::Args::default())),
        step("clippy", || {
            clippy("--workspace")?;
            clippy(&format!("{OWNERS_OF_TESTS} --all-targets"))
        }),
        step("tests", || {
            let line = format!("test {OWNERS_OF_TESTS} --no-fail-fast");
            tally.run(&mut cargo(&line), &inputs)
        }),
        step("doctests of cuda-typed", || {
            let line = "test --package cuda-typed --all-features --doc";
            tally.run(&mut cargo(line), &inputs)
        }),
        step("rustdoc", || {
            rustdoc(cargo("doc --workspace --no-deps --all-features"))
        }),
        step("rustdoc with prose", || {
            rustdoc(doc::prepare(None, access)?)
        }),
    ];
    tell!("\n{tally}");
    results.iter().for_each(|(_, line)| tell!("{line}"));
    ensure!(results.iter().all(|(passed, _)| *passed), "a check failed");
    Ok(())
}

fn cargo(line: &str) -> Command {
    let mut command = system::cargo();
    command.args(line.split(' '));
    command
}

fn clippy(selection: &str) -> Result<()> {
    let line = format!("clippy {selection} --all-features -- -D warnings");
    system::run(&mut cargo(&line))
}

fn rustdoc(mut command: Command) -> Result<()> {
    system::run(command.env("RUSTDOCFLAGS", "-D warnings"))
}

fn rustfmt() -> Result<()> {
    system::run(&mut cargo("fmt --all --check"))?;
    system::run(
        Command::new("rustfmt")
            .args(["--check", "--edition=2024"])
            .args(loose_sources()),
    )
}

/// Rust files that belong to no crate here. Clippy sees them where they are copied to.
fn loose_sources() -> impl Iterator<Item = PathBuf> {
    let folders = [
        "docs-input/extensions",
        "generator/support",
        "generator/tests/fixtures",
        "tests/fixtures",
    ];
    let files = folders
        .into_iter()
        .flat_map(|folder| WalkDir::new(paths::root(folder)))
        .flatten();
    let is_written_by_hand = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "rs")
            && !path
                .parent()
                .is_some_and(|folder| folder.ends_with("golden"))
    };
    files
        .map(walkdir::DirEntry::into_path)
        .filter(is_written_by_hand)
}

/// Whether a check passed, and its line in the list.
fn step(name: &str, check: impl FnOnce() -> Result<()>) -> (bool, String) {
    tell!("\n== {name}");
    let start = Instant::now();
    let passed = check()
        .inspect_err(|cause| tell!("error: {cause:#}"))
        .is_ok();
    let verdict = if passed { "ok" } else { "FAILED" };
    (
        passed,
        format!("{verdict:8} {name} ({} s)", start.elapsed().as_secs()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cache;

    /// Such code would be neither linted nor run.
    #[test]
    fn cuda_typed_has_no_code_for_unit_tests() {
        let marks = regex::Regex::new(r"#\[test\]|cfg.*\btest\b").unwrap();
        for entry in WalkDir::new(paths::generated().join("src")) {
            let path = entry.unwrap().into_path();
            let has_some = path.is_file() && marks.is_match(&cache::read_text(&path).unwrap());
            assert!(!has_some, "{}", path.display());
        }
    }
}
