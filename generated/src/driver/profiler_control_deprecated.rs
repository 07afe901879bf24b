// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control \[DEPRECATED\]

use super::*;

/// Calls `cuProfilerInitialize` (Profiler Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`ProfilerInitializeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `ProfilerDisabled`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`profiler_start()`], [`profiler_stop()`]
///
/// # In C
///
/// ```c
/// CUresult cuProfilerInitialize(
///     const char *configFile,
///     const char *outputFile,
///     CUoutput_mode outputMode);
/// ```
///
/// [`sys::cuProfilerInitialize`](static@sys::cuProfilerInitialize) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__PROFILER__DEPRECATED.html).
#[doc(alias = "cuProfilerInitialize")]
#[deprecated]
#[inline]
pub fn profiler_initialize(
    config_file: &CStr,
    output_file: &CStr,
    output_mode: OutputMode,
) -> Result<(), ProfilerInitializeError> {
    unsafe {
        call::run(
            &sys::cuProfilerInitialize,
            (
                call::pointer(config_file),
                call::pointer(output_file),
                output_mode.as_raw(),
            ),
        )
    }
}

/// Why [`profiler_initialize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ProfilerInitializeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Another tool is profiling this process.
    /// `CUDA_ERROR_PROFILER_DISABLED` (5): from a note.
    ProfilerDisabled,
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
error!(ProfilerInitializeError, "cuProfilerInitialize", [1, 3, 4, 5, 800, 801]);
