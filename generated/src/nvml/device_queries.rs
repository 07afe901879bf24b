// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Queries

use super::*;

/// Tells whether a group of NVML calls is for root only. [`device_set_api_restriction()`] changes
/// this.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isRestricted` is the return value: Enabled if only root may make the calls; disabled if anyone may.
///
/// # Errors
///
/// [`DeviceGetApiRestrictionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// nvmlReturn_t nvmlDeviceGetAPIRestriction(
///     nvmlDevice_t device,
///     nvmlRestrictedAPI_t apiType,
///     nvmlEnableState_t *isRestricted);
/// ```
///
/// [`sys::nvmlDeviceGetAPIRestriction`](static@sys::nvmlDeviceGetAPIRestriction) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetAPIRestriction")]
#[inline]
pub unsafe fn device_get_api_restriction(
    device: Device,
    api_type: RestrictedApi,
) -> Result<EnableState, DeviceGetApiRestrictionError> {
    let mut is_restricted = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAPIRestriction,
            (device.as_raw(), api_type.as_raw(), call::pointer(&mut is_restricted)),
        )
    };
    call::check(returned, is_restricted)
}

/// Why [`device_get_api_restriction()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetApiRestrictionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetApiRestrictionError, "nvmlDeviceGetAPIRestriction", [1, 2, 3, 15, 999]);

/// Tells whether adaptive clocking is enabled on a GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `adaptiveClockStatus` is the return value
///
/// # Errors
///
/// [`DeviceGetAdaptiveClockInfoStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAdaptiveClockInfoStatus(
///     nvmlDevice_t device,
///     unsigned int *adaptiveClockStatus);
/// ```
///
/// [`sys::nvmlDeviceGetAdaptiveClockInfoStatus`](static@sys::nvmlDeviceGetAdaptiveClockInfoStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetAdaptiveClockInfoStatus")]
#[inline]
pub unsafe fn device_get_adaptive_clock_info_status(
    device: Device,
) -> Result<bool, DeviceGetAdaptiveClockInfoStatusError> {
    let mut adaptive_clock_status = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAdaptiveClockInfoStatus,
            (device.as_raw(), call::pointer(&mut adaptive_clock_status)),
        )
    };
    call::check(returned, adaptive_clock_status != 0)
}

/// Why [`device_get_adaptive_clock_info_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAdaptiveClockInfoStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetAdaptiveClockInfoStatusError, "nvmlDeviceGetAdaptiveClockInfoStatus", [1, 2,
    3, 15, 999]
);

/// Returns whether adaptive TGP (total graphics power) mode is requested, allowed and in force.
/// The adjusted power limit that comes with it means something only while the mode is on. Needs
/// Rubin or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`DeviceGetAdaptiveTgpModeInfoV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_adaptive_tgp_mode_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAdaptiveTgpModeInfo_v1(
///     nvmlDevice_t device,
///     nvmlAdaptiveTgpModeInfo_v1_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetAdaptiveTgpModeInfo_v1`](static@sys::nvmlDeviceGetAdaptiveTgpModeInfo_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetAdaptiveTgpModeInfo_v1")]
#[inline]
pub unsafe fn device_get_adaptive_tgp_mode_info_v1(
    device: Device,
) -> Result<AdaptiveTgpModeInfoV1, DeviceGetAdaptiveTgpModeInfoV1Error> {
    let mut info = AdaptiveTgpModeInfoV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAdaptiveTgpModeInfo_v1,
            (device.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`device_get_adaptive_tgp_mode_info_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAdaptiveTgpModeInfoV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The system cannot serve this call yet.
    /// `NVML_ERROR_NOT_READY` (27): documented.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetAdaptiveTgpModeInfoV1Error, "nvmlDeviceGetAdaptiveTgpModeInfo_v1", [1, 2, 3,
    15, 25, 27, 999]
);

/// Calls `nvmlDeviceGetApplicationsClock` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clockMHz` is the return value
///
/// # Errors
///
/// [`DeviceGetApplicationsClockError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetApplicationsClock(
///     nvmlDevice_t device,
///     nvmlClockType_t clockType,
///     unsigned int *clockMHz);
/// ```
///
/// [`sys::nvmlDeviceGetApplicationsClock`](static@sys::nvmlDeviceGetApplicationsClock) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetApplicationsClock")]
#[deprecated]
#[inline]
pub unsafe fn device_get_applications_clock(
    device: Device,
    clock_type: ClockType,
) -> Result<u32, DeviceGetApplicationsClockError> {
    let mut clock_mhz = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetApplicationsClock,
            (device.as_raw(), clock_type.as_raw(), call::pointer(&mut clock_mhz)),
        )
    };
    call::check(returned, clock_mhz)
}

/// Why [`device_get_applications_clock()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetApplicationsClockError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): observed, not documented.
    /// Seen with nvml 580.178.04: a live device.
    NotSupported,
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
    DeviceGetApplicationsClockError, "nvmlDeviceGetApplicationsClock", [1, 2, 3, 15, 26,
    999]
);

/// Returns the architecture generation that a GPU belongs to.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `arch` is the return value
///
/// # Errors
///
/// [`DeviceGetArchitectureError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetArchitecture(
///     nvmlDevice_t device,
///     nvmlDeviceArchitecture_t *arch);
/// ```
///
/// [`sys::nvmlDeviceGetArchitecture`](static@sys::nvmlDeviceGetArchitecture) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetArchitecture")]
#[inline]
pub unsafe fn device_get_architecture(
    device: Device,
) -> Result<DeviceArchitecture, DeviceGetArchitectureError> {
    let mut arch = DeviceArchitecture::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetArchitecture,
            (device.as_raw(), call::pointer(&mut arch)),
        )
    };
    call::check(returned, arch)
}

/// Why [`device_get_architecture()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetArchitectureError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetArchitectureError, "nvmlDeviceGetArchitecture", [1, 2, 3, 15, 999]);

/// Returns the multiprocessor, engine and slice counts and the memory size of a MIG device. A
/// whole GPU's handle is not accepted. Needs Linux, and Ampere or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `attributes` is the return value
///
/// # Errors
///
/// [`DeviceGetAttributesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAttributes(
///     nvmlDevice_t device,
///     nvmlDeviceAttributes_t *attributes);
/// ```
///
/// [`sys::nvmlDeviceGetAttributes`](static@sys::nvmlDeviceGetAttributes) is the raw function, exported as `nvmlDeviceGetAttributes_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetAttributes", "nvmlDeviceGetAttributes_v2"))]
#[inline]
pub unsafe fn device_get_attributes(
    device: Device,
) -> Result<DeviceAttributes, DeviceGetAttributesError> {
    let mut attributes = DeviceAttributes::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAttributes,
            (device.as_raw(), call::pointer(&mut attributes)),
        )
    };
    call::check(returned, attributes)
}

/// Why [`device_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAttributesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetAttributesError, "nvmlDeviceGetAttributes", [1, 2, 3, 15, 999]);

/// Tells whether Auto Boost, which raises clocks as temperature allows, is on now and by default.
/// From Pascal onwards, application clocks govern boosting instead.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isEnabled` is the first value returned
/// - `defaultIsEnabled` is the second value returned: The state that the GPU goes back to when nothing is using it.
///
/// # Errors
///
/// [`DeviceGetAutoBoostedClocksEnabledError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAutoBoostedClocksEnabled(
///     nvmlDevice_t device,
///     nvmlEnableState_t *isEnabled,
///     nvmlEnableState_t *defaultIsEnabled);
/// ```
///
/// [`sys::nvmlDeviceGetAutoBoostedClocksEnabled`](static@sys::nvmlDeviceGetAutoBoostedClocksEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetAutoBoostedClocksEnabled")]
#[inline]
pub unsafe fn device_get_auto_boosted_clocks_enabled(
    device: Device,
) -> Result<(EnableState, EnableState), DeviceGetAutoBoostedClocksEnabledError> {
    let mut is_enabled = EnableState::default();
    let mut default_is_enabled = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAutoBoostedClocksEnabled,
            (
                device.as_raw(),
                call::pointer(&mut is_enabled),
                call::pointer(&mut default_is_enabled),
            ),
        )
    };
    call::check(returned, (is_enabled, default_is_enabled))
}

/// Why [`device_get_auto_boosted_clocks_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAutoBoostedClocksEnabledError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetAutoBoostedClocksEnabledError, "nvmlDeviceGetAutoBoostedClocksEnabled", [1,
    2, 3, 15, 999]
);

/// Returns the total, used and free size of BAR1, the window onto GPU memory for the CPU and PCIe
/// peers. In MIG mode, asking about the whole GPU needs privileges.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `bar1Memory` is the return value: The three sizes, in bytes.
///
/// # Errors
///
/// [`DeviceGetBar1MemoryInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBAR1MemoryInfo(
///     nvmlDevice_t device,
///     nvmlBAR1Memory_t *bar1Memory);
/// ```
///
/// [`sys::nvmlDeviceGetBAR1MemoryInfo`](static@sys::nvmlDeviceGetBAR1MemoryInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBAR1MemoryInfo")]
#[inline]
pub unsafe fn device_get_bar1_memory_info(
    device: Device,
) -> Result<Bar1Memory, DeviceGetBar1MemoryInfoError> {
    let mut bar1_memory = Bar1Memory::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBAR1MemoryInfo,
            (device.as_raw(), call::pointer(&mut bar1_memory)),
        )
    };
    call::check(returned, bar1_memory)
}

/// Why [`device_get_bar1_memory_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBar1MemoryInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetBar1MemoryInfoError, "nvmlDeviceGetBAR1MemoryInfo", [1, 2, 3, 15, 999]);

/// Returns how long, in total, the driver has been loaded on a GPU. The GPU must have an infoROM.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `timeData` is the return value: The total time, in seconds.
///
/// # Errors
///
/// [`DeviceGetBbxTimeDataV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBBXTimeData_v1(
///     nvmlDevice_t device,
///     nvmlBBXTimeData_v1_t *timeData);
/// ```
///
/// [`sys::nvmlDeviceGetBBXTimeData_v1`](static@sys::nvmlDeviceGetBBXTimeData_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBBXTimeData_v1")]
#[inline]
pub unsafe fn device_get_bbx_time_data_v1(
    device: Device,
) -> Result<BbxTimeDataV1, DeviceGetBbxTimeDataV1Error> {
    let mut time_data = BbxTimeDataV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBBXTimeData_v1,
            (device.as_raw(), call::pointer(&mut time_data)),
        )
    };
    call::check(returned, time_data)
}

/// Why [`device_get_bbx_time_data_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBbxTimeDataV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetBbxTimeDataV1Error, "nvmlDeviceGetBBXTimeData_v1", [1, 2, 3, 15, 25, 999]
);

/// Returns how many memory bank remappings a GPU has, and whether any is pending. Needs Rubin or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pBankRemapperStatus` is the return value
///
/// # Errors
///
/// [`DeviceGetBankRemapperStatusV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBankRemapperStatus_v1(
///     nvmlDevice_t device,
///     nvmlEccBankRemapperStatus_v1_t *pBankRemapperStatus);
/// ```
///
/// [`sys::nvmlDeviceGetBankRemapperStatus_v1`](static@sys::nvmlDeviceGetBankRemapperStatus_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBankRemapperStatus_v1")]
#[inline]
pub unsafe fn device_get_bank_remapper_status_v1(
    device: Device,
) -> Result<EccBankRemapperStatusV1, DeviceGetBankRemapperStatusV1Error> {
    let mut bank_remapper_status = EccBankRemapperStatusV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBankRemapperStatus_v1,
            (device.as_raw(), call::pointer(&mut bank_remapper_status)),
        )
    };
    call::check(returned, bank_remapper_status)
}

/// Why [`device_get_bank_remapper_status_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBankRemapperStatusV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetBankRemapperStatusV1Error, "nvmlDeviceGetBankRemapperStatus_v1", [1, 2, 3,
    15, 25, 999]
);

/// Returns an ID that is shared by the GPUs behind one PLX bridge. It may change after a reboot.
/// Combine it with [`device_get_multi_gpu_board()`] to tell whether they also share a board.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `boardId` is the return value
///
/// # Errors
///
/// [`DeviceGetBoardIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBoardId(nvmlDevice_t device, unsigned int *boardId);
/// ```
///
/// [`sys::nvmlDeviceGetBoardId`](static@sys::nvmlDeviceGetBoardId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBoardId")]
#[inline]
pub unsafe fn device_get_board_id(device: Device) -> Result<u32, DeviceGetBoardIdError> {
    let mut board_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBoardId,
            (device.as_raw(), call::pointer(&mut board_id)),
        )
    };
    call::check(returned, board_id)
}

/// Why [`device_get_board_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBoardIdError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetBoardIdError, "nvmlDeviceGetBoardId", [1, 2, 3, 15, 999]);

/// Returns the part number of a GPU's board, as stored in its infoROM.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `partNumber` is the return value
/// - `length` is set so that all of `part_number` is returned
///
/// # Errors
///
/// [`DeviceGetBoardPartNumberError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBoardPartNumber(
///     nvmlDevice_t device,
///     char *partNumber,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetBoardPartNumber`](static@sys::nvmlDeviceGetBoardPartNumber) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBoardPartNumber")]
#[inline]
pub unsafe fn device_get_board_part_number(
    device: Device,
) -> Result<String, DeviceGetBoardPartNumberError> {
    let mut room = call::Room::new(256);
    loop {
        let mut part_number = room.buffer::<u8, DeviceGetBoardPartNumberError>()?;
        let length = room.capacity::<u32, DeviceGetBoardPartNumberError>()?;
        let returned: Result<_, DeviceGetBoardPartNumberError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetBoardPartNumber,
                (device.as_raw(), call::pointer(part_number.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&part_number);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&part_number));
        }
    }
}

/// Why [`device_get_board_part_number()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBoardPartNumberError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): observed, not documented.
    /// Seen with nvml 580.178.04: mistake nvml/text_with_no_room.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/short_buffers_for_board_strings.
    InsufficientSize,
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
    DeviceGetBoardPartNumberError, "nvmlDeviceGetBoardPartNumber", [1, 2, 3, 7, 15, 999]
);

/// Returns the product line of a GPU, such as GeForce or Tesla.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type` is the return value
///
/// # Errors
///
/// [`DeviceGetBrandError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBrand(nvmlDevice_t device, nvmlBrandType_t *type);
/// ```
///
/// [`sys::nvmlDeviceGetBrand`](static@sys::nvmlDeviceGetBrand) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBrand")]
#[inline]
pub unsafe fn device_get_brand(
    device: Device,
) -> Result<BrandType, DeviceGetBrandError> {
    let mut type_ = BrandType::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBrand,
            (device.as_raw(), call::pointer(&mut type_)),
        )
    };
    call::check(returned, type_)
}

/// Why [`device_get_brand()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBrandError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetBrandError, "nvmlDeviceGetBrand", [1, 2, 3, 15, 999]);

/// Returns the type and firmware version of each bridge chip on a multi-GPU board.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `bridgeHierarchy` is the return value
///
/// # Errors
///
/// [`DeviceGetBridgeChipInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBridgeChipInfo(
///     nvmlDevice_t device,
///     nvmlBridgeChipHierarchy_t *bridgeHierarchy);
/// ```
///
/// [`sys::nvmlDeviceGetBridgeChipInfo`](static@sys::nvmlDeviceGetBridgeChipInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBridgeChipInfo")]
#[inline]
pub unsafe fn device_get_bridge_chip_info(
    device: Device,
) -> Result<BridgeChipHierarchy, DeviceGetBridgeChipInfoError> {
    let mut bridge_hierarchy = BridgeChipHierarchy::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBridgeChipInfo,
            (device.as_raw(), call::pointer(&mut bridge_hierarchy)),
        )
    };
    call::check(returned, bridge_hierarchy)
}

/// Why [`device_get_bridge_chip_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBridgeChipInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetBridgeChipInfoError, "nvmlDeviceGetBridgeChipInfo", [1, 2, 3, 15, 999]);

/// Returns the kind of bus, such as PCIe, that connects a GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type` is the return value
///
/// # Errors
///
/// [`DeviceGetBusTypeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetBusType(nvmlDevice_t device, nvmlBusType_t *type);
/// ```
///
/// [`sys::nvmlDeviceGetBusType`](static@sys::nvmlDeviceGetBusType) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetBusType")]
#[inline]
pub unsafe fn device_get_bus_type(
    device: Device,
) -> Result<BusType, DeviceGetBusTypeError> {
    let mut type_ = BusType::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetBusType,
            (device.as_raw(), call::pointer(&mut type_)),
        )
    };
    call::check(returned, type_)
}

/// Why [`device_get_bus_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetBusTypeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetBusTypeError, "nvmlDeviceGetBusType", [1, 2, 3, 15, 999]);

/// Tells whether a GPU's chip-to-chip (C2C) mode is enabled.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `c2cModeInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetC2cModeInfoVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetC2cModeInfoV(
///     nvmlDevice_t device,
///     nvmlC2cModeInfo_v1_t *c2cModeInfo);
/// ```
///
/// [`sys::nvmlDeviceGetC2cModeInfoV`](static@sys::nvmlDeviceGetC2cModeInfoV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetC2cModeInfoV")]
#[inline]
pub unsafe fn device_get_c2c_mode_info_v(
    device: Device,
) -> Result<C2cModeInfoV1, DeviceGetC2cModeInfoVError> {
    let mut c2c_mode_info = C2cModeInfoV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetC2cModeInfoV,
            (device.as_raw(), call::pointer(&mut c2c_mode_info)),
        )
    };
    call::check(returned, c2c_mode_info)
}

/// Why [`device_get_c2c_mode_info_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetC2cModeInfoVError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetC2cModeInfoVError, "nvmlDeviceGetC2cModeInfoV", [1, 2, 3, 15, 25, 999]);

/// Returns the faults that a GPU's clock frequency monitor has found. Needs root, and Ampere or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `status` is the return value
///
/// # Errors
///
/// [`DeviceGetClkMonStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetClkMonStatus(
///     nvmlDevice_t device,
///     nvmlClkMonStatus_t *status);
/// ```
///
/// [`sys::nvmlDeviceGetClkMonStatus`](static@sys::nvmlDeviceGetClkMonStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetClkMonStatus")]
#[inline]
pub unsafe fn device_get_clk_mon_status(
    device: Device,
) -> Result<ClkMonStatus, DeviceGetClkMonStatusError> {
    let mut status = ClkMonStatus::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetClkMonStatus,
            (device.as_raw(), call::pointer(&mut status)),
        )
    };
    call::check(returned, status)
}

/// Why [`device_get_clk_mon_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetClkMonStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetClkMonStatusError, "nvmlDeviceGetClkMonStatus", [1, 2, 3, 15, 999]);

/// Returns one frequency of a clock domain, such as its current value or its boost ceiling.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clock_type` (`clockType` in C): The clock domain.
/// - `clock_id` (`clockId` in C): Which of that domain's frequencies to read.
/// - `clockMHz` is the return value: The frequency, in MHz.
///
/// # Errors
///
/// [`DeviceGetClockError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetClock(
///     nvmlDevice_t device,
///     nvmlClockType_t clockType,
///     nvmlClockId_t clockId,
///     unsigned int *clockMHz);
/// ```
///
/// [`sys::nvmlDeviceGetClock`](static@sys::nvmlDeviceGetClock) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetClock")]
#[inline]
pub unsafe fn device_get_clock(
    device: Device,
    clock_type: ClockType,
    clock_id: ClockId,
) -> Result<u32, DeviceGetClockError> {
    let mut clock_mhz = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetClock,
            (
                device.as_raw(),
                clock_type.as_raw(),
                clock_id.as_raw(),
                call::pointer(&mut clock_mhz),
            ),
        )
    };
    call::check(returned, clock_mhz)
}

/// Why [`device_get_clock()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetClockError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetClockError, "nvmlDeviceGetClock", [1, 2, 3, 15, 999]);

/// Returns the frequency at which one of a GPU's clock domains is running now.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type_` (`type` in C): The clock domain.
/// - `clock` is the return value: The frequency, in MHz.
///
/// # Errors
///
/// [`DeviceGetClockInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetClockInfo(
///     nvmlDevice_t device,
///     nvmlClockType_t type,
///     unsigned int *clock);
/// ```
///
/// [`sys::nvmlDeviceGetClockInfo`](static@sys::nvmlDeviceGetClockInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetClockInfo")]
#[inline]
pub unsafe fn device_get_clock_info(
    device: Device,
    type_: ClockType,
) -> Result<u32, DeviceGetClockInfoError> {
    let mut clock = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetClockInfo,
            (device.as_raw(), type_.as_raw(), call::pointer(&mut clock)),
        )
    };
    call::check(returned, clock)
}

/// Why [`device_get_clock_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetClockInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetClockInfoError, "nvmlDeviceGetClockInfo", [1, 2, 3, 15, 16, 999]);

/// Reads the offset applied to a clock in one performance state, and the range that it may take.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info`: Names the clock domain and the performance state, and receives the current, lowest and highest
///   offsets.
///
/// # Errors
///
/// [`DeviceGetClockOffsetsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetClockOffsets(
///     nvmlDevice_t device,
///     nvmlClockOffset_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetClockOffsets`](static@sys::nvmlDeviceGetClockOffsets) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetClockOffsets")]
#[inline]
pub unsafe fn device_get_clock_offsets(
    device: Device,
    info: &mut ClockOffset,
) -> Result<(), DeviceGetClockOffsetsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetClockOffsets,
            (device.as_raw(), call::pointer(info)),
        )
    }
}

/// Why [`device_get_clock_offsets()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetClockOffsetsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetClockOffsetsError, "nvmlDeviceGetClockOffsets", [1, 2, 3, 15, 25, 999]);

/// Returns whether a GPU accepts many compute contexts, only one or none. If MIG is on, pass a
/// MIG device handle.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`DeviceGetComputeModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_compute_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetComputeMode(
///     nvmlDevice_t device,
///     nvmlComputeMode_t *mode);
/// ```
///
/// [`sys::nvmlDeviceGetComputeMode`](static@sys::nvmlDeviceGetComputeMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetComputeMode")]
#[inline]
pub unsafe fn device_get_compute_mode(
    device: Device,
) -> Result<ComputeMode, DeviceGetComputeModeError> {
    let mut mode = ComputeMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetComputeMode,
            (device.as_raw(), call::pointer(&mut mode)),
        )
    };
    call::check(returned, mode)
}

/// Why [`device_get_compute_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetComputeModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetComputeModeError, "nvmlDeviceGetComputeMode", [1, 2, 3, 15, 999]);

/// Lists the processes that hold a compute context on a device, with the GPU memory that each
/// uses. For graphics programs, use [`device_get_graphics_running_processes()`]. In MIG mode,
/// asking about the whole GPU needs privileges.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `infoCount` is set so that all of `infos` is returned
/// - `infos` is the return value
///
/// # Errors
///
/// [`DeviceGetComputeRunningProcessesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`system_get_process_name()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetComputeRunningProcesses(
///     nvmlDevice_t device,
///     unsigned int *infoCount,
///     nvmlProcessInfo_t *infos);
/// ```
///
/// [`sys::nvmlDeviceGetComputeRunningProcesses`](static@sys::nvmlDeviceGetComputeRunningProcesses) is the raw function, exported as `nvmlDeviceGetComputeRunningProcesses_v3`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(
    alias(
        "nvmlDeviceGetComputeRunningProcesses",
        "nvmlDeviceGetComputeRunningProcesses_v3"
    )
)]
#[inline]
pub unsafe fn device_get_compute_running_processes(
    device: Device,
) -> Result<Vec<ProcessInfo>, DeviceGetComputeRunningProcessesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut info_count = room
            .capacity::<u32, DeviceGetComputeRunningProcessesError>()?;
        let mut infos = room
            .buffer::<ProcessInfo, DeviceGetComputeRunningProcessesError>()?;
        let returned: Result<_, DeviceGetComputeRunningProcessesError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetComputeRunningProcesses,
                (
                    device.as_raw(),
                    call::pointer(&mut info_count),
                    call::pointer(infos.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(info_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            infos.truncate(filled);
            return Ok(infos);
        }
    }
}

/// Why [`device_get_compute_running_processes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetComputeRunningProcessesError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetComputeRunningProcessesError, "nvmlDeviceGetComputeRunningProcesses", [1, 2,
    3, 4, 7, 15, 999]
);

/// Fetches a GPU's attestation report for confidential computing. Needs Ampere or later, on Linux
/// or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpu_atst_report` (`gpuAtstReport` in C): Supplies a 32-byte nonce, and receives the report.
///
/// # Errors
///
/// [`DeviceGetConfComputeGpuAttestationReportError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `gpu_atst_report` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetConfComputeGpuAttestationReport(
///     nvmlDevice_t device,
///     nvmlConfComputeGpuAttestationReport_t *gpuAtstReport);
/// ```
///
/// [`sys::nvmlDeviceGetConfComputeGpuAttestationReport`](static@sys::nvmlDeviceGetConfComputeGpuAttestationReport) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetConfComputeGpuAttestationReport")]
#[inline]
pub unsafe fn device_get_conf_compute_gpu_attestation_report(
    device: Device,
    gpu_atst_report: &mut ConfComputeGpuAttestationReport,
) -> Result<(), DeviceGetConfComputeGpuAttestationReportError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetConfComputeGpuAttestationReport,
            (device.as_raw(), call::pointer(gpu_atst_report)),
        )
    }
}

/// Why [`device_get_conf_compute_gpu_attestation_report()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetConfComputeGpuAttestationReportError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetConfComputeGpuAttestationReportError,
    "nvmlDeviceGetConfComputeGpuAttestationReport", [1, 2, 3, 15, 999]
);

/// Returns a GPU's certificate chains for confidential computing. Needs Ampere or later, on Linux
/// or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuCert` is the return value
///
/// # Errors
///
/// [`DeviceGetConfComputeGpuCertificateError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetConfComputeGpuCertificate(
///     nvmlDevice_t device,
///     nvmlConfComputeGpuCertificate_t *gpuCert);
/// ```
///
/// [`sys::nvmlDeviceGetConfComputeGpuCertificate`](static@sys::nvmlDeviceGetConfComputeGpuCertificate) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetConfComputeGpuCertificate")]
#[inline]
pub unsafe fn device_get_conf_compute_gpu_certificate(
    device: Device,
) -> Result<ConfComputeGpuCertificate, DeviceGetConfComputeGpuCertificateError> {
    let mut gpu_cert = ConfComputeGpuCertificate::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetConfComputeGpuCertificate,
            (device.as_raw(), call::pointer(&mut gpu_cert)),
        )
    };
    call::check(returned, gpu_cert)
}

/// Why [`device_get_conf_compute_gpu_certificate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetConfComputeGpuCertificateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetConfComputeGpuCertificateError, "nvmlDeviceGetConfComputeGpuCertificate",
    [1, 2, 3, 15, 999]
);

/// Returns how much of a GPU's memory confidential computing protects, and how much it does not.
/// Needs Ampere or later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `memInfo` is the return value: The two sizes, in KiB.
///
/// # Errors
///
/// [`DeviceGetConfComputeMemSizeInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetConfComputeMemSizeInfo(
///     nvmlDevice_t device,
///     nvmlConfComputeMemSizeInfo_t *memInfo);
/// ```
///
/// [`sys::nvmlDeviceGetConfComputeMemSizeInfo`](static@sys::nvmlDeviceGetConfComputeMemSizeInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetConfComputeMemSizeInfo")]
#[inline]
pub unsafe fn device_get_conf_compute_mem_size_info(
    device: Device,
) -> Result<ConfComputeMemSizeInfo, DeviceGetConfComputeMemSizeInfoError> {
    let mut mem_info = ConfComputeMemSizeInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetConfComputeMemSizeInfo,
            (device.as_raw(), call::pointer(&mut mem_info)),
        )
    };
    call::check(returned, mem_info)
}

/// Why [`device_get_conf_compute_mem_size_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetConfComputeMemSizeInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetConfComputeMemSizeInfoError, "nvmlDeviceGetConfComputeMemSizeInfo", [1, 2,
    3, 15, 999]
);

/// Returns the total, used and free amounts of the GPU memory that confidential computing
/// protects. Needs Ampere or later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `memory` is the return value: The three amounts, in bytes.
///
/// # Errors
///
/// [`DeviceGetConfComputeProtectedMemoryUsageError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetConfComputeProtectedMemoryUsage(
///     nvmlDevice_t device,
///     nvmlMemory_t *memory);
/// ```
///
/// [`sys::nvmlDeviceGetConfComputeProtectedMemoryUsage`](static@sys::nvmlDeviceGetConfComputeProtectedMemoryUsage) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetConfComputeProtectedMemoryUsage")]
#[inline]
pub unsafe fn device_get_conf_compute_protected_memory_usage(
    device: Device,
) -> Result<Memory, DeviceGetConfComputeProtectedMemoryUsageError> {
    let mut memory = Memory::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetConfComputeProtectedMemoryUsage,
            (device.as_raw(), call::pointer(&mut memory)),
        )
    };
    call::check(returned, memory)
}

/// Why [`device_get_conf_compute_protected_memory_usage()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetConfComputeProtectedMemoryUsageError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetConfComputeProtectedMemoryUsageError,
    "nvmlDeviceGetConfComputeProtectedMemoryUsage", [1, 2, 3, 15, 999]
);

/// Reads how one of a GPU's coolers is controlled and which parts it cools.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetCoolerInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `cooler_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCoolerInfo(
///     nvmlDevice_t device,
///     nvmlCoolerInfo_t *coolerInfo);
/// ```
///
/// [`sys::nvmlDeviceGetCoolerInfo`](static@sys::nvmlDeviceGetCoolerInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCoolerInfo")]
#[inline]
pub unsafe fn device_get_cooler_info(
    device: Device,
    cooler_info: &mut CoolerInfo,
) -> Result<(), DeviceGetCoolerInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetCoolerInfo,
            (device.as_raw(), call::pointer(cooler_info)),
        )
    }
}

/// Why [`device_get_cooler_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCoolerInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetCoolerInfoError, "nvmlDeviceGetCoolerInfo", [1, 2, 3, 15, 25, 999]);

/// Returns how many GPUs the system has, including those that the caller may not access. In the
/// MPS locality-domain view, each domain counts as a device.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `deviceCount` is the return value
///
/// # Errors
///
/// [`DeviceGetCountError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCount(unsigned int *deviceCount);
/// ```
///
/// [`sys::nvmlDeviceGetCount`](static@sys::nvmlDeviceGetCount) is the raw function, exported as `nvmlDeviceGetCount_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetCount", "nvmlDeviceGetCount_v2"))]
#[inline]
pub fn device_get_count() -> Result<u32, DeviceGetCountError> {
    let mut device_count = u32::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlDeviceGetCount, (call::pointer(&mut device_count),))
    };
    call::check(returned, device_count)
}

/// Why [`device_get_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCountError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Never returned. `NVML_ERROR_NO_PERMISSION` (4) keeps this variant for programs that name it.
    NoPermission,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetCountError, "nvmlDeviceGetCount", [1, 2, 4, 999]);

/// Returns a GPU's compute capability as a major and a minor number, the same that CUDA reports.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `major` is the first value returned
/// - `minor` is the second value returned
///
/// # Errors
///
/// [`DeviceGetCudaComputeCapabilityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCudaComputeCapability(
///     nvmlDevice_t device,
///     int *major,
///     int *minor);
/// ```
///
/// [`sys::nvmlDeviceGetCudaComputeCapability`](static@sys::nvmlDeviceGetCudaComputeCapability) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCudaComputeCapability")]
#[inline]
pub unsafe fn device_get_cuda_compute_capability(
    device: Device,
) -> Result<(i32, i32), DeviceGetCudaComputeCapabilityError> {
    let mut major = i32::default();
    let mut minor = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetCudaComputeCapability,
            (device.as_raw(), call::pointer(&mut major), call::pointer(&mut minor)),
        )
    };
    call::check(returned, (major, minor))
}

/// Why [`device_get_cuda_compute_capability()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCudaComputeCapabilityError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
    DeviceGetCudaComputeCapabilityError, "nvmlDeviceGetCudaComputeCapability", [1, 2, 3,
    15, 999]
);

/// Returns the PCIe generation at which a GPU's link is running now.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `currLinkGen` is the return value
///
/// # Errors
///
/// [`DeviceGetCurrPcieLinkGenerationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCurrPcieLinkGeneration(
///     nvmlDevice_t device,
///     unsigned int *currLinkGen);
/// ```
///
/// [`sys::nvmlDeviceGetCurrPcieLinkGeneration`](static@sys::nvmlDeviceGetCurrPcieLinkGeneration) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCurrPcieLinkGeneration")]
#[inline]
pub unsafe fn device_get_curr_pcie_link_generation(
    device: Device,
) -> Result<u32, DeviceGetCurrPcieLinkGenerationError> {
    let mut curr_link_gen = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetCurrPcieLinkGeneration,
            (device.as_raw(), call::pointer(&mut curr_link_gen)),
        )
    };
    call::check(returned, curr_link_gen)
}

/// Why [`device_get_curr_pcie_link_generation()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCurrPcieLinkGenerationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetCurrPcieLinkGenerationError, "nvmlDeviceGetCurrPcieLinkGeneration", [1, 2,
    3, 15, 999]
);

/// Returns the width at which a GPU's PCIe link is running now.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `currLinkWidth` is the return value: The width, in lanes.
///
/// # Errors
///
/// [`DeviceGetCurrPcieLinkWidthError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCurrPcieLinkWidth(
///     nvmlDevice_t device,
///     unsigned int *currLinkWidth);
/// ```
///
/// [`sys::nvmlDeviceGetCurrPcieLinkWidth`](static@sys::nvmlDeviceGetCurrPcieLinkWidth) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCurrPcieLinkWidth")]
#[inline]
pub unsafe fn device_get_curr_pcie_link_width(
    device: Device,
) -> Result<u32, DeviceGetCurrPcieLinkWidthError> {
    let mut curr_link_width = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetCurrPcieLinkWidth,
            (device.as_raw(), call::pointer(&mut curr_link_width)),
        )
    };
    call::check(returned, curr_link_width)
}

/// Why [`device_get_curr_pcie_link_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCurrPcieLinkWidthError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetCurrPcieLinkWidthError, "nvmlDeviceGetCurrPcieLinkWidth", [1, 2, 3, 15, 999]
);

/// Reads a GPU's present core and memory clocks as text. The values include any offset from
/// [`device_set_clock_offsets()`], and the keys vary between GPUs.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `current_clock_freqs` (`currentClockFreqs` in C): Receives pairs such as `nvclock=324`, separated by commas. Frequencies are in MHz.
///
/// # Errors
///
/// [`DeviceGetCurrentClockFreqsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `current_clock_freqs` must stay as `Default` sets it.
/// - Each array in `current_clock_freqs` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCurrentClockFreqs(
///     nvmlDevice_t device,
///     nvmlDeviceCurrentClockFreqs_t *currentClockFreqs);
/// ```
///
/// [`sys::nvmlDeviceGetCurrentClockFreqs`](static@sys::nvmlDeviceGetCurrentClockFreqs) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCurrentClockFreqs")]
#[inline]
pub unsafe fn device_get_current_clock_freqs(
    device: Device,
    current_clock_freqs: &mut DeviceCurrentClockFreqs,
) -> Result<(), DeviceGetCurrentClockFreqsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetCurrentClockFreqs,
            (device.as_raw(), call::pointer(current_clock_freqs)),
        )
    }
}

/// Why [`device_get_current_clock_freqs()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCurrentClockFreqsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetCurrentClockFreqsError, "nvmlDeviceGetCurrentClockFreqs", [1, 2, 3, 7, 15,
    25, 999]
);

/// Returns the set of reasons that are affecting a GPU's clocks now. Several can apply together.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clocksEventReasons` is the return value
///
/// # Errors
///
/// [`DeviceGetCurrentClocksEventReasonsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// `NvmlClocksEventReasons`, [`device_get_supported_clocks_event_reasons()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCurrentClocksEventReasons(
///     nvmlDevice_t device,
///     unsigned long long *clocksEventReasons);
/// ```
///
/// [`sys::nvmlDeviceGetCurrentClocksEventReasons`](static@sys::nvmlDeviceGetCurrentClocksEventReasons) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCurrentClocksEventReasons")]
#[inline]
pub unsafe fn device_get_current_clocks_event_reasons(
    device: Device,
) -> Result<ClocksEventReasons, DeviceGetCurrentClocksEventReasonsError> {
    let mut clocks_event_reasons = ClocksEventReasons::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetCurrentClocksEventReasons,
            (device.as_raw(), call::pointer(&mut clocks_event_reasons)),
        )
    };
    call::check(returned, clocks_event_reasons)
}

/// Why [`device_get_current_clocks_event_reasons()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCurrentClocksEventReasonsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetCurrentClocksEventReasonsError, "nvmlDeviceGetCurrentClocksEventReasons",
    [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceGetCurrentClocksThrottleReasons` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clocksThrottleReasons` is the return value
///
/// # Errors
///
/// [`DeviceGetCurrentClocksThrottleReasonsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCurrentClocksThrottleReasons(
///     nvmlDevice_t device,
///     unsigned long long *clocksThrottleReasons);
/// ```
///
/// [`sys::nvmlDeviceGetCurrentClocksThrottleReasons`](static@sys::nvmlDeviceGetCurrentClocksThrottleReasons) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetCurrentClocksThrottleReasons")]
#[deprecated]
#[inline]
pub unsafe fn device_get_current_clocks_throttle_reasons(
    device: Device,
) -> Result<ClocksEventReasons, DeviceGetCurrentClocksThrottleReasonsError> {
    let mut clocks_throttle_reasons = ClocksEventReasons::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetCurrentClocksThrottleReasons,
            (device.as_raw(), call::pointer(&mut clocks_throttle_reasons)),
        )
    };
    call::check(returned, clocks_throttle_reasons)
}

/// Why [`device_get_current_clocks_throttle_reasons()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCurrentClocksThrottleReasonsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetCurrentClocksThrottleReasonsError,
    "nvmlDeviceGetCurrentClocksThrottleReasons", [1, 2, 3, 15, 999]
);

/// Returns how busy a GPU's video decoder is, and the period that the figure covers. Unavailable
/// in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the first value returned: The share of time spent busy, in percent.
/// - `samplingPeriodUs` is the second value returned: The length of the period, in microseconds.
///
/// # Errors
///
/// [`DeviceGetDecoderUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDecoderUtilization(
///     nvmlDevice_t device,
///     unsigned int *utilization,
///     unsigned int *samplingPeriodUs);
/// ```
///
/// [`sys::nvmlDeviceGetDecoderUtilization`](static@sys::nvmlDeviceGetDecoderUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDecoderUtilization")]
#[inline]
pub unsafe fn device_get_decoder_utilization(
    device: Device,
) -> Result<(u32, u32), DeviceGetDecoderUtilizationError> {
    let mut utilization = u32::default();
    let mut sampling_period_us = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDecoderUtilization,
            (
                device.as_raw(),
                call::pointer(&mut utilization),
                call::pointer(&mut sampling_period_us),
            ),
        )
    };
    call::check(returned, (utilization, sampling_period_us))
}

/// Why [`device_get_decoder_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDecoderUtilizationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetDecoderUtilizationError, "nvmlDeviceGetDecoderUtilization", [1, 2, 3, 15,
    999]
);

/// Calls `nvmlDeviceGetDefaultApplicationsClock` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clockMHz` is the return value
///
/// # Errors
///
/// [`DeviceGetDefaultApplicationsClockError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDefaultApplicationsClock(
///     nvmlDevice_t device,
///     nvmlClockType_t clockType,
///     unsigned int *clockMHz);
/// ```
///
/// [`sys::nvmlDeviceGetDefaultApplicationsClock`](static@sys::nvmlDeviceGetDefaultApplicationsClock) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDefaultApplicationsClock")]
#[deprecated]
#[inline]
pub unsafe fn device_get_default_applications_clock(
    device: Device,
    clock_type: ClockType,
) -> Result<u32, DeviceGetDefaultApplicationsClockError> {
    let mut clock_mhz = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDefaultApplicationsClock,
            (device.as_raw(), clock_type.as_raw(), call::pointer(&mut clock_mhz)),
        )
    };
    call::check(returned, clock_mhz)
}

/// Why [`device_get_default_applications_clock()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDefaultApplicationsClockError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): observed, not documented.
    /// Seen with nvml 580.178.04: a live device.
    NotSupported,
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
    DeviceGetDefaultApplicationsClockError, "nvmlDeviceGetDefaultApplicationsClock", [1,
    2, 3, 15, 26, 999]
);

/// Tells whether a GPU has memory error correction (ECC) on by default.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `defaultMode` is the return value
///
/// # Errors
///
/// [`DeviceGetDefaultEccModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_ecc_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDefaultEccMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *defaultMode);
/// ```
///
/// [`sys::nvmlDeviceGetDefaultEccMode`](static@sys::nvmlDeviceGetDefaultEccMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDefaultEccMode")]
#[inline]
pub unsafe fn device_get_default_ecc_mode(
    device: Device,
) -> Result<EnableState, DeviceGetDefaultEccModeError> {
    let mut default_mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDefaultEccMode,
            (device.as_raw(), call::pointer(&mut default_mode)),
        )
    };
    call::check(returned, default_mode)
}

/// Why [`device_get_default_ecc_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDefaultEccModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetDefaultEccModeError, "nvmlDeviceGetDefaultEccMode", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetDetailedEccErrors` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `eccCounts` is the return value
///
/// # Errors
///
/// [`DeviceGetDetailedEccErrorsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_clear_ecc_error_counts()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDetailedEccErrors(
///     nvmlDevice_t device,
///     nvmlMemoryErrorType_t errorType,
///     nvmlEccCounterType_t counterType,
///     nvmlEccErrorCounts_t *eccCounts);
/// ```
///
/// [`sys::nvmlDeviceGetDetailedEccErrors`](static@sys::nvmlDeviceGetDetailedEccErrors) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDetailedEccErrors")]
#[deprecated]
#[inline]
pub unsafe fn device_get_detailed_ecc_errors(
    device: Device,
    error_type: MemoryErrorType,
    counter_type: EccCounterType,
) -> Result<EccErrorCounts, DeviceGetDetailedEccErrorsError> {
    let mut ecc_counts = EccErrorCounts::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDetailedEccErrors,
            (
                device.as_raw(),
                error_type.as_raw(),
                counter_type.as_raw(),
                call::pointer(&mut ecc_counts),
            ),
        )
    };
    call::check(returned, ecc_counts)
}

/// Why [`device_get_detailed_ecc_errors()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDetailedEccErrorsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetDetailedEccErrorsError, "nvmlDeviceGetDetailedEccErrors", [1, 2, 3, 15, 999]
);

/// Tells whether a display, such as an X server's screen, has been set up on a GPU. That can be
/// so with no monitor plugged in; [`device_get_display_mode()`] checks for one.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isActive` is the return value
///
/// # Errors
///
/// [`DeviceGetDisplayActiveError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDisplayActive(
///     nvmlDevice_t device,
///     nvmlEnableState_t *isActive);
/// ```
///
/// [`sys::nvmlDeviceGetDisplayActive`](static@sys::nvmlDeviceGetDisplayActive) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDisplayActive")]
#[inline]
pub unsafe fn device_get_display_active(
    device: Device,
) -> Result<EnableState, DeviceGetDisplayActiveError> {
    let mut is_active = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDisplayActive,
            (device.as_raw(), call::pointer(&mut is_active)),
        )
    };
    call::check(returned, is_active)
}

/// Why [`device_get_display_active()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDisplayActiveError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetDisplayActiveError, "nvmlDeviceGetDisplayActive", [1, 2, 3, 15, 999]);

/// Tells whether a monitor or other physical display is plugged into a GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `display` is the return value
///
/// # Errors
///
/// [`DeviceGetDisplayModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDisplayMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *display);
/// ```
///
/// [`sys::nvmlDeviceGetDisplayMode`](static@sys::nvmlDeviceGetDisplayMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDisplayMode")]
#[inline]
pub unsafe fn device_get_display_mode(
    device: Device,
) -> Result<EnableState, DeviceGetDisplayModeError> {
    let mut display = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDisplayMode,
            (device.as_raw(), call::pointer(&mut display)),
        )
    };
    call::check(returned, display)
}

/// Why [`device_get_display_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDisplayModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetDisplayModeError, "nvmlDeviceGetDisplayMode", [1, 2, 3, 15, 999]);

/// Reads whether a GPU encrypts its DRAM now, and whether it will after a reboot. Needs Blackwell
/// or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pending`: Receives the mode that applies from the next reboot.
///
/// # Errors
///
/// [`DeviceGetDramEncryptionModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `current` must stay as `Default` sets it.
/// - Each `version` in `pending` must stay as `Default` sets it.
///
/// # See also
///
/// [`device_set_dram_encryption_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDramEncryptionMode(
///     nvmlDevice_t device,
///     nvmlDramEncryptionInfo_t *current,
///     nvmlDramEncryptionInfo_t *pending);
/// ```
///
/// [`sys::nvmlDeviceGetDramEncryptionMode`](static@sys::nvmlDeviceGetDramEncryptionMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDramEncryptionMode")]
#[inline]
pub unsafe fn device_get_dram_encryption_mode(
    device: Device,
    current: &mut DramEncryptionInfo,
    pending: &mut DramEncryptionInfo,
) -> Result<(), DeviceGetDramEncryptionModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetDramEncryptionMode,
            (device.as_raw(), call::pointer(current), call::pointer(pending)),
        )
    }
}

/// Why [`device_get_dram_encryption_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDramEncryptionModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetDramEncryptionModeError, "nvmlDeviceGetDramEncryptionMode", [1, 2, 3, 15,
    25, 999]
);

/// Returns the Windows driver model (WDDM, MCDM or TCC) that a GPU uses now and will use next.
/// Windows only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `current` is the first value returned
/// - `pending` is the second value returned: The model that applies from the next reboot.
///
/// # Errors
///
/// [`DeviceGetDriverModelError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// `nvmlDeviceSetDriverModel_v2`
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDriverModel(
///     nvmlDevice_t device,
///     nvmlDriverModel_t *current,
///     nvmlDriverModel_t *pending);
/// ```
///
/// [`sys::nvmlDeviceGetDriverModel`](static@sys::nvmlDeviceGetDriverModel) is the raw function, exported as `nvmlDeviceGetDriverModel_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetDriverModel", "nvmlDeviceGetDriverModel_v2"))]
#[inline]
pub unsafe fn device_get_driver_model(
    device: Device,
) -> Result<(DriverModel, DriverModel), DeviceGetDriverModelError> {
    let mut current = DriverModel::default();
    let mut pending = DriverModel::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDriverModel,
            (device.as_raw(), call::pointer(&mut current), call::pointer(&mut pending)),
        )
    };
    call::check(returned, (current, pending))
}

/// Why [`device_get_driver_model()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDriverModelError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetDriverModelError, "nvmlDeviceGetDriverModel", [1, 2, 3, 15, 999]);

/// Returns how busy each part of a GPU is, with the thresholds that can change its performance
/// state.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pDynamicPstatesInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetDynamicPstatesInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDynamicPstatesInfo(
///     nvmlDevice_t device,
///     nvmlGpuDynamicPstatesInfo_t *pDynamicPstatesInfo);
/// ```
///
/// [`sys::nvmlDeviceGetDynamicPstatesInfo`](static@sys::nvmlDeviceGetDynamicPstatesInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetDynamicPstatesInfo")]
#[inline]
pub unsafe fn device_get_dynamic_pstates_info(
    device: Device,
) -> Result<GpuDynamicPstatesInfo, DeviceGetDynamicPstatesInfoError> {
    let mut dynamic_pstates_info = GpuDynamicPstatesInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDynamicPstatesInfo,
            (device.as_raw(), call::pointer(&mut dynamic_pstates_info)),
        )
    };
    call::check(returned, dynamic_pstates_info)
}

/// Why [`device_get_dynamic_pstates_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDynamicPstatesInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetDynamicPstatesInfoError, "nvmlDeviceGetDynamicPstatesInfo", [1, 2, 3, 15,
    999]
);

/// Tells whether memory error correction (ECC) is on now, and whether it will be after a reboot.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `current` is the first value returned
/// - `pending` is the second value returned: The mode that applies from the next reboot.
///
/// # Errors
///
/// [`DeviceGetEccModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_ecc_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEccMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *current,
///     nvmlEnableState_t *pending);
/// ```
///
/// [`sys::nvmlDeviceGetEccMode`](static@sys::nvmlDeviceGetEccMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEccMode")]
#[inline]
pub unsafe fn device_get_ecc_mode(
    device: Device,
) -> Result<(EnableState, EnableState), DeviceGetEccModeError> {
    let mut current = EnableState::default();
    let mut pending = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetEccMode,
            (device.as_raw(), call::pointer(&mut current), call::pointer(&mut pending)),
        )
    };
    call::check(returned, (current, pending))
}

/// Why [`device_get_ecc_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEccModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetEccModeError, "nvmlDeviceGetEccMode", [1, 2, 3, 15, 999]);

/// Returns a GPU's present video encoding capacity for one codec, relative to its maximum.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `encoder_query_type` (`encoderQueryType` in C): The codec.
/// - `encoderCapacity` is the return value: The capacity, in percent: 0 to 100.
///
/// # Errors
///
/// [`DeviceGetEncoderCapacityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEncoderCapacity(
///     nvmlDevice_t device,
///     nvmlEncoderType_t encoderQueryType,
///     unsigned int *encoderCapacity);
/// ```
///
/// [`sys::nvmlDeviceGetEncoderCapacity`](static@sys::nvmlDeviceGetEncoderCapacity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEncoderCapacity")]
#[inline]
pub unsafe fn device_get_encoder_capacity(
    device: Device,
    encoder_query_type: EncoderType,
) -> Result<u32, DeviceGetEncoderCapacityError> {
    let mut encoder_capacity = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetEncoderCapacity,
            (
                device.as_raw(),
                encoder_query_type.as_raw(),
                call::pointer(&mut encoder_capacity),
            ),
        )
    };
    call::check(returned, encoder_capacity)
}

/// Why [`device_get_encoder_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEncoderCapacityError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetEncoderCapacityError, "nvmlDeviceGetEncoderCapacity", [1, 2, 3, 15, 999]
);

/// Lists the video encoding sessions under way on a GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `sessionCount` is set so that all of `session_infos` is returned
/// - `sessionInfos` is the return value
///
/// # Errors
///
/// [`DeviceGetEncoderSessionsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEncoderSessions(
///     nvmlDevice_t device,
///     unsigned int *sessionCount,
///     nvmlEncoderSessionInfo_t *sessionInfos);
/// ```
///
/// [`sys::nvmlDeviceGetEncoderSessions`](static@sys::nvmlDeviceGetEncoderSessions) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEncoderSessions")]
#[inline]
pub unsafe fn device_get_encoder_sessions(
    device: Device,
) -> Result<Vec<EncoderSessionInfo>, DeviceGetEncoderSessionsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut session_count = room.capacity::<u32, DeviceGetEncoderSessionsError>()?;
        let mut session_infos = room
            .buffer::<EncoderSessionInfo, DeviceGetEncoderSessionsError>()?;
        let returned: Result<_, DeviceGetEncoderSessionsError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetEncoderSessions,
                (
                    device.as_raw(),
                    call::pointer(&mut session_count),
                    call::pointer(session_infos.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(session_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            session_infos.truncate(filled);
            return Ok(session_infos);
        }
    }
}

/// Why [`device_get_encoder_sessions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEncoderSessionsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetEncoderSessionsError, "nvmlDeviceGetEncoderSessions", [1, 2, 3, 7, 15, 999]
);

/// Returns the number of active video encoding sessions on a GPU, with their frame rate and
/// latency.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `sessionCount` is the field `session_count` of the return value
/// - `averageFps` is the field `average_fps` of the return value: The trailing average over the active sessions, in frames per second.
/// - `averageLatency` is the field `average_latency` of the return value: The encoding latency, in microseconds.
///
/// # Errors
///
/// [`DeviceGetEncoderStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEncoderStats(
///     nvmlDevice_t device,
///     unsigned int *sessionCount,
///     unsigned int *averageFps,
///     unsigned int *averageLatency);
/// ```
///
/// [`sys::nvmlDeviceGetEncoderStats`](static@sys::nvmlDeviceGetEncoderStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEncoderStats")]
#[inline]
pub unsafe fn device_get_encoder_stats(
    device: Device,
) -> Result<DeviceGetEncoderStatsOutput, DeviceGetEncoderStatsError> {
    let mut session_count = u32::default();
    let mut average_fps = u32::default();
    let mut average_latency = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetEncoderStats,
            (
                device.as_raw(),
                call::pointer(&mut session_count),
                call::pointer(&mut average_fps),
                call::pointer(&mut average_latency),
            ),
        )
    };
    call::check(
        returned,
        DeviceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        },
    )
}

/// What [`device_get_encoder_stats()`] gives back.
#[derive(Clone, Debug)]
pub struct DeviceGetEncoderStatsOutput {
    /// `sessionCount` in C.
    pub session_count: u32,
    /// The trailing average over the active sessions, in frames per second.
    ///
    /// `averageFps` in C.
    pub average_fps: u32,
    /// The encoding latency, in microseconds.
    ///
    /// `averageLatency` in C.
    pub average_latency: u32,
}

/// Why [`device_get_encoder_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEncoderStatsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetEncoderStatsError, "nvmlDeviceGetEncoderStats", [1, 2, 3, 15, 999]);

/// Returns how busy a GPU's video encoder is, and the period that the figure covers. Unavailable
/// in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the first value returned: The share of time spent busy, in percent.
/// - `samplingPeriodUs` is the second value returned: The length of the period, in microseconds.
///
/// # Errors
///
/// [`DeviceGetEncoderUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEncoderUtilization(
///     nvmlDevice_t device,
///     unsigned int *utilization,
///     unsigned int *samplingPeriodUs);
/// ```
///
/// [`sys::nvmlDeviceGetEncoderUtilization`](static@sys::nvmlDeviceGetEncoderUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEncoderUtilization")]
#[inline]
pub unsafe fn device_get_encoder_utilization(
    device: Device,
) -> Result<(u32, u32), DeviceGetEncoderUtilizationError> {
    let mut utilization = u32::default();
    let mut sampling_period_us = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetEncoderUtilization,
            (
                device.as_raw(),
                call::pointer(&mut utilization),
                call::pointer(&mut sampling_period_us),
            ),
        )
    };
    call::check(returned, (utilization, sampling_period_us))
}

/// Why [`device_get_encoder_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEncoderUtilizationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetEncoderUtilizationError, "nvmlDeviceGetEncoderUtilization", [1, 2, 3, 15,
    999]
);

/// Returns the power cap really in force on a GPU, once every source of limits is counted. An
/// out-of-band limit, for example, can make it differ from
/// [`device_get_power_management_limit()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `limit` is the return value: The cap, in milliwatts.
///
/// # Errors
///
/// [`DeviceGetEnforcedPowerLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetEnforcedPowerLimit(
///     nvmlDevice_t device,
///     unsigned int *limit);
/// ```
///
/// [`sys::nvmlDeviceGetEnforcedPowerLimit`](static@sys::nvmlDeviceGetEnforcedPowerLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetEnforcedPowerLimit")]
#[inline]
pub unsafe fn device_get_enforced_power_limit(
    device: Device,
) -> Result<u32, DeviceGetEnforcedPowerLimitError> {
    let mut limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetEnforcedPowerLimit,
            (device.as_raw(), call::pointer(&mut limit)),
        )
    };
    call::check(returned, limit)
}

/// Why [`device_get_enforced_power_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetEnforcedPowerLimitError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetEnforcedPowerLimitError, "nvmlDeviceGetEnforcedPowerLimit", [1, 2, 3, 15,
    999]
);

/// Lists the frame buffer capture sessions under way on a GPU. Until a session has captured a new
/// frame, its resolution, frame rate and latency may read zero.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `sessionCount` is set so that all of `session_info` is returned
/// - `sessionInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetFbcSessionsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFBCSessions(
///     nvmlDevice_t device,
///     unsigned int *sessionCount,
///     nvmlFBCSessionInfo_t *sessionInfo);
/// ```
///
/// [`sys::nvmlDeviceGetFBCSessions`](static@sys::nvmlDeviceGetFBCSessions) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFBCSessions")]
#[inline]
pub unsafe fn device_get_fbc_sessions(
    device: Device,
) -> Result<Vec<FbcSessionInfo>, DeviceGetFbcSessionsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut session_count = room.capacity::<u32, DeviceGetFbcSessionsError>()?;
        let mut session_info = room
            .buffer::<FbcSessionInfo, DeviceGetFbcSessionsError>()?;
        let returned: Result<_, DeviceGetFbcSessionsError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetFBCSessions,
                (
                    device.as_raw(),
                    call::pointer(&mut session_count),
                    call::pointer(session_info.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(session_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            session_info.truncate(filled);
            return Ok(session_info);
        }
    }
}

/// Why [`device_get_fbc_sessions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFbcSessionsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetFbcSessionsError, "nvmlDeviceGetFBCSessions", [1, 2, 3, 7, 15, 999]);

/// Returns the number of frame buffer capture sessions on a GPU, with their frame rate and
/// latency.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fbcStats` is the return value
///
/// # Errors
///
/// [`DeviceGetFbcStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFBCStats(
///     nvmlDevice_t device,
///     nvmlFBCStats_t *fbcStats);
/// ```
///
/// [`sys::nvmlDeviceGetFBCStats`](static@sys::nvmlDeviceGetFBCStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFBCStats")]
#[inline]
pub unsafe fn device_get_fbc_stats(
    device: Device,
) -> Result<FbcStats, DeviceGetFbcStatsError> {
    let mut fbc_stats = FbcStats::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetFBCStats,
            (device.as_raw(), call::pointer(&mut fbc_stats)),
        )
    };
    call::check(returned, fbc_stats)
}

/// Why [`device_get_fbc_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFbcStatsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetFbcStatsError, "nvmlDeviceGetFBCStats", [1, 2, 3, 15, 999]);

/// Returns the policy that controls one fan's speed.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
/// - `policy` is the return value
///
/// # Errors
///
/// [`DeviceGetFanControlPolicyV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFanControlPolicy_v2(
///     nvmlDevice_t device,
///     unsigned int fan,
///     nvmlFanControlPolicy_t *policy);
/// ```
///
/// [`sys::nvmlDeviceGetFanControlPolicy_v2`](static@sys::nvmlDeviceGetFanControlPolicy_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFanControlPolicy_v2")]
#[inline]
pub unsafe fn device_get_fan_control_policy_v2(
    device: Device,
    fan: u32,
) -> Result<FanControlPolicy, DeviceGetFanControlPolicyV2Error> {
    let mut policy = FanControlPolicy::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetFanControlPolicy_v2,
            (device.as_raw(), fan, call::pointer(&mut policy)),
        )
    };
    call::check(returned, policy)
}

/// Why [`device_get_fan_control_policy_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFanControlPolicyV2Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetFanControlPolicyV2Error, "nvmlDeviceGetFanControlPolicy_v2", [1, 2, 3, 15,
    999]
);

/// Returns the speed at which a GPU's fan is meant to be turning. A jammed fan does not show in
/// it. To choose among several fans, use [`device_get_fan_speed_v2()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `speed` is the return value: The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
///
/// # Errors
///
/// [`DeviceGetFanSpeedError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned int *speed);
/// ```
///
/// [`sys::nvmlDeviceGetFanSpeed`](static@sys::nvmlDeviceGetFanSpeed) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFanSpeed")]
#[inline]
pub unsafe fn device_get_fan_speed(
    device: Device,
) -> Result<u32, DeviceGetFanSpeedError> {
    let mut speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetFanSpeed,
            (device.as_raw(), call::pointer(&mut speed)),
        )
    };
    call::check(returned, speed)
}

/// Why [`device_get_fan_speed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFanSpeedError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetFanSpeedError, "nvmlDeviceGetFanSpeed", [1, 2, 3, 15, 16, 999]);

/// Reads the speed at which a chosen fan is meant to be turning, in revolutions per minute. A
/// jammed fan does not show in it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan_speed` (`fanSpeed` in C): Names the fan by index, and receives its speed in revolutions per minute.
///
/// # Errors
///
/// [`DeviceGetFanSpeedRpmError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `fan_speed` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFanSpeedRPM(
///     nvmlDevice_t device,
///     nvmlFanSpeedInfo_t *fanSpeed);
/// ```
///
/// [`sys::nvmlDeviceGetFanSpeedRPM`](static@sys::nvmlDeviceGetFanSpeedRPM) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFanSpeedRPM")]
#[inline]
pub unsafe fn device_get_fan_speed_rpm(
    device: Device,
    fan_speed: &mut FanSpeedInfo,
) -> Result<(), DeviceGetFanSpeedRpmError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetFanSpeedRPM,
            (device.as_raw(), call::pointer(fan_speed)),
        )
    }
}

/// Why [`device_get_fan_speed_rpm()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFanSpeedRpmError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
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
    DeviceGetFanSpeedRpmError, "nvmlDeviceGetFanSpeedRPM", [1, 2, 3, 15, 16, 25, 999]
);

/// Returns the speed at which a chosen fan of a GPU is meant to be turning. A jammed fan does not
/// show in it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
/// - `speed` is the return value: The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
///
/// # Errors
///
/// [`DeviceGetFanSpeedV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFanSpeed_v2(
///     nvmlDevice_t device,
///     unsigned int fan,
///     unsigned int *speed);
/// ```
///
/// [`sys::nvmlDeviceGetFanSpeed_v2`](static@sys::nvmlDeviceGetFanSpeed_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetFanSpeed_v2")]
#[inline]
pub unsafe fn device_get_fan_speed_v2(
    device: Device,
    fan: u32,
) -> Result<u32, DeviceGetFanSpeedV2Error> {
    let mut speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetFanSpeed_v2,
            (device.as_raw(), fan, call::pointer(&mut speed)),
        )
    };
    call::check(returned, speed)
}

/// Why [`device_get_fan_speed_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFanSpeedV2Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetFanSpeedV2Error, "nvmlDeviceGetFanSpeed_v2", [1, 2, 3, 15, 16, 999]);

/// Returns the lowest and highest voltage-frequency offsets of the GPC clock. Prefer
/// [`device_get_clock_offsets()`], which is to replace it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `minOffset` is the first value returned
/// - `maxOffset` is the second value returned
///
/// # Errors
///
/// [`DeviceGetGpcClkMinMaxVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpcClkMinMaxVfOffset(
///     nvmlDevice_t device,
///     int *minOffset,
///     int *maxOffset);
/// ```
///
/// [`sys::nvmlDeviceGetGpcClkMinMaxVfOffset`](static@sys::nvmlDeviceGetGpcClkMinMaxVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpcClkMinMaxVfOffset")]
#[inline]
pub unsafe fn device_get_gpc_clk_min_max_vf_offset(
    device: Device,
) -> Result<(i32, i32), DeviceGetGpcClkMinMaxVfOffsetError> {
    let mut min_offset = i32::default();
    let mut max_offset = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpcClkMinMaxVfOffset,
            (
                device.as_raw(),
                call::pointer(&mut min_offset),
                call::pointer(&mut max_offset),
            ),
        )
    };
    call::check(returned, (min_offset, max_offset))
}

/// Why [`device_get_gpc_clk_min_max_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpcClkMinMaxVfOffsetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetGpcClkMinMaxVfOffsetError, "nvmlDeviceGetGpcClkMinMaxVfOffset", [1, 2, 3,
    15, 999]
);

/// Returns the voltage-frequency offset of the GPC clock. Prefer [`device_get_clock_offsets()`],
/// which is to replace it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `offset` is the return value
///
/// # Errors
///
/// [`DeviceGetGpcClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpcClkVfOffset(nvmlDevice_t device, int *offset);
/// ```
///
/// [`sys::nvmlDeviceGetGpcClkVfOffset`](static@sys::nvmlDeviceGetGpcClkVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpcClkVfOffset")]
#[inline]
pub unsafe fn device_get_gpc_clk_vf_offset(
    device: Device,
) -> Result<i32, DeviceGetGpcClkVfOffsetError> {
    let mut offset = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpcClkVfOffset,
            (device.as_raw(), call::pointer(&mut offset)),
        )
    };
    call::check(returned, offset)
}

/// Why [`device_get_gpc_clk_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpcClkVfOffsetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetGpcClkVfOffsetError, "nvmlDeviceGetGpcClkVfOffset", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetGpuFabricInfo` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuFabricInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuFabricInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuFabricInfo(
///     nvmlDevice_t device,
///     nvmlGpuFabricInfo_t *gpuFabricInfo);
/// ```
///
/// [`sys::nvmlDeviceGetGpuFabricInfo`](static@sys::nvmlDeviceGetGpuFabricInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuFabricInfo")]
#[deprecated]
#[inline]
pub unsafe fn device_get_gpu_fabric_info(
    device: Device,
) -> Result<GpuFabricInfo, DeviceGetGpuFabricInfoError> {
    let mut gpu_fabric_info = GpuFabricInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuFabricInfo,
            (device.as_raw(), call::pointer(&mut gpu_fabric_info)),
        )
    };
    call::check(returned, gpu_fabric_info)
}

/// Why [`device_get_gpu_fabric_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuFabricInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGpuFabricInfoError, "nvmlDeviceGetGpuFabricInfo", [1, 2, 3, 15, 999]);

/// Reads the state of a GPU's registration with its fabric into a versioned structure. Needs
/// Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpu_fabric_info` (`gpuFabricInfo` in C): Receives the state. Its version must be set beforehand.
///
/// # Errors
///
/// [`DeviceGetGpuFabricInfoVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `gpu_fabric_info` must stay as `Default` sets it.
/// - Each array in `gpu_fabric_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuFabricInfoV(
///     nvmlDevice_t device,
///     nvmlGpuFabricInfoV_t *gpuFabricInfo);
/// ```
///
/// [`sys::nvmlDeviceGetGpuFabricInfoV`](static@sys::nvmlDeviceGetGpuFabricInfoV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuFabricInfoV")]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v(
    device: Device,
    gpu_fabric_info: &mut GpuFabricInfoV,
) -> Result<(), DeviceGetGpuFabricInfoVError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetGpuFabricInfoV,
            (device.as_raw(), call::pointer(gpu_fabric_info)),
        )
    }
}

/// Why [`device_get_gpu_fabric_info_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuFabricInfoVError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/versions_of_newer_structs_forgotten.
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
    DeviceGetGpuFabricInfoVError, "nvmlDeviceGetGpuFabricInfoV", [1, 2, 3, 15, 25, 999]
);

/// Returns a GPU's fabric state, with the cliques that it belongs to for each type of operation.
/// The cliques are ordered by type, then by ID. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuFabricInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuFabricInfoV4Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuFabricInfo_v4(
///     nvmlDevice_t device,
///     nvmlGpuFabricInfo_v4_t *gpuFabricInfo);
/// ```
///
/// [`sys::nvmlDeviceGetGpuFabricInfo_v4`](static@sys::nvmlDeviceGetGpuFabricInfo_v4) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuFabricInfo_v4")]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v4(
    device: Device,
) -> Result<GpuFabricInfoV4, DeviceGetGpuFabricInfoV4Error> {
    let mut gpu_fabric_info = GpuFabricInfoV4::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuFabricInfo_v4,
            (device.as_raw(), call::pointer(&mut gpu_fabric_info)),
        )
    };
    call::check(returned, gpu_fabric_info)
}

/// Why [`device_get_gpu_fabric_info_v4()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuFabricInfoV4Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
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
    DeviceGetGpuFabricInfoV4Error, "nvmlDeviceGetGpuFabricInfo_v4", [1, 2, 3, 15, 25,
    999]
);

/// Returns a GPU's fabric state and cliques, and which fabric features are supported and enabled.
/// The features are what it adds to [`device_get_gpu_fabric_info_v4()`]. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuFabricInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuFabricInfoV5Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuFabricInfo_v5(
///     nvmlDevice_t device,
///     nvmlGpuFabricInfo_v5_t *gpuFabricInfo);
/// ```
///
/// [`sys::nvmlDeviceGetGpuFabricInfo_v5`](static@sys::nvmlDeviceGetGpuFabricInfo_v5) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuFabricInfo_v5")]
#[inline]
pub unsafe fn device_get_gpu_fabric_info_v5(
    device: Device,
) -> Result<GpuFabricInfoV5, DeviceGetGpuFabricInfoV5Error> {
    let mut gpu_fabric_info = GpuFabricInfoV5::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuFabricInfo_v5,
            (device.as_raw(), call::pointer(&mut gpu_fabric_info)),
        )
    };
    call::check(returned, gpu_fabric_info)
}

/// Why [`device_get_gpu_fabric_info_v5()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuFabricInfoV5Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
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
    DeviceGetGpuFabricInfoV5Error, "nvmlDeviceGetGpuFabricInfo_v5", [1, 2, 3, 15, 25,
    999]
);

/// Returns the newest PCIe generation that the GPU itself supports.
/// [`device_get_max_pcie_link_generation()`] allows for the system's limit too.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `maxLinkGenDevice` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuMaxPcieLinkGenerationError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuMaxPcieLinkGeneration(
///     nvmlDevice_t device,
///     unsigned int *maxLinkGenDevice);
/// ```
///
/// [`sys::nvmlDeviceGetGpuMaxPcieLinkGeneration`](static@sys::nvmlDeviceGetGpuMaxPcieLinkGeneration) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuMaxPcieLinkGeneration")]
#[inline]
pub unsafe fn device_get_gpu_max_pcie_link_generation(
    device: Device,
) -> Result<u32, DeviceGetGpuMaxPcieLinkGenerationError> {
    let mut max_link_gen_device = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuMaxPcieLinkGeneration,
            (device.as_raw(), call::pointer(&mut max_link_gen_device)),
        )
    };
    call::check(returned, max_link_gen_device)
}

/// Why [`device_get_gpu_max_pcie_link_generation()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuMaxPcieLinkGenerationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetGpuMaxPcieLinkGenerationError, "nvmlDeviceGetGpuMaxPcieLinkGeneration", [1,
    2, 3, 15, 999]
);

/// Returns a GPU's operation mode, such as compute-only, now and after a reboot. Only some Kepler
/// Tesla and GeForce products have such modes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `current` is the first value returned
/// - `pending` is the second value returned: The mode that applies from the next reboot.
///
/// # Errors
///
/// [`DeviceGetGpuOperationModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`GpuOperationMode`], [`device_set_gpu_operation_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuOperationMode(
///     nvmlDevice_t device,
///     nvmlGpuOperationMode_t *current,
///     nvmlGpuOperationMode_t *pending);
/// ```
///
/// [`sys::nvmlDeviceGetGpuOperationMode`](static@sys::nvmlDeviceGetGpuOperationMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuOperationMode")]
#[inline]
pub unsafe fn device_get_gpu_operation_mode(
    device: Device,
) -> Result<(GpuOperationMode, GpuOperationMode), DeviceGetGpuOperationModeError> {
    let mut current = GpuOperationMode::default();
    let mut pending = GpuOperationMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuOperationMode,
            (device.as_raw(), call::pointer(&mut current), call::pointer(&mut pending)),
        )
    };
    call::check(returned, (current, pending))
}

/// Why [`device_get_gpu_operation_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuOperationModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetGpuOperationModeError, "nvmlDeviceGetGpuOperationMode", [1, 2, 3, 15, 999]
);

/// Returns how long ago the driver initialised a GPU. A reboot, a driver reload or a GPU reset
/// restarts the count. A MIG device gives its parent's figure.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `uptime` is the return value: The time, in seconds.
///
/// # Errors
///
/// [`DeviceGetGpuUptimeV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuUptime_v1(
///     nvmlDevice_t device,
///     nvmlGpuUptime_v1_t *uptime);
/// ```
///
/// [`sys::nvmlDeviceGetGpuUptime_v1`](static@sys::nvmlDeviceGetGpuUptime_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGpuUptime_v1")]
#[inline]
pub unsafe fn device_get_gpu_uptime_v1(
    device: Device,
) -> Result<GpuUptimeV1, DeviceGetGpuUptimeV1Error> {
    let mut uptime = GpuUptimeV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuUptime_v1,
            (device.as_raw(), call::pointer(&mut uptime)),
        )
    };
    call::check(returned, uptime)
}

/// Why [`device_get_gpu_uptime_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuUptimeV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGpuUptimeV1Error, "nvmlDeviceGetGpuUptime_v1", [1, 2, 3, 15, 25, 999]);

/// Lists the processes that hold a graphics context on a device, with the GPU memory that each
/// uses. In MIG mode, asking about the whole GPU needs privileges.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `infoCount` is set so that all of `infos` is returned
/// - `infos` is the return value
///
/// # Errors
///
/// [`DeviceGetGraphicsRunningProcessesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`system_get_process_name()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGraphicsRunningProcesses(
///     nvmlDevice_t device,
///     unsigned int *infoCount,
///     nvmlProcessInfo_t *infos);
/// ```
///
/// [`sys::nvmlDeviceGetGraphicsRunningProcesses`](static@sys::nvmlDeviceGetGraphicsRunningProcesses) is the raw function, exported as `nvmlDeviceGetGraphicsRunningProcesses_v3`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(
    alias(
        "nvmlDeviceGetGraphicsRunningProcesses",
        "nvmlDeviceGetGraphicsRunningProcesses_v3"
    )
)]
#[inline]
pub unsafe fn device_get_graphics_running_processes(
    device: Device,
) -> Result<Vec<ProcessInfo>, DeviceGetGraphicsRunningProcessesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut info_count = room
            .capacity::<u32, DeviceGetGraphicsRunningProcessesError>()?;
        let mut infos = room
            .buffer::<ProcessInfo, DeviceGetGraphicsRunningProcessesError>()?;
        let returned: Result<_, DeviceGetGraphicsRunningProcessesError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetGraphicsRunningProcesses,
                (
                    device.as_raw(),
                    call::pointer(&mut info_count),
                    call::pointer(infos.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(info_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            infos.truncate(filled);
            return Ok(infos);
        }
    }
}

/// Why [`device_get_graphics_running_processes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGraphicsRunningProcessesError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetGraphicsRunningProcessesError, "nvmlDeviceGetGraphicsRunningProcesses", [1,
    2, 3, 4, 7, 15, 999]
);

/// Tells whether a GPU has its GSP firmware enabled, and whether it supports that firmware by
/// default.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isEnabled` is the first value returned
/// - `defaultMode` is the second value returned: Whether the GPU supports the firmware by default.
///
/// # Errors
///
/// [`DeviceGetGspFirmwareModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGspFirmwareMode(
///     nvmlDevice_t device,
///     unsigned int *isEnabled,
///     unsigned int *defaultMode);
/// ```
///
/// [`sys::nvmlDeviceGetGspFirmwareMode`](static@sys::nvmlDeviceGetGspFirmwareMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGspFirmwareMode")]
#[inline]
pub unsafe fn device_get_gsp_firmware_mode(
    device: Device,
) -> Result<(bool, bool), DeviceGetGspFirmwareModeError> {
    let mut is_enabled = u32::default();
    let mut default_mode = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGspFirmwareMode,
            (
                device.as_raw(),
                call::pointer(&mut is_enabled),
                call::pointer(&mut default_mode),
            ),
        )
    };
    call::check(returned, (is_enabled != 0, default_mode != 0))
}

/// Why [`device_get_gsp_firmware_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGspFirmwareModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetGspFirmwareModeError, "nvmlDeviceGetGspFirmwareMode", [1, 2, 3, 15, 999]
);

/// Returns the version of a GPU's GSP firmware, which must be enabled.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`DeviceGetGspFirmwareVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGspFirmwareVersion(nvmlDevice_t device, char *version);
/// ```
///
/// [`sys::nvmlDeviceGetGspFirmwareVersion`](static@sys::nvmlDeviceGetGspFirmwareVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetGspFirmwareVersion")]
#[inline]
pub unsafe fn device_get_gsp_firmware_version(
    device: Device,
) -> Result<String, DeviceGetGspFirmwareVersionError> {
    let room = call::Room::new(64u64);
    let mut version = room.buffer::<u8, DeviceGetGspFirmwareVersionError>()?;
    let returned: Result<_, DeviceGetGspFirmwareVersionError> = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGspFirmwareVersion,
            (device.as_raw(), version.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(call::into_text(&version))
}

/// Why [`device_get_gsp_firmware_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGspFirmwareVersionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
    DeviceGetGspFirmwareVersionError, "nvmlDeviceGetGspFirmwareVersion", [1, 2, 3, 7, 15,
    999]
);

/// Returns the handle of the GPU with a given NVML index, and initialises that GPU. Indices may
/// differ from CUDA's and may change at a reboot, so prefer [`device_get_handle_by_uuid()`] or
/// [`device_get_handle_by_pci_bus_id()`] to find a particular GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `index`: A number from zero up to, but not including, the result of [`device_get_count()`].
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetHandleByIndexError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`,
/// `InsufficientPower`, `IrqIssue`, `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::nvml;
///
/// nvml::init()?;
/// for index in 0..nvml::device_get_count()? {
///     let device = nvml::device_get_handle_by_index(index)?;
///     // SAFETY: NVML has not been shut down.
///     println!("{index}: {}", unsafe { nvml::device_get_name(device)? });
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`device_get_index()`], [`device_get_count()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHandleByIndex(
///     unsigned int index,
///     nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetHandleByIndex`](static@sys::nvmlDeviceGetHandleByIndex) is the raw function, exported as `nvmlDeviceGetHandleByIndex_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleByIndex", "nvmlDeviceGetHandleByIndex_v2"))]
#[inline]
pub fn device_get_handle_by_index(
    index: u32,
) -> Result<Device, DeviceGetHandleByIndexError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHandleByIndex,
            (index, call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_handle_by_index()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHandleByIndexError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// A GPU is short of power.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_INSUFFICIENT_POWER` (8): documented.
    InsufficientPower,
    /// The kernel driver found a problem with a GPU's interrupts.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_IRQ_ISSUE` (11): documented.
    IrqIssue,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHandleByIndexError, "nvmlDeviceGetHandleByIndex", [1, 2, 4, 8, 11, 15, 16,
    999]
);

/// Returns the handle of the GPU at a PCI address, and initialises that GPU. If several MPS
/// locality domains share the address, the first is returned.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci_bus_id` (`pciBusId` in C): The address, in hexadecimal: `domain:bus:device.function`, with either the domain or the
///   function optional.
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetHandleByPciBusIdError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`,
/// `NotFound`, `InsufficientPower`, `IrqIssue`, `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHandleByPciBusId(
///     const char *pciBusId,
///     nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetHandleByPciBusId`](static@sys::nvmlDeviceGetHandleByPciBusId) is the raw function, exported as `nvmlDeviceGetHandleByPciBusId_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetHandleByPciBusId", "nvmlDeviceGetHandleByPciBusId_v2"))]
#[inline]
pub fn device_get_handle_by_pci_bus_id(
    pci_bus_id: &CStr,
) -> Result<Device, DeviceGetHandleByPciBusIdError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHandleByPciBusId,
            (call::pointer(pci_bus_id), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_handle_by_pci_bus_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHandleByPciBusIdError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// A GPU is short of power.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_INSUFFICIENT_POWER` (8): documented.
    InsufficientPower,
    /// The kernel driver found a problem with a GPU's interrupts.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_IRQ_ISSUE` (11): documented.
    IrqIssue,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHandleByPciBusIdError, "nvmlDeviceGetHandleByPciBusId", [1, 2, 4, 6, 8, 11,
    15, 16, 999]
);

/// Calls `nvmlDeviceGetHandleBySerial` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetHandleBySerialError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`,
/// `NotFound`, `InsufficientPower`, `IrqIssue`, `GpuIsLost`, `ResetRequired`, `Deprecated`,
/// `Unknown`.
///
/// # See also
///
/// [`device_get_serial()`], [`device_get_handle_by_uuid()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHandleBySerial(
///     const char *serial,
///     nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetHandleBySerial`](static@sys::nvmlDeviceGetHandleBySerial) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetHandleBySerial")]
#[deprecated]
#[inline]
pub fn device_get_handle_by_serial(
    serial: &CStr,
) -> Result<Device, DeviceGetHandleBySerialError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHandleBySerial,
            (call::pointer(serial), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_handle_by_serial()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHandleBySerialError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// A GPU is short of power.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_INSUFFICIENT_POWER` (8): documented.
    InsufficientPower,
    /// The kernel driver found a problem with a GPU's interrupts.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_IRQ_ISSUE` (11): documented.
    IrqIssue,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver has dropped this function.
    /// `NVML_ERROR_DEPRECATED` (26): from an override.
    Deprecated,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHandleBySerialError, "nvmlDeviceGetHandleBySerial", [1, 2, 4, 6, 8, 11, 15,
    16, 26, 999]
);

/// Returns the handle of the GPU or MIG device whose UUID is given as text. It initialises that
/// GPU, and perhaps others during the search.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetHandleByUuidError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`,
/// `NotFound`, `InsufficientPower`, `IrqIssue`, `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # See also
///
/// [`device_get_uuid()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetHandleByUUID`](static@sys::nvmlDeviceGetHandleByUUID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetHandleByUUID")]
#[inline]
pub fn device_get_handle_by_uuid(
    uuid: &CStr,
) -> Result<Device, DeviceGetHandleByUuidError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHandleByUUID,
            (call::pointer(uuid), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_handle_by_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHandleByUuidError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// A GPU is short of power.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_INSUFFICIENT_POWER` (8): documented.
    InsufficientPower,
    /// The kernel driver found a problem with a GPU's interrupts.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_IRQ_ISSUE` (11): documented.
    IrqIssue,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHandleByUuidError, "nvmlDeviceGetHandleByUUID", [1, 2, 4, 6, 8, 11, 15, 16,
    999]
);

/// Returns the handle of the GPU or MIG device whose UUID is given as text or as bytes. It
/// initialises that GPU, and perhaps others during the search. It cannot find MPS locality
/// domains, which [`device_get_handle_by_uuid()`] can.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `uuid`: The UUID to find. The structure's version must be set.
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetHandleByUuidVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`, `InsufficientPower`, `IrqIssue`, `GpuIsLost`, `ResetRequired`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `uuid` must stay as `Default` sets it.
/// - Each union in `uuid` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `uuid` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHandleByUUIDV(
///     const nvmlUUID_t *uuid,
///     nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetHandleByUUIDV`](static@sys::nvmlDeviceGetHandleByUUIDV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetHandleByUUIDV")]
#[inline]
pub unsafe fn device_get_handle_by_uuid_v(
    uuid: &Uuid,
) -> Result<Device, DeviceGetHandleByUuidVError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHandleByUUIDV,
            (call::pointer(uuid), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_handle_by_uuid_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHandleByUuidVError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from a note.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// A GPU is short of power.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_INSUFFICIENT_POWER` (8): from an override.
    InsufficientPower,
    /// The kernel driver found a problem with a GPU's interrupts.
    /// The GPU could not be started, because of its power cables or its interrupts.
    /// `NVML_ERROR_IRQ_ISSUE` (11): from an override.
    IrqIssue,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHandleByUuidVError, "nvmlDeviceGetHandleByUUIDV", [1, 2, 3, 4, 6, 8, 11, 15,
    16, 25, 999]
);

/// Returns the host name that [`device_set_hostname_v1()`] gave to a GPU. Needs Linux, and
/// Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `hostname` is the return value
///
/// # Errors
///
/// [`DeviceGetHostnameV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_hostname_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHostname_v1(
///     nvmlDevice_t device,
///     nvmlHostname_v1_t *hostname);
/// ```
///
/// [`sys::nvmlDeviceGetHostname_v1`](static@sys::nvmlDeviceGetHostname_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetHostname_v1")]
#[inline]
pub unsafe fn device_get_hostname_v1(
    device: Device,
) -> Result<HostnameV1, DeviceGetHostnameV1Error> {
    let mut hostname = HostnameV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHostname_v1,
            (device.as_raw(), call::pointer(&mut hostname)),
        )
    };
    call::check(returned, hostname)
}

/// Why [`device_get_hostname_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHostnameV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetHostnameV1Error, "nvmlDeviceGetHostname_v1", [1, 2, 3, 15, 25, 999]);

/// Returns a device's NVML index, which may differ from CUDA's and may change at a reboot. For a
/// MIG device, it is the index within the parent GPU that
/// [`device_get_mig_device_handle_by_index()`] takes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `index` is the return value
///
/// # Errors
///
/// [`DeviceGetIndexError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_handle_by_index()`], [`device_get_count()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned int *index);
/// ```
///
/// [`sys::nvmlDeviceGetIndex`](static@sys::nvmlDeviceGetIndex) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetIndex")]
#[inline]
pub unsafe fn device_get_index(device: Device) -> Result<u32, DeviceGetIndexError> {
    let mut index = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetIndex,
            (device.as_raw(), call::pointer(&mut index)),
        )
    };
    call::check(returned, index)
}

/// Why [`device_get_index()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetIndexError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetIndexError, "nvmlDeviceGetIndex", [1, 2, 3, 15, 999]);

/// Returns a checksum of the power and ECC settings in a GPU's infoROM, for comparing two GPUs. A
/// different driver release can also change it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `checksum` is the return value
///
/// # Errors
///
/// [`DeviceGetInforomConfigurationChecksumError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `CorruptedInforom`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetInforomConfigurationChecksum(
///     nvmlDevice_t device,
///     unsigned int *checksum);
/// ```
///
/// [`sys::nvmlDeviceGetInforomConfigurationChecksum`](static@sys::nvmlDeviceGetInforomConfigurationChecksum) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetInforomConfigurationChecksum")]
#[inline]
pub unsafe fn device_get_inforom_configuration_checksum(
    device: Device,
) -> Result<u32, DeviceGetInforomConfigurationChecksumError> {
    let mut checksum = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetInforomConfigurationChecksum,
            (device.as_raw(), call::pointer(&mut checksum)),
        )
    };
    call::check(returned, checksum)
}

/// Why [`device_get_inforom_configuration_checksum()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetInforomConfigurationChecksumError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The board's record of itself is damaged.
    /// `NVML_ERROR_CORRUPTED_INFOROM` (14): documented.
    CorruptedInforom,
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
    DeviceGetInforomConfigurationChecksumError,
    "nvmlDeviceGetInforomConfigurationChecksum", [1, 2, 3, 14, 15, 999]
);

/// Returns the version that identifies the whole infoROM image flashed on a board. For one object
/// in it, use [`device_get_inforom_version()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`DeviceGetInforomImageVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `CorruptedInforom`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_inforom_version()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetInforomImageVersion(
///     nvmlDevice_t device,
///     char *version,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetInforomImageVersion`](static@sys::nvmlDeviceGetInforomImageVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetInforomImageVersion")]
#[inline]
pub unsafe fn device_get_inforom_image_version(
    device: Device,
) -> Result<String, DeviceGetInforomImageVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, DeviceGetInforomImageVersionError>()?;
        let length = room.capacity::<u32, DeviceGetInforomImageVersionError>()?;
        let returned: Result<_, DeviceGetInforomImageVersionError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetInforomImageVersion,
                (device.as_raw(), call::pointer(version.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`device_get_inforom_image_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetInforomImageVersionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The board's record of itself is damaged.
    /// `NVML_ERROR_CORRUPTED_INFOROM` (14): from an override.
    CorruptedInforom,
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
    DeviceGetInforomImageVersionError, "nvmlDeviceGetInforomImageVersion", [1, 2, 3, 7,
    14, 15, 999]
);

/// Returns the version of one object in the infoROM, a GPU's non-volatile store of device data.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`DeviceGetInforomVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `CorruptedInforom`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_inforom_image_version()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetInforomVersion(
///     nvmlDevice_t device,
///     nvmlInforomObject_t object,
///     char *version,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetInforomVersion`](static@sys::nvmlDeviceGetInforomVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetInforomVersion")]
#[inline]
pub unsafe fn device_get_inforom_version(
    device: Device,
    object: InforomObject,
) -> Result<String, DeviceGetInforomVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, DeviceGetInforomVersionError>()?;
        let length = room.capacity::<u32, DeviceGetInforomVersionError>()?;
        let returned: Result<_, DeviceGetInforomVersionError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetInforomVersion,
                (
                    device.as_raw(),
                    object.as_raw(),
                    call::pointer(version.as_mut_slice()),
                    length,
                ),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`device_get_inforom_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetInforomVersionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The board's record of itself is damaged.
    /// `NVML_ERROR_CORRUPTED_INFOROM` (14): from an override.
    CorruptedInforom,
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
    DeviceGetInforomVersionError, "nvmlDeviceGetInforomVersion", [1, 2, 3, 7, 14, 15,
    999]
);

/// Returns the number of the interrupt that a GPU uses.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `irqNum` is the return value
///
/// # Errors
///
/// [`DeviceGetIrqNumError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetIrqNum(nvmlDevice_t device, unsigned int *irqNum);
/// ```
///
/// [`sys::nvmlDeviceGetIrqNum`](static@sys::nvmlDeviceGetIrqNum) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetIrqNum")]
#[inline]
pub unsafe fn device_get_irq_num(device: Device) -> Result<u32, DeviceGetIrqNumError> {
    let mut irq_num = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetIrqNum,
            (device.as_raw(), call::pointer(&mut irq_num)),
        )
    };
    call::check(returned, irq_num)
}

/// Why [`device_get_irq_num()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetIrqNumError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetIrqNumError, "nvmlDeviceGetIrqNum", [1, 2, 3, 15, 999]);

/// Returns how busy a GPU's JPEG engine is, and the period that the figure covers. Needs Turing
/// or later, and is unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the first value returned: The share of time spent busy, in percent.
/// - `samplingPeriodUs` is the second value returned: The length of the period, in microseconds.
///
/// # Errors
///
/// [`DeviceGetJpgUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetJpgUtilization(
///     nvmlDevice_t device,
///     unsigned int *utilization,
///     unsigned int *samplingPeriodUs);
/// ```
///
/// [`sys::nvmlDeviceGetJpgUtilization`](static@sys::nvmlDeviceGetJpgUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetJpgUtilization")]
#[inline]
pub unsafe fn device_get_jpg_utilization(
    device: Device,
) -> Result<(u32, u32), DeviceGetJpgUtilizationError> {
    let mut utilization = u32::default();
    let mut sampling_period_us = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetJpgUtilization,
            (
                device.as_raw(),
                call::pointer(&mut utilization),
                call::pointer(&mut sampling_period_us),
            ),
        )
    };
    call::check(returned, (utilization, sampling_period_us))
}

/// Why [`device_get_jpg_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetJpgUtilizationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetJpgUtilizationError, "nvmlDeviceGetJpgUtilization", [1, 2, 3, 15, 999]);

/// Returns when the infoROM's black box object was last flushed, and how long that took. It fails
/// if there has been no flush yet in this run.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `timestamp` is the first value returned: When the flush began.
/// - `durationUs` is the second value returned: How long the flush took, in microseconds.
///
/// # Errors
///
/// [`DeviceGetLastBbxFlushTimeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_inforom_version()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetLastBBXFlushTime(
///     nvmlDevice_t device,
///     unsigned long long *timestamp,
///     unsigned long *durationUs);
/// ```
///
/// [`sys::nvmlDeviceGetLastBBXFlushTime`](static@sys::nvmlDeviceGetLastBBXFlushTime) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetLastBBXFlushTime")]
#[inline]
pub unsafe fn device_get_last_bbx_flush_time(
    device: Device,
) -> Result<(u64, c_ulong), DeviceGetLastBbxFlushTimeError> {
    let mut timestamp = u64::default();
    let mut duration_us = c_ulong::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetLastBBXFlushTime,
            (
                device.as_raw(),
                call::pointer(&mut timestamp),
                call::pointer(&mut duration_us),
            ),
        )
    };
    call::check(returned, (timestamp, duration_us))
}

/// Why [`device_get_last_bbx_flush_time()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetLastBbxFlushTimeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The system cannot serve this call yet.
    /// `NVML_ERROR_NOT_READY` (27): documented.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetLastBbxFlushTimeError, "nvmlDeviceGetLastBBXFlushTime", [1, 2, 3, 15, 27,
    999]
);

/// Lists the processes that compute on a device through the Multi-Process Service, with their
/// memory use. Needs Volta or later. In MIG mode, asking about the whole GPU needs privileges.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `infoCount` is set so that all of `infos` is returned
/// - `infos` is the return value
///
/// # Errors
///
/// [`DeviceGetMpsComputeRunningProcessesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`system_get_process_name()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMPSComputeRunningProcesses(
///     nvmlDevice_t device,
///     unsigned int *infoCount,
///     nvmlProcessInfo_t *infos);
/// ```
///
/// [`sys::nvmlDeviceGetMPSComputeRunningProcesses`](static@sys::nvmlDeviceGetMPSComputeRunningProcesses) is the raw function, exported as `nvmlDeviceGetMPSComputeRunningProcesses_v3`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(
    alias(
        "nvmlDeviceGetMPSComputeRunningProcesses",
        "nvmlDeviceGetMPSComputeRunningProcesses_v3"
    )
)]
#[inline]
pub unsafe fn device_get_mps_compute_running_processes(
    device: Device,
) -> Result<Vec<ProcessInfo>, DeviceGetMpsComputeRunningProcessesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut info_count = room
            .capacity::<u32, DeviceGetMpsComputeRunningProcessesError>()?;
        let mut infos = room
            .buffer::<ProcessInfo, DeviceGetMpsComputeRunningProcessesError>()?;
        let returned: Result<_, DeviceGetMpsComputeRunningProcessesError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetMPSComputeRunningProcesses,
                (
                    device.as_raw(),
                    call::pointer(&mut info_count),
                    call::pointer(infos.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(info_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            infos.truncate(filled);
            return Ok(infos);
        }
    }
}

/// Why [`device_get_mps_compute_running_processes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMpsComputeRunningProcessesError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetMpsComputeRunningProcessesError, "nvmlDeviceGetMPSComputeRunningProcesses",
    [1, 2, 3, 4, 7, 15, 999]
);

/// Reads how far a GPU's temperature is from the closest threshold that would slow it down.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetMarginTemperatureError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `margin_temp_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMarginTemperature(
///     nvmlDevice_t device,
///     nvmlMarginTemperature_t *marginTempInfo);
/// ```
///
/// [`sys::nvmlDeviceGetMarginTemperature`](static@sys::nvmlDeviceGetMarginTemperature) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMarginTemperature")]
#[inline]
pub unsafe fn device_get_margin_temperature(
    device: Device,
    margin_temp_info: &mut MarginTemperature,
) -> Result<(), DeviceGetMarginTemperatureError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetMarginTemperature,
            (device.as_raw(), call::pointer(margin_temp_info)),
        )
    }
}

/// Why [`device_get_margin_temperature()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMarginTemperatureError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetMarginTemperatureError, "nvmlDeviceGetMarginTemperature", [1, 2, 3, 15, 25,
    999]
);

/// Returns the highest frequency of one of a GPU's clock domains. The frequency seen in state P0
/// can be a few MHz away from it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type_` (`type` in C): The clock domain.
/// - `clock` is the return value: The frequency, in MHz.
///
/// # Errors
///
/// [`DeviceGetMaxClockInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMaxClockInfo(
///     nvmlDevice_t device,
///     nvmlClockType_t type,
///     unsigned int *clock);
/// ```
///
/// [`sys::nvmlDeviceGetMaxClockInfo`](static@sys::nvmlDeviceGetMaxClockInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMaxClockInfo")]
#[inline]
pub unsafe fn device_get_max_clock_info(
    device: Device,
    type_: ClockType,
) -> Result<u32, DeviceGetMaxClockInfoError> {
    let mut clock = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMaxClockInfo,
            (device.as_raw(), type_.as_raw(), call::pointer(&mut clock)),
        )
    };
    call::check(returned, clock)
}

/// Why [`device_get_max_clock_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMaxClockInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetMaxClockInfoError, "nvmlDeviceGetMaxClockInfo", [1, 2, 3, 15, 999]);

/// Returns the ceiling that the customer has defined for boosting a clock domain. Needs Pascal or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `clockMHz` is the return value: The frequency, in MHz.
///
/// # Errors
///
/// [`DeviceGetMaxCustomerBoostClockError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMaxCustomerBoostClock(
///     nvmlDevice_t device,
///     nvmlClockType_t clockType,
///     unsigned int *clockMHz);
/// ```
///
/// [`sys::nvmlDeviceGetMaxCustomerBoostClock`](static@sys::nvmlDeviceGetMaxCustomerBoostClock) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMaxCustomerBoostClock")]
#[inline]
pub unsafe fn device_get_max_customer_boost_clock(
    device: Device,
    clock_type: ClockType,
) -> Result<u32, DeviceGetMaxCustomerBoostClockError> {
    let mut clock_mhz = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMaxCustomerBoostClock,
            (device.as_raw(), clock_type.as_raw(), call::pointer(&mut clock_mhz)),
        )
    };
    call::check(returned, clock_mhz)
}

/// Why [`device_get_max_customer_boost_clock()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMaxCustomerBoostClockError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMaxCustomerBoostClockError, "nvmlDeviceGetMaxCustomerBoostClock", [1, 2, 3,
    15, 999]
);

/// Returns the newest PCIe generation that both a GPU and its system can use. For the GPU alone,
/// use [`device_get_gpu_max_pcie_link_generation()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `maxLinkGen` is the return value
///
/// # Errors
///
/// [`DeviceGetMaxPcieLinkGenerationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMaxPcieLinkGeneration(
///     nvmlDevice_t device,
///     unsigned int *maxLinkGen);
/// ```
///
/// [`sys::nvmlDeviceGetMaxPcieLinkGeneration`](static@sys::nvmlDeviceGetMaxPcieLinkGeneration) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMaxPcieLinkGeneration")]
#[inline]
pub unsafe fn device_get_max_pcie_link_generation(
    device: Device,
) -> Result<u32, DeviceGetMaxPcieLinkGenerationError> {
    let mut max_link_gen = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMaxPcieLinkGeneration,
            (device.as_raw(), call::pointer(&mut max_link_gen)),
        )
    };
    call::check(returned, max_link_gen)
}

/// Why [`device_get_max_pcie_link_generation()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMaxPcieLinkGenerationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMaxPcieLinkGenerationError, "nvmlDeviceGetMaxPcieLinkGeneration", [1, 2, 3,
    15, 999]
);

/// Returns the widest PCIe link that both a GPU and its system can use.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `maxLinkWidth` is the return value: The width, in lanes.
///
/// # Errors
///
/// [`DeviceGetMaxPcieLinkWidthError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMaxPcieLinkWidth(
///     nvmlDevice_t device,
///     unsigned int *maxLinkWidth);
/// ```
///
/// [`sys::nvmlDeviceGetMaxPcieLinkWidth`](static@sys::nvmlDeviceGetMaxPcieLinkWidth) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMaxPcieLinkWidth")]
#[inline]
pub unsafe fn device_get_max_pcie_link_width(
    device: Device,
) -> Result<u32, DeviceGetMaxPcieLinkWidthError> {
    let mut max_link_width = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMaxPcieLinkWidth,
            (device.as_raw(), call::pointer(&mut max_link_width)),
        )
    };
    call::check(returned, max_link_width)
}

/// Why [`device_get_max_pcie_link_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMaxPcieLinkWidthError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMaxPcieLinkWidthError, "nvmlDeviceGetMaxPcieLinkWidth", [1, 2, 3, 15, 999]
);

/// Returns the lowest and highest voltage-frequency offsets of the memory clock. Prefer
/// [`device_get_clock_offsets()`], which is to replace it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `minOffset` is the first value returned
/// - `maxOffset` is the second value returned
///
/// # Errors
///
/// [`DeviceGetMemClkMinMaxVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemClkMinMaxVfOffset(
///     nvmlDevice_t device,
///     int *minOffset,
///     int *maxOffset);
/// ```
///
/// [`sys::nvmlDeviceGetMemClkMinMaxVfOffset`](static@sys::nvmlDeviceGetMemClkMinMaxVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemClkMinMaxVfOffset")]
#[inline]
pub unsafe fn device_get_mem_clk_min_max_vf_offset(
    device: Device,
) -> Result<(i32, i32), DeviceGetMemClkMinMaxVfOffsetError> {
    let mut min_offset = i32::default();
    let mut max_offset = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMemClkMinMaxVfOffset,
            (
                device.as_raw(),
                call::pointer(&mut min_offset),
                call::pointer(&mut max_offset),
            ),
        )
    };
    call::check(returned, (min_offset, max_offset))
}

/// Why [`device_get_mem_clk_min_max_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemClkMinMaxVfOffsetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMemClkMinMaxVfOffsetError, "nvmlDeviceGetMemClkMinMaxVfOffset", [1, 2, 3,
    15, 999]
);

/// Returns the voltage-frequency offset of the memory clock. Prefer
/// [`device_get_clock_offsets()`], which is to replace it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `offset` is the return value
///
/// # Errors
///
/// [`DeviceGetMemClkVfOffsetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemClkVfOffset(nvmlDevice_t device, int *offset);
/// ```
///
/// [`sys::nvmlDeviceGetMemClkVfOffset`](static@sys::nvmlDeviceGetMemClkVfOffset) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemClkVfOffset")]
#[inline]
pub unsafe fn device_get_mem_clk_vf_offset(
    device: Device,
) -> Result<i32, DeviceGetMemClkVfOffsetError> {
    let mut offset = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMemClkVfOffset,
            (device.as_raw(), call::pointer(&mut offset)),
        )
    };
    call::check(returned, offset)
}

/// Why [`device_get_mem_clk_vf_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemClkVfOffsetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetMemClkVfOffsetError, "nvmlDeviceGetMemClkVfOffset", [1, 2, 3, 15, 999]);

/// Returns the width of a GPU's memory bus.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `busWidth` is the return value
///
/// # Errors
///
/// [`DeviceGetMemoryBusWidthError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryBusWidth(
///     nvmlDevice_t device,
///     unsigned int *busWidth);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryBusWidth`](static@sys::nvmlDeviceGetMemoryBusWidth) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemoryBusWidth")]
#[inline]
pub unsafe fn device_get_memory_bus_width(
    device: Device,
) -> Result<u32, DeviceGetMemoryBusWidthError> {
    let mut bus_width = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMemoryBusWidth,
            (device.as_raw(), call::pointer(&mut bus_width)),
        )
    };
    call::check(returned, bus_width)
}

/// Why [`device_get_memory_bus_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryBusWidthError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemoryBusWidthError, "nvmlDeviceGetMemoryBusWidth", [1, 2, 3, 15, 999]);

/// Returns how many errors of one kind have occurred in one part of a GPU's memory. ECC must be
/// on. In MIG mode, volatile counts need a MIG device handle, and cover only uncorrectable errors
/// outside DRAM.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `error_type` (`errorType` in C): Whether to count corrected or uncorrected errors.
/// - `counter_type` (`counterType` in C): Whether to count since the driver loaded (volatile) or over the GPU's life (aggregate).
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetMemoryErrorCounterError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryErrorCounter(
///     nvmlDevice_t device,
///     nvmlMemoryErrorType_t errorType,
///     nvmlEccCounterType_t counterType,
///     nvmlMemoryLocation_t locationType,
///     unsigned long long *count);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryErrorCounter`](static@sys::nvmlDeviceGetMemoryErrorCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemoryErrorCounter")]
#[inline]
pub unsafe fn device_get_memory_error_counter(
    device: Device,
    error_type: MemoryErrorType,
    counter_type: EccCounterType,
    location_type: MemoryLocation,
) -> Result<u64, DeviceGetMemoryErrorCounterError> {
    let mut count = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMemoryErrorCounter,
            (
                device.as_raw(),
                error_type.as_raw(),
                counter_type.as_raw(),
                location_type.as_raw(),
                call::pointer(&mut count),
            ),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_memory_error_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryErrorCounterError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMemoryErrorCounterError, "nvmlDeviceGetMemoryErrorCounter", [1, 2, 3, 15,
    999]
);

/// Returns a device's total, free and used memory, with reserved memory counted as used. In MIG
/// mode, asking about the whole GPU needs privileges. Integrated GPUs that share system memory
/// may not support it, and it can be inexact where GPUs are NUMA nodes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `memory` is the return value: The three amounts, in bytes.
///
/// # Errors
///
/// [`DeviceGetMemoryInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::nvml;
///
/// nvml::init()?;
/// let device = nvml::device_get_handle_by_index(0)?;
/// // SAFETY: NVML has not been shut down.
/// let memory = unsafe { nvml::device_get_memory_info(device)? };
/// println!("{} of {} MiB are in use", memory.used >> 20, memory.total >> 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryInfo`](static@sys::nvmlDeviceGetMemoryInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemoryInfo")]
#[inline]
pub unsafe fn device_get_memory_info(
    device: Device,
) -> Result<Memory, DeviceGetMemoryInfoError> {
    let mut memory = Memory::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMemoryInfo,
            (device.as_raw(), call::pointer(&mut memory)),
        )
    };
    call::check(returned, memory)
}

/// Why [`device_get_memory_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryInfoError {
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
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemoryInfoError, "nvmlDeviceGetMemoryInfo", [1, 2, 3, 4, 15, 16, 999]);

/// Reads a device's total, free and used memory, and also how much the system has reserved. In
/// MIG mode, asking about the whole GPU needs privileges. Integrated GPUs that share system
/// memory may not support it, and it can be inexact where GPUs are NUMA nodes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `memory`: Receives the four amounts, in bytes.
///
/// # Errors
///
/// [`DeviceGetMemoryInfoV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `FunctionNotFound`, `GpuIsLost`, `ResetRequired`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `memory` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(
///     nvmlDevice_t device,
///     nvmlMemory_v2_t *memory);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryInfo_v2`](static@sys::nvmlDeviceGetMemoryInfo_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemoryInfo_v2")]
#[inline]
pub unsafe fn device_get_memory_info_v2(
    device: Device,
    memory: &mut MemoryV2,
) -> Result<(), DeviceGetMemoryInfoV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetMemoryInfo_v2,
            (device.as_raw(), call::pointer(memory)),
        )
    }
}

/// Why [`device_get_memory_info_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryInfoV2Error {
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
    /// The installed NVML lacks this function, usually because the driver is too old.
    /// `NVML_ERROR_FUNCTION_NOT_FOUND` (13): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/monitoring/struct_version_left_zero.
    FunctionNotFound,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetMemoryInfoV2Error, "nvmlDeviceGetMemoryInfo_v2", [1, 2, 3, 4, 13, 15, 16,
    25, 999]
);

/// Reads a cgroup's soft and hard limits on a GPU's memory, and how much it is using. Linux only,
/// and not for MIG devices.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `limits`: Names the cgroup by its full path, and receives the amounts in bytes.
///
/// # Errors
///
/// [`DeviceGetMemoryLimitsV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `GpuIsLost`, `OperatingSystem`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `limits` must be valid for as long as, and in the way that, the library uses it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryLimits_v1(
///     nvmlDevice_t device,
///     nvmlGetMemoryLimits_v1_t *limits);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryLimits_v1`](static@sys::nvmlDeviceGetMemoryLimits_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMemoryLimits_v1")]
#[inline]
pub unsafe fn device_get_memory_limits_v1(
    device: Device,
    limits: &mut GetMemoryLimitsV1,
) -> Result<(), DeviceGetMemoryLimitsV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetMemoryLimits_v1,
            (device.as_raw(), call::pointer(limits)),
        )
    }
}

/// Why [`device_get_memory_limits_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryLimitsV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The operating system reported a failure.
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): documented.
    OperatingSystem,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetMemoryLimitsV1Error, "nvmlDeviceGetMemoryLimits_v1", [1, 2, 3, 6, 15, 17,
    25, 999]
);

/// Returns the range of frequencies that a clock domain has in one performance state.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type_` (`type` in C): The clock domain.
/// - `minClockMHz` is the first value returned: The lowest frequency, in MHz.
/// - `maxClockMHz` is the second value returned: The highest frequency, in MHz.
///
/// # Errors
///
/// [`DeviceGetMinMaxClockOfPstateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMinMaxClockOfPState(
///     nvmlDevice_t device,
///     nvmlClockType_t type,
///     nvmlPstates_t pstate,
///     unsigned int *minClockMHz,
///     unsigned int *maxClockMHz);
/// ```
///
/// [`sys::nvmlDeviceGetMinMaxClockOfPState`](static@sys::nvmlDeviceGetMinMaxClockOfPState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMinMaxClockOfPState")]
#[inline]
pub unsafe fn device_get_min_max_clock_of_pstate(
    device: Device,
    type_: ClockType,
    pstate: Pstate,
) -> Result<(u32, u32), DeviceGetMinMaxClockOfPstateError> {
    let mut min_clock_mhz = u32::default();
    let mut max_clock_mhz = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMinMaxClockOfPState,
            (
                device.as_raw(),
                type_.as_raw(),
                pstate.as_raw(),
                call::pointer(&mut min_clock_mhz),
                call::pointer(&mut max_clock_mhz),
            ),
        )
    };
    call::check(returned, (min_clock_mhz, max_clock_mhz))
}

/// Why [`device_get_min_max_clock_of_pstate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMinMaxClockOfPstateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetMinMaxClockOfPstateError, "nvmlDeviceGetMinMaxClockOfPState", [1, 2, 3, 15,
    999]
);

/// Returns the range of speeds that a GPU's fan may be set to.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `minSpeed` is the first value returned: The lowest setting, in percent.
/// - `maxSpeed` is the second value returned: The highest setting, in percent.
///
/// # Errors
///
/// [`DeviceGetMinMaxFanSpeedError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMinMaxFanSpeed(
///     nvmlDevice_t device,
///     unsigned int *minSpeed,
///     unsigned int *maxSpeed);
/// ```
///
/// [`sys::nvmlDeviceGetMinMaxFanSpeed`](static@sys::nvmlDeviceGetMinMaxFanSpeed) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMinMaxFanSpeed")]
#[inline]
pub unsafe fn device_get_min_max_fan_speed(
    device: Device,
) -> Result<(u32, u32), DeviceGetMinMaxFanSpeedError> {
    let mut min_speed = u32::default();
    let mut max_speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMinMaxFanSpeed,
            (
                device.as_raw(),
                call::pointer(&mut min_speed),
                call::pointer(&mut max_speed),
            ),
        )
    };
    call::check(returned, (min_speed, max_speed))
}

/// Why [`device_get_min_max_fan_speed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMinMaxFanSpeedError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetMinMaxFanSpeedError, "nvmlDeviceGetMinMaxFanSpeed", [1, 2, 3, 15, 999]);

/// Returns a GPU's minor number, which is the N in its device file `/dev/nvidiaN`. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `minorNumber` is the return value
///
/// # Errors
///
/// [`DeviceGetMinorNumberError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMinorNumber(
///     nvmlDevice_t device,
///     unsigned int *minorNumber);
/// ```
///
/// [`sys::nvmlDeviceGetMinorNumber`](static@sys::nvmlDeviceGetMinorNumber) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMinorNumber")]
#[inline]
pub unsafe fn device_get_minor_number(
    device: Device,
) -> Result<u32, DeviceGetMinorNumberError> {
    let mut minor_number = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMinorNumber,
            (device.as_raw(), call::pointer(&mut minor_number)),
        )
    };
    call::check(returned, minor_number)
}

/// Why [`device_get_minor_number()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMinorNumberError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetMinorNumberError, "nvmlDeviceGetMinorNumber", [1, 2, 3, 15, 999]);

/// Returns the ID that tells a GPU module from the others on its baseboard. It is zero for
/// products without a baseboard.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `moduleId` is the return value
///
/// # Errors
///
/// [`DeviceGetModuleIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetModuleId(nvmlDevice_t device, unsigned int *moduleId);
/// ```
///
/// [`sys::nvmlDeviceGetModuleId`](static@sys::nvmlDeviceGetModuleId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetModuleId")]
#[inline]
pub unsafe fn device_get_module_id(
    device: Device,
) -> Result<u32, DeviceGetModuleIdError> {
    let mut module_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetModuleId,
            (device.as_raw(), call::pointer(&mut module_id)),
        )
    };
    call::check(returned, module_id)
}

/// Why [`device_get_module_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetModuleIdError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetModuleIdError, "nvmlDeviceGetModuleId", [1, 2, 3, 15, 999]);

/// Tells whether a GPU shares its board with other GPUs.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `multiGpuBool` is the return value
///
/// # Errors
///
/// [`DeviceGetMultiGpuBoardError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMultiGpuBoard(
///     nvmlDevice_t device,
///     unsigned int *multiGpuBool);
/// ```
///
/// [`sys::nvmlDeviceGetMultiGpuBoard`](static@sys::nvmlDeviceGetMultiGpuBoard) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetMultiGpuBoard")]
#[inline]
pub unsafe fn device_get_multi_gpu_board(
    device: Device,
) -> Result<bool, DeviceGetMultiGpuBoardError> {
    let mut multi_gpu_bool = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMultiGpuBoard,
            (device.as_raw(), call::pointer(&mut multi_gpu_bool)),
        )
    };
    call::check(returned, multi_gpu_bool != 0)
}

/// Why [`device_get_multi_gpu_board()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMultiGpuBoardError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetMultiGpuBoardError, "nvmlDeviceGetMultiGpuBoard", [1, 2, 3, 15, 999]);

/// Returns a GPU's product name. A MIG device gives a name that reflects its attributes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `name` is the return value
/// - `length` is set so that all of `name` is returned
///
/// # Errors
///
/// [`DeviceGetNameError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetName(
///     nvmlDevice_t device,
///     char *name,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetName`](static@sys::nvmlDeviceGetName) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetName")]
#[inline]
pub unsafe fn device_get_name(device: Device) -> Result<String, DeviceGetNameError> {
    let mut room = call::Room::new(256);
    loop {
        let mut name = room.buffer::<u8, DeviceGetNameError>()?;
        let length = room.capacity::<u32, DeviceGetNameError>()?;
        let returned: Result<_, DeviceGetNameError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetName,
                (device.as_raw(), call::pointer(name.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&name);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&name));
        }
    }
}

/// Why [`device_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNameError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetNameError, "nvmlDeviceGetName", [1, 2, 3, 7, 15, 999]);

/// Returns how many fans a GPU has. It fails if there are none.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `numFans` is the return value
///
/// # Errors
///
/// [`DeviceGetNumFansError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNumFans(nvmlDevice_t device, unsigned int *numFans);
/// ```
///
/// [`sys::nvmlDeviceGetNumFans`](static@sys::nvmlDeviceGetNumFans) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetNumFans")]
#[inline]
pub unsafe fn device_get_num_fans(device: Device) -> Result<u32, DeviceGetNumFansError> {
    let mut num_fans = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNumFans,
            (device.as_raw(), call::pointer(&mut num_fans)),
        )
    };
    call::check(returned, num_fans)
}

/// Why [`device_get_num_fans()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNumFansError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetNumFansError, "nvmlDeviceGetNumFans", [1, 2, 3, 15, 999]);

/// Returns how many cores a GPU has. In MIG mode, use [`device_get_gpu_instance_profile_info()`]
/// instead.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `numCores` is the return value
///
/// # Errors
///
/// [`DeviceGetNumGpuCoresError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNumGpuCores(
///     nvmlDevice_t device,
///     unsigned int *numCores);
/// ```
///
/// [`sys::nvmlDeviceGetNumGpuCores`](static@sys::nvmlDeviceGetNumGpuCores) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetNumGpuCores")]
#[inline]
pub unsafe fn device_get_num_gpu_cores(
    device: Device,
) -> Result<u32, DeviceGetNumGpuCoresError> {
    let mut num_cores = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNumGpuCores,
            (device.as_raw(), call::pointer(&mut num_cores)),
        )
    };
    call::check(returned, num_cores)
}

/// Why [`device_get_num_gpu_cores()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNumGpuCoresError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetNumGpuCoresError, "nvmlDeviceGetNumGpuCores", [1, 2, 3, 15, 999]);

/// Returns how busy a GPU's optical flow accelerator is, and the period that the figure covers.
/// Needs Turing or later, and is unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the first value returned: The share of time spent busy, in percent.
/// - `samplingPeriodUs` is the second value returned: The length of the period, in microseconds.
///
/// # Errors
///
/// [`DeviceGetOfaUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetOfaUtilization(
///     nvmlDevice_t device,
///     unsigned int *utilization,
///     unsigned int *samplingPeriodUs);
/// ```
///
/// [`sys::nvmlDeviceGetOfaUtilization`](static@sys::nvmlDeviceGetOfaUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetOfaUtilization")]
#[inline]
pub unsafe fn device_get_ofa_utilization(
    device: Device,
) -> Result<(u32, u32), DeviceGetOfaUtilizationError> {
    let mut utilization = u32::default();
    let mut sampling_period_us = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetOfaUtilization,
            (
                device.as_raw(),
                call::pointer(&mut utilization),
                call::pointer(&mut sampling_period_us),
            ),
        )
    };
    call::check(returned, (utilization, sampling_period_us))
}

/// Why [`device_get_ofa_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetOfaUtilizationError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetOfaUtilizationError, "nvmlDeviceGetOfaUtilization", [1, 2, 3, 15, 999]);

/// Returns whether two GPUs support one peer-to-peer capability, and if not, why.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `p2p_index` (`p2pIndex` in C): The capability to check, such as reads, writes or atomics.
/// - `p2pStatus` is the return value
///
/// # Errors
///
/// [`DeviceGetP2pStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device1` must be live, and not null.
/// - `device2` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetP2PStatus(
///     nvmlDevice_t device1,
///     nvmlDevice_t device2,
///     nvmlGpuP2PCapsIndex_t p2pIndex,
///     nvmlGpuP2PStatus_t *p2pStatus);
/// ```
///
/// [`sys::nvmlDeviceGetP2PStatus`](static@sys::nvmlDeviceGetP2PStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetP2PStatus")]
#[inline]
pub unsafe fn device_get_p2p_status(
    device1: Device,
    device2: Device,
    p2p_index: GpuP2pCapsIndex,
) -> Result<GpuP2pStatus, DeviceGetP2pStatusError> {
    let mut p2p_status = GpuP2pStatus::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetP2PStatus,
            (
                device1.as_raw(),
                device2.as_raw(),
                p2p_index.as_raw(),
                call::pointer(&mut p2p_status),
            ),
        )
    };
    call::check(returned, p2p_status)
}

/// Why [`device_get_p2p_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetP2pStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetP2pStatusError, "nvmlDeviceGetP2PStatus", [1, 2, 3, 15, 999]);

/// Returns a GPU's PCI address and its device, vendor and subsystem IDs.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci` is the return value
///
/// # Errors
///
/// [`DeviceGetPciInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci);
/// ```
///
/// [`sys::nvmlDeviceGetPciInfo`](static@sys::nvmlDeviceGetPciInfo) is the raw function, exported as `nvmlDeviceGetPciInfo_v3`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias("nvmlDeviceGetPciInfo", "nvmlDeviceGetPciInfo_v3"))]
#[inline]
pub unsafe fn device_get_pci_info(
    device: Device,
) -> Result<PciInfo, DeviceGetPciInfoError> {
    let mut pci = PciInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPciInfo,
            (device.as_raw(), call::pointer(&mut pci)),
        )
    };
    call::check(returned, pci)
}

/// Why [`device_get_pci_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPciInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(DeviceGetPciInfoError, "nvmlDeviceGetPciInfo", [1, 2, 3, 15, 999]);

/// Reads a GPU's PCI details into an extended, versioned structure.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetPciInfoExtError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `pci` must stay as `Default` sets it.
/// - Each array in `pci` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPciInfoExt(nvmlDevice_t device, nvmlPciInfoExt_t *pci);
/// ```
///
/// [`sys::nvmlDeviceGetPciInfoExt`](static@sys::nvmlDeviceGetPciInfoExt) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPciInfoExt")]
#[inline]
pub unsafe fn device_get_pci_info_ext(
    device: Device,
    pci: &mut PciInfoExt,
) -> Result<(), DeviceGetPciInfoExtError> {
    unsafe {
        call::run(&sys::nvmlDeviceGetPciInfoExt, (device.as_raw(), call::pointer(pci)))
    }
}

/// Why [`device_get_pci_info_ext()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPciInfoExtError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/versions_of_newer_structs_forgotten.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPciInfoExtError, "nvmlDeviceGetPciInfoExt", [1, 2, 3, 15, 25, 999]);

/// Returns the top speed of a GPU's PCIe link.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `maxSpeed` is the return value: The speed. The header defines codes for it, such as [`PCIE_LINK_MAX_SPEED_16000MBPS`], whose
///   values are not the rates.
///
/// # Errors
///
/// [`DeviceGetPcieLinkMaxSpeedError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPcieLinkMaxSpeed(
///     nvmlDevice_t device,
///     unsigned int *maxSpeed);
/// ```
///
/// [`sys::nvmlDeviceGetPcieLinkMaxSpeed`](static@sys::nvmlDeviceGetPcieLinkMaxSpeed) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPcieLinkMaxSpeed")]
#[inline]
pub unsafe fn device_get_pcie_link_max_speed(
    device: Device,
) -> Result<u32, DeviceGetPcieLinkMaxSpeedError> {
    let mut max_speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPcieLinkMaxSpeed,
            (device.as_raw(), call::pointer(&mut max_speed)),
        )
    };
    call::check(returned, max_speed)
}

/// Why [`device_get_pcie_link_max_speed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPcieLinkMaxSpeedError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPcieLinkMaxSpeedError, "nvmlDeviceGetPcieLinkMaxSpeed", [1, 2, 3, 15, 999]
);

/// Returns how many replays a GPU's PCIe link has counted.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`DeviceGetPcieReplayCounterError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPcieReplayCounter(
///     nvmlDevice_t device,
///     unsigned int *value);
/// ```
///
/// [`sys::nvmlDeviceGetPcieReplayCounter`](static@sys::nvmlDeviceGetPcieReplayCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPcieReplayCounter")]
#[inline]
pub unsafe fn device_get_pcie_replay_counter(
    device: Device,
) -> Result<u32, DeviceGetPcieReplayCounterError> {
    let mut value = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPcieReplayCounter,
            (device.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_pcie_replay_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPcieReplayCounterError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPcieReplayCounterError, "nvmlDeviceGetPcieReplayCounter", [1, 2, 3, 15, 999]
);

/// Returns the speed of a GPU's PCIe link.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pcieSpeed` is the return value: The speed, in megabits per second.
///
/// # Errors
///
/// [`DeviceGetPcieSpeedError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPcieSpeed(
///     nvmlDevice_t device,
///     unsigned int *pcieSpeed);
/// ```
///
/// [`sys::nvmlDeviceGetPcieSpeed`](static@sys::nvmlDeviceGetPcieSpeed) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPcieSpeed")]
#[inline]
pub unsafe fn device_get_pcie_speed(
    device: Device,
) -> Result<u32, DeviceGetPcieSpeedError> {
    let mut pcie_speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPcieSpeed,
            (device.as_raw(), call::pointer(&mut pcie_speed)),
        )
    };
    call::check(returned, pcie_speed)
}

/// Why [`device_get_pcie_speed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPcieSpeedError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetPcieSpeedError, "nvmlDeviceGetPcieSpeed", [1, 2, 3, 15, 999]);

/// Returns a GPU's PCIe traffic in one direction, measured over 20 milliseconds. Unavailable
/// inside a vGPU guest.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `counter`: Whether to measure the data sent or the data received.
/// - `value` is the return value: The throughput, in kilobytes per second.
///
/// # Errors
///
/// [`DeviceGetPcieThroughputError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPcieThroughput(
///     nvmlDevice_t device,
///     nvmlPcieUtilCounter_t counter,
///     unsigned int *value);
/// ```
///
/// [`sys::nvmlDeviceGetPcieThroughput`](static@sys::nvmlDeviceGetPcieThroughput) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPcieThroughput")]
#[inline]
pub unsafe fn device_get_pcie_throughput(
    device: Device,
    counter: PcieUtilCounter,
) -> Result<u32, DeviceGetPcieThroughputError> {
    let mut value = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPcieThroughput,
            (device.as_raw(), counter.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`device_get_pcie_throughput()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPcieThroughputError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetPcieThroughputError, "nvmlDeviceGetPcieThroughput", [1, 2, 3, 15, 999]);

/// Reads a GPU's per-device identifier (PDI). Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetPdiError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `pdi` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPdi(nvmlDevice_t device, nvmlPdi_t *pdi);
/// ```
///
/// [`sys::nvmlDeviceGetPdi`](static@sys::nvmlDeviceGetPdi) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPdi")]
#[inline]
pub unsafe fn device_get_pdi(
    device: Device,
    pdi: &mut Pdi,
) -> Result<(), DeviceGetPdiError> {
    unsafe { call::run(&sys::nvmlDeviceGetPdi, (device.as_raw(), call::pointer(pdi))) }
}

/// Why [`device_get_pdi()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPdiError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPdiError, "nvmlDeviceGetPdi", [1, 2, 3, 15, 25, 999]);

/// Reads every performance level of a GPU, with its core and memory clocks, as text. Level 0 is
/// the slowest, the reverse of P-state numbering. The values include any offset from
/// [`device_set_clock_offsets()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `perf_modes` (`perfModes` in C): Receives pairs such as `nvclock=324`, with commas between pairs and semicolons between levels.
///   Frequencies are in MHz.
///
/// # Errors
///
/// [`DeviceGetPerformanceModesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `perf_modes` must stay as `Default` sets it.
/// - Each array in `perf_modes` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPerformanceModes(
///     nvmlDevice_t device,
///     nvmlDevicePerfModes_t *perfModes);
/// ```
///
/// [`sys::nvmlDeviceGetPerformanceModes`](static@sys::nvmlDeviceGetPerformanceModes) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPerformanceModes")]
#[inline]
pub unsafe fn device_get_performance_modes(
    device: Device,
    perf_modes: &mut DevicePerfModes,
) -> Result<(), DeviceGetPerformanceModesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetPerformanceModes,
            (device.as_raw(), call::pointer(perf_modes)),
        )
    }
}

/// Why [`device_get_performance_modes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPerformanceModesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPerformanceModesError, "nvmlDeviceGetPerformanceModes", [1, 2, 3, 7, 15, 25,
    999]
);

/// Returns the performance state that a GPU is in, from P0 (fastest) to P15 (slowest).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pState` is the return value
///
/// # Errors
///
/// [`DeviceGetPerformanceStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPerformanceState(
///     nvmlDevice_t device,
///     nvmlPstates_t *pState);
/// ```
///
/// [`sys::nvmlDeviceGetPerformanceState`](static@sys::nvmlDeviceGetPerformanceState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPerformanceState")]
#[inline]
pub unsafe fn device_get_performance_state(
    device: Device,
) -> Result<Pstate, DeviceGetPerformanceStateError> {
    let mut state = Pstate::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPerformanceState,
            (device.as_raw(), call::pointer(&mut state)),
        )
    };
    call::check(returned, state)
}

/// Why [`device_get_performance_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPerformanceStateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPerformanceStateError, "nvmlDeviceGetPerformanceState", [1, 2, 3, 15, 16,
    999]
);

/// Tells whether the driver stays loaded for a GPU once nothing is using it. By default it does
/// not. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`DeviceGetPersistenceModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_persistence_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPersistenceMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *mode);
/// ```
///
/// [`sys::nvmlDeviceGetPersistenceMode`](static@sys::nvmlDeviceGetPersistenceMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPersistenceMode")]
#[inline]
pub unsafe fn device_get_persistence_mode(
    device: Device,
) -> Result<EnableState, DeviceGetPersistenceModeError> {
    let mut mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPersistenceMode,
            (device.as_raw(), call::pointer(&mut mode)),
        )
    };
    call::check(returned, mode)
}

/// Why [`device_get_persistence_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPersistenceModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPersistenceModeError, "nvmlDeviceGetPersistenceMode", [1, 2, 3, 15, 999]
);

/// Reads details of the platform that a GPU is installed in. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetPlatformInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Memory`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `platform_info` must stay as `Default` sets it.
/// - Each array in `platform_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPlatformInfo(
///     nvmlDevice_t device,
///     nvmlPlatformInfo_t *platformInfo);
/// ```
///
/// [`sys::nvmlDeviceGetPlatformInfo`](static@sys::nvmlDeviceGetPlatformInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPlatformInfo")]
#[inline]
pub unsafe fn device_get_platform_info(
    device: Device,
    platform_info: &mut PlatformInfo,
) -> Result<(), DeviceGetPlatformInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetPlatformInfo,
            (device.as_raw(), call::pointer(platform_info)),
        )
    }
}

/// Why [`device_get_platform_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPlatformInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// There was not enough memory for the call.
    /// `NVML_ERROR_MEMORY` (20): documented.
    Memory,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPlatformInfoError, "nvmlDeviceGetPlatformInfo", [1, 2, 3, 15, 20, 25, 999]
);

/// Returns the power cap that a GPU has when it starts up.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `defaultLimit` is the return value: The cap, in milliwatts.
///
/// # Errors
///
/// [`DeviceGetPowerManagementDefaultLimitError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerManagementDefaultLimit(
///     nvmlDevice_t device,
///     unsigned int *defaultLimit);
/// ```
///
/// [`sys::nvmlDeviceGetPowerManagementDefaultLimit`](static@sys::nvmlDeviceGetPowerManagementDefaultLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerManagementDefaultLimit")]
#[inline]
pub unsafe fn device_get_power_management_default_limit(
    device: Device,
) -> Result<u32, DeviceGetPowerManagementDefaultLimitError> {
    let mut default_limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerManagementDefaultLimit,
            (device.as_raw(), call::pointer(&mut default_limit)),
        )
    };
    call::check(returned, default_limit)
}

/// Why [`device_get_power_management_default_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerManagementDefaultLimitError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPowerManagementDefaultLimitError,
    "nvmlDeviceGetPowerManagementDefaultLimit", [1, 2, 3, 15, 999]
);

/// Returns the power draw at which a GPU starts to hold itself back. Other limits may also apply;
/// [`device_get_enforced_power_limit()`] allows for them all.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `limit` is the return value: The cap, in milliwatts.
///
/// # Errors
///
/// [`DeviceGetPowerManagementLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerManagementLimit(
///     nvmlDevice_t device,
///     unsigned int *limit);
/// ```
///
/// [`sys::nvmlDeviceGetPowerManagementLimit`](static@sys::nvmlDeviceGetPowerManagementLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerManagementLimit")]
#[inline]
pub unsafe fn device_get_power_management_limit(
    device: Device,
) -> Result<u32, DeviceGetPowerManagementLimitError> {
    let mut limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerManagementLimit,
            (device.as_raw(), call::pointer(&mut limit)),
        )
    };
    call::check(returned, limit)
}

/// Why [`device_get_power_management_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerManagementLimitError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPowerManagementLimitError, "nvmlDeviceGetPowerManagementLimit", [1, 2, 3,
    15, 999]
);

/// Returns the range of power caps that [`device_set_power_management_limit()`] accepts for a
/// GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `minLimit` is the first value returned: The lowest cap, in milliwatts.
/// - `maxLimit` is the second value returned: The highest cap, in milliwatts.
///
/// # Errors
///
/// [`DeviceGetPowerManagementLimitConstraintsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_power_management_limit()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerManagementLimitConstraints(
///     nvmlDevice_t device,
///     unsigned int *minLimit,
///     unsigned int *maxLimit);
/// ```
///
/// [`sys::nvmlDeviceGetPowerManagementLimitConstraints`](static@sys::nvmlDeviceGetPowerManagementLimitConstraints) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerManagementLimitConstraints")]
#[inline]
pub unsafe fn device_get_power_management_limit_constraints(
    device: Device,
) -> Result<(u32, u32), DeviceGetPowerManagementLimitConstraintsError> {
    let mut min_limit = u32::default();
    let mut max_limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerManagementLimitConstraints,
            (
                device.as_raw(),
                call::pointer(&mut min_limit),
                call::pointer(&mut max_limit),
            ),
        )
    };
    call::check(returned, (min_limit, max_limit))
}

/// Why [`device_get_power_management_limit_constraints()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerManagementLimitConstraintsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPowerManagementLimitConstraintsError,
    "nvmlDeviceGetPowerManagementLimitConstraints", [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceGetPowerManagementMode` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`DeviceGetPowerManagementModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerManagementMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *mode);
/// ```
///
/// [`sys::nvmlDeviceGetPowerManagementMode`](static@sys::nvmlDeviceGetPowerManagementMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerManagementMode")]
#[deprecated]
#[inline]
pub unsafe fn device_get_power_management_mode(
    device: Device,
) -> Result<EnableState, DeviceGetPowerManagementModeError> {
    let mut mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerManagementMode,
            (device.as_raw(), call::pointer(&mut mode)),
        )
    };
    call::check(returned, mode)
}

/// Why [`device_get_power_management_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerManagementModeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetPowerManagementModeError, "nvmlDeviceGetPowerManagementMode", [1, 2, 3, 15,
    999]
);

/// Returns a GPU's PowerMizer mode, a hint that guides the driver's performance management. The
/// result also shows which modes are supported.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `powerMizerMode` is the return value
///
/// # Errors
///
/// [`DeviceGetPowerMizerModeV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerMizerMode_v1(
///     nvmlDevice_t device,
///     nvmlDevicePowerMizerModes_v1_t *powerMizerMode);
/// ```
///
/// [`sys::nvmlDeviceGetPowerMizerMode_v1`](static@sys::nvmlDeviceGetPowerMizerMode_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerMizerMode_v1")]
#[inline]
pub unsafe fn device_get_power_mizer_mode_v1(
    device: Device,
) -> Result<DevicePowerMizerModesV1, DeviceGetPowerMizerModeV1Error> {
    let mut power_mizer_mode = DevicePowerMizerModesV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerMizerMode_v1,
            (device.as_raw(), call::pointer(&mut power_mizer_mode)),
        )
    };
    call::check(returned, power_mizer_mode)
}

/// Why [`device_get_power_mizer_mode_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerMizerModeV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPowerMizerModeV1Error, "nvmlDeviceGetPowerMizerMode_v1", [1, 2, 3, 15, 25,
    999]
);

/// Returns the kind of power source that a GPU is running on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `powerSource` is the return value
///
/// # Errors
///
/// [`DeviceGetPowerSourceError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerSource(
///     nvmlDevice_t device,
///     nvmlPowerSource_t *powerSource);
/// ```
///
/// [`sys::nvmlDeviceGetPowerSource`](static@sys::nvmlDeviceGetPowerSource) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerSource")]
#[inline]
pub unsafe fn device_get_power_source(
    device: Device,
) -> Result<PowerSource, DeviceGetPowerSourceError> {
    let mut power_source = PowerSource::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerSource,
            (device.as_raw(), call::pointer(&mut power_source)),
        )
    };
    call::check(returned, power_source)
}

/// Why [`device_get_power_source()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerSourceError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPowerSourceError, "nvmlDeviceGetPowerSource", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetPowerState` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pState` is the return value
///
/// # Errors
///
/// [`DeviceGetPowerStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerState(nvmlDevice_t device, nvmlPstates_t *pState);
/// ```
///
/// [`sys::nvmlDeviceGetPowerState`](static@sys::nvmlDeviceGetPowerState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerState")]
#[deprecated]
#[inline]
pub unsafe fn device_get_power_state(
    device: Device,
) -> Result<Pstate, DeviceGetPowerStateError> {
    let mut state = Pstate::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerState,
            (device.as_raw(), call::pointer(&mut state)),
        )
    };
    call::check(returned, state)
}

/// Why [`device_get_power_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerStateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetPowerStateError, "nvmlDeviceGetPowerState", [1, 2, 3, 15, 999]);

/// Returns the power drawn by a GPU together with its memory and other circuits. It is a
/// one-second average from Ampere onwards, but an instant reading on GA100 and older GPUs. To
/// choose, read the field [`FI_DEV_POWER_AVERAGE`] or [`FI_DEV_POWER_INSTANT`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `power` is the return value: The power, in milliwatts.
///
/// # Errors
///
/// [`DeviceGetPowerUsageError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned int *power);
/// ```
///
/// [`sys::nvmlDeviceGetPowerUsage`](static@sys::nvmlDeviceGetPowerUsage) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetPowerUsage")]
#[inline]
pub unsafe fn device_get_power_usage(
    device: Device,
) -> Result<u32, DeviceGetPowerUsageError> {
    let mut power = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetPowerUsage,
            (device.as_raw(), call::pointer(&mut power)),
        )
    };
    call::check(returned, power)
}

/// Why [`device_get_power_usage()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPowerUsageError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetPowerUsageError, "nvmlDeviceGetPowerUsage", [1, 2, 3, 15, 16, 999]);

/// Returns each process's recent use of a GPU's multiprocessors, memory, encoder and decoder.
/// Idle processes are left out, and the call fails if there are no new samples. Unavailable in
/// MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the return value
/// - `processSamplesCount` is set so that all of `utilization` is returned
/// - `last_seen_time_stamp` (`lastSeenTimeStamp` in C): A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
///   all that the driver holds.
///
/// # Errors
///
/// [`DeviceGetProcessUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetProcessUtilization(
///     nvmlDevice_t device,
///     nvmlProcessUtilizationSample_t *utilization,
///     unsigned int *processSamplesCount,
///     unsigned long long lastSeenTimeStamp);
/// ```
///
/// [`sys::nvmlDeviceGetProcessUtilization`](static@sys::nvmlDeviceGetProcessUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetProcessUtilization")]
#[inline]
pub unsafe fn device_get_process_utilization(
    device: Device,
    last_seen_time_stamp: u64,
) -> Result<Vec<ProcessUtilizationSample>, DeviceGetProcessUtilizationError> {
    let mut room = call::Room::new(0);
    loop {
        let mut utilization = room
            .buffer::<ProcessUtilizationSample, DeviceGetProcessUtilizationError>()?;
        let mut process_samples_count = room
            .capacity::<u32, DeviceGetProcessUtilizationError>()?;
        let returned: Result<_, DeviceGetProcessUtilizationError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetProcessUtilization,
                (
                    device.as_raw(),
                    call::pointer(utilization.as_mut_slice()),
                    call::pointer(&mut process_samples_count),
                    last_seen_time_stamp,
                ),
            )
        };
        let filled = call::Integer::elements(process_samples_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            utilization.truncate(filled);
            return Ok(utilization);
        }
    }
}

/// Why [`device_get_process_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetProcessUtilizationError {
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
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/samples_asked_from_the_future.
    InsufficientSize,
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
    DeviceGetProcessUtilizationError, "nvmlDeviceGetProcessUtilization", [1, 2, 3, 4, 6,
    7, 15, 999]
);

/// Reads each process's recent use of a GPU, including its JPEG and optical flow engines. Idle
/// processes are left out. Unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `proceses_util_info` (`procesesUtilInfo` in C): Supplies the array to fill, and a CPU timestamp in microseconds after which samples count (zero
///   for all).
///
/// # Errors
///
/// [`DeviceGetProcessesUtilizationInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `NotFound`, `InsufficientSize`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `proceses_util_info` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `proceses_util_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetProcessesUtilizationInfo(
///     nvmlDevice_t device,
///     nvmlProcessesUtilizationInfo_t *procesesUtilInfo);
/// ```
///
/// [`sys::nvmlDeviceGetProcessesUtilizationInfo`](static@sys::nvmlDeviceGetProcessesUtilizationInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetProcessesUtilizationInfo")]
#[inline]
pub unsafe fn device_get_processes_utilization_info(
    device: Device,
    proceses_util_info: &mut ProcessesUtilizationInfo,
) -> Result<(), DeviceGetProcessesUtilizationInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetProcessesUtilizationInfo,
            (device.as_raw(), call::pointer(proceses_util_info)),
        )
    }
}

/// Why [`device_get_processes_utilization_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetProcessesUtilizationInfoError {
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
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetProcessesUtilizationInfoError, "nvmlDeviceGetProcessesUtilizationInfo", [1,
    2, 3, 4, 6, 7, 15, 25, 999]
);

/// Returns how many memory rows a GPU has remapped, and whether a remapping is pending or has
/// failed. Needs Ampere or later, and is unavailable while MIG instances are active.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `corrRows` is the field `corr_rows` of the return value: The number of rows that correctable errors caused to be remapped.
/// - `uncRows` is the field `unc_rows` of the return value: The number of rows that uncorrectable errors caused to be remapped.
/// - `isPending` is the field `is_pending` of the return value: Whether a remapping is waiting for a GPU reset.
/// - `failureOccurred` is the field `failure_occurred` of the return value: Whether any remapping has ever failed.
///
/// # Errors
///
/// [`DeviceGetRemappedRowsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRemappedRows(
///     nvmlDevice_t device,
///     unsigned int *corrRows,
///     unsigned int *uncRows,
///     unsigned int *isPending,
///     unsigned int *failureOccurred);
/// ```
///
/// [`sys::nvmlDeviceGetRemappedRows`](static@sys::nvmlDeviceGetRemappedRows) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRemappedRows")]
#[inline]
pub unsafe fn device_get_remapped_rows(
    device: Device,
) -> Result<DeviceGetRemappedRowsOutput, DeviceGetRemappedRowsError> {
    let mut corr_rows = u32::default();
    let mut unc_rows = u32::default();
    let mut is_pending = u32::default();
    let mut failure_occurred = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetRemappedRows,
            (
                device.as_raw(),
                call::pointer(&mut corr_rows),
                call::pointer(&mut unc_rows),
                call::pointer(&mut is_pending),
                call::pointer(&mut failure_occurred),
            ),
        )
    };
    call::check(
        returned,
        DeviceGetRemappedRowsOutput {
            corr_rows,
            unc_rows,
            is_pending: is_pending != 0,
            failure_occurred: failure_occurred != 0,
        },
    )
}

/// What [`device_get_remapped_rows()`] gives back.
#[derive(Clone, Debug)]
pub struct DeviceGetRemappedRowsOutput {
    /// The number of rows that correctable errors caused to be remapped.
    ///
    /// `corrRows` in C.
    pub corr_rows: u32,
    /// The number of rows that uncorrectable errors caused to be remapped.
    ///
    /// `uncRows` in C.
    pub unc_rows: u32,
    /// Whether a remapping is waiting for a GPU reset.
    ///
    /// `isPending` in C.
    pub is_pending: bool,
    /// Whether any remapping has ever failed.
    ///
    /// `failureOccurred` in C.
    pub failure_occurred: bool,
}

/// Why [`device_get_remapped_rows()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRemappedRowsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetRemappedRowsError, "nvmlDeviceGetRemappedRows", [1, 2, 3, 15, 999]);

/// Returns the state of a GPU's memory row remapping, with active and inactive remappings counted
/// apart. Needs Ampere or later, and is unavailable while MIG instances are active.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`DeviceGetRemappedRowsV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRemappedRows_v2(
///     nvmlDevice_t device,
///     nvmlRemappedRowsInfo_v2_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetRemappedRows_v2`](static@sys::nvmlDeviceGetRemappedRows_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRemappedRows_v2")]
#[inline]
pub unsafe fn device_get_remapped_rows_v2(
    device: Device,
) -> Result<RemappedRowsInfoV2, DeviceGetRemappedRowsV2Error> {
    let mut info = RemappedRowsInfoV2::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetRemappedRows_v2,
            (device.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`device_get_remapped_rows_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRemappedRowsV2Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetRemappedRowsV2Error, "nvmlDeviceGetRemappedRows_v2", [1, 2, 3, 15, 25, 999]
);

/// Lists the memory pages that a GPU has retired, or is about to retire, for a given cause.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pageCount` is set so that all of `addresses` is returned
/// - `addresses` is the return value: Hardware addresses, as Xid 63 reports them, rather than CUDA's virtual addresses.
///
/// # Errors
///
/// [`DeviceGetRetiredPagesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRetiredPages(
///     nvmlDevice_t device,
///     nvmlPageRetirementCause_t cause,
///     unsigned int *pageCount,
///     unsigned long long *addresses);
/// ```
///
/// [`sys::nvmlDeviceGetRetiredPages`](static@sys::nvmlDeviceGetRetiredPages) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRetiredPages")]
#[inline]
pub unsafe fn device_get_retired_pages(
    device: Device,
    cause: PageRetirementCause,
) -> Result<Vec<u64>, DeviceGetRetiredPagesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut page_count = room.capacity::<u32, DeviceGetRetiredPagesError>()?;
        let mut addresses = room.buffer::<u64, DeviceGetRetiredPagesError>()?;
        let returned: Result<_, DeviceGetRetiredPagesError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetRetiredPages,
                (
                    device.as_raw(),
                    cause.as_raw(),
                    call::pointer(&mut page_count),
                    call::pointer(addresses.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(page_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            addresses.truncate(filled);
            return Ok(addresses);
        }
    }
}

/// Why [`device_get_retired_pages()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRetiredPagesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetRetiredPagesError, "nvmlDeviceGetRetiredPages", [1, 2, 3, 7, 15, 999]);

/// Tells whether any of a GPU's memory pages are waiting for a reboot to be retired.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isPending` is the return value
///
/// # Errors
///
/// [`DeviceGetRetiredPagesPendingStatusError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRetiredPagesPendingStatus(
///     nvmlDevice_t device,
///     nvmlEnableState_t *isPending);
/// ```
///
/// [`sys::nvmlDeviceGetRetiredPagesPendingStatus`](static@sys::nvmlDeviceGetRetiredPagesPendingStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRetiredPagesPendingStatus")]
#[inline]
pub unsafe fn device_get_retired_pages_pending_status(
    device: Device,
) -> Result<EnableState, DeviceGetRetiredPagesPendingStatusError> {
    let mut is_pending = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetRetiredPagesPendingStatus,
            (device.as_raw(), call::pointer(&mut is_pending)),
        )
    };
    call::check(returned, is_pending)
}

/// Why [`device_get_retired_pages_pending_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRetiredPagesPendingStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
    DeviceGetRetiredPagesPendingStatusError, "nvmlDeviceGetRetiredPagesPendingStatus",
    [1, 2, 3, 7, 15, 999]
);

/// Lists the memory pages retired, or about to be retired, for a given cause, with the time of
/// each. The times need Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pageCount` is set so that all of `addresses` and `timestamps` is returned
/// - `addresses` is the first value returned: Hardware addresses, as Xid 63 reports them, rather than CUDA's virtual addresses.
/// - `timestamps` is the second value returned: When each page was retired.
///
/// # Errors
///
/// [`DeviceGetRetiredPagesV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRetiredPages_v2(
///     nvmlDevice_t device,
///     nvmlPageRetirementCause_t cause,
///     unsigned int *pageCount,
///     unsigned long long *addresses,
///     unsigned long long *timestamps);
/// ```
///
/// [`sys::nvmlDeviceGetRetiredPages_v2`](static@sys::nvmlDeviceGetRetiredPages_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRetiredPages_v2")]
#[inline]
pub unsafe fn device_get_retired_pages_v2(
    device: Device,
    cause: PageRetirementCause,
) -> Result<(Vec<u64>, Vec<u64>), DeviceGetRetiredPagesV2Error> {
    let mut room = call::Room::new(64);
    loop {
        let mut page_count = room.capacity::<u32, DeviceGetRetiredPagesV2Error>()?;
        let mut addresses = room.buffer::<u64, DeviceGetRetiredPagesV2Error>()?;
        let mut timestamps = room.buffer::<u64, DeviceGetRetiredPagesV2Error>()?;
        let returned: Result<_, DeviceGetRetiredPagesV2Error> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetRetiredPages_v2,
                (
                    device.as_raw(),
                    cause.as_raw(),
                    call::pointer(&mut page_count),
                    call::pointer(addresses.as_mut_slice()),
                    call::pointer(timestamps.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(page_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            addresses.truncate(filled);
            timestamps.truncate(filled);
            return Ok((addresses, timestamps));
        }
    }
}

/// Why [`device_get_retired_pages_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRetiredPagesV2Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetRetiredPagesV2Error, "nvmlDeviceGetRetiredPages_v2", [1, 2, 3, 7, 15, 999]
);

/// Returns counts of a GPU's memory banks, grouped by how many spare rows they have left.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `values` is the return value
///
/// # Errors
///
/// [`DeviceGetRowRemapperHistogramError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRowRemapperHistogram(
///     nvmlDevice_t device,
///     nvmlRowRemapperHistogramValues_t *values);
/// ```
///
/// [`sys::nvmlDeviceGetRowRemapperHistogram`](static@sys::nvmlDeviceGetRowRemapperHistogram) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRowRemapperHistogram")]
#[inline]
pub unsafe fn device_get_row_remapper_histogram(
    device: Device,
) -> Result<RowRemapperHistogramValues, DeviceGetRowRemapperHistogramError> {
    let mut values = RowRemapperHistogramValues::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetRowRemapperHistogram,
            (device.as_raw(), call::pointer(&mut values)),
        )
    };
    call::check(returned, values)
}

/// Why [`device_get_row_remapper_histogram()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRowRemapperHistogramError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
    DeviceGetRowRemapperHistogramError, "nvmlDeviceGetRowRemapperHistogram", [1, 2, 3,
    15, 999]
);

/// Lists the processes of a chosen kind on a device, with their total and protected memory use.
/// Needs Hopper or later. Protected memory is not reported on Windows or in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `plist`: Names the kind of process, such as compute or graphics, and supplies the array to fill.
///
/// # Errors
///
/// [`DeviceGetRunningProcessDetailListError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `plist` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `plist` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRunningProcessDetailList(
///     nvmlDevice_t device,
///     nvmlProcessDetailList_t *plist);
/// ```
///
/// [`sys::nvmlDeviceGetRunningProcessDetailList`](static@sys::nvmlDeviceGetRunningProcessDetailList) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetRunningProcessDetailList")]
#[inline]
pub unsafe fn device_get_running_process_detail_list(
    device: Device,
    plist: &mut ProcessDetailList,
) -> Result<(), DeviceGetRunningProcessDetailListError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetRunningProcessDetailList,
            (device.as_raw(), call::pointer(plist)),
        )
    }
}

/// Why [`device_get_running_process_detail_list()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRunningProcessDetailListError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/versions_of_newer_structs_forgotten.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetRunningProcessDetailListError, "nvmlDeviceGetRunningProcessDetailList", [1,
    2, 3, 4, 7, 15, 25, 999]
);

/// Returns the driver's recent samples of a GPU's power, utilisation or clocks. This gives finer
/// detail than polling, at less cost. In MIG mode, there are no utilisation samples for the GPU,
/// memory, encoder or decoder.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type_` (`type` in C): The quantity to read.
/// - `last_seen_time_stamp` (`lastSeenTimeStamp` in C): A CPU timestamp from an earlier result, in microseconds; only later samples are returned. Zero
///   returns all that the driver holds.
/// - `sampleValType` is the first value returned: Which member of each sample's value to read.
/// - `sampleCount` is set so that all of `samples` is returned
/// - `samples` is the second value returned
///
/// # Errors
///
/// [`DeviceGetSamplesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NotFound`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSamples(
///     nvmlDevice_t device,
///     nvmlSamplingType_t type,
///     unsigned long long lastSeenTimeStamp,
///     nvmlValueType_t *sampleValType,
///     unsigned int *sampleCount,
///     nvmlSample_t *samples);
/// ```
///
/// [`sys::nvmlDeviceGetSamples`](static@sys::nvmlDeviceGetSamples) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSamples")]
#[inline]
pub unsafe fn device_get_samples(
    device: Device,
    type_: SamplingType,
    last_seen_time_stamp: u64,
) -> Result<(ValueType, Vec<Sample>), DeviceGetSamplesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut sample_val_type = ValueType::default();
        let mut sample_count = room.capacity::<u32, DeviceGetSamplesError>()?;
        let mut samples = room.buffer::<Sample, DeviceGetSamplesError>()?;
        let returned: Result<_, DeviceGetSamplesError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetSamples,
                (
                    device.as_raw(),
                    type_.as_raw(),
                    last_seen_time_stamp,
                    call::pointer(&mut sample_val_type),
                    call::pointer(&mut sample_count),
                    call::pointer(samples.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(sample_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            samples.truncate(filled);
            return Ok((sample_val_type, samples));
        }
    }
}

/// Why [`device_get_samples()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSamplesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
error!(DeviceGetSamplesError, "nvmlDeviceGetSamples", [1, 2, 3, 6, 7, 15, 999]);

/// Returns the serial number of a GPU's board, the same as on its label. The GPU must have an
/// infoROM.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `serial` is the return value
/// - `length` is set so that all of `serial` is returned
///
/// # Errors
///
/// [`DeviceGetSerialError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSerial(
///     nvmlDevice_t device,
///     char *serial,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetSerial`](static@sys::nvmlDeviceGetSerial) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSerial")]
#[inline]
pub unsafe fn device_get_serial(device: Device) -> Result<String, DeviceGetSerialError> {
    let mut room = call::Room::new(256);
    loop {
        let mut serial = room.buffer::<u8, DeviceGetSerialError>()?;
        let length = room.capacity::<u32, DeviceGetSerialError>()?;
        let returned: Result<_, DeviceGetSerialError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetSerial,
                (device.as_raw(), call::pointer(serial.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&serial);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&serial));
        }
    }
}

/// Why [`device_get_serial()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSerialError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetSerialError, "nvmlDeviceGetSerial", [1, 2, 3, 7, 15, 999]);

/// Reads the state of ECC errors in a GPU's SRAM. Needs root, and Ampere or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetSramEccErrorStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `status` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSramEccErrorStatus(
///     nvmlDevice_t device,
///     nvmlEccSramErrorStatus_t *status);
/// ```
///
/// [`sys::nvmlDeviceGetSramEccErrorStatus`](static@sys::nvmlDeviceGetSramEccErrorStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSramEccErrorStatus")]
#[inline]
pub unsafe fn device_get_sram_ecc_error_status(
    device: Device,
    status: &mut EccSramErrorStatus,
) -> Result<(), DeviceGetSramEccErrorStatusError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetSramEccErrorStatus,
            (device.as_raw(), call::pointer(status)),
        )
    }
}

/// Why [`device_get_sram_ecc_error_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSramEccErrorStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetSramEccErrorStatusError, "nvmlDeviceGetSramEccErrorStatus", [1, 2, 3, 15,
    25, 999]
);

/// Lists each place in a GPU's SRAM that has had uncorrected ECC errors, with how many. Needs
/// Blackwell or later, and ECC must be on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `error_counts` (`errorCounts` in C): Supplies the array to fill, and receives the number of distinct errors.
///
/// # Errors
///
/// [`DeviceGetSramUniqueUncorrectedEccErrorCountsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `error_counts` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `error_counts` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(
///     nvmlDevice_t device,
///     nvmlEccSramUniqueUncorrectedErrorCounts_t *errorCounts);
/// ```
///
/// [`sys::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts`](static@sys::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts")]
#[inline]
pub unsafe fn device_get_sram_unique_uncorrected_ecc_error_counts(
    device: Device,
    error_counts: &mut EccSramUniqueUncorrectedErrorCounts,
) -> Result<(), DeviceGetSramUniqueUncorrectedEccErrorCountsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts,
            (device.as_raw(), call::pointer(error_counts)),
        )
    }
}

/// Why [`device_get_sram_unique_uncorrected_ecc_error_counts()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSramUniqueUncorrectedEccErrorCountsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetSramUniqueUncorrectedEccErrorCountsError,
    "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts", [1, 2, 3, 7, 15, 25, 999]
);

/// Returns the set of reasons that [`device_get_current_clocks_event_reasons()`] can report for a
/// GPU. Unavailable inside a vGPU guest.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `supportedClocksEventReasons` is the return value
///
/// # Errors
///
/// [`DeviceGetSupportedClocksEventReasonsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// `NvmlClocksEventReasons`, [`device_get_current_clocks_event_reasons()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedClocksEventReasons(
///     nvmlDevice_t device,
///     unsigned long long *supportedClocksEventReasons);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedClocksEventReasons`](static@sys::nvmlDeviceGetSupportedClocksEventReasons) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSupportedClocksEventReasons")]
#[inline]
pub unsafe fn device_get_supported_clocks_event_reasons(
    device: Device,
) -> Result<ClocksEventReasons, DeviceGetSupportedClocksEventReasonsError> {
    let mut supported_clocks_event_reasons = ClocksEventReasons::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetSupportedClocksEventReasons,
            (device.as_raw(), call::pointer(&mut supported_clocks_event_reasons)),
        )
    };
    call::check(returned, supported_clocks_event_reasons)
}

/// Why [`device_get_supported_clocks_event_reasons()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedClocksEventReasonsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
    DeviceGetSupportedClocksEventReasonsError,
    "nvmlDeviceGetSupportedClocksEventReasons", [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceGetSupportedClocksThrottleReasons` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `supportedClocksThrottleReasons` is the return value
///
/// # Errors
///
/// [`DeviceGetSupportedClocksThrottleReasonsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedClocksThrottleReasons(
///     nvmlDevice_t device,
///     unsigned long long *supportedClocksThrottleReasons);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedClocksThrottleReasons`](static@sys::nvmlDeviceGetSupportedClocksThrottleReasons) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSupportedClocksThrottleReasons")]
#[deprecated]
#[inline]
pub unsafe fn device_get_supported_clocks_throttle_reasons(
    device: Device,
) -> Result<ClocksEventReasons, DeviceGetSupportedClocksThrottleReasonsError> {
    let mut supported_clocks_throttle_reasons = ClocksEventReasons::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetSupportedClocksThrottleReasons,
            (device.as_raw(), call::pointer(&mut supported_clocks_throttle_reasons)),
        )
    };
    call::check(returned, supported_clocks_throttle_reasons)
}

/// Why [`device_get_supported_clocks_throttle_reasons()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedClocksThrottleReasonsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetSupportedClocksThrottleReasonsError,
    "nvmlDeviceGetSupportedClocksThrottleReasons", [1, 2, 3, 15, 999]
);

/// Lists the graphics frequencies that a GPU offers at a given memory frequency. They are valid
/// bounds for [`device_set_gpu_locked_clocks()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `memory_clock_mhz` (`memoryClockMHz` in C): A memory frequency from [`device_get_supported_memory_clocks()`], in MHz.
/// - `count` is set so that all of `clocks_mhz` is returned
/// - `clocksMHz` is the return value: The graphics frequencies, in MHz.
///
/// # Errors
///
/// [`DeviceGetSupportedGraphicsClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_gpu_locked_clocks()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedGraphicsClocks(
///     nvmlDevice_t device,
///     unsigned int memoryClockMHz,
///     unsigned int *count,
///     unsigned int *clocksMHz);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedGraphicsClocks`](static@sys::nvmlDeviceGetSupportedGraphicsClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSupportedGraphicsClocks")]
#[inline]
pub unsafe fn device_get_supported_graphics_clocks(
    device: Device,
    memory_clock_mhz: u32,
) -> Result<Vec<u32>, DeviceGetSupportedGraphicsClocksError> {
    let mut room = call::Room::new(64);
    loop {
        let mut count = room.capacity::<u32, DeviceGetSupportedGraphicsClocksError>()?;
        let mut clocks_mhz = room
            .buffer::<u32, DeviceGetSupportedGraphicsClocksError>()?;
        let returned: Result<_, DeviceGetSupportedGraphicsClocksError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetSupportedGraphicsClocks,
                (
                    device.as_raw(),
                    memory_clock_mhz,
                    call::pointer(&mut count),
                    call::pointer(clocks_mhz.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(count);
        if room.sufficed(call::check(returned, ()), filled)? {
            clocks_mhz.truncate(filled);
            return Ok(clocks_mhz);
        }
    }
}

/// Why [`device_get_supported_graphics_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedGraphicsClocksError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetSupportedGraphicsClocksError, "nvmlDeviceGetSupportedGraphicsClocks", [1, 2,
    3, 6, 7, 15, 999]
);

/// Lists the memory frequencies that a GPU offers. They are valid bounds for
/// [`device_set_memory_locked_clocks()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `count` is set so that all of `clocks_mhz` is returned
/// - `clocksMHz` is the return value: The frequencies, in MHz.
///
/// # Errors
///
/// [`DeviceGetSupportedMemoryClocksError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_set_memory_locked_clocks()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedMemoryClocks(
///     nvmlDevice_t device,
///     unsigned int *count,
///     unsigned int *clocksMHz);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedMemoryClocks`](static@sys::nvmlDeviceGetSupportedMemoryClocks) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSupportedMemoryClocks")]
#[inline]
pub unsafe fn device_get_supported_memory_clocks(
    device: Device,
) -> Result<Vec<u32>, DeviceGetSupportedMemoryClocksError> {
    let mut room = call::Room::new(64);
    loop {
        let mut count = room.capacity::<u32, DeviceGetSupportedMemoryClocksError>()?;
        let mut clocks_mhz = room.buffer::<u32, DeviceGetSupportedMemoryClocksError>()?;
        let returned: Result<_, DeviceGetSupportedMemoryClocksError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetSupportedMemoryClocks,
                (
                    device.as_raw(),
                    call::pointer(&mut count),
                    call::pointer(clocks_mhz.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(count);
        if room.sufficed(call::check(returned, ()), filled)? {
            clocks_mhz.truncate(filled);
            return Ok(clocks_mhz);
        }
    }
}

/// Why [`device_get_supported_memory_clocks()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedMemoryClocksError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetSupportedMemoryClocksError, "nvmlDeviceGetSupportedMemoryClocks", [1, 2, 3,
    7, 15, 999]
);

/// Lists the performance states that a GPU can be in.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pstates` is the return value: The supported states, padded at the end with [`Pstate::UNKNOWN`].
/// - `size` is always 64
///
/// # Errors
///
/// [`DeviceGetSupportedPerformanceStatesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedPerformanceStates(
///     nvmlDevice_t device,
///     nvmlPstates_t *pstates,
///     unsigned int size);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedPerformanceStates`](static@sys::nvmlDeviceGetSupportedPerformanceStates) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetSupportedPerformanceStates")]
#[inline]
pub unsafe fn device_get_supported_performance_states(
    device: Device,
) -> Result<[Pstate; 16], DeviceGetSupportedPerformanceStatesError> {
    let mut pstates = [Pstate::default(); 16];
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetSupportedPerformanceStates,
            (device.as_raw(), call::pointer(&mut pstates), 64),
        )
    };
    call::check(returned, pstates)
}

/// Why [`device_get_supported_performance_states()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedPerformanceStatesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    DeviceGetSupportedPerformanceStatesError, "nvmlDeviceGetSupportedPerformanceStates",
    [1, 2, 3, 7, 15, 999]
);

/// Returns the speed that the driver is trying to bring a fan to. The driver picks it unless
/// [`device_set_fan_speed_v2()`] has set one.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fan`: The fan's index, counted from zero.
/// - `targetSpeed` is the return value: The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
///
/// # Errors
///
/// [`DeviceGetTargetFanSpeedError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTargetFanSpeed(
///     nvmlDevice_t device,
///     unsigned int fan,
///     unsigned int *targetSpeed);
/// ```
///
/// [`sys::nvmlDeviceGetTargetFanSpeed`](static@sys::nvmlDeviceGetTargetFanSpeed) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTargetFanSpeed")]
#[inline]
pub unsafe fn device_get_target_fan_speed(
    device: Device,
    fan: u32,
) -> Result<u32, DeviceGetTargetFanSpeedError> {
    let mut target_speed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTargetFanSpeed,
            (device.as_raw(), fan, call::pointer(&mut target_speed)),
        )
    };
    call::check(returned, target_speed)
}

/// Why [`device_get_target_fan_speed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTargetFanSpeedError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetTargetFanSpeedError, "nvmlDeviceGetTargetFanSpeed", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetTemperature` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `temp` is the return value
///
/// # Errors
///
/// [`DeviceGetTemperatureError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTemperature(
///     nvmlDevice_t device,
///     nvmlTemperatureSensors_t sensorType,
///     unsigned int *temp);
/// ```
///
/// [`sys::nvmlDeviceGetTemperature`](static@sys::nvmlDeviceGetTemperature) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTemperature")]
#[deprecated]
#[inline]
pub unsafe fn device_get_temperature(
    device: Device,
    sensor_type: TemperatureSensors,
) -> Result<u32, DeviceGetTemperatureError> {
    let mut temp = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTemperature,
            (device.as_raw(), sensor_type.as_raw(), call::pointer(&mut temp)),
        )
    };
    call::check(returned, temp)
}

/// Why [`device_get_temperature()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTemperatureError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetTemperatureError, "nvmlDeviceGetTemperature", [1, 2, 3, 15, 16, 999]);

/// Returns one of a GPU's temperature thresholds, such as where it slows or shuts down. From Ada
/// onwards, read the shutdown, slowdown, memory and GPU limits with [`device_get_field_values()`]
/// instead.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `temp` is the return value: The threshold, in degrees Celsius.
///
/// # Errors
///
/// [`DeviceGetTemperatureThresholdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTemperatureThreshold(
///     nvmlDevice_t device,
///     nvmlTemperatureThresholds_t thresholdType,
///     unsigned int *temp);
/// ```
///
/// [`sys::nvmlDeviceGetTemperatureThreshold`](static@sys::nvmlDeviceGetTemperatureThreshold) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTemperatureThreshold")]
#[inline]
pub unsafe fn device_get_temperature_threshold(
    device: Device,
    threshold_type: TemperatureThresholds,
) -> Result<u32, DeviceGetTemperatureThresholdError> {
    let mut temp = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTemperatureThreshold,
            (device.as_raw(), threshold_type.as_raw(), call::pointer(&mut temp)),
        )
    };
    call::check(returned, temp)
}

/// Why [`device_get_temperature_threshold()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTemperatureThresholdError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetTemperatureThresholdError, "nvmlDeviceGetTemperatureThreshold", [1, 2, 3,
    15, 16, 999]
);

/// Reads one of a GPU's temperature sensors, to a whole degree. For a finer value, pass the field
/// [`FI_DEV_GPU_TEMP`] to [`device_get_field_values()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `temperature`: Names the sensor, and receives its reading in degrees Celsius.
///
/// # Errors
///
/// [`DeviceGetTemperatureVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `temperature` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTemperatureV(
///     nvmlDevice_t device,
///     nvmlTemperature_t *temperature);
/// ```
///
/// [`sys::nvmlDeviceGetTemperatureV`](static@sys::nvmlDeviceGetTemperatureV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTemperatureV")]
#[inline]
pub unsafe fn device_get_temperature_v(
    device: Device,
    temperature: &mut Temperature,
) -> Result<(), DeviceGetTemperatureVError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetTemperatureV,
            (device.as_raw(), call::pointer(temperature)),
        )
    }
}

/// Why [`device_get_temperature_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTemperatureVError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/versions_of_newer_structs_forgotten.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetTemperatureVError, "nvmlDeviceGetTemperatureV", [1, 2, 3, 15, 16, 25, 999]
);

/// Returns a thermal sensor's reading, default range, controller and the part that it measures.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pThermalSettings` is the return value
///
/// # Errors
///
/// [`DeviceGetThermalSettingsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetThermalSettings(
///     nvmlDevice_t device,
///     unsigned int sensorIndex,
///     nvmlGpuThermalSettings_t *pThermalSettings);
/// ```
///
/// [`sys::nvmlDeviceGetThermalSettings`](static@sys::nvmlDeviceGetThermalSettings) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetThermalSettings")]
#[inline]
pub unsafe fn device_get_thermal_settings(
    device: Device,
    sensor_index: u32,
) -> Result<GpuThermalSettings, DeviceGetThermalSettingsError> {
    let mut thermal_settings = GpuThermalSettings::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetThermalSettings,
            (device.as_raw(), sensor_index, call::pointer(&mut thermal_settings)),
        )
    };
    call::check(returned, thermal_settings)
}

/// Why [`device_get_thermal_settings()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetThermalSettingsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetThermalSettingsError, "nvmlDeviceGetThermalSettings", [1, 2, 3, 15, 999]
);

/// Returns the level of the system's topology at which the paths to two GPUs meet. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pathInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetTopologyCommonAncestorError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device1` must be live, and not null.
/// - `device2` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTopologyCommonAncestor(
///     nvmlDevice_t device1,
///     nvmlDevice_t device2,
///     nvmlGpuTopologyLevel_t *pathInfo);
/// ```
///
/// [`sys::nvmlDeviceGetTopologyCommonAncestor`](static@sys::nvmlDeviceGetTopologyCommonAncestor) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTopologyCommonAncestor")]
#[inline]
pub unsafe fn device_get_topology_common_ancestor(
    device1: Device,
    device2: Device,
) -> Result<GpuTopologyLevel, DeviceGetTopologyCommonAncestorError> {
    let mut path_info = GpuTopologyLevel::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTopologyCommonAncestor,
            (device1.as_raw(), device2.as_raw(), call::pointer(&mut path_info)),
        )
    };
    call::check(returned, path_info)
}

/// Why [`device_get_topology_common_ancestor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTopologyCommonAncestorError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetTopologyCommonAncestorError, "nvmlDeviceGetTopologyCommonAncestor", [1, 2,
    3, 15, 999]
);

/// Lists the GPUs that are close to a given one, at a chosen level of the system's topology.
/// Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `count` is set so that all of `device_array` is returned
/// - `deviceArray` is the return value
///
/// # Errors
///
/// [`DeviceGetTopologyNearestGpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTopologyNearestGpus(
///     nvmlDevice_t device,
///     nvmlGpuTopologyLevel_t level,
///     unsigned int *count,
///     nvmlDevice_t *deviceArray);
/// ```
///
/// [`sys::nvmlDeviceGetTopologyNearestGpus`](static@sys::nvmlDeviceGetTopologyNearestGpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTopologyNearestGpus")]
#[inline]
pub unsafe fn device_get_topology_nearest_gpus(
    device: Device,
    level: GpuTopologyLevel,
) -> Result<Vec<Device>, DeviceGetTopologyNearestGpusError> {
    let mut room = call::Room::exact();
    loop {
        let mut count = room.capacity::<u32, DeviceGetTopologyNearestGpusError>()?;
        let mut device_array = room
            .buffer::<Device, DeviceGetTopologyNearestGpusError>()?;
        let returned: Result<_, DeviceGetTopologyNearestGpusError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetTopologyNearestGpus,
                (
                    device.as_raw(),
                    level.as_raw(),
                    call::pointer(&mut count),
                    call::pointer(device_array.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(count);
        if room.sufficed(call::check(returned, ()), filled)? {
            device_array.truncate(filled);
            return Ok(device_array);
        }
    }
}

/// Why [`device_get_topology_nearest_gpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTopologyNearestGpusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
    DeviceGetTopologyNearestGpusError, "nvmlDeviceGetTopologyNearestGpus", [1, 2, 3, 7,
    15, 999]
);

/// Returns how many ECC errors of one kind a GPU has had, summed over all of its memories. ECC
/// must be on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `error_type` (`errorType` in C): Whether to count corrected or uncorrected errors.
/// - `counter_type` (`counterType` in C): Whether to count since the driver loaded (volatile) or over the GPU's life (aggregate).
/// - `eccCounts` is the return value
///
/// # Errors
///
/// [`DeviceGetTotalEccErrorsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_clear_ecc_error_counts()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTotalEccErrors(
///     nvmlDevice_t device,
///     nvmlMemoryErrorType_t errorType,
///     nvmlEccCounterType_t counterType,
///     unsigned long long *eccCounts);
/// ```
///
/// [`sys::nvmlDeviceGetTotalEccErrors`](static@sys::nvmlDeviceGetTotalEccErrors) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTotalEccErrors")]
#[inline]
pub unsafe fn device_get_total_ecc_errors(
    device: Device,
    error_type: MemoryErrorType,
    counter_type: EccCounterType,
) -> Result<u64, DeviceGetTotalEccErrorsError> {
    let mut ecc_counts = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTotalEccErrors,
            (
                device.as_raw(),
                error_type.as_raw(),
                counter_type.as_raw(),
                call::pointer(&mut ecc_counts),
            ),
        )
    };
    call::check(returned, ecc_counts)
}

/// Why [`device_get_total_ecc_errors()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTotalEccErrorsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceGetTotalEccErrorsError, "nvmlDeviceGetTotalEccErrors", [1, 2, 3, 15, 999]);

/// Returns the energy that a GPU has used since the driver last loaded. Needs Volta or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `energy` is the return value: The energy, in millijoules.
///
/// # Errors
///
/// [`DeviceGetTotalEnergyConsumptionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetTotalEnergyConsumption(
///     nvmlDevice_t device,
///     unsigned long long *energy);
/// ```
///
/// [`sys::nvmlDeviceGetTotalEnergyConsumption`](static@sys::nvmlDeviceGetTotalEnergyConsumption) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetTotalEnergyConsumption")]
#[inline]
pub unsafe fn device_get_total_energy_consumption(
    device: Device,
) -> Result<u64, DeviceGetTotalEnergyConsumptionError> {
    let mut energy = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetTotalEnergyConsumption,
            (device.as_raw(), call::pointer(&mut energy)),
        )
    };
    call::check(returned, energy)
}

/// Why [`device_get_total_energy_consumption()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTotalEnergyConsumptionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
    DeviceGetTotalEnergyConsumptionError, "nvmlDeviceGetTotalEnergyConsumption", [1, 2,
    3, 15, 999]
);

/// Returns, as text, the UUID of a GPU or MIG device, which is unique and never changes. It is
/// not the serial number on the board's label.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `uuid` is the return value
/// - `length` is set so that all of `uuid` is returned
///
/// # Errors
///
/// [`DeviceGetUuidError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetUUID(
///     nvmlDevice_t device,
///     char *uuid,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetUUID`](static@sys::nvmlDeviceGetUUID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetUUID")]
#[inline]
pub unsafe fn device_get_uuid(device: Device) -> Result<String, DeviceGetUuidError> {
    let mut room = call::Room::new(256);
    loop {
        let mut uuid = room.buffer::<u8, DeviceGetUuidError>()?;
        let length = room.capacity::<u32, DeviceGetUuidError>()?;
        let returned: Result<_, DeviceGetUuidError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetUUID,
                (device.as_raw(), call::pointer(uuid.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&uuid);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&uuid));
        }
    }
}

/// Why [`device_get_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetUuidError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetUuidError, "nvmlDeviceGetUUID", [1, 2, 3, 7, 15, 999]);

/// Returns how much of the last sample period a GPU spent running kernels and accessing memory.
/// ECC scrubbing can inflate both figures while the driver starts. Unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `utilization` is the return value: The two shares of time, in percent.
///
/// # Errors
///
/// [`DeviceGetUtilizationRatesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ResetRequired`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::nvml::{self, DeviceGetUtilizationRatesError};
///
/// nvml::init()?;
/// let device = nvml::device_get_handle_by_index(0)?;
/// // SAFETY: NVML has not been shut down.
/// match unsafe { nvml::device_get_utilization_rates(device) } {
///     Ok(rates) => println!("kernels ran {}% of the time", rates.gpu),
///     Err(DeviceGetUtilizationRatesError::NotSupported) => println!("this GPU does not say"),
///     Err(other) => return Err(other.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetUtilizationRates(
///     nvmlDevice_t device,
///     nvmlUtilization_t *utilization);
/// ```
///
/// [`sys::nvmlDeviceGetUtilizationRates`](static@sys::nvmlDeviceGetUtilizationRates) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetUtilizationRates")]
#[inline]
pub unsafe fn device_get_utilization_rates(
    device: Device,
) -> Result<Utilization, DeviceGetUtilizationRatesError> {
    let mut utilization = Utilization::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetUtilizationRates,
            (device.as_raw(), call::pointer(&mut utilization)),
        )
    };
    call::check(returned, utilization)
}

/// Why [`device_get_utilization_rates()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetUtilizationRatesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The GPU has failed, and gives no readings until it is reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from an override.
    ResetRequired,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetUtilizationRatesError, "nvmlDeviceGetUtilizationRates", [1, 2, 3, 15, 16,
    999]
);

/// Returns the version of a GPU's video BIOS.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`DeviceGetVbiosVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVbiosVersion(
///     nvmlDevice_t device,
///     char *version,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlDeviceGetVbiosVersion`](static@sys::nvmlDeviceGetVbiosVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetVbiosVersion")]
#[inline]
pub unsafe fn device_get_vbios_version(
    device: Device,
) -> Result<String, DeviceGetVbiosVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, DeviceGetVbiosVersionError>()?;
        let length = room.capacity::<u32, DeviceGetVbiosVersionError>()?;
        let returned: Result<_, DeviceGetVbiosVersionError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetVbiosVersion,
                (device.as_raw(), call::pointer(version.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`device_get_vbios_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVbiosVersionError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
error!(DeviceGetVbiosVersionError, "nvmlDeviceGetVbiosVersion", [1, 2, 3, 7, 15, 999]);

/// Calls `nvmlDeviceGetViolationStatus` (Device Queries).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `violTime` is the return value
///
/// # Errors
///
/// [`DeviceGetViolationStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetViolationStatus(
///     nvmlDevice_t device,
///     nvmlPerfPolicyType_t perfPolicyType,
///     nvmlViolationTime_t *violTime);
/// ```
///
/// [`sys::nvmlDeviceGetViolationStatus`](static@sys::nvmlDeviceGetViolationStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceGetViolationStatus")]
#[deprecated]
#[inline]
pub unsafe fn device_get_violation_status(
    device: Device,
    perf_policy_type: PerfPolicyType,
) -> Result<ViolationTime, DeviceGetViolationStatusError> {
    let mut viol_time = ViolationTime::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetViolationStatus,
            (device.as_raw(), perf_policy_type.as_raw(), call::pointer(&mut viol_time)),
        )
    };
    call::check(returned, viol_time)
}

/// Why [`device_get_violation_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetViolationStatusError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
    DeviceGetViolationStatusError, "nvmlDeviceGetViolationStatus", [1, 2, 3, 15, 26, 999]
);

/// Tells whether two GPUs share one physical board.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `onSameBoard` is the return value
///
/// # Errors
///
/// [`DeviceOnSameBoardError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device1` must be live, and not null.
/// - `device2` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceOnSameBoard(
///     nvmlDevice_t device1,
///     nvmlDevice_t device2,
///     int *onSameBoard);
/// ```
///
/// [`sys::nvmlDeviceOnSameBoard`](static@sys::nvmlDeviceOnSameBoard) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceOnSameBoard")]
#[inline]
pub unsafe fn device_on_same_board(
    device1: Device,
    device2: Device,
) -> Result<bool, DeviceOnSameBoardError> {
    let mut on_same_board = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceOnSameBoard,
            (device1.as_raw(), device2.as_raw(), call::pointer(&mut on_same_board)),
        )
    };
    call::check(returned, on_same_board != 0)
}

/// Why [`device_on_same_board()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceOnSameBoardError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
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
error!(DeviceOnSameBoardError, "nvmlDeviceOnSameBoard", [1, 2, 3, 15, 999]);

/// Returns a batch of performance samples, with observed and estimated power, from a GPU's
/// controllers.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `samples` is the return value
///
/// # Errors
///
/// [`DevicePerfMetricsGetSamplesV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDevicePerfMetricsGetSamples_v1(
///     nvmlDevice_t device,
///     nvmlPerfMetricsSamples_v1_t *samples);
/// ```
///
/// [`sys::nvmlDevicePerfMetricsGetSamples_v1`](static@sys::nvmlDevicePerfMetricsGetSamples_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDevicePerfMetricsGetSamples_v1")]
#[inline]
pub unsafe fn device_perf_metrics_get_samples_v1(
    device: Device,
) -> Result<PerfMetricsSamplesV1, DevicePerfMetricsGetSamplesV1Error> {
    let mut samples = PerfMetricsSamplesV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDevicePerfMetricsGetSamples_v1,
            (device.as_raw(), call::pointer(&mut samples)),
        )
    };
    call::check(returned, samples)
}

/// Why [`device_perf_metrics_get_samples_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePerfMetricsGetSamplesV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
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
    DevicePerfMetricsGetSamplesV1Error, "nvmlDevicePerfMetricsGetSamples_v1", [1, 2, 3,
    15, 25, 999]
);

/// Asks to turn adaptive TGP mode, which fits a power budget to each GPU of a module, on or off.
/// An out-of-band policy can overrule the request, so check with
/// [`device_get_adaptive_tgp_mode_info_v1()`]. Needs root, and Rubin or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetAdaptiveTgpModeV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_adaptive_tgp_mode_info_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetAdaptiveTgpMode_v1(
///     nvmlDevice_t device,
///     nvmlEnableState_t mode);
/// ```
///
/// [`sys::nvmlDeviceSetAdaptiveTgpMode_v1`](static@sys::nvmlDeviceSetAdaptiveTgpMode_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetAdaptiveTgpMode_v1")]
#[inline]
pub unsafe fn device_set_adaptive_tgp_mode_v1(
    device: Device,
    mode: EnableState,
) -> Result<(), DeviceSetAdaptiveTgpModeV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetAdaptiveTgpMode_v1,
            (device.as_raw(), mode.as_raw()),
        )
    }
}

/// Why [`device_set_adaptive_tgp_mode_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetAdaptiveTgpModeV1Error {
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
    DeviceSetAdaptiveTgpModeV1Error, "nvmlDeviceSetAdaptiveTgpMode_v1", [1, 2, 3, 4, 15,
    999]
);

/// Shifts the frequency of a clock domain in one performance state.
/// [`device_get_clock_offsets()`] gives the valid range. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info`: The clock domain, the performance state and the offset.
///
/// # Errors
///
/// [`DeviceSetClockOffsetsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetClockOffsets(
///     nvmlDevice_t device,
///     nvmlClockOffset_t *info);
/// ```
///
/// [`sys::nvmlDeviceSetClockOffsets`](static@sys::nvmlDeviceSetClockOffsets) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetClockOffsets")]
#[inline]
pub unsafe fn device_set_clock_offsets(
    device: Device,
    info: &ClockOffset,
) -> Result<(), DeviceSetClockOffsetsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetClockOffsets,
            (device.as_raw(), call::pointer(info)),
        )
    }
}

/// Why [`device_set_clock_offsets()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetClockOffsetsError {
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
    DeviceSetClockOffsetsError, "nvmlDeviceSetClockOffsets", [1, 2, 3, 4, 15, 25, 999]
);

/// Sets how much of a GPU's memory confidential computing leaves unprotected. Needs Ampere or
/// later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `size_ki_b` (`sizeKiB` in C): The size, in KiB.
///
/// # Errors
///
/// [`DeviceSetConfComputeUnprotectedMemSizeError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetConfComputeUnprotectedMemSize(
///     nvmlDevice_t device,
///     unsigned long long sizeKiB);
/// ```
///
/// [`sys::nvmlDeviceSetConfComputeUnprotectedMemSize`](static@sys::nvmlDeviceSetConfComputeUnprotectedMemSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetConfComputeUnprotectedMemSize")]
#[inline]
pub unsafe fn device_set_conf_compute_unprotected_mem_size(
    device: Device,
    size_ki_b: u64,
) -> Result<(), DeviceSetConfComputeUnprotectedMemSizeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetConfComputeUnprotectedMemSize,
            (device.as_raw(), size_ki_b),
        )
    }
}

/// Why [`device_set_conf_compute_unprotected_mem_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetConfComputeUnprotectedMemSizeError {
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetConfComputeUnprotectedMemSizeError,
    "nvmlDeviceSetConfComputeUnprotectedMemSize", [1, 2, 3, 4, 15, 999]
);

/// Turns the encryption of a GPU's DRAM on or off from the next reboot. Needs root, and a GPU
/// that has the feature.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetDramEncryptionModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `dram_encryption` must stay as `Default` sets it.
///
/// # See also
///
/// [`device_get_dram_encryption_mode()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetDramEncryptionMode(
///     nvmlDevice_t device,
///     const nvmlDramEncryptionInfo_t *dramEncryption);
/// ```
///
/// [`sys::nvmlDeviceSetDramEncryptionMode`](static@sys::nvmlDeviceSetDramEncryptionMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetDramEncryptionMode")]
#[inline]
pub unsafe fn device_set_dram_encryption_mode(
    device: Device,
    dram_encryption: &DramEncryptionInfo,
) -> Result<(), DeviceSetDramEncryptionModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetDramEncryptionMode,
            (device.as_raw(), call::pointer(dram_encryption)),
        )
    }
}

/// Why [`device_set_dram_encryption_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetDramEncryptionModeError {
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
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetDramEncryptionModeError, "nvmlDeviceSetDramEncryptionMode", [1, 2, 3, 4, 15,
    25, 999]
);

/// Gives a GPU a host name, which lasts until the GPU is reset or the driver reloads. Needs
/// Linux, root, and Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetHostnameV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `hostname` must hold its terminator, or as many elements as its count says.
///
/// # See also
///
/// [`device_get_hostname_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetHostname_v1(
///     nvmlDevice_t device,
///     nvmlHostname_v1_t *hostname);
/// ```
///
/// [`sys::nvmlDeviceSetHostname_v1`](static@sys::nvmlDeviceSetHostname_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetHostname_v1")]
#[inline]
pub unsafe fn device_set_hostname_v1(
    device: Device,
    hostname: &HostnameV1,
) -> Result<(), DeviceSetHostnameV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetHostname_v1,
            (device.as_raw(), call::pointer(hostname)),
        )
    }
}

/// Why [`device_set_hostname_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetHostnameV1Error {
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
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetHostnameV1Error, "nvmlDeviceSetHostname_v1", [1, 2, 3, 4, 15, 25, 999]);

/// Limits how much of a GPU's memory the programs in a cgroup may allocate. Needs Linux and root,
/// and is not for MIG devices.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `limits`: The cgroup's full path, and its soft and hard limits in bytes.
///
/// # Errors
///
/// [`DeviceSetMemoryLimitsV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `OperatingSystem`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `limits` must be valid for as long as, and in the way that, the library uses it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetMemoryLimits_v1(
///     nvmlDevice_t device,
///     nvmlSetMemoryLimits_v1_t *limits);
/// ```
///
/// [`sys::nvmlDeviceSetMemoryLimits_v1`](static@sys::nvmlDeviceSetMemoryLimits_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetMemoryLimits_v1")]
#[inline]
pub unsafe fn device_set_memory_limits_v1(
    device: Device,
    limits: &SetMemoryLimitsV1,
) -> Result<(), DeviceSetMemoryLimitsV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetMemoryLimits_v1,
            (device.as_raw(), call::pointer(limits)),
        )
    }
}

/// Why [`device_set_memory_limits_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemoryLimitsV1Error {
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
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The operating system reported a failure.
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): documented.
    OperatingSystem,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetMemoryLimitsV1Error, "nvmlDeviceSetMemoryLimits_v1", [1, 2, 3, 4, 15, 17,
    25, 999]
);

/// Caps the power drawn by a GPU or by its whole module, until the next reboot or driver unload.
/// It supersedes [`device_set_power_management_limit()`], and
/// [`device_get_power_management_limit_constraints()`] gives the valid range. Needs root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `power_value` (`powerValue` in C): What the cap covers, and its value in milliwatts.
///
/// # Errors
///
/// [`DeviceSetPowerManagementLimitV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `power_value` must stay as `Default` sets it.
///
/// # See also
///
/// [`FI_DEV_POWER_AVERAGE`], [`FI_DEV_POWER_INSTANT`], [`FI_DEV_POWER_MIN_LIMIT`],
/// [`FI_DEV_POWER_MAX_LIMIT`], [`FI_DEV_POWER_CURRENT_LIMIT`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetPowerManagementLimit_v2(
///     nvmlDevice_t device,
///     nvmlPowerValue_v2_t *powerValue);
/// ```
///
/// [`sys::nvmlDeviceSetPowerManagementLimit_v2`](static@sys::nvmlDeviceSetPowerManagementLimit_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetPowerManagementLimit_v2")]
#[inline]
pub unsafe fn device_set_power_management_limit_v2(
    device: Device,
    power_value: &mut PowerValueV2,
) -> Result<(), DeviceSetPowerManagementLimitV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetPowerManagementLimit_v2,
            (device.as_raw(), call::pointer(power_value)),
        )
    }
}

/// Why [`device_set_power_management_limit_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetPowerManagementLimitV2Error {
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
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetPowerManagementLimitV2Error, "nvmlDeviceSetPowerManagementLimit_v2", [1, 2,
    3, 4, 15, 25, 999]
);

/// Sets a GPU's PowerMizer mode, a hint that guides the driver's performance management.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetPowerMizerModeV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetPowerMizerMode_v1(
///     nvmlDevice_t device,
///     nvmlDevicePowerMizerModes_v1_t *powerMizerMode);
/// ```
///
/// [`sys::nvmlDeviceSetPowerMizerMode_v1`](static@sys::nvmlDeviceSetPowerMizerMode_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceSetPowerMizerMode_v1")]
#[inline]
pub unsafe fn device_set_power_mizer_mode_v1(
    device: Device,
    power_mizer_mode: &mut DevicePowerMizerModesV1,
) -> Result<(), DeviceSetPowerMizerModeV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetPowerMizerMode_v1,
            (device.as_raw(), call::pointer(power_mizer_mode)),
        )
    }
}

/// Why [`device_set_power_mizer_mode_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetPowerMizerModeV1Error {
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
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetPowerMizerModeV1Error, "nvmlDeviceSetPowerMizerMode_v1", [1, 2, 3, 4, 15,
    25, 999]
);

/// Checks a GPU's infoROM against its checksums, and fails if it is corrupt.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceValidateInforomError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `CorruptedInforom`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceValidateInforom(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceValidateInforom`](static@sys::nvmlDeviceValidateInforom) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlDeviceValidateInforom")]
#[inline]
pub unsafe fn device_validate_inforom(
    device: Device,
) -> Result<(), DeviceValidateInforomError> {
    unsafe { call::run(&sys::nvmlDeviceValidateInforom, (device.as_raw(),)) }
}

/// Why [`device_validate_inforom()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceValidateInforomError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The board's record of itself is damaged.
    /// `NVML_ERROR_CORRUPTED_INFOROM` (14): documented.
    CorruptedInforom,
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
error!(DeviceValidateInforomError, "nvmlDeviceValidateInforom", [1, 2, 3, 14, 15, 999]);

/// Returns what confidential computing support the system's CPU and GPUs have. Needs Ampere or
/// later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `capabilities` is the return value
///
/// # Errors
///
/// [`SystemGetConfComputeCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeCapabilities(
///     nvmlConfComputeSystemCaps_t *capabilities);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeCapabilities`](static@sys::nvmlSystemGetConfComputeCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeCapabilities")]
#[inline]
pub fn system_get_conf_compute_capabilities() -> Result<
    ConfComputeSystemCaps,
    SystemGetConfComputeCapabilitiesError,
> {
    let mut capabilities = ConfComputeSystemCaps::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlSystemGetConfComputeCapabilities,
            (call::pointer(&mut capabilities),),
        )
    };
    call::check(returned, capabilities)
}

/// Why [`system_get_conf_compute_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeCapabilitiesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetConfComputeCapabilitiesError, "nvmlSystemGetConfComputeCapabilities", [1, 2,
    3, 999]
);

/// Tells whether the GPUs are accepting work under confidential computing. Needs Ampere or later,
/// on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isAcceptingWork` is the return value
///
/// # Errors
///
/// [`SystemGetConfComputeGpusReadyStateError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeGpusReadyState(
///     unsigned int *isAcceptingWork);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeGpusReadyState`](static@sys::nvmlSystemGetConfComputeGpusReadyState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeGpusReadyState")]
#[inline]
pub fn system_get_conf_compute_gpus_ready_state() -> Result<
    bool,
    SystemGetConfComputeGpusReadyStateError,
> {
    let mut is_accepting_work = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlSystemGetConfComputeGpusReadyState,
            (call::pointer(&mut is_accepting_work),),
        )
    };
    call::check(returned, is_accepting_work != 0)
}

/// Why [`system_get_conf_compute_gpus_ready_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeGpusReadyStateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetConfComputeGpusReadyStateError, "nvmlSystemGetConfComputeGpusReadyState",
    [1, 2, 3, 999]
);

/// Reads the threshold, given as an attacker advantage, at which confidential computing rotates
/// keys. Needs Hopper or later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`SystemGetConfComputeKeyRotationThresholdInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `key_rotation_thr_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeKeyRotationThresholdInfo(
///     nvmlConfComputeGetKeyRotationThresholdInfo_t *pKeyRotationThrInfo);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeKeyRotationThresholdInfo`](static@sys::nvmlSystemGetConfComputeKeyRotationThresholdInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeKeyRotationThresholdInfo")]
#[inline]
pub unsafe fn system_get_conf_compute_key_rotation_threshold_info(
    key_rotation_thr_info: &mut ConfComputeGetKeyRotationThresholdInfo,
) -> Result<(), SystemGetConfComputeKeyRotationThresholdInfoError> {
    unsafe {
        call::run(
            &sys::nvmlSystemGetConfComputeKeyRotationThresholdInfo,
            (call::pointer(key_rotation_thr_info),),
        )
    }
}

/// Why [`system_get_conf_compute_key_rotation_threshold_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeKeyRotationThresholdInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetConfComputeKeyRotationThresholdInfoError,
    "nvmlSystemGetConfComputeKeyRotationThresholdInfo", [1, 2, 3, 25, 999]
);

/// Reads how confidential computing is configured for the whole system. Needs Hopper or later, on
/// Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`SystemGetConfComputeSettingsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `settings` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeSettings(
///     nvmlSystemConfComputeSettings_t *settings);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeSettings`](static@sys::nvmlSystemGetConfComputeSettings) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeSettings")]
#[inline]
pub unsafe fn system_get_conf_compute_settings(
    settings: &mut SystemConfComputeSettings,
) -> Result<(), SystemGetConfComputeSettingsError> {
    unsafe {
        call::run(&sys::nvmlSystemGetConfComputeSettings, (call::pointer(settings),))
    }
}

/// Why [`system_get_conf_compute_settings()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeSettingsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU can no longer be reached, for example because it dropped off the bus.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetConfComputeSettingsError, "nvmlSystemGetConfComputeSettings", [1, 2, 3, 15,
    25, 999]
);

/// Reads how confidential computing is configured for the system, along with the GPUs' TDISP
/// state. It fails if that state differs between GPUs. Needs Hopper or later, on Linux or Windows
/// TCC.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`SystemGetConfComputeSettingsV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `settings` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeSettings_v2(
///     nvmlSystemConfComputeSettings_v2_t *settings);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeSettings_v2`](static@sys::nvmlSystemGetConfComputeSettings_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeSettings_v2")]
#[inline]
pub unsafe fn system_get_conf_compute_settings_v2(
    settings: &mut SystemConfComputeSettingsV2,
) -> Result<(), SystemGetConfComputeSettingsV2Error> {
    unsafe {
        call::run(&sys::nvmlSystemGetConfComputeSettings_v2, (call::pointer(settings),))
    }
}

/// Why [`system_get_conf_compute_settings_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeSettingsV2Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU can no longer be reached, for example because it dropped off the bus.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetConfComputeSettingsV2Error, "nvmlSystemGetConfComputeSettings_v2", [1, 2, 3,
    15, 25, 999]
);

/// Returns the system's confidential computing environment, feature state and developer tools
/// mode. Needs Ampere or later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `state` is the return value
///
/// # Errors
///
/// [`SystemGetConfComputeStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetConfComputeState(nvmlConfComputeSystemState_t *state);
/// ```
///
/// [`sys::nvmlSystemGetConfComputeState`](static@sys::nvmlSystemGetConfComputeState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemGetConfComputeState")]
#[inline]
pub fn system_get_conf_compute_state() -> Result<
    ConfComputeSystemState,
    SystemGetConfComputeStateError,
> {
    let mut state = ConfComputeSystemState::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlSystemGetConfComputeState, (call::pointer(&mut state),))
    };
    call::check(returned, state)
}

/// Why [`system_get_conf_compute_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetConfComputeStateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetConfComputeStateError, "nvmlSystemGetConfComputeState", [1, 2, 3, 999]);

/// Chooses whether the GPUs accept new work under confidential computing. Needs Ampere or later,
/// on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`SystemSetConfComputeGpusReadyStateError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InvalidState`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemSetConfComputeGpusReadyState(
///     unsigned int isAcceptingWork);
/// ```
///
/// [`sys::nvmlSystemSetConfComputeGpusReadyState`](static@sys::nvmlSystemSetConfComputeGpusReadyState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemSetConfComputeGpusReadyState")]
#[inline]
pub fn system_set_conf_compute_gpus_ready_state(
    is_accepting_work: bool,
) -> Result<(), SystemSetConfComputeGpusReadyStateError> {
    unsafe {
        call::run(
            &sys::nvmlSystemSetConfComputeGpusReadyState,
            (is_accepting_work.into(),),
        )
    }
}

/// Why [`system_set_conf_compute_gpus_ready_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemSetConfComputeGpusReadyStateError {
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
    /// The system is not in a state in which this can change.
    /// `NVML_ERROR_INVALID_STATE` (29): from an override.
    InvalidState,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemSetConfComputeGpusReadyStateError, "nvmlSystemSetConfComputeGpusReadyState",
    [1, 2, 3, 4, 29, 999]
);

/// Sets the threshold at which confidential computing rotates keys. It is refused once the GPUs
/// are marked as ready for work. Needs Hopper or later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `key_rotation_thr_info` (`pKeyRotationThrInfo` in C): The greatest attacker advantage to allow, from
///   [`CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN`] up to the matching maximum. The default
///   is 60.
///
/// # Errors
///
/// [`SystemSetConfComputeKeyRotationThresholdInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `ArgumentVersionMismatch`, `InvalidState`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `key_rotation_thr_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemSetConfComputeKeyRotationThresholdInfo(
///     nvmlConfComputeSetKeyRotationThresholdInfo_t *pKeyRotationThrInfo);
/// ```
///
/// [`sys::nvmlSystemSetConfComputeKeyRotationThresholdInfo`](static@sys::nvmlSystemSetConfComputeKeyRotationThresholdInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlDeviceQueries.html).
#[doc(alias = "nvmlSystemSetConfComputeKeyRotationThresholdInfo")]
#[inline]
pub unsafe fn system_set_conf_compute_key_rotation_threshold_info(
    key_rotation_thr_info: &ConfComputeSetKeyRotationThresholdInfo,
) -> Result<(), SystemSetConfComputeKeyRotationThresholdInfoError> {
    unsafe {
        call::run(
            &sys::nvmlSystemSetConfComputeKeyRotationThresholdInfo,
            (call::pointer(key_rotation_thr_info),),
        )
    }
}

/// Why [`system_set_conf_compute_key_rotation_threshold_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemSetConfComputeKeyRotationThresholdInfoError {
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
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The system is not in a state in which this can change.
    /// `NVML_ERROR_INVALID_STATE` (29): documented.
    InvalidState,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemSetConfComputeKeyRotationThresholdInfoError,
    "nvmlSystemSetConfComputeKeyRotationThresholdInfo", [1, 2, 3, 4, 25, 29, 999]
);

/// The reading of one temperature sensor, in whole degrees Celsius. Choose the sensor before
/// calling [`device_get_temperature_v()`].
///
/// The C struct `nvmlTemperature_t`.
#[doc(alias("nvmlTemperature_t", "nvmlTemperature_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct Temperature {
    /// `version`, at offset 0.
    pub version: u32,
    /// The sensor to read. The caller sets it.
    ///
    /// `sensorType`, at offset 4.
    #[doc(alias = "sensorType")]
    pub sensor_type: TemperatureSensors,
    /// The reading, rounded to whole degrees Celsius.
    ///
    /// `temperature`, at offset 8.
    pub temperature: i32,
}
copy!(Temperature);
zeroed!(Temperature, version = sys::nvmlTemperature_v1);
layout!(Temperature, size = 12, align = 4, sensor_type = 4, temperature = 8);

/// The C type `nvmlTemperature_v1_t`, which is another name for `Temperature`.
#[doc(alias = "nvmlTemperature_v1_t")]
pub type TemperatureV1 = Temperature;
