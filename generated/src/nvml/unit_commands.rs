// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unit Commands

use super::*;

/// Turns an S-class unit's LED green or amber. The front and back lights change together,
/// whichever unit is named. Needs root.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlUnitCommands.html).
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
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UnitSetLedStateError, "nvmlUnitSetLedState", [1, 2, 3, 4, 999]);
