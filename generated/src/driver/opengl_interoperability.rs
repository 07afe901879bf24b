// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability

use super::*;

/// Calls `cuGLGetDevices` (OpenGL Interoperability).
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
/// [`GlGetDevicesError`] has `InvalidValue`, `NotInitialized`, `NoDevice`, `InvalidContext`,
/// `InvalidGraphicsContext`, `OperatingSystem`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// `cuWGLGetDevice`, [`runtime::gl_get_devices`](crate::runtime::gl_get_devices())
///
/// # In C
///
/// ```c
/// CUresult cuGLGetDevices(
///     unsigned int *pCudaDeviceCount,
///     CUdevice *pCudaDevices,
///     unsigned int cudaDeviceCount,
///     CUGLDeviceList deviceList);
/// ```
///
/// [`sys::cuGLGetDevices`](static@sys::cuGLGetDevices) is the raw function, exported as `cuGLGetDevices_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html).
#[doc(alias("cuGLGetDevices", "cuGLGetDevices_v2"))]
#[inline]
pub unsafe fn gl_get_devices(
    device_list: GlDeviceList,
) -> Result<Vec<Device>, GlGetDevicesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut cuda_device_count = u32::default();
        let mut cuda_devices = room.buffer::<Device, GlGetDevicesError>()?;
        let cuda_device_count_ = room.capacity::<u32, GlGetDevicesError>()?;
        let returned: Result<_, GlGetDevicesError> = unsafe {
            call::invoke(
                &sys::cuGLGetDevices,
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_NO_DEVICE` (100): documented.
    NoDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): documented.
    InvalidGraphicsContext,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GlGetDevicesError, "cuGLGetDevices", [1, 3, 100, 201, 219, 304]);

/// Calls `cuGraphicsGLRegisterBuffer` (OpenGL Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `buffer`
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`GraphicsGlRegisterBufferError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `AlreadyMapped`, `OperatingSystem`, `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`graphics_resource_get_mapped_pointer()`],
/// [`runtime::graphics_gl_register_buffer`](crate::runtime::graphics_gl_register_buffer())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsGLRegisterBuffer(
///     CUgraphicsResource *pCudaResource,
///     GLuint buffer,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuGraphicsGLRegisterBuffer`](static@sys::cuGraphicsGLRegisterBuffer) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html).
#[doc(alias = "cuGraphicsGLRegisterBuffer")]
#[inline]
pub unsafe fn graphics_gl_register_buffer(
    buffer: u32,
    flags: GraphicsRegisterFlags,
) -> Result<GraphicsResource, GraphicsGlRegisterBufferError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsGLRegisterBuffer,
            (call::pointer(&mut cuda_resource), buffer, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_gl_register_buffer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsGlRegisterBufferError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsGlRegisterBufferError, "cuGraphicsGLRegisterBuffer", [1, 3, 201, 208, 304,
    400, 900]
);

/// Calls `cuGraphicsGLRegisterImage` (OpenGL Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`
/// - `target`
/// - `flags` (`Flags` in C)
///
/// # Errors
///
/// [`GraphicsGlRegisterImageError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `AlreadyMapped`, `OperatingSystem`, `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - An OpenGL context must be current, and each OpenGL name must be live in it.
///
/// # See also
///
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`graphics_sub_resource_get_mapped_array()`],
/// [`runtime::graphics_gl_register_image`](crate::runtime::graphics_gl_register_image())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsGLRegisterImage(
///     CUgraphicsResource *pCudaResource,
///     GLuint image,
///     GLenum target,
///     unsigned int Flags);
/// ```
///
/// [`sys::cuGraphicsGLRegisterImage`](static@sys::cuGraphicsGLRegisterImage) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GL.html).
#[doc(alias = "cuGraphicsGLRegisterImage")]
#[inline]
pub unsafe fn graphics_gl_register_image(
    image: u32,
    target: u32,
    flags: GraphicsRegisterFlags,
) -> Result<GraphicsResource, GraphicsGlRegisterImageError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsGLRegisterImage,
            (call::pointer(&mut cuda_resource), image, target, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_gl_register_image()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsGlRegisterImageError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_ALREADY_MAPPED` (208): documented.
    AlreadyMapped,
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
    OperatingSystem,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsGlRegisterImageError, "cuGraphicsGLRegisterImage", [1, 3, 201, 208, 304, 400,
    900]
);

/// The C enum `CUGLDeviceList`.
#[doc(alias("CUGLDeviceList", "CUGLDeviceList_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlDeviceList(u32);
impl GlDeviceList {
    /// `CU_GL_DEVICE_LIST_ALL` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_ALL")]
    pub const ALL: Self = Self(1);
    /// `CU_GL_DEVICE_LIST_CURRENT_FRAME` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_CURRENT_FRAME")]
    pub const CURRENT_FRAME: Self = Self(2);
    /// `CU_GL_DEVICE_LIST_NEXT_FRAME` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_NEXT_FRAME")]
    pub const NEXT_FRAME: Self = Self(3);
}
enumeration!(GlDeviceList, u32, [ALL = 1, CURRENT_FRAME = 2, NEXT_FRAME = 3]);
