// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control

use super::*;

/// Tells the attached profiler to collect data for the current context, if it is not doing so
/// already.
///
/// # Errors
///
/// [`ProfilerStartError`] has `InitializationError`, `CudartUnloading`, `ProfilerDisabled`,
/// `InsufficientDriver`, `NoDevice`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__PROFILER.html).
#[doc(alias = "cudaProfilerStart")]
#[inline]
pub fn profiler_start() -> Result<(), ProfilerStartError> {
    unsafe { call::run(&sys::cudaProfilerStart, ()) }
}

/// Why [`profiler_start()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStartError {
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// Another tool is profiling this process.
    /// `cudaErrorProfilerDisabled` (5): from an override.
    ProfilerDisabled,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStartError, "cudaProfilerStart", [3, 4, 5, 35, 100]);

/// Tells the attached profiler to stop collecting data for the current context, if it has not
/// already.
///
/// # Errors
///
/// [`ProfilerStopError`] has `InitializationError`, `CudartUnloading`, `ProfilerDisabled`,
/// `InsufficientDriver`, `NoDevice`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__PROFILER.html).
#[doc(alias = "cudaProfilerStop")]
#[inline]
pub fn profiler_stop() -> Result<(), ProfilerStopError> {
    unsafe { call::run(&sys::cudaProfilerStop, ()) }
}

/// Why [`profiler_stop()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerStopError {
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// Another tool is profiling this process.
    /// `cudaErrorProfilerDisabled` (5): from an override.
    ProfilerDisabled,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerStopError, "cudaProfilerStop", [3, 4, 5, 35, 100]);
