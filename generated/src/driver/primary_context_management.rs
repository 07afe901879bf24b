// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Primary Context Management

use super::*;

/// Calls `cuDevicePrimaryCtxGetState` (Primary Context Management).
///
/// # Parameters
///
/// - `dev`
/// - `flags` is the first value returned
/// - `active` is the second value returned
///
/// # Errors
///
/// [`DevicePrimaryCtxGetStateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`device_primary_ctx_set_flags()`], [`ctx_get_flags()`], [`ctx_set_flags()`],
/// [`runtime::get_device_flags`](crate::runtime::get_device_flags())
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxGetState(
///     CUdevice dev,
///     unsigned int *flags,
///     int *active);
/// ```
///
/// [`sys::cuDevicePrimaryCtxGetState`](static@sys::cuDevicePrimaryCtxGetState) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias = "cuDevicePrimaryCtxGetState")]
#[inline]
pub fn device_primary_ctx_get_state(
    dev: Device,
) -> Result<(CtxFlags, bool), DevicePrimaryCtxGetStateError> {
    let mut flags = CtxFlags::default();
    let mut active = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDevicePrimaryCtxGetState,
            (dev.as_raw(), call::pointer(&mut flags), call::pointer(&mut active)),
        )
    };
    call::check(returned, (flags, active != 0))
}

/// Why [`device_primary_ctx_get_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxGetStateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxGetStateError, "cuDevicePrimaryCtxGetState", [1, 3, 4, 101]);

/// Calls `cuDevicePrimaryCtxRelease` (Primary Context Management).
///
/// # Parameters
///
/// - `dev`
///
/// # Errors
///
/// [`DevicePrimaryCtxReleaseError`] has `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`.
///
/// # Safety
///
/// - This can destroy the context. If it does, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`ctx_destroy()`], [`ctx_get_api_version()`],
/// [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_pop_current()`], [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_set_limit()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxRelease(CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxRelease`](static@sys::cuDevicePrimaryCtxRelease) is the raw function, exported as `cuDevicePrimaryCtxRelease_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias("cuDevicePrimaryCtxRelease", "cuDevicePrimaryCtxRelease_v2"))]
#[inline]
pub unsafe fn device_primary_ctx_release(
    dev: Device,
) -> Result<(), DevicePrimaryCtxReleaseError> {
    unsafe { call::run(&sys::cuDevicePrimaryCtxRelease, (dev.as_raw(),)) }
}

/// Why [`device_primary_ctx_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxReleaseError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxReleaseError, "cuDevicePrimaryCtxRelease", [3, 4, 101, 201]);

/// Calls `cuDevicePrimaryCtxReset` (Primary Context Management).
///
/// # Parameters
///
/// - `dev`
///
/// # Errors
///
/// [`DevicePrimaryCtxResetError`] has `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `PrimaryContextActive`.
///
/// # Safety
///
/// - This can destroy the context. If it does, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`device_primary_ctx_release()`], [`ctx_get_api_version()`],
/// [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_pop_current()`], [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_set_limit()`],
/// [`ctx_synchronize()`], [`runtime::device_reset`](crate::runtime::device_reset())
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxReset(CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxReset`](static@sys::cuDevicePrimaryCtxReset) is the raw function, exported as `cuDevicePrimaryCtxReset_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias("cuDevicePrimaryCtxReset", "cuDevicePrimaryCtxReset_v2"))]
#[inline]
pub unsafe fn device_primary_ctx_reset(
    dev: Device,
) -> Result<(), DevicePrimaryCtxResetError> {
    unsafe { call::run(&sys::cuDevicePrimaryCtxReset, (dev.as_raw(),)) }
}

/// Why [`device_primary_ctx_reset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxResetError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE` (708): documented.
    PrimaryContextActive,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxResetError, "cuDevicePrimaryCtxReset", [3, 4, 101, 708]);

/// Calls `cuDevicePrimaryCtxRetain` (Primary Context Management).
///
/// # Parameters
///
/// - `pctx` is the return value
/// - `dev`
///
/// # Errors
///
/// [`DevicePrimaryCtxRetainError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidContext`, `Unknown`.
///
/// # See also
///
/// [`device_primary_ctx_release()`], [`device_primary_ctx_set_flags()`], [`ctx_create()`],
/// [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`], [`ctx_set_cache_config()`],
/// [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxRetain`](static@sys::cuDevicePrimaryCtxRetain) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias = "cuDevicePrimaryCtxRetain")]
#[inline]
pub fn device_primary_ctx_retain(
    dev: Device,
) -> Result<Context, DevicePrimaryCtxRetainError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDevicePrimaryCtxRetain,
            (call::pointer(&mut pctx), dev.as_raw()),
        )
    };
    call::check(returned, pctx)
}

/// Why [`device_primary_ctx_retain()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxRetainError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePrimaryCtxRetainError, "cuDevicePrimaryCtxRetain", [1, 2, 3, 4, 101, 201, 999]
);

/// Calls `cuDevicePrimaryCtxSetFlags` (Primary Context Management).
///
/// # Parameters
///
/// - `dev`
/// - `flags`
///
/// # Errors
///
/// [`DevicePrimaryCtxSetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`device_primary_ctx_get_state()`], [`ctx_create()`],
/// [`ctx_get_flags()`], [`ctx_set_flags()`],
/// [`runtime::set_device_flags`](crate::runtime::set_device_flags())
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxSetFlags(CUdevice dev, unsigned int flags);
/// ```
///
/// [`sys::cuDevicePrimaryCtxSetFlags`](static@sys::cuDevicePrimaryCtxSetFlags) is the raw function, exported as `cuDevicePrimaryCtxSetFlags_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
#[doc(alias("cuDevicePrimaryCtxSetFlags", "cuDevicePrimaryCtxSetFlags_v2"))]
#[inline]
pub fn device_primary_ctx_set_flags(
    dev: Device,
    flags: CtxFlags,
) -> Result<(), DevicePrimaryCtxSetFlagsError> {
    unsafe {
        call::run(&sys::cuDevicePrimaryCtxSetFlags, (dev.as_raw(), flags.as_raw()))
    }
}

/// Why [`device_primary_ctx_set_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePrimaryCtxSetFlagsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxSetFlagsError, "cuDevicePrimaryCtxSetFlags", [1, 3, 4, 101]);
