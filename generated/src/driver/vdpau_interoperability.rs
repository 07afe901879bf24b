// Written by doxybind. Do not edit: change the configuration and generate it again.

//! VDPAU Interoperability

use super::*;

/// Calls `cuGraphicsVDPAURegisterOutputSurface` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `vdp_surface` (`vdpSurface` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphicsVdpauRegisterOutputSurfaceError`] has `NotInitialized`, `InvalidContext`,
/// `AlreadyMapped`, `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`ctx_create()`], [`vdpau_ctx_create()`], [`graphics_vdpau_register_video_surface()`],
/// [`graphics_unregister_resource()`], [`graphics_resource_set_map_flags()`],
/// [`graphics_map_resources()`], [`graphics_unmap_resources()`],
/// [`graphics_sub_resource_get_mapped_array()`], [`vdpau_get_device()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsVdpauRegisterOutputSurfaceError, "cuGraphicsVDPAURegisterOutputSurface", [3,
    201, 208, 400, 900]
);

/// Calls `cuGraphicsVDPAURegisterVideoSurface` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `pCudaResource` is the return value
/// - `vdp_surface` (`vdpSurface` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphicsVdpauRegisterVideoSurfaceError`] has `NotInitialized`, `InvalidContext`,
/// `AlreadyMapped`, `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`ctx_create()`], [`vdpau_ctx_create()`], [`graphics_vdpau_register_output_surface()`],
/// [`graphics_unregister_resource()`], [`graphics_resource_set_map_flags()`],
/// [`graphics_map_resources()`], [`graphics_unmap_resources()`],
/// [`graphics_sub_resource_get_mapped_array()`], [`vdpau_get_device()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphicsVdpauRegisterVideoSurfaceError, "cuGraphicsVDPAURegisterVideoSurface", [3,
    201, 208, 400, 900]
);

/// Calls `cuVDPAUCtxCreate` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `pCtx` is the return value
/// - `flags`
/// - `device`
/// - `vdp_device` (`vdpDevice` in C)
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C)
///
/// # Errors
///
/// [`VdpauCtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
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
/// [`graphics_resource_set_map_flags()`], [`graphics_map_resources()`],
/// [`graphics_unmap_resources()`], [`graphics_sub_resource_get_mapped_array()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html).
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
error!(VdpauCtxCreateError, "cuVDPAUCtxCreate", [1, 2, 3, 4, 201]);

/// Calls `cuVDPAUGetDevice` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `pDevice` is the return value
/// - `vdp_device` (`vdpDevice` in C)
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C)
///
/// # Errors
///
/// [`VdpauGetDeviceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `vdp_get_proc_address` must be sound to call from any thread, for as long as the library keeps it.
/// - `vdp_device` must be a live VDPAU device, and `vdp_get_proc_address` must be that device's.
///
/// # See also
///
/// [`ctx_create()`], [`vdpau_ctx_create()`], [`graphics_vdpau_register_video_surface()`],
/// [`graphics_vdpau_register_output_surface()`], [`graphics_unregister_resource()`],
/// [`graphics_resource_set_map_flags()`], [`graphics_map_resources()`],
/// [`graphics_unmap_resources()`], [`graphics_sub_resource_get_mapped_array()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VDPAU.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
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
error!(VdpauGetDeviceError, "cuVDPAUGetDevice", [1, 3, 4, 201]);
