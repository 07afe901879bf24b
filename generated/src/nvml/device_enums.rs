// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Enums

use super::*;

/// Whether a GPU's adaptive total graphics power (TGP) mode is on, and the limit that results.
///
/// The C struct `nvmlAdaptiveTgpModeInfo_v1_t`.
#[doc(alias = "nvmlAdaptiveTgpModeInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct AdaptiveTgpModeInfoV1 {
    /// Whether the mode has been asked for in band.
    ///
    /// `inBandEnableRequest`, at offset 0.
    #[doc(alias = "inBandEnableRequest")]
    pub in_band_enable_request: EnableState,
    /// Whether the out-of-band administrator permits the mode.
    ///
    /// `featureAllowedByAdmin`, at offset 4.
    #[doc(alias = "featureAllowedByAdmin")]
    pub feature_allowed_by_admin: EnableState,
    /// Whether the out-of-band administrator has an override in force.
    ///
    /// `adminOverrideEnabled`, at offset 8.
    #[doc(alias = "adminOverrideEnabled")]
    pub admin_override_enabled: EnableState,
    /// Whether the mode is really on, once the request and the administrator's settings are weighed.
    ///
    /// `enablementStatus`, at offset 12.
    #[doc(alias = "enablementStatus")]
    pub enablement_status: EnableState,
    /// The adjusted power limit, in milliwatts. It means nothing while the mode is off.
    ///
    /// `adjustedLimitMw`, at offset 16.
    #[doc(alias = "adjustedLimitMw")]
    pub adjusted_limit_mw: u32,
}
copy!(AdaptiveTgpModeInfoV1);
zeroed!(AdaptiveTgpModeInfoV1);
layout!(
    AdaptiveTgpModeInfoV1, size = 20, align = 4, feature_allowed_by_admin = 4,
    admin_override_enabled = 8, enablement_status = 12, adjusted_limit_mw = 16
);

/// The product line that a GPU belongs to, such as GeForce or Tesla.
///
/// The C enum `nvmlBrandType_t`.
#[doc(alias("nvmlBrandType_t", "nvmlBrandType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BrandType(u32);
impl BrandType {
    /// `NVML_BRAND_UNKNOWN` in C.
    #[doc(alias = "NVML_BRAND_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVML_BRAND_QUADRO` in C.
    #[doc(alias = "NVML_BRAND_QUADRO")]
    pub const QUADRO: Self = Self(1);
    /// `NVML_BRAND_TESLA` in C.
    #[doc(alias = "NVML_BRAND_TESLA")]
    pub const TESLA: Self = Self(2);
    /// `NVML_BRAND_NVS` in C.
    #[doc(alias = "NVML_BRAND_NVS")]
    pub const NVS: Self = Self(3);
    /// An old brand that is no longer reported.
    ///
    /// `NVML_BRAND_GRID` in C.
    #[doc(alias = "NVML_BRAND_GRID")]
    pub const GRID: Self = Self(4);
    /// `NVML_BRAND_GEFORCE` in C.
    #[doc(alias = "NVML_BRAND_GEFORCE")]
    pub const GEFORCE: Self = Self(5);
    /// `NVML_BRAND_TITAN` in C.
    #[doc(alias = "NVML_BRAND_TITAN")]
    pub const TITAN: Self = Self(6);
    /// The Virtual Applications product.
    ///
    /// `NVML_BRAND_NVIDIA_VAPPS` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VAPPS")]
    pub const NVIDIA_VAPPS: Self = Self(7);
    /// The Virtual PC product.
    ///
    /// `NVML_BRAND_NVIDIA_VPC` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VPC")]
    pub const NVIDIA_VPC: Self = Self(8);
    /// The vGPU product for compute work.
    ///
    /// `NVML_BRAND_NVIDIA_VCS` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VCS")]
    pub const NVIDIA_VCS: Self = Self(9);
    /// The RTX Virtual Workstation product.
    ///
    /// `NVML_BRAND_NVIDIA_VWS` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VWS")]
    pub const NVIDIA_VWS: Self = Self(10);
    /// `NVML_BRAND_NVIDIA_CLOUD_GAMING` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_CLOUD_GAMING")]
    pub const NVIDIA_CLOUD_GAMING: Self = Self(11);
    /// A deprecated name for [`BrandType::NVIDIA_CLOUD_GAMING`].
    ///
    /// `NVML_BRAND_NVIDIA_VGAMING` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VGAMING")]
    pub const NVIDIA_VGAMING: Self = Self(11);
    /// `NVML_BRAND_QUADRO_RTX` in C.
    #[doc(alias = "NVML_BRAND_QUADRO_RTX")]
    pub const QUADRO_RTX: Self = Self(12);
    /// `NVML_BRAND_NVIDIA_RTX` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_RTX")]
    pub const NVIDIA_RTX: Self = Self(13);
    /// `NVML_BRAND_NVIDIA` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA")]
    pub const NVIDIA: Self = Self(14);
    /// A value that is not used.
    ///
    /// `NVML_BRAND_GEFORCE_RTX` in C.
    #[doc(alias = "NVML_BRAND_GEFORCE_RTX")]
    pub const GEFORCE_RTX: Self = Self(15);
    /// A value that is not used.
    ///
    /// `NVML_BRAND_TITAN_RTX` in C.
    #[doc(alias = "NVML_BRAND_TITAN_RTX")]
    pub const TITAN_RTX: Self = Self(16);
    /// A deep learning accelerator. The value is deprecated.
    ///
    /// `NVML_BRAND_NVIDIA_DLA` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_DLA")]
    pub const NVIDIA_DLA: Self = Self(17);
    /// `NVML_BRAND_NVIDIA_NPU` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_NPU")]
    pub const NVIDIA_NPU: Self = Self(19);
    /// The RTX virtual product for game development.
    ///
    /// `NVML_BRAND_NVIDIA_VGAMEDEV` in C.
    #[doc(alias = "NVML_BRAND_NVIDIA_VGAMEDEV")]
    pub const NVIDIA_VGAMEDEV: Self = Self(18);
    /// `NVML_BRAND_COUNT` in C.
    #[doc(alias = "NVML_BRAND_COUNT")]
    pub const COUNT: Self = Self(20);
}
enumeration!(
    BrandType, u32, [UNKNOWN = 0, QUADRO = 1, TESLA = 2, NVS = 3, GRID = 4, GEFORCE = 5,
    TITAN = 6, NVIDIA_VAPPS = 7, NVIDIA_VPC = 8, NVIDIA_VCS = 9, NVIDIA_VWS = 10,
    NVIDIA_CLOUD_GAMING = 11, NVIDIA_VGAMING = 11, QUADRO_RTX = 12, NVIDIA_RTX = 13,
    NVIDIA = 14, GEFORCE_RTX = 15, TITAN_RTX = 16, NVIDIA_DLA = 17, NVIDIA_NPU = 19,
    NVIDIA_VGAMEDEV = 18, COUNT = 20]
);

/// The kind of bus that a GPU sits on, such as [`BUS_TYPE_PCIE`].
///
/// The C type `nvmlBusType_t`.
#[doc(alias = "nvmlBusType_t")]
pub type BusType = u32;

/// A fault that the clock monitor found in one clock domain.
///
/// The C struct `nvmlClkMonFaultInfo_struct`.
#[doc(alias("nvmlClkMonFaultInfo_struct", "nvmlClkMonFaultInfo_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ClkMonFaultInfo {
    /// The faulty domain, as a mask with a single bit set. The bit's position is the domain's ID, so 4
    /// means domain 2.
    ///
    /// `clkApiDomain`, at offset 0.
    #[doc(alias = "clkApiDomain")]
    pub clk_api_domain: u32,
    /// A mask that describes the domain's faults.
    ///
    /// `clkDomainFaultMask`, at offset 4.
    #[doc(alias = "clkDomainFaultMask")]
    pub clk_domain_fault_mask: u32,
}
copy!(ClkMonFaultInfo);
zeroed!(ClkMonFaultInfo);
layout!(ClkMonFaultInfo, size = 8, align = 4, clk_domain_fault_mask = 4);

/// The clock monitor's report: its overall fault status and the domains that have faults.
///
/// The C struct `nvmlClkMonStatus_status`.
#[doc(alias("nvmlClkMonStatus_status", "nvmlClkMonStatus_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ClkMonStatus {
    /// The overall fault indicator.
    ///
    /// `bGlobalStatus`, at offset 0.
    #[doc(alias = "bGlobalStatus")]
    pub b_global_status: u32,
    /// How many domains have faults.
    ///
    /// `clkMonListSize`, at offset 4.
    #[doc(alias = "clkMonListSize")]
    pub clk_mon_list_size: u32,
    /// The details, one entry for each faulty domain.
    ///
    /// `clkMonList`, at offset 8.
    #[doc(alias = "clkMonList")]
    pub clk_mon_list: [ClkMonFaultInfo; 32],
}
copy!(ClkMonStatus);
zeroed!(ClkMonStatus);
layout!(ClkMonStatus, size = 264, align = 4, clk_mon_list_size = 4, clk_mon_list = 8);

/// Which of a clock's frequencies to read, such as the present one or the boost ceiling.
/// [`device_get_clock()`] takes it together with a [`ClockType`].
///
/// The C enum `nvmlClockId_t`.
#[doc(alias("nvmlClockId_t", "nvmlClockId_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClockId(u32);
impl ClockId {
    /// The frequency at which the clock really runs now.
    ///
    /// `NVML_CLOCK_ID_CURRENT` in C.
    #[doc(alias = "NVML_CLOCK_ID_CURRENT")]
    pub const CURRENT: Self = Self(0);
    /// The application clock being aimed for. It is deprecated.
    ///
    /// `NVML_CLOCK_ID_APP_CLOCK_TARGET` in C.
    #[doc(alias = "NVML_CLOCK_ID_APP_CLOCK_TARGET")]
    pub const APP_CLOCK_TARGET: Self = Self(1);
    /// The application clock aimed for by default. It is deprecated.
    ///
    /// `NVML_CLOCK_ID_APP_CLOCK_DEFAULT` in C.
    #[doc(alias = "NVML_CLOCK_ID_APP_CLOCK_DEFAULT")]
    pub const APP_CLOCK_DEFAULT: Self = Self(2);
    /// The highest frequency, as set by the OEM.
    ///
    /// `NVML_CLOCK_ID_CUSTOMER_BOOST_MAX` in C.
    #[doc(alias = "NVML_CLOCK_ID_CUSTOMER_BOOST_MAX")]
    pub const CUSTOMER_BOOST_MAX: Self = Self(3);
    /// `NVML_CLOCK_ID_COUNT` in C.
    #[doc(alias = "NVML_CLOCK_ID_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(
    ClockId, u32, [CURRENT = 0, APP_CLOCK_TARGET = 1, APP_CLOCK_DEFAULT = 2,
    CUSTOMER_BOOST_MAX = 3, COUNT = 4]
);

/// The frequency offset of one clock in one performance state, with its allowed range, all in
/// MHz.
///
/// The C struct `nvmlClockOffset_t`.
#[doc(alias("nvmlClockOffset_t", "nvmlClockOffset_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ClockOffset {
    /// `version`, at offset 0.
    pub version: u32,
    /// The clock to read or change. The caller sets it.
    ///
    /// `type`, at offset 4.
    #[doc(alias = "type")]
    pub type_: ClockType,
    /// The performance state that the offset applies to. The caller sets it.
    ///
    /// `pstate`, at offset 8.
    pub pstate: Pstate,
    /// The offset in force, or the one to apply, in MHz.
    ///
    /// `clockOffsetMHz`, at offset 12.
    #[doc(alias = "clockOffsetMHz")]
    pub clock_offset_mhz: i32,
    /// The lowest offset allowed, in MHz. It is an output only.
    ///
    /// `minClockOffsetMHz`, at offset 16.
    #[doc(alias = "minClockOffsetMHz")]
    pub min_clock_offset_mhz: i32,
    /// The highest offset allowed, in MHz. It is an output only.
    ///
    /// `maxClockOffsetMHz`, at offset 20.
    #[doc(alias = "maxClockOffsetMHz")]
    pub max_clock_offset_mhz: i32,
}
copy!(ClockOffset);
zeroed!(ClockOffset, version = sys::nvmlClockOffset_v1);
layout!(
    ClockOffset, size = 24, align = 4, type_ = 4, pstate = 8, clock_offset_mhz = 12,
    min_clock_offset_mhz = 16, max_clock_offset_mhz = 20
);

/// The C type `nvmlClockOffset_v1_t`, which is another name for `ClockOffset`.
#[doc(alias = "nvmlClockOffset_v1_t")]
pub type ClockOffsetV1 = ClockOffset;

/// One of a GPU's clock domains. Their frequencies are always given in MHz.
///
/// The C enum `nvmlClockType_t`.
#[doc(alias("nvmlClockType_t", "nvmlClockType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClockType(u32);
impl ClockType {
    /// `NVML_CLOCK_GRAPHICS` in C.
    #[doc(alias = "NVML_CLOCK_GRAPHICS")]
    pub const GRAPHICS: Self = Self(0);
    /// The clock of the streaming multiprocessors.
    ///
    /// `NVML_CLOCK_SM` in C.
    #[doc(alias = "NVML_CLOCK_SM")]
    pub const SM: Self = Self(1);
    /// The clock of device memory.
    ///
    /// `NVML_CLOCK_MEM` in C.
    #[doc(alias = "NVML_CLOCK_MEM")]
    pub const MEM: Self = Self(2);
    /// The clock of the video encoders and decoders.
    ///
    /// `NVML_CLOCK_VIDEO` in C.
    #[doc(alias = "NVML_CLOCK_VIDEO")]
    pub const VIDEO: Self = Self(3);
    /// `NVML_CLOCK_COUNT` in C.
    #[doc(alias = "NVML_CLOCK_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(ClockType, u32, [GRAPHICS = 0, SM = 1, MEM = 2, VIDEO = 3, COUNT = 4]);

/// The rule for how many compute contexts a GPU accepts at once.
///
/// The C enum `nvmlComputeMode_t`.
#[doc(alias("nvmlComputeMode_t", "nvmlComputeMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeMode(u32);
impl ComputeMode {
    /// Several contexts may share the GPU.
    ///
    /// `NVML_COMPUTEMODE_DEFAULT` in C.
    #[doc(alias = "NVML_COMPUTEMODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// An old exclusive mode that is no longer supported.
    ///
    /// `NVML_COMPUTEMODE_EXCLUSIVE_THREAD` in C.
    #[doc(alias = "NVML_COMPUTEMODE_EXCLUSIVE_THREAD")]
    pub const EXCLUSIVE_THREAD: Self = Self(1);
    /// The GPU accepts no context at all.
    ///
    /// `NVML_COMPUTEMODE_PROHIBITED` in C.
    #[doc(alias = "NVML_COMPUTEMODE_PROHIBITED")]
    pub const PROHIBITED: Self = Self(2);
    /// The GPU accepts a single context, which several threads may use together.
    ///
    /// `NVML_COMPUTEMODE_EXCLUSIVE_PROCESS` in C.
    #[doc(alias = "NVML_COMPUTEMODE_EXCLUSIVE_PROCESS")]
    pub const EXCLUSIVE_PROCESS: Self = Self(3);
    /// `NVML_COMPUTEMODE_COUNT` in C.
    #[doc(alias = "NVML_COMPUTEMODE_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(
    ComputeMode, u32, [DEFAULT = 0, EXCLUSIVE_THREAD = 1, PROHIBITED = 2,
    EXCLUSIVE_PROCESS = 3, COUNT = 4]
);

/// A GPU's hardware generation, such as [`DEVICE_ARCH_HOPPER`]. One that NVML does not recognise
/// is [`DEVICE_ARCH_UNKNOWN`].
///
/// The C type `nvmlDeviceArchitecture_t`.
#[doc(alias = "nvmlDeviceArchitecture_t")]
pub type DeviceArchitecture = u32;

/// A GPU's present core and memory clocks, as text made of `token=value` pairs split by commas.
/// The clocks are in MHz, and the set of tokens varies between GPUs.
///
/// The C struct `nvmlDeviceCurrentClockFreqs_t`.
#[doc(alias("nvmlDeviceCurrentClockFreqs_t", "nvmlDeviceCurrentClockFreqs_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceCurrentClockFreqs {
    /// `version`, at offset 0.
    pub version: u32,
    /// The text, with pairs such as `nvclock=324`. The clocks are in MHz and include any offset from
    /// [`device_set_clock_offsets()`].
    ///
    /// `str`, at offset 4.
    pub str: [c_char; 2048],
}
copy!(DeviceCurrentClockFreqs);
zeroed!(DeviceCurrentClockFreqs, version = sys::nvmlDeviceCurrentClockFreqs_v1);
layout!(DeviceCurrentClockFreqs, size = 2052, align = 4, str = 4);

/// The C type `nvmlDeviceCurrentClockFreqs_v1_t`, which is another name for `DeviceCurrentClockFreqs`.
#[doc(alias = "nvmlDeviceCurrentClockFreqs_v1_t")]
pub type DeviceCurrentClockFreqsV1 = DeviceCurrentClockFreqs;

/// All of a GPU's performance levels and their clocks, as text. Semicolons divide the levels, and
/// commas divide each level's `token=value` pairs. The clocks are in MHz.
///
/// The C struct `nvmlDevicePerfModes_t`.
#[doc(alias("nvmlDevicePerfModes_t", "nvmlDevicePerfModes_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevicePerfModes {
    /// `version`, at offset 0.
    pub version: u32,
    /// The text, with pairs such as `perf=0` and `nvclockmax=640`. The clocks are in MHz and include
    /// any offset from [`device_set_clock_offsets()`].
    ///
    /// `str`, at offset 4.
    pub str: [c_char; 2048],
}
copy!(DevicePerfModes);
zeroed!(DevicePerfModes, version = sys::nvmlDevicePerfModes_v1);
layout!(DevicePerfModes, size = 2052, align = 4, str = 4);

/// The C type `nvmlDevicePerfModes_v1_t`, which is another name for `DevicePerfModes`.
#[doc(alias = "nvmlDevicePerfModes_v1_t")]
pub type DevicePerfModesV1 = DevicePerfModes;

/// A GPU's PowerMizer clock policy: the present mode, the supported ones and one to switch to.
///
/// The C struct `nvmlDevicePowerMizerModes_v1_t`.
#[doc(alias = "nvmlDevicePowerMizerModes_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct DevicePowerMizerModesV1 {
    /// The mode now in force, which NVML writes.
    ///
    /// `currentMode`, at offset 0.
    #[doc(alias = "currentMode")]
    pub current_mode: u32,
    /// The mode to switch to, such as [`POWER_MIZER_MODE_ADAPTIVE`].
    ///
    /// `mode`, at offset 4.
    pub mode: u32,
    /// A mask in which bit n is set if the mode with value n is supported.
    ///
    /// `supportedPowerMizerModes`, at offset 8.
    #[doc(alias = "supportedPowerMizerModes")]
    pub supported_power_mizer_modes: u32,
}
copy!(DevicePowerMizerModesV1);
zeroed!(DevicePowerMizerModesV1);
layout!(
    DevicePowerMizerModesV1, size = 12, align = 4, mode = 4, supported_power_mizer_modes
    = 8
);

/// Whether a GPU's DRAM is encrypted, for both reading and changing that setting.
///
/// The C struct `nvmlDramEncryptionInfo_t`.
#[doc(alias("nvmlDramEncryptionInfo_t", "nvmlDramEncryptionInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DramEncryptionInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// Whether encryption is on, or is to be. A change needs a reboot to apply.
    ///
    /// `encryptionState`, at offset 4.
    #[doc(alias = "encryptionState")]
    pub encryption_state: EnableState,
}
copy!(DramEncryptionInfo);
zeroed!(DramEncryptionInfo, version = sys::nvmlDramEncryptionInfo_v1);
layout!(DramEncryptionInfo, size = 8, align = 4, encryption_state = 4);

/// The C type `nvmlDramEncryptionInfo_v1_t`, which is another name for `DramEncryptionInfo`.
#[doc(alias = "nvmlDramEncryptionInfo_v1_t")]
pub type DramEncryptionInfoV1 = DramEncryptionInfo;

/// The kind of Windows driver that runs a GPU.
///
/// The C enum `nvmlDriverModel_t`.
#[doc(alias("nvmlDriverModel_t", "nvmlDriverModel_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverModel(u32);
impl DriverModel {
    /// The GPU acts as a display adapter.
    ///
    /// `NVML_DRIVER_WDDM` in C.
    #[doc(alias = "NVML_DRIVER_WDDM")]
    pub const WDDM: Self = Self(0);
    /// The GPU is a plain compute device, which is also known as TCC. This model is deprecated.
    ///
    /// `NVML_DRIVER_WDM` in C.
    #[doc(alias = "NVML_DRIVER_WDM")]
    pub const WDM: Self = Self(1);
    /// The GPU runs under Microsoft's model for compute devices.
    ///
    /// `NVML_DRIVER_MCDM` in C.
    #[doc(alias = "NVML_DRIVER_MCDM")]
    pub const MCDM: Self = Self(2);
}
enumeration!(DriverModel, u32, [WDDM = 0, WDM = 1, MCDM = 2]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverModelFlags(u32);
impl DriverModelFlags {
    /// `nvmlFlagDefault` in C.
    #[doc(alias = "nvmlFlagDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `nvmlFlagForce` in C.
    #[doc(alias = "nvmlFlagForce")]
    pub const FORCE: Self = Self(0x1);
}
flags!(DriverModelFlags, u32, [DEFAULT = 0, FORCE = 1]);

/// The C type `nvmlEccBitType_t`, which is another name for `MemoryErrorType`.
///
/// **Deprecated.**
#[doc(alias = "nvmlEccBitType_t")]
pub type EccBitType = MemoryErrorType;

/// The period that an ECC error count covers: since the driver loaded, or the GPU's whole life.
/// Without persistence mode, Linux unloads an idle driver, so the shorter count may restart with
/// every program.
///
/// The C enum `nvmlEccCounterType_t`.
#[doc(alias("nvmlEccCounterType_t", "nvmlEccCounterType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EccCounterType(u32);
impl EccCounterType {
    /// Errors since the driver was last loaded.
    ///
    /// `NVML_VOLATILE_ECC` in C.
    #[doc(alias = "NVML_VOLATILE_ECC")]
    pub const VOLATILE_ECC: Self = Self(0);
    /// Errors over the life of the GPU, which reboots do not clear.
    ///
    /// `NVML_AGGREGATE_ECC` in C.
    #[doc(alias = "NVML_AGGREGATE_ECC")]
    pub const AGGREGATE_ECC: Self = Self(1);
    /// `NVML_ECC_COUNTER_TYPE_COUNT` in C.
    #[doc(alias = "NVML_ECC_COUNTER_TYPE_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(EccCounterType, u32, [VOLATILE_ECC = 0, AGGREGATE_ECC = 1, COUNT = 2]);

/// Counts of ECC errors in a GPU's SRAM, both lifetime and volatile. It also splits the lifetime
/// uncorrectable errors by unit, and says whether the field diagnostic's threshold has been
/// passed.
///
/// The C struct `nvmlEccSramErrorStatus_t`.
#[doc(alias("nvmlEccSramErrorStatus_t", "nvmlEccSramErrorStatus_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct EccSramErrorStatus {
    /// `version`, at offset 0.
    pub version: u32,
    /// Uncorrectable parity errors over the GPU's life.
    ///
    /// `aggregateUncParity`, at offset 8.
    #[doc(alias = "aggregateUncParity")]
    pub aggregate_unc_parity: u64,
    /// Uncorrectable SEC-DED (single error correction, double error detection) errors over the GPU's
    /// life.
    ///
    /// `aggregateUncSecDed`, at offset 16.
    #[doc(alias = "aggregateUncSecDed")]
    pub aggregate_unc_sec_ded: u64,
    /// Correctable errors over the GPU's life.
    ///
    /// `aggregateCor`, at offset 24.
    #[doc(alias = "aggregateCor")]
    pub aggregate_cor: u64,
    /// Uncorrectable parity errors since the driver was last loaded.
    ///
    /// `volatileUncParity`, at offset 32.
    #[doc(alias = "volatileUncParity")]
    pub volatile_unc_parity: u64,
    /// Uncorrectable SEC-DED errors since the driver was last loaded.
    ///
    /// `volatileUncSecDed`, at offset 40.
    #[doc(alias = "volatileUncSecDed")]
    pub volatile_unc_sec_ded: u64,
    /// Correctable errors since the driver was last loaded.
    ///
    /// `volatileCor`, at offset 48.
    #[doc(alias = "volatileCor")]
    pub volatile_cor: u64,
    /// Uncorrectable errors in the L2 cache over the GPU's life.
    ///
    /// `aggregateUncBucketL2`, at offset 56.
    #[doc(alias = "aggregateUncBucketL2")]
    pub aggregate_unc_bucket_l2: u64,
    /// Uncorrectable errors in the multiprocessors over the GPU's life.
    ///
    /// `aggregateUncBucketSm`, at offset 64.
    #[doc(alias = "aggregateUncBucketSm")]
    pub aggregate_unc_bucket_sm: u64,
    /// Uncorrectable errors in the PCIe unit over the GPU's life.
    ///
    /// `aggregateUncBucketPcie`, at offset 72.
    #[doc(alias = "aggregateUncBucketPcie")]
    pub aggregate_unc_bucket_pcie: u64,
    /// Uncorrectable errors in the microcontrollers over the GPU's life.
    ///
    /// `aggregateUncBucketMcu`, at offset 80.
    #[doc(alias = "aggregateUncBucketMcu")]
    pub aggregate_unc_bucket_mcu: u64,
    /// Uncorrectable errors in all other units over the GPU's life.
    ///
    /// `aggregateUncBucketOther`, at offset 88.
    #[doc(alias = "aggregateUncBucketOther")]
    pub aggregate_unc_bucket_other: u64,
    /// Whether the errors have passed the field diagnostic's threshold.
    ///
    /// `bThresholdExceeded`, at offset 96.
    #[doc(alias = "bThresholdExceeded")]
    pub b_threshold_exceeded: u32,
}
copy!(EccSramErrorStatus);
zeroed!(EccSramErrorStatus, version = sys::nvmlEccSramErrorStatus_v1);
layout!(
    EccSramErrorStatus, size = 104, align = 8, aggregate_unc_parity = 8,
    aggregate_unc_sec_ded = 16, aggregate_cor = 24, volatile_unc_parity = 32,
    volatile_unc_sec_ded = 40, volatile_cor = 48, aggregate_unc_bucket_l2 = 56,
    aggregate_unc_bucket_sm = 64, aggregate_unc_bucket_pcie = 72,
    aggregate_unc_bucket_mcu = 80, aggregate_unc_bucket_other = 88, b_threshold_exceeded
    = 96
);

/// The C type `nvmlEccSramErrorStatus_v1_t`, which is another name for `EccSramErrorStatus`.
#[doc(alias = "nvmlEccSramErrorStatus_v1_t")]
pub type EccSramErrorStatusV1 = EccSramErrorStatus;

/// A list of the distinct places in SRAM that had uncorrected ECC errors, each with a count.
///
/// The C struct `nvmlEccSramUniqueUncorrectedErrorCounts_t`.
#[doc(
    alias(
        "nvmlEccSramUniqueUncorrectedErrorCounts_t",
        "nvmlEccSramUniqueUncorrectedErrorCounts_v1_t"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct EccSramUniqueUncorrectedErrorCounts {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many entries the array has room for. NVML replaces it with the latest number of distinct
    /// errors, even if they do not fit.
    ///
    /// `entryCount`, at offset 4.
    #[doc(alias = "entryCount")]
    pub entry_count: u32,
    /// The caller's array, which receives each error's location and count.
    ///
    /// `entries`, at offset 8.
    pub entries: *mut EccSramUniqueUncorrectedErrorEntryV1,
}
copy!(EccSramUniqueUncorrectedErrorCounts);
zeroed!(
    EccSramUniqueUncorrectedErrorCounts, version =
    sys::nvmlEccSramUniqueUncorrectedErrorCounts_v1
);
layout!(
    EccSramUniqueUncorrectedErrorCounts, size = 16, align = 8, entry_count = 4, entries =
    8
);

/// The C type `nvmlEccSramUniqueUncorrectedErrorCounts_v1_t`, which is another name for `EccSramUniqueUncorrectedErrorCounts`.
#[doc(alias = "nvmlEccSramUniqueUncorrectedErrorCounts_v1_t")]
pub type EccSramUniqueUncorrectedErrorCountsV1 = EccSramUniqueUncorrectedErrorCounts;

/// One address in SRAM that had uncorrected ECC errors, and how many it had.
///
/// The C struct `nvmlEccSramUniqueUncorrectedErrorEntry_v1_t`.
#[doc(alias = "nvmlEccSramUniqueUncorrectedErrorEntry_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EccSramUniqueUncorrectedErrorEntryV1 {
    /// The index of the SRAM unit that holds the address.
    ///
    /// `unit`, at offset 0.
    pub unit: u32,
    /// `location`, at offset 4.
    pub location: u32,
    /// `sublocation`, at offset 8.
    pub sublocation: u32,
    /// `extlocation`, at offset 12.
    pub extlocation: u32,
    /// `address`, at offset 16.
    pub address: u32,
    /// Whether the error is a parity error.
    ///
    /// `isParity`, at offset 20.
    #[doc(alias = "isParity")]
    pub is_parity: u32,
    /// How many errors happened at this address.
    ///
    /// `count`, at offset 24.
    pub count: u32,
}
copy!(EccSramUniqueUncorrectedErrorEntryV1);
zeroed!(EccSramUniqueUncorrectedErrorEntryV1);
layout!(
    EccSramUniqueUncorrectedErrorEntryV1, size = 28, align = 4, location = 4, sublocation
    = 8, extlocation = 12, address = 16, is_parity = 20, count = 24
);

/// Whether a feature is on or off.
///
/// The C enum `nvmlEnableState_t`.
#[doc(alias("nvmlEnableState_t", "nvmlEnableState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EnableState(u32);
impl EnableState {
    /// `NVML_FEATURE_DISABLED` in C.
    #[doc(alias = "NVML_FEATURE_DISABLED")]
    pub const DISABLED: Self = Self(0);
    /// `NVML_FEATURE_ENABLED` in C.
    #[doc(alias = "NVML_FEATURE_ENABLED")]
    pub const ENABLED: Self = Self(1);
}
enumeration!(EnableState, u32, [DISABLED = 0, ENABLED = 1]);

/// Whether a fan follows the temperature or is set by hand. The values are
/// [`FAN_POLICY_TEMPERATURE_CONTINOUS_SW`] and [`FAN_POLICY_MANUAL`].
///
/// The C type `nvmlFanControlPolicy_t`.
#[doc(alias = "nvmlFanControlPolicy_t")]
pub type FanControlPolicy = u32;

/// The intended speed of one fan, in revolutions per minute. Set the fan's index before calling
/// [`device_get_fan_speed_rpm()`].
///
/// The C struct `nvmlFanSpeedInfo_t`.
#[doc(alias("nvmlFanSpeedInfo_t", "nvmlFanSpeedInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct FanSpeedInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The index of the fan to ask about. The caller sets it.
    ///
    /// `fan`, at offset 4.
    pub fan: u32,
    /// The speed that the fan is meant to run at, in revolutions per minute. A jammed fan's real
    /// speed will differ.
    ///
    /// `speed`, at offset 8.
    pub speed: u32,
}
copy!(FanSpeedInfo);
zeroed!(FanSpeedInfo, version = sys::nvmlFanSpeedInfo_v1);
layout!(FanSpeedInfo, size = 12, align = 4, fan = 4, speed = 8);

/// The C type `nvmlFanSpeedInfo_v1_t`, which is another name for `FanSpeedInfo`.
#[doc(alias = "nvmlFanSpeedInfo_v1_t")]
pub type FanSpeedInfoV1 = FanSpeedInfo;

/// How busy each part of a GPU is, and the thresholds at which its performance state may change.
///
/// The C struct `nvmlGpuDynamicPstatesInfo_t`.
#[doc(alias("nvmlGpuDynamicPstatesInfo_t", "nvmlGpuDynamicPstatesInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GpuDynamicPstatesInfo {
    /// A reserved field with no meaning yet.
    ///
    /// `flags`, at offset 0.
    pub flags: u32,
    /// An entry for each utilisation domain; [`GpuUtilizationDomainId`] names the domains.
    ///
    /// `utilization`, at offset 4.
    pub utilization: [GpuDynamicPstatesInfoUtilization; 8],
}
copy!(GpuDynamicPstatesInfo);
zeroed!(GpuDynamicPstatesInfo);
layout!(GpuDynamicPstatesInfo, size = 132, align = 4, utilization = 4);

/// A mode that turns off unneeded parts of a GPU, to save power and raise throughput.
///
/// The C enum `nvmlGpuOperationMode_t`.
#[doc(alias("nvmlGpuOperationMode_t", "nvmlGom_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuOperationMode(u32);
impl GpuOperationMode {
    /// Nothing is turned off or slowed.
    ///
    /// `NVML_GOM_ALL_ON` in C.
    #[doc(alias = "NVML_GOM_ALL_ON")]
    pub const ALL_ON: Self = Self(0);
    /// The GPU does compute work and refuses graphics.
    ///
    /// `NVML_GOM_COMPUTE` in C.
    #[doc(alias = "NVML_GOM_COMPUTE")]
    pub const COMPUTE: Self = Self(1);
    /// The GPU is tuned for graphics that can do without fast double precision.
    ///
    /// `NVML_GOM_LOW_DP` in C.
    #[doc(alias = "NVML_GOM_LOW_DP")]
    pub const LOW_DP: Self = Self(2);
}
enumeration!(GpuOperationMode, u32, [ALL_ON = 0, COMPUTE = 1, LOW_DP = 2]);

/// A part of a GPU whose load is measured separately.
///
/// The C enum `nvmlGpuUtilizationDomainId_t`.
#[doc(alias = "nvmlGpuUtilizationDomainId_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuUtilizationDomainId(u32);
impl GpuUtilizationDomainId {
    /// The graphics engine.
    ///
    /// `NVML_GPU_UTILIZATION_DOMAIN_GPU` in C.
    #[doc(alias = "NVML_GPU_UTILIZATION_DOMAIN_GPU")]
    pub const GPU: Self = Self(0);
    /// The frame buffer, that is, device memory.
    ///
    /// `NVML_GPU_UTILIZATION_DOMAIN_FB` in C.
    #[doc(alias = "NVML_GPU_UTILIZATION_DOMAIN_FB")]
    pub const FB: Self = Self(1);
    /// The video engine.
    ///
    /// `NVML_GPU_UTILIZATION_DOMAIN_VID` in C.
    #[doc(alias = "NVML_GPU_UTILIZATION_DOMAIN_VID")]
    pub const VID: Self = Self(2);
    /// The interface to the bus.
    ///
    /// `NVML_GPU_UTILIZATION_DOMAIN_BUS` in C.
    #[doc(alias = "NVML_GPU_UTILIZATION_DOMAIN_BUS")]
    pub const BUS: Self = Self(3);
}
enumeration!(GpuUtilizationDomainId, u32, [GPU = 0, FB = 1, VID = 2, BUS = 3]);

/// The hostname given to a GPU.
///
/// The C struct `nvmlHostname_v1_t`.
#[doc(alias = "nvmlHostname_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct HostnameV1 {
    /// The name, as text that ends with a NUL.
    ///
    /// `value`, at offset 0.
    pub value: [c_char; 64],
}
copy!(HostnameV1);
zeroed!(HostnameV1);
layout!(HostnameV1, size = 64, align = 1);

/// One of the objects stored in a GPU's infoROM, as given to [`device_get_inforom_version()`].
///
/// The C enum `nvmlInforomObject_t`.
#[doc(alias("nvmlInforomObject_t", "nvmlInforomObject_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InforomObject(u32);
impl InforomObject {
    /// The object whose contents the OEM defines.
    ///
    /// `NVML_INFOROM_OEM` in C.
    #[doc(alias = "NVML_INFOROM_OEM")]
    pub const OEM: Self = Self(0);
    /// The object that sets how far ECC is supported.
    ///
    /// `NVML_INFOROM_ECC` in C.
    #[doc(alias = "NVML_INFOROM_ECC")]
    pub const ECC: Self = Self(1);
    /// The object for managing power.
    ///
    /// `NVML_INFOROM_POWER` in C.
    #[doc(alias = "NVML_INFOROM_POWER")]
    pub const POWER: Self = Self(2);
    /// The object for encrypting DRAM.
    ///
    /// `NVML_INFOROM_DEN` in C.
    #[doc(alias = "NVML_INFOROM_DEN")]
    pub const DEN: Self = Self(3);
    /// `NVML_INFOROM_COUNT` in C.
    #[doc(alias = "NVML_INFOROM_COUNT")]
    pub const COUNT: Self = Self(4);
}
enumeration!(InforomObject, u32, [OEM = 0, ECC = 1, POWER = 2, DEN = 3, COUNT = 4]);

/// How far a GPU's temperature is from the closest threshold at which it would slow down.
///
/// The C struct `nvmlMarginTemperature_t`.
#[doc(alias("nvmlMarginTemperature_t", "nvmlMarginTemperature_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct MarginTemperature {
    /// `version`, at offset 0.
    pub version: u32,
    /// The gap to the closest slowdown threshold, in degrees Celsius.
    ///
    /// `marginTemperature`, at offset 4.
    #[doc(alias = "marginTemperature")]
    pub margin_temperature: i32,
}
copy!(MarginTemperature);
zeroed!(MarginTemperature, version = sys::nvmlMarginTemperature_v1);
layout!(MarginTemperature, size = 8, align = 4, margin_temperature = 4);

/// The C type `nvmlMarginTemperature_v1_t`, which is another name for `MarginTemperature`.
#[doc(alias = "nvmlMarginTemperature_v1_t")]
pub type MarginTemperatureV1 = MarginTemperature;

/// Whether a memory error was put right.
///
/// The C enum `nvmlMemoryErrorType_t`.
#[doc(alias("nvmlMemoryErrorType_t", "nvmlEccBitType_t", "nvmlMemoryErrorType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryErrorType(u32);
impl MemoryErrorType {
    /// A single-bit ECC error, or a texture memory error that a resend cured.
    ///
    /// `NVML_MEMORY_ERROR_TYPE_CORRECTED` in C.
    #[doc(alias = "NVML_MEMORY_ERROR_TYPE_CORRECTED")]
    pub const CORRECTED: Self = Self(0);
    /// A double-bit ECC error, or a texture memory error that a resend did not cure.
    ///
    /// `NVML_MEMORY_ERROR_TYPE_UNCORRECTED` in C.
    #[doc(alias = "NVML_MEMORY_ERROR_TYPE_UNCORRECTED")]
    pub const UNCORRECTED: Self = Self(1);
    /// `NVML_MEMORY_ERROR_TYPE_COUNT` in C.
    #[doc(alias = "NVML_MEMORY_ERROR_TYPE_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(MemoryErrorType, u32, [CORRECTED = 0, UNCORRECTED = 1, COUNT = 2]);

/// The part of a GPU whose memory errors [`device_get_memory_error_counter()`] counts.
///
/// The C enum `nvmlMemoryLocation_t`.
#[doc(alias("nvmlMemoryLocation_t", "nvmlMemoryLocation_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryLocation(u32);
impl MemoryLocation {
    /// `NVML_MEMORY_LOCATION_L1_CACHE` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_L1_CACHE")]
    pub const L1_CACHE: Self = Self(0);
    /// `NVML_MEMORY_LOCATION_L2_CACHE` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_L2_CACHE")]
    pub const L2_CACHE: Self = Self(1);
    /// The DRAM, on Turing and later. It has the same value as [`MemoryLocation::DEVICE_MEMORY`].
    ///
    /// `NVML_MEMORY_LOCATION_DRAM` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_DRAM")]
    pub const DRAM: Self = Self(2);
    /// `NVML_MEMORY_LOCATION_DEVICE_MEMORY` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_DEVICE_MEMORY")]
    pub const DEVICE_MEMORY: Self = Self(2);
    /// `NVML_MEMORY_LOCATION_REGISTER_FILE` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_REGISTER_FILE")]
    pub const REGISTER_FILE: Self = Self(3);
    /// `NVML_MEMORY_LOCATION_TEXTURE_MEMORY` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_TEXTURE_MEMORY")]
    pub const TEXTURE_MEMORY: Self = Self(4);
    /// The shared memory.
    ///
    /// `NVML_MEMORY_LOCATION_TEXTURE_SHM` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_TEXTURE_SHM")]
    pub const TEXTURE_SHM: Self = Self(5);
    /// `NVML_MEMORY_LOCATION_CBU` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_CBU")]
    pub const CBU: Self = Self(6);
    /// The SRAM, on Turing and later.
    ///
    /// `NVML_MEMORY_LOCATION_SRAM` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_SRAM")]
    pub const SRAM: Self = Self(7);
    /// `NVML_MEMORY_LOCATION_COUNT` in C.
    #[doc(alias = "NVML_MEMORY_LOCATION_COUNT")]
    pub const COUNT: Self = Self(8);
}
enumeration!(
    MemoryLocation, u32, [L1_CACHE = 0, L2_CACHE = 1, DRAM = 2, DEVICE_MEMORY = 2,
    REGISTER_FILE = 3, TEXTURE_MEMORY = 4, TEXTURE_SHM = 5, CBU = 6, SRAM = 7, COUNT = 8]
);

/// Why a page of GPU memory was taken out of use.
///
/// The C enum `nvmlPageRetirementCause_t`.
#[doc(alias("nvmlPageRetirementCause_t", "nvmlPageRetirementCause_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PageRetirementCause(u32);
impl PageRetirementCause {
    /// `NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS` in C.
    #[doc(alias = "NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS")]
    pub const MULTIPLE_SINGLE_BIT_ECC_ERRORS: Self = Self(0);
    /// `NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR` in C.
    #[doc(alias = "NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR")]
    pub const DOUBLE_BIT_ECC_ERROR: Self = Self(1);
    /// `NVML_PAGE_RETIREMENT_CAUSE_COUNT` in C.
    #[doc(alias = "NVML_PAGE_RETIREMENT_CAUSE_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(
    PageRetirementCause, u32, [MULTIPLE_SINGLE_BIT_ECC_ERRORS = 0, DOUBLE_BIT_ECC_ERROR =
    1, COUNT = 2]
);

/// Where a GPU physically sits: its chassis, slot, tray, node and module. It also holds the
/// InfiniBand GUID and the kind of NVLink peer.
///
/// The C struct `nvmlPlatformInfo_t`.
#[doc(alias("nvmlPlatformInfo_t", "nvmlPlatformInfo_v2_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct PlatformInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The InfiniBand GUID that the platform gives. Blackwell fills the first 8 bytes and leaves the
    /// rest zero.
    ///
    /// `ibGuid`, at offset 4.
    #[doc(alias = "ibGuid")]
    pub ib_guid: [u8; 16],
    /// The chassis's serial number. Blackwell fills the first 13 bytes and leaves the rest zero.
    ///
    /// `chassisSerialNumber`, at offset 20.
    #[doc(alias = "chassisSerialNumber")]
    pub chassis_serial_number: [u8; 16],
    /// The GPU's slot in the chassis, in a numbering that counts switches too.
    ///
    /// `slotNumber`, at offset 36.
    #[doc(alias = "slotNumber")]
    pub slot_number: u8,
    /// The GPU's tray in the chassis, in a numbering that counts only compute slots and skips
    /// switches.
    ///
    /// `trayIndex`, at offset 37.
    #[doc(alias = "trayIndex")]
    pub tray_index: u8,
    /// Which of the slot's nodes holds the GPU, as an index.
    ///
    /// `hostId`, at offset 38.
    #[doc(alias = "hostId")]
    pub host_id: u8,
    /// The kind of NVLink peer that the platform reports, such as whether there is a switch.
    ///
    /// `peerType`, at offset 39.
    #[doc(alias = "peerType")]
    pub peer_type: u8,
    /// Which of the node's GPUs this is.
    ///
    /// `moduleId`, at offset 40.
    #[doc(alias = "moduleId")]
    pub module_id: u8,
}
copy!(PlatformInfo);
zeroed!(PlatformInfo, version = sys::nvmlPlatformInfo_v2);
layout!(
    PlatformInfo, size = 44, align = 4, ib_guid = 4, chassis_serial_number = 20,
    slot_number = 36, tray_index = 37, host_id = 38, peer_type = 39, module_id = 40
);

/// Where a GPU sits in a rack, in the older layout that [`PlatformInfo`] replaces.
///
/// The C struct `nvmlPlatformInfo_v1_t`.
///
/// **Deprecated.**
#[doc(alias = "nvmlPlatformInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PlatformInfoV1 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The InfiniBand GUID. Blackwell fills the first 8 bytes and leaves the rest zero.
    ///
    /// `ibGuid`, at offset 4.
    #[doc(alias = "ibGuid")]
    pub ib_guid: [u8; 16],
    /// The rack's GUID. Blackwell fills the first 13 bytes and leaves the rest zero.
    ///
    /// `rackGuid`, at offset 20.
    #[doc(alias = "rackGuid")]
    pub rack_guid: [u8; 16],
    /// The GPU's slot in the rack, counting the slots of switches too.
    ///
    /// `chassisPhysicalSlotNumber`, at offset 36.
    #[doc(alias = "chassisPhysicalSlotNumber")]
    pub chassis_physical_slot_number: u8,
    /// The GPU's slot in the rack, counting compute slots only.
    ///
    /// `computeSlotIndex`, at offset 37.
    #[doc(alias = "computeSlotIndex")]
    pub compute_slot_index: u8,
    /// Which node of the slot holds the GPU.
    ///
    /// `nodeIndex`, at offset 38.
    #[doc(alias = "nodeIndex")]
    pub node_index: u8,
    /// The kind of NVLink peer that the platform reports, such as whether there is a switch.
    ///
    /// `peerType`, at offset 39.
    #[doc(alias = "peerType")]
    pub peer_type: u8,
    /// Which GPU of the node this is.
    ///
    /// `moduleId`, at offset 40.
    #[doc(alias = "moduleId")]
    pub module_id: u8,
}
copy!(PlatformInfoV1);
zeroed!(PlatformInfoV1, version = sys::nvmlPlatformInfo_v1);
layout!(
    PlatformInfoV1, size = 44, align = 4, ib_guid = 4, rack_guid = 20,
    chassis_physical_slot_number = 36, compute_slot_index = 37, node_index = 38,
    peer_type = 39, module_id = 40
);

/// The C type `nvmlPlatformInfo_v2_t`, which is another name for `PlatformInfo`.
#[doc(alias = "nvmlPlatformInfo_v2_t")]
pub type PlatformInfoV2 = PlatformInfo;

/// What a power figure covers, such as the GPU alone, its memory or the whole module. The values
/// include [`POWER_SCOPE_GPU`] and [`POWER_SCOPE_MODULE`].
///
/// The C type `nvmlPowerScopeType_t`.
#[doc(alias = "nvmlPowerScopeType_t")]
pub type PowerScopeType = u8;

/// What a GPU is powered by: the mains, a battery or an undersized supply. Mains power is
/// [`POWER_SOURCE_AC`].
///
/// The C type `nvmlPowerSource_t`.
#[doc(alias = "nvmlPowerSource_t")]
pub type PowerSource = u32;

/// A power limit and the part of the hardware that it applies to.
///
/// The C struct `nvmlPowerValue_v2_t`.
#[doc(alias = "nvmlPowerValue_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PowerValueV2 {
    /// `version`, at offset 0.
    pub version: u32,
    /// What the limit covers, such as [`POWER_SCOPE_GPU`] or [`POWER_SCOPE_MODULE`].
    ///
    /// `powerScope`, at offset 4.
    #[doc(alias = "powerScope")]
    pub power_scope: PowerScopeType,
    /// The limit, in milliwatts.
    ///
    /// `powerValueMw`, at offset 8.
    #[doc(alias = "powerValueMw")]
    pub power_value_mw: u32,
}
copy!(PowerValueV2);
zeroed!(PowerValueV2, version = sys::nvmlPowerValue_v2);
layout!(PowerValueV2, size = 12, align = 4, power_scope = 4, power_value_mw = 8);

/// One process's recent load on a GPU's engines, including the JPEG and optical flow ones.
///
/// The C struct `nvmlProcessUtilizationInfo_v1_t`.
#[doc(alias = "nvmlProcessUtilizationInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessUtilizationInfoV1 {
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 0.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// `pid`, at offset 8.
    pub pid: u32,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 12.
    #[doc(alias = "smUtil")]
    pub sm_util: u32,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 16.
    #[doc(alias = "memUtil")]
    pub mem_util: u32,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 20.
    #[doc(alias = "encUtil")]
    pub enc_util: u32,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 24.
    #[doc(alias = "decUtil")]
    pub dec_util: u32,
    /// Its use of the JPEG decoder.
    ///
    /// `jpgUtil`, at offset 28.
    #[doc(alias = "jpgUtil")]
    pub jpg_util: u32,
    /// Its use of the optical flow accelerator.
    ///
    /// `ofaUtil`, at offset 32.
    #[doc(alias = "ofaUtil")]
    pub ofa_util: u32,
}
copy!(ProcessUtilizationInfoV1);
zeroed!(ProcessUtilizationInfoV1);
layout!(
    ProcessUtilizationInfoV1, size = 40, align = 8, pid = 8, sm_util = 12, mem_util = 16,
    enc_util = 20, dec_util = 24, jpg_util = 28, ofa_util = 32
);

/// One process's recent load on a GPU's multiprocessors, memory, encoder and decoder.
///
/// The C struct `nvmlProcessUtilizationSample_t`.
#[doc(alias("nvmlProcessUtilizationSample_t", "nvmlProcessUtilizationSample_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessUtilizationSample {
    /// `pid`, at offset 0.
    pub pid: u32,
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 8.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 16.
    #[doc(alias = "smUtil")]
    pub sm_util: u32,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 20.
    #[doc(alias = "memUtil")]
    pub mem_util: u32,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 24.
    #[doc(alias = "encUtil")]
    pub enc_util: u32,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 28.
    #[doc(alias = "decUtil")]
    pub dec_util: u32,
}
copy!(ProcessUtilizationSample);
zeroed!(ProcessUtilizationSample);
layout!(
    ProcessUtilizationSample, size = 32, align = 8, time_stamp = 8, sm_util = 16,
    mem_util = 20, enc_util = 24, dec_util = 28
);

/// The list of each process's recent load, which [`device_get_processes_utilization_info()`]
/// fills in. Only samples newer than the timestamp that you set, in microseconds, are returned.
///
/// The C struct `nvmlProcessesUtilizationInfo_t`.
#[doc(alias("nvmlProcessesUtilizationInfo_t", "nvmlProcessesUtilizationInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ProcessesUtilizationInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many samples the array has room for. NVML replaces it with the number written, or the
    /// number needed.
    ///
    /// `processSamplesCount`, at offset 4.
    #[doc(alias = "processSamplesCount")]
    pub process_samples_count: u32,
    /// The CPU time after which samples count, in microseconds. Use a timestamp from an earlier
    /// query, or 0 for all that the driver still holds.
    ///
    /// `lastSeenTimeStamp`, at offset 8.
    #[doc(alias = "lastSeenTimeStamp")]
    pub last_seen_time_stamp: u64,
    /// The caller's array, which receives one sample for each process that was busy in the latest
    /// sampling period.
    ///
    /// `procUtilArray`, at offset 16.
    #[doc(alias = "procUtilArray")]
    pub proc_util_array: *mut ProcessUtilizationInfoV1,
}
copy!(ProcessesUtilizationInfo);
zeroed!(ProcessesUtilizationInfo, version = sys::nvmlProcessesUtilizationInfo_v1);
layout!(
    ProcessesUtilizationInfo, size = 24, align = 8, process_samples_count = 4,
    last_seen_time_stamp = 8, proc_util_array = 16
);

/// The C type `nvmlProcessesUtilizationInfo_v1_t`, which is another name for `ProcessesUtilizationInfo`.
#[doc(alias = "nvmlProcessesUtilizationInfo_v1_t")]
pub type ProcessesUtilizationInfoV1 = ProcessesUtilizationInfo;

/// A GPU's performance state, from 0, the fastest, to 15, the slowest.
///
/// The C enum `nvmlPstates_t`.
#[doc(alias("nvmlPstates_t", "nvmlPStates_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Pstate(u32);
impl Pstate {
    /// `NVML_PSTATE_0` in C.
    #[doc(alias = "NVML_PSTATE_0")]
    pub const PSTATE_0: Self = Self(0);
    /// `NVML_PSTATE_1` in C.
    #[doc(alias = "NVML_PSTATE_1")]
    pub const PSTATE_1: Self = Self(1);
    /// `NVML_PSTATE_2` in C.
    #[doc(alias = "NVML_PSTATE_2")]
    pub const PSTATE_2: Self = Self(2);
    /// `NVML_PSTATE_3` in C.
    #[doc(alias = "NVML_PSTATE_3")]
    pub const PSTATE_3: Self = Self(3);
    /// `NVML_PSTATE_4` in C.
    #[doc(alias = "NVML_PSTATE_4")]
    pub const PSTATE_4: Self = Self(4);
    /// `NVML_PSTATE_5` in C.
    #[doc(alias = "NVML_PSTATE_5")]
    pub const PSTATE_5: Self = Self(5);
    /// `NVML_PSTATE_6` in C.
    #[doc(alias = "NVML_PSTATE_6")]
    pub const PSTATE_6: Self = Self(6);
    /// `NVML_PSTATE_7` in C.
    #[doc(alias = "NVML_PSTATE_7")]
    pub const PSTATE_7: Self = Self(7);
    /// `NVML_PSTATE_8` in C.
    #[doc(alias = "NVML_PSTATE_8")]
    pub const PSTATE_8: Self = Self(8);
    /// `NVML_PSTATE_9` in C.
    #[doc(alias = "NVML_PSTATE_9")]
    pub const PSTATE_9: Self = Self(9);
    /// `NVML_PSTATE_10` in C.
    #[doc(alias = "NVML_PSTATE_10")]
    pub const PSTATE_10: Self = Self(10);
    /// `NVML_PSTATE_11` in C.
    #[doc(alias = "NVML_PSTATE_11")]
    pub const PSTATE_11: Self = Self(11);
    /// `NVML_PSTATE_12` in C.
    #[doc(alias = "NVML_PSTATE_12")]
    pub const PSTATE_12: Self = Self(12);
    /// `NVML_PSTATE_13` in C.
    #[doc(alias = "NVML_PSTATE_13")]
    pub const PSTATE_13: Self = Self(13);
    /// `NVML_PSTATE_14` in C.
    #[doc(alias = "NVML_PSTATE_14")]
    pub const PSTATE_14: Self = Self(14);
    /// `NVML_PSTATE_15` in C.
    #[doc(alias = "NVML_PSTATE_15")]
    pub const PSTATE_15: Self = Self(15);
    /// `NVML_PSTATE_UNKNOWN` in C.
    #[doc(alias = "NVML_PSTATE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(32);
}
enumeration!(
    Pstate, u32, [PSTATE_0 = 0, PSTATE_1 = 1, PSTATE_2 = 2, PSTATE_3 = 3, PSTATE_4 = 4,
    PSTATE_5 = 5, PSTATE_6 = 6, PSTATE_7 = 7, PSTATE_8 = 8, PSTATE_9 = 9, PSTATE_10 = 10,
    PSTATE_11 = 11, PSTATE_12 = 12, PSTATE_13 = 13, PSTATE_14 = 14, PSTATE_15 = 15,
    UNKNOWN = 32]
);

/// How many rows of a GPU's memory have been remapped, by cause and by whether the remapping is
/// active.
///
/// The C struct `nvmlRemappedRowsInfo_v2_t`.
#[doc(alias = "nvmlRemappedRowsInfo_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct RemappedRowsInfoV2 {
    /// The active remappings that correctable errors caused.
    ///
    /// `corrActiveRemaps`, at offset 0.
    #[doc(alias = "corrActiveRemaps")]
    pub corr_active_remaps: u32,
    /// The inactive remappings that correctable errors caused.
    ///
    /// `corrInactiveRemaps`, at offset 4.
    #[doc(alias = "corrInactiveRemaps")]
    pub corr_inactive_remaps: u32,
    /// The active remappings that uncorrectable errors caused.
    ///
    /// `uncActiveRemaps`, at offset 8.
    #[doc(alias = "uncActiveRemaps")]
    pub unc_active_remaps: u32,
    /// The inactive remappings that uncorrectable errors caused.
    ///
    /// `uncInactiveRemaps`, at offset 12.
    #[doc(alias = "uncInactiveRemaps")]
    pub unc_inactive_remaps: u32,
    /// 1 if a remapping is waiting to take effect, otherwise 0.
    ///
    /// `bPending`, at offset 16.
    #[doc(alias = "bPending")]
    pub b_pending: u32,
    /// 1 if a remapping has ever failed, otherwise 0.
    ///
    /// `bFailureOccurred`, at offset 20.
    #[doc(alias = "bFailureOccurred")]
    pub b_failure_occurred: u32,
}
copy!(RemappedRowsInfoV2);
zeroed!(RemappedRowsInfoV2);
layout!(
    RemappedRowsInfoV2, size = 24, align = 4, corr_inactive_remaps = 4, unc_active_remaps
    = 8, unc_inactive_remaps = 12, b_pending = 16, b_failure_occurred = 20
);

/// A group of functions whose need for privileges [`device_set_api_restriction()`] can change.
///
/// The C enum `nvmlRestrictedAPI_t`.
#[doc(alias("nvmlRestrictedAPI_t", "nvmlRestrictedAPI_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RestrictedApi(u32);
impl RestrictedApi {
    /// The functions that set or reset the application clocks. This group is deprecated.
    ///
    /// `NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS` in C.
    #[doc(alias = "NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS")]
    pub const SET_APPLICATION_CLOCKS: Self = Self(0);
    /// The functions that turn automatic boost on or off.
    ///
    /// `NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS` in C.
    #[doc(alias = "NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS")]
    pub const SET_AUTO_BOOSTED_CLOCKS: Self = Self(1);
    /// `NVML_RESTRICTED_API_COUNT` in C.
    #[doc(alias = "NVML_RESTRICTED_API_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(
    RestrictedApi, u32, [SET_APPLICATION_CLOCKS = 0, SET_AUTO_BOOSTED_CLOCKS = 1, COUNT =
    2]
);

/// Which groups of metrics are polled into a GPU's read-only user shared data (RUSD).
///
/// The C struct `nvmlRusdSettings_v1_t`.
#[doc(alias = "nvmlRusdSettings_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct RusdSettingsV1 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The groups to poll, as bits such as [`RUSD_POLL_CLOCK`]. Zero clears them all.
    ///
    /// `pollMask`, at offset 8.
    #[doc(alias = "pollMask")]
    pub poll_mask: u64,
}
copy!(RusdSettingsV1);
zeroed!(RusdSettingsV1, version = sys::nvmlRusdSettings_v1);
layout!(RusdSettingsV1, size = 16, align = 8, poll_mask = 8);

/// Which of a GPU's temperatures to read.
///
/// The C enum `nvmlTemperatureSensors_t`.
#[doc(alias("nvmlTemperatureSensors_t", "nvmlTemperatureSensors_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TemperatureSensors(u32);
impl TemperatureSensors {
    /// The temperature of the die.
    ///
    /// `NVML_TEMPERATURE_GPU` in C.
    #[doc(alias = "NVML_TEMPERATURE_GPU")]
    pub const GPU: Self = Self(0);
    /// The temperature at the die's hottest spot.
    ///
    /// `NVML_TEMPERATURE_GPU_MAX` in C.
    #[doc(alias = "NVML_TEMPERATURE_GPU_MAX")]
    pub const GPU_MAX: Self = Self(1);
    /// `NVML_TEMPERATURE_COUNT` in C.
    #[doc(alias = "NVML_TEMPERATURE_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(TemperatureSensors, u32, [GPU = 0, GPU_MAX = 1, COUNT = 2]);

/// One of a GPU's temperature limits, whose values are in degrees Celsius. On Ada and later, read
/// the shutdown and slowdown limits with [`device_get_field_values()`] instead.
///
/// The C enum `nvmlTemperatureThresholds_t`.
#[doc(alias("nvmlTemperatureThresholds_t", "nvmlTemperatureThresholds_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TemperatureThresholds(u32);
impl TemperatureThresholds {
    /// The point at which the GPU turns itself off to avoid damage.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_SHUTDOWN` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_SHUTDOWN")]
    pub const SHUTDOWN: Self = Self(0);
    /// The point at which the hardware starts to slow the GPU.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_SLOWDOWN` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_SLOWDOWN")]
    pub const SLOWDOWN: Self = Self(1);
    /// How hot the memory may get before software slows the GPU.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_MEM_MAX` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_MEM_MAX")]
    pub const MEM_MAX: Self = Self(2);
    /// How hot the GPU may get before its clock can drop under the base clock.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_GPU_MAX` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_GPU_MAX")]
    pub const GPU_MAX: Self = Self(3);
    /// The lowest value allowed for the acoustic threshold.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN")]
    pub const ACOUSTIC_MIN: Self = Self(4);
    /// The acoustic threshold now in force.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR")]
    pub const ACOUSTIC_CURR: Self = Self(5);
    /// The highest value allowed for the acoustic threshold.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX")]
    pub const ACOUSTIC_MAX: Self = Self(6);
    /// The GPS threshold now in force.
    ///
    /// `NVML_TEMPERATURE_THRESHOLD_GPS_CURR` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_GPS_CURR")]
    pub const GPS_CURR: Self = Self(7);
    /// `NVML_TEMPERATURE_THRESHOLD_COUNT` in C.
    #[doc(alias = "NVML_TEMPERATURE_THRESHOLD_COUNT")]
    pub const COUNT: Self = Self(8);
}
enumeration!(
    TemperatureThresholds, u32, [SHUTDOWN = 0, SLOWDOWN = 1, MEM_MAX = 2, GPU_MAX = 3,
    ACOUSTIC_MIN = 4, ACOUSTIC_CURR = 5, ACOUSTIC_MAX = 6, GPS_CURR = 7, COUNT = 8]
);

/// `MAX_CLK_DOMAINS` in C.
pub const MAX_CLK_DOMAINS: i32 = 32;

/// `NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED` in C.
#[doc(alias = "NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED")]
pub const ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED: i32 = 0;

/// `NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED` in C.
#[doc(alias = "NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED")]
pub const ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED: i32 = 1;

/// `NVML_BUS_TYPE_AGP` in C.
#[doc(alias = "NVML_BUS_TYPE_AGP")]
pub const BUS_TYPE_AGP: i32 = 4;

/// `NVML_BUS_TYPE_FPCI` in C.
#[doc(alias = "NVML_BUS_TYPE_FPCI")]
pub const BUS_TYPE_FPCI: i32 = 3;

/// `NVML_BUS_TYPE_PCI` in C.
#[doc(alias = "NVML_BUS_TYPE_PCI")]
pub const BUS_TYPE_PCI: i32 = 1;

/// `NVML_BUS_TYPE_PCIE` in C.
#[doc(alias = "NVML_BUS_TYPE_PCIE")]
pub const BUS_TYPE_PCIE: i32 = 2;

/// `NVML_BUS_TYPE_UNKNOWN` in C.
#[doc(alias = "NVML_BUS_TYPE_UNKNOWN")]
pub const BUS_TYPE_UNKNOWN: i32 = 0;

/// `NVML_DEVICE_ARCH_ADA` in C.
#[doc(alias = "NVML_DEVICE_ARCH_ADA")]
pub const DEVICE_ARCH_ADA: i32 = 8;

/// `NVML_DEVICE_ARCH_AMPERE` in C.
#[doc(alias = "NVML_DEVICE_ARCH_AMPERE")]
pub const DEVICE_ARCH_AMPERE: i32 = 7;

/// `NVML_DEVICE_ARCH_BLACKWELL` in C.
#[doc(alias = "NVML_DEVICE_ARCH_BLACKWELL")]
pub const DEVICE_ARCH_BLACKWELL: i32 = 10;

/// `NVML_DEVICE_ARCH_DLA` in C.
#[doc(alias = "NVML_DEVICE_ARCH_DLA")]
pub const DEVICE_ARCH_DLA: i32 = 11;

/// `NVML_DEVICE_ARCH_DLA2` in C.
#[doc(alias = "NVML_DEVICE_ARCH_DLA2")]
pub const DEVICE_ARCH_DLA2: i32 = 12;

/// `NVML_DEVICE_ARCH_HOPPER` in C.
#[doc(alias = "NVML_DEVICE_ARCH_HOPPER")]
pub const DEVICE_ARCH_HOPPER: i32 = 9;

/// `NVML_DEVICE_ARCH_KEPLER` in C.
#[doc(alias = "NVML_DEVICE_ARCH_KEPLER")]
pub const DEVICE_ARCH_KEPLER: i32 = 2;

/// `NVML_DEVICE_ARCH_MAXWELL` in C.
#[doc(alias = "NVML_DEVICE_ARCH_MAXWELL")]
pub const DEVICE_ARCH_MAXWELL: i32 = 3;

/// `NVML_DEVICE_ARCH_NPU3` in C.
#[doc(alias = "NVML_DEVICE_ARCH_NPU3")]
pub const DEVICE_ARCH_NPU3: i32 = 15;

/// `NVML_DEVICE_ARCH_PASCAL` in C.
#[doc(alias = "NVML_DEVICE_ARCH_PASCAL")]
pub const DEVICE_ARCH_PASCAL: i32 = 4;

/// `NVML_DEVICE_ARCH_RUBIN` in C.
#[doc(alias = "NVML_DEVICE_ARCH_RUBIN")]
pub const DEVICE_ARCH_RUBIN: i32 = 13;

/// `NVML_DEVICE_ARCH_TURING` in C.
#[doc(alias = "NVML_DEVICE_ARCH_TURING")]
pub const DEVICE_ARCH_TURING: i32 = 6;

/// `NVML_DEVICE_ARCH_UNKNOWN` in C.
#[doc(alias = "NVML_DEVICE_ARCH_UNKNOWN")]
pub const DEVICE_ARCH_UNKNOWN: u32 = 4294967295;

/// `NVML_DEVICE_ARCH_VOLTA` in C.
#[doc(alias = "NVML_DEVICE_ARCH_VOLTA")]
pub const DEVICE_ARCH_VOLTA: i32 = 5;

/// `NVML_DEVICE_HOSTNAME_BUFFER_SIZE` in C.
#[doc(alias = "NVML_DEVICE_HOSTNAME_BUFFER_SIZE")]
pub const DEVICE_HOSTNAME_BUFFER_SIZE: i32 = 64;

/// `NVML_DOUBLE_BIT_ECC` in C.
///
/// **Deprecated.**
#[doc(alias = "NVML_DOUBLE_BIT_ECC")]
pub const DOUBLE_BIT_ECC: MemoryErrorType = MemoryErrorType::from_raw(1);

/// `NVML_FAN_POLICY_MANUAL` in C.
#[doc(alias = "NVML_FAN_POLICY_MANUAL")]
pub const FAN_POLICY_MANUAL: i32 = 1;

/// `NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW` in C.
#[doc(alias = "NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW")]
pub const FAN_POLICY_TEMPERATURE_CONTINOUS_SW: i32 = 0;

/// `NVML_GSP_FIRMWARE_VERSION_BUF_SIZE` in C.
#[doc(alias = "NVML_GSP_FIRMWARE_VERSION_BUF_SIZE")]
pub const GSP_FIRMWARE_VERSION_BUF_SIZE: i32 = 64;

/// `NVML_MAX_GPU_PERF_PSTATES` in C.
#[doc(alias = "NVML_MAX_GPU_PERF_PSTATES")]
pub const MAX_GPU_PERF_PSTATES: i32 = 16;

/// `NVML_MAX_GPU_UTILIZATIONS` in C.
#[doc(alias = "NVML_MAX_GPU_UTILIZATIONS")]
pub const MAX_GPU_UTILIZATIONS: i32 = 8;

/// `NVML_PCIE_ATOMICS_CAP_CAS128` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_CAS128")]
pub const PCIE_ATOMICS_CAP_CAS128: i32 = 64;

/// `NVML_PCIE_ATOMICS_CAP_CAS32` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_CAS32")]
pub const PCIE_ATOMICS_CAP_CAS32: i32 = 16;

/// `NVML_PCIE_ATOMICS_CAP_CAS64` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_CAS64")]
pub const PCIE_ATOMICS_CAP_CAS64: i32 = 32;

/// `NVML_PCIE_ATOMICS_CAP_FETCHADD32` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_FETCHADD32")]
pub const PCIE_ATOMICS_CAP_FETCHADD32: i32 = 1;

/// `NVML_PCIE_ATOMICS_CAP_FETCHADD64` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_FETCHADD64")]
pub const PCIE_ATOMICS_CAP_FETCHADD64: i32 = 2;

/// `NVML_PCIE_ATOMICS_CAP_SWAP32` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_SWAP32")]
pub const PCIE_ATOMICS_CAP_SWAP32: i32 = 4;

/// `NVML_PCIE_ATOMICS_CAP_SWAP64` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_CAP_SWAP64")]
pub const PCIE_ATOMICS_CAP_SWAP64: i32 = 8;

/// `NVML_PCIE_ATOMICS_OPS_MAX` in C.
#[doc(alias = "NVML_PCIE_ATOMICS_OPS_MAX")]
pub const PCIE_ATOMICS_OPS_MAX: i32 = 7;

/// `NVML_PCIE_LINK_MAX_SPEED_16000MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_16000MBPS")]
pub const PCIE_LINK_MAX_SPEED_16000MBPS: i32 = 4;

/// `NVML_PCIE_LINK_MAX_SPEED_2500MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_2500MBPS")]
pub const PCIE_LINK_MAX_SPEED_2500MBPS: i32 = 1;

/// `NVML_PCIE_LINK_MAX_SPEED_32000MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_32000MBPS")]
pub const PCIE_LINK_MAX_SPEED_32000MBPS: i32 = 5;

/// `NVML_PCIE_LINK_MAX_SPEED_5000MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_5000MBPS")]
pub const PCIE_LINK_MAX_SPEED_5000MBPS: i32 = 2;

/// `NVML_PCIE_LINK_MAX_SPEED_64000MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_64000MBPS")]
pub const PCIE_LINK_MAX_SPEED_64000MBPS: i32 = 6;

/// `NVML_PCIE_LINK_MAX_SPEED_8000MBPS` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_8000MBPS")]
pub const PCIE_LINK_MAX_SPEED_8000MBPS: i32 = 3;

/// `NVML_PCIE_LINK_MAX_SPEED_INVALID` in C.
#[doc(alias = "NVML_PCIE_LINK_MAX_SPEED_INVALID")]
pub const PCIE_LINK_MAX_SPEED_INVALID: i32 = 0;

/// `NVML_PERF_MODES_BUFFER_SIZE` in C.
#[doc(alias = "NVML_PERF_MODES_BUFFER_SIZE")]
pub const PERF_MODES_BUFFER_SIZE: i32 = 2048;

/// `NVML_POWER_MIZER_MODE_ADAPTIVE` in C.
#[doc(alias = "NVML_POWER_MIZER_MODE_ADAPTIVE")]
pub const POWER_MIZER_MODE_ADAPTIVE: i32 = 0;

/// `NVML_POWER_MIZER_MODE_AUTO` in C.
#[doc(alias = "NVML_POWER_MIZER_MODE_AUTO")]
pub const POWER_MIZER_MODE_AUTO: i32 = 2;

/// `NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE` in C.
#[doc(alias = "NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE")]
pub const POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE: i32 = 3;

/// `NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE` in C.
#[doc(alias = "NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE")]
pub const POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE: i32 = 1;

/// `NVML_POWER_SCOPE_COUNT` in C.
#[doc(alias = "NVML_POWER_SCOPE_COUNT")]
pub const POWER_SCOPE_COUNT: u32 = 4;

/// `NVML_POWER_SCOPE_GPU` in C.
#[doc(alias = "NVML_POWER_SCOPE_GPU")]
pub const POWER_SCOPE_GPU: u32 = 0;

/// `NVML_POWER_SCOPE_GPU_BASE` in C.
#[doc(alias = "NVML_POWER_SCOPE_GPU_BASE")]
pub const POWER_SCOPE_GPU_BASE: u32 = 3;

/// `NVML_POWER_SCOPE_MEMORY` in C.
#[doc(alias = "NVML_POWER_SCOPE_MEMORY")]
pub const POWER_SCOPE_MEMORY: u32 = 2;

/// `NVML_POWER_SCOPE_MODULE` in C.
#[doc(alias = "NVML_POWER_SCOPE_MODULE")]
pub const POWER_SCOPE_MODULE: u32 = 1;

/// `NVML_POWER_SOURCE_AC` in C.
#[doc(alias = "NVML_POWER_SOURCE_AC")]
pub const POWER_SOURCE_AC: i32 = 0;

/// `NVML_POWER_SOURCE_BATTERY` in C.
#[doc(alias = "NVML_POWER_SOURCE_BATTERY")]
pub const POWER_SOURCE_BATTERY: i32 = 1;

/// `NVML_POWER_SOURCE_UNDERSIZED` in C.
#[doc(alias = "NVML_POWER_SOURCE_UNDERSIZED")]
pub const POWER_SOURCE_UNDERSIZED: i32 = 2;

/// `NVML_RUSD_POLL_ALL` in C.
#[doc(alias = "NVML_RUSD_POLL_ALL")]
pub const RUSD_POLL_ALL: u64 = 18446744073709551615;

/// `NVML_RUSD_POLL_CLOCK` in C.
#[doc(alias = "NVML_RUSD_POLL_CLOCK")]
pub const RUSD_POLL_CLOCK: i32 = 1;

/// `NVML_RUSD_POLL_FAN` in C.
#[doc(alias = "NVML_RUSD_POLL_FAN")]
pub const RUSD_POLL_FAN: i32 = 64;

/// `NVML_RUSD_POLL_MEMORY` in C.
#[doc(alias = "NVML_RUSD_POLL_MEMORY")]
pub const RUSD_POLL_MEMORY: i32 = 4;

/// `NVML_RUSD_POLL_NONE` in C.
#[doc(alias = "NVML_RUSD_POLL_NONE")]
pub const RUSD_POLL_NONE: i32 = 0;

/// `NVML_RUSD_POLL_PCI` in C.
#[doc(alias = "NVML_RUSD_POLL_PCI")]
pub const RUSD_POLL_PCI: i32 = 32;

/// `NVML_RUSD_POLL_PERF` in C.
#[doc(alias = "NVML_RUSD_POLL_PERF")]
pub const RUSD_POLL_PERF: i32 = 2;

/// `NVML_RUSD_POLL_POWER` in C.
#[doc(alias = "NVML_RUSD_POLL_POWER")]
pub const RUSD_POLL_POWER: i32 = 8;

/// `NVML_RUSD_POLL_PROC_UTIL` in C.
#[doc(alias = "NVML_RUSD_POLL_PROC_UTIL")]
pub const RUSD_POLL_PROC_UTIL: i32 = 128;

/// `NVML_RUSD_POLL_THERMAL` in C.
#[doc(alias = "NVML_RUSD_POLL_THERMAL")]
pub const RUSD_POLL_THERMAL: i32 = 16;

/// `NVML_SINGLE_BIT_ECC` in C.
///
/// **Deprecated.**
#[doc(alias = "NVML_SINGLE_BIT_ECC")]
pub const SINGLE_BIT_ECC: MemoryErrorType = MemoryErrorType::from_raw(0);
