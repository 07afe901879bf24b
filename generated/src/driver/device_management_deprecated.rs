// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management \[DEPRECATED\]

use super::*;

/// Calls `cuDeviceComputeCapability` (Device Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `major` is the first value returned
/// - `minor` is the second value returned
///
/// # Errors
///
/// [`DeviceComputeCapabilityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceComputeCapability(int *major, int *minor, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceComputeCapability`](static@sys::cuDeviceComputeCapability) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE__DEPRECATED.html).
#[doc(alias = "cuDeviceComputeCapability")]
#[deprecated]
#[inline]
pub fn device_compute_capability(
    dev: Device,
) -> Result<(i32, i32), DeviceComputeCapabilityError> {
    let mut major = i32::default();
    let mut minor = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceComputeCapability,
            (call::pointer(&mut major), call::pointer(&mut minor), dev.as_raw()),
        )
    };
    call::check(returned, (major, minor))
}

/// Why [`device_compute_capability()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceComputeCapabilityError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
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
error!(
    DeviceComputeCapabilityError, "cuDeviceComputeCapability", [1, 3, 4, 101, 201, 800]
);

/// Calls `cuDeviceGetProperties` (Device Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `prop` is the return value
///
/// # Errors
///
/// [`DeviceGetPropertiesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `NotPermitted`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetProperties(CUdevprop *prop, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetProperties`](static@sys::cuDeviceGetProperties) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DEVICE__DEPRECATED.html).
#[doc(alias = "cuDeviceGetProperties")]
#[deprecated]
#[inline]
pub fn device_get_properties(dev: Device) -> Result<DevProp, DeviceGetPropertiesError> {
    let mut prop = DevProp::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetProperties,
            (call::pointer(&mut prop), dev.as_raw()),
        )
    };
    call::check(returned, prop)
}

/// Why [`device_get_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPropertiesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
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
error!(DeviceGetPropertiesError, "cuDeviceGetProperties", [1, 3, 4, 101, 201, 800]);
