// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability \[DEPRECATED\]

use super::*;

/// Calls `cuGLCtxCreate` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `pCtx` is the return value
///
/// # Errors
///
/// [`GlCtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `InvalidContext`, `OperatingSystem`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`ctx_create()`], [`gl_init()`], [`gl_map_buffer_object()`], [`gl_register_buffer_object()`],
/// `cuWGLGetDevice`
///
/// # In C
///
/// ```c
/// CUresult cuGLCtxCreate(CUcontext *pCtx, unsigned int Flags, CUdevice device);
/// ```
///
/// [`sys::cuGLCtxCreate`](static@sys::cuGLCtxCreate) is the raw function, exported as `cuGLCtxCreate_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias("cuGLCtxCreate", "cuGLCtxCreate_v2"))]
#[deprecated]
#[inline]
pub unsafe fn gl_ctx_create(
    flags: CtxFlags,
    device: Device,
) -> Result<Context, GlCtxCreateError> {
    let mut ctx = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGLCtxCreate,
            (call::pointer(&mut ctx), flags.as_raw(), device.as_raw()),
        )
    };
    call::check(returned, ctx)
}

/// Why [`gl_ctx_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlCtxCreateError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device cannot be used right now, often because its compute mode is exclusive or
    /// prohibited.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_UNAVAILABLE` (46): from an override.
    DeviceUnavailable,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The device lacks its GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_NOT_LICENSED` (102): from an override.
    DeviceNotLicensed,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlCtxCreateError, "cuGLCtxCreate", [1, 2, 3, 4, 46, 101, 102, 201, 304, 709, 800]
);

/// Calls `cuGLInit` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlInitError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`, `OperatingSystem`,
/// `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`gl_map_buffer_object()`], [`gl_register_buffer_object()`], [`gl_unmap_buffer_object()`],
/// [`gl_unregister_buffer_object()`], `cuWGLGetDevice`
///
/// # In C
///
/// ```c
/// CUresult cuGLInit(void);
/// ```
///
/// [`sys::cuGLInit`](static@sys::cuGLInit) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLInit")]
#[deprecated]
#[inline]
pub unsafe fn gl_init() -> Result<(), GlInitError> {
    unsafe { call::run(&sys::cuGLInit, ()) }
}

/// Why [`gl_init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlInitError {
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, null handles.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlInitError, "cuGLInit", [3, 4, 201, 304, 709, 800, 999]);

/// Calls `cuGLMapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `size` is the second value returned
///
/// # Errors
///
/// [`GlMapBufferObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `AlreadyMapped`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// CUresult cuGLMapBufferObject(CUdeviceptr *dptr, size_t *size, GLuint buffer);
/// ```
///
/// [`sys::cuGLMapBufferObject`](static@sys::cuGLMapBufferObject) is the raw function, exported as `cuGLMapBufferObject_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias("cuGLMapBufferObject", "cuGLMapBufferObject_v2"))]
#[deprecated]
#[inline]
pub unsafe fn gl_map_buffer_object(
    buffer: u32,
) -> Result<(DevicePtr, usize), GlMapBufferObjectError> {
    let mut dptr = DevicePtr::default();
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGLMapBufferObject,
            (call::pointer(&mut dptr), call::pointer(&mut size), buffer),
        )
    };
    call::check(returned, (dptr, size))
}

/// Why [`gl_map_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlMapBufferObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// The resource was mapped earlier and still is.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): from an override.
    AlreadyMapped,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlMapBufferObjectError, "cuGLMapBufferObject", [1, 3, 4, 201, 205, 208, 709, 800,
    900]
);

/// Calls `cuGLMapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `size` is the second value returned
///
/// # Errors
///
/// [`GlMapBufferObjectAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `MapFailed`, `AlreadyMapped`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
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
/// CUresult cuGLMapBufferObjectAsync(
///     CUdeviceptr *dptr,
///     size_t *size,
///     GLuint buffer,
///     CUstream hStream);
/// ```
///
/// [`sys::cuGLMapBufferObjectAsync`](static@sys::cuGLMapBufferObjectAsync) is the raw function, exported as `cuGLMapBufferObjectAsync_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias("cuGLMapBufferObjectAsync", "cuGLMapBufferObjectAsync_v2"))]
#[deprecated]
#[inline]
pub unsafe fn gl_map_buffer_object_async(
    buffer: u32,
    stream: Stream,
) -> Result<(DevicePtr, usize), GlMapBufferObjectAsyncError> {
    let mut dptr = DevicePtr::default();
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGLMapBufferObjectAsync,
            (call::pointer(&mut dptr), call::pointer(&mut size), buffer, stream.as_raw()),
        )
    };
    call::check(returned, (dptr, size))
}

/// Why [`gl_map_buffer_object_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlMapBufferObjectAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be mapped or registered.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_MAP_FAILED` (205): documented.
    MapFailed,
    /// The resource was mapped earlier and still is.
    /// It could not be mapped, or is mapped already.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): from an override.
    AlreadyMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlMapBufferObjectAsyncError, "cuGLMapBufferObjectAsync", [1, 3, 4, 201, 205, 208,
    400, 709, 800, 900]
);

/// Calls `cuGLRegisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlRegisterBufferObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidGraphicsContext`, `OperatingSystem`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// CUresult cuGLRegisterBufferObject(GLuint buffer);
/// ```
///
/// [`sys::cuGLRegisterBufferObject`](static@sys::cuGLRegisterBufferObject) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLRegisterBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_register_buffer_object(
    buffer: u32,
) -> Result<(), GlRegisterBufferObjectError> {
    unsafe { call::run(&sys::cuGLRegisterBufferObject, (buffer,)) }
}

/// Why [`gl_register_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlRegisterBufferObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The resource was mapped earlier and still is.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// No suitable graphics context is current.
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, null handles.
    OperatingSystem,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlRegisterBufferObjectError, "cuGLRegisterBufferObject", [1, 3, 4, 201, 208, 219,
    304, 709, 800]
);

/// Calls `cuGLSetBufferObjectMapFlags` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlSetBufferObjectMapFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `AlreadyMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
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
/// CUresult cuGLSetBufferObjectMapFlags(GLuint buffer, unsigned int Flags);
/// ```
///
/// [`sys::cuGLSetBufferObjectMapFlags`](static@sys::cuGLSetBufferObjectMapFlags) is the raw function. It needs version 2.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLSetBufferObjectMapFlags")]
#[deprecated]
#[inline]
pub unsafe fn gl_set_buffer_object_map_flags(
    buffer: u32,
    flags: GlMapFlags,
) -> Result<(), GlSetBufferObjectMapFlagsError> {
    unsafe { call::run(&sys::cuGLSetBufferObjectMapFlags, (buffer, flags.as_raw())) }
}

/// Why [`gl_set_buffer_object_map_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlSetBufferObjectMapFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The resource was mapped earlier and still is.
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlSetBufferObjectMapFlagsError, "cuGLSetBufferObjectMapFlags", [1, 3, 4, 201, 208,
    400, 709, 800, 900]
);

/// Calls `cuGLUnmapBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnmapBufferObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnmapFailed`, `NotMapped`, `ContextIsDestroyed`, `NotPermitted`,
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
/// CUresult cuGLUnmapBufferObject(GLuint buffer);
/// ```
///
/// [`sys::cuGLUnmapBufferObject`](static@sys::cuGLUnmapBufferObject) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLUnmapBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_unmap_buffer_object(
    buffer: u32,
) -> Result<(), GlUnmapBufferObjectError> {
    unsafe { call::run(&sys::cuGLUnmapBufferObject, (buffer,)) }
}

/// Why [`gl_unmap_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnmapBufferObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be unmapped or unregistered.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_UNMAP_FAILED` (206): from an override.
    UnmapFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_NOT_MAPPED` (211): from an override.
    NotMapped,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnmapBufferObjectError, "cuGLUnmapBufferObject", [1, 3, 4, 201, 206, 211, 709, 800,
    900]
);

/// Calls `cuGLUnmapBufferObjectAsync` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnmapBufferObjectAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `UnmapFailed`, `NotMapped`, `InvalidHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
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
/// CUresult cuGLUnmapBufferObjectAsync(GLuint buffer, CUstream hStream);
/// ```
///
/// [`sys::cuGLUnmapBufferObjectAsync`](static@sys::cuGLUnmapBufferObjectAsync) is the raw function. It needs version 2.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLUnmapBufferObjectAsync")]
#[deprecated]
#[inline]
pub unsafe fn gl_unmap_buffer_object_async(
    buffer: u32,
    stream: Stream,
) -> Result<(), GlUnmapBufferObjectAsyncError> {
    unsafe { call::run(&sys::cuGLUnmapBufferObjectAsync, (buffer, stream.as_raw())) }
}

/// Why [`gl_unmap_buffer_object_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnmapBufferObjectAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Something could not be unmapped or unregistered.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_UNMAP_FAILED` (206): from an override.
    UnmapFailed,
    /// The resource has to be mapped first.
    /// It could not be unmapped, or is not mapped.
    /// `CUDA_ERROR_NOT_MAPPED` (211): from an override.
    NotMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnmapBufferObjectAsyncError, "cuGLUnmapBufferObjectAsync", [1, 3, 4, 201, 206, 211,
    400, 709, 800, 900]
);

/// Calls `cuGLUnregisterBufferObject` (OpenGL Interoperability \[DEPRECATED\]).
///
/// # Errors
///
/// [`GlUnregisterBufferObjectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// CUresult cuGLUnregisterBufferObject(GLuint buffer);
/// ```
///
/// [`sys::cuGLUnregisterBufferObject`](static@sys::cuGLUnregisterBufferObject) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL__DEPRECATED.html).
#[doc(alias = "cuGLUnregisterBufferObject")]
#[deprecated]
#[inline]
pub unsafe fn gl_unregister_buffer_object(
    buffer: u32,
) -> Result<(), GlUnregisterBufferObjectError> {
    unsafe { call::run(&sys::cuGLUnregisterBufferObject, (buffer,)) }
}

/// Why [`gl_unregister_buffer_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlUnregisterBufferObjectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GlUnregisterBufferObjectError, "cuGLUnregisterBufferObject", [1, 3, 4, 201, 709, 800,
    900]
);

/// How CUDA will use a mapped OpenGL resource: freely, only to read, or only to overwrite.
///
/// The C enum `CUGLmap_flags`.
#[doc(alias("CUGLmap_flags", "CUGLmap_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlMapFlags(u32);
impl GlMapFlags {
    /// `CU_GL_MAP_RESOURCE_FLAGS_NONE` in C.
    #[doc(alias = "CU_GL_MAP_RESOURCE_FLAGS_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY` in C.
    #[doc(alias = "CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(1);
    /// `CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD` in C.
    #[doc(alias = "CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(GlMapFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]);
