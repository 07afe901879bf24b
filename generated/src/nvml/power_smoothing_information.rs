// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Power Smoothing Information

use super::*;

/// Selects which preset profile a GPU uses for power smoothing. Needs root, and Blackwell or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: Names the preset. Only its profile ID is read.
///
/// # Errors
///
/// [`DevicePowerSmoothingActivatePresetProfileError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerSmoothing.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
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
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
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
error!(
    DevicePowerSmoothingActivatePresetProfileError,
    "nvmlDevicePowerSmoothingActivatePresetProfile", [1, 2, 3, 4, 15, 25, 999]
);

/// Turns a GPU's power smoothing on or off. Needs root, and Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DevicePowerSmoothingSetStateError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerSmoothing.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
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
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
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
error!(
    DevicePowerSmoothingSetStateError, "nvmlDevicePowerSmoothingSetState", [1, 2, 3, 4,
    15, 25, 999]
);

/// Changes one setting of a preset power smoothing profile. Needs root, and Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `profile`: The preset, the setting and its new value. The TMP floor is in percent, ramp rates in
///   milliwatts per second, hysteresis in milliseconds, and the secondary floor and activation
///   offset in milliwatts; window multipliers run from 0 to 255.
///
/// # Errors
///
/// [`DevicePowerSmoothingUpdatePresetProfileParamError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerSmoothing.html).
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
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevicePowerSmoothingUpdatePresetProfileParamError,
    "nvmlDevicePowerSmoothingUpdatePresetProfileParam", [1, 2, 3, 4, 15, 25, 999]
);

/// A preset profile for power smoothing, with one of its parameters and a value for it. The
/// value's unit depends on the parameter. Activating a profile reads only the profile's ID.
///
/// The C struct `nvmlPowerSmoothingProfile_t`.
#[doc(alias("nvmlPowerSmoothingProfile_t", "nvmlPowerSmoothingProfile_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PowerSmoothingProfile {
    /// `version`, at offset 0.
    pub version: u32,
    /// The preset profile to activate or change.
    ///
    /// `profileId`, at offset 4.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// The parameter to change, such as [`POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE`].
    ///
    /// `paramId`, at offset 8.
    #[doc(alias = "paramId")]
    pub param_id: u32,
    /// The parameter's new value. Ramp rates are in milliwatts per second, the hysteresis is in
    /// milliseconds, and the secondary floor and the activation offset are in milliwatts. The TMP
    /// floor is in percent, from 0 to 100, and the window multipliers run from 0 to 255.
    ///
    /// `value`, at offset 16.
    pub value: f64,
}
copy!(PowerSmoothingProfile);
zeroed!(PowerSmoothingProfile, version = sys::nvmlPowerSmoothingProfile_v1);
layout!(
    PowerSmoothingProfile, size = 24, align = 8, profile_id = 4, param_id = 8, value = 16
);

/// The C type `nvmlPowerSmoothingProfile_v1_t`, which is another name for `PowerSmoothingProfile`.
#[doc(alias = "nvmlPowerSmoothingProfile_v1_t")]
pub type PowerSmoothingProfileV1 = PowerSmoothingProfile;

/// The switch with which [`device_power_smoothing_set_state()`] turns power smoothing on or off.
///
/// The C struct `nvmlPowerSmoothingState_t`.
#[doc(alias("nvmlPowerSmoothingState_t", "nvmlPowerSmoothingState_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PowerSmoothingState {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether power smoothing is to be on.
    ///
    /// `state`, at offset 4.
    pub state: EnableState,
}
copy!(PowerSmoothingState);
zeroed!(PowerSmoothingState, version = sys::nvmlPowerSmoothingState_v1);
layout!(PowerSmoothingState, size = 8, align = 4, state = 4);

/// The C type `nvmlPowerSmoothingState_v1_t`, which is another name for `PowerSmoothingState`.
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
