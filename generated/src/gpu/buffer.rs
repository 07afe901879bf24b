// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device memory.

use std::sync::Arc;

use super::allocation::{Access, Allocation, Origin, Use};
use super::view::Span;
use super::{Error, ErrorKind, Result, Stream, View, ViewMut};
use crate::{DevicePtr, Pod, driver};

/// Device memory that belongs to one stream. Dropping it frees it after that stream's work so far.
pub struct Buffer<T> {
    pub(super) allocation: Arc<Allocation>,
    pub(super) span: Span<T>,
}

/// Device memory that every stream of its GPU may read, such as weights. A clone is the same memory.
///
/// It is freed after the work of every stream that has read it.
#[derive(Clone)]
pub struct Shared<T> {
    allocation: Arc<Allocation>,
    span: Span<T>,
}

readable!(Buffer<T>, '_, |buffer| &buffer.allocation);
writable!(Buffer<T>);
readable!(Shared<T>, '_, |shared| &shared.allocation);

impl<T: Pod> Buffer<T> {
    /// The stream that it belongs to.
    pub fn stream(&self) -> Stream {
        self.allocation.home()
    }

    /// Gives it to `stream`, whose later work waits for the work of its present stream so far.
    pub fn move_to(&mut self, stream: &Stream) -> Result<()> {
        self.allocation.move_to(stream)
    }

    /// Ends its writing. Each stream that reads it first waits for the work of its stream so far.
    ///
    /// If this fails, as it does during a capture, the buffer is dropped.
    pub fn share(self) -> Result<Shared<T>> {
        self.allocation.share()?;
        Ok(Shared {
            allocation: self.allocation,
            span: self.span,
        })
    }
}

impl Stream {
    /// A buffer whose elements are whatever the memory held.
    ///
    /// During a capture, the buffer has memory of its own for as long as the graph lives, and cannot
    /// be used outside a capture until the graph has been replayed.
    #[inline]
    pub fn allocate<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        let (allocation, address) = self.allocate_bytes(byte_count::<T>(len)?)?;
        Ok(Buffer {
            allocation,
            span: Span::new(address, len),
        })
    }

    /// A buffer of zeros.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        let mut buffer = self.allocate(len)?;
        self.zero(&mut buffer)?;
        Ok(buffer)
    }

    fn allocate_bytes(&self, bytes: usize) -> Result<(Arc<Allocation>, DevicePtr)> {
        let mut work = self.work()?;
        let pool = self.gpu().pool().handle();
        // SAFETY: both are live, and the stream that it is given is not capturing.
        let on = |stream| {
            work.queue(|| unsafe { driver::mem_alloc_from_pool_async(bytes, pool, stream) })
        };
        let address = match &work.state.capture {
            _ if bytes == 0 => {
                return Ok((
                    Allocation::new(self, Origin::Unowned, Access::Home),
                    DevicePtr::NULL,
                ));
            }
            None => on(self.handle())?,
            // A graph that allocated for itself could not be replayed while the buffer lived.
            Some(_) => {
                let aside = self.gpu().bare_stream()?;
                let address = on(aside.handle())?;
                aside.synchronize()?;
                address
            }
        };
        let Some(capture) = &mut work.state.capture else {
            return Ok((
                Allocation::new(self, Origin::Pool(address), Access::Home),
                address,
            ));
        };
        let allocation = Allocation::new(self, Origin::Pool(address), Access::AwaitsReplay);
        capture.kept.add(
            Use {
                allocation: &allocation,
                is_written: false,
            },
            true,
        );
        Ok((allocation, address))
    }
}

/// The size of `len` elements.
#[inline]
pub(super) fn byte_count<T>(len: usize) -> Result<usize> {
    std::alloc::Layout::array::<T>(len)
        .map(|layout| layout.size())
        .map_err(|_| {
            let reason = format!("no memory holds {len} elements of {} bytes", size_of::<T>());
            Error::refusal(ErrorKind::Length, reason)
        })
}
