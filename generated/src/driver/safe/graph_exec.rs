// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`GraphExec`] and its methods.

use super::*;

/// A live [`GraphExec`](typed::GraphExec).
///
/// Unless it is borrowed, [`graph_exec_destroy`](crate::driver::graph_exec_destroy()) is called
/// when it drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive.
/// Any thread may use it, but only one at a time, so its methods take `&mut self`. Each method
/// starts with [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct GraphExec {
    pub(super) held: resource::Held<Self>,
}

impl GraphExec {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::GraphExec {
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
    /// else may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(parent: &Context, handle: typed::GraphExec) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::GraphExec) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::GraphExecDestroyError> {
        self.held.destroy()
    }
}

impl GraphExec {
    /// Returns the flags that an executable graph was made with, except
    /// [`GraphInstantiateFlags::UPLOAD`](crate::driver::GraphInstantiateFlags::UPLOAD).
    ///
    /// It calls [`graph_exec_get_flags`](crate::driver::graph_exec_get_flags()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphExecGetFlags")]
    #[inline]
    pub fn flags(
        &mut self,
    ) -> Result<typed::GraphInstantiateFlags, typed::GraphExecGetFlagsError> {
        let _entered = self.context().enter::<typed::GraphExecGetFlagsError>()?;
        unsafe { typed::graph_exec_get_flags(self.handle()) }
    }

    /// Returns an executable graph's ID, as it appears in the output of
    /// [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()).
    ///
    /// It calls [`graph_exec_get_id`](crate::driver::graph_exec_get_id()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphExecGetId")]
    #[inline]
    pub fn id(&mut self) -> Result<u32, typed::GraphExecGetIdError> {
        let _entered = self.context().enter::<typed::GraphExecGetIdError>()?;
        unsafe { typed::graph_exec_get_id(self.handle()) }
    }

    /// Queues an executable graph on a stream. Its launches never overlap, so instantiate a graph
    /// several times to run it concurrently. A launch fails while allocations from an earlier one are
    /// unfreed, unless
    /// [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`](crate::driver::GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH)
    /// was set.
    ///
    /// It calls [`graph_launch`](crate::driver::graph_launch()). Its [`Context`] is the current one
    /// for the call.
    ///
    /// # Safety
    ///
    /// - The memory that the graph uses must stay valid, and free of conflicting access, until it ends.
    /// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
    #[doc(alias = "cuGraphLaunch")]
    #[inline]
    pub unsafe fn launch(
        &mut self,
        stream: &Stream,
    ) -> Result<(), typed::GraphLaunchError> {
        let _entered = self.context().enter::<typed::GraphLaunchError>()?;
        unsafe { typed::graph_launch(self.handle(), stream.handle()) }
    }

    /// Queues the transfer of an executable graph to the device, without running it. The transfer
    /// follows the stream's earlier work and the graph's earlier launches.
    ///
    /// It calls [`graph_upload`](crate::driver::graph_upload()). Its [`Context`] is the current one
    /// for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphUpload")]
    #[inline]
    pub fn upload(&mut self, stream: &Stream) -> Result<(), typed::GraphUploadError> {
        let _entered = self.context().enter::<typed::GraphUploadError>()?;
        unsafe { typed::graph_upload(self.handle(), stream.handle()) }
    }
}

impl resource::Resource for GraphExec {
    type Handle = typed::GraphExec;
    type Parent = Context;
    type Error = typed::GraphExecDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::GraphExec,
        _parent: &Context,
    ) -> Result<(), typed::GraphExecDestroyError> {
        let _entered = _parent.enter::<typed::GraphExecDestroyError>()?;
        unsafe { typed::graph_exec_destroy(_handle) }
    }
}

impl std::fmt::Debug for GraphExec {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("GraphExec").field(&self.handle()).finish()
    }
}

unsafe impl Send for GraphExec {}
unsafe impl Sync for GraphExec {}
