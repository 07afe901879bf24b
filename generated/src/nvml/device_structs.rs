// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Structs

use super::*;

/// The size of a GPU's BAR1 memory and how much of it is in use.
///
/// The C struct `nvmlBAR1Memory_t`.
#[doc(alias("nvmlBAR1Memory_t", "nvmlBAR1Memory_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Bar1Memory {
    /// The whole size, in bytes.
    ///
    /// `bar1Total`, at offset 0.
    #[doc(alias = "bar1Total")]
    pub bar1_total: u64,
    /// The part not allocated, in bytes.
    ///
    /// `bar1Free`, at offset 8.
    #[doc(alias = "bar1Free")]
    pub bar1_free: u64,
    /// The part allocated, in bytes.
    ///
    /// `bar1Used`, at offset 16.
    #[doc(alias = "bar1Used")]
    pub bar1_used: u64,
}
copy!(Bar1Memory);
zeroed!(Bar1Memory);
layout!(Bar1Memory, size = 24, align = 8, bar1_free = 8, bar1_used = 16);

/// The total time that a GPU has spent with a driver loaded.
///
/// The C struct `nvmlBBXTimeData_v1_t`.
#[doc(alias = "nvmlBBXTimeData_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct BbxTimeDataV1 {
    /// The accumulated time, in seconds.
    ///
    /// `timeRun`, at offset 0.
    #[doc(alias = "timeRun")]
    pub time_run: u32,
}
copy!(BbxTimeDataV1);
zeroed!(BbxTimeDataV1);
layout!(BbxTimeDataV1, size = 4, align = 4);

/// The chain of bridge chips on a multi-GPU board.
///
/// The C struct `nvmlBridgeChipHierarchy_t`.
#[doc(alias("nvmlBridgeChipHierarchy_t", "nvmlBridgeChipHierarchy_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct BridgeChipHierarchy {
    /// How many chips the board has.
    ///
    /// `bridgeCount`, at offset 0.
    #[doc(alias = "bridgeCount")]
    pub bridge_count: u8,
    /// The chips, nearest to the GPU first, each followed by its parent.
    ///
    /// `bridgeChipInfo`, at offset 4.
    #[doc(alias = "bridgeChipInfo")]
    pub bridge_chip_info: [BridgeChipInfo; 128],
}
copy!(BridgeChipHierarchy);
zeroed!(BridgeChipHierarchy);
layout!(BridgeChipHierarchy, size = 1028, align = 4, bridge_chip_info = 4);

/// The kind and firmware version of one bridge chip.
///
/// The C struct `nvmlBridgeChipInfo_t`.
#[doc(alias("nvmlBridgeChipInfo_t", "nvmlBridgeChipInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct BridgeChipInfo {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: BridgeChipType,
    /// The firmware's version, or 0 if it is not known.
    ///
    /// `fwVersion`, at offset 4.
    #[doc(alias = "fwVersion")]
    pub fw_version: u32,
}
copy!(BridgeChipInfo);
zeroed!(BridgeChipInfo);
layout!(BridgeChipInfo, size = 8, align = 4, fw_version = 4);

/// The kind of a bridge chip on a multi-GPU board.
///
/// The C enum `nvmlBridgeChipType_t`.
#[doc(alias("nvmlBridgeChipType_t", "nvmlBridgeChipType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BridgeChipType(u32);
impl BridgeChipType {
    /// `NVML_BRIDGE_CHIP_PLX` in C.
    #[doc(alias = "NVML_BRIDGE_CHIP_PLX")]
    pub const PLX: Self = Self(0);
    /// `NVML_BRIDGE_CHIP_BRO4` in C.
    #[doc(alias = "NVML_BRIDGE_CHIP_BRO4")]
    pub const BRO4: Self = Self(1);
}
enumeration!(BridgeChipType, u32, [PLX = 0, BRO4 = 1]);

/// Whether chip-to-chip (C2C) mode is on for a GPU.
///
/// The C struct `nvmlC2cModeInfo_v1_t`.
#[doc(alias = "nvmlC2cModeInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct C2cModeInfoV1 {
    /// `isC2cEnabled`, at offset 0.
    #[doc(alias = "isC2cEnabled")]
    pub is_c2c_enabled: u32,
}
copy!(C2cModeInfoV1);
zeroed!(C2cModeInfoV1);
layout!(C2cModeInfoV1, size = 4, align = 4);

/// The way in which a cooler can be controlled.
///
/// The C enum `nvmlCoolerControl_t`.
#[doc(alias("nvmlCoolerControl_t", "nvmlCoolerControl_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CoolerControl(u32);
impl CoolerControl {
    /// It cannot be controlled.
    ///
    /// `NVML_THERMAL_COOLER_SIGNAL_NONE` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_SIGNAL_NONE")]
    pub const NONE: Self = Self(0);
    /// It is either on or off.
    ///
    /// `NVML_THERMAL_COOLER_SIGNAL_TOGGLE` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_SIGNAL_TOGGLE")]
    pub const TOGGLE: Self = Self(1);
    /// Its strength can be set anywhere in a range.
    ///
    /// `NVML_THERMAL_COOLER_SIGNAL_VARIABLE` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_SIGNAL_VARIABLE")]
    pub const VARIABLE: Self = Self(2);
    /// `NVML_THERMAL_COOLER_SIGNAL_COUNT` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_SIGNAL_COUNT")]
    pub const COUNT: Self = Self(3);
}
enumeration!(CoolerControl, u32, [NONE = 0, TOGGLE = 1, VARIABLE = 2, COUNT = 3]);

/// How one cooler is controlled and what it cools. Set the cooler's index before calling
/// [`device_get_cooler_info()`].
///
/// The C struct `nvmlCoolerInfo_t`.
#[doc(alias("nvmlCoolerInfo_t", "nvmlCoolerInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct CoolerInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The cooler to ask about. The caller sets it.
    ///
    /// `index`, at offset 4.
    pub index: u32,
    /// How the cooler can be controlled: not at all, on and off, or over a range.
    ///
    /// `signalType`, at offset 8.
    #[doc(alias = "signalType")]
    pub signal_type: CoolerControl,
    /// The parts that it cools, such as the GPU, the memory or the power supply.
    ///
    /// `target`, at offset 12.
    pub target: CoolerTarget,
}
copy!(CoolerInfo);
zeroed!(CoolerInfo, version = sys::nvmlCoolerInfo_v1);
layout!(CoolerInfo, size = 16, align = 4, index = 4, signal_type = 8, target = 12);

/// The C type `nvmlCoolerInfo_v1_t`, which is another name for `CoolerInfo`.
#[doc(alias = "nvmlCoolerInfo_v1_t")]
pub type CoolerInfoV1 = CoolerInfo;

/// The parts of a board that a cooler serves.
///
/// The C flags type `nvmlCoolerTarget_t`.
#[doc(alias("nvmlCoolerTarget_t", "nvmlCoolerTarget_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CoolerTarget(u32);
impl CoolerTarget {
    /// `NVML_THERMAL_COOLER_TARGET_NONE` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_TARGET_NONE")]
    pub const NONE: Self = Self(0x1);
    /// `NVML_THERMAL_COOLER_TARGET_GPU` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_TARGET_GPU")]
    pub const GPU: Self = Self(0x2);
    /// `NVML_THERMAL_COOLER_TARGET_MEMORY` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_TARGET_MEMORY")]
    pub const MEMORY: Self = Self(0x4);
    /// `NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY")]
    pub const POWER_SUPPLY: Self = Self(0x8);
    /// The GPU, its memory and its power supply together.
    ///
    /// `NVML_THERMAL_COOLER_TARGET_GPU_RELATED` in C.
    #[doc(alias = "NVML_THERMAL_COOLER_TARGET_GPU_RELATED")]
    pub const GPU_RELATED: Self = Self(0xe);
}
flags!(
    CoolerTarget, u32, [NONE = 1, GPU = 2, MEMORY = 4, POWER_SUPPLY = 8, GPU_RELATED =
    14]
);

/// The frequency and utilisation of each core power rail.
///
/// The C struct `nvmlCoreRailMetrics_t`.
#[doc(alias = "nvmlCoreRailMetrics_t")]
#[derive(Debug)]
#[repr(C)]
pub struct CoreRailMetrics {
    /// `rails`, at offset 0.
    pub rails: [RailMetrics; 2],
}
copy!(CoreRailMetrics);
zeroed!(CoreRailMetrics);
layout!(CoreRailMetrics, size = 32, align = 8);

/// A handle to a GPU or to a MIG device. Get one from a function such as
/// [`device_get_handle_by_index()`] or [`device_get_handle_by_uuid()`].
///
/// The C handle `nvmlDevice_t`.
#[doc(alias("nvmlDevice_t", "nvmlDevice_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Device(*mut sys::nvmlDevice_st);
handle!(Device, * mut sys::nvmlDevice_st);

/// The answer of [`device_get_addressing_mode()`], which holds a [`DeviceAddressingModeType`]
/// value.
///
/// The C struct `nvmlDeviceAddressingMode_t`.
#[doc(alias("nvmlDeviceAddressingMode_t", "nvmlDeviceAddressingMode_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceAddressingMode {
    /// `version`, at offset 0.
    pub version: u32,
    /// The GPU's way of reaching ordinary host allocations, if it has one, as a
    /// [`DeviceAddressingModeType`] value.
    ///
    /// `value`, at offset 4.
    pub value: u32,
}
copy!(DeviceAddressingMode);
zeroed!(DeviceAddressingMode, version = sys::nvmlDeviceAddressingMode_v1);
layout!(DeviceAddressingMode, size = 8, align = 4, value = 4);

/// The means by which a GPU reaches memory that the system allocated, as with `malloc`.
///
/// The C enum `nvmlDeviceAddressingModeType_t`.
#[doc(alias = "nvmlDeviceAddressingModeType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceAddressingModeType(u32);
impl DeviceAddressingModeType {
    /// Neither mechanism is in use.
    ///
    /// `NVML_DEVICE_ADDRESSING_MODE_NONE` in C.
    #[doc(alias = "NVML_DEVICE_ADDRESSING_MODE_NONE")]
    pub const NONE: Self = Self(0);
    /// Heterogeneous memory management, in which software copies the CPU's page tables to the GPU.
    ///
    /// `NVML_DEVICE_ADDRESSING_MODE_HMM` in C.
    #[doc(alias = "NVML_DEVICE_ADDRESSING_MODE_HMM")]
    pub const HMM: Self = Self(1);
    /// Address translation services, with which the CPU and the GPU in effect share page tables.
    ///
    /// `NVML_DEVICE_ADDRESSING_MODE_ATS` in C.
    #[doc(alias = "NVML_DEVICE_ADDRESSING_MODE_ATS")]
    pub const ATS: Self = Self(2);
}
enumeration!(DeviceAddressingModeType, u32, [NONE = 0, HMM = 1, ATS = 2]);

/// The C type `nvmlDeviceAddressingMode_v1_t`, which is another name for `DeviceAddressingMode`.
#[doc(alias = "nvmlDeviceAddressingMode_v1_t")]
pub type DeviceAddressingModeV1 = DeviceAddressingMode;

/// The multiprocessors, engines, MIG slices and memory that a device has.
///
/// The C struct `nvmlDeviceAttributes_t`.
#[doc(alias("nvmlDeviceAttributes_t", "nvmlDeviceAttributes_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceAttributes {
    /// `multiprocessorCount`, at offset 0.
    #[doc(alias = "multiprocessorCount")]
    pub multiprocessor_count: u32,
    /// `sharedCopyEngineCount`, at offset 4.
    #[doc(alias = "sharedCopyEngineCount")]
    pub shared_copy_engine_count: u32,
    /// `sharedDecoderCount`, at offset 8.
    #[doc(alias = "sharedDecoderCount")]
    pub shared_decoder_count: u32,
    /// `sharedEncoderCount`, at offset 12.
    #[doc(alias = "sharedEncoderCount")]
    pub shared_encoder_count: u32,
    /// `sharedJpegCount`, at offset 16.
    #[doc(alias = "sharedJpegCount")]
    pub shared_jpeg_count: u32,
    /// The number of shared optical flow accelerators.
    ///
    /// `sharedOfaCount`, at offset 20.
    #[doc(alias = "sharedOfaCount")]
    pub shared_ofa_count: u32,
    /// The size of the GPU instance, in slices.
    ///
    /// `gpuInstanceSliceCount`, at offset 24.
    #[doc(alias = "gpuInstanceSliceCount")]
    pub gpu_instance_slice_count: u32,
    /// The size of the compute instance, in slices.
    ///
    /// `computeInstanceSliceCount`, at offset 28.
    #[doc(alias = "computeInstanceSliceCount")]
    pub compute_instance_slice_count: u32,
    /// The amount of device memory, in MiB.
    ///
    /// `memorySizeMB`, at offset 32.
    #[doc(alias = "memorySizeMB")]
    pub memory_size_mb: u64,
}
copy!(DeviceAttributes);
zeroed!(DeviceAttributes);
layout!(
    DeviceAttributes, size = 40, align = 8, shared_copy_engine_count = 4,
    shared_decoder_count = 8, shared_encoder_count = 12, shared_jpeg_count = 16,
    shared_ofa_count = 20, gpu_instance_slice_count = 24, compute_instance_slice_count =
    28, memory_size_mb = 32
);

/// How much spare capacity the bank remapper has left, as counts of groups.
///
/// The C struct `nvmlEccBankRemapperHistogram_v1_t`.
#[doc(alias = "nvmlEccBankRemapperHistogram_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EccBankRemapperHistogramV1 {
    /// How many groups still have all their spares.
    ///
    /// `maxSpareGroupCount`, at offset 0.
    #[doc(alias = "maxSpareGroupCount")]
    pub max_spare_group_count: u32,
    /// How many groups have no spare left.
    ///
    /// `noSpareGroupCount`, at offset 4.
    #[doc(alias = "noSpareGroupCount")]
    pub no_spare_group_count: u32,
}
copy!(EccBankRemapperHistogramV1);
zeroed!(EccBankRemapperHistogramV1);
layout!(EccBankRemapperHistogramV1, size = 8, align = 4, no_spare_group_count = 4);

/// The remappings of memory banks on a GPU, and the spare capacity that remains.
///
/// The C struct `nvmlEccBankRemapperStatus_v1_t`.
#[doc(alias = "nvmlEccBankRemapperStatus_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EccBankRemapperStatusV1 {
    /// `activeRemappings`, at offset 0.
    #[doc(alias = "activeRemappings")]
    pub active_remappings: u32,
    /// `inactiveRemappings`, at offset 4.
    #[doc(alias = "inactiveRemappings")]
    pub inactive_remappings: u32,
    /// 1 if a remapping is waiting to take effect, otherwise 0.
    ///
    /// `bPending`, at offset 8.
    #[doc(alias = "bPending")]
    pub b_pending: u32,
    /// `histogram`, at offset 12.
    pub histogram: EccBankRemapperHistogramV1,
}
copy!(EccBankRemapperStatusV1);
zeroed!(EccBankRemapperStatusV1);
layout!(
    EccBankRemapperStatusV1, size = 20, align = 4, inactive_remappings = 4, b_pending =
    8, histogram = 12
);

/// Counts of ECC errors in a GPU's caches, device memory and register file.
///
/// The C struct `nvmlEccErrorCounts_t`.
///
/// **Deprecated.**
#[doc(alias("nvmlEccErrorCounts_t", "nvmlEccErrorCounts_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EccErrorCounts {
    /// `l1Cache`, at offset 0.
    #[doc(alias = "l1Cache")]
    pub l1_cache: u64,
    /// `l2Cache`, at offset 8.
    #[doc(alias = "l2Cache")]
    pub l2_cache: u64,
    /// `deviceMemory`, at offset 16.
    #[doc(alias = "deviceMemory")]
    pub device_memory: u64,
    /// `registerFile`, at offset 24.
    #[doc(alias = "registerFile")]
    pub register_file: u64,
}
copy!(EccErrorCounts);
zeroed!(EccErrorCounts);
layout!(
    EccErrorCounts, size = 32, align = 8, l2_cache = 8, device_memory = 16, register_file
    = 24
);

/// A cgroup's limits on a GPU's memory, and how much it uses now. A soft limit of 0 with a hard
/// limit of [`DEVICE_MEMORY_LIMIT_MAX`] means that it is unlimited.
///
/// The C struct `nvmlGetMemoryLimits_v1_t`.
#[doc(alias = "nvmlGetMemoryLimits_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GetMemoryLimitsV1 {
    /// The cgroup's full path in sysfs, which the caller sets.
    ///
    /// `nameSpace`, at offset 0.
    #[doc(alias = "nameSpace")]
    pub name_space: *const c_char,
    /// The guaranteed amount, in bytes. Above it, allocations can fail when memory is short.
    ///
    /// `softLimit`, at offset 8.
    #[doc(alias = "softLimit")]
    pub soft_limit: u64,
    /// The most that the cgroup may allocate, in bytes.
    ///
    /// `hardLimit`, at offset 16.
    #[doc(alias = "hardLimit")]
    pub hard_limit: u64,
    /// The amount now in use, in bytes.
    ///
    /// `currentUsed`, at offset 24.
    #[doc(alias = "currentUsed")]
    pub current_used: u64,
}
copy!(GetMemoryLimitsV1);
zeroed!(GetMemoryLimitsV1);
layout!(
    GetMemoryLimitsV1, size = 32, align = 8, soft_limit = 8, hard_limit = 16,
    current_used = 24
);

/// A handle to a MIG GPU instance, which is a partition of a GPU's memory and engines. Make one
/// with [`device_create_gpu_instance()`] and remove it with [`gpu_instance_destroy()`].
///
/// The C handle `nvmlGpuInstance_t`.
#[doc(alias("nvmlGpuInstance_t", "nvmlGpuInstance_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GpuInstance(*mut sys::nvmlGpuInstance_st);
handle!(GpuInstance, * mut sys::nvmlGpuInstance_st);

/// The peer-to-peer ability between two GPUs that [`device_get_p2p_status()`] is asked about.
///
/// The C enum `nvmlGpuP2PCapsIndex_t`.
#[doc(alias("nvmlGpuP2PCapsIndex_t", "nvmlGpuP2PCapsIndex_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuP2pCapsIndex(u32);
impl GpuP2pCapsIndex {
    /// `NVML_P2P_CAPS_INDEX_READ` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_READ")]
    pub const READ: Self = Self(0);
    /// `NVML_P2P_CAPS_INDEX_WRITE` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_WRITE")]
    pub const WRITE: Self = Self(1);
    /// `NVML_P2P_CAPS_INDEX_NVLINK` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_NVLINK")]
    pub const NVLINK: Self = Self(2);
    /// `NVML_P2P_CAPS_INDEX_ATOMICS` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_ATOMICS")]
    pub const ATOMICS: Self = Self(3);
    /// `NVML_P2P_CAPS_INDEX_PCI` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_PCI")]
    pub const PCI: Self = Self(4);
    /// A deprecated name for [`GpuP2pCapsIndex::PCI`].
    ///
    /// `NVML_P2P_CAPS_INDEX_PROP` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_PROP")]
    pub const PROP: Self = Self(4);
    /// `NVML_P2P_CAPS_INDEX_UNKNOWN` in C.
    #[doc(alias = "NVML_P2P_CAPS_INDEX_UNKNOWN")]
    pub const UNKNOWN: Self = Self(5);
}
enumeration!(
    GpuP2pCapsIndex, u32, [READ = 0, WRITE = 1, NVLINK = 2, ATOMICS = 3, PCI = 4, PROP =
    4, UNKNOWN = 5]
);

/// Whether a peer-to-peer ability works between two GPUs, and if not, why.
///
/// The C enum `nvmlGpuP2PStatus_t`.
#[doc(alias("nvmlGpuP2PStatus_t", "nvmlGpuP2PStatus_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuP2pStatus(u32);
impl GpuP2pStatus {
    /// `NVML_P2P_STATUS_OK` in C.
    #[doc(alias = "NVML_P2P_STATUS_OK")]
    pub const OK: Self = Self(0);
    /// A misspelt name for [`GpuP2pStatus::CHIPSET_NOT_SUPPORTED`].
    ///
    /// `NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED` in C.
    #[doc(alias = "NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED")]
    pub const CHIPSET_NOT_SUPPORED: Self = Self(1);
    /// `NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED")]
    pub const CHIPSET_NOT_SUPPORTED: Self = Self(1);
    /// `NVML_P2P_STATUS_GPU_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_P2P_STATUS_GPU_NOT_SUPPORTED")]
    pub const GPU_NOT_SUPPORTED: Self = Self(2);
    /// The layout of the I/O hubs does not allow it.
    ///
    /// `NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED")]
    pub const IOH_TOPOLOGY_NOT_SUPPORTED: Self = Self(3);
    /// A registry key has turned it off.
    ///
    /// `NVML_P2P_STATUS_DISABLED_BY_REGKEY` in C.
    #[doc(alias = "NVML_P2P_STATUS_DISABLED_BY_REGKEY")]
    pub const DISABLED_BY_REGKEY: Self = Self(4);
    /// `NVML_P2P_STATUS_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_P2P_STATUS_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(5);
    /// `NVML_P2P_STATUS_UNKNOWN` in C.
    #[doc(alias = "NVML_P2P_STATUS_UNKNOWN")]
    pub const UNKNOWN: Self = Self(6);
}
enumeration!(
    GpuP2pStatus, u32, [OK = 0, CHIPSET_NOT_SUPPORED = 1, CHIPSET_NOT_SUPPORTED = 1,
    GPU_NOT_SUPPORTED = 2, IOH_TOPOLOGY_NOT_SUPPORTED = 3, DISABLED_BY_REGKEY = 4,
    NOT_SUPPORTED = 5, UNKNOWN = 6]
);

/// The readings and default ranges of up to three of a GPU's thermal sensors.
///
/// The C struct `nvmlGpuThermalSettings_t`.
#[doc(alias = "nvmlGpuThermalSettings_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuThermalSettings {
    /// How many sensor entries are filled.
    ///
    /// `count`, at offset 0.
    pub count: u32,
    /// `sensor`, at offset 4.
    pub sensor: [GpuThermalSettingsSensor; 3],
}
copy!(GpuThermalSettings);
zeroed!(GpuThermalSettings);
layout!(GpuThermalSettings, size = 64, align = 4, sensor = 4);

/// How closely two GPUs are connected, from the same board up to merely the same system.
///
/// The C enum `nvmlGpuTopologyLevel_t`.
#[doc(alias("nvmlGpuTopologyLevel_t", "nvmlGpuLevel_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuTopologyLevel(u32);
impl GpuTopologyLevel {
    /// They share a board, as on a Tesla K80.
    ///
    /// `NVML_TOPOLOGY_INTERNAL` in C.
    #[doc(alias = "NVML_TOPOLOGY_INTERNAL")]
    pub const INTERNAL: Self = Self(0);
    /// One PCIe switch lies between them.
    ///
    /// `NVML_TOPOLOGY_SINGLE` in C.
    #[doc(alias = "NVML_TOPOLOGY_SINGLE")]
    pub const SINGLE: Self = Self(10);
    /// The path may cross several switches, but no host bridge.
    ///
    /// `NVML_TOPOLOGY_MULTIPLE` in C.
    #[doc(alias = "NVML_TOPOLOGY_MULTIPLE")]
    pub const MULTIPLE: Self = Self(20);
    /// They share a host bridge.
    ///
    /// `NVML_TOPOLOGY_HOSTBRIDGE` in C.
    #[doc(alias = "NVML_TOPOLOGY_HOSTBRIDGE")]
    pub const HOSTBRIDGE: Self = Self(30);
    /// They share a NUMA node, perhaps under different host bridges.
    ///
    /// `NVML_TOPOLOGY_NODE` in C.
    #[doc(alias = "NVML_TOPOLOGY_NODE")]
    pub const NODE: Self = Self(40);
    /// They are anywhere in the same machine.
    ///
    /// `NVML_TOPOLOGY_SYSTEM` in C.
    #[doc(alias = "NVML_TOPOLOGY_SYSTEM")]
    pub const SYSTEM: Self = Self(50);
}
enumeration!(
    GpuTopologyLevel, u32, [INTERNAL = 0, SINGLE = 10, MULTIPLE = 20, HOSTBRIDGE = 30,
    NODE = 40, SYSTEM = 50]
);

/// The time since the driver initialised a GPU.
///
/// The C struct `nvmlGpuUptime_v1_t`.
#[doc(alias = "nvmlGpuUptime_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpuUptimeV1 {
    /// The time, in seconds.
    ///
    /// `uptime`, at offset 0.
    pub uptime: u32,
}
copy!(GpuUptimeV1);
zeroed!(GpuUptimeV1);
layout!(GpuUptimeV1, size = 4, align = 4);

/// The kind of device at the far end of an NVLink.
///
/// The C enum `nvmlIntNvLinkDeviceType_t`.
#[doc(alias("nvmlIntNvLinkDeviceType_t", "nvmlIntNvLinkDeviceType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IntNvlinkDeviceType(u32);
impl IntNvlinkDeviceType {
    /// `NVML_NVLINK_DEVICE_TYPE_GPU` in C.
    #[doc(alias = "NVML_NVLINK_DEVICE_TYPE_GPU")]
    pub const GPU: Self = Self(0);
    /// `NVML_NVLINK_DEVICE_TYPE_IBMNPU` in C.
    #[doc(alias = "NVML_NVLINK_DEVICE_TYPE_IBMNPU")]
    pub const IBMNPU: Self = Self(1);
    /// `NVML_NVLINK_DEVICE_TYPE_SWITCH` in C.
    #[doc(alias = "NVML_NVLINK_DEVICE_TYPE_SWITCH")]
    pub const SWITCH: Self = Self(2);
    /// `NVML_NVLINK_DEVICE_TYPE_UNKNOWN` in C.
    #[doc(alias = "NVML_NVLINK_DEVICE_TYPE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(255);
}
enumeration!(IntNvlinkDeviceType, u32, [GPU = 0, IBMNPU = 1, SWITCH = 2, UNKNOWN = 255]);

/// A GPU's total, free and used memory. Free and used add up to the total; [`MemoryV2`] also
/// shows what the system has reserved.
///
/// The C struct `nvmlMemory_t`.
#[doc(alias("nvmlMemory_t", "nvmlMemory_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memory {
    /// All the physical memory, in bytes.
    ///
    /// `total`, at offset 0.
    pub total: u64,
    /// The memory that is not allocated, in bytes.
    ///
    /// `free`, at offset 8.
    pub free: u64,
    /// The memory that is allocated or reserved, in bytes. The driver always keeps a little for
    /// itself.
    ///
    /// `used`, at offset 16.
    pub used: u64,
}
copy!(Memory);
zeroed!(Memory);
layout!(Memory, size = 24, align = 8, free = 8, used = 16);

/// A GPU's total, free and used memory, together with the part that the system has reserved.
///
/// The C struct `nvmlMemory_v2_t`.
#[doc(alias("nvmlMemory_v2_t", "nvmlMemory_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemoryV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// All the physical memory, in bytes.
    ///
    /// `total`, at offset 8.
    pub total: u64,
    /// The memory that the driver or the firmware keeps for itself, in bytes.
    ///
    /// `reserved`, at offset 16.
    pub reserved: u64,
    /// The memory that is not allocated, in bytes.
    ///
    /// `free`, at offset 24.
    pub free: u64,
    /// The memory that is allocated, in bytes.
    ///
    /// `used`, at offset 32.
    pub used: u64,
}
copy!(MemoryV2);
zeroed!(MemoryV2, version = sys::nvmlMemory_v2);
layout!(MemoryV2, size = 40, align = 8, total = 8, reserved = 16, free = 24, used = 32);

/// An ability of one NVLink that [`device_get_nvlink_capability()`] can test for.
///
/// The C enum `nvmlNvLinkCapability_t`.
#[doc(alias("nvmlNvLinkCapability_t", "nvmlNvLinkCapability_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkCapability(u32);
impl NvlinkCapability {
    /// The link can carry peer-to-peer traffic.
    ///
    /// `NVML_NVLINK_CAP_P2P_SUPPORTED` in C.
    #[doc(alias = "NVML_NVLINK_CAP_P2P_SUPPORTED")]
    pub const P2P_SUPPORTED: Self = Self(0);
    /// The link can reach system memory.
    ///
    /// `NVML_NVLINK_CAP_SYSMEM_ACCESS` in C.
    #[doc(alias = "NVML_NVLINK_CAP_SYSMEM_ACCESS")]
    pub const SYSMEM_ACCESS: Self = Self(1);
    /// The link can carry atomic operations between peers.
    ///
    /// `NVML_NVLINK_CAP_P2P_ATOMICS` in C.
    #[doc(alias = "NVML_NVLINK_CAP_P2P_ATOMICS")]
    pub const P2P_ATOMICS: Self = Self(2);
    /// The link can carry atomic operations on system memory.
    ///
    /// `NVML_NVLINK_CAP_SYSMEM_ATOMICS` in C.
    #[doc(alias = "NVML_NVLINK_CAP_SYSMEM_ATOMICS")]
    pub const SYSMEM_ATOMICS: Self = Self(3);
    /// The link can be used for SLI.
    ///
    /// `NVML_NVLINK_CAP_SLI_BRIDGE` in C.
    #[doc(alias = "NVML_NVLINK_CAP_SLI_BRIDGE")]
    pub const SLI_BRIDGE: Self = Self(4);
    /// The device supports this link at all.
    ///
    /// `NVML_NVLINK_CAP_VALID` in C.
    #[doc(alias = "NVML_NVLINK_CAP_VALID")]
    pub const VALID: Self = Self(5);
    /// `NVML_NVLINK_CAP_COUNT` in C.
    #[doc(alias = "NVML_NVLINK_CAP_COUNT")]
    pub const COUNT: Self = Self(6);
}
enumeration!(
    NvlinkCapability, u32, [P2P_SUPPORTED = 0, SYSMEM_ACCESS = 1, P2P_ATOMICS = 2,
    SYSMEM_ATOMICS = 3, SLI_BRIDGE = 4, VALID = 5, COUNT = 6]
);

/// One of the error counters of an NVLink's data link layer.
///
/// The C enum `nvmlNvLinkErrorCounter_t`.
#[doc(alias("nvmlNvLinkErrorCounter_t", "nvmlNvLinkErrorCounter_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkErrorCounter(u32);
impl NvlinkErrorCounter {
    /// Replays on the sending side.
    ///
    /// `NVML_NVLINK_ERROR_DL_REPLAY` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_DL_REPLAY")]
    pub const DL_REPLAY: Self = Self(0);
    /// Recoveries on the sending side.
    ///
    /// `NVML_NVLINK_ERROR_DL_RECOVERY` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_DL_RECOVERY")]
    pub const DL_RECOVERY: Self = Self(1);
    /// CRC errors in received flow control digits (flits).
    ///
    /// `NVML_NVLINK_ERROR_DL_CRC_FLIT` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_DL_CRC_FLIT")]
    pub const DL_CRC_FLIT: Self = Self(2);
    /// CRC errors in received data.
    ///
    /// `NVML_NVLINK_ERROR_DL_CRC_DATA` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_DL_CRC_DATA")]
    pub const DL_CRC_DATA: Self = Self(3);
    /// ECC errors in received data.
    ///
    /// `NVML_NVLINK_ERROR_DL_ECC_DATA` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_DL_ECC_DATA")]
    pub const DL_ECC_DATA: Self = Self(4);
    /// `NVML_NVLINK_ERROR_COUNT` in C.
    #[doc(alias = "NVML_NVLINK_ERROR_COUNT")]
    pub const COUNT: Self = Self(5);
}
enumeration!(
    NvlinkErrorCounter, u32, [DL_REPLAY = 0, DL_RECOVERY = 1, DL_CRC_FLIT = 2,
    DL_CRC_DATA = 3, DL_ECC_DATA = 4, COUNT = 5]
);

/// What an NVLink utilisation counter counts: its unit and the kinds of packet.
///
/// The C struct `nvmlNvLinkUtilizationControl_t`.
#[doc(alias("nvmlNvLinkUtilizationControl_t", "nvmlNvLinkUtilizationControl_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct NvlinkUtilizationControl {
    /// `units`, at offset 0.
    pub units: NvlinkUtilizationCountUnits,
    /// The kinds of packet to count. It applies only when counting packets or bytes.
    ///
    /// `pktfilter`, at offset 4.
    pub pktfilter: NvlinkUtilizationCountPktTypes,
}
copy!(NvlinkUtilizationControl);
zeroed!(NvlinkUtilizationControl);
layout!(NvlinkUtilizationControl, size = 8, align = 4, pktfilter = 4);

/// The kinds of packet that an NVLink utilisation counter includes, as bits that can be combined.
/// They are seen from the target GPU's side, and matter only when counting packets or bytes.
///
/// The C flags type `nvmlNvLinkUtilizationCountPktTypes_t`.
#[doc(
    alias(
        "nvmlNvLinkUtilizationCountPktTypes_t",
        "nvmlNvLinkUtilizationCountPktTypes_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkUtilizationCountPktTypes(u32);
impl NvlinkUtilizationCountPktTypes {
    /// Packets that do nothing.
    ///
    /// `NVML_NVLINK_COUNTER_PKTFILTER_NOP` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_NOP")]
    pub const NOP: Self = Self(0x1);
    /// `NVML_NVLINK_COUNTER_PKTFILTER_READ` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_READ")]
    pub const READ: Self = Self(0x2);
    /// `NVML_NVLINK_COUNTER_PKTFILTER_WRITE` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_WRITE")]
    pub const WRITE: Self = Self(0x4);
    /// Requests for atomic reductions.
    ///
    /// `NVML_NVLINK_COUNTER_PKTFILTER_RATOM` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_RATOM")]
    pub const RATOM: Self = Self(0x8);
    /// Requests for atomic operations other than reductions.
    ///
    /// `NVML_NVLINK_COUNTER_PKTFILTER_NRATOM` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_NRATOM")]
    pub const NRATOM: Self = Self(0x10);
    /// `NVML_NVLINK_COUNTER_PKTFILTER_FLUSH` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_FLUSH")]
    pub const FLUSH: Self = Self(0x20);
    /// Responses that carry data.
    ///
    /// `NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA")]
    pub const RESPDATA: Self = Self(0x40);
    /// Responses that carry no data.
    ///
    /// `NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA")]
    pub const RESPNODATA: Self = Self(0x80);
    /// `NVML_NVLINK_COUNTER_PKTFILTER_ALL` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_PKTFILTER_ALL")]
    pub const ALL: Self = Self(0xff);
}
flags!(
    NvlinkUtilizationCountPktTypes, u32, [NOP = 1, READ = 2, WRITE = 4, RATOM = 8, NRATOM
    = 16, FLUSH = 32, RESPDATA = 64, RESPNODATA = 128, ALL = 255]
);

/// The unit of an NVLink utilisation counter: cycles, packets or bytes.
///
/// The C enum `nvmlNvLinkUtilizationCountUnits_t`.
#[doc(
    alias("nvmlNvLinkUtilizationCountUnits_t", "nvmlNvLinkUtilizationCountUnits_enum")
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvlinkUtilizationCountUnits(u32);
impl NvlinkUtilizationCountUnits {
    /// `NVML_NVLINK_COUNTER_UNIT_CYCLES` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_UNIT_CYCLES")]
    pub const CYCLES: Self = Self(0);
    /// `NVML_NVLINK_COUNTER_UNIT_PACKETS` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_UNIT_PACKETS")]
    pub const PACKETS: Self = Self(1);
    /// `NVML_NVLINK_COUNTER_UNIT_BYTES` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_UNIT_BYTES")]
    pub const BYTES: Self = Self(2);
    /// `NVML_NVLINK_COUNTER_UNIT_RESERVED` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_UNIT_RESERVED")]
    pub const RESERVED: Self = Self(3);
    /// `NVML_NVLINK_COUNTER_UNIT_COUNT` in C.
    #[doc(alias = "NVML_NVLINK_COUNTER_UNIT_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(
    NvlinkUtilizationCountUnits, u32, [CYCLES = 0, PACKETS = 1, BYTES = 2, RESERVED = 3,
    COUNT = 4]
);

/// What a GPU's power model has measured, along with its first estimates for the DRAM clock.
///
/// The C struct `nvmlObservedMetrics_t`.
#[doc(alias = "nvmlObservedMetrics_t")]
#[derive(Debug)]
#[repr(C)]
pub struct ObservedMetrics {
    /// The starting estimates for the DRAM clock, one set for each scenario.
    ///
    /// `initialDramclkEst`, at offset 0.
    #[doc(alias = "initialDramclkEst")]
    pub initial_dramclk_est: [PwrModelMetricsDlppm1xDramclkEstimates; 3],
    /// Zero if the measurements cannot be used.
    ///
    /// `bValid`, at offset 1560.
    #[doc(alias = "bValid")]
    pub b_valid: u8,
    /// `coreRail`, at offset 1568.
    #[doc(alias = "coreRail")]
    pub core_rail: CoreRailMetrics,
    /// The measurements of the frame buffer's power rail.
    ///
    /// `fbRail`, at offset 1600.
    #[doc(alias = "fbRail")]
    pub fb_rail: RailMetrics,
    /// The measured total graphics power, in milliwatts.
    ///
    /// `tgpPwrTuple`, at offset 1616.
    #[doc(alias = "tgpPwrTuple")]
    pub tgp_pwr_tuple: PmgrPwrTuple,
    /// `perfMetrics`, at offset 1620.
    #[doc(alias = "perfMetrics")]
    pub perf_metrics: PwrModelMetricsDlppm1xPerf,
}
copy!(ObservedMetrics);
zeroed!(ObservedMetrics);
layout!(
    ObservedMetrics, size = 1624, align = 8, b_valid = 1560, core_rail = 1568, fb_rail =
    1600, tgp_pwr_tuple = 1616, perf_metrics = 1620
);

/// A GPU's address on the PCI bus, and its PCI IDs.
///
/// The C struct `nvmlPciInfo_t`.
#[doc(alias("nvmlPciInfo_t", "nvmlPciInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct PciInfo {
    /// The address as text, in the older and shorter format.
    ///
    /// `busIdLegacy`, at offset 0.
    #[doc(alias = "busIdLegacy")]
    pub bus_id_legacy: [c_char; 16],
    /// The PCI domain's number, which may use all 32 bits.
    ///
    /// `domain`, at offset 16.
    pub domain: u32,
    /// The bus number, up to 255.
    ///
    /// `bus`, at offset 20.
    pub bus: u32,
    /// The device number on that bus, up to 31.
    ///
    /// `device`, at offset 24.
    pub device: u32,
    /// The device ID and the vendor ID packed together, 16 bits each.
    ///
    /// `pciDeviceId`, at offset 28.
    #[doc(alias = "pciDeviceId")]
    pub pci_device_id: u32,
    /// The subsystem's ID, 32 bits wide.
    ///
    /// `pciSubSystemId`, at offset 32.
    #[doc(alias = "pciSubSystemId")]
    pub pci_sub_system_id: u32,
    /// The address as text, in the form `domain:bus:device.function`.
    ///
    /// `busId`, at offset 36.
    #[doc(alias = "busId")]
    pub bus_id: [c_char; 32],
}
copy!(PciInfo);
zeroed!(PciInfo);
layout!(
    PciInfo, size = 68, align = 4, domain = 16, bus = 20, device = 24, pci_device_id =
    28, pci_sub_system_id = 32, bus_id = 36
);

/// A GPU's PCI address and IDs, together with its PCI class and subclass codes.
///
/// The C struct `nvmlPciInfoExt_t`.
#[doc(alias("nvmlPciInfoExt_t", "nvmlPciInfoExt_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PciInfoExt {
    /// `version`, at offset 0.
    pub version: u32,
    /// The PCI domain's number, which may use all 32 bits.
    ///
    /// `domain`, at offset 4.
    pub domain: u32,
    /// The bus number, up to 255.
    ///
    /// `bus`, at offset 8.
    pub bus: u32,
    /// The device number on that bus, up to 31.
    ///
    /// `device`, at offset 12.
    pub device: u32,
    /// The device ID and the vendor ID packed together, 16 bits each.
    ///
    /// `pciDeviceId`, at offset 16.
    #[doc(alias = "pciDeviceId")]
    pub pci_device_id: u32,
    /// The subsystem's ID, 32 bits wide.
    ///
    /// `pciSubSystemId`, at offset 20.
    #[doc(alias = "pciSubSystemId")]
    pub pci_sub_system_id: u32,
    /// The code of the broad PCI class, 8 bits wide.
    ///
    /// `baseClass`, at offset 24.
    #[doc(alias = "baseClass")]
    pub base_class: u32,
    /// The code of the subclass within that class, 8 bits wide.
    ///
    /// `subClass`, at offset 28.
    #[doc(alias = "subClass")]
    pub sub_class: u32,
    /// The address as text, in the form `domain:bus:device.function`.
    ///
    /// `busId`, at offset 32.
    #[doc(alias = "busId")]
    pub bus_id: [c_char; 32],
}
copy!(PciInfoExt);
zeroed!(PciInfoExt, version = sys::nvmlPciInfoExt_v1);
layout!(
    PciInfoExt, size = 64, align = 4, domain = 4, bus = 8, device = 12, pci_device_id =
    16, pci_sub_system_id = 20, base_class = 24, sub_class = 28, bus_id = 32
);

/// The C type `nvmlPciInfoExt_v1_t`, which is another name for `PciInfoExt`.
#[doc(alias = "nvmlPciInfoExt_v1_t")]
pub type PciInfoExtV1 = PciInfoExt;

/// The direction of the PCIe traffic that [`device_get_pcie_throughput()`] measures.
///
/// The C enum `nvmlPcieUtilCounter_t`.
#[doc(alias("nvmlPcieUtilCounter_t", "nvmlPcieUtilCounter_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PcieUtilCounter(u32);
impl PcieUtilCounter {
    /// Traffic sent, which is reported in kilobytes per second.
    ///
    /// `NVML_PCIE_UTIL_TX_BYTES` in C.
    #[doc(alias = "NVML_PCIE_UTIL_TX_BYTES")]
    pub const TX_BYTES: Self = Self(0);
    /// Traffic received, which is reported in kilobytes per second.
    ///
    /// `NVML_PCIE_UTIL_RX_BYTES` in C.
    #[doc(alias = "NVML_PCIE_UTIL_RX_BYTES")]
    pub const RX_BYTES: Self = Self(1);
    /// `NVML_PCIE_UTIL_COUNT` in C.
    #[doc(alias = "NVML_PCIE_UTIL_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(PcieUtilCounter, u32, [TX_BYTES = 0, RX_BYTES = 1, COUNT = 2]);

/// A GPU's 64-bit per-device identifier (PDI), which [`device_get_pdi()`] fills in.
///
/// The C struct `nvmlPdi_t`.
#[doc(alias("nvmlPdi_t", "nvmlPdi_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct Pdi {
    /// `version`, at offset 0.
    pub version: u32,
    /// The identifier itself, 64 bits wide.
    ///
    /// `value`, at offset 8.
    pub value: u64,
}
copy!(Pdi);
zeroed!(Pdi, version = sys::nvmlPdi_v1);
layout!(Pdi, size = 16, align = 8, value = 8);

/// The C type `nvmlPdi_v1_t`, which is another name for `Pdi`.
#[doc(alias = "nvmlPdi_v1_t")]
pub type PdiV1 = Pdi;

/// One controller's part of a performance sample, tagged with the kind of controller.
///
/// The C struct `nvmlPerfMetricControllerSample_t`.
#[doc(alias = "nvmlPerfMetricControllerSample_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PerfMetricControllerSample {
    /// Which member of the union is filled: [`PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X`] or else
    /// [`PERF_METRICS_CONTROLLER_TYPE_PFPP_1X`].
    ///
    /// `controllerType`, at offset 0.
    #[doc(alias = "controllerType")]
    pub controller_type: u32,
    /// `data`, at offset 8.
    pub data: PerfMetricControllerSampleData,
}
copy!(PerfMetricControllerSample);
zeroed!(PerfMetricControllerSample);
layout!(PerfMetricControllerSample, size = 2216, align = 8, data = 8);

/// The measurements that a DLPPC 2x controller adds to a performance sample.
///
/// The C struct `nvmlPerfMetricsDlppc2xSample_t`.
#[doc(alias = "nvmlPerfMetricsDlppc2xSample_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PerfMetricsDlppc2xSample {
    /// `observedMetrics`, at offset 0.
    #[doc(alias = "observedMetrics")]
    pub observed_metrics: ObservedMetrics,
}
copy!(PerfMetricsDlppc2xSample);
zeroed!(PerfMetricsDlppc2xSample);
layout!(PerfMetricsDlppc2xSample, size = 1624, align = 8);

/// The estimates that a PFPP 1x controller adds to a performance sample.
///
/// The C struct `nvmlPerfMetricsPfpp1xSample_t`.
#[doc(alias = "nvmlPerfMetricsPfpp1xSample_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PerfMetricsPfpp1xSample {
    /// `estimatedMetrics`, at offset 0.
    #[doc(alias = "estimatedMetrics")]
    pub estimated_metrics: PwrModelMetricsPfpp1x,
}
copy!(PerfMetricsPfpp1xSample);
zeroed!(PerfMetricsPfpp1xSample);
layout!(PerfMetricsPfpp1xSample, size = 2204, align = 4);

/// One performance sample, made of the data of up to four controllers.
///
/// The C struct `nvmlPerfMetricsSample_t`.
#[doc(alias = "nvmlPerfMetricsSample_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PerfMetricsSample {
    /// How many entries of the array are filled.
    ///
    /// `numControllerData`, at offset 0.
    #[doc(alias = "numControllerData")]
    pub num_controller_data: u8,
    /// `controllerData`, at offset 8.
    #[doc(alias = "controllerData")]
    pub controller_data: [PerfMetricControllerSample; 4],
}
copy!(PerfMetricsSample);
zeroed!(PerfMetricsSample);
layout!(PerfMetricsSample, size = 8872, align = 8, controller_data = 8);

/// The performance samples, up to 13 of them, that [`device_perf_metrics_get_samples_v1()`]
/// returns.
///
/// The C struct `nvmlPerfMetricsSamples_v1_t`.
#[doc(alias = "nvmlPerfMetricsSamples_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PerfMetricsSamplesV1 {
    /// How many entries of the array are filled.
    ///
    /// `numSamples`, at offset 0.
    #[doc(alias = "numSamples")]
    pub num_samples: u32,
    /// `samples`, at offset 8.
    pub samples: [PerfMetricsSample; 13],
}
copy!(PerfMetricsSamplesV1);
zeroed!(PerfMetricsSamplesV1);
layout!(PerfMetricsSamplesV1, size = 115344, align = 8, samples = 8);

/// A reason for lowered clocks, used to ask how long it has held a GPU back.
///
/// The C enum `nvmlPerfPolicyType_t`.
#[doc(alias("nvmlPerfPolicyType_t", "nvmlPerfPolicyType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PerfPolicyType(u32);
impl PerfPolicyType {
    /// Time under the application clocks because of the power limit.
    ///
    /// `NVML_PERF_POLICY_POWER` in C.
    #[doc(alias = "NVML_PERF_POLICY_POWER")]
    pub const POWER: Self = Self(0);
    /// Time under the application clocks because of heat.
    ///
    /// `NVML_PERF_POLICY_THERMAL` in C.
    #[doc(alias = "NVML_PERF_POLICY_THERMAL")]
    pub const THERMAL: Self = Self(1);
    /// Time under the application clocks because of sync boost.
    ///
    /// `NVML_PERF_POLICY_SYNC_BOOST` in C.
    #[doc(alias = "NVML_PERF_POLICY_SYNC_BOOST")]
    pub const SYNC_BOOST: Self = Self(2);
    /// Time under the application clocks because of the board's limit.
    ///
    /// `NVML_PERF_POLICY_BOARD_LIMIT` in C.
    #[doc(alias = "NVML_PERF_POLICY_BOARD_LIMIT")]
    pub const BOARD_LIMIT: Self = Self(3);
    /// Time under the application clocks because there was little work.
    ///
    /// `NVML_PERF_POLICY_LOW_UTILIZATION` in C.
    #[doc(alias = "NVML_PERF_POLICY_LOW_UTILIZATION")]
    pub const LOW_UTILIZATION: Self = Self(4);
    /// Time under the application clocks because of the board's reliability limit.
    ///
    /// `NVML_PERF_POLICY_RELIABILITY` in C.
    #[doc(alias = "NVML_PERF_POLICY_RELIABILITY")]
    pub const RELIABILITY: Self = Self(5);
    /// Time under the application clocks for any of the six single reasons.
    ///
    /// `NVML_PERF_POLICY_TOTAL_APP_CLOCKS` in C.
    #[doc(alias = "NVML_PERF_POLICY_TOTAL_APP_CLOCKS")]
    pub const TOTAL_APP_CLOCKS: Self = Self(10);
    /// All the time spent under the base clocks.
    ///
    /// `NVML_PERF_POLICY_TOTAL_BASE_CLOCKS` in C.
    #[doc(alias = "NVML_PERF_POLICY_TOTAL_BASE_CLOCKS")]
    pub const TOTAL_BASE_CLOCKS: Self = Self(11);
    /// `NVML_PERF_POLICY_COUNT` in C.
    #[doc(alias = "NVML_PERF_POLICY_COUNT")]
    pub const COUNT: Self = Self(12);
}
enumeration!(
    PerfPolicyType, u32, [POWER = 0, THERMAL = 1, SYNC_BOOST = 2, BOARD_LIMIT = 3,
    LOW_UTILIZATION = 4, RELIABILITY = 5, TOTAL_APP_CLOCKS = 10, TOTAL_BASE_CLOCKS = 11,
    COUNT = 12]
);

/// An amount of power drawn, as used in the power model's metrics.
///
/// The C struct `nvmlPmgrPwrTuple_t`.
#[doc(alias = "nvmlPmgrPwrTuple_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PmgrPwrTuple {
    /// The power, in milliwatts.
    ///
    /// `pwrmW`, at offset 0.
    #[doc(alias = "pwrmW")]
    pub pwrm_w: u32,
}
copy!(PmgrPwrTuple);
zeroed!(PmgrPwrTuple);
layout!(PmgrPwrTuple, size = 4, align = 4);

/// The list of processes of one kind on a GPU, which [`device_get_running_process_detail_list()`]
/// fills in. Choose the kind first, with a [`ProcessMode`] value.
///
/// The C struct `nvmlProcessDetailList_t`.
#[doc(alias("nvmlProcessDetailList_t", "nvmlProcessDetailList_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessDetailList {
    /// `version`, at offset 0.
    pub version: u32,
    /// The kind of process to list, as a [`ProcessMode`] value. The caller sets it.
    ///
    /// `mode`, at offset 4.
    pub mode: u32,
    /// How many processes the array has room for. NVML replaces it with the number written, or the
    /// number needed.
    ///
    /// `numProcArrayEntries`, at offset 8.
    #[doc(alias = "numProcArrayEntries")]
    pub num_proc_array_entries: u32,
    /// The caller's array, which receives one entry for each process.
    ///
    /// `procArray`, at offset 16.
    #[doc(alias = "procArray")]
    pub proc_array: *mut ProcessDetailV1,
}
copy!(ProcessDetailList);
zeroed!(ProcessDetailList, version = sys::nvmlProcessDetailList_v1);
layout!(
    ProcessDetailList, size = 24, align = 8, mode = 4, num_proc_array_entries = 8,
    proc_array = 16
);

/// The C type `nvmlProcessDetailList_v1_t`, which is another name for `ProcessDetailList`.
#[doc(alias = "nvmlProcessDetailList_v1_t")]
pub type ProcessDetailListV1 = ProcessDetailList;

/// A process on a GPU, with its MIG instances and its use of memory, protected memory included.
///
/// The C struct `nvmlProcessDetail_v1_t`.
#[doc(alias = "nvmlProcessDetail_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessDetailV1 {
    /// `pid`, at offset 0.
    pub pid: u32,
    /// The GPU memory that it uses, in bytes. With a WDDM driver, Windows manages the memory and this
    /// is [`VALUE_NOT_AVAILABLE`].
    ///
    /// `usedGpuMemory`, at offset 8.
    #[doc(alias = "usedGpuMemory")]
    pub used_gpu_memory: u64,
    /// The GPU instance that it runs in, or 0xFFFFFFFF without MIG.
    ///
    /// `gpuInstanceId`, at offset 16.
    #[doc(alias = "gpuInstanceId")]
    pub gpu_instance_id: u32,
    /// The compute instance that it runs in, or 0xFFFFFFFF without MIG.
    ///
    /// `computeInstanceId`, at offset 20.
    #[doc(alias = "computeInstanceId")]
    pub compute_instance_id: u32,
    /// The memory protected by confidential computing that it uses, in bytes.
    ///
    /// `usedGpuCcProtectedMemory`, at offset 24.
    #[doc(alias = "usedGpuCcProtectedMemory")]
    pub used_gpu_cc_protected_memory: u64,
}
copy!(ProcessDetailV1);
zeroed!(ProcessDetailV1);
layout!(
    ProcessDetailV1, size = 32, align = 8, used_gpu_memory = 8, gpu_instance_id = 16,
    compute_instance_id = 20, used_gpu_cc_protected_memory = 24
);

/// A process on a GPU, with its use of memory and its MIG instances.
///
/// The C struct `nvmlProcessInfo_t`.
#[doc(alias("nvmlProcessInfo_t", "nvmlProcessInfo_v2_t", "nvmlProcessInfo_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessInfo {
    /// `pid`, at offset 0.
    pub pid: u32,
    /// The GPU memory that it uses, in bytes. With a WDDM driver, Windows manages the memory and this
    /// is [`VALUE_NOT_AVAILABLE`].
    ///
    /// `usedGpuMemory`, at offset 8.
    #[doc(alias = "usedGpuMemory")]
    pub used_gpu_memory: u64,
    /// The GPU instance that it runs in, or 0xFFFFFFFF without MIG.
    ///
    /// `gpuInstanceId`, at offset 16.
    #[doc(alias = "gpuInstanceId")]
    pub gpu_instance_id: u32,
    /// The compute instance that it runs in, or 0xFFFFFFFF without MIG.
    ///
    /// `computeInstanceId`, at offset 20.
    #[doc(alias = "computeInstanceId")]
    pub compute_instance_id: u32,
}
copy!(ProcessInfo);
zeroed!(ProcessInfo);
layout!(
    ProcessInfo, size = 24, align = 8, used_gpu_memory = 8, gpu_instance_id = 16,
    compute_instance_id = 20
);

/// The older form of [`ProcessInfo`], with only a process's ID and its use of memory.
///
/// The C struct `nvmlProcessInfo_v1_t`.
#[doc(alias("nvmlProcessInfo_v1_t", "nvmlProcessInfo_v1_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessInfoV1 {
    /// `pid`, at offset 0.
    pub pid: u32,
    /// The GPU memory that it uses, in bytes. With a WDDM driver, Windows manages the memory and this
    /// is [`VALUE_NOT_AVAILABLE`].
    ///
    /// `usedGpuMemory`, at offset 8.
    #[doc(alias = "usedGpuMemory")]
    pub used_gpu_memory: u64,
}
copy!(ProcessInfoV1);
zeroed!(ProcessInfoV1);
layout!(ProcessInfoV1, size = 16, align = 8, used_gpu_memory = 8);

/// The C type `nvmlProcessInfo_v2_t`, which is another name for `ProcessInfo`.
#[doc(alias = "nvmlProcessInfo_v2_t")]
pub type ProcessInfoV2 = ProcessInfo;

/// The kind of process to list, by the kind of context that it holds on the GPU.
///
/// The C enum `nvmlProcessMode_t`.
#[doc(alias("nvmlProcessMode_t", "nvmlProcessMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProcessMode(u32);
impl ProcessMode {
    /// `NVML_PROCESS_MODE_COMPUTE` in C.
    #[doc(alias = "NVML_PROCESS_MODE_COMPUTE")]
    pub const COMPUTE: Self = Self(0);
    /// `NVML_PROCESS_MODE_GRAPHICS` in C.
    #[doc(alias = "NVML_PROCESS_MODE_GRAPHICS")]
    pub const GRAPHICS: Self = Self(1);
    /// Those that compute through the Multi-Process Service.
    ///
    /// `NVML_PROCESS_MODE_MPS` in C.
    #[doc(alias = "NVML_PROCESS_MODE_MPS")]
    pub const MPS: Self = Self(2);
    /// Every process on the GPU, whatever its kind.
    ///
    /// `NVML_PROCESS_MODE_ALL` in C.
    #[doc(alias = "NVML_PROCESS_MODE_ALL")]
    pub const ALL: Self = Self(3);
    /// The number of modes, and not one itself.
    ///
    /// `NVML_PROCESS_MODE_MAX` in C.
    #[doc(alias = "NVML_PROCESS_MODE_MAX")]
    pub const MAX: Self = Self(4);
}
enumeration!(ProcessMode, u32, [COMPUTE = 0, GRAPHICS = 1, MPS = 2, ALL = 3, MAX = 4]);

/// The figures of the DLPPM 1x power model: its rails, total power and performance.
///
/// The C struct `nvmlPwrModelMetricsDlppm1x_t`.
#[doc(alias = "nvmlPwrModelMetricsDlppm1x_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelMetricsDlppm1x {
    /// Zero if the figures cannot be used.
    ///
    /// `bValid`, at offset 0.
    #[doc(alias = "bValid")]
    pub b_valid: u8,
    /// `coreRail`, at offset 8.
    #[doc(alias = "coreRail")]
    pub core_rail: CoreRailMetrics,
    /// The figures for the frame buffer's power rail.
    ///
    /// `fbRail`, at offset 40.
    #[doc(alias = "fbRail")]
    pub fb_rail: RailMetrics,
    /// The total graphics power, counted in milliwatts.
    ///
    /// `tgpPwrTuple`, at offset 56.
    #[doc(alias = "tgpPwrTuple")]
    pub tgp_pwr_tuple: PmgrPwrTuple,
    /// `perfMetrics`, at offset 60.
    #[doc(alias = "perfMetrics")]
    pub perf_metrics: PwrModelMetricsDlppm1xPerf,
}
copy!(PwrModelMetricsDlppm1x);
zeroed!(PwrModelMetricsDlppm1x);
layout!(
    PwrModelMetricsDlppm1x, size = 64, align = 8, core_rail = 8, fb_rail = 40,
    tgp_pwr_tuple = 56, perf_metrics = 60
);

/// What the DLPPM 1x power model predicts for several frequencies of the DRAM clock.
///
/// The C struct `nvmlPwrModelMetricsDlppm1xDramclkEstimates_t`.
#[doc(alias = "nvmlPwrModelMetricsDlppm1xDramclkEstimates_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelMetricsDlppm1xDramclkEstimates {
    /// The predictions, one from each inference loop.
    ///
    /// `estimatedMetrics`, at offset 0.
    #[doc(alias = "estimatedMetrics")]
    pub estimated_metrics: [PwrModelMetricsDlppm1x; 8],
    /// How many entries of the array are filled.
    ///
    /// `numEstimatedMetrics`, at offset 512.
    #[doc(alias = "numEstimatedMetrics")]
    pub num_estimated_metrics: u8,
}
copy!(PwrModelMetricsDlppm1xDramclkEstimates);
zeroed!(PwrModelMetricsDlppm1xDramclkEstimates);
layout!(
    PwrModelMetricsDlppm1xDramclkEstimates, size = 520, align = 8, num_estimated_metrics
    = 512
);

/// The DLPPM 1x power model's measure of performance, which is a time.
///
/// The C struct `nvmlPwrModelMetricsDlppm1xPerf_t`.
#[doc(alias = "nvmlPwrModelMetricsDlppm1xPerf_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelMetricsDlppm1xPerf {
    /// The measure, in milliseconds.
    ///
    /// `perfms`, at offset 0.
    pub perfms: u32,
}
copy!(PwrModelMetricsDlppm1xPerf);
zeroed!(PwrModelMetricsDlppm1xPerf);
layout!(PwrModelMetricsDlppm1xPerf, size = 4, align = 4);

/// What the PFPP 1x power model predicts at each operating point, with two notable points picked
/// out.
///
/// The C struct `nvmlPwrModelMetricsPfpp1x_t`.
#[doc(alias = "nvmlPwrModelMetricsPfpp1x_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelMetricsPfpp1x {
    /// How many voltage and frequency points are valid.
    ///
    /// `numVfPoints`, at offset 0.
    #[doc(alias = "numVfPoints")]
    pub num_vf_points: u8,
    /// The prediction for each operating point.
    ///
    /// `estimatedMetrics`, at offset 4.
    #[doc(alias = "estimatedMetrics")]
    pub estimated_metrics: [PwrModelMetricsSamplePfpp1x; 32],
    /// Zero if the figures cannot be used.
    ///
    /// `bValid`, at offset 2180.
    #[doc(alias = "bValid")]
    pub b_valid: u8,
    /// The point that does the most work for each watt.
    ///
    /// `maxPerfPerWattPoint`, at offset 2184.
    #[doc(alias = "maxPerfPerWattPoint")]
    pub max_perf_per_watt_point: PwrModelOperatingPointPfpp1x,
    /// The point with the highest frequency and voltage.
    ///
    /// `fmaxAtVmaxPoint`, at offset 2192.
    #[doc(alias = "fmaxAtVmaxPoint")]
    pub fmax_at_vmax_point: PwrModelOperatingPointPfpp1x,
    /// The total graphics power still to spare, in milliwatts.
    ///
    /// `tgpHeadroommW`, at offset 2200.
    #[doc(alias = "tgpHeadroommW")]
    pub tgp_headroomm_w: u32,
}
copy!(PwrModelMetricsPfpp1x);
zeroed!(PwrModelMetricsPfpp1x);
layout!(
    PwrModelMetricsPfpp1x, size = 2204, align = 4, estimated_metrics = 4, b_valid = 2180,
    max_perf_per_watt_point = 2184, fmax_at_vmax_point = 2192, tgp_headroomm_w = 2200
);

/// A set of clock frequencies and the power that the PFPP 1x model predicts for them.
///
/// The C struct `nvmlPwrModelMetricsSamplePfpp1x_t`.
#[doc(alias = "nvmlPwrModelMetricsSamplePfpp1x_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelMetricsSamplePfpp1x {
    /// The frequency assumed for each clock domain, in kHz.
    ///
    /// `freqkHz`, at offset 0.
    #[doc(alias = "freqkHz")]
    pub freqk_hz: [u32; 16],
    /// The predicted total graphics power, in milliwatts.
    ///
    /// `estTgpPwrmW`, at offset 64.
    #[doc(alias = "estTgpPwrmW")]
    pub est_tgp_pwrm_w: u32,
}
copy!(PwrModelMetricsSamplePfpp1x);
zeroed!(PwrModelMetricsSamplePfpp1x);
layout!(PwrModelMetricsSamplePfpp1x, size = 68, align = 4, est_tgp_pwrm_w = 64);

/// A frequency and the power drawn at it, in the PFPP 1x power model.
///
/// The C struct `nvmlPwrModelOperatingPointPfpp1x_t`.
#[doc(alias = "nvmlPwrModelOperatingPointPfpp1x_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PwrModelOperatingPointPfpp1x {
    /// The frequency, in kHz.
    ///
    /// `freqkHz`, at offset 0.
    #[doc(alias = "freqkHz")]
    pub freqk_hz: u32,
    /// The power, in milliwatts.
    ///
    /// `pwrmW`, at offset 4.
    #[doc(alias = "pwrmW")]
    pub pwrm_w: u32,
}
copy!(PwrModelOperatingPointPfpp1x);
zeroed!(PwrModelOperatingPointPfpp1x);
layout!(PwrModelOperatingPointPfpp1x, size = 8, align = 4, pwrm_w = 4);

/// The frequency and the load of one power rail.
///
/// The C struct `nvmlRailMetrics_t`.
#[doc(alias = "nvmlRailMetrics_t")]
#[derive(Debug)]
#[repr(C)]
pub struct RailMetrics {
    /// The frequency, in kHz.
    ///
    /// `freqkHz`, at offset 0.
    #[doc(alias = "freqkHz")]
    pub freqk_hz: u32,
    /// The load in percent, as a fixed-point number.
    ///
    /// `utilPct`, at offset 8.
    #[doc(alias = "utilPct")]
    pub util_pct: u64,
}
copy!(RailMetrics);
zeroed!(RailMetrics);
layout!(RailMetrics, size = 16, align = 8, util_pct = 8);

/// Whether a GPU has a channel repair or a TPC repair waiting to be done.
///
/// The C struct `nvmlRepairStatus_t`.
#[doc(alias("nvmlRepairStatus_t", "nvmlRepairStatus_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct RepairStatus {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether a channel is waiting to be repaired.
    ///
    /// `bChannelRepairPending`, at offset 4.
    #[doc(alias = "bChannelRepairPending")]
    pub b_channel_repair_pending: u32,
    /// Whether a texture processing cluster (TPC) is waiting to be repaired.
    ///
    /// `bTpcRepairPending`, at offset 8.
    #[doc(alias = "bTpcRepairPending")]
    pub b_tpc_repair_pending: u32,
}
copy!(RepairStatus);
zeroed!(RepairStatus, version = sys::nvmlRepairStatus_v1);
layout!(
    RepairStatus, size = 12, align = 4, b_channel_repair_pending = 4,
    b_tpc_repair_pending = 8
);

/// The C type `nvmlRepairStatus_v1_t`, which is another name for `RepairStatus`.
#[doc(alias = "nvmlRepairStatus_v1_t")]
pub type RepairStatusV1 = RepairStatus;

/// A GPU's memory banks, counted by how many spare rows each has left for remapping.
///
/// The C struct `nvmlRowRemapperHistogramValues_t`.
#[doc(alias("nvmlRowRemapperHistogramValues_t", "nvmlRowRemapperHistogramValues_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct RowRemapperHistogramValues {
    /// How many banks have all their spare rows.
    ///
    /// `max`, at offset 0.
    pub max: u32,
    /// How many banks have many spare rows left.
    ///
    /// `high`, at offset 4.
    pub high: u32,
    /// How many banks have some spare rows left.
    ///
    /// `partial`, at offset 8.
    pub partial: u32,
    /// How many banks have few spare rows left.
    ///
    /// `low`, at offset 12.
    pub low: u32,
    /// How many banks have no spare row left.
    ///
    /// `none`, at offset 16.
    pub none: u32,
}
copy!(RowRemapperHistogramValues);
zeroed!(RowRemapperHistogramValues);
layout!(
    RowRemapperHistogramValues, size = 20, align = 4, high = 4, partial = 8, low = 12,
    none = 16
);

/// One timed reading from [`device_get_samples()`].
///
/// The C struct `nvmlSample_t`.
#[doc(alias("nvmlSample_t", "nvmlSample_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Sample {
    /// When the reading was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 0.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// The reading. The [`ValueType`] returned with the samples says which member is filled.
    ///
    /// `sampleValue`, at offset 8.
    #[doc(alias = "sampleValue")]
    pub sample_value: Value,
}
copy!(Sample);
zeroed!(Sample);
layout!(long Sample, size = 16, align = 8, sample_value = 8);

/// The quantity whose recent history [`device_get_samples()`] returns.
///
/// The C enum `nvmlSamplingType_t`.
#[doc(alias("nvmlSamplingType_t", "nvmlSamplingType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SamplingType(u32);
impl SamplingType {
    /// All the power that the GPU draws.
    ///
    /// `NVML_TOTAL_POWER_SAMPLES` in C.
    #[doc(alias = "NVML_TOTAL_POWER_SAMPLES")]
    pub const TOTAL_POWER_SAMPLES: Self = Self(0);
    /// The share of time with a kernel running, in percent.
    ///
    /// `NVML_GPU_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_GPU_UTILIZATION_SAMPLES")]
    pub const GPU_UTILIZATION_SAMPLES: Self = Self(1);
    /// The share of time with reads or writes of device memory, in percent.
    ///
    /// `NVML_MEMORY_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_MEMORY_UTILIZATION_SAMPLES")]
    pub const MEMORY_UTILIZATION_SAMPLES: Self = Self(2);
    /// The share of time that the video encoder is busy, in percent.
    ///
    /// `NVML_ENC_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_ENC_UTILIZATION_SAMPLES")]
    pub const ENC_UTILIZATION_SAMPLES: Self = Self(3);
    /// The share of time that the video decoder is busy, in percent.
    ///
    /// `NVML_DEC_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_DEC_UTILIZATION_SAMPLES")]
    pub const DEC_UTILIZATION_SAMPLES: Self = Self(4);
    /// The frequency of the processor's clock.
    ///
    /// `NVML_PROCESSOR_CLK_SAMPLES` in C.
    #[doc(alias = "NVML_PROCESSOR_CLK_SAMPLES")]
    pub const PROCESSOR_CLK_SAMPLES: Self = Self(5);
    /// The frequency of the memory's clock.
    ///
    /// `NVML_MEMORY_CLK_SAMPLES` in C.
    #[doc(alias = "NVML_MEMORY_CLK_SAMPLES")]
    pub const MEMORY_CLK_SAMPLES: Self = Self(6);
    /// The power that the whole module draws, on Grace Hopper and later.
    ///
    /// `NVML_MODULE_POWER_SAMPLES` in C.
    #[doc(alias = "NVML_MODULE_POWER_SAMPLES")]
    pub const MODULE_POWER_SAMPLES: Self = Self(7);
    /// The share of time that the JPEG engine is busy, in percent.
    ///
    /// `NVML_JPG_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_JPG_UTILIZATION_SAMPLES")]
    pub const JPG_UTILIZATION_SAMPLES: Self = Self(8);
    /// The share of time that the optical flow accelerator is busy, in percent.
    ///
    /// `NVML_OFA_UTILIZATION_SAMPLES` in C.
    #[doc(alias = "NVML_OFA_UTILIZATION_SAMPLES")]
    pub const OFA_UTILIZATION_SAMPLES: Self = Self(9);
    /// `NVML_SAMPLINGTYPE_COUNT` in C.
    #[doc(alias = "NVML_SAMPLINGTYPE_COUNT")]
    pub const COUNT: Self = Self(10);
}
enumeration!(
    SamplingType, u32, [TOTAL_POWER_SAMPLES = 0, GPU_UTILIZATION_SAMPLES = 1,
    MEMORY_UTILIZATION_SAMPLES = 2, ENC_UTILIZATION_SAMPLES = 3, DEC_UTILIZATION_SAMPLES
    = 4, PROCESSOR_CLK_SAMPLES = 5, MEMORY_CLK_SAMPLES = 6, MODULE_POWER_SAMPLES = 7,
    JPG_UTILIZATION_SAMPLES = 8, OFA_UTILIZATION_SAMPLES = 9, COUNT = 10]
);

/// New limits on how much of a GPU's memory a cgroup may use. To lift them, give a soft limit of 0
/// and a hard limit of [`DEVICE_MEMORY_LIMIT_MAX`], or delete the cgroup.
///
/// The C struct `nvmlSetMemoryLimits_v1_t`.
#[doc(alias = "nvmlSetMemoryLimits_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct SetMemoryLimitsV1 {
    /// The cgroup's full path in sysfs.
    ///
    /// `nameSpace`, at offset 0.
    #[doc(alias = "nameSpace")]
    pub name_space: *const c_char,
    /// The guaranteed amount, in bytes. Above it, allocations can fail when memory is short.
    ///
    /// `softLimit`, at offset 8.
    #[doc(alias = "softLimit")]
    pub soft_limit: u64,
    /// The most that the cgroup may allocate, in bytes.
    ///
    /// `hardLimit`, at offset 16.
    #[doc(alias = "hardLimit")]
    pub hard_limit: u64,
}
copy!(SetMemoryLimitsV1);
zeroed!(SetMemoryLimitsV1);
layout!(SetMemoryLimitsV1, size = 24, align = 8, soft_limit = 8, hard_limit = 16);

/// The chip or other controller behind a thermal sensor.
///
/// The C enum `nvmlThermalController_t`.
#[doc(alias = "nvmlThermalController_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ThermalController(i32);
impl ThermalController {
    /// `NVML_THERMAL_CONTROLLER_NONE` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_NONE")]
    pub const NONE: Self = Self(0);
    /// `NVML_THERMAL_CONTROLLER_GPU_INTERNAL` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_GPU_INTERNAL")]
    pub const GPU_INTERNAL: Self = Self(1);
    /// `NVML_THERMAL_CONTROLLER_ADM1032` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_ADM1032")]
    pub const ADM1032: Self = Self(2);
    /// `NVML_THERMAL_CONTROLLER_ADT7461` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_ADT7461")]
    pub const ADT7461: Self = Self(3);
    /// `NVML_THERMAL_CONTROLLER_MAX6649` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_MAX6649")]
    pub const MAX6649: Self = Self(4);
    /// `NVML_THERMAL_CONTROLLER_MAX1617` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_MAX1617")]
    pub const MAX1617: Self = Self(5);
    /// `NVML_THERMAL_CONTROLLER_LM99` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_LM99")]
    pub const LM99: Self = Self(6);
    /// `NVML_THERMAL_CONTROLLER_LM89` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_LM89")]
    pub const LM89: Self = Self(7);
    /// `NVML_THERMAL_CONTROLLER_LM64` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_LM64")]
    pub const LM64: Self = Self(8);
    /// `NVML_THERMAL_CONTROLLER_G781` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_G781")]
    pub const G781: Self = Self(9);
    /// `NVML_THERMAL_CONTROLLER_ADT7473` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_ADT7473")]
    pub const ADT7473: Self = Self(10);
    /// `NVML_THERMAL_CONTROLLER_SBMAX6649` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_SBMAX6649")]
    pub const SBMAX6649: Self = Self(11);
    /// `NVML_THERMAL_CONTROLLER_VBIOSEVT` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_VBIOSEVT")]
    pub const VBIOSEVT: Self = Self(12);
    /// `NVML_THERMAL_CONTROLLER_OS` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_OS")]
    pub const OS: Self = Self(13);
    /// `NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS")]
    pub const NVSYSCON_CANOAS: Self = Self(14);
    /// `NVML_THERMAL_CONTROLLER_NVSYSCON_E551` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_NVSYSCON_E551")]
    pub const NVSYSCON_E551: Self = Self(15);
    /// `NVML_THERMAL_CONTROLLER_MAX6649R` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_MAX6649R")]
    pub const MAX6649R: Self = Self(16);
    /// `NVML_THERMAL_CONTROLLER_ADT7473S` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_ADT7473S")]
    pub const ADT7473S: Self = Self(17);
    /// `NVML_THERMAL_CONTROLLER_UNKNOWN` in C.
    #[doc(alias = "NVML_THERMAL_CONTROLLER_UNKNOWN")]
    pub const UNKNOWN: Self = Self(-1);
}
enumeration!(
    ThermalController, i32, [NONE = 0, GPU_INTERNAL = 1, ADM1032 = 2, ADT7461 = 3,
    MAX6649 = 4, MAX1617 = 5, LM99 = 6, LM89 = 7, LM64 = 8, G781 = 9, ADT7473 = 10,
    SBMAX6649 = 11, VBIOSEVT = 12, OS = 13, NVSYSCON_CANOAS = 14, NVSYSCON_E551 = 15,
    MAX6649R = 16, ADT7473S = 17, UNKNOWN = - 1]
);

/// The part whose temperature a thermal sensor measures.
///
/// The C enum `nvmlThermalTarget_t`.
#[doc(alias = "nvmlThermalTarget_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ThermalTarget(i32);
impl ThermalTarget {
    /// `NVML_THERMAL_TARGET_NONE` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_NONE")]
    pub const NONE: Self = Self(0);
    /// The core of the GPU.
    ///
    /// `NVML_THERMAL_TARGET_GPU` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_GPU")]
    pub const GPU: Self = Self(1);
    /// `NVML_THERMAL_TARGET_MEMORY` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_MEMORY")]
    pub const MEMORY: Self = Self(2);
    /// `NVML_THERMAL_TARGET_POWER_SUPPLY` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_POWER_SUPPLY")]
    pub const POWER_SUPPLY: Self = Self(4);
    /// The air around the GPU's board.
    ///
    /// `NVML_THERMAL_TARGET_BOARD` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_BOARD")]
    pub const BOARD: Self = Self(8);
    /// The board of a visual computing device.
    ///
    /// `NVML_THERMAL_TARGET_VCD_BOARD` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_VCD_BOARD")]
    pub const VCD_BOARD: Self = Self(9);
    /// The inlet of a visual computing device.
    ///
    /// `NVML_THERMAL_TARGET_VCD_INLET` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_VCD_INLET")]
    pub const VCD_INLET: Self = Self(10);
    /// The outlet of a visual computing device.
    ///
    /// `NVML_THERMAL_TARGET_VCD_OUTLET` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_VCD_OUTLET")]
    pub const VCD_OUTLET: Self = Self(11);
    /// `NVML_THERMAL_TARGET_ALL` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_ALL")]
    pub const ALL: Self = Self(15);
    /// `NVML_THERMAL_TARGET_UNKNOWN` in C.
    #[doc(alias = "NVML_THERMAL_TARGET_UNKNOWN")]
    pub const UNKNOWN: Self = Self(-1);
}
enumeration!(
    ThermalTarget, i32, [NONE = 0, GPU = 1, MEMORY = 2, POWER_SUPPLY = 4, BOARD = 8,
    VCD_BOARD = 9, VCD_INLET = 10, VCD_OUTLET = 11, ALL = 15, UNKNOWN = - 1]
);

/// Whether a GPU has memory that cannot be repaired.
///
/// The C struct `nvmlUnrepairableMemoryStatus_v1_t`.
#[doc(alias = "nvmlUnrepairableMemoryStatus_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct UnrepairableMemoryStatusV1 {
    /// `bUnrepairableMemory`, at offset 0.
    #[doc(alias = "bUnrepairableMemory")]
    pub b_unrepairable_memory: u32,
}
copy!(UnrepairableMemoryStatusV1);
zeroed!(UnrepairableMemoryStatusV1);
layout!(UnrepairableMemoryStatusV1, size = 4, align = 4);

/// How busy a GPU and its memory were in the latest sampling period. The period lasts from a
/// sixth of a second to a second, by product.
///
/// The C struct `nvmlUtilization_t`.
#[doc(alias("nvmlUtilization_t", "nvmlUtilization_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Utilization {
    /// The share of the period with at least one kernel running, in percent.
    ///
    /// `gpu`, at offset 0.
    pub gpu: u32,
    /// The share of the period with reads or writes of device memory, in percent. It does not say how
    /// full the memory is.
    ///
    /// `memory`, at offset 4.
    pub memory: u32,
}
copy!(Utilization);
zeroed!(Utilization);
layout!(Utilization, size = 8, align = 4, memory = 4);

/// A GPU's UUID, as text or as bytes, for [`device_get_handle_by_uuid_v()`]. A [`UuidType`] value
/// in it says which form is used.
///
/// The C struct `nvmlUUID_t`.
#[doc(alias("nvmlUUID_t", "nvmlUUID_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct Uuid {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether the UUID is text or bytes, as a [`UuidType`] value.
    ///
    /// `type`, at offset 4.
    #[doc(alias = "type")]
    pub type_: u32,
    /// The UUID itself. Fill the member of the union that matches the chosen form.
    ///
    /// `value`, at offset 8.
    pub value: UuidValue,
}
copy!(Uuid);
zeroed!(Uuid, version = sys::nvmlUUID_v1);
layout!(Uuid, size = 52, align = 4, type_ = 4, value = 8);

/// Whether a UUID is given as text or as raw bytes.
///
/// The C enum `nvmlUUIDType_t`.
#[doc(alias = "nvmlUUIDType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UuidType(u32);
impl UuidType {
    /// No form has been chosen.
    ///
    /// `NVML_UUID_TYPE_NONE` in C.
    #[doc(alias = "NVML_UUID_TYPE_NONE")]
    pub const NONE: Self = Self(0);
    /// `NVML_UUID_TYPE_ASCII` in C.
    #[doc(alias = "NVML_UUID_TYPE_ASCII")]
    pub const ASCII: Self = Self(1);
    /// `NVML_UUID_TYPE_BINARY` in C.
    #[doc(alias = "NVML_UUID_TYPE_BINARY")]
    pub const BINARY: Self = Self(2);
}
enumeration!(UuidType, u32, [NONE = 0, ASCII = 1, BINARY = 2]);

/// The C type `nvmlUUID_v1_t`, which is another name for `Uuid`.
#[doc(alias = "nvmlUUID_v1_t")]
pub type UuidV1 = Uuid;

/// A UUID held either as ASCII text or as 16 raw bytes, in a union.
///
/// The C union `nvmlUUIDValue_t`.
#[doc(alias = "nvmlUUIDValue_t")]
#[repr(C)]
pub union UuidValue {
    /// The text form, used with [`UuidType::ASCII`].
    ///
    /// `str`, at offset 0.
    pub str: [c_char; 41],
    /// The raw form, used with [`UuidType::BINARY`].
    ///
    /// `bytes`, at offset 0.
    pub bytes: [u8; 16],
}
copy!(UuidValue);
zeroed!(UuidValue);
opaque_debug!(UuidValue);
layout!(UuidValue, size = 41, align = 1);

/// A number of one of several types, as a union. The [`ValueType`] that comes with it says which
/// member to read.
///
/// The C union `nvmlValue_t`.
#[doc(alias("nvmlValue_t", "nvmlValue_st"))]
#[repr(C)]
pub union Value {
    /// The member for [`ValueType::DOUBLE`].
    ///
    /// `dVal`, at offset 0.
    #[doc(alias = "dVal")]
    pub d_val: f64,
    /// The member for [`ValueType::SIGNED_INT`].
    ///
    /// `siVal`, at offset 0.
    #[doc(alias = "siVal")]
    pub si_val: i32,
    /// The member for [`ValueType::UNSIGNED_INT`].
    ///
    /// `uiVal`, at offset 0.
    #[doc(alias = "uiVal")]
    pub ui_val: u32,
    /// The member for [`ValueType::UNSIGNED_LONG`].
    ///
    /// `ulVal`, at offset 0.
    #[doc(alias = "ulVal")]
    pub ul_val: c_ulong,
    /// The member for [`ValueType::UNSIGNED_LONG_LONG`].
    ///
    /// `ullVal`, at offset 0.
    #[doc(alias = "ullVal")]
    pub ull_val: u64,
    /// The member for [`ValueType::SIGNED_LONG_LONG`].
    ///
    /// `sllVal`, at offset 0.
    #[doc(alias = "sllVal")]
    pub sll_val: i64,
    /// The member for [`ValueType::UNSIGNED_SHORT`].
    ///
    /// `usVal`, at offset 0.
    #[doc(alias = "usVal")]
    pub us_val: u16,
}
copy!(Value);
zeroed!(Value);
opaque_debug!(Value);
layout!(long Value, size = 8, align = 8);

/// The tag that says which member of a [`Value`] is filled.
///
/// The C enum `nvmlValueType_t`.
#[doc(alias("nvmlValueType_t", "nvmlValueType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ValueType(u32);
impl ValueType {
    /// An `f64`.
    ///
    /// `NVML_VALUE_TYPE_DOUBLE` in C.
    /// Its value has the type `f64`.
    #[doc(alias = "NVML_VALUE_TYPE_DOUBLE")]
    pub const DOUBLE: Self = Self(0);
    /// A `u32`.
    ///
    /// `NVML_VALUE_TYPE_UNSIGNED_INT` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "NVML_VALUE_TYPE_UNSIGNED_INT")]
    pub const UNSIGNED_INT: Self = Self(1);
    /// A `c_ulong`, whose width depends on the platform.
    ///
    /// `NVML_VALUE_TYPE_UNSIGNED_LONG` in C.
    /// Its value has the type `c_ulong`.
    #[doc(alias = "NVML_VALUE_TYPE_UNSIGNED_LONG")]
    pub const UNSIGNED_LONG: Self = Self(2);
    /// A `u64`.
    ///
    /// `NVML_VALUE_TYPE_UNSIGNED_LONG_LONG` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "NVML_VALUE_TYPE_UNSIGNED_LONG_LONG")]
    pub const UNSIGNED_LONG_LONG: Self = Self(3);
    /// An `i64`.
    ///
    /// `NVML_VALUE_TYPE_SIGNED_LONG_LONG` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "NVML_VALUE_TYPE_SIGNED_LONG_LONG")]
    pub const SIGNED_LONG_LONG: Self = Self(4);
    /// An `i32`.
    ///
    /// `NVML_VALUE_TYPE_SIGNED_INT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "NVML_VALUE_TYPE_SIGNED_INT")]
    pub const SIGNED_INT: Self = Self(5);
    /// A `u16`.
    ///
    /// `NVML_VALUE_TYPE_UNSIGNED_SHORT` in C.
    /// Its value has the type `u16`.
    #[doc(alias = "NVML_VALUE_TYPE_UNSIGNED_SHORT")]
    pub const UNSIGNED_SHORT: Self = Self(6);
    /// `NVML_VALUE_TYPE_COUNT` in C.
    #[doc(alias = "NVML_VALUE_TYPE_COUNT")]
    pub const COUNT: Self = Self(7);
}
enumeration!(
    ValueType, u32, [DOUBLE = 0, UNSIGNED_INT = 1, UNSIGNED_LONG = 2, UNSIGNED_LONG_LONG
    = 3, SIGNED_LONG_LONG = 4, SIGNED_INT = 5, UNSIGNED_SHORT = 6, COUNT = 7]
);

/// How long a limit, such as power or heat, has kept a GPU's clocks down.
///
/// The C struct `nvmlViolationTime_t`.
#[doc(alias("nvmlViolationTime_t", "nvmlViolationTime_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ViolationTime {
    /// When the reading was taken, by the host clock, in microseconds.
    ///
    /// `referenceTime`, at offset 0.
    #[doc(alias = "referenceTime")]
    pub reference_time: u64,
    /// The time spent held back, in nanoseconds.
    ///
    /// `violationTime`, at offset 8.
    #[doc(alias = "violationTime")]
    pub violation_time: u64,
}
copy!(ViolationTime);
zeroed!(ViolationTime);
layout!(ViolationTime, size = 16, align = 8, violation_time = 8);

/// `NVML_DEVICE_MEMORY_LIMIT_MAX` in C.
#[doc(alias = "NVML_DEVICE_MEMORY_LIMIT_MAX")]
pub const DEVICE_MEMORY_LIMIT_MAX: u64 = 18446744073709551615;

/// `NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE` in C.
#[doc(alias = "NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE")]
pub const DEVICE_PCI_BUS_ID_BUFFER_SIZE: i32 = 32;

/// `NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE` in C.
#[doc(alias = "NVML_DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE")]
pub const DEVICE_PCI_BUS_ID_BUFFER_V2_SIZE: i32 = 16;

/// `NVML_DEVICE_PCI_BUS_ID_FMT` in C.
#[doc(alias = "NVML_DEVICE_PCI_BUS_ID_FMT")]
pub const DEVICE_PCI_BUS_ID_FMT: &CStr = c"%08X:%02X:%02X.0";

/// `NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT` in C.
#[doc(alias = "NVML_DEVICE_PCI_BUS_ID_LEGACY_FMT")]
pub const DEVICE_PCI_BUS_ID_LEGACY_FMT: &CStr = c"%04X:%02X:%02X.0";

/// `NVML_DEVICE_UUID_ASCII_LEN` in C.
#[doc(alias = "NVML_DEVICE_UUID_ASCII_LEN")]
pub const DEVICE_UUID_ASCII_LEN: i32 = 41;

/// `NVML_DEVICE_UUID_BINARY_LEN` in C.
#[doc(alias = "NVML_DEVICE_UUID_BINARY_LEN")]
pub const DEVICE_UUID_BINARY_LEN: i32 = 16;

/// `NVML_MAX_PHYSICAL_BRIDGE` in C.
#[doc(alias = "NVML_MAX_PHYSICAL_BRIDGE")]
pub const MAX_PHYSICAL_BRIDGE: i32 = 128;

/// `NVML_MAX_THERMAL_SENSORS_PER_GPU` in C.
#[doc(alias = "NVML_MAX_THERMAL_SENSORS_PER_GPU")]
pub const MAX_THERMAL_SENSORS_PER_GPU: i32 = 3;

/// `NVML_NVLINK_MAX_LINKS` in C.
#[doc(alias = "NVML_NVLINK_MAX_LINKS")]
pub const NVLINK_MAX_LINKS: i32 = 36;

/// `NVML_PERF_CF_PM_SENSOR_MAX_SIGNALS` in C.
#[doc(alias = "NVML_PERF_CF_PM_SENSOR_MAX_SIGNALS")]
pub const PERF_CF_PM_SENSOR_MAX_SIGNALS: i32 = 1024;

/// `NVML_PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX` in C.
#[doc(
    alias = "NVML_PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX"
)]
pub const PERF_METRICS_CONTROLLER_DLPPC_2X_PWR_POLICY_RELATIONSHIP_SET_LIMITS_MAX: i32 = 4;

/// `NVML_PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM` in C.
#[doc(alias = "NVML_PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM")]
pub const PERF_METRICS_CONTROLLER_SAMPLE_CONTROLLER_MAX_NUM: i32 = 4;

/// `NVML_PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM` in C.
#[doc(alias = "NVML_PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM")]
pub const PERF_METRICS_CONTROLLER_STATUS_DLPPC_2X_DRAMCLK_NUM: i32 = 3;

/// `NVML_PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X` in C.
#[doc(alias = "NVML_PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X")]
pub const PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X: i32 = 0;

/// `NVML_PERF_METRICS_CONTROLLER_TYPE_PFPP_1X` in C.
#[doc(alias = "NVML_PERF_METRICS_CONTROLLER_TYPE_PFPP_1X")]
pub const PERF_METRICS_CONTROLLER_TYPE_PFPP_1X: i32 = 1;

/// `NVML_PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX` in C.
#[doc(alias = "NVML_PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX")]
pub const PERF_METRICS_NNE_DESC_INFERENCE_LOOPS_MAX: i32 = 8;

/// `NVML_PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS` in C.
#[doc(alias = "NVML_PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS")]
pub const PERF_METRICS_PWR_MODEL_DLPPM_1X_MAX_CORE_RAILS: i32 = 2;

/// `NVML_PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX` in C.
#[doc(
    alias = "NVML_PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX"
)]
pub const PERF_METRICS_PWR_MODEL_METRICS_DLPPM_1X_OBESRVED_INTIAL_DRAMCLK_ESTIMATES_MAX: i32 = 3;

/// `NVML_PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X` in C.
#[doc(alias = "NVML_PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X")]
pub const PERF_METRICS_PWR_MODEL_SCALE_LOOPS_MAX_PFPP_1X: i32 = 32;

/// `NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX` in C.
#[doc(alias = "NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX")]
pub const PERF_METRICS_PWR_MODEL_SCALE_METRICS_INPUT_MAX: i32 = 16;

/// `NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX` in C.
#[doc(alias = "NVML_PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX")]
pub const PERF_METRICS_PWR_MODEL_SCALE_METRICS_PFPP_1X_GPCCLK_IDX: i32 = 0;

/// `NVML_PERF_METRICS_SAMPLE_COUNT` in C.
#[doc(alias = "NVML_PERF_METRICS_SAMPLE_COUNT")]
pub const PERF_METRICS_SAMPLE_COUNT: i32 = 13;

/// `NVML_TOPOLOGY_CPU` in C.
#[doc(alias = "NVML_TOPOLOGY_CPU")]
pub const TOPOLOGY_CPU: GpuTopologyLevel = GpuTopologyLevel::from_raw(40);

/// `NVML_VALUE_NOT_AVAILABLE` in C.
#[doc(alias = "NVML_VALUE_NOT_AVAILABLE")]
pub const VALUE_NOT_AVAILABLE: i32 = -1;

/// `nvmlC2cModeInfo_v1` in C.
#[doc(alias = "nvmlC2cModeInfo_v1")]
pub const C2C_MODE_INFO_V1: u32 = 16777220;
