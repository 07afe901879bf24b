// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Memory Management \[DEPRECATED\]

use super::*;

/// Calls `cudaMemcpyArrayToArray` (Memory Management \[DEPRECATED\]).
///
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `w_offset_dst` (`wOffsetDst` in C): In bytes.
/// - `w_offset_src` (`wOffsetSrc` in C): In bytes.
/// - `count`: In bytes.
///
/// # Errors
///
/// [`MemcpyArrayToArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_2d_to_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyArrayToArray(
///     cudaArray_t dst,
///     size_t wOffsetDst,
///     size_t hOffsetDst,
///     cudaArray_const_t src,
///     size_t wOffsetSrc,
///     size_t hOffsetSrc,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyArrayToArray`](static@sys::cudaMemcpyArrayToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyArrayToArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_array_to_array(
    dst: Array,
    w_offset_dst: usize,
    h_offset_dst: usize,
    src: Array,
    w_offset_src: usize,
    h_offset_src: usize,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyArrayToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyArrayToArray,
            (
                dst.as_raw(),
                w_offset_dst,
                h_offset_dst,
                src.as_raw().cast_const(),
                w_offset_src,
                h_offset_src,
                count,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_array_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyArrayToArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyArrayToArrayError, "cudaMemcpyArrayToArray", [1, 3, 4, 21, 35, 100, 201, 400,
    709, 800, 906]
);

/// Calls `cudaMemcpyFromArray` (Memory Management \[DEPRECATED\]).
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `w_offset` (`wOffset` in C): In bytes.
/// - `count`: In bytes.
///
/// # Errors
///
/// [`MemcpyFromArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_from_symbol()`], [`memcpy_2d_from_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromArray(
///     void *dst,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyFromArray`](static@sys::cudaMemcpyFromArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyFromArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_from_array(
    dst: *mut c_void,
    src: Array,
    w_offset: usize,
    h_offset: usize,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyFromArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromArray,
            (dst, src.as_raw().cast_const(), w_offset, h_offset, count, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_from_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyFromArrayError, "cudaMemcpyFromArray", [1, 3, 4, 21, 35, 100, 201, 400, 709,
    800, 906]
);

/// Calls `cudaMemcpyFromArrayAsync` (Memory Management \[DEPRECATED\]).
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `w_offset` (`wOffset` in C): In bytes.
/// - `count`: In bytes.
///
/// # Errors
///
/// [`MemcpyFromArrayAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_from_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromArrayAsync(
///     void *dst,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyFromArrayAsync`](static@sys::cudaMemcpyFromArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyFromArrayAsync")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_from_array_async(
    dst: *mut c_void,
    src: Array,
    w_offset: usize,
    h_offset: usize,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyFromArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromArrayAsync,
            (
                dst,
                src.as_raw().cast_const(),
                w_offset,
                h_offset,
                count,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_from_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromArrayAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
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
    MemcpyFromArrayAsyncError, "cudaMemcpyFromArrayAsync", [1, 3, 4, 21, 35, 100, 201,
    400, 709, 800, 901, 906, 917, 918]
);

/// Calls `cudaMemcpyToArray` (Memory Management \[DEPRECATED\]).
///
/// It can block.
/// It works on the legacy default stream, so it is not allowed while a blocking stream is being
/// captured.
///
/// # Parameters
///
/// - `w_offset` (`wOffset` in C): In bytes.
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`: In bytes.
///
/// # Errors
///
/// [`MemcpyToArrayError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_2d_to_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToArray(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyToArray`](static@sys::cudaMemcpyToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyToArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_to_array(
    dst: Array,
    w_offset: usize,
    h_offset: usize,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToArray,
            (dst.as_raw(), w_offset, h_offset, src, count, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToArrayError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyToArrayError, "cudaMemcpyToArray", [1, 3, 4, 21, 35, 100, 201, 400, 709, 800,
    906]
);

/// Calls `cudaMemcpyToArrayAsync` (Memory Management \[DEPRECATED\]).
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `w_offset` (`wOffset` in C): In bytes.
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`: In bytes.
///
/// # Errors
///
/// [`MemcpyToArrayAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d_to_array()`], [`memcpy_2d_array_to_array()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToArrayAsync(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyToArrayAsync`](static@sys::cudaMemcpyToArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyToArrayAsync")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_to_array_async(
    dst: Array,
    w_offset: usize,
    h_offset: usize,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyToArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToArrayAsync,
            (
                dst.as_raw(),
                w_offset,
                h_offset,
                src,
                count,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_to_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToArrayAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// The direction is unknown, or does not suit the memory.
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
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
    MemcpyToArrayAsyncError, "cudaMemcpyToArrayAsync", [1, 3, 4, 21, 35, 100, 201, 400,
    709, 800, 901, 906, 917, 918]
);
