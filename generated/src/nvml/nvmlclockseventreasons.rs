// Written by doxybind. Do not edit: change the configuration and generate it again.

//! NvmlClocksEventReasons

use super::*;

/// `nvmlClocksEventReasonAll` in C.
#[doc(alias = "nvmlClocksEventReasonAll")]
pub const CLOCKS_EVENT_REASON_ALL: i64 = 2047;

/// `nvmlClocksEventReasonApplicationsClocksSetting` in C.
#[doc(alias = "nvmlClocksEventReasonApplicationsClocksSetting")]
pub const CLOCKS_EVENT_REASON_APPLICATIONS_CLOCKS_SETTING: i64 = 2;

/// `nvmlClocksEventReasonBoardLimit` in C.
#[doc(alias = "nvmlClocksEventReasonBoardLimit")]
pub const CLOCKS_EVENT_REASON_BOARD_LIMIT: i64 = 512;

/// `nvmlClocksEventReasonDisplayClockSetting` in C.
#[doc(alias = "nvmlClocksEventReasonDisplayClockSetting")]
pub const CLOCKS_EVENT_REASON_DISPLAY_CLOCK_SETTING: i64 = 256;

/// `nvmlClocksEventReasonGpuIdle` in C.
#[doc(alias = "nvmlClocksEventReasonGpuIdle")]
pub const CLOCKS_EVENT_REASON_GPU_IDLE: i64 = 1;

/// `nvmlClocksEventReasonNone` in C.
#[doc(alias = "nvmlClocksEventReasonNone")]
pub const CLOCKS_EVENT_REASON_NONE: i64 = 0;

/// `nvmlClocksEventReasonReliability` in C.
#[doc(alias = "nvmlClocksEventReasonReliability")]
pub const CLOCKS_EVENT_REASON_RELIABILITY: i64 = 1024;

/// `nvmlClocksEventReasonSwPowerCap` in C.
#[doc(alias = "nvmlClocksEventReasonSwPowerCap")]
pub const CLOCKS_EVENT_REASON_SW_POWER_CAP: i64 = 4;

/// `nvmlClocksEventReasonSwThermalSlowdown` in C.
#[doc(alias = "nvmlClocksEventReasonSwThermalSlowdown")]
pub const CLOCKS_EVENT_REASON_SW_THERMAL_SLOWDOWN: i64 = 32;

/// `nvmlClocksEventReasonSyncBoost` in C.
#[doc(alias = "nvmlClocksEventReasonSyncBoost")]
pub const CLOCKS_EVENT_REASON_SYNC_BOOST: i64 = 16;

/// `nvmlClocksThrottleReasonAll` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonAll")]
pub const CLOCKS_THROTTLE_REASON_ALL: i64 = 2047;

/// `nvmlClocksThrottleReasonApplicationsClocksSetting` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonApplicationsClocksSetting")]
pub const CLOCKS_THROTTLE_REASON_APPLICATIONS_CLOCKS_SETTING: i64 = 2;

/// `nvmlClocksThrottleReasonDisplayClockSetting` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonDisplayClockSetting")]
pub const CLOCKS_THROTTLE_REASON_DISPLAY_CLOCK_SETTING: i64 = 256;

/// `nvmlClocksThrottleReasonGpuIdle` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonGpuIdle")]
pub const CLOCKS_THROTTLE_REASON_GPU_IDLE: i64 = 1;

/// `nvmlClocksThrottleReasonHwPowerBrakeSlowdown` in C.
#[doc(alias = "nvmlClocksThrottleReasonHwPowerBrakeSlowdown")]
pub const CLOCKS_THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN: i64 = 128;

/// `nvmlClocksThrottleReasonHwSlowdown` in C.
#[doc(alias = "nvmlClocksThrottleReasonHwSlowdown")]
pub const CLOCKS_THROTTLE_REASON_HW_SLOWDOWN: i64 = 8;

/// `nvmlClocksThrottleReasonHwThermalSlowdown` in C.
#[doc(alias = "nvmlClocksThrottleReasonHwThermalSlowdown")]
pub const CLOCKS_THROTTLE_REASON_HW_THERMAL_SLOWDOWN: i64 = 64;

/// `nvmlClocksThrottleReasonNone` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonNone")]
pub const CLOCKS_THROTTLE_REASON_NONE: i64 = 0;

/// `nvmlClocksThrottleReasonSwPowerCap` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonSwPowerCap")]
pub const CLOCKS_THROTTLE_REASON_SW_POWER_CAP: i64 = 4;

/// `nvmlClocksThrottleReasonSwThermalSlowdown` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonSwThermalSlowdown")]
pub const CLOCKS_THROTTLE_REASON_SW_THERMAL_SLOWDOWN: i64 = 32;

/// `nvmlClocksThrottleReasonSyncBoost` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonSyncBoost")]
pub const CLOCKS_THROTTLE_REASON_SYNC_BOOST: i64 = 16;

/// `nvmlClocksThrottleReasonUserDefinedClocks` in C.
///
/// **Deprecated.**
#[doc(alias = "nvmlClocksThrottleReasonUserDefinedClocks")]
pub const CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS: i64 = 2;
