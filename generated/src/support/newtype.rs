// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The macros that give each kind of generated type its methods.

use std::fmt::{self, Formatter};

/// `Clone` and `Copy`. Deriving them would check each field again, in a thousand types.
macro_rules! copy {
    ($name:ident) => {
        impl Copy for $name {}

        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    };
}

/// What every newtype has.
macro_rules! newtype {
    ($name:ident, $raw:ty) => {
        copy!($name);

        impl Eq for $name {}

        impl $name {
            /// Wraps a value as C has it.
            #[inline]
            pub const fn from_raw(raw: $raw) -> Self {
                Self(raw)
            }

            /// The value as C has it.
            #[inline]
            pub const fn as_raw(self) -> $raw {
                self.0
            }
        }
    };
}

/// A C enum. It prints the name of its constant.
macro_rules! enumeration {
    ($name:ident, $raw:ty, [$($constant:ident = $value:literal),*]) => {
        newtype!($name, $raw);

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let names = stringify!($name $($constant)*);
                $crate::support::newtype::debug_enum(f, names, &[$($value),*], self.0)
            }
        }
    };
}

/// A set of bits. Those that have no name are kept.
macro_rules! flags {
    ($name:ident, $raw:ty, [$($constant:ident = $value:literal),*]) => {
        newtype!($name, $raw);

        impl $name {
            /// No flags.
            #[inline]
            pub const fn empty() -> Self {
                Self(0)
            }

            /// Whether no bit is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every bit of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// These flags, less those of `other`.
            #[inline]
            #[must_use]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let names = stringify!($name $($constant)*);
                $crate::support::newtype::debug_flags(f, names, &[$($value),*], self.0 as u64)
            }
        }
    };
}

/// A pointer to an object whose contents only the library knows.
macro_rules! handle {
    ($name:ident, $raw:ty) => {
        newtype!($name, $raw);

        impl $name {
            /// The null handle.
            pub const NULL: Self = Self(std::ptr::null_mut());

            /// Whether it is the null handle.
            #[inline]
            pub const fn is_null(self) -> bool {
                self.0.is_null()
            }
        }

        // SAFETY: a handle is only a name, and every function that uses one is `unsafe`.
        unsafe impl Send for $name {}
        // SAFETY: as above.
        unsafe impl Sync for $name {}
    };
}

/// An address in another memory space, which the host cannot read.
macro_rules! address {
    ($name:ident) => {
        newtype!($name, u64);

        const _: () = assert!(
            size_of::<usize>() == 8,
            "these bindings need a 64-bit target"
        );

        impl $name {
            /// The null address.
            pub const NULL: Self = Self(0);

            /// Whether it is the null address.
            #[inline]
            pub const fn is_null(self) -> bool {
                self.0 == 0
            }

            /// The address `bytes` further on.
            #[inline]
            #[must_use]
            pub const fn byte_add(self, bytes: usize) -> Self {
                Self(self.0.wrapping_add(bytes as u64))
            }

            /// The address that a pointer holds.
            #[inline]
            pub fn from_ptr<T>(pointer: *const T) -> Self {
                Self(pointer.expose_provenance() as u64)
            }

            /// As a pointer, for a function that takes an address in either space.
            #[inline]
            pub fn as_ptr(self) -> *const std::ffi::c_void {
                self.as_mut_ptr()
            }

            /// As a pointer, for a function that writes to either space.
            #[inline]
            pub fn as_mut_ptr(self) -> *mut std::ffi::c_void {
                std::ptr::with_exposed_provenance_mut(self.0 as usize)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({:#x})", stringify!($name), self.0)
            }
        }

        // SAFETY: it is one `u64`.
        unsafe impl $crate::Pod for $name {}
    };
}

/// A record's `Default`: all zero, but for its version.
macro_rules! zeroed {
    ($name:ident $(, $field:ident = $version:expr)?) => {
        impl Default for $name {
            #[inline]
            fn default() -> Self {
                // SAFETY: every field is a number, a pointer, an optional callback, or made of these.
                #[allow(unused_mut)]
                let mut record: Self = unsafe { std::mem::zeroed() };
                $(record.$field = $version as _;)?
                record
            }
        }
    };
}

/// Reaches the members of a struct's anonymous union or struct directly, as C does.
macro_rules! anonymous {
    ($name:ident, $field:tt, $ty:ty) => {
        impl std::ops::Deref for $name {
            type Target = $ty;

            #[inline]
            fn deref(&self) -> &$ty {
                &self.$field
            }
        }

        impl std::ops::DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut $ty {
                &mut self.$field
            }
        }
    };
}

/// `Debug` for a struct that has members which C lacks. It shows C's fields, and then its bit-fields.
macro_rules! debug_fields {
    ($name:ident, [$($field:ident),*], [$($bit_field:ident),*]) => {
        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                // The braces copy the field, since in a packed struct it cannot be borrowed.
                f.debug_struct(stringify!($name))
                    $(.field(stringify!($field), &{ self.$field }))*
                    $(.field(stringify!($bit_field), &self.$bit_field()))*
                    .finish()
            }
        }
    };
}

/// `Debug` for a union or an opaque record: nothing says which bytes could be read.
macro_rules! opaque_debug {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// Holds a record to the size, alignment and offsets that the C compiler measured.
///
/// They were measured on a 64-bit Unix, and say nothing where pointers or `long` have other sizes.
macro_rules! layout {
    (long $($record:tt)*) => {
        #[cfg(not(windows))]
        layout!($($record)*);
    };
    ($name:ident, size = $size:literal, align = $align:literal $(, $field:ident = $offset:literal)*) => {
        #[cfg(target_pointer_width = "64")]
        const _: () = $crate::support::newtype::assert_layout::<$name>($size, $align);
        // Offsets would add a tenth to every debug build, and seldom move while the size stays.
        #[cfg(all(target_pointer_width = "64", any(clippy, not(debug_assertions))))]
        const _: () = { $(assert!(std::mem::offset_of!($name, $field) == $offset);)* };
    };
}

#[track_caller]
pub(crate) const fn assert_layout<T>(size: usize, align: usize) {
    assert!(
        size_of::<T>() == size && align_of::<T>() == align,
        "this record's layout is not the one that the C compiler measured"
    );
}

/// One of a list of names. As one string, the list takes a third of the room of an array.
#[inline(never)]
pub(crate) fn word(names: &str, index: usize) -> Option<&str> {
    names.split_ascii_whitespace().nth(index)
}

/// `names` is the type's name, then its constants' names.
pub(crate) fn debug_enum<T: PartialEq + fmt::Display>(
    f: &mut Formatter<'_>,
    names: &str,
    values: &[T],
    value: T,
) -> fmt::Result {
    match values
        .iter()
        .position(|other| *other == value)
        .and_then(|index| word(names, index + 1))
    {
        Some(name) => f.write_str(name),
        None => write!(f, "{}({value})", word(names, 0).unwrap_or_default()),
    }
}

/// `names` is the type's name, then the name of each of `values`.
pub(crate) fn debug_flags(
    f: &mut Formatter<'_>,
    names: &str,
    values: &[u64],
    bits: u64,
) -> fmt::Result {
    let mut names = names.split_ascii_whitespace();
    write!(f, "{}(", names.next().unwrap_or_default())?;
    let (mut rest, mut separator) = (bits, "");
    for (name, value) in names.zip(values.iter().copied()) {
        // A constant of several bits, such as a mask, is named only if it is the whole value.
        if rest & value == value
            && (value.is_power_of_two() || value == bits && separator.is_empty())
        {
            write!(f, "{separator}{name}")?;
            (rest, separator) = (rest & !value, " | ");
        }
    }
    if rest != 0 || separator.is_empty() {
        write!(f, "{separator}{rest:#x}")?;
    }
    f.write_str(")")
}
