// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that are compiled with any API that uses them.

use super::*;

/// Whether imitated floating-point arithmetic picks its precision as it runs, or uses a number of
/// bits that was set beforehand.
///
/// The C enum `cudaEmulationMantissaControl`.
#[doc(alias("cudaEmulationMantissaControl", "cudaEmulationMantissaControl_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EmulationMantissaControl(u32);
impl EmulationMantissaControl {
    /// `CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC` in C.
    #[doc(alias = "CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC")]
    pub const DYNAMIC: Self = Self(0);
    /// `CUDA_EMULATION_MANTISSA_CONTROL_FIXED` in C.
    #[doc(alias = "CUDA_EMULATION_MANTISSA_CONTROL_FIXED")]
    pub const FIXED: Self = Self(1);
}
enumeration!(EmulationMantissaControl, u32, [DYNAMIC = 0, FIXED = 1]);

/// Which of infinity and NaN imitated floating-point arithmetic has to get right.
///
/// The C flags type `cudaEmulationSpecialValuesSupport`.
#[doc(alias("cudaEmulationSpecialValuesSupport", "cudaEmulationSpecialValuesSupport_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EmulationSpecialValuesSupport(u32);
impl EmulationSpecialValuesSupport {
    /// `CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT` in C.
    #[doc(alias = "CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT")]
    pub const DEFAULT: Self = Self(0xffff);
    /// `CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE` in C.
    #[doc(alias = "CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY` in C.
    #[doc(alias = "CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY")]
    pub const INFINITY: Self = Self(0x1);
    /// `CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN` in C.
    #[doc(alias = "CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN")]
    pub const NAN: Self = Self(0x2);
}
flags!(
    EmulationSpecialValuesSupport, u32, [DEFAULT = 65535, NONE = 0, INFINITY = 1, NAN =
    2]
);
