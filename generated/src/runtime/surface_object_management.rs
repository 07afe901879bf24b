// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Surface Object Management

use super::*;

/// Calls `cudaCreateSurfaceObject` (Surface Object Management).
///
/// # Parameters
///
/// - `pSurfObject` is the return value
/// - `res_desc` (`pResDesc` in C)
///
/// # Errors
///
/// [`CreateSurfaceObjectError`] has `InvalidValue`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `res_desc` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `res_desc` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `res_desc` must be initialised in full: start from `Default`, and then set a member.
/// - A resource's description must fill the member of its union that `res_type` names.
///
/// # See also
///
/// [`destroy_surface_object()`],
/// [`driver::surf_object_create`](crate::driver::surf_object_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaCreateSurfaceObject(
///     cudaSurfaceObject_t *pSurfObject,
///     const struct cudaResourceDesc *pResDesc);
/// ```
///
/// [`sys::cudaCreateSurfaceObject`](static@sys::cudaCreateSurfaceObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[doc(alias = "cudaCreateSurfaceObject")]
#[inline]
pub unsafe fn create_surface_object(
    res_desc: &ResourceDesc,
) -> Result<SurfaceObject, CreateSurfaceObjectError> {
    let mut surf_object = SurfaceObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaCreateSurfaceObject,
            (call::pointer(&mut surf_object), call::pointer(res_desc)),
        )
    };
    call::check(returned, surf_object)
}

/// Why [`create_surface_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateSurfaceObjectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateSurfaceObjectError, "cudaCreateSurfaceObject", [1, 3, 20, 35, 100, 400, 800,
    900]
);

/// Calls `cudaDestroySurfaceObject` (Surface Object Management).
///
/// # Parameters
///
/// - `surf_object` (`surfObject` in C)
///
/// # Errors
///
/// [`DestroySurfaceObjectError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `surf_object` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`create_surface_object()`],
/// [`driver::surf_object_destroy`](crate::driver::surf_object_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject);
/// ```
///
/// [`sys::cudaDestroySurfaceObject`](static@sys::cudaDestroySurfaceObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[doc(alias = "cudaDestroySurfaceObject")]
#[inline]
pub unsafe fn destroy_surface_object(
    surf_object: SurfaceObject,
) -> Result<(), DestroySurfaceObjectError> {
    unsafe { call::run(&sys::cudaDestroySurfaceObject, (surf_object.as_raw(),)) }
}

/// Why [`destroy_surface_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroySurfaceObjectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroySurfaceObjectError, "cudaDestroySurfaceObject", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaGetSurfaceObjectResourceDesc` (Surface Object Management).
///
/// # Parameters
///
/// - `pResDesc` is the return value
/// - `surf_object` (`surfObject` in C)
///
/// # Errors
///
/// [`GetSurfaceObjectResourceDescError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `surf_object` must be live.
///
/// # See also
///
/// [`create_surface_object()`],
/// [`driver::surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSurfaceObjectResourceDesc(
///     struct cudaResourceDesc *pResDesc,
///     cudaSurfaceObject_t surfObject);
/// ```
///
/// [`sys::cudaGetSurfaceObjectResourceDesc`](static@sys::cudaGetSurfaceObjectResourceDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html).
#[doc(alias = "cudaGetSurfaceObjectResourceDesc")]
#[inline]
pub unsafe fn get_surface_object_resource_desc(
    surf_object: SurfaceObject,
) -> Result<ResourceDesc, GetSurfaceObjectResourceDescError> {
    let mut res_desc = ResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetSurfaceObjectResourceDesc,
            (call::pointer(&mut res_desc), surf_object.as_raw()),
        )
    };
    call::check(returned, res_desc)
}

/// Why [`get_surface_object_resource_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSurfaceObjectResourceDescError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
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
    GetSurfaceObjectResourceDescError, "cudaGetSurfaceObjectResourceDesc", [1, 3, 35,
    100, 800]
);
