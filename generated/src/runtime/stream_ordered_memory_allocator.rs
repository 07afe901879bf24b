// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Ordered Memory Allocator

use super::*;

/// Calls `cudaFreeAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`FreeAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeAsyncError, "cudaFreeAsync", [1, 3, 35, 100, 800, 801, 901, 906]);

/// Calls `cudaMallocAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MallocAsyncError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`driver::mem_alloc_async`](crate::driver::mem_alloc_async()), [`malloc_async()`],
/// [`malloc_from_pool_async()`], [`free_async()`], [`device_set_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_set_access()`],
/// [`mem_pool_set_attribute()`], [`mem_pool_get_attribute()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream);
/// ```
///
/// [`sys::cudaMallocAsync`](static@sys::cudaMallocAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocAsyncError, "cudaMallocAsync", [1, 2, 3, 35, 100, 800, 801, 901, 906]);

/// Calls `cudaMallocFromPoolAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`
/// - `mem_pool` (`memPool` in C)
/// - `stream`
///
/// # Errors
///
/// [`MallocFromPoolAsyncError`] has `InvalidValue`, `MemoryAllocation`, `InsufficientDriver`,
/// `NoDevice`, `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// [`malloc_async()`], [`free_async()`], [`device_get_default_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_set_access()`], [`mem_pool_set_attribute()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MallocFromPoolAsyncError, "cudaMallocFromPoolAsync", [1, 2, 35, 100, 801, 901, 906]
);

/// Calls `cudaMemGetDefaultMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `location`
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`MemGetDefaultMemPoolError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`driver::mem_alloc_async`](crate::driver::mem_alloc_async()),
/// [`driver::mem_pool_trim_to`](crate::driver::mem_pool_trim_to()),
/// [`driver::mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()),
/// [`driver::mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()),
/// [`driver::mem_pool_set_access`](crate::driver::mem_pool_set_access()),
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
/// [`sys::cudaMemGetDefaultMemPool`](static@sys::cudaMemGetDefaultMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetDefaultMemPoolError, "cudaMemGetDefaultMemPool", [1, 35, 100, 801]);

/// Calls `cudaMemGetMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `location`
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`MemGetMemPoolError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `NotSupported`.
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
/// [`sys::cudaMemGetMemPool`](static@sys::cudaMemGetMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetMemPoolError, "cudaMemGetMemPool", [1, 35, 100, 801]);

/// Calls `cudaMemPoolCreate` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `pool_props` (`poolProps` in C)
///
/// # Errors
///
/// [`MemPoolCreateError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `NotSupported`,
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
/// [`malloc_from_pool_async()`], [`mem_pool_export_to_shareable_handle()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolCreateError, "cudaMemPoolCreate", [1, 35, 100, 801, 900]);

/// Calls `cudaMemPoolDestroy` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `mem_pool` (`memPool` in C)
///
/// # Errors
///
/// [`MemPoolDestroyError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`driver::mem_pool_destroy`](crate::driver::mem_pool_destroy()), [`free_async()`],
/// [`device_set_mem_pool()`], [`device_get_default_mem_pool()`], [`device_get_mem_pool()`],
/// [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool);
/// ```
///
/// [`sys::cudaMemPoolDestroy`](static@sys::cudaMemPoolDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
#[doc(alias = "cudaMemPoolDestroy")]
#[inline]
pub unsafe fn mem_pool_destroy(mem_pool: MemPool) -> Result<(), MemPoolDestroyError> {
    unsafe { call::run(&sys::cudaMemPoolDestroy, (mem_pool.as_raw(),)) }
}

/// Why [`mem_pool_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolDestroyError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolDestroyError, "cudaMemPoolDestroy", [1, 35, 100, 900]);

/// Calls `cudaMemPoolExportPointer` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `exportData` is the return value
/// - `ptr`
///
/// # Errors
///
/// [`MemPoolExportPointerError`] has `InvalidValue`, `MemoryAllocation`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolExportPointerError, "cudaMemPoolExportPointer", [1, 2]);

/// Calls `cudaMemPoolExportToShareableHandle` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library
/// - `mem_pool` (`memPool` in C)
/// - `handle_type` (`handleType` in C)
/// - `flags`
///
/// # Errors
///
/// [`MemPoolExportToShareableHandleError`] has `InvalidValue`, `MemoryAllocation`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolExportToShareableHandleError, "cudaMemPoolExportToShareableHandle", [1, 2]
);

/// Calls `cudaMemPoolGetAccess` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `flags` is the return value
/// - `mem_pool` (`memPool` in C)
/// - `location`
///
/// # Errors
///
/// [`MemPoolGetAccessError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAccessError, "cudaMemPoolGetAccess", [1, 35, 100, 900]);

/// Calls `cudaMemPoolGetAttribute` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `mem_pool` (`memPool` in C)
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`MemPoolGetAttributeError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`driver::mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()), [`malloc_async()`],
/// [`free_async()`], [`device_get_default_mem_pool()`], [`device_get_mem_pool()`],
/// [`mem_pool_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAttributeError, "cudaMemPoolGetAttribute", [1, 35, 100, 800, 900]);

/// Calls `cudaMemPoolImportFromShareableHandle` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `memPool` is the return value
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library
/// - `handle_type` (`handleType` in C)
/// - `flags`
///
/// # Errors
///
/// [`MemPoolImportFromShareableHandleError`] has `InvalidValue`, `MemoryAllocation`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolImportFromShareableHandleError, "cudaMemPoolImportFromShareableHandle", [1, 2]
);

/// Calls `cudaMemPoolImportPointer` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `mem_pool` (`memPool` in C)
/// - `export_data` (`exportData` in C)
///
/// # Errors
///
/// [`MemPoolImportPointerError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolImportPointerError, "cudaMemPoolImportPointer", [1, 2, 3]);

/// Calls `cudaMemPoolSetAccess` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `mem_pool` (`memPool` in C)
/// - `desc_list` (`descList` in C)
/// - `count` is the length of `desc_list`
///
/// # Errors
///
/// [`MemPoolSetAccessError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `NotSupported`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    InvalidDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAccessError, "cudaMemPoolSetAccess", [1, 35, 100, 101, 801, 900]);

/// Calls `cudaMemPoolSetAttribute` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `mem_pool` (`memPool` in C)
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`MemPoolSetAttributeError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`driver::mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()), [`malloc_async()`],
/// [`free_async()`], [`device_get_default_mem_pool()`], [`device_get_mem_pool()`],
/// [`mem_pool_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAttributeError, "cudaMemPoolSetAttribute", [1, 35, 100, 800, 900]);

/// Calls `cudaMemPoolTrimTo` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `mem_pool` (`memPool` in C)
/// - `min_bytes_to_keep` (`minBytesToKeep` in C)
///
/// # Errors
///
/// [`MemPoolTrimToError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
///
/// # See also
///
/// [`driver::mem_pool_trim_to`](crate::driver::mem_pool_trim_to()), [`malloc_async()`],
/// [`free_async()`], [`device_get_default_mem_pool()`], [`device_get_mem_pool()`],
/// [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep);
/// ```
///
/// [`sys::cudaMemPoolTrimTo`](static@sys::cudaMemPoolTrimTo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolTrimToError, "cudaMemPoolTrimTo", [1, 35, 100, 800, 900]);

/// Calls `cudaMemSetMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `location`
/// - `type_` (`type` in C)
/// - `mem_pool` (`memPool` in C)
///
/// # Errors
///
/// [`MemSetMemPoolError`] has `InvalidValue`, `NotSupported`.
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
/// [`driver::mem_pool_destroy`](crate::driver::mem_pool_destroy()),
/// [`driver::mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async())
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
/// [`sys::cudaMemSetMemPool`](static@sys::cudaMemSetMemPool) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetMemPoolError, "cudaMemSetMemPool", [1, 801]);
