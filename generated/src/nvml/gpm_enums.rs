// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Enums

use super::*;

/// The C enum `nvmlGpmMetricId_t`.
#[doc(alias = "nvmlGpmMetricId_t")]
#[derive(Default, PartialEq, Hash)]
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
    GpmMetricId, u32, [GRAPHICS_UTIL = 1, SM_UTIL = 2, SM_OCCUPANCY = 3, INTEGER_UTIL =
    4, ANY_TENSOR_UTIL = 5, DFMA_TENSOR_UTIL = 6, HMMA_TENSOR_UTIL = 7, DMMA_TENSOR_UTIL
    = 8, IMMA_TENSOR_UTIL = 9, DRAM_BW_UTIL = 10, FP64_UTIL = 11, FP32_UTIL = 12,
    FP16_UTIL = 13, PCIE_TX_PER_SEC = 20, PCIE_RX_PER_SEC = 21, NVDEC_0_UTIL = 30,
    NVDEC_1_UTIL = 31, NVDEC_2_UTIL = 32, NVDEC_3_UTIL = 33, NVDEC_4_UTIL = 34,
    NVDEC_5_UTIL = 35, NVDEC_6_UTIL = 36, NVDEC_7_UTIL = 37, NVJPG_0_UTIL = 40,
    NVJPG_1_UTIL = 41, NVJPG_2_UTIL = 42, NVJPG_3_UTIL = 43, NVJPG_4_UTIL = 44,
    NVJPG_5_UTIL = 45, NVJPG_6_UTIL = 46, NVJPG_7_UTIL = 47, NVOFA_0_UTIL = 50,
    NVOFA_1_UTIL = 51, NVLINK_TOTAL_RX_PER_SEC = 60, NVLINK_TOTAL_TX_PER_SEC = 61,
    NVLINK_L0_RX_PER_SEC = 62, NVLINK_L0_TX_PER_SEC = 63, NVLINK_L1_RX_PER_SEC = 64,
    NVLINK_L1_TX_PER_SEC = 65, NVLINK_L2_RX_PER_SEC = 66, NVLINK_L2_TX_PER_SEC = 67,
    NVLINK_L3_RX_PER_SEC = 68, NVLINK_L3_TX_PER_SEC = 69, NVLINK_L4_RX_PER_SEC = 70,
    NVLINK_L4_TX_PER_SEC = 71, NVLINK_L5_RX_PER_SEC = 72, NVLINK_L5_TX_PER_SEC = 73,
    NVLINK_L6_RX_PER_SEC = 74, NVLINK_L6_TX_PER_SEC = 75, NVLINK_L7_RX_PER_SEC = 76,
    NVLINK_L7_TX_PER_SEC = 77, NVLINK_L8_RX_PER_SEC = 78, NVLINK_L8_TX_PER_SEC = 79,
    NVLINK_L9_RX_PER_SEC = 80, NVLINK_L9_TX_PER_SEC = 81, NVLINK_L10_RX_PER_SEC = 82,
    NVLINK_L10_TX_PER_SEC = 83, NVLINK_L11_RX_PER_SEC = 84, NVLINK_L11_TX_PER_SEC = 85,
    NVLINK_L12_RX_PER_SEC = 86, NVLINK_L12_TX_PER_SEC = 87, NVLINK_L13_RX_PER_SEC = 88,
    NVLINK_L13_TX_PER_SEC = 89, NVLINK_L14_RX_PER_SEC = 90, NVLINK_L14_TX_PER_SEC = 91,
    NVLINK_L15_RX_PER_SEC = 92, NVLINK_L15_TX_PER_SEC = 93, NVLINK_L16_RX_PER_SEC = 94,
    NVLINK_L16_TX_PER_SEC = 95, NVLINK_L17_RX_PER_SEC = 96, NVLINK_L17_TX_PER_SEC = 97,
    C2C_TOTAL_TX_PER_SEC = 100, C2C_TOTAL_RX_PER_SEC = 101, C2C_DATA_TX_PER_SEC = 102,
    C2C_DATA_RX_PER_SEC = 103, C2C_LINK0_TOTAL_TX_PER_SEC = 104,
    C2C_LINK0_TOTAL_RX_PER_SEC = 105, C2C_LINK0_DATA_TX_PER_SEC = 106,
    C2C_LINK0_DATA_RX_PER_SEC = 107, C2C_LINK1_TOTAL_TX_PER_SEC = 108,
    C2C_LINK1_TOTAL_RX_PER_SEC = 109, C2C_LINK1_DATA_TX_PER_SEC = 110,
    C2C_LINK1_DATA_RX_PER_SEC = 111, C2C_LINK2_TOTAL_TX_PER_SEC = 112,
    C2C_LINK2_TOTAL_RX_PER_SEC = 113, C2C_LINK2_DATA_TX_PER_SEC = 114,
    C2C_LINK2_DATA_RX_PER_SEC = 115, C2C_LINK3_TOTAL_TX_PER_SEC = 116,
    C2C_LINK3_TOTAL_RX_PER_SEC = 117, C2C_LINK3_DATA_TX_PER_SEC = 118,
    C2C_LINK3_DATA_RX_PER_SEC = 119, C2C_LINK4_TOTAL_TX_PER_SEC = 120,
    C2C_LINK4_TOTAL_RX_PER_SEC = 121, C2C_LINK4_DATA_TX_PER_SEC = 122,
    C2C_LINK4_DATA_RX_PER_SEC = 123, C2C_LINK5_TOTAL_TX_PER_SEC = 124,
    C2C_LINK5_TOTAL_RX_PER_SEC = 125, C2C_LINK5_DATA_TX_PER_SEC = 126,
    C2C_LINK5_DATA_RX_PER_SEC = 127, C2C_LINK6_TOTAL_TX_PER_SEC = 128,
    C2C_LINK6_TOTAL_RX_PER_SEC = 129, C2C_LINK6_DATA_TX_PER_SEC = 130,
    C2C_LINK6_DATA_RX_PER_SEC = 131, C2C_LINK7_TOTAL_TX_PER_SEC = 132,
    C2C_LINK7_TOTAL_RX_PER_SEC = 133, C2C_LINK7_DATA_TX_PER_SEC = 134,
    C2C_LINK7_DATA_RX_PER_SEC = 135, C2C_LINK8_TOTAL_TX_PER_SEC = 136,
    C2C_LINK8_TOTAL_RX_PER_SEC = 137, C2C_LINK8_DATA_TX_PER_SEC = 138,
    C2C_LINK8_DATA_RX_PER_SEC = 139, C2C_LINK9_TOTAL_TX_PER_SEC = 140,
    C2C_LINK9_TOTAL_RX_PER_SEC = 141, C2C_LINK9_DATA_TX_PER_SEC = 142,
    C2C_LINK9_DATA_RX_PER_SEC = 143, C2C_LINK10_TOTAL_TX_PER_SEC = 144,
    C2C_LINK10_TOTAL_RX_PER_SEC = 145, C2C_LINK10_DATA_TX_PER_SEC = 146,
    C2C_LINK10_DATA_RX_PER_SEC = 147, C2C_LINK11_TOTAL_TX_PER_SEC = 148,
    C2C_LINK11_TOTAL_RX_PER_SEC = 149, C2C_LINK11_DATA_TX_PER_SEC = 150,
    C2C_LINK11_DATA_RX_PER_SEC = 151, C2C_LINK12_TOTAL_TX_PER_SEC = 152,
    C2C_LINK12_TOTAL_RX_PER_SEC = 153, C2C_LINK12_DATA_TX_PER_SEC = 154,
    C2C_LINK12_DATA_RX_PER_SEC = 155, C2C_LINK13_TOTAL_TX_PER_SEC = 156,
    C2C_LINK13_TOTAL_RX_PER_SEC = 157, C2C_LINK13_DATA_TX_PER_SEC = 158,
    C2C_LINK13_DATA_RX_PER_SEC = 159, HOSTMEM_CACHE_HIT = 160, HOSTMEM_CACHE_MISS = 161,
    PEERMEM_CACHE_HIT = 162, PEERMEM_CACHE_MISS = 163, DRAM_CACHE_HIT = 164,
    DRAM_CACHE_MISS = 165, NVENC_0_UTIL = 166, NVENC_1_UTIL = 167, NVENC_2_UTIL = 168,
    NVENC_3_UTIL = 169, GR0_CTXSW_CYCLES_ELAPSED = 170, GR0_CTXSW_CYCLES_ACTIVE = 171,
    GR0_CTXSW_REQUESTS = 172, GR0_CTXSW_CYCLES_PER_REQ = 173, GR0_CTXSW_ACTIVE_PCT = 174,
    GR1_CTXSW_CYCLES_ELAPSED = 175, GR1_CTXSW_CYCLES_ACTIVE = 176, GR1_CTXSW_REQUESTS =
    177, GR1_CTXSW_CYCLES_PER_REQ = 178, GR1_CTXSW_ACTIVE_PCT = 179,
    GR2_CTXSW_CYCLES_ELAPSED = 180, GR2_CTXSW_CYCLES_ACTIVE = 181, GR2_CTXSW_REQUESTS =
    182, GR2_CTXSW_CYCLES_PER_REQ = 183, GR2_CTXSW_ACTIVE_PCT = 184,
    GR3_CTXSW_CYCLES_ELAPSED = 185, GR3_CTXSW_CYCLES_ACTIVE = 186, GR3_CTXSW_REQUESTS =
    187, GR3_CTXSW_CYCLES_PER_REQ = 188, GR3_CTXSW_ACTIVE_PCT = 189,
    GR4_CTXSW_CYCLES_ELAPSED = 190, GR4_CTXSW_CYCLES_ACTIVE = 191, GR4_CTXSW_REQUESTS =
    192, GR4_CTXSW_CYCLES_PER_REQ = 193, GR4_CTXSW_ACTIVE_PCT = 194,
    GR5_CTXSW_CYCLES_ELAPSED = 195, GR5_CTXSW_CYCLES_ACTIVE = 196, GR5_CTXSW_REQUESTS =
    197, GR5_CTXSW_CYCLES_PER_REQ = 198, GR5_CTXSW_ACTIVE_PCT = 199,
    GR6_CTXSW_CYCLES_ELAPSED = 200, GR6_CTXSW_CYCLES_ACTIVE = 201, GR6_CTXSW_REQUESTS =
    202, GR6_CTXSW_CYCLES_PER_REQ = 203, GR6_CTXSW_ACTIVE_PCT = 204,
    GR7_CTXSW_CYCLES_ELAPSED = 205, GR7_CTXSW_CYCLES_ACTIVE = 206, GR7_CTXSW_REQUESTS =
    207, GR7_CTXSW_CYCLES_PER_REQ = 208, GR7_CTXSW_ACTIVE_PCT = 209,
    NVLINK_L18_RX_PER_SEC = 212, NVLINK_L18_TX_PER_SEC = 213, NVLINK_L19_RX_PER_SEC =
    214, NVLINK_L19_TX_PER_SEC = 215, NVLINK_L20_RX_PER_SEC = 216, NVLINK_L20_TX_PER_SEC
    = 217, NVLINK_L21_RX_PER_SEC = 218, NVLINK_L21_TX_PER_SEC = 219,
    NVLINK_L22_RX_PER_SEC = 220, NVLINK_L22_TX_PER_SEC = 221, NVLINK_L23_RX_PER_SEC =
    222, NVLINK_L23_TX_PER_SEC = 223, NVLINK_L24_RX_PER_SEC = 224, NVLINK_L24_TX_PER_SEC
    = 225, NVLINK_L25_RX_PER_SEC = 226, NVLINK_L25_TX_PER_SEC = 227,
    NVLINK_L26_RX_PER_SEC = 228, NVLINK_L26_TX_PER_SEC = 229, NVLINK_L27_RX_PER_SEC =
    230, NVLINK_L27_TX_PER_SEC = 231, NVLINK_L28_RX_PER_SEC = 232, NVLINK_L28_TX_PER_SEC
    = 233, NVLINK_L29_RX_PER_SEC = 234, NVLINK_L29_TX_PER_SEC = 235,
    NVLINK_L30_RX_PER_SEC = 236, NVLINK_L30_TX_PER_SEC = 237, NVLINK_L31_RX_PER_SEC =
    238, NVLINK_L31_TX_PER_SEC = 239, NVLINK_L32_RX_PER_SEC = 240, NVLINK_L32_TX_PER_SEC
    = 241, NVLINK_L33_RX_PER_SEC = 242, NVLINK_L33_TX_PER_SEC = 243,
    NVLINK_L34_RX_PER_SEC = 244, NVLINK_L34_TX_PER_SEC = 245, NVLINK_L35_RX_PER_SEC =
    246, NVLINK_L35_TX_PER_SEC = 247, SM_CYCLES_ELAPSED = 248, SM_CYCLES_ACTIVE = 249,
    MMA_CYCLES_ACTIVE = 250, DMMA_CYCLES_ACTIVE = 251, HMMA_CYCLES_ACTIVE = 252,
    IMMA_CYCLES_ACTIVE = 253, DFMA_CYCLES_ACTIVE = 254, PCIE_TX = 255, PCIE_RX = 256,
    INTEGER_CYCLES_ACTIVE = 257, FP64_CYCLES_ACTIVE = 258, FP32_CYCLES_ACTIVE = 259,
    FP16_CYCLES_ACTIVE = 260, NVLINK_L0_RX = 261, NVLINK_L0_TX = 262, NVLINK_L1_RX = 263,
    NVLINK_L1_TX = 264, NVLINK_L2_RX = 265, NVLINK_L2_TX = 266, NVLINK_L3_RX = 267,
    NVLINK_L3_TX = 268, NVLINK_L4_RX = 269, NVLINK_L4_TX = 270, NVLINK_L5_RX = 271,
    NVLINK_L5_TX = 272, NVLINK_L6_RX = 273, NVLINK_L6_TX = 274, NVLINK_L7_RX = 275,
    NVLINK_L7_TX = 276, NVLINK_L8_RX = 277, NVLINK_L8_TX = 278, NVLINK_L9_RX = 279,
    NVLINK_L9_TX = 280, NVLINK_L10_RX = 281, NVLINK_L10_TX = 282, NVLINK_L11_RX = 283,
    NVLINK_L11_TX = 284, NVLINK_L12_RX = 285, NVLINK_L12_TX = 286, NVLINK_L13_RX = 287,
    NVLINK_L13_TX = 288, NVLINK_L14_RX = 289, NVLINK_L14_TX = 290, NVLINK_L15_RX = 291,
    NVLINK_L15_TX = 292, NVLINK_L16_RX = 293, NVLINK_L16_TX = 294, NVLINK_L17_RX = 295,
    NVLINK_L17_TX = 296, NVLINK_L18_RX = 297, NVLINK_L18_TX = 298, NVLINK_L19_RX = 299,
    NVLINK_L19_TX = 300, NVLINK_L20_RX = 301, NVLINK_L20_TX = 302, NVLINK_L21_RX = 303,
    NVLINK_L21_TX = 304, NVLINK_L22_RX = 305, NVLINK_L22_TX = 306, NVLINK_L23_RX = 307,
    NVLINK_L23_TX = 308, NVLINK_L24_RX = 309, NVLINK_L24_TX = 310, NVLINK_L25_RX = 311,
    NVLINK_L25_TX = 312, NVLINK_L26_RX = 313, NVLINK_L26_TX = 314, NVLINK_L27_RX = 315,
    NVLINK_L27_TX = 316, NVLINK_L28_RX = 317, NVLINK_L28_TX = 318, NVLINK_L29_RX = 319,
    NVLINK_L29_TX = 320, NVLINK_L30_RX = 321, NVLINK_L30_TX = 322, NVLINK_L31_RX = 323,
    NVLINK_L31_TX = 324, NVLINK_L32_RX = 325, NVLINK_L32_TX = 326, NVLINK_L33_RX = 327,
    NVLINK_L33_TX = 328, NVLINK_L34_RX = 329, NVLINK_L34_TX = 330, NVLINK_L35_RX = 331,
    NVLINK_L35_TX = 332, NVLINK_L36_RX = 333, NVLINK_L36_TX = 334, NVLINK_L37_RX = 335,
    NVLINK_L37_TX = 336, NVLINK_L38_RX = 337, NVLINK_L38_TX = 338, NVLINK_L39_RX = 339,
    NVLINK_L39_TX = 340, NVLINK_L40_RX = 341, NVLINK_L40_TX = 342, NVLINK_L41_RX = 343,
    NVLINK_L41_TX = 344, NVLINK_L42_RX = 345, NVLINK_L42_TX = 346, NVLINK_L43_RX = 347,
    NVLINK_L43_TX = 348, NVLINK_L44_RX = 349, NVLINK_L44_TX = 350, NVLINK_L45_RX = 351,
    NVLINK_L45_TX = 352, NVLINK_L46_RX = 353, NVLINK_L46_TX = 354, NVLINK_L47_RX = 355,
    NVLINK_L47_TX = 356, NVLINK_L48_RX = 357, NVLINK_L48_TX = 358, NVLINK_L49_RX = 359,
    NVLINK_L49_TX = 360, NVLINK_L50_RX = 361, NVLINK_L50_TX = 362, NVLINK_L51_RX = 363,
    NVLINK_L51_TX = 364, NVLINK_L52_RX = 365, NVLINK_L52_TX = 366, NVLINK_L53_RX = 367,
    NVLINK_L53_TX = 368, NVLINK_L54_RX = 369, NVLINK_L54_TX = 370, NVLINK_L55_RX = 371,
    NVLINK_L55_TX = 372, NVLINK_L56_RX = 373, NVLINK_L56_TX = 374, NVLINK_L57_RX = 375,
    NVLINK_L57_TX = 376, NVLINK_L58_RX = 377, NVLINK_L58_TX = 378, NVLINK_L59_RX = 379,
    NVLINK_L59_TX = 380, NVLINK_L60_RX = 381, NVLINK_L60_TX = 382, NVLINK_L61_RX = 383,
    NVLINK_L61_TX = 384, NVLINK_L62_RX = 385, NVLINK_L62_TX = 386, NVLINK_L63_RX = 387,
    NVLINK_L63_TX = 388, NVLINK_L64_RX = 389, NVLINK_L64_TX = 390, NVLINK_L65_RX = 391,
    NVLINK_L65_TX = 392, NVLINK_L66_RX = 393, NVLINK_L66_TX = 394, NVLINK_L67_RX = 395,
    NVLINK_L67_TX = 396, NVLINK_L68_RX = 397, NVLINK_L68_TX = 398, NVLINK_L69_RX = 399,
    NVLINK_L69_TX = 400, NVLINK_L70_RX = 401, NVLINK_L70_TX = 402, NVLINK_L71_RX = 403,
    NVLINK_L71_TX = 404, NVLINK_L36_RX_PER_SEC = 405, NVLINK_L36_TX_PER_SEC = 406,
    NVLINK_L37_RX_PER_SEC = 407, NVLINK_L37_TX_PER_SEC = 408, NVLINK_L38_RX_PER_SEC =
    409, NVLINK_L38_TX_PER_SEC = 410, NVLINK_L39_RX_PER_SEC = 411, NVLINK_L39_TX_PER_SEC
    = 412, NVLINK_L40_RX_PER_SEC = 413, NVLINK_L40_TX_PER_SEC = 414,
    NVLINK_L41_RX_PER_SEC = 415, NVLINK_L41_TX_PER_SEC = 416, NVLINK_L42_RX_PER_SEC =
    417, NVLINK_L42_TX_PER_SEC = 418, NVLINK_L43_RX_PER_SEC = 419, NVLINK_L43_TX_PER_SEC
    = 420, NVLINK_L44_RX_PER_SEC = 421, NVLINK_L44_TX_PER_SEC = 422,
    NVLINK_L45_RX_PER_SEC = 423, NVLINK_L45_TX_PER_SEC = 424, NVLINK_L46_RX_PER_SEC =
    425, NVLINK_L46_TX_PER_SEC = 426, NVLINK_L47_RX_PER_SEC = 427, NVLINK_L47_TX_PER_SEC
    = 428, NVLINK_L48_RX_PER_SEC = 429, NVLINK_L48_TX_PER_SEC = 430,
    NVLINK_L49_RX_PER_SEC = 431, NVLINK_L49_TX_PER_SEC = 432, NVLINK_L50_RX_PER_SEC =
    433, NVLINK_L50_TX_PER_SEC = 434, NVLINK_L51_RX_PER_SEC = 435, NVLINK_L51_TX_PER_SEC
    = 436, NVLINK_L52_RX_PER_SEC = 437, NVLINK_L52_TX_PER_SEC = 438,
    NVLINK_L53_RX_PER_SEC = 439, NVLINK_L53_TX_PER_SEC = 440, NVLINK_L54_RX_PER_SEC =
    441, NVLINK_L54_TX_PER_SEC = 442, NVLINK_L55_RX_PER_SEC = 443, NVLINK_L55_TX_PER_SEC
    = 444, NVLINK_L56_RX_PER_SEC = 445, NVLINK_L56_TX_PER_SEC = 446,
    NVLINK_L57_RX_PER_SEC = 447, NVLINK_L57_TX_PER_SEC = 448, NVLINK_L58_RX_PER_SEC =
    449, NVLINK_L58_TX_PER_SEC = 450, NVLINK_L59_RX_PER_SEC = 451, NVLINK_L59_TX_PER_SEC
    = 452, NVLINK_L60_RX_PER_SEC = 453, NVLINK_L60_TX_PER_SEC = 454,
    NVLINK_L61_RX_PER_SEC = 455, NVLINK_L61_TX_PER_SEC = 456, NVLINK_L62_RX_PER_SEC =
    457, NVLINK_L62_TX_PER_SEC = 458, NVLINK_L63_RX_PER_SEC = 459, NVLINK_L63_TX_PER_SEC
    = 460, NVLINK_L64_RX_PER_SEC = 461, NVLINK_L64_TX_PER_SEC = 462,
    NVLINK_L65_RX_PER_SEC = 463, NVLINK_L65_TX_PER_SEC = 464, NVLINK_L66_RX_PER_SEC =
    465, NVLINK_L66_TX_PER_SEC = 466, NVLINK_L67_RX_PER_SEC = 467, NVLINK_L67_TX_PER_SEC
    = 468, NVLINK_L68_RX_PER_SEC = 469, NVLINK_L68_TX_PER_SEC = 470,
    NVLINK_L69_RX_PER_SEC = 471, NVLINK_L69_TX_PER_SEC = 472, NVLINK_L70_RX_PER_SEC =
    473, NVLINK_L70_TX_PER_SEC = 474, NVLINK_L71_RX_PER_SEC = 475, NVLINK_L71_TX_PER_SEC
    = 476, MAX = 477]
);
