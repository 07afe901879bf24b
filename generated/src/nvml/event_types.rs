// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Types

use super::*;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventTypes(u64);
impl EventTypes {
    /// `nvmlEventTypeNone` in C.
    #[doc(alias = "nvmlEventTypeNone")]
    pub const NONE: Self = Self(0x0);
    /// `nvmlEventTypeSingleBitEccError` in C.
    #[doc(alias = "nvmlEventTypeSingleBitEccError")]
    pub const SINGLE_BIT_ECC_ERROR: Self = Self(0x1);
    /// `nvmlEventTypeDoubleBitEccError` in C.
    #[doc(alias = "nvmlEventTypeDoubleBitEccError")]
    pub const DOUBLE_BIT_ECC_ERROR: Self = Self(0x2);
    /// `nvmlEventTypePState` in C.
    #[doc(alias = "nvmlEventTypePState")]
    pub const PSTATE: Self = Self(0x4);
    /// `nvmlEventTypeXidCriticalError` in C.
    #[doc(alias = "nvmlEventTypeXidCriticalError")]
    pub const XID_CRITICAL_ERROR: Self = Self(0x8);
    /// `nvmlEventTypeClock` in C.
    #[doc(alias = "nvmlEventTypeClock")]
    pub const CLOCK: Self = Self(0x10);
    /// `nvmlEventTypePowerSourceChange` in C.
    #[doc(alias = "nvmlEventTypePowerSourceChange")]
    pub const POWER_SOURCE_CHANGE: Self = Self(0x80);
    /// `nvmlEventTypeSingleBitEccErrorStorm` in C.
    #[doc(alias = "nvmlEventTypeSingleBitEccErrorStorm")]
    pub const SINGLE_BIT_ECC_ERROR_STORM: Self = Self(0x200);
    /// `nvmlEventTypeDramRetirementEvent` in C.
    #[doc(alias = "nvmlEventTypeDramRetirementEvent")]
    pub const DRAM_RETIREMENT_EVENT: Self = Self(0x400);
    /// `nvmlEventTypeDramRetirementFailure` in C.
    #[doc(alias = "nvmlEventTypeDramRetirementFailure")]
    pub const DRAM_RETIREMENT_FAILURE: Self = Self(0x800);
    /// `nvmlEventTypeNonFatalPoisonError` in C.
    #[doc(alias = "nvmlEventTypeNonFatalPoisonError")]
    pub const NON_FATAL_POISON_ERROR: Self = Self(0x1000);
    /// `nvmlEventTypeFatalPoisonError` in C.
    #[doc(alias = "nvmlEventTypeFatalPoisonError")]
    pub const FATAL_POISON_ERROR: Self = Self(0x2000);
    /// `nvmlEventTypeGpuUnavailableError` in C.
    #[doc(alias = "nvmlEventTypeGpuUnavailableError")]
    pub const GPU_UNAVAILABLE_ERROR: Self = Self(0x4000);
    /// `nvmlEventTypeGpuRecoveryAction` in C.
    #[doc(alias = "nvmlEventTypeGpuRecoveryAction")]
    pub const GPU_RECOVERY_ACTION: Self = Self(0x8000);
    /// `nvmlEventTypeAll` in C.
    #[doc(alias = "nvmlEventTypeAll")]
    pub const ALL: Self = Self(0xff9f);
}
flags!(
    EventTypes, u64, [NONE = 0, SINGLE_BIT_ECC_ERROR = 1, DOUBLE_BIT_ECC_ERROR = 2,
    PSTATE = 4, XID_CRITICAL_ERROR = 8, CLOCK = 16, POWER_SOURCE_CHANGE = 128,
    SINGLE_BIT_ECC_ERROR_STORM = 512, DRAM_RETIREMENT_EVENT = 1024,
    DRAM_RETIREMENT_FAILURE = 2048, NON_FATAL_POISON_ERROR = 4096, FATAL_POISON_ERROR =
    8192, GPU_UNAVAILABLE_ERROR = 16384, GPU_RECOVERY_ACTION = 32768, ALL = 65439]
);

/// `nvmlEventMigConfigChange` in C.
#[doc(alias = "nvmlEventMigConfigChange")]
pub const EVENT_MIG_CONFIG_CHANGE: i64 = 256;
