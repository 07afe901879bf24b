// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Module Management \[DEPRECATED\]

use super::*;

/// Calls `cuModuleGetSurfRef` (Module Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pSurfRef` is the return value
/// - `hmod`
/// - `name`
///
/// # Errors
///
/// [`ModuleGetSurfRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`],
/// [`module_load_data()`], [`module_load_data_ex()`], [`module_load_fat_binary()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetSurfRef(
///     CUsurfref *pSurfRef,
///     CUmodule hmod,
///     const char *name);
/// ```
///
/// [`sys::cuModuleGetSurfRef`](static@sys::cuModuleGetSurfRef) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html).
#[doc(alias = "cuModuleGetSurfRef")]
#[deprecated]
#[inline]
pub unsafe fn module_get_surf_ref(
    hmod: Module,
    name: &CStr,
) -> Result<SurfRef, ModuleGetSurfRefError> {
    let mut surf_ref = SurfRef::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetSurfRef,
            (call::pointer(&mut surf_ref), hmod.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, surf_ref)
}

/// Why [`module_get_surf_ref()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetSurfRefError {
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetSurfRefError, "cuModuleGetSurfRef", [1, 3, 4, 201, 400, 500]);

/// Calls `cuModuleGetTexRef` (Module Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pTexRef` is the return value
/// - `hmod`
/// - `name`
///
/// # Errors
///
/// [`ModuleGetTexRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotFound`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_surf_ref()`], [`module_load()`],
/// [`module_load_data()`], [`module_load_data_ex()`], [`module_load_fat_binary()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetTexRef(CUtexref *pTexRef, CUmodule hmod, const char *name);
/// ```
///
/// [`sys::cuModuleGetTexRef`](static@sys::cuModuleGetTexRef) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html).
#[doc(alias = "cuModuleGetTexRef")]
#[deprecated]
#[inline]
pub unsafe fn module_get_tex_ref(
    hmod: Module,
    name: &CStr,
) -> Result<TexRef, ModuleGetTexRefError> {
    let mut tex_ref = TexRef::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetTexRef,
            (call::pointer(&mut tex_ref), hmod.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, tex_ref)
}

/// Why [`module_get_tex_ref()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetTexRefError {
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetTexRefError, "cuModuleGetTexRef", [1, 3, 4, 201, 400, 500]);
