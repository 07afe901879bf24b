// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

/// Accounting Statistics
///
/// # Functions
///
/// - [`device_clear_accounting_pids`](crate::nvml::device_clear_accounting_pids())
/// - [`device_get_accounting_buffer_size`](crate::nvml::device_get_accounting_buffer_size())
/// - [`device_get_accounting_mode`](crate::nvml::device_get_accounting_mode())
/// - [`device_get_accounting_pids`](crate::nvml::device_get_accounting_pids())
/// - [`device_get_accounting_stats`](crate::nvml::device_get_accounting_stats())
/// - [`device_get_accounting_stats_v2`](crate::nvml::device_get_accounting_stats_v2())
/// - [`device_set_accounting_mode`](crate::nvml::device_set_accounting_mode())
///
/// # Types
///
/// - [`AccountingStats`](type@super::AccountingStats)
/// - [`AccountingStatsV2`](type@super::AccountingStatsV2)
pub mod accounting_statistics {}

/// Confidential Computing definitions
///
/// # Types
///
/// - [`ConfComputeGetKeyRotationThresholdInfo`](type@super::ConfComputeGetKeyRotationThresholdInfo)
/// - [`ConfComputeGetKeyRotationThresholdInfoV1`](type@super::ConfComputeGetKeyRotationThresholdInfoV1)
/// - [`ConfComputeGpuAttestationReport`](type@super::ConfComputeGpuAttestationReport)
/// - [`ConfComputeGpuCertificate`](type@super::ConfComputeGpuCertificate)
/// - [`ConfComputeMemSizeInfo`](type@super::ConfComputeMemSizeInfo)
/// - [`ConfComputeSetKeyRotationThresholdInfo`](type@super::ConfComputeSetKeyRotationThresholdInfo)
/// - [`ConfComputeSetKeyRotationThresholdInfoV1`](type@super::ConfComputeSetKeyRotationThresholdInfoV1)
/// - [`ConfComputeSystemCaps`](type@super::ConfComputeSystemCaps)
/// - [`ConfComputeSystemState`](type@super::ConfComputeSystemState)
/// - [`SystemConfComputeSettings`](type@super::SystemConfComputeSettings)
/// - [`SystemConfComputeSettingsV1`](type@super::SystemConfComputeSettingsV1)
/// - [`SystemConfComputeSettingsV2`](type@super::SystemConfComputeSettingsV2)
pub mod confidential_computing_definitions {}

/// Constants
pub mod constants {}

/// CPER (Common Platform Error Record)
///
/// # Types
///
/// - [`CperCursorHandle`](type@super::CperCursorHandle)
/// - [`CperCursorV1`](type@super::CperCursorV1)
/// - [`CperType`](type@super::CperType)
/// - [`GetCperV1`](type@super::GetCperV1)
pub mod cper_common_platform_error_record {}

/// CPU and Memory Affinity
///
/// # Functions
///
/// - [`device_clear_cpu_affinity`](crate::nvml::device_clear_cpu_affinity())
/// - [`device_get_addressing_mode`](crate::nvml::device_get_addressing_mode())
/// - [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity())
/// - [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope())
/// - [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity())
/// - [`device_get_numa_node_id`](crate::nvml::device_get_numa_node_id())
/// - [`device_get_repair_status`](crate::nvml::device_get_repair_status())
/// - [`device_get_unrepairable_memory_flag_v1`](crate::nvml::device_get_unrepairable_memory_flag_v1())
/// - [`device_set_cpu_affinity`](crate::nvml::device_set_cpu_affinity())
///
/// # Types
///
/// - [`AffinityScope`](type@super::AffinityScope)
pub mod cpu_and_memory_affinity {}

/// Device Commands
///
/// # Functions
///
/// - [`device_clear_ecc_error_counts`](crate::nvml::device_clear_ecc_error_counts())
/// - [`device_reset_applications_clocks`](crate::nvml::device_reset_applications_clocks())
/// - [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks())
/// - [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks())
/// - [`device_set_api_restriction`](crate::nvml::device_set_api_restriction())
/// - [`device_set_applications_clocks`](crate::nvml::device_set_applications_clocks())
/// - [`device_set_auto_boosted_clocks_enabled`](crate::nvml::device_set_auto_boosted_clocks_enabled())
/// - [`device_set_compute_mode`](crate::nvml::device_set_compute_mode())
/// - [`device_set_default_auto_boosted_clocks_enabled`](crate::nvml::device_set_default_auto_boosted_clocks_enabled())
/// - [`device_set_default_fan_speed_v2`](crate::nvml::device_set_default_fan_speed_v2())
/// - [`device_set_driver_model`](crate::nvml::device_set_driver_model())
/// - [`device_set_ecc_mode`](crate::nvml::device_set_ecc_mode())
/// - [`device_set_fan_control_policy`](crate::nvml::device_set_fan_control_policy())
/// - [`device_set_fan_speed_v2`](crate::nvml::device_set_fan_speed_v2())
/// - [`device_set_gpc_clk_vf_offset`](crate::nvml::device_set_gpc_clk_vf_offset())
/// - [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks())
/// - [`device_set_gpu_operation_mode`](crate::nvml::device_set_gpu_operation_mode())
/// - [`device_set_mem_clk_vf_offset`](crate::nvml::device_set_mem_clk_vf_offset())
/// - [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks())
/// - [`device_set_persistence_mode`](crate::nvml::device_set_persistence_mode())
/// - [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit())
/// - [`device_set_rusd_settings_v1`](crate::nvml::device_set_rusd_settings_v1())
/// - [`device_set_temperature_threshold`](crate::nvml::device_set_temperature_threshold())
///
/// # Types
///
/// - [`ClockLimitId`](type@super::ClockLimitId)
pub mod device_commands {}

/// Device Enums
///
/// # Types
///
/// - [`AdaptiveTgpModeInfoV1`](type@super::AdaptiveTgpModeInfoV1)
/// - [`BrandType`](type@super::BrandType)
/// - [`BusType`](type@super::BusType)
/// - [`ClkMonFaultInfo`](type@super::ClkMonFaultInfo)
/// - [`ClkMonStatus`](type@super::ClkMonStatus)
/// - [`ClockId`](type@super::ClockId)
/// - [`ClockOffset`](type@super::ClockOffset)
/// - [`ClockOffsetV1`](type@super::ClockOffsetV1)
/// - [`ClockType`](type@super::ClockType)
/// - [`ComputeMode`](type@super::ComputeMode)
/// - [`DeviceArchitecture`](type@super::DeviceArchitecture)
/// - [`DeviceCurrentClockFreqs`](type@super::DeviceCurrentClockFreqs)
/// - [`DeviceCurrentClockFreqsV1`](type@super::DeviceCurrentClockFreqsV1)
/// - [`DevicePerfModes`](type@super::DevicePerfModes)
/// - [`DevicePerfModesV1`](type@super::DevicePerfModesV1)
/// - [`DevicePowerMizerModesV1`](type@super::DevicePowerMizerModesV1)
/// - [`DramEncryptionInfo`](type@super::DramEncryptionInfo)
/// - [`DramEncryptionInfoV1`](type@super::DramEncryptionInfoV1)
/// - [`DriverModel`](type@super::DriverModel)
/// - [`DriverModelFlags`](type@super::DriverModelFlags)
/// - [`EccBitType`](type@super::EccBitType)
/// - [`EccCounterType`](type@super::EccCounterType)
/// - [`EccSramErrorStatus`](type@super::EccSramErrorStatus)
/// - [`EccSramErrorStatusV1`](type@super::EccSramErrorStatusV1)
/// - [`EccSramUniqueUncorrectedErrorCounts`](type@super::EccSramUniqueUncorrectedErrorCounts)
/// - [`EccSramUniqueUncorrectedErrorCountsV1`](type@super::EccSramUniqueUncorrectedErrorCountsV1)
/// - [`EccSramUniqueUncorrectedErrorEntryV1`](type@super::EccSramUniqueUncorrectedErrorEntryV1)
/// - [`EnableState`](type@super::EnableState)
/// - [`FanControlPolicy`](type@super::FanControlPolicy)
/// - [`FanSpeedInfo`](type@super::FanSpeedInfo)
/// - [`FanSpeedInfoV1`](type@super::FanSpeedInfoV1)
/// - [`GpuDynamicPstatesInfo`](type@super::GpuDynamicPstatesInfo)
/// - [`GpuOperationMode`](type@super::GpuOperationMode)
/// - [`GpuUtilizationDomainId`](type@super::GpuUtilizationDomainId)
/// - [`HostnameV1`](type@super::HostnameV1)
/// - [`InforomObject`](type@super::InforomObject)
/// - [`MarginTemperature`](type@super::MarginTemperature)
/// - [`MarginTemperatureV1`](type@super::MarginTemperatureV1)
/// - [`MemoryErrorType`](type@super::MemoryErrorType)
/// - [`MemoryLocation`](type@super::MemoryLocation)
/// - [`PageRetirementCause`](type@super::PageRetirementCause)
/// - [`PlatformInfo`](type@super::PlatformInfo)
/// - [`PlatformInfoV1`](type@super::PlatformInfoV1)
/// - [`PlatformInfoV2`](type@super::PlatformInfoV2)
/// - [`PowerScopeType`](type@super::PowerScopeType)
/// - [`PowerSource`](type@super::PowerSource)
/// - [`PowerValueV2`](type@super::PowerValueV2)
/// - [`ProcessUtilizationInfoV1`](type@super::ProcessUtilizationInfoV1)
/// - [`ProcessUtilizationSample`](type@super::ProcessUtilizationSample)
/// - [`ProcessesUtilizationInfo`](type@super::ProcessesUtilizationInfo)
/// - [`ProcessesUtilizationInfoV1`](type@super::ProcessesUtilizationInfoV1)
/// - [`Pstate`](type@super::Pstate)
/// - [`RemappedRowsInfoV2`](type@super::RemappedRowsInfoV2)
/// - [`RestrictedApi`](type@super::RestrictedApi)
/// - [`RusdSettingsV1`](type@super::RusdSettingsV1)
/// - [`TemperatureSensors`](type@super::TemperatureSensors)
/// - [`TemperatureThresholds`](type@super::TemperatureThresholds)
pub mod device_enums {}

/// Device Queries
///
/// # Functions
///
/// - [`device_get_api_restriction`](crate::nvml::device_get_api_restriction())
/// - [`device_get_adaptive_clock_info_status`](crate::nvml::device_get_adaptive_clock_info_status())
/// - [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1())
/// - [`device_get_applications_clock`](crate::nvml::device_get_applications_clock())
/// - [`device_get_architecture`](crate::nvml::device_get_architecture())
/// - [`device_get_attributes`](crate::nvml::device_get_attributes())
/// - [`device_get_auto_boosted_clocks_enabled`](crate::nvml::device_get_auto_boosted_clocks_enabled())
/// - [`device_get_bar1_memory_info`](crate::nvml::device_get_bar1_memory_info())
/// - [`device_get_bbx_time_data_v1`](crate::nvml::device_get_bbx_time_data_v1())
/// - [`device_get_bank_remapper_status_v1`](crate::nvml::device_get_bank_remapper_status_v1())
/// - [`device_get_board_id`](crate::nvml::device_get_board_id())
/// - [`device_get_board_part_number`](crate::nvml::device_get_board_part_number())
/// - [`device_get_brand`](crate::nvml::device_get_brand())
/// - [`device_get_bridge_chip_info`](crate::nvml::device_get_bridge_chip_info())
/// - [`device_get_bus_type`](crate::nvml::device_get_bus_type())
/// - [`device_get_c2c_mode_info_v`](crate::nvml::device_get_c2c_mode_info_v())
/// - [`device_get_clk_mon_status`](crate::nvml::device_get_clk_mon_status())
/// - [`device_get_clock`](crate::nvml::device_get_clock())
/// - [`device_get_clock_info`](crate::nvml::device_get_clock_info())
/// - [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets())
/// - [`device_get_compute_mode`](crate::nvml::device_get_compute_mode())
/// - [`device_get_compute_running_processes`](crate::nvml::device_get_compute_running_processes())
/// - [`device_get_conf_compute_gpu_attestation_report`](crate::nvml::device_get_conf_compute_gpu_attestation_report())
/// - [`device_get_conf_compute_gpu_certificate`](crate::nvml::device_get_conf_compute_gpu_certificate())
/// - [`device_get_conf_compute_mem_size_info`](crate::nvml::device_get_conf_compute_mem_size_info())
/// - [`device_get_conf_compute_protected_memory_usage`](crate::nvml::device_get_conf_compute_protected_memory_usage())
/// - [`device_get_cooler_info`](crate::nvml::device_get_cooler_info())
/// - [`device_get_count`](crate::nvml::device_get_count())
/// - [`device_get_cuda_compute_capability`](crate::nvml::device_get_cuda_compute_capability())
/// - [`device_get_curr_pcie_link_generation`](crate::nvml::device_get_curr_pcie_link_generation())
/// - [`device_get_curr_pcie_link_width`](crate::nvml::device_get_curr_pcie_link_width())
/// - [`device_get_current_clock_freqs`](crate::nvml::device_get_current_clock_freqs())
/// - [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons())
/// - [`device_get_current_clocks_throttle_reasons`](crate::nvml::device_get_current_clocks_throttle_reasons())
/// - [`device_get_decoder_utilization`](crate::nvml::device_get_decoder_utilization())
/// - [`device_get_default_applications_clock`](crate::nvml::device_get_default_applications_clock())
/// - [`device_get_default_ecc_mode`](crate::nvml::device_get_default_ecc_mode())
/// - [`device_get_detailed_ecc_errors`](crate::nvml::device_get_detailed_ecc_errors())
/// - [`device_get_display_active`](crate::nvml::device_get_display_active())
/// - [`device_get_display_mode`](crate::nvml::device_get_display_mode())
/// - [`device_get_dram_encryption_mode`](crate::nvml::device_get_dram_encryption_mode())
/// - [`device_get_driver_model`](crate::nvml::device_get_driver_model())
/// - [`device_get_dynamic_pstates_info`](crate::nvml::device_get_dynamic_pstates_info())
/// - [`device_get_ecc_mode`](crate::nvml::device_get_ecc_mode())
/// - [`device_get_encoder_capacity`](crate::nvml::device_get_encoder_capacity())
/// - [`device_get_encoder_sessions`](crate::nvml::device_get_encoder_sessions())
/// - [`device_get_encoder_stats`](crate::nvml::device_get_encoder_stats())
/// - [`device_get_encoder_utilization`](crate::nvml::device_get_encoder_utilization())
/// - [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit())
/// - [`device_get_fbc_sessions`](crate::nvml::device_get_fbc_sessions())
/// - [`device_get_fbc_stats`](crate::nvml::device_get_fbc_stats())
/// - [`device_get_fan_control_policy_v2`](crate::nvml::device_get_fan_control_policy_v2())
/// - [`device_get_fan_speed`](crate::nvml::device_get_fan_speed())
/// - [`device_get_fan_speed_rpm`](crate::nvml::device_get_fan_speed_rpm())
/// - [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2())
/// - [`device_get_gpc_clk_min_max_vf_offset`](crate::nvml::device_get_gpc_clk_min_max_vf_offset())
/// - [`device_get_gpc_clk_vf_offset`](crate::nvml::device_get_gpc_clk_vf_offset())
/// - [`device_get_gpu_fabric_info`](crate::nvml::device_get_gpu_fabric_info())
/// - [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v())
/// - [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4())
/// - [`device_get_gpu_fabric_info_v5`](crate::nvml::device_get_gpu_fabric_info_v5())
/// - [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation())
/// - [`device_get_gpu_operation_mode`](crate::nvml::device_get_gpu_operation_mode())
/// - [`device_get_gpu_uptime_v1`](crate::nvml::device_get_gpu_uptime_v1())
/// - [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes())
/// - [`device_get_gsp_firmware_mode`](crate::nvml::device_get_gsp_firmware_mode())
/// - [`device_get_gsp_firmware_version`](crate::nvml::device_get_gsp_firmware_version())
/// - [`device_get_handle_by_index`](crate::nvml::device_get_handle_by_index())
/// - [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id())
/// - [`device_get_handle_by_serial`](crate::nvml::device_get_handle_by_serial())
/// - [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid())
/// - [`device_get_handle_by_uuid_v`](crate::nvml::device_get_handle_by_uuid_v())
/// - [`device_get_hostname_v1`](crate::nvml::device_get_hostname_v1())
/// - [`device_get_index`](crate::nvml::device_get_index())
/// - [`device_get_inforom_configuration_checksum`](crate::nvml::device_get_inforom_configuration_checksum())
/// - [`device_get_inforom_image_version`](crate::nvml::device_get_inforom_image_version())
/// - [`device_get_inforom_version`](crate::nvml::device_get_inforom_version())
/// - [`device_get_irq_num`](crate::nvml::device_get_irq_num())
/// - [`device_get_jpg_utilization`](crate::nvml::device_get_jpg_utilization())
/// - [`device_get_last_bbx_flush_time`](crate::nvml::device_get_last_bbx_flush_time())
/// - [`device_get_mps_compute_running_processes`](crate::nvml::device_get_mps_compute_running_processes())
/// - [`device_get_margin_temperature`](crate::nvml::device_get_margin_temperature())
/// - [`device_get_max_clock_info`](crate::nvml::device_get_max_clock_info())
/// - [`device_get_max_customer_boost_clock`](crate::nvml::device_get_max_customer_boost_clock())
/// - [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation())
/// - [`device_get_max_pcie_link_width`](crate::nvml::device_get_max_pcie_link_width())
/// - [`device_get_mem_clk_min_max_vf_offset`](crate::nvml::device_get_mem_clk_min_max_vf_offset())
/// - [`device_get_mem_clk_vf_offset`](crate::nvml::device_get_mem_clk_vf_offset())
/// - [`device_get_memory_bus_width`](crate::nvml::device_get_memory_bus_width())
/// - [`device_get_memory_error_counter`](crate::nvml::device_get_memory_error_counter())
/// - [`device_get_memory_info`](crate::nvml::device_get_memory_info())
/// - [`device_get_memory_info_v2`](crate::nvml::device_get_memory_info_v2())
/// - [`device_get_memory_limits_v1`](crate::nvml::device_get_memory_limits_v1())
/// - [`device_get_min_max_clock_of_pstate`](crate::nvml::device_get_min_max_clock_of_pstate())
/// - [`device_get_min_max_fan_speed`](crate::nvml::device_get_min_max_fan_speed())
/// - [`device_get_minor_number`](crate::nvml::device_get_minor_number())
/// - [`device_get_module_id`](crate::nvml::device_get_module_id())
/// - [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board())
/// - [`device_get_name`](crate::nvml::device_get_name())
/// - [`device_get_num_fans`](crate::nvml::device_get_num_fans())
/// - [`device_get_num_gpu_cores`](crate::nvml::device_get_num_gpu_cores())
/// - [`device_get_ofa_utilization`](crate::nvml::device_get_ofa_utilization())
/// - [`device_get_p2p_status`](crate::nvml::device_get_p2p_status())
/// - [`device_get_pci_info`](crate::nvml::device_get_pci_info())
/// - [`device_get_pci_info_ext`](crate::nvml::device_get_pci_info_ext())
/// - [`device_get_pcie_link_max_speed`](crate::nvml::device_get_pcie_link_max_speed())
/// - [`device_get_pcie_replay_counter`](crate::nvml::device_get_pcie_replay_counter())
/// - [`device_get_pcie_speed`](crate::nvml::device_get_pcie_speed())
/// - [`device_get_pcie_throughput`](crate::nvml::device_get_pcie_throughput())
/// - [`device_get_pdi`](crate::nvml::device_get_pdi())
/// - [`device_get_performance_modes`](crate::nvml::device_get_performance_modes())
/// - [`device_get_performance_state`](crate::nvml::device_get_performance_state())
/// - [`device_get_persistence_mode`](crate::nvml::device_get_persistence_mode())
/// - [`device_get_platform_info`](crate::nvml::device_get_platform_info())
/// - [`device_get_power_management_default_limit`](crate::nvml::device_get_power_management_default_limit())
/// - [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit())
/// - [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints())
/// - [`device_get_power_management_mode`](crate::nvml::device_get_power_management_mode())
/// - [`device_get_power_mizer_mode_v1`](crate::nvml::device_get_power_mizer_mode_v1())
/// - [`device_get_power_source`](crate::nvml::device_get_power_source())
/// - [`device_get_power_state`](crate::nvml::device_get_power_state())
/// - [`device_get_power_usage`](crate::nvml::device_get_power_usage())
/// - [`device_get_process_utilization`](crate::nvml::device_get_process_utilization())
/// - [`device_get_processes_utilization_info`](crate::nvml::device_get_processes_utilization_info())
/// - [`device_get_remapped_rows`](crate::nvml::device_get_remapped_rows())
/// - [`device_get_remapped_rows_v2`](crate::nvml::device_get_remapped_rows_v2())
/// - [`device_get_retired_pages`](crate::nvml::device_get_retired_pages())
/// - [`device_get_retired_pages_pending_status`](crate::nvml::device_get_retired_pages_pending_status())
/// - [`device_get_retired_pages_v2`](crate::nvml::device_get_retired_pages_v2())
/// - [`device_get_row_remapper_histogram`](crate::nvml::device_get_row_remapper_histogram())
/// - [`device_get_running_process_detail_list`](crate::nvml::device_get_running_process_detail_list())
/// - [`device_get_samples`](crate::nvml::device_get_samples())
/// - [`device_get_serial`](crate::nvml::device_get_serial())
/// - [`device_get_sram_ecc_error_status`](crate::nvml::device_get_sram_ecc_error_status())
/// - [`device_get_sram_unique_uncorrected_ecc_error_counts`](crate::nvml::device_get_sram_unique_uncorrected_ecc_error_counts())
/// - [`device_get_supported_clocks_event_reasons`](crate::nvml::device_get_supported_clocks_event_reasons())
/// - [`device_get_supported_clocks_throttle_reasons`](crate::nvml::device_get_supported_clocks_throttle_reasons())
/// - [`device_get_supported_graphics_clocks`](crate::nvml::device_get_supported_graphics_clocks())
/// - [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks())
/// - [`device_get_supported_performance_states`](crate::nvml::device_get_supported_performance_states())
/// - [`device_get_target_fan_speed`](crate::nvml::device_get_target_fan_speed())
/// - [`device_get_temperature`](crate::nvml::device_get_temperature())
/// - [`device_get_temperature_threshold`](crate::nvml::device_get_temperature_threshold())
/// - [`device_get_temperature_v`](crate::nvml::device_get_temperature_v())
/// - [`device_get_thermal_settings`](crate::nvml::device_get_thermal_settings())
/// - [`device_get_topology_common_ancestor`](crate::nvml::device_get_topology_common_ancestor())
/// - [`device_get_topology_nearest_gpus`](crate::nvml::device_get_topology_nearest_gpus())
/// - [`device_get_total_ecc_errors`](crate::nvml::device_get_total_ecc_errors())
/// - [`device_get_total_energy_consumption`](crate::nvml::device_get_total_energy_consumption())
/// - [`device_get_uuid`](crate::nvml::device_get_uuid())
/// - [`device_get_utilization_rates`](crate::nvml::device_get_utilization_rates())
/// - [`device_get_vbios_version`](crate::nvml::device_get_vbios_version())
/// - [`device_get_violation_status`](crate::nvml::device_get_violation_status())
/// - [`device_on_same_board`](crate::nvml::device_on_same_board())
/// - [`device_perf_metrics_get_samples_v1`](crate::nvml::device_perf_metrics_get_samples_v1())
/// - [`device_set_adaptive_tgp_mode_v1`](crate::nvml::device_set_adaptive_tgp_mode_v1())
/// - [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets())
/// - [`device_set_conf_compute_unprotected_mem_size`](crate::nvml::device_set_conf_compute_unprotected_mem_size())
/// - [`device_set_dram_encryption_mode`](crate::nvml::device_set_dram_encryption_mode())
/// - [`device_set_hostname_v1`](crate::nvml::device_set_hostname_v1())
/// - [`device_set_memory_limits_v1`](crate::nvml::device_set_memory_limits_v1())
/// - [`device_set_power_management_limit_v2`](crate::nvml::device_set_power_management_limit_v2())
/// - [`device_set_power_mizer_mode_v1`](crate::nvml::device_set_power_mizer_mode_v1())
/// - [`device_validate_inforom`](crate::nvml::device_validate_inforom())
/// - [`system_get_conf_compute_capabilities`](crate::nvml::system_get_conf_compute_capabilities())
/// - [`system_get_conf_compute_gpus_ready_state`](crate::nvml::system_get_conf_compute_gpus_ready_state())
/// - [`system_get_conf_compute_key_rotation_threshold_info`](crate::nvml::system_get_conf_compute_key_rotation_threshold_info())
/// - [`system_get_conf_compute_settings`](crate::nvml::system_get_conf_compute_settings())
/// - [`system_get_conf_compute_settings_v2`](crate::nvml::system_get_conf_compute_settings_v2())
/// - [`system_get_conf_compute_state`](crate::nvml::system_get_conf_compute_state())
/// - [`system_set_conf_compute_gpus_ready_state`](crate::nvml::system_set_conf_compute_gpus_ready_state())
/// - [`system_set_conf_compute_key_rotation_threshold_info`](crate::nvml::system_set_conf_compute_key_rotation_threshold_info())
///
/// # Types
///
/// - [`Temperature`](type@super::Temperature)
/// - [`TemperatureV1`](type@super::TemperatureV1)
pub mod device_queries {}

/// Device Structs
///
/// # Types
///
/// - [`Bar1Memory`](type@super::Bar1Memory)
/// - [`BbxTimeDataV1`](type@super::BbxTimeDataV1)
/// - [`BridgeChipHierarchy`](type@super::BridgeChipHierarchy)
/// - [`BridgeChipInfo`](type@super::BridgeChipInfo)
/// - [`BridgeChipType`](type@super::BridgeChipType)
/// - [`C2cModeInfoV1`](type@super::C2cModeInfoV1)
/// - [`CoolerControl`](type@super::CoolerControl)
/// - [`CoolerInfo`](type@super::CoolerInfo)
/// - [`CoolerInfoV1`](type@super::CoolerInfoV1)
/// - [`CoolerTarget`](type@super::CoolerTarget)
/// - [`CoreRailMetrics`](type@super::CoreRailMetrics)
/// - [`Device`](type@super::Device)
/// - [`DeviceAddressingMode`](type@super::DeviceAddressingMode)
/// - [`DeviceAddressingModeType`](type@super::DeviceAddressingModeType)
/// - [`DeviceAddressingModeV1`](type@super::DeviceAddressingModeV1)
/// - [`DeviceAttributes`](type@super::DeviceAttributes)
/// - [`EccBankRemapperHistogramV1`](type@super::EccBankRemapperHistogramV1)
/// - [`EccBankRemapperStatusV1`](type@super::EccBankRemapperStatusV1)
/// - [`EccErrorCounts`](type@super::EccErrorCounts)
/// - [`GetMemoryLimitsV1`](type@super::GetMemoryLimitsV1)
/// - [`GpuInstance`](type@super::GpuInstance)
/// - [`GpuP2pCapsIndex`](type@super::GpuP2pCapsIndex)
/// - [`GpuP2pStatus`](type@super::GpuP2pStatus)
/// - [`GpuThermalSettings`](type@super::GpuThermalSettings)
/// - [`GpuTopologyLevel`](type@super::GpuTopologyLevel)
/// - [`GpuUptimeV1`](type@super::GpuUptimeV1)
/// - [`IntNvlinkDeviceType`](type@super::IntNvlinkDeviceType)
/// - [`Memory`](type@super::Memory)
/// - [`MemoryV2`](type@super::MemoryV2)
/// - [`NvlinkCapability`](type@super::NvlinkCapability)
/// - [`NvlinkErrorCounter`](type@super::NvlinkErrorCounter)
/// - [`NvlinkUtilizationControl`](type@super::NvlinkUtilizationControl)
/// - [`NvlinkUtilizationCountPktTypes`](type@super::NvlinkUtilizationCountPktTypes)
/// - [`NvlinkUtilizationCountUnits`](type@super::NvlinkUtilizationCountUnits)
/// - [`ObservedMetrics`](type@super::ObservedMetrics)
/// - [`PciInfo`](type@super::PciInfo)
/// - [`PciInfoExt`](type@super::PciInfoExt)
/// - [`PciInfoExtV1`](type@super::PciInfoExtV1)
/// - [`PcieUtilCounter`](type@super::PcieUtilCounter)
/// - [`Pdi`](type@super::Pdi)
/// - [`PdiV1`](type@super::PdiV1)
/// - [`PerfMetricControllerSample`](type@super::PerfMetricControllerSample)
/// - [`PerfMetricsDlppc2xSample`](type@super::PerfMetricsDlppc2xSample)
/// - [`PerfMetricsPfpp1xSample`](type@super::PerfMetricsPfpp1xSample)
/// - [`PerfMetricsSample`](type@super::PerfMetricsSample)
/// - [`PerfMetricsSamplesV1`](type@super::PerfMetricsSamplesV1)
/// - [`PerfPolicyType`](type@super::PerfPolicyType)
/// - [`PmgrPwrTuple`](type@super::PmgrPwrTuple)
/// - [`ProcessDetailList`](type@super::ProcessDetailList)
/// - [`ProcessDetailListV1`](type@super::ProcessDetailListV1)
/// - [`ProcessDetailV1`](type@super::ProcessDetailV1)
/// - [`ProcessInfo`](type@super::ProcessInfo)
/// - [`ProcessInfoV1`](type@super::ProcessInfoV1)
/// - [`ProcessInfoV2`](type@super::ProcessInfoV2)
/// - [`ProcessMode`](type@super::ProcessMode)
/// - [`PwrModelMetricsDlppm1x`](type@super::PwrModelMetricsDlppm1x)
/// - [`PwrModelMetricsDlppm1xDramclkEstimates`](type@super::PwrModelMetricsDlppm1xDramclkEstimates)
/// - [`PwrModelMetricsDlppm1xPerf`](type@super::PwrModelMetricsDlppm1xPerf)
/// - [`PwrModelMetricsPfpp1x`](type@super::PwrModelMetricsPfpp1x)
/// - [`PwrModelMetricsSamplePfpp1x`](type@super::PwrModelMetricsSamplePfpp1x)
/// - [`PwrModelOperatingPointPfpp1x`](type@super::PwrModelOperatingPointPfpp1x)
/// - [`RailMetrics`](type@super::RailMetrics)
/// - [`RepairStatus`](type@super::RepairStatus)
/// - [`RepairStatusV1`](type@super::RepairStatusV1)
/// - [`RowRemapperHistogramValues`](type@super::RowRemapperHistogramValues)
/// - [`Sample`](type@super::Sample)
/// - [`SamplingType`](type@super::SamplingType)
/// - [`SetMemoryLimitsV1`](type@super::SetMemoryLimitsV1)
/// - [`ThermalController`](type@super::ThermalController)
/// - [`ThermalTarget`](type@super::ThermalTarget)
/// - [`UnrepairableMemoryStatusV1`](type@super::UnrepairableMemoryStatusV1)
/// - [`Utilization`](type@super::Utilization)
/// - [`Uuid`](type@super::Uuid)
/// - [`UuidType`](type@super::UuidType)
/// - [`UuidV1`](type@super::UuidV1)
/// - [`UuidValue`](type@super::UuidValue)
/// - [`Value`](type@super::Value)
/// - [`ValueType`](type@super::ValueType)
/// - [`ViolationTime`](type@super::ViolationTime)
pub mod device_structs {}

/// Drain State definitions
///
/// # Types
///
/// - [`DetachGpuState`](type@super::DetachGpuState)
/// - [`PcieLinkState`](type@super::PcieLinkState)
pub mod drain_state_definitions {}

/// Drain states
///
/// # Functions
///
/// - [`device_discover_gpus`](crate::nvml::device_discover_gpus())
/// - [`device_modify_drain_state`](crate::nvml::device_modify_drain_state())
/// - [`device_query_drain_state`](crate::nvml::device_query_drain_state())
/// - [`device_remove_gpu`](crate::nvml::device_remove_gpu())
pub mod drain_states {}

/// Encoder Structs
///
/// # Types
///
/// - [`EncoderSessionInfo`](type@super::EncoderSessionInfo)
/// - [`EncoderType`](type@super::EncoderType)
pub mod encoder_structs {}

/// Error reporting
///
/// # Functions
///
/// - [`error_string`](crate::nvml::error_string())
pub mod error_reporting {}

/// Event Handling Methods
///
/// # Functions
///
/// - [`device_get_supported_event_types`](crate::nvml::device_get_supported_event_types())
/// - [`device_register_events`](crate::nvml::device_register_events())
/// - [`event_set_create`](crate::nvml::event_set_create())
/// - [`event_set_free`](crate::nvml::event_set_free())
/// - [`event_set_get_context_count_v1`](crate::nvml::event_set_get_context_count_v1())
/// - [`event_set_get_context_data_v1`](crate::nvml::event_set_get_context_data_v1())
/// - [`event_set_get_context_info_v1`](crate::nvml::event_set_get_context_info_v1())
/// - [`event_set_get_gpu_operational_event_context_legacy_xid_v1`](crate::nvml::event_set_get_gpu_operational_event_context_legacy_xid_v1())
/// - [`event_set_register_gpu_operational_events_v1`](crate::nvml::event_set_register_gpu_operational_events_v1())
/// - [`event_set_wait`](crate::nvml::event_set_wait())
/// - [`event_set_wait_v3`](crate::nvml::event_set_wait_v3())
/// - [`system_event_set_create`](crate::nvml::system_event_set_create())
/// - [`system_event_set_free`](crate::nvml::system_event_set_free())
/// - [`system_event_set_wait`](crate::nvml::system_event_set_wait())
/// - [`system_register_events`](crate::nvml::system_register_events())
///
/// # Types
///
/// - [`EventData`](type@super::EventData)
/// - [`EventDataType`](type@super::EventDataType)
/// - [`EventSet`](type@super::EventSet)
/// - [`EventSetGetContextCountV1`](type@super::EventSetGetContextCountV1)
/// - [`EventSetGetContextDataV1`](type@super::EventSetGetContextDataV1)
/// - [`EventSetGetContextInfoV1`](type@super::EventSetGetContextInfoV1)
/// - [`EventSetGetGpuOperationalEventContextLegacyXidV1`](type@super::EventSetGetGpuOperationalEventContextLegacyXidV1)
/// - [`GpuOperationalEventContextType`](type@super::GpuOperationalEventContextType)
/// - [`GpuOperationalEventLogLevel`](type@super::GpuOperationalEventLogLevel)
/// - [`OperationalEventSeverity`](type@super::OperationalEventSeverity)
/// - [`SystemEventDataV1`](type@super::SystemEventDataV1)
/// - [`SystemEventSet`](type@super::SystemEventSet)
/// - [`SystemEventSetCreateRequest`](type@super::SystemEventSetCreateRequest)
/// - [`SystemEventSetCreateRequestV1`](type@super::SystemEventSetCreateRequestV1)
/// - [`SystemEventSetFreeRequest`](type@super::SystemEventSetFreeRequest)
/// - [`SystemEventSetFreeRequestV1`](type@super::SystemEventSetFreeRequestV1)
/// - [`SystemEventSetWaitRequest`](type@super::SystemEventSetWaitRequest)
/// - [`SystemEventSetWaitRequestV1`](type@super::SystemEventSetWaitRequestV1)
/// - [`SystemRegisterEventRequest`](type@super::SystemRegisterEventRequest)
/// - [`SystemRegisterEventRequestV1`](type@super::SystemRegisterEventRequestV1)
pub mod event_handling_methods {}

/// Event Types
///
/// # Types
///
/// - [`EventTypes`](type@super::EventTypes)
pub mod event_types {}

/// Excluded GPU Queries
///
/// # Functions
///
/// - [`get_excluded_device_count`](crate::nvml::get_excluded_device_count())
/// - [`get_excluded_device_info_by_index`](crate::nvml::get_excluded_device_info_by_index())
///
/// # Types
///
/// - [`ExcludedDeviceInfo`](type@super::ExcludedDeviceInfo)
pub mod excluded_gpu_queries {}

/// Fabric definitions
///
/// # Types
///
/// - [`GpuFabricCliqueV1`](type@super::GpuFabricCliqueV1)
/// - [`GpuFabricInfo`](type@super::GpuFabricInfo)
/// - [`GpuFabricInfoV`](type@super::GpuFabricInfoV)
/// - [`GpuFabricInfoV2`](type@super::GpuFabricInfoV2)
/// - [`GpuFabricInfoV3`](type@super::GpuFabricInfoV3)
/// - [`GpuFabricInfoV4`](type@super::GpuFabricInfoV4)
/// - [`GpuFabricInfoV5`](type@super::GpuFabricInfoV5)
/// - [`GpuFabricState`](type@super::GpuFabricState)
pub mod fabric_definitions {}

/// Field Value Enums
///
/// # Types
///
/// - [`FieldValue`](type@super::FieldValue)
/// - [`NvlinkPowerThres`](type@super::NvlinkPowerThres)
pub mod field_value_enums {}

/// Field Value Queries
///
/// # Functions
///
/// - [`device_clear_field_values`](crate::nvml::device_clear_field_values())
/// - [`device_get_field_values`](crate::nvml::device_get_field_values())
pub mod field_value_queries {}

/// Frame Buffer Capture Structures
///
/// # Types
///
/// - [`FbcSessionFlags`](type@super::FbcSessionFlags)
/// - [`FbcSessionInfo`](type@super::FbcSessionInfo)
/// - [`FbcSessionType`](type@super::FbcSessionType)
/// - [`FbcStats`](type@super::FbcStats)
pub mod frame_buffer_capture_structures {}

/// GPM Enums
///
/// # Types
///
/// - [`GpmMetricId`](type@super::GpmMetricId)
pub mod gpm_enums {}

/// GPM Functions
///
/// # Functions
///
/// - [`gpm_metrics_get`](crate::nvml::gpm_metrics_get())
/// - [`gpm_mig_sample_get`](crate::nvml::gpm_mig_sample_get())
/// - [`gpm_query_device_support`](crate::nvml::gpm_query_device_support())
/// - [`gpm_query_if_streaming_enabled`](crate::nvml::gpm_query_if_streaming_enabled())
/// - [`gpm_sample_alloc`](crate::nvml::gpm_sample_alloc())
/// - [`gpm_sample_free`](crate::nvml::gpm_sample_free())
/// - [`gpm_sample_get`](crate::nvml::gpm_sample_get())
/// - [`gpm_set_streaming_enabled`](crate::nvml::gpm_set_streaming_enabled())
pub mod gpm_functions {}

/// GPM Structs
///
/// # Types
///
/// - [`GpmMetric`](type@super::GpmMetric)
/// - [`GpmMetricsGet`](type@super::GpmMetricsGet)
/// - [`GpmSample`](type@super::GpmSample)
/// - [`GpmSupport`](type@super::GpmSupport)
pub mod gpm_structs {}

/// Initialization and Cleanup
///
/// # Functions
///
/// - [`init`](crate::nvml::init())
/// - [`init_with_flags`](crate::nvml::init_with_flags())
/// - [`shutdown`](crate::nvml::shutdown())
///
/// # Types
///
/// - [`InitFlags`](type@super::InitFlags)
pub mod initialization_and_cleanup {}

/// Multi Instance GPU Management
///
/// # Functions
///
/// - [`compute_instance_destroy`](crate::nvml::compute_instance_destroy())
/// - [`compute_instance_get_info`](crate::nvml::compute_instance_get_info())
/// - [`device_create_gpu_instance`](crate::nvml::device_create_gpu_instance())
/// - [`device_create_gpu_instance_with_placement`](crate::nvml::device_create_gpu_instance_with_placement())
/// - [`device_get_compute_instance_id`](crate::nvml::device_get_compute_instance_id())
/// - [`device_get_device_handle_from_mig_device_handle`](crate::nvml::device_get_device_handle_from_mig_device_handle())
/// - [`device_get_gpu_instance_by_id`](crate::nvml::device_get_gpu_instance_by_id())
/// - [`device_get_gpu_instance_id`](crate::nvml::device_get_gpu_instance_id())
/// - [`device_get_gpu_instance_possible_placements`](crate::nvml::device_get_gpu_instance_possible_placements())
/// - [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info())
/// - [`device_get_gpu_instance_profile_info_by_id_v`](crate::nvml::device_get_gpu_instance_profile_info_by_id_v())
/// - [`device_get_gpu_instance_profile_info_v`](crate::nvml::device_get_gpu_instance_profile_info_v())
/// - [`device_get_gpu_instance_remaining_capacity`](crate::nvml::device_get_gpu_instance_remaining_capacity())
/// - [`device_get_gpu_instances`](crate::nvml::device_get_gpu_instances())
/// - [`device_get_max_mig_device_count`](crate::nvml::device_get_max_mig_device_count())
/// - [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index())
/// - [`device_get_mig_mode`](crate::nvml::device_get_mig_mode())
/// - [`device_is_mig_device_handle`](crate::nvml::device_is_mig_device_handle())
/// - [`device_set_mig_mode`](crate::nvml::device_set_mig_mode())
/// - [`gpu_instance_create_compute_instance`](crate::nvml::gpu_instance_create_compute_instance())
/// - [`gpu_instance_create_compute_instance_with_placement`](crate::nvml::gpu_instance_create_compute_instance_with_placement())
/// - [`gpu_instance_destroy`](crate::nvml::gpu_instance_destroy())
/// - [`gpu_instance_get_compute_instance_by_id`](crate::nvml::gpu_instance_get_compute_instance_by_id())
/// - [`gpu_instance_get_compute_instance_possible_placements`](crate::nvml::gpu_instance_get_compute_instance_possible_placements())
/// - [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info())
/// - [`gpu_instance_get_compute_instance_profile_info_v`](crate::nvml::gpu_instance_get_compute_instance_profile_info_v())
/// - [`gpu_instance_get_compute_instance_remaining_capacity`](crate::nvml::gpu_instance_get_compute_instance_remaining_capacity())
/// - [`gpu_instance_get_compute_instances`](crate::nvml::gpu_instance_get_compute_instances())
/// - [`gpu_instance_get_info`](crate::nvml::gpu_instance_get_info())
///
/// # Types
///
/// - [`ComputeInstance`](type@super::ComputeInstance)
/// - [`ComputeInstanceInfo`](type@super::ComputeInstanceInfo)
/// - [`ComputeInstancePlacement`](type@super::ComputeInstancePlacement)
/// - [`ComputeInstanceProfileInfo`](type@super::ComputeInstanceProfileInfo)
/// - [`ComputeInstanceProfileInfoV2`](type@super::ComputeInstanceProfileInfoV2)
/// - [`ComputeInstanceProfileInfoV3`](type@super::ComputeInstanceProfileInfoV3)
/// - [`GpuInstanceInfo`](type@super::GpuInstanceInfo)
/// - [`GpuInstancePlacement`](type@super::GpuInstancePlacement)
/// - [`GpuInstanceProfileInfo`](type@super::GpuInstanceProfileInfo)
/// - [`GpuInstanceProfileInfoV2`](type@super::GpuInstanceProfileInfoV2)
/// - [`GpuInstanceProfileInfoV3`](type@super::GpuInstanceProfileInfoV3)
pub mod multi_instance_gpu_management {}

/// NvLink Methods
///
/// # Functions
///
/// - [`device_freeze_nvlink_utilization_counter`](crate::nvml::device_freeze_nvlink_utilization_counter())
/// - [`device_get_nvlink_capability`](crate::nvml::device_get_nvlink_capability())
/// - [`device_get_nvlink_error_counter`](crate::nvml::device_get_nvlink_error_counter())
/// - [`device_get_nvlink_info`](crate::nvml::device_get_nvlink_info())
/// - [`device_get_nvlink_info_v3`](crate::nvml::device_get_nvlink_info_v3())
/// - [`device_get_nvlink_remote_device_type`](crate::nvml::device_get_nvlink_remote_device_type())
/// - [`device_get_nvlink_remote_pci_info`](crate::nvml::device_get_nvlink_remote_pci_info())
/// - [`device_get_nvlink_state`](crate::nvml::device_get_nvlink_state())
/// - [`device_get_nvlink_telemetry_samples_v1`](crate::nvml::device_get_nvlink_telemetry_samples_v1())
/// - [`device_get_nvlink_utilization_control`](crate::nvml::device_get_nvlink_utilization_control())
/// - [`device_get_nvlink_utilization_counter`](crate::nvml::device_get_nvlink_utilization_counter())
/// - [`device_get_nvlink_version`](crate::nvml::device_get_nvlink_version())
/// - [`device_get_nvlink_bw_mode`](crate::nvml::device_get_nvlink_bw_mode())
/// - [`device_get_nvlink_nvle_private_info_v1`](crate::nvml::device_get_nvlink_nvle_private_info_v1())
/// - [`device_get_nvlink_remap_table_info_v1`](crate::nvml::device_get_nvlink_remap_table_info_v1())
/// - [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes())
/// - [`device_lock_nvlink_remap_table_v1`](crate::nvml::device_lock_nvlink_remap_table_v1())
/// - [`device_reset_nvlink_error_counters`](crate::nvml::device_reset_nvlink_error_counters())
/// - [`device_reset_nvlink_utilization_counter`](crate::nvml::device_reset_nvlink_utilization_counter())
/// - [`device_set_nvlink_device_low_power_threshold`](crate::nvml::device_set_nvlink_device_low_power_threshold())
/// - [`device_set_nvlink_utilization_control`](crate::nvml::device_set_nvlink_utilization_control())
/// - [`device_set_nvlink_bw_mode`](crate::nvml::device_set_nvlink_bw_mode())
/// - [`device_set_nvlink_bw_mode_async_v1`](crate::nvml::device_set_nvlink_bw_mode_async_v1())
/// - [`device_set_nvlink_nvle_ready_v1`](crate::nvml::device_set_nvlink_nvle_ready_v1())
/// - [`device_setup_nvlink_nvle_encryption_key_v1`](crate::nvml::device_setup_nvlink_nvle_encryption_key_v1())
/// - [`system_get_nvlink_bw_mode`](crate::nvml::system_get_nvlink_bw_mode())
/// - [`system_set_nvlink_bw_mode`](crate::nvml::system_set_nvlink_bw_mode())
///
/// # Types
///
/// - [`NvlinkFirmwareInfo`](type@super::NvlinkFirmwareInfo)
/// - [`NvlinkFirmwareVersion`](type@super::NvlinkFirmwareVersion)
/// - [`NvlinkGetBwMode`](type@super::NvlinkGetBwMode)
/// - [`NvlinkGetBwModeV1`](type@super::NvlinkGetBwModeV1)
/// - [`NvlinkGetRemapTableInfoV1`](type@super::NvlinkGetRemapTableInfoV1)
/// - [`NvlinkInfo`](type@super::NvlinkInfo)
/// - [`NvlinkInfoV1`](type@super::NvlinkInfoV1)
/// - [`NvlinkInfoV2`](type@super::NvlinkInfoV2)
/// - [`NvlinkInfoV3`](type@super::NvlinkInfoV3)
/// - [`NvlinkLockRemapTableV1`](type@super::NvlinkLockRemapTableV1)
/// - [`NvlinkNvlePrivateInfoV1`](type@super::NvlinkNvlePrivateInfoV1)
/// - [`NvlinkSetBwMode`](type@super::NvlinkSetBwMode)
/// - [`NvlinkSetBwModeAsyncV1`](type@super::NvlinkSetBwModeAsyncV1)
/// - [`NvlinkSetBwModeV1`](type@super::NvlinkSetBwModeV1)
/// - [`NvlinkSetNvleReadyV1`](type@super::NvlinkSetNvleReadyV1)
/// - [`NvlinkSetupNvleEncryptionKeyV1`](type@super::NvlinkSetupNvleEncryptionKeyV1)
/// - [`NvlinkSupportedBwModes`](type@super::NvlinkSupportedBwModes)
/// - [`NvlinkSupportedBwModesV1`](type@super::NvlinkSupportedBwModesV1)
/// - [`NvlinkTelemetrySampleType`](type@super::NvlinkTelemetrySampleType)
/// - [`NvlinkTelemetrySampleV1`](type@super::NvlinkTelemetrySampleV1)
/// - [`NvlinkTelemetrySamplesV1`](type@super::NvlinkTelemetrySamplesV1)
/// - [`NvlinkVersion`](type@super::NvlinkVersion)
pub mod nvlink_methods {}

/// NvmlClocksEventReasons
///
/// # Types
///
/// - [`ClocksEventReasons`](type@super::ClocksEventReasons)
pub mod nvmlclockseventreasons {}

/// Other
///
/// # Functions
///
/// - [`device_get_capabilities`](crate::nvml::device_get_capabilities())
///
/// # Types
///
/// - [`DeviceCapabilities`](type@super::DeviceCapabilities)
/// - [`DeviceCapabilitiesV1`](type@super::DeviceCapabilitiesV1)
/// - [`EventSetWaitV3`](type@super::EventSetWaitV3)
/// - [`GpuOperationalEventConfigV1`](type@super::GpuOperationalEventConfigV1)
/// - [`Mask255`](type@super::Mask255)
pub mod other {}

/// Power Profile Information
///
/// # Functions
///
/// - [`device_workload_power_profile_clear_requested_profiles`](crate::nvml::device_workload_power_profile_clear_requested_profiles())
/// - [`device_workload_power_profile_get_current_profiles`](crate::nvml::device_workload_power_profile_get_current_profiles())
/// - [`device_workload_power_profile_get_profiles_info`](crate::nvml::device_workload_power_profile_get_profiles_info())
/// - [`device_workload_power_profile_set_requested_profiles`](crate::nvml::device_workload_power_profile_set_requested_profiles())
/// - [`device_workload_power_profile_update_profiles_v1`](crate::nvml::device_workload_power_profile_update_profiles_v1())
///
/// # Types
///
/// - [`PowerProfileOperation`](type@super::PowerProfileOperation)
/// - [`PowerProfileType`](type@super::PowerProfileType)
/// - [`WorkloadPowerProfileCurrentProfiles`](type@super::WorkloadPowerProfileCurrentProfiles)
/// - [`WorkloadPowerProfileCurrentProfilesV1`](type@super::WorkloadPowerProfileCurrentProfilesV1)
/// - [`WorkloadPowerProfileInfo`](type@super::WorkloadPowerProfileInfo)
/// - [`WorkloadPowerProfileInfoV1`](type@super::WorkloadPowerProfileInfoV1)
/// - [`WorkloadPowerProfileProfilesInfo`](type@super::WorkloadPowerProfileProfilesInfo)
/// - [`WorkloadPowerProfileProfilesInfoV1`](type@super::WorkloadPowerProfileProfilesInfoV1)
/// - [`WorkloadPowerProfileRequestedProfiles`](type@super::WorkloadPowerProfileRequestedProfiles)
/// - [`WorkloadPowerProfileRequestedProfilesV1`](type@super::WorkloadPowerProfileRequestedProfilesV1)
/// - [`WorkloadPowerProfileUpdateProfilesV1`](type@super::WorkloadPowerProfileUpdateProfilesV1)
pub mod power_profile_information {}

/// Power Smoothing Information
///
/// # Functions
///
/// - [`device_power_smoothing_activate_preset_profile`](crate::nvml::device_power_smoothing_activate_preset_profile())
/// - [`device_power_smoothing_set_state`](crate::nvml::device_power_smoothing_set_state())
/// - [`device_power_smoothing_update_preset_profile_param`](crate::nvml::device_power_smoothing_update_preset_profile_param())
///
/// # Types
///
/// - [`PowerSmoothingProfile`](type@super::PowerSmoothingProfile)
/// - [`PowerSmoothingProfileV1`](type@super::PowerSmoothingProfileV1)
/// - [`PowerSmoothingState`](type@super::PowerSmoothingState)
/// - [`PowerSmoothingStateV1`](type@super::PowerSmoothingStateV1)
pub mod power_smoothing_information {}

/// PRM Access
///
/// # Functions
///
/// - [`device_read_prm_counters_v1`](crate::nvml::device_read_prm_counters_v1())
/// - [`device_read_write_prm_v1`](crate::nvml::device_read_write_prm_v1())
///
/// # Types
///
/// - [`PrmCounterId`](type@super::PrmCounterId)
/// - [`PrmCounterInputV1`](type@super::PrmCounterInputV1)
/// - [`PrmCounterListV1`](type@super::PrmCounterListV1)
/// - [`PrmCounterV1`](type@super::PrmCounterV1)
/// - [`PrmCounterValueV1`](type@super::PrmCounterValueV1)
/// - [`PrmTlvV1`](type@super::PrmTlvV1)
pub mod prm_access {}

/// System Queries
///
/// # Functions
///
/// - [`system_get_cper_v1`](crate::nvml::system_get_cper_v1())
/// - [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version())
/// - [`system_get_cuda_driver_version_v2`](crate::nvml::system_get_cuda_driver_version_v2())
/// - [`system_get_driver_branch`](crate::nvml::system_get_driver_branch())
/// - [`system_get_driver_version`](crate::nvml::system_get_driver_version())
/// - [`system_get_hic_version`](crate::nvml::system_get_hic_version())
/// - [`system_get_nvml_version`](crate::nvml::system_get_nvml_version())
/// - [`system_get_process_name`](crate::nvml::system_get_process_name())
/// - [`system_get_topology_gpu_set`](crate::nvml::system_get_topology_gpu_set())
///
/// # Types
///
/// - [`SystemDriverBranchInfo`](type@super::SystemDriverBranchInfo)
/// - [`SystemDriverBranchInfoV1`](type@super::SystemDriverBranchInfoV1)
pub mod system_queries {}

/// Items in no group
///
/// # Types
///
/// - [`GpmMetricInfo`](type@super::GpmMetricInfo)
/// - [`GpuDynamicPstatesInfoUtilization`](type@super::GpuDynamicPstatesInfoUtilization)
/// - [`GpuThermalSettingsSensor`](type@super::GpuThermalSettingsSensor)
/// - [`PerfMetricControllerSampleData`](type@super::PerfMetricControllerSampleData)
/// - [`PrmTlvV1Data`](type@super::PrmTlvV1Data)
/// - [`VgpuSchedulerParamsVgpuSchedData`](type@super::VgpuSchedulerParamsVgpuSchedData)
/// - [`VgpuSchedulerParamsVgpuSchedDataWithArr`](type@super::VgpuSchedulerParamsVgpuSchedDataWithArr)
/// - [`VgpuSchedulerSetParamsVgpuSchedData`](type@super::VgpuSchedulerSetParamsVgpuSchedData)
/// - [`VgpuSchedulerSetParamsVgpuSchedDataWithArr`](type@super::VgpuSchedulerSetParamsVgpuSchedDataWithArr)
pub mod ungrouped {}

/// Unit Commands
///
/// # Functions
///
/// - [`unit_set_led_state`](crate::nvml::unit_set_led_state())
pub mod unit_commands {}

/// Unit Queries
///
/// # Functions
///
/// - [`unit_get_count`](crate::nvml::unit_get_count())
/// - [`unit_get_devices`](crate::nvml::unit_get_devices())
/// - [`unit_get_fan_speed_info`](crate::nvml::unit_get_fan_speed_info())
/// - [`unit_get_handle_by_index`](crate::nvml::unit_get_handle_by_index())
/// - [`unit_get_led_state`](crate::nvml::unit_get_led_state())
/// - [`unit_get_psu_info`](crate::nvml::unit_get_psu_info())
/// - [`unit_get_temperature`](crate::nvml::unit_get_temperature())
/// - [`unit_get_unit_info`](crate::nvml::unit_get_unit_info())
pub mod unit_queries {}

/// Unit Structs
///
/// # Types
///
/// - [`FanState`](type@super::FanState)
/// - [`HwbcEntry`](type@super::HwbcEntry)
/// - [`LedColor`](type@super::LedColor)
/// - [`LedState`](type@super::LedState)
/// - [`PsuInfo`](type@super::PsuInfo)
/// - [`Unit`](type@super::Unit)
/// - [`UnitFanInfo`](type@super::UnitFanInfo)
/// - [`UnitFanSpeeds`](type@super::UnitFanSpeeds)
/// - [`UnitInfo`](type@super::UnitInfo)
pub mod unit_structs {}

/// vGPU APIs
///
/// # Functions
///
/// - [`device_get_grid_licensable_features`](crate::nvml::device_get_grid_licensable_features())
/// - [`device_get_host_vgpu_mode`](crate::nvml::device_get_host_vgpu_mode())
/// - [`device_get_vgpu_heterogeneous_mode`](crate::nvml::device_get_vgpu_heterogeneous_mode())
/// - [`device_get_vgpu_type_creatable_placements`](crate::nvml::device_get_vgpu_type_creatable_placements())
/// - [`device_get_vgpu_type_supported_placements`](crate::nvml::device_get_vgpu_type_supported_placements())
/// - [`device_get_virtualization_mode`](crate::nvml::device_get_virtualization_mode())
/// - [`device_set_vgpu_capabilities`](crate::nvml::device_set_vgpu_capabilities())
/// - [`device_set_vgpu_heterogeneous_mode`](crate::nvml::device_set_vgpu_heterogeneous_mode())
/// - [`device_set_virtualization_mode`](crate::nvml::device_set_virtualization_mode())
/// - [`device_vgpu_force_gsp_unload`](crate::nvml::device_vgpu_force_gsp_unload())
/// - [`vgpu_instance_get_placement_id`](crate::nvml::vgpu_instance_get_placement_id())
/// - [`vgpu_instance_get_runtime_state_size`](crate::nvml::vgpu_instance_get_runtime_state_size())
/// - [`vgpu_type_get_fb_reservation`](crate::nvml::vgpu_type_get_fb_reservation())
/// - [`vgpu_type_get_gsp_heap_size`](crate::nvml::vgpu_type_get_gsp_heap_size())
pub mod vgpu_apis {}

/// vGPU Constants
pub mod vgpu_constants {}

/// vGPU Enums
///
/// # Types
///
/// - [`DeviceVgpuCapability`](type@super::DeviceVgpuCapability)
/// - [`GpuVirtualizationMode`](type@super::GpuVirtualizationMode)
/// - [`GridLicenseFeatureCode`](type@super::GridLicenseFeatureCode)
/// - [`HostVgpuMode`](type@super::HostVgpuMode)
/// - [`VgpuCapability`](type@super::VgpuCapability)
/// - [`VgpuDriverCapability`](type@super::VgpuDriverCapability)
/// - [`VgpuGuestInfoState`](type@super::VgpuGuestInfoState)
/// - [`VgpuVmIdType`](type@super::VgpuVmIdType)
pub mod vgpu_enums {}

/// vGPU Management
///
/// # Functions
///
/// - [`device_get_active_vgpus`](crate::nvml::device_get_active_vgpus())
/// - [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus())
/// - [`device_get_supported_vgpus`](crate::nvml::device_get_supported_vgpus())
/// - [`device_get_vgpu_capabilities`](crate::nvml::device_get_vgpu_capabilities())
/// - [`device_get_vgpu_scheduler_log_v2`](crate::nvml::device_get_vgpu_scheduler_log_v2())
/// - [`device_get_vgpu_scheduler_state_v2`](crate::nvml::device_get_vgpu_scheduler_state_v2())
/// - [`device_set_vgpu_scheduler_state_v2`](crate::nvml::device_set_vgpu_scheduler_state_v2())
/// - [`get_vgpu_driver_capabilities`](crate::nvml::get_vgpu_driver_capabilities())
/// - [`gpu_instance_get_active_vgpus`](crate::nvml::gpu_instance_get_active_vgpus())
/// - [`gpu_instance_get_creatable_vgpus`](crate::nvml::gpu_instance_get_creatable_vgpus())
/// - [`gpu_instance_get_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_get_vgpu_heterogeneous_mode())
/// - [`gpu_instance_get_vgpu_scheduler_log`](crate::nvml::gpu_instance_get_vgpu_scheduler_log())
/// - [`gpu_instance_get_vgpu_scheduler_log_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_log_v2())
/// - [`gpu_instance_get_vgpu_scheduler_state`](crate::nvml::gpu_instance_get_vgpu_scheduler_state())
/// - [`gpu_instance_get_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_state_v2())
/// - [`gpu_instance_get_vgpu_type_creatable_placements`](crate::nvml::gpu_instance_get_vgpu_type_creatable_placements())
/// - [`gpu_instance_set_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_set_vgpu_heterogeneous_mode())
/// - [`gpu_instance_set_vgpu_scheduler_state`](crate::nvml::gpu_instance_set_vgpu_scheduler_state())
/// - [`gpu_instance_set_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_set_vgpu_scheduler_state_v2())
/// - [`vgpu_instance_get_ecc_mode`](crate::nvml::vgpu_instance_get_ecc_mode())
/// - [`vgpu_instance_get_encoder_capacity`](crate::nvml::vgpu_instance_get_encoder_capacity())
/// - [`vgpu_instance_get_encoder_sessions`](crate::nvml::vgpu_instance_get_encoder_sessions())
/// - [`vgpu_instance_get_encoder_stats`](crate::nvml::vgpu_instance_get_encoder_stats())
/// - [`vgpu_instance_get_fbc_sessions`](crate::nvml::vgpu_instance_get_fbc_sessions())
/// - [`vgpu_instance_get_fbc_stats`](crate::nvml::vgpu_instance_get_fbc_stats())
/// - [`vgpu_instance_get_fb_usage`](crate::nvml::vgpu_instance_get_fb_usage())
/// - [`vgpu_instance_get_frame_rate_limit`](crate::nvml::vgpu_instance_get_frame_rate_limit())
/// - [`vgpu_instance_get_gpu_instance_id`](crate::nvml::vgpu_instance_get_gpu_instance_id())
/// - [`vgpu_instance_get_gpu_pci_id`](crate::nvml::vgpu_instance_get_gpu_pci_id())
/// - [`vgpu_instance_get_license_status`](crate::nvml::vgpu_instance_get_license_status())
/// - [`vgpu_instance_get_mdev_uuid`](crate::nvml::vgpu_instance_get_mdev_uuid())
/// - [`vgpu_instance_get_type`](crate::nvml::vgpu_instance_get_type())
/// - [`vgpu_instance_get_uuid`](crate::nvml::vgpu_instance_get_uuid())
/// - [`vgpu_instance_get_vm_driver_version`](crate::nvml::vgpu_instance_get_vm_driver_version())
/// - [`vgpu_instance_get_vm_id`](crate::nvml::vgpu_instance_get_vm_id())
/// - [`vgpu_instance_set_encoder_capacity`](crate::nvml::vgpu_instance_set_encoder_capacity())
/// - [`vgpu_type_get_bar1_info`](crate::nvml::vgpu_type_get_bar1_info())
/// - [`vgpu_type_get_capabilities`](crate::nvml::vgpu_type_get_capabilities())
/// - [`vgpu_type_get_class`](crate::nvml::vgpu_type_get_class())
/// - [`vgpu_type_get_device_id`](crate::nvml::vgpu_type_get_device_id())
/// - [`vgpu_type_get_frame_rate_limit`](crate::nvml::vgpu_type_get_frame_rate_limit())
/// - [`vgpu_type_get_framebuffer_size`](crate::nvml::vgpu_type_get_framebuffer_size())
/// - [`vgpu_type_get_gpu_instance_profile_id`](crate::nvml::vgpu_type_get_gpu_instance_profile_id())
/// - [`vgpu_type_get_license`](crate::nvml::vgpu_type_get_license())
/// - [`vgpu_type_get_max_instances`](crate::nvml::vgpu_type_get_max_instances())
/// - [`vgpu_type_get_max_instances_per_gpu_instance`](crate::nvml::vgpu_type_get_max_instances_per_gpu_instance())
/// - [`vgpu_type_get_max_instances_per_vm`](crate::nvml::vgpu_type_get_max_instances_per_vm())
/// - [`vgpu_type_get_name`](crate::nvml::vgpu_type_get_name())
/// - [`vgpu_type_get_num_display_heads`](crate::nvml::vgpu_type_get_num_display_heads())
/// - [`vgpu_type_get_resolution`](crate::nvml::vgpu_type_get_resolution())
pub mod vgpu_management {}

/// vGPU Migration
///
/// # Functions
///
/// - [`device_get_pgpu_metadata_string`](crate::nvml::device_get_pgpu_metadata_string())
/// - [`device_get_vgpu_metadata`](crate::nvml::device_get_vgpu_metadata())
/// - [`device_get_vgpu_scheduler_capabilities`](crate::nvml::device_get_vgpu_scheduler_capabilities())
/// - [`device_get_vgpu_scheduler_log`](crate::nvml::device_get_vgpu_scheduler_log())
/// - [`device_get_vgpu_scheduler_state`](crate::nvml::device_get_vgpu_scheduler_state())
/// - [`device_set_vgpu_scheduler_state`](crate::nvml::device_set_vgpu_scheduler_state())
/// - [`get_vgpu_compatibility`](crate::nvml::get_vgpu_compatibility())
/// - [`get_vgpu_version`](crate::nvml::get_vgpu_version())
/// - [`set_vgpu_version`](crate::nvml::set_vgpu_version())
/// - [`vgpu_instance_get_metadata`](crate::nvml::vgpu_instance_get_metadata())
///
/// # Types
///
/// - [`VgpuMetadata`](type@super::VgpuMetadata)
/// - [`VgpuPgpuCompatibility`](type@super::VgpuPgpuCompatibility)
/// - [`VgpuPgpuCompatibilityLimitCode`](type@super::VgpuPgpuCompatibilityLimitCode)
/// - [`VgpuPgpuMetadata`](type@super::VgpuPgpuMetadata)
/// - [`VgpuVersion`](type@super::VgpuVersion)
/// - [`VgpuVmCompatibility`](type@super::VgpuVmCompatibility)
pub mod vgpu_migration {}

/// vGPU Structs
///
/// # Types
///
/// - [`ActiveVgpuInstanceInfo`](type@super::ActiveVgpuInstanceInfo)
/// - [`ActiveVgpuInstanceInfoV1`](type@super::ActiveVgpuInstanceInfoV1)
/// - [`DeviceGpuRecoveryAction`](type@super::DeviceGpuRecoveryAction)
/// - [`GridLicensableFeature`](type@super::GridLicensableFeature)
/// - [`GridLicensableFeatures`](type@super::GridLicensableFeatures)
/// - [`GridLicenseExpiry`](type@super::GridLicenseExpiry)
/// - [`VgpuCreatablePlacementInfo`](type@super::VgpuCreatablePlacementInfo)
/// - [`VgpuCreatablePlacementInfoV1`](type@super::VgpuCreatablePlacementInfoV1)
/// - [`VgpuHeterogeneousMode`](type@super::VgpuHeterogeneousMode)
/// - [`VgpuHeterogeneousModeV1`](type@super::VgpuHeterogeneousModeV1)
/// - [`VgpuInstance`](type@super::VgpuInstance)
/// - [`VgpuInstanceUtilizationInfoV1`](type@super::VgpuInstanceUtilizationInfoV1)
/// - [`VgpuInstanceUtilizationSample`](type@super::VgpuInstanceUtilizationSample)
/// - [`VgpuInstancesUtilizationInfo`](type@super::VgpuInstancesUtilizationInfo)
/// - [`VgpuInstancesUtilizationInfoV1`](type@super::VgpuInstancesUtilizationInfoV1)
/// - [`VgpuLicenseExpiry`](type@super::VgpuLicenseExpiry)
/// - [`VgpuLicenseInfo`](type@super::VgpuLicenseInfo)
/// - [`VgpuPlacementId`](type@super::VgpuPlacementId)
/// - [`VgpuPlacementIdV1`](type@super::VgpuPlacementIdV1)
/// - [`VgpuPlacementList`](type@super::VgpuPlacementList)
/// - [`VgpuPlacementListV1`](type@super::VgpuPlacementListV1)
/// - [`VgpuPlacementListV2`](type@super::VgpuPlacementListV2)
/// - [`VgpuProcessUtilizationInfoV1`](type@super::VgpuProcessUtilizationInfoV1)
/// - [`VgpuProcessUtilizationSample`](type@super::VgpuProcessUtilizationSample)
/// - [`VgpuProcessesUtilizationInfo`](type@super::VgpuProcessesUtilizationInfo)
/// - [`VgpuProcessesUtilizationInfoV1`](type@super::VgpuProcessesUtilizationInfoV1)
/// - [`VgpuRuntimeState`](type@super::VgpuRuntimeState)
/// - [`VgpuRuntimeStateV1`](type@super::VgpuRuntimeStateV1)
/// - [`VgpuSchedulerCapabilities`](type@super::VgpuSchedulerCapabilities)
/// - [`VgpuSchedulerGetState`](type@super::VgpuSchedulerGetState)
/// - [`VgpuSchedulerLog`](type@super::VgpuSchedulerLog)
/// - [`VgpuSchedulerLogEntry`](type@super::VgpuSchedulerLogEntry)
/// - [`VgpuSchedulerLogEntryV2`](type@super::VgpuSchedulerLogEntryV2)
/// - [`VgpuSchedulerLogInfo`](type@super::VgpuSchedulerLogInfo)
/// - [`VgpuSchedulerLogInfoV1`](type@super::VgpuSchedulerLogInfoV1)
/// - [`VgpuSchedulerLogInfoV2`](type@super::VgpuSchedulerLogInfoV2)
/// - [`VgpuSchedulerParams`](type@super::VgpuSchedulerParams)
/// - [`VgpuSchedulerSetParams`](type@super::VgpuSchedulerSetParams)
/// - [`VgpuSchedulerSetState`](type@super::VgpuSchedulerSetState)
/// - [`VgpuSchedulerState`](type@super::VgpuSchedulerState)
/// - [`VgpuSchedulerStateInfo`](type@super::VgpuSchedulerStateInfo)
/// - [`VgpuSchedulerStateInfoV1`](type@super::VgpuSchedulerStateInfoV1)
/// - [`VgpuSchedulerStateInfoV2`](type@super::VgpuSchedulerStateInfoV2)
/// - [`VgpuSchedulerStateV1`](type@super::VgpuSchedulerStateV1)
/// - [`VgpuSchedulerStateV2`](type@super::VgpuSchedulerStateV2)
/// - [`VgpuTypeBar1Info`](type@super::VgpuTypeBar1Info)
/// - [`VgpuTypeBar1InfoV1`](type@super::VgpuTypeBar1InfoV1)
/// - [`VgpuTypeId`](type@super::VgpuTypeId)
/// - [`VgpuTypeIdInfo`](type@super::VgpuTypeIdInfo)
/// - [`VgpuTypeIdInfoV1`](type@super::VgpuTypeIdInfoV1)
/// - [`VgpuTypeMaxInstance`](type@super::VgpuTypeMaxInstance)
/// - [`VgpuTypeMaxInstanceV1`](type@super::VgpuTypeMaxInstanceV1)
pub mod vgpu_structs {}

/// vGPU Utilization and Accounting
///
/// # Functions
///
/// - [`device_get_vgpu_instances_utilization_info`](crate::nvml::device_get_vgpu_instances_utilization_info())
/// - [`device_get_vgpu_process_utilization`](crate::nvml::device_get_vgpu_process_utilization())
/// - [`device_get_vgpu_processes_utilization_info`](crate::nvml::device_get_vgpu_processes_utilization_info())
/// - [`device_get_vgpu_utilization`](crate::nvml::device_get_vgpu_utilization())
/// - [`vgpu_instance_clear_accounting_pids`](crate::nvml::vgpu_instance_clear_accounting_pids())
/// - [`vgpu_instance_get_accounting_mode`](crate::nvml::vgpu_instance_get_accounting_mode())
/// - [`vgpu_instance_get_accounting_pids`](crate::nvml::vgpu_instance_get_accounting_pids())
/// - [`vgpu_instance_get_accounting_stats`](crate::nvml::vgpu_instance_get_accounting_stats())
/// - [`vgpu_instance_get_license_info`](crate::nvml::vgpu_instance_get_license_info())
pub mod vgpu_utilization_and_accounting {}
