// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Accounting Statistics

use super::*;

/// Discards the accounting records of processes that have exited. Needs root.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceClearAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceClearAccountingPids(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceClearAccountingPids`](static@sys::nvmlDeviceClearAccountingPids) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceClearAccountingPids")]
#[inline]
pub unsafe fn device_clear_accounting_pids(
    device: Device,
) -> Result<(), DeviceClearAccountingPidsError> {
    unsafe { call::run(&sys::nvmlDeviceClearAccountingPids, (device.as_raw(),)) }
}

/// Why [`device_clear_accounting_pids()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceClearAccountingPidsError {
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
    DeviceClearAccountingPidsError, "nvmlDeviceClearAccountingPids", [1, 2, 3, 4, 15,
    999]
);

/// Returns how many processes accounting remembers before it overwrites the oldest. Accounting
/// must be on.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `bufferSize` is the return value: The capacity, in processes.
///
/// # Errors
///
/// [`DeviceGetAccountingBufferSizeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_accounting_stats()`], [`device_get_accounting_pids()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAccountingBufferSize(
///     nvmlDevice_t device,
///     unsigned int *bufferSize);
/// ```
///
/// [`sys::nvmlDeviceGetAccountingBufferSize`](static@sys::nvmlDeviceGetAccountingBufferSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceGetAccountingBufferSize")]
#[inline]
pub unsafe fn device_get_accounting_buffer_size(
    device: Device,
) -> Result<u32, DeviceGetAccountingBufferSizeError> {
    let mut buffer_size = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAccountingBufferSize,
            (device.as_raw(), call::pointer(&mut buffer_size)),
        )
    };
    call::check(returned, buffer_size)
}

/// Why [`device_get_accounting_buffer_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAccountingBufferSizeError {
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
    DeviceGetAccountingBufferSizeError, "nvmlDeviceGetAccountingBufferSize", [1, 2, 3,
    15, 999]
);

/// Tells whether a GPU keeps usage records for each process.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`DeviceGetAccountingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAccountingMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t *mode);
/// ```
///
/// [`sys::nvmlDeviceGetAccountingMode`](static@sys::nvmlDeviceGetAccountingMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceGetAccountingMode")]
#[inline]
pub unsafe fn device_get_accounting_mode(
    device: Device,
) -> Result<EnableState, DeviceGetAccountingModeError> {
    let mut mode = EnableState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAccountingMode,
            (device.as_raw(), call::pointer(&mut mode)),
        )
    };
    call::check(returned, mode)
}

/// Why [`device_get_accounting_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAccountingModeError {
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
error!(DeviceGetAccountingModeError, "nvmlDeviceGetAccountingMode", [1, 2, 3, 15, 999]);

/// Returns the IDs of the processes, running or exited, that have an accounting record.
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
/// [`DeviceGetAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_accounting_buffer_size()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAccountingPids(
///     nvmlDevice_t device,
///     unsigned int *count,
///     unsigned int *pids);
/// ```
///
/// [`sys::nvmlDeviceGetAccountingPids`](static@sys::nvmlDeviceGetAccountingPids) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceGetAccountingPids")]
#[inline]
pub unsafe fn device_get_accounting_pids(
    device: Device,
) -> Result<Vec<u32>, DeviceGetAccountingPidsError> {
    let mut room = call::Room::new(64);
    loop {
        let mut count = room.capacity::<u32, DeviceGetAccountingPidsError>()?;
        let mut pids = room.buffer::<u32, DeviceGetAccountingPidsError>()?;
        let returned: Result<_, DeviceGetAccountingPidsError> = unsafe {
            call::invoke(
                &sys::nvmlDeviceGetAccountingPids,
                (
                    device.as_raw(),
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

/// Why [`device_get_accounting_pids()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAccountingPidsError {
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
error!(
    DeviceGetAccountingPidsError, "nvmlDeviceGetAccountingPids", [1, 2, 3, 7, 15, 999]
);

/// Returns how much a process has used a GPU over its life, even after it has exited. Accounting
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
/// [`DeviceGetAccountingStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_accounting_buffer_size()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAccountingStats(
///     nvmlDevice_t device,
///     unsigned int pid,
///     nvmlAccountingStats_t *stats);
/// ```
///
/// [`sys::nvmlDeviceGetAccountingStats`](static@sys::nvmlDeviceGetAccountingStats) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceGetAccountingStats")]
#[inline]
pub unsafe fn device_get_accounting_stats(
    device: Device,
    pid: u32,
) -> Result<AccountingStats, DeviceGetAccountingStatsError> {
    let mut stats = AccountingStats::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetAccountingStats,
            (device.as_raw(), pid, call::pointer(&mut stats)),
        )
    };
    call::check(returned, stats)
}

/// Why [`device_get_accounting_stats()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAccountingStatsError {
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
    DeviceGetAccountingStatsError, "nvmlDeviceGetAccountingStats", [1, 2, 3, 6, 15, 999]
);

/// Reads the lifetime GPU usage of a process, with a sample count and summed utilisation as well.
/// Accounting must be on. The run time reads zero until the process exits.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `stats`: Names the process by its ID, and receives its figures.
///
/// # Errors
///
/// [`DeviceGetAccountingStatsV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_get_accounting_buffer_size()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAccountingStats_v2(
///     nvmlDevice_t device,
///     nvmlAccountingStats_v2_t *stats);
/// ```
///
/// [`sys::nvmlDeviceGetAccountingStats_v2`](static@sys::nvmlDeviceGetAccountingStats_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceGetAccountingStats_v2")]
#[inline]
pub unsafe fn device_get_accounting_stats_v2(
    device: Device,
    stats: &mut AccountingStatsV2,
) -> Result<(), DeviceGetAccountingStatsV2Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetAccountingStats_v2,
            (device.as_raw(), call::pointer(stats)),
        )
    }
}

/// Why [`device_get_accounting_stats_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAccountingStatsV2Error {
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
    DeviceGetAccountingStatsV2Error, "nvmlDeviceGetAccountingStats_v2", [1, 2, 3, 6, 15,
    25, 999]
);

/// Turns the recording of each process's GPU usage on or off. Turning it off discards the
/// records, and it goes off when the driver unloads. Needs root, and is unavailable in MIG mode.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceSetAccountingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetAccountingMode(
///     nvmlDevice_t device,
///     nvmlEnableState_t mode);
/// ```
///
/// [`sys::nvmlDeviceSetAccountingMode`](static@sys::nvmlDeviceSetAccountingMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAccountingStats.html).
#[doc(alias = "nvmlDeviceSetAccountingMode")]
#[inline]
pub unsafe fn device_set_accounting_mode(
    device: Device,
    mode: EnableState,
) -> Result<(), DeviceSetAccountingModeError> {
    unsafe {
        call::run(&sys::nvmlDeviceSetAccountingMode, (device.as_raw(), mode.as_raw()))
    }
}

/// Why [`device_set_accounting_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetAccountingModeError {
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
    DeviceSetAccountingModeError, "nvmlDeviceSetAccountingMode", [1, 2, 3, 4, 15, 999]
);

/// How much one process used a GPU over its whole life.
///
/// The C struct `nvmlAccountingStats_t`.
#[doc(alias("nvmlAccountingStats_t", "nvmlAccountingStats_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct AccountingStats {
    /// The share of the process's life in which a kernel was running, in percent. It is
    /// [`VALUE_NOT_AVAILABLE`] on a GPU that cannot report utilisation.
    ///
    /// `gpuUtilization`, at offset 0.
    #[doc(alias = "gpuUtilization")]
    pub gpu_utilization: u32,
    /// The share of the process's life with reads or writes of device memory, in percent. It is
    /// [`VALUE_NOT_AVAILABLE`] on a GPU that cannot report utilisation.
    ///
    /// `memoryUtilization`, at offset 4.
    #[doc(alias = "memoryUtilization")]
    pub memory_utilization: u32,
    /// The process's peak allocation, in bytes. It is [`VALUE_NOT_AVAILABLE`] where memory use is not
    /// tracked by process.
    ///
    /// `maxMemoryUsage`, at offset 8.
    #[doc(alias = "maxMemoryUsage")]
    pub max_memory_usage: u64,
    /// How long the compute context was active, in milliseconds. It stays 0 until the process ends.
    ///
    /// `time`, at offset 16.
    pub time: u64,
    /// When the process started, as a CPU timestamp in microseconds.
    ///
    /// `startTime`, at offset 24.
    #[doc(alias = "startTime")]
    pub start_time: u64,
    /// 1 while the process lives, and 0 once it has ended.
    ///
    /// `isRunning`, at offset 32.
    #[doc(alias = "isRunning")]
    pub is_running: u32,
    /// `reserved`, at offset 36.
    pub reserved: [u32; 5],
}
copy!(AccountingStats);
zeroed!(AccountingStats);
layout!(
    AccountingStats, size = 56, align = 8, memory_utilization = 4, max_memory_usage = 8,
    time = 16, start_time = 24, is_running = 32, reserved = 36
);

/// How much one process used a GPU over its whole life, with a sample count and utilisation sums.
/// Fill in the process ID before calling [`device_get_accounting_stats_v2()`].
///
/// The C struct `nvmlAccountingStats_v2_t`.
#[doc(alias = "nvmlAccountingStats_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct AccountingStatsV2 {
    /// The process to ask about, which the caller sets.
    ///
    /// `pid`, at offset 0.
    pub pid: u32,
    /// 1 while the process lives, and 0 once it has ended.
    ///
    /// `isRunning`, at offset 4.
    #[doc(alias = "isRunning")]
    pub is_running: u32,
    /// The share of the process's life in which a kernel was running, in percent. It is
    /// [`VALUE_NOT_AVAILABLE`] on a GPU that cannot report utilisation.
    ///
    /// `gpuUtilization`, at offset 8.
    #[doc(alias = "gpuUtilization")]
    pub gpu_utilization: u32,
    /// The share of the process's life with reads or writes of device memory, in percent. It is
    /// [`VALUE_NOT_AVAILABLE`] on a GPU that cannot report utilisation.
    ///
    /// `memoryUtilization`, at offset 12.
    #[doc(alias = "memoryUtilization")]
    pub memory_utilization: u32,
    /// The process's peak allocation, in bytes. It is [`VALUE_NOT_AVAILABLE`] where memory use is not
    /// tracked by process.
    ///
    /// `maxMemoryUsage`, at offset 16.
    #[doc(alias = "maxMemoryUsage")]
    pub max_memory_usage: u64,
    /// How many samples have been taken since the process began.
    ///
    /// `sampleCount`, at offset 24.
    #[doc(alias = "sampleCount")]
    pub sample_count: u32,
    /// The summed utilisation of the graphics engine, in hundredths of a percent.
    ///
    /// `sumGpuUtil`, at offset 32.
    #[doc(alias = "sumGpuUtil")]
    pub sum_gpu_util: u64,
    /// The summed utilisation of frame buffer bandwidth, in hundredths of a percent.
    ///
    /// `sumFbUtil`, at offset 40.
    #[doc(alias = "sumFbUtil")]
    pub sum_fb_util: u64,
    /// How long the compute context was active, in milliseconds. It stays 0 until the process ends.
    ///
    /// `time`, at offset 48.
    pub time: u64,
    /// When the process started, as a CPU timestamp in microseconds.
    ///
    /// `startTime`, at offset 56.
    #[doc(alias = "startTime")]
    pub start_time: u64,
}
copy!(AccountingStatsV2);
zeroed!(AccountingStatsV2);
layout!(
    AccountingStatsV2, size = 64, align = 8, is_running = 4, gpu_utilization = 8,
    memory_utilization = 12, max_memory_usage = 16, sample_count = 24, sum_gpu_util = 32,
    sum_fb_util = 40, time = 48, start_time = 56
);
