// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that are compiled with any API that uses them.

use super::*;

/// The precision in which a matrix product multiplies and accumulates, which may differ from that
/// of the stored elements.
///
/// The C enum `cublasComputeType_t`.
#[doc(alias = "cublasComputeType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeType(u32);
impl ComputeType {
    /// Half precision or better.
    ///
    /// `CUBLAS_COMPUTE_16F` in C.
    #[doc(alias = "CUBLAS_COMPUTE_16F")]
    pub const COMPUTE_16F: Self = Self(64);
    /// Exactly half precision, with standard arithmetic at each step.
    ///
    /// `CUBLAS_COMPUTE_16F_PEDANTIC` in C.
    #[doc(alias = "CUBLAS_COMPUTE_16F_PEDANTIC")]
    pub const COMPUTE_16F_PEDANTIC: Self = Self(65);
    /// Single precision or better.
    ///
    /// `CUBLAS_COMPUTE_32F` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F")]
    pub const COMPUTE_32F: Self = Self(68);
    /// Exactly single precision, with standard arithmetic at each step.
    ///
    /// `CUBLAS_COMPUTE_32F_PEDANTIC` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F_PEDANTIC")]
    pub const COMPUTE_32F_PEDANTIC: Self = Self(69);
    /// Single precision, but inputs may be rounded to half precision or TF32 for tensor cores.
    ///
    /// `CUBLAS_COMPUTE_32F_FAST_16F` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F_FAST_16F")]
    pub const COMPUTE_32F_FAST_16F: Self = Self(74);
    /// Single precision, but inputs may be rounded to bfloat16 or TF32 for tensor cores.
    ///
    /// `CUBLAS_COMPUTE_32F_FAST_16BF` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F_FAST_16BF")]
    pub const COMPUTE_32F_FAST_16BF: Self = Self(75);
    /// Single precision, but inputs may be rounded to TF32 for tensor cores.
    ///
    /// `CUBLAS_COMPUTE_32F_FAST_TF32` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F_FAST_TF32")]
    pub const COMPUTE_32F_FAST_TF32: Self = Self(77);
    /// Single precision, which may be emulated by splitting each input into three bfloat16 numbers.
    ///
    /// `CUBLAS_COMPUTE_32F_EMULATED_16BFX9` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32F_EMULATED_16BFX9")]
    pub const COMPUTE_32F_EMULATED_16BFX9: Self = Self(78);
    /// Double precision or better.
    ///
    /// `CUBLAS_COMPUTE_64F` in C.
    #[doc(alias = "CUBLAS_COMPUTE_64F")]
    pub const COMPUTE_64F: Self = Self(70);
    /// Exactly double precision, with standard arithmetic at each step.
    ///
    /// `CUBLAS_COMPUTE_64F_PEDANTIC` in C.
    #[doc(alias = "CUBLAS_COMPUTE_64F_PEDANTIC")]
    pub const COMPUTE_64F_PEDANTIC: Self = Self(71);
    /// Double precision, which may be emulated with fixed-point numbers.
    ///
    /// `CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT` in C.
    #[doc(alias = "CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT")]
    pub const COMPUTE_64F_EMULATED_FIXEDPOINT: Self = Self(79);
    /// Signed integers of 32 bits.
    ///
    /// `CUBLAS_COMPUTE_32I` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32I")]
    pub const COMPUTE_32I: Self = Self(72);
    /// Signed integers of 32 bits, with standard arithmetic at each step.
    ///
    /// `CUBLAS_COMPUTE_32I_PEDANTIC` in C.
    #[doc(alias = "CUBLAS_COMPUTE_32I_PEDANTIC")]
    pub const COMPUTE_32I_PEDANTIC: Self = Self(73);
}
enumeration!(
    ComputeType, u32, [COMPUTE_16F = 64, COMPUTE_16F_PEDANTIC = 65, COMPUTE_32F = 68,
    COMPUTE_32F_PEDANTIC = 69, COMPUTE_32F_FAST_16F = 74, COMPUTE_32F_FAST_16BF = 75,
    COMPUTE_32F_FAST_TF32 = 77, COMPUTE_32F_EMULATED_16BFX9 = 78, COMPUTE_64F = 70,
    COMPUTE_64F_PEDANTIC = 71, COMPUTE_64F_EMULATED_FIXEDPOINT = 79, COMPUTE_32I = 72,
    COMPUTE_32I_PEDANTIC = 73]
);

/// Which triangle of a symmetric, Hermitian or triangular matrix holds its data.
///
/// The C enum `cublasFillMode_t`.
#[doc(alias = "cublasFillMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FillMode(u32);
impl FillMode {
    /// The diagonal and what is below it.
    ///
    /// `CUBLAS_FILL_MODE_LOWER` in C.
    #[doc(alias = "CUBLAS_FILL_MODE_LOWER")]
    pub const LOWER: Self = Self(0);
    /// The diagonal and what is above it.
    ///
    /// `CUBLAS_FILL_MODE_UPPER` in C.
    #[doc(alias = "CUBLAS_FILL_MODE_UPPER")]
    pub const UPPER: Self = Self(1);
    /// The whole matrix.
    ///
    /// `CUBLAS_FILL_MODE_FULL` in C.
    #[doc(alias = "CUBLAS_FILL_MODE_FULL")]
    pub const FULL: Self = Self(2);
}
enumeration!(FillMode, u32, [LOWER = 0, UPPER = 1, FULL = 2]);

/// How a routine reads a matrix, which formulas write as `op(A)`. The stored matrix is not
/// changed.
///
/// The C enum `cublasOperation_t`.
#[doc(alias = "cublasOperation_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Operation(u32);
impl Operation {
    /// As it is stored.
    ///
    /// `CUBLAS_OP_N` in C.
    #[doc(alias = "CUBLAS_OP_N")]
    pub const N: Self = Self(0);
    /// Transposed.
    ///
    /// `CUBLAS_OP_T` in C.
    #[doc(alias = "CUBLAS_OP_T")]
    pub const T: Self = Self(1);
    /// Transposed and conjugated. For real elements, that is the transpose.
    ///
    /// `CUBLAS_OP_C` in C.
    #[doc(alias = "CUBLAS_OP_C")]
    pub const C: Self = Self(2);
    /// Another name for [`cublas::Operation::C`](crate::cublas::Operation::C).
    ///
    /// `CUBLAS_OP_HERMITAN` in C.
    #[doc(alias = "CUBLAS_OP_HERMITAN")]
    pub const HERMITAN: Self = Self(2);
    /// Conjugated without transposing. The library does not implement it.
    ///
    /// `CUBLAS_OP_CONJG` in C.
    #[doc(alias = "CUBLAS_OP_CONJG")]
    pub const CONJG: Self = Self(3);
}
enumeration!(Operation, u32, [N = 0, T = 1, C = 2, HERMITAN = 2, CONJG = 3]);
