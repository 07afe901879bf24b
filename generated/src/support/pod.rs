// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The types that can stand for untyped memory.

/// Plain data, which C may read and write as bytes.
///
/// # Safety
///
/// The type must have no padding, and every bit pattern must be a valid value of it.
pub unsafe trait Pod: Copy + 'static {}

macro_rules! plain {
    ($($ty:ty),*) => {$(
        // SAFETY: a number has no padding and no invalid value.
        unsafe impl Pod for $ty {}
    )*};
}

plain!(
    u8, i8, u16, i16, u32, i32, u64, i64, u128, i128, usize, isize, f32, f64
);

// SAFETY: an array adds no padding.
unsafe impl<T: Pod, const N: usize> Pod for [T; N] {}
