// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Driver Entry Point Access

use super::*;

/// Calls `cudaGetDriverEntryPoint` (Driver Entry Point Access).
///
/// # Parameters
///
/// - `symbol`
/// - `funcPtr` is the return value
/// - `flags`
/// - `driver_status` (`driverStatus` in C)
///
/// # Errors
///
/// [`GetDriverEntryPointError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::get_proc_address`](crate::driver::get_proc_address())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDriverEntryPoint(
///     const char *symbol,
///     void **funcPtr,
///     unsigned long long flags,
///     enum cudaDriverEntryPointQueryResult *driverStatus);
/// ```
///
/// [`sys::cudaGetDriverEntryPoint`](static@sys::cudaGetDriverEntryPoint) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[doc(alias = "cudaGetDriverEntryPoint")]
#[deprecated]
#[inline]
pub fn get_driver_entry_point(
    symbol: &CStr,
    flags: GetDriverEntryPointFlags,
    driver_status: Option<&mut DriverEntryPointQueryResult>,
) -> Result<*mut c_void, GetDriverEntryPointError> {
    let mut func_ptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetDriverEntryPoint,
            (
                call::pointer(symbol),
                call::pointer(&mut func_ptr),
                flags.as_raw() as _,
                call::pointer(driver_status),
            ),
        )
    };
    call::check(returned, func_ptr)
}

/// Why [`get_driver_entry_point()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDriverEntryPointError {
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
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDriverEntryPointError, "cudaGetDriverEntryPoint", [1, 3, 35, 100, 800, 801]);

/// Calls `cudaGetDriverEntryPointByVersion` (Driver Entry Point Access).
///
/// # Parameters
///
/// - `symbol`
/// - `funcPtr` is the return value
/// - `cuda_version` (`cudaVersion` in C)
/// - `flags`
/// - `driver_status` (`driverStatus` in C)
///
/// # Errors
///
/// [`GetDriverEntryPointByVersionError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::get_proc_address`](crate::driver::get_proc_address())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDriverEntryPointByVersion(
///     const char *symbol,
///     void **funcPtr,
///     unsigned int cudaVersion,
///     unsigned long long flags,
///     enum cudaDriverEntryPointQueryResult *driverStatus);
/// ```
///
/// [`sys::cudaGetDriverEntryPointByVersion`](static@sys::cudaGetDriverEntryPointByVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[doc(alias = "cudaGetDriverEntryPointByVersion")]
#[inline]
pub fn get_driver_entry_point_by_version(
    symbol: &CStr,
    cuda_version: u32,
    flags: GetDriverEntryPointFlags,
    driver_status: Option<&mut DriverEntryPointQueryResult>,
) -> Result<*mut c_void, GetDriverEntryPointByVersionError> {
    let mut func_ptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetDriverEntryPointByVersion,
            (
                call::pointer(symbol),
                call::pointer(&mut func_ptr),
                cuda_version,
                flags.as_raw() as _,
                call::pointer(driver_status),
            ),
        )
    };
    call::check(returned, func_ptr)
}

/// Why [`get_driver_entry_point_by_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDriverEntryPointByVersionError {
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
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetDriverEntryPointByVersionError, "cudaGetDriverEntryPointByVersion", [1, 3, 35,
    100, 800, 801]
);
