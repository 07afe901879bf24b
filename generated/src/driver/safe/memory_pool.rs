// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MemoryPool`] and its methods.

use super::*;

/// A live [`MemoryPool`](typed::MemoryPool).
///
/// Unless it is borrowed, [`mem_pool_destroy`](crate::driver::mem_pool_destroy()) is called when
/// its last user drops. Dropping never panics, and ignores a failure. It keeps its [`Driver`]
/// alive. Any number of threads may use it at once.
pub struct MemoryPool {
    pub(super) held: resource::Held<Self>,
}

impl MemoryPool {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MemoryPool {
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
    pub unsafe fn adopt(parent: &Driver, handle: typed::MemoryPool) -> Self {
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
    pub unsafe fn borrow(parent: &Driver, handle: typed::MemoryPool) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MemPoolDestroyError> {
        self.held.destroy()
    }
}

impl MemoryPool {
    /// Returns what access a device or other location has to a pool's memory.
    ///
    /// It calls [`mem_pool_get_access`](crate::driver::mem_pool_get_access()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if `location` is
    /// or holds an `Unknown`.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMemPoolGetAccess")]
    #[inline]
    pub fn access(
        &self,
        location: MemLocation,
    ) -> Result<typed::MemAccessFlags, typed::MemPoolGetAccessError> {
        let Some(location) = location.to_typed() else { return Err(call::refusal()) };
        unsafe { typed::mem_pool_get_access(self.handle(), &location) }
    }

    /// Reads a setting, property or usage counter of a memory pool.
    ///
    /// It calls [`mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()). The keys are in
    /// [`mem_pool_attribute`](mod@mem_pool_attribute).
    #[doc(alias = "cuMemPoolGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<mem_pool_attribute::Keys>>(
        &self,
        _key: K,
    ) -> Result<K::Value, typed::MemPoolGetAttributeError> {
        let mut value = attribute::Slot::<K::Raw>::zeroed();
        unsafe { typed::mem_pool_get_attribute(self.handle(), K::ID, value.address()) }?;
        let value = K::from_raw(unsafe { value.value() });
        Ok(value)
    }

    /// Changes a pool's release threshold or reuse policy, or resets one of its recorded peaks. The
    /// threshold starts at 0, so by default a pool tries to give back unused memory at each
    /// synchronisation.
    ///
    /// It calls [`mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()). The keys are in
    /// [`mem_pool_attribute`](mod@mem_pool_attribute).
    #[doc(alias = "cuMemPoolSetAttribute")]
    #[inline]
    pub fn set<K: Settable<mem_pool_attribute::Keys>>(
        &self,
        _key: K,
        value: K::Value,
    ) -> Result<(), typed::MemPoolSetAttributeError> {
        let mut value = attribute::Slot::new(K::to_raw(value));
        unsafe { typed::mem_pool_set_attribute(self.handle(), K::ID, value.address()) }
    }

    /// Gives a pool's unused memory back to the system, down to a chosen amount. Memory freed on a
    /// stream may count as in use until the host has synchronised with that free.
    ///
    /// It calls [`mem_pool_trim_to`](crate::driver::mem_pool_trim_to()).
    ///
    /// # Parameters
    ///
    /// - `min_bytes_to_keep`: How much reserved memory to keep, in bytes. A pool that already has less is left alone.
    #[doc(alias = "cuMemPoolTrimTo")]
    #[inline]
    pub fn trim_to(
        &self,
        min_bytes_to_keep: usize,
    ) -> Result<(), typed::MemPoolTrimToError> {
        unsafe { typed::mem_pool_trim_to(self.handle(), min_bytes_to_keep) }
    }
}

impl resource::Resource for MemoryPool {
    type Handle = typed::MemoryPool;
    type Parent = Driver;
    type Error = typed::MemPoolDestroyError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MemoryPool,
        _parent: &Driver,
    ) -> Result<(), typed::MemPoolDestroyError> {
        unsafe { typed::mem_pool_destroy(_handle) }
    }
}

impl Clone for MemoryPool {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for MemoryPool {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for MemoryPool {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MemoryPool").field(&self.handle()).finish()
    }
}

unsafe impl Send for MemoryPool {}
unsafe impl Sync for MemoryPool {}
