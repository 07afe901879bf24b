// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = i32;
}

/// The key of [`FI_DEV_ACTIVE_BANK_REMAPPINGS`](crate::nvml::FI_DEV_ACTIVE_BANK_REMAPPINGS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ACTIVE_BANK_REMAPPINGS")]
#[derive(Clone, Copy, Debug)]
pub struct ActiveBankRemappings;
attribute!(ActiveBankRemappings = typed::FI_DEV_ACTIVE_BANK_REMAPPINGS, typed::Value);

/// The key of [`FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX`](crate::nvml::FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX")]
#[derive(Clone, Copy, Debug)]
pub struct BankRemapperHistogramMax;
attribute!(
    BankRemapperHistogramMax = typed::FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX, typed::Value
);

/// The key of [`FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE`](crate::nvml::FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE")]
#[derive(Clone, Copy, Debug)]
pub struct BankRemapperHistogramNone;
attribute!(
    BankRemapperHistogramNone = typed::FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE, typed::Value
);

/// The key of [`FI_DEV_C2C_LINK_COUNT`](crate::nvml::FI_DEV_C2C_LINK_COUNT). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkCount;
attribute!(C2cLinkCount = typed::FI_DEV_C2C_LINK_COUNT, typed::Value);

/// The key of [`FI_DEV_C2C_LINK_ERROR_INTR`](crate::nvml::FI_DEV_C2C_LINK_ERROR_INTR). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_ERROR_INTR")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkErrorIntr;
attribute!(C2cLinkErrorIntr = typed::FI_DEV_C2C_LINK_ERROR_INTR, typed::Value);

/// The key of [`FI_DEV_C2C_LINK_ERROR_REPLAY`](crate::nvml::FI_DEV_C2C_LINK_ERROR_REPLAY). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_ERROR_REPLAY")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkErrorReplay;
attribute!(C2cLinkErrorReplay = typed::FI_DEV_C2C_LINK_ERROR_REPLAY, typed::Value);

/// The key of [`FI_DEV_C2C_LINK_ERROR_REPLAY_B2B`](crate::nvml::FI_DEV_C2C_LINK_ERROR_REPLAY_B2B). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkErrorReplayB2b;
attribute!(
    C2cLinkErrorReplayB2b = typed::FI_DEV_C2C_LINK_ERROR_REPLAY_B2B, typed::Value
);

/// The key of [`FI_DEV_C2C_LINK_GET_MAX_BW`](crate::nvml::FI_DEV_C2C_LINK_GET_MAX_BW). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_GET_MAX_BW")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkGetMaxBw;
attribute!(C2cLinkGetMaxBw = typed::FI_DEV_C2C_LINK_GET_MAX_BW, typed::Value);

/// The key of [`FI_DEV_C2C_LINK_GET_STATUS`](crate::nvml::FI_DEV_C2C_LINK_GET_STATUS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_GET_STATUS")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkGetStatus;
attribute!(C2cLinkGetStatus = typed::FI_DEV_C2C_LINK_GET_STATUS, typed::Value);

/// The key of [`FI_DEV_C2C_LINK_POWER_STATE`](crate::nvml::FI_DEV_C2C_LINK_POWER_STATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_C2C_LINK_POWER_STATE")]
#[derive(Clone, Copy, Debug)]
pub struct C2cLinkPowerState;
attribute!(C2cLinkPowerState = typed::FI_DEV_C2C_LINK_POWER_STATE, typed::Value);

/// The key of [`FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN")]
#[derive(Clone, Copy, Debug)]
pub struct ClocksEventReasonHwPowerBrakeSlowdown;
attribute!(
    ClocksEventReasonHwPowerBrakeSlowdown =
    typed::FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN, u64
);

/// The key of [`FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN")]
#[derive(Clone, Copy, Debug)]
pub struct ClocksEventReasonHwThermSlowdown;
attribute!(
    ClocksEventReasonHwThermSlowdown =
    typed::FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN, u64
);

/// The key of [`FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP")]
#[derive(Clone, Copy, Debug)]
pub struct ClocksEventReasonSwPowerCap;
attribute!(
    ClocksEventReasonSwPowerCap = typed::FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP,
    typed::Value
);

/// The key of [`FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN")]
#[derive(Clone, Copy, Debug)]
pub struct ClocksEventReasonSwThermSlowdown;
attribute!(
    ClocksEventReasonSwThermSlowdown =
    typed::FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN, u64
);

/// The key of [`FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST")]
#[derive(Clone, Copy, Debug)]
pub struct ClocksEventReasonSyncBoost;
attribute!(
    ClocksEventReasonSyncBoost = typed::FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST,
    typed::Value
);

/// The key of [`FI_DEV_DRAIN_AND_RESET_STATUS`](crate::nvml::FI_DEV_DRAIN_AND_RESET_STATUS). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_DRAIN_AND_RESET_STATUS")]
#[derive(Clone, Copy, Debug)]
pub struct DrainAndResetStatus;
attribute!(DrainAndResetStatus = typed::FI_DEV_DRAIN_AND_RESET_STATUS, u32);

/// The key of [`FI_DEV_ECC_CURRENT`](crate::nvml::FI_DEV_ECC_CURRENT). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_CURRENT")]
#[derive(Clone, Copy, Debug)]
pub struct EccCurrent;
attribute!(EccCurrent = typed::FI_DEV_ECC_CURRENT, u64);

/// The key of [`FI_DEV_ECC_DBE_AGG_CBU`](crate::nvml::FI_DEV_ECC_DBE_AGG_CBU). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_CBU")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggCbu;
attribute!(EccDbeAggCbu = typed::FI_DEV_ECC_DBE_AGG_CBU, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_DEV`](crate::nvml::FI_DEV_ECC_DBE_AGG_DEV). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_DEV")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggDev;
attribute!(EccDbeAggDev = typed::FI_DEV_ECC_DBE_AGG_DEV, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_L1`](crate::nvml::FI_DEV_ECC_DBE_AGG_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_L1")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggL1;
attribute!(EccDbeAggL1 = typed::FI_DEV_ECC_DBE_AGG_L1, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_L2`](crate::nvml::FI_DEV_ECC_DBE_AGG_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_L2")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggL2;
attribute!(EccDbeAggL2 = typed::FI_DEV_ECC_DBE_AGG_L2, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_REG`](crate::nvml::FI_DEV_ECC_DBE_AGG_REG). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_REG")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggReg;
attribute!(EccDbeAggReg = typed::FI_DEV_ECC_DBE_AGG_REG, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_TEX`](crate::nvml::FI_DEV_ECC_DBE_AGG_TEX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_TEX")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggTex;
attribute!(EccDbeAggTex = typed::FI_DEV_ECC_DBE_AGG_TEX, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_AGG_TOTAL`](crate::nvml::FI_DEV_ECC_DBE_AGG_TOTAL). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_AGG_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeAggTotal;
attribute!(EccDbeAggTotal = typed::FI_DEV_ECC_DBE_AGG_TOTAL, u64);

/// The key of [`FI_DEV_ECC_DBE_VOL_CBU`](crate::nvml::FI_DEV_ECC_DBE_VOL_CBU). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_CBU")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolCbu;
attribute!(EccDbeVolCbu = typed::FI_DEV_ECC_DBE_VOL_CBU, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_DEV`](crate::nvml::FI_DEV_ECC_DBE_VOL_DEV). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_DEV")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolDev;
attribute!(EccDbeVolDev = typed::FI_DEV_ECC_DBE_VOL_DEV, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_L1`](crate::nvml::FI_DEV_ECC_DBE_VOL_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_L1")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolL1;
attribute!(EccDbeVolL1 = typed::FI_DEV_ECC_DBE_VOL_L1, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_L2`](crate::nvml::FI_DEV_ECC_DBE_VOL_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_L2")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolL2;
attribute!(EccDbeVolL2 = typed::FI_DEV_ECC_DBE_VOL_L2, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_REG`](crate::nvml::FI_DEV_ECC_DBE_VOL_REG). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_REG")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolReg;
attribute!(EccDbeVolReg = typed::FI_DEV_ECC_DBE_VOL_REG, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_TEX`](crate::nvml::FI_DEV_ECC_DBE_VOL_TEX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_TEX")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolTex;
attribute!(EccDbeVolTex = typed::FI_DEV_ECC_DBE_VOL_TEX, typed::Value);

/// The key of [`FI_DEV_ECC_DBE_VOL_TOTAL`](crate::nvml::FI_DEV_ECC_DBE_VOL_TOTAL). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_DBE_VOL_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct EccDbeVolTotal;
attribute!(EccDbeVolTotal = typed::FI_DEV_ECC_DBE_VOL_TOTAL, u64);

/// The key of [`FI_DEV_ECC_PENDING`](crate::nvml::FI_DEV_ECC_PENDING). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_PENDING")]
#[derive(Clone, Copy, Debug)]
pub struct EccPending;
attribute!(EccPending = typed::FI_DEV_ECC_PENDING, u64);

/// The key of [`FI_DEV_ECC_SBE_AGG_DEV`](crate::nvml::FI_DEV_ECC_SBE_AGG_DEV). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_DEV")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggDev;
attribute!(EccSbeAggDev = typed::FI_DEV_ECC_SBE_AGG_DEV, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_AGG_L1`](crate::nvml::FI_DEV_ECC_SBE_AGG_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_L1")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggL1;
attribute!(EccSbeAggL1 = typed::FI_DEV_ECC_SBE_AGG_L1, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_AGG_L2`](crate::nvml::FI_DEV_ECC_SBE_AGG_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_L2")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggL2;
attribute!(EccSbeAggL2 = typed::FI_DEV_ECC_SBE_AGG_L2, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_AGG_REG`](crate::nvml::FI_DEV_ECC_SBE_AGG_REG). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_REG")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggReg;
attribute!(EccSbeAggReg = typed::FI_DEV_ECC_SBE_AGG_REG, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_AGG_TEX`](crate::nvml::FI_DEV_ECC_SBE_AGG_TEX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_TEX")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggTex;
attribute!(EccSbeAggTex = typed::FI_DEV_ECC_SBE_AGG_TEX, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_AGG_TOTAL`](crate::nvml::FI_DEV_ECC_SBE_AGG_TOTAL). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_AGG_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeAggTotal;
attribute!(EccSbeAggTotal = typed::FI_DEV_ECC_SBE_AGG_TOTAL, u64);

/// The key of [`FI_DEV_ECC_SBE_VOL_DEV`](crate::nvml::FI_DEV_ECC_SBE_VOL_DEV). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_DEV")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolDev;
attribute!(EccSbeVolDev = typed::FI_DEV_ECC_SBE_VOL_DEV, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_VOL_L1`](crate::nvml::FI_DEV_ECC_SBE_VOL_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_L1")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolL1;
attribute!(EccSbeVolL1 = typed::FI_DEV_ECC_SBE_VOL_L1, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_VOL_L2`](crate::nvml::FI_DEV_ECC_SBE_VOL_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_L2")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolL2;
attribute!(EccSbeVolL2 = typed::FI_DEV_ECC_SBE_VOL_L2, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_VOL_REG`](crate::nvml::FI_DEV_ECC_SBE_VOL_REG). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_REG")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolReg;
attribute!(EccSbeVolReg = typed::FI_DEV_ECC_SBE_VOL_REG, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_VOL_TEX`](crate::nvml::FI_DEV_ECC_SBE_VOL_TEX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_TEX")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolTex;
attribute!(EccSbeVolTex = typed::FI_DEV_ECC_SBE_VOL_TEX, typed::Value);

/// The key of [`FI_DEV_ECC_SBE_VOL_TOTAL`](crate::nvml::FI_DEV_ECC_SBE_VOL_TOTAL). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ECC_SBE_VOL_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct EccSbeVolTotal;
attribute!(EccSbeVolTotal = typed::FI_DEV_ECC_SBE_VOL_TOTAL, u64);

/// The key of [`FI_DEV_EDPP_MULTIPLIER`](crate::nvml::FI_DEV_EDPP_MULTIPLIER). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_EDPP_MULTIPLIER")]
#[derive(Clone, Copy, Debug)]
pub struct EdppMultiplier;
attribute!(EdppMultiplier = typed::FI_DEV_EDPP_MULTIPLIER, typed::Value);

/// The key of [`FI_DEV_ENERGY`](crate::nvml::FI_DEV_ENERGY). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_ENERGY")]
#[derive(Clone, Copy, Debug)]
pub struct Energy;
attribute!(Energy = typed::FI_DEV_ENERGY, u64);

/// The key of [`FI_DEV_GET_GPU_RECOVERY_ACTION`](crate::nvml::FI_DEV_GET_GPU_RECOVERY_ACTION). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_GET_GPU_RECOVERY_ACTION")]
#[derive(Clone, Copy, Debug)]
pub struct GetGpuRecoveryAction;
attribute!(GetGpuRecoveryAction = typed::FI_DEV_GET_GPU_RECOVERY_ACTION, u32);

/// The key of [`FI_DEV_GPU_TEMP`](crate::nvml::FI_DEV_GPU_TEMP). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_GPU_TEMP")]
#[derive(Clone, Copy, Debug)]
pub struct GpuTemp;
attribute!(GpuTemp = typed::FI_DEV_GPU_TEMP, typed::Value);

/// The key of [`FI_DEV_INACTIVE_BANK_REMAPPINGS`](crate::nvml::FI_DEV_INACTIVE_BANK_REMAPPINGS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_INACTIVE_BANK_REMAPPINGS")]
#[derive(Clone, Copy, Debug)]
pub struct InactiveBankRemappings;
attribute!(
    InactiveBankRemappings = typed::FI_DEV_INACTIVE_BANK_REMAPPINGS, typed::Value
);

/// The key of [`FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE`](crate::nvml::FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE")]
#[derive(Clone, Copy, Debug)]
pub struct IsMigModeIndependentMigQueryCapable;
attribute!(
    IsMigModeIndependentMigQueryCapable =
    typed::FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, u32
);

/// The key of [`FI_DEV_IS_RESETLESS_MIG_SUPPORTED`](crate::nvml::FI_DEV_IS_RESETLESS_MIG_SUPPORTED). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED")]
#[derive(Clone, Copy, Debug)]
pub struct IsResetlessMigSupported;
attribute!(IsResetlessMigSupported = typed::FI_DEV_IS_RESETLESS_MIG_SUPPORTED, u32);

/// The key of [`FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS`](crate::nvml::FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS")]
#[derive(Clone, Copy, Debug)]
pub struct MclkMinSwitchIntervalMilliseconds;
attribute!(
    MclkMinSwitchIntervalMilliseconds =
    typed::FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS, typed::Value
);

/// The key of [`FI_DEV_MCLK_SWITCH_TYPE`](crate::nvml::FI_DEV_MCLK_SWITCH_TYPE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_MCLK_SWITCH_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct MclkSwitchType;
attribute!(MclkSwitchType = typed::FI_DEV_MCLK_SWITCH_TYPE, typed::Value);

/// The key of [`FI_DEV_MEMORY_TEMP`](crate::nvml::FI_DEV_MEMORY_TEMP). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_MEMORY_TEMP")]
#[derive(Clone, Copy, Debug)]
pub struct MemoryTemp;
attribute!(MemoryTemp = typed::FI_DEV_MEMORY_TEMP, u32);

/// The key of [`FI_DEV_MMA_STALL_PERCENT`](crate::nvml::FI_DEV_MMA_STALL_PERCENT). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_MMA_STALL_PERCENT")]
#[derive(Clone, Copy, Debug)]
pub struct MmaStallPercent;
attribute!(MmaStallPercent = typed::FI_DEV_MMA_STALL_PERCENT, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L0`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L0;
attribute!(NvlinkBandwidthC0L0 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L0, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L1`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L1;
attribute!(NvlinkBandwidthC0L1 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L1, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L10`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L10;
attribute!(NvlinkBandwidthC0L10 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L10, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L11`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L11;
attribute!(NvlinkBandwidthC0L11 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L11, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L2`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L2;
attribute!(NvlinkBandwidthC0L2 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L2, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L3`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L3;
attribute!(NvlinkBandwidthC0L3 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L3, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L4`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L4;
attribute!(NvlinkBandwidthC0L4 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L4, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L5`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L5;
attribute!(NvlinkBandwidthC0L5 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L5, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L6`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L6;
attribute!(NvlinkBandwidthC0L6 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L6, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L7`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L7;
attribute!(NvlinkBandwidthC0L7 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L7, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L8`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L8;
attribute!(NvlinkBandwidthC0L8 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L8, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_L9`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0L9;
attribute!(NvlinkBandwidthC0L9 = typed::FI_DEV_NVLINK_BANDWIDTH_C0_L9, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC0Total;
attribute!(
    NvlinkBandwidthC0Total = typed::FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, typed::Value
);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L0`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L0;
attribute!(NvlinkBandwidthC1L0 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L0, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L1`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L1;
attribute!(NvlinkBandwidthC1L1 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L1, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L10`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L10;
attribute!(NvlinkBandwidthC1L10 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L10, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L11`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L11;
attribute!(NvlinkBandwidthC1L11 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L11, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L2`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L2;
attribute!(NvlinkBandwidthC1L2 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L2, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L3`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L3;
attribute!(NvlinkBandwidthC1L3 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L3, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L4`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L4;
attribute!(NvlinkBandwidthC1L4 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L4, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L5`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L5;
attribute!(NvlinkBandwidthC1L5 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L5, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L6`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L6;
attribute!(NvlinkBandwidthC1L6 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L6, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L7`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L7;
attribute!(NvlinkBandwidthC1L7 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L7, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L8`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L8;
attribute!(NvlinkBandwidthC1L8 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L8, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_L9`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1L9;
attribute!(NvlinkBandwidthC1L9 = typed::FI_DEV_NVLINK_BANDWIDTH_C1_L9, typed::Value);

/// The key of [`FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkBandwidthC1Total;
attribute!(
    NvlinkBandwidthC1Total = typed::FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountBufferOverrunErrors;
attribute!(
    NvlinkCountBufferOverrunErrors = typed::FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_EFFECTIVE_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_EFFECTIVE_BER). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountEffectiveBer;
attribute!(
    NvlinkCountEffectiveBer = typed::FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountEffectiveErrors;
attribute!(
    NvlinkCountEffectiveErrors = typed::FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_0`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory0;
attribute!(
    NvlinkCountFecHistory0 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_0, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_1`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory1;
attribute!(
    NvlinkCountFecHistory1 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_1, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_10`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory10;
attribute!(
    NvlinkCountFecHistory10 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_10, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_11`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory11;
attribute!(
    NvlinkCountFecHistory11 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_11, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_12`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_12). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory12;
attribute!(
    NvlinkCountFecHistory12 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_12, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_13`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_13). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory13;
attribute!(
    NvlinkCountFecHistory13 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_13, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_14`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_14). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory14;
attribute!(
    NvlinkCountFecHistory14 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_14, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_15`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_15). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory15;
attribute!(
    NvlinkCountFecHistory15 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_15, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_2`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory2;
attribute!(
    NvlinkCountFecHistory2 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_2, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_3`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory3;
attribute!(
    NvlinkCountFecHistory3 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_3, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_4`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory4;
attribute!(
    NvlinkCountFecHistory4 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_4, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_5`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory5;
attribute!(
    NvlinkCountFecHistory5 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_5, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_6`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory6;
attribute!(
    NvlinkCountFecHistory6 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_6, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_7`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory7;
attribute!(
    NvlinkCountFecHistory7 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_7, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_8`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory8;
attribute!(
    NvlinkCountFecHistory8 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_8, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_9`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountFecHistory9;
attribute!(
    NvlinkCountFecHistory9 = typed::FI_DEV_NVLINK_COUNT_FEC_HISTORY_9, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountLinkRecoveryEvents;
attribute!(
    NvlinkCountLinkRecoveryEvents = typed::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountLinkRecoveryFailedEvents;
attribute!(
    NvlinkCountLinkRecoveryFailedEvents =
    typed::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountLinkRecoverySuccessfulEvents;
attribute!(
    NvlinkCountLinkRecoverySuccessfulEvents =
    typed::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountLocalLinkIntegrityErrors;
attribute!(
    NvlinkCountLocalLinkIntegrityErrors =
    typed::FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountMalformedPacketErrors;
attribute!(
    NvlinkCountMalformedPacketErrors =
    typed::FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBer;
attribute!(NvlinkCountRawBer = typed::FI_DEV_NVLINK_COUNT_RAW_BER, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE0`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBerLane0;
attribute!(
    NvlinkCountRawBerLane0 = typed::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBerLane0V2;
attribute!(
    NvlinkCountRawBerLane0V2 = typed::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE1`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBerLane1;
attribute!(
    NvlinkCountRawBerLane1 = typed::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBerLane1V2;
attribute!(
    NvlinkCountRawBerLane1V2 = typed::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_BER_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_V2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawBerV2;
attribute!(NvlinkCountRawBerV2 = typed::FI_DEV_NVLINK_COUNT_RAW_BER_V2, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawErrorsLane0;
attribute!(
    NvlinkCountRawErrorsLane0 = typed::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRawErrorsLane1;
attribute!(
    NvlinkCountRawErrorsLane1 = typed::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RCV_BYTES`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_BYTES). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRcvBytes;
attribute!(NvlinkCountRcvBytes = typed::FI_DEV_NVLINK_COUNT_RCV_BYTES, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_RCV_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRcvErrors;
attribute!(NvlinkCountRcvErrors = typed::FI_DEV_NVLINK_COUNT_RCV_ERRORS, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRcvGeneralErrors;
attribute!(
    NvlinkCountRcvGeneralErrors = typed::FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_RCV_PACKETS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_PACKETS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRcvPackets;
attribute!(NvlinkCountRcvPackets = typed::FI_DEV_NVLINK_COUNT_RCV_PACKETS, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountRcvRemoteErrors;
attribute!(
    NvlinkCountRcvRemoteErrors = typed::FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_SYMBOL_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_SYMBOL_BER). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountSymbolBer;
attribute!(NvlinkCountSymbolBer = typed::FI_DEV_NVLINK_COUNT_SYMBOL_BER, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountSymbolErrors;
attribute!(
    NvlinkCountSymbolErrors = typed::FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_VL15_DROPPED`](crate::nvml::FI_DEV_NVLINK_COUNT_VL15_DROPPED). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountVl15Dropped;
attribute!(
    NvlinkCountVl15Dropped = typed::FI_DEV_NVLINK_COUNT_VL15_DROPPED, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_XMIT_BYTES`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_BYTES). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountXmitBytes;
attribute!(NvlinkCountXmitBytes = typed::FI_DEV_NVLINK_COUNT_XMIT_BYTES, typed::Value);

/// The key of [`FI_DEV_NVLINK_COUNT_XMIT_DISCARDS`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_DISCARDS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountXmitDiscards;
attribute!(
    NvlinkCountXmitDiscards = typed::FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_COUNT_XMIT_PACKETS`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_PACKETS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCountXmitPackets;
attribute!(
    NvlinkCountXmitPackets = typed::FI_DEV_NVLINK_COUNT_XMIT_PACKETS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL0;
attribute!(
    NvlinkCrcDataErrorCountL0 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL1;
attribute!(
    NvlinkCrcDataErrorCountL1 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL10;
attribute!(
    NvlinkCrcDataErrorCountL10 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL11;
attribute!(
    NvlinkCrcDataErrorCountL11 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL2;
attribute!(
    NvlinkCrcDataErrorCountL2 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL3;
attribute!(
    NvlinkCrcDataErrorCountL3 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL4;
attribute!(
    NvlinkCrcDataErrorCountL4 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL5;
attribute!(
    NvlinkCrcDataErrorCountL5 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL6;
attribute!(
    NvlinkCrcDataErrorCountL6 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL7;
attribute!(
    NvlinkCrcDataErrorCountL7 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL8;
attribute!(
    NvlinkCrcDataErrorCountL8 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountL9;
attribute!(
    NvlinkCrcDataErrorCountL9 = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcDataErrorCountTotal;
attribute!(
    NvlinkCrcDataErrorCountTotal = typed::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL0;
attribute!(
    NvlinkCrcFlitErrorCountL0 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL1;
attribute!(
    NvlinkCrcFlitErrorCountL1 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL10;
attribute!(
    NvlinkCrcFlitErrorCountL10 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL11;
attribute!(
    NvlinkCrcFlitErrorCountL11 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL2;
attribute!(
    NvlinkCrcFlitErrorCountL2 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL3;
attribute!(
    NvlinkCrcFlitErrorCountL3 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL4;
attribute!(
    NvlinkCrcFlitErrorCountL4 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL5;
attribute!(
    NvlinkCrcFlitErrorCountL5 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL6;
attribute!(
    NvlinkCrcFlitErrorCountL6 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL7;
attribute!(
    NvlinkCrcFlitErrorCountL7 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL8;
attribute!(
    NvlinkCrcFlitErrorCountL8 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountL9;
attribute!(
    NvlinkCrcFlitErrorCountL9 = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkCrcFlitErrorCountTotal;
attribute!(
    NvlinkCrcFlitErrorCountTotal = typed::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL0;
attribute!(
    NvlinkEccDataErrorCountL0 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL1;
attribute!(
    NvlinkEccDataErrorCountL1 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL10;
attribute!(
    NvlinkEccDataErrorCountL10 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL11;
attribute!(
    NvlinkEccDataErrorCountL11 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL2;
attribute!(
    NvlinkEccDataErrorCountL2 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL3;
attribute!(
    NvlinkEccDataErrorCountL3 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL4;
attribute!(
    NvlinkEccDataErrorCountL4 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL5;
attribute!(
    NvlinkEccDataErrorCountL5 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL6;
attribute!(
    NvlinkEccDataErrorCountL6 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL7;
attribute!(
    NvlinkEccDataErrorCountL7 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL8;
attribute!(
    NvlinkEccDataErrorCountL8 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountL9;
attribute!(
    NvlinkEccDataErrorCountL9 = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkEccDataErrorCountTotal;
attribute!(
    NvlinkEccDataErrorCountTotal = typed::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_ERROR_DL_CRC`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_CRC). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ERROR_DL_CRC")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkErrorDlCrc;
attribute!(NvlinkErrorDlCrc = typed::FI_DEV_NVLINK_ERROR_DL_CRC, typed::Value);

/// The key of [`FI_DEV_NVLINK_ERROR_DL_RECOVERY`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_RECOVERY). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkErrorDlRecovery;
attribute!(NvlinkErrorDlRecovery = typed::FI_DEV_NVLINK_ERROR_DL_RECOVERY, typed::Value);

/// The key of [`FI_DEV_NVLINK_ERROR_DL_REPLAY`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_REPLAY). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkErrorDlReplay;
attribute!(NvlinkErrorDlReplay = typed::FI_DEV_NVLINK_ERROR_DL_REPLAY, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_ADMIN_STATE`](crate::nvml::FI_DEV_NVLINK_GET_ADMIN_STATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_ADMIN_STATE")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetAdminState;
attribute!(NvlinkGetAdminState = typed::FI_DEV_NVLINK_GET_ADMIN_STATE, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_DATA_RATE`](crate::nvml::FI_DEV_NVLINK_GET_DATA_RATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_DATA_RATE")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetDataRate;
attribute!(NvlinkGetDataRate = typed::FI_DEV_NVLINK_GET_DATA_RATE, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_POWER_STATE`](crate::nvml::FI_DEV_NVLINK_GET_POWER_STATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_STATE")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerState;
attribute!(NvlinkGetPowerState = typed::FI_DEV_NVLINK_GET_POWER_STATE, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerThreshold;
attribute!(
    NvlinkGetPowerThreshold = typed::FI_DEV_NVLINK_GET_POWER_THRESHOLD, typed::Value
);

/// The key of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerThresholdMax;
attribute!(
    NvlinkGetPowerThresholdMax = typed::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerThresholdMin;
attribute!(
    NvlinkGetPowerThresholdMin = typed::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerThresholdSupported;
attribute!(
    NvlinkGetPowerThresholdSupported =
    typed::FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, typed::Value
);

/// The key of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetPowerThresholdUnits;
attribute!(
    NvlinkGetPowerThresholdUnits = typed::FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_GET_SPEED`](crate::nvml::FI_DEV_NVLINK_GET_SPEED). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_SPEED")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetSpeed;
attribute!(NvlinkGetSpeed = typed::FI_DEV_NVLINK_GET_SPEED, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_STATE`](crate::nvml::FI_DEV_NVLINK_GET_STATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_STATE")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetState;
attribute!(NvlinkGetState = typed::FI_DEV_NVLINK_GET_STATE, typed::Value);

/// The key of [`FI_DEV_NVLINK_GET_VERSION`](crate::nvml::FI_DEV_NVLINK_GET_VERSION). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_GET_VERSION")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkGetVersion;
attribute!(NvlinkGetVersion = typed::FI_DEV_NVLINK_GET_VERSION, typed::Value);

/// The key of [`FI_DEV_NVLINK_LINK_COUNT`](crate::nvml::FI_DEV_NVLINK_LINK_COUNT). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_LINK_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkLinkCount;
attribute!(NvlinkLinkCount = typed::FI_DEV_NVLINK_LINK_COUNT, typed::Value);

/// The key of [`FI_DEV_NVLINK_PLR_XMIT_BLOCKS`](crate::nvml::FI_DEV_NVLINK_PLR_XMIT_BLOCKS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkPlrXmitBlocks;
attribute!(NvlinkPlrXmitBlocks = typed::FI_DEV_NVLINK_PLR_XMIT_BLOCKS, typed::Value);

/// The key of [`FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS`](crate::nvml::FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkPlrXmitRetryBlocks;
attribute!(
    NvlinkPlrXmitRetryBlocks = typed::FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS, typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL0;
attribute!(
    NvlinkRecoveryErrorCountL0 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL1;
attribute!(
    NvlinkRecoveryErrorCountL1 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL10;
attribute!(
    NvlinkRecoveryErrorCountL10 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL11;
attribute!(
    NvlinkRecoveryErrorCountL11 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL2;
attribute!(
    NvlinkRecoveryErrorCountL2 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL3;
attribute!(
    NvlinkRecoveryErrorCountL3 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL4;
attribute!(
    NvlinkRecoveryErrorCountL4 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL5;
attribute!(
    NvlinkRecoveryErrorCountL5 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL6;
attribute!(
    NvlinkRecoveryErrorCountL6 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL7;
attribute!(
    NvlinkRecoveryErrorCountL7 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL8;
attribute!(
    NvlinkRecoveryErrorCountL8 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountL9;
attribute!(
    NvlinkRecoveryErrorCountL9 = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRecoveryErrorCountTotal;
attribute!(
    NvlinkRecoveryErrorCountTotal = typed::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_REMOTE_NVLINK_ID`](crate::nvml::FI_DEV_NVLINK_REMOTE_NVLINK_ID). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkRemoteNvlinkId;
attribute!(NvlinkRemoteNvlinkId = typed::FI_DEV_NVLINK_REMOTE_NVLINK_ID, typed::Value);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL0;
attribute!(
    NvlinkReplayErrorCountL0 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL1;
attribute!(
    NvlinkReplayErrorCountL1 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL10;
attribute!(
    NvlinkReplayErrorCountL10 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL11;
attribute!(
    NvlinkReplayErrorCountL11 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL2;
attribute!(
    NvlinkReplayErrorCountL2 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL3;
attribute!(
    NvlinkReplayErrorCountL3 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL4;
attribute!(
    NvlinkReplayErrorCountL4 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL5;
attribute!(
    NvlinkReplayErrorCountL5 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL6;
attribute!(
    NvlinkReplayErrorCountL6 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL7;
attribute!(
    NvlinkReplayErrorCountL7 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL8;
attribute!(
    NvlinkReplayErrorCountL8 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountL9;
attribute!(
    NvlinkReplayErrorCountL9 = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, typed::Value
);

/// The key of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkReplayErrorCountTotal;
attribute!(
    NvlinkReplayErrorCountTotal = typed::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL,
    typed::Value
);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_COMMON`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_COMMON). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsCommon;
attribute!(NvlinkSpeedMbpsCommon = typed::FI_DEV_NVLINK_SPEED_MBPS_COMMON, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L0`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L0). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L0")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL0;
attribute!(NvlinkSpeedMbpsL0 = typed::FI_DEV_NVLINK_SPEED_MBPS_L0, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L1`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L1). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L1")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL1;
attribute!(NvlinkSpeedMbpsL1 = typed::FI_DEV_NVLINK_SPEED_MBPS_L1, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L10`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L10). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L10")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL10;
attribute!(NvlinkSpeedMbpsL10 = typed::FI_DEV_NVLINK_SPEED_MBPS_L10, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L11`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L11). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L11")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL11;
attribute!(NvlinkSpeedMbpsL11 = typed::FI_DEV_NVLINK_SPEED_MBPS_L11, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L2`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L2). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L2")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL2;
attribute!(NvlinkSpeedMbpsL2 = typed::FI_DEV_NVLINK_SPEED_MBPS_L2, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L3`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L3). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L3")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL3;
attribute!(NvlinkSpeedMbpsL3 = typed::FI_DEV_NVLINK_SPEED_MBPS_L3, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L4`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L4). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L4")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL4;
attribute!(NvlinkSpeedMbpsL4 = typed::FI_DEV_NVLINK_SPEED_MBPS_L4, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L5`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L5). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L5")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL5;
attribute!(NvlinkSpeedMbpsL5 = typed::FI_DEV_NVLINK_SPEED_MBPS_L5, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L6`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L6). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L6")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL6;
attribute!(NvlinkSpeedMbpsL6 = typed::FI_DEV_NVLINK_SPEED_MBPS_L6, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L7`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L7). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L7")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL7;
attribute!(NvlinkSpeedMbpsL7 = typed::FI_DEV_NVLINK_SPEED_MBPS_L7, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L8`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L8). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L8")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL8;
attribute!(NvlinkSpeedMbpsL8 = typed::FI_DEV_NVLINK_SPEED_MBPS_L8, typed::Value);

/// The key of [`FI_DEV_NVLINK_SPEED_MBPS_L9`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L9). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_SPEED_MBPS_L9")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkSpeedMbpsL9;
attribute!(NvlinkSpeedMbpsL9 = typed::FI_DEV_NVLINK_SPEED_MBPS_L9, typed::Value);

/// The key of [`FI_DEV_NVLINK_THROUGHPUT_DATA_RX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_DATA_RX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkThroughputDataRx;
attribute!(
    NvlinkThroughputDataRx = typed::FI_DEV_NVLINK_THROUGHPUT_DATA_RX, typed::Value
);

/// The key of [`FI_DEV_NVLINK_THROUGHPUT_DATA_TX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_DATA_TX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkThroughputDataTx;
attribute!(
    NvlinkThroughputDataTx = typed::FI_DEV_NVLINK_THROUGHPUT_DATA_TX, typed::Value
);

/// The key of [`FI_DEV_NVLINK_THROUGHPUT_RAW_RX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_RAW_RX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkThroughputRawRx;
attribute!(NvlinkThroughputRawRx = typed::FI_DEV_NVLINK_THROUGHPUT_RAW_RX, typed::Value);

/// The key of [`FI_DEV_NVLINK_THROUGHPUT_RAW_TX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_RAW_TX). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX")]
#[derive(Clone, Copy, Debug)]
pub struct NvlinkThroughputRawTx;
attribute!(NvlinkThroughputRawTx = typed::FI_DEV_NVLINK_THROUGHPUT_RAW_TX, typed::Value);

/// The key of [`FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT`](crate::nvml::FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct NvswitchConnectedLinkCount;
attribute!(
    NvswitchConnectedLinkCount = typed::FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT,
    typed::Value
);

/// The key of [`FI_DEV_PCIE_COUNT_BAD_DLLP`](crate::nvml::FI_DEV_PCIE_COUNT_BAD_DLLP). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_BAD_DLLP")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountBadDllp;
attribute!(PcieCountBadDllp = typed::FI_DEV_PCIE_COUNT_BAD_DLLP, u32);

/// The key of [`FI_DEV_PCIE_COUNT_BAD_TLP`](crate::nvml::FI_DEV_PCIE_COUNT_BAD_TLP). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_BAD_TLP")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountBadTlp;
attribute!(PcieCountBadTlp = typed::FI_DEV_PCIE_COUNT_BAD_TLP, u32);

/// The key of [`FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS`](crate::nvml::FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountCorrectableErrors;
attribute!(
    PcieCountCorrectableErrors = typed::FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, u32
);

/// The key of [`FI_DEV_PCIE_COUNT_FATAL_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_FATAL_ERROR). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountFatalError;
attribute!(PcieCountFatalError = typed::FI_DEV_PCIE_COUNT_FATAL_ERROR, u32);

/// The key of [`FI_DEV_PCIE_COUNT_LANE_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_LANE_ERROR). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_LANE_ERROR")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountLaneError;
attribute!(PcieCountLaneError = typed::FI_DEV_PCIE_COUNT_LANE_ERROR, u32);

/// The key of [`FI_DEV_PCIE_COUNT_LCRC_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_LCRC_ERROR). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountLcrcError;
attribute!(PcieCountLcrcError = typed::FI_DEV_PCIE_COUNT_LCRC_ERROR, u32);

/// The key of [`FI_DEV_PCIE_COUNT_NAKS_RECEIVED`](crate::nvml::FI_DEV_PCIE_COUNT_NAKS_RECEIVED). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountNaksReceived;
attribute!(PcieCountNaksReceived = typed::FI_DEV_PCIE_COUNT_NAKS_RECEIVED, u32);

/// The key of [`FI_DEV_PCIE_COUNT_NAKS_SENT`](crate::nvml::FI_DEV_PCIE_COUNT_NAKS_SENT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_NAKS_SENT")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountNaksSent;
attribute!(PcieCountNaksSent = typed::FI_DEV_PCIE_COUNT_NAKS_SENT, u32);

/// The key of [`FI_DEV_PCIE_COUNT_NON_FATAL_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_NON_FATAL_ERROR). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountNonFatalError;
attribute!(PcieCountNonFatalError = typed::FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, u32);

/// The key of [`FI_DEV_PCIE_COUNT_RECEIVER_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_RECEIVER_ERROR). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountReceiverError;
attribute!(PcieCountReceiverError = typed::FI_DEV_PCIE_COUNT_RECEIVER_ERROR, u32);

/// The key of [`FI_DEV_PCIE_COUNT_RX_BYTES`](crate::nvml::FI_DEV_PCIE_COUNT_RX_BYTES). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_RX_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountRxBytes;
attribute!(PcieCountRxBytes = typed::FI_DEV_PCIE_COUNT_RX_BYTES, u32);

/// The key of [`FI_DEV_PCIE_COUNT_TX_BYTES`](crate::nvml::FI_DEV_PCIE_COUNT_TX_BYTES). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_TX_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountTxBytes;
attribute!(PcieCountTxBytes = typed::FI_DEV_PCIE_COUNT_TX_BYTES, u32);

/// The key of [`FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ`](crate::nvml::FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ")]
#[derive(Clone, Copy, Debug)]
pub struct PcieCountUnsupportedReq;
attribute!(PcieCountUnsupportedReq = typed::FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, u32);

/// The key of [`FI_DEV_PCIE_INBOUND_ATOMICS_MASK`](crate::nvml::FI_DEV_PCIE_INBOUND_ATOMICS_MASK). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK")]
#[derive(Clone, Copy, Debug)]
pub struct PcieInboundAtomicsMask;
attribute!(PcieInboundAtomicsMask = typed::FI_DEV_PCIE_INBOUND_ATOMICS_MASK, u32);

/// The key of [`FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER`](crate::nvml::FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER")]
#[derive(Clone, Copy, Debug)]
pub struct PcieL0ToRecoveryCounter;
attribute!(PcieL0ToRecoveryCounter = typed::FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, u32);

/// The key of [`FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK`](crate::nvml::FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK")]
#[derive(Clone, Copy, Debug)]
pub struct PcieOutboundAtomicsMask;
attribute!(PcieOutboundAtomicsMask = typed::FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, u32);

/// The key of [`FI_DEV_PCIE_REPLAY_COUNTER`](crate::nvml::FI_DEV_PCIE_REPLAY_COUNTER). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_REPLAY_COUNTER")]
#[derive(Clone, Copy, Debug)]
pub struct PcieReplayCounter;
attribute!(PcieReplayCounter = typed::FI_DEV_PCIE_REPLAY_COUNTER, u32);

/// The key of [`FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER`](crate::nvml::FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER")]
#[derive(Clone, Copy, Debug)]
pub struct PcieReplayRolloverCounter;
attribute!(PcieReplayRolloverCounter = typed::FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, u32);

/// The key of [`FI_DEV_PENDING_BANK_REMAPPING`](crate::nvml::FI_DEV_PENDING_BANK_REMAPPING). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_PENDING_BANK_REMAPPING")]
#[derive(Clone, Copy, Debug)]
pub struct PendingBankRemapping;
attribute!(PendingBankRemapping = typed::FI_DEV_PENDING_BANK_REMAPPING, typed::Value);

/// The key of [`FI_DEV_PERF_POLICY_BOARD_LIMIT`](crate::nvml::FI_DEV_PERF_POLICY_BOARD_LIMIT). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyBoardLimit;
attribute!(PerfPolicyBoardLimit = typed::FI_DEV_PERF_POLICY_BOARD_LIMIT, u64);

/// The key of [`FI_DEV_PERF_POLICY_LOW_UTILIZATION`](crate::nvml::FI_DEV_PERF_POLICY_LOW_UTILIZATION). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyLowUtilization;
attribute!(PerfPolicyLowUtilization = typed::FI_DEV_PERF_POLICY_LOW_UTILIZATION, u64);

/// The key of [`FI_DEV_PERF_POLICY_POWER`](crate::nvml::FI_DEV_PERF_POLICY_POWER). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_POWER")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyPower;
attribute!(PerfPolicyPower = typed::FI_DEV_PERF_POLICY_POWER, u64);

/// The key of [`FI_DEV_PERF_POLICY_RELIABILITY`](crate::nvml::FI_DEV_PERF_POLICY_RELIABILITY). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_RELIABILITY")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyReliability;
attribute!(PerfPolicyReliability = typed::FI_DEV_PERF_POLICY_RELIABILITY, u64);

/// The key of [`FI_DEV_PERF_POLICY_SYNC_BOOST`](crate::nvml::FI_DEV_PERF_POLICY_SYNC_BOOST). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_SYNC_BOOST")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicySyncBoost;
attribute!(PerfPolicySyncBoost = typed::FI_DEV_PERF_POLICY_SYNC_BOOST, u64);

/// The key of [`FI_DEV_PERF_POLICY_THERMAL`](crate::nvml::FI_DEV_PERF_POLICY_THERMAL). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_THERMAL")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyThermal;
attribute!(PerfPolicyThermal = typed::FI_DEV_PERF_POLICY_THERMAL, u64);

/// The key of [`FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS`](crate::nvml::FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyTotalAppClocks;
attribute!(PerfPolicyTotalAppClocks = typed::FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, u64);

/// The key of [`FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS`](crate::nvml::FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS")]
#[derive(Clone, Copy, Debug)]
pub struct PerfPolicyTotalBaseClocks;
attribute!(PerfPolicyTotalBaseClocks = typed::FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, u64);

/// The key of [`FI_DEV_POWER_AVERAGE`](crate::nvml::FI_DEV_POWER_AVERAGE). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_AVERAGE")]
#[derive(Clone, Copy, Debug)]
pub struct PowerAverage;
attribute!(PowerAverage = typed::FI_DEV_POWER_AVERAGE, u32);

/// The key of [`FI_DEV_POWER_CURRENT_LIMIT`](crate::nvml::FI_DEV_POWER_CURRENT_LIMIT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_CURRENT_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerCurrentLimit;
attribute!(PowerCurrentLimit = typed::FI_DEV_POWER_CURRENT_LIMIT, u32);

/// The key of [`FI_DEV_POWER_DEFAULT_LIMIT`](crate::nvml::FI_DEV_POWER_DEFAULT_LIMIT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_DEFAULT_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerDefaultLimit;
attribute!(PowerDefaultLimit = typed::FI_DEV_POWER_DEFAULT_LIMIT, u32);

/// The key of [`FI_DEV_POWER_INSTANT`](crate::nvml::FI_DEV_POWER_INSTANT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_INSTANT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerInstant;
attribute!(PowerInstant = typed::FI_DEV_POWER_INSTANT, u32);

/// The key of [`FI_DEV_POWER_MAX_LIMIT`](crate::nvml::FI_DEV_POWER_MAX_LIMIT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_MAX_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerMaxLimit;
attribute!(PowerMaxLimit = typed::FI_DEV_POWER_MAX_LIMIT, u32);

/// The key of [`FI_DEV_POWER_MIN_LIMIT`](crate::nvml::FI_DEV_POWER_MIN_LIMIT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_MIN_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerMinLimit;
attribute!(PowerMinLimit = typed::FI_DEV_POWER_MIN_LIMIT, u32);

/// The key of [`FI_DEV_POWER_REQUESTED_LIMIT`](crate::nvml::FI_DEV_POWER_REQUESTED_LIMIT). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_POWER_REQUESTED_LIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct PowerRequestedLimit;
attribute!(PowerRequestedLimit = typed::FI_DEV_POWER_REQUESTED_LIMIT, u32);

/// The key of [`FI_DEV_POWER_SYNC_BALANCING_AF`](crate::nvml::FI_DEV_POWER_SYNC_BALANCING_AF). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_POWER_SYNC_BALANCING_AF")]
#[derive(Clone, Copy, Debug)]
pub struct PowerSyncBalancingAf;
attribute!(PowerSyncBalancingAf = typed::FI_DEV_POWER_SYNC_BALANCING_AF, typed::Value);

/// The key of [`FI_DEV_POWER_SYNC_BALANCING_FREQ`](crate::nvml::FI_DEV_POWER_SYNC_BALANCING_FREQ). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ")]
#[derive(Clone, Copy, Debug)]
pub struct PowerSyncBalancingFreq;
attribute!(
    PowerSyncBalancingFreq = typed::FI_DEV_POWER_SYNC_BALANCING_FREQ, typed::Value
);

/// The key of [`FI_DEV_REMAPPED_COR`](crate::nvml::FI_DEV_REMAPPED_COR). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_COR")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedCor;
attribute!(RemappedCor = typed::FI_DEV_REMAPPED_COR, u64);

/// The key of [`FI_DEV_REMAPPED_FAILURE`](crate::nvml::FI_DEV_REMAPPED_FAILURE). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_FAILURE")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedFailure;
attribute!(RemappedFailure = typed::FI_DEV_REMAPPED_FAILURE, u64);

/// The key of [`FI_DEV_REMAPPED_PENDING`](crate::nvml::FI_DEV_REMAPPED_PENDING). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_PENDING")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedPending;
attribute!(RemappedPending = typed::FI_DEV_REMAPPED_PENDING, u64);

/// The key of [`FI_DEV_REMAPPED_ROWS_COR_INACTIVE`](crate::nvml::FI_DEV_REMAPPED_ROWS_COR_INACTIVE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedRowsCorInactive;
attribute!(
    RemappedRowsCorInactive = typed::FI_DEV_REMAPPED_ROWS_COR_INACTIVE, typed::Value
);

/// The key of [`FI_DEV_REMAPPED_ROWS_UNC_INACTIVE`](crate::nvml::FI_DEV_REMAPPED_ROWS_UNC_INACTIVE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedRowsUncInactive;
attribute!(
    RemappedRowsUncInactive = typed::FI_DEV_REMAPPED_ROWS_UNC_INACTIVE, typed::Value
);

/// The key of [`FI_DEV_REMAPPED_UNC`](crate::nvml::FI_DEV_REMAPPED_UNC). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_REMAPPED_UNC")]
#[derive(Clone, Copy, Debug)]
pub struct RemappedUnc;
attribute!(RemappedUnc = typed::FI_DEV_REMAPPED_UNC, u64);

/// The key of [`FI_DEV_RESET_STATUS`](crate::nvml::FI_DEV_RESET_STATUS). Its value is a `u32`.
#[doc(alias = "NVML_FI_DEV_RESET_STATUS")]
#[derive(Clone, Copy, Debug)]
pub struct ResetStatus;
attribute!(ResetStatus = typed::FI_DEV_RESET_STATUS, u32);

/// The key of [`FI_DEV_RETIRED_DBE`](crate::nvml::FI_DEV_RETIRED_DBE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_RETIRED_DBE")]
#[derive(Clone, Copy, Debug)]
pub struct RetiredDbe;
attribute!(RetiredDbe = typed::FI_DEV_RETIRED_DBE, typed::Value);

/// The key of [`FI_DEV_RETIRED_PENDING`](crate::nvml::FI_DEV_RETIRED_PENDING). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_RETIRED_PENDING")]
#[derive(Clone, Copy, Debug)]
pub struct RetiredPending;
attribute!(RetiredPending = typed::FI_DEV_RETIRED_PENDING, typed::Value);

/// The key of [`FI_DEV_RETIRED_PENDING_DBE`](crate::nvml::FI_DEV_RETIRED_PENDING_DBE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_RETIRED_PENDING_DBE")]
#[derive(Clone, Copy, Debug)]
pub struct RetiredPendingDbe;
attribute!(RetiredPendingDbe = typed::FI_DEV_RETIRED_PENDING_DBE, typed::Value);

/// The key of [`FI_DEV_RETIRED_PENDING_SBE`](crate::nvml::FI_DEV_RETIRED_PENDING_SBE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_RETIRED_PENDING_SBE")]
#[derive(Clone, Copy, Debug)]
pub struct RetiredPendingSbe;
attribute!(RetiredPendingSbe = typed::FI_DEV_RETIRED_PENDING_SBE, typed::Value);

/// The key of [`FI_DEV_RETIRED_SBE`](crate::nvml::FI_DEV_RETIRED_SBE). Its value is a `Value`.
#[doc(alias = "NVML_FI_DEV_RETIRED_SBE")]
#[derive(Clone, Copy, Debug)]
pub struct RetiredSbe;
attribute!(RetiredSbe = typed::FI_DEV_RETIRED_SBE, typed::Value);

/// The key of [`FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT). Its value is a `i32`.
#[doc(alias = "NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct TemperatureGpuMaxTlimit;
attribute!(TemperatureGpuMaxTlimit = typed::FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, i32);

/// The key of [`FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT). Its value is a `i32`.
#[doc(alias = "NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct TemperatureMemMaxTlimit;
attribute!(TemperatureMemMaxTlimit = typed::FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, i32);

/// The key of [`FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT). Its value is a `i32`.
#[doc(alias = "NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct TemperatureShutdownTlimit;
attribute!(TemperatureShutdownTlimit = typed::FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, i32);

/// The key of [`FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT). Its value is a `i32`.
#[doc(alias = "NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT")]
#[derive(Clone, Copy, Debug)]
pub struct TemperatureSlowdownTlimit;
attribute!(TemperatureSlowdownTlimit = typed::FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, i32);

/// The key of [`FI_DEV_TOTAL_ENERGY_CONSUMPTION`](crate::nvml::FI_DEV_TOTAL_ENERGY_CONSUMPTION). Its value is a `u64`.
#[doc(alias = "NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION")]
#[derive(Clone, Copy, Debug)]
pub struct TotalEnergyConsumption;
attribute!(TotalEnergyConsumption = typed::FI_DEV_TOTAL_ENERGY_CONSUMPTION, u64);

/// The key of [`FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE`](crate::nvml::FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingActivePresetProfile;
attribute!(
    PwrSmoothingActivePresetProfile = typed::FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverridePercentTmpFloor;
attribute!(
    PwrSmoothingAdminOverridePercentTmpFloor =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverridePrimaryFloorActOffset;
attribute!(
    PwrSmoothingAdminOverridePrimaryFloorActOffset =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverridePrimaryFloorActWinMult;
attribute!(
    PwrSmoothingAdminOverridePrimaryFloorActWinMult =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverridePrimaryFloorTarWinMult;
attribute!(
    PwrSmoothingAdminOverridePrimaryFloorTarWinMult =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverrideRampDownHystVal;
attribute!(
    PwrSmoothingAdminOverrideRampDownHystVal =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverrideRampDownRate;
attribute!(
    PwrSmoothingAdminOverrideRampDownRate =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverrideRampUpRate;
attribute!(
    PwrSmoothingAdminOverrideRampUpRate =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAdminOverrideSecondaryPowerFloor;
attribute!(
    PwrSmoothingAdminOverrideSecondaryPowerFloor =
    typed::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_APPLIED_TMP_CEIL`](crate::nvml::FI_PWR_SMOOTHING_APPLIED_TMP_CEIL). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAppliedTmpCeil;
attribute!(
    PwrSmoothingAppliedTmpCeil = typed::FI_PWR_SMOOTHING_APPLIED_TMP_CEIL, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingAppliedTmpFloor;
attribute!(
    PwrSmoothingAppliedTmpFloor = typed::FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED`](crate::nvml::FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingDelayedPwrSmoothingSupported;
attribute!(
    PwrSmoothingDelayedPwrSmoothingSupported =
    typed::FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_ENABLED). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_ENABLED")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingEnabled;
attribute!(PwrSmoothingEnabled = typed::FI_PWR_SMOOTHING_ENABLED, typed::Value);

/// The key of [`FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING`](crate::nvml::FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingHwCircuitryPercentLifetimeRemaining;
attribute!(
    PwrSmoothingHwCircuitryPercentLifetimeRemaining =
    typed::FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingImmRampDownEnabled;
attribute!(
    PwrSmoothingImmRampDownEnabled = typed::FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_LIMITED_TIME`](crate::nvml::FI_PWR_SMOOTHING_LIMITED_TIME). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_LIMITED_TIME")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingLimitedTime;
attribute!(PwrSmoothingLimitedTime = typed::FI_PWR_SMOOTHING_LIMITED_TIME, typed::Value);

/// The key of [`FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES`](crate::nvml::FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingMaxNumPresetProfiles;
attribute!(
    PwrSmoothingMaxNumPresetProfiles = typed::FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING`](crate::nvml::FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingMaxPercentTmpFloorSetting;
attribute!(
    PwrSmoothingMaxPercentTmpFloorSetting =
    typed::FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING`](crate::nvml::FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingMinPercentTmpFloorSetting;
attribute!(
    PwrSmoothingMinPercentTmpFloorSetting =
    typed::FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingMinPrimaryFloorActOffset;
attribute!(
    PwrSmoothingMinPrimaryFloorActOffset =
    typed::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT`](crate::nvml::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingMinPrimaryFloorActPoint;
attribute!(
    PwrSmoothingMinPrimaryFloorActPoint =
    typed::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingPrimaryPowerFloor;
attribute!(
    PwrSmoothingPrimaryPowerFloor = typed::FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PRIV_LVL`](crate::nvml::FI_PWR_SMOOTHING_PRIV_LVL). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PRIV_LVL")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingPrivLvl;
attribute!(PwrSmoothingPrivLvl = typed::FI_PWR_SMOOTHING_PRIV_LVL, typed::Value);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfilePercentTmpFloor;
attribute!(
    PwrSmoothingProfilePercentTmpFloor =
    typed::FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfilePrimaryFloorActOffset;
attribute!(
    PwrSmoothingProfilePrimaryFloorActOffset =
    typed::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfilePrimaryFloorActWinMult;
attribute!(
    PwrSmoothingProfilePrimaryFloorActWinMult =
    typed::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfilePrimaryFloorTarWinMult;
attribute!(
    PwrSmoothingProfilePrimaryFloorTarWinMult =
    typed::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfileRampDownHystVal;
attribute!(
    PwrSmoothingProfileRampDownHystVal =
    typed::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfileRampDownRate;
attribute!(
    PwrSmoothingProfileRampDownRate = typed::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfileRampUpRate;
attribute!(
    PwrSmoothingProfileRampUpRate = typed::FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingProfileSecondaryPowerFloor;
attribute!(
    PwrSmoothingProfileSecondaryPowerFloor =
    typed::FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingSecondaryPowerFloor;
attribute!(
    PwrSmoothingSecondaryPowerFloor = typed::FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR,
    typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingSocPowerSmoothingEnabled;
attribute!(
    PwrSmoothingSocPowerSmoothingEnabled =
    typed::FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED, typed::Value
);

/// The key of [`FI_PWR_SMOOTHING_WINDOW_MULTIPLIER`](crate::nvml::FI_PWR_SMOOTHING_WINDOW_MULTIPLIER). Its value is a `Value`.
#[doc(alias = "NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER")]
#[derive(Clone, Copy, Debug)]
pub struct PwrSmoothingWindowMultiplier;
attribute!(
    PwrSmoothingWindowMultiplier = typed::FI_PWR_SMOOTHING_WINDOW_MULTIPLIER,
    typed::Value
);
