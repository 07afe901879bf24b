// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Management

use super::*;

/// Calls `cuStreamAddCallback` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `callback`
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns
/// - `flags`
///
/// # Errors
///
/// [`StreamAddCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotSupported`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - A stream's callback must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_wait_event()`],
/// [`stream_destroy()`], [`mem_alloc_managed()`], [`stream_attach_mem_async()`],
/// [`launch_host_func()`], [`runtime::stream_add_callback`](crate::runtime::stream_add_callback())
///
/// # In C
///
/// ```c
/// CUresult cuStreamAddCallback(
///     CUstream hStream,
///     CUstreamCallback callback,
///     void *userData,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamAddCallback`](static@sys::cuStreamAddCallback) is the raw function. It needs version 5.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamAddCallback")]
#[inline]
pub unsafe fn stream_add_callback(
    stream: Stream,
    callback: StreamCallback,
    user_data: *mut c_void,
    flags: u32,
) -> Result<(), StreamAddCallbackError> {
    unsafe {
        call::run(
            &sys::cuStreamAddCallback,
            (stream.as_raw(), call::twin(callback), user_data, flags),
        )
    }
}

/// Why [`stream_add_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamAddCallbackError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamAddCallbackError, "cuStreamAddCallback", [1, 3, 4, 201, 400, 801]);

/// Calls `cuStreamAttachMemAsync` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `dptr`
/// - `length`
/// - `flags`
///
/// # Errors
///
/// [`StreamAttachMemAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotSupported`.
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
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_wait_event()`],
/// [`stream_destroy()`], [`mem_alloc_managed()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamAttachMemAsyncError, "cuStreamAttachMemAsync", [1, 3, 4, 201, 400, 801]);

/// Calls `cuStreamBeginCapture` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `mode`
///
/// # Errors
///
/// [`StreamBeginCaptureError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `IllegalState`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - No kernel that is captured may use a texture reference or a surface reference.
///
/// # See also
///
/// [`stream_create()`], [`stream_is_capturing()`], [`stream_end_capture()`],
/// [`thread_exchange_stream_capture_mode()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginCapture(CUstream hStream, CUstreamCaptureMode mode);
/// ```
///
/// [`sys::cuStreamBeginCapture`](static@sys::cuStreamBeginCapture) is the raw function, exported as `cuStreamBeginCapture_v2`. It needs version 10.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias("cuStreamBeginCapture", "cuStreamBeginCapture_v2"))]
#[inline]
pub unsafe fn stream_begin_capture(
    stream: Stream,
    mode: StreamCaptureMode,
) -> Result<(), StreamBeginCaptureError> {
    unsafe { call::run(&sys::cuStreamBeginCapture, (stream.as_raw(), mode.as_raw())) }
}

/// Why [`stream_begin_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginCaptureError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    IllegalState,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamBeginCaptureError, "cuStreamBeginCapture", [1, 3, 4, 201, 401, 900, 906]);

/// Calls `cuStreamBeginCaptureToCig` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `stream_cig_capture_params` (`streamCigCaptureParams` in C)
///
/// # Errors
///
/// [`StreamBeginCaptureToCigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotSupported`.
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
/// [`stream_query()`], [`stream_synchronize()`], [`stream_add_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBeginCaptureToCig(
///     CUstream hStream,
///     CUstreamCigCaptureParams *streamCigCaptureParams);
/// ```
///
/// [`sys::cuStreamBeginCaptureToCig`](static@sys::cuStreamBeginCaptureToCig) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamBeginCaptureToCigError, "cuStreamBeginCaptureToCig", [1, 3, 4, 201, 801]);

/// Calls `cuStreamBeginCaptureToGraph` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `graph` (`hGraph` in C)
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `mode`
///
/// # Errors
///
/// [`StreamBeginCaptureToGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `IllegalState`, `StreamCaptureUnsupported`.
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
/// [`stream_end_capture()`], [`thread_exchange_stream_capture_mode()`], [`graph_add_node()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    IllegalState,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureToGraphError, "cuStreamBeginCaptureToGraph", [1, 3, 4, 401, 900]
);

/// Calls `cuStreamBeginRecaptureToGraph` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `mode`
/// - `graph` (`hGraph` in C)
/// - `callback_func` (`callbackFunc` in C)
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`StreamBeginRecaptureToGraphError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamBeginRecaptureToGraphError, "cuStreamBeginRecaptureToGraph", [1, 3, 4]);

/// Calls `cuStreamCopyAttributes` (Stream Management).
///
/// # Parameters
///
/// - `dst`
/// - `src`
///
/// # Errors
///
/// [`StreamCopyAttributesError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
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
error!(StreamCopyAttributesError, "cuStreamCopyAttributes", [1, 3, 201, 901, 906]);

/// Calls `cuStreamCreate` (Stream Management).
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`StreamCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create_with_priority()`], [`green_ctx_stream_create()`],
/// [`stream_get_priority()`], [`stream_get_flags()`], [`stream_get_device()`],
/// [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`], [`stream_add_callback()`],
/// [`runtime::stream_create`](crate::runtime::stream_create()),
/// [`runtime::stream_create_with_flags`](crate::runtime::stream_create_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuStreamCreate(CUstream *phStream, unsigned int Flags);
/// ```
///
/// [`sys::cuStreamCreate`](static@sys::cuStreamCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamCreate")]
#[inline]
pub fn stream_create(flags: StreamFlags) -> Result<Stream, StreamCreateError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(&sys::cuStreamCreate, (call::pointer(&mut stream), flags.as_raw()))
    };
    call::check(returned, stream)
}

/// Why [`stream_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamCreateError, "cuStreamCreate", [1, 2, 3, 4, 201, 911]);

/// Calls `cuStreamCreateWithPriority` (Stream Management).
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags`
/// - `priority`
///
/// # Errors
///
/// [`StreamCreateWithPriorityError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`green_ctx_stream_create()`],
/// [`stream_get_priority()`], [`ctx_get_stream_priority_range()`], [`stream_get_flags()`],
/// [`stream_get_device()`], [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`],
/// [`stream_add_callback()`],
/// [`runtime::stream_create_with_priority`](crate::runtime::stream_create_with_priority())
///
/// # In C
///
/// ```c
/// CUresult cuStreamCreateWithPriority(
///     CUstream *phStream,
///     unsigned int flags,
///     int priority);
/// ```
///
/// [`sys::cuStreamCreateWithPriority`](static@sys::cuStreamCreateWithPriority) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamCreateWithPriority")]
#[inline]
pub fn stream_create_with_priority(
    flags: StreamFlags,
    priority: i32,
) -> Result<Stream, StreamCreateWithPriorityError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamCreateWithPriority,
            (call::pointer(&mut stream), flags.as_raw(), priority),
        )
    };
    call::check(returned, stream)
}

/// Why [`stream_create_with_priority()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateWithPriorityError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_EXTERNAL_DEVICE` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithPriorityError, "cuStreamCreateWithPriority", [1, 2, 3, 4, 201, 911]
);

/// Calls `cuStreamDestroy` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`StreamDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`],
/// [`stream_add_callback()`], [`runtime::stream_destroy`](crate::runtime::stream_destroy())
///
/// # In C
///
/// ```c
/// CUresult cuStreamDestroy(CUstream hStream);
/// ```
///
/// [`sys::cuStreamDestroy`](static@sys::cuStreamDestroy) is the raw function, exported as `cuStreamDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias("cuStreamDestroy", "cuStreamDestroy_v2"))]
#[inline]
pub unsafe fn stream_destroy(stream: Stream) -> Result<(), StreamDestroyError> {
    unsafe { call::run(&sys::cuStreamDestroy, (stream.as_raw(),)) }
}

/// Why [`stream_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamDestroyError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamDestroyError, "cuStreamDestroy", [1, 3, 4, 201, 400]);

/// Calls `cuStreamEndCapture` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`StreamEndCaptureError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `IllegalState`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamCaptureWrongThread`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_begin_capture()`], [`stream_is_capturing()`], [`graph_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamEndCapture(CUstream hStream, CUgraph *phGraph);
/// ```
///
/// [`sys::cuStreamEndCapture`](static@sys::cuStreamEndCapture) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamEndCapture")]
#[inline]
pub unsafe fn stream_end_capture(
    stream: Stream,
) -> Result<Graph, StreamEndCaptureError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamEndCapture,
            (stream.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`stream_end_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamEndCaptureError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    IllegalState,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// `CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD` (908): documented.
    StreamCaptureWrongThread,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamEndCaptureError, "cuStreamEndCapture", [1, 3, 4, 201, 401, 901, 906, 908]);

/// Calls `cuStreamEndCaptureToCig` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`StreamEndCaptureToCigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `StreamCaptureWrongThread`.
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
/// [`sys::cuStreamEndCaptureToCig`](static@sys::cuStreamEndCaptureToCig) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD` (908): documented.
    StreamCaptureWrongThread,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamEndCaptureToCigError, "cuStreamEndCaptureToCig", [1, 3, 4, 908]);

/// Calls `cuStreamGetAttribute` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `attr`
/// - `value_out` is the return value
///
/// # Errors
///
/// [`StreamGetAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
error!(StreamGetAttributeError, "cuStreamGetAttribute", [1, 3, 201, 400, 901, 906]);

/// Calls `cuStreamGetCaptureInfo` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `captureStatus_out` is the field `capture_status` of the return value
/// - `id_out` is the field `id` of the return value
/// - `graph_out` is the field `graph` of the return value
/// - `dependencies_out` is copied into the field `dependencies` of the return value
/// - `edgeData_out` is copied into the field `edge_data` of the return value
/// - `numDependencies_out` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`StreamGetCaptureInfoError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `LossyQuery`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `id_out` in C.
    pub id: u64,
    /// `graph_out` in C.
    pub graph: Graph,
    /// `dependencies_out` in C.
    pub dependencies: Vec<GraphNode>,
    /// `edgeData_out` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`stream_get_capture_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetCaptureInfoError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_LOSSY_QUERY` (402): documented.
    LossyQuery,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetCaptureInfoError, "cuStreamGetCaptureInfo", [1, 3, 201, 402, 906]);

/// Calls `cuStreamGetCtx` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `pctx` is the return value
///
/// # Errors
///
/// [`StreamGetCtxError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create_with_priority()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`stream_get_device()`], [`stream_wait_event()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_add_callback()`],
/// [`runtime::stream_create`](crate::runtime::stream_create()),
/// [`runtime::stream_create_with_flags`](crate::runtime::stream_create_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetCtx(CUstream hStream, CUcontext *pctx);
/// ```
///
/// [`sys::cuStreamGetCtx`](static@sys::cuStreamGetCtx) is the raw function. It needs version 9.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetCtxError, "cuStreamGetCtx", [3, 4, 201, 400, 801, 901, 906]);

/// Calls `cuStreamGetCtx_v2` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `pCtx` is the first value returned
/// - `pGreenCtx` is the second value returned
///
/// # Errors
///
/// [`StreamGetCtxV2Error`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`stream_create_with_priority()`],
/// [`green_ctx_stream_create()`], [`stream_get_priority()`], [`stream_get_flags()`],
/// [`stream_get_device()`], [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`],
/// [`stream_add_callback()`], [`runtime::stream_create`](crate::runtime::stream_create()),
/// [`runtime::stream_create_with_flags`](crate::runtime::stream_create_with_flags())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
error!(StreamGetCtxV2Error, "cuStreamGetCtx_v2", [3, 4, 201, 400, 901, 906]);

/// Calls `cuStreamGetDevice` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `device` is the return value
///
/// # Errors
///
/// [`StreamGetDeviceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetDeviceError, "cuStreamGetDevice", [1, 2, 3, 4, 201, 400, 900, 906]);

/// Calls `cuStreamGetFlags` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `flags` is the return value
///
/// # Errors
///
/// [`StreamGetFlagsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`green_ctx_stream_create()`],
/// [`stream_get_priority()`], [`runtime::stream_get_flags`](crate::runtime::stream_get_flags()),
/// [`stream_get_device()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetFlags(CUstream hStream, unsigned int *flags);
/// ```
///
/// [`sys::cuStreamGetFlags`](static@sys::cuStreamGetFlags) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetFlagsError, "cuStreamGetFlags", [1, 2, 3, 4, 201, 400, 900, 906]);

/// Calls `cuStreamGetId` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `streamId` is the return value
///
/// # Errors
///
/// [`StreamGetIdError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`, `InvalidHandle`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetIdError, "cuStreamGetId", [1, 3, 201, 400, 900, 906]);

/// Calls `cuStreamGetPriority` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `priority` is the return value
///
/// # Errors
///
/// [`StreamGetPriorityError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`stream_create_with_priority()`],
/// [`green_ctx_stream_create()`], [`ctx_get_stream_priority_range()`], [`stream_get_flags()`],
/// [`stream_get_device()`], [`runtime::stream_get_priority`](crate::runtime::stream_get_priority())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetPriority(CUstream hStream, int *priority);
/// ```
///
/// [`sys::cuStreamGetPriority`](static@sys::cuStreamGetPriority) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
error!(StreamGetPriorityError, "cuStreamGetPriority", [1, 2, 3, 4, 201, 400, 901, 906]);

/// Calls `cuStreamIsCapturing` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `captureStatus` is the return value
///
/// # Errors
///
/// [`StreamIsCapturingError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamIsCapturingError, "cuStreamIsCapturing", [1, 3, 4, 201, 906]);

/// Calls `cuStreamQuery` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`StreamQueryError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_destroy()`], [`stream_synchronize()`],
/// [`stream_add_callback()`], [`runtime::stream_query`](crate::runtime::stream_query())
///
/// # In C
///
/// ```c
/// CUresult cuStreamQuery(CUstream hStream);
/// ```
///
/// [`sys::cuStreamQuery`](static@sys::cuStreamQuery) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamQuery")]
#[inline]
pub unsafe fn stream_query(stream: Stream) -> Result<bool, StreamQueryError> {
    let returned = unsafe { call::invoke(&sys::cuStreamQuery, (stream.as_raw(),)) };
    call::ready(returned)
}

/// Why [`stream_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamQueryError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamQueryError, "cuStreamQuery", [3, 4, 201, 400, 900, 906]);

/// Calls `cuStreamSetAttribute` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `attr`
/// - `value`
///
/// # Errors
///
/// [`StreamSetAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamSetAttributeError, "cuStreamSetAttribute", [1, 3, 201, 400]);

/// Calls `cuStreamSynchronize` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`StreamSynchronizeError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_destroy()`], [`stream_wait_event()`], [`stream_query()`],
/// [`stream_add_callback()`], [`runtime::stream_synchronize`](crate::runtime::stream_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuStreamSynchronize(CUstream hStream);
/// ```
///
/// [`sys::cuStreamSynchronize`](static@sys::cuStreamSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamSynchronize")]
#[inline]
pub unsafe fn stream_synchronize(stream: Stream) -> Result<(), StreamSynchronizeError> {
    unsafe { call::run(&sys::cuStreamSynchronize, (stream.as_raw(),)) }
}

/// Why [`stream_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSynchronizeError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamSynchronizeError, "cuStreamSynchronize", [3, 4, 201, 400, 900, 906]);

/// Calls `cuStreamUpdateCaptureDependencies` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `flags`
///
/// # Errors
///
/// [`StreamUpdateCaptureDependenciesError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `IllegalState`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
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
    StreamUpdateCaptureDependenciesError, "cuStreamUpdateCaptureDependencies", [1, 3,
    201, 401, 901, 906]
);

/// Calls `cuStreamWaitEvent` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `event` (`hEvent` in C)
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`StreamWaitEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `IllegalState`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`stream_create()`], [`event_record()`], [`stream_query()`], [`stream_synchronize()`],
/// [`stream_add_callback()`], [`stream_destroy()`],
/// [`runtime::stream_wait_event`](crate::runtime::stream_wait_event())
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags);
/// ```
///
/// [`sys::cuStreamWaitEvent`](static@sys::cuStreamWaitEvent) is the raw function. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
#[doc(alias = "cuStreamWaitEvent")]
#[inline]
pub unsafe fn stream_wait_event(
    stream: Stream,
    event: Event,
    flags: EventWaitFlags,
) -> Result<(), StreamWaitEventError> {
    unsafe {
        call::run(
            &sys::cuStreamWaitEvent,
            (stream.as_raw(), event.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitEventError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: bad sizes and values, live handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: live handles.
    IllegalState,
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
error!(StreamWaitEventError, "cuStreamWaitEvent", [1, 3, 4, 201, 400, 401, 901, 906]);

/// Calls `cuThreadExchangeStreamCaptureMode` (Stream Management).
///
/// # Parameters
///
/// - `mode`
///
/// # Errors
///
/// [`ThreadExchangeStreamCaptureModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ThreadExchangeStreamCaptureModeError, "cuThreadExchangeStreamCaptureMode", [1, 3, 4]
);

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

/// The C enum `CUgraphRecaptureStatus`.
#[doc(alias("CUgraphRecaptureStatus", "CUgraphRecaptureStatus_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphRecaptureStatus(u32);
impl GraphRecaptureStatus {
    /// `CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE")]
    pub const ELIGIBLE_FOR_UPDATE: Self = Self(0);
    /// `CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE")]
    pub const INELIGIBLE_FOR_UPDATE: Self = Self(1);
    /// `CU_GRAPH_RECAPTURE_ERROR` in C.
    #[doc(alias = "CU_GRAPH_RECAPTURE_ERROR")]
    pub const ERROR: Self = Self(2);
}
enumeration!(
    GraphRecaptureStatus, u32, [ELIGIBLE_FOR_UPDATE = 0, INELIGIBLE_FOR_UPDATE = 1, ERROR
    = 2]
);
