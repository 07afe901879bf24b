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
/// - `handle` must be live, and not null.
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
    unsafe { call::run(&sys::cuCheckpointOperationComplete, (handle.as_raw(),)) }
}

/// Why [`checkpoint_operation_complete()`] failed.
#[repr(u16)]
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
    CheckpointOperationCompleteError, "cuCheckpointOperationComplete", [1, 3, 401, 801,
    900]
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
/// CUresult cuCheckpointProcessCheckpoint(
///     int pid,
///     CUcheckpointCheckpointArgs *args);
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
    unsafe { call::run(&sys::cuCheckpointProcessCheckpoint, (pid, call::pointer(args))) }
}

/// Why [`checkpoint_process_checkpoint()`] failed.
#[repr(u16)]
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
    CheckpointProcessCheckpointError, "cuCheckpointProcessCheckpoint", [1, 3, 201, 401,
    801]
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
        call::invoke(
            &sys::cuCheckpointProcessGetRestoreThreadId,
            (pid, call::pointer(&mut tid)),
        )
    };
    call::check(returned, tid)
}

/// Why [`checkpoint_process_get_restore_thread_id()`] failed.
#[repr(u16)]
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
    [1, 3, 801]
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
        call::invoke(&sys::cuCheckpointProcessGetState, (pid, call::pointer(&mut state)))
    };
    call::check(returned, state)
}

/// Why [`checkpoint_process_get_state()`] failed.
#[repr(u16)]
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
error!(CheckpointProcessGetStateError, "cuCheckpointProcessGetState", [1, 3, 801]);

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
    unsafe { call::run(&sys::cuCheckpointProcessLock, (pid, call::pointer(args))) }
}

/// Why [`checkpoint_process_lock()`] failed.
#[repr(u16)]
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
error!(CheckpointProcessLockError, "cuCheckpointProcessLock", [1, 3, 401, 600, 801]);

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
    unsafe { call::run(&sys::cuCheckpointProcessRestore, (pid, call::pointer(args))) }
}

/// Why [`checkpoint_process_restore()`] failed.
#[repr(u16)]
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
    CheckpointProcessRestoreError, "cuCheckpointProcessRestore", [1, 3, 201, 401, 801]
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
    unsafe { call::run(&sys::cuCheckpointProcessUnlock, (pid, call::pointer(args))) }
}

/// Why [`checkpoint_process_unlock()`] failed.
#[repr(u16)]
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
error!(CheckpointProcessUnlockError, "cuCheckpointProcessUnlock", [1, 3, 401, 801]);
