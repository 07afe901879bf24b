// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Coredump Attributes Control API

use super::*;

/// Removes a callback added by [`coredump_register_complete_callback()`].
///
/// # Parameters
///
/// - `callback`: The handle that the registration returned.
///
/// # Errors
///
/// [`CoredumpDeregisterCompleteCallbackError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
///
/// # See also
///
/// [`coredump_register_complete_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpDeregisterCompleteCallback(CUcoredumpCallbackHandle callback);
/// ```
///
/// [`sys::cuCoredumpDeregisterCompleteCallback`](static@sys::cuCoredumpDeregisterCompleteCallback) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpDeregisterCompleteCallback")]
#[inline]
pub unsafe fn coredump_deregister_complete_callback(
    callback: CoredumpCallbackHandle,
) -> Result<(), CoredumpDeregisterCompleteCallbackError> {
    unsafe {
        call::run(&sys::cuCoredumpDeregisterCompleteCallback, (callback.as_raw(),))
    }
}

/// Why [`coredump_deregister_complete_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpDeregisterCompleteCallbackError {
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpDeregisterCompleteCallbackError, "cuCoredumpDeregisterCompleteCallback", [1,
    3, 4, 800, 801]
);

/// Removes a callback added by [`coredump_register_start_callback()`].
///
/// # Parameters
///
/// - `callback`: The handle that the registration returned.
///
/// # Errors
///
/// [`CoredumpDeregisterStartCallbackError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `callback` must be live, and not null.
///
/// # See also
///
/// [`coredump_register_start_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpDeregisterStartCallback(CUcoredumpCallbackHandle callback);
/// ```
///
/// [`sys::cuCoredumpDeregisterStartCallback`](static@sys::cuCoredumpDeregisterStartCallback) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpDeregisterStartCallback")]
#[inline]
pub unsafe fn coredump_deregister_start_callback(
    callback: CoredumpCallbackHandle,
) -> Result<(), CoredumpDeregisterStartCallbackError> {
    unsafe { call::run(&sys::cuCoredumpDeregisterStartCallback, (callback.as_raw(),)) }
}

/// Why [`coredump_deregister_start_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpDeregisterStartCallbackError {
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpDeregisterStartCallbackError, "cuCoredumpDeregisterStartCallback", [1, 3, 4,
    800, 801]
);

/// Reads one of the current context's core dump settings.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the setting: a boolean, a string of at most 1023 characters or an integer of flags,
///   depending on the attribute.
/// - `size`: The size of the value's storage, in bytes.
///
/// # Errors
///
/// [`CoredumpGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`coredump_get_attribute_global()`], [`coredump_set_attribute()`],
/// [`coredump_set_attribute_global()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpGetAttribute(
///     CUcoredumpSettings attrib,
///     void *value,
///     size_t *size);
/// ```
///
/// [`sys::cuCoredumpGetAttribute`](static@sys::cuCoredumpGetAttribute) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpGetAttribute")]
#[inline]
pub unsafe fn coredump_get_attribute(
    attrib: CoredumpSettings,
    value: *mut c_void,
    size: &mut usize,
) -> Result<(), CoredumpGetAttributeError> {
    unsafe {
        call::run(
            &sys::cuCoredumpGetAttribute,
            (attrib.as_raw(), value, call::pointer(size)),
        )
    }
}

/// Why [`coredump_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpGetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The thread's current context no longer exists, or is a primary one that is still
    /// uninitialised.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpGetAttributeError, "cuCoredumpGetAttribute", [1, 3, 4, 201, 709, 800, 801]
);

/// Reads a core dump setting that applies to the whole process.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Receives the setting: a boolean, a string of at most 1023 characters or an integer of flags,
///   depending on the attribute.
/// - `size`: The size of the value's storage, in bytes.
///
/// # Errors
///
/// [`CoredumpGetAttributeGlobalError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`coredump_get_attribute()`], [`coredump_set_attribute()`], [`coredump_set_attribute_global()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpGetAttributeGlobal(
///     CUcoredumpSettings attrib,
///     void *value,
///     size_t *size);
/// ```
///
/// [`sys::cuCoredumpGetAttributeGlobal`](static@sys::cuCoredumpGetAttributeGlobal) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpGetAttributeGlobal")]
#[inline]
pub unsafe fn coredump_get_attribute_global(
    attrib: CoredumpSettings,
    value: *mut c_void,
    size: &mut usize,
) -> Result<(), CoredumpGetAttributeGlobalError> {
    unsafe {
        call::run(
            &sys::cuCoredumpGetAttributeGlobal,
            (attrib.as_raw(), value, call::pointer(size)),
        )
    }
}

/// Why [`coredump_get_attribute_global()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpGetAttributeGlobalError {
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpGetAttributeGlobalError, "cuCoredumpGetAttributeGlobal", [1, 3, 4, 800, 801]
);

/// Adds a callback that runs once a GPU core dump is on disk. Callbacks run in order of
/// registration, and the dump waits for each.
///
/// Free the result with [`coredump_deregister_complete_callback()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `callbackOut` is the return value: The handle with which to remove this registration.
///
/// # Errors
///
/// [`CoredumpRegisterCompleteCallbackError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # See also
///
/// [`coredump_deregister_complete_callback()`], [`coredump_register_start_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpRegisterCompleteCallback(
///     CUcoredumpStatusCallback callback,
///     void *userData,
///     CUcoredumpCallbackHandle *callbackOut);
/// ```
///
/// [`sys::cuCoredumpRegisterCompleteCallback`](static@sys::cuCoredumpRegisterCompleteCallback) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpRegisterCompleteCallback")]
#[inline]
pub unsafe fn coredump_register_complete_callback(
    callback: CoredumpStatusCallback,
    user_data: *mut c_void,
) -> Result<CoredumpCallbackHandle, CoredumpRegisterCompleteCallbackError> {
    let mut callback_ = CoredumpCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCoredumpRegisterCompleteCallback,
            (call::twin(callback), user_data, call::pointer(&mut callback_)),
        )
    };
    call::check(returned, callback_)
}

/// Why [`coredump_register_complete_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpRegisterCompleteCallbackError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpRegisterCompleteCallbackError, "cuCoredumpRegisterCompleteCallback", [1, 2,
    3, 4, 800, 801]
);

/// Adds a callback that runs when a GPU core dump starts, before it gathers any data. Callbacks
/// run in order of registration, and the dump waits for each.
///
/// Free the result with [`coredump_deregister_start_callback()`].
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because the library uses the memory after the call returns: A pointer that is handed to the callback.
/// - `callbackOut` is the return value: The handle with which to remove this registration.
///
/// # Errors
///
/// [`CoredumpRegisterStartCallbackError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
///
/// # See also
///
/// [`coredump_deregister_start_callback()`], [`coredump_register_complete_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpRegisterStartCallback(
///     CUcoredumpStatusCallback callback,
///     void *userData,
///     CUcoredumpCallbackHandle *callbackOut);
/// ```
///
/// [`sys::cuCoredumpRegisterStartCallback`](static@sys::cuCoredumpRegisterStartCallback) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpRegisterStartCallback")]
#[inline]
pub unsafe fn coredump_register_start_callback(
    callback: CoredumpStatusCallback,
    user_data: *mut c_void,
) -> Result<CoredumpCallbackHandle, CoredumpRegisterStartCallbackError> {
    let mut callback_ = CoredumpCallbackHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCoredumpRegisterStartCallback,
            (call::twin(callback), user_data, call::pointer(&mut callback_)),
        )
    };
    call::check(returned, callback_)
}

/// Why [`coredump_register_start_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpRegisterStartCallbackError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpRegisterStartCallbackError, "cuCoredumpRegisterStartCallback", [1, 2, 3, 4,
    800, 801]
);

/// Changes one of the current context's core dump settings. Environment variables set before CUDA
/// started always win. The user trigger and its pipe can be set only through
/// [`coredump_set_attribute_global()`].
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: The new setting: a boolean, a string of at most 1023 characters or an integer of flags,
///   depending on the attribute.
/// - `size`: The size of the value, in bytes.
///
/// # Errors
///
/// [`CoredumpSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - A program that sets `GENERATION_FLAGS` must not also set `TRIGGER_HOST` or `LIGHTWEIGHT`.
///
/// # See also
///
/// [`coredump_get_attribute_global()`], [`coredump_get_attribute()`],
/// [`coredump_set_attribute_global()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpSetAttribute(
///     CUcoredumpSettings attrib,
///     void *value,
///     size_t *size);
/// ```
///
/// [`sys::cuCoredumpSetAttribute`](static@sys::cuCoredumpSetAttribute) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpSetAttribute")]
#[inline]
pub unsafe fn coredump_set_attribute(
    attrib: CoredumpSettings,
    value: *mut c_void,
    size: &mut usize,
) -> Result<(), CoredumpSetAttributeError> {
    unsafe {
        call::run(
            &sys::cuCoredumpSetAttribute,
            (attrib.as_raw(), value, call::pointer(size)),
        )
    }
}

/// Why [`coredump_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpSetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The thread's current context no longer exists, or is a primary one that is still
    /// uninitialised.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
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
    CoredumpSetAttributeError, "cuCoredumpSetAttribute", [1, 3, 4, 201, 709, 800, 801]
);

/// Changes a core dump setting for the whole process. Environment variables set before CUDA
/// started always win. Name the pipe before enabling the user trigger, as it cannot change
/// afterwards.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: The new setting: a boolean, a string of at most 1023 characters or an integer of flags,
///   depending on the attribute.
/// - `size`: The size of the value, in bytes.
///
/// # Errors
///
/// [`CoredumpSetAttributeGlobalError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - A program that sets `GENERATION_FLAGS` must not also set `TRIGGER_HOST` or `LIGHTWEIGHT`.
///
/// # See also
///
/// [`coredump_get_attribute()`], [`coredump_get_attribute_global()`], [`coredump_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuCoredumpSetAttributeGlobal(
///     CUcoredumpSettings attrib,
///     void *value,
///     size_t *size);
/// ```
///
/// [`sys::cuCoredumpSetAttributeGlobal`](static@sys::cuCoredumpSetAttributeGlobal) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__COREDUMP.html).
#[doc(alias = "cuCoredumpSetAttributeGlobal")]
#[inline]
pub unsafe fn coredump_set_attribute_global(
    attrib: CoredumpSettings,
    value: *mut c_void,
    size: &mut usize,
) -> Result<(), CoredumpSetAttributeGlobalError> {
    unsafe {
        call::run(
            &sys::cuCoredumpSetAttributeGlobal,
            (attrib.as_raw(), value, call::pointer(size)),
        )
    }
}

/// Why [`coredump_set_attribute_global()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CoredumpSetAttributeGlobalError {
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CoredumpSetAttributeGlobalError, "cuCoredumpSetAttributeGlobal", [1, 3, 4, 800, 801]
);

/// A handle to a registered core dump callback, which you need in order to deregister it.
///
/// The C handle `CUcoredumpCallbackHandle`.
#[doc(alias("CUcoredumpCallbackHandle", "CUcoredumpCallbackEntry_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct CoredumpCallbackHandle(*mut sys::CUcoredumpCallbackEntry_st);
handle!(CoredumpCallbackHandle, * mut sys::CUcoredumpCallbackEntry_st);

/// Flags that choose what goes into a GPU core dump, set through
/// [`CoredumpSettings::GENERATION_FLAGS`].
///
/// The C flags type `CUCoredumpGenerationFlags`.
#[doc(alias = "CUCoredumpGenerationFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CoredumpGenerationFlags(i32);
impl CoredumpGenerationFlags {
    /// Dumps all the memory that can be reached.
    ///
    /// `CU_COREDUMP_DEFAULT_FLAGS` in C.
    #[doc(alias = "CU_COREDUMP_DEFAULT_FLAGS")]
    pub const DEFAULT_FLAGS: Self = Self(0x0);
    /// Leaves out module images that were not relocated at run time.
    ///
    /// `CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES")]
    pub const SKIP_NONRELOCATED_ELF_IMAGES: Self = Self(0x1);
    /// `CU_COREDUMP_SKIP_GLOBAL_MEMORY` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_GLOBAL_MEMORY")]
    pub const SKIP_GLOBAL_MEMORY: Self = Self(0x2);
    /// `CU_COREDUMP_SKIP_SHARED_MEMORY` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_SHARED_MEMORY")]
    pub const SKIP_SHARED_MEMORY: Self = Self(0x4);
    /// `CU_COREDUMP_SKIP_LOCAL_MEMORY` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_LOCAL_MEMORY")]
    pub const SKIP_LOCAL_MEMORY: Self = Self(0x8);
    /// Keeps the host process from aborting on a GPU exception.
    ///
    /// `CU_COREDUMP_SKIP_ABORT` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_ABORT")]
    pub const SKIP_ABORT: Self = Self(0x10);
    /// Leaves out the constant banks.
    ///
    /// `CU_COREDUMP_SKIP_CONSTBANK_MEMORY` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_CONSTBANK_MEMORY")]
    pub const SKIP_CONSTBANK_MEMORY: Self = Self(0x20);
    /// Compresses the dump with gzip, and makes its name end in `.gz`.
    ///
    /// `CU_COREDUMP_GZIP_COMPRESS` in C.
    #[doc(alias = "CU_COREDUMP_GZIP_COMPRESS")]
    pub const GZIP_COMPRESS: Self = Self(0x40);
    /// Leaves out contexts that hit no exception or trap.
    ///
    /// `CU_COREDUMP_FAULTED_CONTEXTS_ONLY` in C.
    #[doc(alias = "CU_COREDUMP_FAULTED_CONTEXTS_ONLY")]
    pub const FAULTED_CONTEXTS_ONLY: Self = Self(0x80);
    /// Leaves out the contents of tensor memory, though its metadata may remain.
    ///
    /// `CU_COREDUMP_SKIP_TENSOR_MEMORY` in C.
    #[doc(alias = "CU_COREDUMP_SKIP_TENSOR_MEMORY")]
    pub const SKIP_TENSOR_MEMORY: Self = Self(0x100);
    /// Lets faulted warps exit, which avoids the possible slowdown of holding them back.
    ///
    /// `CU_COREDUMP_NO_ERRBAR_AT_EXIT` in C.
    #[doc(alias = "CU_COREDUMP_NO_ERRBAR_AT_EXIT")]
    pub const NO_ERRBAR_AT_EXIT: Self = Self(0x40000000);
    /// Logs the exception but writes no dump file.
    ///
    /// `CU_COREDUMP_LOG_ONLY` in C.
    #[doc(alias = "CU_COREDUMP_LOG_ONLY")]
    pub const LOG_ONLY: Self = Self(-2147483648);
    /// Leaves out unrelocated images and global, shared, local, constant bank and tensor memory.
    ///
    /// `CU_COREDUMP_LIGHTWEIGHT_FLAGS` in C.
    #[doc(alias = "CU_COREDUMP_LIGHTWEIGHT_FLAGS")]
    pub const LIGHTWEIGHT_FLAGS: Self = Self(0x12f);
}
flags!(
    CoredumpGenerationFlags, i32, [DEFAULT_FLAGS = 0, SKIP_NONRELOCATED_ELF_IMAGES = 1,
    SKIP_GLOBAL_MEMORY = 2, SKIP_SHARED_MEMORY = 4, SKIP_LOCAL_MEMORY = 8, SKIP_ABORT =
    16, SKIP_CONSTBANK_MEMORY = 32, GZIP_COMPRESS = 64, FAULTED_CONTEXTS_ONLY = 128,
    SKIP_TENSOR_MEMORY = 256, NO_ERRBAR_AT_EXIT = 1073741824, LOG_ONLY =
    18446744071562067968, LIGHTWEIGHT_FLAGS = 303]
);

/// A setting that controls GPU core dumps, for one context or for the whole process. Environment
/// variables set before CUDA starts win over these settings.
///
/// The C enum `CUcoredumpSettings`.
#[doc(alias("CUcoredumpSettings", "CUcoredumpSettings_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CoredumpSettings(u32);
impl CoredumpSettings {
    /// Whether a GPU exception writes a dump. It is off by default.
    ///
    /// `CU_COREDUMP_ENABLE_ON_EXCEPTION` in C.
    /// Its value has the type `bool`.
    #[doc(alias = "CU_COREDUMP_ENABLE_ON_EXCEPTION")]
    pub const ENABLE_ON_EXCEPTION: Self = Self(1);
    /// Whether the host process dumps core too, as it does by default. It is deprecated in favour of
    /// [`CoredumpGenerationFlags::SKIP_ABORT`].
    ///
    /// `CU_COREDUMP_TRIGGER_HOST` in C.
    /// Its value has the type `bool`.
    #[doc(alias = "CU_COREDUMP_TRIGGER_HOST")]
    pub const TRIGGER_HOST: Self = Self(2);
    /// Whether dumps omit GPU memory and unrelocated ELF images. It is deprecated in favour of
    /// [`CoredumpSettings::GENERATION_FLAGS`].
    ///
    /// `CU_COREDUMP_LIGHTWEIGHT` in C.
    /// Its value has the type `bool`.
    #[doc(alias = "CU_COREDUMP_LIGHTWEIGHT")]
    pub const LIGHTWEIGHT: Self = Self(3);
    /// Whether a write to the pipe named by [`CoredumpSettings::PIPE`] starts a dump. It is off by
    /// default.
    ///
    /// `CU_COREDUMP_ENABLE_USER_TRIGGER` in C.
    /// Its value has the type `bool`.
    #[doc(alias = "CU_COREDUMP_ENABLE_USER_TRIGGER")]
    pub const ENABLE_USER_TRIGGER: Self = Self(4);
    /// The path of the dump, a string of at most 1023 characters. By default it is `core.cuda.HOSTNAME.PID`.
    ///
    /// `CU_COREDUMP_FILE` in C.
    #[doc(alias = "CU_COREDUMP_FILE")]
    pub const FILE: Self = Self(5);
    /// The name of the trigger pipe, a string of at most 1023 characters. By default it is `corepipe.cuda.HOSTNAME.PID`;
    /// set it before you turn on the user trigger.
    ///
    /// `CU_COREDUMP_PIPE` in C.
    #[doc(alias = "CU_COREDUMP_PIPE")]
    pub const PIPE: Self = Self(6);
    /// An integer mask of [`CoredumpGenerationFlags`]. Setting it replaces all earlier flags.
    ///
    /// `CU_COREDUMP_GENERATION_FLAGS` in C.
    #[doc(alias = "CU_COREDUMP_GENERATION_FLAGS")]
    pub const GENERATION_FLAGS: Self = Self(7);
    /// `CU_COREDUMP_MAX` in C.
    #[doc(alias = "CU_COREDUMP_MAX")]
    pub const MAX: Self = Self(8);
}
enumeration!(
    CoredumpSettings, u32, [ENABLE_ON_EXCEPTION = 1, TRIGGER_HOST = 2, LIGHTWEIGHT = 3,
    ENABLE_USER_TRIGGER = 4, FILE = 5, PIPE = 6, GENERATION_FLAGS = 7, MAX = 8]
);

/// A callback that runs at the start or the end of a GPU core dump. It is told the faulting
/// process and device, runs synchronously with the dump, and may not register or deregister core
/// dump callbacks.
///
/// The C type `CUcoredumpStatusCallback`.
#[doc(alias = "CUcoredumpStatusCallback")]
pub type CoredumpStatusCallback = Option<unsafe extern "C" fn(*mut c_void, i32, Device)>;
