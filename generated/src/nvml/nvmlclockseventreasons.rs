// Written by doxybind. Do not edit: change the configuration and generate it again.

//! NvmlClocksEventReasons

use super::*;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClocksEventReasons(u64);
impl ClocksEventReasons {
    /// `nvmlClocksEventReasonNone` in C.
    #[doc(alias("nvmlClocksEventReasonNone", "nvmlClocksThrottleReasonNone"))]
    pub const NONE: Self = Self(0x0);
    /// `nvmlClocksEventReasonGpuIdle` in C.
    #[doc(alias("nvmlClocksEventReasonGpuIdle", "nvmlClocksThrottleReasonGpuIdle"))]
    pub const GPU_IDLE: Self = Self(0x1);
    /// `nvmlClocksEventReasonApplicationsClocksSetting` in C.
    #[doc(
        alias(
            "nvmlClocksEventReasonApplicationsClocksSetting",
            "nvmlClocksThrottleReasonApplicationsClocksSetting"
        )
    )]
    pub const APPLICATIONS_CLOCKS_SETTING: Self = Self(0x2);
    /// `nvmlClocksThrottleReasonUserDefinedClocks` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "nvmlClocksThrottleReasonUserDefinedClocks")]
    pub const USER_DEFINED_CLOCKS: Self = Self(0x2);
    /// `nvmlClocksEventReasonSwPowerCap` in C.
    #[doc(
        alias("nvmlClocksEventReasonSwPowerCap", "nvmlClocksThrottleReasonSwPowerCap")
    )]
    pub const SW_POWER_CAP: Self = Self(0x4);
    /// `nvmlClocksThrottleReasonHwSlowdown` in C.
    #[doc(alias = "nvmlClocksThrottleReasonHwSlowdown")]
    pub const HW_SLOWDOWN: Self = Self(0x8);
    /// `nvmlClocksEventReasonSyncBoost` in C.
    #[doc(alias("nvmlClocksEventReasonSyncBoost", "nvmlClocksThrottleReasonSyncBoost"))]
    pub const SYNC_BOOST: Self = Self(0x10);
    /// `nvmlClocksEventReasonSwThermalSlowdown` in C.
    #[doc(
        alias(
            "nvmlClocksEventReasonSwThermalSlowdown",
            "nvmlClocksThrottleReasonSwThermalSlowdown"
        )
    )]
    pub const SW_THERMAL_SLOWDOWN: Self = Self(0x20);
    /// `nvmlClocksThrottleReasonHwThermalSlowdown` in C.
    #[doc(alias = "nvmlClocksThrottleReasonHwThermalSlowdown")]
    pub const HW_THERMAL_SLOWDOWN: Self = Self(0x40);
    /// `nvmlClocksThrottleReasonHwPowerBrakeSlowdown` in C.
    #[doc(alias = "nvmlClocksThrottleReasonHwPowerBrakeSlowdown")]
    pub const HW_POWER_BRAKE_SLOWDOWN: Self = Self(0x80);
    /// `nvmlClocksEventReasonDisplayClockSetting` in C.
    #[doc(
        alias(
            "nvmlClocksEventReasonDisplayClockSetting",
            "nvmlClocksThrottleReasonDisplayClockSetting"
        )
    )]
    pub const DISPLAY_CLOCK_SETTING: Self = Self(0x100);
    /// `nvmlClocksEventReasonBoardLimit` in C.
    #[doc(alias = "nvmlClocksEventReasonBoardLimit")]
    pub const BOARD_LIMIT: Self = Self(0x200);
    /// `nvmlClocksEventReasonReliability` in C.
    #[doc(alias = "nvmlClocksEventReasonReliability")]
    pub const RELIABILITY: Self = Self(0x400);
    /// `nvmlClocksEventReasonAll` in C.
    #[doc(alias("nvmlClocksEventReasonAll", "nvmlClocksThrottleReasonAll"))]
    pub const ALL: Self = Self(0x7ff);
}
flags!(
    ClocksEventReasons, u64, [NONE = 0, GPU_IDLE = 1, APPLICATIONS_CLOCKS_SETTING = 2,
    USER_DEFINED_CLOCKS = 2, SW_POWER_CAP = 4, HW_SLOWDOWN = 8, SYNC_BOOST = 16,
    SW_THERMAL_SLOWDOWN = 32, HW_THERMAL_SLOWDOWN = 64, HW_POWER_BRAKE_SLOWDOWN = 128,
    DISPLAY_CLOCK_SETTING = 256, BOARD_LIMIT = 512, RELIABILITY = 1024, ALL = 2047]
);
