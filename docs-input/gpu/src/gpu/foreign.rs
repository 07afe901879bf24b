//! Borrowing other libraries' streams and memory, and lending ours.

use super::allocation::{Access, Allocation, Origin};
use super::view::Span;
use super::{Args, Buffer, Gpu, Result, Stream};
use crate::driver::{self, safe};
use crate::{DevicePtr, Pod};

/// Whatever keeps another library's stream or memory alive.
pub(super) type Owner = Box<dyn Send + Sync>;

impl Gpu {
    /// Works on another library's stream, which is never destroyed here. It may be the null stream.
    ///
    /// Borrow a stream once and clone the result, since a module remembers each borrow that has run it.
    ///
    /// # Safety
    ///
    /// - The stream must belong to this GPU's context, must not be a thread's own default stream,
    ///   and must stay live until `owner` is dropped. Buffers and modules that have used the stream
    ///   keep `owner` until they drop.
    /// - Nothing else, not even another borrow, may use the stream during a capture that begins here.
    ///   During a capture that begins elsewhere, nothing here may use it or drop what has used it.
    /// - Dropping `owner` must not call this module.
    #[inline]
    pub unsafe fn borrow_stream(
        &self,
        stream: driver::Stream,
        owner: impl Send + Sync + 'static,
    ) -> Stream {
        // SAFETY: the caller vouches for it.
        let raw = unsafe { safe::Stream::borrow(self.context(), stream) };
        Stream::new(self, raw, Some(Box::new(owner)))
    }
}

impl Stream {
    /// Another allocator's memory, as a buffer of this stream that frees nothing.
    ///
    /// # Safety
    ///
    /// `address` must be aligned, and this stream's context must reach `len` elements there. They must
    /// stay valid until all work on the buffer has ended, replays included. Any other use of them must
    /// be ordered against that work.
    pub unsafe fn borrow_buffer<T: Pod>(&self, address: DevicePtr, len: usize) -> Buffer<T> {
        self.foreign(address, len, Origin::Unowned)
    }

    /// The same for memory that `owner` keeps alive.
    ///
    /// When the buffer and its graphs have dropped, the last of them waits for the work that may use
    /// it, and then drops `owner`.
    ///
    /// # Safety
    ///
    /// As for [`borrow_buffer`](Self::borrow_buffer), but the elements need stay valid only until
    /// `owner` is dropped.
    pub unsafe fn adopt_buffer<T: Pod>(
        &self,
        address: DevicePtr,
        len: usize,
        owner: impl Send + Sync + 'static,
    ) -> Buffer<T> {
        self.foreign(address, len, Origin::Adopted(Box::new(owner)))
    }

    /// An empty buffer that owns something else, such as another library's handle.
    ///
    /// [Lend](Self::lend) it with the work that needs `owner`, which then outlives that work and its graphs.
    #[inline]
    pub fn keep(&self, owner: impl Send + Sync + 'static) -> Buffer<u8> {
        self.foreign(DevicePtr::NULL, 0, Origin::Adopted(Box::new(owner)))
    }

    fn foreign<T>(&self, address: DevicePtr, len: usize, origin: Origin) -> Buffer<T> {
        Buffer {
            allocation: Allocation::new(self, origin, Access::Home),
            span: Span::new(address, len),
        }
    }

    /// Lets `queue` give this stream another library's work on the buffers in `memory`.
    ///
    /// They are checked and kept alive as a launch's are, also in a capture. `queue` gets the
    /// stream's handle, and runs with its context current.
    pub fn lend<T>(&self, memory: &Args<'_>, queue: impl FnOnce(driver::Stream) -> T) -> Result<T> {
        let mut work = self.work()?;
        work.admit(&memory.uses)?;
        work.unlocked(|| Ok(queue(self.handle())))
    }
}
