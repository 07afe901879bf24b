// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graphics Interoperability

use super::*;

/// Hands registered graphics resources over to CUDA until they are unmapped. The stream's later
/// work starts only once earlier graphics calls have finished.
///
/// Undo it with [`graphics_unmap_resources()`].
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`: The resources, none of them repeated or already mapped.
///
/// # Errors
///
/// [`GraphicsMapResourcesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `AlreadyMapped`, `InvalidGraphicsContext`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `Unknown`.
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
/// [`runtime::graphics_map_resources`](crate::runtime::graphics_map_resources())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsMapResources(
///     unsigned int count,
///     CUgraphicsResource *resources,
///     CUstream hStream);
/// ```
///
/// [`sys::cuGraphicsMapResources`](static@sys::cuGraphicsMapResources) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias = "cuGraphicsMapResources")]
#[inline]
pub unsafe fn graphics_map_resources(
    resources: &[GraphicsResource],
    stream: Stream,
) -> Result<(), GraphicsMapResourcesError> {
    let count = call::length::<_, GraphicsMapResourcesError>(&[Some(resources.len())])?;
    unsafe {
        call::run(
            &sys::cuGraphicsMapResources,
            (count, call::pointer(resources), stream.as_raw()),
        )
    }
}

/// Why [`graphics_map_resources()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsMapResourcesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// Something could not be mapped or registered.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_MAP_FAILED` (205): from an override.
    MapFailed,
    /// The resource was mapped earlier and still is.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// No suitable graphics context is current.
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): from an override.
    InvalidGraphicsContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsMapResourcesError, "cuGraphicsMapResources", [1, 3, 4, 201, 205, 208, 219,
    400, 709, 800, 900, 901, 906, 999]
);

/// Returns a mapped graphics texture as a mipmapped array. Ask again after each mapping, as the
/// handle may change.
///
/// # Parameters
///
/// - `pMipmappedArray` is the return value
///
/// # Errors
///
/// [`GraphicsResourceGetMappedMipmappedArrayError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `NotMapped`, `NotMappedAsArray`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_resource_get_mapped_pointer()`],
/// [`runtime::graphics_resource_get_mapped_mipmapped_array`](crate::runtime::graphics_resource_get_mapped_mipmapped_array())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsResourceGetMappedMipmappedArray(
///     CUmipmappedArray *pMipmappedArray,
///     CUgraphicsResource resource);
/// ```
///
/// [`sys::cuGraphicsResourceGetMappedMipmappedArray`](static@sys::cuGraphicsResourceGetMappedMipmappedArray) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias = "cuGraphicsResourceGetMappedMipmappedArray")]
#[inline]
pub unsafe fn graphics_resource_get_mapped_mipmapped_array(
    resource: GraphicsResource,
) -> Result<MipmappedArray, GraphicsResourceGetMappedMipmappedArrayError> {
    let mut mipmapped_array = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsResourceGetMappedMipmappedArray,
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
    /// The resource has to be mapped first.
    /// The resource is not mapped as an array.
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// The resource is mapped, but cannot be used as an array.
    /// The resource is not mapped as an array.
    /// `CUDA_ERROR_NOT_MAPPED_AS_ARRAY` (212): documented.
    NotMappedAsArray,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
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
error!(
    GraphicsResourceGetMappedMipmappedArrayError,
    "cuGraphicsResourceGetMappedMipmappedArray", [1, 3, 4, 201, 211, 212, 400, 709, 800]
);

/// Returns the device address and size of a mapped graphics buffer. Ask again after each mapping,
/// as the address may change.
///
/// # Parameters
///
/// - `pDevPtr` is the first value returned
/// - `pSize` is the second value returned: How much memory lies at the address, in bytes.
///
/// # Errors
///
/// [`GraphicsResourceGetMappedPointerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `NotMappedAsPointer`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_map_resources()`], [`graphics_sub_resource_get_mapped_array()`],
/// [`runtime::graphics_resource_get_mapped_pointer`](crate::runtime::graphics_resource_get_mapped_pointer())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsResourceGetMappedPointer(
///     CUdeviceptr *pDevPtr,
///     size_t *pSize,
///     CUgraphicsResource resource);
/// ```
///
/// [`sys::cuGraphicsResourceGetMappedPointer`](static@sys::cuGraphicsResourceGetMappedPointer) is the raw function, exported as `cuGraphicsResourceGetMappedPointer_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(
    alias("cuGraphicsResourceGetMappedPointer", "cuGraphicsResourceGetMappedPointer_v2")
)]
#[inline]
pub unsafe fn graphics_resource_get_mapped_pointer(
    resource: GraphicsResource,
) -> Result<(DevicePtr, usize), GraphicsResourceGetMappedPointerError> {
    let mut dev_ptr = DevicePtr::default();
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsResourceGetMappedPointer,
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
    /// The resource has to be mapped first.
    /// The resource is not mapped as a buffer.
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// The resource is mapped, but cannot be used through a pointer.
    /// The resource is not mapped as a buffer.
    /// `CUDA_ERROR_NOT_MAPPED_AS_POINTER` (213): documented.
    NotMappedAsPointer,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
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
error!(
    GraphicsResourceGetMappedPointerError, "cuGraphicsResourceGetMappedPointer", [1, 3,
    4, 201, 211, 213, 400, 709, 800]
);

/// Declares how CUDA will use a graphics resource from its next mapping on. The resource may not
/// be mapped at the time.
///
/// # Parameters
///
/// - `flags`: Whether kernels will read and write it (the default), only read it or wholly overwrite it.
///
/// # Errors
///
/// [`GraphicsResourceSetMapFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_map_resources()`],
/// [`runtime::graphics_resource_set_map_flags`](crate::runtime::graphics_resource_set_map_flags())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsResourceSetMapFlags(
///     CUgraphicsResource resource,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphicsResourceSetMapFlags`](static@sys::cuGraphicsResourceSetMapFlags) is the raw function, exported as `cuGraphicsResourceSetMapFlags_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias("cuGraphicsResourceSetMapFlags", "cuGraphicsResourceSetMapFlags_v2"))]
#[inline]
pub unsafe fn graphics_resource_set_map_flags(
    resource: GraphicsResource,
    flags: GraphicsMapResourceFlags,
) -> Result<(), GraphicsResourceSetMapFlagsError> {
    unsafe {
        call::run(
            &sys::cuGraphicsResourceSetMapFlags,
            (resource.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`graphics_resource_set_map_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceSetMapFlagsError {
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
    /// The resource was mapped earlier and still is.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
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
error!(
    GraphicsResourceSetMapFlagsError, "cuGraphicsResourceSetMapFlags", [1, 3, 4, 201,
    208, 400, 709, 800]
);

/// Returns one layer and mipmap level of a mapped graphics texture as an array. Ask again after
/// each mapping, as the handle may change.
///
/// # Parameters
///
/// - `pArray` is the return value
/// - `array_index` (`arrayIndex` in C): The layer of an array texture, or a [`ArrayCubemapFace`] value for a cubemap.
///
/// # Errors
///
/// [`GraphicsSubResourceGetMappedArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `NotMappedAsArray`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_resource_get_mapped_pointer()`],
/// [`runtime::graphics_sub_resource_get_mapped_array`](crate::runtime::graphics_sub_resource_get_mapped_array())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsSubResourceGetMappedArray(
///     CUarray *pArray,
///     CUgraphicsResource resource,
///     unsigned int arrayIndex,
///     unsigned int mipLevel);
/// ```
///
/// [`sys::cuGraphicsSubResourceGetMappedArray`](static@sys::cuGraphicsSubResourceGetMappedArray) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias = "cuGraphicsSubResourceGetMappedArray")]
#[inline]
pub unsafe fn graphics_sub_resource_get_mapped_array(
    resource: GraphicsResource,
    array_index: u32,
    mip_level: u32,
) -> Result<Array, GraphicsSubResourceGetMappedArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsSubResourceGetMappedArray,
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
    /// The resource has to be mapped first.
    /// The resource is not mapped as an array.
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// The resource is mapped, but cannot be used as an array.
    /// The resource is not mapped as an array.
    /// `CUDA_ERROR_NOT_MAPPED_AS_ARRAY` (212): documented.
    NotMappedAsArray,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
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
error!(
    GraphicsSubResourceGetMappedArrayError, "cuGraphicsSubResourceGetMappedArray", [1, 3,
    4, 201, 211, 212, 400, 709, 800]
);

/// Hands mapped resources back to their graphics API. Later graphics work starts only once the
/// stream's earlier work has finished.
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`: The resources, all mapped and none repeated.
///
/// # Errors
///
/// [`GraphicsUnmapResourcesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnmapFailed`, `NotMapped`, `InvalidGraphicsContext`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `Unknown`.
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
/// [`runtime::graphics_unmap_resources`](crate::runtime::graphics_unmap_resources())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsUnmapResources(
///     unsigned int count,
///     CUgraphicsResource *resources,
///     CUstream hStream);
/// ```
///
/// [`sys::cuGraphicsUnmapResources`](static@sys::cuGraphicsUnmapResources) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias = "cuGraphicsUnmapResources")]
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
            &sys::cuGraphicsUnmapResources,
            (count, call::pointer(resources), stream.as_raw()),
        )
    }
}

/// Why [`graphics_unmap_resources()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsUnmapResourcesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// Something could not be unmapped or unregistered.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_UNMAP_FAILED` (206): from an override.
    UnmapFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// No suitable graphics context is current.
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): from an override.
    InvalidGraphicsContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnmapResourcesError, "cuGraphicsUnmapResources", [1, 3, 4, 201, 206, 211,
    219, 400, 709, 800, 900, 901, 906, 999]
);

/// Ends a graphics resource's registration, after which CUDA can no longer reach it.
///
/// # Errors
///
/// [`GraphicsUnregisterResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// `cuGraphicsD3D9RegisterResource`, `cuGraphicsD3D10RegisterResource`,
/// `cuGraphicsD3D11RegisterResource`, [`graphics_gl_register_buffer()`],
/// [`runtime::graphics_unregister_resource`](crate::runtime::graphics_unregister_resource())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsUnregisterResource(CUgraphicsResource resource);
/// ```
///
/// [`sys::cuGraphicsUnregisterResource`](static@sys::cuGraphicsUnregisterResource) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GRAPHICS.html).
#[doc(alias = "cuGraphicsUnregisterResource")]
#[inline]
pub unsafe fn graphics_unregister_resource(
    resource: GraphicsResource,
) -> Result<(), GraphicsUnregisterResourceError> {
    unsafe { call::run(&sys::cuGraphicsUnregisterResource, (resource.as_raw(),)) }
}

/// Why [`graphics_unregister_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsUnregisterResourceError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnregisterResourceError, "cuGraphicsUnregisterResource", [1, 3, 4, 201, 400,
    709, 800, 999]
);
