//! Page-locked host memory from the driver.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::{Api, MemAllocHostError, MemFreeHostError, Status};
use crate::CallError;

/// Page-locked host memory that is freed on drop. See [`crate::PinnedBuffer`] for its methods.
pub type PinnedBuffer<T> = crate::PinnedBuffer<T, Api>;

// SAFETY: the driver aligns every allocation to 256 bytes or more.
unsafe impl crate::PinnedAllocator for Api {
    type AllocError = MemAllocHostError;
    type FreeError = MemFreeHostError;

    fn allocate(bytes: usize) -> Result<NonNull<c_void>, Self::AllocError> {
        // SAFETY: it has no condition, but is `unsafe` while a change to its page waits for review.
        #[allow(unused_unsafe)]
        let memory = NonNull::new(unsafe { super::mem_alloc_host(bytes) }?);
        memory.ok_or(MemAllocHostError::from_status(Status::OUT_OF_MEMORY))
    }

    unsafe fn free(memory: NonNull<c_void>) -> Result<(), Self::FreeError> {
        // SAFETY: the caller vouches for the memory.
        unsafe { super::mem_free_host(memory.as_ptr()) }
    }
}
