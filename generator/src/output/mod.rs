//! Puts generated files into a folder, or checks that they are there.
//!
//! A manifest in the folder lists what was written. No other file is ever replaced or removed.

mod commit;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, fs, io};

use walkdir::WalkDir;

use crate::error::{Error, Result};

/// Names that start with this are the writer's own.
const RESERVED: &str = ".doxybind";
const MANIFEST: &str = ".doxybind-files";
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

    /// Brings `dir` up to date, and says what that took. A file that is right is not touched.
    ///
    /// A run that fails or is killed leaves the old files or the new ones, and runs on one folder
    /// take turns. Where the system cannot exchange two folders (Windows, NFS, a mount point), the
    /// files are written first and then renamed one by one, and a kill can fall between renames.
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
        let folder = commit::Folder::lock(dir)?;
        let written = read_manifest(dir)?;
        let changes = self.compare(dir, &written)?;
        let is_foreign = |path: &&String| *path != MANIFEST && !written.contains(*path);
        if let Some(path) = changes.changed.iter().find(is_foreign) {
            let cause = "doxybind did not write this file and will not replace it; \
                         move it, or choose another output folder";
            return Err(Error::input(&dir.join(path), cause));
        }
        if !changes.is_empty() {
            let manifest = self.manifest();
            let paths = changes.changed.iter().chain(&changes.missing);
            let new = paths.map(|path| (&**path, self.get(path).unwrap_or(&manifest)));
            folder.commit(&new.collect::<Vec<_>>(), &changes.stale, step)?;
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
            match read_inside(dir, path)? {
                None => changes.missing.push(path.to_owned()),
                Some(bytes) if bytes != text.as_bytes() => changes.changed.push(path.to_owned()),
                Some(_) => {}
            }
        }
        for path in written.iter().filter(|path| !self.0.contains_key(*path)) {
            if read_inside(dir, path)?.is_some() {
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

fn stays_inside(path: &str) -> bool {
    let is_odd = |c: char| c.is_control() || matches!(c, '\\' | ':' | '#');
    let is_name = |part| !matches!(part, "" | "." | "..");
    !path.contains(is_odd) && path.split('/').all(is_name) && !path.starts_with(RESERVED)
}

fn read_manifest(dir: &Path) -> Result<BTreeSet<String>> {
    let path = dir.join(MANIFEST);
    if !path.exists() {
        return Ok(BTreeSet::new());
    }
    let text = crate::text::read(&path)?;
    let lines = text.lines();
    let entries = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let checked = entries.map(|line| {
        let outside = || Error::input(&path, format!("{line:?} is not a path inside this folder"));
        (stays_inside(line).then(|| line.to_owned())).ok_or_else(outside)
    });
    checked.collect()
}

/// The bytes of a file, if it exists. A symbolic link on the way could lead anywhere.
fn read_inside(dir: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    let mut full = dir.to_owned();
    for part in path.split('/') {
        full.push(part);
        match fs::symlink_metadata(&full) {
            Ok(metadata) if metadata.is_symlink() => {
                let cause = "a symbolic link is in the place of generated files; remove it";
                return Err(Error::input(&full, cause));
            }
            Ok(_) => {}
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(cause) => return Err(Error::io(&full)(cause)),
        }
    }
    fs::read(&full).map(Some).map_err(Error::io(&full))
}
