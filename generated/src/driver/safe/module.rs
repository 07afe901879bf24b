// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Module`] and its methods.

use super::*;

/// A live [`Module`](typed::Module).
///
/// Unless it is borrowed, [`module_unload`](crate::driver::module_unload()) is called when its
/// last user drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive.
/// Any number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Module {
    pub(super) held: resource::Held<Self>,
}

impl Module {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Module {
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
    pub unsafe fn adopt(parent: &Context, handle: typed::Module) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::Module) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::ModuleUnloadError> {
        self.held.destroy()
    }
}

impl Module {
    /// Returns the functions in a module, whose handles last until it is unloaded. With lazy loading
    /// they may be only partly loaded; [`func_load`](crate::driver::func_load()) finishes one ahead
    /// of its first use.
    ///
    /// It calls [`module_enumerate_functions`](crate::driver::module_enumerate_functions()). Its
    /// [`Context`] is the current one for the call.
    #[doc(alias = "cuModuleEnumerateFunctions")]
    #[inline]
    pub fn enumerate_functions(
        &self,
    ) -> Result<Vec<Function>, typed::ModuleEnumerateFunctionsError> {
        let _entered = self.context().enter::<typed::ModuleEnumerateFunctionsError>()?;
        let functions = unsafe { typed::module_enumerate_functions(self.handle()) }?;
        let functions = functions
            .into_iter()
            .filter(|&functions| !(functions.is_null()))
            .map(|functions| Function {
                held: unsafe {
                    resource::Held::lent(
                        functions,
                        self.context().clone(),
                        resource::Lend::lender(self),
                    )
                },
            })
            .collect();
        Ok(functions)
    }

    /// Finds a kernel function in a module by name.
    ///
    /// It calls [`module_get_function`](crate::driver::module_get_function()). Its [`Context`] is the
    /// current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cuModuleGetFunction")]
    #[inline]
    pub fn function(
        &self,
        name: &CStr,
    ) -> Result<Function, typed::ModuleGetFunctionError> {
        let _entered = self.context().enter::<typed::ModuleGetFunctionError>()?;
        let hfunc = unsafe { typed::module_get_function(self.handle(), name) }?;
        if hfunc.is_null() {
            return Err(call::refusal());
        }
        let hfunc = Function {
            held: unsafe {
                resource::Held::lent(
                    hfunc,
                    self.context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(hfunc)
    }

    /// Returns how many functions a module holds.
    ///
    /// It calls [`module_get_function_count`](crate::driver::module_get_function_count()). Its
    /// [`Context`] is the current one for the call.
    #[doc(alias = "cuModuleGetFunctionCount")]
    #[inline]
    pub fn function_count(&self) -> Result<u32, typed::ModuleGetFunctionCountError> {
        let _entered = self.context().enter::<typed::ModuleGetFunctionCountError>()?;
        unsafe { typed::module_get_function_count(self.handle()) }
    }

    /// Finds a module's global variable by name, and returns its device address and size.
    ///
    /// It calls [`module_get_global`](crate::driver::module_get_global()). Its [`Context`] is the
    /// current one for the call.
    #[doc(alias("cuModuleGetGlobal", "cuModuleGetGlobal_v2"))]
    #[inline]
    pub fn global(
        &self,
        name: &CStr,
    ) -> Result<ModuleGetGlobalOutput, typed::ModuleGetGlobalError> {
        let _entered = self.context().enter::<typed::ModuleGetGlobalError>()?;
        let (dptr, bytes) = unsafe { typed::module_get_global(self.handle(), name) }?;
        Ok(ModuleGetGlobalOutput {
            dptr,
            bytes,
        })
    }
}

/// What [`Module::global()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModuleGetGlobalOutput {
    /// `dptr` in C.
    pub dptr: typed::DevicePtr,
    /// The variable's size, in bytes.
    ///
    /// `bytes` in C.
    pub bytes: usize,
}

impl resource::Resource for Module {
    type Handle = typed::Module;
    type Parent = Context;
    type Error = typed::ModuleUnloadError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Module,
        _parent: &Context,
    ) -> Result<(), typed::ModuleUnloadError> {
        let _entered = _parent.enter::<typed::ModuleUnloadError>()?;
        unsafe { typed::module_unload(_handle) }
    }
}

impl Clone for Module {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Module {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Module {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Module").field(&self.handle()).finish()
    }
}

unsafe impl Send for Module {}
unsafe impl Sync for Module {}
