// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Log Management Functions

use super::*;

/// Returns the position of the log's end, so that a later dump from it shows only newer messages.
///
/// # Parameters
///
/// - `iterator_out` is the return value
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`LogsCurrentError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
///
/// # In C
///
/// ```c
/// cudaError_t cudaLogsCurrent(cudaLogIterator *iterator_out, unsigned int flags);
/// ```
///
/// [`sys::cudaLogsCurrent`](static@sys::cudaLogsCurrent) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LOGS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsCurrentError, "cudaLogsCurrent", [1, 3, 4, 35, 36, 100, 201]);

/// Writes the stored log messages to a file. The oldest may have been overwritten, in which case
/// the output says so.
///
/// # Parameters
///
/// - `iterator`: Where to start, which is then moved past the messages written. Leave it out for the whole log.
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`LogsDumpToFileError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `OperatingSystem`.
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
/// [`sys::cudaLogsDumpToFile`](static@sys::cudaLogsDumpToFile) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LOGS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToFileError, "cudaLogsDumpToFile", [1, 3, 4, 35, 36, 100, 201, 304]);

/// Returns the stored log messages as text, separated by newlines. The log keeps at most 25,600
/// bytes, and the text says so if older messages were lost.
///
/// # Parameters
///
/// - `iterator`: Where to start, which is then moved past the messages returned. Leave it out for the whole
///   log.
/// - `buffer` is the return value
/// - `size` is set so that all of `buffer` is returned
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`LogsDumpToMemoryError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// [`sys::cudaLogsDumpToMemory`](static@sys::cudaLogsDumpToMemory) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LOGS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LogsDumpToMemoryError, "cudaLogsDumpToMemory", [1, 3, 4, 35, 36, 100, 201]);

/// Installs a callback that is given the messages of the error log.
///
/// Free the result with [`logs_unregister_callback()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer handed to the callback on each call.
/// - `callback_out` is the return value
///
/// # Errors
///
/// [`LogsRegisterCallbackError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// [`sys::cudaLogsRegisterCallback`](static@sys::cudaLogsRegisterCallback) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LOGS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LogsRegisterCallbackError, "cudaLogsRegisterCallback", [1, 3, 4, 35, 36, 100, 201]
);

/// Removes a callback installed by [`logs_register_callback()`].
///
/// # Errors
///
/// [`LogsUnregisterCallbackError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`.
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
/// [`sys::cudaLogsUnregisterCallback`](static@sys::cudaLogsUnregisterCallback) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LOGS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LogsUnregisterCallbackError, "cudaLogsUnregisterCallback", [1, 3, 4, 35, 36, 100,
    201]
);

/// A callback that receives log messages, registered with [`logs_register_callback()`]. It is
/// given the user's pointer, the severity, the text and its length in bytes.
///
/// The C type `cudaLogsCallback_t`.
#[doc(alias = "cudaLogsCallback_t")]
pub type LogsCallback = Option<
    unsafe extern "C" fn(*mut c_void, LogLevel, *mut c_char, usize),
>;
