//! Which stream may use a buffer, the order between streams, and threads.
#![forbid(unsafe_code)]

use std::thread;
use std::time::Duration;

use cuda_typed::driver::{self, CtxFlags};
use cuda_typed::gpu::{self, Args, ErrorKind, Gpu, Result};

use crate::support::{Gate, Mix, assert_held_up, assert_in_use, gpu, refusal, streams, waits_for};

#[test]
fn memory_that_drops_while_its_stream_is_busy_is_not_overwritten_through_another() -> Result<()> {
    let gpu = gpu();
    let (mix, [busy, other]) = (Mix::new(&gpu), streams(&gpu));
    let (sevens, mut result) = (busy.upload(&[7; 1024])?, busy.zeros(1024)?);
    let fourteens = other.upload(&[14; 1024])?;
    let gate = Gate::close(&busy);
    mix.run(&busy, &mut result, 0, &sevens)?;
    drop(sevens);
    let _copies = [other.duplicate(&fourteens)?, other.duplicate(&fourteens)?];
    // The pool may make `other` wait for the memory, so the host must not.
    thread::sleep(Duration::from_millis(20));
    gate.open();
    other.synchronize()?;
    assert_eq!(busy.download(&result)?, [7; 1024]);
    Ok(())
}

#[test]
fn a_download_waits_for_its_own_stream_and_for_no_other() -> Result<()> {
    let gpu = gpu();
    let (mix, [own, other]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (own.upload(&[7; 4])?, own.zeros(4)?);
    let (elsewhere, gate) = (Gate::close(&other), Gate::close(&own));
    mix.run(&own, &mut y, 1, &x)?;
    assert_eq!(waits_for(gate, || own.download(&y))?, [7; 4]);
    assert!(own.is_idle()?);
    assert_held_up(!other.is_idle()?);
    elsewhere.open();
    other.synchronize()
}

#[test]
fn every_use_on_another_stream_is_refused() -> Result<()> {
    let gpu = gpu();
    let (mix, [home, other]) = (Mix::new(&gpu), streams(&gpu));
    let (mut buffer, pinned, mut own) = (home.upload(&[7])?, home.pinned(1)?, other.zeros(1)?);
    let refusals = [
        refusal(mix.run(&other, &mut own, 1, &buffer)),
        refusal(mix.run(&other, &mut buffer, 1, &own)),
        refusal(other.copy(&mut own, &pinned)),
        refusal(other.copy(&mut buffer, &own)),
        refusal(other.zero(&mut buffer)),
        refusal(other.upload_into(&mut buffer, &[1])),
        refusal(other.download(buffer.slice(..))),
        refusal(pollster::block_on(other.download_async(&buffer))),
        refusal(other.lend(Args::new().push(&buffer), |_| ())),
        refusal(other.capture(|| other.zero(&mut buffer))),
    ];
    assert_eq!(refusals, [ErrorKind::WrongStream; 10]);
    assert_eq!(
        (home.download(&buffer)?, other.download(&own)?),
        (vec![7], vec![0])
    );
    Ok(())
}

#[test]
fn a_move_orders_the_new_stream_after_the_old_and_does_not_block() -> Result<()> {
    let gpu = gpu();
    let (mix, [old, new]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (old.upload(&[7; 4])?, old.zeros(4)?);
    let gate = Gate::close(&old);
    mix.run(&old, &mut y, 1, &x)?;
    y.move_to(&new)?;
    assert_eq!(
        (y.stream(), refusal(old.zero(&mut y))),
        (new.clone(), ErrorKind::WrongStream)
    );
    assert_eq!(waits_for(gate, || new.download(&y))?, [7; 4]);
    Ok(())
}

#[test]
fn shared_memory_is_read_after_its_last_write_and_freed_after_its_last_read() -> Result<()> {
    let gpu = gpu();
    let (mix, [writer, slow, quick]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut weights) = (writer.upload(&[7; 1024])?, writer.zeros(1024)?);
    let mut y = slow.zeros(1024)?;
    let (writing, reading) = (Gate::close(&writer), Gate::close(&slow));
    mix.run(&writer, &mut weights, 1, &x)?;
    let weights = weights.share()?;
    mix.run(&slow, &mut y, 1, &weights)?;
    assert_eq!(waits_for(writing, || quick.download(&weights))?, [7; 1024]);
    drop((weights, x));
    writer.synchronize()?;
    reading.open();
    assert_eq!(slow.download(&y)?, [7; 1024]);
    assert_in_use(&gpu, 4096);
    Ok(())
}

#[test]
fn an_event_orders_streams_and_times_work() -> Result<()> {
    let gpu = gpu();
    let (first, second) = (gpu.stream()?, gpu.stream_with_priority(-1)?);
    let mut buffer = first.allocate::<u8>(1 << 20)?;
    let (start, gate) = (first.record()?, Gate::close(&first));
    first.zero(&mut buffer)?;
    let end = first.record()?;
    second.wait_for(&end)?;
    assert!(!end.is_reached()? && !second.is_idle()?);
    assert!(waits_for(gate, || end.duration_since(&start))? > Duration::ZERO);
    assert_eq!(
        (end.is_reached()?, start.duration_since(&end)?),
        (true, Duration::ZERO)
    );
    second.synchronize()
}

/// Each kind of call, which must leave current any context that was, and none that could be destroyed.
fn use_everything(gpu: &Gpu) -> Result<()> {
    let before = driver::ctx_get_current()?;
    let (mix, [first, second]) = (Mix::new(gpu), streams(gpu));
    let (x, mut y, mut pinned) = (
        first.upload(&[7])?.share()?,
        first.zeros(1)?,
        second.pinned(1)?,
    );
    let (mut graph, ()) = first.capture(|| mix.run(&first, &mut y, 1, &x))?;
    graph.update(&first, || mix.run(&first, &mut y, 2, &x))?;
    graph.replay(&first)?;
    y.move_to(&second)?;
    mix.run(&second, &mut y, 2, &x)?;
    second.copy(&mut pinned, &y)?;
    pollster::block_on(second.record()?.finished())?;
    assert_eq!((pinned.on_host()?[0], second.download(&y)?[0]), (21, 21));
    drop((mix, graph, x, y, pinned, first, second));
    gpu.trim()?;
    let (after, primary) = (
        driver::ctx_get_current()?,
        gpu.device().primary_context()?.handle(),
    );
    assert!(after == before || (before, after) == (driver::Context::NULL, primary));
    assert_in_use(gpu, 0);
    Ok(())
}

#[test]
fn every_call_works_on_a_new_thread_and_when_another_context_is_current() -> Result<()> {
    let gpu = gpu();
    let other = Gpu::with_context(gpu.device().context_create(CtxFlags::empty())?)?;
    let elsewhere = move || {
        use_everything(&other)?;
        use_everything(&gpu)?;
        other
            .stream()?
            .lend(&Args::new(), |_| use_everything(&gpu))??;
        gpu.stream()?
            .lend(&Args::new(), |_| use_everything(&other))?
    };
    thread::spawn(elsewhere).join().unwrap()
}

#[test]
fn memory_never_reaches_another_context() -> Result<()> {
    let gpu = gpu();
    let other = Gpu::with_context(gpu.device().context_create(CtxFlags::empty())?)?.stream()?;
    let mut buffer = gpu.stream()?.zeros::<u32>(1)?;
    assert_eq!(refusal(buffer.move_to(&other)), ErrorKind::WrongStream);
    assert_eq!(
        refusal(other.download(&buffer.share()?)),
        ErrorKind::WrongStream
    );
    Ok(())
}

#[test]
fn threads_share_streams_weights_and_a_kernel_and_move_buffers_both_ways() -> Result<()> {
    let gpu = gpu();
    let (mix, both) = (Mix::new(&gpu), streams::<2>(&gpu));
    let ones = both[0].upload(&[1; 64])?.share()?;
    let count = |start: usize| {
        let mut y = both[start % 2].zeros(64)?;
        for stream in both.iter().cycle().skip(start).take(100) {
            y.move_to(stream)?;
            mix.run(stream, &mut y, 1, &stream.duplicate(&ones)?)?;
        }
        y.stream().download(&y)
    };
    thread::scope(|scope| {
        for thread in [0, 1, 2, 3].map(|start| scope.spawn(move || count(start))) {
            assert_eq!(thread.join().unwrap()?, [100; 64]);
        }
        Ok(())
    })
}

const _EVERY_OWNER_IS_SEND_AND_SYNC: fn() = || {
    fn is<T: Send + Sync + 'static>() {}
    is::<(
        Gpu,
        gpu::Stream,
        gpu::Event,
        gpu::Graph,
        gpu::Module,
        Mix,
        gpu::Error,
    )>();
    is::<(
        gpu::Buffer<u8>,
        gpu::Shared<u8>,
        gpu::Pinned<u8>,
        gpu::Download<u8>,
        gpu::Finished,
    )>();
};
