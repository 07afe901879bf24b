// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Context Management \[DEPRECATED\]

use super::*;

/// Calls `cuCtxAttach` (Context Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`CtxAttachError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxAttach(CUcontext *pctx, unsigned int flags);
/// ```
///
/// [`sys::cuCtxAttach`](static@sys::cuCtxAttach) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX__DEPRECATED.html).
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
error!(CtxAttachError, "cuCtxAttach", [1, 3, 4, 201, 709, 800]);

/// Calls `cuCtxDetach` (Context Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`CtxDetachError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - The context must not be a primary or a green one. If this ends its last use, nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_destroy()`], [`ctx_get_device()`], [`ctx_get_flags()`],
/// [`ctx_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxDetach(CUcontext ctx);
/// ```
///
/// [`sys::cuCtxDetach`](static@sys::cuCtxDetach) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX__DEPRECATED.html).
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
error!(CtxDetachError, "cuCtxDetach", [1, 3, 4, 201, 709, 800]);

/// Calls `cuCtxGetSharedMemConfig` (Context Management \[DEPRECATED\]).
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pConfig` is the return value
///
/// # Errors
///
/// [`CtxGetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_get_device()`], [`ctx_get_flags()`], [`ctx_get_limit()`],
/// [`runtime::device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetSharedMemConfig(CUsharedconfig *pConfig);
/// ```
///
/// [`sys::cuCtxGetSharedMemConfig`](static@sys::cuCtxGetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX__DEPRECATED.html).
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
error!(CtxGetSharedMemConfigError, "cuCtxGetSharedMemConfig", [1, 3, 4, 201, 709, 800]);

/// Calls `cuCtxSetSharedMemConfig` (Context Management \[DEPRECATED\]).
///
/// It needs a current context.
///
/// # Errors
///
/// [`CtxSetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`ctx_create()`], [`ctx_get_cache_config()`], [`ctx_set_limit()`], [`func_set_cache_config()`],
/// [`runtime::device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuCtxSetSharedMemConfig(CUsharedconfig config);
/// ```
///
/// [`sys::cuCtxSetSharedMemConfig`](static@sys::cuCtxSetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CTX__DEPRECATED.html).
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
error!(CtxSetSharedMemConfigError, "cuCtxSetSharedMemConfig", [1, 3, 4, 201, 709, 800]);
