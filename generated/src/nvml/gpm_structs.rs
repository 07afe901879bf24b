// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Structs

use super::*;

/// The C struct `nvmlGpmMetric_t`.
#[doc(alias = "nvmlGpmMetric_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmMetric {
    /// `metricId`, at offset 0.
    #[doc(alias = "metricId")]
    pub metric_id: u32,
    /// `nvmlReturn`, at offset 4.
    #[doc(alias = "nvmlReturn")]
    pub nvml_return: Status,
    /// `value`, at offset 8.
    pub value: f64,
    /// `metricInfo`, at offset 16.
    #[doc(alias = "metricInfo")]
    pub metric_info: GpmMetricInfo,
}
copy!(GpmMetric);
zeroed!(GpmMetric);
layout!(GpmMetric, size = 40, align = 8, nvml_return = 4, value = 8, metric_info = 16);

/// The C struct `nvmlGpmMetricsGet_t`.
#[doc(alias = "nvmlGpmMetricsGet_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmMetricsGet {
    /// `version`, at offset 0.
    pub version: u32,
    /// `numMetrics`, at offset 4.
    #[doc(alias = "numMetrics")]
    pub num_metrics: u32,
    /// `sample1`, at offset 8.
    pub sample1: GpmSample,
    /// `sample2`, at offset 16.
    pub sample2: GpmSample,
    /// `metrics`, at offset 24.
    pub metrics: [GpmMetric; 477],
}
copy!(GpmMetricsGet);
zeroed!(GpmMetricsGet, version = sys::NVML_GPM_METRICS_GET_VERSION);
layout!(
    GpmMetricsGet, size = 19104, align = 8, num_metrics = 4, sample1 = 8, sample2 = 16,
    metrics = 24
);

/// The C handle `nvmlGpmSample_t`.
#[doc(alias("nvmlGpmSample_t", "nvmlGpmSample_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GpmSample(*mut sys::nvmlGpmSample_st);
handle!(GpmSample, * mut sys::nvmlGpmSample_st);

/// The C struct `nvmlGpmSupport_t`.
#[doc(alias = "nvmlGpmSupport_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmSupport {
    /// `version`, at offset 0.
    pub version: u32,
    /// `isSupportedDevice`, at offset 4.
    #[doc(alias = "isSupportedDevice")]
    pub is_supported_device: u32,
}
copy!(GpmSupport);
zeroed!(GpmSupport, version = sys::NVML_GPM_SUPPORT_VERSION);
layout!(GpmSupport, size = 8, align = 4, is_supported_device = 4);
