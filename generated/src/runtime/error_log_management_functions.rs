// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Log Management Functions

use super::*;

/// Calls `cudaLogsCurrent` (Error Log Management Functions).
///
/// # Parameters
///
/// - `iterator_out` is the return value
/// - `flags`
///
/// # Errors
///
/// [`LogsCurrentError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsCurrent(cudaLogIterator *iterator_out, unsigned int flags);
/// ```
///
/// [`sys::cudaLogsCurrent`](static@sys::cudaLogsCurrent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html).
#[doc(alias = "cudaLogsCurrent")]
#[inline]
pub fn logs_current(flags: u32) -> Result<LogIterator, LogsCurrentError> {
    let mut iterator = LogIterator::default();
    let returned = unsafe {
        call::invoke(&sys::cudaLogsCurrent, (call::pointer(&mut iterator), flags))
    };
    call::check(returned, iterator)
}

/// Why [`logs_current()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsCurrentError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsCurrentError, "cudaLogsCurrent", [1, 35, 100]);

/// Calls `cudaLogsDumpToFile` (Error Log Management Functions).
///
/// # Parameters
///
/// - `iterator`
/// - `path_to_file` (`pathToFile` in C)
/// - `flags`
///
/// # Errors
///
/// [`LogsDumpToFileError`] has `InvalidValue`.
///
/// # Safety
///
/// - `iterator`, if given, must hold a value that the library gave.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsDumpToFile(
///     cudaLogIterator *iterator,
///     const char *pathToFile,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaLogsDumpToFile`](static@sys::cudaLogsDumpToFile) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html).
#[doc(alias = "cudaLogsDumpToFile")]
#[inline]
pub unsafe fn logs_dump_to_file(
    iterator: Option<&mut LogIterator>,
    path_to_file: &CStr,
    flags: u32,
) -> Result<(), LogsDumpToFileError> {
    unsafe {
        call::run(
            &sys::cudaLogsDumpToFile,
            (call::pointer(iterator), call::pointer(path_to_file), flags),
        )
    }
}

/// Why [`logs_dump_to_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsDumpToFileError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToFileError, "cudaLogsDumpToFile", [1]);

/// Calls `cudaLogsDumpToMemory` (Error Log Management Functions).
///
/// # Parameters
///
/// - `iterator`
/// - `buffer` is the return value
/// - `size` is set so that all of `buffer` is returned
/// - `flags`
///
/// # Errors
///
/// [`LogsDumpToMemoryError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `iterator`, if given, must hold a value that the library gave.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsDumpToMemory(
///     cudaLogIterator *iterator,
///     char *buffer,
///     size_t *size,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaLogsDumpToMemory`](static@sys::cudaLogsDumpToMemory) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html).
#[doc(alias = "cudaLogsDumpToMemory")]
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
            &sys::cudaLogsDumpToMemory,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToMemoryError, "cudaLogsDumpToMemory", [1, 35, 100]);

/// Calls `cudaLogsRegisterCallback` (Error Log Management Functions).
///
/// # Parameters
///
/// - `callback_func` (`callbackFunc` in C)
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns
/// - `callback_out` is the return value
///
/// # Errors
///
/// [`LogsRegisterCallbackError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `callback_func` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsRegisterCallback(
///     cudaLogsCallback_t callbackFunc,
///     void *userData,
///     cudaLogsCallbackHandle *callback_out);
/// ```
///
/// [`sys::cudaLogsRegisterCallback`](static@sys::cudaLogsRegisterCallback) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html).
#[doc(alias = "cudaLogsRegisterCallback")]
#[inline]
pub unsafe fn logs_register_callback(
    callback_func: LogsCallback,
    user_data: *mut c_void,
) -> Result<LogsCallbackHandle, LogsRegisterCallbackError> {
    let mut callback = LogsCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLogsRegisterCallback,
            (call::twin(callback_func), user_data, call::pointer(&mut callback)),
        )
    };
    call::check(returned, callback)
}

/// Why [`logs_register_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsRegisterCallbackError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsRegisterCallbackError, "cudaLogsRegisterCallback", [1, 35, 100]);

/// Calls `cudaLogsUnregisterCallback` (Error Log Management Functions).
///
/// # Parameters
///
/// - `callback`
///
/// # Errors
///
/// [`LogsUnregisterCallbackError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback);
/// ```
///
/// [`sys::cudaLogsUnregisterCallback`](static@sys::cudaLogsUnregisterCallback) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LOGS.html).
#[doc(alias = "cudaLogsUnregisterCallback")]
#[inline]
pub unsafe fn logs_unregister_callback(
    callback: LogsCallbackHandle,
) -> Result<(), LogsUnregisterCallbackError> {
    unsafe { call::run(&sys::cudaLogsUnregisterCallback, (callback.as_raw(),)) }
}

/// Why [`logs_unregister_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogsUnregisterCallbackError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsUnregisterCallbackError, "cudaLogsUnregisterCallback", [1, 35, 100]);

/// The C type `cudaLogsCallback_t`.
#[doc(alias = "cudaLogsCallback_t")]
pub type LogsCallback = Option<
    unsafe extern "C" fn(*mut c_void, LogLevel, *mut c_char, usize),
>;
