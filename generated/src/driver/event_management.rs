// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Management

use super::*;

/// Creates an event in the current context. One used only for ordering is fastest with timing
/// disabled.
///
/// Free the result with [`event_destroy()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `flags` (`Flags` in C): Whether waiting threads sleep, whether timing is disabled, and whether other processes may
///   share the event, which needs timing disabled.
///
/// # Errors
///
/// [`EventCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # See also
///
/// [`event_record()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`runtime::event_create`](crate::runtime::event_create())
///
/// # In C
///
/// ```c
/// CUresult cuEventCreate(CUevent *phEvent, unsigned int Flags);
/// ```
///
/// [`sys::cuEventCreate`](static@sys::cuEventCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventCreate")]
#[inline]
pub fn event_create(flags: EventFlags) -> Result<Event, EventCreateError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(&sys::cuEventCreate, (call::pointer(&mut event), flags.as_raw()))
    };
    call::check(returned, event)
}

/// Why [`event_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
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
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/calls_from_a_host_function.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateError, "cuEventCreate", [1, 2, 3, 4, 201, 709, 800]);

/// Destroys an event without waiting for it. If it is still pending, its resources go when it
/// completes.
///
/// # Errors
///
/// [`EventDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`runtime::event_destroy`](crate::runtime::event_destroy())
///
/// # In C
///
/// ```c
/// CUresult cuEventDestroy(CUevent hEvent);
/// ```
///
/// [`sys::cuEventDestroy`](static@sys::cuEventDestroy) is the raw function, exported as `cuEventDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias("cuEventDestroy", "cuEventDestroy_v2"))]
#[inline]
pub unsafe fn event_destroy(event: Event) -> Result<(), EventDestroyError> {
    unsafe { call::run(&sys::cuEventDestroy, (event.as_raw(),)) }
}

/// Why [`event_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventDestroyError {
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
    /// Never returned. `CUDA_ERROR_NOT_READY` (600) keeps this variant for programs that name it.
    NotReady,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventDestroyError, "cuEventDestroy", [1, 3, 4, 201, 400, 600, 709, 800]);

/// Returns the time that passed between two events. Both must have timing enabled and have been
/// recorded and completed; the call does not wait. Work on other streams can inflate the result.
///
/// # Parameters
///
/// - `pMilliseconds` is the return value: The time in milliseconds, with a resolution of about half a microsecond.
///
/// # Errors
///
/// [`EventElapsedTimeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotReady`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `CapturedEvent`, `Unknown`.
///
/// # Safety
///
/// - `start` must be live, and not null.
/// - `end` must be live, and not null.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, EventFlags, Owned, Stream};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the handles are live until their owners drop, and the buffer has that many bytes.
/// unsafe {
///     let buffer = Owned::new(driver::mem_alloc(1 << 20)?);
///     let start = Owned::new(driver::event_create(EventFlags::DEFAULT)?);
///     let end = Owned::new(driver::event_create(EventFlags::DEFAULT)?);
///     driver::event_record(*start, Stream::NULL)?;
///     driver::memset_d8(*buffer, 0, 1 << 20)?;
///     driver::event_record(*end, Stream::NULL)?;
///     driver::event_synchronize(*end)?;
///     println!("{} ms", driver::event_elapsed_time(*start, *end)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`runtime::event_elapsed_time`](crate::runtime::event_elapsed_time())
///
/// # In C
///
/// ```c
/// CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd);
/// ```
///
/// [`sys::cuEventElapsedTime`](static@sys::cuEventElapsedTime) is the raw function, exported as `cuEventElapsedTime_v2`. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias("cuEventElapsedTime", "cuEventElapsedTime_v2"))]
#[inline]
pub unsafe fn event_elapsed_time(
    start: Event,
    end: Event,
) -> Result<f32, EventElapsedTimeError> {
    let mut milliseconds = f32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEventElapsedTime,
            (call::pointer(&mut milliseconds), start.as_raw(), end.as_raw()),
        )
    };
    call::check(returned, milliseconds)
}

/// Why [`event_elapsed_time()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventElapsedTimeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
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
    /// The work has not finished yet.
    /// `CUDA_ERROR_NOT_READY` (600): documented.
    NotReady,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/captured_event_used_afterwards.
    CapturedEvent,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventElapsedTimeError, "cuEventElapsedTime", [1, 3, 4, 201, 400, 600, 709, 800, 900,
    907, 999]
);

/// Returns whether the work recorded in an event has finished, without waiting.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`EventQueryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_synchronize()`], [`event_destroy()`],
/// [`runtime::event_query`](crate::runtime::event_query())
///
/// # In C
///
/// ```c
/// CUresult cuEventQuery(CUevent hEvent);
/// ```
///
/// [`sys::cuEventQuery`](static@sys::cuEventQuery) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventQuery")]
#[inline]
pub unsafe fn event_query(event: Event) -> Result<bool, EventQueryError> {
    let returned = unsafe { call::invoke(&sys::cuEventQuery, (event.as_raw(),)) };
    call::ready(returned)
}

/// Why [`event_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventQueryError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/streams/captured_event_polled.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventQueryError, "cuEventQuery", [1, 3, 4, 201, 400, 709, 800, 900, 907]);

/// Makes an event stand for all the work queued on a stream so far. The two must share a context.
/// Recording again replaces the earlier record, but does not affect waits already queued.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Errors
///
/// [`EventRecordError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::driver::{self, EventFlags, Owned, StreamFlags};
///
/// # driver::init(0)?;
/// # let context = unsafe { driver::PrimaryContext::retain(driver::device_get(0)?)? };
/// # unsafe { driver::ctx_set_current(*context)? };
/// // SAFETY: the handles are live until their owners drop.
/// unsafe {
///     let producer = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
///     let done = Owned::new(driver::event_create(EventFlags::DISABLE_TIMING)?);
///     driver::event_record(*done, *producer)?;
///     while !driver::event_query(*done)? {
///         std::thread::yield_now();
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_record_with_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuEventRecord(CUevent hEvent, CUstream hStream);
/// ```
///
/// [`sys::cuEventRecord`](static@sys::cuEventRecord) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventRecord")]
#[inline]
pub unsafe fn event_record(
    event: Event,
    stream: Stream,
) -> Result<(), EventRecordError> {
    unsafe { call::run(&sys::cuEventRecord, (event.as_raw(), stream.as_raw())) }
}

/// Why [`event_record()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventRecordError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/green_stream_outlives_its_context.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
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
    EventRecordError, "cuEventRecord", [1, 3, 4, 201, 400, 709, 800, 901, 906, 917, 918]
);

/// Records an event as [`event_record()`] does, with a choice of how stream capture treats it.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `flags`: The default, or [`EventRecordFlags::EXTERNAL`] to capture it as an external event node, which
///   is allowed only during capture.
///
/// # Errors
///
/// [`EventRecordWithFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuEventRecordWithFlags(
///     CUevent hEvent,
///     CUstream hStream,
///     unsigned int flags);
/// ```
///
/// [`sys::cuEventRecordWithFlags`](static@sys::cuEventRecordWithFlags) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventRecordWithFlags")]
#[inline]
pub unsafe fn event_record_with_flags(
    event: Event,
    stream: Stream,
    flags: EventRecordFlags,
) -> Result<(), EventRecordWithFlagsError> {
    unsafe {
        call::run(
            &sys::cuEventRecordWithFlags,
            (event.as_raw(), stream.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`event_record_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventRecordWithFlagsError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): observed, not documented.
    /// Seen with driver 580.178.04: live handles, mistake independent/streams/external_record_outside_capture.
    /// Seen with driver 580.178.04: mistake driver/events/graph_flags_outside_a_capture.
    IllegalState,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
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
    EventRecordWithFlagsError, "cuEventRecordWithFlags", [1, 3, 4, 201, 400, 401, 709,
    800, 901, 906, 917, 918]
);

/// Waits until the work recorded in an event has finished. The thread spins unless the event was
/// made with [`EventFlags::BLOCKING_SYNC`].
///
/// It blocks until that work is done.
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`EventSynchronizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `EccUncorrectable`, `NvlinkUncorrectable`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`, `CapturedEvent`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_destroy()`],
/// [`runtime::event_synchronize`](crate::runtime::event_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuEventSynchronize(CUevent hEvent);
/// ```
///
/// [`sys::cuEventSynchronize`](static@sys::cuEventSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventSynchronize")]
#[inline]
pub unsafe fn event_synchronize(event: Event) -> Result<(), EventSynchronizeError> {
    unsafe { call::run(&sys::cuEventSynchronize, (event.as_raw(),)) }
}

/// Why [`event_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSynchronizeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/asking_of_a_captured_event and 1 more.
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
    /// The GPU met a memory error that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_ECC_UNCORRECTABLE` (214): from an override.
    EccUncorrectable,
    /// An NVLink connection had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `CUDA_ERROR_NVLINK_UNCORRECTABLE` (220): from an override.
    NvlinkUncorrectable,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, mistake independent/odd_captures/collector_thread_runs_during_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture and 1 more.
    StreamCaptureUnsupported,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): from an override.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSynchronizeError, "cuEventSynchronize", [1, 3, 4, 201, 214, 220, 400, 709, 800,
    900, 907]
);
