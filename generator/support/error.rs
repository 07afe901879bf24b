//! What all errors share: the traits behind them, and the way they print.

use std::convert::Infallible;
use std::fmt::{self, Debug, Display, Formatter};
use std::mem::MaybeUninit;

/// The `Status` type of an API.
///
/// # Safety
///
/// Only this crate implements it. The type must have the layout of `Raw`.
pub unsafe trait StatusCode: Copy + Eq + Debug + Display + Send + Sync + 'static {
    #[doc(hidden)]
    type Raw: 'static;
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

    #[doc(hidden)]
    fn constant_name(self) -> Option<&'static str>;

    /// Whether it reports success.
    fn is_success(self) -> bool;

    /// Whether the library's state is lost, so that later calls fail too.
    fn is_fatal(self) -> bool;
}

/// A function's C name, and the code of each named variant of its error enum.
pub type Facts<S> = (&'static str, &'static [<S as StatusCode>::Raw]);

/// The error enum of one function. It converts with `?` into its API's `Error`.
///
/// # Safety
///
/// Only this crate implements it. The type must be a `#[repr(u16)]` enum with a unit variant for each
/// of the codes in `FACTS`, in order, and then `Other(Status)` and `Unavailable(LoadError)`.
pub unsafe trait CallError: Copy + std::error::Error + Send + Sync + 'static {
    /// The API's status type.
    type Status: StatusCode;

    #[doc(hidden)]
    const FACTS: Facts<Self::Status>;

    /// The C name of the function.
    const FUNCTION: &'static str = Self::FACTS.0;

    /// The codes that have a variant of their own.
    // SAFETY: a status has the layout of its raw type.
    const KNOWN: &'static [Self::Status] =
        unsafe { std::slice::from_raw_parts(Self::FACTS.1.as_ptr().cast(), Self::FACTS.1.len()) };

    /// The variant for `status`, or `Other`.
    #[inline]
    fn from_status(status: Self::Status) -> Self {
        let tag = Self::KNOWN.iter().position(|known| *known == status);
        // SAFETY: `Other` follows the named variants, and they ignore the status beside their tag.
        unsafe { Variant::make(tag.unwrap_or(Self::KNOWN.len()), status) }
    }

    /// The status, or why the function could not be called.
    #[inline]
    fn reason(self) -> Result<Self::Status, LoadError> {
        let this = &raw const self;
        // SAFETY: the enum starts with its tag, which says what lies beside it.
        unsafe {
            let tag = usize::from(this.cast::<u16>().read());
            match Self::KNOWN.get(tag) {
                Some(status) => Ok(*status),
                None if tag == Self::KNOWN.len() => {
                    Ok((*this.cast::<Variant<Self::Status>>()).field)
                }
                None => Err((*this.cast::<Variant<LoadError>>()).field),
            }
        }
    }

    /// Whether the library's state is lost, so that later calls fail too.
    #[inline]
    fn is_fatal(self) -> bool {
        self.reason().is_ok_and(StatusCode::is_fatal)
    }
}

/// One variant of a `#[repr(u16)]` enum, laid out as the language guarantees.
#[repr(C)]
struct Variant<T> {
    tag: u16,
    field: T,
}

impl<T> Variant<T> {
    /// # Safety
    ///
    /// The variant of `E` at `tag` must hold a `T`, or nothing.
    #[inline]
    unsafe fn make<E: CallError>(tag: usize, field: T) -> E {
        const { assert!(size_of::<Self>() <= size_of::<E>() && align_of::<Self>() <= align_of::<E>()) };
        let mut error = MaybeUninit::<E>::uninit();
        // SAFETY: it fits, and the caller vouches for the tag.
        unsafe {
            error.as_mut_ptr().cast::<Self>().write(Self {
                tag: tag as u16,
                field,
            });
            error.assume_init()
        }
    }
}

impl<E: CallError> Refusal for E {
    #[inline]
    fn unavailable(cause: LoadError) -> Self {
        // SAFETY: `Unavailable` follows `Other`.
        unsafe { Variant::make(Self::KNOWN.len() + 1, cause) }
    }
}

/// An error that can say that a function was not there to call.
pub trait Refusal: Copy + 'static {
    /// The error for a missing library or symbol.
    fn unavailable(cause: LoadError) -> Self;
}

/// The failure of any function of one API. Each API names it `Error`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ApiError<S> {
    pub(super) function: &'static str,
    pub(super) cause: Result<S, NoStatus>,
}

/// A failure that comes with no status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoStatus {
    Unavailable(LoadError),
    Null,
    Errno(i32),
}

impl NoStatus {
    pub(crate) fn describe(self, function: &str, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unavailable(cause) => Display::fmt(&cause, f),
            Self::Null => write!(f, "{function} returned null"),
            Self::Errno(errno) => write!(f, "{function} failed with errno {errno}"),
        }
    }
}

impl<S: StatusCode> ApiError<S> {
    /// The C name of the function that failed. It is empty if loading failed outside any call.
    pub fn function(&self) -> &'static str {
        self.function
    }

    /// The status, unless the function could not be called or has none.
    pub fn status(&self) -> Option<S> {
        self.cause.ok()
    }

    /// Why the function could not be called, if it could not.
    pub fn load_error(&self) -> Option<LoadError> {
        match self.cause {
            Err(NoStatus::Unavailable(cause)) => Some(cause),
            _ => None,
        }
    }

    /// The value of `errno`, for a function that fails with that and has no status.
    pub fn errno(&self) -> Option<i32> {
        match self.cause {
            Err(NoStatus::Errno(errno)) => Some(errno),
            _ => None,
        }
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
            cause: error.reason().map_err(NoStatus::Unavailable),
        }
    }
}

impl<S> From<LoadError> for ApiError<S> {
    fn from(error: LoadError) -> Self {
        Self {
            function: error.0.function,
            cause: Err(NoStatus::Unavailable(error)),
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
            Err(cause) => cause.describe(self.function, f),
        }
    }
}

impl<S: StatusCode> std::error::Error for ApiError<S> {}

/// A library or a symbol is missing. Its message lists everything that was tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LoadError(pub(super) &'static LoadFailure);

/// Kept for the life of the program, so that an error is one thin reference.
#[derive(Clone, PartialEq, Eq)]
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
