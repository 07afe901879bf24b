//! Streams.

use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, Mutex};

use super::foreign::Owner;
use super::work::State;
use super::{Gpu, Result};
use crate::driver::{self, StreamFlags, safe};

/// A queue of work that runs in order. A clone is the same stream.
///
/// It never waits for the default stream. Its work goes on after it drops.
#[derive(Clone)]
pub struct Stream(Arc<Parts>);

struct Parts {
    raw: safe::Stream,
    gpu: Gpu,
    state: Mutex<State>,
    owner: Option<Owner>,
}

impl Gpu {
    /// A new stream.
    pub fn stream(&self) -> Result<Stream> {
        Ok(Stream::new(self, self.bare_stream()?, None))
    }

    /// A new stream whose kernels start sooner the lower `priority` is. The usual priority is 0.
    pub fn stream_with_priority(&self, priority: i32) -> Result<Stream> {
        let flags = StreamFlags::NON_BLOCKING;
        let raw = self
            .context()
            .stream_create_with_priority(flags, priority)?;
        Ok(Stream::new(self, raw, None))
    }

    /// A stream that nothing else knows of, and that so cannot be busy or capturing.
    pub(super) fn bare_stream(&self) -> Result<safe::Stream> {
        Ok(self.context().stream_create(StreamFlags::NON_BLOCKING)?)
    }
}

impl Stream {
    pub(super) fn new(gpu: &Gpu, raw: safe::Stream, owner: Option<Owner>) -> Self {
        Self(Arc::new(Parts {
            raw,
            gpu: gpu.clone(),
            state: Mutex::default(),
            owner,
        }))
    }

    /// Its GPU.
    #[inline]
    pub fn gpu(&self) -> &Gpu {
        &self.0.gpu
    }

    /// Its handle. To queue other libraries' work on buffers, use [`lend`](Self::lend).
    #[inline]
    pub fn handle(&self) -> driver::Stream {
        self.raw().handle()
    }

    /// Waits for all of its work.
    pub fn synchronize(&self) -> Result<()> {
        let work = self.work_now("waiting")?;
        work.unlocked(|| Ok(self.raw().synchronize()?))
    }

    /// Whether all of its work has finished.
    pub fn is_idle(&self) -> Result<bool> {
        let _work = self.work_now("a query")?;
        Ok(self.raw().query()?)
    }

    /// Callers never get this, since it could draw another stream into a capture unseen.
    #[inline]
    pub(super) fn raw(&self) -> &safe::Stream {
        &self.0.raw
    }

    #[inline]
    pub(super) fn state(&self) -> &Mutex<State> {
        &self.0.state
    }

    pub(super) fn is_borrowed(&self) -> bool {
        self.0.owner.is_some()
    }

    /// Differs between any two streams that are alive, and is never 0.
    #[inline]
    pub(super) fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl PartialEq for Stream {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Stream {}

impl Debug for Stream {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.raw(), f)
    }
}
