// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Management

use super::*;

/// Calls `cuEventCreate` (Event Management).
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`EventCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # See also
///
/// [`event_record()`], [`event_query()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_elapsed_time()`], [`runtime::event_create`](crate::runtime::event_create()),
/// [`runtime::event_create_with_flags`](crate::runtime::event_create_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuEventCreate(CUevent *phEvent, unsigned int Flags);
/// ```
///
/// [`sys::cuEventCreate`](static@sys::cuEventCreate) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateError, "cuEventCreate", [1, 2, 3, 4, 201]);

/// Calls `cuEventDestroy` (Event Management).
///
/// # Parameters
///
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`EventDestroyError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `InvalidHandle`,
/// `NotReady`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`event_elapsed_time()`], [`runtime::event_destroy`](crate::runtime::event_destroy())
///
/// # In C
///
/// ```c
/// CUresult cuEventDestroy(CUevent hEvent);
/// ```
///
/// [`sys::cuEventDestroy`](static@sys::cuEventDestroy) is the raw function, exported as `cuEventDestroy_v2`. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
#[doc(alias("cuEventDestroy", "cuEventDestroy_v2"))]
#[inline]
pub unsafe fn event_destroy(event: Event) -> Result<(), EventDestroyError> {
    unsafe { call::run(&sys::cuEventDestroy, (event.as_raw(),)) }
}

/// Why [`event_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventDestroyError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_READY` (600): from a note.
    NotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventDestroyError, "cuEventDestroy", [3, 4, 201, 400, 600]);

/// Calls `cuEventElapsedTime` (Event Management).
///
/// # Parameters
///
/// - `pMilliseconds` is the return value
/// - `start` (`hStart` in C)
/// - `end` (`hEnd` in C)
///
/// # Errors
///
/// [`EventElapsedTimeError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `start` must be live, and not null.
/// - `end` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_synchronize()`],
/// [`event_destroy()`], [`runtime::event_elapsed_time`](crate::runtime::event_elapsed_time())
///
/// # In C
///
/// ```c
/// CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd);
/// ```
///
/// [`sys::cuEventElapsedTime`](static@sys::cuEventElapsedTime) is the raw function, exported as `cuEventElapsedTime_v2`. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_READY` (600): documented.
    NotReady,
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventElapsedTimeError, "cuEventElapsedTime", [3, 4, 201, 400, 600, 999]);

/// Calls `cuEventQuery` (Event Management).
///
/// # Parameters
///
/// - `event` (`hEvent` in C)
///
/// # Returns
///
/// `true` if the work is done, and `false` if it is not ready.
///
/// # Errors
///
/// [`EventQueryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidHandle`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_synchronize()`], [`event_destroy()`],
/// [`event_elapsed_time()`], [`runtime::event_query`](crate::runtime::event_query())
///
/// # In C
///
/// ```c
/// CUresult cuEventQuery(CUevent hEvent);
/// ```
///
/// [`sys::cuEventQuery`](static@sys::cuEventQuery) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventQueryError, "cuEventQuery", [1, 3, 4, 400, 900]);

/// Calls `cuEventRecord` (Event Management).
///
/// # Parameters
///
/// - `event` (`hEvent` in C)
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`EventRecordError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`stream_wait_event()`],
/// [`event_destroy()`], [`event_elapsed_time()`],
/// [`runtime::event_record`](crate::runtime::event_record()), [`event_record_with_flags()`]
///
/// # In C
///
/// ```c
/// CUresult cuEventRecord(CUevent hEvent, CUstream hStream);
/// ```
///
/// [`sys::cuEventRecord`](static@sys::cuEventRecord) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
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
error!(EventRecordError, "cuEventRecord", [1, 3, 4, 201, 400, 901, 906]);

/// Calls `cuEventRecordWithFlags` (Event Management).
///
/// # Parameters
///
/// - `event` (`hEvent` in C)
/// - `stream` (`hStream` in C)
/// - `flags`
///
/// # Errors
///
/// [`EventRecordWithFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `IllegalState`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `event` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`event_create()`], [`event_query()`], [`event_synchronize()`], [`stream_wait_event()`],
/// [`event_destroy()`], [`event_elapsed_time()`], [`event_record()`],
/// [`runtime::event_record`](crate::runtime::event_record())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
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
error!(
    EventRecordWithFlagsError, "cuEventRecordWithFlags", [1, 3, 4, 201, 400, 401, 901,
    906]
);

/// Calls `cuEventSynchronize` (Event Management).
///
/// # Parameters
///
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`EventSynchronizeError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_create()`], [`event_record()`], [`event_query()`], [`event_destroy()`],
/// [`event_elapsed_time()`], [`runtime::event_synchronize`](crate::runtime::event_synchronize())
///
/// # In C
///
/// ```c
/// CUresult cuEventSynchronize(CUevent hEvent);
/// ```
///
/// [`sys::cuEventSynchronize`](static@sys::cuEventSynchronize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
#[doc(alias = "cuEventSynchronize")]
#[inline]
pub unsafe fn event_synchronize(event: Event) -> Result<(), EventSynchronizeError> {
    unsafe { call::run(&sys::cuEventSynchronize, (event.as_raw(),)) }
}

/// Why [`event_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSynchronizeError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSynchronizeError, "cuEventSynchronize", [3, 4, 201, 400, 900]);
