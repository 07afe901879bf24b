// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Utilization and Accounting

use super::*;

/// Reads each vGPU's recent use of a physical GPU, including its JPEG and optical flow engines.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_util_info` (`vgpuUtilInfo` in C): Supplies the array to fill, and a CPU timestamp in microseconds after which samples count (zero
///   for all).
///
/// # Errors
///
/// [`DeviceGetVgpuInstancesUtilizationInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NotFound`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `vgpu_util_info` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `vgpu_util_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuInstancesUtilizationInfo(
///     nvmlDevice_t device,
///     nvmlVgpuInstancesUtilizationInfo_t *vgpuUtilInfo);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuInstancesUtilizationInfo`](static@sys::nvmlDeviceGetVgpuInstancesUtilizationInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlDeviceGetVgpuInstancesUtilizationInfo")]
#[inline]
pub unsafe fn device_get_vgpu_instances_utilization_info(
    device: Device,
    vgpu_util_info: &mut VgpuInstancesUtilizationInfo,
) -> Result<(), DeviceGetVgpuInstancesUtilizationInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuInstancesUtilizationInfo,
            (device.as_raw(), call::pointer(vgpu_util_info)),
        )
    }
}

/// Why [`device_get_vgpu_instances_utilization_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuInstancesUtilizationInfoError {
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
error!(
    DeviceGetVgpuInstancesUtilizationInfoError,
    "nvmlDeviceGetVgpuInstancesUtilizationInfo", [1, 2, 3, 6, 7, 15, 25, 999]
);

/// Returns recent multiprocessor, memory, encoder and decoder use for each process in a GPU's
/// vGPUs. Idle processes are left out.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `last_seen_time_stamp` (`lastSeenTimeStamp` in C): A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
///   all that the driver holds.
/// - `vgpuProcessSamplesCount` is set so that all of `utilization_samples` is returned
/// - `utilizationSamples` is the return value
///
/// # Errors
///
/// [`DeviceGetVgpuProcessUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuProcessUtilization(
///     nvmlDevice_t device,
///     unsigned long long lastSeenTimeStamp,
///     unsigned int *vgpuProcessSamplesCount,
///     nvmlVgpuProcessUtilizationSample_t *utilizationSamples);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuProcessUtilization`](static@sys::nvmlDeviceGetVgpuProcessUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlDeviceGetVgpuProcessUtilization")]
#[inline]
pub unsafe fn device_get_vgpu_process_utilization(
    device: Device,
    last_seen_time_stamp: u64,
) -> Result<Vec<VgpuProcessUtilizationSample>, DeviceGetVgpuProcessUtilizationError> {
    let mut room = call::Room::new(0);
    loop {
        let mut vgpu_process_samples_count = room
            .capacity::<u32, DeviceGetVgpuProcessUtilizationError>()?;
        let mut utilization_samples = room
            .buffer::<
                VgpuProcessUtilizationSample,
                DeviceGetVgpuProcessUtilizationError,
            >()?;
        let returned: Result<_, DeviceGetVgpuProcessUtilizationError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetVgpuProcessUtilization,
                (
                    device.as_raw(),
                    last_seen_time_stamp,
                    call::pointer(&mut vgpu_process_samples_count),
                    call::pointer(utilization_samples.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(vgpu_process_samples_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            utilization_samples.truncate(filled);
            return Ok(utilization_samples);
        }
    }
}

/// Why [`device_get_vgpu_process_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuProcessUtilizationError {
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
    DeviceGetVgpuProcessUtilizationError, "nvmlDeviceGetVgpuProcessUtilization", [1, 2,
    3, 6, 7, 15, 999]
);

/// Reads the recent load of each process in a GPU's vGPUs, including JPEG and optical flow
/// engines. Idle processes are left out.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `vgpu_proc_util_info` (`vgpuProcUtilInfo` in C): Supplies the array to fill, and a CPU timestamp in microseconds after which samples count (zero
///   for all).
///
/// # Errors
///
/// [`DeviceGetVgpuProcessesUtilizationInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NotFound`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `vgpu_proc_util_info` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `vgpu_proc_util_info` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuProcessesUtilizationInfo(
///     nvmlDevice_t device,
///     nvmlVgpuProcessesUtilizationInfo_t *vgpuProcUtilInfo);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuProcessesUtilizationInfo`](static@sys::nvmlDeviceGetVgpuProcessesUtilizationInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlDeviceGetVgpuProcessesUtilizationInfo")]
#[inline]
pub unsafe fn device_get_vgpu_processes_utilization_info(
    device: Device,
    vgpu_proc_util_info: &mut VgpuProcessesUtilizationInfo,
) -> Result<(), DeviceGetVgpuProcessesUtilizationInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetVgpuProcessesUtilizationInfo,
            (device.as_raw(), call::pointer(vgpu_proc_util_info)),
        )
    }
}

/// Why [`device_get_vgpu_processes_utilization_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuProcessesUtilizationInfoError {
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
error!(
    DeviceGetVgpuProcessesUtilizationInfoError,
    "nvmlDeviceGetVgpuProcessesUtilizationInfo", [1, 2, 3, 6, 7, 15, 25, 999]
);

/// Returns each vGPU's recent use of a physical GPU's multiprocessors, memory, encoder and
/// decoder.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `last_seen_time_stamp` (`lastSeenTimeStamp` in C): A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
///   all that the driver holds.
/// - `sampleValType` is the first value returned: Which member of each sample's values to read.
/// - `vgpuInstanceSamplesCount` is set so that all of `utilization_samples` is returned
/// - `utilizationSamples` is the second value returned
///
/// # Errors
///
/// [`DeviceGetVgpuUtilizationError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetVgpuUtilization(
///     nvmlDevice_t device,
///     unsigned long long lastSeenTimeStamp,
///     nvmlValueType_t *sampleValType,
///     unsigned int *vgpuInstanceSamplesCount,
///     nvmlVgpuInstanceUtilizationSample_t *utilizationSamples);
/// ```
///
/// [`sys::nvmlDeviceGetVgpuUtilization`](static@sys::nvmlDeviceGetVgpuUtilization) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlDeviceGetVgpuUtilization")]
#[inline]
pub unsafe fn device_get_vgpu_utilization(
    device: Device,
    last_seen_time_stamp: u64,
) -> Result<
    (ValueType, Vec<VgpuInstanceUtilizationSample>),
    DeviceGetVgpuUtilizationError,
> {
    let mut room = call::Room::new(0);
    loop {
        let mut sample_val_type = ValueType::default();
        let mut vgpu_instance_samples_count = room
            .capacity::<u32, DeviceGetVgpuUtilizationError>()?;
        let mut utilization_samples = room
            .buffer::<VgpuInstanceUtilizationSample, DeviceGetVgpuUtilizationError>()?;
        let returned: Result<_, DeviceGetVgpuUtilizationError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetVgpuUtilization,
                (
                    device.as_raw(),
                    last_seen_time_stamp,
                    call::pointer(&mut sample_val_type),
                    call::pointer(&mut vgpu_instance_samples_count),
                    call::pointer(utilization_samples.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(vgpu_instance_samples_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            utilization_samples.truncate(filled);
            return Ok((sample_val_type, utilization_samples));
        }
    }
}

/// Why [`device_get_vgpu_utilization()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetVgpuUtilizationError {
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
    DeviceGetVgpuUtilizationError, "nvmlDeviceGetVgpuUtilization", [1, 2, 3, 6, 7, 15,
    999]
);

/// Discards a vGPU's accounting records of processes that have exited. Needs root, and accounting
/// must be on.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`VgpuInstanceClearAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceClearAccountingPids(
///     nvmlVgpuInstance_t vgpuInstance);
/// ```
///
/// [`sys::nvmlVgpuInstanceClearAccountingPids`](static@sys::nvmlVgpuInstanceClearAccountingPids) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlVgpuInstanceClearAccountingPids")]
#[inline]
pub fn vgpu_instance_clear_accounting_pids(
    vgpu_instance: VgpuInstance,
) -> Result<(), VgpuInstanceClearAccountingPidsError> {
    unsafe {
        call::run(&sys::nvmlVgpuInstanceClearAccountingPids, (vgpu_instance.as_raw(),))
    }
}

/// Why [`vgpu_instance_clear_accounting_pids()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceClearAccountingPidsError {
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
    /// `NVML_ERROR_NOT_FOUND` (6): from an override.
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
    VgpuInstanceClearAccountingPidsError, "nvmlVgpuInstanceClearAccountingPids", [1, 2,
    3, 4, 6, 999]
);

/// Tells whether a vGPU keeps usage records for each process. The guest's NVIDIA driver must be
/// running.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetAccountingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `DriverNotLoaded`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetAccountingMode(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlEnableState_t *mode);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetAccountingMode`](static@sys::nvmlVgpuInstanceGetAccountingMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlVgpuInstanceGetAccountingMode")]
#[inline]
pub fn vgpu_instance_get_accounting_mode(
    vgpu_instance: VgpuInstance,
) -> Result<EnableState, VgpuInstanceGetAccountingModeError> {
    let mut mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetAccountingMode,
            (vgpu_instance.as_raw(), call::pointer(&mut mode)),
        )
    };
    call::check(returned, mode)
}

/// Why [`vgpu_instance_get_accounting_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetAccountingModeError {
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
    VgpuInstanceGetAccountingModeError, "nvmlVgpuInstanceGetAccountingMode", [1, 2, 3, 6,
    9, 999]
);

/// Returns the IDs of a vGPU's processes, running or exited, that have an accounting record.
/// Accounting must be on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `count` is set so that all of `pids` is returned
/// - `pids` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetAccountingPids(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int *count,
///     unsigned int *pids);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetAccountingPids`](static@sys::nvmlVgpuInstanceGetAccountingPids) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlVgpuInstanceGetAccountingPids")]
#[inline]
pub fn vgpu_instance_get_accounting_pids(
    vgpu_instance: VgpuInstance,
) -> Result<Vec<u32>, VgpuInstanceGetAccountingPidsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut count = room.capacity::<u32, VgpuInstanceGetAccountingPidsError>()?;
        let mut pids = room.buffer::<u32, VgpuInstanceGetAccountingPidsError>()?;
        let returned: Result<_, VgpuInstanceGetAccountingPidsError> = unsafe {
            call::invoke(
                &sys::nvmlVgpuInstanceGetAccountingPids,
                (
                    vgpu_instance.as_raw(),
                    call::pointer(&mut count),
                    call::pointer(pids.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(count);
        if room.sufficed(call::check(returned, ()), filled)? {
            pids.truncate(filled);
            return Ok(pids);
        }
    }
}

/// Why [`vgpu_instance_get_accounting_pids()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetAccountingPidsError {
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
    VgpuInstanceGetAccountingPidsError, "nvmlVgpuInstanceGetAccountingPids", [1, 2, 3, 6,
    7, 999]
);

/// Returns how much a process has used a vGPU over its life, even after it has exited. Accounting
/// must be on. The run time reads zero until the process exits, and a reused process ID gives
/// only its latest process.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `stats` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetAccountingStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetAccountingStats(
///     nvmlVgpuInstance_t vgpuInstance,
///     unsigned int pid,
///     nvmlAccountingStats_t *stats);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetAccountingStats`](static@sys::nvmlVgpuInstanceGetAccountingStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias = "nvmlVgpuInstanceGetAccountingStats")]
#[inline]
pub fn vgpu_instance_get_accounting_stats(
    vgpu_instance: VgpuInstance,
    pid: u32,
) -> Result<AccountingStats, VgpuInstanceGetAccountingStatsError> {
    let mut stats = AccountingStats::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetAccountingStats,
            (vgpu_instance.as_raw(), pid, call::pointer(&mut stats)),
        )
    };
    call::check(returned, stats)
}

/// Why [`vgpu_instance_get_accounting_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetAccountingStatsError {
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
    VgpuInstanceGetAccountingStatsError, "nvmlVgpuInstanceGetAccountingStats", [1, 2, 3,
    6, 999]
);

/// Returns whether a vGPU is licensed, and when the licence expires. The guest's NVIDIA driver
/// must be running.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `licenseInfo` is the return value
///
/// # Errors
///
/// [`VgpuInstanceGetLicenseInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `DriverNotLoaded`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlVgpuInstanceGetLicenseInfo(
///     nvmlVgpuInstance_t vgpuInstance,
///     nvmlVgpuLicenseInfo_t *licenseInfo);
/// ```
///
/// [`sys::nvmlVgpuInstanceGetLicenseInfo`](static@sys::nvmlVgpuInstanceGetLicenseInfo) is the raw function, exported as `nvmlVgpuInstanceGetLicenseInfo_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUtil.html).
#[doc(alias("nvmlVgpuInstanceGetLicenseInfo", "nvmlVgpuInstanceGetLicenseInfo_v2"))]
#[inline]
pub fn vgpu_instance_get_license_info(
    vgpu_instance: VgpuInstance,
) -> Result<VgpuLicenseInfo, VgpuInstanceGetLicenseInfoError> {
    let mut license_info = VgpuLicenseInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlVgpuInstanceGetLicenseInfo,
            (vgpu_instance.as_raw(), call::pointer(&mut license_info)),
        )
    };
    call::check(returned, license_info)
}

/// Why [`vgpu_instance_get_license_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VgpuInstanceGetLicenseInfoError {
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
    VgpuInstanceGetLicenseInfoError, "nvmlVgpuInstanceGetLicenseInfo", [1, 2, 3, 6, 9,
    999]
);
