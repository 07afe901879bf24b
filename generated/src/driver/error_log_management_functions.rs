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

/// Adds a callback that is given the error messages that the driver logs.
///
/// Free the result with [`logs_unregister_callback()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `callback_out` is the return value: The handle with which to remove this registration.
///
/// # Errors
///
/// [`LogsRegisterCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `callback_func` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # In C
///
/// ```c
/// CUresult cuLogsRegisterCallback(
///     CUlogsCallback callbackFunc,
///     void *userData,
///     CUlogsCallbackHandle *callback_out);
/// ```
///
/// [`sys::cuLogsRegisterCallback`](static@sys::cuLogsRegisterCallback) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsRegisterCallback")]
#[inline]
pub unsafe fn logs_register_callback(
    callback_func: LogsCallback,
    user_data: *mut c_void,
) -> Result<LogsCallbackHandle, LogsRegisterCallbackError> {
    let mut callback = LogsCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLogsRegisterCallback,
            (call::twin(callback_func), user_data, call::pointer(&mut callback)),
        )
    };
    call::check(returned, callback)
}

/// Why [`logs_register_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsRegisterCallbackError {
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
error!(LogsRegisterCallbackError, "cuLogsRegisterCallback", [1, 3, 4, 800]);

/// Removes a callback added by [`logs_register_callback()`].
///
/// # Parameters
///
/// - `callback`: The handle that the registration returned.
///
/// # Errors
///
/// [`LogsUnregisterCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// CUresult cuLogsUnregisterCallback(CUlogsCallbackHandle callback);
/// ```
///
/// [`sys::cuLogsUnregisterCallback`](static@sys::cuLogsUnregisterCallback) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGS.html).
#[doc(alias = "cuLogsUnregisterCallback")]
#[inline]
pub unsafe fn logs_unregister_callback(
    callback: LogsCallbackHandle,
) -> Result<(), LogsUnregisterCallbackError> {
    unsafe { call::run(&sys::cuLogsUnregisterCallback, (callback.as_raw(),)) }
}

/// Why [`logs_unregister_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsUnregisterCallbackError {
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
error!(LogsUnregisterCallbackError, "cuLogsUnregisterCallback", [1, 3, 4, 800]);

/// A position in the driver's log, from [`logs_current()`]. Dumping the log from it moves it past
/// the messages that were read.
///
/// The C type `CUlogIterator`.
#[doc(alias = "CUlogIterator")]
pub type LogIterator = u32;

/// The severity of a message in the driver's log.
///
/// The C enum `CUlogLevel`.
#[doc(alias("CUlogLevel", "CUlogLevel_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogLevel(u32);
impl LogLevel {
    /// `CU_LOG_LEVEL_ERROR` in C.
    #[doc(alias = "CU_LOG_LEVEL_ERROR")]
    pub const ERROR: Self = Self(0);
    /// `CU_LOG_LEVEL_WARNING` in C.
    #[doc(alias = "CU_LOG_LEVEL_WARNING")]
    pub const WARNING: Self = Self(1);
}
enumeration!(LogLevel, u32, [ERROR = 0, WARNING = 1]);

/// A callback that receives each driver log message and its severity, set with
/// [`logs_register_callback()`].
///
/// The C type `CUlogsCallback`.
#[doc(alias = "CUlogsCallback")]
pub type LogsCallback = Option<
    unsafe extern "C" fn(*mut c_void, LogLevel, *mut c_char, usize),
>;
