// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Enums

use super::*;

/// A GPU performance monitoring (GPM) metric that [`gpm_metrics_get()`] can work out. Percentages
/// run from 0 to 100.
///
/// The C enum `nvmlGpmMetricId_t`.
#[doc(alias = "nvmlGpmMetricId_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpmMetricId(u32);
impl GpmMetricId {
    /// The share of time with any compute or graphics program at work, in percent.
    ///
    /// `NVML_GPM_METRIC_GRAPHICS_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_GRAPHICS_UTIL")]
    pub const GRAPHICS_UTIL: Self = Self(1);
    /// The share of multiprocessors that were busy, in percent.
    ///
    /// `NVML_GPM_METRIC_SM_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_UTIL")]
    pub const SM_UTIL: Self = Self(2);
    /// Active warps as a share of the most possible, in percent.
    ///
    /// `NVML_GPM_METRIC_SM_OCCUPANCY` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_OCCUPANCY")]
    pub const SM_OCCUPANCY: Self = Self(3);
    /// The share of time spent on integer arithmetic, in percent.
    ///
    /// `NVML_GPM_METRIC_INTEGER_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_INTEGER_UTIL")]
    pub const INTEGER_UTIL: Self = Self(4);
    /// The share of time spent on tensor operations of any kind, in percent.
    ///
    /// `NVML_GPM_METRIC_ANY_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_ANY_TENSOR_UTIL")]
    pub const ANY_TENSOR_UTIL: Self = Self(5);
    /// The share of time spent on DFMA tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_DFMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DFMA_TENSOR_UTIL")]
    pub const DFMA_TENSOR_UTIL: Self = Self(6);
    /// The share of time spent on HMMA tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_HMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_HMMA_TENSOR_UTIL")]
    pub const HMMA_TENSOR_UTIL: Self = Self(7);
    /// The share of time spent on DMMA tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_DMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DMMA_TENSOR_UTIL")]
    pub const DMMA_TENSOR_UTIL: Self = Self(8);
    /// The share of time spent on IMMA tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_IMMA_TENSOR_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_IMMA_TENSOR_UTIL")]
    pub const IMMA_TENSOR_UTIL: Self = Self(9);
    /// DRAM traffic as a share of the peak bandwidth, in percent.
    ///
    /// `NVML_GPM_METRIC_DRAM_BW_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_BW_UTIL")]
    pub const DRAM_BW_UTIL: Self = Self(10);
    /// The share of time spent on FP64 arithmetic other than tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_FP64_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP64_UTIL")]
    pub const FP64_UTIL: Self = Self(11);
    /// The share of time spent on FP32 arithmetic other than tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_FP32_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP32_UTIL")]
    pub const FP32_UTIL: Self = Self(12);
    /// The share of time spent on FP16 arithmetic other than tensor operations, in percent.
    ///
    /// `NVML_GPM_METRIC_FP16_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP16_UTIL")]
    pub const FP16_UTIL: Self = Self(13);
    /// MiB per second that the GPU sent over PCIe.
    ///
    /// `NVML_GPM_METRIC_PCIE_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_TX_PER_SEC")]
    pub const PCIE_TX_PER_SEC: Self = Self(20);
    /// MiB per second that the GPU received over PCIe.
    ///
    /// `NVML_GPM_METRIC_PCIE_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_RX_PER_SEC")]
    pub const PCIE_RX_PER_SEC: Self = Self(21);
    /// The load on video decoder 0, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_0_UTIL")]
    pub const NVDEC_0_UTIL: Self = Self(30);
    /// The load on video decoder 1, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_1_UTIL")]
    pub const NVDEC_1_UTIL: Self = Self(31);
    /// The load on video decoder 2, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_2_UTIL")]
    pub const NVDEC_2_UTIL: Self = Self(32);
    /// The load on video decoder 3, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_3_UTIL")]
    pub const NVDEC_3_UTIL: Self = Self(33);
    /// The load on video decoder 4, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_4_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_4_UTIL")]
    pub const NVDEC_4_UTIL: Self = Self(34);
    /// The load on video decoder 5, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_5_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_5_UTIL")]
    pub const NVDEC_5_UTIL: Self = Self(35);
    /// The load on video decoder 6, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_6_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_6_UTIL")]
    pub const NVDEC_6_UTIL: Self = Self(36);
    /// The load on video decoder 7, in percent.
    ///
    /// `NVML_GPM_METRIC_NVDEC_7_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVDEC_7_UTIL")]
    pub const NVDEC_7_UTIL: Self = Self(37);
    /// The load on JPEG engine 0, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_0_UTIL")]
    pub const NVJPG_0_UTIL: Self = Self(40);
    /// The load on JPEG engine 1, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_1_UTIL")]
    pub const NVJPG_1_UTIL: Self = Self(41);
    /// The load on JPEG engine 2, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_2_UTIL")]
    pub const NVJPG_2_UTIL: Self = Self(42);
    /// The load on JPEG engine 3, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_3_UTIL")]
    pub const NVJPG_3_UTIL: Self = Self(43);
    /// The load on JPEG engine 4, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_4_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_4_UTIL")]
    pub const NVJPG_4_UTIL: Self = Self(44);
    /// The load on JPEG engine 5, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_5_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_5_UTIL")]
    pub const NVJPG_5_UTIL: Self = Self(45);
    /// The load on JPEG engine 6, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_6_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_6_UTIL")]
    pub const NVJPG_6_UTIL: Self = Self(46);
    /// The load on JPEG engine 7, in percent.
    ///
    /// `NVML_GPM_METRIC_NVJPG_7_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVJPG_7_UTIL")]
    pub const NVJPG_7_UTIL: Self = Self(47);
    /// The load on optical flow accelerator 0, in percent.
    ///
    /// `NVML_GPM_METRIC_NVOFA_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVOFA_0_UTIL")]
    pub const NVOFA_0_UTIL: Self = Self(50);
    /// The load on optical flow accelerator 1, in percent.
    ///
    /// `NVML_GPM_METRIC_NVOFA_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVOFA_1_UTIL")]
    pub const NVOFA_1_UTIL: Self = Self(51);
    /// MiB per second received on all NVLinks together.
    ///
    /// `NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC")]
    pub const NVLINK_TOTAL_RX_PER_SEC: Self = Self(60);
    /// MiB per second sent on all NVLinks together.
    ///
    /// `NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC")]
    pub const NVLINK_TOTAL_TX_PER_SEC: Self = Self(61);
    /// MiB per second received on NVLink 0.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC")]
    pub const NVLINK_L0_RX_PER_SEC: Self = Self(62);
    /// MiB per second sent on NVLink 0.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC")]
    pub const NVLINK_L0_TX_PER_SEC: Self = Self(63);
    /// MiB per second received on NVLink 1.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC")]
    pub const NVLINK_L1_RX_PER_SEC: Self = Self(64);
    /// MiB per second sent on NVLink 1.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC")]
    pub const NVLINK_L1_TX_PER_SEC: Self = Self(65);
    /// MiB per second received on NVLink 2.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC")]
    pub const NVLINK_L2_RX_PER_SEC: Self = Self(66);
    /// MiB per second sent on NVLink 2.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC")]
    pub const NVLINK_L2_TX_PER_SEC: Self = Self(67);
    /// MiB per second received on NVLink 3.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC")]
    pub const NVLINK_L3_RX_PER_SEC: Self = Self(68);
    /// MiB per second sent on NVLink 3.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC")]
    pub const NVLINK_L3_TX_PER_SEC: Self = Self(69);
    /// MiB per second received on NVLink 4.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC")]
    pub const NVLINK_L4_RX_PER_SEC: Self = Self(70);
    /// MiB per second sent on NVLink 4.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC")]
    pub const NVLINK_L4_TX_PER_SEC: Self = Self(71);
    /// MiB per second received on NVLink 5.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC")]
    pub const NVLINK_L5_RX_PER_SEC: Self = Self(72);
    /// MiB per second sent on NVLink 5.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC")]
    pub const NVLINK_L5_TX_PER_SEC: Self = Self(73);
    /// MiB per second received on NVLink 6.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC")]
    pub const NVLINK_L6_RX_PER_SEC: Self = Self(74);
    /// MiB per second sent on NVLink 6.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC")]
    pub const NVLINK_L6_TX_PER_SEC: Self = Self(75);
    /// MiB per second received on NVLink 7.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC")]
    pub const NVLINK_L7_RX_PER_SEC: Self = Self(76);
    /// MiB per second sent on NVLink 7.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC")]
    pub const NVLINK_L7_TX_PER_SEC: Self = Self(77);
    /// MiB per second received on NVLink 8.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC")]
    pub const NVLINK_L8_RX_PER_SEC: Self = Self(78);
    /// MiB per second sent on NVLink 8.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC")]
    pub const NVLINK_L8_TX_PER_SEC: Self = Self(79);
    /// MiB per second received on NVLink 9.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC")]
    pub const NVLINK_L9_RX_PER_SEC: Self = Self(80);
    /// MiB per second sent on NVLink 9.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC")]
    pub const NVLINK_L9_TX_PER_SEC: Self = Self(81);
    /// MiB per second received on NVLink 10.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC")]
    pub const NVLINK_L10_RX_PER_SEC: Self = Self(82);
    /// MiB per second sent on NVLink 10.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC")]
    pub const NVLINK_L10_TX_PER_SEC: Self = Self(83);
    /// MiB per second received on NVLink 11.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC")]
    pub const NVLINK_L11_RX_PER_SEC: Self = Self(84);
    /// MiB per second sent on NVLink 11.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC")]
    pub const NVLINK_L11_TX_PER_SEC: Self = Self(85);
    /// MiB per second received on NVLink 12.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC")]
    pub const NVLINK_L12_RX_PER_SEC: Self = Self(86);
    /// MiB per second sent on NVLink 12.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC")]
    pub const NVLINK_L12_TX_PER_SEC: Self = Self(87);
    /// MiB per second received on NVLink 13.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC")]
    pub const NVLINK_L13_RX_PER_SEC: Self = Self(88);
    /// MiB per second sent on NVLink 13.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC")]
    pub const NVLINK_L13_TX_PER_SEC: Self = Self(89);
    /// MiB per second received on NVLink 14.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC")]
    pub const NVLINK_L14_RX_PER_SEC: Self = Self(90);
    /// MiB per second sent on NVLink 14.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC")]
    pub const NVLINK_L14_TX_PER_SEC: Self = Self(91);
    /// MiB per second received on NVLink 15.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC")]
    pub const NVLINK_L15_RX_PER_SEC: Self = Self(92);
    /// MiB per second sent on NVLink 15.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC")]
    pub const NVLINK_L15_TX_PER_SEC: Self = Self(93);
    /// MiB per second received on NVLink 16.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC")]
    pub const NVLINK_L16_RX_PER_SEC: Self = Self(94);
    /// MiB per second sent on NVLink 16.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC")]
    pub const NVLINK_L16_TX_PER_SEC: Self = Self(95);
    /// MiB per second received on NVLink 17.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC")]
    pub const NVLINK_L17_RX_PER_SEC: Self = Self(96);
    /// MiB per second sent on NVLink 17.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC")]
    pub const NVLINK_L17_TX_PER_SEC: Self = Self(97);
    /// MiB per second of all traffic sent chip to chip.
    ///
    /// `NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC")]
    pub const C2C_TOTAL_TX_PER_SEC: Self = Self(100);
    /// MiB per second of all traffic received chip to chip.
    ///
    /// `NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC")]
    pub const C2C_TOTAL_RX_PER_SEC: Self = Self(101);
    /// MiB per second of data sent chip to chip.
    ///
    /// `NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC")]
    pub const C2C_DATA_TX_PER_SEC: Self = Self(102);
    /// MiB per second of data received chip to chip.
    ///
    /// `NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC")]
    pub const C2C_DATA_RX_PER_SEC: Self = Self(103);
    /// MiB per second sent in all on C2C link 0.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK0_TOTAL_TX_PER_SEC: Self = Self(104);
    /// MiB per second received in all on C2C link 0.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK0_TOTAL_RX_PER_SEC: Self = Self(105);
    /// MiB per second of data sent on C2C link 0.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC")]
    pub const C2C_LINK0_DATA_TX_PER_SEC: Self = Self(106);
    /// MiB per second of data received on C2C link 0.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC")]
    pub const C2C_LINK0_DATA_RX_PER_SEC: Self = Self(107);
    /// MiB per second sent in all on C2C link 1.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK1_TOTAL_TX_PER_SEC: Self = Self(108);
    /// MiB per second received in all on C2C link 1.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK1_TOTAL_RX_PER_SEC: Self = Self(109);
    /// MiB per second of data sent on C2C link 1.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC")]
    pub const C2C_LINK1_DATA_TX_PER_SEC: Self = Self(110);
    /// MiB per second of data received on C2C link 1.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC")]
    pub const C2C_LINK1_DATA_RX_PER_SEC: Self = Self(111);
    /// MiB per second sent in all on C2C link 2.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK2_TOTAL_TX_PER_SEC: Self = Self(112);
    /// MiB per second received in all on C2C link 2.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK2_TOTAL_RX_PER_SEC: Self = Self(113);
    /// MiB per second of data sent on C2C link 2.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC")]
    pub const C2C_LINK2_DATA_TX_PER_SEC: Self = Self(114);
    /// MiB per second of data received on C2C link 2.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC")]
    pub const C2C_LINK2_DATA_RX_PER_SEC: Self = Self(115);
    /// MiB per second sent in all on C2C link 3.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK3_TOTAL_TX_PER_SEC: Self = Self(116);
    /// MiB per second received in all on C2C link 3.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK3_TOTAL_RX_PER_SEC: Self = Self(117);
    /// MiB per second of data sent on C2C link 3.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC")]
    pub const C2C_LINK3_DATA_TX_PER_SEC: Self = Self(118);
    /// MiB per second of data received on C2C link 3.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC")]
    pub const C2C_LINK3_DATA_RX_PER_SEC: Self = Self(119);
    /// MiB per second sent in all on C2C link 4.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK4_TOTAL_TX_PER_SEC: Self = Self(120);
    /// MiB per second received in all on C2C link 4.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK4_TOTAL_RX_PER_SEC: Self = Self(121);
    /// MiB per second of data sent on C2C link 4.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC")]
    pub const C2C_LINK4_DATA_TX_PER_SEC: Self = Self(122);
    /// MiB per second of data received on C2C link 4.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC")]
    pub const C2C_LINK4_DATA_RX_PER_SEC: Self = Self(123);
    /// MiB per second sent in all on C2C link 5.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK5_TOTAL_TX_PER_SEC: Self = Self(124);
    /// MiB per second received in all on C2C link 5.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK5_TOTAL_RX_PER_SEC: Self = Self(125);
    /// MiB per second of data sent on C2C link 5.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC")]
    pub const C2C_LINK5_DATA_TX_PER_SEC: Self = Self(126);
    /// MiB per second of data received on C2C link 5.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC")]
    pub const C2C_LINK5_DATA_RX_PER_SEC: Self = Self(127);
    /// MiB per second sent in all on C2C link 6.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK6_TOTAL_TX_PER_SEC: Self = Self(128);
    /// MiB per second received in all on C2C link 6.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK6_TOTAL_RX_PER_SEC: Self = Self(129);
    /// MiB per second of data sent on C2C link 6.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC")]
    pub const C2C_LINK6_DATA_TX_PER_SEC: Self = Self(130);
    /// MiB per second of data received on C2C link 6.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC")]
    pub const C2C_LINK6_DATA_RX_PER_SEC: Self = Self(131);
    /// MiB per second sent in all on C2C link 7.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK7_TOTAL_TX_PER_SEC: Self = Self(132);
    /// MiB per second received in all on C2C link 7.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK7_TOTAL_RX_PER_SEC: Self = Self(133);
    /// MiB per second of data sent on C2C link 7.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC")]
    pub const C2C_LINK7_DATA_TX_PER_SEC: Self = Self(134);
    /// MiB per second of data received on C2C link 7.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC")]
    pub const C2C_LINK7_DATA_RX_PER_SEC: Self = Self(135);
    /// MiB per second sent in all on C2C link 8.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK8_TOTAL_TX_PER_SEC: Self = Self(136);
    /// MiB per second received in all on C2C link 8.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK8_TOTAL_RX_PER_SEC: Self = Self(137);
    /// MiB per second of data sent on C2C link 8.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC")]
    pub const C2C_LINK8_DATA_TX_PER_SEC: Self = Self(138);
    /// MiB per second of data received on C2C link 8.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC")]
    pub const C2C_LINK8_DATA_RX_PER_SEC: Self = Self(139);
    /// MiB per second sent in all on C2C link 9.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK9_TOTAL_TX_PER_SEC: Self = Self(140);
    /// MiB per second received in all on C2C link 9.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK9_TOTAL_RX_PER_SEC: Self = Self(141);
    /// MiB per second of data sent on C2C link 9.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC")]
    pub const C2C_LINK9_DATA_TX_PER_SEC: Self = Self(142);
    /// MiB per second of data received on C2C link 9.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC")]
    pub const C2C_LINK9_DATA_RX_PER_SEC: Self = Self(143);
    /// MiB per second sent in all on C2C link 10.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK10_TOTAL_TX_PER_SEC: Self = Self(144);
    /// MiB per second received in all on C2C link 10.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK10_TOTAL_RX_PER_SEC: Self = Self(145);
    /// MiB per second of data sent on C2C link 10.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC")]
    pub const C2C_LINK10_DATA_TX_PER_SEC: Self = Self(146);
    /// MiB per second of data received on C2C link 10.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC")]
    pub const C2C_LINK10_DATA_RX_PER_SEC: Self = Self(147);
    /// MiB per second sent in all on C2C link 11.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK11_TOTAL_TX_PER_SEC: Self = Self(148);
    /// MiB per second received in all on C2C link 11.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK11_TOTAL_RX_PER_SEC: Self = Self(149);
    /// MiB per second of data sent on C2C link 11.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC")]
    pub const C2C_LINK11_DATA_TX_PER_SEC: Self = Self(150);
    /// MiB per second of data received on C2C link 11.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC")]
    pub const C2C_LINK11_DATA_RX_PER_SEC: Self = Self(151);
    /// MiB per second sent in all on C2C link 12.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK12_TOTAL_TX_PER_SEC: Self = Self(152);
    /// MiB per second received in all on C2C link 12.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK12_TOTAL_RX_PER_SEC: Self = Self(153);
    /// MiB per second of data sent on C2C link 12.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC")]
    pub const C2C_LINK12_DATA_TX_PER_SEC: Self = Self(154);
    /// MiB per second of data received on C2C link 12.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC")]
    pub const C2C_LINK12_DATA_RX_PER_SEC: Self = Self(155);
    /// MiB per second sent in all on C2C link 13.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC")]
    pub const C2C_LINK13_TOTAL_TX_PER_SEC: Self = Self(156);
    /// MiB per second received in all on C2C link 13.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC")]
    pub const C2C_LINK13_TOTAL_RX_PER_SEC: Self = Self(157);
    /// MiB per second of data sent on C2C link 13.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC")]
    pub const C2C_LINK13_DATA_TX_PER_SEC: Self = Self(158);
    /// MiB per second of data received on C2C link 13.
    ///
    /// `NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC")]
    pub const C2C_LINK13_DATA_RX_PER_SEC: Self = Self(159);
    /// The cache's hit rate for host memory, in percent.
    ///
    /// `NVML_GPM_METRIC_HOSTMEM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_HOSTMEM_CACHE_HIT")]
    pub const HOSTMEM_CACHE_HIT: Self = Self(160);
    /// The cache's miss rate for host memory, in percent.
    ///
    /// `NVML_GPM_METRIC_HOSTMEM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_HOSTMEM_CACHE_MISS")]
    pub const HOSTMEM_CACHE_MISS: Self = Self(161);
    /// The cache's hit rate for peer memory, in percent.
    ///
    /// `NVML_GPM_METRIC_PEERMEM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_PEERMEM_CACHE_HIT")]
    pub const PEERMEM_CACHE_HIT: Self = Self(162);
    /// The cache's miss rate for peer memory, in percent.
    ///
    /// `NVML_GPM_METRIC_PEERMEM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_PEERMEM_CACHE_MISS")]
    pub const PEERMEM_CACHE_MISS: Self = Self(163);
    /// The cache's hit rate for DRAM, in percent.
    ///
    /// `NVML_GPM_METRIC_DRAM_CACHE_HIT` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_CACHE_HIT")]
    pub const DRAM_CACHE_HIT: Self = Self(164);
    /// The cache's miss rate for DRAM, in percent.
    ///
    /// `NVML_GPM_METRIC_DRAM_CACHE_MISS` in C.
    #[doc(alias = "NVML_GPM_METRIC_DRAM_CACHE_MISS")]
    pub const DRAM_CACHE_MISS: Self = Self(165);
    /// The load on video encoder 0, in percent.
    ///
    /// `NVML_GPM_METRIC_NVENC_0_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_0_UTIL")]
    pub const NVENC_0_UTIL: Self = Self(166);
    /// The load on video encoder 1, in percent.
    ///
    /// `NVML_GPM_METRIC_NVENC_1_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_1_UTIL")]
    pub const NVENC_1_UTIL: Self = Self(167);
    /// The load on video encoder 2, in percent.
    ///
    /// `NVML_GPM_METRIC_NVENC_2_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_2_UTIL")]
    pub const NVENC_2_UTIL: Self = Self(168);
    /// The load on video encoder 3, in percent.
    ///
    /// `NVML_GPM_METRIC_NVENC_3_UTIL` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVENC_3_UTIL")]
    pub const NVENC_3_UTIL: Self = Self(169);
    /// All cycles that passed on graphics engine 0's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED")]
    pub const GR0_CTXSW_CYCLES_ELAPSED: Self = Self(170);
    /// Cycles that graphics engine 0 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE")]
    pub const GR0_CTXSW_CYCLES_ACTIVE: Self = Self(171);
    /// How often graphics engine 0 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR0_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_REQUESTS")]
    pub const GR0_CTXSW_REQUESTS: Self = Self(172);
    /// The mean cost of a context switch on graphics engine 0, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ")]
    pub const GR0_CTXSW_CYCLES_PER_REQ: Self = Self(173);
    /// The time that graphics engine 0 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT")]
    pub const GR0_CTXSW_ACTIVE_PCT: Self = Self(174);
    /// All cycles that passed on graphics engine 1's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED")]
    pub const GR1_CTXSW_CYCLES_ELAPSED: Self = Self(175);
    /// Cycles that graphics engine 1 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE")]
    pub const GR1_CTXSW_CYCLES_ACTIVE: Self = Self(176);
    /// How often graphics engine 1 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR1_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_REQUESTS")]
    pub const GR1_CTXSW_REQUESTS: Self = Self(177);
    /// The mean cost of a context switch on graphics engine 1, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ")]
    pub const GR1_CTXSW_CYCLES_PER_REQ: Self = Self(178);
    /// The time that graphics engine 1 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT")]
    pub const GR1_CTXSW_ACTIVE_PCT: Self = Self(179);
    /// All cycles that passed on graphics engine 2's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED")]
    pub const GR2_CTXSW_CYCLES_ELAPSED: Self = Self(180);
    /// Cycles that graphics engine 2 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE")]
    pub const GR2_CTXSW_CYCLES_ACTIVE: Self = Self(181);
    /// How often graphics engine 2 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR2_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_REQUESTS")]
    pub const GR2_CTXSW_REQUESTS: Self = Self(182);
    /// The mean cost of a context switch on graphics engine 2, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ")]
    pub const GR2_CTXSW_CYCLES_PER_REQ: Self = Self(183);
    /// The time that graphics engine 2 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT")]
    pub const GR2_CTXSW_ACTIVE_PCT: Self = Self(184);
    /// All cycles that passed on graphics engine 3's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED")]
    pub const GR3_CTXSW_CYCLES_ELAPSED: Self = Self(185);
    /// Cycles that graphics engine 3 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE")]
    pub const GR3_CTXSW_CYCLES_ACTIVE: Self = Self(186);
    /// How often graphics engine 3 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR3_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_REQUESTS")]
    pub const GR3_CTXSW_REQUESTS: Self = Self(187);
    /// The mean cost of a context switch on graphics engine 3, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ")]
    pub const GR3_CTXSW_CYCLES_PER_REQ: Self = Self(188);
    /// The time that graphics engine 3 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT")]
    pub const GR3_CTXSW_ACTIVE_PCT: Self = Self(189);
    /// All cycles that passed on graphics engine 4's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED")]
    pub const GR4_CTXSW_CYCLES_ELAPSED: Self = Self(190);
    /// Cycles that graphics engine 4 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE")]
    pub const GR4_CTXSW_CYCLES_ACTIVE: Self = Self(191);
    /// How often graphics engine 4 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR4_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_REQUESTS")]
    pub const GR4_CTXSW_REQUESTS: Self = Self(192);
    /// The mean cost of a context switch on graphics engine 4, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ")]
    pub const GR4_CTXSW_CYCLES_PER_REQ: Self = Self(193);
    /// The time that graphics engine 4 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT")]
    pub const GR4_CTXSW_ACTIVE_PCT: Self = Self(194);
    /// All cycles that passed on graphics engine 5's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED")]
    pub const GR5_CTXSW_CYCLES_ELAPSED: Self = Self(195);
    /// Cycles that graphics engine 5 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE")]
    pub const GR5_CTXSW_CYCLES_ACTIVE: Self = Self(196);
    /// How often graphics engine 5 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR5_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_REQUESTS")]
    pub const GR5_CTXSW_REQUESTS: Self = Self(197);
    /// The mean cost of a context switch on graphics engine 5, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ")]
    pub const GR5_CTXSW_CYCLES_PER_REQ: Self = Self(198);
    /// The time that graphics engine 5 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT")]
    pub const GR5_CTXSW_ACTIVE_PCT: Self = Self(199);
    /// All cycles that passed on graphics engine 6's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED")]
    pub const GR6_CTXSW_CYCLES_ELAPSED: Self = Self(200);
    /// Cycles that graphics engine 6 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE")]
    pub const GR6_CTXSW_CYCLES_ACTIVE: Self = Self(201);
    /// How often graphics engine 6 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR6_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_REQUESTS")]
    pub const GR6_CTXSW_REQUESTS: Self = Self(202);
    /// The mean cost of a context switch on graphics engine 6, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ")]
    pub const GR6_CTXSW_CYCLES_PER_REQ: Self = Self(203);
    /// The time that graphics engine 6 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT")]
    pub const GR6_CTXSW_ACTIVE_PCT: Self = Self(204);
    /// All cycles that passed on graphics engine 7's context switch counter.
    ///
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED")]
    pub const GR7_CTXSW_CYCLES_ELAPSED: Self = Self(205);
    /// Cycles that graphics engine 7 spent switching contexts.
    ///
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE")]
    pub const GR7_CTXSW_CYCLES_ACTIVE: Self = Self(206);
    /// How often graphics engine 7 was asked to switch contexts.
    ///
    /// `NVML_GPM_METRIC_GR7_CTXSW_REQUESTS` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_REQUESTS")]
    pub const GR7_CTXSW_REQUESTS: Self = Self(207);
    /// The mean cost of a context switch on graphics engine 7, in cycles.
    ///
    /// `NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ")]
    pub const GR7_CTXSW_CYCLES_PER_REQ: Self = Self(208);
    /// The time that graphics engine 7 spent switching contexts, in percent.
    ///
    /// `NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT` in C.
    #[doc(alias = "NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT")]
    pub const GR7_CTXSW_ACTIVE_PCT: Self = Self(209);
    /// MiB per second received on NVLink 18.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC")]
    pub const NVLINK_L18_RX_PER_SEC: Self = Self(212);
    /// MiB per second sent on NVLink 18.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC")]
    pub const NVLINK_L18_TX_PER_SEC: Self = Self(213);
    /// MiB per second received on NVLink 19.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC")]
    pub const NVLINK_L19_RX_PER_SEC: Self = Self(214);
    /// MiB per second sent on NVLink 19.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC")]
    pub const NVLINK_L19_TX_PER_SEC: Self = Self(215);
    /// MiB per second received on NVLink 20.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC")]
    pub const NVLINK_L20_RX_PER_SEC: Self = Self(216);
    /// MiB per second sent on NVLink 20.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC")]
    pub const NVLINK_L20_TX_PER_SEC: Self = Self(217);
    /// MiB per second received on NVLink 21.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC")]
    pub const NVLINK_L21_RX_PER_SEC: Self = Self(218);
    /// MiB per second sent on NVLink 21.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC")]
    pub const NVLINK_L21_TX_PER_SEC: Self = Self(219);
    /// MiB per second received on NVLink 22.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC")]
    pub const NVLINK_L22_RX_PER_SEC: Self = Self(220);
    /// MiB per second sent on NVLink 22.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC")]
    pub const NVLINK_L22_TX_PER_SEC: Self = Self(221);
    /// MiB per second received on NVLink 23.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC")]
    pub const NVLINK_L23_RX_PER_SEC: Self = Self(222);
    /// MiB per second sent on NVLink 23.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC")]
    pub const NVLINK_L23_TX_PER_SEC: Self = Self(223);
    /// MiB per second received on NVLink 24.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC")]
    pub const NVLINK_L24_RX_PER_SEC: Self = Self(224);
    /// MiB per second sent on NVLink 24.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC")]
    pub const NVLINK_L24_TX_PER_SEC: Self = Self(225);
    /// MiB per second received on NVLink 25.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC")]
    pub const NVLINK_L25_RX_PER_SEC: Self = Self(226);
    /// MiB per second sent on NVLink 25.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC")]
    pub const NVLINK_L25_TX_PER_SEC: Self = Self(227);
    /// MiB per second received on NVLink 26.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC")]
    pub const NVLINK_L26_RX_PER_SEC: Self = Self(228);
    /// MiB per second sent on NVLink 26.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC")]
    pub const NVLINK_L26_TX_PER_SEC: Self = Self(229);
    /// MiB per second received on NVLink 27.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC")]
    pub const NVLINK_L27_RX_PER_SEC: Self = Self(230);
    /// MiB per second sent on NVLink 27.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC")]
    pub const NVLINK_L27_TX_PER_SEC: Self = Self(231);
    /// MiB per second received on NVLink 28.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC")]
    pub const NVLINK_L28_RX_PER_SEC: Self = Self(232);
    /// MiB per second sent on NVLink 28.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC")]
    pub const NVLINK_L28_TX_PER_SEC: Self = Self(233);
    /// MiB per second received on NVLink 29.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC")]
    pub const NVLINK_L29_RX_PER_SEC: Self = Self(234);
    /// MiB per second sent on NVLink 29.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC")]
    pub const NVLINK_L29_TX_PER_SEC: Self = Self(235);
    /// MiB per second received on NVLink 30.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC")]
    pub const NVLINK_L30_RX_PER_SEC: Self = Self(236);
    /// MiB per second sent on NVLink 30.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC")]
    pub const NVLINK_L30_TX_PER_SEC: Self = Self(237);
    /// MiB per second received on NVLink 31.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC")]
    pub const NVLINK_L31_RX_PER_SEC: Self = Self(238);
    /// MiB per second sent on NVLink 31.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC")]
    pub const NVLINK_L31_TX_PER_SEC: Self = Self(239);
    /// MiB per second received on NVLink 32.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC")]
    pub const NVLINK_L32_RX_PER_SEC: Self = Self(240);
    /// MiB per second sent on NVLink 32.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC")]
    pub const NVLINK_L32_TX_PER_SEC: Self = Self(241);
    /// MiB per second received on NVLink 33.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC")]
    pub const NVLINK_L33_RX_PER_SEC: Self = Self(242);
    /// MiB per second sent on NVLink 33.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC")]
    pub const NVLINK_L33_TX_PER_SEC: Self = Self(243);
    /// MiB per second received on NVLink 34.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC")]
    pub const NVLINK_L34_RX_PER_SEC: Self = Self(244);
    /// MiB per second sent on NVLink 34.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC")]
    pub const NVLINK_L34_TX_PER_SEC: Self = Self(245);
    /// MiB per second received on NVLink 35.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC")]
    pub const NVLINK_L35_RX_PER_SEC: Self = Self(246);
    /// MiB per second sent on NVLink 35.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC")]
    pub const NVLINK_L35_TX_PER_SEC: Self = Self(247);
    /// Multiprocessor cycles that have passed since reboot.
    ///
    /// `NVML_GPM_METRIC_SM_CYCLES_ELAPSED` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_CYCLES_ELAPSED")]
    pub const SM_CYCLES_ELAPSED: Self = Self(248);
    /// Cycles in which the multiprocessors were at work, since reboot.
    ///
    /// `NVML_GPM_METRIC_SM_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_SM_CYCLES_ACTIVE")]
    pub const SM_CYCLES_ACTIVE: Self = Self(249);
    /// Cycles spent on MMA tensor operations since reboot.
    ///
    /// `NVML_GPM_METRIC_MMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_MMA_CYCLES_ACTIVE")]
    pub const MMA_CYCLES_ACTIVE: Self = Self(250);
    /// Cycles spent on DMMA tensor operations since reboot.
    ///
    /// `NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE")]
    pub const DMMA_CYCLES_ACTIVE: Self = Self(251);
    /// Cycles spent on HMMA tensor operations since reboot.
    ///
    /// `NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE")]
    pub const HMMA_CYCLES_ACTIVE: Self = Self(252);
    /// Cycles spent on IMMA tensor operations since reboot.
    ///
    /// `NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE")]
    pub const IMMA_CYCLES_ACTIVE: Self = Self(253);
    /// Cycles spent on DFMA tensor operations since reboot.
    ///
    /// `NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE")]
    pub const DFMA_CYCLES_ACTIVE: Self = Self(254);
    /// The amount sent over PCIe since reboot.
    ///
    /// `NVML_GPM_METRIC_PCIE_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_TX")]
    pub const PCIE_TX: Self = Self(255);
    /// The amount received over PCIe since reboot.
    ///
    /// `NVML_GPM_METRIC_PCIE_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_PCIE_RX")]
    pub const PCIE_RX: Self = Self(256);
    /// Cycles spent on integer arithmetic since reboot.
    ///
    /// `NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE")]
    pub const INTEGER_CYCLES_ACTIVE: Self = Self(257);
    /// Cycles spent on FP64 arithmetic since reboot.
    ///
    /// `NVML_GPM_METRIC_FP64_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP64_CYCLES_ACTIVE")]
    pub const FP64_CYCLES_ACTIVE: Self = Self(258);
    /// Cycles spent on FP32 arithmetic since reboot.
    ///
    /// `NVML_GPM_METRIC_FP32_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP32_CYCLES_ACTIVE")]
    pub const FP32_CYCLES_ACTIVE: Self = Self(259);
    /// Cycles spent on FP16 arithmetic since reboot.
    ///
    /// `NVML_GPM_METRIC_FP16_CYCLES_ACTIVE` in C.
    #[doc(alias = "NVML_GPM_METRIC_FP16_CYCLES_ACTIVE")]
    pub const FP16_CYCLES_ACTIVE: Self = Self(260);
    /// Bytes received on NVLink 0 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L0_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_RX")]
    pub const NVLINK_L0_RX: Self = Self(261);
    /// Bytes sent on NVLink 0 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L0_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L0_TX")]
    pub const NVLINK_L0_TX: Self = Self(262);
    /// Bytes received on NVLink 1 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L1_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_RX")]
    pub const NVLINK_L1_RX: Self = Self(263);
    /// Bytes sent on NVLink 1 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L1_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L1_TX")]
    pub const NVLINK_L1_TX: Self = Self(264);
    /// Bytes received on NVLink 2 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L2_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_RX")]
    pub const NVLINK_L2_RX: Self = Self(265);
    /// Bytes sent on NVLink 2 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L2_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L2_TX")]
    pub const NVLINK_L2_TX: Self = Self(266);
    /// Bytes received on NVLink 3 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L3_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_RX")]
    pub const NVLINK_L3_RX: Self = Self(267);
    /// Bytes sent on NVLink 3 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L3_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L3_TX")]
    pub const NVLINK_L3_TX: Self = Self(268);
    /// Bytes received on NVLink 4 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L4_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_RX")]
    pub const NVLINK_L4_RX: Self = Self(269);
    /// Bytes sent on NVLink 4 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L4_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L4_TX")]
    pub const NVLINK_L4_TX: Self = Self(270);
    /// Bytes received on NVLink 5 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L5_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_RX")]
    pub const NVLINK_L5_RX: Self = Self(271);
    /// Bytes sent on NVLink 5 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L5_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L5_TX")]
    pub const NVLINK_L5_TX: Self = Self(272);
    /// Bytes received on NVLink 6 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L6_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_RX")]
    pub const NVLINK_L6_RX: Self = Self(273);
    /// Bytes sent on NVLink 6 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L6_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L6_TX")]
    pub const NVLINK_L6_TX: Self = Self(274);
    /// Bytes received on NVLink 7 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L7_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_RX")]
    pub const NVLINK_L7_RX: Self = Self(275);
    /// Bytes sent on NVLink 7 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L7_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L7_TX")]
    pub const NVLINK_L7_TX: Self = Self(276);
    /// Bytes received on NVLink 8 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L8_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_RX")]
    pub const NVLINK_L8_RX: Self = Self(277);
    /// Bytes sent on NVLink 8 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L8_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L8_TX")]
    pub const NVLINK_L8_TX: Self = Self(278);
    /// Bytes received on NVLink 9 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L9_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_RX")]
    pub const NVLINK_L9_RX: Self = Self(279);
    /// Bytes sent on NVLink 9 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L9_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L9_TX")]
    pub const NVLINK_L9_TX: Self = Self(280);
    /// Bytes received on NVLink 10 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L10_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_RX")]
    pub const NVLINK_L10_RX: Self = Self(281);
    /// Bytes sent on NVLink 10 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L10_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L10_TX")]
    pub const NVLINK_L10_TX: Self = Self(282);
    /// Bytes received on NVLink 11 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L11_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_RX")]
    pub const NVLINK_L11_RX: Self = Self(283);
    /// Bytes sent on NVLink 11 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L11_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L11_TX")]
    pub const NVLINK_L11_TX: Self = Self(284);
    /// Bytes received on NVLink 12 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L12_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_RX")]
    pub const NVLINK_L12_RX: Self = Self(285);
    /// Bytes sent on NVLink 12 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L12_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L12_TX")]
    pub const NVLINK_L12_TX: Self = Self(286);
    /// Bytes received on NVLink 13 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L13_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_RX")]
    pub const NVLINK_L13_RX: Self = Self(287);
    /// Bytes sent on NVLink 13 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L13_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L13_TX")]
    pub const NVLINK_L13_TX: Self = Self(288);
    /// Bytes received on NVLink 14 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L14_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_RX")]
    pub const NVLINK_L14_RX: Self = Self(289);
    /// Bytes sent on NVLink 14 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L14_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L14_TX")]
    pub const NVLINK_L14_TX: Self = Self(290);
    /// Bytes received on NVLink 15 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L15_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_RX")]
    pub const NVLINK_L15_RX: Self = Self(291);
    /// Bytes sent on NVLink 15 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L15_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L15_TX")]
    pub const NVLINK_L15_TX: Self = Self(292);
    /// Bytes received on NVLink 16 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L16_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_RX")]
    pub const NVLINK_L16_RX: Self = Self(293);
    /// Bytes sent on NVLink 16 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L16_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L16_TX")]
    pub const NVLINK_L16_TX: Self = Self(294);
    /// Bytes received on NVLink 17 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L17_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_RX")]
    pub const NVLINK_L17_RX: Self = Self(295);
    /// Bytes sent on NVLink 17 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L17_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L17_TX")]
    pub const NVLINK_L17_TX: Self = Self(296);
    /// Bytes received on NVLink 18 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L18_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_RX")]
    pub const NVLINK_L18_RX: Self = Self(297);
    /// Bytes sent on NVLink 18 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L18_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L18_TX")]
    pub const NVLINK_L18_TX: Self = Self(298);
    /// Bytes received on NVLink 19 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L19_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_RX")]
    pub const NVLINK_L19_RX: Self = Self(299);
    /// Bytes sent on NVLink 19 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L19_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L19_TX")]
    pub const NVLINK_L19_TX: Self = Self(300);
    /// Bytes received on NVLink 20 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L20_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_RX")]
    pub const NVLINK_L20_RX: Self = Self(301);
    /// Bytes sent on NVLink 20 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L20_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L20_TX")]
    pub const NVLINK_L20_TX: Self = Self(302);
    /// Bytes received on NVLink 21 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L21_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_RX")]
    pub const NVLINK_L21_RX: Self = Self(303);
    /// Bytes sent on NVLink 21 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L21_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L21_TX")]
    pub const NVLINK_L21_TX: Self = Self(304);
    /// Bytes received on NVLink 22 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L22_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_RX")]
    pub const NVLINK_L22_RX: Self = Self(305);
    /// Bytes sent on NVLink 22 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L22_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L22_TX")]
    pub const NVLINK_L22_TX: Self = Self(306);
    /// Bytes received on NVLink 23 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L23_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_RX")]
    pub const NVLINK_L23_RX: Self = Self(307);
    /// Bytes sent on NVLink 23 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L23_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L23_TX")]
    pub const NVLINK_L23_TX: Self = Self(308);
    /// Bytes received on NVLink 24 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L24_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_RX")]
    pub const NVLINK_L24_RX: Self = Self(309);
    /// Bytes sent on NVLink 24 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L24_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L24_TX")]
    pub const NVLINK_L24_TX: Self = Self(310);
    /// Bytes received on NVLink 25 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L25_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_RX")]
    pub const NVLINK_L25_RX: Self = Self(311);
    /// Bytes sent on NVLink 25 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L25_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L25_TX")]
    pub const NVLINK_L25_TX: Self = Self(312);
    /// Bytes received on NVLink 26 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L26_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_RX")]
    pub const NVLINK_L26_RX: Self = Self(313);
    /// Bytes sent on NVLink 26 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L26_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L26_TX")]
    pub const NVLINK_L26_TX: Self = Self(314);
    /// Bytes received on NVLink 27 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L27_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_RX")]
    pub const NVLINK_L27_RX: Self = Self(315);
    /// Bytes sent on NVLink 27 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L27_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L27_TX")]
    pub const NVLINK_L27_TX: Self = Self(316);
    /// Bytes received on NVLink 28 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L28_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_RX")]
    pub const NVLINK_L28_RX: Self = Self(317);
    /// Bytes sent on NVLink 28 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L28_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L28_TX")]
    pub const NVLINK_L28_TX: Self = Self(318);
    /// Bytes received on NVLink 29 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L29_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_RX")]
    pub const NVLINK_L29_RX: Self = Self(319);
    /// Bytes sent on NVLink 29 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L29_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L29_TX")]
    pub const NVLINK_L29_TX: Self = Self(320);
    /// Bytes received on NVLink 30 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L30_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_RX")]
    pub const NVLINK_L30_RX: Self = Self(321);
    /// Bytes sent on NVLink 30 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L30_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L30_TX")]
    pub const NVLINK_L30_TX: Self = Self(322);
    /// Bytes received on NVLink 31 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L31_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_RX")]
    pub const NVLINK_L31_RX: Self = Self(323);
    /// Bytes sent on NVLink 31 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L31_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L31_TX")]
    pub const NVLINK_L31_TX: Self = Self(324);
    /// Bytes received on NVLink 32 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L32_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_RX")]
    pub const NVLINK_L32_RX: Self = Self(325);
    /// Bytes sent on NVLink 32 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L32_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L32_TX")]
    pub const NVLINK_L32_TX: Self = Self(326);
    /// Bytes received on NVLink 33 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L33_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_RX")]
    pub const NVLINK_L33_RX: Self = Self(327);
    /// Bytes sent on NVLink 33 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L33_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L33_TX")]
    pub const NVLINK_L33_TX: Self = Self(328);
    /// Bytes received on NVLink 34 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L34_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_RX")]
    pub const NVLINK_L34_RX: Self = Self(329);
    /// Bytes sent on NVLink 34 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L34_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L34_TX")]
    pub const NVLINK_L34_TX: Self = Self(330);
    /// Bytes received on NVLink 35 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L35_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_RX")]
    pub const NVLINK_L35_RX: Self = Self(331);
    /// Bytes sent on NVLink 35 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L35_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L35_TX")]
    pub const NVLINK_L35_TX: Self = Self(332);
    /// Bytes received on NVLink 36 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L36_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_RX")]
    pub const NVLINK_L36_RX: Self = Self(333);
    /// Bytes sent on NVLink 36 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L36_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_TX")]
    pub const NVLINK_L36_TX: Self = Self(334);
    /// Bytes received on NVLink 37 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L37_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_RX")]
    pub const NVLINK_L37_RX: Self = Self(335);
    /// Bytes sent on NVLink 37 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L37_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_TX")]
    pub const NVLINK_L37_TX: Self = Self(336);
    /// Bytes received on NVLink 38 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L38_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_RX")]
    pub const NVLINK_L38_RX: Self = Self(337);
    /// Bytes sent on NVLink 38 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L38_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_TX")]
    pub const NVLINK_L38_TX: Self = Self(338);
    /// Bytes received on NVLink 39 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L39_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_RX")]
    pub const NVLINK_L39_RX: Self = Self(339);
    /// Bytes sent on NVLink 39 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L39_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_TX")]
    pub const NVLINK_L39_TX: Self = Self(340);
    /// Bytes received on NVLink 40 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L40_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_RX")]
    pub const NVLINK_L40_RX: Self = Self(341);
    /// Bytes sent on NVLink 40 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L40_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_TX")]
    pub const NVLINK_L40_TX: Self = Self(342);
    /// Bytes received on NVLink 41 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L41_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_RX")]
    pub const NVLINK_L41_RX: Self = Self(343);
    /// Bytes sent on NVLink 41 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L41_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_TX")]
    pub const NVLINK_L41_TX: Self = Self(344);
    /// Bytes received on NVLink 42 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L42_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_RX")]
    pub const NVLINK_L42_RX: Self = Self(345);
    /// Bytes sent on NVLink 42 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L42_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_TX")]
    pub const NVLINK_L42_TX: Self = Self(346);
    /// Bytes received on NVLink 43 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L43_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_RX")]
    pub const NVLINK_L43_RX: Self = Self(347);
    /// Bytes sent on NVLink 43 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L43_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_TX")]
    pub const NVLINK_L43_TX: Self = Self(348);
    /// Bytes received on NVLink 44 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L44_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_RX")]
    pub const NVLINK_L44_RX: Self = Self(349);
    /// Bytes sent on NVLink 44 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L44_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_TX")]
    pub const NVLINK_L44_TX: Self = Self(350);
    /// Bytes received on NVLink 45 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L45_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_RX")]
    pub const NVLINK_L45_RX: Self = Self(351);
    /// Bytes sent on NVLink 45 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L45_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_TX")]
    pub const NVLINK_L45_TX: Self = Self(352);
    /// Bytes received on NVLink 46 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L46_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_RX")]
    pub const NVLINK_L46_RX: Self = Self(353);
    /// Bytes sent on NVLink 46 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L46_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_TX")]
    pub const NVLINK_L46_TX: Self = Self(354);
    /// Bytes received on NVLink 47 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L47_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_RX")]
    pub const NVLINK_L47_RX: Self = Self(355);
    /// Bytes sent on NVLink 47 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L47_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_TX")]
    pub const NVLINK_L47_TX: Self = Self(356);
    /// Bytes received on NVLink 48 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L48_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_RX")]
    pub const NVLINK_L48_RX: Self = Self(357);
    /// Bytes sent on NVLink 48 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L48_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_TX")]
    pub const NVLINK_L48_TX: Self = Self(358);
    /// Bytes received on NVLink 49 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L49_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_RX")]
    pub const NVLINK_L49_RX: Self = Self(359);
    /// Bytes sent on NVLink 49 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L49_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_TX")]
    pub const NVLINK_L49_TX: Self = Self(360);
    /// Bytes received on NVLink 50 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L50_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_RX")]
    pub const NVLINK_L50_RX: Self = Self(361);
    /// Bytes sent on NVLink 50 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L50_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_TX")]
    pub const NVLINK_L50_TX: Self = Self(362);
    /// Bytes received on NVLink 51 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L51_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_RX")]
    pub const NVLINK_L51_RX: Self = Self(363);
    /// Bytes sent on NVLink 51 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L51_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_TX")]
    pub const NVLINK_L51_TX: Self = Self(364);
    /// Bytes received on NVLink 52 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L52_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_RX")]
    pub const NVLINK_L52_RX: Self = Self(365);
    /// Bytes sent on NVLink 52 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L52_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_TX")]
    pub const NVLINK_L52_TX: Self = Self(366);
    /// Bytes received on NVLink 53 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L53_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_RX")]
    pub const NVLINK_L53_RX: Self = Self(367);
    /// Bytes sent on NVLink 53 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L53_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_TX")]
    pub const NVLINK_L53_TX: Self = Self(368);
    /// Bytes received on NVLink 54 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L54_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_RX")]
    pub const NVLINK_L54_RX: Self = Self(369);
    /// Bytes sent on NVLink 54 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L54_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_TX")]
    pub const NVLINK_L54_TX: Self = Self(370);
    /// Bytes received on NVLink 55 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L55_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_RX")]
    pub const NVLINK_L55_RX: Self = Self(371);
    /// Bytes sent on NVLink 55 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L55_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_TX")]
    pub const NVLINK_L55_TX: Self = Self(372);
    /// Bytes received on NVLink 56 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L56_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_RX")]
    pub const NVLINK_L56_RX: Self = Self(373);
    /// Bytes sent on NVLink 56 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L56_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_TX")]
    pub const NVLINK_L56_TX: Self = Self(374);
    /// Bytes received on NVLink 57 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L57_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_RX")]
    pub const NVLINK_L57_RX: Self = Self(375);
    /// Bytes sent on NVLink 57 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L57_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_TX")]
    pub const NVLINK_L57_TX: Self = Self(376);
    /// Bytes received on NVLink 58 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L58_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_RX")]
    pub const NVLINK_L58_RX: Self = Self(377);
    /// Bytes sent on NVLink 58 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L58_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_TX")]
    pub const NVLINK_L58_TX: Self = Self(378);
    /// Bytes received on NVLink 59 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L59_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_RX")]
    pub const NVLINK_L59_RX: Self = Self(379);
    /// Bytes sent on NVLink 59 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L59_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_TX")]
    pub const NVLINK_L59_TX: Self = Self(380);
    /// Bytes received on NVLink 60 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L60_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_RX")]
    pub const NVLINK_L60_RX: Self = Self(381);
    /// Bytes sent on NVLink 60 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L60_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_TX")]
    pub const NVLINK_L60_TX: Self = Self(382);
    /// Bytes received on NVLink 61 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L61_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_RX")]
    pub const NVLINK_L61_RX: Self = Self(383);
    /// Bytes sent on NVLink 61 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L61_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_TX")]
    pub const NVLINK_L61_TX: Self = Self(384);
    /// Bytes received on NVLink 62 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L62_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_RX")]
    pub const NVLINK_L62_RX: Self = Self(385);
    /// Bytes sent on NVLink 62 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L62_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_TX")]
    pub const NVLINK_L62_TX: Self = Self(386);
    /// Bytes received on NVLink 63 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L63_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_RX")]
    pub const NVLINK_L63_RX: Self = Self(387);
    /// Bytes sent on NVLink 63 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L63_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_TX")]
    pub const NVLINK_L63_TX: Self = Self(388);
    /// Bytes received on NVLink 64 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L64_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_RX")]
    pub const NVLINK_L64_RX: Self = Self(389);
    /// Bytes sent on NVLink 64 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L64_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_TX")]
    pub const NVLINK_L64_TX: Self = Self(390);
    /// Bytes received on NVLink 65 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L65_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_RX")]
    pub const NVLINK_L65_RX: Self = Self(391);
    /// Bytes sent on NVLink 65 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L65_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_TX")]
    pub const NVLINK_L65_TX: Self = Self(392);
    /// Bytes received on NVLink 66 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L66_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_RX")]
    pub const NVLINK_L66_RX: Self = Self(393);
    /// Bytes sent on NVLink 66 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L66_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_TX")]
    pub const NVLINK_L66_TX: Self = Self(394);
    /// Bytes received on NVLink 67 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L67_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_RX")]
    pub const NVLINK_L67_RX: Self = Self(395);
    /// Bytes sent on NVLink 67 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L67_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_TX")]
    pub const NVLINK_L67_TX: Self = Self(396);
    /// Bytes received on NVLink 68 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L68_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_RX")]
    pub const NVLINK_L68_RX: Self = Self(397);
    /// Bytes sent on NVLink 68 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L68_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_TX")]
    pub const NVLINK_L68_TX: Self = Self(398);
    /// Bytes received on NVLink 69 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L69_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_RX")]
    pub const NVLINK_L69_RX: Self = Self(399);
    /// Bytes sent on NVLink 69 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L69_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_TX")]
    pub const NVLINK_L69_TX: Self = Self(400);
    /// Bytes received on NVLink 70 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L70_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_RX")]
    pub const NVLINK_L70_RX: Self = Self(401);
    /// Bytes sent on NVLink 70 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L70_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_TX")]
    pub const NVLINK_L70_TX: Self = Self(402);
    /// Bytes received on NVLink 71 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L71_RX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_RX")]
    pub const NVLINK_L71_RX: Self = Self(403);
    /// Bytes sent on NVLink 71 since reboot.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L71_TX` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_TX")]
    pub const NVLINK_L71_TX: Self = Self(404);
    /// MiB per second received on NVLink 36.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC")]
    pub const NVLINK_L36_RX_PER_SEC: Self = Self(405);
    /// MiB per second sent on NVLink 36.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC")]
    pub const NVLINK_L36_TX_PER_SEC: Self = Self(406);
    /// MiB per second received on NVLink 37.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC")]
    pub const NVLINK_L37_RX_PER_SEC: Self = Self(407);
    /// MiB per second sent on NVLink 37.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC")]
    pub const NVLINK_L37_TX_PER_SEC: Self = Self(408);
    /// MiB per second received on NVLink 38.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC")]
    pub const NVLINK_L38_RX_PER_SEC: Self = Self(409);
    /// MiB per second sent on NVLink 38.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC")]
    pub const NVLINK_L38_TX_PER_SEC: Self = Self(410);
    /// MiB per second received on NVLink 39.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC")]
    pub const NVLINK_L39_RX_PER_SEC: Self = Self(411);
    /// MiB per second sent on NVLink 39.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC")]
    pub const NVLINK_L39_TX_PER_SEC: Self = Self(412);
    /// MiB per second received on NVLink 40.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC")]
    pub const NVLINK_L40_RX_PER_SEC: Self = Self(413);
    /// MiB per second sent on NVLink 40.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC")]
    pub const NVLINK_L40_TX_PER_SEC: Self = Self(414);
    /// MiB per second received on NVLink 41.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC")]
    pub const NVLINK_L41_RX_PER_SEC: Self = Self(415);
    /// MiB per second sent on NVLink 41.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC")]
    pub const NVLINK_L41_TX_PER_SEC: Self = Self(416);
    /// MiB per second received on NVLink 42.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC")]
    pub const NVLINK_L42_RX_PER_SEC: Self = Self(417);
    /// MiB per second sent on NVLink 42.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC")]
    pub const NVLINK_L42_TX_PER_SEC: Self = Self(418);
    /// MiB per second received on NVLink 43.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC")]
    pub const NVLINK_L43_RX_PER_SEC: Self = Self(419);
    /// MiB per second sent on NVLink 43.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC")]
    pub const NVLINK_L43_TX_PER_SEC: Self = Self(420);
    /// MiB per second received on NVLink 44.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC")]
    pub const NVLINK_L44_RX_PER_SEC: Self = Self(421);
    /// MiB per second sent on NVLink 44.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC")]
    pub const NVLINK_L44_TX_PER_SEC: Self = Self(422);
    /// MiB per second received on NVLink 45.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC")]
    pub const NVLINK_L45_RX_PER_SEC: Self = Self(423);
    /// MiB per second sent on NVLink 45.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC")]
    pub const NVLINK_L45_TX_PER_SEC: Self = Self(424);
    /// MiB per second received on NVLink 46.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC")]
    pub const NVLINK_L46_RX_PER_SEC: Self = Self(425);
    /// MiB per second sent on NVLink 46.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC")]
    pub const NVLINK_L46_TX_PER_SEC: Self = Self(426);
    /// MiB per second received on NVLink 47.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC")]
    pub const NVLINK_L47_RX_PER_SEC: Self = Self(427);
    /// MiB per second sent on NVLink 47.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC")]
    pub const NVLINK_L47_TX_PER_SEC: Self = Self(428);
    /// MiB per second received on NVLink 48.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC")]
    pub const NVLINK_L48_RX_PER_SEC: Self = Self(429);
    /// MiB per second sent on NVLink 48.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC")]
    pub const NVLINK_L48_TX_PER_SEC: Self = Self(430);
    /// MiB per second received on NVLink 49.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC")]
    pub const NVLINK_L49_RX_PER_SEC: Self = Self(431);
    /// MiB per second sent on NVLink 49.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC")]
    pub const NVLINK_L49_TX_PER_SEC: Self = Self(432);
    /// MiB per second received on NVLink 50.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC")]
    pub const NVLINK_L50_RX_PER_SEC: Self = Self(433);
    /// MiB per second sent on NVLink 50.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC")]
    pub const NVLINK_L50_TX_PER_SEC: Self = Self(434);
    /// MiB per second received on NVLink 51.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC")]
    pub const NVLINK_L51_RX_PER_SEC: Self = Self(435);
    /// MiB per second sent on NVLink 51.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC")]
    pub const NVLINK_L51_TX_PER_SEC: Self = Self(436);
    /// MiB per second received on NVLink 52.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC")]
    pub const NVLINK_L52_RX_PER_SEC: Self = Self(437);
    /// MiB per second sent on NVLink 52.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC")]
    pub const NVLINK_L52_TX_PER_SEC: Self = Self(438);
    /// MiB per second received on NVLink 53.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC")]
    pub const NVLINK_L53_RX_PER_SEC: Self = Self(439);
    /// MiB per second sent on NVLink 53.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC")]
    pub const NVLINK_L53_TX_PER_SEC: Self = Self(440);
    /// MiB per second received on NVLink 54.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC")]
    pub const NVLINK_L54_RX_PER_SEC: Self = Self(441);
    /// MiB per second sent on NVLink 54.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC")]
    pub const NVLINK_L54_TX_PER_SEC: Self = Self(442);
    /// MiB per second received on NVLink 55.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC")]
    pub const NVLINK_L55_RX_PER_SEC: Self = Self(443);
    /// MiB per second sent on NVLink 55.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC")]
    pub const NVLINK_L55_TX_PER_SEC: Self = Self(444);
    /// MiB per second received on NVLink 56.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC")]
    pub const NVLINK_L56_RX_PER_SEC: Self = Self(445);
    /// MiB per second sent on NVLink 56.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC")]
    pub const NVLINK_L56_TX_PER_SEC: Self = Self(446);
    /// MiB per second received on NVLink 57.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC")]
    pub const NVLINK_L57_RX_PER_SEC: Self = Self(447);
    /// MiB per second sent on NVLink 57.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC")]
    pub const NVLINK_L57_TX_PER_SEC: Self = Self(448);
    /// MiB per second received on NVLink 58.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC")]
    pub const NVLINK_L58_RX_PER_SEC: Self = Self(449);
    /// MiB per second sent on NVLink 58.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC")]
    pub const NVLINK_L58_TX_PER_SEC: Self = Self(450);
    /// MiB per second received on NVLink 59.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC")]
    pub const NVLINK_L59_RX_PER_SEC: Self = Self(451);
    /// MiB per second sent on NVLink 59.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC")]
    pub const NVLINK_L59_TX_PER_SEC: Self = Self(452);
    /// MiB per second received on NVLink 60.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC")]
    pub const NVLINK_L60_RX_PER_SEC: Self = Self(453);
    /// MiB per second sent on NVLink 60.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC")]
    pub const NVLINK_L60_TX_PER_SEC: Self = Self(454);
    /// MiB per second received on NVLink 61.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC")]
    pub const NVLINK_L61_RX_PER_SEC: Self = Self(455);
    /// MiB per second sent on NVLink 61.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC")]
    pub const NVLINK_L61_TX_PER_SEC: Self = Self(456);
    /// MiB per second received on NVLink 62.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC")]
    pub const NVLINK_L62_RX_PER_SEC: Self = Self(457);
    /// MiB per second sent on NVLink 62.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC")]
    pub const NVLINK_L62_TX_PER_SEC: Self = Self(458);
    /// MiB per second received on NVLink 63.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC")]
    pub const NVLINK_L63_RX_PER_SEC: Self = Self(459);
    /// MiB per second sent on NVLink 63.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC")]
    pub const NVLINK_L63_TX_PER_SEC: Self = Self(460);
    /// MiB per second received on NVLink 64.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC")]
    pub const NVLINK_L64_RX_PER_SEC: Self = Self(461);
    /// MiB per second sent on NVLink 64.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC")]
    pub const NVLINK_L64_TX_PER_SEC: Self = Self(462);
    /// MiB per second received on NVLink 65.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC")]
    pub const NVLINK_L65_RX_PER_SEC: Self = Self(463);
    /// MiB per second sent on NVLink 65.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC")]
    pub const NVLINK_L65_TX_PER_SEC: Self = Self(464);
    /// MiB per second received on NVLink 66.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC")]
    pub const NVLINK_L66_RX_PER_SEC: Self = Self(465);
    /// MiB per second sent on NVLink 66.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC")]
    pub const NVLINK_L66_TX_PER_SEC: Self = Self(466);
    /// MiB per second received on NVLink 67.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC")]
    pub const NVLINK_L67_RX_PER_SEC: Self = Self(467);
    /// MiB per second sent on NVLink 67.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC")]
    pub const NVLINK_L67_TX_PER_SEC: Self = Self(468);
    /// MiB per second received on NVLink 68.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC")]
    pub const NVLINK_L68_RX_PER_SEC: Self = Self(469);
    /// MiB per second sent on NVLink 68.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC")]
    pub const NVLINK_L68_TX_PER_SEC: Self = Self(470);
    /// MiB per second received on NVLink 69.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC")]
    pub const NVLINK_L69_RX_PER_SEC: Self = Self(471);
    /// MiB per second sent on NVLink 69.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC")]
    pub const NVLINK_L69_TX_PER_SEC: Self = Self(472);
    /// MiB per second received on NVLink 70.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC")]
    pub const NVLINK_L70_RX_PER_SEC: Self = Self(473);
    /// MiB per second sent on NVLink 70.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC")]
    pub const NVLINK_L70_TX_PER_SEC: Self = Self(474);
    /// MiB per second received on NVLink 71.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC")]
    pub const NVLINK_L71_RX_PER_SEC: Self = Self(475);
    /// MiB per second sent on NVLink 71.
    ///
    /// `NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC` in C.
    #[doc(alias = "NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC")]
    pub const NVLINK_L71_TX_PER_SEC: Self = Self(476);
    /// One more than the highest ID, and not a metric itself.
    ///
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
