// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Drain states

use super::*;

/// Calls `nvmlDeviceDiscoverGpus` (Drain states).
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C)
///
/// # Errors
///
/// [`DeviceDiscoverGpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `OperatingSystem`, `Unknown`.
///
/// # Safety
///
/// - Each array in `pci_info` must hold its terminator, or as many elements as its count says.
/// - No device handle from before this call may be used during it or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceDiscoverGpus(nvmlPciInfo_t *pciInfo);
/// ```
///
/// [`sys::nvmlDeviceDiscoverGpus`](static@sys::nvmlDeviceDiscoverGpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
#[doc(alias = "nvmlDeviceDiscoverGpus")]
#[inline]
pub unsafe fn device_discover_gpus(
    pci_info: &PciInfo,
) -> Result<(), DeviceDiscoverGpusError> {
    unsafe { call::run(&sys::nvmlDeviceDiscoverGpus, (call::pointer(pci_info),)) }
}

/// Why [`device_discover_gpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceDiscoverGpusError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): documented.
    OperatingSystem,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceDiscoverGpusError, "nvmlDeviceDiscoverGpus", [1, 2, 3, 4, 17, 999]);

/// Calls `nvmlDeviceModifyDrainState` (Drain states).
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C)
/// - `new_state` (`newState` in C)
///
/// # Errors
///
/// [`DeviceModifyDrainStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InUse`, `Unknown`.
///
/// # Safety
///
/// - Each array in `pci_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceModifyDrainState(
///     nvmlPciInfo_t *pciInfo,
///     nvmlEnableState_t newState);
/// ```
///
/// [`sys::nvmlDeviceModifyDrainState`](static@sys::nvmlDeviceModifyDrainState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
#[doc(alias = "nvmlDeviceModifyDrainState")]
#[inline]
pub unsafe fn device_modify_drain_state(
    pci_info: &PciInfo,
    new_state: EnableState,
) -> Result<(), DeviceModifyDrainStateError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceModifyDrainState,
            (call::pointer(pci_info), new_state.as_raw()),
        )
    }
}

/// Why [`device_modify_drain_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceModifyDrainStateError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceModifyDrainStateError, "nvmlDeviceModifyDrainState", [1, 2, 3, 4, 19, 999]);

/// Calls `nvmlDeviceQueryDrainState` (Drain states).
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C)
/// - `currentState` is the return value
///
/// # Errors
///
/// [`DeviceQueryDrainStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - Each array in `pci_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceQueryDrainState(
///     nvmlPciInfo_t *pciInfo,
///     nvmlEnableState_t *currentState);
/// ```
///
/// [`sys::nvmlDeviceQueryDrainState`](static@sys::nvmlDeviceQueryDrainState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
#[doc(alias = "nvmlDeviceQueryDrainState")]
#[inline]
pub unsafe fn device_query_drain_state(
    pci_info: &PciInfo,
) -> Result<EnableState, DeviceQueryDrainStateError> {
    let mut current_state = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceQueryDrainState,
            (call::pointer(pci_info), call::pointer(&mut current_state)),
        )
    };
    call::check(returned, current_state)
}

/// Why [`device_query_drain_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceQueryDrainStateError {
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
error!(DeviceQueryDrainStateError, "nvmlDeviceQueryDrainState", [1, 2, 3, 999]);

/// Calls `nvmlDeviceRemoveGpu` (Drain states).
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C)
/// - `gpu_state` (`gpuState` in C)
/// - `link_state` (`linkState` in C)
///
/// # Errors
///
/// [`DeviceRemoveGpuError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `InUse`.
///
/// # Safety
///
/// - Each array in `pci_info` must hold its terminator, or as many elements as its count says.
/// - No device handle from before this call may be used during it or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceRemoveGpu(
///     nvmlPciInfo_t *pciInfo,
///     nvmlDetachGpuState_t gpuState,
///     nvmlPcieLinkState_t linkState);
/// ```
///
/// [`sys::nvmlDeviceRemoveGpu`](static@sys::nvmlDeviceRemoveGpu) is the raw function, exported as `nvmlDeviceRemoveGpu_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlZPI.html).
#[doc(alias("nvmlDeviceRemoveGpu", "nvmlDeviceRemoveGpu_v2"))]
#[inline]
pub unsafe fn device_remove_gpu(
    pci_info: &PciInfo,
    gpu_state: DetachGpuState,
    link_state: PcieLinkState,
) -> Result<(), DeviceRemoveGpuError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceRemoveGpu,
            (call::pointer(pci_info), gpu_state.as_raw(), link_state.as_raw()),
        )
    }
}

/// Why [`device_remove_gpu()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceRemoveGpuError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceRemoveGpuError, "nvmlDeviceRemoveGpu", [1, 2, 3, 19]);
