//! Functions that have no status, and fail with null or -1.

use std::ffi::c_int;

use super::call::Integer;
use super::error::{ApiError, NoStatus, Refusal};

/// The error enum of such a function.
pub(crate) trait SystemError: Refusal {
    /// The C name of the function.
    const FUNCTION: &'static str;

    /// Why the call that has just returned failed.
    fn of_last_call() -> Self;

    fn cause(self) -> NoStatus;

    fn into_api_error<S>(self) -> ApiError<S> {
        ApiError {
            function: Self::FUNCTION,
            cause: Err(self.cause()),
        }
    }
}

/// Either kind of raw pointer.
pub(crate) trait Nullable: Copy {
    fn is_null(self) -> bool;
}

impl<T> Nullable for *mut T {
    #[inline]
    fn is_null(self) -> bool {
        <*mut T>::is_null(self)
    }
}

impl<T> Nullable for *const T {
    #[inline]
    fn is_null(self) -> bool {
        <*const T>::is_null(self)
    }
}

#[inline]
pub(crate) fn not_null<P: Nullable, E: SystemError>(returned: Result<P, E>) -> Result<P, E> {
    Some(returned?)
        .filter(|pointer| !pointer.is_null())
        .ok_or_else(E::of_last_call)
}

#[inline]
pub(crate) fn count<E: SystemError>(returned: Result<impl Integer, E>) -> Result<usize, E> {
    usize::try_from(returned?.widen()).map_err(|_| E::of_last_call())
}

#[inline]
pub(crate) fn zero<E: SystemError>(returned: Result<impl Integer, E>) -> Result<(), E> {
    (returned?.widen() == 0)
        .then_some(())
        .ok_or_else(E::of_last_call)
}

#[cfg(not(windows))]
pub(crate) fn errno() -> c_int {
    std::io::Error::last_os_error().raw_os_error().unwrap_or(0)
}

/// The standard library would give the system's last error, which is not C's.
#[cfg(windows)]
pub(crate) fn errno() -> c_int {
    unsafe extern "C" {
        safe fn _errno() -> *mut c_int;
    }
    // SAFETY: it points to this thread's `errno`.
    unsafe { *_errno() }
}

/// What both kinds of enum have.
macro_rules! system_error {
    ($name:ident) => {
        impl $crate::Refusal for $name {
            #[inline]
            fn unavailable(cause: $crate::LoadError) -> Self {
                Self::Unavailable(cause)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                use $crate::support::failure::SystemError;
                self.cause().describe(Self::FUNCTION, f)
            }
        }

        impl std::error::Error for $name {}
    };
}

/// An enum with `Null` and `Unavailable`.
macro_rules! null_error {
    ($name:ident, $function:literal) => {
        system_error!($name);

        impl $crate::support::failure::SystemError for $name {
            const FUNCTION: &'static str = $function;

            #[inline]
            fn of_last_call() -> Self {
                Self::Null
            }

            fn cause(self) -> $crate::support::error::NoStatus {
                match self {
                    Self::Null => $crate::support::error::NoStatus::Null,
                    Self::Unavailable(cause) => {
                        $crate::support::error::NoStatus::Unavailable(cause)
                    }
                }
            }
        }
    };
}

/// An enum with these variants for values of `errno`, and then `Other` and `Unavailable`.
macro_rules! errno_error {
    ($name:ident, $function:literal, [$($variant:ident = $errno:literal),*]) => {
        system_error!($name);

        impl $name {
            /// The value of `errno`, whichever variant holds it; `None` if the function was unavailable.
            pub fn errno(self) -> Option<i32> {
                match $crate::support::failure::SystemError::cause(self) {
                    $crate::support::error::NoStatus::Errno(errno) => Some(errno),
                    _ => None,
                }
            }
        }

        impl $crate::support::failure::SystemError for $name {
            const FUNCTION: &'static str = $function;

            fn of_last_call() -> Self {
                match $crate::support::failure::errno() {
                    $($errno => Self::$variant,)*
                    other => Self::Other(other),
                }
            }

            fn cause(self) -> $crate::support::error::NoStatus {
                use $crate::support::error::NoStatus;
                match self {
                    $(Self::$variant => NoStatus::Errno($errno),)*
                    Self::Other(errno) => NoStatus::Errno(errno),
                    Self::Unavailable(cause) => NoStatus::Unavailable(cause),
                }
            }
        }
    };
}

/// Lets `?` turn the enum into the `Error` that is in scope.
macro_rules! into_api_error {
    ($name:ident) => {
        impl From<$name> for Error {
            fn from(error: $name) -> Self {
                $crate::support::failure::SystemError::into_api_error(error)
            }
        }
    };
}
