//! `cargo xtask test`.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::{doc, regen, verify};
use crate::pages::Doxygen;
use crate::paths;
use crate::system::{self, Access};
use crate::toolkit::{self, Toolkit};

/// The tools that the tests run, and the libraries that they bind.
const DEBIAN_PACKAGES: [&str; 9] = [
    "valgrind",
    "pkg-config",
    "xz-utils",
    "libusb-1.0-0-dev",
    "libusb-1.0-doc",
    "libopus-dev",
    "libopus-doc",
    "libtheora-dev",
    "libtheora-doc",
];

/// How to get what the checks need.
#[derive(clap::Args)]
pub struct Args {
    /// Install missing system packages
    #[arg(long)]
    install: bool,
}

/// Runs every check, even after one fails, and then lists them.
pub fn run(args: &Args) -> Result<()> {
    let access = Access {
        install: args.install,
        offline: false,
    };
    let (mut tests, not_run) = set_up(access)?;
    let cargo = |line: &str| {
        let mut command = system::cargo();
        command.args(line.split(' '));
        command
    };
    let rustdoc = |mut command: Command| system::run(command.env("RUSTDOCFLAGS", "-D warnings"));
    let clippy = "clippy --workspace --all-targets --all-features -- -D warnings";
    let check = regen::Args {
        check: true,
        ..Default::default()
    };

    let results = [
        step("rustfmt", || {
            system::run(&mut cargo("fmt --all --check"))?;
            system::run(
                Command::new("rustfmt")
                    .args(["--check", "--edition=2024"])
                    .args(loose_sources()),
            )
        }),
        step("regen --check", || regen::run(&check)),
        step("verify", || verify::run(&verify::Args::default())),
        step("clippy", || system::run(&mut cargo(clippy))),
        step("tests", || system::run(&mut tests)),
        step("rustdoc", || {
            rustdoc(cargo("doc --workspace --no-deps --all-features"))
        }),
        step("rustdoc with prose", || {
            rustdoc(doc::prepare(None, access)?)
        }),
    ];
    eprintln!();
    results.iter().for_each(|(_, line)| eprintln!("{line}"));
    not_run.iter().for_each(|what| eprintln!("not run  {what}"));
    ensure!(results.iter().all(|(passed, _)| *passed), "a check failed");
    Ok(())
}

/// The test command with its environment, and what it cannot run here.
fn set_up(access: Access) -> Result<(Command, Vec<&'static str>)> {
    let mut tests = system::cargo();
    tests.args(["test", "--workspace", "--no-fail-fast"]);
    let mut not_run = Vec::new();

    if system::has("dpkg-query") {
        let missing: Vec<_> = DEBIAN_PACKAGES
            .into_iter()
            .filter(|name| !is_installed(name))
            .collect();
        if !missing.is_empty() {
            system::install(&missing, access)?;
        }
        tests.env("DOXYBIND_SYSTEM_TESTS", "1");
    } else {
        not_run.push("tests on Debian's packages: this system has no dpkg");
    }
    Doxygen::require(access)?;
    tests.env("CUDA_TYPED_TOOLKIT", Toolkit::get(None, access)?.dir);
    tests.env("DOXYBIND_CUPTI", toolkit::cupti(access)?);

    // Tests start in their own packages' folders, where a relative path would be wrong.
    match std::env::var_os("DOXYBIND_PAGES").filter(|dir| !dir.is_empty()) {
        Some(dir) => {
            let dir = std::path::absolute(dir)?;
            ensure!(
                dir.is_dir(),
                "DOXYBIND_PAGES names {}, which is not a folder",
                dir.display()
            );
            tests.env("DOXYBIND_PAGES", dir);
        }
        None => {
            tests.env_remove("DOXYBIND_PAGES");
            not_run.push("tests on published pages: DOXYBIND_PAGES is not set");
        }
    }
    Ok((tests, not_run))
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

fn is_installed(package: &str) -> bool {
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${db:Status-Status}\n", package]);
    system::output(&mut query).is_ok_and(|states| states.lines().any(|state| state == "installed"))
}

/// Whether a check passed, and its line in the list.
fn step(name: &str, check: impl FnOnce() -> Result<()>) -> (bool, String) {
    eprintln!("\n== {name}");
    let start = Instant::now();
    let passed = check()
        .inspect_err(|cause| eprintln!("error: {cause:#}"))
        .is_ok();
    let verdict = if passed { "ok" } else { "FAILED" };
    (
        passed,
        format!("{verdict:8} {name} ({} s)", start.elapsed().as_secs()),
    )
}
