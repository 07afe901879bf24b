// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management \[DEPRECATED\]

use super::*;

/// Calls `cudaDeviceGetSharedMemConfig` (Device Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pConfig` is the return value
///
/// # Errors
///
/// [`DeviceGetSharedMemConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # See also
///
/// [`device_set_cache_config()`], [`device_get_cache_config()`], [`device_set_shared_mem_config()`],
/// [`func_set_cache_config()`],
/// [`driver::ctx_get_shared_mem_config`](crate::driver::ctx_get_shared_mem_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *pConfig);
/// ```
///
/// [`sys::cudaDeviceGetSharedMemConfig`](static@sys::cudaDeviceGetSharedMemConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE__DEPRECATED.html).
#[doc(alias = "cudaDeviceGetSharedMemConfig")]
#[deprecated]
#[inline]
pub fn device_get_shared_mem_config() -> Result<
    SharedMemConfig,
    DeviceGetSharedMemConfigError,
> {
    let mut config = SharedMemConfig::default();
    let returned = unsafe {
        call::invoke(&sys::cudaDeviceGetSharedMemConfig, (call::pointer(&mut config),))
    };
    call::check(returned, config)
}

/// Why [`device_get_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSharedMemConfigError {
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetSharedMemConfigError, "cudaDeviceGetSharedMemConfig", [1, 3, 4, 35, 100,
    201, 800]
);

/// Calls `cudaDeviceSetSharedMemConfig` (Device Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`DeviceSetSharedMemConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_set_cache_config()`], [`device_get_cache_config()`], [`device_get_shared_mem_config()`],
/// [`func_set_cache_config()`],
/// [`driver::ctx_set_shared_mem_config`](crate::driver::ctx_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config);
/// ```
///
/// [`sys::cudaDeviceSetSharedMemConfig`](static@sys::cudaDeviceSetSharedMemConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE__DEPRECATED.html).
#[doc(alias = "cudaDeviceSetSharedMemConfig")]
#[deprecated]
#[inline]
pub fn device_set_shared_mem_config(
    config: SharedMemConfig,
) -> Result<(), DeviceSetSharedMemConfigError> {
    unsafe { call::run(&sys::cudaDeviceSetSharedMemConfig, (config.as_raw(),)) }
}

/// Why [`device_set_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetSharedMemConfigError {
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetSharedMemConfigError, "cudaDeviceSetSharedMemConfig", [1, 3, 4, 35, 100,
    800]
);
