// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Version Management

use super::*;

/// Calls `cudaDriverGetVersion` (Version Management).
///
/// # Parameters
///
/// - `driverVersion` is the return value
///
/// # Errors
///
/// [`DriverGetVersionError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`runtime_get_version()`], [`driver::driver_get_version`](crate::driver::driver_get_version())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDriverGetVersion(int *driverVersion);
/// ```
///
/// [`sys::cudaDriverGetVersion`](static@sys::cudaDriverGetVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[doc(alias = "cudaDriverGetVersion")]
#[inline]
pub fn driver_get_version() -> Result<i32, DriverGetVersionError> {
    let mut driver_version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cudaDriverGetVersion, (call::pointer(&mut driver_version),))
    };
    call::check(returned, driver_version)
}

/// Why [`driver_get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DriverGetVersionError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DriverGetVersionError, "cudaDriverGetVersion", [1, 3, 35, 100, 800]);

/// Calls `cudaRuntimeGetVersion` (Version Management).
///
/// # Parameters
///
/// - `runtimeVersion` is the return value
///
/// # Errors
///
/// [`RuntimeGetVersionError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`driver_get_version()`], [`driver::driver_get_version`](crate::driver::driver_get_version())
///
/// # In C
///
/// ```c
/// cudaError_t cudaRuntimeGetVersion(int *runtimeVersion);
/// ```
///
/// [`sys::cudaRuntimeGetVersion`](static@sys::cudaRuntimeGetVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[doc(alias = "cudaRuntimeGetVersion")]
#[inline]
pub fn runtime_get_version() -> Result<i32, RuntimeGetVersionError> {
    let mut runtime_version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cudaRuntimeGetVersion, (call::pointer(&mut runtime_version),))
    };
    call::check(returned, runtime_version)
}

/// Why [`runtime_get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RuntimeGetVersionError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RuntimeGetVersionError, "cudaRuntimeGetVersion", [1, 3, 35, 100, 800]);
