// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`ComputeInstance`] and its methods.

use super::*;

/// A live [`ComputeInstance`](typed::ComputeInstance).
///
/// It keeps its [`GpuInstance`] alive. Any number of threads may use it at once.
pub struct ComputeInstance {
    pub(super) held: resource::Held<Self>,
}

impl ComputeInstance {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::ComputeInstance {
        self.held.handle()
    }

    /// The [`GpuInstance`] that it belongs to.
    #[inline]
    pub fn gpu_instance(&self) -> &GpuInstance {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &GpuInstance, handle: typed::ComputeInstance) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl ComputeInstance {
    /// Returns the ID, profile and placement of a MIG compute instance, and its parent GPU and GPU
    /// instance.
    ///
    /// It calls [`compute_instance_get_info`](crate::nvml::compute_instance_get_info()).
    #[doc(alias("nvmlComputeInstanceGetInfo", "nvmlComputeInstanceGetInfo_v2"))]
    #[inline]
    pub fn info(
        &self,
    ) -> Result<typed::ComputeInstanceInfo, typed::ComputeInstanceGetInfoError> {
        unsafe { typed::compute_instance_get_info(self.handle()) }
    }
}

impl resource::Resource for ComputeInstance {
    type Handle = typed::ComputeInstance;
    type Parent = GpuInstance;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::ComputeInstance,
        _parent: &GpuInstance,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for ComputeInstance {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for ComputeInstance {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for ComputeInstance {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ComputeInstance").field(&self.handle()).finish()
    }
}

unsafe impl Send for ComputeInstance {}
unsafe impl Sync for ComputeInstance {}
