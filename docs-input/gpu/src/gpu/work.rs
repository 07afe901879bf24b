//! The one way in which work reaches a stream.
//!
//! A stream's lock is held from the check of a call's memory until its work is queued, so no
//! capture can begin, and no buffer can move, in between. It is never held during a wait for a caller's
//! work, or while a caller's code runs, and nothing that takes it when it drops may be dropped
//! under it.

use std::sync::{Arc, MutexGuard};
use std::thread;

use super::allocation::{Allocation, Use};
use super::graph::Capture;
use super::{Error, ErrorKind, Module, Result, Stream, lock};

#[derive(Default)]
pub(super) struct State {
    pub capture: Option<Capture>,
    /// The calls that are using the stream without its lock. No capture may begin meanwhile.
    pub unlocked_calls: usize,
}

/// One call's hold on a stream.
pub(super) struct Work<'a> {
    // This drops first, and so under the lock.
    pinned: PinnedUses<'a>,
    pub state: MutexGuard<'a, State>,
}

/// The pinned memory that a call uses. Each gets an event after the work, for the host to wait on.
struct PinnedUses<'a> {
    stream: &'a Stream,
    allocations: Vec<Arc<Allocation>>,
}

impl Drop for PinnedUses<'_> {
    #[inline]
    fn drop(&mut self) {
        for allocation in &self.allocations {
            allocation.mark_use(self.stream);
        }
    }
}

impl Stream {
    /// For work that can be captured.
    #[inline]
    pub(super) fn work(&self) -> Result<Work<'_>> {
        let state = lock(self.state());
        if let Some(capture) = &state.capture
            && capture.thread != thread::current().id()
        {
            let reason = "another thread is capturing this stream";
            return Err(Error::refusal(ErrorKind::Capturing, reason));
        }
        let pinned = PinnedUses {
            stream: self,
            allocations: Vec::new(),
        };
        Ok(Work { pinned, state })
    }

    /// For `what` cannot be captured.
    #[inline]
    pub(super) fn work_now(&self, what: &str) -> Result<Work<'_>> {
        let work = self.work()?;
        if work.state.capture.is_some() {
            let reason = format!("this stream is capturing, and {what} cannot be captured");
            return Err(Error::refusal(ErrorKind::Capturing, reason));
        }
        Ok(work)
    }
}

impl<'a> Work<'a> {
    #[inline]
    pub fn stream(&self) -> &'a Stream {
        self.pinned.stream
    }

    /// Checks that this stream may use the memory of a call's arguments, and keeps that alive for the work.
    #[inline]
    pub fn admit(&mut self, arguments: &[Option<Use<'_>>]) -> Result<()> {
        let mut memory = arguments.iter().flatten();
        match self.state.capture.is_none() && memory.all(|it| it.is_plain_on(self.stream())) {
            true => Ok(()),
            false => self.admit_with_care(arguments),
        }
    }

    fn admit_with_care(&mut self, arguments: &[Option<Use<'_>>]) -> Result<()> {
        // A capture may take memory from an earlier one, whose graph is to be replayed first.
        let may_await_replay = self.state.capture.is_some();
        for memory in arguments.iter().flatten() {
            memory
                .allocation
                .check(self.stream(), memory.is_written, may_await_replay)?;
        }
        arguments
            .iter()
            .flatten()
            .try_for_each(|memory| self.keep(*memory))
    }

    /// Keeps memory that has passed its check alive for the work.
    pub fn keep(&mut self, memory: Use<'_>) -> Result<()> {
        if let Some(capture) = &mut self.state.capture {
            capture.kept.add(memory, false);
            return Ok(());
        }
        if memory.allocation.is_pinned() {
            self.pinned.allocations.push(Arc::clone(memory.allocation));
        }
        memory.allocation.add_reader(self.stream())
    }

    /// Keeps a module alive for the work.
    #[inline]
    pub fn admit_code(&mut self, module: &Module) {
        let stream = self.stream();
        match &mut self.state.capture {
            Some(capture) => capture.kept.add_code(module),
            None if module.users().is_latest(stream) => {}
            None => module.users().add(stream),
        }
    }

    /// Makes a call of the typed layer that queues work.
    #[inline]
    pub fn queue<T, E>(&self, call: impl FnOnce() -> Result<T, E>) -> Result<T>
    where
        Error: From<E>,
    {
        let _entered = self.stream().gpu().enter()?;
        Ok(call()?)
    }

    /// Makes a call that may block, while other threads go on using the stream.
    pub fn unlocked<T>(self, call: impl FnOnce() -> Result<T>) -> Result<T> {
        struct Unlocked<'a>(&'a Stream);

        impl Drop for Unlocked<'_> {
            fn drop(&mut self) {
                lock(self.0.state()).unlocked_calls -= 1;
            }
        }

        let Self { pinned, mut state } = self;
        state.unlocked_calls += 1;
        drop(state);
        let (unlocked, _pinned) = (Unlocked(pinned.stream), pinned);
        let _entered = unlocked.0.gpu().enter()?;
        call()
    }
}
