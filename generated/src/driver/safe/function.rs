// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Function`] and its methods.

use super::*;

/// A live [`Function`](typed::Function).
///
/// It keeps its [`Context`] alive. Any number of threads may use it at once. Each method starts
/// with [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Function {
    pub(super) held: resource::Held<Self>,
}

impl Function {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Function {
        self.held.handle()
    }

    /// The [`Context`] that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Context, handle: typed::Function) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl Function {
    /// Returns a property of a kernel, such as its register count or its largest block size. For a
    /// function from [`module_enumerate_functions`](crate::driver::module_enumerate_functions()), a
    /// few attributes need [`func_load`](crate::driver::func_load()) first.
    ///
    /// It calls [`func_get_attribute`](crate::driver::func_get_attribute()). Its [`Context`] is the
    /// current one for the call. The keys are in [`function_attribute`](mod@function_attribute).
    #[doc(alias = "cuFuncGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<function_attribute::Keys, Raw = i32>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::FuncGetAttributeError> {
        let _entered = self.context().enter::<typed::FuncGetAttributeError>()?;
        let pi = unsafe { typed::func_get_attribute(K::ID, self.handle()) }?;
        let pi = K::from_raw(pi);
        Ok(pi)
    }

    /// Queues a kernel whose blocks can synchronise with one another while they run. The device needs
    /// [`DeviceAttribute::COOPERATIVE_LAUNCH`](crate::driver::DeviceAttribute::COOPERATIVE_LAUNCH),
    /// and the whole grid has to fit on it at once: see
    /// [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor()).
    /// Dynamic parallelism is not allowed.
    ///
    /// It calls [`launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel()). Its
    /// [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `grid_dim_x`: The grid's width, in blocks.
    /// - `grid_dim_y`: The grid's height, in blocks.
    /// - `grid_dim_z`: The grid's depth, in blocks.
    /// - `block_dim_x`: A block's width, in threads.
    /// - `block_dim_y`: A block's height, in threads.
    /// - `block_dim_z`: A block's depth, in threads.
    /// - `shared_mem_bytes`: The dynamic shared memory that each block gets, in bytes.
    /// - `kernel_params`: An array with one pointer for each kernel argument, from which its value is copied.
    ///
    /// # Safety
    ///
    /// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
    /// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
    /// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLaunchCooperativeKernel")]
    #[inline]
    pub unsafe fn launch_cooperative_kernel(
        &self,
        grid_dim_x: u32,
        grid_dim_y: u32,
        grid_dim_z: u32,
        block_dim_x: u32,
        block_dim_y: u32,
        block_dim_z: u32,
        shared_mem_bytes: u32,
        stream: &Stream,
        kernel_params: *mut *mut c_void,
    ) -> Result<(), typed::LaunchCooperativeKernelError> {
        let _entered = self.context().enter::<typed::LaunchCooperativeKernelError>()?;
        unsafe {
            typed::launch_cooperative_kernel(
                self.handle(),
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream.handle(),
                kernel_params,
            )
        }
    }

    /// Queues a kernel on a stream, to run as a grid of thread blocks. Pass its arguments either as a
    /// list of pointers or as one packed buffer, not both.
    ///
    /// It calls [`launch_kernel`](crate::driver::launch_kernel()). Its [`Context`] is the current one
    /// for the call.
    ///
    /// # Parameters
    ///
    /// - `grid_dim_x`: The grid's width, in blocks.
    /// - `grid_dim_y`: The grid's height, in blocks.
    /// - `grid_dim_z`: The grid's depth, in blocks.
    /// - `block_dim_x`: A block's width, in threads.
    /// - `block_dim_y`: A block's height, in threads.
    /// - `block_dim_z`: A block's depth, in threads.
    /// - `shared_mem_bytes`: The dynamic shared memory that each block gets, in bytes.
    /// - `kernel_params`: An array with one pointer for each kernel argument, from which its value is copied. Null if
    ///   the arguments come packed.
    /// - `extra`: Null, or keys alternating with values up to
    ///   [`LAUNCH_PARAM_END`](crate::driver::LAUNCH_PARAM_END), which give a packed argument buffer and
    ///   its size.
    ///
    /// # Safety
    ///
    /// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
    /// - `extra` must be null where the function allows it, or point to arguments of the right number and types.
    /// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
    /// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
    #[doc(alias = "cuLaunchKernel")]
    #[inline]
    pub unsafe fn launch_kernel(
        &self,
        grid_dim_x: u32,
        grid_dim_y: u32,
        grid_dim_z: u32,
        block_dim_x: u32,
        block_dim_y: u32,
        block_dim_z: u32,
        shared_mem_bytes: u32,
        stream: &Stream,
        kernel_params: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> Result<(), typed::LaunchKernelError> {
        let _entered = self.context().enter::<typed::LaunchKernelError>()?;
        unsafe {
            typed::launch_kernel(
                self.handle(),
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream.handle(),
                kernel_params,
                extra,
            )
        }
    }

    /// Finishes loading a function now, and does nothing if it is already loaded.
    ///
    /// It calls [`func_load`](crate::driver::func_load()). Its [`Context`] is the current one for the
    /// call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuFuncLoad")]
    #[inline]
    pub fn load(&self) -> Result<(), typed::FuncLoadError> {
        let _entered = self.context().enter::<typed::FuncLoadError>()?;
        unsafe { typed::func_load(self.handle()) }
    }

    /// Returns whether a function has been fully loaded yet.
    ///
    /// It calls [`func_is_loaded`](crate::driver::func_is_loaded()). Its [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuFuncIsLoaded")]
    #[inline]
    pub fn loading_state(
        &self,
    ) -> Result<typed::FunctionLoadingState, typed::FuncIsLoadedError> {
        let _entered = self.context().enter::<typed::FuncIsLoadedError>()?;
        unsafe { typed::func_is_loaded(self.handle()) }
    }

    /// Returns the module that contains a function. It may be one that the CUDA runtime loaded and
    /// still owns.
    ///
    /// It calls [`func_get_module`](crate::driver::func_get_module()). Its [`Context`] is the current
    /// one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuFuncGetModule")]
    #[inline]
    pub fn module(&self) -> Result<Module, typed::FuncGetModuleError> {
        let _entered = self.context().enter::<typed::FuncGetModuleError>()?;
        let hmod = unsafe { typed::func_get_module(self.handle()) }?;
        if hmod.is_null() {
            return Err(call::refusal());
        }
        let hmod = Module {
            held: unsafe {
                resource::Held::lent(
                    hmod,
                    self.context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(hmod)
    }

    /// Returns a function's name, which may be mangled unless it was declared `extern "C"`.
    ///
    /// It calls [`func_get_name`](crate::driver::func_get_name()). Its [`Context`] is the current one
    /// for the call.
    #[doc(alias = "cuFuncGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, typed::FuncGetNameError> {
        let _entered = self.context().enter::<typed::FuncGetNameError>()?;
        unsafe { typed::func_get_name(self.handle()) }
    }

    /// Returns the most dynamic shared memory a block can have if a multiprocessor is to hold so many
    /// blocks.
    ///
    /// It calls
    /// [`occupancy_available_dynamic_smem_per_block`](crate::driver::occupancy_available_dynamic_smem_per_block()).
    /// Its [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `num_blocks`: How many blocks each multiprocessor should hold.
    /// - `block_size`: The size of a block, in threads.
    ///
    /// # Returns
    ///
    /// The amount for each block, in bytes.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuOccupancyAvailableDynamicSMemPerBlock")]
    #[inline]
    pub fn occupancy_available_dynamic_smem_per_block(
        &self,
        num_blocks: i32,
        block_size: i32,
    ) -> Result<usize, typed::OccupancyAvailableDynamicSmemPerBlockError> {
        let _entered = self
            .context()
            .enter::<typed::OccupancyAvailableDynamicSmemPerBlockError>()?;
        unsafe {
            typed::occupancy_available_dynamic_smem_per_block(
                self.handle(),
                num_blocks,
                block_size,
            )
        }
    }

    /// Returns how many blocks of a kernel one multiprocessor can run at once.
    ///
    /// It calls
    /// [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor()).
    /// Its [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `block_size`: The planned size of a block, in threads.
    /// - `dynamic_smem_size`: The planned dynamic shared memory of each block, in bytes.
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessor")]
    #[inline]
    pub fn occupancy_max_active_blocks_per_multiprocessor(
        &self,
        block_size: i32,
        dynamic_smem_size: usize,
    ) -> Result<i32, typed::OccupancyMaxActiveBlocksPerMultiprocessorError> {
        let _entered = self
            .context()
            .enter::<typed::OccupancyMaxActiveBlocksPerMultiprocessorError>()?;
        unsafe {
            typed::occupancy_max_active_blocks_per_multiprocessor(
                self.handle(),
                block_size,
                dynamic_smem_size,
            )
        }
    }

    /// Returns how many blocks of a kernel fit on one multiprocessor, with a say in how caching is
    /// counted.
    ///
    /// It calls
    /// [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags()).
    /// Its [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `block_size`: The planned size of a block, in threads.
    /// - `dynamic_smem_size`: The planned dynamic shared memory of each block, in bytes.
    /// - `flags`: If no block fits with global caching on, the default counts as though it were off.
    ///   [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`](crate::driver::OccupancyFlags::DISABLE_CACHING_OVERRIDE)
    ///   gives 0 instead.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
    #[inline]
    pub fn occupancy_max_active_blocks_per_multiprocessor_with_flags(
        &self,
        block_size: i32,
        dynamic_smem_size: usize,
        flags: typed::OccupancyFlags,
    ) -> Result<i32, typed::OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError> {
        let _entered = self
            .context()
            .enter::<typed::OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError>()?;
        unsafe {
            typed::occupancy_max_active_blocks_per_multiprocessor_with_flags(
                self.handle(),
                block_size,
                dynamic_smem_size,
                flags,
            )
        }
    }

    /// Suggests the block size that gives a kernel the highest occupancy, and the smallest grid to
    /// reach it.
    ///
    /// It calls
    /// [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size()),
    /// with no `block_size_to_dynamic_smem_size`. Its [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `dynamic_smem_size`: A fixed amount of dynamic shared memory for each block, in bytes. It is ignored if there is a
    ///   callback.
    /// - `block_size_limit`: The largest block to consider, in threads, or 0 for as large as the device and kernel allow.
    #[doc(alias = "cuOccupancyMaxPotentialBlockSize")]
    #[inline]
    pub fn occupancy_max_potential_block_size(
        &self,
        dynamic_smem_size: usize,
        block_size_limit: i32,
    ) -> Result<
        OccupancyMaxPotentialBlockSizeOutput,
        typed::OccupancyMaxPotentialBlockSizeError,
    > {
        let _entered = self
            .context()
            .enter::<typed::OccupancyMaxPotentialBlockSizeError>()?;
        let (min_grid_size, block_size) = unsafe {
            typed::occupancy_max_potential_block_size(
                self.handle(),
                None,
                dynamic_smem_size,
                block_size_limit,
            )
        }?;
        Ok(OccupancyMaxPotentialBlockSizeOutput {
            min_grid_size,
            block_size,
        })
    }

    /// Suggests launch sizes as
    /// [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size())
    /// does, and can insist on global caching.
    ///
    /// It calls
    /// [`occupancy_max_potential_block_size_with_flags`](crate::driver::occupancy_max_potential_block_size_with_flags()),
    /// with no `block_size_to_dynamic_smem_size`. Its [`Context`] is the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `dynamic_smem_size`: A fixed amount of dynamic shared memory for each block, in bytes. It is ignored if there is a
    ///   callback.
    /// - `block_size_limit`: The largest block to consider, in threads, or 0 for as large as the device and kernel allow.
    /// - `flags`: The default, or
    ///   [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`](crate::driver::OccupancyFlags::DISABLE_CACHING_OVERRIDE)
    ///   to keep global caching possible even if occupancy suffers.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuOccupancyMaxPotentialBlockSizeWithFlags")]
    #[inline]
    pub fn occupancy_max_potential_block_size_with_flags(
        &self,
        dynamic_smem_size: usize,
        block_size_limit: i32,
        flags: typed::OccupancyFlags,
    ) -> Result<
        OccupancyMaxPotentialBlockSizeWithFlagsOutput,
        typed::OccupancyMaxPotentialBlockSizeWithFlagsError,
    > {
        let _entered = self
            .context()
            .enter::<typed::OccupancyMaxPotentialBlockSizeWithFlagsError>()?;
        let (min_grid_size, block_size) = unsafe {
            typed::occupancy_max_potential_block_size_with_flags(
                self.handle(),
                None,
                dynamic_smem_size,
                block_size_limit,
                flags,
            )
        }?;
        Ok(OccupancyMaxPotentialBlockSizeWithFlagsOutput {
            min_grid_size,
            block_size,
        })
    }

    /// Returns how many arguments a kernel function takes.
    ///
    /// It calls [`func_get_param_count`](crate::driver::func_get_param_count()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuFuncGetParamCount")]
    #[inline]
    pub fn param_count(&self) -> Result<usize, typed::FuncGetParamCountError> {
        let _entered = self.context().enter::<typed::FuncGetParamCountError>()?;
        unsafe { typed::func_get_param_count(self.handle()) }
    }

    /// Returns where one argument of a kernel function lies in the device's argument block, and its
    /// size.
    ///
    /// It calls [`func_get_param_info`](crate::driver::func_get_param_info()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Parameters
    ///
    /// - `param_index`: The argument's position, counted from 0.
    #[doc(alias = "cuFuncGetParamInfo")]
    #[inline]
    pub fn param_info(
        &self,
        param_index: usize,
    ) -> Result<FuncGetParamInfoOutput, typed::FuncGetParamInfoError> {
        let _entered = self.context().enter::<typed::FuncGetParamInfoError>()?;
        let (param_offset, param_size) = unsafe {
            typed::func_get_param_info(self.handle(), param_index)
        }?;
        Ok(FuncGetParamInfoOutput {
            param_offset,
            param_size,
        })
    }

    /// Changes a setting of a kernel, such as its dynamic shared memory limit or its cluster size.
    /// Not every attribute is writable, and a cluster size fixed at compile time cannot be changed.
    ///
    /// It calls [`func_set_attribute`](crate::driver::func_set_attribute()). Its [`Context`] is the
    /// current one for the call. The keys are in [`function_attribute`](mod@function_attribute).
    #[doc(alias = "cuFuncSetAttribute")]
    #[inline]
    pub fn set<K: Settable<function_attribute::Keys, Raw = i32>>(
        &self,
        _key: K,
        value: K::Value,
    ) -> Result<(), typed::FuncSetAttributeError> {
        let _entered = self.context().enter::<typed::FuncSetAttributeError>()?;
        unsafe { typed::func_set_attribute(self.handle(), K::ID, K::to_raw(value)) }
    }

    /// Sets how a kernel would like to split on-chip memory between L1 and shared memory. This hint
    /// overrides the context's unless it is
    /// [`FuncCache::PREFER_NONE`](crate::driver::FuncCache::PREFER_NONE). Switching between kernels
    /// with different preferences may make the device synchronise.
    ///
    /// It calls [`func_set_cache_config`](crate::driver::func_set_cache_config()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuFuncSetCacheConfig")]
    #[inline]
    pub fn set_cache_config(
        &self,
        config: typed::FuncCache,
    ) -> Result<(), typed::FuncSetCacheConfigError> {
        let _entered = self.context().enter::<typed::FuncSetCacheConfigError>()?;
        unsafe { typed::func_set_cache_config(self.handle(), config) }
    }
}

/// What [`Function::occupancy_max_potential_block_size()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OccupancyMaxPotentialBlockSizeOutput {
    /// The smallest grid that reaches that occupancy, in blocks.
    ///
    /// `minGridSize` in C.
    pub min_grid_size: i32,
    /// The suggested size of a block, in threads.
    ///
    /// `blockSize` in C.
    pub block_size: i32,
}

/// What [`Function::occupancy_max_potential_block_size_with_flags()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OccupancyMaxPotentialBlockSizeWithFlagsOutput {
    /// The smallest grid that reaches the highest occupancy, in blocks.
    ///
    /// `minGridSize` in C.
    pub min_grid_size: i32,
    /// The suggested size of a block, in threads.
    ///
    /// `blockSize` in C.
    pub block_size: i32,
}

/// What [`Function::param_info()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FuncGetParamInfoOutput {
    /// The argument's distance from the start of the block, in bytes.
    ///
    /// `paramOffset` in C.
    pub param_offset: usize,
    /// The argument's size, in bytes.
    ///
    /// `paramSize` in C.
    pub param_size: usize,
}

impl resource::Resource for Function {
    type Handle = typed::Function;
    type Parent = Context;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Function,
        _parent: &Context,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Function {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Function {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Function {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Function").field(&self.handle()).finish()
    }
}

unsafe impl Send for Function {}
unsafe impl Sync for Function {}
