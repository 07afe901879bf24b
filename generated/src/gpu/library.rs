// Written by doxybind. Do not edit: change the configuration and generate it again.

//! What the operations of cuBLAS and the other libraries share.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::Arc;

use super::allocation::{Allocation, Use};
use super::device::Entered;
use super::{Error, Result, Stream};
use crate::{ApiError, CallError};

/// A library's handle that belongs to a stream, and is destroyed after its work and its graphs.
///
/// It is used only under that stream's lock, so clones never meet.
#[derive(Clone)]
pub(super) struct Attached<H> {
    pub handle: H,
    pub stream: Stream,
    owner: Arc<Allocation>,
    not_sync: PhantomData<Cell<()>>,
}

struct Destroyer<H: Copy, E> {
    handle: H,
    destroy: unsafe fn(H) -> Result<(), E>,
    /// The handle may know the stream, which so outlives it.
    stream: Stream,
}

impl<H: Copy, E> Drop for Destroyer<H, E> {
    fn drop(&mut self) {
        if let Ok(_entered) = Entered::new(self.stream.gpu().context()) {
            // SAFETY: its work has ended, and its context is current.
            _ = unsafe { (self.destroy)(self.handle) };
        }
    }
}

impl<H: Copy + Send + Sync + 'static> Attached<H> {
    /// `destroy` must be the function that ends what `create` gives.
    pub fn new<C: CallError, D: 'static>(
        stream: &Stream,
        create: impl FnOnce() -> Result<H, C>,
        destroy: unsafe fn(H) -> Result<(), D>,
    ) -> Result<Self> {
        let work = stream.work_now("making a library's handle")?;
        let handle = work.unlocked(|| create().or_explain())?;
        let destroyer = Destroyer {
            handle,
            destroy,
            stream: stream.clone(),
        };
        let owner = stream.keep(destroyer).allocation;
        Ok(Self {
            handle,
            stream: stream.clone(),
            owner,
            not_sync: PhantomData,
        })
    }

    #[inline]
    pub fn usage(&self) -> Use<'_> {
        Use {
            allocation: &self.owner,
            is_written: true,
        }
    }

    /// Makes a call that queues work on `memory`, with the stream's context current.
    #[inline]
    pub fn queue<T>(
        &self,
        memory: &[Option<Use<'_>>],
        call: impl FnOnce(H) -> Result<T>,
    ) -> Result<T> {
        let mut work = self.stream.work()?;
        work.admit(memory)?;
        work.admit(&[Some(self.usage())])?;
        work.queue(|| call(self.handle))
    }
}

impl<H> std::fmt::Debug for Attached<H> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.stream.fmt(f)
    }
}

pub(super) trait OrExplain<T> {
    fn or_explain(self) -> Result<T>;
}

impl<T, E: CallError> OrExplain<T> for Result<T, E> {
    #[inline]
    fn or_explain(self) -> Result<T> {
        self.map_err(|error| Error::of_library(E::FUNCTION, Arc::new(ApiError::from(error))))
    }
}
