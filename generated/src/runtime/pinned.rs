// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Page-locked host memory from the runtime.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::{Api, FreeHostError, MallocHostError, Status};
use crate::CallError;

/// Page-locked host memory that is freed on drop. See [`crate::PinnedBuffer`] for its methods.
pub type PinnedBuffer<T> = crate::PinnedBuffer<T, Api>;

// SAFETY: the runtime aligns every allocation to 256 bytes or more.
unsafe impl crate::PinnedAllocator for Api {
    type AllocError = MallocHostError;
    type FreeError = FreeHostError;

    fn allocate(bytes: usize) -> Result<NonNull<c_void>, Self::AllocError> {
        // SAFETY: it has no condition, but is `unsafe` while a change to its page waits for review.
        #[allow(unused_unsafe)]
        let memory = NonNull::new(unsafe { super::malloc_host(bytes) }?);
        memory.ok_or(MallocHostError::from_status(Status::MEMORY_ALLOCATION))
    }

    unsafe fn free(memory: NonNull<c_void>) -> Result<(), Self::FreeError> {
        // SAFETY: the caller vouches for the memory.
        unsafe { super::free_host(memory.as_ptr()) }
    }
}
