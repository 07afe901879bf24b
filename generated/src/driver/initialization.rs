// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Initialization

use super::*;

/// Calls `cuInit` (Initialization).
///
/// # Parameters
///
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`InitError`] has `InvalidValue`, `NoDevice`, `InvalidDevice`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`.
///
/// # In C
///
/// ```c
/// CUresult cuInit(unsigned int Flags);
/// ```
///
/// [`sys::cuInit`](static@sys::cuInit) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__INITIALIZE.html).
#[doc(alias = "cuInit")]
#[inline]
pub fn init(flags: u32) -> Result<(), InitError> {
    unsafe { call::run(&sys::cuInit, (flags,)) }
}

/// Why [`init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NO_DEVICE` (100): observed, not documented.
    /// Seen with driver 580.178.04: no visible device.
    NoDevice,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_SYSTEM_DRIVER_MISMATCH` (803): documented.
    SystemDriverMismatch,
    /// `CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE` (804): documented.
    CompatNotSupportedOnDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitError, "cuInit", [1, 100, 101, 803, 804]);
