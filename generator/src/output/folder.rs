//! Looks at an output folder: which files are ours, and what they hold.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::{Error, Result};

/// Names that start with this are the writer's own.
const RESERVED: &str = ".doxybind";
pub(super) const MANIFEST: &str = ".doxybind-files";

pub(super) fn stays_inside(path: &str) -> bool {
    let is_odd = |c: char| c.is_control() || matches!(c, '\\' | ':' | '#');
    let is_name = |part| !matches!(part, "" | "." | "..");
    !path.contains(is_odd) && path.split('/').all(is_name) && !path.starts_with(RESERVED)
}

pub(super) fn read_manifest(dir: &Path) -> Result<BTreeSet<String>> {
    let path = inside(dir, MANIFEST)?;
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

/// The whole path of a file in `dir`. A symbolic link on the way could lead anywhere, and is refused.
pub(super) fn inside(dir: &Path, path: &str) -> Result<PathBuf> {
    let mut full = dir.to_owned();
    for part in path.split('/') {
        full.push(part);
        match fs::symlink_metadata(&full) {
            Ok(metadata) if metadata.is_symlink() => {
                let cause = "a symbolic link is in the place of generated files; remove it";
                return Err(Error::input(&full, cause));
            }
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(Error::io(&full)(cause));
            }
            _ => {}
        }
    }
    Ok(full)
}

/// Whether a file has this text, with either kind of line ending, since git may change those.
pub(super) fn holds(file: &Path, text: &str) -> Result<bool> {
    if !file.is_file() {
        return Err(in_the_way(file));
    }
    let bytes = fs::read(file).map_err(Error::io(file))?;
    let with_newlines = |text: &str| text.replace("\r\n", "\n");
    Ok(bytes == text.as_bytes()
        || str::from_utf8(&bytes).is_ok_and(|found| with_newlines(found) == with_newlines(text)))
}

pub(super) fn in_the_way(file: &Path) -> Error {
    let cause = "doxybind did not write this file and will not replace it; \
                 move it, or choose another output folder";
    Error::input(file, cause)
}
