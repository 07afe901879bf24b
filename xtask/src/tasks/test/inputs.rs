//! Gets what the tests need from outside the repository.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::process::Command;

use anyhow::{Result, ensure};
use test_support::{Folder, Tier};

use crate::pages::Doxygen;
use crate::system::{self, Access};
use crate::toolkit::{self, Toolkit};

/// The tools that the tests run, and the libraries that they bind.
const DEBIAN_PACKAGES: [&str; 21] = [
    "valgrind",
    "pkg-config",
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
];

/// The value of each variable that opens a gate. A test behind such a gate has to run.
pub type Inputs = BTreeMap<&'static str, OsString>;

/// Installs and fetches what a tier needs, and adds the published pages if the user has them.
pub fn provide(tier: Tier, access: Access) -> Result<Inputs> {
    let mut inputs = Inputs::new();
    if system::has("dpkg-query") {
        install_debian_packages(access)?;
        for tier in [Tier::Everyday, tier] {
            inputs.insert(tier.variable(), "1".into());
        }
    } else {
        eprintln!("warning: this system has no dpkg, so tests on Debian's packages will not run");
    }
    Doxygen::require(access)?;
    let toolkit = Toolkit::get(None, access)?;
    inputs.insert(Folder::Toolkit.variable(), toolkit.dir.into());
    if tier == Tier::All {
        inputs.insert(Folder::Cupti.variable(), toolkit::cupti(access)?.into());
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

fn install_debian_packages(access: Access) -> Result<()> {
    let missing: Vec<_> = DEBIAN_PACKAGES
        .into_iter()
        .filter(|name| !is_installed(name))
        .collect();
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
