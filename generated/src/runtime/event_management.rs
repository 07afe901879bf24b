// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Management

use super::*;

/// Calls `cudaEventCreate` (Event Management).
///
/// # Parameters
///
/// - `event` is the return value
///
/// # Errors
///
/// [`EventCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `LaunchFailure`, `NotPermitted`.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_record()`], [`event_query()`],
/// [`event_synchronize()`], [`event_destroy()`], [`event_elapsed_time()`], [`stream_wait_event()`],
/// [`driver::event_create`](crate::driver::event_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventCreate(cudaEvent_t *event);
/// ```
///
/// [`sys::cudaEventCreate`](static@sys::cudaEventCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateError, "cudaEventCreate", [1, 2, 3, 35, 100, 719, 800]);

/// Calls `cudaEventCreateWithFlags` (Event Management).
///
/// # Parameters
///
/// - `event` is the return value
/// - `flags`
///
/// # Errors
///
/// [`EventCreateWithFlagsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `LaunchFailure`, `NotPermitted`.
///
/// # See also
///
/// [`event_create()`], [`event_synchronize()`], [`event_destroy()`], [`event_elapsed_time()`],
/// [`stream_wait_event()`], [`driver::event_create`](crate::driver::event_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags);
/// ```
///
/// [`sys::cudaEventCreateWithFlags`](static@sys::cudaEventCreateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventCreateWithFlagsError, "cudaEventCreateWithFlags", [1, 2, 3, 35, 100, 719, 800]
);

/// Calls `cudaEventDestroy` (Event Management).
///
/// # Parameters
///
/// - `event`
///
/// # Errors
///
/// [`EventDestroyError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotReady`, `LaunchFailure`, `NotPermitted`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_query()`], [`event_synchronize()`],
/// [`event_record()`], [`event_elapsed_time()`],
/// [`driver::event_destroy`](crate::driver::event_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventDestroy(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventDestroy`](static@sys::cudaEventDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventDestroy")]
#[inline]
pub unsafe fn event_destroy(event: Event) -> Result<(), EventDestroyError> {
    unsafe { call::run(&sys::cudaEventDestroy, (event.as_raw(),)) }
}

/// Why [`event_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventDestroyError {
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
    /// `cudaErrorNotReady` (600): from a note.
    NotReady,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventDestroyError, "cudaEventDestroy", [1, 3, 35, 100, 400, 600, 719, 800]);

/// Calls `cudaEventElapsedTime` (Event Management).
///
/// # Parameters
///
/// - `ms` is the return value
/// - `start`
/// - `end`
///
/// # Errors
///
/// [`EventElapsedTimeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotReady`, `LaunchFailure`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `start` must be live, and not null.
/// - `end` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_query()`], [`event_synchronize()`],
/// [`event_destroy()`], [`event_record()`],
/// [`driver::event_elapsed_time`](crate::driver::event_elapsed_time())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
/// ```
///
/// [`sys::cudaEventElapsedTime`](static@sys::cudaEventElapsedTime) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventElapsedTimeError, "cudaEventElapsedTime", [1, 3, 35, 100, 400, 600, 719, 800,
    999]
);

/// Calls `cudaEventQuery` (Event Management).
///
/// # Parameters
///
/// - `event`
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`EventQueryError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `LaunchFailure`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_record()`], [`event_synchronize()`],
/// [`event_destroy()`], [`event_elapsed_time()`],
/// [`driver::event_query`](crate::driver::event_query())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventQuery(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventQuery`](static@sys::cudaEventQuery) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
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
error!(EventQueryError, "cudaEventQuery", [1, 3, 35, 100, 400, 719, 800, 900]);

/// Calls `cudaEventRecord` (Event Management).
///
/// # Parameters
///
/// - `event`
/// - `stream`
///
/// # Errors
///
/// [`EventRecordError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `LaunchFailure`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_query()`], [`event_synchronize()`],
/// [`event_destroy()`], [`event_elapsed_time()`], [`stream_wait_event()`],
/// [`event_record_with_flags()`], [`driver::event_record`](crate::driver::event_record())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
/// ```
///
/// [`sys::cudaEventRecord`](static@sys::cudaEventRecord) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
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
error!(EventRecordError, "cudaEventRecord", [1, 3, 35, 100, 400, 719, 800, 901, 906]);

/// Calls `cudaEventRecordWithFlags` (Event Management).
///
/// # Parameters
///
/// - `event`
/// - `stream`
/// - `flags`
///
/// # Errors
///
/// [`EventRecordWithFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `IllegalState`, `LaunchFailure`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_query()`], [`event_synchronize()`],
/// [`event_destroy()`], [`event_elapsed_time()`], [`stream_wait_event()`], [`event_record()`],
/// [`driver::event_record`](crate::driver::event_record())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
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
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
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
    EventRecordWithFlagsError, "cudaEventRecordWithFlags", [1, 3, 35, 100, 400, 401, 719,
    800, 901, 906]
);

/// Calls `cudaEventSynchronize` (Event Management).
///
/// # Parameters
///
/// - `event`
///
/// # Errors
///
/// [`EventSynchronizeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `LaunchFailure`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_create_with_flags()`], [`event_record()`], [`event_query()`],
/// [`event_destroy()`], [`event_elapsed_time()`],
/// [`driver::event_synchronize`](crate::driver::event_synchronize())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventSynchronize(cudaEvent_t event);
/// ```
///
/// [`sys::cudaEventSynchronize`](static@sys::cudaEventSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EVENT.html).
#[doc(alias = "cudaEventSynchronize")]
#[inline]
pub unsafe fn event_synchronize(event: Event) -> Result<(), EventSynchronizeError> {
    unsafe { call::run(&sys::cudaEventSynchronize, (event.as_raw(),)) }
}

/// Why [`event_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSynchronizeError {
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
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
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
    EventSynchronizeError, "cudaEventSynchronize", [1, 3, 35, 100, 400, 719, 800, 900]
);
