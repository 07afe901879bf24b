// Written by doxybind. Do not edit: change the configuration and generate it again.

//! VDPAU Interoperability

use super::*;

/// Makes a VDPAU output surface available to CUDA as a graphics resource.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `resource` is the return value
/// - `flags`: Whether CUDA reads and writes the surface (the default), only reads it, or overwrites all of
///   it.
///
/// # Errors
///
/// [`GraphicsVdpauRegisterOutputSurfaceError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `OperatingSystem`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__VDPAU.html).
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
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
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
    GraphicsVdpauRegisterOutputSurfaceError, "cudaGraphicsVDPAURegisterOutputSurface",
    [1, 2, 3, 4, 35, 100, 101, 201, 304, 400, 709, 800, 801, 900, 999]
);

/// Makes a VDPAU video surface available to CUDA as a graphics resource.
///
/// Free the result with [`graphics_unregister_resource()`].
/// It works on the calling thread's current device.
///
/// # Parameters
///
/// - `resource` is the return value
/// - `flags`: Whether CUDA reads and writes the surface (the default), only reads it, or overwrites all of
///   it.
///
/// # Errors
///
/// [`GraphicsVdpauRegisterVideoSurfaceError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`,
/// `DeviceUninitialized`, `OperatingSystem`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `NotSupported`, `StreamCaptureUnsupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__VDPAU.html).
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
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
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
    GraphicsVdpauRegisterVideoSurfaceError, "cudaGraphicsVDPAURegisterVideoSurface", [1,
    2, 3, 4, 35, 100, 101, 201, 304, 400, 709, 800, 801, 900, 999]
);

/// Returns the CUDA device behind a VDPAU device.
///
/// # Parameters
///
/// - `device` is the return value: The ordinal, or -1 if that GPU is not a compute device.
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C): The function by which VDPAU looks up its entry points.
///
/// # Errors
///
/// [`VdpauGetDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__VDPAU.html).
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
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VdpauGetDeviceError, "cudaVDPAUGetDevice", [1, 3, 4, 35, 100]);

/// Pairs a CUDA device with a VDPAU device, initialises it and makes it current. It fails if the
/// device is already initialised, in which case call [`device_reset()`] first.
///
/// # Parameters
///
/// - `vdp_get_proc_address` (`vdpGetProcAddress` in C): The function by which VDPAU looks up its entry points.
///
/// # Errors
///
/// [`VdpauSetVdpauDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `SetOnActiveProcess`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__VDPAU.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The device is in use already.
    /// `cudaErrorSetOnActiveProcess` (708): documented.
    SetOnActiveProcess,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VdpauSetVdpauDeviceError, "cudaVDPAUSetVDPAUDevice", [1, 3, 4, 35, 100, 101, 708]
);
