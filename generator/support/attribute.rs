//! Keys, which give each attribute's value its own type.

use std::ffi::c_void;
use std::mem::MaybeUninit;

/// A set of attributes. Each module of keys has one, named `Keys`.
pub trait KeySet {
    /// The type by which C names its attributes.
    type Id;
}

/// The key of one attribute of the set `S`.
///
/// # Safety
///
/// `ID` must be an attribute that the library accepts or refuses with an error. `Raw` must be the
/// type that it reads and writes for `ID`, and zero bytes must be a valid `Raw`.
pub unsafe trait Attribute<S: KeySet>: Copy {
    /// The type of its value.
    type Value;

    /// That type as C has it.
    type Raw: Copy;

    /// Its constant.
    const ID: S::Id;

    /// The value that `raw` stands for.
    fn from_raw(raw: Self::Raw) -> Self::Value;
}

/// The key of an attribute that can be set.
///
/// # Safety
///
/// No value of the attribute may be able to cause undefined behaviour.
pub unsafe trait Settable<S: KeySet>: Attribute<S> {
    /// `value` as C has it.
    fn to_raw(value: Self::Value) -> Self::Raw;
}

/// Makes `$key` the key of the attribute `$id`, in the module's `Keys`.
macro_rules! attribute {
    ($key:ident = $id:expr, $raw:ty as bool $(, $settable:ident)?) => {
        attribute!($key = $id, $raw, bool, |raw| raw != 0, |value| value as $raw $(, $settable)?);
    };
    ($key:ident = $id:expr, $raw:ty $(, $settable:ident)?) => {
        attribute!($key = $id, $raw, $raw, |raw| raw, |value| value $(, $settable)?);
    };
    ($key:ident = $id:expr, $raw:ty, $value:ty, |$r:ident| $read:expr, |$v:ident| $write:expr $(, $settable:ident)?) => {
        // SAFETY: the page or the configuration states the type.
        unsafe impl $crate::support::attribute::Attribute<Keys> for $key {
            type Value = $value;
            type Raw = $raw;
            const ID: <Keys as $crate::support::attribute::KeySet>::Id = $id;

            #[inline]
            fn from_raw($r: $raw) -> $value {
                $read
            }
        }

        $(
            // SAFETY: the configuration lists it, and its type holds nothing that the library follows then.
            unsafe impl $crate::support::attribute::$settable<Keys> for $key {
                #[inline]
                fn to_raw($v: $value) -> $raw {
                    $write
                }
            }
        )?
    };
}

/// The place of a value. Zeros follow it, so that a library which has widened it does no harm.
#[repr(C, align(16))]
pub(crate) struct Slot<T>(MaybeUninit<Padded<T>>);

#[repr(C)]
struct Padded<T> {
    value: T,
    spare: [u8; 64],
}

impl<T: Copy> Slot<T> {
    #[inline]
    pub fn zeroed() -> Self {
        Self(MaybeUninit::zeroed())
    }

    #[inline]
    pub fn new(value: T) -> Self {
        let mut slot = Self::zeroed();
        // SAFETY: the slot starts with room for a `T`.
        unsafe { slot.address().cast::<T>().write(value) };
        slot
    }

    #[inline]
    pub fn address(&mut self) -> *mut c_void {
        self.0.as_mut_ptr().cast()
    }

    /// # Safety
    ///
    /// Zero bytes, and whatever was written since, must be a valid `T`.
    #[inline]
    pub unsafe fn value(mut self) -> T {
        // SAFETY: every byte is initialised, and the caller vouches for the rest.
        unsafe { self.address().cast::<T>().read() }
    }
}
