// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Ordered Memory Allocator

use super::*;

/// Queues the release of an allocation, after a stream's earlier work. Work submitted later must
/// not use it. During capture it becomes a free node, and takes only graph allocations.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Errors
///
/// [`FreeAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - All work that uses the memory must be ordered before this point in `stream`. No later work may use it, and no call may ask about it.
///
/// # See also
///
/// [`driver::mem_free_async`](crate::driver::mem_free_async()), [`malloc_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream);
/// ```
///
/// [`sys::cudaFreeAsync`](static@sys::cudaFreeAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaFreeAsync")]
#[inline]
pub unsafe fn free_async(
    dev_ptr: DevicePtr,
    stream: Stream,
) -> Result<(), FreeAsyncError> {
    unsafe { call::run(&sys::cudaFreeAsync, (dev_ptr.as_mut_ptr(), stream.as_raw())) }
}

/// Why [`free_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeAsyncError {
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
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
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
    FreeAsyncError, "cudaFreeAsync", [1, 3, 4, 35, 100, 201, 400, 709, 800, 801, 900,
    901, 906, 917, 918]
);

/// Queues an allocation from the current pool of a stream's device, and returns its address at
/// once. Later work on that stream can use it, but other streams must synchronise first. During
/// capture it becomes an allocation node, and the graph owns the memory.
///
/// Free the result with [`free_async()`].
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`: The size, in bytes.
///
/// # Errors
///
/// [`MallocAsyncError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`driver::mem_alloc_async`](crate::driver::mem_alloc_async()), [`malloc_from_pool_async()`],
/// [`free_async()`], [`device_set_mem_pool()`], [`device_get_mem_pool()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream);
/// ```
///
/// [`sys::cudaMallocAsync`](static@sys::cudaMallocAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMallocAsync")]
#[inline]
pub unsafe fn malloc_async(
    size: usize,
    stream: Stream,
) -> Result<DevicePtr, MallocAsyncError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocAsync,
            (call::pointer(&mut dev_ptr), size, stream.as_raw()),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`malloc_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocAsyncError {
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
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_another_stream.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_legacy_work_during_capture.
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
    MallocAsyncError, "cudaMallocAsync", [1, 2, 3, 4, 35, 100, 201, 400, 709, 800, 801,
    900, 901, 906, 917, 918]
);

/// Queues an allocation from a given pool, and returns its address at once. Later work on that
/// stream can use it, but other streams must synchronise first.
///
/// Free the result with [`free_async()`].
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`: The size, in bytes.
/// - `mem_pool` (`memPool` in C): The pool, which need not be on the stream's device.
///
/// # Errors
///
/// [`MallocFromPoolAsyncError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`driver::mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async()),
/// [`malloc_async()`], [`free_async()`], [`mem_pool_create()`], [`mem_pool_set_access()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocFromPoolAsync(
///     void **ptr,
///     size_t size,
///     cudaMemPool_t memPool,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMallocFromPoolAsync`](static@sys::cudaMallocFromPoolAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMallocFromPoolAsync")]
#[inline]
pub unsafe fn malloc_from_pool_async(
    size: usize,
    mem_pool: MemPool,
    stream: Stream,
) -> Result<DevicePtr, MallocFromPoolAsyncError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocFromPoolAsync,
            (call::pointer(&mut ptr), size, mem_pool.as_raw(), stream.as_raw()),
        )
    };
    call::check(returned, ptr)
}

/// Why [`malloc_from_pool_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocFromPoolAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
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
    MallocFromPoolAsyncError, "cudaMallocFromPoolAsync", [1, 2, 3, 4, 35, 100, 201, 400,
    709, 800, 801, 900, 901, 906, 917, 918]
);

/// Returns the default pool of pinned or managed memory at a location.
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `location`: A device, the host, a host NUMA node or, for pinned memory, a locality domain. Managed memory
///   can also have no location.
/// - `type_` (`type` in C): [`MemAllocationType::PINNED`] or [`MemAllocationType::MANAGED`].
///
/// # Errors
///
/// [`MemGetDefaultMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`driver::mem_pool_trim_to`](crate::driver::mem_pool_trim_to()),
/// [`driver::mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()),
/// [`driver::mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()),
/// [`driver::mem_get_mem_pool`](crate::driver::mem_get_mem_pool()),
/// [`driver::mem_pool_create`](crate::driver::mem_pool_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetDefaultMemPool(
///     cudaMemPool_t *memPool,
///     struct cudaMemLocation *location,
///     enum cudaMemAllocationType type);
/// ```
///
/// [`sys::cudaMemGetDefaultMemPool`](static@sys::cudaMemGetDefaultMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemGetDefaultMemPool")]
#[inline]
pub unsafe fn mem_get_default_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
) -> Result<MemPool, MemGetDefaultMemPoolError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemGetDefaultMemPool,
            (call::pointer(&mut mem_pool), call::pointer(location), type_.as_raw()),
        )
    };
    call::check(returned, mem_pool)
}

/// Why [`mem_get_default_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetDefaultMemPoolError {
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
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetDefaultMemPoolError, "cudaMemGetDefaultMemPool", [1, 3, 4, 35, 100, 101, 801]
);

/// Returns the current pool of pinned or managed memory at a location. That is the default pool
/// until [`mem_set_mem_pool()`] or [`device_set_mem_pool()`] chooses another.
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `location`: A device, the host, a host NUMA node or, for pinned memory, a locality domain. Managed memory
///   can also have no location.
/// - `type_` (`type` in C): [`MemAllocationType::PINNED`] or [`MemAllocationType::MANAGED`].
///
/// # Errors
///
/// [`MemGetMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`driver::device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()),
/// [`driver::mem_pool_create`](crate::driver::mem_pool_create()),
/// [`driver::device_set_mem_pool`](crate::driver::device_set_mem_pool()),
/// [`driver::mem_set_mem_pool`](crate::driver::mem_set_mem_pool())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetMemPool(
///     cudaMemPool_t *memPool,
///     struct cudaMemLocation *location,
///     enum cudaMemAllocationType type);
/// ```
///
/// [`sys::cudaMemGetMemPool`](static@sys::cudaMemGetMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemGetMemPool")]
#[inline]
pub unsafe fn mem_get_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
) -> Result<MemPool, MemGetMemPoolError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemGetMemPool,
            (call::pointer(&mut mem_pool), call::pointer(location), type_.as_raw()),
        )
    };
    call::check(returned, mem_pool)
}

/// Why [`mem_get_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetMemPoolError {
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
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetMemPoolError, "cudaMemGetMemPool", [1, 3, 4, 35, 100, 101, 801]);

/// Creates a pool of device, host or managed memory for stream-ordered allocation. Sharing it
/// with other processes needs a handle type, which managed pools and host pools without a NUMA
/// node cannot have. Fabric handles also need access to an IMEX channel.
///
/// Free the result with [`mem_pool_destroy()`].
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `pool_props` (`poolProps` in C): The pool's location, allocation type, handle types and size limit.
///
/// # Errors
///
/// [`MemPoolCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each pointer in `pool_props` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `pool_props` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`driver::mem_pool_create`](crate::driver::mem_pool_create()), [`device_set_mem_pool()`],
/// [`mem_pool_export_to_shareable_handle()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolCreate(
///     cudaMemPool_t *memPool,
///     const struct cudaMemPoolProps *poolProps);
/// ```
///
/// [`sys::cudaMemPoolCreate`](static@sys::cudaMemPoolCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolCreate")]
#[inline]
pub unsafe fn mem_pool_create(
    pool_props: &MemPoolProps,
) -> Result<MemPool, MemPoolCreateError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemPoolCreate,
            (call::pointer(&mut mem_pool), call::pointer(pool_props)),
        )
    };
    call::check(returned, mem_pool)
}

/// Why [`mem_pool_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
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
error!(MemPoolCreateError, "cudaMemPoolCreate", [1, 2, 3, 4, 35, 100, 101, 801, 900]);

/// Destroys a pool without waiting; its resources go once its last allocation is freed. A device
/// that had it as its current pool reverts to its default pool, which cannot be destroyed.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`MemPoolDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`driver::mem_pool_destroy`](crate::driver::mem_pool_destroy()), [`device_set_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool);
/// ```
///
/// [`sys::cudaMemPoolDestroy`](static@sys::cudaMemPoolDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolDestroy")]
#[inline]
pub unsafe fn mem_pool_destroy(mem_pool: MemPool) -> Result<(), MemPoolDestroyError> {
    unsafe { call::run(&sys::cudaMemPoolDestroy, (mem_pool.as_raw(),)) }
}

/// Why [`mem_pool_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolDestroyError {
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
error!(MemPoolDestroyError, "cudaMemPoolDestroy", [1, 3, 4, 35, 100, 801, 900]);

/// Describes an allocation of a shared pool so that another process can use
/// [`mem_pool_import_pointer()`]. The result is plain data that can be sent by any means.
///
/// # Parameters
///
/// - `exportData` is the return value
///
/// # Errors
///
/// [`MemPoolExportPointerError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`driver::mem_pool_export_pointer`](crate::driver::mem_pool_export_pointer()),
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_import_from_shareable_handle()`],
/// [`mem_pool_import_pointer()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolExportPointer(
///     struct cudaMemPoolPtrExportData *exportData,
///     void *ptr);
/// ```
///
/// [`sys::cudaMemPoolExportPointer`](static@sys::cudaMemPoolExportPointer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolExportPointer")]
#[inline]
pub unsafe fn mem_pool_export_pointer(
    ptr: DevicePtr,
) -> Result<MemPoolPtrExportData, MemPoolExportPointerError> {
    let mut export_data = MemPoolPtrExportData::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemPoolExportPointer,
            (call::pointer(&mut export_data), ptr.as_mut_ptr()),
        )
    };
    call::check(returned, export_data)
}

/// Why [`mem_pool_export_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolExportPointerError {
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
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolExportPointerError, "cudaMemPoolExportPointer", [1, 2, 3, 4, 35, 100, 801]
);

/// Makes an operating system handle through which another process can import a pool. The pool
/// must have been created with a handle type. The other side calls
/// [`mem_pool_import_from_shareable_handle()`].
///
/// # Parameters
///
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library: Receives the handle, whose form depends on the handle type.
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`MemPoolExportToShareableHandleError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `OperatingSystem`,
/// `NotSupported`.
///
/// # Safety
///
/// - `shareable_handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::mem_pool_export_to_shareable_handle`](crate::driver::mem_pool_export_to_shareable_handle()),
/// [`mem_pool_import_from_shareable_handle()`], [`mem_pool_export_pointer()`],
/// [`mem_pool_import_pointer()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolExportToShareableHandle(
///     void *shareableHandle,
///     cudaMemPool_t memPool,
///     enum cudaMemAllocationHandleType handleType,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMemPoolExportToShareableHandle`](static@sys::cudaMemPoolExportToShareableHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolExportToShareableHandle")]
#[inline]
pub unsafe fn mem_pool_export_to_shareable_handle(
    shareable_handle: *mut c_void,
    mem_pool: MemPool,
    handle_type: MemAllocationHandleType,
    flags: u32,
) -> Result<(), MemPoolExportToShareableHandleError> {
    unsafe {
        call::run(
            &sys::cudaMemPoolExportToShareableHandle,
            (shareable_handle, mem_pool.as_raw(), handle_type.as_raw(), flags),
        )
    }
}

/// Why [`mem_pool_export_to_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolExportToShareableHandleError {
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
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolExportToShareableHandleError, "cudaMemPoolExportToShareableHandle", [1, 2, 3,
    4, 35, 100, 304, 801]
);

/// Returns what access a location, such as a device, has to a pool's memory.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`MemPoolGetAccessError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`driver::mem_pool_get_access`](crate::driver::mem_pool_get_access()), [`mem_pool_set_access()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolGetAccess(
///     enum cudaMemAccessFlags *flags,
///     cudaMemPool_t memPool,
///     struct cudaMemLocation *location);
/// ```
///
/// [`sys::cudaMemPoolGetAccess`](static@sys::cudaMemPoolGetAccess) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolGetAccess")]
#[inline]
pub unsafe fn mem_pool_get_access(
    mem_pool: MemPool,
    location: &MemLocation,
) -> Result<MemAccessFlags, MemPoolGetAccessError> {
    let mut flags = MemAccessFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemPoolGetAccess,
            (call::pointer(&mut flags), mem_pool.as_raw(), call::pointer(location)),
        )
    };
    call::check(returned, flags)
}

/// Why [`mem_pool_get_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolGetAccessError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
error!(MemPoolGetAccessError, "cudaMemPoolGetAccess", [1, 3, 4, 35, 100, 101, 801, 900]);

/// Reads a setting, usage counter or fixed property of a memory pool.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the value: a `u64` for amounts in bytes, otherwise an `i32` or the attribute's enum.
///
/// # Errors
///
/// [`MemPoolGetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`driver::mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()), [`malloc_async()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolGetAttribute(
///     cudaMemPool_t memPool,
///     enum cudaMemPoolAttr attr,
///     void *value);
/// ```
///
/// [`sys::cudaMemPoolGetAttribute`](static@sys::cudaMemPoolGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolGetAttribute")]
#[inline]
pub unsafe fn mem_pool_get_attribute(
    mem_pool: MemPool,
    attr: MemPoolAttr,
    value: *mut c_void,
) -> Result<(), MemPoolGetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaMemPoolGetAttribute,
            (mem_pool.as_raw(), attr.as_raw(), value),
        )
    }
}

/// Why [`mem_pool_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolGetAttributeError {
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
    /// The operation is forbidden, for example from within a stream callback.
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
    MemPoolGetAttributeError, "cudaMemPoolGetAttribute", [1, 3, 4, 35, 100, 800, 801,
    900]
);

/// Opens a pool that another process exported. You cannot allocate from it, only import its
/// allocations with [`mem_pool_import_pointer()`].
///
/// Free the result with [`mem_pool_destroy()`].
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library: The handle from [`mem_pool_export_to_shareable_handle()`].
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`MemPoolImportFromShareableHandleError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `OperatingSystem`,
/// `NotSupported`.
///
/// # Safety
///
/// - `shareable_handle` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`driver::mem_pool_import_from_shareable_handle`](crate::driver::mem_pool_import_from_shareable_handle()),
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_export_pointer()`],
/// [`mem_pool_import_pointer()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolImportFromShareableHandle(
///     cudaMemPool_t *memPool,
///     void *shareableHandle,
///     enum cudaMemAllocationHandleType handleType,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMemPoolImportFromShareableHandle`](static@sys::cudaMemPoolImportFromShareableHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolImportFromShareableHandle")]
#[inline]
pub unsafe fn mem_pool_import_from_shareable_handle(
    shareable_handle: *mut c_void,
    handle_type: MemAllocationHandleType,
    flags: u32,
) -> Result<MemPool, MemPoolImportFromShareableHandleError> {
    let mut mem_pool = MemPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemPoolImportFromShareableHandle,
            (call::pointer(&mut mem_pool), shareable_handle, handle_type.as_raw(), flags),
        )
    };
    call::check(returned, mem_pool)
}

/// Why [`mem_pool_import_from_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolImportFromShareableHandleError {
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
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolImportFromShareableHandleError, "cudaMemPoolImportFromShareableHandle", [1, 2,
    3, 4, 35, 100, 304, 801]
);

/// Returns a pointer to an allocation that another process exported from a shared pool. Use it
/// only once the exporter's allocation has completed. Free it, with [`free()`] or
/// [`free_async()`], before the exporter does.
///
/// Free the result with [`free()`].
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `export_data` (`exportData` in C): The data from [`mem_pool_export_pointer()`].
///
/// # Errors
///
/// [`MemPoolImportPointerError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotSupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - The export data must come unchanged from the exporting process, which must keep the allocation alive.
/// - Nothing may use the memory until the exporting process's stream has allocated it.
///
/// # See also
///
/// [`driver::mem_pool_import_pointer`](crate::driver::mem_pool_import_pointer()),
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_import_from_shareable_handle()`],
/// [`mem_pool_export_pointer()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolImportPointer(
///     void **ptr,
///     cudaMemPool_t memPool,
///     struct cudaMemPoolPtrExportData *exportData);
/// ```
///
/// [`sys::cudaMemPoolImportPointer`](static@sys::cudaMemPoolImportPointer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolImportPointer")]
#[inline]
pub unsafe fn mem_pool_import_pointer(
    mem_pool: MemPool,
    export_data: &MemPoolPtrExportData,
) -> Result<DevicePtr, MemPoolImportPointerError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemPoolImportPointer,
            (call::pointer(&mut ptr), mem_pool.as_raw(), call::pointer(export_data)),
        )
    };
    call::check(returned, ptr)
}

/// Why [`mem_pool_import_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolImportPointerError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolImportPointerError, "cudaMemPoolImportPointer", [1, 2, 3, 4, 35, 100, 801]
);

/// Sets which devices can reach a pool's memory, and how.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `desc_list` (`descList` in C): One entry per device, with the access to give it.
/// - `count` is the length of `desc_list`
///
/// # Errors
///
/// [`MemPoolSetAccessError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - Each union in `desc_list` must be initialised in full: start from `Default`, and then set a member.
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`driver::mem_pool_set_access`](crate::driver::mem_pool_set_access()), [`mem_pool_get_access()`],
/// [`malloc_async()`], [`free_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolSetAccess(
///     cudaMemPool_t memPool,
///     const struct cudaMemAccessDesc *descList,
///     size_t count);
/// ```
///
/// [`sys::cudaMemPoolSetAccess`](static@sys::cudaMemPoolSetAccess) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolSetAccess")]
#[inline]
pub unsafe fn mem_pool_set_access(
    mem_pool: MemPool,
    desc_list: &[MemAccessDesc],
) -> Result<(), MemPoolSetAccessError> {
    let count = call::length::<_, MemPoolSetAccessError>(&[Some(desc_list.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemPoolSetAccess,
            (mem_pool.as_raw(), call::pointer(desc_list), count),
        )
    }
}

/// Why [`mem_pool_set_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolSetAccessError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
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
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/memory/pool_misused.
    InvalidDevice,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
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
    MemPoolSetAccessError, "cudaMemPoolSetAccess", [1, 2, 3, 4, 35, 100, 101, 801, 900]
);

/// Changes a pool's release threshold or reuse rules, or resets one of its peak counters. The
/// threshold starts at zero, so by default a pool tries to give back spare memory at each
/// synchronisation.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Points to a `u64` in bytes for the threshold, a `u64` zero for a peak, or an `i32` for a reuse
///   rule.
///
/// # Errors
///
/// [`MemPoolSetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`driver::mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()), [`malloc_async()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolSetAttribute(
///     cudaMemPool_t memPool,
///     enum cudaMemPoolAttr attr,
///     void *value);
/// ```
///
/// [`sys::cudaMemPoolSetAttribute`](static@sys::cudaMemPoolSetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolSetAttribute")]
#[inline]
pub unsafe fn mem_pool_set_attribute(
    mem_pool: MemPool,
    attr: MemPoolAttr,
    value: *mut c_void,
) -> Result<(), MemPoolSetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaMemPoolSetAttribute,
            (mem_pool.as_raw(), attr.as_raw(), value),
        )
    }
}

/// Why [`mem_pool_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolSetAttributeError {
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
    /// The operation is forbidden, for example from within a stream callback.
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
    MemPoolSetAttributeError, "cudaMemPoolSetAttribute", [1, 3, 4, 35, 100, 800, 801,
    900]
);

/// Hands a pool's spare memory back to the system, down to a given size. Memory freed with
/// [`free_async()`] can still count as in use until the host has synchronised.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `min_bytes_to_keep` (`minBytesToKeep` in C): How much the pool should keep reserved, in bytes. A pool that is already smaller is left
///   alone.
///
/// # Errors
///
/// [`MemPoolTrimToError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::mem_pool_trim_to`](crate::driver::mem_pool_trim_to()), [`malloc_async()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep);
/// ```
///
/// [`sys::cudaMemPoolTrimTo`](static@sys::cudaMemPoolTrimTo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolTrimTo")]
#[inline]
pub unsafe fn mem_pool_trim_to(
    mem_pool: MemPool,
    min_bytes_to_keep: usize,
) -> Result<(), MemPoolTrimToError> {
    unsafe { call::run(&sys::cudaMemPoolTrimTo, (mem_pool.as_raw(), min_bytes_to_keep)) }
}

/// Why [`mem_pool_trim_to()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolTrimToError {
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
    /// The operation is forbidden, for example from within a stream callback.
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
error!(MemPoolTrimToError, "cudaMemPoolTrimTo", [1, 3, 4, 35, 100, 800, 801, 900]);

/// Makes a pool the current one for a location and allocation type, which must both match its
/// own. For pinned memory on a device, it is the same as [`device_set_mem_pool()`].
///
/// # Parameters
///
/// - `location`: A device, the host, a host NUMA node or, for pinned memory, a locality domain. Managed memory
///   can also have no location.
/// - `type_` (`type` in C): [`MemAllocationType::PINNED`] or [`MemAllocationType::MANAGED`].
///
/// # Errors
///
/// [`MemSetMemPoolError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()),
/// [`driver::device_get_mem_pool`](crate::driver::device_get_mem_pool()),
/// [`driver::mem_get_mem_pool`](crate::driver::mem_get_mem_pool()),
/// [`driver::mem_pool_create`](crate::driver::mem_pool_create()),
/// [`driver::mem_pool_destroy`](crate::driver::mem_pool_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemSetMemPool(
///     struct cudaMemLocation *location,
///     enum cudaMemAllocationType type,
///     cudaMemPool_t memPool);
/// ```
///
/// [`sys::cudaMemSetMemPool`](static@sys::cudaMemSetMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemSetMemPool")]
#[inline]
pub unsafe fn mem_set_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
    mem_pool: MemPool,
) -> Result<(), MemSetMemPoolError> {
    unsafe {
        call::run(
            &sys::cudaMemSetMemPool,
            (call::pointer(location), type_.as_raw(), mem_pool.as_raw()),
        )
    }
}

/// Why [`mem_set_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemSetMemPoolError {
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
    /// `cudaErrorInvalidDevice` (101): from an override.
    InvalidDevice,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetMemPoolError, "cudaMemSetMemPool", [1, 3, 4, 35, 100, 101, 801]);
