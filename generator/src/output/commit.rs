//! Changes many files in a folder so that its path shows all of the change or none.
//!
//! 1. The new files are written to a hidden subfolder. A full disk stops the run here.
//! 2. A double of the finished folder is made beside it, of hard links, and the two are exchanged.
//! 3. The real folder, now out of sight, is updated file by file.
//! 4. The two are exchanged again, so that a shell or editor that has the folder open keeps it.
//!
//! Whichever of the two is out of sight holds nothing that the other lacks, so after a kill the next
//! run just removes it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{Error, Result};

const STAGE: &str = ".doxybind-new";

/// Called before each change to the disk. Tests fail or stop a run there.
pub(super) type Step<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// An output folder that no other run is writing.
pub(super) struct Folder {
    path: PathBuf,
    double: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates the folder, waits for other runs, and clears away what a killed one left.
    pub(super) fn lock(dir: &Path) -> Result<Self> {
        fs::create_dir_all(dir).map_err(Error::io(dir))?;
        let path = dir.canonicalize().map_err(Error::io(dir))?;
        let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(Error::input(dir, "the root cannot be an output folder"));
        };
        let sibling =
            |suffix: &str| parent.join(OsString::from_iter([".".as_ref(), name, suffix.as_ref()]));
        // The parent is locked because the folder itself moves. Windows and NFS lock only files.
        let locked = |file: File| file.lock().map(|()| file);
        let lock = (File::open(parent).and_then(locked))
            .or_else(|_| File::create(sibling(".doxybind-lock")).and_then(locked));
        let folder = Self {
            _lock: lock.map_err(Error::io(parent))?,
            double: sibling(".doxybind-double"),
            path,
        };
        folder.tidy().map_err(Error::io(dir))?;
        Ok(folder)
    }

    /// Writes each path and text of `new`, and removes each of `stale`.
    pub(super) fn commit(&self, new: &[(&str, &str)], stale: &[String], step: Step) -> Result<()> {
        let outcome = self.replace(new, stale, step);
        outcome.and(self.tidy()).map_err(Error::io(&self.path))
    }

    fn replace(&self, new: &[(&str, &str)], stale: &[String], step: Step) -> io::Result<()> {
        for (path, text) in new {
            step()?;
            let staged = self.path.join(STAGE).join(path);
            create_parent(&staged)?;
            fs::write(staged, text)?;
        }
        match self.show_double(new, stale, step) {
            Ok(()) => {
                update(&self.double, new, stale, step)?;
                step()?;
                exchange(&self.path, &self.double)?;
                self.rescue()
            }
            Err(cause) if cannot_exchange(&cause) => update(&self.path, new, stale, step),
            Err(cause) => Err(cause),
        }
    }

    fn show_double(&self, new: &[(&str, &str)], stale: &[String], step: Step) -> io::Result<()> {
        for entry in WalkDir::new(&self.path) {
            step()?;
            let entry = entry?;
            let link = rebase(entry.path(), &self.path, &self.double);
            if entry.file_type().is_dir() {
                fs::create_dir(&link)?;
                fs::set_permissions(&link, fs::metadata(entry.path())?.permissions())?;
            } else {
                fs::hard_link(entry.path(), link)?;
            }
        }
        update(&self.double, new, stale, step)?;
        step()?;
        exchange(&self.path, &self.double)
    }

    /// Keeps any file that another program created while the double was in place.
    fn rescue(&self) -> io::Result<()> {
        for entry in WalkDir::new(&self.double) {
            let entry = entry?;
            let home = rebase(entry.path(), &self.double, &self.path);
            if !entry.file_type().is_dir() && home.symlink_metadata().is_err() {
                create_parent(&home)?;
                fs::rename(entry.path(), home)?;
            }
        }
        Ok(())
    }

    fn tidy(&self) -> io::Result<()> {
        let leftovers = [&self.double, &self.path.join(STAGE)];
        let mut present = leftovers.into_iter().filter(|dir| dir.exists());
        present.try_for_each(fs::remove_dir_all)
    }
}

/// Moves the staged files of `dir` into place, and removes the stale ones.
fn update(dir: &Path, new: &[(&str, &str)], stale: &[String], step: Step) -> io::Result<()> {
    // Folders come first: they are all that can still need space.
    for (path, _) in new {
        create_parent(&dir.join(path))?;
    }
    for path in stale {
        step()?;
        fs::remove_file(dir.join(path))?;
    }
    for (path, _) in new {
        step()?;
        fs::rename(dir.join(STAGE).join(path), dir.join(path))?;
    }
    for path in stale {
        let mut folders = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        // This fails, as it should, on a folder that still holds something.
        let _ = folders.try_for_each(|folder| fs::remove_dir(dir.join(folder)));
    }
    match fs::remove_dir_all(dir.join(STAGE)) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(cause),
        _ => Ok(()),
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn rebase(path: &Path, from: &Path, to: &Path) -> PathBuf {
    to.join(
        path.strip_prefix(from)
            .expect("a walk stays under its root"),
    )
}

/// Whether the system has no way to link and exchange here, as opposed to failing at it.
fn cannot_exchange(cause: &io::Error) -> bool {
    matches!(
        cause.kind(),
        ErrorKind::Unsupported
            | ErrorKind::InvalidInput
            | ErrorKind::CrossesDevices
            | ErrorKind::ResourceBusy
            | ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
    )
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(a: &Path, b: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
