// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Power Smoothing Information

use super::*;

/// Calls `nvmlDevicePowerSmoothingActivatePresetProfile` (Power Smoothing Information).
///
/// # Parameters
///
/// - `device`
/// - `profile`
///
/// # Errors
///
/// [`DevicePowerSmoothingActivatePresetProfileError`] has `InvalidArgument`, `NotSupported`,
/// `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `profile` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDevicePowerSmoothingActivatePresetProfile(
///     nvmlDevice_t device,
///     nvmlPowerSmoothingProfile_t *profile);
/// ```
///
/// [`sys::nvmlDevicePowerSmoothingActivatePresetProfile`](static@sys::nvmlDevicePowerSmoothingActivatePresetProfile) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
#[doc(alias = "nvmlDevicePowerSmoothingActivatePresetProfile")]
#[inline]
pub unsafe fn device_power_smoothing_activate_preset_profile(
    device: Device,
    profile: &PowerSmoothingProfile,
) -> Result<(), DevicePowerSmoothingActivatePresetProfileError> {
    unsafe {
        call::run(
            &sys::nvmlDevicePowerSmoothingActivatePresetProfile,
            (device.as_raw(), call::pointer(profile)),
        )
    }
}

/// Why [`device_power_smoothing_activate_preset_profile()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePowerSmoothingActivatePresetProfileError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePowerSmoothingActivatePresetProfileError,
    "nvmlDevicePowerSmoothingActivatePresetProfile", [2, 3, 4]
);

/// Calls `nvmlDevicePowerSmoothingSetState` (Power Smoothing Information).
///
/// # Parameters
///
/// - `device`
/// - `state`
///
/// # Errors
///
/// [`DevicePowerSmoothingSetStateError`] has `InvalidArgument`, `NotSupported`, `NoPermission`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `state` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDevicePowerSmoothingSetState(
///     nvmlDevice_t device,
///     nvmlPowerSmoothingState_t *state);
/// ```
///
/// [`sys::nvmlDevicePowerSmoothingSetState`](static@sys::nvmlDevicePowerSmoothingSetState) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
#[doc(alias = "nvmlDevicePowerSmoothingSetState")]
#[inline]
pub unsafe fn device_power_smoothing_set_state(
    device: Device,
    state: &PowerSmoothingState,
) -> Result<(), DevicePowerSmoothingSetStateError> {
    unsafe {
        call::run(
            &sys::nvmlDevicePowerSmoothingSetState,
            (device.as_raw(), call::pointer(state)),
        )
    }
}

/// Why [`device_power_smoothing_set_state()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePowerSmoothingSetStateError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevicePowerSmoothingSetStateError, "nvmlDevicePowerSmoothingSetState", [2, 3, 4]);

/// Calls `nvmlDevicePowerSmoothingUpdatePresetProfileParam` (Power Smoothing Information).
///
/// # Parameters
///
/// - `device`
/// - `profile`
///
/// # Errors
///
/// [`DevicePowerSmoothingUpdatePresetProfileParamError`] has `InvalidArgument`, `NoPermission`,
/// `ArgumentVersionMismatch`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `profile` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDevicePowerSmoothingUpdatePresetProfileParam(
///     nvmlDevice_t device,
///     nvmlPowerSmoothingProfile_t *profile);
/// ```
///
/// [`sys::nvmlDevicePowerSmoothingUpdatePresetProfileParam`](static@sys::nvmlDevicePowerSmoothingUpdatePresetProfileParam) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlPowerSmoothing.html).
#[doc(alias = "nvmlDevicePowerSmoothingUpdatePresetProfileParam")]
#[inline]
pub unsafe fn device_power_smoothing_update_preset_profile_param(
    device: Device,
    profile: &PowerSmoothingProfile,
) -> Result<(), DevicePowerSmoothingUpdatePresetProfileParamError> {
    unsafe {
        call::run(
            &sys::nvmlDevicePowerSmoothingUpdatePresetProfileParam,
            (device.as_raw(), call::pointer(profile)),
        )
    }
}

/// Why [`device_power_smoothing_update_preset_profile_param()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevicePowerSmoothingUpdatePresetProfileParamError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePowerSmoothingUpdatePresetProfileParamError,
    "nvmlDevicePowerSmoothingUpdatePresetProfileParam", [2, 4, 25]
);

/// The C struct `nvmlPowerSmoothingProfile_t`.
#[doc(alias("nvmlPowerSmoothingProfile_t", "nvmlPowerSmoothingProfile_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PowerSmoothingProfile {
    /// `version`, at offset 0.
    pub version: u32,
    /// `profileId`, at offset 4.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// `paramId`, at offset 8.
    #[doc(alias = "paramId")]
    pub param_id: u32,
    /// `value`, at offset 16.
    pub value: f64,
}
copy!(PowerSmoothingProfile);
zeroed!(PowerSmoothingProfile, version = sys::nvmlPowerSmoothingProfile_v1);
layout!(
    PowerSmoothingProfile, size = 24, align = 8, profile_id = 4, param_id = 8, value = 16
);

/// The C type `nvmlPowerSmoothingProfile_v1_t`.
#[doc(alias = "nvmlPowerSmoothingProfile_v1_t")]
pub type PowerSmoothingProfileV1 = PowerSmoothingProfile;

/// The C struct `nvmlPowerSmoothingState_t`.
#[doc(alias("nvmlPowerSmoothingState_t", "nvmlPowerSmoothingState_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PowerSmoothingState {
    /// `version`, at offset 0.
    pub version: u32,
    /// `state`, at offset 4.
    pub state: EnableState,
}
copy!(PowerSmoothingState);
zeroed!(PowerSmoothingState, version = sys::nvmlPowerSmoothingState_v1);
layout!(PowerSmoothingState, size = 8, align = 4, state = 4);

/// The C type `nvmlPowerSmoothingState_v1_t`.
#[doc(alias = "nvmlPowerSmoothingState_v1_t")]
pub type PowerSmoothingStateV1 = PowerSmoothingState;

/// `NVML_POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET")]
pub const POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET: u32 = 4294967295;

/// `NVML_POWER_SMOOTHING_MAX_NUM_PROFILES` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_MAX_NUM_PROFILES")]
pub const POWER_SMOOTHING_MAX_NUM_PROFILES: i32 = 5;

/// `NVML_POWER_SMOOTHING_NUM_PROFILE_PARAMS` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_NUM_PROFILE_PARAMS")]
pub const POWER_SMOOTHING_NUM_PROFILE_PARAMS: i32 = 8;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR")]
pub const POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR: i32 = 0;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET")]
pub const POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET: i32 = 7;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT")]
pub const POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT: i32 = 5;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT")]
pub const POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT: i32 = 6;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS")]
pub const POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS: i32 = 3;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE")]
pub const POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE: i32 = 2;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE")]
pub const POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE: i32 = 1;

/// `NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR` in C.
#[doc(alias = "NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR")]
pub const POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR: i32 = 4;
