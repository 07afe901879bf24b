// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CUDA Checkpointing

use super::*;

/// Finishes a checkpoint or restore that uses custom storage. Call it once your copies are done
/// or queued: it waits for the operation's streams, then unmaps the memory that was mapped for
/// copying.
///
/// It can block.
///
/// # Parameters
///
/// - `handle`: The handle in the [`CheckpointCustomStorageInfo`] that the checkpoint or restore call filled
///   in.
///
/// # Errors
///
/// [`CheckpointOperationCompleteError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `IllegalState`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from a note.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointOperationCompleteError, "cuCheckpointOperationComplete", [1, 3, 4, 401,
    800, 801, 900]
);

/// Saves the GPU memory of a locked process, by default to host memory, and releases its hold on
/// the GPU. If you ask for custom storage, the memory is mapped into your process instead: copy
/// it out, then call [`checkpoint_operation_complete()`]. Custom storage works only on another
/// process, and needs [`init()`] and a retained primary context on each device involved.
///
/// # Parameters
///
/// - `pid`: The ID of the process to checkpoint.
///
/// # Errors
///
/// [`CheckpointProcessCheckpointError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `IllegalState`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessCheckpointError, "cuCheckpointProcessCheckpoint", [1, 3, 4, 201,
    401, 800, 801]
);

/// Returns the ID of the thread that CUDA uses to restore a given process.
///
/// # Parameters
///
/// - `tid` is the return value
///
/// # Errors
///
/// [`CheckpointProcessGetRestoreThreadIdError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `IllegalState`, `NotPermitted`, `NotSupported`.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessGetRestoreThreadId(int pid, int *tid);
/// ```
///
/// [`sys::cuCheckpointProcessGetRestoreThreadId`](static@sys::cuCheckpointProcessGetRestoreThreadId) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessGetRestoreThreadIdError, "cuCheckpointProcessGetRestoreThreadId",
    [1, 3, 4, 401, 800, 801]
);

/// Returns where a process stands in the checkpoint cycle, such as running, locked or
/// checkpointed.
///
/// # Parameters
///
/// - `state` is the return value
///
/// # Errors
///
/// [`CheckpointProcessGetStateError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `IllegalState`, `NotPermitted`, `NotSupported`.
///
/// # In C
///
/// ```c
/// CUresult cuCheckpointProcessGetState(int pid, CUprocessState *state);
/// ```
///
/// [`sys::cuCheckpointProcessGetState`](static@sys::cuCheckpointProcessGetState) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessGetStateError, "cuCheckpointProcessGetState", [1, 3, 4, 401, 800,
    801]
);

/// Locks a running process so that its further CUDA calls block, ready for a checkpoint. If a
/// timeout is given and expires, the process keeps running.
///
/// Undo it with [`checkpoint_process_unlock()`].
/// It can block.
///
/// # Errors
///
/// [`CheckpointProcessLockError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `IllegalState`, `NotReady`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The queued work is still going on.
    /// `CUDA_ERROR_NOT_READY` (600): documented.
    NotReady,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessLockError, "cuCheckpointProcessLock", [1, 3, 4, 401, 600, 800, 801]
);

/// Puts a checkpointed process's memory back on the GPU, leaving the process locked. It needs
/// persistence mode or an earlier [`init()`], and can move the process to other GPUs of the same
/// chip type. With custom storage, copy the data back yourself and then call
/// [`checkpoint_operation_complete()`].
///
/// # Parameters
///
/// - `args`: Optional settings: pairs that map every old GPU to a new one, and a request for custom
///   storage.
///
/// # Errors
///
/// [`CheckpointProcessRestoreError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `IllegalState`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessRestoreError, "cuCheckpointProcessRestore", [1, 3, 4, 201, 401, 800,
    801]
);

/// Returns a locked process to the running state, so that its CUDA calls go ahead again.
///
/// # Errors
///
/// [`CheckpointProcessUnlockError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `IllegalState`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CHECKPOINT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CheckpointProcessUnlockError, "cuCheckpointProcessUnlock", [1, 3, 4, 401, 800, 801]
);
