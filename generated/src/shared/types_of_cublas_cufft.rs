// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that are compiled with any API that uses them.

use super::*;

/// Two `f64`, which cuBLAS takes as a complex number.
///
/// The C struct `double2`.
#[doc(alias("double2", "cuDoubleComplex", "cufftDoubleComplex"))]
#[derive(Debug)]
#[repr(C, align(16))]
pub struct Double2 {
    /// The real part.
    ///
    /// `x`, at offset 0.
    pub x: f64,
    /// The imaginary part.
    ///
    /// `y`, at offset 8.
    pub y: f64,
}
copy!(Double2);
zeroed!(Double2);
layout!(Double2, size = 16, align = 16, y = 8);

/// Two `f32`, which cuBLAS takes as a complex number.
///
/// The C struct `float2`.
#[doc(alias("float2", "cuFloatComplex", "cuComplex", "cufftComplex"))]
#[derive(Debug)]
#[repr(C, align(8))]
pub struct Float2 {
    /// The real part.
    ///
    /// `x`, at offset 0.
    pub x: f32,
    /// The imaginary part.
    ///
    /// `y`, at offset 4.
    pub y: f32,
}
copy!(Float2);
zeroed!(Float2);
layout!(Float2, size = 8, align = 8, y = 4);
