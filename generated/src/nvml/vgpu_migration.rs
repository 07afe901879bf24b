// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Migration

use super::*;

/// Returns a description of a physical GPU's properties, as ASCII text. The system must support
/// vGPUs.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pgpuMetadata` is the return value
/// - `bufferSize` is set so that all of `pgpu_metadata` is returned
///
/// # Errors
///
/// [`DeviceGetPgpuMetadataStringError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetPgpuMetadataString(
///     nvmlDevice_t device,
///     char *pgpuMetadata,
///     unsigned int *bufferSize);
/// ```
///
/// [`sys::nvmlDeviceGetPgpuMetadataString`](static@sys::nvmlDeviceGetPgpuMetadataString) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceGetPgpuMetadataString")]
#[inline]
pub unsafe fn device_get_pgpu_metadata_string(
    device: Device,
) -> Result<String, DeviceGetPgpuMetadataStringError> {
    let mut room = call::Room::new(256);
    loop {
        let mut pgpu_metadata = room.buffer::<u8, DeviceGetPgpuMetadataStringError>()?;
        let mut buffer_size = room.capacity::<u32, DeviceGetPgpuMetadataStringError>()?;
        let returned: Result<_, DeviceGetPgpuMetadataStringError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetPgpuMetadataString,
                (
                    device.as_raw(),
                    call::pointer(pgpu_metadata.as_mut_slice()),
                    call::pointer(&mut buffer_size),
                ),
            )
        };
        let filled = call::text_length(&pgpu_metadata);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&pgpu_metadata));
        }
    }
}

/// Why [`device_get_pgpu_metadata_string()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetPgpuMetadataStringError {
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
    DeviceGetPgpuMetadataStringError, "nvmlDeviceGetPgpuMetadataString", [1, 2, 3, 7, 15,
    999]
);

/// Reads the description of a physical GPU and its host driver that [`get_vgpu_compatibility()`]
/// takes.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pgpu_metadata` (`pgpuMetadata` in C), a raw pointer because its length is not simply the value of a parameter: Receives the description, which ends in opaque data of varying length.
/// - `buffer_size` (`bufferSize` in C): The room available, in bytes. If that is too little, it receives the size needed.
///
/// # Errors
///
/// [`DeviceGetVgpuMetadataError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `pgpu_metadata` must point to as many elements as the function reads or writes.
/// - `buffer_size` must not exceed the number of bytes that the record's buffer holds.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuMetadata(
///     nvmlDevice_t device,
///     nvmlVgpuPgpuMetadata_t *pgpuMetadata,
///     unsigned int *bufferSize);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuMetadata`](static@sys::nvmlDeviceGetVgpuMetadata) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceGetVgpuMetadata")]
#[inline]
pub unsafe fn device_get_vgpu_metadata(
    device: Device,
    pgpu_metadata: *mut VgpuPgpuMetadata,
    buffer_size: &mut u32,
) -> Result<(), DeviceGetVgpuMetadataError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuMetadata,
            (device.as_raw(), pgpu_metadata.cast(), call::pointer(buffer_size)),
        )
    }
}

/// Why [`device_get_vgpu_metadata()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuMetadataError {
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
error!(DeviceGetVgpuMetadataError, "nvmlDeviceGetVgpuMetadata", [1, 2, 3, 7, 15, 999]);

/// Returns the policies that a GPU's vGPU scheduler offers, and the ranges of their settings.
/// They apply to the graphics engine; the others always use best effort. Needs a vGPU host, and
/// Pascal or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pCapabilities` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerCapabilitiesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuSchedulerCapabilities(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerCapabilities_t *pCapabilities);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuSchedulerCapabilities`](static@sys::nvmlDeviceGetVgpuSchedulerCapabilities) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceGetVgpuSchedulerCapabilities")]
#[inline]
pub unsafe fn device_get_vgpu_scheduler_capabilities(
    device: Device,
) -> Result<VgpuSchedulerCapabilities, DeviceGetVgpuSchedulerCapabilitiesError> {
    let mut capabilities = VgpuSchedulerCapabilities::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetVgpuSchedulerCapabilities,
            (device.as_raw(), call::pointer(&mut capabilities)),
        )
    };
    call::check(returned, capabilities)
}

/// Why [`device_get_vgpu_scheduler_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuSchedulerCapabilitiesError {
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
    DeviceGetVgpuSchedulerCapabilitiesError, "nvmlDeviceGetVgpuSchedulerCapabilities",
    [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceGetVgpuSchedulerLog` (vGPU Migration).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pSchedulerLog` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerLogError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuSchedulerLog(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerLog_t *pSchedulerLog);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuSchedulerLog`](static@sys::nvmlDeviceGetVgpuSchedulerLog) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceGetVgpuSchedulerLog")]
#[deprecated]
#[inline]
pub unsafe fn device_get_vgpu_scheduler_log(
    device: Device,
) -> Result<VgpuSchedulerLog, DeviceGetVgpuSchedulerLogError> {
    let mut scheduler_log = VgpuSchedulerLog::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetVgpuSchedulerLog,
            (device.as_raw(), call::pointer(&mut scheduler_log)),
        )
    };
    call::check(returned, scheduler_log)
}

/// Why [`device_get_vgpu_scheduler_log()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuSchedulerLogError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetVgpuSchedulerLogError, "nvmlDeviceGetVgpuSchedulerLog", [1, 2, 3, 15, 999]
);

/// Calls `nvmlDeviceGetVgpuSchedulerState` (vGPU Migration).
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `pSchedulerState` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuSchedulerState(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerGetState_t *pSchedulerState);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuSchedulerState`](static@sys::nvmlDeviceGetVgpuSchedulerState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceGetVgpuSchedulerState")]
#[deprecated]
#[inline]
pub unsafe fn device_get_vgpu_scheduler_state(
    device: Device,
) -> Result<VgpuSchedulerGetState, DeviceGetVgpuSchedulerStateError> {
    let mut scheduler_state = VgpuSchedulerGetState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetVgpuSchedulerState,
            (device.as_raw(), call::pointer(&mut scheduler_state)),
        )
    };
    call::check(returned, scheduler_state)
}

/// Why [`device_get_vgpu_scheduler_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuSchedulerStateError {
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
    DeviceGetVgpuSchedulerStateError, "nvmlDeviceGetVgpuSchedulerState", [1, 2, 3, 15,
    999]
);

/// Calls `nvmlDeviceSetVgpuSchedulerState` (vGPU Migration).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetVgpuSchedulerStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ResetRequired`, `InUse`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each union in `scheduler_state` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetVgpuSchedulerState(
///     nvmlDevice_t device,
///     nvmlVgpuSchedulerSetState_t *pSchedulerState);
/// ```
///
/// [`sys::nvmlDeviceSetVgpuSchedulerState`](static@sys::nvmlDeviceSetVgpuSchedulerState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlDeviceSetVgpuSchedulerState")]
#[deprecated]
#[inline]
pub unsafe fn device_set_vgpu_scheduler_state(
    device: Device,
    scheduler_state: &VgpuSchedulerSetState,
) -> Result<(), DeviceSetVgpuSchedulerStateError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceSetVgpuSchedulerState,
            (device.as_raw(), call::pointer(scheduler_state)),
        )
    }
}

/// Why [`device_set_vgpu_scheduler_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetVgpuSchedulerStateError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVgpuSchedulerStateError, "nvmlDeviceSetVgpuSchedulerState", [1, 2, 3, 4, 15,
    16, 19, 999]
);

/// Works out from which states a vGPU's virtual machine could start on a physical GPU, and what
/// limits it. It does not check that the GPU has room at present.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_metadata` (`vgpuMetadata` in C), a raw pointer because it is an image that gives its own length: The description from [`vgpu_instance_get_metadata()`].
/// - `pgpu_metadata` (`pgpuMetadata` in C), a raw pointer because it is an image that gives its own length: The description from [`device_get_vgpu_metadata()`].
/// - `compatibilityInfo` is the return value
///
/// # Errors
///
/// [`GetVgpuCompatibilityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `vgpu_metadata` must point to a whole, well-formed image; text must end in a NUL.
/// - `pgpu_metadata` must point to a whole, well-formed image; text must end in a NUL.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetVgpuCompatibility(
///     nvmlVgpuMetadata_t *vgpuMetadata,
///     nvmlVgpuPgpuMetadata_t *pgpuMetadata,
///     nvmlVgpuPgpuCompatibility_t *compatibilityInfo);
/// ```
///
/// [`sys::nvmlGetVgpuCompatibility`](static@sys::nvmlGetVgpuCompatibility) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlGetVgpuCompatibility")]
#[inline]
pub unsafe fn get_vgpu_compatibility(
    vgpu_metadata: *mut VgpuMetadata,
    pgpu_metadata: *mut VgpuPgpuMetadata,
) -> Result<VgpuPgpuCompatibility, GetVgpuCompatibilityError> {
    let mut compatibility_info = VgpuPgpuCompatibility::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGetVgpuCompatibility,
            (
                vgpu_metadata.cast(),
                pgpu_metadata.cast(),
                call::pointer(&mut compatibility_info),
            ),
        )
    };
    call::check(returned, compatibility_info)
}

/// Why [`get_vgpu_compatibility()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVgpuCompatibilityError {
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVgpuCompatibilityError, "nvmlGetVgpuCompatibility", [1, 2, 3, 999]);

/// Returns the range of vGPU versions that the host can support, and the range in force.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `supported` is the first value returned: The range built into the vGPU Manager.
/// - `current` is the second value returned: The range from [`set_vgpu_version()`], or the built-in one if none was set.
///
/// # Errors
///
/// [`GetVgpuVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetVgpuVersion(
///     nvmlVgpuVersion_t *supported,
///     nvmlVgpuVersion_t *current);
/// ```
///
/// [`sys::nvmlGetVgpuVersion`](static@sys::nvmlGetVgpuVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlGetVgpuVersion")]
#[inline]
pub fn get_vgpu_version() -> Result<(VgpuVersion, VgpuVersion), GetVgpuVersionError> {
    let mut supported = VgpuVersion::default();
    let mut current = VgpuVersion::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGetVgpuVersion,
            (call::pointer(&mut supported), call::pointer(&mut current)),
        )
    };
    call::check(returned, (supported, current))
}

/// Why [`get_vgpu_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVgpuVersionError {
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
error!(GetVgpuVersionError, "nvmlGetVgpuVersion", [1, 2, 3, 999]);

/// Narrows which vGPU versions the host offers to guests, until a reboot or a driver reload. No
/// virtual machine may be running. A guest driver that supports none of these versions will not
/// load.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_version` (`vgpuVersion` in C): The new range, which must lie within the built-in one from [`get_vgpu_version()`].
///
/// # Errors
///
/// [`SetVgpuVersionError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `InUse`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSetVgpuVersion(nvmlVgpuVersion_t *vgpuVersion);
/// ```
///
/// [`sys::nvmlSetVgpuVersion`](static@sys::nvmlSetVgpuVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlSetVgpuVersion")]
#[inline]
pub fn set_vgpu_version(vgpu_version: &VgpuVersion) -> Result<(), SetVgpuVersionError> {
    unsafe { call::run(&sys::nvmlSetVgpuVersion, (call::pointer(vgpu_version),)) }
}

/// Why [`set_vgpu_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetVgpuVersionError {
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
error!(SetVgpuVersionError, "nvmlSetVgpuVersion", [1, 2, 3, 4, 19, 999]);

/// Reads the description of a running vGPU and its drivers that [`get_vgpu_compatibility()`]
/// takes. Fields that come from the guest may not be ready yet; a state in the result says
/// whether they are.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_metadata` (`vgpuMetadata` in C), a raw pointer because its length is not simply the value of a parameter: Receives the description, which ends in opaque data of varying length.
/// - `buffer_size` (`bufferSize` in C): The room available, in bytes. If that is too little, it receives the size needed.
///
/// # Errors
///
/// [`VgpuInstanceGetMetadataError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # Safety
///
/// - `vgpu_metadata` must point to as many elements as the function reads or writes.
/// - `buffer_size` must not exceed the number of bytes that the record's buffer holds.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetMetadata(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlVgpuMetadata_t *vgpuMetadata,
///     unsigned int *bufferSize);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetMetadata`](static@sys::nvmlVgpuInstanceGetMetadata) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlVgpuInstanceGetMetadata")]
#[inline]
pub unsafe fn vgpu_instance_get_metadata(
    vgpu_instance: VgpuInstance,
    vgpu_metadata: *mut VgpuMetadata,
    buffer_size: &mut u32,
) -> Result<(), VgpuInstanceGetMetadataError> {
    unsafe {
        call::run(
            &sys::nvmlVgpuInstanceGetMetadata,
            (vgpu_instance.as_raw(), vgpu_metadata.cast(), call::pointer(buffer_size)),
        )
    }
}

/// Why [`vgpu_instance_get_metadata()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetMetadataError {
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
    VgpuInstanceGetMetadataError, "nvmlVgpuInstanceGetMetadata", [1, 2, 3, 6, 7, 999]
);

/// The driver versions and opaque state of a vGPU, which [`get_vgpu_compatibility()`] checks
/// against a GPU.
///
/// The C struct `nvmlVgpuMetadata_t`.
#[doc(alias("nvmlVgpuMetadata_t", "nvmlVgpuMetadata_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuMetadata {
    /// `version`, at offset 0.
    pub version: u32,
    /// `revision`, at offset 4.
    pub revision: u32,
    /// Whether the fields that come from the guest are valid yet.
    ///
    /// `guestInfoState`, at offset 8.
    #[doc(alias = "guestInfoState")]
    pub guest_info_state: VgpuGuestInfoState,
    /// `guestDriverVersion`, at offset 12.
    #[doc(alias = "guestDriverVersion")]
    pub guest_driver_version: [c_char; 80],
    /// `hostDriverVersion`, at offset 92.
    #[doc(alias = "hostDriverVersion")]
    pub host_driver_version: [c_char; 80],
    /// `reserved`, at offset 172.
    pub reserved: [u32; 6],
    /// Capability bits, of which bit 0 says that the vGPU can migrate.
    ///
    /// `vgpuVirtualizationCaps`, at offset 196.
    #[doc(alias = "vgpuVirtualizationCaps")]
    pub vgpu_virtualization_caps: u32,
    /// The vGPU version that the guest's driver has.
    ///
    /// `guestVgpuVersion`, at offset 200.
    #[doc(alias = "guestVgpuVersion")]
    pub guest_vgpu_version: u32,
    /// The length of the opaque data, in bytes.
    ///
    /// `opaqueDataSize`, at offset 204.
    #[doc(alias = "opaqueDataSize")]
    pub opaque_data_size: u32,
    /// The start of the opaque data, whose true length is in the size field.
    ///
    /// `opaqueData`, at offset 208.
    #[doc(alias = "opaqueData")]
    pub opaque_data: [c_char; 4],
}
copy!(VgpuMetadata);
zeroed!(VgpuMetadata);
layout!(
    VgpuMetadata, size = 212, align = 4, revision = 4, guest_info_state = 8,
    guest_driver_version = 12, host_driver_version = 92, reserved = 172,
    vgpu_virtualization_caps = 196, guest_vgpu_version = 200, opaque_data_size = 204,
    opaque_data = 208
);

/// The states from which a vGPU can start on a given physical GPU, and what limits them.
///
/// The C struct `nvmlVgpuPgpuCompatibility_t`.
#[doc(alias("nvmlVgpuPgpuCompatibility_t", "nvmlVgpuPgpuCompatibility_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuPgpuCompatibility {
    /// `vgpuVmCompatibility`, at offset 0.
    #[doc(alias = "vgpuVmCompatibility")]
    pub vgpu_vm_compatibility: VgpuVmCompatibility,
    /// `compatibilityLimitCode`, at offset 4.
    #[doc(alias = "compatibilityLimitCode")]
    pub compatibility_limit_code: VgpuPgpuCompatibilityLimitCode,
}
copy!(VgpuPgpuCompatibility);
zeroed!(VgpuPgpuCompatibility);
layout!(VgpuPgpuCompatibility, size = 8, align = 4, compatibility_limit_code = 4);

/// What keeps a vGPU from being fully compatible with a physical GPU.
///
/// The C flags type `nvmlVgpuPgpuCompatibilityLimitCode_t`.
#[doc(
    alias(
        "nvmlVgpuPgpuCompatibilityLimitCode_t",
        "nvmlVgpuPgpuCompatibilityLimitCode_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuPgpuCompatibilityLimitCode(u32);
impl VgpuPgpuCompatibilityLimitCode {
    /// Nothing stands in the way.
    ///
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_NONE` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_NONE")]
    pub const NONE: Self = Self(0x0);
    /// The version of the host's driver.
    ///
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER")]
    pub const HOST_DRIVER: Self = Self(0x1);
    /// The version of the guest's driver.
    ///
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER")]
    pub const GUEST_DRIVER: Self = Self(0x2);
    /// The hardware of the GPU.
    ///
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_GPU` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_GPU")]
    pub const GPU: Self = Self(0x4);
    /// A cause that has no code of its own.
    ///
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_OTHER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_OTHER")]
    pub const OTHER: Self = Self(0x80000000);
}
flags!(
    VgpuPgpuCompatibilityLimitCode, u32, [NONE = 0, HOST_DRIVER = 1, GUEST_DRIVER = 2,
    GPU = 4, OTHER = 2147483648]
);

/// The host driver and opaque state of a physical GPU, which [`get_vgpu_compatibility()`] checks
/// a vGPU against.
///
/// The C struct `nvmlVgpuPgpuMetadata_t`.
#[doc(alias("nvmlVgpuPgpuMetadata_t", "nvmlVgpuPgpuMetadata_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuPgpuMetadata {
    /// `version`, at offset 0.
    pub version: u32,
    /// `revision`, at offset 4.
    pub revision: u32,
    /// `hostDriverVersion`, at offset 8.
    #[doc(alias = "hostDriverVersion")]
    pub host_driver_version: [c_char; 80],
    /// Capability bits, of which bit 0 says that the GPU supports migration.
    ///
    /// `pgpuVirtualizationCaps`, at offset 88.
    #[doc(alias = "pgpuVirtualizationCaps")]
    pub pgpu_virtualization_caps: u32,
    /// `reserved`, at offset 92.
    pub reserved: [u32; 5],
    /// The vGPU versions that the host's driver accepts.
    ///
    /// `hostSupportedVgpuRange`, at offset 112.
    #[doc(alias = "hostSupportedVgpuRange")]
    pub host_supported_vgpu_range: VgpuVersion,
    /// The length of the opaque data, in bytes.
    ///
    /// `opaqueDataSize`, at offset 120.
    #[doc(alias = "opaqueDataSize")]
    pub opaque_data_size: u32,
    /// The start of the opaque data, whose true length is in the size field.
    ///
    /// `opaqueData`, at offset 124.
    #[doc(alias = "opaqueData")]
    pub opaque_data: [c_char; 4],
}
copy!(VgpuPgpuMetadata);
zeroed!(VgpuPgpuMetadata);
layout!(
    VgpuPgpuMetadata, size = 128, align = 4, revision = 4, host_driver_version = 8,
    pgpu_virtualization_caps = 88, reserved = 92, host_supported_vgpu_range = 112,
    opaque_data_size = 120, opaque_data = 124
);

/// A span of vGPU versions, given by its lowest and its highest.
///
/// The C struct `nvmlVgpuVersion_t`.
#[doc(alias("nvmlVgpuVersion_t", "nvmlVgpuVersion_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuVersion {
    /// `minVersion`, at offset 0.
    #[doc(alias = "minVersion")]
    pub min_version: u32,
    /// `maxVersion`, at offset 4.
    #[doc(alias = "maxVersion")]
    pub max_version: u32,
}
copy!(VgpuVersion);
zeroed!(VgpuVersion);
layout!(VgpuVersion, size = 8, align = 4, max_version = 4);

/// The states of a virtual machine from which its vGPU can run on a given physical GPU.
///
/// The C flags type `nvmlVgpuVmCompatibility_t`.
#[doc(alias("nvmlVgpuVmCompatibility_t", "nvmlVgpuVmCompatibility_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuVmCompatibility(u32);
impl VgpuVmCompatibility {
    /// It cannot run there at all.
    ///
    /// `NVML_VGPU_VM_COMPATIBILITY_NONE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_NONE")]
    pub const NONE: Self = Self(0x0);
    /// It can boot after being powered off (ACPI S5).
    ///
    /// `NVML_VGPU_VM_COMPATIBILITY_COLD` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_COLD")]
    pub const COLD: Self = Self(0x1);
    /// It can resume from hibernation (ACPI S4).
    ///
    /// `NVML_VGPU_VM_COMPATIBILITY_HIBERNATE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_HIBERNATE")]
    pub const HIBERNATE: Self = Self(0x2);
    /// It can wake from sleep (ACPI S3).
    ///
    /// `NVML_VGPU_VM_COMPATIBILITY_SLEEP` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_SLEEP")]
    pub const SLEEP: Self = Self(0x4);
    /// It can carry on from running or being paused (ACPI S0).
    ///
    /// `NVML_VGPU_VM_COMPATIBILITY_LIVE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_LIVE")]
    pub const LIVE: Self = Self(0x8);
}
flags!(
    VgpuVmCompatibility, u32, [NONE = 0, COLD = 1, HIBERNATE = 2, SLEEP = 4, LIVE = 8]
);
