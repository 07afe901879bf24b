//! `docs-input/toolkits.toml`, and the names of releases.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{cache, paths};

/// The SHA-256 of each wheel, by its file name.
pub type Pin = BTreeMap<String, String>;

/// The toolkits that the project pins.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pins {
    /// The release that the committed crate is made from.
    pub default: String,
    /// The wheels of each release.
    pub toolkits: BTreeMap<String, Pin>,
    /// Consecutive releases, oldest first, whose headers say when each symbol came.
    pub(super) releases: Vec<String>,
    packages: BTreeMap<u32, Vec<String>>,
    /// The wheels of each release's further libraries, with the hashes of their headers.
    pub(super) libraries: BTreeMap<String, Pin>,
    library_packages: BTreeMap<u32, Vec<String>>,
    pub(super) cupti: Pin,
    /// The runtime and NVRTC of some releases, by platform and then by release.
    pub platforms: BTreeMap<String, BTreeMap<String, Pin>>,
}

impl Pins {
    /// Reads the file.
    pub fn load() -> Result<Self> {
        let path = paths::root("docs-input/toolkits.toml");
        toml::from_str(&cache::read_text(&path)?).with_context(|| path.display().to_string())
    }

    /// The names under which a release is published.
    pub(super) fn packages(&self, release: &Release) -> Result<&[String]> {
        let (_, names) = (self.packages.range(..=release.major).next_back()).with_context(|| {
            format!("CUDA {release} has no wheels; give --toolkit the folder of an installed toolkit")
        })?;
        Ok(names)
    }

    /// The same for its further libraries.
    pub(super) fn library_packages(&self, release: &Release) -> Vec<String> {
        let names = self.library_packages.range(..=release.major).next_back();
        let names = names.into_iter().flat_map(|(_, names)| names);
        names
            .map(|it| it.replace("{major}", &release.major.to_string()))
            .collect()
    }
}

/// A release such as `13.3`, or `13.3.29` to choose the runtime's wheel.
#[derive(Debug, PartialEq)]
pub(super) struct Release {
    major: u32,
    minor: u32,
    patch: Option<u32>,
}

impl Release {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let parts = text.split('.').map(|part| part.parse().ok());
        let (major, minor, patch) = match parts.collect::<Option<Vec<_>>>()?[..] {
            [major, minor] => (major, minor, None),
            [major, minor, patch] => (major, minor, Some(patch)),
            _ => return None,
        };
        Some(Self {
            major,
            minor,
            patch,
        })
    }

    /// The packages of one release differ in their last number, so only the runtime's is fixed.
    pub(super) fn requirement(&self, package: &str, is_runtime: bool) -> String {
        match self.patch {
            Some(_) if is_runtime => format!("{package}=={self}"),
            _ => format!("{package}=={}.{}.*", self.major, self.minor),
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)?;
        self.patch.map_or(Ok(()), |patch| write!(f, ".{patch}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_finds_its_package_names() {
        let pins = Pins::load().unwrap();
        let first = |text| {
            let release = Release::parse(text)?;
            Some(release.requirement(&pins.packages(&release).ok()?[0], true))
        };
        assert_eq!(first("12.4").unwrap(), "nvidia-cuda-runtime-cu12==12.4.*");
        assert_eq!(first("14.0.7").unwrap(), "nvidia-cuda-runtime==14.0.7");
        assert_eq!(
            ["10.2", "13", "cuda-13.0", "./13.0"].map(first),
            [const { None }; 4]
        );
    }
}
