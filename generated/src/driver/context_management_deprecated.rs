// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Context Management \[DEPRECATED\]

use super::*;

/// Calls `cuCtxAttach` (Context Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pctx` is the return value
/// - `flags`
///
/// # Errors
///
/// [`CtxAttachError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_detach()`], [`ctx_get_api_version()`],
/// [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`ctx_pop_current()`], [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_set_limit()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxAttach(CUcontext *pctx, unsigned int flags);
/// ```
///
/// [`sys::cuCtxAttach`](static@sys::cuCtxAttach) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias = "cuCtxAttach")]
#[deprecated]
#[inline]
pub fn ctx_attach(flags: u32) -> Result<Context, CtxAttachError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxAttach, (call::pointer(&mut pctx), flags))
    };
    call::check(returned, pctx)
}

/// Why [`ctx_attach()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxAttachError {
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
error!(CtxAttachError, "cuCtxAttach", [1, 3, 4, 201]);

/// Calls `cuCtxDetach` (Context Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`CtxDetachError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - The context must not be a primary or a green one. If this ends its last use, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_cache_config()`], [`ctx_set_limit()`], [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxDetach(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxDetach`](static@sys::cuCtxDetach) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias = "cuCtxDetach")]
#[deprecated]
#[inline]
pub unsafe fn ctx_detach(ctx: Context) -> Result<(), CtxDetachError> {
    unsafe { call::run(&sys::cuCtxDetach, (ctx.as_raw(),)) }
}

/// Why [`ctx_detach()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxDetachError {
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
error!(CtxDetachError, "cuCtxDetach", [3, 4, 201]);

/// Calls `cuCtxGetSharedMemConfig` (Context Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pConfig` is the return value
///
/// # Errors
///
/// [`CtxGetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`ctx_get_shared_mem_config()`], [`func_set_cache_config()`],
/// [`runtime::device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetSharedMemConfig(CUsharedconfig *pConfig);
/// ```
///
/// [`sys::cuCtxGetSharedMemConfig`](static@sys::cuCtxGetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias = "cuCtxGetSharedMemConfig")]
#[deprecated]
#[inline]
pub fn ctx_get_shared_mem_config() -> Result<SharedConfig, CtxGetSharedMemConfigError> {
    let mut config = SharedConfig::default();
    let returned = unsafe {
        call::invoke(&sys::cuCtxGetSharedMemConfig, (call::pointer(&mut config),))
    };
    call::check(returned, config)
}

/// Why [`ctx_get_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetSharedMemConfigError {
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
error!(CtxGetSharedMemConfigError, "cuCtxGetSharedMemConfig", [1, 3, 4, 201]);

/// Calls `cuCtxSetSharedMemConfig` (Context Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `config`
///
/// # Errors
///
/// [`CtxSetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_api_version()`], [`ctx_get_cache_config()`],
/// [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`], [`ctx_pop_current()`],
/// [`ctx_push_current()`], [`ctx_set_limit()`], [`ctx_synchronize()`],
/// [`ctx_get_shared_mem_config()`], [`func_set_cache_config()`],
/// [`runtime::device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetSharedMemConfig(CUsharedconfig config);
/// ```
///
/// [`sys::cuCtxSetSharedMemConfig`](static@sys::cuCtxSetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias = "cuCtxSetSharedMemConfig")]
#[deprecated]
#[inline]
pub fn ctx_set_shared_mem_config(
    config: SharedConfig,
) -> Result<(), CtxSetSharedMemConfigError> {
    unsafe { call::run(&sys::cuCtxSetSharedMemConfig, (config.as_raw(),)) }
}

/// Why [`ctx_set_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxSetSharedMemConfigError {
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
error!(CtxSetSharedMemConfigError, "cuCtxSetSharedMemConfig", [1, 3, 4, 201]);
