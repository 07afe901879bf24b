// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MipmappedArray`] and its methods.

use super::*;

/// A live [`MipmappedArray`](typed::MipmappedArray).
///
/// Unless it is borrowed, [`mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy())
/// is called when its last user drops. Dropping never panics, and ignores a failure. It keeps its
/// [`Context`] alive. Any number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct MipmappedArray {
    pub(super) held: resource::Held<Self>,
}

impl MipmappedArray {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MipmappedArray {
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
    pub unsafe fn adopt(parent: &Context, handle: typed::MipmappedArray) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::MipmappedArray) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MipmappedArrayDestroyError> {
        self.held.destroy()
    }
}

impl MipmappedArray {
    /// Returns one level of a mipmapped array as an ordinary array.
    ///
    /// It calls [`mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level()). Its
    /// [`Context`] is the current one for the call.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMipmappedArrayGetLevel")]
    #[inline]
    pub fn level(
        &self,
        level: u32,
    ) -> Result<Array, typed::MipmappedArrayGetLevelError> {
        let _entered = self.context().enter::<typed::MipmappedArrayGetLevelError>()?;
        let level_array = unsafe {
            typed::mipmapped_array_get_level(self.handle(), level)
        }?;
        if level_array.is_null() {
            return Err(call::refusal());
        }
        let level_array = Array {
            held: unsafe {
                resource::Held::lent(
                    level_array,
                    self.context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(level_array)
    }

    /// Returns the size and alignment of the memory needed to back a mipmapped array on a device. It
    /// works only for arrays made with
    /// [`Array3dFlags::DEFERRED_MAPPING`](crate::driver::Array3dFlags::DEFERRED_MAPPING).
    ///
    /// It calls
    /// [`mipmapped_array_get_memory_requirements`](crate::driver::mipmapped_array_get_memory_requirements()).
    /// Its [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMipmappedArrayGetMemoryRequirements")]
    #[inline]
    pub fn memory_requirements(
        &self,
    ) -> Result<
        typed::ArrayMemoryRequirements,
        typed::MipmappedArrayGetMemoryRequirementsError,
    > {
        let _entered = self
            .context()
            .enter::<typed::MipmappedArrayGetMemoryRequirementsError>()?;
        unsafe {
            typed::mipmapped_array_get_memory_requirements(
                self.handle(),
                self.context().device().handle(),
            )
        }
    }

    /// Returns the tile layout of a mipmapped array made with
    /// [`Array3dFlags::SPARSE`](crate::driver::Array3dFlags::SPARSE). This includes its mip tail, the
    /// levels that are smaller than a tile in some dimension.
    ///
    /// It calls
    /// [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties()).
    /// Its [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuMipmappedArrayGetSparseProperties")]
    #[inline]
    pub fn sparse_properties(
        &self,
    ) -> Result<
        typed::ArraySparseProperties,
        typed::MipmappedArrayGetSparsePropertiesError,
    > {
        let _entered = self
            .context()
            .enter::<typed::MipmappedArrayGetSparsePropertiesError>()?;
        unsafe { typed::mipmapped_array_get_sparse_properties(self.handle()) }
    }
}

impl resource::Resource for MipmappedArray {
    type Handle = typed::MipmappedArray;
    type Parent = Context;
    type Error = typed::MipmappedArrayDestroyError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::MipmappedArray,
        _parent: &Context,
    ) -> Result<(), typed::MipmappedArrayDestroyError> {
        let _entered = _parent.enter::<typed::MipmappedArrayDestroyError>()?;
        unsafe { typed::mipmapped_array_destroy(_handle) }
    }
}

impl Clone for MipmappedArray {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for MipmappedArray {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for MipmappedArray {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MipmappedArray").field(&self.handle()).finish()
    }
}

unsafe impl Send for MipmappedArray {}
unsafe impl Sync for MipmappedArray {}
