// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability

use super::*;

/// Calls `cudaGLGetDevices` (OpenGL Interoperability).
///
/// # Parameters
///
/// - `pCudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `pCudaDevices` is the return value
/// - `cudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `device_list` (`deviceList` in C)
///
/// # Errors
///
/// [`GlGetDevicesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidGraphicsContext`, `OperatingSystem`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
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
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): documented.
    NoDevice,
    /// `cudaErrorInvalidGraphicsContext` (219): documented.
    InvalidGraphicsContext,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlGetDevicesError, "cudaGLGetDevices", [1, 35, 100, 219, 304, 999]);

/// Calls `cudaGraphicsGLRegisterBuffer` (OpenGL Interoperability).
///
/// # Parameters
///
/// - `resource` is the return value
/// - `buffer`
/// - `flags`
///
/// # Errors
///
/// [`GraphicsGlRegisterBufferError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `OperatingSystem`, `InvalidResourceHandle`, `StreamCaptureUnsupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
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
    GraphicsGlRegisterBufferError, "cudaGraphicsGLRegisterBuffer", [1, 35, 100, 101, 304,
    400, 900, 999]
);

/// Calls `cudaGraphicsGLRegisterImage` (OpenGL Interoperability).
///
/// # Parameters
///
/// - `resource` is the return value
/// - `image`
/// - `target`
/// - `flags`
///
/// # Errors
///
/// [`GraphicsGlRegisterImageError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `OperatingSystem`, `InvalidResourceHandle`, `StreamCaptureUnsupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OPENGL.html).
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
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
    GraphicsGlRegisterImageError, "cudaGraphicsGLRegisterImage", [1, 35, 100, 101, 304,
    400, 900, 999]
);

/// The C enum `cudaGLDeviceList`.
#[doc(alias = "cudaGLDeviceList")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlDeviceList(u32);
impl GlDeviceList {
    /// `cudaGLDeviceListAll` in C.
    #[doc(alias = "cudaGLDeviceListAll")]
    pub const ALL: Self = Self(1);
    /// `cudaGLDeviceListCurrentFrame` in C.
    #[doc(alias = "cudaGLDeviceListCurrentFrame")]
    pub const CURRENT_FRAME: Self = Self(2);
    /// `cudaGLDeviceListNextFrame` in C.
    #[doc(alias = "cudaGLDeviceListNextFrame")]
    pub const NEXT_FRAME: Self = Self(3);
}
enumeration!(GlDeviceList, u32, [ALL = 1, CURRENT_FRAME = 2, NEXT_FRAME = 3]);
