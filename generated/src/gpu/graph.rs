// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Capturing work as a graph, and replaying it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use super::allocation::{Allocation, Use};
use super::device::Entered;
use super::{Error, ErrorKind, Module, Result, Stream, lock};
use crate::driver::{self, GraphInstantiateFlags, StreamCaptureMode, safe};

/// Captured work, which one call queues again. It keeps its memory and its modules alive.
///
/// If it is the last user of a module or of adopted memory, dropping it waits for its replays.
pub struct Graph {
    exec: Mutex<safe::GraphExec>,
    kept: Kept,
}

/// What a graph uses. Once it lets go, each of these waits for the streams that replayed it.
#[derive(Default)]
pub(super) struct Kept {
    memory: HashMap<usize, KeptMemory>,
    modules: Vec<Module>,
}

struct KeptMemory {
    allocation: Arc<Allocation>,
    is_written: bool,
    /// Whether it was allocated during this capture.
    is_made_here: bool,
}

impl Kept {
    #[inline]
    pub fn add(&mut self, memory: Use<'_>, is_made_here: bool) {
        let entry = self.memory.entry(Arc::as_ptr(memory.allocation).addr());
        let kept = entry.or_insert_with(|| KeptMemory {
            allocation: Arc::clone(memory.allocation),
            is_written: false,
            is_made_here,
        });
        kept.is_written |= memory.is_written;
    }

    #[inline]
    pub fn has(&self, allocation: &Arc<Allocation>) -> bool {
        self.memory.contains_key(&Arc::as_ptr(allocation).addr())
    }

    #[inline]
    pub fn add_code(&mut self, module: &Module) {
        if !self.modules.contains(module) {
            self.modules.push(module.clone());
        }
    }
}

/// A capture that is under way.
pub(super) struct Capture {
    pub thread: ThreadId,
    pub kept: Kept,
    /// What has dropped meanwhile, and would have spoilt it.
    pub afterwards: Vec<Box<dyn FnOnce() + Send>>,
}

thread_local! {
    /// The streams that this thread is capturing, with the innermost last.
    static CAPTURED: RefCell<Vec<Stream>> = const { RefCell::new(Vec::new()) };
}

#[inline]
pub(super) fn captured_here() -> Vec<Stream> {
    CAPTURED
        .try_with(|it| it.borrow().clone())
        .unwrap_or_default()
}

/// Ends the capture of its stream, even in a panic.
struct Capturing<'a>(&'a Stream);

impl<'a> Capturing<'a> {
    #[inline]
    fn begin(stream: &'a Stream) -> Result<Self> {
        let mut work = stream.work_now("another capture")?;
        if work.state.unlocked_calls > 0 {
            let reason =
                "a call is waiting for this stream, or has been lent it, so no capture can begin";
            return Err(Error::refusal(ErrorKind::InUse, reason));
        }
        // SAFETY: the state keeps other threads off the stream, and no event is recorded on it, so
        // nothing joins. Any stricter mode would let this thread's use of another stream spoil it.
        unsafe { stream.raw().begin_capture(StreamCaptureMode::RELAXED) }?;
        let (thread, kept) = (thread::current().id(), Kept::default());
        work.state.capture = Some(Capture {
            thread,
            kept,
            afterwards: Vec::new(),
        });
        _ = CAPTURED.try_with(|it| it.borrow_mut().push(stream.clone()));
        Ok(Self(stream))
    }

    #[inline]
    fn end(stream: &Stream) -> Result<(safe::Graph, Kept)> {
        let mut state = lock(stream.state());
        let capture = state.capture.take().expect("only its guard ends a capture");
        // SAFETY: `begin` began it, and what it used stays with the graph.
        let graph = unsafe { stream.raw().end_capture() }.map_err(Error::from);
        drop(state);
        _ = CAPTURED.try_with(|it| it.borrow_mut().pop());
        capture.afterwards.into_iter().for_each(|release| release());
        Ok((graph?, capture.kept))
    }

    fn around<T>(
        stream: &'a Stream,
        queue: impl FnOnce() -> Result<T>,
    ) -> Result<(safe::Graph, Kept, T)> {
        let capturing = Self::begin(stream)?;
        let value = queue()?;
        std::mem::forget(capturing);
        let (graph, kept) = Self::end(stream)?;
        Ok((graph, kept, value))
    }
}

impl Drop for Capturing<'_> {
    #[inline]
    fn drop(&mut self) {
        _ = Self::end(self.0);
    }
}

impl Stream {
    /// Captures the work that `queue` gives this stream, in place of running it.
    ///
    /// It returns the graph and what `queue` returns, such as buffers that it has allocated. An
    /// error or a panic in `queue` ends the capture. [`Error::other`] carries an error of your own.
    ///
    /// Launches, allocations, [`copy`](Self::copy) and [`zero`](Self::zero) are captured, and
    /// anything may be dropped. Waits, events, moves, copies of borrowed host memory, and other
    /// threads' work on this stream are refused with [`ErrorKind::Capturing`]. A wait for the whole
    /// context, from any thread or library, makes the capture fail.
    pub fn capture<T>(&self, queue: impl FnOnce() -> Result<T>) -> Result<(Graph, T)> {
        let (graph, kept, value) = Capturing::around(self, queue)?;
        Ok((Graph::new(kept, graph)?, value))
    }
}

impl Graph {
    /// On a failure, `graph` drops before what it uses. NCCL would wait for it for ever.
    #[inline]
    fn new(kept: Kept, mut graph: safe::Graph) -> Result<Self> {
        let exec = Mutex::new(graph.instantiate(GraphInstantiateFlags::empty())?);
        Ok(Self { exec, kept })
    }

    /// Queues the work on `stream`, which must be able to use each of its buffers now.
    ///
    /// A buffer that the graph alone still holds cannot move, and so ties it to that buffer's stream.
    #[inline]
    pub fn replay(&self, stream: &Stream) -> Result<()> {
        let mut work = stream.work_now("a replay")?;
        for kept in self.kept.memory.values() {
            let memory = Use {
                allocation: &kept.allocation,
                is_written: kept.is_written,
            };
            if !memory.is_plain_on(stream) {
                kept.allocation
                    .check(stream, kept.is_written, kept.is_made_here)?;
                work.keep(memory)?;
            }
        }
        self.kept
            .modules
            .iter()
            .for_each(|module| work.admit_code(module));
        // SAFETY: its memory and modules have been admitted, and each launch's condition covers replays.
        unsafe { lock(&self.exec).launch(stream.raw()) }?;
        let made = self.kept.memory.values().filter(|kept| kept.is_made_here);
        made.for_each(|kept| kept.allocation.replayed());
        Ok(())
    }

    /// Replaces the work with a new [capture](Stream::capture). Queued replays keep the old work.
    ///
    /// If only arguments and dimensions differ, this is much quicker than making a new graph.
    pub fn update<T>(&mut self, stream: &Stream, queue: impl FnOnce() -> Result<T>) -> Result<T> {
        let (graph, mut kept, value) = Capturing::around(stream, queue)?;
        for (key, memory) in &mut kept.memory {
            // It may be waiting for a replay of the old work, which will never come.
            memory.is_made_here |= self.kept.memory.get(key).is_some_and(|it| it.is_made_here);
        }
        if self.update_in_place(&graph).is_ok() {
            drop(graph);
            self.kept = kept;
        } else {
            *self = Self::new(kept, graph)?;
        }
        Ok(value)
    }

    #[inline]
    fn update_in_place(&mut self, graph: &safe::Graph) -> Result<()> {
        let _entered = Entered::new(graph.context())?;
        let exec = lock(&self.exec).handle();
        // SAFETY: both are live, and no other thread has either.
        Ok(unsafe { driver::graph_exec_update(exec, graph.handle(), &mut Default::default()) }?)
    }
}

impl Debug for Graph {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&*lock(&self.exec), f)
    }
}
