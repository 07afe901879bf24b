// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control

use super::*;

/// Calls `cudaProfilerStart` (Profiler Control).
///
/// # Errors
///
/// [`ProfilerStartError`]. No code is known for it, so any failure is `Other`.
///
/// # See also
///
/// [`profiler_stop()`], [`driver::profiler_start`](crate::driver::profiler_start())
///
/// # In C
///
/// ```c
/// cudaError_t cudaProfilerStart(void);
/// ```
///
/// [`sys::cudaProfilerStart`](static@sys::cudaProfilerStart) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[doc(alias = "cudaProfilerStart")]
#[inline]
pub fn profiler_start() -> Result<(), ProfilerStartError> {
    unsafe { call::run(&sys::cudaProfilerStart, ()) }
}

/// Why [`profiler_start()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStartError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStartError, "cudaProfilerStart", []);

/// Calls `cudaProfilerStop` (Profiler Control).
///
/// # Errors
///
/// [`ProfilerStopError`]. No code is known for it, so any failure is `Other`.
///
/// # See also
///
/// [`profiler_start()`], [`driver::profiler_stop`](crate::driver::profiler_stop())
///
/// # In C
///
/// ```c
/// cudaError_t cudaProfilerStop(void);
/// ```
///
/// [`sys::cudaProfilerStop`](static@sys::cudaProfilerStop) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__PROFILER.html).
#[doc(alias = "cudaProfilerStop")]
#[inline]
pub fn profiler_stop() -> Result<(), ProfilerStopError> {
    unsafe { call::run(&sys::cudaProfilerStop, ()) }
}

/// Why [`profiler_stop()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStopError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStopError, "cudaProfilerStop", []);
