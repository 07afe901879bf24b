// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Memory Management

use super::*;

/// Returns an array's element format, dimensions and flags.
///
/// # Parameters
///
/// - `desc` is the field `desc` of the return value
/// - `extent` is the field `extent` of the return value: The dimensions, in elements. A 2D array has a depth of zero.
/// - `flags` is the field `flags` of the return value
///
/// # Errors
///
/// [`ArrayGetInfoError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`driver::array_get_descriptor`](crate::driver::array_get_descriptor()),
/// [`driver::array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetInfo(
///     struct cudaChannelFormatDesc *desc,
///     struct cudaExtent *extent,
///     unsigned int *flags,
///     cudaArray_t array);
/// ```
///
/// [`sys::cudaArrayGetInfo`](static@sys::cudaArrayGetInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetInfo")]
#[inline]
pub unsafe fn array_get_info(
    array: Array,
) -> Result<ArrayGetInfoOutput, ArrayGetInfoError> {
    let mut desc = ChannelFormatDesc::default();
    let mut extent = Extent::default();
    let mut flags = ArrayFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetInfo,
            (
                call::pointer(&mut desc),
                call::pointer(&mut extent),
                call::pointer(&mut flags),
                array.as_raw(),
            ),
        )
    };
    call::check(
        returned,
        ArrayGetInfoOutput {
            desc,
            extent,
            flags,
        },
    )
}

/// What [`array_get_info()`] gives back.
#[derive(Clone, Debug)]
pub struct ArrayGetInfoOutput {
    /// `desc` in C.
    pub desc: ChannelFormatDesc,
    /// The dimensions, in elements. A 2D array has a depth of zero.
    ///
    /// `extent` in C.
    pub extent: Extent,
    /// `flags` in C.
    pub flags: ArrayFlags,
}

/// Why [`array_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetInfoError {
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
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/array_never_allocated.
    InvalidResourceHandle,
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
error!(ArrayGetInfoError, "cudaArrayGetInfo", [1, 3, 4, 35, 100, 201, 400, 709, 800]);

/// Returns the size and alignment of the memory needed to back an array on a device. The array
/// must have been made with [`ArrayFlags::DEFERRED_MAPPING`].
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
///
/// # Errors
///
/// [`ArrayGetMemoryRequirementsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_memory_requirements()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetMemoryRequirements(
///     struct cudaArrayMemoryRequirements *memoryRequirements,
///     cudaArray_t array,
///     int device);
/// ```
///
/// [`sys::cudaArrayGetMemoryRequirements`](static@sys::cudaArrayGetMemoryRequirements) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn array_get_memory_requirements(
    array: Array,
    device: i32,
) -> Result<ArrayMemoryRequirements, ArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), array.as_raw(), device),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetMemoryRequirementsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ArrayGetMemoryRequirementsError, "cudaArrayGetMemoryRequirements", [1, 3, 4, 35, 100,
    101, 201, 400, 709, 800]
);

/// Returns one plane of an array with a multi-planar format, such as NV12, as an array of its
/// own.
///
/// # Parameters
///
/// - `pPlaneArray` is the return value
/// - `plane_idx` (`planeIdx` in C): The plane, from 0. In NV12, plane 0 has one channel at full size, and plane 1 has two at half
///   the width and height.
///
/// # Errors
///
/// [`ArrayGetPlaneError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`driver::array_get_plane`](crate::driver::array_get_plane())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetPlane(
///     cudaArray_t *pPlaneArray,
///     cudaArray_t hArray,
///     unsigned int planeIdx);
/// ```
///
/// [`sys::cudaArrayGetPlane`](static@sys::cudaArrayGetPlane) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetPlane")]
#[inline]
pub unsafe fn array_get_plane(
    array: Array,
    plane_idx: u32,
) -> Result<Array, ArrayGetPlaneError> {
    let mut plane_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetPlane,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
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
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayGetPlaneError, "cudaArrayGetPlane", [1, 3, 4, 35, 100, 201, 400, 709, 800]);

/// Returns how an array made with [`ArrayFlags::SPARSE`] is laid out. For a level of a mipmapped
/// array, ask [`mipmapped_array_get_sparse_properties()`] about the whole instead.
///
/// # Parameters
///
/// - `sparseProperties` is the return value
///
/// # Errors
///
/// [`ArrayGetSparsePropertiesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_sparse_properties()`],
/// [`driver::mem_map_array_async`](crate::driver::mem_map_array_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetSparseProperties(
///     struct cudaArraySparseProperties *sparseProperties,
///     cudaArray_t array);
/// ```
///
/// [`sys::cudaArrayGetSparseProperties`](static@sys::cudaArrayGetSparseProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetSparseProperties")]
#[inline]
pub unsafe fn array_get_sparse_properties(
    array: Array,
) -> Result<ArraySparseProperties, ArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetSparseProperties,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ArrayGetSparsePropertiesError, "cudaArrayGetSparseProperties", [1, 3, 4, 35, 100,
    201, 400, 709, 800]
);

/// Frees device or managed memory, and may wait for the GPU first. It never waits for memory from
/// [`malloc_async()`] or a pool, so let all work on that finish first, or use [`free_async()`]. A
/// null pointer is ignored.
///
/// It can block.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`FreeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`, `IncompatibleDriverContext`,
/// `NoDevice`, `DeviceNotLicensed`, `SoftwareValidityNotEstablished`, `StartupFailure`,
/// `DeviceUninitialized`, `OperatingSystem`, `ContextIsDestroyed`, `NotPermitted`, `SystemNotReady`,
/// `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `StreamCaptureUnsupported`,
/// `FabricNotReady`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - This does not wait for work that uses memory from a pool, so all such work must have finished. Nothing may use the memory during the call or after it, in this process or in one that imported it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free_array()`], [`free_host()`], [`free_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaFree(void *devPtr);
/// ```
///
/// [`sys::cudaFree`](static@sys::cudaFree) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFree")]
#[inline]
pub unsafe fn free(dev_ptr: DevicePtr) -> Result<(), FreeError> {
    unsafe { call::run(&sys::cudaFree, (dev_ptr.as_mut_ptr(),)) }
}

/// Why [`free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeError {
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
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// No device can take work now.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The current context was made through the driver API, in a way that the runtime cannot use.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The device lacks a valid GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The system cannot take CUDA work yet.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemNotReady` (802): from an override.
    SystemNotReady,
    /// The display driver's version does not go with the CUDA driver's.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemDriverMismatch` (803): from an override.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorCompatNotSupportedOnDevice` (804): from an override.
    CompatNotSupportedOnDevice,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_goes_on_in_spoilt_capture.
    StreamCaptureUnsupported,
    /// The GPU fabric was still being probed when the wait ended.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorFabricNotReady` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FreeError, "cudaFree", [1, 2, 3, 4, 34, 35, 46, 49, 100, 102, 103, 127, 201, 304,
    709, 800, 802, 803, 804, 900, 919]
);

/// Frees a CUDA array, such as one from [`malloc_array()`]. A null handle is ignored.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`FreeArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ArrayIsMapped`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `array` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`free_host()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeArray(cudaArray_t array);
/// ```
///
/// [`sys::cudaFreeArray`](static@sys::cudaFreeArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeArray")]
#[inline]
pub unsafe fn free_array(array: Array) -> Result<(), FreeArrayError> {
    unsafe { call::run(&sys::cudaFreeArray, (array.as_raw(),)) }
}

/// Why [`free_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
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
    /// The array is still mapped.
    /// `cudaErrorArrayIsMapped` (207): from an override.
    ArrayIsMapped,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FreeArrayError, "cudaFreeArray", [1, 3, 4, 35, 100, 201, 207, 400, 709, 800, 900]
);

/// Frees pinned host memory from [`malloc_host()`] or [`host_alloc()`].
///
/// It can block.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`FreeHostError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`free()`], [`free_array()`], [`malloc_host()`], [`host_alloc()`],
/// [`driver::mem_free_host`](crate::driver::mem_free_host())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeHost(void *ptr);
/// ```
///
/// [`sys::cudaFreeHost`](static@sys::cudaFreeHost) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeHost")]
#[inline]
pub unsafe fn free_host(ptr: *mut c_void) -> Result<(), FreeHostError> {
    unsafe { call::run(&sys::cudaFreeHost, (ptr,)) }
}

/// Why [`free_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeHostError {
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/batch_staged_during_global_capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeHostError, "cudaFreeHost", [1, 3, 4, 35, 100, 201, 709, 800, 900]);

/// Frees a mipmapped array, such as one from [`malloc_mipmapped_array()`]. A null handle is
/// ignored.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`FreeMipmappedArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ArrayIsMapped`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`free()`], [`malloc_array()`], [`free_host()`],
/// [`driver::mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray);
/// ```
///
/// [`sys::cudaFreeMipmappedArray`](static@sys::cudaFreeMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeMipmappedArray")]
#[inline]
pub unsafe fn free_mipmapped_array(
    mipmapped_array: MipmappedArray,
) -> Result<(), FreeMipmappedArrayError> {
    unsafe { call::run(&sys::cudaFreeMipmappedArray, (mipmapped_array.as_raw(),)) }
}

/// Why [`free_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeMipmappedArrayError {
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
    /// The array is still mapped.
    /// `cudaErrorArrayIsMapped` (207): from an override.
    ArrayIsMapped,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FreeMipmappedArrayError, "cudaFreeMipmappedArray", [1, 3, 4, 35, 100, 201, 207, 400,
    709, 800, 900]
);

/// Returns one level of a mipmapped array as an ordinary array.
///
/// # Parameters
///
/// - `levelArray` is the return value
///
/// # Errors
///
/// [`GetMipmappedArrayLevelError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, and not null.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`free()`], [`free_array()`],
/// [`driver::mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetMipmappedArrayLevel(
///     cudaArray_t *levelArray,
///     cudaMipmappedArray_const_t mipmappedArray,
///     unsigned int level);
/// ```
///
/// [`sys::cudaGetMipmappedArrayLevel`](static@sys::cudaGetMipmappedArrayLevel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetMipmappedArrayLevel")]
#[inline]
pub unsafe fn get_mipmapped_array_level(
    mipmapped_array: MipmappedArray,
    level: u32,
) -> Result<Array, GetMipmappedArrayLevelError> {
    let mut level_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetMipmappedArrayLevel,
            (
                call::pointer(&mut level_array),
                mipmapped_array.as_raw().cast_const(),
                level,
            ),
        )
    };
    call::check(returned, level_array)
}

/// Why [`get_mipmapped_array_level()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetMipmappedArrayLevelError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetMipmappedArrayLevelError, "cudaGetMipmappedArrayLevel", [1, 3, 4, 35, 100, 201,
    400, 709, 800]
);

/// Returns the device address of a global or constant device variable.
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
///
/// # Errors
///
/// [`GetSymbolAddressError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `InvalidKernelImage`,
/// `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`get_symbol_size()`], [`driver::module_get_global`](crate::driver::module_get_global())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSymbolAddress(void **devPtr, const void *symbol);
/// ```
///
/// [`sys::cudaGetSymbolAddress`](static@sys::cudaGetSymbolAddress) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetSymbolAddress")]
#[inline]
pub unsafe fn get_symbol_address(
    symbol: *const c_void,
) -> Result<DevicePtr, GetSymbolAddressError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetSymbolAddress, (call::pointer(&mut dev_ptr), symbol))
    };
    call::check(returned, dev_ptr)
}

/// Why [`get_symbol_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSymbolAddressError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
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
    GetSymbolAddressError, "cudaGetSymbolAddress", [1, 2, 3, 4, 13, 35, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 500, 709, 800]
);

/// Returns how large a global or constant device variable is.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
///
/// # Errors
///
/// [`GetSymbolSizeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `InvalidKernelImage`,
/// `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`get_symbol_address()`], [`driver::module_get_global`](crate::driver::module_get_global())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
/// ```
///
/// [`sys::cudaGetSymbolSize`](static@sys::cudaGetSymbolSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetSymbolSize")]
#[inline]
pub unsafe fn get_symbol_size(
    symbol: *const c_void,
) -> Result<usize, GetSymbolSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetSymbolSize, (call::pointer(&mut size), symbol))
    };
    call::check(returned, size)
}

/// Why [`get_symbol_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSymbolSizeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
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
    GetSymbolSizeError, "cudaGetSymbolSize", [1, 2, 3, 4, 13, 35, 100, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 500, 709, 800]
);

/// Allocates pinned host memory like [`malloc_host()`], with options for how devices reach it.
/// Pinning too much can slow the whole system. Most CPUs read write-combined memory slowly.
///
/// Free the result with [`free_host()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pHost` is the return value
/// - `size`: The size, in bytes.
/// - `flags`: Any mix of portable (pinned for every context), mapped (addressable by the device) and
///   write-combined.
///
/// # Errors
///
/// [`HostAllocError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # See also
///
/// [`set_device_flags()`], [`malloc_host()`], [`free_host()`], [`get_device_flags()`],
/// [`driver::mem_host_alloc`](crate::driver::mem_host_alloc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaHostAlloc`](static@sys::cudaHostAlloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostAlloc")]
#[inline]
pub fn host_alloc(
    size: usize,
    flags: HostAllocFlags,
) -> Result<*mut c_void, HostAllocError> {
    let mut host = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaHostAlloc,
            (call::pointer(&mut host), size, flags.as_raw()),
        )
    };
    call::check(returned, host)
}

/// Why [`host_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostAllocError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HostAllocError, "cudaHostAlloc", [1, 2, 3, 4, 35, 100, 201, 709, 800, 900, 911]);

/// Returns the address by which the device reaches mapped memory from [`host_alloc()`] or
/// [`host_register()`]. It can differ from the host address, and a device should use only one of
/// the two.
///
/// # Parameters
///
/// - `pDevice` is the return value
/// - `host` (`pHost` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`HostGetDevicePointerError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `host` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`set_device_flags()`], [`host_alloc()`],
/// [`driver::mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostGetDevicePointer(
///     void **pDevice,
///     void *pHost,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaHostGetDevicePointer`](static@sys::cudaHostGetDevicePointer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostGetDevicePointer")]
#[inline]
pub unsafe fn host_get_device_pointer(
    host: *mut c_void,
    flags: u32,
) -> Result<DevicePtr, HostGetDevicePointerError> {
    let mut device = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaHostGetDevicePointer,
            (call::pointer(&mut device), host, flags),
        )
    };
    call::check(returned, device)
}

/// Why [`host_get_device_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostGetDevicePointerError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    HostGetDevicePointerError, "cudaHostGetDevicePointer", [1, 2, 3, 4, 35, 100, 201,
    709, 800]
);

/// Returns the flags with which [`host_alloc()`] made a block of pinned memory.
///
/// # Parameters
///
/// - `pFlags` is the return value
/// - `host` (`pHost` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: An address within the block.
///
/// # Errors
///
/// [`HostGetFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `host` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`host_alloc()`], [`driver::mem_host_get_flags`](crate::driver::mem_host_get_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostGetFlags(unsigned int *pFlags, void *pHost);
/// ```
///
/// [`sys::cudaHostGetFlags`](static@sys::cudaHostGetFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostGetFlags")]
#[inline]
pub unsafe fn host_get_flags(
    host: *mut c_void,
) -> Result<HostAllocFlags, HostGetFlagsError> {
    let mut flags = HostAllocFlags::default();
    let returned = unsafe {
        call::invoke(&sys::cudaHostGetFlags, (call::pointer(&mut flags), host))
    };
    call::check(returned, flags)
}

/// Why [`host_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostGetFlagsError {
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
error!(HostGetFlagsError, "cudaHostGetFlags", [1, 3, 4, 35, 100, 201, 709, 800]);

/// Pins host memory that you already have, so that devices can reach it directly and copy it
/// faster. The device needs [`DeviceAttr::HOST_REGISTER_SUPPORTED`]. Pinning too much can slow
/// the whole system.
///
/// Undo it with [`host_unregister()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `size`: The length of the range, in bytes.
/// - `flags`: Any mix of portable, mapped, I/O memory and read-only. With unified addressing, the default is
///   mapped and portable.
///
/// # Errors
///
/// [`HostRegisterError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `OperatingSystem`,
/// `ContextIsDestroyed`, `HostMemoryAlreadyRegistered`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`host_unregister()`], [`host_get_flags()`], [`host_get_device_pointer()`],
/// [`driver::mem_host_register`](crate::driver::mem_host_register())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaHostRegister`](static@sys::cudaHostRegister) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostRegister")]
#[inline]
pub unsafe fn host_register(
    ptr: *mut c_void,
    size: usize,
    flags: HostRegisterFlags,
) -> Result<(), HostRegisterError> {
    unsafe { call::run(&sys::cudaHostRegister, (ptr, size, flags.as_raw())) }
}

/// Why [`host_register()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostRegisterError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// Some of the range is registered already.
    /// `cudaErrorHostMemoryAlreadyRegistered` (712): documented.
    HostMemoryAlreadyRegistered,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    HostRegisterError, "cudaHostRegister", [1, 2, 3, 4, 35, 100, 201, 304, 709, 712, 800,
    801, 900, 911]
);

/// Undoes [`host_register()`], so that the memory is unmapped and can be paged out again.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: The start address that was registered.
///
/// # Errors
///
/// [`HostUnregisterError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `HostMemoryNotRegistered`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`driver::mem_host_unregister`](crate::driver::mem_host_unregister())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostUnregister(void *ptr);
/// ```
///
/// [`sys::cudaHostUnregister`](static@sys::cudaHostUnregister) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostUnregister")]
#[inline]
pub unsafe fn host_unregister(ptr: *mut c_void) -> Result<(), HostUnregisterError> {
    unsafe { call::run(&sys::cudaHostUnregister, (ptr,)) }
}

/// Why [`host_unregister()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostUnregisterError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// No registered range starts at this address.
    /// `cudaErrorHostMemoryNotRegistered` (713): documented.
    HostMemoryNotRegistered,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    HostUnregisterError, "cudaHostUnregister", [1, 3, 4, 35, 100, 201, 709, 713, 800,
    900]
);

/// Allocates uninitialised device memory, aligned for any type.
///
/// Free the result with [`free()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`: The size, in bytes.
///
/// # Errors
///
/// [`MallocError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`, `IncompatibleDriverContext`,
/// `NoDevice`, `DeviceNotLicensed`, `SoftwareValidityNotEstablished`, `StartupFailure`,
/// `DeviceUninitialized`, `OperatingSystem`, `ContextIsDestroyed`, `NotPermitted`, `SystemNotReady`,
/// `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `StreamCaptureUnsupported`,
/// `ExternalDevice`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime::{self, MallocError, Owned};
///
/// match runtime::malloc(1 << 20) {
///     // SAFETY: nothing else frees it.
///     Ok(address) => println!("a mebibyte at {:?}", *unsafe { Owned::new(address) }),
///     Err(MallocError::MemoryAllocation) => println!("the device is full"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`malloc_pitch()`], [`malloc_array()`], [`malloc_3d()`], [`malloc_3d_array()`],
/// [`malloc_host()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc(void **devPtr, size_t size);
/// ```
///
/// [`sys::cudaMalloc`](static@sys::cudaMalloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc")]
#[inline]
pub fn malloc(size: usize) -> Result<DevicePtr, MallocError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cudaMalloc, (call::pointer(&mut dev_ptr), size))
    };
    call::check(returned, dev_ptr)
}

/// Why [`malloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// No device can take work now.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The current context was made through the driver API, in a way that the runtime cannot use.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The device lacks a valid GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_in_destroyed_driver_context.
    DeviceUninitialized,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The system cannot take CUDA work yet.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemNotReady` (802): from an override.
    SystemNotReady,
    /// The display driver's version does not go with the CUDA driver's.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemDriverMismatch` (803): from an override.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorCompatNotSupportedOnDevice` (804): from an override.
    CompatNotSupportedOnDevice,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// The GPU fabric was still being probed when the wait ended.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorFabricNotReady` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MallocError, "cudaMalloc", [1, 2, 3, 4, 34, 35, 46, 49, 100, 102, 103, 127, 201, 304,
    709, 800, 802, 803, 804, 900, 911, 919]
);

/// Allocates a block of device memory of up to three dimensions, whose rows may be padded for
/// alignment. Step from row to row by the returned pitch, not by the width.
///
/// Free the result with [`free()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `pitchedDevPtr` is the return value: The address, the pitch in bytes, and the width and height that were asked for.
/// - `extent`: The width in bytes, the height in rows and the depth in slices.
///
/// # Errors
///
/// [`Malloc3dError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_pitch()`], [`memcpy_3d()`], [`memset_3d()`], [`malloc_3d_array()`], [`malloc_array()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc3D(
///     struct cudaPitchedPtr *pitchedDevPtr,
///     struct cudaExtent extent);
/// ```
///
/// [`sys::cudaMalloc3D`](static@sys::cudaMalloc3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc3D")]
#[inline]
pub fn malloc_3d(extent: Extent) -> Result<PitchedPtr, Malloc3dError> {
    let mut pitched_dev_ptr = PitchedPtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMalloc3D,
            (call::pointer(&mut pitched_dev_ptr), call::twin(extent)),
        )
    };
    call::check(returned, pitched_dev_ptr)
}

/// Why [`malloc_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Malloc3dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
error!(Malloc3dError, "cudaMalloc3D", [1, 2, 3, 4, 35, 100, 201, 709, 800, 900]);

/// Allocates a 1D, 2D, 3D, layered or cubemap CUDA array. A cubemap must be square, with a depth
/// of six for each cube.
///
/// Free the result with [`free_array()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `array` is the return value
/// - `desc`: The format of an element.
/// - `extent`: The dimensions in elements, with zero for an unused height or depth. In a layered array, the
///   depth counts layers.
/// - `flags`: Options for layers, cubemaps, surface access, texture gather, and sparse or deferred backing.
///
/// # Errors
///
/// [`Malloc3dArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`malloc_pitch()`], [`free_array()`], [`malloc_host()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc3DArray(
///     cudaArray_t *array,
///     const struct cudaChannelFormatDesc *desc,
///     struct cudaExtent extent,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMalloc3DArray`](static@sys::cudaMalloc3DArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc3DArray")]
#[inline]
pub fn malloc_3d_array(
    desc: &ChannelFormatDesc,
    extent: Extent,
    flags: ArrayFlags,
) -> Result<Array, Malloc3dArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMalloc3DArray,
            (
                call::pointer(&mut array),
                call::pointer(desc),
                call::twin(extent),
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, array)
}

/// Why [`malloc_3d_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Malloc3dArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/format_of_three_channels.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/volume_of_bytes_called_floats.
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
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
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
    Malloc3dArrayError, "cudaMalloc3DArray", [1, 2, 3, 4, 20, 35, 100, 201, 709, 800,
    801, 900]
);

/// Allocates a 1D or 2D CUDA array with a given element format. For more dimensions, layers or
/// cubemaps, use [`malloc_3d_array()`].
///
/// Free the result with [`free_array()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `array` is the return value
/// - `width`: The width, in elements.
/// - `height`: The height in elements, or zero for a 1D array.
/// - `flags`: Options for surface access, texture gather, and sparse or deferred backing.
///
/// # Errors
///
/// [`MallocArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free_array()`], [`malloc_host()`], [`malloc_3d_array()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocArray(
///     cudaArray_t *array,
///     const struct cudaChannelFormatDesc *desc,
///     size_t width,
///     size_t height,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMallocArray`](static@sys::cudaMallocArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocArray")]
#[inline]
pub fn malloc_array(
    desc: &ChannelFormatDesc,
    width: usize,
    height: usize,
    flags: ArrayFlags,
) -> Result<Array, MallocArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocArray,
            (
                call::pointer(&mut array),
                call::pointer(desc),
                width,
                height,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, array)
}

/// Why [`malloc_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/format_of_three_channels.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/channels_of_three_floats.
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
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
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
    MallocArrayError, "cudaMallocArray", [1, 2, 3, 4, 20, 35, 100, 201, 709, 800, 801,
    900]
);

/// Allocates pinned host memory, which devices reach directly and copy much faster than ordinary
/// memory. Pinning too much can slow the whole system, so keep it for staging buffers.
///
/// Free the result with [`free_host()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`: The size, in bytes.
///
/// # Errors
///
/// [`MallocHostError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`malloc_array()`], [`malloc_3d()`], [`host_alloc()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocHost(void **ptr, size_t size);
/// ```
///
/// [`sys::cudaMallocHost`](static@sys::cudaMallocHost) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocHost")]
#[inline]
pub fn malloc_host(size: usize) -> Result<*mut c_void, MallocHostError> {
    let mut ptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(&sys::cudaMallocHost, (call::pointer(&mut ptr), size))
    };
    call::check(returned, ptr)
}

/// Why [`malloc_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocHostError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MallocHostError, "cudaMallocHost", [1, 2, 3, 4, 35, 100, 201, 709, 800, 900, 911]
);

/// Allocates uninitialised managed memory, which the CPU and GPUs reach through the same pointer.
/// The device needs [`DeviceAttr::MANAGED_MEMORY`]. Guide where the pages live with
/// [`mem_advise()`] and [`mem_prefetch_async()`].
///
/// Free the result with [`free()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`: The size, in bytes. It cannot be zero.
/// - `flags`: [`MemAttachFlags::GLOBAL`] opens the memory to every stream. With [`MemAttachFlags::HOST`], a
///   device without concurrent managed access needs [`stream_attach_mem_async()`] first.
///
/// # Errors
///
/// [`MallocManagedError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_pitch()`], [`malloc_array()`], [`malloc_3d()`], [`malloc_3d_array()`],
/// [`malloc_host()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaMallocManaged`](static@sys::cudaMallocManaged) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocManaged")]
#[inline]
pub fn malloc_managed(
    size: usize,
    flags: MemAttachFlags,
) -> Result<DevicePtr, MallocManagedError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocManaged,
            (call::pointer(&mut dev_ptr), size, flags.as_raw()),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`malloc_managed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocManagedError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): from a note.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MallocManagedError, "cudaMallocManaged", [1, 2, 3, 4, 35, 100, 101, 201, 709, 800,
    801, 900]
);

/// Allocates a CUDA array with a chain of mipmap levels, in any shape that [`malloc_3d_array()`]
/// offers.
///
/// Free the result with [`free_mipmapped_array()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `mipmappedArray` is the return value
/// - `desc`: The format of an element.
/// - `extent`: The dimensions in elements, with zero for an unused height or depth. In a layered array, the
///   depth counts layers.
/// - `num_levels` (`numLevels` in C): How many levels to make. It is clamped between 1 and the full chain for the largest dimension.
/// - `flags`: Options for layers, cubemaps, surface access, texture gather, and sparse or deferred backing.
///
/// # Errors
///
/// [`MallocMipmappedArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`malloc_pitch()`], [`free_array()`], [`malloc_host()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocMipmappedArray(
///     cudaMipmappedArray_t *mipmappedArray,
///     const struct cudaChannelFormatDesc *desc,
///     struct cudaExtent extent,
///     unsigned int numLevels,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMallocMipmappedArray`](static@sys::cudaMallocMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocMipmappedArray")]
#[inline]
pub fn malloc_mipmapped_array(
    desc: &ChannelFormatDesc,
    extent: Extent,
    num_levels: u32,
    flags: ArrayFlags,
) -> Result<MipmappedArray, MallocMipmappedArrayError> {
    let mut mipmapped_array = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocMipmappedArray,
            (
                call::pointer(&mut mipmapped_array),
                call::pointer(desc),
                call::twin(extent),
                num_levels,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, mipmapped_array)
}

/// Why [`malloc_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocMipmappedArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/format_of_three_channels.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/volume_of_bytes_called_floats.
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
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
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
    MallocMipmappedArrayError, "cudaMallocMipmappedArray", [1, 2, 3, 4, 20, 35, 100, 201,
    709, 800, 801, 900]
);

/// Allocates a 2D block of device memory whose rows are padded for fast access. Step from row to
/// row by the returned pitch, not by the width.
///
/// Free the result with [`free()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `devPtr` is the first value returned
/// - `pitch` is the second value returned: The distance between the starts of two rows, in bytes.
/// - `width`: The useful length of a row, in bytes.
/// - `height`: The number of rows.
///
/// # Errors
///
/// [`MallocPitchError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc()`], [`malloc_array()`], [`malloc_host()`], [`malloc_3d()`], [`malloc_3d_array()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocPitch(
///     void **devPtr,
///     size_t *pitch,
///     size_t width,
///     size_t height);
/// ```
///
/// [`sys::cudaMallocPitch`](static@sys::cudaMallocPitch) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocPitch")]
#[inline]
pub fn malloc_pitch(
    width: usize,
    height: usize,
) -> Result<(DevicePtr, usize), MallocPitchError> {
    let mut dev_ptr = DevicePtr::default();
    let mut pitch = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocPitch,
            (call::pointer(&mut dev_ptr), call::pointer(&mut pitch), width, height),
        )
    };
    call::check(returned, (dev_ptr, pitch))
}

/// Why [`malloc_pitch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocPitchError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/batch_staged_during_global_capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocPitchError, "cudaMallocPitch", [1, 2, 3, 4, 35, 100, 201, 709, 800, 900]);

/// Tells the driver how a range of managed memory will be used, to guide where its pages are
/// kept. Naming a preferred location does not itself move anything. Some devices also accept
/// ordinary pageable memory.
///
/// # Parameters
///
/// - `count`: The length of the range, in bytes. The range is widened to whole CPU pages.
/// - `location`: The processor that the advice is about. It is ignored for read-mostly advice and when clearing
///   the preferred location.
///
/// # Errors
///
/// [`MemAdviseError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`mem_prefetch_async()`],
/// [`driver::mem_advise`](crate::driver::mem_advise())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemAdvise(
///     const void *devPtr,
///     size_t count,
///     enum cudaMemoryAdvise advice,
///     struct cudaMemLocation location);
/// ```
///
/// [`sys::cudaMemAdvise`](static@sys::cudaMemAdvise) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemAdvise")]
#[inline]
pub unsafe fn mem_advise(
    dev_ptr: DevicePtr,
    count: usize,
    advice: MemoryAdvise,
    location: MemLocation,
) -> Result<(), MemAdviseError> {
    unsafe {
        call::run(
            &sys::cudaMemAdvise,
            (dev_ptr.as_ptr(), count, advice.as_raw(), call::twin(location)),
        )
    }
}

/// Why [`mem_advise()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAdviseError {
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAdviseError, "cudaMemAdvise", [1, 3, 4, 35, 100, 101, 201, 709, 800, 801]);

/// Queues a discard and then a prefetch of several managed ranges, more cheaply than two separate
/// calls. The ranges are handled in no fixed order. Every device needs
/// [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`].
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C): The destinations, each for a run of consecutive ranges.
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C): For each destination, the index of its first range. The indices start at 0 and must rise.
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`: Must be zero.
/// - `stream`: Any stream but the legacy default one.
///
/// # Errors
///
/// [`MemDiscardAndPrefetchBatchAsyncError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemDiscardAndPrefetchBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     struct cudaMemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemDiscardAndPrefetchBatchAsync`](static@sys::cudaMemDiscardAndPrefetchBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemDiscardAndPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_discard_and_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardAndPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemDiscardAndPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_discard_and_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardAndPrefetchBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemDiscardAndPrefetchBatchAsyncError, "cudaMemDiscardAndPrefetchBatchAsync", [1, 3,
    4, 35, 36, 100, 101, 201, 400, 709, 800, 801, 900, 901, 906]
);

/// Queues a notice that the contents of several managed ranges are no longer needed. They then
/// read as arbitrary values until written or prefetched. Every device needs
/// [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`].
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `flags`: Must be zero.
/// - `stream`: Any stream but the legacy default one.
///
/// # Errors
///
/// [`MemDiscardBatchAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemDiscardBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemDiscardBatchAsync`](static@sys::cudaMemDiscardBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemDiscardBatchAsync")]
#[inline]
pub unsafe fn mem_discard_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemDiscardBatchAsync,
            (call::pointer(dptrs), call::pointer(sizes), count, flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_discard_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemDiscardBatchAsyncError, "cudaMemDiscardBatchAsync", [1, 3, 4, 35, 36, 100, 201,
    400, 709, 800, 801, 900, 901, 906]
);

/// Returns how much memory the current device has free, and how much in all. The free figure is
/// an estimate, and not all of it may be allocatable.
///
/// # Parameters
///
/// - `free` is the first value returned: What the operating system counts as free, in bytes.
/// - `total` is the second value returned: All the memory open to the current context, in bytes.
///
/// # Errors
///
/// [`MemGetInfoError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`,
/// `IncompatibleDriverContext`, `NoDevice`, `DeviceNotLicensed`, `SoftwareValidityNotEstablished`,
/// `StartupFailure`, `DeviceUninitialized`, `OperatingSystem`, `ContextIsDestroyed`,
/// `LaunchFailure`, `NotPermitted`, `SystemNotReady`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`, `FabricNotReady`.
///
/// # See also
///
/// [`driver::mem_get_info`](crate::driver::mem_get_info())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
/// ```
///
/// [`sys::cudaMemGetInfo`](static@sys::cudaMemGetInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemGetInfo")]
#[inline]
pub fn mem_get_info() -> Result<(usize, usize), MemGetInfoError> {
    let mut free = usize::default();
    let mut total = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemGetInfo,
            (call::pointer(&mut free), call::pointer(&mut total)),
        )
    };
    call::check(returned, (free, total))
}

/// Why [`mem_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetInfoError {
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
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// No device can take work now.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The current context was made through the driver API, in a way that the runtime cannot use.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The device lacks a valid GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_in_destroyed_driver_context.
    DeviceUninitialized,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The system cannot take CUDA work yet.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemNotReady` (802): from an override.
    SystemNotReady,
    /// The display driver's version does not go with the CUDA driver's.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSystemDriverMismatch` (803): from an override.
    SystemDriverMismatch,
    /// Forward compatibility is in use, but a visible GPU does not support it.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorCompatNotSupportedOnDevice` (804): from an override.
    CompatNotSupportedOnDevice,
    /// The GPU fabric was still being probed when the wait ended.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorFabricNotReady` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetInfoError, "cudaMemGetInfo", [1, 2, 3, 4, 34, 35, 46, 49, 100, 102, 103, 127,
    201, 304, 709, 719, 800, 802, 803, 804, 919]
);

/// Reports where each region of a managed or pageable range mostly resides, judged by sampling.
/// Every device needs [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`].
///
/// # Parameters
///
/// - `size`: The length of the range, in bytes.
/// - `summary_granularity` (`summaryGranularity` in C): The length of a region, in bytes, from 1 up to the length of the range.
/// - `sampling_granularity` (`samplingGranularity` in C): The step between samples, in bytes, at most one region. Zero picks the system's default.
/// - `location` (`location_out` in C): Receives one location per region, a partial last one included. [`MemLocationType::NONE`] means
///   resident nowhere.
///
/// # Errors
///
/// [`MemGetLocationInfoError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `location` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetLocationInfo(
///     void *devPtr,
///     size_t size,
///     size_t summaryGranularity,
///     size_t samplingGranularity,
///     struct cudaMemLocation *location_out);
/// ```
///
/// [`sys::cudaMemGetLocationInfo`](static@sys::cudaMemGetLocationInfo) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemGetLocationInfo")]
#[inline]
pub unsafe fn mem_get_location_info(
    dev_ptr: DevicePtr,
    size: usize,
    summary_granularity: usize,
    sampling_granularity: usize,
    location: &mut [MemLocation],
) -> Result<(), MemGetLocationInfoError> {
    unsafe {
        call::run(
            &sys::cudaMemGetLocationInfo,
            (
                dev_ptr.as_mut_ptr(),
                size,
                summary_granularity,
                sampling_granularity,
                call::pointer(location),
            ),
        )
    }
}

/// Why [`mem_get_location_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetLocationInfoError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetLocationInfoError, "cudaMemGetLocationInfo", [1, 3, 4, 35, 36, 100, 101, 201,
    801]
);

/// Queues a move of managed memory to a device or the host, ahead of its use. It only affects
/// speed, and the memory stays usable meanwhile. A target GPU and the stream's device need
/// concurrent managed access.
///
/// # Parameters
///
/// - `count`: The length of the range, in bytes. The range is widened to whole CPU pages.
/// - `location`: The destination: a device, the host or a host NUMA node.
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`MemPrefetchAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`], [`mem_advise()`],
/// [`driver::mem_prefetch_async`](crate::driver::mem_prefetch_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPrefetchAsync(
///     const void *devPtr,
///     size_t count,
///     struct cudaMemLocation location,
///     unsigned int flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemPrefetchAsync`](static@sys::cudaMemPrefetchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemPrefetchAsync")]
#[inline]
pub unsafe fn mem_prefetch_async(
    dev_ptr: DevicePtr,
    count: usize,
    location: MemLocation,
    flags: u32,
    stream: Stream,
) -> Result<(), MemPrefetchAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemPrefetchAsync,
            (dev_ptr.as_ptr(), count, call::twin(location), flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_prefetch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchAsyncError {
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPrefetchAsyncError, "cudaMemPrefetchAsync", [1, 3, 4, 35, 100, 101, 201, 400, 709,
    800, 801, 900, 901, 906]
);

/// Queues prefetches of several ranges, each as by [`mem_prefetch_async()`], in no fixed order.
/// Every device needs [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`].
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C): The destinations, each for a run of consecutive ranges.
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C): For each destination, the index of its first range. The indices start at 0 and must rise.
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`: Must be zero.
/// - `stream`: Any stream but the legacy default one.
///
/// # Errors
///
/// [`MemPrefetchBatchAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPrefetchBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     struct cudaMemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemPrefetchBatchAsync`](static@sys::cudaMemPrefetchBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPrefetchBatchAsyncError, "cudaMemPrefetchBatchAsync", [1, 3, 4, 35, 36, 100, 101,
    201, 400, 709, 800, 801, 900, 901, 906]
);

/// Reads one piece of advice or prefetch history for a range of managed memory. Locations are
/// those asked for, and not necessarily where the pages are now.
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: Receives the value: a 32-bit integer, an array of them or a [`MemLocationType`], depending on
///   the attribute.
/// - `data_size` (`dataSize` in C): The size of the value in bytes, which must suit the attribute.
/// - `count`: The length of the range, in bytes.
///
/// # Errors
///
/// [`MemRangeGetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attributes()`], [`mem_prefetch_async()`], [`mem_advise()`],
/// [`driver::mem_range_get_attribute`](crate::driver::mem_range_get_attribute())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemRangeGetAttribute(
///     void *data,
///     size_t dataSize,
///     enum cudaMemRangeAttribute attribute,
///     const void *devPtr,
///     size_t count);
/// ```
///
/// [`sys::cudaMemRangeGetAttribute`](static@sys::cudaMemRangeGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemRangeGetAttribute")]
#[inline]
pub unsafe fn mem_range_get_attribute(
    data: *mut c_void,
    data_size: usize,
    attribute: MemRangeAttribute,
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaMemRangeGetAttribute,
            (data, data_size, attribute.as_raw(), dev_ptr.as_ptr(), count),
        )
    }
}

/// Why [`mem_range_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributeError {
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
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    MemRangeGetAttributeError, "cudaMemRangeGetAttribute", [1, 3, 4, 35, 100, 201, 709,
    800]
);

/// Reads several attributes of a range of managed memory at once, each as
/// [`mem_range_get_attribute()`] does.
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: Where to write each attribute's value.
/// - `data_sizes` (`dataSizes` in C): The size of each value, in bytes.
/// - `numAttributes` is the length of `data`, `data_sizes` and `attributes`, which must be equal
/// - `count`: The length of the range, in bytes.
///
/// # Errors
///
/// [`MemRangeGetAttributesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - Each pointer in `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attribute()`], [`mem_advise()`], [`mem_prefetch_async()`],
/// [`driver::mem_range_get_attributes`](crate::driver::mem_range_get_attributes())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemRangeGetAttributes(
///     void **data,
///     size_t *dataSizes,
///     enum cudaMemRangeAttribute *attributes,
///     size_t numAttributes,
///     const void *devPtr,
///     size_t count);
/// ```
///
/// [`sys::cudaMemRangeGetAttributes`](static@sys::cudaMemRangeGetAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemRangeGetAttributes")]
#[inline]
pub unsafe fn mem_range_get_attributes(
    data: &mut [*mut c_void],
    data_sizes: &[usize],
    attributes: &[MemRangeAttribute],
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributesError> {
    let num_attributes = call::length::<
        _,
        MemRangeGetAttributesError,
    >(&[Some(data.len()), Some(data_sizes.len()), Some(attributes.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemRangeGetAttributes,
            (
                call::pointer(data),
                call::pointer(data_sizes),
                call::pointer(attributes),
                num_attributes,
                dev_ptr.as_ptr(),
                count,
            ),
        )
    }
}

/// Why [`mem_range_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributesError {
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
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    MemRangeGetAttributesError, "cudaMemRangeGetAttributes", [1, 3, 4, 35, 100, 201, 709,
    800]
);

/// Copies bytes within or between host and device memory. It waits for a copy to the host or from
/// pinned memory. Any other copy may still be running on return.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`: How much to copy, in bytes.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`MemcpyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime::{self, Owned};
///
/// // `memcpy_htod` and `memcpy_dtoh` make this call for slices.
/// let (sent, mut received) = ([1_u32, 2, 3], [0_u32; 3]);
/// // SAFETY: the buffer is as large as each slice.
/// unsafe {
///     let buffer = Owned::new(runtime::malloc(size_of_val(&sent))?);
///     runtime::memcpy_htod(*buffer, &sent)?;
///     runtime::memcpy_dtoh(&mut received, *buffer)?;
/// }
/// assert_eq!(received, sent);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`],
/// [`memcpy_2d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy(
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy`](static@sys::cudaMemcpy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy")]
#[inline]
pub unsafe fn memcpy(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyError> {
    unsafe { call::run(&sys::cudaMemcpy, (dst, src, count, kind.as_raw())) }
}

/// Why [`memcpy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/blocking_copy_inside_capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyError, "cudaMemcpy", [1, 3, 4, 21, 35, 100, 201, 709, 800, 906]);

/// Copies a rectangle of bytes between two pitched buffers, each on the host or a device.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `dpitch`: The distance between the starts of two destination rows, in bytes.
/// - `src`, a raw pointer because it may be a host or a device address
/// - `spitch`: The distance between the starts of two source rows, in bytes.
/// - `width`: How much of each row to copy, in bytes, at most either pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`Memcpy2dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2D(
///     void *dst,
///     size_t dpitch,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2D`](static@sys::cudaMemcpy2D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2D")]
#[inline]
pub unsafe fn memcpy_2d(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2D,
            (dst, dpitch, src, spitch, width, height, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dError, "cudaMemcpy2D", [1, 3, 4, 12, 21, 35, 100, 201, 709, 800, 906]);

/// Copies a rectangle from one CUDA array to another.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `w_offset_dst` (`wOffsetDst` in C): The rectangle's left edge in the destination, in bytes.
/// - `h_offset_dst` (`hOffsetDst` in C): The rectangle's top edge in the destination, in rows.
/// - `w_offset_src` (`wOffsetSrc` in C): The rectangle's left edge in the source, in bytes.
/// - `h_offset_src` (`hOffsetSrc` in C): The rectangle's top edge in the source, in rows.
/// - `width`: How much of each row to copy, in bytes.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`Memcpy2dArrayToArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DArrayToArray(
///     cudaArray_t dst,
///     size_t wOffsetDst,
///     size_t hOffsetDst,
///     cudaArray_const_t src,
///     size_t wOffsetSrc,
///     size_t hOffsetSrc,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DArrayToArray`](static@sys::cudaMemcpy2DArrayToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DArrayToArray")]
#[inline]
pub unsafe fn memcpy_2d_array_to_array(
    dst: Array,
    w_offset_dst: usize,
    h_offset_dst: usize,
    src: Array,
    w_offset_src: usize,
    h_offset_src: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dArrayToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DArrayToArray,
            (
                dst.as_raw(),
                w_offset_dst,
                h_offset_dst,
                src.as_raw().cast_const(),
                w_offset_src,
                h_offset_src,
                width,
                height,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_array_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dArrayToArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dArrayToArrayError, "cudaMemcpy2DArrayToArray", [1, 3, 4, 12, 21, 35, 100,
    201, 400, 709, 800, 906]
);

/// Queues a copy of a rectangle of bytes between two pitched buffers, each on the host or a
/// device.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `dpitch`: The distance between the starts of two destination rows, in bytes.
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `spitch`: The distance between the starts of two source rows, in bytes.
/// - `width`: How much of each row to copy, in bytes, at most either pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`Memcpy2dAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`driver::memcpy_2d_async`](crate::driver::memcpy_2d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DAsync(
///     void *dst,
///     size_t dpitch,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DAsync`](static@sys::cudaMemcpy2DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DAsync")]
#[inline]
pub unsafe fn memcpy_2d_async(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DAsync,
            (dst, dpitch, src, spitch, width, height, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_2d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_goes_on_in_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dAsyncError, "cudaMemcpy2DAsync", [1, 3, 4, 12, 21, 35, 100, 201, 400, 709,
    800, 901, 906, 917, 918]
);

/// Copies a rectangle out of a CUDA array into a pitched buffer. It waits for the copy only if
/// that buffer is on the host.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `dpitch`: The distance between the starts of two destination rows, in bytes.
/// - `w_offset` (`wOffset` in C): The rectangle's left edge in the array, in bytes.
/// - `h_offset` (`hOffset` in C): The rectangle's top edge in the array, in rows.
/// - `width`: How much of each row to copy, in bytes, at most the pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`Memcpy2dFromArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DFromArray(
///     void *dst,
///     size_t dpitch,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DFromArray`](static@sys::cudaMemcpy2DFromArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DFromArray")]
#[inline]
pub unsafe fn memcpy_2d_from_array(
    dst: *mut c_void,
    dpitch: usize,
    src: Array,
    w_offset: usize,
    h_offset: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dFromArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DFromArray,
            (
                dst,
                dpitch,
                src.as_raw().cast_const(),
                w_offset,
                h_offset,
                width,
                height,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_from_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dFromArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dFromArrayError, "cudaMemcpy2DFromArray", [1, 3, 4, 12, 21, 35, 100, 201, 400,
    709, 800, 906]
);

/// Queues a copy of a rectangle out of a CUDA array into a pitched buffer.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `dpitch`: The distance between the starts of two destination rows, in bytes.
/// - `w_offset` (`wOffset` in C): The rectangle's left edge in the array, in bytes.
/// - `h_offset` (`hOffset` in C): The rectangle's top edge in the array, in rows.
/// - `width`: How much of each row to copy, in bytes, at most the pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`Memcpy2dFromArrayAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DFromArrayAsync(
///     void *dst,
///     size_t dpitch,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DFromArrayAsync`](static@sys::cudaMemcpy2DFromArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DFromArrayAsync")]
#[inline]
pub unsafe fn memcpy_2d_from_array_async(
    dst: *mut c_void,
    dpitch: usize,
    src: Array,
    w_offset: usize,
    h_offset: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dFromArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DFromArrayAsync,
            (
                dst,
                dpitch,
                src.as_raw().cast_const(),
                w_offset,
                h_offset,
                width,
                height,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_from_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dFromArrayAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dFromArrayAsyncError, "cudaMemcpy2DFromArrayAsync", [1, 3, 4, 12, 21, 35, 100,
    201, 400, 709, 800, 901, 906, 917, 918]
);

/// Copies a rectangle from a pitched buffer into a CUDA array. It is sure to wait for the copy
/// only if that buffer is pinned host memory.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `w_offset` (`wOffset` in C): The rectangle's left edge in the array, in bytes.
/// - `h_offset` (`hOffset` in C): The rectangle's top edge in the array, in rows.
/// - `src`, a raw pointer because it may be a host or a device address
/// - `spitch`: The distance between the starts of two source rows, in bytes.
/// - `width`: How much of each row to copy, in bytes, at most the pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`Memcpy2dToArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DToArray(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DToArray`](static@sys::cudaMemcpy2DToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DToArray")]
#[inline]
pub unsafe fn memcpy_2d_to_array(
    dst: Array,
    w_offset: usize,
    h_offset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DToArray,
            (dst.as_raw(), w_offset, h_offset, src, spitch, width, height, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_2d_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dToArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/array_never_allocated.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dToArrayError, "cudaMemcpy2DToArray", [1, 3, 4, 12, 21, 35, 100, 201, 400,
    709, 800, 906]
);

/// Queues a copy of a rectangle from a pitched buffer into a CUDA array.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `w_offset` (`wOffset` in C): The rectangle's left edge in the array, in bytes.
/// - `h_offset` (`hOffset` in C): The rectangle's top edge in the array, in rows.
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `spitch`: The distance between the starts of two source rows, in bytes.
/// - `width`: How much of each row to copy, in bytes, at most the pitch.
/// - `height`: The number of rows.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`Memcpy2dToArrayAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_2d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DToArrayAsync(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DToArrayAsync`](static@sys::cudaMemcpy2DToArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DToArrayAsync")]
#[inline]
pub unsafe fn memcpy_2d_to_array_async(
    dst: Array,
    w_offset: usize,
    h_offset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dToArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DToArrayAsync,
            (
                dst.as_raw(),
                w_offset,
                h_offset,
                src,
                spitch,
                width,
                height,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_to_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dToArrayAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dToArrayAsyncError, "cudaMemcpy2DToArrayAsync", [1, 3, 4, 12, 21, 35, 100,
    201, 400, 709, 800, 901, 906, 917, 918]
);

/// Copies a 3D box among host memory, device memory and CUDA arrays. Give each side as an array
/// or as a pointer, never both. It waits for a copy to the host or from pinned memory. Any other
/// copy may still be running on return.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `p`: The copy. Its extent counts array elements if an array takes part, and bytes otherwise. Each
///   position counts its own side's elements, which for a pointer are bytes.
///
/// # Errors
///
/// [`Memcpy3dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`malloc_3d()`], [`memset_3d()`], [`memcpy_3d_async()`], [`memcpy()`], [`memcpy_2d()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *p);
/// ```
///
/// [`sys::cudaMemcpy3D`](static@sys::cudaMemcpy3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3D")]
#[inline]
pub unsafe fn memcpy_3d(p: &Memcpy3dParms) -> Result<(), Memcpy3dError> {
    unsafe { call::run(&sys::cudaMemcpy3D, (call::pointer(p),)) }
}

/// Why [`memcpy_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dError, "cudaMemcpy3D", [1, 3, 4, 12, 21, 35, 100, 201, 400, 709, 800, 906]
);

/// Queues a copy of a 3D box among host memory, device memory and CUDA arrays. Give each side as
/// an array or as a pointer, never both.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `p`: The copy. Its extent counts array elements if an array takes part, and bytes otherwise. Each
///   position counts its own side's elements, which for a pointer are bytes.
///
/// # Errors
///
/// [`Memcpy3dAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_3d()`], [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_to_symbol_async()`],
/// [`driver::memcpy_3d_async`](crate::driver::memcpy_3d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DAsync(
///     const struct cudaMemcpy3DParms *p,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DAsync`](static@sys::cudaMemcpy3DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DAsync")]
#[inline]
pub unsafe fn memcpy_3d_async(
    p: &Memcpy3dParms,
    stream: Stream,
) -> Result<(), Memcpy3dAsyncError> {
    unsafe { call::run(&sys::cudaMemcpy3DAsync, (call::pointer(p), stream.as_raw())) }
}

/// Why [`memcpy_3d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dAsyncError, "cudaMemcpy3DAsync", [1, 3, 4, 12, 21, 35, 100, 201, 400, 709,
    800, 901, 906, 917, 918]
);

/// Queues several 3D copies among pointers and CUDA arrays as one batch. They run in no fixed
/// order, so none may depend on another.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `numOps` is the length of `op_list`
/// - `op_list` (`opList` in C): The copies, each with a source access order. Extents cannot be zero, and count array elements,
///   or bytes between two pointers.
/// - `flags`: Must be zero.
/// - `stream`: Any stream but the null default one.
///
/// # Errors
///
/// [`Memcpy3dBatchAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `op_list` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `op_list` must be valid for as long as, and in the way that, the library uses it.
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
/// cudaError_t cudaMemcpy3DBatchAsync(
///     size_t numOps,
///     struct cudaMemcpy3DBatchOp *opList,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DBatchAsync`](static@sys::cudaMemcpy3DBatchAsync) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DBatchAsync")]
#[inline]
pub unsafe fn memcpy_3d_batch_async(
    op_list: &[Memcpy3dBatchOp],
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dBatchAsyncError> {
    let num_ops = call::length::<_, Memcpy3dBatchAsyncError>(&[Some(op_list.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemcpy3DBatchAsync,
            (num_ops, call::pointer(op_list), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dBatchAsyncError, "cudaMemcpy3DBatchAsync", [1, 3, 4, 12, 35, 36, 100, 201,
    400, 709, 800, 900, 901, 906]
);

/// Copies a 3D box between devices, in order with all work on both and on the current device. The
/// caller waits only if one side is host memory. [`memcpy_3d_peer_async()`] avoids the
/// device-wide ordering.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `p`: The two devices, the source, the destination and the extent.
///
/// # Errors
///
/// [`Memcpy3dPeerError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_peer_async()`], [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_3d_peer`](crate::driver::memcpy_3d_peer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms *p);
/// ```
///
/// [`sys::cudaMemcpy3DPeer`](static@sys::cudaMemcpy3DPeer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DPeer")]
#[inline]
pub unsafe fn memcpy_3d_peer(p: &Memcpy3dPeerParms) -> Result<(), Memcpy3dPeerError> {
    unsafe { call::run(&sys::cudaMemcpy3DPeer, (call::pointer(p),)) }
}

/// Why [`memcpy_3d_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dPeerError, "cudaMemcpy3DPeer", [1, 3, 4, 12, 35, 100, 101, 201, 400, 709,
    800, 906]
);

/// Queues a copy of a 3D box from one device to another on a stream.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `p`: The two devices, the source, the destination and the extent.
///
/// # Errors
///
/// [`Memcpy3dPeerAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidPitchValue`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_peer_async()`],
/// [`driver::memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DPeerAsync(
///     const struct cudaMemcpy3DPeerParms *p,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DPeerAsync`](static@sys::cudaMemcpy3DPeerAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DPeerAsync")]
#[inline]
pub unsafe fn memcpy_3d_peer_async(
    p: &Memcpy3dPeerParms,
    stream: Stream,
) -> Result<(), Memcpy3dPeerAsyncError> {
    unsafe {
        call::run(&sys::cudaMemcpy3DPeerAsync, (call::pointer(p), stream.as_raw()))
    }
}

/// Why [`memcpy_3d_peer_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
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
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dPeerAsyncError, "cudaMemcpy3DPeerAsync", [1, 3, 4, 12, 35, 100, 101, 201,
    400, 709, 800, 900, 901, 906]
);

/// Queues a single 3D copy, described like one entry of [`memcpy_3d_batch_async()`].
///
/// # Parameters
///
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`Memcpy3dWithAttributesAsyncError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidPitchValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `op` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `op` must be valid for as long as, and in the way that, the library uses it.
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
/// cudaError_t cudaMemcpy3DWithAttributesAsync(
///     struct cudaMemcpy3DBatchOp *op,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DWithAttributesAsync`](static@sys::cudaMemcpy3DWithAttributesAsync) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_3d_with_attributes_async(
    op: &Memcpy3dBatchOp,
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy3DWithAttributesAsync,
            (call::pointer(op), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dWithAttributesAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A pitch is less than the width, or too large.
    /// `cudaErrorInvalidPitchValue` (12): from an override.
    InvalidPitchValue,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dWithAttributesAsyncError, "cudaMemcpy3DWithAttributesAsync", [1, 3, 4, 12,
    35, 36, 100, 201, 400, 709, 800, 900, 901, 906]
);

/// Queues a copy of bytes within or between host and device memory. It may still be running when
/// the call returns.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `kind`: The direction. With unified addressing, [`MemcpyKind::DEFAULT`] works it out from the
///   pointers.
///
/// # Errors
///
/// [`MemcpyAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyAsync(
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyAsync`](static@sys::cudaMemcpyAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyAsync")]
#[inline]
pub unsafe fn memcpy_async(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyAsync,
            (dst, src, count, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyAsyncError, "cudaMemcpyAsync", [1, 3, 4, 21, 35, 100, 201, 400, 709, 800, 901,
    906, 917, 918]
);

/// Queues several copies between pointers as one batch. They run in no fixed order, so none may
/// depend on another. For CUDA arrays, use [`memcpy_3d_batch_async()`].
///
/// # Parameters
///
/// - `dsts`, a raw pointer because the library uses the memory after the call returns
/// - `srcs`, a raw pointer because the library uses the memory after the call returns
/// - `sizes`: The length of each copy, in bytes.
/// - `count` is the length of `dsts`, `srcs` and `sizes`, which must be equal
/// - `attrs`: Sets of attributes, each for a run of consecutive copies. Every copy needs one, with a source
///   access order.
/// - `attrs_idxs` (`attrsIdxs` in C): For each set of attributes, the index of its first copy. The indices start at 0 and must rise.
/// - `numAttrs` is the length of `attrs` and `attrs_idxs`, which must be equal
/// - `stream`: Any stream but the legacy default one.
///
/// # Errors
///
/// [`MemcpyBatchAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each pointer in `dsts` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `srcs` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each union in `attrs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyBatchAsync(
///     void *const *dsts,
///     const void *const *srcs,
///     const size_t *sizes,
///     size_t count,
///     struct cudaMemcpyAttributes *attrs,
///     size_t *attrsIdxs,
///     size_t numAttrs,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyBatchAsync`](static@sys::cudaMemcpyBatchAsync) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyBatchAsync")]
#[inline]
pub unsafe fn memcpy_batch_async(
    dsts: &[*mut c_void],
    srcs: &[*const c_void],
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
            &sys::cudaMemcpyBatchAsync,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyBatchAsyncError, "cudaMemcpyBatchAsync", [1, 3, 4, 35, 36, 100, 201, 400, 709,
    800, 900, 901, 906]
);

/// Copies bytes out of a global or constant device variable. It waits for the copy only if the
/// destination is on the host.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the destination is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`MemcpyFromSymbolError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SymbolNotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_from_array()`], [`memcpy_to_symbol()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromSymbol(
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyFromSymbol`](static@sys::cudaMemcpyFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyFromSymbol")]
#[inline]
pub unsafe fn memcpy_from_symbol(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromSymbol,
            (dst, symbol, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromSymbolError {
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
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyFromSymbolError, "cudaMemcpyFromSymbol", [1, 2, 3, 4, 13, 21, 35, 100, 200,
    201, 209, 218, 221, 222, 223, 227, 300, 500, 709, 800, 906]
);

/// Queues a copy of bytes out of a global or constant device variable.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the destination is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`MemcpyFromSymbolAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`,
/// `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromSymbolAsync(
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyFromSymbolAsync`](static@sys::cudaMemcpyFromSymbolAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyFromSymbolAsync")]
#[inline]
pub unsafe fn memcpy_from_symbol_async(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyFromSymbolAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromSymbolAsync,
            (dst, symbol, count, offset, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_from_symbol_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromSymbolAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// None of the compiled code suits this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyFromSymbolAsyncError, "cudaMemcpyFromSymbolAsync", [1, 3, 4, 13, 21, 35, 100,
    201, 209, 400, 709, 800, 901, 906, 917, 918]
);

/// Copies bytes between two devices, in order with all work on both and on the current device. It
/// can return before the copy is done. [`memcpy_peer_async()`] avoids the device-wide ordering.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `count`: How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyPeerError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureImplicit`.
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
/// [`memcpy()`], [`memcpy_async()`], [`memcpy_peer_async()`], [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_peer`](crate::driver::memcpy_peer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyPeer(
///     void *dst,
///     int dstDevice,
///     const void *src,
///     int srcDevice,
///     size_t count);
/// ```
///
/// [`sys::cudaMemcpyPeer`](static@sys::cudaMemcpyPeer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyPeer")]
#[inline]
pub unsafe fn memcpy_peer(
    dst: DevicePtr,
    dst_device: i32,
    src: DevicePtr,
    src_device: i32,
    count: usize,
) -> Result<(), MemcpyPeerError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyPeer,
            (dst.as_mut_ptr(), dst_device, src.as_ptr(), src_device, count),
        )
    }
}

/// Why [`memcpy_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyPeerError {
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyPeerError, "cudaMemcpyPeer", [1, 3, 4, 35, 100, 101, 201, 709, 800, 906]);

/// Queues a copy of bytes between two devices on a stream, without holding up other devices'
/// work.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `count`: How much to copy, in bytes.
///
/// # Errors
///
/// [`MemcpyPeerAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_peer_async`](crate::driver::memcpy_peer_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyPeerAsync(
///     void *dst,
///     int dstDevice,
///     const void *src,
///     int srcDevice,
///     size_t count,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyPeerAsync`](static@sys::cudaMemcpyPeerAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyPeerAsync")]
#[inline]
pub unsafe fn memcpy_peer_async(
    dst: DevicePtr,
    dst_device: i32,
    src: DevicePtr,
    src_device: i32,
    count: usize,
    stream: Stream,
) -> Result<(), MemcpyPeerAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyPeerAsync,
            (
                dst.as_mut_ptr(),
                dst_device,
                src.as_ptr(),
                src_device,
                count,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_goes_on_in_spoilt_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyPeerAsyncError, "cudaMemcpyPeerAsync", [1, 3, 4, 35, 100, 101, 201, 400, 709,
    800, 900, 901, 906]
);

/// Copies bytes into a global or constant device variable. It is sure to wait for the copy only
/// if the source is pinned host memory.
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the source is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`MemcpyToSymbolError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SymbolNotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_array_to_array()`], [`memcpy_from_symbol()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToSymbol(
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyToSymbol`](static@sys::cudaMemcpyToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyToSymbol")]
#[inline]
pub unsafe fn memcpy_to_symbol(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyToSymbolError> {
    unsafe {
        call::run(&sys::cudaMemcpyToSymbol, (symbol, src, count, offset, kind.as_raw()))
    }
}

/// Why [`memcpy_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToSymbolError {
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
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyToSymbolError, "cudaMemcpyToSymbol", [1, 2, 3, 4, 13, 21, 35, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 500, 709, 800, 906]
);

/// Queues a copy of bytes into a global or constant device variable.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
/// With host memory that is not pinned, it can block.
///
/// # Parameters
///
/// - `symbol`, a raw pointer because it is the address of a function or variable: The variable's symbol, which is an address and not a name.
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: How much to copy, in bytes.
/// - `offset`: Where in the variable to start, in bytes.
/// - `kind`: Whether the source is on the host or a device. With unified addressing,
///   [`MemcpyKind::DEFAULT`] works it out.
///
/// # Errors
///
/// [`MemcpyToSymbolAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidSymbol`, `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`,
/// `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_from_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToSymbolAsync(
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyToSymbolAsync`](static@sys::cudaMemcpyToSymbolAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyToSymbolAsync")]
#[inline]
pub unsafe fn memcpy_to_symbol_async(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyToSymbolAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToSymbolAsync,
            (symbol, src, count, offset, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_to_symbol_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToSymbolAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The address is not that of a device variable.
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// None of the compiled code suits this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyToSymbolAsyncError, "cudaMemcpyToSymbolAsync", [1, 3, 4, 13, 21, 35, 100, 201,
    209, 400, 709, 800, 901, 906, 917, 918]
);

/// Queues a single copy between pointers, with attributes like those of [`memcpy_batch_async()`].
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `size`: How much to copy, in bytes.
/// - `attr`: When the source may be read, with hints about location and overlap.
///
/// # Errors
///
/// [`MemcpyWithAttributesAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each union in `attr` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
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
/// cudaError_t cudaMemcpyWithAttributesAsync(
///     void *dst,
///     const void *src,
///     size_t size,
///     struct cudaMemcpyAttributes *attr,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyWithAttributesAsync`](static@sys::cudaMemcpyWithAttributesAsync) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_with_attributes_async(
    dst: *mut c_void,
    src: *const c_void,
    size: usize,
    attr: &MemcpyAttributes,
    stream: Stream,
) -> Result<(), MemcpyWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyWithAttributesAsync,
            (dst, src, size, call::pointer(attr), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyWithAttributesAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyWithAttributesAsyncError, "cudaMemcpyWithAttributesAsync", [1, 3, 4, 35, 36,
    100, 201, 400, 709, 800, 900, 901, 906]
);

/// Fills device memory with one byte value. The caller waits only if the target is pinned host
/// memory.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `value`: The value for every byte, not for every integer.
/// - `count`: How much to fill, in bytes.
///
/// # Errors
///
/// [`MemsetError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`driver::memset_d8`](crate::driver::memset_d8()),
/// [`driver::memset_d16`](crate::driver::memset_d16()),
/// [`driver::memset_d32`](crate::driver::memset_d32())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset(void *devPtr, int value, size_t count);
/// ```
///
/// [`sys::cudaMemset`](static@sys::cudaMemset) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset")]
#[inline]
pub unsafe fn memset(
    dev_ptr: DevicePtr,
    value: i32,
    count: usize,
) -> Result<(), MemsetError> {
    unsafe { call::run(&sys::cudaMemset, (dev_ptr.as_mut_ptr(), value, count)) }
}

/// Why [`memset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetError, "cudaMemset", [1, 3, 4, 35, 100, 201, 709, 800, 906]);

/// Fills a rectangle of pitched device memory with one byte value. The caller waits only if the
/// target is pinned host memory.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `pitch`: The distance between the starts of two rows, in bytes. One from [`malloc_pitch()`] is fastest.
/// - `value`: The value for every byte.
/// - `width`: How much of each row to fill, in bytes.
/// - `height`: The number of rows.
///
/// # Errors
///
/// [`Memset2dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset()`], [`memset_3d()`], [`memset_async()`], [`memset_2d_async()`], [`memset_3d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset2D(
///     void *devPtr,
///     size_t pitch,
///     int value,
///     size_t width,
///     size_t height);
/// ```
///
/// [`sys::cudaMemset2D`](static@sys::cudaMemset2D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset2D")]
#[inline]
pub unsafe fn memset_2d(
    dev_ptr: DevicePtr,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
) -> Result<(), Memset2dError> {
    unsafe {
        call::run(
            &sys::cudaMemset2D,
            (dev_ptr.as_mut_ptr(), pitch, value, width, height),
        )
    }
}

/// Why [`memset_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset2dError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_legacy_work_during_capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memset2dError, "cudaMemset2D", [1, 3, 4, 35, 100, 201, 709, 800, 906]);

/// Queues on a stream a fill of a rectangle of pitched device memory with one byte value.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `pitch`: The distance between the starts of two rows, in bytes. One from [`malloc_pitch()`] is fastest.
/// - `value`: The value for every byte.
/// - `width`: How much of each row to fill, in bytes.
/// - `height`: The number of rows.
///
/// # Errors
///
/// [`Memset2dAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_async()`], [`memset_3d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset2DAsync(
///     void *devPtr,
///     size_t pitch,
///     int value,
///     size_t width,
///     size_t height,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemset2DAsync`](static@sys::cudaMemset2DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset2DAsync")]
#[inline]
pub unsafe fn memset_2d_async(
    dev_ptr: DevicePtr,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
    stream: Stream,
) -> Result<(), Memset2dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemset2DAsync,
            (dev_ptr.as_mut_ptr(), pitch, value, width, height, stream.as_raw()),
        )
    }
}

/// Why [`memset_2d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset2dAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memset2dAsyncError, "cudaMemset2DAsync", [1, 3, 4, 35, 100, 201, 400, 709, 800, 901,
    906, 917, 918]
);

/// Fills a 3D box of pitched device memory with one byte value. Whole rows can be much faster
/// than partial ones. The caller waits only if the target is pinned host memory.
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `value`: The value for every byte.
/// - `extent`: The box: bytes across, rows down and slices deep.
///
/// # Errors
///
/// [`Memset3dError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each pointer in `pitched_dev_ptr` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_async()`], [`memset_3d_async()`], [`malloc_3d()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset3D(
///     struct cudaPitchedPtr pitchedDevPtr,
///     int value,
///     struct cudaExtent extent);
/// ```
///
/// [`sys::cudaMemset3D`](static@sys::cudaMemset3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset3D")]
#[inline]
pub unsafe fn memset_3d(
    pitched_dev_ptr: PitchedPtr,
    value: i32,
    extent: Extent,
) -> Result<(), Memset3dError> {
    unsafe {
        call::run(
            &sys::cudaMemset3D,
            (call::twin(pitched_dev_ptr), value, call::twin(extent)),
        )
    }
}

/// Why [`memset_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset3dError {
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memset3dError, "cudaMemset3D", [1, 3, 4, 35, 100, 201, 709, 800, 906]);

/// Queues on a stream a fill of a 3D box of pitched device memory with one byte value. Whole rows
/// can be much faster than partial ones.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `value`: The value for every byte.
/// - `extent`: The box: bytes across, rows down and slices deep.
///
/// # Errors
///
/// [`Memset3dAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each pointer in `pitched_dev_ptr` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_async()`], [`memset_2d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset3DAsync(
///     struct cudaPitchedPtr pitchedDevPtr,
///     int value,
///     struct cudaExtent extent,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemset3DAsync`](static@sys::cudaMemset3DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset3DAsync")]
#[inline]
pub unsafe fn memset_3d_async(
    pitched_dev_ptr: PitchedPtr,
    value: i32,
    extent: Extent,
    stream: Stream,
) -> Result<(), Memset3dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemset3DAsync,
            (call::twin(pitched_dev_ptr), value, call::twin(extent), stream.as_raw()),
        )
    }
}

/// Why [`memset_3d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset3dAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memset3dAsyncError, "cudaMemset3DAsync", [1, 3, 4, 35, 100, 201, 400, 709, 800, 901,
    906, 917, 918]
);

/// Queues on a stream a fill of device memory with one byte value.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `value`: The value for every byte, not for every integer.
/// - `count`: How much to fill, in bytes.
///
/// # Errors
///
/// [`MemsetAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_2d_async()`], [`memset_3d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemsetAsync(
///     void *devPtr,
///     int value,
///     size_t count,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemsetAsync`](static@sys::cudaMemsetAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemsetAsync")]
#[inline]
pub unsafe fn memset_async(
    dev_ptr: DevicePtr,
    value: i32,
    count: usize,
    stream: Stream,
) -> Result<(), MemsetAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemsetAsync,
            (dev_ptr.as_mut_ptr(), value, count, stream.as_raw()),
        )
    }
}

/// Why [`memset_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemsetAsyncError, "cudaMemsetAsync", [1, 3, 4, 35, 100, 201, 400, 709, 800, 901, 906,
    917, 918]
);

/// Returns the size and alignment of the memory needed to back a mipmapped array on a device. The
/// array must have been made with [`ArrayFlags::DEFERRED_MAPPING`].
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
///
/// # Errors
///
/// [`MipmappedArrayGetMemoryRequirementsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_memory_requirements()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMipmappedArrayGetMemoryRequirements(
///     struct cudaArrayMemoryRequirements *memoryRequirements,
///     cudaMipmappedArray_t mipmap,
///     int device);
/// ```
///
/// [`sys::cudaMipmappedArrayGetMemoryRequirements`](static@sys::cudaMipmappedArrayGetMemoryRequirements) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMipmappedArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn mipmapped_array_get_memory_requirements(
    mipmap: MipmappedArray,
    device: i32,
) -> Result<ArrayMemoryRequirements, MipmappedArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMipmappedArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), mipmap.as_raw(), device),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`mipmapped_array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetMemoryRequirementsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayGetMemoryRequirementsError, "cudaMipmappedArrayGetMemoryRequirements",
    [1, 3, 4, 35, 100, 101, 201, 400, 709, 800]
);

/// Returns how a mipmapped array made with [`ArrayFlags::SPARSE`] is laid out, including its mip
/// tail. In a layered array, the tail's size is per layer unless
/// [`ArraySparseFlags::SINGLE_MIP_TAIL`] is reported.
///
/// # Parameters
///
/// - `sparseProperties` is the return value
///
/// # Errors
///
/// [`MipmappedArrayGetSparsePropertiesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_sparse_properties()`],
/// [`driver::mem_map_array_async`](crate::driver::mem_map_array_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMipmappedArrayGetSparseProperties(
///     struct cudaArraySparseProperties *sparseProperties,
///     cudaMipmappedArray_t mipmap);
/// ```
///
/// [`sys::cudaMipmappedArrayGetSparseProperties`](static@sys::cudaMipmappedArrayGetSparseProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMipmappedArrayGetSparseProperties")]
#[inline]
pub unsafe fn mipmapped_array_get_sparse_properties(
    mipmap: MipmappedArray,
) -> Result<ArraySparseProperties, MipmappedArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMipmappedArrayGetSparseProperties,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayGetSparsePropertiesError, "cudaMipmappedArrayGetSparseProperties", [1,
    3, 4, 35, 100, 201, 400, 709, 800]
);
