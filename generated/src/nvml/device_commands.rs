// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Commands

use super::*;

/// Calls `nvmlDeviceClearEccErrorCounts` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `counter_type` (`counterType` in C)
///
/// # Errors
///
/// [`DeviceClearEccErrorCountsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_detailed_ecc_errors()`], [`device_get_total_ecc_errors()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceClearEccErrorCounts(
///     nvmlDevice_t device,
///     nvmlEccCounterType_t counterType);
/// ```
///
/// [`sys::nvmlDeviceClearEccErrorCounts`](static@sys::nvmlDeviceClearEccErrorCounts) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceClearEccErrorCounts")]
#[inline]
pub unsafe fn device_clear_ecc_error_counts(
    device: Device,
    counter_type: EccCounterType,
) -> Result<(), DeviceClearEccErrorCountsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceClearEccErrorCounts,
            (device.as_raw(), counter_type.as_raw()),
        )
    }
}

/// Why [`device_clear_ecc_error_counts()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceClearEccErrorCountsError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceClearEccErrorCountsError, "nvmlDeviceClearEccErrorCounts", [1, 2, 3, 4, 15,
    999]
);

/// Calls `nvmlDeviceResetApplicationsClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceResetApplicationsClocksError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceResetApplicationsClocks(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceResetApplicationsClocks`](static@sys::nvmlDeviceResetApplicationsClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceResetApplicationsClocks")]
#[deprecated]
#[inline]
pub unsafe fn device_reset_applications_clocks(
    device: Device,
) -> Result<(), DeviceResetApplicationsClocksError> {
    unsafe { call::run(&sys::nvmlDeviceResetApplicationsClocks, (device.as_raw(),)) }
}

/// Why [`device_reset_applications_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetApplicationsClocksError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceResetApplicationsClocksError, "nvmlDeviceResetApplicationsClocks", []);

/// Calls `nvmlDeviceResetGpuLockedClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceResetGpuLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`device_set_gpu_locked_clocks()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceResetGpuLockedClocks(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceResetGpuLockedClocks`](static@sys::nvmlDeviceResetGpuLockedClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceResetGpuLockedClocks")]
#[inline]
pub unsafe fn device_reset_gpu_locked_clocks(
    device: Device,
) -> Result<(), DeviceResetGpuLockedClocksError> {
    unsafe { call::run(&sys::nvmlDeviceResetGpuLockedClocks, (device.as_raw(),)) }
}

/// Why [`device_reset_gpu_locked_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetGpuLockedClocksError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceResetGpuLockedClocksError, "nvmlDeviceResetGpuLockedClocks", [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceResetMemoryLockedClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceResetMemoryLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`device_set_memory_locked_clocks()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceResetMemoryLockedClocks(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceResetMemoryLockedClocks`](static@sys::nvmlDeviceResetMemoryLockedClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceResetMemoryLockedClocks")]
#[inline]
pub unsafe fn device_reset_memory_locked_clocks(
    device: Device,
) -> Result<(), DeviceResetMemoryLockedClocksError> {
    unsafe { call::run(&sys::nvmlDeviceResetMemoryLockedClocks, (device.as_raw(),)) }
}

/// Why [`device_reset_memory_locked_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetMemoryLockedClocksError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceResetMemoryLockedClocksError, "nvmlDeviceResetMemoryLockedClocks", [1, 2, 3,
    15, 999]
);

/// Calls `nvmlDeviceSetAPIRestriction` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `api_type` (`apiType` in C)
/// - `is_restricted` (`isRestricted` in C)
///
/// # Errors
///
/// [`DeviceSetApiRestrictionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`RestrictedApi`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetAPIRestriction(
///     nvmlDevice_t device,
///     nvmlRestrictedAPI_t apiType,
///     nvmlEnableState_t isRestricted);
/// ```
///
/// [`sys::nvmlDeviceSetAPIRestriction`](static@sys::nvmlDeviceSetAPIRestriction) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetAPIRestriction")]
#[inline]
pub unsafe fn device_set_api_restriction(
    device: Device,
    api_type: RestrictedApi,
    is_restricted: EnableState,
) -> Result<(), DeviceSetApiRestrictionError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetAPIRestriction,
            (device.as_raw(), api_type.as_raw(), is_restricted.as_raw()),
        )
    }
}

/// Why [`device_set_api_restriction()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetApiRestrictionError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetApiRestrictionError, "nvmlDeviceSetAPIRestriction", [1, 2, 3, 4, 15, 999]
);

/// Calls `nvmlDeviceSetApplicationsClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `mem_clock_mhz` (`memClockMHz` in C)
/// - `graphics_clock_mhz` (`graphicsClockMHz` in C)
///
/// # Errors
///
/// [`DeviceSetApplicationsClocksError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetApplicationsClocks(
///     nvmlDevice_t device,
///     unsigned int memClockMHz,
///     unsigned int graphicsClockMHz);
/// ```
///
/// [`sys::nvmlDeviceSetApplicationsClocks`](static@sys::nvmlDeviceSetApplicationsClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetApplicationsClocks")]
#[deprecated]
#[inline]
pub unsafe fn device_set_applications_clocks(
    device: Device,
    mem_clock_mhz: u32,
    graphics_clock_mhz: u32,
) -> Result<(), DeviceSetApplicationsClocksError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetApplicationsClocks,
            (device.as_raw(), mem_clock_mhz, graphics_clock_mhz),
        )
    }
}

/// Why [`device_set_applications_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetApplicationsClocksError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetApplicationsClocksError, "nvmlDeviceSetApplicationsClocks", []);

/// Calls `nvmlDeviceSetAutoBoostedClocksEnabled` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `enabled`
///
/// # Errors
///
/// [`DeviceSetAutoBoostedClocksEnabledError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetAutoBoostedClocksEnabled(
///     nvmlDevice_t device,
///     nvmlEnableState_t enabled);
/// ```
///
/// [`sys::nvmlDeviceSetAutoBoostedClocksEnabled`](static@sys::nvmlDeviceSetAutoBoostedClocksEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetAutoBoostedClocksEnabled")]
#[inline]
pub unsafe fn device_set_auto_boosted_clocks_enabled(
    device: Device,
    enabled: EnableState,
) -> Result<(), DeviceSetAutoBoostedClocksEnabledError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetAutoBoostedClocksEnabled,
            (device.as_raw(), enabled.as_raw()),
        )
    }
}

/// Why [`device_set_auto_boosted_clocks_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetAutoBoostedClocksEnabledError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetAutoBoostedClocksEnabledError, "nvmlDeviceSetAutoBoostedClocksEnabled", [1,
    2, 3, 15, 999]
);

/// Calls `nvmlDeviceSetComputeMode` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `mode`
///
/// # Errors
///
/// [`DeviceSetComputeModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_compute_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetComputeMode(
///     nvmlDevice_t device,
///     nvmlComputeMode_t mode);
/// ```
///
/// [`sys::nvmlDeviceSetComputeMode`](static@sys::nvmlDeviceSetComputeMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetComputeMode")]
#[inline]
pub unsafe fn device_set_compute_mode(
    device: Device,
    mode: ComputeMode,
) -> Result<(), DeviceSetComputeModeError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetComputeMode, (device.as_raw(), mode.as_raw()))
    }
}

/// Why [`device_set_compute_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetComputeModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetComputeModeError, "nvmlDeviceSetComputeMode", [1, 2, 3, 4, 15, 999]);

/// Calls `nvmlDeviceSetDefaultAutoBoostedClocksEnabled` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `enabled`
/// - `flags`
///
/// # Errors
///
/// [`DeviceSetDefaultAutoBoostedClocksEnabledError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetDefaultAutoBoostedClocksEnabled(
///     nvmlDevice_t device,
///     nvmlEnableState_t enabled,
///     unsigned int flags);
/// ```
///
/// [`sys::nvmlDeviceSetDefaultAutoBoostedClocksEnabled`](static@sys::nvmlDeviceSetDefaultAutoBoostedClocksEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetDefaultAutoBoostedClocksEnabled")]
#[inline]
pub unsafe fn device_set_default_auto_boosted_clocks_enabled(
    device: Device,
    enabled: EnableState,
    flags: u32,
) -> Result<(), DeviceSetDefaultAutoBoostedClocksEnabledError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetDefaultAutoBoostedClocksEnabled,
            (device.as_raw(), enabled.as_raw(), flags),
        )
    }
}

/// Why [`device_set_default_auto_boosted_clocks_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetDefaultAutoBoostedClocksEnabledError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetDefaultAutoBoostedClocksEnabledError,
    "nvmlDeviceSetDefaultAutoBoostedClocksEnabled", [1, 2, 3, 4, 15, 999]
);

/// Calls `nvmlDeviceSetDefaultFanSpeed_v2` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `fan`
///
/// # Errors
///
/// [`DeviceSetDefaultFanSpeedV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetDefaultFanSpeed_v2(
///     nvmlDevice_t device,
///     unsigned int fan);
/// ```
///
/// [`sys::nvmlDeviceSetDefaultFanSpeed_v2`](static@sys::nvmlDeviceSetDefaultFanSpeed_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetDefaultFanSpeed_v2")]
#[inline]
pub unsafe fn device_set_default_fan_speed_v2(
    device: Device,
    fan: u32,
) -> Result<(), DeviceSetDefaultFanSpeedV2Error> {
    unsafe { call::run(&sys::nvmlDeviceSetDefaultFanSpeed_v2, (device.as_raw(), fan)) }
}

/// Why [`device_set_default_fan_speed_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetDefaultFanSpeedV2Error {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetDefaultFanSpeedV2Error, "nvmlDeviceSetDefaultFanSpeed_v2", [1, 2, 3, 999]
);

/// Calls `nvmlDeviceSetDriverModel` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `driver_model` (`driverModel` in C)
/// - `flags`
///
/// # Errors
///
/// [`DeviceSetDriverModelError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_driver_model()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetDriverModel(
///     nvmlDevice_t device,
///     nvmlDriverModel_t driverModel,
///     unsigned int flags);
/// ```
///
/// [`sys::nvmlDeviceSetDriverModel`](static@sys::nvmlDeviceSetDriverModel) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetDriverModel")]
#[inline]
pub unsafe fn device_set_driver_model(
    device: Device,
    driver_model: DriverModel,
    flags: DriverModelFlags,
) -> Result<(), DeviceSetDriverModelError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetDriverModel,
            (device.as_raw(), driver_model.as_raw(), flags.as_raw()),
        )
    }
}

/// Why [`device_set_driver_model()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetDriverModelError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetDriverModelError, "nvmlDeviceSetDriverModel", [1, 2, 3, 4, 15, 999]);

/// Calls `nvmlDeviceSetEccMode` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `ecc`
///
/// # Errors
///
/// [`DeviceSetEccModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_ecc_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetEccMode(nvmlDevice_t device, nvmlEnableState_t ecc);
/// ```
///
/// [`sys::nvmlDeviceSetEccMode`](static@sys::nvmlDeviceSetEccMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetEccMode")]
#[inline]
pub unsafe fn device_set_ecc_mode(
    device: Device,
    ecc: EnableState,
) -> Result<(), DeviceSetEccModeError> {
    unsafe { call::run(&sys::nvmlDeviceSetEccMode, (device.as_raw(), ecc.as_raw())) }
}

/// Why [`device_set_ecc_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetEccModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetEccModeError, "nvmlDeviceSetEccMode", [1, 2, 3, 4, 15, 999]);

/// Calls `nvmlDeviceSetFanControlPolicy` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `fan`
/// - `policy`
///
/// # Errors
///
/// [`DeviceSetFanControlPolicyError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetFanControlPolicy(
///     nvmlDevice_t device,
///     unsigned int fan,
///     nvmlFanControlPolicy_t policy);
/// ```
///
/// [`sys::nvmlDeviceSetFanControlPolicy`](static@sys::nvmlDeviceSetFanControlPolicy) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetFanControlPolicy")]
#[inline]
pub unsafe fn device_set_fan_control_policy(
    device: Device,
    fan: u32,
    policy: FanControlPolicy,
) -> Result<(), DeviceSetFanControlPolicyError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetFanControlPolicy, (device.as_raw(), fan, policy))
    }
}

/// Why [`device_set_fan_control_policy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetFanControlPolicyError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetFanControlPolicyError, "nvmlDeviceSetFanControlPolicy", [1, 2, 3, 999]);

/// Calls `nvmlDeviceSetFanSpeed_v2` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `fan`
/// - `speed`
///
/// # Errors
///
/// [`DeviceSetFanSpeedV2Error`] has `Uninitialized`, `InvalidArgument`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetFanSpeed_v2(
///     nvmlDevice_t device,
///     unsigned int fan,
///     unsigned int speed);
/// ```
///
/// [`sys::nvmlDeviceSetFanSpeed_v2`](static@sys::nvmlDeviceSetFanSpeed_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetFanSpeed_v2")]
#[inline]
pub unsafe fn device_set_fan_speed_v2(
    device: Device,
    fan: u32,
    speed: u32,
) -> Result<(), DeviceSetFanSpeedV2Error> {
    unsafe { call::run(&sys::nvmlDeviceSetFanSpeed_v2, (device.as_raw(), fan, speed)) }
}

/// Why [`device_set_fan_speed_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetFanSpeedV2Error {
    /// `NVML_ERROR_UNINITIALIZED` (1): from a note.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from a note.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetFanSpeedV2Error, "nvmlDeviceSetFanSpeed_v2", [1, 2]);

/// Calls `nvmlDeviceSetGpcClkVfOffset` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `offset`
///
/// # Errors
///
/// [`DeviceSetGpcClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetGpcClkVfOffset(nvmlDevice_t device, int offset);
/// ```
///
/// [`sys::nvmlDeviceSetGpcClkVfOffset`](static@sys::nvmlDeviceSetGpcClkVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetGpcClkVfOffset")]
#[deprecated]
#[inline]
pub unsafe fn device_set_gpc_clk_vf_offset(
    device: Device,
    offset: i32,
) -> Result<(), DeviceSetGpcClkVfOffsetError> {
    unsafe { call::run(&sys::nvmlDeviceSetGpcClkVfOffset, (device.as_raw(), offset)) }
}

/// Why [`device_set_gpc_clk_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGpcClkVfOffsetError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetGpcClkVfOffsetError, "nvmlDeviceSetGpcClkVfOffset", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceSetGpuLockedClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `min_gpu_clock_mhz` (`minGpuClockMHz` in C)
/// - `max_gpu_clock_mhz` (`maxGpuClockMHz` in C)
///
/// # Errors
///
/// [`DeviceSetGpuLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetGpuLockedClocks(
///     nvmlDevice_t device,
///     unsigned int minGpuClockMHz,
///     unsigned int maxGpuClockMHz);
/// ```
///
/// [`sys::nvmlDeviceSetGpuLockedClocks`](static@sys::nvmlDeviceSetGpuLockedClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetGpuLockedClocks")]
#[inline]
pub unsafe fn device_set_gpu_locked_clocks(
    device: Device,
    min_gpu_clock_mhz: u32,
    max_gpu_clock_mhz: u32,
) -> Result<(), DeviceSetGpuLockedClocksError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetGpuLockedClocks,
            (device.as_raw(), min_gpu_clock_mhz, max_gpu_clock_mhz),
        )
    }
}

/// Why [`device_set_gpu_locked_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGpuLockedClocksError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGpuLockedClocksError, "nvmlDeviceSetGpuLockedClocks", [1, 2, 3, 4, 15, 999]
);

/// Calls `nvmlDeviceSetGpuOperationMode` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `mode`
///
/// # Errors
///
/// [`DeviceSetGpuOperationModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`GpuOperationMode`], [`device_get_gpu_operation_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetGpuOperationMode(
///     nvmlDevice_t device,
///     nvmlGpuOperationMode_t mode);
/// ```
///
/// [`sys::nvmlDeviceSetGpuOperationMode`](static@sys::nvmlDeviceSetGpuOperationMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetGpuOperationMode")]
#[inline]
pub unsafe fn device_set_gpu_operation_mode(
    device: Device,
    mode: GpuOperationMode,
) -> Result<(), DeviceSetGpuOperationModeError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetGpuOperationMode, (device.as_raw(), mode.as_raw()))
    }
}

/// Why [`device_set_gpu_operation_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGpuOperationModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGpuOperationModeError, "nvmlDeviceSetGpuOperationMode", [1, 2, 3, 4, 15,
    999]
);

/// Calls `nvmlDeviceSetMemClkVfOffset` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `offset`
///
/// # Errors
///
/// [`DeviceSetMemClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetMemClkVfOffset(nvmlDevice_t device, int offset);
/// ```
///
/// [`sys::nvmlDeviceSetMemClkVfOffset`](static@sys::nvmlDeviceSetMemClkVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetMemClkVfOffset")]
#[deprecated]
#[inline]
pub unsafe fn device_set_mem_clk_vf_offset(
    device: Device,
    offset: i32,
) -> Result<(), DeviceSetMemClkVfOffsetError> {
    unsafe { call::run(&sys::nvmlDeviceSetMemClkVfOffset, (device.as_raw(), offset)) }
}

/// Why [`device_set_mem_clk_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemClkVfOffsetError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMemClkVfOffsetError, "nvmlDeviceSetMemClkVfOffset", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceSetMemoryLockedClocks` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `min_mem_clock_mhz` (`minMemClockMHz` in C)
/// - `max_mem_clock_mhz` (`maxMemClockMHz` in C)
///
/// # Errors
///
/// [`DeviceSetMemoryLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetMemoryLockedClocks(
///     nvmlDevice_t device,
///     unsigned int minMemClockMHz,
///     unsigned int maxMemClockMHz);
/// ```
///
/// [`sys::nvmlDeviceSetMemoryLockedClocks`](static@sys::nvmlDeviceSetMemoryLockedClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetMemoryLockedClocks")]
#[inline]
pub unsafe fn device_set_memory_locked_clocks(
    device: Device,
    min_mem_clock_mhz: u32,
    max_mem_clock_mhz: u32,
) -> Result<(), DeviceSetMemoryLockedClocksError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetMemoryLockedClocks,
            (device.as_raw(), min_mem_clock_mhz, max_mem_clock_mhz),
        )
    }
}

/// Why [`device_set_memory_locked_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemoryLockedClocksError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetMemoryLockedClocksError, "nvmlDeviceSetMemoryLockedClocks", [1, 2, 3, 4, 15,
    999]
);

/// Calls `nvmlDeviceSetPersistenceMode` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `mode`
///
/// # Errors
///
/// [`DeviceSetPersistenceModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - If this turns persistence off for a device that has its own NUMA memory, `device` must not be used again.
///
/// # See also
///
/// [`device_get_persistence_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetPersistenceMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t mode);
/// ```
///
/// [`sys::nvmlDeviceSetPersistenceMode`](static@sys::nvmlDeviceSetPersistenceMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetPersistenceMode")]
#[inline]
pub unsafe fn device_set_persistence_mode(
    device: Device,
    mode: EnableState,
) -> Result<(), DeviceSetPersistenceModeError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetPersistenceMode, (device.as_raw(), mode.as_raw()))
    }
}

/// Why [`device_set_persistence_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetPersistenceModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetPersistenceModeError, "nvmlDeviceSetPersistenceMode", [1, 2, 3, 4, 15, 999]
);

/// Calls `nvmlDeviceSetPowerManagementLimit` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `limit`
///
/// # Errors
///
/// [`DeviceSetPowerManagementLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_power_management_limit_constraints()`],
/// [`device_get_power_management_default_limit()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetPowerManagementLimit(
///     nvmlDevice_t device,
///     unsigned int limit);
/// ```
///
/// [`sys::nvmlDeviceSetPowerManagementLimit`](static@sys::nvmlDeviceSetPowerManagementLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetPowerManagementLimit")]
#[inline]
pub unsafe fn device_set_power_management_limit(
    device: Device,
    limit: u32,
) -> Result<(), DeviceSetPowerManagementLimitError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetPowerManagementLimit, (device.as_raw(), limit))
    }
}

/// Why [`device_set_power_management_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetPowerManagementLimitError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetPowerManagementLimitError, "nvmlDeviceSetPowerManagementLimit", [1, 2, 3,
    15, 999]
);

/// Calls `nvmlDeviceSetRusdSettings_v1` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `settings`
///
/// # Errors
///
/// [`DeviceSetRusdSettingsV1Error`] has `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `ArgumentVersionMismatch`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `settings` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetRusdSettings_v1(
///     nvmlDevice_t device,
///     nvmlRusdSettings_v1_t *settings);
/// ```
///
/// [`sys::nvmlDeviceSetRusdSettings_v1`](static@sys::nvmlDeviceSetRusdSettings_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetRusdSettings_v1")]
#[inline]
pub unsafe fn device_set_rusd_settings_v1(
    device: Device,
    settings: &RusdSettingsV1,
) -> Result<(), DeviceSetRusdSettingsV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetRusdSettings_v1,
            (device.as_raw(), call::pointer(settings)),
        )
    }
}

/// Why [`device_set_rusd_settings_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetRusdSettingsV1Error {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetRusdSettingsV1Error, "nvmlDeviceSetRusdSettings_v1", [2, 3, 4, 25]);

/// Calls `nvmlDeviceSetTemperatureThreshold` (Device Commands).
///
/// # Parameters
///
/// - `device`
/// - `threshold_type` (`thresholdType` in C)
/// - `temp`
///
/// # Errors
///
/// [`DeviceSetTemperatureThresholdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetTemperatureThreshold(
///     nvmlDevice_t device,
///     nvmlTemperatureThresholds_t thresholdType,
///     int *temp);
/// ```
///
/// [`sys::nvmlDeviceSetTemperatureThreshold`](static@sys::nvmlDeviceSetTemperatureThreshold) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlDeviceCommands.html).
#[doc(alias = "nvmlDeviceSetTemperatureThreshold")]
#[inline]
pub unsafe fn device_set_temperature_threshold(
    device: Device,
    threshold_type: TemperatureThresholds,
    temp: &mut i32,
) -> Result<(), DeviceSetTemperatureThresholdError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetTemperatureThreshold,
            (device.as_raw(), threshold_type.as_raw(), call::pointer(temp)),
        )
    }
}

/// Why [`device_set_temperature_threshold()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetTemperatureThresholdError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetTemperatureThresholdError, "nvmlDeviceSetTemperatureThreshold", [1, 2, 3,
    15, 999]
);

/// The C enum `nvmlClockLimitId_t`.
#[doc(alias("nvmlClockLimitId_t", "nvmlClockLimitId_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClockLimitId(u32);
impl ClockLimitId {
    /// `NVML_CLOCK_LIMIT_ID_RANGE_START` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_RANGE_START")]
    pub const RANGE_START: Self = Self(4294967040);
    /// `NVML_CLOCK_LIMIT_ID_TDP` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_TDP")]
    pub const TDP: Self = Self(4294967041);
    /// `NVML_CLOCK_LIMIT_ID_UNLIMITED` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_UNLIMITED")]
    pub const UNLIMITED: Self = Self(4294967042);
}
enumeration!(
    ClockLimitId, u32, [RANGE_START = 4294967040, TDP = 4294967041, UNLIMITED =
    4294967042]
);
