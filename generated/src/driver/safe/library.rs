// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Library`] and its methods.

use super::*;

/// A live [`Library`](typed::Library).
///
/// Unless it is borrowed, [`library_unload`](crate::driver::library_unload()) is called when its
/// last user drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive.
/// Any number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Library {
    pub(super) held: resource::Held<Self>,
}

impl Library {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Library {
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
    pub unsafe fn adopt(parent: &Context, handle: typed::Library) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::Library) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::LibraryUnloadError> {
        self.held.destroy()
    }
}

impl Library {
    /// Returns the kernels in a library. Their handles last until the library is unloaded.
    ///
    /// It calls [`library_enumerate_kernels`](crate::driver::library_enumerate_kernels()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryEnumerateKernels")]
    #[inline]
    pub fn enumerate_kernels(
        &self,
    ) -> Result<Vec<Kernel>, typed::LibraryEnumerateKernelsError> {
        let _entered = self.context().enter::<typed::LibraryEnumerateKernelsError>()?;
        let kernels = unsafe { typed::library_enumerate_kernels(self.handle()) }?;
        let kernels = kernels
            .into_iter()
            .filter(|&kernels| !(kernels.is_null()))
            .map(|kernels| Kernel {
                held: unsafe { resource::Held::lent(kernels, self.clone(), None) },
            })
            .collect();
        Ok(kernels)
    }

    /// Finds a library's global variable by name, and returns its address and size in the current
    /// context.
    ///
    /// It calls [`library_get_global`](crate::driver::library_get_global()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetGlobal")]
    #[inline]
    pub fn global(
        &self,
        name: &CStr,
    ) -> Result<LibraryGetGlobalOutput, typed::LibraryGetGlobalError> {
        let _entered = self.context().enter::<typed::LibraryGetGlobalError>()?;
        let (dptr, bytes) = unsafe { typed::library_get_global(self.handle(), name) }?;
        Ok(LibraryGetGlobalOutput {
            dptr,
            bytes,
        })
    }

    /// Finds a kernel in a library by name.
    ///
    /// It calls [`library_get_kernel`](crate::driver::library_get_kernel()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetKernel")]
    #[inline]
    pub fn kernel(&self, name: &CStr) -> Result<Kernel, typed::LibraryGetKernelError> {
        let _entered = self.context().enter::<typed::LibraryGetKernelError>()?;
        let kernel = unsafe { typed::library_get_kernel(self.handle(), name) }?;
        if kernel.is_null() {
            return Err(call::refusal());
        }
        let kernel = Kernel {
            held: unsafe { resource::Held::lent(kernel, self.clone(), None) },
        };
        Ok(kernel)
    }

    /// Returns how many kernels a library holds.
    ///
    /// It calls [`library_get_kernel_count`](crate::driver::library_get_kernel_count()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetKernelCount")]
    #[inline]
    pub fn kernel_count(&self) -> Result<u32, typed::LibraryGetKernelCountError> {
        let _entered = self.context().enter::<typed::LibraryGetKernelCountError>()?;
        unsafe { typed::library_get_kernel_count(self.handle()) }
    }

    /// Finds a library's managed variable by name, and returns its address and size. All devices
    /// share the one variable.
    ///
    /// It calls [`library_get_managed`](crate::driver::library_get_managed()). Its [`Context`] is the
    /// current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetManaged")]
    #[inline]
    pub fn managed(
        &self,
        name: &CStr,
    ) -> Result<LibraryGetManagedOutput, typed::LibraryGetManagedError> {
        let _entered = self.context().enter::<typed::LibraryGetManagedError>()?;
        let (dptr, bytes) = unsafe { typed::library_get_managed(self.handle(), name) }?;
        Ok(LibraryGetManagedOutput {
            dptr,
            bytes,
        })
    }

    /// Returns the module that holds a library's code in the current context.
    /// [`module_unload`](crate::driver::module_unload()) refuses such a module.
    ///
    /// It calls [`library_get_module`](crate::driver::library_get_module()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetModule")]
    #[inline]
    pub fn module(&self) -> Result<Module, typed::LibraryGetModuleError> {
        let _entered = self.context().enter::<typed::LibraryGetModuleError>()?;
        let mod_ = unsafe { typed::library_get_module(self.handle()) }?;
        if mod_.is_null() {
            return Err(call::refusal());
        }
        let mod_ = Module {
            held: unsafe {
                resource::Held::lent(
                    mod_,
                    self.context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(mod_)
    }

    /// Finds a library's unified function by name and returns a pointer to it. This may fail unless
    /// some device has
    /// [`DeviceAttribute::UNIFIED_FUNCTION_POINTERS`](crate::driver::DeviceAttribute::UNIFIED_FUNCTION_POINTERS).
    ///
    /// It calls [`library_get_unified_function`](crate::driver::library_get_unified_function()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuLibraryGetUnifiedFunction")]
    #[inline]
    pub fn unified_function(
        &self,
        symbol: &CStr,
    ) -> Result<*mut c_void, typed::LibraryGetUnifiedFunctionError> {
        let _entered = self.context().enter::<typed::LibraryGetUnifiedFunctionError>()?;
        unsafe { typed::library_get_unified_function(self.handle(), symbol) }
    }
}

/// What [`Library::global()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LibraryGetGlobalOutput {
    /// `dptr` in C.
    pub dptr: typed::DevicePtr,
    /// The variable's size, in bytes.
    ///
    /// `bytes` in C.
    pub bytes: usize,
}

/// What [`Library::managed()`] gives back.
#[cfg(feature = "driver")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LibraryGetManagedOutput {
    /// `dptr` in C.
    pub dptr: typed::DevicePtr,
    /// The variable's size, in bytes.
    ///
    /// `bytes` in C.
    pub bytes: usize,
}

impl resource::Resource for Library {
    type Handle = typed::Library;
    type Parent = Context;
    type Error = typed::LibraryUnloadError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Library,
        _parent: &Context,
    ) -> Result<(), typed::LibraryUnloadError> {
        let _entered = _parent.enter::<typed::LibraryUnloadError>()?;
        unsafe { typed::library_unload(_handle) }
    }
}

impl Clone for Library {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Library {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Library {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Library").field(&self.handle()).finish()
    }
}

unsafe impl Send for Library {}
unsafe impl Sync for Library {}
