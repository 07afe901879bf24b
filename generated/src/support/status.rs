// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The macros that give a status type and each error enum their methods.

/// An API's status type. Its generated code supplies `name`, `is_success` and `is_fatal`.
macro_rules! status {
    ($name:ident, $raw:ty, invalid = $invalid:expr, too_small = $too_small:expr, not_ready = $not_ready:expr, hint = $hint:expr) => {
        impl $crate::StatusCode for $name {
            const INVALID_ARGUMENT_CODE: i64 = $invalid;
            const TOO_SMALL_CODE: Option<i64> = $too_small;
            const NOT_READY_CODE: Option<i64> = $not_ready;
            const FATAL_HINT: &'static str = $hint;

            #[inline]
            fn from_code(code: i64) -> Self {
                Self(code as $raw)
            }

            #[inline]
            fn is_success(self) -> bool {
                $name::is_success(self)
            }

            #[inline]
            fn is_fatal(self) -> bool {
                $name::is_fatal(self)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(
                    f,
                    "{} ({})",
                    self.name().unwrap_or("an unknown status"),
                    self.0
                )
            }
        }
    };
}

/// One function's error enum. There are many, so it holds as little code as it can.
macro_rules! error {
    ($name:ident, $function:literal $(, $variant:ident = $code:ident)*) => {
        impl $name {
            /// The codes that have a variant of their own.
            pub const KNOWN: &'static [Status] = &[$(Status::$code),*];

            /// The variant for `status`, or `Other`.
            #[inline]
            pub fn from_status(status: Status) -> Self {
                $crate::CallError::from_status(status)
            }

            /// The status, whichever variant holds it; `None` if the function was unavailable.
            #[inline]
            pub fn status(self) -> Option<Status> {
                $crate::CallError::cause(self).ok()
            }

            /// Whether the library's state is lost, so that later calls fail too.
            #[inline]
            pub fn is_fatal(self) -> bool {
                $crate::support::status::is_fatal(self)
            }
        }

        impl $crate::CallError for $name {
            type Status = Status;
            const FUNCTION: &'static str = $function;
            const KNOWN: &'static [Status] = $name::KNOWN;

            #[inline]
            fn from_status(status: Status) -> Self {
                match status {
                    $(Status::$code => Self::$variant,)*
                    other => Self::Other(other),
                }
            }

            #[inline]
            fn cause(self) -> Result<Status, LoadError> {
                Ok(match self {
                    $(Self::$variant => Status::$code,)*
                    Self::Other(status) => status,
                    Self::Unavailable(cause) => return Err(cause),
                })
            }
        }

        impl $crate::support::error::Refusal for $name {
            #[inline]
            fn unavailable(cause: LoadError) -> Self {
                Self::Unavailable(cause)
            }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::error::debug_variant(f, $crate::CallError::cause(*self), Self::KNOWN, stringify!($($variant)*))
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::status::display(*self, f)
            }
        }

        impl std::error::Error for $name {}
    };
}

#[inline]
pub(crate) fn is_fatal<E: crate::CallError>(error: E) -> bool {
    crate::ApiError::from(error).is_fatal()
}

#[inline]
pub(crate) fn display<E: crate::CallError>(
    error: E,
    f: &mut std::fmt::Formatter<'_>,
) -> std::fmt::Result {
    std::fmt::Display::fmt(&crate::ApiError::from(error), f)
}
