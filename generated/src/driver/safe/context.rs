// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Context`] and its methods.

use super::*;

/// A live [`Context`](typed::Context).
///
/// Unless it is borrowed, [`ctx_destroy`](crate::driver::ctx_destroy()) is called when its last
/// user drops. Dropping never panics, and ignores a failure. It keeps its [`Device`] alive. Any
/// number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Context {
    pub(super) held: resource::Held<Self>,
}

impl Context {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Context {
        self.held.handle()
    }

    /// The [`Device`] that it belongs to.
    #[inline]
    pub fn device(&self) -> &Device {
        self.held.parent()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. Nothing
    /// may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn adopt(parent: &Device, handle: typed::Context) -> Self {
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
    pub unsafe fn borrow(parent: &Device, handle: typed::Context) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::CtxDestroyError> {
        self.held.destroy()
    }

    /// Takes the step before a call. What it gives takes the one after the call, when it drops.
    #[inline]
    #[allow(dead_code)]
    pub(crate) fn enter<E: CallError<Status = typed::Status>>(
        &self,
    ) -> Result<Option<resource::Finally<impl FnMut()>>, E> {
        if typed::ctx_get_current().map_err(call::relay::<_, E>)? == self.handle() {
            return Ok(None);
        }
        unsafe { typed::ctx_push_current(self.handle()) }.map_err(call::relay::<_, E>)?;
        Ok(
            Some(
                resource::Finally(move || {
                    _ = typed::ctx_pop_current();
                }),
            ),
        )
    }
}

impl Context {
    /// Returns the API version of a context, which may differ from the driver's version.
    ///
    /// It calls [`ctx_get_api_version`](crate::driver::ctx_get_api_version()). This [`Context`] is
    /// the current one for the call.
    ///
    /// # Returns
    ///
    /// A number such as 3020, which changes only when binary compatibility breaks.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetApiVersion")]
    #[inline]
    pub fn api_version(&self) -> Result<u32, typed::CtxGetApiVersionError> {
        let _entered = self.enter::<typed::CtxGetApiVersionError>()?;
        unsafe { typed::ctx_get_api_version(self.handle()) }
    }

    /// Allocates an array for textures or surfaces that is 1D, 2D, 3D, layered or a cubemap.
    ///
    /// It calls [`array_3d_create`](crate::driver::array_3d_create()). This [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `allocate_array`: The element format, flags and size in elements, with 0 for unused dimensions. For layered
    ///   arrays and cubemaps the depth counts layers.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias("cuArray3DCreate", "cuArray3DCreate_v2"))]
    #[inline]
    pub fn array_3d_create(
        &self,
        allocate_array: &typed::Array3dDescriptor,
    ) -> Result<Array, typed::Array3dCreateError> {
        let _entered = self.enter::<typed::Array3dCreateError>()?;
        let handle = typed::array_3d_create(allocate_array)?;
        if handle.is_null() {
            return Err(call::refusal());
        }
        let handle = Array {
            held: unsafe { resource::Held::own(handle, self.clone()) },
        };
        Ok(handle)
    }

    /// Allocates an array of one or two dimensions, with a given element format.
    ///
    /// It calls [`array_create`](crate::driver::array_create()). This [`Context`] is the current one
    /// for the call.
    ///
    /// # Parameters
    ///
    /// - `allocate_array`: The element format, the channel count (1, 2 or 4) and the size in elements. A height of 0
    ///   makes it 1D.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias("cuArrayCreate", "cuArrayCreate_v2"))]
    #[inline]
    pub fn array_create(
        &self,
        allocate_array: &typed::ArrayDescriptor,
    ) -> Result<Array, typed::ArrayCreateError> {
        let _entered = self.enter::<typed::ArrayCreateError>()?;
        let handle = typed::array_create(allocate_array)?;
        if handle.is_null() {
            return Err(call::refusal());
        }
        let handle = Array {
            held: unsafe { resource::Held::own(handle, self.clone()) },
        };
        Ok(handle)
    }

    /// Returns how the current context would like to split on-chip memory between L1 and shared
    /// memory. Devices with a fixed split report
    /// [`FuncCache::PREFER_NONE`](crate::driver::FuncCache::PREFER_NONE).
    ///
    /// It calls [`ctx_get_cache_config`](crate::driver::ctx_get_cache_config()). This [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetCacheConfig")]
    #[inline]
    pub fn cache_config(
        &self,
    ) -> Result<typed::FuncCache, typed::CtxGetCacheConfigError> {
        let _entered = self.enter::<typed::CtxGetCacheConfigError>()?;
        typed::ctx_get_cache_config()
    }

    /// Returns the resources of one kind, such as multiprocessors, that a context can use.
    ///
    /// It calls [`ctx_get_dev_resource`](crate::driver::ctx_get_dev_resource()). This [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetDevResource")]
    #[inline]
    pub fn dev_resource(
        &self,
        type_: typed::DevResourceType,
    ) -> Result<typed::DevResource, typed::CtxGetDevResourceError> {
        let _entered = self.enter::<typed::CtxGetDevResourceError>()?;
        unsafe { typed::ctx_get_dev_resource(self.handle(), type_) }
    }

    /// Lets the current context reach all of another context's allocations directly. This works one
    /// way only; the reverse needs its own call. Enabling it twice fails, and the number of peers is
    /// limited.
    ///
    /// It calls [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access()), with 0 for `flags`.
    /// This [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxEnablePeerAccess")]
    #[inline]
    pub fn enable_peer_access(
        &self,
        peer_context: &Context,
    ) -> Result<(), typed::CtxEnablePeerAccessError> {
        let _entered = self.enter::<typed::CtxEnablePeerAccessError>()?;
        unsafe { typed::ctx_enable_peer_access(peer_context.handle(), 0) }
    }

    /// Creates an event in the current context. One used only for ordering is fastest with timing
    /// disabled.
    ///
    /// It calls [`event_create`](crate::driver::event_create()). This [`Context`] is the current one
    /// for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: Whether waiting threads sleep, whether timing is disabled, and whether other processes may
    ///   share the event, which needs timing disabled.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cuEventCreate")]
    #[inline]
    pub fn event_create(
        &self,
        flags: typed::EventFlags,
    ) -> Result<Event, typed::EventCreateError> {
        let _entered = self.enter::<typed::EventCreateError>()?;
        let event = typed::event_create(flags)?;
        if event.is_null() {
            return Err(call::refusal());
        }
        let event = Event {
            held: unsafe { resource::Held::own(event, self.clone()) },
        };
        Ok(event)
    }

    /// Returns the current context's limit on an execution resource, such as its multiprocessor
    /// count.
    ///
    /// It calls [`ctx_get_exec_affinity`](crate::driver::ctx_get_exec_affinity()). This [`Context`]
    /// is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetExecAffinity")]
    #[inline]
    pub fn exec_affinity(
        &self,
        type_: typed::ExecAffinityType,
    ) -> Result<typed::ExecAffinityParam, typed::CtxGetExecAffinityError> {
        let _entered = self.enter::<typed::CtxGetExecAffinityError>()?;
        typed::ctx_get_exec_affinity(type_)
    }

    /// Returns the current context's flags, which are those that
    /// [`ctx_create`](crate::driver::ctx_create()) takes.
    ///
    /// It calls [`ctx_get_flags`](crate::driver::ctx_get_flags()). This [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetFlags")]
    #[inline]
    pub fn flags(&self) -> Result<typed::CtxFlags, typed::CtxGetFlagsError> {
        let _entered = self.enter::<typed::CtxGetFlagsError>()?;
        typed::ctx_get_flags()
    }

    /// Creates a graph with no nodes.
    ///
    /// It calls [`graph_create`](crate::driver::graph_create()), with 0 for `flags`. This [`Context`]
    /// is the current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuGraphCreate")]
    #[inline]
    pub fn graph_create(&self) -> Result<Graph, typed::GraphCreateError> {
        let _entered = self.enter::<typed::GraphCreateError>()?;
        let graph = typed::graph_create(0)?;
        if graph.is_null() {
            return Err(call::refusal());
        }
        let graph = Graph {
            held: unsafe { resource::Held::own(graph, self.clone()) },
        };
        Ok(graph)
    }

    /// Returns a number that identifies a context and is not reused while the program runs.
    ///
    /// It calls [`ctx_get_id`](crate::driver::ctx_get_id()). This [`Context`] is the current one for
    /// the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetId")]
    #[inline]
    pub fn id(&self) -> Result<u64, typed::CtxGetIdError> {
        let _entered = self.enter::<typed::CtxGetIdError>()?;
        unsafe { typed::ctx_get_id(self.handle()) }
    }

    /// Returns a resource limit of the current context, such as the stack size of a GPU thread.
    ///
    /// It calls [`ctx_get_limit`](crate::driver::ctx_get_limit()). This [`Context`] is the current
    /// one for the call.
    ///
    /// # Returns
    ///
    /// The limit: bytes for sizes, otherwise a nesting depth or a number of launches.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetLimit")]
    #[inline]
    pub fn limit(&self, limit: typed::Limit) -> Result<usize, typed::CtxGetLimitError> {
        let _entered = self.enter::<typed::CtxGetLimitError>()?;
        typed::ctx_get_limit(limit)
    }

    /// Allocates uninitialised device memory, aligned for any type.
    ///
    /// It calls [`mem_alloc`](crate::driver::mem_alloc()). This [`Context`] is the current one for
    /// the call.
    ///
    /// # Parameters
    ///
    /// - `bytesize`: How much to allocate, in bytes. Zero is refused.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias("cuMemAlloc", "cuMemAlloc_v2"))]
    #[inline]
    pub fn mem_alloc(&self, bytesize: usize) -> Result<Memory, typed::MemAllocError> {
        let _entered = self.enter::<typed::MemAllocError>()?;
        let dptr = typed::mem_alloc(bytesize)?;
        if dptr.is_null() {
            return Err(call::refusal());
        }
        let dptr = Memory {
            held: unsafe { resource::Held::own(dptr, self.clone()) },
            bytesize,
        };
        Ok(dptr)
    }

    /// Allocates uninitialised managed memory, which the CPU and GPUs reach through one pointer. The
    /// driver decides where it lives; guide it with [`mem_advise`](crate::driver::mem_advise()) and
    /// [`mem_prefetch_async`](crate::driver::mem_prefetch_async()).
    ///
    /// It calls [`mem_alloc_managed`](crate::driver::mem_alloc_managed()). This [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `bytesize`: How much to allocate, in bytes. Zero is refused.
    /// - `flags`: [`MemAttachFlags::GLOBAL`](crate::driver::MemAttachFlags::GLOBAL) opens it to all streams.
    ///   With [`MemAttachFlags::HOST`](crate::driver::MemAttachFlags::HOST), devices that lack
    ///   concurrent managed access need
    ///   [`stream_attach_mem_async`](crate::driver::stream_attach_mem_async()) first.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemAllocManaged")]
    #[inline]
    pub fn mem_alloc_managed(
        &self,
        bytesize: usize,
        flags: typed::MemAttachFlags,
    ) -> Result<Memory, typed::MemAllocManagedError> {
        let _entered = self.enter::<typed::MemAllocManagedError>()?;
        let dptr = typed::mem_alloc_managed(bytesize, flags)?;
        if dptr.is_null() {
            return Err(call::refusal());
        }
        let dptr = Memory {
            held: unsafe { resource::Held::own(dptr, self.clone()) },
            bytesize,
        };
        Ok(dptr)
    }

    /// Returns how much memory is free on the current context's device, and how much there is in all.
    /// The free figure is an estimate: others may change it at any moment, and not all of it may be
    /// allocatable.
    ///
    /// It calls [`mem_get_info`](crate::driver::mem_get_info()). This [`Context`] is the current one
    /// for the call.
    #[doc(alias("cuMemGetInfo", "cuMemGetInfo_v2"))]
    #[inline]
    pub fn mem_info(&self) -> Result<MemGetInfoOutput, typed::MemGetInfoError> {
        let _entered = self.enter::<typed::MemGetInfoError>()?;
        let (free, total) = typed::mem_get_info()?;
        Ok(MemGetInfoOutput { free, total })
    }

    /// Allocates an array with mipmap levels, in any of the shapes that
    /// [`array_3d_create`](crate::driver::array_3d_create()) offers.
    ///
    /// It calls [`mipmapped_array_create`](crate::driver::mipmapped_array_create()). This [`Context`]
    /// is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `mipmapped_array_desc`: The element format, flags and full size in elements, with 0 for unused dimensions. For layered
    ///   arrays and cubemaps the depth counts layers.
    /// - `num_mipmap_levels`: How many levels to make, clamped to between 1 and a full chain down to a single element.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMipmappedArrayCreate")]
    #[inline]
    pub fn mipmapped_array_create(
        &self,
        mipmapped_array_desc: &typed::Array3dDescriptor,
        num_mipmap_levels: u32,
    ) -> Result<MipmappedArray, typed::MipmappedArrayCreateError> {
        let _entered = self.enter::<typed::MipmappedArrayCreateError>()?;
        let handle = typed::mipmapped_array_create(
            mipmapped_array_desc,
            num_mipmap_levels,
        )?;
        if handle.is_null() {
            return Err(call::refusal());
        }
        let handle = MipmappedArray {
            held: unsafe { resource::Held::own(handle, self.clone()) },
        };
        Ok(handle)
    }

    /// Loads a cubin, fatbin, PTX or Tile IR file as a module of the current context.
    ///
    /// It calls [`module_load`](crate::driver::module_load()). This [`Context`] is the current one
    /// for the call.
    ///
    /// # Parameters
    ///
    /// - `fname`: The path of the file.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The file must hold a whole, well-formed image.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuModuleLoad")]
    #[inline]
    pub unsafe fn module_load(
        &self,
        fname: &CStr,
    ) -> Result<Module, typed::ModuleLoadError> {
        let _entered = self.enter::<typed::ModuleLoadError>()?;
        let module = unsafe { typed::module_load(fname) }?;
        if module.is_null() {
            return Err(call::refusal());
        }
        let module = Module {
            held: unsafe { resource::Held::own(module, self.clone()) },
        };
        Ok(module)
    }

    /// Loads GPU code held in memory as a module of the current context.
    ///
    /// It calls [`module_load_data`](crate::driver::module_load_data()). This [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `image`: A cubin, a fatbin, Tile IR, or PTX text that ends in a zero byte.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - `image` must point to a whole, well-formed image; text must end in a NUL.
    #[doc(alias = "cuModuleLoadData")]
    #[inline]
    pub unsafe fn module_load_data(
        &self,
        image: *const c_void,
    ) -> Result<Module, typed::ModuleLoadDataError> {
        let _entered = self.enter::<typed::ModuleLoadDataError>()?;
        let module = unsafe { typed::module_load_data(image) }?;
        if module.is_null() {
            return Err(call::refusal());
        }
        let module = Module {
            held: unsafe { resource::Held::own(module, self.clone()) },
        };
        Ok(module)
    }

    /// Records in an event all the work submitted so far to the event's context. For a primary
    /// context this includes its green contexts. It fails, and spoils the capture, if one of the
    /// context's streams is being captured.
    ///
    /// It calls [`ctx_record_event`](crate::driver::ctx_record_event()). This [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxRecordEvent")]
    #[inline]
    pub fn record_event(&self, event: &Event) -> Result<(), typed::CtxRecordEventError> {
        let _entered = self.enter::<typed::CtxRecordEventError>()?;
        unsafe { typed::ctx_record_event(self.handle(), event.handle()) }
    }

    /// Turns every persisting L2 cache line back into a normal one, by the time the call returns.
    ///
    /// It calls [`ctx_reset_persisting_l2_cache`](crate::driver::ctx_reset_persisting_l2_cache()).
    /// This [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxResetPersistingL2Cache")]
    #[inline]
    pub fn reset_persisting_l2_cache(
        &self,
    ) -> Result<(), typed::CtxResetPersistingL2CacheError> {
        let _entered = self.enter::<typed::CtxResetPersistingL2CacheError>()?;
        typed::ctx_reset_persisting_l2_cache()
    }

    /// Sets how the current context would like to split on-chip memory between L1 and shared memory.
    /// It is a hint that a kernel's own preference overrides, and it has no effect where the split is
    /// fixed.
    ///
    /// It calls [`ctx_set_cache_config`](crate::driver::ctx_set_cache_config()). This [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxSetCacheConfig")]
    #[inline]
    pub fn set_cache_config(
        &self,
        config: typed::FuncCache,
    ) -> Result<(), typed::CtxSetCacheConfigError> {
        let _entered = self.enter::<typed::CtxSetCacheConfigError>()?;
        typed::ctx_set_cache_config(config)
    }

    /// Replaces all of the current context's flags.
    ///
    /// It calls [`ctx_set_flags`](crate::driver::ctx_set_flags()). This [`Context`] is the current
    /// one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: The same flags as for
    ///   [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxSetFlags")]
    #[inline]
    pub fn set_flags(
        &self,
        flags: typed::CtxFlags,
    ) -> Result<(), typed::CtxSetFlagsError> {
        let _entered = self.enter::<typed::CtxSetFlagsError>()?;
        typed::ctx_set_flags(flags)
    }

    /// Changes a resource limit of the current context, such as the stack or heap size for kernels.
    /// The driver may round or clamp the value, so read it back with
    /// [`ctx_get_limit`](crate::driver::ctx_get_limit()). Set the heap and `printf` buffer sizes
    /// before launching any kernel that uses them.
    ///
    /// It calls [`ctx_set_limit`](crate::driver::ctx_set_limit()). This [`Context`] is the current
    /// one for the call.
    ///
    /// # Parameters
    ///
    /// - `value`: The new limit: bytes for sizes, otherwise a nesting depth or a number of launches.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxSetLimit")]
    #[inline]
    pub fn set_limit(
        &self,
        limit: typed::Limit,
        value: usize,
    ) -> Result<(), typed::CtxSetLimitError> {
        let _entered = self.enter::<typed::CtxSetLimitError>()?;
        typed::ctx_set_limit(limit, value)
    }

    /// Creates a stream, a queue of GPU work that runs in order. By default it synchronises
    /// implicitly with the null stream.
    ///
    /// It calls [`stream_create`](crate::driver::stream_create()). This [`Context`] is the current
    /// one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: The default, or [`StreamFlags::NON_BLOCKING`](crate::driver::StreamFlags::NON_BLOCKING) to run
    ///   independently of the null stream.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cuStreamCreate")]
    #[inline]
    pub fn stream_create(
        &self,
        flags: typed::StreamFlags,
    ) -> Result<Stream, typed::StreamCreateError> {
        let _entered = self.enter::<typed::StreamCreateError>()?;
        let stream = typed::stream_create(flags)?;
        if stream.is_null() {
            return Err(call::refusal());
        }
        let stream = Stream {
            held: unsafe { resource::Held::own(stream, self.clone()) },
        };
        Ok(stream)
    }

    /// Creates a stream whose kernels are scheduled with a given priority. This is a hint: it neither
    /// interrupts running work nor affects transfers to or from the host.
    ///
    /// It calls [`stream_create_with_priority`](crate::driver::stream_create_with_priority()). This
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `flags`: The default, or [`StreamFlags::NON_BLOCKING`](crate::driver::StreamFlags::NON_BLOCKING) to run
    ///   independently of the null stream.
    /// - `priority`: 0 is the default and smaller is more urgent. It is clamped to the range from
    ///   [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cuStreamCreateWithPriority")]
    #[inline]
    pub fn stream_create_with_priority(
        &self,
        flags: typed::StreamFlags,
        priority: i32,
    ) -> Result<Stream, typed::StreamCreateWithPriorityError> {
        let _entered = self.enter::<typed::StreamCreateWithPriorityError>()?;
        let stream = typed::stream_create_with_priority(flags, priority)?;
        if stream.is_null() {
            return Err(call::refusal());
        }
        let stream = Stream {
            held: unsafe { resource::Held::own(stream, self.clone()) },
        };
        Ok(stream)
    }

    /// Returns the range of stream priorities in the current context. Smaller numbers are more
    /// urgent, and both ends are 0 on a device without priorities.
    ///
    /// It calls [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range()).
    /// This [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxGetStreamPriorityRange")]
    #[inline]
    pub fn stream_priority_range(
        &self,
    ) -> Result<CtxGetStreamPriorityRangeOutput, typed::CtxGetStreamPriorityRangeError> {
        let _entered = self.enter::<typed::CtxGetStreamPriorityRangeError>()?;
        let (least_priority, greatest_priority) = typed::ctx_get_stream_priority_range()?;
        Ok(CtxGetStreamPriorityRangeOutput {
            least_priority,
            greatest_priority,
        })
    }

    /// Waits until all work submitted to the current context has finished, and reports any failure in
    /// it. For a primary context it waits for its green contexts too.
    ///
    /// It calls [`ctx_synchronize`](crate::driver::ctx_synchronize()). This [`Context`] is the
    /// current one for the call.
    #[doc(alias = "cuCtxSynchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<(), typed::CtxSynchronizeError> {
        let _entered = self.enter::<typed::CtxSynchronizeError>()?;
        typed::ctx_synchronize()
    }

    /// Builds a tensor map through which the TMA moves a tensor's pixels in im2col layout. It needs
    /// compute capability 9.0 or later.
    ///
    /// It calls [`tensor_map_encode_im2col`](crate::driver::tensor_map_encode_im2col()). This
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `tensor_rank`: The number of dimensions, from 3 to 5.
    /// - `global_address`: The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
    ///   types it needs 32.
    /// - `global_dim`: The length of each dimension, in elements, from 1 to 2^31.
    /// - `global_strides`: The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
    ///   address.
    /// - `pixel_box_lower_corner`: The bounding box's offset from the near corner, in pixels, for each spatial dimension. Each is
    ///   signed, of 16, 8 or 5 bits at rank 3, 4 or 5.
    /// - `pixel_box_upper_corner`: The bounding box's offset from the far corner, in pixels, for each spatial dimension. Each is
    ///   signed, of 16, 8 or 5 bits at rank 3, 4 or 5.
    /// - `channels_per_pixel`: How many elements to take along the channel dimension, at most 256.
    /// - `pixels_per_column`: How many pixels to take across the batch and spatial dimensions, at most 1024.
    /// - `element_strides`: The step along each dimension, in elements, from 1 to 8. Without interleave the first is
    ///   ignored.
    /// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Without interleave, a pixel's
    ///   channels have to fit in the swizzle's span.
    /// - `l2_promotion`: The size of the pieces in which L2 fetches from device memory.
    /// - `oob_fill`: Whether elements outside the tensor read as zero or, for floating-point types only, as a
    ///   special NaN.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if:
    ///
    /// - `tensor_rank` is not from 0 to 5.
    /// - `global_dim` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    /// - `global_strides` has fewer than `tensor_rank - 1` elements, or that number or one in it is negative.
    /// - `pixel_box_lower_corner` has fewer than `tensor_rank - 2` elements, or that number or one in it is negative.
    /// - `pixel_box_upper_corner` has fewer than `tensor_rank - 2` elements, or that number or one in it is negative.
    /// - `element_strides` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuTensorMapEncodeIm2col")]
    #[inline]
    pub fn tensor_map_encode_im2col(
        &self,
        tensor_data_type: typed::TensorMapDataType,
        tensor_rank: u32,
        global_address: typed::DevicePtr,
        global_dim: &[u64],
        global_strides: &[u64],
        pixel_box_lower_corner: &[i32],
        pixel_box_upper_corner: &[i32],
        channels_per_pixel: u32,
        pixels_per_column: u32,
        element_strides: &[u32],
        interleave: typed::TensorMapInterleave,
        swizzle: typed::TensorMapSwizzle,
        l2_promotion: typed::TensorMapL2Promotion,
        oob_fill: typed::TensorMapFloatOobFill,
    ) -> Result<typed::TensorMap, typed::TensorMapEncodeIm2colError> {
        if !(0..=5).contains(&(tensor_rank as i128)) {
            return Err(call::refusal());
        }
        if !bounds::holds(global_dim, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        if !bounds::holds(
            global_strides,
            i128::saturating_sub(tensor_rank as i128, 1),
            &[tensor_rank as i128],
        ) {
            return Err(call::refusal());
        }
        if !bounds::holds(
            pixel_box_lower_corner,
            i128::saturating_sub(tensor_rank as i128, 2),
            &[tensor_rank as i128],
        ) {
            return Err(call::refusal());
        }
        if !bounds::holds(
            pixel_box_upper_corner,
            i128::saturating_sub(tensor_rank as i128, 2),
            &[tensor_rank as i128],
        ) {
            return Err(call::refusal());
        }
        if !bounds::holds(element_strides, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        let _entered = self.enter::<typed::TensorMapEncodeIm2colError>()?;
        unsafe {
            typed::tensor_map_encode_im2col(
                tensor_data_type,
                tensor_rank,
                global_address,
                bounds::or_spare(global_dim, &[u64::default()]),
                bounds::or_spare(global_strides, &[u64::default()]),
                bounds::or_spare(pixel_box_lower_corner, &[i32::default()]),
                bounds::or_spare(pixel_box_upper_corner, &[i32::default()]),
                channels_per_pixel,
                pixels_per_column,
                bounds::or_spare(element_strides, &[u32::default()]),
                interleave,
                swizzle,
                l2_promotion,
                oob_fill,
            )
        }
    }

    /// Builds an im2col tensor map that loads along the width dimension only. It needs compute
    /// capability 10.0 or later, and a tensor laid out as NWC, NHWC or NDHWC.
    ///
    /// It calls [`tensor_map_encode_im2col_wide`](crate::driver::tensor_map_encode_im2col_wide()).
    /// This [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `tensor_rank`: The number of dimensions, from 3 to 5.
    /// - `global_address`: The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
    ///   types it needs 32.
    /// - `global_dim`: The length of each dimension, in elements, from 1 to 2^31.
    /// - `global_strides`: The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
    ///   address.
    /// - `pixel_box_lower_corner_width`: The bounding box's offset from the left edge, in pixels, within the range of `i16`.
    /// - `pixel_box_upper_corner_width`: The bounding box's offset from the right edge, in pixels, within the range of `i16`.
    /// - `channels_per_pixel`: How many elements to take along the channel dimension, at most 256.
    /// - `pixels_per_column`: How many pixels to take along the width, at most 1024. The W128 mode ignores it.
    /// - `element_strides`: The step along each dimension, in elements, from 1 to 8. Without interleave the first is
    ///   ignored.
    /// - `mode`: W to load the given number of pixels along the width, or W128, which ignores that number.
    /// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Only some patterns are allowed,
    ///   among them the plain 64-byte and 128-byte ones.
    /// - `l2_promotion`: The size of the pieces in which L2 fetches from device memory.
    /// - `oob_fill`: Whether elements outside the tensor read as zero or, for floating-point types only, as a
    ///   special NaN.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if:
    ///
    /// - `tensor_rank` is not from 0 to 5.
    /// - `global_dim` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    /// - `global_strides` has fewer than `tensor_rank - 1` elements, or that number or one in it is negative.
    /// - `element_strides` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuTensorMapEncodeIm2colWide")]
    #[inline]
    pub fn tensor_map_encode_im2col_wide(
        &self,
        tensor_data_type: typed::TensorMapDataType,
        tensor_rank: u32,
        global_address: typed::DevicePtr,
        global_dim: &[u64],
        global_strides: &[u64],
        pixel_box_lower_corner_width: i32,
        pixel_box_upper_corner_width: i32,
        channels_per_pixel: u32,
        pixels_per_column: u32,
        element_strides: &[u32],
        interleave: typed::TensorMapInterleave,
        mode: typed::TensorMapIm2ColWideMode,
        swizzle: typed::TensorMapSwizzle,
        l2_promotion: typed::TensorMapL2Promotion,
        oob_fill: typed::TensorMapFloatOobFill,
    ) -> Result<typed::TensorMap, typed::TensorMapEncodeIm2colWideError> {
        if !(0..=5).contains(&(tensor_rank as i128)) {
            return Err(call::refusal());
        }
        if !bounds::holds(global_dim, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        if !bounds::holds(
            global_strides,
            i128::saturating_sub(tensor_rank as i128, 1),
            &[tensor_rank as i128],
        ) {
            return Err(call::refusal());
        }
        if !bounds::holds(element_strides, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        let _entered = self.enter::<typed::TensorMapEncodeIm2colWideError>()?;
        unsafe {
            typed::tensor_map_encode_im2col_wide(
                tensor_data_type,
                tensor_rank,
                global_address,
                bounds::or_spare(global_dim, &[u64::default()]),
                bounds::or_spare(global_strides, &[u64::default()]),
                pixel_box_lower_corner_width,
                pixel_box_upper_corner_width,
                channels_per_pixel,
                pixels_per_column,
                bounds::or_spare(element_strides, &[u32::default()]),
                interleave,
                mode,
                swizzle,
                l2_promotion,
                oob_fill,
            )
        }
    }

    /// Builds a tensor map through which the TMA moves box-shaped tiles of a tensor. It needs compute
    /// capability 9.0 or later.
    ///
    /// It calls [`tensor_map_encode_tiled`](crate::driver::tensor_map_encode_tiled()). This
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `tensor_rank`: The number of dimensions, from 1 to 5, and at least 3 with interleave.
    /// - `global_address`: The tensor's start, aligned to 16 bytes. With 32-byte interleave or the packed `ALIGN16B`
    ///   types it needs 32.
    /// - `global_dim`: The length of each dimension, in elements, from 1 to 2^31.
    /// - `global_strides`: The stride of each dimension but the first, in bytes. Each is below 2^40 and aligned like the
    ///   address.
    /// - `box_dim`: The tile's length in each dimension, in elements, from 1 to 256. Without interleave the first
    ///   has to span whole 16-byte units.
    /// - `element_strides`: The step along each dimension, in elements, from 1 to 8. Without interleave the first is
    ///   ignored.
    /// - `swizzle`: How data is shuffled in shared memory to avoid bank conflicts. Without interleave, the tile's
    ///   first dimension has to fit in the swizzle's span.
    /// - `l2_promotion`: The size of the pieces in which L2 fetches from device memory.
    /// - `oob_fill`: Whether elements outside the tensor read as zero or, for floating-point types only, as a
    ///   special NaN.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if:
    ///
    /// - `tensor_rank` is not from 0 to 5.
    /// - `global_dim` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    /// - `global_strides` has fewer than `tensor_rank - 1` elements, or that number or one in it is negative.
    /// - `box_dim` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    /// - `element_strides` has fewer than `tensor_rank` elements, or that number or one in it is negative.
    #[doc(alias = "cuTensorMapEncodeTiled")]
    #[inline]
    pub fn tensor_map_encode_tiled(
        &self,
        tensor_data_type: typed::TensorMapDataType,
        tensor_rank: u32,
        global_address: typed::DevicePtr,
        global_dim: &[u64],
        global_strides: &[u64],
        box_dim: &[u32],
        element_strides: &[u32],
        interleave: typed::TensorMapInterleave,
        swizzle: typed::TensorMapSwizzle,
        l2_promotion: typed::TensorMapL2Promotion,
        oob_fill: typed::TensorMapFloatOobFill,
    ) -> Result<typed::TensorMap, typed::TensorMapEncodeTiledError> {
        if !(0..=5).contains(&(tensor_rank as i128)) {
            return Err(call::refusal());
        }
        if !bounds::holds(global_dim, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        if !bounds::holds(
            global_strides,
            i128::saturating_sub(tensor_rank as i128, 1),
            &[tensor_rank as i128],
        ) {
            return Err(call::refusal());
        }
        if !bounds::holds(box_dim, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        if !bounds::holds(element_strides, tensor_rank as i128, &[tensor_rank as i128]) {
            return Err(call::refusal());
        }
        let _entered = self.enter::<typed::TensorMapEncodeTiledError>()?;
        unsafe {
            typed::tensor_map_encode_tiled(
                tensor_data_type,
                tensor_rank,
                global_address,
                bounds::or_spare(global_dim, &[u64::default()]),
                bounds::or_spare(global_strides, &[u64::default()]),
                bounds::or_spare(box_dim, &[u32::default()]),
                bounds::or_spare(element_strides, &[u32::default()]),
                interleave,
                swizzle,
                l2_promotion,
                oob_fill,
            )
        }
    }

    /// Holds back all later work in a context until an event completes, without blocking the caller.
    /// The event may belong to another context or device. For a primary context, its green contexts
    /// wait too.
    ///
    /// It calls [`ctx_wait_event`](crate::driver::ctx_wait_event()). This [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuCtxWaitEvent")]
    #[inline]
    pub fn wait_event(&self, event: &Event) -> Result<(), typed::CtxWaitEventError> {
        let _entered = self.enter::<typed::CtxWaitEventError>()?;
        unsafe { typed::ctx_wait_event(self.handle(), event.handle()) }
    }
}

/// What [`Context::mem_info()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MemGetInfoOutput {
    /// The free memory, in bytes.
    ///
    /// `free` in C.
    pub free: usize,
    /// All the memory open to the context, in bytes.
    ///
    /// `total` in C.
    pub total: usize,
}

/// What [`Context::stream_priority_range()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CtxGetStreamPriorityRangeOutput {
    /// The least urgent priority, which is the largest number.
    ///
    /// `leastPriority` in C.
    pub least_priority: i32,
    /// The most urgent priority, which is the smallest number.
    ///
    /// `greatestPriority` in C.
    pub greatest_priority: i32,
}

impl resource::Resource for Context {
    type Handle = typed::Context;
    type Parent = Device;
    type Error = typed::CtxDestroyError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Context,
        _parent: &Device,
    ) -> Result<(), typed::CtxDestroyError> {
        unsafe { typed::ctx_destroy(_handle) }
    }
}

impl Clone for Context {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Context {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Context {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Context").field(&self.handle()).finish()
    }
}

unsafe impl Send for Context {}
unsafe impl Sync for Context {}
