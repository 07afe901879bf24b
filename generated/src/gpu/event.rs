// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Points in a stream's work, for ordering and timing.

use std::time::Duration;

use super::{Gpu, Result, Stream};
use crate::driver::{self, EventFlags, EventWaitFlags, safe};

/// The point that a stream's queue had reached when this was recorded.
#[derive(Debug)]
pub struct Event {
    pub(super) raw: safe::Event,
    pub(super) gpu: Gpu,
}

impl Stream {
    /// Marks the end of its work so far.
    #[inline]
    pub fn record(&self) -> Result<Event> {
        let _work = self.work_now("an event")?;
        let raw = recorded(self.raw(), EventFlags::empty())?;
        Ok(Event {
            raw,
            gpu: self.gpu().clone(),
        })
    }

    /// Makes its later work wait for `event`. The host does not wait.
    #[inline]
    pub fn wait_for(&self, event: &Event) -> Result<()> {
        let _work = self.work_now("waiting for an event")?;
        Ok(self.raw().wait_event(&event.raw, EventWaitFlags::empty())?)
    }
}

impl Event {
    /// Waits for the work before it.
    #[inline]
    pub fn synchronize(&self) -> Result<()> {
        Ok(self.raw.synchronize()?)
    }

    /// Whether the work before it has finished.
    #[inline]
    pub fn is_reached(&self) -> Result<bool> {
        Ok(self.raw.query()?)
    }

    /// Waits for both, and gives the GPU's time from `earlier` to this, or zero if that came later.
    #[inline]
    pub fn duration_since(&self, earlier: &Self) -> Result<Duration> {
        earlier.synchronize()?;
        self.synchronize()?;
        let milliseconds = earlier.raw.elapsed_time(&self.raw)?;
        Ok(Duration::try_from_secs_f64(f64::from(milliseconds) / 1e3).unwrap_or_default())
    }

    /// Its handle, on which another library's stream can wait.
    #[inline]
    pub fn handle(&self) -> driver::Event {
        self.raw.handle()
    }
}

/// An event after the work of `stream`, which must not be capturing.
#[inline]
pub(super) fn untimed(stream: &safe::Stream) -> Result<safe::Event> {
    recorded(stream, EventFlags::DISABLE_TIMING)
}

#[inline]
fn recorded(stream: &safe::Stream, flags: EventFlags) -> Result<safe::Event> {
    let event = stream.context().event_create(flags)?;
    event.record(stream)?;
    Ok(event)
}
