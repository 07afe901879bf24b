// Written by doxybind. Do not edit: change the configuration and generate it again.

//! External Resource Interoperability

use super::*;

/// Calls `cudaDestroyExternalMemory` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_mem` (`extMem` in C)
///
/// # Errors
///
/// [`DestroyExternalMemoryError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem);
/// ```
///
/// [`sys::cudaDestroyExternalMemory`](static@sys::cudaDestroyExternalMemory) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaDestroyExternalMemory")]
#[inline]
pub unsafe fn destroy_external_memory(
    ext_mem: ExternalMemory,
) -> Result<(), DestroyExternalMemoryError> {
    unsafe { call::run(&sys::cudaDestroyExternalMemory, (ext_mem.as_raw(),)) }
}

/// Why [`destroy_external_memory()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyExternalMemoryError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
error!(
    DestroyExternalMemoryError, "cudaDestroyExternalMemory", [1, 3, 35, 100, 400, 800,
    900]
);

/// Calls `cudaDestroyExternalSemaphore` (External Resource Interoperability).
///
/// # Parameters
///
/// - `ext_sem` (`extSem` in C)
///
/// # Errors
///
/// [`DestroyExternalSemaphoreError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`,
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
/// cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t extSem);
/// ```
///
/// [`sys::cudaDestroyExternalSemaphore`](static@sys::cudaDestroyExternalSemaphore) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaDestroyExternalSemaphore")]
#[inline]
pub unsafe fn destroy_external_semaphore(
    ext_sem: ExternalSemaphore,
) -> Result<(), DestroyExternalSemaphoreError> {
    unsafe { call::run(&sys::cudaDestroyExternalSemaphore, (ext_sem.as_raw(),)) }
}

/// Why [`destroy_external_semaphore()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyExternalSemaphoreError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
error!(
    DestroyExternalSemaphoreError, "cudaDestroyExternalSemaphore", [1, 3, 35, 100, 400,
    800, 900]
);

/// Calls `cudaExternalMemoryGetMappedBuffer` (External Resource Interoperability).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `ext_mem` (`extMem` in C)
/// - `buffer_desc` (`bufferDesc` in C)
///
/// # Errors
///
/// [`ExternalMemoryGetMappedBufferError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`.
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
/// cudaError_t cudaExternalMemoryGetMappedBuffer(
///     void **devPtr,
///     cudaExternalMemory_t extMem,
///     const struct cudaExternalMemoryBufferDesc *bufferDesc);
/// ```
///
/// [`sys::cudaExternalMemoryGetMappedBuffer`](static@sys::cudaExternalMemoryGetMappedBuffer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaExternalMemoryGetMappedBuffer")]
#[inline]
pub unsafe fn external_memory_get_mapped_buffer(
    ext_mem: ExternalMemory,
    buffer_desc: &ExternalMemoryBufferDesc,
) -> Result<DevicePtr, ExternalMemoryGetMappedBufferError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExternalMemoryGetMappedBuffer,
            (call::pointer(&mut dev_ptr), ext_mem.as_raw(), call::pointer(buffer_desc)),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`external_memory_get_mapped_buffer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExternalMemoryGetMappedBufferError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExternalMemoryGetMappedBufferError, "cudaExternalMemoryGetMappedBuffer", [1, 3, 35,
    100, 400, 800]
);

/// Calls `cudaExternalMemoryGetMappedMipmappedArray` (External Resource Interoperability).
///
/// # Parameters
///
/// - `mipmap` is the return value
/// - `ext_mem` (`extMem` in C)
/// - `mipmap_desc` (`mipmapDesc` in C)
///
/// # Errors
///
/// [`ExternalMemoryGetMappedMipmappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`,
/// `NotPermitted`.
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
/// cudaError_t cudaExternalMemoryGetMappedMipmappedArray(
///     cudaMipmappedArray_t *mipmap,
///     cudaExternalMemory_t extMem,
///     const struct cudaExternalMemoryMipmappedArrayDesc *mipmapDesc);
/// ```
///
/// [`sys::cudaExternalMemoryGetMappedMipmappedArray`](static@sys::cudaExternalMemoryGetMappedMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaExternalMemoryGetMappedMipmappedArray")]
#[inline]
pub unsafe fn external_memory_get_mapped_mipmapped_array(
    ext_mem: ExternalMemory,
    mipmap_desc: &ExternalMemoryMipmappedArrayDesc,
) -> Result<MipmappedArray, ExternalMemoryGetMappedMipmappedArrayError> {
    let mut mipmap = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExternalMemoryGetMappedMipmappedArray,
            (call::pointer(&mut mipmap), ext_mem.as_raw(), call::pointer(mipmap_desc)),
        )
    };
    call::check(returned, mipmap)
}

/// Why [`external_memory_get_mapped_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExternalMemoryGetMappedMipmappedArrayError {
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExternalMemoryGetMappedMipmappedArrayError,
    "cudaExternalMemoryGetMappedMipmappedArray", [1, 3, 20, 35, 100, 400, 800]
);

/// Calls `cudaImportExternalMemory` (External Resource Interoperability).
///
/// # Parameters
///
/// - `extMem_out` is the return value
/// - `mem_handle_desc` (`memHandleDesc` in C)
///
/// # Errors
///
/// [`ImportExternalMemoryError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `OperatingSystem`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// cudaError_t cudaImportExternalMemory(
///     cudaExternalMemory_t *extMem_out,
///     const struct cudaExternalMemoryHandleDesc *memHandleDesc);
/// ```
///
/// [`sys::cudaImportExternalMemory`](static@sys::cudaImportExternalMemory) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaImportExternalMemory")]
#[inline]
pub unsafe fn import_external_memory(
    mem_handle_desc: &ExternalMemoryHandleDesc,
) -> Result<ExternalMemory, ImportExternalMemoryError> {
    let mut ext_mem = ExternalMemory::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaImportExternalMemory,
            (call::pointer(&mut ext_mem), call::pointer(mem_handle_desc)),
        )
    };
    call::check(returned, ext_mem)
}

/// Why [`import_external_memory()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ImportExternalMemoryError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
error!(
    ImportExternalMemoryError, "cudaImportExternalMemory", [1, 3, 35, 100, 304, 400, 800,
    900]
);

/// Calls `cudaImportExternalSemaphore` (External Resource Interoperability).
///
/// # Parameters
///
/// - `extSem_out` is the return value
/// - `sem_handle_desc` (`semHandleDesc` in C)
///
/// # Errors
///
/// [`ImportExternalSemaphoreError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `OperatingSystem`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// cudaError_t cudaImportExternalSemaphore(
///     cudaExternalSemaphore_t *extSem_out,
///     const struct cudaExternalSemaphoreHandleDesc *semHandleDesc);
/// ```
///
/// [`sys::cudaImportExternalSemaphore`](static@sys::cudaImportExternalSemaphore) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaImportExternalSemaphore")]
#[inline]
pub unsafe fn import_external_semaphore(
    sem_handle_desc: &ExternalSemaphoreHandleDesc,
) -> Result<ExternalSemaphore, ImportExternalSemaphoreError> {
    let mut ext_sem = ExternalSemaphore::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaImportExternalSemaphore,
            (call::pointer(&mut ext_sem), call::pointer(sem_handle_desc)),
        )
    };
    call::check(returned, ext_sem)
}

/// Why [`import_external_semaphore()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ImportExternalSemaphoreError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
error!(
    ImportExternalSemaphoreError, "cudaImportExternalSemaphore", [1, 3, 35, 100, 304,
    400, 800, 900]
);

/// Calls `cudaSignalExternalSemaphoresAsync` (External Resource Interoperability).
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
/// [`SignalExternalSemaphoresAsyncError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `ext_sem_array` must be live, and not null.
/// - Each pointer in `params_array` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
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
/// cudaError_t cudaSignalExternalSemaphoresAsync(
///     const cudaExternalSemaphore_t *extSemArray,
///     const struct cudaExternalSemaphoreSignalParams *paramsArray,
///     unsigned int numExtSems,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaSignalExternalSemaphoresAsync`](static@sys::cudaSignalExternalSemaphoresAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaSignalExternalSemaphoresAsync")]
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
            &sys::cudaSignalExternalSemaphoresAsync,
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): from a note.
    NotSupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SignalExternalSemaphoresAsyncError, "cudaSignalExternalSemaphoresAsync", [1, 3, 35,
    100, 400, 800, 801, 906]
);

/// Calls `cudaWaitExternalSemaphoresAsync` (External Resource Interoperability).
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
/// [`WaitExternalSemaphoresAsyncError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `Timeout`.
///
/// # Safety
///
/// - Each handle in `ext_sem_array` must be live, and not null.
/// - Each pointer in `params_array` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`import_external_semaphore()`], [`destroy_external_semaphore()`],
/// [`signal_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaWaitExternalSemaphoresAsync(
///     const cudaExternalSemaphore_t *extSemArray,
///     const struct cudaExternalSemaphoreWaitParams *paramsArray,
///     unsigned int numExtSems,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaWaitExternalSemaphoresAsync`](static@sys::cudaWaitExternalSemaphoresAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html).
#[doc(alias = "cudaWaitExternalSemaphoresAsync")]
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
            &sys::cudaWaitExternalSemaphoresAsync,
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, before initialisation, during stream capture, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): from a note.
    NotSupported,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// `cudaErrorTimeout` (909): documented.
    Timeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    WaitExternalSemaphoresAsyncError, "cudaWaitExternalSemaphoresAsync", [1, 3, 35, 100,
    400, 800, 801, 901, 906, 909]
);
