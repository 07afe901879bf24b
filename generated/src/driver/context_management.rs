// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Context Management

use super::*;

/// Creates a context on a device and makes it current on the calling thread.
/// [`ctx_pop_current()`] brings back the context that was current before.
///
/// Free the result with [`ctx_destroy()`].
///
/// # Parameters
///
/// - `pctx` is the return value
/// - `ctx_create_params` (`ctxCreateParams` in C): Either limits on execution resources or data for CUDA in Graphics mode, but not both. `None`
///   gives an ordinary context.
/// - `flags`: At most one way to wait for the GPU (spin, yield or block; chosen automatically by default),
///   plus options such as core dumps.
///
/// # Errors
///
/// [`CtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `InvalidContext`,
/// `UnsupportedExecAffinity`, `NotPermitted`, `NotSupported`, `MpsConnectionFailed`,
/// `MpsRpcFailure`, `MpsServerNotReady`, `MpsMaxClientsReached`, `MpsMaxConnectionsReached`,
/// `Unknown`.
///
/// # Safety
///
/// - Each pointer in `ctx_create_params` must be valid for as long as, and in the way that, the library uses it.
/// - At least one of `exec_affinity_params` and `cig_params` must be null.
///
/// # See also
///
/// [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxCreate(
///     CUcontext *pctx,
///     CUctxCreateParams *ctxCreateParams,
///     unsigned int flags,
///     CUdevice dev);
/// ```
///
/// [`sys::cuCtxCreate`](static@sys::cuCtxCreate) is the raw function, exported as `cuCtxCreate_v4`. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias("cuCtxCreate", "cuCtxCreate_v4"))]
#[inline]
pub unsafe fn ctx_create(
    ctx_create_params: Option<&CtxCreateParams>,
    flags: CtxFlags,
    dev: Device,
) -> Result<Context, CtxCreateError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxCreate,
            (
                call::pointer(&mut pctx),
                call::pointer(ctx_create_params),
                flags.as_raw(),
                dev.as_raw(),
            ),
        )
    };
    call::check(returned, pctx)
}

/// Why [`ctx_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxCreateError {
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
    /// This device or context has no such kind of affinity.
    /// `CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY` (224): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/affinity_without_mps.
    UnsupportedExecAffinity,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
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
    CtxCreateError, "cuCtxCreate", [1, 2, 3, 4, 46, 101, 102, 201, 224, 800, 801, 805,
    806, 807, 808, 809, 999]
);

/// Returns the API version of a context, which may differ from the driver's version.
///
/// # Parameters
///
/// - `ctx`: The context to ask about, or null for the current one.
/// - `version` is the return value: A number such as 3020, which changes only when binary compatibility breaks.
///
/// # Errors
///
/// [`CtxGetApiVersionError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetApiVersion(CUcontext ctx, unsigned int *version);
/// ```
///
/// [`sys::cuCtxGetApiVersion`](static@sys::cuCtxGetApiVersion) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetApiVersion")]
#[inline]
pub unsafe fn ctx_get_api_version(ctx: Context) -> Result<u32, CtxGetApiVersionError> {
    let mut version = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxGetApiVersion,
            (ctx.as_raw(), call::pointer(&mut version)),
        )
    };
    call::check(returned, version)
}

/// Why [`ctx_get_api_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetApiVersionError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetApiVersionError, "cuCtxGetApiVersion", [1, 3, 4, 201, 709, 800, 999]);

/// Returns how the current context would like to split on-chip memory between L1 and shared
/// memory. Devices with a fixed split report [`FuncCache::PREFER_NONE`].
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pconfig` is the return value
///
/// # Errors
///
/// [`CtxGetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_get_api_version()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_set_cache_config()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetCacheConfig(CUfunc_cache *pconfig);
/// ```
///
/// [`sys::cuCtxGetCacheConfig`](static@sys::cuCtxGetCacheConfig) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetCacheConfig")]
#[inline]
pub fn ctx_get_cache_config() -> Result<FuncCache, CtxGetCacheConfigError> {
    let mut pconfig = FuncCache::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetCacheConfig, (call::pointer(&mut pconfig),))
    };
    call::check(returned, pconfig)
}

/// Why [`ctx_get_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetCacheConfigError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetCacheConfigError, "cuCtxGetCacheConfig", [1, 3, 4, 201, 709, 800]);

/// Returns the device that the current context runs on.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`CtxGetDeviceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetDevice(CUdevice *device);
/// ```
///
/// [`sys::cuCtxGetDevice`](static@sys::cuCtxGetDevice) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetDevice")]
#[inline]
pub fn ctx_get_device() -> Result<Device, CtxGetDeviceError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetDevice, (call::pointer(&mut device),))
    };
    call::check(returned, device)
}

/// Why [`ctx_get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetDeviceError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDeviceError, "cuCtxGetDevice", [1, 3, 4, 201, 709, 800]);

/// Returns the device that a given context runs on, whether or not the context is current.
///
/// # Parameters
///
/// - `device` is the return value
/// - `ctx`: The context to ask about, or null for the current one.
///
/// # Errors
///
/// [`CtxGetDeviceV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_get_current()`], [`ctx_pop_current()`], [`ctx_push_current()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetDevice_v2(CUdevice *device, CUcontext ctx);
/// ```
///
/// [`sys::cuCtxGetDevice_v2`](static@sys::cuCtxGetDevice_v2) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetDevice_v2")]
#[inline]
pub unsafe fn ctx_get_device_v2(ctx: Context) -> Result<Device, CtxGetDeviceV2Error> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetDevice_v2, (call::pointer(&mut device), ctx.as_raw()))
    };
    call::check(returned, device)
}

/// Why [`ctx_get_device_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetDeviceV2Error {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDeviceV2Error, "cuCtxGetDevice_v2", [1, 3, 4, 201, 709, 800]);

/// Returns the current context's limit on an execution resource, such as its multiprocessor
/// count.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pExecAffinity` is the return value
///
/// # Errors
///
/// [`CtxGetExecAffinityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnsupportedExecAffinity`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ExecAffinityParam`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetExecAffinity(
///     CUexecAffinityParam *pExecAffinity,
///     CUexecAffinityType type);
/// ```
///
/// [`sys::cuCtxGetExecAffinity`](static@sys::cuCtxGetExecAffinity) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetExecAffinity")]
#[inline]
pub fn ctx_get_exec_affinity(
    type_: ExecAffinityType,
) -> Result<ExecAffinityParam, CtxGetExecAffinityError> {
    let mut exec_affinity = ExecAffinityParam::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxGetExecAffinity,
            (call::pointer(&mut exec_affinity), type_.as_raw()),
        )
    };
    call::check(returned, exec_affinity)
}

/// Why [`ctx_get_exec_affinity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetExecAffinityError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// This device or context has no such kind of affinity.
    /// `CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY` (224): documented.
    UnsupportedExecAffinity,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetExecAffinityError, "cuCtxGetExecAffinity", [1, 3, 4, 201, 224, 709, 800]);

/// Returns the current context's flags, which are those that [`ctx_create()`] takes.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`CtxGetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_get_api_version()`], [`ctx_get_current()`], [`ctx_get_device()`], [`ctx_get_limit()`],
/// [`ctx_set_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetFlags(unsigned int *flags);
/// ```
///
/// [`sys::cuCtxGetFlags`](static@sys::cuCtxGetFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetFlags")]
#[inline]
pub fn ctx_get_flags() -> Result<CtxFlags, CtxGetFlagsError> {
    let mut flags = CtxFlags::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetFlags, (call::pointer(&mut flags),))
    };
    call::check(returned, flags)
}

/// Why [`ctx_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetFlagsError, "cuCtxGetFlags", [1, 3, 4, 201, 709, 800]);

/// Returns a number that identifies a context and is not reused while the program runs.
///
/// # Parameters
///
/// - `ctx`: The context to ask about, or null for the current one.
/// - `ctxId` is the return value
///
/// # Errors
///
/// [`CtxGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetId(CUcontext ctx, unsigned long long *ctxId);
/// ```
///
/// [`sys::cuCtxGetId`](static@sys::cuCtxGetId) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetId")]
#[inline]
pub unsafe fn ctx_get_id(ctx: Context) -> Result<u64, CtxGetIdError> {
    let mut ctx_id = u64::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetId, (ctx.as_raw(), call::pointer(&mut ctx_id)))
    };
    call::check(returned, ctx_id)
}

/// Why [`ctx_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetIdError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetIdError, "cuCtxGetId", [1, 3, 4, 201, 709, 800]);

/// Returns a resource limit of the current context, such as the stack size of a GPU thread.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pvalue` is the return value: The limit: bytes for sizes, otherwise a nesting depth or a number of launches.
///
/// # Errors
///
/// [`CtxGetLimitError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `UnsupportedLimit`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_set_limit()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetLimit(size_t *pvalue, CUlimit limit);
/// ```
///
/// [`sys::cuCtxGetLimit`](static@sys::cuCtxGetLimit) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetLimit")]
#[inline]
pub fn ctx_get_limit(limit: Limit) -> Result<usize, CtxGetLimitError> {
    let mut pvalue = usize::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetLimit, (call::pointer(&mut pvalue), limit.as_raw()))
    };
    call::check(returned, pvalue)
}

/// Why [`ctx_get_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetLimitError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// This device has no such limit.
    /// `CUDA_ERROR_UNSUPPORTED_LIMIT` (215): documented.
    UnsupportedLimit,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetLimitError, "cuCtxGetLimit", [1, 3, 4, 201, 215, 709, 800]);

/// Returns the range of stream priorities in the current context. Smaller numbers are more
/// urgent, and both ends are 0 on a device without priorities.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `leastPriority` is the first value returned: The least urgent priority, which is the largest number.
/// - `greatestPriority` is the second value returned: The most urgent priority, which is the smallest number.
///
/// # Errors
///
/// [`CtxGetStreamPriorityRangeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_get_priority()`], [`ctx_get_device()`],
/// [`ctx_get_flags()`],
/// [`runtime::device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority);
/// ```
///
/// [`sys::cuCtxGetStreamPriorityRange`](static@sys::cuCtxGetStreamPriorityRange) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetStreamPriorityRange")]
#[inline]
pub fn ctx_get_stream_priority_range() -> Result<
    (i32, i32),
    CtxGetStreamPriorityRangeError,
> {
    let mut least_priority = i32::default();
    let mut greatest_priority = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxGetStreamPriorityRange,
            (call::pointer(&mut least_priority), call::pointer(&mut greatest_priority)),
        )
    };
    call::check(returned, (least_priority, greatest_priority))
}

/// Why [`ctx_get_stream_priority_range()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetStreamPriorityRangeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxGetStreamPriorityRangeError, "cuCtxGetStreamPriorityRange", [1, 3, 4, 201, 709,
    800]
);

/// Records in an event all the work submitted so far to the event's context. For a primary
/// context this includes its green contexts. It fails, and spoils the capture, if one of the
/// context's streams is being captured.
///
/// # Errors
///
/// [`CtxRecordEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`ctx_wait_event()`], [`green_ctx_record_event()`], [`green_ctx_wait_event()`],
/// [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxRecordEvent(CUcontext hCtx, CUevent hEvent);
/// ```
///
/// [`sys::cuCtxRecordEvent`](static@sys::cuCtxRecordEvent) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxRecordEvent")]
#[inline]
pub unsafe fn ctx_record_event(
    ctx: Context,
    event: Event,
) -> Result<(), CtxRecordEventError> {
    unsafe { call::run(&sys::cuCtxRecordEvent, (ctx.as_raw(), event.as_raw())) }
}

/// Why [`ctx_record_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxRecordEventError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxRecordEventError, "cuCtxRecordEvent", [1, 3, 4, 201, 400, 709, 800, 900]);

/// Turns every persisting L2 cache line back into a normal one, by the time the call returns.
///
/// It needs a current context.
///
/// # Errors
///
/// [`CtxResetPersistingL2CacheError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxResetPersistingL2Cache(void);
/// ```
///
/// [`sys::cuCtxResetPersistingL2Cache`](static@sys::cuCtxResetPersistingL2Cache) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxResetPersistingL2Cache")]
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Result<(), CtxResetPersistingL2CacheError> {
    unsafe { call::run(&sys::cuCtxResetPersistingL2Cache, ()) }
}

/// Why [`ctx_reset_persisting_l2_cache()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxResetPersistingL2CacheError {
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxResetPersistingL2CacheError, "cuCtxResetPersistingL2Cache", [3, 4, 201, 709, 800,
    801]
);

/// Sets how the current context would like to split on-chip memory between L1 and shared memory.
/// It is a hint that a kernel's own preference overrides, and it has no effect where the split is
/// fixed.
///
/// It needs a current context.
///
/// # Errors
///
/// [`CtxSetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_limit()`], [`func_set_cache_config()`],
/// [`runtime::device_set_cache_config`](crate::runtime::device_set_cache_config()),
/// [`kernel_set_cache_config()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetCacheConfig(CUfunc_cache config);
/// ```
///
/// [`sys::cuCtxSetCacheConfig`](static@sys::cuCtxSetCacheConfig) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetCacheConfig")]
#[inline]
pub fn ctx_set_cache_config(config: FuncCache) -> Result<(), CtxSetCacheConfigError> {
    unsafe { call::run(&sys::cuCtxSetCacheConfig, (config.as_raw(),)) }
}

/// Why [`ctx_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetCacheConfigError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetCacheConfigError, "cuCtxSetCacheConfig", [1, 3, 4, 201, 709, 800]);

/// Makes a context current on the calling thread, replacing the top of the thread's stack.
///
/// # Parameters
///
/// - `ctx`: The context to use, or null to pop the current one.
///
/// # Errors
///
/// [`CtxSetCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, PrimaryContext};
///
/// driver::init(0)?;
/// // SAFETY: nothing that is made in the context outlives `context`.
/// let context = unsafe { PrimaryContext::retain(driver::device_get(0)?)? };
/// // SAFETY: `context` keeps it alive.
/// unsafe { driver::ctx_set_current(*context)? };
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`ctx_get_current()`], [`ctx_create()`], [`ctx_destroy()`],
/// [`runtime::set_device`](crate::runtime::set_device())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetCurrent(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxSetCurrent`](static@sys::cuCtxSetCurrent) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetCurrent")]
#[inline]
pub unsafe fn ctx_set_current(ctx: Context) -> Result<(), CtxSetCurrentError> {
    unsafe { call::run(&sys::cuCtxSetCurrent, (ctx.as_raw(),)) }
}

/// Why [`ctx_set_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetCurrentError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetCurrentError, "cuCtxSetCurrent", [1, 3, 4, 201, 709, 800]);

/// Replaces all of the current context's flags.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `flags`: The same flags as for [`device_primary_ctx_set_flags()`].
///
/// # Errors
///
/// [`CtxSetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_current()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`device_primary_ctx_set_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetFlags(unsigned int flags);
/// ```
///
/// [`sys::cuCtxSetFlags`](static@sys::cuCtxSetFlags) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetFlags")]
#[inline]
pub fn ctx_set_flags(flags: CtxFlags) -> Result<(), CtxSetFlagsError> {
    unsafe { call::run(&sys::cuCtxSetFlags, (flags.as_raw(),)) }
}

/// Why [`ctx_set_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetFlagsError, "cuCtxSetFlags", [1, 3, 4, 201, 709, 800]);

/// Changes a resource limit of the current context, such as the stack or heap size for kernels.
/// The driver may round or clamp the value, so read it back with [`ctx_get_limit()`]. Set the
/// heap and `printf` buffer sizes before launching any kernel that uses them.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `value`: The new limit: bytes for sizes, otherwise a nesting depth or a number of launches.
///
/// # Errors
///
/// [`CtxSetLimitError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnsupportedLimit`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_limit()`], [`ctx_set_cache_config()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetLimit(CUlimit limit, size_t value);
/// ```
///
/// [`sys::cuCtxSetLimit`](static@sys::cuCtxSetLimit) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetLimit")]
#[inline]
pub fn ctx_set_limit(limit: Limit, value: usize) -> Result<(), CtxSetLimitError> {
    unsafe { call::run(&sys::cuCtxSetLimit, (limit.as_raw(), value)) }
}

/// Why [`ctx_set_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetLimitError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// This device has no such limit.
    /// `CUDA_ERROR_UNSUPPORTED_LIMIT` (215): documented.
    UnsupportedLimit,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetLimitError, "cuCtxSetLimit", [1, 2, 3, 4, 201, 215, 709, 800, 900]);

/// Waits until all work submitted to a given context has finished, and reports any failure in it.
/// For a primary context it waits for its green contexts too.
///
/// It blocks until that work is done.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `ctx`: The context to wait for, or null for the current one.
///
/// # Errors
///
/// [`CtxSynchronizeV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `EccUncorrectable`, `NvlinkUncorrectable`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_get_current()`], [`ctx_pop_current()`], [`ctx_push_current()`], [`green_ctx_create()`],
/// [`ctx_from_green_ctx()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSynchronize_v2(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxSynchronize_v2`](static@sys::cuCtxSynchronize_v2) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSynchronize_v2")]
#[inline]
pub unsafe fn ctx_synchronize_v2(ctx: Context) -> Result<(), CtxSynchronizeV2Error> {
    unsafe { call::run(&sys::cuCtxSynchronize_v2, (ctx.as_raw(),)) }
}

/// Why [`ctx_synchronize_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSynchronizeV2Error {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The GPU met a memory error that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` (214): from an override.
    EccUncorrectable,
    /// An NVLink connection had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` (220): from an override.
    NvlinkUncorrectable,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxSynchronizeV2Error, "cuCtxSynchronize_v2", [1, 3, 4, 201, 214, 220, 709, 800, 900]
);

/// Holds back all later work in a context until an event completes, without blocking the caller.
/// The event may belong to another context or device. For a primary context, its green contexts
/// wait too.
///
/// # Errors
///
/// [`CtxWaitEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureMerge`, `StreamCaptureIsolation`, `CapturedEvent`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`ctx_record_event()`], [`green_ctx_record_event()`], [`green_ctx_wait_event()`],
/// [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxWaitEvent(CUcontext hCtx, CUevent hEvent);
/// ```
///
/// [`sys::cuCtxWaitEvent`](static@sys::cuCtxWaitEvent) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxWaitEvent")]
#[inline]
pub unsafe fn ctx_wait_event(
    ctx: Context,
    event: Event,
) -> Result<(), CtxWaitEventError> {
    unsafe { call::run(&sys::cuCtxWaitEvent, (ctx.as_raw(), event.as_raw())) }
}

/// Why [`ctx_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxWaitEventError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_an_event_after_its_capture.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// The call would have joined two separate captures.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_MERGE` (902): from an override.
    StreamCaptureMerge,
    /// The call would have made a dependency between captured work and work outside the capture.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_ISOLATION` (905): from an override.
    StreamCaptureIsolation,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): from an override.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CtxWaitEventError, "cuCtxWaitEvent", [1, 3, 4, 201, 400, 709, 800, 900, 902, 905,
    907]
);
