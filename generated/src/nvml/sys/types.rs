// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`AccountingStats`](crate::nvml::AccountingStats).
#[repr(C)]
pub struct nvmlAccountingStats_st {
    /// At offset 0.
    pub gpuUtilization: c_uint,
    /// At offset 4.
    pub memoryUtilization: c_uint,
    /// At offset 8.
    pub maxMemoryUsage: c_ulonglong,
    /// At offset 16.
    pub time: c_ulonglong,
    /// At offset 24.
    pub startTime: c_ulonglong,
    /// At offset 32.
    pub isRunning: c_uint,
    /// At offset 36.
    pub reserved: [c_uint; 5],
}
copy!(nvmlAccountingStats_st);
layout!(
    nvmlAccountingStats_st, size = 56, align = 8, memoryUtilization = 4, maxMemoryUsage =
    8, time = 16, startTime = 24, isRunning = 32, reserved = 36
);

/// The C form of [`AccountingStats`](crate::nvml::AccountingStats).
pub type nvmlAccountingStats_t = nvmlAccountingStats_st;

/// The C form of [`AccountingStatsV2`](crate::nvml::AccountingStatsV2).
#[repr(C)]
pub struct nvmlAccountingStats_v2_t {
    /// At offset 0.
    pub pid: c_uint,
    /// At offset 4.
    pub isRunning: c_uint,
    /// At offset 8.
    pub gpuUtilization: c_uint,
    /// At offset 12.
    pub memoryUtilization: c_uint,
    /// At offset 16.
    pub maxMemoryUsage: c_ulonglong,
    /// At offset 24.
    pub sampleCount: c_uint,
    /// At offset 32.
    pub sumGpuUtil: c_ulonglong,
    /// At offset 40.
    pub sumFbUtil: c_ulonglong,
    /// At offset 48.
    pub time: c_ulonglong,
    /// At offset 56.
    pub startTime: c_ulonglong,
}
copy!(nvmlAccountingStats_v2_t);
layout!(
    nvmlAccountingStats_v2_t, size = 64, align = 8, isRunning = 4, gpuUtilization = 8,
    memoryUtilization = 12, maxMemoryUsage = 16, sampleCount = 24, sumGpuUtil = 32,
    sumFbUtil = 40, time = 48, startTime = 56
);

/// The C form of [`ActiveVgpuInstanceInfo`](crate::nvml::ActiveVgpuInstanceInfo).
pub type nvmlActiveVgpuInstanceInfo_t = nvmlActiveVgpuInstanceInfo_v1_t;

/// The C form of [`ActiveVgpuInstanceInfoV1`](crate::nvml::ActiveVgpuInstanceInfoV1).
#[repr(C)]
pub struct nvmlActiveVgpuInstanceInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub vgpuCount: c_uint,
    /// At offset 8.
    pub vgpuInstances: *mut nvmlVgpuInstance_t,
}
copy!(nvmlActiveVgpuInstanceInfo_v1_t);
layout!(
    nvmlActiveVgpuInstanceInfo_v1_t, size = 16, align = 8, vgpuCount = 4, vgpuInstances =
    8
);

/// The C form of [`AdaptiveTgpModeInfoV1`](crate::nvml::AdaptiveTgpModeInfoV1).
#[repr(C)]
pub struct nvmlAdaptiveTgpModeInfo_v1_t {
    /// At offset 0.
    pub inBandEnableRequest: nvmlEnableState_t,
    /// At offset 4.
    pub featureAllowedByAdmin: nvmlEnableState_t,
    /// At offset 8.
    pub adminOverrideEnabled: nvmlEnableState_t,
    /// At offset 12.
    pub enablementStatus: nvmlEnableState_t,
    /// At offset 16.
    pub adjustedLimitMw: c_uint,
}
copy!(nvmlAdaptiveTgpModeInfo_v1_t);
layout!(
    nvmlAdaptiveTgpModeInfo_v1_t, size = 20, align = 4, featureAllowedByAdmin = 4,
    adminOverrideEnabled = 8, enablementStatus = 12, adjustedLimitMw = 16
);

/// The C form of [`AffinityScope`](crate::nvml::AffinityScope).
pub type nvmlAffinityScope_t = c_uint;

/// The C form of [`Bar1Memory`](crate::nvml::Bar1Memory).
#[repr(C)]
pub struct nvmlBAR1Memory_st {
    /// At offset 0.
    pub bar1Total: c_ulonglong,
    /// At offset 8.
    pub bar1Free: c_ulonglong,
    /// At offset 16.
    pub bar1Used: c_ulonglong,
}
copy!(nvmlBAR1Memory_st);
layout!(nvmlBAR1Memory_st, size = 24, align = 8, bar1Free = 8, bar1Used = 16);

/// The C form of [`Bar1Memory`](crate::nvml::Bar1Memory).
pub type nvmlBAR1Memory_t = nvmlBAR1Memory_st;

/// The C form of [`BbxTimeDataV1`](crate::nvml::BbxTimeDataV1).
#[repr(C)]
pub struct nvmlBBXTimeData_v1_t {
    /// At offset 0.
    pub timeRun: c_uint,
}
copy!(nvmlBBXTimeData_v1_t);
layout!(nvmlBBXTimeData_v1_t, size = 4, align = 4);

/// The C form of [`BlacklistDeviceInfo`](crate::nvml::BlacklistDeviceInfo).
pub type nvmlBlacklistDeviceInfo_t = nvmlExcludedDeviceInfo_t;

/// The C form of [`BrandType`](crate::nvml::BrandType).
pub type nvmlBrandType_enum = c_uint;

/// The C form of [`BrandType`](crate::nvml::BrandType).
pub type nvmlBrandType_t = nvmlBrandType_enum;

/// The C form of [`BridgeChipHierarchy`](crate::nvml::BridgeChipHierarchy).
#[repr(C)]
pub struct nvmlBridgeChipHierarchy_st {
    /// At offset 0.
    pub bridgeCount: c_uchar,
    /// At offset 4.
    pub bridgeChipInfo: [nvmlBridgeChipInfo_t; 128],
}
copy!(nvmlBridgeChipHierarchy_st);
layout!(nvmlBridgeChipHierarchy_st, size = 1028, align = 4, bridgeChipInfo = 4);

/// The C form of [`BridgeChipHierarchy`](crate::nvml::BridgeChipHierarchy).
pub type nvmlBridgeChipHierarchy_t = nvmlBridgeChipHierarchy_st;

/// The C form of [`BridgeChipInfo`](crate::nvml::BridgeChipInfo).
#[repr(C)]
pub struct nvmlBridgeChipInfo_st {
    /// At offset 0.
    pub type_: nvmlBridgeChipType_t,
    /// At offset 4.
    pub fwVersion: c_uint,
}
copy!(nvmlBridgeChipInfo_st);
layout!(nvmlBridgeChipInfo_st, size = 8, align = 4, fwVersion = 4);

/// The C form of [`BridgeChipInfo`](crate::nvml::BridgeChipInfo).
pub type nvmlBridgeChipInfo_t = nvmlBridgeChipInfo_st;

/// The C form of [`BridgeChipType`](crate::nvml::BridgeChipType).
pub type nvmlBridgeChipType_enum = c_uint;

/// The C form of [`BridgeChipType`](crate::nvml::BridgeChipType).
pub type nvmlBridgeChipType_t = nvmlBridgeChipType_enum;

/// The C form of [`BusType`](crate::nvml::BusType).
pub type nvmlBusType_t = c_uint;

/// The C form of [`C2cModeInfoV1`](crate::nvml::C2cModeInfoV1).
#[repr(C)]
pub struct nvmlC2cModeInfo_v1_t {
    /// At offset 0.
    pub isC2cEnabled: c_uint,
}
copy!(nvmlC2cModeInfo_v1_t);
layout!(nvmlC2cModeInfo_v1_t, size = 4, align = 4);

/// The C form of [`CperCursorHandle`](crate::nvml::CperCursorHandle).
pub type nvmlCPERCursorHandle_t = c_ulonglong;

/// The C form of [`CperCursorV1`](crate::nvml::CperCursorV1).
#[repr(C)]
pub struct nvmlCPERCursor_v1_t {
    /// At offset 0.
    pub cperTypeMask: c_uint,
    /// At offset 4.
    pub uuid: [c_char; 80],
    /// At offset 88.
    pub handle: nvmlCPERCursorHandle_t,
}
copy!(nvmlCPERCursor_v1_t);
layout!(nvmlCPERCursor_v1_t, size = 96, align = 8, uuid = 4, handle = 88);

/// The C form of [`CperType`](crate::nvml::CperType).
pub type nvmlCPERType_t = c_uint;

/// The C form of [`ClkMonFaultInfo`](crate::nvml::ClkMonFaultInfo).
#[repr(C)]
pub struct nvmlClkMonFaultInfo_struct {
    /// At offset 0.
    pub clkApiDomain: c_uint,
    /// At offset 4.
    pub clkDomainFaultMask: c_uint,
}
copy!(nvmlClkMonFaultInfo_struct);
layout!(nvmlClkMonFaultInfo_struct, size = 8, align = 4, clkDomainFaultMask = 4);

/// The C form of [`ClkMonFaultInfo`](crate::nvml::ClkMonFaultInfo).
pub type nvmlClkMonFaultInfo_t = nvmlClkMonFaultInfo_struct;

/// The C form of [`ClkMonStatus`](crate::nvml::ClkMonStatus).
#[repr(C)]
pub struct nvmlClkMonStatus_status {
    /// At offset 0.
    pub bGlobalStatus: c_uint,
    /// At offset 4.
    pub clkMonListSize: c_uint,
    /// At offset 8.
    pub clkMonList: [nvmlClkMonFaultInfo_t; 32],
}
copy!(nvmlClkMonStatus_status);
layout!(
    nvmlClkMonStatus_status, size = 264, align = 4, clkMonListSize = 4, clkMonList = 8
);

/// The C form of [`ClkMonStatus`](crate::nvml::ClkMonStatus).
pub type nvmlClkMonStatus_t = nvmlClkMonStatus_status;

/// The C form of [`ClockId`](crate::nvml::ClockId).
pub type nvmlClockId_enum = c_uint;

/// The C form of [`ClockId`](crate::nvml::ClockId).
pub type nvmlClockId_t = nvmlClockId_enum;

/// The C form of [`ClockLimitId`](crate::nvml::ClockLimitId).
pub type nvmlClockLimitId_enum = c_uint;

/// The C form of [`ClockLimitId`](crate::nvml::ClockLimitId).
pub type nvmlClockLimitId_t = nvmlClockLimitId_enum;

/// The C form of [`ClockOffset`](crate::nvml::ClockOffset).
pub type nvmlClockOffset_t = nvmlClockOffset_v1_t;

/// The C form of [`ClockOffsetV1`](crate::nvml::ClockOffsetV1).
#[repr(C)]
pub struct nvmlClockOffset_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub type_: nvmlClockType_t,
    /// At offset 8.
    pub pstate: nvmlPstates_t,
    /// At offset 12.
    pub clockOffsetMHz: c_int,
    /// At offset 16.
    pub minClockOffsetMHz: c_int,
    /// At offset 20.
    pub maxClockOffsetMHz: c_int,
}
copy!(nvmlClockOffset_v1_t);
layout!(
    nvmlClockOffset_v1_t, size = 24, align = 4, type_ = 4, pstate = 8, clockOffsetMHz =
    12, minClockOffsetMHz = 16, maxClockOffsetMHz = 20
);

/// The C form of [`ClockType`](crate::nvml::ClockType).
pub type nvmlClockType_enum = c_uint;

/// The C form of [`ClockType`](crate::nvml::ClockType).
pub type nvmlClockType_t = nvmlClockType_enum;

/// The C form of [`ComputeInstanceInfo`](crate::nvml::ComputeInstanceInfo).
#[repr(C)]
pub struct nvmlComputeInstanceInfo_st {
    /// At offset 0.
    pub device: nvmlDevice_t,
    /// At offset 8.
    pub gpuInstance: nvmlGpuInstance_t,
    /// At offset 16.
    pub id: c_uint,
    /// At offset 20.
    pub profileId: c_uint,
    /// At offset 24.
    pub placement: nvmlComputeInstancePlacement_t,
}
copy!(nvmlComputeInstanceInfo_st);
layout!(
    nvmlComputeInstanceInfo_st, size = 32, align = 8, gpuInstance = 8, id = 16, profileId
    = 20, placement = 24
);

/// The C form of [`ComputeInstanceInfo`](crate::nvml::ComputeInstanceInfo).
pub type nvmlComputeInstanceInfo_t = nvmlComputeInstanceInfo_st;

/// The C form of [`ComputeInstancePlacement`](crate::nvml::ComputeInstancePlacement).
#[repr(C)]
pub struct nvmlComputeInstancePlacement_st {
    /// At offset 0.
    pub start: c_uint,
    /// At offset 4.
    pub size: c_uint,
}
copy!(nvmlComputeInstancePlacement_st);
layout!(nvmlComputeInstancePlacement_st, size = 8, align = 4, size = 4);

/// The C form of [`ComputeInstancePlacement`](crate::nvml::ComputeInstancePlacement).
pub type nvmlComputeInstancePlacement_t = nvmlComputeInstancePlacement_st;

/// The C form of [`ComputeInstanceProfileInfo`](crate::nvml::ComputeInstanceProfileInfo).
#[repr(C)]
pub struct nvmlComputeInstanceProfileInfo_st {
    /// At offset 0.
    pub id: c_uint,
    /// At offset 4.
    pub sliceCount: c_uint,
    /// At offset 8.
    pub instanceCount: c_uint,
    /// At offset 12.
    pub multiprocessorCount: c_uint,
    /// At offset 16.
    pub sharedCopyEngineCount: c_uint,
    /// At offset 20.
    pub sharedDecoderCount: c_uint,
    /// At offset 24.
    pub sharedEncoderCount: c_uint,
    /// At offset 28.
    pub sharedJpegCount: c_uint,
    /// At offset 32.
    pub sharedOfaCount: c_uint,
}
copy!(nvmlComputeInstanceProfileInfo_st);
layout!(
    nvmlComputeInstanceProfileInfo_st, size = 36, align = 4, sliceCount = 4,
    instanceCount = 8, multiprocessorCount = 12, sharedCopyEngineCount = 16,
    sharedDecoderCount = 20, sharedEncoderCount = 24, sharedJpegCount = 28,
    sharedOfaCount = 32
);

/// The C form of [`ComputeInstanceProfileInfo`](crate::nvml::ComputeInstanceProfileInfo).
pub type nvmlComputeInstanceProfileInfo_t = nvmlComputeInstanceProfileInfo_st;

/// The C form of [`ComputeInstanceProfileInfoV2`](crate::nvml::ComputeInstanceProfileInfoV2).
#[repr(C)]
pub struct nvmlComputeInstanceProfileInfo_v2_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub id: c_uint,
    /// At offset 8.
    pub sliceCount: c_uint,
    /// At offset 12.
    pub instanceCount: c_uint,
    /// At offset 16.
    pub multiprocessorCount: c_uint,
    /// At offset 20.
    pub sharedCopyEngineCount: c_uint,
    /// At offset 24.
    pub sharedDecoderCount: c_uint,
    /// At offset 28.
    pub sharedEncoderCount: c_uint,
    /// At offset 32.
    pub sharedJpegCount: c_uint,
    /// At offset 36.
    pub sharedOfaCount: c_uint,
    /// At offset 40.
    pub name: [c_char; 96],
}
copy!(nvmlComputeInstanceProfileInfo_v2_st);
layout!(
    nvmlComputeInstanceProfileInfo_v2_st, size = 136, align = 4, id = 4, sliceCount = 8,
    instanceCount = 12, multiprocessorCount = 16, sharedCopyEngineCount = 20,
    sharedDecoderCount = 24, sharedEncoderCount = 28, sharedJpegCount = 32,
    sharedOfaCount = 36, name = 40
);

/// The C form of [`ComputeInstanceProfileInfoV2`](crate::nvml::ComputeInstanceProfileInfoV2).
pub type nvmlComputeInstanceProfileInfo_v2_t = nvmlComputeInstanceProfileInfo_v2_st;

/// The C form of [`ComputeInstanceProfileInfoV3`](crate::nvml::ComputeInstanceProfileInfoV3).
#[repr(C)]
pub struct nvmlComputeInstanceProfileInfo_v3_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub id: c_uint,
    /// At offset 8.
    pub sliceCount: c_uint,
    /// At offset 12.
    pub instanceCount: c_uint,
    /// At offset 16.
    pub multiprocessorCount: c_uint,
    /// At offset 20.
    pub sharedCopyEngineCount: c_uint,
    /// At offset 24.
    pub sharedDecoderCount: c_uint,
    /// At offset 28.
    pub sharedEncoderCount: c_uint,
    /// At offset 32.
    pub sharedJpegCount: c_uint,
    /// At offset 36.
    pub sharedOfaCount: c_uint,
    /// At offset 40.
    pub name: [c_char; 96],
    /// At offset 136.
    pub capabilities: c_uint,
}
copy!(nvmlComputeInstanceProfileInfo_v3_st);
layout!(
    nvmlComputeInstanceProfileInfo_v3_st, size = 140, align = 4, id = 4, sliceCount = 8,
    instanceCount = 12, multiprocessorCount = 16, sharedCopyEngineCount = 20,
    sharedDecoderCount = 24, sharedEncoderCount = 28, sharedJpegCount = 32,
    sharedOfaCount = 36, name = 40, capabilities = 136
);

/// The C form of [`ComputeInstanceProfileInfoV3`](crate::nvml::ComputeInstanceProfileInfoV3).
pub type nvmlComputeInstanceProfileInfo_v3_t = nvmlComputeInstanceProfileInfo_v3_st;

/// The C form of [`ComputeInstance`](crate::nvml::ComputeInstance).
#[repr(C)]
pub struct nvmlComputeInstance_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ComputeInstance`](crate::nvml::ComputeInstance).
pub type nvmlComputeInstance_t = *mut nvmlComputeInstance_st;

/// The C form of [`ComputeMode`](crate::nvml::ComputeMode).
pub type nvmlComputeMode_enum = c_uint;

/// The C form of [`ComputeMode`](crate::nvml::ComputeMode).
pub type nvmlComputeMode_t = nvmlComputeMode_enum;

/// The C form of [`ConfComputeGetKeyRotationThresholdInfo`](crate::nvml::ConfComputeGetKeyRotationThresholdInfo).
#[repr(C)]
pub struct nvmlConfComputeGetKeyRotationThresholdInfo_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub attackerAdvantage: c_ulonglong,
}
copy!(nvmlConfComputeGetKeyRotationThresholdInfo_st);
layout!(
    nvmlConfComputeGetKeyRotationThresholdInfo_st, size = 16, align = 8,
    attackerAdvantage = 8
);

/// The C form of [`ConfComputeGetKeyRotationThresholdInfo`](crate::nvml::ConfComputeGetKeyRotationThresholdInfo).
pub type nvmlConfComputeGetKeyRotationThresholdInfo_t = nvmlConfComputeGetKeyRotationThresholdInfo_v1_t;

/// The C form of [`ConfComputeGetKeyRotationThresholdInfoV1`](crate::nvml::ConfComputeGetKeyRotationThresholdInfoV1).
pub type nvmlConfComputeGetKeyRotationThresholdInfo_v1_t = nvmlConfComputeGetKeyRotationThresholdInfo_st;

/// The C form of [`ConfComputeGpuAttestationReport`](crate::nvml::ConfComputeGpuAttestationReport).
#[repr(C)]
pub struct nvmlConfComputeGpuAttestationReport_st {
    /// At offset 0.
    pub isCecAttestationReportPresent: c_uint,
    /// At offset 4.
    pub attestationReportSize: c_uint,
    /// At offset 8.
    pub cecAttestationReportSize: c_uint,
    /// At offset 12.
    pub nonce: [c_uchar; 32],
    /// At offset 44.
    pub attestationReport: [c_uchar; 8192],
    /// At offset 8236.
    pub cecAttestationReport: [c_uchar; 4096],
}
copy!(nvmlConfComputeGpuAttestationReport_st);
layout!(
    nvmlConfComputeGpuAttestationReport_st, size = 12332, align = 4,
    attestationReportSize = 4, cecAttestationReportSize = 8, nonce = 12,
    attestationReport = 44, cecAttestationReport = 8236
);

/// The C form of [`ConfComputeGpuAttestationReport`](crate::nvml::ConfComputeGpuAttestationReport).
pub type nvmlConfComputeGpuAttestationReport_t = nvmlConfComputeGpuAttestationReport_st;

/// The C form of [`ConfComputeGpuCertificate`](crate::nvml::ConfComputeGpuCertificate).
#[repr(C)]
pub struct nvmlConfComputeGpuCertificate_st {
    /// At offset 0.
    pub certChainSize: c_uint,
    /// At offset 4.
    pub attestationCertChainSize: c_uint,
    /// At offset 8.
    pub certChain: [c_uchar; 4096],
    /// At offset 4104.
    pub attestationCertChain: [c_uchar; 5120],
}
copy!(nvmlConfComputeGpuCertificate_st);
layout!(
    nvmlConfComputeGpuCertificate_st, size = 9224, align = 4, attestationCertChainSize =
    4, certChain = 8, attestationCertChain = 4104
);

/// The C form of [`ConfComputeGpuCertificate`](crate::nvml::ConfComputeGpuCertificate).
pub type nvmlConfComputeGpuCertificate_t = nvmlConfComputeGpuCertificate_st;

/// The C form of [`ConfComputeMemSizeInfo`](crate::nvml::ConfComputeMemSizeInfo).
#[repr(C)]
pub struct nvmlConfComputeMemSizeInfo_st {
    /// At offset 0.
    pub protectedMemSizeKib: c_ulonglong,
    /// At offset 8.
    pub unprotectedMemSizeKib: c_ulonglong,
}
copy!(nvmlConfComputeMemSizeInfo_st);
layout!(nvmlConfComputeMemSizeInfo_st, size = 16, align = 8, unprotectedMemSizeKib = 8);

/// The C form of [`ConfComputeMemSizeInfo`](crate::nvml::ConfComputeMemSizeInfo).
pub type nvmlConfComputeMemSizeInfo_t = nvmlConfComputeMemSizeInfo_st;

/// The C form of [`ConfComputeSetKeyRotationThresholdInfo`](crate::nvml::ConfComputeSetKeyRotationThresholdInfo).
#[repr(C)]
pub struct nvmlConfComputeSetKeyRotationThresholdInfo_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub maxAttackerAdvantage: c_ulonglong,
}
copy!(nvmlConfComputeSetKeyRotationThresholdInfo_st);
layout!(
    nvmlConfComputeSetKeyRotationThresholdInfo_st, size = 16, align = 8,
    maxAttackerAdvantage = 8
);

/// The C form of [`ConfComputeSetKeyRotationThresholdInfo`](crate::nvml::ConfComputeSetKeyRotationThresholdInfo).
pub type nvmlConfComputeSetKeyRotationThresholdInfo_t = nvmlConfComputeSetKeyRotationThresholdInfo_v1_t;

/// The C form of [`ConfComputeSetKeyRotationThresholdInfoV1`](crate::nvml::ConfComputeSetKeyRotationThresholdInfoV1).
pub type nvmlConfComputeSetKeyRotationThresholdInfo_v1_t = nvmlConfComputeSetKeyRotationThresholdInfo_st;

/// The C form of [`ConfComputeSystemCaps`](crate::nvml::ConfComputeSystemCaps).
#[repr(C)]
pub struct nvmlConfComputeSystemCaps_st {
    /// At offset 0.
    pub cpuCaps: c_uint,
    /// At offset 4.
    pub gpusCaps: c_uint,
}
copy!(nvmlConfComputeSystemCaps_st);
layout!(nvmlConfComputeSystemCaps_st, size = 8, align = 4, gpusCaps = 4);

/// The C form of [`ConfComputeSystemCaps`](crate::nvml::ConfComputeSystemCaps).
pub type nvmlConfComputeSystemCaps_t = nvmlConfComputeSystemCaps_st;

/// The C form of [`ConfComputeSystemState`](crate::nvml::ConfComputeSystemState).
#[repr(C)]
pub struct nvmlConfComputeSystemState_st {
    /// At offset 0.
    pub environment: c_uint,
    /// At offset 4.
    pub ccFeature: c_uint,
    /// At offset 8.
    pub devToolsMode: c_uint,
}
copy!(nvmlConfComputeSystemState_st);
layout!(
    nvmlConfComputeSystemState_st, size = 12, align = 4, ccFeature = 4, devToolsMode = 8
);

/// The C form of [`ConfComputeSystemState`](crate::nvml::ConfComputeSystemState).
pub type nvmlConfComputeSystemState_t = nvmlConfComputeSystemState_st;

/// The C form of [`CoolerControl`](crate::nvml::CoolerControl).
pub type nvmlCoolerControl_enum = c_uint;

/// The C form of [`CoolerControl`](crate::nvml::CoolerControl).
pub type nvmlCoolerControl_t = nvmlCoolerControl_enum;

/// The C form of [`CoolerInfo`](crate::nvml::CoolerInfo).
pub type nvmlCoolerInfo_t = nvmlCoolerInfo_v1_t;

/// The C form of [`CoolerInfoV1`](crate::nvml::CoolerInfoV1).
#[repr(C)]
pub struct nvmlCoolerInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub index: c_uint,
    /// At offset 8.
    pub signalType: nvmlCoolerControl_t,
    /// At offset 12.
    pub target: nvmlCoolerTarget_t,
}
copy!(nvmlCoolerInfo_v1_t);
layout!(
    nvmlCoolerInfo_v1_t, size = 16, align = 4, index = 4, signalType = 8, target = 12
);

/// The C form of [`CoolerTarget`](crate::nvml::CoolerTarget).
pub type nvmlCoolerTarget_enum = c_uint;

/// The C form of [`CoolerTarget`](crate::nvml::CoolerTarget).
pub type nvmlCoolerTarget_t = nvmlCoolerTarget_enum;

/// The C form of [`CoreRailMetrics`](crate::nvml::CoreRailMetrics).
#[repr(C)]
pub struct nvmlCoreRailMetrics_t {
    /// At offset 0.
    pub rails: [nvmlRailMetrics_t; 2],
}
copy!(nvmlCoreRailMetrics_t);
layout!(nvmlCoreRailMetrics_t, size = 32, align = 8);

/// The C form of [`DetachGpuState`](crate::nvml::DetachGpuState).
pub type nvmlDetachGpuState_enum = c_uint;

/// The C form of [`DetachGpuState`](crate::nvml::DetachGpuState).
pub type nvmlDetachGpuState_t = nvmlDetachGpuState_enum;

/// The C form of [`DeviceAddressingModeType`](crate::nvml::DeviceAddressingModeType).
pub type nvmlDeviceAddressingModeType_t = c_uint;

/// The C form of [`DeviceAddressingMode`](crate::nvml::DeviceAddressingMode).
pub type nvmlDeviceAddressingMode_t = nvmlDeviceAddressingMode_v1_t;

/// The C form of [`DeviceAddressingModeV1`](crate::nvml::DeviceAddressingModeV1).
#[repr(C)]
pub struct nvmlDeviceAddressingMode_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub value: c_uint,
}
copy!(nvmlDeviceAddressingMode_v1_t);
layout!(nvmlDeviceAddressingMode_v1_t, size = 8, align = 4, value = 4);

/// The C form of [`DeviceArchitecture`](crate::nvml::DeviceArchitecture).
pub type nvmlDeviceArchitecture_t = c_uint;

/// The C form of [`DeviceAttributes`](crate::nvml::DeviceAttributes).
#[repr(C)]
pub struct nvmlDeviceAttributes_st {
    /// At offset 0.
    pub multiprocessorCount: c_uint,
    /// At offset 4.
    pub sharedCopyEngineCount: c_uint,
    /// At offset 8.
    pub sharedDecoderCount: c_uint,
    /// At offset 12.
    pub sharedEncoderCount: c_uint,
    /// At offset 16.
    pub sharedJpegCount: c_uint,
    /// At offset 20.
    pub sharedOfaCount: c_uint,
    /// At offset 24.
    pub gpuInstanceSliceCount: c_uint,
    /// At offset 28.
    pub computeInstanceSliceCount: c_uint,
    /// At offset 32.
    pub memorySizeMB: c_ulonglong,
}
copy!(nvmlDeviceAttributes_st);
layout!(
    nvmlDeviceAttributes_st, size = 40, align = 8, sharedCopyEngineCount = 4,
    sharedDecoderCount = 8, sharedEncoderCount = 12, sharedJpegCount = 16, sharedOfaCount
    = 20, gpuInstanceSliceCount = 24, computeInstanceSliceCount = 28, memorySizeMB = 32
);

/// The C form of [`DeviceAttributes`](crate::nvml::DeviceAttributes).
pub type nvmlDeviceAttributes_t = nvmlDeviceAttributes_st;

/// The C form of [`DeviceCapabilities`](crate::nvml::DeviceCapabilities).
pub type nvmlDeviceCapabilities_t = nvmlDeviceCapabilities_v1_t;

/// The C form of [`DeviceCapabilitiesV1`](crate::nvml::DeviceCapabilitiesV1).
#[repr(C)]
pub struct nvmlDeviceCapabilities_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub capMask: c_uint,
}
copy!(nvmlDeviceCapabilities_v1_t);
layout!(nvmlDeviceCapabilities_v1_t, size = 8, align = 4, capMask = 4);

/// The C form of [`DeviceCurrentClockFreqs`](crate::nvml::DeviceCurrentClockFreqs).
pub type nvmlDeviceCurrentClockFreqs_t = nvmlDeviceCurrentClockFreqs_v1_t;

/// The C form of [`DeviceCurrentClockFreqsV1`](crate::nvml::DeviceCurrentClockFreqsV1).
#[repr(C)]
pub struct nvmlDeviceCurrentClockFreqs_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub str: [c_char; 2048],
}
copy!(nvmlDeviceCurrentClockFreqs_v1_t);
layout!(nvmlDeviceCurrentClockFreqs_v1_t, size = 2052, align = 4, str = 4);

/// The C form of [`DeviceGpuRecoveryAction`](crate::nvml::DeviceGpuRecoveryAction).
pub type nvmlDeviceGpuRecoveryAction_s = c_uint;

/// The C form of [`DeviceGpuRecoveryAction`](crate::nvml::DeviceGpuRecoveryAction).
pub type nvmlDeviceGpuRecoveryAction_t = nvmlDeviceGpuRecoveryAction_s;

/// The C form of [`DevicePerfModes`](crate::nvml::DevicePerfModes).
pub type nvmlDevicePerfModes_t = nvmlDevicePerfModes_v1_t;

/// The C form of [`DevicePerfModesV1`](crate::nvml::DevicePerfModesV1).
#[repr(C)]
pub struct nvmlDevicePerfModes_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub str: [c_char; 2048],
}
copy!(nvmlDevicePerfModes_v1_t);
layout!(nvmlDevicePerfModes_v1_t, size = 2052, align = 4, str = 4);

/// The C form of [`DevicePowerMizerModesV1`](crate::nvml::DevicePowerMizerModesV1).
#[repr(C)]
pub struct nvmlDevicePowerMizerModes_v1_t {
    /// At offset 0.
    pub currentMode: c_uint,
    /// At offset 4.
    pub mode: c_uint,
    /// At offset 8.
    pub supportedPowerMizerModes: c_uint,
}
copy!(nvmlDevicePowerMizerModes_v1_t);
layout!(
    nvmlDevicePowerMizerModes_v1_t, size = 12, align = 4, mode = 4,
    supportedPowerMizerModes = 8
);

/// The C form of [`DeviceVgpuCapability`](crate::nvml::DeviceVgpuCapability).
pub type nvmlDeviceVgpuCapability_enum = c_uint;

/// The C form of [`DeviceVgpuCapability`](crate::nvml::DeviceVgpuCapability).
pub type nvmlDeviceVgpuCapability_t = nvmlDeviceVgpuCapability_enum;

/// The C form of [`Device`](crate::nvml::Device).
#[repr(C)]
pub struct nvmlDevice_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Device`](crate::nvml::Device).
pub type nvmlDevice_t = *mut nvmlDevice_st;

/// The C form of [`DramEncryptionInfo`](crate::nvml::DramEncryptionInfo).
pub type nvmlDramEncryptionInfo_t = nvmlDramEncryptionInfo_v1_t;

/// The C form of [`DramEncryptionInfoV1`](crate::nvml::DramEncryptionInfoV1).
#[repr(C)]
pub struct nvmlDramEncryptionInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub encryptionState: nvmlEnableState_t,
}
copy!(nvmlDramEncryptionInfo_v1_t);
layout!(nvmlDramEncryptionInfo_v1_t, size = 8, align = 4, encryptionState = 4);

/// The C form of [`DriverModel`](crate::nvml::DriverModel).
pub type nvmlDriverModel_enum = c_uint;

/// The C form of [`DriverModel`](crate::nvml::DriverModel).
pub type nvmlDriverModel_t = nvmlDriverModel_enum;

/// The C form of [`EccBankRemapperHistogramV1`](crate::nvml::EccBankRemapperHistogramV1).
#[repr(C)]
pub struct nvmlEccBankRemapperHistogram_v1_t {
    /// At offset 0.
    pub maxSpareGroupCount: c_uint,
    /// At offset 4.
    pub noSpareGroupCount: c_uint,
}
copy!(nvmlEccBankRemapperHistogram_v1_t);
layout!(nvmlEccBankRemapperHistogram_v1_t, size = 8, align = 4, noSpareGroupCount = 4);

/// The C form of [`EccBankRemapperStatusV1`](crate::nvml::EccBankRemapperStatusV1).
#[repr(C)]
pub struct nvmlEccBankRemapperStatus_v1_t {
    /// At offset 0.
    pub activeRemappings: c_uint,
    /// At offset 4.
    pub inactiveRemappings: c_uint,
    /// At offset 8.
    pub bPending: c_uint,
    /// At offset 12.
    pub histogram: nvmlEccBankRemapperHistogram_v1_t,
}
copy!(nvmlEccBankRemapperStatus_v1_t);
layout!(
    nvmlEccBankRemapperStatus_v1_t, size = 20, align = 4, inactiveRemappings = 4,
    bPending = 8, histogram = 12
);

/// The C form of [`EccBitType`](crate::nvml::EccBitType).
pub type nvmlEccBitType_t = nvmlMemoryErrorType_t;

/// The C form of [`EccCounterType`](crate::nvml::EccCounterType).
pub type nvmlEccCounterType_enum = c_uint;

/// The C form of [`EccCounterType`](crate::nvml::EccCounterType).
pub type nvmlEccCounterType_t = nvmlEccCounterType_enum;

/// The C form of [`EccErrorCounts`](crate::nvml::EccErrorCounts).
#[repr(C)]
pub struct nvmlEccErrorCounts_st {
    /// At offset 0.
    pub l1Cache: c_ulonglong,
    /// At offset 8.
    pub l2Cache: c_ulonglong,
    /// At offset 16.
    pub deviceMemory: c_ulonglong,
    /// At offset 24.
    pub registerFile: c_ulonglong,
}
copy!(nvmlEccErrorCounts_st);
layout!(
    nvmlEccErrorCounts_st, size = 32, align = 8, l2Cache = 8, deviceMemory = 16,
    registerFile = 24
);

/// The C form of [`EccErrorCounts`](crate::nvml::EccErrorCounts).
pub type nvmlEccErrorCounts_t = nvmlEccErrorCounts_st;

/// The C form of [`EccSramErrorStatus`](crate::nvml::EccSramErrorStatus).
pub type nvmlEccSramErrorStatus_t = nvmlEccSramErrorStatus_v1_t;

/// The C form of [`EccSramErrorStatusV1`](crate::nvml::EccSramErrorStatusV1).
#[repr(C)]
pub struct nvmlEccSramErrorStatus_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub aggregateUncParity: c_ulonglong,
    /// At offset 16.
    pub aggregateUncSecDed: c_ulonglong,
    /// At offset 24.
    pub aggregateCor: c_ulonglong,
    /// At offset 32.
    pub volatileUncParity: c_ulonglong,
    /// At offset 40.
    pub volatileUncSecDed: c_ulonglong,
    /// At offset 48.
    pub volatileCor: c_ulonglong,
    /// At offset 56.
    pub aggregateUncBucketL2: c_ulonglong,
    /// At offset 64.
    pub aggregateUncBucketSm: c_ulonglong,
    /// At offset 72.
    pub aggregateUncBucketPcie: c_ulonglong,
    /// At offset 80.
    pub aggregateUncBucketMcu: c_ulonglong,
    /// At offset 88.
    pub aggregateUncBucketOther: c_ulonglong,
    /// At offset 96.
    pub bThresholdExceeded: c_uint,
}
copy!(nvmlEccSramErrorStatus_v1_t);
layout!(
    nvmlEccSramErrorStatus_v1_t, size = 104, align = 8, aggregateUncParity = 8,
    aggregateUncSecDed = 16, aggregateCor = 24, volatileUncParity = 32, volatileUncSecDed
    = 40, volatileCor = 48, aggregateUncBucketL2 = 56, aggregateUncBucketSm = 64,
    aggregateUncBucketPcie = 72, aggregateUncBucketMcu = 80, aggregateUncBucketOther =
    88, bThresholdExceeded = 96
);

/// The C form of [`EccSramUniqueUncorrectedErrorCounts`](crate::nvml::EccSramUniqueUncorrectedErrorCounts).
pub type nvmlEccSramUniqueUncorrectedErrorCounts_t = nvmlEccSramUniqueUncorrectedErrorCounts_v1_t;

/// The C form of [`EccSramUniqueUncorrectedErrorCountsV1`](crate::nvml::EccSramUniqueUncorrectedErrorCountsV1).
#[repr(C)]
pub struct nvmlEccSramUniqueUncorrectedErrorCounts_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub entryCount: c_uint,
    /// At offset 8.
    pub entries: *mut nvmlEccSramUniqueUncorrectedErrorEntry_v1_t,
}
copy!(nvmlEccSramUniqueUncorrectedErrorCounts_v1_t);
layout!(
    nvmlEccSramUniqueUncorrectedErrorCounts_v1_t, size = 16, align = 8, entryCount = 4,
    entries = 8
);

/// The C form of [`EccSramUniqueUncorrectedErrorEntryV1`](crate::nvml::EccSramUniqueUncorrectedErrorEntryV1).
#[repr(C)]
pub struct nvmlEccSramUniqueUncorrectedErrorEntry_v1_t {
    /// At offset 0.
    pub unit: c_uint,
    /// At offset 4.
    pub location: c_uint,
    /// At offset 8.
    pub sublocation: c_uint,
    /// At offset 12.
    pub extlocation: c_uint,
    /// At offset 16.
    pub address: c_uint,
    /// At offset 20.
    pub isParity: c_uint,
    /// At offset 24.
    pub count: c_uint,
}
copy!(nvmlEccSramUniqueUncorrectedErrorEntry_v1_t);
layout!(
    nvmlEccSramUniqueUncorrectedErrorEntry_v1_t, size = 28, align = 4, location = 4,
    sublocation = 8, extlocation = 12, address = 16, isParity = 20, count = 24
);

/// The C form of [`EnableState`](crate::nvml::EnableState).
pub type nvmlEnableState_enum = c_uint;

/// The C form of [`EnableState`](crate::nvml::EnableState).
pub type nvmlEnableState_t = nvmlEnableState_enum;

/// The C form of [`EncoderType`](crate::nvml::EncoderType).
pub type nvmlEncoderQueryType_enum = c_uint;

/// The C form of [`EncoderSessionInfo`](crate::nvml::EncoderSessionInfo).
#[repr(C)]
pub struct nvmlEncoderSessionInfo_st {
    /// At offset 0.
    pub sessionId: c_uint,
    /// At offset 4.
    pub pid: c_uint,
    /// At offset 8.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 12.
    pub codecType: nvmlEncoderType_t,
    /// At offset 16.
    pub hResolution: c_uint,
    /// At offset 20.
    pub vResolution: c_uint,
    /// At offset 24.
    pub averageFps: c_uint,
    /// At offset 28.
    pub averageLatency: c_uint,
}
copy!(nvmlEncoderSessionInfo_st);
layout!(
    nvmlEncoderSessionInfo_st, size = 32, align = 4, pid = 4, vgpuInstance = 8, codecType
    = 12, hResolution = 16, vResolution = 20, averageFps = 24, averageLatency = 28
);

/// The C form of [`EncoderSessionInfo`](crate::nvml::EncoderSessionInfo).
pub type nvmlEncoderSessionInfo_t = nvmlEncoderSessionInfo_st;

/// The C form of [`EncoderType`](crate::nvml::EncoderType).
pub type nvmlEncoderType_t = nvmlEncoderQueryType_enum;

/// The C form of [`EventDataType`](crate::nvml::EventDataType).
pub type nvmlEventDataType_t = c_uint;

/// The C form of [`EventData`](crate::nvml::EventData).
#[repr(C)]
pub struct nvmlEventData_st {
    /// At offset 0.
    pub device: nvmlDevice_t,
    /// At offset 8.
    pub eventType: c_ulonglong,
    /// At offset 16.
    pub eventData: c_ulonglong,
    /// At offset 24.
    pub gpuInstanceId: c_uint,
    /// At offset 28.
    pub computeInstanceId: c_uint,
}
copy!(nvmlEventData_st);
layout!(
    nvmlEventData_st, size = 32, align = 8, eventType = 8, eventData = 16, gpuInstanceId
    = 24, computeInstanceId = 28
);

/// The C form of [`EventData`](crate::nvml::EventData).
pub type nvmlEventData_t = nvmlEventData_st;

/// The C form of [`EventSetGetContextCountV1`](crate::nvml::EventSetGetContextCountV1).
#[repr(C)]
pub struct nvmlEventSetGetContextCount_v1_t {
    /// At offset 0.
    pub count: c_uint,
}
copy!(nvmlEventSetGetContextCount_v1_t);
layout!(nvmlEventSetGetContextCount_v1_t, size = 4, align = 4);

/// The C form of [`EventSetGetContextDataV1`](crate::nvml::EventSetGetContextDataV1).
#[repr(C)]
pub struct nvmlEventSetGetContextData_v1_t {
    /// At offset 0.
    pub data: *mut c_void,
    /// At offset 8.
    pub index: c_uint,
    /// At offset 12.
    pub dataSize: c_uint,
}
copy!(nvmlEventSetGetContextData_v1_t);
layout!(nvmlEventSetGetContextData_v1_t, size = 16, align = 8, index = 8, dataSize = 12);

/// The C form of [`EventSetGetContextInfoV1`](crate::nvml::EventSetGetContextInfoV1).
#[repr(C)]
pub struct nvmlEventSetGetContextInfo_v1_t {
    /// At offset 0.
    pub index: c_uint,
    /// At offset 4.
    pub nvmlGpuOperationalEventContextType: c_uint,
    /// At offset 8.
    pub sourceEventContextType: c_uint,
    /// At offset 12.
    pub dataSize: c_uint,
    /// At offset 16.
    pub dataFormatVersion: c_ushort,
}
copy!(nvmlEventSetGetContextInfo_v1_t);
layout!(
    nvmlEventSetGetContextInfo_v1_t, size = 20, align = 4,
    nvmlGpuOperationalEventContextType = 4, sourceEventContextType = 8, dataSize = 12,
    dataFormatVersion = 16
);

/// The C form of [`EventSetGetGpuOperationalEventContextLegacyXidV1`](crate::nvml::EventSetGetGpuOperationalEventContextLegacyXidV1).
#[repr(C)]
pub struct nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t {
    /// At offset 0.
    pub index: c_uint,
    /// At offset 4.
    pub xidCode: c_uint,
}
copy!(nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t);
layout!(
    nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t, size = 8, align = 4, xidCode
    = 4
);

/// The C form of [`EventSetWaitV3`](crate::nvml::EventSetWaitV3).
#[repr(C)]
pub struct nvmlEventSetWait_v3_t {
    /// At offset 0.
    pub timeoutMs: c_uint,
    /// At offset 4.
    pub dataType: c_uint,
    /// At offset 8.
    pub uuid: [c_char; 96],
    /// At offset 104.
    pub sourceModule: [c_char; 16],
    /// At offset 120.
    pub eventType: c_ulonglong,
    /// At offset 128.
    pub eventData: c_ulonglong,
    /// At offset 136.
    pub groupCursor: c_ulonglong,
    /// At offset 144.
    pub instanceId: c_ulonglong,
    /// At offset 152.
    pub timestampUsec: c_ulonglong,
    /// At offset 160.
    pub traceId: c_ulonglong,
    /// At offset 168.
    pub gpuInstanceId: c_uint,
    /// At offset 172.
    pub computeInstanceId: c_uint,
    /// At offset 176.
    pub severity: c_uint,
    /// At offset 180.
    pub categoryId: c_uint,
    /// At offset 184.
    pub moduleEventCode: c_uint,
    /// At offset 188.
    pub scope: c_uint,
    /// At offset 192.
    pub originator: c_uint,
    /// At offset 196.
    pub moduleInstance: c_uint,
    /// At offset 200.
    pub chipletId: c_uint,
    /// At offset 204.
    pub logLevel: c_uint,
    /// At offset 208.
    pub attributes: c_uint,
    /// At offset 212.
    pub groupCperSize: c_uint,
    /// At offset 216.
    pub groupAttributes: c_uint,
    /// At offset 220.
    pub groupSize: c_uchar,
    /// At offset 221.
    pub groupIndex: c_uchar,
}
copy!(nvmlEventSetWait_v3_t);
layout!(
    nvmlEventSetWait_v3_t, size = 224, align = 8, dataType = 4, uuid = 8, sourceModule =
    104, eventType = 120, eventData = 128, groupCursor = 136, instanceId = 144,
    timestampUsec = 152, traceId = 160, gpuInstanceId = 168, computeInstanceId = 172,
    severity = 176, categoryId = 180, moduleEventCode = 184, scope = 188, originator =
    192, moduleInstance = 196, chipletId = 200, logLevel = 204, attributes = 208,
    groupCperSize = 212, groupAttributes = 216, groupSize = 220, groupIndex = 221
);

/// The C form of [`EventSet`](crate::nvml::EventSet).
#[repr(C)]
pub struct nvmlEventSet_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`EventSet`](crate::nvml::EventSet).
pub type nvmlEventSet_t = *mut nvmlEventSet_st;

/// The C form of [`ExcludedDeviceInfo`](crate::nvml::ExcludedDeviceInfo).
#[repr(C)]
pub struct nvmlExcludedDeviceInfo_st {
    /// At offset 0.
    pub pciInfo: nvmlPciInfo_t,
    /// At offset 68.
    pub uuid: [c_char; 80],
}
copy!(nvmlExcludedDeviceInfo_st);
layout!(nvmlExcludedDeviceInfo_st, size = 148, align = 4, uuid = 68);

/// The C form of [`ExcludedDeviceInfo`](crate::nvml::ExcludedDeviceInfo).
pub type nvmlExcludedDeviceInfo_t = nvmlExcludedDeviceInfo_st;

/// The C form of [`FbcSessionInfo`](crate::nvml::FbcSessionInfo).
#[repr(C)]
pub struct nvmlFBCSessionInfo_st {
    /// At offset 0.
    pub sessionId: c_uint,
    /// At offset 4.
    pub pid: c_uint,
    /// At offset 8.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 12.
    pub displayOrdinal: c_uint,
    /// At offset 16.
    pub sessionType: nvmlFBCSessionType_t,
    /// At offset 20.
    pub sessionFlags: c_uint,
    /// At offset 24.
    pub hMaxResolution: c_uint,
    /// At offset 28.
    pub vMaxResolution: c_uint,
    /// At offset 32.
    pub hResolution: c_uint,
    /// At offset 36.
    pub vResolution: c_uint,
    /// At offset 40.
    pub averageFPS: c_uint,
    /// At offset 44.
    pub averageLatency: c_uint,
}
copy!(nvmlFBCSessionInfo_st);
layout!(
    nvmlFBCSessionInfo_st, size = 48, align = 4, pid = 4, vgpuInstance = 8,
    displayOrdinal = 12, sessionType = 16, sessionFlags = 20, hMaxResolution = 24,
    vMaxResolution = 28, hResolution = 32, vResolution = 36, averageFPS = 40,
    averageLatency = 44
);

/// The C form of [`FbcSessionInfo`](crate::nvml::FbcSessionInfo).
pub type nvmlFBCSessionInfo_t = nvmlFBCSessionInfo_st;

/// The C form of [`FbcSessionType`](crate::nvml::FbcSessionType).
pub type nvmlFBCSessionType_enum = c_uint;

/// The C form of [`FbcSessionType`](crate::nvml::FbcSessionType).
pub type nvmlFBCSessionType_t = nvmlFBCSessionType_enum;

/// The C form of [`FbcStats`](crate::nvml::FbcStats).
#[repr(C)]
pub struct nvmlFBCStats_st {
    /// At offset 0.
    pub sessionsCount: c_uint,
    /// At offset 4.
    pub averageFPS: c_uint,
    /// At offset 8.
    pub averageLatency: c_uint,
}
copy!(nvmlFBCStats_st);
layout!(nvmlFBCStats_st, size = 12, align = 4, averageFPS = 4, averageLatency = 8);

/// The C form of [`FbcStats`](crate::nvml::FbcStats).
pub type nvmlFBCStats_t = nvmlFBCStats_st;

/// The C form of [`FanControlPolicy`](crate::nvml::FanControlPolicy).
pub type nvmlFanControlPolicy_t = c_uint;

/// The C form of [`FanSpeedInfo`](crate::nvml::FanSpeedInfo).
pub type nvmlFanSpeedInfo_t = nvmlFanSpeedInfo_v1_t;

/// The C form of [`FanSpeedInfoV1`](crate::nvml::FanSpeedInfoV1).
#[repr(C)]
pub struct nvmlFanSpeedInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub fan: c_uint,
    /// At offset 8.
    pub speed: c_uint,
}
copy!(nvmlFanSpeedInfo_v1_t);
layout!(nvmlFanSpeedInfo_v1_t, size = 12, align = 4, fan = 4, speed = 8);

/// The C form of [`FanState`](crate::nvml::FanState).
pub type nvmlFanState_enum = c_uint;

/// The C form of [`FanState`](crate::nvml::FanState).
pub type nvmlFanState_t = nvmlFanState_enum;

/// The C form of [`FieldValue`](crate::nvml::FieldValue).
#[repr(C)]
pub struct nvmlFieldValue_st {
    /// At offset 0.
    pub fieldId: c_uint,
    /// At offset 4.
    pub scopeId: c_uint,
    /// At offset 8.
    pub timestamp: c_longlong,
    /// At offset 16.
    pub latencyUsec: c_longlong,
    /// At offset 24.
    pub valueType: nvmlValueType_t,
    /// At offset 28.
    pub nvmlReturn: nvmlReturn_t,
    /// At offset 32.
    pub value: nvmlValue_t,
}
copy!(nvmlFieldValue_st);
layout!(
    long nvmlFieldValue_st, size = 40, align = 8, scopeId = 4, timestamp = 8, latencyUsec
    = 16, valueType = 24, nvmlReturn = 28, value = 32
);

/// The C form of [`FieldValue`](crate::nvml::FieldValue).
pub type nvmlFieldValue_t = nvmlFieldValue_st;

/// The C form of [`GetCperV1`](crate::nvml::GetCperV1).
#[repr(C)]
pub struct nvmlGetCPER_v1_t {
    /// At offset 0.
    pub cursor: nvmlCPERCursor_v1_t,
    /// At offset 96.
    pub buffer: *mut c_uchar,
    /// At offset 104.
    pub bufferSize: c_uint,
}
copy!(nvmlGetCPER_v1_t);
layout!(nvmlGetCPER_v1_t, size = 112, align = 8, buffer = 96, bufferSize = 104);

/// The C form of [`GetMemoryLimitsV1`](crate::nvml::GetMemoryLimitsV1).
#[repr(C)]
pub struct nvmlGetMemoryLimits_v1_t {
    /// At offset 0.
    pub nameSpace: *const c_char,
    /// At offset 8.
    pub softLimit: c_ulonglong,
    /// At offset 16.
    pub hardLimit: c_ulonglong,
    /// At offset 24.
    pub currentUsed: c_ulonglong,
}
copy!(nvmlGetMemoryLimits_v1_t);
layout!(
    nvmlGetMemoryLimits_v1_t, size = 32, align = 8, softLimit = 8, hardLimit = 16,
    currentUsed = 24
);

/// The C form of [`GpuOperationMode`](crate::nvml::GpuOperationMode).
pub type nvmlGom_enum = c_uint;

/// The C form of [`GpmMetricId`](crate::nvml::GpmMetricId).
pub type nvmlGpmMetricId_t = c_uint;

/// The C form of [`GpmMetric`](crate::nvml::GpmMetric).
#[repr(C)]
pub struct nvmlGpmMetric_t {
    /// At offset 0.
    pub metricId: c_uint,
    /// At offset 4.
    pub nvmlReturn: nvmlReturn_t,
    /// At offset 8.
    pub value: f64,
    /// At offset 16.
    pub metricInfo: nvmlGpmMetric_t__metricInfo,
}
copy!(nvmlGpmMetric_t);
layout!(
    nvmlGpmMetric_t, size = 40, align = 8, nvmlReturn = 4, value = 8, metricInfo = 16
);

/// The C form of [`GpmMetricInfo`](crate::nvml::GpmMetricInfo).
#[repr(C)]
pub struct nvmlGpmMetric_t__metricInfo {
    /// At offset 0.
    pub shortName: *mut c_char,
    /// At offset 8.
    pub longName: *mut c_char,
    /// At offset 16.
    pub unit: *mut c_char,
}
copy!(nvmlGpmMetric_t__metricInfo);
layout!(nvmlGpmMetric_t__metricInfo, size = 24, align = 8, longName = 8, unit = 16);

/// The C form of [`GpmMetricsGet`](crate::nvml::GpmMetricsGet).
#[repr(C)]
pub struct nvmlGpmMetricsGet_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub numMetrics: c_uint,
    /// At offset 8.
    pub sample1: nvmlGpmSample_t,
    /// At offset 16.
    pub sample2: nvmlGpmSample_t,
    /// At offset 24.
    pub metrics: [nvmlGpmMetric_t; 477],
}
copy!(nvmlGpmMetricsGet_t);
layout!(
    nvmlGpmMetricsGet_t, size = 19104, align = 8, numMetrics = 4, sample1 = 8, sample2 =
    16, metrics = 24
);

/// The C form of [`GpmSample`](crate::nvml::GpmSample).
#[repr(C)]
pub struct nvmlGpmSample_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`GpmSample`](crate::nvml::GpmSample).
pub type nvmlGpmSample_t = *mut nvmlGpmSample_st;

/// The C form of [`GpmSupport`](crate::nvml::GpmSupport).
#[repr(C)]
pub struct nvmlGpmSupport_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub isSupportedDevice: c_uint,
}
copy!(nvmlGpmSupport_t);
layout!(nvmlGpmSupport_t, size = 8, align = 4, isSupportedDevice = 4);

/// The C form of [`GpuDynamicPstatesInfo`](crate::nvml::GpuDynamicPstatesInfo).
#[repr(C)]
pub struct nvmlGpuDynamicPstatesInfo_st {
    /// At offset 0.
    pub flags: c_uint,
    /// At offset 4.
    pub utilization: [nvmlGpuDynamicPstatesInfo_st__utilization; 8],
}
copy!(nvmlGpuDynamicPstatesInfo_st);
layout!(nvmlGpuDynamicPstatesInfo_st, size = 132, align = 4, utilization = 4);

/// The C form of [`GpuDynamicPstatesInfoUtilization`](crate::nvml::GpuDynamicPstatesInfoUtilization).
#[repr(C)]
pub struct nvmlGpuDynamicPstatesInfo_st__utilization {
    /// At offset 0.
    pub bIsPresent: c_uint,
    /// At offset 4.
    pub percentage: c_uint,
    /// At offset 8.
    pub incThreshold: c_uint,
    /// At offset 12.
    pub decThreshold: c_uint,
}
copy!(nvmlGpuDynamicPstatesInfo_st__utilization);
layout!(
    nvmlGpuDynamicPstatesInfo_st__utilization, size = 16, align = 4, percentage = 4,
    incThreshold = 8, decThreshold = 12
);

/// The C form of [`GpuDynamicPstatesInfo`](crate::nvml::GpuDynamicPstatesInfo).
pub type nvmlGpuDynamicPstatesInfo_t = nvmlGpuDynamicPstatesInfo_st;

/// The C form of [`GpuFabricCliqueV1`](crate::nvml::GpuFabricCliqueV1).
#[repr(C)]
pub struct nvmlGpuFabricClique_v1_t {
    /// At offset 0.
    pub type_: c_uchar,
    /// At offset 4.
    pub id: c_uint,
}
copy!(nvmlGpuFabricClique_v1_t);
layout!(nvmlGpuFabricClique_v1_t, size = 8, align = 4, id = 4);

/// The C form of [`GpuFabricInfoV`](crate::nvml::GpuFabricInfoV).
pub type nvmlGpuFabricInfoV_t = nvmlGpuFabricInfo_v3_t;

/// The C form of [`GpuFabricInfo`](crate::nvml::GpuFabricInfo).
#[repr(C)]
pub struct nvmlGpuFabricInfo_t {
    /// At offset 0.
    pub clusterUuid: [c_uchar; 16],
    /// At offset 16.
    pub status: nvmlReturn_t,
    /// At offset 20.
    pub cliqueId: c_uint,
    /// At offset 24.
    pub state: nvmlGpuFabricState_t,
}
copy!(nvmlGpuFabricInfo_t);
layout!(
    nvmlGpuFabricInfo_t, size = 28, align = 4, status = 16, cliqueId = 20, state = 24
);

/// The C form of [`GpuFabricInfoV2`](crate::nvml::GpuFabricInfoV2).
#[repr(C)]
pub struct nvmlGpuFabricInfo_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub clusterUuid: [c_uchar; 16],
    /// At offset 20.
    pub status: nvmlReturn_t,
    /// At offset 24.
    pub cliqueId: c_uint,
    /// At offset 28.
    pub state: nvmlGpuFabricState_t,
    /// At offset 32.
    pub healthMask: c_uint,
}
copy!(nvmlGpuFabricInfo_v2_t);
layout!(
    nvmlGpuFabricInfo_v2_t, size = 36, align = 4, clusterUuid = 4, status = 20, cliqueId
    = 24, state = 28, healthMask = 32
);

/// The C form of [`GpuFabricInfoV3`](crate::nvml::GpuFabricInfoV3).
#[repr(C)]
pub struct nvmlGpuFabricInfo_v3_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub clusterUuid: [c_uchar; 16],
    /// At offset 20.
    pub status: nvmlReturn_t,
    /// At offset 24.
    pub cliqueId: c_uint,
    /// At offset 28.
    pub state: nvmlGpuFabricState_t,
    /// At offset 32.
    pub healthMask: c_uint,
    /// At offset 36.
    pub healthSummary: c_uchar,
}
copy!(nvmlGpuFabricInfo_v3_t);
layout!(
    nvmlGpuFabricInfo_v3_t, size = 40, align = 4, clusterUuid = 4, status = 20, cliqueId
    = 24, state = 28, healthMask = 32, healthSummary = 36
);

/// The C form of [`GpuFabricInfoV4`](crate::nvml::GpuFabricInfoV4).
#[repr(C)]
pub struct nvmlGpuFabricInfo_v4_t {
    /// At offset 0.
    pub clusterUuid: [c_uchar; 16],
    /// At offset 16.
    pub status: nvmlReturn_t,
    /// At offset 20.
    pub cliques: [nvmlGpuFabricClique_v1_t; 64],
    /// At offset 532.
    pub numCliques: c_uint,
    /// At offset 536.
    pub state: nvmlGpuFabricState_t,
    /// At offset 540.
    pub healthMask: c_uint,
    /// At offset 544.
    pub healthSummary: c_uchar,
}
copy!(nvmlGpuFabricInfo_v4_t);
layout!(
    nvmlGpuFabricInfo_v4_t, size = 548, align = 4, status = 16, cliques = 20, numCliques
    = 532, state = 536, healthMask = 540, healthSummary = 544
);

/// The C form of [`GpuFabricInfoV5`](crate::nvml::GpuFabricInfoV5).
#[repr(C)]
pub struct nvmlGpuFabricInfo_v5_t {
    /// At offset 0.
    pub clusterUuid: [c_uchar; 16],
    /// At offset 16.
    pub status: nvmlReturn_t,
    /// At offset 20.
    pub cliques: [nvmlGpuFabricClique_v1_t; 64],
    /// At offset 532.
    pub numCliques: c_uint,
    /// At offset 536.
    pub state: nvmlGpuFabricState_t,
    /// At offset 540.
    pub healthMask: c_uint,
    /// At offset 544.
    pub healthSummary: c_uchar,
    /// At offset 552.
    pub fabricCaps: c_ulonglong,
}
copy!(nvmlGpuFabricInfo_v5_t);
layout!(
    nvmlGpuFabricInfo_v5_t, size = 560, align = 8, status = 16, cliques = 20, numCliques
    = 532, state = 536, healthMask = 540, healthSummary = 544, fabricCaps = 552
);

/// The C form of [`GpuFabricState`](crate::nvml::GpuFabricState).
pub type nvmlGpuFabricState_t = c_uchar;

/// The C form of [`GpuInstanceInfo`](crate::nvml::GpuInstanceInfo).
#[repr(C)]
pub struct nvmlGpuInstanceInfo_st {
    /// At offset 0.
    pub device: nvmlDevice_t,
    /// At offset 8.
    pub id: c_uint,
    /// At offset 12.
    pub profileId: c_uint,
    /// At offset 16.
    pub placement: nvmlGpuInstancePlacement_t,
}
copy!(nvmlGpuInstanceInfo_st);
layout!(
    nvmlGpuInstanceInfo_st, size = 24, align = 8, id = 8, profileId = 12, placement = 16
);

/// The C form of [`GpuInstanceInfo`](crate::nvml::GpuInstanceInfo).
pub type nvmlGpuInstanceInfo_t = nvmlGpuInstanceInfo_st;

/// The C form of [`GpuInstancePlacement`](crate::nvml::GpuInstancePlacement).
#[repr(C)]
pub struct nvmlGpuInstancePlacement_st {
    /// At offset 0.
    pub start: c_uint,
    /// At offset 4.
    pub size: c_uint,
}
copy!(nvmlGpuInstancePlacement_st);
layout!(nvmlGpuInstancePlacement_st, size = 8, align = 4, size = 4);

/// The C form of [`GpuInstancePlacement`](crate::nvml::GpuInstancePlacement).
pub type nvmlGpuInstancePlacement_t = nvmlGpuInstancePlacement_st;

/// The C form of [`GpuInstanceProfileInfo`](crate::nvml::GpuInstanceProfileInfo).
#[repr(C)]
pub struct nvmlGpuInstanceProfileInfo_st {
    /// At offset 0.
    pub id: c_uint,
    /// At offset 4.
    pub isP2pSupported: c_uint,
    /// At offset 8.
    pub sliceCount: c_uint,
    /// At offset 12.
    pub instanceCount: c_uint,
    /// At offset 16.
    pub multiprocessorCount: c_uint,
    /// At offset 20.
    pub copyEngineCount: c_uint,
    /// At offset 24.
    pub decoderCount: c_uint,
    /// At offset 28.
    pub encoderCount: c_uint,
    /// At offset 32.
    pub jpegCount: c_uint,
    /// At offset 36.
    pub ofaCount: c_uint,
    /// At offset 40.
    pub memorySizeMB: c_ulonglong,
}
copy!(nvmlGpuInstanceProfileInfo_st);
layout!(
    nvmlGpuInstanceProfileInfo_st, size = 48, align = 8, isP2pSupported = 4, sliceCount =
    8, instanceCount = 12, multiprocessorCount = 16, copyEngineCount = 20, decoderCount =
    24, encoderCount = 28, jpegCount = 32, ofaCount = 36, memorySizeMB = 40
);

/// The C form of [`GpuInstanceProfileInfo`](crate::nvml::GpuInstanceProfileInfo).
pub type nvmlGpuInstanceProfileInfo_t = nvmlGpuInstanceProfileInfo_st;

/// The C form of [`GpuInstanceProfileInfoV2`](crate::nvml::GpuInstanceProfileInfoV2).
#[repr(C)]
pub struct nvmlGpuInstanceProfileInfo_v2_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub id: c_uint,
    /// At offset 8.
    pub isP2pSupported: c_uint,
    /// At offset 12.
    pub sliceCount: c_uint,
    /// At offset 16.
    pub instanceCount: c_uint,
    /// At offset 20.
    pub multiprocessorCount: c_uint,
    /// At offset 24.
    pub copyEngineCount: c_uint,
    /// At offset 28.
    pub decoderCount: c_uint,
    /// At offset 32.
    pub encoderCount: c_uint,
    /// At offset 36.
    pub jpegCount: c_uint,
    /// At offset 40.
    pub ofaCount: c_uint,
    /// At offset 48.
    pub memorySizeMB: c_ulonglong,
    /// At offset 56.
    pub name: [c_char; 96],
}
copy!(nvmlGpuInstanceProfileInfo_v2_st);
layout!(
    nvmlGpuInstanceProfileInfo_v2_st, size = 152, align = 8, id = 4, isP2pSupported = 8,
    sliceCount = 12, instanceCount = 16, multiprocessorCount = 20, copyEngineCount = 24,
    decoderCount = 28, encoderCount = 32, jpegCount = 36, ofaCount = 40, memorySizeMB =
    48, name = 56
);

/// The C form of [`GpuInstanceProfileInfoV2`](crate::nvml::GpuInstanceProfileInfoV2).
pub type nvmlGpuInstanceProfileInfo_v2_t = nvmlGpuInstanceProfileInfo_v2_st;

/// The C form of [`GpuInstanceProfileInfoV3`](crate::nvml::GpuInstanceProfileInfoV3).
#[repr(C)]
pub struct nvmlGpuInstanceProfileInfo_v3_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub id: c_uint,
    /// At offset 8.
    pub sliceCount: c_uint,
    /// At offset 12.
    pub instanceCount: c_uint,
    /// At offset 16.
    pub multiprocessorCount: c_uint,
    /// At offset 20.
    pub copyEngineCount: c_uint,
    /// At offset 24.
    pub decoderCount: c_uint,
    /// At offset 28.
    pub encoderCount: c_uint,
    /// At offset 32.
    pub jpegCount: c_uint,
    /// At offset 36.
    pub ofaCount: c_uint,
    /// At offset 40.
    pub memorySizeMB: c_ulonglong,
    /// At offset 48.
    pub name: [c_char; 96],
    /// At offset 144.
    pub capabilities: c_uint,
}
copy!(nvmlGpuInstanceProfileInfo_v3_st);
layout!(
    nvmlGpuInstanceProfileInfo_v3_st, size = 152, align = 8, id = 4, sliceCount = 8,
    instanceCount = 12, multiprocessorCount = 16, copyEngineCount = 20, decoderCount =
    24, encoderCount = 28, jpegCount = 32, ofaCount = 36, memorySizeMB = 40, name = 48,
    capabilities = 144
);

/// The C form of [`GpuInstanceProfileInfoV3`](crate::nvml::GpuInstanceProfileInfoV3).
pub type nvmlGpuInstanceProfileInfo_v3_t = nvmlGpuInstanceProfileInfo_v3_st;

/// The C form of [`GpuInstance`](crate::nvml::GpuInstance).
#[repr(C)]
pub struct nvmlGpuInstance_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`GpuInstance`](crate::nvml::GpuInstance).
pub type nvmlGpuInstance_t = *mut nvmlGpuInstance_st;

/// The C form of [`GpuTopologyLevel`](crate::nvml::GpuTopologyLevel).
pub type nvmlGpuLevel_enum = c_uint;

/// The C form of [`GpuOperationMode`](crate::nvml::GpuOperationMode).
pub type nvmlGpuOperationMode_t = nvmlGom_enum;

/// The C form of [`GpuOperationalEventConfigV1`](crate::nvml::GpuOperationalEventConfigV1).
#[repr(C)]
pub struct nvmlGpuOperationalEventConfig_v1_st {
    /// At offset 0.
    pub uuid: [c_char; 96],
    /// At offset 96.
    pub minLogLevel: c_uint,
    /// At offset 100.
    pub minSeverity: c_uint,
}
copy!(nvmlGpuOperationalEventConfig_v1_st);
layout!(
    nvmlGpuOperationalEventConfig_v1_st, size = 104, align = 4, minLogLevel = 96,
    minSeverity = 100
);

/// The C form of [`GpuOperationalEventConfigV1`](crate::nvml::GpuOperationalEventConfigV1).
pub type nvmlGpuOperationalEventConfig_v1_t = nvmlGpuOperationalEventConfig_v1_st;

/// The C form of [`GpuOperationalEventContextType`](crate::nvml::GpuOperationalEventContextType).
pub type nvmlGpuOperationalEventContextType_t = c_uint;

/// The C form of [`GpuOperationalEventLogLevel`](crate::nvml::GpuOperationalEventLogLevel).
pub type nvmlGpuOperationalEventLogLevel_t = c_uint;

/// The C form of [`GpuP2pCapsIndex`](crate::nvml::GpuP2pCapsIndex).
pub type nvmlGpuP2PCapsIndex_enum = c_uint;

/// The C form of [`GpuP2pCapsIndex`](crate::nvml::GpuP2pCapsIndex).
pub type nvmlGpuP2PCapsIndex_t = nvmlGpuP2PCapsIndex_enum;

/// The C form of [`GpuP2pStatus`](crate::nvml::GpuP2pStatus).
pub type nvmlGpuP2PStatus_enum = c_uint;

/// The C form of [`GpuP2pStatus`](crate::nvml::GpuP2pStatus).
pub type nvmlGpuP2PStatus_t = nvmlGpuP2PStatus_enum;

/// The C form of [`GpuThermalSettings`](crate::nvml::GpuThermalSettings).
#[repr(C)]
pub struct nvmlGpuThermalSettings_t {
    /// At offset 0.
    pub count: c_uint,
    /// At offset 4.
    pub sensor: [nvmlGpuThermalSettings_t__sensor; 3],
}
copy!(nvmlGpuThermalSettings_t);
layout!(nvmlGpuThermalSettings_t, size = 64, align = 4, sensor = 4);

/// The C form of [`GpuThermalSettingsSensor`](crate::nvml::GpuThermalSettingsSensor).
#[repr(C)]
pub struct nvmlGpuThermalSettings_t__sensor {
    /// At offset 0.
    pub controller: nvmlThermalController_t,
    /// At offset 4.
    pub defaultMinTemp: c_int,
    /// At offset 8.
    pub defaultMaxTemp: c_int,
    /// At offset 12.
    pub currentTemp: c_int,
    /// At offset 16.
    pub target: nvmlThermalTarget_t,
}
copy!(nvmlGpuThermalSettings_t__sensor);
layout!(
    nvmlGpuThermalSettings_t__sensor, size = 20, align = 4, defaultMinTemp = 4,
    defaultMaxTemp = 8, currentTemp = 12, target = 16
);

/// The C form of [`GpuTopologyLevel`](crate::nvml::GpuTopologyLevel).
pub type nvmlGpuTopologyLevel_t = nvmlGpuLevel_enum;

/// The C form of [`GpuUptimeV1`](crate::nvml::GpuUptimeV1).
#[repr(C)]
pub struct nvmlGpuUptime_v1_t {
    /// At offset 0.
    pub uptime: c_uint,
}
copy!(nvmlGpuUptime_v1_t);
layout!(nvmlGpuUptime_v1_t, size = 4, align = 4);

/// The C form of [`GpuUtilizationDomainId`](crate::nvml::GpuUtilizationDomainId).
pub type nvmlGpuUtilizationDomainId_t = c_uint;

/// The C form of [`GpuVirtualizationMode`](crate::nvml::GpuVirtualizationMode).
pub type nvmlGpuVirtualizationMode = c_uint;

/// The C form of [`GpuVirtualizationMode`](crate::nvml::GpuVirtualizationMode).
pub type nvmlGpuVirtualizationMode_t = nvmlGpuVirtualizationMode;

/// The C form of [`GridLicensableFeature`](crate::nvml::GridLicensableFeature).
#[repr(C)]
pub struct nvmlGridLicensableFeature_st {
    /// At offset 0.
    pub featureCode: nvmlGridLicenseFeatureCode_t,
    /// At offset 4.
    pub featureState: c_uint,
    /// At offset 8.
    pub licenseInfo: [c_char; 128],
    /// At offset 136.
    pub productName: [c_char; 128],
    /// At offset 264.
    pub featureEnabled: c_uint,
    /// At offset 268.
    pub licenseExpiry: nvmlGridLicenseExpiry_t,
}
copy!(nvmlGridLicensableFeature_st);
layout!(
    nvmlGridLicensableFeature_st, size = 284, align = 4, featureState = 4, licenseInfo =
    8, productName = 136, featureEnabled = 264, licenseExpiry = 268
);

/// The C form of [`GridLicensableFeature`](crate::nvml::GridLicensableFeature).
pub type nvmlGridLicensableFeature_t = nvmlGridLicensableFeature_st;

/// The C form of [`GridLicensableFeatures`](crate::nvml::GridLicensableFeatures).
#[repr(C)]
pub struct nvmlGridLicensableFeatures_st {
    /// At offset 0.
    pub isGridLicenseSupported: c_int,
    /// At offset 4.
    pub licensableFeaturesCount: c_uint,
    /// At offset 8.
    pub gridLicensableFeatures: [nvmlGridLicensableFeature_t; 3],
}
copy!(nvmlGridLicensableFeatures_st);
layout!(
    nvmlGridLicensableFeatures_st, size = 860, align = 4, licensableFeaturesCount = 4,
    gridLicensableFeatures = 8
);

/// The C form of [`GridLicensableFeatures`](crate::nvml::GridLicensableFeatures).
pub type nvmlGridLicensableFeatures_t = nvmlGridLicensableFeatures_st;

/// The C form of [`GridLicenseExpiry`](crate::nvml::GridLicenseExpiry).
#[repr(C)]
pub struct nvmlGridLicenseExpiry_st {
    /// At offset 0.
    pub year: c_uint,
    /// At offset 4.
    pub month: c_ushort,
    /// At offset 6.
    pub day: c_ushort,
    /// At offset 8.
    pub hour: c_ushort,
    /// At offset 10.
    pub min: c_ushort,
    /// At offset 12.
    pub sec: c_ushort,
    /// At offset 14.
    pub status: c_uchar,
}
copy!(nvmlGridLicenseExpiry_st);
layout!(
    nvmlGridLicenseExpiry_st, size = 16, align = 4, month = 4, day = 6, hour = 8, min =
    10, sec = 12, status = 14
);

/// The C form of [`GridLicenseExpiry`](crate::nvml::GridLicenseExpiry).
pub type nvmlGridLicenseExpiry_t = nvmlGridLicenseExpiry_st;

/// The C form of [`GridLicenseFeatureCode`](crate::nvml::GridLicenseFeatureCode).
pub type nvmlGridLicenseFeatureCode_t = c_uint;

/// The C form of [`HostVgpuMode`](crate::nvml::HostVgpuMode).
pub type nvmlHostVgpuMode_enum = c_uint;

/// The C form of [`HostVgpuMode`](crate::nvml::HostVgpuMode).
pub type nvmlHostVgpuMode_t = nvmlHostVgpuMode_enum;

/// The C form of [`HostnameV1`](crate::nvml::HostnameV1).
#[repr(C)]
pub struct nvmlHostname_v1_t {
    /// At offset 0.
    pub value: [c_char; 64],
}
copy!(nvmlHostname_v1_t);
layout!(nvmlHostname_v1_t, size = 64, align = 1);

/// The C form of [`HwbcEntry`](crate::nvml::HwbcEntry).
#[repr(C)]
pub struct nvmlHwbcEntry_st {
    /// At offset 0.
    pub hwbcId: c_uint,
    /// At offset 4.
    pub firmwareVersion: [c_char; 32],
}
copy!(nvmlHwbcEntry_st);
layout!(nvmlHwbcEntry_st, size = 36, align = 4, firmwareVersion = 4);

/// The C form of [`HwbcEntry`](crate::nvml::HwbcEntry).
pub type nvmlHwbcEntry_t = nvmlHwbcEntry_st;

/// The C form of [`InforomObject`](crate::nvml::InforomObject).
pub type nvmlInforomObject_enum = c_uint;

/// The C form of [`InforomObject`](crate::nvml::InforomObject).
pub type nvmlInforomObject_t = nvmlInforomObject_enum;

/// The C form of [`IntNvlinkDeviceType`](crate::nvml::IntNvlinkDeviceType).
pub type nvmlIntNvLinkDeviceType_enum = c_uint;

/// The C form of [`IntNvlinkDeviceType`](crate::nvml::IntNvlinkDeviceType).
pub type nvmlIntNvLinkDeviceType_t = nvmlIntNvLinkDeviceType_enum;

/// The C form of [`LedColor`](crate::nvml::LedColor).
pub type nvmlLedColor_enum = c_uint;

/// The C form of [`LedColor`](crate::nvml::LedColor).
pub type nvmlLedColor_t = nvmlLedColor_enum;

/// The C form of [`LedState`](crate::nvml::LedState).
#[repr(C)]
pub struct nvmlLedState_st {
    /// At offset 0.
    pub cause: [c_char; 256],
    /// At offset 256.
    pub color: nvmlLedColor_t,
}
copy!(nvmlLedState_st);
layout!(nvmlLedState_st, size = 260, align = 4, color = 256);

/// The C form of [`LedState`](crate::nvml::LedState).
pub type nvmlLedState_t = nvmlLedState_st;

/// The C form of [`MarginTemperature`](crate::nvml::MarginTemperature).
pub type nvmlMarginTemperature_t = nvmlMarginTemperature_v1_t;

/// The C form of [`MarginTemperatureV1`](crate::nvml::MarginTemperatureV1).
#[repr(C)]
pub struct nvmlMarginTemperature_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub marginTemperature: c_int,
}
copy!(nvmlMarginTemperature_v1_t);
layout!(nvmlMarginTemperature_v1_t, size = 8, align = 4, marginTemperature = 4);

/// The C form of [`Mask255`](crate::nvml::Mask255).
#[repr(C)]
pub struct nvmlMask255_t {
    /// At offset 0.
    pub mask: [c_uint; 8],
}
copy!(nvmlMask255_t);
layout!(nvmlMask255_t, size = 32, align = 4);

/// The C form of [`MemoryErrorType`](crate::nvml::MemoryErrorType).
pub type nvmlMemoryErrorType_enum = c_uint;

/// The C form of [`MemoryErrorType`](crate::nvml::MemoryErrorType).
pub type nvmlMemoryErrorType_t = nvmlMemoryErrorType_enum;

/// The C form of [`MemoryLocation`](crate::nvml::MemoryLocation).
pub type nvmlMemoryLocation_enum = c_uint;

/// The C form of [`MemoryLocation`](crate::nvml::MemoryLocation).
pub type nvmlMemoryLocation_t = nvmlMemoryLocation_enum;

/// The C form of [`Memory`](crate::nvml::Memory).
#[repr(C)]
pub struct nvmlMemory_st {
    /// At offset 0.
    pub total: c_ulonglong,
    /// At offset 8.
    pub free: c_ulonglong,
    /// At offset 16.
    pub used: c_ulonglong,
}
copy!(nvmlMemory_st);
layout!(nvmlMemory_st, size = 24, align = 8, free = 8, used = 16);

/// The C form of [`Memory`](crate::nvml::Memory).
pub type nvmlMemory_t = nvmlMemory_st;

/// The C form of [`MemoryV2`](crate::nvml::MemoryV2).
#[repr(C)]
pub struct nvmlMemory_v2_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub total: c_ulonglong,
    /// At offset 16.
    pub reserved: c_ulonglong,
    /// At offset 24.
    pub free: c_ulonglong,
    /// At offset 32.
    pub used: c_ulonglong,
}
copy!(nvmlMemory_v2_st);
layout!(
    nvmlMemory_v2_st, size = 40, align = 8, total = 8, reserved = 16, free = 24, used =
    32
);

/// The C form of [`MemoryV2`](crate::nvml::MemoryV2).
pub type nvmlMemory_v2_t = nvmlMemory_v2_st;

/// The C form of [`NvlinkCapability`](crate::nvml::NvlinkCapability).
pub type nvmlNvLinkCapability_enum = c_uint;

/// The C form of [`NvlinkCapability`](crate::nvml::NvlinkCapability).
pub type nvmlNvLinkCapability_t = nvmlNvLinkCapability_enum;

/// The C form of [`NvlinkErrorCounter`](crate::nvml::NvlinkErrorCounter).
pub type nvmlNvLinkErrorCounter_enum = c_uint;

/// The C form of [`NvlinkErrorCounter`](crate::nvml::NvlinkErrorCounter).
pub type nvmlNvLinkErrorCounter_t = nvmlNvLinkErrorCounter_enum;

/// The C form of [`NvlinkInfo`](crate::nvml::NvlinkInfo).
pub type nvmlNvLinkInfo_t = nvmlNvLinkInfo_v2_t;

/// The C form of [`NvlinkInfoV1`](crate::nvml::NvlinkInfoV1).
#[repr(C)]
pub struct nvmlNvLinkInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub isNvleEnabled: c_uint,
}
copy!(nvmlNvLinkInfo_v1_t);
layout!(nvmlNvLinkInfo_v1_t, size = 8, align = 4, isNvleEnabled = 4);

/// The C form of [`NvlinkInfoV2`](crate::nvml::NvlinkInfoV2).
#[repr(C)]
pub struct nvmlNvLinkInfo_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub isNvleEnabled: c_uint,
    /// At offset 8.
    pub firmwareInfo: nvmlNvlinkFirmwareInfo_t,
}
copy!(nvmlNvLinkInfo_v2_t);
layout!(
    nvmlNvLinkInfo_v2_t, size = 1612, align = 4, isNvleEnabled = 4, firmwareInfo = 8
);

/// The C form of [`NvlinkInfoV3`](crate::nvml::NvlinkInfoV3).
#[repr(C)]
pub struct nvmlNvLinkInfo_v3_t {
    /// At offset 0.
    pub isNvleEnabled: c_uint,
    /// At offset 4.
    pub firmwareInfo: nvmlNvlinkFirmwareInfo_t,
    /// At offset 1608.
    pub isNvleReady: c_uint,
}
copy!(nvmlNvLinkInfo_v3_t);
layout!(
    nvmlNvLinkInfo_v3_t, size = 1612, align = 4, firmwareInfo = 4, isNvleReady = 1608
);

/// The C form of [`NvlinkPowerThres`](crate::nvml::NvlinkPowerThres).
#[repr(C)]
pub struct nvmlNvLinkPowerThres_st {
    /// At offset 0.
    pub lowPwrThreshold: c_uint,
}
copy!(nvmlNvLinkPowerThres_st);
layout!(nvmlNvLinkPowerThres_st, size = 4, align = 4);

/// The C form of [`NvlinkPowerThres`](crate::nvml::NvlinkPowerThres).
pub type nvmlNvLinkPowerThres_t = nvmlNvLinkPowerThres_st;

/// The C form of [`NvlinkUtilizationControl`](crate::nvml::NvlinkUtilizationControl).
#[repr(C)]
pub struct nvmlNvLinkUtilizationControl_st {
    /// At offset 0.
    pub units: nvmlNvLinkUtilizationCountUnits_t,
    /// At offset 4.
    pub pktfilter: nvmlNvLinkUtilizationCountPktTypes_t,
}
copy!(nvmlNvLinkUtilizationControl_st);
layout!(nvmlNvLinkUtilizationControl_st, size = 8, align = 4, pktfilter = 4);

/// The C form of [`NvlinkUtilizationControl`](crate::nvml::NvlinkUtilizationControl).
pub type nvmlNvLinkUtilizationControl_t = nvmlNvLinkUtilizationControl_st;

/// The C form of [`NvlinkUtilizationCountPktTypes`](crate::nvml::NvlinkUtilizationCountPktTypes).
pub type nvmlNvLinkUtilizationCountPktTypes_enum = c_uint;

/// The C form of [`NvlinkUtilizationCountPktTypes`](crate::nvml::NvlinkUtilizationCountPktTypes).
pub type nvmlNvLinkUtilizationCountPktTypes_t = nvmlNvLinkUtilizationCountPktTypes_enum;

/// The C form of [`NvlinkUtilizationCountUnits`](crate::nvml::NvlinkUtilizationCountUnits).
pub type nvmlNvLinkUtilizationCountUnits_enum = c_uint;

/// The C form of [`NvlinkUtilizationCountUnits`](crate::nvml::NvlinkUtilizationCountUnits).
pub type nvmlNvLinkUtilizationCountUnits_t = nvmlNvLinkUtilizationCountUnits_enum;

/// The C form of [`NvlinkFirmwareInfo`](crate::nvml::NvlinkFirmwareInfo).
#[repr(C)]
pub struct nvmlNvlinkFirmwareInfo_t {
    /// At offset 0.
    pub firmwareVersion: [nvmlNvlinkFirmwareVersion_t; 100],
    /// At offset 1600.
    pub numValidEntries: c_uint,
}
copy!(nvmlNvlinkFirmwareInfo_t);
layout!(nvmlNvlinkFirmwareInfo_t, size = 1604, align = 4, numValidEntries = 1600);

/// The C form of [`NvlinkFirmwareVersion`](crate::nvml::NvlinkFirmwareVersion).
#[repr(C)]
pub struct nvmlNvlinkFirmwareVersion_t {
    /// At offset 0.
    pub ucodeType: c_uchar,
    /// At offset 4.
    pub major: c_uint,
    /// At offset 8.
    pub minor: c_uint,
    /// At offset 12.
    pub subMinor: c_uint,
}
copy!(nvmlNvlinkFirmwareVersion_t);
layout!(
    nvmlNvlinkFirmwareVersion_t, size = 16, align = 4, major = 4, minor = 8, subMinor =
    12
);

/// The C form of [`NvlinkGetBwMode`](crate::nvml::NvlinkGetBwMode).
pub type nvmlNvlinkGetBwMode_t = nvmlNvlinkGetBwMode_v1_t;

/// The C form of [`NvlinkGetBwModeV1`](crate::nvml::NvlinkGetBwModeV1).
#[repr(C)]
pub struct nvmlNvlinkGetBwMode_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub bIsBest: c_uint,
    /// At offset 8.
    pub bwMode: c_uchar,
}
copy!(nvmlNvlinkGetBwMode_v1_t);
layout!(nvmlNvlinkGetBwMode_v1_t, size = 12, align = 4, bIsBest = 4, bwMode = 8);

/// The C form of [`NvlinkGetRemapTableInfoV1`](crate::nvml::NvlinkGetRemapTableInfoV1).
#[repr(C)]
pub struct nvmlNvlinkGetRemapTableInfo_v1_t {
    /// At offset 0.
    pub alid: c_uint,
    /// At offset 4.
    pub flaRemapTabAddr: [c_uint; 4096],
    /// At offset 16388.
    pub gpaRemapTabAddr: [c_uint; 4096],
    /// At offset 32772.
    pub remapTabSize: c_uint,
}
copy!(nvmlNvlinkGetRemapTableInfo_v1_t);
layout!(
    nvmlNvlinkGetRemapTableInfo_v1_t, size = 32776, align = 4, flaRemapTabAddr = 4,
    gpaRemapTabAddr = 16388, remapTabSize = 32772
);

/// The C form of [`NvlinkLockRemapTableV1`](crate::nvml::NvlinkLockRemapTableV1).
#[repr(C)]
pub struct nvmlNvlinkLockRemapTable_v1_t {
    /// At offset 0.
    pub bRemapTableLocked: c_uchar,
    /// At offset 1.
    pub bRemapTableLockDisabled: c_uchar,
}
copy!(nvmlNvlinkLockRemapTable_v1_t);
layout!(nvmlNvlinkLockRemapTable_v1_t, size = 2, align = 1, bRemapTableLockDisabled = 1);

/// The C form of [`NvlinkNvlePrivateInfoV1`](crate::nvml::NvlinkNvlePrivateInfoV1).
#[repr(C)]
pub struct nvmlNvlinkNvlePrivateInfo_v1_t {
    /// At offset 0.
    pub data: [c_uchar; 256],
    /// At offset 256.
    pub size: c_uint,
}
copy!(nvmlNvlinkNvlePrivateInfo_v1_t);
layout!(nvmlNvlinkNvlePrivateInfo_v1_t, size = 260, align = 4, size = 256);

/// The C form of [`NvlinkSetBwModeAsyncV1`](crate::nvml::NvlinkSetBwModeAsyncV1).
#[repr(C)]
pub struct nvmlNvlinkSetBwModeAsync_v1_t {
    /// At offset 0.
    pub bSetBest: c_uint,
    /// At offset 4.
    pub bwMode: c_uint,
    /// At offset 8.
    pub asyncPollTimeoutMs: c_uint,
}
copy!(nvmlNvlinkSetBwModeAsync_v1_t);
layout!(
    nvmlNvlinkSetBwModeAsync_v1_t, size = 12, align = 4, bwMode = 4, asyncPollTimeoutMs =
    8
);

/// The C form of [`NvlinkSetBwMode`](crate::nvml::NvlinkSetBwMode).
pub type nvmlNvlinkSetBwMode_t = nvmlNvlinkSetBwMode_v1_t;

/// The C form of [`NvlinkSetBwModeV1`](crate::nvml::NvlinkSetBwModeV1).
#[repr(C)]
pub struct nvmlNvlinkSetBwMode_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub bSetBest: c_uint,
    /// At offset 8.
    pub bwMode: c_uchar,
}
copy!(nvmlNvlinkSetBwMode_v1_t);
layout!(nvmlNvlinkSetBwMode_v1_t, size = 12, align = 4, bSetBest = 4, bwMode = 8);

/// The C form of [`NvlinkSetNvleReadyV1`](crate::nvml::NvlinkSetNvleReadyV1).
#[repr(C)]
pub struct nvmlNvlinkSetNvleReady_v1_t {
    /// At offset 0.
    pub bNvleReady: c_uchar,
}
copy!(nvmlNvlinkSetNvleReady_v1_t);
layout!(nvmlNvlinkSetNvleReady_v1_t, size = 1, align = 1);

/// The C form of [`NvlinkSetupNvleEncryptionKeyV1`](crate::nvml::NvlinkSetupNvleEncryptionKeyV1).
#[repr(C)]
pub struct nvmlNvlinkSetupNvleEncryptionKey_v1_t {
    /// At offset 0.
    pub nvleKey: [c_uchar; 32],
    /// At offset 32.
    pub localGpuAlid: c_uint,
    /// At offset 36.
    pub remoteGpuAlid: c_uint,
    /// At offset 40.
    pub localGpuNvlePrivateInfo: nvmlNvlinkNvlePrivateInfo_v1_t,
    /// At offset 300.
    pub remoteGpuNvlePrivateInfo: nvmlNvlinkNvlePrivateInfo_v1_t,
}
copy!(nvmlNvlinkSetupNvleEncryptionKey_v1_t);
layout!(
    nvmlNvlinkSetupNvleEncryptionKey_v1_t, size = 560, align = 4, localGpuAlid = 32,
    remoteGpuAlid = 36, localGpuNvlePrivateInfo = 40, remoteGpuNvlePrivateInfo = 300
);

/// The C form of [`NvlinkSupportedBwModes`](crate::nvml::NvlinkSupportedBwModes).
pub type nvmlNvlinkSupportedBwModes_t = nvmlNvlinkSupportedBwModes_v1_t;

/// The C form of [`NvlinkSupportedBwModesV1`](crate::nvml::NvlinkSupportedBwModesV1).
#[repr(C)]
pub struct nvmlNvlinkSupportedBwModes_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub bwModes: [c_uchar; 23],
    /// At offset 27.
    pub totalBwModes: c_uchar,
}
copy!(nvmlNvlinkSupportedBwModes_v1_t);
layout!(
    nvmlNvlinkSupportedBwModes_v1_t, size = 28, align = 4, bwModes = 4, totalBwModes = 27
);

/// The C form of [`NvlinkTelemetrySampleType`](crate::nvml::NvlinkTelemetrySampleType).
pub type nvmlNvlinkTelemetrySampleType_t = c_uint;

/// The C form of [`NvlinkTelemetrySampleV1`](crate::nvml::NvlinkTelemetrySampleV1).
#[repr(C)]
pub struct nvmlNvlinkTelemetrySample_v1_t {
    /// At offset 0.
    pub linkId: c_uint,
    /// At offset 4.
    pub sampleType: c_uint,
    /// At offset 8.
    pub sampleCount: c_uint,
    /// At offset 16.
    pub samples: *mut c_ulonglong,
    /// At offset 24.
    pub nvmlReturn: nvmlReturn_t,
}
copy!(nvmlNvlinkTelemetrySample_v1_t);
layout!(
    nvmlNvlinkTelemetrySample_v1_t, size = 32, align = 8, sampleType = 4, sampleCount =
    8, samples = 16, nvmlReturn = 24
);

/// The C form of [`NvlinkTelemetrySamplesV1`](crate::nvml::NvlinkTelemetrySamplesV1).
#[repr(C)]
pub struct nvmlNvlinkTelemetrySamples_v1_t {
    /// At offset 0.
    pub telemetryCount: c_uint,
    /// At offset 8.
    pub telemetrySamples: *mut nvmlNvlinkTelemetrySample_v1_t,
}
copy!(nvmlNvlinkTelemetrySamples_v1_t);
layout!(nvmlNvlinkTelemetrySamples_v1_t, size = 16, align = 8, telemetrySamples = 8);

/// The C form of [`NvlinkVersion`](crate::nvml::NvlinkVersion).
pub type nvmlNvlinkVersion_enum = c_uint;

/// The C form of [`NvlinkVersion`](crate::nvml::NvlinkVersion).
pub type nvmlNvlinkVersion_t = nvmlNvlinkVersion_enum;

/// The C form of [`ObservedMetrics`](crate::nvml::ObservedMetrics).
#[repr(C)]
pub struct nvmlObservedMetrics_t {
    /// At offset 0.
    pub initialDramclkEst: [nvmlPwrModelMetricsDlppm1xDramclkEstimates_t; 3],
    /// At offset 1560.
    pub bValid: c_uchar,
    /// At offset 1568.
    pub coreRail: nvmlCoreRailMetrics_t,
    /// At offset 1600.
    pub fbRail: nvmlRailMetrics_t,
    /// At offset 1616.
    pub tgpPwrTuple: nvmlPmgrPwrTuple_t,
    /// At offset 1620.
    pub perfMetrics: nvmlPwrModelMetricsDlppm1xPerf_t,
}
copy!(nvmlObservedMetrics_t);
layout!(
    nvmlObservedMetrics_t, size = 1624, align = 8, bValid = 1560, coreRail = 1568, fbRail
    = 1600, tgpPwrTuple = 1616, perfMetrics = 1620
);

/// The C form of [`OperationalEventSeverity`](crate::nvml::OperationalEventSeverity).
pub type nvmlOperationalEventSeverity_t = c_uint;

/// The C form of [`PrmCounterId`](crate::nvml::PrmCounterId).
pub type nvmlPRMCounterId_t = c_uint;

/// The C form of [`PrmCounterInputV1`](crate::nvml::PrmCounterInputV1).
#[repr(C)]
pub struct nvmlPRMCounterInput_v1_t {
    /// At offset 0.
    pub localPort: c_uint,
}
copy!(nvmlPRMCounterInput_v1_t);
layout!(nvmlPRMCounterInput_v1_t, size = 4, align = 4);

/// The C form of [`PrmCounterListV1`](crate::nvml::PrmCounterListV1).
#[repr(C)]
pub struct nvmlPRMCounterList_v1_t {
    /// At offset 0.
    pub numCounters: c_uint,
    /// At offset 8.
    pub counters: *mut nvmlPRMCounter_v1_t,
}
copy!(nvmlPRMCounterList_v1_t);
layout!(nvmlPRMCounterList_v1_t, size = 16, align = 8, counters = 8);

/// The C form of [`PrmCounterValueV1`](crate::nvml::PrmCounterValueV1).
#[repr(C)]
pub struct nvmlPRMCounterValue_v1_t {
    /// At offset 0.
    pub status: nvmlReturn_t,
    /// At offset 4.
    pub outputType: nvmlValueType_t,
    /// At offset 8.
    pub outputValue: nvmlValue_t,
}
copy!(nvmlPRMCounterValue_v1_t);
layout!(
    long nvmlPRMCounterValue_v1_t, size = 16, align = 8, outputType = 4, outputValue = 8
);

/// The C form of [`PrmCounterV1`](crate::nvml::PrmCounterV1).
#[repr(C)]
pub struct nvmlPRMCounter_v1_t {
    /// At offset 0.
    pub counterId: c_uint,
    /// At offset 4.
    pub inData: nvmlPRMCounterInput_v1_t,
    /// At offset 8.
    pub counterValue: nvmlPRMCounterValue_v1_t,
}
copy!(nvmlPRMCounter_v1_t);
layout!(long nvmlPRMCounter_v1_t, size = 24, align = 8, inData = 4, counterValue = 8);

/// The C form of [`PrmTlvV1`](crate::nvml::PrmTlvV1).
#[repr(C)]
pub struct nvmlPRMTLV_v1_t {
    /// At offset 0.
    pub dataSize: c_uint,
    /// At offset 4.
    pub status: c_uint,
    /// At offset 8.
    pub __anon1: nvmlPRMTLV_v1_t__anon1,
}
copy!(nvmlPRMTLV_v1_t);
layout!(nvmlPRMTLV_v1_t, size = 504, align = 4, status = 4, __anon1 = 8);

/// The C form of [`PrmTlvV1Data`](crate::nvml::PrmTlvV1Data).
#[repr(C)]
pub union nvmlPRMTLV_v1_t__anon1 {
    /// At offset 0.
    pub inData: [c_uchar; 496],
    /// At offset 0.
    pub outData: [c_uchar; 496],
}
copy!(nvmlPRMTLV_v1_t__anon1);
layout!(nvmlPRMTLV_v1_t__anon1, size = 496, align = 1);

/// The C form of [`PsuInfo`](crate::nvml::PsuInfo).
#[repr(C)]
pub struct nvmlPSUInfo_st {
    /// At offset 0.
    pub state: [c_char; 256],
    /// At offset 256.
    pub current: c_uint,
    /// At offset 260.
    pub voltage: c_uint,
    /// At offset 264.
    pub power: c_uint,
}
copy!(nvmlPSUInfo_st);
layout!(
    nvmlPSUInfo_st, size = 268, align = 4, current = 256, voltage = 260, power = 264
);

/// The C form of [`PsuInfo`](crate::nvml::PsuInfo).
pub type nvmlPSUInfo_t = nvmlPSUInfo_st;

/// The C form of [`Pstate`](crate::nvml::Pstate).
pub type nvmlPStates_enum = c_uint;

/// The C form of [`PageRetirementCause`](crate::nvml::PageRetirementCause).
pub type nvmlPageRetirementCause_enum = c_uint;

/// The C form of [`PageRetirementCause`](crate::nvml::PageRetirementCause).
pub type nvmlPageRetirementCause_t = nvmlPageRetirementCause_enum;

/// The C form of [`PciInfoExt`](crate::nvml::PciInfoExt).
pub type nvmlPciInfoExt_t = nvmlPciInfoExt_v1_t;

/// The C form of [`PciInfoExtV1`](crate::nvml::PciInfoExtV1).
#[repr(C)]
pub struct nvmlPciInfoExt_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub domain: c_uint,
    /// At offset 8.
    pub bus: c_uint,
    /// At offset 12.
    pub device: c_uint,
    /// At offset 16.
    pub pciDeviceId: c_uint,
    /// At offset 20.
    pub pciSubSystemId: c_uint,
    /// At offset 24.
    pub baseClass: c_uint,
    /// At offset 28.
    pub subClass: c_uint,
    /// At offset 32.
    pub busId: [c_char; 32],
}
copy!(nvmlPciInfoExt_v1_t);
layout!(
    nvmlPciInfoExt_v1_t, size = 64, align = 4, domain = 4, bus = 8, device = 12,
    pciDeviceId = 16, pciSubSystemId = 20, baseClass = 24, subClass = 28, busId = 32
);

/// The C form of [`PciInfo`](crate::nvml::PciInfo).
#[repr(C)]
pub struct nvmlPciInfo_st {
    /// At offset 0.
    pub busIdLegacy: [c_char; 16],
    /// At offset 16.
    pub domain: c_uint,
    /// At offset 20.
    pub bus: c_uint,
    /// At offset 24.
    pub device: c_uint,
    /// At offset 28.
    pub pciDeviceId: c_uint,
    /// At offset 32.
    pub pciSubSystemId: c_uint,
    /// At offset 36.
    pub busId: [c_char; 32],
}
copy!(nvmlPciInfo_st);
layout!(
    nvmlPciInfo_st, size = 68, align = 4, domain = 16, bus = 20, device = 24, pciDeviceId
    = 28, pciSubSystemId = 32, busId = 36
);

/// The C form of [`PciInfo`](crate::nvml::PciInfo).
pub type nvmlPciInfo_t = nvmlPciInfo_st;

/// The C form of [`PcieLinkState`](crate::nvml::PcieLinkState).
pub type nvmlPcieLinkState_enum = c_uint;

/// The C form of [`PcieLinkState`](crate::nvml::PcieLinkState).
pub type nvmlPcieLinkState_t = nvmlPcieLinkState_enum;

/// The C form of [`PcieUtilCounter`](crate::nvml::PcieUtilCounter).
pub type nvmlPcieUtilCounter_enum = c_uint;

/// The C form of [`PcieUtilCounter`](crate::nvml::PcieUtilCounter).
pub type nvmlPcieUtilCounter_t = nvmlPcieUtilCounter_enum;

/// The C form of [`Pdi`](crate::nvml::Pdi).
pub type nvmlPdi_t = nvmlPdi_v1_t;

/// The C form of [`PdiV1`](crate::nvml::PdiV1).
#[repr(C)]
pub struct nvmlPdi_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub value: c_ulonglong,
}
copy!(nvmlPdi_v1_t);
layout!(nvmlPdi_v1_t, size = 16, align = 8, value = 8);

/// The C form of [`PerfMetricControllerSample`](crate::nvml::PerfMetricControllerSample).
#[repr(C)]
pub struct nvmlPerfMetricControllerSample_t {
    /// At offset 0.
    pub controllerType: c_uint,
    /// At offset 8.
    pub data: nvmlPerfMetricControllerSample_t__data,
}
copy!(nvmlPerfMetricControllerSample_t);
layout!(nvmlPerfMetricControllerSample_t, size = 2216, align = 8, data = 8);

/// The C form of [`PerfMetricControllerSampleData`](crate::nvml::PerfMetricControllerSampleData).
#[repr(C)]
pub union nvmlPerfMetricControllerSample_t__data {
    /// At offset 0.
    pub dlppc2x: nvmlPerfMetricsDlppc2xSample_t,
    /// At offset 0.
    pub pfpp1x: nvmlPerfMetricsPfpp1xSample_t,
}
copy!(nvmlPerfMetricControllerSample_t__data);
layout!(nvmlPerfMetricControllerSample_t__data, size = 2208, align = 8);

/// The C form of [`PerfMetricsDlppc2xSample`](crate::nvml::PerfMetricsDlppc2xSample).
#[repr(C)]
pub struct nvmlPerfMetricsDlppc2xSample_t {
    /// At offset 0.
    pub observedMetrics: nvmlObservedMetrics_t,
}
copy!(nvmlPerfMetricsDlppc2xSample_t);
layout!(nvmlPerfMetricsDlppc2xSample_t, size = 1624, align = 8);

/// The C form of [`PerfMetricsPfpp1xSample`](crate::nvml::PerfMetricsPfpp1xSample).
#[repr(C)]
pub struct nvmlPerfMetricsPfpp1xSample_t {
    /// At offset 0.
    pub estimatedMetrics: nvmlPwrModelMetricsPfpp1x_t,
}
copy!(nvmlPerfMetricsPfpp1xSample_t);
layout!(nvmlPerfMetricsPfpp1xSample_t, size = 2204, align = 4);

/// The C form of [`PerfMetricsSample`](crate::nvml::PerfMetricsSample).
#[repr(C)]
pub struct nvmlPerfMetricsSample_t {
    /// At offset 0.
    pub numControllerData: c_uchar,
    /// At offset 8.
    pub controllerData: [nvmlPerfMetricControllerSample_t; 4],
}
copy!(nvmlPerfMetricsSample_t);
layout!(nvmlPerfMetricsSample_t, size = 8872, align = 8, controllerData = 8);

/// The C form of [`PerfMetricsSamplesV1`](crate::nvml::PerfMetricsSamplesV1).
#[repr(C)]
pub struct nvmlPerfMetricsSamples_v1_t {
    /// At offset 0.
    pub numSamples: c_uint,
    /// At offset 8.
    pub samples: [nvmlPerfMetricsSample_t; 13],
}
copy!(nvmlPerfMetricsSamples_v1_t);
layout!(nvmlPerfMetricsSamples_v1_t, size = 115344, align = 8, samples = 8);

/// The C form of [`PerfPolicyType`](crate::nvml::PerfPolicyType).
pub type nvmlPerfPolicyType_enum = c_uint;

/// The C form of [`PerfPolicyType`](crate::nvml::PerfPolicyType).
pub type nvmlPerfPolicyType_t = nvmlPerfPolicyType_enum;

/// The C form of [`PlatformInfo`](crate::nvml::PlatformInfo).
pub type nvmlPlatformInfo_t = nvmlPlatformInfo_v2_t;

/// The C form of [`PlatformInfoV1`](crate::nvml::PlatformInfoV1).
#[repr(C)]
pub struct nvmlPlatformInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub ibGuid: [c_uchar; 16],
    /// At offset 20.
    pub rackGuid: [c_uchar; 16],
    /// At offset 36.
    pub chassisPhysicalSlotNumber: c_uchar,
    /// At offset 37.
    pub computeSlotIndex: c_uchar,
    /// At offset 38.
    pub nodeIndex: c_uchar,
    /// At offset 39.
    pub peerType: c_uchar,
    /// At offset 40.
    pub moduleId: c_uchar,
}
copy!(nvmlPlatformInfo_v1_t);
layout!(
    nvmlPlatformInfo_v1_t, size = 44, align = 4, ibGuid = 4, rackGuid = 20,
    chassisPhysicalSlotNumber = 36, computeSlotIndex = 37, nodeIndex = 38, peerType = 39,
    moduleId = 40
);

/// The C form of [`PlatformInfoV2`](crate::nvml::PlatformInfoV2).
#[repr(C)]
pub struct nvmlPlatformInfo_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub ibGuid: [c_uchar; 16],
    /// At offset 20.
    pub chassisSerialNumber: [c_uchar; 16],
    /// At offset 36.
    pub slotNumber: c_uchar,
    /// At offset 37.
    pub trayIndex: c_uchar,
    /// At offset 38.
    pub hostId: c_uchar,
    /// At offset 39.
    pub peerType: c_uchar,
    /// At offset 40.
    pub moduleId: c_uchar,
}
copy!(nvmlPlatformInfo_v2_t);
layout!(
    nvmlPlatformInfo_v2_t, size = 44, align = 4, ibGuid = 4, chassisSerialNumber = 20,
    slotNumber = 36, trayIndex = 37, hostId = 38, peerType = 39, moduleId = 40
);

/// The C form of [`PmgrPwrTuple`](crate::nvml::PmgrPwrTuple).
#[repr(C)]
pub struct nvmlPmgrPwrTuple_t {
    /// At offset 0.
    pub pwrmW: c_uint,
}
copy!(nvmlPmgrPwrTuple_t);
layout!(nvmlPmgrPwrTuple_t, size = 4, align = 4);

/// The C form of [`PowerProfileOperation`](crate::nvml::PowerProfileOperation).
pub type nvmlPowerProfileOperation_t = c_uint;

/// The C form of [`PowerProfileType`](crate::nvml::PowerProfileType).
pub type nvmlPowerProfileType_t = c_uint;

/// The C form of [`PowerScopeType`](crate::nvml::PowerScopeType).
pub type nvmlPowerScopeType_t = c_uchar;

/// The C form of [`PowerSmoothingProfile`](crate::nvml::PowerSmoothingProfile).
pub type nvmlPowerSmoothingProfile_t = nvmlPowerSmoothingProfile_v1_t;

/// The C form of [`PowerSmoothingProfileV1`](crate::nvml::PowerSmoothingProfileV1).
#[repr(C)]
pub struct nvmlPowerSmoothingProfile_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub profileId: c_uint,
    /// At offset 8.
    pub paramId: c_uint,
    /// At offset 16.
    pub value: f64,
}
copy!(nvmlPowerSmoothingProfile_v1_t);
layout!(
    nvmlPowerSmoothingProfile_v1_t, size = 24, align = 8, profileId = 4, paramId = 8,
    value = 16
);

/// The C form of [`PowerSmoothingState`](crate::nvml::PowerSmoothingState).
pub type nvmlPowerSmoothingState_t = nvmlPowerSmoothingState_v1_t;

/// The C form of [`PowerSmoothingStateV1`](crate::nvml::PowerSmoothingStateV1).
#[repr(C)]
pub struct nvmlPowerSmoothingState_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub state: nvmlEnableState_t,
}
copy!(nvmlPowerSmoothingState_v1_t);
layout!(nvmlPowerSmoothingState_v1_t, size = 8, align = 4, state = 4);

/// The C form of [`PowerSource`](crate::nvml::PowerSource).
pub type nvmlPowerSource_t = c_uint;

/// The C form of [`PowerValueV2`](crate::nvml::PowerValueV2).
#[repr(C)]
pub struct nvmlPowerValue_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub powerScope: nvmlPowerScopeType_t,
    /// At offset 8.
    pub powerValueMw: c_uint,
}
copy!(nvmlPowerValue_v2_t);
layout!(nvmlPowerValue_v2_t, size = 12, align = 4, powerScope = 4, powerValueMw = 8);

/// The C form of [`ProcessDetailList`](crate::nvml::ProcessDetailList).
pub type nvmlProcessDetailList_t = nvmlProcessDetailList_v1_t;

/// The C form of [`ProcessDetailListV1`](crate::nvml::ProcessDetailListV1).
#[repr(C)]
pub struct nvmlProcessDetailList_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub mode: c_uint,
    /// At offset 8.
    pub numProcArrayEntries: c_uint,
    /// At offset 16.
    pub procArray: *mut nvmlProcessDetail_v1_t,
}
copy!(nvmlProcessDetailList_v1_t);
layout!(
    nvmlProcessDetailList_v1_t, size = 24, align = 8, mode = 4, numProcArrayEntries = 8,
    procArray = 16
);

/// The C form of [`ProcessDetailV1`](crate::nvml::ProcessDetailV1).
#[repr(C)]
pub struct nvmlProcessDetail_v1_t {
    /// At offset 0.
    pub pid: c_uint,
    /// At offset 8.
    pub usedGpuMemory: c_ulonglong,
    /// At offset 16.
    pub gpuInstanceId: c_uint,
    /// At offset 20.
    pub computeInstanceId: c_uint,
    /// At offset 24.
    pub usedGpuCcProtectedMemory: c_ulonglong,
}
copy!(nvmlProcessDetail_v1_t);
layout!(
    nvmlProcessDetail_v1_t, size = 32, align = 8, usedGpuMemory = 8, gpuInstanceId = 16,
    computeInstanceId = 20, usedGpuCcProtectedMemory = 24
);

/// The C form of [`ProcessInfo`](crate::nvml::ProcessInfo).
pub type nvmlProcessInfo_t = nvmlProcessInfo_v2_st;

/// The C form of [`ProcessInfoV1`](crate::nvml::ProcessInfoV1).
#[repr(C)]
pub struct nvmlProcessInfo_v1_st {
    /// At offset 0.
    pub pid: c_uint,
    /// At offset 8.
    pub usedGpuMemory: c_ulonglong,
}
copy!(nvmlProcessInfo_v1_st);
layout!(nvmlProcessInfo_v1_st, size = 16, align = 8, usedGpuMemory = 8);

/// The C form of [`ProcessInfoV1`](crate::nvml::ProcessInfoV1).
pub type nvmlProcessInfo_v1_t = nvmlProcessInfo_v1_st;

/// The C form of [`ProcessInfo`](crate::nvml::ProcessInfo).
#[repr(C)]
pub struct nvmlProcessInfo_v2_st {
    /// At offset 0.
    pub pid: c_uint,
    /// At offset 8.
    pub usedGpuMemory: c_ulonglong,
    /// At offset 16.
    pub gpuInstanceId: c_uint,
    /// At offset 20.
    pub computeInstanceId: c_uint,
}
copy!(nvmlProcessInfo_v2_st);
layout!(
    nvmlProcessInfo_v2_st, size = 24, align = 8, usedGpuMemory = 8, gpuInstanceId = 16,
    computeInstanceId = 20
);

/// The C form of [`ProcessInfoV2`](crate::nvml::ProcessInfoV2).
pub type nvmlProcessInfo_v2_t = nvmlProcessInfo_v2_st;

/// The C form of [`ProcessMode`](crate::nvml::ProcessMode).
pub type nvmlProcessMode_enum = c_uint;

/// The C form of [`ProcessMode`](crate::nvml::ProcessMode).
pub type nvmlProcessMode_t = nvmlProcessMode_enum;

/// The C form of [`ProcessUtilizationInfoV1`](crate::nvml::ProcessUtilizationInfoV1).
#[repr(C)]
pub struct nvmlProcessUtilizationInfo_v1_t {
    /// At offset 0.
    pub timeStamp: c_ulonglong,
    /// At offset 8.
    pub pid: c_uint,
    /// At offset 12.
    pub smUtil: c_uint,
    /// At offset 16.
    pub memUtil: c_uint,
    /// At offset 20.
    pub encUtil: c_uint,
    /// At offset 24.
    pub decUtil: c_uint,
    /// At offset 28.
    pub jpgUtil: c_uint,
    /// At offset 32.
    pub ofaUtil: c_uint,
}
copy!(nvmlProcessUtilizationInfo_v1_t);
layout!(
    nvmlProcessUtilizationInfo_v1_t, size = 40, align = 8, pid = 8, smUtil = 12, memUtil
    = 16, encUtil = 20, decUtil = 24, jpgUtil = 28, ofaUtil = 32
);

/// The C form of [`ProcessUtilizationSample`](crate::nvml::ProcessUtilizationSample).
#[repr(C)]
pub struct nvmlProcessUtilizationSample_st {
    /// At offset 0.
    pub pid: c_uint,
    /// At offset 8.
    pub timeStamp: c_ulonglong,
    /// At offset 16.
    pub smUtil: c_uint,
    /// At offset 20.
    pub memUtil: c_uint,
    /// At offset 24.
    pub encUtil: c_uint,
    /// At offset 28.
    pub decUtil: c_uint,
}
copy!(nvmlProcessUtilizationSample_st);
layout!(
    nvmlProcessUtilizationSample_st, size = 32, align = 8, timeStamp = 8, smUtil = 16,
    memUtil = 20, encUtil = 24, decUtil = 28
);

/// The C form of [`ProcessUtilizationSample`](crate::nvml::ProcessUtilizationSample).
pub type nvmlProcessUtilizationSample_t = nvmlProcessUtilizationSample_st;

/// The C form of [`ProcessesUtilizationInfo`](crate::nvml::ProcessesUtilizationInfo).
pub type nvmlProcessesUtilizationInfo_t = nvmlProcessesUtilizationInfo_v1_t;

/// The C form of [`ProcessesUtilizationInfoV1`](crate::nvml::ProcessesUtilizationInfoV1).
#[repr(C)]
pub struct nvmlProcessesUtilizationInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub processSamplesCount: c_uint,
    /// At offset 8.
    pub lastSeenTimeStamp: c_ulonglong,
    /// At offset 16.
    pub procUtilArray: *mut nvmlProcessUtilizationInfo_v1_t,
}
copy!(nvmlProcessesUtilizationInfo_v1_t);
layout!(
    nvmlProcessesUtilizationInfo_v1_t, size = 24, align = 8, processSamplesCount = 4,
    lastSeenTimeStamp = 8, procUtilArray = 16
);

/// The C form of [`Pstate`](crate::nvml::Pstate).
pub type nvmlPstates_t = nvmlPStates_enum;

/// The C form of [`PwrModelMetricsDlppm1xDramclkEstimates`](crate::nvml::PwrModelMetricsDlppm1xDramclkEstimates).
#[repr(C)]
pub struct nvmlPwrModelMetricsDlppm1xDramclkEstimates_t {
    /// At offset 0.
    pub estimatedMetrics: [nvmlPwrModelMetricsDlppm1x_t; 8],
    /// At offset 512.
    pub numEstimatedMetrics: c_uchar,
}
copy!(nvmlPwrModelMetricsDlppm1xDramclkEstimates_t);
layout!(
    nvmlPwrModelMetricsDlppm1xDramclkEstimates_t, size = 520, align = 8,
    numEstimatedMetrics = 512
);

/// The C form of [`PwrModelMetricsDlppm1xPerf`](crate::nvml::PwrModelMetricsDlppm1xPerf).
#[repr(C)]
pub struct nvmlPwrModelMetricsDlppm1xPerf_t {
    /// At offset 0.
    pub perfms: c_uint,
}
copy!(nvmlPwrModelMetricsDlppm1xPerf_t);
layout!(nvmlPwrModelMetricsDlppm1xPerf_t, size = 4, align = 4);

/// The C form of [`PwrModelMetricsDlppm1x`](crate::nvml::PwrModelMetricsDlppm1x).
#[repr(C)]
pub struct nvmlPwrModelMetricsDlppm1x_t {
    /// At offset 0.
    pub bValid: c_uchar,
    /// At offset 8.
    pub coreRail: nvmlCoreRailMetrics_t,
    /// At offset 40.
    pub fbRail: nvmlRailMetrics_t,
    /// At offset 56.
    pub tgpPwrTuple: nvmlPmgrPwrTuple_t,
    /// At offset 60.
    pub perfMetrics: nvmlPwrModelMetricsDlppm1xPerf_t,
}
copy!(nvmlPwrModelMetricsDlppm1x_t);
layout!(
    nvmlPwrModelMetricsDlppm1x_t, size = 64, align = 8, coreRail = 8, fbRail = 40,
    tgpPwrTuple = 56, perfMetrics = 60
);

/// The C form of [`PwrModelMetricsPfpp1x`](crate::nvml::PwrModelMetricsPfpp1x).
#[repr(C)]
pub struct nvmlPwrModelMetricsPfpp1x_t {
    /// At offset 0.
    pub numVfPoints: c_uchar,
    /// At offset 4.
    pub estimatedMetrics: [nvmlPwrModelMetricsSamplePfpp1x_t; 32],
    /// At offset 2180.
    pub bValid: c_uchar,
    /// At offset 2184.
    pub maxPerfPerWattPoint: nvmlPwrModelOperatingPointPfpp1x_t,
    /// At offset 2192.
    pub fmaxAtVmaxPoint: nvmlPwrModelOperatingPointPfpp1x_t,
    /// At offset 2200.
    pub tgpHeadroommW: c_uint,
}
copy!(nvmlPwrModelMetricsPfpp1x_t);
layout!(
    nvmlPwrModelMetricsPfpp1x_t, size = 2204, align = 4, estimatedMetrics = 4, bValid =
    2180, maxPerfPerWattPoint = 2184, fmaxAtVmaxPoint = 2192, tgpHeadroommW = 2200
);

/// The C form of [`PwrModelMetricsSamplePfpp1x`](crate::nvml::PwrModelMetricsSamplePfpp1x).
#[repr(C)]
pub struct nvmlPwrModelMetricsSamplePfpp1x_t {
    /// At offset 0.
    pub freqkHz: [c_uint; 16],
    /// At offset 64.
    pub estTgpPwrmW: c_uint,
}
copy!(nvmlPwrModelMetricsSamplePfpp1x_t);
layout!(nvmlPwrModelMetricsSamplePfpp1x_t, size = 68, align = 4, estTgpPwrmW = 64);

/// The C form of [`PwrModelOperatingPointPfpp1x`](crate::nvml::PwrModelOperatingPointPfpp1x).
#[repr(C)]
pub struct nvmlPwrModelOperatingPointPfpp1x_t {
    /// At offset 0.
    pub freqkHz: c_uint,
    /// At offset 4.
    pub pwrmW: c_uint,
}
copy!(nvmlPwrModelOperatingPointPfpp1x_t);
layout!(nvmlPwrModelOperatingPointPfpp1x_t, size = 8, align = 4, pwrmW = 4);

/// The C form of [`RailMetrics`](crate::nvml::RailMetrics).
#[repr(C)]
pub struct nvmlRailMetrics_t {
    /// At offset 0.
    pub freqkHz: c_uint,
    /// At offset 8.
    pub utilPct: c_ulonglong,
}
copy!(nvmlRailMetrics_t);
layout!(nvmlRailMetrics_t, size = 16, align = 8, utilPct = 8);

/// The C form of [`RemappedRowsInfoV2`](crate::nvml::RemappedRowsInfoV2).
#[repr(C)]
pub struct nvmlRemappedRowsInfo_v2_t {
    /// At offset 0.
    pub corrActiveRemaps: c_uint,
    /// At offset 4.
    pub corrInactiveRemaps: c_uint,
    /// At offset 8.
    pub uncActiveRemaps: c_uint,
    /// At offset 12.
    pub uncInactiveRemaps: c_uint,
    /// At offset 16.
    pub bPending: c_uint,
    /// At offset 20.
    pub bFailureOccurred: c_uint,
}
copy!(nvmlRemappedRowsInfo_v2_t);
layout!(
    nvmlRemappedRowsInfo_v2_t, size = 24, align = 4, corrInactiveRemaps = 4,
    uncActiveRemaps = 8, uncInactiveRemaps = 12, bPending = 16, bFailureOccurred = 20
);

/// The C form of [`RepairStatus`](crate::nvml::RepairStatus).
pub type nvmlRepairStatus_t = nvmlRepairStatus_v1_t;

/// The C form of [`RepairStatusV1`](crate::nvml::RepairStatusV1).
#[repr(C)]
pub struct nvmlRepairStatus_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub bChannelRepairPending: c_uint,
    /// At offset 8.
    pub bTpcRepairPending: c_uint,
}
copy!(nvmlRepairStatus_v1_t);
layout!(
    nvmlRepairStatus_v1_t, size = 12, align = 4, bChannelRepairPending = 4,
    bTpcRepairPending = 8
);

/// The C form of [`RestrictedApi`](crate::nvml::RestrictedApi).
pub type nvmlRestrictedAPI_enum = c_uint;

/// The C form of [`RestrictedApi`](crate::nvml::RestrictedApi).
pub type nvmlRestrictedAPI_t = nvmlRestrictedAPI_enum;

/// The C form of [`Status`](crate::nvml::Status).
pub type nvmlReturn_enum = c_uint;

/// The C form of [`Status`](crate::nvml::Status).
pub type nvmlReturn_t = nvmlReturn_enum;

/// The C form of [`RowRemapperHistogramValues`](crate::nvml::RowRemapperHistogramValues).
#[repr(C)]
pub struct nvmlRowRemapperHistogramValues_st {
    /// At offset 0.
    pub max: c_uint,
    /// At offset 4.
    pub high: c_uint,
    /// At offset 8.
    pub partial: c_uint,
    /// At offset 12.
    pub low: c_uint,
    /// At offset 16.
    pub none: c_uint,
}
copy!(nvmlRowRemapperHistogramValues_st);
layout!(
    nvmlRowRemapperHistogramValues_st, size = 20, align = 4, high = 4, partial = 8, low =
    12, none = 16
);

/// The C form of [`RowRemapperHistogramValues`](crate::nvml::RowRemapperHistogramValues).
pub type nvmlRowRemapperHistogramValues_t = nvmlRowRemapperHistogramValues_st;

/// The C form of [`RusdSettingsV1`](crate::nvml::RusdSettingsV1).
#[repr(C)]
pub struct nvmlRusdSettings_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub pollMask: c_ulonglong,
}
copy!(nvmlRusdSettings_v1_t);
layout!(nvmlRusdSettings_v1_t, size = 16, align = 8, pollMask = 8);

/// The C form of [`Sample`](crate::nvml::Sample).
#[repr(C)]
pub struct nvmlSample_st {
    /// At offset 0.
    pub timeStamp: c_ulonglong,
    /// At offset 8.
    pub sampleValue: nvmlValue_t,
}
copy!(nvmlSample_st);
layout!(long nvmlSample_st, size = 16, align = 8, sampleValue = 8);

/// The C form of [`Sample`](crate::nvml::Sample).
pub type nvmlSample_t = nvmlSample_st;

/// The C form of [`SamplingType`](crate::nvml::SamplingType).
pub type nvmlSamplingType_enum = c_uint;

/// The C form of [`SamplingType`](crate::nvml::SamplingType).
pub type nvmlSamplingType_t = nvmlSamplingType_enum;

/// The C form of [`SetMemoryLimitsV1`](crate::nvml::SetMemoryLimitsV1).
#[repr(C)]
pub struct nvmlSetMemoryLimits_v1_t {
    /// At offset 0.
    pub nameSpace: *const c_char,
    /// At offset 8.
    pub softLimit: c_ulonglong,
    /// At offset 16.
    pub hardLimit: c_ulonglong,
}
copy!(nvmlSetMemoryLimits_v1_t);
layout!(nvmlSetMemoryLimits_v1_t, size = 24, align = 8, softLimit = 8, hardLimit = 16);

/// The C form of [`SystemConfComputeSettings`](crate::nvml::SystemConfComputeSettings).
pub type nvmlSystemConfComputeSettings_t = nvmlSystemConfComputeSettings_v1_t;

/// The C form of [`SystemConfComputeSettingsV1`](crate::nvml::SystemConfComputeSettingsV1).
#[repr(C)]
pub struct nvmlSystemConfComputeSettings_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub environment: c_uint,
    /// At offset 8.
    pub ccFeature: c_uint,
    /// At offset 12.
    pub devToolsMode: c_uint,
    /// At offset 16.
    pub multiGpuMode: c_uint,
}
copy!(nvmlSystemConfComputeSettings_v1_t);
layout!(
    nvmlSystemConfComputeSettings_v1_t, size = 20, align = 4, environment = 4, ccFeature
    = 8, devToolsMode = 12, multiGpuMode = 16
);

/// The C form of [`SystemConfComputeSettingsV2`](crate::nvml::SystemConfComputeSettingsV2).
#[repr(C)]
pub struct nvmlSystemConfComputeSettings_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub environment: c_uint,
    /// At offset 8.
    pub ccFeature: c_uint,
    /// At offset 12.
    pub devToolsMode: c_uint,
    /// At offset 16.
    pub multiGpuMode: c_uint,
    /// At offset 20.
    pub tdispState: c_uint,
}
copy!(nvmlSystemConfComputeSettings_v2_t);
layout!(
    nvmlSystemConfComputeSettings_v2_t, size = 24, align = 4, environment = 4, ccFeature
    = 8, devToolsMode = 12, multiGpuMode = 16, tdispState = 20
);

/// The C form of [`SystemDriverBranchInfo`](crate::nvml::SystemDriverBranchInfo).
pub type nvmlSystemDriverBranchInfo_t = nvmlSystemDriverBranchInfo_v1_t;

/// The C form of [`SystemDriverBranchInfoV1`](crate::nvml::SystemDriverBranchInfoV1).
#[repr(C)]
pub struct nvmlSystemDriverBranchInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub branch: [c_char; 80],
}
copy!(nvmlSystemDriverBranchInfo_v1_t);
layout!(nvmlSystemDriverBranchInfo_v1_t, size = 84, align = 4, branch = 4);

/// The C form of [`SystemEventDataV1`](crate::nvml::SystemEventDataV1).
#[repr(C)]
pub struct nvmlSystemEventData_v1_t {
    /// At offset 0.
    pub eventType: c_ulonglong,
    /// At offset 8.
    pub gpuId: c_uint,
}
copy!(nvmlSystemEventData_v1_t);
layout!(nvmlSystemEventData_v1_t, size = 16, align = 8, gpuId = 8);

/// The C form of [`SystemEventSetCreateRequest`](crate::nvml::SystemEventSetCreateRequest).
pub type nvmlSystemEventSetCreateRequest_t = nvmlSystemEventSetCreateRequest_v1_t;

/// The C form of [`SystemEventSetCreateRequestV1`](crate::nvml::SystemEventSetCreateRequestV1).
#[repr(C)]
pub struct nvmlSystemEventSetCreateRequest_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub set: nvmlSystemEventSet_t,
}
copy!(nvmlSystemEventSetCreateRequest_v1_t);
layout!(nvmlSystemEventSetCreateRequest_v1_t, size = 16, align = 8, set = 8);

/// The C form of [`SystemEventSetFreeRequest`](crate::nvml::SystemEventSetFreeRequest).
pub type nvmlSystemEventSetFreeRequest_t = nvmlSystemEventSetFreeRequest_v1_t;

/// The C form of [`SystemEventSetFreeRequestV1`](crate::nvml::SystemEventSetFreeRequestV1).
#[repr(C)]
pub struct nvmlSystemEventSetFreeRequest_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub set: nvmlSystemEventSet_t,
}
copy!(nvmlSystemEventSetFreeRequest_v1_t);
layout!(nvmlSystemEventSetFreeRequest_v1_t, size = 16, align = 8, set = 8);

/// The C form of [`SystemEventSetWaitRequest`](crate::nvml::SystemEventSetWaitRequest).
pub type nvmlSystemEventSetWaitRequest_t = nvmlSystemEventSetWaitRequest_v1_t;

/// The C form of [`SystemEventSetWaitRequestV1`](crate::nvml::SystemEventSetWaitRequestV1).
#[repr(C)]
pub struct nvmlSystemEventSetWaitRequest_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub timeoutms: c_uint,
    /// At offset 8.
    pub set: nvmlSystemEventSet_t,
    /// At offset 16.
    pub data: *mut nvmlSystemEventData_v1_t,
    /// At offset 24.
    pub dataSize: c_uint,
    /// At offset 28.
    pub numEvent: c_uint,
}
copy!(nvmlSystemEventSetWaitRequest_v1_t);
layout!(
    nvmlSystemEventSetWaitRequest_v1_t, size = 32, align = 8, timeoutms = 4, set = 8,
    data = 16, dataSize = 24, numEvent = 28
);

/// The C form of [`SystemEventSet`](crate::nvml::SystemEventSet).
#[repr(C)]
pub struct nvmlSystemEventSet_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`SystemEventSet`](crate::nvml::SystemEventSet).
pub type nvmlSystemEventSet_t = *mut nvmlSystemEventSet_st;

/// The C form of [`SystemRegisterEventRequest`](crate::nvml::SystemRegisterEventRequest).
pub type nvmlSystemRegisterEventRequest_t = nvmlSystemRegisterEventRequest_v1_t;

/// The C form of [`SystemRegisterEventRequestV1`](crate::nvml::SystemRegisterEventRequestV1).
#[repr(C)]
pub struct nvmlSystemRegisterEventRequest_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub eventTypes: c_ulonglong,
    /// At offset 16.
    pub set: nvmlSystemEventSet_t,
}
copy!(nvmlSystemRegisterEventRequest_v1_t);
layout!(
    nvmlSystemRegisterEventRequest_v1_t, size = 24, align = 8, eventTypes = 8, set = 16
);

/// The C form of [`TemperatureSensors`](crate::nvml::TemperatureSensors).
pub type nvmlTemperatureSensors_enum = c_uint;

/// The C form of [`TemperatureSensors`](crate::nvml::TemperatureSensors).
pub type nvmlTemperatureSensors_t = nvmlTemperatureSensors_enum;

/// The C form of [`TemperatureThresholds`](crate::nvml::TemperatureThresholds).
pub type nvmlTemperatureThresholds_enum = c_uint;

/// The C form of [`TemperatureThresholds`](crate::nvml::TemperatureThresholds).
pub type nvmlTemperatureThresholds_t = nvmlTemperatureThresholds_enum;

/// The C form of [`Temperature`](crate::nvml::Temperature).
pub type nvmlTemperature_t = nvmlTemperature_v1_t;

/// The C form of [`TemperatureV1`](crate::nvml::TemperatureV1).
#[repr(C)]
pub struct nvmlTemperature_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub sensorType: nvmlTemperatureSensors_t,
    /// At offset 8.
    pub temperature: c_int,
}
copy!(nvmlTemperature_v1_t);
layout!(nvmlTemperature_v1_t, size = 12, align = 4, sensorType = 4, temperature = 8);

/// The C form of [`ThermalController`](crate::nvml::ThermalController).
pub type nvmlThermalController_t = c_int;

/// The C form of [`ThermalTarget`](crate::nvml::ThermalTarget).
pub type nvmlThermalTarget_t = c_int;

/// The C form of [`UuidType`](crate::nvml::UuidType).
pub type nvmlUUIDType_t = c_uint;

/// The C form of [`UuidValue`](crate::nvml::UuidValue).
#[repr(C)]
pub union nvmlUUIDValue_t {
    /// At offset 0.
    pub str: [c_char; 41],
    /// At offset 0.
    pub bytes: [c_uchar; 16],
}
copy!(nvmlUUIDValue_t);
layout!(nvmlUUIDValue_t, size = 41, align = 1);

/// The C form of [`Uuid`](crate::nvml::Uuid).
pub type nvmlUUID_t = nvmlUUID_v1_t;

/// The C form of [`UuidV1`](crate::nvml::UuidV1).
#[repr(C)]
pub struct nvmlUUID_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub type_: c_uint,
    /// At offset 8.
    pub value: nvmlUUIDValue_t,
}
copy!(nvmlUUID_v1_t);
layout!(nvmlUUID_v1_t, size = 52, align = 4, type_ = 4, value = 8);

/// The C form of [`UnitFanInfo`](crate::nvml::UnitFanInfo).
#[repr(C)]
pub struct nvmlUnitFanInfo_st {
    /// At offset 0.
    pub speed: c_uint,
    /// At offset 4.
    pub state: nvmlFanState_t,
}
copy!(nvmlUnitFanInfo_st);
layout!(nvmlUnitFanInfo_st, size = 8, align = 4, state = 4);

/// The C form of [`UnitFanInfo`](crate::nvml::UnitFanInfo).
pub type nvmlUnitFanInfo_t = nvmlUnitFanInfo_st;

/// The C form of [`UnitFanSpeeds`](crate::nvml::UnitFanSpeeds).
#[repr(C)]
pub struct nvmlUnitFanSpeeds_st {
    /// At offset 0.
    pub fans: [nvmlUnitFanInfo_t; 24],
    /// At offset 192.
    pub count: c_uint,
}
copy!(nvmlUnitFanSpeeds_st);
layout!(nvmlUnitFanSpeeds_st, size = 196, align = 4, count = 192);

/// The C form of [`UnitFanSpeeds`](crate::nvml::UnitFanSpeeds).
pub type nvmlUnitFanSpeeds_t = nvmlUnitFanSpeeds_st;

/// The C form of [`UnitInfo`](crate::nvml::UnitInfo).
#[repr(C)]
pub struct nvmlUnitInfo_st {
    /// At offset 0.
    pub name: [c_char; 96],
    /// At offset 96.
    pub id: [c_char; 96],
    /// At offset 192.
    pub serial: [c_char; 96],
    /// At offset 288.
    pub firmwareVersion: [c_char; 96],
}
copy!(nvmlUnitInfo_st);
layout!(
    nvmlUnitInfo_st, size = 384, align = 1, id = 96, serial = 192, firmwareVersion = 288
);

/// The C form of [`UnitInfo`](crate::nvml::UnitInfo).
pub type nvmlUnitInfo_t = nvmlUnitInfo_st;

/// The C form of [`Unit`](crate::nvml::Unit).
#[repr(C)]
pub struct nvmlUnit_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Unit`](crate::nvml::Unit).
pub type nvmlUnit_t = *mut nvmlUnit_st;

/// The C form of [`UnrepairableMemoryStatusV1`](crate::nvml::UnrepairableMemoryStatusV1).
#[repr(C)]
pub struct nvmlUnrepairableMemoryStatus_v1_t {
    /// At offset 0.
    pub bUnrepairableMemory: c_uint,
}
copy!(nvmlUnrepairableMemoryStatus_v1_t);
layout!(nvmlUnrepairableMemoryStatus_v1_t, size = 4, align = 4);

/// The C form of [`Utilization`](crate::nvml::Utilization).
#[repr(C)]
pub struct nvmlUtilization_st {
    /// At offset 0.
    pub gpu: c_uint,
    /// At offset 4.
    pub memory: c_uint,
}
copy!(nvmlUtilization_st);
layout!(nvmlUtilization_st, size = 8, align = 4, memory = 4);

/// The C form of [`Utilization`](crate::nvml::Utilization).
pub type nvmlUtilization_t = nvmlUtilization_st;

/// The C form of [`ValueType`](crate::nvml::ValueType).
pub type nvmlValueType_enum = c_uint;

/// The C form of [`ValueType`](crate::nvml::ValueType).
pub type nvmlValueType_t = nvmlValueType_enum;

/// The C form of [`Value`](crate::nvml::Value).
#[repr(C)]
pub union nvmlValue_st {
    /// At offset 0.
    pub dVal: f64,
    /// At offset 0.
    pub siVal: c_int,
    /// At offset 0.
    pub uiVal: c_uint,
    /// At offset 0.
    pub ulVal: c_ulong,
    /// At offset 0.
    pub ullVal: c_ulonglong,
    /// At offset 0.
    pub sllVal: c_longlong,
    /// At offset 0.
    pub usVal: c_ushort,
}
copy!(nvmlValue_st);
layout!(long nvmlValue_st, size = 8, align = 8);

/// The C form of [`Value`](crate::nvml::Value).
pub type nvmlValue_t = nvmlValue_st;

/// The C form of [`VgpuCapability`](crate::nvml::VgpuCapability).
pub type nvmlVgpuCapability_enum = c_uint;

/// The C form of [`VgpuCapability`](crate::nvml::VgpuCapability).
pub type nvmlVgpuCapability_t = nvmlVgpuCapability_enum;

/// The C form of [`VgpuCreatablePlacementInfo`](crate::nvml::VgpuCreatablePlacementInfo).
pub type nvmlVgpuCreatablePlacementInfo_t = nvmlVgpuCreatablePlacementInfo_v1_t;

/// The C form of [`VgpuCreatablePlacementInfoV1`](crate::nvml::VgpuCreatablePlacementInfoV1).
#[repr(C)]
pub struct nvmlVgpuCreatablePlacementInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub vgpuTypeId: nvmlVgpuTypeId_t,
    /// At offset 8.
    pub count: c_uint,
    /// At offset 16.
    pub placementIds: *mut c_uint,
    /// At offset 24.
    pub placementSize: c_uint,
}
copy!(nvmlVgpuCreatablePlacementInfo_v1_t);
layout!(
    nvmlVgpuCreatablePlacementInfo_v1_t, size = 32, align = 8, vgpuTypeId = 4, count = 8,
    placementIds = 16, placementSize = 24
);

/// The C form of [`VgpuDriverCapability`](crate::nvml::VgpuDriverCapability).
pub type nvmlVgpuDriverCapability_enum = c_uint;

/// The C form of [`VgpuDriverCapability`](crate::nvml::VgpuDriverCapability).
pub type nvmlVgpuDriverCapability_t = nvmlVgpuDriverCapability_enum;

/// The C form of [`VgpuGuestInfoState`](crate::nvml::VgpuGuestInfoState).
pub type nvmlVgpuGuestInfoState_enum = c_uint;

/// The C form of [`VgpuGuestInfoState`](crate::nvml::VgpuGuestInfoState).
pub type nvmlVgpuGuestInfoState_t = nvmlVgpuGuestInfoState_enum;

/// The C form of [`VgpuHeterogeneousMode`](crate::nvml::VgpuHeterogeneousMode).
pub type nvmlVgpuHeterogeneousMode_t = nvmlVgpuHeterogeneousMode_v1_t;

/// The C form of [`VgpuHeterogeneousModeV1`](crate::nvml::VgpuHeterogeneousModeV1).
#[repr(C)]
pub struct nvmlVgpuHeterogeneousMode_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub mode: c_uint,
}
copy!(nvmlVgpuHeterogeneousMode_v1_t);
layout!(nvmlVgpuHeterogeneousMode_v1_t, size = 8, align = 4, mode = 4);

/// The C form of [`VgpuInstanceUtilizationInfoV1`](crate::nvml::VgpuInstanceUtilizationInfoV1).
#[repr(C)]
pub struct nvmlVgpuInstanceUtilizationInfo_v1_t {
    /// At offset 0.
    pub timeStamp: c_ulonglong,
    /// At offset 8.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 16.
    pub smUtil: nvmlValue_t,
    /// At offset 24.
    pub memUtil: nvmlValue_t,
    /// At offset 32.
    pub encUtil: nvmlValue_t,
    /// At offset 40.
    pub decUtil: nvmlValue_t,
    /// At offset 48.
    pub jpgUtil: nvmlValue_t,
    /// At offset 56.
    pub ofaUtil: nvmlValue_t,
}
copy!(nvmlVgpuInstanceUtilizationInfo_v1_t);
layout!(
    long nvmlVgpuInstanceUtilizationInfo_v1_t, size = 64, align = 8, vgpuInstance = 8,
    smUtil = 16, memUtil = 24, encUtil = 32, decUtil = 40, jpgUtil = 48, ofaUtil = 56
);

/// The C form of [`VgpuInstanceUtilizationSample`](crate::nvml::VgpuInstanceUtilizationSample).
#[repr(C)]
pub struct nvmlVgpuInstanceUtilizationSample_st {
    /// At offset 0.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 8.
    pub timeStamp: c_ulonglong,
    /// At offset 16.
    pub smUtil: nvmlValue_t,
    /// At offset 24.
    pub memUtil: nvmlValue_t,
    /// At offset 32.
    pub encUtil: nvmlValue_t,
    /// At offset 40.
    pub decUtil: nvmlValue_t,
}
copy!(nvmlVgpuInstanceUtilizationSample_st);
layout!(
    long nvmlVgpuInstanceUtilizationSample_st, size = 48, align = 8, timeStamp = 8,
    smUtil = 16, memUtil = 24, encUtil = 32, decUtil = 40
);

/// The C form of [`VgpuInstanceUtilizationSample`](crate::nvml::VgpuInstanceUtilizationSample).
pub type nvmlVgpuInstanceUtilizationSample_t = nvmlVgpuInstanceUtilizationSample_st;

/// The C form of [`VgpuInstance`](crate::nvml::VgpuInstance).
pub type nvmlVgpuInstance_t = c_uint;

/// The C form of [`VgpuInstancesUtilizationInfo`](crate::nvml::VgpuInstancesUtilizationInfo).
pub type nvmlVgpuInstancesUtilizationInfo_t = nvmlVgpuInstancesUtilizationInfo_v1_t;

/// The C form of [`VgpuInstancesUtilizationInfoV1`](crate::nvml::VgpuInstancesUtilizationInfoV1).
#[repr(C)]
pub struct nvmlVgpuInstancesUtilizationInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub sampleValType: nvmlValueType_t,
    /// At offset 8.
    pub vgpuInstanceCount: c_uint,
    /// At offset 16.
    pub lastSeenTimeStamp: c_ulonglong,
    /// At offset 24.
    pub vgpuUtilArray: *mut nvmlVgpuInstanceUtilizationInfo_v1_t,
}
copy!(nvmlVgpuInstancesUtilizationInfo_v1_t);
layout!(
    nvmlVgpuInstancesUtilizationInfo_v1_t, size = 32, align = 8, sampleValType = 4,
    vgpuInstanceCount = 8, lastSeenTimeStamp = 16, vgpuUtilArray = 24
);

/// The C form of [`VgpuLicenseExpiry`](crate::nvml::VgpuLicenseExpiry).
#[repr(C)]
pub struct nvmlVgpuLicenseExpiry_st {
    /// At offset 0.
    pub year: c_uint,
    /// At offset 4.
    pub month: c_ushort,
    /// At offset 6.
    pub day: c_ushort,
    /// At offset 8.
    pub hour: c_ushort,
    /// At offset 10.
    pub min: c_ushort,
    /// At offset 12.
    pub sec: c_ushort,
    /// At offset 14.
    pub status: c_uchar,
}
copy!(nvmlVgpuLicenseExpiry_st);
layout!(
    nvmlVgpuLicenseExpiry_st, size = 16, align = 4, month = 4, day = 6, hour = 8, min =
    10, sec = 12, status = 14
);

/// The C form of [`VgpuLicenseExpiry`](crate::nvml::VgpuLicenseExpiry).
pub type nvmlVgpuLicenseExpiry_t = nvmlVgpuLicenseExpiry_st;

/// The C form of [`VgpuLicenseInfo`](crate::nvml::VgpuLicenseInfo).
#[repr(C)]
pub struct nvmlVgpuLicenseInfo_st {
    /// At offset 0.
    pub isLicensed: c_uchar,
    /// At offset 4.
    pub licenseExpiry: nvmlVgpuLicenseExpiry_t,
    /// At offset 20.
    pub currentState: c_uint,
}
copy!(nvmlVgpuLicenseInfo_st);
layout!(
    nvmlVgpuLicenseInfo_st, size = 24, align = 4, licenseExpiry = 4, currentState = 20
);

/// The C form of [`VgpuLicenseInfo`](crate::nvml::VgpuLicenseInfo).
pub type nvmlVgpuLicenseInfo_t = nvmlVgpuLicenseInfo_st;

/// The C form of [`VgpuMetadata`](crate::nvml::VgpuMetadata).
#[repr(C)]
pub struct nvmlVgpuMetadata_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub revision: c_uint,
    /// At offset 8.
    pub guestInfoState: nvmlVgpuGuestInfoState_t,
    /// At offset 12.
    pub guestDriverVersion: [c_char; 80],
    /// At offset 92.
    pub hostDriverVersion: [c_char; 80],
    /// At offset 172.
    pub reserved: [c_uint; 6],
    /// At offset 196.
    pub vgpuVirtualizationCaps: c_uint,
    /// At offset 200.
    pub guestVgpuVersion: c_uint,
    /// At offset 204.
    pub opaqueDataSize: c_uint,
    /// At offset 208.
    pub opaqueData: [c_char; 4],
}
copy!(nvmlVgpuMetadata_st);
layout!(
    nvmlVgpuMetadata_st, size = 212, align = 4, revision = 4, guestInfoState = 8,
    guestDriverVersion = 12, hostDriverVersion = 92, reserved = 172,
    vgpuVirtualizationCaps = 196, guestVgpuVersion = 200, opaqueDataSize = 204,
    opaqueData = 208
);

/// The C form of [`VgpuMetadata`](crate::nvml::VgpuMetadata).
pub type nvmlVgpuMetadata_t = nvmlVgpuMetadata_st;

/// The C form of [`VgpuPgpuCompatibilityLimitCode`](crate::nvml::VgpuPgpuCompatibilityLimitCode).
pub type nvmlVgpuPgpuCompatibilityLimitCode_enum = c_uint;

/// The C form of [`VgpuPgpuCompatibilityLimitCode`](crate::nvml::VgpuPgpuCompatibilityLimitCode).
pub type nvmlVgpuPgpuCompatibilityLimitCode_t = nvmlVgpuPgpuCompatibilityLimitCode_enum;

/// The C form of [`VgpuPgpuCompatibility`](crate::nvml::VgpuPgpuCompatibility).
#[repr(C)]
pub struct nvmlVgpuPgpuCompatibility_st {
    /// At offset 0.
    pub vgpuVmCompatibility: nvmlVgpuVmCompatibility_t,
    /// At offset 4.
    pub compatibilityLimitCode: nvmlVgpuPgpuCompatibilityLimitCode_t,
}
copy!(nvmlVgpuPgpuCompatibility_st);
layout!(nvmlVgpuPgpuCompatibility_st, size = 8, align = 4, compatibilityLimitCode = 4);

/// The C form of [`VgpuPgpuCompatibility`](crate::nvml::VgpuPgpuCompatibility).
pub type nvmlVgpuPgpuCompatibility_t = nvmlVgpuPgpuCompatibility_st;

/// The C form of [`VgpuPgpuMetadata`](crate::nvml::VgpuPgpuMetadata).
#[repr(C)]
pub struct nvmlVgpuPgpuMetadata_st {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub revision: c_uint,
    /// At offset 8.
    pub hostDriverVersion: [c_char; 80],
    /// At offset 88.
    pub pgpuVirtualizationCaps: c_uint,
    /// At offset 92.
    pub reserved: [c_uint; 5],
    /// At offset 112.
    pub hostSupportedVgpuRange: nvmlVgpuVersion_t,
    /// At offset 120.
    pub opaqueDataSize: c_uint,
    /// At offset 124.
    pub opaqueData: [c_char; 4],
}
copy!(nvmlVgpuPgpuMetadata_st);
layout!(
    nvmlVgpuPgpuMetadata_st, size = 128, align = 4, revision = 4, hostDriverVersion = 8,
    pgpuVirtualizationCaps = 88, reserved = 92, hostSupportedVgpuRange = 112,
    opaqueDataSize = 120, opaqueData = 124
);

/// The C form of [`VgpuPgpuMetadata`](crate::nvml::VgpuPgpuMetadata).
pub type nvmlVgpuPgpuMetadata_t = nvmlVgpuPgpuMetadata_st;

/// The C form of [`VgpuPlacementId`](crate::nvml::VgpuPlacementId).
pub type nvmlVgpuPlacementId_t = nvmlVgpuPlacementId_v1_t;

/// The C form of [`VgpuPlacementIdV1`](crate::nvml::VgpuPlacementIdV1).
#[repr(C)]
pub struct nvmlVgpuPlacementId_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub placementId: c_uint,
}
copy!(nvmlVgpuPlacementId_v1_t);
layout!(nvmlVgpuPlacementId_v1_t, size = 8, align = 4, placementId = 4);

/// The C form of [`VgpuPlacementList`](crate::nvml::VgpuPlacementList).
pub type nvmlVgpuPlacementList_t = nvmlVgpuPlacementList_v2_t;

/// The C form of [`VgpuPlacementListV1`](crate::nvml::VgpuPlacementListV1).
#[repr(C)]
pub struct nvmlVgpuPlacementList_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub placementSize: c_uint,
    /// At offset 8.
    pub count: c_uint,
    /// At offset 16.
    pub placementIds: *mut c_uint,
}
copy!(nvmlVgpuPlacementList_v1_t);
layout!(
    nvmlVgpuPlacementList_v1_t, size = 24, align = 8, placementSize = 4, count = 8,
    placementIds = 16
);

/// The C form of [`VgpuPlacementListV2`](crate::nvml::VgpuPlacementListV2).
#[repr(C)]
pub struct nvmlVgpuPlacementList_v2_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub placementSize: c_uint,
    /// At offset 8.
    pub count: c_uint,
    /// At offset 16.
    pub placementIds: *mut c_uint,
    /// At offset 24.
    pub mode: c_uint,
}
copy!(nvmlVgpuPlacementList_v2_t);
layout!(
    nvmlVgpuPlacementList_v2_t, size = 32, align = 8, placementSize = 4, count = 8,
    placementIds = 16, mode = 24
);

/// The C form of [`VgpuProcessUtilizationInfoV1`](crate::nvml::VgpuProcessUtilizationInfoV1).
#[repr(C)]
pub struct nvmlVgpuProcessUtilizationInfo_v1_t {
    /// At offset 0.
    pub processName: [c_char; 64],
    /// At offset 64.
    pub timeStamp: c_ulonglong,
    /// At offset 72.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 76.
    pub pid: c_uint,
    /// At offset 80.
    pub smUtil: c_uint,
    /// At offset 84.
    pub memUtil: c_uint,
    /// At offset 88.
    pub encUtil: c_uint,
    /// At offset 92.
    pub decUtil: c_uint,
    /// At offset 96.
    pub jpgUtil: c_uint,
    /// At offset 100.
    pub ofaUtil: c_uint,
}
copy!(nvmlVgpuProcessUtilizationInfo_v1_t);
layout!(
    nvmlVgpuProcessUtilizationInfo_v1_t, size = 104, align = 8, timeStamp = 64,
    vgpuInstance = 72, pid = 76, smUtil = 80, memUtil = 84, encUtil = 88, decUtil = 92,
    jpgUtil = 96, ofaUtil = 100
);

/// The C form of [`VgpuProcessUtilizationSample`](crate::nvml::VgpuProcessUtilizationSample).
#[repr(C)]
pub struct nvmlVgpuProcessUtilizationSample_st {
    /// At offset 0.
    pub vgpuInstance: nvmlVgpuInstance_t,
    /// At offset 4.
    pub pid: c_uint,
    /// At offset 8.
    pub processName: [c_char; 64],
    /// At offset 72.
    pub timeStamp: c_ulonglong,
    /// At offset 80.
    pub smUtil: c_uint,
    /// At offset 84.
    pub memUtil: c_uint,
    /// At offset 88.
    pub encUtil: c_uint,
    /// At offset 92.
    pub decUtil: c_uint,
}
copy!(nvmlVgpuProcessUtilizationSample_st);
layout!(
    nvmlVgpuProcessUtilizationSample_st, size = 96, align = 8, pid = 4, processName = 8,
    timeStamp = 72, smUtil = 80, memUtil = 84, encUtil = 88, decUtil = 92
);

/// The C form of [`VgpuProcessUtilizationSample`](crate::nvml::VgpuProcessUtilizationSample).
pub type nvmlVgpuProcessUtilizationSample_t = nvmlVgpuProcessUtilizationSample_st;

/// The C form of [`VgpuProcessesUtilizationInfo`](crate::nvml::VgpuProcessesUtilizationInfo).
pub type nvmlVgpuProcessesUtilizationInfo_t = nvmlVgpuProcessesUtilizationInfo_v1_t;

/// The C form of [`VgpuProcessesUtilizationInfoV1`](crate::nvml::VgpuProcessesUtilizationInfoV1).
#[repr(C)]
pub struct nvmlVgpuProcessesUtilizationInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub vgpuProcessCount: c_uint,
    /// At offset 8.
    pub lastSeenTimeStamp: c_ulonglong,
    /// At offset 16.
    pub vgpuProcUtilArray: *mut nvmlVgpuProcessUtilizationInfo_v1_t,
}
copy!(nvmlVgpuProcessesUtilizationInfo_v1_t);
layout!(
    nvmlVgpuProcessesUtilizationInfo_v1_t, size = 24, align = 8, vgpuProcessCount = 4,
    lastSeenTimeStamp = 8, vgpuProcUtilArray = 16
);

/// The C form of [`VgpuRuntimeState`](crate::nvml::VgpuRuntimeState).
pub type nvmlVgpuRuntimeState_t = nvmlVgpuRuntimeState_v1_t;

/// The C form of [`VgpuRuntimeStateV1`](crate::nvml::VgpuRuntimeStateV1).
#[repr(C)]
pub struct nvmlVgpuRuntimeState_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub size: c_ulonglong,
}
copy!(nvmlVgpuRuntimeState_v1_t);
layout!(nvmlVgpuRuntimeState_v1_t, size = 16, align = 8, size = 8);

/// The C form of [`VgpuSchedulerCapabilities`](crate::nvml::VgpuSchedulerCapabilities).
#[repr(C)]
pub struct nvmlVgpuSchedulerCapabilities_st {
    /// At offset 0.
    pub supportedSchedulers: [c_uint; 3],
    /// At offset 12.
    pub maxTimeslice: c_uint,
    /// At offset 16.
    pub minTimeslice: c_uint,
    /// At offset 20.
    pub isArrModeSupported: c_uint,
    /// At offset 24.
    pub maxFrequencyForARR: c_uint,
    /// At offset 28.
    pub minFrequencyForARR: c_uint,
    /// At offset 32.
    pub maxAvgFactorForARR: c_uint,
    /// At offset 36.
    pub minAvgFactorForARR: c_uint,
}
copy!(nvmlVgpuSchedulerCapabilities_st);
layout!(
    nvmlVgpuSchedulerCapabilities_st, size = 40, align = 4, maxTimeslice = 12,
    minTimeslice = 16, isArrModeSupported = 20, maxFrequencyForARR = 24,
    minFrequencyForARR = 28, maxAvgFactorForARR = 32, minAvgFactorForARR = 36
);

/// The C form of [`VgpuSchedulerCapabilities`](crate::nvml::VgpuSchedulerCapabilities).
pub type nvmlVgpuSchedulerCapabilities_t = nvmlVgpuSchedulerCapabilities_st;

/// The C form of [`VgpuSchedulerGetState`](crate::nvml::VgpuSchedulerGetState).
#[repr(C)]
pub struct nvmlVgpuSchedulerGetState_st {
    /// At offset 0.
    pub schedulerPolicy: c_uint,
    /// At offset 4.
    pub arrMode: c_uint,
    /// At offset 8.
    pub schedulerParams: nvmlVgpuSchedulerParams_t,
}
copy!(nvmlVgpuSchedulerGetState_st);
layout!(
    nvmlVgpuSchedulerGetState_st, size = 16, align = 4, arrMode = 4, schedulerParams = 8
);

/// The C form of [`VgpuSchedulerGetState`](crate::nvml::VgpuSchedulerGetState).
pub type nvmlVgpuSchedulerGetState_t = nvmlVgpuSchedulerGetState_st;

/// The C form of [`VgpuSchedulerLogEntry`](crate::nvml::VgpuSchedulerLogEntry).
#[repr(C)]
pub struct nvmlVgpuSchedulerLogEntries_st {
    /// At offset 0.
    pub timestamp: c_ulonglong,
    /// At offset 8.
    pub timeRunTotal: c_ulonglong,
    /// At offset 16.
    pub timeRun: c_ulonglong,
    /// At offset 24.
    pub swRunlistId: c_uint,
    /// At offset 32.
    pub targetTimeSlice: c_ulonglong,
    /// At offset 40.
    pub cumulativePreemptionTime: c_ulonglong,
}
copy!(nvmlVgpuSchedulerLogEntries_st);
layout!(
    nvmlVgpuSchedulerLogEntries_st, size = 48, align = 8, timeRunTotal = 8, timeRun = 16,
    swRunlistId = 24, targetTimeSlice = 32, cumulativePreemptionTime = 40
);

/// The C form of [`VgpuSchedulerLogEntry`](crate::nvml::VgpuSchedulerLogEntry).
pub type nvmlVgpuSchedulerLogEntry_t = nvmlVgpuSchedulerLogEntries_st;

/// The C form of [`VgpuSchedulerLogEntryV2`](crate::nvml::VgpuSchedulerLogEntryV2).
#[repr(C)]
pub struct nvmlVgpuSchedulerLogEntry_v2_t {
    /// At offset 0.
    pub timestamp: c_ulonglong,
    /// At offset 8.
    pub timeRunTotal: c_ulonglong,
    /// At offset 16.
    pub timeRun: c_ulonglong,
    /// At offset 24.
    pub swRunlistId: c_uint,
    /// At offset 32.
    pub targetTimeSlice: c_ulonglong,
    /// At offset 40.
    pub cumulativePreemptionTime: c_ulonglong,
    /// At offset 48.
    pub weight: c_uint,
}
copy!(nvmlVgpuSchedulerLogEntry_v2_t);
layout!(
    nvmlVgpuSchedulerLogEntry_v2_t, size = 56, align = 8, timeRunTotal = 8, timeRun = 16,
    swRunlistId = 24, targetTimeSlice = 32, cumulativePreemptionTime = 40, weight = 48
);

/// The C form of [`VgpuSchedulerLogInfo`](crate::nvml::VgpuSchedulerLogInfo).
pub type nvmlVgpuSchedulerLogInfo_t = nvmlVgpuSchedulerLogInfo_v1_t;

/// The C form of [`VgpuSchedulerLogInfoV1`](crate::nvml::VgpuSchedulerLogInfoV1).
#[repr(C)]
pub struct nvmlVgpuSchedulerLogInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub engineId: c_uint,
    /// At offset 8.
    pub schedulerPolicy: c_uint,
    /// At offset 12.
    pub arrMode: c_uint,
    /// At offset 16.
    pub schedulerParams: nvmlVgpuSchedulerParams_t,
    /// At offset 24.
    pub entriesCount: c_uint,
    /// At offset 32.
    pub logEntries: [nvmlVgpuSchedulerLogEntry_t; 200],
}
copy!(nvmlVgpuSchedulerLogInfo_v1_t);
layout!(
    nvmlVgpuSchedulerLogInfo_v1_t, size = 9632, align = 8, engineId = 4, schedulerPolicy
    = 8, arrMode = 12, schedulerParams = 16, entriesCount = 24, logEntries = 32
);

/// The C form of [`VgpuSchedulerLogInfoV2`](crate::nvml::VgpuSchedulerLogInfoV2).
#[repr(C)]
pub struct nvmlVgpuSchedulerLogInfo_v2_t {
    /// At offset 0.
    pub engineId: c_uint,
    /// At offset 4.
    pub schedulerPolicy: c_uint,
    /// At offset 8.
    pub avgFactor: c_uint,
    /// At offset 12.
    pub timeslice: c_uint,
    /// At offset 16.
    pub entriesCount: c_uint,
    /// At offset 24.
    pub logEntries: [nvmlVgpuSchedulerLogEntry_v2_t; 200],
}
copy!(nvmlVgpuSchedulerLogInfo_v2_t);
layout!(
    nvmlVgpuSchedulerLogInfo_v2_t, size = 11224, align = 8, schedulerPolicy = 4,
    avgFactor = 8, timeslice = 12, entriesCount = 16, logEntries = 24
);

/// The C form of [`VgpuSchedulerLog`](crate::nvml::VgpuSchedulerLog).
#[repr(C)]
pub struct nvmlVgpuSchedulerLog_st {
    /// At offset 0.
    pub engineId: c_uint,
    /// At offset 4.
    pub schedulerPolicy: c_uint,
    /// At offset 8.
    pub arrMode: c_uint,
    /// At offset 12.
    pub schedulerParams: nvmlVgpuSchedulerParams_t,
    /// At offset 20.
    pub entriesCount: c_uint,
    /// At offset 24.
    pub logEntries: [nvmlVgpuSchedulerLogEntry_t; 200],
}
copy!(nvmlVgpuSchedulerLog_st);
layout!(
    nvmlVgpuSchedulerLog_st, size = 9624, align = 8, schedulerPolicy = 4, arrMode = 8,
    schedulerParams = 12, entriesCount = 20, logEntries = 24
);

/// The C form of [`VgpuSchedulerLog`](crate::nvml::VgpuSchedulerLog).
pub type nvmlVgpuSchedulerLog_t = nvmlVgpuSchedulerLog_st;

/// The C form of [`VgpuSchedulerParams`](crate::nvml::VgpuSchedulerParams).
#[repr(C)]
pub union nvmlVgpuSchedulerParams_t {
    /// At offset 0.
    pub vgpuSchedDataWithARR: nvmlVgpuSchedulerParams_t__vgpuSchedDataWithARR,
    /// At offset 0.
    pub vgpuSchedData: nvmlVgpuSchedulerParams_t__vgpuSchedData,
}
copy!(nvmlVgpuSchedulerParams_t);
layout!(nvmlVgpuSchedulerParams_t, size = 8, align = 4);

/// The C form of [`VgpuSchedulerParamsVgpuSchedData`](crate::nvml::VgpuSchedulerParamsVgpuSchedData).
#[repr(C)]
pub struct nvmlVgpuSchedulerParams_t__vgpuSchedData {
    /// At offset 0.
    pub timeslice: c_uint,
}
copy!(nvmlVgpuSchedulerParams_t__vgpuSchedData);
layout!(nvmlVgpuSchedulerParams_t__vgpuSchedData, size = 4, align = 4);

/// The C form of [`VgpuSchedulerParamsVgpuSchedDataWithArr`](crate::nvml::VgpuSchedulerParamsVgpuSchedDataWithArr).
#[repr(C)]
pub struct nvmlVgpuSchedulerParams_t__vgpuSchedDataWithARR {
    /// At offset 0.
    pub avgFactor: c_uint,
    /// At offset 4.
    pub timeslice: c_uint,
}
copy!(nvmlVgpuSchedulerParams_t__vgpuSchedDataWithARR);
layout!(
    nvmlVgpuSchedulerParams_t__vgpuSchedDataWithARR, size = 8, align = 4, timeslice = 4
);

/// The C form of [`VgpuSchedulerSetParams`](crate::nvml::VgpuSchedulerSetParams).
#[repr(C)]
pub union nvmlVgpuSchedulerSetParams_t {
    /// At offset 0.
    pub vgpuSchedDataWithARR: nvmlVgpuSchedulerSetParams_t__vgpuSchedDataWithARR,
    /// At offset 0.
    pub vgpuSchedData: nvmlVgpuSchedulerSetParams_t__vgpuSchedData,
}
copy!(nvmlVgpuSchedulerSetParams_t);
layout!(nvmlVgpuSchedulerSetParams_t, size = 8, align = 4);

/// The C form of [`VgpuSchedulerSetParamsVgpuSchedData`](crate::nvml::VgpuSchedulerSetParamsVgpuSchedData).
#[repr(C)]
pub struct nvmlVgpuSchedulerSetParams_t__vgpuSchedData {
    /// At offset 0.
    pub timeslice: c_uint,
}
copy!(nvmlVgpuSchedulerSetParams_t__vgpuSchedData);
layout!(nvmlVgpuSchedulerSetParams_t__vgpuSchedData, size = 4, align = 4);

/// The C form of [`VgpuSchedulerSetParamsVgpuSchedDataWithArr`](crate::nvml::VgpuSchedulerSetParamsVgpuSchedDataWithArr).
#[repr(C)]
pub struct nvmlVgpuSchedulerSetParams_t__vgpuSchedDataWithARR {
    /// At offset 0.
    pub avgFactor: c_uint,
    /// At offset 4.
    pub frequency: c_uint,
}
copy!(nvmlVgpuSchedulerSetParams_t__vgpuSchedDataWithARR);
layout!(
    nvmlVgpuSchedulerSetParams_t__vgpuSchedDataWithARR, size = 8, align = 4, frequency =
    4
);

/// The C form of [`VgpuSchedulerSetState`](crate::nvml::VgpuSchedulerSetState).
#[repr(C)]
pub struct nvmlVgpuSchedulerSetState_st {
    /// At offset 0.
    pub schedulerPolicy: c_uint,
    /// At offset 4.
    pub enableARRMode: c_uint,
    /// At offset 8.
    pub schedulerParams: nvmlVgpuSchedulerSetParams_t,
}
copy!(nvmlVgpuSchedulerSetState_st);
layout!(
    nvmlVgpuSchedulerSetState_st, size = 16, align = 4, enableARRMode = 4,
    schedulerParams = 8
);

/// The C form of [`VgpuSchedulerSetState`](crate::nvml::VgpuSchedulerSetState).
pub type nvmlVgpuSchedulerSetState_t = nvmlVgpuSchedulerSetState_st;

/// The C form of [`VgpuSchedulerStateInfo`](crate::nvml::VgpuSchedulerStateInfo).
pub type nvmlVgpuSchedulerStateInfo_t = nvmlVgpuSchedulerStateInfo_v1_t;

/// The C form of [`VgpuSchedulerStateInfoV1`](crate::nvml::VgpuSchedulerStateInfoV1).
#[repr(C)]
pub struct nvmlVgpuSchedulerStateInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub engineId: c_uint,
    /// At offset 8.
    pub schedulerPolicy: c_uint,
    /// At offset 12.
    pub arrMode: c_uint,
    /// At offset 16.
    pub schedulerParams: nvmlVgpuSchedulerParams_t,
}
copy!(nvmlVgpuSchedulerStateInfo_v1_t);
layout!(
    nvmlVgpuSchedulerStateInfo_v1_t, size = 24, align = 4, engineId = 4, schedulerPolicy
    = 8, arrMode = 12, schedulerParams = 16
);

/// The C form of [`VgpuSchedulerStateInfoV2`](crate::nvml::VgpuSchedulerStateInfoV2).
#[repr(C)]
pub struct nvmlVgpuSchedulerStateInfo_v2_t {
    /// At offset 0.
    pub engineId: c_uint,
    /// At offset 4.
    pub schedulerPolicy: c_uint,
    /// At offset 8.
    pub avgFactor: c_uint,
    /// At offset 12.
    pub timeslice: c_uint,
}
copy!(nvmlVgpuSchedulerStateInfo_v2_t);
layout!(
    nvmlVgpuSchedulerStateInfo_v2_t, size = 16, align = 4, schedulerPolicy = 4, avgFactor
    = 8, timeslice = 12
);

/// The C form of [`VgpuSchedulerState`](crate::nvml::VgpuSchedulerState).
pub type nvmlVgpuSchedulerState_t = nvmlVgpuSchedulerState_v1_t;

/// The C form of [`VgpuSchedulerStateV1`](crate::nvml::VgpuSchedulerStateV1).
#[repr(C)]
pub struct nvmlVgpuSchedulerState_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub engineId: c_uint,
    /// At offset 8.
    pub schedulerPolicy: c_uint,
    /// At offset 12.
    pub enableARRMode: c_uint,
    /// At offset 16.
    pub schedulerParams: nvmlVgpuSchedulerSetParams_t,
}
copy!(nvmlVgpuSchedulerState_v1_t);
layout!(
    nvmlVgpuSchedulerState_v1_t, size = 24, align = 4, engineId = 4, schedulerPolicy = 8,
    enableARRMode = 12, schedulerParams = 16
);

/// The C form of [`VgpuSchedulerStateV2`](crate::nvml::VgpuSchedulerStateV2).
#[repr(C)]
pub struct nvmlVgpuSchedulerState_v2_t {
    /// At offset 0.
    pub engineId: c_uint,
    /// At offset 4.
    pub schedulerPolicy: c_uint,
    /// At offset 8.
    pub avgFactor: c_uint,
    /// At offset 12.
    pub frequency: c_uint,
}
copy!(nvmlVgpuSchedulerState_v2_t);
layout!(
    nvmlVgpuSchedulerState_v2_t, size = 16, align = 4, schedulerPolicy = 4, avgFactor =
    8, frequency = 12
);

/// The C form of [`VgpuTypeBar1Info`](crate::nvml::VgpuTypeBar1Info).
pub type nvmlVgpuTypeBar1Info_t = nvmlVgpuTypeBar1Info_v1_t;

/// The C form of [`VgpuTypeBar1InfoV1`](crate::nvml::VgpuTypeBar1InfoV1).
#[repr(C)]
pub struct nvmlVgpuTypeBar1Info_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 8.
    pub bar1Size: c_ulonglong,
}
copy!(nvmlVgpuTypeBar1Info_v1_t);
layout!(nvmlVgpuTypeBar1Info_v1_t, size = 16, align = 8, bar1Size = 8);

/// The C form of [`VgpuTypeIdInfo`](crate::nvml::VgpuTypeIdInfo).
pub type nvmlVgpuTypeIdInfo_t = nvmlVgpuTypeIdInfo_v1_t;

/// The C form of [`VgpuTypeIdInfoV1`](crate::nvml::VgpuTypeIdInfoV1).
#[repr(C)]
pub struct nvmlVgpuTypeIdInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub vgpuCount: c_uint,
    /// At offset 8.
    pub vgpuTypeIds: *mut nvmlVgpuTypeId_t,
}
copy!(nvmlVgpuTypeIdInfo_v1_t);
layout!(nvmlVgpuTypeIdInfo_v1_t, size = 16, align = 8, vgpuCount = 4, vgpuTypeIds = 8);

/// The C form of [`VgpuTypeId`](crate::nvml::VgpuTypeId).
pub type nvmlVgpuTypeId_t = c_uint;

/// The C form of [`VgpuTypeMaxInstance`](crate::nvml::VgpuTypeMaxInstance).
pub type nvmlVgpuTypeMaxInstance_t = nvmlVgpuTypeMaxInstance_v1_t;

/// The C form of [`VgpuTypeMaxInstanceV1`](crate::nvml::VgpuTypeMaxInstanceV1).
#[repr(C)]
pub struct nvmlVgpuTypeMaxInstance_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub vgpuTypeId: nvmlVgpuTypeId_t,
    /// At offset 8.
    pub maxInstancePerGI: c_uint,
}
copy!(nvmlVgpuTypeMaxInstance_v1_t);
layout!(
    nvmlVgpuTypeMaxInstance_v1_t, size = 12, align = 4, vgpuTypeId = 4, maxInstancePerGI
    = 8
);

/// The C form of [`VgpuVersion`](crate::nvml::VgpuVersion).
#[repr(C)]
pub struct nvmlVgpuVersion_st {
    /// At offset 0.
    pub minVersion: c_uint,
    /// At offset 4.
    pub maxVersion: c_uint,
}
copy!(nvmlVgpuVersion_st);
layout!(nvmlVgpuVersion_st, size = 8, align = 4, maxVersion = 4);

/// The C form of [`VgpuVersion`](crate::nvml::VgpuVersion).
pub type nvmlVgpuVersion_t = nvmlVgpuVersion_st;

/// The C form of [`VgpuVmCompatibility`](crate::nvml::VgpuVmCompatibility).
pub type nvmlVgpuVmCompatibility_enum = c_uint;

/// The C form of [`VgpuVmCompatibility`](crate::nvml::VgpuVmCompatibility).
pub type nvmlVgpuVmCompatibility_t = nvmlVgpuVmCompatibility_enum;

/// The C form of [`VgpuVmIdType`](crate::nvml::VgpuVmIdType).
pub type nvmlVgpuVmIdType = c_uint;

/// The C form of [`VgpuVmIdType`](crate::nvml::VgpuVmIdType).
pub type nvmlVgpuVmIdType_t = nvmlVgpuVmIdType;

/// The C form of [`ViolationTime`](crate::nvml::ViolationTime).
#[repr(C)]
pub struct nvmlViolationTime_st {
    /// At offset 0.
    pub referenceTime: c_ulonglong,
    /// At offset 8.
    pub violationTime: c_ulonglong,
}
copy!(nvmlViolationTime_st);
layout!(nvmlViolationTime_st, size = 16, align = 8, violationTime = 8);

/// The C form of [`ViolationTime`](crate::nvml::ViolationTime).
pub type nvmlViolationTime_t = nvmlViolationTime_st;

/// The C form of [`WorkloadPowerProfileCurrentProfiles`](crate::nvml::WorkloadPowerProfileCurrentProfiles).
pub type nvmlWorkloadPowerProfileCurrentProfiles_t = nvmlWorkloadPowerProfileCurrentProfiles_v1_t;

/// The C form of [`WorkloadPowerProfileCurrentProfilesV1`](crate::nvml::WorkloadPowerProfileCurrentProfilesV1).
#[repr(C)]
pub struct nvmlWorkloadPowerProfileCurrentProfiles_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub perfProfilesMask: nvmlMask255_t,
    /// At offset 36.
    pub requestedProfilesMask: nvmlMask255_t,
    /// At offset 68.
    pub enforcedProfilesMask: nvmlMask255_t,
}
copy!(nvmlWorkloadPowerProfileCurrentProfiles_v1_t);
layout!(
    nvmlWorkloadPowerProfileCurrentProfiles_v1_t, size = 100, align = 4, perfProfilesMask
    = 4, requestedProfilesMask = 36, enforcedProfilesMask = 68
);

/// The C form of [`WorkloadPowerProfileInfo`](crate::nvml::WorkloadPowerProfileInfo).
pub type nvmlWorkloadPowerProfileInfo_t = nvmlWorkloadPowerProfileInfo_v1_t;

/// The C form of [`WorkloadPowerProfileInfoV1`](crate::nvml::WorkloadPowerProfileInfoV1).
#[repr(C)]
pub struct nvmlWorkloadPowerProfileInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub profileId: c_uint,
    /// At offset 8.
    pub priority: c_uint,
    /// At offset 12.
    pub conflictingMask: nvmlMask255_t,
}
copy!(nvmlWorkloadPowerProfileInfo_v1_t);
layout!(
    nvmlWorkloadPowerProfileInfo_v1_t, size = 44, align = 4, profileId = 4, priority = 8,
    conflictingMask = 12
);

/// The C form of [`WorkloadPowerProfileProfilesInfo`](crate::nvml::WorkloadPowerProfileProfilesInfo).
pub type nvmlWorkloadPowerProfileProfilesInfo_t = nvmlWorkloadPowerProfileProfilesInfo_v1_t;

/// The C form of [`WorkloadPowerProfileProfilesInfoV1`](crate::nvml::WorkloadPowerProfileProfilesInfoV1).
#[repr(C)]
pub struct nvmlWorkloadPowerProfileProfilesInfo_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub perfProfilesMask: nvmlMask255_t,
    /// At offset 36.
    pub perfProfile: [nvmlWorkloadPowerProfileInfo_t; 255],
}
copy!(nvmlWorkloadPowerProfileProfilesInfo_v1_t);
layout!(
    nvmlWorkloadPowerProfileProfilesInfo_v1_t, size = 11256, align = 4, perfProfilesMask
    = 4, perfProfile = 36
);

/// The C form of [`WorkloadPowerProfileRequestedProfiles`](crate::nvml::WorkloadPowerProfileRequestedProfiles).
pub type nvmlWorkloadPowerProfileRequestedProfiles_t = nvmlWorkloadPowerProfileRequestedProfiles_v1_t;

/// The C form of [`WorkloadPowerProfileRequestedProfilesV1`](crate::nvml::WorkloadPowerProfileRequestedProfilesV1).
#[repr(C)]
pub struct nvmlWorkloadPowerProfileRequestedProfiles_v1_t {
    /// At offset 0.
    pub version: c_uint,
    /// At offset 4.
    pub requestedProfilesMask: nvmlMask255_t,
}
copy!(nvmlWorkloadPowerProfileRequestedProfiles_v1_t);
layout!(
    nvmlWorkloadPowerProfileRequestedProfiles_v1_t, size = 36, align = 4,
    requestedProfilesMask = 4
);

/// The C form of [`WorkloadPowerProfileUpdateProfilesV1`](crate::nvml::WorkloadPowerProfileUpdateProfilesV1).
#[repr(C)]
pub struct nvmlWorkloadPowerProfileUpdateProfiles_v1_t {
    /// At offset 0.
    pub operation: nvmlPowerProfileOperation_t,
    /// At offset 4.
    pub updateProfilesMask: nvmlMask255_t,
}
copy!(nvmlWorkloadPowerProfileUpdateProfiles_v1_t);
layout!(
    nvmlWorkloadPowerProfileUpdateProfiles_v1_t, size = 36, align = 4, updateProfilesMask
    = 4
);
