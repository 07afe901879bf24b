// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unit Queries

use super::*;

/// Calls `nvmlUnitGetCount` (Unit Queries).
///
/// # Parameters
///
/// - `unitCount` is the return value
///
/// # Errors
///
/// [`UnitGetCountError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetCount(unsigned int *unitCount);
/// ```
///
/// [`sys::nvmlUnitGetCount`](static@sys::nvmlUnitGetCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetCount")]
#[inline]
pub fn unit_get_count() -> Result<u32, UnitGetCountError> {
    let mut unit_count = u32::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlUnitGetCount, (call::pointer(&mut unit_count),))
    };
    call::check(returned, unit_count)
}

/// Why [`unit_get_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetCountError {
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
error!(UnitGetCountError, "nvmlUnitGetCount", [1, 2, 999]);

/// Calls `nvmlUnitGetDevices` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `deviceCount` is set so that all of `devices` is returned
/// - `devices` is the return value
///
/// # Errors
///
/// [`UnitGetDevicesError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`, `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetDevices(
///     nvmlUnit_t unit,
///     unsigned int *deviceCount,
///     nvmlDevice_t *devices);
/// ```
///
/// [`sys::nvmlUnitGetDevices`](static@sys::nvmlUnitGetDevices) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetDevices")]
#[inline]
pub unsafe fn unit_get_devices(unit: Unit) -> Result<Vec<Device>, UnitGetDevicesError> {
    let mut room = call::Room::new(64);
    loop {
        let mut device_count = room.capacity::<u32, UnitGetDevicesError>()?;
        let mut devices = room.buffer::<Device, UnitGetDevicesError>()?;
        let returned: Result<_, UnitGetDevicesError> = unsafe {
            call::invoke(
                &sys::nvmlUnitGetDevices,
                (
                    unit.as_raw(),
                    call::pointer(&mut device_count),
                    call::pointer(devices.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(device_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            devices.truncate(filled);
            return Ok(devices);
        }
    }
}

/// Why [`unit_get_devices()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetDevicesError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetDevicesError, "nvmlUnitGetDevices", [1, 2, 7, 999]);

/// Calls `nvmlUnitGetFanSpeedInfo` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `fanSpeeds` is the return value
///
/// # Errors
///
/// [`UnitGetFanSpeedInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetFanSpeedInfo(
///     nvmlUnit_t unit,
///     nvmlUnitFanSpeeds_t *fanSpeeds);
/// ```
///
/// [`sys::nvmlUnitGetFanSpeedInfo`](static@sys::nvmlUnitGetFanSpeedInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetFanSpeedInfo")]
#[inline]
pub unsafe fn unit_get_fan_speed_info(
    unit: Unit,
) -> Result<UnitFanSpeeds, UnitGetFanSpeedInfoError> {
    let mut fan_speeds = UnitFanSpeeds::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlUnitGetFanSpeedInfo,
            (unit.as_raw(), call::pointer(&mut fan_speeds)),
        )
    };
    call::check(returned, fan_speeds)
}

/// Why [`unit_get_fan_speed_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetFanSpeedInfoError {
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
error!(UnitGetFanSpeedInfoError, "nvmlUnitGetFanSpeedInfo", [1, 2, 3, 999]);

/// Calls `nvmlUnitGetHandleByIndex` (Unit Queries).
///
/// # Parameters
///
/// - `index`
/// - `unit` is the return value
///
/// # Errors
///
/// [`UnitGetHandleByIndexError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetHandleByIndex(unsigned int index, nvmlUnit_t *unit);
/// ```
///
/// [`sys::nvmlUnitGetHandleByIndex`](static@sys::nvmlUnitGetHandleByIndex) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetHandleByIndex")]
#[inline]
pub fn unit_get_handle_by_index(index: u32) -> Result<Unit, UnitGetHandleByIndexError> {
    let mut unit = Unit::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlUnitGetHandleByIndex, (index, call::pointer(&mut unit)))
    };
    call::check(returned, unit)
}

/// Why [`unit_get_handle_by_index()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetHandleByIndexError {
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
error!(UnitGetHandleByIndexError, "nvmlUnitGetHandleByIndex", [1, 2, 999]);

/// Calls `nvmlUnitGetLedState` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `state` is the return value
///
/// # Errors
///
/// [`UnitGetLedStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # See also
///
/// [`unit_set_led_state()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetLedState(nvmlUnit_t unit, nvmlLedState_t *state);
/// ```
///
/// [`sys::nvmlUnitGetLedState`](static@sys::nvmlUnitGetLedState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetLedState")]
#[inline]
pub unsafe fn unit_get_led_state(unit: Unit) -> Result<LedState, UnitGetLedStateError> {
    let mut state = LedState::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlUnitGetLedState,
            (unit.as_raw(), call::pointer(&mut state)),
        )
    };
    call::check(returned, state)
}

/// Why [`unit_get_led_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetLedStateError {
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
error!(UnitGetLedStateError, "nvmlUnitGetLedState", [1, 2, 3, 999]);

/// Calls `nvmlUnitGetPsuInfo` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `psu` is the return value
///
/// # Errors
///
/// [`UnitGetPsuInfoError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetPsuInfo(nvmlUnit_t unit, nvmlPSUInfo_t *psu);
/// ```
///
/// [`sys::nvmlUnitGetPsuInfo`](static@sys::nvmlUnitGetPsuInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetPsuInfo")]
#[inline]
pub unsafe fn unit_get_psu_info(unit: Unit) -> Result<PsuInfo, UnitGetPsuInfoError> {
    let mut psu = PsuInfo::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlUnitGetPsuInfo, (unit.as_raw(), call::pointer(&mut psu)))
    };
    call::check(returned, psu)
}

/// Why [`unit_get_psu_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetPsuInfoError {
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
error!(UnitGetPsuInfoError, "nvmlUnitGetPsuInfo", [1, 2, 3, 999]);

/// Calls `nvmlUnitGetTemperature` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `type_` (`type` in C)
/// - `temp` is the return value
///
/// # Errors
///
/// [`UnitGetTemperatureError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetTemperature(
///     nvmlUnit_t unit,
///     unsigned int type,
///     unsigned int *temp);
/// ```
///
/// [`sys::nvmlUnitGetTemperature`](static@sys::nvmlUnitGetTemperature) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetTemperature")]
#[inline]
pub unsafe fn unit_get_temperature(
    unit: Unit,
    type_: u32,
) -> Result<u32, UnitGetTemperatureError> {
    let mut temp = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlUnitGetTemperature,
            (unit.as_raw(), type_, call::pointer(&mut temp)),
        )
    };
    call::check(returned, temp)
}

/// Why [`unit_get_temperature()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetTemperatureError {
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
error!(UnitGetTemperatureError, "nvmlUnitGetTemperature", [1, 2, 3, 999]);

/// Calls `nvmlUnitGetUnitInfo` (Unit Queries).
///
/// # Parameters
///
/// - `unit`
/// - `info` is the return value
///
/// # Errors
///
/// [`UnitGetUnitInfoError`] has `Uninitialized`, `InvalidArgument`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitGetUnitInfo(nvmlUnit_t unit, nvmlUnitInfo_t *info);
/// ```
///
/// [`sys::nvmlUnitGetUnitInfo`](static@sys::nvmlUnitGetUnitInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[doc(alias = "nvmlUnitGetUnitInfo")]
#[inline]
pub unsafe fn unit_get_unit_info(unit: Unit) -> Result<UnitInfo, UnitGetUnitInfoError> {
    let mut info = UnitInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlUnitGetUnitInfo,
            (unit.as_raw(), call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`unit_get_unit_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitGetUnitInfoError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetUnitInfoError, "nvmlUnitGetUnitInfo", [1, 2]);
