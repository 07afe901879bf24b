// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Context Management

use super::*;

/// Calls `cuCtxCreate` (Context Management).
///
/// # Parameters
///
/// - `pctx` is the return value
/// - `ctx_create_params` (`ctxCreateParams` in C)
/// - `flags`
/// - `dev`
///
/// # Errors
///
/// [`CtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - Each pointer in `ctx_create_params` must be valid for as long as, and in the way that, the library uses it.
/// - At least one of `exec_affinity_params` and `cig_params` must be null.
///
/// # See also
///
/// [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_device()`],
/// [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`coredump_set_attribute_global()`],
/// [`coredump_set_attribute()`], [`ctx_synchronize()`], [`ctx_get_exec_affinity()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxCreateError, "cuCtxCreate", [1, 2, 3, 4, 101, 201, 801, 999]);

/// Calls `cuCtxDestroy` (Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`CtxDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - The context must not be a primary or a green one. Nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_device()`],
/// [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxDestroy(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxDestroy`](static@sys::cuCtxDestroy) is the raw function, exported as `cuCtxDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias("cuCtxDestroy", "cuCtxDestroy_v2"))]
#[inline]
pub unsafe fn ctx_destroy(ctx: Context) -> Result<(), CtxDestroyError> {
    unsafe { call::run(&sys::cuCtxDestroy, (ctx.as_raw(),)) }
}

/// Why [`ctx_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxDestroyError, "cuCtxDestroy", [1, 3, 4, 201]);

/// Calls `cuCtxGetApiVersion` (Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `version` is the return value
///
/// # Errors
///
/// [`CtxGetApiVersionError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `Unknown`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`], [`ctx_set_cache_config()`],
/// [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetApiVersion(CUcontext ctx, unsigned int *version);
/// ```
///
/// [`sys::cuCtxGetApiVersion`](static@sys::cuCtxGetApiVersion) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetApiVersionError, "cuCtxGetApiVersion", [1, 3, 4, 201, 999]);

/// Calls `cuCtxGetCacheConfig` (Context Management).
///
/// # Parameters
///
/// - `pconfig` is the return value
///
/// # Errors
///
/// [`CtxGetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_device()`],
/// [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`func_set_cache_config()`],
/// [`runtime::device_get_cache_config`](crate::runtime::device_get_cache_config())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetCacheConfig(CUfunc_cache *pconfig);
/// ```
///
/// [`sys::cuCtxGetCacheConfig`](static@sys::cuCtxGetCacheConfig) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetCacheConfigError, "cuCtxGetCacheConfig", [1, 3, 4, 201]);

/// Calls `cuCtxGetCurrent` (Context Management).
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`CtxGetCurrentError`] has `NotInitialized`, `Deinitialized`.
///
/// # See also
///
/// [`ctx_set_current()`], [`ctx_create()`], [`ctx_destroy()`],
/// [`runtime::get_device`](crate::runtime::get_device())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetCurrent(CUcontext *pctx);
/// ```
///
/// [`sys::cuCtxGetCurrent`](static@sys::cuCtxGetCurrent) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxGetCurrent")]
#[inline]
pub fn ctx_get_current() -> Result<Context, CtxGetCurrentError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetCurrent, (call::pointer(&mut pctx),))
    };
    call::check(returned, pctx)
}

/// Why [`ctx_get_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetCurrentError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetCurrentError, "cuCtxGetCurrent", [3, 4]);

/// Calls `cuCtxGetDevice` (Context Management).
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`CtxGetDeviceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`runtime::get_device`](crate::runtime::get_device())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetDevice(CUdevice *device);
/// ```
///
/// [`sys::cuCtxGetDevice`](static@sys::cuCtxGetDevice) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDeviceError, "cuCtxGetDevice", [1, 3, 4, 201]);

/// Calls `cuCtxGetDevice_v2` (Context Management).
///
/// # Parameters
///
/// - `device` is the return value
/// - `ctx`
///
/// # Errors
///
/// [`CtxGetDeviceV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDeviceV2Error, "cuCtxGetDevice_v2", [1, 3, 4, 201]);

/// Calls `cuCtxGetExecAffinity` (Context Management).
///
/// # Parameters
///
/// - `pExecAffinity` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`CtxGetExecAffinityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnsupportedExecAffinity`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY` (224): documented.
    UnsupportedExecAffinity,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetExecAffinityError, "cuCtxGetExecAffinity", [1, 3, 4, 201, 224]);

/// Calls `cuCtxGetFlags` (Context Management).
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`CtxGetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_current()`],
/// [`ctx_get_device()`], [`ctx_get_limit()`], [`ctx_get_shared_mem_config()`],
/// [`ctx_get_stream_priority_range()`], [`ctx_set_flags()`],
/// [`runtime::get_device_flags`](crate::runtime::get_device_flags())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetFlags(unsigned int *flags);
/// ```
///
/// [`sys::cuCtxGetFlags`](static@sys::cuCtxGetFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetFlagsError, "cuCtxGetFlags", [1, 3, 4, 201]);

/// Calls `cuCtxGetId` (Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `ctxId` is the return value
///
/// # Errors
///
/// [`CtxGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_push_current()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetId(CUcontext ctx, unsigned long long *ctxId);
/// ```
///
/// [`sys::cuCtxGetId`](static@sys::cuCtxGetId) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetIdError, "cuCtxGetId", [1, 3, 4, 201, 709]);

/// Calls `cuCtxGetLimit` (Context Management).
///
/// # Parameters
///
/// - `pvalue` is the return value
/// - `limit`
///
/// # Errors
///
/// [`CtxGetLimitError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`, `UnsupportedLimit`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_pop_current()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`runtime::device_get_limit`](crate::runtime::device_get_limit())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetLimit(size_t *pvalue, CUlimit limit);
/// ```
///
/// [`sys::cuCtxGetLimit`](static@sys::cuCtxGetLimit) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_UNSUPPORTED_LIMIT` (215): documented.
    UnsupportedLimit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetLimitError, "cuCtxGetLimit", [1, 3, 201, 215]);

/// Calls `cuCtxGetStreamPriorityRange` (Context Management).
///
/// # Parameters
///
/// - `leastPriority` is the first value returned
/// - `greatestPriority` is the second value returned
///
/// # Errors
///
/// [`CtxGetStreamPriorityRangeError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_get_priority()`], [`ctx_get_device()`],
/// [`ctx_get_flags()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`runtime::device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority);
/// ```
///
/// [`sys::cuCtxGetStreamPriorityRange`](static@sys::cuCtxGetStreamPriorityRange) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetStreamPriorityRangeError, "cuCtxGetStreamPriorityRange", [1, 3, 201]);

/// Calls `cuCtxPopCurrent` (Context Management).
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`CtxPopCurrentError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_push_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxPopCurrent(CUcontext *pctx);
/// ```
///
/// [`sys::cuCtxPopCurrent`](static@sys::cuCtxPopCurrent) is the raw function, exported as `cuCtxPopCurrent_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias("cuCtxPopCurrent", "cuCtxPopCurrent_v2"))]
#[inline]
pub fn ctx_pop_current() -> Result<Context, CtxPopCurrentError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxPopCurrent, (call::pointer(&mut pctx),))
    };
    call::check(returned, pctx)
}

/// Why [`ctx_pop_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxPopCurrentError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxPopCurrentError, "cuCtxPopCurrent", [3, 4, 201]);

/// Calls `cuCtxPushCurrent` (Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`CtxPushCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxPushCurrent(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxPushCurrent`](static@sys::cuCtxPushCurrent) is the raw function, exported as `cuCtxPushCurrent_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias("cuCtxPushCurrent", "cuCtxPushCurrent_v2"))]
#[inline]
pub unsafe fn ctx_push_current(ctx: Context) -> Result<(), CtxPushCurrentError> {
    unsafe { call::run(&sys::cuCtxPushCurrent, (ctx.as_raw(),)) }
}

/// Why [`ctx_push_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxPushCurrentError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxPushCurrentError, "cuCtxPushCurrent", [1, 3, 4, 201]);

/// Calls `cuCtxRecordEvent` (Context Management).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`CtxRecordEventError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxRecordEventError, "cuCtxRecordEvent", [3, 4, 201, 400, 900]);

/// Calls `cuCtxResetPersistingL2Cache` (Context Management).
///
/// # Errors
///
/// [`CtxResetPersistingL2CacheError`] has `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxResetPersistingL2Cache")]
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Result<(), CtxResetPersistingL2CacheError> {
    unsafe { call::run(&sys::cuCtxResetPersistingL2Cache, ()) }
}

/// Why [`ctx_reset_persisting_l2_cache()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxResetPersistingL2CacheError {
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxResetPersistingL2CacheError, "cuCtxResetPersistingL2Cache", [801]);

/// Calls `cuCtxSetCacheConfig` (Context Management).
///
/// # Parameters
///
/// - `config`
///
/// # Errors
///
/// [`CtxSetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_limit()`], [`ctx_synchronize()`], [`func_set_cache_config()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetCacheConfig")]
#[inline]
pub fn ctx_set_cache_config(config: FuncCache) -> Result<(), CtxSetCacheConfigError> {
    unsafe { call::run(&sys::cuCtxSetCacheConfig, (config.as_raw(),)) }
}

/// Why [`ctx_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetCacheConfigError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetCacheConfigError, "cuCtxSetCacheConfig", [1, 3, 4, 201]);

/// Calls `cuCtxSetCurrent` (Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`CtxSetCurrentError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetCurrent")]
#[inline]
pub unsafe fn ctx_set_current(ctx: Context) -> Result<(), CtxSetCurrentError> {
    unsafe { call::run(&sys::cuCtxSetCurrent, (ctx.as_raw(),)) }
}

/// Why [`ctx_set_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetCurrentError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetCurrentError, "cuCtxSetCurrent", [3, 4, 201]);

/// Calls `cuCtxSetFlags` (Context Management).
///
/// # Parameters
///
/// - `flags`
///
/// # Errors
///
/// [`CtxSetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`], [`ctx_get_current()`],
/// [`ctx_get_device()`], [`ctx_get_limit()`], [`ctx_get_shared_mem_config()`],
/// [`ctx_get_stream_priority_range()`], [`ctx_get_flags()`],
/// [`runtime::get_device_flags`](crate::runtime::get_device_flags()),
/// [`device_primary_ctx_set_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetFlags(unsigned int flags);
/// ```
///
/// [`sys::cuCtxSetFlags`](static@sys::cuCtxSetFlags) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetFlags")]
#[inline]
pub fn ctx_set_flags(flags: CtxFlags) -> Result<(), CtxSetFlagsError> {
    unsafe { call::run(&sys::cuCtxSetFlags, (flags.as_raw(),)) }
}

/// Why [`ctx_set_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetFlagsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetFlagsError, "cuCtxSetFlags", [1, 3, 4, 201]);

/// Calls `cuCtxSetLimit` (Context Management).
///
/// # Parameters
///
/// - `limit`
/// - `value`
///
/// # Errors
///
/// [`CtxSetLimitError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `InvalidContext`,
/// `UnsupportedLimit`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_synchronize()`],
/// [`runtime::device_set_limit`](crate::runtime::device_set_limit())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetLimit(CUlimit limit, size_t value);
/// ```
///
/// [`sys::cuCtxSetLimit`](static@sys::cuCtxSetLimit) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSetLimit")]
#[inline]
pub fn ctx_set_limit(limit: Limit, value: usize) -> Result<(), CtxSetLimitError> {
    unsafe { call::run(&sys::cuCtxSetLimit, (limit.as_raw(), value)) }
}

/// Why [`ctx_set_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetLimitError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_UNSUPPORTED_LIMIT` (215): documented.
    UnsupportedLimit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSetLimitError, "cuCtxSetLimit", [1, 2, 3, 201, 215]);

/// Calls `cuCtxSynchronize` (Context Management).
///
/// # Errors
///
/// [`CtxSynchronizeError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_set_limit()`],
/// [`runtime::device_synchronize`](crate::runtime::device_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSynchronize(void);
/// ```
///
/// [`sys::cuCtxSynchronize`](static@sys::cuCtxSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSynchronize")]
#[inline]
pub fn ctx_synchronize() -> Result<(), CtxSynchronizeError> {
    unsafe { call::run(&sys::cuCtxSynchronize, ()) }
}

/// Why [`ctx_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSynchronizeError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSynchronizeError, "cuCtxSynchronize", [3, 4, 201, 900]);

/// Calls `cuCtxSynchronize_v2` (Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`CtxSynchronizeV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`ctx_get_current()`], [`ctx_pop_current()`], [`ctx_push_current()`], [`green_ctx_create()`],
/// [`ctx_from_green_ctx()`], [`runtime::device_synchronize`](crate::runtime::device_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSynchronize_v2(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxSynchronize_v2`](static@sys::cuCtxSynchronize_v2) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[doc(alias = "cuCtxSynchronize_v2")]
#[inline]
pub unsafe fn ctx_synchronize_v2(ctx: Context) -> Result<(), CtxSynchronizeV2Error> {
    unsafe { call::run(&sys::cuCtxSynchronize_v2, (ctx.as_raw(),)) }
}

/// Why [`ctx_synchronize_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSynchronizeV2Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxSynchronizeV2Error, "cuCtxSynchronize_v2", [1, 3, 4, 201, 900]);

/// Calls `cuCtxWaitEvent` (Context Management).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`CtxWaitEventError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxWaitEventError, "cuCtxWaitEvent", [3, 4, 201, 400, 900]);
