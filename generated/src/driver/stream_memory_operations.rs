// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Memory Operations

use super::*;

/// Queues several waits and writes on memory in the order given, which can cost less than
/// separate calls. CUDA cannot see the ordering that they impose, so state it with events too, or
/// the program may deadlock.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `count` is the length of `param_array`
/// - `param_array` (`paramArray` in C): The operations, at most 255.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`StreamBatchMemOpError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each address in `param_array` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `param_array` must be initialised in full: start from `Default`, and then set a member.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value32()`], [`stream_wait_value64()`], [`stream_write_value32()`],
/// [`stream_write_value64()`], [`mem_host_register()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBatchMemOp(
///     CUstream stream,
///     unsigned int count,
///     CUstreamBatchMemOpParams *paramArray,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamBatchMemOp`](static@sys::cuStreamBatchMemOp) is the raw function, exported as `cuStreamBatchMemOp_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamBatchMemOp", "cuStreamBatchMemOp_v2"))]
#[inline]
pub unsafe fn stream_batch_mem_op(
    stream: Stream,
    param_array: &[StreamBatchMemOpParams],
    flags: u32,
) -> Result<(), StreamBatchMemOpError> {
    let count = call::length::<_, StreamBatchMemOpError>(&[Some(param_array.len())])?;
    unsafe {
        call::run(
            &sys::cuStreamBatchMemOp,
            (stream.as_raw(), count, call::pointer(param_array), flags),
        )
    }
}

/// Why [`stream_batch_mem_op()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBatchMemOpError {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    StreamBatchMemOpError, "cuStreamBatchMemOp", [1, 3, 4, 201, 400, 709, 800, 801, 901,
    906, 917, 918]
);

/// Holds back a stream's later work until a 32-bit value in memory meets a condition. CUDA cannot
/// see this ordering, so state it with events too, or the program may deadlock.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `addr`: The device address to watch, which may not be managed memory.
/// - `value`: What to compare the memory with.
/// - `flags`: The comparison. By default the memory has to be at least the value, allowing for wrap-around.
///
/// # Errors
///
/// [`StreamWaitValue32Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value64()`], [`stream_write_value32()`], [`stream_write_value64()`],
/// [`stream_batch_mem_op()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitValue32(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint32_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWaitValue32`](static@sys::cuStreamWaitValue32) is the raw function, exported as `cuStreamWaitValue32_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWaitValue32", "cuStreamWaitValue32_v2"))]
#[inline]
pub unsafe fn stream_wait_value32(
    stream: Stream,
    addr: DevicePtr,
    value: u32,
    flags: StreamWaitValueFlags,
) -> Result<(), StreamWaitValue32Error> {
    unsafe {
        call::run(
            &sys::cuStreamWaitValue32,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_value32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitValue32Error {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    StreamWaitValue32Error, "cuStreamWaitValue32", [1, 3, 4, 201, 400, 709, 800, 801,
    901, 906, 917, 918]
);

/// Holds back a stream's later work until a 64-bit value in memory meets a condition. The device
/// needs [`DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS`]. CUDA cannot see this ordering, so
/// state it with events too, or the program may deadlock.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `addr`: The device address to watch, which may not be managed memory.
/// - `value`: What to compare the memory with.
/// - `flags`: The comparison. By default the memory has to be at least the value, allowing for wrap-around.
///
/// # Errors
///
/// [`StreamWaitValue64Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value32()`], [`stream_write_value32()`], [`stream_write_value64()`],
/// [`stream_batch_mem_op()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitValue64(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint64_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWaitValue64`](static@sys::cuStreamWaitValue64) is the raw function, exported as `cuStreamWaitValue64_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWaitValue64", "cuStreamWaitValue64_v2"))]
#[inline]
pub unsafe fn stream_wait_value64(
    stream: Stream,
    addr: DevicePtr,
    value: u64,
    flags: StreamWaitValueFlags,
) -> Result<(), StreamWaitValue64Error> {
    unsafe {
        call::run(
            &sys::cuStreamWaitValue64,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_value64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitValue64Error {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    StreamWaitValue64Error, "cuStreamWaitValue64", [1, 3, 4, 201, 400, 709, 800, 801,
    901, 906, 917, 918]
);

/// Queues the write of a 32-bit value to a device address.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `addr`: The device address, which may not be managed memory. For registered host memory, get it from
///   [`mem_host_get_device_pointer()`].
///
/// # Errors
///
/// [`StreamWriteValue32Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_write_value64()`], [`stream_wait_value32()`], [`stream_wait_value64()`],
/// [`stream_batch_mem_op()`], [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWriteValue32(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint32_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWriteValue32`](static@sys::cuStreamWriteValue32) is the raw function, exported as `cuStreamWriteValue32_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWriteValue32", "cuStreamWriteValue32_v2"))]
#[inline]
pub unsafe fn stream_write_value32(
    stream: Stream,
    addr: DevicePtr,
    value: u32,
    flags: StreamWriteValueFlags,
) -> Result<(), StreamWriteValue32Error> {
    unsafe {
        call::run(
            &sys::cuStreamWriteValue32,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_write_value32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWriteValue32Error {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_at_exit.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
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
    StreamWriteValue32Error, "cuStreamWriteValue32", [1, 3, 4, 201, 400, 709, 800, 801,
    901, 906, 917, 918]
);

/// Queues the write of a 64-bit value to a device address. The device needs
/// [`DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS`].
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `addr`: The device address, which may not be managed memory. For registered host memory, get it from
///   [`mem_host_get_device_pointer()`].
///
/// # Errors
///
/// [`StreamWriteValue64Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_write_value32()`], [`stream_wait_value32()`], [`stream_wait_value64()`],
/// [`stream_batch_mem_op()`], [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWriteValue64(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint64_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWriteValue64`](static@sys::cuStreamWriteValue64) is the raw function, exported as `cuStreamWriteValue64_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWriteValue64", "cuStreamWriteValue64_v2"))]
#[inline]
pub unsafe fn stream_write_value64(
    stream: Stream,
    addr: DevicePtr,
    value: u64,
    flags: StreamWriteValueFlags,
) -> Result<(), StreamWriteValue64Error> {
    unsafe {
        call::run(
            &sys::cuStreamWriteValue64,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_write_value64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWriteValue64Error {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_at_exit.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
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
    StreamWriteValue64Error, "cuStreamWriteValue64", [1, 3, 4, 201, 400, 709, 800, 801,
    901, 906, 917, 918]
);
