// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability \[DEPRECATED\]

use super::*;

/// Calls `cudaGLMapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `devPtr` is the return value
///
/// # Errors
///
/// [`GlMapBufferObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`,
/// `AlreadyMapped`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// The resource was mapped before and still is.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlMapBufferObjectError, "cudaGLMapBufferObject", [1, 3, 4, 35, 100, 201, 205, 208,
    900]
);

/// Calls `cudaGLMapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `devPtr` is the return value
///
/// # Errors
///
/// [`GlMapBufferObjectAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `MapBufferObjectFailed`,
/// `AlreadyMapped`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Mapping a buffer object failed.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorMapBufferObjectFailed` (205): documented.
    MapBufferObjectFailed,
    /// The resource was mapped before and still is.
    /// It could not be mapped, or is mapped already.
    /// `cudaErrorAlreadyMapped` (208): from an override.
    AlreadyMapped,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlMapBufferObjectAsyncError, "cudaGLMapBufferObjectAsync", [1, 3, 4, 35, 100, 201,
    205, 208, 400, 709, 800, 900]
);

/// Calls `cudaGLRegisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlRegisterBufferObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidGraphicsContext`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlRegisterBufferObjectError, "cudaGLRegisterBufferObject", [1, 3, 4, 35, 100, 201,
    219, 304]
);

/// Calls `cudaGLSetBufferObjectMapFlags` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlSetBufferObjectMapFlagsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `StreamCaptureUnsupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlSetBufferObjectMapFlagsError, "cudaGLSetBufferObjectMapFlags", [1, 3, 4, 35, 100,
    201, 400, 900, 999]
);

/// Calls `cudaGLSetGLDevice` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlSetGlDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `DevicesUnavailable`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `SetOnActiveProcess`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// No device can take work now.
    /// `cudaErrorDevicesUnavailable` (46): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DevicesUnavailable,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The device is in use already.
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlSetGlDeviceError, "cudaGLSetGLDevice", [1, 3, 4, 35, 46, 100, 101, 201, 708]);

/// Calls `cudaGLUnmapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnmapBufferObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `UnmapBufferObjectFailed`, `NotMapped`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Unmapping a buffer object failed.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnmapBufferObjectError, "cudaGLUnmapBufferObject", [1, 3, 4, 35, 100, 201, 206,
    211, 900]
);

/// Calls `cudaGLUnmapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnmapBufferObjectAsyncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `UnmapBufferObjectFailed`, `NotMapped`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// Unmapping a buffer object failed.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorUnmapBufferObjectFailed` (206): documented.
    UnmapBufferObjectFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `cudaErrorNotMapped` (211): from an override.
    NotMapped,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// The call cannot be made during a stream capture.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnmapBufferObjectAsyncError, "cudaGLUnmapBufferObjectAsync", [1, 3, 4, 35, 100,
    201, 206, 211, 400, 709, 800, 900]
);

/// Calls `cudaGLUnregisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnregisterBufferObjectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `OperatingSystem`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL__DEPRECATED.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A call to the operating system failed.
    /// `cudaErrorOperatingSystem` (304): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnregisterBufferObjectError, "cudaGLUnregisterBufferObject", [1, 3, 4, 35, 100,
    201, 304]
);

/// A promise about how kernels will access a mapped OpenGL resource.
///
/// The C enum `cudaGLMapFlags`.
#[doc(alias = "cudaGLMapFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlMapFlags(u32);
impl GlMapFlags {
    /// Kernels may both read and write. This is the default.
    ///
    /// `cudaGLMapFlagsNone` in C.
    #[doc(alias = "cudaGLMapFlagsNone")]
    pub const NONE: Self = Self(0);
    /// Kernels only read.
    ///
    /// `cudaGLMapFlagsReadOnly` in C.
    #[doc(alias = "cudaGLMapFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(1);
    /// Kernels write but never read.
    ///
    /// `cudaGLMapFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGLMapFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(GlMapFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]);
