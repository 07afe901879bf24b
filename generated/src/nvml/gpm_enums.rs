// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Enums

use super::*;

/// The C enum `nvmlGpmMetricId_t`.
#[doc(alias = "nvmlGpmMetricId_t")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct GpmMetricId(u32);
impl GpmMetricId {
    /// `NVML_GPM_METRIC_GRAPHICS_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_GRAPHICS_UTIL")]
    pub const GRAPHICS_UTIL: Self = Self(1);
    /// `NVML_GPM_METRIC_SM_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_UTIL")]
    pub const SM_UTIL: Self = Self(2);
    /// `NVML_GPM_METRIC_SM_OCCUPANCY` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_OCCUPANCY")]
    pub const SM_OCCUPANCY: Self = Self(3);
    /// `NVML_GPM_METRIC_INTEGER_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_INTEGER_UTIL")]
    pub const INTEGER_UTIL: Self = Self(4);
    /// `NVML_GPM_METRIC_ANY_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_ANY_TENSOR_UTIL")]
    pub const ANY_TENSOR_UTIL: Self = Self(5);
    /// `NVML_GPM_METRIC_DFMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DFMA_TENSOR_UTIL")]
    pub const DFMA_TENSOR_UTIL: Self = Self(6);
    /// `NVML_GPM_METRIC_HMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_HMMA_TENSOR_UTIL")]
    pub const HMMA_TENSOR_UTIL: Self = Self(7);
    /// `NVML_GPM_METRIC_DMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DMMA_TENSOR_UTIL")]
    pub const DMMA_TENSOR_UTIL: Self = Self(8);
    /// `NVML_GPM_METRIC_IMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_IMMA_TENSOR_UTIL")]
    pub const IMMA_TENSOR_UTIL: Self = Self(9);
    /// `NVML_GPM_METRIC_DRAM_BW_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_BW_UTIL")]
    pub const DRAM_BW_UTIL: Self = Self(10);
    /// `NVML_GPM_METRIC_FP64_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP64_UTIL")]
    pub const FP64_UTIL: Self = Self(11);
    /// `NVML_GPM_METRIC_FP32_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP32_UTIL")]
    pub const FP32_UTIL: Self = Self(12);
    /// `NVML_GPM_METRIC_FP16_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP16_UTIL")]
    pub const FP16_UTIL: Self = Self(13);
    /// `NVML_GPM_METRIC_PCIE_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_TX_PER_SEC")]
    pub const PCIE_TX_PER_SEC: Self = Self(20);
    /// `NVML_GPM_METRIC_PCIE_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_RX_PER_SEC")]
    pub const PCIE_RX_PER_SEC: Self = Self(21);
    /// `NVML_GPM_METRIC_NVDEC_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_0_UTIL")]
    pub const NVDEC_0_UTIL: Self = Self(30);
    /// `NVML_GPM_METRIC_NVDEC_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_1_UTIL")]
    pub const NVDEC_1_UTIL: Self = Self(31);
    /// `NVML_GPM_METRIC_NVDEC_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_2_UTIL")]
    pub const NVDEC_2_UTIL: Self = Self(32);
    /// `NVML_GPM_METRIC_NVDEC_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_3_UTIL")]
    pub const NVDEC_3_UTIL: Self = Self(33);
    /// `NVML_GPM_METRIC_NVDEC_4_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_4_UTIL")]
    pub const NVDEC_4_UTIL: Self = Self(34);
    /// `NVML_GPM_METRIC_NVDEC_5_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_5_UTIL")]
    pub const NVDEC_5_UTIL: Self = Self(35);
    /// `NVML_GPM_METRIC_NVDEC_6_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_6_UTIL")]
    pub const NVDEC_6_UTIL: Self = Self(36);
    /// `NVML_GPM_METRIC_NVDEC_7_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_7_UTIL")]
    pub const NVDEC_7_UTIL: Self = Self(37);
    /// `NVML_GPM_METRIC_NVJPG_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_0_UTIL")]
    pub const NVJPG_0_UTIL: Self = Self(40);
    /// `NVML_GPM_METRIC_NVJPG_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_1_UTIL")]
    pub const NVJPG_1_UTIL: Self = Self(41);
    /// `NVML_GPM_METRIC_NVJPG_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_2_UTIL")]
    pub const NVJPG_2_UTIL: Self = Self(42);
    /// `NVML_GPM_METRIC_NVJPG_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_3_UTIL")]
    pub const NVJPG_3_UTIL: Self = Self(43);
    /// `NVML_GPM_METRIC_NVJPG_4_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_4_UTIL")]
    pub const NVJPG_4_UTIL: Self = Self(44);
    /// `NVML_GPM_METRIC_NVJPG_5_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_5_UTIL")]
    pub const NVJPG_5_UTIL: Self = Self(45);
    /// `NVML_GPM_METRIC_NVJPG_6_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_6_UTIL")]
    pub const NVJPG_6_UTIL: Self = Self(46);
    /// `NVML_GPM_METRIC_NVJPG_7_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_7_UTIL")]
    pub const NVJPG_7_UTIL: Self = Self(47);
    /// `NVML_GPM_METRIC_NVOFA_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVOFA_0_UTIL")]
    pub const NVOFA_0_UTIL: Self = Self(50);
    /// `NVML_GPM_METRIC_NVOFA_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVOFA_1_UTIL")]
    pub const NVOFA_1_UTIL: Self = Self(51);
    /// `NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC")]
    pub const NVLINK_TOTAL_RX_PER_SEC: Self = Self(60);
    /// `NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC")]
    pub const NVLINK_TOTAL_TX_PER_SEC: Self = Self(61);
    /// `NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC")]
    pub const NVLINK_L0_RX_PER_SEC: Self = Self(62);
    /// `NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC")]
    pub const NVLINK_L0_TX_PER_SEC: Self = Self(63);
    /// `NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC")]
    pub const NVLINK_L1_RX_PER_SEC: Self = Self(64);
    /// `NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC")]
    pub const NVLINK_L1_TX_PER_SEC: Self = Self(65);
    /// `NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC")]
    pub const NVLINK_L2_RX_PER_SEC: Self = Self(66);
    /// `NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC")]
    pub const NVLINK_L2_TX_PER_SEC: Self = Self(67);
    /// `NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC")]
    pub const NVLINK_L3_RX_PER_SEC: Self = Self(68);
    /// `NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC")]
    pub const NVLINK_L3_TX_PER_SEC: Self = Self(69);
    /// `NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC")]
    pub const NVLINK_L4_RX_PER_SEC: Self = Self(70);
    /// `NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC")]
    pub const NVLINK_L4_TX_PER_SEC: Self = Self(71);
    /// `NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC")]
    pub const NVLINK_L5_RX_PER_SEC: Self = Self(72);
    /// `NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC")]
    pub const NVLINK_L5_TX_PER_SEC: Self = Self(73);
    /// `NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC")]
    pub const NVLINK_L6_RX_PER_SEC: Self = Self(74);
    /// `NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC")]
    pub const NVLINK_L6_TX_PER_SEC: Self = Self(75);
    /// `NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC")]
    pub const NVLINK_L7_RX_PER_SEC: Self = Self(76);
    /// `NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC")]
    pub const NVLINK_L7_TX_PER_SEC: Self = Self(77);
    /// `NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC")]
    pub const NVLINK_L8_RX_PER_SEC: Self = Self(78);
    /// `NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC")]
    pub const NVLINK_L8_TX_PER_SEC: Self = Self(79);
    /// `NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC")]
    pub const NVLINK_L9_RX_PER_SEC: Self = Self(80);
    /// `NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC")]
    pub const NVLINK_L9_TX_PER_SEC: Self = Self(81);
    /// `NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC")]
    pub const NVLINK_L10_RX_PER_SEC: Self = Self(82);
    /// `NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC")]
    pub const NVLINK_L10_TX_PER_SEC: Self = Self(83);
    /// `NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC")]
    pub const NVLINK_L11_RX_PER_SEC: Self = Self(84);
    /// `NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC")]
    pub const NVLINK_L11_TX_PER_SEC: Self = Self(85);
    /// `NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC")]
    pub const NVLINK_L12_RX_PER_SEC: Self = Self(86);
    /// `NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC")]
    pub const NVLINK_L12_TX_PER_SEC: Self = Self(87);
    /// `NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC")]
    pub const NVLINK_L13_RX_PER_SEC: Self = Self(88);
    /// `NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC")]
    pub const NVLINK_L13_TX_PER_SEC: Self = Self(89);
    /// `NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC")]
    pub const NVLINK_L14_RX_PER_SEC: Self = Self(90);
    /// `NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC")]
    pub const NVLINK_L14_TX_PER_SEC: Self = Self(91);
    /// `NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC")]
    pub const NVLINK_L15_RX_PER_SEC: Self = Self(92);
    /// `NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC")]
    pub const NVLINK_L15_TX_PER_SEC: Self = Self(93);
    /// `NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC")]
    pub const NVLINK_L16_RX_PER_SEC: Self = Self(94);
    /// `NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC")]
    pub const NVLINK_L16_TX_PER_SEC: Self = Self(95);
    /// `NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC")]
    pub const NVLINK_L17_RX_PER_SEC: Self = Self(96);
    /// `NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC")]
    pub const NVLINK_L17_TX_PER_SEC: Self = Self(97);
    /// `NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC")]
    pub const C2C_TOTAL_TX_PER_SEC: Self = Self(100);
    /// `NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC")]
    pub const C2C_TOTAL_RX_PER_SEC: Self = Self(101);
    /// `NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC")]
    pub const C2C_DATA_TX_PER_SEC: Self = Self(102);
    /// `NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC")]
    pub const C2C_DATA_RX_PER_SEC: Self = Self(103);
    /// `NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK0_TOTAL_TX_PER_SEC: Self = Self(104);
    /// `NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK0_TOTAL_RX_PER_SEC: Self = Self(105);
    /// `NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC")]
    pub const C2C_LINK0_DATA_TX_PER_SEC: Self = Self(106);
    /// `NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC")]
    pub const C2C_LINK0_DATA_RX_PER_SEC: Self = Self(107);
    /// `NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK1_TOTAL_TX_PER_SEC: Self = Self(108);
    /// `NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK1_TOTAL_RX_PER_SEC: Self = Self(109);
    /// `NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC")]
    pub const C2C_LINK1_DATA_TX_PER_SEC: Self = Self(110);
    /// `NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC")]
    pub const C2C_LINK1_DATA_RX_PER_SEC: Self = Self(111);
    /// `NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK2_TOTAL_TX_PER_SEC: Self = Self(112);
    /// `NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK2_TOTAL_RX_PER_SEC: Self = Self(113);
    /// `NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC")]
    pub const C2C_LINK2_DATA_TX_PER_SEC: Self = Self(114);
    /// `NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC")]
    pub const C2C_LINK2_DATA_RX_PER_SEC: Self = Self(115);
    /// `NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK3_TOTAL_TX_PER_SEC: Self = Self(116);
    /// `NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK3_TOTAL_RX_PER_SEC: Self = Self(117);
    /// `NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC")]
    pub const C2C_LINK3_DATA_TX_PER_SEC: Self = Self(118);
    /// `NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC")]
    pub const C2C_LINK3_DATA_RX_PER_SEC: Self = Self(119);
    /// `NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK4_TOTAL_TX_PER_SEC: Self = Self(120);
    /// `NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK4_TOTAL_RX_PER_SEC: Self = Self(121);
    /// `NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC")]
    pub const C2C_LINK4_DATA_TX_PER_SEC: Self = Self(122);
    /// `NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC")]
    pub const C2C_LINK4_DATA_RX_PER_SEC: Self = Self(123);
    /// `NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK5_TOTAL_TX_PER_SEC: Self = Self(124);
    /// `NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK5_TOTAL_RX_PER_SEC: Self = Self(125);
    /// `NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC")]
    pub const C2C_LINK5_DATA_TX_PER_SEC: Self = Self(126);
    /// `NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC")]
    pub const C2C_LINK5_DATA_RX_PER_SEC: Self = Self(127);
    /// `NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK6_TOTAL_TX_PER_SEC: Self = Self(128);
    /// `NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK6_TOTAL_RX_PER_SEC: Self = Self(129);
    /// `NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC")]
    pub const C2C_LINK6_DATA_TX_PER_SEC: Self = Self(130);
    /// `NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC")]
    pub const C2C_LINK6_DATA_RX_PER_SEC: Self = Self(131);
    /// `NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK7_TOTAL_TX_PER_SEC: Self = Self(132);
    /// `NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK7_TOTAL_RX_PER_SEC: Self = Self(133);
    /// `NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC")]
    pub const C2C_LINK7_DATA_TX_PER_SEC: Self = Self(134);
    /// `NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC")]
    pub const C2C_LINK7_DATA_RX_PER_SEC: Self = Self(135);
    /// `NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK8_TOTAL_TX_PER_SEC: Self = Self(136);
    /// `NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK8_TOTAL_RX_PER_SEC: Self = Self(137);
    /// `NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC")]
    pub const C2C_LINK8_DATA_TX_PER_SEC: Self = Self(138);
    /// `NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC")]
    pub const C2C_LINK8_DATA_RX_PER_SEC: Self = Self(139);
    /// `NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK9_TOTAL_TX_PER_SEC: Self = Self(140);
    /// `NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK9_TOTAL_RX_PER_SEC: Self = Self(141);
    /// `NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC")]
    pub const C2C_LINK9_DATA_TX_PER_SEC: Self = Self(142);
    /// `NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC")]
    pub const C2C_LINK9_DATA_RX_PER_SEC: Self = Self(143);
    /// `NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK10_TOTAL_TX_PER_SEC: Self = Self(144);
    /// `NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK10_TOTAL_RX_PER_SEC: Self = Self(145);
    /// `NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC")]
    pub const C2C_LINK10_DATA_TX_PER_SEC: Self = Self(146);
    /// `NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC")]
    pub const C2C_LINK10_DATA_RX_PER_SEC: Self = Self(147);
    /// `NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK11_TOTAL_TX_PER_SEC: Self = Self(148);
    /// `NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK11_TOTAL_RX_PER_SEC: Self = Self(149);
    /// `NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC")]
    pub const C2C_LINK11_DATA_TX_PER_SEC: Self = Self(150);
    /// `NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC")]
    pub const C2C_LINK11_DATA_RX_PER_SEC: Self = Self(151);
    /// `NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK12_TOTAL_TX_PER_SEC: Self = Self(152);
    /// `NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK12_TOTAL_RX_PER_SEC: Self = Self(153);
    /// `NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC")]
    pub const C2C_LINK12_DATA_TX_PER_SEC: Self = Self(154);
    /// `NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC")]
    pub const C2C_LINK12_DATA_RX_PER_SEC: Self = Self(155);
    /// `NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK13_TOTAL_TX_PER_SEC: Self = Self(156);
    /// `NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK13_TOTAL_RX_PER_SEC: Self = Self(157);
    /// `NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC")]
    pub const C2C_LINK13_DATA_TX_PER_SEC: Self = Self(158);
    /// `NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC")]
    pub const C2C_LINK13_DATA_RX_PER_SEC: Self = Self(159);
    /// `NVML_GPM_METRIC_HOSTMEM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_HOSTMEM_CACHE_HIT")]
    pub const HOSTMEM_CACHE_HIT: Self = Self(160);
    /// `NVML_GPM_METRIC_HOSTMEM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_HOSTMEM_CACHE_MISS")]
    pub const HOSTMEM_CACHE_MISS: Self = Self(161);
    /// `NVML_GPM_METRIC_PEERMEM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_PEERMEM_CACHE_HIT")]
    pub const PEERMEM_CACHE_HIT: Self = Self(162);
    /// `NVML_GPM_METRIC_PEERMEM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_PEERMEM_CACHE_MISS")]
    pub const PEERMEM_CACHE_MISS: Self = Self(163);
    /// `NVML_GPM_METRIC_DRAM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_CACHE_HIT")]
    pub const DRAM_CACHE_HIT: Self = Self(164);
    /// `NVML_GPM_METRIC_DRAM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_CACHE_MISS")]
    pub const DRAM_CACHE_MISS: Self = Self(165);
    /// `NVML_GPM_METRIC_NVENC_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_0_UTIL")]
    pub const NVENC_0_UTIL: Self = Self(166);
    /// `NVML_GPM_METRIC_NVENC_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_1_UTIL")]
    pub const NVENC_1_UTIL: Self = Self(167);
    /// `NVML_GPM_METRIC_NVENC_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_2_UTIL")]
    pub const NVENC_2_UTIL: Self = Self(168);
    /// `NVML_GPM_METRIC_NVENC_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_3_UTIL")]
    pub const NVENC_3_UTIL: Self = Self(169);
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED")]
    pub const GR0_CTXSW_CYCLES_ELAPSED: Self = Self(170);
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE")]
    pub const GR0_CTXSW_CYCLES_ACTIVE: Self = Self(171);
    /// `NVML_GPM_METRIC_GR0_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_REQUESTS")]
    pub const GR0_CTXSW_REQUESTS: Self = Self(172);
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ")]
    pub const GR0_CTXSW_CYCLES_PER_REQ: Self = Self(173);
    /// `NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT")]
    pub const GR0_CTXSW_ACTIVE_PCT: Self = Self(174);
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED")]
    pub const GR1_CTXSW_CYCLES_ELAPSED: Self = Self(175);
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE")]
    pub const GR1_CTXSW_CYCLES_ACTIVE: Self = Self(176);
    /// `NVML_GPM_METRIC_GR1_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_REQUESTS")]
    pub const GR1_CTXSW_REQUESTS: Self = Self(177);
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ")]
    pub const GR1_CTXSW_CYCLES_PER_REQ: Self = Self(178);
    /// `NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT")]
    pub const GR1_CTXSW_ACTIVE_PCT: Self = Self(179);
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED")]
    pub const GR2_CTXSW_CYCLES_ELAPSED: Self = Self(180);
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE")]
    pub const GR2_CTXSW_CYCLES_ACTIVE: Self = Self(181);
    /// `NVML_GPM_METRIC_GR2_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_REQUESTS")]
    pub const GR2_CTXSW_REQUESTS: Self = Self(182);
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ")]
    pub const GR2_CTXSW_CYCLES_PER_REQ: Self = Self(183);
    /// `NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT")]
    pub const GR2_CTXSW_ACTIVE_PCT: Self = Self(184);
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED")]
    pub const GR3_CTXSW_CYCLES_ELAPSED: Self = Self(185);
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE")]
    pub const GR3_CTXSW_CYCLES_ACTIVE: Self = Self(186);
    /// `NVML_GPM_METRIC_GR3_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_REQUESTS")]
    pub const GR3_CTXSW_REQUESTS: Self = Self(187);
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ")]
    pub const GR3_CTXSW_CYCLES_PER_REQ: Self = Self(188);
    /// `NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT")]
    pub const GR3_CTXSW_ACTIVE_PCT: Self = Self(189);
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED")]
    pub const GR4_CTXSW_CYCLES_ELAPSED: Self = Self(190);
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE")]
    pub const GR4_CTXSW_CYCLES_ACTIVE: Self = Self(191);
    /// `NVML_GPM_METRIC_GR4_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_REQUESTS")]
    pub const GR4_CTXSW_REQUESTS: Self = Self(192);
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ")]
    pub const GR4_CTXSW_CYCLES_PER_REQ: Self = Self(193);
    /// `NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT")]
    pub const GR4_CTXSW_ACTIVE_PCT: Self = Self(194);
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED")]
    pub const GR5_CTXSW_CYCLES_ELAPSED: Self = Self(195);
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE")]
    pub const GR5_CTXSW_CYCLES_ACTIVE: Self = Self(196);
    /// `NVML_GPM_METRIC_GR5_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_REQUESTS")]
    pub const GR5_CTXSW_REQUESTS: Self = Self(197);
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ")]
    pub const GR5_CTXSW_CYCLES_PER_REQ: Self = Self(198);
    /// `NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT")]
    pub const GR5_CTXSW_ACTIVE_PCT: Self = Self(199);
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED")]
    pub const GR6_CTXSW_CYCLES_ELAPSED: Self = Self(200);
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE")]
    pub const GR6_CTXSW_CYCLES_ACTIVE: Self = Self(201);
    /// `NVML_GPM_METRIC_GR6_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_REQUESTS")]
    pub const GR6_CTXSW_REQUESTS: Self = Self(202);
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ")]
    pub const GR6_CTXSW_CYCLES_PER_REQ: Self = Self(203);
    /// `NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT")]
    pub const GR6_CTXSW_ACTIVE_PCT: Self = Self(204);
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED")]
    pub const GR7_CTXSW_CYCLES_ELAPSED: Self = Self(205);
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE")]
    pub const GR7_CTXSW_CYCLES_ACTIVE: Self = Self(206);
    /// `NVML_GPM_METRIC_GR7_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_REQUESTS")]
    pub const GR7_CTXSW_REQUESTS: Self = Self(207);
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ")]
    pub const GR7_CTXSW_CYCLES_PER_REQ: Self = Self(208);
    /// `NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT")]
    pub const GR7_CTXSW_ACTIVE_PCT: Self = Self(209);
    /// `NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC")]
    pub const NVLINK_L18_RX_PER_SEC: Self = Self(212);
    /// `NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC")]
    pub const NVLINK_L18_TX_PER_SEC: Self = Self(213);
    /// `NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC")]
    pub const NVLINK_L19_RX_PER_SEC: Self = Self(214);
    /// `NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC")]
    pub const NVLINK_L19_TX_PER_SEC: Self = Self(215);
    /// `NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC")]
    pub const NVLINK_L20_RX_PER_SEC: Self = Self(216);
    /// `NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC")]
    pub const NVLINK_L20_TX_PER_SEC: Self = Self(217);
    /// `NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC")]
    pub const NVLINK_L21_RX_PER_SEC: Self = Self(218);
    /// `NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC")]
    pub const NVLINK_L21_TX_PER_SEC: Self = Self(219);
    /// `NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC")]
    pub const NVLINK_L22_RX_PER_SEC: Self = Self(220);
    /// `NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC")]
    pub const NVLINK_L22_TX_PER_SEC: Self = Self(221);
    /// `NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC")]
    pub const NVLINK_L23_RX_PER_SEC: Self = Self(222);
    /// `NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC")]
    pub const NVLINK_L23_TX_PER_SEC: Self = Self(223);
    /// `NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC")]
    pub const NVLINK_L24_RX_PER_SEC: Self = Self(224);
    /// `NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC")]
    pub const NVLINK_L24_TX_PER_SEC: Self = Self(225);
    /// `NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC")]
    pub const NVLINK_L25_RX_PER_SEC: Self = Self(226);
    /// `NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC")]
    pub const NVLINK_L25_TX_PER_SEC: Self = Self(227);
    /// `NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC")]
    pub const NVLINK_L26_RX_PER_SEC: Self = Self(228);
    /// `NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC")]
    pub const NVLINK_L26_TX_PER_SEC: Self = Self(229);
    /// `NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC")]
    pub const NVLINK_L27_RX_PER_SEC: Self = Self(230);
    /// `NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC")]
    pub const NVLINK_L27_TX_PER_SEC: Self = Self(231);
    /// `NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC")]
    pub const NVLINK_L28_RX_PER_SEC: Self = Self(232);
    /// `NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC")]
    pub const NVLINK_L28_TX_PER_SEC: Self = Self(233);
    /// `NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC")]
    pub const NVLINK_L29_RX_PER_SEC: Self = Self(234);
    /// `NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC")]
    pub const NVLINK_L29_TX_PER_SEC: Self = Self(235);
    /// `NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC")]
    pub const NVLINK_L30_RX_PER_SEC: Self = Self(236);
    /// `NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC")]
    pub const NVLINK_L30_TX_PER_SEC: Self = Self(237);
    /// `NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC")]
    pub const NVLINK_L31_RX_PER_SEC: Self = Self(238);
    /// `NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC")]
    pub const NVLINK_L31_TX_PER_SEC: Self = Self(239);
    /// `NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC")]
    pub const NVLINK_L32_RX_PER_SEC: Self = Self(240);
    /// `NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC")]
    pub const NVLINK_L32_TX_PER_SEC: Self = Self(241);
    /// `NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC")]
    pub const NVLINK_L33_RX_PER_SEC: Self = Self(242);
    /// `NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC")]
    pub const NVLINK_L33_TX_PER_SEC: Self = Self(243);
    /// `NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC")]
    pub const NVLINK_L34_RX_PER_SEC: Self = Self(244);
    /// `NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC")]
    pub const NVLINK_L34_TX_PER_SEC: Self = Self(245);
    /// `NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC")]
    pub const NVLINK_L35_RX_PER_SEC: Self = Self(246);
    /// `NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC")]
    pub const NVLINK_L35_TX_PER_SEC: Self = Self(247);
    /// `NVML_GPM_METRIC_SM_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_CYCLES_ELAPSED")]
    pub const SM_CYCLES_ELAPSED: Self = Self(248);
    /// `NVML_GPM_METRIC_SM_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_CYCLES_ACTIVE")]
    pub const SM_CYCLES_ACTIVE: Self = Self(249);
    /// `NVML_GPM_METRIC_MMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_MMA_CYCLES_ACTIVE")]
    pub const MMA_CYCLES_ACTIVE: Self = Self(250);
    /// `NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE")]
    pub const DMMA_CYCLES_ACTIVE: Self = Self(251);
    /// `NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE")]
    pub const HMMA_CYCLES_ACTIVE: Self = Self(252);
    /// `NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE")]
    pub const IMMA_CYCLES_ACTIVE: Self = Self(253);
    /// `NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE")]
    pub const DFMA_CYCLES_ACTIVE: Self = Self(254);
    /// `NVML_GPM_METRIC_PCIE_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_TX")]
    pub const PCIE_TX: Self = Self(255);
    /// `NVML_GPM_METRIC_PCIE_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_RX")]
    pub const PCIE_RX: Self = Self(256);
    /// `NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE")]
    pub const INTEGER_CYCLES_ACTIVE: Self = Self(257);
    /// `NVML_GPM_METRIC_FP64_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP64_CYCLES_ACTIVE")]
    pub const FP64_CYCLES_ACTIVE: Self = Self(258);
    /// `NVML_GPM_METRIC_FP32_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP32_CYCLES_ACTIVE")]
    pub const FP32_CYCLES_ACTIVE: Self = Self(259);
    /// `NVML_GPM_METRIC_FP16_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP16_CYCLES_ACTIVE")]
    pub const FP16_CYCLES_ACTIVE: Self = Self(260);
    /// `NVML_GPM_METRIC_NVLINK_L0_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_RX")]
    pub const NVLINK_L0_RX: Self = Self(261);
    /// `NVML_GPM_METRIC_NVLINK_L0_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_TX")]
    pub const NVLINK_L0_TX: Self = Self(262);
    /// `NVML_GPM_METRIC_NVLINK_L1_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_RX")]
    pub const NVLINK_L1_RX: Self = Self(263);
    /// `NVML_GPM_METRIC_NVLINK_L1_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_TX")]
    pub const NVLINK_L1_TX: Self = Self(264);
    /// `NVML_GPM_METRIC_NVLINK_L2_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_RX")]
    pub const NVLINK_L2_RX: Self = Self(265);
    /// `NVML_GPM_METRIC_NVLINK_L2_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_TX")]
    pub const NVLINK_L2_TX: Self = Self(266);
    /// `NVML_GPM_METRIC_NVLINK_L3_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_RX")]
    pub const NVLINK_L3_RX: Self = Self(267);
    /// `NVML_GPM_METRIC_NVLINK_L3_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_TX")]
    pub const NVLINK_L3_TX: Self = Self(268);
    /// `NVML_GPM_METRIC_NVLINK_L4_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_RX")]
    pub const NVLINK_L4_RX: Self = Self(269);
    /// `NVML_GPM_METRIC_NVLINK_L4_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_TX")]
    pub const NVLINK_L4_TX: Self = Self(270);
    /// `NVML_GPM_METRIC_NVLINK_L5_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_RX")]
    pub const NVLINK_L5_RX: Self = Self(271);
    /// `NVML_GPM_METRIC_NVLINK_L5_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_TX")]
    pub const NVLINK_L5_TX: Self = Self(272);
    /// `NVML_GPM_METRIC_NVLINK_L6_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_RX")]
    pub const NVLINK_L6_RX: Self = Self(273);
    /// `NVML_GPM_METRIC_NVLINK_L6_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_TX")]
    pub const NVLINK_L6_TX: Self = Self(274);
    /// `NVML_GPM_METRIC_NVLINK_L7_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_RX")]
    pub const NVLINK_L7_RX: Self = Self(275);
    /// `NVML_GPM_METRIC_NVLINK_L7_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_TX")]
    pub const NVLINK_L7_TX: Self = Self(276);
    /// `NVML_GPM_METRIC_NVLINK_L8_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_RX")]
    pub const NVLINK_L8_RX: Self = Self(277);
    /// `NVML_GPM_METRIC_NVLINK_L8_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_TX")]
    pub const NVLINK_L8_TX: Self = Self(278);
    /// `NVML_GPM_METRIC_NVLINK_L9_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_RX")]
    pub const NVLINK_L9_RX: Self = Self(279);
    /// `NVML_GPM_METRIC_NVLINK_L9_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_TX")]
    pub const NVLINK_L9_TX: Self = Self(280);
    /// `NVML_GPM_METRIC_NVLINK_L10_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_RX")]
    pub const NVLINK_L10_RX: Self = Self(281);
    /// `NVML_GPM_METRIC_NVLINK_L10_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_TX")]
    pub const NVLINK_L10_TX: Self = Self(282);
    /// `NVML_GPM_METRIC_NVLINK_L11_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_RX")]
    pub const NVLINK_L11_RX: Self = Self(283);
    /// `NVML_GPM_METRIC_NVLINK_L11_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_TX")]
    pub const NVLINK_L11_TX: Self = Self(284);
    /// `NVML_GPM_METRIC_NVLINK_L12_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_RX")]
    pub const NVLINK_L12_RX: Self = Self(285);
    /// `NVML_GPM_METRIC_NVLINK_L12_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_TX")]
    pub const NVLINK_L12_TX: Self = Self(286);
    /// `NVML_GPM_METRIC_NVLINK_L13_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_RX")]
    pub const NVLINK_L13_RX: Self = Self(287);
    /// `NVML_GPM_METRIC_NVLINK_L13_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_TX")]
    pub const NVLINK_L13_TX: Self = Self(288);
    /// `NVML_GPM_METRIC_NVLINK_L14_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_RX")]
    pub const NVLINK_L14_RX: Self = Self(289);
    /// `NVML_GPM_METRIC_NVLINK_L14_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_TX")]
    pub const NVLINK_L14_TX: Self = Self(290);
    /// `NVML_GPM_METRIC_NVLINK_L15_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_RX")]
    pub const NVLINK_L15_RX: Self = Self(291);
    /// `NVML_GPM_METRIC_NVLINK_L15_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_TX")]
    pub const NVLINK_L15_TX: Self = Self(292);
    /// `NVML_GPM_METRIC_NVLINK_L16_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_RX")]
    pub const NVLINK_L16_RX: Self = Self(293);
    /// `NVML_GPM_METRIC_NVLINK_L16_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_TX")]
    pub const NVLINK_L16_TX: Self = Self(294);
    /// `NVML_GPM_METRIC_NVLINK_L17_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_RX")]
    pub const NVLINK_L17_RX: Self = Self(295);
    /// `NVML_GPM_METRIC_NVLINK_L17_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_TX")]
    pub const NVLINK_L17_TX: Self = Self(296);
    /// `NVML_GPM_METRIC_NVLINK_L18_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_RX")]
    pub const NVLINK_L18_RX: Self = Self(297);
    /// `NVML_GPM_METRIC_NVLINK_L18_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_TX")]
    pub const NVLINK_L18_TX: Self = Self(298);
    /// `NVML_GPM_METRIC_NVLINK_L19_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_RX")]
    pub const NVLINK_L19_RX: Self = Self(299);
    /// `NVML_GPM_METRIC_NVLINK_L19_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_TX")]
    pub const NVLINK_L19_TX: Self = Self(300);
    /// `NVML_GPM_METRIC_NVLINK_L20_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_RX")]
    pub const NVLINK_L20_RX: Self = Self(301);
    /// `NVML_GPM_METRIC_NVLINK_L20_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_TX")]
    pub const NVLINK_L20_TX: Self = Self(302);
    /// `NVML_GPM_METRIC_NVLINK_L21_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_RX")]
    pub const NVLINK_L21_RX: Self = Self(303);
    /// `NVML_GPM_METRIC_NVLINK_L21_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_TX")]
    pub const NVLINK_L21_TX: Self = Self(304);
    /// `NVML_GPM_METRIC_NVLINK_L22_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_RX")]
    pub const NVLINK_L22_RX: Self = Self(305);
    /// `NVML_GPM_METRIC_NVLINK_L22_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_TX")]
    pub const NVLINK_L22_TX: Self = Self(306);
    /// `NVML_GPM_METRIC_NVLINK_L23_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_RX")]
    pub const NVLINK_L23_RX: Self = Self(307);
    /// `NVML_GPM_METRIC_NVLINK_L23_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_TX")]
    pub const NVLINK_L23_TX: Self = Self(308);
    /// `NVML_GPM_METRIC_NVLINK_L24_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_RX")]
    pub const NVLINK_L24_RX: Self = Self(309);
    /// `NVML_GPM_METRIC_NVLINK_L24_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_TX")]
    pub const NVLINK_L24_TX: Self = Self(310);
    /// `NVML_GPM_METRIC_NVLINK_L25_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_RX")]
    pub const NVLINK_L25_RX: Self = Self(311);
    /// `NVML_GPM_METRIC_NVLINK_L25_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_TX")]
    pub const NVLINK_L25_TX: Self = Self(312);
    /// `NVML_GPM_METRIC_NVLINK_L26_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_RX")]
    pub const NVLINK_L26_RX: Self = Self(313);
    /// `NVML_GPM_METRIC_NVLINK_L26_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_TX")]
    pub const NVLINK_L26_TX: Self = Self(314);
    /// `NVML_GPM_METRIC_NVLINK_L27_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_RX")]
    pub const NVLINK_L27_RX: Self = Self(315);
    /// `NVML_GPM_METRIC_NVLINK_L27_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_TX")]
    pub const NVLINK_L27_TX: Self = Self(316);
    /// `NVML_GPM_METRIC_NVLINK_L28_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_RX")]
    pub const NVLINK_L28_RX: Self = Self(317);
    /// `NVML_GPM_METRIC_NVLINK_L28_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_TX")]
    pub const NVLINK_L28_TX: Self = Self(318);
    /// `NVML_GPM_METRIC_NVLINK_L29_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_RX")]
    pub const NVLINK_L29_RX: Self = Self(319);
    /// `NVML_GPM_METRIC_NVLINK_L29_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_TX")]
    pub const NVLINK_L29_TX: Self = Self(320);
    /// `NVML_GPM_METRIC_NVLINK_L30_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_RX")]
    pub const NVLINK_L30_RX: Self = Self(321);
    /// `NVML_GPM_METRIC_NVLINK_L30_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_TX")]
    pub const NVLINK_L30_TX: Self = Self(322);
    /// `NVML_GPM_METRIC_NVLINK_L31_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_RX")]
    pub const NVLINK_L31_RX: Self = Self(323);
    /// `NVML_GPM_METRIC_NVLINK_L31_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_TX")]
    pub const NVLINK_L31_TX: Self = Self(324);
    /// `NVML_GPM_METRIC_NVLINK_L32_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_RX")]
    pub const NVLINK_L32_RX: Self = Self(325);
    /// `NVML_GPM_METRIC_NVLINK_L32_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_TX")]
    pub const NVLINK_L32_TX: Self = Self(326);
    /// `NVML_GPM_METRIC_NVLINK_L33_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_RX")]
    pub const NVLINK_L33_RX: Self = Self(327);
    /// `NVML_GPM_METRIC_NVLINK_L33_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_TX")]
    pub const NVLINK_L33_TX: Self = Self(328);
    /// `NVML_GPM_METRIC_NVLINK_L34_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_RX")]
    pub const NVLINK_L34_RX: Self = Self(329);
    /// `NVML_GPM_METRIC_NVLINK_L34_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_TX")]
    pub const NVLINK_L34_TX: Self = Self(330);
    /// `NVML_GPM_METRIC_NVLINK_L35_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_RX")]
    pub const NVLINK_L35_RX: Self = Self(331);
    /// `NVML_GPM_METRIC_NVLINK_L35_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_TX")]
    pub const NVLINK_L35_TX: Self = Self(332);
    /// `NVML_GPM_METRIC_NVLINK_L36_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_RX")]
    pub const NVLINK_L36_RX: Self = Self(333);
    /// `NVML_GPM_METRIC_NVLINK_L36_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_TX")]
    pub const NVLINK_L36_TX: Self = Self(334);
    /// `NVML_GPM_METRIC_NVLINK_L37_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_RX")]
    pub const NVLINK_L37_RX: Self = Self(335);
    /// `NVML_GPM_METRIC_NVLINK_L37_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_TX")]
    pub const NVLINK_L37_TX: Self = Self(336);
    /// `NVML_GPM_METRIC_NVLINK_L38_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_RX")]
    pub const NVLINK_L38_RX: Self = Self(337);
    /// `NVML_GPM_METRIC_NVLINK_L38_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_TX")]
    pub const NVLINK_L38_TX: Self = Self(338);
    /// `NVML_GPM_METRIC_NVLINK_L39_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_RX")]
    pub const NVLINK_L39_RX: Self = Self(339);
    /// `NVML_GPM_METRIC_NVLINK_L39_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_TX")]
    pub const NVLINK_L39_TX: Self = Self(340);
    /// `NVML_GPM_METRIC_NVLINK_L40_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_RX")]
    pub const NVLINK_L40_RX: Self = Self(341);
    /// `NVML_GPM_METRIC_NVLINK_L40_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_TX")]
    pub const NVLINK_L40_TX: Self = Self(342);
    /// `NVML_GPM_METRIC_NVLINK_L41_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_RX")]
    pub const NVLINK_L41_RX: Self = Self(343);
    /// `NVML_GPM_METRIC_NVLINK_L41_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_TX")]
    pub const NVLINK_L41_TX: Self = Self(344);
    /// `NVML_GPM_METRIC_NVLINK_L42_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_RX")]
    pub const NVLINK_L42_RX: Self = Self(345);
    /// `NVML_GPM_METRIC_NVLINK_L42_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_TX")]
    pub const NVLINK_L42_TX: Self = Self(346);
    /// `NVML_GPM_METRIC_NVLINK_L43_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_RX")]
    pub const NVLINK_L43_RX: Self = Self(347);
    /// `NVML_GPM_METRIC_NVLINK_L43_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_TX")]
    pub const NVLINK_L43_TX: Self = Self(348);
    /// `NVML_GPM_METRIC_NVLINK_L44_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_RX")]
    pub const NVLINK_L44_RX: Self = Self(349);
    /// `NVML_GPM_METRIC_NVLINK_L44_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_TX")]
    pub const NVLINK_L44_TX: Self = Self(350);
    /// `NVML_GPM_METRIC_NVLINK_L45_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_RX")]
    pub const NVLINK_L45_RX: Self = Self(351);
    /// `NVML_GPM_METRIC_NVLINK_L45_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_TX")]
    pub const NVLINK_L45_TX: Self = Self(352);
    /// `NVML_GPM_METRIC_NVLINK_L46_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_RX")]
    pub const NVLINK_L46_RX: Self = Self(353);
    /// `NVML_GPM_METRIC_NVLINK_L46_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_TX")]
    pub const NVLINK_L46_TX: Self = Self(354);
    /// `NVML_GPM_METRIC_NVLINK_L47_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_RX")]
    pub const NVLINK_L47_RX: Self = Self(355);
    /// `NVML_GPM_METRIC_NVLINK_L47_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_TX")]
    pub const NVLINK_L47_TX: Self = Self(356);
    /// `NVML_GPM_METRIC_NVLINK_L48_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_RX")]
    pub const NVLINK_L48_RX: Self = Self(357);
    /// `NVML_GPM_METRIC_NVLINK_L48_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_TX")]
    pub const NVLINK_L48_TX: Self = Self(358);
    /// `NVML_GPM_METRIC_NVLINK_L49_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_RX")]
    pub const NVLINK_L49_RX: Self = Self(359);
    /// `NVML_GPM_METRIC_NVLINK_L49_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_TX")]
    pub const NVLINK_L49_TX: Self = Self(360);
    /// `NVML_GPM_METRIC_NVLINK_L50_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_RX")]
    pub const NVLINK_L50_RX: Self = Self(361);
    /// `NVML_GPM_METRIC_NVLINK_L50_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_TX")]
    pub const NVLINK_L50_TX: Self = Self(362);
    /// `NVML_GPM_METRIC_NVLINK_L51_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_RX")]
    pub const NVLINK_L51_RX: Self = Self(363);
    /// `NVML_GPM_METRIC_NVLINK_L51_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_TX")]
    pub const NVLINK_L51_TX: Self = Self(364);
    /// `NVML_GPM_METRIC_NVLINK_L52_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_RX")]
    pub const NVLINK_L52_RX: Self = Self(365);
    /// `NVML_GPM_METRIC_NVLINK_L52_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_TX")]
    pub const NVLINK_L52_TX: Self = Self(366);
    /// `NVML_GPM_METRIC_NVLINK_L53_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_RX")]
    pub const NVLINK_L53_RX: Self = Self(367);
    /// `NVML_GPM_METRIC_NVLINK_L53_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_TX")]
    pub const NVLINK_L53_TX: Self = Self(368);
    /// `NVML_GPM_METRIC_NVLINK_L54_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_RX")]
    pub const NVLINK_L54_RX: Self = Self(369);
    /// `NVML_GPM_METRIC_NVLINK_L54_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_TX")]
    pub const NVLINK_L54_TX: Self = Self(370);
    /// `NVML_GPM_METRIC_NVLINK_L55_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_RX")]
    pub const NVLINK_L55_RX: Self = Self(371);
    /// `NVML_GPM_METRIC_NVLINK_L55_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_TX")]
    pub const NVLINK_L55_TX: Self = Self(372);
    /// `NVML_GPM_METRIC_NVLINK_L56_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_RX")]
    pub const NVLINK_L56_RX: Self = Self(373);
    /// `NVML_GPM_METRIC_NVLINK_L56_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_TX")]
    pub const NVLINK_L56_TX: Self = Self(374);
    /// `NVML_GPM_METRIC_NVLINK_L57_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_RX")]
    pub const NVLINK_L57_RX: Self = Self(375);
    /// `NVML_GPM_METRIC_NVLINK_L57_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_TX")]
    pub const NVLINK_L57_TX: Self = Self(376);
    /// `NVML_GPM_METRIC_NVLINK_L58_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_RX")]
    pub const NVLINK_L58_RX: Self = Self(377);
    /// `NVML_GPM_METRIC_NVLINK_L58_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_TX")]
    pub const NVLINK_L58_TX: Self = Self(378);
    /// `NVML_GPM_METRIC_NVLINK_L59_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_RX")]
    pub const NVLINK_L59_RX: Self = Self(379);
    /// `NVML_GPM_METRIC_NVLINK_L59_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_TX")]
    pub const NVLINK_L59_TX: Self = Self(380);
    /// `NVML_GPM_METRIC_NVLINK_L60_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_RX")]
    pub const NVLINK_L60_RX: Self = Self(381);
    /// `NVML_GPM_METRIC_NVLINK_L60_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_TX")]
    pub const NVLINK_L60_TX: Self = Self(382);
    /// `NVML_GPM_METRIC_NVLINK_L61_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_RX")]
    pub const NVLINK_L61_RX: Self = Self(383);
    /// `NVML_GPM_METRIC_NVLINK_L61_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_TX")]
    pub const NVLINK_L61_TX: Self = Self(384);
    /// `NVML_GPM_METRIC_NVLINK_L62_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_RX")]
    pub const NVLINK_L62_RX: Self = Self(385);
    /// `NVML_GPM_METRIC_NVLINK_L62_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_TX")]
    pub const NVLINK_L62_TX: Self = Self(386);
    /// `NVML_GPM_METRIC_NVLINK_L63_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_RX")]
    pub const NVLINK_L63_RX: Self = Self(387);
    /// `NVML_GPM_METRIC_NVLINK_L63_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_TX")]
    pub const NVLINK_L63_TX: Self = Self(388);
    /// `NVML_GPM_METRIC_NVLINK_L64_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_RX")]
    pub const NVLINK_L64_RX: Self = Self(389);
    /// `NVML_GPM_METRIC_NVLINK_L64_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_TX")]
    pub const NVLINK_L64_TX: Self = Self(390);
    /// `NVML_GPM_METRIC_NVLINK_L65_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_RX")]
    pub const NVLINK_L65_RX: Self = Self(391);
    /// `NVML_GPM_METRIC_NVLINK_L65_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_TX")]
    pub const NVLINK_L65_TX: Self = Self(392);
    /// `NVML_GPM_METRIC_NVLINK_L66_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_RX")]
    pub const NVLINK_L66_RX: Self = Self(393);
    /// `NVML_GPM_METRIC_NVLINK_L66_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_TX")]
    pub const NVLINK_L66_TX: Self = Self(394);
    /// `NVML_GPM_METRIC_NVLINK_L67_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_RX")]
    pub const NVLINK_L67_RX: Self = Self(395);
    /// `NVML_GPM_METRIC_NVLINK_L67_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_TX")]
    pub const NVLINK_L67_TX: Self = Self(396);
    /// `NVML_GPM_METRIC_NVLINK_L68_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_RX")]
    pub const NVLINK_L68_RX: Self = Self(397);
    /// `NVML_GPM_METRIC_NVLINK_L68_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_TX")]
    pub const NVLINK_L68_TX: Self = Self(398);
    /// `NVML_GPM_METRIC_NVLINK_L69_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_RX")]
    pub const NVLINK_L69_RX: Self = Self(399);
    /// `NVML_GPM_METRIC_NVLINK_L69_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_TX")]
    pub const NVLINK_L69_TX: Self = Self(400);
    /// `NVML_GPM_METRIC_NVLINK_L70_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_RX")]
    pub const NVLINK_L70_RX: Self = Self(401);
    /// `NVML_GPM_METRIC_NVLINK_L70_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_TX")]
    pub const NVLINK_L70_TX: Self = Self(402);
    /// `NVML_GPM_METRIC_NVLINK_L71_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_RX")]
    pub const NVLINK_L71_RX: Self = Self(403);
    /// `NVML_GPM_METRIC_NVLINK_L71_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_TX")]
    pub const NVLINK_L71_TX: Self = Self(404);
    /// `NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC")]
    pub const NVLINK_L36_RX_PER_SEC: Self = Self(405);
    /// `NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC")]
    pub const NVLINK_L36_TX_PER_SEC: Self = Self(406);
    /// `NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC")]
    pub const NVLINK_L37_RX_PER_SEC: Self = Self(407);
    /// `NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC")]
    pub const NVLINK_L37_TX_PER_SEC: Self = Self(408);
    /// `NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC")]
    pub const NVLINK_L38_RX_PER_SEC: Self = Self(409);
    /// `NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC")]
    pub const NVLINK_L38_TX_PER_SEC: Self = Self(410);
    /// `NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC")]
    pub const NVLINK_L39_RX_PER_SEC: Self = Self(411);
    /// `NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC")]
    pub const NVLINK_L39_TX_PER_SEC: Self = Self(412);
    /// `NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC")]
    pub const NVLINK_L40_RX_PER_SEC: Self = Self(413);
    /// `NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC")]
    pub const NVLINK_L40_TX_PER_SEC: Self = Self(414);
    /// `NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC")]
    pub const NVLINK_L41_RX_PER_SEC: Self = Self(415);
    /// `NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC")]
    pub const NVLINK_L41_TX_PER_SEC: Self = Self(416);
    /// `NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC")]
    pub const NVLINK_L42_RX_PER_SEC: Self = Self(417);
    /// `NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC")]
    pub const NVLINK_L42_TX_PER_SEC: Self = Self(418);
    /// `NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC")]
    pub const NVLINK_L43_RX_PER_SEC: Self = Self(419);
    /// `NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC")]
    pub const NVLINK_L43_TX_PER_SEC: Self = Self(420);
    /// `NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC")]
    pub const NVLINK_L44_RX_PER_SEC: Self = Self(421);
    /// `NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC")]
    pub const NVLINK_L44_TX_PER_SEC: Self = Self(422);
    /// `NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC")]
    pub const NVLINK_L45_RX_PER_SEC: Self = Self(423);
    /// `NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC")]
    pub const NVLINK_L45_TX_PER_SEC: Self = Self(424);
    /// `NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC")]
    pub const NVLINK_L46_RX_PER_SEC: Self = Self(425);
    /// `NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC")]
    pub const NVLINK_L46_TX_PER_SEC: Self = Self(426);
    /// `NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC")]
    pub const NVLINK_L47_RX_PER_SEC: Self = Self(427);
    /// `NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC")]
    pub const NVLINK_L47_TX_PER_SEC: Self = Self(428);
    /// `NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC")]
    pub const NVLINK_L48_RX_PER_SEC: Self = Self(429);
    /// `NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC")]
    pub const NVLINK_L48_TX_PER_SEC: Self = Self(430);
    /// `NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC")]
    pub const NVLINK_L49_RX_PER_SEC: Self = Self(431);
    /// `NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC")]
    pub const NVLINK_L49_TX_PER_SEC: Self = Self(432);
    /// `NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC")]
    pub const NVLINK_L50_RX_PER_SEC: Self = Self(433);
    /// `NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC")]
    pub const NVLINK_L50_TX_PER_SEC: Self = Self(434);
    /// `NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC")]
    pub const NVLINK_L51_RX_PER_SEC: Self = Self(435);
    /// `NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC")]
    pub const NVLINK_L51_TX_PER_SEC: Self = Self(436);
    /// `NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC")]
    pub const NVLINK_L52_RX_PER_SEC: Self = Self(437);
    /// `NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC")]
    pub const NVLINK_L52_TX_PER_SEC: Self = Self(438);
    /// `NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC")]
    pub const NVLINK_L53_RX_PER_SEC: Self = Self(439);
    /// `NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC")]
    pub const NVLINK_L53_TX_PER_SEC: Self = Self(440);
    /// `NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC")]
    pub const NVLINK_L54_RX_PER_SEC: Self = Self(441);
    /// `NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC")]
    pub const NVLINK_L54_TX_PER_SEC: Self = Self(442);
    /// `NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC")]
    pub const NVLINK_L55_RX_PER_SEC: Self = Self(443);
    /// `NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC")]
    pub const NVLINK_L55_TX_PER_SEC: Self = Self(444);
    /// `NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC")]
    pub const NVLINK_L56_RX_PER_SEC: Self = Self(445);
    /// `NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC")]
    pub const NVLINK_L56_TX_PER_SEC: Self = Self(446);
    /// `NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC")]
    pub const NVLINK_L57_RX_PER_SEC: Self = Self(447);
    /// `NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC")]
    pub const NVLINK_L57_TX_PER_SEC: Self = Self(448);
    /// `NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC")]
    pub const NVLINK_L58_RX_PER_SEC: Self = Self(449);
    /// `NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC")]
    pub const NVLINK_L58_TX_PER_SEC: Self = Self(450);
    /// `NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC")]
    pub const NVLINK_L59_RX_PER_SEC: Self = Self(451);
    /// `NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC")]
    pub const NVLINK_L59_TX_PER_SEC: Self = Self(452);
    /// `NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC")]
    pub const NVLINK_L60_RX_PER_SEC: Self = Self(453);
    /// `NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC")]
    pub const NVLINK_L60_TX_PER_SEC: Self = Self(454);
    /// `NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC")]
    pub const NVLINK_L61_RX_PER_SEC: Self = Self(455);
    /// `NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC")]
    pub const NVLINK_L61_TX_PER_SEC: Self = Self(456);
    /// `NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC")]
    pub const NVLINK_L62_RX_PER_SEC: Self = Self(457);
    /// `NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC")]
    pub const NVLINK_L62_TX_PER_SEC: Self = Self(458);
    /// `NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC")]
    pub const NVLINK_L63_RX_PER_SEC: Self = Self(459);
    /// `NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC")]
    pub const NVLINK_L63_TX_PER_SEC: Self = Self(460);
    /// `NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC")]
    pub const NVLINK_L64_RX_PER_SEC: Self = Self(461);
    /// `NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC")]
    pub const NVLINK_L64_TX_PER_SEC: Self = Self(462);
    /// `NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC")]
    pub const NVLINK_L65_RX_PER_SEC: Self = Self(463);
    /// `NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC")]
    pub const NVLINK_L65_TX_PER_SEC: Self = Self(464);
    /// `NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC")]
    pub const NVLINK_L66_RX_PER_SEC: Self = Self(465);
    /// `NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC")]
    pub const NVLINK_L66_TX_PER_SEC: Self = Self(466);
    /// `NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC")]
    pub const NVLINK_L67_RX_PER_SEC: Self = Self(467);
    /// `NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC")]
    pub const NVLINK_L67_TX_PER_SEC: Self = Self(468);
    /// `NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC")]
    pub const NVLINK_L68_RX_PER_SEC: Self = Self(469);
    /// `NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC")]
    pub const NVLINK_L68_TX_PER_SEC: Self = Self(470);
    /// `NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC")]
    pub const NVLINK_L69_RX_PER_SEC: Self = Self(471);
    /// `NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC")]
    pub const NVLINK_L69_TX_PER_SEC: Self = Self(472);
    /// `NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC")]
    pub const NVLINK_L70_RX_PER_SEC: Self = Self(473);
    /// `NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC")]
    pub const NVLINK_L70_TX_PER_SEC: Self = Self(474);
    /// `NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC")]
    pub const NVLINK_L71_RX_PER_SEC: Self = Self(475);
    /// `NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC")]
    pub const NVLINK_L71_TX_PER_SEC: Self = Self(476);
    /// `NVML_GPM_METRIC_MAX` in C.
    #[doc(alias = "NVML_GPM_METRIC_MAX")]
    pub const MAX: Self = Self(477);
}
enumeration!(
    GpmMetricId, u32, [GRAPHICS_UTIL, SM_UTIL, SM_OCCUPANCY, INTEGER_UTIL,
    ANY_TENSOR_UTIL, DFMA_TENSOR_UTIL, HMMA_TENSOR_UTIL, DMMA_TENSOR_UTIL,
    IMMA_TENSOR_UTIL, DRAM_BW_UTIL, FP64_UTIL, FP32_UTIL, FP16_UTIL, PCIE_TX_PER_SEC,
    PCIE_RX_PER_SEC, NVDEC_0_UTIL, NVDEC_1_UTIL, NVDEC_2_UTIL, NVDEC_3_UTIL,
    NVDEC_4_UTIL, NVDEC_5_UTIL, NVDEC_6_UTIL, NVDEC_7_UTIL, NVJPG_0_UTIL, NVJPG_1_UTIL,
    NVJPG_2_UTIL, NVJPG_3_UTIL, NVJPG_4_UTIL, NVJPG_5_UTIL, NVJPG_6_UTIL, NVJPG_7_UTIL,
    NVOFA_0_UTIL, NVOFA_1_UTIL, NVLINK_TOTAL_RX_PER_SEC, NVLINK_TOTAL_TX_PER_SEC,
    NVLINK_L0_RX_PER_SEC, NVLINK_L0_TX_PER_SEC, NVLINK_L1_RX_PER_SEC,
    NVLINK_L1_TX_PER_SEC, NVLINK_L2_RX_PER_SEC, NVLINK_L2_TX_PER_SEC,
    NVLINK_L3_RX_PER_SEC, NVLINK_L3_TX_PER_SEC, NVLINK_L4_RX_PER_SEC,
    NVLINK_L4_TX_PER_SEC, NVLINK_L5_RX_PER_SEC, NVLINK_L5_TX_PER_SEC,
    NVLINK_L6_RX_PER_SEC, NVLINK_L6_TX_PER_SEC, NVLINK_L7_RX_PER_SEC,
    NVLINK_L7_TX_PER_SEC, NVLINK_L8_RX_PER_SEC, NVLINK_L8_TX_PER_SEC,
    NVLINK_L9_RX_PER_SEC, NVLINK_L9_TX_PER_SEC, NVLINK_L10_RX_PER_SEC,
    NVLINK_L10_TX_PER_SEC, NVLINK_L11_RX_PER_SEC, NVLINK_L11_TX_PER_SEC,
    NVLINK_L12_RX_PER_SEC, NVLINK_L12_TX_PER_SEC, NVLINK_L13_RX_PER_SEC,
    NVLINK_L13_TX_PER_SEC, NVLINK_L14_RX_PER_SEC, NVLINK_L14_TX_PER_SEC,
    NVLINK_L15_RX_PER_SEC, NVLINK_L15_TX_PER_SEC, NVLINK_L16_RX_PER_SEC,
    NVLINK_L16_TX_PER_SEC, NVLINK_L17_RX_PER_SEC, NVLINK_L17_TX_PER_SEC,
    C2C_TOTAL_TX_PER_SEC, C2C_TOTAL_RX_PER_SEC, C2C_DATA_TX_PER_SEC, C2C_DATA_RX_PER_SEC,
    C2C_LINK0_TOTAL_TX_PER_SEC, C2C_LINK0_TOTAL_RX_PER_SEC, C2C_LINK0_DATA_TX_PER_SEC,
    C2C_LINK0_DATA_RX_PER_SEC, C2C_LINK1_TOTAL_TX_PER_SEC, C2C_LINK1_TOTAL_RX_PER_SEC,
    C2C_LINK1_DATA_TX_PER_SEC, C2C_LINK1_DATA_RX_PER_SEC, C2C_LINK2_TOTAL_TX_PER_SEC,
    C2C_LINK2_TOTAL_RX_PER_SEC, C2C_LINK2_DATA_TX_PER_SEC, C2C_LINK2_DATA_RX_PER_SEC,
    C2C_LINK3_TOTAL_TX_PER_SEC, C2C_LINK3_TOTAL_RX_PER_SEC, C2C_LINK3_DATA_TX_PER_SEC,
    C2C_LINK3_DATA_RX_PER_SEC, C2C_LINK4_TOTAL_TX_PER_SEC, C2C_LINK4_TOTAL_RX_PER_SEC,
    C2C_LINK4_DATA_TX_PER_SEC, C2C_LINK4_DATA_RX_PER_SEC, C2C_LINK5_TOTAL_TX_PER_SEC,
    C2C_LINK5_TOTAL_RX_PER_SEC, C2C_LINK5_DATA_TX_PER_SEC, C2C_LINK5_DATA_RX_PER_SEC,
    C2C_LINK6_TOTAL_TX_PER_SEC, C2C_LINK6_TOTAL_RX_PER_SEC, C2C_LINK6_DATA_TX_PER_SEC,
    C2C_LINK6_DATA_RX_PER_SEC, C2C_LINK7_TOTAL_TX_PER_SEC, C2C_LINK7_TOTAL_RX_PER_SEC,
    C2C_LINK7_DATA_TX_PER_SEC, C2C_LINK7_DATA_RX_PER_SEC, C2C_LINK8_TOTAL_TX_PER_SEC,
    C2C_LINK8_TOTAL_RX_PER_SEC, C2C_LINK8_DATA_TX_PER_SEC, C2C_LINK8_DATA_RX_PER_SEC,
    C2C_LINK9_TOTAL_TX_PER_SEC, C2C_LINK9_TOTAL_RX_PER_SEC, C2C_LINK9_DATA_TX_PER_SEC,
    C2C_LINK9_DATA_RX_PER_SEC, C2C_LINK10_TOTAL_TX_PER_SEC, C2C_LINK10_TOTAL_RX_PER_SEC,
    C2C_LINK10_DATA_TX_PER_SEC, C2C_LINK10_DATA_RX_PER_SEC, C2C_LINK11_TOTAL_TX_PER_SEC,
    C2C_LINK11_TOTAL_RX_PER_SEC, C2C_LINK11_DATA_TX_PER_SEC, C2C_LINK11_DATA_RX_PER_SEC,
    C2C_LINK12_TOTAL_TX_PER_SEC, C2C_LINK12_TOTAL_RX_PER_SEC, C2C_LINK12_DATA_TX_PER_SEC,
    C2C_LINK12_DATA_RX_PER_SEC, C2C_LINK13_TOTAL_TX_PER_SEC, C2C_LINK13_TOTAL_RX_PER_SEC,
    C2C_LINK13_DATA_TX_PER_SEC, C2C_LINK13_DATA_RX_PER_SEC, HOSTMEM_CACHE_HIT,
    HOSTMEM_CACHE_MISS, PEERMEM_CACHE_HIT, PEERMEM_CACHE_MISS, DRAM_CACHE_HIT,
    DRAM_CACHE_MISS, NVENC_0_UTIL, NVENC_1_UTIL, NVENC_2_UTIL, NVENC_3_UTIL,
    GR0_CTXSW_CYCLES_ELAPSED, GR0_CTXSW_CYCLES_ACTIVE, GR0_CTXSW_REQUESTS,
    GR0_CTXSW_CYCLES_PER_REQ, GR0_CTXSW_ACTIVE_PCT, GR1_CTXSW_CYCLES_ELAPSED,
    GR1_CTXSW_CYCLES_ACTIVE, GR1_CTXSW_REQUESTS, GR1_CTXSW_CYCLES_PER_REQ,
    GR1_CTXSW_ACTIVE_PCT, GR2_CTXSW_CYCLES_ELAPSED, GR2_CTXSW_CYCLES_ACTIVE,
    GR2_CTXSW_REQUESTS, GR2_CTXSW_CYCLES_PER_REQ, GR2_CTXSW_ACTIVE_PCT,
    GR3_CTXSW_CYCLES_ELAPSED, GR3_CTXSW_CYCLES_ACTIVE, GR3_CTXSW_REQUESTS,
    GR3_CTXSW_CYCLES_PER_REQ, GR3_CTXSW_ACTIVE_PCT, GR4_CTXSW_CYCLES_ELAPSED,
    GR4_CTXSW_CYCLES_ACTIVE, GR4_CTXSW_REQUESTS, GR4_CTXSW_CYCLES_PER_REQ,
    GR4_CTXSW_ACTIVE_PCT, GR5_CTXSW_CYCLES_ELAPSED, GR5_CTXSW_CYCLES_ACTIVE,
    GR5_CTXSW_REQUESTS, GR5_CTXSW_CYCLES_PER_REQ, GR5_CTXSW_ACTIVE_PCT,
    GR6_CTXSW_CYCLES_ELAPSED, GR6_CTXSW_CYCLES_ACTIVE, GR6_CTXSW_REQUESTS,
    GR6_CTXSW_CYCLES_PER_REQ, GR6_CTXSW_ACTIVE_PCT, GR7_CTXSW_CYCLES_ELAPSED,
    GR7_CTXSW_CYCLES_ACTIVE, GR7_CTXSW_REQUESTS, GR7_CTXSW_CYCLES_PER_REQ,
    GR7_CTXSW_ACTIVE_PCT, NVLINK_L18_RX_PER_SEC, NVLINK_L18_TX_PER_SEC,
    NVLINK_L19_RX_PER_SEC, NVLINK_L19_TX_PER_SEC, NVLINK_L20_RX_PER_SEC,
    NVLINK_L20_TX_PER_SEC, NVLINK_L21_RX_PER_SEC, NVLINK_L21_TX_PER_SEC,
    NVLINK_L22_RX_PER_SEC, NVLINK_L22_TX_PER_SEC, NVLINK_L23_RX_PER_SEC,
    NVLINK_L23_TX_PER_SEC, NVLINK_L24_RX_PER_SEC, NVLINK_L24_TX_PER_SEC,
    NVLINK_L25_RX_PER_SEC, NVLINK_L25_TX_PER_SEC, NVLINK_L26_RX_PER_SEC,
    NVLINK_L26_TX_PER_SEC, NVLINK_L27_RX_PER_SEC, NVLINK_L27_TX_PER_SEC,
    NVLINK_L28_RX_PER_SEC, NVLINK_L28_TX_PER_SEC, NVLINK_L29_RX_PER_SEC,
    NVLINK_L29_TX_PER_SEC, NVLINK_L30_RX_PER_SEC, NVLINK_L30_TX_PER_SEC,
    NVLINK_L31_RX_PER_SEC, NVLINK_L31_TX_PER_SEC, NVLINK_L32_RX_PER_SEC,
    NVLINK_L32_TX_PER_SEC, NVLINK_L33_RX_PER_SEC, NVLINK_L33_TX_PER_SEC,
    NVLINK_L34_RX_PER_SEC, NVLINK_L34_TX_PER_SEC, NVLINK_L35_RX_PER_SEC,
    NVLINK_L35_TX_PER_SEC, SM_CYCLES_ELAPSED, SM_CYCLES_ACTIVE, MMA_CYCLES_ACTIVE,
    DMMA_CYCLES_ACTIVE, HMMA_CYCLES_ACTIVE, IMMA_CYCLES_ACTIVE, DFMA_CYCLES_ACTIVE,
    PCIE_TX, PCIE_RX, INTEGER_CYCLES_ACTIVE, FP64_CYCLES_ACTIVE, FP32_CYCLES_ACTIVE,
    FP16_CYCLES_ACTIVE, NVLINK_L0_RX, NVLINK_L0_TX, NVLINK_L1_RX, NVLINK_L1_TX,
    NVLINK_L2_RX, NVLINK_L2_TX, NVLINK_L3_RX, NVLINK_L3_TX, NVLINK_L4_RX, NVLINK_L4_TX,
    NVLINK_L5_RX, NVLINK_L5_TX, NVLINK_L6_RX, NVLINK_L6_TX, NVLINK_L7_RX, NVLINK_L7_TX,
    NVLINK_L8_RX, NVLINK_L8_TX, NVLINK_L9_RX, NVLINK_L9_TX, NVLINK_L10_RX, NVLINK_L10_TX,
    NVLINK_L11_RX, NVLINK_L11_TX, NVLINK_L12_RX, NVLINK_L12_TX, NVLINK_L13_RX,
    NVLINK_L13_TX, NVLINK_L14_RX, NVLINK_L14_TX, NVLINK_L15_RX, NVLINK_L15_TX,
    NVLINK_L16_RX, NVLINK_L16_TX, NVLINK_L17_RX, NVLINK_L17_TX, NVLINK_L18_RX,
    NVLINK_L18_TX, NVLINK_L19_RX, NVLINK_L19_TX, NVLINK_L20_RX, NVLINK_L20_TX,
    NVLINK_L21_RX, NVLINK_L21_TX, NVLINK_L22_RX, NVLINK_L22_TX, NVLINK_L23_RX,
    NVLINK_L23_TX, NVLINK_L24_RX, NVLINK_L24_TX, NVLINK_L25_RX, NVLINK_L25_TX,
    NVLINK_L26_RX, NVLINK_L26_TX, NVLINK_L27_RX, NVLINK_L27_TX, NVLINK_L28_RX,
    NVLINK_L28_TX, NVLINK_L29_RX, NVLINK_L29_TX, NVLINK_L30_RX, NVLINK_L30_TX,
    NVLINK_L31_RX, NVLINK_L31_TX, NVLINK_L32_RX, NVLINK_L32_TX, NVLINK_L33_RX,
    NVLINK_L33_TX, NVLINK_L34_RX, NVLINK_L34_TX, NVLINK_L35_RX, NVLINK_L35_TX,
    NVLINK_L36_RX, NVLINK_L36_TX, NVLINK_L37_RX, NVLINK_L37_TX, NVLINK_L38_RX,
    NVLINK_L38_TX, NVLINK_L39_RX, NVLINK_L39_TX, NVLINK_L40_RX, NVLINK_L40_TX,
    NVLINK_L41_RX, NVLINK_L41_TX, NVLINK_L42_RX, NVLINK_L42_TX, NVLINK_L43_RX,
    NVLINK_L43_TX, NVLINK_L44_RX, NVLINK_L44_TX, NVLINK_L45_RX, NVLINK_L45_TX,
    NVLINK_L46_RX, NVLINK_L46_TX, NVLINK_L47_RX, NVLINK_L47_TX, NVLINK_L48_RX,
    NVLINK_L48_TX, NVLINK_L49_RX, NVLINK_L49_TX, NVLINK_L50_RX, NVLINK_L50_TX,
    NVLINK_L51_RX, NVLINK_L51_TX, NVLINK_L52_RX, NVLINK_L52_TX, NVLINK_L53_RX,
    NVLINK_L53_TX, NVLINK_L54_RX, NVLINK_L54_TX, NVLINK_L55_RX, NVLINK_L55_TX,
    NVLINK_L56_RX, NVLINK_L56_TX, NVLINK_L57_RX, NVLINK_L57_TX, NVLINK_L58_RX,
    NVLINK_L58_TX, NVLINK_L59_RX, NVLINK_L59_TX, NVLINK_L60_RX, NVLINK_L60_TX,
    NVLINK_L61_RX, NVLINK_L61_TX, NVLINK_L62_RX, NVLINK_L62_TX, NVLINK_L63_RX,
    NVLINK_L63_TX, NVLINK_L64_RX, NVLINK_L64_TX, NVLINK_L65_RX, NVLINK_L65_TX,
    NVLINK_L66_RX, NVLINK_L66_TX, NVLINK_L67_RX, NVLINK_L67_TX, NVLINK_L68_RX,
    NVLINK_L68_TX, NVLINK_L69_RX, NVLINK_L69_TX, NVLINK_L70_RX, NVLINK_L70_TX,
    NVLINK_L71_RX, NVLINK_L71_TX, NVLINK_L36_RX_PER_SEC, NVLINK_L36_TX_PER_SEC,
    NVLINK_L37_RX_PER_SEC, NVLINK_L37_TX_PER_SEC, NVLINK_L38_RX_PER_SEC,
    NVLINK_L38_TX_PER_SEC, NVLINK_L39_RX_PER_SEC, NVLINK_L39_TX_PER_SEC,
    NVLINK_L40_RX_PER_SEC, NVLINK_L40_TX_PER_SEC, NVLINK_L41_RX_PER_SEC,
    NVLINK_L41_TX_PER_SEC, NVLINK_L42_RX_PER_SEC, NVLINK_L42_TX_PER_SEC,
    NVLINK_L43_RX_PER_SEC, NVLINK_L43_TX_PER_SEC, NVLINK_L44_RX_PER_SEC,
    NVLINK_L44_TX_PER_SEC, NVLINK_L45_RX_PER_SEC, NVLINK_L45_TX_PER_SEC,
    NVLINK_L46_RX_PER_SEC, NVLINK_L46_TX_PER_SEC, NVLINK_L47_RX_PER_SEC,
    NVLINK_L47_TX_PER_SEC, NVLINK_L48_RX_PER_SEC, NVLINK_L48_TX_PER_SEC,
    NVLINK_L49_RX_PER_SEC, NVLINK_L49_TX_PER_SEC, NVLINK_L50_RX_PER_SEC,
    NVLINK_L50_TX_PER_SEC, NVLINK_L51_RX_PER_SEC, NVLINK_L51_TX_PER_SEC,
    NVLINK_L52_RX_PER_SEC, NVLINK_L52_TX_PER_SEC, NVLINK_L53_RX_PER_SEC,
    NVLINK_L53_TX_PER_SEC, NVLINK_L54_RX_PER_SEC, NVLINK_L54_TX_PER_SEC,
    NVLINK_L55_RX_PER_SEC, NVLINK_L55_TX_PER_SEC, NVLINK_L56_RX_PER_SEC,
    NVLINK_L56_TX_PER_SEC, NVLINK_L57_RX_PER_SEC, NVLINK_L57_TX_PER_SEC,
    NVLINK_L58_RX_PER_SEC, NVLINK_L58_TX_PER_SEC, NVLINK_L59_RX_PER_SEC,
    NVLINK_L59_TX_PER_SEC, NVLINK_L60_RX_PER_SEC, NVLINK_L60_TX_PER_SEC,
    NVLINK_L61_RX_PER_SEC, NVLINK_L61_TX_PER_SEC, NVLINK_L62_RX_PER_SEC,
    NVLINK_L62_TX_PER_SEC, NVLINK_L63_RX_PER_SEC, NVLINK_L63_TX_PER_SEC,
    NVLINK_L64_RX_PER_SEC, NVLINK_L64_TX_PER_SEC, NVLINK_L65_RX_PER_SEC,
    NVLINK_L65_TX_PER_SEC, NVLINK_L66_RX_PER_SEC, NVLINK_L66_TX_PER_SEC,
    NVLINK_L67_RX_PER_SEC, NVLINK_L67_TX_PER_SEC, NVLINK_L68_RX_PER_SEC,
    NVLINK_L68_TX_PER_SEC, NVLINK_L69_RX_PER_SEC, NVLINK_L69_TX_PER_SEC,
    NVLINK_L70_RX_PER_SEC, NVLINK_L70_TX_PER_SEC, NVLINK_L71_RX_PER_SEC,
    NVLINK_L71_TX_PER_SEC, MAX]
);
