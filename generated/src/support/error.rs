// Written by doxybind. Do not edit: change the configuration and generate it again.

//! What all errors share: the traits behind them, and the way they print.

use std::convert::Infallible;
use std::fmt::{self, Debug, Display, Formatter};

/// The `Status` type of an API.
pub trait StatusCode: Copy + Eq + Debug + Display + Send + Sync + 'static {
    #[doc(hidden)]
    const INVALID_ARGUMENT_CODE: i64;
    #[doc(hidden)]
    const TOO_SMALL_CODE: Option<i64>;
    #[doc(hidden)]
    const NOT_READY_CODE: Option<i64>;
    #[doc(hidden)]
    const FATAL_HINT: &'static str;

    #[doc(hidden)]
    fn from_code(code: i64) -> Self;

    /// Whether it reports success.
    fn is_success(self) -> bool;

    /// Whether the library's state is lost, so that later calls fail too.
    fn is_fatal(self) -> bool;
}

/// The error enum of one function. It converts with `?` into its API's `Error`.
pub trait CallError: Refusal + std::error::Error + Send + Sync {
    /// The API's status type.
    type Status: StatusCode;

    /// The C name of the function.
    const FUNCTION: &'static str;

    /// The codes that have a variant of their own.
    const KNOWN: &'static [Self::Status];

    /// The variant for `status`, or `Other`.
    fn from_status(status: Self::Status) -> Self;

    /// The status, or why the function could not be called.
    fn cause(self) -> Result<Self::Status, LoadError>;
}

/// An error that can say that a function was not there to call.
pub trait Refusal: Copy + 'static {
    /// The error for a missing library or symbol.
    fn unavailable(cause: LoadError) -> Self;
}

/// The failure of any function of one API. Each API names it `Error`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ApiError<S> {
    function: &'static str,
    cause: Result<S, LoadError>,
}

impl<S: StatusCode> ApiError<S> {
    /// The C name of the function that failed. It is empty if loading failed outside any call.
    pub fn function(&self) -> &'static str {
        self.function
    }

    /// The status, unless the function could not be called.
    pub fn status(&self) -> Option<S> {
        self.cause.ok()
    }

    /// Why the function could not be called, if it could not.
    pub fn load_error(&self) -> Option<LoadError> {
        self.cause.err()
    }

    /// Whether the library's state is lost, so that later calls fail too.
    pub fn is_fatal(&self) -> bool {
        self.cause.is_ok_and(S::is_fatal)
    }
}

impl<E: CallError> From<E> for ApiError<E::Status> {
    #[inline]
    fn from(error: E) -> Self {
        Self {
            function: E::FUNCTION,
            cause: error.cause(),
        }
    }
}

impl<S> From<LoadError> for ApiError<S> {
    fn from(error: LoadError) -> Self {
        Self {
            function: error.0.function,
            cause: Err(error),
        }
    }
}

impl<S> From<Infallible> for ApiError<S> {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

impl<S: StatusCode> Display for ApiError<S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.cause {
            Ok(status) if status.is_fatal() => write!(
                f,
                "{} failed with {status}; {}",
                self.function,
                S::FATAL_HINT
            ),
            Ok(status) => write!(f, "{} failed with {status}", self.function),
            Err(cause) => Display::fmt(&cause, f),
        }
    }
}

impl<S: StatusCode> std::error::Error for ApiError<S> {}

/// A library or a symbol is missing. Its message lists everything that was tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LoadError(pub(super) &'static LoadFailure);

/// Kept for the life of the program, so that an error is one thin reference.
#[derive(PartialEq, Eq)]
pub(super) struct LoadFailure {
    pub function: &'static str,
    pub missing_symbol: Option<&'static str>,
    pub since: Option<&'static str>,
    pub message: String,
}

impl LoadError {
    /// The symbol that the library lacks; `None` if the library itself did not load.
    pub fn missing_symbol(self) -> Option<&'static str> {
        self.0.missing_symbol
    }

    /// The version that introduced the function, where that is known.
    pub fn needs_version(self) -> Option<&'static str> {
        self.0.since
    }
}

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.0.function.is_empty() {
            write!(f, "{} is unavailable: ", self.0.function)?;
        }
        f.write_str(&self.0.message)
    }
}

impl Debug for LoadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "LoadError({self})")
    }
}

impl std::error::Error for LoadError {}

impl Refusal for LoadError {
    #[inline]
    fn unavailable(cause: LoadError) -> Self {
        cause
    }
}

/// `Debug` for every error enum. `names` is the enum's variants in the order of `known`.
pub(crate) fn debug_variant<S: StatusCode>(
    f: &mut Formatter<'_>,
    cause: Result<S, LoadError>,
    known: &[S],
    names: &str,
) -> fmt::Result {
    match cause {
        Err(cause) => write!(f, "Unavailable({cause:?})"),
        Ok(status) => match known
            .iter()
            .zip(names.split_ascii_whitespace())
            .find(|(code, _)| **code == status)
        {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "Other({status:?})"),
        },
    }
}
