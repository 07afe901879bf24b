//! Host memory that queued work can use.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::allocation::{Access, Allocation, Origin};
use super::buffer::byte_count;
use super::host_pool::on_host;
use super::view::Span;
use super::{Error, ErrorKind, Result, Stream, View, ViewMut, lock};
use crate::Pod;

/// Page-locked host memory that belongs to one stream.
///
/// Copies, kernels and graphs take it as they take a [`Buffer`](super::Buffer), and keep it alive.
/// The host reaches it through [`on_host`](Self::on_host).
pub struct Pinned<T> {
    allocation: Arc<Allocation>,
    span: Span<T>,
}

readable!(Pinned<T>, '_, |pinned| &pinned.allocation);
writable!(Pinned<T>);

/// The elements of [`Pinned`] memory, as a slice. A graph that uses them is refused until this drops.
#[derive(Debug)]
pub struct OnHost<'a, T>(&'a mut Pinned<T>);

impl Stream {
    /// Pinned memory of zeros.
    pub fn pinned<T: Pod>(&self, len: usize) -> Result<Pinned<T>> {
        let pinned = self.pinned_to_overwrite::<T>(len)?;
        // SAFETY: it holds that many, and nothing else uses it yet.
        unsafe { on_host::<T>(pinned.address()).write_bytes(0, len) };
        Ok(pinned)
    }

    pub(super) fn pinned_to_overwrite<T: Pod>(&self, len: usize) -> Result<Pinned<T>> {
        let block = self
            .gpu()
            .host_pool()
            .take(self.gpu().context(), byte_count::<T>(len)?)?;
        let span = Span::new(block.address, len);
        Ok(Pinned {
            allocation: Allocation::new(self, Origin::Pinned(block), Access::Home),
            span,
        })
    }
}

impl<T: Pod> Pinned<T> {
    /// Waits for the work that uses it, but not for later work, and lends its elements.
    pub fn on_host(&mut self) -> Result<OnHost<'_, T>> {
        let home = self.stream();
        // A replay holds this lock from its check until it has recorded its use.
        let state = lock(home.state());
        if state
            .capture
            .as_ref()
            .is_some_and(|it| it.kept.has(&self.allocation))
        {
            let reason = "captured work uses the pinned memory, and will not run before a replay";
            return Err(Error::refusal(ErrorKind::Capturing, reason));
        }
        self.allocation.set_access(Access::Host);
        drop(state);
        let elements = OnHost(self);
        elements.0.allocation.wait_for_last_use()?;
        Ok(elements)
    }

    /// The stream that it belongs to.
    pub fn stream(&self) -> Stream {
        self.allocation.home()
    }

    /// Gives it to `stream`, whose later work waits for the work of its present stream so far.
    pub fn move_to(&mut self, stream: &Stream) -> Result<()> {
        self.allocation.move_to(stream)
    }
}

impl<T: Pod> Deref for OnHost<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: any bytes are a `Pod`, earlier work has ended, and no other is admitted.
        unsafe { std::slice::from_raw_parts(on_host(self.0.address()), self.0.len()) }
    }
}

impl<T: Pod> DerefMut for OnHost<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { std::slice::from_raw_parts_mut(on_host(self.0.address()), self.0.len()) }
    }
}

impl<T> Drop for OnHost<'_, T> {
    fn drop(&mut self) {
        self.0.allocation.set_access(Access::Home);
    }
}
