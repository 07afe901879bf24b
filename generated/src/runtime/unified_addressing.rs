// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unified Addressing

use super::*;

/// Returns what kind of memory a pointer refers to, its device, and its host and device
/// addresses. An ordinary host pointer is not an error: it reports [`MemoryType::UNREGISTERED`].
///
/// # Parameters
///
/// - `attributes` is the return value
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`PointerGetAttributesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`choose_device()`],
/// [`driver::pointer_get_attributes`](crate::driver::pointer_get_attributes())
///
/// # In C
///
/// ```c
/// cudaError_t cudaPointerGetAttributes(
///     struct cudaPointerAttributes *attributes,
///     const void *ptr);
/// ```
///
/// [`sys::cudaPointerGetAttributes`](static@sys::cudaPointerGetAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__UNIFIED.html).
#[doc(alias = "cudaPointerGetAttributes")]
#[inline]
pub unsafe fn pointer_get_attributes(
    ptr: *const c_void,
) -> Result<PointerAttributes, PointerGetAttributesError> {
    let mut attributes = PointerAttributes::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaPointerGetAttributes,
            (call::pointer(&mut attributes), ptr),
        )
    };
    call::check(returned, attributes)
}

/// Why [`pointer_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PointerGetAttributesError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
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
    PointerGetAttributesError, "cudaPointerGetAttributes", [1, 3, 4, 35, 100, 101, 201,
    709, 800]
);
