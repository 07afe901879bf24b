// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MatmulDesc`] and its methods.

use super::*;

/// A live [`MatmulDesc`](typed::MatmulDesc).
///
/// Unless it is borrowed, [`matmul_desc_destroy`](crate::cublaslt::matmul_desc_destroy()) is
/// called when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but
/// only one at a time, so its methods take `&mut self`.
pub struct MatmulDesc {
    pub(super) held: resource::Held<Self>,
}

impl MatmulDesc {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MatmulDesc {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::MatmulDesc) -> Self {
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
    pub unsafe fn borrow(handle: typed::MatmulDesc) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MatmulDescDestroyError> {
        self.held.destroy()
    }
}

impl MatmulDesc {
    /// Creates the descriptor of a matrix product, with no transposes, no epilogue and scalars on the
    /// host.
    ///
    /// It calls [`matmul_desc_create`](crate::cublaslt::matmul_desc_create()).
    ///
    /// # Parameters
    ///
    /// - `compute_type`: The precision of the arithmetic.
    /// - `scale_type`: The type of `alpha` and `beta`.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cublasLtMatmulDescCreate")]
    #[inline]
    pub fn new(
        compute_type: typed::ComputeType,
        scale_type: typed::DataType,
    ) -> Result<MatmulDesc, typed::MatmulDescCreateError> {
        let matmul_desc = typed::matmul_desc_create(compute_type, scale_type)?;
        if matmul_desc.is_null() {
            return Err(call::refusal());
        }
        let matmul_desc = MatmulDesc {
            held: unsafe { resource::Held::own(matmul_desc, ()) },
        };
        Ok(matmul_desc)
    }

    /// Reads an attribute of a product's descriptor.
    ///
    /// It calls [`matmul_desc_get_attribute`](crate::cublaslt::matmul_desc_get_attribute()), with no `size_written`.
    /// The keys are in [`matmul_desc_attribute`](mod@matmul_desc_attribute).
    #[doc(alias = "cublasLtMatmulDescGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<matmul_desc_attribute::Keys>>(
        &mut self,
        _key: K,
    ) -> Result<K::Value, typed::MatmulDescGetAttributeError> {
        let mut buf = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::matmul_desc_get_attribute(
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

    /// Sets an attribute of a product's descriptor.
    ///
    /// It calls [`matmul_desc_set_attribute`](crate::cublaslt::matmul_desc_set_attribute()). The keys
    /// are in [`matmul_desc_attribute`](mod@matmul_desc_attribute).
    #[doc(alias = "cublasLtMatmulDescSetAttribute")]
    #[inline]
    pub fn set<K: Settable<matmul_desc_attribute::Keys>>(
        &mut self,
        _key: K,
        buf: K::Value,
    ) -> Result<(), typed::MatmulDescSetAttributeError> {
        let mut buf = attribute::Slot::new(K::to_raw(buf));
        unsafe {
            typed::matmul_desc_set_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
            )
        }
    }
}

impl resource::Resource for MatmulDesc {
    type Handle = typed::MatmulDesc;
    type Parent = ();
    type Error = typed::MatmulDescDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MatmulDesc,
        _parent: &(),
    ) -> Result<(), typed::MatmulDescDestroyError> {
        unsafe { typed::matmul_desc_destroy(_handle) }
    }
}

impl std::fmt::Debug for MatmulDesc {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MatmulDesc").field(&self.handle()).finish()
    }
}

unsafe impl Send for MatmulDesc {}
unsafe impl Sync for MatmulDesc {}
