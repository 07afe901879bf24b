// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU APIs

use super::*;

/// Calls `nvmlDeviceGetGridLicensableFeatures` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `pGridLicensableFeatures` is the return value
///
/// # Errors
///
/// [`DeviceGetGridLicensableFeaturesError`] has `InvalidArgument`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGridLicensableFeatures(
///     nvmlDevice_t device,
///     nvmlGridLicensableFeatures_t *pGridLicensableFeatures);
/// ```
///
/// [`sys::nvmlDeviceGetGridLicensableFeatures`](static@sys::nvmlDeviceGetGridLicensableFeatures) is the raw function, exported as `nvmlDeviceGetGridLicensableFeatures_v4`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(
    alias(
        "nvmlDeviceGetGridLicensableFeatures",
        "nvmlDeviceGetGridLicensableFeatures_v4"
    )
)]
#[inline]
pub unsafe fn device_get_grid_licensable_features(
    device: Device,
) -> Result<GridLicensableFeatures, DeviceGetGridLicensableFeaturesError> {
    let mut grid_licensable_features = GridLicensableFeatures::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGridLicensableFeatures,
            (device.as_raw(), call::pointer(&mut grid_licensable_features)),
        )
    };
    call::check(returned, grid_licensable_features)
}

/// Why [`device_get_grid_licensable_features()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGridLicensableFeaturesError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGridLicensableFeaturesError, "nvmlDeviceGetGridLicensableFeatures", [2, 999]
);

/// Calls `nvmlDeviceGetHostVgpuMode` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `pHostVgpuMode` is the return value
///
/// # Errors
///
/// [`DeviceGetHostVgpuModeError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetHostVgpuMode(
///     nvmlDevice_t device,
///     nvmlHostVgpuMode_t *pHostVgpuMode);
/// ```
///
/// [`sys::nvmlDeviceGetHostVgpuMode`](static@sys::nvmlDeviceGetHostVgpuMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceGetHostVgpuMode")]
#[inline]
pub unsafe fn device_get_host_vgpu_mode(
    device: Device,
) -> Result<HostVgpuMode, DeviceGetHostVgpuModeError> {
    let mut host_vgpu_mode = HostVgpuMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetHostVgpuMode,
            (device.as_raw(), call::pointer(&mut host_vgpu_mode)),
        )
    };
    call::check(returned, host_vgpu_mode)
}

/// Why [`device_get_host_vgpu_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHostVgpuModeError {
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
error!(DeviceGetHostVgpuModeError, "nvmlDeviceGetHostVgpuMode", [2, 3, 999]);

/// Calls `nvmlDeviceGetVgpuHeterogeneousMode` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `heterogeneous_mode` (`pHeterogeneousMode` in C)
///
/// # Errors
///
/// [`DeviceGetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `heterogeneous_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuHeterogeneousMode(
///     nvmlDevice_t device,
///     nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuHeterogeneousMode`](static@sys::nvmlDeviceGetVgpuHeterogeneousMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceGetVgpuHeterogeneousMode")]
#[inline]
pub unsafe fn device_get_vgpu_heterogeneous_mode(
    device: Device,
    heterogeneous_mode: &mut VgpuHeterogeneousMode,
) -> Result<(), DeviceGetVgpuHeterogeneousModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuHeterogeneousMode,
            (device.as_raw(), call::pointer(heterogeneous_mode)),
        )
    }
}

/// Why [`device_get_vgpu_heterogeneous_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuHeterogeneousModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuHeterogeneousModeError, "nvmlDeviceGetVgpuHeterogeneousMode", [1, 2, 3,
    25, 999]
);

/// Calls `nvmlDeviceGetVgpuTypeCreatablePlacements` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `vgpu_type_id` (`vgpuTypeId` in C)
/// - `placement_list` (`pPlacementList` in C)
///
/// # Errors
///
/// [`DeviceGetVgpuTypeCreatablePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `placement_list` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `placement_list` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuTypeCreatablePlacements(
///     nvmlDevice_t device,
///     nvmlVgpuTypeId_t vgpuTypeId,
///     nvmlVgpuPlacementList_t *pPlacementList);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuTypeCreatablePlacements`](static@sys::nvmlDeviceGetVgpuTypeCreatablePlacements) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceGetVgpuTypeCreatablePlacements")]
#[inline]
pub unsafe fn device_get_vgpu_type_creatable_placements(
    device: Device,
    vgpu_type_id: VgpuTypeId,
    placement_list: &mut VgpuPlacementList,
) -> Result<(), DeviceGetVgpuTypeCreatablePlacementsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuTypeCreatablePlacements,
            (device.as_raw(), vgpu_type_id.as_raw(), call::pointer(placement_list)),
        )
    }
}

/// Why [`device_get_vgpu_type_creatable_placements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuTypeCreatablePlacementsError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from a note.
    InsufficientSize,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuTypeCreatablePlacementsError,
    "nvmlDeviceGetVgpuTypeCreatablePlacements", [1, 2, 3, 4, 7, 25, 999]
);

/// Calls `nvmlDeviceGetVgpuTypeSupportedPlacements` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `vgpu_type_id` (`vgpuTypeId` in C)
/// - `placement_list` (`pPlacementList` in C)
///
/// # Errors
///
/// [`DeviceGetVgpuTypeSupportedPlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `placement_list` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `placement_list` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuTypeSupportedPlacements(
///     nvmlDevice_t device,
///     nvmlVgpuTypeId_t vgpuTypeId,
///     nvmlVgpuPlacementList_t *pPlacementList);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuTypeSupportedPlacements`](static@sys::nvmlDeviceGetVgpuTypeSupportedPlacements) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceGetVgpuTypeSupportedPlacements")]
#[inline]
pub unsafe fn device_get_vgpu_type_supported_placements(
    device: Device,
    vgpu_type_id: VgpuTypeId,
    placement_list: &mut VgpuPlacementList,
) -> Result<(), DeviceGetVgpuTypeSupportedPlacementsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuTypeSupportedPlacements,
            (device.as_raw(), vgpu_type_id.as_raw(), call::pointer(placement_list)),
        )
    }
}

/// Why [`device_get_vgpu_type_supported_placements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuTypeSupportedPlacementsError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuTypeSupportedPlacementsError,
    "nvmlDeviceGetVgpuTypeSupportedPlacements", [1, 2, 3, 4, 7, 25, 999]
);

/// Calls `nvmlDeviceGetVirtualizationMode` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `pVirtualMode` is the return value
///
/// # Errors
///
/// [`DeviceGetVirtualizationModeError`] has `Uninitialized`, `InvalidArgument`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVirtualizationMode(
///     nvmlDevice_t device,
///     nvmlGpuVirtualizationMode_t *pVirtualMode);
/// ```
///
/// [`sys::nvmlDeviceGetVirtualizationMode`](static@sys::nvmlDeviceGetVirtualizationMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceGetVirtualizationMode")]
#[inline]
pub unsafe fn device_get_virtualization_mode(
    device: Device,
) -> Result<GpuVirtualizationMode, DeviceGetVirtualizationModeError> {
    let mut virtual_mode = GpuVirtualizationMode::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetVirtualizationMode,
            (device.as_raw(), call::pointer(&mut virtual_mode)),
        )
    };
    call::check(returned, virtual_mode)
}

/// Why [`device_get_virtualization_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVirtualizationModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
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
    DeviceGetVirtualizationModeError, "nvmlDeviceGetVirtualizationMode", [1, 2, 15, 999]
);

/// Calls `nvmlDeviceSetVgpuCapabilities` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `capability`
/// - `state`
///
/// # Errors
///
/// [`DeviceSetVgpuCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetVgpuCapabilities(
///     nvmlDevice_t device,
///     nvmlDeviceVgpuCapability_t capability,
///     nvmlEnableState_t state);
/// ```
///
/// [`sys::nvmlDeviceSetVgpuCapabilities`](static@sys::nvmlDeviceSetVgpuCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceSetVgpuCapabilities")]
#[inline]
pub unsafe fn device_set_vgpu_capabilities(
    device: Device,
    capability: DeviceVgpuCapability,
    state: EnableState,
) -> Result<(), DeviceSetVgpuCapabilitiesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetVgpuCapabilities,
            (device.as_raw(), capability.as_raw(), state.as_raw()),
        )
    }
}

/// Why [`device_set_vgpu_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetVgpuCapabilitiesError {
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
error!(DeviceSetVgpuCapabilitiesError, "nvmlDeviceSetVgpuCapabilities", [1, 2, 3, 999]);

/// Calls `nvmlDeviceSetVgpuHeterogeneousMode` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `heterogeneous_mode` (`pHeterogeneousMode` in C)
///
/// # Errors
///
/// [`DeviceSetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InUse`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `heterogeneous_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetVgpuHeterogeneousMode(
///     nvmlDevice_t device,
///     const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode);
/// ```
///
/// [`sys::nvmlDeviceSetVgpuHeterogeneousMode`](static@sys::nvmlDeviceSetVgpuHeterogeneousMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceSetVgpuHeterogeneousMode")]
#[inline]
pub unsafe fn device_set_vgpu_heterogeneous_mode(
    device: Device,
    heterogeneous_mode: &VgpuHeterogeneousMode,
) -> Result<(), DeviceSetVgpuHeterogeneousModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetVgpuHeterogeneousMode,
            (device.as_raw(), call::pointer(heterogeneous_mode)),
        )
    }
}

/// Why [`device_set_vgpu_heterogeneous_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetVgpuHeterogeneousModeError {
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
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVgpuHeterogeneousModeError, "nvmlDeviceSetVgpuHeterogeneousMode", [1, 2, 3,
    4, 19, 25, 999]
);

/// Calls `nvmlDeviceSetVirtualizationMode` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
/// - `virtual_mode` (`virtualMode` in C)
///
/// # Errors
///
/// [`DeviceSetVirtualizationModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetVirtualizationMode(
///     nvmlDevice_t device,
///     nvmlGpuVirtualizationMode_t virtualMode);
/// ```
///
/// [`sys::nvmlDeviceSetVirtualizationMode`](static@sys::nvmlDeviceSetVirtualizationMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceSetVirtualizationMode")]
#[inline]
pub unsafe fn device_set_virtualization_mode(
    device: Device,
    virtual_mode: GpuVirtualizationMode,
) -> Result<(), DeviceSetVirtualizationModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetVirtualizationMode,
            (device.as_raw(), virtual_mode.as_raw()),
        )
    }
}

/// Why [`device_set_virtualization_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetVirtualizationModeError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVirtualizationModeError, "nvmlDeviceSetVirtualizationMode", [1, 2, 3, 4, 15]
);

/// Calls `nvmlDeviceVgpuForceGspUnload` (vGPU APIs).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceVgpuForceGspUnloadError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Nothing may be using the device, whose firmware this stops.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceVgpuForceGspUnload(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceVgpuForceGspUnload`](static@sys::nvmlDeviceVgpuForceGspUnload) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlDeviceVgpuForceGspUnload")]
#[inline]
pub unsafe fn device_vgpu_force_gsp_unload(
    device: Device,
) -> Result<(), DeviceVgpuForceGspUnloadError> {
    unsafe { call::run(&sys::nvmlDeviceVgpuForceGspUnload, (device.as_raw(),)) }
}

/// Why [`device_vgpu_force_gsp_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceVgpuForceGspUnloadError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceVgpuForceGspUnloadError, "nvmlDeviceVgpuForceGspUnload", [1, 2, 3, 4, 999]);

/// Calls `nvmlVgpuInstanceGetPlacementId` (vGPU APIs).
///
/// # Parameters
///
/// - `vgpu_instance` (`vgpuInstance` in C)
/// - `placement` (`pPlacement` in C)
///
/// # Errors
///
/// [`VgpuInstanceGetPlacementIdError`] has `InvalidArgument`, `NotFound`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - Each `version` in `placement` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetPlacementId(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlVgpuPlacementId_t *pPlacement);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetPlacementId`](static@sys::nvmlVgpuInstanceGetPlacementId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlVgpuInstanceGetPlacementId")]
#[inline]
pub unsafe fn vgpu_instance_get_placement_id(
    vgpu_instance: VgpuInstance,
    placement: &mut VgpuPlacementId,
) -> Result<(), VgpuInstanceGetPlacementIdError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuInstanceGetPlacementId,
            (vgpu_instance.as_raw(), call::pointer(placement)),
        )
    }
}

/// Why [`vgpu_instance_get_placement_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetPlacementIdError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetPlacementIdError, "nvmlVgpuInstanceGetPlacementId", [2, 6, 25, 999]
);

/// Calls `nvmlVgpuInstanceGetRuntimeStateSize` (vGPU APIs).
///
/// # Parameters
///
/// - `vgpu_instance` (`vgpuInstance` in C)
/// - `state` (`pState` in C)
///
/// # Errors
///
/// [`VgpuInstanceGetRuntimeStateSizeError`] has `Uninitialized`, `InvalidArgument`, `NotFound`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `state` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetRuntimeStateSize(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlVgpuRuntimeState_t *pState);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetRuntimeStateSize`](static@sys::nvmlVgpuInstanceGetRuntimeStateSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlVgpuInstanceGetRuntimeStateSize")]
#[inline]
pub unsafe fn vgpu_instance_get_runtime_state_size(
    vgpu_instance: VgpuInstance,
    state: &mut VgpuRuntimeState,
) -> Result<(), VgpuInstanceGetRuntimeStateSizeError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuInstanceGetRuntimeStateSize,
            (vgpu_instance.as_raw(), call::pointer(state)),
        )
    }
}

/// Why [`vgpu_instance_get_runtime_state_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetRuntimeStateSizeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetRuntimeStateSizeError, "nvmlVgpuInstanceGetRuntimeStateSize", [1, 2,
    6, 25, 999]
);

/// Calls `nvmlVgpuTypeGetFbReservation` (vGPU APIs).
///
/// # Parameters
///
/// - `vgpu_type_id` (`vgpuTypeId` in C)
/// - `fbReservation` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetFbReservationError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetFbReservation(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned long long *fbReservation);
/// ```
///
/// [`sys::nvmlVgpuTypeGetFbReservation`](static@sys::nvmlVgpuTypeGetFbReservation) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlVgpuTypeGetFbReservation")]
#[inline]
pub fn vgpu_type_get_fb_reservation(
    vgpu_type_id: VgpuTypeId,
) -> Result<u64, VgpuTypeGetFbReservationError> {
    let mut fb_reservation = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetFbReservation,
            (vgpu_type_id.as_raw(), call::pointer(&mut fb_reservation)),
        )
    };
    call::check(returned, fb_reservation)
}

/// Why [`vgpu_type_get_fb_reservation()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetFbReservationError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetFbReservationError, "nvmlVgpuTypeGetFbReservation", [1, 2, 999]);

/// Calls `nvmlVgpuTypeGetGspHeapSize` (vGPU APIs).
///
/// # Parameters
///
/// - `vgpu_type_id` (`vgpuTypeId` in C)
/// - `gspHeapSize` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetGspHeapSizeError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetGspHeapSize(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned long long *gspHeapSize);
/// ```
///
/// [`sys::nvmlVgpuTypeGetGspHeapSize`](static@sys::nvmlVgpuTypeGetGspHeapSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVirtualGpuQueries.html).
#[doc(alias = "nvmlVgpuTypeGetGspHeapSize")]
#[inline]
pub fn vgpu_type_get_gsp_heap_size(
    vgpu_type_id: VgpuTypeId,
) -> Result<u64, VgpuTypeGetGspHeapSizeError> {
    let mut gsp_heap_size = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetGspHeapSize,
            (vgpu_type_id.as_raw(), call::pointer(&mut gsp_heap_size)),
        )
    };
    call::check(returned, gsp_heap_size)
}

/// Why [`vgpu_type_get_gsp_heap_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetGspHeapSizeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetGspHeapSizeError, "nvmlVgpuTypeGetGspHeapSize", [1, 2, 999]);
