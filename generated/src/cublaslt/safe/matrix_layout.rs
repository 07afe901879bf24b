// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MatrixLayout`] and its methods.

use super::*;

/// A live [`MatrixLayout`](typed::MatrixLayout).
///
/// Unless it is borrowed, [`matrix_layout_destroy`](crate::cublaslt::matrix_layout_destroy()) is
/// called when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but
/// only one at a time, so its methods take `&mut self`.
pub struct MatrixLayout {
    pub(super) held: resource::Held<Self>,
}

impl MatrixLayout {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MatrixLayout {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::MatrixLayout) -> Self {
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
    pub unsafe fn borrow(handle: typed::MatrixLayout) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MatrixLayoutDestroyError> {
        self.held.destroy()
    }
}

impl MatrixLayout {
    /// Creates the layout of one column-major matrix. Attributes can change its order or make it a
    /// batch.
    ///
    /// It calls [`matrix_layout_create`](crate::cublaslt::matrix_layout_create()).
    ///
    /// # Parameters
    ///
    /// - `rows`: The rows as stored, before any transpose.
    /// - `cols`: The columns as stored, before any transpose.
    /// - `ld`: The leading dimension, in elements. In column-major order it is at least `rows`.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cublasLtMatrixLayoutCreate")]
    #[inline]
    pub fn new(
        type_: typed::DataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> Result<MatrixLayout, typed::MatrixLayoutCreateError> {
        let mat_layout = typed::matrix_layout_create(type_, rows, cols, ld)?;
        if mat_layout.is_null() {
            return Err(call::refusal());
        }
        let mat_layout = MatrixLayout {
            held: unsafe { resource::Held::own(mat_layout, ()) },
        };
        Ok(mat_layout)
    }

    /// Reads an attribute of a matrix layout.
    ///
    /// It calls [`matrix_layout_get_attribute`](crate::cublaslt::matrix_layout_get_attribute()), with
    /// no `size_written`. The keys are in [`matrix_layout_attribute`](mod@matrix_layout_attribute).
    #[doc(alias = "cublasLtMatrixLayoutGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<matrix_layout_attribute::Keys>>(
        &mut self,
        _key: K,
    ) -> Result<K::Value, typed::MatrixLayoutGetAttributeError> {
        let mut buf = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::matrix_layout_get_attribute(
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

    /// Sets an attribute of a matrix layout.
    ///
    /// It calls [`matrix_layout_set_attribute`](crate::cublaslt::matrix_layout_set_attribute()). The
    /// keys are in [`matrix_layout_attribute`](mod@matrix_layout_attribute).
    #[doc(alias = "cublasLtMatrixLayoutSetAttribute")]
    #[inline]
    pub fn set<K: Settable<matrix_layout_attribute::Keys>>(
        &mut self,
        _key: K,
        buf: K::Value,
    ) -> Result<(), typed::MatrixLayoutSetAttributeError> {
        let mut buf = attribute::Slot::new(K::to_raw(buf));
        unsafe {
            typed::matrix_layout_set_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
            )
        }
    }
}

impl resource::Resource for MatrixLayout {
    type Handle = typed::MatrixLayout;
    type Parent = ();
    type Error = typed::MatrixLayoutDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MatrixLayout,
        _parent: &(),
    ) -> Result<(), typed::MatrixLayoutDestroyError> {
        unsafe { typed::matrix_layout_destroy(_handle) }
    }
}

impl std::fmt::Debug for MatrixLayout {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MatrixLayout").field(&self.handle()).finish()
    }
}

unsafe impl Send for MatrixLayout {}
unsafe impl Sync for MatrixLayout {}
