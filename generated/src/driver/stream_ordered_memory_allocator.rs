// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Ordered Memory Allocator

use super::*;

/// Calls `cuMemAllocAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemAllocAsyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `InvalidContext`,
/// `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`mem_alloc_from_pool_async()`], [`mem_free_async()`], [`device_set_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_set_access()`], [`mem_pool_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocAsync(CUdeviceptr *dptr, size_t bytesize, CUstream hStream);
/// ```
///
/// [`sys::cuMemAllocAsync`](static@sys::cuMemAllocAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemAllocAsync")]
#[inline]
pub unsafe fn mem_alloc_async(
    bytesize: usize,
    stream: Stream,
) -> Result<DevicePtr, MemAllocAsyncError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAllocAsync,
            (call::pointer(&mut dptr), bytesize, stream.as_raw()),
        )
    };
    call::check(returned, dptr)
}

/// Why [`mem_alloc_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocAsyncError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAllocAsyncError, "cuMemAllocAsync", [1, 2, 3, 201, 801, 901, 906]);

/// Calls `cuMemAllocFromPoolAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`
/// - `pool`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemAllocFromPoolAsyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `InvalidContext`, `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`], [`mem_pool_set_access()`],
/// [`mem_pool_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocFromPoolAsync(
///     CUdeviceptr *dptr,
///     size_t bytesize,
///     CUmemoryPool pool,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemAllocFromPoolAsync`](static@sys::cuMemAllocFromPoolAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemAllocFromPoolAsync")]
#[inline]
pub unsafe fn mem_alloc_from_pool_async(
    bytesize: usize,
    pool: MemoryPool,
    stream: Stream,
) -> Result<DevicePtr, MemAllocFromPoolAsyncError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAllocFromPoolAsync,
            (call::pointer(&mut dptr), bytesize, pool.as_raw(), stream.as_raw()),
        )
    };
    call::check(returned, dptr)
}

/// Why [`mem_alloc_from_pool_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAllocFromPoolAsyncError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemAllocFromPoolAsyncError, "cuMemAllocFromPoolAsync", [1, 2, 3, 201, 801, 901, 906]
);

/// Calls `cuMemFreeAsync` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `dptr`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemFreeAsyncError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - All work that uses the memory must be ordered before this point in `stream`. No later work may use it, and no call may ask about it.
///
/// # In C
///
/// ```c
/// CUresult cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream);
/// ```
///
/// [`sys::cuMemFreeAsync`](static@sys::cuMemFreeAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemFreeAsync")]
#[inline]
pub unsafe fn mem_free_async(
    dptr: DevicePtr,
    stream: Stream,
) -> Result<(), MemFreeAsyncError> {
    unsafe { call::run(&sys::cuMemFreeAsync, (dptr.as_raw(), stream.as_raw())) }
}

/// Why [`mem_free_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemFreeAsyncError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemFreeAsyncError, "cuMemFreeAsync", [1, 3, 201, 801, 901, 906]);

/// Calls `cuMemGetDefaultMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool_out` is the return value
/// - `location`
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`MemGetDefaultMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`],
/// [`mem_pool_set_attribute()`], [`mem_pool_set_access()`], [`mem_get_mem_pool()`],
/// [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetDefaultMemPool(
///     CUmemoryPool *pool_out,
///     CUmemLocation *location,
///     CUmemAllocationType type);
/// ```
///
/// [`sys::cuMemGetDefaultMemPool`](static@sys::cuMemGetDefaultMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemGetDefaultMemPool")]
#[inline]
pub unsafe fn mem_get_default_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
) -> Result<MemoryPool, MemGetDefaultMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetDefaultMemPool,
            (call::pointer(&mut pool), call::pointer(location), type_.as_raw()),
        )
    };
    call::check(returned, pool)
}

/// Why [`mem_get_default_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetDefaultMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetDefaultMemPoolError, "cuMemGetDefaultMemPool", [1, 3, 4, 101, 801]);

/// Calls `cuMemGetMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool` is the return value
/// - `location`
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`MemGetMemPoolError`] has `InvalidValue`, `NotInitialized`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`], [`device_set_mem_pool()`],
/// [`mem_set_mem_pool()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetMemPool(
///     CUmemoryPool *pool,
///     CUmemLocation *location,
///     CUmemAllocationType type);
/// ```
///
/// [`sys::cuMemGetMemPool`](static@sys::cuMemGetMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemGetMemPool")]
#[inline]
pub unsafe fn mem_get_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
) -> Result<MemoryPool, MemGetMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetMemPool,
            (call::pointer(&mut pool), call::pointer(location), type_.as_raw()),
        )
    };
    call::check(returned, pool)
}

/// Why [`mem_get_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetMemPoolError, "cuMemGetMemPool", [1, 3, 801]);

/// Calls `cuMemPoolCreate` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool` is the return value
/// - `pool_props` (`poolProps` in C)
///
/// # Errors
///
/// [`MemPoolCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each pointer in `pool_props` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `pool_props` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`device_set_mem_pool()`], [`device_get_mem_pool()`], [`device_get_default_mem_pool()`],
/// [`mem_alloc_from_pool_async()`], [`mem_pool_export_to_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *poolProps);
/// ```
///
/// [`sys::cuMemPoolCreate`](static@sys::cuMemPoolCreate) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolCreate")]
#[inline]
pub unsafe fn mem_pool_create(
    pool_props: &MemPoolProps,
) -> Result<MemoryPool, MemPoolCreateError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolCreate,
            (call::pointer(&mut pool), call::pointer(pool_props)),
        )
    };
    call::check(returned, pool)
}

/// Why [`mem_pool_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolCreateError, "cuMemPoolCreate", [1, 2, 3, 800, 801, 900]);

/// Calls `cuMemPoolDestroy` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool`
///
/// # Errors
///
/// [`MemPoolDestroyError`] has `InvalidValue`, `NotInitialized`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_free_async()`], [`device_set_mem_pool()`], [`device_get_mem_pool()`],
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolDestroy(CUmemoryPool pool);
/// ```
///
/// [`sys::cuMemPoolDestroy`](static@sys::cuMemPoolDestroy) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolDestroy")]
#[inline]
pub unsafe fn mem_pool_destroy(pool: MemoryPool) -> Result<(), MemPoolDestroyError> {
    unsafe { call::run(&sys::cuMemPoolDestroy, (pool.as_raw(),)) }
}

/// Why [`mem_pool_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolDestroyError, "cuMemPoolDestroy", [1, 3, 900]);

/// Calls `cuMemPoolExportPointer` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `shareData_out` is the return value
/// - `ptr`
///
/// # Errors
///
/// [`MemPoolExportPointerError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_import_from_shareable_handle()`],
/// [`mem_pool_import_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolExportPointer(
///     CUmemPoolPtrExportData *shareData_out,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuMemPoolExportPointer`](static@sys::cuMemPoolExportPointer) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolExportPointer")]
#[inline]
pub unsafe fn mem_pool_export_pointer(
    ptr: DevicePtr,
) -> Result<MemPoolPtrExportData, MemPoolExportPointerError> {
    let mut share_data = MemPoolPtrExportData::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolExportPointer,
            (call::pointer(&mut share_data), ptr.as_raw()),
        )
    };
    call::check(returned, share_data)
}

/// Why [`mem_pool_export_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolExportPointerError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolExportPointerError, "cuMemPoolExportPointer", [1, 2, 3]);

/// Calls `cuMemPoolExportToShareableHandle` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `handle` (`handle_out` in C), a raw pointer because it is a handle of the system or of another library
/// - `pool`
/// - `handle_type` (`handleType` in C)
/// - `flags`
///
/// # Errors
///
/// [`MemPoolExportToShareableHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`.
///
/// # Safety
///
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`mem_pool_import_from_shareable_handle()`], [`mem_pool_export_pointer()`],
/// [`mem_pool_import_pointer()`], [`mem_alloc_async()`], [`mem_free_async()`],
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_set_access()`], [`mem_pool_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolExportToShareableHandle(
///     void *handle_out,
///     CUmemoryPool pool,
///     CUmemAllocationHandleType handleType,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemPoolExportToShareableHandle`](static@sys::cuMemPoolExportToShareableHandle) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolExportToShareableHandle")]
#[inline]
pub unsafe fn mem_pool_export_to_shareable_handle(
    handle: *mut c_void,
    pool: MemoryPool,
    handle_type: MemAllocationHandleType,
    flags: u64,
) -> Result<(), MemPoolExportToShareableHandleError> {
    unsafe {
        call::run(
            &sys::cuMemPoolExportToShareableHandle,
            (handle, pool.as_raw(), handle_type.as_raw(), flags),
        )
    }
}

/// Why [`mem_pool_export_to_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolExportToShareableHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolExportToShareableHandleError, "cuMemPoolExportToShareableHandle", [1, 2, 3]
);

/// Calls `cuMemPoolGetAccess` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `flags` is the return value
/// - `mem_pool` (`memPool` in C)
/// - `location`
///
/// # Errors
///
/// [`MemPoolGetAccessError`] has `InvalidValue`, `NotInitialized`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `mem_pool` must be live, and not null.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolGetAccess(
///     CUmemAccess_flags *flags,
///     CUmemoryPool memPool,
///     CUmemLocation *location);
/// ```
///
/// [`sys::cuMemPoolGetAccess`](static@sys::cuMemPoolGetAccess) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolGetAccess")]
#[inline]
pub unsafe fn mem_pool_get_access(
    mem_pool: MemoryPool,
    location: &MemLocation,
) -> Result<MemAccessFlags, MemPoolGetAccessError> {
    let mut flags = MemAccessFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolGetAccess,
            (call::pointer(&mut flags), mem_pool.as_raw(), call::pointer(location)),
        )
    };
    call::check(returned, flags)
}

/// Why [`mem_pool_get_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolGetAccessError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, live handles, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAccessError, "cuMemPoolGetAccess", [1, 3, 900]);

/// Calls `cuMemPoolGetAttribute` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`MemPoolGetAttributeError`] has `InvalidValue`, `NotInitialized`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolGetAttribute(
///     CUmemoryPool pool,
///     CUmemPool_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuMemPoolGetAttribute`](static@sys::cuMemPoolGetAttribute) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolGetAttribute")]
#[inline]
pub unsafe fn mem_pool_get_attribute(
    pool: MemoryPool,
    attr: MemPoolAttribute,
    value: *mut c_void,
) -> Result<(), MemPoolGetAttributeError> {
    unsafe {
        call::run(&sys::cuMemPoolGetAttribute, (pool.as_raw(), attr.as_raw(), value))
    }
}

/// Why [`mem_pool_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolGetAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAttributeError, "cuMemPoolGetAttribute", [1, 3, 900]);

/// Calls `cuMemPoolImportFromShareableHandle` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool_out` is the return value
/// - `handle`, a raw pointer because it is a handle of the system or of another library
/// - `handle_type` (`handleType` in C)
/// - `flags`
///
/// # Errors
///
/// [`MemPoolImportFromShareableHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`.
///
/// # Safety
///
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_export_pointer()`],
/// [`mem_pool_import_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolImportFromShareableHandle(
///     CUmemoryPool *pool_out,
///     void *handle,
///     CUmemAllocationHandleType handleType,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemPoolImportFromShareableHandle`](static@sys::cuMemPoolImportFromShareableHandle) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolImportFromShareableHandle")]
#[inline]
pub unsafe fn mem_pool_import_from_shareable_handle(
    handle: *mut c_void,
    handle_type: MemAllocationHandleType,
    flags: u64,
) -> Result<MemoryPool, MemPoolImportFromShareableHandleError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolImportFromShareableHandle,
            (call::pointer(&mut pool), handle, handle_type.as_raw(), flags),
        )
    };
    call::check(returned, pool)
}

/// Why [`mem_pool_import_from_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolImportFromShareableHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPoolImportFromShareableHandleError, "cuMemPoolImportFromShareableHandle", [1, 2,
    3]
);

/// Calls `cuMemPoolImportPointer` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `ptr_out` is the return value
/// - `pool`
/// - `share_data` (`shareData` in C)
///
/// # Errors
///
/// [`MemPoolImportPointerError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - The export data must come unchanged from the exporting process, which must keep the allocation alive.
/// - Nothing may use the memory until the exporting process's stream has allocated it.
///
/// # See also
///
/// [`mem_pool_export_to_shareable_handle()`], [`mem_pool_import_from_shareable_handle()`],
/// [`mem_pool_export_pointer()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolImportPointer(
///     CUdeviceptr *ptr_out,
///     CUmemoryPool pool,
///     CUmemPoolPtrExportData *shareData);
/// ```
///
/// [`sys::cuMemPoolImportPointer`](static@sys::cuMemPoolImportPointer) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolImportPointer")]
#[inline]
pub unsafe fn mem_pool_import_pointer(
    pool: MemoryPool,
    share_data: &MemPoolPtrExportData,
) -> Result<DevicePtr, MemPoolImportPointerError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemPoolImportPointer,
            (call::pointer(&mut ptr), pool.as_raw(), call::pointer(share_data)),
        )
    };
    call::check(returned, ptr)
}

/// Why [`mem_pool_import_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolImportPointerError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolImportPointerError, "cuMemPoolImportPointer", [1, 2, 3]);

/// Calls `cuMemPoolSetAccess` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool`
/// - `map`
/// - `count` is the length of `map`
///
/// # Errors
///
/// [`MemPoolSetAccessError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`, `NotSupported`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - Each union in `map` must be initialised in full: start from `Default`, and then set a member.
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolSetAccess(
///     CUmemoryPool pool,
///     const CUmemAccessDesc *map,
///     size_t count);
/// ```
///
/// [`sys::cuMemPoolSetAccess`](static@sys::cuMemPoolSetAccess) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolSetAccess")]
#[inline]
pub unsafe fn mem_pool_set_access(
    pool: MemoryPool,
    map: &[MemAccessDesc],
) -> Result<(), MemPoolSetAccessError> {
    let count = call::length::<_, MemPoolSetAccessError>(&[Some(map.len())])?;
    unsafe {
        call::run(&sys::cuMemPoolSetAccess, (pool.as_raw(), call::pointer(map), count))
    }
}

/// Why [`mem_pool_set_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolSetAccessError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAccessError, "cuMemPoolSetAccess", [1, 3, 101, 801, 900]);

/// Calls `cuMemPoolSetAttribute` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`MemPoolSetAttributeError`] has `InvalidValue`, `NotInitialized`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolSetAttribute(
///     CUmemoryPool pool,
///     CUmemPool_attribute attr,
///     void *value);
/// ```
///
/// [`sys::cuMemPoolSetAttribute`](static@sys::cuMemPoolSetAttribute) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolSetAttribute")]
#[inline]
pub unsafe fn mem_pool_set_attribute(
    pool: MemoryPool,
    attr: MemPoolAttribute,
    value: *mut c_void,
) -> Result<(), MemPoolSetAttributeError> {
    unsafe {
        call::run(&sys::cuMemPoolSetAttribute, (pool.as_raw(), attr.as_raw(), value))
    }
}

/// Why [`mem_pool_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolSetAttributeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAttributeError, "cuMemPoolSetAttribute", [1, 3, 900]);

/// Calls `cuMemPoolTrimTo` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `pool`
/// - `min_bytes_to_keep` (`minBytesToKeep` in C)
///
/// # Errors
///
/// [`MemPoolTrimToError`] has `InvalidValue`, `NotInitialized`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_free_async()`], [`device_get_default_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep);
/// ```
///
/// [`sys::cuMemPoolTrimTo`](static@sys::cuMemPoolTrimTo) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemPoolTrimTo")]
#[inline]
pub unsafe fn mem_pool_trim_to(
    pool: MemoryPool,
    min_bytes_to_keep: usize,
) -> Result<(), MemPoolTrimToError> {
    unsafe { call::run(&sys::cuMemPoolTrimTo, (pool.as_raw(), min_bytes_to_keep)) }
}

/// Why [`mem_pool_trim_to()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPoolTrimToError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolTrimToError, "cuMemPoolTrimTo", [1, 3, 900]);

/// Calls `cuMemSetMemPool` (Stream Ordered Memory Allocator).
///
/// # Parameters
///
/// - `location`
/// - `type_` (`type` in C)
/// - `pool`
///
/// # Errors
///
/// [`MemSetMemPoolError`] has `InvalidValue`, `NotInitialized`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_get_mem_pool()`],
/// [`mem_pool_create()`], [`mem_pool_destroy()`], [`mem_alloc_from_pool_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemSetMemPool(
///     CUmemLocation *location,
///     CUmemAllocationType type,
///     CUmemoryPool pool);
/// ```
///
/// [`sys::cuMemSetMemPool`](static@sys::cuMemSetMemPool) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html).
#[doc(alias = "cuMemSetMemPool")]
#[inline]
pub unsafe fn mem_set_mem_pool(
    location: &MemLocation,
    type_: MemAllocationType,
    pool: MemoryPool,
) -> Result<(), MemSetMemPoolError> {
    unsafe {
        call::run(
            &sys::cuMemSetMemPool,
            (call::pointer(location), type_.as_raw(), pool.as_raw()),
        )
    }
}

/// Why [`mem_set_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemSetMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetMemPoolError, "cuMemSetMemPool", [1, 3, 801]);
