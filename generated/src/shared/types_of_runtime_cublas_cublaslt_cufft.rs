// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that are compiled with any API that uses them.

use super::*;

/// The element type that CUDA's maths libraries are told to expect. In a name, `R` is real and `C`
/// complex, the number is the bits of each part, and `F`, `BF`, `I` and `U` are float, bfloat,
/// signed and unsigned.
///
/// The C enum `cudaDataType`.
#[doc(alias("cudaDataType", "cudaDataType_t", "cublasDataType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DataType(u32);
impl DataType {
    /// `CUDA_R_16F` in C.
    #[doc(alias = "CUDA_R_16F")]
    pub const R_16F: Self = Self(2);
    /// `CUDA_C_16F` in C.
    #[doc(alias = "CUDA_C_16F")]
    pub const C_16F: Self = Self(6);
    /// `CUDA_R_16BF` in C.
    #[doc(alias = "CUDA_R_16BF")]
    pub const R_16BF: Self = Self(14);
    /// `CUDA_C_16BF` in C.
    #[doc(alias = "CUDA_C_16BF")]
    pub const C_16BF: Self = Self(15);
    /// `CUDA_R_32F` in C.
    #[doc(alias = "CUDA_R_32F")]
    pub const R_32F: Self = Self(0);
    /// `CUDA_C_32F` in C.
    #[doc(alias = "CUDA_C_32F")]
    pub const C_32F: Self = Self(4);
    /// `CUDA_R_64F` in C.
    #[doc(alias = "CUDA_R_64F")]
    pub const R_64F: Self = Self(1);
    /// `CUDA_C_64F` in C.
    #[doc(alias = "CUDA_C_64F")]
    pub const C_64F: Self = Self(5);
    /// `CUDA_R_4I` in C.
    #[doc(alias = "CUDA_R_4I")]
    pub const R_4I: Self = Self(16);
    /// `CUDA_C_4I` in C.
    #[doc(alias = "CUDA_C_4I")]
    pub const C_4I: Self = Self(17);
    /// `CUDA_R_4U` in C.
    #[doc(alias = "CUDA_R_4U")]
    pub const R_4U: Self = Self(18);
    /// `CUDA_C_4U` in C.
    #[doc(alias = "CUDA_C_4U")]
    pub const C_4U: Self = Self(19);
    /// `CUDA_R_8I` in C.
    #[doc(alias = "CUDA_R_8I")]
    pub const R_8I: Self = Self(3);
    /// `CUDA_C_8I` in C.
    #[doc(alias = "CUDA_C_8I")]
    pub const C_8I: Self = Self(7);
    /// `CUDA_R_8U` in C.
    #[doc(alias = "CUDA_R_8U")]
    pub const R_8U: Self = Self(8);
    /// `CUDA_C_8U` in C.
    #[doc(alias = "CUDA_C_8U")]
    pub const C_8U: Self = Self(9);
    /// `CUDA_R_16I` in C.
    #[doc(alias = "CUDA_R_16I")]
    pub const R_16I: Self = Self(20);
    /// `CUDA_C_16I` in C.
    #[doc(alias = "CUDA_C_16I")]
    pub const C_16I: Self = Self(21);
    /// `CUDA_R_16U` in C.
    #[doc(alias = "CUDA_R_16U")]
    pub const R_16U: Self = Self(22);
    /// `CUDA_C_16U` in C.
    #[doc(alias = "CUDA_C_16U")]
    pub const C_16U: Self = Self(23);
    /// `CUDA_R_32I` in C.
    #[doc(alias = "CUDA_R_32I")]
    pub const R_32I: Self = Self(10);
    /// `CUDA_C_32I` in C.
    #[doc(alias = "CUDA_C_32I")]
    pub const C_32I: Self = Self(11);
    /// `CUDA_R_32U` in C.
    #[doc(alias = "CUDA_R_32U")]
    pub const R_32U: Self = Self(12);
    /// `CUDA_C_32U` in C.
    #[doc(alias = "CUDA_C_32U")]
    pub const C_32U: Self = Self(13);
    /// `CUDA_R_64I` in C.
    #[doc(alias = "CUDA_R_64I")]
    pub const R_64I: Self = Self(24);
    /// `CUDA_C_64I` in C.
    #[doc(alias = "CUDA_C_64I")]
    pub const C_64I: Self = Self(25);
    /// `CUDA_R_64U` in C.
    #[doc(alias = "CUDA_R_64U")]
    pub const R_64U: Self = Self(26);
    /// `CUDA_C_64U` in C.
    #[doc(alias = "CUDA_C_64U")]
    pub const C_64U: Self = Self(27);
    /// `CUDA_R_8F_E4M3` in C.
    #[doc(alias = "CUDA_R_8F_E4M3")]
    pub const R_8F_E4M3: Self = Self(28);
    /// `CUDA_R_8F_UE4M3` in C.
    #[doc(alias = "CUDA_R_8F_UE4M3")]
    pub const R_8F_UE4M3: Self = Self(28);
    /// `CUDA_R_8F_E5M2` in C.
    #[doc(alias = "CUDA_R_8F_E5M2")]
    pub const R_8F_E5M2: Self = Self(29);
    /// `CUDA_R_8F_UE8M0` in C.
    #[doc(alias = "CUDA_R_8F_UE8M0")]
    pub const R_8F_UE8M0: Self = Self(30);
    /// `CUDA_R_6F_E2M3` in C.
    #[doc(alias = "CUDA_R_6F_E2M3")]
    pub const R_6F_E2M3: Self = Self(31);
    /// `CUDA_R_6F_E3M2` in C.
    #[doc(alias = "CUDA_R_6F_E3M2")]
    pub const R_6F_E3M2: Self = Self(32);
    /// `CUDA_R_4F_E2M1` in C.
    #[doc(alias = "CUDA_R_4F_E2M1")]
    pub const R_4F_E2M1: Self = Self(33);
    /// `CUDA_R_8F_UE5M3` in C.
    #[doc(alias = "CUDA_R_8F_UE5M3")]
    pub const R_8F_UE5M3: Self = Self(34);
}
enumeration!(
    DataType, u32, [R_16F = 2, C_16F = 6, R_16BF = 14, C_16BF = 15, R_32F = 0, C_32F = 4,
    R_64F = 1, C_64F = 5, R_4I = 16, C_4I = 17, R_4U = 18, C_4U = 19, R_8I = 3, C_8I = 7,
    R_8U = 8, C_8U = 9, R_16I = 20, C_16I = 21, R_16U = 22, C_16U = 23, R_32I = 10, C_32I
    = 11, R_32U = 12, C_32U = 13, R_64I = 24, C_64I = 25, R_64U = 26, C_64U = 27,
    R_8F_E4M3 = 28, R_8F_UE4M3 = 28, R_8F_E5M2 = 29, R_8F_UE8M0 = 30, R_6F_E2M3 = 31,
    R_6F_E3M2 = 32, R_4F_E2M1 = 33, R_8F_UE5M3 = 34]
);
