// Written by doxybind. Do not edit: change the configuration and generate it again.

//! GPM Structs

use super::*;

/// One GPU performance monitoring (GPM) metric: the ID that you ask for and the result.
///
/// The C struct `nvmlGpmMetric_t`.
#[doc(alias = "nvmlGpmMetric_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmMetric {
    /// The metric wanted, as a [`GpmMetricId`] value. The caller sets it.
    ///
    /// `metricId`, at offset 0.
    #[doc(alias = "metricId")]
    pub metric_id: u32,
    /// Whether this metric could be worked out.
    ///
    /// `nvmlReturn`, at offset 4.
    #[doc(alias = "nvmlReturn")]
    pub nvml_return: Status,
    /// The result, which is meaningless unless the status is [`Status::SUCCESS`].
    ///
    /// `value`, at offset 8.
    pub value: f64,
    /// The metric's names and unit, which NVML writes.
    ///
    /// `metricInfo`, at offset 16.
    #[doc(alias = "metricInfo")]
    pub metric_info: GpmMetricInfo,
}
copy!(GpmMetric);
zeroed!(GpmMetric);
layout!(GpmMetric, size = 40, align = 8, nvml_return = 4, value = 8, metric_info = 16);

/// The two samples that [`gpm_metrics_get()`] compares, and the metrics to work out from them.
/// Take the samples more than 100 milliseconds apart.
///
/// The C struct `nvmlGpmMetricsGet_t`.
#[doc(alias = "nvmlGpmMetricsGet_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmMetricsGet {
    /// The layout's version, which must be `NVML_GPM_METRICS_GET_VERSION`.
    ///
    /// `version`, at offset 0.
    pub version: u32,
    /// How many entries of the array are requests.
    ///
    /// `numMetrics`, at offset 4.
    #[doc(alias = "numMetrics")]
    pub num_metrics: u32,
    /// The first of the two samples.
    ///
    /// `sample1`, at offset 8.
    pub sample1: GpmSample,
    /// The second of the two samples.
    ///
    /// `sample2`, at offset 16.
    pub sample2: GpmSample,
    /// The requests. Set the ID in each, and read its status and value afterwards.
    ///
    /// `metrics`, at offset 24.
    pub metrics: [GpmMetric; 477],
}
copy!(GpmMetricsGet);
zeroed!(GpmMetricsGet, version = sys::NVML_GPM_METRICS_GET_VERSION);
layout!(
    GpmMetricsGet, size = 19104, align = 8, num_metrics = 4, sample1 = 8, sample2 = 16,
    metrics = 24
);

/// A handle to a buffer for one snapshot of a GPU's performance counters. It comes from
/// [`gpm_sample_alloc()`], is filled by [`gpm_sample_get()`] and is released by
/// [`gpm_sample_free()`].
///
/// The C handle `nvmlGpmSample_t`.
#[doc(alias("nvmlGpmSample_t", "nvmlGpmSample_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GpmSample(*mut sys::nvmlGpmSample_st);
handle!(GpmSample, * mut sys::nvmlGpmSample_st);

/// Whether a device offers GPU performance monitoring (GPM).
///
/// The C struct `nvmlGpmSupport_t`.
#[doc(alias = "nvmlGpmSupport_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GpmSupport {
    /// The layout's version, which must be `NVML_GPM_SUPPORT_VERSION`.
    ///
    /// `version`, at offset 0.
    pub version: u32,
    /// `isSupportedDevice`, at offset 4.
    #[doc(alias = "isSupportedDevice")]
    pub is_supported_device: u32,
}
copy!(GpmSupport);
zeroed!(GpmSupport, version = sys::NVML_GPM_SUPPORT_VERSION);
layout!(GpmSupport, size = 8, align = 4, is_supported_device = 4);
