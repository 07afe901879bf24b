// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Management

use super::*;

/// Creates an event with default flags on the current device.
///
/// Free the result with [`event_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `event` is the return value
///
/// # Errors
///
/// [`EventCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `LaunchFailure`, `NotPermitted`.
///
/// # See also
///
/// [`event_create_with_flags()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`event_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventCreate(cudaEvent_t *event);
/// ```
///
/// [`sys::cudaEventCreate`](static@sys::cudaEventCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventCreate")]
#[inline]
pub fn event_create() -> Result<Event, EventCreateError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(&sys::cudaEventCreate, (call::pointer(&mut event),))
    };
    call::check(returned, event)
}

/// Why [`event_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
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
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateError, "cudaEventCreate", [1, 2, 3, 4, 35, 100, 201, 709, 719, 800]);

/// Creates an event on the current device, with a choice of waiting, timing and sharing
/// behaviour. For ordering and polling alone, [`EventFlags::DISABLE_TIMING`] by itself is
/// fastest.
///
/// Free the result with [`event_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `event` is the return value
/// - `flags`: The event's options. [`EventFlags::INTERPROCESS`] requires [`EventFlags::DISABLE_TIMING`] too.
///
/// # Errors
///
/// [`EventCreateWithFlagsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `LaunchFailure`, `NotPermitted`.
///
/// # See also
///
/// [`event_create()`], [`event_synchronize()`], [`event_destroy()`], [`event_elapsed_time()`],
/// [`driver::event_create`](crate::driver::event_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags);
/// ```
///
/// [`sys::cudaEventCreateWithFlags`](static@sys::cudaEventCreateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventCreateWithFlags")]
#[inline]
pub fn event_create_with_flags(
    flags: EventFlags,
) -> Result<Event, EventCreateWithFlagsError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEventCreateWithFlags,
            (call::pointer(&mut event), flags.as_raw()),
        )
    };
    call::check(returned, event)
}

/// Why [`event_create_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateWithFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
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
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventCreateWithFlagsError, "cudaEventCreateWithFlags", [1, 2, 3, 4, 35, 100, 201,
    709, 719, 800]
);

/// Destroys an event without waiting for it. If it is still pending, its resources go once it
/// completes.
///
/// # Errors
///
/// [`EventDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_record()`],
/// [`driver::event_destroy`](crate::driver::event_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventDestroy(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventDestroy`](static@sys::cudaEventDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventDestroy")]
#[inline]
pub unsafe fn event_destroy(event: Event) -> Result<(), EventDestroyError> {
    unsafe { call::run(&sys::cudaEventDestroy, (event.as_raw(),)) }
}

/// Why [`event_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventDestroyError {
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
    /// Never returned. `cudaErrorNotReady` (600) keeps this variant for programs that name it.
    NotReady,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventDestroyError, "cudaEventDestroy", [1, 3, 4, 35, 100, 201, 400, 600, 709, 719,
    800]
);

/// Returns the milliseconds that passed between two events. Both must be recorded and complete,
/// with timing enabled. Other streams' work can fall inside the interval and lengthen it.
///
/// # Parameters
///
/// - `ms` is the return value: The interval in milliseconds, to about half a microsecond.
///
/// # Errors
///
/// [`EventElapsedTimeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `NotReady`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `CapturedEvent`, `Unknown`.
///
/// # Safety
///
/// - `start` must be live, and not null.
/// - `end` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`driver::event_elapsed_time`](crate::driver::event_elapsed_time())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
/// ```
///
/// [`sys::cudaEventElapsedTime`](static@sys::cudaEventElapsedTime) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventElapsedTime")]
#[inline]
pub unsafe fn event_elapsed_time(
    start: Event,
    end: Event,
) -> Result<f32, EventElapsedTimeError> {
    let mut ms = f32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEventElapsedTime,
            (call::pointer(&mut ms), start.as_raw(), end.as_raw()),
        )
    };
    call::check(returned, ms)
}

/// Why [`event_elapsed_time()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventElapsedTimeError {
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
    /// The work has not finished yet.
    /// `cudaErrorNotReady` (600): documented.
    NotReady,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `cudaErrorCapturedEvent` (907): from an override.
    CapturedEvent,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventElapsedTimeError, "cudaEventElapsedTime", [1, 3, 4, 35, 100, 201, 400, 600, 709,
    719, 800, 900, 907, 999]
);

/// Returns whether the work that an event marks has finished, without waiting.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`EventQueryError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_synchronize()`], [`event_destroy()`],
/// [`driver::event_query`](crate::driver::event_query())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventQuery(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventQuery`](static@sys::cudaEventQuery) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventQuery")]
#[inline]
pub unsafe fn event_query(event: Event) -> Result<bool, EventQueryError> {
    let returned = unsafe { call::invoke(&sys::cudaEventQuery, (event.as_raw(),)) };
    call::ready(returned)
}

/// Why [`event_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventQueryError {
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `cudaErrorCapturedEvent` (907): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/asking_of_a_captured_event.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventQueryError, "cudaEventQuery", [1, 3, 4, 35, 100, 201, 400, 709, 719, 800, 900,
    907]
);

/// Makes an event stand for all the work queued on a stream so far. Recording again replaces
/// this, but leaves waits already queued alone. The event and the stream must share a context.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Errors
///
/// [`EventRecordError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_record_with_flags()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
/// ```
///
/// [`sys::cudaEventRecord`](static@sys::cudaEventRecord) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventRecord")]
#[inline]
pub unsafe fn event_record(
    event: Event,
    stream: Stream,
) -> Result<(), EventRecordError> {
    unsafe { call::run(&sys::cudaEventRecord, (event.as_raw(), stream.as_raw())) }
}

/// Why [`event_record()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventRecordError {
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
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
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
    EventRecordError, "cudaEventRecord", [1, 3, 4, 35, 100, 201, 400, 709, 719, 800, 901,
    906, 917, 918]
);

/// Records an event like [`event_record()`], with a flag that governs how stream capture treats
/// it.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `flags`: [`EventRecordFlags::DEFAULT`], or [`EventRecordFlags::EXTERNAL`] to make an external event
///   node during capture.
///
/// # Errors
///
/// [`EventRecordWithFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `IllegalState`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_query()`], [`event_synchronize()`],
/// [`event_record()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventRecordWithFlags(
///     cudaEvent_t event,
///     cudaStream_t stream,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaEventRecordWithFlags`](static@sys::cudaEventRecordWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventRecordWithFlags")]
#[inline]
pub unsafe fn event_record_with_flags(
    event: Event,
    stream: Stream,
    flags: EventRecordFlags,
) -> Result<(), EventRecordWithFlagsError> {
    unsafe {
        call::run(
            &sys::cudaEventRecordWithFlags,
            (event.as_raw(), stream.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`event_record_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventRecordWithFlagsError {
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
    IllegalState,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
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
    EventRecordWithFlagsError, "cudaEventRecordWithFlags", [1, 3, 4, 35, 100, 201, 400,
    401, 709, 719, 800, 901, 906, 917, 918]
);

/// Waits until the work that an event marks has finished. The thread spins unless the event has
/// the [`EventFlags::BLOCKING_SYNC`] flag.
///
/// It blocks until that work is done.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`EventSynchronizeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `EccUncorrectable`,
/// `NvlinkUncorrectable`, `InvalidResourceHandle`, `ContextIsDestroyed`, `LaunchFailure`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_destroy()`],
/// [`driver::event_synchronize`](crate::driver::event_synchronize())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventSynchronize(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventSynchronize`](static@sys::cudaEventSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventSynchronize")]
#[inline]
pub unsafe fn event_synchronize(event: Event) -> Result<(), EventSynchronizeError> {
    unsafe { call::run(&sys::cudaEventSynchronize, (event.as_raw(),)) }
}

/// Why [`event_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSynchronizeError {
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorContextIsDestroyed` (709): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `cudaErrorCapturedEvent` (907): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/captured_event_awaited.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSynchronizeError, "cudaEventSynchronize", [1, 3, 4, 35, 100, 201, 214, 220, 400,
    709, 719, 800, 900, 907]
);
