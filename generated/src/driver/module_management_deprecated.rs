// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Module Management \[DEPRECATED\]

use super::*;

/// Calls `cuModuleGetSurfRef` (Module Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pSurfRef` is the return value
///
/// # Errors
///
/// [`ModuleGetSurfRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_load()`], [`module_load_data()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE__DEPRECATED.html).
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
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
error!(ModuleGetSurfRefError, "cuModuleGetSurfRef", [1, 3, 4, 201, 400, 500, 709, 800]);

/// Calls `cuModuleGetTexRef` (Module Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pTexRef` is the return value
///
/// # Errors
///
/// [`ModuleGetTexRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_load()`], [`module_load_data()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetTexRef(CUtexref *pTexRef, CUmodule hmod, const char *name);
/// ```
///
/// [`sys::cuModuleGetTexRef`](static@sys::cuModuleGetTexRef) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE__DEPRECATED.html).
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
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
error!(ModuleGetTexRefError, "cuModuleGetTexRef", [1, 3, 4, 201, 400, 500, 709, 800]);
