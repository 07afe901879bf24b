// Written by doxybind. Do not edit: change the configuration and generate it again.

//! EGL Interoperability

use super::*;

/// Takes a frame from an EGL stream, as a graphics resource. Reach its pixels through
/// [`graphics_resource_get_mapped_egl_frame()`].
///
/// Free the result with [`egl_stream_consumer_release_frame()`].
/// It can block.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `stream` (`pStream` in C): The CUDA stream used to synchronise and, if necessary, to move the frame's data.
/// - `timeout`: How long to wait for a frame, in microseconds.
///
/// # Errors
///
/// [`EglStreamConsumerAcquireFrameError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerAcquireFrameError, "cudaEGLStreamConsumerAcquireFrame", [1, 3, 4,
    35, 100, 201, 400, 702, 999]
);

/// Attaches CUDA to the receiving end of an EGL stream, which carries frames between APIs.
///
/// Free the result with [`egl_stream_consumer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library: An `EGLStreamKHR` handle.
///
/// # Errors
///
/// [`EglStreamConsumerConnectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectError, "cudaEGLStreamConsumerConnect", [1, 3, 4, 35, 100,
    201, 400, 999]
);

/// Attaches CUDA to the receiving end of an EGL stream, with a choice of where frames are held.
///
/// Free the result with [`egl_stream_consumer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library: An `EGLStreamKHR` handle.
/// - `flags`: Whether frames are read from system memory or from video memory, the default.
///
/// # Errors
///
/// [`EglStreamConsumerConnectWithFlagsError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerConnectWithFlagsError, "cudaEGLStreamConsumerConnectWithFlags", [1,
    3, 4, 35, 100, 201, 400, 999]
);

/// Detaches CUDA from the receiving end of an EGL stream.
///
/// # Errors
///
/// [`EglStreamConsumerDisconnectError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerDisconnectError, "cudaEGLStreamConsumerDisconnect", [1, 3, 4, 35,
    100, 201, 400, 999]
);

/// Hands a frame from [`egl_stream_consumer_acquire_frame()`] back to its EGL stream.
///
/// # Errors
///
/// [`EglStreamConsumerReleaseFrameError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamConsumerReleaseFrameError, "cudaEGLStreamConsumerReleaseFrame", [1, 3, 4,
    35, 100, 201, 400, 709, 800, 999]
);

/// Attaches CUDA to the sending end of an EGL stream, which carries frames between APIs.
///
/// Free the result with [`egl_stream_producer_disconnect()`].
///
/// # Parameters
///
/// - `conn` is the return value
/// - `egl_stream` (`eglStream` in C), a raw pointer because it is a handle of the system or of another library: An `EGLStreamKHR` handle.
/// - `width`: The width of the frames to be sent, in pixels.
/// - `height`: The height of the frames to be sent, in pixels.
///
/// # Errors
///
/// [`EglStreamProducerConnectError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerConnectError, "cudaEGLStreamProducerConnect", [1, 3, 4, 35, 100,
    201, 400, 999]
);

/// Detaches CUDA from the sending end of an EGL stream.
///
/// # Errors
///
/// [`EglStreamProducerDisconnectError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerDisconnectError, "cudaEGLStreamProducerDisconnect", [1, 3, 4, 35,
    100, 201, 400, 999]
);

/// Sends a frame to the consumer of an EGL stream. A pitched frame may describe just part of an
/// allocation.
///
/// # Errors
///
/// [`EglStreamProducerPresentFrameError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// A [`ChannelFormatDesc`] has an unknown kind or a bad channel size.
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidChannelDescriptor,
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
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerPresentFrameError, "cudaEGLStreamProducerPresentFrame", [1, 3, 4,
    20, 35, 100, 201, 999]
);

/// Takes back the frame that an EGL stream's consumer released last. If there is none yet, it can
/// fail with [`Status::LAUNCH_TIMEOUT`], and may be tried again.
///
/// # Parameters
///
/// - `eglframe` is the return value
///
/// # Errors
///
/// [`EglStreamProducerReturnFrameError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidResourceHandle,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EglStreamProducerReturnFrameError, "cudaEGLStreamProducerReturnFrame", [1, 3, 4, 35,
    100, 201, 400, 702, 999]
);

/// Wraps an EGL sync object in a CUDA event. The event cannot be recorded or used for timing.
///
/// Free the result with [`event_destroy()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `phEvent` is the return value
/// - `egl_sync` (`eglSync` in C), a raw pointer because it is a handle of the system or of another library: An `EGLSyncKHR` handle.
/// - `flags`: [`EventFlags::DEFAULT`], or [`EventFlags::BLOCKING_SYNC`] to make waiting threads sleep.
///
/// # Errors
///
/// [`EventCreateFromEglSyncError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `ContextIsDestroyed`,
/// `LaunchFailure`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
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
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventCreateFromEglSyncError, "cudaEventCreateFromEGLSync", [1, 2, 3, 4, 35, 100, 201,
    709, 719, 800, 801]
);

/// Makes an EGL image available to CUDA as a graphics resource. It needs no mapping before
/// [`graphics_resource_get_mapped_egl_frame()`]. You must finish each API's work on the image
/// before the other touches it.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`, a raw pointer because it is a handle of the system or of another library: An `EGLImageKHR` handle.
/// - `flags`: Whether CUDA reads and writes the image (the default), only reads it, or overwrites all of it.
///
/// # Errors
///
/// [`GraphicsEglRegisterImageError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidGraphicsContext`, `OperatingSystem`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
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
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): from an override.
    OperatingSystem,
    /// A handle, such as a stream or an event, is not valid.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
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
    GraphicsEglRegisterImageError, "cudaGraphicsEGLRegisterImage", [1, 2, 3, 4, 35, 100,
    201, 219, 304, 400, 709, 800, 801, 900, 999]
);

/// Returns the frame description that gives access to an EGL resource's pixels. With several
/// planes, rely only on the first plane's pitch.
///
/// # Parameters
///
/// - `eglFrame` is the return value
/// - `index`: The face, for a cubemap.
/// - `mip_level` (`mipLevel` in C): The mipmap level.
///
/// # Errors
///
/// [`GraphicsResourceGetMappedEglFrameError`] has `InvalidValue`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EGL.html).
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
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsResourceGetMappedEglFrameError, "cudaGraphicsResourceGetMappedEglFrame", [1,
    3, 4, 35, 100, 201, 400, 709, 800, 999]
);
