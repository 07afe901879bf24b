// Written by doxybind. Do not edit: change the configuration and generate it again.

//! VDPAU Interoperability

use super::*;

/// Makes a VDPAU output surface known to CUDA. Once it is mapped,
/// [`graphics_sub_resource_get_mapped_array()`] gives the whole surface at index 0 and level 0.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `flags`: Whether CUDA will read and write the surface (the default), only read it or wholly overwrite
///   it.
///
/// # Errors
///
/// [`GraphicsVdpauRegisterOutputSurfaceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `AlreadyMapped`, `OperatingSystem`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`vdpau_ctx_create()`], [`graphics_vdpau_register_video_surface()`],
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`runtime::graphics_vdpau_register_output_surface`](crate::runtime::graphics_vdpau_register_output_surface())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsVDPAURegisterOutputSurface(
///     CUgraphicsResource *pCudaResource,
///     VdpOutputSurface vdpSurface,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphicsVDPAURegisterOutputSurface`](static@sys::cuGraphicsVDPAURegisterOutputSurface) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VDPAU.html).
#[doc(alias = "cuGraphicsVDPAURegisterOutputSurface")]
#[inline]
pub unsafe fn graphics_vdpau_register_output_surface(
    vdp_surface: u32,
    flags: GraphicsMapResourceFlags,
) -> Result<GraphicsResource, GraphicsVdpauRegisterOutputSurfaceError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsVDPAURegisterOutputSurface,
            (call::pointer(&mut cuda_resource), vdp_surface, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_vdpau_register_output_surface()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsVdpauRegisterOutputSurfaceError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsVdpauRegisterOutputSurfaceError, "cuGraphicsVDPAURegisterOutputSurface", [1,
    2, 3, 4, 201, 208, 304, 400, 709, 800, 801, 900]
);

/// Makes a VDPAU video surface known to CUDA. Once it is mapped,
/// [`graphics_sub_resource_get_mapped_array()`] gives the top and bottom fields at level 0: luma
/// at indices 0 and 1, and chroma at 2 and 3.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `flags`: Whether CUDA will read and write the surface (the default), only read it or wholly overwrite
///   it.
///
/// # Errors
///
/// [`GraphicsVdpauRegisterVideoSurfaceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `AlreadyMapped`, `OperatingSystem`, `InvalidHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`vdpau_ctx_create()`], [`graphics_vdpau_register_output_surface()`],
/// [`graphics_unregister_resource()`], [`graphics_map_resources()`],
/// [`runtime::graphics_vdpau_register_video_surface`](crate::runtime::graphics_vdpau_register_video_surface())
///
/// # In C
///
/// ```c
/// CUresult cuGraphicsVDPAURegisterVideoSurface(
///     CUgraphicsResource *pCudaResource,
///     VdpVideoSurface vdpSurface,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGraphicsVDPAURegisterVideoSurface`](static@sys::cuGraphicsVDPAURegisterVideoSurface) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VDPAU.html).
#[doc(alias = "cuGraphicsVDPAURegisterVideoSurface")]
#[inline]
pub unsafe fn graphics_vdpau_register_video_surface(
    vdp_surface: u32,
    flags: GraphicsMapResourceFlags,
) -> Result<GraphicsResource, GraphicsVdpauRegisterVideoSurfaceError> {
    let mut cuda_resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGraphicsVDPAURegisterVideoSurface,
            (call::pointer(&mut cuda_resource), vdp_surface, flags.as_raw()),
        )
    };
    call::check(returned, cuda_resource)
}

/// Why [`graphics_vdpau_register_video_surface()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsVdpauRegisterVideoSurfaceError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsVdpauRegisterVideoSurfaceError, "cuGraphicsVDPAURegisterVideoSurface", [1, 2,
    3, 4, 201, 208, 304, 400, 709, 800, 801, 900]
);

/// Creates a context that can share surfaces with a VDPAU device, and makes it current. Call it
/// before registering any surface.
///
/// Free the result with [`ctx_destroy()`].
///
/// # Parameters
///
/// - `pCtx` is the return value
/// - `flags`: The same flags as for [`ctx_create()`].
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C): The function through which VDPAU hands out its entry points.
///
/// # Errors
///
/// [`VdpauCtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `InvalidContext`, `NotPermitted`.
///
/// # Safety
///
/// - `vdp_get_proc_address` must be sound to call from any thread, for as long as the library keeps it.
/// - `vdp_device` must be a live VDPAU device, and `vdp_get_proc_address` must be that device's.
///
/// # See also
///
/// [`ctx_create()`], [`graphics_vdpau_register_video_surface()`],
/// [`graphics_vdpau_register_output_surface()`], [`graphics_unregister_resource()`],
/// [`vdpau_get_device()`]
///
/// # In C
///
/// ```c
/// CUresult cuVDPAUCtxCreate(
///     CUcontext *pCtx,
///     unsigned int flags,
///     CUdevice device,
///     VdpDevice vdpDevice,
///     VdpGetProcAddress *vdpGetProcAddress);
/// ```
///
/// [`sys::cuVDPAUCtxCreate`](static@sys::cuVDPAUCtxCreate) is the raw function, exported as `cuVDPAUCtxCreate_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VDPAU.html).
#[doc(alias("cuVDPAUCtxCreate", "cuVDPAUCtxCreate_v2"))]
#[inline]
pub unsafe fn vdpau_ctx_create(
    flags: CtxFlags,
    device: Device,
    vdp_device: u32,
    vdp_get_proc_address: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> u32>,
) -> Result<Context, VdpauCtxCreateError> {
    let mut ctx = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuVDPAUCtxCreate,
            (
                call::pointer(&mut ctx),
                flags.as_raw(),
                device.as_raw(),
                vdp_device,
                call::twin(vdp_get_proc_address),
            ),
        )
    };
    call::check(returned, ctx)
}

/// Why [`vdpau_ctx_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VdpauCtxCreateError {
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
error!(VdpauCtxCreateError, "cuVDPAUCtxCreate", [1, 2, 3, 4, 46, 101, 102, 201, 800]);

/// Returns the CUDA device that a VDPAU device runs on.
///
/// # Parameters
///
/// - `pDevice` is the return value
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C): The function through which VDPAU hands out its entry points.
///
/// # Errors
///
/// [`VdpauGetDeviceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `vdp_get_proc_address` must be sound to call from any thread, for as long as the library keeps it.
/// - `vdp_device` must be a live VDPAU device, and `vdp_get_proc_address` must be that device's.
///
/// # See also
///
/// [`vdpau_ctx_create()`], [`graphics_vdpau_register_video_surface()`],
/// [`graphics_vdpau_register_output_surface()`], [`graphics_sub_resource_get_mapped_array()`],
/// [`runtime::vdpau_get_device`](crate::runtime::vdpau_get_device())
///
/// # In C
///
/// ```c
/// CUresult cuVDPAUGetDevice(
///     CUdevice *pDevice,
///     VdpDevice vdpDevice,
///     VdpGetProcAddress *vdpGetProcAddress);
/// ```
///
/// [`sys::cuVDPAUGetDevice`](static@sys::cuVDPAUGetDevice) is the raw function. It needs version 3.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VDPAU.html).
#[doc(alias = "cuVDPAUGetDevice")]
#[inline]
pub unsafe fn vdpau_get_device(
    vdp_device: u32,
    vdp_get_proc_address: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> u32>,
) -> Result<Device, VdpauGetDeviceError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuVDPAUGetDevice,
            (call::pointer(&mut device), vdp_device, call::twin(vdp_get_proc_address)),
        )
    };
    call::check(returned, device)
}

/// Why [`vdpau_get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VdpauGetDeviceError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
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
error!(VdpauGetDeviceError, "cuVDPAUGetDevice", [1, 3, 4, 201, 800]);
