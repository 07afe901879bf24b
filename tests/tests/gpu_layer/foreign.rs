//! Other libraries' streams and memory. The safe layer plays the other library.

use std::sync::Arc;

use cuda_typed::driver::{self, StreamFlags};
use cuda_typed::gpu::{Args, Result};

use crate::support::{Gate, Mix, Owner, gpu, streams, waits_for};

#[test]
fn memory_from_another_allocator_is_viewed_and_never_freed() -> Result<()> {
    let gpu = gpu();
    let (memory, [stream]) = (gpu.context().mem_alloc(16)?, streams(&gpu));
    // SAFETY: `memory` outlives the work, and nothing else uses it.
    let view = || unsafe { stream.borrow_buffer::<u32>(memory.handle(), 4) };
    stream.upload_into(&mut view(), &[1, 2, 3, 4])?;
    assert_eq!(stream.download(view().slice(2..))?, [3, 4]);
    Ok(memory.destroy()?)
}

#[test]
fn the_owner_of_adopted_memory_drops_after_the_work_and_the_graphs_that_use_it() -> Result<()> {
    let gpu = gpu();
    let (memory, [stream], owner) = (
        gpu.context().mem_alloc(16)?,
        streams(&gpu),
        Owner::default(),
    );
    // SAFETY: the buffer owns the memory.
    let mut buffer =
        unsafe { stream.adopt_buffer::<u32>(memory.handle(), 4, (memory, owner.clone())) };
    let (graph, ()) = stream.capture(|| stream.zero(&mut buffer))?;
    drop(buffer);
    assert_eq!(Arc::strong_count(&owner), 2);
    let gate = Gate::close(&stream);
    graph.replay(&stream)?;
    waits_for(gate, || drop(graph));
    assert_eq!(Arc::strong_count(&owner), 1);
    Ok(())
}

#[test]
fn a_borrowed_stream_is_never_destroyed_and_its_owner_outlives_its_buffers() -> Result<()> {
    let gpu = gpu();
    let (theirs, owner) = (
        gpu.context().stream_create(StreamFlags::NON_BLOCKING)?,
        Owner::default(),
    );
    // SAFETY: `theirs` outlives all of this, and nothing is captured.
    let stream = unsafe { gpu.borrow_stream(theirs.handle(), owner.clone()) };
    let mut y = stream.zeros(1)?;
    Mix::new(&gpu).run(&stream, &mut y, 1, &stream.upload(&[7])?)?;
    assert_eq!(stream.download(&y)?, [7]);
    drop(stream);
    assert_eq!(Arc::strong_count(&owner), 2);
    drop(y);
    assert_eq!(Arc::strong_count(&owner), 1);
    Ok(theirs.synchronize()?)
}

#[test]
fn lent_memory_is_kept_by_a_capture_and_awaited_by_the_host() -> Result<()> {
    let [stream] = streams(&gpu());
    let (source, mut target) = (stream.upload(&[7_u8; 4])?, stream.pinned::<u8>(4)?);
    let (from, to) = (source.address(), target.address());
    // SAFETY: both have four bytes, and are lent.
    let copy = |stream| unsafe { driver::memcpy_async(to, from, 4, stream) };
    let gate = Gate::close(&stream);
    stream.lend(Args::new().push(&mut target).push(&source), copy)??;
    waits_for(gate, || target.on_host().unwrap().fill(0));
    let (graph, queued) =
        stream.capture(|| stream.lend(Args::new().push(&mut target).push(&source), copy))?;
    queued?;
    drop(source);
    graph.replay(&stream)?;
    assert_eq!(*target.on_host()?, [7; 4]);
    Ok(())
}

#[test]
fn a_graph_keeps_a_handle_that_was_lent_with_its_work() -> Result<()> {
    let ([stream], owner) = (streams(&gpu()), Owner::default());
    let handle = stream.keep(owner.clone());
    let (graph, ()) = stream.capture(|| stream.lend(Args::new().push(&handle), |_| ()))?;
    drop(handle);
    assert_eq!(Arc::strong_count(&owner), 2);
    drop(graph);
    assert_eq!(Arc::strong_count(&owner), 1);
    Ok(())
}

#[test]
fn work_on_our_stream_neither_spoils_a_capture_of_theirs_nor_drops_their_owner() -> Result<()> {
    let gpu = gpu();
    let (theirs, owner) = (
        gpu.context().stream_create(StreamFlags::NON_BLOCKING)?,
        Owner::default(),
    );
    let (mix, [ours]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (ours.upload(&[7])?.share()?, ours.zeros(1)?);
    // SAFETY: `theirs` outlives all of this, and nothing here uses it during its capture.
    unsafe {
        let borrowed = gpu.borrow_stream(theirs.handle(), owner.clone());
        mix.run(&borrowed, &mut borrowed.zeros(1)?, 1, &x)?;
        borrowed.synchronize()?;
        drop(borrowed);
        theirs.begin_capture(driver::StreamCaptureMode::RELAXED)?;
        mix.run(&ours, &mut y, 1, &x)?;
        theirs.end_capture()?;
    }
    assert_eq!(Arc::strong_count(&owner), 2);
    Ok(())
}
