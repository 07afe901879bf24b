// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Device`] and its methods.

use super::*;

/// A live [`Device`](typed::Device).
///
/// It keeps its [`Nvml`] alive. Any number of threads may use it at once.
pub struct Device {
    pub(super) held: resource::Held<Self>,
}

impl Device {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Device {
        self.held.handle()
    }

    /// The [`Nvml`] that it belongs to.
    #[inline]
    pub fn nvml(&self) -> &Nvml {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Nvml, handle: typed::Device) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl Device {
    /// Returns how many processes accounting remembers before it overwrites the oldest. Accounting
    /// must be on.
    ///
    /// It calls
    /// [`device_get_accounting_buffer_size`](crate::nvml::device_get_accounting_buffer_size()).
    ///
    /// # Returns
    ///
    /// The capacity, in processes.
    #[doc(alias = "nvmlDeviceGetAccountingBufferSize")]
    #[inline]
    pub fn accounting_buffer_size(
        &self,
    ) -> Result<u32, typed::DeviceGetAccountingBufferSizeError> {
        unsafe { typed::device_get_accounting_buffer_size(self.handle()) }
    }

    /// Tells whether a GPU keeps usage records for each process.
    ///
    /// It calls [`device_get_accounting_mode`](crate::nvml::device_get_accounting_mode()).
    #[doc(alias = "nvmlDeviceGetAccountingMode")]
    #[inline]
    pub fn accounting_mode(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetAccountingModeError> {
        unsafe { typed::device_get_accounting_mode(self.handle()) }
    }

    /// Returns the IDs of the processes, running or exited, that have an accounting record.
    /// Accounting must be on.
    ///
    /// It calls [`device_get_accounting_pids`](crate::nvml::device_get_accounting_pids()).
    #[doc(alias = "nvmlDeviceGetAccountingPids")]
    #[inline]
    pub fn accounting_pids(
        &self,
    ) -> Result<Vec<u32>, typed::DeviceGetAccountingPidsError> {
        unsafe { typed::device_get_accounting_pids(self.handle()) }
    }

    /// Returns how much a process has used a GPU over its life, even after it has exited. Accounting
    /// must be on. The run time reads zero until the process exits, and a reused process ID gives
    /// only its latest process.
    ///
    /// It calls [`device_get_accounting_stats`](crate::nvml::device_get_accounting_stats()).
    #[doc(alias = "nvmlDeviceGetAccountingStats")]
    #[inline]
    pub fn accounting_stats(
        &self,
        pid: u32,
    ) -> Result<typed::AccountingStats, typed::DeviceGetAccountingStatsError> {
        unsafe { typed::device_get_accounting_stats(self.handle(), pid) }
    }

    /// Reads the lifetime GPU usage of a process, with a sample count and summed utilisation as well.
    /// Accounting must be on. The run time reads zero until the process exits.
    ///
    /// It calls [`device_get_accounting_stats_v2`](crate::nvml::device_get_accounting_stats_v2()).
    ///
    /// # Parameters
    ///
    /// - `stats`: Names the process by its ID, and receives its figures.
    #[doc(alias = "nvmlDeviceGetAccountingStats_v2")]
    #[inline]
    pub fn accounting_stats_v2(
        &self,
        stats: &mut typed::AccountingStatsV2,
    ) -> Result<(), typed::DeviceGetAccountingStatsV2Error> {
        unsafe { typed::device_get_accounting_stats_v2(self.handle(), stats) }
    }

    /// Lists the vGPUs that are running on a physical GPU.
    ///
    /// It calls [`device_get_active_vgpus`](crate::nvml::device_get_active_vgpus()).
    #[doc(alias = "nvmlDeviceGetActiveVgpus")]
    #[inline]
    pub fn active_vgpus(
        &self,
    ) -> Result<Vec<typed::VgpuInstance>, typed::DeviceGetActiveVgpusError> {
        unsafe { typed::device_get_active_vgpus(self.handle()) }
    }

    /// Tells whether adaptive clocking is enabled on a GPU.
    ///
    /// It calls
    /// [`device_get_adaptive_clock_info_status`](crate::nvml::device_get_adaptive_clock_info_status()).
    #[doc(alias = "nvmlDeviceGetAdaptiveClockInfoStatus")]
    #[inline]
    pub fn adaptive_clock_info_status(
        &self,
    ) -> Result<bool, typed::DeviceGetAdaptiveClockInfoStatusError> {
        unsafe { typed::device_get_adaptive_clock_info_status(self.handle()) }
    }

    /// Returns whether adaptive TGP (total graphics power) mode is requested, allowed and in force.
    /// The adjusted power limit that comes with it means something only while the mode is on. Needs
    /// Rubin or later.
    ///
    /// It calls
    /// [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1()).
    #[doc(alias = "nvmlDeviceGetAdaptiveTgpModeInfo_v1")]
    #[inline]
    pub fn adaptive_tgp_mode_info_v1(
        &self,
    ) -> Result<
        typed::AdaptiveTgpModeInfoV1,
        typed::DeviceGetAdaptiveTgpModeInfoV1Error,
    > {
        unsafe { typed::device_get_adaptive_tgp_mode_info_v1(self.handle()) }
    }

    /// Reads how a GPU reaches ordinary host allocations: through HMM, through ATS or by neither. HMM
    /// mirrors the CPU's page tables in software, whereas ATS in effect shares them. Needs Linux, and
    /// Turing or later.
    ///
    /// It calls [`device_get_addressing_mode`](crate::nvml::device_get_addressing_mode()).
    #[doc(alias = "nvmlDeviceGetAddressingMode")]
    #[inline]
    pub fn addressing_mode(
        &self,
    ) -> Result<typed::DeviceAddressingMode, typed::DeviceGetAddressingModeError> {
        let mut mode = typed::DeviceAddressingMode::default();
        unsafe { typed::device_get_addressing_mode(self.handle(), &mut mode) }?;
        Ok(mode)
    }

    /// Tells whether a group of NVML calls is for root only.
    /// [`device_set_api_restriction`](crate::nvml::device_set_api_restriction()) changes this.
    ///
    /// It calls [`device_get_api_restriction`](crate::nvml::device_get_api_restriction()).
    ///
    /// # Returns
    ///
    /// Enabled if only root may make the calls; disabled if anyone may.
    #[doc(alias = "nvmlDeviceGetAPIRestriction")]
    #[inline]
    pub fn api_restriction(
        &self,
        api_type: typed::RestrictedApi,
    ) -> Result<typed::EnableState, typed::DeviceGetApiRestrictionError> {
        unsafe { typed::device_get_api_restriction(self.handle(), api_type) }
    }

    /// Returns the architecture generation that a GPU belongs to.
    ///
    /// It calls [`device_get_architecture`](crate::nvml::device_get_architecture()).
    #[doc(alias = "nvmlDeviceGetArchitecture")]
    #[inline]
    pub fn architecture(
        &self,
    ) -> Result<typed::DeviceArchitecture, typed::DeviceGetArchitectureError> {
        unsafe { typed::device_get_architecture(self.handle()) }
    }

    /// Returns the multiprocessor, engine and slice counts and the memory size of a MIG device. A
    /// whole GPU's handle is not accepted. Needs Linux, and Ampere or later.
    ///
    /// It calls [`device_get_attributes`](crate::nvml::device_get_attributes()).
    #[doc(alias("nvmlDeviceGetAttributes", "nvmlDeviceGetAttributes_v2"))]
    #[inline]
    pub fn attributes(
        &self,
    ) -> Result<typed::DeviceAttributes, typed::DeviceGetAttributesError> {
        unsafe { typed::device_get_attributes(self.handle()) }
    }

    /// Tells whether Auto Boost, which raises clocks as temperature allows, is on now and by default.
    /// From Pascal onwards, application clocks govern boosting instead.
    ///
    /// It calls
    /// [`device_get_auto_boosted_clocks_enabled`](crate::nvml::device_get_auto_boosted_clocks_enabled()).
    #[doc(alias = "nvmlDeviceGetAutoBoostedClocksEnabled")]
    #[inline]
    pub fn auto_boosted_clocks_enabled(
        &self,
    ) -> Result<
        DeviceGetAutoBoostedClocksEnabledOutput,
        typed::DeviceGetAutoBoostedClocksEnabledError,
    > {
        let (is_enabled, default_is_enabled) = unsafe {
            typed::device_get_auto_boosted_clocks_enabled(self.handle())
        }?;
        Ok(DeviceGetAutoBoostedClocksEnabledOutput {
            is_enabled,
            default_is_enabled,
        })
    }

    /// Returns how many memory bank remappings a GPU has, and whether any is pending. Needs Rubin or
    /// later.
    ///
    /// It calls
    /// [`device_get_bank_remapper_status_v1`](crate::nvml::device_get_bank_remapper_status_v1()).
    #[doc(alias = "nvmlDeviceGetBankRemapperStatus_v1")]
    #[inline]
    pub fn bank_remapper_status_v1(
        &self,
    ) -> Result<
        typed::EccBankRemapperStatusV1,
        typed::DeviceGetBankRemapperStatusV1Error,
    > {
        unsafe { typed::device_get_bank_remapper_status_v1(self.handle()) }
    }

    /// Returns the total, used and free size of BAR1, the window onto GPU memory for the CPU and PCIe
    /// peers. In MIG mode, asking about the whole GPU needs privileges.
    ///
    /// It calls [`device_get_bar1_memory_info`](crate::nvml::device_get_bar1_memory_info()).
    ///
    /// # Returns
    ///
    /// The three sizes, in bytes.
    #[doc(alias = "nvmlDeviceGetBAR1MemoryInfo")]
    #[inline]
    pub fn bar1_memory_info(
        &self,
    ) -> Result<typed::Bar1Memory, typed::DeviceGetBar1MemoryInfoError> {
        unsafe { typed::device_get_bar1_memory_info(self.handle()) }
    }

    /// Returns how long, in total, the driver has been loaded on a GPU. The GPU must have an infoROM.
    ///
    /// It calls [`device_get_bbx_time_data_v1`](crate::nvml::device_get_bbx_time_data_v1()).
    ///
    /// # Returns
    ///
    /// The total time, in seconds.
    #[doc(alias = "nvmlDeviceGetBBXTimeData_v1")]
    #[inline]
    pub fn bbx_time_data_v1(
        &self,
    ) -> Result<typed::BbxTimeDataV1, typed::DeviceGetBbxTimeDataV1Error> {
        unsafe { typed::device_get_bbx_time_data_v1(self.handle()) }
    }

    /// Returns an ID that is shared by the GPUs behind one PLX bridge. It may change after a reboot.
    /// Combine it with [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board()) to
    /// tell whether they also share a board.
    ///
    /// It calls [`device_get_board_id`](crate::nvml::device_get_board_id()).
    #[doc(alias = "nvmlDeviceGetBoardId")]
    #[inline]
    pub fn board_id(&self) -> Result<u32, typed::DeviceGetBoardIdError> {
        unsafe { typed::device_get_board_id(self.handle()) }
    }

    /// Returns the part number of a GPU's board, as stored in its infoROM.
    ///
    /// It calls [`device_get_board_part_number`](crate::nvml::device_get_board_part_number()).
    #[doc(alias = "nvmlDeviceGetBoardPartNumber")]
    #[inline]
    pub fn board_part_number(
        &self,
    ) -> Result<String, typed::DeviceGetBoardPartNumberError> {
        unsafe { typed::device_get_board_part_number(self.handle()) }
    }

    /// Returns the product line of a GPU, such as GeForce or Tesla.
    ///
    /// It calls [`device_get_brand`](crate::nvml::device_get_brand()).
    #[doc(alias = "nvmlDeviceGetBrand")]
    #[inline]
    pub fn brand(&self) -> Result<typed::BrandType, typed::DeviceGetBrandError> {
        unsafe { typed::device_get_brand(self.handle()) }
    }

    /// Returns the type and firmware version of each bridge chip on a multi-GPU board.
    ///
    /// It calls [`device_get_bridge_chip_info`](crate::nvml::device_get_bridge_chip_info()).
    #[doc(alias = "nvmlDeviceGetBridgeChipInfo")]
    #[inline]
    pub fn bridge_chip_info(
        &self,
    ) -> Result<typed::BridgeChipHierarchy, typed::DeviceGetBridgeChipInfoError> {
        unsafe { typed::device_get_bridge_chip_info(self.handle()) }
    }

    /// Returns the kind of bus, such as PCIe, that connects a GPU.
    ///
    /// It calls [`device_get_bus_type`](crate::nvml::device_get_bus_type()).
    #[doc(alias = "nvmlDeviceGetBusType")]
    #[inline]
    pub fn bus_type(&self) -> Result<typed::BusType, typed::DeviceGetBusTypeError> {
        unsafe { typed::device_get_bus_type(self.handle()) }
    }

    /// Tells whether a GPU's chip-to-chip (C2C) mode is enabled.
    ///
    /// It calls [`device_get_c2c_mode_info_v`](crate::nvml::device_get_c2c_mode_info_v()).
    #[doc(alias = "nvmlDeviceGetC2cModeInfoV")]
    #[inline]
    pub fn c2c_mode_info(
        &self,
    ) -> Result<typed::C2cModeInfoV1, typed::DeviceGetC2cModeInfoVError> {
        unsafe { typed::device_get_c2c_mode_info_v(self.handle()) }
    }

    /// Reads a GPU's capabilities into a versioned structure.
    ///
    /// It calls [`device_get_capabilities`](crate::nvml::device_get_capabilities()).
    #[doc(alias = "nvmlDeviceGetCapabilities")]
    #[inline]
    pub fn capabilities(
        &self,
    ) -> Result<typed::DeviceCapabilities, typed::DeviceGetCapabilitiesError> {
        let mut caps = typed::DeviceCapabilities::default();
        unsafe { typed::device_get_capabilities(self.handle(), &mut caps) }?;
        Ok(caps)
    }

    /// Discards the accounting records of processes that have exited. Needs root.
    ///
    /// It calls [`device_clear_accounting_pids`](crate::nvml::device_clear_accounting_pids()).
    #[doc(alias = "nvmlDeviceClearAccountingPids")]
    #[inline]
    pub fn clear_accounting_pids(
        &self,
    ) -> Result<(), typed::DeviceClearAccountingPidsError> {
        unsafe { typed::device_clear_accounting_pids(self.handle()) }
    }

    /// Removes every CPU binding from the calling thread. Linux only.
    ///
    /// It calls [`device_clear_cpu_affinity`](crate::nvml::device_clear_cpu_affinity()).
    #[doc(alias = "nvmlDeviceClearCpuAffinity")]
    #[inline]
    pub fn clear_cpu_affinity(&self) -> Result<(), typed::DeviceClearCpuAffinityError> {
        unsafe { typed::device_clear_cpu_affinity(self.handle()) }
    }

    /// Zeroes a GPU's memory error counters, both the totals and those for each location. Needs root,
    /// and ECC must be on.
    ///
    /// It calls [`device_clear_ecc_error_counts`](crate::nvml::device_clear_ecc_error_counts()).
    ///
    /// # Parameters
    ///
    /// - `counter_type`: Which counters to clear: the volatile or the aggregate ones.
    #[doc(alias = "nvmlDeviceClearEccErrorCounts")]
    #[inline]
    pub fn clear_ecc_error_counts(
        &self,
        counter_type: typed::EccCounterType,
    ) -> Result<(), typed::DeviceClearEccErrorCountsError> {
        unsafe { typed::device_clear_ecc_error_counts(self.handle(), counter_type) }
    }

    /// Returns the faults that a GPU's clock frequency monitor has found. Needs root, and Ampere or
    /// later.
    ///
    /// It calls [`device_get_clk_mon_status`](crate::nvml::device_get_clk_mon_status()).
    #[doc(alias = "nvmlDeviceGetClkMonStatus")]
    #[inline]
    pub fn clk_mon_status(
        &self,
    ) -> Result<typed::ClkMonStatus, typed::DeviceGetClkMonStatusError> {
        unsafe { typed::device_get_clk_mon_status(self.handle()) }
    }

    /// Returns one frequency of a clock domain, such as its current value or its boost ceiling.
    ///
    /// It calls [`device_get_clock`](crate::nvml::device_get_clock()).
    ///
    /// # Parameters
    ///
    /// - `clock_type`: The clock domain.
    /// - `clock_id`: Which of that domain's frequencies to read.
    ///
    /// # Returns
    ///
    /// The frequency, in MHz.
    #[doc(alias = "nvmlDeviceGetClock")]
    #[inline]
    pub fn clock(
        &self,
        clock_type: typed::ClockType,
        clock_id: typed::ClockId,
    ) -> Result<u32, typed::DeviceGetClockError> {
        unsafe { typed::device_get_clock(self.handle(), clock_type, clock_id) }
    }

    /// Returns the frequency at which one of a GPU's clock domains is running now.
    ///
    /// It calls [`device_get_clock_info`](crate::nvml::device_get_clock_info()).
    ///
    /// # Parameters
    ///
    /// - `type_`: The clock domain.
    ///
    /// # Returns
    ///
    /// The frequency, in MHz.
    #[doc(alias = "nvmlDeviceGetClockInfo")]
    #[inline]
    pub fn clock_info(
        &self,
        type_: typed::ClockType,
    ) -> Result<u32, typed::DeviceGetClockInfoError> {
        unsafe { typed::device_get_clock_info(self.handle(), type_) }
    }

    /// Reads the offset applied to a clock in one performance state, and the range that it may take.
    ///
    /// It calls [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()). It sets `info.version`
    /// for each call.
    ///
    /// # Parameters
    ///
    /// - `info`: Names the clock domain and the performance state, and receives the current, lowest and highest
    ///   offsets.
    #[doc(alias = "nvmlDeviceGetClockOffsets")]
    #[inline]
    pub fn clock_offsets(
        &self,
        info: &mut typed::ClockOffset,
    ) -> Result<(), typed::DeviceGetClockOffsetsError> {
        info.version = typed::ClockOffset::default().version;
        unsafe { typed::device_get_clock_offsets(self.handle(), info) }
    }

    /// Returns the ID of the compute instance behind a MIG device. It is unique only within its GPU
    /// instance.
    ///
    /// It calls [`device_get_compute_instance_id`](crate::nvml::device_get_compute_instance_id()).
    #[doc(alias = "nvmlDeviceGetComputeInstanceId")]
    #[inline]
    pub fn compute_instance_id(
        &self,
    ) -> Result<u32, typed::DeviceGetComputeInstanceIdError> {
        unsafe { typed::device_get_compute_instance_id(self.handle()) }
    }

    /// Returns whether a GPU accepts many compute contexts, only one or none. If MIG is on, pass a
    /// MIG device handle.
    ///
    /// It calls [`device_get_compute_mode`](crate::nvml::device_get_compute_mode()).
    #[doc(alias = "nvmlDeviceGetComputeMode")]
    #[inline]
    pub fn compute_mode(
        &self,
    ) -> Result<typed::ComputeMode, typed::DeviceGetComputeModeError> {
        unsafe { typed::device_get_compute_mode(self.handle()) }
    }

    /// Lists the processes that hold a compute context on a device, with the GPU memory that each
    /// uses. For graphics programs, use
    /// [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes()).
    /// In MIG mode, asking about the whole GPU needs privileges.
    ///
    /// It calls
    /// [`device_get_compute_running_processes`](crate::nvml::device_get_compute_running_processes()).
    #[doc(
        alias(
            "nvmlDeviceGetComputeRunningProcesses",
            "nvmlDeviceGetComputeRunningProcesses_v3"
        )
    )]
    #[inline]
    pub fn compute_running_processes(
        &self,
    ) -> Result<Vec<typed::ProcessInfo>, typed::DeviceGetComputeRunningProcessesError> {
        unsafe { typed::device_get_compute_running_processes(self.handle()) }
    }

    /// Fetches a GPU's attestation report for confidential computing. Needs Ampere or later, on Linux
    /// or Windows TCC.
    ///
    /// It calls
    /// [`device_get_conf_compute_gpu_attestation_report`](crate::nvml::device_get_conf_compute_gpu_attestation_report()).
    ///
    /// # Parameters
    ///
    /// - `gpu_atst_report`: Supplies a 32-byte nonce, and receives the report.
    #[doc(alias = "nvmlDeviceGetConfComputeGpuAttestationReport")]
    #[inline]
    pub fn conf_compute_gpu_attestation_report(
        &self,
        gpu_atst_report: &mut typed::ConfComputeGpuAttestationReport,
    ) -> Result<(), typed::DeviceGetConfComputeGpuAttestationReportError> {
        unsafe {
            typed::device_get_conf_compute_gpu_attestation_report(
                self.handle(),
                gpu_atst_report,
            )
        }
    }

    /// Returns a GPU's certificate chains for confidential computing. Needs Ampere or later, on Linux
    /// or Windows TCC.
    ///
    /// It calls
    /// [`device_get_conf_compute_gpu_certificate`](crate::nvml::device_get_conf_compute_gpu_certificate()).
    #[doc(alias = "nvmlDeviceGetConfComputeGpuCertificate")]
    #[inline]
    pub fn conf_compute_gpu_certificate(
        &self,
    ) -> Result<
        typed::ConfComputeGpuCertificate,
        typed::DeviceGetConfComputeGpuCertificateError,
    > {
        unsafe { typed::device_get_conf_compute_gpu_certificate(self.handle()) }
    }

    /// Returns how much of a GPU's memory confidential computing protects, and how much it does not.
    /// Needs Ampere or later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`device_get_conf_compute_mem_size_info`](crate::nvml::device_get_conf_compute_mem_size_info()).
    ///
    /// # Returns
    ///
    /// The two sizes, in KiB.
    #[doc(alias = "nvmlDeviceGetConfComputeMemSizeInfo")]
    #[inline]
    pub fn conf_compute_mem_size_info(
        &self,
    ) -> Result<
        typed::ConfComputeMemSizeInfo,
        typed::DeviceGetConfComputeMemSizeInfoError,
    > {
        unsafe { typed::device_get_conf_compute_mem_size_info(self.handle()) }
    }

    /// Returns the total, used and free amounts of the GPU memory that confidential computing
    /// protects. Needs Ampere or later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`device_get_conf_compute_protected_memory_usage`](crate::nvml::device_get_conf_compute_protected_memory_usage()).
    ///
    /// # Returns
    ///
    /// The three amounts, in bytes.
    #[doc(alias = "nvmlDeviceGetConfComputeProtectedMemoryUsage")]
    #[inline]
    pub fn conf_compute_protected_memory_usage(
        &self,
    ) -> Result<typed::Memory, typed::DeviceGetConfComputeProtectedMemoryUsageError> {
        unsafe { typed::device_get_conf_compute_protected_memory_usage(self.handle()) }
    }

    /// Fills a bit mask with the CPUs that best suit a GPU. It does the same as
    /// [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope())
    /// at node scope. Linux only.
    ///
    /// It calls [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity()).
    ///
    /// # Parameters
    ///
    /// - `cpu_set`: Receives one bit for each CPU: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
    #[doc(alias = "nvmlDeviceGetCpuAffinity")]
    #[inline]
    pub fn cpu_affinity(
        &self,
        cpu_set: &mut [c_ulong],
    ) -> Result<(), typed::DeviceGetCpuAffinityError> {
        unsafe { typed::device_get_cpu_affinity(self.handle(), cpu_set) }
    }

    /// Fills a bit mask with the CPUs that best suit a GPU, within its NUMA node or its socket. If
    /// the machine has no such scope, the GPU's nearest ancestor that is not an I/O device is used.
    /// Linux only.
    ///
    /// It calls
    /// [`device_get_cpu_affinity_within_scope`](crate::nvml::device_get_cpu_affinity_within_scope()).
    ///
    /// # Parameters
    ///
    /// - `cpu_set`: Receives one bit for each CPU: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
    /// - `scope`: Whether to look within the node or the socket.
    #[doc(alias = "nvmlDeviceGetCpuAffinityWithinScope")]
    #[inline]
    pub fn cpu_affinity_within_scope(
        &self,
        cpu_set: &mut [c_ulong],
        scope: typed::AffinityScope,
    ) -> Result<(), typed::DeviceGetCpuAffinityWithinScopeError> {
        unsafe {
            typed::device_get_cpu_affinity_within_scope(self.handle(), cpu_set, scope)
        }
    }

    /// Lists the vGPU types that could be started on a GPU now. The vGPUs already running can narrow
    /// the list.
    ///
    /// It calls [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus()).
    #[doc(alias = "nvmlDeviceGetCreatableVgpus")]
    #[inline]
    pub fn creatable_vgpus(
        &self,
    ) -> Result<Vec<typed::VgpuTypeId>, typed::DeviceGetCreatableVgpusError> {
        unsafe { typed::device_get_creatable_vgpus(self.handle()) }
    }

    /// Creates a GPU instance of a given profile on a GPU that is in MIG mode. Resetting or unbinding
    /// the GPU invalidates the handle. Needs a privileged user.
    ///
    /// It calls [`device_create_gpu_instance`](crate::nvml::device_create_gpu_instance()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceCreateGpuInstance")]
    #[inline]
    pub fn create_gpu_instance(
        &self,
        profile_id: u32,
    ) -> Result<GpuInstance, typed::DeviceCreateGpuInstanceError> {
        let gpu_instance = unsafe {
            typed::device_create_gpu_instance(self.handle(), profile_id)
        }?;
        if gpu_instance.is_null() {
            return Err(call::refusal());
        }
        let gpu_instance = GpuInstance {
            held: unsafe { resource::Held::lent(gpu_instance, self.clone(), None) },
        };
        Ok(gpu_instance)
    }

    /// Creates a GPU instance on chosen memory slices of a GPU that is in MIG mode. Resetting or
    /// unbinding the GPU invalidates the handle. Needs a privileged user.
    ///
    /// It calls
    /// [`device_create_gpu_instance_with_placement`](crate::nvml::device_create_gpu_instance_with_placement()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
    /// - `placement`: A position from
    ///   [`device_get_gpu_instance_possible_placements`](crate::nvml::device_get_gpu_instance_possible_placements())
    ///   that overlaps no other instance.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceCreateGpuInstanceWithPlacement")]
    #[inline]
    pub fn create_gpu_instance_with_placement(
        &self,
        profile_id: u32,
        placement: &typed::GpuInstancePlacement,
    ) -> Result<GpuInstance, typed::DeviceCreateGpuInstanceWithPlacementError> {
        let gpu_instance = unsafe {
            typed::device_create_gpu_instance_with_placement(
                self.handle(),
                profile_id,
                placement,
            )
        }?;
        if gpu_instance.is_null() {
            return Err(call::refusal());
        }
        let gpu_instance = GpuInstance {
            held: unsafe { resource::Held::lent(gpu_instance, self.clone(), None) },
        };
        Ok(gpu_instance)
    }

    /// Returns a GPU's compute capability as a major and a minor number, the same that CUDA reports.
    ///
    /// It calls
    /// [`device_get_cuda_compute_capability`](crate::nvml::device_get_cuda_compute_capability()).
    #[doc(alias = "nvmlDeviceGetCudaComputeCapability")]
    #[inline]
    pub fn cuda_compute_capability(
        &self,
    ) -> Result<
        DeviceGetCudaComputeCapabilityOutput,
        typed::DeviceGetCudaComputeCapabilityError,
    > {
        let (major, minor) = unsafe {
            typed::device_get_cuda_compute_capability(self.handle())
        }?;
        Ok(DeviceGetCudaComputeCapabilityOutput {
            major,
            minor,
        })
    }

    /// Returns the PCIe generation at which a GPU's link is running now.
    ///
    /// It calls
    /// [`device_get_curr_pcie_link_generation`](crate::nvml::device_get_curr_pcie_link_generation()).
    #[doc(alias = "nvmlDeviceGetCurrPcieLinkGeneration")]
    #[inline]
    pub fn curr_pcie_link_generation(
        &self,
    ) -> Result<u32, typed::DeviceGetCurrPcieLinkGenerationError> {
        unsafe { typed::device_get_curr_pcie_link_generation(self.handle()) }
    }

    /// Returns the width at which a GPU's PCIe link is running now.
    ///
    /// It calls [`device_get_curr_pcie_link_width`](crate::nvml::device_get_curr_pcie_link_width()).
    ///
    /// # Returns
    ///
    /// The width, in lanes.
    #[doc(alias = "nvmlDeviceGetCurrPcieLinkWidth")]
    #[inline]
    pub fn curr_pcie_link_width(
        &self,
    ) -> Result<u32, typed::DeviceGetCurrPcieLinkWidthError> {
        unsafe { typed::device_get_curr_pcie_link_width(self.handle()) }
    }

    /// Reads a GPU's present core and memory clocks as text. The values include any offset from
    /// [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()), and the keys vary
    /// between GPUs.
    ///
    /// It calls [`device_get_current_clock_freqs`](crate::nvml::device_get_current_clock_freqs()).
    ///
    /// # Returns
    ///
    /// Receives pairs such as `nvclock=324`, separated by commas. Frequencies are in MHz.
    #[doc(alias = "nvmlDeviceGetCurrentClockFreqs")]
    #[inline]
    pub fn current_clock_freqs(
        &self,
    ) -> Result<typed::DeviceCurrentClockFreqs, typed::DeviceGetCurrentClockFreqsError> {
        let mut current_clock_freqs = typed::DeviceCurrentClockFreqs::default();
        unsafe {
            typed::device_get_current_clock_freqs(
                self.handle(),
                &mut current_clock_freqs,
            )
        }?;
        Ok(current_clock_freqs)
    }

    /// Returns the set of reasons that are affecting a GPU's clocks now. Several can apply together.
    ///
    /// It calls
    /// [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons()).
    #[doc(alias = "nvmlDeviceGetCurrentClocksEventReasons")]
    #[inline]
    pub fn current_clocks_event_reasons(
        &self,
    ) -> Result<
        typed::ClocksEventReasons,
        typed::DeviceGetCurrentClocksEventReasonsError,
    > {
        unsafe { typed::device_get_current_clocks_event_reasons(self.handle()) }
    }

    /// Returns how busy a GPU's video decoder is, and the period that the figure covers. Unavailable
    /// in MIG mode.
    ///
    /// It calls [`device_get_decoder_utilization`](crate::nvml::device_get_decoder_utilization()).
    #[doc(alias = "nvmlDeviceGetDecoderUtilization")]
    #[inline]
    pub fn decoder_utilization(
        &self,
    ) -> Result<
        DeviceGetDecoderUtilizationOutput,
        typed::DeviceGetDecoderUtilizationError,
    > {
        let (utilization, sampling_period_us) = unsafe {
            typed::device_get_decoder_utilization(self.handle())
        }?;
        Ok(DeviceGetDecoderUtilizationOutput {
            utilization,
            sampling_period_us,
        })
    }

    /// Tells whether a GPU has memory error correction (ECC) on by default.
    ///
    /// It calls [`device_get_default_ecc_mode`](crate::nvml::device_get_default_ecc_mode()).
    #[doc(alias = "nvmlDeviceGetDefaultEccMode")]
    #[inline]
    pub fn default_ecc_mode(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetDefaultEccModeError> {
        unsafe { typed::device_get_default_ecc_mode(self.handle()) }
    }

    /// Tells whether a display, such as an X server's screen, has been set up on a GPU. That can be
    /// so with no monitor plugged in;
    /// [`device_get_display_mode`](crate::nvml::device_get_display_mode()) checks for one.
    ///
    /// It calls [`device_get_display_active`](crate::nvml::device_get_display_active()).
    #[doc(alias = "nvmlDeviceGetDisplayActive")]
    #[inline]
    pub fn display_active(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetDisplayActiveError> {
        unsafe { typed::device_get_display_active(self.handle()) }
    }

    /// Tells whether a monitor or other physical display is plugged into a GPU.
    ///
    /// It calls [`device_get_display_mode`](crate::nvml::device_get_display_mode()).
    #[doc(alias = "nvmlDeviceGetDisplayMode")]
    #[inline]
    pub fn display_mode(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetDisplayModeError> {
        unsafe { typed::device_get_display_mode(self.handle()) }
    }

    /// Reads whether a GPU encrypts its DRAM now, and whether it will after a reboot. Needs Blackwell
    /// or later.
    ///
    /// It calls [`device_get_dram_encryption_mode`](crate::nvml::device_get_dram_encryption_mode()).
    #[doc(alias = "nvmlDeviceGetDramEncryptionMode")]
    #[inline]
    pub fn dram_encryption_mode(
        &self,
    ) -> Result<
        DeviceGetDramEncryptionModeOutput,
        typed::DeviceGetDramEncryptionModeError,
    > {
        let mut current = typed::DramEncryptionInfo::default();
        let mut pending = typed::DramEncryptionInfo::default();
        unsafe {
            typed::device_get_dram_encryption_mode(
                self.handle(),
                &mut current,
                &mut pending,
            )
        }?;
        Ok(DeviceGetDramEncryptionModeOutput {
            current,
            pending,
        })
    }

    /// Returns the Windows driver model (WDDM, MCDM or TCC) that a GPU uses now and will use next.
    /// Windows only.
    ///
    /// It calls [`device_get_driver_model`](crate::nvml::device_get_driver_model()).
    #[doc(alias("nvmlDeviceGetDriverModel", "nvmlDeviceGetDriverModel_v2"))]
    #[inline]
    pub fn driver_model(
        &self,
    ) -> Result<DeviceGetDriverModelOutput, typed::DeviceGetDriverModelError> {
        let (current, pending) = unsafe {
            typed::device_get_driver_model(self.handle())
        }?;
        Ok(DeviceGetDriverModelOutput {
            current,
            pending,
        })
    }

    /// Returns how busy each part of a GPU is, with the thresholds that can change its performance
    /// state.
    ///
    /// It calls [`device_get_dynamic_pstates_info`](crate::nvml::device_get_dynamic_pstates_info()).
    #[doc(alias = "nvmlDeviceGetDynamicPstatesInfo")]
    #[inline]
    pub fn dynamic_pstates_info(
        &self,
    ) -> Result<typed::GpuDynamicPstatesInfo, typed::DeviceGetDynamicPstatesInfoError> {
        unsafe { typed::device_get_dynamic_pstates_info(self.handle()) }
    }

    /// Tells whether memory error correction (ECC) is on now, and whether it will be after a reboot.
    ///
    /// It calls [`device_get_ecc_mode`](crate::nvml::device_get_ecc_mode()).
    #[doc(alias = "nvmlDeviceGetEccMode")]
    #[inline]
    pub fn ecc_mode(
        &self,
    ) -> Result<DeviceGetEccModeOutput, typed::DeviceGetEccModeError> {
        let (current, pending) = unsafe { typed::device_get_ecc_mode(self.handle()) }?;
        Ok(DeviceGetEccModeOutput {
            current,
            pending,
        })
    }

    /// Returns a GPU's present video encoding capacity for one codec, relative to its maximum.
    ///
    /// It calls [`device_get_encoder_capacity`](crate::nvml::device_get_encoder_capacity()).
    ///
    /// # Parameters
    ///
    /// - `encoder_query_type`: The codec.
    ///
    /// # Returns
    ///
    /// The capacity, in percent: 0 to 100.
    #[doc(alias = "nvmlDeviceGetEncoderCapacity")]
    #[inline]
    pub fn encoder_capacity(
        &self,
        encoder_query_type: typed::EncoderType,
    ) -> Result<u32, typed::DeviceGetEncoderCapacityError> {
        unsafe { typed::device_get_encoder_capacity(self.handle(), encoder_query_type) }
    }

    /// Lists the video encoding sessions under way on a GPU.
    ///
    /// It calls [`device_get_encoder_sessions`](crate::nvml::device_get_encoder_sessions()).
    #[doc(alias = "nvmlDeviceGetEncoderSessions")]
    #[inline]
    pub fn encoder_sessions(
        &self,
    ) -> Result<Vec<typed::EncoderSessionInfo>, typed::DeviceGetEncoderSessionsError> {
        unsafe { typed::device_get_encoder_sessions(self.handle()) }
    }

    /// Returns the number of active video encoding sessions on a GPU, with their frame rate and
    /// latency.
    ///
    /// It calls [`device_get_encoder_stats`](crate::nvml::device_get_encoder_stats()).
    #[doc(alias = "nvmlDeviceGetEncoderStats")]
    #[inline]
    pub fn encoder_stats(
        &self,
    ) -> Result<DeviceGetEncoderStatsOutput, typed::DeviceGetEncoderStatsError> {
        let typed::DeviceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        } = unsafe { typed::device_get_encoder_stats(self.handle()) }?;
        Ok(DeviceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        })
    }

    /// Returns how busy a GPU's video encoder is, and the period that the figure covers. Unavailable
    /// in MIG mode.
    ///
    /// It calls [`device_get_encoder_utilization`](crate::nvml::device_get_encoder_utilization()).
    #[doc(alias = "nvmlDeviceGetEncoderUtilization")]
    #[inline]
    pub fn encoder_utilization(
        &self,
    ) -> Result<
        DeviceGetEncoderUtilizationOutput,
        typed::DeviceGetEncoderUtilizationError,
    > {
        let (utilization, sampling_period_us) = unsafe {
            typed::device_get_encoder_utilization(self.handle())
        }?;
        Ok(DeviceGetEncoderUtilizationOutput {
            utilization,
            sampling_period_us,
        })
    }

    /// Returns the power cap really in force on a GPU, once every source of limits is counted. An
    /// out-of-band limit, for example, can make it differ from
    /// [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit()).
    ///
    /// It calls [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit()).
    ///
    /// # Returns
    ///
    /// The cap, in milliwatts.
    #[doc(alias = "nvmlDeviceGetEnforcedPowerLimit")]
    #[inline]
    pub fn enforced_power_limit(
        &self,
    ) -> Result<u32, typed::DeviceGetEnforcedPowerLimitError> {
        unsafe { typed::device_get_enforced_power_limit(self.handle()) }
    }

    /// Returns the policy that controls one fan's speed.
    ///
    /// It calls
    /// [`device_get_fan_control_policy_v2`](crate::nvml::device_get_fan_control_policy_v2()).
    ///
    /// # Parameters
    ///
    /// - `fan`: The fan's index, counted from zero.
    #[doc(alias = "nvmlDeviceGetFanControlPolicy_v2")]
    #[inline]
    pub fn fan_control_policy_v2(
        &self,
        fan: u32,
    ) -> Result<typed::FanControlPolicy, typed::DeviceGetFanControlPolicyV2Error> {
        unsafe { typed::device_get_fan_control_policy_v2(self.handle(), fan) }
    }

    /// Returns the speed at which a GPU's fan is meant to be turning. A jammed fan does not show in
    /// it. To choose among several fans, use
    /// [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2()).
    ///
    /// It calls [`device_get_fan_speed`](crate::nvml::device_get_fan_speed()).
    ///
    /// # Returns
    ///
    /// The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
    #[doc(alias = "nvmlDeviceGetFanSpeed")]
    #[inline]
    pub fn fan_speed(&self) -> Result<u32, typed::DeviceGetFanSpeedError> {
        unsafe { typed::device_get_fan_speed(self.handle()) }
    }

    /// Reads the speed at which a chosen fan is meant to be turning, in revolutions per minute. A
    /// jammed fan does not show in it.
    ///
    /// It calls [`device_get_fan_speed_rpm`](crate::nvml::device_get_fan_speed_rpm()). It sets `fan_speed.version`
    /// for each call.
    ///
    /// # Parameters
    ///
    /// - `fan_speed`: Names the fan by index, and receives its speed in revolutions per minute.
    #[doc(alias = "nvmlDeviceGetFanSpeedRPM")]
    #[inline]
    pub fn fan_speed_rpm(
        &self,
        fan_speed: &mut typed::FanSpeedInfo,
    ) -> Result<(), typed::DeviceGetFanSpeedRpmError> {
        fan_speed.version = typed::FanSpeedInfo::default().version;
        unsafe { typed::device_get_fan_speed_rpm(self.handle(), fan_speed) }
    }

    /// Returns the speed at which a chosen fan of a GPU is meant to be turning. A jammed fan does not
    /// show in it.
    ///
    /// It calls [`device_get_fan_speed_v2`](crate::nvml::device_get_fan_speed_v2()).
    ///
    /// # Parameters
    ///
    /// - `fan`: The fan's index, counted from zero.
    ///
    /// # Returns
    ///
    /// The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
    #[doc(alias = "nvmlDeviceGetFanSpeed_v2")]
    #[inline]
    pub fn fan_speed_v2(
        &self,
        fan: u32,
    ) -> Result<u32, typed::DeviceGetFanSpeedV2Error> {
        unsafe { typed::device_get_fan_speed_v2(self.handle(), fan) }
    }

    /// Lists the frame buffer capture sessions under way on a GPU. Until a session has captured a new
    /// frame, its resolution, frame rate and latency may read zero.
    ///
    /// It calls [`device_get_fbc_sessions`](crate::nvml::device_get_fbc_sessions()).
    #[doc(alias = "nvmlDeviceGetFBCSessions")]
    #[inline]
    pub fn fbc_sessions(
        &self,
    ) -> Result<Vec<typed::FbcSessionInfo>, typed::DeviceGetFbcSessionsError> {
        unsafe { typed::device_get_fbc_sessions(self.handle()) }
    }

    /// Returns the number of frame buffer capture sessions on a GPU, with their frame rate and
    /// latency.
    ///
    /// It calls [`device_get_fbc_stats`](crate::nvml::device_get_fbc_stats()).
    #[doc(alias = "nvmlDeviceGetFBCStats")]
    #[inline]
    pub fn fbc_stats(&self) -> Result<typed::FbcStats, typed::DeviceGetFbcStatsError> {
        unsafe { typed::device_get_fbc_stats(self.handle()) }
    }

    /// Returns the lowest and highest voltage-frequency offsets of the GPC clock. Prefer
    /// [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()), which is to replace it.
    ///
    /// It calls
    /// [`device_get_gpc_clk_min_max_vf_offset`](crate::nvml::device_get_gpc_clk_min_max_vf_offset()).
    #[doc(alias = "nvmlDeviceGetGpcClkMinMaxVfOffset")]
    #[inline]
    pub fn gpc_clk_min_max_vf_offset(
        &self,
    ) -> Result<
        DeviceGetGpcClkMinMaxVfOffsetOutput,
        typed::DeviceGetGpcClkMinMaxVfOffsetError,
    > {
        let (min_offset, max_offset) = unsafe {
            typed::device_get_gpc_clk_min_max_vf_offset(self.handle())
        }?;
        Ok(DeviceGetGpcClkMinMaxVfOffsetOutput {
            min_offset,
            max_offset,
        })
    }

    /// Returns the voltage-frequency offset of the GPC clock. Prefer
    /// [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()), which is to replace it.
    ///
    /// It calls [`device_get_gpc_clk_vf_offset`](crate::nvml::device_get_gpc_clk_vf_offset()).
    #[doc(alias = "nvmlDeviceGetGpcClkVfOffset")]
    #[inline]
    pub fn gpc_clk_vf_offset(&self) -> Result<i32, typed::DeviceGetGpcClkVfOffsetError> {
        unsafe { typed::device_get_gpc_clk_vf_offset(self.handle()) }
    }

    /// Tells whether a GPU has streaming of performance monitoring data turned on. Needs Hopper or
    /// later, on Linux or Windows TCC.
    ///
    /// It calls [`gpm_query_if_streaming_enabled`](crate::nvml::gpm_query_if_streaming_enabled()).
    #[doc(alias = "nvmlGpmQueryIfStreamingEnabled")]
    #[inline]
    pub fn gpm_streaming_enabled(
        &self,
    ) -> Result<bool, typed::GpmQueryIfStreamingEnabledError> {
        unsafe { typed::gpm_query_if_streaming_enabled(self.handle()) }
    }

    /// Checks whether a GPU or MIG device offers GPU performance monitoring (GPM).
    ///
    /// It calls [`gpm_query_device_support`](crate::nvml::gpm_query_device_support()).
    #[doc(alias = "nvmlGpmQueryDeviceSupport")]
    #[inline]
    pub fn gpm_support(
        &self,
    ) -> Result<typed::GpmSupport, typed::GpmQueryDeviceSupportError> {
        let mut gpm_support = typed::GpmSupport::default();
        unsafe { typed::gpm_query_device_support(self.handle(), &mut gpm_support) }?;
        Ok(gpm_support)
    }

    /// Reads the state of a GPU's registration with its fabric into a versioned structure. Needs
    /// Hopper or later.
    ///
    /// It calls [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v()).
    ///
    /// # Returns
    ///
    /// Receives the state. Its version must be set beforehand.
    #[doc(alias = "nvmlDeviceGetGpuFabricInfoV")]
    #[inline]
    pub fn gpu_fabric_info(
        &self,
    ) -> Result<typed::GpuFabricInfoV, typed::DeviceGetGpuFabricInfoVError> {
        let mut gpu_fabric_info = typed::GpuFabricInfoV::default();
        unsafe {
            typed::device_get_gpu_fabric_info_v(self.handle(), &mut gpu_fabric_info)
        }?;
        Ok(gpu_fabric_info)
    }

    /// Returns a GPU's fabric state, with the cliques that it belongs to for each type of operation.
    /// The cliques are ordered by type, then by ID. Needs Hopper or later.
    ///
    /// It calls [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4()).
    #[doc(alias = "nvmlDeviceGetGpuFabricInfo_v4")]
    #[inline]
    pub fn gpu_fabric_info_v4(
        &self,
    ) -> Result<typed::GpuFabricInfoV4, typed::DeviceGetGpuFabricInfoV4Error> {
        unsafe { typed::device_get_gpu_fabric_info_v4(self.handle()) }
    }

    /// Returns a GPU's fabric state and cliques, and which fabric features are supported and enabled.
    /// The features are what it adds to
    /// [`device_get_gpu_fabric_info_v4`](crate::nvml::device_get_gpu_fabric_info_v4()). Needs Hopper
    /// or later.
    ///
    /// It calls [`device_get_gpu_fabric_info_v5`](crate::nvml::device_get_gpu_fabric_info_v5()).
    #[doc(alias = "nvmlDeviceGetGpuFabricInfo_v5")]
    #[inline]
    pub fn gpu_fabric_info_v5(
        &self,
    ) -> Result<typed::GpuFabricInfoV5, typed::DeviceGetGpuFabricInfoV5Error> {
        unsafe { typed::device_get_gpu_fabric_info_v5(self.handle()) }
    }

    /// Looks up one of a GPU's existing MIG GPU instances by its ID. Needs a privileged user.
    ///
    /// It calls [`device_get_gpu_instance_by_id`](crate::nvml::device_get_gpu_instance_by_id()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceGetGpuInstanceById")]
    #[inline]
    pub fn gpu_instance_by_id(
        &self,
        id: u32,
    ) -> Result<GpuInstance, typed::DeviceGetGpuInstanceByIdError> {
        let gpu_instance = unsafe {
            typed::device_get_gpu_instance_by_id(self.handle(), id)
        }?;
        if gpu_instance.is_null() {
            return Err(call::refusal());
        }
        let gpu_instance = GpuInstance {
            held: unsafe { resource::Held::lent(gpu_instance, self.clone(), None) },
        };
        Ok(gpu_instance)
    }

    /// Returns the ID of the GPU instance that a MIG device belongs to. It is unique only within its
    /// GPU.
    ///
    /// It calls [`device_get_gpu_instance_id`](crate::nvml::device_get_gpu_instance_id()).
    #[doc(alias = "nvmlDeviceGetGpuInstanceId")]
    #[inline]
    pub fn gpu_instance_id(&self) -> Result<u32, typed::DeviceGetGpuInstanceIdError> {
        unsafe { typed::device_get_gpu_instance_id(self.handle()) }
    }

    /// Returns the ID of a GPU instance profile and the slices, engines and memory that it provides.
    /// To find every profile, count up from zero until the argument is rejected as invalid, skipping
    /// unsupported ones.
    ///
    /// It calls
    /// [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
    ///
    /// # Parameters
    ///
    /// - `profile`: A profile constant, such as
    ///   [`GPU_INSTANCE_PROFILE_1_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE), rather than a
    ///   profile ID.
    #[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfo")]
    #[inline]
    pub fn gpu_instance_profile_info(
        &self,
        profile: u32,
    ) -> Result<
        typed::GpuInstanceProfileInfo,
        typed::DeviceGetGpuInstanceProfileInfoError,
    > {
        unsafe { typed::device_get_gpu_instance_profile_info(self.handle(), profile) }
    }

    /// Reads the description of a GPU instance profile, chosen by its ID rather than by a profile
    /// constant.
    ///
    /// It calls
    /// [`device_get_gpu_instance_profile_info_by_id_v`](crate::nvml::device_get_gpu_instance_profile_info_by_id_v()).
    ///
    /// # Returns
    ///
    /// Receives the description. Its version must be set beforehand.
    #[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfoByIdV")]
    #[inline]
    pub fn gpu_instance_profile_info_by_id(
        &self,
        profile_id: u32,
    ) -> Result<
        typed::GpuInstanceProfileInfoV2,
        typed::DeviceGetGpuInstanceProfileInfoByIdVError,
    > {
        let mut info = typed::GpuInstanceProfileInfoV2::default();
        unsafe {
            typed::device_get_gpu_instance_profile_info_by_id_v(
                self.handle(),
                profile_id,
                &mut info,
            )
        }?;
        Ok(info)
    }

    /// Reads the description of a GPU instance profile, including its name, into a versioned
    /// structure.
    ///
    /// It calls
    /// [`device_get_gpu_instance_profile_info_v`](crate::nvml::device_get_gpu_instance_profile_info_v()).
    ///
    /// # Parameters
    ///
    /// - `profile`: A profile constant, such as
    ///   [`GPU_INSTANCE_PROFILE_1_SLICE`](crate::nvml::GPU_INSTANCE_PROFILE_1_SLICE), rather than a
    ///   profile ID.
    ///
    /// # Returns
    ///
    /// Receives the description. Its version must be set beforehand.
    #[doc(alias = "nvmlDeviceGetGpuInstanceProfileInfoV")]
    #[inline]
    pub fn gpu_instance_profile_info_v(
        &self,
        profile: u32,
    ) -> Result<
        typed::GpuInstanceProfileInfoV2,
        typed::DeviceGetGpuInstanceProfileInfoVError,
    > {
        let mut info = typed::GpuInstanceProfileInfoV2::default();
        unsafe {
            typed::device_get_gpu_instance_profile_info_v(
                self.handle(),
                profile,
                &mut info,
            )
        }?;
        Ok(info)
    }

    /// Returns how many more GPU instances of a given profile fit on a GPU. Needs a privileged user.
    ///
    /// It calls
    /// [`device_get_gpu_instance_remaining_capacity`](crate::nvml::device_get_gpu_instance_remaining_capacity()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info()).
    #[doc(alias = "nvmlDeviceGetGpuInstanceRemainingCapacity")]
    #[inline]
    pub fn gpu_instance_remaining_capacity(
        &self,
        profile_id: u32,
    ) -> Result<u32, typed::DeviceGetGpuInstanceRemainingCapacityError> {
        unsafe {
            typed::device_get_gpu_instance_remaining_capacity(self.handle(), profile_id)
        }
    }

    /// Returns the newest PCIe generation that the GPU itself supports.
    /// [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation())
    /// allows for the system's limit too.
    ///
    /// It calls
    /// [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation()).
    #[doc(alias = "nvmlDeviceGetGpuMaxPcieLinkGeneration")]
    #[inline]
    pub fn gpu_max_pcie_link_generation(
        &self,
    ) -> Result<u32, typed::DeviceGetGpuMaxPcieLinkGenerationError> {
        unsafe { typed::device_get_gpu_max_pcie_link_generation(self.handle()) }
    }

    /// Returns a GPU's operation mode, such as compute-only, now and after a reboot. Only some Kepler
    /// Tesla and GeForce products have such modes.
    ///
    /// It calls [`device_get_gpu_operation_mode`](crate::nvml::device_get_gpu_operation_mode()).
    #[doc(alias = "nvmlDeviceGetGpuOperationMode")]
    #[inline]
    pub fn gpu_operation_mode(
        &self,
    ) -> Result<DeviceGetGpuOperationModeOutput, typed::DeviceGetGpuOperationModeError> {
        let (current, pending) = unsafe {
            typed::device_get_gpu_operation_mode(self.handle())
        }?;
        Ok(DeviceGetGpuOperationModeOutput {
            current,
            pending,
        })
    }

    /// Returns how long ago the driver initialised a GPU. A reboot, a driver reload or a GPU reset
    /// restarts the count. A MIG device gives its parent's figure.
    ///
    /// It calls [`device_get_gpu_uptime_v1`](crate::nvml::device_get_gpu_uptime_v1()).
    ///
    /// # Returns
    ///
    /// The time, in seconds.
    #[doc(alias = "nvmlDeviceGetGpuUptime_v1")]
    #[inline]
    pub fn gpu_uptime_v1(
        &self,
    ) -> Result<typed::GpuUptimeV1, typed::DeviceGetGpuUptimeV1Error> {
        unsafe { typed::device_get_gpu_uptime_v1(self.handle()) }
    }

    /// Lists the processes that hold a graphics context on a device, with the GPU memory that each
    /// uses. In MIG mode, asking about the whole GPU needs privileges.
    ///
    /// It calls
    /// [`device_get_graphics_running_processes`](crate::nvml::device_get_graphics_running_processes()).
    #[doc(
        alias(
            "nvmlDeviceGetGraphicsRunningProcesses",
            "nvmlDeviceGetGraphicsRunningProcesses_v3"
        )
    )]
    #[inline]
    pub fn graphics_running_processes(
        &self,
    ) -> Result<Vec<typed::ProcessInfo>, typed::DeviceGetGraphicsRunningProcessesError> {
        unsafe { typed::device_get_graphics_running_processes(self.handle()) }
    }

    /// Returns whether vGPU licensing is supported and, if so, each licensable feature with its
    /// status.
    ///
    /// It calls
    /// [`device_get_grid_licensable_features`](crate::nvml::device_get_grid_licensable_features()).
    #[doc(
        alias(
            "nvmlDeviceGetGridLicensableFeatures",
            "nvmlDeviceGetGridLicensableFeatures_v4"
        )
    )]
    #[inline]
    pub fn grid_licensable_features(
        &self,
    ) -> Result<
        typed::GridLicensableFeatures,
        typed::DeviceGetGridLicensableFeaturesError,
    > {
        unsafe { typed::device_get_grid_licensable_features(self.handle()) }
    }

    /// Tells whether a GPU has its GSP firmware enabled, and whether it supports that firmware by
    /// default.
    ///
    /// It calls [`device_get_gsp_firmware_mode`](crate::nvml::device_get_gsp_firmware_mode()).
    #[doc(alias = "nvmlDeviceGetGspFirmwareMode")]
    #[inline]
    pub fn gsp_firmware_mode(
        &self,
    ) -> Result<DeviceGetGspFirmwareModeOutput, typed::DeviceGetGspFirmwareModeError> {
        let (is_enabled, default_mode) = unsafe {
            typed::device_get_gsp_firmware_mode(self.handle())
        }?;
        Ok(DeviceGetGspFirmwareModeOutput {
            is_enabled,
            default_mode,
        })
    }

    /// Returns the version of a GPU's GSP firmware, which must be enabled.
    ///
    /// It calls [`device_get_gsp_firmware_version`](crate::nvml::device_get_gsp_firmware_version()).
    #[doc(alias = "nvmlDeviceGetGspFirmwareVersion")]
    #[inline]
    pub fn gsp_firmware_version(
        &self,
    ) -> Result<String, typed::DeviceGetGspFirmwareVersionError> {
        unsafe { typed::device_get_gsp_firmware_version(self.handle()) }
    }

    /// Returns whether a GPU hosts its vGPUs through SR-IOV, which both it and the driver must
    /// support.
    ///
    /// It calls [`device_get_host_vgpu_mode`](crate::nvml::device_get_host_vgpu_mode()).
    #[doc(alias = "nvmlDeviceGetHostVgpuMode")]
    #[inline]
    pub fn host_vgpu_mode(
        &self,
    ) -> Result<typed::HostVgpuMode, typed::DeviceGetHostVgpuModeError> {
        unsafe { typed::device_get_host_vgpu_mode(self.handle()) }
    }

    /// Returns the host name that [`device_set_hostname_v1`](crate::nvml::device_set_hostname_v1())
    /// gave to a GPU. Needs Linux, and Blackwell or later.
    ///
    /// It calls [`device_get_hostname_v1`](crate::nvml::device_get_hostname_v1()).
    #[doc(alias = "nvmlDeviceGetHostname_v1")]
    #[inline]
    pub fn hostname_v1(
        &self,
    ) -> Result<typed::HostnameV1, typed::DeviceGetHostnameV1Error> {
        unsafe { typed::device_get_hostname_v1(self.handle()) }
    }

    /// Returns a device's NVML index, which may differ from CUDA's and may change at a reboot. For a
    /// MIG device, it is the index within the parent GPU that
    /// [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index())
    /// takes.
    ///
    /// It calls [`device_get_index`](crate::nvml::device_get_index()).
    #[doc(alias = "nvmlDeviceGetIndex")]
    #[inline]
    pub fn index(&self) -> Result<u32, typed::DeviceGetIndexError> {
        unsafe { typed::device_get_index(self.handle()) }
    }

    /// Returns a checksum of the power and ECC settings in a GPU's infoROM, for comparing two GPUs. A
    /// different driver release can also change it.
    ///
    /// It calls
    /// [`device_get_inforom_configuration_checksum`](crate::nvml::device_get_inforom_configuration_checksum()).
    #[doc(alias = "nvmlDeviceGetInforomConfigurationChecksum")]
    #[inline]
    pub fn inforom_configuration_checksum(
        &self,
    ) -> Result<u32, typed::DeviceGetInforomConfigurationChecksumError> {
        unsafe { typed::device_get_inforom_configuration_checksum(self.handle()) }
    }

    /// Returns the version that identifies the whole infoROM image flashed on a board. For one object
    /// in it, use [`device_get_inforom_version`](crate::nvml::device_get_inforom_version()).
    ///
    /// It calls
    /// [`device_get_inforom_image_version`](crate::nvml::device_get_inforom_image_version()).
    #[doc(alias = "nvmlDeviceGetInforomImageVersion")]
    #[inline]
    pub fn inforom_image_version(
        &self,
    ) -> Result<String, typed::DeviceGetInforomImageVersionError> {
        unsafe { typed::device_get_inforom_image_version(self.handle()) }
    }

    /// Returns the version of one object in the infoROM, a GPU's non-volatile store of device data.
    ///
    /// It calls [`device_get_inforom_version`](crate::nvml::device_get_inforom_version()).
    #[doc(alias = "nvmlDeviceGetInforomVersion")]
    #[inline]
    pub fn inforom_version(
        &self,
        object: typed::InforomObject,
    ) -> Result<String, typed::DeviceGetInforomVersionError> {
        unsafe { typed::device_get_inforom_version(self.handle(), object) }
    }

    /// Returns the number of the interrupt that a GPU uses.
    ///
    /// It calls [`device_get_irq_num`](crate::nvml::device_get_irq_num()).
    #[doc(alias = "nvmlDeviceGetIrqNum")]
    #[inline]
    pub fn irq_num(&self) -> Result<u32, typed::DeviceGetIrqNumError> {
        unsafe { typed::device_get_irq_num(self.handle()) }
    }

    /// Tells whether a handle stands for a MIG compute instance rather than a whole GPU.
    ///
    /// It calls [`device_is_mig_device_handle`](crate::nvml::device_is_mig_device_handle()).
    #[doc(alias = "nvmlDeviceIsMigDeviceHandle")]
    #[inline]
    pub fn is_mig_device(&self) -> Result<bool, typed::DeviceIsMigDeviceHandleError> {
        unsafe { typed::device_is_mig_device_handle(self.handle()) }
    }

    /// Returns how busy a GPU's JPEG engine is, and the period that the figure covers. Needs Turing
    /// or later, and is unavailable in MIG mode.
    ///
    /// It calls [`device_get_jpg_utilization`](crate::nvml::device_get_jpg_utilization()).
    #[doc(alias = "nvmlDeviceGetJpgUtilization")]
    #[inline]
    pub fn jpg_utilization(
        &self,
    ) -> Result<DeviceGetJpgUtilizationOutput, typed::DeviceGetJpgUtilizationError> {
        let (utilization, sampling_period_us) = unsafe {
            typed::device_get_jpg_utilization(self.handle())
        }?;
        Ok(DeviceGetJpgUtilizationOutput {
            utilization,
            sampling_period_us,
        })
    }

    /// Returns when the infoROM's black box object was last flushed, and how long that took. It fails
    /// if there has been no flush yet in this run.
    ///
    /// It calls [`device_get_last_bbx_flush_time`](crate::nvml::device_get_last_bbx_flush_time()).
    #[doc(alias = "nvmlDeviceGetLastBBXFlushTime")]
    #[inline]
    pub fn last_bbx_flush_time(
        &self,
    ) -> Result<DeviceGetLastBbxFlushTimeOutput, typed::DeviceGetLastBbxFlushTimeError> {
        let (timestamp, duration_us) = unsafe {
            typed::device_get_last_bbx_flush_time(self.handle())
        }?;
        Ok(DeviceGetLastBbxFlushTimeOutput {
            timestamp,
            duration_us,
        })
    }

    /// Locks a GPU's NVLink remap table, so that the Multi-Socket Engine can no longer change it.
    ///
    /// It calls
    /// [`device_lock_nvlink_remap_table_v1`](crate::nvml::device_lock_nvlink_remap_table_v1()).
    #[doc(alias = "nvmlDeviceLockNvlinkRemapTable_v1")]
    #[inline]
    pub fn lock_nvlink_remap_table_v1(
        &self,
        remap_table_lock_info: &mut typed::NvlinkLockRemapTableV1,
    ) -> Result<(), typed::DeviceLockNvlinkRemapTableV1Error> {
        unsafe {
            typed::device_lock_nvlink_remap_table_v1(
                self.handle(),
                remap_table_lock_info,
            )
        }
    }

    /// Reads how far a GPU's temperature is from the closest threshold that would slow it down.
    ///
    /// It calls [`device_get_margin_temperature`](crate::nvml::device_get_margin_temperature()).
    #[doc(alias = "nvmlDeviceGetMarginTemperature")]
    #[inline]
    pub fn margin_temperature(
        &self,
    ) -> Result<typed::MarginTemperature, typed::DeviceGetMarginTemperatureError> {
        let mut margin_temp_info = typed::MarginTemperature::default();
        unsafe {
            typed::device_get_margin_temperature(self.handle(), &mut margin_temp_info)
        }?;
        Ok(margin_temp_info)
    }

    /// Returns the highest frequency of one of a GPU's clock domains. The frequency seen in state P0
    /// can be a few MHz away from it.
    ///
    /// It calls [`device_get_max_clock_info`](crate::nvml::device_get_max_clock_info()).
    ///
    /// # Parameters
    ///
    /// - `type_`: The clock domain.
    ///
    /// # Returns
    ///
    /// The frequency, in MHz.
    #[doc(alias = "nvmlDeviceGetMaxClockInfo")]
    #[inline]
    pub fn max_clock_info(
        &self,
        type_: typed::ClockType,
    ) -> Result<u32, typed::DeviceGetMaxClockInfoError> {
        unsafe { typed::device_get_max_clock_info(self.handle(), type_) }
    }

    /// Returns the ceiling that the customer has defined for boosting a clock domain. Needs Pascal or
    /// later.
    ///
    /// It calls
    /// [`device_get_max_customer_boost_clock`](crate::nvml::device_get_max_customer_boost_clock()).
    ///
    /// # Returns
    ///
    /// The frequency, in MHz.
    #[doc(alias = "nvmlDeviceGetMaxCustomerBoostClock")]
    #[inline]
    pub fn max_customer_boost_clock(
        &self,
        clock_type: typed::ClockType,
    ) -> Result<u32, typed::DeviceGetMaxCustomerBoostClockError> {
        unsafe { typed::device_get_max_customer_boost_clock(self.handle(), clock_type) }
    }

    /// Returns how many MIG devices a GPU can hold at most, or zero if MIG is off or unsupported.
    ///
    /// It calls [`device_get_max_mig_device_count`](crate::nvml::device_get_max_mig_device_count()).
    #[doc(alias = "nvmlDeviceGetMaxMigDeviceCount")]
    #[inline]
    pub fn max_mig_device_count(
        &self,
    ) -> Result<u32, typed::DeviceGetMaxMigDeviceCountError> {
        unsafe { typed::device_get_max_mig_device_count(self.handle()) }
    }

    /// Returns the newest PCIe generation that both a GPU and its system can use. For the GPU alone,
    /// use
    /// [`device_get_gpu_max_pcie_link_generation`](crate::nvml::device_get_gpu_max_pcie_link_generation()).
    ///
    /// It calls
    /// [`device_get_max_pcie_link_generation`](crate::nvml::device_get_max_pcie_link_generation()).
    #[doc(alias = "nvmlDeviceGetMaxPcieLinkGeneration")]
    #[inline]
    pub fn max_pcie_link_generation(
        &self,
    ) -> Result<u32, typed::DeviceGetMaxPcieLinkGenerationError> {
        unsafe { typed::device_get_max_pcie_link_generation(self.handle()) }
    }

    /// Returns the widest PCIe link that both a GPU and its system can use.
    ///
    /// It calls [`device_get_max_pcie_link_width`](crate::nvml::device_get_max_pcie_link_width()).
    ///
    /// # Returns
    ///
    /// The width, in lanes.
    #[doc(alias = "nvmlDeviceGetMaxPcieLinkWidth")]
    #[inline]
    pub fn max_pcie_link_width(
        &self,
    ) -> Result<u32, typed::DeviceGetMaxPcieLinkWidthError> {
        unsafe { typed::device_get_max_pcie_link_width(self.handle()) }
    }

    /// Returns the lowest and highest voltage-frequency offsets of the memory clock. Prefer
    /// [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()), which is to replace it.
    ///
    /// It calls
    /// [`device_get_mem_clk_min_max_vf_offset`](crate::nvml::device_get_mem_clk_min_max_vf_offset()).
    #[doc(alias = "nvmlDeviceGetMemClkMinMaxVfOffset")]
    #[inline]
    pub fn mem_clk_min_max_vf_offset(
        &self,
    ) -> Result<
        DeviceGetMemClkMinMaxVfOffsetOutput,
        typed::DeviceGetMemClkMinMaxVfOffsetError,
    > {
        let (min_offset, max_offset) = unsafe {
            typed::device_get_mem_clk_min_max_vf_offset(self.handle())
        }?;
        Ok(DeviceGetMemClkMinMaxVfOffsetOutput {
            min_offset,
            max_offset,
        })
    }

    /// Returns the voltage-frequency offset of the memory clock. Prefer
    /// [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()), which is to replace it.
    ///
    /// It calls [`device_get_mem_clk_vf_offset`](crate::nvml::device_get_mem_clk_vf_offset()).
    #[doc(alias = "nvmlDeviceGetMemClkVfOffset")]
    #[inline]
    pub fn mem_clk_vf_offset(&self) -> Result<i32, typed::DeviceGetMemClkVfOffsetError> {
        unsafe { typed::device_get_mem_clk_vf_offset(self.handle()) }
    }

    /// Fills a bit mask with the NUMA nodes whose memory best suits a GPU. If the machine lacks the
    /// chosen scope, the GPU's nearest ancestor that is not an I/O device is used. Linux only.
    ///
    /// It calls [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity()).
    ///
    /// # Parameters
    ///
    /// - `node_set`: Receives one bit for each NUMA node: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
    /// - `scope`: Whether to look within the node or the socket.
    #[doc(alias = "nvmlDeviceGetMemoryAffinity")]
    #[inline]
    pub fn memory_affinity(
        &self,
        node_set: &mut [c_ulong],
        scope: typed::AffinityScope,
    ) -> Result<(), typed::DeviceGetMemoryAffinityError> {
        unsafe { typed::device_get_memory_affinity(self.handle(), node_set, scope) }
    }

    /// Returns the width of a GPU's memory bus.
    ///
    /// It calls [`device_get_memory_bus_width`](crate::nvml::device_get_memory_bus_width()).
    #[doc(alias = "nvmlDeviceGetMemoryBusWidth")]
    #[inline]
    pub fn memory_bus_width(&self) -> Result<u32, typed::DeviceGetMemoryBusWidthError> {
        unsafe { typed::device_get_memory_bus_width(self.handle()) }
    }

    /// Returns how many errors of one kind have occurred in one part of a GPU's memory. ECC must be
    /// on. In MIG mode, volatile counts need a MIG device handle, and cover only uncorrectable errors
    /// outside DRAM.
    ///
    /// It calls [`device_get_memory_error_counter`](crate::nvml::device_get_memory_error_counter()).
    ///
    /// # Parameters
    ///
    /// - `error_type`: Whether to count corrected or uncorrected errors.
    /// - `counter_type`: Whether to count since the driver loaded (volatile) or over the GPU's life (aggregate).
    #[doc(alias = "nvmlDeviceGetMemoryErrorCounter")]
    #[inline]
    pub fn memory_error_counter(
        &self,
        error_type: typed::MemoryErrorType,
        counter_type: typed::EccCounterType,
        location_type: typed::MemoryLocation,
    ) -> Result<u64, typed::DeviceGetMemoryErrorCounterError> {
        unsafe {
            typed::device_get_memory_error_counter(
                self.handle(),
                error_type,
                counter_type,
                location_type,
            )
        }
    }

    /// Returns a device's total, free and used memory, with reserved memory counted as used. In MIG
    /// mode, asking about the whole GPU needs privileges. Integrated GPUs that share system memory
    /// may not support it, and it can be inexact where GPUs are NUMA nodes.
    ///
    /// It calls [`device_get_memory_info`](crate::nvml::device_get_memory_info()).
    ///
    /// # Returns
    ///
    /// The three amounts, in bytes.
    #[doc(alias = "nvmlDeviceGetMemoryInfo")]
    #[inline]
    pub fn memory_info(&self) -> Result<typed::Memory, typed::DeviceGetMemoryInfoError> {
        unsafe { typed::device_get_memory_info(self.handle()) }
    }

    /// Reads a device's total, free and used memory, and also how much the system has reserved. In
    /// MIG mode, asking about the whole GPU needs privileges. Integrated GPUs that share system
    /// memory may not support it, and it can be inexact where GPUs are NUMA nodes.
    ///
    /// It calls [`device_get_memory_info_v2`](crate::nvml::device_get_memory_info_v2()).
    ///
    /// # Returns
    ///
    /// Receives the four amounts, in bytes.
    #[doc(alias = "nvmlDeviceGetMemoryInfo_v2")]
    #[inline]
    pub fn memory_info_v2(
        &self,
    ) -> Result<typed::MemoryV2, typed::DeviceGetMemoryInfoV2Error> {
        let mut memory = typed::MemoryV2::default();
        unsafe { typed::device_get_memory_info_v2(self.handle(), &mut memory) }?;
        Ok(memory)
    }

    /// Returns the handle of the MIG device at an index within a GPU, and fails if that slot is
    /// empty. Once the compute instance is gone the handle is stale, and NVML may reuse it for
    /// another.
    ///
    /// It calls
    /// [`device_get_mig_device_handle_by_index`](crate::nvml::device_get_mig_device_handle_by_index()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceGetMigDeviceHandleByIndex")]
    #[inline]
    pub fn mig_device_by_index(
        &self,
        index: u32,
    ) -> Result<Device, typed::DeviceGetMigDeviceHandleByIndexError> {
        let mig_device = unsafe {
            typed::device_get_mig_device_handle_by_index(self.handle(), index)
        }?;
        if mig_device.is_null() {
            return Err(call::refusal());
        }
        let mig_device = Device {
            held: unsafe {
                resource::Held::lent(
                    mig_device,
                    self.nvml().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(mig_device)
    }

    /// Tells whether MIG is on for a GPU now, and whether it will be once a requested change applies.
    ///
    /// It calls [`device_get_mig_mode`](crate::nvml::device_get_mig_mode()).
    #[doc(alias = "nvmlDeviceGetMigMode")]
    #[inline]
    pub fn mig_mode(
        &self,
    ) -> Result<DeviceGetMigModeOutput, typed::DeviceGetMigModeError> {
        let (current_mode, pending_mode) = unsafe {
            typed::device_get_mig_mode(self.handle())
        }?;
        Ok(DeviceGetMigModeOutput {
            current_mode,
            pending_mode,
        })
    }

    /// Returns the range of frequencies that a clock domain has in one performance state.
    ///
    /// It calls
    /// [`device_get_min_max_clock_of_pstate`](crate::nvml::device_get_min_max_clock_of_pstate()).
    ///
    /// # Parameters
    ///
    /// - `type_`: The clock domain.
    #[doc(alias = "nvmlDeviceGetMinMaxClockOfPState")]
    #[inline]
    pub fn min_max_clock_of_pstate(
        &self,
        type_: typed::ClockType,
        pstate: typed::Pstate,
    ) -> Result<
        DeviceGetMinMaxClockOfPstateOutput,
        typed::DeviceGetMinMaxClockOfPstateError,
    > {
        let (min_clock_mhz, max_clock_mhz) = unsafe {
            typed::device_get_min_max_clock_of_pstate(self.handle(), type_, pstate)
        }?;
        Ok(DeviceGetMinMaxClockOfPstateOutput {
            min_clock_mhz,
            max_clock_mhz,
        })
    }

    /// Returns the range of speeds that a GPU's fan may be set to.
    ///
    /// It calls [`device_get_min_max_fan_speed`](crate::nvml::device_get_min_max_fan_speed()).
    #[doc(alias = "nvmlDeviceGetMinMaxFanSpeed")]
    #[inline]
    pub fn min_max_fan_speed(
        &self,
    ) -> Result<DeviceGetMinMaxFanSpeedOutput, typed::DeviceGetMinMaxFanSpeedError> {
        let (min_speed, max_speed) = unsafe {
            typed::device_get_min_max_fan_speed(self.handle())
        }?;
        Ok(DeviceGetMinMaxFanSpeedOutput {
            min_speed,
            max_speed,
        })
    }

    /// Returns a GPU's minor number, which is the N in its device file `/dev/nvidiaN`. Linux only.
    ///
    /// It calls [`device_get_minor_number`](crate::nvml::device_get_minor_number()).
    #[doc(alias = "nvmlDeviceGetMinorNumber")]
    #[inline]
    pub fn minor_number(&self) -> Result<u32, typed::DeviceGetMinorNumberError> {
        unsafe { typed::device_get_minor_number(self.handle()) }
    }

    /// Returns the ID that tells a GPU module from the others on its baseboard. It is zero for
    /// products without a baseboard.
    ///
    /// It calls [`device_get_module_id`](crate::nvml::device_get_module_id()).
    #[doc(alias = "nvmlDeviceGetModuleId")]
    #[inline]
    pub fn module_id(&self) -> Result<u32, typed::DeviceGetModuleIdError> {
        unsafe { typed::device_get_module_id(self.handle()) }
    }

    /// Lists the processes that compute on a device through the Multi-Process Service, with their
    /// memory use. Needs Volta or later. In MIG mode, asking about the whole GPU needs privileges.
    ///
    /// It calls
    /// [`device_get_mps_compute_running_processes`](crate::nvml::device_get_mps_compute_running_processes()).
    #[doc(
        alias(
            "nvmlDeviceGetMPSComputeRunningProcesses",
            "nvmlDeviceGetMPSComputeRunningProcesses_v3"
        )
    )]
    #[inline]
    pub fn mps_compute_running_processes(
        &self,
    ) -> Result<
        Vec<typed::ProcessInfo>,
        typed::DeviceGetMpsComputeRunningProcessesError,
    > {
        unsafe { typed::device_get_mps_compute_running_processes(self.handle()) }
    }

    /// Tells whether a GPU shares its board with other GPUs.
    ///
    /// It calls [`device_get_multi_gpu_board`](crate::nvml::device_get_multi_gpu_board()).
    #[doc(alias = "nvmlDeviceGetMultiGpuBoard")]
    #[inline]
    pub fn multi_gpu_board(&self) -> Result<bool, typed::DeviceGetMultiGpuBoardError> {
        unsafe { typed::device_get_multi_gpu_board(self.handle()) }
    }

    /// Returns a GPU's product name. A MIG device gives a name that reflects its attributes.
    ///
    /// It calls [`device_get_name`](crate::nvml::device_get_name()).
    #[doc(alias = "nvmlDeviceGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, typed::DeviceGetNameError> {
        unsafe { typed::device_get_name(self.handle()) }
    }

    /// Returns how many fans a GPU has. It fails if there are none.
    ///
    /// It calls [`device_get_num_fans`](crate::nvml::device_get_num_fans()).
    #[doc(alias = "nvmlDeviceGetNumFans")]
    #[inline]
    pub fn num_fans(&self) -> Result<u32, typed::DeviceGetNumFansError> {
        unsafe { typed::device_get_num_fans(self.handle()) }
    }

    /// Returns how many cores a GPU has. In MIG mode, use
    /// [`device_get_gpu_instance_profile_info`](crate::nvml::device_get_gpu_instance_profile_info())
    /// instead.
    ///
    /// It calls [`device_get_num_gpu_cores`](crate::nvml::device_get_num_gpu_cores()).
    #[doc(alias = "nvmlDeviceGetNumGpuCores")]
    #[inline]
    pub fn num_gpu_cores(&self) -> Result<u32, typed::DeviceGetNumGpuCoresError> {
        unsafe { typed::device_get_num_gpu_cores(self.handle()) }
    }

    /// Returns a GPU's own NUMA node ID, on platforms that treat each GPU as a node. For the nodes
    /// near a GPU, use [`device_get_memory_affinity`](crate::nvml::device_get_memory_affinity()).
    ///
    /// It calls [`device_get_numa_node_id`](crate::nvml::device_get_numa_node_id()).
    #[doc(alias = "nvmlDeviceGetNumaNodeId")]
    #[inline]
    pub fn numa_node_id(&self) -> Result<u32, typed::DeviceGetNumaNodeIdError> {
        unsafe { typed::device_get_numa_node_id(self.handle()) }
    }

    /// Reads which reduced-bandwidth mode a GPU's NVLinks are in. Needs Blackwell or later.
    ///
    /// It calls [`device_get_nvlink_bw_mode`](crate::nvml::device_get_nvlink_bw_mode()).
    #[doc(alias = "nvmlDeviceGetNvlinkBwMode")]
    #[inline]
    pub fn nvlink_bw_mode(
        &self,
    ) -> Result<typed::NvlinkGetBwMode, typed::DeviceGetNvlinkBwModeError> {
        let mut get_bw_mode = typed::NvlinkGetBwMode::default();
        unsafe { typed::device_get_nvlink_bw_mode(self.handle(), &mut get_bw_mode) }?;
        Ok(get_bw_mode)
    }

    /// Tells whether one NVLink of a GPU has a given capability. Needs Pascal or later.
    ///
    /// It calls [`device_get_nvlink_capability`](crate::nvml::device_get_nvlink_capability()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(alias = "nvmlDeviceGetNvLinkCapability")]
    #[inline]
    pub fn nvlink_capability(
        &self,
        link: u32,
        capability: typed::NvlinkCapability,
    ) -> Result<bool, typed::DeviceGetNvlinkCapabilityError> {
        unsafe { typed::device_get_nvlink_capability(self.handle(), link, capability) }
    }

    /// Returns the value of one error counter of an NVLink. Needs Pascal or later.
    ///
    /// It calls [`device_get_nvlink_error_counter`](crate::nvml::device_get_nvlink_error_counter()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(alias = "nvmlDeviceGetNvLinkErrorCounter")]
    #[inline]
    pub fn nvlink_error_counter(
        &self,
        link: u32,
        counter: typed::NvlinkErrorCounter,
    ) -> Result<u64, typed::DeviceGetNvlinkErrorCounterError> {
        unsafe { typed::device_get_nvlink_error_counter(self.handle(), link, counter) }
    }

    /// Fills in a versioned structure with information on a GPU's NVLink.
    ///
    /// It calls [`device_get_nvlink_info`](crate::nvml::device_get_nvlink_info()).
    #[doc(alias = "nvmlDeviceGetNvLinkInfo")]
    #[inline]
    pub fn nvlink_info(
        &self,
    ) -> Result<typed::NvlinkInfo, typed::DeviceGetNvlinkInfoError> {
        let mut info = typed::NvlinkInfo::default();
        unsafe { typed::device_get_nvlink_info(self.handle(), &mut info) }?;
        Ok(info)
    }

    /// Returns a GPU's NVLink firmware versions and whether link encryption is enabled and ready.
    ///
    /// It calls [`device_get_nvlink_info_v3`](crate::nvml::device_get_nvlink_info_v3()).
    #[doc(alias = "nvmlDeviceGetNvLinkInfo_v3")]
    #[inline]
    pub fn nvlink_info_v3(
        &self,
    ) -> Result<typed::NvlinkInfoV3, typed::DeviceGetNvlinkInfoV3Error> {
        unsafe { typed::device_get_nvlink_info_v3(self.handle()) }
    }

    /// Returns a GPU's opaque private data for NVLink encryption.
    /// [`device_setup_nvlink_nvle_encryption_key_v1`](crate::nvml::device_setup_nvlink_nvle_encryption_key_v1())
    /// takes this data for both GPUs.
    ///
    /// It calls
    /// [`device_get_nvlink_nvle_private_info_v1`](crate::nvml::device_get_nvlink_nvle_private_info_v1()).
    #[doc(alias = "nvmlDeviceGetNvlinkNvlePrivateInfo_v1")]
    #[inline]
    pub fn nvlink_nvle_private_info_v1(
        &self,
    ) -> Result<
        typed::NvlinkNvlePrivateInfoV1,
        typed::DeviceGetNvlinkNvlePrivateInfoV1Error,
    > {
        unsafe { typed::device_get_nvlink_nvle_private_info_v1(self.handle()) }
    }

    /// Returns the address in each entry of a GPU's two NVLink remap tables, FLA and SPA/GPA.
    ///
    /// It calls
    /// [`device_get_nvlink_remap_table_info_v1`](crate::nvml::device_get_nvlink_remap_table_info_v1()).
    #[doc(alias = "nvmlDeviceGetNvlinkRemapTableInfo_v1")]
    #[inline]
    pub fn nvlink_remap_table_info_v1(
        &self,
    ) -> Result<
        typed::NvlinkGetRemapTableInfoV1,
        typed::DeviceGetNvlinkRemapTableInfoV1Error,
    > {
        unsafe { typed::device_get_nvlink_remap_table_info_v1(self.handle()) }
    }

    /// Returns what kind of device, such as a GPU or a switch, is at the far end of an NVLink.
    ///
    /// It calls
    /// [`device_get_nvlink_remote_device_type`](crate::nvml::device_get_nvlink_remote_device_type()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(alias = "nvmlDeviceGetNvLinkRemoteDeviceType")]
    #[inline]
    pub fn nvlink_remote_device_type(
        &self,
        link: u32,
    ) -> Result<
        typed::IntNvlinkDeviceType,
        typed::DeviceGetNvlinkRemoteDeviceTypeError,
    > {
        unsafe { typed::device_get_nvlink_remote_device_type(self.handle(), link) }
    }

    /// Returns the PCI details of whatever is at the far end of an NVLink. The subsystem ID in the
    /// result is meaningless. Needs Pascal or later.
    ///
    /// It calls
    /// [`device_get_nvlink_remote_pci_info`](crate::nvml::device_get_nvlink_remote_pci_info()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(
        alias("nvmlDeviceGetNvLinkRemotePciInfo", "nvmlDeviceGetNvLinkRemotePciInfo_v2")
    )]
    #[inline]
    pub fn nvlink_remote_pci_info(
        &self,
        link: u32,
    ) -> Result<typed::PciInfo, typed::DeviceGetNvlinkRemotePciInfoError> {
        unsafe { typed::device_get_nvlink_remote_pci_info(self.handle(), link) }
    }

    /// Tells whether one NVLink of a GPU is active. Needs Pascal or later.
    ///
    /// It calls [`device_get_nvlink_state`](crate::nvml::device_get_nvlink_state()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(alias = "nvmlDeviceGetNvLinkState")]
    #[inline]
    pub fn nvlink_state(
        &self,
        link: u32,
    ) -> Result<typed::EnableState, typed::DeviceGetNvlinkStateError> {
        unsafe { typed::device_get_nvlink_state(self.handle(), link) }
    }

    /// Reads which reduced-bandwidth modes a GPU's NVLinks offer. Needs Blackwell or later.
    ///
    /// It calls
    /// [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes()).
    #[doc(alias = "nvmlDeviceGetNvlinkSupportedBwModes")]
    #[inline]
    pub fn nvlink_supported_bw_modes(
        &self,
    ) -> Result<
        typed::NvlinkSupportedBwModes,
        typed::DeviceGetNvlinkSupportedBwModesError,
    > {
        let mut supported_bw_mode = typed::NvlinkSupportedBwModes::default();
        unsafe {
            typed::device_get_nvlink_supported_bw_modes(
                self.handle(),
                &mut supported_bw_mode,
            )
        }?;
        Ok(supported_bw_mode)
    }

    /// Returns which version of NVLink a link uses. Needs Pascal or later.
    ///
    /// It calls [`device_get_nvlink_version`](crate::nvml::device_get_nvlink_version()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    ///
    /// # Returns
    ///
    /// A value of [`NvlinkVersion`](crate::nvml::NvlinkVersion), not the version number itself.
    #[doc(alias = "nvmlDeviceGetNvLinkVersion")]
    #[inline]
    pub fn nvlink_version(
        &self,
        link: u32,
    ) -> Result<u32, typed::DeviceGetNvlinkVersionError> {
        unsafe { typed::device_get_nvlink_version(self.handle(), link) }
    }

    /// Returns how busy a GPU's optical flow accelerator is, and the period that the figure covers.
    /// Needs Turing or later, and is unavailable in MIG mode.
    ///
    /// It calls [`device_get_ofa_utilization`](crate::nvml::device_get_ofa_utilization()).
    #[doc(alias = "nvmlDeviceGetOfaUtilization")]
    #[inline]
    pub fn ofa_utilization(
        &self,
    ) -> Result<DeviceGetOfaUtilizationOutput, typed::DeviceGetOfaUtilizationError> {
        let (utilization, sampling_period_us) = unsafe {
            typed::device_get_ofa_utilization(self.handle())
        }?;
        Ok(DeviceGetOfaUtilizationOutput {
            utilization,
            sampling_period_us,
        })
    }

    /// Tells whether two GPUs share one physical board.
    ///
    /// It calls [`device_on_same_board`](crate::nvml::device_on_same_board()).
    #[doc(alias = "nvmlDeviceOnSameBoard")]
    #[inline]
    pub fn on_same_board(
        &self,
        device2: &Device,
    ) -> Result<bool, typed::DeviceOnSameBoardError> {
        unsafe { typed::device_on_same_board(self.handle(), device2.handle()) }
    }

    /// Returns whether two GPUs support one peer-to-peer capability, and if not, why.
    ///
    /// It calls [`device_get_p2p_status`](crate::nvml::device_get_p2p_status()).
    ///
    /// # Parameters
    ///
    /// - `p2p_index`: The capability to check, such as reads, writes or atomics.
    #[doc(alias = "nvmlDeviceGetP2PStatus")]
    #[inline]
    pub fn p2p_status(
        &self,
        device2: &Device,
        p2p_index: typed::GpuP2pCapsIndex,
    ) -> Result<typed::GpuP2pStatus, typed::DeviceGetP2pStatusError> {
        unsafe {
            typed::device_get_p2p_status(self.handle(), device2.handle(), p2p_index)
        }
    }

    /// Returns the handle of the whole GPU that a MIG device is part of.
    ///
    /// It calls
    /// [`device_get_device_handle_from_mig_device_handle`](crate::nvml::device_get_device_handle_from_mig_device_handle()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceGetDeviceHandleFromMigDeviceHandle")]
    #[inline]
    pub fn parent_device(
        &self,
    ) -> Result<Device, typed::DeviceGetDeviceHandleFromMigDeviceHandleError> {
        let device = unsafe {
            typed::device_get_device_handle_from_mig_device_handle(self.handle())
        }?;
        if device.is_null() {
            return Err(call::refusal());
        }
        let device = Device {
            held: unsafe {
                resource::Held::lent(
                    device,
                    self.nvml().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(device)
    }

    /// Returns a GPU's PCI address and its device, vendor and subsystem IDs.
    ///
    /// It calls [`device_get_pci_info`](crate::nvml::device_get_pci_info()).
    #[doc(alias("nvmlDeviceGetPciInfo", "nvmlDeviceGetPciInfo_v3"))]
    #[inline]
    pub fn pci_info(&self) -> Result<typed::PciInfo, typed::DeviceGetPciInfoError> {
        unsafe { typed::device_get_pci_info(self.handle()) }
    }

    /// Reads a GPU's PCI details into an extended, versioned structure.
    ///
    /// It calls [`device_get_pci_info_ext`](crate::nvml::device_get_pci_info_ext()).
    #[doc(alias = "nvmlDeviceGetPciInfoExt")]
    #[inline]
    pub fn pci_info_ext(
        &self,
    ) -> Result<typed::PciInfoExt, typed::DeviceGetPciInfoExtError> {
        let mut pci = typed::PciInfoExt::default();
        unsafe { typed::device_get_pci_info_ext(self.handle(), &mut pci) }?;
        Ok(pci)
    }

    /// Returns the top speed of a GPU's PCIe link.
    ///
    /// It calls [`device_get_pcie_link_max_speed`](crate::nvml::device_get_pcie_link_max_speed()).
    ///
    /// # Returns
    ///
    /// The speed. The header defines codes for it, such as
    /// [`PCIE_LINK_MAX_SPEED_16000MBPS`](crate::nvml::PCIE_LINK_MAX_SPEED_16000MBPS), whose values
    /// are not the rates.
    #[doc(alias = "nvmlDeviceGetPcieLinkMaxSpeed")]
    #[inline]
    pub fn pcie_link_max_speed(
        &self,
    ) -> Result<u32, typed::DeviceGetPcieLinkMaxSpeedError> {
        unsafe { typed::device_get_pcie_link_max_speed(self.handle()) }
    }

    /// Returns how many replays a GPU's PCIe link has counted.
    ///
    /// It calls [`device_get_pcie_replay_counter`](crate::nvml::device_get_pcie_replay_counter()).
    #[doc(alias = "nvmlDeviceGetPcieReplayCounter")]
    #[inline]
    pub fn pcie_replay_counter(
        &self,
    ) -> Result<u32, typed::DeviceGetPcieReplayCounterError> {
        unsafe { typed::device_get_pcie_replay_counter(self.handle()) }
    }

    /// Returns the speed of a GPU's PCIe link.
    ///
    /// It calls [`device_get_pcie_speed`](crate::nvml::device_get_pcie_speed()).
    ///
    /// # Returns
    ///
    /// The speed, in megabits per second.
    #[doc(alias = "nvmlDeviceGetPcieSpeed")]
    #[inline]
    pub fn pcie_speed(&self) -> Result<u32, typed::DeviceGetPcieSpeedError> {
        unsafe { typed::device_get_pcie_speed(self.handle()) }
    }

    /// Returns a GPU's PCIe traffic in one direction, measured over 20 milliseconds. Unavailable
    /// inside a vGPU guest.
    ///
    /// It calls [`device_get_pcie_throughput`](crate::nvml::device_get_pcie_throughput()).
    ///
    /// # Parameters
    ///
    /// - `counter`: Whether to measure the data sent or the data received.
    ///
    /// # Returns
    ///
    /// The throughput, in kilobytes per second.
    #[doc(alias = "nvmlDeviceGetPcieThroughput")]
    #[inline]
    pub fn pcie_throughput(
        &self,
        counter: typed::PcieUtilCounter,
    ) -> Result<u32, typed::DeviceGetPcieThroughputError> {
        unsafe { typed::device_get_pcie_throughput(self.handle(), counter) }
    }

    /// Reads a GPU's per-device identifier (PDI). Needs Pascal or later.
    ///
    /// It calls [`device_get_pdi`](crate::nvml::device_get_pdi()).
    #[doc(alias = "nvmlDeviceGetPdi")]
    #[inline]
    pub fn pdi(&self) -> Result<typed::Pdi, typed::DeviceGetPdiError> {
        let mut pdi = typed::Pdi::default();
        unsafe { typed::device_get_pdi(self.handle(), &mut pdi) }?;
        Ok(pdi)
    }

    /// Returns a batch of performance samples, with observed and estimated power, from a GPU's
    /// controllers.
    ///
    /// It calls
    /// [`device_perf_metrics_get_samples_v1`](crate::nvml::device_perf_metrics_get_samples_v1()).
    #[doc(alias = "nvmlDevicePerfMetricsGetSamples_v1")]
    #[inline]
    pub fn perf_metrics_samples_v1(
        &self,
    ) -> Result<typed::PerfMetricsSamplesV1, typed::DevicePerfMetricsGetSamplesV1Error> {
        unsafe { typed::device_perf_metrics_get_samples_v1(self.handle()) }
    }

    /// Reads every performance level of a GPU, with its core and memory clocks, as text. Level 0 is
    /// the slowest, the reverse of P-state numbering. The values include any offset from
    /// [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()).
    ///
    /// It calls [`device_get_performance_modes`](crate::nvml::device_get_performance_modes()).
    ///
    /// # Returns
    ///
    /// Receives pairs such as `nvclock=324`, with commas between pairs and semicolons between levels.
    /// Frequencies are in MHz.
    #[doc(alias = "nvmlDeviceGetPerformanceModes")]
    #[inline]
    pub fn performance_modes(
        &self,
    ) -> Result<typed::DevicePerfModes, typed::DeviceGetPerformanceModesError> {
        let mut perf_modes = typed::DevicePerfModes::default();
        unsafe { typed::device_get_performance_modes(self.handle(), &mut perf_modes) }?;
        Ok(perf_modes)
    }

    /// Returns the performance state that a GPU is in, from P0 (fastest) to P15 (slowest).
    ///
    /// It calls [`device_get_performance_state`](crate::nvml::device_get_performance_state()).
    #[doc(alias = "nvmlDeviceGetPerformanceState")]
    #[inline]
    pub fn performance_state(
        &self,
    ) -> Result<typed::Pstate, typed::DeviceGetPerformanceStateError> {
        unsafe { typed::device_get_performance_state(self.handle()) }
    }

    /// Tells whether the driver stays loaded for a GPU once nothing is using it. By default it does
    /// not. Linux only.
    ///
    /// It calls [`device_get_persistence_mode`](crate::nvml::device_get_persistence_mode()).
    #[doc(alias = "nvmlDeviceGetPersistenceMode")]
    #[inline]
    pub fn persistence_mode(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetPersistenceModeError> {
        unsafe { typed::device_get_persistence_mode(self.handle()) }
    }

    /// Returns a description of a physical GPU's properties, as ASCII text. The system must support
    /// vGPUs.
    ///
    /// It calls [`device_get_pgpu_metadata_string`](crate::nvml::device_get_pgpu_metadata_string()).
    #[doc(alias = "nvmlDeviceGetPgpuMetadataString")]
    #[inline]
    pub fn pgpu_metadata_string(
        &self,
    ) -> Result<String, typed::DeviceGetPgpuMetadataStringError> {
        unsafe { typed::device_get_pgpu_metadata_string(self.handle()) }
    }

    /// Reads details of the platform that a GPU is installed in. Needs Blackwell or later.
    ///
    /// It calls [`device_get_platform_info`](crate::nvml::device_get_platform_info()).
    #[doc(alias = "nvmlDeviceGetPlatformInfo")]
    #[inline]
    pub fn platform_info(
        &self,
    ) -> Result<typed::PlatformInfo, typed::DeviceGetPlatformInfoError> {
        let mut platform_info = typed::PlatformInfo::default();
        unsafe { typed::device_get_platform_info(self.handle(), &mut platform_info) }?;
        Ok(platform_info)
    }

    /// Returns the power cap that a GPU has when it starts up.
    ///
    /// It calls
    /// [`device_get_power_management_default_limit`](crate::nvml::device_get_power_management_default_limit()).
    ///
    /// # Returns
    ///
    /// The cap, in milliwatts.
    #[doc(alias = "nvmlDeviceGetPowerManagementDefaultLimit")]
    #[inline]
    pub fn power_management_default_limit(
        &self,
    ) -> Result<u32, typed::DeviceGetPowerManagementDefaultLimitError> {
        unsafe { typed::device_get_power_management_default_limit(self.handle()) }
    }

    /// Returns the power draw at which a GPU starts to hold itself back. Other limits may also apply;
    /// [`device_get_enforced_power_limit`](crate::nvml::device_get_enforced_power_limit()) allows for
    /// them all.
    ///
    /// It calls
    /// [`device_get_power_management_limit`](crate::nvml::device_get_power_management_limit()).
    ///
    /// # Returns
    ///
    /// The cap, in milliwatts.
    #[doc(alias = "nvmlDeviceGetPowerManagementLimit")]
    #[inline]
    pub fn power_management_limit(
        &self,
    ) -> Result<u32, typed::DeviceGetPowerManagementLimitError> {
        unsafe { typed::device_get_power_management_limit(self.handle()) }
    }

    /// Returns the range of power caps that
    /// [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit())
    /// accepts for a GPU.
    ///
    /// It calls
    /// [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints()).
    #[doc(alias = "nvmlDeviceGetPowerManagementLimitConstraints")]
    #[inline]
    pub fn power_management_limit_constraints(
        &self,
    ) -> Result<
        DeviceGetPowerManagementLimitConstraintsOutput,
        typed::DeviceGetPowerManagementLimitConstraintsError,
    > {
        let (min_limit, max_limit) = unsafe {
            typed::device_get_power_management_limit_constraints(self.handle())
        }?;
        Ok(DeviceGetPowerManagementLimitConstraintsOutput {
            min_limit,
            max_limit,
        })
    }

    /// Returns a GPU's PowerMizer mode, a hint that guides the driver's performance management. The
    /// result also shows which modes are supported.
    ///
    /// It calls [`device_get_power_mizer_mode_v1`](crate::nvml::device_get_power_mizer_mode_v1()).
    #[doc(alias = "nvmlDeviceGetPowerMizerMode_v1")]
    #[inline]
    pub fn power_mizer_mode_v1(
        &self,
    ) -> Result<typed::DevicePowerMizerModesV1, typed::DeviceGetPowerMizerModeV1Error> {
        unsafe { typed::device_get_power_mizer_mode_v1(self.handle()) }
    }

    /// Turns a GPU's power smoothing on or off. Needs root, and Blackwell or later.
    ///
    /// It calls
    /// [`device_power_smoothing_set_state`](crate::nvml::device_power_smoothing_set_state()). It sets `state.version`
    /// for each call.
    #[doc(alias = "nvmlDevicePowerSmoothingSetState")]
    #[inline]
    pub fn power_smoothing_set_state(
        &self,
        state: &typed::PowerSmoothingState,
    ) -> Result<(), typed::DevicePowerSmoothingSetStateError> {
        let mut state = *state;
        state.version = typed::PowerSmoothingState::default().version;
        unsafe { typed::device_power_smoothing_set_state(self.handle(), &state) }
    }

    /// Returns the kind of power source that a GPU is running on.
    ///
    /// It calls [`device_get_power_source`](crate::nvml::device_get_power_source()).
    #[doc(alias = "nvmlDeviceGetPowerSource")]
    #[inline]
    pub fn power_source(
        &self,
    ) -> Result<typed::PowerSource, typed::DeviceGetPowerSourceError> {
        unsafe { typed::device_get_power_source(self.handle()) }
    }

    /// Returns the power drawn by a GPU together with its memory and other circuits. It is a
    /// one-second average from Ampere onwards, but an instant reading on GA100 and older GPUs. To
    /// choose, read the field [`FI_DEV_POWER_AVERAGE`](crate::nvml::FI_DEV_POWER_AVERAGE) or
    /// [`FI_DEV_POWER_INSTANT`](crate::nvml::FI_DEV_POWER_INSTANT).
    ///
    /// It calls [`device_get_power_usage`](crate::nvml::device_get_power_usage()).
    ///
    /// # Returns
    ///
    /// The power, in milliwatts.
    #[doc(alias = "nvmlDeviceGetPowerUsage")]
    #[inline]
    pub fn power_usage(&self) -> Result<u32, typed::DeviceGetPowerUsageError> {
        unsafe { typed::device_get_power_usage(self.handle()) }
    }

    /// Returns each process's recent use of a GPU's multiprocessors, memory, encoder and decoder.
    /// Idle processes are left out, and the call fails if there are no new samples. Unavailable in
    /// MIG mode.
    ///
    /// It calls [`device_get_process_utilization`](crate::nvml::device_get_process_utilization()).
    ///
    /// # Parameters
    ///
    /// - `last_seen_time_stamp`: A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
    ///   all that the driver holds.
    #[doc(alias = "nvmlDeviceGetProcessUtilization")]
    #[inline]
    pub fn process_utilization(
        &self,
        last_seen_time_stamp: u64,
    ) -> Result<
        Vec<typed::ProcessUtilizationSample>,
        typed::DeviceGetProcessUtilizationError,
    > {
        unsafe {
            typed::device_get_process_utilization(self.handle(), last_seen_time_stamp)
        }
    }

    /// Returns how many memory rows a GPU has remapped, and whether a remapping is pending or has
    /// failed. Needs Ampere or later, and is unavailable while MIG instances are active.
    ///
    /// It calls [`device_get_remapped_rows`](crate::nvml::device_get_remapped_rows()).
    #[doc(alias = "nvmlDeviceGetRemappedRows")]
    #[inline]
    pub fn remapped_rows(
        &self,
    ) -> Result<DeviceGetRemappedRowsOutput, typed::DeviceGetRemappedRowsError> {
        let typed::DeviceGetRemappedRowsOutput {
            corr_rows,
            unc_rows,
            is_pending,
            failure_occurred,
        } = unsafe { typed::device_get_remapped_rows(self.handle()) }?;
        Ok(DeviceGetRemappedRowsOutput {
            corr_rows,
            unc_rows,
            is_pending,
            failure_occurred,
        })
    }

    /// Returns the state of a GPU's memory row remapping, with active and inactive remappings counted
    /// apart. Needs Ampere or later, and is unavailable while MIG instances are active.
    ///
    /// It calls [`device_get_remapped_rows_v2`](crate::nvml::device_get_remapped_rows_v2()).
    #[doc(alias = "nvmlDeviceGetRemappedRows_v2")]
    #[inline]
    pub fn remapped_rows_v2(
        &self,
    ) -> Result<typed::RemappedRowsInfoV2, typed::DeviceGetRemappedRowsV2Error> {
        unsafe { typed::device_get_remapped_rows_v2(self.handle()) }
    }

    /// Reads the state of TPC and channel repairs on a GPU. Needs Ampere or later.
    ///
    /// It calls [`device_get_repair_status`](crate::nvml::device_get_repair_status()).
    #[doc(alias = "nvmlDeviceGetRepairStatus")]
    #[inline]
    pub fn repair_status(
        &self,
    ) -> Result<typed::RepairStatus, typed::DeviceGetRepairStatusError> {
        let mut repair_status = typed::RepairStatus::default();
        unsafe { typed::device_get_repair_status(self.handle(), &mut repair_status) }?;
        Ok(repair_status)
    }

    /// Undoes [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()), so that
    /// the GPU clock is at its default again. Needs root, and Volta or later.
    ///
    /// It calls [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks()).
    #[doc(alias = "nvmlDeviceResetGpuLockedClocks")]
    #[inline]
    pub fn reset_gpu_locked_clocks(
        &self,
    ) -> Result<(), typed::DeviceResetGpuLockedClocksError> {
        unsafe { typed::device_reset_gpu_locked_clocks(self.handle()) }
    }

    /// Undoes [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()), so
    /// that the memory clock is at its default again. Needs root, and Ampere or later.
    ///
    /// It calls
    /// [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks()).
    #[doc(alias = "nvmlDeviceResetMemoryLockedClocks")]
    #[inline]
    pub fn reset_memory_locked_clocks(
        &self,
    ) -> Result<(), typed::DeviceResetMemoryLockedClocksError> {
        unsafe { typed::device_reset_memory_locked_clocks(self.handle()) }
    }

    /// Zeroes every error counter of one NVLink. Needs Pascal or later.
    ///
    /// It calls
    /// [`device_reset_nvlink_error_counters`](crate::nvml::device_reset_nvlink_error_counters()).
    ///
    /// # Parameters
    ///
    /// - `link`: The index of the link.
    #[doc(alias = "nvmlDeviceResetNvLinkErrorCounters")]
    #[inline]
    pub fn reset_nvlink_error_counters(
        &self,
        link: u32,
    ) -> Result<(), typed::DeviceResetNvlinkErrorCountersError> {
        unsafe { typed::device_reset_nvlink_error_counters(self.handle(), link) }
    }

    /// Lists the memory pages that a GPU has retired, or is about to retire, for a given cause.
    ///
    /// It calls [`device_get_retired_pages`](crate::nvml::device_get_retired_pages()).
    ///
    /// # Returns
    ///
    /// Hardware addresses, as Xid 63 reports them, rather than CUDA's virtual addresses.
    #[doc(alias = "nvmlDeviceGetRetiredPages")]
    #[inline]
    pub fn retired_pages(
        &self,
        cause: typed::PageRetirementCause,
    ) -> Result<Vec<u64>, typed::DeviceGetRetiredPagesError> {
        unsafe { typed::device_get_retired_pages(self.handle(), cause) }
    }

    /// Tells whether any of a GPU's memory pages are waiting for a reboot to be retired.
    ///
    /// It calls
    /// [`device_get_retired_pages_pending_status`](crate::nvml::device_get_retired_pages_pending_status()).
    #[doc(alias = "nvmlDeviceGetRetiredPagesPendingStatus")]
    #[inline]
    pub fn retired_pages_pending_status(
        &self,
    ) -> Result<typed::EnableState, typed::DeviceGetRetiredPagesPendingStatusError> {
        unsafe { typed::device_get_retired_pages_pending_status(self.handle()) }
    }

    /// Lists the memory pages retired, or about to be retired, for a given cause, with the time of
    /// each. The times need Pascal or later.
    ///
    /// It calls [`device_get_retired_pages_v2`](crate::nvml::device_get_retired_pages_v2()).
    #[doc(alias = "nvmlDeviceGetRetiredPages_v2")]
    #[inline]
    pub fn retired_pages_v2(
        &self,
        cause: typed::PageRetirementCause,
    ) -> Result<DeviceGetRetiredPagesV2Output, typed::DeviceGetRetiredPagesV2Error> {
        let (addresses, timestamps) = unsafe {
            typed::device_get_retired_pages_v2(self.handle(), cause)
        }?;
        Ok(DeviceGetRetiredPagesV2Output {
            addresses,
            timestamps,
        })
    }

    /// Returns counts of a GPU's memory banks, grouped by how many spare rows they have left.
    ///
    /// It calls
    /// [`device_get_row_remapper_histogram`](crate::nvml::device_get_row_remapper_histogram()).
    #[doc(alias = "nvmlDeviceGetRowRemapperHistogram")]
    #[inline]
    pub fn row_remapper_histogram(
        &self,
    ) -> Result<
        typed::RowRemapperHistogramValues,
        typed::DeviceGetRowRemapperHistogramError,
    > {
        unsafe { typed::device_get_row_remapper_histogram(self.handle()) }
    }

    /// Returns the driver's recent samples of a GPU's power, utilisation or clocks. This gives finer
    /// detail than polling, at less cost. In MIG mode, there are no utilisation samples for the GPU,
    /// memory, encoder or decoder.
    ///
    /// It calls [`device_get_samples`](crate::nvml::device_get_samples()).
    ///
    /// # Parameters
    ///
    /// - `type_`: The quantity to read.
    /// - `last_seen_time_stamp`: A CPU timestamp from an earlier result, in microseconds; only later samples are returned. Zero
    ///   returns all that the driver holds.
    #[doc(alias = "nvmlDeviceGetSamples")]
    #[inline]
    pub fn samples(
        &self,
        type_: typed::SamplingType,
        last_seen_time_stamp: u64,
    ) -> Result<Vec<Sample>, typed::DeviceGetSamplesError> {
        let (sample_val_type, samples) = unsafe {
            typed::device_get_samples(self.handle(), type_, last_seen_time_stamp)
        }?;
        let samples = samples
            .into_iter()
            .map(|samples| unsafe { Sample::from_typed(sample_val_type, samples) })
            .collect();
        Ok(samples)
    }

    /// Returns the serial number of a GPU's board, the same as on its label. The GPU must have an
    /// infoROM.
    ///
    /// It calls [`device_get_serial`](crate::nvml::device_get_serial()).
    #[doc(alias = "nvmlDeviceGetSerial")]
    #[inline]
    pub fn serial(&self) -> Result<String, typed::DeviceGetSerialError> {
        unsafe { typed::device_get_serial(self.handle()) }
    }

    /// Turns the recording of each process's GPU usage on or off. Turning it off discards the
    /// records, and it goes off when the driver unloads. Needs root, and is unavailable in MIG mode.
    ///
    /// It calls [`device_set_accounting_mode`](crate::nvml::device_set_accounting_mode()).
    #[doc(alias = "nvmlDeviceSetAccountingMode")]
    #[inline]
    pub fn set_accounting_mode(
        &self,
        mode: typed::EnableState,
    ) -> Result<(), typed::DeviceSetAccountingModeError> {
        unsafe { typed::device_set_accounting_mode(self.handle(), mode) }
    }

    /// Asks to turn adaptive TGP mode, which fits a power budget to each GPU of a module, on or off.
    /// An out-of-band policy can overrule the request, so check with
    /// [`device_get_adaptive_tgp_mode_info_v1`](crate::nvml::device_get_adaptive_tgp_mode_info_v1()).
    /// Needs root, and Rubin or later.
    ///
    /// It calls [`device_set_adaptive_tgp_mode_v1`](crate::nvml::device_set_adaptive_tgp_mode_v1()).
    #[doc(alias = "nvmlDeviceSetAdaptiveTgpMode_v1")]
    #[inline]
    pub fn set_adaptive_tgp_mode_v1(
        &self,
        mode: typed::EnableState,
    ) -> Result<(), typed::DeviceSetAdaptiveTgpModeV1Error> {
        unsafe { typed::device_set_adaptive_tgp_mode_v1(self.handle(), mode) }
    }

    /// Chooses whether a group of NVML calls is for root only or for every user. The choice lasts
    /// until the driver unloads. Needs root.
    ///
    /// It calls [`device_set_api_restriction`](crate::nvml::device_set_api_restriction()).
    ///
    /// # Parameters
    ///
    /// - `is_restricted`: Enabled keeps the calls for root; disabled opens them to everyone.
    #[doc(alias = "nvmlDeviceSetAPIRestriction")]
    #[inline]
    pub fn set_api_restriction(
        &self,
        api_type: typed::RestrictedApi,
        is_restricted: typed::EnableState,
    ) -> Result<(), typed::DeviceSetApiRestrictionError> {
        unsafe {
            typed::device_set_api_restriction(self.handle(), api_type, is_restricted)
        }
    }

    /// Tries to turn Auto Boost, which raises clocks as far as temperature allows, on or off.
    /// Persistence mode must be on, and any user may call it unless root has restricted it. From
    /// Pascal onwards, application clocks govern boosting instead.
    ///
    /// It calls
    /// [`device_set_auto_boosted_clocks_enabled`](crate::nvml::device_set_auto_boosted_clocks_enabled()).
    #[doc(alias = "nvmlDeviceSetAutoBoostedClocksEnabled")]
    #[inline]
    pub fn set_auto_boosted_clocks_enabled(
        &self,
        enabled: typed::EnableState,
    ) -> Result<(), typed::DeviceSetAutoBoostedClocksEnabledError> {
        unsafe { typed::device_set_auto_boosted_clocks_enabled(self.handle(), enabled) }
    }

    /// Shifts the frequency of a clock domain in one performance state.
    /// [`device_get_clock_offsets`](crate::nvml::device_get_clock_offsets()) gives the valid range.
    /// Needs a privileged user.
    ///
    /// It calls [`device_set_clock_offsets`](crate::nvml::device_set_clock_offsets()). It sets `info.version`
    /// for each call.
    ///
    /// # Parameters
    ///
    /// - `info`: The clock domain, the performance state and the offset.
    #[doc(alias = "nvmlDeviceSetClockOffsets")]
    #[inline]
    pub fn set_clock_offsets(
        &self,
        info: &typed::ClockOffset,
    ) -> Result<(), typed::DeviceSetClockOffsetsError> {
        let mut info = *info;
        info.version = typed::ClockOffset::default().version;
        unsafe { typed::device_set_clock_offsets(self.handle(), &info) }
    }

    /// Sets whether a GPU accepts compute work and whether several contexts may share it. It applies
    /// at once, and survives a reboot on Windows but not on Linux. Needs root, and a MIG device
    /// handle if MIG is on.
    ///
    /// It calls [`device_set_compute_mode`](crate::nvml::device_set_compute_mode()).
    #[doc(alias = "nvmlDeviceSetComputeMode")]
    #[inline]
    pub fn set_compute_mode(
        &self,
        mode: typed::ComputeMode,
    ) -> Result<(), typed::DeviceSetComputeModeError> {
        unsafe { typed::device_set_compute_mode(self.handle(), mode) }
    }

    /// Sets how much of a GPU's memory confidential computing leaves unprotected. Needs Ampere or
    /// later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`device_set_conf_compute_unprotected_mem_size`](crate::nvml::device_set_conf_compute_unprotected_mem_size()).
    ///
    /// # Parameters
    ///
    /// - `size_ki_b`: The size, in KiB.
    #[doc(alias = "nvmlDeviceSetConfComputeUnprotectedMemSize")]
    #[inline]
    pub fn set_conf_compute_unprotected_mem_size(
        &self,
        size_ki_b: u64,
    ) -> Result<(), typed::DeviceSetConfComputeUnprotectedMemSizeError> {
        unsafe {
            typed::device_set_conf_compute_unprotected_mem_size(self.handle(), size_ki_b)
        }
    }

    /// Binds the calling thread to the CPUs that best suit a GPU, as
    /// [`device_get_cpu_affinity`](crate::nvml::device_get_cpu_affinity()) gives them. It handles at
    /// most 1024 processors. Linux only.
    ///
    /// It calls [`device_set_cpu_affinity`](crate::nvml::device_set_cpu_affinity()).
    #[doc(alias = "nvmlDeviceSetCpuAffinity")]
    #[inline]
    pub fn set_cpu_affinity(&self) -> Result<(), typed::DeviceSetCpuAffinityError> {
        unsafe { typed::device_set_cpu_affinity(self.handle()) }
    }

    /// Tries to set the Auto Boost state that a GPU goes back to when no compute process is running.
    /// Needs root. From Pascal onwards, application clocks govern boosting instead.
    ///
    /// It calls
    /// [`device_set_default_auto_boosted_clocks_enabled`](crate::nvml::device_set_default_auto_boosted_clocks_enabled()).
    ///
    /// # Parameters
    ///
    /// - `flags`: Unused at present.
    #[doc(alias = "nvmlDeviceSetDefaultAutoBoostedClocksEnabled")]
    #[inline]
    pub fn set_default_auto_boosted_clocks_enabled(
        &self,
        enabled: typed::EnableState,
        flags: u32,
    ) -> Result<(), typed::DeviceSetDefaultAutoBoostedClocksEnabledError> {
        unsafe {
            typed::device_set_default_auto_boosted_clocks_enabled(
                self.handle(),
                enabled,
                flags,
            )
        }
    }

    /// Turns the encryption of a GPU's DRAM on or off from the next reboot. Needs root, and a GPU
    /// that has the feature.
    ///
    /// It calls [`device_set_dram_encryption_mode`](crate::nvml::device_set_dram_encryption_mode()).
    /// It sets `dram_encryption.version` for each call.
    #[doc(alias = "nvmlDeviceSetDramEncryptionMode")]
    #[inline]
    pub fn set_dram_encryption_mode(
        &self,
        dram_encryption: &typed::DramEncryptionInfo,
    ) -> Result<(), typed::DeviceSetDramEncryptionModeError> {
        let mut dram_encryption = *dram_encryption;
        dram_encryption.version = typed::DramEncryptionInfo::default().version;
        unsafe {
            typed::device_set_dram_encryption_mode(self.handle(), &dram_encryption)
        }
    }

    /// Chooses the Windows driver model, such as WDDM or TCC, that a GPU uses from the next reboot. A
    /// GPU with a display must use WDDM, which in turn needs the default compute mode. Needs
    /// administrator rights.
    ///
    /// It calls [`device_set_driver_model`](crate::nvml::device_set_driver_model()).
    ///
    /// # Parameters
    ///
    /// - `flags`: [`DriverModelFlags::DEFAULT`](crate::nvml::DriverModelFlags::DEFAULT), or
    ///   [`DriverModelFlags::FORCE`](crate::nvml::DriverModelFlags::FORCE) to choose TCC while a
    ///   display is connected. After forcing, power off and unplug the display before booting again.
    #[doc(alias = "nvmlDeviceSetDriverModel")]
    #[inline]
    pub fn set_driver_model(
        &self,
        driver_model: typed::DriverModel,
        flags: typed::DriverModelFlags,
    ) -> Result<(), typed::DeviceSetDriverModelError> {
        unsafe { typed::device_set_driver_model(self.handle(), driver_model, flags) }
    }

    /// Turns a GPU's memory error correction (ECC) on or off from the next reboot. Needs root.
    ///
    /// It calls [`device_set_ecc_mode`](crate::nvml::device_set_ecc_mode()).
    #[doc(alias = "nvmlDeviceSetEccMode")]
    #[inline]
    pub fn set_ecc_mode(
        &self,
        ecc: typed::EnableState,
    ) -> Result<(), typed::DeviceSetEccModeError> {
        unsafe { typed::device_set_ecc_mode(self.handle(), ecc) }
    }

    /// Chooses the policy that controls one fan's speed. Needs a privileged user.
    ///
    /// It calls [`device_set_fan_control_policy`](crate::nvml::device_set_fan_control_policy()).
    ///
    /// # Parameters
    ///
    /// - `fan`: The fan's index, counted from zero.
    #[doc(alias = "nvmlDeviceSetFanControlPolicy")]
    #[inline]
    pub fn set_fan_control_policy(
        &self,
        fan: u32,
        policy: typed::FanControlPolicy,
    ) -> Result<(), typed::DeviceSetFanControlPolicyError> {
        unsafe { typed::device_set_fan_control_policy(self.handle(), fan, policy) }
    }

    /// Turns a GPU's streaming of performance monitoring data on or off. Needs Hopper or later, on
    /// Linux or Windows TCC.
    ///
    /// It calls [`gpm_set_streaming_enabled`](crate::nvml::gpm_set_streaming_enabled()).
    #[doc(alias = "nvmlGpmSetStreamingEnabled")]
    #[inline]
    pub fn set_gpm_streaming_enabled(
        &self,
        state: bool,
    ) -> Result<(), typed::GpmSetStreamingEnabledError> {
        unsafe { typed::gpm_set_streaming_enabled(self.handle(), state) }
    }

    /// Keeps the GPU clock within a range, for example to get steady performance. It lasts until a
    /// reboot, a driver reload or
    /// [`device_reset_gpu_locked_clocks`](crate::nvml::device_reset_gpu_locked_clocks()). Needs root,
    /// and Volta or later.
    ///
    /// It calls [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()).
    ///
    /// # Parameters
    ///
    /// - `min_gpu_clock_mhz`: The lower bound, in MHz, or a value of [`ClockLimitId`](crate::nvml::ClockLimitId).
    /// - `max_gpu_clock_mhz`: The upper bound, in MHz, or a value of [`ClockLimitId`](crate::nvml::ClockLimitId). Both
    ///   bounds must be of the same kind.
    #[doc(alias = "nvmlDeviceSetGpuLockedClocks")]
    #[inline]
    pub fn set_gpu_locked_clocks(
        &self,
        min_gpu_clock_mhz: u32,
        max_gpu_clock_mhz: u32,
    ) -> Result<(), typed::DeviceSetGpuLockedClocksError> {
        unsafe {
            typed::device_set_gpu_locked_clocks(
                self.handle(),
                min_gpu_clock_mhz,
                max_gpu_clock_mhz,
            )
        }
    }

    /// Chooses the operation mode, such as compute-only, that a GPU uses from the next reboot. Only
    /// some Kepler Tesla and GeForce products have such modes. Needs root.
    ///
    /// It calls [`device_set_gpu_operation_mode`](crate::nvml::device_set_gpu_operation_mode()).
    #[doc(alias = "nvmlDeviceSetGpuOperationMode")]
    #[inline]
    pub fn set_gpu_operation_mode(
        &self,
        mode: typed::GpuOperationMode,
    ) -> Result<(), typed::DeviceSetGpuOperationModeError> {
        unsafe { typed::device_set_gpu_operation_mode(self.handle(), mode) }
    }

    /// Keeps the memory clock within a range, for example to get steady performance. It lasts until a
    /// reboot, a driver reload or
    /// [`device_reset_memory_locked_clocks`](crate::nvml::device_reset_memory_locked_clocks()). Needs
    /// root, and Ampere or later.
    ///
    /// It calls [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()).
    ///
    /// # Parameters
    ///
    /// - `min_mem_clock_mhz`: The lower bound, in MHz.
    /// - `max_mem_clock_mhz`: The upper bound, in MHz.
    #[doc(alias = "nvmlDeviceSetMemoryLockedClocks")]
    #[inline]
    pub fn set_memory_locked_clocks(
        &self,
        min_mem_clock_mhz: u32,
        max_mem_clock_mhz: u32,
    ) -> Result<(), typed::DeviceSetMemoryLockedClocksError> {
        unsafe {
            typed::device_set_memory_locked_clocks(
                self.handle(),
                min_mem_clock_mhz,
                max_mem_clock_mhz,
            )
        }
    }

    /// Chooses the reduced-bandwidth mode of a GPU's NVLinks.
    /// [`device_get_nvlink_supported_bw_modes`](crate::nvml::device_get_nvlink_supported_bw_modes())
    /// gives the choices. Needs Blackwell or later.
    ///
    /// It calls [`device_set_nvlink_bw_mode`](crate::nvml::device_set_nvlink_bw_mode()). It sets `set_bw_mode.version`
    /// for each call.
    #[doc(alias = "nvmlDeviceSetNvlinkBwMode")]
    #[inline]
    pub fn set_nvlink_bw_mode(
        &self,
        set_bw_mode: &typed::NvlinkSetBwMode,
    ) -> Result<(), typed::DeviceSetNvlinkBwModeError> {
        let mut set_bw_mode = *set_bw_mode;
        set_bw_mode.version = typed::NvlinkSetBwMode::default().version;
        unsafe { typed::device_set_nvlink_bw_mode(self.handle(), &set_bw_mode) }
    }

    /// Starts changing the reduced-bandwidth mode of a GPU's NVLinks, without waiting for the result.
    /// Poll [`device_get_gpu_fabric_info_v`](crate::nvml::device_get_gpu_fabric_info_v()) until the
    /// state is [`GPU_FABRIC_STATE_COMPLETED`](crate::nvml::GPU_FABRIC_STATE_COMPLETED). Needs Rubin
    /// or later.
    ///
    /// It calls
    /// [`device_set_nvlink_bw_mode_async_v1`](crate::nvml::device_set_nvlink_bw_mode_async_v1()).
    ///
    /// # Parameters
    ///
    /// - `set_bw_mode_async`: The mode wanted. It also receives how long to poll, in milliseconds.
    #[doc(alias = "nvmlDeviceSetNvlinkBwModeAsync_v1")]
    #[inline]
    pub fn set_nvlink_bw_mode_async_v1(
        &self,
        set_bw_mode_async: &mut typed::NvlinkSetBwModeAsyncV1,
    ) -> Result<(), typed::DeviceSetNvlinkBwModeAsyncV1Error> {
        unsafe {
            typed::device_set_nvlink_bw_mode_async_v1(self.handle(), set_bw_mode_async)
        }
    }

    /// Sets the low-power threshold of a GPU's NVLinks. Needs Hopper or later.
    ///
    /// It calls
    /// [`device_set_nvlink_device_low_power_threshold`](crate::nvml::device_set_nvlink_device_low_power_threshold()).
    #[doc(alias = "nvmlDeviceSetNvLinkDeviceLowPowerThreshold")]
    #[inline]
    pub fn set_nvlink_device_low_power_threshold(
        &self,
        info: &typed::NvlinkPowerThres,
    ) -> Result<(), typed::DeviceSetNvlinkDeviceLowPowerThresholdError> {
        unsafe {
            typed::device_set_nvlink_device_low_power_threshold(self.handle(), info)
        }
    }

    /// Marks NVLink encryption (NVLE) as ready or not ready on a GPU.
    ///
    /// It calls [`device_set_nvlink_nvle_ready_v1`](crate::nvml::device_set_nvlink_nvle_ready_v1()).
    #[doc(alias = "nvmlDeviceSetNvlinkNvleReady_v1")]
    #[inline]
    pub fn set_nvlink_nvle_ready_v1(
        &self,
        set_nvle_ready: &typed::NvlinkSetNvleReadyV1,
    ) -> Result<(), typed::DeviceSetNvlinkNvleReadyV1Error> {
        unsafe { typed::device_set_nvlink_nvle_ready_v1(self.handle(), set_nvle_ready) }
    }

    /// Caps the power that a GPU may draw, until the next reboot or driver unload.
    /// [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints())
    /// gives the valid range. Needs root.
    ///
    /// It calls
    /// [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit()).
    ///
    /// # Parameters
    ///
    /// - `limit`: The new cap, in milliwatts.
    #[doc(alias = "nvmlDeviceSetPowerManagementLimit")]
    #[inline]
    pub fn set_power_management_limit(
        &self,
        limit: u32,
    ) -> Result<(), typed::DeviceSetPowerManagementLimitError> {
        unsafe { typed::device_set_power_management_limit(self.handle(), limit) }
    }

    /// Caps the power drawn by a GPU or by its whole module, until the next reboot or driver unload.
    /// It supersedes
    /// [`device_set_power_management_limit`](crate::nvml::device_set_power_management_limit()), and
    /// [`device_get_power_management_limit_constraints`](crate::nvml::device_get_power_management_limit_constraints())
    /// gives the valid range. Needs root.
    ///
    /// It calls
    /// [`device_set_power_management_limit_v2`](crate::nvml::device_set_power_management_limit_v2()).
    /// It sets `power_value.version` for each call.
    ///
    /// # Parameters
    ///
    /// - `power_value`: What the cap covers, and its value in milliwatts.
    #[doc(alias = "nvmlDeviceSetPowerManagementLimit_v2")]
    #[inline]
    pub fn set_power_management_limit_v2(
        &self,
        power_value: &mut typed::PowerValueV2,
    ) -> Result<(), typed::DeviceSetPowerManagementLimitV2Error> {
        power_value.version = typed::PowerValueV2::default().version;
        unsafe {
            typed::device_set_power_management_limit_v2(self.handle(), power_value)
        }
    }

    /// Sets a GPU's PowerMizer mode, a hint that guides the driver's performance management.
    ///
    /// It calls [`device_set_power_mizer_mode_v1`](crate::nvml::device_set_power_mizer_mode_v1()).
    #[doc(alias = "nvmlDeviceSetPowerMizerMode_v1")]
    #[inline]
    pub fn set_power_mizer_mode_v1(
        &self,
        power_mizer_mode: &mut typed::DevicePowerMizerModesV1,
    ) -> Result<(), typed::DeviceSetPowerMizerModeV1Error> {
        unsafe { typed::device_set_power_mizer_mode_v1(self.handle(), power_mizer_mode) }
    }

    /// Chooses what is polled for a GPU's read-only user shared data (RUSD). Needs root.
    ///
    /// It calls [`device_set_rusd_settings_v1`](crate::nvml::device_set_rusd_settings_v1()). It sets `settings.version`
    /// for each call.
    #[doc(alias = "nvmlDeviceSetRusdSettings_v1")]
    #[inline]
    pub fn set_rusd_settings_v1(
        &self,
        settings: &typed::RusdSettingsV1,
    ) -> Result<(), typed::DeviceSetRusdSettingsV1Error> {
        let mut settings = *settings;
        settings.version = typed::RusdSettingsV1::default().version;
        unsafe { typed::device_set_rusd_settings_v1(self.handle(), &settings) }
    }

    /// Changes one of a GPU's temperature thresholds.
    ///
    /// It calls
    /// [`device_set_temperature_threshold`](crate::nvml::device_set_temperature_threshold()).
    ///
    /// # Parameters
    ///
    /// - `temp`: The new threshold, in degrees Celsius.
    #[doc(alias = "nvmlDeviceSetTemperatureThreshold")]
    #[inline]
    pub fn set_temperature_threshold(
        &self,
        threshold_type: typed::TemperatureThresholds,
        temp: &mut i32,
    ) -> Result<(), typed::DeviceSetTemperatureThresholdError> {
        unsafe {
            typed::device_set_temperature_threshold(self.handle(), threshold_type, temp)
        }
    }

    /// Turns one of a GPU's vGPU capabilities on or off. Only some of them can be set.
    ///
    /// It calls [`device_set_vgpu_capabilities`](crate::nvml::device_set_vgpu_capabilities()).
    #[doc(alias = "nvmlDeviceSetVgpuCapabilities")]
    #[inline]
    pub fn set_vgpu_capabilities(
        &self,
        capability: typed::DeviceVgpuCapability,
        state: typed::EnableState,
    ) -> Result<(), typed::DeviceSetVgpuCapabilitiesError> {
        unsafe { typed::device_set_vgpu_capabilities(self.handle(), capability, state) }
    }

    /// Chooses whether a GPU may run time-sliced vGPUs of different memory sizes together. The GPU
    /// must have no active vGPUs and, on KVM, no mediated devices. Unavailable in MIG mode.
    ///
    /// It calls
    /// [`device_set_vgpu_heterogeneous_mode`](crate::nvml::device_set_vgpu_heterogeneous_mode()). It
    /// sets `heterogeneous_mode.version` for each call.
    #[doc(alias = "nvmlDeviceSetVgpuHeterogeneousMode")]
    #[inline]
    pub fn set_vgpu_heterogeneous_mode(
        &self,
        heterogeneous_mode: &typed::VgpuHeterogeneousMode,
    ) -> Result<(), typed::DeviceSetVgpuHeterogeneousModeError> {
        let mut heterogeneous_mode = *heterogeneous_mode;
        heterogeneous_mode.version = typed::VgpuHeterogeneousMode::default().version;
        unsafe {
            typed::device_set_vgpu_heterogeneous_mode(self.handle(), &heterogeneous_mode)
        }
    }

    /// Sets the policy and timing of a GPU's vGPU scheduler, until the driver module reloads. The GPU
    /// must have no vGPUs. Needs a vGPU host with MIG off, and Pascal or later.
    ///
    /// It calls
    /// [`device_set_vgpu_scheduler_state_v2`](crate::nvml::device_set_vgpu_scheduler_state_v2()).
    #[doc(alias = "nvmlDeviceSetVgpuSchedulerState_v2")]
    #[inline]
    pub fn set_vgpu_scheduler_state_v2(
        &self,
        scheduler_state: &typed::VgpuSchedulerStateV2,
    ) -> Result<(), typed::DeviceSetVgpuSchedulerStateV2Error> {
        unsafe {
            typed::device_set_vgpu_scheduler_state_v2(self.handle(), scheduler_state)
        }
    }

    /// Reads the state of ECC errors in a GPU's SRAM. Needs root, and Ampere or later.
    ///
    /// It calls
    /// [`device_get_sram_ecc_error_status`](crate::nvml::device_get_sram_ecc_error_status()).
    #[doc(alias = "nvmlDeviceGetSramEccErrorStatus")]
    #[inline]
    pub fn sram_ecc_error_status(
        &self,
    ) -> Result<typed::EccSramErrorStatus, typed::DeviceGetSramEccErrorStatusError> {
        let mut status = typed::EccSramErrorStatus::default();
        unsafe { typed::device_get_sram_ecc_error_status(self.handle(), &mut status) }?;
        Ok(status)
    }

    /// Returns the set of reasons that
    /// [`device_get_current_clocks_event_reasons`](crate::nvml::device_get_current_clocks_event_reasons())
    /// can report for a GPU. Unavailable inside a vGPU guest.
    ///
    /// It calls
    /// [`device_get_supported_clocks_event_reasons`](crate::nvml::device_get_supported_clocks_event_reasons()).
    #[doc(alias = "nvmlDeviceGetSupportedClocksEventReasons")]
    #[inline]
    pub fn supported_clocks_event_reasons(
        &self,
    ) -> Result<
        typed::ClocksEventReasons,
        typed::DeviceGetSupportedClocksEventReasonsError,
    > {
        unsafe { typed::device_get_supported_clocks_event_reasons(self.handle()) }
    }

    /// Returns the kinds of event that a GPU can report. On Windows there are none.
    ///
    /// It calls
    /// [`device_get_supported_event_types`](crate::nvml::device_get_supported_event_types()).
    #[doc(alias = "nvmlDeviceGetSupportedEventTypes")]
    #[inline]
    pub fn supported_event_types(
        &self,
    ) -> Result<typed::EventTypes, typed::DeviceGetSupportedEventTypesError> {
        unsafe { typed::device_get_supported_event_types(self.handle()) }
    }

    /// Lists the graphics frequencies that a GPU offers at a given memory frequency. They are valid
    /// bounds for [`device_set_gpu_locked_clocks`](crate::nvml::device_set_gpu_locked_clocks()).
    ///
    /// It calls
    /// [`device_get_supported_graphics_clocks`](crate::nvml::device_get_supported_graphics_clocks()).
    ///
    /// # Parameters
    ///
    /// - `memory_clock_mhz`: A memory frequency from
    ///   [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks()), in
    ///   MHz.
    ///
    /// # Returns
    ///
    /// The graphics frequencies, in MHz.
    #[doc(alias = "nvmlDeviceGetSupportedGraphicsClocks")]
    #[inline]
    pub fn supported_graphics_clocks(
        &self,
        memory_clock_mhz: u32,
    ) -> Result<Vec<u32>, typed::DeviceGetSupportedGraphicsClocksError> {
        unsafe {
            typed::device_get_supported_graphics_clocks(self.handle(), memory_clock_mhz)
        }
    }

    /// Lists the memory frequencies that a GPU offers. They are valid bounds for
    /// [`device_set_memory_locked_clocks`](crate::nvml::device_set_memory_locked_clocks()).
    ///
    /// It calls
    /// [`device_get_supported_memory_clocks`](crate::nvml::device_get_supported_memory_clocks()).
    ///
    /// # Returns
    ///
    /// The frequencies, in MHz.
    #[doc(alias = "nvmlDeviceGetSupportedMemoryClocks")]
    #[inline]
    pub fn supported_memory_clocks(
        &self,
    ) -> Result<Vec<u32>, typed::DeviceGetSupportedMemoryClocksError> {
        unsafe { typed::device_get_supported_memory_clocks(self.handle()) }
    }

    /// Lists the performance states that a GPU can be in.
    ///
    /// It calls
    /// [`device_get_supported_performance_states`](crate::nvml::device_get_supported_performance_states()).
    ///
    /// # Returns
    ///
    /// The supported states, padded at the end with
    /// [`Pstate::UNKNOWN`](crate::nvml::Pstate::UNKNOWN).
    #[doc(alias = "nvmlDeviceGetSupportedPerformanceStates")]
    #[inline]
    pub fn supported_performance_states(
        &self,
    ) -> Result<[typed::Pstate; 16], typed::DeviceGetSupportedPerformanceStatesError> {
        unsafe { typed::device_get_supported_performance_states(self.handle()) }
    }

    /// Lists every vGPU type that a GPU supports. For those that could start now, use
    /// [`device_get_creatable_vgpus`](crate::nvml::device_get_creatable_vgpus()).
    ///
    /// It calls [`device_get_supported_vgpus`](crate::nvml::device_get_supported_vgpus()).
    #[doc(alias = "nvmlDeviceGetSupportedVgpus")]
    #[inline]
    pub fn supported_vgpus(
        &self,
    ) -> Result<Vec<typed::VgpuTypeId>, typed::DeviceGetSupportedVgpusError> {
        unsafe { typed::device_get_supported_vgpus(self.handle()) }
    }

    /// Returns the speed that the driver is trying to bring a fan to. The driver picks it unless
    /// [`device_set_fan_speed_v2`](crate::nvml::device_set_fan_speed_v2()) has set one.
    ///
    /// It calls [`device_get_target_fan_speed`](crate::nvml::device_get_target_fan_speed()).
    ///
    /// # Parameters
    ///
    /// - `fan`: The fan's index, counted from zero.
    ///
    /// # Returns
    ///
    /// The speed, in percent of the highest that the product's noise limit allows. It can pass 100.
    #[doc(alias = "nvmlDeviceGetTargetFanSpeed")]
    #[inline]
    pub fn target_fan_speed(
        &self,
        fan: u32,
    ) -> Result<u32, typed::DeviceGetTargetFanSpeedError> {
        unsafe { typed::device_get_target_fan_speed(self.handle(), fan) }
    }

    /// Returns one of a GPU's temperature thresholds, such as where it slows or shuts down. From Ada
    /// onwards, read the shutdown, slowdown, memory and GPU limits with
    /// [`device_get_field_values`](crate::nvml::device_get_field_values()) instead.
    ///
    /// It calls
    /// [`device_get_temperature_threshold`](crate::nvml::device_get_temperature_threshold()).
    ///
    /// # Returns
    ///
    /// The threshold, in degrees Celsius.
    #[doc(alias = "nvmlDeviceGetTemperatureThreshold")]
    #[inline]
    pub fn temperature_threshold(
        &self,
        threshold_type: typed::TemperatureThresholds,
    ) -> Result<u32, typed::DeviceGetTemperatureThresholdError> {
        unsafe { typed::device_get_temperature_threshold(self.handle(), threshold_type) }
    }

    /// Reads one of a GPU's temperature sensors, to a whole degree. For a finer value, pass the field
    /// [`FI_DEV_GPU_TEMP`](crate::nvml::FI_DEV_GPU_TEMP) to
    /// [`device_get_field_values`](crate::nvml::device_get_field_values()).
    ///
    /// It calls [`device_get_temperature_v`](crate::nvml::device_get_temperature_v()). It sets `temperature.version`
    /// for each call.
    ///
    /// # Parameters
    ///
    /// - `temperature`: Names the sensor, and receives its reading in degrees Celsius.
    #[doc(alias = "nvmlDeviceGetTemperatureV")]
    #[inline]
    pub fn temperature_v(
        &self,
        temperature: &mut typed::Temperature,
    ) -> Result<(), typed::DeviceGetTemperatureVError> {
        temperature.version = typed::Temperature::default().version;
        unsafe { typed::device_get_temperature_v(self.handle(), temperature) }
    }

    /// Returns a thermal sensor's reading, default range, controller and the part that it measures.
    ///
    /// It calls [`device_get_thermal_settings`](crate::nvml::device_get_thermal_settings()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `sensor_index`
    /// is not from 0 to 15.
    #[doc(alias = "nvmlDeviceGetThermalSettings")]
    #[inline]
    pub fn thermal_settings(
        &self,
        sensor_index: u32,
    ) -> Result<typed::GpuThermalSettings, typed::DeviceGetThermalSettingsError> {
        if !(0..=15).contains(&(sensor_index as i128)) {
            return Err(call::refusal());
        }
        unsafe { typed::device_get_thermal_settings(self.handle(), sensor_index) }
    }

    /// Returns the level of the system's topology at which the paths to two GPUs meet. Linux only.
    ///
    /// It calls
    /// [`device_get_topology_common_ancestor`](crate::nvml::device_get_topology_common_ancestor()).
    #[doc(alias = "nvmlDeviceGetTopologyCommonAncestor")]
    #[inline]
    pub fn topology_common_ancestor(
        &self,
        device2: &Device,
    ) -> Result<typed::GpuTopologyLevel, typed::DeviceGetTopologyCommonAncestorError> {
        unsafe {
            typed::device_get_topology_common_ancestor(self.handle(), device2.handle())
        }
    }

    /// Lists the GPUs that are close to a given one, at a chosen level of the system's topology.
    /// Linux only.
    ///
    /// It calls
    /// [`device_get_topology_nearest_gpus`](crate::nvml::device_get_topology_nearest_gpus()).
    #[doc(alias = "nvmlDeviceGetTopologyNearestGpus")]
    #[inline]
    pub fn topology_nearest_gpus(
        &self,
        level: typed::GpuTopologyLevel,
    ) -> Result<Vec<Device>, typed::DeviceGetTopologyNearestGpusError> {
        let device_array = unsafe {
            typed::device_get_topology_nearest_gpus(self.handle(), level)
        }?;
        let device_array = device_array
            .into_iter()
            .filter(|&device_array| !(device_array.is_null()))
            .map(|device_array| Device {
                held: unsafe {
                    resource::Held::lent(
                        device_array,
                        self.nvml().clone(),
                        resource::Lend::lender(self),
                    )
                },
            })
            .collect();
        Ok(device_array)
    }

    /// Returns how many ECC errors of one kind a GPU has had, summed over all of its memories. ECC
    /// must be on.
    ///
    /// It calls [`device_get_total_ecc_errors`](crate::nvml::device_get_total_ecc_errors()).
    ///
    /// # Parameters
    ///
    /// - `error_type`: Whether to count corrected or uncorrected errors.
    /// - `counter_type`: Whether to count since the driver loaded (volatile) or over the GPU's life (aggregate).
    #[doc(alias = "nvmlDeviceGetTotalEccErrors")]
    #[inline]
    pub fn total_ecc_errors(
        &self,
        error_type: typed::MemoryErrorType,
        counter_type: typed::EccCounterType,
    ) -> Result<u64, typed::DeviceGetTotalEccErrorsError> {
        unsafe {
            typed::device_get_total_ecc_errors(self.handle(), error_type, counter_type)
        }
    }

    /// Returns the energy that a GPU has used since the driver last loaded. Needs Volta or later.
    ///
    /// It calls
    /// [`device_get_total_energy_consumption`](crate::nvml::device_get_total_energy_consumption()).
    ///
    /// # Returns
    ///
    /// The energy, in millijoules.
    #[doc(alias = "nvmlDeviceGetTotalEnergyConsumption")]
    #[inline]
    pub fn total_energy_consumption(
        &self,
    ) -> Result<u64, typed::DeviceGetTotalEnergyConsumptionError> {
        unsafe { typed::device_get_total_energy_consumption(self.handle()) }
    }

    /// Tells whether a GPU is flagged as having memory that cannot be repaired. Needs Hopper or
    /// later.
    ///
    /// It calls
    /// [`device_get_unrepairable_memory_flag_v1`](crate::nvml::device_get_unrepairable_memory_flag_v1()).
    #[doc(alias = "nvmlDeviceGetUnrepairableMemoryFlag_v1")]
    #[inline]
    pub fn unrepairable_memory_flag_v1(
        &self,
    ) -> Result<
        typed::UnrepairableMemoryStatusV1,
        typed::DeviceGetUnrepairableMemoryFlagV1Error,
    > {
        unsafe { typed::device_get_unrepairable_memory_flag_v1(self.handle()) }
    }

    /// Returns how much of the last sample period a GPU spent running kernels and accessing memory.
    /// ECC scrubbing can inflate both figures while the driver starts. Unavailable in MIG mode.
    ///
    /// It calls [`device_get_utilization_rates`](crate::nvml::device_get_utilization_rates()).
    ///
    /// # Returns
    ///
    /// The two shares of time, in percent.
    #[doc(alias = "nvmlDeviceGetUtilizationRates")]
    #[inline]
    pub fn utilization_rates(
        &self,
    ) -> Result<typed::Utilization, typed::DeviceGetUtilizationRatesError> {
        unsafe { typed::device_get_utilization_rates(self.handle()) }
    }

    /// Returns, as text, the UUID of a GPU or MIG device, which is unique and never changes. It is
    /// not the serial number on the board's label.
    ///
    /// It calls [`device_get_uuid`](crate::nvml::device_get_uuid()).
    #[doc(alias = "nvmlDeviceGetUUID")]
    #[inline]
    pub fn uuid(&self) -> Result<String, typed::DeviceGetUuidError> {
        unsafe { typed::device_get_uuid(self.handle()) }
    }

    /// Checks a GPU's infoROM against its checksums, and fails if it is corrupt.
    ///
    /// It calls [`device_validate_inforom`](crate::nvml::device_validate_inforom()).
    #[doc(alias = "nvmlDeviceValidateInforom")]
    #[inline]
    pub fn validate_inforom(&self) -> Result<(), typed::DeviceValidateInforomError> {
        unsafe { typed::device_validate_inforom(self.handle()) }
    }

    /// Returns the version of a GPU's video BIOS.
    ///
    /// It calls [`device_get_vbios_version`](crate::nvml::device_get_vbios_version()).
    #[doc(alias = "nvmlDeviceGetVbiosVersion")]
    #[inline]
    pub fn vbios_version(&self) -> Result<String, typed::DeviceGetVbiosVersionError> {
        unsafe { typed::device_get_vbios_version(self.handle()) }
    }

    /// Returns whether a GPU has a vGPU capability, or the figure that goes with it.
    ///
    /// It calls [`device_get_vgpu_capabilities`](crate::nvml::device_get_vgpu_capabilities()).
    ///
    /// # Returns
    ///
    /// Non-zero if supported. For some capabilities it is a quantity, such as a bandwidth in
    /// megabytes per second.
    #[doc(alias = "nvmlDeviceGetVgpuCapabilities")]
    #[inline]
    pub fn vgpu_capabilities(
        &self,
        capability: typed::DeviceVgpuCapability,
    ) -> Result<u32, typed::DeviceGetVgpuCapabilitiesError> {
        unsafe { typed::device_get_vgpu_capabilities(self.handle(), capability) }
    }

    /// Reads whether a GPU may run time-sliced vGPUs of different memory sizes together. Unavailable
    /// in MIG mode.
    ///
    /// It calls
    /// [`device_get_vgpu_heterogeneous_mode`](crate::nvml::device_get_vgpu_heterogeneous_mode()).
    #[doc(alias = "nvmlDeviceGetVgpuHeterogeneousMode")]
    #[inline]
    pub fn vgpu_heterogeneous_mode(
        &self,
    ) -> Result<
        typed::VgpuHeterogeneousMode,
        typed::DeviceGetVgpuHeterogeneousModeError,
    > {
        let mut heterogeneous_mode = typed::VgpuHeterogeneousMode::default();
        unsafe {
            typed::device_get_vgpu_heterogeneous_mode(
                self.handle(),
                &mut heterogeneous_mode,
            )
        }?;
        Ok(heterogeneous_mode)
    }

    /// Returns recent multiprocessor, memory, encoder and decoder use for each process in a GPU's
    /// vGPUs. Idle processes are left out.
    ///
    /// It calls
    /// [`device_get_vgpu_process_utilization`](crate::nvml::device_get_vgpu_process_utilization()).
    ///
    /// # Parameters
    ///
    /// - `last_seen_time_stamp`: A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
    ///   all that the driver holds.
    #[doc(alias = "nvmlDeviceGetVgpuProcessUtilization")]
    #[inline]
    pub fn vgpu_process_utilization(
        &self,
        last_seen_time_stamp: u64,
    ) -> Result<
        Vec<typed::VgpuProcessUtilizationSample>,
        typed::DeviceGetVgpuProcessUtilizationError,
    > {
        unsafe {
            typed::device_get_vgpu_process_utilization(
                self.handle(),
                last_seen_time_stamp,
            )
        }
    }

    /// Returns the policies that a GPU's vGPU scheduler offers, and the ranges of their settings.
    /// They apply to the graphics engine; the others always use best effort. Needs a vGPU host, and
    /// Pascal or later.
    ///
    /// It calls
    /// [`device_get_vgpu_scheduler_capabilities`](crate::nvml::device_get_vgpu_scheduler_capabilities()).
    #[doc(alias = "nvmlDeviceGetVgpuSchedulerCapabilities")]
    #[inline]
    pub fn vgpu_scheduler_capabilities(
        &self,
    ) -> Result<
        typed::VgpuSchedulerCapabilities,
        typed::DeviceGetVgpuSchedulerCapabilitiesError,
    > {
        unsafe { typed::device_get_vgpu_scheduler_capabilities(self.handle()) }
    }

    /// Reads the latest log entries of a GPU's software vGPU scheduler. Poll every 200 milliseconds
    /// or sooner to miss none. Needs a vGPU host with MIG off, and Pascal or later.
    ///
    /// It calls
    /// [`device_get_vgpu_scheduler_log_v2`](crate::nvml::device_get_vgpu_scheduler_log_v2()).
    ///
    /// # Parameters
    ///
    /// - `scheduler_log_info`: Names the engine, and receives the entries.
    #[doc(alias = "nvmlDeviceGetVgpuSchedulerLog_v2")]
    #[inline]
    pub fn vgpu_scheduler_log_v2(
        &self,
        scheduler_log_info: &mut typed::VgpuSchedulerLogInfoV2,
    ) -> Result<(), typed::DeviceGetVgpuSchedulerLogV2Error> {
        unsafe {
            typed::device_get_vgpu_scheduler_log_v2(self.handle(), scheduler_log_info)
        }
    }

    /// Reads the policy and timing of a GPU's vGPU scheduler. The details mean nothing under the
    /// best-effort policy. Needs a vGPU host with MIG off, and Pascal or later.
    ///
    /// It calls
    /// [`device_get_vgpu_scheduler_state_v2`](crate::nvml::device_get_vgpu_scheduler_state_v2()).
    ///
    /// # Parameters
    ///
    /// - `scheduler_state_info`: Names the engine, and receives the settings.
    #[doc(alias = "nvmlDeviceGetVgpuSchedulerState_v2")]
    #[inline]
    pub fn vgpu_scheduler_state_v2(
        &self,
        scheduler_state_info: &mut typed::VgpuSchedulerStateInfoV2,
    ) -> Result<(), typed::DeviceGetVgpuSchedulerStateV2Error> {
        unsafe {
            typed::device_get_vgpu_scheduler_state_v2(
                self.handle(),
                scheduler_state_info,
            )
        }
    }

    /// Returns how many vGPUs of a given type one GPU can hold.
    ///
    /// It calls [`vgpu_type_get_max_instances`](crate::nvml::vgpu_type_get_max_instances()).
    #[doc(alias = "nvmlVgpuTypeGetMaxInstances")]
    #[inline]
    pub fn vgpu_type_max_instances(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u32, typed::VgpuTypeGetMaxInstancesError> {
        unsafe { typed::vgpu_type_get_max_instances(self.handle(), vgpu_type_id) }
    }

    /// Returns each vGPU's recent use of a physical GPU's multiprocessors, memory, encoder and
    /// decoder.
    ///
    /// It calls [`device_get_vgpu_utilization`](crate::nvml::device_get_vgpu_utilization()).
    ///
    /// # Parameters
    ///
    /// - `last_seen_time_stamp`: A CPU timestamp from an earlier result, in microseconds; only later samples count. Zero uses
    ///   all that the driver holds.
    #[doc(alias = "nvmlDeviceGetVgpuUtilization")]
    #[inline]
    pub fn vgpu_utilization(
        &self,
        last_seen_time_stamp: u64,
    ) -> Result<
        Vec<VgpuInstanceUtilizationSample>,
        typed::DeviceGetVgpuUtilizationError,
    > {
        let (sample_val_type, utilization_samples) = unsafe {
            typed::device_get_vgpu_utilization(self.handle(), last_seen_time_stamp)
        }?;
        let utilization_samples = utilization_samples
            .into_iter()
            .map(|utilization_samples| unsafe {
                VgpuInstanceUtilizationSample::from_typed(
                    sample_val_type,
                    utilization_samples,
                )
            })
            .collect();
        Ok(utilization_samples)
    }

    /// Returns how a GPU is virtualised: not at all, by pass-through, or as a guest or a host.
    ///
    /// It calls [`device_get_virtualization_mode`](crate::nvml::device_get_virtualization_mode()).
    #[doc(alias = "nvmlDeviceGetVirtualizationMode")]
    #[inline]
    pub fn virtualization_mode(
        &self,
    ) -> Result<typed::GpuVirtualizationMode, typed::DeviceGetVirtualizationModeError> {
        unsafe { typed::device_get_virtualization_mode(self.handle()) }
    }

    /// Reads which workload power profiles a GPU supports, which are requested and which are in
    /// force. Needs Blackwell or later.
    ///
    /// It calls
    /// [`device_workload_power_profile_get_current_profiles`](crate::nvml::device_workload_power_profile_get_current_profiles()).
    #[doc(alias = "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles")]
    #[inline]
    pub fn workload_power_profile_current_profiles(
        &self,
    ) -> Result<
        typed::WorkloadPowerProfileCurrentProfiles,
        typed::DeviceWorkloadPowerProfileGetCurrentProfilesError,
    > {
        let mut current_profiles = typed::WorkloadPowerProfileCurrentProfiles::default();
        unsafe {
            typed::device_workload_power_profile_get_current_profiles(
                self.handle(),
                &mut current_profiles,
            )
        }?;
        Ok(current_profiles)
    }

    /// Adds to, removes from or replaces the workload power profiles requested for a GPU. Needs
    /// Blackwell or later, and either root or NVIDIA's WPPS capability.
    ///
    /// It calls
    /// [`device_workload_power_profile_update_profiles_v1`](crate::nvml::device_workload_power_profile_update_profiles_v1()).
    ///
    /// # Parameters
    ///
    /// - `update_profiles`: The operation, and a mask with one bit for each profile that it applies to.
    #[doc(alias = "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1")]
    #[inline]
    pub fn workload_power_profile_update_profiles_v1(
        &self,
        update_profiles: &typed::WorkloadPowerProfileUpdateProfilesV1,
    ) -> Result<(), typed::DeviceWorkloadPowerProfileUpdateProfilesV1Error> {
        unsafe {
            typed::device_workload_power_profile_update_profiles_v1(
                self.handle(),
                update_profiles,
            )
        }
    }

    /// Reads a GPU's workload power profiles, each with its priority and the profiles it conflicts
    /// with. A smaller number means a higher priority. Needs Blackwell or later.
    ///
    /// It calls
    /// [`device_workload_power_profile_get_profiles_info`](crate::nvml::device_workload_power_profile_get_profiles_info()).
    #[doc(alias = "nvmlDeviceWorkloadPowerProfileGetProfilesInfo")]
    #[inline]
    pub fn workload_power_profiles_info(
        &self,
    ) -> Result<
        typed::WorkloadPowerProfileProfilesInfo,
        typed::DeviceWorkloadPowerProfileGetProfilesInfoError,
    > {
        let mut profiles_info = typed::WorkloadPowerProfileProfilesInfo::default();
        unsafe {
            typed::device_workload_power_profile_get_profiles_info(
                self.handle(),
                &mut profiles_info,
            )
        }?;
        Ok(profiles_info)
    }
}

/// What [`Device::auto_boosted_clocks_enabled()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetAutoBoostedClocksEnabledOutput {
    /// `isEnabled` in C.
    pub is_enabled: typed::EnableState,
    /// The state that the GPU goes back to when nothing is using it.
    ///
    /// `defaultIsEnabled` in C.
    pub default_is_enabled: typed::EnableState,
}

/// What [`Device::cuda_compute_capability()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetCudaComputeCapabilityOutput {
    /// `major` in C.
    pub major: i32,
    /// `minor` in C.
    pub minor: i32,
}

/// What [`Device::decoder_utilization()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetDecoderUtilizationOutput {
    /// The share of time spent busy, in percent.
    ///
    /// `utilization` in C.
    pub utilization: u32,
    /// The length of the period, in microseconds.
    ///
    /// `samplingPeriodUs` in C.
    pub sampling_period_us: u32,
}

/// What [`Device::dram_encryption_mode()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetDramEncryptionModeOutput {
    /// `current` in C.
    pub current: typed::DramEncryptionInfo,
    /// Receives the mode that applies from the next reboot.
    ///
    /// `pending` in C.
    pub pending: typed::DramEncryptionInfo,
}

/// What [`Device::driver_model()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetDriverModelOutput {
    /// `current` in C.
    pub current: typed::DriverModel,
    /// The model that applies from the next reboot.
    ///
    /// `pending` in C.
    pub pending: typed::DriverModel,
}

/// What [`Device::ecc_mode()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetEccModeOutput {
    /// `current` in C.
    pub current: typed::EnableState,
    /// The mode that applies from the next reboot.
    ///
    /// `pending` in C.
    pub pending: typed::EnableState,
}

/// What [`Device::encoder_stats()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetEncoderStatsOutput {
    /// `sessionCount` in C.
    pub session_count: u32,
    /// The trailing average over the active sessions, in frames per second.
    ///
    /// `averageFps` in C.
    pub average_fps: u32,
    /// The encoding latency, in microseconds.
    ///
    /// `averageLatency` in C.
    pub average_latency: u32,
}

/// What [`Device::encoder_utilization()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetEncoderUtilizationOutput {
    /// The share of time spent busy, in percent.
    ///
    /// `utilization` in C.
    pub utilization: u32,
    /// The length of the period, in microseconds.
    ///
    /// `samplingPeriodUs` in C.
    pub sampling_period_us: u32,
}

/// What [`Device::gpc_clk_min_max_vf_offset()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetGpcClkMinMaxVfOffsetOutput {
    /// `minOffset` in C.
    pub min_offset: i32,
    /// `maxOffset` in C.
    pub max_offset: i32,
}

/// What [`Device::gpu_operation_mode()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetGpuOperationModeOutput {
    /// `current` in C.
    pub current: typed::GpuOperationMode,
    /// The mode that applies from the next reboot.
    ///
    /// `pending` in C.
    pub pending: typed::GpuOperationMode,
}

/// What [`Device::gsp_firmware_mode()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetGspFirmwareModeOutput {
    /// `isEnabled` in C.
    pub is_enabled: bool,
    /// Whether the GPU supports the firmware by default.
    ///
    /// `defaultMode` in C.
    pub default_mode: bool,
}

/// What [`Device::jpg_utilization()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetJpgUtilizationOutput {
    /// The share of time spent busy, in percent.
    ///
    /// `utilization` in C.
    pub utilization: u32,
    /// The length of the period, in microseconds.
    ///
    /// `samplingPeriodUs` in C.
    pub sampling_period_us: u32,
}

/// What [`Device::last_bbx_flush_time()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetLastBbxFlushTimeOutput {
    /// When the flush began.
    ///
    /// `timestamp` in C.
    pub timestamp: u64,
    /// How long the flush took, in microseconds.
    ///
    /// `durationUs` in C.
    pub duration_us: c_ulong,
}

/// What [`Device::mem_clk_min_max_vf_offset()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetMemClkMinMaxVfOffsetOutput {
    /// `minOffset` in C.
    pub min_offset: i32,
    /// `maxOffset` in C.
    pub max_offset: i32,
}

/// What [`Device::mig_mode()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetMigModeOutput {
    /// `currentMode` in C.
    pub current_mode: bool,
    /// The mode after the next activation, which may take a reset or an unbind.
    ///
    /// `pendingMode` in C.
    pub pending_mode: bool,
}

/// What [`Device::min_max_clock_of_pstate()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetMinMaxClockOfPstateOutput {
    /// The lowest frequency, in MHz.
    ///
    /// `minClockMHz` in C.
    pub min_clock_mhz: u32,
    /// The highest frequency, in MHz.
    ///
    /// `maxClockMHz` in C.
    pub max_clock_mhz: u32,
}

/// What [`Device::min_max_fan_speed()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetMinMaxFanSpeedOutput {
    /// The lowest setting, in percent.
    ///
    /// `minSpeed` in C.
    pub min_speed: u32,
    /// The highest setting, in percent.
    ///
    /// `maxSpeed` in C.
    pub max_speed: u32,
}

/// What [`Device::ofa_utilization()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetOfaUtilizationOutput {
    /// The share of time spent busy, in percent.
    ///
    /// `utilization` in C.
    pub utilization: u32,
    /// The length of the period, in microseconds.
    ///
    /// `samplingPeriodUs` in C.
    pub sampling_period_us: u32,
}

/// What [`Device::power_management_limit_constraints()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetPowerManagementLimitConstraintsOutput {
    /// The lowest cap, in milliwatts.
    ///
    /// `minLimit` in C.
    pub min_limit: u32,
    /// The highest cap, in milliwatts.
    ///
    /// `maxLimit` in C.
    pub max_limit: u32,
}

/// What [`Device::remapped_rows()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetRemappedRowsOutput {
    /// The number of rows that correctable errors caused to be remapped.
    ///
    /// `corrRows` in C.
    pub corr_rows: u32,
    /// The number of rows that uncorrectable errors caused to be remapped.
    ///
    /// `uncRows` in C.
    pub unc_rows: u32,
    /// Whether a remapping is waiting for a GPU reset.
    ///
    /// `isPending` in C.
    pub is_pending: bool,
    /// Whether any remapping has ever failed.
    ///
    /// `failureOccurred` in C.
    pub failure_occurred: bool,
}

/// What [`Device::retired_pages_v2()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeviceGetRetiredPagesV2Output {
    /// Hardware addresses, as Xid 63 reports them, rather than CUDA's virtual addresses.
    ///
    /// `addresses` in C.
    pub addresses: Vec<u64>,
    /// When each page was retired.
    ///
    /// `timestamps` in C.
    pub timestamps: Vec<u64>,
}

impl resource::Resource for Device {
    type Handle = typed::Device;
    type Parent = Nvml;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Device,
        _parent: &Nvml,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Device {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Device {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Device {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Device").field(&self.handle()).finish()
    }
}

unsafe impl Send for Device {}
unsafe impl Sync for Device {}
