// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Nvml`] and its methods.

use super::*;

/// The library, initialised.
///
/// Unless it is borrowed, [`shutdown`](crate::nvml::shutdown()) is called when its last user
/// drops. Dropping never panics, and ignores a failure. Any number of threads may use it at once.
pub struct Nvml {
    pub(super) held: resource::Held<Self>,
}

impl Nvml {
    /// Uses a library that something else has initialised.
    ///
    /// # Safety
    ///
    /// The library must stay initialised for as long as this, or anything made from it, lives.
    #[inline]
    pub unsafe fn borrow() -> Self {
        Self {
            held: unsafe { resource::Held::lent((), (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::ShutdownError> {
        self.held.destroy()
    }
}

impl Nvml {
    /// Initialises NVML, which must be done before any other call. A GPU is set up only when its
    /// handle is first fetched, so a faulty one does not block the rest. Match each call with one
    /// [`shutdown`](crate::nvml::shutdown()).
    ///
    /// It calls [`init`](crate::nvml::init()).
    #[doc(alias("nvmlInit", "nvmlInit_v2"))]
    #[inline]
    pub fn new() -> Result<Self, typed::InitError> {
        typed::init()?;
        Ok(Self {
            held: unsafe { resource::Held::own((), ()) },
        })
    }

    /// Initialises NVML as [`init`](crate::nvml::init()) does, with flags that adjust how it starts.
    /// Match each call with one [`shutdown`](crate::nvml::shutdown()).
    ///
    /// It calls [`init_with_flags`](crate::nvml::init_with_flags()).
    ///
    /// # Parameters
    ///
    /// - `flags`: Any combination of options, except that MPS locality domains rule out
    ///   [`InitFlags::NO_ATTACH`](crate::nvml::InitFlags::NO_ATTACH).
    #[doc(alias = "nvmlInitWithFlags")]
    #[inline]
    pub fn with_flags(
        flags: typed::InitFlags,
    ) -> Result<Self, typed::InitWithFlagsError> {
        typed::init_with_flags(flags)?;
        Ok(Self {
            held: unsafe { resource::Held::own((), ()) },
        })
    }

    /// Returns the handle of the GPU with a given NVML index, and initialises that GPU. Indices may
    /// differ from CUDA's and may change at a reboot, so prefer
    /// [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid()) or
    /// [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id()) to find a
    /// particular GPU.
    ///
    /// It calls [`device_get_handle_by_index`](crate::nvml::device_get_handle_by_index()).
    ///
    /// # Parameters
    ///
    /// - `index`: A number from zero up to, but not including, the result of
    ///   [`device_get_count`](crate::nvml::device_get_count()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias("nvmlDeviceGetHandleByIndex", "nvmlDeviceGetHandleByIndex_v2"))]
    #[inline]
    pub fn device_by_index(
        &self,
        index: u32,
    ) -> Result<Device, typed::DeviceGetHandleByIndexError> {
        let device = typed::device_get_handle_by_index(index)?;
        if device.is_null() {
            return Err(call::refusal());
        }
        let device = Device {
            held: unsafe { resource::Held::lent(device, self.clone(), None) },
        };
        Ok(device)
    }

    /// Returns the handle of the GPU at a PCI address, and initialises that GPU. If several MPS
    /// locality domains share the address, the first is returned.
    ///
    /// It calls [`device_get_handle_by_pci_bus_id`](crate::nvml::device_get_handle_by_pci_bus_id()).
    ///
    /// # Parameters
    ///
    /// - `pci_bus_id`: The address, in hexadecimal: `domain:bus:device.function`, with either the domain or the
    ///   function optional.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias("nvmlDeviceGetHandleByPciBusId", "nvmlDeviceGetHandleByPciBusId_v2"))]
    #[inline]
    pub fn device_by_pci_bus_id(
        &self,
        pci_bus_id: &CStr,
    ) -> Result<Device, typed::DeviceGetHandleByPciBusIdError> {
        let device = typed::device_get_handle_by_pci_bus_id(pci_bus_id)?;
        if device.is_null() {
            return Err(call::refusal());
        }
        let device = Device {
            held: unsafe { resource::Held::lent(device, self.clone(), None) },
        };
        Ok(device)
    }

    /// Returns the handle of the GPU or MIG device whose UUID is given as text. It initialises that
    /// GPU, and perhaps others during the search.
    ///
    /// It calls [`device_get_handle_by_uuid`](crate::nvml::device_get_handle_by_uuid()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlDeviceGetHandleByUUID")]
    #[inline]
    pub fn device_by_uuid(
        &self,
        uuid: &CStr,
    ) -> Result<Device, typed::DeviceGetHandleByUuidError> {
        let device = typed::device_get_handle_by_uuid(uuid)?;
        if device.is_null() {
            return Err(call::refusal());
        }
        let device = Device {
            held: unsafe { resource::Held::lent(device, self.clone(), None) },
        };
        Ok(device)
    }

    /// Returns how many GPUs the system has, including those that the caller may not access. In the
    /// MPS locality-domain view, each domain counts as a device.
    ///
    /// It calls [`device_get_count`](crate::nvml::device_get_count()).
    #[doc(alias("nvmlDeviceGetCount", "nvmlDeviceGetCount_v2"))]
    #[inline]
    pub fn device_count(&self) -> Result<u32, typed::DeviceGetCountError> {
        typed::device_get_count()
    }

    /// Creates an event set with no subscriptions. Add some with
    /// [`device_register_events`](crate::nvml::device_register_events()).
    ///
    /// It calls [`event_set_create`](crate::nvml::event_set_create()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlEventSetCreate")]
    #[inline]
    pub fn event_set_create(&self) -> Result<EventSet, typed::EventSetCreateError> {
        let set = typed::event_set_create()?;
        if set.is_null() {
            return Err(call::refusal());
        }
        let set = EventSet {
            held: unsafe { resource::Held::own(set, self.clone()) },
        };
        Ok(set)
    }

    /// Returns how many of the system's GPUs are excluded from use.
    ///
    /// It calls [`get_excluded_device_count`](crate::nvml::get_excluded_device_count()).
    #[doc(alias = "nvmlGetExcludedDeviceCount")]
    #[inline]
    pub fn excluded_device_count(
        &self,
    ) -> Result<u32, typed::GetExcludedDeviceCountError> {
        typed::get_excluded_device_count()
    }

    /// Returns the PCI details and the UUID of one excluded GPU.
    ///
    /// It calls
    /// [`get_excluded_device_info_by_index`](crate::nvml::get_excluded_device_info_by_index()).
    ///
    /// # Parameters
    ///
    /// - `index`: A number from zero up to, but not including, the result of
    ///   [`get_excluded_device_count`](crate::nvml::get_excluded_device_count()).
    #[doc(alias = "nvmlGetExcludedDeviceInfoByIndex")]
    #[inline]
    pub fn excluded_device_info_by_index(
        &self,
        index: u32,
    ) -> Result<typed::ExcludedDeviceInfo, typed::GetExcludedDeviceInfoByIndexError> {
        typed::get_excluded_device_info_by_index(index)
    }

    /// Allocates a buffer for one sample of performance counters. Working out a metric takes two.
    ///
    /// It calls [`gpm_sample_alloc`](crate::nvml::gpm_sample_alloc()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlGpmSampleAlloc")]
    #[inline]
    pub fn gpm_sample_alloc(&self) -> Result<GpmSample, typed::GpmSampleAllocError> {
        let gpm_sample = typed::gpm_sample_alloc()?;
        if gpm_sample.is_null() {
            return Err(call::refusal());
        }
        let gpm_sample = GpmSample {
            held: unsafe { resource::Held::own(gpm_sample, self.clone()) },
        };
        Ok(gpm_sample)
    }

    /// Narrows which vGPU versions the host offers to guests, until a reboot or a driver reload. No
    /// virtual machine may be running. A guest driver that supports none of these versions will not
    /// load.
    ///
    /// It calls [`set_vgpu_version`](crate::nvml::set_vgpu_version()).
    ///
    /// # Parameters
    ///
    /// - `vgpu_version`: The new range, which must lie within the built-in one from
    ///   [`get_vgpu_version`](crate::nvml::get_vgpu_version()).
    #[doc(alias = "nvmlSetVgpuVersion")]
    #[inline]
    pub fn set_vgpu_version(
        &self,
        vgpu_version: &typed::VgpuVersion,
    ) -> Result<(), typed::SetVgpuVersionError> {
        typed::set_vgpu_version(vgpu_version)
    }

    /// Returns what confidential computing support the system's CPU and GPUs have. Needs Ampere or
    /// later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_get_conf_compute_capabilities`](crate::nvml::system_get_conf_compute_capabilities()).
    #[doc(alias = "nvmlSystemGetConfComputeCapabilities")]
    #[inline]
    pub fn system_conf_compute_capabilities(
        &self,
    ) -> Result<
        typed::ConfComputeSystemCaps,
        typed::SystemGetConfComputeCapabilitiesError,
    > {
        typed::system_get_conf_compute_capabilities()
    }

    /// Tells whether the GPUs are accepting work under confidential computing. Needs Ampere or later,
    /// on Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_get_conf_compute_gpus_ready_state`](crate::nvml::system_get_conf_compute_gpus_ready_state()).
    #[doc(alias = "nvmlSystemGetConfComputeGpusReadyState")]
    #[inline]
    pub fn system_conf_compute_gpus_ready_state(
        &self,
    ) -> Result<bool, typed::SystemGetConfComputeGpusReadyStateError> {
        typed::system_get_conf_compute_gpus_ready_state()
    }

    /// Reads the threshold, given as an attacker advantage, at which confidential computing rotates
    /// keys. Needs Hopper or later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_get_conf_compute_key_rotation_threshold_info`](crate::nvml::system_get_conf_compute_key_rotation_threshold_info()).
    #[doc(alias = "nvmlSystemGetConfComputeKeyRotationThresholdInfo")]
    #[inline]
    pub fn system_conf_compute_key_rotation_threshold_info(
        &self,
    ) -> Result<
        typed::ConfComputeGetKeyRotationThresholdInfo,
        typed::SystemGetConfComputeKeyRotationThresholdInfoError,
    > {
        let mut key_rotation_thr_info = typed::ConfComputeGetKeyRotationThresholdInfo::default();
        unsafe {
            typed::system_get_conf_compute_key_rotation_threshold_info(
                &mut key_rotation_thr_info,
            )
        }?;
        Ok(key_rotation_thr_info)
    }

    /// Reads how confidential computing is configured for the whole system. Needs Hopper or later, on
    /// Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_get_conf_compute_settings`](crate::nvml::system_get_conf_compute_settings()).
    #[doc(alias = "nvmlSystemGetConfComputeSettings")]
    #[inline]
    pub fn system_conf_compute_settings(
        &self,
    ) -> Result<
        typed::SystemConfComputeSettings,
        typed::SystemGetConfComputeSettingsError,
    > {
        let mut settings = typed::SystemConfComputeSettings::default();
        unsafe { typed::system_get_conf_compute_settings(&mut settings) }?;
        Ok(settings)
    }

    /// Reads how confidential computing is configured for the system, along with the GPUs' TDISP
    /// state. It fails if that state differs between GPUs. Needs Hopper or later, on Linux or Windows
    /// TCC.
    ///
    /// It calls
    /// [`system_get_conf_compute_settings_v2`](crate::nvml::system_get_conf_compute_settings_v2()).
    #[doc(alias = "nvmlSystemGetConfComputeSettings_v2")]
    #[inline]
    pub fn system_conf_compute_settings_v2(
        &self,
    ) -> Result<
        typed::SystemConfComputeSettingsV2,
        typed::SystemGetConfComputeSettingsV2Error,
    > {
        let mut settings = typed::SystemConfComputeSettingsV2::default();
        unsafe { typed::system_get_conf_compute_settings_v2(&mut settings) }?;
        Ok(settings)
    }

    /// Returns the system's confidential computing environment, feature state and developer tools
    /// mode. Needs Ampere or later, on Linux or Windows TCC.
    ///
    /// It calls [`system_get_conf_compute_state`](crate::nvml::system_get_conf_compute_state()).
    #[doc(alias = "nvmlSystemGetConfComputeState")]
    #[inline]
    pub fn system_conf_compute_state(
        &self,
    ) -> Result<typed::ConfComputeSystemState, typed::SystemGetConfComputeStateError> {
        typed::system_get_conf_compute_state()
    }

    /// Returns the installed CUDA driver's version. If the CUDA library is missing, it gives a
    /// version known to be supported instead of failing.
    ///
    /// It calls [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()).
    #[doc(alias = "nvmlSystemGetCudaDriverVersion")]
    #[inline]
    pub fn system_cuda_driver_version(
        &self,
    ) -> Result<i32, typed::SystemGetCudaDriverVersionError> {
        typed::system_get_cuda_driver_version()
    }

    /// Returns the CUDA driver's version by asking the CUDA library itself. Unlike
    /// [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()), it fails if
    /// that library is missing.
    ///
    /// It calls
    /// [`system_get_cuda_driver_version_v2`](crate::nvml::system_get_cuda_driver_version_v2()).
    #[doc(alias = "nvmlSystemGetCudaDriverVersion_v2")]
    #[inline]
    pub fn system_cuda_driver_version_v2(
        &self,
    ) -> Result<i32, typed::SystemGetCudaDriverVersionV2Error> {
        typed::system_get_cuda_driver_version_v2()
    }

    /// Reads the name of the branch that the installed NVIDIA driver comes from.
    ///
    /// It calls [`system_get_driver_branch`](crate::nvml::system_get_driver_branch()), with 80 for `length`.
    #[doc(alias = "nvmlSystemGetDriverBranch")]
    #[inline]
    pub fn system_driver_branch(
        &self,
    ) -> Result<typed::SystemDriverBranchInfo, typed::SystemGetDriverBranchError> {
        let mut branch_info = typed::SystemDriverBranchInfo::default();
        unsafe { typed::system_get_driver_branch(&mut branch_info, 80) }?;
        Ok(branch_info)
    }

    /// Returns the installed graphics driver's version, as text. For the CUDA version, use
    /// [`system_get_cuda_driver_version`](crate::nvml::system_get_cuda_driver_version()).
    ///
    /// It calls [`system_get_driver_version`](crate::nvml::system_get_driver_version()).
    #[doc(alias = "nvmlSystemGetDriverVersion")]
    #[inline]
    pub fn system_driver_version(
        &self,
    ) -> Result<String, typed::SystemGetDriverVersionError> {
        typed::system_get_driver_version()
    }

    /// Lists the host interface cards connected to an S-class system, each with its ID and firmware
    /// version.
    ///
    /// It calls [`system_get_hic_version`](crate::nvml::system_get_hic_version()).
    #[doc(alias = "nvmlSystemGetHicVersion")]
    #[inline]
    pub fn system_hic_version(
        &self,
    ) -> Result<Vec<typed::HwbcEntry>, typed::SystemGetHicVersionError> {
        typed::system_get_hic_version()
    }

    /// Returns the system-wide NVLink bandwidth mode. Needs root, and Hopper or later.
    ///
    /// It calls [`system_get_nvlink_bw_mode`](crate::nvml::system_get_nvlink_bw_mode()).
    #[doc(alias = "nvmlSystemGetNvlinkBwMode")]
    #[inline]
    pub fn system_nvlink_bw_mode(
        &self,
    ) -> Result<u32, typed::SystemGetNvlinkBwModeError> {
        typed::system_get_nvlink_bw_mode()
    }

    /// Returns NVML's own version, as text.
    ///
    /// It calls [`system_get_nvml_version`](crate::nvml::system_get_nvml_version()).
    #[doc(alias = "nvmlSystemGetNVMLVersion")]
    #[inline]
    pub fn system_nvml_version(
        &self,
    ) -> Result<String, typed::SystemGetNvmlVersionError> {
        typed::system_get_nvml_version()
    }

    /// Returns the name of the process that has a given ID. A long name may be cut short.
    ///
    /// It calls [`system_get_process_name`](crate::nvml::system_get_process_name()).
    #[doc(alias = "nvmlSystemGetProcessName")]
    #[inline]
    pub fn system_process_name(
        &self,
        pid: u32,
    ) -> Result<String, typed::SystemGetProcessNameError> {
        typed::system_get_process_name(pid)
    }

    /// Chooses whether the GPUs accept new work under confidential computing. Needs Ampere or later,
    /// on Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_set_conf_compute_gpus_ready_state`](crate::nvml::system_set_conf_compute_gpus_ready_state()).
    #[doc(alias = "nvmlSystemSetConfComputeGpusReadyState")]
    #[inline]
    pub fn system_set_conf_compute_gpus_ready_state(
        &self,
        is_accepting_work: bool,
    ) -> Result<(), typed::SystemSetConfComputeGpusReadyStateError> {
        typed::system_set_conf_compute_gpus_ready_state(is_accepting_work)
    }

    /// Sets the threshold at which confidential computing rotates keys. It is refused once the GPUs
    /// are marked as ready for work. Needs Hopper or later, on Linux or Windows TCC.
    ///
    /// It calls
    /// [`system_set_conf_compute_key_rotation_threshold_info`](crate::nvml::system_set_conf_compute_key_rotation_threshold_info()).
    /// It sets `key_rotation_thr_info.version` for each call.
    ///
    /// # Parameters
    ///
    /// - `key_rotation_thr_info`: The greatest attacker advantage to allow, from
    ///   [`CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN`](crate::nvml::CC_KEY_ROTATION_THRESHOLD_ATTACKER_ADVANTAGE_MIN)
    ///   up to the matching maximum. The default is 60.
    #[doc(alias = "nvmlSystemSetConfComputeKeyRotationThresholdInfo")]
    #[inline]
    pub fn system_set_conf_compute_key_rotation_threshold_info(
        &self,
        key_rotation_thr_info: &typed::ConfComputeSetKeyRotationThresholdInfo,
    ) -> Result<(), typed::SystemSetConfComputeKeyRotationThresholdInfoError> {
        let mut key_rotation_thr_info = *key_rotation_thr_info;
        key_rotation_thr_info.version = typed::ConfComputeSetKeyRotationThresholdInfo::default()
            .version;
        unsafe {
            typed::system_set_conf_compute_key_rotation_threshold_info(
                &key_rotation_thr_info,
            )
        }
    }

    /// Sets the system-wide NVLink bandwidth mode. It is refused while a peer-to-peer object exists.
    /// Needs root, and Hopper or later.
    ///
    /// It calls [`system_set_nvlink_bw_mode`](crate::nvml::system_set_nvlink_bw_mode()).
    #[doc(alias = "nvmlSystemSetNvlinkBwMode")]
    #[inline]
    pub fn system_set_nvlink_bw_mode(
        &self,
        nvlink_bw_mode: u32,
    ) -> Result<(), typed::SystemSetNvlinkBwModeError> {
        typed::system_set_nvlink_bw_mode(nvlink_bw_mode)
    }

    /// Lists the GPUs whose affinity includes a given CPU. Linux only.
    ///
    /// It calls [`system_get_topology_gpu_set`](crate::nvml::system_get_topology_gpu_set()).
    #[doc(alias = "nvmlSystemGetTopologyGpuSet")]
    #[inline]
    pub fn system_topology_gpu_set(
        &self,
        cpu_number: u32,
    ) -> Result<Vec<Device>, typed::SystemGetTopologyGpuSetError> {
        let device_array = typed::system_get_topology_gpu_set(cpu_number)?;
        let device_array = device_array
            .into_iter()
            .filter(|&device_array| !(device_array.is_null()))
            .map(|device_array| Device {
                held: unsafe { resource::Held::lent(device_array, self.clone(), None) },
            })
            .collect();
        Ok(device_array)
    }

    /// Returns the handle of the S-class unit with a given index. The numbering may change at a
    /// reboot.
    ///
    /// It calls [`unit_get_handle_by_index`](crate::nvml::unit_get_handle_by_index()).
    ///
    /// # Parameters
    ///
    /// - `index`: A number from zero up to, but not including, the result of
    ///   [`unit_get_count`](crate::nvml::unit_get_count()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlUnitGetHandleByIndex")]
    #[inline]
    pub fn unit_by_index(
        &self,
        index: u32,
    ) -> Result<Unit, typed::UnitGetHandleByIndexError> {
        let unit = typed::unit_get_handle_by_index(index)?;
        if unit.is_null() {
            return Err(call::refusal());
        }
        let unit = Unit {
            held: unsafe { resource::Held::lent(unit, self.clone(), None) },
        };
        Ok(unit)
    }

    /// Returns how many S-class units the system has.
    ///
    /// It calls [`unit_get_count`](crate::nvml::unit_get_count()).
    #[doc(alias = "nvmlUnitGetCount")]
    #[inline]
    pub fn unit_count(&self) -> Result<u32, typed::UnitGetCountError> {
        typed::unit_get_count()
    }

    /// Tells whether the vGPU driver has a given capability.
    ///
    /// It calls [`get_vgpu_driver_capabilities`](crate::nvml::get_vgpu_driver_capabilities()).
    #[doc(alias = "nvmlGetVgpuDriverCapabilities")]
    #[inline]
    pub fn vgpu_driver_capabilities(
        &self,
        capability: typed::VgpuDriverCapability,
    ) -> Result<bool, typed::GetVgpuDriverCapabilitiesError> {
        typed::get_vgpu_driver_capabilities(capability)
    }

    /// Tells whether a vGPU keeps usage records for each process. The guest's NVIDIA driver must be
    /// running.
    ///
    /// It calls
    /// [`vgpu_instance_get_accounting_mode`](crate::nvml::vgpu_instance_get_accounting_mode()).
    #[doc(alias = "nvmlVgpuInstanceGetAccountingMode")]
    #[inline]
    pub fn vgpu_instance_accounting_mode(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::EnableState, typed::VgpuInstanceGetAccountingModeError> {
        typed::vgpu_instance_get_accounting_mode(vgpu_instance)
    }

    /// Returns the IDs of a vGPU's processes, running or exited, that have an accounting record.
    /// Accounting must be on.
    ///
    /// It calls
    /// [`vgpu_instance_get_accounting_pids`](crate::nvml::vgpu_instance_get_accounting_pids()).
    #[doc(alias = "nvmlVgpuInstanceGetAccountingPids")]
    #[inline]
    pub fn vgpu_instance_accounting_pids(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<Vec<u32>, typed::VgpuInstanceGetAccountingPidsError> {
        typed::vgpu_instance_get_accounting_pids(vgpu_instance)
    }

    /// Returns how much a process has used a vGPU over its life, even after it has exited. Accounting
    /// must be on. The run time reads zero until the process exits, and a reused process ID gives
    /// only its latest process.
    ///
    /// It calls
    /// [`vgpu_instance_get_accounting_stats`](crate::nvml::vgpu_instance_get_accounting_stats()).
    #[doc(alias = "nvmlVgpuInstanceGetAccountingStats")]
    #[inline]
    pub fn vgpu_instance_accounting_stats(
        &self,
        vgpu_instance: typed::VgpuInstance,
        pid: u32,
    ) -> Result<typed::AccountingStats, typed::VgpuInstanceGetAccountingStatsError> {
        typed::vgpu_instance_get_accounting_stats(vgpu_instance, pid)
    }

    /// Discards a vGPU's accounting records of processes that have exited. Needs root, and accounting
    /// must be on.
    ///
    /// It calls
    /// [`vgpu_instance_clear_accounting_pids`](crate::nvml::vgpu_instance_clear_accounting_pids()).
    #[doc(alias = "nvmlVgpuInstanceClearAccountingPids")]
    #[inline]
    pub fn vgpu_instance_clear_accounting_pids(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<(), typed::VgpuInstanceClearAccountingPidsError> {
        typed::vgpu_instance_clear_accounting_pids(vgpu_instance)
    }

    /// Tells whether memory error correction (ECC) is on for a vGPU.
    ///
    /// It calls [`vgpu_instance_get_ecc_mode`](crate::nvml::vgpu_instance_get_ecc_mode()).
    #[doc(alias = "nvmlVgpuInstanceGetEccMode")]
    #[inline]
    pub fn vgpu_instance_ecc_mode(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::EnableState, typed::VgpuInstanceGetEccModeError> {
        typed::vgpu_instance_get_ecc_mode(vgpu_instance)
    }

    /// Returns a vGPU's video encoding capacity, relative to the maximum.
    ///
    /// It calls
    /// [`vgpu_instance_get_encoder_capacity`](crate::nvml::vgpu_instance_get_encoder_capacity()).
    ///
    /// # Returns
    ///
    /// The capacity, in percent: 0 to 100.
    #[doc(alias = "nvmlVgpuInstanceGetEncoderCapacity")]
    #[inline]
    pub fn vgpu_instance_encoder_capacity(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<u32, typed::VgpuInstanceGetEncoderCapacityError> {
        typed::vgpu_instance_get_encoder_capacity(vgpu_instance)
    }

    /// Lists the video encoding sessions under way on a vGPU.
    ///
    /// It calls
    /// [`vgpu_instance_get_encoder_sessions`](crate::nvml::vgpu_instance_get_encoder_sessions()).
    #[doc(alias = "nvmlVgpuInstanceGetEncoderSessions")]
    #[inline]
    pub fn vgpu_instance_encoder_sessions(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<
        Vec<typed::EncoderSessionInfo>,
        typed::VgpuInstanceGetEncoderSessionsError,
    > {
        typed::vgpu_instance_get_encoder_sessions(vgpu_instance)
    }

    /// Returns the number of active video encoding sessions on a vGPU, with their frame rate and
    /// latency.
    ///
    /// It calls [`vgpu_instance_get_encoder_stats`](crate::nvml::vgpu_instance_get_encoder_stats()).
    #[doc(alias = "nvmlVgpuInstanceGetEncoderStats")]
    #[inline]
    pub fn vgpu_instance_encoder_stats(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<
        VgpuInstanceGetEncoderStatsOutput,
        typed::VgpuInstanceGetEncoderStatsError,
    > {
        let typed::VgpuInstanceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        } = typed::vgpu_instance_get_encoder_stats(vgpu_instance)?;
        Ok(VgpuInstanceGetEncoderStatsOutput {
            session_count,
            average_fps,
            average_latency,
        })
    }

    /// Returns how much of a vGPU's frame buffer memory its virtual machine is using.
    ///
    /// It calls [`vgpu_instance_get_fb_usage`](crate::nvml::vgpu_instance_get_fb_usage()).
    ///
    /// # Returns
    ///
    /// The amount, in bytes.
    #[doc(alias = "nvmlVgpuInstanceGetFbUsage")]
    #[inline]
    pub fn vgpu_instance_fb_usage(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<u64, typed::VgpuInstanceGetFbUsageError> {
        typed::vgpu_instance_get_fb_usage(vgpu_instance)
    }

    /// Lists the frame buffer capture sessions under way on a vGPU. Until a session has captured a
    /// new frame, its resolution, frame rate and latency may read zero.
    ///
    /// It calls [`vgpu_instance_get_fbc_sessions`](crate::nvml::vgpu_instance_get_fbc_sessions()).
    #[doc(alias = "nvmlVgpuInstanceGetFBCSessions")]
    #[inline]
    pub fn vgpu_instance_fbc_sessions(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<Vec<typed::FbcSessionInfo>, typed::VgpuInstanceGetFbcSessionsError> {
        typed::vgpu_instance_get_fbc_sessions(vgpu_instance)
    }

    /// Returns a session count, average frame rate and average latency for capture of a vGPU's frame
    /// buffer.
    ///
    /// It calls [`vgpu_instance_get_fbc_stats`](crate::nvml::vgpu_instance_get_fbc_stats()).
    #[doc(alias = "nvmlVgpuInstanceGetFBCStats")]
    #[inline]
    pub fn vgpu_instance_fbc_stats(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::FbcStats, typed::VgpuInstanceGetFbcStatsError> {
        typed::vgpu_instance_get_fbc_stats(vgpu_instance)
    }

    /// Returns the cap on a running vGPU's frame rate. It fails if the vGPU's type has the limiter
    /// off.
    ///
    /// It calls
    /// [`vgpu_instance_get_frame_rate_limit`](crate::nvml::vgpu_instance_get_frame_rate_limit()).
    ///
    /// # Returns
    ///
    /// The cap, in frames per second.
    #[doc(alias = "nvmlVgpuInstanceGetFrameRateLimit")]
    #[inline]
    pub fn vgpu_instance_frame_rate_limit(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<u32, typed::VgpuInstanceGetFrameRateLimitError> {
        typed::vgpu_instance_get_frame_rate_limit(vgpu_instance)
    }

    /// Returns the ID of the MIG GPU instance that a vGPU runs on.
    ///
    /// It calls
    /// [`vgpu_instance_get_gpu_instance_id`](crate::nvml::vgpu_instance_get_gpu_instance_id()).
    ///
    /// # Returns
    ///
    /// The ID, or [`INVALID_GPU_INSTANCE_ID`](crate::nvml::INVALID_GPU_INSTANCE_ID) if the vGPU does
    /// not use MIG.
    #[doc(alias = "nvmlVgpuInstanceGetGpuInstanceId")]
    #[inline]
    pub fn vgpu_instance_gpu_instance_id(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<u32, typed::VgpuInstanceGetGpuInstanceIdError> {
        typed::vgpu_instance_get_gpu_instance_id(vgpu_instance)
    }

    /// Returns the PCI address that a vGPU has inside its virtual machine. It is all zeros if the
    /// guest has no NVIDIA driver installed.
    ///
    /// It calls [`vgpu_instance_get_gpu_pci_id`](crate::nvml::vgpu_instance_get_gpu_pci_id()).
    #[doc(alias = "nvmlVgpuInstanceGetGpuPciId")]
    #[inline]
    pub fn vgpu_instance_gpu_pci_id(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<String, typed::VgpuInstanceGetGpuPciIdError> {
        typed::vgpu_instance_get_gpu_pci_id(vgpu_instance)
    }

    /// Returns whether a vGPU is licensed, and when the licence expires. The guest's NVIDIA driver
    /// must be running.
    ///
    /// It calls [`vgpu_instance_get_license_info`](crate::nvml::vgpu_instance_get_license_info()).
    #[doc(alias("nvmlVgpuInstanceGetLicenseInfo", "nvmlVgpuInstanceGetLicenseInfo_v2"))]
    #[inline]
    pub fn vgpu_instance_license_info(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::VgpuLicenseInfo, typed::VgpuInstanceGetLicenseInfoError> {
        typed::vgpu_instance_get_license_info(vgpu_instance)
    }

    /// Returns the UUID of the mediated device (mdev) that gives a vGPU to its virtual machine. KVM
    /// only.
    ///
    /// It calls [`vgpu_instance_get_mdev_uuid`](crate::nvml::vgpu_instance_get_mdev_uuid()).
    #[doc(alias = "nvmlVgpuInstanceGetMdevUUID")]
    #[inline]
    pub fn vgpu_instance_mdev_uuid(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<String, typed::VgpuInstanceGetMdevUuidError> {
        typed::vgpu_instance_get_mdev_uuid(vgpu_instance)
    }

    /// Reads which placement a running vGPU occupies.
    ///
    /// It calls [`vgpu_instance_get_placement_id`](crate::nvml::vgpu_instance_get_placement_id()).
    ///
    /// # Returns
    ///
    /// Receives the ID, which is
    /// [`INVALID_VGPU_PLACEMENT_ID`](crate::nvml::INVALID_VGPU_PLACEMENT_ID) outside heterogeneous
    /// mode.
    #[doc(alias = "nvmlVgpuInstanceGetPlacementId")]
    #[inline]
    pub fn vgpu_instance_placement_id(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::VgpuPlacementId, typed::VgpuInstanceGetPlacementIdError> {
        let mut placement = typed::VgpuPlacementId::default();
        unsafe { typed::vgpu_instance_get_placement_id(vgpu_instance, &mut placement) }?;
        Ok(placement)
    }

    /// Reads the most memory that a vGPU's state takes in normal running, not counting its frame
    /// buffer.
    ///
    /// It calls
    /// [`vgpu_instance_get_runtime_state_size`](crate::nvml::vgpu_instance_get_runtime_state_size()).
    #[doc(alias = "nvmlVgpuInstanceGetRuntimeStateSize")]
    #[inline]
    pub fn vgpu_instance_runtime_state_size(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::VgpuRuntimeState, typed::VgpuInstanceGetRuntimeStateSizeError> {
        let mut state = typed::VgpuRuntimeState::default();
        unsafe {
            typed::vgpu_instance_get_runtime_state_size(vgpu_instance, &mut state)
        }?;
        Ok(state)
    }

    /// Sets a vGPU's video encoding capacity, relative to the maximum.
    ///
    /// It calls
    /// [`vgpu_instance_set_encoder_capacity`](crate::nvml::vgpu_instance_set_encoder_capacity()).
    ///
    /// # Parameters
    ///
    /// - `encoder_capacity`: The capacity, in percent: 0 to 100.
    #[doc(alias = "nvmlVgpuInstanceSetEncoderCapacity")]
    #[inline]
    pub fn vgpu_instance_set_encoder_capacity(
        &self,
        vgpu_instance: typed::VgpuInstance,
        encoder_capacity: u32,
    ) -> Result<(), typed::VgpuInstanceSetEncoderCapacityError> {
        typed::vgpu_instance_set_encoder_capacity(vgpu_instance, encoder_capacity)
    }

    /// Returns the type that a running vGPU is an instance of.
    ///
    /// It calls [`vgpu_instance_get_type`](crate::nvml::vgpu_instance_get_type()).
    #[doc(alias = "nvmlVgpuInstanceGetType")]
    #[inline]
    pub fn vgpu_instance_type(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<typed::VgpuTypeId, typed::VgpuInstanceGetTypeError> {
        typed::vgpu_instance_get_type(vgpu_instance)
    }

    /// Returns the UUID of a running vGPU, as text.
    ///
    /// It calls [`vgpu_instance_get_uuid`](crate::nvml::vgpu_instance_get_uuid()).
    #[doc(alias = "nvmlVgpuInstanceGetUUID")]
    #[inline]
    pub fn vgpu_instance_uuid(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<String, typed::VgpuInstanceGetUuidError> {
        typed::vgpu_instance_get_uuid(vgpu_instance)
    }

    /// Returns which version of the NVIDIA driver a vGPU's guest is running. The text is `Not
    /// Available` until the guest has loaded one.
    ///
    /// It calls
    /// [`vgpu_instance_get_vm_driver_version`](crate::nvml::vgpu_instance_get_vm_driver_version()).
    #[doc(alias = "nvmlVgpuInstanceGetVmDriverVersion")]
    #[inline]
    pub fn vgpu_instance_vm_driver_version(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<String, typed::VgpuInstanceGetVmDriverVersionError> {
        typed::vgpu_instance_get_vm_driver_version(vgpu_instance)
    }

    /// Returns the ID of the virtual machine that owns a vGPU.
    ///
    /// It calls [`vgpu_instance_get_vm_id`](crate::nvml::vgpu_instance_get_vm_id()).
    #[doc(alias = "nvmlVgpuInstanceGetVmID")]
    #[inline]
    pub fn vgpu_instance_vm_id(
        &self,
        vgpu_instance: typed::VgpuInstance,
    ) -> Result<VgpuInstanceGetVmIdOutput, typed::VgpuInstanceGetVmIdError> {
        let (vm_id, vm_id_type) = typed::vgpu_instance_get_vm_id(vgpu_instance)?;
        Ok(VgpuInstanceGetVmIdOutput {
            vm_id,
            vm_id_type,
        })
    }

    /// Reads the details of a vGPU type's BAR1, the window through which its memory is mapped.
    ///
    /// It calls [`vgpu_type_get_bar1_info`](crate::nvml::vgpu_type_get_bar1_info()).
    #[doc(alias = "nvmlVgpuTypeGetBAR1Info")]
    #[inline]
    pub fn vgpu_type_bar1_info(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<typed::VgpuTypeBar1Info, typed::VgpuTypeGetBar1InfoError> {
        let mut bar1_info = typed::VgpuTypeBar1Info::default();
        unsafe { typed::vgpu_type_get_bar1_info(vgpu_type_id, &mut bar1_info) }?;
        Ok(bar1_info)
    }

    /// Tells whether a vGPU type has a given capability.
    ///
    /// It calls [`vgpu_type_get_capabilities`](crate::nvml::vgpu_type_get_capabilities()).
    #[doc(alias = "nvmlVgpuTypeGetCapabilities")]
    #[inline]
    pub fn vgpu_type_capabilities(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
        capability: typed::VgpuCapability,
    ) -> Result<bool, typed::VgpuTypeGetCapabilitiesError> {
        typed::vgpu_type_get_capabilities(vgpu_type_id, capability)
    }

    /// Returns the name of the class that a vGPU type belongs to.
    ///
    /// It calls [`vgpu_type_get_class`](crate::nvml::vgpu_type_get_class()).
    #[doc(alias = "nvmlVgpuTypeGetClass")]
    #[inline]
    pub fn vgpu_type_class(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<String, typed::VgpuTypeGetClassError> {
        typed::vgpu_type_get_class(vgpu_type_id)
    }

    /// Returns the PCI device and subsystem IDs of a vGPU type.
    ///
    /// It calls [`vgpu_type_get_device_id`](crate::nvml::vgpu_type_get_device_id()).
    #[doc(alias = "nvmlVgpuTypeGetDeviceID")]
    #[inline]
    pub fn vgpu_type_device_id(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<VgpuTypeGetDeviceIdOutput, typed::VgpuTypeGetDeviceIdError> {
        let (device_id, subsystem_id) = typed::vgpu_type_get_device_id(vgpu_type_id)?;
        Ok(VgpuTypeGetDeviceIdOutput {
            device_id,
            subsystem_id,
        })
    }

    /// Returns the fixed amount of frame buffer memory that a vGPU type reserves.
    ///
    /// It calls [`vgpu_type_get_fb_reservation`](crate::nvml::vgpu_type_get_fb_reservation()).
    ///
    /// # Returns
    ///
    /// The amount, in bytes.
    #[doc(alias = "nvmlVgpuTypeGetFbReservation")]
    #[inline]
    pub fn vgpu_type_fb_reservation(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u64, typed::VgpuTypeGetFbReservationError> {
        typed::vgpu_type_get_fb_reservation(vgpu_type_id)
    }

    /// Returns the fixed cap on a vGPU type's frame rate. It fails if the type has the limiter off.
    ///
    /// It calls [`vgpu_type_get_frame_rate_limit`](crate::nvml::vgpu_type_get_frame_rate_limit()).
    ///
    /// # Returns
    ///
    /// The cap, in frames per second.
    #[doc(alias = "nvmlVgpuTypeGetFrameRateLimit")]
    #[inline]
    pub fn vgpu_type_frame_rate_limit(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u32, typed::VgpuTypeGetFrameRateLimitError> {
        typed::vgpu_type_get_frame_rate_limit(vgpu_type_id)
    }

    /// Returns how much frame buffer memory a vGPU of a given type has.
    ///
    /// It calls [`vgpu_type_get_framebuffer_size`](crate::nvml::vgpu_type_get_framebuffer_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes.
    #[doc(alias = "nvmlVgpuTypeGetFramebufferSize")]
    #[inline]
    pub fn vgpu_type_framebuffer_size(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u64, typed::VgpuTypeGetFramebufferSizeError> {
        typed::vgpu_type_get_framebuffer_size(vgpu_type_id)
    }

    /// Returns the ID of the MIG GPU instance profile that goes with a vGPU type.
    ///
    /// It calls
    /// [`vgpu_type_get_gpu_instance_profile_id`](crate::nvml::vgpu_type_get_gpu_instance_profile_id()).
    ///
    /// # Returns
    ///
    /// The ID, or [`INVALID_GPU_INSTANCE_PROFILE_ID`](crate::nvml::INVALID_GPU_INSTANCE_PROFILE_ID)
    /// if the type cannot use MIG.
    #[doc(alias = "nvmlVgpuTypeGetGpuInstanceProfileId")]
    #[inline]
    pub fn vgpu_type_gpu_instance_profile_id(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u32, typed::VgpuTypeGetGpuInstanceProfileIdError> {
        typed::vgpu_type_get_gpu_instance_profile_id(vgpu_type_id)
    }

    /// Returns the fixed size of a vGPU type's GSP firmware heap.
    ///
    /// It calls [`vgpu_type_get_gsp_heap_size`](crate::nvml::vgpu_type_get_gsp_heap_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes.
    #[doc(alias = "nvmlVgpuTypeGetGspHeapSize")]
    #[inline]
    pub fn vgpu_type_gsp_heap_size(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u64, typed::VgpuTypeGetGspHeapSizeError> {
        typed::vgpu_type_get_gsp_heap_size(vgpu_type_id)
    }

    /// Returns the licences under which a vGPU type can run, any one of which is enough.
    ///
    /// It calls [`vgpu_type_get_license`](crate::nvml::vgpu_type_get_license()).
    ///
    /// # Returns
    ///
    /// Entries of the form `name,version`, separated by semicolons.
    #[doc(alias = "nvmlVgpuTypeGetLicense")]
    #[inline]
    pub fn vgpu_type_license(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<String, typed::VgpuTypeGetLicenseError> {
        typed::vgpu_type_get_license(vgpu_type_id)
    }

    /// Reads how many vGPUs of a given type one MIG GPU instance can hold. The type must be one that
    /// uses MIG.
    ///
    /// It calls
    /// [`vgpu_type_get_max_instances_per_gpu_instance`](crate::nvml::vgpu_type_get_max_instances_per_gpu_instance()).
    /// It sets `max_instance.version` for each call.
    ///
    /// # Parameters
    ///
    /// - `max_instance`: Names the vGPU type, and receives the number.
    #[doc(alias = "nvmlVgpuTypeGetMaxInstancesPerGpuInstance")]
    #[inline]
    pub fn vgpu_type_max_instances_per_gpu_instance(
        &self,
        max_instance: &mut typed::VgpuTypeMaxInstance,
    ) -> Result<(), typed::VgpuTypeGetMaxInstancesPerGpuInstanceError> {
        max_instance.version = typed::VgpuTypeMaxInstance::default().version;
        unsafe { typed::vgpu_type_get_max_instances_per_gpu_instance(max_instance) }
    }

    /// Returns how many vGPUs of a given type one virtual machine can have.
    ///
    /// It calls
    /// [`vgpu_type_get_max_instances_per_vm`](crate::nvml::vgpu_type_get_max_instances_per_vm()).
    #[doc(alias = "nvmlVgpuTypeGetMaxInstancesPerVm")]
    #[inline]
    pub fn vgpu_type_max_instances_per_vm(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u32, typed::VgpuTypeGetMaxInstancesPerVmError> {
        typed::vgpu_type_get_max_instances_per_vm(vgpu_type_id)
    }

    /// Returns the name of a vGPU type, such as `GRID M60-2Q`.
    ///
    /// It calls [`vgpu_type_get_name`](crate::nvml::vgpu_type_get_name()).
    #[doc(alias = "nvmlVgpuTypeGetName")]
    #[inline]
    pub fn vgpu_type_name(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<String, typed::VgpuTypeGetNameError> {
        typed::vgpu_type_get_name(vgpu_type_id)
    }

    /// Returns how many display heads a vGPU type offers.
    ///
    /// It calls [`vgpu_type_get_num_display_heads`](crate::nvml::vgpu_type_get_num_display_heads()).
    #[doc(alias = "nvmlVgpuTypeGetNumDisplayHeads")]
    #[inline]
    pub fn vgpu_type_num_display_heads(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
    ) -> Result<u32, typed::VgpuTypeGetNumDisplayHeadsError> {
        typed::vgpu_type_get_num_display_heads(vgpu_type_id)
    }

    /// Returns the highest resolution of one display head of a vGPU type.
    ///
    /// It calls [`vgpu_type_get_resolution`](crate::nvml::vgpu_type_get_resolution()).
    ///
    /// # Parameters
    ///
    /// - `display_index`: The head's index, counted from zero.
    #[doc(alias = "nvmlVgpuTypeGetResolution")]
    #[inline]
    pub fn vgpu_type_resolution(
        &self,
        vgpu_type_id: typed::VgpuTypeId,
        display_index: u32,
    ) -> Result<VgpuTypeGetResolutionOutput, typed::VgpuTypeGetResolutionError> {
        let (xdim, ydim) = typed::vgpu_type_get_resolution(vgpu_type_id, display_index)?;
        Ok(VgpuTypeGetResolutionOutput {
            xdim,
            ydim,
        })
    }

    /// Returns the range of vGPU versions that the host can support, and the range in force.
    ///
    /// It calls [`get_vgpu_version`](crate::nvml::get_vgpu_version()).
    #[doc(alias = "nvmlGetVgpuVersion")]
    #[inline]
    pub fn vgpu_version(
        &self,
    ) -> Result<GetVgpuVersionOutput, typed::GetVgpuVersionError> {
        let (supported, current) = typed::get_vgpu_version()?;
        Ok(GetVgpuVersionOutput {
            supported,
            current,
        })
    }
}

/// What [`Nvml::vgpu_instance_encoder_stats()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VgpuInstanceGetEncoderStatsOutput {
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

/// What [`Nvml::vgpu_instance_vm_id()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VgpuInstanceGetVmIdOutput {
    /// `vmId` in C.
    pub vm_id: String,
    /// Whether the ID is a domain ID or a UUID, which depends on the platform.
    ///
    /// `vmIdType` in C.
    pub vm_id_type: typed::VgpuVmIdType,
}

/// What [`Nvml::vgpu_type_device_id()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VgpuTypeGetDeviceIdOutput {
    /// The device and vendor IDs, packed into 32 bits.
    ///
    /// `deviceID` in C.
    pub device_id: u64,
    /// The subsystem's own ID and its vendor's, packed into 32 bits.
    ///
    /// `subsystemID` in C.
    pub subsystem_id: u64,
}

/// What [`Nvml::vgpu_type_resolution()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VgpuTypeGetResolutionOutput {
    /// The greatest width, in pixels.
    ///
    /// `xdim` in C.
    pub xdim: u32,
    /// The greatest height, in pixels.
    ///
    /// `ydim` in C.
    pub ydim: u32,
}

/// What [`Nvml::vgpu_version()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetVgpuVersionOutput {
    /// The range built into the vGPU Manager.
    ///
    /// `supported` in C.
    pub supported: typed::VgpuVersion,
    /// The range from [`set_vgpu_version`](crate::nvml::set_vgpu_version()), or the built-in one if
    /// none was set.
    ///
    /// `current` in C.
    pub current: typed::VgpuVersion,
}

impl resource::Resource for Nvml {
    type Handle = ();
    type Parent = ();
    type Error = typed::ShutdownError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(_handle: (), _parent: &()) -> Result<(), typed::ShutdownError> {
        unsafe { typed::shutdown() }
    }
}

impl Clone for Nvml {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Nvml {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Nvml {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Nvml").finish()
    }
}

unsafe impl Send for Nvml {}
unsafe impl Sync for Nvml {}
