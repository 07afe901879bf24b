// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Array`] and its methods.

use super::*;

/// A live [`Array`](typed::Array).
///
/// Unless it is borrowed, [`array_destroy`](crate::driver::array_destroy()) is called when its
/// last user drops. Dropping never panics, and ignores a failure. It keeps its [`Context`] alive.
/// Any number of threads may use it at once. Each method starts with
/// [`ctx_push_current`](crate::driver::ctx_push_current()) and ends with
/// [`ctx_pop_current`](crate::driver::ctx_pop_current()), unless
/// [`ctx_get_current`](crate::driver::ctx_get_current()) shows that there is no need.
pub struct Array {
    pub(super) held: resource::Held<Self>,
}

impl Array {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Array {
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
    pub unsafe fn adopt(parent: &Context, handle: typed::Array) -> Self {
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
    pub unsafe fn borrow(parent: &Context, handle: typed::Array) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, parent.clone(), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::ArrayDestroyError> {
        self.held.destroy()
    }
}

impl Array {
    /// Returns the size and element format of an array with one or two dimensions.
    ///
    /// It calls [`array_get_descriptor`](crate::driver::array_get_descriptor()). Its [`Context`] is
    /// the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias("cuArrayGetDescriptor", "cuArrayGetDescriptor_v2"))]
    #[inline]
    pub fn descriptor(
        &self,
    ) -> Result<typed::ArrayDescriptor, typed::ArrayGetDescriptorError> {
        let _entered = self.context().enter::<typed::ArrayGetDescriptorError>()?;
        unsafe { typed::array_get_descriptor(self.handle()) }
    }

    /// Returns the size, element format and flags of an array of any shape. Dimensions that it lacks
    /// are 0.
    ///
    /// It calls [`array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias("cuArray3DGetDescriptor", "cuArray3DGetDescriptor_v2"))]
    #[inline]
    pub fn descriptor_3d(
        &self,
    ) -> Result<typed::Array3dDescriptor, typed::Array3dGetDescriptorError> {
        let _entered = self.context().enter::<typed::Array3dGetDescriptorError>()?;
        unsafe { typed::array_3d_get_descriptor(self.handle()) }
    }

    /// Returns the size and alignment of the memory needed to back an array on a device. It works
    /// only for arrays made with
    /// [`Array3dFlags::DEFERRED_MAPPING`](crate::driver::Array3dFlags::DEFERRED_MAPPING).
    ///
    /// It calls [`array_get_memory_requirements`](crate::driver::array_get_memory_requirements()).
    /// Its [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuArrayGetMemoryRequirements")]
    #[inline]
    pub fn memory_requirements(
        &self,
    ) -> Result<typed::ArrayMemoryRequirements, typed::ArrayGetMemoryRequirementsError> {
        let _entered = self.context().enter::<typed::ArrayGetMemoryRequirementsError>()?;
        unsafe {
            typed::array_get_memory_requirements(
                self.handle(),
                self.context().device().handle(),
            )
        }
    }

    /// Returns one plane of an array with a multi-planar format, such as NV12, as an array of its
    /// own.
    ///
    /// It calls [`array_get_plane`](crate::driver::array_get_plane()). Its [`Context`] is the current
    /// one for the call.
    ///
    /// # Parameters
    ///
    /// - `plane_idx`: The plane, counted from 0. In NV12, plane 0 is full size with one channel, and plane 1 is half
    ///   as wide and tall with two.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuArrayGetPlane")]
    #[inline]
    pub fn plane(&self, plane_idx: u32) -> Result<Array, typed::ArrayGetPlaneError> {
        let _entered = self.context().enter::<typed::ArrayGetPlaneError>()?;
        let plane_array = unsafe { typed::array_get_plane(self.handle(), plane_idx) }?;
        if plane_array.is_null() {
            return Err(call::refusal());
        }
        let plane_array = Array {
            held: unsafe {
                resource::Held::lent(
                    plane_array,
                    self.context().clone(),
                    resource::Lend::lender(self),
                )
            },
        };
        Ok(plane_array)
    }

    /// Returns the tile layout of an array made with
    /// [`Array3dFlags::SPARSE`](crate::driver::Array3dFlags::SPARSE). For a level of a mipmapped
    /// array, ask
    /// [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties())
    /// instead.
    ///
    /// It calls [`array_get_sparse_properties`](crate::driver::array_get_sparse_properties()). Its
    /// [`Context`] is the current one for the call.
    #[cfg(feature = "driver")]
    #[doc(alias = "cuArrayGetSparseProperties")]
    #[inline]
    pub fn sparse_properties(
        &self,
    ) -> Result<typed::ArraySparseProperties, typed::ArrayGetSparsePropertiesError> {
        let _entered = self.context().enter::<typed::ArrayGetSparsePropertiesError>()?;
        unsafe { typed::array_get_sparse_properties(self.handle()) }
    }
}

impl resource::Resource for Array {
    type Handle = typed::Array;
    type Parent = Context;
    type Error = typed::ArrayDestroyError;
    const IS_SHARED: bool = true;
    const GOES_WITH_PARENT: bool = true;
    #[inline]
    unsafe fn end(
        _handle: typed::Array,
        _parent: &Context,
    ) -> Result<(), typed::ArrayDestroyError> {
        let _entered = _parent.enter::<typed::ArrayDestroyError>()?;
        unsafe { typed::array_destroy(_handle) }
    }
}

impl Clone for Array {
    #[inline]
    fn clone(&self) -> Self {
        Self { held: self.held.share() }
    }
}

impl resource::Lend for Array {
    #[inline]
    fn lender(&self) -> resource::Lender {
        self.held.lender()
    }
}

impl std::fmt::Debug for Array {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Array").field(&self.handle()).finish()
    }
}

unsafe impl Send for Array {}
unsafe impl Sync for Array {}
