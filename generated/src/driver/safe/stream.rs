// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Stream`] and its methods.

use super::*;

/// A live [`Stream`](typed::Stream).
///
/// Unless it is borrowed, [`stream_destroy`](crate::driver::stream_destroy()) is called when its
/// last user drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive.
/// Any number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Stream {
    pub(super) held: resource::Held<Self>,
}

impl Stream {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Stream {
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
    pub unsafe fn adopt(parent: &Context, handle: typed::Stream) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::Stream) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::StreamDestroyError> {
        self.held.destroy()
    }
}

impl Stream {
    /// Returns one launch attribute of a stream.
    ///
    /// It calls [`stream_get_attribute`](crate::driver::stream_get_attribute()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetAttribute")]
    #[inline]
    pub fn attribute(
        &self,
        attr: typed::LaunchAttributeId,
    ) -> Result<LaunchAttribute, typed::StreamGetAttributeError> {
        let _entered = self.context().enter::<typed::StreamGetAttributeError>()?;
        let value = unsafe { typed::stream_get_attribute(self.handle(), attr) }?;
        let value = unsafe { LaunchAttribute::from_typed(attr, value) };
        Ok(value)
    }

    /// Starts recording a stream's work into a new graph instead of running it. Finish with
    /// [`stream_end_capture`](crate::driver::stream_end_capture()) on the same stream and, unless the
    /// mode is relaxed, the same thread. The legacy default stream cannot be captured.
    ///
    /// It calls [`stream_begin_capture`](crate::driver::stream_begin_capture()). Its [`Context`] is
    /// the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `mode`: How strictly to forbid calls that are unsafe during capture: see
    ///   [`thread_exchange_stream_capture_mode`](crate::driver::thread_exchange_stream_capture_mode()).
    ///
    /// # Safety
    ///
    /// - No kernel that is captured may use a texture reference or a surface reference.
    /// - Until `end_capture` has ended the capture, no other thread may use the stream, and the stream and each event and stream that joins the capture must stay live.
    #[doc(alias("cuStreamBeginCapture", "cuStreamBeginCapture_v2"))]
    #[inline]
    pub unsafe fn begin_capture(
        &self,
        mode: typed::StreamCaptureMode,
    ) -> Result<(), typed::StreamBeginCaptureError> {
        let _entered = self.context().enter::<typed::StreamBeginCaptureError>()?;
        unsafe { typed::stream_begin_capture(self.handle(), mode) }
    }

    /// Returns whether a stream is uncaptured, being captured, or in a capture that an error has
    /// spoilt. A spoilt capture still needs
    /// [`stream_end_capture`](crate::driver::stream_end_capture()). Asking about the legacy stream
    /// fails while a blocking stream of its context is being captured.
    ///
    /// It calls [`stream_is_capturing`](crate::driver::stream_is_capturing()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamIsCapturing")]
    #[inline]
    pub fn capture_status(
        &self,
    ) -> Result<typed::StreamCaptureStatus, typed::StreamIsCapturingError> {
        let _entered = self.context().enter::<typed::StreamIsCapturingError>()?;
        unsafe { typed::stream_is_capturing(self.handle()) }
    }

    /// Gives one stream the attributes of another in the same context.
    ///
    /// It calls [`stream_copy_attributes`](crate::driver::stream_copy_attributes()). Its [`Context`]
    /// is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamCopyAttributes")]
    #[inline]
    pub fn copy_attributes(
        &self,
        src: &Stream,
    ) -> Result<(), typed::StreamCopyAttributesError> {
        let _entered = self.context().enter::<typed::StreamCopyAttributesError>()?;
        unsafe { typed::stream_copy_attributes(self.handle(), src.handle()) }
    }

    /// Returns the resources of one kind that a stream can use. Work queue kinds are not accepted.
    ///
    /// It calls [`stream_get_dev_resource`](crate::driver::stream_get_dev_resource()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetDevResource")]
    #[inline]
    pub fn dev_resource(
        &self,
        type_: typed::DevResourceType,
    ) -> Result<typed::DevResource, typed::StreamGetDevResourceError> {
        let _entered = self.context().enter::<typed::StreamGetDevResourceError>()?;
        unsafe { typed::stream_get_dev_resource(self.handle(), type_) }
    }

    /// Returns the device that a stream's work runs on.
    ///
    /// It calls [`stream_get_device`](crate::driver::stream_get_device()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetDevice")]
    #[inline]
    pub fn device_handle(&self) -> Result<typed::Device, typed::StreamGetDeviceError> {
        let _entered = self.context().enter::<typed::StreamGetDeviceError>()?;
        unsafe { typed::stream_get_device(self.handle()) }
    }

    /// Stops capturing a stream and returns the graph of what was recorded. Call it on the stream,
    /// and unless the mode was relaxed on the thread, that began the capture. A capture that broke
    /// the rules yields no graph.
    ///
    /// It calls [`stream_end_capture`](crate::driver::stream_end_capture()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The caller must have begun the capture with `begin_capture`. What the captured work uses must outlive the graph, and each graph that is made from it.
    #[doc(alias = "cuStreamEndCapture")]
    #[inline]
    pub unsafe fn end_capture(&self) -> Result<Graph, typed::StreamEndCaptureError> {
        let _entered = self.context().enter::<typed::StreamEndCaptureError>()?;
        let graph = unsafe { typed::stream_end_capture(self.handle()) }?;
        if graph.is_null() {
            return Err(call::refusal());
        }
        let graph = Graph {
            held: unsafe { resource::Held::own(graph, self.context().clone()) },
        };
        Ok(graph)
    }

    /// Returns the flags that a stream was created with.
    ///
    /// It calls [`stream_get_flags`](crate::driver::stream_get_flags()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetFlags")]
    #[inline]
    pub fn flags(&self) -> Result<typed::StreamFlags, typed::StreamGetFlagsError> {
        let _entered = self.context().enter::<typed::StreamGetFlagsError>()?;
        unsafe { typed::stream_get_flags(self.handle()) }
    }

    /// Returns the green context that a stream belongs to, or a null handle if there is none. For a
    /// default stream the answer depends on the current context.
    ///
    /// It calls [`stream_get_green_ctx`](crate::driver::stream_get_green_ctx()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetGreenCtx")]
    #[inline]
    pub fn green_ctx_handle(
        &self,
    ) -> Result<typed::GreenCtx, typed::StreamGetGreenCtxError> {
        let _entered = self.context().enter::<typed::StreamGetGreenCtxError>()?;
        unsafe { typed::stream_get_green_ctx(self.handle()) }
    }

    /// Returns a number that identifies a stream and is not reused while the program runs.
    ///
    /// It calls [`stream_get_id`](crate::driver::stream_get_id()). Its [`Context`] is the current one
    /// for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetId")]
    #[inline]
    pub fn id(&self) -> Result<u64, typed::StreamGetIdError> {
        let _entered = self.context().enter::<typed::StreamGetIdError>()?;
        unsafe { typed::stream_get_id(self.handle()) }
    }

    /// Calls a closure some time after the work queued so far has finished, and never if that fails.
    /// Later work does not wait for the closure, and neither does `synchronize`. In a captured graph
    /// it is called only after the first launch.
    ///
    /// It calls [`launch_host_func`](crate::driver::launch_host_func()). Its [`Context`] is the
    /// current one for the call. `fn_` is called at most once, and is leaked if the library never
    /// calls back. It runs on this crate's thread for callbacks, so it may call the library, and the
    /// library does not wait for it. If it panics, the panic ends there.
    ///
    /// # Panics
    ///
    /// It panics if the thread for callbacks cannot be started.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLaunchHostFunc")]
    #[inline]
    pub fn notify(
        &self,
        fn_: impl FnOnce() + Send + 'static,
    ) -> Result<(), typed::LaunchHostFuncError> {
        type Closure = Box<dyn FnOnce() + Send>;
        #[inline]
        unsafe extern "C" fn _trampoline(user_data: *mut c_void) {
            let user_data = user_data.addr();
            closure::Dispatcher::get()
                .send(move || {
                    _ = closure::once::<Closure, _>(user_data, |closure| closure());
                });
        }
        closure::Dispatcher::get();
        let fn_ = closure::Token::of_once::<Closure>(Box::new(fn_));
        let _entered = self.context().enter::<typed::LaunchHostFuncError>()?;
        unsafe {
            typed::launch_host_func(self.handle(), Some(_trampoline), fn_.data())
        }?;
        fn_.hand_over();
        Ok(())
    }

    /// As `notify`, with a choice of how the driver's own thread waits for the work.
    ///
    /// It calls [`launch_host_func_v2`](crate::driver::launch_host_func_v2()). Its [`Context`] is the
    /// current one for the call. `fn_` is called at most once, and is leaked if the library never
    /// calls back. It runs on this crate's thread for callbacks, so it may call the library, and the
    /// library does not wait for it. If it panics, the panic ends there.
    ///
    /// # Panics
    ///
    /// It panics if the thread for callbacks cannot be started.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLaunchHostFunc_v2")]
    #[inline]
    pub fn notify_with_mode(
        &self,
        sync_mode: typed::HostTaskSyncMode,
        fn_: impl FnOnce() + Send + 'static,
    ) -> Result<(), typed::LaunchHostFuncV2Error> {
        type Closure = Box<dyn FnOnce() + Send>;
        #[inline]
        unsafe extern "C" fn _trampoline(user_data: *mut c_void) {
            let user_data = user_data.addr();
            closure::Dispatcher::get()
                .send(move || {
                    _ = closure::once::<Closure, _>(user_data, |closure| closure());
                });
        }
        closure::Dispatcher::get();
        let fn_ = closure::Token::of_once::<Closure>(Box::new(fn_));
        let _entered = self.context().enter::<typed::LaunchHostFuncV2Error>()?;
        unsafe {
            typed::launch_host_func_v2(
                self.handle(),
                Some(_trampoline),
                fn_.data(),
                sync_mode,
            )
        }?;
        fn_.hand_over();
        Ok(())
    }

    /// Calls a closure with the stream's status, some time after the work queued so far has finished
    /// or failed. Later work does not wait for the closure, and neither does `synchronize`.
    ///
    /// It calls [`stream_add_callback`](crate::driver::stream_add_callback()), with 0 for `flags`.
    /// Its [`Context`] is the current one for the call. `callback` is called at most once, and is
    /// leaked if the library never calls back. It is given `status`. It runs on this crate's thread
    /// for callbacks, so it may call the library, and the library does not wait for it. If it panics,
    /// the panic ends there.
    ///
    /// # Panics
    ///
    /// It panics if the thread for callbacks cannot be started.
    #[doc(alias = "cuStreamAddCallback")]
    #[inline]
    pub fn notify_with_status(
        &self,
        callback: impl FnOnce(typed::Status) + Send + 'static,
    ) -> Result<(), typed::StreamAddCallbackError> {
        type Closure = Box<dyn FnOnce(typed::Status) + Send>;
        #[inline]
        unsafe extern "C" fn _trampoline(
            _: typed::Stream,
            status: typed::Status,
            user_data: *mut c_void,
        ) {
            let user_data = user_data.addr();
            closure::Dispatcher::get()
                .send(move || {
                    _ = closure::once::<Closure, _>(user_data, |closure| closure(status));
                });
        }
        closure::Dispatcher::get();
        let callback = closure::Token::of_once::<Closure>(Box::new(callback));
        let _entered = self.context().enter::<typed::StreamAddCallbackError>()?;
        unsafe {
            typed::stream_add_callback(
                self.handle(),
                Some(_trampoline),
                callback.data(),
                0,
            )
        }?;
        callback.hand_over();
        Ok(())
    }

    /// Returns a stream's priority, after any clamping to the supported range.
    ///
    /// It calls [`stream_get_priority`](crate::driver::stream_get_priority()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Returns
    ///
    /// The priority, where smaller is more urgent.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamGetPriority")]
    #[inline]
    pub fn priority(&self) -> Result<i32, typed::StreamGetPriorityError> {
        let _entered = self.context().enter::<typed::StreamGetPriorityError>()?;
        unsafe { typed::stream_get_priority(self.handle()) }
    }

    /// Returns whether all work queued on a stream has finished, without waiting.
    ///
    /// It calls [`stream_query`](crate::driver::stream_query()). Its [`Context`] is the current one
    /// for the call.
    #[doc(alias = "cuStreamQuery")]
    #[inline]
    pub fn query(&self) -> Result<bool, typed::StreamQueryError> {
        let _entered = self.context().enter::<typed::StreamQueryError>()?;
        unsafe { typed::stream_query(self.handle()) }
    }

    /// Changes one launch attribute of a stream, for work queued from now on.
    ///
    /// It calls [`stream_set_attribute`](crate::driver::stream_set_attribute()). Its [`Context`] is
    /// the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `value`: A union, of which the member that matches the attribute is read.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `value` is or
    /// holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuStreamSetAttribute")]
    #[inline]
    pub fn set_attribute(
        &self,
        value: LaunchAttribute,
    ) -> Result<(), typed::StreamSetAttributeError> {
        let attr = value.tag();
        let Some(value) = value.to_typed() else { return Err(call::refusal()) };
        let _entered = self.context().enter::<typed::StreamSetAttributeError>()?;
        unsafe { typed::stream_set_attribute(self.handle(), attr, &value) }
    }

    /// Waits until all work queued on a stream has finished.
    ///
    /// It calls [`stream_synchronize`](crate::driver::stream_synchronize()). Its [`Context`] is the
    /// current one for the call.
    #[doc(alias = "cuStreamSynchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<(), typed::StreamSynchronizeError> {
        let _entered = self.context().enter::<typed::StreamSynchronizeError>()?;
        unsafe { typed::stream_synchronize(self.handle()) }
    }

    /// Holds back a stream's later work until the work recorded in an event has finished. The event
    /// may belong to another context or device.
    ///
    /// It calls [`stream_wait_event`](crate::driver::stream_wait_event()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: The default, or [`EventWaitFlags::EXTERNAL`](crate::driver::EventWaitFlags::EXTERNAL) to
    ///   capture it as an external event node, which is allowed only during capture.
    #[doc(alias = "cuStreamWaitEvent")]
    #[inline]
    pub fn wait_event(
        &self,
        event: &Event,
        flags: typed::EventWaitFlags,
    ) -> Result<(), typed::StreamWaitEventError> {
        let _entered = self.context().enter::<typed::StreamWaitEventError>()?;
        unsafe { typed::stream_wait_event(self.handle(), event.handle(), flags) }
    }
}

impl resource::Resource for Stream {
    type Handle = typed::Stream;
    type Parent = Context;
    type Error = typed::StreamDestroyError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Stream,
        _parent: &Context,
    ) -> Result<(), typed::StreamDestroyError> {
        let _entered = _parent.enter::<typed::StreamDestroyError>()?;
        unsafe { typed::stream_destroy(_handle) }
    }
}

impl Clone for Stream {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Stream {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Stream {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Stream").field(&self.handle()).finish()
    }
}

unsafe impl Send for Stream {}
unsafe impl Sync for Stream {}
