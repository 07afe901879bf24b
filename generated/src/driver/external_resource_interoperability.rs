// Written by doxybind. Do not edit: change the configuration and generate it again.

//! External Resource Interoperability

use super::*;

/// Calls `cuDestroyExternalMemory` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_mem` (`extMem` in C)
///
/// # Errors
///
/// [`DestroyExternalMemoryError`] has `InvalidValue`, `NotInitialized`, `InvalidHandle`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyExternalMemoryError, "cuDestroyExternalMemory", [1, 3, 400, 900]);

/// Calls `cuDestroyExternalSemaphore` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_sem` (`extSem` in C)
///
/// # Errors
///
/// [`DestroyExternalSemaphoreError`] has `InvalidValue`, `NotInitialized`, `InvalidHandle`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyExternalSemaphoreError, "cuDestroyExternalSemaphore", [1, 3, 400, 900]);

/// Calls `cuExternalMemoryGetMappedBuffer` (External Resource Interoperability).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `ext_mem` (`extMem` in C)
/// - `buffer_desc` (`bufferDesc` in C)
///
/// # Errors
///
/// [`ExternalMemoryGetMappedBufferError`] has `InvalidValue`, `NotInitialized`, `AlreadyMapped`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExternalMemoryGetMappedBufferError, "cuExternalMemoryGetMappedBuffer", [1, 3, 208,
    400]
);

/// Calls `cuExternalMemoryGetMappedMipmappedArray` (External Resource Interoperability).
///
/// # Parameters
///
/// - `mipmap` is the return value
/// - `ext_mem` (`extMem` in C)
/// - `mipmap_desc` (`mipmapDesc` in C)
///
/// # Errors
///
/// [`ExternalMemoryGetMappedMipmappedArrayError`] has `InvalidValue`, `NotInitialized`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExternalMemoryGetMappedMipmappedArrayError,
    "cuExternalMemoryGetMappedMipmappedArray", [1, 3, 400]
);

/// Calls `cuImportExternalMemory` (External Resource Interoperability).
///
/// # Parameters
///
/// - `extMem_out` is the return value
/// - `mem_handle_desc` (`memHandleDesc` in C)
///
/// # Errors
///
/// [`ImportExternalMemoryError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `OperatingSystem`, `InvalidHandle`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ImportExternalMemoryError, "cuImportExternalMemory", [1, 3, 201, 304, 400, 900]);

/// Calls `cuImportExternalSemaphore` (External Resource Interoperability).
///
/// # Parameters
///
/// - `extSem_out` is the return value
/// - `sem_handle_desc` (`semHandleDesc` in C)
///
/// # Errors
///
/// [`ImportExternalSemaphoreError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `OperatingSystem`, `InvalidHandle`, `NotSupported`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
error!(
    ImportExternalSemaphoreError, "cuImportExternalSemaphore", [1, 3, 201, 304, 400, 801,
    900]
);

/// Calls `cuSignalExternalSemaphoresAsync` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_sem_array` (`extSemArray` in C)
/// - `params_array` (`paramsArray` in C)
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
/// - `stream`
///
/// # Errors
///
/// [`SignalExternalSemaphoresAsyncError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotSupported`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SignalExternalSemaphoresAsyncError, "cuSignalExternalSemaphoresAsync", [1, 3, 201,
    400, 801, 906]
);

/// Calls `cuWaitExternalSemaphoresAsync` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_sem_array` (`extSemArray` in C)
/// - `params_array` (`paramsArray` in C)
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
/// - `stream`
///
/// # Errors
///
/// [`WaitExternalSemaphoresAsyncError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `Timeout`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, live handles, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// `CUDA_ERROR_TIMEOUT` (909): documented.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    WaitExternalSemaphoresAsyncError, "cuWaitExternalSemaphoresAsync", [1, 3, 201, 400,
    801, 901, 906, 909]
);
