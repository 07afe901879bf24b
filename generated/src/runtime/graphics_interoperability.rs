// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graphics Interoperability

use super::*;

/// Calls `cudaGraphicsMapResources` (Graphics Interoperability).
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`
/// - `stream`
///
/// # Errors
///
/// [`GraphicsMapResourcesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsMapResourcesError, "cudaGraphicsMapResources", [1, 3, 35, 100, 400, 800, 999]
);

/// Calls `cudaGraphicsResourceGetMappedMipmappedArray` (Graphics Interoperability).
///
/// # Parameters
///
/// - `mipmappedArray` is the return value
/// - `resource`
///
/// # Errors
///
/// [`GraphicsResourceGetMappedMipmappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedMipmappedArrayError,
    "cudaGraphicsResourceGetMappedMipmappedArray", [1, 3, 35, 100, 400, 800, 999]
);

/// Calls `cudaGraphicsResourceGetMappedPointer` (Graphics Interoperability).
///
/// # Parameters
///
/// - `devPtr` is the first value returned
/// - `size` is the second value returned
/// - `resource`
///
/// # Errors
///
/// [`GraphicsResourceGetMappedPointerError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedPointerError, "cudaGraphicsResourceGetMappedPointer", [1, 3,
    35, 100, 400, 800, 999]
);

/// Calls `cudaGraphicsResourceSetMapFlags` (Graphics Interoperability).
///
/// # Parameters
///
/// - `resource`
/// - `flags`
///
/// # Errors
///
/// [`GraphicsResourceSetMapFlagsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceSetMapFlagsError, "cudaGraphicsResourceSetMapFlags", [1, 3, 35, 100,
    400, 800, 999]
);

/// Calls `cudaGraphicsSubResourceGetMappedArray` (Graphics Interoperability).
///
/// # Parameters
///
/// - `array` is the return value
/// - `resource`
/// - `array_index` (`arrayIndex` in C)
/// - `mip_level` (`mipLevel` in C)
///
/// # Errors
///
/// [`GraphicsSubResourceGetMappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsSubResourceGetMappedArrayError, "cudaGraphicsSubResourceGetMappedArray", [1,
    3, 35, 100, 400, 800, 999]
);

/// Calls `cudaGraphicsUnmapResources` (Graphics Interoperability).
///
/// # Parameters
///
/// - `count` is the length of `resources`
/// - `resources`
/// - `stream`
///
/// # Errors
///
/// [`GraphicsUnmapResourcesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnmapResourcesError, "cudaGraphicsUnmapResources", [1, 3, 35, 100, 400, 800,
    999]
);

/// Calls `cudaGraphicsUnregisterResource` (Graphics Interoperability).
///
/// # Parameters
///
/// - `resource`
///
/// # Errors
///
/// [`GraphicsUnregisterResourceError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `NotPermitted`, `Unknown`.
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
/// [`graphics_gl_register_image()`],
/// [`driver::graphics_unregister_resource`](crate::driver::graphics_unregister_resource())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource);
/// ```
///
/// [`sys::cudaGraphicsUnregisterResource`](static@sys::cudaGraphicsUnregisterResource) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__INTEROP.html).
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
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsUnregisterResourceError, "cudaGraphicsUnregisterResource", [3, 35, 100, 400,
    800, 999]
);
