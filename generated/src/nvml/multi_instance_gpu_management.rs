// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Multi Instance GPU Management

use super::*;

/// Calls `nvmlComputeInstanceDestroy` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `compute_instance` (`computeInstance` in C)
///
/// # Errors
///
/// [`ComputeInstanceDestroyError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`, `InUse`.
///
/// # Safety
///
/// - `compute_instance` must be live, and not null.
/// - Neither the instance nor a MIG device handle within it may be used, during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlComputeInstanceDestroy(nvmlComputeInstance_t computeInstance);
/// ```
///
/// [`sys::nvmlComputeInstanceDestroy`](static@sys::nvmlComputeInstanceDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlComputeInstanceDestroy")]
#[inline]
pub unsafe fn compute_instance_destroy(
    compute_instance: ComputeInstance,
) -> Result<(), ComputeInstanceDestroyError> {
    unsafe { call::run(&sys::nvmlComputeInstanceDestroy, (compute_instance.as_raw(),)) }
}

/// Why [`compute_instance_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ComputeInstanceDestroyError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_IN_USE` (19): documented.
    InUse,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ComputeInstanceDestroyError, "nvmlComputeInstanceDestroy", [1, 2, 4, 19]);

/// Calls `nvmlComputeInstanceGetInfo` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `compute_instance` (`computeInstance` in C)
/// - `info` is the return value
///
/// # Errors
///
/// [`ComputeInstanceGetInfoError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`.
///
/// # Safety
///
/// - `compute_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlComputeInstanceGetInfo(
///     nvmlComputeInstance_t computeInstance,
///     nvmlComputeInstanceInfo_t *info);
/// ```
///
/// [`sys::nvmlComputeInstanceGetInfo`](static@sys::nvmlComputeInstanceGetInfo) is the raw function, exported as `nvmlComputeInstanceGetInfo_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias("nvmlComputeInstanceGetInfo", "nvmlComputeInstanceGetInfo_v2"))]
#[inline]
pub unsafe fn compute_instance_get_info(
    compute_instance: ComputeInstance,
) -> Result<ComputeInstanceInfo, ComputeInstanceGetInfoError> {
    let mut info = ComputeInstanceInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlComputeInstanceGetInfo,
            (compute_instance.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`compute_instance_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ComputeInstanceGetInfoError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ComputeInstanceGetInfoError, "nvmlComputeInstanceGetInfo", [1, 2, 4]);

/// Calls `nvmlDeviceCreateGpuInstance` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceCreateGpuInstanceError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InsufficientResources`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceCreateGpuInstance(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     nvmlGpuInstance_t *gpuInstance);
/// ```
///
/// [`sys::nvmlDeviceCreateGpuInstance`](static@sys::nvmlDeviceCreateGpuInstance) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceCreateGpuInstance")]
#[inline]
pub unsafe fn device_create_gpu_instance(
    device: Device,
    profile_id: u32,
) -> Result<GpuInstance, DeviceCreateGpuInstanceError> {
    let mut gpu_instance = GpuInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceCreateGpuInstance,
            (device.as_raw(), profile_id, call::pointer(&mut gpu_instance)),
        )
    };
    call::check(returned, gpu_instance)
}

/// Why [`device_create_gpu_instance()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceCreateGpuInstanceError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceCreateGpuInstanceError, "nvmlDeviceCreateGpuInstance", [1, 2, 3, 4, 23]);

/// Calls `nvmlDeviceCreateGpuInstanceWithPlacement` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `placement`
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceCreateGpuInstanceWithPlacementError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientResources`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceCreateGpuInstanceWithPlacement(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     const nvmlGpuInstancePlacement_t *placement,
///     nvmlGpuInstance_t *gpuInstance);
/// ```
///
/// [`sys::nvmlDeviceCreateGpuInstanceWithPlacement`](static@sys::nvmlDeviceCreateGpuInstanceWithPlacement) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceCreateGpuInstanceWithPlacement")]
#[inline]
pub unsafe fn device_create_gpu_instance_with_placement(
    device: Device,
    profile_id: u32,
    placement: &GpuInstancePlacement,
) -> Result<GpuInstance, DeviceCreateGpuInstanceWithPlacementError> {
    let mut gpu_instance = GpuInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceCreateGpuInstanceWithPlacement,
            (
                device.as_raw(),
                profile_id,
                call::pointer(placement),
                call::pointer(&mut gpu_instance),
            ),
        )
    };
    call::check(returned, gpu_instance)
}

/// Why [`device_create_gpu_instance_with_placement()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceCreateGpuInstanceWithPlacementError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceCreateGpuInstanceWithPlacementError,
    "nvmlDeviceCreateGpuInstanceWithPlacement", [1, 2, 3, 4, 23]
);

/// Calls `nvmlDeviceGetComputeInstanceId` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `id` is the return value
///
/// # Errors
///
/// [`DeviceGetComputeInstanceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetComputeInstanceId(
///     nvmlDevice_t device,
///     unsigned int *id);
/// ```
///
/// [`sys::nvmlDeviceGetComputeInstanceId`](static@sys::nvmlDeviceGetComputeInstanceId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetComputeInstanceId")]
#[inline]
pub unsafe fn device_get_compute_instance_id(
    device: Device,
) -> Result<u32, DeviceGetComputeInstanceIdError> {
    let mut id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetComputeInstanceId,
            (device.as_raw(), call::pointer(&mut id)),
        )
    };
    call::check(returned, id)
}

/// Why [`device_get_compute_instance_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetComputeInstanceIdError {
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
error!(
    DeviceGetComputeInstanceIdError, "nvmlDeviceGetComputeInstanceId", [1, 2, 3, 999]
);

/// Calls `nvmlDeviceGetDeviceHandleFromMigDeviceHandle` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `mig_device` (`migDevice` in C)
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetDeviceHandleFromMigDeviceHandleError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `mig_device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetDeviceHandleFromMigDeviceHandle(
///     nvmlDevice_t migDevice,
///     nvmlDevice_t *device);
/// ```
///
/// [`sys::nvmlDeviceGetDeviceHandleFromMigDeviceHandle`](static@sys::nvmlDeviceGetDeviceHandleFromMigDeviceHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetDeviceHandleFromMigDeviceHandle")]
#[inline]
pub unsafe fn device_get_device_handle_from_mig_device_handle(
    mig_device: Device,
) -> Result<Device, DeviceGetDeviceHandleFromMigDeviceHandleError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetDeviceHandleFromMigDeviceHandle,
            (mig_device.as_raw(), call::pointer(&mut device)),
        )
    };
    call::check(returned, device)
}

/// Why [`device_get_device_handle_from_mig_device_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDeviceHandleFromMigDeviceHandleError {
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
error!(
    DeviceGetDeviceHandleFromMigDeviceHandleError,
    "nvmlDeviceGetDeviceHandleFromMigDeviceHandle", [1, 2, 3, 999]
);

/// Calls `nvmlDeviceGetGpuInstanceById` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `id`
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceByIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstanceById(
///     nvmlDevice_t device,
///     unsigned int id,
///     nvmlGpuInstance_t *gpuInstance);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceById`](static@sys::nvmlDeviceGetGpuInstanceById) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceById")]
#[inline]
pub unsafe fn device_get_gpu_instance_by_id(
    device: Device,
    id: u32,
) -> Result<GpuInstance, DeviceGetGpuInstanceByIdError> {
    let mut gpu_instance = GpuInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstanceById,
            (device.as_raw(), id, call::pointer(&mut gpu_instance)),
        )
    };
    call::check(returned, gpu_instance)
}

/// Why [`device_get_gpu_instance_by_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceByIdError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGpuInstanceByIdError, "nvmlDeviceGetGpuInstanceById", [1, 2, 3, 4, 6]);

/// Calls `nvmlDeviceGetGpuInstanceId` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `id` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstanceId(nvmlDevice_t device, unsigned int *id);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceId`](static@sys::nvmlDeviceGetGpuInstanceId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceId")]
#[inline]
pub unsafe fn device_get_gpu_instance_id(
    device: Device,
) -> Result<u32, DeviceGetGpuInstanceIdError> {
    let mut id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstanceId,
            (device.as_raw(), call::pointer(&mut id)),
        )
    };
    call::check(returned, id)
}

/// Why [`device_get_gpu_instance_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceIdError {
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
error!(DeviceGetGpuInstanceIdError, "nvmlDeviceGetGpuInstanceId", [1, 2, 3, 999]);

/// Calls `nvmlDeviceGetGpuInstancePossiblePlacements` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `placements`
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstancePossiblePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `placements` must have as many elements as the function reads or writes, which cannot be checked.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstancePossiblePlacements(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     nvmlGpuInstancePlacement_t *placements,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstancePossiblePlacements`](static@sys::nvmlDeviceGetGpuInstancePossiblePlacements) is the raw function, exported as `nvmlDeviceGetGpuInstancePossiblePlacements_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(
    alias(
        "nvmlDeviceGetGpuInstancePossiblePlacements",
        "nvmlDeviceGetGpuInstancePossiblePlacements_v2"
    )
)]
#[inline]
pub unsafe fn device_get_gpu_instance_possible_placements(
    device: Device,
    profile_id: u32,
    placements: &mut [GpuInstancePlacement],
) -> Result<u32, DeviceGetGpuInstancePossiblePlacementsError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstancePossiblePlacements,
            (
                device.as_raw(),
                profile_id,
                call::pointer(placements),
                call::pointer(&mut count),
            ),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_gpu_instance_possible_placements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstancePossiblePlacementsError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstancePossiblePlacementsError,
    "nvmlDeviceGetGpuInstancePossiblePlacements", [1, 2, 3, 4]
);

/// Calls `nvmlDeviceGetGpuInstanceProfileInfo` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile`
/// - `info` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstanceProfileInfo(
///     nvmlDevice_t device,
///     unsigned int profile,
///     nvmlGpuInstanceProfileInfo_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceProfileInfo`](static@sys::nvmlDeviceGetGpuInstanceProfileInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfo")]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info(
    device: Device,
    profile: u32,
) -> Result<GpuInstanceProfileInfo, DeviceGetGpuInstanceProfileInfoError> {
    let mut info = GpuInstanceProfileInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstanceProfileInfo,
            (device.as_raw(), profile, call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`device_get_gpu_instance_profile_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceProfileInfoError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceProfileInfoError, "nvmlDeviceGetGpuInstanceProfileInfo", [1, 2,
    3, 4]
);

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoByIdV` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `info`
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoByIdVError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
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
/// nvmlReturn_t nvmlDeviceGetGpuInstanceProfileInfoByIdV(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     nvmlGpuInstanceProfileInfo_v2_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV`](static@sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfoByIdV")]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_by_id_v(
    device: Device,
    profile_id: u32,
    info: &mut GpuInstanceProfileInfoV2,
) -> Result<(), DeviceGetGpuInstanceProfileInfoByIdVError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV,
            (device.as_raw(), profile_id, call::pointer(info)),
        )
    }
}

/// Why [`device_get_gpu_instance_profile_info_by_id_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceProfileInfoByIdVError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceProfileInfoByIdVError,
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV", [1, 2, 3, 4]
);

/// Calls `nvmlDeviceGetGpuInstanceProfileInfoV` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile`
/// - `info`
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`.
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
/// nvmlReturn_t nvmlDeviceGetGpuInstanceProfileInfoV(
///     nvmlDevice_t device,
///     unsigned int profile,
///     nvmlGpuInstanceProfileInfo_v2_t *info);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceProfileInfoV`](static@sys::nvmlDeviceGetGpuInstanceProfileInfoV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfoV")]
#[inline]
pub unsafe fn device_get_gpu_instance_profile_info_v(
    device: Device,
    profile: u32,
    info: &mut GpuInstanceProfileInfoV2,
) -> Result<(), DeviceGetGpuInstanceProfileInfoVError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetGpuInstanceProfileInfoV,
            (device.as_raw(), profile, call::pointer(info)),
        )
    }
}

/// Why [`device_get_gpu_instance_profile_info_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceProfileInfoVError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceProfileInfoVError, "nvmlDeviceGetGpuInstanceProfileInfoV", [1, 2,
    3, 4]
);

/// Calls `nvmlDeviceGetGpuInstanceRemainingCapacity` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceRemainingCapacityError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstanceRemainingCapacity(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstanceRemainingCapacity`](static@sys::nvmlDeviceGetGpuInstanceRemainingCapacity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstanceRemainingCapacity")]
#[inline]
pub unsafe fn device_get_gpu_instance_remaining_capacity(
    device: Device,
    profile_id: u32,
) -> Result<u32, DeviceGetGpuInstanceRemainingCapacityError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstanceRemainingCapacity,
            (device.as_raw(), profile_id, call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_gpu_instance_remaining_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstanceRemainingCapacityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceRemainingCapacityError,
    "nvmlDeviceGetGpuInstanceRemainingCapacity", [1, 2, 3, 4]
);

/// Calls `nvmlDeviceGetGpuInstances` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `profile_id` (`profileId` in C)
/// - `gpu_instances` (`gpuInstances` in C)
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstancesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `gpu_instances` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each handle in `gpu_instances` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetGpuInstances(
///     nvmlDevice_t device,
///     unsigned int profileId,
///     nvmlGpuInstance_t *gpuInstances,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlDeviceGetGpuInstances`](static@sys::nvmlDeviceGetGpuInstances) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetGpuInstances")]
#[inline]
pub unsafe fn device_get_gpu_instances(
    device: Device,
    profile_id: u32,
    gpu_instances: &mut [GpuInstance],
) -> Result<u32, DeviceGetGpuInstancesError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetGpuInstances,
            (
                device.as_raw(),
                profile_id,
                call::pointer(gpu_instances),
                call::pointer(&mut count),
            ),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_gpu_instances()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGpuInstancesError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGpuInstancesError, "nvmlDeviceGetGpuInstances", [1, 2, 3, 4]);

/// Calls `nvmlDeviceGetMaxMigDeviceCount` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetMaxMigDeviceCountError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMaxMigDeviceCount(
///     nvmlDevice_t device,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlDeviceGetMaxMigDeviceCount`](static@sys::nvmlDeviceGetMaxMigDeviceCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetMaxMigDeviceCount")]
#[inline]
pub unsafe fn device_get_max_mig_device_count(
    device: Device,
) -> Result<u32, DeviceGetMaxMigDeviceCountError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMaxMigDeviceCount,
            (device.as_raw(), call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_max_mig_device_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMaxMigDeviceCountError {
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
error!(DeviceGetMaxMigDeviceCountError, "nvmlDeviceGetMaxMigDeviceCount", [1, 2, 999]);

/// Calls `nvmlDeviceGetMigDeviceHandleByIndex` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `index`
/// - `migDevice` is the return value
///
/// # Errors
///
/// [`DeviceGetMigDeviceHandleByIndexError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMigDeviceHandleByIndex(
///     nvmlDevice_t device,
///     unsigned int index,
///     nvmlDevice_t *migDevice);
/// ```
///
/// [`sys::nvmlDeviceGetMigDeviceHandleByIndex`](static@sys::nvmlDeviceGetMigDeviceHandleByIndex) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetMigDeviceHandleByIndex")]
#[inline]
pub unsafe fn device_get_mig_device_handle_by_index(
    device: Device,
    index: u32,
) -> Result<Device, DeviceGetMigDeviceHandleByIndexError> {
    let mut mig_device = Device::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMigDeviceHandleByIndex,
            (device.as_raw(), index, call::pointer(&mut mig_device)),
        )
    };
    call::check(returned, mig_device)
}

/// Why [`device_get_mig_device_handle_by_index()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMigDeviceHandleByIndexError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetMigDeviceHandleByIndexError, "nvmlDeviceGetMigDeviceHandleByIndex", [1, 2,
    3, 6, 999]
);

/// Calls `nvmlDeviceGetMigMode` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `currentMode` is the first value returned
/// - `pendingMode` is the second value returned
///
/// # Errors
///
/// [`DeviceGetMigModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMigMode(
///     nvmlDevice_t device,
///     unsigned int *currentMode,
///     unsigned int *pendingMode);
/// ```
///
/// [`sys::nvmlDeviceGetMigMode`](static@sys::nvmlDeviceGetMigMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceGetMigMode")]
#[inline]
pub unsafe fn device_get_mig_mode(
    device: Device,
) -> Result<(bool, bool), DeviceGetMigModeError> {
    let mut current_mode = u32::default();
    let mut pending_mode = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetMigMode,
            (
                device.as_raw(),
                call::pointer(&mut current_mode),
                call::pointer(&mut pending_mode),
            ),
        )
    };
    call::check(returned, (current_mode != 0, pending_mode != 0))
}

/// Why [`device_get_mig_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMigModeError {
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
error!(DeviceGetMigModeError, "nvmlDeviceGetMigMode", [1, 2, 3, 999]);

/// Calls `nvmlDeviceIsMigDeviceHandle` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `isMigDevice` is the return value
///
/// # Errors
///
/// [`DeviceIsMigDeviceHandleError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceIsMigDeviceHandle(
///     nvmlDevice_t device,
///     unsigned int *isMigDevice);
/// ```
///
/// [`sys::nvmlDeviceIsMigDeviceHandle`](static@sys::nvmlDeviceIsMigDeviceHandle) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceIsMigDeviceHandle")]
#[inline]
pub unsafe fn device_is_mig_device_handle(
    device: Device,
) -> Result<bool, DeviceIsMigDeviceHandleError> {
    let mut is_mig_device = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceIsMigDeviceHandle,
            (device.as_raw(), call::pointer(&mut is_mig_device)),
        )
    };
    call::check(returned, is_mig_device != 0)
}

/// Why [`device_is_mig_device_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceIsMigDeviceHandleError {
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
error!(DeviceIsMigDeviceHandleError, "nvmlDeviceIsMigDeviceHandle", [1, 2, 3, 999]);

/// Calls `nvmlDeviceSetMigMode` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `device`
/// - `mode`
/// - `activationStatus` is the return value
///
/// # Errors
///
/// [`DeviceSetMigModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `ResetRequired`, `InUse`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - This can reset the device. Its instances and MIG device handles must not be used afterwards.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetMigMode(
///     nvmlDevice_t device,
///     unsigned int mode,
///     nvmlReturn_t *activationStatus);
/// ```
///
/// [`sys::nvmlDeviceSetMigMode`](static@sys::nvmlDeviceSetMigMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlDeviceSetMigMode")]
#[inline]
pub unsafe fn device_set_mig_mode(
    device: Device,
    mode: bool,
) -> Result<Status, DeviceSetMigModeError> {
    let mut activation_status = Status::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceSetMigMode,
            (device.as_raw(), mode.into(), call::pointer(&mut activation_status)),
        )
    };
    call::check(returned, activation_status)
}

/// Why [`device_set_mig_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMigModeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_RESET_REQUIRED` (16): from a note.
    ResetRequired,
    /// `NVML_ERROR_IN_USE` (19): from a note.
    InUse,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMigModeError, "nvmlDeviceSetMigMode", [1, 2, 3, 4, 16, 19]);

/// Calls `nvmlGpuInstanceCreateComputeInstance` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile_id` (`profileId` in C)
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceCreateComputeInstanceError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InsufficientResources`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceCreateComputeInstance(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profileId,
///     nvmlComputeInstance_t *computeInstance);
/// ```
///
/// [`sys::nvmlGpuInstanceCreateComputeInstance`](static@sys::nvmlGpuInstanceCreateComputeInstance) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceCreateComputeInstance")]
#[inline]
pub unsafe fn gpu_instance_create_compute_instance(
    gpu_instance: GpuInstance,
    profile_id: u32,
) -> Result<ComputeInstance, GpuInstanceCreateComputeInstanceError> {
    let mut compute_instance = ComputeInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceCreateComputeInstance,
            (gpu_instance.as_raw(), profile_id, call::pointer(&mut compute_instance)),
        )
    };
    call::check(returned, compute_instance)
}

/// Why [`gpu_instance_create_compute_instance()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceCreateComputeInstanceError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceCreateComputeInstanceError, "nvmlGpuInstanceCreateComputeInstance", [1, 2,
    3, 4, 23]
);

/// Calls `nvmlGpuInstanceCreateComputeInstanceWithPlacement` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile_id` (`profileId` in C)
/// - `placement`
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceCreateComputeInstanceWithPlacementError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientResources`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceCreateComputeInstanceWithPlacement(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profileId,
///     const nvmlComputeInstancePlacement_t *placement,
///     nvmlComputeInstance_t *computeInstance);
/// ```
///
/// [`sys::nvmlGpuInstanceCreateComputeInstanceWithPlacement`](static@sys::nvmlGpuInstanceCreateComputeInstanceWithPlacement) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceCreateComputeInstanceWithPlacement")]
#[inline]
pub unsafe fn gpu_instance_create_compute_instance_with_placement(
    gpu_instance: GpuInstance,
    profile_id: u32,
    placement: &ComputeInstancePlacement,
) -> Result<ComputeInstance, GpuInstanceCreateComputeInstanceWithPlacementError> {
    let mut compute_instance = ComputeInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceCreateComputeInstanceWithPlacement,
            (
                gpu_instance.as_raw(),
                profile_id,
                call::pointer(placement),
                call::pointer(&mut compute_instance),
            ),
        )
    };
    call::check(returned, compute_instance)
}

/// Why [`gpu_instance_create_compute_instance_with_placement()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceCreateComputeInstanceWithPlacementError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceCreateComputeInstanceWithPlacementError,
    "nvmlGpuInstanceCreateComputeInstanceWithPlacement", [1, 2, 3, 4, 23]
);

/// Calls `nvmlGpuInstanceDestroy` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
///
/// # Errors
///
/// [`GpuInstanceDestroyError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `InUse`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Neither the instance nor a MIG device handle within it may be used, during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceDestroy(nvmlGpuInstance_t gpuInstance);
/// ```
///
/// [`sys::nvmlGpuInstanceDestroy`](static@sys::nvmlGpuInstanceDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceDestroy")]
#[inline]
pub unsafe fn gpu_instance_destroy(
    gpu_instance: GpuInstance,
) -> Result<(), GpuInstanceDestroyError> {
    unsafe { call::run(&sys::nvmlGpuInstanceDestroy, (gpu_instance.as_raw(),)) }
}

/// Why [`gpu_instance_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceDestroyError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpuInstanceDestroyError, "nvmlGpuInstanceDestroy", [1, 2, 3, 4, 19]);

/// Calls `nvmlGpuInstanceGetComputeInstanceById` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `id`
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceByIdError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `NotFound`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstanceById(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int id,
///     nvmlComputeInstance_t *computeInstance);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstanceById`](static@sys::nvmlGpuInstanceGetComputeInstanceById) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstanceById")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_by_id(
    gpu_instance: GpuInstance,
    id: u32,
) -> Result<ComputeInstance, GpuInstanceGetComputeInstanceByIdError> {
    let mut compute_instance = ComputeInstance::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetComputeInstanceById,
            (gpu_instance.as_raw(), id, call::pointer(&mut compute_instance)),
        )
    };
    call::check(returned, compute_instance)
}

/// Why [`gpu_instance_get_compute_instance_by_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstanceByIdError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceByIdError, "nvmlGpuInstanceGetComputeInstanceById", [1,
    2, 3, 4, 6]
);

/// Calls `nvmlGpuInstanceGetComputeInstancePossiblePlacements` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile_id` (`profileId` in C)
/// - `placements`
/// - `count` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstancePossiblePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - `placements` must have as many elements as the function reads or writes, which cannot be checked.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstancePossiblePlacements(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profileId,
///     nvmlComputeInstancePlacement_t *placements,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstancePossiblePlacements`](static@sys::nvmlGpuInstanceGetComputeInstancePossiblePlacements) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstancePossiblePlacements")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_possible_placements(
    gpu_instance: GpuInstance,
    profile_id: u32,
    placements: &mut [ComputeInstancePlacement],
) -> Result<u32, GpuInstanceGetComputeInstancePossiblePlacementsError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetComputeInstancePossiblePlacements,
            (
                gpu_instance.as_raw(),
                profile_id,
                call::pointer(placements),
                call::pointer(&mut count),
            ),
        )
    };
    call::check(returned, count)
}

/// Why [`gpu_instance_get_compute_instance_possible_placements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstancePossiblePlacementsError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstancePossiblePlacementsError,
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements", [1, 2, 3, 4]
);

/// Calls `nvmlGpuInstanceGetComputeInstanceProfileInfo` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile`
/// - `eng_profile` (`engProfile` in C)
/// - `info` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceProfileInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstanceProfileInfo(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profile,
///     unsigned int engProfile,
///     nvmlComputeInstanceProfileInfo_t *info);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstanceProfileInfo`](static@sys::nvmlGpuInstanceGetComputeInstanceProfileInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstanceProfileInfo")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_profile_info(
    gpu_instance: GpuInstance,
    profile: u32,
    eng_profile: u32,
) -> Result<ComputeInstanceProfileInfo, GpuInstanceGetComputeInstanceProfileInfoError> {
    let mut info = ComputeInstanceProfileInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetComputeInstanceProfileInfo,
            (gpu_instance.as_raw(), profile, eng_profile, call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`gpu_instance_get_compute_instance_profile_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstanceProfileInfoError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceProfileInfoError,
    "nvmlGpuInstanceGetComputeInstanceProfileInfo", [1, 2, 3, 4]
);

/// Calls `nvmlGpuInstanceGetComputeInstanceProfileInfoV` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile`
/// - `eng_profile` (`engProfile` in C)
/// - `info`
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceProfileInfoVError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - Each `version` in `info` must stay as `Default` sets it.
/// - Each array in `info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstanceProfileInfoV(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profile,
///     unsigned int engProfile,
///     nvmlComputeInstanceProfileInfo_v2_t *info);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV`](static@sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstanceProfileInfoV")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_profile_info_v(
    gpu_instance: GpuInstance,
    profile: u32,
    eng_profile: u32,
    info: &mut ComputeInstanceProfileInfoV2,
) -> Result<(), GpuInstanceGetComputeInstanceProfileInfoVError> {
    unsafe {
        call::run(
            &sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV,
            (gpu_instance.as_raw(), profile, eng_profile, call::pointer(info)),
        )
    }
}

/// Why [`gpu_instance_get_compute_instance_profile_info_v()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstanceProfileInfoVError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceProfileInfoVError,
    "nvmlGpuInstanceGetComputeInstanceProfileInfoV", [1, 2, 3, 4]
);

/// Calls `nvmlGpuInstanceGetComputeInstanceRemainingCapacity` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile_id` (`profileId` in C)
/// - `count` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceRemainingCapacityError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstanceRemainingCapacity(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profileId,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstanceRemainingCapacity`](static@sys::nvmlGpuInstanceGetComputeInstanceRemainingCapacity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstanceRemainingCapacity")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instance_remaining_capacity(
    gpu_instance: GpuInstance,
    profile_id: u32,
) -> Result<u32, GpuInstanceGetComputeInstanceRemainingCapacityError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetComputeInstanceRemainingCapacity,
            (gpu_instance.as_raw(), profile_id, call::pointer(&mut count)),
        )
    };
    call::check(returned, count)
}

/// Why [`gpu_instance_get_compute_instance_remaining_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstanceRemainingCapacityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceRemainingCapacityError,
    "nvmlGpuInstanceGetComputeInstanceRemainingCapacity", [1, 2, 3, 4]
);

/// Calls `nvmlGpuInstanceGetComputeInstances` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `profile_id` (`profileId` in C)
/// - `compute_instances` (`computeInstances` in C)
/// - `count` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstancesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
/// - `compute_instances` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each handle in `compute_instances` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetComputeInstances(
///     nvmlGpuInstance_t gpuInstance,
///     unsigned int profileId,
///     nvmlComputeInstance_t *computeInstances,
///     unsigned int *count);
/// ```
///
/// [`sys::nvmlGpuInstanceGetComputeInstances`](static@sys::nvmlGpuInstanceGetComputeInstances) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetComputeInstances")]
#[inline]
pub unsafe fn gpu_instance_get_compute_instances(
    gpu_instance: GpuInstance,
    profile_id: u32,
    compute_instances: &mut [ComputeInstance],
) -> Result<u32, GpuInstanceGetComputeInstancesError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetComputeInstances,
            (
                gpu_instance.as_raw(),
                profile_id,
                call::pointer(compute_instances),
                call::pointer(&mut count),
            ),
        )
    };
    call::check(returned, count)
}

/// Why [`gpu_instance_get_compute_instances()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetComputeInstancesError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstancesError, "nvmlGpuInstanceGetComputeInstances", [1, 2, 3,
    4]
);

/// Calls `nvmlGpuInstanceGetInfo` (Multi Instance GPU Management).
///
/// # Parameters
///
/// - `gpu_instance` (`gpuInstance` in C)
/// - `info` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetInfoError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`.
///
/// # Safety
///
/// - `gpu_instance` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpuInstanceGetInfo(
///     nvmlGpuInstance_t gpuInstance,
///     nvmlGpuInstanceInfo_t *info);
/// ```
///
/// [`sys::nvmlGpuInstanceGetInfo`](static@sys::nvmlGpuInstanceGetInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlMultiInstanceGPU.html).
#[doc(alias = "nvmlGpuInstanceGetInfo")]
#[inline]
pub unsafe fn gpu_instance_get_info(
    gpu_instance: GpuInstance,
) -> Result<GpuInstanceInfo, GpuInstanceGetInfoError> {
    let mut info = GpuInstanceInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpuInstanceGetInfo,
            (gpu_instance.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`gpu_instance_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpuInstanceGetInfoError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpuInstanceGetInfoError, "nvmlGpuInstanceGetInfo", [1, 2, 4]);

/// The C handle `nvmlComputeInstance_t`.
#[doc(alias("nvmlComputeInstance_t", "nvmlComputeInstance_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ComputeInstance(*mut sys::nvmlComputeInstance_st);
handle!(ComputeInstance, * mut sys::nvmlComputeInstance_st);

/// The C struct `nvmlComputeInstanceInfo_t`.
#[doc(alias("nvmlComputeInstanceInfo_t", "nvmlComputeInstanceInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceInfo {
    /// `device`, at offset 0.
    pub device: Device,
    /// `gpuInstance`, at offset 8.
    #[doc(alias = "gpuInstance")]
    pub gpu_instance: GpuInstance,
    /// `id`, at offset 16.
    pub id: u32,
    /// `profileId`, at offset 20.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// `placement`, at offset 24.
    pub placement: ComputeInstancePlacement,
}
copy!(ComputeInstanceInfo);
zeroed!(ComputeInstanceInfo);
layout!(
    ComputeInstanceInfo, size = 32, align = 8, gpu_instance = 8, id = 16, profile_id =
    20, placement = 24
);

/// The C struct `nvmlComputeInstancePlacement_t`.
#[doc(alias("nvmlComputeInstancePlacement_t", "nvmlComputeInstancePlacement_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstancePlacement {
    /// `start`, at offset 0.
    pub start: u32,
    /// `size`, at offset 4.
    pub size: u32,
}
copy!(ComputeInstancePlacement);
zeroed!(ComputeInstancePlacement);
layout!(ComputeInstancePlacement, size = 8, align = 4, size = 4);

/// The C struct `nvmlComputeInstanceProfileInfo_t`.
#[doc(alias("nvmlComputeInstanceProfileInfo_t", "nvmlComputeInstanceProfileInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfo {
    /// `id`, at offset 0.
    pub id: u32,
    /// `sliceCount`, at offset 4.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 8.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 12.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `sharedCopyEngineCount`, at offset 16.
    #[doc(alias = "sharedCopyEngineCount")]
    pub shared_copy_engine_count: u32,
    /// `sharedDecoderCount`, at offset 20.
    #[doc(alias = "sharedDecoderCount")]
    pub shared_decoder_count: u32,
    /// `sharedEncoderCount`, at offset 24.
    #[doc(alias = "sharedEncoderCount")]
    pub shared_encoder_count: u32,
    /// `sharedJpegCount`, at offset 28.
    #[doc(alias = "sharedJpegCount")]
    pub shared_jpeg_count: u32,
    /// `sharedOfaCount`, at offset 32.
    #[doc(alias = "sharedOfaCount")]
    pub shared_ofa_count: u32,
}
copy!(ComputeInstanceProfileInfo);
zeroed!(ComputeInstanceProfileInfo);
layout!(
    ComputeInstanceProfileInfo, size = 36, align = 4, slice_count = 4, instance_count =
    8, multiprocessor_count = 12, shared_copy_engine_count = 16, shared_decoder_count =
    20, shared_encoder_count = 24, shared_jpeg_count = 28, shared_ofa_count = 32
);

/// The C struct `nvmlComputeInstanceProfileInfo_v2_t`.
#[doc(
    alias("nvmlComputeInstanceProfileInfo_v2_t", "nvmlComputeInstanceProfileInfo_v2_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfoV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// `id`, at offset 4.
    pub id: u32,
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 12.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 16.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `sharedCopyEngineCount`, at offset 20.
    #[doc(alias = "sharedCopyEngineCount")]
    pub shared_copy_engine_count: u32,
    /// `sharedDecoderCount`, at offset 24.
    #[doc(alias = "sharedDecoderCount")]
    pub shared_decoder_count: u32,
    /// `sharedEncoderCount`, at offset 28.
    #[doc(alias = "sharedEncoderCount")]
    pub shared_encoder_count: u32,
    /// `sharedJpegCount`, at offset 32.
    #[doc(alias = "sharedJpegCount")]
    pub shared_jpeg_count: u32,
    /// `sharedOfaCount`, at offset 36.
    #[doc(alias = "sharedOfaCount")]
    pub shared_ofa_count: u32,
    /// `name`, at offset 40.
    pub name: [c_char; 96],
}
copy!(ComputeInstanceProfileInfoV2);
zeroed!(ComputeInstanceProfileInfoV2, version = sys::nvmlComputeInstanceProfileInfo_v2);
layout!(
    ComputeInstanceProfileInfoV2, size = 136, align = 4, id = 4, slice_count = 8,
    instance_count = 12, multiprocessor_count = 16, shared_copy_engine_count = 20,
    shared_decoder_count = 24, shared_encoder_count = 28, shared_jpeg_count = 32,
    shared_ofa_count = 36, name = 40
);

/// The C struct `nvmlComputeInstanceProfileInfo_v3_t`.
#[doc(
    alias("nvmlComputeInstanceProfileInfo_v3_t", "nvmlComputeInstanceProfileInfo_v3_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfoV3 {
    /// `version`, at offset 0.
    pub version: u32,
    /// `id`, at offset 4.
    pub id: u32,
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 12.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 16.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `sharedCopyEngineCount`, at offset 20.
    #[doc(alias = "sharedCopyEngineCount")]
    pub shared_copy_engine_count: u32,
    /// `sharedDecoderCount`, at offset 24.
    #[doc(alias = "sharedDecoderCount")]
    pub shared_decoder_count: u32,
    /// `sharedEncoderCount`, at offset 28.
    #[doc(alias = "sharedEncoderCount")]
    pub shared_encoder_count: u32,
    /// `sharedJpegCount`, at offset 32.
    #[doc(alias = "sharedJpegCount")]
    pub shared_jpeg_count: u32,
    /// `sharedOfaCount`, at offset 36.
    #[doc(alias = "sharedOfaCount")]
    pub shared_ofa_count: u32,
    /// `name`, at offset 40.
    pub name: [c_char; 96],
    /// `capabilities`, at offset 136.
    pub capabilities: u32,
}
copy!(ComputeInstanceProfileInfoV3);
zeroed!(ComputeInstanceProfileInfoV3, version = sys::nvmlComputeInstanceProfileInfo_v3);
layout!(
    ComputeInstanceProfileInfoV3, size = 140, align = 4, id = 4, slice_count = 8,
    instance_count = 12, multiprocessor_count = 16, shared_copy_engine_count = 20,
    shared_decoder_count = 24, shared_encoder_count = 28, shared_jpeg_count = 32,
    shared_ofa_count = 36, name = 40, capabilities = 136
);

/// The C struct `nvmlGpuInstanceInfo_t`.
#[doc(alias("nvmlGpuInstanceInfo_t", "nvmlGpuInstanceInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceInfo {
    /// `device`, at offset 0.
    pub device: Device,
    /// `id`, at offset 8.
    pub id: u32,
    /// `profileId`, at offset 12.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// `placement`, at offset 16.
    pub placement: GpuInstancePlacement,
}
copy!(GpuInstanceInfo);
zeroed!(GpuInstanceInfo);
layout!(GpuInstanceInfo, size = 24, align = 8, id = 8, profile_id = 12, placement = 16);

/// The C struct `nvmlGpuInstancePlacement_t`.
#[doc(alias("nvmlGpuInstancePlacement_t", "nvmlGpuInstancePlacement_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstancePlacement {
    /// `start`, at offset 0.
    pub start: u32,
    /// `size`, at offset 4.
    pub size: u32,
}
copy!(GpuInstancePlacement);
zeroed!(GpuInstancePlacement);
layout!(GpuInstancePlacement, size = 8, align = 4, size = 4);

/// The C struct `nvmlGpuInstanceProfileInfo_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_t", "nvmlGpuInstanceProfileInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfo {
    /// `id`, at offset 0.
    pub id: u32,
    /// `isP2pSupported`, at offset 4.
    #[doc(alias = "isP2pSupported")]
    pub is_p2p_supported: u32,
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 12.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 16.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `copyEngineCount`, at offset 20.
    #[doc(alias = "copyEngineCount")]
    pub copy_engine_count: u32,
    /// `decoderCount`, at offset 24.
    #[doc(alias = "decoderCount")]
    pub decoder_count: u32,
    /// `encoderCount`, at offset 28.
    #[doc(alias = "encoderCount")]
    pub encoder_count: u32,
    /// `jpegCount`, at offset 32.
    #[doc(alias = "jpegCount")]
    pub jpeg_count: u32,
    /// `ofaCount`, at offset 36.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// `memorySizeMB`, at offset 40.
    #[doc(alias = "memorySizeMB")]
    pub memory_size_mb: u64,
}
copy!(GpuInstanceProfileInfo);
zeroed!(GpuInstanceProfileInfo);
layout!(
    GpuInstanceProfileInfo, size = 48, align = 8, is_p2p_supported = 4, slice_count = 8,
    instance_count = 12, multiprocessor_count = 16, copy_engine_count = 20, decoder_count
    = 24, encoder_count = 28, jpeg_count = 32, ofa_count = 36, memory_size_mb = 40
);

/// The C struct `nvmlGpuInstanceProfileInfo_v2_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_v2_t", "nvmlGpuInstanceProfileInfo_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfoV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// `id`, at offset 4.
    pub id: u32,
    /// `isP2pSupported`, at offset 8.
    #[doc(alias = "isP2pSupported")]
    pub is_p2p_supported: u32,
    /// `sliceCount`, at offset 12.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 16.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 20.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `copyEngineCount`, at offset 24.
    #[doc(alias = "copyEngineCount")]
    pub copy_engine_count: u32,
    /// `decoderCount`, at offset 28.
    #[doc(alias = "decoderCount")]
    pub decoder_count: u32,
    /// `encoderCount`, at offset 32.
    #[doc(alias = "encoderCount")]
    pub encoder_count: u32,
    /// `jpegCount`, at offset 36.
    #[doc(alias = "jpegCount")]
    pub jpeg_count: u32,
    /// `ofaCount`, at offset 40.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// `memorySizeMB`, at offset 48.
    #[doc(alias = "memorySizeMB")]
    pub memory_size_mb: u64,
    /// `name`, at offset 56.
    pub name: [c_char; 96],
}
copy!(GpuInstanceProfileInfoV2);
zeroed!(GpuInstanceProfileInfoV2, version = sys::nvmlGpuInstanceProfileInfo_v2);
layout!(
    GpuInstanceProfileInfoV2, size = 152, align = 8, id = 4, is_p2p_supported = 8,
    slice_count = 12, instance_count = 16, multiprocessor_count = 20, copy_engine_count =
    24, decoder_count = 28, encoder_count = 32, jpeg_count = 36, ofa_count = 40,
    memory_size_mb = 48, name = 56
);

/// The C struct `nvmlGpuInstanceProfileInfo_v3_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_v3_t", "nvmlGpuInstanceProfileInfo_v3_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfoV3 {
    /// `version`, at offset 0.
    pub version: u32,
    /// `id`, at offset 4.
    pub id: u32,
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// `instanceCount`, at offset 12.
    #[doc(alias = "instanceCount")]
    pub instance_count: u32,
    /// `multiprocessorCount`, at offset 16.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `copyEngineCount`, at offset 20.
    #[doc(alias = "copyEngineCount")]
    pub copy_engine_count: u32,
    /// `decoderCount`, at offset 24.
    #[doc(alias = "decoderCount")]
    pub decoder_count: u32,
    /// `encoderCount`, at offset 28.
    #[doc(alias = "encoderCount")]
    pub encoder_count: u32,
    /// `jpegCount`, at offset 32.
    #[doc(alias = "jpegCount")]
    pub jpeg_count: u32,
    /// `ofaCount`, at offset 36.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// `memorySizeMB`, at offset 40.
    #[doc(alias = "memorySizeMB")]
    pub memory_size_mb: u64,
    /// `name`, at offset 48.
    pub name: [c_char; 96],
    /// `capabilities`, at offset 144.
    pub capabilities: u32,
}
copy!(GpuInstanceProfileInfoV3);
zeroed!(GpuInstanceProfileInfoV3, version = sys::nvmlGpuInstanceProfileInfo_v3);
layout!(
    GpuInstanceProfileInfoV3, size = 152, align = 8, id = 4, slice_count = 8,
    instance_count = 12, multiprocessor_count = 16, copy_engine_count = 20, decoder_count
    = 24, encoder_count = 28, jpeg_count = 32, ofa_count = 36, memory_size_mb = 40, name
    = 48, capabilities = 144
);

/// `NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT")]
pub const COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT: i32 = 1;

/// `NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED")]
pub const COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED: i32 = 0;

/// `NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_1_SLICE: i32 = 0;

/// `NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1")]
pub const COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1: i32 = 7;

/// `NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_2_SLICE: i32 = 1;

/// `NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_3_SLICE: i32 = 2;

/// `NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_4_SLICE: i32 = 3;

/// `NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_6_SLICE: i32 = 6;

/// `NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_7_SLICE: i32 = 4;

/// `NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL")]
pub const COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL: i32 = 8;

/// `NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE")]
pub const COMPUTE_INSTANCE_PROFILE_8_SLICE: i32 = 5;

/// `NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX")]
pub const COMPUTE_INSTANCE_PROFILE_CAPS_GFX: i32 = 1;

/// `NVML_COMPUTE_INSTANCE_PROFILE_COUNT` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_PROFILE_COUNT")]
pub const COMPUTE_INSTANCE_PROFILE_COUNT: i32 = 9;

/// `NVML_DEVICE_MIG_DISABLE` in C.
#[doc(alias = "NVML_DEVICE_MIG_DISABLE")]
pub const DEVICE_MIG_DISABLE: i32 = 0;

/// `NVML_DEVICE_MIG_ENABLE` in C.
#[doc(alias = "NVML_DEVICE_MIG_ENABLE")]
pub const DEVICE_MIG_ENABLE: i32 = 1;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE")]
pub const GPU_INSTANCE_PROFILE_1_SLICE: i32 = 0;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME")]
pub const GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME: i32 = 15;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX")]
pub const GPU_INSTANCE_PROFILE_1_SLICE_GFX: i32 = 10;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME")]
pub const GPU_INSTANCE_PROFILE_1_SLICE_NO_ME: i32 = 13;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1")]
pub const GPU_INSTANCE_PROFILE_1_SLICE_REV1: i32 = 7;

/// `NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2")]
pub const GPU_INSTANCE_PROFILE_1_SLICE_REV2: i32 = 9;

/// `NVML_GPU_INSTANCE_PROFILE_2_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_2_SLICE")]
pub const GPU_INSTANCE_PROFILE_2_SLICE: i32 = 1;

/// `NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME")]
pub const GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME: i32 = 16;

/// `NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX")]
pub const GPU_INSTANCE_PROFILE_2_SLICE_GFX: i32 = 11;

/// `NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME")]
pub const GPU_INSTANCE_PROFILE_2_SLICE_NO_ME: i32 = 14;

/// `NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1")]
pub const GPU_INSTANCE_PROFILE_2_SLICE_REV1: i32 = 8;

/// `NVML_GPU_INSTANCE_PROFILE_3_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_3_SLICE")]
pub const GPU_INSTANCE_PROFILE_3_SLICE: i32 = 2;

/// `NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX")]
pub const GPU_INSTANCE_PROFILE_3_SLICE_GFX: i32 = 17;

/// `NVML_GPU_INSTANCE_PROFILE_4_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_4_SLICE")]
pub const GPU_INSTANCE_PROFILE_4_SLICE: i32 = 3;

/// `NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX")]
pub const GPU_INSTANCE_PROFILE_4_SLICE_GFX: i32 = 12;

/// `NVML_GPU_INSTANCE_PROFILE_6_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_6_SLICE")]
pub const GPU_INSTANCE_PROFILE_6_SLICE: i32 = 6;

/// `NVML_GPU_INSTANCE_PROFILE_7_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_7_SLICE")]
pub const GPU_INSTANCE_PROFILE_7_SLICE: i32 = 4;

/// `NVML_GPU_INSTANCE_PROFILE_8_SLICE` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_8_SLICE")]
pub const GPU_INSTANCE_PROFILE_8_SLICE: i32 = 5;

/// `NVML_GPU_INSTANCE_PROFILE_CAPS_GFX` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_CAPS_GFX")]
pub const GPU_INSTANCE_PROFILE_CAPS_GFX: i32 = 2;

/// `NVML_GPU_INSTANCE_PROFILE_CAPS_P2P` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_CAPS_P2P")]
pub const GPU_INSTANCE_PROFILE_CAPS_P2P: i32 = 1;

/// `NVML_GPU_INSTANCE_PROFILE_COUNT` in C.
#[doc(alias = "NVML_GPU_INSTANCE_PROFILE_COUNT")]
pub const GPU_INSTANCE_PROFILE_COUNT: i32 = 18;

/// `NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P` in C.
#[doc(alias = "NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P")]
pub const GPU_INTSTANCE_PROFILE_CAPS_P2P: i32 = 1;
