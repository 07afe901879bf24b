// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Surface Object Management

use super::*;

/// Creates a surface object, through which kernels can read and write an array.
///
/// Free the result with [`surf_object_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pSurfObject` is the return value
/// - `res_desc` (`pResDesc` in C): Describes the resource, which has to be an array. Its flags have to be 0.
///
/// # Errors
///
/// [`SurfObjectCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `res_desc` that the call reads must be live, or null where its field allows that.
/// - Each address in `res_desc` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `res_desc` must be initialised in full: start from `Default`, and then set a member.
/// - A resource's description must fill the member of its union that `res_type` names.
///
/// # See also
///
/// [`surf_object_destroy()`],
/// [`runtime::create_surface_object`](crate::runtime::create_surface_object())
///
/// # In C
///
/// ```c
/// CUresult cuSurfObjectCreate(
///     CUsurfObject *pSurfObject,
///     const CUDA_RESOURCE_DESC *pResDesc);
/// ```
///
/// [`sys::cuSurfObjectCreate`](static@sys::cuSurfObjectCreate) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__SURFOBJECT.html).
#[doc(alias = "cuSurfObjectCreate")]
#[inline]
pub unsafe fn surf_object_create(
    res_desc: &ResourceDesc,
) -> Result<SurfObject, SurfObjectCreateError> {
    let mut surf_object = SurfObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuSurfObjectCreate,
            (call::pointer(&mut surf_object), call::pointer(res_desc)),
        )
    };
    call::check(returned, surf_object)
}

/// Why [`surf_object_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SurfObjectCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SurfObjectCreateError, "cuSurfObjectCreate", [1, 2, 3, 4, 201, 400, 709, 800, 900]
);

/// Frees a surface object made by [`surf_object_create()`].
///
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`SurfObjectDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `surf_object` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`surf_object_create()`],
/// [`runtime::destroy_surface_object`](crate::runtime::destroy_surface_object())
///
/// # In C
///
/// ```c
/// CUresult cuSurfObjectDestroy(CUsurfObject surfObject);
/// ```
///
/// [`sys::cuSurfObjectDestroy`](static@sys::cuSurfObjectDestroy) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__SURFOBJECT.html).
#[doc(alias = "cuSurfObjectDestroy")]
#[inline]
pub unsafe fn surf_object_destroy(
    surf_object: SurfObject,
) -> Result<(), SurfObjectDestroyError> {
    unsafe { call::run(&sys::cuSurfObjectDestroy, (surf_object.as_raw(),)) }
}

/// Why [`surf_object_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SurfObjectDestroyError {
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SurfObjectDestroyError, "cuSurfObjectDestroy", [1, 3, 4, 201, 709, 800, 900]);

/// Returns the description of the array behind a surface object.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pResDesc` is the return value
///
/// # Errors
///
/// [`SurfObjectGetResourceDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `surf_object` must be live.
///
/// # See also
///
/// [`surf_object_create()`],
/// [`runtime::get_surface_object_resource_desc`](crate::runtime::get_surface_object_resource_desc())
///
/// # In C
///
/// ```c
/// CUresult cuSurfObjectGetResourceDesc(
///     CUDA_RESOURCE_DESC *pResDesc,
///     CUsurfObject surfObject);
/// ```
///
/// [`sys::cuSurfObjectGetResourceDesc`](static@sys::cuSurfObjectGetResourceDesc) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__SURFOBJECT.html).
#[doc(alias = "cuSurfObjectGetResourceDesc")]
#[inline]
pub unsafe fn surf_object_get_resource_desc(
    surf_object: SurfObject,
) -> Result<ResourceDesc, SurfObjectGetResourceDescError> {
    let mut res_desc = ResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuSurfObjectGetResourceDesc,
            (call::pointer(&mut res_desc), surf_object.as_raw()),
        )
    };
    call::check(returned, res_desc)
}

/// Why [`surf_object_get_resource_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SurfObjectGetResourceDescError {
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SurfObjectGetResourceDescError, "cuSurfObjectGetResourceDesc", [1, 3, 4, 201, 709,
    800]
);
