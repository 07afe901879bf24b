// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Linker`] and its methods.

use super::*;

/// A live [`Handle`](typed::Handle).
///
/// Unless it is borrowed, [`destroy`](crate::nvjitlink::destroy()) is called when it drops.
/// Dropping never panics, and ignores a failure. It stays on the thread that made it.
pub struct Linker {
    pub(super) held: resource::Held<Self>,
}

impl Linker {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Handle {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Handle) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::Handle) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyError> {
        self.held.destroy()
    }
}

impl Linker {
    /// Makes a linker with the given options, ready for inputs.
    ///
    /// It calls [`create`](crate::nvjitlink::create()).
    ///
    /// # Parameters
    ///
    /// - `options`: One option to a string. The target is required, as in `-arch=sm_90`, and `-lto` turns on
    ///   link-time optimisation.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvJitLinkCreate")]
    #[inline]
    pub fn new(options: &[&CStr]) -> Result<Linker, typed::CreateError> {
        let handle = typed::create(options)?;
        if handle.is_null() {
            return Err(call::refusal());
        }
        let handle = Linker {
            held: unsafe { resource::Held::own(handle, ()) },
        };
        Ok(handle)
    }

    /// Gives a linker one input from host memory.
    ///
    /// It calls [`add_data`](crate::nvjitlink::add_data()).
    ///
    /// # Parameters
    ///
    /// - `data`: The whole input. PTX must end in a NUL.
    /// - `name`: What to call the input in messages.
    ///
    /// # Safety
    ///
    /// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub unsafe fn add_data(
        &self,
        input_type: typed::InputType,
        data: &[impl Pod],
        name: Option<&CStr>,
    ) -> Result<(), typed::AddDataError> {
        unsafe { typed::add_data(self.handle(), input_type, data, name) }
    }

    /// Gives a linker one input from a file.
    ///
    /// It calls [`add_file`](crate::nvjitlink::add_file()).
    ///
    /// # Parameters
    ///
    /// - `file_name`: The file's path.
    ///
    /// # Safety
    ///
    /// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
    #[doc(alias = "nvJitLinkAddFile")]
    #[inline]
    pub unsafe fn add_file(
        &self,
        input_type: typed::InputType,
        file_name: &CStr,
    ) -> Result<(), typed::AddFileError> {
        unsafe { typed::add_file(self.handle(), input_type, file_name) }
    }

    /// Links the inputs that were added, compiling any that still need it. If it fails,
    /// [`get_error_log`](crate::nvjitlink::get_error_log()) says why.
    ///
    /// It calls [`complete`](crate::nvjitlink::complete()).
    #[doc(alias = "nvJitLinkComplete")]
    #[inline]
    pub fn complete(&self) -> Result<(), typed::CompleteError> {
        unsafe { typed::complete(self.handle()) }
    }

    /// Returns a linker's error messages.
    ///
    /// It calls [`get_error_log`](crate::nvjitlink::get_error_log()).
    #[doc(alias = "nvJitLinkGetErrorLog")]
    #[inline]
    pub fn error_log(&self) -> Result<String, typed::GetErrorLogError> {
        unsafe { typed::get_error_log(self.handle()) }
    }

    /// Returns a linker's other messages, such as those that `-verbose` and `-time` ask for.
    ///
    /// It calls [`get_info_log`](crate::nvjitlink::get_info_log()).
    #[doc(alias = "nvJitLinkGetInfoLog")]
    #[inline]
    pub fn info_log(&self) -> Result<String, typed::GetInfoLogError> {
        unsafe { typed::get_info_log(self.handle()) }
    }

    /// Returns the machine code (cubin) that [`complete`](crate::nvjitlink::complete()) made, ready
    /// to load as a module.
    ///
    /// It calls [`get_linked_cubin`](crate::nvjitlink::get_linked_cubin()).
    #[doc(alias = "nvJitLinkGetLinkedCubin")]
    #[inline]
    pub fn linked_cubin(&self) -> Result<Vec<u8>, typed::GetLinkedCubinError> {
        unsafe { typed::get_linked_cubin(self.handle()) }
    }

    /// Returns the linked program as intermediate code for link-time optimisation, wrapped in
    /// NVIDIA's container. It needs the option `-lto`.
    ///
    /// It calls [`get_linked_ltoir`](crate::nvjitlink::get_linked_ltoir()).
    #[doc(alias = "nvJitLinkGetLinkedLTOIR")]
    #[inline]
    pub fn linked_ltoir(&self) -> Result<Vec<u8>, typed::GetLinkedLtoirError> {
        unsafe { typed::get_linked_ltoir(self.handle()) }
    }

    /// Returns the linked program as PTX text. It needs the options `-lto` and `-ptx`.
    ///
    /// It calls [`get_linked_ptx`](crate::nvjitlink::get_linked_ptx()).
    #[doc(alias = "nvJitLinkGetLinkedPtx")]
    #[inline]
    pub fn linked_ptx(&self) -> Result<String, typed::GetLinkedPtxError> {
        unsafe { typed::get_linked_ptx(self.handle()) }
    }
}

impl resource::Resource for Linker {
    type Handle = typed::Handle;
    type Parent = ();
    type Error = typed::DestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Handle,
        _parent: &(),
    ) -> Result<(), typed::DestroyError> {
        unsafe { typed::destroy(&mut { _handle }) }
    }
}

impl std::fmt::Debug for Linker {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Linker").field(&self.handle()).finish()
    }
}
