// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Memory Management

use super::*;

/// Allocates an array for textures or surfaces that is 1D, 2D, 3D, layered or a cubemap.
///
/// Free the result with [`array_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pHandle` is the return value
/// - `allocate_array` (`pAllocateArray` in C): The element format, flags and size in elements, with 0 for unused dimensions. For layered
///   arrays and cubemaps the depth counts layers.
///
/// # Errors
///
/// [`Array3dCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `Unknown`.
///
/// # See also
///
/// [`array_3d_get_descriptor()`], [`array_create()`], [`array_destroy()`],
/// [`array_get_descriptor()`], [`memcpy_3d()`]
///
/// # In C
///
/// ```c
/// CUresult cuArray3DCreate(
///     CUarray *pHandle,
///     const CUDA_ARRAY3D_DESCRIPTOR *pAllocateArray);
/// ```
///
/// [`sys::cuArray3DCreate`](static@sys::cuArray3DCreate) is the raw function, exported as `cuArray3DCreate_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuArray3DCreate", "cuArray3DCreate_v2"))]
#[inline]
pub fn array_3d_create(
    allocate_array: &Array3dDescriptor,
) -> Result<Array, Array3dCreateError> {
    let mut handle = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArray3DCreate,
            (call::pointer(&mut handle), call::pointer(allocate_array)),
        )
    };
    call::check(returned, handle)
}

/// Why [`array_3d_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Array3dCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/array_made_in_capture.
    StreamCaptureUnsupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Array3dCreateError, "cuArray3DCreate", [1, 2, 3, 4, 201, 709, 800, 801, 900, 999]
);

/// Returns the size, element format and flags of an array of any shape. Dimensions that it lacks
/// are 0.
///
/// # Parameters
///
/// - `pArrayDescriptor` is the return value
///
/// # Errors
///
/// [`Array3dGetDescriptorError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`array_3d_create()`], [`array_create()`], [`array_destroy()`], [`array_get_descriptor()`],
/// [`memcpy_3d()`]
///
/// # In C
///
/// ```c
/// CUresult cuArray3DGetDescriptor(
///     CUDA_ARRAY3D_DESCRIPTOR *pArrayDescriptor,
///     CUarray hArray);
/// ```
///
/// [`sys::cuArray3DGetDescriptor`](static@sys::cuArray3DGetDescriptor) is the raw function, exported as `cuArray3DGetDescriptor_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuArray3DGetDescriptor", "cuArray3DGetDescriptor_v2"))]
#[inline]
pub unsafe fn array_3d_get_descriptor(
    array: Array,
) -> Result<Array3dDescriptor, Array3dGetDescriptorError> {
    let mut array_descriptor = Array3dDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArray3DGetDescriptor,
            (call::pointer(&mut array_descriptor), array.as_raw()),
        )
    };
    call::check(returned, array_descriptor)
}

/// Why [`array_3d_get_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Array3dGetDescriptorError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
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
    Array3dGetDescriptorError, "cuArray3DGetDescriptor", [1, 3, 4, 201, 400, 709, 800]
);

/// Allocates an array of one or two dimensions, with a given element format.
///
/// Free the result with [`array_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pHandle` is the return value
/// - `allocate_array` (`pAllocateArray` in C): The element format, the channel count (1, 2 or 4) and the size in elements. A height of 0
///   makes it 1D.
///
/// # Errors
///
/// [`ArrayCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `Unknown`.
///
/// # See also
///
/// [`array_3d_create()`], [`array_3d_get_descriptor()`], [`array_destroy()`],
/// [`array_get_descriptor()`], [`mem_alloc()`]
///
/// # In C
///
/// ```c
/// CUresult cuArrayCreate(
///     CUarray *pHandle,
///     const CUDA_ARRAY_DESCRIPTOR *pAllocateArray);
/// ```
///
/// [`sys::cuArrayCreate`](static@sys::cuArrayCreate) is the raw function, exported as `cuArrayCreate_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuArrayCreate", "cuArrayCreate_v2"))]
#[inline]
pub fn array_create(
    allocate_array: &ArrayDescriptor,
) -> Result<Array, ArrayCreateError> {
    let mut handle = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArrayCreate,
            (call::pointer(&mut handle), call::pointer(allocate_array)),
        )
    };
    call::check(returned, handle)
}

/// Why [`array_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayCreateError, "cuArrayCreate", [1, 2, 3, 4, 201, 709, 800, 801, 900, 999]);

/// Returns the size and element format of an array with one or two dimensions.
///
/// # Parameters
///
/// - `pArrayDescriptor` is the return value
///
/// # Errors
///
/// [`ArrayGetDescriptorError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`array_3d_create()`], [`array_3d_get_descriptor()`], [`array_create()`], [`array_destroy()`],
/// [`mem_get_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuArrayGetDescriptor(
///     CUDA_ARRAY_DESCRIPTOR *pArrayDescriptor,
///     CUarray hArray);
/// ```
///
/// [`sys::cuArrayGetDescriptor`](static@sys::cuArrayGetDescriptor) is the raw function, exported as `cuArrayGetDescriptor_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuArrayGetDescriptor", "cuArrayGetDescriptor_v2"))]
#[inline]
pub unsafe fn array_get_descriptor(
    array: Array,
) -> Result<ArrayDescriptor, ArrayGetDescriptorError> {
    let mut array_descriptor = ArrayDescriptor::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArrayGetDescriptor,
            (call::pointer(&mut array_descriptor), array.as_raw()),
        )
    };
    call::check(returned, array_descriptor)
}

/// Why [`array_get_descriptor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetDescriptorError {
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
error!(ArrayGetDescriptorError, "cuArrayGetDescriptor", [1, 3, 4, 201, 400, 709, 800]);

/// Returns the size and alignment of the memory needed to back an array on a device. It works
/// only for arrays made with [`Array3dFlags::DEFERRED_MAPPING`].
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
///
/// # Errors
///
/// [`ArrayGetMemoryRequirementsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_memory_requirements()`], [`mem_map_array_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuArrayGetMemoryRequirements(
///     CUDA_ARRAY_MEMORY_REQUIREMENTS *memoryRequirements,
///     CUarray array,
///     CUdevice device);
/// ```
///
/// [`sys::cuArrayGetMemoryRequirements`](static@sys::cuArrayGetMemoryRequirements) is the raw function. It needs version 11.6 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn array_get_memory_requirements(
    array: Array,
    device: Device,
) -> Result<ArrayMemoryRequirements, ArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), array.as_raw(), device.as_raw()),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetMemoryRequirementsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    ArrayGetMemoryRequirementsError, "cuArrayGetMemoryRequirements", [1, 3, 4, 101, 201,
    400, 709, 800]
);

/// Returns one plane of an array with a multi-planar format, such as NV12, as an array of its
/// own.
///
/// # Parameters
///
/// - `pPlaneArray` is the return value
/// - `plane_idx` (`planeIdx` in C): The plane, counted from 0. In NV12, plane 0 is full size with one channel, and plane 1 is half
///   as wide and tall with two.
///
/// # Errors
///
/// [`ArrayGetPlaneError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`array_create()`], [`runtime::array_get_plane`](crate::runtime::array_get_plane())
///
/// # In C
///
/// ```c
/// CUresult cuArrayGetPlane(
///     CUarray *pPlaneArray,
///     CUarray hArray,
///     unsigned int planeIdx);
/// ```
///
/// [`sys::cuArrayGetPlane`](static@sys::cuArrayGetPlane) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuArrayGetPlane")]
#[inline]
pub unsafe fn array_get_plane(
    array: Array,
    plane_idx: u32,
) -> Result<Array, ArrayGetPlaneError> {
    let mut plane_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArrayGetPlane,
            (call::pointer(&mut plane_array), array.as_raw(), plane_idx),
        )
    };
    call::check(returned, plane_array)
}

/// Why [`array_get_plane()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetPlaneError {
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
error!(ArrayGetPlaneError, "cuArrayGetPlane", [1, 3, 4, 201, 400, 709, 800]);

/// Returns the tile layout of an array made with [`Array3dFlags::SPARSE`]. For a level of a
/// mipmapped array, ask [`mipmapped_array_get_sparse_properties()`] instead.
///
/// # Parameters
///
/// - `sparseProperties` is the return value
///
/// # Errors
///
/// [`ArrayGetSparsePropertiesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_sparse_properties()`], [`mem_map_array_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuArrayGetSparseProperties(
///     CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties,
///     CUarray array);
/// ```
///
/// [`sys::cuArrayGetSparseProperties`](static@sys::cuArrayGetSparseProperties) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuArrayGetSparseProperties")]
#[inline]
pub unsafe fn array_get_sparse_properties(
    array: Array,
) -> Result<ArraySparseProperties, ArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuArrayGetSparseProperties,
            (call::pointer(&mut sparse_properties), array.as_raw()),
        )
    };
    call::check(returned, sparse_properties)
}

/// Why [`array_get_sparse_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetSparsePropertiesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    ArrayGetSparsePropertiesError, "cuArrayGetSparseProperties", [1, 3, 4, 201, 400, 709,
    800]
);

/// Finds the device at a given PCI address.
///
/// # Parameters
///
/// - `dev` is the return value
/// - `pci_bus_id` (`pciBusId` in C): The address in hexadecimal, as `domain:bus:device.function`. Either the domain or the function
///   may be left out.
///
/// # Errors
///
/// [`DeviceGetByPciBusIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_get()`], [`device_get_attribute()`], [`device_get_pci_bus_id()`],
/// [`runtime::device_get_by_pci_bus_id`](crate::runtime::device_get_by_pci_bus_id())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetByPCIBusId(CUdevice *dev, const char *pciBusId);
/// ```
///
/// [`sys::cuDeviceGetByPCIBusId`](static@sys::cuDeviceGetByPCIBusId) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuDeviceGetByPCIBusId")]
#[inline]
pub fn device_get_by_pci_bus_id(
    pci_bus_id: &CStr,
) -> Result<Device, DeviceGetByPciBusIdError> {
    let mut dev = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetByPCIBusId,
            (call::pointer(&mut dev), call::pointer(pci_bus_id)),
        )
    };
    call::check(returned, dev)
}

/// Why [`device_get_by_pci_bus_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetByPciBusIdError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetByPciBusIdError, "cuDeviceGetByPCIBusId", [1, 3, 4, 101, 800]);

/// Returns a device's PCI address, as `domain:bus:device.function` in hexadecimal.
///
/// # Parameters
///
/// - `pciBusId` is the return value
/// - `len` is set so that all of `pci_bus_id` is returned
///
/// # Errors
///
/// [`DeviceGetPciBusIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_get()`], [`device_get_attribute()`], [`device_get_by_pci_bus_id()`],
/// [`runtime::device_get_pci_bus_id`](crate::runtime::device_get_pci_bus_id())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetPCIBusId(char *pciBusId, int len, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetPCIBusId`](static@sys::cuDeviceGetPCIBusId) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuDeviceGetPCIBusId")]
#[inline]
pub fn device_get_pci_bus_id(dev: Device) -> Result<String, DeviceGetPciBusIdError> {
    let mut room = call::Room::new(256);
    loop {
        let mut pci_bus_id = room.buffer::<u8, DeviceGetPciBusIdError>()?;
        let len = room.capacity::<i32, DeviceGetPciBusIdError>()?;
        let returned: Result<_, DeviceGetPciBusIdError> = unsafe {
            call::invoke(
                &sys::cuDeviceGetPCIBusId,
                (call::pointer(pci_bus_id.as_mut_slice()), len, dev.as_raw()),
            )
        };
        let filled = call::text_length(&pci_bus_id);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&pci_bus_id));
        }
    }
}

/// Why [`device_get_pci_bus_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPciBusIdError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPciBusIdError, "cuDeviceGetPCIBusId", [1, 3, 4, 101, 800]);

/// Adds a callback for a device's asynchronous notifications. It should return within about 10
/// milliseconds, and may not add or remove such callbacks itself.
///
/// Free the result with [`device_unregister_async_notification()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `callback` is the return value: The handle of this registration, which the callback is also given.
///
/// # Errors
///
/// [`DeviceRegisterAsyncNotificationError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `callback_func` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # See also
///
/// [`device_unregister_async_notification()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceRegisterAsyncNotification(
///     CUdevice device,
///     CUasyncCallback callbackFunc,
///     void *userData,
///     CUasyncCallbackHandle *callback);
/// ```
///
/// [`sys::cuDeviceRegisterAsyncNotification`](static@sys::cuDeviceRegisterAsyncNotification) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuDeviceRegisterAsyncNotification")]
#[inline]
pub unsafe fn device_register_async_notification(
    device: Device,
    callback_func: AsyncCallback,
    user_data: *mut c_void,
) -> Result<AsyncCallbackHandle, DeviceRegisterAsyncNotificationError> {
    let mut callback = AsyncCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceRegisterAsyncNotification,
            (
                device.as_raw(),
                call::twin(callback_func),
                user_data,
                call::pointer(&mut callback),
            ),
        )
    };
    call::check(returned, callback)
}

/// Why [`device_register_async_notification()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceRegisterAsyncNotificationError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceRegisterAsyncNotificationError, "cuDeviceRegisterAsyncNotification", [1, 3, 4,
    101, 800, 801, 999]
);

/// Removes a callback added by [`device_register_async_notification()`].
///
/// # Parameters
///
/// - `callback`: The handle that the registration returned.
///
/// # Errors
///
/// [`DeviceUnregisterAsyncNotificationError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`device_register_async_notification()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceUnregisterAsyncNotification(
///     CUdevice device,
///     CUasyncCallbackHandle callback);
/// ```
///
/// [`sys::cuDeviceUnregisterAsyncNotification`](static@sys::cuDeviceUnregisterAsyncNotification) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuDeviceUnregisterAsyncNotification")]
#[inline]
pub unsafe fn device_unregister_async_notification(
    device: Device,
    callback: AsyncCallbackHandle,
) -> Result<(), DeviceUnregisterAsyncNotificationError> {
    unsafe {
        call::run(
            &sys::cuDeviceUnregisterAsyncNotification,
            (device.as_raw(), callback.as_raw()),
        )
    }
}

/// Why [`device_unregister_async_notification()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceUnregisterAsyncNotificationError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceUnregisterAsyncNotificationError, "cuDeviceUnregisterAsyncNotification", [1, 3,
    4, 101, 800, 801, 999]
);

/// Undoes one [`ipc_open_mem_handle()`], and unmaps the memory when the last is undone. Other
/// processes keep their access.
///
/// # Errors
///
/// [`IpcCloseMemHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_open_event_handle()`], [`ipc_get_mem_handle()`],
/// [`ipc_open_mem_handle()`],
/// [`runtime::ipc_close_mem_handle`](crate::runtime::ipc_close_mem_handle())
///
/// # In C
///
/// ```c
/// CUresult cuIpcCloseMemHandle(CUdeviceptr dptr);
/// ```
///
/// [`sys::cuIpcCloseMemHandle`](static@sys::cuIpcCloseMemHandle) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuIpcCloseMemHandle")]
#[inline]
pub unsafe fn ipc_close_mem_handle(
    dptr: DevicePtr,
) -> Result<(), IpcCloseMemHandleError> {
    unsafe { call::run(&sys::cuIpcCloseMemHandle, (dptr.as_raw(),)) }
}

/// Why [`ipc_close_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcCloseMemHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcCloseMemHandleError, "cuIpcCloseMemHandle", [1, 3, 4, 201, 205, 400, 709, 800,
    801, 900]
);

/// Returns a handle with which another process can open an event through
/// [`ipc_open_event_handle()`].
///
/// # Parameters
///
/// - `pHandle` is the return value
/// - `event`: An event made with both [`EventFlags::INTERPROCESS`] and [`EventFlags::DISABLE_TIMING`].
///
/// # Errors
///
/// [`IpcGetEventHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`ipc_open_event_handle()`], [`ipc_get_mem_handle()`], [`ipc_open_mem_handle()`],
/// [`ipc_close_mem_handle()`],
/// [`runtime::ipc_get_event_handle`](crate::runtime::ipc_get_event_handle())
///
/// # In C
///
/// ```c
/// CUresult cuIpcGetEventHandle(CUipcEventHandle *pHandle, CUevent event);
/// ```
///
/// [`sys::cuIpcGetEventHandle`](static@sys::cuIpcGetEventHandle) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuIpcGetEventHandle")]
#[inline]
pub unsafe fn ipc_get_event_handle(
    event: Event,
) -> Result<IpcEventHandle, IpcGetEventHandleError> {
    let mut handle = IpcEventHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuIpcGetEventHandle,
            (call::pointer(&mut handle), event.as_raw()),
        )
    };
    call::check(returned, handle)
}

/// Why [`ipc_get_event_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcGetEventHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcGetEventHandleError, "cuIpcGetEventHandle", [1, 2, 3, 4, 201, 205, 400, 709, 800,
    801]
);

/// Returns a handle with which another process can map an allocation through
/// [`ipc_open_mem_handle()`]. It is cheap and may be repeated. The device needs unified
/// addressing.
///
/// # Parameters
///
/// - `pHandle` is the return value
/// - `dptr`: The start of an allocation from [`mem_alloc()`].
///
/// # Errors
///
/// [`IpcGetMemHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_open_event_handle()`], [`ipc_open_mem_handle()`],
/// [`ipc_close_mem_handle()`],
/// [`runtime::ipc_get_mem_handle`](crate::runtime::ipc_get_mem_handle())
///
/// # In C
///
/// ```c
/// CUresult cuIpcGetMemHandle(CUipcMemHandle *pHandle, CUdeviceptr dptr);
/// ```
///
/// [`sys::cuIpcGetMemHandle`](static@sys::cuIpcGetMemHandle) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuIpcGetMemHandle")]
#[inline]
pub unsafe fn ipc_get_mem_handle(
    dptr: DevicePtr,
) -> Result<IpcMemHandle, IpcGetMemHandleError> {
    let mut handle = IpcMemHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuIpcGetMemHandle,
            (call::pointer(&mut handle), dptr.as_raw()),
        )
    };
    call::check(returned, handle)
}

/// Why [`ipc_get_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcGetMemHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcGetMemHandleError, "cuIpcGetMemHandle", [1, 2, 3, 4, 201, 205, 400, 709, 800, 801]
);

/// Opens an event that another process shared with [`ipc_get_event_handle()`]. It has no timing,
/// and works only while the original exists.
///
/// Free the result with [`event_destroy()`].
///
/// # Parameters
///
/// - `phEvent` is the return value
///
/// # Errors
///
/// [`IpcOpenEventHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `PeerAccessUnsupported`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `handle` must come unchanged from the exporting process, which must keep the object alive.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_get_mem_handle()`], [`ipc_open_mem_handle()`],
/// [`ipc_close_mem_handle()`],
/// [`runtime::ipc_open_event_handle`](crate::runtime::ipc_open_event_handle())
///
/// # In C
///
/// ```c
/// CUresult cuIpcOpenEventHandle(CUevent *phEvent, CUipcEventHandle handle);
/// ```
///
/// [`sys::cuIpcOpenEventHandle`](static@sys::cuIpcOpenEventHandle) is the raw function. It needs version 4.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuIpcOpenEventHandle")]
#[inline]
pub unsafe fn ipc_open_event_handle(
    handle: IpcEventHandle,
) -> Result<Event, IpcOpenEventHandleError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuIpcOpenEventHandle,
            (call::pointer(&mut event), call::twin(handle)),
        )
    };
    call::check(returned, event)
}

/// Why [`ipc_open_event_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcOpenEventHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// These devices cannot reach each other's memory.
    /// `CUDA_ERROR_PEER_ACCESS_UNSUPPORTED` (217): documented.
    PeerAccessUnsupported,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcOpenEventHandleError, "cuIpcOpenEventHandle", [1, 2, 3, 4, 201, 205, 217, 400,
    709, 800, 801, 900]
);

/// Maps device memory that another process shared with [`ipc_get_mem_handle()`]. Its address may
/// differ from the exporter's, and opening it again in the same context adds a reference. Close
/// it before the exporter frees it.
///
/// Free the result with [`ipc_close_mem_handle()`].
///
/// # Parameters
///
/// - `pdptr` is the return value
/// - `flags` (`Flags` in C): Must be [`IpcMemFlags::LAZY_ENABLE_PEER_ACCESS`], which turns on peer access if the memory is
///   on another device.
///
/// # Errors
///
/// [`IpcOpenMemHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `AlreadyMapped`, `InvalidHandle`, `ContextIsDestroyed`,
/// `TooManyPeers`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `handle` must come unchanged from the exporting process, which must keep the object alive.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_open_event_handle()`], [`ipc_get_mem_handle()`],
/// [`ipc_close_mem_handle()`],
/// [`runtime::ipc_open_mem_handle`](crate::runtime::ipc_open_mem_handle())
///
/// # In C
///
/// ```c
/// CUresult cuIpcOpenMemHandle(
///     CUdeviceptr *pdptr,
///     CUipcMemHandle handle,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuIpcOpenMemHandle`](static@sys::cuIpcOpenMemHandle) is the raw function, exported as `cuIpcOpenMemHandle_v2`. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuIpcOpenMemHandle", "cuIpcOpenMemHandle_v2"))]
#[inline]
pub unsafe fn ipc_open_mem_handle(
    handle: IpcMemHandle,
    flags: IpcMemFlags,
) -> Result<DevicePtr, IpcOpenMemHandleError> {
    let mut pdptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuIpcOpenMemHandle,
            (call::pointer(&mut pdptr), call::twin(handle), flags.as_raw()),
        )
    };
    call::check(returned, pdptr)
}

/// Why [`ipc_open_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcOpenMemHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// The resource was mapped earlier and still is.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): from an override.
    AlreadyMapped,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// One of the devices has no hardware capacity left for another peer.
    /// `CUDA_ERROR_TOO_MANY_PEERS` (711): documented.
    TooManyPeers,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcOpenMemHandleError, "cuIpcOpenMemHandle", [1, 2, 3, 4, 201, 205, 208, 400, 709,
    711, 800, 801, 900]
);

/// Allocates uninitialised device memory, aligned for any type.
///
/// Free the result with [`mem_free()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`: How much to allocate, in bytes. Zero is refused.
///
/// # Errors
///
/// [`MemAllocError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `ExternalDevice`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, MemAllocError, Owned};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// match driver::mem_alloc(1 << 20) {
///     // SAFETY: nothing else frees it, and the context outlives it.
///     Ok(address) => println!("a mebibyte at {:?}", *unsafe { Owned::new(address) }),
///     Err(MemAllocError::OutOfMemory) => println!("the device is full"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`mem_alloc_host()`], [`mem_alloc_pitch()`], [`mem_free()`], [`mem_free_host()`],
/// [`mem_host_alloc()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize);
/// ```
///
/// [`sys::cuMemAlloc`](static@sys::cuMemAlloc) is the raw function, exported as `cuMemAlloc_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemAlloc", "cuMemAlloc_v2"))]
#[inline]
pub fn mem_alloc(bytesize: usize) -> Result<DevicePtr, MemAllocError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cuMemAlloc, (call::pointer(&mut dptr), bytesize))
    };
    call::check(returned, dptr)
}

/// Why [`mem_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/streams/allocation_inside_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocError, "cuMemAlloc", [1, 2, 3, 4, 201, 709, 800, 900, 911]);

/// Allocates page-locked host memory, which devices reach directly and so copy faster. Keep it to
/// staging buffers, as locking a lot slows the system. With unified addressing, devices use the
/// same pointer.
///
/// Free the result with [`mem_free_host()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pp` is the return value
/// - `bytesize`: How much to allocate, in bytes.
///
/// # Errors
///
/// [`MemAllocHostError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `ExternalDevice`.
///
/// # See also
///
/// [`mem_alloc()`], [`mem_alloc_pitch()`], [`mem_free_host()`], [`mem_host_alloc()`],
/// [`mem_host_get_device_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocHost(void **pp, size_t bytesize);
/// ```
///
/// [`sys::cuMemAllocHost`](static@sys::cuMemAllocHost) is the raw function, exported as `cuMemAllocHost_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemAllocHost", "cuMemAllocHost_v2"))]
#[inline]
pub fn mem_alloc_host(bytesize: usize) -> Result<*mut c_void, MemAllocHostError> {
    let mut pp = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(&sys::cuMemAllocHost, (call::pointer(&mut pp), bytesize))
    };
    call::check(returned, pp)
}

/// Why [`mem_alloc_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocHostError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocHostError, "cuMemAllocHost", [1, 2, 3, 4, 201, 709, 800, 900, 911]);

/// Allocates uninitialised managed memory, which the CPU and GPUs reach through one pointer. The
/// driver decides where it lives; guide it with [`mem_advise()`] and [`mem_prefetch_async()`].
///
/// Free the result with [`mem_free()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`: How much to allocate, in bytes. Zero is refused.
/// - `flags`: [`MemAttachFlags::GLOBAL`] opens it to all streams. With [`MemAttachFlags::HOST`], devices
///   that lack concurrent managed access need [`stream_attach_mem_async()`] first.
///
/// # Errors
///
/// [`MemAllocManagedError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`mem_alloc_host()`], [`mem_alloc_pitch()`], [`mem_free()`], [`mem_free_host()`],
/// [`mem_host_alloc()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocManaged(
///     CUdeviceptr *dptr,
///     size_t bytesize,
///     unsigned int flags);
/// ```
///
/// [`sys::cuMemAllocManaged`](static@sys::cuMemAllocManaged) is the raw function. It needs version 6.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemAllocManaged")]
#[inline]
pub fn mem_alloc_managed(
    bytesize: usize,
    flags: MemAttachFlags,
) -> Result<DevicePtr, MemAllocManagedError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAllocManaged,
            (call::pointer(&mut dptr), bytesize, flags.as_raw()),
        )
    };
    call::check(returned, dptr)
}

/// Why [`mem_alloc_managed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocManagedError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocManagedError, "cuMemAllocManaged", [1, 2, 3, 4, 201, 709, 800, 801, 900]);

/// Allocates a 2D block of device memory whose rows are padded for fast access. Step from row to
/// row by the returned pitch, not by the width.
///
/// Free the result with [`mem_free()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `pPitch` is the second value returned: The distance between the starts of two rows, in bytes.
/// - `width_in_bytes` (`WidthInBytes` in C): The useful length of a row, in bytes.
/// - `height` (`Height` in C): The number of rows.
/// - `element_size_bytes` (`ElementSizeBytes` in C): The size of the largest single access that kernels will make: 4, 8 or 16 bytes.
///
/// # Errors
///
/// [`MemAllocPitchError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`mem_alloc()`], [`mem_alloc_host()`], [`mem_free()`], [`mem_free_host()`], [`mem_host_alloc()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocPitch(
///     CUdeviceptr *dptr,
///     size_t *pPitch,
///     size_t WidthInBytes,
///     size_t Height,
///     unsigned int ElementSizeBytes);
/// ```
///
/// [`sys::cuMemAllocPitch`](static@sys::cuMemAllocPitch) is the raw function, exported as `cuMemAllocPitch_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemAllocPitch", "cuMemAllocPitch_v2"))]
#[inline]
pub fn mem_alloc_pitch(
    width_in_bytes: usize,
    height: usize,
    element_size_bytes: u32,
) -> Result<(DevicePtr, usize), MemAllocPitchError> {
    let mut dptr = DevicePtr::default();
    let mut pitch = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAllocPitch,
            (
                call::pointer(&mut dptr),
                call::pointer(&mut pitch),
                width_in_bytes,
                height,
                element_size_bytes,
            ),
        )
    };
    call::check(returned, (dptr, pitch))
}

/// Why [`mem_alloc_pitch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocPitchError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
error!(MemAllocPitchError, "cuMemAllocPitch", [1, 2, 3, 4, 201, 709, 800, 900]);

/// Queues independent hardware decompressions, which complete as one piece of work. Their buffers
/// have to come from [`mem_alloc()`], or from [`mem_create()`] or a pool with the decompression
/// usage flag.
///
/// # Parameters
///
/// - `count` is the length of `params_array`
/// - `flags`: Must be 0.
/// - `error_index` (`errorIndex` in C): If given, receives the index of the operation at fault, or `usize::MAX` if the failure
///   concerns no single one.
///
/// # Errors
///
/// [`MemBatchDecompressAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each pointer in `params_array` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`mem_alloc()`], [`mem_pool_create()`], [`mem_alloc_from_pool_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemBatchDecompressAsync(
///     CUmemDecompressParams *paramsArray,
///     size_t count,
///     unsigned int flags,
///     size_t *errorIndex,
///     CUstream stream);
/// ```
///
/// [`sys::cuMemBatchDecompressAsync`](static@sys::cuMemBatchDecompressAsync) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemBatchDecompressAsync")]
#[inline]
pub unsafe fn mem_batch_decompress_async(
    params_array: &[MemDecompressParams],
    flags: u32,
    error_index: Option<&mut usize>,
    stream: Stream,
) -> Result<(), MemBatchDecompressAsyncError> {
    let count = call::length::<
        _,
        MemBatchDecompressAsyncError,
    >(&[Some(params_array.len())])?;
    unsafe {
        call::run(
            &sys::cuMemBatchDecompressAsync,
            (
                call::pointer(params_array),
                count,
                flags,
                call::pointer(error_index),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_batch_decompress_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemBatchDecompressAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: null handles.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemBatchDecompressAsyncError, "cuMemBatchDecompressAsync", [1, 3, 4, 201, 400, 709,
    800, 801, 900, 901, 906]
);

/// Returns the start and size of the allocation in which a device address lies.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pbase` is the first value returned
/// - `psize` is the second value returned: The allocation's size, in bytes.
///
/// # Errors
///
/// [`MemGetAddressRangeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`array_get_descriptor()`], [`mem_alloc()`], [`mem_free()`], [`mem_get_info()`],
/// [`mem_host_get_device_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAddressRange(
///     CUdeviceptr *pbase,
///     size_t *psize,
///     CUdeviceptr dptr);
/// ```
///
/// [`sys::cuMemGetAddressRange`](static@sys::cuMemGetAddressRange) is the raw function, exported as `cuMemGetAddressRange_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemGetAddressRange", "cuMemGetAddressRange_v2"))]
#[inline]
pub unsafe fn mem_get_address_range(
    dptr: DevicePtr,
) -> Result<(DevicePtr, usize), MemGetAddressRangeError> {
    let mut pbase = DevicePtr::default();
    let mut psize = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAddressRange,
            (call::pointer(&mut pbase), call::pointer(&mut psize), dptr.as_raw()),
        )
    };
    call::check(returned, (pbase, psize))
}

/// Why [`mem_get_address_range()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAddressRangeError {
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
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetAddressRangeError, "cuMemGetAddressRange", [1, 3, 4, 201, 500, 709, 800]);

/// Exports a range of CUDA memory as a handle, such as a dma-buf file descriptor. A reserved
/// range has to be fully mapped to like allocations on one device, and needs a new handle
/// whenever that backing changes.
///
/// # Parameters
///
/// - `handle`, a raw pointer because it is a handle of the system or of another library: Receives the handle, which for dma-buf is an `int` file descriptor.
/// - `dptr`: The start of the range, on a host page boundary.
/// - `size`: The length of the range in bytes, a whole number of host pages.
/// - `flags`: None, or [`MemRangeFlags::DMA_BUF_MAPPING_TYPE_PCIE`] to map a dma-buf through PCIe BAR1.
///
/// # Errors
///
/// [`MemGetHandleForAddressRangeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # In C
///
/// ```c
/// CUresult cuMemGetHandleForAddressRange(
///     void *handle,
///     CUdeviceptr dptr,
///     size_t size,
///     CUmemRangeHandleType handleType,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemGetHandleForAddressRange`](static@sys::cuMemGetHandleForAddressRange) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemGetHandleForAddressRange")]
#[inline]
pub unsafe fn mem_get_handle_for_address_range(
    handle: *mut c_void,
    dptr: DevicePtr,
    size: usize,
    handle_type: MemRangeHandleType,
    flags: MemRangeFlags,
) -> Result<(), MemGetHandleForAddressRangeError> {
    unsafe {
        call::run(
            &sys::cuMemGetHandleForAddressRange,
            (handle, dptr.as_raw(), size, handle_type.as_raw(), flags.as_raw() as _),
        )
    }
}

/// Why [`mem_get_handle_for_address_range()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetHandleForAddressRangeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetHandleForAddressRangeError, "cuMemGetHandleForAddressRange", [1, 3, 4, 800,
    801]
);

/// Returns the address at which a device sees page-locked host memory. The memory has to have
/// been allocated or registered with the device-map flag.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pdptr` is the return value
/// - `p`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `flags` (`Flags` in C): Must be 0.
///
/// # Errors
///
/// [`MemHostGetDevicePointerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `p` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`mem_alloc_host()`], [`mem_free_host()`], [`mem_get_info()`], [`mem_host_alloc()`],
/// [`runtime::host_get_device_pointer`](crate::runtime::host_get_device_pointer())
///
/// # In C
///
/// ```c
/// CUresult cuMemHostGetDevicePointer(
///     CUdeviceptr *pdptr,
///     void *p,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuMemHostGetDevicePointer`](static@sys::cuMemHostGetDevicePointer) is the raw function, exported as `cuMemHostGetDevicePointer_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemHostGetDevicePointer", "cuMemHostGetDevicePointer_v2"))]
#[inline]
pub unsafe fn mem_host_get_device_pointer(
    p: *mut c_void,
    flags: u32,
) -> Result<DevicePtr, MemHostGetDevicePointerError> {
    let mut pdptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemHostGetDevicePointer,
            (call::pointer(&mut pdptr), p, flags),
        )
    };
    call::check(returned, pdptr)
}

/// Why [`mem_host_get_device_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemHostGetDevicePointerError {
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
    MemHostGetDevicePointerError, "cuMemHostGetDevicePointer", [1, 3, 4, 201, 709, 800]
);

/// Returns the flags with which a block of page-locked host memory was allocated.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pFlags` is the return value
/// - `p`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: An address in memory from [`mem_host_alloc()`] or [`mem_alloc_host()`].
///
/// # Errors
///
/// [`MemHostGetFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `p` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`mem_alloc_host()`], [`mem_host_alloc()`],
/// [`runtime::host_get_flags`](crate::runtime::host_get_flags())
///
/// # In C
///
/// ```c
/// CUresult cuMemHostGetFlags(unsigned int *pFlags, void *p);
/// ```
///
/// [`sys::cuMemHostGetFlags`](static@sys::cuMemHostGetFlags) is the raw function. It needs version 2.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemHostGetFlags")]
#[inline]
pub unsafe fn mem_host_get_flags(
    p: *mut c_void,
) -> Result<MemHostAllocFlags, MemHostGetFlagsError> {
    let mut flags = MemHostAllocFlags::default();
    let returned = unsafe {
        call::invoke(&sys::cuMemHostGetFlags, (call::pointer(&mut flags), p))
    };
    call::check(returned, flags)
}

/// Why [`mem_host_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemHostGetFlagsError {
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
error!(MemHostGetFlagsError, "cuMemHostGetFlags", [1, 3, 4, 201, 709, 800]);

/// Page-locks host memory that you already have, so that devices reach it directly and copy it
/// faster. Locking a lot slows the system. Where a discrete GPU uses the host's page tables, the
/// pages are only populated, not locked.
///
/// Undo it with [`mem_host_unregister()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `p`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `bytesize`: The length of the range, in bytes.
/// - `flags` (`Flags` in C): Any mix of portable (locked for every context), mapped for devices, I/O memory, and read-only
///   for devices.
///
/// # Errors
///
/// [`MemHostRegisterError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `OperatingSystem`, `ContextIsDestroyed`, `HostMemoryAlreadyRegistered`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # Safety
///
/// - `p` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`mem_host_unregister()`], [`mem_host_get_flags()`], [`mem_host_get_device_pointer()`],
/// [`runtime::host_register`](crate::runtime::host_register())
///
/// # In C
///
/// ```c
/// CUresult cuMemHostRegister(void *p, size_t bytesize, unsigned int Flags);
/// ```
///
/// [`sys::cuMemHostRegister`](static@sys::cuMemHostRegister) is the raw function, exported as `cuMemHostRegister_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemHostRegister", "cuMemHostRegister_v2"))]
#[inline]
pub unsafe fn mem_host_register(
    p: *mut c_void,
    bytesize: usize,
    flags: MemHostRegisterFlags,
) -> Result<(), MemHostRegisterError> {
    unsafe { call::run(&sys::cuMemHostRegister, (p, bytesize, flags.as_raw())) }
}

/// Why [`mem_host_register()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemHostRegisterError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// Some of the range is registered already.
    /// `CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED` (712): documented.
    HostMemoryAlreadyRegistered,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/registration_in_thread_local_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemHostRegisterError, "cuMemHostRegister", [1, 2, 3, 4, 201, 304, 709, 712, 800, 801,
    900, 911]
);

/// Undoes [`mem_host_register()`], so that the memory can be paged once more.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `p`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: The very address that was registered.
///
/// # Errors
///
/// [`MemHostUnregisterError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `HostMemoryNotRegistered`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `p` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_host_register()`], [`runtime::host_unregister`](crate::runtime::host_unregister())
///
/// # In C
///
/// ```c
/// CUresult cuMemHostUnregister(void *p);
/// ```
///
/// [`sys::cuMemHostUnregister`](static@sys::cuMemHostUnregister) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemHostUnregister")]
#[inline]
pub unsafe fn mem_host_unregister(p: *mut c_void) -> Result<(), MemHostUnregisterError> {
    unsafe { call::run(&sys::cuMemHostUnregister, (p,)) }
}

/// Why [`mem_host_unregister()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemHostUnregisterError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// No registered range starts at this address.
    /// `CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED` (713): documented.
    HostMemoryNotRegistered,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemHostUnregisterError, "cuMemHostUnregister", [1, 2, 3, 4, 201, 709, 713, 800, 900]
);

/// Copies bytes between any two addresses, working out from them whether each is host or device
/// memory. It needs unified addressing.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_atoh()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpy`](static@sys::cuMemcpy) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpy")]
#[inline]
pub unsafe fn memcpy(
    dst: DevicePtr,
    src: DevicePtr,
    byte_count: usize,
) -> Result<(), MemcpyError> {
    unsafe { call::run(&sys::cuMemcpy, (dst.as_raw(), src.as_raw(), byte_count)) }
}

/// Why [`memcpy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyError, "cuMemcpy", [1, 3, 4, 201, 709, 800, 906]);

/// Copies a rectangle of rows between host memory, device memory and arrays. Within a device,
/// pitches that did not come from [`mem_alloc_pitch()`] may be refused; [`memcpy_2d_unaligned()`]
/// takes them.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `copy` (`pCopy` in C): The source, destination and size. Widths, pitches and X offsets are in bytes; the height and Y
///   offsets are in rows.
///
/// # Errors
///
/// [`Memcpy2dError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_2d_unaligned()`], [`memcpy_3d()`], [`memcpy_atoa()`],
/// [`memcpy_atod()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy2D(const CUDA_MEMCPY2D *pCopy);
/// ```
///
/// [`sys::cuMemcpy2D`](static@sys::cuMemcpy2D) is the raw function, exported as `cuMemcpy2D_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy2D", "cuMemcpy2D_v2"))]
#[inline]
pub unsafe fn memcpy_2d(copy: &Memcpy2d) -> Result<(), Memcpy2dError> {
    unsafe { call::run(&sys::cuMemcpy2D, (call::pointer(copy),)) }
}

/// Why [`memcpy_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dError, "cuMemcpy2D", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the copy of a rectangle of rows between host memory, device memory and arrays. Within a
/// device, pitches that did not come from [`mem_alloc_pitch()`] may be refused.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `copy` (`pCopy` in C): The source, destination and size. Widths, pitches and X offsets are in bytes; the height and Y
///   offsets are in rows.
///
/// # Errors
///
/// [`Memcpy2dAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_unaligned()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`],
/// [`memcpy_dtod_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *pCopy, CUstream hStream);
/// ```
///
/// [`sys::cuMemcpy2DAsync`](static@sys::cuMemcpy2DAsync) is the raw function, exported as `cuMemcpy2DAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy2DAsync", "cuMemcpy2DAsync_v2"))]
#[inline]
pub unsafe fn memcpy_2d_async(
    copy: &Memcpy2d,
    stream: Stream,
) -> Result<(), Memcpy2dAsyncError> {
    unsafe { call::run(&sys::cuMemcpy2DAsync, (call::pointer(copy), stream.as_raw())) }
}

/// Why [`memcpy_2d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dAsyncError, "cuMemcpy2DAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917,
    918]
);

/// Copies a rectangle as [`memcpy_2d()`] does, but also takes unaligned pitches within a device.
/// Such copies can be much slower.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `copy` (`pCopy` in C): The source, destination and size. Widths, pitches and X offsets are in bytes; the height and Y
///   offsets are in rows.
///
/// # Errors
///
/// [`Memcpy2dUnalignedError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_async()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *pCopy);
/// ```
///
/// [`sys::cuMemcpy2DUnaligned`](static@sys::cuMemcpy2DUnaligned) is the raw function, exported as `cuMemcpy2DUnaligned_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy2DUnaligned", "cuMemcpy2DUnaligned_v2"))]
#[inline]
pub unsafe fn memcpy_2d_unaligned(
    copy: &Memcpy2d,
) -> Result<(), Memcpy2dUnalignedError> {
    unsafe { call::run(&sys::cuMemcpy2DUnaligned, (call::pointer(copy),)) }
}

/// Why [`memcpy_2d_unaligned()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dUnalignedError {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dUnalignedError, "cuMemcpy2DUnaligned", [1, 3, 4, 201, 709, 800, 906]);

/// Copies a 3D box between host memory, device memory and arrays.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `copy` (`pCopy` in C): The source, destination and size. Widths, pitches and X offsets are in bytes, heights in rows
///   and the depth in slices. Both levels of detail have to be 0.
///
/// # Errors
///
/// [`Memcpy3dError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d_async()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_atoh()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3D(const CUDA_MEMCPY3D *pCopy);
/// ```
///
/// [`sys::cuMemcpy3D`](static@sys::cuMemcpy3D) is the raw function, exported as `cuMemcpy3D_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy3D", "cuMemcpy3D_v2"))]
#[inline]
pub unsafe fn memcpy_3d(copy: &Memcpy3d) -> Result<(), Memcpy3dError> {
    unsafe { call::run(&sys::cuMemcpy3D, (call::pointer(copy),)) }
}

/// Why [`memcpy_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dError, "cuMemcpy3D", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the copy of a 3D box between host memory, device memory and arrays.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `copy` (`pCopy` in C): The source, destination and size. Widths, pitches and X offsets are in bytes, heights in rows
///   and the depth in slices. Both levels of detail have to be 0.
///
/// # Errors
///
/// [`Memcpy3dAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d()`], [`memcpy_atoh_async()`], [`memcpy_dtod_async()`],
/// [`memcpy_dtoh_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *pCopy, CUstream hStream);
/// ```
///
/// [`sys::cuMemcpy3DAsync`](static@sys::cuMemcpy3DAsync) is the raw function, exported as `cuMemcpy3DAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy3DAsync", "cuMemcpy3DAsync_v2"))]
#[inline]
pub unsafe fn memcpy_3d_async(
    copy: &Memcpy3d,
    stream: Stream,
) -> Result<(), Memcpy3dAsyncError> {
    unsafe { call::run(&sys::cuMemcpy3DAsync, (call::pointer(copy), stream.as_raw())) }
}

/// Why [`memcpy_3d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dAsyncError, "cuMemcpy3DAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917,
    918]
);

/// Queues a batch of 3D copies between pointers and arrays. They run in any order, so none may
/// depend on another.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `numOps` is the length of `op_list`
/// - `op_list` (`opList` in C): The copies, each stating when its source may be read. Extents are in array elements, or in
///   bytes between two pointers, and cannot be 0.
/// - `flags`: Must be 0.
/// - `stream` (`hStream` in C): Any stream but the null stream.
///
/// # Errors
///
/// [`Memcpy3dBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `op_list` that the call reads must be live, or null where its field allows that.
/// - Each address in `op_list` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `op_list` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - `stream` must not be null or the legacy default stream.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Each operand of a copy must fill the member of its union that `type_` names.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3DBatchAsync(
///     size_t numOps,
///     CUDA_MEMCPY3D_BATCH_OP *opList,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpy3DBatchAsync`](static@sys::cuMemcpy3DBatchAsync) is the raw function, exported as `cuMemcpy3DBatchAsync_v2`. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpy3DBatchAsync", "cuMemcpy3DBatchAsync_v2"))]
#[inline]
pub unsafe fn memcpy_3d_batch_async(
    op_list: &[Memcpy3dBatchOp],
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dBatchAsyncError> {
    let num_ops = call::length::<_, Memcpy3dBatchAsyncError>(&[Some(op_list.len())])?;
    unsafe {
        call::run(
            &sys::cuMemcpy3DBatchAsync,
            (num_ops, call::pointer(op_list), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dBatchAsyncError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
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
    /// Seen with driver 580.178.04: during stream capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dBatchAsyncError, "cuMemcpy3DBatchAsync", [1, 3, 4, 201, 400, 709, 800, 900,
    901, 906]
);

/// Copies a 3D box from one context's memory to another's.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Errors
///
/// [`Memcpy3dPeerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_dtod()`], [`memcpy_peer()`], [`memcpy_peer_async()`], [`memcpy_3d_peer_async()`],
/// [`runtime::memcpy_3d_peer`](crate::runtime::memcpy_3d_peer())
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *pCopy);
/// ```
///
/// [`sys::cuMemcpy3DPeer`](static@sys::cuMemcpy3DPeer) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpy3DPeer")]
#[inline]
pub unsafe fn memcpy_3d_peer(copy: &Memcpy3dPeer) -> Result<(), Memcpy3dPeerError> {
    unsafe { call::run(&sys::cuMemcpy3DPeer, (call::pointer(copy),)) }
}

/// Why [`memcpy_3d_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerError {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dPeerError, "cuMemcpy3DPeer", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the copy of a 3D box from one context's memory to another's.
///
/// It is not allowed on a stream that is being captured.
///
/// # Errors
///
/// [`Memcpy3dPeerAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `copy` that the call reads must be live, or null where its field allows that.
/// - Each address in `copy` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `copy` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_dtod()`], [`memcpy_peer()`], [`memcpy_dtod_async()`], [`memcpy_peer_async()`],
/// [`runtime::memcpy_3d_peer_async`](crate::runtime::memcpy_3d_peer_async())
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream);
/// ```
///
/// [`sys::cuMemcpy3DPeerAsync`](static@sys::cuMemcpy3DPeerAsync) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpy3DPeerAsync")]
#[inline]
pub unsafe fn memcpy_3d_peer_async(
    copy: &Memcpy3dPeer,
    stream: Stream,
) -> Result<(), Memcpy3dPeerAsyncError> {
    unsafe {
        call::run(&sys::cuMemcpy3DPeerAsync, (call::pointer(copy), stream.as_raw()))
    }
}

/// Why [`memcpy_3d_peer_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerAsyncError {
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dPeerAsyncError, "cuMemcpy3DPeerAsync", [1, 3, 4, 201, 400, 709, 800, 900,
    901, 906]
);

/// Queues a single 3D copy, described like an entry for [`memcpy_3d_batch_async()`].
///
/// # Parameters
///
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`Memcpy3dWithAttributesAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `op` that the call reads must be live, or null where its field allows that.
/// - Each address in `op` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `op` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Each operand of a copy must fill the member of its union that `type_` names.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`memcpy_3d_batch_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpy3DWithAttributesAsync(
///     CUDA_MEMCPY3D_BATCH_OP *op,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpy3DWithAttributesAsync`](static@sys::cuMemcpy3DWithAttributesAsync) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpy3DWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_3d_with_attributes_async(
    op: &Memcpy3dBatchOp,
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpy3DWithAttributesAsync,
            (call::pointer(op), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dWithAttributesAsyncError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dWithAttributesAsyncError, "cuMemcpy3DWithAttributesAsync", [1, 3, 4, 201,
    400, 709, 800, 900, 901, 906]
);

/// Copies data between two 1D arrays, whose elements may differ in format but not in size.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_offset` (`dstOffset` in C): Where to start writing, in bytes.
/// - `src_offset` (`srcOffset` in C): Where to start reading, in bytes.
/// - `byte_count` (`ByteCount` in C): How much to copy in bytes, a whole number of elements.
///
/// # Errors
///
/// [`MemcpyAtoaError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_array` must be live, and not null.
/// - `src_array` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atod()`], [`memcpy_atoh()`], [`memcpy_dtoa()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyAtoA(
///     CUarray dstArray,
///     size_t dstOffset,
///     CUarray srcArray,
///     size_t srcOffset,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyAtoA`](static@sys::cuMemcpyAtoA) is the raw function, exported as `cuMemcpyAtoA_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyAtoA", "cuMemcpyAtoA_v2"))]
#[inline]
pub unsafe fn memcpy_atoa(
    dst_array: Array,
    dst_offset: usize,
    src_array: Array,
    src_offset: usize,
    byte_count: usize,
) -> Result<(), MemcpyAtoaError> {
    unsafe {
        call::run(
            &sys::cuMemcpyAtoA,
            (dst_array.as_raw(), dst_offset, src_array.as_raw(), src_offset, byte_count),
        )
    }
}

/// Why [`memcpy_atoa()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAtoaError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyAtoaError, "cuMemcpyAtoA", [1, 3, 4, 201, 400, 709, 800, 906]);

/// Copies part of a 1D array into device memory.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The destination, aligned for the array's elements.
/// - `src_offset` (`srcOffset` in C): Where to start reading, in bytes.
/// - `byte_count` (`ByteCount` in C): How much to copy in bytes, a whole number of elements.
///
/// # Errors
///
/// [`MemcpyAtodError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_array` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atoh()`], [`memcpy_dtoa()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyAtoD(
///     CUdeviceptr dstDevice,
///     CUarray srcArray,
///     size_t srcOffset,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyAtoD`](static@sys::cuMemcpyAtoD) is the raw function, exported as `cuMemcpyAtoD_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyAtoD", "cuMemcpyAtoD_v2"))]
#[inline]
pub unsafe fn memcpy_atod(
    dst_device: DevicePtr,
    src_array: Array,
    src_offset: usize,
    byte_count: usize,
) -> Result<(), MemcpyAtodError> {
    unsafe {
        call::run(
            &sys::cuMemcpyAtoD,
            (dst_device.as_raw(), src_array.as_raw(), src_offset, byte_count),
        )
    }
}

/// Why [`memcpy_atod()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAtodError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyAtodError, "cuMemcpyAtoD", [1, 3, 4, 201, 400, 709, 800, 906]);

/// Fills a host slice with data from a 1D array.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `src_offset` (`srcOffset` in C): Where to start reading, in bytes.
/// - `ByteCount` is the size of `dst_host` in bytes
///
/// # Errors
///
/// [`MemcpyAtohError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `src_array` must be live, and not null.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_atoh_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyAtoH(
///     void *dstHost,
///     CUarray srcArray,
///     size_t srcOffset,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyAtoH`](static@sys::cuMemcpyAtoH) is the raw function, exported as `cuMemcpyAtoH_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyAtoH", "cuMemcpyAtoH_v2"))]
#[inline]
pub unsafe fn memcpy_atoh(
    dst_host: &mut [impl Pod],
    src_array: Array,
    src_offset: usize,
) -> Result<(), MemcpyAtohError> {
    let byte_count = call::length::<_, MemcpyAtohError>(&[Some(size_of_val(dst_host))])?;
    unsafe {
        call::run(
            &sys::cuMemcpyAtoH,
            (call::pointer(dst_host), src_array.as_raw(), src_offset, byte_count),
        )
    }
}

/// Why [`memcpy_atoh()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAtohError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyAtohError, "cuMemcpyAtoH", [1, 3, 4, 201, 400, 709, 800, 906]);

/// Queues a copy from a 1D array into host memory. Synchronise with the stream before reading the
/// result.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst_host` (`dstHost` in C), a raw pointer because the library uses the memory after the call returns
/// - `src_offset` (`srcOffset` in C): Where to start reading, in bytes.
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyAtohAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_host` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src_array` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh()`], [`memcpy_dtod_async()`],
/// [`memcpy_dtoh_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyAtoHAsync(
///     void *dstHost,
///     CUarray srcArray,
///     size_t srcOffset,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyAtoHAsync`](static@sys::cuMemcpyAtoHAsync) is the raw function, exported as `cuMemcpyAtoHAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyAtoHAsync", "cuMemcpyAtoHAsync_v2"))]
#[inline]
pub unsafe fn memcpy_atoh_async(
    dst_host: *mut c_void,
    src_array: Array,
    src_offset: usize,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyAtohAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyAtoHAsync,
            (dst_host, src_array.as_raw(), src_offset, byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_atoh_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAtohAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyAtohAsyncError, "cuMemcpyAtoHAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Queues a batch of copies between pointers, pairing sources, destinations and sizes by
/// position. They run in any order, so none may depend on another. For arrays, use
/// [`memcpy_3d_batch_async()`].
///
/// # Parameters
///
/// - `sizes`: The length of each copy, in bytes.
/// - `count` is the length of `dsts`, `srcs` and `sizes`, which must be equal
/// - `attrs`: Sets of attributes, each for a run of consecutive copies. Every copy needs one, stating when
///   its source may be read.
/// - `attrs_idxs` (`attrsIdxs` in C): For each set of attributes, the index of its first copy. The indices start at 0 and strictly
///   rise.
/// - `numAttrs` is the length of `attrs` and `attrs_idxs`, which must be equal
/// - `stream` (`hStream` in C): Any stream but the legacy null stream.
///
/// # Errors
///
/// [`MemcpyBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dsts` must refer to memory that is live, and large enough for what the call does with it.
/// - Each address in `srcs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `attrs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyBatchAsync(
///     CUdeviceptr *dsts,
///     CUdeviceptr *srcs,
///     size_t *sizes,
///     size_t count,
///     CUmemcpyAttributes *attrs,
///     size_t *attrsIdxs,
///     size_t numAttrs,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyBatchAsync`](static@sys::cuMemcpyBatchAsync) is the raw function, exported as `cuMemcpyBatchAsync_v2`. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyBatchAsync", "cuMemcpyBatchAsync_v2"))]
#[inline]
pub unsafe fn memcpy_batch_async(
    dsts: &[DevicePtr],
    srcs: &[DevicePtr],
    sizes: &[usize],
    attrs: &[MemcpyAttributes],
    attrs_idxs: &[usize],
    stream: Stream,
) -> Result<(), MemcpyBatchAsyncError> {
    let count = call::length::<
        _,
        MemcpyBatchAsyncError,
    >(&[Some(dsts.len()), Some(srcs.len()), Some(sizes.len())])?;
    let num_attrs = call::length::<
        _,
        MemcpyBatchAsyncError,
    >(&[Some(attrs.len()), Some(attrs_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cuMemcpyBatchAsync,
            (
                call::pointer(dsts),
                call::pointer(srcs),
                call::pointer(sizes),
                count,
                call::pointer(attrs),
                call::pointer(attrs_idxs),
                num_attrs,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyBatchAsyncError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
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
    /// Seen with driver 580.178.04: mistake independent/odd_captures/batched_copy_captured.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyBatchAsyncError, "cuMemcpyBatchAsync", [1, 3, 4, 201, 400, 709, 800, 900, 901,
    906]
);

/// Copies device memory into a 1D array.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_offset` (`dstOffset` in C): Where to start writing, in bytes.
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyDtoaError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_array` must be live, and not null.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_atoh()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyDtoA(
///     CUarray dstArray,
///     size_t dstOffset,
///     CUdeviceptr srcDevice,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyDtoA`](static@sys::cuMemcpyDtoA) is the raw function, exported as `cuMemcpyDtoA_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyDtoA", "cuMemcpyDtoA_v2"))]
#[inline]
pub unsafe fn memcpy_dtoa(
    dst_array: Array,
    dst_offset: usize,
    src_device: DevicePtr,
    byte_count: usize,
) -> Result<(), MemcpyDtoaError> {
    unsafe {
        call::run(
            &sys::cuMemcpyDtoA,
            (dst_array.as_raw(), dst_offset, src_device.as_raw(), byte_count),
        )
    }
}

/// Why [`memcpy_dtoa()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyDtoaError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyDtoaError, "cuMemcpyDtoA", [1, 3, 4, 201, 400, 709, 800, 906]);

/// Copies bytes from one device address to another.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyDtodError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_atoh()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyDtoD(
///     CUdeviceptr dstDevice,
///     CUdeviceptr srcDevice,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyDtoD`](static@sys::cuMemcpyDtoD) is the raw function, exported as `cuMemcpyDtoD_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyDtoD", "cuMemcpyDtoD_v2"))]
#[inline]
pub unsafe fn memcpy_dtod(
    dst_device: DevicePtr,
    src_device: DevicePtr,
    byte_count: usize,
) -> Result<(), MemcpyDtodError> {
    unsafe {
        call::run(
            &sys::cuMemcpyDtoD,
            (dst_device.as_raw(), src_device.as_raw(), byte_count),
        )
    }
}

/// Why [`memcpy_dtod()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyDtodError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyDtodError, "cuMemcpyDtoD", [1, 3, 4, 201, 709, 800, 906]);

/// Queues a copy from one device address to another.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyDtodAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`], [`memcpy_dtod()`],
/// [`memcpy_dtoh_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyDtoDAsync(
///     CUdeviceptr dstDevice,
///     CUdeviceptr srcDevice,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyDtoDAsync`](static@sys::cuMemcpyDtoDAsync) is the raw function, exported as `cuMemcpyDtoDAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyDtoDAsync", "cuMemcpyDtoDAsync_v2"))]
#[inline]
pub unsafe fn memcpy_dtod_async(
    dst_device: DevicePtr,
    src_device: DevicePtr,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyDtodAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyDtoDAsync,
            (dst_device.as_raw(), src_device.as_raw(), byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_dtod_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyDtodAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/odd_captures/work_goes_on_in_spoilt_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyDtodAsyncError, "cuMemcpyDtoDAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Fills a host slice with data from device memory.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `ByteCount` is the size of `dst_host` in bytes
///
/// # Errors
///
/// [`MemcpyDtohError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// let mut numbers = [0_u32; 256];
/// // SAFETY: the buffer has as many elements as the slice.
/// unsafe {
///     let buffer = Owned::new(driver::mem_alloc(size_of_val(&numbers))?);
///     driver::memset_d32(*buffer, 7, numbers.len())?;
///     driver::memcpy_dtoh(&mut numbers, *buffer)?;
/// }
/// assert_eq!(numbers, [7; 256]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_dtoh_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyDtoH(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyDtoH`](static@sys::cuMemcpyDtoH) is the raw function, exported as `cuMemcpyDtoH_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyDtoH", "cuMemcpyDtoH_v2"))]
#[inline]
pub unsafe fn memcpy_dtoh(
    dst_host: &mut [impl Pod],
    src_device: DevicePtr,
) -> Result<(), MemcpyDtohError> {
    let byte_count = call::length::<_, MemcpyDtohError>(&[Some(size_of_val(dst_host))])?;
    unsafe {
        call::run(
            &sys::cuMemcpyDtoH,
            (call::pointer(dst_host), src_device.as_raw(), byte_count),
        )
    }
}

/// Why [`memcpy_dtoh()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyDtohError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyDtohError, "cuMemcpyDtoH", [1, 3, 4, 201, 709, 800, 906]);

/// Copies a whole host slice into a 1D array.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_offset` (`dstOffset` in C): Where to start writing, in bytes.
/// - `ByteCount` is the size of `src_host` in bytes
///
/// # Errors
///
/// [`MemcpyHtoaError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_array` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_htoa_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyHtoA(
///     CUarray dstArray,
///     size_t dstOffset,
///     const void *srcHost,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyHtoA`](static@sys::cuMemcpyHtoA) is the raw function, exported as `cuMemcpyHtoA_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyHtoA", "cuMemcpyHtoA_v2"))]
#[inline]
pub unsafe fn memcpy_htoa(
    dst_array: Array,
    dst_offset: usize,
    src_host: &[impl Pod],
) -> Result<(), MemcpyHtoaError> {
    let byte_count = call::length::<_, MemcpyHtoaError>(&[Some(size_of_val(src_host))])?;
    unsafe {
        call::run(
            &sys::cuMemcpyHtoA,
            (dst_array.as_raw(), dst_offset, call::pointer(src_host), byte_count),
        )
    }
}

/// Why [`memcpy_htoa()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyHtoaError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyHtoaError, "cuMemcpyHtoA", [1, 3, 4, 201, 400, 709, 800, 906]);

/// Queues a copy of host memory into a 1D array. The source may still be read after the call
/// returns.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst_offset` (`dstOffset` in C): Where to start writing, in bytes.
/// - `src_host` (`srcHost` in C), a raw pointer because the library uses the memory after the call returns
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyHtoaAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_array` must be live, and not null.
/// - `src_host` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_3d_async()`], [`memcpy_atoh_async()`], [`memcpy_dtod_async()`],
/// [`memcpy_htoa()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyHtoAAsync(
///     CUarray dstArray,
///     size_t dstOffset,
///     const void *srcHost,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyHtoAAsync`](static@sys::cuMemcpyHtoAAsync) is the raw function, exported as `cuMemcpyHtoAAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyHtoAAsync", "cuMemcpyHtoAAsync_v2"))]
#[inline]
pub unsafe fn memcpy_htoa_async(
    dst_array: Array,
    dst_offset: usize,
    src_host: *const c_void,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyHtoaAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyHtoAAsync,
            (dst_array.as_raw(), dst_offset, src_host, byte_count, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_htoa_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyHtoaAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyHtoaAsyncError, "cuMemcpyHtoAAsync", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Copies a whole host slice into device memory.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `ByteCount` is the size of `src_host` in bytes
///
/// # Errors
///
/// [`MemcpyHtodError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// let weights = [0.5_f32; 256];
/// // SAFETY: the buffer has room for all of the slice.
/// unsafe {
///     let buffer = Owned::new(driver::mem_alloc(size_of_val(&weights))?);
///     driver::memcpy_htod(*buffer, &weights)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_3d()`], [`memcpy_atoa()`], [`memcpy_atod()`], [`memcpy_htod_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyHtoD(
///     CUdeviceptr dstDevice,
///     const void *srcHost,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyHtoD`](static@sys::cuMemcpyHtoD) is the raw function, exported as `cuMemcpyHtoD_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemcpyHtoD", "cuMemcpyHtoD_v2"))]
#[inline]
pub unsafe fn memcpy_htod(
    dst_device: DevicePtr,
    src_host: &[impl Pod],
) -> Result<(), MemcpyHtodError> {
    let byte_count = call::length::<_, MemcpyHtodError>(&[Some(size_of_val(src_host))])?;
    unsafe {
        call::run(
            &sys::cuMemcpyHtoD,
            (dst_device.as_raw(), call::pointer(src_host), byte_count),
        )
    }
}

/// Why [`memcpy_htod()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyHtodError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/legacy_stream_touched_in_relaxed_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyHtodError, "cuMemcpyHtoD", [1, 3, 4, 201, 709, 800, 906]);

/// Copies bytes from one context's device memory to another's.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyPeerError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_context` must be live, and not null.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_context` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_dtod()`], [`memcpy_3d_peer()`], [`memcpy_peer_async()`], [`memcpy_3d_peer_async()`],
/// [`runtime::memcpy_peer`](crate::runtime::memcpy_peer())
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyPeer(
///     CUdeviceptr dstDevice,
///     CUcontext dstContext,
///     CUdeviceptr srcDevice,
///     CUcontext srcContext,
///     size_t ByteCount);
/// ```
///
/// [`sys::cuMemcpyPeer`](static@sys::cuMemcpyPeer) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpyPeer")]
#[inline]
pub unsafe fn memcpy_peer(
    dst_device: DevicePtr,
    dst_context: Context,
    src_device: DevicePtr,
    src_context: Context,
    byte_count: usize,
) -> Result<(), MemcpyPeerError> {
    unsafe {
        call::run(
            &sys::cuMemcpyPeer,
            (
                dst_device.as_raw(),
                dst_context.as_raw(),
                src_device.as_raw(),
                src_context.as_raw(),
                byte_count,
            ),
        )
    }
}

/// Why [`memcpy_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyPeerError {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyPeerError, "cuMemcpyPeer", [1, 3, 4, 201, 709, 800, 906]);

/// Queues a copy from one context's device memory to another's.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `byte_count` (`ByteCount` in C): How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyPeerAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_context` must be live, and not null.
/// - `src_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_context` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_peer()`], [`memcpy_3d_peer()`], [`memcpy_dtod_async()`], [`memcpy_3d_peer_async()`],
/// [`runtime::memcpy_peer_async`](crate::runtime::memcpy_peer_async())
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyPeerAsync(
///     CUdeviceptr dstDevice,
///     CUcontext dstContext,
///     CUdeviceptr srcDevice,
///     CUcontext srcContext,
///     size_t ByteCount,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyPeerAsync`](static@sys::cuMemcpyPeerAsync) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpyPeerAsync")]
#[inline]
pub unsafe fn memcpy_peer_async(
    dst_device: DevicePtr,
    dst_context: Context,
    src_device: DevicePtr,
    src_context: Context,
    byte_count: usize,
    stream: Stream,
) -> Result<(), MemcpyPeerAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyPeerAsync,
            (
                dst_device.as_raw(),
                dst_context.as_raw(),
                src_device.as_raw(),
                src_context.as_raw(),
                byte_count,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_peer_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyPeerAsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyPeerAsyncError, "cuMemcpyPeerAsync", [1, 3, 4, 201, 400, 709, 800, 900, 901,
    906]
);

/// Queues a single copy between two pointers, with attributes like those of
/// [`memcpy_batch_async()`].
///
/// # Parameters
///
/// - `size`: How much to copy, in bytes.
/// - `attr`: When the source may be read, plus hints on where the memory lives and on overlapping with
///   kernels.
///
/// # Errors
///
/// [`MemcpyWithAttributesAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `attr` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`memcpy_batch_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemcpyWithAttributesAsync(
///     CUdeviceptr dst,
///     CUdeviceptr src,
///     size_t size,
///     CUmemcpyAttributes *attr,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemcpyWithAttributesAsync`](static@sys::cuMemcpyWithAttributesAsync) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemcpyWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_with_attributes_async(
    dst: DevicePtr,
    src: DevicePtr,
    size: usize,
    attr: &MemcpyAttributes,
    stream: Stream,
) -> Result<(), MemcpyWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemcpyWithAttributesAsync,
            (dst.as_raw(), src.as_raw(), size, call::pointer(attr), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyWithAttributesAsyncError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyWithAttributesAsyncError, "cuMemcpyWithAttributesAsync", [1, 3, 4, 201, 400,
    709, 800, 900, 901, 906]
);

/// Fills device memory with a repeated 16-bit value. Whether the caller waits depends on the
/// memory's kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the range, aligned to 2 bytes.
/// - `us`: The value to write.
/// - `n` (`N` in C): The length of the range, in 16-bit elements.
///
/// # Errors
///
/// [`MemsetD16Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16()`], [`memset_d2d32()`], [`memset_d8()`],
/// [`memset_d16_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD16(CUdeviceptr dstDevice, unsigned short us, size_t N);
/// ```
///
/// [`sys::cuMemsetD16`](static@sys::cuMemsetD16) is the raw function, exported as `cuMemsetD16_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD16", "cuMemsetD16_v2"))]
#[inline]
pub unsafe fn memset_d16(
    dst_device: DevicePtr,
    us: u16,
    n: usize,
) -> Result<(), MemsetD16Error> {
    unsafe { call::run(&sys::cuMemsetD16, (dst_device.as_raw(), us, n)) }
}

/// Why [`memset_d16()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD16Error {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD16Error, "cuMemsetD16", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the filling of device memory with a repeated 16-bit value.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the range, aligned to 2 bytes.
/// - `us`: The value to write.
/// - `n` (`N` in C): The length of the range, in 16-bit elements.
///
/// # Errors
///
/// [`MemsetD16AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16_async()`], [`memset_d2d32_async()`],
/// [`memset_d8_async()`], [`memset_d16()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD16Async(
///     CUdeviceptr dstDevice,
///     unsigned short us,
///     size_t N,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD16Async`](static@sys::cuMemsetD16Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD16Async")]
#[inline]
pub unsafe fn memset_d16_async(
    dst_device: DevicePtr,
    us: u16,
    n: usize,
    stream: Stream,
) -> Result<(), MemsetD16AsyncError> {
    unsafe {
        call::run(&sys::cuMemsetD16Async, (dst_device.as_raw(), us, n, stream.as_raw()))
    }
}

/// Why [`memset_d16_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD16AsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD16AsyncError, "cuMemsetD16Async", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917,
    918]
);

/// Fills a rectangle of device memory with a repeated 16-bit value. A pitch from
/// [`mem_alloc_pitch()`] is fastest. Whether the caller waits depends on the memory's kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the first row, aligned to 2 bytes.
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows in bytes, a multiple of 2. It is ignored for a
///   single row.
/// - `us`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in 16-bit elements.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d16Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16_async()`], [`memset_d2d32()`], [`memset_d8()`],
/// [`memset_d16()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D16(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned short us,
///     size_t Width,
///     size_t Height);
/// ```
///
/// [`sys::cuMemsetD2D16`](static@sys::cuMemsetD2D16) is the raw function, exported as `cuMemsetD2D16_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD2D16", "cuMemsetD2D16_v2"))]
#[inline]
pub unsafe fn memset_d2d16(
    dst_device: DevicePtr,
    dst_pitch: usize,
    us: u16,
    width: usize,
    height: usize,
) -> Result<(), MemsetD2d16Error> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D16,
            (dst_device.as_raw(), dst_pitch, us, width, height),
        )
    }
}

/// Why [`memset_d2d16()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d16Error {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD2d16Error, "cuMemsetD2D16", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the filling of a rectangle of device memory with a repeated 16-bit value. A pitch from
/// [`mem_alloc_pitch()`] is fastest.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the first row, aligned to 2 bytes.
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows in bytes, a multiple of 2. It is ignored for a
///   single row.
/// - `us`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in 16-bit elements.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d16AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16()`], [`memset_d2d32_async()`], [`memset_d8_async()`],
/// [`memset_d16_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D16Async(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned short us,
///     size_t Width,
///     size_t Height,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD2D16Async`](static@sys::cuMemsetD2D16Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD2D16Async")]
#[inline]
pub unsafe fn memset_d2d16_async(
    dst_device: DevicePtr,
    dst_pitch: usize,
    us: u16,
    width: usize,
    height: usize,
    stream: Stream,
) -> Result<(), MemsetD2d16AsyncError> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D16Async,
            (dst_device.as_raw(), dst_pitch, us, width, height, stream.as_raw()),
        )
    }
}

/// Why [`memset_d2d16_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d16AsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD2d16AsyncError, "cuMemsetD2D16Async", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Fills a rectangle of device memory with a repeated 32-bit value. A pitch from
/// [`mem_alloc_pitch()`] is fastest. Whether the caller waits depends on the memory's kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the first row, aligned to 4 bytes.
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows in bytes, a multiple of 4. It is ignored for a
///   single row.
/// - `ui`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in 32-bit elements.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d32Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16()`], [`memset_d2d32_async()`], [`memset_d8()`],
/// [`memset_d16()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D32(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned int ui,
///     size_t Width,
///     size_t Height);
/// ```
///
/// [`sys::cuMemsetD2D32`](static@sys::cuMemsetD2D32) is the raw function, exported as `cuMemsetD2D32_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD2D32", "cuMemsetD2D32_v2"))]
#[inline]
pub unsafe fn memset_d2d32(
    dst_device: DevicePtr,
    dst_pitch: usize,
    ui: u32,
    width: usize,
    height: usize,
) -> Result<(), MemsetD2d32Error> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D32,
            (dst_device.as_raw(), dst_pitch, ui, width, height),
        )
    }
}

/// Why [`memset_d2d32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d32Error {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD2d32Error, "cuMemsetD2D32", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the filling of a rectangle of device memory with a repeated 32-bit value. A pitch from
/// [`mem_alloc_pitch()`] is fastest.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the first row, aligned to 4 bytes.
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows in bytes, a multiple of 4. It is ignored for a
///   single row.
/// - `ui`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in 32-bit elements.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d32AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16_async()`], [`memset_d2d32()`], [`memset_d8_async()`],
/// [`memset_d16_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D32Async(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned int ui,
///     size_t Width,
///     size_t Height,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD2D32Async`](static@sys::cuMemsetD2D32Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD2D32Async")]
#[inline]
pub unsafe fn memset_d2d32_async(
    dst_device: DevicePtr,
    dst_pitch: usize,
    ui: u32,
    width: usize,
    height: usize,
    stream: Stream,
) -> Result<(), MemsetD2d32AsyncError> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D32Async,
            (dst_device.as_raw(), dst_pitch, ui, width, height, stream.as_raw()),
        )
    }
}

/// Why [`memset_d2d32_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d32AsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD2d32AsyncError, "cuMemsetD2D32Async", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Fills a rectangle of device memory with a repeated byte. A pitch from [`mem_alloc_pitch()`] is
/// fastest. Whether the caller waits depends on the memory's kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows, in bytes. It is ignored for a single row.
/// - `uc`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in bytes.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d8Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16()`], [`memset_d2d32()`], [`memset_d8()`],
/// [`memset_d16()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D8(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned char uc,
///     size_t Width,
///     size_t Height);
/// ```
///
/// [`sys::cuMemsetD2D8`](static@sys::cuMemsetD2D8) is the raw function, exported as `cuMemsetD2D8_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD2D8", "cuMemsetD2D8_v2"))]
#[inline]
pub unsafe fn memset_d2d8(
    dst_device: DevicePtr,
    dst_pitch: usize,
    uc: u8,
    width: usize,
    height: usize,
) -> Result<(), MemsetD2d8Error> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D8,
            (dst_device.as_raw(), dst_pitch, uc, width, height),
        )
    }
}

/// Why [`memset_d2d8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d8Error {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD2d8Error, "cuMemsetD2D8", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the filling of a rectangle of device memory with a repeated byte. A pitch from
/// [`mem_alloc_pitch()`] is fastest.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst_pitch` (`dstPitch` in C): The distance between the starts of two rows, in bytes. It is ignored for a single row.
/// - `uc`: The value to write.
/// - `width` (`Width` in C): The length to fill in each row, in bytes.
/// - `height` (`Height` in C): The number of rows.
///
/// # Errors
///
/// [`MemsetD2d8AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16_async()`], [`memset_d2d32_async()`], [`memset_d8_async()`],
/// [`memset_d16_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD2D8Async(
///     CUdeviceptr dstDevice,
///     size_t dstPitch,
///     unsigned char uc,
///     size_t Width,
///     size_t Height,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD2D8Async`](static@sys::cuMemsetD2D8Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD2D8Async")]
#[inline]
pub unsafe fn memset_d2d8_async(
    dst_device: DevicePtr,
    dst_pitch: usize,
    uc: u8,
    width: usize,
    height: usize,
    stream: Stream,
) -> Result<(), MemsetD2d8AsyncError> {
    unsafe {
        call::run(
            &sys::cuMemsetD2D8Async,
            (dst_device.as_raw(), dst_pitch, uc, width, height, stream.as_raw()),
        )
    }
}

/// Why [`memset_d2d8_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD2d8AsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD2d8AsyncError, "cuMemsetD2D8Async", [1, 3, 4, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Fills device memory with a repeated 32-bit value. Whether the caller waits depends on the
/// memory's kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the range, aligned to 4 bytes.
/// - `ui`: The value to write.
/// - `n` (`N` in C): The length of the range, in 32-bit elements.
///
/// # Errors
///
/// [`MemsetD32Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16()`], [`memset_d2d32()`], [`memset_d8()`],
/// [`memset_d32_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD32(CUdeviceptr dstDevice, unsigned int ui, size_t N);
/// ```
///
/// [`sys::cuMemsetD32`](static@sys::cuMemsetD32) is the raw function, exported as `cuMemsetD32_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD32", "cuMemsetD32_v2"))]
#[inline]
pub unsafe fn memset_d32(
    dst_device: DevicePtr,
    ui: u32,
    n: usize,
) -> Result<(), MemsetD32Error> {
    unsafe { call::run(&sys::cuMemsetD32, (dst_device.as_raw(), ui, n)) }
}

/// Why [`memset_d32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD32Error {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD32Error, "cuMemsetD32", [1, 3, 4, 201, 709, 800, 906]);

/// Queues the filling of device memory with a repeated 32-bit value.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst_device` (`dstDevice` in C): The start of the range, aligned to 4 bytes.
/// - `ui`: The value to write.
/// - `n` (`N` in C): The length of the range, in 32-bit elements.
///
/// # Errors
///
/// [`MemsetD32AsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset_d2d8_async()`], [`memset_d2d16_async()`], [`memset_d2d32_async()`],
/// [`memset_d8_async()`], [`memset_d32()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD32Async(
///     CUdeviceptr dstDevice,
///     unsigned int ui,
///     size_t N,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemsetD32Async`](static@sys::cuMemsetD32Async) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMemsetD32Async")]
#[inline]
pub unsafe fn memset_d32_async(
    dst_device: DevicePtr,
    ui: u32,
    n: usize,
    stream: Stream,
) -> Result<(), MemsetD32AsyncError> {
    unsafe {
        call::run(&sys::cuMemsetD32Async, (dst_device.as_raw(), ui, n, stream.as_raw()))
    }
}

/// Why [`memset_d32_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD32AsyncError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetD32AsyncError, "cuMemsetD32Async", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917,
    918]
);

/// Fills device memory with a repeated byte. Whether the caller waits depends on the memory's
/// kind.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
/// It needs a current context.
///
/// # Parameters
///
/// - `uc`: The value to write.
/// - `n` (`N` in C): The length of the range, in bytes.
///
/// # Errors
///
/// [`MemsetD8Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst_device` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset_d2d8()`], [`memset_d2d16()`], [`memset_d2d32()`], [`memset_d8_async()`],
/// [`memset_d16()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemsetD8(CUdeviceptr dstDevice, unsigned char uc, size_t N);
/// ```
///
/// [`sys::cuMemsetD8`](static@sys::cuMemsetD8) is the raw function, exported as `cuMemsetD8_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias("cuMemsetD8", "cuMemsetD8_v2"))]
#[inline]
pub unsafe fn memset_d8(
    dst_device: DevicePtr,
    uc: u8,
    n: usize,
) -> Result<(), MemsetD8Error> {
    unsafe { call::run(&sys::cuMemsetD8, (dst_device.as_raw(), uc, n)) }
}

/// Why [`memset_d8()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetD8Error {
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetD8Error, "cuMemsetD8", [1, 3, 4, 201, 709, 800, 906]);

/// Allocates an array with mipmap levels, in any of the shapes that [`array_3d_create()`] offers.
///
/// Free the result with [`mipmapped_array_destroy()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pHandle` is the return value
/// - `mipmapped_array_desc` (`pMipmappedArrayDesc` in C): The element format, flags and full size in elements, with 0 for unused dimensions. For layered
///   arrays and cubemaps the depth counts layers.
/// - `num_mipmap_levels` (`numMipmapLevels` in C): How many levels to make, clamped to between 1 and a full chain down to a single element.
///
/// # Errors
///
/// [`MipmappedArrayCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `Unknown`.
///
/// # See also
///
/// [`mipmapped_array_destroy()`], [`mipmapped_array_get_level()`], [`array_create()`],
/// [`runtime::malloc_mipmapped_array`](crate::runtime::malloc_mipmapped_array())
///
/// # In C
///
/// ```c
/// CUresult cuMipmappedArrayCreate(
///     CUmipmappedArray *pHandle,
///     const CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc,
///     unsigned int numMipmapLevels);
/// ```
///
/// [`sys::cuMipmappedArrayCreate`](static@sys::cuMipmappedArrayCreate) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMipmappedArrayCreate")]
#[inline]
pub fn mipmapped_array_create(
    mipmapped_array_desc: &Array3dDescriptor,
    num_mipmap_levels: u32,
) -> Result<MipmappedArray, MipmappedArrayCreateError> {
    let mut handle = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMipmappedArrayCreate,
            (
                call::pointer(&mut handle),
                call::pointer(mipmapped_array_desc),
                num_mipmap_levels,
            ),
        )
    };
    call::check(returned, handle)
}

/// Why [`mipmapped_array_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayCreateError, "cuMipmappedArrayCreate", [1, 2, 3, 4, 201, 709, 800, 801,
    900, 999]
);

/// Returns one level of a mipmapped array as an ordinary array.
///
/// # Parameters
///
/// - `pLevelArray` is the return value
///
/// # Errors
///
/// [`MipmappedArrayGetLevelError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_create()`], [`mipmapped_array_destroy()`], [`array_create()`],
/// [`runtime::get_mipmapped_array_level`](crate::runtime::get_mipmapped_array_level())
///
/// # In C
///
/// ```c
/// CUresult cuMipmappedArrayGetLevel(
///     CUarray *pLevelArray,
///     CUmipmappedArray hMipmappedArray,
///     unsigned int level);
/// ```
///
/// [`sys::cuMipmappedArrayGetLevel`](static@sys::cuMipmappedArrayGetLevel) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMipmappedArrayGetLevel")]
#[inline]
pub unsafe fn mipmapped_array_get_level(
    mipmapped_array: MipmappedArray,
    level: u32,
) -> Result<Array, MipmappedArrayGetLevelError> {
    let mut level_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMipmappedArrayGetLevel,
            (call::pointer(&mut level_array), mipmapped_array.as_raw(), level),
        )
    };
    call::check(returned, level_array)
}

/// Why [`mipmapped_array_get_level()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetLevelError {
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
    MipmappedArrayGetLevelError, "cuMipmappedArrayGetLevel", [1, 3, 4, 201, 400, 709,
    800]
);

/// Returns the size and alignment of the memory needed to back a mipmapped array on a device. It
/// works only for arrays made with [`Array3dFlags::DEFERRED_MAPPING`].
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
///
/// # Errors
///
/// [`MipmappedArrayGetMemoryRequirementsError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_memory_requirements()`], [`mem_map_array_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMipmappedArrayGetMemoryRequirements(
///     CUDA_ARRAY_MEMORY_REQUIREMENTS *memoryRequirements,
///     CUmipmappedArray mipmap,
///     CUdevice device);
/// ```
///
/// [`sys::cuMipmappedArrayGetMemoryRequirements`](static@sys::cuMipmappedArrayGetMemoryRequirements) is the raw function. It needs version 11.6 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMipmappedArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn mipmapped_array_get_memory_requirements(
    mipmap: MipmappedArray,
    device: Device,
) -> Result<ArrayMemoryRequirements, MipmappedArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMipmappedArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), mipmap.as_raw(), device.as_raw()),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`mipmapped_array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetMemoryRequirementsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    MipmappedArrayGetMemoryRequirementsError, "cuMipmappedArrayGetMemoryRequirements",
    [1, 3, 4, 101, 201, 400, 709, 800]
);

/// Returns the tile layout of a mipmapped array made with [`Array3dFlags::SPARSE`]. This includes
/// its mip tail, the levels that are smaller than a tile in some dimension.
///
/// # Parameters
///
/// - `sparseProperties` is the return value
///
/// # Errors
///
/// [`MipmappedArrayGetSparsePropertiesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_sparse_properties()`], [`mem_map_array_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMipmappedArrayGetSparseProperties(
///     CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties,
///     CUmipmappedArray mipmap);
/// ```
///
/// [`sys::cuMipmappedArrayGetSparseProperties`](static@sys::cuMipmappedArrayGetSparseProperties) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEM.html).
#[doc(alias = "cuMipmappedArrayGetSparseProperties")]
#[inline]
pub unsafe fn mipmapped_array_get_sparse_properties(
    mipmap: MipmappedArray,
) -> Result<ArraySparseProperties, MipmappedArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMipmappedArrayGetSparseProperties,
            (call::pointer(&mut sparse_properties), mipmap.as_raw()),
        )
    };
    call::check(returned, sparse_properties)
}

/// Why [`mipmapped_array_get_sparse_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetSparsePropertiesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    MipmappedArrayGetSparsePropertiesError, "cuMipmappedArrayGetSparseProperties", [1, 3,
    4, 201, 400, 709, 800]
);

/// A compression format that a device can decompress in hardware. The values double as the bits
/// of [`DeviceAttribute::MEM_DECOMPRESS_ALGORITHM_MASK`].
///
/// The C flags type `CUmemDecompressAlgorithm`.
#[doc(alias("CUmemDecompressAlgorithm", "CUmemDecompressAlgorithm_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemDecompressAlgorithm(u32);
impl MemDecompressAlgorithm {
    /// The device can decompress no format.
    ///
    /// `CU_MEM_DECOMPRESS_UNSUPPORTED` in C.
    #[doc(alias = "CU_MEM_DECOMPRESS_UNSUPPORTED")]
    pub const UNSUPPORTED: Self = Self(0x0);
    /// `CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE` in C.
    #[doc(alias = "CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE")]
    pub const DEFLATE: Self = Self(0x1);
    /// `CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY` in C.
    #[doc(alias = "CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY")]
    pub const SNAPPY: Self = Self(0x2);
    /// `CU_MEM_DECOMPRESS_ALGORITHM_LZ4` in C.
    #[doc(alias = "CU_MEM_DECOMPRESS_ALGORITHM_LZ4")]
    pub const LZ4: Self = Self(0x4);
}
flags!(MemDecompressAlgorithm, u32, [UNSUPPORTED = 0, DEFLATE = 1, SNAPPY = 2, LZ4 = 4]);

/// One job for [`mem_batch_decompress_async()`]. All three of its pointers must refer to memory
/// that allows hardware decompression.
///
/// The C struct `CUmemDecompressParams`.
#[doc(alias("CUmemDecompressParams", "CUmemDecompressParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemDecompressParams {
    /// The length of the compressed input, in bytes.
    ///
    /// `srcNumBytes`, at offset 0.
    #[doc(alias = "srcNumBytes")]
    pub src_num_bytes: usize,
    /// The expected length of the output, in bytes. It is optional, and only guides scheduling.
    ///
    /// `dstNumBytes`, at offset 8.
    #[doc(alias = "dstNumBytes")]
    pub dst_num_bytes: usize,
    /// Where the real length of the output, in bytes, is stored when the job finishes.
    ///
    /// `dstActBytes`, at offset 16.
    #[doc(alias = "dstActBytes")]
    pub dst_act_bytes: *mut u32,
    /// `src`, at offset 24.
    pub src: DevicePtr,
    /// `dst`, at offset 32.
    pub dst: DevicePtr,
    /// The format of the input.
    ///
    /// `algo`, at offset 40.
    pub algo: MemDecompressAlgorithm,
    /// `padding`, at offset 44.
    pub padding: [u8; 20],
}
copy!(MemDecompressParams);
zeroed!(MemDecompressParams);
layout!(
    MemDecompressParams, size = 64, align = 8, dst_num_bytes = 8, dst_act_bytes = 16, src
    = 24, dst = 32, algo = 40, padding = 44
);
