//! The owner of a handle.

use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;

/// A handle that the API `A` can destroy. Two APIs may share a handle, and each has its own way.
pub trait Destroy<A>: Copy {
    /// The error of the function that destroys it.
    type Error;

    /// Destroys it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing may use it afterwards. The safety conditions of the
    /// function that destroys it must hold too.
    unsafe fn destroy(self) -> Result<(), Self::Error>;
}

/// Destroys a handle when it is dropped. Each API names its own `Owned<H>`.
///
/// `*owned` is the plain handle. Dropping never panics, and ignores a failure;
/// [`Owned::destroy`] reports it.
pub struct Owned<H: Destroy<A>, A>(H, PhantomData<fn() -> A>);

impl<H: Destroy<A>, A> Owned<H, A> {
    /// Takes over a handle.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Whatever it was made in, such as
    /// a context, must outlive the owner, and nothing may use the handle after the owner is gone.
    /// When the owner drops, the safety conditions of the function that destroys it must hold.
    #[inline]
    pub const unsafe fn new(handle: H) -> Self {
        Self(handle, PhantomData)
    }

    /// Gives the handle up without destroying it.
    #[inline]
    pub fn into_raw(self) -> H {
        ManuallyDrop::new(self).0
    }

    /// Destroys the handle now, and says whether that worked.
    #[inline]
    pub fn destroy(self) -> Result<(), H::Error> {
        // SAFETY: `new` was promised sole ownership, and `into_raw` rules out a second time.
        unsafe { self.into_raw().destroy() }
    }
}

impl<H: Destroy<A>, A> Deref for Owned<H, A> {
    type Target = H;

    #[inline]
    fn deref(&self) -> &H {
        &self.0
    }
}

impl<H: Destroy<A>, A> Drop for Owned<H, A> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: `new` was promised sole ownership.
        _ = unsafe { self.0.destroy() };
    }
}

impl<H: Destroy<A> + Debug, A> Debug for Owned<H, A> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Owned").field(&self.0).finish()
    }
}
