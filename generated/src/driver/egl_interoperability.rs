// Written by doxybind. Do not edit: change the configuration and generate it again.

//! EGL Interoperability

use super::*;

/// Takes a frame from an EGLStream, waiting up to a timeout for a new one. By default it may then
/// give an old frame again; create the EGLStream with `EGL_SUPPORT_REUSE_NV` off to prevent that.
/// Reach the pixels through [`graphics_resource_get_mapped_egl_frame()`].
///
/// Free the result with [`egl_stream_consumer_release_frame()`].
/// It can block.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `stream` (`pStream` in C): The CUDA stream used to synchronise and, if needed, to move the data.
/// - `timeout`: How long to wait, in microseconds, or [`EGL_INFINITE_TIMEOUT`] for no limit.
///
/// # Errors
///
/// [`EglStreamConsumerAcquireFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `LaunchTimeout`, `NotPermitted`.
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
/// [`runtime::egl_stream_consumer_acquire_frame`](crate::runtime::egl_stream_consumer_acquire_frame())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerAcquireFrame(
///     CUeglStreamConnection *conn,
///     CUgraphicsResource *pCudaResource,
///     CUstream *pStream,
///     unsigned int timeout);
/// ```
///
/// [`sys::cuEGLStreamConsumerAcquireFrame`](static@sys::cuEGLStreamConsumerAcquireFrame) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamConsumerAcquireFrame")]
#[inline]
pub unsafe fn egl_stream_consumer_acquire_frame(
    conn: &mut EglStreamConnection,
    stream: Option<&Stream>,
    timeout: u32,
) -> Result<GraphicsResource, EglStreamConsumerAcquireFrameError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEGLStreamConsumerAcquireFrame,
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerAcquireFrameError, "cuEGLStreamConsumerAcquireFrame", [1, 3, 4, 400,
    702, 800]
);

/// Attaches CUDA to the receiving end of an EGLStream.
///
/// Free the result with [`egl_stream_consumer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library: The `EGLStreamKHR` handle, not a CUDA stream.
///
/// # Errors
///
/// [`EglStreamConsumerConnectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_consumer_disconnect()`], [`egl_stream_consumer_acquire_frame()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`runtime::egl_stream_consumer_connect`](crate::runtime::egl_stream_consumer_connect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerConnect(
///     CUeglStreamConnection *conn,
///     EGLStreamKHR stream);
/// ```
///
/// [`sys::cuEGLStreamConsumerConnect`](static@sys::cuEGLStreamConsumerConnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamConsumerConnect")]
#[inline]
pub unsafe fn egl_stream_consumer_connect(
    stream: *mut c_void,
) -> Result<EglStreamConnection, EglStreamConsumerConnectError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEGLStreamConsumerConnect,
            (call::pointer(&mut conn), stream),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_consumer_connect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerConnectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectError, "cuEGLStreamConsumerConnect", [1, 3, 4, 201, 400, 800]
);

/// Attaches CUDA to the receiving end of an EGLStream, choosing the memory in which frames are
/// read.
///
/// Free the result with [`egl_stream_consumer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library: The `EGLStreamKHR` handle, not a CUDA stream.
/// - `flags`: System memory or video memory, which is the default.
///
/// # Errors
///
/// [`EglStreamConsumerConnectWithFlagsError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_acquire_frame()`], [`egl_stream_consumer_release_frame()`],
/// [`runtime::egl_stream_consumer_connect_with_flags`](crate::runtime::egl_stream_consumer_connect_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerConnectWithFlags(
///     CUeglStreamConnection *conn,
///     EGLStreamKHR stream,
///     unsigned int flags);
/// ```
///
/// [`sys::cuEGLStreamConsumerConnectWithFlags`](static@sys::cuEGLStreamConsumerConnectWithFlags) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamConsumerConnectWithFlags")]
#[inline]
pub unsafe fn egl_stream_consumer_connect_with_flags(
    stream: *mut c_void,
    flags: EglResourceLocationFlags,
) -> Result<EglStreamConnection, EglStreamConsumerConnectWithFlagsError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEGLStreamConsumerConnectWithFlags,
            (call::pointer(&mut conn), stream, flags.as_raw()),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_consumer_connect_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerConnectWithFlagsError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectWithFlagsError, "cuEGLStreamConsumerConnectWithFlags", [1, 3,
    4, 201, 400, 800]
);

/// Detaches CUDA from the receiving end of an EGLStream.
///
/// # Errors
///
/// [`EglStreamConsumerDisconnectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_acquire_frame()`],
/// [`egl_stream_consumer_release_frame()`],
/// [`runtime::egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerDisconnect(CUeglStreamConnection *conn);
/// ```
///
/// [`sys::cuEGLStreamConsumerDisconnect`](static@sys::cuEGLStreamConsumerDisconnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamConsumerDisconnect")]
#[inline]
pub unsafe fn egl_stream_consumer_disconnect(
    conn: &mut EglStreamConnection,
) -> Result<(), EglStreamConsumerDisconnectError> {
    unsafe { call::run(&sys::cuEGLStreamConsumerDisconnect, (call::pointer(conn),)) }
}

/// Why [`egl_stream_consumer_disconnect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerDisconnectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerDisconnectError, "cuEGLStreamConsumerDisconnect", [1, 3, 4, 201,
    400, 800]
);

/// Gives an acquired frame back to its EGLStream. While `EGL_SUPPORT_REUSE_NV` is on, as it is by
/// default, the most recent frame is kept.
///
/// # Errors
///
/// [`EglStreamConsumerReleaseFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`runtime::egl_stream_consumer_release_frame`](crate::runtime::egl_stream_consumer_release_frame())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerReleaseFrame(
///     CUeglStreamConnection *conn,
///     CUgraphicsResource pCudaResource,
///     CUstream *pStream);
/// ```
///
/// [`sys::cuEGLStreamConsumerReleaseFrame`](static@sys::cuEGLStreamConsumerReleaseFrame) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamConsumerReleaseFrame")]
#[inline]
pub unsafe fn egl_stream_consumer_release_frame(
    conn: &mut EglStreamConnection,
    cuda_resource: GraphicsResource,
    stream: Option<&Stream>,
) -> Result<(), EglStreamConsumerReleaseFrameError> {
    unsafe {
        call::run(
            &sys::cuEGLStreamConsumerReleaseFrame,
            (call::pointer(conn), cuda_resource.as_raw(), call::pointer(stream)),
        )
    }
}

/// Why [`egl_stream_consumer_release_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamConsumerReleaseFrameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
    EglStreamConsumerReleaseFrameError, "cuEGLStreamConsumerReleaseFrame", [1, 3, 4, 201,
    400, 709, 800]
);

/// Attaches CUDA to the sending end of an EGLStream.
///
/// Free the result with [`egl_stream_producer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library: The `EGLStreamKHR` handle, not a CUDA stream.
/// - `width`: How wide the frames will be, in pixels.
/// - `height`: How tall the frames will be, in pixels.
///
/// # Errors
///
/// [`EglStreamProducerConnectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_producer_disconnect()`], [`egl_stream_producer_present_frame()`],
/// [`runtime::egl_stream_producer_connect`](crate::runtime::egl_stream_producer_connect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamProducerConnect(
///     CUeglStreamConnection *conn,
///     EGLStreamKHR stream,
///     EGLint width,
///     EGLint height);
/// ```
///
/// [`sys::cuEGLStreamProducerConnect`](static@sys::cuEGLStreamProducerConnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamProducerConnect")]
#[inline]
pub unsafe fn egl_stream_producer_connect(
    stream: *mut c_void,
    width: i32,
    height: i32,
) -> Result<EglStreamConnection, EglStreamProducerConnectError> {
    let mut conn = EglStreamConnection::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEGLStreamProducerConnect,
            (call::pointer(&mut conn), stream, width, height),
        )
    };
    call::check(returned, conn)
}

/// Why [`egl_stream_producer_connect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerConnectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerConnectError, "cuEGLStreamProducerConnect", [1, 3, 4, 201, 400, 800]
);

/// Detaches CUDA from the sending end of an EGLStream.
///
/// # Errors
///
/// [`EglStreamProducerDisconnectError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_present_frame()`],
/// [`runtime::egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamProducerDisconnect(CUeglStreamConnection *conn);
/// ```
///
/// [`sys::cuEGLStreamProducerDisconnect`](static@sys::cuEGLStreamProducerDisconnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamProducerDisconnect")]
#[inline]
pub unsafe fn egl_stream_producer_disconnect(
    conn: &mut EglStreamConnection,
) -> Result<(), EglStreamProducerDisconnectError> {
    unsafe { call::run(&sys::cuEGLStreamProducerDisconnect, (call::pointer(conn),)) }
}

/// Why [`egl_stream_producer_disconnect()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerDisconnectError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerDisconnectError, "cuEGLStreamProducerDisconnect", [1, 3, 4, 201,
    400, 800]
);

/// Sends a frame to the consumer of an EGLStream. The frame stays tied to the EGLStream until the
/// producer disconnects. Between an integrated and a discrete GPU, only pitched frames work.
///
/// # Errors
///
/// [`EglStreamProducerPresentFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - Each handle in `eglframe` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `eglframe` must be valid for as long as, and in the way that, the library uses it.
/// - Each array in `eglframe` must hold its terminator, or as many elements as its count says.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
/// - The frame's memory must not be freed until the producer has disconnected.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_disconnect()`],
/// [`egl_stream_producer_return_frame()`],
/// [`runtime::egl_stream_producer_present_frame`](crate::runtime::egl_stream_producer_present_frame())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamProducerPresentFrame(
///     CUeglStreamConnection *conn,
///     CUeglFrame eglframe,
///     CUstream *pStream);
/// ```
///
/// [`sys::cuEGLStreamProducerPresentFrame`](static@sys::cuEGLStreamProducerPresentFrame) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamProducerPresentFrame")]
#[inline]
pub unsafe fn egl_stream_producer_present_frame(
    conn: &mut EglStreamConnection,
    eglframe: EglFrame,
    stream: Option<&Stream>,
) -> Result<(), EglStreamProducerPresentFrameError> {
    unsafe {
        call::run(
            &sys::cuEGLStreamProducerPresentFrame,
            (call::pointer(conn), call::twin(eglframe), call::pointer(stream)),
        )
    }
}

/// Why [`egl_stream_producer_present_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerPresentFrameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerPresentFrameError, "cuEGLStreamProducerPresentFrame", [1, 3, 4, 400,
    800]
);

/// Gets back a presented frame that the consumer has released. If there is none yet, the call may
/// time out and can be tried again.
///
/// It can block.
///
/// # Parameters
///
/// - `eglframe` is the return value
///
/// # Errors
///
/// [`EglStreamProducerReturnFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `LaunchTimeout`, `NotPermitted`.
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
/// [`runtime::egl_stream_producer_return_frame`](crate::runtime::egl_stream_producer_return_frame())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamProducerReturnFrame(
///     CUeglStreamConnection *conn,
///     CUeglFrame *eglframe,
///     CUstream *pStream);
/// ```
///
/// [`sys::cuEGLStreamProducerReturnFrame`](static@sys::cuEGLStreamProducerReturnFrame) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEGLStreamProducerReturnFrame")]
#[inline]
pub unsafe fn egl_stream_producer_return_frame(
    conn: &mut EglStreamConnection,
    stream: Option<&Stream>,
) -> Result<EglFrame, EglStreamProducerReturnFrameError> {
    let mut eglframe = EglFrame::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEGLStreamProducerReturnFrame,
            (call::pointer(conn), call::pointer(&mut eglframe), call::pointer(stream)),
        )
    };
    call::check(returned, eglframe)
}

/// Why [`egl_stream_producer_return_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EglStreamProducerReturnFrameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// A handle, such as a stream or an event, is not valid.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerReturnFrameError, "cuEGLStreamProducerReturnFrame", [1, 3, 4, 400,
    702, 800]
);

/// Wraps an EGL sync object in a CUDA event, which cannot be recorded or used for timing.
///
/// Free the result with [`event_destroy()`].
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `egl_sync` (`eglSync` in C), a raw pointer because it is a handle of the system or of another library: The `EGLSyncKHR` handle.
/// - `flags`: [`EventFlags::DEFAULT`] or [`EventFlags::BLOCKING_SYNC`].
///
/// # Errors
///
/// [`EventCreateFromEglSyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `NotPermitted`.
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
/// CUresult cuEventCreateFromEGLSync(
///     CUevent *phEvent,
///     EGLSyncKHR eglSync,
///     unsigned int flags);
/// ```
///
/// [`sys::cuEventCreateFromEGLSync`](static@sys::cuEventCreateFromEGLSync) is the raw function. It needs version 9.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuEventCreateFromEGLSync")]
#[inline]
pub unsafe fn event_create_from_egl_sync(
    egl_sync: *mut c_void,
    flags: EventFlags,
) -> Result<Event, EventCreateFromEglSyncError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuEventCreateFromEGLSync,
            (call::pointer(&mut event), egl_sync, flags.as_raw()),
        )
    };
    call::check(returned, event)
}

/// Why [`event_create_from_egl_sync()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventCreateFromEglSyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// Usually, the thread has no current context.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateFromEglSyncError, "cuEventCreateFromEGLSync", [1, 2, 3, 4, 201, 800]);

/// Makes an EGL image available to CUDA. No mapping step is needed before
/// [`graphics_resource_get_mapped_egl_frame()`], but synchronising with other APIs that use the
/// image is up to you.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`, a raw pointer because it is a handle of the system or of another library: The `EGLImageKHR` handle.
/// - `flags`: Whether CUDA will read and write the image (the default), only read it or wholly overwrite it.
///
/// # Errors
///
/// [`GraphicsEglRegisterImageError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `AlreadyMapped`, `InvalidGraphicsContext`, `OperatingSystem`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - `image` must be a live object of the kind that the other arguments name, or room for one.
/// - CUDA and other APIs must take turns with the image: the work of one must have finished before that of the next begins.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_resource_set_map_flags()`],
/// [`graphics_map_resources()`], [`graphics_unmap_resources()`],
/// [`runtime::graphics_egl_register_image`](crate::runtime::graphics_egl_register_image())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsEGLRegisterImage(
///     CUgraphicsResource *pCudaResource,
///     EGLImageKHR image,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphicsEGLRegisterImage`](static@sys::cuGraphicsEGLRegisterImage) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuGraphicsEGLRegisterImage")]
#[inline]
pub unsafe fn graphics_egl_register_image(
    image: *mut c_void,
    flags: GraphicsMapResourceFlags,
) -> Result<GraphicsResource, GraphicsEglRegisterImageError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsEGLRegisterImage,
            (call::pointer(&mut cuda_resource), image, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_egl_register_image()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsEglRegisterImageError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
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
    /// No suitable graphics context is current.
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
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
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsEglRegisterImageError, "cuGraphicsEGLRegisterImage", [1, 2, 3, 4, 201, 208,
    219, 304, 400, 709, 800, 801, 900, 999]
);

/// Returns the frame description that gives CUDA access to a registered EGL resource.
///
/// # Parameters
///
/// - `eglFrame` is the return value
/// - `index`: The index to use if the resource is a cubemap.
/// - `mip_level` (`mipLevel` in C): The mipmap level to reach.
///
/// # Errors
///
/// [`GraphicsResourceGetMappedEglFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `resource` must be live, and not null.
///
/// # See also
///
/// [`graphics_map_resources()`], [`graphics_sub_resource_get_mapped_array()`],
/// [`graphics_resource_get_mapped_pointer()`],
/// [`runtime::graphics_resource_get_mapped_egl_frame`](crate::runtime::graphics_resource_get_mapped_egl_frame())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsResourceGetMappedEglFrame(
///     CUeglFrame *eglFrame,
///     CUgraphicsResource resource,
///     unsigned int index,
///     unsigned int mipLevel);
/// ```
///
/// [`sys::cuGraphicsResourceGetMappedEglFrame`](static@sys::cuGraphicsResourceGetMappedEglFrame) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EGL.html).
#[doc(alias = "cuGraphicsResourceGetMappedEglFrame")]
#[inline]
pub unsafe fn graphics_resource_get_mapped_egl_frame(
    resource: GraphicsResource,
    index: u32,
    mip_level: u32,
) -> Result<EglFrame, GraphicsResourceGetMappedEglFrameError> {
    let mut egl_frame = EglFrame::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsResourceGetMappedEglFrame,
            (call::pointer(&mut egl_frame), resource.as_raw(), index, mip_level),
        )
    };
    call::check(returned, egl_frame)
}

/// Why [`graphics_resource_get_mapped_egl_frame()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsResourceGetMappedEglFrameError {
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
    /// The resource has to be mapped first.
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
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
    GraphicsResourceGetMappedEglFrameError, "cuGraphicsResourceGetMappedEglFrame", [1, 3,
    4, 201, 211, 400, 709, 800]
);
