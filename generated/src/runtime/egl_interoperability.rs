// Written by doxybind. Do not edit: change the configuration and generate it again.

//! EGL Interoperability

use super::*;

/// Calls `cudaEGLStreamConsumerAcquireFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `pCudaResource` is the return value
/// - `stream` (`pStream` in C)
/// - `timeout`
///
/// # Errors
///
/// [`EglStreamConsumerAcquireFrameError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `LaunchTimeout`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`driver::egl_stream_consumer_acquire_frame`](crate::driver::egl_stream_consumer_acquire_frame())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamConsumerAcquireFrame(
///     cudaEglStreamConnection *conn,
///     cudaGraphicsResource_t *pCudaResource,
///     cudaStream_t *pStream,
///     unsigned int timeout);
/// ```
///
/// [`sys::cudaEGLStreamConsumerAcquireFrame`](static@sys::cudaEGLStreamConsumerAcquireFrame) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamConsumerAcquireFrame")]
#[inline]
pub unsafe fn egl_stream_consumer_acquire_frame(
    conn: &mut EglStreamConnection,
    stream: Option<&Stream>,
    timeout: u32,
) -> Result<GraphicsResource, EglStreamConsumerAcquireFrameError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEGLStreamConsumerAcquireFrame,
            (
                call::pointer(conn),
                call::pointer(&mut cuda_resource),
                call::pointer(stream),
                timeout,
            ),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`egl_stream_consumer_acquire_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerAcquireFrameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerAcquireFrameError, "cudaEGLStreamConsumerAcquireFrame", [1, 35, 100,
    400, 702, 999]
);

/// Calls `cudaEGLStreamConsumerConnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library
///
/// # Errors
///
/// [`EglStreamConsumerConnectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - `egl_stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_consumer_disconnect()`], [`egl_stream_consumer_acquire_frame()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`driver::egl_stream_consumer_connect`](crate::driver::egl_stream_consumer_connect())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamConsumerConnect(
///     cudaEglStreamConnection *conn,
///     EGLStreamKHR eglStream);
/// ```
///
/// [`sys::cudaEGLStreamConsumerConnect`](static@sys::cudaEGLStreamConsumerConnect) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamConsumerConnect")]
#[inline]
pub unsafe fn egl_stream_consumer_connect(
    egl_stream: *mut c_void,
) -> Result<EglStreamConnection, EglStreamConsumerConnectError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEGLStreamConsumerConnect,
            (call::pointer(&mut conn), egl_stream),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_consumer_connect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerConnectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectError, "cudaEGLStreamConsumerConnect", [1, 35, 100, 400, 999]
);

/// Calls `cudaEGLStreamConsumerConnectWithFlags` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`EglStreamConsumerConnectWithFlagsError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - `egl_stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_consumer_disconnect()`], [`egl_stream_consumer_acquire_frame()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`driver::egl_stream_consumer_connect_with_flags`](crate::driver::egl_stream_consumer_connect_with_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamConsumerConnectWithFlags(
///     cudaEglStreamConnection *conn,
///     EGLStreamKHR eglStream,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaEGLStreamConsumerConnectWithFlags`](static@sys::cudaEGLStreamConsumerConnectWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamConsumerConnectWithFlags")]
#[inline]
pub unsafe fn egl_stream_consumer_connect_with_flags(
    egl_stream: *mut c_void,
    flags: EglResourceLocationFlags,
) -> Result<EglStreamConnection, EglStreamConsumerConnectWithFlagsError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEGLStreamConsumerConnectWithFlags,
            (call::pointer(&mut conn), egl_stream, flags.as_raw()),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_consumer_connect_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerConnectWithFlagsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectWithFlagsError, "cudaEGLStreamConsumerConnectWithFlags", [1,
    35, 100, 400, 999]
);

/// Calls `cudaEGLStreamConsumerDisconnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
///
/// # Errors
///
/// [`EglStreamConsumerDisconnectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_acquire_frame()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`driver::egl_stream_consumer_disconnect`](crate::driver::egl_stream_consumer_disconnect())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamConsumerDisconnect(cudaEglStreamConnection *conn);
/// ```
///
/// [`sys::cudaEGLStreamConsumerDisconnect`](static@sys::cudaEGLStreamConsumerDisconnect) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamConsumerDisconnect")]
#[inline]
pub unsafe fn egl_stream_consumer_disconnect(
    conn: &mut EglStreamConnection,
) -> Result<(), EglStreamConsumerDisconnectError> {
    unsafe { call::run(&sys::cudaEGLStreamConsumerDisconnect, (call::pointer(conn),)) }
}

/// Why [`egl_stream_consumer_disconnect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerDisconnectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerDisconnectError, "cudaEGLStreamConsumerDisconnect", [1, 35, 100,
    400, 999]
);

/// Calls `cudaEGLStreamConsumerReleaseFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `cuda_resource` (`pCudaResource` in C)
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamConsumerReleaseFrameError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - `cuda_resource` must be live, and not null.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_acquire_frame()`],
/// [`driver::egl_stream_consumer_release_frame`](crate::driver::egl_stream_consumer_release_frame())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamConsumerReleaseFrame(
///     cudaEglStreamConnection *conn,
///     cudaGraphicsResource_t pCudaResource,
///     cudaStream_t *pStream);
/// ```
///
/// [`sys::cudaEGLStreamConsumerReleaseFrame`](static@sys::cudaEGLStreamConsumerReleaseFrame) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamConsumerReleaseFrame")]
#[inline]
pub unsafe fn egl_stream_consumer_release_frame(
    conn: &mut EglStreamConnection,
    cuda_resource: GraphicsResource,
    stream: Option<&Stream>,
) -> Result<(), EglStreamConsumerReleaseFrameError> {
    unsafe {
        call::run(
            &sys::cudaEGLStreamConsumerReleaseFrame,
            (call::pointer(conn), cuda_resource.as_raw(), call::pointer(stream)),
        )
    }
}

/// Why [`egl_stream_consumer_release_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerReleaseFrameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerReleaseFrameError, "cudaEGLStreamConsumerReleaseFrame", [1, 35, 100,
    400, 999]
);

/// Calls `cudaEGLStreamProducerConnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library
/// - `width`
/// - `height`
///
/// # Errors
///
/// [`EglStreamProducerConnectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - `egl_stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_producer_disconnect()`], [`egl_stream_producer_present_frame()`],
/// [`egl_stream_producer_return_frame()`],
/// [`driver::egl_stream_producer_connect`](crate::driver::egl_stream_producer_connect())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamProducerConnect(
///     cudaEglStreamConnection *conn,
///     EGLStreamKHR eglStream,
///     EGLint width,
///     EGLint height);
/// ```
///
/// [`sys::cudaEGLStreamProducerConnect`](static@sys::cudaEGLStreamProducerConnect) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamProducerConnect")]
#[inline]
pub unsafe fn egl_stream_producer_connect(
    egl_stream: *mut c_void,
    width: i32,
    height: i32,
) -> Result<EglStreamConnection, EglStreamProducerConnectError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEGLStreamProducerConnect,
            (call::pointer(&mut conn), egl_stream, width, height),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_producer_connect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerConnectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerConnectError, "cudaEGLStreamProducerConnect", [1, 35, 100, 400, 999]
);

/// Calls `cudaEGLStreamProducerDisconnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
///
/// # Errors
///
/// [`EglStreamProducerDisconnectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_present_frame()`],
/// [`egl_stream_producer_return_frame()`],
/// [`driver::egl_stream_producer_disconnect`](crate::driver::egl_stream_producer_disconnect())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamProducerDisconnect(cudaEglStreamConnection *conn);
/// ```
///
/// [`sys::cudaEGLStreamProducerDisconnect`](static@sys::cudaEGLStreamProducerDisconnect) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamProducerDisconnect")]
#[inline]
pub unsafe fn egl_stream_producer_disconnect(
    conn: &mut EglStreamConnection,
) -> Result<(), EglStreamProducerDisconnectError> {
    unsafe { call::run(&sys::cudaEGLStreamProducerDisconnect, (call::pointer(conn),)) }
}

/// Why [`egl_stream_producer_disconnect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerDisconnectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerDisconnectError, "cudaEGLStreamProducerDisconnect", [1, 35, 100,
    400, 999]
);

/// Calls `cudaEGLStreamProducerPresentFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `eglframe`
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamProducerPresentFrameError`] has `InvalidValue`, `InvalidChannelDescriptor`,
/// `InsufficientDriver`, `NoDevice`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - Each handle in `eglframe` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `eglframe` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `eglframe` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `eglframe` must hold its terminator, or as many elements as its count says.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
/// - The frame's memory must not be freed until the producer has disconnected.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_disconnect()`],
/// [`egl_stream_producer_return_frame()`],
/// [`driver::egl_stream_producer_present_frame`](crate::driver::egl_stream_producer_present_frame())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamProducerPresentFrame(
///     cudaEglStreamConnection *conn,
///     cudaEglFrame eglframe,
///     cudaStream_t *pStream);
/// ```
///
/// [`sys::cudaEGLStreamProducerPresentFrame`](static@sys::cudaEGLStreamProducerPresentFrame) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamProducerPresentFrame")]
#[inline]
pub unsafe fn egl_stream_producer_present_frame(
    conn: &mut EglStreamConnection,
    eglframe: EglFrame,
    stream: Option<&Stream>,
) -> Result<(), EglStreamProducerPresentFrameError> {
    unsafe {
        call::run(
            &sys::cudaEGLStreamProducerPresentFrame,
            (call::pointer(conn), call::twin(eglframe), call::pointer(stream)),
        )
    }
}

/// Why [`egl_stream_producer_present_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerPresentFrameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerPresentFrameError, "cudaEGLStreamProducerPresentFrame", [1, 20, 35,
    100, 999]
);

/// Calls `cudaEGLStreamProducerReturnFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `eglframe` is the return value
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamProducerReturnFrameError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `LaunchTimeout`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_disconnect()`],
/// [`egl_stream_producer_present_frame()`],
/// [`driver::egl_stream_producer_return_frame`](crate::driver::egl_stream_producer_return_frame())
///
/// # In C
///
/// ```c
/// cudaError_t cudaEGLStreamProducerReturnFrame(
///     cudaEglStreamConnection *conn,
///     cudaEglFrame *eglframe,
///     cudaStream_t *pStream);
/// ```
///
/// [`sys::cudaEGLStreamProducerReturnFrame`](static@sys::cudaEGLStreamProducerReturnFrame) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEGLStreamProducerReturnFrame")]
#[inline]
pub unsafe fn egl_stream_producer_return_frame(
    conn: &mut EglStreamConnection,
    stream: Option<&Stream>,
) -> Result<EglFrame, EglStreamProducerReturnFrameError> {
    let mut eglframe = EglFrame::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEGLStreamProducerReturnFrame,
            (call::pointer(conn), call::pointer(&mut eglframe), call::pointer(stream)),
        )
    };
    call::check(returned, eglframe)
}

/// Why [`egl_stream_producer_return_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerReturnFrameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerReturnFrameError, "cudaEGLStreamProducerReturnFrame", [1, 35, 100,
    400, 702, 999]
);

/// Calls `cudaEventCreateFromEGLSync` (EGL Interoperability).
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `egl_sync` (`eglSync` in C), a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`EventCreateFromEglSyncError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `LaunchFailure`, `NotSupported`.
///
/// # Safety
///
/// - `egl_sync` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`event_query()`], [`event_synchronize()`], [`event_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaEventCreateFromEGLSync(
///     cudaEvent_t *phEvent,
///     EGLSyncKHR eglSync,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaEventCreateFromEGLSync`](static@sys::cudaEventCreateFromEGLSync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaEventCreateFromEGLSync")]
#[inline]
pub unsafe fn event_create_from_egl_sync(
    egl_sync: *mut c_void,
    flags: EventFlags,
) -> Result<Event, EventCreateFromEglSyncError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaEventCreateFromEGLSync,
            (call::pointer(&mut event), egl_sync, flags.as_raw()),
        )
    };
    call::check(returned, event)
}

/// Why [`event_create_from_egl_sync()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateFromEglSyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventCreateFromEglSyncError, "cudaEventCreateFromEGLSync", [1, 2, 3, 35, 100, 719,
    801]
);

/// Calls `cudaGraphicsEGLRegisterImage` (EGL Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`, a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`GraphicsEglRegisterImageError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - `image` must be a live object of the kind that the other arguments name, or room for one.
/// - CUDA and other APIs must take turns with the image: the work of one must have finished before that of the next begins.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_resource_get_mapped_egl_frame()`],
/// [`driver::graphics_egl_register_image`](crate::driver::graphics_egl_register_image())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsEGLRegisterImage(
///     struct cudaGraphicsResource **pCudaResource,
///     EGLImageKHR image,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsEGLRegisterImage`](static@sys::cudaGraphicsEGLRegisterImage) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaGraphicsEGLRegisterImage")]
#[inline]
pub unsafe fn graphics_egl_register_image(
    image: *mut c_void,
    flags: GraphicsRegisterFlags,
) -> Result<GraphicsResource, GraphicsEglRegisterImageError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsEGLRegisterImage,
            (call::pointer(&mut cuda_resource), image, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_egl_register_image()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsEglRegisterImageError {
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
    GraphicsEglRegisterImageError, "cudaGraphicsEGLRegisterImage", [1, 35, 100, 400, 900,
    999]
);

/// Calls `cudaGraphicsResourceGetMappedEglFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `eglFrame` is the return value
/// - `resource`
/// - `index`
/// - `mip_level` (`mipLevel` in C)
///
/// # Errors
///
/// [`GraphicsResourceGetMappedEglFrameError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`, `Unknown`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_sub_resource_get_mapped_array()`], [`graphics_resource_get_mapped_pointer()`],
/// [`driver::graphics_resource_get_mapped_egl_frame`](crate::driver::graphics_resource_get_mapped_egl_frame())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsResourceGetMappedEglFrame(
///     cudaEglFrame *eglFrame,
///     cudaGraphicsResource_t resource,
///     unsigned int index,
///     unsigned int mipLevel);
/// ```
///
/// [`sys::cudaGraphicsResourceGetMappedEglFrame`](static@sys::cudaGraphicsResourceGetMappedEglFrame) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html).
#[doc(alias = "cudaGraphicsResourceGetMappedEglFrame")]
#[inline]
pub unsafe fn graphics_resource_get_mapped_egl_frame(
    resource: GraphicsResource,
    index: u32,
    mip_level: u32,
) -> Result<EglFrame, GraphicsResourceGetMappedEglFrameError> {
    let mut egl_frame = EglFrame::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsResourceGetMappedEglFrame,
            (call::pointer(&mut egl_frame), resource.as_raw(), index, mip_level),
        )
    };
    call::check(returned, egl_frame)
}

/// Why [`graphics_resource_get_mapped_egl_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceGetMappedEglFrameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedEglFrameError, "cudaGraphicsResourceGetMappedEglFrame", [1,
    35, 100, 400, 999]
);
