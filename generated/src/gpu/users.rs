// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The streams that have used something, and letting it go after their work.

use std::mem::ManuallyDrop;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{Stream, event, graph, lock};
use crate::driver::safe;

/// The streams that may have work on a module, or on shared memory.
#[derive(Default)]
pub(super) struct Users {
    /// The id of one of the streams, or 0. It saves a launch from taking the lock.
    latest: AtomicUsize,
    streams: Mutex<Vec<Stream>>,
}

/// Each of these needs the lock of its stream to be held.
impl Users {
    #[inline]
    pub fn is_latest(&self, stream: &Stream) -> bool {
        self.latest.load(Relaxed) == stream.id()
    }

    pub fn has(&self, stream: &Stream) -> bool {
        lock(&self.streams).contains(stream)
    }

    pub fn add(&self, stream: &Stream) {
        let mut streams = lock(&self.streams);
        // A stream that is forgotten below sees this store through its own lock.
        self.latest.store(0, Relaxed);
        if !streams.contains(stream) {
            // Or weights would keep alive every stream that has ever read them.
            streams.retain(|other| !other.may_be_forgotten());
            streams.push(stream.clone());
        }
        self.latest.store(stream.id(), Relaxed);
    }

    pub fn take(&mut self) -> Vec<Stream> {
        std::mem::take(&mut lock(&self.streams))
    }
}

impl Stream {
    /// A borrowed stream may be in its library's capture, and its owner must not drop under a lock.
    fn may_be_forgotten(&self) -> bool {
        !self.is_borrowed()
            && self.state().try_lock().is_ok_and(|state| {
                state.capture.is_none()
                    && state.unlocked_calls == 0
                    && self.raw().query() == Ok(true)
            })
    }
}

type Release = Box<dyn FnOnce(&[safe::Event]) + Send>;

/// Calls `then` with an event after the work of each stream, or never if one cannot be recorded.
///
/// An event would become part of a capture, so the rest of this waits for the capture's end.
pub(super) fn with_events(mut streams: Vec<Stream>, mut events: Vec<safe::Event>, then: Release) {
    while let Some(stream) = streams.pop() {
        let mut state = lock(stream.state());
        if let Some(capture) = &mut state.capture {
            streams.push(stream.clone());
            return capture
                .afterwards
                .push(Box::new(|| with_events(streams, events, then)));
        }
        match event::untimed(stream.raw()) {
            Ok(event) => events.push(event),
            Err(_) => return,
        }
    }
    then(&events);
}

/// Waits for the streams' work so far, and drops `value`. If the wait fails, it is leaked.
///
/// A destructor may wait for the whole GPU, as unloading does under `compute-sanitizer`. So this also
/// waits for the end of this thread's captures.
pub(super) fn drop_after(mut streams: Vec<Stream>, value: impl Send + 'static) {
    streams.extend(graph::captured_here());
    let value = ManuallyDrop::new(value);
    let then = move |events: &[safe::Event]| {
        if events.iter().all(|event| event.synchronize().is_ok()) {
            drop(ManuallyDrop::into_inner(value));
        }
    };
    with_events(streams, Vec::new(), Box::new(then));
}
