// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CUDA Checkpointing

use super::*;

/// Calls `cuCheckpointOperationComplete` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `handle`
///
/// # Errors
///
/// [`CheckpointOperationCompleteError`] has `InvalidValue`, `NotInitialized`, `IllegalState`,
/// `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `handle` must be live, or a special value that this function accepts.
/// - Nothing may still rely on access that this takes away.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointOperationComplete(CUcheckpointOperationHandle handle);
/// ```
///
/// [`sys::cuCheckpointOperationComplete`](static@sys::cuCheckpointOperationComplete) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointOperationComplete")]
#[inline]
pub unsafe fn checkpoint_operation_complete(
    handle: CheckpointOperationHandle,
) -> Result<(), CheckpointOperationCompleteError> {
    let returned = unsafe {
        sys::cuCheckpointOperationComplete.call((handle.as_raw(),))
    };
    call::check(returned, ())
}

/// Why [`checkpoint_operation_complete()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointOperationCompleteError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from a note.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointOperationCompleteError, "cuCheckpointOperationComplete", InvalidValue =
    INVALID_VALUE, NotInitialized = NOT_INITIALIZED, IllegalState = ILLEGAL_STATE,
    NotSupported = NOT_SUPPORTED, StreamCaptureUnsupported = STREAM_CAPTURE_UNSUPPORTED
);

/// Calls `cuCheckpointProcessCheckpoint` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `args`
///
/// # Errors
///
/// [`CheckpointProcessCheckpointError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `IllegalState`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `args` must be valid for as long as, and in the way that, the library uses it.
/// - The process must be ready to have its GPU state frozen, moved or restored.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessCheckpoint(int pid, CUcheckpointCheckpointArgs *args);
/// ```
///
/// [`sys::cuCheckpointProcessCheckpoint`](static@sys::cuCheckpointProcessCheckpoint) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessCheckpoint")]
#[inline]
pub unsafe fn checkpoint_process_checkpoint(
    pid: i32,
    args: Option<&CheckpointCheckpointArgs>,
) -> Result<(), CheckpointProcessCheckpointError> {
    let returned = unsafe {
        sys::cuCheckpointProcessCheckpoint.call((pid, call::pointer(args)))
    };
    call::check(returned, ())
}

/// Why [`checkpoint_process_checkpoint()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessCheckpointError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessCheckpointError, "cuCheckpointProcessCheckpoint", InvalidValue =
    INVALID_VALUE, NotInitialized = NOT_INITIALIZED, InvalidContext = INVALID_CONTEXT,
    IllegalState = ILLEGAL_STATE, NotSupported = NOT_SUPPORTED
);

/// Calls `cuCheckpointProcessGetRestoreThreadId` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `tid` is the return value
///
/// # Errors
///
/// [`CheckpointProcessGetRestoreThreadIdError`] has `InvalidValue`, `NotInitialized`,
/// `NotSupported`.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessGetRestoreThreadId(int pid, int *tid);
/// ```
///
/// [`sys::cuCheckpointProcessGetRestoreThreadId`](static@sys::cuCheckpointProcessGetRestoreThreadId) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessGetRestoreThreadId")]
#[inline]
pub fn checkpoint_process_get_restore_thread_id(
    pid: i32,
) -> Result<i32, CheckpointProcessGetRestoreThreadIdError> {
    let mut tid = i32::default();
    let returned = unsafe {
        sys::cuCheckpointProcessGetRestoreThreadId.call((pid, call::pointer(&mut tid)))
    };
    call::check(returned, tid)
}

/// Why [`checkpoint_process_get_restore_thread_id()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessGetRestoreThreadIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessGetRestoreThreadIdError, "cuCheckpointProcessGetRestoreThreadId",
    InvalidValue = INVALID_VALUE, NotInitialized = NOT_INITIALIZED, NotSupported =
    NOT_SUPPORTED
);

/// Calls `cuCheckpointProcessGetState` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `state` is the return value
///
/// # Errors
///
/// [`CheckpointProcessGetStateError`] has `InvalidValue`, `NotInitialized`, `NotSupported`.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessGetState(int pid, CUprocessState *state);
/// ```
///
/// [`sys::cuCheckpointProcessGetState`](static@sys::cuCheckpointProcessGetState) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessGetState")]
#[inline]
pub fn checkpoint_process_get_state(
    pid: i32,
) -> Result<ProcessState, CheckpointProcessGetStateError> {
    let mut state = ProcessState::default();
    let returned = unsafe {
        sys::cuCheckpointProcessGetState.call((pid, call::pointer(&mut state)))
    };
    call::check(returned, state)
}

/// Why [`checkpoint_process_get_state()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessGetStateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessGetStateError, "cuCheckpointProcessGetState", InvalidValue =
    INVALID_VALUE, NotInitialized = NOT_INITIALIZED, NotSupported = NOT_SUPPORTED
);

/// Calls `cuCheckpointProcessLock` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `args`
///
/// # Errors
///
/// [`CheckpointProcessLockError`] has `InvalidValue`, `NotInitialized`, `IllegalState`, `NotReady`,
/// `NotSupported`.
///
/// # Safety
///
/// - The process must be ready to have its GPU state frozen, moved or restored.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessLock(int pid, CUcheckpointLockArgs *args);
/// ```
///
/// [`sys::cuCheckpointProcessLock`](static@sys::cuCheckpointProcessLock) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessLock")]
#[inline]
pub unsafe fn checkpoint_process_lock(
    pid: i32,
    args: Option<&CheckpointLockArgs>,
) -> Result<(), CheckpointProcessLockError> {
    let returned = unsafe {
        sys::cuCheckpointProcessLock.call((pid, call::pointer(args)))
    };
    call::check(returned, ())
}

/// Why [`checkpoint_process_lock()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessLockError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_READY` (600): documented.
    NotReady,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessLockError, "cuCheckpointProcessLock", InvalidValue = INVALID_VALUE,
    NotInitialized = NOT_INITIALIZED, IllegalState = ILLEGAL_STATE, NotReady = NOT_READY,
    NotSupported = NOT_SUPPORTED
);

/// Calls `cuCheckpointProcessRestore` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `args`
///
/// # Errors
///
/// [`CheckpointProcessRestoreError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `IllegalState`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `args` must be valid for as long as, and in the way that, the library uses it.
/// - The process must be ready to have its GPU state frozen, moved or restored.
///
/// # See also
///
/// [`init()`]
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessRestore(int pid, CUcheckpointRestoreArgs *args);
/// ```
///
/// [`sys::cuCheckpointProcessRestore`](static@sys::cuCheckpointProcessRestore) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessRestore")]
#[inline]
pub unsafe fn checkpoint_process_restore(
    pid: i32,
    args: Option<&CheckpointRestoreArgs>,
) -> Result<(), CheckpointProcessRestoreError> {
    let returned = unsafe {
        sys::cuCheckpointProcessRestore.call((pid, call::pointer(args)))
    };
    call::check(returned, ())
}

/// Why [`checkpoint_process_restore()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessRestoreError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessRestoreError, "cuCheckpointProcessRestore", InvalidValue =
    INVALID_VALUE, NotInitialized = NOT_INITIALIZED, InvalidContext = INVALID_CONTEXT,
    IllegalState = ILLEGAL_STATE, NotSupported = NOT_SUPPORTED
);

/// Calls `cuCheckpointProcessUnlock` (CUDA Checkpointing).
///
/// # Parameters
///
/// - `pid`
/// - `args`
///
/// # Errors
///
/// [`CheckpointProcessUnlockError`] has `InvalidValue`, `NotInitialized`, `IllegalState`,
/// `NotSupported`.
///
/// # Safety
///
/// - The process must be ready to have its GPU state frozen, moved or restored.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessUnlock(int pid, CUcheckpointUnlockArgs *args);
/// ```
///
/// [`sys::cuCheckpointProcessUnlock`](static@sys::cuCheckpointProcessUnlock) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias = "cuCheckpointProcessUnlock")]
#[inline]
pub unsafe fn checkpoint_process_unlock(
    pid: i32,
    args: Option<&CheckpointUnlockArgs>,
) -> Result<(), CheckpointProcessUnlockError> {
    let returned = unsafe {
        sys::cuCheckpointProcessUnlock.call((pid, call::pointer(args)))
    };
    call::check(returned, ())
}

/// Why [`checkpoint_process_unlock()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckpointProcessUnlockError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessUnlockError, "cuCheckpointProcessUnlock", InvalidValue =
    INVALID_VALUE, NotInitialized = NOT_INITIALIZED, IllegalState = ILLEGAL_STATE,
    NotSupported = NOT_SUPPORTED
);
