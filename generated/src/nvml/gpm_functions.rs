// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Functions

use super::*;

/// Works out performance metrics for the interval between two samples. Take the samples with
/// [`gpm_sample_get()`], more than 100 milliseconds apart. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `metrics_get` (`metricsGet` in C): Supplies the version, the two samples, and the IDs and number of the metrics wanted. It
///   receives each metric's value and status.
///
/// # Errors
///
/// [`GpmMetricsGetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `metrics_get` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `metrics_get` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `metrics_get` must stay as `Default` sets it.
/// - Each array in `metrics_get` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmMetricsGet(nvmlGpmMetricsGet_t *metricsGet);
/// ```
///
/// [`sys::nvmlGpmMetricsGet`](static@sys::nvmlGpmMetricsGet) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmMetricsGet")]
#[inline]
pub unsafe fn gpm_metrics_get(
    metrics_get: &mut GpmMetricsGet,
) -> Result<(), GpmMetricsGetError> {
    unsafe { call::run(&sys::nvmlGpmMetricsGet, (call::pointer(metrics_get),)) }
}

/// Why [`gpm_metrics_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmMetricsGetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(GpmMetricsGetError, "nvmlGpmMetricsGet", [1, 2, 3, 25, 999]);

/// Records the performance counters of one MIG GPU instance in a sample. [`gpm_metrics_get()`]
/// needs two samples, more than 100 milliseconds apart. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpmMigSampleGetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `gpm_sample` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmMigSampleGet(
///     nvmlDevice_t device,
///     unsigned int gpuInstanceId,
///     nvmlGpmSample_t gpmSample);
/// ```
///
/// [`sys::nvmlGpmMigSampleGet`](static@sys::nvmlGpmMigSampleGet) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmMigSampleGet")]
#[inline]
pub unsafe fn gpm_mig_sample_get(
    device: Device,
    gpu_instance_id: u32,
    gpm_sample: GpmSample,
) -> Result<(), GpmMigSampleGetError> {
    unsafe {
        call::run(
            &sys::nvmlGpmMigSampleGet,
            (device.as_raw(), gpu_instance_id, gpm_sample.as_raw()),
        )
    }
}

/// Why [`gpm_mig_sample_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmMigSampleGetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(GpmMigSampleGetError, "nvmlGpmMigSampleGet", [1, 2, 3, 15, 999]);

/// Checks whether a GPU or MIG device offers GPU performance monitoring (GPM).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpmQueryDeviceSupportError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `gpm_support` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmQueryDeviceSupport(
///     nvmlDevice_t device,
///     nvmlGpmSupport_t *gpmSupport);
/// ```
///
/// [`sys::nvmlGpmQueryDeviceSupport`](static@sys::nvmlGpmQueryDeviceSupport) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmQueryDeviceSupport")]
#[inline]
pub unsafe fn gpm_query_device_support(
    device: Device,
    gpm_support: &mut GpmSupport,
) -> Result<(), GpmQueryDeviceSupportError> {
    unsafe {
        call::run(
            &sys::nvmlGpmQueryDeviceSupport,
            (device.as_raw(), call::pointer(gpm_support)),
        )
    }
}

/// Why [`gpm_query_device_support()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmQueryDeviceSupportError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, null handles.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values.
    /// Seen with nvml 580.178.04: mistake independent/odd_gauges/versions_of_newer_structs_forgotten.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmQueryDeviceSupportError, "nvmlGpmQueryDeviceSupport", [1, 2, 3, 15, 25, 999]);

/// Tells whether a GPU has streaming of performance monitoring data turned on. Needs Hopper or
/// later, on Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `state` is the return value
///
/// # Errors
///
/// [`GpmQueryIfStreamingEnabledError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmQueryIfStreamingEnabled(
///     nvmlDevice_t device,
///     unsigned int *state);
/// ```
///
/// [`sys::nvmlGpmQueryIfStreamingEnabled`](static@sys::nvmlGpmQueryIfStreamingEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmQueryIfStreamingEnabled")]
#[inline]
pub unsafe fn gpm_query_if_streaming_enabled(
    device: Device,
) -> Result<bool, GpmQueryIfStreamingEnabledError> {
    let mut state = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGpmQueryIfStreamingEnabled,
            (device.as_raw(), call::pointer(&mut state)),
        )
    };
    call::check(returned, state != 0)
}

/// Why [`gpm_query_if_streaming_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmQueryIfStreamingEnabledError {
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GpmQueryIfStreamingEnabledError, "nvmlGpmQueryIfStreamingEnabled", [1, 2, 3, 15, 999]
);

/// Allocates a buffer for one sample of performance counters. Working out a metric takes two.
///
/// Free the result with [`gpm_sample_free()`].
///
/// # Parameters
///
/// - `gpmSample` is the return value
///
/// # Errors
///
/// [`GpmSampleAllocError`] has `InvalidArgument`, `Memory`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmSampleAlloc(nvmlGpmSample_t *gpmSample);
/// ```
///
/// [`sys::nvmlGpmSampleAlloc`](static@sys::nvmlGpmSampleAlloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmSampleAlloc")]
#[inline]
pub fn gpm_sample_alloc() -> Result<GpmSample, GpmSampleAllocError> {
    let mut gpm_sample = GpmSample::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlGpmSampleAlloc, (call::pointer(&mut gpm_sample),))
    };
    call::check(returned, gpm_sample)
}

/// Why [`gpm_sample_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmSampleAllocError {
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// There is not enough host memory.
    /// `NVML_ERROR_MEMORY` (20): documented.
    Memory,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSampleAllocError, "nvmlGpmSampleAlloc", [2, 20, 999]);

/// Releases a sample made by [`gpm_sample_alloc()`].
///
/// # Errors
///
/// [`GpmSampleFreeError`] has `InvalidArgument`, `Unknown`.
///
/// # Safety
///
/// - `gpm_sample` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmSampleFree(nvmlGpmSample_t gpmSample);
/// ```
///
/// [`sys::nvmlGpmSampleFree`](static@sys::nvmlGpmSampleFree) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmSampleFree")]
#[inline]
pub unsafe fn gpm_sample_free(gpm_sample: GpmSample) -> Result<(), GpmSampleFreeError> {
    unsafe { call::run(&sys::nvmlGpmSampleFree, (gpm_sample.as_raw(),)) }
}

/// Why [`gpm_sample_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmSampleFreeError {
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSampleFreeError, "nvmlGpmSampleFree", [2, 999]);

/// Records the performance counters of a GPU or MIG device in a sample. [`gpm_metrics_get()`]
/// needs two samples, more than 100 milliseconds apart. Needs Hopper or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpmSampleGetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `gpm_sample` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmSampleGet(nvmlDevice_t device, nvmlGpmSample_t gpmSample);
/// ```
///
/// [`sys::nvmlGpmSampleGet`](static@sys::nvmlGpmSampleGet) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmSampleGet")]
#[inline]
pub unsafe fn gpm_sample_get(
    device: Device,
    gpm_sample: GpmSample,
) -> Result<(), GpmSampleGetError> {
    unsafe { call::run(&sys::nvmlGpmSampleGet, (device.as_raw(), gpm_sample.as_raw())) }
}

/// Why [`gpm_sample_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmSampleGetError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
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
error!(GpmSampleGetError, "nvmlGpmSampleGet", [1, 2, 3, 15, 999]);

/// Turns a GPU's streaming of performance monitoring data on or off. Needs Hopper or later, on
/// Linux or Windows TCC.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`GpmSetStreamingEnabledError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmSetStreamingEnabled(nvmlDevice_t device, unsigned int state);
/// ```
///
/// [`sys::nvmlGpmSetStreamingEnabled`](static@sys::nvmlGpmSetStreamingEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmSetStreamingEnabled")]
#[inline]
pub unsafe fn gpm_set_streaming_enabled(
    device: Device,
    state: bool,
) -> Result<(), GpmSetStreamingEnabledError> {
    unsafe {
        call::run(&sys::nvmlGpmSetStreamingEnabled, (device.as_raw(), state.into()))
    }
}

/// Why [`gpm_set_streaming_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmSetStreamingEnabledError {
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
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSetStreamingEnabledError, "nvmlGpmSetStreamingEnabled", [1, 2, 3, 4, 15, 999]);
