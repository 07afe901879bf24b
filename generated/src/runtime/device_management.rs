// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management

use super::*;

/// Calls `cudaChooseDevice` (Device Management).
///
/// # Parameters
///
/// - `device` is the return value
/// - `prop`
///
/// # Errors
///
/// [`ChooseDeviceError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - Each array in `prop` must hold its terminator, or as many elements as its count says.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`get_device_properties()`],
/// [`init_device()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop);
/// ```
///
/// [`sys::cudaChooseDevice`](static@sys::cudaChooseDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaChooseDevice")]
#[inline]
pub unsafe fn choose_device(prop: &DeviceProp) -> Result<i32, ChooseDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaChooseDevice,
            (call::pointer(&mut device), call::pointer(prop)),
        )
    };
    call::check(returned, device)
}

/// Why [`choose_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ChooseDeviceError {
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
error!(ChooseDeviceError, "cudaChooseDevice", [1, 3, 35, 100, 800]);

/// Calls `cudaDeviceFlushGPUDirectRDMAWrites` (Device Management).
///
/// # Parameters
///
/// - `target`
/// - `scope`
///
/// # Errors
///
/// [`DeviceFlushGpuDirectRdmaWritesError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::flush_gpu_direct_rdma_writes`](crate::driver::flush_gpu_direct_rdma_writes())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(
///     enum cudaFlushGPUDirectRDMAWritesTarget target,
///     enum cudaFlushGPUDirectRDMAWritesScope scope);
/// ```
///
/// [`sys::cudaDeviceFlushGPUDirectRDMAWrites`](static@sys::cudaDeviceFlushGPUDirectRDMAWrites) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceFlushGPUDirectRDMAWrites")]
#[inline]
pub fn device_flush_gpu_direct_rdma_writes(
    target: FlushGpuDirectRdmaWritesTarget,
    scope: FlushGpuDirectRdmaWritesScope,
) -> Result<(), DeviceFlushGpuDirectRdmaWritesError> {
    unsafe {
        call::run(
            &sys::cudaDeviceFlushGPUDirectRDMAWrites,
            (target.as_raw(), scope.as_raw()),
        )
    }
}

/// Why [`device_flush_gpu_direct_rdma_writes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceFlushGpuDirectRdmaWritesError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceFlushGpuDirectRdmaWritesError, "cudaDeviceFlushGPUDirectRDMAWrites", [1, 3, 35,
    100, 800, 801]
);

/// Calls `cudaDeviceGetAttribute` (Device Management).
///
/// # Parameters
///
/// - `value` is the return value
/// - `attr`
/// - `device`
///
/// # Errors
///
/// [`DeviceGetAttributeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`choose_device()`],
/// [`get_device_properties()`], [`init_device()`],
/// [`driver::device_get_attribute`](crate::driver::device_get_attribute())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetAttribute(
///     int *value,
///     enum cudaDeviceAttr attr,
///     int device);
/// ```
///
/// [`sys::cudaDeviceGetAttribute`](static@sys::cudaDeviceGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetAttribute")]
#[inline]
pub fn device_get_attribute(
    attr: DeviceAttr,
    device: i32,
) -> Result<i32, DeviceGetAttributeError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetAttribute,
            (call::pointer(&mut value), attr.as_raw(), device),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetAttributeError, "cudaDeviceGetAttribute", [1, 3, 35, 100, 101, 800]);

/// Calls `cudaDeviceGetByPCIBusId` (Device Management).
///
/// # Parameters
///
/// - `device` is the return value
/// - `pci_bus_id` (`pciBusId` in C)
///
/// # Errors
///
/// [`DeviceGetByPciBusIdError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_pci_bus_id()`],
/// [`driver::device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId);
/// ```
///
/// [`sys::cudaDeviceGetByPCIBusId`](static@sys::cudaDeviceGetByPCIBusId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetByPCIBusId")]
#[inline]
pub fn device_get_by_pci_bus_id(
    pci_bus_id: &CStr,
) -> Result<i32, DeviceGetByPciBusIdError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetByPCIBusId,
            (call::pointer(&mut device), call::pointer(pci_bus_id)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_by_pci_bus_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetByPciBusIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetByPciBusIdError, "cudaDeviceGetByPCIBusId", [1, 3, 35, 100, 101, 800]);

/// Calls `cudaDeviceGetCacheConfig` (Device Management).
///
/// # Parameters
///
/// - `pCacheConfig` is the return value
///
/// # Errors
///
/// [`DeviceGetCacheConfigError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`.
///
/// # See also
///
/// [`device_set_cache_config()`], [`func_set_cache_config()`],
/// [`driver::ctx_get_cache_config`](crate::driver::ctx_get_cache_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *pCacheConfig);
/// ```
///
/// [`sys::cudaDeviceGetCacheConfig`](static@sys::cudaDeviceGetCacheConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetCacheConfig")]
#[inline]
pub fn device_get_cache_config() -> Result<FuncCache, DeviceGetCacheConfigError> {
    let mut cache_config = FuncCache::default();
    let returned = unsafe {
        call::invoke(&sys::cudaDeviceGetCacheConfig, (call::pointer(&mut cache_config),))
    };
    call::check(returned, cache_config)
}

/// Why [`device_get_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCacheConfigError {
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
error!(DeviceGetCacheConfigError, "cudaDeviceGetCacheConfig", [3, 35, 100, 800]);

/// Calls `cudaDeviceGetDefaultMemPool` (Device Management).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `device`
///
/// # Errors
///
/// [`DeviceGetDefaultMemPoolError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()),
/// [`malloc_async()`], [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`],
/// [`device_set_mem_pool()`], [`mem_pool_set_attribute()`], [`mem_pool_set_access()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device);
/// ```
///
/// [`sys::cudaDeviceGetDefaultMemPool`](static@sys::cudaDeviceGetDefaultMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetDefaultMemPool")]
#[inline]
pub fn device_get_default_mem_pool(
    device: i32,
) -> Result<MemPool, DeviceGetDefaultMemPoolError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetDefaultMemPool,
            (call::pointer(&mut mem_pool), device),
        )
    };
    call::check(returned, mem_pool)
}

/// Why [`device_get_default_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDefaultMemPoolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetDefaultMemPoolError, "cudaDeviceGetDefaultMemPool", [1, 3, 35, 100, 101,
    800, 801]
);

/// Calls `cudaDeviceGetHostAtomicCapabilities` (Device Management).
///
/// # Parameters
///
/// - `capabilities`
/// - `operations`
/// - `count` is the length of `capabilities` and `operations`, which must be equal
/// - `device`
///
/// # Errors
///
/// [`DeviceGetHostAtomicCapabilitiesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_p2p_atomic_capabilities()`],
/// `cuDeviceGeHostAtomicCapabilities`
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetHostAtomicCapabilities(
///     unsigned int *capabilities,
///     const enum cudaAtomicOperation *operations,
///     unsigned int count,
///     int device);
/// ```
///
/// [`sys::cudaDeviceGetHostAtomicCapabilities`](static@sys::cudaDeviceGetHostAtomicCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetHostAtomicCapabilities")]
#[inline]
pub fn device_get_host_atomic_capabilities(
    capabilities: &mut [AtomicOperationCapability],
    operations: &[AtomicOperation],
    device: i32,
) -> Result<(), DeviceGetHostAtomicCapabilitiesError> {
    let count = call::length::<
        _,
        DeviceGetHostAtomicCapabilitiesError,
    >(&[Some(capabilities.len()), Some(operations.len())])?;
    unsafe {
        call::run(
            &sys::cudaDeviceGetHostAtomicCapabilities,
            (call::pointer(capabilities), call::pointer(operations), count, device),
        )
    }
}

/// Why [`device_get_host_atomic_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHostAtomicCapabilitiesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHostAtomicCapabilitiesError, "cudaDeviceGetHostAtomicCapabilities", [1, 35,
    100, 101]
);

/// Calls `cudaDeviceGetLimit` (Device Management).
///
/// # Parameters
///
/// - `pValue` is the return value
/// - `limit`
///
/// # Errors
///
/// [`DeviceGetLimitError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `UnsupportedLimit`, `NotPermitted`.
///
/// # See also
///
/// [`device_set_limit()`], [`driver::ctx_get_limit`](crate::driver::ctx_get_limit())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetLimit(size_t *pValue, enum cudaLimit limit);
/// ```
///
/// [`sys::cudaDeviceGetLimit`](static@sys::cudaDeviceGetLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetLimit")]
#[inline]
pub fn device_get_limit(limit: Limit) -> Result<usize, DeviceGetLimitError> {
    let mut value = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetLimit,
            (call::pointer(&mut value), limit.as_raw()),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetLimitError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetLimitError, "cudaDeviceGetLimit", [1, 3, 35, 100, 215, 800]);

/// Calls `cudaDeviceGetMemPool` (Device Management).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `device`
///
/// # Errors
///
/// [`DeviceGetMemPoolError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::device_get_mem_pool`](crate::driver::device_get_mem_pool()),
/// [`device_get_default_mem_pool()`], [`device_set_mem_pool()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device);
/// ```
///
/// [`sys::cudaDeviceGetMemPool`](static@sys::cudaDeviceGetMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetMemPool")]
#[inline]
pub fn device_get_mem_pool(device: i32) -> Result<MemPool, DeviceGetMemPoolError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(&sys::cudaDeviceGetMemPool, (call::pointer(&mut mem_pool), device))
    };
    call::check(returned, mem_pool)
}

/// Why [`device_get_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemPoolError {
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
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemPoolError, "cudaDeviceGetMemPool", [1, 3, 35, 100, 800, 801]);

/// Calls `cudaDeviceGetNvSciSyncAttributes` (Device Management).
///
/// # Parameters
///
/// - `nv_sci_sync_attr_list` (`nvSciSyncAttrList` in C), a raw pointer because it is a handle of the system or of another library
/// - `device`
/// - `flags`
///
/// # Errors
///
/// [`DeviceGetNvsciSyncAttributesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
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
/// cudaError_t cudaDeviceGetNvSciSyncAttributes(
///     void *nvSciSyncAttrList,
///     int device,
///     int flags);
/// ```
///
/// [`sys::cudaDeviceGetNvSciSyncAttributes`](static@sys::cudaDeviceGetNvSciSyncAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetNvSciSyncAttributes")]
#[inline]
pub unsafe fn device_get_nvsci_sync_attributes(
    nv_sci_sync_attr_list: *mut c_void,
    device: i32,
    flags: NvSciSyncAttrFlags,
) -> Result<(), DeviceGetNvsciSyncAttributesError> {
    unsafe {
        call::run(
            &sys::cudaDeviceGetNvSciSyncAttributes,
            (nv_sci_sync_attr_list, device, flags.as_raw() as _),
        )
    }
}

/// Why [`device_get_nvsci_sync_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvsciSyncAttributesError {
    /// `cudaErrorInvalidValue` (1): from a note.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetNvsciSyncAttributesError, "cudaDeviceGetNvSciSyncAttributes", [1, 35, 100]
);

/// Calls `cudaDeviceGetP2PAtomicCapabilities` (Device Management).
///
/// # Parameters
///
/// - `capabilities`
/// - `operations`
/// - `count` is the length of `capabilities` and `operations`, which must be equal
/// - `src_device` (`srcDevice` in C)
/// - `dst_device` (`dstDevice` in C)
///
/// # Errors
///
/// [`DeviceGetP2pAtomicCapabilitiesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`device_get_p2p_attribute()`],
/// [`driver::device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()),
/// [`driver::device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetP2PAtomicCapabilities(
///     unsigned int *capabilities,
///     const enum cudaAtomicOperation *operations,
///     unsigned int count,
///     int srcDevice,
///     int dstDevice);
/// ```
///
/// [`sys::cudaDeviceGetP2PAtomicCapabilities`](static@sys::cudaDeviceGetP2PAtomicCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetP2PAtomicCapabilities")]
#[inline]
pub fn device_get_p2p_atomic_capabilities(
    capabilities: &mut [AtomicOperationCapability],
    operations: &[AtomicOperation],
    src_device: i32,
    dst_device: i32,
) -> Result<(), DeviceGetP2pAtomicCapabilitiesError> {
    let count = call::length::<
        _,
        DeviceGetP2pAtomicCapabilitiesError,
    >(&[Some(capabilities.len()), Some(operations.len())])?;
    unsafe {
        call::run(
            &sys::cudaDeviceGetP2PAtomicCapabilities,
            (
                call::pointer(capabilities),
                call::pointer(operations),
                count,
                src_device,
                dst_device,
            ),
        )
    }
}

/// Why [`device_get_p2p_atomic_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetP2pAtomicCapabilitiesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAtomicCapabilitiesError, "cudaDeviceGetP2PAtomicCapabilities", [1, 35,
    100, 101]
);

/// Calls `cudaDeviceGetP2PAttribute` (Device Management).
///
/// # Parameters
///
/// - `value` is the return value
/// - `attr`
/// - `src_device` (`srcDevice` in C)
/// - `dst_device` (`dstDevice` in C)
///
/// # Errors
///
/// [`DeviceGetP2pAttributeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_enable_peer_access()`], [`device_disable_peer_access()`], [`device_can_access_peer()`],
/// [`driver::device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()),
/// [`device_get_p2p_atomic_capabilities()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetP2PAttribute(
///     int *value,
///     enum cudaDeviceP2PAttr attr,
///     int srcDevice,
///     int dstDevice);
/// ```
///
/// [`sys::cudaDeviceGetP2PAttribute`](static@sys::cudaDeviceGetP2PAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetP2PAttribute")]
#[inline]
pub fn device_get_p2p_attribute(
    attr: DeviceP2pAttr,
    src_device: i32,
    dst_device: i32,
) -> Result<i32, DeviceGetP2pAttributeError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetP2PAttribute,
            (call::pointer(&mut value), attr.as_raw(), src_device, dst_device),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_p2p_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetP2pAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAttributeError, "cudaDeviceGetP2PAttribute", [1, 3, 35, 100, 101, 800]
);

/// Calls `cudaDeviceGetPCIBusId` (Device Management).
///
/// # Parameters
///
/// - `pciBusId` is the return value
/// - `len` is set so that all of `pci_bus_id` is returned
/// - `device`
///
/// # Errors
///
/// [`DeviceGetPciBusIdError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_by_pci_bus_id()`],
/// [`driver::device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device);
/// ```
///
/// [`sys::cudaDeviceGetPCIBusId`](static@sys::cudaDeviceGetPCIBusId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetPCIBusId")]
#[inline]
pub fn device_get_pci_bus_id(device: i32) -> Result<String, DeviceGetPciBusIdError> {
    let mut room = call::Room::new(256);
    loop {
        let mut pci_bus_id = room.buffer::<u8, DeviceGetPciBusIdError>()?;
        let len = room.capacity::<i32, DeviceGetPciBusIdError>()?;
        let returned: Result<_, DeviceGetPciBusIdError> = unsafe {
            call::invoke(
                &sys::cudaDeviceGetPCIBusId,
                (call::pointer(pci_bus_id.as_mut_slice()), len, device),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPciBusIdError, "cudaDeviceGetPCIBusId", [1, 3, 35, 100, 101, 800]);

/// Calls `cudaDeviceGetStreamPriorityRange` (Device Management).
///
/// # Parameters
///
/// - `leastPriority` is the first value returned
/// - `greatestPriority` is the second value returned
///
/// # Errors
///
/// [`DeviceGetStreamPriorityRangeError`] has `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_get_priority()`],
/// [`driver::ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetStreamPriorityRange(
///     int *leastPriority,
///     int *greatestPriority);
/// ```
///
/// [`sys::cudaDeviceGetStreamPriorityRange`](static@sys::cudaDeviceGetStreamPriorityRange) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetStreamPriorityRange")]
#[inline]
pub fn device_get_stream_priority_range() -> Result<
    (i32, i32),
    DeviceGetStreamPriorityRangeError,
> {
    let mut least_priority = i32::default();
    let mut greatest_priority = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetStreamPriorityRange,
            (call::pointer(&mut least_priority), call::pointer(&mut greatest_priority)),
        )
    };
    call::check(returned, (least_priority, greatest_priority))
}

/// Why [`device_get_stream_priority_range()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetStreamPriorityRangeError {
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
    DeviceGetStreamPriorityRangeError, "cudaDeviceGetStreamPriorityRange", [3, 35, 100,
    800]
);

/// Calls `cudaDeviceGetTexture1DLinearMaxWidth` (Device Management).
///
/// # Parameters
///
/// - `maxWidthInElements` is the return value
/// - `fmt_desc` (`fmtDesc` in C)
/// - `device`
///
/// # Errors
///
/// [`DeviceGetTexture1dLinearMaxWidthError`] has `InvalidValue`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `UnsupportedLimit`, `NotPermitted`.
///
/// # See also
///
/// [`driver::device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(
///     size_t *maxWidthInElements,
///     const struct cudaChannelFormatDesc *fmtDesc,
///     int device);
/// ```
///
/// [`sys::cudaDeviceGetTexture1DLinearMaxWidth`](static@sys::cudaDeviceGetTexture1DLinearMaxWidth) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceGetTexture1DLinearMaxWidth")]
#[inline]
pub fn device_get_texture_1d_linear_max_width(
    fmt_desc: &ChannelFormatDesc,
    device: i32,
) -> Result<usize, DeviceGetTexture1dLinearMaxWidthError> {
    let mut max_width_in_elements = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetTexture1DLinearMaxWidth,
            (call::pointer(&mut max_width_in_elements), call::pointer(fmt_desc), device),
        )
    };
    call::check(returned, max_width_in_elements)
}

/// Why [`device_get_texture_1d_linear_max_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTexture1dLinearMaxWidthError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad ordinals.
    InvalidDevice,
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetTexture1dLinearMaxWidthError, "cudaDeviceGetTexture1DLinearMaxWidth", [1, 3,
    20, 35, 100, 101, 215, 800]
);

/// Calls `cudaDeviceRegisterAsyncNotification` (Device Management).
///
/// # Parameters
///
/// - `device`
/// - `callback_func` (`callbackFunc` in C)
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns
/// - `callback` is the return value
///
/// # Errors
///
/// [`DeviceRegisterAsyncNotificationError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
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
/// cudaError_t cudaDeviceRegisterAsyncNotification(
///     int device,
///     cudaAsyncCallback callbackFunc,
///     void *userData,
///     cudaAsyncCallbackHandle_t *callback);
/// ```
///
/// [`sys::cudaDeviceRegisterAsyncNotification`](static@sys::cudaDeviceRegisterAsyncNotification) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceRegisterAsyncNotification")]
#[inline]
pub unsafe fn device_register_async_notification(
    device: i32,
    callback_func: AsyncCallback,
    user_data: *mut c_void,
) -> Result<AsyncCallbackHandle, DeviceRegisterAsyncNotificationError> {
    let mut callback = AsyncCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceRegisterAsyncNotification,
            (device, call::twin(callback_func), user_data, call::pointer(&mut callback)),
        )
    };
    call::check(returned, callback)
}

/// Why [`device_register_async_notification()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceRegisterAsyncNotificationError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceRegisterAsyncNotificationError, "cudaDeviceRegisterAsyncNotification", [1, 35,
    100, 101, 800, 801, 999]
);

/// Calls `cudaDeviceReset` (Device Management).
///
/// # Errors
///
/// [`DeviceResetError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - This destroys the device's primary context. Nothing may use it, or anything made in it, during the call or after it.
///
/// # See also
///
/// [`device_synchronize()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceReset(void);
/// ```
///
/// [`sys::cudaDeviceReset`](static@sys::cudaDeviceReset) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceReset")]
#[inline]
pub unsafe fn device_reset() -> Result<(), DeviceResetError> {
    unsafe { call::run(&sys::cudaDeviceReset, ()) }
}

/// Why [`device_reset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetError {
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
error!(DeviceResetError, "cudaDeviceReset", [3, 35, 100, 800]);

/// Calls `cudaDeviceSetCacheConfig` (Device Management).
///
/// # Parameters
///
/// - `cache_config` (`cacheConfig` in C)
///
/// # Errors
///
/// [`DeviceSetCacheConfigError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`.
///
/// # See also
///
/// [`device_get_cache_config()`], [`func_set_cache_config()`],
/// [`driver::ctx_set_cache_config`](crate::driver::ctx_set_cache_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache cacheConfig);
/// ```
///
/// [`sys::cudaDeviceSetCacheConfig`](static@sys::cudaDeviceSetCacheConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSetCacheConfig")]
#[inline]
pub fn device_set_cache_config(
    cache_config: FuncCache,
) -> Result<(), DeviceSetCacheConfigError> {
    unsafe { call::run(&sys::cudaDeviceSetCacheConfig, (cache_config.as_raw(),)) }
}

/// Why [`device_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetCacheConfigError {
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
error!(DeviceSetCacheConfigError, "cudaDeviceSetCacheConfig", [3, 35, 100, 800]);

/// Calls `cudaDeviceSetLimit` (Device Management).
///
/// # Parameters
///
/// - `limit`
/// - `value`
///
/// # Errors
///
/// [`DeviceSetLimitError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `SyncDepthExceeded`, `LaunchPendingCountExceeded`, `NoDevice`,
/// `UnsupportedLimit`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_limit()`], [`driver::ctx_set_limit`](crate::driver::ctx_set_limit())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);
/// ```
///
/// [`sys::cudaDeviceSetLimit`](static@sys::cudaDeviceSetLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSetLimit")]
#[inline]
pub fn device_set_limit(limit: Limit, value: usize) -> Result<(), DeviceSetLimitError> {
    unsafe { call::run(&sys::cudaDeviceSetLimit, (limit.as_raw(), value)) }
}

/// Why [`device_set_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetLimitError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorSyncDepthExceeded` (68): from a note.
    SyncDepthExceeded,
    /// `cudaErrorLaunchPendingCountExceeded` (69): from a note.
    LaunchPendingCountExceeded,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetLimitError, "cudaDeviceSetLimit", [1, 2, 3, 35, 68, 69, 100, 215, 800]);

/// Calls `cudaDeviceSetMemPool` (Device Management).
///
/// # Parameters
///
/// - `device`
/// - `mem_pool` (`memPool` in C)
///
/// # Errors
///
/// [`DeviceSetMemPoolError`] has `InvalidValue`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::device_set_mem_pool`](crate::driver::device_set_mem_pool()), [`device_get_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`], [`mem_pool_destroy()`],
/// [`malloc_from_pool_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool);
/// ```
///
/// [`sys::cudaDeviceSetMemPool`](static@sys::cudaDeviceSetMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSetMemPool")]
#[inline]
pub unsafe fn device_set_mem_pool(
    device: i32,
    mem_pool: MemPool,
) -> Result<(), DeviceSetMemPoolError> {
    unsafe { call::run(&sys::cudaDeviceSetMemPool, (device, mem_pool.as_raw())) }
}

/// Why [`device_set_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemPoolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMemPoolError, "cudaDeviceSetMemPool", [1, 101, 800, 801]);

/// Calls `cudaDeviceSynchronize` (Device Management).
///
/// # Errors
///
/// [`DeviceSynchronizeError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`device_reset()`], [`driver::ctx_synchronize`](crate::driver::ctx_synchronize())
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSynchronize(void);
/// ```
///
/// [`sys::cudaDeviceSynchronize`](static@sys::cudaDeviceSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSynchronize")]
#[inline]
pub fn device_synchronize() -> Result<(), DeviceSynchronizeError> {
    unsafe { call::run(&sys::cudaDeviceSynchronize, ()) }
}

/// Why [`device_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSynchronizeError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSynchronizeError, "cudaDeviceSynchronize", [3, 35, 100, 800, 900]);

/// Calls `cudaDeviceUnregisterAsyncNotification` (Device Management).
///
/// # Parameters
///
/// - `device`
/// - `callback`
///
/// # Errors
///
/// [`DeviceUnregisterAsyncNotificationError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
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
/// cudaError_t cudaDeviceUnregisterAsyncNotification(
///     int device,
///     cudaAsyncCallbackHandle_t callback);
/// ```
///
/// [`sys::cudaDeviceUnregisterAsyncNotification`](static@sys::cudaDeviceUnregisterAsyncNotification) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceUnregisterAsyncNotification")]
#[inline]
pub unsafe fn device_unregister_async_notification(
    device: i32,
    callback: AsyncCallbackHandle,
) -> Result<(), DeviceUnregisterAsyncNotificationError> {
    unsafe {
        call::run(
            &sys::cudaDeviceUnregisterAsyncNotification,
            (device, callback.as_raw()),
        )
    }
}

/// Why [`device_unregister_async_notification()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceUnregisterAsyncNotificationError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceUnregisterAsyncNotificationError, "cudaDeviceUnregisterAsyncNotification", [1,
    35, 100, 101, 800, 801, 999]
);

/// Calls `cudaGetDevice` (Device Management).
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`GetDeviceError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `DevicesUnavailable`, `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`set_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`driver::ctx_get_current`](crate::driver::ctx_get_current())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDevice(int *device);
/// ```
///
/// [`sys::cudaGetDevice`](static@sys::cudaGetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaGetDevice")]
#[inline]
pub fn get_device() -> Result<i32, GetDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetDevice, (call::pointer(&mut device),))
    };
    call::check(returned, device)
}

/// Why [`get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDeviceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDeviceError, "cudaGetDevice", [1, 3, 35, 46, 100, 800]);

/// Calls `cudaGetDeviceCount` (Device Management).
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetDeviceCountError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`.
///
/// # See also
///
/// [`get_device()`], [`set_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`init_device()`], [`driver::device_get_count`](crate::driver::device_get_count())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceCount(int *count);
/// ```
///
/// [`sys::cudaGetDeviceCount`](static@sys::cudaGetDeviceCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaGetDeviceCount")]
#[inline]
pub fn get_device_count() -> Result<i32, GetDeviceCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetDeviceCount, (call::pointer(&mut count),))
    };
    call::check(returned, count)
}

/// Why [`get_device_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDeviceCountError {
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
error!(GetDeviceCountError, "cudaGetDeviceCount", [3, 35, 100, 800]);

/// Calls `cudaGetDeviceFlags` (Device Management).
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`GetDeviceFlagsError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device()`], [`get_device_properties()`], [`set_device()`], [`set_device_flags()`],
/// [`init_device()`], [`driver::ctx_get_flags`](crate::driver::ctx_get_flags()),
/// [`driver::device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceFlags(unsigned int *flags);
/// ```
///
/// [`sys::cudaGetDeviceFlags`](static@sys::cudaGetDeviceFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaGetDeviceFlags")]
#[inline]
pub fn get_device_flags() -> Result<DeviceFlags, GetDeviceFlagsError> {
    let mut flags = DeviceFlags::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetDeviceFlags, (call::pointer(&mut flags),))
    };
    call::check(returned, flags)
}

/// Why [`get_device_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDeviceFlagsError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDeviceFlagsError, "cudaGetDeviceFlags", [3, 35, 100, 101, 800]);

/// Calls `cudaGetDeviceProperties` (Device Management).
///
/// # Parameters
///
/// - `prop` is the return value
/// - `device`
///
/// # Errors
///
/// [`GetDevicePropertiesError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`choose_device()`],
/// [`device_get_attribute()`], [`init_device()`],
/// [`driver::device_get_attribute`](crate::driver::device_get_attribute()),
/// [`driver::device_get_name`](crate::driver::device_get_name())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device);
/// ```
///
/// [`sys::cudaGetDeviceProperties`](static@sys::cudaGetDeviceProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaGetDeviceProperties")]
#[inline]
pub fn get_device_properties(
    device: i32,
) -> Result<DeviceProp, GetDevicePropertiesError> {
    let mut prop = DeviceProp::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetDeviceProperties, (call::pointer(&mut prop), device))
    };
    call::check(returned, prop)
}

/// Why [`get_device_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDevicePropertiesError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDevicePropertiesError, "cudaGetDeviceProperties", [3, 35, 100, 101, 800]);

/// Calls `cudaInitDevice` (Device Management).
///
/// # Parameters
///
/// - `device`
/// - `device_flags` (`deviceFlags` in C)
/// - `flags`
///
/// # Errors
///
/// [`InitDeviceError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`set_device()`], [`driver::ctx_set_current`](crate::driver::ctx_set_current())
///
/// # In C
///
/// ```c
/// cudaError_t cudaInitDevice(
///     int device,
///     unsigned int deviceFlags,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaInitDevice`](static@sys::cudaInitDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaInitDevice")]
#[inline]
pub fn init_device(
    device: i32,
    device_flags: DeviceFlags,
    flags: InitDeviceFlags,
) -> Result<(), InitDeviceError> {
    unsafe {
        call::run(&sys::cudaInitDevice, (device, device_flags.as_raw(), flags.as_raw()))
    }
}

/// Why [`init_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitDeviceError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitDeviceError, "cudaInitDevice", [3, 35, 100, 101, 800]);

/// Calls `cudaIpcCloseMemHandle` (Device Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
///
/// # Errors
///
/// [`IpcCloseMemHandleError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `MapBufferObjectFailed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`free()`], [`ipc_get_event_handle()`], [`ipc_open_event_handle()`],
/// [`ipc_get_mem_handle()`], [`ipc_open_mem_handle()`],
/// [`driver::ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcCloseMemHandle(void *devPtr);
/// ```
///
/// [`sys::cudaIpcCloseMemHandle`](static@sys::cudaIpcCloseMemHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaIpcCloseMemHandle")]
#[inline]
pub unsafe fn ipc_close_mem_handle(
    dev_ptr: DevicePtr,
) -> Result<(), IpcCloseMemHandleError> {
    unsafe { call::run(&sys::cudaIpcCloseMemHandle, (dev_ptr.as_mut_ptr(),)) }
}

/// Why [`ipc_close_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcCloseMemHandleError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(IpcCloseMemHandleError, "cudaIpcCloseMemHandle", [1, 3, 35, 100, 205, 800, 801]);

/// Calls `cudaIpcGetEventHandle` (Device Management).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `event`
///
/// # Errors
///
/// [`IpcGetEventHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `MapBufferObjectFailed`, `InvalidResourceHandle`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_destroy()`], [`event_synchronize()`], [`event_query()`],
/// [`stream_wait_event()`], [`ipc_open_event_handle()`], [`ipc_get_mem_handle()`],
/// [`ipc_open_mem_handle()`], [`ipc_close_mem_handle()`],
/// [`driver::ipc_get_event_handle`](crate::driver::ipc_get_event_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcGetEventHandle(
///     cudaIpcEventHandle_t *handle,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaIpcGetEventHandle`](static@sys::cudaIpcGetEventHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaIpcGetEventHandle")]
#[inline]
pub unsafe fn ipc_get_event_handle(
    event: Event,
) -> Result<IpcEventHandle, IpcGetEventHandleError> {
    let mut handle = IpcEventHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaIpcGetEventHandle,
            (call::pointer(&mut handle), event.as_raw()),
        )
    };
    call::check(returned, handle)
}

/// Why [`ipc_get_event_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcGetEventHandleError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcGetEventHandleError, "cudaIpcGetEventHandle", [1, 2, 3, 35, 100, 205, 400, 800,
    801]
);

/// Calls `cudaIpcGetMemHandle` (Device Management).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `dev_ptr` (`devPtr` in C)
///
/// # Errors
///
/// [`IpcGetMemHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `MapBufferObjectFailed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`malloc()`], [`free()`], [`ipc_get_event_handle()`], [`ipc_open_event_handle()`],
/// [`ipc_open_mem_handle()`], [`ipc_close_mem_handle()`],
/// [`driver::ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr);
/// ```
///
/// [`sys::cudaIpcGetMemHandle`](static@sys::cudaIpcGetMemHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaIpcGetMemHandle")]
#[inline]
pub unsafe fn ipc_get_mem_handle(
    dev_ptr: DevicePtr,
) -> Result<IpcMemHandle, IpcGetMemHandleError> {
    let mut handle = IpcMemHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaIpcGetMemHandle,
            (call::pointer(&mut handle), dev_ptr.as_mut_ptr()),
        )
    };
    call::check(returned, handle)
}

/// Why [`ipc_get_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcGetMemHandleError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(IpcGetMemHandleError, "cudaIpcGetMemHandle", [1, 2, 3, 35, 100, 205, 800, 801]);

/// Calls `cudaIpcOpenEventHandle` (Device Management).
///
/// # Parameters
///
/// - `event` is the return value
/// - `handle`
///
/// # Errors
///
/// [`IpcOpenEventHandleError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must come unchanged from the exporting process, which must keep the object alive.
///
/// # See also
///
/// [`event_create()`], [`event_destroy()`], [`event_synchronize()`], [`event_query()`],
/// [`stream_wait_event()`], [`ipc_get_event_handle()`], [`ipc_get_mem_handle()`],
/// [`ipc_open_mem_handle()`], [`ipc_close_mem_handle()`],
/// [`driver::ipc_open_event_handle`](crate::driver::ipc_open_event_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcOpenEventHandle(
///     cudaEvent_t *event,
///     cudaIpcEventHandle_t handle);
/// ```
///
/// [`sys::cudaIpcOpenEventHandle`](static@sys::cudaIpcOpenEventHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaIpcOpenEventHandle")]
#[inline]
pub unsafe fn ipc_open_event_handle(
    handle: IpcEventHandle,
) -> Result<Event, IpcOpenEventHandleError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaIpcOpenEventHandle,
            (call::pointer(&mut event), call::twin(handle)),
        )
    };
    call::check(returned, event)
}

/// Why [`ipc_open_event_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcOpenEventHandleError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcOpenEventHandleError, "cudaIpcOpenEventHandle", [1, 3, 35, 100, 201, 205, 800,
    801]
);

/// Calls `cudaIpcOpenMemHandle` (Device Management).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `handle`
/// - `flags`
///
/// # Errors
///
/// [`IpcOpenMemHandleError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`, `InvalidResourceHandle`,
/// `TooManyPeers`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must come unchanged from the exporting process, which must keep the object alive.
///
/// # See also
///
/// [`malloc()`], [`free()`], [`ipc_get_event_handle()`], [`ipc_open_event_handle()`],
/// [`ipc_get_mem_handle()`], [`ipc_close_mem_handle()`], [`device_enable_peer_access()`],
/// [`device_can_access_peer()`],
/// [`driver::ipc_open_mem_handle`](crate::driver::ipc_open_mem_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcOpenMemHandle(
///     void **devPtr,
///     cudaIpcMemHandle_t handle,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaIpcOpenMemHandle`](static@sys::cudaIpcOpenMemHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaIpcOpenMemHandle")]
#[inline]
pub unsafe fn ipc_open_mem_handle(
    handle: IpcMemHandle,
    flags: IpcMemFlags,
) -> Result<DevicePtr, IpcOpenMemHandleError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaIpcOpenMemHandle,
            (call::pointer(&mut dev_ptr), call::twin(handle), flags.as_raw()),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`ipc_open_mem_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum IpcOpenMemHandleError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorTooManyPeers` (711): documented.
    TooManyPeers,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcOpenMemHandleError, "cudaIpcOpenMemHandle", [1, 3, 35, 100, 201, 205, 400, 711,
    800, 801]
);

/// Calls `cudaSetDevice` (Device Management).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`SetDeviceError`] has `InitializationError`, `InsufficientDriver`, `DevicesUnavailable`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`init_device()`], [`driver::ctx_set_current`](crate::driver::ctx_set_current())
///
/// # In C
///
/// ```c
/// cudaError_t cudaSetDevice(int device);
/// ```
///
/// [`sys::cudaSetDevice`](static@sys::cudaSetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaSetDevice")]
#[inline]
pub fn set_device(device: i32) -> Result<(), SetDeviceError> {
    unsafe { call::run(&sys::cudaSetDevice, (device,)) }
}

/// Why [`set_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetDeviceError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetDeviceError, "cudaSetDevice", [3, 35, 46, 100, 101, 800]);

/// Calls `cudaSetDeviceFlags` (Device Management).
///
/// # Parameters
///
/// - `flags`
///
/// # Errors
///
/// [`SetDeviceFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_flags()`], [`get_device_count()`], [`get_device()`], [`get_device_properties()`],
/// [`set_device()`], [`set_valid_devices()`], [`init_device()`], [`choose_device()`],
/// [`driver::device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaSetDeviceFlags(unsigned int flags);
/// ```
///
/// [`sys::cudaSetDeviceFlags`](static@sys::cudaSetDeviceFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaSetDeviceFlags")]
#[inline]
pub fn set_device_flags(flags: DeviceFlags) -> Result<(), SetDeviceFlagsError> {
    unsafe { call::run(&sys::cudaSetDeviceFlags, (flags.as_raw(),)) }
}

/// Why [`set_device_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetDeviceFlagsError {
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
error!(SetDeviceFlagsError, "cudaSetDeviceFlags", [1, 3, 35, 100, 800]);

/// Calls `cudaSetValidDevices` (Device Management).
///
/// # Parameters
///
/// - `device_arr`
/// - `len` is the length of `device_arr`
///
/// # Errors
///
/// [`SetValidDevicesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_count()`], [`set_device()`], [`get_device_properties()`], [`set_device_flags()`],
/// [`choose_device()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaSetValidDevices(int *device_arr, int len);
/// ```
///
/// [`sys::cudaSetValidDevices`](static@sys::cudaSetValidDevices) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaSetValidDevices")]
#[inline]
pub fn set_valid_devices(device_arr: &[i32]) -> Result<(), SetValidDevicesError> {
    let len = call::length::<_, SetValidDevicesError>(&[Some(device_arr.len())])?;
    unsafe { call::run(&sys::cudaSetValidDevices, (call::pointer(device_arr), len)) }
}

/// Why [`set_valid_devices()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetValidDevicesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetValidDevicesError, "cudaSetValidDevices", [1, 3, 35, 100, 101, 800]);
