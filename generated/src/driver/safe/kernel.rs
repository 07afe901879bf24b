// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Kernel`] and its methods.

use super::*;

/// A live [`Kernel`](typed::Kernel).
///
/// It keeps its [`Library`] alive. Any number of threads may use it at once. Each method starts
/// with [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Kernel {
    pub(super) held: resource::Held<Self>,
}

impl Kernel {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Kernel {
        self.held.handle()
    }

    /// The [`Library`] that it belongs to.
    #[inline]
    pub fn library(&self) -> &Library {
        self.held.parent()
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. It must belong
    /// to `parent`. Nothing may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn borrow(parent: &Library, handle: typed::Kernel) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }
}

impl Kernel {
    /// Returns the function that a library kernel becomes in the current context.
    ///
    /// It calls [`kernel_get_function`](crate::driver::kernel_get_function()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelGetFunction")]
    #[inline]
    pub fn function(&self) -> Result<Function, typed::KernelGetFunctionError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelGetFunctionError>()?;
        let func = unsafe { typed::kernel_get_function(self.handle()) }?;
        if func.is_null() {
            return Err(call::refusal());
        }
        let func = Function {
            held: unsafe {
                resource::Held::lent(
                    func,
                    self.library().context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(func)
    }

    /// Returns a property of a library kernel on a given device, such as its register count.
    ///
    /// It calls [`kernel_get_attribute`](crate::driver::kernel_get_attribute()). Its [`Context`] is
    /// the current one for the call. The keys are in [`function_attribute`](mod@function_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<function_attribute::Keys, Raw = i32>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::KernelGetAttributeError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelGetAttributeError>()?;
        let pi = unsafe {
            typed::kernel_get_attribute(
                K::ID,
                self.handle(),
                self.library().context().device().handle(),
            )
        }?;
        let pi = K::from_raw(pi);
        Ok(pi)
    }

    /// Returns a library kernel's name, which may be mangled unless it was declared `extern "C"`.
    ///
    /// It calls [`kernel_get_name`](crate::driver::kernel_get_name()). Its [`Context`] is the current
    /// one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, typed::KernelGetNameError> {
        let _entered = self.library().context().enter::<typed::KernelGetNameError>()?;
        unsafe { typed::kernel_get_name(self.handle()) }
    }

    /// Returns how many arguments a library kernel takes.
    ///
    /// It calls [`kernel_get_param_count`](crate::driver::kernel_get_param_count()). Its [`Context`]
    /// is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelGetParamCount")]
    #[inline]
    pub fn param_count(&self) -> Result<usize, typed::KernelGetParamCountError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelGetParamCountError>()?;
        unsafe { typed::kernel_get_param_count(self.handle()) }
    }

    /// Returns where one argument of a library kernel lies in the device's argument block, and its
    /// size.
    ///
    /// It calls [`kernel_get_param_info`](crate::driver::kernel_get_param_info()). Its [`Context`] is
    /// the current one for the call.
    ///
    /// # Parameters
    ///
    /// - `param_index`: The argument's position, counted from 0.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelGetParamInfo")]
    #[inline]
    pub fn param_info(
        &self,
        param_index: usize,
    ) -> Result<KernelGetParamInfoOutput, typed::KernelGetParamInfoError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelGetParamInfoError>()?;
        let (param_offset, param_size) = unsafe {
            typed::kernel_get_param_info(self.handle(), param_index)
        }?;
        Ok(KernelGetParamInfoOutput {
            param_offset,
            param_size,
        })
    }

    /// Changes a setting of a library kernel across a whole device, such as its shared memory limit.
    /// A value from [`func_set_attribute`](crate::driver::func_set_attribute()) wins, whichever call
    /// came first.
    ///
    /// It calls [`kernel_set_attribute`](crate::driver::kernel_set_attribute()). Its [`Context`] is
    /// the current one for the call. The keys are in [`function_attribute`](mod@function_attribute).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelSetAttribute")]
    #[inline]
    pub fn set<K: Settable<function_attribute::Keys, Raw = i32>>(
        &self,
        _key: K,
        val: K::Value,
    ) -> Result<(), typed::KernelSetAttributeError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelSetAttributeError>()?;
        unsafe {
            typed::kernel_set_attribute(
                K::ID,
                K::to_raw(val),
                self.handle(),
                self.library().context().device().handle(),
            )
        }
    }

    /// Sets how a library kernel would like a device to split on-chip memory between L1 and shared
    /// memory. This hint overrides the context's, but gives way to
    /// [`func_set_cache_config`](crate::driver::func_set_cache_config()) whichever call came first.
    ///
    /// It calls [`kernel_set_cache_config`](crate::driver::kernel_set_cache_config()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuKernelSetCacheConfig")]
    #[inline]
    pub fn set_cache_config(
        &self,
        config: typed::FuncCache,
    ) -> Result<(), typed::KernelSetCacheConfigError> {
        let _entered = self
            .library()
            .context()
            .enter::<typed::KernelSetCacheConfigError>()?;
        unsafe {
            typed::kernel_set_cache_config(
                self.handle(),
                config,
                self.library().context().device().handle(),
            )
        }
    }
}

/// What [`Kernel::param_info()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelGetParamInfoOutput {
    /// The argument's distance from the start of the block, in bytes.
    ///
    /// `paramOffset` in C.
    pub param_offset: usize,
    /// The argument's size, in bytes.
    ///
    /// `paramSize` in C.
    pub param_size: usize,
}

impl resource::Resource for Kernel {
    type Handle = typed::Kernel;
    type Parent = Library;
    type Error = std::convert::Infallible;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Kernel,
        _parent: &Library,
    ) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

impl Clone for Kernel {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Kernel {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Kernel {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Kernel").field(&self.handle()).finish()
    }
}

unsafe impl Send for Kernel {}
unsafe impl Sync for Kernel {}
