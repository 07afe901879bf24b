// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A C function: found on first use, and from then on one load away.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::error::LoadError;

/// A C function of the type `F`. Call it as you would `F`.
///
/// Such a call panics if the function is missing, since a C signature has no room to say so.
/// [`Symbol::get`] gives the error instead, and the typed layer never panics.
///
/// For a variable of a library that is loaded, `F` is a pointer to that variable.
pub struct Symbol<F> {
    pub(super) entry: Entry,
    signature: PhantomData<fn() -> F>,
}

/// The part of a symbol that does not depend on its type, and so is compiled once.
pub(crate) struct Entry {
    /// Null until it is found, and never written again.
    address: AtomicPtr<c_void>,
    source: Option<&'static dyn Source>,
    pub(super) function: &'static str,
    pub(super) symbol: &'static str,
    pub(super) since: Option<&'static str>,
}

/// Something that finds symbols and keeps them valid for the life of the program.
pub(crate) trait Source: Sync {
    fn find(&self, entry: &Entry) -> Result<*mut c_void, LoadError>;
}

impl Entry {
    #[inline]
    fn address(&self) -> Result<*mut c_void, LoadError> {
        let address = self.address.load(Ordering::Acquire);
        if address.is_null() {
            self.find()
        } else {
            Ok(address)
        }
    }

    #[cold]
    #[inline(never)]
    fn find(&self) -> Result<*mut c_void, LoadError> {
        let source = self
            .source
            .expect("a linked symbol has its address from the start");
        let found = source.find(self)?;
        // `deref` lends the address out, so of two threads only one may write it.
        _ = (self.address).compare_exchange(
            std::ptr::null_mut(),
            found,
            Ordering::AcqRel,
            Ordering::Acquire,
        );
        Ok(found)
    }
}

impl<F> Symbol<F> {
    pub(crate) const fn new(
        source: &'static dyn Source,
        function: &'static str,
        symbol: &'static str,
        since: Option<&'static str>,
    ) -> Self {
        let address = AtomicPtr::new(std::ptr::null_mut());
        Self {
            entry: Entry {
                address,
                source: Some(source),
                function,
                symbol,
                since,
            },
            signature: PhantomData,
        }
    }

    pub(crate) const fn linked(
        address: *mut c_void,
        function: &'static str,
        symbol: &'static str,
        since: Option<&'static str>,
    ) -> Self {
        Self {
            entry: Entry {
                address: AtomicPtr::new(address),
                source: None,
                function,
                symbol,
                since,
            },
            signature: PhantomData,
        }
    }

    /// The function, loading the library if need be.
    #[inline]
    pub fn get(&self) -> Result<F, LoadError> {
        let address = self.entry.address()?;
        // SAFETY: only this crate makes symbols, and always with a pointer for `F`.
        Ok(unsafe { std::mem::transmute_copy(&address) })
    }

    /// Whether the library loads and has this function.
    pub fn is_available(&self) -> bool {
        #[cfg(feature = "testing")]
        if let Some(available) = super::testing::availability(&self.entry) {
            return available;
        }
        self.entry.address().is_ok()
    }

    /// The name under which the library exports it.
    pub fn name(&self) -> &'static str {
        self.entry.symbol
    }

    /// The version that introduced it, where that is known.
    pub fn since(&self) -> Option<&'static str> {
        self.entry.since
    }
}

impl<F> Deref for Symbol<F> {
    type Target = F;

    #[inline]
    #[track_caller]
    fn deref(&self) -> &F {
        if let Err(cause) = self.entry.address() {
            panic!("{cause}");
        }
        // SAFETY: the address is a function of the type `F`, and is never written again.
        unsafe { &*self.entry.address.as_ptr().cast() }
    }
}

/// The type of a C function, with its parameters as a tuple.
pub trait Signature: Copy {
    /// The parameters.
    type Arguments;
    /// What it returns.
    type Output;

    /// Calls it.
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the function.
    unsafe fn apply(self, arguments: Self::Arguments) -> Self::Output;
}

macro_rules! signatures {
    (@one $($name:ident)*) => {
        impl<Output, $($name),*> Signature for unsafe extern "C" fn($($name),*) -> Output {
            type Arguments = ($($name,)*);
            type Output = Output;

            #[inline]
            #[allow(non_snake_case)]
            unsafe fn apply(self, ($($name,)*): Self::Arguments) -> Output {
                // SAFETY: the caller vouches for the arguments.
                unsafe { self($($name),*) }
            }
        }
    };
    () => { signatures!(@one); };
    ($first:ident $($rest:ident)*) => {
        signatures!(@one $first $($rest)*);
        signatures!($($rest)*);
    };
}

signatures!(A B C D E F G H I J K L M N O P Q R S T U V W X);
