// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Event`] and its methods.

use super::*;

/// A live [`Event`](typed::Event).
///
/// Unless it is borrowed, [`event_destroy`](crate::driver::event_destroy()) is called when it
/// drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive. Any
/// number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Event {
    pub(super) held: resource::Held<Self>,
}

impl Event {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Event {
        self.held.handle()
    }

    /// The [`Context`] that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.held.parent()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. Nothing
    /// may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn adopt(parent: &Context, handle: typed::Event) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, parent.clone()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Context, handle: typed::Event) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::EventDestroyError> {
        self.held.destroy()
    }
}

impl Event {
    /// Returns the time that passed between two events. Both must have timing enabled and have been
    /// recorded and completed; the call does not wait. Work on other streams can inflate the result.
    ///
    /// It calls [`event_elapsed_time`](crate::driver::event_elapsed_time()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Returns
    ///
    /// The time in milliseconds, with a resolution of about half a microsecond.
    #[doc(alias("cuEventElapsedTime", "cuEventElapsedTime_v2"))]
    #[inline]
    pub fn elapsed_time(
        &self,
        end: &Event,
    ) -> Result<f32, typed::EventElapsedTimeError> {
        let _entered = self.context().enter::<typed::EventElapsedTimeError>()?;
        unsafe { typed::event_elapsed_time(self.handle(), end.handle()) }
    }

    /// Returns a handle by which another process can open the event. That process must stop using it
    /// before this event drops.
    ///
    /// It calls [`ipc_get_event_handle`](crate::driver::ipc_get_event_handle()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuIpcGetEventHandle")]
    #[inline]
    pub fn ipc_handle(
        &self,
    ) -> Result<typed::IpcEventHandle, typed::IpcGetEventHandleError> {
        let _entered = self.context().enter::<typed::IpcGetEventHandleError>()?;
        unsafe { typed::ipc_get_event_handle(self.handle()) }
    }

    /// Returns whether the work recorded in an event has finished, without waiting.
    ///
    /// It calls [`event_query`](crate::driver::event_query()). Its [`Context`] is the current one for
    /// the call.
    #[doc(alias = "cuEventQuery")]
    #[inline]
    pub fn query(&self) -> Result<bool, typed::EventQueryError> {
        let _entered = self.context().enter::<typed::EventQueryError>()?;
        unsafe { typed::event_query(self.handle()) }
    }

    /// Makes an event stand for all the work queued on a stream so far. The two must share a context.
    /// Recording again replaces the earlier record, but does not affect waits already queued.
    ///
    /// It calls [`event_record`](crate::driver::event_record()). Its [`Context`] is the current one
    /// for the call.
    #[doc(alias = "cuEventRecord")]
    #[inline]
    pub fn record(&self, stream: &Stream) -> Result<(), typed::EventRecordError> {
        let _entered = self.context().enter::<typed::EventRecordError>()?;
        unsafe { typed::event_record(self.handle(), stream.handle()) }
    }

    /// Records an event as [`event_record`](crate::driver::event_record()) does, with a choice of how
    /// stream capture treats it.
    ///
    /// It calls [`event_record_with_flags`](crate::driver::event_record_with_flags()). Its
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: The default, or [`EventRecordFlags::EXTERNAL`](crate::driver::EventRecordFlags::EXTERNAL) to
    ///   capture it as an external event node, which is allowed only during capture.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuEventRecordWithFlags")]
    #[inline]
    pub fn record_with_flags(
        &self,
        stream: &Stream,
        flags: typed::EventRecordFlags,
    ) -> Result<(), typed::EventRecordWithFlagsError> {
        let _entered = self.context().enter::<typed::EventRecordWithFlagsError>()?;
        unsafe { typed::event_record_with_flags(self.handle(), stream.handle(), flags) }
    }

    /// Waits until the work recorded in an event has finished. The thread spins unless the event was
    /// made with [`EventFlags::BLOCKING_SYNC`](crate::driver::EventFlags::BLOCKING_SYNC).
    ///
    /// It calls [`event_synchronize`](crate::driver::event_synchronize()). Its [`Context`] is the
    /// current one for the call.
    #[doc(alias = "cuEventSynchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<(), typed::EventSynchronizeError> {
        let _entered = self.context().enter::<typed::EventSynchronizeError>()?;
        unsafe { typed::event_synchronize(self.handle()) }
    }
}

impl resource::Resource for Event {
    type Handle = typed::Event;
    type Parent = Context;
    type Error = typed::EventDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Event,
        _parent: &Context,
    ) -> Result<(), typed::EventDestroyError> {
        let _entered = _parent.enter::<typed::EventDestroyError>()?;
        unsafe { typed::event_destroy(_handle) }
    }
}

impl std::fmt::Debug for Event {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Event").field(&self.handle()).finish()
    }
}

unsafe impl Send for Event {}
unsafe impl Sync for Event {}
