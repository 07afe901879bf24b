// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Finds and opens a shared library on first use.

use std::ffi::{c_int, c_void};
use std::fmt::Write;
use std::mem::transmute;
use std::path::{Path, PathBuf};

use super::error::{LoadError, LoadFailure};
use super::once::Once;
use super::places;
use super::symbol::{Entry, Source};

/// One library. Once open, it stays open for the life of the program.
pub(crate) struct Library {
    title: &'static str,
    /// The files to try, in order, as [`places::expand`] reads them.
    candidates: &'static [&'static str],
    /// Files beside the library that it opens by name, and so would not find by itself.
    preload: &'static [&'static str],
    version_check: Option<VersionCheck>,
    opened: Once<Opened>,
    /// Why the first search failed. It is not repeated on every call.
    search_failure: Once<String>,
    /// The errors handed out so far, so that repeating a call leaks nothing more.
    failures: Once<Failures>,
}

/// The major version that a library must have, and how to ask for it.
pub(crate) struct VersionCheck {
    pub major: c_int,
    pub query: Option<VersionQuery>,
}

/// The function that gives a library's version.
pub(crate) struct VersionQuery {
    pub symbol: &'static str,
    pub form: VersionForm,
    pub divisor: c_int,
}

pub(crate) enum VersionForm {
    /// `f(int *version)`.
    Whole,
    /// `f(int *major, int *minor)`.
    MajorAndMinor,
    /// `f(int property, int *value)`, with this property.
    Property(c_int),
}

struct Opened {
    library: libloading::Library,
    path: PathBuf,
    _preloaded: Vec<libloading::Library>,
}

struct Failures {
    first: LoadFailure,
    rest: Once<Failures>,
}

impl Library {
    pub const fn new(
        title: &'static str,
        candidates: &'static [&'static str],
        preload: &'static [&'static str],
        version_check: Option<VersionCheck>,
    ) -> Self {
        Self {
            title,
            candidates,
            preload,
            version_check,
            opened: Once::new(),
            search_failure: Once::new(),
            failures: Once::new(),
        }
    }

    pub fn load(&self) -> Result<(), LoadError> {
        let outcome = self.search().map(drop);
        outcome.map_err(|message| self.error(None, false, message))
    }

    /// # Safety
    ///
    /// The file must be the library that these bindings describe.
    pub unsafe fn load_from(&self, path: &Path) -> Result<(), LoadError> {
        let outcome = match self.opened.get() {
            Some(opened) => Ok(opened),
            // SAFETY: the caller vouches for the file.
            None => unsafe { self.open(path) },
        };
        let title = self.title;
        let message = match outcome {
            Ok(opened) if opened.path == path => return Ok(()),
            Ok(Opened { path, .. }) => {
                format!("the {title} is already loaded from {}", path.display())
            }
            Err(cause) => format!("the {title} did not load from {}: {cause}", path.display()),
        };
        Err(self.error(None, false, message))
    }

    fn search(&self) -> Result<&'static Opened, String> {
        if let Some(opened) = self.opened.get() {
            return Ok(opened);
        }
        let mut tried = format!("the {} did not load; tried:", self.title);
        if self.candidates.is_empty() {
            tried.push_str(" nothing, since it has no known name on this system");
        }
        for candidate in self.candidates {
            let paths = places::expand(candidate);
            if paths.is_empty() {
                _ = write!(tried, "\n  {candidate}: no such variable or file");
            }
            for path in paths {
                // SAFETY: these are the library's own names, which a linker would trust too.
                match unsafe { self.open(&path) } {
                    Ok(opened) => return Ok(opened),
                    Err(cause) => _ = write!(tried, "\n  {}: {cause}", path.display()),
                }
            }
        }
        self.search_failure.set(tried.clone());
        Err(tried)
    }

    /// Gives the library that is open afterwards, which is another if a thread was quicker.
    unsafe fn open(&self, path: &Path) -> Result<&'static Opened, String> {
        let mut preloaded = Vec::new();
        // A bare name is the system's to find, and it finds the files beside that one too.
        if path.components().count() > 1
            && let Ok(file) = path.canonicalize()
            && let Some(folder) = file.parent()
        {
            for pattern in self.preload {
                for sibling in places::matching(folder, pattern) {
                    // SAFETY: it is a part of the library. If it fails, the library will say so.
                    preloaded.extend(unsafe { open_file(&sibling) });
                }
            }
        }
        // SAFETY: the caller vouches for the file.
        let library = unsafe { open_file(path) }.map_err(|error| {
            let cause = std::error::Error::source(&error);
            cause.unwrap_or(&error).to_string()
        })?;
        if let Some(check) = &self.version_check {
            check.judge(&library, path)?;
        }
        Ok(self.opened.set(Opened {
            library,
            path: path.to_owned(),
            _preloaded: preloaded,
        }))
    }

    fn error(&self, entry: Option<&Entry>, is_missing: bool, message: String) -> LoadError {
        let failure = LoadFailure {
            function: entry.map_or("", |entry| entry.function),
            missing_symbol: entry.filter(|_| is_missing).map(|entry| entry.symbol),
            since: entry.and_then(|entry| entry.since),
            message,
        };
        let mut list = &self.failures;
        loop {
            let known = list.get().unwrap_or_else(|| {
                let (first, rest) = (failure.clone(), Once::new());
                list.set(Failures { first, rest })
            });
            if known.first == failure {
                return LoadError(&known.first);
            }
            list = &known.rest;
        }
    }
}

impl Source for Library {
    fn find(&self, entry: &Entry) -> Result<*mut c_void, LoadError> {
        let outcome = match (self.opened.get(), self.search_failure.get()) {
            (None, Some(message)) => Err(message.clone()),
            _ => self.search(),
        };
        let opened = outcome.map_err(|message| self.error(Some(entry), false, message))?;
        if let Some(address) = address_of(&opened.library, entry.symbol) {
            return Ok(address);
        }
        let mut message = format!("{} has no symbol {}", opened.path.display(), entry.symbol);
        if let Some(since) = entry.since {
            _ = write!(message, "; it needs version {since} or later");
        }
        Err(self.error(Some(entry), true, message))
    }
}

impl VersionCheck {
    fn judge(&self, library: &libloading::Library, path: &Path) -> Result<(), String> {
        let major = self.major;
        let name = path.file_name().and_then(|name| name.to_str());
        // The version is the first number after a dot or an underscore: `a.so.13`, `a64_13.dll`.
        let mut parts = name.unwrap_or_default().split(['.', '_']).skip(1);
        let in_name = parts.find(|part| part.starts_with(|c: char| c.is_ascii_digit()));
        let is_named_so = in_name.map(|version| version.starts_with(&major.to_string()));
        let answer = self.query.as_ref().and_then(|query| query.ask(library));
        // Some versions cannot answer without a device, and a stand-in may lack the function.
        let cause = match (answer, is_named_so) {
            (Some(found), _) if found == major => return Ok(()),
            (Some(0) | None, Some(true)) | (None, None) => return Ok(()),
            (Some(0) | None, _) => "it does not say its version".to_owned(),
            (Some(found), _) => format!("it is version {found}"),
        };
        Err(format!(
            "{cause}, and these bindings are for version {major}"
        ))
    }
}

impl VersionQuery {
    /// The major version, or 0 if the call fails. `None` if the library lacks the function.
    fn ask(&self, library: &libloading::Library) -> Option<c_int> {
        type One = unsafe extern "C" fn(*mut c_int) -> c_int;
        type Two = unsafe extern "C" fn(*mut c_int, *mut c_int) -> c_int;
        type Chosen = unsafe extern "C" fn(c_int, *mut c_int) -> c_int;
        let address = address_of(library, self.symbol)?;
        let (mut version, mut minor) = (0, 0);
        // SAFETY: this function has the same type in every version; that is why it was chosen.
        unsafe {
            match self.form {
                VersionForm::Whole => transmute::<*mut c_void, One>(address)(&raw mut version),
                VersionForm::MajorAndMinor => {
                    transmute::<*mut c_void, Two>(address)(&raw mut version, &raw mut minor)
                }
                VersionForm::Property(it) => {
                    transmute::<*mut c_void, Chosen>(address)(it, &raw mut version)
                }
            };
        }
        Some(version / self.divisor)
    }
}

unsafe fn open_file(path: &Path) -> Result<libloading::Library, libloading::Error> {
    #[cfg(windows)]
    if let Ok(name) = path.strip_prefix("{system}") {
        use libloading::os::windows::{LOAD_LIBRARY_SEARCH_SYSTEM32, Library};
        // SAFETY: the caller vouches for the file.
        return unsafe { Library::load_with_flags(name.as_os_str(), LOAD_LIBRARY_SEARCH_SYSTEM32) }
            .map(Into::into);
    }
    // SAFETY: the caller vouches for the file.
    unsafe { libloading::Library::new(path.as_os_str()) }
}

#[inline(never)]
fn address_of(library: &libloading::Library, symbol: &str) -> Option<*mut c_void> {
    // SAFETY: only the address is taken here.
    let address = *unsafe { library.get::<*mut c_void>(symbol) }.ok()?;
    (!address.is_null()).then_some(address)
}
