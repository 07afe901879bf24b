// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Management

use super::*;

/// Calls `cudaCtxResetPersistingL2Cache` (Stream Management).
///
/// # Errors
///
/// [`CtxResetPersistingL2CacheError`]. No code is known for it, so any failure is `Other`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[doc(alias = "cudaCtxResetPersistingL2Cache")]
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Result<(), CtxResetPersistingL2CacheError> {
    unsafe { call::run(&sys::cudaCtxResetPersistingL2Cache, ()) }
}

/// Why [`ctx_reset_persisting_l2_cache()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxResetPersistingL2CacheError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxResetPersistingL2CacheError, "cudaCtxResetPersistingL2Cache", []);

/// Calls `cudaStreamAddCallback` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `callback`
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns
/// - `flags`
///
/// # Errors
///
/// [`StreamAddCallbackError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `NotSupported`.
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
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_wait_event()`], [`stream_destroy()`], [`malloc_managed()`],
/// [`stream_attach_mem_async()`], [`launch_host_func()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamAddCallbackError, "cudaStreamAddCallback", [1, 3, 35, 100, 400, 800, 801]);

/// Calls `cudaStreamAttachMemAsync` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `dev_ptr` (`devPtr` in C)
/// - `length`
/// - `flags`
///
/// # Errors
///
/// [`StreamAttachMemAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotReady`, `NotPermitted`.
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
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_wait_event()`],
/// [`stream_synchronize()`], [`stream_add_callback()`], [`stream_destroy()`], [`malloc_managed()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorNotReady` (600): documented.
    NotReady,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamAttachMemAsyncError, "cudaStreamAttachMemAsync", [1, 3, 35, 100, 400, 600, 800]
);

/// Calls `cudaStreamBeginCapture` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `mode`
///
/// # Errors
///
/// [`StreamBeginCaptureError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `IllegalState`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    IllegalState,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, live handles, no context, null handles.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamBeginCaptureError, "cudaStreamBeginCapture", [1, 35, 100, 401, 900, 906]);

/// Calls `cudaStreamBeginCaptureToGraph` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `graph`
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `mode`
///
/// # Errors
///
/// [`StreamBeginCaptureToGraphError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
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
/// [`sys::cudaStreamBeginCaptureToGraph`](static@sys::cudaStreamBeginCaptureToGraph) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    IllegalState,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginCaptureToGraphError, "cudaStreamBeginCaptureToGraph", [1, 35, 100, 401,
    900]
);

/// Calls `cudaStreamBeginRecaptureToGraph` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `mode`
/// - `graph`
/// - `callback_data` (`callbackData` in C), a raw pointer because the library uses the memory after the call returns
///
/// # Errors
///
/// [`StreamBeginRecaptureToGraphError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`.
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
/// [`sys::cudaStreamBeginRecaptureToGraph`](static@sys::cudaStreamBeginRecaptureToGraph) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamBeginRecaptureToGraphError, "cudaStreamBeginRecaptureToGraph", [1, 3, 4, 35,
    36, 100]
);

/// Calls `cudaStreamCopyAttributes` (Stream Management).
///
/// # Parameters
///
/// - `dst`
/// - `src`
///
/// # Errors
///
/// [`StreamCopyAttributesError`] has `InsufficientDriver`, `NoDevice`, `NotSupported`,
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
/// cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src);
/// ```
///
/// [`sys::cudaStreamCopyAttributes`](static@sys::cudaStreamCopyAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamCopyAttributesError, "cudaStreamCopyAttributes", [35, 100, 801, 901, 906]);

/// Calls `cudaStreamCreate` (Stream Management).
///
/// # Parameters
///
/// - `pStream` is the return value
///
/// # Errors
///
/// [`StreamCreateError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`stream_create_with_flags()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`stream_get_device()`], [`stream_get_dev_resource()`],
/// [`stream_query()`], [`stream_synchronize()`], [`stream_wait_event()`], [`stream_add_callback()`],
/// [`set_device()`], [`stream_destroy()`],
/// [`driver::stream_create`](crate::driver::stream_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamCreate(cudaStream_t *pStream);
/// ```
///
/// [`sys::cudaStreamCreate`](static@sys::cudaStreamCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamCreateError, "cudaStreamCreate", [1, 3, 35, 100, 800, 911]);

/// Calls `cudaStreamCreateWithFlags` (Stream Management).
///
/// # Parameters
///
/// - `pStream` is the return value
/// - `flags`
///
/// # Errors
///
/// [`StreamCreateWithFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_priority()`], [`stream_get_flags()`],
/// [`stream_get_device()`], [`stream_get_dev_resource()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_wait_event()`], [`stream_add_callback()`], [`set_device()`],
/// [`stream_destroy()`], [`driver::stream_create`](crate::driver::stream_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags);
/// ```
///
/// [`sys::cudaStreamCreateWithFlags`](static@sys::cudaStreamCreateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithFlagsError, "cudaStreamCreateWithFlags", [1, 3, 35, 100, 800, 911]
);

/// Calls `cudaStreamCreateWithPriority` (Stream Management).
///
/// # Parameters
///
/// - `pStream` is the return value
/// - `flags`
/// - `priority`
///
/// # Errors
///
/// [`StreamCreateWithPriorityError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `ExternalDevice`.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`device_get_stream_priority_range()`],
/// [`stream_get_priority()`], [`stream_query()`], [`stream_wait_event()`],
/// [`stream_add_callback()`], [`stream_synchronize()`], [`set_device()`], [`stream_destroy()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamCreateWithPriorityError, "cudaStreamCreateWithPriority", [1, 3, 35, 100, 800,
    911]
);

/// Calls `cudaStreamDestroy` (Stream Management).
///
/// # Parameters
///
/// - `stream`
///
/// # Errors
///
/// [`StreamDestroyError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `stream` must not be null or another default stream. Nothing may use the handle during the call or after it.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_query()`], [`stream_wait_event()`],
/// [`stream_synchronize()`], [`stream_add_callback()`],
/// [`driver::stream_destroy`](crate::driver::stream_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamDestroy(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamDestroy`](static@sys::cudaStreamDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamDestroy")]
#[inline]
pub unsafe fn stream_destroy(stream: Stream) -> Result<(), StreamDestroyError> {
    unsafe { call::run(&sys::cudaStreamDestroy, (stream.as_raw(),)) }
}

/// Why [`stream_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamDestroyError {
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
error!(StreamDestroyError, "cudaStreamDestroy", [1, 3, 35, 100, 400, 800]);

/// Calls `cudaStreamEndCapture` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `pGraph` is the return value
///
/// # Errors
///
/// [`StreamEndCaptureError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `IllegalState`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamCaptureWrongThread`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, live handles, no context, null handles.
    IllegalState,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// `cudaErrorStreamCaptureWrongThread` (908): documented.
    StreamCaptureWrongThread,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamEndCaptureError, "cudaStreamEndCapture", [1, 35, 100, 401, 901, 906, 908]);

/// Calls `cudaStreamGetAttribute` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `attr`
/// - `value_out` is the return value
///
/// # Errors
///
/// [`StreamGetAttributeError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetAttributeError, "cudaStreamGetAttribute", [1, 35, 100, 400, 901, 906]);

/// Calls `cudaStreamGetCaptureInfo` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `captureStatus_out` is the field `capture_status` of the return value
/// - `id_out` is the field `id` of the return value
/// - `graph_out` is the field `graph` of the return value
/// - `dependencies_out` is copied into the field `dependencies` of the return value
/// - `edgeData_out` is copied into the field `edge_data` of the return value
/// - `numDependencies_out` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`StreamGetCaptureInfoError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`, `LossyQuery`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// `cudaErrorStreamCaptureImplicit` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetCaptureInfoError, "cudaStreamGetCaptureInfo", [1, 35, 100, 402, 906]);

/// Calls `cudaStreamGetDevice` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `device` is the return value
///
/// # Errors
///
/// [`StreamGetDeviceError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `DevicesUnavailable`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`set_device()`], [`get_device()`], [`stream_create()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`driver::stream_get_id`](crate::driver::stream_get_id())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int *device);
/// ```
///
/// [`sys::cudaStreamGetDevice`](static@sys::cudaStreamGetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorDevicesUnavailable` (46): documented.
    DevicesUnavailable,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetDeviceError, "cudaStreamGetDevice", [1, 3, 35, 46, 100, 800, 900, 906]);

/// Calls `cudaStreamGetFlags` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `flags` is the return value
///
/// # Errors
///
/// [`StreamGetFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureUnsupported`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetFlagsError, "cudaStreamGetFlags", [1, 3, 35, 100, 400, 800, 900, 906]);

/// Calls `cudaStreamGetId` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `streamId` is the return value
///
/// # Errors
///
/// [`StreamGetIdError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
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
/// [`sys::cudaStreamGetId`](static@sys::cudaStreamGetId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetIdError, "cudaStreamGetId", [1, 3, 35, 100, 400, 800, 900, 906]);

/// Calls `cudaStreamGetPriority` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `priority` is the return value
///
/// # Errors
///
/// [`StreamGetPriorityError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create_with_priority()`], [`device_get_stream_priority_range()`],
/// [`stream_get_flags()`], [`stream_get_device()`], [`stream_get_dev_resource()`],
/// [`driver::stream_get_priority`](crate::driver::stream_get_priority())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int *priority);
/// ```
///
/// [`sys::cudaStreamGetPriority`](static@sys::cudaStreamGetPriority) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetPriorityError, "cudaStreamGetPriority", [1, 3, 35, 100, 400, 800, 901, 906]
);

/// Calls `cudaStreamIsCapturing` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `pCaptureStatus` is the return value
///
/// # Errors
///
/// [`StreamIsCapturingError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureImplicit`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorStreamCaptureImplicit` (906): documented.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamIsCapturingError, "cudaStreamIsCapturing", [1, 35, 100, 906]);

/// Calls `cudaStreamQuery` (Stream Management).
///
/// # Parameters
///
/// - `stream`
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`StreamQueryError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_wait_event()`],
/// [`stream_synchronize()`], [`stream_add_callback()`], [`stream_destroy()`],
/// [`driver::stream_query`](crate::driver::stream_query())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamQuery(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamQuery`](static@sys::cudaStreamQuery) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamQueryError, "cudaStreamQuery", [3, 35, 100, 400, 800, 900, 906]);

/// Calls `cudaStreamSetAttribute` (Stream Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `attr`
/// - `value`
///
/// # Errors
///
/// [`StreamSetAttributeError`] has `InvalidValue`, `InvalidResourceHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamSetAttributeError, "cudaStreamSetAttribute", [1, 400]);

/// Calls `cudaStreamSynchronize` (Stream Management).
///
/// # Parameters
///
/// - `stream`
///
/// # Errors
///
/// [`StreamSynchronizeError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_query()`], [`stream_wait_event()`],
/// [`stream_add_callback()`], [`stream_destroy()`],
/// [`driver::stream_synchronize`](crate::driver::stream_synchronize())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamSynchronize(cudaStream_t stream);
/// ```
///
/// [`sys::cudaStreamSynchronize`](static@sys::cudaStreamSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
#[doc(alias = "cudaStreamSynchronize")]
#[inline]
pub unsafe fn stream_synchronize(stream: Stream) -> Result<(), StreamSynchronizeError> {
    unsafe { call::run(&sys::cudaStreamSynchronize, (stream.as_raw(),)) }
}

/// Why [`stream_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamSynchronizeError {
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
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamSynchronizeError, "cudaStreamSynchronize", [3, 35, 100, 400, 800, 900, 906]
);

/// Calls `cudaStreamUpdateCaptureDependencies` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `dependencies`
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `flags`
///
/// # Errors
///
/// [`StreamUpdateCaptureDependenciesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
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
/// cudaError_t cudaStreamUpdateCaptureDependencies(
///     cudaStream_t stream,
///     cudaGraphNode_t *dependencies,
///     const cudaGraphEdgeData *dependencyData,
///     size_t numDependencies,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaStreamUpdateCaptureDependencies`](static@sys::cudaStreamUpdateCaptureDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorIllegalState` (401): documented.
    IllegalState,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamUpdateCaptureDependenciesError, "cudaStreamUpdateCaptureDependencies", [1, 35,
    100, 401, 901, 906]
);

/// Calls `cudaStreamWaitEvent` (Stream Management).
///
/// # Parameters
///
/// - `stream`
/// - `event`
/// - `flags`
///
/// # Errors
///
/// [`StreamWaitEventError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `IllegalState`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`stream_create()`], [`stream_create_with_flags()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_add_callback()`], [`stream_destroy()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorIllegalState` (401): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: live handles.
    IllegalState,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamWaitEventError, "cudaStreamWaitEvent", [1, 3, 35, 100, 400, 401, 800, 901, 906]
);

/// Calls `cudaThreadExchangeStreamCaptureMode` (Stream Management).
///
/// # Parameters
///
/// - `mode`
///
/// # Errors
///
/// [`ThreadExchangeStreamCaptureModeError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__STREAM.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ThreadExchangeStreamCaptureModeError, "cudaThreadExchangeStreamCaptureMode", [1, 35,
    100]
);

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

/// The C struct `cudaGraphRecaptureCallbackData`.
#[doc(alias = "cudaGraphRecaptureCallbackData")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphRecaptureCallbackData {
    /// `callbackFunc`, at offset 0.
    #[doc(alias = "callbackFunc")]
    pub callback_func: GraphRecaptureCallback,
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(GraphRecaptureCallbackData);
zeroed!(GraphRecaptureCallbackData);
layout!(GraphRecaptureCallbackData, size = 16, align = 8, user_data = 8);

/// The C type `cudaStreamCallback_t`.
#[doc(alias = "cudaStreamCallback_t")]
pub type StreamCallback = Option<unsafe extern "C" fn(Stream, Status, *mut c_void)>;
