//! What the caches share: hashes, locks, and folders that are either complete or absent.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// The file that says what a cached folder was made from.
const STAMP: &str = ".made-from";

/// The SHA-256 of some bytes, in hexadecimal.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// The SHA-256 of a file.
pub fn sha256_of(path: &Path) -> Result<String> {
    Ok(sha256(read(path)?))
}

/// The bytes of a file, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The text of a header or source file.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).into_owned())
}

/// Keeps other runs out of `dir`, which it creates, until the result is dropped.
pub fn lock(dir: &Path) -> Result<File> {
    let locked = || {
        fs::create_dir_all(dir)?;
        let mut options = File::options();
        let file = options.append(true).create(true).open(dir.join(".lock"))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                tell!("Waiting for another run that uses {}", dir.display());
                file.lock()?;
            }
            Err(TryLockError::Error(cause)) => return Err(cause),
        }
        Ok(file)
    };
    locked().with_context(|| format!("cannot lock {}", dir.display()))
}

/// What [`fill`] was last told for this folder, if it finished.
pub fn stamp(dir: &Path) -> Option<String> {
    fs::read_to_string(dir.join(STAMP)).ok()
}

/// Has `make` fill an empty `dir`, unless it was already made from `inputs`. The caller holds a lock.
pub fn fill(dir: &Path, inputs: &str, make: impl FnOnce() -> Result<()>) -> Result<()> {
    if stamp(dir).as_deref() == Some(inputs) {
        return Ok(());
    }
    let context = || format!("cannot write {}", dir.display());
    if dir.exists() {
        // The stamp goes first, so that a folder that is half removed is not taken for whole.
        fs::write(dir.join(STAMP), "").with_context(context)?;
        fs::remove_dir_all(dir).with_context(context)?;
    }
    fs::create_dir_all(dir).with_context(context)?;
    make()?;
    fs::write(dir.join(STAMP), inputs).with_context(context)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_made_again_after_a_failure_or_a_change() {
        let parent = tempfile::tempdir().unwrap();
        let dir = parent.path().join("cache");
        let put = |name: &str| Ok(fs::write(dir.join(name), "")?);
        fill(&dir, "1", || {
            put("half").and(Err(anyhow::anyhow!("stopped")))
        })
        .unwrap_err();
        fill(&dir, "1", || put("first")).unwrap();
        fill(&dir, "1", || put("again")).unwrap();
        let present = || ["half", "first", "again", "second"].map(|name| dir.join(name).exists());
        assert_eq!(present(), [false, true, false, false]);
        fill(&dir, "2", || put("second")).unwrap();
        assert_eq!(present(), [false, false, false, true]);
    }
}
