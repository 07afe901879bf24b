//! How the crate reaches a library: by linking, or by trying files.

use std::num::NonZeroU16;
use std::path::PathBuf;

use serde::Deserialize;

use super::Patterns;

/// What stands at the start of a file's name for each of the [`Folders`].
pub(crate) const FOLDERS: &str = "{folders}/";
/// The same for Windows' own folder.
pub(super) const SYSTEM: &str = "{system}/";
/// What stands anywhere in a name for the library's major version.
pub(crate) const MAJOR: &str = "{major}";

/// How the crate reaches the library.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LibraryConfig {
    /// Link with these libraries at build time, rather than load one on first use.
    pub link: Option<Patterns>,
    /// Where the linker looks for them, beside its own folders.
    #[serde(default)]
    pub link_dirs: Vec<PathBuf>,
    /// Whether the crate compiles a C file that gives each inline function a symbol.
    #[serde(default)]
    pub shim: bool,
    #[serde(default)]
    pub linux: Vec<String>,
    #[serde(default)]
    pub macos: Vec<String>,
    #[serde(default)]
    pub windows: Vec<String>,
    /// Files beside the library that are loaded before it.
    #[serde(default)]
    pub preload: Vec<String>,
    pub version_check: Option<VersionCheck>,
}

/// The folders in which any of the crate's libraries may be.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Folders {
    pub linux: Vec<String>,
    pub macos: Vec<String>,
    pub windows: Vec<String>,
}

/// A function that gives the version, by which a library of another major version is refused.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VersionCheck {
    pub function: String,
    /// What to divide the version by to get its major part.
    pub divisor: Option<NonZeroU16>,
    /// The number that asks for the major version, where the function gives one of several properties.
    pub property: Option<i32>,
}

/// The number before the first dot.
pub(crate) fn major(version: Option<&str>) -> Option<i32> {
    version?.split('.').next()?.parse().ok()
}

impl LibraryConfig {
    /// Each system's key, with its names and its folders.
    pub fn systems<'a>(
        &'a self,
        folders: &'a Folders,
    ) -> [(&'static str, &'a [String], &'a [String]); 3] {
        [
            ("linux", &self.linux, &folders.linux),
            ("macos", &self.macos, &folders.macos),
            ("windows", &self.windows, &folders.windows),
        ]
    }
}
