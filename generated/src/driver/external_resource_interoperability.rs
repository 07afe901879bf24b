// Written by doxybind. Do not edit: change the configuration and generate it again.

//! External Resource Interoperability

use super::*;

/// Releases an imported memory object. Buffers and arrays mapped from it become unusable, but
/// still need [`mem_free()`] or [`mipmapped_array_destroy()`].
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroyExternalMemoryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ext_mem` must be live, and not null.
/// - Nothing may use `ext_mem`, or a buffer or array that was mapped from it, during the call or after it.
///
/// # See also
///
/// [`import_external_memory()`], [`external_memory_get_mapped_buffer()`],
/// [`external_memory_get_mapped_mipmapped_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuDestroyExternalMemory(CUexternalMemory extMem);
/// ```
///
/// [`sys::cuDestroyExternalMemory`](static@sys::cuDestroyExternalMemory) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuDestroyExternalMemory")]
#[inline]
pub unsafe fn destroy_external_memory(
    ext_mem: ExternalMemory,
) -> Result<(), DestroyExternalMemoryError> {
    unsafe { call::run(&sys::cuDestroyExternalMemory, (ext_mem.as_raw(),)) }
}

/// Why [`destroy_external_memory()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyExternalMemoryError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyExternalMemoryError, "cuDestroyExternalMemory", [1, 3, 4, 201, 400, 709, 800,
    900]
);

/// Releases an imported semaphore. Let its queued signals and waits finish first.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroyExternalSemaphoreError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ext_sem` must be live, and not null.
/// - Every signal and wait on the semaphore must have finished. Nothing may use it during the call or after it.
///
/// # See also
///
/// [`import_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuDestroyExternalSemaphore(CUexternalSemaphore extSem);
/// ```
///
/// [`sys::cuDestroyExternalSemaphore`](static@sys::cuDestroyExternalSemaphore) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuDestroyExternalSemaphore")]
#[inline]
pub unsafe fn destroy_external_semaphore(
    ext_sem: ExternalSemaphore,
) -> Result<(), DestroyExternalSemaphoreError> {
    unsafe { call::run(&sys::cuDestroyExternalSemaphore, (ext_sem.as_raw(),)) }
}

/// Why [`destroy_external_semaphore()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyExternalSemaphoreError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DestroyExternalSemaphoreError, "cuDestroyExternalSemaphore", [1, 3, 4, 201, 400, 709,
    800, 900]
);

/// Maps a range of imported memory and returns a device pointer to it. Overlapping mappings may
/// get different addresses, so prefer to map the whole range once.
///
/// Free the result with [`mem_free()`].
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `buffer_desc` (`bufferDesc` in C): The range's offset and size, in bytes, aligned as the exporting API requires. Its flags have
///   to be 0.
///
/// # Errors
///
/// [`ExternalMemoryGetMappedBufferError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ext_mem` must be live, and not null.
/// - If the range overlaps another that is mapped from `ext_mem`, kernels must use only volatile accesses where they overlap.
///
/// # See also
///
/// [`import_external_memory()`], [`destroy_external_memory()`],
/// [`external_memory_get_mapped_mipmapped_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuExternalMemoryGetMappedBuffer(
///     CUdeviceptr *devPtr,
///     CUexternalMemory extMem,
///     const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *bufferDesc);
/// ```
///
/// [`sys::cuExternalMemoryGetMappedBuffer`](static@sys::cuExternalMemoryGetMappedBuffer) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuExternalMemoryGetMappedBuffer")]
#[inline]
pub unsafe fn external_memory_get_mapped_buffer(
    ext_mem: ExternalMemory,
    buffer_desc: &ExternalMemoryBufferDesc,
) -> Result<DevicePtr, ExternalMemoryGetMappedBufferError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuExternalMemoryGetMappedBuffer,
            (call::pointer(&mut dev_ptr), ext_mem.as_raw(), call::pointer(buffer_desc)),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`external_memory_get_mapped_buffer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExternalMemoryGetMappedBufferError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// The resource was mapped earlier and still is.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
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
    ExternalMemoryGetMappedBufferError, "cuExternalMemoryGetMappedBuffer", [1, 3, 4, 201,
    208, 400, 709, 800]
);

/// Maps part of an imported memory object as a mipmapped array. NvSciBuf memory allows just one
/// level, and dma-buf memory is not supported.
///
/// Free the result with [`mipmapped_array_destroy()`].
///
/// # Parameters
///
/// - `mipmap` is the return value
/// - `mipmap_desc` (`mipmapDesc` in C): The offset, format and size of the base level, and the number of levels.
///
/// # Errors
///
/// [`ExternalMemoryGetMappedMipmappedArrayError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ext_mem` must be live, and not null.
///
/// # See also
///
/// [`import_external_memory()`], [`destroy_external_memory()`],
/// [`external_memory_get_mapped_buffer()`]
///
/// # In C
///
/// ```c
/// CUresult cuExternalMemoryGetMappedMipmappedArray(
///     CUmipmappedArray *mipmap,
///     CUexternalMemory extMem,
///     const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *mipmapDesc);
/// ```
///
/// [`sys::cuExternalMemoryGetMappedMipmappedArray`](static@sys::cuExternalMemoryGetMappedMipmappedArray) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuExternalMemoryGetMappedMipmappedArray")]
#[inline]
pub unsafe fn external_memory_get_mapped_mipmapped_array(
    ext_mem: ExternalMemory,
    mipmap_desc: &ExternalMemoryMipmappedArrayDesc,
) -> Result<MipmappedArray, ExternalMemoryGetMappedMipmappedArrayError> {
    let mut mipmap = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuExternalMemoryGetMappedMipmappedArray,
            (call::pointer(&mut mipmap), ext_mem.as_raw(), call::pointer(mipmap_desc)),
        )
    };
    call::check(returned, mipmap)
}

/// Why [`external_memory_get_mapped_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExternalMemoryGetMappedMipmappedArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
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
    ExternalMemoryGetMappedMipmappedArrayError,
    "cuExternalMemoryGetMappedMipmappedArray", [1, 3, 4, 201, 400, 709, 800]
);

/// Imports memory that another API allocated, by file descriptor, Windows handle or NvSciBuf
/// object. On success CUDA owns an opaque file descriptor, whereas an opaque NT handle remains
/// yours to close. Direct3D resources need the [`ExternalMemoryFlags::DEDICATED`] flag.
///
/// Free the result with [`destroy_external_memory()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `extMem_out` is the return value
///
/// # Errors
///
/// [`ImportExternalMemoryError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `OperatingSystem`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each pointer in `mem_handle_desc` must be valid for as long as, and in the way that, the library uses it.
/// - Each file descriptor in `mem_handle_desc` must be open, and the library may take it over.
/// - Each union in `mem_handle_desc` must be initialised in full: start from `Default`, and then set a member.
/// - If the import succeeds, a file descriptor in the description is the library's, and nothing else may use or close it.
///
/// # See also
///
/// [`destroy_external_memory()`], [`external_memory_get_mapped_buffer()`],
/// [`external_memory_get_mapped_mipmapped_array()`]
///
/// # In C
///
/// ```c
/// CUresult cuImportExternalMemory(
///     CUexternalMemory *extMem_out,
///     const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *memHandleDesc);
/// ```
///
/// [`sys::cuImportExternalMemory`](static@sys::cuImportExternalMemory) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuImportExternalMemory")]
#[inline]
pub unsafe fn import_external_memory(
    mem_handle_desc: &ExternalMemoryHandleDesc,
) -> Result<ExternalMemory, ImportExternalMemoryError> {
    let mut ext_mem = ExternalMemory::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuImportExternalMemory,
            (call::pointer(&mut ext_mem), call::pointer(mem_handle_desc)),
        )
    };
    call::check(returned, ext_mem)
}

/// Why [`import_external_memory()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ImportExternalMemoryError {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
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
error!(
    ImportExternalMemoryError, "cuImportExternalMemory", [1, 2, 3, 4, 201, 304, 400, 709,
    800, 801, 900]
);

/// Imports a semaphore, fence or keyed mutex that another API created. On success CUDA owns a
/// file descriptor, whereas an NT handle remains yours to close.
///
/// Free the result with [`destroy_external_semaphore()`].
/// It needs a current context.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `extSem_out` is the return value
///
/// # Errors
///
/// [`ImportExternalSemaphoreError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `OperatingSystem`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each pointer in `sem_handle_desc` must be valid for as long as, and in the way that, the library uses it.
/// - Each file descriptor in `sem_handle_desc` must be open, and the library may take it over.
/// - Each union in `sem_handle_desc` must be initialised in full: start from `Default`, and then set a member.
/// - If the import succeeds, a file descriptor in the description is the library's, and nothing else may use or close it.
///
/// # See also
///
/// [`destroy_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuImportExternalSemaphore(
///     CUexternalSemaphore *extSem_out,
///     const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *semHandleDesc);
/// ```
///
/// [`sys::cuImportExternalSemaphore`](static@sys::cuImportExternalSemaphore) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuImportExternalSemaphore")]
#[inline]
pub unsafe fn import_external_semaphore(
    sem_handle_desc: &ExternalSemaphoreHandleDesc,
) -> Result<ExternalSemaphore, ImportExternalSemaphoreError> {
    let mut ext_sem = ExternalSemaphore::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuImportExternalSemaphore,
            (call::pointer(&mut ext_sem), call::pointer(sem_handle_desc)),
        )
    };
    call::check(returned, ext_sem)
}

/// Why [`import_external_semaphore()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ImportExternalSemaphoreError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: null handles.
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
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
error!(
    ImportExternalSemaphoreError, "cuImportExternalSemaphore", [1, 2, 3, 4, 201, 304,
    400, 709, 800, 801, 900]
);

/// Queues signals to imported semaphores, to be sent once the stream's earlier work is done. A
/// fence or timeline semaphore is set to the given value, and a keyed mutex is released with the
/// given key.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `params_array` (`paramsArray` in C): The settings for each semaphore, in the same order.
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
///
/// # Errors
///
/// [`SignalExternalSemaphoresAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `ext_sem_array` must be live, and not null.
/// - Each pointer in `params_array` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`import_external_semaphore()`], [`destroy_external_semaphore()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuSignalExternalSemaphoresAsync(
///     const CUexternalSemaphore *extSemArray,
///     const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray,
///     unsigned int numExtSems,
///     CUstream stream);
/// ```
///
/// [`sys::cuSignalExternalSemaphoresAsync`](static@sys::cuSignalExternalSemaphoresAsync) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuSignalExternalSemaphoresAsync")]
#[inline]
pub unsafe fn signal_external_semaphores_async(
    ext_sem_array: &[ExternalSemaphore],
    params_array: &[ExternalSemaphoreSignalParams],
    stream: Stream,
) -> Result<(), SignalExternalSemaphoresAsyncError> {
    let num_ext_sems = call::length::<
        _,
        SignalExternalSemaphoresAsyncError,
    >(&[Some(ext_sem_array.len()), Some(params_array.len())])?;
    unsafe {
        call::run(
            &sys::cuSignalExternalSemaphoresAsync,
            (
                call::pointer(ext_sem_array),
                call::pointer(params_array),
                num_ext_sems,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`signal_external_semaphores_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SignalExternalSemaphoresAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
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
    SignalExternalSemaphoresAsyncError, "cuSignalExternalSemaphoresAsync", [1, 3, 4, 201,
    400, 709, 800, 801, 901, 906, 917, 918]
);

/// Makes a stream wait for imported semaphores, without blocking the caller. A fence or timeline
/// semaphore has to reach at least the given value. A binary semaphore is reset by the wait, so
/// each signal serves just one wait.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `params_array` (`paramsArray` in C): The settings for each semaphore, in the same order.
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
///
/// # Errors
///
/// [`WaitExternalSemaphoresAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `Timeout`, `StreamDetached`,
/// `GraphRecaptureFailure`.
///
/// # Safety
///
/// - Each handle in `ext_sem_array` must be live, and not null.
/// - Each pointer in `params_array` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCIBUF_MEMSYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`import_external_semaphore()`], [`destroy_external_semaphore()`],
/// [`signal_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuWaitExternalSemaphoresAsync(
///     const CUexternalSemaphore *extSemArray,
///     const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray,
///     unsigned int numExtSems,
///     CUstream stream);
/// ```
///
/// [`sys::cuWaitExternalSemaphoresAsync`](static@sys::cuWaitExternalSemaphoresAsync) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXTRES__INTEROP.html).
#[doc(alias = "cuWaitExternalSemaphoresAsync")]
#[inline]
pub unsafe fn wait_external_semaphores_async(
    ext_sem_array: &[ExternalSemaphore],
    params_array: &[ExternalSemaphoreWaitParams],
    stream: Stream,
) -> Result<(), WaitExternalSemaphoresAsyncError> {
    let num_ext_sems = call::length::<
        _,
        WaitExternalSemaphoresAsyncError,
    >(&[Some(ext_sem_array.len()), Some(params_array.len())])?;
    unsafe {
        call::run(
            &sys::cuWaitExternalSemaphoresAsync,
            (
                call::pointer(ext_sem_array),
                call::pointer(params_array),
                num_ext_sems,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`wait_external_semaphores_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum WaitExternalSemaphoresAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, live handles, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The wait ran out of time.
    /// `CUDA_ERROR_TIMEOUT` (909): documented.
    Timeout,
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
    WaitExternalSemaphoresAsyncError, "cuWaitExternalSemaphoresAsync", [1, 3, 4, 201,
    400, 709, 800, 801, 901, 906, 909, 917, 918]
);
