// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Surface Reference Management \[DEPRECATED\]

use super::*;

/// Calls `cuSurfRefGetArray` (Surface Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `phArray` is the return value
/// - `surf_ref` (`hSurfRef` in C)
///
/// # Errors
///
/// [`SurfRefGetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SurfRefGetArrayError, "cuSurfRefGetArray", [1, 3, 4, 201, 400]);

/// Calls `cuSurfRefSetArray` (Surface Reference Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `surf_ref` (`hSurfRef` in C)
/// - `array` (`hArray` in C)
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`SurfRefSetArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SurfRefSetArrayError, "cuSurfRefSetArray", [1, 3, 4, 201, 400]);
