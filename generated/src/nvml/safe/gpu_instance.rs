// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`GpuInstance`] and its methods.

use super::*;

/// A live [`GpuInstance`](typed::GpuInstance).
///
/// It keeps its [`Device`] alive. Any number of threads may use it at once.
pub struct GpuInstance {
    pub(super) held: resource::Held<Self>,
}

impl GpuInstance {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::GpuInstance {
        self.held.handle()
    }

    /// The [`Device`] that it belongs to.
    #[inline]
    pub fn device(&self) -> &Device {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Device, handle: typed::GpuInstance) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl GpuInstance {
    /// Looks up an existing compute instance of a MIG GPU instance by its ID. Needs a privileged
    /// user.
    ///
    /// It calls
    /// [`gpu_instance_get_compute_instance_by_id`](crate::nvml::gpu_instance_get_compute_instance_by_id()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlGpuInstanceGetComputeInstanceById")]
    #[inline]
    pub fn compute_instance_by_id(
        &self,
        id: u32,
    ) -> Result<ComputeInstance, typed::GpuInstanceGetComputeInstanceByIdError> {
        let compute_instance = unsafe {
            typed::gpu_instance_get_compute_instance_by_id(self.handle(), id)
        }?;
        if compute_instance.is_null() {
            return Err(call::refusal());
        }
        let compute_instance = ComputeInstance {
            held: unsafe { resource::Held::lent(compute_instance, self.clone(), None) },
        };
        Ok(compute_instance)
    }

    /// Returns the ID of a compute instance profile and the slices and engines that it provides. To
    /// find every profile, count up from zero until the argument is rejected as invalid, skipping
    /// unsupported ones.
    ///
    /// It calls
    /// [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
    ///
    /// # Parameters
    ///
    /// - `profile`: A profile constant, such as
    ///   [`COMPUTE_INSTANCE_PROFILE_1_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_1_SLICE), rather
    ///   than a profile ID.
    /// - `eng_profile`: An engine profile constant, such as
    ///   [`COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED`](crate::nvml::COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED).
    #[doc(alias = "nvmlGpuInstanceGetComputeInstanceProfileInfo")]
    #[inline]
    pub fn compute_instance_profile_info(
        &self,
        profile: u32,
        eng_profile: u32,
    ) -> Result<
        typed::ComputeInstanceProfileInfo,
        typed::GpuInstanceGetComputeInstanceProfileInfoError,
    > {
        unsafe {
            typed::gpu_instance_get_compute_instance_profile_info(
                self.handle(),
                profile,
                eng_profile,
            )
        }
    }

    /// Reads the description of a compute instance profile, including its name, into a versioned
    /// structure.
    ///
    /// It calls
    /// [`gpu_instance_get_compute_instance_profile_info_v`](crate::nvml::gpu_instance_get_compute_instance_profile_info_v()).
    ///
    /// # Parameters
    ///
    /// - `profile`: A profile constant, such as
    ///   [`COMPUTE_INSTANCE_PROFILE_1_SLICE`](crate::nvml::COMPUTE_INSTANCE_PROFILE_1_SLICE), rather
    ///   than a profile ID.
    /// - `eng_profile`: An engine profile constant, such as
    ///   [`COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED`](crate::nvml::COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED).
    ///
    /// # Returns
    ///
    /// Receives the description. Its version must be set beforehand.
    #[doc(alias = "nvmlGpuInstanceGetComputeInstanceProfileInfoV")]
    #[inline]
    pub fn compute_instance_profile_info_v(
        &self,
        profile: u32,
        eng_profile: u32,
    ) -> Result<
        typed::ComputeInstanceProfileInfoV2,
        typed::GpuInstanceGetComputeInstanceProfileInfoVError,
    > {
        let mut info = typed::ComputeInstanceProfileInfoV2::default();
        unsafe {
            typed::gpu_instance_get_compute_instance_profile_info_v(
                self.handle(),
                profile,
                eng_profile,
                &mut info,
            )
        }?;
        Ok(info)
    }

    /// Returns how many more compute instances of a given profile fit in a GPU instance. Needs a
    /// privileged user.
    ///
    /// It calls
    /// [`gpu_instance_get_compute_instance_remaining_capacity`](crate::nvml::gpu_instance_get_compute_instance_remaining_capacity()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
    #[doc(alias = "nvmlGpuInstanceGetComputeInstanceRemainingCapacity")]
    #[inline]
    pub fn compute_instance_remaining_capacity(
        &self,
        profile_id: u32,
    ) -> Result<u32, typed::GpuInstanceGetComputeInstanceRemainingCapacityError> {
        unsafe {
            typed::gpu_instance_get_compute_instance_remaining_capacity(
                self.handle(),
                profile_id,
            )
        }
    }

    /// Creates a compute instance of a given profile inside a MIG GPU instance. Resetting or
    /// unbinding the GPU invalidates the handle. Needs a privileged user.
    ///
    /// It calls
    /// [`gpu_instance_create_compute_instance`](crate::nvml::gpu_instance_create_compute_instance()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlGpuInstanceCreateComputeInstance")]
    #[inline]
    pub fn create_compute_instance(
        &self,
        profile_id: u32,
    ) -> Result<ComputeInstance, typed::GpuInstanceCreateComputeInstanceError> {
        let compute_instance = unsafe {
            typed::gpu_instance_create_compute_instance(self.handle(), profile_id)
        }?;
        if compute_instance.is_null() {
            return Err(call::refusal());
        }
        let compute_instance = ComputeInstance {
            held: unsafe { resource::Held::lent(compute_instance, self.clone(), None) },
        };
        Ok(compute_instance)
    }

    /// Creates a compute instance on chosen compute slices of a MIG GPU instance. Resetting or
    /// unbinding the GPU invalidates the handle. Needs a privileged user.
    ///
    /// It calls
    /// [`gpu_instance_create_compute_instance_with_placement`](crate::nvml::gpu_instance_create_compute_instance_with_placement()).
    ///
    /// # Parameters
    ///
    /// - `profile_id`: The ID in the result of
    ///   [`gpu_instance_get_compute_instance_profile_info`](crate::nvml::gpu_instance_get_compute_instance_profile_info()).
    /// - `placement`: A position from
    ///   [`gpu_instance_get_compute_instance_possible_placements`](crate::nvml::gpu_instance_get_compute_instance_possible_placements())
    ///   that overlaps no other instance.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvmlGpuInstanceCreateComputeInstanceWithPlacement")]
    #[inline]
    pub fn create_compute_instance_with_placement(
        &self,
        profile_id: u32,
        placement: &typed::ComputeInstancePlacement,
    ) -> Result<
        ComputeInstance,
        typed::GpuInstanceCreateComputeInstanceWithPlacementError,
    > {
        let compute_instance = unsafe {
            typed::gpu_instance_create_compute_instance_with_placement(
                self.handle(),
                profile_id,
                placement,
            )
        }?;
        if compute_instance.is_null() {
            return Err(call::refusal());
        }
        let compute_instance = ComputeInstance {
            held: unsafe { resource::Held::lent(compute_instance, self.clone(), None) },
        };
        Ok(compute_instance)
    }

    /// Returns the ID, profile, placement and parent GPU of a MIG GPU instance.
    ///
    /// It calls [`gpu_instance_get_info`](crate::nvml::gpu_instance_get_info()).
    #[doc(alias = "nvmlGpuInstanceGetInfo")]
    #[inline]
    pub fn info(
        &self,
    ) -> Result<typed::GpuInstanceInfo, typed::GpuInstanceGetInfoError> {
        unsafe { typed::gpu_instance_get_info(self.handle()) }
    }

    /// Chooses whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes
    /// together. Shut down its vGPUs first.
    ///
    /// It calls
    /// [`gpu_instance_set_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_set_vgpu_heterogeneous_mode()).
    /// It sets `heterogeneous_mode.version` for each call.
    #[doc(alias = "nvmlGpuInstanceSetVgpuHeterogeneousMode")]
    #[inline]
    pub fn set_vgpu_heterogeneous_mode(
        &self,
        heterogeneous_mode: &typed::VgpuHeterogeneousMode,
    ) -> Result<(), typed::GpuInstanceSetVgpuHeterogeneousModeError> {
        let mut heterogeneous_mode = *heterogeneous_mode;
        heterogeneous_mode.version = typed::VgpuHeterogeneousMode::default().version;
        unsafe {
            typed::gpu_instance_set_vgpu_heterogeneous_mode(
                self.handle(),
                &heterogeneous_mode,
            )
        }
    }

    /// Sets the policy and timing of the vGPU scheduler of a MIG GPU instance, which must have no
    /// vGPUs. They are lost when the driver module reloads or the instance is deleted. Needs
    /// Blackwell GB20x or later.
    ///
    /// It calls
    /// [`gpu_instance_set_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_set_vgpu_scheduler_state_v2()).
    #[doc(alias = "nvmlGpuInstanceSetVgpuSchedulerState_v2")]
    #[inline]
    pub fn set_vgpu_scheduler_state_v2(
        &self,
        scheduler_state: &typed::VgpuSchedulerStateV2,
    ) -> Result<(), typed::GpuInstanceSetVgpuSchedulerStateV2Error> {
        unsafe {
            typed::gpu_instance_set_vgpu_scheduler_state_v2(
                self.handle(),
                scheduler_state,
            )
        }
    }

    /// Reads whether a MIG GPU instance may run time-sliced vGPUs of different memory sizes together.
    /// Needs Blackwell GB20x or later.
    ///
    /// It calls
    /// [`gpu_instance_get_vgpu_heterogeneous_mode`](crate::nvml::gpu_instance_get_vgpu_heterogeneous_mode()).
    #[doc(alias = "nvmlGpuInstanceGetVgpuHeterogeneousMode")]
    #[inline]
    pub fn vgpu_heterogeneous_mode(
        &self,
    ) -> Result<
        typed::VgpuHeterogeneousMode,
        typed::GpuInstanceGetVgpuHeterogeneousModeError,
    > {
        let mut heterogeneous_mode = typed::VgpuHeterogeneousMode::default();
        unsafe {
            typed::gpu_instance_get_vgpu_heterogeneous_mode(
                self.handle(),
                &mut heterogeneous_mode,
            )
        }?;
        Ok(heterogeneous_mode)
    }

    /// Reads the latest log entries of a MIG GPU instance's vGPU scheduler. Poll every 200
    /// milliseconds or sooner to miss none. Needs Blackwell GB20x or later.
    ///
    /// It calls
    /// [`gpu_instance_get_vgpu_scheduler_log_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_log_v2()).
    ///
    /// # Parameters
    ///
    /// - `scheduler_log_info`: Names the engine, and receives the entries.
    #[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerLog_v2")]
    #[inline]
    pub fn vgpu_scheduler_log_v2(
        &self,
        scheduler_log_info: &mut typed::VgpuSchedulerLogInfoV2,
    ) -> Result<(), typed::GpuInstanceGetVgpuSchedulerLogV2Error> {
        unsafe {
            typed::gpu_instance_get_vgpu_scheduler_log_v2(
                self.handle(),
                scheduler_log_info,
            )
        }
    }

    /// Reads the policy and timing of a MIG GPU instance's vGPU scheduler. The details mean nothing
    /// under the best-effort policy. Needs Blackwell GB20x or later.
    ///
    /// It calls
    /// [`gpu_instance_get_vgpu_scheduler_state_v2`](crate::nvml::gpu_instance_get_vgpu_scheduler_state_v2()).
    ///
    /// # Parameters
    ///
    /// - `scheduler_state_info`: Names the engine, and receives the settings.
    #[doc(alias = "nvmlGpuInstanceGetVgpuSchedulerState_v2")]
    #[inline]
    pub fn vgpu_scheduler_state_v2(
        &self,
        scheduler_state_info: &mut typed::VgpuSchedulerStateInfoV2,
    ) -> Result<(), typed::GpuInstanceGetVgpuSchedulerStateV2Error> {
        unsafe {
            typed::gpu_instance_get_vgpu_scheduler_state_v2(
                self.handle(),
                scheduler_state_info,
            )
        }
    }
}

impl resource::Resource for GpuInstance {
    type Handle = typed::GpuInstance;
    type Parent = Device;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::GpuInstance,
        _parent: &Device,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for GpuInstance {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for GpuInstance {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for GpuInstance {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("GpuInstance").field(&self.handle()).finish()
    }
}

unsafe impl Send for GpuInstance {}
unsafe impl Sync for GpuInstance {}
