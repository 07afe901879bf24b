//! Libraries as Debian ships them, each with its manual.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;
use test_support::{Tier, repository, succeeds};
use walkdir::WalkDir;

use crate::installing;
use crate::project::{assert_clean, fixture, generate, run_project};

/// The workspace's own command. Cargo tells its path only to the tests of its own package.
pub fn built_command() -> &'static Path {
    static COMMAND: OnceLock<PathBuf> = OnceLock::new();
    COMMAND.get_or_init(|| {
        // With the whole workspace selected, this is the build that `cargo test` has just made.
        let messages = succeeds(
            Command::new(env!("CARGO"))
                .current_dir(repository(""))
                .args(
                    "build --workspace --bin doxybind --message-format json-render-diagnostics"
                        .split(' '),
                ),
        );
        let executable = |line| {
            let message: Value = serde_json::from_str(line).unwrap();
            message["executable"].as_str().map(PathBuf::from)
        };
        messages.lines().find_map(executable).unwrap()
    })
}

fn proposal_for_libusb(doxybind: &Path) -> String {
    succeeds(Command::new(doxybind).args(["init", "/usr/share/doc/libusb-1.0-doc/api-1.0"]))
}

fn bind_and_run(config: &str, name: &str, main: &str) {
    let folder = generate(built_command(), config);
    assert_clean(folder.path());
    run_project(name, &format!("path = '{}'", folder.path().display()), main);
}

fn binds_from_fixture(library: &str, name: &str) {
    if Tier::Everyday.admits() {
        let config = fixture(&format!("{library}.toml"));
        assert!(config.lines().count() < 40);
        bind_and_run(&config, name, &fixture(&format!("use_{library}.rs")));
    }
}

#[test]
fn libusb() {
    binds_from_fixture("libusb", "usb");
}

#[test]
fn opus() {
    binds_from_fixture("opus", "opus");
}

/// The program forbids `unsafe`, and the configuration is short.
fn has_a_safe_layer(library: &str) {
    if Tier::Everyday.admits() {
        let config = fixture(&format!("{library}_safe.toml"));
        let main = fixture(&format!("use_{library}_safe.rs"));
        assert!(config.lines().count() <= 60 && main.contains("#![forbid(unsafe_code)]"));
        let folder = generate(built_command(), &config);
        assert_clean(folder.path());
        let dependency = format!("path = '{}', features = ['safe']", folder.path().display());
        run_project(library, &dependency, &main);
    }
}

#[test]
fn an_opus_round_trip_needs_no_unsafe() {
    has_a_safe_layer("opus");
}

#[test]
fn a_walk_over_git_references_needs_no_unsafe() {
    has_a_safe_layer("git2");
}

#[test]
fn theora() {
    binds_from_fixture("theora", "theora");
}

#[test]
fn what_init_proposes_for_libusb_is_enough() {
    if Tier::Everyday.admits() {
        let main = "fn main() { assert_eq!(unsafe { usb::setlocale(c\"xx\") }, Err(usb::SetlocaleError::NotFound)); }";
        bind_and_run(&proposal_for_libusb(built_command()), "usb", main);
    }
}

/// The text of each file that a command generates.
fn generated_files(doxybind: &Path, config: &str) -> BTreeMap<PathBuf, String> {
    let folder = generate(doxybind, config);
    let paths = WalkDir::new(folder.path())
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let file = |path: PathBuf| {
        let name = path.strip_prefix(folder.path()).unwrap().to_owned();
        (name, fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.is_file()).map(file).collect()
}

/// The tests above lint and run these very files, so that is not repeated.
#[test]
fn an_installed_command_writes_the_same_crates() {
    if !Tier::All.admits() {
        return;
    }
    let installed = installing::commands();
    let installed = [&installed.from_git, &installed.from_package];
    let proposal = proposal_for_libusb(built_command());
    for doxybind in installed {
        assert_eq!(proposal_for_libusb(doxybind), proposal);
    }
    let fixtures = ["libusb.toml", "opus.toml", "theora.toml"].map(fixture);
    for config in fixtures.iter().chain([&proposal]) {
        let expected = generated_files(built_command(), config);
        assert!(expected.contains_key(Path::new("src/lib.rs")));
        for doxybind in installed {
            assert!(
                generated_files(doxybind, config) == expected,
                "{} writes another crate for\n{config}",
                doxybind.display()
            );
        }
    }
}
