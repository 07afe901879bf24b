// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`compute_instance_destroy`](crate::nvml::compute_instance_destroy()).
#[inline]
pub fn compute_instance_destroy() -> Mock<
    unsafe extern "C" fn(computeInstance: nvmlComputeInstance_t) -> nvmlReturn_t,
    super::ComputeInstanceDestroyError,
> {
    Mock::new(&sys::nvmlComputeInstanceDestroy)
}

/// The mock of [`compute_instance_get_info`](crate::nvml::compute_instance_get_info()).
#[inline]
pub fn compute_instance_get_info() -> Mock<
    unsafe extern "C" fn(
        computeInstance: nvmlComputeInstance_t,
        info: *mut nvmlComputeInstanceInfo_t,
    ) -> nvmlReturn_t,
    super::ComputeInstanceGetInfoError,
> {
    Mock::new(&sys::nvmlComputeInstanceGetInfo)
}

/// The mock of [`device_clear_accounting_pids`](crate::nvml::device_clear_accounting_pids()).
#[inline]
pub fn device_clear_accounting_pids() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceClearAccountingPidsError,
> {
    Mock::new(&sys::nvmlDeviceClearAccountingPids)
}

/// The mock of [`device_clear_cpu_affinity`](crate::nvml::device_clear_cpu_affinity()).
#[inline]
pub fn device_clear_cpu_affinity() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceClearCpuAffinityError,
> {
    Mock::new(&sys::nvmlDeviceClearCpuAffinity)
}

/// The mock of [`device_clear_ecc_error_counts`](crate::nvml::device_clear_ecc_error_counts()).
#[inline]
pub fn device_clear_ecc_error_counts() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counterType: nvmlEccCounterType_t,
    ) -> nvmlReturn_t,
    super::DeviceClearEccErrorCountsError,
> {
    Mock::new(&sys::nvmlDeviceClearEccErrorCounts)
}

/// The mock of [`device_clear_field_values`](crate::nvml::device_clear_field_values()).
#[inline]
pub fn device_clear_field_values() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t,
    super::DeviceClearFieldValuesError,
> {
    Mock::new(&sys::nvmlDeviceClearFieldValues)
}

/// The mock of [`device_create_gpu_instance`](crate::nvml::device_create_gpu_instance()).
#[inline]
pub fn device_create_gpu_instance() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
    super::DeviceCreateGpuInstanceError,
> {
    Mock::new(&sys::nvmlDeviceCreateGpuInstance)
}

/// The mock of [`device_create_gpu_instance_with_placement`](crate::nvml::device_create_gpu_instance_with_placement()).
#[inline]
pub fn device_create_gpu_instance_with_placement() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        placement: *const nvmlGpuInstancePlacement_t,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
    super::DeviceCreateGpuInstanceWithPlacementError,
> {
    Mock::new(&sys::nvmlDeviceCreateGpuInstanceWithPlacement)
}

/// The mock of [`device_discover_gpus`](crate::nvml::device_discover_gpus()).
#[inline]
pub fn device_discover_gpus() -> Mock<
    unsafe extern "C" fn(pciInfo: *mut nvmlPciInfo_t) -> nvmlReturn_t,
    super::DeviceDiscoverGpusError,
> {
    Mock::new(&sys::nvmlDeviceDiscoverGpus)
}

/// The mock of [`device_freeze_nvlink_utilization_counter`](crate::nvml::device_freeze_nvlink_utilization_counter()).
#[inline]
pub fn device_freeze_nvlink_utilization_counter() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        freeze: nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceFreezeNvlinkUtilizationCounterError,
> {
    Mock::new(&sys::nvmlDeviceFreezeNvLinkUtilizationCounter)
}

/// The mock of [`device_get_api_restriction`](crate::nvml::device_get_api_restriction()).
#[inline]
pub fn device_get_api_restriction() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetApiRestrictionError,
> {
    Mock::new(&sys::nvmlDeviceGetAPIRestriction)
}

/// The mock of [`device_get_accounting_buffer_size`](crate::nvml::device_get_accounting_buffer_size()).
#[inline]
pub fn device_get_accounting_buffer_size() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, bufferSize: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetAccountingBufferSizeError,
> {
    Mock::new(&sys::nvmlDeviceGetAccountingBufferSize)
}

/// The mock of [`device_get_accounting_mode`](crate::nvml::device_get_accounting_mode()).
#[inline]
pub fn device_get_accounting_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAccountingModeError,
> {
    Mock::new(&sys::nvmlDeviceGetAccountingMode)
}

/// The mock of [`device_get_accounting_pids`](crate::nvml::device_get_accounting_pids()).
#[inline]
pub fn device_get_accounting_pids() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetAccountingPidsError,
> {
    Mock::new(&sys::nvmlDeviceGetAccountingPids)
}

/// The mock of [`device_get_accounting_stats`](crate::nvml::device_get_accounting_stats()).
#[inline]
pub fn device_get_accounting_stats() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAccountingStatsError,
> {
    Mock::new(&sys::nvmlDeviceGetAccountingStats)
}

/// The mock of [`device_get_accounting_stats_v2`](crate::nvml::device_get_accounting_stats_v2()).
#[inline]
pub fn device_get_accounting_stats_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        stats: *mut nvmlAccountingStats_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAccountingStatsV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetAccountingStats_v2)
}

/// The mock of [`device_get_active_vgpus`](crate::nvml::device_get_active_vgpus()).
#[inline]
pub fn device_get_active_vgpus() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuInstances: *mut nvmlVgpuInstance_t,
    ) -> nvmlReturn_t,
    super::DeviceGetActiveVgpusError,
> {
    Mock::new(&sys::nvmlDeviceGetActiveVgpus)
}

/// The mock of [`device_get_adaptive_clock_info_status`](crate::nvml::device_get_adaptive_clock_info_status()).
#[inline]
pub fn device_get_adaptive_clock_info_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        adaptiveClockStatus: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetAdaptiveClockInfoStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetAdaptiveClockInfoStatus)
}

/// The mock of [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1()).
#[inline]
pub fn device_get_adaptive_tgp_mode_info_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlAdaptiveTgpModeInfo_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAdaptiveTgpModeInfoV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetAdaptiveTgpModeInfo_v1)
}

/// The mock of [`device_get_addressing_mode`](crate::nvml::device_get_addressing_mode()).
#[inline]
pub fn device_get_addressing_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlDeviceAddressingMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAddressingModeError,
> {
    Mock::new(&sys::nvmlDeviceGetAddressingMode)
}

/// The mock of [`device_get_applications_clock`](crate::nvml::device_get_applications_clock()).
#[inline]
pub fn device_get_applications_clock() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetApplicationsClockError,
> {
    Mock::new(&sys::nvmlDeviceGetApplicationsClock)
}

/// The mock of [`device_get_architecture`](crate::nvml::device_get_architecture()).
#[inline]
pub fn device_get_architecture() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        arch: *mut nvmlDeviceArchitecture_t,
    ) -> nvmlReturn_t,
    super::DeviceGetArchitectureError,
> {
    Mock::new(&sys::nvmlDeviceGetArchitecture)
}

/// The mock of [`device_get_attributes`](crate::nvml::device_get_attributes()).
#[inline]
pub fn device_get_attributes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        attributes: *mut nvmlDeviceAttributes_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAttributesError,
> {
    Mock::new(&sys::nvmlDeviceGetAttributes)
}

/// The mock of [`device_get_auto_boosted_clocks_enabled`](crate::nvml::device_get_auto_boosted_clocks_enabled()).
#[inline]
pub fn device_get_auto_boosted_clocks_enabled() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isEnabled: *mut nvmlEnableState_t,
        defaultIsEnabled: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetAutoBoostedClocksEnabledError,
> {
    Mock::new(&sys::nvmlDeviceGetAutoBoostedClocksEnabled)
}

/// The mock of [`device_get_bar1_memory_info`](crate::nvml::device_get_bar1_memory_info()).
#[inline]
pub fn device_get_bar1_memory_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        bar1Memory: *mut nvmlBAR1Memory_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBar1MemoryInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetBAR1MemoryInfo)
}

/// The mock of [`device_get_bbx_time_data_v1`](crate::nvml::device_get_bbx_time_data_v1()).
#[inline]
pub fn device_get_bbx_time_data_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        timeData: *mut nvmlBBXTimeData_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBbxTimeDataV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetBBXTimeData_v1)
}

/// The mock of [`device_get_bank_remapper_status_v1`](crate::nvml::device_get_bank_remapper_status_v1()).
#[inline]
pub fn device_get_bank_remapper_status_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pBankRemapperStatus: *mut nvmlEccBankRemapperStatus_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBankRemapperStatusV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetBankRemapperStatus_v1)
}

/// The mock of [`device_get_board_id`](crate::nvml::device_get_board_id()).
#[inline]
pub fn device_get_board_id() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, boardId: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetBoardIdError,
> {
    Mock::new(&sys::nvmlDeviceGetBoardId)
}

/// The mock of [`device_get_board_part_number`](crate::nvml::device_get_board_part_number()).
#[inline]
pub fn device_get_board_part_number() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        partNumber: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetBoardPartNumberError,
> {
    Mock::new(&sys::nvmlDeviceGetBoardPartNumber)
}

/// The mock of [`device_get_brand`](crate::nvml::device_get_brand()).
#[inline]
pub fn device_get_brand() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: *mut nvmlBrandType_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBrandError,
> {
    Mock::new(&sys::nvmlDeviceGetBrand)
}

/// The mock of [`device_get_bridge_chip_info`](crate::nvml::device_get_bridge_chip_info()).
#[inline]
pub fn device_get_bridge_chip_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        bridgeHierarchy: *mut nvmlBridgeChipHierarchy_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBridgeChipInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetBridgeChipInfo)
}

/// The mock of [`device_get_bus_type`](crate::nvml::device_get_bus_type()).
#[inline]
pub fn device_get_bus_type() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: *mut nvmlBusType_t,
    ) -> nvmlReturn_t,
    super::DeviceGetBusTypeError,
> {
    Mock::new(&sys::nvmlDeviceGetBusType)
}

/// The mock of [`device_get_c2c_mode_info_v`](crate::nvml::device_get_c2c_mode_info_v()).
#[inline]
pub fn device_get_c2c_mode_info_v() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        c2cModeInfo: *mut nvmlC2cModeInfo_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetC2cModeInfoVError,
> {
    Mock::new(&sys::nvmlDeviceGetC2cModeInfoV)
}

/// The mock of [`device_get_capabilities`](crate::nvml::device_get_capabilities()).
#[inline]
pub fn device_get_capabilities() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        caps: *mut nvmlDeviceCapabilities_t,
    ) -> nvmlReturn_t,
    super::DeviceGetCapabilitiesError,
> {
    Mock::new(&sys::nvmlDeviceGetCapabilities)
}

/// The mock of [`device_get_clk_mon_status`](crate::nvml::device_get_clk_mon_status()).
#[inline]
pub fn device_get_clk_mon_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        status: *mut nvmlClkMonStatus_t,
    ) -> nvmlReturn_t,
    super::DeviceGetClkMonStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetClkMonStatus)
}

/// The mock of [`device_get_clock`](crate::nvml::device_get_clock()).
#[inline]
pub fn device_get_clock() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockId: nvmlClockId_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetClockError,
> {
    Mock::new(&sys::nvmlDeviceGetClock)
}

/// The mock of [`device_get_clock_info`](crate::nvml::device_get_clock_info()).
#[inline]
pub fn device_get_clock_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetClockInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetClockInfo)
}

/// The mock of [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()).
#[inline]
pub fn device_get_clock_offsets() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t,
    super::DeviceGetClockOffsetsError,
> {
    Mock::new(&sys::nvmlDeviceGetClockOffsets)
}

/// The mock of [`device_get_compute_instance_id`](crate::nvml::device_get_compute_instance_id()).
#[inline]
pub fn device_get_compute_instance_id() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetComputeInstanceIdError,
> {
    Mock::new(&sys::nvmlDeviceGetComputeInstanceId)
}

/// The mock of [`device_get_compute_mode`](crate::nvml::device_get_compute_mode()).
#[inline]
pub fn device_get_compute_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlComputeMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetComputeModeError,
> {
    Mock::new(&sys::nvmlDeviceGetComputeMode)
}

/// The mock of [`device_get_compute_running_processes`](crate::nvml::device_get_compute_running_processes()).
#[inline]
pub fn device_get_compute_running_processes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetComputeRunningProcessesError,
> {
    Mock::new(&sys::nvmlDeviceGetComputeRunningProcesses)
}

/// The mock of [`device_get_conf_compute_gpu_attestation_report`](crate::nvml::device_get_conf_compute_gpu_attestation_report()).
#[inline]
pub fn device_get_conf_compute_gpu_attestation_report() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuAtstReport: *mut nvmlConfComputeGpuAttestationReport_t,
    ) -> nvmlReturn_t,
    super::DeviceGetConfComputeGpuAttestationReportError,
> {
    Mock::new(&sys::nvmlDeviceGetConfComputeGpuAttestationReport)
}

/// The mock of [`device_get_conf_compute_gpu_certificate`](crate::nvml::device_get_conf_compute_gpu_certificate()).
#[inline]
pub fn device_get_conf_compute_gpu_certificate() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuCert: *mut nvmlConfComputeGpuCertificate_t,
    ) -> nvmlReturn_t,
    super::DeviceGetConfComputeGpuCertificateError,
> {
    Mock::new(&sys::nvmlDeviceGetConfComputeGpuCertificate)
}

/// The mock of [`device_get_conf_compute_mem_size_info`](crate::nvml::device_get_conf_compute_mem_size_info()).
#[inline]
pub fn device_get_conf_compute_mem_size_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memInfo: *mut nvmlConfComputeMemSizeInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetConfComputeMemSizeInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetConfComputeMemSizeInfo)
}

/// The mock of [`device_get_conf_compute_protected_memory_usage`](crate::nvml::device_get_conf_compute_protected_memory_usage()).
#[inline]
pub fn device_get_conf_compute_protected_memory_usage() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_t,
    ) -> nvmlReturn_t,
    super::DeviceGetConfComputeProtectedMemoryUsageError,
> {
    Mock::new(&sys::nvmlDeviceGetConfComputeProtectedMemoryUsage)
}

/// The mock of [`device_get_cooler_info`](crate::nvml::device_get_cooler_info()).
#[inline]
pub fn device_get_cooler_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        coolerInfo: *mut nvmlCoolerInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetCoolerInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetCoolerInfo)
}

/// The mock of [`device_get_count`](crate::nvml::device_get_count()).
#[inline]
pub fn device_get_count() -> Mock<
    unsafe extern "C" fn(deviceCount: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetCountError,
> {
    Mock::new(&sys::nvmlDeviceGetCount)
}

/// The mock of [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity()).
#[inline]
pub fn device_get_cpu_affinity() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
    ) -> nvmlReturn_t,
    super::DeviceGetCpuAffinityError,
> {
    Mock::new(&sys::nvmlDeviceGetCpuAffinity)
}

/// The mock of [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope()).
#[inline]
pub fn device_get_cpu_affinity_within_scope() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t,
    super::DeviceGetCpuAffinityWithinScopeError,
> {
    Mock::new(&sys::nvmlDeviceGetCpuAffinityWithinScope)
}

/// The mock of [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus()).
#[inline]
pub fn device_get_creatable_vgpus() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
    super::DeviceGetCreatableVgpusError,
> {
    Mock::new(&sys::nvmlDeviceGetCreatableVgpus)
}

/// The mock of [`device_get_cuda_compute_capability`](crate::nvml::device_get_cuda_compute_capability()).
#[inline]
pub fn device_get_cuda_compute_capability() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        major: *mut c_int,
        minor: *mut c_int,
    ) -> nvmlReturn_t,
    super::DeviceGetCudaComputeCapabilityError,
> {
    Mock::new(&sys::nvmlDeviceGetCudaComputeCapability)
}

/// The mock of [`device_get_curr_pcie_link_generation`](crate::nvml::device_get_curr_pcie_link_generation()).
#[inline]
pub fn device_get_curr_pcie_link_generation() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, currLinkGen: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetCurrPcieLinkGenerationError,
> {
    Mock::new(&sys::nvmlDeviceGetCurrPcieLinkGeneration)
}

/// The mock of [`device_get_curr_pcie_link_width`](crate::nvml::device_get_curr_pcie_link_width()).
#[inline]
pub fn device_get_curr_pcie_link_width() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currLinkWidth: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetCurrPcieLinkWidthError,
> {
    Mock::new(&sys::nvmlDeviceGetCurrPcieLinkWidth)
}

/// The mock of [`device_get_current_clock_freqs`](crate::nvml::device_get_current_clock_freqs()).
#[inline]
pub fn device_get_current_clock_freqs() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentClockFreqs: *mut nvmlDeviceCurrentClockFreqs_t,
    ) -> nvmlReturn_t,
    super::DeviceGetCurrentClockFreqsError,
> {
    Mock::new(&sys::nvmlDeviceGetCurrentClockFreqs)
}

/// The mock of [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons()).
#[inline]
pub fn device_get_current_clocks_event_reasons() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetCurrentClocksEventReasonsError,
> {
    Mock::new(&sys::nvmlDeviceGetCurrentClocksEventReasons)
}

/// The mock of [`device_get_current_clocks_throttle_reasons`](crate::nvml::device_get_current_clocks_throttle_reasons()).
#[inline]
pub fn device_get_current_clocks_throttle_reasons() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetCurrentClocksThrottleReasonsError,
> {
    Mock::new(&sys::nvmlDeviceGetCurrentClocksThrottleReasons)
}

/// The mock of [`device_get_decoder_utilization`](crate::nvml::device_get_decoder_utilization()).
#[inline]
pub fn device_get_decoder_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetDecoderUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetDecoderUtilization)
}

/// The mock of [`device_get_default_applications_clock`](crate::nvml::device_get_default_applications_clock()).
#[inline]
pub fn device_get_default_applications_clock() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetDefaultApplicationsClockError,
> {
    Mock::new(&sys::nvmlDeviceGetDefaultApplicationsClock)
}

/// The mock of [`device_get_default_ecc_mode`](crate::nvml::device_get_default_ecc_mode()).
#[inline]
pub fn device_get_default_ecc_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        defaultMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDefaultEccModeError,
> {
    Mock::new(&sys::nvmlDeviceGetDefaultEccMode)
}

/// The mock of [`device_get_detailed_ecc_errors`](crate::nvml::device_get_detailed_ecc_errors()).
#[inline]
pub fn device_get_detailed_ecc_errors() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut nvmlEccErrorCounts_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDetailedEccErrorsError,
> {
    Mock::new(&sys::nvmlDeviceGetDetailedEccErrors)
}

/// The mock of [`device_get_device_handle_from_mig_device_handle`](crate::nvml::device_get_device_handle_from_mig_device_handle()).
#[inline]
pub fn device_get_device_handle_from_mig_device_handle() -> Mock<
    unsafe extern "C" fn(
        migDevice: nvmlDevice_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDeviceHandleFromMigDeviceHandleError,
> {
    Mock::new(&sys::nvmlDeviceGetDeviceHandleFromMigDeviceHandle)
}

/// The mock of [`device_get_display_active`](crate::nvml::device_get_display_active()).
#[inline]
pub fn device_get_display_active() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDisplayActiveError,
> {
    Mock::new(&sys::nvmlDeviceGetDisplayActive)
}

/// The mock of [`device_get_display_mode`](crate::nvml::device_get_display_mode()).
#[inline]
pub fn device_get_display_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        display: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDisplayModeError,
> {
    Mock::new(&sys::nvmlDeviceGetDisplayMode)
}

/// The mock of [`device_get_dram_encryption_mode`](crate::nvml::device_get_dram_encryption_mode()).
#[inline]
pub fn device_get_dram_encryption_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlDramEncryptionInfo_t,
        pending: *mut nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDramEncryptionModeError,
> {
    Mock::new(&sys::nvmlDeviceGetDramEncryptionMode)
}

/// The mock of [`device_get_driver_model`](crate::nvml::device_get_driver_model()).
#[inline]
pub fn device_get_driver_model() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlDriverModel_t,
        pending: *mut nvmlDriverModel_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDriverModelError,
> {
    Mock::new(&sys::nvmlDeviceGetDriverModel)
}

/// The mock of [`device_get_dynamic_pstates_info`](crate::nvml::device_get_dynamic_pstates_info()).
#[inline]
pub fn device_get_dynamic_pstates_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pDynamicPstatesInfo: *mut nvmlGpuDynamicPstatesInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetDynamicPstatesInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetDynamicPstatesInfo)
}

/// The mock of [`device_get_ecc_mode`](crate::nvml::device_get_ecc_mode()).
#[inline]
pub fn device_get_ecc_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlEnableState_t,
        pending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetEccModeError,
> {
    Mock::new(&sys::nvmlDeviceGetEccMode)
}

/// The mock of [`device_get_encoder_capacity`](crate::nvml::device_get_encoder_capacity()).
#[inline]
pub fn device_get_encoder_capacity() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        encoderQueryType: nvmlEncoderType_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetEncoderCapacityError,
> {
    Mock::new(&sys::nvmlDeviceGetEncoderCapacity)
}

/// The mock of [`device_get_encoder_sessions`](crate::nvml::device_get_encoder_sessions()).
#[inline]
pub fn device_get_encoder_sessions() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfos: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetEncoderSessionsError,
> {
    Mock::new(&sys::nvmlDeviceGetEncoderSessions)
}

/// The mock of [`device_get_encoder_stats`](crate::nvml::device_get_encoder_stats()).
#[inline]
pub fn device_get_encoder_stats() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetEncoderStatsError,
> {
    Mock::new(&sys::nvmlDeviceGetEncoderStats)
}

/// The mock of [`device_get_encoder_utilization`](crate::nvml::device_get_encoder_utilization()).
#[inline]
pub fn device_get_encoder_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetEncoderUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetEncoderUtilization)
}

/// The mock of [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit()).
#[inline]
pub fn device_get_enforced_power_limit() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetEnforcedPowerLimitError,
> {
    Mock::new(&sys::nvmlDeviceGetEnforcedPowerLimit)
}

/// The mock of [`device_get_fbc_sessions`](crate::nvml::device_get_fbc_sessions()).
#[inline]
pub fn device_get_fbc_sessions() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetFbcSessionsError,
> {
    Mock::new(&sys::nvmlDeviceGetFBCSessions)
}

/// The mock of [`device_get_fbc_stats`](crate::nvml::device_get_fbc_stats()).
#[inline]
pub fn device_get_fbc_stats() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fbcStats: *mut nvmlFBCStats_t,
    ) -> nvmlReturn_t,
    super::DeviceGetFbcStatsError,
> {
    Mock::new(&sys::nvmlDeviceGetFBCStats)
}

/// The mock of [`device_get_fan_control_policy_v2`](crate::nvml::device_get_fan_control_policy_v2()).
#[inline]
pub fn device_get_fan_control_policy_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: *mut nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t,
    super::DeviceGetFanControlPolicyV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetFanControlPolicy_v2)
}

/// The mock of [`device_get_fan_speed`](crate::nvml::device_get_fan_speed()).
#[inline]
pub fn device_get_fan_speed() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, speed: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetFanSpeedError,
> {
    Mock::new(&sys::nvmlDeviceGetFanSpeed)
}

/// The mock of [`device_get_fan_speed_rpm`](crate::nvml::device_get_fan_speed_rpm()).
#[inline]
pub fn device_get_fan_speed_rpm() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fanSpeed: *mut nvmlFanSpeedInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetFanSpeedRpmError,
> {
    Mock::new(&sys::nvmlDeviceGetFanSpeedRPM)
}

/// The mock of [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2()).
#[inline]
pub fn device_get_fan_speed_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        speed: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetFanSpeedV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetFanSpeed_v2)
}

/// The mock of [`device_get_field_values`](crate::nvml::device_get_field_values()).
#[inline]
pub fn device_get_field_values() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t,
    super::DeviceGetFieldValuesError,
> {
    Mock::new(&sys::nvmlDeviceGetFieldValues)
}

/// The mock of [`device_get_gpc_clk_min_max_vf_offset`](crate::nvml::device_get_gpc_clk_min_max_vf_offset()).
#[inline]
pub fn device_get_gpc_clk_min_max_vf_offset() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t,
    super::DeviceGetGpcClkMinMaxVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceGetGpcClkMinMaxVfOffset)
}

/// The mock of [`device_get_gpc_clk_vf_offset`](crate::nvml::device_get_gpc_clk_vf_offset()).
#[inline]
pub fn device_get_gpc_clk_vf_offset() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t,
    super::DeviceGetGpcClkVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceGetGpcClkVfOffset)
}

/// The mock of [`device_get_gpu_fabric_info`](crate::nvml::device_get_gpu_fabric_info()).
#[inline]
pub fn device_get_gpu_fabric_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuFabricInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuFabricInfo)
}

/// The mock of [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v()).
#[inline]
pub fn device_get_gpu_fabric_info_v() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfoV_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuFabricInfoVError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuFabricInfoV)
}

/// The mock of [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4()).
#[inline]
pub fn device_get_gpu_fabric_info_v4() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v4_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuFabricInfoV4Error,
> {
    Mock::new(&sys::nvmlDeviceGetGpuFabricInfo_v4)
}

/// The mock of [`device_get_gpu_fabric_info_v5`](crate::nvml::device_get_gpu_fabric_info_v5()).
#[inline]
pub fn device_get_gpu_fabric_info_v5() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v5_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuFabricInfoV5Error,
> {
    Mock::new(&sys::nvmlDeviceGetGpuFabricInfo_v5)
}

/// The mock of [`device_get_gpu_instance_by_id`](crate::nvml::device_get_gpu_instance_by_id()).
#[inline]
pub fn device_get_gpu_instance_by_id() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        id: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceByIdError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceById)
}

/// The mock of [`device_get_gpu_instance_id`](crate::nvml::device_get_gpu_instance_id()).
#[inline]
pub fn device_get_gpu_instance_id() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceIdError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceId)
}

/// The mock of [`device_get_gpu_instance_possible_placements`](crate::nvml::device_get_gpu_instance_possible_placements()).
#[inline]
pub fn device_get_gpu_instance_possible_placements() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        placements: *mut nvmlGpuInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstancePossiblePlacementsError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstancePossiblePlacements)
}

/// The mock of [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
#[inline]
pub fn device_get_gpu_instance_profile_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceProfileInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceProfileInfo)
}

/// The mock of [`device_get_gpu_instance_profile_info_by_id_v`](crate::nvml::device_get_gpu_instance_profile_info_by_id_v()).
#[inline]
pub fn device_get_gpu_instance_profile_info_by_id_v() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceProfileInfoByIdVError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceProfileInfoByIdV)
}

/// The mock of [`device_get_gpu_instance_profile_info_v`](crate::nvml::device_get_gpu_instance_profile_info_v()).
#[inline]
pub fn device_get_gpu_instance_profile_info_v() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceProfileInfoVError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceProfileInfoV)
}

/// The mock of [`device_get_gpu_instance_remaining_capacity`](crate::nvml::device_get_gpu_instance_remaining_capacity()).
#[inline]
pub fn device_get_gpu_instance_remaining_capacity() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstanceRemainingCapacityError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstanceRemainingCapacity)
}

/// The mock of [`device_get_gpu_instances`](crate::nvml::device_get_gpu_instances()).
#[inline]
pub fn device_get_gpu_instances() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstances: *mut nvmlGpuInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuInstancesError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuInstances)
}

/// The mock of [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation()).
#[inline]
pub fn device_get_gpu_max_pcie_link_generation() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        maxLinkGenDevice: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuMaxPcieLinkGenerationError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuMaxPcieLinkGeneration)
}

/// The mock of [`device_get_gpu_operation_mode`](crate::nvml::device_get_gpu_operation_mode()).
#[inline]
pub fn device_get_gpu_operation_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlGpuOperationMode_t,
        pending: *mut nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuOperationModeError,
> {
    Mock::new(&sys::nvmlDeviceGetGpuOperationMode)
}

/// The mock of [`device_get_gpu_uptime_v1`](crate::nvml::device_get_gpu_uptime_v1()).
#[inline]
pub fn device_get_gpu_uptime_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        uptime: *mut nvmlGpuUptime_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGpuUptimeV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetGpuUptime_v1)
}

/// The mock of [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes()).
#[inline]
pub fn device_get_graphics_running_processes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGraphicsRunningProcessesError,
> {
    Mock::new(&sys::nvmlDeviceGetGraphicsRunningProcesses)
}

/// The mock of [`device_get_grid_licensable_features`](crate::nvml::device_get_grid_licensable_features()).
#[inline]
pub fn device_get_grid_licensable_features() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pGridLicensableFeatures: *mut nvmlGridLicensableFeatures_t,
    ) -> nvmlReturn_t,
    super::DeviceGetGridLicensableFeaturesError,
> {
    Mock::new(&sys::nvmlDeviceGetGridLicensableFeatures)
}

/// The mock of [`device_get_gsp_firmware_mode`](crate::nvml::device_get_gsp_firmware_mode()).
#[inline]
pub fn device_get_gsp_firmware_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isEnabled: *mut c_uint,
        defaultMode: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetGspFirmwareModeError,
> {
    Mock::new(&sys::nvmlDeviceGetGspFirmwareMode)
}

/// The mock of [`device_get_gsp_firmware_version`](crate::nvml::device_get_gsp_firmware_version()).
#[inline]
pub fn device_get_gsp_firmware_version() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, version: *mut c_char) -> nvmlReturn_t,
    super::DeviceGetGspFirmwareVersionError,
> {
    Mock::new(&sys::nvmlDeviceGetGspFirmwareVersion)
}

/// The mock of [`device_get_handle_by_index`](crate::nvml::device_get_handle_by_index()).
#[inline]
pub fn device_get_handle_by_index() -> Mock<
    unsafe extern "C" fn(index: c_uint, device: *mut nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceGetHandleByIndexError,
> {
    Mock::new(&sys::nvmlDeviceGetHandleByIndex)
}

/// The mock of [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id()).
#[inline]
pub fn device_get_handle_by_pci_bus_id() -> Mock<
    unsafe extern "C" fn(
        pciBusId: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetHandleByPciBusIdError,
> {
    Mock::new(&sys::nvmlDeviceGetHandleByPciBusId)
}

/// The mock of [`device_get_handle_by_serial`](crate::nvml::device_get_handle_by_serial()).
#[inline]
pub fn device_get_handle_by_serial() -> Mock<
    unsafe extern "C" fn(
        serial: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetHandleBySerialError,
> {
    Mock::new(&sys::nvmlDeviceGetHandleBySerial)
}

/// The mock of [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid()).
#[inline]
pub fn device_get_handle_by_uuid() -> Mock<
    unsafe extern "C" fn(uuid: *const c_char, device: *mut nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceGetHandleByUuidError,
> {
    Mock::new(&sys::nvmlDeviceGetHandleByUUID)
}

/// The mock of [`device_get_handle_by_uuid_v`](crate::nvml::device_get_handle_by_uuid_v()).
#[inline]
pub fn device_get_handle_by_uuid_v() -> Mock<
    unsafe extern "C" fn(
        uuid: *const nvmlUUID_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetHandleByUuidVError,
> {
    Mock::new(&sys::nvmlDeviceGetHandleByUUIDV)
}

/// The mock of [`device_get_host_vgpu_mode`](crate::nvml::device_get_host_vgpu_mode()).
#[inline]
pub fn device_get_host_vgpu_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHostVgpuMode: *mut nvmlHostVgpuMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetHostVgpuModeError,
> {
    Mock::new(&sys::nvmlDeviceGetHostVgpuMode)
}

/// The mock of [`device_get_hostname_v1`](crate::nvml::device_get_hostname_v1()).
#[inline]
pub fn device_get_hostname_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetHostnameV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetHostname_v1)
}

/// The mock of [`device_get_index`](crate::nvml::device_get_index()).
#[inline]
pub fn device_get_index() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, index: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetIndexError,
> {
    Mock::new(&sys::nvmlDeviceGetIndex)
}

/// The mock of [`device_get_inforom_configuration_checksum`](crate::nvml::device_get_inforom_configuration_checksum()).
#[inline]
pub fn device_get_inforom_configuration_checksum() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, checksum: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetInforomConfigurationChecksumError,
> {
    Mock::new(&sys::nvmlDeviceGetInforomConfigurationChecksum)
}

/// The mock of [`device_get_inforom_image_version`](crate::nvml::device_get_inforom_image_version()).
#[inline]
pub fn device_get_inforom_image_version() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetInforomImageVersionError,
> {
    Mock::new(&sys::nvmlDeviceGetInforomImageVersion)
}

/// The mock of [`device_get_inforom_version`](crate::nvml::device_get_inforom_version()).
#[inline]
pub fn device_get_inforom_version() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        object: nvmlInforomObject_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetInforomVersionError,
> {
    Mock::new(&sys::nvmlDeviceGetInforomVersion)
}

/// The mock of [`device_get_irq_num`](crate::nvml::device_get_irq_num()).
#[inline]
pub fn device_get_irq_num() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, irqNum: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetIrqNumError,
> {
    Mock::new(&sys::nvmlDeviceGetIrqNum)
}

/// The mock of [`device_get_jpg_utilization`](crate::nvml::device_get_jpg_utilization()).
#[inline]
pub fn device_get_jpg_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetJpgUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetJpgUtilization)
}

/// The mock of [`device_get_last_bbx_flush_time`](crate::nvml::device_get_last_bbx_flush_time()).
#[inline]
pub fn device_get_last_bbx_flush_time() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        timestamp: *mut c_ulonglong,
        durationUs: *mut c_ulong,
    ) -> nvmlReturn_t,
    super::DeviceGetLastBbxFlushTimeError,
> {
    Mock::new(&sys::nvmlDeviceGetLastBBXFlushTime)
}

/// The mock of [`device_get_mps_compute_running_processes`](crate::nvml::device_get_mps_compute_running_processes()).
#[inline]
pub fn device_get_mps_compute_running_processes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMpsComputeRunningProcessesError,
> {
    Mock::new(&sys::nvmlDeviceGetMPSComputeRunningProcesses)
}

/// The mock of [`device_get_margin_temperature`](crate::nvml::device_get_margin_temperature()).
#[inline]
pub fn device_get_margin_temperature() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        marginTempInfo: *mut nvmlMarginTemperature_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMarginTemperatureError,
> {
    Mock::new(&sys::nvmlDeviceGetMarginTemperature)
}

/// The mock of [`device_get_max_clock_info`](crate::nvml::device_get_max_clock_info()).
#[inline]
pub fn device_get_max_clock_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMaxClockInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetMaxClockInfo)
}

/// The mock of [`device_get_max_customer_boost_clock`](crate::nvml::device_get_max_customer_boost_clock()).
#[inline]
pub fn device_get_max_customer_boost_clock() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMaxCustomerBoostClockError,
> {
    Mock::new(&sys::nvmlDeviceGetMaxCustomerBoostClock)
}

/// The mock of [`device_get_max_mig_device_count`](crate::nvml::device_get_max_mig_device_count()).
#[inline]
pub fn device_get_max_mig_device_count() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, count: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetMaxMigDeviceCountError,
> {
    Mock::new(&sys::nvmlDeviceGetMaxMigDeviceCount)
}

/// The mock of [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation()).
#[inline]
pub fn device_get_max_pcie_link_generation() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, maxLinkGen: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetMaxPcieLinkGenerationError,
> {
    Mock::new(&sys::nvmlDeviceGetMaxPcieLinkGeneration)
}

/// The mock of [`device_get_max_pcie_link_width`](crate::nvml::device_get_max_pcie_link_width()).
#[inline]
pub fn device_get_max_pcie_link_width() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        maxLinkWidth: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMaxPcieLinkWidthError,
> {
    Mock::new(&sys::nvmlDeviceGetMaxPcieLinkWidth)
}

/// The mock of [`device_get_mem_clk_min_max_vf_offset`](crate::nvml::device_get_mem_clk_min_max_vf_offset()).
#[inline]
pub fn device_get_mem_clk_min_max_vf_offset() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t,
    super::DeviceGetMemClkMinMaxVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceGetMemClkMinMaxVfOffset)
}

/// The mock of [`device_get_mem_clk_vf_offset`](crate::nvml::device_get_mem_clk_vf_offset()).
#[inline]
pub fn device_get_mem_clk_vf_offset() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t,
    super::DeviceGetMemClkVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceGetMemClkVfOffset)
}

/// The mock of [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity()).
#[inline]
pub fn device_get_memory_affinity() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        nodeSetSize: c_uint,
        nodeSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMemoryAffinityError,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryAffinity)
}

/// The mock of [`device_get_memory_bus_width`](crate::nvml::device_get_memory_bus_width()).
#[inline]
pub fn device_get_memory_bus_width() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, busWidth: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetMemoryBusWidthError,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryBusWidth)
}

/// The mock of [`device_get_memory_error_counter`](crate::nvml::device_get_memory_error_counter()).
#[inline]
pub fn device_get_memory_error_counter() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        locationType: nvmlMemoryLocation_t,
        count: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetMemoryErrorCounterError,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryErrorCounter)
}

/// The mock of [`device_get_memory_info`](crate::nvml::device_get_memory_info()).
#[inline]
pub fn device_get_memory_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMemoryInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryInfo)
}

/// The mock of [`device_get_memory_info_v2`](crate::nvml::device_get_memory_info_v2()).
#[inline]
pub fn device_get_memory_info_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMemoryInfoV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryInfo_v2)
}

/// The mock of [`device_get_memory_limits_v1`](crate::nvml::device_get_memory_limits_v1()).
#[inline]
pub fn device_get_memory_limits_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        limits: *mut nvmlGetMemoryLimits_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMemoryLimitsV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetMemoryLimits_v1)
}

/// The mock of [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index()).
#[inline]
pub fn device_get_mig_device_handle_by_index() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        index: c_uint,
        migDevice: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetMigDeviceHandleByIndexError,
> {
    Mock::new(&sys::nvmlDeviceGetMigDeviceHandleByIndex)
}

/// The mock of [`device_get_mig_mode`](crate::nvml::device_get_mig_mode()).
#[inline]
pub fn device_get_mig_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentMode: *mut c_uint,
        pendingMode: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMigModeError,
> {
    Mock::new(&sys::nvmlDeviceGetMigMode)
}

/// The mock of [`device_get_min_max_clock_of_pstate`](crate::nvml::device_get_min_max_clock_of_pstate()).
#[inline]
pub fn device_get_min_max_clock_of_pstate() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        pstate: nvmlPstates_t,
        minClockMHz: *mut c_uint,
        maxClockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMinMaxClockOfPstateError,
> {
    Mock::new(&sys::nvmlDeviceGetMinMaxClockOfPState)
}

/// The mock of [`device_get_min_max_fan_speed`](crate::nvml::device_get_min_max_fan_speed()).
#[inline]
pub fn device_get_min_max_fan_speed() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minSpeed: *mut c_uint,
        maxSpeed: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMinMaxFanSpeedError,
> {
    Mock::new(&sys::nvmlDeviceGetMinMaxFanSpeed)
}

/// The mock of [`device_get_minor_number`](crate::nvml::device_get_minor_number()).
#[inline]
pub fn device_get_minor_number() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, minorNumber: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetMinorNumberError,
> {
    Mock::new(&sys::nvmlDeviceGetMinorNumber)
}

/// The mock of [`device_get_module_id`](crate::nvml::device_get_module_id()).
#[inline]
pub fn device_get_module_id() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, moduleId: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetModuleIdError,
> {
    Mock::new(&sys::nvmlDeviceGetModuleId)
}

/// The mock of [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board()).
#[inline]
pub fn device_get_multi_gpu_board() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        multiGpuBool: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetMultiGpuBoardError,
> {
    Mock::new(&sys::nvmlDeviceGetMultiGpuBoard)
}

/// The mock of [`device_get_name`](crate::nvml::device_get_name()).
#[inline]
pub fn device_get_name() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        name: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetNameError,
> {
    Mock::new(&sys::nvmlDeviceGetName)
}

/// The mock of [`device_get_num_fans`](crate::nvml::device_get_num_fans()).
#[inline]
pub fn device_get_num_fans() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, numFans: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetNumFansError,
> {
    Mock::new(&sys::nvmlDeviceGetNumFans)
}

/// The mock of [`device_get_num_gpu_cores`](crate::nvml::device_get_num_gpu_cores()).
#[inline]
pub fn device_get_num_gpu_cores() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, numCores: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetNumGpuCoresError,
> {
    Mock::new(&sys::nvmlDeviceGetNumGpuCores)
}

/// The mock of [`device_get_numa_node_id`](crate::nvml::device_get_numa_node_id()).
#[inline]
pub fn device_get_numa_node_id() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, node: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetNumaNodeIdError,
> {
    Mock::new(&sys::nvmlDeviceGetNumaNodeId)
}

/// The mock of [`device_get_nvlink_capability`](crate::nvml::device_get_nvlink_capability()).
#[inline]
pub fn device_get_nvlink_capability() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        capability: nvmlNvLinkCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkCapabilityError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkCapability)
}

/// The mock of [`device_get_nvlink_error_counter`](crate::nvml::device_get_nvlink_error_counter()).
#[inline]
pub fn device_get_nvlink_error_counter() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: nvmlNvLinkErrorCounter_t,
        counterValue: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkErrorCounterError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkErrorCounter)
}

/// The mock of [`device_get_nvlink_info`](crate::nvml::device_get_nvlink_info()).
#[inline]
pub fn device_get_nvlink_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkInfo)
}

/// The mock of [`device_get_nvlink_info_v3`](crate::nvml::device_get_nvlink_info_v3()).
#[inline]
pub fn device_get_nvlink_info_v3() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkInfo_v3_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkInfoV3Error,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkInfo_v3)
}

/// The mock of [`device_get_nvlink_remote_device_type`](crate::nvml::device_get_nvlink_remote_device_type()).
#[inline]
pub fn device_get_nvlink_remote_device_type() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        pNvLinkDeviceType: *mut nvmlIntNvLinkDeviceType_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkRemoteDeviceTypeError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkRemoteDeviceType)
}

/// The mock of [`device_get_nvlink_remote_pci_info`](crate::nvml::device_get_nvlink_remote_pci_info()).
#[inline]
pub fn device_get_nvlink_remote_pci_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        pci: *mut nvmlPciInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkRemotePciInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkRemotePciInfo)
}

/// The mock of [`device_get_nvlink_state`](crate::nvml::device_get_nvlink_state()).
#[inline]
pub fn device_get_nvlink_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkStateError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkState)
}

/// The mock of [`device_get_nvlink_telemetry_samples_v1`](crate::nvml::device_get_nvlink_telemetry_samples_v1()).
#[inline]
pub fn device_get_nvlink_telemetry_samples_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        samples: *mut nvmlNvlinkTelemetrySamples_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkTelemetrySamplesV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkTelemetrySamples_v1)
}

/// The mock of [`device_get_nvlink_utilization_control`](crate::nvml::device_get_nvlink_utilization_control()).
#[inline]
pub fn device_get_nvlink_utilization_control() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkUtilizationControlError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkUtilizationControl)
}

/// The mock of [`device_get_nvlink_utilization_counter`](crate::nvml::device_get_nvlink_utilization_counter()).
#[inline]
pub fn device_get_nvlink_utilization_counter() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        rxcounter: *mut c_ulonglong,
        txcounter: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkUtilizationCounterError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkUtilizationCounter)
}

/// The mock of [`device_get_nvlink_version`](crate::nvml::device_get_nvlink_version()).
#[inline]
pub fn device_get_nvlink_version() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        version: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkVersionError,
> {
    Mock::new(&sys::nvmlDeviceGetNvLinkVersion)
}

/// The mock of [`device_get_nvlink_bw_mode`](crate::nvml::device_get_nvlink_bw_mode()).
#[inline]
pub fn device_get_nvlink_bw_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        getBwMode: *mut nvmlNvlinkGetBwMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkBwModeError,
> {
    Mock::new(&sys::nvmlDeviceGetNvlinkBwMode)
}

/// The mock of [`device_get_nvlink_nvle_private_info_v1`](crate::nvml::device_get_nvlink_nvle_private_info_v1()).
#[inline]
pub fn device_get_nvlink_nvle_private_info_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        privateInfo: *mut nvmlNvlinkNvlePrivateInfo_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkNvlePrivateInfoV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetNvlinkNvlePrivateInfo_v1)
}

/// The mock of [`device_get_nvlink_remap_table_info_v1`](crate::nvml::device_get_nvlink_remap_table_info_v1()).
#[inline]
pub fn device_get_nvlink_remap_table_info_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        remapTableInfo: *mut nvmlNvlinkGetRemapTableInfo_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkRemapTableInfoV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetNvlinkRemapTableInfo_v1)
}

/// The mock of [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes()).
#[inline]
pub fn device_get_nvlink_supported_bw_modes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedBwMode: *mut nvmlNvlinkSupportedBwModes_t,
    ) -> nvmlReturn_t,
    super::DeviceGetNvlinkSupportedBwModesError,
> {
    Mock::new(&sys::nvmlDeviceGetNvlinkSupportedBwModes)
}

/// The mock of [`device_get_ofa_utilization`](crate::nvml::device_get_ofa_utilization()).
#[inline]
pub fn device_get_ofa_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetOfaUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetOfaUtilization)
}

/// The mock of [`device_get_p2p_status`](crate::nvml::device_get_p2p_status()).
#[inline]
pub fn device_get_p2p_status() -> Mock<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        p2pIndex: nvmlGpuP2PCapsIndex_t,
        p2pStatus: *mut nvmlGpuP2PStatus_t,
    ) -> nvmlReturn_t,
    super::DeviceGetP2pStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetP2PStatus)
}

/// The mock of [`device_get_pci_info`](crate::nvml::device_get_pci_info()).
#[inline]
pub fn device_get_pci_info() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, pci: *mut nvmlPciInfo_t) -> nvmlReturn_t,
    super::DeviceGetPciInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetPciInfo)
}

/// The mock of [`device_get_pci_info_ext`](crate::nvml::device_get_pci_info_ext()).
#[inline]
pub fn device_get_pci_info_ext() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pci: *mut nvmlPciInfoExt_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPciInfoExtError,
> {
    Mock::new(&sys::nvmlDeviceGetPciInfoExt)
}

/// The mock of [`device_get_pcie_link_max_speed`](crate::nvml::device_get_pcie_link_max_speed()).
#[inline]
pub fn device_get_pcie_link_max_speed() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, maxSpeed: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetPcieLinkMaxSpeedError,
> {
    Mock::new(&sys::nvmlDeviceGetPcieLinkMaxSpeed)
}

/// The mock of [`device_get_pcie_replay_counter`](crate::nvml::device_get_pcie_replay_counter()).
#[inline]
pub fn device_get_pcie_replay_counter() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, value: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetPcieReplayCounterError,
> {
    Mock::new(&sys::nvmlDeviceGetPcieReplayCounter)
}

/// The mock of [`device_get_pcie_speed`](crate::nvml::device_get_pcie_speed()).
#[inline]
pub fn device_get_pcie_speed() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, pcieSpeed: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetPcieSpeedError,
> {
    Mock::new(&sys::nvmlDeviceGetPcieSpeed)
}

/// The mock of [`device_get_pcie_throughput`](crate::nvml::device_get_pcie_throughput()).
#[inline]
pub fn device_get_pcie_throughput() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counter: nvmlPcieUtilCounter_t,
        value: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetPcieThroughputError,
> {
    Mock::new(&sys::nvmlDeviceGetPcieThroughput)
}

/// The mock of [`device_get_pdi`](crate::nvml::device_get_pdi()).
#[inline]
pub fn device_get_pdi() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, pdi: *mut nvmlPdi_t) -> nvmlReturn_t,
    super::DeviceGetPdiError,
> {
    Mock::new(&sys::nvmlDeviceGetPdi)
}

/// The mock of [`device_get_performance_modes`](crate::nvml::device_get_performance_modes()).
#[inline]
pub fn device_get_performance_modes() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        perfModes: *mut nvmlDevicePerfModes_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPerformanceModesError,
> {
    Mock::new(&sys::nvmlDeviceGetPerformanceModes)
}

/// The mock of [`device_get_performance_state`](crate::nvml::device_get_performance_state()).
#[inline]
pub fn device_get_performance_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pState: *mut nvmlPstates_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPerformanceStateError,
> {
    Mock::new(&sys::nvmlDeviceGetPerformanceState)
}

/// The mock of [`device_get_persistence_mode`](crate::nvml::device_get_persistence_mode()).
#[inline]
pub fn device_get_persistence_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPersistenceModeError,
> {
    Mock::new(&sys::nvmlDeviceGetPersistenceMode)
}

/// The mock of [`device_get_pgpu_metadata_string`](crate::nvml::device_get_pgpu_metadata_string()).
#[inline]
pub fn device_get_pgpu_metadata_string() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pgpuMetadata: *mut c_char,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetPgpuMetadataStringError,
> {
    Mock::new(&sys::nvmlDeviceGetPgpuMetadataString)
}

/// The mock of [`device_get_platform_info`](crate::nvml::device_get_platform_info()).
#[inline]
pub fn device_get_platform_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        platformInfo: *mut nvmlPlatformInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPlatformInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetPlatformInfo)
}

/// The mock of [`device_get_power_management_default_limit`](crate::nvml::device_get_power_management_default_limit()).
#[inline]
pub fn device_get_power_management_default_limit() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        defaultLimit: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerManagementDefaultLimitError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerManagementDefaultLimit)
}

/// The mock of [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit()).
#[inline]
pub fn device_get_power_management_limit() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetPowerManagementLimitError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerManagementLimit)
}

/// The mock of [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints()).
#[inline]
pub fn device_get_power_management_limit_constraints() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minLimit: *mut c_uint,
        maxLimit: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerManagementLimitConstraintsError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerManagementLimitConstraints)
}

/// The mock of [`device_get_power_management_mode`](crate::nvml::device_get_power_management_mode()).
#[inline]
pub fn device_get_power_management_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerManagementModeError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerManagementMode)
}

/// The mock of [`device_get_power_mizer_mode_v1`](crate::nvml::device_get_power_mizer_mode_v1()).
#[inline]
pub fn device_get_power_mizer_mode_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerMizerModeV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetPowerMizerMode_v1)
}

/// The mock of [`device_get_power_source`](crate::nvml::device_get_power_source()).
#[inline]
pub fn device_get_power_source() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerSource: *mut nvmlPowerSource_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerSourceError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerSource)
}

/// The mock of [`device_get_power_state`](crate::nvml::device_get_power_state()).
#[inline]
pub fn device_get_power_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pState: *mut nvmlPstates_t,
    ) -> nvmlReturn_t,
    super::DeviceGetPowerStateError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerState)
}

/// The mock of [`device_get_power_usage`](crate::nvml::device_get_power_usage()).
#[inline]
pub fn device_get_power_usage() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, power: *mut c_uint) -> nvmlReturn_t,
    super::DeviceGetPowerUsageError,
> {
    Mock::new(&sys::nvmlDeviceGetPowerUsage)
}

/// The mock of [`device_get_process_utilization`](crate::nvml::device_get_process_utilization()).
#[inline]
pub fn device_get_process_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut nvmlProcessUtilizationSample_t,
        processSamplesCount: *mut c_uint,
        lastSeenTimeStamp: c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetProcessUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetProcessUtilization)
}

/// The mock of [`device_get_processes_utilization_info`](crate::nvml::device_get_processes_utilization_info()).
#[inline]
pub fn device_get_processes_utilization_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        procesesUtilInfo: *mut nvmlProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetProcessesUtilizationInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetProcessesUtilizationInfo)
}

/// The mock of [`device_get_remapped_rows`](crate::nvml::device_get_remapped_rows()).
#[inline]
pub fn device_get_remapped_rows() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        corrRows: *mut c_uint,
        uncRows: *mut c_uint,
        isPending: *mut c_uint,
        failureOccurred: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetRemappedRowsError,
> {
    Mock::new(&sys::nvmlDeviceGetRemappedRows)
}

/// The mock of [`device_get_remapped_rows_v2`](crate::nvml::device_get_remapped_rows_v2()).
#[inline]
pub fn device_get_remapped_rows_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlRemappedRowsInfo_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetRemappedRowsV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetRemappedRows_v2)
}

/// The mock of [`device_get_repair_status`](crate::nvml::device_get_repair_status()).
#[inline]
pub fn device_get_repair_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        repairStatus: *mut nvmlRepairStatus_t,
    ) -> nvmlReturn_t,
    super::DeviceGetRepairStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetRepairStatus)
}

/// The mock of [`device_get_retired_pages`](crate::nvml::device_get_retired_pages()).
#[inline]
pub fn device_get_retired_pages() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetRetiredPagesError,
> {
    Mock::new(&sys::nvmlDeviceGetRetiredPages)
}

/// The mock of [`device_get_retired_pages_pending_status`](crate::nvml::device_get_retired_pages_pending_status()).
#[inline]
pub fn device_get_retired_pages_pending_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isPending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetRetiredPagesPendingStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetRetiredPagesPendingStatus)
}

/// The mock of [`device_get_retired_pages_v2`](crate::nvml::device_get_retired_pages_v2()).
#[inline]
pub fn device_get_retired_pages_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
        timestamps: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetRetiredPagesV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetRetiredPages_v2)
}

/// The mock of [`device_get_row_remapper_histogram`](crate::nvml::device_get_row_remapper_histogram()).
#[inline]
pub fn device_get_row_remapper_histogram() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        values: *mut nvmlRowRemapperHistogramValues_t,
    ) -> nvmlReturn_t,
    super::DeviceGetRowRemapperHistogramError,
> {
    Mock::new(&sys::nvmlDeviceGetRowRemapperHistogram)
}

/// The mock of [`device_get_running_process_detail_list`](crate::nvml::device_get_running_process_detail_list()).
#[inline]
pub fn device_get_running_process_detail_list() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        plist: *mut nvmlProcessDetailList_t,
    ) -> nvmlReturn_t,
    super::DeviceGetRunningProcessDetailListError,
> {
    Mock::new(&sys::nvmlDeviceGetRunningProcessDetailList)
}

/// The mock of [`device_get_samples`](crate::nvml::device_get_samples()).
#[inline]
pub fn device_get_samples() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlSamplingType_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        sampleCount: *mut c_uint,
        samples: *mut nvmlSample_t,
    ) -> nvmlReturn_t,
    super::DeviceGetSamplesError,
> {
    Mock::new(&sys::nvmlDeviceGetSamples)
}

/// The mock of [`device_get_serial`](crate::nvml::device_get_serial()).
#[inline]
pub fn device_get_serial() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        serial: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetSerialError,
> {
    Mock::new(&sys::nvmlDeviceGetSerial)
}

/// The mock of [`device_get_sram_ecc_error_status`](crate::nvml::device_get_sram_ecc_error_status()).
#[inline]
pub fn device_get_sram_ecc_error_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        status: *mut nvmlEccSramErrorStatus_t,
    ) -> nvmlReturn_t,
    super::DeviceGetSramEccErrorStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetSramEccErrorStatus)
}

/// The mock of [`device_get_sram_unique_uncorrected_ecc_error_counts`](crate::nvml::device_get_sram_unique_uncorrected_ecc_error_counts()).
#[inline]
pub fn device_get_sram_unique_uncorrected_ecc_error_counts() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorCounts: *mut nvmlEccSramUniqueUncorrectedErrorCounts_t,
    ) -> nvmlReturn_t,
    super::DeviceGetSramUniqueUncorrectedEccErrorCountsError,
> {
    Mock::new(&sys::nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts)
}

/// The mock of [`device_get_supported_clocks_event_reasons`](crate::nvml::device_get_supported_clocks_event_reasons()).
#[inline]
pub fn device_get_supported_clocks_event_reasons() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedClocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedClocksEventReasonsError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedClocksEventReasons)
}

/// The mock of [`device_get_supported_clocks_throttle_reasons`](crate::nvml::device_get_supported_clocks_throttle_reasons()).
#[inline]
pub fn device_get_supported_clocks_throttle_reasons() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedClocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedClocksThrottleReasonsError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedClocksThrottleReasons)
}

/// The mock of [`device_get_supported_event_types`](crate::nvml::device_get_supported_event_types()).
#[inline]
pub fn device_get_supported_event_types() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        eventTypes: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedEventTypesError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedEventTypes)
}

/// The mock of [`device_get_supported_graphics_clocks`](crate::nvml::device_get_supported_graphics_clocks()).
#[inline]
pub fn device_get_supported_graphics_clocks() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memoryClockMHz: c_uint,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedGraphicsClocksError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedGraphicsClocks)
}

/// The mock of [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks()).
#[inline]
pub fn device_get_supported_memory_clocks() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedMemoryClocksError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedMemoryClocks)
}

/// The mock of [`device_get_supported_performance_states`](crate::nvml::device_get_supported_performance_states()).
#[inline]
pub fn device_get_supported_performance_states() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pstates: *mut nvmlPstates_t,
        size: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedPerformanceStatesError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedPerformanceStates)
}

/// The mock of [`device_get_supported_vgpus`](crate::nvml::device_get_supported_vgpus()).
#[inline]
pub fn device_get_supported_vgpus() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
    super::DeviceGetSupportedVgpusError,
> {
    Mock::new(&sys::nvmlDeviceGetSupportedVgpus)
}

/// The mock of [`device_get_target_fan_speed`](crate::nvml::device_get_target_fan_speed()).
#[inline]
pub fn device_get_target_fan_speed() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        targetSpeed: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetTargetFanSpeedError,
> {
    Mock::new(&sys::nvmlDeviceGetTargetFanSpeed)
}

/// The mock of [`device_get_temperature`](crate::nvml::device_get_temperature()).
#[inline]
pub fn device_get_temperature() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sensorType: nvmlTemperatureSensors_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetTemperatureError,
> {
    Mock::new(&sys::nvmlDeviceGetTemperature)
}

/// The mock of [`device_get_temperature_threshold`](crate::nvml::device_get_temperature_threshold()).
#[inline]
pub fn device_get_temperature_threshold() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetTemperatureThresholdError,
> {
    Mock::new(&sys::nvmlDeviceGetTemperatureThreshold)
}

/// The mock of [`device_get_temperature_v`](crate::nvml::device_get_temperature_v()).
#[inline]
pub fn device_get_temperature_v() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        temperature: *mut nvmlTemperature_t,
    ) -> nvmlReturn_t,
    super::DeviceGetTemperatureVError,
> {
    Mock::new(&sys::nvmlDeviceGetTemperatureV)
}

/// The mock of [`device_get_thermal_settings`](crate::nvml::device_get_thermal_settings()).
#[inline]
pub fn device_get_thermal_settings() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sensorIndex: c_uint,
        pThermalSettings: *mut nvmlGpuThermalSettings_t,
    ) -> nvmlReturn_t,
    super::DeviceGetThermalSettingsError,
> {
    Mock::new(&sys::nvmlDeviceGetThermalSettings)
}

/// The mock of [`device_get_topology_common_ancestor`](crate::nvml::device_get_topology_common_ancestor()).
#[inline]
pub fn device_get_topology_common_ancestor() -> Mock<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        pathInfo: *mut nvmlGpuTopologyLevel_t,
    ) -> nvmlReturn_t,
    super::DeviceGetTopologyCommonAncestorError,
> {
    Mock::new(&sys::nvmlDeviceGetTopologyCommonAncestor)
}

/// The mock of [`device_get_topology_nearest_gpus`](crate::nvml::device_get_topology_nearest_gpus()).
#[inline]
pub fn device_get_topology_nearest_gpus() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        level: nvmlGpuTopologyLevel_t,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::DeviceGetTopologyNearestGpusError,
> {
    Mock::new(&sys::nvmlDeviceGetTopologyNearestGpus)
}

/// The mock of [`device_get_total_ecc_errors`](crate::nvml::device_get_total_ecc_errors()).
#[inline]
pub fn device_get_total_ecc_errors() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::DeviceGetTotalEccErrorsError,
> {
    Mock::new(&sys::nvmlDeviceGetTotalEccErrors)
}

/// The mock of [`device_get_total_energy_consumption`](crate::nvml::device_get_total_energy_consumption()).
#[inline]
pub fn device_get_total_energy_consumption() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, energy: *mut c_ulonglong) -> nvmlReturn_t,
    super::DeviceGetTotalEnergyConsumptionError,
> {
    Mock::new(&sys::nvmlDeviceGetTotalEnergyConsumption)
}

/// The mock of [`device_get_uuid`](crate::nvml::device_get_uuid()).
#[inline]
pub fn device_get_uuid() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        uuid: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetUuidError,
> {
    Mock::new(&sys::nvmlDeviceGetUUID)
}

/// The mock of [`device_get_unrepairable_memory_flag_v1`](crate::nvml::device_get_unrepairable_memory_flag_v1()).
#[inline]
pub fn device_get_unrepairable_memory_flag_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        unrepairableMemoryStatus: *mut nvmlUnrepairableMemoryStatus_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceGetUnrepairableMemoryFlagV1Error,
> {
    Mock::new(&sys::nvmlDeviceGetUnrepairableMemoryFlag_v1)
}

/// The mock of [`device_get_utilization_rates`](crate::nvml::device_get_utilization_rates()).
#[inline]
pub fn device_get_utilization_rates() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut nvmlUtilization_t,
    ) -> nvmlReturn_t,
    super::DeviceGetUtilizationRatesError,
> {
    Mock::new(&sys::nvmlDeviceGetUtilizationRates)
}

/// The mock of [`device_get_vbios_version`](crate::nvml::device_get_vbios_version()).
#[inline]
pub fn device_get_vbios_version() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetVbiosVersionError,
> {
    Mock::new(&sys::nvmlDeviceGetVbiosVersion)
}

/// The mock of [`device_get_vgpu_capabilities`](crate::nvml::device_get_vgpu_capabilities()).
#[inline]
pub fn device_get_vgpu_capabilities() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuCapabilitiesError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuCapabilities)
}

/// The mock of [`device_get_vgpu_heterogeneous_mode`](crate::nvml::device_get_vgpu_heterogeneous_mode()).
#[inline]
pub fn device_get_vgpu_heterogeneous_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuHeterogeneousModeError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuHeterogeneousMode)
}

/// The mock of [`device_get_vgpu_instances_utilization_info`](crate::nvml::device_get_vgpu_instances_utilization_info()).
#[inline]
pub fn device_get_vgpu_instances_utilization_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuUtilInfo: *mut nvmlVgpuInstancesUtilizationInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuInstancesUtilizationInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuInstancesUtilizationInfo)
}

/// The mock of [`device_get_vgpu_metadata`](crate::nvml::device_get_vgpu_metadata()).
#[inline]
pub fn device_get_vgpu_metadata() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuMetadataError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuMetadata)
}

/// The mock of [`device_get_vgpu_process_utilization`](crate::nvml::device_get_vgpu_process_utilization()).
#[inline]
pub fn device_get_vgpu_process_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        vgpuProcessSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuProcessUtilizationSample_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuProcessUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuProcessUtilization)
}

/// The mock of [`device_get_vgpu_processes_utilization_info`](crate::nvml::device_get_vgpu_processes_utilization_info()).
#[inline]
pub fn device_get_vgpu_processes_utilization_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuProcUtilInfo: *mut nvmlVgpuProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuProcessesUtilizationInfoError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuProcessesUtilizationInfo)
}

/// The mock of [`device_get_vgpu_scheduler_capabilities`](crate::nvml::device_get_vgpu_scheduler_capabilities()).
#[inline]
pub fn device_get_vgpu_scheduler_capabilities() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pCapabilities: *mut nvmlVgpuSchedulerCapabilities_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuSchedulerCapabilitiesError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuSchedulerCapabilities)
}

/// The mock of [`device_get_vgpu_scheduler_log`](crate::nvml::device_get_vgpu_scheduler_log()).
#[inline]
pub fn device_get_vgpu_scheduler_log() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerLog: *mut nvmlVgpuSchedulerLog_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuSchedulerLogError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuSchedulerLog)
}

/// The mock of [`device_get_vgpu_scheduler_log_v2`](crate::nvml::device_get_vgpu_scheduler_log_v2()).
#[inline]
pub fn device_get_vgpu_scheduler_log_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuSchedulerLogV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuSchedulerLog_v2)
}

/// The mock of [`device_get_vgpu_scheduler_state`](crate::nvml::device_get_vgpu_scheduler_state()).
#[inline]
pub fn device_get_vgpu_scheduler_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerGetState_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuSchedulerStateError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuSchedulerState)
}

/// The mock of [`device_get_vgpu_scheduler_state_v2`](crate::nvml::device_get_vgpu_scheduler_state_v2()).
#[inline]
pub fn device_get_vgpu_scheduler_state_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuSchedulerStateV2Error,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuSchedulerState_v2)
}

/// The mock of [`device_get_vgpu_type_creatable_placements`](crate::nvml::device_get_vgpu_type_creatable_placements()).
#[inline]
pub fn device_get_vgpu_type_creatable_placements() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuTypeCreatablePlacementsError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuTypeCreatablePlacements)
}

/// The mock of [`device_get_vgpu_type_supported_placements`](crate::nvml::device_get_vgpu_type_supported_placements()).
#[inline]
pub fn device_get_vgpu_type_supported_placements() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuTypeSupportedPlacementsError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuTypeSupportedPlacements)
}

/// The mock of [`device_get_vgpu_utilization`](crate::nvml::device_get_vgpu_utilization()).
#[inline]
pub fn device_get_vgpu_utilization() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        vgpuInstanceSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuInstanceUtilizationSample_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVgpuUtilizationError,
> {
    Mock::new(&sys::nvmlDeviceGetVgpuUtilization)
}

/// The mock of [`device_get_violation_status`](crate::nvml::device_get_violation_status()).
#[inline]
pub fn device_get_violation_status() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        perfPolicyType: nvmlPerfPolicyType_t,
        violTime: *mut nvmlViolationTime_t,
    ) -> nvmlReturn_t,
    super::DeviceGetViolationStatusError,
> {
    Mock::new(&sys::nvmlDeviceGetViolationStatus)
}

/// The mock of [`device_get_virtualization_mode`](crate::nvml::device_get_virtualization_mode()).
#[inline]
pub fn device_get_virtualization_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pVirtualMode: *mut nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t,
    super::DeviceGetVirtualizationModeError,
> {
    Mock::new(&sys::nvmlDeviceGetVirtualizationMode)
}

/// The mock of [`device_is_mig_device_handle`](crate::nvml::device_is_mig_device_handle()).
#[inline]
pub fn device_is_mig_device_handle() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, isMigDevice: *mut c_uint) -> nvmlReturn_t,
    super::DeviceIsMigDeviceHandleError,
> {
    Mock::new(&sys::nvmlDeviceIsMigDeviceHandle)
}

/// The mock of [`device_lock_nvlink_remap_table_v1`](crate::nvml::device_lock_nvlink_remap_table_v1()).
#[inline]
pub fn device_lock_nvlink_remap_table_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        remapTableLockInfo: *mut nvmlNvlinkLockRemapTable_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceLockNvlinkRemapTableV1Error,
> {
    Mock::new(&sys::nvmlDeviceLockNvlinkRemapTable_v1)
}

/// The mock of [`device_modify_drain_state`](crate::nvml::device_modify_drain_state()).
#[inline]
pub fn device_modify_drain_state() -> Mock<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        newState: nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceModifyDrainStateError,
> {
    Mock::new(&sys::nvmlDeviceModifyDrainState)
}

/// The mock of [`device_on_same_board`](crate::nvml::device_on_same_board()).
#[inline]
pub fn device_on_same_board() -> Mock<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        onSameBoard: *mut c_int,
    ) -> nvmlReturn_t,
    super::DeviceOnSameBoardError,
> {
    Mock::new(&sys::nvmlDeviceOnSameBoard)
}

/// The mock of [`device_perf_metrics_get_samples_v1`](crate::nvml::device_perf_metrics_get_samples_v1()).
#[inline]
pub fn device_perf_metrics_get_samples_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        samples: *mut nvmlPerfMetricsSamples_v1_t,
    ) -> nvmlReturn_t,
    super::DevicePerfMetricsGetSamplesV1Error,
> {
    Mock::new(&sys::nvmlDevicePerfMetricsGetSamples_v1)
}

/// The mock of [`device_power_smoothing_activate_preset_profile`](crate::nvml::device_power_smoothing_activate_preset_profile()).
#[inline]
pub fn device_power_smoothing_activate_preset_profile() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t,
    super::DevicePowerSmoothingActivatePresetProfileError,
> {
    Mock::new(&sys::nvmlDevicePowerSmoothingActivatePresetProfile)
}

/// The mock of [`device_power_smoothing_set_state`](crate::nvml::device_power_smoothing_set_state()).
#[inline]
pub fn device_power_smoothing_set_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        state: *mut nvmlPowerSmoothingState_t,
    ) -> nvmlReturn_t,
    super::DevicePowerSmoothingSetStateError,
> {
    Mock::new(&sys::nvmlDevicePowerSmoothingSetState)
}

/// The mock of [`device_power_smoothing_update_preset_profile_param`](crate::nvml::device_power_smoothing_update_preset_profile_param()).
#[inline]
pub fn device_power_smoothing_update_preset_profile_param() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t,
    super::DevicePowerSmoothingUpdatePresetProfileParamError,
> {
    Mock::new(&sys::nvmlDevicePowerSmoothingUpdatePresetProfileParam)
}

/// The mock of [`device_query_drain_state`](crate::nvml::device_query_drain_state()).
#[inline]
pub fn device_query_drain_state() -> Mock<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        currentState: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceQueryDrainStateError,
> {
    Mock::new(&sys::nvmlDeviceQueryDrainState)
}

/// The mock of [`device_read_prm_counters_v1`](crate::nvml::device_read_prm_counters_v1()).
#[inline]
pub fn device_read_prm_counters_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counterList: *mut nvmlPRMCounterList_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceReadPrmCountersV1Error,
> {
    Mock::new(&sys::nvmlDeviceReadPRMCounters_v1)
}

/// The mock of [`device_read_write_prm_v1`](crate::nvml::device_read_write_prm_v1()).
#[inline]
pub fn device_read_write_prm_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        buffer: *mut nvmlPRMTLV_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceReadWritePrmV1Error,
> {
    Mock::new(&sys::nvmlDeviceReadWritePRM_v1)
}

/// The mock of [`device_register_events`](crate::nvml::device_register_events()).
#[inline]
pub fn device_register_events() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        eventTypes: c_ulonglong,
        set: nvmlEventSet_t,
    ) -> nvmlReturn_t,
    super::DeviceRegisterEventsError,
> {
    Mock::new(&sys::nvmlDeviceRegisterEvents)
}

/// The mock of [`device_remove_gpu`](crate::nvml::device_remove_gpu()).
#[inline]
pub fn device_remove_gpu() -> Mock<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        gpuState: nvmlDetachGpuState_t,
        linkState: nvmlPcieLinkState_t,
    ) -> nvmlReturn_t,
    super::DeviceRemoveGpuError,
> {
    Mock::new(&sys::nvmlDeviceRemoveGpu)
}

/// The mock of [`device_reset_applications_clocks`](crate::nvml::device_reset_applications_clocks()).
#[inline]
pub fn device_reset_applications_clocks() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceResetApplicationsClocksError,
> {
    Mock::new(&sys::nvmlDeviceResetApplicationsClocks)
}

/// The mock of [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks()).
#[inline]
pub fn device_reset_gpu_locked_clocks() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceResetGpuLockedClocksError,
> {
    Mock::new(&sys::nvmlDeviceResetGpuLockedClocks)
}

/// The mock of [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks()).
#[inline]
pub fn device_reset_memory_locked_clocks() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceResetMemoryLockedClocksError,
> {
    Mock::new(&sys::nvmlDeviceResetMemoryLockedClocks)
}

/// The mock of [`device_reset_nvlink_error_counters`](crate::nvml::device_reset_nvlink_error_counters()).
#[inline]
pub fn device_reset_nvlink_error_counters() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, link: c_uint) -> nvmlReturn_t,
    super::DeviceResetNvlinkErrorCountersError,
> {
    Mock::new(&sys::nvmlDeviceResetNvLinkErrorCounters)
}

/// The mock of [`device_reset_nvlink_utilization_counter`](crate::nvml::device_reset_nvlink_utilization_counter()).
#[inline]
pub fn device_reset_nvlink_utilization_counter() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceResetNvlinkUtilizationCounterError,
> {
    Mock::new(&sys::nvmlDeviceResetNvLinkUtilizationCounter)
}

/// The mock of [`device_set_api_restriction`](crate::nvml::device_set_api_restriction()).
#[inline]
pub fn device_set_api_restriction() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceSetApiRestrictionError,
> {
    Mock::new(&sys::nvmlDeviceSetAPIRestriction)
}

/// The mock of [`device_set_accounting_mode`](crate::nvml::device_set_accounting_mode()).
#[inline]
pub fn device_set_accounting_mode() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
    super::DeviceSetAccountingModeError,
> {
    Mock::new(&sys::nvmlDeviceSetAccountingMode)
}

/// The mock of [`device_set_adaptive_tgp_mode_v1`](crate::nvml::device_set_adaptive_tgp_mode_v1()).
#[inline]
pub fn device_set_adaptive_tgp_mode_v1() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
    super::DeviceSetAdaptiveTgpModeV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetAdaptiveTgpMode_v1)
}

/// The mock of [`device_set_applications_clocks`](crate::nvml::device_set_applications_clocks()).
#[inline]
pub fn device_set_applications_clocks() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memClockMHz: c_uint,
        graphicsClockMHz: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetApplicationsClocksError,
> {
    Mock::new(&sys::nvmlDeviceSetApplicationsClocks)
}

/// The mock of [`device_set_auto_boosted_clocks_enabled`](crate::nvml::device_set_auto_boosted_clocks_enabled()).
#[inline]
pub fn device_set_auto_boosted_clocks_enabled() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceSetAutoBoostedClocksEnabledError,
> {
    Mock::new(&sys::nvmlDeviceSetAutoBoostedClocksEnabled)
}

/// The mock of [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()).
#[inline]
pub fn device_set_clock_offsets() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t,
    super::DeviceSetClockOffsetsError,
> {
    Mock::new(&sys::nvmlDeviceSetClockOffsets)
}

/// The mock of [`device_set_compute_mode`](crate::nvml::device_set_compute_mode()).
#[inline]
pub fn device_set_compute_mode() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlComputeMode_t) -> nvmlReturn_t,
    super::DeviceSetComputeModeError,
> {
    Mock::new(&sys::nvmlDeviceSetComputeMode)
}

/// The mock of [`device_set_conf_compute_unprotected_mem_size`](crate::nvml::device_set_conf_compute_unprotected_mem_size()).
#[inline]
pub fn device_set_conf_compute_unprotected_mem_size() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, sizeKiB: c_ulonglong) -> nvmlReturn_t,
    super::DeviceSetConfComputeUnprotectedMemSizeError,
> {
    Mock::new(&sys::nvmlDeviceSetConfComputeUnprotectedMemSize)
}

/// The mock of [`device_set_cpu_affinity`](crate::nvml::device_set_cpu_affinity()).
#[inline]
pub fn device_set_cpu_affinity() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceSetCpuAffinityError,
> {
    Mock::new(&sys::nvmlDeviceSetCpuAffinity)
}

/// The mock of [`device_set_default_auto_boosted_clocks_enabled`](crate::nvml::device_set_default_auto_boosted_clocks_enabled()).
#[inline]
pub fn device_set_default_auto_boosted_clocks_enabled() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
        flags: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetDefaultAutoBoostedClocksEnabledError,
> {
    Mock::new(&sys::nvmlDeviceSetDefaultAutoBoostedClocksEnabled)
}

/// The mock of [`device_set_default_fan_speed_v2`](crate::nvml::device_set_default_fan_speed_v2()).
#[inline]
pub fn device_set_default_fan_speed_v2() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, fan: c_uint) -> nvmlReturn_t,
    super::DeviceSetDefaultFanSpeedV2Error,
> {
    Mock::new(&sys::nvmlDeviceSetDefaultFanSpeed_v2)
}

/// The mock of [`device_set_dram_encryption_mode`](crate::nvml::device_set_dram_encryption_mode()).
#[inline]
pub fn device_set_dram_encryption_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        dramEncryption: *const nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceSetDramEncryptionModeError,
> {
    Mock::new(&sys::nvmlDeviceSetDramEncryptionMode)
}

/// The mock of [`device_set_driver_model`](crate::nvml::device_set_driver_model()).
#[inline]
pub fn device_set_driver_model() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        driverModel: nvmlDriverModel_t,
        flags: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetDriverModelError,
> {
    Mock::new(&sys::nvmlDeviceSetDriverModel)
}

/// The mock of [`device_set_ecc_mode`](crate::nvml::device_set_ecc_mode()).
#[inline]
pub fn device_set_ecc_mode() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, ecc: nvmlEnableState_t) -> nvmlReturn_t,
    super::DeviceSetEccModeError,
> {
    Mock::new(&sys::nvmlDeviceSetEccMode)
}

/// The mock of [`device_set_fan_control_policy`](crate::nvml::device_set_fan_control_policy()).
#[inline]
pub fn device_set_fan_control_policy() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t,
    super::DeviceSetFanControlPolicyError,
> {
    Mock::new(&sys::nvmlDeviceSetFanControlPolicy)
}

/// The mock of [`device_set_fan_speed_v2`](crate::nvml::device_set_fan_speed_v2()).
#[inline]
pub fn device_set_fan_speed_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        speed: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetFanSpeedV2Error,
> {
    Mock::new(&sys::nvmlDeviceSetFanSpeed_v2)
}

/// The mock of [`device_set_gpc_clk_vf_offset`](crate::nvml::device_set_gpc_clk_vf_offset()).
#[inline]
pub fn device_set_gpc_clk_vf_offset() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t,
    super::DeviceSetGpcClkVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceSetGpcClkVfOffset)
}

/// The mock of [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()).
#[inline]
pub fn device_set_gpu_locked_clocks() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minGpuClockMHz: c_uint,
        maxGpuClockMHz: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetGpuLockedClocksError,
> {
    Mock::new(&sys::nvmlDeviceSetGpuLockedClocks)
}

/// The mock of [`device_set_gpu_operation_mode`](crate::nvml::device_set_gpu_operation_mode()).
#[inline]
pub fn device_set_gpu_operation_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t,
    super::DeviceSetGpuOperationModeError,
> {
    Mock::new(&sys::nvmlDeviceSetGpuOperationMode)
}

/// The mock of [`device_set_hostname_v1`](crate::nvml::device_set_hostname_v1()).
#[inline]
pub fn device_set_hostname_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetHostnameV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetHostname_v1)
}

/// The mock of [`device_set_mem_clk_vf_offset`](crate::nvml::device_set_mem_clk_vf_offset()).
#[inline]
pub fn device_set_mem_clk_vf_offset() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t,
    super::DeviceSetMemClkVfOffsetError,
> {
    Mock::new(&sys::nvmlDeviceSetMemClkVfOffset)
}

/// The mock of [`device_set_memory_limits_v1`](crate::nvml::device_set_memory_limits_v1()).
#[inline]
pub fn device_set_memory_limits_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        limits: *mut nvmlSetMemoryLimits_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetMemoryLimitsV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetMemoryLimits_v1)
}

/// The mock of [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()).
#[inline]
pub fn device_set_memory_locked_clocks() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minMemClockMHz: c_uint,
        maxMemClockMHz: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetMemoryLockedClocksError,
> {
    Mock::new(&sys::nvmlDeviceSetMemoryLockedClocks)
}

/// The mock of [`device_set_mig_mode`](crate::nvml::device_set_mig_mode()).
#[inline]
pub fn device_set_mig_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: c_uint,
        activationStatus: *mut nvmlReturn_t,
    ) -> nvmlReturn_t,
    super::DeviceSetMigModeError,
> {
    Mock::new(&sys::nvmlDeviceSetMigMode)
}

/// The mock of [`device_set_nvlink_device_low_power_threshold`](crate::nvml::device_set_nvlink_device_low_power_threshold()).
#[inline]
pub fn device_set_nvlink_device_low_power_threshold() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkPowerThres_t,
    ) -> nvmlReturn_t,
    super::DeviceSetNvlinkDeviceLowPowerThresholdError,
> {
    Mock::new(&sys::nvmlDeviceSetNvLinkDeviceLowPowerThreshold)
}

/// The mock of [`device_set_nvlink_utilization_control`](crate::nvml::device_set_nvlink_utilization_control()).
#[inline]
pub fn device_set_nvlink_utilization_control() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
        reset: c_uint,
    ) -> nvmlReturn_t,
    super::DeviceSetNvlinkUtilizationControlError,
> {
    Mock::new(&sys::nvmlDeviceSetNvLinkUtilizationControl)
}

/// The mock of [`device_set_nvlink_bw_mode`](crate::nvml::device_set_nvlink_bw_mode()).
#[inline]
pub fn device_set_nvlink_bw_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setBwMode: *mut nvmlNvlinkSetBwMode_t,
    ) -> nvmlReturn_t,
    super::DeviceSetNvlinkBwModeError,
> {
    Mock::new(&sys::nvmlDeviceSetNvlinkBwMode)
}

/// The mock of [`device_set_nvlink_bw_mode_async_v1`](crate::nvml::device_set_nvlink_bw_mode_async_v1()).
#[inline]
pub fn device_set_nvlink_bw_mode_async_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setBwModeAsync: *mut nvmlNvlinkSetBwModeAsync_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetNvlinkBwModeAsyncV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetNvlinkBwModeAsync_v1)
}

/// The mock of [`device_set_nvlink_nvle_ready_v1`](crate::nvml::device_set_nvlink_nvle_ready_v1()).
#[inline]
pub fn device_set_nvlink_nvle_ready_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setNvleReady: *mut nvmlNvlinkSetNvleReady_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetNvlinkNvleReadyV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetNvlinkNvleReady_v1)
}

/// The mock of [`device_set_persistence_mode`](crate::nvml::device_set_persistence_mode()).
#[inline]
pub fn device_set_persistence_mode() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
    super::DeviceSetPersistenceModeError,
> {
    Mock::new(&sys::nvmlDeviceSetPersistenceMode)
}

/// The mock of [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit()).
#[inline]
pub fn device_set_power_management_limit() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: c_uint) -> nvmlReturn_t,
    super::DeviceSetPowerManagementLimitError,
> {
    Mock::new(&sys::nvmlDeviceSetPowerManagementLimit)
}

/// The mock of [`device_set_power_management_limit_v2`](crate::nvml::device_set_power_management_limit_v2()).
#[inline]
pub fn device_set_power_management_limit_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerValue: *mut nvmlPowerValue_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceSetPowerManagementLimitV2Error,
> {
    Mock::new(&sys::nvmlDeviceSetPowerManagementLimit_v2)
}

/// The mock of [`device_set_power_mizer_mode_v1`](crate::nvml::device_set_power_mizer_mode_v1()).
#[inline]
pub fn device_set_power_mizer_mode_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetPowerMizerModeV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetPowerMizerMode_v1)
}

/// The mock of [`device_set_rusd_settings_v1`](crate::nvml::device_set_rusd_settings_v1()).
#[inline]
pub fn device_set_rusd_settings_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        settings: *mut nvmlRusdSettings_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetRusdSettingsV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetRusdSettings_v1)
}

/// The mock of [`device_set_temperature_threshold`](crate::nvml::device_set_temperature_threshold()).
#[inline]
pub fn device_set_temperature_threshold() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_int,
    ) -> nvmlReturn_t,
    super::DeviceSetTemperatureThresholdError,
> {
    Mock::new(&sys::nvmlDeviceSetTemperatureThreshold)
}

/// The mock of [`device_set_vgpu_capabilities`](crate::nvml::device_set_vgpu_capabilities()).
#[inline]
pub fn device_set_vgpu_capabilities() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        state: nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::DeviceSetVgpuCapabilitiesError,
> {
    Mock::new(&sys::nvmlDeviceSetVgpuCapabilities)
}

/// The mock of [`device_set_vgpu_heterogeneous_mode`](crate::nvml::device_set_vgpu_heterogeneous_mode()).
#[inline]
pub fn device_set_vgpu_heterogeneous_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
    super::DeviceSetVgpuHeterogeneousModeError,
> {
    Mock::new(&sys::nvmlDeviceSetVgpuHeterogeneousMode)
}

/// The mock of [`device_set_vgpu_scheduler_state`](crate::nvml::device_set_vgpu_scheduler_state()).
#[inline]
pub fn device_set_vgpu_scheduler_state() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerSetState_t,
    ) -> nvmlReturn_t,
    super::DeviceSetVgpuSchedulerStateError,
> {
    Mock::new(&sys::nvmlDeviceSetVgpuSchedulerState)
}

/// The mock of [`device_set_vgpu_scheduler_state_v2`](crate::nvml::device_set_vgpu_scheduler_state_v2()).
#[inline]
pub fn device_set_vgpu_scheduler_state_v2() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t,
    super::DeviceSetVgpuSchedulerStateV2Error,
> {
    Mock::new(&sys::nvmlDeviceSetVgpuSchedulerState_v2)
}

/// The mock of [`device_set_virtualization_mode`](crate::nvml::device_set_virtualization_mode()).
#[inline]
pub fn device_set_virtualization_mode() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        virtualMode: nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t,
    super::DeviceSetVirtualizationModeError,
> {
    Mock::new(&sys::nvmlDeviceSetVirtualizationMode)
}

/// The mock of [`device_setup_nvlink_nvle_encryption_key_v1`](crate::nvml::device_setup_nvlink_nvle_encryption_key_v1()).
#[inline]
pub fn device_setup_nvlink_nvle_encryption_key_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        encryptionKey: *mut nvmlNvlinkSetupNvleEncryptionKey_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceSetupNvlinkNvleEncryptionKeyV1Error,
> {
    Mock::new(&sys::nvmlDeviceSetupNvlinkNvleEncryptionKey_v1)
}

/// The mock of [`device_validate_inforom`](crate::nvml::device_validate_inforom()).
#[inline]
pub fn device_validate_inforom() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceValidateInforomError,
> {
    Mock::new(&sys::nvmlDeviceValidateInforom)
}

/// The mock of [`device_vgpu_force_gsp_unload`](crate::nvml::device_vgpu_force_gsp_unload()).
#[inline]
pub fn device_vgpu_force_gsp_unload() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
    super::DeviceVgpuForceGspUnloadError,
> {
    Mock::new(&sys::nvmlDeviceVgpuForceGspUnload)
}

/// The mock of [`device_workload_power_profile_clear_requested_profiles`](crate::nvml::device_workload_power_profile_clear_requested_profiles()).
#[inline]
pub fn device_workload_power_profile_clear_requested_profiles() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t,
    super::DeviceWorkloadPowerProfileClearRequestedProfilesError,
> {
    Mock::new(&sys::nvmlDeviceWorkloadPowerProfileClearRequestedProfiles)
}

/// The mock of [`device_workload_power_profile_get_current_profiles`](crate::nvml::device_workload_power_profile_get_current_profiles()).
#[inline]
pub fn device_workload_power_profile_get_current_profiles() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentProfiles: *mut nvmlWorkloadPowerProfileCurrentProfiles_t,
    ) -> nvmlReturn_t,
    super::DeviceWorkloadPowerProfileGetCurrentProfilesError,
> {
    Mock::new(&sys::nvmlDeviceWorkloadPowerProfileGetCurrentProfiles)
}

/// The mock of [`device_workload_power_profile_get_profiles_info`](crate::nvml::device_workload_power_profile_get_profiles_info()).
#[inline]
pub fn device_workload_power_profile_get_profiles_info() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profilesInfo: *mut nvmlWorkloadPowerProfileProfilesInfo_t,
    ) -> nvmlReturn_t,
    super::DeviceWorkloadPowerProfileGetProfilesInfoError,
> {
    Mock::new(&sys::nvmlDeviceWorkloadPowerProfileGetProfilesInfo)
}

/// The mock of [`device_workload_power_profile_set_requested_profiles`](crate::nvml::device_workload_power_profile_set_requested_profiles()).
#[inline]
pub fn device_workload_power_profile_set_requested_profiles() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t,
    super::DeviceWorkloadPowerProfileSetRequestedProfilesError,
> {
    Mock::new(&sys::nvmlDeviceWorkloadPowerProfileSetRequestedProfiles)
}

/// The mock of [`device_workload_power_profile_update_profiles_v1`](crate::nvml::device_workload_power_profile_update_profiles_v1()).
#[inline]
pub fn device_workload_power_profile_update_profiles_v1() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        updateProfiles: *mut nvmlWorkloadPowerProfileUpdateProfiles_v1_t,
    ) -> nvmlReturn_t,
    super::DeviceWorkloadPowerProfileUpdateProfilesV1Error,
> {
    Mock::new(&sys::nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1)
}

/// The mock of [`error_string`](crate::nvml::error_string()).
#[inline]
pub fn error_string() -> Mock<
    unsafe extern "C" fn(result: nvmlReturn_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::nvmlErrorString)
}

/// The mock of [`event_set_create`](crate::nvml::event_set_create()).
#[inline]
pub fn event_set_create() -> Mock<
    unsafe extern "C" fn(set: *mut nvmlEventSet_t) -> nvmlReturn_t,
    super::EventSetCreateError,
> {
    Mock::new(&sys::nvmlEventSetCreate)
}

/// The mock of [`event_set_free`](crate::nvml::event_set_free()).
#[inline]
pub fn event_set_free() -> Mock<
    unsafe extern "C" fn(set: nvmlEventSet_t) -> nvmlReturn_t,
    super::EventSetFreeError,
> {
    Mock::new(&sys::nvmlEventSetFree)
}

/// The mock of [`event_set_get_context_count_v1`](crate::nvml::event_set_get_context_count_v1()).
#[inline]
pub fn event_set_get_context_count_v1() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextCount_v1_t,
    ) -> nvmlReturn_t,
    super::EventSetGetContextCountV1Error,
> {
    Mock::new(&sys::nvmlEventSetGetContextCount_v1)
}

/// The mock of [`event_set_get_context_data_v1`](crate::nvml::event_set_get_context_data_v1()).
#[inline]
pub fn event_set_get_context_data_v1() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextData_v1_t,
    ) -> nvmlReturn_t,
    super::EventSetGetContextDataV1Error,
> {
    Mock::new(&sys::nvmlEventSetGetContextData_v1)
}

/// The mock of [`event_set_get_context_info_v1`](crate::nvml::event_set_get_context_info_v1()).
#[inline]
pub fn event_set_get_context_info_v1() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextInfo_v1_t,
    ) -> nvmlReturn_t,
    super::EventSetGetContextInfoV1Error,
> {
    Mock::new(&sys::nvmlEventSetGetContextInfo_v1)
}

/// The mock of [`event_set_get_gpu_operational_event_context_legacy_xid_v1`](crate::nvml::event_set_get_gpu_operational_event_context_legacy_xid_v1()).
#[inline]
pub fn event_set_get_gpu_operational_event_context_legacy_xid_v1() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t,
    ) -> nvmlReturn_t,
    super::EventSetGetGpuOperationalEventContextLegacyXidV1Error,
> {
    Mock::new(&sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1)
}

/// The mock of [`event_set_register_gpu_operational_events_v1`](crate::nvml::event_set_register_gpu_operational_events_v1()).
#[inline]
pub fn event_set_register_gpu_operational_events_v1() -> Mock<
    unsafe extern "C" fn(
        eventSet: nvmlEventSet_t,
        config: *const nvmlGpuOperationalEventConfig_v1_t,
    ) -> nvmlReturn_t,
    super::EventSetRegisterGpuOperationalEventsV1Error,
> {
    Mock::new(&sys::nvmlEventSetRegisterGpuOperationalEvents_v1)
}

/// The mock of [`event_set_wait`](crate::nvml::event_set_wait()).
#[inline]
pub fn event_set_wait() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        data: *mut nvmlEventData_t,
        timeoutms: c_uint,
    ) -> nvmlReturn_t,
    super::EventSetWaitError,
> {
    Mock::new(&sys::nvmlEventSetWait)
}

/// The mock of [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()).
#[inline]
pub fn event_set_wait_v3() -> Mock<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetWait_v3_t,
    ) -> nvmlReturn_t,
    super::EventSetWaitV3Error,
> {
    Mock::new(&sys::nvmlEventSetWait_v3)
}

/// The mock of [`get_excluded_device_count`](crate::nvml::get_excluded_device_count()).
#[inline]
pub fn get_excluded_device_count() -> Mock<
    unsafe extern "C" fn(deviceCount: *mut c_uint) -> nvmlReturn_t,
    super::GetExcludedDeviceCountError,
> {
    Mock::new(&sys::nvmlGetExcludedDeviceCount)
}

/// The mock of [`get_excluded_device_info_by_index`](crate::nvml::get_excluded_device_info_by_index()).
#[inline]
pub fn get_excluded_device_info_by_index() -> Mock<
    unsafe extern "C" fn(
        index: c_uint,
        info: *mut nvmlExcludedDeviceInfo_t,
    ) -> nvmlReturn_t,
    super::GetExcludedDeviceInfoByIndexError,
> {
    Mock::new(&sys::nvmlGetExcludedDeviceInfoByIndex)
}

/// The mock of [`get_vgpu_compatibility`](crate::nvml::get_vgpu_compatibility()).
#[inline]
pub fn get_vgpu_compatibility() -> Mock<
    unsafe extern "C" fn(
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        compatibilityInfo: *mut nvmlVgpuPgpuCompatibility_t,
    ) -> nvmlReturn_t,
    super::GetVgpuCompatibilityError,
> {
    Mock::new(&sys::nvmlGetVgpuCompatibility)
}

/// The mock of [`get_vgpu_driver_capabilities`](crate::nvml::get_vgpu_driver_capabilities()).
#[inline]
pub fn get_vgpu_driver_capabilities() -> Mock<
    unsafe extern "C" fn(
        capability: nvmlVgpuDriverCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
    super::GetVgpuDriverCapabilitiesError,
> {
    Mock::new(&sys::nvmlGetVgpuDriverCapabilities)
}

/// The mock of [`get_vgpu_version`](crate::nvml::get_vgpu_version()).
#[inline]
pub fn get_vgpu_version() -> Mock<
    unsafe extern "C" fn(
        supported: *mut nvmlVgpuVersion_t,
        current: *mut nvmlVgpuVersion_t,
    ) -> nvmlReturn_t,
    super::GetVgpuVersionError,
> {
    Mock::new(&sys::nvmlGetVgpuVersion)
}

/// The mock of [`gpm_metrics_get`](crate::nvml::gpm_metrics_get()).
#[inline]
pub fn gpm_metrics_get() -> Mock<
    unsafe extern "C" fn(metricsGet: *mut nvmlGpmMetricsGet_t) -> nvmlReturn_t,
    super::GpmMetricsGetError,
> {
    Mock::new(&sys::nvmlGpmMetricsGet)
}

/// The mock of [`gpm_mig_sample_get`](crate::nvml::gpm_mig_sample_get()).
#[inline]
pub fn gpm_mig_sample_get() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuInstanceId: c_uint,
        gpmSample: nvmlGpmSample_t,
    ) -> nvmlReturn_t,
    super::GpmMigSampleGetError,
> {
    Mock::new(&sys::nvmlGpmMigSampleGet)
}

/// The mock of [`gpm_query_device_support`](crate::nvml::gpm_query_device_support()).
#[inline]
pub fn gpm_query_device_support() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpmSupport: *mut nvmlGpmSupport_t,
    ) -> nvmlReturn_t,
    super::GpmQueryDeviceSupportError,
> {
    Mock::new(&sys::nvmlGpmQueryDeviceSupport)
}

/// The mock of [`gpm_query_if_streaming_enabled`](crate::nvml::gpm_query_if_streaming_enabled()).
#[inline]
pub fn gpm_query_if_streaming_enabled() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, state: *mut c_uint) -> nvmlReturn_t,
    super::GpmQueryIfStreamingEnabledError,
> {
    Mock::new(&sys::nvmlGpmQueryIfStreamingEnabled)
}

/// The mock of [`gpm_sample_alloc`](crate::nvml::gpm_sample_alloc()).
#[inline]
pub fn gpm_sample_alloc() -> Mock<
    unsafe extern "C" fn(gpmSample: *mut nvmlGpmSample_t) -> nvmlReturn_t,
    super::GpmSampleAllocError,
> {
    Mock::new(&sys::nvmlGpmSampleAlloc)
}

/// The mock of [`gpm_sample_free`](crate::nvml::gpm_sample_free()).
#[inline]
pub fn gpm_sample_free() -> Mock<
    unsafe extern "C" fn(gpmSample: nvmlGpmSample_t) -> nvmlReturn_t,
    super::GpmSampleFreeError,
> {
    Mock::new(&sys::nvmlGpmSampleFree)
}

/// The mock of [`gpm_sample_get`](crate::nvml::gpm_sample_get()).
#[inline]
pub fn gpm_sample_get() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpmSample: nvmlGpmSample_t,
    ) -> nvmlReturn_t,
    super::GpmSampleGetError,
> {
    Mock::new(&sys::nvmlGpmSampleGet)
}

/// The mock of [`gpm_set_streaming_enabled`](crate::nvml::gpm_set_streaming_enabled()).
#[inline]
pub fn gpm_set_streaming_enabled() -> Mock<
    unsafe extern "C" fn(device: nvmlDevice_t, state: c_uint) -> nvmlReturn_t,
    super::GpmSetStreamingEnabledError,
> {
    Mock::new(&sys::nvmlGpmSetStreamingEnabled)
}

/// The mock of [`gpu_instance_create_compute_instance`](crate::nvml::gpu_instance_create_compute_instance()).
#[inline]
pub fn gpu_instance_create_compute_instance() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceCreateComputeInstanceError,
> {
    Mock::new(&sys::nvmlGpuInstanceCreateComputeInstance)
}

/// The mock of [`gpu_instance_create_compute_instance_with_placement`](crate::nvml::gpu_instance_create_compute_instance_with_placement()).
#[inline]
pub fn gpu_instance_create_compute_instance_with_placement() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placement: *const nvmlComputeInstancePlacement_t,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceCreateComputeInstanceWithPlacementError,
> {
    Mock::new(&sys::nvmlGpuInstanceCreateComputeInstanceWithPlacement)
}

/// The mock of [`gpu_instance_destroy`](crate::nvml::gpu_instance_destroy()).
#[inline]
pub fn gpu_instance_destroy() -> Mock<
    unsafe extern "C" fn(gpuInstance: nvmlGpuInstance_t) -> nvmlReturn_t,
    super::GpuInstanceDestroyError,
> {
    Mock::new(&sys::nvmlGpuInstanceDestroy)
}

/// The mock of [`gpu_instance_get_active_vgpus`](crate::nvml::gpu_instance_get_active_vgpus()).
#[inline]
pub fn gpu_instance_get_active_vgpus() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pVgpuInstanceInfo: *mut nvmlActiveVgpuInstanceInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetActiveVgpusError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetActiveVgpus)
}

/// The mock of [`gpu_instance_get_compute_instance_by_id`](crate::nvml::gpu_instance_get_compute_instance_by_id()).
#[inline]
pub fn gpu_instance_get_compute_instance_by_id() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        id: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstanceByIdError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstanceById)
}

/// The mock of [`gpu_instance_get_compute_instance_possible_placements`](crate::nvml::gpu_instance_get_compute_instance_possible_placements()).
#[inline]
pub fn gpu_instance_get_compute_instance_possible_placements() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placements: *mut nvmlComputeInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstancePossiblePlacementsError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstancePossiblePlacements)
}

/// The mock of [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
#[inline]
pub fn gpu_instance_get_compute_instance_profile_info() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstanceProfileInfoError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstanceProfileInfo)
}

/// The mock of [`gpu_instance_get_compute_instance_profile_info_v`](crate::nvml::gpu_instance_get_compute_instance_profile_info_v()).
#[inline]
pub fn gpu_instance_get_compute_instance_profile_info_v() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstanceProfileInfoVError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstanceProfileInfoV)
}

/// The mock of [`gpu_instance_get_compute_instance_remaining_capacity`](crate::nvml::gpu_instance_get_compute_instance_remaining_capacity()).
#[inline]
pub fn gpu_instance_get_compute_instance_remaining_capacity() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstanceRemainingCapacityError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstanceRemainingCapacity)
}

/// The mock of [`gpu_instance_get_compute_instances`](crate::nvml::gpu_instance_get_compute_instances()).
#[inline]
pub fn gpu_instance_get_compute_instances() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstances: *mut nvmlComputeInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetComputeInstancesError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetComputeInstances)
}

/// The mock of [`gpu_instance_get_creatable_vgpus`](crate::nvml::gpu_instance_get_creatable_vgpus()).
#[inline]
pub fn gpu_instance_get_creatable_vgpus() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pVgpus: *mut nvmlVgpuTypeIdInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetCreatableVgpusError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetCreatableVgpus)
}

/// The mock of [`gpu_instance_get_info`](crate::nvml::gpu_instance_get_info()).
#[inline]
pub fn gpu_instance_get_info() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        info: *mut nvmlGpuInstanceInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetInfoError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetInfo)
}

/// The mock of [`gpu_instance_get_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_get_vgpu_heterogeneous_mode()).
#[inline]
pub fn gpu_instance_get_vgpu_heterogeneous_mode() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuHeterogeneousModeError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuHeterogeneousMode)
}

/// The mock of [`gpu_instance_get_vgpu_scheduler_log`](crate::nvml::gpu_instance_get_vgpu_scheduler_log()).
#[inline]
pub fn gpu_instance_get_vgpu_scheduler_log() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuSchedulerLogError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuSchedulerLog)
}

/// The mock of [`gpu_instance_get_vgpu_scheduler_log_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_log_v2()).
#[inline]
pub fn gpu_instance_get_vgpu_scheduler_log_v2() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuSchedulerLogV2Error,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuSchedulerLog_v2)
}

/// The mock of [`gpu_instance_get_vgpu_scheduler_state`](crate::nvml::gpu_instance_get_vgpu_scheduler_state()).
#[inline]
pub fn gpu_instance_get_vgpu_scheduler_state() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuSchedulerStateError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuSchedulerState)
}

/// The mock of [`gpu_instance_get_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_state_v2()).
#[inline]
pub fn gpu_instance_get_vgpu_scheduler_state_v2() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuSchedulerStateV2Error,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuSchedulerState_v2)
}

/// The mock of [`gpu_instance_get_vgpu_type_creatable_placements`](crate::nvml::gpu_instance_get_vgpu_type_creatable_placements()).
#[inline]
pub fn gpu_instance_get_vgpu_type_creatable_placements() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pCreatablePlacementInfo: *mut nvmlVgpuCreatablePlacementInfo_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceGetVgpuTypeCreatablePlacementsError,
> {
    Mock::new(&sys::nvmlGpuInstanceGetVgpuTypeCreatablePlacements)
}

/// The mock of [`gpu_instance_set_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_set_vgpu_heterogeneous_mode()).
#[inline]
pub fn gpu_instance_set_vgpu_heterogeneous_mode() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceSetVgpuHeterogeneousModeError,
> {
    Mock::new(&sys::nvmlGpuInstanceSetVgpuHeterogeneousMode)
}

/// The mock of [`gpu_instance_set_vgpu_scheduler_state`](crate::nvml::gpu_instance_set_vgpu_scheduler_state()).
#[inline]
pub fn gpu_instance_set_vgpu_scheduler_state() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pScheduler: *mut nvmlVgpuSchedulerState_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceSetVgpuSchedulerStateError,
> {
    Mock::new(&sys::nvmlGpuInstanceSetVgpuSchedulerState)
}

/// The mock of [`gpu_instance_set_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_set_vgpu_scheduler_state_v2()).
#[inline]
pub fn gpu_instance_set_vgpu_scheduler_state_v2() -> Mock<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t,
    super::GpuInstanceSetVgpuSchedulerStateV2Error,
> {
    Mock::new(&sys::nvmlGpuInstanceSetVgpuSchedulerState_v2)
}

/// The mock of [`init`](crate::nvml::init()).
#[inline]
pub fn init() -> Mock<unsafe extern "C" fn() -> nvmlReturn_t, super::InitError> {
    Mock::new(&sys::nvmlInit)
}

/// The mock of [`init_with_flags`](crate::nvml::init_with_flags()).
#[inline]
pub fn init_with_flags() -> Mock<
    unsafe extern "C" fn(flags: c_uint) -> nvmlReturn_t,
    super::InitWithFlagsError,
> {
    Mock::new(&sys::nvmlInitWithFlags)
}

/// The mock of [`set_vgpu_version`](crate::nvml::set_vgpu_version()).
#[inline]
pub fn set_vgpu_version() -> Mock<
    unsafe extern "C" fn(vgpuVersion: *mut nvmlVgpuVersion_t) -> nvmlReturn_t,
    super::SetVgpuVersionError,
> {
    Mock::new(&sys::nvmlSetVgpuVersion)
}

/// The mock of [`shutdown`](crate::nvml::shutdown()).
#[inline]
pub fn shutdown() -> Mock<unsafe extern "C" fn() -> nvmlReturn_t, super::ShutdownError> {
    Mock::new(&sys::nvmlShutdown)
}

/// The mock of [`system_event_set_create`](crate::nvml::system_event_set_create()).
#[inline]
pub fn system_event_set_create() -> Mock<
    unsafe extern "C" fn(
        request: *mut nvmlSystemEventSetCreateRequest_t,
    ) -> nvmlReturn_t,
    super::SystemEventSetCreateError,
> {
    Mock::new(&sys::nvmlSystemEventSetCreate)
}

/// The mock of [`system_event_set_free`](crate::nvml::system_event_set_free()).
#[inline]
pub fn system_event_set_free() -> Mock<
    unsafe extern "C" fn(request: *mut nvmlSystemEventSetFreeRequest_t) -> nvmlReturn_t,
    super::SystemEventSetFreeError,
> {
    Mock::new(&sys::nvmlSystemEventSetFree)
}

/// The mock of [`system_event_set_wait`](crate::nvml::system_event_set_wait()).
#[inline]
pub fn system_event_set_wait() -> Mock<
    unsafe extern "C" fn(request: *mut nvmlSystemEventSetWaitRequest_t) -> nvmlReturn_t,
    super::SystemEventSetWaitError,
> {
    Mock::new(&sys::nvmlSystemEventSetWait)
}

/// The mock of [`system_get_cper_v1`](crate::nvml::system_get_cper_v1()).
#[inline]
pub fn system_get_cper_v1() -> Mock<
    unsafe extern "C" fn(cper: *mut nvmlGetCPER_v1_t) -> nvmlReturn_t,
    super::SystemGetCperV1Error,
> {
    Mock::new(&sys::nvmlSystemGetCPER_v1)
}

/// The mock of [`system_get_conf_compute_capabilities`](crate::nvml::system_get_conf_compute_capabilities()).
#[inline]
pub fn system_get_conf_compute_capabilities() -> Mock<
    unsafe extern "C" fn(capabilities: *mut nvmlConfComputeSystemCaps_t) -> nvmlReturn_t,
    super::SystemGetConfComputeCapabilitiesError,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeCapabilities)
}

/// The mock of [`system_get_conf_compute_gpus_ready_state`](crate::nvml::system_get_conf_compute_gpus_ready_state()).
#[inline]
pub fn system_get_conf_compute_gpus_ready_state() -> Mock<
    unsafe extern "C" fn(isAcceptingWork: *mut c_uint) -> nvmlReturn_t,
    super::SystemGetConfComputeGpusReadyStateError,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeGpusReadyState)
}

/// The mock of [`system_get_conf_compute_key_rotation_threshold_info`](crate::nvml::system_get_conf_compute_key_rotation_threshold_info()).
#[inline]
pub fn system_get_conf_compute_key_rotation_threshold_info() -> Mock<
    unsafe extern "C" fn(
        pKeyRotationThrInfo: *mut nvmlConfComputeGetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t,
    super::SystemGetConfComputeKeyRotationThresholdInfoError,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeKeyRotationThresholdInfo)
}

/// The mock of [`system_get_conf_compute_settings`](crate::nvml::system_get_conf_compute_settings()).
#[inline]
pub fn system_get_conf_compute_settings() -> Mock<
    unsafe extern "C" fn(settings: *mut nvmlSystemConfComputeSettings_t) -> nvmlReturn_t,
    super::SystemGetConfComputeSettingsError,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeSettings)
}

/// The mock of [`system_get_conf_compute_settings_v2`](crate::nvml::system_get_conf_compute_settings_v2()).
#[inline]
pub fn system_get_conf_compute_settings_v2() -> Mock<
    unsafe extern "C" fn(
        settings: *mut nvmlSystemConfComputeSettings_v2_t,
    ) -> nvmlReturn_t,
    super::SystemGetConfComputeSettingsV2Error,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeSettings_v2)
}

/// The mock of [`system_get_conf_compute_state`](crate::nvml::system_get_conf_compute_state()).
#[inline]
pub fn system_get_conf_compute_state() -> Mock<
    unsafe extern "C" fn(state: *mut nvmlConfComputeSystemState_t) -> nvmlReturn_t,
    super::SystemGetConfComputeStateError,
> {
    Mock::new(&sys::nvmlSystemGetConfComputeState)
}

/// The mock of [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()).
#[inline]
pub fn system_get_cuda_driver_version() -> Mock<
    unsafe extern "C" fn(cudaDriverVersion: *mut c_int) -> nvmlReturn_t,
    super::SystemGetCudaDriverVersionError,
> {
    Mock::new(&sys::nvmlSystemGetCudaDriverVersion)
}

/// The mock of [`system_get_cuda_driver_version_v2`](crate::nvml::system_get_cuda_driver_version_v2()).
#[inline]
pub fn system_get_cuda_driver_version_v2() -> Mock<
    unsafe extern "C" fn(cudaDriverVersion: *mut c_int) -> nvmlReturn_t,
    super::SystemGetCudaDriverVersionV2Error,
> {
    Mock::new(&sys::nvmlSystemGetCudaDriverVersion_v2)
}

/// The mock of [`system_get_driver_branch`](crate::nvml::system_get_driver_branch()).
#[inline]
pub fn system_get_driver_branch() -> Mock<
    unsafe extern "C" fn(
        branchInfo: *mut nvmlSystemDriverBranchInfo_t,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::SystemGetDriverBranchError,
> {
    Mock::new(&sys::nvmlSystemGetDriverBranch)
}

/// The mock of [`system_get_driver_version`](crate::nvml::system_get_driver_version()).
#[inline]
pub fn system_get_driver_version() -> Mock<
    unsafe extern "C" fn(version: *mut c_char, length: c_uint) -> nvmlReturn_t,
    super::SystemGetDriverVersionError,
> {
    Mock::new(&sys::nvmlSystemGetDriverVersion)
}

/// The mock of [`system_get_hic_version`](crate::nvml::system_get_hic_version()).
#[inline]
pub fn system_get_hic_version() -> Mock<
    unsafe extern "C" fn(
        hwbcCount: *mut c_uint,
        hwbcEntries: *mut nvmlHwbcEntry_t,
    ) -> nvmlReturn_t,
    super::SystemGetHicVersionError,
> {
    Mock::new(&sys::nvmlSystemGetHicVersion)
}

/// The mock of [`system_get_nvml_version`](crate::nvml::system_get_nvml_version()).
#[inline]
pub fn system_get_nvml_version() -> Mock<
    unsafe extern "C" fn(version: *mut c_char, length: c_uint) -> nvmlReturn_t,
    super::SystemGetNvmlVersionError,
> {
    Mock::new(&sys::nvmlSystemGetNVMLVersion)
}

/// The mock of [`system_get_nvlink_bw_mode`](crate::nvml::system_get_nvlink_bw_mode()).
#[inline]
pub fn system_get_nvlink_bw_mode() -> Mock<
    unsafe extern "C" fn(nvlinkBwMode: *mut c_uint) -> nvmlReturn_t,
    super::SystemGetNvlinkBwModeError,
> {
    Mock::new(&sys::nvmlSystemGetNvlinkBwMode)
}

/// The mock of [`system_get_process_name`](crate::nvml::system_get_process_name()).
#[inline]
pub fn system_get_process_name() -> Mock<
    unsafe extern "C" fn(pid: c_uint, name: *mut c_char, length: c_uint) -> nvmlReturn_t,
    super::SystemGetProcessNameError,
> {
    Mock::new(&sys::nvmlSystemGetProcessName)
}

/// The mock of [`system_get_topology_gpu_set`](crate::nvml::system_get_topology_gpu_set()).
#[inline]
pub fn system_get_topology_gpu_set() -> Mock<
    unsafe extern "C" fn(
        cpuNumber: c_uint,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::SystemGetTopologyGpuSetError,
> {
    Mock::new(&sys::nvmlSystemGetTopologyGpuSet)
}

/// The mock of [`system_register_events`](crate::nvml::system_register_events()).
#[inline]
pub fn system_register_events() -> Mock<
    unsafe extern "C" fn(request: *mut nvmlSystemRegisterEventRequest_t) -> nvmlReturn_t,
    super::SystemRegisterEventsError,
> {
    Mock::new(&sys::nvmlSystemRegisterEvents)
}

/// The mock of [`system_set_conf_compute_gpus_ready_state`](crate::nvml::system_set_conf_compute_gpus_ready_state()).
#[inline]
pub fn system_set_conf_compute_gpus_ready_state() -> Mock<
    unsafe extern "C" fn(isAcceptingWork: c_uint) -> nvmlReturn_t,
    super::SystemSetConfComputeGpusReadyStateError,
> {
    Mock::new(&sys::nvmlSystemSetConfComputeGpusReadyState)
}

/// The mock of [`system_set_conf_compute_key_rotation_threshold_info`](crate::nvml::system_set_conf_compute_key_rotation_threshold_info()).
#[inline]
pub fn system_set_conf_compute_key_rotation_threshold_info() -> Mock<
    unsafe extern "C" fn(
        pKeyRotationThrInfo: *mut nvmlConfComputeSetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t,
    super::SystemSetConfComputeKeyRotationThresholdInfoError,
> {
    Mock::new(&sys::nvmlSystemSetConfComputeKeyRotationThresholdInfo)
}

/// The mock of [`system_set_nvlink_bw_mode`](crate::nvml::system_set_nvlink_bw_mode()).
#[inline]
pub fn system_set_nvlink_bw_mode() -> Mock<
    unsafe extern "C" fn(nvlinkBwMode: c_uint) -> nvmlReturn_t,
    super::SystemSetNvlinkBwModeError,
> {
    Mock::new(&sys::nvmlSystemSetNvlinkBwMode)
}

/// The mock of [`unit_get_count`](crate::nvml::unit_get_count()).
#[inline]
pub fn unit_get_count() -> Mock<
    unsafe extern "C" fn(unitCount: *mut c_uint) -> nvmlReturn_t,
    super::UnitGetCountError,
> {
    Mock::new(&sys::nvmlUnitGetCount)
}

/// The mock of [`unit_get_devices`](crate::nvml::unit_get_devices()).
#[inline]
pub fn unit_get_devices() -> Mock<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        deviceCount: *mut c_uint,
        devices: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
    super::UnitGetDevicesError,
> {
    Mock::new(&sys::nvmlUnitGetDevices)
}

/// The mock of [`unit_get_fan_speed_info`](crate::nvml::unit_get_fan_speed_info()).
#[inline]
pub fn unit_get_fan_speed_info() -> Mock<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        fanSpeeds: *mut nvmlUnitFanSpeeds_t,
    ) -> nvmlReturn_t,
    super::UnitGetFanSpeedInfoError,
> {
    Mock::new(&sys::nvmlUnitGetFanSpeedInfo)
}

/// The mock of [`unit_get_handle_by_index`](crate::nvml::unit_get_handle_by_index()).
#[inline]
pub fn unit_get_handle_by_index() -> Mock<
    unsafe extern "C" fn(index: c_uint, unit: *mut nvmlUnit_t) -> nvmlReturn_t,
    super::UnitGetHandleByIndexError,
> {
    Mock::new(&sys::nvmlUnitGetHandleByIndex)
}

/// The mock of [`unit_get_led_state`](crate::nvml::unit_get_led_state()).
#[inline]
pub fn unit_get_led_state() -> Mock<
    unsafe extern "C" fn(unit: nvmlUnit_t, state: *mut nvmlLedState_t) -> nvmlReturn_t,
    super::UnitGetLedStateError,
> {
    Mock::new(&sys::nvmlUnitGetLedState)
}

/// The mock of [`unit_get_psu_info`](crate::nvml::unit_get_psu_info()).
#[inline]
pub fn unit_get_psu_info() -> Mock<
    unsafe extern "C" fn(unit: nvmlUnit_t, psu: *mut nvmlPSUInfo_t) -> nvmlReturn_t,
    super::UnitGetPsuInfoError,
> {
    Mock::new(&sys::nvmlUnitGetPsuInfo)
}

/// The mock of [`unit_get_temperature`](crate::nvml::unit_get_temperature()).
#[inline]
pub fn unit_get_temperature() -> Mock<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        type_: c_uint,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
    super::UnitGetTemperatureError,
> {
    Mock::new(&sys::nvmlUnitGetTemperature)
}

/// The mock of [`unit_get_unit_info`](crate::nvml::unit_get_unit_info()).
#[inline]
pub fn unit_get_unit_info() -> Mock<
    unsafe extern "C" fn(unit: nvmlUnit_t, info: *mut nvmlUnitInfo_t) -> nvmlReturn_t,
    super::UnitGetUnitInfoError,
> {
    Mock::new(&sys::nvmlUnitGetUnitInfo)
}

/// The mock of [`unit_set_led_state`](crate::nvml::unit_set_led_state()).
#[inline]
pub fn unit_set_led_state() -> Mock<
    unsafe extern "C" fn(unit: nvmlUnit_t, color: nvmlLedColor_t) -> nvmlReturn_t,
    super::UnitSetLedStateError,
> {
    Mock::new(&sys::nvmlUnitSetLedState)
}

/// The mock of [`vgpu_instance_clear_accounting_pids`](crate::nvml::vgpu_instance_clear_accounting_pids()).
#[inline]
pub fn vgpu_instance_clear_accounting_pids() -> Mock<
    unsafe extern "C" fn(vgpuInstance: nvmlVgpuInstance_t) -> nvmlReturn_t,
    super::VgpuInstanceClearAccountingPidsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceClearAccountingPids)
}

/// The mock of [`vgpu_instance_get_accounting_mode`](crate::nvml::vgpu_instance_get_accounting_mode()).
#[inline]
pub fn vgpu_instance_get_accounting_mode() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetAccountingModeError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetAccountingMode)
}

/// The mock of [`vgpu_instance_get_accounting_pids`](crate::nvml::vgpu_instance_get_accounting_pids()).
#[inline]
pub fn vgpu_instance_get_accounting_pids() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetAccountingPidsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetAccountingPids)
}

/// The mock of [`vgpu_instance_get_accounting_stats`](crate::nvml::vgpu_instance_get_accounting_stats()).
#[inline]
pub fn vgpu_instance_get_accounting_stats() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetAccountingStatsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetAccountingStats)
}

/// The mock of [`vgpu_instance_get_ecc_mode`](crate::nvml::vgpu_instance_get_ecc_mode()).
#[inline]
pub fn vgpu_instance_get_ecc_mode() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        eccMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetEccModeError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetEccMode)
}

/// The mock of [`vgpu_instance_get_encoder_capacity`](crate::nvml::vgpu_instance_get_encoder_capacity()).
#[inline]
pub fn vgpu_instance_get_encoder_capacity() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetEncoderCapacityError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetEncoderCapacity)
}

/// The mock of [`vgpu_instance_get_encoder_sessions`](crate::nvml::vgpu_instance_get_encoder_sessions()).
#[inline]
pub fn vgpu_instance_get_encoder_sessions() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetEncoderSessionsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetEncoderSessions)
}

/// The mock of [`vgpu_instance_get_encoder_stats`](crate::nvml::vgpu_instance_get_encoder_stats()).
#[inline]
pub fn vgpu_instance_get_encoder_stats() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetEncoderStatsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetEncoderStats)
}

/// The mock of [`vgpu_instance_get_fbc_sessions`](crate::nvml::vgpu_instance_get_fbc_sessions()).
#[inline]
pub fn vgpu_instance_get_fbc_sessions() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetFbcSessionsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetFBCSessions)
}

/// The mock of [`vgpu_instance_get_fbc_stats`](crate::nvml::vgpu_instance_get_fbc_stats()).
#[inline]
pub fn vgpu_instance_get_fbc_stats() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        fbcStats: *mut nvmlFBCStats_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetFbcStatsError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetFBCStats)
}

/// The mock of [`vgpu_instance_get_fb_usage`](crate::nvml::vgpu_instance_get_fb_usage()).
#[inline]
pub fn vgpu_instance_get_fb_usage() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        fbUsage: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetFbUsageError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetFbUsage)
}

/// The mock of [`vgpu_instance_get_frame_rate_limit`](crate::nvml::vgpu_instance_get_frame_rate_limit()).
#[inline]
pub fn vgpu_instance_get_frame_rate_limit() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetFrameRateLimitError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetFrameRateLimit)
}

/// The mock of [`vgpu_instance_get_gpu_instance_id`](crate::nvml::vgpu_instance_get_gpu_instance_id()).
#[inline]
pub fn vgpu_instance_get_gpu_instance_id() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        gpuInstanceId: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetGpuInstanceIdError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetGpuInstanceId)
}

/// The mock of [`vgpu_instance_get_gpu_pci_id`](crate::nvml::vgpu_instance_get_gpu_pci_id()).
#[inline]
pub fn vgpu_instance_get_gpu_pci_id() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuPciId: *mut c_char,
        length: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetGpuPciIdError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetGpuPciId)
}

/// The mock of [`vgpu_instance_get_license_info`](crate::nvml::vgpu_instance_get_license_info()).
#[inline]
pub fn vgpu_instance_get_license_info() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        licenseInfo: *mut nvmlVgpuLicenseInfo_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetLicenseInfoError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetLicenseInfo)
}

/// The mock of [`vgpu_instance_get_license_status`](crate::nvml::vgpu_instance_get_license_status()).
#[inline]
pub fn vgpu_instance_get_license_status() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        licensed: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetLicenseStatusError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetLicenseStatus)
}

/// The mock of [`vgpu_instance_get_mdev_uuid`](crate::nvml::vgpu_instance_get_mdev_uuid()).
#[inline]
pub fn vgpu_instance_get_mdev_uuid() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        mdevUuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetMdevUuidError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetMdevUUID)
}

/// The mock of [`vgpu_instance_get_metadata`](crate::nvml::vgpu_instance_get_metadata()).
#[inline]
pub fn vgpu_instance_get_metadata() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetMetadataError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetMetadata)
}

/// The mock of [`vgpu_instance_get_placement_id`](crate::nvml::vgpu_instance_get_placement_id()).
#[inline]
pub fn vgpu_instance_get_placement_id() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pPlacement: *mut nvmlVgpuPlacementId_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetPlacementIdError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetPlacementId)
}

/// The mock of [`vgpu_instance_get_runtime_state_size`](crate::nvml::vgpu_instance_get_runtime_state_size()).
#[inline]
pub fn vgpu_instance_get_runtime_state_size() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pState: *mut nvmlVgpuRuntimeState_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetRuntimeStateSizeError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetRuntimeStateSize)
}

/// The mock of [`vgpu_instance_get_type`](crate::nvml::vgpu_instance_get_type()).
#[inline]
pub fn vgpu_instance_get_type() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuTypeId: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetTypeError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetType)
}

/// The mock of [`vgpu_instance_get_uuid`](crate::nvml::vgpu_instance_get_uuid()).
#[inline]
pub fn vgpu_instance_get_uuid() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        uuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetUuidError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetUUID)
}

/// The mock of [`vgpu_instance_get_vm_driver_version`](crate::nvml::vgpu_instance_get_vm_driver_version()).
#[inline]
pub fn vgpu_instance_get_vm_driver_version() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetVmDriverVersionError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetVmDriverVersion)
}

/// The mock of [`vgpu_instance_get_vm_id`](crate::nvml::vgpu_instance_get_vm_id()).
#[inline]
pub fn vgpu_instance_get_vm_id() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vmId: *mut c_char,
        size: c_uint,
        vmIdType: *mut nvmlVgpuVmIdType_t,
    ) -> nvmlReturn_t,
    super::VgpuInstanceGetVmIdError,
> {
    Mock::new(&sys::nvmlVgpuInstanceGetVmID)
}

/// The mock of [`vgpu_instance_set_encoder_capacity`](crate::nvml::vgpu_instance_set_encoder_capacity()).
#[inline]
pub fn vgpu_instance_set_encoder_capacity() -> Mock<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: c_uint,
    ) -> nvmlReturn_t,
    super::VgpuInstanceSetEncoderCapacityError,
> {
    Mock::new(&sys::nvmlVgpuInstanceSetEncoderCapacity)
}

/// The mock of [`vgpu_type_get_bar1_info`](crate::nvml::vgpu_type_get_bar1_info()).
#[inline]
pub fn vgpu_type_get_bar1_info() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        bar1Info: *mut nvmlVgpuTypeBar1Info_t,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetBar1InfoError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetBAR1Info)
}

/// The mock of [`vgpu_type_get_capabilities`](crate::nvml::vgpu_type_get_capabilities()).
#[inline]
pub fn vgpu_type_get_capabilities() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        capability: nvmlVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetCapabilitiesError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetCapabilities)
}

/// The mock of [`vgpu_type_get_class`](crate::nvml::vgpu_type_get_class()).
#[inline]
pub fn vgpu_type_get_class() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeClass: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetClassError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetClass)
}

/// The mock of [`vgpu_type_get_device_id`](crate::nvml::vgpu_type_get_device_id()).
#[inline]
pub fn vgpu_type_get_device_id() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        deviceID: *mut c_ulonglong,
        subsystemID: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetDeviceIdError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetDeviceID)
}

/// The mock of [`vgpu_type_get_fb_reservation`](crate::nvml::vgpu_type_get_fb_reservation()).
#[inline]
pub fn vgpu_type_get_fb_reservation() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbReservation: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetFbReservationError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetFbReservation)
}

/// The mock of [`vgpu_type_get_frame_rate_limit`](crate::nvml::vgpu_type_get_frame_rate_limit()).
#[inline]
pub fn vgpu_type_get_frame_rate_limit() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetFrameRateLimitError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetFrameRateLimit)
}

/// The mock of [`vgpu_type_get_framebuffer_size`](crate::nvml::vgpu_type_get_framebuffer_size()).
#[inline]
pub fn vgpu_type_get_framebuffer_size() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbSize: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetFramebufferSizeError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetFramebufferSize)
}

/// The mock of [`vgpu_type_get_gpu_instance_profile_id`](crate::nvml::vgpu_type_get_gpu_instance_profile_id()).
#[inline]
pub fn vgpu_type_get_gpu_instance_profile_id() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gpuInstanceProfileId: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetGpuInstanceProfileIdError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetGpuInstanceProfileId)
}

/// The mock of [`vgpu_type_get_gsp_heap_size`](crate::nvml::vgpu_type_get_gsp_heap_size()).
#[inline]
pub fn vgpu_type_get_gsp_heap_size() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gspHeapSize: *mut c_ulonglong,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetGspHeapSizeError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetGspHeapSize)
}

/// The mock of [`vgpu_type_get_license`](crate::nvml::vgpu_type_get_license()).
#[inline]
pub fn vgpu_type_get_license() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeLicenseString: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetLicenseError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetLicense)
}

/// The mock of [`vgpu_type_get_max_instances`](crate::nvml::vgpu_type_get_max_instances()).
#[inline]
pub fn vgpu_type_get_max_instances() -> Mock<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCount: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetMaxInstancesError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetMaxInstances)
}

/// The mock of [`vgpu_type_get_max_instances_per_gpu_instance`](crate::nvml::vgpu_type_get_max_instances_per_gpu_instance()).
#[inline]
pub fn vgpu_type_get_max_instances_per_gpu_instance() -> Mock<
    unsafe extern "C" fn(pMaxInstance: *mut nvmlVgpuTypeMaxInstance_t) -> nvmlReturn_t,
    super::VgpuTypeGetMaxInstancesPerGpuInstanceError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetMaxInstancesPerGpuInstance)
}

/// The mock of [`vgpu_type_get_max_instances_per_vm`](crate::nvml::vgpu_type_get_max_instances_per_vm()).
#[inline]
pub fn vgpu_type_get_max_instances_per_vm() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCountPerVm: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetMaxInstancesPerVmError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetMaxInstancesPerVm)
}

/// The mock of [`vgpu_type_get_name`](crate::nvml::vgpu_type_get_name()).
#[inline]
pub fn vgpu_type_get_name() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeName: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetNameError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetName)
}

/// The mock of [`vgpu_type_get_num_display_heads`](crate::nvml::vgpu_type_get_num_display_heads()).
#[inline]
pub fn vgpu_type_get_num_display_heads() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        numDisplayHeads: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetNumDisplayHeadsError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetNumDisplayHeads)
}

/// The mock of [`vgpu_type_get_resolution`](crate::nvml::vgpu_type_get_resolution()).
#[inline]
pub fn vgpu_type_get_resolution() -> Mock<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        displayIndex: c_uint,
        xdim: *mut c_uint,
        ydim: *mut c_uint,
    ) -> nvmlReturn_t,
    super::VgpuTypeGetResolutionError,
> {
    Mock::new(&sys::nvmlVgpuTypeGetResolution)
}
