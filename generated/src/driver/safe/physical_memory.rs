// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`PhysicalMemory`] and its methods.

use super::*;

/// A live [`MemGenericAllocationHandle`](typed::MemGenericAllocationHandle).
///
/// Unless it is borrowed, [`mem_release`](crate::driver::mem_release()) is called when it drops.
/// Dropping never panics, and ignores a failure. It keeps its [`Driver`] alive. Any number of
/// threads may use it at once.
pub struct PhysicalMemory {
    pub(super) held: resource::Held<Self>,
}

impl PhysicalMemory {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MemGenericAllocationHandle {
        self.held.handle()
    }

    /// The [`Driver`] that it belongs to.
    #[inline]
    pub fn driver(&self) -> &Driver {
        self.held.parent()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. It must belong to `parent`. Nothing
    /// may leave it in a state in which a safe method could do harm.
    #[inline]
    pub unsafe fn adopt(
        parent: &Driver,
        handle: typed::MemGenericAllocationHandle,
    ) -> Self {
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
    pub unsafe fn borrow(
        parent: &Driver,
        handle: typed::MemGenericAllocationHandle,
    ) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MemReleaseError> {
        self.held.destroy()
    }
}

impl PhysicalMemory {
    /// Returns the properties of the physical allocation behind a handle.
    ///
    /// It calls
    /// [`mem_get_allocation_properties_from_handle`](crate::driver::mem_get_allocation_properties_from_handle()).
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemGetAllocationPropertiesFromHandle")]
    #[inline]
    pub fn properties(
        &self,
    ) -> Result<MemAllocationProp, typed::MemGetAllocationPropertiesFromHandleError> {
        let prop = unsafe {
            typed::mem_get_allocation_properties_from_handle(self.handle())
        }?;
        let prop = unsafe { MemAllocationProp::from_typed(prop) };
        Ok(prop)
    }
}

impl resource::Resource for PhysicalMemory {
    type Handle = typed::MemGenericAllocationHandle;
    type Parent = Driver;
    type Error = typed::MemReleaseError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MemGenericAllocationHandle,
        _parent: &Driver,
    ) -> Result<(), typed::MemReleaseError> {
        unsafe { typed::mem_release(_handle) }
    }
}

impl std::fmt::Debug for PhysicalMemory {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("PhysicalMemory").field(&self.handle()).finish()
    }
}

unsafe impl Send for PhysicalMemory {}
unsafe impl Sync for PhysicalMemory {}
