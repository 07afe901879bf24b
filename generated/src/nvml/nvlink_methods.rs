// Written by doxybind. Do not edit: change the configuration and generate it again.

//! NvLink Methods

use super::*;

/// Calls `nvmlDeviceFreezeNvLinkUtilizationCounter` (NvLink Methods).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceFreezeNvlinkUtilizationCounterError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceFreezeNvLinkUtilizationCounter(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int counter,
///     nvmlEnableState_t freeze);
/// ```
///
/// [`sys::nvmlDeviceFreezeNvLinkUtilizationCounter`](static@sys::nvmlDeviceFreezeNvLinkUtilizationCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceFreezeNvLinkUtilizationCounter")]
#[deprecated]
#[inline]
pub unsafe fn device_freeze_nvlink_utilization_counter(
    device: Device,
    link: u32,
    counter: u32,
    freeze: EnableState,
) -> Result<(), DeviceFreezeNvlinkUtilizationCounterError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceFreezeNvLinkUtilizationCounter,
            (device.as_raw(), link, counter, freeze.as_raw()),
        )
    }
}

/// Why [`device_freeze_nvlink_utilization_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceFreezeNvlinkUtilizationCounterError {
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
    DeviceFreezeNvlinkUtilizationCounterError,
    "nvmlDeviceFreezeNvLinkUtilizationCounter", [1, 2, 3, 4, 15, 26, 999]
);

/// Tells whether one NVLink of a GPU has a given capability. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `capResult` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkCapabilityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkCapability(
///     nvmlDevice_t device,
///     unsigned int link,
///     nvmlNvLinkCapability_t capability,
///     unsigned int *capResult);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkCapability`](static@sys::nvmlDeviceGetNvLinkCapability) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkCapability")]
#[inline]
pub unsafe fn device_get_nvlink_capability(
    device: Device,
    link: u32,
    capability: NvlinkCapability,
) -> Result<bool, DeviceGetNvlinkCapabilityError> {
    let mut cap_result = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkCapability,
            (device.as_raw(), link, capability.as_raw(), call::pointer(&mut cap_result)),
        )
    };
    call::check(returned, cap_result != 0)
}

/// Why [`device_get_nvlink_capability()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkCapabilityError {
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
    DeviceGetNvlinkCapabilityError, "nvmlDeviceGetNvLinkCapability", [1, 2, 3, 15, 999]
);

/// Returns the value of one error counter of an NVLink. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `counterValue` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkErrorCounterError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkErrorCounter(
///     nvmlDevice_t device,
///     unsigned int link,
///     nvmlNvLinkErrorCounter_t counter,
///     unsigned long long *counterValue);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkErrorCounter`](static@sys::nvmlDeviceGetNvLinkErrorCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkErrorCounter")]
#[inline]
pub unsafe fn device_get_nvlink_error_counter(
    device: Device,
    link: u32,
    counter: NvlinkErrorCounter,
) -> Result<u64, DeviceGetNvlinkErrorCounterError> {
    let mut counter_value = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkErrorCounter,
            (device.as_raw(), link, counter.as_raw(), call::pointer(&mut counter_value)),
        )
    };
    call::check(returned, counter_value)
}

/// Why [`device_get_nvlink_error_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkErrorCounterError {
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
    DeviceGetNvlinkErrorCounterError, "nvmlDeviceGetNvLinkErrorCounter", [1, 2, 3, 15,
    999]
);

/// Fills in a versioned structure with information on a GPU's NVLink.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetNvlinkInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `info` must stay as `Default` sets it.
/// - Each array in `info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkInfo(
///     nvmlDevice_t device,
///     nvmlNvLinkInfo_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkInfo`](static@sys::nvmlDeviceGetNvLinkInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkInfo")]
#[inline]
pub unsafe fn device_get_nvlink_info(
    device: Device,
    info: &mut NvlinkInfo,
) -> Result<(), DeviceGetNvlinkInfoError> {
    unsafe {
        call::run(&sys::nvmlDeviceGetNvLinkInfo, (device.as_raw(), call::pointer(info)))
    }
}

/// Why [`device_get_nvlink_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkInfoError {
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
error!(DeviceGetNvlinkInfoError, "nvmlDeviceGetNvLinkInfo", [1, 2, 3, 15, 25, 999]);

/// Returns a GPU's NVLink firmware versions and whether link encryption is enabled and ready.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkInfoV3Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkInfo_v3(
///     nvmlDevice_t device,
///     nvmlNvLinkInfo_v3_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkInfo_v3`](static@sys::nvmlDeviceGetNvLinkInfo_v3) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkInfo_v3")]
#[inline]
pub unsafe fn device_get_nvlink_info_v3(
    device: Device,
) -> Result<NvlinkInfoV3, DeviceGetNvlinkInfoV3Error> {
    let mut info = NvlinkInfoV3::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkInfo_v3,
            (device.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`device_get_nvlink_info_v3()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkInfoV3Error {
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
error!(DeviceGetNvlinkInfoV3Error, "nvmlDeviceGetNvLinkInfo_v3", [1, 2, 3, 15, 25, 999]);

/// Returns what kind of device, such as a GPU or a switch, is at the far end of an NVLink.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `pNvLinkDeviceType` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkRemoteDeviceTypeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkRemoteDeviceType(
///     nvmlDevice_t device,
///     unsigned int link,
///     nvmlIntNvLinkDeviceType_t *pNvLinkDeviceType);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkRemoteDeviceType`](static@sys::nvmlDeviceGetNvLinkRemoteDeviceType) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkRemoteDeviceType")]
#[inline]
pub unsafe fn device_get_nvlink_remote_device_type(
    device: Device,
    link: u32,
) -> Result<IntNvlinkDeviceType, DeviceGetNvlinkRemoteDeviceTypeError> {
    let mut nvlink_device_type = IntNvlinkDeviceType::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkRemoteDeviceType,
            (device.as_raw(), link, call::pointer(&mut nvlink_device_type)),
        )
    };
    call::check(returned, nvlink_device_type)
}

/// Why [`device_get_nvlink_remote_device_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkRemoteDeviceTypeError {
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
    DeviceGetNvlinkRemoteDeviceTypeError, "nvmlDeviceGetNvLinkRemoteDeviceType", [1, 2,
    3, 15, 999]
);

/// Returns the PCI details of whatever is at the far end of an NVLink. The subsystem ID in the
/// result is meaningless. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `pci` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkRemotePciInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkRemotePciInfo(
///     nvmlDevice_t device,
///     unsigned int link,
///     nvmlPciInfo_t *pci);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkRemotePciInfo`](static@sys::nvmlDeviceGetNvLinkRemotePciInfo) is the raw function, exported as `nvmlDeviceGetNvLinkRemotePciInfo_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias("nvmlDeviceGetNvLinkRemotePciInfo", "nvmlDeviceGetNvLinkRemotePciInfo_v2"))]
#[inline]
pub unsafe fn device_get_nvlink_remote_pci_info(
    device: Device,
    link: u32,
) -> Result<PciInfo, DeviceGetNvlinkRemotePciInfoError> {
    let mut pci = PciInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkRemotePciInfo,
            (device.as_raw(), link, call::pointer(&mut pci)),
        )
    };
    call::check(returned, pci)
}

/// Why [`device_get_nvlink_remote_pci_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkRemotePciInfoError {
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
    DeviceGetNvlinkRemotePciInfoError, "nvmlDeviceGetNvLinkRemotePciInfo", [1, 2, 3, 15,
    999]
);

/// Tells whether one NVLink of a GPU is active. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `isActive` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkState(
///     nvmlDevice_t device,
///     unsigned int link,
///     nvmlEnableState_t *isActive);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkState`](static@sys::nvmlDeviceGetNvLinkState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkState")]
#[inline]
pub unsafe fn device_get_nvlink_state(
    device: Device,
    link: u32,
) -> Result<EnableState, DeviceGetNvlinkStateError> {
    let mut is_active = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkState,
            (device.as_raw(), link, call::pointer(&mut is_active)),
        )
    };
    call::check(returned, is_active)
}

/// Why [`device_get_nvlink_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkStateError {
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
error!(DeviceGetNvlinkStateError, "nvmlDeviceGetNvLinkState", [1, 2, 3, 15, 999]);

/// Reads a batch of recent telemetry samples for a GPU's NVLinks. They are recorded about every 100
/// milliseconds; call about every 2 seconds, or some may be lost. Needs Rubin or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `samples`: The requests, one for each link and metric, which also receive the results.
///
/// # Errors
///
/// [`DeviceGetNvlinkTelemetrySamplesV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `samples` must be valid for as long as, and in the way that, the library uses it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkTelemetrySamples_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkTelemetrySamples_v1_t *samples);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkTelemetrySamples_v1`](static@sys::nvmlDeviceGetNvLinkTelemetrySamples_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkTelemetrySamples_v1")]
#[inline]
pub unsafe fn device_get_nvlink_telemetry_samples_v1(
    device: Device,
    samples: &mut NvlinkTelemetrySamplesV1,
) -> Result<(), DeviceGetNvlinkTelemetrySamplesV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetNvLinkTelemetrySamples_v1,
            (device.as_raw(), call::pointer(samples)),
        )
    }
}

/// Why [`device_get_nvlink_telemetry_samples_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkTelemetrySamplesV1Error {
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
    DeviceGetNvlinkTelemetrySamplesV1Error, "nvmlDeviceGetNvLinkTelemetrySamples_v1", [1,
    2, 3, 15, 25, 999]
);

/// Calls `nvmlDeviceGetNvLinkUtilizationControl` (NvLink Methods).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `control` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkUtilizationControlError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkUtilizationControl(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int counter,
///     nvmlNvLinkUtilizationControl_t *control);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkUtilizationControl`](static@sys::nvmlDeviceGetNvLinkUtilizationControl) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkUtilizationControl")]
#[deprecated]
#[inline]
pub unsafe fn device_get_nvlink_utilization_control(
    device: Device,
    link: u32,
    counter: u32,
) -> Result<NvlinkUtilizationControl, DeviceGetNvlinkUtilizationControlError> {
    let mut control = NvlinkUtilizationControl::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkUtilizationControl,
            (device.as_raw(), link, counter, call::pointer(&mut control)),
        )
    };
    call::check(returned, control)
}

/// Why [`device_get_nvlink_utilization_control()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkUtilizationControlError {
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
    DeviceGetNvlinkUtilizationControlError, "nvmlDeviceGetNvLinkUtilizationControl", [1,
    2, 3, 15, 26, 999]
);

/// Calls `nvmlDeviceGetNvLinkUtilizationCounter` (NvLink Methods).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `rxcounter` is the first value returned
/// - `txcounter` is the second value returned
///
/// # Errors
///
/// [`DeviceGetNvlinkUtilizationCounterError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkUtilizationCounter(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int counter,
///     unsigned long long *rxcounter,
///     unsigned long long *txcounter);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkUtilizationCounter`](static@sys::nvmlDeviceGetNvLinkUtilizationCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkUtilizationCounter")]
#[deprecated]
#[inline]
pub unsafe fn device_get_nvlink_utilization_counter(
    device: Device,
    link: u32,
    counter: u32,
) -> Result<(u64, u64), DeviceGetNvlinkUtilizationCounterError> {
    let mut rxcounter = u64::default();
    let mut txcounter = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkUtilizationCounter,
            (
                device.as_raw(),
                link,
                counter,
                call::pointer(&mut rxcounter),
                call::pointer(&mut txcounter),
            ),
        )
    };
    call::check(returned, (rxcounter, txcounter))
}

/// Why [`device_get_nvlink_utilization_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkUtilizationCounterError {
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
    DeviceGetNvlinkUtilizationCounterError, "nvmlDeviceGetNvLinkUtilizationCounter", [1,
    2, 3, 15, 26, 999]
);

/// Returns which version of NVLink a link uses. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
/// - `version` is the return value: A value of [`NvlinkVersion`], not the version number itself.
///
/// # Errors
///
/// [`DeviceGetNvlinkVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvLinkVersion(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int *version);
/// ```
///
/// [`sys::nvmlDeviceGetNvLinkVersion`](static@sys::nvmlDeviceGetNvLinkVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvLinkVersion")]
#[inline]
pub unsafe fn device_get_nvlink_version(
    device: Device,
    link: u32,
) -> Result<u32, DeviceGetNvlinkVersionError> {
    let mut version = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvLinkVersion,
            (device.as_raw(), link, call::pointer(&mut version)),
        )
    };
    call::check(returned, version)
}

/// Why [`device_get_nvlink_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkVersionError {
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
error!(DeviceGetNvlinkVersionError, "nvmlDeviceGetNvLinkVersion", [1, 2, 3, 15, 999]);

/// Reads which reduced-bandwidth mode a GPU's NVLinks are in. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetNvlinkBwModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `get_bw_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvlinkBwMode(
///     nvmlDevice_t device,
///     nvmlNvlinkGetBwMode_t *getBwMode);
/// ```
///
/// [`sys::nvmlDeviceGetNvlinkBwMode`](static@sys::nvmlDeviceGetNvlinkBwMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvlinkBwMode")]
#[inline]
pub unsafe fn device_get_nvlink_bw_mode(
    device: Device,
    get_bw_mode: &mut NvlinkGetBwMode,
) -> Result<(), DeviceGetNvlinkBwModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetNvlinkBwMode,
            (device.as_raw(), call::pointer(get_bw_mode)),
        )
    }
}

/// Why [`device_get_nvlink_bw_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkBwModeError {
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
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// An earlier change is still under way.
    /// `NVML_ERROR_NOT_READY` (27): from an override.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetNvlinkBwModeError, "nvmlDeviceGetNvlinkBwMode", [1, 2, 3, 15, 25, 27, 999]
);

/// Returns a GPU's opaque private data for NVLink encryption.
/// [`device_setup_nvlink_nvle_encryption_key_v1()`] takes this data for both GPUs.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `privateInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkNvlePrivateInfoV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvlinkNvlePrivateInfo_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkNvlePrivateInfo_v1_t *privateInfo);
/// ```
///
/// [`sys::nvmlDeviceGetNvlinkNvlePrivateInfo_v1`](static@sys::nvmlDeviceGetNvlinkNvlePrivateInfo_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvlinkNvlePrivateInfo_v1")]
#[inline]
pub unsafe fn device_get_nvlink_nvle_private_info_v1(
    device: Device,
) -> Result<NvlinkNvlePrivateInfoV1, DeviceGetNvlinkNvlePrivateInfoV1Error> {
    let mut private_info = NvlinkNvlePrivateInfoV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvlinkNvlePrivateInfo_v1,
            (device.as_raw(), call::pointer(&mut private_info)),
        )
    };
    call::check(returned, private_info)
}

/// Why [`device_get_nvlink_nvle_private_info_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkNvlePrivateInfoV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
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
    DeviceGetNvlinkNvlePrivateInfoV1Error, "nvmlDeviceGetNvlinkNvlePrivateInfo_v1", [1,
    2, 3, 4, 15, 25, 999]
);

/// Returns the address in each entry of a GPU's two NVLink remap tables, FLA and SPA/GPA.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `remapTableInfo` is the return value
///
/// # Errors
///
/// [`DeviceGetNvlinkRemapTableInfoV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvlinkRemapTableInfo_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkGetRemapTableInfo_v1_t *remapTableInfo);
/// ```
///
/// [`sys::nvmlDeviceGetNvlinkRemapTableInfo_v1`](static@sys::nvmlDeviceGetNvlinkRemapTableInfo_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvlinkRemapTableInfo_v1")]
#[inline]
pub unsafe fn device_get_nvlink_remap_table_info_v1(
    device: Device,
) -> Result<NvlinkGetRemapTableInfoV1, DeviceGetNvlinkRemapTableInfoV1Error> {
    let mut remap_table_info = NvlinkGetRemapTableInfoV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNvlinkRemapTableInfo_v1,
            (device.as_raw(), call::pointer(&mut remap_table_info)),
        )
    };
    call::check(returned, remap_table_info)
}

/// Why [`device_get_nvlink_remap_table_info_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkRemapTableInfoV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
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
    DeviceGetNvlinkRemapTableInfoV1Error, "nvmlDeviceGetNvlinkRemapTableInfo_v1", [1, 2,
    3, 4, 15, 25, 999]
);

/// Reads which reduced-bandwidth modes a GPU's NVLinks offer. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetNvlinkSupportedBwModesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `supported_bw_mode` must stay as `Default` sets it.
/// - Each array in `supported_bw_mode` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNvlinkSupportedBwModes(
///     nvmlDevice_t device,
///     nvmlNvlinkSupportedBwModes_t *supportedBwMode);
/// ```
///
/// [`sys::nvmlDeviceGetNvlinkSupportedBwModes`](static@sys::nvmlDeviceGetNvlinkSupportedBwModes) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceGetNvlinkSupportedBwModes")]
#[inline]
pub unsafe fn device_get_nvlink_supported_bw_modes(
    device: Device,
    supported_bw_mode: &mut NvlinkSupportedBwModes,
) -> Result<(), DeviceGetNvlinkSupportedBwModesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetNvlinkSupportedBwModes,
            (device.as_raw(), call::pointer(supported_bw_mode)),
        )
    }
}

/// Why [`device_get_nvlink_supported_bw_modes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvlinkSupportedBwModesError {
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
    DeviceGetNvlinkSupportedBwModesError, "nvmlDeviceGetNvlinkSupportedBwModes", [1, 2,
    3, 15, 25, 999]
);

/// Locks a GPU's NVLink remap table, so that the Multi-Socket Engine can no longer change it.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceLockNvlinkRemapTableV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceLockNvlinkRemapTable_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkLockRemapTable_v1_t *remapTableLockInfo);
/// ```
///
/// [`sys::nvmlDeviceLockNvlinkRemapTable_v1`](static@sys::nvmlDeviceLockNvlinkRemapTable_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceLockNvlinkRemapTable_v1")]
#[inline]
pub unsafe fn device_lock_nvlink_remap_table_v1(
    device: Device,
    remap_table_lock_info: &mut NvlinkLockRemapTableV1,
) -> Result<(), DeviceLockNvlinkRemapTableV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceLockNvlinkRemapTable_v1,
            (device.as_raw(), call::pointer(remap_table_lock_info)),
        )
    }
}

/// Why [`device_lock_nvlink_remap_table_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceLockNvlinkRemapTableV1Error {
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
    DeviceLockNvlinkRemapTableV1Error, "nvmlDeviceLockNvlinkRemapTable_v1", [1, 2, 3, 4,
    15, 25, 999]
);

/// Zeroes every error counter of one NVLink. Needs Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `link`: The index of the link.
///
/// # Errors
///
/// [`DeviceResetNvlinkErrorCountersError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceResetNvLinkErrorCounters(
///     nvmlDevice_t device,
///     unsigned int link);
/// ```
///
/// [`sys::nvmlDeviceResetNvLinkErrorCounters`](static@sys::nvmlDeviceResetNvLinkErrorCounters) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceResetNvLinkErrorCounters")]
#[inline]
pub unsafe fn device_reset_nvlink_error_counters(
    device: Device,
    link: u32,
) -> Result<(), DeviceResetNvlinkErrorCountersError> {
    unsafe {
        call::run(&sys::nvmlDeviceResetNvLinkErrorCounters, (device.as_raw(), link))
    }
}

/// Why [`device_reset_nvlink_error_counters()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetNvlinkErrorCountersError {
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
    DeviceResetNvlinkErrorCountersError, "nvmlDeviceResetNvLinkErrorCounters", [1, 2, 3,
    4, 15, 999]
);

/// Calls `nvmlDeviceResetNvLinkUtilizationCounter` (NvLink Methods).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceResetNvlinkUtilizationCounterError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceResetNvLinkUtilizationCounter(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int counter);
/// ```
///
/// [`sys::nvmlDeviceResetNvLinkUtilizationCounter`](static@sys::nvmlDeviceResetNvLinkUtilizationCounter) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceResetNvLinkUtilizationCounter")]
#[deprecated]
#[inline]
pub unsafe fn device_reset_nvlink_utilization_counter(
    device: Device,
    link: u32,
    counter: u32,
) -> Result<(), DeviceResetNvlinkUtilizationCounterError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceResetNvLinkUtilizationCounter,
            (device.as_raw(), link, counter),
        )
    }
}

/// Why [`device_reset_nvlink_utilization_counter()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceResetNvlinkUtilizationCounterError {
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
    DeviceResetNvlinkUtilizationCounterError, "nvmlDeviceResetNvLinkUtilizationCounter",
    [1, 2, 3, 4, 15, 26, 999]
);

/// Sets the low-power threshold of a GPU's NVLinks. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetNvlinkDeviceLowPowerThresholdError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetNvLinkDeviceLowPowerThreshold(
///     nvmlDevice_t device,
///     nvmlNvLinkPowerThres_t *info);
/// ```
///
/// [`sys::nvmlDeviceSetNvLinkDeviceLowPowerThreshold`](static@sys::nvmlDeviceSetNvLinkDeviceLowPowerThreshold) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetNvLinkDeviceLowPowerThreshold")]
#[inline]
pub unsafe fn device_set_nvlink_device_low_power_threshold(
    device: Device,
    info: &NvlinkPowerThres,
) -> Result<(), DeviceSetNvlinkDeviceLowPowerThresholdError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetNvLinkDeviceLowPowerThreshold,
            (device.as_raw(), call::pointer(info)),
        )
    }
}

/// Why [`device_set_nvlink_device_low_power_threshold()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetNvlinkDeviceLowPowerThresholdError {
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
    /// The system cannot serve this call yet.
    /// `NVML_ERROR_NOT_READY` (27): documented.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetNvlinkDeviceLowPowerThresholdError,
    "nvmlDeviceSetNvLinkDeviceLowPowerThreshold", [1, 2, 3, 4, 15, 27, 999]
);

/// Calls `nvmlDeviceSetNvLinkUtilizationControl` (NvLink Methods).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetNvlinkUtilizationControlError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Deprecated`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetNvLinkUtilizationControl(
///     nvmlDevice_t device,
///     unsigned int link,
///     unsigned int counter,
///     nvmlNvLinkUtilizationControl_t *control,
///     unsigned int reset);
/// ```
///
/// [`sys::nvmlDeviceSetNvLinkUtilizationControl`](static@sys::nvmlDeviceSetNvLinkUtilizationControl) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetNvLinkUtilizationControl")]
#[deprecated]
#[inline]
pub unsafe fn device_set_nvlink_utilization_control(
    device: Device,
    link: u32,
    counter: u32,
    control: &NvlinkUtilizationControl,
    reset: bool,
) -> Result<(), DeviceSetNvlinkUtilizationControlError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetNvLinkUtilizationControl,
            (device.as_raw(), link, counter, call::pointer(control), reset.into()),
        )
    }
}

/// Why [`device_set_nvlink_utilization_control()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetNvlinkUtilizationControlError {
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
    DeviceSetNvlinkUtilizationControlError, "nvmlDeviceSetNvLinkUtilizationControl", [1,
    2, 3, 4, 15, 26, 999]
);

/// Chooses the reduced-bandwidth mode of a GPU's NVLinks.
/// [`device_get_nvlink_supported_bw_modes()`] gives the choices. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetNvlinkBwModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `set_bw_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetNvlinkBwMode(
///     nvmlDevice_t device,
///     nvmlNvlinkSetBwMode_t *setBwMode);
/// ```
///
/// [`sys::nvmlDeviceSetNvlinkBwMode`](static@sys::nvmlDeviceSetNvlinkBwMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetNvlinkBwMode")]
#[inline]
pub unsafe fn device_set_nvlink_bw_mode(
    device: Device,
    set_bw_mode: &NvlinkSetBwMode,
) -> Result<(), DeviceSetNvlinkBwModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetNvlinkBwMode,
            (device.as_raw(), call::pointer(set_bw_mode)),
        )
    }
}

/// Why [`device_set_nvlink_bw_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetNvlinkBwModeError {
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
    /// An earlier change is still under way.
    /// `NVML_ERROR_NOT_READY` (27): from an override.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetNvlinkBwModeError, "nvmlDeviceSetNvlinkBwMode", [1, 2, 3, 4, 15, 25, 27,
    999]
);

/// Starts changing the reduced-bandwidth mode of a GPU's NVLinks, without waiting for the result.
/// Poll [`device_get_gpu_fabric_info_v()`] until the state is [`GPU_FABRIC_STATE_COMPLETED`].
/// Needs Rubin or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `set_bw_mode_async` (`setBwModeAsync` in C): The mode wanted. It also receives how long to poll, in milliseconds.
///
/// # Errors
///
/// [`DeviceSetNvlinkBwModeAsyncV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `NotReady`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_gpu_fabric_info_v()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetNvlinkBwModeAsync_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkSetBwModeAsync_v1_t *setBwModeAsync);
/// ```
///
/// [`sys::nvmlDeviceSetNvlinkBwModeAsync_v1`](static@sys::nvmlDeviceSetNvlinkBwModeAsync_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetNvlinkBwModeAsync_v1")]
#[inline]
pub unsafe fn device_set_nvlink_bw_mode_async_v1(
    device: Device,
    set_bw_mode_async: &mut NvlinkSetBwModeAsyncV1,
) -> Result<(), DeviceSetNvlinkBwModeAsyncV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetNvlinkBwModeAsync_v1,
            (device.as_raw(), call::pointer(set_bw_mode_async)),
        )
    }
}

/// Why [`device_set_nvlink_bw_mode_async_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetNvlinkBwModeAsyncV1Error {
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
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// An earlier change is still under way.
    /// `NVML_ERROR_NOT_READY` (27): from an override.
    NotReady,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetNvlinkBwModeAsyncV1Error, "nvmlDeviceSetNvlinkBwModeAsync_v1", [1, 2, 3, 4,
    15, 25, 27, 999]
);

/// Marks NVLink encryption (NVLE) as ready or not ready on a GPU.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetNvlinkNvleReadyV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetNvlinkNvleReady_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkSetNvleReady_v1_t *setNvleReady);
/// ```
///
/// [`sys::nvmlDeviceSetNvlinkNvleReady_v1`](static@sys::nvmlDeviceSetNvlinkNvleReady_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetNvlinkNvleReady_v1")]
#[inline]
pub unsafe fn device_set_nvlink_nvle_ready_v1(
    device: Device,
    set_nvle_ready: &NvlinkSetNvleReadyV1,
) -> Result<(), DeviceSetNvlinkNvleReadyV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetNvlinkNvleReady_v1,
            (device.as_raw(), call::pointer(set_nvle_ready)),
        )
    }
}

/// Why [`device_set_nvlink_nvle_ready_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetNvlinkNvleReadyV1Error {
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
    DeviceSetNvlinkNvleReadyV1Error, "nvmlDeviceSetNvlinkNvleReady_v1", [1, 2, 3, 4, 15,
    25, 999]
);

/// Sets the key that encrypts NVLink traffic between two GPUs, which are identified by their
/// ALIDs.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetupNvlinkNvleEncryptionKeyV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `encryption_key` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetupNvlinkNvleEncryptionKey_v1(
///     nvmlDevice_t device,
///     nvmlNvlinkSetupNvleEncryptionKey_v1_t *encryptionKey);
/// ```
///
/// [`sys::nvmlDeviceSetupNvlinkNvleEncryptionKey_v1`](static@sys::nvmlDeviceSetupNvlinkNvleEncryptionKey_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1")]
#[inline]
pub unsafe fn device_setup_nvlink_nvle_encryption_key_v1(
    device: Device,
    encryption_key: &NvlinkSetupNvleEncryptionKeyV1,
) -> Result<(), DeviceSetupNvlinkNvleEncryptionKeyV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetupNvlinkNvleEncryptionKey_v1,
            (device.as_raw(), call::pointer(encryption_key)),
        )
    }
}

/// Why [`device_setup_nvlink_nvle_encryption_key_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetupNvlinkNvleEncryptionKeyV1Error {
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
    DeviceSetupNvlinkNvleEncryptionKeyV1Error,
    "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1", [1, 2, 3, 4, 15, 25, 999]
);

/// Returns the system-wide NVLink bandwidth mode. Needs root, and Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `nvlinkBwMode` is the return value
///
/// # Errors
///
/// [`SystemGetNvlinkBwModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetNvlinkBwMode(unsigned int *nvlinkBwMode);
/// ```
///
/// [`sys::nvmlSystemGetNvlinkBwMode`](static@sys::nvmlSystemGetNvlinkBwMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlSystemGetNvlinkBwMode")]
#[inline]
pub fn system_get_nvlink_bw_mode() -> Result<u32, SystemGetNvlinkBwModeError> {
    let mut nvlink_bw_mode = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlSystemGetNvlinkBwMode,
            (call::pointer(&mut nvlink_bw_mode),),
        )
    };
    call::check(returned, nvlink_bw_mode)
}

/// Why [`system_get_nvlink_bw_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetNvlinkBwModeError {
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
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetNvlinkBwModeError, "nvmlSystemGetNvlinkBwMode", [1, 2, 3, 4, 999]);

/// Sets the system-wide NVLink bandwidth mode. It is refused while a peer-to-peer object exists.
/// Needs root, and Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`SystemSetNvlinkBwModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InUse`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemSetNvlinkBwMode(unsigned int nvlinkBwMode);
/// ```
///
/// [`sys::nvmlSystemSetNvlinkBwMode`](static@sys::nvmlSystemSetNvlinkBwMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__NvLink.html).
#[doc(alias = "nvmlSystemSetNvlinkBwMode")]
#[inline]
pub fn system_set_nvlink_bw_mode(
    nvlink_bw_mode: u32,
) -> Result<(), SystemSetNvlinkBwModeError> {
    unsafe { call::run(&sys::nvmlSystemSetNvlinkBwMode, (nvlink_bw_mode,)) }
}

/// Why [`system_set_nvlink_bw_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemSetNvlinkBwModeError {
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
    /// Something is using the GPU, which rules out this call.
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemSetNvlinkBwModeError, "nvmlSystemSetNvlinkBwMode", [1, 2, 3, 4, 19, 999]);

/// The versions of the pieces of a GPU's NVLink firmware.
///
/// The C struct `nvmlNvlinkFirmwareInfo_t`.
#[doc(alias = "nvmlNvlinkFirmwareInfo_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkFirmwareInfo {
    /// `firmwareVersion`, at offset 0.
    #[doc(alias = "firmwareVersion")]
    pub firmware_version: [NvlinkFirmwareVersion; 100],
    /// How many entries of the array are filled.
    ///
    /// `numValidEntries`, at offset 1600.
    #[doc(alias = "numValidEntries")]
    pub num_valid_entries: u32,
}
copy!(NvlinkFirmwareInfo);
zeroed!(NvlinkFirmwareInfo);
layout!(NvlinkFirmwareInfo, size = 1604, align = 4, num_valid_entries = 1600);

/// The three-part version of one piece of NVLink firmware.
///
/// The C struct `nvmlNvlinkFirmwareVersion_t`.
#[doc(alias = "nvmlNvlinkFirmwareVersion_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkFirmwareVersion {
    /// Which microcode this is, such as [`NVLINK_FIRMWARE_UCODE_TYPE_MSE`].
    ///
    /// `ucodeType`, at offset 0.
    #[doc(alias = "ucodeType")]
    pub ucode_type: u8,
    /// `major`, at offset 4.
    pub major: u32,
    /// `minor`, at offset 8.
    pub minor: u32,
    /// `subMinor`, at offset 12.
    #[doc(alias = "subMinor")]
    pub sub_minor: u32,
}
copy!(NvlinkFirmwareVersion);
zeroed!(NvlinkFirmwareVersion);
layout!(
    NvlinkFirmwareVersion, size = 16, align = 4, major = 4, minor = 8, sub_minor = 12
);

/// A GPU's present NVLink bandwidth mode, and whether it is the best one.
///
/// The C struct `nvmlNvlinkGetBwMode_t`.
#[doc(alias("nvmlNvlinkGetBwMode_t", "nvmlNvlinkGetBwMode_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkGetBwMode {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether the mode in use is the best one on offer.
    ///
    /// `bIsBest`, at offset 4.
    #[doc(alias = "bIsBest")]
    pub b_is_best: u32,
    /// The reduced bandwidth mode in use. [`device_get_nvlink_supported_bw_modes()`] lists the
    /// possible ones.
    ///
    /// `bwMode`, at offset 8.
    #[doc(alias = "bwMode")]
    pub bw_mode: u8,
}
copy!(NvlinkGetBwMode);
zeroed!(NvlinkGetBwMode, version = sys::nvmlNvlinkGetBwMode_v1);
layout!(NvlinkGetBwMode, size = 12, align = 4, b_is_best = 4, bw_mode = 8);

/// The C type `nvmlNvlinkGetBwMode_v1_t`, which is another name for `NvlinkGetBwMode`.
#[doc(alias = "nvmlNvlinkGetBwMode_v1_t")]
pub type NvlinkGetBwModeV1 = NvlinkGetBwMode;

/// The addresses held in a GPU's two NVLink remap tables.
///
/// The C struct `nvmlNvlinkGetRemapTableInfo_v1_t`.
#[doc(alias = "nvmlNvlinkGetRemapTableInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkGetRemapTableInfoV1 {
    /// `alid`, at offset 0.
    pub alid: u32,
    /// The address in each entry of the FLA table.
    ///
    /// `flaRemapTabAddr`, at offset 4.
    #[doc(alias = "flaRemapTabAddr")]
    pub fla_remap_tab_addr: [u32; 4096],
    /// The address in each entry of the SPA/GPA table.
    ///
    /// `gpaRemapTabAddr`, at offset 16388.
    #[doc(alias = "gpaRemapTabAddr")]
    pub gpa_remap_tab_addr: [u32; 4096],
    /// The length of the tables, in entries.
    ///
    /// `remapTabSize`, at offset 32772.
    #[doc(alias = "remapTabSize")]
    pub remap_tab_size: u32,
}
copy!(NvlinkGetRemapTableInfoV1);
zeroed!(NvlinkGetRemapTableInfoV1);
layout!(
    NvlinkGetRemapTableInfoV1, size = 32776, align = 4, fla_remap_tab_addr = 4,
    gpa_remap_tab_addr = 16388, remap_tab_size = 32772
);

/// Whether a GPU's NVLink encryption is on, and the versions of its NVLink firmware.
///
/// The C struct `nvmlNvLinkInfo_t`.
#[doc(alias("nvmlNvLinkInfo_t", "nvmlNvLinkInfo_v2_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether NVLink encryption (NVLE) is on.
    ///
    /// `isNvleEnabled`, at offset 4.
    #[doc(alias = "isNvleEnabled")]
    pub is_nvle_enabled: u32,
    /// `firmwareInfo`, at offset 8.
    #[doc(alias = "firmwareInfo")]
    pub firmware_info: NvlinkFirmwareInfo,
}
copy!(NvlinkInfo);
zeroed!(NvlinkInfo, version = sys::nvmlNvLinkInfo_v2);
layout!(NvlinkInfo, size = 1612, align = 4, is_nvle_enabled = 4, firmware_info = 8);

/// The first version of a GPU's NVLink details, which says only whether encryption is on.
///
/// The C struct `nvmlNvLinkInfo_v1_t`.
#[doc(alias = "nvmlNvLinkInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkInfoV1 {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether NVLink encryption is on.
    ///
    /// `isNvleEnabled`, at offset 4.
    #[doc(alias = "isNvleEnabled")]
    pub is_nvle_enabled: u32,
}
copy!(NvlinkInfoV1);
zeroed!(NvlinkInfoV1, version = sys::nvmlNvLinkInfo_v1);
layout!(NvlinkInfoV1, size = 8, align = 4, is_nvle_enabled = 4);

/// The C type `nvmlNvLinkInfo_v2_t`, which is another name for `NvlinkInfo`.
#[doc(alias = "nvmlNvLinkInfo_v2_t")]
pub type NvlinkInfoV2 = NvlinkInfo;

/// A GPU's NVLink firmware versions, and whether NVLink encryption is on and is ready.
///
/// The C struct `nvmlNvLinkInfo_v3_t`.
#[doc(alias = "nvmlNvLinkInfo_v3_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkInfoV3 {
    /// Whether NVLink encryption is on.
    ///
    /// `isNvleEnabled`, at offset 0.
    #[doc(alias = "isNvleEnabled")]
    pub is_nvle_enabled: u32,
    /// `firmwareInfo`, at offset 4.
    #[doc(alias = "firmwareInfo")]
    pub firmware_info: NvlinkFirmwareInfo,
    /// Whether the GPU is ready for NVLink encryption.
    ///
    /// `isNvleReady`, at offset 1608.
    #[doc(alias = "isNvleReady")]
    pub is_nvle_ready: u32,
}
copy!(NvlinkInfoV3);
zeroed!(NvlinkInfoV3);
layout!(NvlinkInfoV3, size = 1612, align = 4, firmware_info = 4, is_nvle_ready = 1608);

/// The state of the lock on a GPU's NVLink remap table, for
/// [`device_lock_nvlink_remap_table_v1()`].
///
/// The C struct `nvmlNvlinkLockRemapTable_v1_t`.
#[doc(alias = "nvmlNvlinkLockRemapTable_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkLockRemapTableV1 {
    /// Whether the lock is held.
    ///
    /// `bRemapTableLocked`, at offset 0.
    #[doc(alias = "bRemapTableLocked")]
    pub b_remap_table_locked: u8,
    /// Whether locking has been turned off.
    ///
    /// `bRemapTableLockDisabled`, at offset 1.
    #[doc(alias = "bRemapTableLockDisabled")]
    pub b_remap_table_lock_disabled: u8,
}
copy!(NvlinkLockRemapTableV1);
zeroed!(NvlinkLockRemapTableV1);
layout!(NvlinkLockRemapTableV1, size = 2, align = 1, b_remap_table_lock_disabled = 1);

/// A GPU's opaque private data for NVLink encryption, which is needed to set up a key.
///
/// The C struct `nvmlNvlinkNvlePrivateInfo_v1_t`.
#[doc(alias = "nvmlNvlinkNvlePrivateInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkNvlePrivateInfoV1 {
    /// `data`, at offset 0.
    pub data: [u8; 256],
    /// How much of the buffer is filled, in bytes.
    ///
    /// `size`, at offset 256.
    pub size: u32,
}
copy!(NvlinkNvlePrivateInfoV1);
zeroed!(NvlinkNvlePrivateInfoV1);
layout!(NvlinkNvlePrivateInfoV1, size = 260, align = 4, size = 256);

/// The NVLink bandwidth mode to switch a GPU to, or a request for the best one.
///
/// The C struct `nvmlNvlinkSetBwMode_t`.
#[doc(alias("nvmlNvlinkSetBwMode_t", "nvmlNvlinkSetBwMode_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkSetBwMode {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether to choose the best mode on offer.
    ///
    /// `bSetBest`, at offset 4.
    #[doc(alias = "bSetBest")]
    pub b_set_best: u32,
    /// The mode wanted, out of those that [`device_get_nvlink_supported_bw_modes()`] lists.
    ///
    /// `bwMode`, at offset 8.
    #[doc(alias = "bwMode")]
    pub bw_mode: u8,
}
copy!(NvlinkSetBwMode);
zeroed!(NvlinkSetBwMode, version = sys::nvmlNvlinkSetBwMode_v1);
layout!(NvlinkSetBwMode, size = 12, align = 4, b_set_best = 4, bw_mode = 8);

/// A request to change a GPU's reduced bandwidth mode for NVLink without waiting. To learn
/// whether it took effect, poll [`device_get_gpu_fabric_info_v()`] until it reports
/// [`GPU_FABRIC_STATE_COMPLETED`].
///
/// The C struct `nvmlNvlinkSetBwModeAsync_v1_t`.
#[doc(alias = "nvmlNvlinkSetBwModeAsync_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkSetBwModeAsyncV1 {
    /// Whether to choose the best mode on offer.
    ///
    /// `bSetBest`, at offset 0.
    #[doc(alias = "bSetBest")]
    pub b_set_best: u32,
    /// The mode wanted, out of those that [`device_get_nvlink_supported_bw_modes()`] lists.
    ///
    /// `bwMode`, at offset 4.
    #[doc(alias = "bwMode")]
    pub bw_mode: u32,
    /// How long to keep polling, in milliseconds. NVML writes it.
    ///
    /// `asyncPollTimeoutMs`, at offset 8.
    #[doc(alias = "asyncPollTimeoutMs")]
    pub async_poll_timeout_ms: u32,
}
copy!(NvlinkSetBwModeAsyncV1);
zeroed!(NvlinkSetBwModeAsyncV1);
layout!(
    NvlinkSetBwModeAsyncV1, size = 12, align = 4, bw_mode = 4, async_poll_timeout_ms = 8
);

/// The C type `nvmlNvlinkSetBwMode_v1_t`, which is another name for `NvlinkSetBwMode`.
#[doc(alias = "nvmlNvlinkSetBwMode_v1_t")]
pub type NvlinkSetBwModeV1 = NvlinkSetBwMode;

/// The flag that marks a GPU as ready, or not, for NVLink encryption.
///
/// The C struct `nvmlNvlinkSetNvleReady_v1_t`.
#[doc(alias = "nvmlNvlinkSetNvleReady_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkSetNvleReadyV1 {
    /// `bNvleReady`, at offset 0.
    #[doc(alias = "bNvleReady")]
    pub b_nvle_ready: u8,
}
copy!(NvlinkSetNvleReadyV1);
zeroed!(NvlinkSetNvleReadyV1);
layout!(NvlinkSetNvleReadyV1, size = 1, align = 1);

/// The secret and the identities needed to set up an NVLink encryption key between two GPUs.
///
/// The C struct `nvmlNvlinkSetupNvleEncryptionKey_v1_t`.
#[doc(alias = "nvmlNvlinkSetupNvleEncryptionKey_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkSetupNvleEncryptionKeyV1 {
    /// The 32-byte secret that the real key is derived from.
    ///
    /// `nvleKey`, at offset 0.
    #[doc(alias = "nvleKey")]
    pub nvle_key: [u8; 32],
    /// `localGpuAlid`, at offset 32.
    #[doc(alias = "localGpuAlid")]
    pub local_gpu_alid: u32,
    /// `remoteGpuAlid`, at offset 36.
    #[doc(alias = "remoteGpuAlid")]
    pub remote_gpu_alid: u32,
    /// This GPU's data from [`device_get_nvlink_nvle_private_info_v1()`].
    ///
    /// `localGpuNvlePrivateInfo`, at offset 40.
    #[doc(alias = "localGpuNvlePrivateInfo")]
    pub local_gpu_nvle_private_info: NvlinkNvlePrivateInfoV1,
    /// The other GPU's data from [`device_get_nvlink_nvle_private_info_v1()`].
    ///
    /// `remoteGpuNvlePrivateInfo`, at offset 300.
    #[doc(alias = "remoteGpuNvlePrivateInfo")]
    pub remote_gpu_nvle_private_info: NvlinkNvlePrivateInfoV1,
}
copy!(NvlinkSetupNvleEncryptionKeyV1);
zeroed!(NvlinkSetupNvleEncryptionKeyV1);
layout!(
    NvlinkSetupNvleEncryptionKeyV1, size = 560, align = 4, local_gpu_alid = 32,
    remote_gpu_alid = 36, local_gpu_nvle_private_info = 40, remote_gpu_nvle_private_info
    = 300
);

/// The list of NVLink bandwidth modes that a GPU can use.
///
/// The C struct `nvmlNvlinkSupportedBwModes_t`.
#[doc(alias("nvmlNvlinkSupportedBwModes_t", "nvmlNvlinkSupportedBwModes_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkSupportedBwModes {
    /// `version`, at offset 0.
    pub version: u32,
    /// The reduced bandwidth modes, as values to pass to [`device_set_nvlink_bw_mode()`].
    ///
    /// `bwModes`, at offset 4.
    #[doc(alias = "bwModes")]
    pub bw_modes: [u8; 23],
    /// How many entries of the array are filled.
    ///
    /// `totalBwModes`, at offset 27.
    #[doc(alias = "totalBwModes")]
    pub total_bw_modes: u8,
}
copy!(NvlinkSupportedBwModes);
zeroed!(NvlinkSupportedBwModes, version = sys::nvmlNvlinkSupportedBwModes_v1);
layout!(NvlinkSupportedBwModes, size = 28, align = 4, bw_modes = 4, total_bw_modes = 27);

/// The C type `nvmlNvlinkSupportedBwModes_v1_t`, which is another name for `NvlinkSupportedBwModes`.
#[doc(alias = "nvmlNvlinkSupportedBwModes_v1_t")]
pub type NvlinkSupportedBwModesV1 = NvlinkSupportedBwModes;

/// The counter to sample on one NVLink.
///
/// The C enum `nvmlNvlinkTelemetrySampleType_t`.
#[doc(alias = "nvmlNvlinkTelemetrySampleType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkTelemetrySampleType(u32);
impl NvlinkTelemetrySampleType {
    /// The raw count of flits sent.
    ///
    /// `NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX` in C.
    #[doc(alias = "NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX")]
    pub const THROUGHPUT_RAW_TX: Self = Self(0);
    /// The raw count of flits received.
    ///
    /// `NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX` in C.
    #[doc(alias = "NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX")]
    pub const THROUGHPUT_RAW_RX: Self = Self(1);
    /// `NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT` in C.
    #[doc(alias = "NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(
    NvlinkTelemetrySampleType, u32, [THROUGHPUT_RAW_TX = 0, THROUGHPUT_RAW_RX = 1, COUNT
    = 2]
);

/// A request for samples of one counter on one NVLink, and its answer.
///
/// The C struct `nvmlNvlinkTelemetrySample_v1_t`.
#[doc(alias = "nvmlNvlinkTelemetrySample_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkTelemetrySampleV1 {
    /// `linkId`, at offset 0.
    #[doc(alias = "linkId")]
    pub link_id: u32,
    /// The counter wanted, as a [`NvlinkTelemetrySampleType`] value.
    ///
    /// `sampleType`, at offset 4.
    #[doc(alias = "sampleType")]
    pub sample_type: u32,
    /// The length of the array, in samples. Given 0, NVML writes back the most it can supply and
    /// leaves the array alone.
    ///
    /// `sampleCount`, at offset 8.
    #[doc(alias = "sampleCount")]
    pub sample_count: u32,
    /// The caller's array for the samples. It may be null when only the count is wanted.
    ///
    /// `samples`, at offset 16.
    pub samples: *mut u64,
    /// Whether this request worked. Its outputs are meaningless unless this is [`Status::SUCCESS`].
    ///
    /// `nvmlReturn`, at offset 24.
    #[doc(alias = "nvmlReturn")]
    pub nvml_return: Status,
}
copy!(NvlinkTelemetrySampleV1);
zeroed!(NvlinkTelemetrySampleV1);
layout!(
    NvlinkTelemetrySampleV1, size = 32, align = 8, sample_type = 4, sample_count = 8,
    samples = 16, nvml_return = 24
);

/// A batch of requests for [`device_get_nvlink_telemetry_samples_v1()`].
///
/// The C struct `nvmlNvlinkTelemetrySamples_v1_t`.
#[doc(alias = "nvmlNvlinkTelemetrySamples_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkTelemetrySamplesV1 {
    /// How many requests the array holds.
    ///
    /// `telemetryCount`, at offset 0.
    #[doc(alias = "telemetryCount")]
    pub telemetry_count: u32,
    /// The caller's array of requests, which also receives the answers.
    ///
    /// `telemetrySamples`, at offset 8.
    #[doc(alias = "telemetrySamples")]
    pub telemetry_samples: *mut NvlinkTelemetrySampleV1,
}
copy!(NvlinkTelemetrySamplesV1);
zeroed!(NvlinkTelemetrySamplesV1);
layout!(NvlinkTelemetrySamplesV1, size = 16, align = 8, telemetry_samples = 8);

/// A generation of NVLink. The raw value is not the version number: 6, for example, stands for
/// NVLink 4.0.
///
/// The C enum `nvmlNvlinkVersion_t`.
#[doc(alias("nvmlNvlinkVersion_t", "nvmlNvlinkVersion_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkVersion(u32);
impl NvlinkVersion {
    /// `NVML_NVLINK_VERSION_INVALID` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `NVML_NVLINK_VERSION_1_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_1_0")]
    pub const VERSION_1_0: Self = Self(1);
    /// `NVML_NVLINK_VERSION_2_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_2_0")]
    pub const VERSION_2_0: Self = Self(2);
    /// `NVML_NVLINK_VERSION_2_2` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_2_2")]
    pub const VERSION_2_2: Self = Self(3);
    /// `NVML_NVLINK_VERSION_3_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_3_0")]
    pub const VERSION_3_0: Self = Self(4);
    /// `NVML_NVLINK_VERSION_3_1` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_3_1")]
    pub const VERSION_3_1: Self = Self(5);
    /// `NVML_NVLINK_VERSION_4_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_4_0")]
    pub const VERSION_4_0: Self = Self(6);
    /// `NVML_NVLINK_VERSION_5_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_5_0")]
    pub const VERSION_5_0: Self = Self(7);
    /// `NVML_NVLINK_VERSION_6_0` in C.
    #[doc(alias = "NVML_NVLINK_VERSION_6_0")]
    pub const VERSION_6_0: Self = Self(8);
}
enumeration!(
    NvlinkVersion, u32, [INVALID = 0, VERSION_1_0 = 1, VERSION_2_0 = 2, VERSION_2_2 = 3,
    VERSION_3_0 = 4, VERSION_3_1 = 5, VERSION_4_0 = 6, VERSION_5_0 = 7, VERSION_6_0 = 8]
);

/// `NVML_NVLINK_ADMIN_STATE_DIAG` in C.
#[doc(alias = "NVML_NVLINK_ADMIN_STATE_DIAG")]
pub const NVLINK_ADMIN_STATE_DIAG: i32 = 4;

/// `NVML_NVLINK_ADMIN_STATE_DOWN` in C.
#[doc(alias = "NVML_NVLINK_ADMIN_STATE_DOWN")]
pub const NVLINK_ADMIN_STATE_DOWN: i32 = 3;

/// `NVML_NVLINK_ADMIN_STATE_INVALID` in C.
#[doc(alias = "NVML_NVLINK_ADMIN_STATE_INVALID")]
pub const NVLINK_ADMIN_STATE_INVALID: i32 = 1;

/// `NVML_NVLINK_ADMIN_STATE_NOT_SUPPORTED` in C.
#[doc(alias = "NVML_NVLINK_ADMIN_STATE_NOT_SUPPORTED")]
pub const NVLINK_ADMIN_STATE_NOT_SUPPORTED: i32 = 0;

/// `NVML_NVLINK_ADMIN_STATE_UP` in C.
#[doc(alias = "NVML_NVLINK_ADMIN_STATE_UP")]
pub const NVLINK_ADMIN_STATE_UP: i32 = 2;

/// `NVML_NVLINK_BER_EXP_SHIFT` in C.
#[doc(alias = "NVML_NVLINK_BER_EXP_SHIFT")]
pub const NVLINK_BER_EXP_SHIFT: i32 = 0;

/// `NVML_NVLINK_BER_EXP_WIDTH` in C.
#[doc(alias = "NVML_NVLINK_BER_EXP_WIDTH")]
pub const NVLINK_BER_EXP_WIDTH: i32 = 255;

/// `NVML_NVLINK_BER_MANTISSA_SHIFT` in C.
#[doc(alias = "NVML_NVLINK_BER_MANTISSA_SHIFT")]
pub const NVLINK_BER_MANTISSA_SHIFT: i32 = 8;

/// `NVML_NVLINK_BER_MANTISSA_WIDTH` in C.
#[doc(alias = "NVML_NVLINK_BER_MANTISSA_WIDTH")]
pub const NVLINK_BER_MANTISSA_WIDTH: i32 = 15;

/// `NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE")]
pub const NVLINK_FIRMWARE_UCODE_TYPE_MSE: i32 = 1;

/// `NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR")]
pub const NVLINK_FIRMWARE_UCODE_TYPE_NETIR: i32 = 2;

/// `NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN")]
pub const NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN: i32 = 4;

/// `NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN")]
pub const NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN: i32 = 5;

/// `NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY")]
pub const NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY: i32 = 3;

/// `NVML_NVLINK_FIRMWARE_VERSION_LENGTH` in C.
#[doc(alias = "NVML_NVLINK_FIRMWARE_VERSION_LENGTH")]
pub const NVLINK_FIRMWARE_VERSION_LENGTH: i32 = 100;

/// `NVML_NVLINK_MAX_REMAP_TABLE_ENTRIES_V2` in C.
#[doc(alias = "NVML_NVLINK_MAX_REMAP_TABLE_ENTRIES_V2")]
pub const NVLINK_MAX_REMAP_TABLE_ENTRIES_V2: i32 = 4096;

/// `NVML_NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES` in C.
#[doc(alias = "NVML_NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES")]
pub const NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES: i32 = 32;

/// `NVML_NVLINK_NVLE_PRIVATE_INFO_SIZE` in C.
#[doc(alias = "NVML_NVLINK_NVLE_PRIVATE_INFO_SIZE")]
pub const NVLINK_NVLE_PRIVATE_INFO_SIZE: i32 = 256;

/// `NVML_NVLINK_REMAP_TABLE_ENTRIES_CHUNK` in C.
#[doc(alias = "NVML_NVLINK_REMAP_TABLE_ENTRIES_CHUNK")]
pub const NVLINK_REMAP_TABLE_ENTRIES_CHUNK: i32 = 128;

/// `NVML_NVLINK_STATE_ACTIVE` in C.
#[doc(alias = "NVML_NVLINK_STATE_ACTIVE")]
pub const NVLINK_STATE_ACTIVE: i32 = 1;

/// `NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED` in C.
#[doc(alias = "NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED")]
pub const NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED: i32 = 3;

/// `NVML_NVLINK_STATE_INACTIVE` in C.
#[doc(alias = "NVML_NVLINK_STATE_INACTIVE")]
pub const NVLINK_STATE_INACTIVE: i32 = 0;

/// `NVML_NVLINK_STATE_SLEEP` in C.
#[doc(alias = "NVML_NVLINK_STATE_SLEEP")]
pub const NVLINK_STATE_SLEEP: i32 = 2;

/// `NVML_NVLINK_TOTAL_SUPPORTED_BW_MODES` in C.
#[doc(alias = "NVML_NVLINK_TOTAL_SUPPORTED_BW_MODES")]
pub const NVLINK_TOTAL_SUPPORTED_BW_MODES: i32 = 23;
