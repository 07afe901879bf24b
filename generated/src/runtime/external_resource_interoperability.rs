// Written by doxybind. Do not edit: change the configuration and generate it again.

//! External Resource Interoperability

use super::*;

/// Releases imported memory. Buffers and arrays mapped from it become unusable, but still need
/// [`free()`] or [`free_mipmapped_array()`].
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroyExternalMemoryError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, live handles, no context, null handles.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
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
    DestroyExternalMemoryError, "cudaDestroyExternalMemory", [1, 3, 4, 35, 100, 201, 400,
    709, 800, 900]
);

/// Releases an imported semaphore. Let every queued signal and wait on it finish first.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`DestroyExternalSemaphoreError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, live handles, no context, null handles.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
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
    DestroyExternalSemaphoreError, "cudaDestroyExternalSemaphore", [1, 3, 4, 35, 100,
    201, 400, 709, 800, 900]
);

/// Returns a device pointer to a range of imported memory. Align the range as the exporting API
/// requires. Overlapping mappings may not see each other's writes, so map their union once
/// instead.
///
/// Free the result with [`free()`].
///
/// # Parameters
///
/// - `devPtr` is the return value
///
/// # Errors
///
/// [`ExternalMemoryGetMappedBufferError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
    ExternalMemoryGetMappedBufferError, "cudaExternalMemoryGetMappedBuffer", [1, 3, 4,
    35, 100, 201, 400, 709, 800]
);

/// Returns a mipmapped array that is backed by imported memory. A colour target of the graphics
/// API needs [`ArrayFlags::COLOR_ATTACHMENT`], and NvSciBuf memory allows only one level.
///
/// Free the result with [`free_mipmapped_array()`].
///
/// # Parameters
///
/// - `mipmap` is the return value
///
/// # Errors
///
/// [`ExternalMemoryGetMappedMipmappedArrayError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    InvalidChannelDescriptor,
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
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
    ExternalMemoryGetMappedMipmappedArrayError,
    "cudaExternalMemoryGetMappedMipmappedArray", [1, 3, 4, 20, 35, 100, 201, 400, 709,
    800]
);

/// Imports memory that another API allocated, from a file descriptor, Windows handle or NvSciBuf
/// object. On success CUDA owns a file descriptor, whereas an NT handle stays yours to close.
/// Direct3D resources need [`ExternalMemoryFlags::DEDICATED`].
///
/// Free the result with [`destroy_external_memory()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `extMem_out` is the return value
///
/// # Errors
///
/// [`ImportExternalMemoryError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `OperatingSystem`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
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
    ImportExternalMemoryError, "cudaImportExternalMemory", [1, 2, 3, 4, 35, 100, 201,
    304, 400, 709, 800, 801, 900]
);

/// Imports a semaphore, fence or keyed mutex that another API created. On success CUDA owns a
/// file descriptor, whereas an NT handle stays yours to close.
///
/// Free the result with [`destroy_external_semaphore()`].
/// It works on the calling thread's current device.
/// It is not allowed during a stream capture in the global mode.
///
/// # Parameters
///
/// - `extSem_out` is the return value
///
/// # Errors
///
/// [`ImportExternalSemaphoreError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `OperatingSystem`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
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
    ImportExternalSemaphoreError, "cudaImportExternalSemaphore", [1, 2, 3, 4, 35, 100,
    201, 304, 400, 709, 800, 801, 900]
);

/// Queues a signal of imported semaphores, to happen once a stream's earlier work is done. A
/// fence or timeline semaphore takes the given value, and a keyed mutex is released with the
/// given key.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `params_array` (`paramsArray` in C): How to signal, with one entry per semaphore.
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
///
/// # Errors
///
/// [`SignalExternalSemaphoresAsyncError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): from a note.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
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
    SignalExternalSemaphoresAsyncError, "cudaSignalExternalSemaphoresAsync", [1, 3, 4,
    35, 100, 201, 400, 709, 800, 801, 901, 906, 917, 918]
);

/// Queues a wait for imported semaphores on a stream. A binary semaphore is reset by the wait, so
/// each signal serves one wait. A fence or timeline semaphore must reach the given value, and a
/// keyed mutex is acquired with the given key.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `params_array` (`paramsArray` in C): What to wait for, with one entry per semaphore.
/// - `numExtSems` is the length of `ext_sem_array` and `params_array`, which must be equal
///
/// # Errors
///
/// [`WaitExternalSemaphoresAsyncError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `Timeout`, `StreamDetached`,
/// `GraphRecaptureFailure`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXTRES__INTEROP.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, before initialisation, during stream capture, live handles, no context, null handles.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): from a note.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// The wait ran out of time.
    /// `cudaErrorTimeout` (909): documented.
    Timeout,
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
    WaitExternalSemaphoresAsyncError, "cudaWaitExternalSemaphoresAsync", [1, 3, 4, 35,
    100, 201, 400, 709, 800, 801, 901, 906, 909, 917, 918]
);
