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
/// - Each handle in `res_desc` must be live, or a special value that this function accepts.
/// - Each pointer in `res_desc` must be valid for as long as, and in the way that, the library uses it.
///
/// # See also
///
/// [`destroy_surface_object()`],
/// [`driver::surf_object_create`](crate::driver::surf_object_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *pSurfObject, const struct cudaResourceDesc *pResDesc);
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
        sys::cudaCreateSurfaceObject
            .call((call::pointer(&mut surf_object), call::pointer(res_desc)))
    };
    call::check(returned, surf_object)
}

/// Why [`create_surface_object()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    CreateSurfaceObjectError, "cudaCreateSurfaceObject", InvalidValue = INVALID_VALUE,
    InitializationError = INITIALIZATION_ERROR, InvalidChannelDescriptor =
    INVALID_CHANNEL_DESCRIPTOR, InsufficientDriver = INSUFFICIENT_DRIVER, NoDevice =
    NO_DEVICE, InvalidResourceHandle = INVALID_RESOURCE_HANDLE, NotPermitted =
    NOT_PERMITTED, StreamCaptureUnsupported = STREAM_CAPTURE_UNSUPPORTED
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
/// - `surf_object` must be live, or a special value that this function accepts.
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
    let returned = unsafe {
        sys::cudaDestroySurfaceObject.call((surf_object.as_raw(),))
    };
    call::check(returned, ())
}

/// Why [`destroy_surface_object()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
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
error!(
    DestroySurfaceObjectError, "cudaDestroySurfaceObject", InvalidValue = INVALID_VALUE,
    InitializationError = INITIALIZATION_ERROR, InsufficientDriver = INSUFFICIENT_DRIVER,
    NoDevice = NO_DEVICE, NotPermitted = NOT_PERMITTED, StreamCaptureUnsupported =
    STREAM_CAPTURE_UNSUPPORTED
);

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
/// - `surf_object` must be live, or a special value that this function accepts.
///
/// # See also
///
/// [`create_surface_object()`],
/// [`driver::surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject);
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
        sys::cudaGetSurfaceObjectResourceDesc
            .call((call::pointer(&mut res_desc), surf_object.as_raw()))
    };
    call::check(returned, res_desc)
}

/// Why [`get_surface_object_resource_desc()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    GetSurfaceObjectResourceDescError, "cudaGetSurfaceObjectResourceDesc", InvalidValue =
    INVALID_VALUE, InitializationError = INITIALIZATION_ERROR, InsufficientDriver =
    INSUFFICIENT_DRIVER, NoDevice = NO_DEVICE, NotPermitted = NOT_PERMITTED
);
