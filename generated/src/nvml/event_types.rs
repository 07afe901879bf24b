// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Types

use super::*;

/// `nvmlEventMigConfigChange` in C.
#[doc(alias = "nvmlEventMigConfigChange")]
pub const EVENT_MIG_CONFIG_CHANGE: i64 = 256;

/// `nvmlEventTypeAll` in C.
#[doc(alias = "nvmlEventTypeAll")]
pub const EVENT_TYPE_ALL: i64 = 65439;

/// `nvmlEventTypeClock` in C.
#[doc(alias = "nvmlEventTypeClock")]
pub const EVENT_TYPE_CLOCK: i64 = 16;

/// `nvmlEventTypeDoubleBitEccError` in C.
#[doc(alias = "nvmlEventTypeDoubleBitEccError")]
pub const EVENT_TYPE_DOUBLE_BIT_ECC_ERROR: i64 = 2;

/// `nvmlEventTypeDramRetirementEvent` in C.
#[doc(alias = "nvmlEventTypeDramRetirementEvent")]
pub const EVENT_TYPE_DRAM_RETIREMENT_EVENT: i64 = 1024;

/// `nvmlEventTypeDramRetirementFailure` in C.
#[doc(alias = "nvmlEventTypeDramRetirementFailure")]
pub const EVENT_TYPE_DRAM_RETIREMENT_FAILURE: i64 = 2048;

/// `nvmlEventTypeFatalPoisonError` in C.
#[doc(alias = "nvmlEventTypeFatalPoisonError")]
pub const EVENT_TYPE_FATAL_POISON_ERROR: i64 = 8192;

/// `nvmlEventTypeGpuRecoveryAction` in C.
#[doc(alias = "nvmlEventTypeGpuRecoveryAction")]
pub const EVENT_TYPE_GPU_RECOVERY_ACTION: i64 = 32768;

/// `nvmlEventTypeGpuUnavailableError` in C.
#[doc(alias = "nvmlEventTypeGpuUnavailableError")]
pub const EVENT_TYPE_GPU_UNAVAILABLE_ERROR: i64 = 16384;

/// `nvmlEventTypeNonFatalPoisonError` in C.
#[doc(alias = "nvmlEventTypeNonFatalPoisonError")]
pub const EVENT_TYPE_NON_FATAL_POISON_ERROR: i64 = 4096;

/// `nvmlEventTypeNone` in C.
#[doc(alias = "nvmlEventTypeNone")]
pub const EVENT_TYPE_NONE: i64 = 0;

/// `nvmlEventTypePState` in C.
#[doc(alias = "nvmlEventTypePState")]
pub const EVENT_TYPE_PSTATE: i64 = 4;

/// `nvmlEventTypePowerSourceChange` in C.
#[doc(alias = "nvmlEventTypePowerSourceChange")]
pub const EVENT_TYPE_POWER_SOURCE_CHANGE: i64 = 128;

/// `nvmlEventTypeSingleBitEccError` in C.
#[doc(alias = "nvmlEventTypeSingleBitEccError")]
pub const EVENT_TYPE_SINGLE_BIT_ECC_ERROR: i64 = 1;

/// `nvmlEventTypeSingleBitEccErrorStorm` in C.
#[doc(alias = "nvmlEventTypeSingleBitEccErrorStorm")]
pub const EVENT_TYPE_SINGLE_BIT_ECC_ERROR_STORM: i64 = 512;

/// `nvmlEventTypeXidCriticalError` in C.
#[doc(alias = "nvmlEventTypeXidCriticalError")]
pub const EVENT_TYPE_XID_CRITICAL_ERROR: i64 = 8;
