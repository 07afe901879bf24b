// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Version Management

use super::*;

/// Returns the newest CUDA version that the installed driver can run, or 0 if there is no driver.
///
/// # Parameters
///
/// - `driverVersion` is the return value: The version, with 1000 for each major and 10 for each minor step: 12040 is 12.4.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART____VERSION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// The driver and the runtime failed to start.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The driver is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The driver found no GPU that can run CUDA.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DriverGetVersionError, "cudaDriverGetVersion", [1, 3, 35, 100, 800]);

/// Returns the version of the runtime library in use, without initialising CUDA. On Windows, from
/// CUDA 13.0, that is the runtime shipped with the display driver, which can differ from the
/// toolkit's.
///
/// # Parameters
///
/// - `runtimeVersion` is the return value: The version, with 1000 for each major and 10 for each minor step: 12040 is 12.4.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART____VERSION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// The driver and the runtime failed to start.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The driver is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The driver found no GPU that can run CUDA.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RuntimeGetVersionError, "cudaRuntimeGetVersion", [1, 3, 35, 100, 800]);
