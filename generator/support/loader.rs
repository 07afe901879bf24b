//! Finds and opens a shared library on first use.

use std::ffi::{c_int, c_void};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{LoadError, LoadFailure};
use super::symbol::{Entry, Source};

/// One library. Once open, it stays open for the life of the program.
pub(crate) struct Library {
    title: &'static str,
    /// The files to try, in order. One may start with a `$VARIABLE`, and a folder may end in `*`.
    candidates: &'static [&'static str],
    version_check: Option<VersionCheck>,
    state: Mutex<State>,
}

/// A function `int f(int *version)`, and the major version that it must give.
pub(crate) struct VersionCheck {
    pub function: &'static str,
    pub divisor: c_int,
    pub major: c_int,
}

struct State {
    opened: Option<(libloading::Library, PathBuf)>,
    /// Why the search failed. It is not repeated on every call.
    search_failure: Option<String>,
    /// The errors handed out so far, so that repeating a call leaks nothing more.
    failures: Vec<&'static LoadFailure>,
}

impl Library {
    pub const fn new(
        title: &'static str,
        candidates: &'static [&'static str],
        version_check: Option<VersionCheck>,
    ) -> Self {
        let state = Mutex::new(State {
            opened: None,
            search_failure: None,
            failures: Vec::new(),
        });
        Self {
            title,
            candidates,
            version_check,
            state,
        }
    }

    pub fn load(&self) -> Result<(), LoadError> {
        let mut state = self.lock();
        let outcome = self.search(&mut state).map(drop);
        outcome.map_err(|message| state.error(None, false, message))
    }

    /// # Safety
    ///
    /// The file must be the library that these bindings describe.
    pub unsafe fn load_from(&self, path: &Path) -> Result<(), LoadError> {
        let mut state = self.lock();
        let outcome = match &state.opened {
            Some((_, loaded)) if loaded == path => Ok(()),
            Some((_, loaded)) => Err(format!(
                "the {} is already loaded from {}",
                self.title,
                loaded.display()
            )),
            // SAFETY: the caller vouches for the file.
            None => match unsafe { self.open(path) } {
                Ok(library) => {
                    state.opened = Some((library, path.to_owned()));
                    Ok(())
                }
                Err(cause) => Err(format!(
                    "the {} did not load from {}: {cause}",
                    self.title,
                    path.display()
                )),
            },
        };
        outcome.map_err(|message| state.error(None, false, message))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn search<'s>(
        &self,
        state: &'s mut State,
    ) -> Result<&'s (libloading::Library, PathBuf), String> {
        if state.opened.is_none() && state.search_failure.is_none() {
            let mut tried = format!("the {} did not load; tried:", self.title);
            if self.candidates.is_empty() {
                tried.push_str(" nothing, since it has no known name on this system");
            }
            for candidate in self.candidates {
                let Some(path) = expand(candidate) else {
                    _ = write!(tried, "\n  {candidate}: no such variable or file");
                    continue;
                };
                // SAFETY: these are the library's own names, which a linker would trust too.
                match unsafe { self.open(&path) } {
                    Ok(library) => {
                        state.opened = Some((library, path));
                        break;
                    }
                    Err(cause) => _ = write!(tried, "\n  {}: {cause}", path.display()),
                }
            }
            state.search_failure = Some(tried);
        }
        state
            .opened
            .as_ref()
            .ok_or_else(|| state.search_failure.clone().unwrap_or_default())
    }

    unsafe fn open(&self, path: &Path) -> Result<libloading::Library, String> {
        // SAFETY: the caller vouches for the file.
        let library = unsafe { libloading::Library::new(path.as_os_str()) }.map_err(|error| {
            match std::error::Error::source(&error) {
                Some(cause) => cause.to_string(),
                None => error.to_string(),
            }
        })?;
        let Some(VersionCheck {
            function,
            divisor,
            major,
        }) = self.version_check
        else {
            return Ok(library);
        };
        let mut version = 0;
        if let Some(address) = address_of(&library, function) {
            type Ask = unsafe extern "C" fn(*mut c_int) -> c_int;
            // SAFETY: this function has the same type in every version; that is why it was chosen.
            unsafe { std::mem::transmute::<*mut c_void, Ask>(address)(&raw mut version) };
        }
        // Some versions cannot answer without a device. Then the file's name has to do.
        let is_named_so = || {
            let name = path
                .file_name()
                .and_then(|name| name.to_str())
                .unwrap_or_default();
            // The version is the first number after a dot or an underscore: `a.so.13`, `a64_13.dll`.
            let mut parts = name.split(['.', '_']).skip(1);
            let version = parts.find(|part| part.starts_with(|c: char| c.is_ascii_digit()));
            version.is_some_and(|version| version.starts_with(&major.to_string()))
        };
        match version / divisor {
            found if found == major => Ok(library),
            0 if is_named_so() => Ok(library),
            0 => Err(format!(
                "it does not say its version, and these bindings are for version {major}"
            )),
            found => Err(format!(
                "it is version {found}, and these bindings are for version {major}"
            )),
        }
    }
}

impl Source for Library {
    fn find(&self, entry: &Entry) -> Result<*mut c_void, LoadError> {
        let mut state = self.lock();
        let (library, path) = match self.search(&mut state) {
            Ok(opened) => opened,
            Err(message) => return Err(state.error(Some(entry), false, message)),
        };
        if let Some(address) = address_of(library, entry.symbol) {
            return Ok(address);
        }
        let mut message = format!("{} has no symbol {}", path.display(), entry.symbol);
        if let Some(since) = entry.since {
            _ = write!(message, "; it needs version {since} or later");
        }
        Err(state.error(Some(entry), true, message))
    }
}

impl State {
    fn error(&mut self, entry: Option<&Entry>, is_missing: bool, message: String) -> LoadError {
        let failure = LoadFailure {
            function: entry.map_or("", |entry| entry.function),
            missing_symbol: entry.filter(|_| is_missing).map(|entry| entry.symbol),
            since: entry.and_then(|entry| entry.since),
            message,
        };
        if let Some(known) = self.failures.iter().find(|known| ***known == failure) {
            return LoadError(known);
        }
        let failure = Box::leak(Box::new(failure));
        self.failures.push(failure);
        LoadError(failure)
    }
}

#[inline(never)]
fn address_of(library: &libloading::Library, symbol: &str) -> Option<*mut c_void> {
    // SAFETY: only the address is taken here.
    let address = *unsafe { library.get::<*mut c_void>(symbol) }.ok()?;
    (!address.is_null()).then_some(address)
}

/// The path that a candidate stands for. Of several files that a `*` finds, the last by name.
fn expand(candidate: &str) -> Option<PathBuf> {
    let Some((variable, rest)) = candidate
        .strip_prefix('$')
        .and_then(|rest| rest.split_once('/'))
    else {
        return Some(candidate.into());
    };
    let root = PathBuf::from(std::env::var_os(variable).filter(|root| !root.is_empty())?);
    let Some((pattern, tail)) = rest.split_once('*') else {
        return Some(root.join(rest));
    };
    let (parent, stem) = pattern.rsplit_once('/').unwrap_or(("", pattern));
    let mut found = PathBuf::new();
    for folder in std::fs::read_dir(root.join(parent)).ok()? {
        let name = folder.ok()?.file_name();
        let path = root
            .join(parent)
            .join(&name)
            .join(tail.strip_prefix('/').unwrap_or(tail));
        if name.as_encoded_bytes().starts_with(stem.as_bytes())
            && path.as_os_str() > found.as_os_str()
            && path.exists()
        {
            found = path;
        }
    }
    (!found.as_os_str().is_empty()).then_some(found)
}
