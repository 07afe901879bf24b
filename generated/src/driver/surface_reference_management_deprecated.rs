// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Surface Reference Management \[DEPRECATED\]

use super::*;

/// Calls `cuSurfRefGetArray` (Surface Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `phArray` is the return value
///
/// # Errors
///
/// [`SurfRefGetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `surf_ref` must be live, and not null.
///
/// # See also
///
/// [`module_get_surf_ref()`], [`surf_ref_set_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuSurfRefGetArray(CUarray *phArray, CUsurfref hSurfRef);
/// ```
///
/// [`sys::cuSurfRefGetArray`](static@sys::cuSurfRefGetArray) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__SURFREF__DEPRECATED.html).
#[doc(alias = "cuSurfRefGetArray")]
#[deprecated]
#[inline]
pub unsafe fn surf_ref_get_array(
    surf_ref: SurfRef,
) -> Result<Array, SurfRefGetArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuSurfRefGetArray,
            (call::pointer(&mut array), surf_ref.as_raw()),
        )
    };
    call::check(returned, array)
}

/// Why [`surf_ref_get_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SurfRefGetArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SurfRefGetArrayError, "cuSurfRefGetArray", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuSurfRefSetArray` (Surface Reference Management \[DEPRECATED\]).
///
/// # Errors
///
/// [`SurfRefSetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `surf_ref` must be live, and not null.
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`module_get_surf_ref()`], [`surf_ref_get_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuSurfRefSetArray(
///     CUsurfref hSurfRef,
///     CUarray hArray,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuSurfRefSetArray`](static@sys::cuSurfRefSetArray) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__SURFREF__DEPRECATED.html).
#[doc(alias = "cuSurfRefSetArray")]
#[deprecated]
#[inline]
pub unsafe fn surf_ref_set_array(
    surf_ref: SurfRef,
    array: Array,
    flags: u32,
) -> Result<(), SurfRefSetArrayError> {
    unsafe {
        call::run(&sys::cuSurfRefSetArray, (surf_ref.as_raw(), array.as_raw(), flags))
    }
}

/// Why [`surf_ref_set_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SurfRefSetArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SurfRefSetArrayError, "cuSurfRefSetArray", [1, 3, 4, 201, 400, 709, 800]);
