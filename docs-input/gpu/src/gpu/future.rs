//! Futures for work that is already queued. They need no particular executor.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker, ready};

use super::{Event, Pinned, Result, Stream, View, lock};
use crate::driver::{EventWaitFlags, Status, StreamAddCallbackError, safe};
use crate::{CallError, Pod};

/// Ready when some work has finished, or has failed. Dropping or forgetting it changes nothing.
#[derive(Debug)]
#[must_use = "nothing waits unless this is awaited"]
pub struct Finished(Arc<Mutex<Progress>>);

#[derive(Debug, Default)]
struct Progress {
    outcome: Option<Result<()>>,
    waker: Option<Waker>,
}

/// Ready with the elements of a copy. It borrows nothing, so it may be dropped or forgotten.
#[derive(Debug)]
#[must_use = "the elements are lost unless this is awaited"]
pub struct Download<T> {
    finished: Finished,
    staging: Result<Pinned<T>>,
}

impl Finished {
    /// `watch` gets the closure that a stream is to call.
    #[inline]
    fn new(watch: impl FnOnce(Box<dyn FnOnce(Status) + Send>) -> Result<()>) -> Self {
        let finished = Self(Arc::default());
        let progress = Arc::clone(&finished.0);
        let report = move |status| {
            let waker = {
                let mut progress = lock(&progress);
                progress.outcome = Some(match status {
                    Status::SUCCESS => Ok(()),
                    failure => Err(StreamAddCallbackError::from_status(failure).into()),
                });
                progress.waker.take()
            };
            waker.into_iter().for_each(Waker::wake);
        };
        if let Err(error) = watch(Box::new(report)) {
            lock(&finished.0).outcome = Some(Err(error));
        }
        finished
    }
}

/// A host function would never be called after a kernel has trapped, but this callback is.
#[inline]
fn watch(stream: &safe::Stream, report: Box<dyn FnOnce(Status) + Send>) -> Result<()> {
    Ok(stream.notify_with_status(report)?)
}

impl Stream {
    /// A future for its work so far.
    #[inline]
    pub fn finished(&self) -> Finished {
        Finished::new(|report| {
            let _work = self.work_now("a future")?;
            watch(self.raw(), report)
        })
    }

    /// Queues a copy of `source` to the host now, and gives a future for its elements.
    pub fn download_async<'a, T: Pod>(&self, source: impl Into<View<'a, T>>) -> Download<T> {
        let source = source.into();
        let queue = || {
            // As a call under way, it keeps a capture from beginning before the copy is queued.
            self.work_now("a download")?.unlocked(|| {
                let mut staging = self.pinned_to_overwrite(source.len())?;
                self.copy(&mut staging, source)?;
                Ok((staging, self.finished()))
            })
        };
        match queue() {
            Ok((staging, finished)) => Download {
                finished,
                staging: Ok(staging),
            },
            Err(error) => Download {
                finished: Finished::new(|_| Err(error.clone())),
                staging: Err(error),
            },
        }
    }
}

impl Event {
    /// A future for the work before it.
    #[inline]
    pub fn finished(&self) -> Finished {
        Finished::new(|report| {
            let watcher = self.gpu.bare_stream()?;
            watcher.wait_event(&self.raw, EventWaitFlags::empty())?;
            watch(&watcher, report)
        })
    }
}

impl Future for Finished {
    type Output = Result<()>;

    #[inline]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        // A waker's own code runs outside the lock.
        let mut waker = Some(context.waker().clone());
        let mut progress = lock(&self.0);
        if let Some(outcome) = &progress.outcome {
            return Poll::Ready(outcome.clone());
        }
        std::mem::swap(&mut progress.waker, &mut waker);
        Poll::Pending
    }
}

impl<T: Pod> Future for Download<T> {
    type Output = Result<Vec<T>>;

    #[inline]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        ready!(Pin::new(&mut self.finished).poll(context))?;
        let staging = self.staging.as_mut().map_err(|error| error.clone())?;
        Poll::Ready(Ok(staging.on_host()?.to_vec()))
    }
}
