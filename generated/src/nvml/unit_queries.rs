// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unit Queries

use super::*;

/// Returns how many S-class units the system has.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetCountError, "nvmlUnitGetCount", [1, 2, 999]);

/// Lists the GPUs that belong to an S-class unit.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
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
error!(UnitGetDevicesError, "nvmlUnitGetDevices", [1, 2, 7, 999]);

/// Returns the speed of each fan in an S-class unit, and whether it is working.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `fanSpeeds` is the return value: The readings, with speeds in revolutions per minute.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetFanSpeedInfoError, "nvmlUnitGetFanSpeedInfo", [1, 2, 3, 999]);

/// Returns the handle of the S-class unit with a given index. The numbering may change at a
/// reboot.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `index`: A number from zero up to, but not including, the result of [`unit_get_count()`].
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetHandleByIndexError, "nvmlUnitGetHandleByIndex", [1, 2, 999]);

/// Returns the colour of an S-class unit's LED and, if it is amber, the reason.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetLedStateError, "nvmlUnitGetLedState", [1, 2, 3, 999]);

/// Returns the state, current, voltage and power of an S-class unit's power supply.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `psu` is the return value: The state as text, and the readings in amperes, volts and watts.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetPsuInfoError, "nvmlUnitGetPsuInfo", [1, 2, 3, 999]);

/// Returns the intake, exhaust or board temperature of an S-class unit. Not every product has all
/// three.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `type_` (`type` in C): Where to measure: 0 for the intake, 1 for the exhaust or 2 for the board.
/// - `temp` is the return value: The temperature, in degrees Celsius.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitGetTemperatureError, "nvmlUnitGetTemperature", [1, 2, 3, 999]);

/// Returns the name, product ID, serial number and firmware version of an S-class unit.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `info` is the return value
///
/// # Errors
///
/// [`UnitGetUnitInfoError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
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
error!(UnitGetUnitInfoError, "nvmlUnitGetUnitInfo", [1, 2, 999]);
