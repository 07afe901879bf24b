// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control \[DEPRECATED\]

use super::*;

/// Calls `cudaFuncSetSharedMemConfig` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`FuncSetSharedMemConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`device_set_shared_mem_config()`], [`device_set_cache_config()`], [`device_get_cache_config()`],
/// [`func_set_cache_config()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncSetSharedMemConfigError, "cudaFuncSetSharedMemConfig", [1, 3, 4, 35, 98, 100,
    201, 400, 709, 800]
);
