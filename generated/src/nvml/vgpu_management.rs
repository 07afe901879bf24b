// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Management

use super::*;

/// Lists the vGPUs that are running on a physical GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuCount` is set so that all of `vgpu_instances` is returned
/// - `vgpuInstances` is the return value
///
/// # Errors
///
/// [`DeviceGetActiveVgpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetActiveVgpus(
///     nvmlDevice_t device,
///     unsigned int *vgpuCount,
///     nvmlVgpuInstance_t *vgpuInstances);
/// ```
///
/// [`sys::nvmlDeviceGetActiveVgpus`](static@sys::nvmlDeviceGetActiveVgpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetActiveVgpus")]
#[inline]
pub unsafe fn device_get_active_vgpus(
    device: Device,
) -> Result<Vec<VgpuInstance>, DeviceGetActiveVgpusError> {
    let mut room = call::Room::new(64);
    loop {
        let mut vgpu_count = room.capacity::<u32, DeviceGetActiveVgpusError>()?;
        let mut vgpu_instances = room
            .buffer::<VgpuInstance, DeviceGetActiveVgpusError>()?;
        let returned: Result<_, DeviceGetActiveVgpusError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetActiveVgpus,
                (
                    device.as_raw(),
                    call::pointer(&mut vgpu_count),
                    call::pointer(vgpu_instances.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(vgpu_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            vgpu_instances.truncate(filled);
            return Ok(vgpu_instances);
        }
    }
}

/// Why [`device_get_active_vgpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetActiveVgpusError {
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
error!(DeviceGetActiveVgpusError, "nvmlDeviceGetActiveVgpus", [1, 2, 3, 7, 15, 999]);

/// Lists the vGPU types that could be started on a GPU now. The vGPUs already running can narrow
/// the list.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuCount` is set so that all of `vgpu_type_ids` is returned
/// - `vgpuTypeIds` is the return value
///
/// # Errors
///
/// [`DeviceGetCreatableVgpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCreatableVgpus(
///     nvmlDevice_t device,
///     unsigned int *vgpuCount,
///     nvmlVgpuTypeId_t *vgpuTypeIds);
/// ```
///
/// [`sys::nvmlDeviceGetCreatableVgpus`](static@sys::nvmlDeviceGetCreatableVgpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetCreatableVgpus")]
#[inline]
pub unsafe fn device_get_creatable_vgpus(
    device: Device,
) -> Result<Vec<VgpuTypeId>, DeviceGetCreatableVgpusError> {
    let mut room = call::Room::new(64);
    loop {
        let mut vgpu_count = room.capacity::<u32, DeviceGetCreatableVgpusError>()?;
        let mut vgpu_type_ids = room
            .buffer::<VgpuTypeId, DeviceGetCreatableVgpusError>()?;
        let returned: Result<_, DeviceGetCreatableVgpusError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetCreatableVgpus,
                (
                    device.as_raw(),
                    call::pointer(&mut vgpu_count),
                    call::pointer(vgpu_type_ids.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(vgpu_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            vgpu_type_ids.truncate(filled);
            return Ok(vgpu_type_ids);
        }
    }
}

/// Why [`device_get_creatable_vgpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCreatableVgpusError {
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
    DeviceGetCreatableVgpusError, "nvmlDeviceGetCreatableVgpus", [1, 2, 3, 7, 15, 999]
);

/// Lists every vGPU type that a GPU supports. For those that could start now, use
/// [`device_get_creatable_vgpus()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuCount` is set so that all of `vgpu_type_ids` is returned
/// - `vgpuTypeIds` is the return value
///
/// # Errors
///
/// [`DeviceGetSupportedVgpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedVgpus(
///     nvmlDevice_t device,
///     unsigned int *vgpuCount,
///     nvmlVgpuTypeId_t *vgpuTypeIds);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedVgpus`](static@sys::nvmlDeviceGetSupportedVgpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetSupportedVgpus")]
#[inline]
pub unsafe fn device_get_supported_vgpus(
    device: Device,
) -> Result<Vec<VgpuTypeId>, DeviceGetSupportedVgpusError> {
    let mut room = call::Room::new(64);
    loop {
        let mut vgpu_count = room.capacity::<u32, DeviceGetSupportedVgpusError>()?;
        let mut vgpu_type_ids = room
            .buffer::<VgpuTypeId, DeviceGetSupportedVgpusError>()?;
        let returned: Result<_, DeviceGetSupportedVgpusError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetSupportedVgpus,
                (
                    device.as_raw(),
                    call::pointer(&mut vgpu_count),
                    call::pointer(vgpu_type_ids.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(vgpu_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            vgpu_type_ids.truncate(filled);
            return Ok(vgpu_type_ids);
        }
    }
}

/// Why [`device_get_supported_vgpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedVgpusError {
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
    DeviceGetSupportedVgpusError, "nvmlDeviceGetSupportedVgpus", [1, 2, 3, 7, 15, 999]
);

/// Returns whether a GPU has a vGPU capability, or the figure that goes with it.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `capResult` is the return value: Non-zero if supported. For some capabilities it is a quantity, such as a bandwidth in
///   megabytes per second.
///
/// # Errors
///
/// [`DeviceGetVgpuCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuCapabilities(
///     nvmlDevice_t device,
///     nvmlDeviceVgpuCapability_t capability,
///     unsigned int *capResult);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuCapabilities`](static@sys::nvmlDeviceGetVgpuCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetVgpuCapabilities")]
#[inline]
pub unsafe fn device_get_vgpu_capabilities(
    device: Device,
    capability: DeviceVgpuCapability,
) -> Result<u32, DeviceGetVgpuCapabilitiesError> {
    let mut cap_result = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetVgpuCapabilities,
            (device.as_raw(), capability.as_raw(), call::pointer(&mut cap_result)),
        )
    };
    call::check(returned, cap_result)
}

/// Why [`device_get_vgpu_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuCapabilitiesError {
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
    DeviceGetVgpuCapabilitiesError, "nvmlDeviceGetVgpuCapabilities", [1, 2, 3, 15, 999]
);

/// Reads the latest log entries of a GPU's software vGPU scheduler. Poll every 200 milliseconds
/// or sooner to miss none. Needs a vGPU host with MIG off, and Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `scheduler_log_info` (`pSchedulerLogInfo` in C): Names the engine, and receives the entries.
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerLogV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `scheduler_log_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuSchedulerLog_v2(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuSchedulerLog_v2`](static@sys::nvmlDeviceGetVgpuSchedulerLog_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetVgpuSchedulerLog_v2")]
#[inline]
pub unsafe fn device_get_vgpu_scheduler_log_v2(
    device: Device,
    scheduler_log_info: &mut VgpuSchedulerLogInfoV2,
) -> Result<(), DeviceGetVgpuSchedulerLogV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuSchedulerLog_v2,
            (device.as_raw(), call::pointer(scheduler_log_info)),
        )
    }
}

/// Why [`device_get_vgpu_scheduler_log_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuSchedulerLogV2Error {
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
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuSchedulerLogV2Error, "nvmlDeviceGetVgpuSchedulerLog_v2", [1, 2, 3, 15,
    25, 999]
);

/// Reads the policy and timing of a GPU's vGPU scheduler. The details mean nothing under the
/// best-effort policy. Needs a vGPU host with MIG off, and Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `scheduler_state_info` (`pSchedulerStateInfo` in C): Names the engine, and receives the settings.
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerStateV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuSchedulerState_v2(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuSchedulerState_v2`](static@sys::nvmlDeviceGetVgpuSchedulerState_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceGetVgpuSchedulerState_v2")]
#[inline]
pub unsafe fn device_get_vgpu_scheduler_state_v2(
    device: Device,
    scheduler_state_info: &mut VgpuSchedulerStateInfoV2,
) -> Result<(), DeviceGetVgpuSchedulerStateV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuSchedulerState_v2,
            (device.as_raw(), call::pointer(scheduler_state_info)),
        )
    }
}

/// Why [`device_get_vgpu_scheduler_state_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuSchedulerStateV2Error {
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
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuSchedulerStateV2Error, "nvmlDeviceGetVgpuSchedulerState_v2", [1, 2, 3,
    15, 25, 999]
);

/// Sets the policy and timing of a GPU's vGPU scheduler, until the driver module reloads. The GPU
/// must have no vGPUs. Needs a vGPU host with MIG off, and Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetVgpuSchedulerStateV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ResetRequired`, `InUse`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetVgpuSchedulerState_v2(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerState_v2_t *pSchedulerState);
/// ```
///
/// [`sys::nvmlDeviceSetVgpuSchedulerState_v2`](static@sys::nvmlDeviceSetVgpuSchedulerState_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlDeviceSetVgpuSchedulerState_v2")]
#[inline]
pub unsafe fn device_set_vgpu_scheduler_state_v2(
    device: Device,
    scheduler_state: &VgpuSchedulerStateV2,
) -> Result<(), DeviceSetVgpuSchedulerStateV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetVgpuSchedulerState_v2,
            (device.as_raw(), call::pointer(scheduler_state)),
        )
    }
}

/// Why [`device_set_vgpu_scheduler_state_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetVgpuSchedulerStateV2Error {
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
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU is unusable until it has been reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): documented.
    ResetRequired,
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): from an override.
    InUse,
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
    DeviceSetVgpuSchedulerStateV2Error, "nvmlDeviceSetVgpuSchedulerState_v2", [1, 2, 3,
    4, 15, 16, 19, 25, 999]
);

/// Tells whether the vGPU driver has a given capability.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `capResult` is the return value
///
/// # Errors
///
/// [`GetVgpuDriverCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetVgpuDriverCapabilities(
///     nvmlVgpuDriverCapability_t capability,
///     unsigned int *capResult);
/// ```
///
/// [`sys::nvmlGetVgpuDriverCapabilities`](static@sys::nvmlGetVgpuDriverCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGetVgpuDriverCapabilities")]
#[inline]
pub fn get_vgpu_driver_capabilities(
    capability: VgpuDriverCapability,
) -> Result<bool, GetVgpuDriverCapabilitiesError> {
    let mut cap_result = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGetVgpuDriverCapabilities,
            (capability.as_raw(), call::pointer(&mut cap_result)),
        )
    };
    call::check(returned, cap_result != 0)
}

/// Why [`get_vgpu_driver_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVgpuDriverCapabilitiesError {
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
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVgpuDriverCapabilitiesError, "nvmlGetVgpuDriverCapabilities", [1, 2, 3, 999]);

/// Lists the vGPUs that are running in a MIG GPU instance.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_instance_info` (`pVgpuInstanceInfo` in C): Supplies the array to fill, and receives the number of vGPUs.
///
/// # Errors
///
/// [`GpuInstanceGetActiveVgpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each pointer in `vgpu_instance_info` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `vgpu_instance_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetActiveVgpus(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlActiveVgpuInstanceInfo_t *pVgpuInstanceInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetActiveVgpus`](static@sys::nvmlGpuInstanceGetActiveVgpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetActiveVgpus")]
#[inline]
pub unsafe fn gpu_instance_get_active_vgpus(
    gpu_instance: GpuInstance,
    vgpu_instance_info: &mut ActiveVgpuInstanceInfo,
) -> Result<(), GpuInstanceGetActiveVgpusError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetActiveVgpus,
            (gpu_instance.as_raw(), call::pointer(vgpu_instance_info)),
        )
    }
}

/// Why [`gpu_instance_get_active_vgpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetActiveVgpusError {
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
    GpuInstanceGetActiveVgpusError, "nvmlGpuInstanceGetActiveVgpus", [1, 2, 3, 4, 7, 15,
    25, 999]
);

/// Lists the vGPU types that could be started in a MIG GPU instance now. The vGPUs already
/// running can narrow the list.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpus` (`pVgpus` in C): Supplies the array to fill, and receives the number of types.
///
/// # Errors
///
/// [`GpuInstanceGetCreatableVgpusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each pointer in `vgpus` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `vgpus` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetCreatableVgpus(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuTypeIdInfo_t *pVgpus);
/// ```
///
/// [`sys::nvmlGpuInstanceGetCreatableVgpus`](static@sys::nvmlGpuInstanceGetCreatableVgpus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetCreatableVgpus")]
#[inline]
pub unsafe fn gpu_instance_get_creatable_vgpus(
    gpu_instance: GpuInstance,
    vgpus: &mut VgpuTypeIdInfo,
) -> Result<(), GpuInstanceGetCreatableVgpusError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetCreatableVgpus,
            (gpu_instance.as_raw(), call::pointer(vgpus)),
        )
    }
}

/// Why [`gpu_instance_get_creatable_vgpus()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetCreatableVgpusError {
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
    GpuInstanceGetCreatableVgpusError, "nvmlGpuInstanceGetCreatableVgpus", [1, 2, 3, 4,
    7, 15, 25, 999]
);

/// Reads whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes together.
/// Needs Blackwell GB20x or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `heterogeneous_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuHeterogeneousMode(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuHeterogeneousMode`](static@sys::nvmlGpuInstanceGetVgpuHeterogeneousMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuHeterogeneousMode")]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_heterogeneous_mode(
    gpu_instance: GpuInstance,
    heterogeneous_mode: &mut VgpuHeterogeneousMode,
) -> Result<(), GpuInstanceGetVgpuHeterogeneousModeError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuHeterogeneousMode,
            (gpu_instance.as_raw(), call::pointer(heterogeneous_mode)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_heterogeneous_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuHeterogeneousModeError {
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
    GpuInstanceGetVgpuHeterogeneousModeError, "nvmlGpuInstanceGetVgpuHeterogeneousMode",
    [1, 2, 3, 4, 15, 25, 999]
);

/// Calls `nvmlGpuInstanceGetVgpuSchedulerLog` (vGPU Management).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuSchedulerLogError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `scheduler_log_info` must stay as `Default` sets it.
/// - Each union in `scheduler_log_info` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `scheduler_log_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuSchedulerLog(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerLogInfo_t *pSchedulerLogInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuSchedulerLog`](static@sys::nvmlGpuInstanceGetVgpuSchedulerLog) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerLog")]
#[deprecated]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_scheduler_log(
    gpu_instance: GpuInstance,
    scheduler_log_info: &mut VgpuSchedulerLogInfo,
) -> Result<(), GpuInstanceGetVgpuSchedulerLogError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuSchedulerLog,
            (gpu_instance.as_raw(), call::pointer(scheduler_log_info)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_scheduler_log()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuSchedulerLogError {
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
    GpuInstanceGetVgpuSchedulerLogError, "nvmlGpuInstanceGetVgpuSchedulerLog", [1, 2, 3,
    4, 15, 25, 999]
);

/// Reads the latest log entries of a MIG GPU instance's vGPU scheduler. Poll every 200
/// milliseconds or sooner to miss none. Needs Blackwell GB20x or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `scheduler_log_info` (`pSchedulerLogInfo` in C): Names the engine, and receives the entries.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuSchedulerLogV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each array in `scheduler_log_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuSchedulerLog_v2(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuSchedulerLog_v2`](static@sys::nvmlGpuInstanceGetVgpuSchedulerLog_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerLog_v2")]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_scheduler_log_v2(
    gpu_instance: GpuInstance,
    scheduler_log_info: &mut VgpuSchedulerLogInfoV2,
) -> Result<(), GpuInstanceGetVgpuSchedulerLogV2Error> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuSchedulerLog_v2,
            (gpu_instance.as_raw(), call::pointer(scheduler_log_info)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_scheduler_log_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuSchedulerLogV2Error {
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
    GpuInstanceGetVgpuSchedulerLogV2Error, "nvmlGpuInstanceGetVgpuSchedulerLog_v2", [1,
    2, 3, 4, 15, 25, 999]
);

/// Calls `nvmlGpuInstanceGetVgpuSchedulerState` (vGPU Management).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuSchedulerStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `scheduler_state_info` must stay as `Default` sets it.
/// - Each union in `scheduler_state_info` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuSchedulerState(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerStateInfo_t *pSchedulerStateInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuSchedulerState`](static@sys::nvmlGpuInstanceGetVgpuSchedulerState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerState")]
#[deprecated]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_scheduler_state(
    gpu_instance: GpuInstance,
    scheduler_state_info: &mut VgpuSchedulerStateInfo,
) -> Result<(), GpuInstanceGetVgpuSchedulerStateError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuSchedulerState,
            (gpu_instance.as_raw(), call::pointer(scheduler_state_info)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_scheduler_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuSchedulerStateError {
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
    GpuInstanceGetVgpuSchedulerStateError, "nvmlGpuInstanceGetVgpuSchedulerState", [1, 2,
    3, 4, 15, 25, 999]
);

/// Reads the policy and timing of a MIG GPU instance's vGPU scheduler. The details mean nothing
/// under the best-effort policy. Needs Blackwell GB20x or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `scheduler_state_info` (`pSchedulerStateInfo` in C): Names the engine, and receives the settings.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuSchedulerStateV2Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuSchedulerState_v2(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuSchedulerState_v2`](static@sys::nvmlGpuInstanceGetVgpuSchedulerState_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerState_v2")]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_scheduler_state_v2(
    gpu_instance: GpuInstance,
    scheduler_state_info: &mut VgpuSchedulerStateInfoV2,
) -> Result<(), GpuInstanceGetVgpuSchedulerStateV2Error> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuSchedulerState_v2,
            (gpu_instance.as_raw(), call::pointer(scheduler_state_info)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_scheduler_state_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuSchedulerStateV2Error {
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
    GpuInstanceGetVgpuSchedulerStateV2Error, "nvmlGpuInstanceGetVgpuSchedulerState_v2",
    [1, 2, 3, 4, 15, 25, 999]
);

/// Lists the placements in a MIG GPU instance where a vGPU of a given type could be started now.
/// Needs heterogeneous mode, and Blackwell GB20x or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `creatable_placement_info` (`pCreatablePlacementInfo` in C): Names the vGPU type and supplies the array to fill, which
///   [`vgpu_type_get_max_instances_per_gpu_instance()`] helps to size.
///
/// # Errors
///
/// [`GpuInstanceGetVgpuTypeCreatablePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each pointer in `creatable_placement_info` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `creatable_placement_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetVgpuTypeCreatablePlacements(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuCreatablePlacementInfo_t *pCreatablePlacementInfo);
/// ```
///
/// [`sys::nvmlGpuInstanceGetVgpuTypeCreatablePlacements`](static@sys::nvmlGpuInstanceGetVgpuTypeCreatablePlacements) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceGetVgpuTypeCreatablePlacements")]
#[inline]
pub unsafe fn gpu_instance_get_vgpu_type_creatable_placements(
    gpu_instance: GpuInstance,
    creatable_placement_info: &mut VgpuCreatablePlacementInfo,
) -> Result<(), GpuInstanceGetVgpuTypeCreatablePlacementsError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetVgpuTypeCreatablePlacements,
            (gpu_instance.as_raw(), call::pointer(creatable_placement_info)),
        )
    }
}

/// Why [`gpu_instance_get_vgpu_type_creatable_placements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetVgpuTypeCreatablePlacementsError {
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
    GpuInstanceGetVgpuTypeCreatablePlacementsError,
    "nvmlGpuInstanceGetVgpuTypeCreatablePlacements", [1, 2, 3, 4, 7, 15, 25, 999]
);

/// Chooses whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes
/// together. Shut down its vGPUs first.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceSetVgpuHeterogeneousModeError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `InUse`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `heterogeneous_mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceSetVgpuHeterogeneousMode(
///     nvmlGpuInstance_t gpuInstance,
///     const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode);
/// ```
///
/// [`sys::nvmlGpuInstanceSetVgpuHeterogeneousMode`](static@sys::nvmlGpuInstanceSetVgpuHeterogeneousMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceSetVgpuHeterogeneousMode")]
#[inline]
pub unsafe fn gpu_instance_set_vgpu_heterogeneous_mode(
    gpu_instance: GpuInstance,
    heterogeneous_mode: &VgpuHeterogeneousMode,
) -> Result<(), GpuInstanceSetVgpuHeterogeneousModeError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceSetVgpuHeterogeneousMode,
            (gpu_instance.as_raw(), call::pointer(heterogeneous_mode)),
        )
    }
}

/// Why [`gpu_instance_set_vgpu_heterogeneous_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceSetVgpuHeterogeneousModeError {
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
    GpuInstanceSetVgpuHeterogeneousModeError, "nvmlGpuInstanceSetVgpuHeterogeneousMode",
    [1, 2, 3, 4, 15, 19, 25, 999]
);

/// Calls `nvmlGpuInstanceSetVgpuSchedulerState` (vGPU Management).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceSetVgpuSchedulerStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ResetRequired`, `InUse`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `scheduler` must stay as `Default` sets it.
/// - Each union in `scheduler` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceSetVgpuSchedulerState(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerState_t *pScheduler);
/// ```
///
/// [`sys::nvmlGpuInstanceSetVgpuSchedulerState`](static@sys::nvmlGpuInstanceSetVgpuSchedulerState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceSetVgpuSchedulerState")]
#[deprecated]
#[inline]
pub unsafe fn gpu_instance_set_vgpu_scheduler_state(
    gpu_instance: GpuInstance,
    scheduler: &VgpuSchedulerState,
) -> Result<(), GpuInstanceSetVgpuSchedulerStateError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceSetVgpuSchedulerState,
            (gpu_instance.as_raw(), call::pointer(scheduler)),
        )
    }
}

/// Why [`gpu_instance_set_vgpu_scheduler_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceSetVgpuSchedulerStateError {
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
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU is unusable until it has been reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): documented.
    ResetRequired,
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): from an override.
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
    GpuInstanceSetVgpuSchedulerStateError, "nvmlGpuInstanceSetVgpuSchedulerState", [1, 2,
    3, 4, 15, 16, 19, 25, 999]
);

/// Sets the policy and timing of the vGPU scheduler of a MIG GPU instance, which must have no
/// vGPUs. They are lost when the driver module reloads or the instance is deleted. Needs
/// Blackwell GB20x or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceSetVgpuSchedulerStateV2Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ResetRequired`, `InUse`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceSetVgpuSchedulerState_v2(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlVgpuSchedulerState_v2_t *pSchedulerState);
/// ```
///
/// [`sys::nvmlGpuInstanceSetVgpuSchedulerState_v2`](static@sys::nvmlGpuInstanceSetVgpuSchedulerState_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlGpuInstanceSetVgpuSchedulerState_v2")]
#[inline]
pub unsafe fn gpu_instance_set_vgpu_scheduler_state_v2(
    gpu_instance: GpuInstance,
    scheduler_state: &VgpuSchedulerStateV2,
) -> Result<(), GpuInstanceSetVgpuSchedulerStateV2Error> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceSetVgpuSchedulerState_v2,
            (gpu_instance.as_raw(), call::pointer(scheduler_state)),
        )
    }
}

/// Why [`gpu_instance_set_vgpu_scheduler_state_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceSetVgpuSchedulerStateV2Error {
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
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The GPU is unusable until it has been reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): documented.
    ResetRequired,
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): from an override.
    InUse,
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
    GpuInstanceSetVgpuSchedulerStateV2Error, "nvmlGpuInstanceSetVgpuSchedulerState_v2",
    [1, 2, 3, 4, 15, 16, 19, 25, 999]
);

/// Tells whether memory error correction (ECC) is on for a vGPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `eccMode` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetEccModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetEccMode(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlEnableState_t *eccMode);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetEccMode`](static@sys::nvmlVgpuInstanceGetEccMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetEccMode")]
#[inline]
pub fn vgpu_instance_get_ecc_mode(
    vgpu_instance: VgpuInstance,
) -> Result<EnableState, VgpuInstanceGetEccModeError> {
    let mut ecc_mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetEccMode,
            (vgpu_instance.as_raw(), call::pointer(&mut ecc_mode)),
        )
    };
    call::check(returned, ecc_mode)
}

/// Why [`vgpu_instance_get_ecc_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetEccModeError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetEccModeError, "nvmlVgpuInstanceGetEccMode", [1, 2, 3, 6, 999]);

/// Returns a vGPU's video encoding capacity, relative to the maximum.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `encoderCapacity` is the return value: The capacity, in percent: 0 to 100.
///
/// # Errors
///
/// [`VgpuInstanceGetEncoderCapacityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetEncoderCapacity(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *encoderCapacity);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetEncoderCapacity`](static@sys::nvmlVgpuInstanceGetEncoderCapacity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetEncoderCapacity")]
#[inline]
pub fn vgpu_instance_get_encoder_capacity(
    vgpu_instance: VgpuInstance,
) -> Result<u32, VgpuInstanceGetEncoderCapacityError> {
    let mut encoder_capacity = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetEncoderCapacity,
            (vgpu_instance.as_raw(), call::pointer(&mut encoder_capacity)),
        )
    };
    call::check(returned, encoder_capacity)
}

/// Why [`vgpu_instance_get_encoder_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetEncoderCapacityError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetEncoderCapacityError, "nvmlVgpuInstanceGetEncoderCapacity", [1, 2, 3,
    6, 999]
);

/// Lists the video encoding sessions under way on a vGPU.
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
/// [`VgpuInstanceGetEncoderSessionsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetEncoderSessions(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *sessionCount,
///     nvmlEncoderSessionInfo_t *sessionInfo);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetEncoderSessions`](static@sys::nvmlVgpuInstanceGetEncoderSessions) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetEncoderSessions")]
#[inline]
pub fn vgpu_instance_get_encoder_sessions(
    vgpu_instance: VgpuInstance,
) -> Result<Vec<EncoderSessionInfo>, VgpuInstanceGetEncoderSessionsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut session_count = room
            .capacity::<u32, VgpuInstanceGetEncoderSessionsError>()?;
        let mut session_info = room
            .buffer::<EncoderSessionInfo, VgpuInstanceGetEncoderSessionsError>()?;
        let returned: Result<_, VgpuInstanceGetEncoderSessionsError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetEncoderSessions,
                (
                    vgpu_instance.as_raw(),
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

/// Why [`vgpu_instance_get_encoder_sessions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetEncoderSessionsError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetEncoderSessionsError, "nvmlVgpuInstanceGetEncoderSessions", [1, 2, 3,
    6, 7, 999]
);

/// Returns the number of active video encoding sessions on a vGPU, with their frame rate and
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
/// [`VgpuInstanceGetEncoderStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetEncoderStats(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *sessionCount,
///     unsigned int *averageFps,
///     unsigned int *averageLatency);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetEncoderStats`](static@sys::nvmlVgpuInstanceGetEncoderStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetEncoderStats")]
#[inline]
pub fn vgpu_instance_get_encoder_stats(
    vgpu_instance: VgpuInstance,
) -> Result<VgpuInstanceGetEncoderStatsOutput, VgpuInstanceGetEncoderStatsError> {
    let mut session_count = u32::default();
    let mut average_fps = u32::default();
    let mut average_latency = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetEncoderStats,
            (
                vgpu_instance.as_raw(),
                call::pointer(&mut session_count),
                call::pointer(&mut average_fps),
                call::pointer(&mut average_latency),
            ),
        )
    };
    call::check(
        returned,
        VgpuInstanceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        },
    )
}

/// What [`vgpu_instance_get_encoder_stats()`] gives back.
#[derive(Clone, Debug)]
pub struct VgpuInstanceGetEncoderStatsOutput {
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

/// Why [`vgpu_instance_get_encoder_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetEncoderStatsError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetEncoderStatsError, "nvmlVgpuInstanceGetEncoderStats", [1, 2, 3, 6,
    999]
);

/// Lists the frame buffer capture sessions under way on a vGPU. Until a session has captured a
/// new frame, its resolution, frame rate and latency may read zero.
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
/// [`VgpuInstanceGetFbcSessionsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetFBCSessions(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *sessionCount,
///     nvmlFBCSessionInfo_t *sessionInfo);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetFBCSessions`](static@sys::nvmlVgpuInstanceGetFBCSessions) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetFBCSessions")]
#[inline]
pub fn vgpu_instance_get_fbc_sessions(
    vgpu_instance: VgpuInstance,
) -> Result<Vec<FbcSessionInfo>, VgpuInstanceGetFbcSessionsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut session_count = room.capacity::<u32, VgpuInstanceGetFbcSessionsError>()?;
        let mut session_info = room
            .buffer::<FbcSessionInfo, VgpuInstanceGetFbcSessionsError>()?;
        let returned: Result<_, VgpuInstanceGetFbcSessionsError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetFBCSessions,
                (
                    vgpu_instance.as_raw(),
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

/// Why [`vgpu_instance_get_fbc_sessions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetFbcSessionsError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetFbcSessionsError, "nvmlVgpuInstanceGetFBCSessions", [1, 2, 3, 6, 7,
    999]
);

/// Returns a session count, average frame rate and average latency for capture of a vGPU's frame
/// buffer.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fbcStats` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetFbcStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetFBCStats(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlFBCStats_t *fbcStats);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetFBCStats`](static@sys::nvmlVgpuInstanceGetFBCStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetFBCStats")]
#[inline]
pub fn vgpu_instance_get_fbc_stats(
    vgpu_instance: VgpuInstance,
) -> Result<FbcStats, VgpuInstanceGetFbcStatsError> {
    let mut fbc_stats = FbcStats::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetFBCStats,
            (vgpu_instance.as_raw(), call::pointer(&mut fbc_stats)),
        )
    };
    call::check(returned, fbc_stats)
}

/// Why [`vgpu_instance_get_fbc_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetFbcStatsError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetFbcStatsError, "nvmlVgpuInstanceGetFBCStats", [1, 2, 3, 6, 999]);

/// Returns how much of a vGPU's frame buffer memory its virtual machine is using.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fbUsage` is the return value: The amount, in bytes.
///
/// # Errors
///
/// [`VgpuInstanceGetFbUsageError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetFbUsage(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned long long *fbUsage);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetFbUsage`](static@sys::nvmlVgpuInstanceGetFbUsage) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetFbUsage")]
#[inline]
pub fn vgpu_instance_get_fb_usage(
    vgpu_instance: VgpuInstance,
) -> Result<u64, VgpuInstanceGetFbUsageError> {
    let mut fb_usage = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetFbUsage,
            (vgpu_instance.as_raw(), call::pointer(&mut fb_usage)),
        )
    };
    call::check(returned, fb_usage)
}

/// Why [`vgpu_instance_get_fb_usage()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetFbUsageError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetFbUsageError, "nvmlVgpuInstanceGetFbUsage", [1, 2, 3, 6, 999]);

/// Returns the cap on a running vGPU's frame rate. It fails if the vGPU's type has the limiter
/// off.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `frameRateLimit` is the return value: The cap, in frames per second.
///
/// # Errors
///
/// [`VgpuInstanceGetFrameRateLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetFrameRateLimit(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *frameRateLimit);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetFrameRateLimit`](static@sys::nvmlVgpuInstanceGetFrameRateLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetFrameRateLimit")]
#[inline]
pub fn vgpu_instance_get_frame_rate_limit(
    vgpu_instance: VgpuInstance,
) -> Result<u32, VgpuInstanceGetFrameRateLimitError> {
    let mut frame_rate_limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetFrameRateLimit,
            (vgpu_instance.as_raw(), call::pointer(&mut frame_rate_limit)),
        )
    };
    call::check(returned, frame_rate_limit)
}

/// Why [`vgpu_instance_get_frame_rate_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetFrameRateLimitError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetFrameRateLimitError, "nvmlVgpuInstanceGetFrameRateLimit", [1, 2, 3, 6,
    999]
);

/// Returns the ID of the MIG GPU instance that a vGPU runs on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuInstanceId` is the return value: The ID, or [`INVALID_GPU_INSTANCE_ID`] if the vGPU does not use MIG.
///
/// # Errors
///
/// [`VgpuInstanceGetGpuInstanceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetGpuInstanceId(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *gpuInstanceId);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetGpuInstanceId`](static@sys::nvmlVgpuInstanceGetGpuInstanceId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetGpuInstanceId")]
#[inline]
pub fn vgpu_instance_get_gpu_instance_id(
    vgpu_instance: VgpuInstance,
) -> Result<u32, VgpuInstanceGetGpuInstanceIdError> {
    let mut gpu_instance_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetGpuInstanceId,
            (vgpu_instance.as_raw(), call::pointer(&mut gpu_instance_id)),
        )
    };
    call::check(returned, gpu_instance_id)
}

/// Why [`vgpu_instance_get_gpu_instance_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetGpuInstanceIdError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetGpuInstanceIdError, "nvmlVgpuInstanceGetGpuInstanceId", [1, 2, 3, 6,
    999]
);

/// Returns the PCI address that a vGPU has inside its virtual machine. It is all zeros if the
/// guest has no NVIDIA driver installed.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuPciId` is the return value
/// - `length` is set so that all of `vgpu_pci_id` is returned
///
/// # Errors
///
/// [`VgpuInstanceGetGpuPciIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `DriverNotLoaded`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetGpuPciId(
///     nvmlVgpuInstance_t vgpuInstance,
///     char *vgpuPciId,
///     unsigned int *length);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetGpuPciId`](static@sys::nvmlVgpuInstanceGetGpuPciId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetGpuPciId")]
#[inline]
pub fn vgpu_instance_get_gpu_pci_id(
    vgpu_instance: VgpuInstance,
) -> Result<String, VgpuInstanceGetGpuPciIdError> {
    let mut room = call::Room::new(256);
    loop {
        let mut vgpu_pci_id = room.buffer::<u8, VgpuInstanceGetGpuPciIdError>()?;
        let mut length = room.capacity::<u32, VgpuInstanceGetGpuPciIdError>()?;
        let returned: Result<_, VgpuInstanceGetGpuPciIdError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetGpuPciId,
                (
                    vgpu_instance.as_raw(),
                    call::pointer(vgpu_pci_id.as_mut_slice()),
                    call::pointer(&mut length),
                ),
            )
        };
        let filled = call::text_length(&vgpu_pci_id);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&vgpu_pci_id));
        }
    }
}

/// Why [`vgpu_instance_get_gpu_pci_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetGpuPciIdError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// No NVIDIA driver is running on this machine.
    /// `NVML_ERROR_DRIVER_NOT_LOADED` (9): documented.
    DriverNotLoaded,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetGpuPciIdError, "nvmlVgpuInstanceGetGpuPciId", [1, 2, 3, 6, 7, 9, 999]
);

/// Calls `nvmlVgpuInstanceGetLicenseStatus` (vGPU Management).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `licensed` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetLicenseStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetLicenseStatus(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *licensed);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetLicenseStatus`](static@sys::nvmlVgpuInstanceGetLicenseStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetLicenseStatus")]
#[deprecated]
#[inline]
pub fn vgpu_instance_get_license_status(
    vgpu_instance: VgpuInstance,
) -> Result<bool, VgpuInstanceGetLicenseStatusError> {
    let mut licensed = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetLicenseStatus,
            (vgpu_instance.as_raw(), call::pointer(&mut licensed)),
        )
    };
    call::check(returned, licensed != 0)
}

/// Why [`vgpu_instance_get_license_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetLicenseStatusError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetLicenseStatusError, "nvmlVgpuInstanceGetLicenseStatus", [1, 2, 3, 6,
    999]
);

/// Returns the UUID of the mediated device (mdev) that gives a vGPU to its virtual machine. KVM
/// only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mdevUuid` is the return value
/// - `size` is set so that all of `mdev_uuid` is returned
///
/// # Errors
///
/// [`VgpuInstanceGetMdevUuidError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetMdevUUID(
///     nvmlVgpuInstance_t vgpuInstance,
///     char *mdevUuid,
///     unsigned int size);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetMdevUUID`](static@sys::nvmlVgpuInstanceGetMdevUUID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetMdevUUID")]
#[inline]
pub fn vgpu_instance_get_mdev_uuid(
    vgpu_instance: VgpuInstance,
) -> Result<String, VgpuInstanceGetMdevUuidError> {
    let mut room = call::Room::new(256);
    loop {
        let mut mdev_uuid = room.buffer::<u8, VgpuInstanceGetMdevUuidError>()?;
        let size = room.capacity::<u32, VgpuInstanceGetMdevUuidError>()?;
        let returned: Result<_, VgpuInstanceGetMdevUuidError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetMdevUUID,
                (vgpu_instance.as_raw(), call::pointer(mdev_uuid.as_mut_slice()), size),
            )
        };
        let filled = call::text_length(&mdev_uuid);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&mdev_uuid));
        }
    }
}

/// Why [`vgpu_instance_get_mdev_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetMdevUuidError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetMdevUuidError, "nvmlVgpuInstanceGetMdevUUID", [1, 2, 3, 6, 7, 999]
);

/// Returns the type that a running vGPU is an instance of.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuTypeId` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetTypeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NotFound`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetType(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlVgpuTypeId_t *vgpuTypeId);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetType`](static@sys::nvmlVgpuInstanceGetType) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetType")]
#[inline]
pub fn vgpu_instance_get_type(
    vgpu_instance: VgpuInstance,
) -> Result<VgpuTypeId, VgpuInstanceGetTypeError> {
    let mut vgpu_type_id = VgpuTypeId::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetType,
            (vgpu_instance.as_raw(), call::pointer(&mut vgpu_type_id)),
        )
    };
    call::check(returned, vgpu_type_id)
}

/// Why [`vgpu_instance_get_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetTypeError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetTypeError, "nvmlVgpuInstanceGetType", [1, 2, 3, 6, 999]);

/// Returns the UUID of a running vGPU, as text.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `uuid` is the return value
/// - `size` is set so that all of `uuid` is returned
///
/// # Errors
///
/// [`VgpuInstanceGetUuidError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NotFound`,
/// `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetUUID(
///     nvmlVgpuInstance_t vgpuInstance,
///     char *uuid,
///     unsigned int size);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetUUID`](static@sys::nvmlVgpuInstanceGetUUID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetUUID")]
#[inline]
pub fn vgpu_instance_get_uuid(
    vgpu_instance: VgpuInstance,
) -> Result<String, VgpuInstanceGetUuidError> {
    let mut room = call::Room::new(256);
    loop {
        let mut uuid = room.buffer::<u8, VgpuInstanceGetUuidError>()?;
        let size = room.capacity::<u32, VgpuInstanceGetUuidError>()?;
        let returned: Result<_, VgpuInstanceGetUuidError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetUUID,
                (vgpu_instance.as_raw(), call::pointer(uuid.as_mut_slice()), size),
            )
        };
        let filled = call::text_length(&uuid);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&uuid));
        }
    }
}

/// Why [`vgpu_instance_get_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetUuidError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetUuidError, "nvmlVgpuInstanceGetUUID", [1, 2, 3, 6, 7, 999]);

/// Returns which version of the NVIDIA driver a vGPU's guest is running. The text is `Not
/// Available` until the guest has loaded one.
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
/// [`VgpuInstanceGetVmDriverVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetVmDriverVersion(
///     nvmlVgpuInstance_t vgpuInstance,
///     char *version,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetVmDriverVersion`](static@sys::nvmlVgpuInstanceGetVmDriverVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetVmDriverVersion")]
#[inline]
pub fn vgpu_instance_get_vm_driver_version(
    vgpu_instance: VgpuInstance,
) -> Result<String, VgpuInstanceGetVmDriverVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, VgpuInstanceGetVmDriverVersionError>()?;
        let length = room.capacity::<u32, VgpuInstanceGetVmDriverVersionError>()?;
        let returned: Result<_, VgpuInstanceGetVmDriverVersionError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetVmDriverVersion,
                (vgpu_instance.as_raw(), call::pointer(version.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`vgpu_instance_get_vm_driver_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetVmDriverVersionError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceGetVmDriverVersionError, "nvmlVgpuInstanceGetVmDriverVersion", [1, 2, 3,
    6, 7, 999]
);

/// Returns the ID of the virtual machine that owns a vGPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vmId` is the first value returned
/// - `size` is set so that all of `vm_id` is returned
/// - `vmIdType` is the second value returned: Whether the ID is a domain ID or a UUID, which depends on the platform.
///
/// # Errors
///
/// [`VgpuInstanceGetVmIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NotFound`,
/// `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetVmID(
///     nvmlVgpuInstance_t vgpuInstance,
///     char *vmId,
///     unsigned int size,
///     nvmlVgpuVmIdType_t *vmIdType);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetVmID`](static@sys::nvmlVgpuInstanceGetVmID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceGetVmID")]
#[inline]
pub fn vgpu_instance_get_vm_id(
    vgpu_instance: VgpuInstance,
) -> Result<(String, VgpuVmIdType), VgpuInstanceGetVmIdError> {
    let mut room = call::Room::new(256);
    loop {
        let mut vm_id = room.buffer::<u8, VgpuInstanceGetVmIdError>()?;
        let size = room.capacity::<u32, VgpuInstanceGetVmIdError>()?;
        let mut vm_id_type = VgpuVmIdType::default();
        let returned: Result<_, VgpuInstanceGetVmIdError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetVmID,
                (
                    vgpu_instance.as_raw(),
                    call::pointer(vm_id.as_mut_slice()),
                    size,
                    call::pointer(&mut vm_id_type),
                ),
            )
        };
        let filled = call::text_length(&vm_id);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok((call::into_text(&vm_id), vm_id_type));
        }
    }
}

/// Why [`vgpu_instance_get_vm_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetVmIdError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetVmIdError, "nvmlVgpuInstanceGetVmID", [1, 2, 3, 6, 7, 999]);

/// Sets a vGPU's video encoding capacity, relative to the maximum.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `encoder_capacity` (`encoderCapacity` in C): The capacity, in percent: 0 to 100.
///
/// # Errors
///
/// [`VgpuInstanceSetEncoderCapacityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceSetEncoderCapacity(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int encoderCapacity);
/// ```
///
/// [`sys::nvmlVgpuInstanceSetEncoderCapacity`](static@sys::nvmlVgpuInstanceSetEncoderCapacity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuInstanceSetEncoderCapacity")]
#[inline]
pub fn vgpu_instance_set_encoder_capacity(
    vgpu_instance: VgpuInstance,
    encoder_capacity: u32,
) -> Result<(), VgpuInstanceSetEncoderCapacityError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuInstanceSetEncoderCapacity,
            (vgpu_instance.as_raw(), encoder_capacity),
        )
    }
}

/// Why [`vgpu_instance_set_encoder_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceSetEncoderCapacityError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuInstanceSetEncoderCapacityError, "nvmlVgpuInstanceSetEncoderCapacity", [1, 2, 3,
    4, 6, 999]
);

/// Reads the details of a vGPU type's BAR1, the window through which its memory is mapped.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`VgpuTypeGetBar1InfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `bar1_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetBAR1Info(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     nvmlVgpuTypeBar1Info_t *bar1Info);
/// ```
///
/// [`sys::nvmlVgpuTypeGetBAR1Info`](static@sys::nvmlVgpuTypeGetBAR1Info) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetBAR1Info")]
#[inline]
pub unsafe fn vgpu_type_get_bar1_info(
    vgpu_type_id: VgpuTypeId,
    bar1_info: &mut VgpuTypeBar1Info,
) -> Result<(), VgpuTypeGetBar1InfoError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuTypeGetBAR1Info,
            (vgpu_type_id.as_raw(), call::pointer(bar1_info)),
        )
    }
}

/// Why [`vgpu_type_get_bar1_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetBar1InfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(VgpuTypeGetBar1InfoError, "nvmlVgpuTypeGetBAR1Info", [1, 2, 3, 25, 999]);

/// Tells whether a vGPU type has a given capability.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `capResult` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetCapabilities(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     nvmlVgpuCapability_t capability,
///     unsigned int *capResult);
/// ```
///
/// [`sys::nvmlVgpuTypeGetCapabilities`](static@sys::nvmlVgpuTypeGetCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetCapabilities")]
#[inline]
pub fn vgpu_type_get_capabilities(
    vgpu_type_id: VgpuTypeId,
    capability: VgpuCapability,
) -> Result<bool, VgpuTypeGetCapabilitiesError> {
    let mut cap_result = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetCapabilities,
            (vgpu_type_id.as_raw(), capability.as_raw(), call::pointer(&mut cap_result)),
        )
    };
    call::check(returned, cap_result != 0)
}

/// Why [`vgpu_type_get_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetCapabilitiesError {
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
error!(VgpuTypeGetCapabilitiesError, "nvmlVgpuTypeGetCapabilities", [1, 2, 3, 999]);

/// Returns the name of the class that a vGPU type belongs to.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuTypeClass` is the return value
/// - `size` is set so that all of `vgpu_type_class` is returned
///
/// # Errors
///
/// [`VgpuTypeGetClassError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetClass(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     char *vgpuTypeClass,
///     unsigned int *size);
/// ```
///
/// [`sys::nvmlVgpuTypeGetClass`](static@sys::nvmlVgpuTypeGetClass) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetClass")]
#[inline]
pub fn vgpu_type_get_class(
    vgpu_type_id: VgpuTypeId,
) -> Result<String, VgpuTypeGetClassError> {
    let mut room = call::Room::new(256);
    loop {
        let mut vgpu_type_class = room.buffer::<u8, VgpuTypeGetClassError>()?;
        let mut size = room.capacity::<u32, VgpuTypeGetClassError>()?;
        let returned: Result<_, VgpuTypeGetClassError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuTypeGetClass,
                (
                    vgpu_type_id.as_raw(),
                    call::pointer(vgpu_type_class.as_mut_slice()),
                    call::pointer(&mut size),
                ),
            )
        };
        let filled = call::text_length(&vgpu_type_class);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&vgpu_type_class));
        }
    }
}

/// Why [`vgpu_type_get_class()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetClassError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetClassError, "nvmlVgpuTypeGetClass", [1, 2, 3, 7, 999]);

/// Returns the PCI device and subsystem IDs of a vGPU type.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `deviceID` is the first value returned: The device and vendor IDs, packed into 32 bits.
/// - `subsystemID` is the second value returned: The subsystem's own ID and its vendor's, packed into 32 bits.
///
/// # Errors
///
/// [`VgpuTypeGetDeviceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetDeviceID(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned long long *deviceID,
///     unsigned long long *subsystemID);
/// ```
///
/// [`sys::nvmlVgpuTypeGetDeviceID`](static@sys::nvmlVgpuTypeGetDeviceID) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetDeviceID")]
#[inline]
pub fn vgpu_type_get_device_id(
    vgpu_type_id: VgpuTypeId,
) -> Result<(u64, u64), VgpuTypeGetDeviceIdError> {
    let mut device_id = u64::default();
    let mut subsystem_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetDeviceID,
            (
                vgpu_type_id.as_raw(),
                call::pointer(&mut device_id),
                call::pointer(&mut subsystem_id),
            ),
        )
    };
    call::check(returned, (device_id, subsystem_id))
}

/// Why [`vgpu_type_get_device_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetDeviceIdError {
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
error!(VgpuTypeGetDeviceIdError, "nvmlVgpuTypeGetDeviceID", [1, 2, 3, 999]);

/// Returns the fixed cap on a vGPU type's frame rate. It fails if the type has the limiter off.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `frameRateLimit` is the return value: The cap, in frames per second.
///
/// # Errors
///
/// [`VgpuTypeGetFrameRateLimitError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetFrameRateLimit(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int *frameRateLimit);
/// ```
///
/// [`sys::nvmlVgpuTypeGetFrameRateLimit`](static@sys::nvmlVgpuTypeGetFrameRateLimit) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetFrameRateLimit")]
#[inline]
pub fn vgpu_type_get_frame_rate_limit(
    vgpu_type_id: VgpuTypeId,
) -> Result<u32, VgpuTypeGetFrameRateLimitError> {
    let mut frame_rate_limit = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetFrameRateLimit,
            (vgpu_type_id.as_raw(), call::pointer(&mut frame_rate_limit)),
        )
    };
    call::check(returned, frame_rate_limit)
}

/// Why [`vgpu_type_get_frame_rate_limit()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetFrameRateLimitError {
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
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetFrameRateLimitError, "nvmlVgpuTypeGetFrameRateLimit", [1, 2, 3, 999]);

/// Returns how much frame buffer memory a vGPU of a given type has.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fbSize` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`VgpuTypeGetFramebufferSizeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetFramebufferSize(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned long long *fbSize);
/// ```
///
/// [`sys::nvmlVgpuTypeGetFramebufferSize`](static@sys::nvmlVgpuTypeGetFramebufferSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetFramebufferSize")]
#[inline]
pub fn vgpu_type_get_framebuffer_size(
    vgpu_type_id: VgpuTypeId,
) -> Result<u64, VgpuTypeGetFramebufferSizeError> {
    let mut fb_size = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetFramebufferSize,
            (vgpu_type_id.as_raw(), call::pointer(&mut fb_size)),
        )
    };
    call::check(returned, fb_size)
}

/// Why [`vgpu_type_get_framebuffer_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetFramebufferSizeError {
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
error!(
    VgpuTypeGetFramebufferSizeError, "nvmlVgpuTypeGetFramebufferSize", [1, 2, 3, 999]
);

/// Returns the ID of the MIG GPU instance profile that goes with a vGPU type.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuInstanceProfileId` is the return value: The ID, or [`INVALID_GPU_INSTANCE_PROFILE_ID`] if the type cannot use MIG.
///
/// # Errors
///
/// [`VgpuTypeGetGpuInstanceProfileIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetGpuInstanceProfileId(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int *gpuInstanceProfileId);
/// ```
///
/// [`sys::nvmlVgpuTypeGetGpuInstanceProfileId`](static@sys::nvmlVgpuTypeGetGpuInstanceProfileId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetGpuInstanceProfileId")]
#[inline]
pub fn vgpu_type_get_gpu_instance_profile_id(
    vgpu_type_id: VgpuTypeId,
) -> Result<u32, VgpuTypeGetGpuInstanceProfileIdError> {
    let mut gpu_instance_profile_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetGpuInstanceProfileId,
            (vgpu_type_id.as_raw(), call::pointer(&mut gpu_instance_profile_id)),
        )
    };
    call::check(returned, gpu_instance_profile_id)
}

/// Why [`vgpu_type_get_gpu_instance_profile_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetGpuInstanceProfileIdError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    VgpuTypeGetGpuInstanceProfileIdError, "nvmlVgpuTypeGetGpuInstanceProfileId", [1, 2,
    3, 999]
);

/// Returns the licences under which a vGPU type can run, any one of which is enough.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuTypeLicenseString` is the return value: Entries of the form `name,version`, separated by semicolons.
/// - `size` is set so that all of `vgpu_type_license_string` is returned
///
/// # Errors
///
/// [`VgpuTypeGetLicenseError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetLicense(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     char *vgpuTypeLicenseString,
///     unsigned int size);
/// ```
///
/// [`sys::nvmlVgpuTypeGetLicense`](static@sys::nvmlVgpuTypeGetLicense) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetLicense")]
#[inline]
pub fn vgpu_type_get_license(
    vgpu_type_id: VgpuTypeId,
) -> Result<String, VgpuTypeGetLicenseError> {
    let mut room = call::Room::new(256);
    loop {
        let mut vgpu_type_license_string = room.buffer::<u8, VgpuTypeGetLicenseError>()?;
        let size = room.capacity::<u32, VgpuTypeGetLicenseError>()?;
        let returned: Result<_, VgpuTypeGetLicenseError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuTypeGetLicense,
                (
                    vgpu_type_id.as_raw(),
                    call::pointer(vgpu_type_license_string.as_mut_slice()),
                    size,
                ),
            )
        };
        let filled = call::text_length(&vgpu_type_license_string);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&vgpu_type_license_string));
        }
    }
}

/// Why [`vgpu_type_get_license()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetLicenseError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetLicenseError, "nvmlVgpuTypeGetLicense", [1, 2, 3, 7, 999]);

/// Returns how many vGPUs of a given type one GPU can hold.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuInstanceCount` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetMaxInstancesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetMaxInstances(
///     nvmlDevice_t device,
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int *vgpuInstanceCount);
/// ```
///
/// [`sys::nvmlVgpuTypeGetMaxInstances`](static@sys::nvmlVgpuTypeGetMaxInstances) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetMaxInstances")]
#[inline]
pub unsafe fn vgpu_type_get_max_instances(
    device: Device,
    vgpu_type_id: VgpuTypeId,
) -> Result<u32, VgpuTypeGetMaxInstancesError> {
    let mut vgpu_instance_count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetMaxInstances,
            (
                device.as_raw(),
                vgpu_type_id.as_raw(),
                call::pointer(&mut vgpu_instance_count),
            ),
        )
    };
    call::check(returned, vgpu_instance_count)
}

/// Why [`vgpu_type_get_max_instances()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetMaxInstancesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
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
error!(VgpuTypeGetMaxInstancesError, "nvmlVgpuTypeGetMaxInstances", [1, 2, 3, 15, 999]);

/// Reads how many vGPUs of a given type one MIG GPU instance can hold. The type must be one that
/// uses MIG.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `max_instance` (`pMaxInstance` in C): Names the vGPU type, and receives the number.
///
/// # Errors
///
/// [`VgpuTypeGetMaxInstancesPerGpuInstanceError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each `version` in `max_instance` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetMaxInstancesPerGpuInstance(
///     nvmlVgpuTypeMaxInstance_t *pMaxInstance);
/// ```
///
/// [`sys::nvmlVgpuTypeGetMaxInstancesPerGpuInstance`](static@sys::nvmlVgpuTypeGetMaxInstancesPerGpuInstance) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetMaxInstancesPerGpuInstance")]
#[inline]
pub unsafe fn vgpu_type_get_max_instances_per_gpu_instance(
    max_instance: &mut VgpuTypeMaxInstance,
) -> Result<(), VgpuTypeGetMaxInstancesPerGpuInstanceError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuTypeGetMaxInstancesPerGpuInstance,
            (call::pointer(max_instance),),
        )
    }
}

/// Why [`vgpu_type_get_max_instances_per_gpu_instance()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetMaxInstancesPerGpuInstanceError {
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
    VgpuTypeGetMaxInstancesPerGpuInstanceError,
    "nvmlVgpuTypeGetMaxInstancesPerGpuInstance", [1, 2, 3, 25, 999]
);

/// Returns how many vGPUs of a given type one virtual machine can have.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuInstanceCountPerVm` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetMaxInstancesPerVmError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetMaxInstancesPerVm(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int *vgpuInstanceCountPerVm);
/// ```
///
/// [`sys::nvmlVgpuTypeGetMaxInstancesPerVm`](static@sys::nvmlVgpuTypeGetMaxInstancesPerVm) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetMaxInstancesPerVm")]
#[inline]
pub fn vgpu_type_get_max_instances_per_vm(
    vgpu_type_id: VgpuTypeId,
) -> Result<u32, VgpuTypeGetMaxInstancesPerVmError> {
    let mut vgpu_instance_count_per_vm = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetMaxInstancesPerVm,
            (vgpu_type_id.as_raw(), call::pointer(&mut vgpu_instance_count_per_vm)),
        )
    };
    call::check(returned, vgpu_instance_count_per_vm)
}

/// Why [`vgpu_type_get_max_instances_per_vm()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetMaxInstancesPerVmError {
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
error!(
    VgpuTypeGetMaxInstancesPerVmError, "nvmlVgpuTypeGetMaxInstancesPerVm", [1, 2, 3, 999]
);

/// Returns the name of a vGPU type, such as `GRID M60-2Q`.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpuTypeName` is the return value
/// - `size` is set so that all of `vgpu_type_name` is returned
///
/// # Errors
///
/// [`VgpuTypeGetNameError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetName(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     char *vgpuTypeName,
///     unsigned int *size);
/// ```
///
/// [`sys::nvmlVgpuTypeGetName`](static@sys::nvmlVgpuTypeGetName) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetName")]
#[inline]
pub fn vgpu_type_get_name(
    vgpu_type_id: VgpuTypeId,
) -> Result<String, VgpuTypeGetNameError> {
    let mut room = call::Room::new(256);
    loop {
        let mut vgpu_type_name = room.buffer::<u8, VgpuTypeGetNameError>()?;
        let mut size = room.capacity::<u32, VgpuTypeGetNameError>()?;
        let returned: Result<_, VgpuTypeGetNameError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuTypeGetName,
                (
                    vgpu_type_id.as_raw(),
                    call::pointer(vgpu_type_name.as_mut_slice()),
                    call::pointer(&mut size),
                ),
            )
        };
        let filled = call::text_length(&vgpu_type_name);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&vgpu_type_name));
        }
    }
}

/// Why [`vgpu_type_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetNameError {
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
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuTypeGetNameError, "nvmlVgpuTypeGetName", [1, 2, 3, 7, 999]);

/// Returns how many display heads a vGPU type offers.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `numDisplayHeads` is the return value
///
/// # Errors
///
/// [`VgpuTypeGetNumDisplayHeadsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetNumDisplayHeads(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int *numDisplayHeads);
/// ```
///
/// [`sys::nvmlVgpuTypeGetNumDisplayHeads`](static@sys::nvmlVgpuTypeGetNumDisplayHeads) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetNumDisplayHeads")]
#[inline]
pub fn vgpu_type_get_num_display_heads(
    vgpu_type_id: VgpuTypeId,
) -> Result<u32, VgpuTypeGetNumDisplayHeadsError> {
    let mut num_display_heads = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetNumDisplayHeads,
            (vgpu_type_id.as_raw(), call::pointer(&mut num_display_heads)),
        )
    };
    call::check(returned, num_display_heads)
}

/// Why [`vgpu_type_get_num_display_heads()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetNumDisplayHeadsError {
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
error!(
    VgpuTypeGetNumDisplayHeadsError, "nvmlVgpuTypeGetNumDisplayHeads", [1, 2, 3, 999]
);

/// Returns the highest resolution of one display head of a vGPU type.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `display_index` (`displayIndex` in C): The head's index, counted from zero.
/// - `xdim` is the first value returned: The greatest width, in pixels.
/// - `ydim` is the second value returned: The greatest height, in pixels.
///
/// # Errors
///
/// [`VgpuTypeGetResolutionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuTypeGetResolution(
///     nvmlVgpuTypeId_t vgpuTypeId,
///     unsigned int displayIndex,
///     unsigned int *xdim,
///     unsigned int *ydim);
/// ```
///
/// [`sys::nvmlVgpuTypeGetResolution`](static@sys::nvmlVgpuTypeGetResolution) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpu.html).
#[doc(alias = "nvmlVgpuTypeGetResolution")]
#[inline]
pub fn vgpu_type_get_resolution(
    vgpu_type_id: VgpuTypeId,
    display_index: u32,
) -> Result<(u32, u32), VgpuTypeGetResolutionError> {
    let mut xdim = u32::default();
    let mut ydim = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuTypeGetResolution,
            (
                vgpu_type_id.as_raw(),
                display_index,
                call::pointer(&mut xdim),
                call::pointer(&mut ydim),
            ),
        )
    };
    call::check(returned, (xdim, ydim))
}

/// Why [`vgpu_type_get_resolution()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuTypeGetResolutionError {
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
error!(VgpuTypeGetResolutionError, "nvmlVgpuTypeGetResolution", [1, 2, 3, 999]);
