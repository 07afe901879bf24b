// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MatrixTransformDesc`] and its methods.

use super::*;

/// A live [`MatrixTransformDesc`](typed::MatrixTransformDesc).
///
/// Unless it is borrowed,
/// [`matrix_transform_desc_destroy`](crate::cublaslt::matrix_transform_desc_destroy()) is called
/// when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but only
/// one at a time, so its methods take `&mut self`.
pub struct MatrixTransformDesc {
    pub(super) held: resource::Held<Self>,
}

impl MatrixTransformDesc {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MatrixTransformDesc {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::MatrixTransformDesc) -> Self {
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
    pub unsafe fn borrow(handle: typed::MatrixTransformDesc) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MatrixTransformDescDestroyError> {
        self.held.destroy()
    }
}

impl MatrixTransformDesc {
    /// Creates a descriptor for [`matrix_transform`](crate::cublaslt::matrix_transform()), with no
    /// transposes and scalars on the host.
    ///
    /// It calls [`matrix_transform_desc_create`](crate::cublaslt::matrix_transform_desc_create()).
    ///
    /// # Parameters
    ///
    /// - `scale_type`: The type of `alpha` and `beta`, and of the arithmetic.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cublasLtMatrixTransformDescCreate")]
    #[inline]
    pub fn new(
        scale_type: typed::DataType,
    ) -> Result<MatrixTransformDesc, typed::MatrixTransformDescCreateError> {
        let transform_desc = typed::matrix_transform_desc_create(scale_type)?;
        if transform_desc.is_null() {
            return Err(call::refusal());
        }
        let transform_desc = MatrixTransformDesc {
            held: unsafe { resource::Held::own(transform_desc, ()) },
        };
        Ok(transform_desc)
    }

    /// Reads an attribute of a transform's descriptor.
    ///
    /// It calls
    /// [`matrix_transform_desc_get_attribute`](crate::cublaslt::matrix_transform_desc_get_attribute()),
    /// with no `size_written`. The keys are in
    /// [`matrix_transform_desc_attribute`](mod@matrix_transform_desc_attribute).
    #[doc(alias = "cublasLtMatrixTransformDescGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<matrix_transform_desc_attribute::Keys>>(
        &mut self,
        _key: K,
    ) -> Result<K::Value, typed::MatrixTransformDescGetAttributeError> {
        let mut buf = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::matrix_transform_desc_get_attribute(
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

    /// Sets an attribute of a transform's descriptor.
    ///
    /// It calls
    /// [`matrix_transform_desc_set_attribute`](crate::cublaslt::matrix_transform_desc_set_attribute()).
    /// The keys are in [`matrix_transform_desc_attribute`](mod@matrix_transform_desc_attribute).
    #[doc(alias = "cublasLtMatrixTransformDescSetAttribute")]
    #[inline]
    pub fn set<K: Settable<matrix_transform_desc_attribute::Keys>>(
        &mut self,
        _key: K,
        buf: K::Value,
    ) -> Result<(), typed::MatrixTransformDescSetAttributeError> {
        let mut buf = attribute::Slot::new(K::to_raw(buf));
        unsafe {
            typed::matrix_transform_desc_set_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
            )
        }
    }
}

impl resource::Resource for MatrixTransformDesc {
    type Handle = typed::MatrixTransformDesc;
    type Parent = ();
    type Error = typed::MatrixTransformDescDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MatrixTransformDesc,
        _parent: &(),
    ) -> Result<(), typed::MatrixTransformDescDestroyError> {
        unsafe { typed::matrix_transform_desc_destroy(_handle) }
    }
}

impl std::fmt::Debug for MatrixTransformDesc {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MatrixTransformDesc").field(&self.handle()).finish()
    }
}

unsafe impl Send for MatrixTransformDesc {}
unsafe impl Sync for MatrixTransformDesc {}
