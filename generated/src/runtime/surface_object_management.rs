// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Surface Object Management

use super::*;

/// Creates a surface object, through which kernels can read and write a CUDA array.
///
/// Free the result with [`destroy_surface_object()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pSurfObject` is the return value
/// - `res_desc` (`pResDesc` in C): The array, as a resource of type [`ResourceType::ARRAY`].
///
/// # Errors
///
/// [`CreateSurfaceObjectError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__SURFACE__OBJECT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): documented.
    InvalidChannelDescriptor,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateSurfaceObjectError, "cudaCreateSurfaceObject", [1, 2, 3, 4, 20, 35, 100, 201,
    400, 709, 800, 900]
);

/// Destroys a surface object made by [`create_surface_object()`].
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroySurfaceObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__SURFACE__OBJECT.html).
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroySurfaceObjectError, "cudaDestroySurfaceObject", [1, 3, 4, 35, 100, 201, 709,
    800, 900]
);

/// Returns the description of the array behind a surface object.
///
/// # Parameters
///
/// - `pResDesc` is the return value
///
/// # Errors
///
/// [`GetSurfaceObjectResourceDescError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__SURFACE__OBJECT.html).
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
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    GetSurfaceObjectResourceDescError, "cudaGetSurfaceObjectResourceDesc", [1, 3, 4, 35,
    100, 201, 709, 800]
);
