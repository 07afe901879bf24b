// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Multi Instance GPU Management

use super::*;

/// Destroys a MIG compute instance, provided that no process is using it. Needs a privileged
/// user.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`ComputeInstanceDestroyError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InUse`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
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
error!(
    ComputeInstanceDestroyError, "nvmlComputeInstanceDestroy", [1, 2, 3, 4, 15, 19, 999]
);

/// Returns the ID, profile and placement of a MIG compute instance, and its parent GPU and GPU
/// instance.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`ComputeInstanceGetInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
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
error!(ComputeInstanceGetInfoError, "nvmlComputeInstanceGetInfo", [1, 2, 3, 4, 15, 999]);

/// Creates a GPU instance of a given profile on a GPU that is in MIG mode. Resetting or unbinding
/// the GPU invalidates the handle. Needs a privileged user.
///
/// Free the result with [`gpu_instance_destroy()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`device_get_gpu_instance_profile_info()`].
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceCreateGpuInstanceError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InsufficientResources`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Too little of the GPU is left for such an instance.
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceCreateGpuInstanceError, "nvmlDeviceCreateGpuInstance", [1, 2, 3, 4, 15, 23,
    999]
);

/// Creates a GPU instance on chosen memory slices of a GPU that is in MIG mode. Resetting or
/// unbinding the GPU invalidates the handle. Needs a privileged user.
///
/// Free the result with [`gpu_instance_destroy()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`device_get_gpu_instance_profile_info()`].
/// - `placement`: A position from [`device_get_gpu_instance_possible_placements()`] that overlaps no other
///   instance.
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceCreateGpuInstanceWithPlacementError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `InsufficientResources`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Too little of the GPU is left for such an instance.
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceCreateGpuInstanceWithPlacementError,
    "nvmlDeviceCreateGpuInstanceWithPlacement", [1, 2, 3, 4, 15, 23, 999]
);

/// Returns the ID of the compute instance behind a MIG device. It is unique only within its GPU
/// instance.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `id` is the return value
///
/// # Errors
///
/// [`DeviceGetComputeInstanceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    DeviceGetComputeInstanceIdError, "nvmlDeviceGetComputeInstanceId", [1, 2, 3, 4, 15,
    999]
);

/// Returns the handle of the whole GPU that a MIG device is part of.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`DeviceGetDeviceHandleFromMigDeviceHandleError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    DeviceGetDeviceHandleFromMigDeviceHandleError,
    "nvmlDeviceGetDeviceHandleFromMigDeviceHandle", [1, 2, 3, 15, 999]
);

/// Looks up one of a GPU's existing MIG GPU instances by its ID. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `gpuInstance` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceByIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    DeviceGetGpuInstanceByIdError, "nvmlDeviceGetGpuInstanceById", [1, 2, 3, 4, 6, 15,
    999]
);

/// Returns the ID of the GPU instance that a MIG device belongs to. It is unique only within its
/// GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `id` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
error!(DeviceGetGpuInstanceIdError, "nvmlDeviceGetGpuInstanceId", [1, 2, 3, 4, 15, 999]);

/// Lists every position on a GPU that a GPU instance of a given profile could take, free or not.
/// It works even with MIG off. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`device_get_gpu_instance_profile_info()`].
/// - `placements`: Receives the positions. It must have room for all of them.
/// - `count` is the return value: The number of positions.
///
/// # Errors
///
/// [`DeviceGetGpuInstancePossiblePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
    DeviceGetGpuInstancePossiblePlacementsError,
    "nvmlDeviceGetGpuInstancePossiblePlacements", [1, 2, 3, 4, 7, 15, 999]
);

/// Returns the ID of a GPU instance profile and the slices, engines and memory that it provides.
/// To find every profile, count up from zero until the argument is rejected as invalid, skipping
/// unsupported ones.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: A profile constant, such as [`GPU_INSTANCE_PROFILE_1_SLICE`], rather than a profile ID.
/// - `info` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceProfileInfoError, "nvmlDeviceGetGpuInstanceProfileInfo", [1, 2,
    3, 4, 15, 999]
);

/// Reads the description of a GPU instance profile, chosen by its ID rather than by a profile
/// constant.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info`: Receives the description. Its version must be set beforehand.
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoByIdVError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    DeviceGetGpuInstanceProfileInfoByIdVError,
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV", [1, 2, 3, 4, 15, 25, 999]
);

/// Reads the description of a GPU instance profile, including its name, into a versioned
/// structure.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: A profile constant, such as [`GPU_INSTANCE_PROFILE_1_SLICE`], rather than a profile ID.
/// - `info`: Receives the description. Its version must be set beforehand.
///
/// # Errors
///
/// [`DeviceGetGpuInstanceProfileInfoVError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    DeviceGetGpuInstanceProfileInfoVError, "nvmlDeviceGetGpuInstanceProfileInfoV", [1, 2,
    3, 4, 15, 25, 999]
);

/// Returns how many more GPU instances of a given profile fit on a GPU. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`device_get_gpu_instance_profile_info()`].
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetGpuInstanceRemainingCapacityError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGpuInstanceRemainingCapacityError,
    "nvmlDeviceGetGpuInstanceRemainingCapacity", [1, 2, 3, 4, 15, 999]
);

/// Lists the GPU instances of a given profile that exist on a GPU. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`device_get_gpu_instance_profile_info()`].
/// - `gpu_instances` (`gpuInstances` in C): Receives the handles. It must have room for as many instances as the profile allows.
/// - `count` is the return value: The number of handles written.
///
/// # Errors
///
/// [`DeviceGetGpuInstancesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetGpuInstancesError, "nvmlDeviceGetGpuInstances", [1, 2, 3, 4, 15, 999]);

/// Returns how many MIG devices a GPU can hold at most, or zero if MIG is off or unsupported.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetMaxMigDeviceCountError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
error!(
    DeviceGetMaxMigDeviceCountError, "nvmlDeviceGetMaxMigDeviceCount", [1, 2, 3, 15, 999]
);

/// Returns the handle of the MIG device at an index within a GPU, and fails if that slot is
/// empty. Once the compute instance is gone the handle is stale, and NVML may reuse it for
/// another.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `migDevice` is the return value
///
/// # Errors
///
/// [`DeviceGetMigDeviceHandleByIndexError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    DeviceGetMigDeviceHandleByIndexError, "nvmlDeviceGetMigDeviceHandleByIndex", [1, 2,
    3, 6, 15, 999]
);

/// Tells whether MIG is on for a GPU now, and whether it will be once a requested change applies.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `currentMode` is the first value returned
/// - `pendingMode` is the second value returned: The mode after the next activation, which may take a reset or an unbind.
///
/// # Errors
///
/// [`DeviceGetMigModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
error!(DeviceGetMigModeError, "nvmlDeviceGetMigMode", [1, 2, 3, 15, 999]);

/// Tells whether a handle stands for a MIG compute instance rather than a whole GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `isMigDevice` is the return value
///
/// # Errors
///
/// [`DeviceIsMigDeviceHandleError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
error!(DeviceIsMigDeviceHandleError, "nvmlDeviceIsMigDeviceHandle", [1, 2, 3, 15, 999]);

/// Turns MIG on or off for a GPU, resetting or unbinding the GPU if need be. Check the returned
/// status, and read attributes such as the minor number again, since they can change. Needs root;
/// Windows can only turn MIG off.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `activationStatus` is the return value: Whether the change took effect. [`Status::IN_USE`] means retry when the GPU is idle;
///   [`Status::RESET_REQUIRED`] means reboot the virtual machine.
///
/// # Errors
///
/// [`DeviceSetMigModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `GpuIsLost`, `ResetRequired`, `InUse`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// The GPU is unusable until it has been reset.
    /// `NVML_ERROR_RESET_REQUIRED` (16): from a note.
    ResetRequired,
    /// Something is still using the GPU or the instance.
    /// `NVML_ERROR_IN_USE` (19): from a note.
    InUse,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMigModeError, "nvmlDeviceSetMigMode", [1, 2, 3, 4, 15, 16, 19, 999]);

/// Creates a compute instance of a given profile inside a MIG GPU instance. Resetting or
/// unbinding the GPU invalidates the handle. Needs a privileged user.
///
/// Free the result with [`compute_instance_destroy()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`gpu_instance_get_compute_instance_profile_info()`].
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceCreateComputeInstanceError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InsufficientResources`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Too little of the GPU is left for such an instance.
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceCreateComputeInstanceError, "nvmlGpuInstanceCreateComputeInstance", [1, 2,
    3, 4, 15, 23, 999]
);

/// Creates a compute instance on chosen compute slices of a MIG GPU instance. Resetting or
/// unbinding the GPU invalidates the handle. Needs a privileged user.
///
/// Free the result with [`compute_instance_destroy()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`gpu_instance_get_compute_instance_profile_info()`].
/// - `placement`: A position from [`gpu_instance_get_compute_instance_possible_placements()`] that overlaps no
///   other instance.
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceCreateComputeInstanceWithPlacementError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `InsufficientResources`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Too little of the GPU is left for such an instance.
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceCreateComputeInstanceWithPlacementError,
    "nvmlGpuInstanceCreateComputeInstanceWithPlacement", [1, 2, 3, 4, 15, 23, 999]
);

/// Destroys a MIG GPU instance, provided that it has no compute instances or processes left.
/// Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpuInstanceDestroyError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `InUse`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpuInstanceDestroyError, "nvmlGpuInstanceDestroy", [1, 2, 3, 4, 15, 19, 999]);

/// Looks up an existing compute instance of a MIG GPU instance by its ID. Needs a privileged
/// user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `computeInstance` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceByIdError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `NotFound`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    GpuInstanceGetComputeInstanceByIdError, "nvmlGpuInstanceGetComputeInstanceById", [1,
    2, 3, 4, 6, 15, 999]
);

/// Lists every position in a GPU instance that a compute instance of a profile could take, free
/// or not. Needs a privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`gpu_instance_get_compute_instance_profile_info()`].
/// - `placements`: Receives the positions. It must have room for all of them.
/// - `count` is the return value: The number of positions.
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstancePossiblePlacementsError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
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
    GpuInstanceGetComputeInstancePossiblePlacementsError,
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements", [1, 2, 3, 4, 7, 15, 999]
);

/// Returns the ID of a compute instance profile and the slices and engines that it provides. To
/// find every profile, count up from zero until the argument is rejected as invalid, skipping
/// unsupported ones.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: A profile constant, such as [`COMPUTE_INSTANCE_PROFILE_1_SLICE`], rather than a profile ID.
/// - `eng_profile` (`engProfile` in C): An engine profile constant, such as [`COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED`].
/// - `info` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceProfileInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceProfileInfoError,
    "nvmlGpuInstanceGetComputeInstanceProfileInfo", [1, 2, 3, 4, 15, 999]
);

/// Reads the description of a compute instance profile, including its name, into a versioned
/// structure.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: A profile constant, such as [`COMPUTE_INSTANCE_PROFILE_1_SLICE`], rather than a profile ID.
/// - `eng_profile` (`engProfile` in C): An engine profile constant, such as [`COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED`].
/// - `info`: Receives the description. Its version must be set beforehand.
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceProfileInfoVError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    GpuInstanceGetComputeInstanceProfileInfoVError,
    "nvmlGpuInstanceGetComputeInstanceProfileInfoV", [1, 2, 3, 4, 15, 25, 999]
);

/// Returns how many more compute instances of a given profile fit in a GPU instance. Needs a
/// privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`gpu_instance_get_compute_instance_profile_info()`].
/// - `count` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstanceRemainingCapacityError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstanceRemainingCapacityError,
    "nvmlGpuInstanceGetComputeInstanceRemainingCapacity", [1, 2, 3, 4, 15, 999]
);

/// Lists the compute instances of a given profile that exist in a GPU instance. Needs a
/// privileged user.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile_id` (`profileId` in C): The ID in the result of [`gpu_instance_get_compute_instance_profile_info()`].
/// - `compute_instances` (`computeInstances` in C): Receives the handles. It must have room for as many instances as the profile allows.
/// - `count` is the return value: The number of handles written.
///
/// # Errors
///
/// [`GpuInstanceGetComputeInstancesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpuInstanceGetComputeInstancesError, "nvmlGpuInstanceGetComputeInstances", [1, 2, 3,
    4, 15, 999]
);

/// Returns the ID, profile, placement and parent GPU of a MIG GPU instance.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`GpuInstanceGetInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlMultiInstanceGPU.html).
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
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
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
error!(GpuInstanceGetInfoError, "nvmlGpuInstanceGetInfo", [1, 2, 3, 4, 15, 999]);

/// A handle to a MIG compute instance, which is a share of a GPU instance's compute slices. Make
/// one with [`gpu_instance_create_compute_instance()`] and remove it with
/// [`compute_instance_destroy()`].
///
/// The C handle `nvmlComputeInstance_t`.
#[doc(alias("nvmlComputeInstance_t", "nvmlComputeInstance_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ComputeInstance(*mut sys::nvmlComputeInstance_st);
handle!(ComputeInstance, * mut sys::nvmlComputeInstance_st);

/// The parents, ID, profile and position of a MIG compute instance.
///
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
    /// The instance's ID, which is unique only inside its GPU instance.
    ///
    /// `id`, at offset 16.
    pub id: u32,
    /// The ID of the instance's profile, which is unique only inside its GPU instance.
    ///
    /// `profileId`, at offset 20.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// Which of the GPU instance's compute slices it takes up.
    ///
    /// `placement`, at offset 24.
    pub placement: ComputeInstancePlacement,
}
copy!(ComputeInstanceInfo);
zeroed!(ComputeInstanceInfo);
layout!(
    ComputeInstanceInfo, size = 32, align = 8, gpu_instance = 8, id = 16, profile_id =
    20, placement = 24
);

/// The run of compute slices that a MIG compute instance takes up in its GPU instance.
///
/// The C struct `nvmlComputeInstancePlacement_t`.
#[doc(alias("nvmlComputeInstancePlacement_t", "nvmlComputeInstancePlacement_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstancePlacement {
    /// The index of the slice where the run begins.
    ///
    /// `start`, at offset 0.
    pub start: u32,
    /// The length of the run, in compute slices.
    ///
    /// `size`, at offset 4.
    pub size: u32,
}
copy!(ComputeInstancePlacement);
zeroed!(ComputeInstancePlacement);
layout!(ComputeInstancePlacement, size = 8, align = 4, size = 4);

/// The resources that a MIG compute instance gets from a given profile.
///
/// The C struct `nvmlComputeInstanceProfileInfo_t`.
#[doc(alias("nvmlComputeInstanceProfileInfo_t", "nvmlComputeInstanceProfileInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfo {
    /// The profile's ID, which is unique only inside the GPU instance.
    ///
    /// `id`, at offset 0.
    pub id: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 4.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of compute instances for this profile.
    ///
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
    /// The number of shared optical flow accelerators.
    ///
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

/// The resources of a MIG compute instance profile, together with the profile's name. Its layout
/// differs from that of [`ComputeInstanceProfileInfo`].
///
/// The C struct `nvmlComputeInstanceProfileInfo_v2_t`.
#[doc(
    alias("nvmlComputeInstanceProfileInfo_v2_t", "nvmlComputeInstanceProfileInfo_v2_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfoV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profile's ID, which is unique only inside the GPU instance.
    ///
    /// `id`, at offset 4.
    pub id: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of compute instances for this profile.
    ///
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
    /// The number of shared optical flow accelerators.
    ///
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

/// The resources of a MIG compute instance profile, together with its name and capability flags.
///
/// The C struct `nvmlComputeInstanceProfileInfo_v3_t`.
#[doc(
    alias("nvmlComputeInstanceProfileInfo_v3_t", "nvmlComputeInstanceProfileInfo_v3_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ComputeInstanceProfileInfoV3 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profile's ID, which is unique only inside the GPU instance.
    ///
    /// `id`, at offset 4.
    pub id: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of compute instances for this profile.
    ///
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
    /// The number of shared optical flow accelerators.
    ///
    /// `sharedOfaCount`, at offset 36.
    #[doc(alias = "sharedOfaCount")]
    pub shared_ofa_count: u32,
    /// `name`, at offset 40.
    pub name: [c_char; 96],
    /// Flags for further abilities, such as [`COMPUTE_INSTANCE_PROFILE_CAPS_GFX`].
    ///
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

/// The parent GPU, ID, profile and position of a MIG GPU instance.
///
/// The C struct `nvmlGpuInstanceInfo_t`.
#[doc(alias("nvmlGpuInstanceInfo_t", "nvmlGpuInstanceInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceInfo {
    /// `device`, at offset 0.
    pub device: Device,
    /// The instance's ID, which is unique only on its GPU.
    ///
    /// `id`, at offset 8.
    pub id: u32,
    /// The ID of the instance's profile, which is unique only on its GPU.
    ///
    /// `profileId`, at offset 12.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// Which of the GPU's memory slices it takes up.
    ///
    /// `placement`, at offset 16.
    pub placement: GpuInstancePlacement,
}
copy!(GpuInstanceInfo);
zeroed!(GpuInstanceInfo);
layout!(GpuInstanceInfo, size = 24, align = 8, id = 8, profile_id = 12, placement = 16);

/// The run of memory slices that a MIG GPU instance takes up.
///
/// The C struct `nvmlGpuInstancePlacement_t`.
#[doc(alias("nvmlGpuInstancePlacement_t", "nvmlGpuInstancePlacement_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstancePlacement {
    /// The index of the slice where the run begins.
    ///
    /// `start`, at offset 0.
    pub start: u32,
    /// The length of the run, in memory slices.
    ///
    /// `size`, at offset 4.
    pub size: u32,
}
copy!(GpuInstancePlacement);
zeroed!(GpuInstancePlacement);
layout!(GpuInstancePlacement, size = 8, align = 4, size = 4);

/// The slices, engines and memory that a MIG GPU instance gets from a given profile.
///
/// The C struct `nvmlGpuInstanceProfileInfo_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_t", "nvmlGpuInstanceProfileInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfo {
    /// The profile's ID, which is unique only on its GPU.
    ///
    /// `id`, at offset 0.
    pub id: u32,
    /// `isP2pSupported`, at offset 4.
    #[doc(alias = "isP2pSupported")]
    pub is_p2p_supported: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of GPU instances for this profile.
    ///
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
    /// The number of optical flow accelerators.
    ///
    /// `ofaCount`, at offset 36.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// The amount of memory, in megabytes.
    ///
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

/// The resources of a MIG GPU instance profile, together with the profile's name. Its layout
/// differs from that of [`GpuInstanceProfileInfo`].
///
/// The C struct `nvmlGpuInstanceProfileInfo_v2_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_v2_t", "nvmlGpuInstanceProfileInfo_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfoV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profile's ID, which is unique only on its GPU.
    ///
    /// `id`, at offset 4.
    pub id: u32,
    /// `isP2pSupported`, at offset 8.
    #[doc(alias = "isP2pSupported")]
    pub is_p2p_supported: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 12.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of GPU instances for this profile.
    ///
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
    /// The number of optical flow accelerators.
    ///
    /// `ofaCount`, at offset 40.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// The amount of memory, in megabytes.
    ///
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

/// The resources of a MIG GPU instance profile, together with its name and capability flags.
/// Peer-to-peer support is one of the flags here, not a field of its own.
///
/// The C struct `nvmlGpuInstanceProfileInfo_v3_t`.
#[doc(alias("nvmlGpuInstanceProfileInfo_v3_t", "nvmlGpuInstanceProfileInfo_v3_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuInstanceProfileInfoV3 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profile's ID, which is unique only on its GPU.
    ///
    /// `id`, at offset 4.
    pub id: u32,
    /// The profile's size, in GPU slices.
    ///
    /// `sliceCount`, at offset 8.
    #[doc(alias = "sliceCount")]
    pub slice_count: u32,
    /// The number of GPU instances for this profile.
    ///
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
    /// The number of optical flow accelerators.
    ///
    /// `ofaCount`, at offset 36.
    #[doc(alias = "ofaCount")]
    pub ofa_count: u32,
    /// The amount of memory, in megabytes.
    ///
    /// `memorySizeMB`, at offset 40.
    #[doc(alias = "memorySizeMB")]
    pub memory_size_mb: u64,
    /// `name`, at offset 48.
    pub name: [c_char; 96],
    /// Flags for further abilities, such as [`GPU_INSTANCE_PROFILE_CAPS_P2P`].
    ///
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
