// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Commands

use super::*;

/// Zeroes a GPU's memory error counters, both the totals and those for each location. Needs root,
/// and ECC must be on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `counter_type` (`counterType` in C): Which counters to clear: the volatile or the aggregate ones.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceResetApplicationsClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Deprecated`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver has dropped this function.
    /// `NVML_ERROR_DEPRECATED` (26): from an override.
    Deprecated,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceResetApplicationsClocksError, "nvmlDeviceResetApplicationsClocks", [1, 2, 3, 4,
    15, 26, 999]
);

/// Undoes [`device_set_gpu_locked_clocks()`], so that the GPU clock is at its default again.
/// Needs root, and Volta or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceResetGpuLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceResetGpuLockedClocksError, "nvmlDeviceResetGpuLockedClocks", [1, 2, 3, 4, 15,
    999]
);

/// Undoes [`device_set_memory_locked_clocks()`], so that the memory clock is at its default
/// again. Needs root, and Ampere or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceResetMemoryLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceResetMemoryLockedClocksError, "nvmlDeviceResetMemoryLockedClocks", [1, 2, 3, 4,
    15, 999]
);

/// Chooses whether a group of NVML calls is for root only or for every user. The choice lasts
/// until the driver unloads. Needs root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `is_restricted` (`isRestricted` in C): Enabled keeps the calls for root; disabled opens them to everyone.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetApplicationsClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `FreqNotSupported`, `Deprecated`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU cannot run at this frequency.
    /// `NVML_ERROR_FREQ_NOT_SUPPORTED` (24): from an override.
    FreqNotSupported,
    /// The driver has dropped this function.
    /// `NVML_ERROR_DEPRECATED` (26): from an override.
    Deprecated,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetApplicationsClocksError, "nvmlDeviceSetApplicationsClocks", [1, 2, 3, 4, 15,
    24, 26, 999]
);

/// Tries to turn Auto Boost, which raises clocks as far as temperature allows, on or off.
/// Persistence mode must be on, and any user may call it unless root has restricted it. From
/// Pascal onwards, application clocks govern boosting instead.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetAutoBoostedClocksEnabledError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetAutoBoostedClocksEnabledError, "nvmlDeviceSetAutoBoostedClocksEnabled", [1,
    2, 3, 4, 15, 999]
);

/// Sets whether a GPU accepts compute work and whether several contexts may share it. It applies
/// at once, and survives a reboot on Windows but not on Linux. Needs root, and a MIG device
/// handle if MIG is on.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetComputeModeError, "nvmlDeviceSetComputeMode", [1, 2, 3, 4, 15, 999]);

/// Tries to set the Auto Boost state that a GPU goes back to when no compute process is running.
/// Needs root. From Pascal onwards, application clocks govern boosting instead.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `flags`: Unused at present.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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

/// Hands a fan back to the default control policy, undoing [`device_set_fan_speed_v2()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
///
/// # Errors
///
/// [`DeviceSetDefaultFanSpeedV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetDefaultFanSpeedV2Error, "nvmlDeviceSetDefaultFanSpeed_v2", [1, 2, 3, 4, 15,
    999]
);

/// Chooses the Windows driver model, such as WDDM or TCC, that a GPU uses from the next reboot. A
/// GPU with a display must use WDDM, which in turn needs the default compute mode. Needs
/// administrator rights.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `flags`: [`DriverModelFlags::DEFAULT`], or [`DriverModelFlags::FORCE`] to choose TCC while a display is
///   connected. After forcing, power off and unplug the display before booting again.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetDriverModelError, "nvmlDeviceSetDriverModel", [1, 2, 3, 4, 15, 999]);

/// Turns a GPU's memory error correction (ECC) on or off from the next reboot. Needs root.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetEccModeError, "nvmlDeviceSetEccMode", [1, 2, 3, 4, 15, 999]);

/// Chooses the policy that controls one fan's speed. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
///
/// # Errors
///
/// [`DeviceSetFanControlPolicyError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetFanControlPolicyError, "nvmlDeviceSetFanControlPolicy", [1, 2, 3, 4, 15,
    999]
);

/// Sets a fan's speed and puts the fan under manual control. Watching the temperature is then
/// your job, and too slow a fan can destroy the GPU. [`device_set_default_fan_speed_v2()`]
/// restores the default control.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
/// - `speed`: The speed wanted, in percent of the maximum: 0 to 100.
///
/// # Errors
///
/// [`DeviceSetFanSpeedV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetFanSpeedV2Error, "nvmlDeviceSetFanSpeed_v2", [1, 2, 3, 4, 15, 999]);

/// Calls `nvmlDeviceSetGpcClkVfOffset` (Device Commands).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetGpcClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGpcClkVfOffsetError, "nvmlDeviceSetGpcClkVfOffset", [1, 2, 3, 4, 15, 999]
);

/// Keeps the GPU clock within a range, for example to get steady performance. It lasts until a
/// reboot, a driver reload or [`device_reset_gpu_locked_clocks()`]. Needs root, and Volta or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `min_gpu_clock_mhz` (`minGpuClockMHz` in C): The lower bound, in MHz, or a value of [`ClockLimitId`].
/// - `max_gpu_clock_mhz` (`maxGpuClockMHz` in C): The upper bound, in MHz, or a value of [`ClockLimitId`]. Both bounds must be of the same kind.
///
/// # Errors
///
/// [`DeviceSetGpuLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `FreqNotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU cannot run at this frequency.
    /// `NVML_ERROR_FREQ_NOT_SUPPORTED` (24): from an override.
    FreqNotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGpuLockedClocksError, "nvmlDeviceSetGpuLockedClocks", [1, 2, 3, 4, 15, 24,
    999]
);

/// Chooses the operation mode, such as compute-only, that a GPU uses from the next reboot. Only
/// some Kepler Tesla and GeForce products have such modes. Needs root.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetMemClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetMemClkVfOffsetError, "nvmlDeviceSetMemClkVfOffset", [1, 2, 3, 4, 15, 999]
);

/// Keeps the memory clock within a range, for example to get steady performance. It lasts until a
/// reboot, a driver reload or [`device_reset_memory_locked_clocks()`]. Needs root, and Ampere or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `min_mem_clock_mhz` (`minMemClockMHz` in C): The lower bound, in MHz.
/// - `max_mem_clock_mhz` (`maxMemClockMHz` in C): The upper bound, in MHz.
///
/// # Errors
///
/// [`DeviceSetMemoryLockedClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `FreqNotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU cannot run at this frequency.
    /// `NVML_ERROR_FREQ_NOT_SUPPORTED` (24): from an override.
    FreqNotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetMemoryLockedClocksError, "nvmlDeviceSetMemoryLockedClocks", [1, 2, 3, 4, 15,
    24, 999]
);

/// Chooses whether the driver stays loaded for a GPU once nothing is using it. Needs Linux and
/// root, and a reboot turns it off. After turning it off on a GPU that has its own NUMA memory,
/// get a new device handle.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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

/// Caps the power that a GPU may draw, until the next reboot or driver unload.
/// [`device_get_power_management_limit_constraints()`] gives the valid range. Needs root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `limit`: The new cap, in milliwatts.
///
/// # Errors
///
/// [`DeviceSetPowerManagementLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetPowerManagementLimitError, "nvmlDeviceSetPowerManagementLimit", [1, 2, 3, 4,
    15, 999]
);

/// Chooses what is polled for a GPU's read-only user shared data (RUSD). Needs root.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetRusdSettingsV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetRusdSettingsV1Error, "nvmlDeviceSetRusdSettings_v1", [1, 2, 3, 4, 15, 25,
    999]
);

/// Changes one of a GPU's temperature thresholds.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `temp`: The new threshold, in degrees Celsius.
///
/// # Errors
///
/// [`DeviceSetTemperatureThresholdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceCommands.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetTemperatureThresholdError, "nvmlDeviceSetTemperatureThreshold", [1, 2, 3, 4,
    15, 999]
);

/// A symbolic bound that [`device_set_gpu_locked_clocks()`] accepts in place of a frequency. If
/// one bound is symbolic, the other must be too.
///
/// The C enum `nvmlClockLimitId_t`.
#[doc(alias("nvmlClockLimitId_t", "nvmlClockLimitId_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClockLimitId(u32);
impl ClockLimitId {
    /// The marker at which the symbolic values begin.
    ///
    /// `NVML_CLOCK_LIMIT_ID_RANGE_START` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_RANGE_START")]
    pub const RANGE_START: Self = Self(4294967040);
    /// The clock that matches the thermal design power.
    ///
    /// `NVML_CLOCK_LIMIT_ID_TDP` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_TDP")]
    pub const TDP: Self = Self(4294967041);
    /// No bound on this side.
    ///
    /// `NVML_CLOCK_LIMIT_ID_UNLIMITED` in C.
    #[doc(alias = "NVML_CLOCK_LIMIT_ID_UNLIMITED")]
    pub const UNLIMITED: Self = Self(4294967042);
}
enumeration!(
    ClockLimitId, u32, [RANGE_START = 4294967040, TDP = 4294967041, UNLIMITED =
    4294967042]
);
