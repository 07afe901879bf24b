// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control \[DEPRECATED\]

use super::*;

/// Calls `cudaFuncSetSharedMemConfig` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `config`
///
/// # Errors
///
/// [`FuncSetSharedMemConfigError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`device_set_shared_mem_config()`], [`device_get_shared_mem_config()`],
/// [`device_set_cache_config()`], [`device_get_cache_config()`], [`func_set_cache_config()`],
/// [`driver::func_set_shared_mem_config`](crate::driver::func_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncSetSharedMemConfig(
///     const void *func,
///     enum cudaSharedMemConfig config);
/// ```
///
/// [`sys::cudaFuncSetSharedMemConfig`](static@sys::cudaFuncSetSharedMemConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html).
#[doc(alias = "cudaFuncSetSharedMemConfig")]
#[deprecated]
#[inline]
pub unsafe fn func_set_shared_mem_config(
    func: *const c_void,
    config: SharedMemConfig,
) -> Result<(), FuncSetSharedMemConfigError> {
    unsafe { call::run(&sys::cudaFuncSetSharedMemConfig, (func, config.as_raw())) }
}

/// Why [`func_set_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetSharedMemConfigError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncSetSharedMemConfigError, "cudaFuncSetSharedMemConfig", [1, 3, 35, 98, 100, 800]
);
