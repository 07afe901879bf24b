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

/// Takes a reference to a device's primary context, activating it if need be. It does not make
/// the context current; use [`ctx_set_current()`] or [`ctx_push_current()`] for that.
///
/// Free the result with [`device_primary_ctx_release()`].
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`DevicePrimaryCtxRetainError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `InvalidContext`,
/// `NotPermitted`, `MpsConnectionFailed`, `MpsRpcFailure`, `MpsServerNotReady`,
/// `MpsMaxClientsReached`, `MpsMaxConnectionsReached`, `Unknown`.
///
/// # See also
///
/// [`device_primary_ctx_release()`], [`device_primary_ctx_set_flags()`], [`ctx_create()`],
/// [`ctx_get_device()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev);
/// ```
///
/// [`sys::cuDevicePrimaryCtxRetain`](static@sys::cuDevicePrimaryCtxRetain) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PRIMARY__CTX.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device cannot be used right now, often because its compute mode is exclusive or
    /// prohibited.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_UNAVAILABLE` (46): from an override.
    DeviceUnavailable,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The device lacks its GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_NOT_LICENSED` (102): from an override.
    DeviceNotLicensed,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The Multi-Process Service (MPS) daemon or server could not be reached.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_CONNECTION_FAILED` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_RPC_FAILURE` (806): from an override.
    MpsRpcFailure,
    /// The MPS server takes no new clients for now, perhaps while it recovers from a fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_SERVER_NOT_READY` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CLIENTS_REACHED` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for more connections to the device.
    /// The Multi-Process Service did not take this process as a client.
    /// `CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED` (809): from an override.
    MpsMaxConnectionsReached,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePrimaryCtxRetainError, "cuDevicePrimaryCtxRetain", [1, 2, 3, 4, 46, 101, 102,
    201, 800, 805, 806, 807, 808, 809, 999]
);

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
