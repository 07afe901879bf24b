// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Field Value Queries

use super::*;

/// Calls `nvmlDeviceClearFieldValues` (Field Value Queries).
///
/// # Parameters
///
/// - `device`
/// - `valuesCount` is the length of `values`
/// - `values`
///
/// # Errors
///
/// [`DeviceClearFieldValuesError`] has `InvalidArgument`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceClearFieldValuesError, "nvmlDeviceClearFieldValues", [2]);

/// Calls `nvmlDeviceGetFieldValues` (Field Value Queries).
///
/// # Parameters
///
/// - `device`
/// - `valuesCount` is the length of `values`
/// - `values`
///
/// # Errors
///
/// [`DeviceGetFieldValuesError`] has `InvalidArgument`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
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
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetFieldValuesError, "nvmlDeviceGetFieldValues", [2]);
