// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Management

use super::*;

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
