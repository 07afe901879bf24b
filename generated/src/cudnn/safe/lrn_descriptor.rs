// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`LrnDescriptor`] and its methods.

use super::*;

/// A live [`LrnDescriptor`](typed::LrnDescriptor).
///
/// Unless it is borrowed, [`destroy_lrn_descriptor`](crate::cudnn::destroy_lrn_descriptor()) is
/// called when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but
/// only one at a time, so its methods take `&mut self`.
pub struct LrnDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl LrnDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::LrnDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::LrnDescriptor) -> Self {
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
    pub unsafe fn borrow(handle: typed::LrnDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyLrnDescriptorError> {
        self.held.destroy()
    }
}

impl LrnDescriptor {
    /// Creates a descriptor for a local response normalisation. Fill it in with
    /// [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()).
    ///
    /// It calls [`create_lrn_descriptor`](crate::cudnn::create_lrn_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreateLRNDescriptor")]
    #[inline]
    pub fn new() -> Result<LrnDescriptor, typed::CreateLrnDescriptorError> {
        let norm_desc = typed::create_lrn_descriptor()?;
        if norm_desc.is_null() {
            return Err(call::refusal());
        }
        let norm_desc = LrnDescriptor {
            held: unsafe { resource::Held::own(norm_desc, ()) },
        };
        Ok(norm_desc)
    }

    /// Returns the window's width and the three constants of a local response normalisation.
    ///
    /// It calls [`get_lrn_descriptor`](crate::cudnn::get_lrn_descriptor()).
    #[doc(alias = "cudnnGetLRNDescriptor")]
    #[inline]
    pub fn get(
        &mut self,
    ) -> Result<GetLrnDescriptorOutput, typed::GetLrnDescriptorError> {
        let typed::GetLrnDescriptorOutput { lrn_n, lrn_alpha, lrn_beta, lrn_k } = unsafe {
            typed::get_lrn_descriptor(self.handle())
        }?;
        Ok(GetLrnDescriptorOutput {
            lrn_n,
            lrn_alpha,
            lrn_beta,
            lrn_k,
        })
    }

    /// Sets the window and the three constants of a local response normalisation. Divisive
    /// normalisation uses them too.
    ///
    /// It calls [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `lrn_n`: The window's width, from [`LRN_MIN_N`](crate::cudnn::LRN_MIN_N) to
    ///   [`LRN_MAX_N`](crate::cudnn::LRN_MAX_N).
    /// - `lrn_alpha`: The weight of the squares in the divisor.
    /// - `lrn_beta`: The divisor's exponent, at least [`LRN_MIN_BETA`](crate::cudnn::LRN_MIN_BETA).
    /// - `lrn_k`: The constant that is added in the divisor, at least [`LRN_MIN_K`](crate::cudnn::LRN_MIN_K).
    #[doc(alias = "cudnnSetLRNDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        lrn_n: u32,
        lrn_alpha: f64,
        lrn_beta: f64,
        lrn_k: f64,
    ) -> Result<(), typed::SetLrnDescriptorError> {
        unsafe {
            typed::set_lrn_descriptor(self.handle(), lrn_n, lrn_alpha, lrn_beta, lrn_k)
        }
    }
}

/// What [`LrnDescriptor::get()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetLrnDescriptorOutput {
    /// `lrnN` in C.
    pub lrn_n: u32,
    /// `lrnAlpha` in C.
    pub lrn_alpha: f64,
    /// `lrnBeta` in C.
    pub lrn_beta: f64,
    /// `lrnK` in C.
    pub lrn_k: f64,
}

impl resource::Resource for LrnDescriptor {
    type Handle = typed::LrnDescriptor;
    type Parent = ();
    type Error = typed::DestroyLrnDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::LrnDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyLrnDescriptorError> {
        unsafe { typed::destroy_lrn_descriptor(_handle) }
    }
}

impl std::fmt::Debug for LrnDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("LrnDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for LrnDescriptor {}
unsafe impl Sync for LrnDescriptor {}
