// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The macros that give a status type and each error enum their methods.

use std::fmt::{self, Formatter, Write};

use super::error::{ApiError, CallError, LoadError, StatusCode};

/// An API's status type. Its generated code supplies `name`, `is_success` and `is_fatal`.
macro_rules! status {
    ($name:ident, $raw:ty, invalid = $invalid:expr, too_small = $too_small:expr, not_ready = $not_ready:expr, hint = $hint:expr) => {
        // SAFETY: it is a transparent wrapper of its raw type.
        unsafe impl $crate::StatusCode for $name {
            type Raw = $raw;
            const INVALID_ARGUMENT_CODE: i64 = $invalid;
            const TOO_SMALL_CODE: Option<i64> = $too_small;
            const NOT_READY_CODE: Option<i64> = $not_ready;
            const FATAL_HINT: &'static str = $hint;

            #[inline]
            fn from_code(code: i64) -> Self {
                Self(code as $raw)
            }

            #[inline]
            fn constant_name(self) -> Option<&'static str> {
                $name::constant_name(self)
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

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self.constant_name() {
                    Some(name) => f.write_str(name),
                    None => write!(f, "Status({})", self.0),
                }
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

/// One function's error enum, given the code of each named variant in order.
///
/// A crate has a thousand of these, and they are half of its build time. So each holds no `match`,
/// and as few functions as can be: [`CallError`](crate::CallError) works from the codes alone.
macro_rules! error {
    ($name:ident, $function:literal, $codes:expr) => {
        impl $name {
            /// The status, whichever variant holds it; `None` if the function was unavailable.
            #[inline]
            pub fn status(self) -> Option<Status> {
                $crate::support::status::status(self)
            }
        }

        // SAFETY: the generator writes the enum and these codes from one list.
        unsafe impl $crate::CallError for $name {
            type Status = Status;
            const FACTS: $crate::support::error::Facts<Status> = ($function, &$codes);
        }

        copy!($name);

        impl Eq for $name {}

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::support::status::same(self, other)
            }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::status::debug(self, f)
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::support::status::display(self, f)
            }
        }

        impl std::error::Error for $name {}
    };
}

/// The list is hidden from the compiler, which would unroll the search through every code.
#[inline(never)]
pub(crate) fn name_of<S: StatusCode>(
    status: S,
    known: &[S],
    names: &'static str,
) -> Option<&'static str> {
    super::newtype::word(
        names,
        std::hint::black_box(known)
            .iter()
            .position(|other| *other == status)?,
    )
}

#[inline]
pub(crate) fn status<E: CallError>(error: E) -> Option<E::Status> {
    error.reason().ok()
}

#[inline]
pub(crate) fn same<E: CallError>(one: &E, other: &E) -> bool {
    one.reason() == other.reason()
}

#[inline]
pub(crate) fn display<E: CallError>(error: &E, f: &mut Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&ApiError::from(*error), f)
}

#[inline]
pub(crate) fn debug<E: CallError>(error: &E, f: &mut Formatter<'_>) -> fmt::Result {
    debug_variant(error.reason(), E::KNOWN, f)
}

fn debug_variant<S: StatusCode>(
    cause: Result<S, LoadError>,
    known: &[S],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    match cause {
        Err(cause) => write!(f, "Unavailable({cause:?})"),
        Ok(status) if known.contains(&status) => {
            write_variant(status.constant_name().unwrap_or_default(), f)
        }
        Ok(status) => write!(f, "Other({status:?})"),
    }
}

/// Spells a variant from its constant, so that a program need not carry both names.
fn write_variant(constant: &str, f: &mut Formatter<'_>) -> fmt::Result {
    let mut starts_word = true;
    for letter in constant.chars() {
        if letter != '_' {
            f.write_char(if starts_word {
                letter
            } else {
                letter.to_ascii_lowercase()
            })?;
        }
        starts_word = letter == '_';
    }
    // These two names are taken in every enum.
    f.write_str(if matches!(constant, "OTHER" | "UNAVAILABLE") {
        "Error"
    } else {
        ""
    })
}
