// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Ordered Memory Allocator

use super::*;

/// Queues an allocation from the current pool of a stream's device, and returns its address at
/// once. Later work on that stream can use the memory; other streams have to synchronise with it
/// first. During capture it becomes an allocation node, and the graph owns the memory.
///
/// Free the result with [`mem_free_async()`].
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dptr` is the return value
/// - `bytesize`: How much to allocate, in bytes.
///
/// # Errors
///
/// [`MemAllocAsyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Work that uses the new memory must be ordered after this point in `stream`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, Owned, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the memory is used only on this stream, between its allocation and its release.
/// unsafe {
///     let stream = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
///     let scratch = driver::mem_alloc_async(4096, *stream)?;
///     driver::memset_d8_async(scratch, 0, 4096, *stream)?;
///     driver::mem_free_async(scratch, *stream)?;
///     driver::stream_synchronize(*stream)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`mem_alloc_from_pool_async()`], [`mem_free_async()`], [`device_set_mem_pool()`],
/// [`device_get_mem_pool()`], [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAllocAsync(CUdeviceptr *dptr, size_t bytesize, CUstream hStream);
/// ```
///
/// [`sys::cuMemAllocAsync`](static@sys::cuMemAllocAsync) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_at_exit.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_another_stream.
    StreamCaptureUnsupported,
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
    MemAllocAsyncError, "cuMemAllocAsync", [1, 2, 3, 4, 201, 400, 709, 800, 801, 900,
    901, 906, 917, 918]
);

/// Returns the default pool of pinned or managed memory for a place such as a device or a NUMA
/// node.
///
/// # Parameters
///
/// - `pool_out` is the return value
/// - `location`: A device, the host, a host NUMA node or, for pinned memory only, a locality domain. Managed
///   memory may also have no location.
/// - `type_` (`type` in C): Pinned or managed memory.
///
/// # Errors
///
/// [`MemGetDefaultMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`], [`mem_pool_set_attribute()`],
/// [`mem_get_mem_pool()`], [`mem_pool_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetDefaultMemPoolError, "cuMemGetDefaultMemPool", [1, 3, 4, 101, 800, 801]);

/// Returns the current pool of pinned or managed memory for a place such as a device or a NUMA
/// node. It is the default pool unless [`mem_set_mem_pool()`] or [`device_set_mem_pool()`] chose
/// another.
///
/// # Parameters
///
/// - `pool` is the return value
/// - `location`: A device, the host, a host NUMA node or, for pinned memory only, a locality domain. Managed
///   memory may also have no location.
/// - `type_` (`type` in C): Pinned or managed memory.
///
/// # Errors
///
/// [`MemGetMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetMemPoolError, "cuMemGetMemPool", [1, 3, 4, 101, 800, 801]);

/// Returns plain data with which another process can import one allocation from a shared pool.
/// Send it by any means, for use with [`mem_pool_import_pointer()`].
///
/// # Parameters
///
/// - `shareData_out` is the return value
///
/// # Errors
///
/// [`MemPoolExportPointerError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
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
error!(MemPoolExportPointerError, "cuMemPoolExportPointer", [1, 2, 3, 4, 800, 801]);

/// Makes an operating system handle through which another process can open a memory pool. The
/// pool has to have been created with a handle type for export.
///
/// # Parameters
///
/// - `handle` (`handle_out` in C), a raw pointer because it is a handle of the system or of another library: Receives the handle, in the form that the handle type dictates.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemPoolExportToShareableHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `OperatingSystem`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`mem_pool_import_from_shareable_handle()`], [`mem_pool_export_pointer()`],
/// [`mem_pool_import_pointer()`], [`device_get_mem_pool()`], [`mem_pool_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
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
    MemPoolExportToShareableHandleError, "cuMemPoolExportToShareableHandle", [1, 2, 3, 4,
    304, 800, 801]
);

/// Returns what access a device or other location has to a pool's memory.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`MemPoolGetAccessError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolGetAccessError, "cuMemPoolGetAccess", [1, 3, 4, 101, 800, 801, 900]);

/// Opens a memory pool that another process exported. You cannot allocate from it, only reach its
/// allocations with [`mem_pool_import_pointer()`]. A fabric handle needs both processes to have
/// access to one IMEX channel.
///
/// Free the result with [`mem_pool_destroy()`].
///
/// # Parameters
///
/// - `pool_out` is the return value
/// - `handle`, a raw pointer because it is a handle of the system or of another library: The handle that [`mem_pool_export_to_shareable_handle()`] made.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemPoolImportFromShareableHandleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `OperatingSystem`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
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
    MemPoolImportFromShareableHandleError, "cuMemPoolImportFromShareableHandle", [1, 2,
    3, 4, 304, 800, 801]
);

/// Returns a local pointer to an allocation that another process exported from a shared pool. Use
/// it only once the exporter's allocation has completed, and free it, with [`mem_free()`] or
/// [`mem_free_async()`], before the exporter does.
///
/// Free the result with [`mem_free()`].
///
/// # Parameters
///
/// - `ptr_out` is the return value
/// - `pool`: The imported pool.
/// - `share_data` (`shareData` in C): The data that [`mem_pool_export_pointer()`] made.
///
/// # Errors
///
/// [`MemPoolImportPointerError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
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
error!(MemPoolImportPointerError, "cuMemPoolImportPointer", [1, 2, 3, 4, 800, 801]);

/// Sets which devices can reach a pool's memory, and how.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `map`: One entry for each device whose access is to be set.
/// - `count` is the length of `map`
///
/// # Errors
///
/// [`MemPoolSetAccessError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): observed, not documented.
    /// Seen with driver 580.178.04: live handles, mistake independent/odd_storage/own_device_locked_out_of_pool and 1 more.
    /// Seen with driver 580.178.04: mistake driver/memory/pool_misused.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPoolSetAccessError, "cuMemPoolSetAccess", [1, 2, 3, 4, 101, 800, 801, 900]);

/// Makes a pool the current one for its location and kind of memory. For pinned device memory
/// this does the same as [`device_set_mem_pool()`].
///
/// # Parameters
///
/// - `location`: The pool's own location.
/// - `type_` (`type` in C): The pool's own kind of memory, pinned or managed.
///
/// # Errors
///
/// [`MemSetMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_get_mem_pool()`],
/// [`mem_pool_create()`], [`mem_pool_destroy()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MALLOC__ASYNC.html).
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetMemPoolError, "cuMemSetMemPool", [1, 3, 4, 101, 800, 801]);
