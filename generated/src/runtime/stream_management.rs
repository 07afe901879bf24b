// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Management

use super::*;

/// Turns every persisting line of the L2 cache back into an ordinary one, by the time it returns.
///
/// # Errors
///
/// [`CtxResetPersistingL2CacheError`] has `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaCtxResetPersistingL2Cache(void);
/// ```
///
/// [`sys::cudaCtxResetPersistingL2Cache`](static@sys::cudaCtxResetPersistingL2Cache) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaCtxResetPersistingL2Cache")]
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Result<(), CtxResetPersistingL2CacheError> {
    unsafe { call::run(&sys::cudaCtxResetPersistingL2Cache, ()) }
}

/// Why [`ctx_reset_persisting_l2_cache()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxResetPersistingL2CacheError {
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxResetPersistingL2CacheError, "cudaCtxResetPersistingL2Cache", [3, 4, 35, 100]);

/// Queues a CPU callback on a stream, which runs once and is told of any device error. Later work
/// waits for it, and it must not call CUDA. It cannot be captured and is due to be deprecated, so
/// prefer [`launch_host_func()`].
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer handed to the callback.
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`StreamAddCallbackError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::stream_add_callback`](crate::driver::stream_add_callback())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamAddCallback(
///     cudaStream_t stream,
///     cudaStreamCallback_t callback,
///     void *userData,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaStreamAddCallback`](static@sys::cudaStreamAddCallback) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamAddCallback")]
#[inline]
pub unsafe fn stream_add_callback(
    stream: Stream,
    callback: StreamCallback,
    user_data: *mut c_void,
    flags: u32,
) -> Result<(), StreamAddCallbackError> {
    unsafe {
        call::run(
            &sys::cudaStreamAddCallback,
            (stream.as_raw(), call::twin(callback), user_data, flags),
        )
    }
}

/// Why [`stream_add_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamAddCallbackError {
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamAddCallbackError, "cudaStreamAddCallback", [1, 3, 4, 35, 100, 201, 400, 709,
    800, 801, 900, 901, 906]
);

/// Queues a change to which streams may use a managed allocation. Once it is tied to one stream,
/// the CPU can touch it whenever that stream is idle, whatever the others are doing. Some devices
/// also accept ordinary pageable memory.
///
/// # Parameters
///
/// - `length`: The length, in bytes: zero or the full size for managed memory, and above zero for pageable
///   memory.
/// - `flags`: [`MemAttachFlags::GLOBAL`] for every stream, [`MemAttachFlags::HOST`] for the host, or
///   [`MemAttachFlags::SINGLE`] for just this stream, which cannot be the null one.
///
/// # Errors
///
/// [`StreamAttachMemAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `NotReady`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The device must use the memory only from the streams that `flags` allows, and that use must be ordered after this point in `stream`.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::stream_attach_mem_async`](crate::driver::stream_attach_mem_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamAttachMemAsync(
///     cudaStream_t stream,
///     void *devPtr,
///     size_t length,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaStreamAttachMemAsync`](static@sys::cudaStreamAttachMemAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamAttachMemAsync")]
#[inline]
pub unsafe fn stream_attach_mem_async(
    stream: Stream,
    dev_ptr: DevicePtr,
    length: usize,
    flags: MemAttachFlags,
) -> Result<(), StreamAttachMemAsyncError> {
    unsafe {
        call::run(
            &sys::cudaStreamAttachMemAsync,
            (stream.as_raw(), dev_ptr.as_mut_ptr(), length, flags.as_raw()),
        )
    }
}

/// Why [`stream_attach_mem_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamAttachMemAsyncError {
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The work is still in progress.
    /// `cudaErrorNotReady` (600): documented.
    NotReady,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamAttachMemAsyncError, "cudaStreamAttachMemAsync", [1, 3, 4, 35, 100, 201, 400,
    600, 709, 800, 900, 901, 906]
);

/// Starts recording a stream's work into a graph instead of running it. End with
/// [`stream_end_capture()`] on the same stream and, unless the mode is relaxed, the same thread.
/// The legacy default stream cannot be captured.
///
/// # Parameters
///
/// - `mode`: How strictly calls that capture cannot record are barred meanwhile: see
///   [`thread_exchange_stream_capture_mode()`].
///
/// # Errors
///
/// [`StreamBeginCaptureError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`.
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
/// cudaError_t cudaStreamBeginCapture(
///     cudaStream_t stream,
///     enum cudaStreamCaptureMode mode);
/// ```
///
/// [`sys::cudaStreamBeginCapture`](static@sys::cudaStreamBeginCapture) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamBeginCapture")]
#[inline]
pub unsafe fn stream_begin_capture(
    stream: Stream,
    mode: StreamCaptureMode,
) -> Result<(), StreamBeginCaptureError> {
    unsafe { call::run(&sys::cudaStreamBeginCapture, (stream.as_raw(), mode.as_raw())) }
}

/// Why [`stream_begin_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginCaptureError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    StreamCaptureUnsupported,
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureError, "cudaStreamBeginCapture", [1, 3, 4, 35, 100, 201, 400, 401,
    709, 800, 801, 900, 901, 906, 917]
);

/// Starts recording a stream's work like [`stream_begin_capture()`], but adds it to an existing
/// graph.
///
/// # Parameters
///
/// - `dependencies`: The nodes that the first captured node runs after. It may be empty.
/// - `dependency_data` (`dependencyData` in C): The edge data for each dependency, if any.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `mode`: How strictly calls that capture cannot record are barred meanwhile: see
///   [`thread_exchange_stream_capture_mode()`].
///
/// # Errors
///
/// [`StreamBeginCaptureToGraphError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// [`stream_create()`], [`stream_is_capturing()`], [`stream_end_capture()`],
/// [`thread_exchange_stream_capture_mode()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamBeginCaptureToGraph(
///     cudaStream_t stream,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *dependencies,
///     const cudaGraphEdgeData *dependencyData,
///     size_t numDependencies,
///     enum cudaStreamCaptureMode mode);
/// ```
///
/// [`sys::cudaStreamBeginCaptureToGraph`](static@sys::cudaStreamBeginCaptureToGraph) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamBeginCaptureToGraph")]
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
            &sys::cudaStreamBeginCaptureToGraph,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_capture_into_graph_begun_twice.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_legacy_stream_captured_into_graph.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureToGraphError, "cudaStreamBeginCaptureToGraph", [1, 3, 4, 35, 100,
    201, 400, 401, 709, 800, 801, 900, 901, 906]
);

/// Starts capturing a stream's work over an existing graph, whose shape and node order it must
/// repeat. The graph's user objects are released first. If the recapture fails, the graph is
/// unusable and should be destroyed.
///
/// # Parameters
///
/// - `mode`: How strictly calls that capture cannot record are barred meanwhile: see
///   [`thread_exchange_stream_capture_mode()`].
/// - `callback_data` (`callbackData` in C), a raw pointer because the library uses the memory after the call returns: An optional callback for nodes whose settings differ from the original's. An error from it
///   ends the recapture.
///
/// # Errors
///
/// [`StreamBeginRecaptureToGraphError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `graph` must be live, and not null.
/// - `callback_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `callback_data` must be null, or stay valid until the capture ends.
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
/// cudaError_t cudaStreamBeginRecaptureToGraph(
///     cudaStream_t stream,
///     enum cudaStreamCaptureMode mode,
///     cudaGraph_t graph,
///     struct cudaGraphRecaptureCallbackData *callbackData);
/// ```
///
/// [`sys::cudaStreamBeginRecaptureToGraph`](static@sys::cudaStreamBeginRecaptureToGraph) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamBeginRecaptureToGraph")]
#[inline]
pub unsafe fn stream_begin_recapture_to_graph(
    stream: Stream,
    mode: StreamCaptureMode,
    graph: Graph,
    callback_data: *mut GraphRecaptureCallbackData,
) -> Result<(), StreamBeginRecaptureToGraphError> {
    unsafe {
        call::run(
            &sys::cudaStreamBeginRecaptureToGraph,
            (stream.as_raw(), mode.as_raw(), graph.as_raw(), callback_data.cast()),
        )
    }
}

/// Why [`stream_begin_recapture_to_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBeginRecaptureToGraphError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): from an override.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginRecaptureToGraphError, "cudaStreamBeginRecaptureToGraph", [1, 3, 4, 35,
    36, 100, 201, 400, 401, 709, 800, 801, 900, 901, 906]
);

/// Gives one stream the attributes of another in the same context.
///
/// # Errors
///
/// [`StreamCopyAttributesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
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
/// cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src);
/// ```
///
/// [`sys::cudaStreamCopyAttributes`](static@sys::cudaStreamCopyAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamCopyAttributes")]
#[inline]
pub unsafe fn stream_copy_attributes(
    dst: Stream,
    src: Stream,
) -> Result<(), StreamCopyAttributesError> {
    unsafe { call::run(&sys::cudaStreamCopyAttributes, (dst.as_raw(), src.as_raw())) }
}

/// Why [`stream_copy_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCopyAttributesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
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
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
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
    StreamCopyAttributesError, "cudaStreamCopyAttributes", [1, 3, 4, 35, 100, 201, 400,
    709, 800, 801, 901, 906]
);

/// Creates a stream in the current context, first setting up a device's primary context if none
/// is current.
///
/// Free the result with [`stream_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `pStream` is the return value
///
/// # Errors
///
/// [`StreamCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_create_with_flags()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamCreate(cudaStream_t *pStream);
/// ```
///
/// [`sys::cudaStreamCreate`](static@sys::cudaStreamCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamCreate")]
#[inline]
pub fn stream_create() -> Result<Stream, StreamCreateError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(&sys::cudaStreamCreate, (call::pointer(&mut stream),))
    };
    call::check(returned, stream)
}

/// Why [`stream_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateError {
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
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamCreateError, "cudaStreamCreate", [1, 2, 3, 4, 35, 100, 201, 709, 800, 911]);

/// Creates a stream, with a choice of whether it synchronises implicitly with the default stream.
///
/// Free the result with [`stream_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `pStream` is the return value
/// - `flags`: [`StreamFlags::DEFAULT`], or [`StreamFlags::NON_BLOCKING`] to run independently of the default
///   stream.
///
/// # Errors
///
/// [`StreamCreateWithFlagsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_priority()`], [`stream_get_flags()`],
/// [`stream_query()`], [`stream_synchronize()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags);
/// ```
///
/// [`sys::cudaStreamCreateWithFlags`](static@sys::cudaStreamCreateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamCreateWithFlags")]
#[inline]
pub fn stream_create_with_flags(
    flags: StreamFlags,
) -> Result<Stream, StreamCreateWithFlagsError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamCreateWithFlags,
            (call::pointer(&mut stream), flags.as_raw()),
        )
    };
    call::check(returned, stream)
}

/// Why [`stream_create_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateWithFlagsError {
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_in_destroyed_driver_context.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithFlagsError, "cudaStreamCreateWithFlags", [1, 2, 3, 4, 35, 100, 201,
    709, 800, 911]
);

/// Creates a stream whose kernels are scheduled with a given priority. The priority is a hint: it
/// neither interrupts running work nor affects copies to and from the host.
///
/// Free the result with [`stream_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `pStream` is the return value
/// - `flags`: [`StreamFlags::DEFAULT`], or [`StreamFlags::NON_BLOCKING`] to run independently of the default
///   stream.
/// - `priority`: Lower is more urgent, and 0 is the default. It is clamped to
///   [`device_get_stream_priority_range()`].
///
/// # Errors
///
/// [`StreamCreateWithPriorityError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`device_get_stream_priority_range()`],
/// [`stream_get_priority()`],
/// [`driver::stream_create_with_priority`](crate::driver::stream_create_with_priority())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamCreateWithPriority(
///     cudaStream_t *pStream,
///     unsigned int flags,
///     int priority);
/// ```
///
/// [`sys::cudaStreamCreateWithPriority`](static@sys::cudaStreamCreateWithPriority) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamCreateWithPriority")]
#[inline]
pub fn stream_create_with_priority(
    flags: StreamFlags,
    priority: i32,
) -> Result<Stream, StreamCreateWithPriorityError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamCreateWithPriority,
            (call::pointer(&mut stream), flags.as_raw(), priority),
        )
    };
    call::check(returned, stream)
}

/// Why [`stream_create_with_priority()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamCreateWithPriorityError {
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
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A device other than the GPU failed.
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithPriorityError, "cudaStreamCreateWithPriority", [1, 2, 3, 4, 35, 100,
    201, 709, 800, 911]
);

/// Destroys a stream without waiting for it. Work already queued still runs, and the stream's
/// resources go afterwards.
///
/// # Errors
///
/// [`StreamDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_wait_event()`], [`stream_synchronize()`],
/// [`driver::stream_destroy`](crate::driver::stream_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamDestroy(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamDestroy`](static@sys::cudaStreamDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamDestroy")]
#[inline]
pub unsafe fn stream_destroy(stream: Stream) -> Result<(), StreamDestroyError> {
    unsafe { call::run(&sys::cudaStreamDestroy, (stream.as_raw(),)) }
}

/// Why [`stream_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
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
error!(StreamDestroyError, "cudaStreamDestroy", [1, 3, 4, 35, 100, 201, 400, 709, 800]);

/// Stops recording a stream and returns the graph of its work. Unless the mode was relaxed, call
/// it from the thread that began the capture. A capture that broke the rules yields no graph.
///
/// Free the result with [`graph_destroy()`].
///
/// # Parameters
///
/// - `pGraph` is the return value
///
/// # Errors
///
/// [`StreamEndCaptureError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureUnmatched`,
/// `StreamCaptureUnjoined`, `StreamCaptureImplicit`, `StreamCaptureWrongThread`,
/// `GraphRecaptureFailure`.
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
/// cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph);
/// ```
///
/// [`sys::cudaStreamEndCapture`](static@sys::cudaStreamEndCapture) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamEndCapture")]
#[inline]
pub unsafe fn stream_end_capture(
    stream: Stream,
) -> Result<Graph, StreamEndCaptureError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamEndCapture,
            (stream.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`stream_end_capture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamEndCaptureError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/begun_twice_or_never.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork and 5 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/blocking_copy_inside_capture.
    StreamCaptureInvalidated,
    /// The capture began on a different stream.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `cudaErrorStreamCaptureUnmatched` (903): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/ended_on_the_fork.
    StreamCaptureUnmatched,
    /// The capture branched into another stream that never rejoined the first.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `cudaErrorStreamCaptureUnjoined` (904): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/fork_never_joined.
    StreamCaptureUnjoined,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// A capture was ended on another thread than began it, which only [`StreamCaptureMode::RELAXED`]
    /// allows.
    /// A capture must end on the stream and the thread that began it, once every other stream has
    /// joined it again.
    /// `cudaErrorStreamCaptureWrongThread` (908): documented.
    StreamCaptureWrongThread,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamEndCaptureError, "cudaStreamEndCapture", [1, 3, 4, 35, 100, 201, 400, 401, 709,
    800, 901, 903, 904, 906, 908, 918]
);

/// Returns one attribute of a stream.
///
/// # Parameters
///
/// - `value_out` is the return value: A union, in which the member that matches the attribute is set.
///
/// # Errors
///
/// [`StreamGetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// cudaError_t cudaStreamGetAttribute(
///     cudaStream_t hStream,
///     cudaLaunchAttributeID attr,
///     cudaLaunchAttributeValue *value_out);
/// ```
///
/// [`sys::cudaStreamGetAttribute`](static@sys::cudaStreamGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetAttribute")]
#[inline]
pub unsafe fn stream_get_attribute(
    stream: Stream,
    attr: LaunchAttributeId,
) -> Result<LaunchAttributeValue, StreamGetAttributeError> {
    let mut value = LaunchAttributeValue::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetAttribute,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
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
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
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
    StreamGetAttributeError, "cudaStreamGetAttribute", [1, 3, 4, 35, 100, 201, 400, 709,
    800, 901, 906]
);

/// Returns a stream's capture status, with the capture's ID, graph and current dependencies. All
/// but the status mean something only while capture is active.
///
/// # Parameters
///
/// - `captureStatus_out` is the field `capture_status` of the return value
/// - `id_out` is the field `id` of the return value: The capture's ID, which the process never reuses.
/// - `graph_out` is the field `graph` of the return value: The graph being built, which the capture still owns. You may edit it, but not destroy it or
///   remove nodes.
/// - `dependencies_out` is copied into the field `dependencies` of the return value: The nodes that the next captured node will run after.
/// - `edgeData_out` is copied into the field `edge_data` of the return value: The edge data for each of those nodes.
/// - `numDependencies_out` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`StreamGetCaptureInfoError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `LossyQuery`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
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
/// cudaError_t cudaStreamGetCaptureInfo(
///     cudaStream_t stream,
///     enum cudaStreamCaptureStatus *captureStatus_out,
///     unsigned long long *id_out,
///     cudaGraph_t *graph_out,
///     const cudaGraphNode_t **dependencies_out,
///     const cudaGraphEdgeData **edgeData_out,
///     size_t *numDependencies_out);
/// ```
///
/// [`sys::cudaStreamGetCaptureInfo`](static@sys::cudaStreamGetCaptureInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetCaptureInfo")]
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
            &sys::cudaStreamGetCaptureInfo,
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
    /// The capture's ID, which the process never reuses.
    ///
    /// `id_out` in C.
    pub id: u64,
    /// The graph being built, which the capture still owns. You may edit it, but not destroy it or
    /// remove nodes.
    ///
    /// `graph_out` in C.
    pub graph: Graph,
    /// The nodes that the next captured node will run after.
    ///
    /// `dependencies_out` in C.
    pub dependencies: Vec<GraphNode>,
    /// The edge data for each of those nodes.
    ///
    /// `edgeData_out` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`stream_get_capture_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetCaptureInfoError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// Some edges carry data that was not asked for.
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetCaptureInfoError, "cudaStreamGetCaptureInfo", [1, 3, 4, 35, 100, 201, 400,
    402, 709, 800, 906]
);

/// Returns the ordinal of the device that a stream runs on.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`StreamGetDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `DevicesUnavailable`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`set_device()`], [`get_device()`], [`stream_create()`], [`stream_get_priority()`],
/// [`stream_get_flags()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int *device);
/// ```
///
/// [`sys::cudaStreamGetDevice`](static@sys::cudaStreamGetDevice) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetDevice")]
#[inline]
pub unsafe fn stream_get_device(stream: Stream) -> Result<i32, StreamGetDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetDevice,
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
    /// No device can take work now.
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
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
    StreamGetDeviceError, "cudaStreamGetDevice", [1, 3, 4, 35, 46, 100, 201, 400, 709,
    800, 900, 901, 906]
);

/// Returns a stream's creation flags, which tell whether it is non-blocking.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`StreamGetFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_create_with_flags()`], [`stream_get_priority()`],
/// [`stream_get_device()`], [`driver::stream_get_flags`](crate::driver::stream_get_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int *flags);
/// ```
///
/// [`sys::cudaStreamGetFlags`](static@sys::cudaStreamGetFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetFlags")]
#[inline]
pub unsafe fn stream_get_flags(
    stream: Stream,
) -> Result<StreamFlags, StreamGetFlagsError> {
    let mut flags = StreamFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetFlags,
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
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
    StreamGetFlagsError, "cudaStreamGetFlags", [1, 3, 4, 35, 100, 201, 400, 709, 800,
    900, 901, 906]
);

/// Returns a number that identifies a stream and is not reused while the program runs. The
/// default streams have one too.
///
/// It is not allowed on a stream that is being captured.
///
/// # Parameters
///
/// - `streamId` is the return value
///
/// # Errors
///
/// [`StreamGetIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_create_with_flags()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`driver::stream_get_id`](crate::driver::stream_get_id())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long *streamId);
/// ```
///
/// [`sys::cudaStreamGetId`](static@sys::cudaStreamGetId) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetId")]
#[inline]
pub unsafe fn stream_get_id(stream: Stream) -> Result<u64, StreamGetIdError> {
    let mut stream_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetId,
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
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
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
    StreamGetIdError, "cudaStreamGetId", [1, 3, 4, 35, 100, 201, 400, 709, 800, 900, 901,
    906]
);

/// Returns a stream's priority, after any clamping to the device's range.
///
/// # Parameters
///
/// - `priority` is the return value: The priority, in which a lower number is more urgent.
///
/// # Errors
///
/// [`StreamGetPriorityError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`device_get_stream_priority_range()`],
/// [`stream_get_flags()`], [`stream_get_device()`],
/// [`driver::stream_get_priority`](crate::driver::stream_get_priority())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int *priority);
/// ```
///
/// [`sys::cudaStreamGetPriority`](static@sys::cudaStreamGetPriority) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamGetPriority")]
#[inline]
pub unsafe fn stream_get_priority(
    stream: Stream,
) -> Result<i32, StreamGetPriorityError> {
    let mut priority = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetPriority,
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
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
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
    StreamGetPriorityError, "cudaStreamGetPriority", [1, 3, 4, 35, 100, 201, 400, 709,
    800, 901, 906]
);

/// Returns whether a stream is capturing, is not, or is in a capture that an error has spoilt. A
/// spoilt capture still needs [`stream_end_capture()`]. Asking about the legacy default stream
/// fails while a blocking stream of its device is capturing.
///
/// # Parameters
///
/// - `pCaptureStatus` is the return value
///
/// # Errors
///
/// [`StreamIsCapturingError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureImplicit`.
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
/// cudaError_t cudaStreamIsCapturing(
///     cudaStream_t stream,
///     enum cudaStreamCaptureStatus *pCaptureStatus);
/// ```
///
/// [`sys::cudaStreamIsCapturing`](static@sys::cudaStreamIsCapturing) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamIsCapturing")]
#[inline]
pub unsafe fn stream_is_capturing(
    stream: Stream,
) -> Result<StreamCaptureStatus, StreamIsCapturingError> {
    let mut capture_status = StreamCaptureStatus::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamIsCapturing,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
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
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamIsCapturingError, "cudaStreamIsCapturing", [1, 3, 4, 35, 100, 201, 400, 709,
    800, 906]
);

/// Returns whether all work queued on a stream has finished, without waiting.
///
/// It is not allowed on a stream that is being captured.
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`StreamQueryError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_wait_event()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::stream_query`](crate::driver::stream_query())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamQuery(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamQuery`](static@sys::cudaStreamQuery) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamQuery")]
#[inline]
pub unsafe fn stream_query(stream: Stream) -> Result<bool, StreamQueryError> {
    let returned = unsafe { call::invoke(&sys::cudaStreamQuery, (stream.as_raw(),)) };
    call::ready(returned)
}

/// Why [`stream_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamQueryError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/stream_polled_inside_capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamQueryError, "cudaStreamQuery", [1, 3, 4, 35, 100, 201, 400, 709, 800, 900, 901,
    906, 917]
);

/// Changes one attribute of a stream, for work queued from now on.
///
/// # Parameters
///
/// - `value`: A union, of which the member that matches the attribute is read.
///
/// # Errors
///
/// [`StreamSetAttributeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// cudaError_t cudaStreamSetAttribute(
///     cudaStream_t hStream,
///     cudaLaunchAttributeID attr,
///     const cudaLaunchAttributeValue *value);
/// ```
///
/// [`sys::cudaStreamSetAttribute`](static@sys::cudaStreamSetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamSetAttribute")]
#[inline]
pub unsafe fn stream_set_attribute(
    stream: Stream,
    attr: LaunchAttributeId,
    value: &LaunchAttributeValue,
) -> Result<(), StreamSetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaStreamSetAttribute,
            (stream.as_raw(), attr.as_raw(), call::pointer(value)),
        )
    }
}

/// Why [`stream_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamSetAttributeError, "cudaStreamSetAttribute", [1, 3, 4, 35, 100, 201, 400, 709,
    800, 901, 906]
);

/// Waits until all work queued on a stream has finished.
///
/// It blocks until that work is done.
/// It is not allowed on a stream that is being captured.
///
/// # Errors
///
/// [`StreamSynchronizeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `EccUncorrectable`,
/// `NvlinkUncorrectable`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `StreamDetached`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_wait_event()`], [`stream_destroy()`],
/// [`driver::stream_synchronize`](crate::driver::stream_synchronize())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamSynchronize(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamSynchronize`](static@sys::cudaStreamSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamSynchronize")]
#[inline]
pub unsafe fn stream_synchronize(stream: Stream) -> Result<(), StreamSynchronizeError> {
    unsafe { call::run(&sys::cudaStreamSynchronize, (stream.as_raw(),)) }
}

/// Why [`stream_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSynchronizeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A memory error occurred that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorECCUncorrectable` (214): from an override.
    EccUncorrectable,
    /// NVLink had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorNvlinkUncorrectable` (220): from an override.
    NvlinkUncorrectable,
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
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamSynchronizeError, "cudaStreamSynchronize", [1, 3, 4, 35, 100, 201, 214, 220,
    400, 709, 800, 900, 901, 906, 917]
);

/// Changes which nodes the next work captured on a stream will run after. The stream must be
/// capturing.
///
/// # Parameters
///
/// - `dependency_data` (`dependencyData` in C): The edge data for each dependency, if any.
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `flags`: Whether the nodes join the present set, which is the default, or replace it.
///
/// # Errors
///
/// [`StreamUpdateCaptureDependenciesError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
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
/// cudaError_t cudaStreamUpdateCaptureDependencies(
///     cudaStream_t stream,
///     cudaGraphNode_t *dependencies,
///     const cudaGraphEdgeData *dependencyData,
///     size_t numDependencies,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaStreamUpdateCaptureDependencies`](static@sys::cudaStreamUpdateCaptureDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamUpdateCaptureDependencies")]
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
            &sys::cudaStreamUpdateCaptureDependencies,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): documented.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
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
    StreamUpdateCaptureDependenciesError, "cudaStreamUpdateCaptureDependencies", [1, 3,
    4, 35, 100, 201, 400, 401, 709, 800, 901, 906]
);

/// Holds back a stream's later work until the work that an event marks has finished. The event
/// may belong to another device.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `flags`: [`EventWaitFlags::DEFAULT`], or [`EventWaitFlags::EXTERNAL`] to make an external event node
///   during capture.
///
/// # Errors
///
/// [`StreamWaitEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureMerge`, `StreamCaptureIsolation`, `StreamCaptureImplicit`, `StreamDetached`,
/// `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::stream_wait_event`](crate::driver::stream_wait_event())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamWaitEvent(
///     cudaStream_t stream,
///     cudaEvent_t event,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaStreamWaitEvent`](static@sys::cudaStreamWaitEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamWaitEvent")]
#[inline]
pub unsafe fn stream_wait_event(
    stream: Stream,
    event: Event,
    flags: EventWaitFlags,
) -> Result<(), StreamWaitEventError> {
    unsafe {
        call::run(
            &sys::cudaStreamWaitEvent,
            (stream.as_raw(), event.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitEventError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/events/graph_flags_outside_a_capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_external_wait_outside_capture.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// The call would join two separate captures into one.
    /// The event and the stream are not in the same capture.
    /// `cudaErrorStreamCaptureMerge` (902): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/two_captures_merged.
    StreamCaptureMerge,
    /// The call would create a dependency between work inside a capture and work outside it.
    /// The event and the stream are not in the same capture.
    /// `cudaErrorStreamCaptureIsolation` (905): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/waiting_for_work_outside.
    StreamCaptureIsolation,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/asking_of_a_captured_event and 1 more.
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
    StreamWaitEventError, "cudaStreamWaitEvent", [1, 3, 4, 35, 100, 201, 400, 401, 709,
    800, 900, 901, 902, 905, 906, 917, 918]
);

/// Sets when this thread is barred from calls that capture cannot record, such as [`malloc()`].
/// Global, the default, bars them during its own non-relaxed captures and other threads' global
/// ones. Thread-local heeds only its own, and relaxed bars only calls that are sure to conflict.
///
/// # Parameters
///
/// - `mode`: The new mode, which is swapped for the old one. A second call therefore restores it.
///
/// # Errors
///
/// [`ThreadExchangeStreamCaptureModeError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`.
///
/// # See also
///
/// [`stream_begin_capture()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaThreadExchangeStreamCaptureMode(
///     enum cudaStreamCaptureMode *mode);
/// ```
///
/// [`sys::cudaThreadExchangeStreamCaptureMode`](static@sys::cudaThreadExchangeStreamCaptureMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__STREAM.html).
#[doc(alias = "cudaThreadExchangeStreamCaptureMode")]
#[inline]
pub fn thread_exchange_stream_capture_mode(
    mode: &mut StreamCaptureMode,
) -> Result<(), ThreadExchangeStreamCaptureModeError> {
    unsafe {
        call::run(&sys::cudaThreadExchangeStreamCaptureMode, (call::pointer(mode),))
    }
}

/// Why [`thread_exchange_stream_capture_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ThreadExchangeStreamCaptureModeError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Most often, the thread has no current context.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ThreadExchangeStreamCaptureModeError, "cudaThreadExchangeStreamCaptureMode", [1, 3,
    4, 35, 100, 201]
);

/// A callback for each node whose settings differ when a graph is captured again. It gets the old
/// and the new settings, which last only for the call. Returning anything but [`Status::SUCCESS`]
/// makes the recapture fail.
///
/// The C type `cudaGraphRecaptureCallback_t`.
#[doc(alias = "cudaGraphRecaptureCallback_t")]
pub type GraphRecaptureCallback = Option<
    unsafe extern "C" fn(
        *mut c_void,
        GraphNode,
        *const GraphNodeParams,
        *const GraphNodeParams,
        GraphRecaptureStatus,
    ) -> Status,
>;

/// The callback that [`stream_begin_recapture_to_graph()`] calls for changed nodes, with its user
/// data.
///
/// The C struct `cudaGraphRecaptureCallbackData`.
#[doc(alias = "cudaGraphRecaptureCallbackData")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphRecaptureCallbackData {
    /// `callbackFunc`, at offset 0.
    #[doc(alias = "callbackFunc")]
    pub callback_func: GraphRecaptureCallback,
    /// A pointer of your choice, handed to the callback.
    ///
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(GraphRecaptureCallbackData);
zeroed!(GraphRecaptureCallbackData);
layout!(GraphRecaptureCallbackData, size = 16, align = 8, user_data = 8);

/// A host function queued with [`stream_add_callback()`]. It is given the stream, the stream's
/// lasting error or success, and the user's pointer. It must not call CUDA.
///
/// The C type `cudaStreamCallback_t`.
#[doc(alias = "cudaStreamCallback_t")]
pub type StreamCallback = Option<unsafe extern "C" fn(Stream, Status, *mut c_void)>;
