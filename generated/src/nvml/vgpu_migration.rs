// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Migration

use super::*;

/// Calls `nvmlDeviceGetPgpuMetadataString` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `pgpuMetadata` is the return value
/// - `bufferSize` is set so that all of `pgpu_metadata` is returned
///
/// # Errors
///
/// [`DeviceGetPgpuMetadataStringError`] has `InvalidArgument`, `NotSupported`, `InsufficientSize`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetPgpuMetadataStringError, "nvmlDeviceGetPgpuMetadataString", [2, 3, 7, 999]
);

/// Calls `nvmlDeviceGetVgpuMetadata` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `pgpu_metadata` (`pgpuMetadata` in C), a raw pointer because its length is not simply the value of a parameter
/// - `buffer_size` (`bufferSize` in C)
///
/// # Errors
///
/// [`DeviceGetVgpuMetadataError`] has `InvalidArgument`, `NotSupported`, `InsufficientSize`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetVgpuMetadataError, "nvmlDeviceGetVgpuMetadata", [2, 3, 7, 999]);

/// Calls `nvmlDeviceGetVgpuSchedulerCapabilities` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `pCapabilities` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerCapabilitiesError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    DeviceGetVgpuSchedulerCapabilitiesError, "nvmlDeviceGetVgpuSchedulerCapabilities",
    [2, 3, 999]
);

/// Calls `nvmlDeviceGetVgpuSchedulerLog` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `pSchedulerLog` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerLogError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
error!(DeviceGetVgpuSchedulerLogError, "nvmlDeviceGetVgpuSchedulerLog", [2, 3, 999]);

/// Calls `nvmlDeviceGetVgpuSchedulerState` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `pSchedulerState` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuSchedulerStateError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
error!(DeviceGetVgpuSchedulerStateError, "nvmlDeviceGetVgpuSchedulerState", [2, 3, 999]);

/// Calls `nvmlDeviceSetVgpuSchedulerState` (vGPU Migration).
///
/// # Parameters
///
/// - `device`
/// - `scheduler_state` (`pSchedulerState` in C)
///
/// # Errors
///
/// [`DeviceSetVgpuSchedulerStateError`] has `InvalidArgument`, `NotSupported`, `ResetRequired`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_RESET_REQUIRED` (16): documented.
    ResetRequired,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetVgpuSchedulerStateError, "nvmlDeviceSetVgpuSchedulerState", [2, 3, 16, 999]
);

/// Calls `nvmlGetVgpuCompatibility` (vGPU Migration).
///
/// # Parameters
///
/// - `vgpu_metadata` (`vgpuMetadata` in C), a raw pointer because it is an image that gives its own length
/// - `pgpu_metadata` (`pgpuMetadata` in C), a raw pointer because it is an image that gives its own length
/// - `compatibilityInfo` is the return value
///
/// # Errors
///
/// [`GetVgpuCompatibilityError`] has `InvalidArgument`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVgpuCompatibilityError, "nvmlGetVgpuCompatibility", [2, 999]);

/// Calls `nvmlGetVgpuVersion` (vGPU Migration).
///
/// # Parameters
///
/// - `supported` is the first value returned
/// - `current` is the second value returned
///
/// # Errors
///
/// [`GetVgpuVersionError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
error!(GetVgpuVersionError, "nvmlGetVgpuVersion", [2, 3, 999]);

/// Calls `nvmlSetVgpuVersion` (vGPU Migration).
///
/// # Parameters
///
/// - `vgpu_version` (`vgpuVersion` in C)
///
/// # Errors
///
/// [`SetVgpuVersionError`] has `InvalidArgument`, `NotSupported`, `InUse`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSetVgpuVersion(nvmlVgpuVersion_t *vgpuVersion);
/// ```
///
/// [`sys::nvmlSetVgpuVersion`](static@sys::nvmlSetVgpuVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
#[doc(alias = "nvmlSetVgpuVersion")]
#[inline]
pub fn set_vgpu_version(vgpu_version: &VgpuVersion) -> Result<(), SetVgpuVersionError> {
    unsafe { call::run(&sys::nvmlSetVgpuVersion, (call::pointer(vgpu_version),)) }
}

/// Why [`set_vgpu_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetVgpuVersionError {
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
error!(SetVgpuVersionError, "nvmlSetVgpuVersion", [2, 3, 19]);

/// Calls `nvmlVgpuInstanceGetMetadata` (vGPU Migration).
///
/// # Parameters
///
/// - `vgpu_instance` (`vgpuInstance` in C)
/// - `vgpu_metadata` (`vgpuMetadata` in C), a raw pointer because its length is not simply the value of a parameter
/// - `buffer_size` (`bufferSize` in C)
///
/// # Errors
///
/// [`VgpuInstanceGetMetadataError`] has `InvalidArgument`, `NotFound`, `InsufficientSize`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlVgpuMigration.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VgpuInstanceGetMetadataError, "nvmlVgpuInstanceGetMetadata", [2, 6, 7, 999]);

/// The C struct `nvmlVgpuMetadata_t`.
#[doc(alias("nvmlVgpuMetadata_t", "nvmlVgpuMetadata_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuMetadata {
    /// `version`, at offset 0.
    pub version: u32,
    /// `revision`, at offset 4.
    pub revision: u32,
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
    /// `vgpuVirtualizationCaps`, at offset 196.
    #[doc(alias = "vgpuVirtualizationCaps")]
    pub vgpu_virtualization_caps: u32,
    /// `guestVgpuVersion`, at offset 200.
    #[doc(alias = "guestVgpuVersion")]
    pub guest_vgpu_version: u32,
    /// `opaqueDataSize`, at offset 204.
    #[doc(alias = "opaqueDataSize")]
    pub opaque_data_size: u32,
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
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_NONE` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER")]
    pub const HOST_DRIVER: Self = Self(0x1);
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER")]
    pub const GUEST_DRIVER: Self = Self(0x2);
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_GPU` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_GPU")]
    pub const GPU: Self = Self(0x4);
    /// `NVML_VGPU_COMPATIBILITY_LIMIT_OTHER` in C.
    #[doc(alias = "NVML_VGPU_COMPATIBILITY_LIMIT_OTHER")]
    pub const OTHER: Self = Self(0x80000000);
}
flags!(
    VgpuPgpuCompatibilityLimitCode, u32, [NONE = 0, HOST_DRIVER = 1, GUEST_DRIVER = 2,
    GPU = 4, OTHER = 2147483648]
);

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
    /// `pgpuVirtualizationCaps`, at offset 88.
    #[doc(alias = "pgpuVirtualizationCaps")]
    pub pgpu_virtualization_caps: u32,
    /// `reserved`, at offset 92.
    pub reserved: [u32; 5],
    /// `hostSupportedVgpuRange`, at offset 112.
    #[doc(alias = "hostSupportedVgpuRange")]
    pub host_supported_vgpu_range: VgpuVersion,
    /// `opaqueDataSize`, at offset 120.
    #[doc(alias = "opaqueDataSize")]
    pub opaque_data_size: u32,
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

/// The C flags type `nvmlVgpuVmCompatibility_t`.
#[doc(alias("nvmlVgpuVmCompatibility_t", "nvmlVgpuVmCompatibility_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuVmCompatibility(u32);
impl VgpuVmCompatibility {
    /// `NVML_VGPU_VM_COMPATIBILITY_NONE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `NVML_VGPU_VM_COMPATIBILITY_COLD` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_COLD")]
    pub const COLD: Self = Self(0x1);
    /// `NVML_VGPU_VM_COMPATIBILITY_HIBERNATE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_HIBERNATE")]
    pub const HIBERNATE: Self = Self(0x2);
    /// `NVML_VGPU_VM_COMPATIBILITY_SLEEP` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_SLEEP")]
    pub const SLEEP: Self = Self(0x4);
    /// `NVML_VGPU_VM_COMPATIBILITY_LIVE` in C.
    #[doc(alias = "NVML_VGPU_VM_COMPATIBILITY_LIVE")]
    pub const LIVE: Self = Self(0x8);
}
flags!(
    VgpuVmCompatibility, u32, [NONE = 0, COLD = 1, HIBERNATE = 2, SLEEP = 4, LIVE = 8]
);
