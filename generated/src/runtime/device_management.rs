// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management

use super::*;

/// Returns the device that comes closest to a set of wanted properties.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`ChooseDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ChooseDeviceError, "cudaChooseDevice", [1, 3, 4, 35, 100, 800]);

/// Waits until writes that arrived by GPUDirect RDMA can be seen within a given scope. It does
/// nothing if [`DeviceAttr::GPU_DIRECT_RDMA_WRITES_ORDERING`] already covers that scope. Check
/// [`DeviceAttr::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS`] for support.
///
/// It can block.
///
/// # Parameters
///
/// - `target`: Whose incoming writes to wait for.
/// - `scope`: How widely the writes must be visible.
///
/// # Errors
///
/// [`DeviceFlushGpuDirectRdmaWritesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `NotPermitted`,
/// `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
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
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceFlushGpuDirectRdmaWritesError, "cudaDeviceFlushGPUDirectRDMAWrites", [1, 3, 4,
    35, 100, 201, 800, 801]
);

/// Returns one property of a device, as an integer.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`DeviceGetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `SoftwareValidityNotEstablished`, `StartupFailure`, `OperatingSystem`, `NotPermitted`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `FabricNotReady`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`get_device_properties()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The operation is forbidden, for example from within a stream callback.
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
    DeviceGetAttributeError, "cudaDeviceGetAttribute", [1, 3, 4, 34, 35, 100, 101, 103,
    127, 304, 800, 802, 803, 804, 919]
);

/// Returns the ordinal of the device at a PCI address.
///
/// # Parameters
///
/// - `device` is the return value
/// - `pci_bus_id` (`pciBusId` in C): The address in hexadecimal, as `domain:bus:device.function`. Either the domain or the function
///   may be left out.
///
/// # Errors
///
/// [`DeviceGetByPciBusIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetByPciBusIdError, "cudaDeviceGetByPCIBusId", [1, 3, 4, 35, 100, 101, 800]
);

/// Returns how the current device prefers to split on-chip memory between L1 cache and shared
/// memory. A device with a fixed split reports [`FuncCache::PREFER_NONE`].
///
/// # Parameters
///
/// - `pCacheConfig` is the return value
///
/// # Errors
///
/// [`DeviceGetCacheConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    DeviceGetCacheConfigError, "cudaDeviceGetCacheConfig", [1, 3, 4, 35, 100, 201, 709,
    800]
);

/// Returns a device's default memory pool, which draws on that device's own memory.
///
/// # Parameters
///
/// - `memPool` is the return value
///
/// # Errors
///
/// [`DeviceGetDefaultMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`driver::device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()),
/// [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`], [`device_set_mem_pool()`],
/// [`mem_pool_set_attribute()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device);
/// ```
///
/// [`sys::cudaDeviceGetDefaultMemPool`](static@sys::cudaDeviceGetDefaultMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The operation is forbidden, for example from within a stream callback.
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
error!(
    DeviceGetDefaultMemPoolError, "cudaDeviceGetDefaultMemPool", [1, 3, 4, 35, 100, 101,
    800, 801]
);

/// Reports how far the link from a device to the host natively supports each given atomic
/// operation.
///
/// # Parameters
///
/// - `capabilities`: Receives one mask of native capabilities per operation. It must be as long as the list of
///   operations.
/// - `operations`: The operations to ask about, at least one.
/// - `count` is the length of `capabilities` and `operations`, which must be equal
///
/// # Errors
///
/// [`DeviceGetHostAtomicCapabilitiesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`.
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
/// [`sys::cudaDeviceGetHostAtomicCapabilities`](static@sys::cudaDeviceGetHostAtomicCapabilities) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHostAtomicCapabilitiesError, "cudaDeviceGetHostAtomicCapabilities", [1, 3,
    4, 35, 100, 101]
);

/// Returns the present value of a resource limit, such as the stack size of a GPU thread.
///
/// # Parameters
///
/// - `pValue` is the return value: The value: bytes for a size, otherwise a nesting depth or a number of launches.
///
/// # Errors
///
/// [`DeviceGetLimitError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `UnsupportedLimit`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// This device has no such limit.
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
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
    DeviceGetLimitError, "cudaDeviceGetLimit", [1, 3, 4, 35, 100, 201, 215, 709, 800]
);

/// Returns a device's current memory pool. That is its default pool until
/// [`device_set_mem_pool()`] chooses another.
///
/// # Parameters
///
/// - `memPool` is the return value
///
/// # Errors
///
/// [`DeviceGetMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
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
error!(DeviceGetMemPoolError, "cudaDeviceGetMemPool", [1, 3, 4, 35, 100, 101, 800, 801]);

/// Fills an NvSciSync attribute list with what a device supports, for creating a matching sync
/// object.
///
/// # Parameters
///
/// - `nv_sci_sync_attr_list` (`nvSciSyncAttrList` in C), a raw pointer because it is a handle of the system or of another library: A valid `NvSciSyncAttrList` whose `NvSciSyncAttrKey_RequiredPerm` is not yet set.
/// - `flags`: Whether the device will signal the object, wait on it, or both. At least one is required.
///
/// # Errors
///
/// [`DeviceGetNvsciSyncAttributesError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetNvsciSyncAttributesError, "cudaDeviceGetNvSciSyncAttributes", [1, 2, 3, 4,
    35, 100, 101, 201, 400, 801]
);

/// Reports how far the link between two distinct devices natively supports each given atomic
/// operation.
///
/// # Parameters
///
/// - `capabilities`: Receives one mask of native capabilities per operation. It must be as long as the list of
///   operations.
/// - `operations`: The operations to ask about, at least one.
/// - `count` is the length of `capabilities` and `operations`, which must be equal
///
/// # Errors
///
/// [`DeviceGetP2pAtomicCapabilitiesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`.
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
/// [`sys::cudaDeviceGetP2PAtomicCapabilities`](static@sys::cudaDeviceGetP2PAtomicCapabilities) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAtomicCapabilitiesError, "cudaDeviceGetP2PAtomicCapabilities", [1, 3, 4,
    35, 100, 101]
);

/// Returns one property of the link from one device to another, such as its performance rank. The
/// two devices must differ.
///
/// # Parameters
///
/// - `value` is the return value: For the performance rank, lower is faster and 0 is best. For the other attributes, 1 means
///   yes.
///
/// # Errors
///
/// [`DeviceGetP2pAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetP2pAttributeError, "cudaDeviceGetP2PAttribute", [1, 3, 4, 35, 100, 101, 800]
);

/// Returns the PCI address of a device as text.
///
/// # Parameters
///
/// - `pciBusId` is the return value: The address in hexadecimal, as `domain:bus:device.function`.
/// - `len` is set so that all of `pci_bus_id` is returned
///
/// # Errors
///
/// [`DeviceGetPciBusIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPciBusIdError, "cudaDeviceGetPCIBusId", [1, 3, 4, 35, 100, 101, 800]);

/// Returns the two ends of the range of stream priorities, in which a lower number is more
/// urgent. Both are 0 if the current device has no priorities.
///
/// # Parameters
///
/// - `leastPriority` is the first value returned: The least urgent priority, which is the largest number.
/// - `greatestPriority` is the second value returned: The most urgent priority, which is the smallest number.
///
/// # Errors
///
/// [`DeviceGetStreamPriorityRangeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    DeviceGetStreamPriorityRangeError, "cudaDeviceGetStreamPriorityRange", [1, 3, 4, 35,
    100, 201, 709, 800]
);

/// Returns how wide a 1D texture over linear memory can be for a given element format.
///
/// # Parameters
///
/// - `maxWidthInElements` is the return value: The greatest width, in elements.
///
/// # Errors
///
/// [`DeviceGetTexture1dLinearMaxWidthError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The channels have sizes or a kind that no format has.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_images/texture_width_for_three_channels.
    InvalidChannelDescriptor,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad ordinals.
    /// Seen with runtime 13.5 on driver 580.178.04: extreme arguments.
    InvalidDevice,
    /// The current device has no such [`Limit`].
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetTexture1dLinearMaxWidthError, "cudaDeviceGetTexture1DLinearMaxWidth", [1, 3,
    4, 20, 35, 100, 101, 215, 800]
);

/// Installs a callback for a device's asynchronous notifications. It should return within about 10
/// milliseconds and must not register or unregister callbacks. Callbacks run in no fixed order.
///
/// Free the result with [`device_unregister_async_notification()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer handed to the callback on each call.
/// - `callback` is the return value: Identifies this registration, and is also passed to the callback.
///
/// # Errors
///
/// [`DeviceRegisterAsyncNotificationError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `NotSupported`, `Unknown`.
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
/// [`sys::cudaDeviceRegisterAsyncNotification`](static@sys::cudaDeviceRegisterAsyncNotification) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceRegisterAsyncNotificationError, "cudaDeviceRegisterAsyncNotification", [1, 3,
    4, 35, 100, 101, 800, 801, 999]
);

/// Tears down this process's state on the current device at once, with its memory, streams and
/// events. Memory from [`malloc_async()`] or [`malloc_from_pool_async()`] survives and must be
/// freed separately. The next call that uses the device initialises it again.
///
/// # Errors
///
/// [`DeviceResetError`] has `InitializationError`, `CudartUnloading`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceReset")]
#[inline]
pub unsafe fn device_reset() -> Result<(), DeviceResetError> {
    unsafe { call::run(&sys::cudaDeviceReset, ()) }
}

/// Why [`device_reset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetError {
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
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceResetError, "cudaDeviceReset", [3, 4, 35, 100, 800]);

/// Sets how the current device should split on-chip memory between L1 cache and shared memory. It
/// is a hint, and has no effect where the split is fixed. A kernel's own setting from
/// [`func_set_cache_config()`] takes precedence.
///
/// # Errors
///
/// [`DeviceSetCacheConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    DeviceSetCacheConfigError, "cudaDeviceSetCacheConfig", [1, 3, 4, 35, 100, 201, 709,
    800]
);

/// Changes a resource limit of the current device, such as its stack or heap size. The driver may
/// round or clamp the value, so read it back with [`device_get_limit()`]. Size the `printf`
/// buffer and the `malloc` heap before any kernel that uses them is launched.
///
/// # Parameters
///
/// - `value`: The new value: bytes for a size or the fetch granularity, otherwise a nesting depth or a
///   number of launches.
///
/// # Errors
///
/// [`DeviceSetLimitError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `UnsupportedLimit`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSetLimit")]
#[inline]
pub fn device_set_limit(limit: Limit, value: usize) -> Result<(), DeviceSetLimitError> {
    unsafe { call::run(&sys::cudaDeviceSetLimit, (limit.as_raw(), value)) }
}

/// Why [`device_set_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetLimitError {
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
    /// Never returned. `cudaErrorSyncDepthExceeded` (68) keeps this variant for programs that name it.
    SyncDepthExceeded,
    /// Never returned. `cudaErrorLaunchPendingCountExceeded` (69) keeps this variant for programs that name it.
    LaunchPendingCountExceeded,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// This device has no such limit.
    /// `cudaErrorUnsupportedLimit` (215): documented.
    UnsupportedLimit,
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
    DeviceSetLimitError, "cudaDeviceSetLimit", [1, 2, 3, 4, 35, 68, 69, 100, 201, 215,
    709, 800, 900]
);

/// Chooses the pool that [`malloc_async()`] draws from on a device's streams. The pool's memory
/// must be on that device.
///
/// # Errors
///
/// [`DeviceSetMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::device_set_mem_pool`](crate::driver::device_set_mem_pool()), [`device_get_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`], [`mem_pool_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool);
/// ```
///
/// [`sys::cudaDeviceSetMemPool`](static@sys::cudaDeviceSetMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMemPoolError, "cudaDeviceSetMemPool", [1, 3, 4, 35, 100, 101, 800, 801]);

/// Waits until all work submitted to the current device has finished. It fails if any of that
/// work failed.
///
/// It blocks until that work is done.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DeviceSynchronizeError`] has `MemoryAllocation`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`, `IncompatibleDriverContext`,
/// `NoDevice`, `DeviceNotLicensed`, `SoftwareValidityNotEstablished`, `StartupFailure`,
/// `DeviceUninitialized`, `EccUncorrectable`, `NvlinkUncorrectable`, `OperatingSystem`,
/// `ContextIsDestroyed`, `NotPermitted`, `SystemNotReady`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`, `StreamCaptureUnsupported`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime;
///
/// use cuda_typed::CallError;
///
/// match runtime::device_synchronize() {
///     Err(error) if error.is_fatal() => println!("a kernel failed, and the context is lost: {error}"),
///     other => other?,
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaDeviceSynchronize")]
#[inline]
pub fn device_synchronize() -> Result<(), DeviceSynchronizeError> {
    unsafe { call::run(&sys::cudaDeviceSynchronize, ()) }
}

/// Why [`device_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSynchronizeError {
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
    /// A memory error occurred that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorECCUncorrectable` (214): from an override.
    EccUncorrectable,
    /// NVLink had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorNvlinkUncorrectable` (220): from an override.
    NvlinkUncorrectable,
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
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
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
    DeviceSynchronizeError, "cudaDeviceSynchronize", [2, 3, 4, 34, 35, 46, 49, 100, 102,
    103, 127, 201, 214, 220, 304, 709, 800, 802, 803, 804, 900, 919]
);

/// Removes a callback installed by [`device_register_async_notification()`], so that it is no
/// longer called.
///
/// # Errors
///
/// [`DeviceUnregisterAsyncNotificationError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `NotSupported`, `Unknown`.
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
/// [`sys::cudaDeviceUnregisterAsyncNotification`](static@sys::cudaDeviceUnregisterAsyncNotification) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceUnregisterAsyncNotificationError, "cudaDeviceUnregisterAsyncNotification", [1,
    3, 4, 35, 100, 101, 800, 801, 999]
);

/// Returns the ordinal of the calling thread's current device.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`GetDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`, `StubLibrary`,
/// `InsufficientDriver`, `DevicesUnavailable`, `NoDevice`, `InvalidDevice`,
/// `SoftwareValidityNotEstablished`, `StartupFailure`, `OperatingSystem`, `NotPermitted`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `FabricNotReady`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// No device can take work now.
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_device_listed_twice.
    InvalidDevice,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The operation is forbidden, for example from within a stream callback.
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
    GetDeviceError, "cudaGetDevice", [1, 3, 4, 34, 35, 46, 100, 101, 103, 127, 304, 800,
    802, 803, 804, 919]
);

/// Returns how many CUDA devices are available to run work.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`GetDeviceCountError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `NoDevice`, `SoftwareValidityNotEstablished`,
/// `StartupFailure`, `OperatingSystem`, `NotPermitted`, `SystemNotReady`, `SystemDriverMismatch`,
/// `CompatNotSupportedOnDevice`, `MpsConnectionFailed`, `MpsRpcFailure`, `MpsServerNotReady`,
/// `MpsMaxClientsReached`, `MpsMaxConnectionsReached`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime::{self, GetDeviceCountError};
///
/// let count = match runtime::get_device_count() {
///     Err(GetDeviceCountError::NoDevice | GetDeviceCountError::InsufficientDriver) => 0,
///     other => other?,
/// };
/// println!("{count} GPUs");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`get_device()`], [`set_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`driver::device_get_count`](crate::driver::device_get_count())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceCount(int *count);
/// ```
///
/// [`sys::cudaGetDeviceCount`](static@sys::cudaGetDeviceCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The operation is forbidden, for example from within a stream callback.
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
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsConnectionFailed` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsRpcFailure` (806): from an override.
    MpsRpcFailure,
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsServerNotReady` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxClientsReached` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for another device connection under MPS.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxConnectionsReached` (809): from an override.
    MpsMaxConnectionsReached,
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
    GetDeviceCountError, "cudaGetDeviceCount", [1, 3, 4, 34, 35, 100, 103, 127, 304, 800,
    802, 803, 804, 805, 806, 807, 808, 809, 919]
);

/// Returns the current device's flags, or the first device's if the thread has no current one. If
/// a context made with the driver API is current, they are that context's flags. They can include
/// [`DeviceFlags::MAP_HOST`], which the runtime implies.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`GetDeviceFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # See also
///
/// [`get_device()`], [`get_device_properties()`], [`set_device()`], [`set_device_flags()`],
/// [`init_device()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceFlags(unsigned int *flags);
/// ```
///
/// [`sys::cudaGetDeviceFlags`](static@sys::cudaGetDeviceFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDeviceFlagsError, "cudaGetDeviceFlags", [1, 3, 4, 35, 100, 101, 800]);

/// Returns a device's properties together in one structure. For a single value, use
/// [`device_get_attribute()`].
///
/// # Parameters
///
/// - `prop` is the return value
///
/// # Errors
///
/// [`GetDevicePropertiesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `StubLibrary`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `SoftwareValidityNotEstablished`, `StartupFailure`, `OperatingSystem`, `NotPermitted`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime;
///
/// let properties = runtime::get_device_properties(0)?;
/// println!("{}, sm_{}{}", cuda_typed::text(&properties.name), properties.major, properties.minor);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`set_device()`], [`choose_device()`],
/// [`device_get_attribute()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device);
/// ```
///
/// [`sys::cudaGetDeviceProperties`](static@sys::cudaGetDeviceProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// A self-test of the runtime or the driver failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorSoftwareValidityNotEstablished` (103): from an override.
    SoftwareValidityNotEstablished,
    /// The runtime hit an internal error while starting.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStartupFailure` (127): from an override.
    StartupFailure,
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// The operation is forbidden, for example from within a stream callback.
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
    GetDevicePropertiesError, "cudaGetDeviceProperties", [1, 3, 4, 34, 35, 100, 101, 103,
    127, 304, 800, 802, 803, 804, 919]
);

/// Initialises the runtime and the primary context on a device, without making the device
/// current. It fails if the compute mode bars use, or another process holds the device
/// exclusively.
///
/// # Parameters
///
/// - `device_flags` (`deviceFlags` in C): Device flags, as for [`set_device_flags()`]. They are applied only with
///   [`InitDeviceFlags::FLAGS_ARE_VALID`].
/// - `flags`: [`InitDeviceFlags::FLAGS_ARE_VALID`] to apply the device flags, or none.
///
/// # Errors
///
/// [`InitDeviceError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`,
/// `IncompatibleDriverContext`, `NoDevice`, `InvalidDevice`, `DeviceNotLicensed`,
/// `SoftwareValidityNotEstablished`, `StartupFailure`, `OperatingSystem`, `NotPermitted`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `MpsConnectionFailed`,
/// `MpsRpcFailure`, `MpsServerNotReady`, `MpsMaxClientsReached`, `MpsMaxConnectionsReached`,
/// `FabricNotReady`.
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`set_device()`]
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
/// [`sys::cudaInitDevice`](static@sys::cudaInitDevice) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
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
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsConnectionFailed` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsRpcFailure` (806): from an override.
    MpsRpcFailure,
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsServerNotReady` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxClientsReached` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for another device connection under MPS.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxConnectionsReached` (809): from an override.
    MpsMaxConnectionsReached,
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
    InitDeviceError, "cudaInitDevice", [1, 2, 3, 4, 34, 35, 46, 49, 100, 101, 102, 103,
    127, 304, 800, 802, 803, 804, 805, 806, 807, 808, 809, 919]
);

/// Drops one reference to memory opened by [`ipc_open_mem_handle()`], and unmaps it after the
/// last. The exporter's allocation and other processes' mappings stay as they are.
///
/// # Errors
///
/// [`IpcCloseMemHandleError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_open_event_handle()`], [`ipc_get_mem_handle()`],
/// [`ipc_open_mem_handle()`],
/// [`driver::ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcCloseMemHandle(void *devPtr);
/// ```
///
/// [`sys::cudaIpcCloseMemHandle`](static@sys::cudaIpcCloseMemHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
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
    IpcCloseMemHandleError, "cudaIpcCloseMemHandle", [1, 3, 4, 35, 100, 201, 205, 709,
    800, 801, 900]
);

/// Exports an event as a handle that another process can open with [`ipc_open_event_handle()`].
/// The event needs both [`EventFlags::INTERPROCESS`] and [`EventFlags::DISABLE_TIMING`]. Check
/// [`DeviceAttr::IPC_EVENT_SUPPORT`] for support.
///
/// # Parameters
///
/// - `handle` is the return value
///
/// # Errors
///
/// [`IpcGetEventHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `MapBufferObjectFailed`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    IpcGetEventHandleError, "cudaIpcGetEventHandle", [1, 2, 3, 4, 35, 100, 201, 205, 400,
    709, 800, 801]
);

/// Exports memory from [`malloc()`] as a handle that another process can map with
/// [`ipc_open_mem_handle()`]. It is cheap and can be repeated. The device needs unified
/// addressing.
///
/// # Parameters
///
/// - `handle` is the return value
/// - `dev_ptr` (`devPtr` in C): The first byte of the allocation.
///
/// # Errors
///
/// [`IpcGetMemHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `MapBufferObjectFailed`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_open_event_handle()`], [`ipc_open_mem_handle()`],
/// [`ipc_close_mem_handle()`], [`driver::ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle())
///
/// # In C
///
/// ```c
/// cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr);
/// ```
///
/// [`sys::cudaIpcGetMemHandle`](static@sys::cudaIpcGetMemHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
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
error!(
    IpcGetMemHandleError, "cudaIpcGetMemHandle", [1, 2, 3, 4, 35, 100, 201, 205, 709,
    800, 801]
);

/// Imports an event that another process exported with [`ipc_get_event_handle()`]. The event
/// records no times, and is usable only while the original exists.
///
/// Free the result with [`event_destroy()`].
///
/// # Parameters
///
/// - `event` is the return value
///
/// # Errors
///
/// [`IpcOpenEventHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `MapBufferObjectFailed`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `handle` must come unchanged from the exporting process, which must keep the object alive.
///
/// # See also
///
/// [`ipc_get_event_handle()`], [`ipc_get_mem_handle()`], [`ipc_open_mem_handle()`],
/// [`ipc_close_mem_handle()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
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
    IpcOpenEventHandleError, "cudaIpcOpenEventHandle", [1, 2, 3, 4, 35, 100, 201, 205,
    709, 800, 801, 900]
);

/// Maps device memory that another process exported with [`ipc_get_mem_handle()`]. Opening it
/// again in the same context gives the same pointer and adds a reference. Close it before the
/// exporter frees it.
///
/// Free the result with [`ipc_close_mem_handle()`].
///
/// # Parameters
///
/// - `devPtr` is the return value: The address in this process, which can differ from that in others.
/// - `flags`: Must be [`IpcMemFlags::LAZY_ENABLE_PEER_ACCESS`], which turns on peer access where it is
///   needed.
///
/// # Errors
///
/// [`IpcOpenMemHandleError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `MapBufferObjectFailed`, `AlreadyMapped`, `InvalidResourceHandle`, `ContextIsDestroyed`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// The resource was mapped before and still is.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A device has no hardware resources left for another peer.
    /// `cudaErrorTooManyPeers` (711): documented.
    TooManyPeers,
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
    IpcOpenMemHandleError, "cudaIpcOpenMemHandle", [1, 2, 3, 4, 35, 100, 201, 205, 208,
    400, 709, 711, 800, 801, 900]
);

/// Selects the device that the calling thread's later allocations, streams and events belong to.
/// It initialises the device's primary context if necessary, and waits for no work on either
/// device.
///
/// # Parameters
///
/// - `device`: The ordinal, from 0 to one less than [`get_device_count()`].
///
/// # Errors
///
/// [`SetDeviceError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `StubLibrary`, `InsufficientDriver`, `DevicesUnavailable`,
/// `IncompatibleDriverContext`, `NoDevice`, `InvalidDevice`, `DeviceNotLicensed`,
/// `SoftwareValidityNotEstablished`, `StartupFailure`, `OperatingSystem`, `NotPermitted`,
/// `SystemNotReady`, `SystemDriverMismatch`, `CompatNotSupportedOnDevice`, `MpsConnectionFailed`,
/// `MpsRpcFailure`, `MpsServerNotReady`, `MpsMaxClientsReached`, `MpsMaxConnectionsReached`,
/// `FabricNotReady`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::runtime;
///
/// for device in 0..runtime::get_device_count()? {
///     runtime::set_device(device)?;
///     let (free, _total) = runtime::mem_get_info()?;
///     println!("{device}: {} MiB are free", free >> 20);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`get_device_count()`], [`get_device()`], [`get_device_properties()`], [`choose_device()`],
/// [`init_device()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaSetDevice(int device);
/// ```
///
/// [`sys::cudaSetDevice`](static@sys::cudaSetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaSetDevice")]
#[inline]
pub fn set_device(device: i32) -> Result<(), SetDeviceError> {
    unsafe { call::run(&sys::cudaSetDevice, (device,)) }
}

/// Why [`set_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetDeviceError {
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
    /// The program loaded a stub in place of the real driver library.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorStubLibrary` (34): from an override.
    StubLibrary,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// No device can take work now.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
    /// The current context was made through the driver API, in a way that the runtime cannot use.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// A call to the operating system failed.
    /// It had to start CUDA, and the machine is not in a state to run it.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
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
    /// The process could not reach the server or control daemon of the Multi-Process Service (MPS).
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsConnectionFailed` (805): from an override.
    MpsConnectionFailed,
    /// A remote call between this process and the MPS server failed.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsRpcFailure` (806): from an override.
    MpsRpcFailure,
    /// The MPS server is taking no new clients yet, perhaps while it recovers from a fatal fault.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsServerNotReady` (807): from an override.
    MpsServerNotReady,
    /// The hardware has no room for another MPS client.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxClientsReached` (808): from an override.
    MpsMaxClientsReached,
    /// The hardware has no room for another device connection under MPS.
    /// The Multi-Process Service did not take this process as a client.
    /// `cudaErrorMpsMaxConnectionsReached` (809): from an override.
    MpsMaxConnectionsReached,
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
    SetDeviceError, "cudaSetDevice", [1, 2, 3, 4, 34, 35, 46, 49, 100, 101, 102, 103,
    127, 304, 800, 802, 803, 804, 805, 806, 807, 808, 809, 919]
);

/// Sets the current device's flags, which chiefly decide whether a waiting thread spins, yields
/// or sleeps. They replace any earlier flags, and the device is initialised if it was not yet.
///
/// # Errors
///
/// [`SetDeviceFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `SetOnActiveProcess`, `NotPermitted`.
///
/// # See also
///
/// [`get_device_flags()`], [`get_device()`], [`set_device()`], [`init_device()`],
/// [`driver::device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaSetDeviceFlags(unsigned int flags);
/// ```
///
/// [`sys::cudaSetDeviceFlags`](static@sys::cudaSetDeviceFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
#[doc(alias = "cudaSetDeviceFlags")]
#[inline]
pub fn set_device_flags(flags: DeviceFlags) -> Result<(), SetDeviceFlagsError> {
    unsafe { call::run(&sys::cudaSetDeviceFlags, (flags.as_raw(),)) }
}

/// Why [`set_device_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetDeviceFlagsError {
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
    /// The device is in use already.
    /// `cudaErrorSetOnActiveProcess` (708): from an override.
    SetOnActiveProcess,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetDeviceFlagsError, "cudaSetDeviceFlags", [1, 3, 4, 35, 100, 708, 800]);

/// Sets which devices the runtime tries, and in what order, when it picks one itself.
///
/// # Parameters
///
/// - `device_arr`: Device ordinals, best first. An empty list restores the default of trying every device.
/// - `len` is the length of `device_arr`
///
/// # Errors
///
/// [`SetValidDevicesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `SetOnActiveProcess`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html).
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
    /// The device is in use already.
    /// `cudaErrorSetOnActiveProcess` (708): from an override.
    SetOnActiveProcess,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetValidDevicesError, "cudaSetValidDevices", [1, 3, 4, 35, 100, 101, 708, 800]);
