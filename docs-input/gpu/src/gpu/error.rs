//! Errors that explain themselves.

use std::fmt::{self, Debug, Display, Formatter};
use std::sync::Arc;

use super::log;
use crate::driver::{self, Status};

/// Why a call failed. An error of the driver's other layers converts into it with `?`.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    call: Call,
    explanation: String,
}

/// The failed call of a library.
#[derive(Clone)]
enum Call {
    None,
    /// With the function, if it is a library's.
    Other(
        Option<&'static str>,
        Arc<dyn std::error::Error + Send + Sync>,
    ),
    Driver(driver::Error),
    #[cfg(feature = "nvrtc")]
    Compiler(crate::nvrtc::Error),
}

/// What kind of [`Error`] it is. From `WrongStream` on they are refusals, which queue no work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The driver failed, or is missing.
    Driver,
    /// NVRTC failed, or is missing.
    Compiler,
    /// cuBLAS or another library failed, or is missing. `source` gives that module's `Error`.
    Library,
    /// It comes from [`Error::other`].
    Other,
    /// The memory belongs to another stream or context, or is shared and would be written.
    WrongStream,
    /// The stream is capturing, and this call cannot be captured or comes from another thread.
    Capturing,
    /// The buffer was allocated during a capture, whose graph has not been replayed.
    NotReplayed,
    /// The host is using the pinned memory, a call is using the stream, or the global has a buffer.
    InUse,
    /// A length, a stride or an alignment does not fit.
    Length,
    /// The kernel's parameters differ in number or size.
    Parameters,
}

impl Error {
    #[cold]
    fn new(kind: ErrorKind, call: Call, explanation: String) -> Self {
        Self(Box::new(Details {
            kind,
            call,
            explanation,
        }))
    }

    /// Carries any other error, as out of a capture's closure. `source` gives it back.
    pub fn other(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        let error = error.into();
        let explanation = error.to_string();
        Self::new(
            ErrorKind::Other,
            Call::Other(None, error.into()),
            explanation,
        )
    }

    #[cold]
    #[allow(dead_code, reason = "each library has a feature of its own")]
    pub(super) fn of_library(
        function: &'static str,
        error: Arc<dyn std::error::Error + Send + Sync>,
    ) -> Self {
        let explanation = error.to_string();
        Self::new(
            ErrorKind::Library,
            Call::Other(Some(function), error),
            explanation,
        )
    }

    #[cold]
    pub(super) fn refusal(kind: ErrorKind, explanation: impl Into<String>) -> Self {
        Self::new(kind, Call::None, explanation.into())
    }

    #[cold]
    fn of_driver(error: driver::Error) -> Self {
        Self::new(
            ErrorKind::Driver,
            Call::Driver(error),
            log::take(error.function()),
        )
    }

    #[cfg(feature = "nvrtc")]
    pub(super) fn of_compiler(error: impl Into<crate::nvrtc::Error>) -> Self {
        Self::new(
            ErrorKind::Compiler,
            Call::Compiler(error.into()),
            String::new(),
        )
    }

    /// Adds `text` to the explanation.
    pub(super) fn explained(mut self, text: &str) -> Self {
        self.0.explanation = format!("{}\n{text}", self.0.explanation).trim().to_owned();
        self
    }

    /// What kind of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The C name of the function that failed, unless the call was refused before that.
    pub fn function(&self) -> Option<&'static str> {
        match self.0.call {
            Call::None => None,
            Call::Other(function, _) => function,
            Call::Driver(error) => Some(error.function()),
            #[cfg(feature = "nvrtc")]
            Call::Compiler(error) => Some(error.function()),
        }
    }

    /// The status that the driver returned, if it returned one.
    pub fn status(&self) -> Option<Status> {
        self.driver_error()?.status()
    }

    /// The driver's error, which also says whether the driver or a function of it is missing.
    pub fn driver_error(&self) -> Option<driver::Error> {
        match self.0.call {
            Call::Driver(error) => Some(error),
            _ => None,
        }
    }

    /// The same for NVRTC.
    #[cfg(feature = "nvrtc")]
    pub fn compiler_error(&self) -> Option<crate::nvrtc::Error> {
        match self.0.call {
            Call::Compiler(error) => Some(error),
            _ => None,
        }
    }

    /// Whether the context is lost, as after a kernel has trapped, so that later calls fail too.
    pub fn is_fatal(&self) -> bool {
        self.driver_error().is_some_and(|error| error.is_fatal())
    }

    /// What the driver logged about the call, the compiler's log, or the reason for a refusal.
    ///
    /// It may be empty. A driver older than CUDA 12.9 has no log.
    pub fn explanation(&self) -> &str {
        &self.0.explanation
    }
}

impl<E> From<E> for Error
where
    driver::Error: From<E>,
{
    #[inline]
    fn from(error: E) -> Self {
        Self::of_driver(error.into())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.call {
            Call::None | Call::Other(..) => return f.write_str(self.explanation()),
            Call::Driver(error) => Display::fmt(&error, f)?,
            #[cfg(feature = "nvrtc")]
            Call::Compiler(error) => Display::fmt(&error, f)?,
        }
        match self.explanation() {
            "" => Ok(()),
            explanation => write!(f, ": {explanation}"),
        }
    }
}

/// `main` and `unwrap` print this form, so it keeps the lines of a log.
impl Debug for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.kind())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0.call {
            Call::Other(_, error) => Some(&**error),
            _ => None,
        }
    }
}
