// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`BrandType::UNKNOWN`](crate::nvml::BrandType::UNKNOWN).
pub const NVML_BRAND_UNKNOWN: nvmlBrandType_enum = 0;

/// The C form of [`BrandType::QUADRO`](crate::nvml::BrandType::QUADRO).
pub const NVML_BRAND_QUADRO: nvmlBrandType_enum = 1;

/// The C form of [`BrandType::TESLA`](crate::nvml::BrandType::TESLA).
pub const NVML_BRAND_TESLA: nvmlBrandType_enum = 2;

/// The C form of [`BrandType::NVS`](crate::nvml::BrandType::NVS).
pub const NVML_BRAND_NVS: nvmlBrandType_enum = 3;

/// The C form of [`BrandType::GRID`](crate::nvml::BrandType::GRID).
pub const NVML_BRAND_GRID: nvmlBrandType_enum = 4;

/// The C form of [`BrandType::GEFORCE`](crate::nvml::BrandType::GEFORCE).
pub const NVML_BRAND_GEFORCE: nvmlBrandType_enum = 5;

/// The C form of [`BrandType::TITAN`](crate::nvml::BrandType::TITAN).
pub const NVML_BRAND_TITAN: nvmlBrandType_enum = 6;

/// The C form of [`BrandType::NVIDIA_VAPPS`](crate::nvml::BrandType::NVIDIA_VAPPS).
pub const NVML_BRAND_NVIDIA_VAPPS: nvmlBrandType_enum = 7;

/// The C form of [`BrandType::NVIDIA_VPC`](crate::nvml::BrandType::NVIDIA_VPC).
pub const NVML_BRAND_NVIDIA_VPC: nvmlBrandType_enum = 8;

/// The C form of [`BrandType::NVIDIA_VCS`](crate::nvml::BrandType::NVIDIA_VCS).
pub const NVML_BRAND_NVIDIA_VCS: nvmlBrandType_enum = 9;

/// The C form of [`BrandType::NVIDIA_VWS`](crate::nvml::BrandType::NVIDIA_VWS).
pub const NVML_BRAND_NVIDIA_VWS: nvmlBrandType_enum = 10;

/// The C form of [`BrandType::NVIDIA_CLOUD_GAMING`](crate::nvml::BrandType::NVIDIA_CLOUD_GAMING).
pub const NVML_BRAND_NVIDIA_CLOUD_GAMING: nvmlBrandType_enum = 11;

/// The C form of [`BrandType::NVIDIA_VGAMING`](crate::nvml::BrandType::NVIDIA_VGAMING).
pub const NVML_BRAND_NVIDIA_VGAMING: nvmlBrandType_enum = 11;

/// The C form of [`BrandType::QUADRO_RTX`](crate::nvml::BrandType::QUADRO_RTX).
pub const NVML_BRAND_QUADRO_RTX: nvmlBrandType_enum = 12;

/// The C form of [`BrandType::NVIDIA_RTX`](crate::nvml::BrandType::NVIDIA_RTX).
pub const NVML_BRAND_NVIDIA_RTX: nvmlBrandType_enum = 13;

/// The C form of [`BrandType::NVIDIA`](crate::nvml::BrandType::NVIDIA).
pub const NVML_BRAND_NVIDIA: nvmlBrandType_enum = 14;

/// The C form of [`BrandType::GEFORCE_RTX`](crate::nvml::BrandType::GEFORCE_RTX).
pub const NVML_BRAND_GEFORCE_RTX: nvmlBrandType_enum = 15;

/// The C form of [`BrandType::TITAN_RTX`](crate::nvml::BrandType::TITAN_RTX).
pub const NVML_BRAND_TITAN_RTX: nvmlBrandType_enum = 16;

/// The C form of [`BrandType::NVIDIA_DLA`](crate::nvml::BrandType::NVIDIA_DLA).
pub const NVML_BRAND_NVIDIA_DLA: nvmlBrandType_enum = 17;

/// The C form of [`BrandType::NVIDIA_NPU`](crate::nvml::BrandType::NVIDIA_NPU).
pub const NVML_BRAND_NVIDIA_NPU: nvmlBrandType_enum = 19;

/// The C form of [`BrandType::NVIDIA_VGAMEDEV`](crate::nvml::BrandType::NVIDIA_VGAMEDEV).
pub const NVML_BRAND_NVIDIA_VGAMEDEV: nvmlBrandType_enum = 18;

/// The C form of [`BrandType::COUNT`](crate::nvml::BrandType::COUNT).
pub const NVML_BRAND_COUNT: nvmlBrandType_enum = 20;

/// The C form of [`BridgeChipType::PLX`](crate::nvml::BridgeChipType::PLX).
pub const NVML_BRIDGE_CHIP_PLX: nvmlBridgeChipType_enum = 0;

/// The C form of [`BridgeChipType::BRO4`](crate::nvml::BridgeChipType::BRO4).
pub const NVML_BRIDGE_CHIP_BRO4: nvmlBridgeChipType_enum = 1;

/// The C form of [`CperType::GPU`](crate::nvml::CperType::GPU).
pub const NVML_CPER_ACCESS_TYPE_GPU: nvmlCPERType_t = 1;

/// The C form of [`ClockId::CURRENT`](crate::nvml::ClockId::CURRENT).
pub const NVML_CLOCK_ID_CURRENT: nvmlClockId_enum = 0;

/// The C form of [`ClockId::APP_CLOCK_TARGET`](crate::nvml::ClockId::APP_CLOCK_TARGET).
pub const NVML_CLOCK_ID_APP_CLOCK_TARGET: nvmlClockId_enum = 1;

/// The C form of [`ClockId::APP_CLOCK_DEFAULT`](crate::nvml::ClockId::APP_CLOCK_DEFAULT).
pub const NVML_CLOCK_ID_APP_CLOCK_DEFAULT: nvmlClockId_enum = 2;

/// The C form of [`ClockId::CUSTOMER_BOOST_MAX`](crate::nvml::ClockId::CUSTOMER_BOOST_MAX).
pub const NVML_CLOCK_ID_CUSTOMER_BOOST_MAX: nvmlClockId_enum = 3;

/// The C form of [`ClockId::COUNT`](crate::nvml::ClockId::COUNT).
pub const NVML_CLOCK_ID_COUNT: nvmlClockId_enum = 4;

/// The C form of [`ClockLimitId::RANGE_START`](crate::nvml::ClockLimitId::RANGE_START).
pub const NVML_CLOCK_LIMIT_ID_RANGE_START: nvmlClockLimitId_enum = 4294967040;

/// The C form of [`ClockLimitId::TDP`](crate::nvml::ClockLimitId::TDP).
pub const NVML_CLOCK_LIMIT_ID_TDP: nvmlClockLimitId_enum = 4294967041;

/// The C form of [`ClockLimitId::UNLIMITED`](crate::nvml::ClockLimitId::UNLIMITED).
pub const NVML_CLOCK_LIMIT_ID_UNLIMITED: nvmlClockLimitId_enum = 4294967042;

/// The C form of [`ClockType::GRAPHICS`](crate::nvml::ClockType::GRAPHICS).
pub const NVML_CLOCK_GRAPHICS: nvmlClockType_enum = 0;

/// The C form of [`ClockType::SM`](crate::nvml::ClockType::SM).
pub const NVML_CLOCK_SM: nvmlClockType_enum = 1;

/// The C form of [`ClockType::MEM`](crate::nvml::ClockType::MEM).
pub const NVML_CLOCK_MEM: nvmlClockType_enum = 2;

/// The C form of [`ClockType::VIDEO`](crate::nvml::ClockType::VIDEO).
pub const NVML_CLOCK_VIDEO: nvmlClockType_enum = 3;

/// The C form of [`ClockType::COUNT`](crate::nvml::ClockType::COUNT).
pub const NVML_CLOCK_COUNT: nvmlClockType_enum = 4;

/// The C form of [`ComputeMode::DEFAULT`](crate::nvml::ComputeMode::DEFAULT).
pub const NVML_COMPUTEMODE_DEFAULT: nvmlComputeMode_enum = 0;

/// The C form of [`ComputeMode::EXCLUSIVE_THREAD`](crate::nvml::ComputeMode::EXCLUSIVE_THREAD).
pub const NVML_COMPUTEMODE_EXCLUSIVE_THREAD: nvmlComputeMode_enum = 1;

/// The C form of [`ComputeMode::PROHIBITED`](crate::nvml::ComputeMode::PROHIBITED).
pub const NVML_COMPUTEMODE_PROHIBITED: nvmlComputeMode_enum = 2;

/// The C form of [`ComputeMode::EXCLUSIVE_PROCESS`](crate::nvml::ComputeMode::EXCLUSIVE_PROCESS).
pub const NVML_COMPUTEMODE_EXCLUSIVE_PROCESS: nvmlComputeMode_enum = 3;

/// The C form of [`ComputeMode::COUNT`](crate::nvml::ComputeMode::COUNT).
pub const NVML_COMPUTEMODE_COUNT: nvmlComputeMode_enum = 4;

/// The C form of [`CoolerControl::NONE`](crate::nvml::CoolerControl::NONE).
pub const NVML_THERMAL_COOLER_SIGNAL_NONE: nvmlCoolerControl_enum = 0;

/// The C form of [`CoolerControl::TOGGLE`](crate::nvml::CoolerControl::TOGGLE).
pub const NVML_THERMAL_COOLER_SIGNAL_TOGGLE: nvmlCoolerControl_enum = 1;

/// The C form of [`CoolerControl::VARIABLE`](crate::nvml::CoolerControl::VARIABLE).
pub const NVML_THERMAL_COOLER_SIGNAL_VARIABLE: nvmlCoolerControl_enum = 2;

/// The C form of [`CoolerControl::COUNT`](crate::nvml::CoolerControl::COUNT).
pub const NVML_THERMAL_COOLER_SIGNAL_COUNT: nvmlCoolerControl_enum = 3;

/// The C form of [`CoolerTarget::NONE`](crate::nvml::CoolerTarget::NONE).
pub const NVML_THERMAL_COOLER_TARGET_NONE: nvmlCoolerTarget_enum = 1;

/// The C form of [`CoolerTarget::GPU`](crate::nvml::CoolerTarget::GPU).
pub const NVML_THERMAL_COOLER_TARGET_GPU: nvmlCoolerTarget_enum = 2;

/// The C form of [`CoolerTarget::MEMORY`](crate::nvml::CoolerTarget::MEMORY).
pub const NVML_THERMAL_COOLER_TARGET_MEMORY: nvmlCoolerTarget_enum = 4;

/// The C form of [`CoolerTarget::POWER_SUPPLY`](crate::nvml::CoolerTarget::POWER_SUPPLY).
pub const NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY: nvmlCoolerTarget_enum = 8;

/// The C form of [`CoolerTarget::GPU_RELATED`](crate::nvml::CoolerTarget::GPU_RELATED).
pub const NVML_THERMAL_COOLER_TARGET_GPU_RELATED: nvmlCoolerTarget_enum = 14;

/// The C form of [`DetachGpuState::KEEP`](crate::nvml::DetachGpuState::KEEP).
pub const NVML_DETACH_GPU_KEEP: nvmlDetachGpuState_enum = 0;

/// The C form of [`DetachGpuState::REMOVE`](crate::nvml::DetachGpuState::REMOVE).
pub const NVML_DETACH_GPU_REMOVE: nvmlDetachGpuState_enum = 1;

/// The C form of [`DeviceAddressingModeType::NONE`](crate::nvml::DeviceAddressingModeType::NONE).
pub const NVML_DEVICE_ADDRESSING_MODE_NONE: nvmlDeviceAddressingModeType_t = 0;

/// The C form of [`DeviceAddressingModeType::HMM`](crate::nvml::DeviceAddressingModeType::HMM).
pub const NVML_DEVICE_ADDRESSING_MODE_HMM: nvmlDeviceAddressingModeType_t = 1;

/// The C form of [`DeviceAddressingModeType::ATS`](crate::nvml::DeviceAddressingModeType::ATS).
pub const NVML_DEVICE_ADDRESSING_MODE_ATS: nvmlDeviceAddressingModeType_t = 2;

/// The C form of [`DeviceGpuRecoveryAction::NONE`](crate::nvml::DeviceGpuRecoveryAction::NONE).
pub const NVML_GPU_RECOVERY_ACTION_NONE: nvmlDeviceGpuRecoveryAction_s = 0;

/// The C form of [`DeviceGpuRecoveryAction::GPU_RESET`](crate::nvml::DeviceGpuRecoveryAction::GPU_RESET).
pub const NVML_GPU_RECOVERY_ACTION_GPU_RESET: nvmlDeviceGpuRecoveryAction_s = 1;

/// The C form of [`DeviceGpuRecoveryAction::NODE_REBOOT`](crate::nvml::DeviceGpuRecoveryAction::NODE_REBOOT).
pub const NVML_GPU_RECOVERY_ACTION_NODE_REBOOT: nvmlDeviceGpuRecoveryAction_s = 2;

/// The C form of [`DeviceGpuRecoveryAction::DRAIN_P2P`](crate::nvml::DeviceGpuRecoveryAction::DRAIN_P2P).
pub const NVML_GPU_RECOVERY_ACTION_DRAIN_P2P: nvmlDeviceGpuRecoveryAction_s = 3;

/// The C form of [`DeviceGpuRecoveryAction::DRAIN_AND_RESET`](crate::nvml::DeviceGpuRecoveryAction::DRAIN_AND_RESET).
pub const NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET: nvmlDeviceGpuRecoveryAction_s = 4;

/// The C form of [`DeviceGpuRecoveryAction::RECOVER_IMEX_DOMAIN`](crate::nvml::DeviceGpuRecoveryAction::RECOVER_IMEX_DOMAIN).
pub const NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN: nvmlDeviceGpuRecoveryAction_s = 5;

/// The C form of [`DeviceGpuRecoveryAction::BUS_RESET`](crate::nvml::DeviceGpuRecoveryAction::BUS_RESET).
pub const NVML_GPU_RECOVERY_ACTION_BUS_RESET: nvmlDeviceGpuRecoveryAction_s = 6;

/// The C form of [`DeviceGpuRecoveryAction::SYSTEM_REBOOT`](crate::nvml::DeviceGpuRecoveryAction::SYSTEM_REBOOT).
pub const NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT: nvmlDeviceGpuRecoveryAction_s = 7;

/// The C form of [`DeviceVgpuCapability::FRACTIONAL_MULTI_VGPU`](crate::nvml::DeviceVgpuCapability::FRACTIONAL_MULTI_VGPU).
pub const NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: nvmlDeviceVgpuCapability_enum = 0;

/// The C form of [`DeviceVgpuCapability::HETEROGENEOUS_TIMESLICE_PROFILES`](crate::nvml::DeviceVgpuCapability::HETEROGENEOUS_TIMESLICE_PROFILES).
pub const NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES: nvmlDeviceVgpuCapability_enum = 1;

/// The C form of [`DeviceVgpuCapability::HETEROGENEOUS_TIMESLICE_SIZES`](crate::nvml::DeviceVgpuCapability::HETEROGENEOUS_TIMESLICE_SIZES).
pub const NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES: nvmlDeviceVgpuCapability_enum = 2;

/// The C form of [`DeviceVgpuCapability::READ_DEVICE_BUFFER_BW`](crate::nvml::DeviceVgpuCapability::READ_DEVICE_BUFFER_BW).
pub const NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: nvmlDeviceVgpuCapability_enum = 3;

/// The C form of [`DeviceVgpuCapability::WRITE_DEVICE_BUFFER_BW`](crate::nvml::DeviceVgpuCapability::WRITE_DEVICE_BUFFER_BW).
pub const NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: nvmlDeviceVgpuCapability_enum = 4;

/// The C form of [`DeviceVgpuCapability::DEVICE_STREAMING`](crate::nvml::DeviceVgpuCapability::DEVICE_STREAMING).
pub const NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING: nvmlDeviceVgpuCapability_enum = 5;

/// The C form of [`DeviceVgpuCapability::MINI_QUARTER_GPU`](crate::nvml::DeviceVgpuCapability::MINI_QUARTER_GPU).
pub const NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU: nvmlDeviceVgpuCapability_enum = 6;

/// The C form of [`DeviceVgpuCapability::COMPUTE_MEDIA_ENGINE_GPU`](crate::nvml::DeviceVgpuCapability::COMPUTE_MEDIA_ENGINE_GPU).
pub const NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: nvmlDeviceVgpuCapability_enum = 7;

/// The C form of [`DeviceVgpuCapability::WARM_UPDATE`](crate::nvml::DeviceVgpuCapability::WARM_UPDATE).
pub const NVML_DEVICE_VGPU_CAP_WARM_UPDATE: nvmlDeviceVgpuCapability_enum = 8;

/// The C form of [`DeviceVgpuCapability::HOMOGENEOUS_PLACEMENTS`](crate::nvml::DeviceVgpuCapability::HOMOGENEOUS_PLACEMENTS).
pub const NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: nvmlDeviceVgpuCapability_enum = 9;

/// The C form of [`DeviceVgpuCapability::MIG_TIMESLICING_SUPPORTED`](crate::nvml::DeviceVgpuCapability::MIG_TIMESLICING_SUPPORTED).
pub const NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED: nvmlDeviceVgpuCapability_enum = 10;

/// The C form of [`DeviceVgpuCapability::MIG_TIMESLICING_ENABLED`](crate::nvml::DeviceVgpuCapability::MIG_TIMESLICING_ENABLED).
pub const NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: nvmlDeviceVgpuCapability_enum = 11;

/// The C form of [`DeviceVgpuCapability::UVM_STUN`](crate::nvml::DeviceVgpuCapability::UVM_STUN).
pub const NVML_DEVICE_VGPU_CAP_UVM_STUN: nvmlDeviceVgpuCapability_enum = 12;

/// The C form of [`DeviceVgpuCapability::COUNT`](crate::nvml::DeviceVgpuCapability::COUNT).
pub const NVML_DEVICE_VGPU_CAP_COUNT: nvmlDeviceVgpuCapability_enum = 13;

/// The C form of [`DriverModel::WDDM`](crate::nvml::DriverModel::WDDM).
pub const NVML_DRIVER_WDDM: nvmlDriverModel_enum = 0;

/// The C form of [`DriverModel::WDM`](crate::nvml::DriverModel::WDM).
pub const NVML_DRIVER_WDM: nvmlDriverModel_enum = 1;

/// The C form of [`DriverModel::MCDM`](crate::nvml::DriverModel::MCDM).
pub const NVML_DRIVER_MCDM: nvmlDriverModel_enum = 2;

/// The C form of [`EccCounterType::VOLATILE_ECC`](crate::nvml::EccCounterType::VOLATILE_ECC).
pub const NVML_VOLATILE_ECC: nvmlEccCounterType_enum = 0;

/// The C form of [`EccCounterType::AGGREGATE_ECC`](crate::nvml::EccCounterType::AGGREGATE_ECC).
pub const NVML_AGGREGATE_ECC: nvmlEccCounterType_enum = 1;

/// The C form of [`EccCounterType::COUNT`](crate::nvml::EccCounterType::COUNT).
pub const NVML_ECC_COUNTER_TYPE_COUNT: nvmlEccCounterType_enum = 2;

/// The C form of [`EnableState::DISABLED`](crate::nvml::EnableState::DISABLED).
pub const NVML_FEATURE_DISABLED: nvmlEnableState_enum = 0;

/// The C form of [`EnableState::ENABLED`](crate::nvml::EnableState::ENABLED).
pub const NVML_FEATURE_ENABLED: nvmlEnableState_enum = 1;

/// The C form of [`EncoderType::H264`](crate::nvml::EncoderType::H264).
pub const NVML_ENCODER_QUERY_H264: nvmlEncoderQueryType_enum = 0;

/// The C form of [`EncoderType::HEVC`](crate::nvml::EncoderType::HEVC).
pub const NVML_ENCODER_QUERY_HEVC: nvmlEncoderQueryType_enum = 1;

/// The C form of [`EncoderType::AV1`](crate::nvml::EncoderType::AV1).
pub const NVML_ENCODER_QUERY_AV1: nvmlEncoderQueryType_enum = 2;

/// The C form of [`EncoderType::UNKNOWN`](crate::nvml::EncoderType::UNKNOWN).
pub const NVML_ENCODER_QUERY_UNKNOWN: nvmlEncoderQueryType_enum = 255;

/// The C form of [`EventDataType::NVML_EVENT`](crate::nvml::EventDataType::NVML_EVENT).
pub const NVML_EVENT_DATA_TYPE_NVML_EVENT: nvmlEventDataType_t = 0;

/// The C form of [`EventDataType::GPU_OPERATIONAL_EVENT`](crate::nvml::EventDataType::GPU_OPERATIONAL_EVENT).
pub const NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT: nvmlEventDataType_t = 1;

/// The C form of [`FbcSessionType::UNKNOWN`](crate::nvml::FbcSessionType::UNKNOWN).
pub const NVML_FBC_SESSION_TYPE_UNKNOWN: nvmlFBCSessionType_enum = 0;

/// The C form of [`FbcSessionType::TOSYS`](crate::nvml::FbcSessionType::TOSYS).
pub const NVML_FBC_SESSION_TYPE_TOSYS: nvmlFBCSessionType_enum = 1;

/// The C form of [`FbcSessionType::CUDA`](crate::nvml::FbcSessionType::CUDA).
pub const NVML_FBC_SESSION_TYPE_CUDA: nvmlFBCSessionType_enum = 2;

/// The C form of [`FbcSessionType::VID`](crate::nvml::FbcSessionType::VID).
pub const NVML_FBC_SESSION_TYPE_VID: nvmlFBCSessionType_enum = 3;

/// The C form of [`FbcSessionType::HWENC`](crate::nvml::FbcSessionType::HWENC).
pub const NVML_FBC_SESSION_TYPE_HWENC: nvmlFBCSessionType_enum = 4;

/// The C form of [`FanState::NORMAL`](crate::nvml::FanState::NORMAL).
pub const NVML_FAN_NORMAL: nvmlFanState_enum = 0;

/// The C form of [`FanState::FAILED`](crate::nvml::FanState::FAILED).
pub const NVML_FAN_FAILED: nvmlFanState_enum = 1;

/// The C form of [`GpuOperationMode::ALL_ON`](crate::nvml::GpuOperationMode::ALL_ON).
pub const NVML_GOM_ALL_ON: nvmlGom_enum = 0;

/// The C form of [`GpuOperationMode::COMPUTE`](crate::nvml::GpuOperationMode::COMPUTE).
pub const NVML_GOM_COMPUTE: nvmlGom_enum = 1;

/// The C form of [`GpuOperationMode::LOW_DP`](crate::nvml::GpuOperationMode::LOW_DP).
pub const NVML_GOM_LOW_DP: nvmlGom_enum = 2;

/// The C form of [`GpmMetricId::GRAPHICS_UTIL`](crate::nvml::GpmMetricId::GRAPHICS_UTIL).
pub const NVML_GPM_METRIC_GRAPHICS_UTIL: nvmlGpmMetricId_t = 1;

/// The C form of [`GpmMetricId::SM_UTIL`](crate::nvml::GpmMetricId::SM_UTIL).
pub const NVML_GPM_METRIC_SM_UTIL: nvmlGpmMetricId_t = 2;

/// The C form of [`GpmMetricId::SM_OCCUPANCY`](crate::nvml::GpmMetricId::SM_OCCUPANCY).
pub const NVML_GPM_METRIC_SM_OCCUPANCY: nvmlGpmMetricId_t = 3;

/// The C form of [`GpmMetricId::INTEGER_UTIL`](crate::nvml::GpmMetricId::INTEGER_UTIL).
pub const NVML_GPM_METRIC_INTEGER_UTIL: nvmlGpmMetricId_t = 4;

/// The C form of [`GpmMetricId::ANY_TENSOR_UTIL`](crate::nvml::GpmMetricId::ANY_TENSOR_UTIL).
pub const NVML_GPM_METRIC_ANY_TENSOR_UTIL: nvmlGpmMetricId_t = 5;

/// The C form of [`GpmMetricId::DFMA_TENSOR_UTIL`](crate::nvml::GpmMetricId::DFMA_TENSOR_UTIL).
pub const NVML_GPM_METRIC_DFMA_TENSOR_UTIL: nvmlGpmMetricId_t = 6;

/// The C form of [`GpmMetricId::HMMA_TENSOR_UTIL`](crate::nvml::GpmMetricId::HMMA_TENSOR_UTIL).
pub const NVML_GPM_METRIC_HMMA_TENSOR_UTIL: nvmlGpmMetricId_t = 7;

/// The C form of [`GpmMetricId::DMMA_TENSOR_UTIL`](crate::nvml::GpmMetricId::DMMA_TENSOR_UTIL).
pub const NVML_GPM_METRIC_DMMA_TENSOR_UTIL: nvmlGpmMetricId_t = 8;

/// The C form of [`GpmMetricId::IMMA_TENSOR_UTIL`](crate::nvml::GpmMetricId::IMMA_TENSOR_UTIL).
pub const NVML_GPM_METRIC_IMMA_TENSOR_UTIL: nvmlGpmMetricId_t = 9;

/// The C form of [`GpmMetricId::DRAM_BW_UTIL`](crate::nvml::GpmMetricId::DRAM_BW_UTIL).
pub const NVML_GPM_METRIC_DRAM_BW_UTIL: nvmlGpmMetricId_t = 10;

/// The C form of [`GpmMetricId::FP64_UTIL`](crate::nvml::GpmMetricId::FP64_UTIL).
pub const NVML_GPM_METRIC_FP64_UTIL: nvmlGpmMetricId_t = 11;

/// The C form of [`GpmMetricId::FP32_UTIL`](crate::nvml::GpmMetricId::FP32_UTIL).
pub const NVML_GPM_METRIC_FP32_UTIL: nvmlGpmMetricId_t = 12;

/// The C form of [`GpmMetricId::FP16_UTIL`](crate::nvml::GpmMetricId::FP16_UTIL).
pub const NVML_GPM_METRIC_FP16_UTIL: nvmlGpmMetricId_t = 13;

/// The C form of [`GpmMetricId::PCIE_TX_PER_SEC`](crate::nvml::GpmMetricId::PCIE_TX_PER_SEC).
pub const NVML_GPM_METRIC_PCIE_TX_PER_SEC: nvmlGpmMetricId_t = 20;

/// The C form of [`GpmMetricId::PCIE_RX_PER_SEC`](crate::nvml::GpmMetricId::PCIE_RX_PER_SEC).
pub const NVML_GPM_METRIC_PCIE_RX_PER_SEC: nvmlGpmMetricId_t = 21;

/// The C form of [`GpmMetricId::NVDEC_0_UTIL`](crate::nvml::GpmMetricId::NVDEC_0_UTIL).
pub const NVML_GPM_METRIC_NVDEC_0_UTIL: nvmlGpmMetricId_t = 30;

/// The C form of [`GpmMetricId::NVDEC_1_UTIL`](crate::nvml::GpmMetricId::NVDEC_1_UTIL).
pub const NVML_GPM_METRIC_NVDEC_1_UTIL: nvmlGpmMetricId_t = 31;

/// The C form of [`GpmMetricId::NVDEC_2_UTIL`](crate::nvml::GpmMetricId::NVDEC_2_UTIL).
pub const NVML_GPM_METRIC_NVDEC_2_UTIL: nvmlGpmMetricId_t = 32;

/// The C form of [`GpmMetricId::NVDEC_3_UTIL`](crate::nvml::GpmMetricId::NVDEC_3_UTIL).
pub const NVML_GPM_METRIC_NVDEC_3_UTIL: nvmlGpmMetricId_t = 33;

/// The C form of [`GpmMetricId::NVDEC_4_UTIL`](crate::nvml::GpmMetricId::NVDEC_4_UTIL).
pub const NVML_GPM_METRIC_NVDEC_4_UTIL: nvmlGpmMetricId_t = 34;

/// The C form of [`GpmMetricId::NVDEC_5_UTIL`](crate::nvml::GpmMetricId::NVDEC_5_UTIL).
pub const NVML_GPM_METRIC_NVDEC_5_UTIL: nvmlGpmMetricId_t = 35;

/// The C form of [`GpmMetricId::NVDEC_6_UTIL`](crate::nvml::GpmMetricId::NVDEC_6_UTIL).
pub const NVML_GPM_METRIC_NVDEC_6_UTIL: nvmlGpmMetricId_t = 36;

/// The C form of [`GpmMetricId::NVDEC_7_UTIL`](crate::nvml::GpmMetricId::NVDEC_7_UTIL).
pub const NVML_GPM_METRIC_NVDEC_7_UTIL: nvmlGpmMetricId_t = 37;

/// The C form of [`GpmMetricId::NVJPG_0_UTIL`](crate::nvml::GpmMetricId::NVJPG_0_UTIL).
pub const NVML_GPM_METRIC_NVJPG_0_UTIL: nvmlGpmMetricId_t = 40;

/// The C form of [`GpmMetricId::NVJPG_1_UTIL`](crate::nvml::GpmMetricId::NVJPG_1_UTIL).
pub const NVML_GPM_METRIC_NVJPG_1_UTIL: nvmlGpmMetricId_t = 41;

/// The C form of [`GpmMetricId::NVJPG_2_UTIL`](crate::nvml::GpmMetricId::NVJPG_2_UTIL).
pub const NVML_GPM_METRIC_NVJPG_2_UTIL: nvmlGpmMetricId_t = 42;

/// The C form of [`GpmMetricId::NVJPG_3_UTIL`](crate::nvml::GpmMetricId::NVJPG_3_UTIL).
pub const NVML_GPM_METRIC_NVJPG_3_UTIL: nvmlGpmMetricId_t = 43;

/// The C form of [`GpmMetricId::NVJPG_4_UTIL`](crate::nvml::GpmMetricId::NVJPG_4_UTIL).
pub const NVML_GPM_METRIC_NVJPG_4_UTIL: nvmlGpmMetricId_t = 44;

/// The C form of [`GpmMetricId::NVJPG_5_UTIL`](crate::nvml::GpmMetricId::NVJPG_5_UTIL).
pub const NVML_GPM_METRIC_NVJPG_5_UTIL: nvmlGpmMetricId_t = 45;

/// The C form of [`GpmMetricId::NVJPG_6_UTIL`](crate::nvml::GpmMetricId::NVJPG_6_UTIL).
pub const NVML_GPM_METRIC_NVJPG_6_UTIL: nvmlGpmMetricId_t = 46;

/// The C form of [`GpmMetricId::NVJPG_7_UTIL`](crate::nvml::GpmMetricId::NVJPG_7_UTIL).
pub const NVML_GPM_METRIC_NVJPG_7_UTIL: nvmlGpmMetricId_t = 47;

/// The C form of [`GpmMetricId::NVOFA_0_UTIL`](crate::nvml::GpmMetricId::NVOFA_0_UTIL).
pub const NVML_GPM_METRIC_NVOFA_0_UTIL: nvmlGpmMetricId_t = 50;

/// The C form of [`GpmMetricId::NVOFA_1_UTIL`](crate::nvml::GpmMetricId::NVOFA_1_UTIL).
pub const NVML_GPM_METRIC_NVOFA_1_UTIL: nvmlGpmMetricId_t = 51;

/// The C form of [`GpmMetricId::NVLINK_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 60;

/// The C form of [`GpmMetricId::NVLINK_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 61;

/// The C form of [`GpmMetricId::NVLINK_L0_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L0_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC: nvmlGpmMetricId_t = 62;

/// The C form of [`GpmMetricId::NVLINK_L0_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L0_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC: nvmlGpmMetricId_t = 63;

/// The C form of [`GpmMetricId::NVLINK_L1_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L1_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC: nvmlGpmMetricId_t = 64;

/// The C form of [`GpmMetricId::NVLINK_L1_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L1_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC: nvmlGpmMetricId_t = 65;

/// The C form of [`GpmMetricId::NVLINK_L2_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L2_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC: nvmlGpmMetricId_t = 66;

/// The C form of [`GpmMetricId::NVLINK_L2_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L2_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC: nvmlGpmMetricId_t = 67;

/// The C form of [`GpmMetricId::NVLINK_L3_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L3_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC: nvmlGpmMetricId_t = 68;

/// The C form of [`GpmMetricId::NVLINK_L3_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L3_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC: nvmlGpmMetricId_t = 69;

/// The C form of [`GpmMetricId::NVLINK_L4_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L4_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC: nvmlGpmMetricId_t = 70;

/// The C form of [`GpmMetricId::NVLINK_L4_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L4_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC: nvmlGpmMetricId_t = 71;

/// The C form of [`GpmMetricId::NVLINK_L5_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L5_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC: nvmlGpmMetricId_t = 72;

/// The C form of [`GpmMetricId::NVLINK_L5_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L5_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC: nvmlGpmMetricId_t = 73;

/// The C form of [`GpmMetricId::NVLINK_L6_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L6_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC: nvmlGpmMetricId_t = 74;

/// The C form of [`GpmMetricId::NVLINK_L6_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L6_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC: nvmlGpmMetricId_t = 75;

/// The C form of [`GpmMetricId::NVLINK_L7_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L7_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC: nvmlGpmMetricId_t = 76;

/// The C form of [`GpmMetricId::NVLINK_L7_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L7_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC: nvmlGpmMetricId_t = 77;

/// The C form of [`GpmMetricId::NVLINK_L8_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L8_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC: nvmlGpmMetricId_t = 78;

/// The C form of [`GpmMetricId::NVLINK_L8_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L8_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC: nvmlGpmMetricId_t = 79;

/// The C form of [`GpmMetricId::NVLINK_L9_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L9_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC: nvmlGpmMetricId_t = 80;

/// The C form of [`GpmMetricId::NVLINK_L9_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L9_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC: nvmlGpmMetricId_t = 81;

/// The C form of [`GpmMetricId::NVLINK_L10_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L10_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC: nvmlGpmMetricId_t = 82;

/// The C form of [`GpmMetricId::NVLINK_L10_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L10_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC: nvmlGpmMetricId_t = 83;

/// The C form of [`GpmMetricId::NVLINK_L11_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L11_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC: nvmlGpmMetricId_t = 84;

/// The C form of [`GpmMetricId::NVLINK_L11_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L11_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC: nvmlGpmMetricId_t = 85;

/// The C form of [`GpmMetricId::NVLINK_L12_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L12_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC: nvmlGpmMetricId_t = 86;

/// The C form of [`GpmMetricId::NVLINK_L12_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L12_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC: nvmlGpmMetricId_t = 87;

/// The C form of [`GpmMetricId::NVLINK_L13_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L13_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC: nvmlGpmMetricId_t = 88;

/// The C form of [`GpmMetricId::NVLINK_L13_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L13_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC: nvmlGpmMetricId_t = 89;

/// The C form of [`GpmMetricId::NVLINK_L14_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L14_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC: nvmlGpmMetricId_t = 90;

/// The C form of [`GpmMetricId::NVLINK_L14_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L14_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC: nvmlGpmMetricId_t = 91;

/// The C form of [`GpmMetricId::NVLINK_L15_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L15_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC: nvmlGpmMetricId_t = 92;

/// The C form of [`GpmMetricId::NVLINK_L15_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L15_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC: nvmlGpmMetricId_t = 93;

/// The C form of [`GpmMetricId::NVLINK_L16_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L16_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC: nvmlGpmMetricId_t = 94;

/// The C form of [`GpmMetricId::NVLINK_L16_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L16_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC: nvmlGpmMetricId_t = 95;

/// The C form of [`GpmMetricId::NVLINK_L17_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L17_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC: nvmlGpmMetricId_t = 96;

/// The C form of [`GpmMetricId::NVLINK_L17_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L17_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC: nvmlGpmMetricId_t = 97;

/// The C form of [`GpmMetricId::C2C_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 100;

/// The C form of [`GpmMetricId::C2C_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 101;

/// The C form of [`GpmMetricId::C2C_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 102;

/// The C form of [`GpmMetricId::C2C_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 103;

/// The C form of [`GpmMetricId::C2C_LINK0_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK0_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 104;

/// The C form of [`GpmMetricId::C2C_LINK0_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK0_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 105;

/// The C form of [`GpmMetricId::C2C_LINK0_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK0_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 106;

/// The C form of [`GpmMetricId::C2C_LINK0_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK0_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 107;

/// The C form of [`GpmMetricId::C2C_LINK1_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK1_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 108;

/// The C form of [`GpmMetricId::C2C_LINK1_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK1_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 109;

/// The C form of [`GpmMetricId::C2C_LINK1_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK1_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 110;

/// The C form of [`GpmMetricId::C2C_LINK1_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK1_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 111;

/// The C form of [`GpmMetricId::C2C_LINK2_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK2_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 112;

/// The C form of [`GpmMetricId::C2C_LINK2_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK2_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 113;

/// The C form of [`GpmMetricId::C2C_LINK2_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK2_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 114;

/// The C form of [`GpmMetricId::C2C_LINK2_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK2_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 115;

/// The C form of [`GpmMetricId::C2C_LINK3_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK3_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 116;

/// The C form of [`GpmMetricId::C2C_LINK3_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK3_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 117;

/// The C form of [`GpmMetricId::C2C_LINK3_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK3_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 118;

/// The C form of [`GpmMetricId::C2C_LINK3_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK3_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 119;

/// The C form of [`GpmMetricId::C2C_LINK4_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK4_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 120;

/// The C form of [`GpmMetricId::C2C_LINK4_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK4_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 121;

/// The C form of [`GpmMetricId::C2C_LINK4_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK4_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 122;

/// The C form of [`GpmMetricId::C2C_LINK4_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK4_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 123;

/// The C form of [`GpmMetricId::C2C_LINK5_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK5_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 124;

/// The C form of [`GpmMetricId::C2C_LINK5_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK5_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 125;

/// The C form of [`GpmMetricId::C2C_LINK5_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK5_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 126;

/// The C form of [`GpmMetricId::C2C_LINK5_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK5_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 127;

/// The C form of [`GpmMetricId::C2C_LINK6_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK6_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 128;

/// The C form of [`GpmMetricId::C2C_LINK6_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK6_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 129;

/// The C form of [`GpmMetricId::C2C_LINK6_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK6_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 130;

/// The C form of [`GpmMetricId::C2C_LINK6_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK6_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 131;

/// The C form of [`GpmMetricId::C2C_LINK7_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK7_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 132;

/// The C form of [`GpmMetricId::C2C_LINK7_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK7_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 133;

/// The C form of [`GpmMetricId::C2C_LINK7_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK7_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 134;

/// The C form of [`GpmMetricId::C2C_LINK7_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK7_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 135;

/// The C form of [`GpmMetricId::C2C_LINK8_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK8_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 136;

/// The C form of [`GpmMetricId::C2C_LINK8_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK8_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 137;

/// The C form of [`GpmMetricId::C2C_LINK8_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK8_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 138;

/// The C form of [`GpmMetricId::C2C_LINK8_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK8_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 139;

/// The C form of [`GpmMetricId::C2C_LINK9_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK9_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 140;

/// The C form of [`GpmMetricId::C2C_LINK9_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK9_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 141;

/// The C form of [`GpmMetricId::C2C_LINK9_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK9_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 142;

/// The C form of [`GpmMetricId::C2C_LINK9_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK9_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 143;

/// The C form of [`GpmMetricId::C2C_LINK10_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK10_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 144;

/// The C form of [`GpmMetricId::C2C_LINK10_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK10_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 145;

/// The C form of [`GpmMetricId::C2C_LINK10_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK10_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 146;

/// The C form of [`GpmMetricId::C2C_LINK10_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK10_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 147;

/// The C form of [`GpmMetricId::C2C_LINK11_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK11_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 148;

/// The C form of [`GpmMetricId::C2C_LINK11_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK11_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 149;

/// The C form of [`GpmMetricId::C2C_LINK11_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK11_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 150;

/// The C form of [`GpmMetricId::C2C_LINK11_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK11_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 151;

/// The C form of [`GpmMetricId::C2C_LINK12_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK12_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 152;

/// The C form of [`GpmMetricId::C2C_LINK12_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK12_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 153;

/// The C form of [`GpmMetricId::C2C_LINK12_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK12_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 154;

/// The C form of [`GpmMetricId::C2C_LINK12_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK12_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 155;

/// The C form of [`GpmMetricId::C2C_LINK13_TOTAL_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK13_TOTAL_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC: nvmlGpmMetricId_t = 156;

/// The C form of [`GpmMetricId::C2C_LINK13_TOTAL_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK13_TOTAL_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC: nvmlGpmMetricId_t = 157;

/// The C form of [`GpmMetricId::C2C_LINK13_DATA_TX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK13_DATA_TX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC: nvmlGpmMetricId_t = 158;

/// The C form of [`GpmMetricId::C2C_LINK13_DATA_RX_PER_SEC`](crate::nvml::GpmMetricId::C2C_LINK13_DATA_RX_PER_SEC).
pub const NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC: nvmlGpmMetricId_t = 159;

/// The C form of [`GpmMetricId::HOSTMEM_CACHE_HIT`](crate::nvml::GpmMetricId::HOSTMEM_CACHE_HIT).
pub const NVML_GPM_METRIC_HOSTMEM_CACHE_HIT: nvmlGpmMetricId_t = 160;

/// The C form of [`GpmMetricId::HOSTMEM_CACHE_MISS`](crate::nvml::GpmMetricId::HOSTMEM_CACHE_MISS).
pub const NVML_GPM_METRIC_HOSTMEM_CACHE_MISS: nvmlGpmMetricId_t = 161;

/// The C form of [`GpmMetricId::PEERMEM_CACHE_HIT`](crate::nvml::GpmMetricId::PEERMEM_CACHE_HIT).
pub const NVML_GPM_METRIC_PEERMEM_CACHE_HIT: nvmlGpmMetricId_t = 162;

/// The C form of [`GpmMetricId::PEERMEM_CACHE_MISS`](crate::nvml::GpmMetricId::PEERMEM_CACHE_MISS).
pub const NVML_GPM_METRIC_PEERMEM_CACHE_MISS: nvmlGpmMetricId_t = 163;

/// The C form of [`GpmMetricId::DRAM_CACHE_HIT`](crate::nvml::GpmMetricId::DRAM_CACHE_HIT).
pub const NVML_GPM_METRIC_DRAM_CACHE_HIT: nvmlGpmMetricId_t = 164;

/// The C form of [`GpmMetricId::DRAM_CACHE_MISS`](crate::nvml::GpmMetricId::DRAM_CACHE_MISS).
pub const NVML_GPM_METRIC_DRAM_CACHE_MISS: nvmlGpmMetricId_t = 165;

/// The C form of [`GpmMetricId::NVENC_0_UTIL`](crate::nvml::GpmMetricId::NVENC_0_UTIL).
pub const NVML_GPM_METRIC_NVENC_0_UTIL: nvmlGpmMetricId_t = 166;

/// The C form of [`GpmMetricId::NVENC_1_UTIL`](crate::nvml::GpmMetricId::NVENC_1_UTIL).
pub const NVML_GPM_METRIC_NVENC_1_UTIL: nvmlGpmMetricId_t = 167;

/// The C form of [`GpmMetricId::NVENC_2_UTIL`](crate::nvml::GpmMetricId::NVENC_2_UTIL).
pub const NVML_GPM_METRIC_NVENC_2_UTIL: nvmlGpmMetricId_t = 168;

/// The C form of [`GpmMetricId::NVENC_3_UTIL`](crate::nvml::GpmMetricId::NVENC_3_UTIL).
pub const NVML_GPM_METRIC_NVENC_3_UTIL: nvmlGpmMetricId_t = 169;

/// The C form of [`GpmMetricId::GR0_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR0_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 170;

/// The C form of [`GpmMetricId::GR0_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR0_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 171;

/// The C form of [`GpmMetricId::GR0_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR0_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR0_CTXSW_REQUESTS: nvmlGpmMetricId_t = 172;

/// The C form of [`GpmMetricId::GR0_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR0_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 173;

/// The C form of [`GpmMetricId::GR0_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR0_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 174;

/// The C form of [`GpmMetricId::GR1_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR1_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 175;

/// The C form of [`GpmMetricId::GR1_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR1_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 176;

/// The C form of [`GpmMetricId::GR1_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR1_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR1_CTXSW_REQUESTS: nvmlGpmMetricId_t = 177;

/// The C form of [`GpmMetricId::GR1_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR1_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 178;

/// The C form of [`GpmMetricId::GR1_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR1_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 179;

/// The C form of [`GpmMetricId::GR2_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR2_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 180;

/// The C form of [`GpmMetricId::GR2_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR2_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 181;

/// The C form of [`GpmMetricId::GR2_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR2_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR2_CTXSW_REQUESTS: nvmlGpmMetricId_t = 182;

/// The C form of [`GpmMetricId::GR2_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR2_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 183;

/// The C form of [`GpmMetricId::GR2_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR2_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 184;

/// The C form of [`GpmMetricId::GR3_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR3_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 185;

/// The C form of [`GpmMetricId::GR3_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR3_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 186;

/// The C form of [`GpmMetricId::GR3_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR3_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR3_CTXSW_REQUESTS: nvmlGpmMetricId_t = 187;

/// The C form of [`GpmMetricId::GR3_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR3_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 188;

/// The C form of [`GpmMetricId::GR3_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR3_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 189;

/// The C form of [`GpmMetricId::GR4_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR4_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 190;

/// The C form of [`GpmMetricId::GR4_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR4_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 191;

/// The C form of [`GpmMetricId::GR4_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR4_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR4_CTXSW_REQUESTS: nvmlGpmMetricId_t = 192;

/// The C form of [`GpmMetricId::GR4_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR4_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 193;

/// The C form of [`GpmMetricId::GR4_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR4_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 194;

/// The C form of [`GpmMetricId::GR5_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR5_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 195;

/// The C form of [`GpmMetricId::GR5_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR5_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 196;

/// The C form of [`GpmMetricId::GR5_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR5_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR5_CTXSW_REQUESTS: nvmlGpmMetricId_t = 197;

/// The C form of [`GpmMetricId::GR5_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR5_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 198;

/// The C form of [`GpmMetricId::GR5_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR5_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 199;

/// The C form of [`GpmMetricId::GR6_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR6_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 200;

/// The C form of [`GpmMetricId::GR6_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR6_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 201;

/// The C form of [`GpmMetricId::GR6_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR6_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR6_CTXSW_REQUESTS: nvmlGpmMetricId_t = 202;

/// The C form of [`GpmMetricId::GR6_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR6_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 203;

/// The C form of [`GpmMetricId::GR6_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR6_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 204;

/// The C form of [`GpmMetricId::GR7_CTXSW_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::GR7_CTXSW_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED: nvmlGpmMetricId_t = 205;

/// The C form of [`GpmMetricId::GR7_CTXSW_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::GR7_CTXSW_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE: nvmlGpmMetricId_t = 206;

/// The C form of [`GpmMetricId::GR7_CTXSW_REQUESTS`](crate::nvml::GpmMetricId::GR7_CTXSW_REQUESTS).
pub const NVML_GPM_METRIC_GR7_CTXSW_REQUESTS: nvmlGpmMetricId_t = 207;

/// The C form of [`GpmMetricId::GR7_CTXSW_CYCLES_PER_REQ`](crate::nvml::GpmMetricId::GR7_CTXSW_CYCLES_PER_REQ).
pub const NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ: nvmlGpmMetricId_t = 208;

/// The C form of [`GpmMetricId::GR7_CTXSW_ACTIVE_PCT`](crate::nvml::GpmMetricId::GR7_CTXSW_ACTIVE_PCT).
pub const NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT: nvmlGpmMetricId_t = 209;

/// The C form of [`GpmMetricId::NVLINK_L18_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L18_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC: nvmlGpmMetricId_t = 212;

/// The C form of [`GpmMetricId::NVLINK_L18_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L18_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC: nvmlGpmMetricId_t = 213;

/// The C form of [`GpmMetricId::NVLINK_L19_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L19_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC: nvmlGpmMetricId_t = 214;

/// The C form of [`GpmMetricId::NVLINK_L19_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L19_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC: nvmlGpmMetricId_t = 215;

/// The C form of [`GpmMetricId::NVLINK_L20_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L20_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC: nvmlGpmMetricId_t = 216;

/// The C form of [`GpmMetricId::NVLINK_L20_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L20_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC: nvmlGpmMetricId_t = 217;

/// The C form of [`GpmMetricId::NVLINK_L21_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L21_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC: nvmlGpmMetricId_t = 218;

/// The C form of [`GpmMetricId::NVLINK_L21_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L21_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC: nvmlGpmMetricId_t = 219;

/// The C form of [`GpmMetricId::NVLINK_L22_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L22_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC: nvmlGpmMetricId_t = 220;

/// The C form of [`GpmMetricId::NVLINK_L22_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L22_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC: nvmlGpmMetricId_t = 221;

/// The C form of [`GpmMetricId::NVLINK_L23_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L23_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC: nvmlGpmMetricId_t = 222;

/// The C form of [`GpmMetricId::NVLINK_L23_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L23_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC: nvmlGpmMetricId_t = 223;

/// The C form of [`GpmMetricId::NVLINK_L24_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L24_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC: nvmlGpmMetricId_t = 224;

/// The C form of [`GpmMetricId::NVLINK_L24_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L24_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC: nvmlGpmMetricId_t = 225;

/// The C form of [`GpmMetricId::NVLINK_L25_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L25_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC: nvmlGpmMetricId_t = 226;

/// The C form of [`GpmMetricId::NVLINK_L25_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L25_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC: nvmlGpmMetricId_t = 227;

/// The C form of [`GpmMetricId::NVLINK_L26_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L26_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC: nvmlGpmMetricId_t = 228;

/// The C form of [`GpmMetricId::NVLINK_L26_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L26_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC: nvmlGpmMetricId_t = 229;

/// The C form of [`GpmMetricId::NVLINK_L27_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L27_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC: nvmlGpmMetricId_t = 230;

/// The C form of [`GpmMetricId::NVLINK_L27_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L27_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC: nvmlGpmMetricId_t = 231;

/// The C form of [`GpmMetricId::NVLINK_L28_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L28_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC: nvmlGpmMetricId_t = 232;

/// The C form of [`GpmMetricId::NVLINK_L28_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L28_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC: nvmlGpmMetricId_t = 233;

/// The C form of [`GpmMetricId::NVLINK_L29_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L29_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC: nvmlGpmMetricId_t = 234;

/// The C form of [`GpmMetricId::NVLINK_L29_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L29_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC: nvmlGpmMetricId_t = 235;

/// The C form of [`GpmMetricId::NVLINK_L30_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L30_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC: nvmlGpmMetricId_t = 236;

/// The C form of [`GpmMetricId::NVLINK_L30_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L30_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC: nvmlGpmMetricId_t = 237;

/// The C form of [`GpmMetricId::NVLINK_L31_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L31_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC: nvmlGpmMetricId_t = 238;

/// The C form of [`GpmMetricId::NVLINK_L31_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L31_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC: nvmlGpmMetricId_t = 239;

/// The C form of [`GpmMetricId::NVLINK_L32_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L32_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC: nvmlGpmMetricId_t = 240;

/// The C form of [`GpmMetricId::NVLINK_L32_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L32_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC: nvmlGpmMetricId_t = 241;

/// The C form of [`GpmMetricId::NVLINK_L33_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L33_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC: nvmlGpmMetricId_t = 242;

/// The C form of [`GpmMetricId::NVLINK_L33_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L33_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC: nvmlGpmMetricId_t = 243;

/// The C form of [`GpmMetricId::NVLINK_L34_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L34_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC: nvmlGpmMetricId_t = 244;

/// The C form of [`GpmMetricId::NVLINK_L34_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L34_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC: nvmlGpmMetricId_t = 245;

/// The C form of [`GpmMetricId::NVLINK_L35_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L35_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC: nvmlGpmMetricId_t = 246;

/// The C form of [`GpmMetricId::NVLINK_L35_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L35_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC: nvmlGpmMetricId_t = 247;

/// The C form of [`GpmMetricId::SM_CYCLES_ELAPSED`](crate::nvml::GpmMetricId::SM_CYCLES_ELAPSED).
pub const NVML_GPM_METRIC_SM_CYCLES_ELAPSED: nvmlGpmMetricId_t = 248;

/// The C form of [`GpmMetricId::SM_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::SM_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_SM_CYCLES_ACTIVE: nvmlGpmMetricId_t = 249;

/// The C form of [`GpmMetricId::MMA_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::MMA_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_MMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = 250;

/// The C form of [`GpmMetricId::DMMA_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::DMMA_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = 251;

/// The C form of [`GpmMetricId::HMMA_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::HMMA_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = 252;

/// The C form of [`GpmMetricId::IMMA_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::IMMA_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = 253;

/// The C form of [`GpmMetricId::DFMA_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::DFMA_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE: nvmlGpmMetricId_t = 254;

/// The C form of [`GpmMetricId::PCIE_TX`](crate::nvml::GpmMetricId::PCIE_TX).
pub const NVML_GPM_METRIC_PCIE_TX: nvmlGpmMetricId_t = 255;

/// The C form of [`GpmMetricId::PCIE_RX`](crate::nvml::GpmMetricId::PCIE_RX).
pub const NVML_GPM_METRIC_PCIE_RX: nvmlGpmMetricId_t = 256;

/// The C form of [`GpmMetricId::INTEGER_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::INTEGER_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE: nvmlGpmMetricId_t = 257;

/// The C form of [`GpmMetricId::FP64_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::FP64_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_FP64_CYCLES_ACTIVE: nvmlGpmMetricId_t = 258;

/// The C form of [`GpmMetricId::FP32_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::FP32_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_FP32_CYCLES_ACTIVE: nvmlGpmMetricId_t = 259;

/// The C form of [`GpmMetricId::FP16_CYCLES_ACTIVE`](crate::nvml::GpmMetricId::FP16_CYCLES_ACTIVE).
pub const NVML_GPM_METRIC_FP16_CYCLES_ACTIVE: nvmlGpmMetricId_t = 260;

/// The C form of [`GpmMetricId::NVLINK_L0_RX`](crate::nvml::GpmMetricId::NVLINK_L0_RX).
pub const NVML_GPM_METRIC_NVLINK_L0_RX: nvmlGpmMetricId_t = 261;

/// The C form of [`GpmMetricId::NVLINK_L0_TX`](crate::nvml::GpmMetricId::NVLINK_L0_TX).
pub const NVML_GPM_METRIC_NVLINK_L0_TX: nvmlGpmMetricId_t = 262;

/// The C form of [`GpmMetricId::NVLINK_L1_RX`](crate::nvml::GpmMetricId::NVLINK_L1_RX).
pub const NVML_GPM_METRIC_NVLINK_L1_RX: nvmlGpmMetricId_t = 263;

/// The C form of [`GpmMetricId::NVLINK_L1_TX`](crate::nvml::GpmMetricId::NVLINK_L1_TX).
pub const NVML_GPM_METRIC_NVLINK_L1_TX: nvmlGpmMetricId_t = 264;

/// The C form of [`GpmMetricId::NVLINK_L2_RX`](crate::nvml::GpmMetricId::NVLINK_L2_RX).
pub const NVML_GPM_METRIC_NVLINK_L2_RX: nvmlGpmMetricId_t = 265;

/// The C form of [`GpmMetricId::NVLINK_L2_TX`](crate::nvml::GpmMetricId::NVLINK_L2_TX).
pub const NVML_GPM_METRIC_NVLINK_L2_TX: nvmlGpmMetricId_t = 266;

/// The C form of [`GpmMetricId::NVLINK_L3_RX`](crate::nvml::GpmMetricId::NVLINK_L3_RX).
pub const NVML_GPM_METRIC_NVLINK_L3_RX: nvmlGpmMetricId_t = 267;

/// The C form of [`GpmMetricId::NVLINK_L3_TX`](crate::nvml::GpmMetricId::NVLINK_L3_TX).
pub const NVML_GPM_METRIC_NVLINK_L3_TX: nvmlGpmMetricId_t = 268;

/// The C form of [`GpmMetricId::NVLINK_L4_RX`](crate::nvml::GpmMetricId::NVLINK_L4_RX).
pub const NVML_GPM_METRIC_NVLINK_L4_RX: nvmlGpmMetricId_t = 269;

/// The C form of [`GpmMetricId::NVLINK_L4_TX`](crate::nvml::GpmMetricId::NVLINK_L4_TX).
pub const NVML_GPM_METRIC_NVLINK_L4_TX: nvmlGpmMetricId_t = 270;

/// The C form of [`GpmMetricId::NVLINK_L5_RX`](crate::nvml::GpmMetricId::NVLINK_L5_RX).
pub const NVML_GPM_METRIC_NVLINK_L5_RX: nvmlGpmMetricId_t = 271;

/// The C form of [`GpmMetricId::NVLINK_L5_TX`](crate::nvml::GpmMetricId::NVLINK_L5_TX).
pub const NVML_GPM_METRIC_NVLINK_L5_TX: nvmlGpmMetricId_t = 272;

/// The C form of [`GpmMetricId::NVLINK_L6_RX`](crate::nvml::GpmMetricId::NVLINK_L6_RX).
pub const NVML_GPM_METRIC_NVLINK_L6_RX: nvmlGpmMetricId_t = 273;

/// The C form of [`GpmMetricId::NVLINK_L6_TX`](crate::nvml::GpmMetricId::NVLINK_L6_TX).
pub const NVML_GPM_METRIC_NVLINK_L6_TX: nvmlGpmMetricId_t = 274;

/// The C form of [`GpmMetricId::NVLINK_L7_RX`](crate::nvml::GpmMetricId::NVLINK_L7_RX).
pub const NVML_GPM_METRIC_NVLINK_L7_RX: nvmlGpmMetricId_t = 275;

/// The C form of [`GpmMetricId::NVLINK_L7_TX`](crate::nvml::GpmMetricId::NVLINK_L7_TX).
pub const NVML_GPM_METRIC_NVLINK_L7_TX: nvmlGpmMetricId_t = 276;

/// The C form of [`GpmMetricId::NVLINK_L8_RX`](crate::nvml::GpmMetricId::NVLINK_L8_RX).
pub const NVML_GPM_METRIC_NVLINK_L8_RX: nvmlGpmMetricId_t = 277;

/// The C form of [`GpmMetricId::NVLINK_L8_TX`](crate::nvml::GpmMetricId::NVLINK_L8_TX).
pub const NVML_GPM_METRIC_NVLINK_L8_TX: nvmlGpmMetricId_t = 278;

/// The C form of [`GpmMetricId::NVLINK_L9_RX`](crate::nvml::GpmMetricId::NVLINK_L9_RX).
pub const NVML_GPM_METRIC_NVLINK_L9_RX: nvmlGpmMetricId_t = 279;

/// The C form of [`GpmMetricId::NVLINK_L9_TX`](crate::nvml::GpmMetricId::NVLINK_L9_TX).
pub const NVML_GPM_METRIC_NVLINK_L9_TX: nvmlGpmMetricId_t = 280;

/// The C form of [`GpmMetricId::NVLINK_L10_RX`](crate::nvml::GpmMetricId::NVLINK_L10_RX).
pub const NVML_GPM_METRIC_NVLINK_L10_RX: nvmlGpmMetricId_t = 281;

/// The C form of [`GpmMetricId::NVLINK_L10_TX`](crate::nvml::GpmMetricId::NVLINK_L10_TX).
pub const NVML_GPM_METRIC_NVLINK_L10_TX: nvmlGpmMetricId_t = 282;

/// The C form of [`GpmMetricId::NVLINK_L11_RX`](crate::nvml::GpmMetricId::NVLINK_L11_RX).
pub const NVML_GPM_METRIC_NVLINK_L11_RX: nvmlGpmMetricId_t = 283;

/// The C form of [`GpmMetricId::NVLINK_L11_TX`](crate::nvml::GpmMetricId::NVLINK_L11_TX).
pub const NVML_GPM_METRIC_NVLINK_L11_TX: nvmlGpmMetricId_t = 284;

/// The C form of [`GpmMetricId::NVLINK_L12_RX`](crate::nvml::GpmMetricId::NVLINK_L12_RX).
pub const NVML_GPM_METRIC_NVLINK_L12_RX: nvmlGpmMetricId_t = 285;

/// The C form of [`GpmMetricId::NVLINK_L12_TX`](crate::nvml::GpmMetricId::NVLINK_L12_TX).
pub const NVML_GPM_METRIC_NVLINK_L12_TX: nvmlGpmMetricId_t = 286;

/// The C form of [`GpmMetricId::NVLINK_L13_RX`](crate::nvml::GpmMetricId::NVLINK_L13_RX).
pub const NVML_GPM_METRIC_NVLINK_L13_RX: nvmlGpmMetricId_t = 287;

/// The C form of [`GpmMetricId::NVLINK_L13_TX`](crate::nvml::GpmMetricId::NVLINK_L13_TX).
pub const NVML_GPM_METRIC_NVLINK_L13_TX: nvmlGpmMetricId_t = 288;

/// The C form of [`GpmMetricId::NVLINK_L14_RX`](crate::nvml::GpmMetricId::NVLINK_L14_RX).
pub const NVML_GPM_METRIC_NVLINK_L14_RX: nvmlGpmMetricId_t = 289;

/// The C form of [`GpmMetricId::NVLINK_L14_TX`](crate::nvml::GpmMetricId::NVLINK_L14_TX).
pub const NVML_GPM_METRIC_NVLINK_L14_TX: nvmlGpmMetricId_t = 290;

/// The C form of [`GpmMetricId::NVLINK_L15_RX`](crate::nvml::GpmMetricId::NVLINK_L15_RX).
pub const NVML_GPM_METRIC_NVLINK_L15_RX: nvmlGpmMetricId_t = 291;

/// The C form of [`GpmMetricId::NVLINK_L15_TX`](crate::nvml::GpmMetricId::NVLINK_L15_TX).
pub const NVML_GPM_METRIC_NVLINK_L15_TX: nvmlGpmMetricId_t = 292;

/// The C form of [`GpmMetricId::NVLINK_L16_RX`](crate::nvml::GpmMetricId::NVLINK_L16_RX).
pub const NVML_GPM_METRIC_NVLINK_L16_RX: nvmlGpmMetricId_t = 293;

/// The C form of [`GpmMetricId::NVLINK_L16_TX`](crate::nvml::GpmMetricId::NVLINK_L16_TX).
pub const NVML_GPM_METRIC_NVLINK_L16_TX: nvmlGpmMetricId_t = 294;

/// The C form of [`GpmMetricId::NVLINK_L17_RX`](crate::nvml::GpmMetricId::NVLINK_L17_RX).
pub const NVML_GPM_METRIC_NVLINK_L17_RX: nvmlGpmMetricId_t = 295;

/// The C form of [`GpmMetricId::NVLINK_L17_TX`](crate::nvml::GpmMetricId::NVLINK_L17_TX).
pub const NVML_GPM_METRIC_NVLINK_L17_TX: nvmlGpmMetricId_t = 296;

/// The C form of [`GpmMetricId::NVLINK_L18_RX`](crate::nvml::GpmMetricId::NVLINK_L18_RX).
pub const NVML_GPM_METRIC_NVLINK_L18_RX: nvmlGpmMetricId_t = 297;

/// The C form of [`GpmMetricId::NVLINK_L18_TX`](crate::nvml::GpmMetricId::NVLINK_L18_TX).
pub const NVML_GPM_METRIC_NVLINK_L18_TX: nvmlGpmMetricId_t = 298;

/// The C form of [`GpmMetricId::NVLINK_L19_RX`](crate::nvml::GpmMetricId::NVLINK_L19_RX).
pub const NVML_GPM_METRIC_NVLINK_L19_RX: nvmlGpmMetricId_t = 299;

/// The C form of [`GpmMetricId::NVLINK_L19_TX`](crate::nvml::GpmMetricId::NVLINK_L19_TX).
pub const NVML_GPM_METRIC_NVLINK_L19_TX: nvmlGpmMetricId_t = 300;

/// The C form of [`GpmMetricId::NVLINK_L20_RX`](crate::nvml::GpmMetricId::NVLINK_L20_RX).
pub const NVML_GPM_METRIC_NVLINK_L20_RX: nvmlGpmMetricId_t = 301;

/// The C form of [`GpmMetricId::NVLINK_L20_TX`](crate::nvml::GpmMetricId::NVLINK_L20_TX).
pub const NVML_GPM_METRIC_NVLINK_L20_TX: nvmlGpmMetricId_t = 302;

/// The C form of [`GpmMetricId::NVLINK_L21_RX`](crate::nvml::GpmMetricId::NVLINK_L21_RX).
pub const NVML_GPM_METRIC_NVLINK_L21_RX: nvmlGpmMetricId_t = 303;

/// The C form of [`GpmMetricId::NVLINK_L21_TX`](crate::nvml::GpmMetricId::NVLINK_L21_TX).
pub const NVML_GPM_METRIC_NVLINK_L21_TX: nvmlGpmMetricId_t = 304;

/// The C form of [`GpmMetricId::NVLINK_L22_RX`](crate::nvml::GpmMetricId::NVLINK_L22_RX).
pub const NVML_GPM_METRIC_NVLINK_L22_RX: nvmlGpmMetricId_t = 305;

/// The C form of [`GpmMetricId::NVLINK_L22_TX`](crate::nvml::GpmMetricId::NVLINK_L22_TX).
pub const NVML_GPM_METRIC_NVLINK_L22_TX: nvmlGpmMetricId_t = 306;

/// The C form of [`GpmMetricId::NVLINK_L23_RX`](crate::nvml::GpmMetricId::NVLINK_L23_RX).
pub const NVML_GPM_METRIC_NVLINK_L23_RX: nvmlGpmMetricId_t = 307;

/// The C form of [`GpmMetricId::NVLINK_L23_TX`](crate::nvml::GpmMetricId::NVLINK_L23_TX).
pub const NVML_GPM_METRIC_NVLINK_L23_TX: nvmlGpmMetricId_t = 308;

/// The C form of [`GpmMetricId::NVLINK_L24_RX`](crate::nvml::GpmMetricId::NVLINK_L24_RX).
pub const NVML_GPM_METRIC_NVLINK_L24_RX: nvmlGpmMetricId_t = 309;

/// The C form of [`GpmMetricId::NVLINK_L24_TX`](crate::nvml::GpmMetricId::NVLINK_L24_TX).
pub const NVML_GPM_METRIC_NVLINK_L24_TX: nvmlGpmMetricId_t = 310;

/// The C form of [`GpmMetricId::NVLINK_L25_RX`](crate::nvml::GpmMetricId::NVLINK_L25_RX).
pub const NVML_GPM_METRIC_NVLINK_L25_RX: nvmlGpmMetricId_t = 311;

/// The C form of [`GpmMetricId::NVLINK_L25_TX`](crate::nvml::GpmMetricId::NVLINK_L25_TX).
pub const NVML_GPM_METRIC_NVLINK_L25_TX: nvmlGpmMetricId_t = 312;

/// The C form of [`GpmMetricId::NVLINK_L26_RX`](crate::nvml::GpmMetricId::NVLINK_L26_RX).
pub const NVML_GPM_METRIC_NVLINK_L26_RX: nvmlGpmMetricId_t = 313;

/// The C form of [`GpmMetricId::NVLINK_L26_TX`](crate::nvml::GpmMetricId::NVLINK_L26_TX).
pub const NVML_GPM_METRIC_NVLINK_L26_TX: nvmlGpmMetricId_t = 314;

/// The C form of [`GpmMetricId::NVLINK_L27_RX`](crate::nvml::GpmMetricId::NVLINK_L27_RX).
pub const NVML_GPM_METRIC_NVLINK_L27_RX: nvmlGpmMetricId_t = 315;

/// The C form of [`GpmMetricId::NVLINK_L27_TX`](crate::nvml::GpmMetricId::NVLINK_L27_TX).
pub const NVML_GPM_METRIC_NVLINK_L27_TX: nvmlGpmMetricId_t = 316;

/// The C form of [`GpmMetricId::NVLINK_L28_RX`](crate::nvml::GpmMetricId::NVLINK_L28_RX).
pub const NVML_GPM_METRIC_NVLINK_L28_RX: nvmlGpmMetricId_t = 317;

/// The C form of [`GpmMetricId::NVLINK_L28_TX`](crate::nvml::GpmMetricId::NVLINK_L28_TX).
pub const NVML_GPM_METRIC_NVLINK_L28_TX: nvmlGpmMetricId_t = 318;

/// The C form of [`GpmMetricId::NVLINK_L29_RX`](crate::nvml::GpmMetricId::NVLINK_L29_RX).
pub const NVML_GPM_METRIC_NVLINK_L29_RX: nvmlGpmMetricId_t = 319;

/// The C form of [`GpmMetricId::NVLINK_L29_TX`](crate::nvml::GpmMetricId::NVLINK_L29_TX).
pub const NVML_GPM_METRIC_NVLINK_L29_TX: nvmlGpmMetricId_t = 320;

/// The C form of [`GpmMetricId::NVLINK_L30_RX`](crate::nvml::GpmMetricId::NVLINK_L30_RX).
pub const NVML_GPM_METRIC_NVLINK_L30_RX: nvmlGpmMetricId_t = 321;

/// The C form of [`GpmMetricId::NVLINK_L30_TX`](crate::nvml::GpmMetricId::NVLINK_L30_TX).
pub const NVML_GPM_METRIC_NVLINK_L30_TX: nvmlGpmMetricId_t = 322;

/// The C form of [`GpmMetricId::NVLINK_L31_RX`](crate::nvml::GpmMetricId::NVLINK_L31_RX).
pub const NVML_GPM_METRIC_NVLINK_L31_RX: nvmlGpmMetricId_t = 323;

/// The C form of [`GpmMetricId::NVLINK_L31_TX`](crate::nvml::GpmMetricId::NVLINK_L31_TX).
pub const NVML_GPM_METRIC_NVLINK_L31_TX: nvmlGpmMetricId_t = 324;

/// The C form of [`GpmMetricId::NVLINK_L32_RX`](crate::nvml::GpmMetricId::NVLINK_L32_RX).
pub const NVML_GPM_METRIC_NVLINK_L32_RX: nvmlGpmMetricId_t = 325;

/// The C form of [`GpmMetricId::NVLINK_L32_TX`](crate::nvml::GpmMetricId::NVLINK_L32_TX).
pub const NVML_GPM_METRIC_NVLINK_L32_TX: nvmlGpmMetricId_t = 326;

/// The C form of [`GpmMetricId::NVLINK_L33_RX`](crate::nvml::GpmMetricId::NVLINK_L33_RX).
pub const NVML_GPM_METRIC_NVLINK_L33_RX: nvmlGpmMetricId_t = 327;

/// The C form of [`GpmMetricId::NVLINK_L33_TX`](crate::nvml::GpmMetricId::NVLINK_L33_TX).
pub const NVML_GPM_METRIC_NVLINK_L33_TX: nvmlGpmMetricId_t = 328;

/// The C form of [`GpmMetricId::NVLINK_L34_RX`](crate::nvml::GpmMetricId::NVLINK_L34_RX).
pub const NVML_GPM_METRIC_NVLINK_L34_RX: nvmlGpmMetricId_t = 329;

/// The C form of [`GpmMetricId::NVLINK_L34_TX`](crate::nvml::GpmMetricId::NVLINK_L34_TX).
pub const NVML_GPM_METRIC_NVLINK_L34_TX: nvmlGpmMetricId_t = 330;

/// The C form of [`GpmMetricId::NVLINK_L35_RX`](crate::nvml::GpmMetricId::NVLINK_L35_RX).
pub const NVML_GPM_METRIC_NVLINK_L35_RX: nvmlGpmMetricId_t = 331;

/// The C form of [`GpmMetricId::NVLINK_L35_TX`](crate::nvml::GpmMetricId::NVLINK_L35_TX).
pub const NVML_GPM_METRIC_NVLINK_L35_TX: nvmlGpmMetricId_t = 332;

/// The C form of [`GpmMetricId::NVLINK_L36_RX`](crate::nvml::GpmMetricId::NVLINK_L36_RX).
pub const NVML_GPM_METRIC_NVLINK_L36_RX: nvmlGpmMetricId_t = 333;

/// The C form of [`GpmMetricId::NVLINK_L36_TX`](crate::nvml::GpmMetricId::NVLINK_L36_TX).
pub const NVML_GPM_METRIC_NVLINK_L36_TX: nvmlGpmMetricId_t = 334;

/// The C form of [`GpmMetricId::NVLINK_L37_RX`](crate::nvml::GpmMetricId::NVLINK_L37_RX).
pub const NVML_GPM_METRIC_NVLINK_L37_RX: nvmlGpmMetricId_t = 335;

/// The C form of [`GpmMetricId::NVLINK_L37_TX`](crate::nvml::GpmMetricId::NVLINK_L37_TX).
pub const NVML_GPM_METRIC_NVLINK_L37_TX: nvmlGpmMetricId_t = 336;

/// The C form of [`GpmMetricId::NVLINK_L38_RX`](crate::nvml::GpmMetricId::NVLINK_L38_RX).
pub const NVML_GPM_METRIC_NVLINK_L38_RX: nvmlGpmMetricId_t = 337;

/// The C form of [`GpmMetricId::NVLINK_L38_TX`](crate::nvml::GpmMetricId::NVLINK_L38_TX).
pub const NVML_GPM_METRIC_NVLINK_L38_TX: nvmlGpmMetricId_t = 338;

/// The C form of [`GpmMetricId::NVLINK_L39_RX`](crate::nvml::GpmMetricId::NVLINK_L39_RX).
pub const NVML_GPM_METRIC_NVLINK_L39_RX: nvmlGpmMetricId_t = 339;

/// The C form of [`GpmMetricId::NVLINK_L39_TX`](crate::nvml::GpmMetricId::NVLINK_L39_TX).
pub const NVML_GPM_METRIC_NVLINK_L39_TX: nvmlGpmMetricId_t = 340;

/// The C form of [`GpmMetricId::NVLINK_L40_RX`](crate::nvml::GpmMetricId::NVLINK_L40_RX).
pub const NVML_GPM_METRIC_NVLINK_L40_RX: nvmlGpmMetricId_t = 341;

/// The C form of [`GpmMetricId::NVLINK_L40_TX`](crate::nvml::GpmMetricId::NVLINK_L40_TX).
pub const NVML_GPM_METRIC_NVLINK_L40_TX: nvmlGpmMetricId_t = 342;

/// The C form of [`GpmMetricId::NVLINK_L41_RX`](crate::nvml::GpmMetricId::NVLINK_L41_RX).
pub const NVML_GPM_METRIC_NVLINK_L41_RX: nvmlGpmMetricId_t = 343;

/// The C form of [`GpmMetricId::NVLINK_L41_TX`](crate::nvml::GpmMetricId::NVLINK_L41_TX).
pub const NVML_GPM_METRIC_NVLINK_L41_TX: nvmlGpmMetricId_t = 344;

/// The C form of [`GpmMetricId::NVLINK_L42_RX`](crate::nvml::GpmMetricId::NVLINK_L42_RX).
pub const NVML_GPM_METRIC_NVLINK_L42_RX: nvmlGpmMetricId_t = 345;

/// The C form of [`GpmMetricId::NVLINK_L42_TX`](crate::nvml::GpmMetricId::NVLINK_L42_TX).
pub const NVML_GPM_METRIC_NVLINK_L42_TX: nvmlGpmMetricId_t = 346;

/// The C form of [`GpmMetricId::NVLINK_L43_RX`](crate::nvml::GpmMetricId::NVLINK_L43_RX).
pub const NVML_GPM_METRIC_NVLINK_L43_RX: nvmlGpmMetricId_t = 347;

/// The C form of [`GpmMetricId::NVLINK_L43_TX`](crate::nvml::GpmMetricId::NVLINK_L43_TX).
pub const NVML_GPM_METRIC_NVLINK_L43_TX: nvmlGpmMetricId_t = 348;

/// The C form of [`GpmMetricId::NVLINK_L44_RX`](crate::nvml::GpmMetricId::NVLINK_L44_RX).
pub const NVML_GPM_METRIC_NVLINK_L44_RX: nvmlGpmMetricId_t = 349;

/// The C form of [`GpmMetricId::NVLINK_L44_TX`](crate::nvml::GpmMetricId::NVLINK_L44_TX).
pub const NVML_GPM_METRIC_NVLINK_L44_TX: nvmlGpmMetricId_t = 350;

/// The C form of [`GpmMetricId::NVLINK_L45_RX`](crate::nvml::GpmMetricId::NVLINK_L45_RX).
pub const NVML_GPM_METRIC_NVLINK_L45_RX: nvmlGpmMetricId_t = 351;

/// The C form of [`GpmMetricId::NVLINK_L45_TX`](crate::nvml::GpmMetricId::NVLINK_L45_TX).
pub const NVML_GPM_METRIC_NVLINK_L45_TX: nvmlGpmMetricId_t = 352;

/// The C form of [`GpmMetricId::NVLINK_L46_RX`](crate::nvml::GpmMetricId::NVLINK_L46_RX).
pub const NVML_GPM_METRIC_NVLINK_L46_RX: nvmlGpmMetricId_t = 353;

/// The C form of [`GpmMetricId::NVLINK_L46_TX`](crate::nvml::GpmMetricId::NVLINK_L46_TX).
pub const NVML_GPM_METRIC_NVLINK_L46_TX: nvmlGpmMetricId_t = 354;

/// The C form of [`GpmMetricId::NVLINK_L47_RX`](crate::nvml::GpmMetricId::NVLINK_L47_RX).
pub const NVML_GPM_METRIC_NVLINK_L47_RX: nvmlGpmMetricId_t = 355;

/// The C form of [`GpmMetricId::NVLINK_L47_TX`](crate::nvml::GpmMetricId::NVLINK_L47_TX).
pub const NVML_GPM_METRIC_NVLINK_L47_TX: nvmlGpmMetricId_t = 356;

/// The C form of [`GpmMetricId::NVLINK_L48_RX`](crate::nvml::GpmMetricId::NVLINK_L48_RX).
pub const NVML_GPM_METRIC_NVLINK_L48_RX: nvmlGpmMetricId_t = 357;

/// The C form of [`GpmMetricId::NVLINK_L48_TX`](crate::nvml::GpmMetricId::NVLINK_L48_TX).
pub const NVML_GPM_METRIC_NVLINK_L48_TX: nvmlGpmMetricId_t = 358;

/// The C form of [`GpmMetricId::NVLINK_L49_RX`](crate::nvml::GpmMetricId::NVLINK_L49_RX).
pub const NVML_GPM_METRIC_NVLINK_L49_RX: nvmlGpmMetricId_t = 359;

/// The C form of [`GpmMetricId::NVLINK_L49_TX`](crate::nvml::GpmMetricId::NVLINK_L49_TX).
pub const NVML_GPM_METRIC_NVLINK_L49_TX: nvmlGpmMetricId_t = 360;

/// The C form of [`GpmMetricId::NVLINK_L50_RX`](crate::nvml::GpmMetricId::NVLINK_L50_RX).
pub const NVML_GPM_METRIC_NVLINK_L50_RX: nvmlGpmMetricId_t = 361;

/// The C form of [`GpmMetricId::NVLINK_L50_TX`](crate::nvml::GpmMetricId::NVLINK_L50_TX).
pub const NVML_GPM_METRIC_NVLINK_L50_TX: nvmlGpmMetricId_t = 362;

/// The C form of [`GpmMetricId::NVLINK_L51_RX`](crate::nvml::GpmMetricId::NVLINK_L51_RX).
pub const NVML_GPM_METRIC_NVLINK_L51_RX: nvmlGpmMetricId_t = 363;

/// The C form of [`GpmMetricId::NVLINK_L51_TX`](crate::nvml::GpmMetricId::NVLINK_L51_TX).
pub const NVML_GPM_METRIC_NVLINK_L51_TX: nvmlGpmMetricId_t = 364;

/// The C form of [`GpmMetricId::NVLINK_L52_RX`](crate::nvml::GpmMetricId::NVLINK_L52_RX).
pub const NVML_GPM_METRIC_NVLINK_L52_RX: nvmlGpmMetricId_t = 365;

/// The C form of [`GpmMetricId::NVLINK_L52_TX`](crate::nvml::GpmMetricId::NVLINK_L52_TX).
pub const NVML_GPM_METRIC_NVLINK_L52_TX: nvmlGpmMetricId_t = 366;

/// The C form of [`GpmMetricId::NVLINK_L53_RX`](crate::nvml::GpmMetricId::NVLINK_L53_RX).
pub const NVML_GPM_METRIC_NVLINK_L53_RX: nvmlGpmMetricId_t = 367;

/// The C form of [`GpmMetricId::NVLINK_L53_TX`](crate::nvml::GpmMetricId::NVLINK_L53_TX).
pub const NVML_GPM_METRIC_NVLINK_L53_TX: nvmlGpmMetricId_t = 368;

/// The C form of [`GpmMetricId::NVLINK_L54_RX`](crate::nvml::GpmMetricId::NVLINK_L54_RX).
pub const NVML_GPM_METRIC_NVLINK_L54_RX: nvmlGpmMetricId_t = 369;

/// The C form of [`GpmMetricId::NVLINK_L54_TX`](crate::nvml::GpmMetricId::NVLINK_L54_TX).
pub const NVML_GPM_METRIC_NVLINK_L54_TX: nvmlGpmMetricId_t = 370;

/// The C form of [`GpmMetricId::NVLINK_L55_RX`](crate::nvml::GpmMetricId::NVLINK_L55_RX).
pub const NVML_GPM_METRIC_NVLINK_L55_RX: nvmlGpmMetricId_t = 371;

/// The C form of [`GpmMetricId::NVLINK_L55_TX`](crate::nvml::GpmMetricId::NVLINK_L55_TX).
pub const NVML_GPM_METRIC_NVLINK_L55_TX: nvmlGpmMetricId_t = 372;

/// The C form of [`GpmMetricId::NVLINK_L56_RX`](crate::nvml::GpmMetricId::NVLINK_L56_RX).
pub const NVML_GPM_METRIC_NVLINK_L56_RX: nvmlGpmMetricId_t = 373;

/// The C form of [`GpmMetricId::NVLINK_L56_TX`](crate::nvml::GpmMetricId::NVLINK_L56_TX).
pub const NVML_GPM_METRIC_NVLINK_L56_TX: nvmlGpmMetricId_t = 374;

/// The C form of [`GpmMetricId::NVLINK_L57_RX`](crate::nvml::GpmMetricId::NVLINK_L57_RX).
pub const NVML_GPM_METRIC_NVLINK_L57_RX: nvmlGpmMetricId_t = 375;

/// The C form of [`GpmMetricId::NVLINK_L57_TX`](crate::nvml::GpmMetricId::NVLINK_L57_TX).
pub const NVML_GPM_METRIC_NVLINK_L57_TX: nvmlGpmMetricId_t = 376;

/// The C form of [`GpmMetricId::NVLINK_L58_RX`](crate::nvml::GpmMetricId::NVLINK_L58_RX).
pub const NVML_GPM_METRIC_NVLINK_L58_RX: nvmlGpmMetricId_t = 377;

/// The C form of [`GpmMetricId::NVLINK_L58_TX`](crate::nvml::GpmMetricId::NVLINK_L58_TX).
pub const NVML_GPM_METRIC_NVLINK_L58_TX: nvmlGpmMetricId_t = 378;

/// The C form of [`GpmMetricId::NVLINK_L59_RX`](crate::nvml::GpmMetricId::NVLINK_L59_RX).
pub const NVML_GPM_METRIC_NVLINK_L59_RX: nvmlGpmMetricId_t = 379;

/// The C form of [`GpmMetricId::NVLINK_L59_TX`](crate::nvml::GpmMetricId::NVLINK_L59_TX).
pub const NVML_GPM_METRIC_NVLINK_L59_TX: nvmlGpmMetricId_t = 380;

/// The C form of [`GpmMetricId::NVLINK_L60_RX`](crate::nvml::GpmMetricId::NVLINK_L60_RX).
pub const NVML_GPM_METRIC_NVLINK_L60_RX: nvmlGpmMetricId_t = 381;

/// The C form of [`GpmMetricId::NVLINK_L60_TX`](crate::nvml::GpmMetricId::NVLINK_L60_TX).
pub const NVML_GPM_METRIC_NVLINK_L60_TX: nvmlGpmMetricId_t = 382;

/// The C form of [`GpmMetricId::NVLINK_L61_RX`](crate::nvml::GpmMetricId::NVLINK_L61_RX).
pub const NVML_GPM_METRIC_NVLINK_L61_RX: nvmlGpmMetricId_t = 383;

/// The C form of [`GpmMetricId::NVLINK_L61_TX`](crate::nvml::GpmMetricId::NVLINK_L61_TX).
pub const NVML_GPM_METRIC_NVLINK_L61_TX: nvmlGpmMetricId_t = 384;

/// The C form of [`GpmMetricId::NVLINK_L62_RX`](crate::nvml::GpmMetricId::NVLINK_L62_RX).
pub const NVML_GPM_METRIC_NVLINK_L62_RX: nvmlGpmMetricId_t = 385;

/// The C form of [`GpmMetricId::NVLINK_L62_TX`](crate::nvml::GpmMetricId::NVLINK_L62_TX).
pub const NVML_GPM_METRIC_NVLINK_L62_TX: nvmlGpmMetricId_t = 386;

/// The C form of [`GpmMetricId::NVLINK_L63_RX`](crate::nvml::GpmMetricId::NVLINK_L63_RX).
pub const NVML_GPM_METRIC_NVLINK_L63_RX: nvmlGpmMetricId_t = 387;

/// The C form of [`GpmMetricId::NVLINK_L63_TX`](crate::nvml::GpmMetricId::NVLINK_L63_TX).
pub const NVML_GPM_METRIC_NVLINK_L63_TX: nvmlGpmMetricId_t = 388;

/// The C form of [`GpmMetricId::NVLINK_L64_RX`](crate::nvml::GpmMetricId::NVLINK_L64_RX).
pub const NVML_GPM_METRIC_NVLINK_L64_RX: nvmlGpmMetricId_t = 389;

/// The C form of [`GpmMetricId::NVLINK_L64_TX`](crate::nvml::GpmMetricId::NVLINK_L64_TX).
pub const NVML_GPM_METRIC_NVLINK_L64_TX: nvmlGpmMetricId_t = 390;

/// The C form of [`GpmMetricId::NVLINK_L65_RX`](crate::nvml::GpmMetricId::NVLINK_L65_RX).
pub const NVML_GPM_METRIC_NVLINK_L65_RX: nvmlGpmMetricId_t = 391;

/// The C form of [`GpmMetricId::NVLINK_L65_TX`](crate::nvml::GpmMetricId::NVLINK_L65_TX).
pub const NVML_GPM_METRIC_NVLINK_L65_TX: nvmlGpmMetricId_t = 392;

/// The C form of [`GpmMetricId::NVLINK_L66_RX`](crate::nvml::GpmMetricId::NVLINK_L66_RX).
pub const NVML_GPM_METRIC_NVLINK_L66_RX: nvmlGpmMetricId_t = 393;

/// The C form of [`GpmMetricId::NVLINK_L66_TX`](crate::nvml::GpmMetricId::NVLINK_L66_TX).
pub const NVML_GPM_METRIC_NVLINK_L66_TX: nvmlGpmMetricId_t = 394;

/// The C form of [`GpmMetricId::NVLINK_L67_RX`](crate::nvml::GpmMetricId::NVLINK_L67_RX).
pub const NVML_GPM_METRIC_NVLINK_L67_RX: nvmlGpmMetricId_t = 395;

/// The C form of [`GpmMetricId::NVLINK_L67_TX`](crate::nvml::GpmMetricId::NVLINK_L67_TX).
pub const NVML_GPM_METRIC_NVLINK_L67_TX: nvmlGpmMetricId_t = 396;

/// The C form of [`GpmMetricId::NVLINK_L68_RX`](crate::nvml::GpmMetricId::NVLINK_L68_RX).
pub const NVML_GPM_METRIC_NVLINK_L68_RX: nvmlGpmMetricId_t = 397;

/// The C form of [`GpmMetricId::NVLINK_L68_TX`](crate::nvml::GpmMetricId::NVLINK_L68_TX).
pub const NVML_GPM_METRIC_NVLINK_L68_TX: nvmlGpmMetricId_t = 398;

/// The C form of [`GpmMetricId::NVLINK_L69_RX`](crate::nvml::GpmMetricId::NVLINK_L69_RX).
pub const NVML_GPM_METRIC_NVLINK_L69_RX: nvmlGpmMetricId_t = 399;

/// The C form of [`GpmMetricId::NVLINK_L69_TX`](crate::nvml::GpmMetricId::NVLINK_L69_TX).
pub const NVML_GPM_METRIC_NVLINK_L69_TX: nvmlGpmMetricId_t = 400;

/// The C form of [`GpmMetricId::NVLINK_L70_RX`](crate::nvml::GpmMetricId::NVLINK_L70_RX).
pub const NVML_GPM_METRIC_NVLINK_L70_RX: nvmlGpmMetricId_t = 401;

/// The C form of [`GpmMetricId::NVLINK_L70_TX`](crate::nvml::GpmMetricId::NVLINK_L70_TX).
pub const NVML_GPM_METRIC_NVLINK_L70_TX: nvmlGpmMetricId_t = 402;

/// The C form of [`GpmMetricId::NVLINK_L71_RX`](crate::nvml::GpmMetricId::NVLINK_L71_RX).
pub const NVML_GPM_METRIC_NVLINK_L71_RX: nvmlGpmMetricId_t = 403;

/// The C form of [`GpmMetricId::NVLINK_L71_TX`](crate::nvml::GpmMetricId::NVLINK_L71_TX).
pub const NVML_GPM_METRIC_NVLINK_L71_TX: nvmlGpmMetricId_t = 404;

/// The C form of [`GpmMetricId::NVLINK_L36_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L36_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC: nvmlGpmMetricId_t = 405;

/// The C form of [`GpmMetricId::NVLINK_L36_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L36_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC: nvmlGpmMetricId_t = 406;

/// The C form of [`GpmMetricId::NVLINK_L37_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L37_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC: nvmlGpmMetricId_t = 407;

/// The C form of [`GpmMetricId::NVLINK_L37_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L37_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC: nvmlGpmMetricId_t = 408;

/// The C form of [`GpmMetricId::NVLINK_L38_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L38_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC: nvmlGpmMetricId_t = 409;

/// The C form of [`GpmMetricId::NVLINK_L38_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L38_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC: nvmlGpmMetricId_t = 410;

/// The C form of [`GpmMetricId::NVLINK_L39_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L39_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC: nvmlGpmMetricId_t = 411;

/// The C form of [`GpmMetricId::NVLINK_L39_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L39_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC: nvmlGpmMetricId_t = 412;

/// The C form of [`GpmMetricId::NVLINK_L40_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L40_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC: nvmlGpmMetricId_t = 413;

/// The C form of [`GpmMetricId::NVLINK_L40_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L40_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC: nvmlGpmMetricId_t = 414;

/// The C form of [`GpmMetricId::NVLINK_L41_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L41_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC: nvmlGpmMetricId_t = 415;

/// The C form of [`GpmMetricId::NVLINK_L41_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L41_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC: nvmlGpmMetricId_t = 416;

/// The C form of [`GpmMetricId::NVLINK_L42_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L42_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC: nvmlGpmMetricId_t = 417;

/// The C form of [`GpmMetricId::NVLINK_L42_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L42_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC: nvmlGpmMetricId_t = 418;

/// The C form of [`GpmMetricId::NVLINK_L43_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L43_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC: nvmlGpmMetricId_t = 419;

/// The C form of [`GpmMetricId::NVLINK_L43_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L43_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC: nvmlGpmMetricId_t = 420;

/// The C form of [`GpmMetricId::NVLINK_L44_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L44_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC: nvmlGpmMetricId_t = 421;

/// The C form of [`GpmMetricId::NVLINK_L44_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L44_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC: nvmlGpmMetricId_t = 422;

/// The C form of [`GpmMetricId::NVLINK_L45_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L45_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC: nvmlGpmMetricId_t = 423;

/// The C form of [`GpmMetricId::NVLINK_L45_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L45_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC: nvmlGpmMetricId_t = 424;

/// The C form of [`GpmMetricId::NVLINK_L46_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L46_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC: nvmlGpmMetricId_t = 425;

/// The C form of [`GpmMetricId::NVLINK_L46_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L46_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC: nvmlGpmMetricId_t = 426;

/// The C form of [`GpmMetricId::NVLINK_L47_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L47_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC: nvmlGpmMetricId_t = 427;

/// The C form of [`GpmMetricId::NVLINK_L47_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L47_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC: nvmlGpmMetricId_t = 428;

/// The C form of [`GpmMetricId::NVLINK_L48_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L48_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC: nvmlGpmMetricId_t = 429;

/// The C form of [`GpmMetricId::NVLINK_L48_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L48_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC: nvmlGpmMetricId_t = 430;

/// The C form of [`GpmMetricId::NVLINK_L49_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L49_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC: nvmlGpmMetricId_t = 431;

/// The C form of [`GpmMetricId::NVLINK_L49_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L49_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC: nvmlGpmMetricId_t = 432;

/// The C form of [`GpmMetricId::NVLINK_L50_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L50_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC: nvmlGpmMetricId_t = 433;

/// The C form of [`GpmMetricId::NVLINK_L50_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L50_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC: nvmlGpmMetricId_t = 434;

/// The C form of [`GpmMetricId::NVLINK_L51_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L51_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC: nvmlGpmMetricId_t = 435;

/// The C form of [`GpmMetricId::NVLINK_L51_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L51_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC: nvmlGpmMetricId_t = 436;

/// The C form of [`GpmMetricId::NVLINK_L52_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L52_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC: nvmlGpmMetricId_t = 437;

/// The C form of [`GpmMetricId::NVLINK_L52_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L52_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC: nvmlGpmMetricId_t = 438;

/// The C form of [`GpmMetricId::NVLINK_L53_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L53_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC: nvmlGpmMetricId_t = 439;

/// The C form of [`GpmMetricId::NVLINK_L53_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L53_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC: nvmlGpmMetricId_t = 440;

/// The C form of [`GpmMetricId::NVLINK_L54_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L54_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC: nvmlGpmMetricId_t = 441;

/// The C form of [`GpmMetricId::NVLINK_L54_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L54_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC: nvmlGpmMetricId_t = 442;

/// The C form of [`GpmMetricId::NVLINK_L55_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L55_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC: nvmlGpmMetricId_t = 443;

/// The C form of [`GpmMetricId::NVLINK_L55_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L55_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC: nvmlGpmMetricId_t = 444;

/// The C form of [`GpmMetricId::NVLINK_L56_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L56_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC: nvmlGpmMetricId_t = 445;

/// The C form of [`GpmMetricId::NVLINK_L56_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L56_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC: nvmlGpmMetricId_t = 446;

/// The C form of [`GpmMetricId::NVLINK_L57_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L57_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC: nvmlGpmMetricId_t = 447;

/// The C form of [`GpmMetricId::NVLINK_L57_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L57_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC: nvmlGpmMetricId_t = 448;

/// The C form of [`GpmMetricId::NVLINK_L58_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L58_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC: nvmlGpmMetricId_t = 449;

/// The C form of [`GpmMetricId::NVLINK_L58_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L58_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC: nvmlGpmMetricId_t = 450;

/// The C form of [`GpmMetricId::NVLINK_L59_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L59_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC: nvmlGpmMetricId_t = 451;

/// The C form of [`GpmMetricId::NVLINK_L59_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L59_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC: nvmlGpmMetricId_t = 452;

/// The C form of [`GpmMetricId::NVLINK_L60_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L60_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC: nvmlGpmMetricId_t = 453;

/// The C form of [`GpmMetricId::NVLINK_L60_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L60_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC: nvmlGpmMetricId_t = 454;

/// The C form of [`GpmMetricId::NVLINK_L61_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L61_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC: nvmlGpmMetricId_t = 455;

/// The C form of [`GpmMetricId::NVLINK_L61_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L61_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC: nvmlGpmMetricId_t = 456;

/// The C form of [`GpmMetricId::NVLINK_L62_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L62_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC: nvmlGpmMetricId_t = 457;

/// The C form of [`GpmMetricId::NVLINK_L62_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L62_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC: nvmlGpmMetricId_t = 458;

/// The C form of [`GpmMetricId::NVLINK_L63_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L63_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC: nvmlGpmMetricId_t = 459;

/// The C form of [`GpmMetricId::NVLINK_L63_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L63_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC: nvmlGpmMetricId_t = 460;

/// The C form of [`GpmMetricId::NVLINK_L64_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L64_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC: nvmlGpmMetricId_t = 461;

/// The C form of [`GpmMetricId::NVLINK_L64_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L64_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC: nvmlGpmMetricId_t = 462;

/// The C form of [`GpmMetricId::NVLINK_L65_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L65_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC: nvmlGpmMetricId_t = 463;

/// The C form of [`GpmMetricId::NVLINK_L65_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L65_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC: nvmlGpmMetricId_t = 464;

/// The C form of [`GpmMetricId::NVLINK_L66_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L66_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC: nvmlGpmMetricId_t = 465;

/// The C form of [`GpmMetricId::NVLINK_L66_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L66_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC: nvmlGpmMetricId_t = 466;

/// The C form of [`GpmMetricId::NVLINK_L67_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L67_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC: nvmlGpmMetricId_t = 467;

/// The C form of [`GpmMetricId::NVLINK_L67_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L67_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC: nvmlGpmMetricId_t = 468;

/// The C form of [`GpmMetricId::NVLINK_L68_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L68_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC: nvmlGpmMetricId_t = 469;

/// The C form of [`GpmMetricId::NVLINK_L68_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L68_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC: nvmlGpmMetricId_t = 470;

/// The C form of [`GpmMetricId::NVLINK_L69_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L69_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC: nvmlGpmMetricId_t = 471;

/// The C form of [`GpmMetricId::NVLINK_L69_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L69_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC: nvmlGpmMetricId_t = 472;

/// The C form of [`GpmMetricId::NVLINK_L70_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L70_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC: nvmlGpmMetricId_t = 473;

/// The C form of [`GpmMetricId::NVLINK_L70_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L70_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC: nvmlGpmMetricId_t = 474;

/// The C form of [`GpmMetricId::NVLINK_L71_RX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L71_RX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC: nvmlGpmMetricId_t = 475;

/// The C form of [`GpmMetricId::NVLINK_L71_TX_PER_SEC`](crate::nvml::GpmMetricId::NVLINK_L71_TX_PER_SEC).
pub const NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC: nvmlGpmMetricId_t = 476;

/// The C form of [`GpmMetricId::MAX`](crate::nvml::GpmMetricId::MAX).
pub const NVML_GPM_METRIC_MAX: nvmlGpmMetricId_t = 477;

/// The C form of [`GpuTopologyLevel::INTERNAL`](crate::nvml::GpuTopologyLevel::INTERNAL).
pub const NVML_TOPOLOGY_INTERNAL: nvmlGpuLevel_enum = 0;

/// The C form of [`GpuTopologyLevel::SINGLE`](crate::nvml::GpuTopologyLevel::SINGLE).
pub const NVML_TOPOLOGY_SINGLE: nvmlGpuLevel_enum = 10;

/// The C form of [`GpuTopologyLevel::MULTIPLE`](crate::nvml::GpuTopologyLevel::MULTIPLE).
pub const NVML_TOPOLOGY_MULTIPLE: nvmlGpuLevel_enum = 20;

/// The C form of [`GpuTopologyLevel::HOSTBRIDGE`](crate::nvml::GpuTopologyLevel::HOSTBRIDGE).
pub const NVML_TOPOLOGY_HOSTBRIDGE: nvmlGpuLevel_enum = 30;

/// The C form of [`GpuTopologyLevel::NODE`](crate::nvml::GpuTopologyLevel::NODE).
pub const NVML_TOPOLOGY_NODE: nvmlGpuLevel_enum = 40;

/// The C form of [`GpuTopologyLevel::SYSTEM`](crate::nvml::GpuTopologyLevel::SYSTEM).
pub const NVML_TOPOLOGY_SYSTEM: nvmlGpuLevel_enum = 50;

/// The C form of [`GpuOperationalEventContextType::UNKNOWN`](crate::nvml::GpuOperationalEventContextType::UNKNOWN).
pub const NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN: nvmlGpuOperationalEventContextType_t = 0;

/// The C form of [`GpuOperationalEventContextType::LEGACY_XID`](crate::nvml::GpuOperationalEventContextType::LEGACY_XID).
pub const NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID: nvmlGpuOperationalEventContextType_t = 1;

/// The C form of [`GpuOperationalEventLogLevel::ALL`](crate::nvml::GpuOperationalEventLogLevel::ALL).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL: nvmlGpuOperationalEventLogLevel_t = 0;

/// The C form of [`GpuOperationalEventLogLevel::TELEMETRY`](crate::nvml::GpuOperationalEventLogLevel::TELEMETRY).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY: nvmlGpuOperationalEventLogLevel_t = 10;

/// The C form of [`GpuOperationalEventLogLevel::DIAG`](crate::nvml::GpuOperationalEventLogLevel::DIAG).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG: nvmlGpuOperationalEventLogLevel_t = 20;

/// The C form of [`GpuOperationalEventLogLevel::NOTICE`](crate::nvml::GpuOperationalEventLogLevel::NOTICE).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE: nvmlGpuOperationalEventLogLevel_t = 30;

/// The C form of [`GpuOperationalEventLogLevel::WARNING`](crate::nvml::GpuOperationalEventLogLevel::WARNING).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING: nvmlGpuOperationalEventLogLevel_t = 40;

/// The C form of [`GpuOperationalEventLogLevel::ERROR`](crate::nvml::GpuOperationalEventLogLevel::ERROR).
pub const NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR: nvmlGpuOperationalEventLogLevel_t = 50;

/// The C form of [`GpuP2pCapsIndex::READ`](crate::nvml::GpuP2pCapsIndex::READ).
pub const NVML_P2P_CAPS_INDEX_READ: nvmlGpuP2PCapsIndex_enum = 0;

/// The C form of [`GpuP2pCapsIndex::WRITE`](crate::nvml::GpuP2pCapsIndex::WRITE).
pub const NVML_P2P_CAPS_INDEX_WRITE: nvmlGpuP2PCapsIndex_enum = 1;

/// The C form of [`GpuP2pCapsIndex::NVLINK`](crate::nvml::GpuP2pCapsIndex::NVLINK).
pub const NVML_P2P_CAPS_INDEX_NVLINK: nvmlGpuP2PCapsIndex_enum = 2;

/// The C form of [`GpuP2pCapsIndex::ATOMICS`](crate::nvml::GpuP2pCapsIndex::ATOMICS).
pub const NVML_P2P_CAPS_INDEX_ATOMICS: nvmlGpuP2PCapsIndex_enum = 3;

/// The C form of [`GpuP2pCapsIndex::PCI`](crate::nvml::GpuP2pCapsIndex::PCI).
pub const NVML_P2P_CAPS_INDEX_PCI: nvmlGpuP2PCapsIndex_enum = 4;

/// The C form of [`GpuP2pCapsIndex::PROP`](crate::nvml::GpuP2pCapsIndex::PROP).
pub const NVML_P2P_CAPS_INDEX_PROP: nvmlGpuP2PCapsIndex_enum = 4;

/// The C form of [`GpuP2pCapsIndex::UNKNOWN`](crate::nvml::GpuP2pCapsIndex::UNKNOWN).
pub const NVML_P2P_CAPS_INDEX_UNKNOWN: nvmlGpuP2PCapsIndex_enum = 5;

/// The C form of [`GpuP2pStatus::OK`](crate::nvml::GpuP2pStatus::OK).
pub const NVML_P2P_STATUS_OK: nvmlGpuP2PStatus_enum = 0;

/// The C form of [`GpuP2pStatus::CHIPSET_NOT_SUPPORED`](crate::nvml::GpuP2pStatus::CHIPSET_NOT_SUPPORED).
pub const NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED: nvmlGpuP2PStatus_enum = 1;

/// The C form of [`GpuP2pStatus::CHIPSET_NOT_SUPPORTED`](crate::nvml::GpuP2pStatus::CHIPSET_NOT_SUPPORTED).
pub const NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = 1;

/// The C form of [`GpuP2pStatus::GPU_NOT_SUPPORTED`](crate::nvml::GpuP2pStatus::GPU_NOT_SUPPORTED).
pub const NVML_P2P_STATUS_GPU_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = 2;

/// The C form of [`GpuP2pStatus::IOH_TOPOLOGY_NOT_SUPPORTED`](crate::nvml::GpuP2pStatus::IOH_TOPOLOGY_NOT_SUPPORTED).
pub const NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = 3;

/// The C form of [`GpuP2pStatus::DISABLED_BY_REGKEY`](crate::nvml::GpuP2pStatus::DISABLED_BY_REGKEY).
pub const NVML_P2P_STATUS_DISABLED_BY_REGKEY: nvmlGpuP2PStatus_enum = 4;

/// The C form of [`GpuP2pStatus::NOT_SUPPORTED`](crate::nvml::GpuP2pStatus::NOT_SUPPORTED).
pub const NVML_P2P_STATUS_NOT_SUPPORTED: nvmlGpuP2PStatus_enum = 5;

/// The C form of [`GpuP2pStatus::UNKNOWN`](crate::nvml::GpuP2pStatus::UNKNOWN).
pub const NVML_P2P_STATUS_UNKNOWN: nvmlGpuP2PStatus_enum = 6;

/// The C form of [`GpuUtilizationDomainId::GPU`](crate::nvml::GpuUtilizationDomainId::GPU).
pub const NVML_GPU_UTILIZATION_DOMAIN_GPU: nvmlGpuUtilizationDomainId_t = 0;

/// The C form of [`GpuUtilizationDomainId::FB`](crate::nvml::GpuUtilizationDomainId::FB).
pub const NVML_GPU_UTILIZATION_DOMAIN_FB: nvmlGpuUtilizationDomainId_t = 1;

/// The C form of [`GpuUtilizationDomainId::VID`](crate::nvml::GpuUtilizationDomainId::VID).
pub const NVML_GPU_UTILIZATION_DOMAIN_VID: nvmlGpuUtilizationDomainId_t = 2;

/// The C form of [`GpuUtilizationDomainId::BUS`](crate::nvml::GpuUtilizationDomainId::BUS).
pub const NVML_GPU_UTILIZATION_DOMAIN_BUS: nvmlGpuUtilizationDomainId_t = 3;

/// The C form of [`GpuVirtualizationMode::NONE`](crate::nvml::GpuVirtualizationMode::NONE).
pub const NVML_GPU_VIRTUALIZATION_MODE_NONE: nvmlGpuVirtualizationMode = 0;

/// The C form of [`GpuVirtualizationMode::PASSTHROUGH`](crate::nvml::GpuVirtualizationMode::PASSTHROUGH).
pub const NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH: nvmlGpuVirtualizationMode = 1;

/// The C form of [`GpuVirtualizationMode::VGPU`](crate::nvml::GpuVirtualizationMode::VGPU).
pub const NVML_GPU_VIRTUALIZATION_MODE_VGPU: nvmlGpuVirtualizationMode = 2;

/// The C form of [`GpuVirtualizationMode::HOST_VGPU`](crate::nvml::GpuVirtualizationMode::HOST_VGPU).
pub const NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU: nvmlGpuVirtualizationMode = 3;

/// The C form of [`GpuVirtualizationMode::HOST_VSGA`](crate::nvml::GpuVirtualizationMode::HOST_VSGA).
pub const NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA: nvmlGpuVirtualizationMode = 4;

/// The C form of [`GridLicenseFeatureCode::UNKNOWN`](crate::nvml::GridLicenseFeatureCode::UNKNOWN).
pub const NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN: nvmlGridLicenseFeatureCode_t = 0;

/// The C form of [`GridLicenseFeatureCode::VGPU`](crate::nvml::GridLicenseFeatureCode::VGPU).
pub const NVML_GRID_LICENSE_FEATURE_CODE_VGPU: nvmlGridLicenseFeatureCode_t = 1;

/// The C form of [`GridLicenseFeatureCode::NVIDIA_RTX`](crate::nvml::GridLicenseFeatureCode::NVIDIA_RTX).
pub const NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX: nvmlGridLicenseFeatureCode_t = 2;

/// The C form of [`GridLicenseFeatureCode::VWORKSTATION`](crate::nvml::GridLicenseFeatureCode::VWORKSTATION).
pub const NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION: nvmlGridLicenseFeatureCode_t = 2;

/// The C form of [`GridLicenseFeatureCode::GAMING`](crate::nvml::GridLicenseFeatureCode::GAMING).
pub const NVML_GRID_LICENSE_FEATURE_CODE_GAMING: nvmlGridLicenseFeatureCode_t = 3;

/// The C form of [`GridLicenseFeatureCode::COMPUTE`](crate::nvml::GridLicenseFeatureCode::COMPUTE).
pub const NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE: nvmlGridLicenseFeatureCode_t = 4;

/// The C form of [`GridLicenseFeatureCode::VGAMEDEV`](crate::nvml::GridLicenseFeatureCode::VGAMEDEV).
pub const NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV: nvmlGridLicenseFeatureCode_t = 5;

/// The C form of [`HostVgpuMode::NON_SRIOV`](crate::nvml::HostVgpuMode::NON_SRIOV).
pub const NVML_HOST_VGPU_MODE_NON_SRIOV: nvmlHostVgpuMode_enum = 0;

/// The C form of [`HostVgpuMode::SRIOV`](crate::nvml::HostVgpuMode::SRIOV).
pub const NVML_HOST_VGPU_MODE_SRIOV: nvmlHostVgpuMode_enum = 1;

/// The C form of [`InforomObject::OEM`](crate::nvml::InforomObject::OEM).
pub const NVML_INFOROM_OEM: nvmlInforomObject_enum = 0;

/// The C form of [`InforomObject::ECC`](crate::nvml::InforomObject::ECC).
pub const NVML_INFOROM_ECC: nvmlInforomObject_enum = 1;

/// The C form of [`InforomObject::POWER`](crate::nvml::InforomObject::POWER).
pub const NVML_INFOROM_POWER: nvmlInforomObject_enum = 2;

/// The C form of [`InforomObject::DEN`](crate::nvml::InforomObject::DEN).
pub const NVML_INFOROM_DEN: nvmlInforomObject_enum = 3;

/// The C form of [`InforomObject::COUNT`](crate::nvml::InforomObject::COUNT).
pub const NVML_INFOROM_COUNT: nvmlInforomObject_enum = 4;

/// The C form of [`IntNvlinkDeviceType::GPU`](crate::nvml::IntNvlinkDeviceType::GPU).
pub const NVML_NVLINK_DEVICE_TYPE_GPU: nvmlIntNvLinkDeviceType_enum = 0;

/// The C form of [`IntNvlinkDeviceType::IBMNPU`](crate::nvml::IntNvlinkDeviceType::IBMNPU).
pub const NVML_NVLINK_DEVICE_TYPE_IBMNPU: nvmlIntNvLinkDeviceType_enum = 1;

/// The C form of [`IntNvlinkDeviceType::SWITCH`](crate::nvml::IntNvlinkDeviceType::SWITCH).
pub const NVML_NVLINK_DEVICE_TYPE_SWITCH: nvmlIntNvLinkDeviceType_enum = 2;

/// The C form of [`IntNvlinkDeviceType::UNKNOWN`](crate::nvml::IntNvlinkDeviceType::UNKNOWN).
pub const NVML_NVLINK_DEVICE_TYPE_UNKNOWN: nvmlIntNvLinkDeviceType_enum = 255;

/// The C form of [`LedColor::GREEN`](crate::nvml::LedColor::GREEN).
pub const NVML_LED_COLOR_GREEN: nvmlLedColor_enum = 0;

/// The C form of [`LedColor::AMBER`](crate::nvml::LedColor::AMBER).
pub const NVML_LED_COLOR_AMBER: nvmlLedColor_enum = 1;

/// The C form of [`MemoryErrorType::CORRECTED`](crate::nvml::MemoryErrorType::CORRECTED).
pub const NVML_MEMORY_ERROR_TYPE_CORRECTED: nvmlMemoryErrorType_enum = 0;

/// The C form of [`MemoryErrorType::UNCORRECTED`](crate::nvml::MemoryErrorType::UNCORRECTED).
pub const NVML_MEMORY_ERROR_TYPE_UNCORRECTED: nvmlMemoryErrorType_enum = 1;

/// The C form of [`MemoryErrorType::COUNT`](crate::nvml::MemoryErrorType::COUNT).
pub const NVML_MEMORY_ERROR_TYPE_COUNT: nvmlMemoryErrorType_enum = 2;

/// The C form of [`MemoryLocation::L1_CACHE`](crate::nvml::MemoryLocation::L1_CACHE).
pub const NVML_MEMORY_LOCATION_L1_CACHE: nvmlMemoryLocation_enum = 0;

/// The C form of [`MemoryLocation::L2_CACHE`](crate::nvml::MemoryLocation::L2_CACHE).
pub const NVML_MEMORY_LOCATION_L2_CACHE: nvmlMemoryLocation_enum = 1;

/// The C form of [`MemoryLocation::DRAM`](crate::nvml::MemoryLocation::DRAM).
pub const NVML_MEMORY_LOCATION_DRAM: nvmlMemoryLocation_enum = 2;

/// The C form of [`MemoryLocation::DEVICE_MEMORY`](crate::nvml::MemoryLocation::DEVICE_MEMORY).
pub const NVML_MEMORY_LOCATION_DEVICE_MEMORY: nvmlMemoryLocation_enum = 2;

/// The C form of [`MemoryLocation::REGISTER_FILE`](crate::nvml::MemoryLocation::REGISTER_FILE).
pub const NVML_MEMORY_LOCATION_REGISTER_FILE: nvmlMemoryLocation_enum = 3;

/// The C form of [`MemoryLocation::TEXTURE_MEMORY`](crate::nvml::MemoryLocation::TEXTURE_MEMORY).
pub const NVML_MEMORY_LOCATION_TEXTURE_MEMORY: nvmlMemoryLocation_enum = 4;

/// The C form of [`MemoryLocation::TEXTURE_SHM`](crate::nvml::MemoryLocation::TEXTURE_SHM).
pub const NVML_MEMORY_LOCATION_TEXTURE_SHM: nvmlMemoryLocation_enum = 5;

/// The C form of [`MemoryLocation::CBU`](crate::nvml::MemoryLocation::CBU).
pub const NVML_MEMORY_LOCATION_CBU: nvmlMemoryLocation_enum = 6;

/// The C form of [`MemoryLocation::SRAM`](crate::nvml::MemoryLocation::SRAM).
pub const NVML_MEMORY_LOCATION_SRAM: nvmlMemoryLocation_enum = 7;

/// The C form of [`MemoryLocation::COUNT`](crate::nvml::MemoryLocation::COUNT).
pub const NVML_MEMORY_LOCATION_COUNT: nvmlMemoryLocation_enum = 8;

/// The C form of [`NvlinkCapability::P2P_SUPPORTED`](crate::nvml::NvlinkCapability::P2P_SUPPORTED).
pub const NVML_NVLINK_CAP_P2P_SUPPORTED: nvmlNvLinkCapability_enum = 0;

/// The C form of [`NvlinkCapability::SYSMEM_ACCESS`](crate::nvml::NvlinkCapability::SYSMEM_ACCESS).
pub const NVML_NVLINK_CAP_SYSMEM_ACCESS: nvmlNvLinkCapability_enum = 1;

/// The C form of [`NvlinkCapability::P2P_ATOMICS`](crate::nvml::NvlinkCapability::P2P_ATOMICS).
pub const NVML_NVLINK_CAP_P2P_ATOMICS: nvmlNvLinkCapability_enum = 2;

/// The C form of [`NvlinkCapability::SYSMEM_ATOMICS`](crate::nvml::NvlinkCapability::SYSMEM_ATOMICS).
pub const NVML_NVLINK_CAP_SYSMEM_ATOMICS: nvmlNvLinkCapability_enum = 3;

/// The C form of [`NvlinkCapability::SLI_BRIDGE`](crate::nvml::NvlinkCapability::SLI_BRIDGE).
pub const NVML_NVLINK_CAP_SLI_BRIDGE: nvmlNvLinkCapability_enum = 4;

/// The C form of [`NvlinkCapability::VALID`](crate::nvml::NvlinkCapability::VALID).
pub const NVML_NVLINK_CAP_VALID: nvmlNvLinkCapability_enum = 5;

/// The C form of [`NvlinkCapability::COUNT`](crate::nvml::NvlinkCapability::COUNT).
pub const NVML_NVLINK_CAP_COUNT: nvmlNvLinkCapability_enum = 6;

/// The C form of [`NvlinkErrorCounter::DL_REPLAY`](crate::nvml::NvlinkErrorCounter::DL_REPLAY).
pub const NVML_NVLINK_ERROR_DL_REPLAY: nvmlNvLinkErrorCounter_enum = 0;

/// The C form of [`NvlinkErrorCounter::DL_RECOVERY`](crate::nvml::NvlinkErrorCounter::DL_RECOVERY).
pub const NVML_NVLINK_ERROR_DL_RECOVERY: nvmlNvLinkErrorCounter_enum = 1;

/// The C form of [`NvlinkErrorCounter::DL_CRC_FLIT`](crate::nvml::NvlinkErrorCounter::DL_CRC_FLIT).
pub const NVML_NVLINK_ERROR_DL_CRC_FLIT: nvmlNvLinkErrorCounter_enum = 2;

/// The C form of [`NvlinkErrorCounter::DL_CRC_DATA`](crate::nvml::NvlinkErrorCounter::DL_CRC_DATA).
pub const NVML_NVLINK_ERROR_DL_CRC_DATA: nvmlNvLinkErrorCounter_enum = 3;

/// The C form of [`NvlinkErrorCounter::DL_ECC_DATA`](crate::nvml::NvlinkErrorCounter::DL_ECC_DATA).
pub const NVML_NVLINK_ERROR_DL_ECC_DATA: nvmlNvLinkErrorCounter_enum = 4;

/// The C form of [`NvlinkErrorCounter::COUNT`](crate::nvml::NvlinkErrorCounter::COUNT).
pub const NVML_NVLINK_ERROR_COUNT: nvmlNvLinkErrorCounter_enum = 5;

/// The C form of [`NvlinkUtilizationCountPktTypes::NOP`](crate::nvml::NvlinkUtilizationCountPktTypes::NOP).
pub const NVML_NVLINK_COUNTER_PKTFILTER_NOP: nvmlNvLinkUtilizationCountPktTypes_enum = 1;

/// The C form of [`NvlinkUtilizationCountPktTypes::READ`](crate::nvml::NvlinkUtilizationCountPktTypes::READ).
pub const NVML_NVLINK_COUNTER_PKTFILTER_READ: nvmlNvLinkUtilizationCountPktTypes_enum = 2;

/// The C form of [`NvlinkUtilizationCountPktTypes::WRITE`](crate::nvml::NvlinkUtilizationCountPktTypes::WRITE).
pub const NVML_NVLINK_COUNTER_PKTFILTER_WRITE: nvmlNvLinkUtilizationCountPktTypes_enum = 4;

/// The C form of [`NvlinkUtilizationCountPktTypes::RATOM`](crate::nvml::NvlinkUtilizationCountPktTypes::RATOM).
pub const NVML_NVLINK_COUNTER_PKTFILTER_RATOM: nvmlNvLinkUtilizationCountPktTypes_enum = 8;

/// The C form of [`NvlinkUtilizationCountPktTypes::NRATOM`](crate::nvml::NvlinkUtilizationCountPktTypes::NRATOM).
pub const NVML_NVLINK_COUNTER_PKTFILTER_NRATOM: nvmlNvLinkUtilizationCountPktTypes_enum = 16;

/// The C form of [`NvlinkUtilizationCountPktTypes::FLUSH`](crate::nvml::NvlinkUtilizationCountPktTypes::FLUSH).
pub const NVML_NVLINK_COUNTER_PKTFILTER_FLUSH: nvmlNvLinkUtilizationCountPktTypes_enum = 32;

/// The C form of [`NvlinkUtilizationCountPktTypes::RESPDATA`](crate::nvml::NvlinkUtilizationCountPktTypes::RESPDATA).
pub const NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA: nvmlNvLinkUtilizationCountPktTypes_enum = 64;

/// The C form of [`NvlinkUtilizationCountPktTypes::RESPNODATA`](crate::nvml::NvlinkUtilizationCountPktTypes::RESPNODATA).
pub const NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA: nvmlNvLinkUtilizationCountPktTypes_enum = 128;

/// The C form of [`NvlinkUtilizationCountPktTypes::ALL`](crate::nvml::NvlinkUtilizationCountPktTypes::ALL).
pub const NVML_NVLINK_COUNTER_PKTFILTER_ALL: nvmlNvLinkUtilizationCountPktTypes_enum = 255;

/// The C form of [`NvlinkUtilizationCountUnits::CYCLES`](crate::nvml::NvlinkUtilizationCountUnits::CYCLES).
pub const NVML_NVLINK_COUNTER_UNIT_CYCLES: nvmlNvLinkUtilizationCountUnits_enum = 0;

/// The C form of [`NvlinkUtilizationCountUnits::PACKETS`](crate::nvml::NvlinkUtilizationCountUnits::PACKETS).
pub const NVML_NVLINK_COUNTER_UNIT_PACKETS: nvmlNvLinkUtilizationCountUnits_enum = 1;

/// The C form of [`NvlinkUtilizationCountUnits::BYTES`](crate::nvml::NvlinkUtilizationCountUnits::BYTES).
pub const NVML_NVLINK_COUNTER_UNIT_BYTES: nvmlNvLinkUtilizationCountUnits_enum = 2;

/// The C form of [`NvlinkUtilizationCountUnits::RESERVED`](crate::nvml::NvlinkUtilizationCountUnits::RESERVED).
pub const NVML_NVLINK_COUNTER_UNIT_RESERVED: nvmlNvLinkUtilizationCountUnits_enum = 3;

/// The C form of [`NvlinkUtilizationCountUnits::COUNT`](crate::nvml::NvlinkUtilizationCountUnits::COUNT).
pub const NVML_NVLINK_COUNTER_UNIT_COUNT: nvmlNvLinkUtilizationCountUnits_enum = 4;

/// The C form of [`NvlinkTelemetrySampleType::THROUGHPUT_RAW_TX`](crate::nvml::NvlinkTelemetrySampleType::THROUGHPUT_RAW_TX).
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX: nvmlNvlinkTelemetrySampleType_t = 0;

/// The C form of [`NvlinkTelemetrySampleType::THROUGHPUT_RAW_RX`](crate::nvml::NvlinkTelemetrySampleType::THROUGHPUT_RAW_RX).
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX: nvmlNvlinkTelemetrySampleType_t = 1;

/// The C form of [`NvlinkTelemetrySampleType::COUNT`](crate::nvml::NvlinkTelemetrySampleType::COUNT).
pub const NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT: nvmlNvlinkTelemetrySampleType_t = 2;

/// The C form of [`NvlinkVersion::INVALID`](crate::nvml::NvlinkVersion::INVALID).
pub const NVML_NVLINK_VERSION_INVALID: nvmlNvlinkVersion_enum = 0;

/// The C form of [`NvlinkVersion::VERSION_1_0`](crate::nvml::NvlinkVersion::VERSION_1_0).
pub const NVML_NVLINK_VERSION_1_0: nvmlNvlinkVersion_enum = 1;

/// The C form of [`NvlinkVersion::VERSION_2_0`](crate::nvml::NvlinkVersion::VERSION_2_0).
pub const NVML_NVLINK_VERSION_2_0: nvmlNvlinkVersion_enum = 2;

/// The C form of [`NvlinkVersion::VERSION_2_2`](crate::nvml::NvlinkVersion::VERSION_2_2).
pub const NVML_NVLINK_VERSION_2_2: nvmlNvlinkVersion_enum = 3;

/// The C form of [`NvlinkVersion::VERSION_3_0`](crate::nvml::NvlinkVersion::VERSION_3_0).
pub const NVML_NVLINK_VERSION_3_0: nvmlNvlinkVersion_enum = 4;

/// The C form of [`NvlinkVersion::VERSION_3_1`](crate::nvml::NvlinkVersion::VERSION_3_1).
pub const NVML_NVLINK_VERSION_3_1: nvmlNvlinkVersion_enum = 5;

/// The C form of [`NvlinkVersion::VERSION_4_0`](crate::nvml::NvlinkVersion::VERSION_4_0).
pub const NVML_NVLINK_VERSION_4_0: nvmlNvlinkVersion_enum = 6;

/// The C form of [`NvlinkVersion::VERSION_5_0`](crate::nvml::NvlinkVersion::VERSION_5_0).
pub const NVML_NVLINK_VERSION_5_0: nvmlNvlinkVersion_enum = 7;

/// The C form of [`NvlinkVersion::VERSION_6_0`](crate::nvml::NvlinkVersion::VERSION_6_0).
pub const NVML_NVLINK_VERSION_6_0: nvmlNvlinkVersion_enum = 8;

/// The C form of [`OperationalEventSeverity::ALL`](crate::nvml::OperationalEventSeverity::ALL).
pub const NVML_OPERATIONAL_EVENT_SEVERITY_ALL: nvmlOperationalEventSeverity_t = 0;

/// The C form of [`OperationalEventSeverity::INFORMATIONAL`](crate::nvml::OperationalEventSeverity::INFORMATIONAL).
pub const NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL: nvmlOperationalEventSeverity_t = 10;

/// The C form of [`OperationalEventSeverity::CORRECTED`](crate::nvml::OperationalEventSeverity::CORRECTED).
pub const NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED: nvmlOperationalEventSeverity_t = 20;

/// The C form of [`OperationalEventSeverity::RECOVERABLE`](crate::nvml::OperationalEventSeverity::RECOVERABLE).
pub const NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE: nvmlOperationalEventSeverity_t = 30;

/// The C form of [`OperationalEventSeverity::FATAL`](crate::nvml::OperationalEventSeverity::FATAL).
pub const NVML_OPERATIONAL_EVENT_SEVERITY_FATAL: nvmlOperationalEventSeverity_t = 40;

/// The C form of [`PrmCounterId::NONE`](crate::nvml::PrmCounterId::NONE).
pub const NVML_PRM_COUNTER_ID_NONE: nvmlPRMCounterId_t = 0;

/// The C form of [`PrmCounterId::PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS`](crate::nvml::PrmCounterId::PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS: nvmlPRMCounterId_t = 1;

/// The C form of [`PrmCounterId::PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS`](crate::nvml::PrmCounterId::PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS: nvmlPRMCounterId_t = 2;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS: nvmlPRMCounterId_t = 101;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY: nvmlPRMCounterId_t = 102;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES: nvmlPRMCounterId_t = 103;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY: nvmlPRMCounterId_t = 104;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY: nvmlPRMCounterId_t = 105;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT: nvmlPRMCounterId_t = 106;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT: nvmlPRMCounterId_t = 107;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT: nvmlPRMCounterId_t = 108;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS: nvmlPRMCounterId_t = 109;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME: nvmlPRMCounterId_t = 110;

/// The C form of [`PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME`](crate::nvml::PrmCounterId::PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME).
pub const NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME: nvmlPRMCounterId_t = 111;

/// The C form of [`PrmCounterId::PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT`](crate::nvml::PrmCounterId::PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT).
pub const NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT: nvmlPRMCounterId_t = 201;

/// The C form of [`PrmCounterId::PPCNT_PLR_RCV_CODES`](crate::nvml::PrmCounterId::PPCNT_PLR_RCV_CODES).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES: nvmlPRMCounterId_t = 301;

/// The C form of [`PrmCounterId::PPCNT_PLR_RCV_CODE_ERR`](crate::nvml::PrmCounterId::PPCNT_PLR_RCV_CODE_ERR).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR: nvmlPRMCounterId_t = 302;

/// The C form of [`PrmCounterId::PPCNT_PLR_RCV_UNCORRECTABLE_CODE`](crate::nvml::PrmCounterId::PPCNT_PLR_RCV_UNCORRECTABLE_CODE).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE: nvmlPRMCounterId_t = 303;

/// The C form of [`PrmCounterId::PPCNT_PLR_XMIT_CODES`](crate::nvml::PrmCounterId::PPCNT_PLR_XMIT_CODES).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES: nvmlPRMCounterId_t = 304;

/// The C form of [`PrmCounterId::PPCNT_PLR_XMIT_RETRY_CODES`](crate::nvml::PrmCounterId::PPCNT_PLR_XMIT_RETRY_CODES).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES: nvmlPRMCounterId_t = 305;

/// The C form of [`PrmCounterId::PPCNT_PLR_XMIT_RETRY_EVENTS`](crate::nvml::PrmCounterId::PPCNT_PLR_XMIT_RETRY_EVENTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS: nvmlPRMCounterId_t = 306;

/// The C form of [`PrmCounterId::PPCNT_PLR_SYNC_EVENTS`](crate::nvml::PrmCounterId::PPCNT_PLR_SYNC_EVENTS).
pub const NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS: nvmlPRMCounterId_t = 307;

/// The C form of [`PrmCounterId::PPRM_OPER_RECOVERY`](crate::nvml::PrmCounterId::PPRM_OPER_RECOVERY).
pub const NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY: nvmlPRMCounterId_t = 1001;

/// The C form of [`Pstate::PSTATE_0`](crate::nvml::Pstate::PSTATE_0).
pub const NVML_PSTATE_0: nvmlPStates_enum = 0;

/// The C form of [`Pstate::PSTATE_1`](crate::nvml::Pstate::PSTATE_1).
pub const NVML_PSTATE_1: nvmlPStates_enum = 1;

/// The C form of [`Pstate::PSTATE_2`](crate::nvml::Pstate::PSTATE_2).
pub const NVML_PSTATE_2: nvmlPStates_enum = 2;

/// The C form of [`Pstate::PSTATE_3`](crate::nvml::Pstate::PSTATE_3).
pub const NVML_PSTATE_3: nvmlPStates_enum = 3;

/// The C form of [`Pstate::PSTATE_4`](crate::nvml::Pstate::PSTATE_4).
pub const NVML_PSTATE_4: nvmlPStates_enum = 4;

/// The C form of [`Pstate::PSTATE_5`](crate::nvml::Pstate::PSTATE_5).
pub const NVML_PSTATE_5: nvmlPStates_enum = 5;

/// The C form of [`Pstate::PSTATE_6`](crate::nvml::Pstate::PSTATE_6).
pub const NVML_PSTATE_6: nvmlPStates_enum = 6;

/// The C form of [`Pstate::PSTATE_7`](crate::nvml::Pstate::PSTATE_7).
pub const NVML_PSTATE_7: nvmlPStates_enum = 7;

/// The C form of [`Pstate::PSTATE_8`](crate::nvml::Pstate::PSTATE_8).
pub const NVML_PSTATE_8: nvmlPStates_enum = 8;

/// The C form of [`Pstate::PSTATE_9`](crate::nvml::Pstate::PSTATE_9).
pub const NVML_PSTATE_9: nvmlPStates_enum = 9;

/// The C form of [`Pstate::PSTATE_10`](crate::nvml::Pstate::PSTATE_10).
pub const NVML_PSTATE_10: nvmlPStates_enum = 10;

/// The C form of [`Pstate::PSTATE_11`](crate::nvml::Pstate::PSTATE_11).
pub const NVML_PSTATE_11: nvmlPStates_enum = 11;

/// The C form of [`Pstate::PSTATE_12`](crate::nvml::Pstate::PSTATE_12).
pub const NVML_PSTATE_12: nvmlPStates_enum = 12;

/// The C form of [`Pstate::PSTATE_13`](crate::nvml::Pstate::PSTATE_13).
pub const NVML_PSTATE_13: nvmlPStates_enum = 13;

/// The C form of [`Pstate::PSTATE_14`](crate::nvml::Pstate::PSTATE_14).
pub const NVML_PSTATE_14: nvmlPStates_enum = 14;

/// The C form of [`Pstate::PSTATE_15`](crate::nvml::Pstate::PSTATE_15).
pub const NVML_PSTATE_15: nvmlPStates_enum = 15;

/// The C form of [`Pstate::UNKNOWN`](crate::nvml::Pstate::UNKNOWN).
pub const NVML_PSTATE_UNKNOWN: nvmlPStates_enum = 32;

/// The C form of [`PageRetirementCause::MULTIPLE_SINGLE_BIT_ECC_ERRORS`](crate::nvml::PageRetirementCause::MULTIPLE_SINGLE_BIT_ECC_ERRORS).
pub const NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS: nvmlPageRetirementCause_enum = 0;

/// The C form of [`PageRetirementCause::DOUBLE_BIT_ECC_ERROR`](crate::nvml::PageRetirementCause::DOUBLE_BIT_ECC_ERROR).
pub const NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR: nvmlPageRetirementCause_enum = 1;

/// The C form of [`PageRetirementCause::COUNT`](crate::nvml::PageRetirementCause::COUNT).
pub const NVML_PAGE_RETIREMENT_CAUSE_COUNT: nvmlPageRetirementCause_enum = 2;

/// The C form of [`PcieLinkState::KEEP`](crate::nvml::PcieLinkState::KEEP).
pub const NVML_PCIE_LINK_KEEP: nvmlPcieLinkState_enum = 0;

/// The C form of [`PcieLinkState::SHUT_DOWN`](crate::nvml::PcieLinkState::SHUT_DOWN).
pub const NVML_PCIE_LINK_SHUT_DOWN: nvmlPcieLinkState_enum = 1;

/// The C form of [`PcieUtilCounter::TX_BYTES`](crate::nvml::PcieUtilCounter::TX_BYTES).
pub const NVML_PCIE_UTIL_TX_BYTES: nvmlPcieUtilCounter_enum = 0;

/// The C form of [`PcieUtilCounter::RX_BYTES`](crate::nvml::PcieUtilCounter::RX_BYTES).
pub const NVML_PCIE_UTIL_RX_BYTES: nvmlPcieUtilCounter_enum = 1;

/// The C form of [`PcieUtilCounter::COUNT`](crate::nvml::PcieUtilCounter::COUNT).
pub const NVML_PCIE_UTIL_COUNT: nvmlPcieUtilCounter_enum = 2;

/// The C form of [`PerfPolicyType::POWER`](crate::nvml::PerfPolicyType::POWER).
pub const NVML_PERF_POLICY_POWER: nvmlPerfPolicyType_enum = 0;

/// The C form of [`PerfPolicyType::THERMAL`](crate::nvml::PerfPolicyType::THERMAL).
pub const NVML_PERF_POLICY_THERMAL: nvmlPerfPolicyType_enum = 1;

/// The C form of [`PerfPolicyType::SYNC_BOOST`](crate::nvml::PerfPolicyType::SYNC_BOOST).
pub const NVML_PERF_POLICY_SYNC_BOOST: nvmlPerfPolicyType_enum = 2;

/// The C form of [`PerfPolicyType::BOARD_LIMIT`](crate::nvml::PerfPolicyType::BOARD_LIMIT).
pub const NVML_PERF_POLICY_BOARD_LIMIT: nvmlPerfPolicyType_enum = 3;

/// The C form of [`PerfPolicyType::LOW_UTILIZATION`](crate::nvml::PerfPolicyType::LOW_UTILIZATION).
pub const NVML_PERF_POLICY_LOW_UTILIZATION: nvmlPerfPolicyType_enum = 4;

/// The C form of [`PerfPolicyType::RELIABILITY`](crate::nvml::PerfPolicyType::RELIABILITY).
pub const NVML_PERF_POLICY_RELIABILITY: nvmlPerfPolicyType_enum = 5;

/// The C form of [`PerfPolicyType::TOTAL_APP_CLOCKS`](crate::nvml::PerfPolicyType::TOTAL_APP_CLOCKS).
pub const NVML_PERF_POLICY_TOTAL_APP_CLOCKS: nvmlPerfPolicyType_enum = 10;

/// The C form of [`PerfPolicyType::TOTAL_BASE_CLOCKS`](crate::nvml::PerfPolicyType::TOTAL_BASE_CLOCKS).
pub const NVML_PERF_POLICY_TOTAL_BASE_CLOCKS: nvmlPerfPolicyType_enum = 11;

/// The C form of [`PerfPolicyType::COUNT`](crate::nvml::PerfPolicyType::COUNT).
pub const NVML_PERF_POLICY_COUNT: nvmlPerfPolicyType_enum = 12;

/// The C form of [`PowerProfileOperation::CLEAR`](crate::nvml::PowerProfileOperation::CLEAR).
pub const NVML_POWER_PROFILE_OPERATION_CLEAR: nvmlPowerProfileOperation_t = 0;

/// The C form of [`PowerProfileOperation::SET`](crate::nvml::PowerProfileOperation::SET).
pub const NVML_POWER_PROFILE_OPERATION_SET: nvmlPowerProfileOperation_t = 1;

/// The C form of [`PowerProfileOperation::SET_AND_OVERWRITE`](crate::nvml::PowerProfileOperation::SET_AND_OVERWRITE).
pub const NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE: nvmlPowerProfileOperation_t = 2;

/// The C form of [`PowerProfileOperation::MAX`](crate::nvml::PowerProfileOperation::MAX).
pub const NVML_POWER_PROFILE_OPERATION_MAX: nvmlPowerProfileOperation_t = 3;

/// The C form of [`PowerProfileType::MAX_P`](crate::nvml::PowerProfileType::MAX_P).
pub const NVML_POWER_PROFILE_MAX_P: nvmlPowerProfileType_t = 0;

/// The C form of [`PowerProfileType::MAX_Q`](crate::nvml::PowerProfileType::MAX_Q).
pub const NVML_POWER_PROFILE_MAX_Q: nvmlPowerProfileType_t = 1;

/// The C form of [`PowerProfileType::COMPUTE`](crate::nvml::PowerProfileType::COMPUTE).
pub const NVML_POWER_PROFILE_COMPUTE: nvmlPowerProfileType_t = 2;

/// The C form of [`PowerProfileType::MEMORY_BOUND`](crate::nvml::PowerProfileType::MEMORY_BOUND).
pub const NVML_POWER_PROFILE_MEMORY_BOUND: nvmlPowerProfileType_t = 3;

/// The C form of [`PowerProfileType::NETWORK`](crate::nvml::PowerProfileType::NETWORK).
pub const NVML_POWER_PROFILE_NETWORK: nvmlPowerProfileType_t = 4;

/// The C form of [`PowerProfileType::BALANCED`](crate::nvml::PowerProfileType::BALANCED).
pub const NVML_POWER_PROFILE_BALANCED: nvmlPowerProfileType_t = 5;

/// The C form of [`PowerProfileType::LLM_INFERENCE`](crate::nvml::PowerProfileType::LLM_INFERENCE).
pub const NVML_POWER_PROFILE_LLM_INFERENCE: nvmlPowerProfileType_t = 6;

/// The C form of [`PowerProfileType::LLM_TRAINING`](crate::nvml::PowerProfileType::LLM_TRAINING).
pub const NVML_POWER_PROFILE_LLM_TRAINING: nvmlPowerProfileType_t = 7;

/// The C form of [`PowerProfileType::RBM`](crate::nvml::PowerProfileType::RBM).
pub const NVML_POWER_PROFILE_RBM: nvmlPowerProfileType_t = 8;

/// The C form of [`PowerProfileType::DCPCIE`](crate::nvml::PowerProfileType::DCPCIE).
pub const NVML_POWER_PROFILE_DCPCIE: nvmlPowerProfileType_t = 9;

/// The C form of [`PowerProfileType::HMMA_SPARSE`](crate::nvml::PowerProfileType::HMMA_SPARSE).
pub const NVML_POWER_PROFILE_HMMA_SPARSE: nvmlPowerProfileType_t = 10;

/// The C form of [`PowerProfileType::HMMA_DENSE`](crate::nvml::PowerProfileType::HMMA_DENSE).
pub const NVML_POWER_PROFILE_HMMA_DENSE: nvmlPowerProfileType_t = 11;

/// The C form of [`PowerProfileType::SYNC_BALANCED`](crate::nvml::PowerProfileType::SYNC_BALANCED).
pub const NVML_POWER_PROFILE_SYNC_BALANCED: nvmlPowerProfileType_t = 12;

/// The C form of [`PowerProfileType::HPC`](crate::nvml::PowerProfileType::HPC).
pub const NVML_POWER_PROFILE_HPC: nvmlPowerProfileType_t = 13;

/// The C form of [`PowerProfileType::MIG`](crate::nvml::PowerProfileType::MIG).
pub const NVML_POWER_PROFILE_MIG: nvmlPowerProfileType_t = 14;

/// The C form of [`PowerProfileType::MAX_Q_1`](crate::nvml::PowerProfileType::MAX_Q_1).
pub const NVML_POWER_PROFILE_MAX_Q_1: nvmlPowerProfileType_t = 15;

/// The C form of [`PowerProfileType::NETWORK_BOUND`](crate::nvml::PowerProfileType::NETWORK_BOUND).
pub const NVML_POWER_PROFILE_NETWORK_BOUND: nvmlPowerProfileType_t = 16;

/// The C form of [`PowerProfileType::HIGH_THROUGHPUT_INFERENCE`](crate::nvml::PowerProfileType::HIGH_THROUGHPUT_INFERENCE).
pub const NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE: nvmlPowerProfileType_t = 17;

/// The C form of [`PowerProfileType::MEDIUM_THROUGHPUT_INFERENCE`](crate::nvml::PowerProfileType::MEDIUM_THROUGHPUT_INFERENCE).
pub const NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE: nvmlPowerProfileType_t = 18;

/// The C form of [`PowerProfileType::LOW_LATENCY_INFERENCE`](crate::nvml::PowerProfileType::LOW_LATENCY_INFERENCE).
pub const NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE: nvmlPowerProfileType_t = 19;

/// The C form of [`PowerProfileType::TRAINING`](crate::nvml::PowerProfileType::TRAINING).
pub const NVML_POWER_PROFILE_TRAINING: nvmlPowerProfileType_t = 20;

/// The C form of [`PowerProfileType::INFERENCE`](crate::nvml::PowerProfileType::INFERENCE).
pub const NVML_POWER_PROFILE_INFERENCE: nvmlPowerProfileType_t = 21;

/// The C form of [`PowerProfileType::MAX_Q_2`](crate::nvml::PowerProfileType::MAX_Q_2).
pub const NVML_POWER_PROFILE_MAX_Q_2: nvmlPowerProfileType_t = 22;

/// The C form of [`PowerProfileType::MAX_Q_3`](crate::nvml::PowerProfileType::MAX_Q_3).
pub const NVML_POWER_PROFILE_MAX_Q_3: nvmlPowerProfileType_t = 23;

/// The C form of [`PowerProfileType::LOW_PRIORITY_BACKGROUND`](crate::nvml::PowerProfileType::LOW_PRIORITY_BACKGROUND).
pub const NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND: nvmlPowerProfileType_t = 24;

/// The C form of [`PowerProfileType::MAX`](crate::nvml::PowerProfileType::MAX).
pub const NVML_POWER_PROFILE_MAX: nvmlPowerProfileType_t = 25;

/// The C form of [`ProcessMode::COMPUTE`](crate::nvml::ProcessMode::COMPUTE).
pub const NVML_PROCESS_MODE_COMPUTE: nvmlProcessMode_enum = 0;

/// The C form of [`ProcessMode::GRAPHICS`](crate::nvml::ProcessMode::GRAPHICS).
pub const NVML_PROCESS_MODE_GRAPHICS: nvmlProcessMode_enum = 1;

/// The C form of [`ProcessMode::MPS`](crate::nvml::ProcessMode::MPS).
pub const NVML_PROCESS_MODE_MPS: nvmlProcessMode_enum = 2;

/// The C form of [`ProcessMode::ALL`](crate::nvml::ProcessMode::ALL).
pub const NVML_PROCESS_MODE_ALL: nvmlProcessMode_enum = 3;

/// The C form of [`ProcessMode::MAX`](crate::nvml::ProcessMode::MAX).
pub const NVML_PROCESS_MODE_MAX: nvmlProcessMode_enum = 4;

/// The C form of [`RestrictedApi::SET_APPLICATION_CLOCKS`](crate::nvml::RestrictedApi::SET_APPLICATION_CLOCKS).
pub const NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS: nvmlRestrictedAPI_enum = 0;

/// The C form of [`RestrictedApi::SET_AUTO_BOOSTED_CLOCKS`](crate::nvml::RestrictedApi::SET_AUTO_BOOSTED_CLOCKS).
pub const NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS: nvmlRestrictedAPI_enum = 1;

/// The C form of [`RestrictedApi::COUNT`](crate::nvml::RestrictedApi::COUNT).
pub const NVML_RESTRICTED_API_COUNT: nvmlRestrictedAPI_enum = 2;

/// The C form of [`Status::SUCCESS`](crate::nvml::Status::SUCCESS).
pub const NVML_SUCCESS: nvmlReturn_enum = 0;

/// The C form of [`Status::UNINITIALIZED`](crate::nvml::Status::UNINITIALIZED).
pub const NVML_ERROR_UNINITIALIZED: nvmlReturn_enum = 1;

/// The C form of [`Status::INVALID_ARGUMENT`](crate::nvml::Status::INVALID_ARGUMENT).
pub const NVML_ERROR_INVALID_ARGUMENT: nvmlReturn_enum = 2;

/// The C form of [`Status::NOT_SUPPORTED`](crate::nvml::Status::NOT_SUPPORTED).
pub const NVML_ERROR_NOT_SUPPORTED: nvmlReturn_enum = 3;

/// The C form of [`Status::NO_PERMISSION`](crate::nvml::Status::NO_PERMISSION).
pub const NVML_ERROR_NO_PERMISSION: nvmlReturn_enum = 4;

/// The C form of [`Status::ALREADY_INITIALIZED`](crate::nvml::Status::ALREADY_INITIALIZED).
pub const NVML_ERROR_ALREADY_INITIALIZED: nvmlReturn_enum = 5;

/// The C form of [`Status::NOT_FOUND`](crate::nvml::Status::NOT_FOUND).
pub const NVML_ERROR_NOT_FOUND: nvmlReturn_enum = 6;

/// The C form of [`Status::INSUFFICIENT_SIZE`](crate::nvml::Status::INSUFFICIENT_SIZE).
pub const NVML_ERROR_INSUFFICIENT_SIZE: nvmlReturn_enum = 7;

/// The C form of [`Status::INSUFFICIENT_POWER`](crate::nvml::Status::INSUFFICIENT_POWER).
pub const NVML_ERROR_INSUFFICIENT_POWER: nvmlReturn_enum = 8;

/// The C form of [`Status::DRIVER_NOT_LOADED`](crate::nvml::Status::DRIVER_NOT_LOADED).
pub const NVML_ERROR_DRIVER_NOT_LOADED: nvmlReturn_enum = 9;

/// The C form of [`Status::TIMEOUT`](crate::nvml::Status::TIMEOUT).
pub const NVML_ERROR_TIMEOUT: nvmlReturn_enum = 10;

/// The C form of [`Status::IRQ_ISSUE`](crate::nvml::Status::IRQ_ISSUE).
pub const NVML_ERROR_IRQ_ISSUE: nvmlReturn_enum = 11;

/// The C form of [`Status::LIBRARY_NOT_FOUND`](crate::nvml::Status::LIBRARY_NOT_FOUND).
pub const NVML_ERROR_LIBRARY_NOT_FOUND: nvmlReturn_enum = 12;

/// The C form of [`Status::FUNCTION_NOT_FOUND`](crate::nvml::Status::FUNCTION_NOT_FOUND).
pub const NVML_ERROR_FUNCTION_NOT_FOUND: nvmlReturn_enum = 13;

/// The C form of [`Status::CORRUPTED_INFOROM`](crate::nvml::Status::CORRUPTED_INFOROM).
pub const NVML_ERROR_CORRUPTED_INFOROM: nvmlReturn_enum = 14;

/// The C form of [`Status::GPU_IS_LOST`](crate::nvml::Status::GPU_IS_LOST).
pub const NVML_ERROR_GPU_IS_LOST: nvmlReturn_enum = 15;

/// The C form of [`Status::RESET_REQUIRED`](crate::nvml::Status::RESET_REQUIRED).
pub const NVML_ERROR_RESET_REQUIRED: nvmlReturn_enum = 16;

/// The C form of [`Status::OPERATING_SYSTEM`](crate::nvml::Status::OPERATING_SYSTEM).
pub const NVML_ERROR_OPERATING_SYSTEM: nvmlReturn_enum = 17;

/// The C form of [`Status::LIB_RM_VERSION_MISMATCH`](crate::nvml::Status::LIB_RM_VERSION_MISMATCH).
pub const NVML_ERROR_LIB_RM_VERSION_MISMATCH: nvmlReturn_enum = 18;

/// The C form of [`Status::IN_USE`](crate::nvml::Status::IN_USE).
pub const NVML_ERROR_IN_USE: nvmlReturn_enum = 19;

/// The C form of [`Status::MEMORY`](crate::nvml::Status::MEMORY).
pub const NVML_ERROR_MEMORY: nvmlReturn_enum = 20;

/// The C form of [`Status::NO_DATA`](crate::nvml::Status::NO_DATA).
pub const NVML_ERROR_NO_DATA: nvmlReturn_enum = 21;

/// The C form of [`Status::VGPU_ECC_NOT_SUPPORTED`](crate::nvml::Status::VGPU_ECC_NOT_SUPPORTED).
pub const NVML_ERROR_VGPU_ECC_NOT_SUPPORTED: nvmlReturn_enum = 22;

/// The C form of [`Status::INSUFFICIENT_RESOURCES`](crate::nvml::Status::INSUFFICIENT_RESOURCES).
pub const NVML_ERROR_INSUFFICIENT_RESOURCES: nvmlReturn_enum = 23;

/// The C form of [`Status::FREQ_NOT_SUPPORTED`](crate::nvml::Status::FREQ_NOT_SUPPORTED).
pub const NVML_ERROR_FREQ_NOT_SUPPORTED: nvmlReturn_enum = 24;

/// The C form of [`Status::ARGUMENT_VERSION_MISMATCH`](crate::nvml::Status::ARGUMENT_VERSION_MISMATCH).
pub const NVML_ERROR_ARGUMENT_VERSION_MISMATCH: nvmlReturn_enum = 25;

/// The C form of [`Status::DEPRECATED`](crate::nvml::Status::DEPRECATED).
pub const NVML_ERROR_DEPRECATED: nvmlReturn_enum = 26;

/// The C form of [`Status::NOT_READY`](crate::nvml::Status::NOT_READY).
pub const NVML_ERROR_NOT_READY: nvmlReturn_enum = 27;

/// The C form of [`Status::GPU_NOT_FOUND`](crate::nvml::Status::GPU_NOT_FOUND).
pub const NVML_ERROR_GPU_NOT_FOUND: nvmlReturn_enum = 28;

/// The C form of [`Status::INVALID_STATE`](crate::nvml::Status::INVALID_STATE).
pub const NVML_ERROR_INVALID_STATE: nvmlReturn_enum = 29;

/// The C form of [`Status::RESET_TYPE_NOT_SUPPORTED`](crate::nvml::Status::RESET_TYPE_NOT_SUPPORTED).
pub const NVML_ERROR_RESET_TYPE_NOT_SUPPORTED: nvmlReturn_enum = 30;

/// The C form of [`Status::UNKNOWN`](crate::nvml::Status::UNKNOWN).
pub const NVML_ERROR_UNKNOWN: nvmlReturn_enum = 999;

/// The C form of [`SamplingType::TOTAL_POWER_SAMPLES`](crate::nvml::SamplingType::TOTAL_POWER_SAMPLES).
pub const NVML_TOTAL_POWER_SAMPLES: nvmlSamplingType_enum = 0;

/// The C form of [`SamplingType::GPU_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::GPU_UTILIZATION_SAMPLES).
pub const NVML_GPU_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 1;

/// The C form of [`SamplingType::MEMORY_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::MEMORY_UTILIZATION_SAMPLES).
pub const NVML_MEMORY_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 2;

/// The C form of [`SamplingType::ENC_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::ENC_UTILIZATION_SAMPLES).
pub const NVML_ENC_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 3;

/// The C form of [`SamplingType::DEC_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::DEC_UTILIZATION_SAMPLES).
pub const NVML_DEC_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 4;

/// The C form of [`SamplingType::PROCESSOR_CLK_SAMPLES`](crate::nvml::SamplingType::PROCESSOR_CLK_SAMPLES).
pub const NVML_PROCESSOR_CLK_SAMPLES: nvmlSamplingType_enum = 5;

/// The C form of [`SamplingType::MEMORY_CLK_SAMPLES`](crate::nvml::SamplingType::MEMORY_CLK_SAMPLES).
pub const NVML_MEMORY_CLK_SAMPLES: nvmlSamplingType_enum = 6;

/// The C form of [`SamplingType::MODULE_POWER_SAMPLES`](crate::nvml::SamplingType::MODULE_POWER_SAMPLES).
pub const NVML_MODULE_POWER_SAMPLES: nvmlSamplingType_enum = 7;

/// The C form of [`SamplingType::JPG_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::JPG_UTILIZATION_SAMPLES).
pub const NVML_JPG_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 8;

/// The C form of [`SamplingType::OFA_UTILIZATION_SAMPLES`](crate::nvml::SamplingType::OFA_UTILIZATION_SAMPLES).
pub const NVML_OFA_UTILIZATION_SAMPLES: nvmlSamplingType_enum = 9;

/// The C form of [`SamplingType::COUNT`](crate::nvml::SamplingType::COUNT).
pub const NVML_SAMPLINGTYPE_COUNT: nvmlSamplingType_enum = 10;

/// The C form of [`TemperatureSensors::GPU`](crate::nvml::TemperatureSensors::GPU).
pub const NVML_TEMPERATURE_GPU: nvmlTemperatureSensors_enum = 0;

/// The C form of [`TemperatureSensors::GPU_MAX`](crate::nvml::TemperatureSensors::GPU_MAX).
pub const NVML_TEMPERATURE_GPU_MAX: nvmlTemperatureSensors_enum = 1;

/// The C form of [`TemperatureSensors::COUNT`](crate::nvml::TemperatureSensors::COUNT).
pub const NVML_TEMPERATURE_COUNT: nvmlTemperatureSensors_enum = 2;

/// The C form of [`TemperatureThresholds::SHUTDOWN`](crate::nvml::TemperatureThresholds::SHUTDOWN).
pub const NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: nvmlTemperatureThresholds_enum = 0;

/// The C form of [`TemperatureThresholds::SLOWDOWN`](crate::nvml::TemperatureThresholds::SLOWDOWN).
pub const NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: nvmlTemperatureThresholds_enum = 1;

/// The C form of [`TemperatureThresholds::MEM_MAX`](crate::nvml::TemperatureThresholds::MEM_MAX).
pub const NVML_TEMPERATURE_THRESHOLD_MEM_MAX: nvmlTemperatureThresholds_enum = 2;

/// The C form of [`TemperatureThresholds::GPU_MAX`](crate::nvml::TemperatureThresholds::GPU_MAX).
pub const NVML_TEMPERATURE_THRESHOLD_GPU_MAX: nvmlTemperatureThresholds_enum = 3;

/// The C form of [`TemperatureThresholds::ACOUSTIC_MIN`](crate::nvml::TemperatureThresholds::ACOUSTIC_MIN).
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN: nvmlTemperatureThresholds_enum = 4;

/// The C form of [`TemperatureThresholds::ACOUSTIC_CURR`](crate::nvml::TemperatureThresholds::ACOUSTIC_CURR).
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR: nvmlTemperatureThresholds_enum = 5;

/// The C form of [`TemperatureThresholds::ACOUSTIC_MAX`](crate::nvml::TemperatureThresholds::ACOUSTIC_MAX).
pub const NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX: nvmlTemperatureThresholds_enum = 6;

/// The C form of [`TemperatureThresholds::GPS_CURR`](crate::nvml::TemperatureThresholds::GPS_CURR).
pub const NVML_TEMPERATURE_THRESHOLD_GPS_CURR: nvmlTemperatureThresholds_enum = 7;

/// The C form of [`TemperatureThresholds::COUNT`](crate::nvml::TemperatureThresholds::COUNT).
pub const NVML_TEMPERATURE_THRESHOLD_COUNT: nvmlTemperatureThresholds_enum = 8;

/// The C form of [`ThermalController::NONE`](crate::nvml::ThermalController::NONE).
pub const NVML_THERMAL_CONTROLLER_NONE: nvmlThermalController_t = 0;

/// The C form of [`ThermalController::GPU_INTERNAL`](crate::nvml::ThermalController::GPU_INTERNAL).
pub const NVML_THERMAL_CONTROLLER_GPU_INTERNAL: nvmlThermalController_t = 1;

/// The C form of [`ThermalController::ADM1032`](crate::nvml::ThermalController::ADM1032).
pub const NVML_THERMAL_CONTROLLER_ADM1032: nvmlThermalController_t = 2;

/// The C form of [`ThermalController::ADT7461`](crate::nvml::ThermalController::ADT7461).
pub const NVML_THERMAL_CONTROLLER_ADT7461: nvmlThermalController_t = 3;

/// The C form of [`ThermalController::MAX6649`](crate::nvml::ThermalController::MAX6649).
pub const NVML_THERMAL_CONTROLLER_MAX6649: nvmlThermalController_t = 4;

/// The C form of [`ThermalController::MAX1617`](crate::nvml::ThermalController::MAX1617).
pub const NVML_THERMAL_CONTROLLER_MAX1617: nvmlThermalController_t = 5;

/// The C form of [`ThermalController::LM99`](crate::nvml::ThermalController::LM99).
pub const NVML_THERMAL_CONTROLLER_LM99: nvmlThermalController_t = 6;

/// The C form of [`ThermalController::LM89`](crate::nvml::ThermalController::LM89).
pub const NVML_THERMAL_CONTROLLER_LM89: nvmlThermalController_t = 7;

/// The C form of [`ThermalController::LM64`](crate::nvml::ThermalController::LM64).
pub const NVML_THERMAL_CONTROLLER_LM64: nvmlThermalController_t = 8;

/// The C form of [`ThermalController::G781`](crate::nvml::ThermalController::G781).
pub const NVML_THERMAL_CONTROLLER_G781: nvmlThermalController_t = 9;

/// The C form of [`ThermalController::ADT7473`](crate::nvml::ThermalController::ADT7473).
pub const NVML_THERMAL_CONTROLLER_ADT7473: nvmlThermalController_t = 10;

/// The C form of [`ThermalController::SBMAX6649`](crate::nvml::ThermalController::SBMAX6649).
pub const NVML_THERMAL_CONTROLLER_SBMAX6649: nvmlThermalController_t = 11;

/// The C form of [`ThermalController::VBIOSEVT`](crate::nvml::ThermalController::VBIOSEVT).
pub const NVML_THERMAL_CONTROLLER_VBIOSEVT: nvmlThermalController_t = 12;

/// The C form of [`ThermalController::OS`](crate::nvml::ThermalController::OS).
pub const NVML_THERMAL_CONTROLLER_OS: nvmlThermalController_t = 13;

/// The C form of [`ThermalController::NVSYSCON_CANOAS`](crate::nvml::ThermalController::NVSYSCON_CANOAS).
pub const NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS: nvmlThermalController_t = 14;

/// The C form of [`ThermalController::NVSYSCON_E551`](crate::nvml::ThermalController::NVSYSCON_E551).
pub const NVML_THERMAL_CONTROLLER_NVSYSCON_E551: nvmlThermalController_t = 15;

/// The C form of [`ThermalController::MAX6649R`](crate::nvml::ThermalController::MAX6649R).
pub const NVML_THERMAL_CONTROLLER_MAX6649R: nvmlThermalController_t = 16;

/// The C form of [`ThermalController::ADT7473S`](crate::nvml::ThermalController::ADT7473S).
pub const NVML_THERMAL_CONTROLLER_ADT7473S: nvmlThermalController_t = 17;

/// The C form of [`ThermalController::UNKNOWN`](crate::nvml::ThermalController::UNKNOWN).
pub const NVML_THERMAL_CONTROLLER_UNKNOWN: nvmlThermalController_t = -1;

/// The C form of [`ThermalTarget::NONE`](crate::nvml::ThermalTarget::NONE).
pub const NVML_THERMAL_TARGET_NONE: nvmlThermalTarget_t = 0;

/// The C form of [`ThermalTarget::GPU`](crate::nvml::ThermalTarget::GPU).
pub const NVML_THERMAL_TARGET_GPU: nvmlThermalTarget_t = 1;

/// The C form of [`ThermalTarget::MEMORY`](crate::nvml::ThermalTarget::MEMORY).
pub const NVML_THERMAL_TARGET_MEMORY: nvmlThermalTarget_t = 2;

/// The C form of [`ThermalTarget::POWER_SUPPLY`](crate::nvml::ThermalTarget::POWER_SUPPLY).
pub const NVML_THERMAL_TARGET_POWER_SUPPLY: nvmlThermalTarget_t = 4;

/// The C form of [`ThermalTarget::BOARD`](crate::nvml::ThermalTarget::BOARD).
pub const NVML_THERMAL_TARGET_BOARD: nvmlThermalTarget_t = 8;

/// The C form of [`ThermalTarget::VCD_BOARD`](crate::nvml::ThermalTarget::VCD_BOARD).
pub const NVML_THERMAL_TARGET_VCD_BOARD: nvmlThermalTarget_t = 9;

/// The C form of [`ThermalTarget::VCD_INLET`](crate::nvml::ThermalTarget::VCD_INLET).
pub const NVML_THERMAL_TARGET_VCD_INLET: nvmlThermalTarget_t = 10;

/// The C form of [`ThermalTarget::VCD_OUTLET`](crate::nvml::ThermalTarget::VCD_OUTLET).
pub const NVML_THERMAL_TARGET_VCD_OUTLET: nvmlThermalTarget_t = 11;

/// The C form of [`ThermalTarget::ALL`](crate::nvml::ThermalTarget::ALL).
pub const NVML_THERMAL_TARGET_ALL: nvmlThermalTarget_t = 15;

/// The C form of [`ThermalTarget::UNKNOWN`](crate::nvml::ThermalTarget::UNKNOWN).
pub const NVML_THERMAL_TARGET_UNKNOWN: nvmlThermalTarget_t = -1;

/// The C form of [`UuidType::NONE`](crate::nvml::UuidType::NONE).
pub const NVML_UUID_TYPE_NONE: nvmlUUIDType_t = 0;

/// The C form of [`UuidType::ASCII`](crate::nvml::UuidType::ASCII).
pub const NVML_UUID_TYPE_ASCII: nvmlUUIDType_t = 1;

/// The C form of [`UuidType::BINARY`](crate::nvml::UuidType::BINARY).
pub const NVML_UUID_TYPE_BINARY: nvmlUUIDType_t = 2;

/// The C form of [`ValueType::DOUBLE`](crate::nvml::ValueType::DOUBLE).
pub const NVML_VALUE_TYPE_DOUBLE: nvmlValueType_enum = 0;

/// The C form of [`ValueType::UNSIGNED_INT`](crate::nvml::ValueType::UNSIGNED_INT).
pub const NVML_VALUE_TYPE_UNSIGNED_INT: nvmlValueType_enum = 1;

/// The C form of [`ValueType::UNSIGNED_LONG`](crate::nvml::ValueType::UNSIGNED_LONG).
pub const NVML_VALUE_TYPE_UNSIGNED_LONG: nvmlValueType_enum = 2;

/// The C form of [`ValueType::UNSIGNED_LONG_LONG`](crate::nvml::ValueType::UNSIGNED_LONG_LONG).
pub const NVML_VALUE_TYPE_UNSIGNED_LONG_LONG: nvmlValueType_enum = 3;

/// The C form of [`ValueType::SIGNED_LONG_LONG`](crate::nvml::ValueType::SIGNED_LONG_LONG).
pub const NVML_VALUE_TYPE_SIGNED_LONG_LONG: nvmlValueType_enum = 4;

/// The C form of [`ValueType::SIGNED_INT`](crate::nvml::ValueType::SIGNED_INT).
pub const NVML_VALUE_TYPE_SIGNED_INT: nvmlValueType_enum = 5;

/// The C form of [`ValueType::UNSIGNED_SHORT`](crate::nvml::ValueType::UNSIGNED_SHORT).
pub const NVML_VALUE_TYPE_UNSIGNED_SHORT: nvmlValueType_enum = 6;

/// The C form of [`ValueType::COUNT`](crate::nvml::ValueType::COUNT).
pub const NVML_VALUE_TYPE_COUNT: nvmlValueType_enum = 7;

/// The C form of [`VgpuCapability::NVLINK_P2P`](crate::nvml::VgpuCapability::NVLINK_P2P).
pub const NVML_VGPU_CAP_NVLINK_P2P: nvmlVgpuCapability_enum = 0;

/// The C form of [`VgpuCapability::GPUDIRECT`](crate::nvml::VgpuCapability::GPUDIRECT).
pub const NVML_VGPU_CAP_GPUDIRECT: nvmlVgpuCapability_enum = 1;

/// The C form of [`VgpuCapability::MULTI_VGPU_EXCLUSIVE`](crate::nvml::VgpuCapability::MULTI_VGPU_EXCLUSIVE).
pub const NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE: nvmlVgpuCapability_enum = 2;

/// The C form of [`VgpuCapability::EXCLUSIVE_TYPE`](crate::nvml::VgpuCapability::EXCLUSIVE_TYPE).
pub const NVML_VGPU_CAP_EXCLUSIVE_TYPE: nvmlVgpuCapability_enum = 3;

/// The C form of [`VgpuCapability::EXCLUSIVE_SIZE`](crate::nvml::VgpuCapability::EXCLUSIVE_SIZE).
pub const NVML_VGPU_CAP_EXCLUSIVE_SIZE: nvmlVgpuCapability_enum = 4;

/// The C form of [`VgpuCapability::COUNT`](crate::nvml::VgpuCapability::COUNT).
pub const NVML_VGPU_CAP_COUNT: nvmlVgpuCapability_enum = 5;

/// The C form of [`VgpuDriverCapability::HETEROGENEOUS_MULTI_VGPU`](crate::nvml::VgpuDriverCapability::HETEROGENEOUS_MULTI_VGPU).
pub const NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU: nvmlVgpuDriverCapability_enum = 0;

/// The C form of [`VgpuDriverCapability::WARM_UPDATE`](crate::nvml::VgpuDriverCapability::WARM_UPDATE).
pub const NVML_VGPU_DRIVER_CAP_WARM_UPDATE: nvmlVgpuDriverCapability_enum = 1;

/// The C form of [`VgpuDriverCapability::COUNT`](crate::nvml::VgpuDriverCapability::COUNT).
pub const NVML_VGPU_DRIVER_CAP_COUNT: nvmlVgpuDriverCapability_enum = 2;

/// The C form of [`VgpuGuestInfoState::UNINITIALIZED`](crate::nvml::VgpuGuestInfoState::UNINITIALIZED).
pub const NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED: nvmlVgpuGuestInfoState_enum = 0;

/// The C form of [`VgpuGuestInfoState::INITIALIZED`](crate::nvml::VgpuGuestInfoState::INITIALIZED).
pub const NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED: nvmlVgpuGuestInfoState_enum = 1;

/// The C form of [`VgpuPgpuCompatibilityLimitCode::NONE`](crate::nvml::VgpuPgpuCompatibilityLimitCode::NONE).
pub const NVML_VGPU_COMPATIBILITY_LIMIT_NONE: nvmlVgpuPgpuCompatibilityLimitCode_enum = 0;

/// The C form of [`VgpuPgpuCompatibilityLimitCode::HOST_DRIVER`](crate::nvml::VgpuPgpuCompatibilityLimitCode::HOST_DRIVER).
pub const NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER: nvmlVgpuPgpuCompatibilityLimitCode_enum = 1;

/// The C form of [`VgpuPgpuCompatibilityLimitCode::GUEST_DRIVER`](crate::nvml::VgpuPgpuCompatibilityLimitCode::GUEST_DRIVER).
pub const NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER: nvmlVgpuPgpuCompatibilityLimitCode_enum = 2;

/// The C form of [`VgpuPgpuCompatibilityLimitCode::GPU`](crate::nvml::VgpuPgpuCompatibilityLimitCode::GPU).
pub const NVML_VGPU_COMPATIBILITY_LIMIT_GPU: nvmlVgpuPgpuCompatibilityLimitCode_enum = 4;

/// The C form of [`VgpuPgpuCompatibilityLimitCode::OTHER`](crate::nvml::VgpuPgpuCompatibilityLimitCode::OTHER).
pub const NVML_VGPU_COMPATIBILITY_LIMIT_OTHER: nvmlVgpuPgpuCompatibilityLimitCode_enum = 2147483648;

/// The C form of [`VgpuVmCompatibility::NONE`](crate::nvml::VgpuVmCompatibility::NONE).
pub const NVML_VGPU_VM_COMPATIBILITY_NONE: nvmlVgpuVmCompatibility_enum = 0;

/// The C form of [`VgpuVmCompatibility::COLD`](crate::nvml::VgpuVmCompatibility::COLD).
pub const NVML_VGPU_VM_COMPATIBILITY_COLD: nvmlVgpuVmCompatibility_enum = 1;

/// The C form of [`VgpuVmCompatibility::HIBERNATE`](crate::nvml::VgpuVmCompatibility::HIBERNATE).
pub const NVML_VGPU_VM_COMPATIBILITY_HIBERNATE: nvmlVgpuVmCompatibility_enum = 2;

/// The C form of [`VgpuVmCompatibility::SLEEP`](crate::nvml::VgpuVmCompatibility::SLEEP).
pub const NVML_VGPU_VM_COMPATIBILITY_SLEEP: nvmlVgpuVmCompatibility_enum = 4;

/// The C form of [`VgpuVmCompatibility::LIVE`](crate::nvml::VgpuVmCompatibility::LIVE).
pub const NVML_VGPU_VM_COMPATIBILITY_LIVE: nvmlVgpuVmCompatibility_enum = 8;

/// The C form of [`VgpuVmIdType::DOMAIN_ID`](crate::nvml::VgpuVmIdType::DOMAIN_ID).
pub const NVML_VGPU_VM_ID_DOMAIN_ID: nvmlVgpuVmIdType = 0;

/// The C form of [`VgpuVmIdType::UUID`](crate::nvml::VgpuVmIdType::UUID).
pub const NVML_VGPU_VM_ID_UUID: nvmlVgpuVmIdType = 1;

/// The C form of [`INVALID_GPU_INSTANCE_ID`](crate::nvml::INVALID_GPU_INSTANCE_ID).
pub const INVALID_GPU_INSTANCE_ID: c_uint = 4294967295;

/// The C form of [`INVALID_GPU_INSTANCE_PROFILE_ID`](crate::nvml::INVALID_GPU_INSTANCE_PROFILE_ID).
pub const INVALID_GPU_INSTANCE_PROFILE_ID: c_uint = 4294967295;

/// The C form of [`MAX_CLK_DOMAINS`](crate::nvml::MAX_CLK_DOMAINS).
pub const MAX_CLK_DOMAINS: c_int = 32;

/// The C form of [`_255_MASK_BITS_PER_ELEM`](crate::nvml::_255_MASK_BITS_PER_ELEM).
pub const NVML_255_MASK_BITS_PER_ELEM: c_int = 32;

/// The C form of [`_255_MASK_NUM_ELEMS`](crate::nvml::_255_MASK_NUM_ELEMS).
pub const NVML_255_MASK_NUM_ELEMS: c_int = 8;

/// The C form of [`ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED`](crate::nvml::ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED).
pub const NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED: c_int = 0;

/// The C form of [`ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED`](crate::nvml::ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED).
pub const NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED: c_int = 1;

/// The C form of [`AFFINITY_SCOPE_NODE`](crate::nvml::AFFINITY_SCOPE_NODE).
pub const NVML_AFFINITY_SCOPE_NODE: c_int = 0;

/// The C form of [`AFFINITY_SCOPE_SOCKET`](crate::nvml::AFFINITY_SCOPE_SOCKET).
pub const NVML_AFFINITY_SCOPE_SOCKET: c_int = 1;

/// The C form of [`API_VERSION`](crate::nvml::API_VERSION).
pub const NVML_API_VERSION: c_int = 13;

/// The C form of [`API_VERSION_STR`](crate::nvml::API_VERSION_STR).
pub const NVML_API_VERSION_STR: &CStr = c"13";

/// The C form of [`BUS_TYPE_AGP`](crate::nvml::BUS_TYPE_AGP).
pub const NVML_BUS_TYPE_AGP: c_int = 4;

/// The C form of [`BUS_TYPE_FPCI`](crate::nvml::BUS_TYPE_FPCI).
pub const NVML_BUS_TYPE_FPCI: c_int = 3;

/// The C form of [`BUS_TYPE_PCI`](crate::nvml::BUS_TYPE_PCI).
pub const NVML_BUS_TYPE_PCI: c_int = 1;

/// The C form of [`BUS_TYPE_PCIE`](crate::nvml::BUS_TYPE_PCIE).
pub const NVML_BUS_TYPE_PCIE: c_int = 2;

/// The C form of [`BUS_TYPE_UNKNOWN`](crate::nvml::BUS_TYPE_UNKNOWN).
pub const NVML_BUS_TYPE_UNKNOWN: c_int = 0;

/// The C form of [`C2C_POWER_STATE_FULL_POWER`](crate::nvml::C2C_POWER_STATE_FULL_POWER).
pub const NVML_C2C_POWER_STATE_FULL_POWER: c_int = 0;

/// The C form of [`C2C_POWER_STATE_LOW_POWER`](crate::nvml::C2C_POWER_STATE_LOW_POWER).
pub const NVML_C2C_POWER_STATE_LOW_POWER: c_int = 1;

/// The C form of [`CC_ACCEPTING_CLIENT_REQUESTS_FALSE`](crate::nvml::CC_ACCEPTING_CLIENT_REQUESTS_FALSE).
pub const NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE: c_int = 0;

/// The C form of [`CC_ACCEPTING_CLIENT_REQUESTS_TRUE`](crate::nvml::CC_ACCEPTING_CLIENT_REQUESTS_TRUE).
pub const NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE: c_int = 1;

/// The C form of [`CC_CEC_ATTESTATION_REPORT_NOT_PRESENT`](crate::nvml::CC_CEC_ATTESTATION_REPORT_NOT_PRESENT).
pub const NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT: c_int = 0;

/// The C form of [`CC_CEC_ATTESTATION_REPORT_PRESENT`](crate::nvml::CC_CEC_ATTESTATION_REPORT_PRESENT).
pub const NVML_CC_CEC_ATTESTATION_REPORT_PRESENT: c_int = 1;

/// The C form of [`CC_GPU_ATTESTATION_REPORT_SIZE`](crate::nvml::CC_GPU_ATTESTATION_REPORT_SIZE).
pub const NVML_CC_GPU_ATTESTATION_REPORT_SIZE: c_int = 8192;

/// The C form of [`CC_GPU_CEC_ATTESTATION_REPORT_SIZE`](crate::nvml::CC_GPU_CEC_ATTESTATION_REPORT_SIZE).
pub const NVML_CC_GPU_CEC_ATTESTATION_REPORT_SIZE: c_int = 4096;

/// The C form of [`CC_GPU_CEC_NONCE_SIZE`](crate::nvml::CC_GPU_CEC_NONCE_SIZE).
pub const NVML_CC_GPU_CEC_NONCE_SIZE: c_int = 32;

/// The C form of [`CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX`](crate::nvml::CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX).
pub const NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MAX: c_int = 65;

/// The C form of [`CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN`](crate::nvml::CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN).
pub const NVML_CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN: c_int = 50;

/// The C form of [`CC_SYSTEM_CPU_CAPS_AMD_SEV`](crate::nvml::CC_SYSTEM_CPU_CAPS_AMD_SEV).
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV: c_int = 1;

/// The C form of [`CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP`](crate::nvml::CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP).
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP: c_int = 3;

/// The C form of [`CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO`](crate::nvml::CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO).
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO: c_int = 7;

/// The C form of [`CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM`](crate::nvml::CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM).
pub const NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM: c_int = 4;

/// The C form of [`CC_SYSTEM_CPU_CAPS_ARM_CCA`](crate::nvml::CC_SYSTEM_CPU_CAPS_ARM_CCA).
pub const NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA: c_int = 5;

/// The C form of [`CC_SYSTEM_CPU_CAPS_INTEL_TDX`](crate::nvml::CC_SYSTEM_CPU_CAPS_INTEL_TDX).
pub const NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX: c_int = 2;

/// The C form of [`CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT`](crate::nvml::CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT).
pub const NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT: c_int = 6;

/// The C form of [`CC_SYSTEM_CPU_CAPS_NONE`](crate::nvml::CC_SYSTEM_CPU_CAPS_NONE).
pub const NVML_CC_SYSTEM_CPU_CAPS_NONE: c_int = 0;

/// The C form of [`CC_SYSTEM_DEVTOOLS_MODE_OFF`](crate::nvml::CC_SYSTEM_DEVTOOLS_MODE_OFF).
pub const NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF: c_int = 0;

/// The C form of [`CC_SYSTEM_DEVTOOLS_MODE_ON`](crate::nvml::CC_SYSTEM_DEVTOOLS_MODE_ON).
pub const NVML_CC_SYSTEM_DEVTOOLS_MODE_ON: c_int = 1;

/// The C form of [`CC_SYSTEM_ENVIRONMENT_PROD`](crate::nvml::CC_SYSTEM_ENVIRONMENT_PROD).
pub const NVML_CC_SYSTEM_ENVIRONMENT_PROD: c_int = 2;

/// The C form of [`CC_SYSTEM_ENVIRONMENT_SIM`](crate::nvml::CC_SYSTEM_ENVIRONMENT_SIM).
pub const NVML_CC_SYSTEM_ENVIRONMENT_SIM: c_int = 1;

/// The C form of [`CC_SYSTEM_ENVIRONMENT_UNAVAILABLE`](crate::nvml::CC_SYSTEM_ENVIRONMENT_UNAVAILABLE).
pub const NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE: c_int = 0;

/// The C form of [`CC_SYSTEM_FEATURE_BMSAI_ENABLED`](crate::nvml::CC_SYSTEM_FEATURE_BMSAI_ENABLED).
pub const NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED: c_int = 2;

/// The C form of [`CC_SYSTEM_FEATURE_DISABLED`](crate::nvml::CC_SYSTEM_FEATURE_DISABLED).
pub const NVML_CC_SYSTEM_FEATURE_DISABLED: c_int = 0;

/// The C form of [`CC_SYSTEM_FEATURE_ENABLED`](crate::nvml::CC_SYSTEM_FEATURE_ENABLED).
pub const NVML_CC_SYSTEM_FEATURE_ENABLED: c_int = 1;

/// The C form of [`CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE`](crate::nvml::CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE).
pub const NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE: c_int = 2;

/// The C form of [`CC_SYSTEM_GPUS_CC_CAPABLE`](crate::nvml::CC_SYSTEM_GPUS_CC_CAPABLE).
pub const NVML_CC_SYSTEM_GPUS_CC_CAPABLE: c_int = 1;

/// The C form of [`CC_SYSTEM_GPUS_CC_NOT_CAPABLE`](crate::nvml::CC_SYSTEM_GPUS_CC_NOT_CAPABLE).
pub const NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE: c_int = 0;

/// The C form of [`CC_SYSTEM_MULTIGPU_NONE`](crate::nvml::CC_SYSTEM_MULTIGPU_NONE).
pub const NVML_CC_SYSTEM_MULTIGPU_NONE: c_int = 0;

/// The C form of [`CC_SYSTEM_MULTIGPU_NVLE`](crate::nvml::CC_SYSTEM_MULTIGPU_NVLE).
pub const NVML_CC_SYSTEM_MULTIGPU_NVLE: c_int = 2;

/// The C form of [`CC_SYSTEM_MULTIGPU_PROTECTED_PCIE`](crate::nvml::CC_SYSTEM_MULTIGPU_PROTECTED_PCIE).
pub const NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE: c_int = 1;

/// The C form of [`CC_SYSTEM_TDISP_STATE_DISABLED`](crate::nvml::CC_SYSTEM_TDISP_STATE_DISABLED).
pub const NVML_CC_SYSTEM_TDISP_STATE_DISABLED: c_int = 0;

/// The C form of [`CC_SYSTEM_TDISP_STATE_NOT_READY`](crate::nvml::CC_SYSTEM_TDISP_STATE_NOT_READY).
pub const NVML_CC_SYSTEM_TDISP_STATE_NOT_READY: c_int = 1;

/// The C form of [`CC_SYSTEM_TDISP_STATE_READY`](crate::nvml::CC_SYSTEM_TDISP_STATE_READY).
pub const NVML_CC_SYSTEM_TDISP_STATE_READY: c_int = 2;

/// The C form of [`COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT`](crate::nvml::COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT).
pub const NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT: c_int = 1;

/// The C form of [`COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED`](crate::nvml::COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED).
pub const NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED: c_int = 0;

/// The C form of [`COMPUTE_INSTANCE_ID_ANY`](crate::nvml::COMPUTE_INSTANCE_ID_ANY).
pub const NVML_COMPUTE_INSTANCE_ID_ANY: c_uint = 4294967295;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_1_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_1_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE: c_int = 0;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1`](crate::nvml::COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1).
pub const NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1: c_int = 7;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_2_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_2_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE: c_int = 1;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_3_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_3_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE: c_int = 2;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_4_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_4_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE: c_int = 3;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_6_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_6_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE: c_int = 6;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_7_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_7_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE: c_int = 4;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL`](crate::nvml::COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL).
pub const NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL: c_int = 8;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_8_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_8_SLICE).
pub const NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE: c_int = 5;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_CAPS_GFX`](crate::nvml::COMPUTE_INSTANCE_PROFILE_CAPS_GFX).
pub const NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX: c_int = 1;

/// The C form of [`COMPUTE_INSTANCE_PROFILE_COUNT`](crate::nvml::COMPUTE_INSTANCE_PROFILE_COUNT).
pub const NVML_COMPUTE_INSTANCE_PROFILE_COUNT: c_int = 9;

/// The C form of [`CPER_CURSOR_HANDLE_INIT`](crate::nvml::CPER_CURSOR_HANDLE_INIT).
pub const NVML_CPER_CURSOR_HANDLE_INIT: nvmlCPERCursorHandle_t = 0;

/// The C form of [`DEVICE_ARCH_ADA`](crate::nvml::DEVICE_ARCH_ADA).
pub const NVML_DEVICE_ARCH_ADA: c_int = 8;

/// The C form of [`DEVICE_ARCH_AMPERE`](crate::nvml::DEVICE_ARCH_AMPERE).
pub const NVML_DEVICE_ARCH_AMPERE: c_int = 7;

/// The C form of [`DEVICE_ARCH_BLACKWELL`](crate::nvml::DEVICE_ARCH_BLACKWELL).
pub const NVML_DEVICE_ARCH_BLACKWELL: c_int = 10;

/// The C form of [`DEVICE_ARCH_DLA`](crate::nvml::DEVICE_ARCH_DLA).
pub const NVML_DEVICE_ARCH_DLA: c_int = 11;

/// The C form of [`DEVICE_ARCH_DLA2`](crate::nvml::DEVICE_ARCH_DLA2).
pub const NVML_DEVICE_ARCH_DLA2: c_int = 12;

/// The C form of [`DEVICE_ARCH_HOPPER`](crate::nvml::DEVICE_ARCH_HOPPER).
pub const NVML_DEVICE_ARCH_HOPPER: c_int = 9;

/// The C form of [`DEVICE_ARCH_KEPLER`](crate::nvml::DEVICE_ARCH_KEPLER).
pub const NVML_DEVICE_ARCH_KEPLER: c_int = 2;

/// The C form of [`DEVICE_ARCH_MAXWELL`](crate::nvml::DEVICE_ARCH_MAXWELL).
pub const NVML_DEVICE_ARCH_MAXWELL: c_int = 3;

/// The C form of [`DEVICE_ARCH_NPU3`](crate::nvml::DEVICE_ARCH_NPU3).
pub const NVML_DEVICE_ARCH_NPU3: c_int = 15;

/// The C form of [`DEVICE_ARCH_PASCAL`](crate::nvml::DEVICE_ARCH_PASCAL).
pub const NVML_DEVICE_ARCH_PASCAL: c_int = 4;

/// The C form of [`DEVICE_ARCH_RUBIN`](crate::nvml::DEVICE_ARCH_RUBIN).
pub const NVML_DEVICE_ARCH_RUBIN: c_int = 13;

/// The C form of [`DEVICE_ARCH_TURING`](crate::nvml::DEVICE_ARCH_TURING).
pub const NVML_DEVICE_ARCH_TURING: c_int = 6;

/// The C form of [`DEVICE_ARCH_UNKNOWN`](crate::nvml::DEVICE_ARCH_UNKNOWN).
pub const NVML_DEVICE_ARCH_UNKNOWN: c_uint = 4294967295;

/// The C form of [`DEVICE_ARCH_VOLTA`](crate::nvml::DEVICE_ARCH_VOLTA).
pub const NVML_DEVICE_ARCH_VOLTA: c_int = 5;

/// The C form of [`DEVICE_HOSTNAME_BUFFER_SIZE`](crate::nvml::DEVICE_HOSTNAME_BUFFER_SIZE).
pub const NVML_DEVICE_HOSTNAME_BUFFER_SIZE: c_int = 64;

/// The C form of [`DEVICE_INFOROM_VERSION_BUFFER_SIZE`](crate::nvml::DEVICE_INFOROM_VERSION_BUFFER_SIZE).
pub const NVML_DEVICE_INFOROM_VERSION_BUFFER_SIZE: c_int = 16;

/// The C form of [`DEVICE_MEMORY_LIMIT_MAX`](crate::nvml::DEVICE_MEMORY_LIMIT_MAX).
pub const NVML_DEVICE_MEMORY_LIMIT_MAX: c_ulonglong = 18446744073709551615;

/// The C form of [`DEVICE_MIG_DISABLE`](crate::nvml::DEVICE_MIG_DISABLE).
pub const NVML_DEVICE_MIG_DISABLE: c_int = 0;

/// The C form of [`DEVICE_MIG_ENABLE`](crate::nvml::DEVICE_MIG_ENABLE).
pub const NVML_DEVICE_MIG_ENABLE: c_int = 1;

/// The C form of [`DEVICE_NAME_BUFFER_SIZE`](crate::nvml::DEVICE_NAME_BUFFER_SIZE).
pub const NVML_DEVICE_NAME_BUFFER_SIZE: c_int = 64;

/// The C form of [`DEVICE_NAME_V2_BUFFER_SIZE`](crate::nvml::DEVICE_NAME_V2_BUFFER_SIZE).
pub const NVML_DEVICE_NAME_V2_BUFFER_SIZE: c_int = 96;

/// The C form of [`DEVICE_PART_NUMBER_BUFFER_SIZE`](crate::nvml::DEVICE_PART_NUMBER_BUFFER_SIZE).
pub const NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: c_int = 80;

/// The C form of [`DEVICE_PCI_BUS_ID_BUFFER_SIZE`](crate::nvml::DEVICE_PCI_BUS_ID_BUFFER_SIZE).
pub const NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: c_int = 32;

/// The C form of [`DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE`](crate::nvml::DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE).
pub const NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE: c_int = 16;

/// The C form of [`DEVICE_PCI_BUS_ID_FMT`](crate::nvml::DEVICE_PCI_BUS_ID_FMT).
pub const NVML_DEVICE_PCI_BUS_ID_FMT: &CStr = c"%08X:%02X:%02X.0";

/// The C form of [`DEVICE_PCI_BUS_ID_LEGACY_FMT`](crate::nvml::DEVICE_PCI_BUS_ID_LEGACY_FMT).
pub const NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT: &CStr = c"%04X:%02X:%02X.0";

/// The C form of [`DEVICE_SERIAL_BUFFER_SIZE`](crate::nvml::DEVICE_SERIAL_BUFFER_SIZE).
pub const NVML_DEVICE_SERIAL_BUFFER_SIZE: c_int = 30;

/// The C form of [`DEVICE_UUID_ASCII_LEN`](crate::nvml::DEVICE_UUID_ASCII_LEN).
pub const NVML_DEVICE_UUID_ASCII_LEN: c_int = 41;

/// The C form of [`DEVICE_UUID_BINARY_LEN`](crate::nvml::DEVICE_UUID_BINARY_LEN).
pub const NVML_DEVICE_UUID_BINARY_LEN: c_int = 16;

/// The C form of [`DEVICE_UUID_BUFFER_SIZE`](crate::nvml::DEVICE_UUID_BUFFER_SIZE).
pub const NVML_DEVICE_UUID_BUFFER_SIZE: c_int = 80;

/// The C form of [`DEVICE_UUID_V2_BUFFER_SIZE`](crate::nvml::DEVICE_UUID_V2_BUFFER_SIZE).
pub const NVML_DEVICE_UUID_V2_BUFFER_SIZE: c_int = 96;

/// The C form of [`DEVICE_VBIOS_VERSION_BUFFER_SIZE`](crate::nvml::DEVICE_VBIOS_VERSION_BUFFER_SIZE).
pub const NVML_DEVICE_VBIOS_VERSION_BUFFER_SIZE: c_int = 32;

/// The C form of [`DEV_CAP_EGM`](crate::nvml::DEV_CAP_EGM).
pub const NVML_DEV_CAP_EGM: c_int = 1;

/// The C form of [`DOUBLE_BIT_ECC`](crate::nvml::DOUBLE_BIT_ECC).
pub const NVML_DOUBLE_BIT_ECC: nvmlMemoryErrorType_enum = 1;

/// The C form of [`FAN_POLICY_MANUAL`](crate::nvml::FAN_POLICY_MANUAL).
pub const NVML_FAN_POLICY_MANUAL: c_int = 1;

/// The C form of [`FAN_POLICY_TEMPERATURE_CONTINOUS_SW`](crate::nvml::FAN_POLICY_TEMPERATURE_CONTINOUS_SW).
pub const NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW: c_int = 0;

/// The C form of [`FI_DEV_ACTIVE_BANK_REMAPPINGS`](crate::nvml::FI_DEV_ACTIVE_BANK_REMAPPINGS).
pub const NVML_FI_DEV_ACTIVE_BANK_REMAPPINGS: c_int = 303;

/// The C form of [`FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX`](crate::nvml::FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX).
pub const NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX: c_int = 305;

/// The C form of [`FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE`](crate::nvml::FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE).
pub const NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE: c_int = 306;

/// The C form of [`FI_DEV_C2C_LINK_COUNT`](crate::nvml::FI_DEV_C2C_LINK_COUNT).
pub const NVML_FI_DEV_C2C_LINK_COUNT: c_int = 170;

/// The C form of [`FI_DEV_C2C_LINK_ERROR_INTR`](crate::nvml::FI_DEV_C2C_LINK_ERROR_INTR).
pub const NVML_FI_DEV_C2C_LINK_ERROR_INTR: c_int = 231;

/// The C form of [`FI_DEV_C2C_LINK_ERROR_REPLAY`](crate::nvml::FI_DEV_C2C_LINK_ERROR_REPLAY).
pub const NVML_FI_DEV_C2C_LINK_ERROR_REPLAY: c_int = 232;

/// The C form of [`FI_DEV_C2C_LINK_ERROR_REPLAY_B2B`](crate::nvml::FI_DEV_C2C_LINK_ERROR_REPLAY_B2B).
pub const NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B: c_int = 233;

/// The C form of [`FI_DEV_C2C_LINK_GET_MAX_BW`](crate::nvml::FI_DEV_C2C_LINK_GET_MAX_BW).
pub const NVML_FI_DEV_C2C_LINK_GET_MAX_BW: c_int = 172;

/// The C form of [`FI_DEV_C2C_LINK_GET_STATUS`](crate::nvml::FI_DEV_C2C_LINK_GET_STATUS).
pub const NVML_FI_DEV_C2C_LINK_GET_STATUS: c_int = 171;

/// The C form of [`FI_DEV_C2C_LINK_POWER_STATE`](crate::nvml::FI_DEV_C2C_LINK_POWER_STATE).
pub const NVML_FI_DEV_C2C_LINK_POWER_STATE: c_int = 234;

/// The C form of [`FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN).
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN: c_int = 271;

/// The C form of [`FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN).
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN: c_int = 270;

/// The C form of [`FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP).
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP: c_int = 74;

/// The C form of [`FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN).
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN: c_int = 269;

/// The C form of [`FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST`](crate::nvml::FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST).
pub const NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST: c_int = 76;

/// The C form of [`FI_DEV_DRAIN_AND_RESET_STATUS`](crate::nvml::FI_DEV_DRAIN_AND_RESET_STATUS).
pub const NVML_FI_DEV_DRAIN_AND_RESET_STATUS: c_int = 227;

/// The C form of [`FI_DEV_ECC_CURRENT`](crate::nvml::FI_DEV_ECC_CURRENT).
pub const NVML_FI_DEV_ECC_CURRENT: c_int = 1;

/// The C form of [`FI_DEV_ECC_DBE_AGG_CBU`](crate::nvml::FI_DEV_ECC_DBE_AGG_CBU).
pub const NVML_FI_DEV_ECC_DBE_AGG_CBU: c_int = 28;

/// The C form of [`FI_DEV_ECC_DBE_AGG_DEV`](crate::nvml::FI_DEV_ECC_DBE_AGG_DEV).
pub const NVML_FI_DEV_ECC_DBE_AGG_DEV: c_int = 23;

/// The C form of [`FI_DEV_ECC_DBE_AGG_L1`](crate::nvml::FI_DEV_ECC_DBE_AGG_L1).
pub const NVML_FI_DEV_ECC_DBE_AGG_L1: c_int = 19;

/// The C form of [`FI_DEV_ECC_DBE_AGG_L2`](crate::nvml::FI_DEV_ECC_DBE_AGG_L2).
pub const NVML_FI_DEV_ECC_DBE_AGG_L2: c_int = 21;

/// The C form of [`FI_DEV_ECC_DBE_AGG_REG`](crate::nvml::FI_DEV_ECC_DBE_AGG_REG).
pub const NVML_FI_DEV_ECC_DBE_AGG_REG: c_int = 25;

/// The C form of [`FI_DEV_ECC_DBE_AGG_TEX`](crate::nvml::FI_DEV_ECC_DBE_AGG_TEX).
pub const NVML_FI_DEV_ECC_DBE_AGG_TEX: c_int = 27;

/// The C form of [`FI_DEV_ECC_DBE_AGG_TOTAL`](crate::nvml::FI_DEV_ECC_DBE_AGG_TOTAL).
pub const NVML_FI_DEV_ECC_DBE_AGG_TOTAL: c_int = 6;

/// The C form of [`FI_DEV_ECC_DBE_VOL_CBU`](crate::nvml::FI_DEV_ECC_DBE_VOL_CBU).
pub const NVML_FI_DEV_ECC_DBE_VOL_CBU: c_int = 17;

/// The C form of [`FI_DEV_ECC_DBE_VOL_DEV`](crate::nvml::FI_DEV_ECC_DBE_VOL_DEV).
pub const NVML_FI_DEV_ECC_DBE_VOL_DEV: c_int = 12;

/// The C form of [`FI_DEV_ECC_DBE_VOL_L1`](crate::nvml::FI_DEV_ECC_DBE_VOL_L1).
pub const NVML_FI_DEV_ECC_DBE_VOL_L1: c_int = 8;

/// The C form of [`FI_DEV_ECC_DBE_VOL_L2`](crate::nvml::FI_DEV_ECC_DBE_VOL_L2).
pub const NVML_FI_DEV_ECC_DBE_VOL_L2: c_int = 10;

/// The C form of [`FI_DEV_ECC_DBE_VOL_REG`](crate::nvml::FI_DEV_ECC_DBE_VOL_REG).
pub const NVML_FI_DEV_ECC_DBE_VOL_REG: c_int = 14;

/// The C form of [`FI_DEV_ECC_DBE_VOL_TEX`](crate::nvml::FI_DEV_ECC_DBE_VOL_TEX).
pub const NVML_FI_DEV_ECC_DBE_VOL_TEX: c_int = 16;

/// The C form of [`FI_DEV_ECC_DBE_VOL_TOTAL`](crate::nvml::FI_DEV_ECC_DBE_VOL_TOTAL).
pub const NVML_FI_DEV_ECC_DBE_VOL_TOTAL: c_int = 4;

/// The C form of [`FI_DEV_ECC_PENDING`](crate::nvml::FI_DEV_ECC_PENDING).
pub const NVML_FI_DEV_ECC_PENDING: c_int = 2;

/// The C form of [`FI_DEV_ECC_SBE_AGG_DEV`](crate::nvml::FI_DEV_ECC_SBE_AGG_DEV).
pub const NVML_FI_DEV_ECC_SBE_AGG_DEV: c_int = 22;

/// The C form of [`FI_DEV_ECC_SBE_AGG_L1`](crate::nvml::FI_DEV_ECC_SBE_AGG_L1).
pub const NVML_FI_DEV_ECC_SBE_AGG_L1: c_int = 18;

/// The C form of [`FI_DEV_ECC_SBE_AGG_L2`](crate::nvml::FI_DEV_ECC_SBE_AGG_L2).
pub const NVML_FI_DEV_ECC_SBE_AGG_L2: c_int = 20;

/// The C form of [`FI_DEV_ECC_SBE_AGG_REG`](crate::nvml::FI_DEV_ECC_SBE_AGG_REG).
pub const NVML_FI_DEV_ECC_SBE_AGG_REG: c_int = 24;

/// The C form of [`FI_DEV_ECC_SBE_AGG_TEX`](crate::nvml::FI_DEV_ECC_SBE_AGG_TEX).
pub const NVML_FI_DEV_ECC_SBE_AGG_TEX: c_int = 26;

/// The C form of [`FI_DEV_ECC_SBE_AGG_TOTAL`](crate::nvml::FI_DEV_ECC_SBE_AGG_TOTAL).
pub const NVML_FI_DEV_ECC_SBE_AGG_TOTAL: c_int = 5;

/// The C form of [`FI_DEV_ECC_SBE_VOL_DEV`](crate::nvml::FI_DEV_ECC_SBE_VOL_DEV).
pub const NVML_FI_DEV_ECC_SBE_VOL_DEV: c_int = 11;

/// The C form of [`FI_DEV_ECC_SBE_VOL_L1`](crate::nvml::FI_DEV_ECC_SBE_VOL_L1).
pub const NVML_FI_DEV_ECC_SBE_VOL_L1: c_int = 7;

/// The C form of [`FI_DEV_ECC_SBE_VOL_L2`](crate::nvml::FI_DEV_ECC_SBE_VOL_L2).
pub const NVML_FI_DEV_ECC_SBE_VOL_L2: c_int = 9;

/// The C form of [`FI_DEV_ECC_SBE_VOL_REG`](crate::nvml::FI_DEV_ECC_SBE_VOL_REG).
pub const NVML_FI_DEV_ECC_SBE_VOL_REG: c_int = 13;

/// The C form of [`FI_DEV_ECC_SBE_VOL_TEX`](crate::nvml::FI_DEV_ECC_SBE_VOL_TEX).
pub const NVML_FI_DEV_ECC_SBE_VOL_TEX: c_int = 15;

/// The C form of [`FI_DEV_ECC_SBE_VOL_TOTAL`](crate::nvml::FI_DEV_ECC_SBE_VOL_TOTAL).
pub const NVML_FI_DEV_ECC_SBE_VOL_TOTAL: c_int = 3;

/// The C form of [`FI_DEV_EDPP_MULTIPLIER`](crate::nvml::FI_DEV_EDPP_MULTIPLIER).
pub const NVML_FI_DEV_EDPP_MULTIPLIER: c_int = 274;

/// The C form of [`FI_DEV_ENERGY`](crate::nvml::FI_DEV_ENERGY).
pub const NVML_FI_DEV_ENERGY: c_int = 191;

/// The C form of [`FI_DEV_GET_GPU_RECOVERY_ACTION`](crate::nvml::FI_DEV_GET_GPU_RECOVERY_ACTION).
pub const NVML_FI_DEV_GET_GPU_RECOVERY_ACTION: c_int = 230;

/// The C form of [`FI_DEV_GPU_TEMP`](crate::nvml::FI_DEV_GPU_TEMP).
pub const NVML_FI_DEV_GPU_TEMP: c_int = 308;

/// The C form of [`FI_DEV_INACTIVE_BANK_REMAPPINGS`](crate::nvml::FI_DEV_INACTIVE_BANK_REMAPPINGS).
pub const NVML_FI_DEV_INACTIVE_BANK_REMAPPINGS: c_int = 304;

/// The C form of [`FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE`](crate::nvml::FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE).
pub const NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE: c_int = 199;

/// The C form of [`FI_DEV_IS_RESETLESS_MIG_SUPPORTED`](crate::nvml::FI_DEV_IS_RESETLESS_MIG_SUPPORTED).
pub const NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED: c_int = 184;

/// The C form of [`FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS`](crate::nvml::FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS).
pub const NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS: c_int = 299;

/// The C form of [`FI_DEV_MCLK_SWITCH_TYPE`](crate::nvml::FI_DEV_MCLK_SWITCH_TYPE).
pub const NVML_FI_DEV_MCLK_SWITCH_TYPE: c_int = 298;

/// The C form of [`FI_DEV_MEMORY_TEMP`](crate::nvml::FI_DEV_MEMORY_TEMP).
pub const NVML_FI_DEV_MEMORY_TEMP: c_int = 82;

/// The C form of [`FI_DEV_MMA_STALL_PERCENT`](crate::nvml::FI_DEV_MMA_STALL_PERCENT).
pub const NVML_FI_DEV_MMA_STALL_PERCENT: c_int = 297;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L0`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L0).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0: c_int = 60;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L1`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L1).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1: c_int = 61;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L10`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L10).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10: c_int = 124;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L11`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L11).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11: c_int = 125;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L2`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L2).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2: c_int = 62;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L3`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L3).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3: c_int = 63;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L4`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L4).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4: c_int = 64;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L5`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L5).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5: c_int = 65;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L6`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L6).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6: c_int = 120;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L7`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L7).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7: c_int = 121;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L8`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L8).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8: c_int = 122;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_L9`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_L9).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9: c_int = 123;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL: c_int = 66;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L0`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L0).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0: c_int = 67;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L1`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L1).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1: c_int = 68;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L10`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L10).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10: c_int = 130;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L11`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L11).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11: c_int = 131;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L2`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L2).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2: c_int = 69;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L3`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L3).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3: c_int = 70;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L4`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L4).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4: c_int = 71;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L5`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L5).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5: c_int = 72;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L6`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L6).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6: c_int = 126;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L7`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L7).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7: c_int = 127;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L8`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L8).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8: c_int = 128;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_L9`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_L9).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9: c_int = 129;

/// The C form of [`FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL`](crate::nvml::FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL).
pub const NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL: c_int = 73;

/// The C form of [`FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS: c_int = 207;

/// The C form of [`FI_DEV_NVLINK_COUNT_EFFECTIVE_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_EFFECTIVE_BER).
pub const NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER: c_int = 220;

/// The C form of [`FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS: c_int = 219;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_0`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_0).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0: c_int = 235;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_1`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_1).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1: c_int = 236;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_10`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_10).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10: c_int = 245;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_11`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_11).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11: c_int = 246;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_12`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_12).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12: c_int = 247;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_13`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_13).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13: c_int = 248;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_14`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_14).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14: c_int = 249;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_15`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_15).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15: c_int = 250;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_2`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_2).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2: c_int = 237;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_3`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_3).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3: c_int = 238;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_4`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_4).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4: c_int = 239;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_5`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_5).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5: c_int = 240;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_6`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_6).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6: c_int = 241;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_7`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_7).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7: c_int = 242;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_8`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_8).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8: c_int = 243;

/// The C form of [`FI_DEV_NVLINK_COUNT_FEC_HISTORY_9`](crate::nvml::FI_DEV_NVLINK_COUNT_FEC_HISTORY_9).
pub const NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9: c_int = 244;

/// The C form of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS).
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS: c_int = 215;

/// The C form of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS).
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS: c_int = 214;

/// The C form of [`FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS`](crate::nvml::FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS).
pub const NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS: c_int = 213;

/// The C form of [`FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS: c_int = 211;

/// The C form of [`FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS: c_int = 206;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER: c_int = 218;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE0`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0: c_int = 216;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2: c_int = 291;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE1`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1: c_int = 217;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2: c_int = 292;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_BER_V2`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_BER_V2).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2: c_int = 293;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0: c_int = 289;

/// The C form of [`FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1`](crate::nvml::FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1).
pub const NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1: c_int = 290;

/// The C form of [`FI_DEV_NVLINK_COUNT_RCV_BYTES`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_BYTES).
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES: c_int = 204;

/// The C form of [`FI_DEV_NVLINK_COUNT_RCV_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS: c_int = 208;

/// The C form of [`FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS: c_int = 210;

/// The C form of [`FI_DEV_NVLINK_COUNT_RCV_PACKETS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_PACKETS).
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS: c_int = 203;

/// The C form of [`FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS: c_int = 209;

/// The C form of [`FI_DEV_NVLINK_COUNT_SYMBOL_BER`](crate::nvml::FI_DEV_NVLINK_COUNT_SYMBOL_BER).
pub const NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER: c_int = 222;

/// The C form of [`FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS`](crate::nvml::FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS).
pub const NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS: c_int = 221;

/// The C form of [`FI_DEV_NVLINK_COUNT_VL15_DROPPED`](crate::nvml::FI_DEV_NVLINK_COUNT_VL15_DROPPED).
pub const NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED: c_int = 205;

/// The C form of [`FI_DEV_NVLINK_COUNT_XMIT_BYTES`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_BYTES).
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES: c_int = 202;

/// The C form of [`FI_DEV_NVLINK_COUNT_XMIT_DISCARDS`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_DISCARDS).
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS: c_int = 212;

/// The C form of [`FI_DEV_NVLINK_COUNT_XMIT_PACKETS`](crate::nvml::FI_DEV_NVLINK_COUNT_XMIT_PACKETS).
pub const NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS: c_int = 201;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0: c_int = 39;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1: c_int = 40;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10: c_int = 106;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11: c_int = 107;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2: c_int = 41;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3: c_int = 42;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4: c_int = 43;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5: c_int = 44;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6: c_int = 102;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7: c_int = 103;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8: c_int = 104;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9: c_int = 105;

/// The C form of [`FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL).
pub const NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL: c_int = 45;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0: c_int = 32;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1: c_int = 33;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10: c_int = 100;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11: c_int = 101;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2: c_int = 34;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3: c_int = 35;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4: c_int = 36;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5: c_int = 37;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6: c_int = 96;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7: c_int = 97;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8: c_int = 98;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9: c_int = 99;

/// The C form of [`FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL).
pub const NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL: c_int = 38;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0: c_int = 148;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1: c_int = 149;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10: c_int = 158;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11: c_int = 159;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2: c_int = 150;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3: c_int = 151;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4: c_int = 152;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5: c_int = 153;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6: c_int = 154;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7: c_int = 155;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8: c_int = 156;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9: c_int = 157;

/// The C form of [`FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL).
pub const NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL: c_int = 160;

/// The C form of [`FI_DEV_NVLINK_ERROR_DL_CRC`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_CRC).
pub const NVML_FI_DEV_NVLINK_ERROR_DL_CRC: c_int = 163;

/// The C form of [`FI_DEV_NVLINK_ERROR_DL_RECOVERY`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_RECOVERY).
pub const NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY: c_int = 162;

/// The C form of [`FI_DEV_NVLINK_ERROR_DL_REPLAY`](crate::nvml::FI_DEV_NVLINK_ERROR_DL_REPLAY).
pub const NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY: c_int = 161;

/// The C form of [`FI_DEV_NVLINK_GET_ADMIN_STATE`](crate::nvml::FI_DEV_NVLINK_GET_ADMIN_STATE).
pub const NVML_FI_DEV_NVLINK_GET_ADMIN_STATE: c_int = 310;

/// The C form of [`FI_DEV_NVLINK_GET_DATA_RATE`](crate::nvml::FI_DEV_NVLINK_GET_DATA_RATE).
pub const NVML_FI_DEV_NVLINK_GET_DATA_RATE: c_int = 296;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_STATE`](crate::nvml::FI_DEV_NVLINK_GET_POWER_STATE).
pub const NVML_FI_DEV_NVLINK_GET_POWER_STATE: c_int = 167;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD).
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD: c_int = 168;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX).
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX: c_int = 200;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN).
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN: c_int = 223;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED).
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED: c_int = 225;

/// The C form of [`FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS`](crate::nvml::FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS).
pub const NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS: c_int = 224;

/// The C form of [`FI_DEV_NVLINK_GET_SPEED`](crate::nvml::FI_DEV_NVLINK_GET_SPEED).
pub const NVML_FI_DEV_NVLINK_GET_SPEED: c_int = 164;

/// The C form of [`FI_DEV_NVLINK_GET_STATE`](crate::nvml::FI_DEV_NVLINK_GET_STATE).
pub const NVML_FI_DEV_NVLINK_GET_STATE: c_int = 165;

/// The C form of [`FI_DEV_NVLINK_GET_VERSION`](crate::nvml::FI_DEV_NVLINK_GET_VERSION).
pub const NVML_FI_DEV_NVLINK_GET_VERSION: c_int = 166;

/// The C form of [`FI_DEV_NVLINK_LINK_COUNT`](crate::nvml::FI_DEV_NVLINK_LINK_COUNT).
pub const NVML_FI_DEV_NVLINK_LINK_COUNT: c_int = 91;

/// The C form of [`FI_DEV_NVLINK_PLR_XMIT_BLOCKS`](crate::nvml::FI_DEV_NVLINK_PLR_XMIT_BLOCKS).
pub const NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS: c_int = 294;

/// The C form of [`FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS`](crate::nvml::FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS).
pub const NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS: c_int = 295;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0: c_int = 53;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1: c_int = 54;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10: c_int = 118;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11: c_int = 119;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2: c_int = 55;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3: c_int = 56;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4: c_int = 57;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5: c_int = 58;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6: c_int = 114;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7: c_int = 115;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8: c_int = 116;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9: c_int = 117;

/// The C form of [`FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL).
pub const NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL: c_int = 59;

/// The C form of [`FI_DEV_NVLINK_REMOTE_NVLINK_ID`](crate::nvml::FI_DEV_NVLINK_REMOTE_NVLINK_ID).
pub const NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID: c_int = 146;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0: c_int = 46;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1: c_int = 47;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10: c_int = 112;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11: c_int = 113;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2: c_int = 48;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3: c_int = 49;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4: c_int = 50;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5: c_int = 51;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6: c_int = 108;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7: c_int = 109;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8: c_int = 110;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9: c_int = 111;

/// The C form of [`FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL`](crate::nvml::FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL).
pub const NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL: c_int = 52;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_COMMON`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_COMMON).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON: c_int = 90;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L0`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L0).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L0: c_int = 84;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L1`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L1).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L1: c_int = 85;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L10`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L10).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L10: c_int = 136;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L11`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L11).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L11: c_int = 137;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L2`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L2).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L2: c_int = 86;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L3`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L3).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L3: c_int = 87;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L4`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L4).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L4: c_int = 88;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L5`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L5).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L5: c_int = 89;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L6`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L6).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L6: c_int = 132;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L7`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L7).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L7: c_int = 133;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L8`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L8).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L8: c_int = 134;

/// The C form of [`FI_DEV_NVLINK_SPEED_MBPS_L9`](crate::nvml::FI_DEV_NVLINK_SPEED_MBPS_L9).
pub const NVML_FI_DEV_NVLINK_SPEED_MBPS_L9: c_int = 135;

/// The C form of [`FI_DEV_NVLINK_THROUGHPUT_DATA_RX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_DATA_RX).
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX: c_int = 139;

/// The C form of [`FI_DEV_NVLINK_THROUGHPUT_DATA_TX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_DATA_TX).
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX: c_int = 138;

/// The C form of [`FI_DEV_NVLINK_THROUGHPUT_RAW_RX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_RAW_RX).
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX: c_int = 141;

/// The C form of [`FI_DEV_NVLINK_THROUGHPUT_RAW_TX`](crate::nvml::FI_DEV_NVLINK_THROUGHPUT_RAW_TX).
pub const NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX: c_int = 140;

/// The C form of [`FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT`](crate::nvml::FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT).
pub const NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT: c_int = 147;

/// The C form of [`FI_DEV_PCIE_COUNT_BAD_DLLP`](crate::nvml::FI_DEV_PCIE_COUNT_BAD_DLLP).
pub const NVML_FI_DEV_PCIE_COUNT_BAD_DLLP: c_int = 178;

/// The C form of [`FI_DEV_PCIE_COUNT_BAD_TLP`](crate::nvml::FI_DEV_PCIE_COUNT_BAD_TLP).
pub const NVML_FI_DEV_PCIE_COUNT_BAD_TLP: c_int = 176;

/// The C form of [`FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS`](crate::nvml::FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS).
pub const NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS: c_int = 173;

/// The C form of [`FI_DEV_PCIE_COUNT_FATAL_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_FATAL_ERROR).
pub const NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR: c_int = 180;

/// The C form of [`FI_DEV_PCIE_COUNT_LANE_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_LANE_ERROR).
pub const NVML_FI_DEV_PCIE_COUNT_LANE_ERROR: c_int = 183;

/// The C form of [`FI_DEV_PCIE_COUNT_LCRC_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_LCRC_ERROR).
pub const NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR: c_int = 182;

/// The C form of [`FI_DEV_PCIE_COUNT_NAKS_RECEIVED`](crate::nvml::FI_DEV_PCIE_COUNT_NAKS_RECEIVED).
pub const NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED: c_int = 174;

/// The C form of [`FI_DEV_PCIE_COUNT_NAKS_SENT`](crate::nvml::FI_DEV_PCIE_COUNT_NAKS_SENT).
pub const NVML_FI_DEV_PCIE_COUNT_NAKS_SENT: c_int = 177;

/// The C form of [`FI_DEV_PCIE_COUNT_NON_FATAL_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_NON_FATAL_ERROR).
pub const NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR: c_int = 179;

/// The C form of [`FI_DEV_PCIE_COUNT_RECEIVER_ERROR`](crate::nvml::FI_DEV_PCIE_COUNT_RECEIVER_ERROR).
pub const NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR: c_int = 175;

/// The C form of [`FI_DEV_PCIE_COUNT_RX_BYTES`](crate::nvml::FI_DEV_PCIE_COUNT_RX_BYTES).
pub const NVML_FI_DEV_PCIE_COUNT_RX_BYTES: c_int = 198;

/// The C form of [`FI_DEV_PCIE_COUNT_TX_BYTES`](crate::nvml::FI_DEV_PCIE_COUNT_TX_BYTES).
pub const NVML_FI_DEV_PCIE_COUNT_TX_BYTES: c_int = 197;

/// The C form of [`FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ`](crate::nvml::FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ).
pub const NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ: c_int = 181;

/// The C form of [`FI_DEV_PCIE_INBOUND_ATOMICS_MASK`](crate::nvml::FI_DEV_PCIE_INBOUND_ATOMICS_MASK).
pub const NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK: c_int = 229;

/// The C form of [`FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER`](crate::nvml::FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER).
pub const NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER: c_int = 169;

/// The C form of [`FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK`](crate::nvml::FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK).
pub const NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK: c_int = 228;

/// The C form of [`FI_DEV_PCIE_REPLAY_COUNTER`](crate::nvml::FI_DEV_PCIE_REPLAY_COUNTER).
pub const NVML_FI_DEV_PCIE_REPLAY_COUNTER: c_int = 94;

/// The C form of [`FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER`](crate::nvml::FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER).
pub const NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER: c_int = 95;

/// The C form of [`FI_DEV_PENDING_BANK_REMAPPING`](crate::nvml::FI_DEV_PENDING_BANK_REMAPPING).
pub const NVML_FI_DEV_PENDING_BANK_REMAPPING: c_int = 307;

/// The C form of [`FI_DEV_PERF_POLICY_BOARD_LIMIT`](crate::nvml::FI_DEV_PERF_POLICY_BOARD_LIMIT).
pub const NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT: c_int = 77;

/// The C form of [`FI_DEV_PERF_POLICY_LOW_UTILIZATION`](crate::nvml::FI_DEV_PERF_POLICY_LOW_UTILIZATION).
pub const NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION: c_int = 78;

/// The C form of [`FI_DEV_PERF_POLICY_POWER`](crate::nvml::FI_DEV_PERF_POLICY_POWER).
pub const NVML_FI_DEV_PERF_POLICY_POWER: c_int = 74;

/// The C form of [`FI_DEV_PERF_POLICY_RELIABILITY`](crate::nvml::FI_DEV_PERF_POLICY_RELIABILITY).
pub const NVML_FI_DEV_PERF_POLICY_RELIABILITY: c_int = 79;

/// The C form of [`FI_DEV_PERF_POLICY_SYNC_BOOST`](crate::nvml::FI_DEV_PERF_POLICY_SYNC_BOOST).
pub const NVML_FI_DEV_PERF_POLICY_SYNC_BOOST: c_int = 76;

/// The C form of [`FI_DEV_PERF_POLICY_THERMAL`](crate::nvml::FI_DEV_PERF_POLICY_THERMAL).
pub const NVML_FI_DEV_PERF_POLICY_THERMAL: c_int = 75;

/// The C form of [`FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS`](crate::nvml::FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS).
pub const NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS: c_int = 80;

/// The C form of [`FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS`](crate::nvml::FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS).
pub const NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS: c_int = 81;

/// The C form of [`FI_DEV_POWER_AVERAGE`](crate::nvml::FI_DEV_POWER_AVERAGE).
pub const NVML_FI_DEV_POWER_AVERAGE: c_int = 185;

/// The C form of [`FI_DEV_POWER_CURRENT_LIMIT`](crate::nvml::FI_DEV_POWER_CURRENT_LIMIT).
pub const NVML_FI_DEV_POWER_CURRENT_LIMIT: c_int = 190;

/// The C form of [`FI_DEV_POWER_DEFAULT_LIMIT`](crate::nvml::FI_DEV_POWER_DEFAULT_LIMIT).
pub const NVML_FI_DEV_POWER_DEFAULT_LIMIT: c_int = 189;

/// The C form of [`FI_DEV_POWER_INSTANT`](crate::nvml::FI_DEV_POWER_INSTANT).
pub const NVML_FI_DEV_POWER_INSTANT: c_int = 186;

/// The C form of [`FI_DEV_POWER_MAX_LIMIT`](crate::nvml::FI_DEV_POWER_MAX_LIMIT).
pub const NVML_FI_DEV_POWER_MAX_LIMIT: c_int = 188;

/// The C form of [`FI_DEV_POWER_MIN_LIMIT`](crate::nvml::FI_DEV_POWER_MIN_LIMIT).
pub const NVML_FI_DEV_POWER_MIN_LIMIT: c_int = 187;

/// The C form of [`FI_DEV_POWER_REQUESTED_LIMIT`](crate::nvml::FI_DEV_POWER_REQUESTED_LIMIT).
pub const NVML_FI_DEV_POWER_REQUESTED_LIMIT: c_int = 192;

/// The C form of [`FI_DEV_POWER_SYNC_BALANCING_AF`](crate::nvml::FI_DEV_POWER_SYNC_BALANCING_AF).
pub const NVML_FI_DEV_POWER_SYNC_BALANCING_AF: c_int = 273;

/// The C form of [`FI_DEV_POWER_SYNC_BALANCING_FREQ`](crate::nvml::FI_DEV_POWER_SYNC_BALANCING_FREQ).
pub const NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ: c_int = 272;

/// The C form of [`FI_DEV_REMAPPED_COR`](crate::nvml::FI_DEV_REMAPPED_COR).
pub const NVML_FI_DEV_REMAPPED_COR: c_int = 142;

/// The C form of [`FI_DEV_REMAPPED_FAILURE`](crate::nvml::FI_DEV_REMAPPED_FAILURE).
pub const NVML_FI_DEV_REMAPPED_FAILURE: c_int = 145;

/// The C form of [`FI_DEV_REMAPPED_PENDING`](crate::nvml::FI_DEV_REMAPPED_PENDING).
pub const NVML_FI_DEV_REMAPPED_PENDING: c_int = 144;

/// The C form of [`FI_DEV_REMAPPED_ROWS_COR_INACTIVE`](crate::nvml::FI_DEV_REMAPPED_ROWS_COR_INACTIVE).
pub const NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE: c_int = 301;

/// The C form of [`FI_DEV_REMAPPED_ROWS_UNC_INACTIVE`](crate::nvml::FI_DEV_REMAPPED_ROWS_UNC_INACTIVE).
pub const NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE: c_int = 302;

/// The C form of [`FI_DEV_REMAPPED_UNC`](crate::nvml::FI_DEV_REMAPPED_UNC).
pub const NVML_FI_DEV_REMAPPED_UNC: c_int = 143;

/// The C form of [`FI_DEV_RESET_STATUS`](crate::nvml::FI_DEV_RESET_STATUS).
pub const NVML_FI_DEV_RESET_STATUS: c_int = 226;

/// The C form of [`FI_DEV_RETIRED_DBE`](crate::nvml::FI_DEV_RETIRED_DBE).
pub const NVML_FI_DEV_RETIRED_DBE: c_int = 30;

/// The C form of [`FI_DEV_RETIRED_PENDING`](crate::nvml::FI_DEV_RETIRED_PENDING).
pub const NVML_FI_DEV_RETIRED_PENDING: c_int = 31;

/// The C form of [`FI_DEV_RETIRED_PENDING_DBE`](crate::nvml::FI_DEV_RETIRED_PENDING_DBE).
pub const NVML_FI_DEV_RETIRED_PENDING_DBE: c_int = 93;

/// The C form of [`FI_DEV_RETIRED_PENDING_SBE`](crate::nvml::FI_DEV_RETIRED_PENDING_SBE).
pub const NVML_FI_DEV_RETIRED_PENDING_SBE: c_int = 92;

/// The C form of [`FI_DEV_RETIRED_SBE`](crate::nvml::FI_DEV_RETIRED_SBE).
pub const NVML_FI_DEV_RETIRED_SBE: c_int = 29;

/// The C form of [`FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT).
pub const NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT: c_int = 196;

/// The C form of [`FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT).
pub const NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT: c_int = 195;

/// The C form of [`FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT).
pub const NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT: c_int = 193;

/// The C form of [`FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT`](crate::nvml::FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT).
pub const NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT: c_int = 194;

/// The C form of [`FI_DEV_TOTAL_ENERGY_CONSUMPTION`](crate::nvml::FI_DEV_TOTAL_ENERGY_CONSUMPTION).
pub const NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION: c_int = 83;

/// The C form of [`FI_MAX`](crate::nvml::FI_MAX).
pub const NVML_FI_MAX: c_int = 311;

/// The C form of [`FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE`](crate::nvml::FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE).
pub const NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE: c_int = 264;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR: c_int = 265;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET: c_int = 288;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 286;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 287;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL: c_int = 268;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE: c_int = 267;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE: c_int = 266;

/// The C form of [`FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR: c_int = 285;

/// The C form of [`FI_PWR_SMOOTHING_APPLIED_TMP_CEIL`](crate::nvml::FI_PWR_SMOOTHING_APPLIED_TMP_CEIL).
pub const NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL: c_int = 254;

/// The C form of [`FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR: c_int = 255;

/// The C form of [`FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED`](crate::nvml::FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED).
pub const NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED: c_int = 280;

/// The C form of [`FI_PWR_SMOOTHING_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_ENABLED).
pub const NVML_FI_PWR_SMOOTHING_ENABLED: c_int = 251;

/// The C form of [`FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING`](crate::nvml::FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING).
pub const NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING: c_int = 258;

/// The C form of [`FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED).
pub const NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED: c_int = 253;

/// The C form of [`FI_PWR_SMOOTHING_LIMITED_TIME`](crate::nvml::FI_PWR_SMOOTHING_LIMITED_TIME).
pub const NVML_FI_PWR_SMOOTHING_LIMITED_TIME: c_int = 309;

/// The C form of [`FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES`](crate::nvml::FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES).
pub const NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES: c_int = 259;

/// The C form of [`FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING`](crate::nvml::FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING).
pub const NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING: c_int = 256;

/// The C form of [`FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING`](crate::nvml::FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING).
pub const NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING: c_int = 257;

/// The C form of [`FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET).
pub const NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET: c_int = 277;

/// The C form of [`FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT`](crate::nvml::FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT).
pub const NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT: c_int = 278;

/// The C form of [`FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR: c_int = 275;

/// The C form of [`FI_PWR_SMOOTHING_PRIV_LVL`](crate::nvml::FI_PWR_SMOOTHING_PRIV_LVL).
pub const NVML_FI_PWR_SMOOTHING_PRIV_LVL: c_int = 252;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR: c_int = 260;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET: c_int = 284;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 282;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 283;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL: c_int = 263;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE: c_int = 262;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE: c_int = 261;

/// The C form of [`FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR: c_int = 281;

/// The C form of [`FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR`](crate::nvml::FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR).
pub const NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR: c_int = 276;

/// The C form of [`FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED`](crate::nvml::FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED).
pub const NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED: c_int = 300;

/// The C form of [`FI_PWR_SMOOTHING_WINDOW_MULTIPLIER`](crate::nvml::FI_PWR_SMOOTHING_WINDOW_MULTIPLIER).
pub const NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER: c_int = 279;

/// `NVML_GPM_METRICS_GET_VERSION` in C.
pub const NVML_GPM_METRICS_GET_VERSION: c_int = 1;

/// `NVML_GPM_SUPPORT_VERSION` in C.
pub const NVML_GPM_SUPPORT_VERSION: c_int = 1;

/// The C form of [`GPU_ATTESTATION_CERT_CHAIN_SIZE`](crate::nvml::GPU_ATTESTATION_CERT_CHAIN_SIZE).
pub const NVML_GPU_ATTESTATION_CERT_CHAIN_SIZE: c_int = 5120;

/// The C form of [`GPU_CERT_CHAIN_SIZE`](crate::nvml::GPU_CERT_CHAIN_SIZE).
pub const NVML_GPU_CERT_CHAIN_SIZE: c_int = 4096;

/// The C form of [`GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED`](crate::nvml::GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED).
pub const NVML_GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED: c_ulonglong = 4;

/// The C form of [`GPU_FABRIC_CLIQUE_MAX`](crate::nvml::GPU_FABRIC_CLIQUE_MAX).
pub const NVML_GPU_FABRIC_CLIQUE_MAX: c_int = 64;

/// The C form of [`GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT`](crate::nvml::GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT).
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: c_int = 3;

/// The C form of [`GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER`](crate::nvml::GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER).
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER: c_int = 1;

/// The C form of [`GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT`](crate::nvml::GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT).
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: c_int = 2;

/// The C form of [`GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER`](crate::nvml::GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER).
pub const NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC: c_int = 9;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID: c_int = 8;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW: c_int = 6;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS: c_int = 5;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION: c_int = 7;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION`](crate::nvml::GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION).
pub const NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION: c_int = 4;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_CAPACITY: c_int = 18;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ACCESS_TIMEOUT_RECOVERY: c_int = 6;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_DEGRADED_BW: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_GFM_STATE: c_int = 14;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_INCORRECT_CONFIGURATION: c_int = 8;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_PARTITION_ASSIGNED: c_int = 12;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_RECOVERY: c_int = 2;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_SHIFT_ROUTE_UNHEALTHY: c_int = 4;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_CAPACITY: c_int = 7;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ACCESS_TIMEOUT_RECOVERY: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_DEGRADED_BW: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_GFM_STATE: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_INCORRECT_CONFIGURATION: c_int = 15;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_PARTITION_ASSIGNED: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_RECOVERY: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY`](crate::nvml::GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY).
pub const NVML_GPU_FABRIC_HEALTH_MASK_WIDTH_ROUTE_UNHEALTHY: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_SUMMARY_HEALTHY`](crate::nvml::GPU_FABRIC_HEALTH_SUMMARY_HEALTHY).
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY: c_int = 1;

/// The C form of [`GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY`](crate::nvml::GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY).
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY: c_int = 3;

/// The C form of [`GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY`](crate::nvml::GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY).
pub const NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY: c_int = 2;

/// The C form of [`GPU_FABRIC_STATE_COMPLETED`](crate::nvml::GPU_FABRIC_STATE_COMPLETED).
pub const NVML_GPU_FABRIC_STATE_COMPLETED: c_int = 3;

/// The C form of [`GPU_FABRIC_STATE_IN_PROGRESS`](crate::nvml::GPU_FABRIC_STATE_IN_PROGRESS).
pub const NVML_GPU_FABRIC_STATE_IN_PROGRESS: c_int = 2;

/// The C form of [`GPU_FABRIC_STATE_NOT_STARTED`](crate::nvml::GPU_FABRIC_STATE_NOT_STARTED).
pub const NVML_GPU_FABRIC_STATE_NOT_STARTED: c_int = 1;

/// The C form of [`GPU_FABRIC_STATE_NOT_SUPPORTED`](crate::nvml::GPU_FABRIC_STATE_NOT_SUPPORTED).
pub const NVML_GPU_FABRIC_STATE_NOT_SUPPORTED: c_int = 0;

/// The C form of [`GPU_FABRIC_UUID_LEN`](crate::nvml::GPU_FABRIC_UUID_LEN).
pub const NVML_GPU_FABRIC_UUID_LEN: c_int = 16;

/// The C form of [`GPU_INSTANCE_ID_ANY`](crate::nvml::GPU_INSTANCE_ID_ANY).
pub const NVML_GPU_INSTANCE_ID_ANY: c_uint = 4294967295;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE: c_int = 0;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME: c_int = 15;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE_GFX`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE_GFX).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX: c_int = 10;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE_NO_ME`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE_NO_ME).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME: c_int = 13;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE_REV1`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE_REV1).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1: c_int = 7;

/// The C form of [`GPU_INSTANCE_PROFILE_1_SLICE_REV2`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE_REV2).
pub const NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2: c_int = 9;

/// The C form of [`GPU_INSTANCE_PROFILE_2_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_2_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE: c_int = 1;

/// The C form of [`GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME`](crate::nvml::GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME).
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME: c_int = 16;

/// The C form of [`GPU_INSTANCE_PROFILE_2_SLICE_GFX`](crate::nvml::GPU_INSTANCE_PROFILE_2_SLICE_GFX).
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX: c_int = 11;

/// The C form of [`GPU_INSTANCE_PROFILE_2_SLICE_NO_ME`](crate::nvml::GPU_INSTANCE_PROFILE_2_SLICE_NO_ME).
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME: c_int = 14;

/// The C form of [`GPU_INSTANCE_PROFILE_2_SLICE_REV1`](crate::nvml::GPU_INSTANCE_PROFILE_2_SLICE_REV1).
pub const NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1: c_int = 8;

/// The C form of [`GPU_INSTANCE_PROFILE_3_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_3_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_3_SLICE: c_int = 2;

/// The C form of [`GPU_INSTANCE_PROFILE_3_SLICE_GFX`](crate::nvml::GPU_INSTANCE_PROFILE_3_SLICE_GFX).
pub const NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX: c_int = 17;

/// The C form of [`GPU_INSTANCE_PROFILE_4_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_4_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_4_SLICE: c_int = 3;

/// The C form of [`GPU_INSTANCE_PROFILE_4_SLICE_GFX`](crate::nvml::GPU_INSTANCE_PROFILE_4_SLICE_GFX).
pub const NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX: c_int = 12;

/// The C form of [`GPU_INSTANCE_PROFILE_6_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_6_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_6_SLICE: c_int = 6;

/// The C form of [`GPU_INSTANCE_PROFILE_7_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_7_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_7_SLICE: c_int = 4;

/// The C form of [`GPU_INSTANCE_PROFILE_8_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_8_SLICE).
pub const NVML_GPU_INSTANCE_PROFILE_8_SLICE: c_int = 5;

/// The C form of [`GPU_INSTANCE_PROFILE_CAPS_GFX`](crate::nvml::GPU_INSTANCE_PROFILE_CAPS_GFX).
pub const NVML_GPU_INSTANCE_PROFILE_CAPS_GFX: c_int = 2;

/// The C form of [`GPU_INSTANCE_PROFILE_CAPS_P2P`](crate::nvml::GPU_INSTANCE_PROFILE_CAPS_P2P).
pub const NVML_GPU_INSTANCE_PROFILE_CAPS_P2P: c_int = 1;

/// The C form of [`GPU_INSTANCE_PROFILE_COUNT`](crate::nvml::GPU_INSTANCE_PROFILE_COUNT).
pub const NVML_GPU_INSTANCE_PROFILE_COUNT: c_int = 18;

/// The C form of [`GPU_INTSTANCE_PROFILE_CAPS_P2P`](crate::nvml::GPU_INTSTANCE_PROFILE_CAPS_P2P).
pub const NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P: c_int = 1;

/// The C form of [`GRID_LICENSE_BUFFER_SIZE`](crate::nvml::GRID_LICENSE_BUFFER_SIZE).
pub const NVML_GRID_LICENSE_BUFFER_SIZE: c_int = 128;

/// The C form of [`GRID_LICENSE_EXPIRY_INVALID`](crate::nvml::GRID_LICENSE_EXPIRY_INVALID).
pub const NVML_GRID_LICENSE_EXPIRY_INVALID: c_int = 1;

/// The C form of [`GRID_LICENSE_EXPIRY_NOT_APPLICABLE`](crate::nvml::GRID_LICENSE_EXPIRY_NOT_APPLICABLE).
pub const NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE: c_int = 3;

/// The C form of [`GRID_LICENSE_EXPIRY_NOT_AVAILABLE`](crate::nvml::GRID_LICENSE_EXPIRY_NOT_AVAILABLE).
pub const NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE: c_int = 0;

/// The C form of [`GRID_LICENSE_EXPIRY_PERMANENT`](crate::nvml::GRID_LICENSE_EXPIRY_PERMANENT).
pub const NVML_GRID_LICENSE_EXPIRY_PERMANENT: c_int = 4;

/// The C form of [`GRID_LICENSE_EXPIRY_VALID`](crate::nvml::GRID_LICENSE_EXPIRY_VALID).
pub const NVML_GRID_LICENSE_EXPIRY_VALID: c_int = 2;

/// The C form of [`GRID_LICENSE_FEATURE_MAX_COUNT`](crate::nvml::GRID_LICENSE_FEATURE_MAX_COUNT).
pub const NVML_GRID_LICENSE_FEATURE_MAX_COUNT: c_int = 3;

/// The C form of [`GRID_LICENSE_STATE_LICENSED`](crate::nvml::GRID_LICENSE_STATE_LICENSED).
pub const NVML_GRID_LICENSE_STATE_LICENSED: c_int = 5;

/// The C form of [`GRID_LICENSE_STATE_UNINITIALIZED`](crate::nvml::GRID_LICENSE_STATE_UNINITIALIZED).
pub const NVML_GRID_LICENSE_STATE_UNINITIALIZED: c_int = 1;

/// The C form of [`GRID_LICENSE_STATE_UNKNOWN`](crate::nvml::GRID_LICENSE_STATE_UNKNOWN).
pub const NVML_GRID_LICENSE_STATE_UNKNOWN: c_int = 0;

/// The C form of [`GRID_LICENSE_STATE_UNLICENSED`](crate::nvml::GRID_LICENSE_STATE_UNLICENSED).
pub const NVML_GRID_LICENSE_STATE_UNLICENSED: c_int = 4;

/// The C form of [`GRID_LICENSE_STATE_UNLICENSED_RESTRICTED`](crate::nvml::GRID_LICENSE_STATE_UNLICENSED_RESTRICTED).
pub const NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED: c_int = 3;

/// The C form of [`GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED`](crate::nvml::GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED).
pub const NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED: c_int = 2;

/// The C form of [`GSP_FIRMWARE_VERSION_BUF_SIZE`](crate::nvml::GSP_FIRMWARE_VERSION_BUF_SIZE).
pub const NVML_GSP_FIRMWARE_VERSION_BUF_SIZE: c_int = 64;

/// The C form of [`InitFlags::FORCE_INIT`](crate::nvml::InitFlags::FORCE_INIT).
pub const NVML_INIT_FLAG_FORCE_INIT: c_int = 4;

/// The C form of [`InitFlags::NO_ATTACH`](crate::nvml::InitFlags::NO_ATTACH).
pub const NVML_INIT_FLAG_NO_ATTACH: c_int = 2;

/// The C form of [`InitFlags::NO_GPUS`](crate::nvml::InitFlags::NO_GPUS).
pub const NVML_INIT_FLAG_NO_GPUS: c_int = 1;

/// The C form of [`INVALID_VGPU_PLACEMENT_ID`](crate::nvml::INVALID_VGPU_PLACEMENT_ID).
pub const NVML_INVALID_VGPU_PLACEMENT_ID: c_int = 65535;

/// The C form of [`MAX_GPU_PERF_PSTATES`](crate::nvml::MAX_GPU_PERF_PSTATES).
pub const NVML_MAX_GPU_PERF_PSTATES: c_int = 16;

/// The C form of [`MAX_GPU_UTILIZATIONS`](crate::nvml::MAX_GPU_UTILIZATIONS).
pub const NVML_MAX_GPU_UTILIZATIONS: c_int = 8;

/// The C form of [`MAX_PHYSICAL_BRIDGE`](crate::nvml::MAX_PHYSICAL_BRIDGE).
pub const NVML_MAX_PHYSICAL_BRIDGE: c_int = 128;

/// The C form of [`MAX_THERMAL_SENSORS_PER_GPU`](crate::nvml::MAX_THERMAL_SENSORS_PER_GPU).
pub const NVML_MAX_THERMAL_SENSORS_PER_GPU: c_int = 3;

/// The C form of [`MCLK_SWITCH_TYPE_DEFERRED`](crate::nvml::MCLK_SWITCH_TYPE_DEFERRED).
pub const NVML_MCLK_SWITCH_TYPE_DEFERRED: c_int = 1;

/// The C form of [`MCLK_SWITCH_TYPE_NOT_SUPPORTED`](crate::nvml::MCLK_SWITCH_TYPE_NOT_SUPPORTED).
pub const NVML_MCLK_SWITCH_TYPE_NOT_SUPPORTED: c_int = 0;

/// The C form of [`MCLK_SWITCH_TYPE_RUNTIME`](crate::nvml::MCLK_SWITCH_TYPE_RUNTIME).
pub const NVML_MCLK_SWITCH_TYPE_RUNTIME: c_int = 2;

/// The C form of [`FbcSessionFlags::CAPTURE_WITH_WAIT_INFINITE`](crate::nvml::FbcSessionFlags::CAPTURE_WITH_WAIT_INFINITE).
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE: c_int = 8;

/// The C form of [`FbcSessionFlags::CAPTURE_WITH_WAIT_NO_WAIT`](crate::nvml::FbcSessionFlags::CAPTURE_WITH_WAIT_NO_WAIT).
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT: c_int = 4;

/// The C form of [`FbcSessionFlags::CAPTURE_WITH_WAIT_TIMEOUT`](crate::nvml::FbcSessionFlags::CAPTURE_WITH_WAIT_TIMEOUT).
pub const NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT: c_int = 16;

/// The C form of [`FbcSessionFlags::CLASSIFICATIONMAP_ENABLED`](crate::nvml::FbcSessionFlags::CLASSIFICATIONMAP_ENABLED).
pub const NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED: c_int = 2;

/// The C form of [`FbcSessionFlags::DIFFMAP_ENABLED`](crate::nvml::FbcSessionFlags::DIFFMAP_ENABLED).
pub const NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED: c_int = 1;

/// The C form of [`NVLINK_ADMIN_STATE_DIAG`](crate::nvml::NVLINK_ADMIN_STATE_DIAG).
pub const NVML_NVLINK_ADMIN_STATE_DIAG: c_int = 4;

/// The C form of [`NVLINK_ADMIN_STATE_DOWN`](crate::nvml::NVLINK_ADMIN_STATE_DOWN).
pub const NVML_NVLINK_ADMIN_STATE_DOWN: c_int = 3;

/// The C form of [`NVLINK_ADMIN_STATE_INVALID`](crate::nvml::NVLINK_ADMIN_STATE_INVALID).
pub const NVML_NVLINK_ADMIN_STATE_INVALID: c_int = 1;

/// The C form of [`NVLINK_ADMIN_STATE_NOT_SUPPORTED`](crate::nvml::NVLINK_ADMIN_STATE_NOT_SUPPORTED).
pub const NVML_NVLINK_ADMIN_STATE_NOT_SUPPORTED: c_int = 0;

/// The C form of [`NVLINK_ADMIN_STATE_UP`](crate::nvml::NVLINK_ADMIN_STATE_UP).
pub const NVML_NVLINK_ADMIN_STATE_UP: c_int = 2;

/// The C form of [`NVLINK_BER_EXP_SHIFT`](crate::nvml::NVLINK_BER_EXP_SHIFT).
pub const NVML_NVLINK_BER_EXP_SHIFT: c_int = 0;

/// The C form of [`NVLINK_BER_EXP_WIDTH`](crate::nvml::NVLINK_BER_EXP_WIDTH).
pub const NVML_NVLINK_BER_EXP_WIDTH: c_int = 255;

/// The C form of [`NVLINK_BER_MANTISSA_SHIFT`](crate::nvml::NVLINK_BER_MANTISSA_SHIFT).
pub const NVML_NVLINK_BER_MANTISSA_SHIFT: c_int = 8;

/// The C form of [`NVLINK_BER_MANTISSA_WIDTH`](crate::nvml::NVLINK_BER_MANTISSA_WIDTH).
pub const NVML_NVLINK_BER_MANTISSA_WIDTH: c_int = 15;

/// The C form of [`NVLINK_FIRMWARE_UCODE_TYPE_MSE`](crate::nvml::NVLINK_FIRMWARE_UCODE_TYPE_MSE).
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE: c_int = 1;

/// The C form of [`NVLINK_FIRMWARE_UCODE_TYPE_NETIR`](crate::nvml::NVLINK_FIRMWARE_UCODE_TYPE_NETIR).
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR: c_int = 2;

/// The C form of [`NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN`](crate::nvml::NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN).
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN: c_int = 4;

/// The C form of [`NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN`](crate::nvml::NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN).
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN: c_int = 5;

/// The C form of [`NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY`](crate::nvml::NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY).
pub const NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY: c_int = 3;

/// The C form of [`NVLINK_FIRMWARE_VERSION_LENGTH`](crate::nvml::NVLINK_FIRMWARE_VERSION_LENGTH).
pub const NVML_NVLINK_FIRMWARE_VERSION_LENGTH: c_int = 100;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_DEFAULT`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_DEFAULT).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_DEFAULT: c_uint = 4294967295;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_MAX`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_MAX).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_MAX: c_int = 8191;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_MIN`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_MIN).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_MIN: c_int = 1;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_RESET`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_RESET).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_RESET: c_uint = 4294967295;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_UNIT_100US`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_UNIT_100US).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_100US: c_int = 0;

/// The C form of [`NVLINK_LOW_POWER_THRESHOLD_UNIT_50US`](crate::nvml::NVLINK_LOW_POWER_THRESHOLD_UNIT_50US).
pub const NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_50US: c_int = 1;

/// The C form of [`NVLINK_MAX_LINKS`](crate::nvml::NVLINK_MAX_LINKS).
pub const NVML_NVLINK_MAX_LINKS: c_int = 36;

/// The C form of [`NVLINK_MAX_REMAP_TABLE_ENTRIES_V2`](crate::nvml::NVLINK_MAX_REMAP_TABLE_ENTRIES_V2).
pub const NVML_NVLINK_MAX_REMAP_TABLE_ENTRIES_V2: c_int = 4096;

/// The C form of [`NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES`](crate::nvml::NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES).
pub const NVML_NVLINK_NVLE_AES_256_GCM_KEY_SIZE_BYTES: c_int = 32;

/// The C form of [`NVLINK_NVLE_PRIVATE_INFO_SIZE`](crate::nvml::NVLINK_NVLE_PRIVATE_INFO_SIZE).
pub const NVML_NVLINK_NVLE_PRIVATE_INFO_SIZE: c_int = 256;

/// The C form of [`NVLINK_POWER_STATE_HIGH_SPEED`](crate::nvml::NVLINK_POWER_STATE_HIGH_SPEED).
pub const NVML_NVLINK_POWER_STATE_HIGH_SPEED: c_int = 0;

/// The C form of [`NVLINK_POWER_STATE_LOW`](crate::nvml::NVLINK_POWER_STATE_LOW).
pub const NVML_NVLINK_POWER_STATE_LOW: c_int = 1;

/// The C form of [`NVLINK_REMAP_TABLE_ENTRIES_CHUNK`](crate::nvml::NVLINK_REMAP_TABLE_ENTRIES_CHUNK).
pub const NVML_NVLINK_REMAP_TABLE_ENTRIES_CHUNK: c_int = 128;

/// The C form of [`NVLINK_STATE_ACTIVE`](crate::nvml::NVLINK_STATE_ACTIVE).
pub const NVML_NVLINK_STATE_ACTIVE: c_int = 1;

/// The C form of [`NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED`](crate::nvml::NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED).
pub const NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED: c_int = 3;

/// The C form of [`NVLINK_STATE_INACTIVE`](crate::nvml::NVLINK_STATE_INACTIVE).
pub const NVML_NVLINK_STATE_INACTIVE: c_int = 0;

/// The C form of [`NVLINK_STATE_SLEEP`](crate::nvml::NVLINK_STATE_SLEEP).
pub const NVML_NVLINK_STATE_SLEEP: c_int = 2;

/// The C form of [`NVLINK_TOTAL_SUPPORTED_BW_MODES`](crate::nvml::NVLINK_TOTAL_SUPPORTED_BW_MODES).
pub const NVML_NVLINK_TOTAL_SUPPORTED_BW_MODES: c_int = 23;

/// The C form of [`OPERATIONAL_EVENT_ATTR_COMPONENT_RESET`](crate::nvml::OPERATIONAL_EVENT_ATTR_COMPONENT_RESET).
pub const NVML_OPERATIONAL_EVENT_ATTR_COMPONENT_RESET: c_uint = 8;

/// The C form of [`OPERATIONAL_EVENT_ATTR_LATENT`](crate::nvml::OPERATIONAL_EVENT_ATTR_LATENT).
pub const NVML_OPERATIONAL_EVENT_ATTR_LATENT: c_uint = 2;

/// The C form of [`OPERATIONAL_EVENT_ATTR_OVERFLOW`](crate::nvml::OPERATIONAL_EVENT_ATTR_OVERFLOW).
pub const NVML_OPERATIONAL_EVENT_ATTR_OVERFLOW: c_uint = 64;

/// The C form of [`OPERATIONAL_EVENT_ATTR_PRIMARY`](crate::nvml::OPERATIONAL_EVENT_ATTR_PRIMARY).
pub const NVML_OPERATIONAL_EVENT_ATTR_PRIMARY: c_uint = 32;

/// The C form of [`OPERATIONAL_EVENT_ATTR_PROPAGATED`](crate::nvml::OPERATIONAL_EVENT_ATTR_PROPAGATED).
pub const NVML_OPERATIONAL_EVENT_ATTR_PROPAGATED: c_uint = 4;

/// The C form of [`OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED`](crate::nvml::OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED).
pub const NVML_OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED: c_uint = 16;

/// The C form of [`OPERATIONAL_EVENT_ATTR_UNCONTAINED`](crate::nvml::OPERATIONAL_EVENT_ATTR_UNCONTAINED).
pub const NVML_OPERATIONAL_EVENT_ATTR_UNCONTAINED: c_uint = 1;

/// The C form of [`OPERATIONAL_EVENT_GROUP_ATTR_PREVERR`](crate::nvml::OPERATIONAL_EVENT_GROUP_ATTR_PREVERR).
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_PREVERR: c_uint = 2;

/// The C form of [`OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED`](crate::nvml::OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED).
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED: c_uint = 1;

/// The C form of [`OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED`](crate::nvml::OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED).
pub const NVML_OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED: c_uint = 4;

/// The C form of [`PCIE_ATOMICS_CAP_CAS128`](crate::nvml::PCIE_ATOMICS_CAP_CAS128).
pub const NVML_PCIE_ATOMICS_CAP_CAS128: c_int = 64;

/// The C form of [`PCIE_ATOMICS_CAP_CAS32`](crate::nvml::PCIE_ATOMICS_CAP_CAS32).
pub const NVML_PCIE_ATOMICS_CAP_CAS32: c_int = 16;

/// The C form of [`PCIE_ATOMICS_CAP_CAS64`](crate::nvml::PCIE_ATOMICS_CAP_CAS64).
pub const NVML_PCIE_ATOMICS_CAP_CAS64: c_int = 32;

/// The C form of [`PCIE_ATOMICS_CAP_FETCHADD32`](crate::nvml::PCIE_ATOMICS_CAP_FETCHADD32).
pub const NVML_PCIE_ATOMICS_CAP_FETCHADD32: c_int = 1;

/// The C form of [`PCIE_ATOMICS_CAP_FETCHADD64`](crate::nvml::PCIE_ATOMICS_CAP_FETCHADD64).
pub const NVML_PCIE_ATOMICS_CAP_FETCHADD64: c_int = 2;

/// The C form of [`PCIE_ATOMICS_CAP_SWAP32`](crate::nvml::PCIE_ATOMICS_CAP_SWAP32).
pub const NVML_PCIE_ATOMICS_CAP_SWAP32: c_int = 4;

/// The C form of [`PCIE_ATOMICS_CAP_SWAP64`](crate::nvml::PCIE_ATOMICS_CAP_SWAP64).
pub const NVML_PCIE_ATOMICS_CAP_SWAP64: c_int = 8;

/// The C form of [`PCIE_ATOMICS_OPS_MAX`](crate::nvml::PCIE_ATOMICS_OPS_MAX).
pub const NVML_PCIE_ATOMICS_OPS_MAX: c_int = 7;

/// The C form of [`PCIE_LINK_MAX_SPEED_16000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_16000MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_16000MBPS: c_int = 4;

/// The C form of [`PCIE_LINK_MAX_SPEED_2500MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_2500MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_2500MBPS: c_int = 1;

/// The C form of [`PCIE_LINK_MAX_SPEED_32000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_32000MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_32000MBPS: c_int = 5;

/// The C form of [`PCIE_LINK_MAX_SPEED_5000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_5000MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_5000MBPS: c_int = 2;

/// The C form of [`PCIE_LINK_MAX_SPEED_64000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_64000MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_64000MBPS: c_int = 6;

/// The C form of [`PCIE_LINK_MAX_SPEED_8000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_8000MBPS).
pub const NVML_PCIE_LINK_MAX_SPEED_8000MBPS: c_int = 3;

/// The C form of [`PCIE_LINK_MAX_SPEED_INVALID`](crate::nvml::PCIE_LINK_MAX_SPEED_INVALID).
pub const NVML_PCIE_LINK_MAX_SPEED_INVALID: c_int = 0;

/// The C form of [`PERF_CF_PM_SENSOR_MAX_SIGNALS`](crate::nvml::PERF_CF_PM_SENSOR_MAX_SIGNALS).
pub const NVML_PERF_CF_PM_SENSOR_MAX_SIGNALS: c_int = 1024;

/// The C form of [`PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX`](crate::nvml::PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX).
pub const NVML_PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX: c_int = 4;

/// The C form of [`PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM`](crate::nvml::PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM).
pub const NVML_PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM: c_int = 4;

/// The C form of [`PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM`](crate::nvml::PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM).
pub const NVML_PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM: c_int = 3;

/// The C form of [`PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X`](crate::nvml::PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X).
pub const NVML_PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X: c_int = 0;

/// The C form of [`PERF_METRICS_CONTROLLER_TYPE_PFPP_1X`](crate::nvml::PERF_METRICS_CONTROLLER_TYPE_PFPP_1X).
pub const NVML_PERF_METRICS_CONTROLLER_TYPE_PFPP_1X: c_int = 1;

/// The C form of [`PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX`](crate::nvml::PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX).
pub const NVML_PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX: c_int = 8;

/// The C form of [`PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS`](crate::nvml::PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS).
pub const NVML_PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS: c_int = 2;

/// The C form of [`PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX`](crate::nvml::PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX).
pub const NVML_PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX: c_int = 3;

/// The C form of [`PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X`](crate::nvml::PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X).
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X: c_int = 32;

/// The C form of [`PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX`](crate::nvml::PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX).
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX: c_int = 16;

/// The C form of [`PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX`](crate::nvml::PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX).
pub const NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX: c_int = 0;

/// The C form of [`PERF_METRICS_SAMPLE_COUNT`](crate::nvml::PERF_METRICS_SAMPLE_COUNT).
pub const NVML_PERF_METRICS_SAMPLE_COUNT: c_int = 13;

/// The C form of [`PERF_MODES_BUFFER_SIZE`](crate::nvml::PERF_MODES_BUFFER_SIZE).
pub const NVML_PERF_MODES_BUFFER_SIZE: c_int = 2048;

/// The C form of [`POWER_MIZER_MODE_ADAPTIVE`](crate::nvml::POWER_MIZER_MODE_ADAPTIVE).
pub const NVML_POWER_MIZER_MODE_ADAPTIVE: c_int = 0;

/// The C form of [`POWER_MIZER_MODE_AUTO`](crate::nvml::POWER_MIZER_MODE_AUTO).
pub const NVML_POWER_MIZER_MODE_AUTO: c_int = 2;

/// The C form of [`POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE`](crate::nvml::POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE).
pub const NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE: c_int = 3;

/// The C form of [`POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE`](crate::nvml::POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE).
pub const NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE: c_int = 1;

/// The C form of [`POWER_SCOPE_COUNT`](crate::nvml::POWER_SCOPE_COUNT).
pub const NVML_POWER_SCOPE_COUNT: c_uint = 4;

/// The C form of [`POWER_SCOPE_GPU`](crate::nvml::POWER_SCOPE_GPU).
pub const NVML_POWER_SCOPE_GPU: c_uint = 0;

/// The C form of [`POWER_SCOPE_GPU_BASE`](crate::nvml::POWER_SCOPE_GPU_BASE).
pub const NVML_POWER_SCOPE_GPU_BASE: c_uint = 3;

/// The C form of [`POWER_SCOPE_MEMORY`](crate::nvml::POWER_SCOPE_MEMORY).
pub const NVML_POWER_SCOPE_MEMORY: c_uint = 2;

/// The C form of [`POWER_SCOPE_MODULE`](crate::nvml::POWER_SCOPE_MODULE).
pub const NVML_POWER_SCOPE_MODULE: c_uint = 1;

/// The C form of [`POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET`](crate::nvml::POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET).
pub const NVML_POWER_SMOOTHING_ADMIN_OVERRIDE_NOT_SET: c_uint = 4294967295;

/// The C form of [`POWER_SMOOTHING_MAX_NUM_PROFILES`](crate::nvml::POWER_SMOOTHING_MAX_NUM_PROFILES).
pub const NVML_POWER_SMOOTHING_MAX_NUM_PROFILES: c_int = 5;

/// The C form of [`POWER_SMOOTHING_NUM_PROFILE_PARAMS`](crate::nvml::POWER_SMOOTHING_NUM_PROFILE_PARAMS).
pub const NVML_POWER_SMOOTHING_NUM_PROFILE_PARAMS: c_int = 8;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR: c_int = 0;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET: c_int = 7;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT: c_int = 5;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT: c_int = 6;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS: c_int = 3;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE: c_int = 2;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE: c_int = 1;

/// The C form of [`POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR`](crate::nvml::POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR).
pub const NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR: c_int = 4;

/// The C form of [`POWER_SOURCE_AC`](crate::nvml::POWER_SOURCE_AC).
pub const NVML_POWER_SOURCE_AC: c_int = 0;

/// The C form of [`POWER_SOURCE_BATTERY`](crate::nvml::POWER_SOURCE_BATTERY).
pub const NVML_POWER_SOURCE_BATTERY: c_int = 1;

/// The C form of [`POWER_SOURCE_UNDERSIZED`](crate::nvml::POWER_SOURCE_UNDERSIZED).
pub const NVML_POWER_SOURCE_UNDERSIZED: c_int = 2;

/// The C form of [`PRM_DATA_MAX_SIZE`](crate::nvml::PRM_DATA_MAX_SIZE).
pub const NVML_PRM_DATA_MAX_SIZE: c_int = 496;

/// The C form of [`RUSD_POLL_ALL`](crate::nvml::RUSD_POLL_ALL).
pub const NVML_RUSD_POLL_ALL: c_ulonglong = 18446744073709551615;

/// The C form of [`RUSD_POLL_CLOCK`](crate::nvml::RUSD_POLL_CLOCK).
pub const NVML_RUSD_POLL_CLOCK: c_int = 1;

/// The C form of [`RUSD_POLL_FAN`](crate::nvml::RUSD_POLL_FAN).
pub const NVML_RUSD_POLL_FAN: c_int = 64;

/// The C form of [`RUSD_POLL_MEMORY`](crate::nvml::RUSD_POLL_MEMORY).
pub const NVML_RUSD_POLL_MEMORY: c_int = 4;

/// The C form of [`RUSD_POLL_NONE`](crate::nvml::RUSD_POLL_NONE).
pub const NVML_RUSD_POLL_NONE: c_int = 0;

/// The C form of [`RUSD_POLL_PCI`](crate::nvml::RUSD_POLL_PCI).
pub const NVML_RUSD_POLL_PCI: c_int = 32;

/// The C form of [`RUSD_POLL_PERF`](crate::nvml::RUSD_POLL_PERF).
pub const NVML_RUSD_POLL_PERF: c_int = 2;

/// The C form of [`RUSD_POLL_POWER`](crate::nvml::RUSD_POLL_POWER).
pub const NVML_RUSD_POLL_POWER: c_int = 8;

/// The C form of [`RUSD_POLL_PROC_UTIL`](crate::nvml::RUSD_POLL_PROC_UTIL).
pub const NVML_RUSD_POLL_PROC_UTIL: c_int = 128;

/// The C form of [`RUSD_POLL_THERMAL`](crate::nvml::RUSD_POLL_THERMAL).
pub const NVML_RUSD_POLL_THERMAL: c_int = 16;

/// The C form of [`SCHEDULER_SW_MAX_LOG_ENTRIES`](crate::nvml::SCHEDULER_SW_MAX_LOG_ENTRIES).
pub const NVML_SCHEDULER_SW_MAX_LOG_ENTRIES: c_int = 200;

/// The C form of [`SINGLE_BIT_ECC`](crate::nvml::SINGLE_BIT_ECC).
pub const NVML_SINGLE_BIT_ECC: nvmlMemoryErrorType_enum = 0;

/// The C form of [`SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT`](crate::nvml::SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT).
pub const NVML_SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT: c_int = 3;

/// The C form of [`SYSTEM_DRIVER_VERSION_BUFFER_SIZE`](crate::nvml::SYSTEM_DRIVER_VERSION_BUFFER_SIZE).
pub const NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: c_int = 80;

/// The C form of [`SYSTEM_NVML_VERSION_BUFFER_SIZE`](crate::nvml::SYSTEM_NVML_VERSION_BUFFER_SIZE).
pub const NVML_SYSTEM_NVML_VERSION_BUFFER_SIZE: c_int = 80;

/// The C form of [`TOPOLOGY_CPU`](crate::nvml::TOPOLOGY_CPU).
pub const NVML_TOPOLOGY_CPU: nvmlGpuLevel_enum = 40;

/// The C form of [`VALUE_NOT_AVAILABLE`](crate::nvml::VALUE_NOT_AVAILABLE).
pub const NVML_VALUE_NOT_AVAILABLE: c_int = -1;

/// The C form of [`VGPU_NAME_BUFFER_SIZE`](crate::nvml::VGPU_NAME_BUFFER_SIZE).
pub const NVML_VGPU_NAME_BUFFER_SIZE: c_int = 64;

/// The C form of [`VGPU_PGPU_HETEROGENEOUS_MODE`](crate::nvml::VGPU_PGPU_HETEROGENEOUS_MODE).
pub const NVML_VGPU_PGPU_HETEROGENEOUS_MODE: c_int = 0;

/// The C form of [`VGPU_PGPU_HOMOGENEOUS_MODE`](crate::nvml::VGPU_PGPU_HOMOGENEOUS_MODE).
pub const NVML_VGPU_PGPU_HOMOGENEOUS_MODE: c_int = 1;

/// The C form of [`VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO`](crate::nvml::VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO).
pub const NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO: c_int = 0;

/// The C form of [`VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES`](crate::nvml::VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES).
pub const NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES: c_int = 1;

/// The C form of [`VGPU_SCHEDULER_ARR_DEFAULT`](crate::nvml::VGPU_SCHEDULER_ARR_DEFAULT).
pub const NVML_VGPU_SCHEDULER_ARR_DEFAULT: c_int = 0;

/// The C form of [`VGPU_SCHEDULER_ARR_DISABLE`](crate::nvml::VGPU_SCHEDULER_ARR_DISABLE).
pub const NVML_VGPU_SCHEDULER_ARR_DISABLE: c_int = 1;

/// The C form of [`VGPU_SCHEDULER_ARR_ENABLE`](crate::nvml::VGPU_SCHEDULER_ARR_ENABLE).
pub const NVML_VGPU_SCHEDULER_ARR_ENABLE: c_int = 2;

/// The C form of [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`](crate::nvml::VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS).
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS: c_int = 1;

/// The C form of [`VGPU_SCHEDULER_ENGINE_TYPE_NVENC0`](crate::nvml::VGPU_SCHEDULER_ENGINE_TYPE_NVENC0).
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0: c_int = 3;

/// The C form of [`VGPU_SCHEDULER_ENGINE_TYPE_NVENC1`](crate::nvml::VGPU_SCHEDULER_ENGINE_TYPE_NVENC1).
pub const NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1: c_int = 2;

/// The C form of [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`](crate::nvml::VGPU_SCHEDULER_POLICY_BEST_EFFORT).
pub const NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT: c_int = 1;

/// The C form of [`VGPU_SCHEDULER_POLICY_EQUAL_SHARE`](crate::nvml::VGPU_SCHEDULER_POLICY_EQUAL_SHARE).
pub const NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE: c_int = 2;

/// The C form of [`VGPU_SCHEDULER_POLICY_FIXED_SHARE`](crate::nvml::VGPU_SCHEDULER_POLICY_FIXED_SHARE).
pub const NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE: c_int = 3;

/// The C form of [`VGPU_SCHEDULER_POLICY_UNKNOWN`](crate::nvml::VGPU_SCHEDULER_POLICY_UNKNOWN).
pub const NVML_VGPU_SCHEDULER_POLICY_UNKNOWN: c_int = 0;

/// The C form of [`VGPU_VIRTUALIZATION_CAP_MIGRATION_NO`](crate::nvml::VGPU_VIRTUALIZATION_CAP_MIGRATION_NO).
pub const NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_NO: c_int = 0;

/// The C form of [`VGPU_VIRTUALIZATION_CAP_MIGRATION_YES`](crate::nvml::VGPU_VIRTUALIZATION_CAP_MIGRATION_YES).
pub const NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_YES: c_int = 1;

/// The C form of [`WORKLOAD_POWER_MAX_PROFILES`](crate::nvml::WORKLOAD_POWER_MAX_PROFILES).
pub const NVML_WORKLOAD_POWER_MAX_PROFILES: c_int = 255;

/// `nvmlActiveVgpuInstanceInfo_v1` in C.
pub const nvmlActiveVgpuInstanceInfo_v1: c_uint = 16777232;

/// The C form of [`C2C_MODE_INFO_V1`](crate::nvml::C2C_MODE_INFO_V1).
pub const nvmlC2cModeInfo_v1: c_uint = 16777220;

/// `nvmlClockOffset_v1` in C.
pub const nvmlClockOffset_v1: c_uint = 16777240;

/// The C form of [`ClocksEventReasons::ALL`](crate::nvml::ClocksEventReasons::ALL).
pub const nvmlClocksEventReasonAll: c_longlong = 2047;

/// The C form of [`ClocksEventReasons::APPLICATIONS_CLOCKS_SETTING`](crate::nvml::ClocksEventReasons::APPLICATIONS_CLOCKS_SETTING).
pub const nvmlClocksEventReasonApplicationsClocksSetting: c_longlong = 2;

/// The C form of [`ClocksEventReasons::BOARD_LIMIT`](crate::nvml::ClocksEventReasons::BOARD_LIMIT).
pub const nvmlClocksEventReasonBoardLimit: c_longlong = 512;

/// The C form of [`ClocksEventReasons::DISPLAY_CLOCK_SETTING`](crate::nvml::ClocksEventReasons::DISPLAY_CLOCK_SETTING).
pub const nvmlClocksEventReasonDisplayClockSetting: c_longlong = 256;

/// The C form of [`ClocksEventReasons::GPU_IDLE`](crate::nvml::ClocksEventReasons::GPU_IDLE).
pub const nvmlClocksEventReasonGpuIdle: c_longlong = 1;

/// The C form of [`ClocksEventReasons::NONE`](crate::nvml::ClocksEventReasons::NONE).
pub const nvmlClocksEventReasonNone: c_longlong = 0;

/// The C form of [`ClocksEventReasons::RELIABILITY`](crate::nvml::ClocksEventReasons::RELIABILITY).
pub const nvmlClocksEventReasonReliability: c_longlong = 1024;

/// The C form of [`ClocksEventReasons::SW_POWER_CAP`](crate::nvml::ClocksEventReasons::SW_POWER_CAP).
pub const nvmlClocksEventReasonSwPowerCap: c_longlong = 4;

/// The C form of [`ClocksEventReasons::SW_THERMAL_SLOWDOWN`](crate::nvml::ClocksEventReasons::SW_THERMAL_SLOWDOWN).
pub const nvmlClocksEventReasonSwThermalSlowdown: c_longlong = 32;

/// The C form of [`ClocksEventReasons::SYNC_BOOST`](crate::nvml::ClocksEventReasons::SYNC_BOOST).
pub const nvmlClocksEventReasonSyncBoost: c_longlong = 16;

/// The C form of [`ClocksEventReasons::ALL`](crate::nvml::ClocksEventReasons::ALL).
pub const nvmlClocksThrottleReasonAll: c_longlong = 2047;

/// The C form of [`ClocksEventReasons::APPLICATIONS_CLOCKS_SETTING`](crate::nvml::ClocksEventReasons::APPLICATIONS_CLOCKS_SETTING).
pub const nvmlClocksThrottleReasonApplicationsClocksSetting: c_longlong = 2;

/// The C form of [`ClocksEventReasons::DISPLAY_CLOCK_SETTING`](crate::nvml::ClocksEventReasons::DISPLAY_CLOCK_SETTING).
pub const nvmlClocksThrottleReasonDisplayClockSetting: c_longlong = 256;

/// The C form of [`ClocksEventReasons::GPU_IDLE`](crate::nvml::ClocksEventReasons::GPU_IDLE).
pub const nvmlClocksThrottleReasonGpuIdle: c_longlong = 1;

/// The C form of [`ClocksEventReasons::HW_POWER_BRAKE_SLOWDOWN`](crate::nvml::ClocksEventReasons::HW_POWER_BRAKE_SLOWDOWN).
pub const nvmlClocksThrottleReasonHwPowerBrakeSlowdown: c_longlong = 128;

/// The C form of [`ClocksEventReasons::HW_SLOWDOWN`](crate::nvml::ClocksEventReasons::HW_SLOWDOWN).
pub const nvmlClocksThrottleReasonHwSlowdown: c_longlong = 8;

/// The C form of [`ClocksEventReasons::HW_THERMAL_SLOWDOWN`](crate::nvml::ClocksEventReasons::HW_THERMAL_SLOWDOWN).
pub const nvmlClocksThrottleReasonHwThermalSlowdown: c_longlong = 64;

/// The C form of [`ClocksEventReasons::NONE`](crate::nvml::ClocksEventReasons::NONE).
pub const nvmlClocksThrottleReasonNone: c_longlong = 0;

/// The C form of [`ClocksEventReasons::SW_POWER_CAP`](crate::nvml::ClocksEventReasons::SW_POWER_CAP).
pub const nvmlClocksThrottleReasonSwPowerCap: c_longlong = 4;

/// The C form of [`ClocksEventReasons::SW_THERMAL_SLOWDOWN`](crate::nvml::ClocksEventReasons::SW_THERMAL_SLOWDOWN).
pub const nvmlClocksThrottleReasonSwThermalSlowdown: c_longlong = 32;

/// The C form of [`ClocksEventReasons::SYNC_BOOST`](crate::nvml::ClocksEventReasons::SYNC_BOOST).
pub const nvmlClocksThrottleReasonSyncBoost: c_longlong = 16;

/// The C form of [`ClocksEventReasons::USER_DEFINED_CLOCKS`](crate::nvml::ClocksEventReasons::USER_DEFINED_CLOCKS).
pub const nvmlClocksThrottleReasonUserDefinedClocks: c_longlong = 2;

/// `nvmlComputeInstanceProfileInfo_v2` in C.
pub const nvmlComputeInstanceProfileInfo_v2: c_uint = 33554568;

/// `nvmlComputeInstanceProfileInfo_v3` in C.
pub const nvmlComputeInstanceProfileInfo_v3: c_uint = 50331788;

/// `nvmlConfComputeGetKeyRotationThresholdInfo_v1` in C.
pub const nvmlConfComputeGetKeyRotationThresholdInfo_v1: c_uint = 16777232;

/// `nvmlConfComputeSetKeyRotationThresholdInfo_v1` in C.
pub const nvmlConfComputeSetKeyRotationThresholdInfo_v1: c_uint = 16777232;

/// `nvmlCoolerInfo_v1` in C.
pub const nvmlCoolerInfo_v1: c_uint = 16777232;

/// `nvmlDeviceAddressingMode_v1` in C.
pub const nvmlDeviceAddressingMode_v1: c_uint = 16777224;

/// `nvmlDeviceCapabilities_v1` in C.
pub const nvmlDeviceCapabilities_v1: c_uint = 16777224;

/// `nvmlDeviceCurrentClockFreqs_v1` in C.
pub const nvmlDeviceCurrentClockFreqs_v1: c_uint = 16779268;

/// `nvmlDevicePerfModes_v1` in C.
pub const nvmlDevicePerfModes_v1: c_uint = 16779268;

/// `nvmlDramEncryptionInfo_v1` in C.
pub const nvmlDramEncryptionInfo_v1: c_uint = 16777224;

/// `nvmlEccSramErrorStatus_v1` in C.
pub const nvmlEccSramErrorStatus_v1: c_uint = 16777320;

/// `nvmlEccSramUniqueUncorrectedErrorCounts_v1` in C.
pub const nvmlEccSramUniqueUncorrectedErrorCounts_v1: c_uint = 16777232;

/// The C form of [`EVENT_MIG_CONFIG_CHANGE`](crate::nvml::EVENT_MIG_CONFIG_CHANGE).
pub const nvmlEventMigConfigChange: c_longlong = 256;

/// The C form of [`EventTypes::ALL`](crate::nvml::EventTypes::ALL).
pub const nvmlEventTypeAll: c_longlong = 65439;

/// The C form of [`EventTypes::CLOCK`](crate::nvml::EventTypes::CLOCK).
pub const nvmlEventTypeClock: c_longlong = 16;

/// The C form of [`EventTypes::DOUBLE_BIT_ECC_ERROR`](crate::nvml::EventTypes::DOUBLE_BIT_ECC_ERROR).
pub const nvmlEventTypeDoubleBitEccError: c_longlong = 2;

/// The C form of [`EventTypes::DRAM_RETIREMENT_EVENT`](crate::nvml::EventTypes::DRAM_RETIREMENT_EVENT).
pub const nvmlEventTypeDramRetirementEvent: c_longlong = 1024;

/// The C form of [`EventTypes::DRAM_RETIREMENT_FAILURE`](crate::nvml::EventTypes::DRAM_RETIREMENT_FAILURE).
pub const nvmlEventTypeDramRetirementFailure: c_longlong = 2048;

/// The C form of [`EventTypes::FATAL_POISON_ERROR`](crate::nvml::EventTypes::FATAL_POISON_ERROR).
pub const nvmlEventTypeFatalPoisonError: c_longlong = 8192;

/// The C form of [`EventTypes::GPU_RECOVERY_ACTION`](crate::nvml::EventTypes::GPU_RECOVERY_ACTION).
pub const nvmlEventTypeGpuRecoveryAction: c_longlong = 32768;

/// The C form of [`EventTypes::GPU_UNAVAILABLE_ERROR`](crate::nvml::EventTypes::GPU_UNAVAILABLE_ERROR).
pub const nvmlEventTypeGpuUnavailableError: c_longlong = 16384;

/// The C form of [`EventTypes::NON_FATAL_POISON_ERROR`](crate::nvml::EventTypes::NON_FATAL_POISON_ERROR).
pub const nvmlEventTypeNonFatalPoisonError: c_longlong = 4096;

/// The C form of [`EventTypes::NONE`](crate::nvml::EventTypes::NONE).
pub const nvmlEventTypeNone: c_longlong = 0;

/// The C form of [`EventTypes::PSTATE`](crate::nvml::EventTypes::PSTATE).
pub const nvmlEventTypePState: c_longlong = 4;

/// The C form of [`EventTypes::POWER_SOURCE_CHANGE`](crate::nvml::EventTypes::POWER_SOURCE_CHANGE).
pub const nvmlEventTypePowerSourceChange: c_longlong = 128;

/// The C form of [`EventTypes::SINGLE_BIT_ECC_ERROR`](crate::nvml::EventTypes::SINGLE_BIT_ECC_ERROR).
pub const nvmlEventTypeSingleBitEccError: c_longlong = 1;

/// The C form of [`EventTypes::SINGLE_BIT_ECC_ERROR_STORM`](crate::nvml::EventTypes::SINGLE_BIT_ECC_ERROR_STORM).
pub const nvmlEventTypeSingleBitEccErrorStorm: c_longlong = 512;

/// The C form of [`EventTypes::XID_CRITICAL_ERROR`](crate::nvml::EventTypes::XID_CRITICAL_ERROR).
pub const nvmlEventTypeXidCriticalError: c_longlong = 8;

/// `nvmlFanSpeedInfo_v1` in C.
pub const nvmlFanSpeedInfo_v1: c_uint = 16777228;

/// The C form of [`DriverModelFlags::DEFAULT`](crate::nvml::DriverModelFlags::DEFAULT).
pub const nvmlFlagDefault: c_int = 0;

/// The C form of [`DriverModelFlags::FORCE`](crate::nvml::DriverModelFlags::FORCE).
pub const nvmlFlagForce: c_int = 1;

/// `nvmlGpuFabricInfo_v2` in C.
pub const nvmlGpuFabricInfo_v2: c_uint = 33554468;

/// `nvmlGpuFabricInfo_v3` in C.
pub const nvmlGpuFabricInfo_v3: c_uint = 50331688;

/// `nvmlGpuInstanceProfileInfo_v2` in C.
pub const nvmlGpuInstanceProfileInfo_v2: c_uint = 33554584;

/// `nvmlGpuInstanceProfileInfo_v3` in C.
pub const nvmlGpuInstanceProfileInfo_v3: c_uint = 50331800;

/// `nvmlMarginTemperature_v1` in C.
pub const nvmlMarginTemperature_v1: c_uint = 16777224;

/// `nvmlMemory_v2` in C.
pub const nvmlMemory_v2: c_uint = 33554472;

/// `nvmlNvLinkInfo_v1` in C.
pub const nvmlNvLinkInfo_v1: c_uint = 16777224;

/// `nvmlNvLinkInfo_v2` in C.
pub const nvmlNvLinkInfo_v2: c_uint = 33556044;

/// `nvmlNvlinkGetBwMode_v1` in C.
pub const nvmlNvlinkGetBwMode_v1: c_uint = 16777228;

/// `nvmlNvlinkSetBwMode_v1` in C.
pub const nvmlNvlinkSetBwMode_v1: c_uint = 16777228;

/// `nvmlNvlinkSupportedBwModes_v1` in C.
pub const nvmlNvlinkSupportedBwModes_v1: c_uint = 16777244;

/// `nvmlPciInfoExt_v1` in C.
pub const nvmlPciInfoExt_v1: c_uint = 16777280;

/// `nvmlPdi_v1` in C.
pub const nvmlPdi_v1: c_uint = 16777232;

/// `nvmlPlatformInfo_v1` in C.
pub const nvmlPlatformInfo_v1: c_uint = 16777260;

/// `nvmlPlatformInfo_v2` in C.
pub const nvmlPlatformInfo_v2: c_uint = 33554476;

/// `nvmlPowerSmoothingProfile_v1` in C.
pub const nvmlPowerSmoothingProfile_v1: c_uint = 16777240;

/// `nvmlPowerSmoothingState_v1` in C.
pub const nvmlPowerSmoothingState_v1: c_uint = 16777224;

/// `nvmlPowerValue_v2` in C.
pub const nvmlPowerValue_v2: c_uint = 33554444;

/// `nvmlProcessDetailList_v1` in C.
pub const nvmlProcessDetailList_v1: c_uint = 16777240;

/// `nvmlProcessesUtilizationInfo_v1` in C.
pub const nvmlProcessesUtilizationInfo_v1: c_uint = 16777240;

/// `nvmlRepairStatus_v1` in C.
pub const nvmlRepairStatus_v1: c_uint = 16777228;

/// `nvmlRusdSettings_v1` in C.
pub const nvmlRusdSettings_v1: c_uint = 16777232;

/// `nvmlSystemConfComputeSettings_v1` in C.
pub const nvmlSystemConfComputeSettings_v1: c_uint = 16777236;

/// `nvmlSystemConfComputeSettings_v2` in C.
pub const nvmlSystemConfComputeSettings_v2: c_uint = 33554456;

/// `nvmlSystemDriverBranchInfo_v1` in C.
pub const nvmlSystemDriverBranchInfo_v1: c_uint = 16777300;

/// `nvmlSystemEventSetCreateRequest_v1` in C.
pub const nvmlSystemEventSetCreateRequest_v1: c_uint = 16777232;

/// `nvmlSystemEventSetFreeRequest_v1` in C.
pub const nvmlSystemEventSetFreeRequest_v1: c_uint = 16777232;

/// `nvmlSystemEventSetWaitRequest_v1` in C.
pub const nvmlSystemEventSetWaitRequest_v1: c_uint = 16777248;

/// The C form of [`SYSTEM_EVENT_TYPE_COUNT`](crate::nvml::SYSTEM_EVENT_TYPE_COUNT).
pub const nvmlSystemEventTypeCount: c_int = 2;

/// The C form of [`SYSTEM_EVENT_TYPE_GPU_DRIVER_BIND`](crate::nvml::SYSTEM_EVENT_TYPE_GPU_DRIVER_BIND).
pub const nvmlSystemEventTypeGpuDriverBind: c_longlong = 2;

/// The C form of [`SYSTEM_EVENT_TYPE_GPU_DRIVER_UNBIND`](crate::nvml::SYSTEM_EVENT_TYPE_GPU_DRIVER_UNBIND).
pub const nvmlSystemEventTypeGpuDriverUnbind: c_longlong = 1;

/// `nvmlSystemRegisterEventRequest_v1` in C.
pub const nvmlSystemRegisterEventRequest_v1: c_uint = 16777240;

/// `nvmlTemperature_v1` in C.
pub const nvmlTemperature_v1: c_uint = 16777228;

/// `nvmlUUID_v1` in C.
pub const nvmlUUID_v1: c_uint = 16777268;

/// `nvmlVgpuCreatablePlacementInfo_v1` in C.
pub const nvmlVgpuCreatablePlacementInfo_v1: c_uint = 16777248;

/// `nvmlVgpuHeterogeneousMode_v1` in C.
pub const nvmlVgpuHeterogeneousMode_v1: c_uint = 16777224;

/// `nvmlVgpuInstancesUtilizationInfo_v1` in C.
pub const nvmlVgpuInstancesUtilizationInfo_v1: c_uint = 16777248;

/// `nvmlVgpuPlacementId_v1` in C.
pub const nvmlVgpuPlacementId_v1: c_uint = 16777224;

/// `nvmlVgpuPlacementList_v1` in C.
pub const nvmlVgpuPlacementList_v1: c_uint = 16777240;

/// `nvmlVgpuPlacementList_v2` in C.
pub const nvmlVgpuPlacementList_v2: c_uint = 33554464;

/// `nvmlVgpuProcessesUtilizationInfo_v1` in C.
pub const nvmlVgpuProcessesUtilizationInfo_v1: c_uint = 16777240;

/// `nvmlVgpuRuntimeState_v1` in C.
pub const nvmlVgpuRuntimeState_v1: c_uint = 16777232;

/// `nvmlVgpuSchedulerLogInfo_v1` in C.
pub const nvmlVgpuSchedulerLogInfo_v1: c_uint = 16786848;

/// `nvmlVgpuSchedulerStateInfo_v1` in C.
pub const nvmlVgpuSchedulerStateInfo_v1: c_uint = 16777240;

/// `nvmlVgpuSchedulerState_v1` in C.
pub const nvmlVgpuSchedulerState_v1: c_uint = 16777240;

/// `nvmlVgpuTypeBar1Info_v1` in C.
pub const nvmlVgpuTypeBar1Info_v1: c_uint = 16777232;

/// `nvmlVgpuTypeIdInfo_v1` in C.
pub const nvmlVgpuTypeIdInfo_v1: c_uint = 16777232;

/// `nvmlVgpuTypeMaxInstance_v1` in C.
pub const nvmlVgpuTypeMaxInstance_v1: c_uint = 16777228;

/// `nvmlWorkloadPowerProfileCurrentProfiles_v1` in C.
pub const nvmlWorkloadPowerProfileCurrentProfiles_v1: c_uint = 16777316;

/// `nvmlWorkloadPowerProfileInfo_v1` in C.
pub const nvmlWorkloadPowerProfileInfo_v1: c_uint = 16777260;

/// `nvmlWorkloadPowerProfileProfilesInfo_v1` in C.
pub const nvmlWorkloadPowerProfileProfilesInfo_v1: c_uint = 16788472;

/// `nvmlWorkloadPowerProfileRequestedProfiles_v1` in C.
pub const nvmlWorkloadPowerProfileRequestedProfiles_v1: c_uint = 16777252;

/// The C form of [`WORKLOAD_POWER_PROFILE_UPDATE_PROFILES_V1`](crate::nvml::WORKLOAD_POWER_PROFILE_UPDATE_PROFILES_V1).
pub const nvmlWorkloadPowerProfileUpdateProfiles_v1: c_uint = 16777252;
