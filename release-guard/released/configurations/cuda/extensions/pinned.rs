//! The owner of page-locked host memory, for both APIs.

use std::ffi::c_void;
use std::fmt::{self, Debug, Formatter};
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use crate::Pod;

/// An API that allocates page-locked memory.
///
/// # Safety
///
/// `allocate` must give `bytes` writable bytes, aligned to 256, that stay valid until `free`.
pub unsafe trait PinnedAllocator {
    /// Why an allocation failed.
    type AllocError;
    /// Why freeing failed.
    type FreeError;

    /// Allocates at least one byte.
    fn allocate(bytes: usize) -> Result<NonNull<c_void>, Self::AllocError>;

    /// Frees an allocation.
    ///
    /// # Safety
    ///
    /// `memory` must come from `allocate`, and nothing may use it afterwards.
    unsafe fn free(memory: NonNull<c_void>) -> Result<(), Self::FreeError>;
}

/// Page-locked host memory that is freed on drop. Each API names its own `PinnedBuffer<T>`.
///
/// It is a slice. For an asynchronous copy take [`as_ptr`](Self::as_ptr) or
/// [`as_mut_ptr`](Self::as_mut_ptr), and leave the slice alone until the copy is done.
pub struct PinnedBuffer<T: Pod, A: PinnedAllocator> {
    memory: NonNull<T>,
    length: usize,
    allocator: PhantomData<fn() -> A>,
}

// SAFETY: it owns its elements, as a `Box<[T]>` does.
unsafe impl<T: Pod + Send, A: PinnedAllocator> Send for PinnedBuffer<T, A> {}
// SAFETY: as above.
unsafe impl<T: Pod + Sync, A: PinnedAllocator> Sync for PinnedBuffer<T, A> {}

impl<T: Pod, A: PinnedAllocator> PinnedBuffer<T, A> {
    /// Allocates `length` elements, all zero.
    ///
    /// # Safety
    ///
    /// The current context must outlive the buffer: its end frees the memory.
    pub unsafe fn zeroed(length: usize) -> Result<Self, A::AllocError> {
        const { assert!(align_of::<T>() <= 256) };
        // A size that overflows is one that no library can allocate.
        let bytes = length.saturating_mul(size_of::<T>());
        let memory = A::allocate(bytes.max(1))?.cast::<T>();
        // SAFETY: the allocation holds `length` elements, and zero is a valid `Pod`.
        unsafe { memory.write_bytes(0, length) };
        Ok(Self {
            memory,
            length,
            allocator: PhantomData,
        })
    }

    /// The memory, for a function that reads it.
    pub fn as_ptr(&self) -> *const c_void {
        self.memory.as_ptr().cast()
    }

    /// The memory, for a function that writes it.
    pub fn as_mut_ptr(&mut self) -> *mut c_void {
        self.memory.as_ptr().cast()
    }

    /// The size of the elements, in bytes.
    pub fn byte_len(&self) -> usize {
        self.length * size_of::<T>()
    }

    /// Gives the memory up without freeing it.
    pub fn into_raw(self) -> *mut c_void {
        ManuallyDrop::new(self).as_mut_ptr()
    }

    /// Frees the memory now, and says whether that worked.
    pub fn destroy(self) -> Result<(), A::FreeError> {
        // SAFETY: the buffer owns the memory, and is not dropped.
        unsafe { A::free(ManuallyDrop::new(self).memory.cast()) }
    }
}

impl<T: Pod, A: PinnedAllocator> Deref for PinnedBuffer<T, A> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `zeroed` initialised the elements, and was promised that they stay.
        unsafe { std::slice::from_raw_parts(self.memory.as_ptr(), self.length) }
    }
}

impl<T: Pod, A: PinnedAllocator> DerefMut for PinnedBuffer<T, A> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.memory.as_ptr(), self.length) }
    }
}

impl<T: Pod, A: PinnedAllocator> Drop for PinnedBuffer<T, A> {
    fn drop(&mut self) {
        // SAFETY: the buffer owns the memory.
        _ = unsafe { A::free(self.memory.cast()) };
    }
}

impl<T: Pod, A: PinnedAllocator> Debug for PinnedBuffer<T, A> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "PinnedBuffer({:p}, {})", self.memory, self.length)
    }
}
