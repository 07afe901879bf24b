//! The one error type of the library.

use std::io;
use std::path::{Path, PathBuf};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a run stopped. Each message is complete in itself.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A page, folder, configuration or model is not usable.
    #[error("{}{cause}", heading(path, cause))]
    Input {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The C compiler is missing, or rejected the headers.
    #[error("{0}")]
    Compiler(String),
    /// The inputs were read, and no correct crate follows from them.
    #[error("{0}")]
    Binding(String),
}

/// What opens the message about `path`, unless `cause` already starts with that file and a line.
fn heading(path: &Path, cause: &str) -> String {
    let path = format!("{}:", path.display());
    if cause.starts_with(&path) {
        String::new()
    } else {
        path + " "
    }
}

impl Error {
    pub(crate) fn input(path: &Path, cause: impl Into<String>) -> Self {
        let (path, cause) = (path.to_owned(), cause.into());
        Self::Input { path, cause }
    }

    /// For `map_err`: attaches the path to an I/O error.
    pub(crate) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self + '_ {
        move |cause| Self::Io {
            path: path.to_owned(),
            cause,
        }
    }
}
