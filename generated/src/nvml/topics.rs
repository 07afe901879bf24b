// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Accounting Statistics
///
/// Records how much each process has used a GPU, at no cost in GPU performance. Turn it on with
/// [`device_set_accounting_mode()`], list the processes with [`device_get_accounting_pids()`],
/// then read each with [`device_get_accounting_stats()`]. The setting and the records are lost
/// when the driver unloads, so enable persistence mode too.
///
/// # Functions
///
/// - [`device_clear_accounting_pids`](crate::nvml::device_clear_accounting_pids()): Discards the accounting records of processes that have exited.
/// - [`device_get_accounting_buffer_size`](crate::nvml::device_get_accounting_buffer_size()): Returns how many processes accounting remembers before it overwrites the oldest.
/// - [`device_get_accounting_mode`](crate::nvml::device_get_accounting_mode()): Tells whether a GPU keeps usage records for each process.
/// - [`device_get_accounting_pids`](crate::nvml::device_get_accounting_pids()): Returns the IDs of the processes, running or exited, that have an accounting record.
/// - [`device_get_accounting_stats`](crate::nvml::device_get_accounting_stats()): Returns how much a process has used a GPU over its life, even after it has exited.
/// - [`device_get_accounting_stats_v2`](crate::nvml::device_get_accounting_stats_v2()): Reads the lifetime GPU usage of a process, with a sample count and summed utilisation as well.
/// - [`device_set_accounting_mode`](crate::nvml::device_set_accounting_mode()): Turns the recording of each process's GPU usage on or off.
///
/// # Types
///
/// - [`AccountingStats`](type@super::AccountingStats): How much one process used a GPU over its whole life.
/// - [`AccountingStatsV2`](type@super::AccountingStatsV2): How much one process used a GPU over its whole life, with a sample count and utilisation sums.
pub mod accounting_statistics {}

/// Confidential Computing definitions
///
/// # Types
///
/// - [`ConfComputeGetKeyRotationThresholdInfo`](type@super::ConfComputeGetKeyRotationThresholdInfo): The present threshold at which confidential computing rotates its keys.
/// - [`ConfComputeGpuAttestationReport`](type@super::ConfComputeGpuAttestationReport): A GPU's attestation report for confidential computing.
/// - [`ConfComputeGpuCertificate`](type@super::ConfComputeGpuCertificate): A GPU's certificate chain and attestation certificate chain, for confidential computing.
/// - [`ConfComputeMemSizeInfo`](type@super::ConfComputeMemSizeInfo): How a GPU's memory is split into protected and unprotected parts for confidential computing.
/// - [`ConfComputeSetKeyRotationThresholdInfo`](type@super::ConfComputeSetKeyRotationThresholdInfo): A new threshold at which confidential computing is to rotate its keys.
/// - [`ConfComputeSystemCaps`](type@super::ConfComputeSystemCaps): What the system's CPU and GPUs offer for confidential computing.
/// - [`ConfComputeSystemState`](type@super::ConfComputeSystemState): Whether confidential computing is on for the system, and in what environment.
/// - [`SystemConfComputeSettings`](type@super::SystemConfComputeSettings): The system's confidential computing setup: on or off, environment, developer mode and
///   multi-GPU mode.
/// - [`SystemConfComputeSettingsV2`](type@super::SystemConfComputeSettingsV2): The system's confidential computing setup, including the TDISP state of its GPUs.
///
/// [`ConfComputeGetKeyRotationThresholdInfoV1`](type@super::ConfComputeGetKeyRotationThresholdInfoV1),
/// [`ConfComputeSetKeyRotationThresholdInfoV1`](type@super::ConfComputeSetKeyRotationThresholdInfoV1),
/// [`SystemConfComputeSettingsV1`](type@super::SystemConfComputeSettingsV1)
pub mod confidential_computing_definitions {}

/// Constants
pub mod constants {}

/// CPER (Common Platform Error Record)
///
/// # Types
///
/// - [`CperCursorHandle`](type@super::CperCursorHandle): An opaque position in the sequence of Common Platform Error Records (CPER).
/// - [`CperCursorV1`](type@super::CperCursorV1): A filter and a position for reading Common Platform Error Records (CPER) over several calls.
/// - [`CperType`](type@super::CperType): A source of Common Platform Error Records (CPER), as a bit that can be combined with others.
/// - [`GetCperV1`](type@super::GetCperV1): The cursor and buffer with which [`system_get_cper_v1()`] reads platform error records.
pub mod cper_common_platform_error_record {}

/// CPU and Memory Affinity
///
/// Finds the CPUs and NUMA nodes that best suit a GPU, mostly on Linux only. Read them with
/// [`device_get_cpu_affinity()`] and [`device_get_memory_affinity()`].
/// [`device_set_cpu_affinity()`] binds the calling thread to those CPUs, and
/// [`device_clear_cpu_affinity()`] frees it again.
///
/// # Functions
///
/// - [`device_clear_cpu_affinity`](crate::nvml::device_clear_cpu_affinity()): Removes every CPU binding from the calling thread.
/// - [`device_get_addressing_mode`](crate::nvml::device_get_addressing_mode()): Reads how a GPU reaches ordinary host allocations: through HMM, through ATS or by neither.
/// - [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity()): Fills a bit mask with the CPUs that best suit a GPU.
/// - [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope()): Fills a bit mask with the CPUs that best suit a GPU, within its NUMA node or its socket.
/// - [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity()): Fills a bit mask with the NUMA nodes whose memory best suits a GPU.
/// - [`device_get_numa_node_id`](crate::nvml::device_get_numa_node_id()): Returns a GPU's own NUMA node ID, on platforms that treat each GPU as a node.
/// - [`device_get_repair_status`](crate::nvml::device_get_repair_status()): Reads the state of TPC and channel repairs on a GPU.
/// - [`device_get_unrepairable_memory_flag_v1`](crate::nvml::device_get_unrepairable_memory_flag_v1()): Tells whether a GPU is flagged as having memory that cannot be repaired.
/// - [`device_set_cpu_affinity`](crate::nvml::device_set_cpu_affinity()): Binds the calling thread to the CPUs that best suit a GPU, as [`device_get_cpu_affinity()`]
///   gives them.
///
/// # Types
///
/// - [`AffinityScope`](type@super::AffinityScope): The reach of a CPU or memory affinity query: a NUMA node or a processor socket.
pub mod cpu_and_memory_affinity {}

/// Device Commands
///
/// Changes a GPU's settings, which generally needs root or administrator rights. The main calls
/// are [`device_set_power_management_limit()`], [`device_set_gpu_locked_clocks()`],
/// [`device_set_compute_mode()`] and [`device_set_persistence_mode()`]. Power limits and locked
/// clocks last only until the driver unloads, whereas [`device_set_ecc_mode()`] and a few others
/// apply only after a reboot.
///
/// # Functions
///
/// - [`device_clear_ecc_error_counts`](crate::nvml::device_clear_ecc_error_counts()): Zeroes a GPU's memory error counters, both the totals and those for each location.
/// - [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks()): Undoes [`device_set_gpu_locked_clocks()`], so that the GPU clock is at its default again.
/// - [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks()): Undoes [`device_set_memory_locked_clocks()`], so that the memory clock is at its default
///   again.
/// - [`device_set_api_restriction`](crate::nvml::device_set_api_restriction()): Chooses whether a group of NVML calls is for root only or for every user.
/// - [`device_set_auto_boosted_clocks_enabled`](crate::nvml::device_set_auto_boosted_clocks_enabled()): Tries to turn Auto Boost, which raises clocks as far as temperature allows, on or off.
/// - [`device_set_compute_mode`](crate::nvml::device_set_compute_mode()): Sets whether a GPU accepts compute work and whether several contexts may share it.
/// - [`device_set_default_auto_boosted_clocks_enabled`](crate::nvml::device_set_default_auto_boosted_clocks_enabled()): Tries to set the Auto Boost state that a GPU goes back to when no compute process is running.
/// - [`device_set_default_fan_speed_v2`](crate::nvml::device_set_default_fan_speed_v2()): Hands a fan back to the default control policy, undoing [`device_set_fan_speed_v2()`].
/// - [`device_set_driver_model`](crate::nvml::device_set_driver_model()): Chooses the Windows driver model, such as WDDM or TCC, that a GPU uses from the next reboot.
/// - [`device_set_ecc_mode`](crate::nvml::device_set_ecc_mode()): Turns a GPU's memory error correction (ECC) on or off from the next reboot.
/// - [`device_set_fan_control_policy`](crate::nvml::device_set_fan_control_policy()): Chooses the policy that controls one fan's speed.
/// - [`device_set_fan_speed_v2`](crate::nvml::device_set_fan_speed_v2()): Sets a fan's speed and puts the fan under manual control.
/// - [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()): Keeps the GPU clock within a range, for example to get steady performance.
/// - [`device_set_gpu_operation_mode`](crate::nvml::device_set_gpu_operation_mode()): Chooses the operation mode, such as compute-only, that a GPU uses from the next reboot.
/// - [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()): Keeps the memory clock within a range, for example to get steady performance.
/// - [`device_set_persistence_mode`](crate::nvml::device_set_persistence_mode()): Chooses whether the driver stays loaded for a GPU once nothing is using it.
/// - [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit()): Caps the power that a GPU may draw, until the next reboot or driver unload.
/// - [`device_set_rusd_settings_v1`](crate::nvml::device_set_rusd_settings_v1()): Chooses what is polled for a GPU's read-only user shared data (RUSD).
/// - [`device_set_temperature_threshold`](crate::nvml::device_set_temperature_threshold()): Changes one of a GPU's temperature thresholds.
///
/// [`device_reset_applications_clocks`](crate::nvml::device_reset_applications_clocks()),
/// [`device_set_applications_clocks`](crate::nvml::device_set_applications_clocks()),
/// [`device_set_gpc_clk_vf_offset`](crate::nvml::device_set_gpc_clk_vf_offset()),
/// [`device_set_mem_clk_vf_offset`](crate::nvml::device_set_mem_clk_vf_offset())
///
/// # Types
///
/// - [`ClockLimitId`](type@super::ClockLimitId): A symbolic bound that [`device_set_gpu_locked_clocks()`] accepts in place of a frequency.
pub mod device_commands {}

/// Device Enums
///
/// # Types
///
/// - [`AdaptiveTgpModeInfoV1`](type@super::AdaptiveTgpModeInfoV1): Whether a GPU's adaptive total graphics power (TGP) mode is on, and the limit that results.
/// - [`BrandType`](type@super::BrandType): The product line that a GPU belongs to, such as GeForce or Tesla.
/// - [`BusType`](type@super::BusType): The kind of bus that a GPU sits on, such as [`BUS_TYPE_PCIE`].
/// - [`ClkMonFaultInfo`](type@super::ClkMonFaultInfo): A fault that the clock monitor found in one clock domain.
/// - [`ClkMonStatus`](type@super::ClkMonStatus): The clock monitor's report: its overall fault status and the domains that have faults.
/// - [`ClockId`](type@super::ClockId): Which of a clock's frequencies to read, such as the present one or the boost ceiling.
/// - [`ClockOffset`](type@super::ClockOffset): The frequency offset of one clock in one performance state, with its allowed range, all in
///   MHz.
/// - [`ClockType`](type@super::ClockType): One of a GPU's clock domains.
/// - [`ComputeMode`](type@super::ComputeMode): The rule for how many compute contexts a GPU accepts at once.
/// - [`DeviceArchitecture`](type@super::DeviceArchitecture): A GPU's hardware generation, such as [`DEVICE_ARCH_HOPPER`].
/// - [`DeviceCurrentClockFreqs`](type@super::DeviceCurrentClockFreqs): A GPU's present core and memory clocks, as text made of `token=value` pairs split by commas.
/// - [`DevicePerfModes`](type@super::DevicePerfModes): All of a GPU's performance levels and their clocks, as text.
/// - [`DevicePowerMizerModesV1`](type@super::DevicePowerMizerModesV1): A GPU's PowerMizer clock policy: the present mode, the supported ones and one to switch to.
/// - [`DramEncryptionInfo`](type@super::DramEncryptionInfo): Whether a GPU's DRAM is encrypted, for both reading and changing that setting.
/// - [`DriverModel`](type@super::DriverModel): The kind of Windows driver that runs a GPU.
/// - [`EccCounterType`](type@super::EccCounterType): The period that an ECC error count covers: since the driver loaded, or the GPU's whole life.
/// - [`EccSramErrorStatus`](type@super::EccSramErrorStatus): Counts of ECC errors in a GPU's SRAM, both lifetime and volatile.
/// - [`EccSramUniqueUncorrectedErrorCounts`](type@super::EccSramUniqueUncorrectedErrorCounts): A list of the distinct places in SRAM that had uncorrected ECC errors, each with a count.
/// - [`EccSramUniqueUncorrectedErrorEntryV1`](type@super::EccSramUniqueUncorrectedErrorEntryV1): One address in SRAM that had uncorrected ECC errors, and how many it had.
/// - [`EnableState`](type@super::EnableState): Whether a feature is on or off.
/// - [`FanControlPolicy`](type@super::FanControlPolicy): Whether a fan follows the temperature or is set by hand.
/// - [`FanSpeedInfo`](type@super::FanSpeedInfo): The intended speed of one fan, in revolutions per minute.
/// - [`GpuDynamicPstatesInfo`](type@super::GpuDynamicPstatesInfo): How busy each part of a GPU is, and the thresholds at which its performance state may change.
/// - [`GpuOperationMode`](type@super::GpuOperationMode): A mode that turns off unneeded parts of a GPU, to save power and raise throughput.
/// - [`GpuUtilizationDomainId`](type@super::GpuUtilizationDomainId): A part of a GPU whose load is measured separately.
/// - [`HostnameV1`](type@super::HostnameV1): The hostname given to a GPU.
/// - [`InforomObject`](type@super::InforomObject): One of the objects stored in a GPU's infoROM, as given to [`device_get_inforom_version()`].
/// - [`MarginTemperature`](type@super::MarginTemperature): How far a GPU's temperature is from the closest threshold at which it would slow down.
/// - [`MemoryErrorType`](type@super::MemoryErrorType): Whether a memory error was put right.
/// - [`MemoryLocation`](type@super::MemoryLocation): The part of a GPU whose memory errors [`device_get_memory_error_counter()`] counts.
/// - [`PageRetirementCause`](type@super::PageRetirementCause): Why a page of GPU memory was taken out of use.
/// - [`PlatformInfo`](type@super::PlatformInfo): Where a GPU physically sits: its chassis, slot, tray, node and module.
/// - [`PlatformInfoV1`](type@super::PlatformInfoV1): Where a GPU sits in a rack, in the older layout that [`PlatformInfo`] replaces.
/// - [`PowerScopeType`](type@super::PowerScopeType): What a power figure covers, such as the GPU alone, its memory or the whole module.
/// - [`PowerSource`](type@super::PowerSource): What a GPU is powered by: the mains, a battery or an undersized supply.
/// - [`PowerValueV2`](type@super::PowerValueV2): A power limit and the part of the hardware that it applies to.
/// - [`ProcessUtilizationInfoV1`](type@super::ProcessUtilizationInfoV1): One process's recent load on a GPU's engines, including the JPEG and optical flow ones.
/// - [`ProcessUtilizationSample`](type@super::ProcessUtilizationSample): One process's recent load on a GPU's multiprocessors, memory, encoder and decoder.
/// - [`ProcessesUtilizationInfo`](type@super::ProcessesUtilizationInfo): The list of each process's recent load, which [`device_get_processes_utilization_info()`]
///   fills in.
/// - [`Pstate`](type@super::Pstate): A GPU's performance state, from 0, the fastest, to 15, the slowest.
/// - [`RemappedRowsInfoV2`](type@super::RemappedRowsInfoV2): How many rows of a GPU's memory have been remapped, by cause and by whether the remapping is
///   active.
/// - [`RestrictedApi`](type@super::RestrictedApi): A group of functions whose need for privileges [`device_set_api_restriction()`] can change.
/// - [`RusdSettingsV1`](type@super::RusdSettingsV1): Which groups of metrics are polled into a GPU's read-only user shared data (RUSD).
/// - [`TemperatureSensors`](type@super::TemperatureSensors): Which of a GPU's temperatures to read.
/// - [`TemperatureThresholds`](type@super::TemperatureThresholds): One of a GPU's temperature limits, whose values are in degrees Celsius.
///
/// [`ClockOffsetV1`](type@super::ClockOffsetV1),
/// [`DeviceCurrentClockFreqsV1`](type@super::DeviceCurrentClockFreqsV1),
/// [`DevicePerfModesV1`](type@super::DevicePerfModesV1),
/// [`DramEncryptionInfoV1`](type@super::DramEncryptionInfoV1),
/// [`DriverModelFlags`](type@super::DriverModelFlags), [`EccBitType`](type@super::EccBitType),
/// [`EccSramErrorStatusV1`](type@super::EccSramErrorStatusV1),
/// [`EccSramUniqueUncorrectedErrorCountsV1`](type@super::EccSramUniqueUncorrectedErrorCountsV1),
/// [`FanSpeedInfoV1`](type@super::FanSpeedInfoV1),
/// [`MarginTemperatureV1`](type@super::MarginTemperatureV1),
/// [`PlatformInfoV2`](type@super::PlatformInfoV2),
/// [`ProcessesUtilizationInfoV1`](type@super::ProcessesUtilizationInfoV1)
pub mod device_enums {}

/// Device Queries
///
/// Reads the identity, load and health of a GPU. After [`init()`], count the GPUs with
/// [`device_get_count()`] and get a handle from [`device_get_handle_by_index()`] or
/// [`device_get_handle_by_uuid()`]. Pass it to queries such as [`device_get_memory_info()`],
/// [`device_get_utilization_rates()`], [`device_get_power_usage()`] and
/// [`device_get_temperature_v()`]. Not every GPU supports every query.
///
/// # Functions
///
/// - [`device_get_api_restriction`](crate::nvml::device_get_api_restriction()): Tells whether a group of NVML calls is for root only.
/// - [`device_get_adaptive_clock_info_status`](crate::nvml::device_get_adaptive_clock_info_status()): Tells whether adaptive clocking is enabled on a GPU.
/// - [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1()): Returns whether adaptive TGP (total graphics power) mode is requested, allowed and in force.
/// - [`device_get_architecture`](crate::nvml::device_get_architecture()): Returns the architecture generation that a GPU belongs to.
/// - [`device_get_attributes`](crate::nvml::device_get_attributes()): Returns the multiprocessor, engine and slice counts and the memory size of a MIG device.
/// - [`device_get_auto_boosted_clocks_enabled`](crate::nvml::device_get_auto_boosted_clocks_enabled()): Tells whether Auto Boost, which raises clocks as temperature allows, is on now and by default.
/// - [`device_get_bar1_memory_info`](crate::nvml::device_get_bar1_memory_info()): Returns the total, used and free size of BAR1, the window onto GPU memory for the CPU and PCIe
///   peers.
/// - [`device_get_bbx_time_data_v1`](crate::nvml::device_get_bbx_time_data_v1()): Returns how long, in total, the driver has been loaded on a GPU.
/// - [`device_get_bank_remapper_status_v1`](crate::nvml::device_get_bank_remapper_status_v1()): Returns how many memory bank remappings a GPU has, and whether any is pending.
/// - [`device_get_board_id`](crate::nvml::device_get_board_id()): Returns an ID that is shared by the GPUs behind one PLX bridge.
/// - [`device_get_board_part_number`](crate::nvml::device_get_board_part_number()): Returns the part number of a GPU's board, as stored in its infoROM.
/// - [`device_get_brand`](crate::nvml::device_get_brand()): Returns the product line of a GPU, such as GeForce or Tesla.
/// - [`device_get_bridge_chip_info`](crate::nvml::device_get_bridge_chip_info()): Returns the type and firmware version of each bridge chip on a multi-GPU board.
/// - [`device_get_bus_type`](crate::nvml::device_get_bus_type()): Returns the kind of bus, such as PCIe, that connects a GPU.
/// - [`device_get_c2c_mode_info_v`](crate::nvml::device_get_c2c_mode_info_v()): Tells whether a GPU's chip-to-chip (C2C) mode is enabled.
/// - [`device_get_clk_mon_status`](crate::nvml::device_get_clk_mon_status()): Returns the faults that a GPU's clock frequency monitor has found.
/// - [`device_get_clock`](crate::nvml::device_get_clock()): Returns one frequency of a clock domain, such as its current value or its boost ceiling.
/// - [`device_get_clock_info`](crate::nvml::device_get_clock_info()): Returns the frequency at which one of a GPU's clock domains is running now.
/// - [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()): Reads the offset applied to a clock in one performance state, and the range that it may take.
/// - [`device_get_compute_mode`](crate::nvml::device_get_compute_mode()): Returns whether a GPU accepts many compute contexts, only one or none.
/// - [`device_get_compute_running_processes`](crate::nvml::device_get_compute_running_processes()): Lists the processes that hold a compute context on a device, with the GPU memory that each
///   uses.
/// - [`device_get_conf_compute_gpu_attestation_report`](crate::nvml::device_get_conf_compute_gpu_attestation_report()): Fetches a GPU's attestation report for confidential computing.
/// - [`device_get_conf_compute_gpu_certificate`](crate::nvml::device_get_conf_compute_gpu_certificate()): Returns a GPU's certificate chains for confidential computing.
/// - [`device_get_conf_compute_mem_size_info`](crate::nvml::device_get_conf_compute_mem_size_info()): Returns how much of a GPU's memory confidential computing protects, and how much it does not.
/// - [`device_get_conf_compute_protected_memory_usage`](crate::nvml::device_get_conf_compute_protected_memory_usage()): Returns the total, used and free amounts of the GPU memory that confidential computing
///   protects.
/// - [`device_get_cooler_info`](crate::nvml::device_get_cooler_info()): Reads how one of a GPU's coolers is controlled and which parts it cools.
/// - [`device_get_count`](crate::nvml::device_get_count()): Returns how many GPUs the system has, including those that the caller may not access.
/// - [`device_get_cuda_compute_capability`](crate::nvml::device_get_cuda_compute_capability()): Returns a GPU's compute capability as a major and a minor number, the same that CUDA reports.
/// - [`device_get_curr_pcie_link_generation`](crate::nvml::device_get_curr_pcie_link_generation()): Returns the PCIe generation at which a GPU's link is running now.
/// - [`device_get_curr_pcie_link_width`](crate::nvml::device_get_curr_pcie_link_width()): Returns the width at which a GPU's PCIe link is running now.
/// - [`device_get_current_clock_freqs`](crate::nvml::device_get_current_clock_freqs()): Reads a GPU's present core and memory clocks as text.
/// - [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons()): Returns the set of reasons that are affecting a GPU's clocks now.
/// - [`device_get_decoder_utilization`](crate::nvml::device_get_decoder_utilization()): Returns how busy a GPU's video decoder is, and the period that the figure covers.
/// - [`device_get_default_ecc_mode`](crate::nvml::device_get_default_ecc_mode()): Tells whether a GPU has memory error correction (ECC) on by default.
/// - [`device_get_display_active`](crate::nvml::device_get_display_active()): Tells whether a display, such as an X server's screen, has been set up on a GPU.
/// - [`device_get_display_mode`](crate::nvml::device_get_display_mode()): Tells whether a monitor or other physical display is plugged into a GPU.
/// - [`device_get_dram_encryption_mode`](crate::nvml::device_get_dram_encryption_mode()): Reads whether a GPU encrypts its DRAM now, and whether it will after a reboot.
/// - [`device_get_driver_model`](crate::nvml::device_get_driver_model()): Returns the Windows driver model (WDDM, MCDM or TCC) that a GPU uses now and will use next.
/// - [`device_get_dynamic_pstates_info`](crate::nvml::device_get_dynamic_pstates_info()): Returns how busy each part of a GPU is, with the thresholds that can change its performance
///   state.
/// - [`device_get_ecc_mode`](crate::nvml::device_get_ecc_mode()): Tells whether memory error correction (ECC) is on now, and whether it will be after a reboot.
/// - [`device_get_encoder_capacity`](crate::nvml::device_get_encoder_capacity()): Returns a GPU's present video encoding capacity for one codec, relative to its maximum.
/// - [`device_get_encoder_sessions`](crate::nvml::device_get_encoder_sessions()): Lists the video encoding sessions under way on a GPU.
/// - [`device_get_encoder_stats`](crate::nvml::device_get_encoder_stats()): Returns the number of active video encoding sessions on a GPU, with their frame rate and
///   latency.
/// - [`device_get_encoder_utilization`](crate::nvml::device_get_encoder_utilization()): Returns how busy a GPU's video encoder is, and the period that the figure covers.
/// - [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit()): Returns the power cap really in force on a GPU, once every source of limits is counted.
/// - [`device_get_fbc_sessions`](crate::nvml::device_get_fbc_sessions()): Lists the frame buffer capture sessions under way on a GPU.
/// - [`device_get_fbc_stats`](crate::nvml::device_get_fbc_stats()): Returns the number of frame buffer capture sessions on a GPU, with their frame rate and
///   latency.
/// - [`device_get_fan_control_policy_v2`](crate::nvml::device_get_fan_control_policy_v2()): Returns the policy that controls one fan's speed.
/// - [`device_get_fan_speed`](crate::nvml::device_get_fan_speed()): Returns the speed at which a GPU's fan is meant to be turning.
/// - [`device_get_fan_speed_rpm`](crate::nvml::device_get_fan_speed_rpm()): Reads the speed at which a chosen fan is meant to be turning, in revolutions per minute.
/// - [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2()): Returns the speed at which a chosen fan of a GPU is meant to be turning.
/// - [`device_get_gpc_clk_min_max_vf_offset`](crate::nvml::device_get_gpc_clk_min_max_vf_offset()): Returns the lowest and highest voltage-frequency offsets of the GPC clock.
/// - [`device_get_gpc_clk_vf_offset`](crate::nvml::device_get_gpc_clk_vf_offset()): Returns the voltage-frequency offset of the GPC clock.
/// - [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v()): Reads the state of a GPU's registration with its fabric into a versioned structure.
/// - [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4()): Returns a GPU's fabric state, with the cliques that it belongs to for each type of operation.
/// - [`device_get_gpu_fabric_info_v5`](crate::nvml::device_get_gpu_fabric_info_v5()): Returns a GPU's fabric state and cliques, and which fabric features are supported and enabled.
/// - [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation()): Returns the newest PCIe generation that the GPU itself supports.
/// - [`device_get_gpu_operation_mode`](crate::nvml::device_get_gpu_operation_mode()): Returns a GPU's operation mode, such as compute-only, now and after a reboot.
/// - [`device_get_gpu_uptime_v1`](crate::nvml::device_get_gpu_uptime_v1()): Returns how long ago the driver initialised a GPU.
/// - [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes()): Lists the processes that hold a graphics context on a device, with the GPU memory that each
///   uses.
/// - [`device_get_gsp_firmware_mode`](crate::nvml::device_get_gsp_firmware_mode()): Tells whether a GPU has its GSP firmware enabled, and whether it supports that firmware by
///   default.
/// - [`device_get_gsp_firmware_version`](crate::nvml::device_get_gsp_firmware_version()): Returns the version of a GPU's GSP firmware, which must be enabled.
/// - [`device_get_handle_by_index`](crate::nvml::device_get_handle_by_index()): Returns the handle of the GPU with a given NVML index, and initialises that GPU.
/// - [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id()): Returns the handle of the GPU at a PCI address, and initialises that GPU.
/// - [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid()): Returns the handle of the GPU or MIG device whose UUID is given as text.
/// - [`device_get_handle_by_uuid_v`](crate::nvml::device_get_handle_by_uuid_v()): Returns the handle of the GPU or MIG device whose UUID is given as text or as bytes.
/// - [`device_get_hostname_v1`](crate::nvml::device_get_hostname_v1()): Returns the host name that [`device_set_hostname_v1()`] gave to a GPU.
/// - [`device_get_index`](crate::nvml::device_get_index()): Returns a device's NVML index, which may differ from CUDA's and may change at a reboot.
/// - [`device_get_inforom_configuration_checksum`](crate::nvml::device_get_inforom_configuration_checksum()): Returns a checksum of the power and ECC settings in a GPU's infoROM, for comparing two GPUs.
/// - [`device_get_inforom_image_version`](crate::nvml::device_get_inforom_image_version()): Returns the version that identifies the whole infoROM image flashed on a board.
/// - [`device_get_inforom_version`](crate::nvml::device_get_inforom_version()): Returns the version of one object in the infoROM, a GPU's non-volatile store of device data.
/// - [`device_get_irq_num`](crate::nvml::device_get_irq_num()): Returns the number of the interrupt that a GPU uses.
/// - [`device_get_jpg_utilization`](crate::nvml::device_get_jpg_utilization()): Returns how busy a GPU's JPEG engine is, and the period that the figure covers.
/// - [`device_get_last_bbx_flush_time`](crate::nvml::device_get_last_bbx_flush_time()): Returns when the infoROM's black box object was last flushed, and how long that took.
/// - [`device_get_mps_compute_running_processes`](crate::nvml::device_get_mps_compute_running_processes()): Lists the processes that compute on a device through the Multi-Process Service, with their
///   memory use.
/// - [`device_get_margin_temperature`](crate::nvml::device_get_margin_temperature()): Reads how far a GPU's temperature is from the closest threshold that would slow it down.
/// - [`device_get_max_clock_info`](crate::nvml::device_get_max_clock_info()): Returns the highest frequency of one of a GPU's clock domains.
/// - [`device_get_max_customer_boost_clock`](crate::nvml::device_get_max_customer_boost_clock()): Returns the ceiling that the customer has defined for boosting a clock domain.
/// - [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation()): Returns the newest PCIe generation that both a GPU and its system can use.
/// - [`device_get_max_pcie_link_width`](crate::nvml::device_get_max_pcie_link_width()): Returns the widest PCIe link that both a GPU and its system can use.
/// - [`device_get_mem_clk_min_max_vf_offset`](crate::nvml::device_get_mem_clk_min_max_vf_offset()): Returns the lowest and highest voltage-frequency offsets of the memory clock.
/// - [`device_get_mem_clk_vf_offset`](crate::nvml::device_get_mem_clk_vf_offset()): Returns the voltage-frequency offset of the memory clock.
/// - [`device_get_memory_bus_width`](crate::nvml::device_get_memory_bus_width()): Returns the width of a GPU's memory bus.
/// - [`device_get_memory_error_counter`](crate::nvml::device_get_memory_error_counter()): Returns how many errors of one kind have occurred in one part of a GPU's memory.
/// - [`device_get_memory_info`](crate::nvml::device_get_memory_info()): Returns a device's total, free and used memory, with reserved memory counted as used.
/// - [`device_get_memory_info_v2`](crate::nvml::device_get_memory_info_v2()): Reads a device's total, free and used memory, and also how much the system has reserved.
/// - [`device_get_memory_limits_v1`](crate::nvml::device_get_memory_limits_v1()): Reads a cgroup's soft and hard limits on a GPU's memory, and how much it is using.
/// - [`device_get_min_max_clock_of_pstate`](crate::nvml::device_get_min_max_clock_of_pstate()): Returns the range of frequencies that a clock domain has in one performance state.
/// - [`device_get_min_max_fan_speed`](crate::nvml::device_get_min_max_fan_speed()): Returns the range of speeds that a GPU's fan may be set to.
/// - [`device_get_minor_number`](crate::nvml::device_get_minor_number()): Returns a GPU's minor number, which is the N in its device file `/dev/nvidiaN`.
/// - [`device_get_module_id`](crate::nvml::device_get_module_id()): Returns the ID that tells a GPU module from the others on its baseboard.
/// - [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board()): Tells whether a GPU shares its board with other GPUs.
/// - [`device_get_name`](crate::nvml::device_get_name()): Returns a GPU's product name.
/// - [`device_get_num_fans`](crate::nvml::device_get_num_fans()): Returns how many fans a GPU has.
/// - [`device_get_num_gpu_cores`](crate::nvml::device_get_num_gpu_cores()): Returns how many cores a GPU has.
/// - [`device_get_ofa_utilization`](crate::nvml::device_get_ofa_utilization()): Returns how busy a GPU's optical flow accelerator is, and the period that the figure covers.
/// - [`device_get_p2p_status`](crate::nvml::device_get_p2p_status()): Returns whether two GPUs support one peer-to-peer capability, and if not, why.
/// - [`device_get_pci_info`](crate::nvml::device_get_pci_info()): Returns a GPU's PCI address and its device, vendor and subsystem IDs.
/// - [`device_get_pci_info_ext`](crate::nvml::device_get_pci_info_ext()): Reads a GPU's PCI details into an extended, versioned structure.
/// - [`device_get_pcie_link_max_speed`](crate::nvml::device_get_pcie_link_max_speed()): Returns the top speed of a GPU's PCIe link.
/// - [`device_get_pcie_replay_counter`](crate::nvml::device_get_pcie_replay_counter()): Returns how many replays a GPU's PCIe link has counted.
/// - [`device_get_pcie_speed`](crate::nvml::device_get_pcie_speed()): Returns the speed of a GPU's PCIe link.
/// - [`device_get_pcie_throughput`](crate::nvml::device_get_pcie_throughput()): Returns a GPU's PCIe traffic in one direction, measured over 20 milliseconds.
/// - [`device_get_pdi`](crate::nvml::device_get_pdi()): Reads a GPU's per-device identifier (PDI).
/// - [`device_get_performance_modes`](crate::nvml::device_get_performance_modes()): Reads every performance level of a GPU, with its core and memory clocks, as text.
/// - [`device_get_performance_state`](crate::nvml::device_get_performance_state()): Returns the performance state that a GPU is in, from P0 (fastest) to P15 (slowest).
/// - [`device_get_persistence_mode`](crate::nvml::device_get_persistence_mode()): Tells whether the driver stays loaded for a GPU once nothing is using it.
/// - [`device_get_platform_info`](crate::nvml::device_get_platform_info()): Reads details of the platform that a GPU is installed in.
/// - [`device_get_power_management_default_limit`](crate::nvml::device_get_power_management_default_limit()): Returns the power cap that a GPU has when it starts up.
/// - [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit()): Returns the power draw at which a GPU starts to hold itself back.
/// - [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints()): Returns the range of power caps that [`device_set_power_management_limit()`] accepts for a
///   GPU.
/// - [`device_get_power_mizer_mode_v1`](crate::nvml::device_get_power_mizer_mode_v1()): Returns a GPU's PowerMizer mode, a hint that guides the driver's performance management.
/// - [`device_get_power_source`](crate::nvml::device_get_power_source()): Returns the kind of power source that a GPU is running on.
/// - [`device_get_power_usage`](crate::nvml::device_get_power_usage()): Returns the power drawn by a GPU together with its memory and other circuits.
/// - [`device_get_process_utilization`](crate::nvml::device_get_process_utilization()): Returns each process's recent use of a GPU's multiprocessors, memory, encoder and decoder.
/// - [`device_get_processes_utilization_info`](crate::nvml::device_get_processes_utilization_info()): Reads each process's recent use of a GPU, including its JPEG and optical flow engines.
/// - [`device_get_remapped_rows`](crate::nvml::device_get_remapped_rows()): Returns how many memory rows a GPU has remapped, and whether a remapping is pending or has
///   failed.
/// - [`device_get_remapped_rows_v2`](crate::nvml::device_get_remapped_rows_v2()): Returns the state of a GPU's memory row remapping, with active and inactive remappings counted
///   apart.
/// - [`device_get_retired_pages`](crate::nvml::device_get_retired_pages()): Lists the memory pages that a GPU has retired, or is about to retire, for a given cause.
/// - [`device_get_retired_pages_pending_status`](crate::nvml::device_get_retired_pages_pending_status()): Tells whether any of a GPU's memory pages are waiting for a reboot to be retired.
/// - [`device_get_retired_pages_v2`](crate::nvml::device_get_retired_pages_v2()): Lists the memory pages retired, or about to be retired, for a given cause, with the time of
///   each.
/// - [`device_get_row_remapper_histogram`](crate::nvml::device_get_row_remapper_histogram()): Returns counts of a GPU's memory banks, grouped by how many spare rows they have left.
/// - [`device_get_running_process_detail_list`](crate::nvml::device_get_running_process_detail_list()): Lists the processes of a chosen kind on a device, with their total and protected memory use.
/// - [`device_get_samples`](crate::nvml::device_get_samples()): Returns the driver's recent samples of a GPU's power, utilisation or clocks.
/// - [`device_get_serial`](crate::nvml::device_get_serial()): Returns the serial number of a GPU's board, the same as on its label.
/// - [`device_get_sram_ecc_error_status`](crate::nvml::device_get_sram_ecc_error_status()): Reads the state of ECC errors in a GPU's SRAM.
/// - [`device_get_sram_unique_uncorrected_ecc_error_counts`](crate::nvml::device_get_sram_unique_uncorrected_ecc_error_counts()): Lists each place in a GPU's SRAM that has had uncorrected ECC errors, with how many.
/// - [`device_get_supported_clocks_event_reasons`](crate::nvml::device_get_supported_clocks_event_reasons()): Returns the set of reasons that [`device_get_current_clocks_event_reasons()`] can report for a
///   GPU.
/// - [`device_get_supported_graphics_clocks`](crate::nvml::device_get_supported_graphics_clocks()): Lists the graphics frequencies that a GPU offers at a given memory frequency.
/// - [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks()): Lists the memory frequencies that a GPU offers.
/// - [`device_get_supported_performance_states`](crate::nvml::device_get_supported_performance_states()): Lists the performance states that a GPU can be in.
/// - [`device_get_target_fan_speed`](crate::nvml::device_get_target_fan_speed()): Returns the speed that the driver is trying to bring a fan to.
/// - [`device_get_temperature_threshold`](crate::nvml::device_get_temperature_threshold()): Returns one of a GPU's temperature thresholds, such as where it slows or shuts down.
/// - [`device_get_temperature_v`](crate::nvml::device_get_temperature_v()): Reads one of a GPU's temperature sensors, to a whole degree.
/// - [`device_get_thermal_settings`](crate::nvml::device_get_thermal_settings()): Returns a thermal sensor's reading, default range, controller and the part that it measures.
/// - [`device_get_topology_common_ancestor`](crate::nvml::device_get_topology_common_ancestor()): Returns the level of the system's topology at which the paths to two GPUs meet.
/// - [`device_get_topology_nearest_gpus`](crate::nvml::device_get_topology_nearest_gpus()): Lists the GPUs that are close to a given one, at a chosen level of the system's topology.
/// - [`device_get_total_ecc_errors`](crate::nvml::device_get_total_ecc_errors()): Returns how many ECC errors of one kind a GPU has had, summed over all of its memories.
/// - [`device_get_total_energy_consumption`](crate::nvml::device_get_total_energy_consumption()): Returns the energy that a GPU has used since the driver last loaded.
/// - [`device_get_uuid`](crate::nvml::device_get_uuid()): Returns, as text, the UUID of a GPU or MIG device, which is unique and never changes.
/// - [`device_get_utilization_rates`](crate::nvml::device_get_utilization_rates()): Returns how much of the last sample period a GPU spent running kernels and accessing memory.
/// - [`device_get_vbios_version`](crate::nvml::device_get_vbios_version()): Returns the version of a GPU's video BIOS.
/// - [`device_on_same_board`](crate::nvml::device_on_same_board()): Tells whether two GPUs share one physical board.
/// - [`device_perf_metrics_get_samples_v1`](crate::nvml::device_perf_metrics_get_samples_v1()): Returns a batch of performance samples, with observed and estimated power, from a GPU's
///   controllers.
/// - [`device_set_adaptive_tgp_mode_v1`](crate::nvml::device_set_adaptive_tgp_mode_v1()): Asks to turn adaptive TGP mode, which fits a power budget to each GPU of a module, on or off.
/// - [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()): Shifts the frequency of a clock domain in one performance state.
/// - [`device_set_conf_compute_unprotected_mem_size`](crate::nvml::device_set_conf_compute_unprotected_mem_size()): Sets how much of a GPU's memory confidential computing leaves unprotected.
/// - [`device_set_dram_encryption_mode`](crate::nvml::device_set_dram_encryption_mode()): Turns the encryption of a GPU's DRAM on or off from the next reboot.
/// - [`device_set_hostname_v1`](crate::nvml::device_set_hostname_v1()): Gives a GPU a host name, which lasts until the GPU is reset or the driver reloads.
/// - [`device_set_memory_limits_v1`](crate::nvml::device_set_memory_limits_v1()): Limits how much of a GPU's memory the programs in a cgroup may allocate.
/// - [`device_set_power_management_limit_v2`](crate::nvml::device_set_power_management_limit_v2()): Caps the power drawn by a GPU or by its whole module, until the next reboot or driver unload.
/// - [`device_set_power_mizer_mode_v1`](crate::nvml::device_set_power_mizer_mode_v1()): Sets a GPU's PowerMizer mode, a hint that guides the driver's performance management.
/// - [`device_validate_inforom`](crate::nvml::device_validate_inforom()): Checks a GPU's infoROM against its checksums, and fails if it is corrupt.
/// - [`system_get_conf_compute_capabilities`](crate::nvml::system_get_conf_compute_capabilities()): Returns what confidential computing support the system's CPU and GPUs have.
/// - [`system_get_conf_compute_gpus_ready_state`](crate::nvml::system_get_conf_compute_gpus_ready_state()): Tells whether the GPUs are accepting work under confidential computing.
/// - [`system_get_conf_compute_key_rotation_threshold_info`](crate::nvml::system_get_conf_compute_key_rotation_threshold_info()): Reads the threshold, given as an attacker advantage, at which confidential computing rotates
///   keys.
/// - [`system_get_conf_compute_settings`](crate::nvml::system_get_conf_compute_settings()): Reads how confidential computing is configured for the whole system.
/// - [`system_get_conf_compute_settings_v2`](crate::nvml::system_get_conf_compute_settings_v2()): Reads how confidential computing is configured for the system, along with the GPUs' TDISP
///   state.
/// - [`system_get_conf_compute_state`](crate::nvml::system_get_conf_compute_state()): Returns the system's confidential computing environment, feature state and developer tools
///   mode.
/// - [`system_set_conf_compute_gpus_ready_state`](crate::nvml::system_set_conf_compute_gpus_ready_state()): Chooses whether the GPUs accept new work under confidential computing.
/// - [`system_set_conf_compute_key_rotation_threshold_info`](crate::nvml::system_set_conf_compute_key_rotation_threshold_info()): Sets the threshold at which confidential computing rotates keys.
///
/// [`device_get_applications_clock`](crate::nvml::device_get_applications_clock()),
/// [`device_get_current_clocks_throttle_reasons`](crate::nvml::device_get_current_clocks_throttle_reasons()),
/// [`device_get_default_applications_clock`](crate::nvml::device_get_default_applications_clock()),
/// [`device_get_detailed_ecc_errors`](crate::nvml::device_get_detailed_ecc_errors()),
/// [`device_get_gpu_fabric_info`](crate::nvml::device_get_gpu_fabric_info()),
/// [`device_get_handle_by_serial`](crate::nvml::device_get_handle_by_serial()),
/// [`device_get_power_management_mode`](crate::nvml::device_get_power_management_mode()),
/// [`device_get_power_state`](crate::nvml::device_get_power_state()),
/// [`device_get_supported_clocks_throttle_reasons`](crate::nvml::device_get_supported_clocks_throttle_reasons()),
/// [`device_get_temperature`](crate::nvml::device_get_temperature()),
/// [`device_get_violation_status`](crate::nvml::device_get_violation_status())
///
/// # Types
///
/// - [`Temperature`](type@super::Temperature): The reading of one temperature sensor, in whole degrees Celsius.
///
/// [`TemperatureV1`](type@super::TemperatureV1)
pub mod device_queries {}

/// Device Structs
///
/// # Types
///
/// - [`Bar1Memory`](type@super::Bar1Memory): The size of a GPU's BAR1 memory and how much of it is in use.
/// - [`BbxTimeDataV1`](type@super::BbxTimeDataV1): The total time that a GPU has spent with a driver loaded.
/// - [`BridgeChipHierarchy`](type@super::BridgeChipHierarchy): The chain of bridge chips on a multi-GPU board.
/// - [`BridgeChipInfo`](type@super::BridgeChipInfo): The kind and firmware version of one bridge chip.
/// - [`BridgeChipType`](type@super::BridgeChipType): The kind of a bridge chip on a multi-GPU board.
/// - [`C2cModeInfoV1`](type@super::C2cModeInfoV1): Whether chip-to-chip (C2C) mode is on for a GPU.
/// - [`CoolerControl`](type@super::CoolerControl): The way in which a cooler can be controlled.
/// - [`CoolerInfo`](type@super::CoolerInfo): How one cooler is controlled and what it cools.
/// - [`CoolerTarget`](type@super::CoolerTarget): The parts of a board that a cooler serves.
/// - [`CoreRailMetrics`](type@super::CoreRailMetrics): The frequency and utilisation of each core power rail.
/// - [`Device`](type@super::Device): A handle to a GPU or to a MIG device.
/// - [`DeviceAddressingMode`](type@super::DeviceAddressingMode): The answer of [`device_get_addressing_mode()`], which holds a [`DeviceAddressingModeType`]
///   value.
/// - [`DeviceAddressingModeType`](type@super::DeviceAddressingModeType): The means by which a GPU reaches memory that the system allocated, as with `malloc`.
/// - [`DeviceAttributes`](type@super::DeviceAttributes): The multiprocessors, engines, MIG slices and memory that a device has.
/// - [`EccBankRemapperHistogramV1`](type@super::EccBankRemapperHistogramV1): How much spare capacity the bank remapper has left, as counts of groups.
/// - [`EccBankRemapperStatusV1`](type@super::EccBankRemapperStatusV1): The remappings of memory banks on a GPU, and the spare capacity that remains.
/// - [`EccErrorCounts`](type@super::EccErrorCounts): Counts of ECC errors in a GPU's caches, device memory and register file.
/// - [`GetMemoryLimitsV1`](type@super::GetMemoryLimitsV1): A cgroup's limits on a GPU's memory, and how much it uses now.
/// - [`GpuInstance`](type@super::GpuInstance): A handle to a MIG GPU instance, which is a partition of a GPU's memory and engines.
/// - [`GpuP2pCapsIndex`](type@super::GpuP2pCapsIndex): The peer-to-peer ability between two GPUs that [`device_get_p2p_status()`] is asked about.
/// - [`GpuP2pStatus`](type@super::GpuP2pStatus): Whether a peer-to-peer ability works between two GPUs, and if not, why.
/// - [`GpuThermalSettings`](type@super::GpuThermalSettings): The readings and default ranges of up to three of a GPU's thermal sensors.
/// - [`GpuTopologyLevel`](type@super::GpuTopologyLevel): How closely two GPUs are connected, from the same board up to merely the same system.
/// - [`GpuUptimeV1`](type@super::GpuUptimeV1): The time since the driver initialised a GPU.
/// - [`IntNvlinkDeviceType`](type@super::IntNvlinkDeviceType): The kind of device at the far end of an NVLink.
/// - [`Memory`](type@super::Memory): A GPU's total, free and used memory.
/// - [`MemoryV2`](type@super::MemoryV2): A GPU's total, free and used memory, together with the part that the system has reserved.
/// - [`NvlinkCapability`](type@super::NvlinkCapability): An ability of one NVLink that [`device_get_nvlink_capability()`] can test for.
/// - [`NvlinkErrorCounter`](type@super::NvlinkErrorCounter): One of the error counters of an NVLink's data link layer.
/// - [`NvlinkUtilizationControl`](type@super::NvlinkUtilizationControl): What an NVLink utilisation counter counts: its unit and the kinds of packet.
/// - [`NvlinkUtilizationCountPktTypes`](type@super::NvlinkUtilizationCountPktTypes): The kinds of packet that an NVLink utilisation counter includes, as bits that can be combined.
/// - [`NvlinkUtilizationCountUnits`](type@super::NvlinkUtilizationCountUnits): The unit of an NVLink utilisation counter: cycles, packets or bytes.
/// - [`ObservedMetrics`](type@super::ObservedMetrics): What a GPU's power model has measured, along with its first estimates for the DRAM clock.
/// - [`PciInfo`](type@super::PciInfo): A GPU's address on the PCI bus, and its PCI IDs.
/// - [`PciInfoExt`](type@super::PciInfoExt): A GPU's PCI address and IDs, together with its PCI class and subclass codes.
/// - [`PcieUtilCounter`](type@super::PcieUtilCounter): The direction of the PCIe traffic that [`device_get_pcie_throughput()`] measures.
/// - [`Pdi`](type@super::Pdi): A GPU's 64-bit per-device identifier (PDI), which [`device_get_pdi()`] fills in.
/// - [`PerfMetricControllerSample`](type@super::PerfMetricControllerSample): One controller's part of a performance sample, tagged with the kind of controller.
/// - [`PerfMetricsDlppc2xSample`](type@super::PerfMetricsDlppc2xSample): The measurements that a DLPPC 2x controller adds to a performance sample.
/// - [`PerfMetricsPfpp1xSample`](type@super::PerfMetricsPfpp1xSample): The estimates that a PFPP 1x controller adds to a performance sample.
/// - [`PerfMetricsSample`](type@super::PerfMetricsSample): One performance sample, made of the data of up to four controllers.
/// - [`PerfMetricsSamplesV1`](type@super::PerfMetricsSamplesV1): The performance samples, up to 13 of them, that [`device_perf_metrics_get_samples_v1()`]
///   returns.
/// - [`PerfPolicyType`](type@super::PerfPolicyType): A reason for lowered clocks, used to ask how long it has held a GPU back.
/// - [`PmgrPwrTuple`](type@super::PmgrPwrTuple): An amount of power drawn, as used in the power model's metrics.
/// - [`ProcessDetailList`](type@super::ProcessDetailList): The list of processes of one kind on a GPU, which [`device_get_running_process_detail_list()`]
///   fills in.
/// - [`ProcessDetailV1`](type@super::ProcessDetailV1): A process on a GPU, with its MIG instances and its use of memory, protected memory included.
/// - [`ProcessInfo`](type@super::ProcessInfo): A process on a GPU, with its use of memory and its MIG instances.
/// - [`ProcessInfoV1`](type@super::ProcessInfoV1): The older form of [`ProcessInfo`], with only a process's ID and its use of memory.
/// - [`ProcessMode`](type@super::ProcessMode): The kind of process to list, by the kind of context that it holds on the GPU.
/// - [`PwrModelMetricsDlppm1x`](type@super::PwrModelMetricsDlppm1x): The figures of the DLPPM 1x power model: its rails, total power and performance.
/// - [`PwrModelMetricsDlppm1xDramclkEstimates`](type@super::PwrModelMetricsDlppm1xDramclkEstimates): What the DLPPM 1x power model predicts for several frequencies of the DRAM clock.
/// - [`PwrModelMetricsDlppm1xPerf`](type@super::PwrModelMetricsDlppm1xPerf): The DLPPM 1x power model's measure of performance, which is a time.
/// - [`PwrModelMetricsPfpp1x`](type@super::PwrModelMetricsPfpp1x): What the PFPP 1x power model predicts at each operating point, with two notable points picked
///   out.
/// - [`PwrModelMetricsSamplePfpp1x`](type@super::PwrModelMetricsSamplePfpp1x): A set of clock frequencies and the power that the PFPP 1x model predicts for them.
/// - [`PwrModelOperatingPointPfpp1x`](type@super::PwrModelOperatingPointPfpp1x): A frequency and the power drawn at it, in the PFPP 1x power model.
/// - [`RailMetrics`](type@super::RailMetrics): The frequency and the load of one power rail.
/// - [`RepairStatus`](type@super::RepairStatus): Whether a GPU has a channel repair or a TPC repair waiting to be done.
/// - [`RowRemapperHistogramValues`](type@super::RowRemapperHistogramValues): A GPU's memory banks, counted by how many spare rows each has left for remapping.
/// - [`Sample`](type@super::Sample): One timed reading from [`device_get_samples()`].
/// - [`SamplingType`](type@super::SamplingType): The quantity whose recent history [`device_get_samples()`] returns.
/// - [`SetMemoryLimitsV1`](type@super::SetMemoryLimitsV1): New limits on how much of a GPU's memory a cgroup may use.
/// - [`ThermalController`](type@super::ThermalController): The chip or other controller behind a thermal sensor.
/// - [`ThermalTarget`](type@super::ThermalTarget): The part whose temperature a thermal sensor measures.
/// - [`UnrepairableMemoryStatusV1`](type@super::UnrepairableMemoryStatusV1): Whether a GPU has memory that cannot be repaired.
/// - [`Utilization`](type@super::Utilization): How busy a GPU and its memory were in the latest sampling period.
/// - [`Uuid`](type@super::Uuid): A GPU's UUID, as text or as bytes, for [`device_get_handle_by_uuid_v()`].
/// - [`UuidType`](type@super::UuidType): Whether a UUID is given as text or as raw bytes.
/// - [`UuidValue`](type@super::UuidValue): A UUID held either as ASCII text or as 16 raw bytes, in a union.
/// - [`Value`](type@super::Value): A number of one of several types, as a union.
/// - [`ValueType`](type@super::ValueType): The tag that says which member of a [`Value`] is filled.
/// - [`ViolationTime`](type@super::ViolationTime): How long a limit, such as power or heat, has kept a GPU's clocks down.
///
/// [`CoolerInfoV1`](type@super::CoolerInfoV1),
/// [`DeviceAddressingModeV1`](type@super::DeviceAddressingModeV1),
/// [`PciInfoExtV1`](type@super::PciInfoExtV1), [`PdiV1`](type@super::PdiV1),
/// [`ProcessDetailListV1`](type@super::ProcessDetailListV1),
/// [`ProcessInfoV2`](type@super::ProcessInfoV2), [`RepairStatusV1`](type@super::RepairStatusV1),
/// [`UuidV1`](type@super::UuidV1)
pub mod device_structs {}

/// Drain State definitions
///
/// # Types
///
/// - [`DetachGpuState`](type@super::DetachGpuState): Whether [`device_remove_gpu()`] also takes the GPU out of the kernel.
/// - [`PcieLinkState`](type@super::PcieLinkState): Whether [`device_remove_gpu()`] also shuts down the PCIe link of the bridge above the GPU.
pub mod drain_state_definitions {}

/// Drain states
///
/// Takes a GPU out of service and brings it back, for example to reset it or cut its power. Turn
/// persistence mode off, stop new work with [`device_modify_drain_state()`], then detach the GPU
/// with [`device_remove_gpu()`]. [`device_discover_gpus()`] finds it again. These calls need
/// Linux and, except for the query, root.
///
/// # Functions
///
/// - [`device_discover_gpus`](crate::nvml::device_discover_gpus()): Rescans the PCI bus for GPUs that were removed, and initialises those it finds.
/// - [`device_modify_drain_state`](crate::nvml::device_modify_drain_state()): Starts or stops draining a GPU, which then refuses new requests and is hidden from new NVML
///   processes.
/// - [`device_query_drain_state`](crate::nvml::device_query_drain_state()): Tells whether a GPU is being drained.
/// - [`device_remove_gpu`](crate::nvml::device_remove_gpu()): Detaches a drained GPU from NVML and the kernel driver, unless a process or persistence mode
///   holds it.
pub mod drain_states {}

/// Encoder Structs
///
/// # Types
///
/// - [`EncoderSessionInfo`](type@super::EncoderSessionInfo): The owner, codec, resolution and speed of one video encoding session.
/// - [`EncoderType`](type@super::EncoderType): The codec of a video encoder, as given to [`device_get_encoder_capacity()`].
pub mod encoder_structs {}

/// Error reporting
///
/// Turns NVML's status codes into text. Pass the status of a failed call to [`error_string()`] to
/// get a message for a log or a user.
///
/// # Functions
///
/// - [`error_string`](crate::nvml::error_string()): Returns a readable description of an NVML status code.
pub mod error_reporting {}

/// Event Handling Methods
///
/// Waits for GPU events, such as Xid and ECC errors, on Linux. Make a set with
/// [`event_set_create()`], subscribe with [`device_register_events()`], call [`event_set_wait()`]
/// in a loop, and finish with [`event_set_free()`]. Structured operational events need
/// [`event_set_register_gpu_operational_events_v1()`] and [`event_set_wait_v3()`]. System events
/// have their own sets, from [`system_event_set_create()`].
///
/// # Functions
///
/// - [`device_get_supported_event_types`](crate::nvml::device_get_supported_event_types()): Returns the kinds of event that a GPU can report.
/// - [`device_register_events`](crate::nvml::device_register_events()): Subscribes an event set to chosen kinds of event from a GPU, from now on.
/// - [`event_set_create`](crate::nvml::event_set_create()): Creates an event set with no subscriptions.
/// - [`event_set_free`](crate::nvml::event_set_free()): Destroys an event set made by [`event_set_create()`].
/// - [`event_set_get_context_count_v1`](crate::nvml::event_set_get_context_count_v1()): Returns how many context records came with the last event that [`event_set_wait_v3()`] took
///   from a set.
/// - [`event_set_get_context_data_v1`](crate::nvml::event_set_get_context_data_v1()): Copies out the raw bytes of one context record of the last event from [`event_set_wait_v3()`].
/// - [`event_set_get_context_info_v1`](crate::nvml::event_set_get_context_info_v1()): Reads the type, size and format of one context record of the last event from
///   [`event_set_wait_v3()`].
/// - [`event_set_get_gpu_operational_event_context_legacy_xid_v1`](crate::nvml::event_set_get_gpu_operational_event_context_legacy_xid_v1()): Reads the Xid code in one context record of the last event from [`event_set_wait_v3()`].
/// - [`event_set_register_gpu_operational_events_v1`](crate::nvml::event_set_register_gpu_operational_events_v1()): Subscribes an event set to a GPU's structured operational events, which
///   [`event_set_wait_v3()`] delivers.
/// - [`event_set_wait`](crate::nvml::event_set_wait()): Waits for the next event in a set, up to a time limit.
/// - [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()): Waits for the next event in a set, whether a classic one or a structured operational one.
/// - [`system_event_set_create`](crate::nvml::system_event_set_create()): Creates a set for system events, with no subscriptions.
/// - [`system_event_set_free`](crate::nvml::system_event_set_free()): Destroys a set made by [`system_event_set_create()`].
/// - [`system_event_set_wait`](crate::nvml::system_event_set_wait()): Waits for system events in a set, up to a time limit.
/// - [`system_register_events`](crate::nvml::system_register_events()): Subscribes a system event set to chosen kinds of event, from now on.
///
/// # Types
///
/// - [`EventData`](type@super::EventData): An event that [`event_set_wait()`] delivered: what happened, and on which GPU.
/// - [`EventDataType`](type@super::EventDataType): Which of two formats an event from [`event_set_wait_v3()`] is in.
/// - [`EventSet`](type@super::EventSet): A handle to a set of GPU events that can be waited for together.
/// - [`EventSetGetContextCountV1`](type@super::EventSetGetContextCountV1): How many context records came with an event set's latest event.
/// - [`EventSetGetContextDataV1`](type@super::EventSetGetContextDataV1): A request for the raw bytes of one context record of an event set's latest event.
/// - [`EventSetGetContextInfoV1`](type@super::EventSetGetContextInfoV1): The kind, size and format of one context record of an event set's latest event.
/// - [`EventSetGetGpuOperationalEventContextLegacyXidV1`](type@super::EventSetGetGpuOperationalEventContextLegacyXidV1): A request for the classic Xid code held in a context record of an operational event.
/// - [`GpuOperationalEventContextType`](type@super::GpuOperationalEventContextType): What NVML can make of a context record that came with an operational event.
/// - [`GpuOperationalEventLogLevel`](type@super::GpuOperationalEventLogLevel): The log level of an operational event, or the lowest level that a subscription delivers.
/// - [`OperationalEventSeverity`](type@super::OperationalEventSeverity): How grave an operational event is, or the lowest severity that a subscription delivers.
/// - [`SystemEventDataV1`](type@super::SystemEventDataV1): One system event, such as the driver binding to a GPU, and the GPU that it concerns.
/// - [`SystemEventSet`](type@super::SystemEventSet): A handle to a set of system-wide events that can be waited for together.
/// - [`SystemEventSetCreateRequest`](type@super::SystemEventSetCreateRequest): The argument of [`system_event_set_create()`], which receives the new set's handle.
/// - [`SystemEventSetFreeRequest`](type@super::SystemEventSetFreeRequest): The argument of [`system_event_set_free()`], which names the set to release.
/// - [`SystemEventSetWaitRequest`](type@super::SystemEventSetWaitRequest): The set, the timeout and the array for events that [`system_event_set_wait()`] takes.
/// - [`SystemRegisterEventRequest`](type@super::SystemRegisterEventRequest): A mask of the system events to record, and the set that [`system_register_events()`] adds them
///   to.
///
/// [`SystemEventSetCreateRequestV1`](type@super::SystemEventSetCreateRequestV1),
/// [`SystemEventSetFreeRequestV1`](type@super::SystemEventSetFreeRequestV1),
/// [`SystemEventSetWaitRequestV1`](type@super::SystemEventSetWaitRequestV1),
/// [`SystemRegisterEventRequestV1`](type@super::SystemRegisterEventRequestV1)
pub mod event_handling_methods {}

/// Event Types
///
/// # Types
///
/// [`EventTypes`](type@super::EventTypes)
pub mod event_types {}

/// Excluded GPU Queries
///
/// Identifies the GPUs that the system has excluded from use. Count them with
/// [`get_excluded_device_count()`], then describe each with
/// [`get_excluded_device_info_by_index()`].
///
/// # Functions
///
/// - [`get_excluded_device_count`](crate::nvml::get_excluded_device_count()): Returns how many of the system's GPUs are excluded from use.
/// - [`get_excluded_device_info_by_index`](crate::nvml::get_excluded_device_info_by_index()): Returns the PCI details and the UUID of one excluded GPU.
///
/// # Types
///
/// - [`ExcludedDeviceInfo`](type@super::ExcludedDeviceInfo): The PCI details and UUID of a GPU that has been excluded from use.
///
/// [`BlacklistDeviceInfo`](type@super::BlacklistDeviceInfo)
pub mod excluded_gpu_queries {}

/// Fabric definitions
///
/// # Types
///
/// - [`GpuFabricCliqueV1`](type@super::GpuFabricCliqueV1): The clique that a GPU is assigned to for one kind of fabric operation.
/// - [`GpuFabricInfo`](type@super::GpuFabricInfo): A GPU's cluster and clique in the NVLink fabric, and how far its registration has got.
/// - [`GpuFabricInfoV`](type@super::GpuFabricInfoV): Version 3 of a GPU's fabric details: cluster, clique, registration, health mask and health
///   summary.
/// - [`GpuFabricInfoV2`](type@super::GpuFabricInfoV2): Version 2 of a GPU's fabric details, which adds a health mask.
/// - [`GpuFabricInfoV4`](type@super::GpuFabricInfoV4): Version 4 of a GPU's fabric details, with a list of cliques in place of a single one.
/// - [`GpuFabricInfoV5`](type@super::GpuFabricInfoV5): Version 5 of a GPU's fabric details, which adds the fabric's capabilities.
/// - [`GpuFabricState`](type@super::GpuFabricState): How far a GPU has got in registering with the NVLink fabric.
///
/// [`GpuFabricInfoV3`](type@super::GpuFabricInfoV3)
pub mod fabric_definitions {}

/// Field Value Enums
///
/// # Types
///
/// - [`FieldValue`](type@super::FieldValue): One request to [`device_get_field_values()`] and its answer.
/// - [`NvlinkPowerThres`](type@super::NvlinkPowerThres): The threshold at which a GPU's NVLinks go into their low-power state.
pub mod field_value_enums {}

/// Field Value Queries
///
/// Reads many of a GPU's values in one call, each chosen by a field ID. Put the IDs in a slice of
/// [`FieldValue`], call [`device_get_field_values()`], then check each entry's status before
/// using its value. [`device_clear_field_values()`] clears fields chosen in the same way.
///
/// # Functions
///
/// - [`device_clear_field_values`](crate::nvml::device_clear_field_values()): Clears several of a GPU's fields in one call.
/// - [`device_get_field_values`](crate::nvml::device_get_field_values()): Reads several of a GPU's fields at once, sharing driver calls between them where it can.
pub mod field_value_queries {}

/// Frame Buffer Capture Structures
///
/// # Types
///
/// - [`FbcSessionInfo`](type@super::FbcSessionInfo): The owner, resolution and speed of one frame buffer capture session.
/// - [`FbcSessionType`](type@super::FbcSessionType): The kind of a frame buffer capture session.
/// - [`FbcStats`](type@super::FbcStats): The number of frame buffer capture sessions, with their average rate and delay.
///
/// [`FbcSessionFlags`](type@super::FbcSessionFlags)
pub mod frame_buffer_capture_structures {}

/// GPM Enums
///
/// # Types
///
/// - [`GpmMetricId`](type@super::GpmMetricId): A GPU performance monitoring (GPM) metric that [`gpm_metrics_get()`] can work out.
pub mod gpm_enums {}

/// GPM Functions
///
/// Measures GPU activity over an interval through GPU performance monitoring (GPM), on Hopper or
/// later. Allocate two samples with [`gpm_sample_alloc()`], and fill them with
/// [`gpm_sample_get()`] more than 100 milliseconds apart. [`gpm_metrics_get()`] then works out
/// the metrics from the pair, and [`gpm_sample_free()`] releases each sample.
///
/// # Functions
///
/// - [`gpm_metrics_get`](crate::nvml::gpm_metrics_get()): Works out performance metrics for the interval between two samples.
/// - [`gpm_mig_sample_get`](crate::nvml::gpm_mig_sample_get()): Records the performance counters of one MIG GPU instance in a sample.
/// - [`gpm_query_device_support`](crate::nvml::gpm_query_device_support()): Checks whether a GPU or MIG device offers GPU performance monitoring (GPM).
/// - [`gpm_query_if_streaming_enabled`](crate::nvml::gpm_query_if_streaming_enabled()): Tells whether a GPU has streaming of performance monitoring data turned on.
/// - [`gpm_sample_alloc`](crate::nvml::gpm_sample_alloc()): Allocates a buffer for one sample of performance counters.
/// - [`gpm_sample_free`](crate::nvml::gpm_sample_free()): Releases a sample made by [`gpm_sample_alloc()`].
/// - [`gpm_sample_get`](crate::nvml::gpm_sample_get()): Records the performance counters of a GPU or MIG device in a sample.
/// - [`gpm_set_streaming_enabled`](crate::nvml::gpm_set_streaming_enabled()): Turns a GPU's streaming of performance monitoring data on or off.
pub mod gpm_functions {}

/// GPM Structs
///
/// # Types
///
/// - [`GpmMetric`](type@super::GpmMetric): One GPU performance monitoring (GPM) metric: the ID that you ask for and the result.
/// - [`GpmMetricsGet`](type@super::GpmMetricsGet): The two samples that [`gpm_metrics_get()`] compares, and the metrics to work out from them.
/// - [`GpmSample`](type@super::GpmSample): A handle to a buffer for one snapshot of a GPU's performance counters.
/// - [`GpmSupport`](type@super::GpmSupport): Whether a device offers GPU performance monitoring (GPM).
pub mod gpm_structs {}

/// Initialization and Cleanup
///
/// Starts and stops NVML. Call [`init()`] or [`init_with_flags()`] before anything else, and
/// [`shutdown()`] when you have finished. The calls are counted, so NVML stays up until every
/// start has had its shutdown.
///
/// # Functions
///
/// - [`init`](crate::nvml::init()): Initialises NVML, which must be done before any other call.
/// - [`init_with_flags`](crate::nvml::init_with_flags()): Initialises NVML as [`init()`] does, with flags that adjust how it starts.
/// - [`shutdown`](crate::nvml::shutdown()): Undoes one initialisation of NVML, and frees the library's resources if it was the last.
///
/// # Types
///
/// [`InitFlags`](type@super::InitFlags)
pub mod initialization_and_cleanup {}

/// Multi Instance GPU Management
///
/// Splits a GPU into GPU instances, and those into compute instances, with Multi-Instance GPU (MIG).
/// Turn it on with [`device_set_mig_mode()`], pick a profile with
/// [`device_get_gpu_instance_profile_info()`], then call [`device_create_gpu_instance()`] and
/// [`gpu_instance_create_compute_instance()`]; destroy them in the opposite order.
/// [`device_get_mig_device_handle_by_index()`] gives a handle for querying a compute instance
/// like a GPU. It needs Ampere or later, and most calls need Linux.
///
/// # Functions
///
/// - [`compute_instance_destroy`](crate::nvml::compute_instance_destroy()): Destroys a MIG compute instance, provided that no process is using it.
/// - [`compute_instance_get_info`](crate::nvml::compute_instance_get_info()): Returns the ID, profile and placement of a MIG compute instance, and its parent GPU and GPU
///   instance.
/// - [`device_create_gpu_instance`](crate::nvml::device_create_gpu_instance()): Creates a GPU instance of a given profile on a GPU that is in MIG mode.
/// - [`device_create_gpu_instance_with_placement`](crate::nvml::device_create_gpu_instance_with_placement()): Creates a GPU instance on chosen memory slices of a GPU that is in MIG mode.
/// - [`device_get_compute_instance_id`](crate::nvml::device_get_compute_instance_id()): Returns the ID of the compute instance behind a MIG device.
/// - [`device_get_device_handle_from_mig_device_handle`](crate::nvml::device_get_device_handle_from_mig_device_handle()): Returns the handle of the whole GPU that a MIG device is part of.
/// - [`device_get_gpu_instance_by_id`](crate::nvml::device_get_gpu_instance_by_id()): Looks up one of a GPU's existing MIG GPU instances by its ID.
/// - [`device_get_gpu_instance_id`](crate::nvml::device_get_gpu_instance_id()): Returns the ID of the GPU instance that a MIG device belongs to.
/// - [`device_get_gpu_instance_possible_placements`](crate::nvml::device_get_gpu_instance_possible_placements()): Lists every position on a GPU that a GPU instance of a given profile could take, free or not.
/// - [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()): Returns the ID of a GPU instance profile and the slices, engines and memory that it provides.
/// - [`device_get_gpu_instance_profile_info_by_id_v`](crate::nvml::device_get_gpu_instance_profile_info_by_id_v()): Reads the description of a GPU instance profile, chosen by its ID rather than by a profile
///   constant.
/// - [`device_get_gpu_instance_profile_info_v`](crate::nvml::device_get_gpu_instance_profile_info_v()): Reads the description of a GPU instance profile, including its name, into a versioned
///   structure.
/// - [`device_get_gpu_instance_remaining_capacity`](crate::nvml::device_get_gpu_instance_remaining_capacity()): Returns how many more GPU instances of a given profile fit on a GPU.
/// - [`device_get_gpu_instances`](crate::nvml::device_get_gpu_instances()): Lists the GPU instances of a given profile that exist on a GPU.
/// - [`device_get_max_mig_device_count`](crate::nvml::device_get_max_mig_device_count()): Returns how many MIG devices a GPU can hold at most, or zero if MIG is off or unsupported.
/// - [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index()): Returns the handle of the MIG device at an index within a GPU, and fails if that slot is
///   empty.
/// - [`device_get_mig_mode`](crate::nvml::device_get_mig_mode()): Tells whether MIG is on for a GPU now, and whether it will be once a requested change applies.
/// - [`device_is_mig_device_handle`](crate::nvml::device_is_mig_device_handle()): Tells whether a handle stands for a MIG compute instance rather than a whole GPU.
/// - [`device_set_mig_mode`](crate::nvml::device_set_mig_mode()): Turns MIG on or off for a GPU, resetting or unbinding the GPU if need be.
/// - [`gpu_instance_create_compute_instance`](crate::nvml::gpu_instance_create_compute_instance()): Creates a compute instance of a given profile inside a MIG GPU instance.
/// - [`gpu_instance_create_compute_instance_with_placement`](crate::nvml::gpu_instance_create_compute_instance_with_placement()): Creates a compute instance on chosen compute slices of a MIG GPU instance.
/// - [`gpu_instance_destroy`](crate::nvml::gpu_instance_destroy()): Destroys a MIG GPU instance, provided that it has no compute instances or processes left.
/// - [`gpu_instance_get_compute_instance_by_id`](crate::nvml::gpu_instance_get_compute_instance_by_id()): Looks up an existing compute instance of a MIG GPU instance by its ID.
/// - [`gpu_instance_get_compute_instance_possible_placements`](crate::nvml::gpu_instance_get_compute_instance_possible_placements()): Lists every position in a GPU instance that a compute instance of a profile could take, free
///   or not.
/// - [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()): Returns the ID of a compute instance profile and the slices and engines that it provides.
/// - [`gpu_instance_get_compute_instance_profile_info_v`](crate::nvml::gpu_instance_get_compute_instance_profile_info_v()): Reads the description of a compute instance profile, including its name, into a versioned
///   structure.
/// - [`gpu_instance_get_compute_instance_remaining_capacity`](crate::nvml::gpu_instance_get_compute_instance_remaining_capacity()): Returns how many more compute instances of a given profile fit in a GPU instance.
/// - [`gpu_instance_get_compute_instances`](crate::nvml::gpu_instance_get_compute_instances()): Lists the compute instances of a given profile that exist in a GPU instance.
/// - [`gpu_instance_get_info`](crate::nvml::gpu_instance_get_info()): Returns the ID, profile, placement and parent GPU of a MIG GPU instance.
///
/// # Types
///
/// - [`ComputeInstance`](type@super::ComputeInstance): A handle to a MIG compute instance, which is a share of a GPU instance's compute slices.
/// - [`ComputeInstanceInfo`](type@super::ComputeInstanceInfo): The parents, ID, profile and position of a MIG compute instance.
/// - [`ComputeInstancePlacement`](type@super::ComputeInstancePlacement): The run of compute slices that a MIG compute instance takes up in its GPU instance.
/// - [`ComputeInstanceProfileInfo`](type@super::ComputeInstanceProfileInfo): The resources that a MIG compute instance gets from a given profile.
/// - [`ComputeInstanceProfileInfoV2`](type@super::ComputeInstanceProfileInfoV2): The resources of a MIG compute instance profile, together with the profile's name.
/// - [`ComputeInstanceProfileInfoV3`](type@super::ComputeInstanceProfileInfoV3): The resources of a MIG compute instance profile, together with its name and capability flags.
/// - [`GpuInstanceInfo`](type@super::GpuInstanceInfo): The parent GPU, ID, profile and position of a MIG GPU instance.
/// - [`GpuInstancePlacement`](type@super::GpuInstancePlacement): The run of memory slices that a MIG GPU instance takes up.
/// - [`GpuInstanceProfileInfo`](type@super::GpuInstanceProfileInfo): The slices, engines and memory that a MIG GPU instance gets from a given profile.
/// - [`GpuInstanceProfileInfoV2`](type@super::GpuInstanceProfileInfoV2): The resources of a MIG GPU instance profile, together with the profile's name.
/// - [`GpuInstanceProfileInfoV3`](type@super::GpuInstanceProfileInfoV3): The resources of a MIG GPU instance profile, together with its name and capability flags.
pub mod multi_instance_gpu_management {}

/// NvLink Methods
///
/// Inspects and configures the NVLink connections of a GPU. Many calls take a link index: check
/// that the link is up with [`device_get_nvlink_state()`], then find its far end with
/// [`device_get_nvlink_remote_pci_info()`] or its faults with
/// [`device_get_nvlink_error_counter()`]. Other calls choose a bandwidth mode or set up link
/// encryption (NVLE).
///
/// # Functions
///
/// - [`device_get_nvlink_capability`](crate::nvml::device_get_nvlink_capability()): Tells whether one NVLink of a GPU has a given capability.
/// - [`device_get_nvlink_error_counter`](crate::nvml::device_get_nvlink_error_counter()): Returns the value of one error counter of an NVLink.
/// - [`device_get_nvlink_info`](crate::nvml::device_get_nvlink_info()): Fills in a versioned structure with information on a GPU's NVLink.
/// - [`device_get_nvlink_info_v3`](crate::nvml::device_get_nvlink_info_v3()): Returns a GPU's NVLink firmware versions and whether link encryption is enabled and ready.
/// - [`device_get_nvlink_remote_device_type`](crate::nvml::device_get_nvlink_remote_device_type()): Returns what kind of device, such as a GPU or a switch, is at the far end of an NVLink.
/// - [`device_get_nvlink_remote_pci_info`](crate::nvml::device_get_nvlink_remote_pci_info()): Returns the PCI details of whatever is at the far end of an NVLink.
/// - [`device_get_nvlink_state`](crate::nvml::device_get_nvlink_state()): Tells whether one NVLink of a GPU is active.
/// - [`device_get_nvlink_telemetry_samples_v1`](crate::nvml::device_get_nvlink_telemetry_samples_v1()): Reads a batch of recent telemetry samples for a GPU's NVLinks.
/// - [`device_get_nvlink_version`](crate::nvml::device_get_nvlink_version()): Returns which version of NVLink a link uses.
/// - [`device_get_nvlink_bw_mode`](crate::nvml::device_get_nvlink_bw_mode()): Reads which reduced-bandwidth mode a GPU's NVLinks are in.
/// - [`device_get_nvlink_nvle_private_info_v1`](crate::nvml::device_get_nvlink_nvle_private_info_v1()): Returns a GPU's opaque private data for NVLink encryption.
/// - [`device_get_nvlink_remap_table_info_v1`](crate::nvml::device_get_nvlink_remap_table_info_v1()): Returns the address in each entry of a GPU's two NVLink remap tables, FLA and SPA/GPA.
/// - [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes()): Reads which reduced-bandwidth modes a GPU's NVLinks offer.
/// - [`device_lock_nvlink_remap_table_v1`](crate::nvml::device_lock_nvlink_remap_table_v1()): Locks a GPU's NVLink remap table, so that the Multi-Socket Engine can no longer change it.
/// - [`device_reset_nvlink_error_counters`](crate::nvml::device_reset_nvlink_error_counters()): Zeroes every error counter of one NVLink.
/// - [`device_set_nvlink_device_low_power_threshold`](crate::nvml::device_set_nvlink_device_low_power_threshold()): Sets the low-power threshold of a GPU's NVLinks.
/// - [`device_set_nvlink_bw_mode`](crate::nvml::device_set_nvlink_bw_mode()): Chooses the reduced-bandwidth mode of a GPU's NVLinks.
/// - [`device_set_nvlink_bw_mode_async_v1`](crate::nvml::device_set_nvlink_bw_mode_async_v1()): Starts changing the reduced-bandwidth mode of a GPU's NVLinks, without waiting for the result.
/// - [`device_set_nvlink_nvle_ready_v1`](crate::nvml::device_set_nvlink_nvle_ready_v1()): Marks NVLink encryption (NVLE) as ready or not ready on a GPU.
/// - [`device_setup_nvlink_nvle_encryption_key_v1`](crate::nvml::device_setup_nvlink_nvle_encryption_key_v1()): Sets the key that encrypts NVLink traffic between two GPUs, which are identified by their
///   ALIDs.
/// - [`system_get_nvlink_bw_mode`](crate::nvml::system_get_nvlink_bw_mode()): Returns the system-wide NVLink bandwidth mode.
/// - [`system_set_nvlink_bw_mode`](crate::nvml::system_set_nvlink_bw_mode()): Sets the system-wide NVLink bandwidth mode.
///
/// [`device_freeze_nvlink_utilization_counter`](crate::nvml::device_freeze_nvlink_utilization_counter()),
/// [`device_get_nvlink_utilization_control`](crate::nvml::device_get_nvlink_utilization_control()),
/// [`device_get_nvlink_utilization_counter`](crate::nvml::device_get_nvlink_utilization_counter()),
/// [`device_reset_nvlink_utilization_counter`](crate::nvml::device_reset_nvlink_utilization_counter()),
/// [`device_set_nvlink_utilization_control`](crate::nvml::device_set_nvlink_utilization_control())
///
/// # Types
///
/// - [`NvlinkFirmwareInfo`](type@super::NvlinkFirmwareInfo): The versions of the pieces of a GPU's NVLink firmware.
/// - [`NvlinkFirmwareVersion`](type@super::NvlinkFirmwareVersion): The three-part version of one piece of NVLink firmware.
/// - [`NvlinkGetBwMode`](type@super::NvlinkGetBwMode): A GPU's present NVLink bandwidth mode, and whether it is the best one.
/// - [`NvlinkGetRemapTableInfoV1`](type@super::NvlinkGetRemapTableInfoV1): The addresses held in a GPU's two NVLink remap tables.
/// - [`NvlinkInfo`](type@super::NvlinkInfo): Whether a GPU's NVLink encryption is on, and the versions of its NVLink firmware.
/// - [`NvlinkInfoV1`](type@super::NvlinkInfoV1): The first version of a GPU's NVLink details, which says only whether encryption is on.
/// - [`NvlinkInfoV3`](type@super::NvlinkInfoV3): A GPU's NVLink firmware versions, and whether NVLink encryption is on and is ready.
/// - [`NvlinkLockRemapTableV1`](type@super::NvlinkLockRemapTableV1): The state of the lock on a GPU's NVLink remap table, for
///   [`device_lock_nvlink_remap_table_v1()`].
/// - [`NvlinkNvlePrivateInfoV1`](type@super::NvlinkNvlePrivateInfoV1): A GPU's opaque private data for NVLink encryption, which is needed to set up a key.
/// - [`NvlinkSetBwMode`](type@super::NvlinkSetBwMode): The NVLink bandwidth mode to switch a GPU to, or a request for the best one.
/// - [`NvlinkSetBwModeAsyncV1`](type@super::NvlinkSetBwModeAsyncV1): A request to change a GPU's reduced bandwidth mode for NVLink without waiting.
/// - [`NvlinkSetNvleReadyV1`](type@super::NvlinkSetNvleReadyV1): The flag that marks a GPU as ready, or not, for NVLink encryption.
/// - [`NvlinkSetupNvleEncryptionKeyV1`](type@super::NvlinkSetupNvleEncryptionKeyV1): The secret and the identities needed to set up an NVLink encryption key between two GPUs.
/// - [`NvlinkSupportedBwModes`](type@super::NvlinkSupportedBwModes): The list of NVLink bandwidth modes that a GPU can use.
/// - [`NvlinkTelemetrySampleType`](type@super::NvlinkTelemetrySampleType): The counter to sample on one NVLink.
/// - [`NvlinkTelemetrySampleV1`](type@super::NvlinkTelemetrySampleV1): A request for samples of one counter on one NVLink, and its answer.
/// - [`NvlinkTelemetrySamplesV1`](type@super::NvlinkTelemetrySamplesV1): A batch of requests for [`device_get_nvlink_telemetry_samples_v1()`].
/// - [`NvlinkVersion`](type@super::NvlinkVersion): A generation of NVLink.
///
/// [`NvlinkGetBwModeV1`](type@super::NvlinkGetBwModeV1), [`NvlinkInfoV2`](type@super::NvlinkInfoV2),
/// [`NvlinkSetBwModeV1`](type@super::NvlinkSetBwModeV1),
/// [`NvlinkSupportedBwModesV1`](type@super::NvlinkSupportedBwModesV1)
pub mod nvlink_methods {}

/// NvmlClocksEventReasons
///
/// # Types
///
/// [`ClocksEventReasons`](type@super::ClocksEventReasons)
pub mod nvmlclockseventreasons {}

/// Other
///
/// Holds the calls that belong to no other group. At present that is
/// [`device_get_capabilities()`], which reads what a GPU is capable of.
///
/// # Functions
///
/// - [`device_get_capabilities`](crate::nvml::device_get_capabilities()): Reads a GPU's capabilities into a versioned structure.
///
/// # Types
///
/// - [`DeviceCapabilities`](type@super::DeviceCapabilities): A mask of a GPU's capabilities, such as [`DEV_CAP_EGM`] for extended GPU memory.
/// - [`EventSetWaitV3`](type@super::EventSetWaitV3): The timeout for [`event_set_wait_v3()`] and the event that it delivers.
/// - [`GpuOperationalEventConfigV1`](type@super::GpuOperationalEventConfigV1): The GPU whose structured operational events you want, and the filters to apply.
/// - [`Mask255`](type@super::Mask255): A set of 255 bits, used to pick out workload power profiles.
///
/// [`DeviceCapabilitiesV1`](type@super::DeviceCapabilitiesV1)
pub mod other {}

/// Power Profile Information
///
/// Tunes a GPU for a kind of workload through power profiles, on Blackwell or later. See what is
/// on offer with [`device_workload_power_profile_get_profiles_info()`], and request some with
/// [`device_workload_power_profile_update_profiles_v1()`]. Profiles can conflict, so check which
/// are in force with [`device_workload_power_profile_get_current_profiles()`].
///
/// # Functions
///
/// - [`device_workload_power_profile_get_current_profiles`](crate::nvml::device_workload_power_profile_get_current_profiles()): Reads which workload power profiles a GPU supports, which are requested and which are in
///   force.
/// - [`device_workload_power_profile_get_profiles_info`](crate::nvml::device_workload_power_profile_get_profiles_info()): Reads a GPU's workload power profiles, each with its priority and the profiles it conflicts
///   with.
/// - [`device_workload_power_profile_update_profiles_v1`](crate::nvml::device_workload_power_profile_update_profiles_v1()): Adds to, removes from or replaces the workload power profiles requested for a GPU.
///
/// [`device_workload_power_profile_clear_requested_profiles`](crate::nvml::device_workload_power_profile_clear_requested_profiles()),
/// [`device_workload_power_profile_set_requested_profiles`](crate::nvml::device_workload_power_profile_set_requested_profiles())
///
/// # Types
///
/// - [`PowerProfileOperation`](type@super::PowerProfileOperation): How an update changes the set of workload power profiles that have been requested.
/// - [`PowerProfileType`](type@super::PowerProfileType): A power profile suited to one kind of workload, such as training or inference.
/// - [`WorkloadPowerProfileCurrentProfiles`](type@super::WorkloadPowerProfileCurrentProfiles): Three masks of workload power profiles: the valid ones, the requested ones and those in force.
/// - [`WorkloadPowerProfileInfo`](type@super::WorkloadPowerProfileInfo): The ID and priority of one workload power profile, with a mask of the profiles that it
///   conflicts with.
/// - [`WorkloadPowerProfileProfilesInfo`](type@super::WorkloadPowerProfileProfilesInfo): The workload power profiles that a GPU offers: a mask of the valid ones and the details of
///   each.
/// - [`WorkloadPowerProfileRequestedProfiles`](type@super::WorkloadPowerProfileRequestedProfiles): A mask of the workload power profiles to request or withdraw, with one bit for each profile.
/// - [`WorkloadPowerProfileUpdateProfilesV1`](type@super::WorkloadPowerProfileUpdateProfilesV1): A change to the workload power profiles requested for a GPU.
///
/// [`WorkloadPowerProfileCurrentProfilesV1`](type@super::WorkloadPowerProfileCurrentProfilesV1),
/// [`WorkloadPowerProfileInfoV1`](type@super::WorkloadPowerProfileInfoV1),
/// [`WorkloadPowerProfileProfilesInfoV1`](type@super::WorkloadPowerProfileProfilesInfoV1),
/// [`WorkloadPowerProfileRequestedProfilesV1`](type@super::WorkloadPowerProfileRequestedProfilesV1)
pub mod power_profile_information {}

/// Power Smoothing Information
///
/// Controls power smoothing for data centres, which shapes how a GPU's power draw rises and
/// falls. Adjust a preset with [`device_power_smoothing_update_preset_profile_param()`], select
/// it with [`device_power_smoothing_activate_preset_profile()`], and turn the feature on with
/// [`device_power_smoothing_set_state()`]. All three need root, and Blackwell or later.
///
/// # Functions
///
/// - [`device_power_smoothing_activate_preset_profile`](crate::nvml::device_power_smoothing_activate_preset_profile()): Selects which preset profile a GPU uses for power smoothing.
/// - [`device_power_smoothing_set_state`](crate::nvml::device_power_smoothing_set_state()): Turns a GPU's power smoothing on or off.
/// - [`device_power_smoothing_update_preset_profile_param`](crate::nvml::device_power_smoothing_update_preset_profile_param()): Changes one setting of a preset power smoothing profile.
///
/// # Types
///
/// - [`PowerSmoothingProfile`](type@super::PowerSmoothingProfile): A preset profile for power smoothing, with one of its parameters and a value for it.
/// - [`PowerSmoothingState`](type@super::PowerSmoothingState): The switch with which [`device_power_smoothing_set_state()`] turns power smoothing on or off.
///
/// [`PowerSmoothingProfileV1`](type@super::PowerSmoothingProfileV1),
/// [`PowerSmoothingStateV1`](type@super::PowerSmoothingStateV1)
pub mod power_smoothing_information {}

/// PRM Access
///
/// Gives access to a GPU's PRM registers, on Linux with Blackwell or later.
/// [`device_read_prm_counters_v1()`] reads counters by ID, and [`device_read_write_prm_v1()`]
/// sends a raw register request.
///
/// # Functions
///
/// - [`device_read_prm_counters_v1`](crate::nvml::device_read_prm_counters_v1()): Reads several of a GPU's PRM counters in one call.
/// - [`device_read_write_prm_v1`](crate::nvml::device_read_write_prm_v1()): Sends a raw request that reads or writes one of a GPU's PRM registers.
///
/// # Types
///
/// - [`PrmCounterId`](type@super::PrmCounterId): A port counter in the PRM registers, which [`device_read_prm_counters_v1()`] can read.
/// - [`PrmCounterInputV1`](type@super::PrmCounterInputV1): The local port on which a PRM counter is to be read.
/// - [`PrmCounterListV1`](type@super::PrmCounterListV1): The PRM counters to read in one call of [`device_read_prm_counters_v1()`].
/// - [`PrmCounterV1`](type@super::PrmCounterV1): A request for one PRM counter on one port, and its answer.
/// - [`PrmCounterValueV1`](type@super::PrmCounterValueV1): The result of reading one PRM counter: a status and a typed value.
/// - [`PrmTlvV1`](type@super::PrmTlvV1): A command that reads or writes a PRM register, and the reply to it.
pub mod prm_access {}

/// System Queries
///
/// Answers questions about the machine as a whole, with no device handle. After [`init()`], read
/// the software versions with [`system_get_driver_version()`],
/// [`system_get_cuda_driver_version()`] and [`system_get_nvml_version()`].
/// [`system_get_process_name()`] puts a name to a process ID from another query.
///
/// # Functions
///
/// - [`system_get_cper_v1`](crate::nvml::system_get_cper_v1()): Reads the next batch of error records in the Common Platform Error Record (CPER) format.
/// - [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()): Returns the installed CUDA driver's version.
/// - [`system_get_cuda_driver_version_v2`](crate::nvml::system_get_cuda_driver_version_v2()): Returns the CUDA driver's version by asking the CUDA library itself.
/// - [`system_get_driver_branch`](crate::nvml::system_get_driver_branch()): Reads the name of the branch that the installed NVIDIA driver comes from.
/// - [`system_get_driver_version`](crate::nvml::system_get_driver_version()): Returns the installed graphics driver's version, as text.
/// - [`system_get_hic_version`](crate::nvml::system_get_hic_version()): Lists the host interface cards connected to an S-class system, each with its ID and firmware
///   version.
/// - [`system_get_nvml_version`](crate::nvml::system_get_nvml_version()): Returns NVML's own version, as text.
/// - [`system_get_process_name`](crate::nvml::system_get_process_name()): Returns the name of the process that has a given ID.
/// - [`system_get_topology_gpu_set`](crate::nvml::system_get_topology_gpu_set()): Lists the GPUs whose affinity includes a given CPU.
///
/// # Types
///
/// - [`SystemDriverBranchInfo`](type@super::SystemDriverBranchInfo): The name of the branch that the installed driver comes from.
///
/// [`SystemDriverBranchInfoV1`](type@super::SystemDriverBranchInfoV1)
pub mod system_queries {}

/// Items in no group
///
/// # Types
///
/// - [`GpmMetricInfo`](type@super::GpmMetricInfo): The short name, long name and unit of a GPM metric, as text.
/// - [`GpuDynamicPstatesInfoUtilization`](type@super::GpuDynamicPstatesInfoUtilization): The load on one part of a GPU, and the loads at which the performance state may change.
/// - [`GpuThermalSettingsSensor`](type@super::GpuThermalSettingsSensor): One thermal sensor: its controller, what it measures, its default range and its present
///   reading.
/// - [`PerfMetricControllerSampleData`](type@super::PerfMetricControllerSampleData): The data of a DLPPC 2x or a PFPP 1x controller, as a union.
/// - [`PrmTlvV1Data`](type@super::PrmTlvV1Data): The 496 bytes that carry a PRM command on the way in and its reply on the way out.
/// - [`VgpuSchedulerParamsVgpuSchedData`](type@super::VgpuSchedulerParamsVgpuSchedData): The time slice that the vGPU scheduler uses when adaptive round robin is off.
/// - [`VgpuSchedulerParamsVgpuSchedDataWithArr`](type@super::VgpuSchedulerParamsVgpuSchedDataWithArr): The averaging factor and time slice that the vGPU scheduler uses under adaptive round robin.
/// - [`VgpuSchedulerSetParamsVgpuSchedData`](type@super::VgpuSchedulerSetParamsVgpuSchedData): The time slice to give the vGPU scheduler when adaptive round robin is off.
/// - [`VgpuSchedulerSetParamsVgpuSchedDataWithArr`](type@super::VgpuSchedulerSetParamsVgpuSchedDataWithArr): The averaging factor and frequency to give the vGPU scheduler under adaptive round robin.
pub mod ungrouped {}

/// Unit Commands
///
/// Changes the state of an S-class unit, which needs root. Get a handle from
/// [`unit_get_handle_by_index()`], then set the unit's light with [`unit_set_led_state()`].
///
/// # Functions
///
/// - [`unit_set_led_state`](crate::nvml::unit_set_led_state()): Turns an S-class unit's LED green or amber.
pub mod unit_commands {}

/// Unit Queries
///
/// Reads the state of the units in an S-class system. Count them with [`unit_get_count()`] and
/// get a handle from [`unit_get_handle_by_index()`]. Then list a unit's GPUs with
/// [`unit_get_devices()`], or check it with [`unit_get_temperature()`],
/// [`unit_get_fan_speed_info()`] and [`unit_get_psu_info()`].
///
/// # Functions
///
/// - [`unit_get_count`](crate::nvml::unit_get_count()): Returns how many S-class units the system has.
/// - [`unit_get_devices`](crate::nvml::unit_get_devices()): Lists the GPUs that belong to an S-class unit.
/// - [`unit_get_fan_speed_info`](crate::nvml::unit_get_fan_speed_info()): Returns the speed of each fan in an S-class unit, and whether it is working.
/// - [`unit_get_handle_by_index`](crate::nvml::unit_get_handle_by_index()): Returns the handle of the S-class unit with a given index.
/// - [`unit_get_led_state`](crate::nvml::unit_get_led_state()): Returns the colour of an S-class unit's LED and, if it is amber, the reason.
/// - [`unit_get_psu_info`](crate::nvml::unit_get_psu_info()): Returns the state, current, voltage and power of an S-class unit's power supply.
/// - [`unit_get_temperature`](crate::nvml::unit_get_temperature()): Returns the intake, exhaust or board temperature of an S-class unit.
/// - [`unit_get_unit_info`](crate::nvml::unit_get_unit_info()): Returns the name, product ID, serial number and firmware version of an S-class unit.
pub mod unit_queries {}

/// Unit Structs
///
/// # Types
///
/// - [`FanState`](type@super::FanState): Whether a fan works or has failed.
/// - [`HwbcEntry`](type@super::HwbcEntry): The ID and firmware version of a host interface card attached to an S-class system.
/// - [`LedColor`](type@super::LedColor): The colour of the status light on an S-class unit.
/// - [`LedState`](type@super::LedState): The colour of an S-class unit's status light, with the reason if it is amber.
/// - [`PsuInfo`](type@super::PsuInfo): The condition and the electrical readings of an S-class unit's power supply.
/// - [`Unit`](type@super::Unit): A handle to an S-class unit, an enclosure of GPUs with its own fans and power supply.
/// - [`UnitFanInfo`](type@super::UnitFanInfo): The speed and health of one of an S-class unit's fans.
/// - [`UnitFanSpeeds`](type@super::UnitFanSpeeds): The speed and health of all the fans of an S-class unit.
/// - [`UnitInfo`](type@super::UnitInfo): The product name, ID, serial number and firmware version of an S-class unit.
pub mod unit_structs {}

/// vGPU APIs
///
/// Reads and sets how a GPU is virtualised with NVIDIA's vGPU software.
/// [`device_get_virtualization_mode()`] gives the GPU's role, and
/// [`device_get_grid_licensable_features()`] its licensing. To mix vGPUs of different sizes, call
/// [`device_set_vgpu_heterogeneous_mode()`], then see where one fits with
/// [`device_get_vgpu_type_creatable_placements()`].
///
/// # Functions
///
/// - [`device_get_grid_licensable_features`](crate::nvml::device_get_grid_licensable_features()): Returns whether vGPU licensing is supported and, if so, each licensable feature with its
///   status.
/// - [`device_get_host_vgpu_mode`](crate::nvml::device_get_host_vgpu_mode()): Returns whether a GPU hosts its vGPUs through SR-IOV, which both it and the driver must
///   support.
/// - [`device_get_vgpu_heterogeneous_mode`](crate::nvml::device_get_vgpu_heterogeneous_mode()): Reads whether a GPU may run time-sliced vGPUs of different memory sizes together.
/// - [`device_get_vgpu_type_creatable_placements`](crate::nvml::device_get_vgpu_type_creatable_placements()): Lists the placements on a GPU where a vGPU of a given type could be started now.
/// - [`device_get_vgpu_type_supported_placements`](crate::nvml::device_get_vgpu_type_supported_placements()): Lists every placement that a GPU supports for a vGPU type.
/// - [`device_get_virtualization_mode`](crate::nvml::device_get_virtualization_mode()): Returns how a GPU is virtualised: not at all, by pass-through, or as a guest or a host.
/// - [`device_set_vgpu_capabilities`](crate::nvml::device_set_vgpu_capabilities()): Turns one of a GPU's vGPU capabilities on or off.
/// - [`device_set_vgpu_heterogeneous_mode`](crate::nvml::device_set_vgpu_heterogeneous_mode()): Chooses whether a GPU may run time-sliced vGPUs of different memory sizes together.
/// - [`device_set_virtualization_mode`](crate::nvml::device_set_virtualization_mode()): Changes how a GPU is virtualised.
/// - [`device_vgpu_force_gsp_unload`](crate::nvml::device_vgpu_force_gsp_unload()): Forces a GPU in vGPU mode to unload its GSP firmware, as a last resort in recovery or
///   maintenance.
/// - [`vgpu_instance_get_placement_id`](crate::nvml::vgpu_instance_get_placement_id()): Reads which placement a running vGPU occupies.
/// - [`vgpu_instance_get_runtime_state_size`](crate::nvml::vgpu_instance_get_runtime_state_size()): Reads the most memory that a vGPU's state takes in normal running, not counting its frame
///   buffer.
/// - [`vgpu_type_get_fb_reservation`](crate::nvml::vgpu_type_get_fb_reservation()): Returns the fixed amount of frame buffer memory that a vGPU type reserves.
/// - [`vgpu_type_get_gsp_heap_size`](crate::nvml::vgpu_type_get_gsp_heap_size()): Returns the fixed size of a vGPU type's GSP firmware heap.
pub mod vgpu_apis {}

/// vGPU Constants
pub mod vgpu_constants {}

/// vGPU Enums
///
/// # Types
///
/// - [`DeviceVgpuCapability`](type@super::DeviceVgpuCapability): A vGPU feature of a physical GPU, for [`device_get_vgpu_capabilities()`].
/// - [`GpuVirtualizationMode`](type@super::GpuVirtualizationMode): Whether and how a GPU is virtualised.
/// - [`GridLicenseFeatureCode`](type@super::GridLicenseFeatureCode): A feature of the vGPU software for which a licence can be held.
/// - [`HostVgpuMode`](type@super::HostVgpuMode): Whether a host provides its vGPUs through SR-IOV.
/// - [`VgpuCapability`](type@super::VgpuCapability): An ability or a restriction of a vGPU type, which [`vgpu_type_get_capabilities()`] can test
///   for.
/// - [`VgpuDriverCapability`](type@super::VgpuDriverCapability): An ability of the vGPU driver, which [`get_vgpu_driver_capabilities()`] can test for.
/// - [`VgpuGuestInfoState`](type@super::VgpuGuestInfoState): Whether the parts of a vGPU's metadata that depend on the guest have been filled in.
/// - [`VgpuVmIdType`](type@super::VgpuVmIdType): Whether the ID of a virtual machine is a domain ID or a UUID.
pub mod vgpu_enums {}

/// vGPU Management
///
/// Describes the types of virtual GPU (vGPU) that a host offers and the instances that are
/// running. List types with [`device_get_supported_vgpus()`] or [`device_get_creatable_vgpus()`],
/// and inspect them with calls such as [`vgpu_type_get_name()`]. List instances with
/// [`device_get_active_vgpus()`], and inspect them with calls such as
/// [`vgpu_instance_get_vm_id()`]. [`device_set_vgpu_scheduler_state_v2()`] controls how they
/// share a GPU's time.
///
/// # Functions
///
/// - [`device_get_active_vgpus`](crate::nvml::device_get_active_vgpus()): Lists the vGPUs that are running on a physical GPU.
/// - [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus()): Lists the vGPU types that could be started on a GPU now.
/// - [`device_get_supported_vgpus`](crate::nvml::device_get_supported_vgpus()): Lists every vGPU type that a GPU supports.
/// - [`device_get_vgpu_capabilities`](crate::nvml::device_get_vgpu_capabilities()): Returns whether a GPU has a vGPU capability, or the figure that goes with it.
/// - [`device_get_vgpu_scheduler_log_v2`](crate::nvml::device_get_vgpu_scheduler_log_v2()): Reads the latest log entries of a GPU's software vGPU scheduler.
/// - [`device_get_vgpu_scheduler_state_v2`](crate::nvml::device_get_vgpu_scheduler_state_v2()): Reads the policy and timing of a GPU's vGPU scheduler.
/// - [`device_set_vgpu_scheduler_state_v2`](crate::nvml::device_set_vgpu_scheduler_state_v2()): Sets the policy and timing of a GPU's vGPU scheduler, until the driver module reloads.
/// - [`get_vgpu_driver_capabilities`](crate::nvml::get_vgpu_driver_capabilities()): Tells whether the vGPU driver has a given capability.
/// - [`gpu_instance_get_active_vgpus`](crate::nvml::gpu_instance_get_active_vgpus()): Lists the vGPUs that are running in a MIG GPU instance.
/// - [`gpu_instance_get_creatable_vgpus`](crate::nvml::gpu_instance_get_creatable_vgpus()): Lists the vGPU types that could be started in a MIG GPU instance now.
/// - [`gpu_instance_get_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_get_vgpu_heterogeneous_mode()): Reads whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes together.
/// - [`gpu_instance_get_vgpu_scheduler_log_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_log_v2()): Reads the latest log entries of a MIG GPU instance's vGPU scheduler.
/// - [`gpu_instance_get_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_state_v2()): Reads the policy and timing of a MIG GPU instance's vGPU scheduler.
/// - [`gpu_instance_get_vgpu_type_creatable_placements`](crate::nvml::gpu_instance_get_vgpu_type_creatable_placements()): Lists the placements in a MIG GPU instance where a vGPU of a given type could be started now.
/// - [`gpu_instance_set_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_set_vgpu_heterogeneous_mode()): Chooses whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes
///   together.
/// - [`gpu_instance_set_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_set_vgpu_scheduler_state_v2()): Sets the policy and timing of the vGPU scheduler of a MIG GPU instance, which must have no
///   vGPUs.
/// - [`vgpu_instance_get_ecc_mode`](crate::nvml::vgpu_instance_get_ecc_mode()): Tells whether memory error correction (ECC) is on for a vGPU.
/// - [`vgpu_instance_get_encoder_capacity`](crate::nvml::vgpu_instance_get_encoder_capacity()): Returns a vGPU's video encoding capacity, relative to the maximum.
/// - [`vgpu_instance_get_encoder_sessions`](crate::nvml::vgpu_instance_get_encoder_sessions()): Lists the video encoding sessions under way on a vGPU.
/// - [`vgpu_instance_get_encoder_stats`](crate::nvml::vgpu_instance_get_encoder_stats()): Returns the number of active video encoding sessions on a vGPU, with their frame rate and
///   latency.
/// - [`vgpu_instance_get_fbc_sessions`](crate::nvml::vgpu_instance_get_fbc_sessions()): Lists the frame buffer capture sessions under way on a vGPU.
/// - [`vgpu_instance_get_fbc_stats`](crate::nvml::vgpu_instance_get_fbc_stats()): Returns a session count, average frame rate and average latency for capture of a vGPU's frame
///   buffer.
/// - [`vgpu_instance_get_fb_usage`](crate::nvml::vgpu_instance_get_fb_usage()): Returns how much of a vGPU's frame buffer memory its virtual machine is using.
/// - [`vgpu_instance_get_frame_rate_limit`](crate::nvml::vgpu_instance_get_frame_rate_limit()): Returns the cap on a running vGPU's frame rate.
/// - [`vgpu_instance_get_gpu_instance_id`](crate::nvml::vgpu_instance_get_gpu_instance_id()): Returns the ID of the MIG GPU instance that a vGPU runs on.
/// - [`vgpu_instance_get_gpu_pci_id`](crate::nvml::vgpu_instance_get_gpu_pci_id()): Returns the PCI address that a vGPU has inside its virtual machine.
/// - [`vgpu_instance_get_mdev_uuid`](crate::nvml::vgpu_instance_get_mdev_uuid()): Returns the UUID of the mediated device (mdev) that gives a vGPU to its virtual machine.
/// - [`vgpu_instance_get_type`](crate::nvml::vgpu_instance_get_type()): Returns the type that a running vGPU is an instance of.
/// - [`vgpu_instance_get_uuid`](crate::nvml::vgpu_instance_get_uuid()): Returns the UUID of a running vGPU, as text.
/// - [`vgpu_instance_get_vm_driver_version`](crate::nvml::vgpu_instance_get_vm_driver_version()): Returns which version of the NVIDIA driver a vGPU's guest is running.
/// - [`vgpu_instance_get_vm_id`](crate::nvml::vgpu_instance_get_vm_id()): Returns the ID of the virtual machine that owns a vGPU.
/// - [`vgpu_instance_set_encoder_capacity`](crate::nvml::vgpu_instance_set_encoder_capacity()): Sets a vGPU's video encoding capacity, relative to the maximum.
/// - [`vgpu_type_get_bar1_info`](crate::nvml::vgpu_type_get_bar1_info()): Reads the details of a vGPU type's BAR1, the window through which its memory is mapped.
/// - [`vgpu_type_get_capabilities`](crate::nvml::vgpu_type_get_capabilities()): Tells whether a vGPU type has a given capability.
/// - [`vgpu_type_get_class`](crate::nvml::vgpu_type_get_class()): Returns the name of the class that a vGPU type belongs to.
/// - [`vgpu_type_get_device_id`](crate::nvml::vgpu_type_get_device_id()): Returns the PCI device and subsystem IDs of a vGPU type.
/// - [`vgpu_type_get_frame_rate_limit`](crate::nvml::vgpu_type_get_frame_rate_limit()): Returns the fixed cap on a vGPU type's frame rate.
/// - [`vgpu_type_get_framebuffer_size`](crate::nvml::vgpu_type_get_framebuffer_size()): Returns how much frame buffer memory a vGPU of a given type has.
/// - [`vgpu_type_get_gpu_instance_profile_id`](crate::nvml::vgpu_type_get_gpu_instance_profile_id()): Returns the ID of the MIG GPU instance profile that goes with a vGPU type.
/// - [`vgpu_type_get_license`](crate::nvml::vgpu_type_get_license()): Returns the licences under which a vGPU type can run, any one of which is enough.
/// - [`vgpu_type_get_max_instances`](crate::nvml::vgpu_type_get_max_instances()): Returns how many vGPUs of a given type one GPU can hold.
/// - [`vgpu_type_get_max_instances_per_gpu_instance`](crate::nvml::vgpu_type_get_max_instances_per_gpu_instance()): Reads how many vGPUs of a given type one MIG GPU instance can hold.
/// - [`vgpu_type_get_max_instances_per_vm`](crate::nvml::vgpu_type_get_max_instances_per_vm()): Returns how many vGPUs of a given type one virtual machine can have.
/// - [`vgpu_type_get_name`](crate::nvml::vgpu_type_get_name()): Returns the name of a vGPU type, such as `GRID M60-2Q`.
/// - [`vgpu_type_get_num_display_heads`](crate::nvml::vgpu_type_get_num_display_heads()): Returns how many display heads a vGPU type offers.
/// - [`vgpu_type_get_resolution`](crate::nvml::vgpu_type_get_resolution()): Returns the highest resolution of one display head of a vGPU type.
///
/// [`gpu_instance_get_vgpu_scheduler_log`](crate::nvml::gpu_instance_get_vgpu_scheduler_log()),
/// [`gpu_instance_get_vgpu_scheduler_state`](crate::nvml::gpu_instance_get_vgpu_scheduler_state()),
/// [`gpu_instance_set_vgpu_scheduler_state`](crate::nvml::gpu_instance_set_vgpu_scheduler_state()),
/// [`vgpu_instance_get_license_status`](crate::nvml::vgpu_instance_get_license_status())
pub mod vgpu_management {}

/// vGPU Migration
///
/// Checks whether a virtual GPU (vGPU) can move to another physical GPU. Describe the vGPU with
/// [`vgpu_instance_get_metadata()`] and the destination with [`device_get_vgpu_metadata()`], then
/// pass both to [`get_vgpu_compatibility()`]. [`set_vgpu_version()`] narrows the range of vGPU
/// versions that a host offers to guests.
///
/// # Functions
///
/// - [`device_get_pgpu_metadata_string`](crate::nvml::device_get_pgpu_metadata_string()): Returns a description of a physical GPU's properties, as ASCII text.
/// - [`device_get_vgpu_metadata`](crate::nvml::device_get_vgpu_metadata()): Reads the description of a physical GPU and its host driver that [`get_vgpu_compatibility()`]
///   takes.
/// - [`device_get_vgpu_scheduler_capabilities`](crate::nvml::device_get_vgpu_scheduler_capabilities()): Returns the policies that a GPU's vGPU scheduler offers, and the ranges of their settings.
/// - [`get_vgpu_compatibility`](crate::nvml::get_vgpu_compatibility()): Works out from which states a vGPU's virtual machine could start on a physical GPU, and what
///   limits it.
/// - [`get_vgpu_version`](crate::nvml::get_vgpu_version()): Returns the range of vGPU versions that the host can support, and the range in force.
/// - [`set_vgpu_version`](crate::nvml::set_vgpu_version()): Narrows which vGPU versions the host offers to guests, until a reboot or a driver reload.
/// - [`vgpu_instance_get_metadata`](crate::nvml::vgpu_instance_get_metadata()): Reads the description of a running vGPU and its drivers that [`get_vgpu_compatibility()`]
///   takes.
///
/// [`device_get_vgpu_scheduler_log`](crate::nvml::device_get_vgpu_scheduler_log()),
/// [`device_get_vgpu_scheduler_state`](crate::nvml::device_get_vgpu_scheduler_state()),
/// [`device_set_vgpu_scheduler_state`](crate::nvml::device_set_vgpu_scheduler_state())
///
/// # Types
///
/// - [`VgpuMetadata`](type@super::VgpuMetadata): The driver versions and opaque state of a vGPU, which [`get_vgpu_compatibility()`] checks
///   against a GPU.
/// - [`VgpuPgpuCompatibility`](type@super::VgpuPgpuCompatibility): The states from which a vGPU can start on a given physical GPU, and what limits them.
/// - [`VgpuPgpuCompatibilityLimitCode`](type@super::VgpuPgpuCompatibilityLimitCode): What keeps a vGPU from being fully compatible with a physical GPU.
/// - [`VgpuPgpuMetadata`](type@super::VgpuPgpuMetadata): The host driver and opaque state of a physical GPU, which [`get_vgpu_compatibility()`] checks
///   a vGPU against.
/// - [`VgpuVersion`](type@super::VgpuVersion): A span of vGPU versions, given by its lowest and its highest.
/// - [`VgpuVmCompatibility`](type@super::VgpuVmCompatibility): The states of a virtual machine from which its vGPU can run on a given physical GPU.
pub mod vgpu_migration {}

/// vGPU Structs
///
/// # Types
///
/// - [`ActiveVgpuInstanceInfo`](type@super::ActiveVgpuInstanceInfo): The list of vGPUs running in a GPU instance, which [`gpu_instance_get_active_vgpus()`] fills
///   in.
/// - [`DeviceGpuRecoveryAction`](type@super::DeviceGpuRecoveryAction): What must be done to bring a GPU back after a fault.
/// - [`GridLicensableFeature`](type@super::GridLicensableFeature): One feature of the vGPU software that needs a licence, and the state of that licence.
/// - [`GridLicensableFeatures`](type@super::GridLicensableFeatures): The features of the vGPU software that can be licensed on a device.
/// - [`GridLicenseExpiry`](type@super::GridLicenseExpiry): The date and time at which the licence of a vGPU software feature runs out.
/// - [`VgpuCreatablePlacementInfo`](type@super::VgpuCreatablePlacementInfo): The places in a GPU instance where a vGPU of a given type can be created, and the slots it
///   takes.
/// - [`VgpuHeterogeneousMode`](type@super::VgpuHeterogeneousMode): Whether time-sliced vGPUs with different amounts of memory may run side by side.
/// - [`VgpuInstance`](type@super::VgpuInstance): The ID of a running vGPU, as listed by [`device_get_active_vgpus()`].
/// - [`VgpuInstanceUtilizationInfoV1`](type@super::VgpuInstanceUtilizationInfoV1): One vGPU's recent load on a GPU's engines, including the JPEG and optical flow ones.
/// - [`VgpuInstanceUtilizationSample`](type@super::VgpuInstanceUtilizationSample): One vGPU's recent load on a GPU's multiprocessors, memory, encoder and decoder.
/// - [`VgpuInstancesUtilizationInfo`](type@super::VgpuInstancesUtilizationInfo): The list of each vGPU's recent load, which [`device_get_vgpu_instances_utilization_info()`]
///   fills in.
/// - [`VgpuLicenseExpiry`](type@super::VgpuLicenseExpiry): The date and time at which a vGPU's licence runs out.
/// - [`VgpuLicenseInfo`](type@super::VgpuLicenseInfo): Whether a vGPU holds a licence, and until when.
/// - [`VgpuPlacementId`](type@super::VgpuPlacementId): The ID of the place that a running vGPU takes up on its GPU.
/// - [`VgpuPlacementList`](type@super::VgpuPlacementList): The placement IDs of a vGPU type on a GPU, and how many slots the type takes.
/// - [`VgpuPlacementListV1`](type@super::VgpuPlacementListV1): The older form of [`VgpuPlacementList`], which lists placements without a choice of mode.
/// - [`VgpuProcessUtilizationInfoV1`](type@super::VgpuProcessUtilizationInfoV1): The recent load of one process inside a vGPU guest, including on the JPEG and optical flow
///   engines.
/// - [`VgpuProcessUtilizationSample`](type@super::VgpuProcessUtilizationSample): The recent load of one process inside a vGPU guest on the multiprocessors, memory and video
///   engines.
/// - [`VgpuProcessesUtilizationInfo`](type@super::VgpuProcessesUtilizationInfo): The list of recent loads of the processes inside a GPU's vGPU guests.
/// - [`VgpuRuntimeState`](type@super::VgpuRuntimeState): The size of the state that a running vGPU keeps in memory, not counting its frame buffer.
/// - [`VgpuSchedulerCapabilities`](type@super::VgpuSchedulerCapabilities): The policies that a GPU's vGPU scheduler offers, and the ranges of its settings.
/// - [`VgpuSchedulerGetState`](type@super::VgpuSchedulerGetState): The policy and settings that a GPU's vGPU scheduler is using.
/// - [`VgpuSchedulerLog`](type@super::VgpuSchedulerLog): Up to 200 log entries of the vGPU scheduler, with its settings.
/// - [`VgpuSchedulerLogEntry`](type@super::VgpuSchedulerLogEntry): The vGPU scheduler's record of one turn of a software runlist.
/// - [`VgpuSchedulerLogEntryV2`](type@super::VgpuSchedulerLogEntryV2): The vGPU scheduler's record of one turn of a software runlist, including the runlist's weight.
/// - [`VgpuSchedulerLogInfo`](type@super::VgpuSchedulerLogInfo): The vGPU scheduler's log and settings for an engine that you choose.
/// - [`VgpuSchedulerLogInfoV2`](type@super::VgpuSchedulerLogInfoV2): The vGPU scheduler's log and settings for an engine that you choose, with a weight in each
///   entry.
/// - [`VgpuSchedulerParams`](type@super::VgpuSchedulerParams): The vGPU scheduler's present settings, as a union of the forms with and without adaptive round
///   robin.
/// - [`VgpuSchedulerSetParams`](type@super::VgpuSchedulerSetParams): New settings for the vGPU scheduler, as a union of the forms with and without adaptive round
///   robin.
/// - [`VgpuSchedulerSetState`](type@super::VgpuSchedulerSetState): A new policy and settings for a GPU's vGPU scheduler.
/// - [`VgpuSchedulerState`](type@super::VgpuSchedulerState): A new policy and settings for the vGPU scheduler of one engine.
/// - [`VgpuSchedulerStateInfo`](type@super::VgpuSchedulerStateInfo): The policy and settings of the vGPU scheduler for an engine that you choose.
/// - [`VgpuSchedulerStateInfoV2`](type@super::VgpuSchedulerStateInfoV2): The vGPU scheduler's policy, averaging factor and time slice for an engine that you choose.
/// - [`VgpuSchedulerStateV2`](type@super::VgpuSchedulerStateV2): A new policy, averaging factor and frequency for the vGPU scheduler of one engine.
/// - [`VgpuTypeBar1Info`](type@super::VgpuTypeBar1Info): How much BAR1 memory a vGPU type has, in megabytes.
/// - [`VgpuTypeId`](type@super::VgpuTypeId): The ID of a vGPU type, the profile from which vGPUs are made.
/// - [`VgpuTypeIdInfo`](type@super::VgpuTypeIdInfo): The list of vGPU types that [`gpu_instance_get_creatable_vgpus()`] fills in.
/// - [`VgpuTypeMaxInstance`](type@super::VgpuTypeMaxInstance): How many vGPUs of one type fit in a GPU instance.
///
/// [`ActiveVgpuInstanceInfoV1`](type@super::ActiveVgpuInstanceInfoV1),
/// [`VgpuCreatablePlacementInfoV1`](type@super::VgpuCreatablePlacementInfoV1),
/// [`VgpuHeterogeneousModeV1`](type@super::VgpuHeterogeneousModeV1),
/// [`VgpuInstancesUtilizationInfoV1`](type@super::VgpuInstancesUtilizationInfoV1),
/// [`VgpuPlacementIdV1`](type@super::VgpuPlacementIdV1),
/// [`VgpuPlacementListV2`](type@super::VgpuPlacementListV2),
/// [`VgpuProcessesUtilizationInfoV1`](type@super::VgpuProcessesUtilizationInfoV1),
/// [`VgpuRuntimeStateV1`](type@super::VgpuRuntimeStateV1),
/// [`VgpuSchedulerLogInfoV1`](type@super::VgpuSchedulerLogInfoV1),
/// [`VgpuSchedulerStateInfoV1`](type@super::VgpuSchedulerStateInfoV1),
/// [`VgpuSchedulerStateV1`](type@super::VgpuSchedulerStateV1),
/// [`VgpuTypeBar1InfoV1`](type@super::VgpuTypeBar1InfoV1),
/// [`VgpuTypeIdInfoV1`](type@super::VgpuTypeIdInfoV1),
/// [`VgpuTypeMaxInstanceV1`](type@super::VgpuTypeMaxInstanceV1)
pub mod vgpu_structs {}

/// vGPU Utilization and Accounting
///
/// Measures how virtual GPUs (vGPUs), and the processes in them, use a physical GPU. Poll
/// [`device_get_vgpu_utilization()`] or [`device_get_vgpu_process_utilization()`], passing a
/// timestamp from the previous result. For figures over a process's life, call
/// [`vgpu_instance_get_accounting_pids()`] and then [`vgpu_instance_get_accounting_stats()`].
///
/// # Functions
///
/// - [`device_get_vgpu_instances_utilization_info`](crate::nvml::device_get_vgpu_instances_utilization_info()): Reads each vGPU's recent use of a physical GPU, including its JPEG and optical flow engines.
/// - [`device_get_vgpu_process_utilization`](crate::nvml::device_get_vgpu_process_utilization()): Returns recent multiprocessor, memory, encoder and decoder use for each process in a GPU's
///   vGPUs.
/// - [`device_get_vgpu_processes_utilization_info`](crate::nvml::device_get_vgpu_processes_utilization_info()): Reads the recent load of each process in a GPU's vGPUs, including JPEG and optical flow
///   engines.
/// - [`device_get_vgpu_utilization`](crate::nvml::device_get_vgpu_utilization()): Returns each vGPU's recent use of a physical GPU's multiprocessors, memory, encoder and
///   decoder.
/// - [`vgpu_instance_clear_accounting_pids`](crate::nvml::vgpu_instance_clear_accounting_pids()): Discards a vGPU's accounting records of processes that have exited.
/// - [`vgpu_instance_get_accounting_mode`](crate::nvml::vgpu_instance_get_accounting_mode()): Tells whether a vGPU keeps usage records for each process.
/// - [`vgpu_instance_get_accounting_pids`](crate::nvml::vgpu_instance_get_accounting_pids()): Returns the IDs of a vGPU's processes, running or exited, that have an accounting record.
/// - [`vgpu_instance_get_accounting_stats`](crate::nvml::vgpu_instance_get_accounting_stats()): Returns how much a process has used a vGPU over its life, even after it has exited.
/// - [`vgpu_instance_get_license_info`](crate::nvml::vgpu_instance_get_license_info()): Returns whether a vGPU is licensed, and when the licence expires.
pub mod vgpu_utilization_and_accounting {}
