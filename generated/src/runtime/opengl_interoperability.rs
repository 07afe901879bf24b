// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability

use super::*;

/// Lists the CUDA devices that drive the current OpenGL context. It fails if one of the context's
/// GPUs cannot run CUDA.
///
/// # Parameters
///
/// - `pCudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `pCudaDevices` is the return value
/// - `cudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `device_list` (`deviceList` in C): Whether to list all the devices or, with SLI, those that render this frame or the next.
///
/// # Errors
///
/// [`GlGetDevicesError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidGraphicsContext`,
/// `OperatingSystem`, `Unknown`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`graphics_sub_resource_get_mapped_array()`], [`graphics_resource_get_mapped_pointer()`],
/// [`driver::gl_get_devices`](crate::driver::gl_get_devices())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGLGetDevices(
///     unsigned int *pCudaDeviceCount,
///     int *pCudaDevices,
///     unsigned int cudaDeviceCount,
///     enum cudaGLDeviceList deviceList);
/// ```
///
/// [`sys::cudaGLGetDevices`](static@sys::cudaGLGetDevices) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL.html).
#[doc(alias = "cudaGLGetDevices")]
#[inline]
pub unsafe fn gl_get_devices(
    device_list: GlDeviceList,
) -> Result<Vec<i32>, GlGetDevicesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut cuda_device_count = u32::default();
        let mut cuda_devices = room.buffer::<i32, GlGetDevicesError>()?;
        let cuda_device_count_ = room.capacity::<u32, GlGetDevicesError>()?;
        let returned: Result<_, GlGetDevicesError> = unsafe {
            call::invoke(
                &sys::cudaGLGetDevices,
                (
                    call::pointer(&mut cuda_device_count),
                    call::pointer(cuda_devices.as_mut_slice()),
                    cuda_device_count_,
                    device_list.as_raw(),
                ),
            )
        };
        let filled = call::Integer::elements(cuda_device_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            cuda_devices.truncate(filled);
            return Ok(cuda_devices);
        }
    }
}

/// Why [`gl_get_devices()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GlGetDevicesError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): documented.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlGetDevicesError, "cudaGLGetDevices", [1, 3, 4, 35, 100, 201, 219, 304, 999]);

/// Makes an OpenGL buffer available to CUDA as a graphics resource.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `resource` is the return value
/// - `buffer`: The buffer's OpenGL name.
/// - `flags`: Whether CUDA reads and writes the buffer (the default), only reads it, or overwrites all of
///   it.
///
/// # Errors
///
/// [`GraphicsGlRegisterBufferError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidGraphicsContext`, `OperatingSystem`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`graphics_resource_get_mapped_pointer()`],
/// [`driver::graphics_gl_register_buffer`](crate::driver::graphics_gl_register_buffer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsGLRegisterBuffer(
///     struct cudaGraphicsResource **resource,
///     GLuint buffer,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsGLRegisterBuffer`](static@sys::cudaGraphicsGLRegisterBuffer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL.html).
#[doc(alias = "cudaGraphicsGLRegisterBuffer")]
#[inline]
pub unsafe fn graphics_gl_register_buffer(
    buffer: u32,
    flags: GraphicsRegisterFlags,
) -> Result<GraphicsResource, GraphicsGlRegisterBufferError> {
    let mut resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsGLRegisterBuffer,
            (call::pointer(&mut resource), buffer, flags.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`graphics_gl_register_buffer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsGlRegisterBufferError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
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
    GraphicsGlRegisterBufferError, "cudaGraphicsGLRegisterBuffer", [1, 2, 3, 4, 35, 100,
    101, 201, 219, 304, 400, 709, 800, 801, 900, 999]
);

/// Makes an OpenGL texture or renderbuffer available to CUDA as a graphics resource. Its format
/// must have one, two or four channels. Bordered textures and multisampled renderbuffers are
/// refused.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `resource` is the return value
/// - `image`: The object's OpenGL name.
/// - `target`: The object's OpenGL target: that of a 2D, rectangle, cubemap, 3D or 2D array texture, or `GL_RENDERBUFFER`.
/// - `flags`: How CUDA will use it: read and write (the default), read only, overwrite, as a surface, or for
///   texture gather.
///
/// # Errors
///
/// [`GraphicsGlRegisterImageError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `DeviceUninitialized`,
/// `InvalidGraphicsContext`, `OperatingSystem`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `Unknown`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`graphics_sub_resource_get_mapped_array()`],
/// [`driver::graphics_gl_register_image`](crate::driver::graphics_gl_register_image())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsGLRegisterImage(
///     struct cudaGraphicsResource **resource,
///     GLuint image,
///     GLenum target,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsGLRegisterImage`](static@sys::cudaGraphicsGLRegisterImage) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OPENGL.html).
#[doc(alias = "cudaGraphicsGLRegisterImage")]
#[inline]
pub unsafe fn graphics_gl_register_image(
    image: u32,
    target: u32,
    flags: GraphicsRegisterFlags,
) -> Result<GraphicsResource, GraphicsGlRegisterImageError> {
    let mut resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsGLRegisterImage,
            (call::pointer(&mut resource), image, target, flags.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`graphics_gl_register_image()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsGlRegisterImageError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// No suitable graphics context is current.
    /// `cudaErrorInvalidGraphicsContext` (219): from an override.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `cudaErrorOperatingSystem` (304): documented.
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
    GraphicsGlRegisterImageError, "cudaGraphicsGLRegisterImage", [1, 2, 3, 4, 35, 100,
    101, 201, 219, 304, 400, 709, 800, 801, 900, 999]
);

/// The choice of which GPUs behind the current OpenGL context [`gl_get_devices()`] lists.
///
/// The C enum `cudaGLDeviceList`.
#[doc(alias = "cudaGLDeviceList")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlDeviceList(u32);
impl GlDeviceList {
    /// Every GPU that the context uses.
    ///
    /// `cudaGLDeviceListAll` in C.
    #[doc(alias = "cudaGLDeviceListAll")]
    pub const ALL: Self = Self(1);
    /// Those that are rendering the present frame.
    ///
    /// `cudaGLDeviceListCurrentFrame` in C.
    #[doc(alias = "cudaGLDeviceListCurrentFrame")]
    pub const CURRENT_FRAME: Self = Self(2);
    /// Those that will render the following frame.
    ///
    /// `cudaGLDeviceListNextFrame` in C.
    #[doc(alias = "cudaGLDeviceListNextFrame")]
    pub const NEXT_FRAME: Self = Self(3);
}
enumeration!(GlDeviceList, u32, [ALL = 1, CURRENT_FRAME = 2, NEXT_FRAME = 3]);
