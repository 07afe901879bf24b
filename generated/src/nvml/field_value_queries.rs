// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Field Value Queries

use super::*;

/// Clears several of a GPU's fields in one call.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `valuesCount` is the length of `values`
/// - `values`: One entry for each field to clear, with its field ID already set.
///
/// # Errors
///
/// [`DeviceClearFieldValuesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each union in `values` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceClearFieldValues(
///     nvmlDevice_t device,
///     int valuesCount,
///     nvmlFieldValue_t *values);
/// ```
///
/// [`sys::nvmlDeviceClearFieldValues`](static@sys::nvmlDeviceClearFieldValues) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlFieldValueQueries.html).
#[doc(alias = "nvmlDeviceClearFieldValues")]
#[inline]
pub unsafe fn device_clear_field_values(
    device: Device,
    values: &mut [FieldValue],
) -> Result<(), DeviceClearFieldValuesError> {
    let values_count = call::length::<
        _,
        DeviceClearFieldValuesError,
    >(&[Some(values.len())])?;
    unsafe {
        call::run(
            &sys::nvmlDeviceClearFieldValues,
            (device.as_raw(), values_count, call::pointer(values)),
        )
    }
}

/// Why [`device_clear_field_values()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceClearFieldValuesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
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
error!(DeviceClearFieldValuesError, "nvmlDeviceClearFieldValues", [1, 2, 3, 4, 15, 999]);

/// Reads several of a GPU's fields at once, sharing driver calls between them where it can. Each
/// entry has its own status, which must be checked before its value is used.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `valuesCount` is the length of `values`
/// - `values`: One entry for each field, with its field ID already set. The results are written into them.
///
/// # Errors
///
/// [`DeviceGetFieldValuesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each union in `values` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetFieldValues(
///     nvmlDevice_t device,
///     int valuesCount,
///     nvmlFieldValue_t *values);
/// ```
///
/// [`sys::nvmlDeviceGetFieldValues`](static@sys::nvmlDeviceGetFieldValues) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlFieldValueQueries.html).
#[doc(alias = "nvmlDeviceGetFieldValues")]
#[inline]
pub unsafe fn device_get_field_values(
    device: Device,
    values: &mut [FieldValue],
) -> Result<(), DeviceGetFieldValuesError> {
    let values_count = call::length::<
        _,
        DeviceGetFieldValuesError,
    >(&[Some(values.len())])?;
    unsafe {
        call::run(
            &sys::nvmlDeviceGetFieldValues,
            (device.as_raw(), values_count, call::pointer(values)),
        )
    }
}

/// Why [`device_get_field_values()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFieldValuesError {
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
error!(DeviceGetFieldValuesError, "nvmlDeviceGetFieldValues", [1, 2, 3, 15, 999]);
