//! Gets what the tests need from outside the repository.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use test_support::{Folder, Tier};

use crate::pages::Doxygen;
use crate::system::{self, Access};
use crate::toolkit::{self, Toolkit};
use crate::{cache, paths};

/// The tools that the tests run, and the libraries that they bind.
const DEBIAN_PACKAGES: [&str; 25] = [
    "valgrind",
    "pkg-config",
    "bindgen",
    "clang",
    "xz-utils",
    "libusb-1.0-0-dev",
    "libusb-1.0-doc",
    "libopus-dev",
    "libopus-doc",
    "libtheora-dev",
    "libtheora-doc",
    "liblzma-dev",
    "liblzma-doc",
    "libvpx-dev",
    "libvpx-doc",
    "libasound2-dev",
    "libasound2-doc",
    "libssh-dev",
    "libssh-doc",
    "libflac-dev",
    "libflac-doc",
    "portaudio19-dev",
    "portaudio19-doc",
    "libgit2-dev",
    "libheif-dev",
];

/// What builds and runs programs for Arm and for Windows.
const CROSS_PACKAGES: [&str; 6] = [
    "gcc-aarch64-linux-gnu",
    "libc6-dev-arm64-cross",
    "qemu-user",
    "gcc-mingw-w64-x86-64-win32",
    "wine",
    "wine64",
];

/// The value of each variable that opens a gate. A test behind such a gate has to run.
pub type Inputs = BTreeMap<&'static str, OsString>;

/// Installs and fetches what a tier needs, and adds the published pages if the user has them.
pub fn provide(tier: Tier, access: Access) -> Result<Inputs> {
    let mut inputs = Inputs::new();
    if system::has("dpkg-query") {
        install_debian_packages(&DEBIAN_PACKAGES, access)?;
        for tier in [Tier::Everyday, tier] {
            inputs.insert(tier.variable(), "1".into());
        }
    } else {
        tell!("warning: this system has no dpkg, so tests on Debian's packages will not run");
    }
    Doxygen::require(access)?;
    let toolkit = Toolkit::get(None, access)?;
    inputs.insert(Folder::Toolkit.variable(), toolkit.dir.into());
    if tier == Tier::All {
        inputs.insert(Folder::Cupti.variable(), toolkit::cupti(access)?.into());
        if cfg!(target_arch = "x86_64") && system::has("dpkg-query") && system::has("micromamba") {
            install_debian_packages(&CROSS_PACKAGES, access)?;
            inputs.insert(Folder::OldestRust.variable(), oldest_rust()?.into());
        } else {
            tell!(
                "warning: the tests of Arm and Windows need x86-64, dpkg and micromamba, so they will not run"
            );
        }
    }

    let variable = Folder::Pages.variable();
    if let Some(dir) = std::env::var_os(variable).filter(|dir| !dir.is_empty()) {
        // Tests start in their own packages' folders, where a relative path would be wrong.
        let dir = std::path::absolute(dir)?;
        ensure!(
            dir.is_dir(),
            "{variable} names {}, which is not a folder",
            dir.display()
        );
        inputs.insert(variable, dir.into());
    }
    Ok(inputs)
}

/// Fetches from conda-forge the Rust that the crate's manifest names, and gives its folder.
fn oldest_rust() -> Result<PathBuf> {
    let manifest: toml::Table =
        cache::read_text(&paths::generated().join("Cargo.toml"))?.parse()?;
    let version = manifest["package"]
        .get("rust-version")
        .and_then(toml::Value::as_str);
    let version = version.context("cuda-typed has no `rust-version`")?;
    let packages = [
        "rust",
        "rust-std-x86_64-unknown-linux-gnu",
        "rust-std-aarch64-unknown-linux-gnu",
        "rust-std-x86_64-pc-windows-msvc",
        // The only 32-bit target that conda-forge has.
        "rust-std-wasm32-unknown-unknown",
    ];
    let packages = packages.map(|name| format!("{name}={version}"));
    let dir = paths::root("target/oldest-rust");
    let mut create = Command::new("micromamba");
    create.args([
        "create",
        "--quiet",
        "--yes",
        "--no-deps",
        "-c",
        "conda-forge",
        "--prefix",
    ]);
    create.arg(dir.join("rust")).args(&packages);
    cache::fill(&dir, &packages.join(" "), || system::run(&mut create))?;
    Ok(dir.join("rust"))
}

fn install_debian_packages(packages: &[&str], access: Access) -> Result<()> {
    let missing = Vec::from_iter(packages.iter().copied().filter(|name| !is_installed(name)));
    if missing.is_empty() {
        return Ok(());
    }
    system::install(&missing, access)
}

fn is_installed(package: &str) -> bool {
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${db:Status-Status}\n", package]);
    system::output(&mut query).is_ok_and(|states| states.lines().any(|state| state == "installed"))
}
