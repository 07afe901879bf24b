// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Drain states

use super::*;

/// Rescans the PCI bus for GPUs that were removed, and initialises those it finds. That can take
/// seconds for each GPU, and may change device indices and invalidate every handle. Needs Linux
/// and root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C): Where to search, by domain, bus and device alone. All zeros searches everywhere.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlZPI.html).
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
    /// The operating system reported a failure.
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): documented.
    OperatingSystem,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceDiscoverGpusError, "nvmlDeviceDiscoverGpus", [1, 2, 3, 4, 17, 999]);

/// Starts or stops draining a GPU, which then refuses new requests and is hidden from new NVML
/// processes. Turn persistence mode off first. Needs Linux and root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C): The GPU's PCI address.
/// - `new_state` (`newState` in C): Enabled to drain the GPU; disabled to stop.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlZPI.html).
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
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceModifyDrainStateError, "nvmlDeviceModifyDrainState", [1, 2, 3, 4, 19, 999]);

/// Tells whether a GPU is being drained. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C): The GPU's PCI address.
/// - `currentState` is the return value
///
/// # Errors
///
/// [`DeviceQueryDrainStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlZPI.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    NotFound,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceQueryDrainStateError, "nvmlDeviceQueryDrainState", [1, 2, 3, 6, 999]);

/// Detaches a drained GPU from NVML and the kernel driver, unless a process or persistence mode
/// holds it. The GPUs after it are renumbered, and their handles must be fetched again. Needs
/// Linux and root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pci_info` (`pciInfo` in C): The GPU's PCI address.
/// - `gpu_state` (`gpuState` in C): Whether the operating system should drop the GPU too.
/// - `link_state` (`linkState` in C): Whether to keep the upstream PCIe link or shut it down.
///
/// # Errors
///
/// [`DeviceRemoveGpuError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `InUse`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlZPI.html).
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
    /// Something is still using the GPU or the instance.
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
error!(DeviceRemoveGpuError, "nvmlDeviceRemoveGpu", [1, 2, 3, 4, 19, 999]);
