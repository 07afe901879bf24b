//! A value that is set once, with no lock.
//!
//! The child of a `fork` has only one thread, so it would wait for ever on a lock that another held.

use std::sync::atomic::{AtomicPtr, Ordering};

/// Of the threads that race to set it, the first wins. The value is never dropped.
pub(crate) struct Once<T: Send + Sync + 'static>(AtomicPtr<T>);

impl<T: Send + Sync> Once<T> {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(std::ptr::null_mut()))
    }

    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: it is null, or a box that is never freed or changed.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }
    }

    /// Sets it unless it is set, and gives the value that it has then.
    pub fn set(&self, value: T) -> &'static T {
        let (null, ours) = (std::ptr::null_mut(), Box::into_raw(Box::new(value)));
        let race = (self.0).compare_exchange(null, ours, Ordering::AcqRel, Ordering::Acquire);
        // SAFETY: the winner's box is never freed, and no other thread has seen the loser's.
        unsafe {
            match race {
                Ok(_) => &*ours,
                Err(theirs) => {
                    drop(Box::from_raw(ours));
                    &*theirs
                }
            }
        }
    }
}
