// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The memory behind a buffer: which stream may use it, and how it is freed.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use super::foreign::Owner;
use super::host_pool::Block;
use super::users::{self, Users};
use super::{Error, ErrorKind, Gpu, Result, Stream, event, lock};
use crate::DevicePtr;
use crate::driver::{self, EventWaitFlags, safe};

pub struct Allocation {
    /// The id of the stream that may use it with no further care, or 0.
    owner: AtomicUsize,
    /// The streams that have read it since it was shared.
    readers: Users,
    standing: Mutex<Standing>,
    origin: Origin,
}

/// Whatever takes a right away changes this under the lock of `home`, which is taken first.
struct Standing {
    home: Stream,
    access: Access,
    /// Whether the event of pinned memory follows its last use.
    is_marked: bool,
}

pub(super) enum Access {
    /// Its home reads and writes it.
    Home,
    /// Any stream reads it, after this event.
    Shared(safe::Event),
    /// It was allocated in a capture, and has not been written.
    AwaitsReplay,
    /// The host has a reference to it.
    Host,
}

pub(super) enum Origin {
    Pool(DevicePtr),
    Pinned(Block),
    /// It lives as long as this does.
    Adopted(Owner),
    /// It is empty, or borrowed.
    Unowned,
}

/// One argument's use of memory.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub(super) allocation: &'a Arc<Allocation>,
    pub(super) is_written: bool,
}

impl Use<'_> {
    /// Whether `stream`, whose lock is held, may do this with no further care.
    #[inline]
    pub(super) fn is_plain_on(&self, stream: &Stream) -> bool {
        self.allocation.owner.load(Relaxed) == stream.id()
            || !self.is_written && self.allocation.readers.is_latest(stream)
    }
}

impl Allocation {
    #[inline]
    pub(super) fn new(home: &Stream, origin: Origin, access: Access) -> Arc<Self> {
        let standing = Standing {
            home: home.clone(),
            access,
            is_marked: true,
        };
        Arc::new(Self {
            owner: AtomicUsize::new(standing.owner(&origin)),
            readers: Users::default(),
            standing: Mutex::new(standing),
            origin,
        })
    }

    pub(super) fn home(&self) -> Stream {
        lock(&self.standing).home.clone()
    }

    pub(super) fn is_pinned(&self) -> bool {
        matches!(self.origin, Origin::Pinned(_))
    }

    pub(super) fn set_access(&self, access: Access) {
        let mut standing = lock(&self.standing);
        standing.access = access;
        self.owner.store(standing.owner(&self.origin), Relaxed);
    }

    pub(super) fn check(
        &self,
        stream: &Stream,
        is_written: bool,
        may_await_replay: bool,
    ) -> Result<()> {
        let Standing { home, access, .. } = &*lock(&self.standing);
        let (kind, reason) = match access {
            _ if !is_same_context(home, stream) => (ErrorKind::WrongStream, OTHER_CONTEXT),
            Access::Shared(_) if !is_written => return Ok(()),
            Access::Shared(_) => (
                ErrorKind::WrongStream,
                "the buffer is shared, so nothing may write it",
            ),
            _ if home != stream => (
                ErrorKind::WrongStream,
                "the buffer belongs to another stream; use `move_to`, or `share` it",
            ),
            Access::Host => (
                ErrorKind::InUse,
                "the host is using the pinned memory; drop its `OnHost`",
            ),
            Access::AwaitsReplay if !may_await_replay => (
                ErrorKind::NotReplayed,
                "the buffer was allocated in a capture; replay that graph first",
            ),
            Access::Home | Access::AwaitsReplay => return Ok(()),
        };
        Err(Error::refusal(kind, reason))
    }

    /// If it is shared, orders `stream` after its last write, and its freeing after `stream`.
    pub(super) fn add_reader(&self, stream: &Stream) -> Result<()> {
        if let Access::Shared(written) = &lock(&self.standing).access {
            if !self.readers.has(stream) {
                stream.raw().wait_event(written, EventWaitFlags::empty())?;
            }
            self.readers.add(stream);
        }
        Ok(())
    }

    /// Lets its home use it, if it was waiting for the replay that has just been queued.
    pub(super) fn replayed(&self) {
        if matches!(lock(&self.standing).access, Access::AwaitsReplay) {
            self.set_access(Access::Home);
        }
    }

    pub(super) fn move_to(&self, stream: &Stream) -> Result<()> {
        let home = self.home();
        if home == *stream {
            return Ok(());
        }
        if !is_same_context(&home, stream) {
            return Err(Error::refusal(ErrorKind::WrongStream, OTHER_CONTEXT));
        }
        // Every thread takes two locks in the same order.
        let (first, second) = match home.id() < stream.id() {
            true => (&home, stream),
            false => (stream, &home),
        };
        let _work = (first.work_now("a move")?, second.work_now("a move")?);
        self.check(&home, true, false)?;
        stream
            .raw()
            .wait_event(&event::untimed(home.raw())?, EventWaitFlags::empty())?;
        lock(&self.standing).home = stream.clone();
        self.set_access(Access::Home);
        Ok(())
    }

    pub(super) fn share(&self) -> Result<()> {
        let home = self.home();
        let _work = home.work_now("sharing")?;
        self.check(&home, true, false)?;
        self.set_access(Access::Shared(event::untimed(home.raw())?));
        self.readers.add(&home);
        Ok(())
    }

    /// Records that pinned memory is in use until `stream` has done its work so far.
    pub(super) fn mark_use(&self, stream: &Stream) {
        if let Origin::Pinned(block) = &self.origin {
            let mut standing = lock(&self.standing);
            standing.is_marked = block.last_use.record(stream.raw()).is_ok();
        }
    }

    /// Waits for the work that uses pinned memory.
    pub(super) fn wait_for_last_use(&self) -> Result<()> {
        let is_marked = lock(&self.standing).is_marked;
        match &self.origin {
            Origin::Pinned(block) if is_marked => Ok(block.last_use.synchronize()?),
            _ => self.home().synchronize(),
        }
    }
}

const OTHER_CONTEXT: &str = "the buffer belongs to another GPU or context";

fn is_same_context(one: &Stream, other: &Stream) -> bool {
    one.gpu().context().handle() == other.gpu().context().handle()
}

impl Standing {
    #[inline]
    fn owner(&self, origin: &Origin) -> usize {
        match (&self.access, origin) {
            (Access::Home, Origin::Pool(_) | Origin::Adopted(_) | Origin::Unowned) => {
                self.home.id()
            }
            _ => 0,
        }
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        let standing = self
            .standing
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        let (home, is_shared) = (&standing.home, matches!(standing.access, Access::Shared(_)));
        let mut streams = || match is_shared {
            true => self.readers.take(),
            false => vec![home.clone()],
        };
        match std::mem::replace(&mut self.origin, Origin::Unowned) {
            Origin::Pool(address) => {
                if !is_shared && let Ok(work) = home.work_now("freeing") {
                    // SAFETY: all work on it is earlier in this stream's order.
                    _ = work.queue(|| unsafe { driver::mem_free_async(address, home.handle()) });
                    return;
                }
                let gpu = home.gpu().clone();
                let free = move |events: &[safe::Event]| _ = free_after(&gpu, address, events);
                users::with_events(streams(), Vec::new(), Box::new(free));
            }
            Origin::Pinned(block) if standing.is_marked => home.gpu().host_pool().put(block),
            Origin::Pinned(block) => std::mem::forget(block),
            Origin::Adopted(owner) => users::drop_after(streams(), owner),
            Origin::Unowned => {}
        }
    }
}

/// Frees memory on a stream of its own, so that none of its users waits for another.
fn free_after(gpu: &Gpu, address: DevicePtr, events: &[safe::Event]) -> Result<()> {
    let stream = gpu.bare_stream()?;
    for event in events {
        stream.wait_event(event, EventWaitFlags::empty())?;
    }
    let _entered = gpu.enter()?;
    // SAFETY: all work on it comes before one of the events.
    Ok(unsafe { driver::mem_free_async(address, stream.handle()) }?)
}
