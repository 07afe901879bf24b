// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The parameters of a kernel, and the arguments that fit them.

use std::ffi::c_void;
use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use super::allocation::Use;
use super::{View, ViewMut};
use crate::{DevicePtr, Pod};

/// A `const T *` parameter. It takes a [`View`], or a reference to any kind of buffer.
#[derive(Debug)]
pub struct In<T>(PhantomData<T>);

/// A `T *` parameter, which the kernel may read and write. It takes a [`ViewMut`], or `&mut` of a buffer.
#[derive(Debug)]
pub struct Out<T>(PhantomData<T>);

/// Other crates cannot name these, so the hidden items of the traits below are free to change.
pub trait Sealed {}
pub trait SealedTuple {}

impl<T: Pod> Sealed for T {}
impl<T> Sealed for In<T> {}
impl<T> Sealed for Out<T> {}
impl<P> Sealed for super::Tiled<P> {}

/// The type of one parameter: [`In`], [`Out`], [`Tiled`](super::Tiled), or any [`Pod`] by value.
#[diagnostic::on_unimplemented(
    note = "a parameter is `In<T>`, `Out<T>`, or a `Pod` value; a `bool` is a `u8`"
)]
pub trait Parameter: Sealed {
    #[doc(hidden)]
    type Raw: Copy;
}

/// What can be passed for the parameter `P`.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be passed for the parameter `{P}`")]
pub trait Argument<'a, P: Parameter> {
    #[doc(hidden)]
    fn lower(self) -> (P::Raw, Option<Use<'a>>);
}

impl<T: Pod> Parameter for T {
    type Raw = T;
}

impl<'a, T: Pod> Argument<'a, T> for T {
    #[inline]
    fn lower(self) -> (T, Option<Use<'a>>) {
        (self, None)
    }
}

impl<T: Pod> Parameter for In<T> {
    type Raw = DevicePtr;
}

impl<'a, T: Pod, V: Into<View<'a, T>>> Argument<'a, In<T>> for V {
    #[inline]
    fn lower(self) -> (DevicePtr, Option<Use<'a>>) {
        let view = self.into();
        (view.address(), Some(view.usage()))
    }
}

impl<T: Pod> Parameter for Out<T> {
    type Raw = DevicePtr;
}

impl<'a, T: Pod, V: Into<ViewMut<'a, T>>> Argument<'a, Out<T>> for V {
    #[inline]
    fn lower(self) -> (DevicePtr, Option<Use<'a>>) {
        let view = self.into();
        (view.address(), Some(view.usage()))
    }
}

/// A tuple of up to 16 [`Parameter`]s.
pub trait Parameters: SealedTuple {
    #[doc(hidden)]
    const SIZES: &'static [usize];
}

/// A tuple with an [`Argument`] for each of the parameters `P`.
#[diagnostic::on_unimplemented(message = "`{Self}` does not fit the kernel's parameters, `{P}`")]
pub trait Arguments<'a, P> {
    #[doc(hidden)]
    fn with<R>(self, call: impl FnOnce(&mut [*mut c_void], &[Option<Use<'a>>]) -> R) -> R;
}

macro_rules! tuples {
    ($(($parameter:ident $argument:ident $value:ident))*) => {
        impl<$($parameter),*> SealedTuple for ($($parameter,)*) {}

        impl<$($parameter: Parameter),*> Parameters for ($($parameter,)*) {
            const SIZES: &'static [usize] = &[$(size_of::<$parameter::Raw>()),*];
        }

        impl<'a, $($parameter: Parameter, $argument: Argument<'a, $parameter>),*>
            Arguments<'a, ($($parameter,)*)> for ($($argument,)*)
        {
            #[inline]
            fn with<R>(self, call: impl FnOnce(&mut [*mut c_void], &[Option<Use<'a>>]) -> R) -> R {
                let ($($value,)*) = self;
                $(let mut $value = $value.lower();)*
                call(&mut [$((&raw mut $value.0).cast()),*], &[$($value.1),*])
            }
        }

        tuples!(@shorter $(($parameter $argument $value))*);
    };
    (@shorter) => {};
    (@shorter $first:tt $($rest:tt)*) => { tuples!($($rest)*); };
}

tuples! {
    (P0 A0 a) (P1 A1 b) (P2 A2 c) (P3 A3 d) (P4 A4 e) (P5 A5 f) (P6 A6 g) (P7 A7 h)
    (P8 A8 i) (P9 A9 j) (P10 A10 k) (P11 A11 l) (P12 A12 m) (P13 A13 n) (P14 A14 o) (P15 A15 p)
}

/// Arguments that are listed at run time, for an [`UntypedKernel`](super::UntypedKernel).
#[derive(Default)]
pub struct Args<'a> {
    /// Each value starts at a word of its own.
    words: Vec<MaybeUninit<Word>>,
    pub(super) sizes: Vec<usize>,
    pub(super) uses: Vec<Option<Use<'a>>>,
}

type Word = u128;

impl<'a> Args<'a> {
    /// No arguments.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value, `&` of memory that is read, `&mut` of memory that is written, or a tensor map.
    pub fn push<P: Parameter>(&mut self, argument: impl Argument<'a, P>) -> &mut Self {
        let (value, usage) = argument.lower();
        let (start, size) = (self.words.len(), size_of_val(&value));
        self.words.resize(
            start + size.div_ceil(size_of::<Word>()),
            MaybeUninit::uninit(),
        );
        // SAFETY: those words have room for it.
        unsafe {
            self.words
                .as_mut_ptr()
                .add(start)
                .cast::<P::Raw>()
                .write_unaligned(value)
        };
        self.sizes.push(size);
        self.uses.push(usage);
        self
    }

    /// Calls `call` with a pointer to each value, through which nothing may be written.
    pub(super) fn with_pointers<R>(&self, call: impl FnOnce(&mut [*mut c_void]) -> R) -> R {
        let (mut few, mut many) = ([std::ptr::null_mut(); 32], Vec::new());
        let pointers = few.get_mut(..self.sizes.len()).unwrap_or_else(|| {
            many.resize(self.sizes.len(), std::ptr::null_mut());
            &mut many
        });
        let mut next = self.words.as_ptr().cast_mut();
        for (pointer, size) in pointers.iter_mut().zip(&self.sizes) {
            *pointer = next.cast();
            next = next.wrapping_add(size.div_ceil(size_of::<Word>()));
        }
        call(pointers)
    }
}

impl Debug for Args<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Args").field("sizes", &self.sizes).finish()
    }
}
