//! Captures, replays and updates.
#![forbid(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::thread;

use cuda_typed::gpu::{Args, Error, ErrorKind, Result};

use crate::support::{Gate, Mix, assert_in_use, gpu, refusal, streams, waits_for};

#[test]
fn a_capture_runs_nothing_and_each_replay_runs_it_once() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (stream.upload(&[1, 2])?, stream.zeros(2)?);
    let (graph, ()) = stream.capture(|| mix.run(&stream, &mut y, 10, &x))?;
    for expected in [[0, 0], [1, 2], [11, 22]] {
        assert_eq!(stream.download(&y)?, expected);
        graph.replay(&stream)?;
    }
    stream.capture(|| Ok(()))?.0.replay(&stream)
}

#[test]
fn what_drops_during_a_capture_or_after_it_neither_spoils_it_nor_is_freed() -> Result<()> {
    let gpu = gpu();
    let [stream] = streams(&gpu);
    let [during, after, unused] =
        [(); 3].map(|()| (Mix::new(&gpu), stream.upload(&[7; 1024]).unwrap()));
    let (weights, pinned) = (stream.upload(&[1; 1024])?.share()?, stream.pinned(1024)?);
    let mut y = stream.zeros(1024)?;
    unused.0.run(&stream, &mut y, 0, &weights)?;
    unused.0.run(&stream, &mut y, 0, &pinned)?;
    let (graph, ()) = stream.capture(|| {
        during.0.run(&stream, &mut y, 0, &during.1)?;
        drop((during, weights, pinned));
        thread::spawn(|| drop(unused)).join().unwrap();
        after.0.run(&stream, &mut y, 10, &after.1)
    })?;
    drop(after);
    assert_in_use(&gpu, 3 * 4096);
    let others = [stream.upload(&[14_u32; 1024])?, stream.upload(&[14; 1024])?];
    graph.replay(&stream)?;
    assert_eq!(stream.download(&y)?, [77; 1024]);
    drop((graph, others, y));
    assert_in_use(&gpu, 0);
    Ok(())
}

#[test]
fn a_graph_that_drops_under_its_replay_keeps_what_that_uses() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (stream.upload(&[7; 4])?, stream.zeros(4)?);
    let (graph, ()) = stream.capture(|| mix.run(&stream, &mut y, 1, &x))?;
    drop((mix, x));
    let gate = Gate::close(&stream);
    graph.replay(&stream)?;
    waits_for(gate, || drop(graph));
    assert_eq!(stream.download(&y)?, [7; 4]);
    Ok(())
}

#[test]
fn a_buffer_that_a_capture_allocates_cannot_be_used_before_a_replay() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream, other]) = (Mix::new(&gpu), streams(&gpu));
    let x = stream.upload(&[7; 4])?;
    let (graph, mut y) = stream.capture(|| {
        let (scratch, mut y) = (stream.duplicate(&x)?, stream.zeros(4)?);
        mix.run(&stream, &mut y, 1, &scratch)?;
        Ok(y)
    })?;
    let (next, z) = stream.capture(|| stream.duplicate(&y))?;
    let refusals = [
        refusal(stream.download(&y)),
        refusal(y.move_to(&other)),
        refusal(next.replay(&stream)),
    ];
    assert_eq!(refusals, [ErrorKind::NotReplayed; 3]);
    for _ in 0..2 {
        graph.replay(&stream)?;
        next.replay(&stream)?;
        assert_eq!(stream.download(&z)?, [7; 4]);
    }
    Ok(())
}

#[test]
fn a_replay_checks_each_buffer_as_a_launch_does() -> Result<()> {
    let gpu = gpu();
    let (mix, [first, second]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut y) = (first.upload(&[7])?, first.zeros(1)?);
    let (graph, ()) = first.capture(|| mix.run(&first, &mut y, 1, &x))?;
    assert_eq!(refusal(graph.replay(&second)), ErrorKind::WrongStream);
    y.move_to(&second)?;
    assert_eq!(refusal(graph.replay(&first)), ErrorKind::WrongStream);
    assert_eq!(refusal(graph.replay(&second)), ErrorKind::WrongStream);
    let _x = x.share()?;
    graph.replay(&second)?;
    let y = y.share()?;
    assert_eq!(refusal(graph.replay(&second)), ErrorKind::WrongStream);
    assert_eq!(first.download(&y)?, [7]);
    Ok(())
}

#[test]
fn the_host_and_a_replay_take_turns_at_pinned_memory() -> Result<()> {
    let [stream] = streams(&gpu());
    let (mut input, mut output) = (stream.pinned::<u32>(4)?, stream.pinned(4)?);
    let (graph, ()) = stream.capture(|| stream.copy(&mut output, &stream.duplicate(&input)?))?;
    let mut elements = input.on_host()?;
    assert_eq!(refusal(graph.replay(&stream)), ErrorKind::InUse);
    elements.fill(7);
    drop(elements);
    let gate = Gate::close(&stream);
    graph.replay(&stream)?;
    waits_for(gate, || input.on_host().unwrap().fill(14));
    assert_eq!(*output.on_host()?, [7; 4]);
    Ok(())
}

#[test]
fn what_cannot_be_captured_is_refused_and_the_capture_goes_on() -> Result<()> {
    let gpu = gpu();
    let [stream, other] = streams(&gpu);
    let (mut y, mut z, spare) = (
        stream.upload(&[7_u32])?,
        other.zeros::<u32>(1)?,
        stream.zeros::<u8>(1)?,
    );
    let (event, (inner, ())) = (other.record()?, stream.capture(|| Ok(()))?);
    let (graph, refusals) = stream.capture(|| {
        let refusals = [
            refusal(stream.upload(&[1_u8])),
            refusal(stream.upload_into(&mut y, &[1])),
            refusal(stream.download(&y)),
            refusal(pollster::block_on(stream.download_async(&y))),
            refusal(pollster::block_on(stream.finished())),
            refusal(stream.synchronize()),
            refusal(stream.is_idle()),
            refusal(stream.record()),
            refusal(stream.wait_for(&event)),
            refusal(y.move_to(&other)),
            refusal(z.move_to(&stream)),
            refusal(spare.share()),
            refusal(stream.capture(|| Ok(()))),
            refusal(inner.replay(&stream)),
            thread::scope(|scope| scope.spawn(|| refusal(stream.zero(&mut y))).join().unwrap()),
        ];
        // Other streams, and the GPU, are free meanwhile.
        Mix::new(&gpu).run(&other, &mut z, 1, &other.upload(&[3])?)?;
        assert_eq!(other.download(&z)?, [3]);
        other.pinned::<u8>(1)?.on_host()?.fill(1);
        gpu.trim()?;
        stream.zero(&mut y)?;
        Ok(refusals)
    })?;
    assert_eq!(refusals, [ErrorKind::Capturing; 15]);
    assert_eq!(stream.download(&y)?, [7]);
    graph.replay(&stream)?;
    assert_eq!(stream.download(&y)?, [0]);
    Ok(())
}

#[test]
fn an_error_or_a_panic_ends_the_capture_and_frees_what_it_kept() -> Result<()> {
    let gpu = gpu();
    let [stream] = streams(&gpu);
    let failing = || stream.copy(&mut stream.zeros::<u8>(1)?, &stream.zeros(2)?);
    assert_eq!(refusal(stream.capture(failing)), ErrorKind::Length);
    let panicking = || {
        stream
            .zeros::<u8>(1)
            .map(|_kept| resume_unwind(Box::new(())))
    };
    assert!(catch_unwind(AssertUnwindSafe(|| stream.capture(panicking))).is_err());
    assert_in_use(&gpu, 0);
    assert_eq!(stream.download(&stream.upload(&[7_u8])?)?, [7]);
    Ok(())
}

#[test]
fn the_host_cannot_reach_pinned_memory_that_the_capture_under_way_has_used() -> Result<()> {
    let [stream] = streams(&gpu());
    let (mut pinned, mut buffer) = (stream.pinned::<u8>(1)?, stream.zeros(1)?);
    let (graph, refused) = stream.capture(|| {
        pinned.on_host()?[0] = 7;
        stream.copy(&mut buffer, &pinned)?;
        Ok(refusal(pinned.on_host()))
    })?;
    graph.replay(&stream)?;
    assert_eq!(
        (refused, stream.download(&buffer)?),
        (ErrorKind::Capturing, vec![7])
    );
    Ok(())
}

#[test]
fn an_update_takes_over_the_buffers_that_waited_for_the_old_work() -> Result<()> {
    let [stream] = streams(&gpu());
    let sevens = stream.upload(&[7_u8])?;
    let (mut graph, mut y) = stream.capture(|| stream.zeros(1))?;
    graph.update(&stream, || stream.copy(&mut y, &sevens))?;
    let own_error = graph
        .update(&stream, || Err::<(), _>(Error::other(std::fmt::Error)))
        .unwrap_err();
    assert!(
        std::error::Error::source(&own_error)
            .unwrap()
            .is::<std::fmt::Error>()
    );
    graph.replay(&stream)?;
    assert_eq!(stream.download(&y)?, [7]);
    Ok(())
}

#[test]
fn no_capture_begins_while_a_call_has_the_stream() -> Result<()> {
    let [stream] = streams(&gpu());
    let attempt = stream.lend(&Args::new(), |_| stream.capture(|| Ok(())))?;
    assert_eq!(refusal(attempt), ErrorKind::InUse);
    stream.capture(|| Ok(())).map(drop)
}

#[test]
fn an_update_changes_later_replays_and_keeps_what_earlier_ones_use() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream]) = (Mix::new(&gpu), streams(&gpu));
    let [one, two] = [1, 2].map(|value| stream.upload(&[value; 1024]).unwrap());
    let mut y = stream.zeros(1024)?;
    let (mut graph, ()) = stream.capture(|| mix.run(&stream, &mut y, 10, &one))?;
    graph.replay(&stream)?;
    drop(one);
    graph.update(&stream, || mix.run(&stream, &mut y, 10, &two))?;
    graph.replay(&stream)?;
    assert_eq!(
        refusal(graph.update(&stream, || stream.synchronize())),
        ErrorKind::Capturing
    );
    graph.replay(&stream)?;
    graph.update(&stream, || {
        (0..2).try_for_each(|_| mix.run(&stream, &mut y, 100, &two))
    })?;
    graph.replay(&stream)?;
    assert_eq!(stream.download(&y)?, [1_220_202; 1024]);
    assert_in_use(&gpu, 2 * 4096);
    Ok(())
}
