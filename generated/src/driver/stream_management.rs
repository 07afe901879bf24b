// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Management

use super::*;

/// Queues a change to which streams may use a region of managed memory. Once the region is tied
/// to one stream, the CPU can use it whenever that stream is idle, whatever other streams are
/// doing.
///
/// # Parameters
///
/// - `dptr`: Managed memory, or ordinary host memory if the device can access pageable memory.
/// - `length`: The region's length, in bytes. Managed memory takes 0 or its full size, both meaning all of
///   it; pageable memory cannot take 0.
/// - `flags`: Whether the memory is for all streams, for the host, or for this stream alone, which then
///   cannot be the null stream.
///
/// # Errors
///
/// [`StreamAttachMemAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The device must use the memory only from the streams that `flags` allows, and that use must be ordered after this point in `stream`.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`runtime::stream_attach_mem_async`](crate::runtime::stream_attach_mem_async())
///
/// # In C
///
/// ```c
/// CUresult cuStreamAttachMemAsync(
///     CUstream hStream,
///     CUdeviceptr dptr,
///     size_t length,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamAttachMemAsync`](static@sys::cuStreamAttachMemAsync) is the raw function. It needs version 6.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamAttachMemAsync")]
#[inline]
pub unsafe fn stream_attach_mem_async(
    stream: Stream,
    dptr: DevicePtr,
    length: usize,
    flags: MemAttachFlags,
) -> Result<(), StreamAttachMemAsyncError> {
    unsafe {
        call::run(
            &sys::cuStreamAttachMemAsync,
            (stream.as_raw(), dptr.as_raw(), length, flags.as_raw()),
        )
    }
}

/// Why [`stream_attach_mem_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamAttachMemAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamAttachMemAsyncError, "cuStreamAttachMemAsync", [1, 3, 4, 201, 400, 709, 800,
    801, 900, 901, 906]
);

/// Starts recording a stream's work into a Direct3D 12 or Vulkan command list instead of running
/// it. The context has to be in CUDA in Graphics mode, and host functions, memory waits and
/// stream-ordered allocation are ruled out. Call [`stream_end_capture_to_cig()`] before
/// submitting the list, and submit it only once.
///
/// # Parameters
///
/// - `stream_cig_capture_params` (`streamCigCaptureParams` in C): Names the graphics API and the command list or buffer to record into.
///
/// # Errors
///
/// [`StreamBeginCaptureToCigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `stream_cig_capture_params` must be valid for as long as, and in the way that, the library uses it.
/// - No kernel that is captured may use a texture reference or a surface reference.
/// - The command list must be of the same device as the stream's context. It may be submitted only once, after the capture ends, and in order with the context's other work.
/// - `stream`, and all that the captured work uses, must stay live until the command list has run.
///
/// # See also
///
/// [`stream_end_capture_to_cig()`], [`stream_begin_capture()`], [`stream_wait_event()`],
/// [`stream_query()`], [`stream_synchronize()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginCaptureToCig(
///     CUstream hStream,
///     CUstreamCigCaptureParams *streamCigCaptureParams);
/// ```
///
/// [`sys::cuStreamBeginCaptureToCig`](static@sys::cuStreamBeginCaptureToCig) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamBeginCaptureToCig")]
#[inline]
pub unsafe fn stream_begin_capture_to_cig(
    stream: Stream,
    stream_cig_capture_params: &StreamCigCaptureParams,
) -> Result<(), StreamBeginCaptureToCigError> {
    unsafe {
        call::run(
            &sys::cuStreamBeginCaptureToCig,
            (stream.as_raw(), call::pointer(stream_cig_capture_params)),
        )
    }
}

/// Why [`stream_begin_capture_to_cig()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginCaptureToCigError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureToCigError, "cuStreamBeginCaptureToCig", [1, 3, 4, 201, 400, 401,
    709, 800, 801, 900, 901, 906]
);

/// Starts recording a stream's work as new nodes of a graph that already exists. The graph cannot
/// be instantiated until [`stream_end_capture()`]. Otherwise the rules of
/// [`stream_begin_capture()`] apply.
///
/// # Parameters
///
/// - `dependencies`: The nodes that the first captured node comes after.
/// - `dependency_data` (`dependencyData` in C): Optional data for the edge from each dependency.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `mode`: How strictly to forbid calls that are unsafe during capture: see
///   [`thread_exchange_stream_capture_mode()`].
///
/// # Errors
///
/// [`StreamBeginCaptureToGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - No kernel that is captured may use a texture reference or a surface reference.
/// - No other thread may use `graph`, or any of its nodes, during a call that captures into it.
///
/// # See also
///
/// [`stream_begin_capture()`], [`stream_create()`], [`stream_is_capturing()`],
/// [`stream_end_capture()`], [`thread_exchange_stream_capture_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginCaptureToGraph(
///     CUstream hStream,
///     CUgraph hGraph,
///     const CUgraphNode *dependencies,
///     const CUgraphEdgeData *dependencyData,
///     size_t numDependencies,
///     CUstreamCaptureMode mode);
/// ```
///
/// [`sys::cuStreamBeginCaptureToGraph`](static@sys::cuStreamBeginCaptureToGraph) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamBeginCaptureToGraph")]
#[inline]
pub unsafe fn stream_begin_capture_to_graph(
    stream: Stream,
    graph: Graph,
    dependencies: &[GraphNode],
    dependency_data: Option<&[GraphEdgeData]>,
    mode: StreamCaptureMode,
) -> Result<(), StreamBeginCaptureToGraphError> {
    let num_dependencies = call::length::<
        _,
        StreamBeginCaptureToGraphError,
    >(&[Some(dependencies.len()), dependency_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cuStreamBeginCaptureToGraph,
            (
                stream.as_raw(),
                graph.as_raw(),
                call::pointer(dependencies),
                call::pointer(dependency_data),
                num_dependencies,
                mode.as_raw(),
            ),
        )
    }
}

/// Why [`stream_begin_capture_to_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginCaptureToGraphError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/second_capture_into_growing_graph.
    /// Seen with driver 580.178.04: mistake driver/captures/begun_twice_or_never and 1 more.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    /// Seen with driver 580.178.04: mistake driver/captures/begun_twice_or_never.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureToGraphError, "cuStreamBeginCaptureToGraph", [1, 3, 4, 201, 400,
    401, 709, 800, 801, 900, 901, 906]
);

/// Starts capturing over an existing graph, whose nodes have to be repeated in their original
/// order. A different shape, or different allocation or free nodes, make it fail, and then the
/// graph is fit only to be destroyed. The graph's user objects are released first.
///
/// # Parameters
///
/// - `mode`: How strictly to forbid calls that are unsafe during capture: see
///   [`thread_exchange_stream_capture_mode()`].
/// - `callback_func` (`callbackFunc` in C): Called when a node's settings differ from the original's. Any result but success ends the
///   recapture.
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
///
/// # Errors
///
/// [`StreamBeginRecaptureToGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `graph` must be live, and not null.
/// - `callback_func` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No kernel that is captured may use a texture reference or a surface reference.
/// - No other thread may use `graph`, or any of its nodes, during a call that captures into it.
/// - If the recapture fails, `graph` must not be used again, except to destroy it.
///
/// # See also
///
/// [`stream_create()`], [`stream_begin_capture()`], [`stream_is_capturing()`],
/// [`stream_end_capture()`], [`thread_exchange_stream_capture_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginRecaptureToGraph(
///     CUstream hStream,
///     CUstreamCaptureMode mode,
///     CUgraph hGraph,
///     CUgraphRecaptureCallback callbackFunc,
///     void *userData);
/// ```
///
/// [`sys::cuStreamBeginRecaptureToGraph`](static@sys::cuStreamBeginRecaptureToGraph) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamBeginRecaptureToGraph")]
#[inline]
pub unsafe fn stream_begin_recapture_to_graph(
    stream: Stream,
    mode: StreamCaptureMode,
    graph: Graph,
    callback_func: GraphRecaptureCallback,
    user_data: *mut c_void,
) -> Result<(), StreamBeginRecaptureToGraphError> {
    unsafe {
        call::run(
            &sys::cuStreamBeginRecaptureToGraph,
            (
                stream.as_raw(),
                mode.as_raw(),
                graph.as_raw(),
                call::twin(callback_func),
                user_data,
            ),
        )
    }
}

/// Why [`stream_begin_recapture_to_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginRecaptureToGraphError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginRecaptureToGraphError, "cuStreamBeginRecaptureToGraph", [1, 3, 4, 201,
    400, 401, 709, 800, 801, 900, 901, 906]
);

/// Gives one stream the attributes of another in the same context.
///
/// # Errors
///
/// [`StreamCopyAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, null, or one of its type's constants.
/// - `src` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamCopyAttributes(CUstream dst, CUstream src);
/// ```
///
/// [`sys::cuStreamCopyAttributes`](static@sys::cuStreamCopyAttributes) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamCopyAttributes")]
#[inline]
pub unsafe fn stream_copy_attributes(
    dst: Stream,
    src: Stream,
) -> Result<(), StreamCopyAttributesError> {
    unsafe { call::run(&sys::cuStreamCopyAttributes, (dst.as_raw(), src.as_raw())) }
}

/// Why [`stream_copy_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCopyAttributesError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCopyAttributesError, "cuStreamCopyAttributes", [1, 3, 4, 201, 400, 709, 800,
    901, 906]
);

/// Stops recording a stream into a graphics command list, which can then be submitted. Keep the
/// stream, and those that depend on it, until the GPU has run the list.
///
/// # Errors
///
/// [`StreamEndCaptureToCigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureUnmatched`, `StreamCaptureUnjoined`,
/// `StreamCaptureImplicit`, `StreamCaptureWrongThread`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `stream`, and all that the captured work uses, must stay live until the command list has run.
///
/// # See also
///
/// [`stream_begin_capture_to_cig()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamEndCaptureToCig(CUstream hStream);
/// ```
///
/// [`sys::cuStreamEndCaptureToCig`](static@sys::cuStreamEndCaptureToCig) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamEndCaptureToCig")]
#[inline]
pub unsafe fn stream_end_capture_to_cig(
    stream: Stream,
) -> Result<(), StreamEndCaptureToCigError> {
    unsafe { call::run(&sys::cuStreamEndCaptureToCig, (stream.as_raw(),)) }
}

/// Why [`stream_end_capture_to_cig()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamEndCaptureToCigError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// The capture did not begin on this stream.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNMATCHED` (903): from an override.
    StreamCaptureUnmatched,
    /// The capture forked into another stream, which never rejoined the first.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNJOINED` (904): from an override.
    StreamCaptureUnjoined,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// The thread that began a capture must also end it, unless the mode is
    /// [`StreamCaptureMode::RELAXED`].
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD` (908): documented.
    StreamCaptureWrongThread,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamEndCaptureToCigError, "cuStreamEndCaptureToCig", [1, 3, 4, 201, 400, 401, 709,
    800, 901, 903, 904, 906, 908]
);

/// Returns one launch attribute of a stream.
///
/// # Parameters
///
/// - `value_out` is the return value: A union, in which the member that matches the attribute is set.
///
/// # Errors
///
/// [`StreamGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetAttribute(
///     CUstream hStream,
///     CUstreamAttrID attr,
///     CUstreamAttrValue *value_out);
/// ```
///
/// [`sys::cuStreamGetAttribute`](static@sys::cuStreamGetAttribute) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetAttribute")]
#[inline]
pub unsafe fn stream_get_attribute(
    stream: Stream,
    attr: LaunchAttributeId,
) -> Result<LaunchAttributeValue, StreamGetAttributeError> {
    let mut value = LaunchAttributeValue::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetAttribute,
            (stream.as_raw(), attr.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`stream_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetAttributeError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/odd_captures/stream_described_in_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetAttributeError, "cuStreamGetAttribute", [1, 3, 4, 201, 400, 709, 800, 901,
    906]
);

/// Returns a stream's capture status, with the capture's ID, graph and current dependencies. Only
/// the status means anything unless a capture is active.
///
/// # Parameters
///
/// - `captureStatus_out` is the field `capture_status` of the return value
/// - `id_out` is the field `id` of the return value: A number for the capture that the process never reuses.
/// - `graph_out` is the field `graph` of the return value: The graph being built. You may edit it, but not destroy it or remove nodes.
/// - `dependencies_out` is copied into the field `dependencies` of the return value: The nodes that the next captured node will come after.
/// - `edgeData_out` is copied into the field `edge_data` of the return value: The data of the edge from each of those nodes.
/// - `numDependencies_out` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`StreamGetCaptureInfoError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `LossyQuery`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - No other thread may use the stream, or end its capture, during the call.
///
/// # See also
///
/// [`stream_begin_capture()`], [`stream_is_capturing()`], [`stream_update_capture_dependencies()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetCaptureInfo(
///     CUstream hStream,
///     CUstreamCaptureStatus *captureStatus_out,
///     cuuint64_t *id_out,
///     CUgraph *graph_out,
///     const CUgraphNode **dependencies_out,
///     const CUgraphEdgeData **edgeData_out,
///     size_t *numDependencies_out);
/// ```
///
/// [`sys::cuStreamGetCaptureInfo`](static@sys::cuStreamGetCaptureInfo) is the raw function, exported as `cuStreamGetCaptureInfo_v3`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias("cuStreamGetCaptureInfo", "cuStreamGetCaptureInfo_v3"))]
#[inline]
pub unsafe fn stream_get_capture_info(
    stream: Stream,
) -> Result<StreamGetCaptureInfoOutput, StreamGetCaptureInfoError> {
    let mut capture_status = StreamCaptureStatus::default();
    let mut id = u64::default();
    let mut graph = Graph::default();
    let mut dependencies = std::ptr::null::<GraphNode>();
    let mut edge_data = std::ptr::null::<GraphEdgeData>();
    let mut num_dependencies = usize::default();
    let returned: Result<_, StreamGetCaptureInfoError> = unsafe {
        call::invoke(
            &sys::cuStreamGetCaptureInfo,
            (
                stream.as_raw(),
                call::pointer(&mut capture_status),
                call::pointer(&mut id),
                call::pointer(&mut graph),
                call::pointer(&mut dependencies),
                call::pointer(&mut edge_data),
                call::pointer(&mut num_dependencies),
            ),
        )
    };
    call::status(returned)?;
    Ok(StreamGetCaptureInfoOutput {
        capture_status,
        id,
        graph,
        dependencies: unsafe { call::copy_list(dependencies, num_dependencies) },
        edge_data: unsafe { call::copy_list(edge_data, num_dependencies) },
    })
}

/// What [`stream_get_capture_info()`] gives back.
#[derive(Clone, Debug)]
pub struct StreamGetCaptureInfoOutput {
    /// `captureStatus_out` in C.
    pub capture_status: StreamCaptureStatus,
    /// A number for the capture that the process never reuses.
    ///
    /// `id_out` in C.
    pub id: u64,
    /// The graph being built. You may edit it, but not destroy it or remove nodes.
    ///
    /// `graph_out` in C.
    pub graph: Graph,
    /// The nodes that the next captured node will come after.
    ///
    /// `dependencies_out` in C.
    pub dependencies: Vec<GraphNode>,
    /// The data of the edge from each of those nodes.
    ///
    /// `edgeData_out` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`stream_get_capture_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetCaptureInfoError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// Some edges carry data that was not asked for.
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetCaptureInfoError, "cuStreamGetCaptureInfo", [1, 3, 4, 201, 400, 402, 709,
    800, 906]
);

/// Returns the context that a stream belongs to, which for a default stream is the current one. A
/// green context comes back in the form that [`ctx_from_green_ctx()`] gives.
///
/// # Parameters
///
/// - `pctx` is the return value
///
/// # Errors
///
/// [`StreamGetCtxError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_get_priority()`], [`stream_get_flags()`], [`stream_get_device()`],
/// [`stream_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetCtx(CUstream hStream, CUcontext *pctx);
/// ```
///
/// [`sys::cuStreamGetCtx`](static@sys::cuStreamGetCtx) is the raw function. It needs version 9.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetCtx")]
#[inline]
pub unsafe fn stream_get_ctx(stream: Stream) -> Result<Context, StreamGetCtxError> {
    let mut pctx = Context::default();
    let returned = unsafe {
        call::invoke(&sys::cuStreamGetCtx, (stream.as_raw(), call::pointer(&mut pctx)))
    };
    call::check(returned, pctx)
}

/// Why [`stream_get_ctx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetCtxError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetCtxError, "cuStreamGetCtx", [1, 3, 4, 201, 400, 709, 800, 801, 901, 906]
);

/// Returns a stream's ordinary context and, separately, its green context if it has one. For a
/// default stream the answer depends on the current context.
///
/// # Parameters
///
/// - `pCtx` is the first value returned: The stream's context or, if that is green, the device's primary context.
/// - `pGreenCtx` is the second value returned: The stream's green context, or null.
///
/// # Errors
///
/// [`StreamGetCtxV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`green_ctx_stream_create()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`stream_get_device()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetCtx_v2(
///     CUstream hStream,
///     CUcontext *pCtx,
///     CUgreenCtx *pGreenCtx);
/// ```
///
/// [`sys::cuStreamGetCtx_v2`](static@sys::cuStreamGetCtx_v2) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetCtx_v2")]
#[inline]
pub unsafe fn stream_get_ctx_v2(
    stream: Stream,
) -> Result<(Context, GreenCtx), StreamGetCtxV2Error> {
    let mut ctx = Context::default();
    let mut green_ctx = GreenCtx::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetCtx_v2,
            (stream.as_raw(), call::pointer(&mut ctx), call::pointer(&mut green_ctx)),
        )
    };
    call::check(returned, (ctx, green_ctx))
}

/// Why [`stream_get_ctx_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetCtxV2Error {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetCtxV2Error, "cuStreamGetCtx_v2", [1, 3, 4, 201, 400, 709, 800, 901, 906]
);

/// Returns the device that a stream's work runs on.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`StreamGetDeviceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`green_ctx_stream_create()`], [`stream_get_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetDevice(CUstream hStream, CUdevice *device);
/// ```
///
/// [`sys::cuStreamGetDevice`](static@sys::cuStreamGetDevice) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetDevice")]
#[inline]
pub unsafe fn stream_get_device(stream: Stream) -> Result<Device, StreamGetDeviceError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetDevice,
            (stream.as_raw(), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`stream_get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetDeviceError {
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/stream_described_in_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetDeviceError, "cuStreamGetDevice", [1, 2, 3, 4, 201, 400, 709, 800, 900, 901,
    906]
);

/// Returns the flags that a stream was created with.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`StreamGetFlagsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`stream_get_priority()`],
/// [`runtime::stream_get_flags`](crate::runtime::stream_get_flags()), [`stream_get_device()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetFlags(CUstream hStream, unsigned int *flags);
/// ```
///
/// [`sys::cuStreamGetFlags`](static@sys::cuStreamGetFlags) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetFlags")]
#[inline]
pub unsafe fn stream_get_flags(
    stream: Stream,
) -> Result<StreamFlags, StreamGetFlagsError> {
    let mut flags = StreamFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetFlags,
            (stream.as_raw(), call::pointer(&mut flags)),
        )
    };
    call::check(returned, flags)
}

/// Why [`stream_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetFlagsError {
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetFlagsError, "cuStreamGetFlags", [1, 2, 3, 4, 201, 400, 709, 800, 900, 901,
    906]
);

/// Returns a number that identifies a stream and is not reused while the program runs.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `streamId` is the return value
///
/// # Errors
///
/// [`StreamGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`stream_get_priority()`],
/// [`runtime::stream_get_id`](crate::runtime::stream_get_id())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetId(CUstream hStream, unsigned long long *streamId);
/// ```
///
/// [`sys::cuStreamGetId`](static@sys::cuStreamGetId) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetId")]
#[inline]
pub unsafe fn stream_get_id(stream: Stream) -> Result<u64, StreamGetIdError> {
    let mut stream_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetId,
            (stream.as_raw(), call::pointer(&mut stream_id)),
        )
    };
    call::check(returned, stream_id)
}

/// Why [`stream_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetIdError {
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
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/primary_context_inspected_after_release.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/stream_described_in_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetIdError, "cuStreamGetId", [1, 3, 4, 201, 400, 709, 800, 900, 901, 906]);

/// Returns a stream's priority, after any clamping to the supported range.
///
/// # Parameters
///
/// - `priority` is the return value: The priority, where smaller is more urgent.
///
/// # Errors
///
/// [`StreamGetPriorityError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`ctx_get_stream_priority_range()`], [`stream_get_flags()`],
/// [`stream_get_device()`], [`runtime::stream_get_priority`](crate::runtime::stream_get_priority())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetPriority(CUstream hStream, int *priority);
/// ```
///
/// [`sys::cuStreamGetPriority`](static@sys::cuStreamGetPriority) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamGetPriority")]
#[inline]
pub unsafe fn stream_get_priority(
    stream: Stream,
) -> Result<i32, StreamGetPriorityError> {
    let mut priority = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetPriority,
            (stream.as_raw(), call::pointer(&mut priority)),
        )
    };
    call::check(returned, priority)
}

/// Why [`stream_get_priority()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetPriorityError {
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
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetPriorityError, "cuStreamGetPriority", [1, 2, 3, 4, 201, 400, 709, 800, 901,
    906]
);

/// Returns whether a stream is uncaptured, being captured, or in a capture that an error has
/// spoilt. A spoilt capture still needs [`stream_end_capture()`]. Asking about the legacy stream
/// fails while a blocking stream of its context is being captured.
///
/// # Parameters
///
/// - `captureStatus` is the return value
///
/// # Errors
///
/// [`StreamIsCapturingError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_begin_capture()`], [`stream_end_capture()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamIsCapturing(
///     CUstream hStream,
///     CUstreamCaptureStatus *captureStatus);
/// ```
///
/// [`sys::cuStreamIsCapturing`](static@sys::cuStreamIsCapturing) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamIsCapturing")]
#[inline]
pub unsafe fn stream_is_capturing(
    stream: Stream,
) -> Result<StreamCaptureStatus, StreamIsCapturingError> {
    let mut capture_status = StreamCaptureStatus::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamIsCapturing,
            (stream.as_raw(), call::pointer(&mut capture_status)),
        )
    };
    call::check(returned, capture_status)
}

/// Why [`stream_is_capturing()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamIsCapturingError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamIsCapturingError, "cuStreamIsCapturing", [1, 3, 4, 201, 400, 709, 800, 906]
);

/// Changes one launch attribute of a stream, for work queued from now on.
///
/// # Parameters
///
/// - `value`: A union, of which the member that matches the attribute is read.
///
/// # Errors
///
/// [`StreamSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `value` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `value` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `value` must be initialised in full: start from `Default`, and then set a member.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamSetAttribute(
///     CUstream hStream,
///     CUstreamAttrID attr,
///     const CUstreamAttrValue *value);
/// ```
///
/// [`sys::cuStreamSetAttribute`](static@sys::cuStreamSetAttribute) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamSetAttribute")]
#[inline]
pub unsafe fn stream_set_attribute(
    stream: Stream,
    attr: LaunchAttributeId,
    value: &LaunchAttributeValue,
) -> Result<(), StreamSetAttributeError> {
    unsafe {
        call::run(
            &sys::cuStreamSetAttribute,
            (stream.as_raw(), attr.as_raw(), call::pointer(value)),
        )
    }
}

/// Why [`stream_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSetAttributeError {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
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
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamSetAttributeError, "cuStreamSetAttribute", [1, 3, 4, 201, 400, 709, 800, 901,
    906]
);

/// Changes which nodes the next operation captured on a stream will come after.
///
/// # Parameters
///
/// - `dependency_data` (`dependencyData` in C): Optional data for the edge from each dependency.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `flags`: Whether the nodes are added to the present dependencies (the default) or replace them.
///
/// # Errors
///
/// [`StreamUpdateCaptureDependenciesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each handle in `dependencies` must be live, and not null.
///
/// # See also
///
/// [`stream_begin_capture()`], [`stream_get_capture_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamUpdateCaptureDependencies(
///     CUstream hStream,
///     CUgraphNode *dependencies,
///     const CUgraphEdgeData *dependencyData,
///     size_t numDependencies,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamUpdateCaptureDependencies`](static@sys::cuStreamUpdateCaptureDependencies) is the raw function, exported as `cuStreamUpdateCaptureDependencies_v2`. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(
    alias("cuStreamUpdateCaptureDependencies", "cuStreamUpdateCaptureDependencies_v2")
)]
#[inline]
pub unsafe fn stream_update_capture_dependencies(
    stream: Stream,
    dependencies: &[GraphNode],
    dependency_data: Option<&[GraphEdgeData]>,
    flags: StreamUpdateCaptureDependenciesFlags,
) -> Result<(), StreamUpdateCaptureDependenciesError> {
    let num_dependencies = call::length::<
        _,
        StreamUpdateCaptureDependenciesError,
    >(&[Some(dependencies.len()), dependency_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cuStreamUpdateCaptureDependencies,
            (
                stream.as_raw(),
                call::pointer(dependencies),
                call::pointer(dependency_data),
                num_dependencies,
                flags.as_raw(),
            ),
        )
    }
}

/// Why [`stream_update_capture_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamUpdateCaptureDependenciesError {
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
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture, mistake independent/odd_captures/work_goes_on_in_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamUpdateCaptureDependenciesError, "cuStreamUpdateCaptureDependencies", [1, 3, 4,
    201, 400, 401, 709, 800, 901, 906]
);

/// Sets which captures bar the calling thread from calls that a graph could not replay. Global,
/// the default, heeds this thread's non-relaxed captures and other threads' global ones.
/// Thread-local heeds only the former, and relaxed heeds none.
///
/// # Parameters
///
/// - `mode`: The new mode, which is overwritten with the old one. Pass that in again to restore it.
///
/// # Errors
///
/// [`ThreadExchangeStreamCaptureModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # See also
///
/// [`stream_begin_capture()`]
///
/// # In C
///
/// ```c
/// CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode);
/// ```
///
/// [`sys::cuThreadExchangeStreamCaptureMode`](static@sys::cuThreadExchangeStreamCaptureMode) is the raw function. It needs version 10.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__STREAM.html).
#[doc(alias = "cuThreadExchangeStreamCaptureMode")]
#[inline]
pub fn thread_exchange_stream_capture_mode(
    mode: &mut StreamCaptureMode,
) -> Result<(), ThreadExchangeStreamCaptureModeError> {
    unsafe { call::run(&sys::cuThreadExchangeStreamCaptureMode, (call::pointer(mode),)) }
}

/// Why [`thread_exchange_stream_capture_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ThreadExchangeStreamCaptureModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ThreadExchangeStreamCaptureModeError, "cuThreadExchangeStreamCaptureMode", [1, 3, 4,
    800]
);

/// A callback for each node whose parameters differ during [`stream_begin_recapture_to_graph()`].
/// It sees the old and new parameters only until it returns, and any result but success makes the
/// recapture fail.
///
/// The C type `CUgraphRecaptureCallback`.
#[doc(alias = "CUgraphRecaptureCallback")]
pub type GraphRecaptureCallback = Option<
    unsafe extern "C" fn(
        *mut c_void,
        GraphNode,
        *const GraphNodeParams,
        *const GraphNodeParams,
        GraphRecaptureStatus,
    ) -> Status,
>;

/// What a node's changed parameters mean for a recapture, as told to a
/// [`GraphRecaptureCallback`].
///
/// The C enum `CUgraphRecaptureStatus`.
#[doc(alias("CUgraphRecaptureStatus", "CUgraphRecaptureStatus_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphRecaptureStatus(u32);
impl GraphRecaptureStatus {
    /// The change can be carried over to an executable graph.
    ///
    /// `CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE")]
    pub const ELIGIBLE_FOR_UPDATE: Self = Self(0);
    /// An executable graph cannot take the change.
    ///
    /// `CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE")]
    pub const INELIGIBLE_FOR_UPDATE: Self = Self(1);
    /// The node could not be recaptured. The recapture ends whatever the callback returns.
    ///
    /// `CU_GRAPH_RECAPTURE_ERROR` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_ERROR")]
    pub const ERROR: Self = Self(2);
}
enumeration!(
    GraphRecaptureStatus, u32, [ELIGIBLE_FOR_UPDATE = 0, INELIGIBLE_FOR_UPDATE = 1, ERROR
    = 2]
);
