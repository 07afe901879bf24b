// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unit Commands

use super::*;

/// Calls `nvmlUnitSetLedState` (Unit Commands).
///
/// # Parameters
///
/// - `unit`
/// - `color`
///
/// # Errors
///
/// [`UnitSetLedStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `Unknown`.
///
/// # Safety
///
/// - `unit` must be live, and not null.
///
/// # See also
///
/// [`unit_get_led_state()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlUnitSetLedState(nvmlUnit_t unit, nvmlLedColor_t color);
/// ```
///
/// [`sys::nvmlUnitSetLedState`](static@sys::nvmlUnitSetLedState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitCommands.html).
#[doc(alias = "nvmlUnitSetLedState")]
#[inline]
pub unsafe fn unit_set_led_state(
    unit: Unit,
    color: LedColor,
) -> Result<(), UnitSetLedStateError> {
    unsafe { call::run(&sys::nvmlUnitSetLedState, (unit.as_raw(), color.as_raw())) }
}

/// Why [`unit_set_led_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UnitSetLedStateError {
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
error!(UnitSetLedStateError, "nvmlUnitSetLedState", [1, 2, 3, 4, 999]);
