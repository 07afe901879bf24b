// Written by doxybind. Do not edit: change the configuration and generate it again.

//! VDPAU Interoperability

use super::*;

/// Calls `cudaGraphicsVDPAURegisterOutputSurface` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `resource` is the return value
/// - `vdp_surface` (`vdpSurface` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphicsVdpauRegisterOutputSurfaceError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `StreamCaptureUnsupported`,
/// `Unknown`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`vdpau_set_vdpau_device()`], [`graphics_unregister_resource()`],
/// [`graphics_sub_resource_get_mapped_array()`],
/// [`driver::graphics_vdpau_register_output_surface`](crate::driver::graphics_vdpau_register_output_surface())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsVDPAURegisterOutputSurface(
///     struct cudaGraphicsResource **resource,
///     VdpOutputSurface vdpSurface,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsVDPAURegisterOutputSurface`](static@sys::cudaGraphicsVDPAURegisterOutputSurface) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html).
#[doc(alias = "cudaGraphicsVDPAURegisterOutputSurface")]
#[inline]
pub unsafe fn graphics_vdpau_register_output_surface(
    vdp_surface: u32,
    flags: GraphicsMapFlags,
) -> Result<GraphicsResource, GraphicsVdpauRegisterOutputSurfaceError> {
    let mut resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsVDPAURegisterOutputSurface,
            (call::pointer(&mut resource), vdp_surface, flags.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`graphics_vdpau_register_output_surface()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsVdpauRegisterOutputSurfaceError {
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
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    DeviceUninitialized,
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
    GraphicsVdpauRegisterOutputSurfaceError, "cudaGraphicsVDPAURegisterOutputSurface",
    [1, 35, 100, 101, 201, 400, 900, 999]
);

/// Calls `cudaGraphicsVDPAURegisterVideoSurface` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `resource` is the return value
/// - `vdp_surface` (`vdpSurface` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphicsVdpauRegisterVideoSurfaceError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `DeviceUninitialized`, `InvalidResourceHandle`, `StreamCaptureUnsupported`,
/// `Unknown`.
///
/// # Safety
///
/// - The surface must be live on the context's VDPAU device.
///
/// # See also
///
/// [`vdpau_set_vdpau_device()`], [`graphics_unregister_resource()`],
/// [`graphics_sub_resource_get_mapped_array()`],
/// [`driver::graphics_vdpau_register_video_surface`](crate::driver::graphics_vdpau_register_video_surface())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphicsVDPAURegisterVideoSurface(
///     struct cudaGraphicsResource **resource,
///     VdpVideoSurface vdpSurface,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphicsVDPAURegisterVideoSurface`](static@sys::cudaGraphicsVDPAURegisterVideoSurface) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html).
#[doc(alias = "cudaGraphicsVDPAURegisterVideoSurface")]
#[inline]
pub unsafe fn graphics_vdpau_register_video_surface(
    vdp_surface: u32,
    flags: GraphicsMapFlags,
) -> Result<GraphicsResource, GraphicsVdpauRegisterVideoSurfaceError> {
    let mut resource = GraphicsResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphicsVDPAURegisterVideoSurface,
            (call::pointer(&mut resource), vdp_surface, flags.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`graphics_vdpau_register_video_surface()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphicsVdpauRegisterVideoSurfaceError {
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
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    DeviceUninitialized,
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
    GraphicsVdpauRegisterVideoSurfaceError, "cudaGraphicsVDPAURegisterVideoSurface", [1,
    35, 100, 101, 201, 400, 900, 999]
);

/// Calls `cudaVDPAUGetDevice` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `device` is the return value
/// - `vdp_device` (`vdpDevice` in C)
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C)
///
/// # Errors
///
/// [`VdpauGetDeviceError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `vdp_get_proc_address` must be sound to call from any thread, for as long as the library keeps it.
/// - `vdp_device` must be a live VDPAU device, and `vdp_get_proc_address` must be that device's.
///
/// # See also
///
/// [`vdpau_set_vdpau_device()`], [`driver::vdpau_get_device`](crate::driver::vdpau_get_device())
///
/// # In C
///
/// ```c
/// cudaError_t cudaVDPAUGetDevice(
///     int *device,
///     VdpDevice vdpDevice,
///     VdpGetProcAddress *vdpGetProcAddress);
/// ```
///
/// [`sys::cudaVDPAUGetDevice`](static@sys::cudaVDPAUGetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html).
#[doc(alias = "cudaVDPAUGetDevice")]
#[inline]
pub unsafe fn vdpau_get_device(
    vdp_device: u32,
    vdp_get_proc_address: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> u32>,
) -> Result<i32, VdpauGetDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaVDPAUGetDevice,
            (call::pointer(&mut device), vdp_device, call::twin(vdp_get_proc_address)),
        )
    };
    call::check(returned, device)
}

/// Why [`vdpau_get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VdpauGetDeviceError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VdpauGetDeviceError, "cudaVDPAUGetDevice", [1, 35, 100]);

/// Calls `cudaVDPAUSetVDPAUDevice` (VDPAU Interoperability).
///
/// # Parameters
///
/// - `device`
/// - `vdp_device` (`vdpDevice` in C)
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C)
///
/// # Errors
///
/// [`VdpauSetVdpauDeviceError`] has `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `SetOnActiveProcess`.
///
/// # Safety
///
/// - `vdp_get_proc_address` must be sound to call from any thread, for as long as the library keeps it.
/// - `vdp_device` must be a live VDPAU device, and `vdp_get_proc_address` must be that device's.
///
/// # See also
///
/// [`graphics_vdpau_register_video_surface()`], [`graphics_vdpau_register_output_surface()`],
/// [`device_reset()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaVDPAUSetVDPAUDevice(
///     int device,
///     VdpDevice vdpDevice,
///     VdpGetProcAddress *vdpGetProcAddress);
/// ```
///
/// [`sys::cudaVDPAUSetVDPAUDevice`](static@sys::cudaVDPAUSetVDPAUDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__VDPAU.html).
#[doc(alias = "cudaVDPAUSetVDPAUDevice")]
#[inline]
pub unsafe fn vdpau_set_vdpau_device(
    device: i32,
    vdp_device: u32,
    vdp_get_proc_address: Option<unsafe extern "C" fn(u32, u32, *mut *mut c_void) -> u32>,
) -> Result<(), VdpauSetVdpauDeviceError> {
    unsafe {
        call::run(
            &sys::cudaVDPAUSetVDPAUDevice,
            (device, vdp_device, call::twin(vdp_get_proc_address)),
        )
    }
}

/// Why [`vdpau_set_vdpau_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VdpauSetVdpauDeviceError {
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VdpauSetVdpauDeviceError, "cudaVDPAUSetVDPAUDevice", [35, 100, 101, 708]);
