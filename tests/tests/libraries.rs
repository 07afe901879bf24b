//! Binds other people's libraries, with the command installed as a user would install it.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use test_support::{Folder, Tier, repository, succeeds};

fn fixture(name: &str) -> String {
    fs::read_to_string(repository("tests/fixtures/libraries").join(name)).unwrap()
}

/// Cargo in `folder`. All these builds share one target folder, so dependencies are built once.
fn cargo(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries");
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .env("CARGO_TARGET_DIR", target);
    command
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
    succeeds(
        cargo(repository, "package --no-verify --package")
            .arg(name)
            .env("CARGO_TARGET_DIR", target.path()),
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
    folder
}

/// Runs `main` as a new project with one dependency.
fn run_project(name: &str, dependency: &str, main: &str) {
    let project = TempDir::new().unwrap();
    let manifest = format!(
        "[package]\nname = 'use-{name}'\nedition = '2024'\n[dependencies]\n{name} = {{ {dependency} }}\n"
    );
    fs::create_dir(project.path().join("src")).unwrap();
    fs::write(project.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(project.path().join("src/main.rs"), main).unwrap();
    succeeds(&mut cargo(project.path(), "run"));
}

/// Generates a crate in a new folder, and sees that it builds and documents without a warning.
fn generate(doxybind: &Path, config: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bindings.toml"), config).unwrap();
    succeeds(Command::new(doxybind).current_dir(folder.path()).args([
        "generate",
        "bindings.toml",
        "--out",
        "crate",
        "--strict",
    ]));
    let out = folder.path().join("crate");
    succeeds(&mut cargo(&out, "clippy --all-features -- -D warnings"));
    succeeds(cargo(&out, "doc --all-features --no-deps").env("RUSTDOCFLAGS", "-D warnings"));
    folder
}

fn binds_the_debian_libraries(doxybind: &Path) {
    for (library, name) in [("libusb", "usb"), ("opus", "opus"), ("theora", "theora")] {
        let config = fixture(&format!("{library}.toml"));
        assert!(config.lines().count() < 40);
        let folder = generate(doxybind, &config);
        run_project(
            name,
            &format!("path = '{}/crate'", folder.path().display()),
            &fixture(&format!("use_{library}.rs")),
        );
    }
    // What `init` proposes is enough as it stands.
    let proposed =
        succeeds(Command::new(doxybind).args(["init", "/usr/share/doc/libusb-1.0-doc/api-1.0"]));
    let folder = generate(doxybind, &proposed);
    let main =
        "fn main() { assert_eq!(usb::setlocale(c\"xx\"), Err(usb::SetlocaleError::NotFound)); }";
    run_project(
        "usb",
        &format!("path = '{}/crate'", folder.path().display()),
        main,
    );
}

fn binds_cupti_from_sphinx_pages(doxybind: &Path) {
    let (Some(archives), Some(cupti)) = (Folder::Pages.path(), Folder::Cupti.path()) else {
        return;
    };
    let pages = TempDir::new().unwrap();
    succeeds(
        Command::new("tar")
            .current_dir(pages.path())
            .arg("-xJf")
            .arg(archives.join("cupti-12.6-sphinx.tar.xz")),
    );
    let inputs = format!(
        "[[api]]\npages = ['{}']\ninclude_dirs = ['{}/include']",
        pages.path().display(),
        cupti.display()
    );
    let config = fixture("cupti.toml").replace("[[api]]", &inputs);
    let status = |folder: &TempDir| {
        fs::read_to_string(folder.path().join("crate/src/cupti/status.rs")).unwrap()
    };
    assert!(
        status(&generate(doxybind, &config))
            .contains("pub const INVALID_PARAMETER: Self = Self(1);")
    );

    let (start, end) = (
        config.find("headers = [").unwrap(),
        config.find("[api.library]").unwrap(),
    );
    let without_headers = generate(doxybind, &[&config[..start], &config[end..]].concat());
    let report = fs::read_to_string(without_headers.path().join("crate/REPORT.md")).unwrap();
    assert!(report.contains("`CUptiResult`: no input gives the values"));
    assert!(!status(&without_headers).contains("INVALID_PARAMETER"));
}

#[test]
fn the_installed_command_binds_real_libraries() {
    if !Tier::All.admits() {
        return;
    }
    let (repository, url) = copy_of_repository();
    let package = unpacked_package(repository.path(), "doxybind");
    // Cargo takes a git checkout never to change, and would install the build of an earlier run.
    succeeds(&mut cargo(repository.path(), "clean --package doxybind"));
    let [from_git, from_package] =
        [format!("--git {url} doxybind"), "--path .".to_owned()].map(|source| {
            let prefix = TempDir::new().unwrap();
            succeeds(
                cargo(
                    package.path(),
                    &format!("install --debug --locked {source} --root"),
                )
                .arg(prefix.path()),
            );
            prefix
        });
    // Neither may need the place that it came from.
    drop((repository, package));
    for prefix in [&from_git, &from_package] {
        binds_the_debian_libraries(&prefix.path().join("bin/doxybind"));
    }
    binds_cupti_from_sphinx_pages(&from_git.path().join("bin/doxybind"));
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
