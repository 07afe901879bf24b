//! Generates crates, and builds projects on them, outside the workspace.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use test_support::{repository, succeeds};

pub fn fixture(name: &str) -> String {
    fs::read_to_string(repository("tests/fixtures/libraries").join(name)).unwrap()
}

/// Cargo in `folder`. All these builds share one target folder, so dependencies are built once.
pub fn cargo(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries");
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    command
}

/// Runs `main` as a new project with one dependency.
pub fn run_project(name: &str, dependency: &str, main: &str) {
    let project = TempDir::new().unwrap();
    // Tests run at once, and in the one target folder a program would replace its namesake.
    let program = test_support::test_name().replace("::", "-");
    let manifest = format!(
        "[package]\nname = '{program}'\nedition = '2024'\n[dependencies]\n{name} = {{ {dependency} }}\n"
    );
    fs::create_dir(project.path().join("src")).unwrap();
    fs::write(project.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(project.path().join("src/main.rs"), main).unwrap();
    succeeds(cargo(project.path(), "run"));
}

/// Generates a crate in a new folder.
pub fn generate(doxybind: &Path, config: &str) -> TempDir {
    let [settings, out] = [(); 2].map(|()| TempDir::new().unwrap());
    fs::write(settings.path().join("bindings.toml"), config).unwrap();
    succeeds(
        Command::new(doxybind)
            .current_dir(settings.path())
            .args(["generate", "bindings.toml", "--strict", "--out"])
            .arg(out.path()),
    );
    out
}

/// Asserts that a crate passes clippy and rustdoc without a warning.
pub fn assert_clean(folder: &Path) {
    succeeds(cargo(folder, "clippy --all-features -- -D warnings"));
    succeeds(cargo(folder, "doc --all-features --no-deps").env("RUSTDOCFLAGS", "-D warnings"));
}
