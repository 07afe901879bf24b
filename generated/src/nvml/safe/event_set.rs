// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`EventSet`] and its methods.

use super::*;

/// A live [`EventSet`](typed::EventSet).
///
/// Unless it is borrowed, [`event_set_free`](crate::nvml::event_set_free()) is called when it
/// drops. Dropping never panics, and ignores a failure. It keeps its [`Nvml`] alive. Any thread
/// may use it, but only one at a time, so its methods take `&mut self`.
pub struct EventSet {
    pub(super) held: resource::Held<Self>,
}

impl EventSet {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::EventSet {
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
    pub unsafe fn adopt(parent: &Nvml, handle: typed::EventSet) -> Self {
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
    pub unsafe fn borrow(parent: &Nvml, handle: typed::EventSet) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::EventSetFreeError> {
        self.held.destroy()
    }
}

impl EventSet {
    /// Returns how many context records came with the last event that
    /// [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()) took from a set. Needs Linux, and
    /// Turing or later.
    ///
    /// It calls [`event_set_get_context_count_v1`](crate::nvml::event_set_get_context_count_v1()).
    #[doc(alias = "nvmlEventSetGetContextCount_v1")]
    #[inline]
    pub fn context_count_v1(
        &mut self,
    ) -> Result<
        typed::EventSetGetContextCountV1,
        typed::EventSetGetContextCountV1Error,
    > {
        unsafe { typed::event_set_get_context_count_v1(self.handle()) }
    }

    /// Reads the type, size and format of one context record of the last event from
    /// [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()). Needs Linux, and Turing or later.
    ///
    /// It calls [`event_set_get_context_info_v1`](crate::nvml::event_set_get_context_info_v1()).
    ///
    /// # Parameters
    ///
    /// - `params`: Names the record by its index, counted from zero, and receives the description.
    #[doc(alias = "nvmlEventSetGetContextInfo_v1")]
    #[inline]
    pub fn context_info_v1(
        &mut self,
        params: &mut typed::EventSetGetContextInfoV1,
    ) -> Result<(), typed::EventSetGetContextInfoV1Error> {
        unsafe { typed::event_set_get_context_info_v1(self.handle(), params) }
    }

    /// Reads the Xid code in one context record of the last event from
    /// [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()). The record must be of the legacy Xid
    /// type. Needs Linux, and Turing or later.
    ///
    /// It calls
    /// [`event_set_get_gpu_operational_event_context_legacy_xid_v1`](crate::nvml::event_set_get_gpu_operational_event_context_legacy_xid_v1()).
    ///
    /// # Parameters
    ///
    /// - `params`: Names the record by its index, counted from zero, and receives the code.
    #[doc(alias = "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1")]
    #[inline]
    pub fn gpu_operational_event_context_legacy_xid_v1(
        &mut self,
        params: &mut typed::EventSetGetGpuOperationalEventContextLegacyXidV1,
    ) -> Result<(), typed::EventSetGetGpuOperationalEventContextLegacyXidV1Error> {
        unsafe {
            typed::event_set_get_gpu_operational_event_context_legacy_xid_v1(
                self.handle(),
                params,
            )
        }
    }

    /// Waits for the next event in a set, up to a time limit. An interrupt can end the wait early,
    /// and is reported as a timeout. In MIG mode, an unprivileged caller sees only events that affect
    /// the whole GPU.
    ///
    /// It calls [`event_set_wait`](crate::nvml::event_set_wait()).
    ///
    /// # Parameters
    ///
    /// - `timeoutms`: The longest time to wait, in milliseconds.
    #[doc(alias("nvmlEventSetWait", "nvmlEventSetWait_v2"))]
    #[inline]
    pub fn wait(
        &mut self,
        timeoutms: u32,
    ) -> Result<typed::EventData, typed::EventSetWaitError> {
        unsafe { typed::event_set_wait(self.handle(), timeoutms) }
    }

    /// Waits for the next event in a set, whether a classic one or a structured operational one.
    /// Check the data type in the result to see which came; its context records last until the next
    /// successful wait. Needs Linux, and Turing or later.
    ///
    /// It calls [`event_set_wait_v3`](crate::nvml::event_set_wait_v3()).
    ///
    /// # Parameters
    ///
    /// - `params`: Supplies the time limit in milliseconds, and receives the event.
    #[doc(alias = "nvmlEventSetWait_v3")]
    #[inline]
    pub fn wait_v3(
        &mut self,
        params: &mut typed::EventSetWaitV3,
    ) -> Result<(), typed::EventSetWaitV3Error> {
        unsafe { typed::event_set_wait_v3(self.handle(), params) }
    }
}

impl resource::Resource for EventSet {
    type Handle = typed::EventSet;
    type Parent = Nvml;
    type Error = typed::EventSetFreeError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::EventSet,
        _parent: &Nvml,
    ) -> Result<(), typed::EventSetFreeError> {
        unsafe { typed::event_set_free(_handle) }
    }
}

impl std::fmt::Debug for EventSet {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("EventSet").field(&self.handle()).finish()
    }
}

unsafe impl Send for EventSet {}
unsafe impl Sync for EventSet {}
