// Written by doxybind. Do not edit: change the configuration and generate it again.

//! OpenGL Interoperability

use super::*;

/// Returns the CUDA devices behind the current OpenGL context. It fails if any of that context's
/// GPUs cannot run CUDA.
///
/// # Parameters
///
/// - `pCudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `pCudaDevices` is the return value
/// - `cudaDeviceCount` is set so that all of `cuda_devices` is returned
/// - `device_list` (`deviceList` in C): Whether to list all of them or, under SLI, only those that render this frame or are expected
///   to render the next.
///
/// # Errors
///
/// [`GlGetDevicesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NoDevice`,
/// `InvalidContext`, `InvalidGraphicsContext`, `OperatingSystem`, `ContextIsDestroyed`,
/// `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The driver found no GPU that can run CUDA.
    /// `CUDA_ERROR_NO_DEVICE` (100): documented.
    NoDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// No suitable graphics context is current.
    /// `CUDA_ERROR_INVALID_GRAPHICS_CONTEXT` (219): documented.
    InvalidGraphicsContext,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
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
error!(GlGetDevicesError, "cuGLGetDevices", [1, 3, 4, 100, 201, 219, 304, 709, 800]);

/// Makes an OpenGL buffer known to CUDA, so that [`graphics_map_resources()`] can map it.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `buffer`: The buffer's OpenGL name.
/// - `flags` (`Flags` in C): Whether CUDA will read and write the buffer (the default), only read it or wholly overwrite
///   it.
///
/// # Errors
///
/// [`GraphicsGlRegisterBufferError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `AlreadyMapped`, `InvalidGraphicsContext`, `OperatingSystem`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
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
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsGlRegisterBufferError, "cuGraphicsGLRegisterBuffer", [1, 2, 3, 4, 201, 208,
    219, 304, 400, 709, 800, 801, 900]
);

/// Makes an OpenGL texture or renderbuffer known to CUDA, so that it can be mapped. Three-channel
/// formats, bordered textures and multisampled renderbuffers are not supported.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `image`: The object's OpenGL name.
/// - `target`: The object's kind: `GL_RENDERBUFFER`, or the target of a 2D, 2D array, 3D, rectangle or cube
///   map texture.
/// - `flags` (`Flags` in C): How CUDA will use the image: read-only, wholly overwritten, as a surface or for texture
///   gathers. The default is reading and writing.
///
/// # Errors
///
/// [`GraphicsGlRegisterImageError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `AlreadyMapped`, `InvalidGraphicsContext`, `OperatingSystem`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GL.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: null handles.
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
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): documented.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsGlRegisterImageError, "cuGraphicsGLRegisterImage", [1, 2, 3, 4, 201, 208,
    219, 304, 400, 709, 800, 801, 900]
);

/// Which of the current OpenGL context's GPUs [`gl_get_devices()`] lists.
///
/// The C enum `CUGLDeviceList`.
#[doc(alias("CUGLDeviceList", "CUGLDeviceList_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlDeviceList(u32);
impl GlDeviceList {
    /// Every GPU that it uses.
    ///
    /// `CU_GL_DEVICE_LIST_ALL` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_ALL")]
    pub const ALL: Self = Self(1);
    /// Those that are rendering the present frame.
    ///
    /// `CU_GL_DEVICE_LIST_CURRENT_FRAME` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_CURRENT_FRAME")]
    pub const CURRENT_FRAME: Self = Self(2);
    /// Those that will render the following frame.
    ///
    /// `CU_GL_DEVICE_LIST_NEXT_FRAME` in C.
    #[doc(alias = "CU_GL_DEVICE_LIST_NEXT_FRAME")]
    pub const NEXT_FRAME: Self = Self(3);
}
enumeration!(GlDeviceList, u32, [ALL = 1, CURRENT_FRAME = 2, NEXT_FRAME = 3]);
