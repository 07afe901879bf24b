//! Futures.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::task::{Context, Wake, Waker};
use std::time::Duration;

use cuda_typed::gpu::{Kernel, Result, Stream};
use pollster::block_on;

use crate::support::{
    Gate, ONE_THREAD, assert_held_up, assert_in_use, gpu, in_own_process, module, streams,
    waits_for,
};

fn is_pending(future: &mut (impl Future + Unpin), waker: &Waker) -> bool {
    Pin::new(future)
        .poll(&mut Context::from_waker(waker))
        .is_pending()
}

#[test]
fn each_future_is_ready_after_its_own_work_and_before_later_work() -> Result<()> {
    let [stream] = streams(&gpu());
    let (source, gate) = (stream.upload(&[7_u32; 4])?, Gate::close(&stream));
    let (mut download, mut finished, event) = (
        stream.download_async(&source),
        stream.finished(),
        stream.record()?,
    );
    let later = Gate::close(&stream);
    let mut reached = event.finished();
    drop((source, event));
    let waker = Waker::noop();
    assert_held_up(
        is_pending(&mut download, waker)
            && is_pending(&mut finished, waker)
            && is_pending(&mut reached, waker),
    );
    assert_eq!(waits_for(gate, || block_on(download))?, [7; 4]);
    block_on(finished)?;
    block_on(reached)?;
    later.open();
    stream.synchronize()
}

#[test]
fn a_future_that_is_cancelled_or_forgotten_frees_nothing_that_the_gpu_uses() -> Result<()> {
    let gpu = gpu();
    let [busy, other] = streams(&gpu);
    let (source, gate) = (busy.upload(&[7_u32; 1024])?, Gate::close(&busy));
    let [mut cancelled, mut forgotten, kept] = [(); 3].map(|()| busy.download_async(&source));
    assert!(is_pending(&mut cancelled, Waker::noop()) && is_pending(&mut forgotten, Waker::noop()));
    drop((cancelled, source));
    std::mem::forget(forgotten);
    let mut bystander = other.pinned::<u32>(1024)?;
    gate.open();
    assert_eq!(block_on(kept)?, [7; 1024]);
    assert_eq!(*bystander.on_host()?, [0; 1024]);
    assert_in_use(&gpu, 0);
    Ok(())
}

#[test]
fn the_latest_waker_is_woken_and_may_use_the_gpu() -> Result<()> {
    struct Downloading(Stream, u8, Sender<Result<Vec<u8>>>);

    impl Wake for Downloading {
        fn wake(self: Arc<Self>) {
            let Self(stream, value, sender) = &*self;
            _ = sender.send(stream.upload(&[*value]).and_then(|it| stream.download(&it)));
        }
    }

    let ([stream], (sender, woken)) = (streams(&gpu()), channel());
    let gate = Gate::close(&stream);
    let mut finished = pin!(stream.finished());
    for value in [1, 2] {
        let waker = Waker::from(Arc::new(Downloading(stream.clone(), value, sender.clone())));
        assert!(is_pending(&mut finished, &waker));
    }
    gate.open();
    assert_eq!(woken.recv_timeout(Duration::from_secs(10)).unwrap()?, [2]);
    block_on(finished)
}

/// It loses the context, which the other tests share.
#[test]
fn after_a_kernel_traps_each_future_gives_an_error() {
    let test = || {
        let gpu = gpu();
        let [stream] = streams(&gpu);
        let stop: Kernel<()> = module(&gpu).kernel("stop").unwrap();
        let (buffer, mut pinned) = (stream.zeros::<u8>(4).unwrap(), stream.pinned(4).unwrap());
        let (graph, ()) = stream
            .capture(|| stream.copy(&mut pinned, &buffer))
            .unwrap();
        let gate = Gate::close(&stream);
        // SAFETY: it touches no memory.
        unsafe { stop.launch(&stream, ONE_THREAD, ()) }.unwrap();
        _ = graph.replay(&stream);
        let (finished, download) = (stream.finished(), stream.download_async(&buffer));
        let reached = stream.record().map(|event| event.finished());
        gate.open();
        for outcome in [
            block_on(finished),
            block_on(download).map(drop),
            reached.and_then(block_on),
            block_on(stream.finished()),
            stream.download(&buffer).map(drop),
            pinned.on_host().map(drop),
        ] {
            let error = outcome.unwrap_err();
            assert!(error.is_fatal(), "{error}");
        }
    };
    if let Some((passed, output)) = in_own_process(test) {
        assert!(passed, "{output}");
    }
}
