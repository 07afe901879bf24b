// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// The short name, long name and unit of a GPM metric, as text. Each is null where none is
/// defined.
///
/// The unnamed struct `metricInfo` of [`GpmMetric`](crate::nvml::GpmMetric).
#[derive(Debug)]
#[repr(C)]
pub struct GpmMetricInfo {
    /// `shortName`, at offset 0.
    #[doc(alias = "shortName")]
    pub short_name: *mut c_char,
    /// `longName`, at offset 8.
    #[doc(alias = "longName")]
    pub long_name: *mut c_char,
    /// `unit`, at offset 16.
    pub unit: *mut c_char,
}
copy!(GpmMetricInfo);
zeroed!(GpmMetricInfo);
layout!(GpmMetricInfo, size = 24, align = 8, long_name = 8, unit = 16);

/// The load on one part of a GPU, and the loads at which the performance state may change.
///
/// The unnamed struct `utilization` of [`GpuDynamicPstatesInfo`](crate::nvml::GpuDynamicPstatesInfo).
#[derive(Debug)]
#[repr(C)]
pub struct GpuDynamicPstatesInfoUtilization {
    /// Non-zero if the GPU has this domain.
    ///
    /// `bIsPresent`, at offset 0.
    #[doc(alias = "bIsPresent")]
    pub b_is_present: u32,
    /// How much of the past second the domain was busy, in percent.
    ///
    /// `percentage`, at offset 4.
    pub percentage: u32,
    /// The load, in percent, at which the GPU may move to a faster state.
    ///
    /// `incThreshold`, at offset 8.
    #[doc(alias = "incThreshold")]
    pub inc_threshold: u32,
    /// The load, in percent, at which the GPU may move to a slower state.
    ///
    /// `decThreshold`, at offset 12.
    #[doc(alias = "decThreshold")]
    pub dec_threshold: u32,
}
copy!(GpuDynamicPstatesInfoUtilization);
zeroed!(GpuDynamicPstatesInfoUtilization);
layout!(
    GpuDynamicPstatesInfoUtilization, size = 16, align = 4, percentage = 4, inc_threshold
    = 8, dec_threshold = 12
);

/// One thermal sensor: its controller, what it measures, its default range and its present
/// reading.
///
/// The unnamed struct `sensor` of [`GpuThermalSettings`](crate::nvml::GpuThermalSettings).
#[derive(Debug)]
#[repr(C)]
pub struct GpuThermalSettingsSensor {
    /// `controller`, at offset 0.
    pub controller: ThermalController,
    /// `defaultMinTemp`, at offset 4.
    #[doc(alias = "defaultMinTemp")]
    pub default_min_temp: i32,
    /// `defaultMaxTemp`, at offset 8.
    #[doc(alias = "defaultMaxTemp")]
    pub default_max_temp: i32,
    /// `currentTemp`, at offset 12.
    #[doc(alias = "currentTemp")]
    pub current_temp: i32,
    /// The part whose temperature the sensor measures.
    ///
    /// `target`, at offset 16.
    pub target: ThermalTarget,
}
copy!(GpuThermalSettingsSensor);
zeroed!(GpuThermalSettingsSensor);
layout!(
    GpuThermalSettingsSensor, size = 20, align = 4, default_min_temp = 4,
    default_max_temp = 8, current_temp = 12, target = 16
);

/// The data of a DLPPC 2x or a PFPP 1x controller, as a union. The enclosing
/// [`PerfMetricControllerSample`] says which it holds.
///
/// The unnamed union `data` of [`PerfMetricControllerSample`](crate::nvml::PerfMetricControllerSample).
#[repr(C)]
pub union PerfMetricControllerSampleData {
    /// `dlppc2x`, at offset 0.
    pub dlppc2x: PerfMetricsDlppc2xSample,
    /// `pfpp1x`, at offset 0.
    pub pfpp1x: PerfMetricsPfpp1xSample,
}
copy!(PerfMetricControllerSampleData);
zeroed!(PerfMetricControllerSampleData);
opaque_debug!(PerfMetricControllerSampleData);
layout!(PerfMetricControllerSampleData, size = 2208, align = 8);

/// The 496 bytes that carry a PRM command on the way in and its reply on the way out.
///
/// The unnamed union `anon1` of [`PrmTlvV1`](crate::nvml::PrmTlvV1).
#[repr(C)]
pub union PrmTlvV1Data {
    /// The command, encoded as type-length-value data.
    ///
    /// `inData`, at offset 0.
    #[doc(alias = "inData")]
    pub in_data: [u8; 496],
    /// The reply, encoded as type-length-value data.
    ///
    /// `outData`, at offset 0.
    #[doc(alias = "outData")]
    pub out_data: [u8; 496],
}
copy!(PrmTlvV1Data);
zeroed!(PrmTlvV1Data);
opaque_debug!(PrmTlvV1Data);
layout!(PrmTlvV1Data, size = 496, align = 1);

/// The time slice that the vGPU scheduler uses when adaptive round robin is off.
///
/// The unnamed struct `vgpuSchedData` of [`VgpuSchedulerParams`](crate::nvml::VgpuSchedulerParams).
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerParamsVgpuSchedData {
    /// Each runlist's time slice, in nanoseconds, or 0 while nothing is scheduled.
    ///
    /// `timeslice`, at offset 0.
    pub timeslice: u32,
}
copy!(VgpuSchedulerParamsVgpuSchedData);
zeroed!(VgpuSchedulerParamsVgpuSchedData);
layout!(VgpuSchedulerParamsVgpuSchedData, size = 4, align = 4);

/// The averaging factor and time slice that the vGPU scheduler uses under adaptive round robin.
///
/// The unnamed struct `vgpuSchedDataWithARR` of [`VgpuSchedulerParams`](crate::nvml::VgpuSchedulerParams).
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerParamsVgpuSchedDataWithArr {
    /// The averaging factor with which time slices are corrected, or 0 while nothing is scheduled.
    ///
    /// `avgFactor`, at offset 0.
    #[doc(alias = "avgFactor")]
    pub avg_factor: u32,
    /// Each runlist's time slice, in nanoseconds, or 0 while nothing is scheduled.
    ///
    /// `timeslice`, at offset 4.
    pub timeslice: u32,
}
copy!(VgpuSchedulerParamsVgpuSchedDataWithArr);
zeroed!(VgpuSchedulerParamsVgpuSchedDataWithArr);
layout!(VgpuSchedulerParamsVgpuSchedDataWithArr, size = 8, align = 4, timeslice = 4);

/// The time slice to give the vGPU scheduler when adaptive round robin is off.
///
/// The unnamed struct `vgpuSchedData` of [`VgpuSchedulerSetParams`](crate::nvml::VgpuSchedulerSetParams).
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerSetParamsVgpuSchedData {
    /// Each runlist's time slice, in nanoseconds, or 0 for the default.
    ///
    /// `timeslice`, at offset 0.
    pub timeslice: u32,
}
copy!(VgpuSchedulerSetParamsVgpuSchedData);
zeroed!(VgpuSchedulerSetParamsVgpuSchedData);
layout!(VgpuSchedulerSetParamsVgpuSchedData, size = 4, align = 4);

/// The averaging factor and frequency to give the vGPU scheduler under adaptive round robin.
///
/// The unnamed struct `vgpuSchedDataWithARR` of [`VgpuSchedulerSetParams`](crate::nvml::VgpuSchedulerSetParams).
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerSetParamsVgpuSchedDataWithArr {
    /// The averaging factor with which time slices are corrected, or 0 for the default.
    ///
    /// `avgFactor`, at offset 0.
    #[doc(alias = "avgFactor")]
    pub avg_factor: u32,
    /// The scheduling frequency, or 0 for the default.
    ///
    /// `frequency`, at offset 4.
    pub frequency: u32,
}
copy!(VgpuSchedulerSetParamsVgpuSchedDataWithArr);
zeroed!(VgpuSchedulerSetParamsVgpuSchedDataWithArr);
layout!(VgpuSchedulerSetParamsVgpuSchedDataWithArr, size = 8, align = 4, frequency = 4);

/// `NVML_API_VERSION` in C.
#[doc(alias = "NVML_API_VERSION")]
pub const API_VERSION: i32 = 13;

/// `NVML_API_VERSION_STR` in C.
#[doc(alias = "NVML_API_VERSION_STR")]
pub const API_VERSION_STR: &CStr = c"13";
