// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`EmulationDesc`] and its methods.

use super::*;

/// A live [`EmulationDesc`](typed::EmulationDesc).
///
/// Unless it is borrowed, [`emulation_desc_destroy`](crate::cublaslt::emulation_desc_destroy())
/// is called when it drops. Dropping never panics, and ignores a failure. Any thread may use it,
/// but only one at a time, so its methods take `&mut self`.
pub struct EmulationDesc {
    pub(super) held: resource::Held<Self>,
}

impl EmulationDesc {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::EmulationDesc {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::EmulationDesc) -> Self {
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
    pub unsafe fn borrow(handle: typed::EmulationDesc) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::EmulationDescDestroyError> {
        self.held.destroy()
    }
}

impl EmulationDesc {
    /// Creates default settings for emulated floating-point arithmetic. Attach them to a product with
    /// [`MatmulDescAttributes::EMULATION_DESCRIPTOR`](crate::cublaslt::MatmulDescAttributes::EMULATION_DESCRIPTOR).
    ///
    /// It calls [`emulation_desc_create`](crate::cublaslt::emulation_desc_create()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cublasLtEmulationDescCreate")]
    #[inline]
    pub fn new() -> Result<EmulationDesc, typed::EmulationDescCreateError> {
        let emulation_desc = typed::emulation_desc_create()?;
        if emulation_desc.is_null() {
            return Err(call::refusal());
        }
        let emulation_desc = EmulationDesc {
            held: unsafe { resource::Held::own(emulation_desc, ()) },
        };
        Ok(emulation_desc)
    }

    /// Reads an attribute of an emulation descriptor.
    ///
    /// It calls [`emulation_desc_get_attribute`](crate::cublaslt::emulation_desc_get_attribute()),
    /// with no `size_written`. The keys are in
    /// [`emulation_desc_attribute`](mod@emulation_desc_attribute).
    #[doc(alias = "cublasLtEmulationDescGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<emulation_desc_attribute::Keys>>(
        &mut self,
        _key: K,
    ) -> Result<K::Value, typed::EmulationDescGetAttributeError> {
        let mut buf = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::emulation_desc_get_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
                None,
            )
        }?;
        let buf = K::from_raw(unsafe { buf.value() });
        Ok(buf)
    }

    /// Sets an attribute of an emulation descriptor.
    ///
    /// It calls [`emulation_desc_set_attribute`](crate::cublaslt::emulation_desc_set_attribute()).
    /// The keys are in [`emulation_desc_attribute`](mod@emulation_desc_attribute).
    #[doc(alias = "cublasLtEmulationDescSetAttribute")]
    #[inline]
    pub fn set<K: Settable<emulation_desc_attribute::Keys>>(
        &mut self,
        _key: K,
        buf: K::Value,
    ) -> Result<(), typed::EmulationDescSetAttributeError> {
        let mut buf = attribute::Slot::new(K::to_raw(buf));
        unsafe {
            typed::emulation_desc_set_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
            )
        }
    }
}

impl resource::Resource for EmulationDesc {
    type Handle = typed::EmulationDesc;
    type Parent = ();
    type Error = typed::EmulationDescDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::EmulationDesc,
        _parent: &(),
    ) -> Result<(), typed::EmulationDescDestroyError> {
        unsafe { typed::emulation_desc_destroy(_handle) }
    }
}

impl std::fmt::Debug for EmulationDesc {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("EmulationDesc").field(&self.handle()).finish()
    }
}

unsafe impl Send for EmulationDesc {}
unsafe impl Sync for EmulationDesc {}
