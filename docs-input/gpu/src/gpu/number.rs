//! The elements that the libraries compute with.

use crate::Pod;

/// Other crates cannot name this, so no other type can claim to be a [`Number`].
pub trait Sealed {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    U8,
    I8,
    U32,
    I32,
    U64,
    I64,
    F16,
    Bf16,
    F32,
    F64,
}

/// An integer of 8, 32 or 64 bits, or a [`Float`].
pub trait Number: Pod + Sealed {
    #[doc(hidden)]
    const KIND: Kind;
}

/// `f32`, `f64`, or with the feature `half` that crate's `f16` and `bf16`.
pub trait Float: Number {}

/// `f32` or `f64`.
pub trait Real: Float + Into<f64> {}

macro_rules! numbers {
    ($($ty:ty = $kind:ident $(: $($further:ident),+)?;)*) => {$(
        impl Sealed for $ty {}
        impl Number for $ty {
            const KIND: Kind = Kind::$kind;
        }
        $($(impl $further for $ty {})+)?
    )*};
}

numbers! {
    u8 = U8;
    i8 = I8;
    u32 = U32;
    i32 = I32;
    u64 = U64;
    i64 = I64;
    f32 = F32: Float, Real;
    f64 = F64: Float, Real;
}

#[cfg(feature = "half")]
numbers! {
    half::f16 = F16: Float;
    half::bf16 = Bf16: Float;
}
