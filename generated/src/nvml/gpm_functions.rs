// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Functions

use super::*;

/// Calls `nvmlGpmMetricsGet` (GPM Functions).
///
/// # Parameters
///
/// - `metrics_get` (`metricsGet` in C)
///
/// # Errors
///
/// [`GpmMetricsGetError`]. No code is known for it, so any failure is `Other`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmMetricsGetError, "nvmlGpmMetricsGet", []);

/// Calls `nvmlGpmMigSampleGet` (GPM Functions).
///
/// # Parameters
///
/// - `device`
/// - `gpu_instance_id` (`gpuInstanceId` in C)
/// - `gpm_sample` (`gpmSample` in C)
///
/// # Errors
///
/// [`GpmMigSampleGetError`]. No code is known for it, so any failure is `Other`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmMigSampleGetError, "nvmlGpmMigSampleGet", []);

/// Calls `nvmlGpmQueryDeviceSupport` (GPM Functions).
///
/// # Parameters
///
/// - `device`
/// - `gpm_support` (`gpmSupport` in C)
///
/// # Errors
///
/// [`GpmQueryDeviceSupportError`]. No code is known for it, so any failure is `Other`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmQueryDeviceSupportError, "nvmlGpmQueryDeviceSupport", []);

/// Calls `nvmlGpmQueryIfStreamingEnabled` (GPM Functions).
///
/// # Parameters
///
/// - `device`
/// - `state` is the return value
///
/// # Errors
///
/// [`GpmQueryIfStreamingEnabledError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmQueryIfStreamingEnabledError, "nvmlGpmQueryIfStreamingEnabled", [1, 2, 3]);

/// Calls `nvmlGpmSampleAlloc` (GPM Functions).
///
/// # Parameters
///
/// - `gpmSample` is the return value
///
/// # Errors
///
/// [`GpmSampleAllocError`] has `InvalidArgument`, `Memory`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGpmSampleAlloc(nvmlGpmSample_t *gpmSample);
/// ```
///
/// [`sys::nvmlGpmSampleAlloc`](static@sys::nvmlGpmSampleAlloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_MEMORY` (20): documented.
    Memory,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSampleAllocError, "nvmlGpmSampleAlloc", [2, 20]);

/// Calls `nvmlGpmSampleFree` (GPM Functions).
///
/// # Parameters
///
/// - `gpm_sample` (`gpmSample` in C)
///
/// # Errors
///
/// [`GpmSampleFreeError`] has `InvalidArgument`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
#[doc(alias = "nvmlGpmSampleFree")]
#[inline]
pub unsafe fn gpm_sample_free(gpm_sample: GpmSample) -> Result<(), GpmSampleFreeError> {
    unsafe { call::run(&sys::nvmlGpmSampleFree, (gpm_sample.as_raw(),)) }
}

/// Why [`gpm_sample_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GpmSampleFreeError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSampleFreeError, "nvmlGpmSampleFree", [2]);

/// Calls `nvmlGpmSampleGet` (GPM Functions).
///
/// # Parameters
///
/// - `device`
/// - `gpm_sample` (`gpmSample` in C)
///
/// # Errors
///
/// [`GpmSampleGetError`]. No code is known for it, so any failure is `Other`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSampleGetError, "nvmlGpmSampleGet", []);

/// Calls `nvmlGpmSetStreamingEnabled` (GPM Functions).
///
/// # Parameters
///
/// - `device`
/// - `state`
///
/// # Errors
///
/// [`GpmSetStreamingEnabledError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GpmSetStreamingEnabledError, "nvmlGpmSetStreamingEnabled", [1, 2, 3]);
