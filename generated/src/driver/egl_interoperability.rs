// Written by doxybind. Do not edit: change the configuration and generate it again.

//! EGL Interoperability

use super::*;

/// Calls `cuEGLStreamConsumerAcquireFrame` (EGL Interoperability).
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
/// [`EglStreamConsumerAcquireFrameError`] has `InvalidHandle`, `LaunchTimeout`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
/// - Each handle in `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_acquire_frame()`], [`egl_stream_consumer_release_frame()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerAcquireFrameError, "cuEGLStreamConsumerAcquireFrame", [400, 702]
);

/// Calls `cuEGLStreamConsumerConnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library
///
/// # Errors
///
/// [`EglStreamConsumerConnectError`] has `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_acquire_frame()`], [`egl_stream_consumer_release_frame()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamConsumerConnectError, "cuEGLStreamConsumerConnect", [201, 400]);

/// Calls `cuEGLStreamConsumerConnectWithFlags` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`EglStreamConsumerConnectWithFlagsError`] has `InvalidContext`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectWithFlagsError, "cuEGLStreamConsumerConnectWithFlags", [201,
    400]
);

/// Calls `cuEGLStreamConsumerDisconnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
///
/// # Errors
///
/// [`EglStreamConsumerDisconnectError`] has `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_consumer_connect()`], [`egl_stream_consumer_disconnect()`],
/// [`egl_stream_consumer_acquire_frame()`], [`egl_stream_consumer_release_frame()`],
/// [`runtime::egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamConsumerDisconnect(CUeglStreamConnection *conn);
/// ```
///
/// [`sys::cuEGLStreamConsumerDisconnect`](static@sys::cuEGLStreamConsumerDisconnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamConsumerDisconnectError, "cuEGLStreamConsumerDisconnect", [201, 400]);

/// Calls `cuEGLStreamConsumerReleaseFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `cuda_resource` (`pCudaResource` in C)
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamConsumerReleaseFrameError`] has `InvalidHandle`.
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
/// [`egl_stream_consumer_acquire_frame()`], [`egl_stream_consumer_release_frame()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamConsumerReleaseFrameError, "cuEGLStreamConsumerReleaseFrame", [400]);

/// Calls `cuEGLStreamProducerConnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn` is the return value
/// - `stream`, a raw pointer because it is a handle of the system or of another library
/// - `width`
/// - `height`
///
/// # Errors
///
/// [`EglStreamProducerConnectError`] has `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `stream` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_disconnect()`],
/// [`egl_stream_producer_present_frame()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamProducerConnectError, "cuEGLStreamProducerConnect", [201, 400]);

/// Calls `cuEGLStreamProducerDisconnect` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
///
/// # Errors
///
/// [`EglStreamProducerDisconnectError`] has `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - Each handle in `conn` must be live, and not null.
///
/// # See also
///
/// [`egl_stream_producer_connect()`], [`egl_stream_producer_disconnect()`],
/// [`egl_stream_producer_present_frame()`],
/// [`runtime::egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect())
///
/// # In C
///
/// ```c
/// CUresult cuEGLStreamProducerDisconnect(CUeglStreamConnection *conn);
/// ```
///
/// [`sys::cuEGLStreamProducerDisconnect`](static@sys::cuEGLStreamProducerDisconnect) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamProducerDisconnectError, "cuEGLStreamProducerDisconnect", [201, 400]);

/// Calls `cuEGLStreamProducerPresentFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `eglframe`
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamProducerPresentFrameError`] has `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamProducerPresentFrameError, "cuEGLStreamProducerPresentFrame", [400]);

/// Calls `cuEGLStreamProducerReturnFrame` (EGL Interoperability).
///
/// # Parameters
///
/// - `conn`
/// - `eglframe` is the return value
/// - `stream` (`pStream` in C)
///
/// # Errors
///
/// [`EglStreamProducerReturnFrameError`] has `InvalidHandle`, `LaunchTimeout`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EglStreamProducerReturnFrameError, "cuEGLStreamProducerReturnFrame", [400, 702]);

/// Calls `cuEventCreateFromEGLSync` (EGL Interoperability).
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `egl_sync` (`eglSync` in C), a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`EventCreateFromEglSyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventCreateFromEglSyncError, "cuEventCreateFromEGLSync", [1, 2, 3, 4, 201]);

/// Calls `cuGraphicsEGLRegisterImage` (EGL Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`, a raw pointer because it is a handle of the system or of another library
/// - `flags`
///
/// # Errors
///
/// [`GraphicsEglRegisterImageError`] has `NotInitialized`, `InvalidContext`, `AlreadyMapped`,
/// `InvalidHandle`, `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - `image` must be a live object of the kind that the other arguments name, or room for one.
/// - CUDA and other APIs must take turns with the image: the work of one must have finished before that of the next begins.
///
/// # See also
///
/// [`graphics_egl_register_image()`], [`graphics_unregister_resource()`],
/// [`graphics_resource_set_map_flags()`], [`graphics_map_resources()`],
/// [`graphics_unmap_resources()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `CUDA_ERROR_UNKNOWN` (999): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsEglRegisterImageError, "cuGraphicsEGLRegisterImage", [3, 201, 208, 400, 900,
    999]
);

/// Calls `cuGraphicsResourceGetMappedEglFrame` (EGL Interoperability).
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
/// [`GraphicsResourceGetMappedEglFrameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NotMapped`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_MAPPED` (211): documented.
    NotMapped,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedEglFrameError, "cuGraphicsResourceGetMappedEglFrame", [1, 3,
    4, 201, 211, 400]
);
