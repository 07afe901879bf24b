// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Profiler Control \[DEPRECATED\]

use super::*;

/// Calls `cuProfilerInitialize` (Profiler Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `config_file` (`configFile` in C)
/// - `output_file` (`outputFile` in C)
/// - `output_mode` (`outputMode` in C)
///
/// # Errors
///
/// [`ProfilerInitializeError`] has `ProfilerDisabled`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PROFILER__DEPRECATED.html).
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
    /// `CUDA_ERROR_PROFILER_DISABLED` (5): from a note.
    ProfilerDisabled,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ProfilerInitializeError, "cuProfilerInitialize", [5, 801]);
