// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU APIs

use super::*;

/// Returns whether vGPU licensing is supported and, if so, each licensable feature with its
/// status.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pGridLicensableFeatures` is the return value
///
/// # Errors
///
/// [`DeviceGetGridLicensableFeaturesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
error!(
    DeviceGetGridLicensableFeaturesError, "nvmlDeviceGetGridLicensableFeatures", [1, 2,
    3, 15, 999]
);

/// Returns whether a GPU hosts its vGPUs through SR-IOV, which both it and the driver must
/// support.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pHostVgpuMode` is the return value
///
/// # Errors
///
/// [`DeviceGetHostVgpuModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
error!(DeviceGetHostVgpuModeError, "nvmlDeviceGetHostVgpuMode", [1, 2, 3, 15, 999]);

/// Reads whether a GPU may run time-sliced vGPUs of different memory sizes together. Unavailable
/// in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuHeterogeneousModeError, "nvmlDeviceGetVgpuHeterogeneousMode", [1, 2, 3,
    15, 25, 999]
);

/// Lists the placements on a GPU where a vGPU of a given type could be started now. Unavailable
/// in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `placement_list` (`pPlacementList` in C): Supplies the array to fill, which [`vgpu_type_get_max_instances()`] helps to size.
///
/// # Errors
///
/// [`DeviceGetVgpuTypeCreatablePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from a note.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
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
    DeviceGetVgpuTypeCreatablePlacementsError,
    "nvmlDeviceGetVgpuTypeCreatablePlacements", [1, 2, 3, 4, 7, 15, 25, 999]
);

/// Lists every placement that a GPU supports for a vGPU type.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `placement_list` (`pPlacementList` in C): Chooses heterogeneous placements (the default) or homogeneous ones, and supplies the array to
///   fill, which [`vgpu_type_get_max_instances()`] helps to size.
///
/// # Errors
///
/// [`DeviceGetVgpuTypeSupportedPlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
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
    DeviceGetVgpuTypeSupportedPlacementsError,
    "nvmlDeviceGetVgpuTypeSupportedPlacements", [1, 2, 3, 4, 7, 15, 25, 999]
);

/// Returns how a GPU is virtualised: not at all, by pass-through, or as a guest or a host.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pVirtualMode` is the return value
///
/// # Errors
///
/// [`DeviceGetVirtualizationModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    DeviceGetVirtualizationModeError, "nvmlDeviceGetVirtualizationMode", [1, 2, 3, 15,
    999]
);

/// Turns one of a GPU's vGPU capabilities on or off. Only some of them can be set.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetVgpuCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InUse`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): from an override.
    InUse,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVgpuCapabilitiesError, "nvmlDeviceSetVgpuCapabilities", [1, 2, 3, 4, 15, 19,
    999]
);

/// Chooses whether a GPU may run time-sliced vGPUs of different memory sizes together. The GPU
/// must have no active vGPUs and, on KVM, no mediated devices. Unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InUse`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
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
    DeviceSetVgpuHeterogeneousModeError, "nvmlDeviceSetVgpuHeterogeneousMode", [1, 2, 3,
    4, 15, 19, 25, 999]
);

/// Changes how a GPU is virtualised.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetVirtualizationModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVirtualizationModeError, "nvmlDeviceSetVirtualizationMode", [1, 2, 3, 4, 15,
    999]
);

/// Forces a GPU in vGPU mode to unload its GSP firmware, as a last resort in recovery or
/// maintenance. It disrupts every running vGPU and can put the GPU out of action for a time.
/// Needs Ada or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceVgpuForceGspUnloadError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceVgpuForceGspUnloadError, "nvmlDeviceVgpuForceGspUnload", [1, 2, 3, 4, 15, 999]
);

/// Reads which placement a running vGPU occupies.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `placement` (`pPlacement` in C): Receives the ID, which is [`INVALID_VGPU_PLACEMENT_ID`] outside heterogeneous mode.
///
/// # Errors
///
/// [`VgpuInstanceGetPlacementIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    VgpuInstanceGetPlacementIdError, "nvmlVgpuInstanceGetPlacementId", [1, 2, 3, 6, 25,
    999]
);

/// Reads the most memory that a vGPU's state takes in normal running, not counting its frame
/// buffer.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`VgpuInstanceGetRuntimeStateSizeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    VgpuInstanceGetRuntimeStateSizeError, "nvmlVgpuInstanceGetRuntimeStateSize", [1, 2,
    3, 6, 25, 999]
);

/// Returns the fixed amount of frame buffer memory that a vGPU type reserves.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fbReservation` is the return value: The amount, in bytes.
///
/// # Errors
///
/// [`VgpuTypeGetFbReservationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetFbReservationError, "nvmlVgpuTypeGetFbReservation", [1, 2, 3, 999]);

/// Returns the fixed size of a vGPU type's GSP firmware heap.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gspHeapSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`VgpuTypeGetGspHeapSizeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVirtualGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetGspHeapSizeError, "nvmlVgpuTypeGetGspHeapSize", [1, 2, 3, 999]);
