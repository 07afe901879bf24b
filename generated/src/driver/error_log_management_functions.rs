// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Log Management Functions

use super::*;

/// Returns the position of the end of the driver's log, from which to read only later messages.
///
/// # Parameters
///
/// - `iterator_out` is the return value
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`LogsCurrentError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # In C
///
/// ```c
/// CUresult cuLogsCurrent(CUlogIterator *iterator_out, unsigned int flags);
/// ```
///
/// [`sys::cuLogsCurrent`](static@sys::cuLogsCurrent) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsCurrent")]
#[inline]
pub fn logs_current(flags: u32) -> Result<LogIterator, LogsCurrentError> {
    let mut iterator = LogIterator::default();
    let returned = unsafe {
        call::invoke(&sys::cuLogsCurrent, (call::pointer(&mut iterator), flags))
    };
    call::check(returned, iterator)
}

/// Why [`logs_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsCurrentError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsCurrentError, "cuLogsCurrent", [1, 3, 4, 800]);

/// Writes the driver's logged messages to a file. Old messages get overwritten in the log, so
/// call it soon after a failure.
///
/// # Parameters
///
/// - `iterator`: Where to start reading, which is then moved past what was read. `None` takes the whole log.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`LogsDumpToFileError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `OperatingSystem`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `iterator`, if given, must hold a value that the library gave.
///
/// # In C
///
/// ```c
/// CUresult cuLogsDumpToFile(
///     CUlogIterator *iterator,
///     const char *pathToFile,
///     unsigned int flags);
/// ```
///
/// [`sys::cuLogsDumpToFile`](static@sys::cuLogsDumpToFile) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsDumpToFile")]
#[inline]
pub unsafe fn logs_dump_to_file(
    iterator: Option<&mut LogIterator>,
    path_to_file: &CStr,
    flags: u32,
) -> Result<(), LogsDumpToFileError> {
    unsafe {
        call::run(
            &sys::cuLogsDumpToFile,
            (call::pointer(iterator), call::pointer(path_to_file), flags),
        )
    }
}

/// Why [`logs_dump_to_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsDumpToFileError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToFileError, "cuLogsDumpToFile", [1, 3, 4, 304, 800]);

/// Returns the driver's logged messages as text, separated by newlines. The log keeps at most 25,600
/// bytes, so call it soon after a failure.
///
/// # Parameters
///
/// - `iterator`: Where to start reading, which is then moved past what was read. `None` takes the whole log.
/// - `buffer` is the return value
/// - `size` is set so that all of `buffer` is returned
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`LogsDumpToMemoryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `iterator`, if given, must hold a value that the library gave.
///
/// # In C
///
/// ```c
/// CUresult cuLogsDumpToMemory(
///     CUlogIterator *iterator,
///     char *buffer,
///     size_t *size,
///     unsigned int flags);
/// ```
///
/// [`sys::cuLogsDumpToMemory`](static@sys::cuLogsDumpToMemory) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsDumpToMemory")]
#[inline]
pub unsafe fn logs_dump_to_memory(
    iterator: Option<&mut LogIterator>,
    flags: u32,
) -> Result<String, LogsDumpToMemoryError> {
    let room = call::Room::new(25601u64);
    let mut buffer = room.buffer::<u8, LogsDumpToMemoryError>()?;
    let mut size = room.capacity::<usize, LogsDumpToMemoryError>()?;
    let returned: Result<_, LogsDumpToMemoryError> = unsafe {
        call::invoke(
            &sys::cuLogsDumpToMemory,
            (
                call::pointer(iterator),
                buffer.as_mut_ptr().cast(),
                call::pointer(&mut size),
                flags,
            ),
        )
    };
    call::status(returned)?;
    Ok(call::into_text(&buffer))
}

/// Why [`logs_dump_to_memory()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsDumpToMemoryError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToMemoryError, "cuLogsDumpToMemory", [1, 3, 4, 800]);

/// A position in the driver's log, from [`logs_current()`]. Dumping the log from it moves it past
/// the messages that were read.
///
/// The C type `CUlogIterator`.
#[doc(alias = "CUlogIterator")]
pub type LogIterator = u32;
