// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`ActivationDescriptor`] and its methods.

use super::*;

/// A live [`ActivationDescriptor`](typed::ActivationDescriptor).
///
/// Unless it is borrowed,
/// [`destroy_activation_descriptor`](crate::cudnn::destroy_activation_descriptor()) is called
/// when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but only
/// one at a time, so its methods take `&mut self`.
pub struct ActivationDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl ActivationDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::ActivationDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::ActivationDescriptor) -> Self {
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
    pub unsafe fn borrow(handle: typed::ActivationDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyActivationDescriptorError> {
        self.held.destroy()
    }
}

impl ActivationDescriptor {
    /// Creates a descriptor for an activation function. Fill it in with
    /// [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()).
    ///
    /// It calls [`create_activation_descriptor`](crate::cudnn::create_activation_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreateActivationDescriptor")]
    #[deprecated]
    #[inline]
    pub fn new() -> Result<
        ActivationDescriptor,
        typed::CreateActivationDescriptorError,
    > {
        let activation_desc = typed::create_activation_descriptor()?;
        if activation_desc.is_null() {
            return Err(call::refusal());
        }
        let activation_desc = ActivationDescriptor {
            held: unsafe { resource::Held::own(activation_desc, ()) },
        };
        Ok(activation_desc)
    }

    /// Returns the function, treatment of NaN and coefficient that
    /// [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()) chose.
    ///
    /// It calls [`get_activation_descriptor`](crate::cudnn::get_activation_descriptor()).
    ///
    /// # Safety
    ///
    /// - The value must have been set, since a new descriptor is not initialised.
    #[doc(alias = "cudnnGetActivationDescriptor")]
    #[deprecated]
    #[inline]
    pub unsafe fn get(
        &mut self,
    ) -> Result<GetActivationDescriptorOutput, typed::GetActivationDescriptorError> {
        let typed::GetActivationDescriptorOutput { mode, relu_nan_opt, coef } = unsafe {
            typed::get_activation_descriptor(self.handle())
        }?;
        Ok(GetActivationDescriptorOutput {
            mode,
            relu_nan_opt,
            coef,
        })
    }

    /// Chooses an activation function and how it treats NaN.
    ///
    /// It calls [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `coef`: The upper limit of a clipped ReLU, or an ELU's alpha. The other functions ignore it.
    #[doc(alias = "cudnnSetActivationDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set(
        &mut self,
        mode: typed::ActivationMode,
        relu_nan_opt: typed::NanPropagation,
        coef: f64,
    ) -> Result<(), typed::SetActivationDescriptorError> {
        unsafe {
            typed::set_activation_descriptor(self.handle(), mode, relu_nan_opt, coef)
        }
    }
}

/// What [`ActivationDescriptor::get()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetActivationDescriptorOutput {
    /// `mode` in C.
    pub mode: typed::ActivationMode,
    /// `reluNanOpt` in C.
    pub relu_nan_opt: typed::NanPropagation,
    /// `coef` in C.
    pub coef: f64,
}

impl resource::Resource for ActivationDescriptor {
    type Handle = typed::ActivationDescriptor;
    type Parent = ();
    type Error = typed::DestroyActivationDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::ActivationDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyActivationDescriptorError> {
        unsafe { typed::destroy_activation_descriptor(_handle) }
    }
}

impl std::fmt::Debug for ActivationDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ActivationDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for ActivationDescriptor {}
unsafe impl Sync for ActivationDescriptor {}
