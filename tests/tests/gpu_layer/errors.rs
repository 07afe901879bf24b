//! What an error says, and failures that the `testing` feature brings about.

use std::sync::Barrier;
use std::thread;

use cuda_typed::CallError;
use cuda_typed::driver::{self, Status, testing};
use cuda_typed::gpu::{Error, ErrorKind, Gpu, Launch, Result, Stream};

use crate::support::{Gate, Mix, assert_in_use, gpu, streams, waits_for};

fn launch_with_shared_bytes(mix: &Mix, stream: &Stream, bytes: u32) -> Result<()> {
    let (x, mut y) = (stream.zeros(1)?, stream.zeros(1)?);
    let launch = Launch::new([1; 3], [1; 3]).shared_bytes(bytes);
    // SAFETY: it touches one element of each.
    unsafe { mix.0.launch(stream, launch, (&mut y, &x, 1, 1)) }
}

fn most_shared_bytes(gpu: &Gpu) -> u32 {
    let key = driver::DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
    gpu.device().attribute(key).unwrap() as u32
}

#[test]
fn a_launch_with_too_much_shared_memory_says_how_much_is_allowed() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream], most) = (Mix::new(&gpu), streams(&gpu), most_shared_bytes(&gpu));
    launch_with_shared_bytes(&mix, &stream, most)?;
    let error = launch_with_shared_bytes(&mix, &stream, 999_000).unwrap_err();
    println!("{error}");
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::Driver, Some("cuLaunchKernel"))
    );
    assert_eq!(
        (error.status(), error.is_fatal()),
        (Some(Status::INVALID_VALUE), false)
    );
    let text = error.to_string();
    assert!(
        text.contains("999000") && text.contains(&most.to_string()),
        "{text}"
    );
    stream.synchronize()
}

#[test]
fn each_thread_gets_the_explanation_of_its_own_call() {
    let gpu = gpu();
    let (mix, together) = (&Mix::new(&gpu), &Barrier::new(4));
    thread::scope(|scope| {
        for (stream, bytes) in streams::<4>(&gpu).into_iter().zip(999_001..) {
            scope.spawn(move || {
                together.wait();
                for _ in 0..50 {
                    let text = launch_with_shared_bytes(mix, &stream, bytes)
                        .unwrap_err()
                        .to_string();
                    assert!(
                        text.contains(&bytes.to_string()) && text.matches("99900").count() == 1,
                        "{text}"
                    );
                }
            });
        }
    });
}

#[test]
fn an_error_never_carries_the_explanation_of_an_earlier_one() {
    let gpu = gpu();
    // Looking a kernel up ends in a call that fails, and whose error nobody asks for.
    let (mix, [stream]) = (Mix::new(&gpu), streams(&gpu));
    for _ in 0..2 {
        let failing = testing::launch_kernel().fail(CallError::from_status(Status::LAUNCH_FAILED));
        let error = launch_with_shared_bytes(&mix, &stream, 0).unwrap_err();
        assert_eq!((error.explanation(), error.is_fatal()), ("", true));
        drop(failing);
        assert!(launch_with_shared_bytes(&mix, &stream, 999_000).is_err());
    }
}

#[test]
fn a_gpu_that_is_not_there_is_an_error() -> Result<()> {
    gpu();
    for ordinal in [Gpu::count()?, 1 << 32, usize::MAX] {
        assert_eq!(
            Gpu::new(ordinal).unwrap_err().status(),
            Some(Status::INVALID_DEVICE)
        );
    }
    Ok(())
}

#[test]
fn an_error_fits_in_a_word_and_converts_to_a_boxed_one() {
    let error = Error::from(driver::InitError::from_status(Status::NO_DEVICE));
    assert_eq!(size_of::<Result<()>>(), size_of::<usize>());
    assert!(
        Box::<dyn std::error::Error + Send + Sync>::from(error)
            .to_string()
            .contains("cuInit")
    );
}

#[test]
fn a_failure_that_a_test_asks_for_arrives_and_leaks_nothing() -> Result<()> {
    let gpu = gpu();
    let [stream] = streams(&gpu);
    let _full = testing::mem_alloc_from_pool_async()
        .fail_nth(2, CallError::from_status(Status::OUT_OF_MEMORY));
    let _broken = testing::memset_d8_async().fail(CallError::from_status(Status::INVALID_VALUE));
    let errors = [(); 2].map(|()| stream.zeros::<u8>(64).unwrap_err().function());
    assert_eq!(
        errors,
        [Some("cuMemsetD8Async"), Some("cuMemAllocFromPoolAsync")]
    );
    assert_in_use(&gpu, 0);
    Ok(())
}

#[test]
fn after_a_failed_wait_a_borrow_lasts_until_its_copy_has_ended() -> Result<()> {
    let [stream] = streams(&gpu());
    let (source, mut pinned) = (stream.upload(&[7_u8; 4])?, stream.pinned(4)?);
    let mut elements = pinned.on_host()?;
    let outcome = waits_for(Gate::close(&stream), || {
        let _failing =
            testing::stream_synchronize().fail(CallError::from_status(Status::NOT_PERMITTED));
        stream.download_into(&mut elements, &source)
    });
    assert_eq!(
        (outcome.unwrap_err().status(), &*elements),
        (Some(Status::NOT_PERMITTED), &[7; 4][..])
    );
    Ok(())
}

#[test]
fn a_download_ends_when_the_driver_fails_for_good() -> Result<()> {
    let [stream] = streams(&gpu());
    let source = stream.zeros::<u8>(4)?;
    let _failing = [
        testing::stream_synchronize().fail(CallError::from_status(Status::UNKNOWN)),
        testing::stream_query().fail(CallError::from_status(Status::UNKNOWN)),
    ];
    assert_eq!(
        stream.download(&source).unwrap_err().status(),
        Some(Status::UNKNOWN)
    );
    Ok(())
}

#[test]
fn after_a_failed_wait_what_is_in_use_is_leaked() -> Result<()> {
    let gpu = gpu();
    let (mix, [stream]) = (Mix::new(&gpu), streams(&gpu));
    let (x, mut pinned) = (stream.upload(&[7])?, stream.pinned(1)?);
    mix.run(&stream, &mut pinned, 1, &x)?;
    let _failing = testing::event_synchronize().fail(CallError::from_status(Status::NOT_PERMITTED));
    let frees = [
        testing::module_unload().count(),
        testing::mem_free_host().count(),
    ];
    assert!(pinned.on_host().is_err());
    drop((mix, x, pinned, stream, gpu));
    assert_eq!(frees.map(|it| it.calls()), [0, 0]);
    Ok(())
}
