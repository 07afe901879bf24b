// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Handle`] and its methods.

use super::*;

/// A live [`Handle`](typed::Handle).
///
/// Unless it is borrowed, [`destroy`](crate::cublaslt::destroy()) is called when it drops.
/// Dropping never panics, and ignores a failure. Any thread may use it, but only one at a time,
/// so its methods take `&mut self`.
pub struct Handle {
    pub(super) held: resource::Held<Self>,
}

impl Handle {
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

impl Handle {
    /// Creates a handle for the current device. Make one and keep it for many calls.
    ///
    /// It calls [`create`](crate::cublaslt::create()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cublasLtCreate")]
    #[inline]
    pub unsafe fn new() -> Result<Handle, typed::CreateError> {
        let light_handle = typed::create()?;
        if light_handle.is_null() {
            return Err(call::refusal());
        }
        let light_handle = Handle {
            held: unsafe { resource::Held::own(light_handle, ()) },
        };
        Ok(light_handle)
    }
}

impl resource::Resource for Handle {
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
        unsafe { typed::destroy(_handle) }
    }
}

impl std::fmt::Debug for Handle {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Handle").field(&self.handle()).finish()
    }
}

unsafe impl Send for Handle {}
unsafe impl Sync for Handle {}
