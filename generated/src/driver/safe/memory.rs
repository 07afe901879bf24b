// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Memory`] and its methods.

use super::*;

/// A live [`DevicePtr`](typed::DevicePtr).
///
/// Unless it is borrowed, [`mem_free`](crate::driver::mem_free()) is called when it drops.
/// Dropping never panics, and ignores a failure. It keeps its [`Context`] alive. Any number of
/// threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Memory {
    pub(super) held: resource::Held<Self>,
    pub(super) bytesize: usize,
}

impl Memory {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::DevicePtr {
        self.held.handle()
    }

    /// The [`Context`] that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.held.parent()
    }

    /// The `bytesize` that it was made with.
    #[inline]
    pub fn bytesize(&self) -> usize {
        self.bytesize
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. `bytesize`
    /// must be what it was made with. Nothing may leave it in a state in which a safe method could do
    /// harm.
    #[inline]
    pub unsafe fn adopt(
        parent: &Context,
        handle: typed::DevicePtr,
        bytesize: usize,
    ) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, parent.clone()) },
            bytesize,
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. `bytesize` must be what it was made with. Nothing may leave it in a state in
    /// which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(
        parent: &Context,
        handle: typed::DevicePtr,
        bytesize: usize,
    ) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
            bytesize,
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MemFreeError> {
        self.held.destroy()
    }
}

impl Memory {
    /// Tells the driver how a range of managed memory will be used, to guide where its pages live.
    /// You can mark it as mostly read, give it a preferred home or name a processor that will access
    /// it, and undo each. Setting a home does not itself move any data.
    ///
    /// It calls [`mem_advise`](crate::driver::mem_advise()), with its own `bytesize` for `count`. Its
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `location`: The preferred home or the accessing processor. It is ignored for read-mostly advice and for
    ///   clearing a preference.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `location` is
    /// or holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias("cuMemAdvise", "cuMemAdvise_v2"))]
    #[inline]
    pub fn advise(
        &self,
        advice: typed::MemAdvise,
        location: MemLocation,
    ) -> Result<(), typed::MemAdviseError> {
        let Some(location) = location.to_typed() else { return Err(call::refusal()) };
        let _entered = self.context().enter::<typed::MemAdviseError>()?;
        unsafe { typed::mem_advise(self.handle(), self.bytesize, advice, location) }
    }

    /// Reads one fact about the memory at an address, such as its kind, its device or its context. It
    /// fails for an address that CUDA does not know.
    ///
    /// It calls [`pointer_get_attribute`](crate::driver::pointer_get_attribute()). Its [`Context`] is
    /// the current one for the call. The keys are in [`pointer_attribute`](mod@pointer_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuPointerGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<pointer_attribute::Keys>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::PointerGetAttributeError> {
        let mut data = attribute::Slot::<K::Raw>::zeroed();
        let _entered = self.context().enter::<typed::PointerGetAttributeError>()?;
        unsafe { typed::pointer_get_attribute(data.address(), K::ID, self.handle()) }?;
        let data = K::from_raw(unsafe { data.value() });
        Ok(data)
    }

    /// Returns a handle by which another process can map the memory. That process must close it
    /// before this memory drops.
    ///
    /// It calls [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuIpcGetMemHandle")]
    #[inline]
    pub fn ipc_handle(
        &self,
    ) -> Result<typed::IpcMemHandle, typed::IpcGetMemHandleError> {
        let _entered = self.context().enter::<typed::IpcGetMemHandleError>()?;
        unsafe { typed::ipc_get_mem_handle(self.handle()) }
    }

    /// Reads a piece of advice, or the last prefetch target, that holds for a whole range of managed
    /// memory. It tells what was asked for, not where the pages are now.
    ///
    /// It calls [`mem_range_get_attribute`](crate::driver::mem_range_get_attribute()), with its own `bytesize`
    /// for `count`. Its [`Context`] is the current one for the call. The keys are in
    /// [`mem_range_attribute`](mod@mem_range_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemRangeGetAttribute")]
    #[inline]
    pub fn range_attribute<K: Attribute<mem_range_attribute::Keys>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::MemRangeGetAttributeError> {
        let mut data = attribute::Slot::<K::Raw>::zeroed();
        let _entered = self.context().enter::<typed::MemRangeGetAttributeError>()?;
        unsafe {
            typed::mem_range_get_attribute(
                data.address(),
                std::mem::size_of::<K::Raw>() as _,
                K::ID,
                self.handle(),
                self.bytesize,
            )
        }?;
        let data = K::from_raw(unsafe { data.value() });
        Ok(data)
    }

    /// Sets whether synchronous memory operations on an allocation always really wait. Turning this
    /// on waits for any such operations that are still pending.
    ///
    /// It calls [`pointer_set_attribute`](crate::driver::pointer_set_attribute()). Its [`Context`] is
    /// the current one for the call. The keys are in [`pointer_attribute`](mod@pointer_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuPointerSetAttribute")]
    #[inline]
    pub fn set<K: Settable<pointer_attribute::Keys>>(
        &self,
        _key: K,
        value: K::Value,
    ) -> Result<(), typed::PointerSetAttributeError> {
        let mut value = attribute::Slot::new(K::to_raw(value));
        let _entered = self.context().enter::<typed::PointerSetAttributeError>()?;
        unsafe { typed::pointer_set_attribute(value.address(), K::ID, self.handle()) }
    }
}

impl resource::Resource for Memory {
    type Handle = typed::DevicePtr;
    type Parent = Context;
    type Error = typed::MemFreeError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::DevicePtr,
        _parent: &Context,
    ) -> Result<(), typed::MemFreeError> {
        let _entered = _parent.enter::<typed::MemFreeError>()?;
        unsafe { typed::mem_free(_handle) }
    }
}

impl std::fmt::Debug for Memory {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Memory").field(&self.handle()).finish()
    }
}

unsafe impl Send for Memory {}
unsafe impl Sync for Memory {}
