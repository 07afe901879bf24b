// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graphics Interoperability

use super::*;

/// Calls `cuGraphicsMapResources` (Graphics Interoperability).
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`GraphicsMapResourcesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidHandle`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsMapResourcesError, "cuGraphicsMapResources", [1, 3, 4, 201, 208, 400, 999]
);

/// Calls `cuGraphicsResourceGetMappedMipmappedArray` (Graphics Interoperability).
///
/// # Parameters
///
/// - `pMipmappedArray` is the return value
/// - `resource`
///
/// # Errors
///
/// [`GraphicsResourceGetMappedMipmappedArrayError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `NotMapped`, `NotMappedAsArray`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// `CUDA_ERROR_NOT_MAPPED_AS_ARRAY` (212): documented.
    NotMappedAsArray,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedMipmappedArrayError,
    "cuGraphicsResourceGetMappedMipmappedArray", [1, 3, 4, 201, 211, 212, 400]
);

/// Calls `cuGraphicsResourceGetMappedPointer` (Graphics Interoperability).
///
/// # Parameters
///
/// - `pDevPtr` is the first value returned
/// - `pSize` is the second value returned
/// - `resource`
///
/// # Errors
///
/// [`GraphicsResourceGetMappedPointerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `NotMappedAsPointer`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// `CUDA_ERROR_NOT_MAPPED_AS_POINTER` (213): documented.
    NotMappedAsPointer,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedPointerError, "cuGraphicsResourceGetMappedPointer", [1, 3,
    4, 201, 211, 213, 400]
);

/// Calls `cuGraphicsResourceSetMapFlags` (Graphics Interoperability).
///
/// # Parameters
///
/// - `resource`
/// - `flags`
///
/// # Errors
///
/// [`GraphicsResourceSetMapFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceSetMapFlagsError, "cuGraphicsResourceSetMapFlags", [1, 3, 4, 201,
    208, 400]
);

/// Calls `cuGraphicsSubResourceGetMappedArray` (Graphics Interoperability).
///
/// # Parameters
///
/// - `pArray` is the return value
/// - `resource`
/// - `array_index` (`arrayIndex` in C)
/// - `mip_level` (`mipLevel` in C)
///
/// # Errors
///
/// [`GraphicsSubResourceGetMappedArrayError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `NotMappedAsArray`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// `CUDA_ERROR_NOT_MAPPED_AS_ARRAY` (212): documented.
    NotMappedAsArray,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsSubResourceGetMappedArrayError, "cuGraphicsSubResourceGetMappedArray", [1, 3,
    4, 201, 211, 212, 400]
);

/// Calls `cuGraphicsUnmapResources` (Graphics Interoperability).
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`GraphicsUnmapResourcesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `InvalidHandle`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnmapResourcesError, "cuGraphicsUnmapResources", [1, 3, 4, 201, 211, 400,
    999]
);

/// Calls `cuGraphicsUnregisterResource` (Graphics Interoperability).
///
/// # Parameters
///
/// - `resource`
///
/// # Errors
///
/// [`GraphicsUnregisterResourceError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `Unknown`.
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
/// [`graphics_gl_register_image()`],
/// [`runtime::graphics_unregister_resource`](crate::runtime::graphics_unregister_resource())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsUnregisterResource(CUgraphicsResource resource);
/// ```
///
/// [`sys::cuGraphicsUnregisterResource`](static@sys::cuGraphicsUnregisterResource) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPHICS.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnregisterResourceError, "cuGraphicsUnregisterResource", [3, 4, 201, 400,
    999]
);
