// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Primary Context Management

use super::*;

/// Returns the flags of a device's primary context, and whether the context is active.
///
/// # Parameters
///
/// - `flags` is the first value returned
/// - `active` is the second value returned
///
/// # Errors
///
/// [`DevicePrimaryCtxGetStateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxGetStateError, "cuDevicePrimaryCtxGetState", [1, 3, 4, 101, 800]);

/// Drops a reference to a device's primary context, which is reset when none is left. The context
/// stays on any thread's stack.
///
/// # Errors
///
/// [`DevicePrimaryCtxReleaseError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # Safety
///
/// - This can destroy the context. If it does, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxRelease(CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxRelease`](static@sys::cuDevicePrimaryCtxRelease) is the raw function, exported as `cuDevicePrimaryCtxRelease_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePrimaryCtxReleaseError, "cuDevicePrimaryCtxRelease", [1, 3, 4, 101, 201, 800]
);

/// Wipes a device's primary context, destroying its allocations and state for the whole process.
/// References to it still have to be released. Other libraries may be using it, so
/// [`device_primary_ctx_release()`] is usually the better choice.
///
/// # Errors
///
/// [`DevicePrimaryCtxResetError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `PrimaryContextActive`, `NotPermitted`.
///
/// # Safety
///
/// - This can destroy the context. If it does, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`device_primary_ctx_release()`], [`ctx_get_device()`],
/// [`ctx_synchronize()`], [`runtime::device_reset`](crate::runtime::device_reset())
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxReset(CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxReset`](static@sys::cuDevicePrimaryCtxReset) is the raw function, exported as `cuDevicePrimaryCtxReset_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The device's primary context is already initialised.
    /// `CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE` (708): documented.
    PrimaryContextActive,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePrimaryCtxResetError, "cuDevicePrimaryCtxReset", [1, 3, 4, 101, 708, 800]);

/// Replaces all the flags of a device's primary context.
///
/// # Parameters
///
/// - `flags`: At most one way to wait for the GPU (spin, yield or block; chosen automatically by default),
///   plus options such as core dumps.
///
/// # Errors
///
/// [`DevicePrimaryCtxSetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `PrimaryContextActive`, `NotPermitted`.
///
/// # See also
///
/// [`device_primary_ctx_retain()`], [`device_primary_ctx_get_state()`], [`ctx_get_flags()`],
/// [`ctx_set_flags()`], [`runtime::set_device_flags`](crate::runtime::set_device_flags())
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxSetFlags(CUdevice dev, unsigned int flags);
/// ```
///
/// [`sys::cuDevicePrimaryCtxSetFlags`](static@sys::cuDevicePrimaryCtxSetFlags) is the raw function, exported as `cuDevicePrimaryCtxSetFlags_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The primary context is in use already.
    /// `CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE` (708): from an override.
    PrimaryContextActive,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePrimaryCtxSetFlagsError, "cuDevicePrimaryCtxSetFlags", [1, 3, 4, 101, 708, 800]
);
