//! Puts generated files into a folder, or checks that they are there.
//!
//! A manifest in the folder lists what was written. No other file is ever replaced or removed.

mod commit;
mod folder;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, io};

use walkdir::WalkDir;

use crate::error::{Error, Result};
use folder::{MANIFEST, holds, in_the_way, inside, read_manifest, stays_inside};

const MANIFEST_HEADING: &str = "# The files that doxybind wrote here, and may replace or remove.";

/// The text of each generated file, by its path in the output folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(BTreeMap<String, String>);

/// How a folder differs, or differed, from a set of [`Files`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// Files with other contents.
    pub changed: Vec<String>,
    /// Files that the folder lacks.
    pub missing: Vec<String>,
    /// Files that an earlier run wrote, and this one does not.
    pub stale: Vec<String>,
    /// Someone else's files among the generated sources. Only [`Files::check`] looks for them.
    pub stray: Vec<String>,
}

impl Files {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds or replaces a file. Its path has `/` between its parts.
    ///
    /// # Errors
    /// If the path could lead out of the folder on any system.
    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) -> Result<()> {
        let path = path.into();
        if !stays_inside(&path) {
            let cause = format!("{path:?} is not a path inside the output folder");
            return Err(Error::Binding(cause));
        }
        self.0.insert(path, text.into());
        Ok(())
    }

    /// The text of one file.
    pub fn get(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(String::as_str)
    }

    /// Every path with its text, in order of path.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (&**path, &**text))
    }

    /// Brings `dir` up to date, and says what that took. A folder that is right is not touched.
    ///
    /// A run that fails or is killed leaves the old crate, the new one, or one that refuses to compile
    /// and says to run again. Runs on one folder take turns.
    ///
    /// # Errors
    /// If a file that no run wrote is in the way, or the folder cannot be written.
    pub fn write(&self, dir: impl AsRef<Path>) -> Result<Changes> {
        self.write_in_steps(dir.as_ref(), &mut || Ok(()))
    }

    /// Says how `dir` differs from these files, and changes nothing.
    pub fn check(&self, dir: impl AsRef<Path>) -> Result<Changes> {
        let dir = dir.as_ref();
        let written = read_manifest(dir)?;
        let mut changes = self.compare(dir, &written)?;
        changes.stray = self.strays(dir, &written)?;
        Ok(changes)
    }

    fn write_in_steps(&self, dir: &Path, step: commit::Step<'_>) -> Result<Changes> {
        let writer = commit::Writer::lock(dir, step)?;
        let written = read_manifest(dir)?;
        let changes = self.compare(dir, &written)?;
        let is_foreign = |path: &&String| *path != MANIFEST && !written.contains(*path);
        if let Some(path) = changes.changed.iter().find(is_foreign) {
            return Err(in_the_way(&dir.join(path)));
        }
        if !changes.is_empty() {
            writer.commit(self, &changes)?;
        }
        Ok(changes)
    }

    fn manifest(&self) -> String {
        let lines = std::iter::once(MANIFEST_HEADING).chain(self.0.keys().map(String::as_str));
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    fn compare(&self, dir: &Path, written: &BTreeSet<String>) -> Result<Changes> {
        let mut changes = Changes::default();
        let manifest = self.manifest();
        for (path, text) in self.iter().chain([(MANIFEST, &*manifest)]) {
            let file = inside(dir, path)?;
            if !file.exists() {
                changes.missing.push(path.to_owned());
            } else if !holds(&file, text)? {
                changes.changed.push(path.to_owned());
            }
        }
        for path in written.iter().filter(|path| !self.0.contains_key(*path)) {
            if inside(dir, path)?.is_file() {
                changes.stale.push(path.clone());
            }
        }
        Ok(changes)
    }

    /// Looks in the subfolders that hold generated files, and for a build script.
    fn strays(&self, dir: &Path, written: &BTreeSet<String>) -> Result<Vec<String>> {
        let folders = self.0.keys().filter_map(|path| path.split_once('/'));
        let roots: BTreeSet<_> = folders.map(|(root, _)| root).chain(["build.rs"]).collect();
        let mut strays = Vec::new();
        for root in roots.iter().map(|root| dir.join(root)) {
            if !root.exists() {
                continue;
            }
            for entry in WalkDir::new(&root).sort_by_file_name() {
                let entry = entry.map_err(io::Error::from).map_err(Error::io(&root))?;
                let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                let path = entry.path().strip_prefix(dir).unwrap_or(entry.path());
                let path = path.to_string_lossy().replace('\\', "/");
                let known = self.0.contains_key(&path) || written.contains(&path);
                if !entry.file_type().is_dir() && !hidden && !known {
                    strays.push(path);
                }
            }
        }
        Ok(strays)
    }
}

impl Changes {
    /// Whether the folder is, or was, up to date.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Changes {
    /// One line for each file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("changed", &self.changed),
            ("missing", &self.missing),
            ("stale", &self.stale),
            ("not generated", &self.stray),
        ];
        let mut separator = "";
        for (label, paths) in lists {
            for path in paths {
                write!(f, "{separator}{label}: {path}")?;
                separator = "\n";
            }
        }
        Ok(())
    }
}
