// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`GpmSample`] and its methods.

use super::*;

/// A live [`GpmSample`](typed::GpmSample).
///
/// Unless it is borrowed, [`gpm_sample_free`](crate::nvml::gpm_sample_free()) is called when it
/// drops. Dropping never panics, and ignores a failure. It keeps its [`Nvml`] alive. Any thread
/// may use it, but only one at a time, so its methods take `&mut self`.
pub struct GpmSample {
    pub(super) held: resource::Held<Self>,
}

impl GpmSample {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::GpmSample {
        self.held.handle()
    }

    /// The [`Nvml`] that it belongs to.
    #[inline]
    pub fn nvml(&self) -> &Nvml {
        self.held.parent()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. Nothing
    /// else may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(parent: &Nvml, handle: typed::GpmSample) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, parent.clone()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing else may use it during a call of a method, or leave it in a state in
    /// which one could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Nvml, handle: typed::GpmSample) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::GpmSampleFreeError> {
        self.held.destroy()
    }
}

impl GpmSample {
    /// Records the performance counters of a GPU or MIG device in a sample.
    /// [`gpm_metrics_get`](crate::nvml::gpm_metrics_get()) needs two samples, more than 100
    /// milliseconds apart. Needs Hopper or later.
    ///
    /// It calls [`gpm_sample_get`](crate::nvml::gpm_sample_get()).
    #[doc(alias = "nvmlGpmSampleGet")]
    #[inline]
    pub fn record(&mut self, device: &Device) -> Result<(), typed::GpmSampleGetError> {
        unsafe { typed::gpm_sample_get(device.handle(), self.handle()) }
    }
}

impl resource::Resource for GpmSample {
    type Handle = typed::GpmSample;
    type Parent = Nvml;
    type Error = typed::GpmSampleFreeError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::GpmSample,
        _parent: &Nvml,
    ) -> Result<(), typed::GpmSampleFreeError> {
        unsafe { typed::gpm_sample_free(_handle) }
    }
}

impl std::fmt::Debug for GpmSample {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("GpmSample").field(&self.handle()).finish()
    }
}

unsafe impl Send for GpmSample {}
unsafe impl Sync for GpmSample {}
