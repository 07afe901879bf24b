// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::nvml::LIBRARY;

/// The C form of [`compute_instance_destroy`](crate::nvml::compute_instance_destroy()).
pub static nvmlComputeInstanceDestroy: Symbol<
    unsafe extern "C" fn(computeInstance: nvmlComputeInstance_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlComputeInstanceDestroy",
    "nvmlComputeInstanceDestroy",
    None,
);

/// The C form of [`compute_instance_get_info`](crate::nvml::compute_instance_get_info()).
pub static nvmlComputeInstanceGetInfo: Symbol<
    unsafe extern "C" fn(
        computeInstance: nvmlComputeInstance_t,
        info: *mut nvmlComputeInstanceInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlComputeInstanceGetInfo",
    "nvmlComputeInstanceGetInfo_v2",
    None,
);

/// The C form of [`device_clear_accounting_pids`](crate::nvml::device_clear_accounting_pids()).
pub static nvmlDeviceClearAccountingPids: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceClearAccountingPids",
    "nvmlDeviceClearAccountingPids",
    None,
);

/// The C form of [`device_clear_cpu_affinity`](crate::nvml::device_clear_cpu_affinity()).
pub static nvmlDeviceClearCpuAffinity: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceClearCpuAffinity",
    "nvmlDeviceClearCpuAffinity",
    None,
);

/// The C form of [`device_clear_ecc_error_counts`](crate::nvml::device_clear_ecc_error_counts()).
pub static nvmlDeviceClearEccErrorCounts: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counterType: nvmlEccCounterType_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceClearEccErrorCounts",
    "nvmlDeviceClearEccErrorCounts",
    None,
);

/// The C form of [`device_clear_field_values`](crate::nvml::device_clear_field_values()).
pub static nvmlDeviceClearFieldValues: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceClearFieldValues",
    "nvmlDeviceClearFieldValues",
    None,
);

/// The C form of [`device_create_gpu_instance`](crate::nvml::device_create_gpu_instance()).
pub static nvmlDeviceCreateGpuInstance: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceCreateGpuInstance",
    "nvmlDeviceCreateGpuInstance",
    None,
);

/// The C form of [`device_create_gpu_instance_with_placement`](crate::nvml::device_create_gpu_instance_with_placement()).
pub static nvmlDeviceCreateGpuInstanceWithPlacement: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        placement: *const nvmlGpuInstancePlacement_t,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceCreateGpuInstanceWithPlacement",
    "nvmlDeviceCreateGpuInstanceWithPlacement",
    None,
);

/// The C form of [`device_discover_gpus`](crate::nvml::device_discover_gpus()).
pub static nvmlDeviceDiscoverGpus: Symbol<
    unsafe extern "C" fn(pciInfo: *mut nvmlPciInfo_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceDiscoverGpus", "nvmlDeviceDiscoverGpus", None);

/// The C form of [`device_freeze_nvlink_utilization_counter`](crate::nvml::device_freeze_nvlink_utilization_counter()).
pub static nvmlDeviceFreezeNvLinkUtilizationCounter: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        freeze: nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceFreezeNvLinkUtilizationCounter",
    "nvmlDeviceFreezeNvLinkUtilizationCounter",
    None,
);

/// The C form of [`device_get_api_restriction`](crate::nvml::device_get_api_restriction()).
pub static nvmlDeviceGetAPIRestriction: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAPIRestriction",
    "nvmlDeviceGetAPIRestriction",
    None,
);

/// The C form of [`device_get_accounting_buffer_size`](crate::nvml::device_get_accounting_buffer_size()).
pub static nvmlDeviceGetAccountingBufferSize: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, bufferSize: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAccountingBufferSize",
    "nvmlDeviceGetAccountingBufferSize",
    None,
);

/// The C form of [`device_get_accounting_mode`](crate::nvml::device_get_accounting_mode()).
pub static nvmlDeviceGetAccountingMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAccountingMode",
    "nvmlDeviceGetAccountingMode",
    None,
);

/// The C form of [`device_get_accounting_pids`](crate::nvml::device_get_accounting_pids()).
pub static nvmlDeviceGetAccountingPids: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAccountingPids",
    "nvmlDeviceGetAccountingPids",
    None,
);

/// The C form of [`device_get_accounting_stats`](crate::nvml::device_get_accounting_stats()).
pub static nvmlDeviceGetAccountingStats: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAccountingStats",
    "nvmlDeviceGetAccountingStats",
    None,
);

/// The C form of [`device_get_accounting_stats_v2`](crate::nvml::device_get_accounting_stats_v2()).
pub static nvmlDeviceGetAccountingStats_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        stats: *mut nvmlAccountingStats_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAccountingStats_v2",
    "nvmlDeviceGetAccountingStats_v2",
    None,
);

/// The C form of [`device_get_active_vgpus`](crate::nvml::device_get_active_vgpus()).
pub static nvmlDeviceGetActiveVgpus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuInstances: *mut nvmlVgpuInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetActiveVgpus", "nvmlDeviceGetActiveVgpus", None);

/// The C form of [`device_get_adaptive_clock_info_status`](crate::nvml::device_get_adaptive_clock_info_status()).
pub static nvmlDeviceGetAdaptiveClockInfoStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        adaptiveClockStatus: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAdaptiveClockInfoStatus",
    "nvmlDeviceGetAdaptiveClockInfoStatus",
    None,
);

/// The C form of [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1()).
pub static nvmlDeviceGetAdaptiveTgpModeInfo_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlAdaptiveTgpModeInfo_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAdaptiveTgpModeInfo_v1",
    "nvmlDeviceGetAdaptiveTgpModeInfo_v1",
    None,
);

/// The C form of [`device_get_addressing_mode`](crate::nvml::device_get_addressing_mode()).
pub static nvmlDeviceGetAddressingMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlDeviceAddressingMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAddressingMode",
    "nvmlDeviceGetAddressingMode",
    None,
);

/// The C form of [`device_get_applications_clock`](crate::nvml::device_get_applications_clock()).
pub static nvmlDeviceGetApplicationsClock: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetApplicationsClock",
    "nvmlDeviceGetApplicationsClock",
    None,
);

/// The C form of [`device_get_architecture`](crate::nvml::device_get_architecture()).
pub static nvmlDeviceGetArchitecture: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        arch: *mut nvmlDeviceArchitecture_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetArchitecture",
    "nvmlDeviceGetArchitecture",
    None,
);

/// The C form of [`device_get_attributes`](crate::nvml::device_get_attributes()).
pub static nvmlDeviceGetAttributes: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        attributes: *mut nvmlDeviceAttributes_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetAttributes", "nvmlDeviceGetAttributes_v2", None);

/// The C form of [`device_get_auto_boosted_clocks_enabled`](crate::nvml::device_get_auto_boosted_clocks_enabled()).
pub static nvmlDeviceGetAutoBoostedClocksEnabled: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isEnabled: *mut nvmlEnableState_t,
        defaultIsEnabled: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetAutoBoostedClocksEnabled",
    "nvmlDeviceGetAutoBoostedClocksEnabled",
    None,
);

/// The C form of [`device_get_bar1_memory_info`](crate::nvml::device_get_bar1_memory_info()).
pub static nvmlDeviceGetBAR1MemoryInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        bar1Memory: *mut nvmlBAR1Memory_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetBAR1MemoryInfo",
    "nvmlDeviceGetBAR1MemoryInfo",
    None,
);

/// The C form of [`device_get_bbx_time_data_v1`](crate::nvml::device_get_bbx_time_data_v1()).
pub static nvmlDeviceGetBBXTimeData_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        timeData: *mut nvmlBBXTimeData_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetBBXTimeData_v1",
    "nvmlDeviceGetBBXTimeData_v1",
    None,
);

/// The C form of [`device_get_bank_remapper_status_v1`](crate::nvml::device_get_bank_remapper_status_v1()).
pub static nvmlDeviceGetBankRemapperStatus_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pBankRemapperStatus: *mut nvmlEccBankRemapperStatus_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetBankRemapperStatus_v1",
    "nvmlDeviceGetBankRemapperStatus_v1",
    None,
);

/// The C form of [`device_get_board_id`](crate::nvml::device_get_board_id()).
pub static nvmlDeviceGetBoardId: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, boardId: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetBoardId", "nvmlDeviceGetBoardId", None);

/// The C form of [`device_get_board_part_number`](crate::nvml::device_get_board_part_number()).
pub static nvmlDeviceGetBoardPartNumber: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        partNumber: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetBoardPartNumber",
    "nvmlDeviceGetBoardPartNumber",
    None,
);

/// The C form of [`device_get_brand`](crate::nvml::device_get_brand()).
pub static nvmlDeviceGetBrand: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: *mut nvmlBrandType_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetBrand", "nvmlDeviceGetBrand", None);

/// The C form of [`device_get_bridge_chip_info`](crate::nvml::device_get_bridge_chip_info()).
pub static nvmlDeviceGetBridgeChipInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        bridgeHierarchy: *mut nvmlBridgeChipHierarchy_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetBridgeChipInfo",
    "nvmlDeviceGetBridgeChipInfo",
    None,
);

/// The C form of [`device_get_bus_type`](crate::nvml::device_get_bus_type()).
pub static nvmlDeviceGetBusType: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, type_: *mut nvmlBusType_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetBusType", "nvmlDeviceGetBusType", None);

/// The C form of [`device_get_c2c_mode_info_v`](crate::nvml::device_get_c2c_mode_info_v()).
pub static nvmlDeviceGetC2cModeInfoV: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        c2cModeInfo: *mut nvmlC2cModeInfo_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetC2cModeInfoV",
    "nvmlDeviceGetC2cModeInfoV",
    None,
);

/// The C form of [`device_get_capabilities`](crate::nvml::device_get_capabilities()).
pub static nvmlDeviceGetCapabilities: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        caps: *mut nvmlDeviceCapabilities_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCapabilities",
    "nvmlDeviceGetCapabilities",
    None,
);

/// The C form of [`device_get_clk_mon_status`](crate::nvml::device_get_clk_mon_status()).
pub static nvmlDeviceGetClkMonStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        status: *mut nvmlClkMonStatus_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetClkMonStatus",
    "nvmlDeviceGetClkMonStatus",
    None,
);

/// The C form of [`device_get_clock`](crate::nvml::device_get_clock()).
pub static nvmlDeviceGetClock: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockId: nvmlClockId_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetClock", "nvmlDeviceGetClock", None);

/// The C form of [`device_get_clock_info`](crate::nvml::device_get_clock_info()).
pub static nvmlDeviceGetClockInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetClockInfo", "nvmlDeviceGetClockInfo", None);

/// The C form of [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()).
pub static nvmlDeviceGetClockOffsets: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetClockOffsets",
    "nvmlDeviceGetClockOffsets",
    None,
);

/// The C form of [`device_get_compute_instance_id`](crate::nvml::device_get_compute_instance_id()).
pub static nvmlDeviceGetComputeInstanceId: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetComputeInstanceId",
    "nvmlDeviceGetComputeInstanceId",
    None,
);

/// The C form of [`device_get_compute_mode`](crate::nvml::device_get_compute_mode()).
pub static nvmlDeviceGetComputeMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlComputeMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetComputeMode", "nvmlDeviceGetComputeMode", None);

/// The C form of [`device_get_compute_running_processes`](crate::nvml::device_get_compute_running_processes()).
pub static nvmlDeviceGetComputeRunningProcesses: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetComputeRunningProcesses",
    "nvmlDeviceGetComputeRunningProcesses_v3",
    None,
);

/// The C form of [`device_get_conf_compute_gpu_attestation_report`](crate::nvml::device_get_conf_compute_gpu_attestation_report()).
pub static nvmlDeviceGetConfComputeGpuAttestationReport: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuAtstReport: *mut nvmlConfComputeGpuAttestationReport_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetConfComputeGpuAttestationReport",
    "nvmlDeviceGetConfComputeGpuAttestationReport",
    None,
);

/// The C form of [`device_get_conf_compute_gpu_certificate`](crate::nvml::device_get_conf_compute_gpu_certificate()).
pub static nvmlDeviceGetConfComputeGpuCertificate: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuCert: *mut nvmlConfComputeGpuCertificate_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetConfComputeGpuCertificate",
    "nvmlDeviceGetConfComputeGpuCertificate",
    None,
);

/// The C form of [`device_get_conf_compute_mem_size_info`](crate::nvml::device_get_conf_compute_mem_size_info()).
pub static nvmlDeviceGetConfComputeMemSizeInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memInfo: *mut nvmlConfComputeMemSizeInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetConfComputeMemSizeInfo",
    "nvmlDeviceGetConfComputeMemSizeInfo",
    None,
);

/// The C form of [`device_get_conf_compute_protected_memory_usage`](crate::nvml::device_get_conf_compute_protected_memory_usage()).
pub static nvmlDeviceGetConfComputeProtectedMemoryUsage: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, memory: *mut nvmlMemory_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetConfComputeProtectedMemoryUsage",
    "nvmlDeviceGetConfComputeProtectedMemoryUsage",
    None,
);

/// The C form of [`device_get_cooler_info`](crate::nvml::device_get_cooler_info()).
pub static nvmlDeviceGetCoolerInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        coolerInfo: *mut nvmlCoolerInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetCoolerInfo", "nvmlDeviceGetCoolerInfo", None);

/// The C form of [`device_get_count`](crate::nvml::device_get_count()).
pub static nvmlDeviceGetCount: Symbol<
    unsafe extern "C" fn(deviceCount: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetCount", "nvmlDeviceGetCount_v2", None);

/// The C form of [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity()).
pub static nvmlDeviceGetCpuAffinity: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetCpuAffinity", "nvmlDeviceGetCpuAffinity", None);

/// The C form of [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope()).
pub static nvmlDeviceGetCpuAffinityWithinScope: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cpuSetSize: c_uint,
        cpuSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCpuAffinityWithinScope",
    "nvmlDeviceGetCpuAffinityWithinScope",
    None,
);

/// The C form of [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus()).
pub static nvmlDeviceGetCreatableVgpus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCreatableVgpus",
    "nvmlDeviceGetCreatableVgpus",
    None,
);

/// The C form of [`device_get_cuda_compute_capability`](crate::nvml::device_get_cuda_compute_capability()).
pub static nvmlDeviceGetCudaComputeCapability: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        major: *mut c_int,
        minor: *mut c_int,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCudaComputeCapability",
    "nvmlDeviceGetCudaComputeCapability",
    None,
);

/// The C form of [`device_get_curr_pcie_link_generation`](crate::nvml::device_get_curr_pcie_link_generation()).
pub static nvmlDeviceGetCurrPcieLinkGeneration: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, currLinkGen: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCurrPcieLinkGeneration",
    "nvmlDeviceGetCurrPcieLinkGeneration",
    None,
);

/// The C form of [`device_get_curr_pcie_link_width`](crate::nvml::device_get_curr_pcie_link_width()).
pub static nvmlDeviceGetCurrPcieLinkWidth: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currLinkWidth: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCurrPcieLinkWidth",
    "nvmlDeviceGetCurrPcieLinkWidth",
    None,
);

/// The C form of [`device_get_current_clock_freqs`](crate::nvml::device_get_current_clock_freqs()).
pub static nvmlDeviceGetCurrentClockFreqs: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentClockFreqs: *mut nvmlDeviceCurrentClockFreqs_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCurrentClockFreqs",
    "nvmlDeviceGetCurrentClockFreqs",
    None,
);

/// The C form of [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons()).
pub static nvmlDeviceGetCurrentClocksEventReasons: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCurrentClocksEventReasons",
    "nvmlDeviceGetCurrentClocksEventReasons",
    None,
);

/// The C form of [`device_get_current_clocks_throttle_reasons`](crate::nvml::device_get_current_clocks_throttle_reasons()).
pub static nvmlDeviceGetCurrentClocksThrottleReasons: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetCurrentClocksThrottleReasons",
    "nvmlDeviceGetCurrentClocksThrottleReasons",
    None,
);

/// The C form of [`device_get_decoder_utilization`](crate::nvml::device_get_decoder_utilization()).
pub static nvmlDeviceGetDecoderUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDecoderUtilization",
    "nvmlDeviceGetDecoderUtilization",
    None,
);

/// The C form of [`device_get_default_applications_clock`](crate::nvml::device_get_default_applications_clock()).
pub static nvmlDeviceGetDefaultApplicationsClock: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDefaultApplicationsClock",
    "nvmlDeviceGetDefaultApplicationsClock",
    None,
);

/// The C form of [`device_get_default_ecc_mode`](crate::nvml::device_get_default_ecc_mode()).
pub static nvmlDeviceGetDefaultEccMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        defaultMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDefaultEccMode",
    "nvmlDeviceGetDefaultEccMode",
    None,
);

/// The C form of [`device_get_detailed_ecc_errors`](crate::nvml::device_get_detailed_ecc_errors()).
pub static nvmlDeviceGetDetailedEccErrors: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut nvmlEccErrorCounts_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDetailedEccErrors",
    "nvmlDeviceGetDetailedEccErrors",
    None,
);

/// The C form of [`device_get_device_handle_from_mig_device_handle`](crate::nvml::device_get_device_handle_from_mig_device_handle()).
pub static nvmlDeviceGetDeviceHandleFromMigDeviceHandle: Symbol<
    unsafe extern "C" fn(
        migDevice: nvmlDevice_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDeviceHandleFromMigDeviceHandle",
    "nvmlDeviceGetDeviceHandleFromMigDeviceHandle",
    None,
);

/// The C form of [`device_get_display_active`](crate::nvml::device_get_display_active()).
pub static nvmlDeviceGetDisplayActive: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDisplayActive",
    "nvmlDeviceGetDisplayActive",
    None,
);

/// The C form of [`device_get_display_mode`](crate::nvml::device_get_display_mode()).
pub static nvmlDeviceGetDisplayMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        display: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetDisplayMode", "nvmlDeviceGetDisplayMode", None);

/// The C form of [`device_get_dram_encryption_mode`](crate::nvml::device_get_dram_encryption_mode()).
pub static nvmlDeviceGetDramEncryptionMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlDramEncryptionInfo_t,
        pending: *mut nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDramEncryptionMode",
    "nvmlDeviceGetDramEncryptionMode",
    None,
);

/// The C form of [`device_get_driver_model`](crate::nvml::device_get_driver_model()).
pub static nvmlDeviceGetDriverModel: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlDriverModel_t,
        pending: *mut nvmlDriverModel_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDriverModel",
    "nvmlDeviceGetDriverModel_v2",
    None,
);

/// The C form of [`device_get_dynamic_pstates_info`](crate::nvml::device_get_dynamic_pstates_info()).
pub static nvmlDeviceGetDynamicPstatesInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pDynamicPstatesInfo: *mut nvmlGpuDynamicPstatesInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetDynamicPstatesInfo",
    "nvmlDeviceGetDynamicPstatesInfo",
    None,
);

/// The C form of [`device_get_ecc_mode`](crate::nvml::device_get_ecc_mode()).
pub static nvmlDeviceGetEccMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlEnableState_t,
        pending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetEccMode", "nvmlDeviceGetEccMode", None);

/// The C form of [`device_get_encoder_capacity`](crate::nvml::device_get_encoder_capacity()).
pub static nvmlDeviceGetEncoderCapacity: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        encoderQueryType: nvmlEncoderType_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetEncoderCapacity",
    "nvmlDeviceGetEncoderCapacity",
    None,
);

/// The C form of [`device_get_encoder_sessions`](crate::nvml::device_get_encoder_sessions()).
pub static nvmlDeviceGetEncoderSessions: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfos: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetEncoderSessions",
    "nvmlDeviceGetEncoderSessions",
    None,
);

/// The C form of [`device_get_encoder_stats`](crate::nvml::device_get_encoder_stats()).
pub static nvmlDeviceGetEncoderStats: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetEncoderStats",
    "nvmlDeviceGetEncoderStats",
    None,
);

/// The C form of [`device_get_encoder_utilization`](crate::nvml::device_get_encoder_utilization()).
pub static nvmlDeviceGetEncoderUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetEncoderUtilization",
    "nvmlDeviceGetEncoderUtilization",
    None,
);

/// The C form of [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit()).
pub static nvmlDeviceGetEnforcedPowerLimit: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetEnforcedPowerLimit",
    "nvmlDeviceGetEnforcedPowerLimit",
    None,
);

/// The C form of [`device_get_fbc_sessions`](crate::nvml::device_get_fbc_sessions()).
pub static nvmlDeviceGetFBCSessions: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFBCSessions", "nvmlDeviceGetFBCSessions", None);

/// The C form of [`device_get_fbc_stats`](crate::nvml::device_get_fbc_stats()).
pub static nvmlDeviceGetFBCStats: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fbcStats: *mut nvmlFBCStats_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFBCStats", "nvmlDeviceGetFBCStats", None);

/// The C form of [`device_get_fan_control_policy_v2`](crate::nvml::device_get_fan_control_policy_v2()).
pub static nvmlDeviceGetFanControlPolicy_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: *mut nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetFanControlPolicy_v2",
    "nvmlDeviceGetFanControlPolicy_v2",
    None,
);

/// The C form of [`device_get_fan_speed`](crate::nvml::device_get_fan_speed()).
pub static nvmlDeviceGetFanSpeed: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, speed: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFanSpeed", "nvmlDeviceGetFanSpeed", None);

/// The C form of [`device_get_fan_speed_rpm`](crate::nvml::device_get_fan_speed_rpm()).
pub static nvmlDeviceGetFanSpeedRPM: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fanSpeed: *mut nvmlFanSpeedInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFanSpeedRPM", "nvmlDeviceGetFanSpeedRPM", None);

/// The C form of [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2()).
pub static nvmlDeviceGetFanSpeed_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        speed: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFanSpeed_v2", "nvmlDeviceGetFanSpeed_v2", None);

/// The C form of [`device_get_field_values`](crate::nvml::device_get_field_values()).
pub static nvmlDeviceGetFieldValues: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        valuesCount: c_int,
        values: *mut nvmlFieldValue_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetFieldValues", "nvmlDeviceGetFieldValues", None);

/// The C form of [`device_get_gpc_clk_min_max_vf_offset`](crate::nvml::device_get_gpc_clk_min_max_vf_offset()).
pub static nvmlDeviceGetGpcClkMinMaxVfOffset: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpcClkMinMaxVfOffset",
    "nvmlDeviceGetGpcClkMinMaxVfOffset",
    None,
);

/// The C form of [`device_get_gpc_clk_vf_offset`](crate::nvml::device_get_gpc_clk_vf_offset()).
pub static nvmlDeviceGetGpcClkVfOffset: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpcClkVfOffset",
    "nvmlDeviceGetGpcClkVfOffset",
    None,
);

/// The C form of [`device_get_gpu_fabric_info`](crate::nvml::device_get_gpu_fabric_info()).
pub static nvmlDeviceGetGpuFabricInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuFabricInfo",
    "nvmlDeviceGetGpuFabricInfo",
    None,
);

/// The C form of [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v()).
pub static nvmlDeviceGetGpuFabricInfoV: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfoV_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuFabricInfoV",
    "nvmlDeviceGetGpuFabricInfoV",
    None,
);

/// The C form of [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4()).
pub static nvmlDeviceGetGpuFabricInfo_v4: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v4_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuFabricInfo_v4",
    "nvmlDeviceGetGpuFabricInfo_v4",
    None,
);

/// The C form of [`device_get_gpu_fabric_info_v5`](crate::nvml::device_get_gpu_fabric_info_v5()).
pub static nvmlDeviceGetGpuFabricInfo_v5: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuFabricInfo: *mut nvmlGpuFabricInfo_v5_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuFabricInfo_v5",
    "nvmlDeviceGetGpuFabricInfo_v5",
    None,
);

/// The C form of [`device_get_gpu_instance_by_id`](crate::nvml::device_get_gpu_instance_by_id()).
pub static nvmlDeviceGetGpuInstanceById: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        id: c_uint,
        gpuInstance: *mut nvmlGpuInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceById",
    "nvmlDeviceGetGpuInstanceById",
    None,
);

/// The C form of [`device_get_gpu_instance_id`](crate::nvml::device_get_gpu_instance_id()).
pub static nvmlDeviceGetGpuInstanceId: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, id: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceId",
    "nvmlDeviceGetGpuInstanceId",
    None,
);

/// The C form of [`device_get_gpu_instance_possible_placements`](crate::nvml::device_get_gpu_instance_possible_placements()).
pub static nvmlDeviceGetGpuInstancePossiblePlacements: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        placements: *mut nvmlGpuInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstancePossiblePlacements",
    "nvmlDeviceGetGpuInstancePossiblePlacements_v2",
    None,
);

/// The C form of [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
pub static nvmlDeviceGetGpuInstanceProfileInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceProfileInfo",
    "nvmlDeviceGetGpuInstanceProfileInfo",
    None,
);

/// The C form of [`device_get_gpu_instance_profile_info_by_id_v`](crate::nvml::device_get_gpu_instance_profile_info_by_id_v()).
pub static nvmlDeviceGetGpuInstanceProfileInfoByIdV: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV",
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV",
    None,
);

/// The C form of [`device_get_gpu_instance_profile_info_v`](crate::nvml::device_get_gpu_instance_profile_info_v()).
pub static nvmlDeviceGetGpuInstanceProfileInfoV: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: c_uint,
        info: *mut nvmlGpuInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceProfileInfoV",
    "nvmlDeviceGetGpuInstanceProfileInfoV",
    None,
);

/// The C form of [`device_get_gpu_instance_remaining_capacity`](crate::nvml::device_get_gpu_instance_remaining_capacity()).
pub static nvmlDeviceGetGpuInstanceRemainingCapacity: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstanceRemainingCapacity",
    "nvmlDeviceGetGpuInstanceRemainingCapacity",
    None,
);

/// The C form of [`device_get_gpu_instances`](crate::nvml::device_get_gpu_instances()).
pub static nvmlDeviceGetGpuInstances: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profileId: c_uint,
        gpuInstances: *mut nvmlGpuInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuInstances",
    "nvmlDeviceGetGpuInstances",
    None,
);

/// The C form of [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation()).
pub static nvmlDeviceGetGpuMaxPcieLinkGeneration: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        maxLinkGenDevice: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuMaxPcieLinkGeneration",
    "nvmlDeviceGetGpuMaxPcieLinkGeneration",
    None,
);

/// The C form of [`device_get_gpu_operation_mode`](crate::nvml::device_get_gpu_operation_mode()).
pub static nvmlDeviceGetGpuOperationMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        current: *mut nvmlGpuOperationMode_t,
        pending: *mut nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuOperationMode",
    "nvmlDeviceGetGpuOperationMode",
    None,
);

/// The C form of [`device_get_gpu_uptime_v1`](crate::nvml::device_get_gpu_uptime_v1()).
pub static nvmlDeviceGetGpuUptime_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        uptime: *mut nvmlGpuUptime_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGpuUptime_v1",
    "nvmlDeviceGetGpuUptime_v1",
    None,
);

/// The C form of [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes()).
pub static nvmlDeviceGetGraphicsRunningProcesses: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGraphicsRunningProcesses",
    "nvmlDeviceGetGraphicsRunningProcesses_v3",
    None,
);

/// The C form of [`device_get_grid_licensable_features`](crate::nvml::device_get_grid_licensable_features()).
pub static nvmlDeviceGetGridLicensableFeatures: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pGridLicensableFeatures: *mut nvmlGridLicensableFeatures_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGridLicensableFeatures",
    "nvmlDeviceGetGridLicensableFeatures_v4",
    None,
);

/// The C form of [`device_get_gsp_firmware_mode`](crate::nvml::device_get_gsp_firmware_mode()).
pub static nvmlDeviceGetGspFirmwareMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isEnabled: *mut c_uint,
        defaultMode: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGspFirmwareMode",
    "nvmlDeviceGetGspFirmwareMode",
    None,
);

/// The C form of [`device_get_gsp_firmware_version`](crate::nvml::device_get_gsp_firmware_version()).
pub static nvmlDeviceGetGspFirmwareVersion: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, version: *mut c_char) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetGspFirmwareVersion",
    "nvmlDeviceGetGspFirmwareVersion",
    None,
);

/// The C form of [`device_get_handle_by_index`](crate::nvml::device_get_handle_by_index()).
pub static nvmlDeviceGetHandleByIndex: Symbol<
    unsafe extern "C" fn(index: c_uint, device: *mut nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHandleByIndex",
    "nvmlDeviceGetHandleByIndex_v2",
    None,
);

/// The C form of [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id()).
pub static nvmlDeviceGetHandleByPciBusId: Symbol<
    unsafe extern "C" fn(
        pciBusId: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHandleByPciBusId",
    "nvmlDeviceGetHandleByPciBusId_v2",
    None,
);

/// The C form of [`device_get_handle_by_serial`](crate::nvml::device_get_handle_by_serial()).
pub static nvmlDeviceGetHandleBySerial: Symbol<
    unsafe extern "C" fn(
        serial: *const c_char,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHandleBySerial",
    "nvmlDeviceGetHandleBySerial",
    None,
);

/// The C form of [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid()).
pub static nvmlDeviceGetHandleByUUID: Symbol<
    unsafe extern "C" fn(uuid: *const c_char, device: *mut nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHandleByUUID",
    "nvmlDeviceGetHandleByUUID",
    None,
);

/// The C form of [`device_get_handle_by_uuid_v`](crate::nvml::device_get_handle_by_uuid_v()).
pub static nvmlDeviceGetHandleByUUIDV: Symbol<
    unsafe extern "C" fn(
        uuid: *const nvmlUUID_t,
        device: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHandleByUUIDV",
    "nvmlDeviceGetHandleByUUIDV",
    None,
);

/// The C form of [`device_get_host_vgpu_mode`](crate::nvml::device_get_host_vgpu_mode()).
pub static nvmlDeviceGetHostVgpuMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHostVgpuMode: *mut nvmlHostVgpuMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetHostVgpuMode",
    "nvmlDeviceGetHostVgpuMode",
    None,
);

/// The C form of [`device_get_hostname_v1`](crate::nvml::device_get_hostname_v1()).
pub static nvmlDeviceGetHostname_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetHostname_v1", "nvmlDeviceGetHostname_v1", None);

/// The C form of [`device_get_index`](crate::nvml::device_get_index()).
pub static nvmlDeviceGetIndex: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, index: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetIndex", "nvmlDeviceGetIndex", None);

/// The C form of [`device_get_inforom_configuration_checksum`](crate::nvml::device_get_inforom_configuration_checksum()).
pub static nvmlDeviceGetInforomConfigurationChecksum: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, checksum: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetInforomConfigurationChecksum",
    "nvmlDeviceGetInforomConfigurationChecksum",
    None,
);

/// The C form of [`device_get_inforom_image_version`](crate::nvml::device_get_inforom_image_version()).
pub static nvmlDeviceGetInforomImageVersion: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetInforomImageVersion",
    "nvmlDeviceGetInforomImageVersion",
    None,
);

/// The C form of [`device_get_inforom_version`](crate::nvml::device_get_inforom_version()).
pub static nvmlDeviceGetInforomVersion: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        object: nvmlInforomObject_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetInforomVersion",
    "nvmlDeviceGetInforomVersion",
    None,
);

/// The C form of [`device_get_irq_num`](crate::nvml::device_get_irq_num()).
pub static nvmlDeviceGetIrqNum: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, irqNum: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetIrqNum", "nvmlDeviceGetIrqNum", None);

/// The C form of [`device_get_jpg_utilization`](crate::nvml::device_get_jpg_utilization()).
pub static nvmlDeviceGetJpgUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetJpgUtilization",
    "nvmlDeviceGetJpgUtilization",
    None,
);

/// The C form of [`device_get_last_bbx_flush_time`](crate::nvml::device_get_last_bbx_flush_time()).
pub static nvmlDeviceGetLastBBXFlushTime: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        timestamp: *mut c_ulonglong,
        durationUs: *mut c_ulong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetLastBBXFlushTime",
    "nvmlDeviceGetLastBBXFlushTime",
    None,
);

/// The C form of [`device_get_mps_compute_running_processes`](crate::nvml::device_get_mps_compute_running_processes()).
pub static nvmlDeviceGetMPSComputeRunningProcesses: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        infoCount: *mut c_uint,
        infos: *mut nvmlProcessInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMPSComputeRunningProcesses",
    "nvmlDeviceGetMPSComputeRunningProcesses_v3",
    None,
);

/// The C form of [`device_get_margin_temperature`](crate::nvml::device_get_margin_temperature()).
pub static nvmlDeviceGetMarginTemperature: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        marginTempInfo: *mut nvmlMarginTemperature_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMarginTemperature",
    "nvmlDeviceGetMarginTemperature",
    None,
);

/// The C form of [`device_get_max_clock_info`](crate::nvml::device_get_max_clock_info()).
pub static nvmlDeviceGetMaxClockInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        clock: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMaxClockInfo",
    "nvmlDeviceGetMaxClockInfo",
    None,
);

/// The C form of [`device_get_max_customer_boost_clock`](crate::nvml::device_get_max_customer_boost_clock()).
pub static nvmlDeviceGetMaxCustomerBoostClock: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        clockType: nvmlClockType_t,
        clockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMaxCustomerBoostClock",
    "nvmlDeviceGetMaxCustomerBoostClock",
    None,
);

/// The C form of [`device_get_max_mig_device_count`](crate::nvml::device_get_max_mig_device_count()).
pub static nvmlDeviceGetMaxMigDeviceCount: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, count: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMaxMigDeviceCount",
    "nvmlDeviceGetMaxMigDeviceCount",
    None,
);

/// The C form of [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation()).
pub static nvmlDeviceGetMaxPcieLinkGeneration: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, maxLinkGen: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMaxPcieLinkGeneration",
    "nvmlDeviceGetMaxPcieLinkGeneration",
    None,
);

/// The C form of [`device_get_max_pcie_link_width`](crate::nvml::device_get_max_pcie_link_width()).
pub static nvmlDeviceGetMaxPcieLinkWidth: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, maxLinkWidth: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMaxPcieLinkWidth",
    "nvmlDeviceGetMaxPcieLinkWidth",
    None,
);

/// The C form of [`device_get_mem_clk_min_max_vf_offset`](crate::nvml::device_get_mem_clk_min_max_vf_offset()).
pub static nvmlDeviceGetMemClkMinMaxVfOffset: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minOffset: *mut c_int,
        maxOffset: *mut c_int,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemClkMinMaxVfOffset",
    "nvmlDeviceGetMemClkMinMaxVfOffset",
    None,
);

/// The C form of [`device_get_mem_clk_vf_offset`](crate::nvml::device_get_mem_clk_vf_offset()).
pub static nvmlDeviceGetMemClkVfOffset: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: *mut c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemClkVfOffset",
    "nvmlDeviceGetMemClkVfOffset",
    None,
);

/// The C form of [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity()).
pub static nvmlDeviceGetMemoryAffinity: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        nodeSetSize: c_uint,
        nodeSet: *mut c_ulong,
        scope: nvmlAffinityScope_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemoryAffinity",
    "nvmlDeviceGetMemoryAffinity",
    None,
);

/// The C form of [`device_get_memory_bus_width`](crate::nvml::device_get_memory_bus_width()).
pub static nvmlDeviceGetMemoryBusWidth: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, busWidth: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemoryBusWidth",
    "nvmlDeviceGetMemoryBusWidth",
    None,
);

/// The C form of [`device_get_memory_error_counter`](crate::nvml::device_get_memory_error_counter()).
pub static nvmlDeviceGetMemoryErrorCounter: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        locationType: nvmlMemoryLocation_t,
        count: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemoryErrorCounter",
    "nvmlDeviceGetMemoryErrorCounter",
    None,
);

/// The C form of [`device_get_memory_info`](crate::nvml::device_get_memory_info()).
pub static nvmlDeviceGetMemoryInfo: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, memory: *mut nvmlMemory_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetMemoryInfo", "nvmlDeviceGetMemoryInfo", None);

/// The C form of [`device_get_memory_info_v2`](crate::nvml::device_get_memory_info_v2()).
pub static nvmlDeviceGetMemoryInfo_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memory: *mut nvmlMemory_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemoryInfo_v2",
    "nvmlDeviceGetMemoryInfo_v2",
    None,
);

/// The C form of [`device_get_memory_limits_v1`](crate::nvml::device_get_memory_limits_v1()).
pub static nvmlDeviceGetMemoryLimits_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        limits: *mut nvmlGetMemoryLimits_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMemoryLimits_v1",
    "nvmlDeviceGetMemoryLimits_v1",
    None,
);

/// The C form of [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index()).
pub static nvmlDeviceGetMigDeviceHandleByIndex: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        index: c_uint,
        migDevice: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMigDeviceHandleByIndex",
    "nvmlDeviceGetMigDeviceHandleByIndex",
    None,
);

/// The C form of [`device_get_mig_mode`](crate::nvml::device_get_mig_mode()).
pub static nvmlDeviceGetMigMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentMode: *mut c_uint,
        pendingMode: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetMigMode", "nvmlDeviceGetMigMode", None);

/// The C form of [`device_get_min_max_clock_of_pstate`](crate::nvml::device_get_min_max_clock_of_pstate()).
pub static nvmlDeviceGetMinMaxClockOfPState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlClockType_t,
        pstate: nvmlPstates_t,
        minClockMHz: *mut c_uint,
        maxClockMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMinMaxClockOfPState",
    "nvmlDeviceGetMinMaxClockOfPState",
    None,
);

/// The C form of [`device_get_min_max_fan_speed`](crate::nvml::device_get_min_max_fan_speed()).
pub static nvmlDeviceGetMinMaxFanSpeed: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minSpeed: *mut c_uint,
        maxSpeed: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMinMaxFanSpeed",
    "nvmlDeviceGetMinMaxFanSpeed",
    None,
);

/// The C form of [`device_get_minor_number`](crate::nvml::device_get_minor_number()).
pub static nvmlDeviceGetMinorNumber: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, minorNumber: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetMinorNumber", "nvmlDeviceGetMinorNumber", None);

/// The C form of [`device_get_module_id`](crate::nvml::device_get_module_id()).
pub static nvmlDeviceGetModuleId: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, moduleId: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetModuleId", "nvmlDeviceGetModuleId", None);

/// The C form of [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board()).
pub static nvmlDeviceGetMultiGpuBoard: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, multiGpuBool: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetMultiGpuBoard",
    "nvmlDeviceGetMultiGpuBoard",
    None,
);

/// The C form of [`device_get_name`](crate::nvml::device_get_name()).
pub static nvmlDeviceGetName: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        name: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetName", "nvmlDeviceGetName", None);

/// The C form of [`device_get_num_fans`](crate::nvml::device_get_num_fans()).
pub static nvmlDeviceGetNumFans: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, numFans: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetNumFans", "nvmlDeviceGetNumFans", None);

/// The C form of [`device_get_num_gpu_cores`](crate::nvml::device_get_num_gpu_cores()).
pub static nvmlDeviceGetNumGpuCores: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, numCores: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetNumGpuCores", "nvmlDeviceGetNumGpuCores", None);

/// The C form of [`device_get_numa_node_id`](crate::nvml::device_get_numa_node_id()).
pub static nvmlDeviceGetNumaNodeId: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, node: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetNumaNodeId", "nvmlDeviceGetNumaNodeId", None);

/// The C form of [`device_get_nvlink_capability`](crate::nvml::device_get_nvlink_capability()).
pub static nvmlDeviceGetNvLinkCapability: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        capability: nvmlNvLinkCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkCapability",
    "nvmlDeviceGetNvLinkCapability",
    None,
);

/// The C form of [`device_get_nvlink_error_counter`](crate::nvml::device_get_nvlink_error_counter()).
pub static nvmlDeviceGetNvLinkErrorCounter: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: nvmlNvLinkErrorCounter_t,
        counterValue: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkErrorCounter",
    "nvmlDeviceGetNvLinkErrorCounter",
    None,
);

/// The C form of [`device_get_nvlink_info`](crate::nvml::device_get_nvlink_info()).
pub static nvmlDeviceGetNvLinkInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetNvLinkInfo", "nvmlDeviceGetNvLinkInfo", None);

/// The C form of [`device_get_nvlink_info_v3`](crate::nvml::device_get_nvlink_info_v3()).
pub static nvmlDeviceGetNvLinkInfo_v3: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkInfo_v3_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkInfo_v3",
    "nvmlDeviceGetNvLinkInfo_v3",
    None,
);

/// The C form of [`device_get_nvlink_remote_device_type`](crate::nvml::device_get_nvlink_remote_device_type()).
pub static nvmlDeviceGetNvLinkRemoteDeviceType: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        pNvLinkDeviceType: *mut nvmlIntNvLinkDeviceType_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkRemoteDeviceType",
    "nvmlDeviceGetNvLinkRemoteDeviceType",
    None,
);

/// The C form of [`device_get_nvlink_remote_pci_info`](crate::nvml::device_get_nvlink_remote_pci_info()).
pub static nvmlDeviceGetNvLinkRemotePciInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        pci: *mut nvmlPciInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkRemotePciInfo",
    "nvmlDeviceGetNvLinkRemotePciInfo_v2",
    None,
);

/// The C form of [`device_get_nvlink_state`](crate::nvml::device_get_nvlink_state()).
pub static nvmlDeviceGetNvLinkState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        isActive: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetNvLinkState", "nvmlDeviceGetNvLinkState", None);

/// The C form of [`device_get_nvlink_telemetry_samples_v1`](crate::nvml::device_get_nvlink_telemetry_samples_v1()).
pub static nvmlDeviceGetNvLinkTelemetrySamples_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        samples: *mut nvmlNvlinkTelemetrySamples_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkTelemetrySamples_v1",
    "nvmlDeviceGetNvLinkTelemetrySamples_v1",
    None,
);

/// The C form of [`device_get_nvlink_utilization_control`](crate::nvml::device_get_nvlink_utilization_control()).
pub static nvmlDeviceGetNvLinkUtilizationControl: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkUtilizationControl",
    "nvmlDeviceGetNvLinkUtilizationControl",
    None,
);

/// The C form of [`device_get_nvlink_utilization_counter`](crate::nvml::device_get_nvlink_utilization_counter()).
pub static nvmlDeviceGetNvLinkUtilizationCounter: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        rxcounter: *mut c_ulonglong,
        txcounter: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkUtilizationCounter",
    "nvmlDeviceGetNvLinkUtilizationCounter",
    None,
);

/// The C form of [`device_get_nvlink_version`](crate::nvml::device_get_nvlink_version()).
pub static nvmlDeviceGetNvLinkVersion: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        version: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvLinkVersion",
    "nvmlDeviceGetNvLinkVersion",
    None,
);

/// The C form of [`device_get_nvlink_bw_mode`](crate::nvml::device_get_nvlink_bw_mode()).
pub static nvmlDeviceGetNvlinkBwMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        getBwMode: *mut nvmlNvlinkGetBwMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvlinkBwMode",
    "nvmlDeviceGetNvlinkBwMode",
    None,
);

/// The C form of [`device_get_nvlink_nvle_private_info_v1`](crate::nvml::device_get_nvlink_nvle_private_info_v1()).
pub static nvmlDeviceGetNvlinkNvlePrivateInfo_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        privateInfo: *mut nvmlNvlinkNvlePrivateInfo_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvlinkNvlePrivateInfo_v1",
    "nvmlDeviceGetNvlinkNvlePrivateInfo_v1",
    None,
);

/// The C form of [`device_get_nvlink_remap_table_info_v1`](crate::nvml::device_get_nvlink_remap_table_info_v1()).
pub static nvmlDeviceGetNvlinkRemapTableInfo_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        remapTableInfo: *mut nvmlNvlinkGetRemapTableInfo_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvlinkRemapTableInfo_v1",
    "nvmlDeviceGetNvlinkRemapTableInfo_v1",
    None,
);

/// The C form of [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes()).
pub static nvmlDeviceGetNvlinkSupportedBwModes: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedBwMode: *mut nvmlNvlinkSupportedBwModes_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetNvlinkSupportedBwModes",
    "nvmlDeviceGetNvlinkSupportedBwModes",
    None,
);

/// The C form of [`device_get_ofa_utilization`](crate::nvml::device_get_ofa_utilization()).
pub static nvmlDeviceGetOfaUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut c_uint,
        samplingPeriodUs: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetOfaUtilization",
    "nvmlDeviceGetOfaUtilization",
    None,
);

/// The C form of [`device_get_p2p_status`](crate::nvml::device_get_p2p_status()).
pub static nvmlDeviceGetP2PStatus: Symbol<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        p2pIndex: nvmlGpuP2PCapsIndex_t,
        p2pStatus: *mut nvmlGpuP2PStatus_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetP2PStatus", "nvmlDeviceGetP2PStatus", None);

/// The C form of [`device_get_pci_info`](crate::nvml::device_get_pci_info()).
pub static nvmlDeviceGetPciInfo: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, pci: *mut nvmlPciInfo_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPciInfo", "nvmlDeviceGetPciInfo_v3", None);

/// The C form of [`device_get_pci_info_ext`](crate::nvml::device_get_pci_info_ext()).
pub static nvmlDeviceGetPciInfoExt: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pci: *mut nvmlPciInfoExt_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPciInfoExt", "nvmlDeviceGetPciInfoExt", None);

/// The C form of [`device_get_pcie_link_max_speed`](crate::nvml::device_get_pcie_link_max_speed()).
pub static nvmlDeviceGetPcieLinkMaxSpeed: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, maxSpeed: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPcieLinkMaxSpeed",
    "nvmlDeviceGetPcieLinkMaxSpeed",
    None,
);

/// The C form of [`device_get_pcie_replay_counter`](crate::nvml::device_get_pcie_replay_counter()).
pub static nvmlDeviceGetPcieReplayCounter: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, value: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPcieReplayCounter",
    "nvmlDeviceGetPcieReplayCounter",
    None,
);

/// The C form of [`device_get_pcie_speed`](crate::nvml::device_get_pcie_speed()).
pub static nvmlDeviceGetPcieSpeed: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, pcieSpeed: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPcieSpeed", "nvmlDeviceGetPcieSpeed", None);

/// The C form of [`device_get_pcie_throughput`](crate::nvml::device_get_pcie_throughput()).
pub static nvmlDeviceGetPcieThroughput: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counter: nvmlPcieUtilCounter_t,
        value: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPcieThroughput",
    "nvmlDeviceGetPcieThroughput",
    None,
);

/// The C form of [`device_get_pdi`](crate::nvml::device_get_pdi()).
pub static nvmlDeviceGetPdi: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, pdi: *mut nvmlPdi_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPdi", "nvmlDeviceGetPdi", None);

/// The C form of [`device_get_performance_modes`](crate::nvml::device_get_performance_modes()).
pub static nvmlDeviceGetPerformanceModes: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        perfModes: *mut nvmlDevicePerfModes_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPerformanceModes",
    "nvmlDeviceGetPerformanceModes",
    None,
);

/// The C form of [`device_get_performance_state`](crate::nvml::device_get_performance_state()).
pub static nvmlDeviceGetPerformanceState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pState: *mut nvmlPstates_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPerformanceState",
    "nvmlDeviceGetPerformanceState",
    None,
);

/// The C form of [`device_get_persistence_mode`](crate::nvml::device_get_persistence_mode()).
pub static nvmlDeviceGetPersistenceMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPersistenceMode",
    "nvmlDeviceGetPersistenceMode",
    None,
);

/// The C form of [`device_get_pgpu_metadata_string`](crate::nvml::device_get_pgpu_metadata_string()).
pub static nvmlDeviceGetPgpuMetadataString: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pgpuMetadata: *mut c_char,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPgpuMetadataString",
    "nvmlDeviceGetPgpuMetadataString",
    None,
);

/// The C form of [`device_get_platform_info`](crate::nvml::device_get_platform_info()).
pub static nvmlDeviceGetPlatformInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        platformInfo: *mut nvmlPlatformInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPlatformInfo",
    "nvmlDeviceGetPlatformInfo",
    None,
);

/// The C form of [`device_get_power_management_default_limit`](crate::nvml::device_get_power_management_default_limit()).
pub static nvmlDeviceGetPowerManagementDefaultLimit: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, defaultLimit: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPowerManagementDefaultLimit",
    "nvmlDeviceGetPowerManagementDefaultLimit",
    None,
);

/// The C form of [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit()).
pub static nvmlDeviceGetPowerManagementLimit: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPowerManagementLimit",
    "nvmlDeviceGetPowerManagementLimit",
    None,
);

/// The C form of [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints()).
pub static nvmlDeviceGetPowerManagementLimitConstraints: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minLimit: *mut c_uint,
        maxLimit: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPowerManagementLimitConstraints",
    "nvmlDeviceGetPowerManagementLimitConstraints",
    None,
);

/// The C form of [`device_get_power_management_mode`](crate::nvml::device_get_power_management_mode()).
pub static nvmlDeviceGetPowerManagementMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPowerManagementMode",
    "nvmlDeviceGetPowerManagementMode",
    None,
);

/// The C form of [`device_get_power_mizer_mode_v1`](crate::nvml::device_get_power_mizer_mode_v1()).
pub static nvmlDeviceGetPowerMizerMode_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetPowerMizerMode_v1",
    "nvmlDeviceGetPowerMizerMode_v1",
    None,
);

/// The C form of [`device_get_power_source`](crate::nvml::device_get_power_source()).
pub static nvmlDeviceGetPowerSource: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerSource: *mut nvmlPowerSource_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPowerSource", "nvmlDeviceGetPowerSource", None);

/// The C form of [`device_get_power_state`](crate::nvml::device_get_power_state()).
pub static nvmlDeviceGetPowerState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pState: *mut nvmlPstates_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPowerState", "nvmlDeviceGetPowerState", None);

/// The C form of [`device_get_power_usage`](crate::nvml::device_get_power_usage()).
pub static nvmlDeviceGetPowerUsage: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, power: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetPowerUsage", "nvmlDeviceGetPowerUsage", None);

/// The C form of [`device_get_process_utilization`](crate::nvml::device_get_process_utilization()).
pub static nvmlDeviceGetProcessUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut nvmlProcessUtilizationSample_t,
        processSamplesCount: *mut c_uint,
        lastSeenTimeStamp: c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetProcessUtilization",
    "nvmlDeviceGetProcessUtilization",
    None,
);

/// The C form of [`device_get_processes_utilization_info`](crate::nvml::device_get_processes_utilization_info()).
pub static nvmlDeviceGetProcessesUtilizationInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        procesesUtilInfo: *mut nvmlProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetProcessesUtilizationInfo",
    "nvmlDeviceGetProcessesUtilizationInfo",
    None,
);

/// The C form of [`device_get_remapped_rows`](crate::nvml::device_get_remapped_rows()).
pub static nvmlDeviceGetRemappedRows: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        corrRows: *mut c_uint,
        uncRows: *mut c_uint,
        isPending: *mut c_uint,
        failureOccurred: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRemappedRows",
    "nvmlDeviceGetRemappedRows",
    None,
);

/// The C form of [`device_get_remapped_rows_v2`](crate::nvml::device_get_remapped_rows_v2()).
pub static nvmlDeviceGetRemappedRows_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlRemappedRowsInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRemappedRows_v2",
    "nvmlDeviceGetRemappedRows_v2",
    None,
);

/// The C form of [`device_get_repair_status`](crate::nvml::device_get_repair_status()).
pub static nvmlDeviceGetRepairStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        repairStatus: *mut nvmlRepairStatus_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRepairStatus",
    "nvmlDeviceGetRepairStatus",
    None,
);

/// The C form of [`device_get_retired_pages`](crate::nvml::device_get_retired_pages()).
pub static nvmlDeviceGetRetiredPages: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRetiredPages",
    "nvmlDeviceGetRetiredPages",
    None,
);

/// The C form of [`device_get_retired_pages_pending_status`](crate::nvml::device_get_retired_pages_pending_status()).
pub static nvmlDeviceGetRetiredPagesPendingStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        isPending: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRetiredPagesPendingStatus",
    "nvmlDeviceGetRetiredPagesPendingStatus",
    None,
);

/// The C form of [`device_get_retired_pages_v2`](crate::nvml::device_get_retired_pages_v2()).
pub static nvmlDeviceGetRetiredPages_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        cause: nvmlPageRetirementCause_t,
        pageCount: *mut c_uint,
        addresses: *mut c_ulonglong,
        timestamps: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRetiredPages_v2",
    "nvmlDeviceGetRetiredPages_v2",
    None,
);

/// The C form of [`device_get_row_remapper_histogram`](crate::nvml::device_get_row_remapper_histogram()).
pub static nvmlDeviceGetRowRemapperHistogram: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        values: *mut nvmlRowRemapperHistogramValues_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRowRemapperHistogram",
    "nvmlDeviceGetRowRemapperHistogram",
    None,
);

/// The C form of [`device_get_running_process_detail_list`](crate::nvml::device_get_running_process_detail_list()).
pub static nvmlDeviceGetRunningProcessDetailList: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        plist: *mut nvmlProcessDetailList_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetRunningProcessDetailList",
    "nvmlDeviceGetRunningProcessDetailList",
    None,
);

/// The C form of [`device_get_samples`](crate::nvml::device_get_samples()).
pub static nvmlDeviceGetSamples: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        type_: nvmlSamplingType_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        sampleCount: *mut c_uint,
        samples: *mut nvmlSample_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetSamples", "nvmlDeviceGetSamples", None);

/// The C form of [`device_get_serial`](crate::nvml::device_get_serial()).
pub static nvmlDeviceGetSerial: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        serial: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetSerial", "nvmlDeviceGetSerial", None);

/// The C form of [`device_get_sram_ecc_error_status`](crate::nvml::device_get_sram_ecc_error_status()).
pub static nvmlDeviceGetSramEccErrorStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        status: *mut nvmlEccSramErrorStatus_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSramEccErrorStatus",
    "nvmlDeviceGetSramEccErrorStatus",
    None,
);

/// The C form of [`device_get_sram_unique_uncorrected_ecc_error_counts`](crate::nvml::device_get_sram_unique_uncorrected_ecc_error_counts()).
pub static nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorCounts: *mut nvmlEccSramUniqueUncorrectedErrorCounts_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts",
    "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts",
    None,
);

/// The C form of [`device_get_supported_clocks_event_reasons`](crate::nvml::device_get_supported_clocks_event_reasons()).
pub static nvmlDeviceGetSupportedClocksEventReasons: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedClocksEventReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedClocksEventReasons",
    "nvmlDeviceGetSupportedClocksEventReasons",
    None,
);

/// The C form of [`device_get_supported_clocks_throttle_reasons`](crate::nvml::device_get_supported_clocks_throttle_reasons()).
pub static nvmlDeviceGetSupportedClocksThrottleReasons: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        supportedClocksThrottleReasons: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedClocksThrottleReasons",
    "nvmlDeviceGetSupportedClocksThrottleReasons",
    None,
);

/// The C form of [`device_get_supported_event_types`](crate::nvml::device_get_supported_event_types()).
pub static nvmlDeviceGetSupportedEventTypes: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        eventTypes: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedEventTypes",
    "nvmlDeviceGetSupportedEventTypes",
    None,
);

/// The C form of [`device_get_supported_graphics_clocks`](crate::nvml::device_get_supported_graphics_clocks()).
pub static nvmlDeviceGetSupportedGraphicsClocks: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memoryClockMHz: c_uint,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedGraphicsClocks",
    "nvmlDeviceGetSupportedGraphicsClocks",
    None,
);

/// The C form of [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks()).
pub static nvmlDeviceGetSupportedMemoryClocks: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        count: *mut c_uint,
        clocksMHz: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedMemoryClocks",
    "nvmlDeviceGetSupportedMemoryClocks",
    None,
);

/// The C form of [`device_get_supported_performance_states`](crate::nvml::device_get_supported_performance_states()).
pub static nvmlDeviceGetSupportedPerformanceStates: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pstates: *mut nvmlPstates_t,
        size: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedPerformanceStates",
    "nvmlDeviceGetSupportedPerformanceStates",
    None,
);

/// The C form of [`device_get_supported_vgpus`](crate::nvml::device_get_supported_vgpus()).
pub static nvmlDeviceGetSupportedVgpus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuCount: *mut c_uint,
        vgpuTypeIds: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetSupportedVgpus",
    "nvmlDeviceGetSupportedVgpus",
    None,
);

/// The C form of [`device_get_target_fan_speed`](crate::nvml::device_get_target_fan_speed()).
pub static nvmlDeviceGetTargetFanSpeed: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        targetSpeed: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTargetFanSpeed",
    "nvmlDeviceGetTargetFanSpeed",
    None,
);

/// The C form of [`device_get_temperature`](crate::nvml::device_get_temperature()).
pub static nvmlDeviceGetTemperature: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sensorType: nvmlTemperatureSensors_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetTemperature", "nvmlDeviceGetTemperature", None);

/// The C form of [`device_get_temperature_threshold`](crate::nvml::device_get_temperature_threshold()).
pub static nvmlDeviceGetTemperatureThreshold: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTemperatureThreshold",
    "nvmlDeviceGetTemperatureThreshold",
    None,
);

/// The C form of [`device_get_temperature_v`](crate::nvml::device_get_temperature_v()).
pub static nvmlDeviceGetTemperatureV: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        temperature: *mut nvmlTemperature_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTemperatureV",
    "nvmlDeviceGetTemperatureV",
    None,
);

/// The C form of [`device_get_thermal_settings`](crate::nvml::device_get_thermal_settings()).
pub static nvmlDeviceGetThermalSettings: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        sensorIndex: c_uint,
        pThermalSettings: *mut nvmlGpuThermalSettings_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetThermalSettings",
    "nvmlDeviceGetThermalSettings",
    None,
);

/// The C form of [`device_get_topology_common_ancestor`](crate::nvml::device_get_topology_common_ancestor()).
pub static nvmlDeviceGetTopologyCommonAncestor: Symbol<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        pathInfo: *mut nvmlGpuTopologyLevel_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTopologyCommonAncestor",
    "nvmlDeviceGetTopologyCommonAncestor",
    None,
);

/// The C form of [`device_get_topology_nearest_gpus`](crate::nvml::device_get_topology_nearest_gpus()).
pub static nvmlDeviceGetTopologyNearestGpus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        level: nvmlGpuTopologyLevel_t,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTopologyNearestGpus",
    "nvmlDeviceGetTopologyNearestGpus",
    None,
);

/// The C form of [`device_get_total_ecc_errors`](crate::nvml::device_get_total_ecc_errors()).
pub static nvmlDeviceGetTotalEccErrors: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        errorType: nvmlMemoryErrorType_t,
        counterType: nvmlEccCounterType_t,
        eccCounts: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTotalEccErrors",
    "nvmlDeviceGetTotalEccErrors",
    None,
);

/// The C form of [`device_get_total_energy_consumption`](crate::nvml::device_get_total_energy_consumption()).
pub static nvmlDeviceGetTotalEnergyConsumption: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, energy: *mut c_ulonglong) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetTotalEnergyConsumption",
    "nvmlDeviceGetTotalEnergyConsumption",
    None,
);

/// The C form of [`device_get_uuid`](crate::nvml::device_get_uuid()).
pub static nvmlDeviceGetUUID: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        uuid: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceGetUUID", "nvmlDeviceGetUUID", None);

/// The C form of [`device_get_unrepairable_memory_flag_v1`](crate::nvml::device_get_unrepairable_memory_flag_v1()).
pub static nvmlDeviceGetUnrepairableMemoryFlag_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        unrepairableMemoryStatus: *mut nvmlUnrepairableMemoryStatus_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetUnrepairableMemoryFlag_v1",
    "nvmlDeviceGetUnrepairableMemoryFlag_v1",
    None,
);

/// The C form of [`device_get_utilization_rates`](crate::nvml::device_get_utilization_rates()).
pub static nvmlDeviceGetUtilizationRates: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        utilization: *mut nvmlUtilization_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetUtilizationRates",
    "nvmlDeviceGetUtilizationRates",
    None,
);

/// The C form of [`device_get_vbios_version`](crate::nvml::device_get_vbios_version()).
pub static nvmlDeviceGetVbiosVersion: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVbiosVersion",
    "nvmlDeviceGetVbiosVersion",
    None,
);

/// The C form of [`device_get_vgpu_capabilities`](crate::nvml::device_get_vgpu_capabilities()).
pub static nvmlDeviceGetVgpuCapabilities: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuCapabilities",
    "nvmlDeviceGetVgpuCapabilities",
    None,
);

/// The C form of [`device_get_vgpu_heterogeneous_mode`](crate::nvml::device_get_vgpu_heterogeneous_mode()).
pub static nvmlDeviceGetVgpuHeterogeneousMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuHeterogeneousMode",
    "nvmlDeviceGetVgpuHeterogeneousMode",
    None,
);

/// The C form of [`device_get_vgpu_instances_utilization_info`](crate::nvml::device_get_vgpu_instances_utilization_info()).
pub static nvmlDeviceGetVgpuInstancesUtilizationInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuUtilInfo: *mut nvmlVgpuInstancesUtilizationInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuInstancesUtilizationInfo",
    "nvmlDeviceGetVgpuInstancesUtilizationInfo",
    None,
);

/// The C form of [`device_get_vgpu_metadata`](crate::nvml::device_get_vgpu_metadata()).
pub static nvmlDeviceGetVgpuMetadata: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuMetadata",
    "nvmlDeviceGetVgpuMetadata",
    None,
);

/// The C form of [`device_get_vgpu_process_utilization`](crate::nvml::device_get_vgpu_process_utilization()).
pub static nvmlDeviceGetVgpuProcessUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        vgpuProcessSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuProcessUtilizationSample_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuProcessUtilization",
    "nvmlDeviceGetVgpuProcessUtilization",
    None,
);

/// The C form of [`device_get_vgpu_processes_utilization_info`](crate::nvml::device_get_vgpu_processes_utilization_info()).
pub static nvmlDeviceGetVgpuProcessesUtilizationInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuProcUtilInfo: *mut nvmlVgpuProcessesUtilizationInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuProcessesUtilizationInfo",
    "nvmlDeviceGetVgpuProcessesUtilizationInfo",
    None,
);

/// The C form of [`device_get_vgpu_scheduler_capabilities`](crate::nvml::device_get_vgpu_scheduler_capabilities()).
pub static nvmlDeviceGetVgpuSchedulerCapabilities: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pCapabilities: *mut nvmlVgpuSchedulerCapabilities_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuSchedulerCapabilities",
    "nvmlDeviceGetVgpuSchedulerCapabilities",
    None,
);

/// The C form of [`device_get_vgpu_scheduler_log`](crate::nvml::device_get_vgpu_scheduler_log()).
pub static nvmlDeviceGetVgpuSchedulerLog: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerLog: *mut nvmlVgpuSchedulerLog_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuSchedulerLog",
    "nvmlDeviceGetVgpuSchedulerLog",
    None,
);

/// The C form of [`device_get_vgpu_scheduler_log_v2`](crate::nvml::device_get_vgpu_scheduler_log_v2()).
pub static nvmlDeviceGetVgpuSchedulerLog_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuSchedulerLog_v2",
    "nvmlDeviceGetVgpuSchedulerLog_v2",
    None,
);

/// The C form of [`device_get_vgpu_scheduler_state`](crate::nvml::device_get_vgpu_scheduler_state()).
pub static nvmlDeviceGetVgpuSchedulerState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerGetState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuSchedulerState",
    "nvmlDeviceGetVgpuSchedulerState",
    None,
);

/// The C form of [`device_get_vgpu_scheduler_state_v2`](crate::nvml::device_get_vgpu_scheduler_state_v2()).
pub static nvmlDeviceGetVgpuSchedulerState_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuSchedulerState_v2",
    "nvmlDeviceGetVgpuSchedulerState_v2",
    None,
);

/// The C form of [`device_get_vgpu_type_creatable_placements`](crate::nvml::device_get_vgpu_type_creatable_placements()).
pub static nvmlDeviceGetVgpuTypeCreatablePlacements: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuTypeCreatablePlacements",
    "nvmlDeviceGetVgpuTypeCreatablePlacements",
    None,
);

/// The C form of [`device_get_vgpu_type_supported_placements`](crate::nvml::device_get_vgpu_type_supported_placements()).
pub static nvmlDeviceGetVgpuTypeSupportedPlacements: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        pPlacementList: *mut nvmlVgpuPlacementList_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuTypeSupportedPlacements",
    "nvmlDeviceGetVgpuTypeSupportedPlacements",
    None,
);

/// The C form of [`device_get_vgpu_utilization`](crate::nvml::device_get_vgpu_utilization()).
pub static nvmlDeviceGetVgpuUtilization: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        lastSeenTimeStamp: c_ulonglong,
        sampleValType: *mut nvmlValueType_t,
        vgpuInstanceSamplesCount: *mut c_uint,
        utilizationSamples: *mut nvmlVgpuInstanceUtilizationSample_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVgpuUtilization",
    "nvmlDeviceGetVgpuUtilization",
    None,
);

/// The C form of [`device_get_violation_status`](crate::nvml::device_get_violation_status()).
pub static nvmlDeviceGetViolationStatus: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        perfPolicyType: nvmlPerfPolicyType_t,
        violTime: *mut nvmlViolationTime_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetViolationStatus",
    "nvmlDeviceGetViolationStatus",
    None,
);

/// The C form of [`device_get_virtualization_mode`](crate::nvml::device_get_virtualization_mode()).
pub static nvmlDeviceGetVirtualizationMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pVirtualMode: *mut nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceGetVirtualizationMode",
    "nvmlDeviceGetVirtualizationMode",
    None,
);

/// The C form of [`device_is_mig_device_handle`](crate::nvml::device_is_mig_device_handle()).
pub static nvmlDeviceIsMigDeviceHandle: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, isMigDevice: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceIsMigDeviceHandle",
    "nvmlDeviceIsMigDeviceHandle",
    None,
);

/// The C form of [`device_lock_nvlink_remap_table_v1`](crate::nvml::device_lock_nvlink_remap_table_v1()).
pub static nvmlDeviceLockNvlinkRemapTable_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        remapTableLockInfo: *mut nvmlNvlinkLockRemapTable_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceLockNvlinkRemapTable_v1",
    "nvmlDeviceLockNvlinkRemapTable_v1",
    None,
);

/// The C form of [`device_modify_drain_state`](crate::nvml::device_modify_drain_state()).
pub static nvmlDeviceModifyDrainState: Symbol<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        newState: nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceModifyDrainState",
    "nvmlDeviceModifyDrainState",
    None,
);

/// The C form of [`device_on_same_board`](crate::nvml::device_on_same_board()).
pub static nvmlDeviceOnSameBoard: Symbol<
    unsafe extern "C" fn(
        device1: nvmlDevice_t,
        device2: nvmlDevice_t,
        onSameBoard: *mut c_int,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceOnSameBoard", "nvmlDeviceOnSameBoard", None);

/// The C form of [`device_perf_metrics_get_samples_v1`](crate::nvml::device_perf_metrics_get_samples_v1()).
pub static nvmlDevicePerfMetricsGetSamples_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        samples: *mut nvmlPerfMetricsSamples_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDevicePerfMetricsGetSamples_v1",
    "nvmlDevicePerfMetricsGetSamples_v1",
    None,
);

/// The C form of [`device_power_smoothing_activate_preset_profile`](crate::nvml::device_power_smoothing_activate_preset_profile()).
pub static nvmlDevicePowerSmoothingActivatePresetProfile: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDevicePowerSmoothingActivatePresetProfile",
    "nvmlDevicePowerSmoothingActivatePresetProfile",
    None,
);

/// The C form of [`device_power_smoothing_set_state`](crate::nvml::device_power_smoothing_set_state()).
pub static nvmlDevicePowerSmoothingSetState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        state: *mut nvmlPowerSmoothingState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDevicePowerSmoothingSetState",
    "nvmlDevicePowerSmoothingSetState",
    None,
);

/// The C form of [`device_power_smoothing_update_preset_profile_param`](crate::nvml::device_power_smoothing_update_preset_profile_param()).
pub static nvmlDevicePowerSmoothingUpdatePresetProfileParam: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profile: *mut nvmlPowerSmoothingProfile_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDevicePowerSmoothingUpdatePresetProfileParam",
    "nvmlDevicePowerSmoothingUpdatePresetProfileParam",
    None,
);

/// The C form of [`device_query_drain_state`](crate::nvml::device_query_drain_state()).
pub static nvmlDeviceQueryDrainState: Symbol<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        currentState: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceQueryDrainState",
    "nvmlDeviceQueryDrainState",
    None,
);

/// The C form of [`device_read_prm_counters_v1`](crate::nvml::device_read_prm_counters_v1()).
pub static nvmlDeviceReadPRMCounters_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        counterList: *mut nvmlPRMCounterList_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceReadPRMCounters_v1",
    "nvmlDeviceReadPRMCounters_v1",
    None,
);

/// The C form of [`device_read_write_prm_v1`](crate::nvml::device_read_write_prm_v1()).
pub static nvmlDeviceReadWritePRM_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        buffer: *mut nvmlPRMTLV_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceReadWritePRM_v1",
    "nvmlDeviceReadWritePRM_v1",
    None,
);

/// The C form of [`device_register_events`](crate::nvml::device_register_events()).
pub static nvmlDeviceRegisterEvents: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        eventTypes: c_ulonglong,
        set: nvmlEventSet_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceRegisterEvents", "nvmlDeviceRegisterEvents", None);

/// The C form of [`device_remove_gpu`](crate::nvml::device_remove_gpu()).
pub static nvmlDeviceRemoveGpu: Symbol<
    unsafe extern "C" fn(
        pciInfo: *mut nvmlPciInfo_t,
        gpuState: nvmlDetachGpuState_t,
        linkState: nvmlPcieLinkState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceRemoveGpu", "nvmlDeviceRemoveGpu_v2", None);

/// The C form of [`device_reset_applications_clocks`](crate::nvml::device_reset_applications_clocks()).
pub static nvmlDeviceResetApplicationsClocks: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceResetApplicationsClocks",
    "nvmlDeviceResetApplicationsClocks",
    None,
);

/// The C form of [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks()).
pub static nvmlDeviceResetGpuLockedClocks: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceResetGpuLockedClocks",
    "nvmlDeviceResetGpuLockedClocks",
    None,
);

/// The C form of [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks()).
pub static nvmlDeviceResetMemoryLockedClocks: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceResetMemoryLockedClocks",
    "nvmlDeviceResetMemoryLockedClocks",
    None,
);

/// The C form of [`device_reset_nvlink_error_counters`](crate::nvml::device_reset_nvlink_error_counters()).
pub static nvmlDeviceResetNvLinkErrorCounters: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, link: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceResetNvLinkErrorCounters",
    "nvmlDeviceResetNvLinkErrorCounters",
    None,
);

/// The C form of [`device_reset_nvlink_utilization_counter`](crate::nvml::device_reset_nvlink_utilization_counter()).
pub static nvmlDeviceResetNvLinkUtilizationCounter: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceResetNvLinkUtilizationCounter",
    "nvmlDeviceResetNvLinkUtilizationCounter",
    None,
);

/// The C form of [`device_set_api_restriction`](crate::nvml::device_set_api_restriction()).
pub static nvmlDeviceSetAPIRestriction: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        apiType: nvmlRestrictedAPI_t,
        isRestricted: nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetAPIRestriction",
    "nvmlDeviceSetAPIRestriction",
    None,
);

/// The C form of [`device_set_accounting_mode`](crate::nvml::device_set_accounting_mode()).
pub static nvmlDeviceSetAccountingMode: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetAccountingMode",
    "nvmlDeviceSetAccountingMode",
    None,
);

/// The C form of [`device_set_adaptive_tgp_mode_v1`](crate::nvml::device_set_adaptive_tgp_mode_v1()).
pub static nvmlDeviceSetAdaptiveTgpMode_v1: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetAdaptiveTgpMode_v1",
    "nvmlDeviceSetAdaptiveTgpMode_v1",
    None,
);

/// The C form of [`device_set_applications_clocks`](crate::nvml::device_set_applications_clocks()).
pub static nvmlDeviceSetApplicationsClocks: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        memClockMHz: c_uint,
        graphicsClockMHz: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetApplicationsClocks",
    "nvmlDeviceSetApplicationsClocks",
    None,
);

/// The C form of [`device_set_auto_boosted_clocks_enabled`](crate::nvml::device_set_auto_boosted_clocks_enabled()).
pub static nvmlDeviceSetAutoBoostedClocksEnabled: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetAutoBoostedClocksEnabled",
    "nvmlDeviceSetAutoBoostedClocksEnabled",
    None,
);

/// The C form of [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()).
pub static nvmlDeviceSetClockOffsets: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlClockOffset_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetClockOffsets",
    "nvmlDeviceSetClockOffsets",
    None,
);

/// The C form of [`device_set_compute_mode`](crate::nvml::device_set_compute_mode()).
pub static nvmlDeviceSetComputeMode: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlComputeMode_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetComputeMode", "nvmlDeviceSetComputeMode", None);

/// The C form of [`device_set_conf_compute_unprotected_mem_size`](crate::nvml::device_set_conf_compute_unprotected_mem_size()).
pub static nvmlDeviceSetConfComputeUnprotectedMemSize: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, sizeKiB: c_ulonglong) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetConfComputeUnprotectedMemSize",
    "nvmlDeviceSetConfComputeUnprotectedMemSize",
    None,
);

/// The C form of [`device_set_cpu_affinity`](crate::nvml::device_set_cpu_affinity()).
pub static nvmlDeviceSetCpuAffinity: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetCpuAffinity", "nvmlDeviceSetCpuAffinity", None);

/// The C form of [`device_set_default_auto_boosted_clocks_enabled`](crate::nvml::device_set_default_auto_boosted_clocks_enabled()).
pub static nvmlDeviceSetDefaultAutoBoostedClocksEnabled: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        enabled: nvmlEnableState_t,
        flags: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
    "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
    None,
);

/// The C form of [`device_set_default_fan_speed_v2`](crate::nvml::device_set_default_fan_speed_v2()).
pub static nvmlDeviceSetDefaultFanSpeed_v2: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, fan: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetDefaultFanSpeed_v2",
    "nvmlDeviceSetDefaultFanSpeed_v2",
    None,
);

/// The C form of [`device_set_dram_encryption_mode`](crate::nvml::device_set_dram_encryption_mode()).
pub static nvmlDeviceSetDramEncryptionMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        dramEncryption: *const nvmlDramEncryptionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetDramEncryptionMode",
    "nvmlDeviceSetDramEncryptionMode",
    None,
);

/// The C form of [`device_set_driver_model`](crate::nvml::device_set_driver_model()).
pub static nvmlDeviceSetDriverModel: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        driverModel: nvmlDriverModel_t,
        flags: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetDriverModel", "nvmlDeviceSetDriverModel", None);

/// The C form of [`device_set_ecc_mode`](crate::nvml::device_set_ecc_mode()).
pub static nvmlDeviceSetEccMode: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, ecc: nvmlEnableState_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetEccMode", "nvmlDeviceSetEccMode", None);

/// The C form of [`device_set_fan_control_policy`](crate::nvml::device_set_fan_control_policy()).
pub static nvmlDeviceSetFanControlPolicy: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        policy: nvmlFanControlPolicy_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetFanControlPolicy",
    "nvmlDeviceSetFanControlPolicy",
    None,
);

/// The C form of [`device_set_fan_speed_v2`](crate::nvml::device_set_fan_speed_v2()).
pub static nvmlDeviceSetFanSpeed_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        fan: c_uint,
        speed: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetFanSpeed_v2", "nvmlDeviceSetFanSpeed_v2", None);

/// The C form of [`device_set_gpc_clk_vf_offset`](crate::nvml::device_set_gpc_clk_vf_offset()).
pub static nvmlDeviceSetGpcClkVfOffset: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetGpcClkVfOffset",
    "nvmlDeviceSetGpcClkVfOffset",
    None,
);

/// The C form of [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()).
pub static nvmlDeviceSetGpuLockedClocks: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minGpuClockMHz: c_uint,
        maxGpuClockMHz: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetGpuLockedClocks",
    "nvmlDeviceSetGpuLockedClocks",
    None,
);

/// The C form of [`device_set_gpu_operation_mode`](crate::nvml::device_set_gpu_operation_mode()).
pub static nvmlDeviceSetGpuOperationMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: nvmlGpuOperationMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetGpuOperationMode",
    "nvmlDeviceSetGpuOperationMode",
    None,
);

/// The C form of [`device_set_hostname_v1`](crate::nvml::device_set_hostname_v1()).
pub static nvmlDeviceSetHostname_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        hostname: *mut nvmlHostname_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetHostname_v1", "nvmlDeviceSetHostname_v1", None);

/// The C form of [`device_set_mem_clk_vf_offset`](crate::nvml::device_set_mem_clk_vf_offset()).
pub static nvmlDeviceSetMemClkVfOffset: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, offset: c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetMemClkVfOffset",
    "nvmlDeviceSetMemClkVfOffset",
    None,
);

/// The C form of [`device_set_memory_limits_v1`](crate::nvml::device_set_memory_limits_v1()).
pub static nvmlDeviceSetMemoryLimits_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        limits: *mut nvmlSetMemoryLimits_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetMemoryLimits_v1",
    "nvmlDeviceSetMemoryLimits_v1",
    None,
);

/// The C form of [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()).
pub static nvmlDeviceSetMemoryLockedClocks: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        minMemClockMHz: c_uint,
        maxMemClockMHz: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetMemoryLockedClocks",
    "nvmlDeviceSetMemoryLockedClocks",
    None,
);

/// The C form of [`device_set_mig_mode`](crate::nvml::device_set_mig_mode()).
pub static nvmlDeviceSetMigMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        mode: c_uint,
        activationStatus: *mut nvmlReturn_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlDeviceSetMigMode", "nvmlDeviceSetMigMode", None);

/// The C form of [`device_set_nvlink_device_low_power_threshold`](crate::nvml::device_set_nvlink_device_low_power_threshold()).
pub static nvmlDeviceSetNvLinkDeviceLowPowerThreshold: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        info: *mut nvmlNvLinkPowerThres_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetNvLinkDeviceLowPowerThreshold",
    "nvmlDeviceSetNvLinkDeviceLowPowerThreshold",
    None,
);

/// The C form of [`device_set_nvlink_utilization_control`](crate::nvml::device_set_nvlink_utilization_control()).
pub static nvmlDeviceSetNvLinkUtilizationControl: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        link: c_uint,
        counter: c_uint,
        control: *mut nvmlNvLinkUtilizationControl_t,
        reset: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetNvLinkUtilizationControl",
    "nvmlDeviceSetNvLinkUtilizationControl",
    None,
);

/// The C form of [`device_set_nvlink_bw_mode`](crate::nvml::device_set_nvlink_bw_mode()).
pub static nvmlDeviceSetNvlinkBwMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setBwMode: *mut nvmlNvlinkSetBwMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetNvlinkBwMode",
    "nvmlDeviceSetNvlinkBwMode",
    None,
);

/// The C form of [`device_set_nvlink_bw_mode_async_v1`](crate::nvml::device_set_nvlink_bw_mode_async_v1()).
pub static nvmlDeviceSetNvlinkBwModeAsync_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setBwModeAsync: *mut nvmlNvlinkSetBwModeAsync_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetNvlinkBwModeAsync_v1",
    "nvmlDeviceSetNvlinkBwModeAsync_v1",
    None,
);

/// The C form of [`device_set_nvlink_nvle_ready_v1`](crate::nvml::device_set_nvlink_nvle_ready_v1()).
pub static nvmlDeviceSetNvlinkNvleReady_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        setNvleReady: *mut nvmlNvlinkSetNvleReady_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetNvlinkNvleReady_v1",
    "nvmlDeviceSetNvlinkNvleReady_v1",
    None,
);

/// The C form of [`device_set_persistence_mode`](crate::nvml::device_set_persistence_mode()).
pub static nvmlDeviceSetPersistenceMode: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, mode: nvmlEnableState_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetPersistenceMode",
    "nvmlDeviceSetPersistenceMode",
    None,
);

/// The C form of [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit()).
pub static nvmlDeviceSetPowerManagementLimit: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, limit: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetPowerManagementLimit",
    "nvmlDeviceSetPowerManagementLimit",
    None,
);

/// The C form of [`device_set_power_management_limit_v2`](crate::nvml::device_set_power_management_limit_v2()).
pub static nvmlDeviceSetPowerManagementLimit_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerValue: *mut nvmlPowerValue_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetPowerManagementLimit_v2",
    "nvmlDeviceSetPowerManagementLimit_v2",
    None,
);

/// The C form of [`device_set_power_mizer_mode_v1`](crate::nvml::device_set_power_mizer_mode_v1()).
pub static nvmlDeviceSetPowerMizerMode_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        powerMizerMode: *mut nvmlDevicePowerMizerModes_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetPowerMizerMode_v1",
    "nvmlDeviceSetPowerMizerMode_v1",
    None,
);

/// The C form of [`device_set_rusd_settings_v1`](crate::nvml::device_set_rusd_settings_v1()).
pub static nvmlDeviceSetRusdSettings_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        settings: *mut nvmlRusdSettings_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetRusdSettings_v1",
    "nvmlDeviceSetRusdSettings_v1",
    None,
);

/// The C form of [`device_set_temperature_threshold`](crate::nvml::device_set_temperature_threshold()).
pub static nvmlDeviceSetTemperatureThreshold: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        thresholdType: nvmlTemperatureThresholds_t,
        temp: *mut c_int,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetTemperatureThreshold",
    "nvmlDeviceSetTemperatureThreshold",
    None,
);

/// The C form of [`device_set_vgpu_capabilities`](crate::nvml::device_set_vgpu_capabilities()).
pub static nvmlDeviceSetVgpuCapabilities: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        capability: nvmlDeviceVgpuCapability_t,
        state: nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetVgpuCapabilities",
    "nvmlDeviceSetVgpuCapabilities",
    None,
);

/// The C form of [`device_set_vgpu_heterogeneous_mode`](crate::nvml::device_set_vgpu_heterogeneous_mode()).
pub static nvmlDeviceSetVgpuHeterogeneousMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetVgpuHeterogeneousMode",
    "nvmlDeviceSetVgpuHeterogeneousMode",
    None,
);

/// The C form of [`device_set_vgpu_scheduler_state`](crate::nvml::device_set_vgpu_scheduler_state()).
pub static nvmlDeviceSetVgpuSchedulerState: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerSetState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetVgpuSchedulerState",
    "nvmlDeviceSetVgpuSchedulerState",
    None,
);

/// The C form of [`device_set_vgpu_scheduler_state_v2`](crate::nvml::device_set_vgpu_scheduler_state_v2()).
pub static nvmlDeviceSetVgpuSchedulerState_v2: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetVgpuSchedulerState_v2",
    "nvmlDeviceSetVgpuSchedulerState_v2",
    None,
);

/// The C form of [`device_set_virtualization_mode`](crate::nvml::device_set_virtualization_mode()).
pub static nvmlDeviceSetVirtualizationMode: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        virtualMode: nvmlGpuVirtualizationMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetVirtualizationMode",
    "nvmlDeviceSetVirtualizationMode",
    None,
);

/// The C form of [`device_setup_nvlink_nvle_encryption_key_v1`](crate::nvml::device_setup_nvlink_nvle_encryption_key_v1()).
pub static nvmlDeviceSetupNvlinkNvleEncryptionKey_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        encryptionKey: *mut nvmlNvlinkSetupNvleEncryptionKey_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1",
    "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1",
    None,
);

/// The C form of [`device_validate_inforom`](crate::nvml::device_validate_inforom()).
pub static nvmlDeviceValidateInforom: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceValidateInforom",
    "nvmlDeviceValidateInforom",
    None,
);

/// The C form of [`device_vgpu_force_gsp_unload`](crate::nvml::device_vgpu_force_gsp_unload()).
pub static nvmlDeviceVgpuForceGspUnload: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceVgpuForceGspUnload",
    "nvmlDeviceVgpuForceGspUnload",
    None,
);

/// The C form of [`device_workload_power_profile_clear_requested_profiles`](crate::nvml::device_workload_power_profile_clear_requested_profiles()).
pub static nvmlDeviceWorkloadPowerProfileClearRequestedProfiles: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceWorkloadPowerProfileClearRequestedProfiles",
    "nvmlDeviceWorkloadPowerProfileClearRequestedProfiles",
    None,
);

/// The C form of [`device_workload_power_profile_get_current_profiles`](crate::nvml::device_workload_power_profile_get_current_profiles()).
pub static nvmlDeviceWorkloadPowerProfileGetCurrentProfiles: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        currentProfiles: *mut nvmlWorkloadPowerProfileCurrentProfiles_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles",
    "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles",
    None,
);

/// The C form of [`device_workload_power_profile_get_profiles_info`](crate::nvml::device_workload_power_profile_get_profiles_info()).
pub static nvmlDeviceWorkloadPowerProfileGetProfilesInfo: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        profilesInfo: *mut nvmlWorkloadPowerProfileProfilesInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceWorkloadPowerProfileGetProfilesInfo",
    "nvmlDeviceWorkloadPowerProfileGetProfilesInfo",
    None,
);

/// The C form of [`device_workload_power_profile_set_requested_profiles`](crate::nvml::device_workload_power_profile_set_requested_profiles()).
pub static nvmlDeviceWorkloadPowerProfileSetRequestedProfiles: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        requestedProfiles: *mut nvmlWorkloadPowerProfileRequestedProfiles_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceWorkloadPowerProfileSetRequestedProfiles",
    "nvmlDeviceWorkloadPowerProfileSetRequestedProfiles",
    None,
);

/// The C form of [`device_workload_power_profile_update_profiles_v1`](crate::nvml::device_workload_power_profile_update_profiles_v1()).
pub static nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        updateProfiles: *mut nvmlWorkloadPowerProfileUpdateProfiles_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1",
    "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1",
    None,
);

/// The C form of [`error_string`](crate::nvml::error_string()).
pub static nvmlErrorString: Symbol<
    unsafe extern "C" fn(result: nvmlReturn_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "nvmlErrorString", "nvmlErrorString", None);

/// The C form of [`event_set_create`](crate::nvml::event_set_create()).
pub static nvmlEventSetCreate: Symbol<
    unsafe extern "C" fn(set: *mut nvmlEventSet_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlEventSetCreate", "nvmlEventSetCreate", None);

/// The C form of [`event_set_free`](crate::nvml::event_set_free()).
pub static nvmlEventSetFree: Symbol<
    unsafe extern "C" fn(set: nvmlEventSet_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlEventSetFree", "nvmlEventSetFree", None);

/// The C form of [`event_set_get_context_count_v1`](crate::nvml::event_set_get_context_count_v1()).
pub static nvmlEventSetGetContextCount_v1: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextCount_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlEventSetGetContextCount_v1",
    "nvmlEventSetGetContextCount_v1",
    None,
);

/// The C form of [`event_set_get_context_data_v1`](crate::nvml::event_set_get_context_data_v1()).
pub static nvmlEventSetGetContextData_v1: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextData_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlEventSetGetContextData_v1",
    "nvmlEventSetGetContextData_v1",
    None,
);

/// The C form of [`event_set_get_context_info_v1`](crate::nvml::event_set_get_context_info_v1()).
pub static nvmlEventSetGetContextInfo_v1: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetContextInfo_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlEventSetGetContextInfo_v1",
    "nvmlEventSetGetContextInfo_v1",
    None,
);

/// The C form of [`event_set_get_gpu_operational_event_context_legacy_xid_v1`](crate::nvml::event_set_get_gpu_operational_event_context_legacy_xid_v1()).
pub static nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1",
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1",
    None,
);

/// The C form of [`event_set_register_gpu_operational_events_v1`](crate::nvml::event_set_register_gpu_operational_events_v1()).
pub static nvmlEventSetRegisterGpuOperationalEvents_v1: Symbol<
    unsafe extern "C" fn(
        eventSet: nvmlEventSet_t,
        config: *const nvmlGpuOperationalEventConfig_v1_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlEventSetRegisterGpuOperationalEvents_v1",
    "nvmlEventSetRegisterGpuOperationalEvents_v1",
    None,
);

/// The C form of [`event_set_wait`](crate::nvml::event_set_wait()).
pub static nvmlEventSetWait: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        data: *mut nvmlEventData_t,
        timeoutms: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlEventSetWait", "nvmlEventSetWait_v2", None);

/// The C form of [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()).
pub static nvmlEventSetWait_v3: Symbol<
    unsafe extern "C" fn(
        set: nvmlEventSet_t,
        params: *mut nvmlEventSetWait_v3_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlEventSetWait_v3", "nvmlEventSetWait_v3", None);

/// The C form of [`get_excluded_device_count`](crate::nvml::get_excluded_device_count()).
pub static nvmlGetExcludedDeviceCount: Symbol<
    unsafe extern "C" fn(deviceCount: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGetExcludedDeviceCount",
    "nvmlGetExcludedDeviceCount",
    None,
);

/// The C form of [`get_excluded_device_info_by_index`](crate::nvml::get_excluded_device_info_by_index()).
pub static nvmlGetExcludedDeviceInfoByIndex: Symbol<
    unsafe extern "C" fn(
        index: c_uint,
        info: *mut nvmlExcludedDeviceInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGetExcludedDeviceInfoByIndex",
    "nvmlGetExcludedDeviceInfoByIndex",
    None,
);

/// The C form of [`get_vgpu_compatibility`](crate::nvml::get_vgpu_compatibility()).
pub static nvmlGetVgpuCompatibility: Symbol<
    unsafe extern "C" fn(
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        pgpuMetadata: *mut nvmlVgpuPgpuMetadata_t,
        compatibilityInfo: *mut nvmlVgpuPgpuCompatibility_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGetVgpuCompatibility", "nvmlGetVgpuCompatibility", None);

/// The C form of [`get_vgpu_driver_capabilities`](crate::nvml::get_vgpu_driver_capabilities()).
pub static nvmlGetVgpuDriverCapabilities: Symbol<
    unsafe extern "C" fn(
        capability: nvmlVgpuDriverCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGetVgpuDriverCapabilities",
    "nvmlGetVgpuDriverCapabilities",
    None,
);

/// The C form of [`get_vgpu_version`](crate::nvml::get_vgpu_version()).
pub static nvmlGetVgpuVersion: Symbol<
    unsafe extern "C" fn(
        supported: *mut nvmlVgpuVersion_t,
        current: *mut nvmlVgpuVersion_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGetVgpuVersion", "nvmlGetVgpuVersion", None);

/// The C form of [`gpm_metrics_get`](crate::nvml::gpm_metrics_get()).
pub static nvmlGpmMetricsGet: Symbol<
    unsafe extern "C" fn(metricsGet: *mut nvmlGpmMetricsGet_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpmMetricsGet", "nvmlGpmMetricsGet", None);

/// The C form of [`gpm_mig_sample_get`](crate::nvml::gpm_mig_sample_get()).
pub static nvmlGpmMigSampleGet: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpuInstanceId: c_uint,
        gpmSample: nvmlGpmSample_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpmMigSampleGet", "nvmlGpmMigSampleGet", None);

/// The C form of [`gpm_query_device_support`](crate::nvml::gpm_query_device_support()).
pub static nvmlGpmQueryDeviceSupport: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpmSupport: *mut nvmlGpmSupport_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpmQueryDeviceSupport",
    "nvmlGpmQueryDeviceSupport",
    None,
);

/// The C form of [`gpm_query_if_streaming_enabled`](crate::nvml::gpm_query_if_streaming_enabled()).
pub static nvmlGpmQueryIfStreamingEnabled: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, state: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpmQueryIfStreamingEnabled",
    "nvmlGpmQueryIfStreamingEnabled",
    None,
);

/// The C form of [`gpm_sample_alloc`](crate::nvml::gpm_sample_alloc()).
pub static nvmlGpmSampleAlloc: Symbol<
    unsafe extern "C" fn(gpmSample: *mut nvmlGpmSample_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpmSampleAlloc", "nvmlGpmSampleAlloc", None);

/// The C form of [`gpm_sample_free`](crate::nvml::gpm_sample_free()).
pub static nvmlGpmSampleFree: Symbol<
    unsafe extern "C" fn(gpmSample: nvmlGpmSample_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpmSampleFree", "nvmlGpmSampleFree", None);

/// The C form of [`gpm_sample_get`](crate::nvml::gpm_sample_get()).
pub static nvmlGpmSampleGet: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        gpmSample: nvmlGpmSample_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpmSampleGet", "nvmlGpmSampleGet", None);

/// The C form of [`gpm_set_streaming_enabled`](crate::nvml::gpm_set_streaming_enabled()).
pub static nvmlGpmSetStreamingEnabled: Symbol<
    unsafe extern "C" fn(device: nvmlDevice_t, state: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpmSetStreamingEnabled",
    "nvmlGpmSetStreamingEnabled",
    None,
);

/// The C form of [`gpu_instance_create_compute_instance`](crate::nvml::gpu_instance_create_compute_instance()).
pub static nvmlGpuInstanceCreateComputeInstance: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceCreateComputeInstance",
    "nvmlGpuInstanceCreateComputeInstance",
    None,
);

/// The C form of [`gpu_instance_create_compute_instance_with_placement`](crate::nvml::gpu_instance_create_compute_instance_with_placement()).
pub static nvmlGpuInstanceCreateComputeInstanceWithPlacement: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placement: *const nvmlComputeInstancePlacement_t,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceCreateComputeInstanceWithPlacement",
    "nvmlGpuInstanceCreateComputeInstanceWithPlacement",
    None,
);

/// The C form of [`gpu_instance_destroy`](crate::nvml::gpu_instance_destroy()).
pub static nvmlGpuInstanceDestroy: Symbol<
    unsafe extern "C" fn(gpuInstance: nvmlGpuInstance_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpuInstanceDestroy", "nvmlGpuInstanceDestroy", None);

/// The C form of [`gpu_instance_get_active_vgpus`](crate::nvml::gpu_instance_get_active_vgpus()).
pub static nvmlGpuInstanceGetActiveVgpus: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pVgpuInstanceInfo: *mut nvmlActiveVgpuInstanceInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetActiveVgpus",
    "nvmlGpuInstanceGetActiveVgpus",
    None,
);

/// The C form of [`gpu_instance_get_compute_instance_by_id`](crate::nvml::gpu_instance_get_compute_instance_by_id()).
pub static nvmlGpuInstanceGetComputeInstanceById: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        id: c_uint,
        computeInstance: *mut nvmlComputeInstance_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstanceById",
    "nvmlGpuInstanceGetComputeInstanceById",
    None,
);

/// The C form of [`gpu_instance_get_compute_instance_possible_placements`](crate::nvml::gpu_instance_get_compute_instance_possible_placements()).
pub static nvmlGpuInstanceGetComputeInstancePossiblePlacements: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        placements: *mut nvmlComputeInstancePlacement_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
    None,
);

/// The C form of [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
pub static nvmlGpuInstanceGetComputeInstanceProfileInfo: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstanceProfileInfo",
    "nvmlGpuInstanceGetComputeInstanceProfileInfo",
    None,
);

/// The C form of [`gpu_instance_get_compute_instance_profile_info_v`](crate::nvml::gpu_instance_get_compute_instance_profile_info_v()).
pub static nvmlGpuInstanceGetComputeInstanceProfileInfoV: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profile: c_uint,
        engProfile: c_uint,
        info: *mut nvmlComputeInstanceProfileInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
    "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
    None,
);

/// The C form of [`gpu_instance_get_compute_instance_remaining_capacity`](crate::nvml::gpu_instance_get_compute_instance_remaining_capacity()).
pub static nvmlGpuInstanceGetComputeInstanceRemainingCapacity: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstanceRemainingCapacity",
    "nvmlGpuInstanceGetComputeInstanceRemainingCapacity",
    None,
);

/// The C form of [`gpu_instance_get_compute_instances`](crate::nvml::gpu_instance_get_compute_instances()).
pub static nvmlGpuInstanceGetComputeInstances: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        profileId: c_uint,
        computeInstances: *mut nvmlComputeInstance_t,
        count: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetComputeInstances",
    "nvmlGpuInstanceGetComputeInstances",
    None,
);

/// The C form of [`gpu_instance_get_creatable_vgpus`](crate::nvml::gpu_instance_get_creatable_vgpus()).
pub static nvmlGpuInstanceGetCreatableVgpus: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pVgpus: *mut nvmlVgpuTypeIdInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetCreatableVgpus",
    "nvmlGpuInstanceGetCreatableVgpus",
    None,
);

/// The C form of [`gpu_instance_get_info`](crate::nvml::gpu_instance_get_info()).
pub static nvmlGpuInstanceGetInfo: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        info: *mut nvmlGpuInstanceInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlGpuInstanceGetInfo", "nvmlGpuInstanceGetInfo", None);

/// The C form of [`gpu_instance_get_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_get_vgpu_heterogeneous_mode()).
pub static nvmlGpuInstanceGetVgpuHeterogeneousMode: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *mut nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuHeterogeneousMode",
    "nvmlGpuInstanceGetVgpuHeterogeneousMode",
    None,
);

/// The C form of [`gpu_instance_get_vgpu_scheduler_log`](crate::nvml::gpu_instance_get_vgpu_scheduler_log()).
pub static nvmlGpuInstanceGetVgpuSchedulerLog: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuSchedulerLog",
    "nvmlGpuInstanceGetVgpuSchedulerLog",
    None,
);

/// The C form of [`gpu_instance_get_vgpu_scheduler_log_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_log_v2()).
pub static nvmlGpuInstanceGetVgpuSchedulerLog_v2: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerLogInfo: *mut nvmlVgpuSchedulerLogInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuSchedulerLog_v2",
    "nvmlGpuInstanceGetVgpuSchedulerLog_v2",
    None,
);

/// The C form of [`gpu_instance_get_vgpu_scheduler_state`](crate::nvml::gpu_instance_get_vgpu_scheduler_state()).
pub static nvmlGpuInstanceGetVgpuSchedulerState: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuSchedulerState",
    "nvmlGpuInstanceGetVgpuSchedulerState",
    None,
);

/// The C form of [`gpu_instance_get_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_state_v2()).
pub static nvmlGpuInstanceGetVgpuSchedulerState_v2: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerStateInfo: *mut nvmlVgpuSchedulerStateInfo_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuSchedulerState_v2",
    "nvmlGpuInstanceGetVgpuSchedulerState_v2",
    None,
);

/// The C form of [`gpu_instance_get_vgpu_type_creatable_placements`](crate::nvml::gpu_instance_get_vgpu_type_creatable_placements()).
pub static nvmlGpuInstanceGetVgpuTypeCreatablePlacements: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pCreatablePlacementInfo: *mut nvmlVgpuCreatablePlacementInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceGetVgpuTypeCreatablePlacements",
    "nvmlGpuInstanceGetVgpuTypeCreatablePlacements",
    None,
);

/// The C form of [`gpu_instance_set_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_set_vgpu_heterogeneous_mode()).
pub static nvmlGpuInstanceSetVgpuHeterogeneousMode: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pHeterogeneousMode: *const nvmlVgpuHeterogeneousMode_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceSetVgpuHeterogeneousMode",
    "nvmlGpuInstanceSetVgpuHeterogeneousMode",
    None,
);

/// The C form of [`gpu_instance_set_vgpu_scheduler_state`](crate::nvml::gpu_instance_set_vgpu_scheduler_state()).
pub static nvmlGpuInstanceSetVgpuSchedulerState: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pScheduler: *mut nvmlVgpuSchedulerState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceSetVgpuSchedulerState",
    "nvmlGpuInstanceSetVgpuSchedulerState",
    None,
);

/// The C form of [`gpu_instance_set_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_set_vgpu_scheduler_state_v2()).
pub static nvmlGpuInstanceSetVgpuSchedulerState_v2: Symbol<
    unsafe extern "C" fn(
        gpuInstance: nvmlGpuInstance_t,
        pSchedulerState: *mut nvmlVgpuSchedulerState_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlGpuInstanceSetVgpuSchedulerState_v2",
    "nvmlGpuInstanceSetVgpuSchedulerState_v2",
    None,
);

/// The C form of [`init`](crate::nvml::init()).
pub static nvmlInit: Symbol<unsafe extern "C" fn() -> nvmlReturn_t> = Symbol::new(
    &LIBRARY,
    "nvmlInit",
    "nvmlInit_v2",
    None,
);

/// The C form of [`init_with_flags`](crate::nvml::init_with_flags()).
pub static nvmlInitWithFlags: Symbol<
    unsafe extern "C" fn(flags: c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlInitWithFlags", "nvmlInitWithFlags", None);

/// The C form of [`set_vgpu_version`](crate::nvml::set_vgpu_version()).
pub static nvmlSetVgpuVersion: Symbol<
    unsafe extern "C" fn(vgpuVersion: *mut nvmlVgpuVersion_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSetVgpuVersion", "nvmlSetVgpuVersion", None);

/// The C form of [`shutdown`](crate::nvml::shutdown()).
pub static nvmlShutdown: Symbol<unsafe extern "C" fn() -> nvmlReturn_t> = Symbol::new(
    &LIBRARY,
    "nvmlShutdown",
    "nvmlShutdown",
    None,
);

/// The C form of [`system_event_set_create`](crate::nvml::system_event_set_create()).
pub static nvmlSystemEventSetCreate: Symbol<
    unsafe extern "C" fn(request: *mut nvmlSystemEventSetCreateRequest_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemEventSetCreate", "nvmlSystemEventSetCreate", None);

/// The C form of [`system_event_set_free`](crate::nvml::system_event_set_free()).
pub static nvmlSystemEventSetFree: Symbol<
    unsafe extern "C" fn(request: *mut nvmlSystemEventSetFreeRequest_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemEventSetFree", "nvmlSystemEventSetFree", None);

/// The C form of [`system_event_set_wait`](crate::nvml::system_event_set_wait()).
pub static nvmlSystemEventSetWait: Symbol<
    unsafe extern "C" fn(request: *mut nvmlSystemEventSetWaitRequest_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemEventSetWait", "nvmlSystemEventSetWait", None);

/// The C form of [`system_get_cper_v1`](crate::nvml::system_get_cper_v1()).
pub static nvmlSystemGetCPER_v1: Symbol<
    unsafe extern "C" fn(cper: *mut nvmlGetCPER_v1_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemGetCPER_v1", "nvmlSystemGetCPER_v1", None);

/// The C form of [`system_get_conf_compute_capabilities`](crate::nvml::system_get_conf_compute_capabilities()).
pub static nvmlSystemGetConfComputeCapabilities: Symbol<
    unsafe extern "C" fn(capabilities: *mut nvmlConfComputeSystemCaps_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeCapabilities",
    "nvmlSystemGetConfComputeCapabilities",
    None,
);

/// The C form of [`system_get_conf_compute_gpus_ready_state`](crate::nvml::system_get_conf_compute_gpus_ready_state()).
pub static nvmlSystemGetConfComputeGpusReadyState: Symbol<
    unsafe extern "C" fn(isAcceptingWork: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeGpusReadyState",
    "nvmlSystemGetConfComputeGpusReadyState",
    None,
);

/// The C form of [`system_get_conf_compute_key_rotation_threshold_info`](crate::nvml::system_get_conf_compute_key_rotation_threshold_info()).
pub static nvmlSystemGetConfComputeKeyRotationThresholdInfo: Symbol<
    unsafe extern "C" fn(
        pKeyRotationThrInfo: *mut nvmlConfComputeGetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeKeyRotationThresholdInfo",
    "nvmlSystemGetConfComputeKeyRotationThresholdInfo",
    None,
);

/// The C form of [`system_get_conf_compute_settings`](crate::nvml::system_get_conf_compute_settings()).
pub static nvmlSystemGetConfComputeSettings: Symbol<
    unsafe extern "C" fn(settings: *mut nvmlSystemConfComputeSettings_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeSettings",
    "nvmlSystemGetConfComputeSettings",
    None,
);

/// The C form of [`system_get_conf_compute_settings_v2`](crate::nvml::system_get_conf_compute_settings_v2()).
pub static nvmlSystemGetConfComputeSettings_v2: Symbol<
    unsafe extern "C" fn(
        settings: *mut nvmlSystemConfComputeSettings_v2_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeSettings_v2",
    "nvmlSystemGetConfComputeSettings_v2",
    None,
);

/// The C form of [`system_get_conf_compute_state`](crate::nvml::system_get_conf_compute_state()).
pub static nvmlSystemGetConfComputeState: Symbol<
    unsafe extern "C" fn(state: *mut nvmlConfComputeSystemState_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetConfComputeState",
    "nvmlSystemGetConfComputeState",
    None,
);

/// The C form of [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()).
pub static nvmlSystemGetCudaDriverVersion: Symbol<
    unsafe extern "C" fn(cudaDriverVersion: *mut c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetCudaDriverVersion",
    "nvmlSystemGetCudaDriverVersion",
    None,
);

/// The C form of [`system_get_cuda_driver_version_v2`](crate::nvml::system_get_cuda_driver_version_v2()).
pub static nvmlSystemGetCudaDriverVersion_v2: Symbol<
    unsafe extern "C" fn(cudaDriverVersion: *mut c_int) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetCudaDriverVersion_v2",
    "nvmlSystemGetCudaDriverVersion_v2",
    None,
);

/// The C form of [`system_get_driver_branch`](crate::nvml::system_get_driver_branch()).
pub static nvmlSystemGetDriverBranch: Symbol<
    unsafe extern "C" fn(
        branchInfo: *mut nvmlSystemDriverBranchInfo_t,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetDriverBranch",
    "nvmlSystemGetDriverBranch",
    None,
);

/// The C form of [`system_get_driver_version`](crate::nvml::system_get_driver_version()).
pub static nvmlSystemGetDriverVersion: Symbol<
    unsafe extern "C" fn(version: *mut c_char, length: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetDriverVersion",
    "nvmlSystemGetDriverVersion",
    None,
);

/// The C form of [`system_get_hic_version`](crate::nvml::system_get_hic_version()).
pub static nvmlSystemGetHicVersion: Symbol<
    unsafe extern "C" fn(
        hwbcCount: *mut c_uint,
        hwbcEntries: *mut nvmlHwbcEntry_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemGetHicVersion", "nvmlSystemGetHicVersion", None);

/// The C form of [`system_get_nvml_version`](crate::nvml::system_get_nvml_version()).
pub static nvmlSystemGetNVMLVersion: Symbol<
    unsafe extern "C" fn(version: *mut c_char, length: c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemGetNVMLVersion", "nvmlSystemGetNVMLVersion", None);

/// The C form of [`system_get_nvlink_bw_mode`](crate::nvml::system_get_nvlink_bw_mode()).
pub static nvmlSystemGetNvlinkBwMode: Symbol<
    unsafe extern "C" fn(nvlinkBwMode: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetNvlinkBwMode",
    "nvmlSystemGetNvlinkBwMode",
    None,
);

/// The C form of [`system_get_process_name`](crate::nvml::system_get_process_name()).
pub static nvmlSystemGetProcessName: Symbol<
    unsafe extern "C" fn(pid: c_uint, name: *mut c_char, length: c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemGetProcessName", "nvmlSystemGetProcessName", None);

/// The C form of [`system_get_topology_gpu_set`](crate::nvml::system_get_topology_gpu_set()).
pub static nvmlSystemGetTopologyGpuSet: Symbol<
    unsafe extern "C" fn(
        cpuNumber: c_uint,
        count: *mut c_uint,
        deviceArray: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemGetTopologyGpuSet",
    "nvmlSystemGetTopologyGpuSet",
    None,
);

/// The C form of [`system_register_events`](crate::nvml::system_register_events()).
pub static nvmlSystemRegisterEvents: Symbol<
    unsafe extern "C" fn(request: *mut nvmlSystemRegisterEventRequest_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlSystemRegisterEvents", "nvmlSystemRegisterEvents", None);

/// The C form of [`system_set_conf_compute_gpus_ready_state`](crate::nvml::system_set_conf_compute_gpus_ready_state()).
pub static nvmlSystemSetConfComputeGpusReadyState: Symbol<
    unsafe extern "C" fn(isAcceptingWork: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemSetConfComputeGpusReadyState",
    "nvmlSystemSetConfComputeGpusReadyState",
    None,
);

/// The C form of [`system_set_conf_compute_key_rotation_threshold_info`](crate::nvml::system_set_conf_compute_key_rotation_threshold_info()).
pub static nvmlSystemSetConfComputeKeyRotationThresholdInfo: Symbol<
    unsafe extern "C" fn(
        pKeyRotationThrInfo: *mut nvmlConfComputeSetKeyRotationThresholdInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemSetConfComputeKeyRotationThresholdInfo",
    "nvmlSystemSetConfComputeKeyRotationThresholdInfo",
    None,
);

/// The C form of [`system_set_nvlink_bw_mode`](crate::nvml::system_set_nvlink_bw_mode()).
pub static nvmlSystemSetNvlinkBwMode: Symbol<
    unsafe extern "C" fn(nvlinkBwMode: c_uint) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlSystemSetNvlinkBwMode",
    "nvmlSystemSetNvlinkBwMode",
    None,
);

/// The C form of [`unit_get_count`](crate::nvml::unit_get_count()).
pub static nvmlUnitGetCount: Symbol<
    unsafe extern "C" fn(unitCount: *mut c_uint) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetCount", "nvmlUnitGetCount", None);

/// The C form of [`unit_get_devices`](crate::nvml::unit_get_devices()).
pub static nvmlUnitGetDevices: Symbol<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        deviceCount: *mut c_uint,
        devices: *mut nvmlDevice_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetDevices", "nvmlUnitGetDevices", None);

/// The C form of [`unit_get_fan_speed_info`](crate::nvml::unit_get_fan_speed_info()).
pub static nvmlUnitGetFanSpeedInfo: Symbol<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        fanSpeeds: *mut nvmlUnitFanSpeeds_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetFanSpeedInfo", "nvmlUnitGetFanSpeedInfo", None);

/// The C form of [`unit_get_handle_by_index`](crate::nvml::unit_get_handle_by_index()).
pub static nvmlUnitGetHandleByIndex: Symbol<
    unsafe extern "C" fn(index: c_uint, unit: *mut nvmlUnit_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetHandleByIndex", "nvmlUnitGetHandleByIndex", None);

/// The C form of [`unit_get_led_state`](crate::nvml::unit_get_led_state()).
pub static nvmlUnitGetLedState: Symbol<
    unsafe extern "C" fn(unit: nvmlUnit_t, state: *mut nvmlLedState_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetLedState", "nvmlUnitGetLedState", None);

/// The C form of [`unit_get_psu_info`](crate::nvml::unit_get_psu_info()).
pub static nvmlUnitGetPsuInfo: Symbol<
    unsafe extern "C" fn(unit: nvmlUnit_t, psu: *mut nvmlPSUInfo_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetPsuInfo", "nvmlUnitGetPsuInfo", None);

/// The C form of [`unit_get_temperature`](crate::nvml::unit_get_temperature()).
pub static nvmlUnitGetTemperature: Symbol<
    unsafe extern "C" fn(
        unit: nvmlUnit_t,
        type_: c_uint,
        temp: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetTemperature", "nvmlUnitGetTemperature", None);

/// The C form of [`unit_get_unit_info`](crate::nvml::unit_get_unit_info()).
pub static nvmlUnitGetUnitInfo: Symbol<
    unsafe extern "C" fn(unit: nvmlUnit_t, info: *mut nvmlUnitInfo_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitGetUnitInfo", "nvmlUnitGetUnitInfo", None);

/// The C form of [`unit_set_led_state`](crate::nvml::unit_set_led_state()).
pub static nvmlUnitSetLedState: Symbol<
    unsafe extern "C" fn(unit: nvmlUnit_t, color: nvmlLedColor_t) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlUnitSetLedState", "nvmlUnitSetLedState", None);

/// The C form of [`vgpu_instance_clear_accounting_pids`](crate::nvml::vgpu_instance_clear_accounting_pids()).
pub static nvmlVgpuInstanceClearAccountingPids: Symbol<
    unsafe extern "C" fn(vgpuInstance: nvmlVgpuInstance_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceClearAccountingPids",
    "nvmlVgpuInstanceClearAccountingPids",
    None,
);

/// The C form of [`vgpu_instance_get_accounting_mode`](crate::nvml::vgpu_instance_get_accounting_mode()).
pub static nvmlVgpuInstanceGetAccountingMode: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        mode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetAccountingMode",
    "nvmlVgpuInstanceGetAccountingMode",
    None,
);

/// The C form of [`vgpu_instance_get_accounting_pids`](crate::nvml::vgpu_instance_get_accounting_pids()).
pub static nvmlVgpuInstanceGetAccountingPids: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        count: *mut c_uint,
        pids: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetAccountingPids",
    "nvmlVgpuInstanceGetAccountingPids",
    None,
);

/// The C form of [`vgpu_instance_get_accounting_stats`](crate::nvml::vgpu_instance_get_accounting_stats()).
pub static nvmlVgpuInstanceGetAccountingStats: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pid: c_uint,
        stats: *mut nvmlAccountingStats_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetAccountingStats",
    "nvmlVgpuInstanceGetAccountingStats",
    None,
);

/// The C form of [`vgpu_instance_get_ecc_mode`](crate::nvml::vgpu_instance_get_ecc_mode()).
pub static nvmlVgpuInstanceGetEccMode: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        eccMode: *mut nvmlEnableState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetEccMode",
    "nvmlVgpuInstanceGetEccMode",
    None,
);

/// The C form of [`vgpu_instance_get_encoder_capacity`](crate::nvml::vgpu_instance_get_encoder_capacity()).
pub static nvmlVgpuInstanceGetEncoderCapacity: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetEncoderCapacity",
    "nvmlVgpuInstanceGetEncoderCapacity",
    None,
);

/// The C form of [`vgpu_instance_get_encoder_sessions`](crate::nvml::vgpu_instance_get_encoder_sessions()).
pub static nvmlVgpuInstanceGetEncoderSessions: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlEncoderSessionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetEncoderSessions",
    "nvmlVgpuInstanceGetEncoderSessions",
    None,
);

/// The C form of [`vgpu_instance_get_encoder_stats`](crate::nvml::vgpu_instance_get_encoder_stats()).
pub static nvmlVgpuInstanceGetEncoderStats: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        averageFps: *mut c_uint,
        averageLatency: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetEncoderStats",
    "nvmlVgpuInstanceGetEncoderStats",
    None,
);

/// The C form of [`vgpu_instance_get_fbc_sessions`](crate::nvml::vgpu_instance_get_fbc_sessions()).
pub static nvmlVgpuInstanceGetFBCSessions: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        sessionCount: *mut c_uint,
        sessionInfo: *mut nvmlFBCSessionInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetFBCSessions",
    "nvmlVgpuInstanceGetFBCSessions",
    None,
);

/// The C form of [`vgpu_instance_get_fbc_stats`](crate::nvml::vgpu_instance_get_fbc_stats()).
pub static nvmlVgpuInstanceGetFBCStats: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        fbcStats: *mut nvmlFBCStats_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetFBCStats",
    "nvmlVgpuInstanceGetFBCStats",
    None,
);

/// The C form of [`vgpu_instance_get_fb_usage`](crate::nvml::vgpu_instance_get_fb_usage()).
pub static nvmlVgpuInstanceGetFbUsage: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        fbUsage: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetFbUsage",
    "nvmlVgpuInstanceGetFbUsage",
    None,
);

/// The C form of [`vgpu_instance_get_frame_rate_limit`](crate::nvml::vgpu_instance_get_frame_rate_limit()).
pub static nvmlVgpuInstanceGetFrameRateLimit: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetFrameRateLimit",
    "nvmlVgpuInstanceGetFrameRateLimit",
    None,
);

/// The C form of [`vgpu_instance_get_gpu_instance_id`](crate::nvml::vgpu_instance_get_gpu_instance_id()).
pub static nvmlVgpuInstanceGetGpuInstanceId: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        gpuInstanceId: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetGpuInstanceId",
    "nvmlVgpuInstanceGetGpuInstanceId",
    None,
);

/// The C form of [`vgpu_instance_get_gpu_pci_id`](crate::nvml::vgpu_instance_get_gpu_pci_id()).
pub static nvmlVgpuInstanceGetGpuPciId: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuPciId: *mut c_char,
        length: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetGpuPciId",
    "nvmlVgpuInstanceGetGpuPciId",
    None,
);

/// The C form of [`vgpu_instance_get_license_info`](crate::nvml::vgpu_instance_get_license_info()).
pub static nvmlVgpuInstanceGetLicenseInfo: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        licenseInfo: *mut nvmlVgpuLicenseInfo_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetLicenseInfo",
    "nvmlVgpuInstanceGetLicenseInfo_v2",
    None,
);

/// The C form of [`vgpu_instance_get_license_status`](crate::nvml::vgpu_instance_get_license_status()).
pub static nvmlVgpuInstanceGetLicenseStatus: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        licensed: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetLicenseStatus",
    "nvmlVgpuInstanceGetLicenseStatus",
    None,
);

/// The C form of [`vgpu_instance_get_mdev_uuid`](crate::nvml::vgpu_instance_get_mdev_uuid()).
pub static nvmlVgpuInstanceGetMdevUUID: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        mdevUuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetMdevUUID",
    "nvmlVgpuInstanceGetMdevUUID",
    None,
);

/// The C form of [`vgpu_instance_get_metadata`](crate::nvml::vgpu_instance_get_metadata()).
pub static nvmlVgpuInstanceGetMetadata: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuMetadata: *mut nvmlVgpuMetadata_t,
        bufferSize: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetMetadata",
    "nvmlVgpuInstanceGetMetadata",
    None,
);

/// The C form of [`vgpu_instance_get_placement_id`](crate::nvml::vgpu_instance_get_placement_id()).
pub static nvmlVgpuInstanceGetPlacementId: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pPlacement: *mut nvmlVgpuPlacementId_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetPlacementId",
    "nvmlVgpuInstanceGetPlacementId",
    None,
);

/// The C form of [`vgpu_instance_get_runtime_state_size`](crate::nvml::vgpu_instance_get_runtime_state_size()).
pub static nvmlVgpuInstanceGetRuntimeStateSize: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        pState: *mut nvmlVgpuRuntimeState_t,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetRuntimeStateSize",
    "nvmlVgpuInstanceGetRuntimeStateSize",
    None,
);

/// The C form of [`vgpu_instance_get_type`](crate::nvml::vgpu_instance_get_type()).
pub static nvmlVgpuInstanceGetType: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vgpuTypeId: *mut nvmlVgpuTypeId_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuInstanceGetType", "nvmlVgpuInstanceGetType", None);

/// The C form of [`vgpu_instance_get_uuid`](crate::nvml::vgpu_instance_get_uuid()).
pub static nvmlVgpuInstanceGetUUID: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        uuid: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuInstanceGetUUID", "nvmlVgpuInstanceGetUUID", None);

/// The C form of [`vgpu_instance_get_vm_driver_version`](crate::nvml::vgpu_instance_get_vm_driver_version()).
pub static nvmlVgpuInstanceGetVmDriverVersion: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        version: *mut c_char,
        length: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceGetVmDriverVersion",
    "nvmlVgpuInstanceGetVmDriverVersion",
    None,
);

/// The C form of [`vgpu_instance_get_vm_id`](crate::nvml::vgpu_instance_get_vm_id()).
pub static nvmlVgpuInstanceGetVmID: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        vmId: *mut c_char,
        size: c_uint,
        vmIdType: *mut nvmlVgpuVmIdType_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuInstanceGetVmID", "nvmlVgpuInstanceGetVmID", None);

/// The C form of [`vgpu_instance_set_encoder_capacity`](crate::nvml::vgpu_instance_set_encoder_capacity()).
pub static nvmlVgpuInstanceSetEncoderCapacity: Symbol<
    unsafe extern "C" fn(
        vgpuInstance: nvmlVgpuInstance_t,
        encoderCapacity: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuInstanceSetEncoderCapacity",
    "nvmlVgpuInstanceSetEncoderCapacity",
    None,
);

/// The C form of [`vgpu_type_get_bar1_info`](crate::nvml::vgpu_type_get_bar1_info()).
pub static nvmlVgpuTypeGetBAR1Info: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        bar1Info: *mut nvmlVgpuTypeBar1Info_t,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuTypeGetBAR1Info", "nvmlVgpuTypeGetBAR1Info", None);

/// The C form of [`vgpu_type_get_capabilities`](crate::nvml::vgpu_type_get_capabilities()).
pub static nvmlVgpuTypeGetCapabilities: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        capability: nvmlVgpuCapability_t,
        capResult: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetCapabilities",
    "nvmlVgpuTypeGetCapabilities",
    None,
);

/// The C form of [`vgpu_type_get_class`](crate::nvml::vgpu_type_get_class()).
pub static nvmlVgpuTypeGetClass: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeClass: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuTypeGetClass", "nvmlVgpuTypeGetClass", None);

/// The C form of [`vgpu_type_get_device_id`](crate::nvml::vgpu_type_get_device_id()).
pub static nvmlVgpuTypeGetDeviceID: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        deviceID: *mut c_ulonglong,
        subsystemID: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuTypeGetDeviceID", "nvmlVgpuTypeGetDeviceID", None);

/// The C form of [`vgpu_type_get_fb_reservation`](crate::nvml::vgpu_type_get_fb_reservation()).
pub static nvmlVgpuTypeGetFbReservation: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbReservation: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetFbReservation",
    "nvmlVgpuTypeGetFbReservation",
    None,
);

/// The C form of [`vgpu_type_get_frame_rate_limit`](crate::nvml::vgpu_type_get_frame_rate_limit()).
pub static nvmlVgpuTypeGetFrameRateLimit: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        frameRateLimit: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetFrameRateLimit",
    "nvmlVgpuTypeGetFrameRateLimit",
    None,
);

/// The C form of [`vgpu_type_get_framebuffer_size`](crate::nvml::vgpu_type_get_framebuffer_size()).
pub static nvmlVgpuTypeGetFramebufferSize: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        fbSize: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetFramebufferSize",
    "nvmlVgpuTypeGetFramebufferSize",
    None,
);

/// The C form of [`vgpu_type_get_gpu_instance_profile_id`](crate::nvml::vgpu_type_get_gpu_instance_profile_id()).
pub static nvmlVgpuTypeGetGpuInstanceProfileId: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gpuInstanceProfileId: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetGpuInstanceProfileId",
    "nvmlVgpuTypeGetGpuInstanceProfileId",
    None,
);

/// The C form of [`vgpu_type_get_gsp_heap_size`](crate::nvml::vgpu_type_get_gsp_heap_size()).
pub static nvmlVgpuTypeGetGspHeapSize: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        gspHeapSize: *mut c_ulonglong,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetGspHeapSize",
    "nvmlVgpuTypeGetGspHeapSize",
    None,
);

/// The C form of [`vgpu_type_get_license`](crate::nvml::vgpu_type_get_license()).
pub static nvmlVgpuTypeGetLicense: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeLicenseString: *mut c_char,
        size: c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuTypeGetLicense", "nvmlVgpuTypeGetLicense", None);

/// The C form of [`vgpu_type_get_max_instances`](crate::nvml::vgpu_type_get_max_instances()).
pub static nvmlVgpuTypeGetMaxInstances: Symbol<
    unsafe extern "C" fn(
        device: nvmlDevice_t,
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCount: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetMaxInstances",
    "nvmlVgpuTypeGetMaxInstances",
    None,
);

/// The C form of [`vgpu_type_get_max_instances_per_gpu_instance`](crate::nvml::vgpu_type_get_max_instances_per_gpu_instance()).
pub static nvmlVgpuTypeGetMaxInstancesPerGpuInstance: Symbol<
    unsafe extern "C" fn(pMaxInstance: *mut nvmlVgpuTypeMaxInstance_t) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetMaxInstancesPerGpuInstance",
    "nvmlVgpuTypeGetMaxInstancesPerGpuInstance",
    None,
);

/// The C form of [`vgpu_type_get_max_instances_per_vm`](crate::nvml::vgpu_type_get_max_instances_per_vm()).
pub static nvmlVgpuTypeGetMaxInstancesPerVm: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuInstanceCountPerVm: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetMaxInstancesPerVm",
    "nvmlVgpuTypeGetMaxInstancesPerVm",
    None,
);

/// The C form of [`vgpu_type_get_name`](crate::nvml::vgpu_type_get_name()).
pub static nvmlVgpuTypeGetName: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        vgpuTypeName: *mut c_char,
        size: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(&LIBRARY, "nvmlVgpuTypeGetName", "nvmlVgpuTypeGetName", None);

/// The C form of [`vgpu_type_get_num_display_heads`](crate::nvml::vgpu_type_get_num_display_heads()).
pub static nvmlVgpuTypeGetNumDisplayHeads: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        numDisplayHeads: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetNumDisplayHeads",
    "nvmlVgpuTypeGetNumDisplayHeads",
    None,
);

/// The C form of [`vgpu_type_get_resolution`](crate::nvml::vgpu_type_get_resolution()).
pub static nvmlVgpuTypeGetResolution: Symbol<
    unsafe extern "C" fn(
        vgpuTypeId: nvmlVgpuTypeId_t,
        displayIndex: c_uint,
        xdim: *mut c_uint,
        ydim: *mut c_uint,
    ) -> nvmlReturn_t,
> = Symbol::new(
    &LIBRARY,
    "nvmlVgpuTypeGetResolution",
    "nvmlVgpuTypeGetResolution",
    None,
);
