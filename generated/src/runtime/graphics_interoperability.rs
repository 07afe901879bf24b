// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graphics Interoperability

use super::*;

/// Hands registered graphics resources to CUDA; the graphics API must leave them alone until
/// unmapped. Later work on the stream starts only after earlier graphics calls have finished.
///
/// Undo it with [`graphics_unmap_resources()`].
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`: Resources that are not yet mapped, each listed once.
///
/// # Errors
///
/// [`GraphicsMapResourcesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`,
/// `AlreadyMapped`, `InvalidGraphicsContext`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `Unknown`.
///
/// # Safety
///
/// - Each handle in `resources` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Until the resources are unmapped, their graphics API must not use them.
///
/// # See also
///
/// [`graphics_resource_get_mapped_pointer()`], [`graphics_sub_resource_get_mapped_array()`],
/// [`graphics_unmap_resources()`],
/// [`driver::graphics_map_resources`](crate::driver::graphics_map_resources())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsMapResources(
///     int count,
///     cudaGraphicsResource_t *resources,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphicsMapResources`](static@sys::cudaGraphicsMapResources) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsMapResources")]
#[inline]
pub unsafe fn graphics_map_resources(
    resources: &[GraphicsResource],
    stream: Stream,
) -> Result<(), GraphicsMapResourcesError> {
    let count = call::length::<_, GraphicsMapResourcesError>(&[Some(resources.len())])?;
    unsafe {
        call::run(
            &sys::cudaGraphicsMapResources,
            (count, call::pointer(resources), stream.as_raw()),
        )
    }
}

/// Why [`graphics_map_resources()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsMapResourcesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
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
    /// Mapping a buffer object failed.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorMapBufferObjectFailed` (205): from an override.
    MapBufferObjectFailed,
    /// The resource was mapped before and still is.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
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
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsMapResourcesError, "cudaGraphicsMapResources", [1, 3, 4, 35, 100, 201, 205,
    208, 219, 400, 709, 800, 900, 901, 906, 999]
);

/// Returns a mapped graphics texture as a mipmapped array. Ask again after each mapping, since
/// the handle can change.
///
/// # Parameters
///
/// - `mipmappedArray` is the return value
///
/// # Errors
///
/// [`GraphicsResourceGetMappedMipmappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotMapped`,
/// `NotMappedAsArray`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_resource_get_mapped_pointer()`],
/// [`driver::graphics_resource_get_mapped_mipmapped_array`](crate::driver::graphics_resource_get_mapped_mipmapped_array())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(
///     cudaMipmappedArray_t *mipmappedArray,
///     cudaGraphicsResource_t resource);
/// ```
///
/// [`sys::cudaGraphicsResourceGetMappedMipmappedArray`](static@sys::cudaGraphicsResourceGetMappedMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsResourceGetMappedMipmappedArray")]
#[inline]
pub unsafe fn graphics_resource_get_mapped_mipmapped_array(
    resource: GraphicsResource,
) -> Result<MipmappedArray, GraphicsResourceGetMappedMipmappedArrayError> {
    let mut mipmapped_array = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsResourceGetMappedMipmappedArray,
            (call::pointer(&mut mipmapped_array), resource.as_raw()),
        )
    };
    call::check(returned, mipmapped_array)
}

/// Why [`graphics_resource_get_mapped_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceGetMappedMipmappedArrayError {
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
    /// The resource has to be mapped first.
    /// The resource is not mapped as an array.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The resource is mapped, but cannot be reached as an array.
    /// The resource is not mapped as an array.
    /// `cudaErrorNotMappedAsArray` (212): from an override.
    NotMappedAsArray,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedMipmappedArrayError,
    "cudaGraphicsResourceGetMappedMipmappedArray", [1, 3, 4, 35, 100, 201, 211, 212, 400,
    709, 800, 999]
);

/// Returns the device address and size of a mapped graphics buffer. Ask again after each mapping,
/// since the address can change.
///
/// # Parameters
///
/// - `devPtr` is the first value returned
/// - `size` is the second value returned: The size of the buffer, in bytes.
///
/// # Errors
///
/// [`GraphicsResourceGetMappedPointerError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotMapped`,
/// `NotMappedAsPointer`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_map_resources()`], [`graphics_sub_resource_get_mapped_array()`],
/// [`driver::graphics_resource_get_mapped_pointer`](crate::driver::graphics_resource_get_mapped_pointer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsResourceGetMappedPointer(
///     void **devPtr,
///     size_t *size,
///     cudaGraphicsResource_t resource);
/// ```
///
/// [`sys::cudaGraphicsResourceGetMappedPointer`](static@sys::cudaGraphicsResourceGetMappedPointer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsResourceGetMappedPointer")]
#[inline]
pub unsafe fn graphics_resource_get_mapped_pointer(
    resource: GraphicsResource,
) -> Result<(DevicePtr, usize), GraphicsResourceGetMappedPointerError> {
    let mut dev_ptr = DevicePtr::default();
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsResourceGetMappedPointer,
            (call::pointer(&mut dev_ptr), call::pointer(&mut size), resource.as_raw()),
        )
    };
    call::check(returned, (dev_ptr, size))
}

/// Why [`graphics_resource_get_mapped_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceGetMappedPointerError {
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The resource has to be mapped first.
    /// The resource is not mapped as a buffer.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The resource is mapped, but cannot be reached through a pointer.
    /// The resource is not mapped as a buffer.
    /// `cudaErrorNotMappedAsPointer` (213): from an override.
    NotMappedAsPointer,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedPointerError, "cudaGraphicsResourceGetMappedPointer", [1, 3,
    4, 35, 100, 201, 211, 213, 400, 709, 800, 999]
);

/// Declares how CUDA will use a graphics resource, from its next mapping on. It fails while the
/// resource is mapped.
///
/// # Parameters
///
/// - `flags`: Whether CUDA reads and writes the resource, only reads it, or overwrites all of it.
///
/// # Errors
///
/// [`GraphicsResourceSetMapFlagsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_map_resources()`],
/// [`driver::graphics_resource_set_map_flags`](crate::driver::graphics_resource_set_map_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsResourceSetMapFlags(
///     cudaGraphicsResource_t resource,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsResourceSetMapFlags`](static@sys::cudaGraphicsResourceSetMapFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsResourceSetMapFlags")]
#[inline]
pub unsafe fn graphics_resource_set_map_flags(
    resource: GraphicsResource,
    flags: GraphicsMapFlags,
) -> Result<(), GraphicsResourceSetMapFlagsError> {
    unsafe {
        call::run(
            &sys::cudaGraphicsResourceSetMapFlags,
            (resource.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`graphics_resource_set_map_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceSetMapFlagsError {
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
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceSetMapFlagsError, "cudaGraphicsResourceSetMapFlags", [1, 3, 4, 35,
    100, 201, 400, 709, 800, 999]
);

/// Returns one layer and mipmap level of a mapped graphics texture as an array. Ask again after
/// each mapping, since the handle can change.
///
/// # Parameters
///
/// - `array` is the return value
/// - `array_index` (`arrayIndex` in C): The layer of an array texture, or a [`GraphicsCubeFace`] for a cubemap.
///
/// # Errors
///
/// [`GraphicsSubResourceGetMappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotMapped`,
/// `NotMappedAsArray`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_resource_get_mapped_pointer()`],
/// [`driver::graphics_sub_resource_get_mapped_array`](crate::driver::graphics_sub_resource_get_mapped_array())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsSubResourceGetMappedArray(
///     cudaArray_t *array,
///     cudaGraphicsResource_t resource,
///     unsigned int arrayIndex,
///     unsigned int mipLevel);
/// ```
///
/// [`sys::cudaGraphicsSubResourceGetMappedArray`](static@sys::cudaGraphicsSubResourceGetMappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsSubResourceGetMappedArray")]
#[inline]
pub unsafe fn graphics_sub_resource_get_mapped_array(
    resource: GraphicsResource,
    array_index: u32,
    mip_level: u32,
) -> Result<Array, GraphicsSubResourceGetMappedArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsSubResourceGetMappedArray,
            (call::pointer(&mut array), resource.as_raw(), array_index, mip_level),
        )
    };
    call::check(returned, array)
}

/// Why [`graphics_sub_resource_get_mapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsSubResourceGetMappedArrayError {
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
    /// The resource has to be mapped first.
    /// The resource is not mapped as an array.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The resource is mapped, but cannot be reached as an array.
    /// The resource is not mapped as an array.
    /// `cudaErrorNotMappedAsArray` (212): from an override.
    NotMappedAsArray,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsSubResourceGetMappedArrayError, "cudaGraphicsSubResourceGetMappedArray", [1,
    3, 4, 35, 100, 201, 211, 212, 400, 709, 800, 999]
);

/// Hands mapped resources back to the graphics API. Later graphics work starts only after the
/// stream's earlier work has finished.
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`: Resources that are mapped, each listed once.
///
/// # Errors
///
/// [`GraphicsUnmapResourcesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `UnmapBufferObjectFailed`, `NotMapped`,
/// `InvalidGraphicsContext`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `resources` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graphics_map_resources()`],
/// [`driver::graphics_unmap_resources`](crate::driver::graphics_unmap_resources())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsUnmapResources(
///     int count,
///     cudaGraphicsResource_t *resources,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphicsUnmapResources`](static@sys::cudaGraphicsUnmapResources) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsUnmapResources")]
#[inline]
pub unsafe fn graphics_unmap_resources(
    resources: &[GraphicsResource],
    stream: Stream,
) -> Result<(), GraphicsUnmapResourcesError> {
    let count = call::length::<
        _,
        GraphicsUnmapResourcesError,
    >(&[Some(resources.len())])?;
    unsafe {
        call::run(
            &sys::cudaGraphicsUnmapResources,
            (count, call::pointer(resources), stream.as_raw()),
        )
    }
}

/// Why [`graphics_unmap_resources()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsUnmapResourcesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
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
    /// Unmapping a buffer object failed.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorUnmapBufferObjectFailed` (206): from an override.
    UnmapBufferObjectFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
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
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnmapResourcesError, "cudaGraphicsUnmapResources", [1, 3, 4, 35, 100, 201,
    206, 211, 219, 400, 709, 800, 900, 901, 906, 999]
);

/// Ends CUDA's access to a graphics resource, until it is registered anew.
///
/// # Errors
///
/// [`GraphicsUnregisterResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// `cudaGraphicsD3D9RegisterResource`, `cudaGraphicsD3D10RegisterResource`,
/// `cudaGraphicsD3D11RegisterResource`, [`graphics_gl_register_buffer()`],
/// [`driver::graphics_unregister_resource`](crate::driver::graphics_unregister_resource())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource);
/// ```
///
/// [`sys::cudaGraphicsUnregisterResource`](static@sys::cudaGraphicsUnregisterResource) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__INTEROP.html).
#[doc(alias = "cudaGraphicsUnregisterResource")]
#[inline]
pub unsafe fn graphics_unregister_resource(
    resource: GraphicsResource,
) -> Result<(), GraphicsUnregisterResourceError> {
    unsafe { call::run(&sys::cudaGraphicsUnregisterResource, (resource.as_raw(),)) }
}

/// Why [`graphics_unregister_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsUnregisterResourceError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnregisterResourceError, "cudaGraphicsUnregisterResource", [1, 3, 4, 35, 100,
    201, 400, 709, 800, 999]
);
