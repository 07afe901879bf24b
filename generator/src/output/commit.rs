//! Changes many files in a folder, so that a run which is cut short leaves no crate that is a mixture.
//!
//! 1. The new files are written in full to a hidden subfolder, the stage. A full disk stops the run
//!    here, with the old crate as it was.
//! 2. The new manifest is put in the stage. From then on the change can be finished from what is on
//!    the disk, and the next run does so if this one cannot.
//! 3. The crate's root is replaced with a guard that refuses to compile.
//! 4. The files are renamed into place one by one, the root and the manifest last.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempPath;

use super::folder::{MANIFEST, holds, in_the_way, inside, read_manifest};
use super::{Changes, Files};
use crate::error::{Error, Result};

const STAGE: &str = ".doxybind-new";

/// The parts of the stage: files that take a free place, files that replace ours, and the true root.
const ADDED: &str = "added";
const REPLACED: &str = "replaced";
const LAST: &str = "last";

const ROOT: &str = "src/lib.rs";
const GUARD: &str = "compile_error!(\"doxybind has not finished writing this crate; run the command that generates it again\");\n";

/// Called before each change to the disk. Tests fail or stop a run there.
pub(super) type Step<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// An output folder that no other run is writing.
pub(super) struct Writer<'a> {
    dir: &'a Path,
    stage: PathBuf,
    step: Step<'a>,
    _lock: File,
}

impl<'a> Writer<'a> {
    /// Creates the folder, waits for other runs, and settles what one that was cut short has left.
    pub(super) fn lock(dir: &'a Path, step: Step<'a>) -> Result<Self> {
        fs::create_dir_all(dir).map_err(Error::io(dir))?;
        // Windows and NFS lock only files.
        let locked = |file: File| file.lock().map(|()| file);
        let lock_file = inside(dir, ".doxybind-lock")?;
        let lock = (File::open(dir).and_then(locked))
            .or_else(|_| File::create(lock_file).and_then(locked));
        let mut writer = Self {
            _lock: lock.map_err(Error::io(dir))?,
            stage: inside(dir, STAGE)?,
            dir,
            step,
        };
        writer.settle()?;
        Ok(writer)
    }

    /// Makes these `changes`, so that the folder has `files`.
    pub(super) fn commit(mut self, files: &Files, changes: &Changes) -> Result<()> {
        let staged = self.fill_stage(files, changes).map_err(Error::io(self.dir));
        staged.and(self.settle())
    }

    /// Finishes the change if the stage is complete, and removes the stage.
    fn settle(&mut self) -> Result<()> {
        if self.stage.join(MANIFEST).exists() {
            self.finish()?;
        }
        match fs::remove_dir_all(&self.stage) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::io(&self.stage)(cause)),
            _ => Ok(()),
        }
    }

    fn fill_stage(&mut self, files: &Files, changes: &Changes) -> io::Result<()> {
        for (path, text) in files.iter() {
            let is_among = |paths: &[String]| paths.iter().any(|other| other == path);
            let part = if is_among(&changes.missing) {
                ADDED
            } else {
                REPLACED
            };
            if path == ROOT {
                self.write(&format!("{part}/{path}"), GUARD)?;
                self.write(&format!("{LAST}/{path}"), text)?;
            } else if part == ADDED || is_among(&changes.changed) {
                self.write(&format!("{part}/{path}"), text)?;
            }
        }
        let draft = self.write("draft", &files.manifest())?;
        (self.step)()?;
        fs::rename(draft, self.stage.join(MANIFEST))
    }

    fn write(&mut self, path: &str, text: &str) -> io::Result<PathBuf> {
        (self.step)()?;
        let path = self.stage.join(path);
        create_parent(&path)?;
        fs::write(&path, text).map(|()| path)
    }

    /// Does whatever is still to do of the change in the stage.
    fn finish(&mut self) -> Result<()> {
        let (old, new) = (read_manifest(self.dir)?, read_manifest(&self.stage)?);
        self.place(ADDED, ROOT)?;
        self.place(REPLACED, ROOT)?;
        for path in old.difference(&new) {
            let file = inside(self.dir, path)?;
            self.remove(&file, path).map_err(Error::io(&file))?;
        }
        for path in &new {
            self.place(ADDED, path)?;
            self.place(REPLACED, path)?;
        }
        self.place(LAST, ROOT)?;
        self.place("", MANIFEST)
    }

    /// Removes a stale file, and the folders that this leaves empty.
    fn remove(&mut self, file: &Path, path: &str) -> io::Result<()> {
        if file.is_file() {
            (self.step)()?;
            fs::remove_file(file)?;
        }
        let mut folders = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        // This fails, as it should, on a folder that still holds something.
        _ = folders.try_for_each(|folder| fs::remove_dir(self.dir.join(folder)));
        Ok(())
    }

    /// Renames `path` into place, if this part of the stage still has it.
    fn place(&mut self, part: &str, path: &str) -> Result<()> {
        let staged = self.stage.join(part).join(path);
        if !staged.exists() {
            return Ok(());
        }
        let file = inside(self.dir, path)?;
        match self.rename(&staged, &file, part != ADDED) {
            // Someone has saved a file there since the run began.
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                if !holds(&file, &crate::text::read(&staged)?)? {
                    return Err(in_the_way(&file));
                }
                fs::remove_file(&staged).map_err(Error::io(&staged))
            }
            outcome => outcome.map_err(Error::io(&file)),
        }
    }

    fn rename(&mut self, staged: &Path, file: &Path, may_replace: bool) -> io::Result<()> {
        (self.step)()?;
        create_parent(file)?;
        // Cargo would pass over a file that is older than a build which began after it was staged.
        (File::options().write(true).open(staged)?).set_modified(SystemTime::now())?;
        if may_replace {
            return fs::rename(staged, file);
        }
        let mut staged = TempPath::try_from_path(staged)?;
        staged.disable_cleanup(true);
        Ok(staged.persist_noclobber(file)?)
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
