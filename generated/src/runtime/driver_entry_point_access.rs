// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Driver Entry Point Access

use super::*;

/// Calls `cudaGetDriverEntryPoint` (Driver Entry Point Access).
///
/// # Parameters
///
/// - `funcPtr` is the return value
///
/// # Errors
///
/// [`GetDriverEntryPointError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `SymbolNotFound`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DRIVER__ENTRY__POINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetDriverEntryPointError, "cudaGetDriverEntryPoint", [1, 3, 4, 35, 100, 500, 800,
    801]
);

/// Returns the address of a driver function in the form it had in a given CUDA version. An
/// unknown or unsupported function gives a null address, not an error.
///
/// # Parameters
///
/// - `symbol`: The name without a version suffix, such as [`driver::mem_alloc`](crate::driver::mem_alloc()).
/// - `funcPtr` is the return value
/// - `cuda_version` (`cudaVersion` in C): The version, with 1000 for each major and 10 for each minor step: 11020 is 11.2. It cannot be
///   newer than the driver.
/// - `flags`: Whether to look for variants that use the legacy or the per-thread default stream.
/// - `driver_status` (`driverStatus` in C): If given, receives whether the name was found, is unknown or needs a later version.
///
/// # Errors
///
/// [`GetDriverEntryPointByVersionError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `SymbolNotFound`, `NotPermitted`,
/// `NotSupported`.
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
/// [`sys::cudaGetDriverEntryPointByVersion`](static@sys::cudaGetDriverEntryPointByVersion) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DRIVER__ENTRY__POINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetDriverEntryPointByVersionError, "cudaGetDriverEntryPointByVersion", [1, 3, 4, 35,
    100, 500, 800, 801]
);
