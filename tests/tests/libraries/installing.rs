//! Installs the command and depends on the crate, each from git and from its package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;
use test_support::{Tier, repository, succeeds};

use crate::project::{cargo, run_project};

/// `doxybind`, as `cargo install` leaves it. What each was installed from is gone.
pub struct Commands {
    pub from_git: PathBuf,
    pub from_package: PathBuf,
}

pub fn commands() -> &'static Commands {
    static COMMANDS: OnceLock<Commands> = OnceLock::new();
    COMMANDS.get_or_init(|| {
        let (repository, url) = copy_of_repository();
        let package = unpacked_package(repository.path(), "doxybind");
        // A folder apart from the projects', which would wait for its lock.
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("install");
        let cargo = |folder: &TempDir, line: &str| {
            let mut command = cargo(folder.path(), line);
            // The repository and the package differ in their dev profiles and agree in this one, so
            // the dependencies are built once.
            command
                .env("CARGO_TARGET_DIR", scratch.join("target"))
                .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
            command
        };
        // Cargo takes a git checkout never to change, and would install the build of an earlier run.
        succeeds(cargo(&repository, "clean --release --package doxybind"));
        let install = |name: &str, source: &str| {
            let prefix = scratch.join(name);
            _ = fs::remove_dir_all(&prefix);
            succeeds(cargo(&package, &format!("install --locked {source} --root")).arg(&prefix));
            prefix.join("bin/doxybind")
        };
        Commands {
            from_git: install("from-git", &format!("--git {url} doxybind")),
            from_package: install("from-package", "--path ."),
        }
    })
}

/// A git repository of the working tree, so that what is not yet committed is tested too.
fn copy_of_repository() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let files = succeeds(Command::new("git").current_dir(repository("")).args([
        "ls-files",
        "-z",
        "--cached",
        "--others",
        "--exclude-standard",
    ]));
    for file in files.split('\0').filter(|file| repository(file).is_file()) {
        let copy = folder.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(repository(file), copy).unwrap();
    }
    for line in [
        "init -q",
        "add -A",
        "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm copy",
    ] {
        succeeds(
            Command::new("git")
                .current_dir(folder.path())
                .args(line.split(' ')),
        );
    }
    let url = format!("file://{}", folder.path().display());
    (folder, url)
}

/// Packages a crate of `repository`, and unpacks it in a folder of its own.
///
/// A package's files have one fixed date, by which cargo would take an earlier build for this one.
/// So they get today's.
fn unpacked_package(repository: &Path, name: &str) -> TempDir {
    let target = TempDir::new().unwrap();
    let mut package = cargo(repository, "package --no-verify --package");
    package.arg(name).env("CARGO_TARGET_DIR", target.path());
    let output = package.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    let mut warnings = messages.lines().filter(|line| line.starts_with("warning"));
    let no_address = "manifest has no documentation, homepage or repository";
    assert!(
        output.status.success() && warnings.all(|line| line.contains(no_address)),
        "{messages}"
    );
    let archive = fs::read_dir(target.path().join("package"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .find(|path| path.extension().is_some_and(|ending| ending == "crate"));
    let folder = TempDir::new().unwrap();
    succeeds(
        Command::new("tar")
            .current_dir(folder.path())
            .args(["--strip-components=1", "--touch", "-xzf"])
            .arg(archive.unwrap()),
    );
    for document in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        assert!(folder.path().join(document).is_file(), "{document}");
    }
    folder
}

#[test]
fn a_new_project_can_depend_on_cuda_typed_by_git_and_from_its_package() {
    if !Tier::All.admits() {
        return;
    }
    let (repository, url) = copy_of_repository();
    let package = unpacked_package(repository.path(), "cuda-typed");
    let main = "fn main() { assert_eq!(cuda_typed::driver::MemAllocError::OutOfMemory.status().unwrap().as_raw(), 2); }";
    run_project("cuda-typed", &format!("git = '{url}'"), main);
    run_project(
        "cuda-typed",
        &format!("path = '{}'", package.path().display()),
        main,
    );
}
