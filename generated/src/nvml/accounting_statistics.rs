// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Accounting Statistics

use super::*;

/// Calls `nvmlDeviceClearAccountingPids` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceClearAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
error!(
    DeviceClearAccountingPidsError, "nvmlDeviceClearAccountingPids", [1, 2, 3, 4, 999]
);

/// Calls `nvmlDeviceGetAccountingBufferSize` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `bufferSize` is the return value
///
/// # Errors
///
/// [`DeviceGetAccountingBufferSizeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
    DeviceGetAccountingBufferSizeError, "nvmlDeviceGetAccountingBufferSize", [1, 2, 3,
    999]
);

/// Calls `nvmlDeviceGetAccountingMode` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `mode` is the return value
///
/// # Errors
///
/// [`DeviceGetAccountingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
error!(DeviceGetAccountingModeError, "nvmlDeviceGetAccountingMode", [1, 2, 3, 999]);

/// Calls `nvmlDeviceGetAccountingPids` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `count` is set so that all of `pids` is returned
/// - `pids` is the return value
///
/// # Errors
///
/// [`DeviceGetAccountingPidsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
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
error!(DeviceGetAccountingPidsError, "nvmlDeviceGetAccountingPids", [1, 2, 3, 7, 999]);

/// Calls `nvmlDeviceGetAccountingStats` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `pid`
/// - `stats` is the return value
///
/// # Errors
///
/// [`DeviceGetAccountingStatsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
error!(DeviceGetAccountingStatsError, "nvmlDeviceGetAccountingStats", [1, 2, 3, 6, 999]);

/// Calls `nvmlDeviceGetAccountingStats_v2` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `stats`
///
/// # Errors
///
/// [`DeviceGetAccountingStatsV2Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
    DeviceGetAccountingStatsV2Error, "nvmlDeviceGetAccountingStats_v2", [1, 2, 3, 6, 999]
);

/// Calls `nvmlDeviceSetAccountingMode` (Accounting Statistics).
///
/// # Parameters
///
/// - `device`
/// - `mode`
///
/// # Errors
///
/// [`DeviceSetAccountingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAccountingStats.html).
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
error!(DeviceSetAccountingModeError, "nvmlDeviceSetAccountingMode", [1, 2, 3, 4, 999]);

/// The C struct `nvmlAccountingStats_t`.
#[doc(alias("nvmlAccountingStats_t", "nvmlAccountingStats_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct AccountingStats {
    /// `gpuUtilization`, at offset 0.
    #[doc(alias = "gpuUtilization")]
    pub gpu_utilization: u32,
    /// `memoryUtilization`, at offset 4.
    #[doc(alias = "memoryUtilization")]
    pub memory_utilization: u32,
    /// `maxMemoryUsage`, at offset 8.
    #[doc(alias = "maxMemoryUsage")]
    pub max_memory_usage: u64,
    /// `time`, at offset 16.
    pub time: u64,
    /// `startTime`, at offset 24.
    #[doc(alias = "startTime")]
    pub start_time: u64,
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

/// The C struct `nvmlAccountingStats_v2_t`.
#[doc(alias = "nvmlAccountingStats_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct AccountingStatsV2 {
    /// `pid`, at offset 0.
    pub pid: u32,
    /// `isRunning`, at offset 4.
    #[doc(alias = "isRunning")]
    pub is_running: u32,
    /// `gpuUtilization`, at offset 8.
    #[doc(alias = "gpuUtilization")]
    pub gpu_utilization: u32,
    /// `memoryUtilization`, at offset 12.
    #[doc(alias = "memoryUtilization")]
    pub memory_utilization: u32,
    /// `maxMemoryUsage`, at offset 16.
    #[doc(alias = "maxMemoryUsage")]
    pub max_memory_usage: u64,
    /// `sampleCount`, at offset 24.
    #[doc(alias = "sampleCount")]
    pub sample_count: u32,
    /// `sumGpuUtil`, at offset 32.
    #[doc(alias = "sumGpuUtil")]
    pub sum_gpu_util: u64,
    /// `sumFbUtil`, at offset 40.
    #[doc(alias = "sumFbUtil")]
    pub sum_fb_util: u64,
    /// `time`, at offset 48.
    pub time: u64,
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
