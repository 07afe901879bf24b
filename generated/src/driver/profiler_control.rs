// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control

use super::*;

/// Tells the attached profiler to start recording the current context, if it is not doing so
/// already.
///
/// # Errors
///
/// [`ProfilerStartError`] has `NotInitialized`, `Deinitialized`, `ProfilerDisabled`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`profiler_initialize()`], [`profiler_stop()`],
/// [`runtime::profiler_start`](crate::runtime::profiler_start())
///
/// # In C
///
/// ```c
/// CUresult cuProfilerStart(void);
/// ```
///
/// [`sys::cuProfilerStart`](static@sys::cuProfilerStart) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PROFILER.html).
#[doc(alias = "cuProfilerStart")]
#[inline]
pub fn profiler_start() -> Result<(), ProfilerStartError> {
    unsafe { call::run(&sys::cuProfilerStart, ()) }
}

/// Why [`profiler_start()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStartError {
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Another tool is profiling this process.
    /// `CUDA_ERROR_PROFILER_DISABLED` (5): from an override.
    ProfilerDisabled,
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
error!(ProfilerStartError, "cuProfilerStart", [3, 4, 5, 201, 709, 800]);

/// Tells the attached profiler to stop recording the current context, if it has not stopped
/// already.
///
/// # Errors
///
/// [`ProfilerStopError`] has `NotInitialized`, `Deinitialized`, `ProfilerDisabled`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`profiler_initialize()`], [`profiler_start()`],
/// [`runtime::profiler_stop`](crate::runtime::profiler_stop())
///
/// # In C
///
/// ```c
/// CUresult cuProfilerStop(void);
/// ```
///
/// [`sys::cuProfilerStop`](static@sys::cuProfilerStop) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PROFILER.html).
#[doc(alias = "cuProfilerStop")]
#[inline]
pub fn profiler_stop() -> Result<(), ProfilerStopError> {
    unsafe { call::run(&sys::cuProfilerStop, ()) }
}

/// Why [`profiler_stop()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStopError {
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Another tool is profiling this process.
    /// `CUDA_ERROR_PROFILER_DISABLED` (5): from an override.
    ProfilerDisabled,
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
error!(ProfilerStopError, "cuProfilerStop", [3, 4, 5, 201, 709, 800]);
