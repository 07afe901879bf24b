// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management

use super::*;

/// Returns a device's default memory pool, which draws on that device's own memory.
///
/// # Parameters
///
/// - `pool_out` is the return value
///
/// # Errors
///
/// [`DeviceGetDefaultMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`], [`mem_pool_set_attribute()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool_out, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetDefaultMemPool`](static@sys::cuDeviceGetDefaultMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetDefaultMemPool")]
#[inline]
pub fn device_get_default_mem_pool(
    dev: Device,
) -> Result<MemoryPool, DeviceGetDefaultMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetDefaultMemPool,
            (call::pointer(&mut pool), dev.as_raw()),
        )
    };
    call::check(returned, pool)
}

/// Why [`device_get_default_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDefaultMemPoolError {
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetDefaultMemPoolError, "cuDeviceGetDefaultMemPool", [1, 3, 4, 101, 800, 801]
);

/// Returns whether a device lets a context be limited in a given way, such as by multiprocessor
/// count.
///
/// # Parameters
///
/// - `pi` is the return value: True if the device supports that kind of limit.
///
/// # Errors
///
/// [`DeviceGetExecAffinitySupportError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetExecAffinitySupport(
///     int *pi,
///     CUexecAffinityType type,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetExecAffinitySupport`](static@sys::cuDeviceGetExecAffinitySupport) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetExecAffinitySupport")]
#[inline]
pub fn device_get_exec_affinity_support(
    type_: ExecAffinityType,
    dev: Device,
) -> Result<bool, DeviceGetExecAffinitySupportError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetExecAffinitySupport,
            (call::pointer(&mut pi), type_.as_raw(), dev.as_raw()),
        )
    };
    call::check(returned, pi != 0)
}

/// Why [`device_get_exec_affinity_support()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetExecAffinitySupportError {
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
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetExecAffinitySupportError, "cuDeviceGetExecAffinitySupport", [1, 3, 4, 101,
    201, 800]
);

/// Reports how far the link between a device and the host natively supports given atomic
/// operations.
///
/// # Parameters
///
/// - `capabilities`: Receives one mask of native capabilities for each operation, in the same order.
/// - `operations`: The operations to ask about, at least one.
/// - `count` is the length of `capabilities` and `operations`, which must be equal
///
/// # Errors
///
/// [`DeviceGetHostAtomicCapabilitiesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_p2p_atomic_capabilities()`],
/// `cudaDeviceGeHostAtomicCapabilities`
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetHostAtomicCapabilities(
///     unsigned int *capabilities,
///     const CUatomicOperation *operations,
///     unsigned int count,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetHostAtomicCapabilities`](static@sys::cuDeviceGetHostAtomicCapabilities) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetHostAtomicCapabilities")]
#[inline]
pub fn device_get_host_atomic_capabilities(
    capabilities: &mut [AtomicOperationCapability],
    operations: &[AtomicOperation],
    dev: Device,
) -> Result<(), DeviceGetHostAtomicCapabilitiesError> {
    let count = call::length::<
        _,
        DeviceGetHostAtomicCapabilitiesError,
    >(&[Some(capabilities.len()), Some(operations.len())])?;
    unsafe {
        call::run(
            &sys::cuDeviceGetHostAtomicCapabilities,
            (call::pointer(capabilities), call::pointer(operations), count, dev.as_raw()),
        )
    }
}

/// Why [`device_get_host_atomic_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHostAtomicCapabilitiesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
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
error!(
    DeviceGetHostAtomicCapabilitiesError, "cuDeviceGetHostAtomicCapabilities", [1, 3, 4,
    101, 800]
);

/// Returns a device's LUID and node mask, by which to find the same GPU in a graphics API.
///
/// # Parameters
///
/// - `luid` is the first value returned
/// - `deviceNodeMask` is the second value returned
///
/// # Errors
///
/// [`DeviceGetLuidError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get()`],
/// [`device_get_exec_affinity_support()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetLuid(char *luid, unsigned int *deviceNodeMask, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetLuid`](static@sys::cuDeviceGetLuid) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetLuid")]
#[inline]
pub fn device_get_luid(dev: Device) -> Result<([u8; 8], u32), DeviceGetLuidError> {
    let mut luid = [u8::default(); 8];
    let mut device_node_mask = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetLuid,
            (
                call::pointer(&mut luid),
                call::pointer(&mut device_node_mask),
                dev.as_raw(),
            ),
        )
    };
    call::check(returned, (luid, device_node_mask))
}

/// Why [`device_get_luid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetLuidError {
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetLuidError, "cuDeviceGetLuid", [1, 3, 4, 101, 800, 801]);

/// Returns a device's current memory pool: the default one unless [`device_set_mem_pool()`] chose
/// another.
///
/// # Parameters
///
/// - `pool` is the return value
///
/// # Errors
///
/// [`DeviceGetMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`], [`device_set_mem_pool()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetMemPool`](static@sys::cuDeviceGetMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetMemPool")]
#[inline]
pub fn device_get_mem_pool(dev: Device) -> Result<MemoryPool, DeviceGetMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetMemPool, (call::pointer(&mut pool), dev.as_raw()))
    };
    call::check(returned, pool)
}

/// Why [`device_get_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemPoolError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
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
error!(DeviceGetMemPoolError, "cuDeviceGetMemPool", [1, 3, 4, 101, 800, 801]);

/// Fills an NvSciSync attribute list with what a device supports, for creating a matching sync
/// object.
///
/// # Parameters
///
/// - `nv_sci_sync_attr_list` (`nvSciSyncAttrList` in C), a raw pointer because it is a handle of the system or of another library: An existing `NvSciSyncAttrList` whose required permission is not yet set.
/// - `flags`: Whether the device will signal the object, wait on it or both. At least one is needed.
///
/// # Errors
///
/// [`DeviceGetNvsciSyncAttributesError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidHandle`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `nv_sci_sync_attr_list` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`import_external_semaphore()`], [`destroy_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetNvSciSyncAttributes(
///     void *nvSciSyncAttrList,
///     CUdevice dev,
///     int flags);
/// ```
///
/// [`sys::cuDeviceGetNvSciSyncAttributes`](static@sys::cuDeviceGetNvSciSyncAttributes) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetNvSciSyncAttributes")]
#[inline]
pub unsafe fn device_get_nvsci_sync_attributes(
    nv_sci_sync_attr_list: *mut c_void,
    dev: Device,
    flags: NvSciSyncAttrFlags,
) -> Result<(), DeviceGetNvsciSyncAttributesError> {
    unsafe {
        call::run(
            &sys::cuDeviceGetNvSciSyncAttributes,
            (nv_sci_sync_attr_list, dev.as_raw(), flags.as_raw() as _),
        )
    }
}

/// Why [`device_get_nvsci_sync_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvsciSyncAttributesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    /// Seen with driver 580.178.04: context current, no current context.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetNvsciSyncAttributesError, "cuDeviceGetNvSciSyncAttributes", [1, 2, 3, 4,
    101, 400, 800, 801]
);

/// Returns how wide a 1D texture over linear memory can be on a device, for a given element
/// format.
///
/// # Parameters
///
/// - `maxWidthInElements` is the return value: The greatest width, in texture elements.
/// - `num_channels` (`numChannels` in C): How many channels each element has.
///
/// # Errors
///
/// [`DeviceGetTexture1dLinearMaxWidthError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetTexture1DLinearMaxWidth(
///     size_t *maxWidthInElements,
///     CUarray_format format,
///     unsigned int numChannels,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetTexture1DLinearMaxWidth`](static@sys::cuDeviceGetTexture1DLinearMaxWidth) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetTexture1DLinearMaxWidth")]
#[inline]
pub fn device_get_texture_1d_linear_max_width(
    format: ArrayFormat,
    num_channels: u32,
    dev: Device,
) -> Result<usize, DeviceGetTexture1dLinearMaxWidthError> {
    let mut max_width_in_elements = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetTexture1DLinearMaxWidth,
            (
                call::pointer(&mut max_width_in_elements),
                format.as_raw(),
                num_channels,
                dev.as_raw(),
            ),
        )
    };
    call::check(returned, max_width_in_elements)
}

/// Why [`device_get_texture_1d_linear_max_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTexture1dLinearMaxWidthError {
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
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetTexture1dLinearMaxWidthError, "cuDeviceGetTexture1DLinearMaxWidth", [1, 3,
    4, 101, 201, 800]
);

/// Chooses the pool that [`mem_alloc_async()`] draws on for a device's streams. The pool has to
/// be on that same device.
///
/// # Errors
///
/// [`DeviceSetMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_destroy()`], [`mem_alloc_from_pool_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool);
/// ```
///
/// [`sys::cuDeviceSetMemPool`](static@sys::cuDeviceSetMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceSetMemPool")]
#[inline]
pub unsafe fn device_set_mem_pool(
    dev: Device,
    pool: MemoryPool,
) -> Result<(), DeviceSetMemPoolError> {
    unsafe { call::run(&sys::cuDeviceSetMemPool, (dev.as_raw(), pool.as_raw())) }
}

/// Why [`device_set_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemPoolError {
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
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMemPoolError, "cuDeviceSetMemPool", [1, 3, 4, 101, 800]);

/// Waits until GPUDirect RDMA writes to a context can be seen within a given scope. It does
/// nothing if [`DeviceAttribute::GPU_DIRECT_RDMA_WRITES_ORDERING`] already covers that scope.
///
/// It can block.
/// It needs a current context.
///
/// # Parameters
///
/// - `target`: The context that the remote writes were aimed at.
/// - `scope`: Who must be able to see the writes.
///
/// # Errors
///
/// [`FlushGpuDirectRdmaWritesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # In C
///
/// ```c
/// CUresult cuFlushGPUDirectRDMAWrites(
///     CUflushGPUDirectRDMAWritesTarget target,
///     CUflushGPUDirectRDMAWritesScope scope);
/// ```
///
/// [`sys::cuFlushGPUDirectRDMAWrites`](static@sys::cuFlushGPUDirectRDMAWrites) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE.html).
#[doc(alias = "cuFlushGPUDirectRDMAWrites")]
#[inline]
pub fn flush_gpu_direct_rdma_writes(
    target: FlushGpuDirectRdmaWritesTarget,
    scope: FlushGpuDirectRdmaWritesScope,
) -> Result<(), FlushGpuDirectRdmaWritesError> {
    unsafe {
        call::run(&sys::cuFlushGPUDirectRDMAWrites, (target.as_raw(), scope.as_raw()))
    }
}

/// Why [`flush_gpu_direct_rdma_writes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FlushGpuDirectRdmaWritesError {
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
    FlushGpuDirectRdmaWritesError, "cuFlushGPUDirectRDMAWrites", [1, 3, 4, 201, 709, 800]
);
