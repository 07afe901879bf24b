// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control

use super::*;

/// Calls `cuProfilerStart` (Profiler Control).
///
/// # Errors
///
/// [`ProfilerStartError`] has `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html).
#[doc(alias = "cuProfilerStart")]
#[inline]
pub fn profiler_start() -> Result<(), ProfilerStartError> {
    unsafe { call::run(&sys::cuProfilerStart, ()) }
}

/// Why [`profiler_start()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStartError {
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStartError, "cuProfilerStart", [201]);

/// Calls `cuProfilerStop` (Profiler Control).
///
/// # Errors
///
/// [`ProfilerStopError`] has `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER.html).
#[doc(alias = "cuProfilerStop")]
#[inline]
pub fn profiler_stop() -> Result<(), ProfilerStopError> {
    unsafe { call::run(&sys::cuProfilerStop, ()) }
}

/// Why [`profiler_stop()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStopError {
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStopError, "cuProfilerStop", [201]);
