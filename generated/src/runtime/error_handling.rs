// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Handling

use super::*;

/// Calls `cudaGetErrorName` (Error Handling).
///
/// # Parameters
///
/// - `error`
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`get_error_string()`], [`get_last_error()`], [`peek_at_last_error()`], [`Status`],
/// [`driver::get_error_name`](crate::driver::get_error_name())
///
/// # In C
///
/// ```c
/// const char *cudaGetErrorName(cudaError_t error);
/// ```
///
/// [`sys::cudaGetErrorName`](static@sys::cudaGetErrorName) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetErrorName")]
#[inline]
pub fn get_error_name(error: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudaGetErrorName, (error.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Calls `cudaGetErrorString` (Error Handling).
///
/// # Parameters
///
/// - `error`
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`get_error_name()`], [`get_last_error()`], [`peek_at_last_error()`], [`Status`],
/// [`driver::get_error_string`](crate::driver::get_error_string())
///
/// # In C
///
/// ```c
/// const char *cudaGetErrorString(cudaError_t error);
/// ```
///
/// [`sys::cudaGetErrorString`](static@sys::cudaGetErrorString) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetErrorString")]
#[inline]
pub fn get_error_string(error: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cudaGetErrorString, (error.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Calls `cudaGetLastError` (Error Handling).
///
/// # Errors
///
/// [`GetLastErrorError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InvalidConfiguration`, `InvalidPitchValue`, `InvalidSymbol`, `InvalidDevicePointer`,
/// `InvalidTexture`, `InvalidTextureBinding`, `InvalidChannelDescriptor`, `InvalidMemcpyDirection`,
/// `InvalidFilterSetting`, `InvalidNormSetting`, `InsufficientDriver`, `MissingConfiguration`,
/// `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `StartupFailure`,
/// `UnmapBufferObjectFailed`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InvalidResourceHandle`,
/// `LaunchOutOfResources`, `LaunchTimeout`, `SetOnActiveProcess`, `LaunchFailure`, `NotPermitted`,
/// `Unknown`.
///
/// # See also
///
/// [`peek_at_last_error()`], [`get_error_name()`], [`get_error_string()`], [`Status`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetLastError(void);
/// ```
///
/// [`sys::cudaGetLastError`](static@sys::cudaGetLastError) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[doc(alias = "cudaGetLastError")]
#[inline]
pub fn get_last_error() -> Result<(), GetLastErrorError> {
    unsafe { call::run(&sys::cudaGetLastError, ()) }
}

/// Why [`get_last_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLastErrorError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidDevicePointer` (17): documented.
    InvalidDevicePointer,
    /// `cudaErrorInvalidTexture` (18): documented.
    InvalidTexture,
    /// `cudaErrorInvalidTextureBinding` (19): documented.
    InvalidTextureBinding,
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInvalidFilterSetting` (26): documented.
    InvalidFilterSetting,
    /// `cudaErrorInvalidNormSetting` (27): documented.
    InvalidNormSetting,
    /// `cudaErrorInsufficientDriver` (35): documented.
    InsufficientDriver,
    /// `cudaErrorMissingConfiguration` (52): documented.
    MissingConfiguration,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorStartupFailure` (127): documented.
    StartupFailure,
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetLastErrorError, "cudaGetLastError", [1, 2, 3, 9, 12, 13, 17, 18, 19, 20, 21, 26,
    27, 35, 52, 98, 100, 101, 127, 206, 209, 218, 221, 222, 223, 400, 701, 702, 708, 719,
    800, 999]
);

/// Calls `cudaPeekAtLastError` (Error Handling).
///
/// # Errors
///
/// [`PeekAtLastErrorError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InvalidConfiguration`, `InvalidPitchValue`, `InvalidSymbol`, `InvalidDevicePointer`,
/// `InvalidTexture`, `InvalidTextureBinding`, `InvalidChannelDescriptor`, `InvalidMemcpyDirection`,
/// `InvalidFilterSetting`, `InvalidNormSetting`, `InsufficientDriver`, `MissingConfiguration`,
/// `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `StartupFailure`,
/// `UnmapBufferObjectFailed`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InvalidResourceHandle`,
/// `LaunchOutOfResources`, `LaunchTimeout`, `SetOnActiveProcess`, `LaunchFailure`, `NotPermitted`,
/// `Unknown`.
///
/// # See also
///
/// [`get_last_error()`], [`get_error_name()`], [`get_error_string()`], [`Status`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaPeekAtLastError(void);
/// ```
///
/// [`sys::cudaPeekAtLastError`](static@sys::cudaPeekAtLastError) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__ERROR.html).
#[doc(alias = "cudaPeekAtLastError")]
#[inline]
pub fn peek_at_last_error() -> Result<(), PeekAtLastErrorError> {
    unsafe { call::run(&sys::cudaPeekAtLastError, ()) }
}

/// Why [`peek_at_last_error()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PeekAtLastErrorError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidDevicePointer` (17): documented.
    InvalidDevicePointer,
    /// `cudaErrorInvalidTexture` (18): documented.
    InvalidTexture,
    /// `cudaErrorInvalidTextureBinding` (19): documented.
    InvalidTextureBinding,
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInvalidFilterSetting` (26): documented.
    InvalidFilterSetting,
    /// `cudaErrorInvalidNormSetting` (27): documented.
    InvalidNormSetting,
    /// `cudaErrorInsufficientDriver` (35): documented.
    InsufficientDriver,
    /// `cudaErrorMissingConfiguration` (52): documented.
    MissingConfiguration,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorStartupFailure` (127): documented.
    StartupFailure,
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    PeekAtLastErrorError, "cudaPeekAtLastError", [1, 2, 3, 9, 12, 13, 17, 18, 19, 20, 21,
    26, 27, 35, 52, 98, 100, 101, 127, 206, 209, 218, 221, 222, 223, 400, 701, 702, 708,
    719, 800, 999]
);
