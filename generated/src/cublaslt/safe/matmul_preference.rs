// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`MatmulPreference`] and its methods.

use super::*;

/// A live [`MatmulPreference`](typed::MatmulPreference).
///
/// Unless it is borrowed,
/// [`matmul_preference_destroy`](crate::cublaslt::matmul_preference_destroy()) is called when it
/// drops. Dropping never panics, and ignores a failure. Any thread may use it, but only one at a
/// time, so its methods take `&mut self`.
pub struct MatmulPreference {
    pub(super) held: resource::Held<Self>,
}

impl MatmulPreference {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::MatmulPreference {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::MatmulPreference) -> Self {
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
    pub unsafe fn borrow(handle: typed::MatmulPreference) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::MatmulPreferenceDestroyError> {
        self.held.destroy()
    }
}

impl MatmulPreference {
    /// Creates a preference for
    /// [`matmul_algo_get_heuristic`](crate::cublaslt::matmul_algo_get_heuristic()). It allows no
    /// workspace until you set
    /// [`MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES).
    ///
    /// It calls [`matmul_preference_create`](crate::cublaslt::matmul_preference_create()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cublasLtMatmulPreferenceCreate")]
    #[inline]
    pub fn new() -> Result<MatmulPreference, typed::MatmulPreferenceCreateError> {
        let pref = typed::matmul_preference_create()?;
        if pref.is_null() {
            return Err(call::refusal());
        }
        let pref = MatmulPreference {
            held: unsafe { resource::Held::own(pref, ()) },
        };
        Ok(pref)
    }

    /// Reads an attribute of a search preference.
    ///
    /// It calls
    /// [`matmul_preference_get_attribute`](crate::cublaslt::matmul_preference_get_attribute()), with
    /// no `size_written`. The keys are in
    /// [`matmul_preference_attribute`](mod@matmul_preference_attribute).
    #[doc(alias = "cublasLtMatmulPreferenceGetAttribute")]
    #[inline]
    pub fn get<K: Attribute<matmul_preference_attribute::Keys>>(
        &mut self,
        _key: K,
    ) -> Result<K::Value, typed::MatmulPreferenceGetAttributeError> {
        let mut buf = attribute::Slot::<K::Raw>::zeroed();
        unsafe {
            typed::matmul_preference_get_attribute(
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

    /// Sets an attribute of a search preference.
    ///
    /// It calls
    /// [`matmul_preference_set_attribute`](crate::cublaslt::matmul_preference_set_attribute()). The
    /// keys are in [`matmul_preference_attribute`](mod@matmul_preference_attribute).
    #[doc(alias = "cublasLtMatmulPreferenceSetAttribute")]
    #[inline]
    pub fn set<K: Settable<matmul_preference_attribute::Keys>>(
        &mut self,
        _key: K,
        buf: K::Value,
    ) -> Result<(), typed::MatmulPreferenceSetAttributeError> {
        let mut buf = attribute::Slot::new(K::to_raw(buf));
        unsafe {
            typed::matmul_preference_set_attribute(
                self.handle(),
                K::ID,
                buf.address(),
                std::mem::size_of::<K::Raw>() as _,
            )
        }
    }
}

impl resource::Resource for MatmulPreference {
    type Handle = typed::MatmulPreference;
    type Parent = ();
    type Error = typed::MatmulPreferenceDestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::MatmulPreference,
        _parent: &(),
    ) -> Result<(), typed::MatmulPreferenceDestroyError> {
        unsafe { typed::matmul_preference_destroy(_handle) }
    }
}

impl std::fmt::Debug for MatmulPreference {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("MatmulPreference").field(&self.handle()).finish()
    }
}

unsafe impl Send for MatmulPreference {}
unsafe impl Sync for MatmulPreference {}
