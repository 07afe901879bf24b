// Written by doxybind. Do not edit: change the configuration and generate it again.

//! What the types of a safe layer share: holding a handle, and keeping its parent alive.

use std::any::Any;
use std::mem::ManuallyDrop;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

/// A share in whatever a borrowed handle lives in.
pub(crate) type Lender = Option<Arc<dyn Any>>;

/// A resource, or `()` for the parent of one that has none.
pub(crate) trait Lend {
    /// Keeps it alive.
    fn lender(&self) -> Lender;
}

impl Lend for () {
    #[inline]
    fn lender(&self) -> Lender {
        None
    }
}

pub(crate) trait Resource: Sized + 'static {
    type Handle: Copy;
    type Parent: Clone + Lend;
    type Error;

    /// Whether it may have several users. One that may not needs no allocation.
    const IS_SHARED: bool;

    /// Whether its parent may be destroyed while it is still there, since that destroys it too.
    const GOES_WITH_PARENT: bool;

    /// Whether the library must not be called now, on this thread.
    #[inline]
    fn is_forbidden() -> bool {
        false
    }

    /// # Safety
    ///
    /// The handle must be live, and nothing may use it afterwards.
    unsafe fn end(handle: Self::Handle, parent: &Self::Parent) -> Result<(), Self::Error>;
}

/// Destroys its handle when it drops, and only then lets the parent go.
struct Owner<R: Resource> {
    handle: R::Handle,
    parent: ManuallyDrop<R::Parent>,
}

impl<R: Resource> Owner<R> {
    /// A handle that is not destroyed still needs its parent, so that is leaked with it.
    ///
    /// # Safety
    ///
    /// Nothing may use the owner afterwards, or drop it.
    #[inline]
    unsafe fn end(&mut self) -> Result<(), R::Error> {
        if R::is_forbidden() {
            return Ok(());
        }
        // SAFETY: `Held::own` was promised sole ownership, and the caller vouches for the rest.
        unsafe {
            let outcome = R::end(self.handle, &self.parent);
            if outcome.is_ok() || R::GOES_WITH_PARENT {
                ManuallyDrop::drop(&mut self.parent);
            }
            outcome
        }
    }

    fn destroy(self) -> Result<(), R::Error> {
        // SAFETY: it is never dropped.
        unsafe { ManuallyDrop::new(self).end() }
    }
}

impl<R: Resource> Drop for Owner<R> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this is its last use.
        _ = unsafe { self.end() };
    }
}

enum Tenure<R: Resource> {
    Sole(Owner<R>),
    Shared(Arc<Owner<R>>),
    /// Nothing here destroys it.
    Lent {
        parent: R::Parent,
        lender: Lender,
    },
}

/// A live handle. It is neither `Send` nor `Sync`: each resource says for itself which it is.
pub(crate) struct Held<R: Resource> {
    handle: R::Handle,
    tenure: Tenure<R>,
}

impl<R: Resource> Held<R> {
    /// # Safety
    ///
    /// The handle must be live, belong to `parent`, and have no other owner.
    #[inline]
    pub unsafe fn own(handle: R::Handle, parent: R::Parent) -> Self {
        let parent = ManuallyDrop::new(parent);
        let owner = Owner { handle, parent };
        let tenure = if R::IS_SHARED {
            Tenure::Shared(Arc::new(owner))
        } else {
            Tenure::Sole(owner)
        };
        Self { handle, tenure }
    }

    /// # Safety
    ///
    /// The handle must belong to `parent`, and be live for as long as that and `lender` are.
    #[inline]
    pub unsafe fn lent(handle: R::Handle, parent: R::Parent, lender: Lender) -> Self {
        let tenure = Tenure::Lent { parent, lender };
        Self { handle, tenure }
    }

    #[inline]
    pub fn handle(&self) -> R::Handle {
        self.handle
    }

    #[inline]
    pub fn parent(&self) -> &R::Parent {
        match &self.tenure {
            Tenure::Sole(owner) => &owner.parent,
            Tenure::Shared(owner) => &owner.parent,
            Tenure::Lent { parent, .. } => parent,
        }
    }

    /// One more user of a resource that is shared.
    #[inline]
    pub fn share(&self) -> Self {
        const { assert!(R::IS_SHARED) };
        let tenure = match &self.tenure {
            Tenure::Sole(_) => unreachable!("`own` shares every such resource"),
            Tenure::Shared(owner) => Tenure::Shared(Arc::clone(owner)),
            Tenure::Lent { parent, lender } => Tenure::Lent {
                parent: parent.clone(),
                lender: lender.clone(),
            },
        };
        Self { tenure, ..*self }
    }

    /// Keeps a resource that is shared alive.
    #[inline]
    pub fn lender(&self) -> Lender {
        match self.share().tenure {
            Tenure::Shared(owner) => Some(owner),
            // A lender descends from the parent of what it lends, and so keeps that alive too.
            Tenure::Lent { parent, lender } => lender.or_else(|| parent.lender()),
            Tenure::Sole(_) => unreachable!("`share` gives none"),
        }
    }

    /// Destroys the handle now, if this owns it and is its last user.
    pub fn destroy(self) -> Result<(), R::Error> {
        match self.tenure {
            Tenure::Sole(owner) => owner.destroy(),
            Tenure::Shared(owner) => Arc::into_inner(owner).map_or(Ok(()), Owner::destroy),
            Tenure::Lent { .. } => Ok(()),
        }
    }
}

// Its state is the library's, and no panic unwinds through that.
impl<R: Resource> UnwindSafe for Held<R> {}
impl<R: Resource> RefUnwindSafe for Held<R> {}

/// The users of a library that does not count its own initialisations.
pub(crate) struct Users(Mutex<usize>);

impl Users {
    pub const fn new() -> Self {
        Self(Mutex::new(0))
    }

    /// Adds one, and calls `initialise` for the first.
    pub fn join<E>(&self, initialise: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        let mut users = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *users == 0 {
            initialise()?;
        }
        *users += 1;
        Ok(())
    }

    /// Takes one away, and calls `shut_down` for the last.
    pub fn leave<E>(&self, shut_down: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        let mut users = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *users -= 1;
        if *users == 0 { shut_down() } else { Ok(()) }
    }
}

/// Runs its function when it drops.
pub(crate) struct Finally<F: FnMut()>(pub F);

impl<F: FnMut()> Drop for Finally<F> {
    #[inline]
    fn drop(&mut self) {
        (self.0)();
    }
}
