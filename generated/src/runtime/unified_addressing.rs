// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unified Addressing

use super::*;

/// Calls `cudaPointerGetAttributes` (Unified Addressing).
///
/// # Parameters
///
/// - `attributes` is the return value
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`PointerGetAttributesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`choose_device()`],
/// [`init_device()`], [`driver::pointer_get_attributes`](crate::driver::pointer_get_attributes())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__UNIFIED.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PointerGetAttributesError, "cudaPointerGetAttributes", [1, 3, 35, 100, 101, 800]);
