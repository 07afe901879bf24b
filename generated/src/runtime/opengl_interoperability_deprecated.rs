// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability \[DEPRECATED\]

use super::*;

/// Calls `cudaGLMapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `buf_obj` (`bufObj` in C)
///
/// # Errors
///
/// [`GlMapBufferObjectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `MapBufferObjectFailed`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
/// - Until the buffer is unmapped, OpenGL must not use it.
///
/// # See also
///
/// [`graphics_map_resources()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLMapBufferObject(void **devPtr, GLuint bufObj);
/// ```
///
/// [`sys::cudaGLMapBufferObject`](static@sys::cudaGLMapBufferObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLMapBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_map_buffer_object(
    buf_obj: u32,
) -> Result<DevicePtr, GlMapBufferObjectError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGLMapBufferObject, (call::pointer(&mut dev_ptr), buf_obj))
    };
    call::check(returned, dev_ptr)
}

/// Why [`gl_map_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlMapBufferObjectError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlMapBufferObjectError, "cudaGLMapBufferObject", [1, 35, 100, 205, 900]);

/// Calls `cudaGLMapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `buf_obj` (`bufObj` in C)
/// - `stream`
///
/// # Errors
///
/// [`GlMapBufferObjectAsyncError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `MapBufferObjectFailed`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
/// - Until the buffer is unmapped, OpenGL must not use it.
///
/// # See also
///
/// [`graphics_map_resources()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLMapBufferObjectAsync(
///     void **devPtr,
///     GLuint bufObj,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaGLMapBufferObjectAsync`](static@sys::cudaGLMapBufferObjectAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLMapBufferObjectAsync")]
#[deprecated]
#[inline]
pub unsafe fn gl_map_buffer_object_async(
    buf_obj: u32,
    stream: Stream,
) -> Result<DevicePtr, GlMapBufferObjectAsyncError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGLMapBufferObjectAsync,
            (call::pointer(&mut dev_ptr), buf_obj, stream.as_raw()),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`gl_map_buffer_object_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlMapBufferObjectAsyncError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlMapBufferObjectAsyncError, "cudaGLMapBufferObjectAsync", [1, 35, 100, 205, 900]
);

/// Calls `cudaGLRegisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `buf_obj` (`bufObj` in C)
///
/// # Errors
///
/// [`GlRegisterBufferObjectError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `OperatingSystem`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_gl_register_buffer()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLRegisterBufferObject(GLuint bufObj);
/// ```
///
/// [`sys::cudaGLRegisterBufferObject`](static@sys::cudaGLRegisterBufferObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLRegisterBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_register_buffer_object(
    buf_obj: u32,
) -> Result<(), GlRegisterBufferObjectError> {
    unsafe { call::run(&sys::cudaGLRegisterBufferObject, (buf_obj,)) }
}

/// Why [`gl_register_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlRegisterBufferObjectError {
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorOperatingSystem` (304): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlRegisterBufferObjectError, "cudaGLRegisterBufferObject", [3, 35, 100, 304]);

/// Calls `cudaGLSetBufferObjectMapFlags` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `buf_obj` (`bufObj` in C)
/// - `flags`
///
/// # Errors
///
/// [`GlSetBufferObjectMapFlagsError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_resource_set_map_flags()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags);
/// ```
///
/// [`sys::cudaGLSetBufferObjectMapFlags`](static@sys::cudaGLSetBufferObjectMapFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLSetBufferObjectMapFlags")]
#[deprecated]
#[inline]
pub unsafe fn gl_set_buffer_object_map_flags(
    buf_obj: u32,
    flags: GlMapFlags,
) -> Result<(), GlSetBufferObjectMapFlagsError> {
    unsafe { call::run(&sys::cudaGLSetBufferObjectMapFlags, (buf_obj, flags.as_raw())) }
}

/// Why [`gl_set_buffer_object_map_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlSetBufferObjectMapFlagsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlSetBufferObjectMapFlagsError, "cudaGLSetBufferObjectMapFlags", [1, 35, 100, 400,
    900, 999]
);

/// Calls `cudaGLSetGLDevice` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`GlSetGlDeviceError`] has `InsufficientDriver`, `DevicesUnavailable`, `NoDevice`,
/// `InvalidDevice`, `SetOnActiveProcess`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_gl_register_buffer()`], [`graphics_gl_register_image()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLSetGLDevice(int device);
/// ```
///
/// [`sys::cudaGLSetGLDevice`](static@sys::cudaGLSetGLDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLSetGLDevice")]
#[deprecated]
#[inline]
pub unsafe fn gl_set_gl_device(device: i32) -> Result<(), GlSetGlDeviceError> {
    unsafe { call::run(&sys::cudaGLSetGLDevice, (device,)) }
}

/// Why [`gl_set_gl_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlSetGlDeviceError {
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorDevicesUnavailable` (46): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation.
    DevicesUnavailable,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlSetGlDeviceError, "cudaGLSetGLDevice", [35, 46, 100, 101, 708]);

/// Calls `cudaGLUnmapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `buf_obj` (`bufObj` in C)
///
/// # Errors
///
/// [`GlUnmapBufferObjectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `UnmapBufferObjectFailed`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graphics_unmap_resources()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLUnmapBufferObject(GLuint bufObj);
/// ```
///
/// [`sys::cudaGLUnmapBufferObject`](static@sys::cudaGLUnmapBufferObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLUnmapBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_unmap_buffer_object(
    buf_obj: u32,
) -> Result<(), GlUnmapBufferObjectError> {
    unsafe { call::run(&sys::cudaGLUnmapBufferObject, (buf_obj,)) }
}

/// Why [`gl_unmap_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnmapBufferObjectError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlUnmapBufferObjectError, "cudaGLUnmapBufferObject", [1, 35, 100, 206, 900]);

/// Calls `cudaGLUnmapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `buf_obj` (`bufObj` in C)
/// - `stream`
///
/// # Errors
///
/// [`GlUnmapBufferObjectAsyncError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `UnmapBufferObjectFailed`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graphics_unmap_resources()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream);
/// ```
///
/// [`sys::cudaGLUnmapBufferObjectAsync`](static@sys::cudaGLUnmapBufferObjectAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLUnmapBufferObjectAsync")]
#[deprecated]
#[inline]
pub unsafe fn gl_unmap_buffer_object_async(
    buf_obj: u32,
    stream: Stream,
) -> Result<(), GlUnmapBufferObjectAsyncError> {
    unsafe { call::run(&sys::cudaGLUnmapBufferObjectAsync, (buf_obj, stream.as_raw())) }
}

/// Why [`gl_unmap_buffer_object_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnmapBufferObjectAsyncError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnmapBufferObjectAsyncError, "cudaGLUnmapBufferObjectAsync", [1, 35, 100, 206, 900]
);

/// Calls `cudaGLUnregisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `buf_obj` (`bufObj` in C)
///
/// # Errors
///
/// [`GlUnregisterBufferObjectError`] has `InsufficientDriver`, `NoDevice`, `OperatingSystem`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graphics_unregister_resource()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLUnregisterBufferObject(GLuint bufObj);
/// ```
///
/// [`sys::cudaGLUnregisterBufferObject`](static@sys::cudaGLUnregisterBufferObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html).
#[doc(alias = "cudaGLUnregisterBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_unregister_buffer_object(
    buf_obj: u32,
) -> Result<(), GlUnregisterBufferObjectError> {
    unsafe { call::run(&sys::cudaGLUnregisterBufferObject, (buf_obj,)) }
}

/// Why [`gl_unregister_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnregisterBufferObjectError {
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorOperatingSystem` (304): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlUnregisterBufferObjectError, "cudaGLUnregisterBufferObject", [35, 100, 304]);

/// The C enum `cudaGLMapFlags`.
#[doc(alias = "cudaGLMapFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlMapFlags(u32);
impl GlMapFlags {
    /// `cudaGLMapFlagsNone` in C.
    #[doc(alias = "cudaGLMapFlagsNone")]
    pub const NONE: Self = Self(0);
    /// `cudaGLMapFlagsReadOnly` in C.
    #[doc(alias = "cudaGLMapFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(1);
    /// `cudaGLMapFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGLMapFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(GlMapFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]);
