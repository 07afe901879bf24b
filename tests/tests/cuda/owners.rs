//! Each owner releases what it holds exactly once, through its own API, and never panics.

use cuda_typed::CallError;
use cuda_typed::driver::{
    self, Device, EventFlags, Owned, PinnedBuffer, PrimaryContext, Status, Stream, StreamFlags,
};
use cuda_typed::{nvrtc, runtime};

use crate::support::{handle, stand_in};

fn owned_stream() -> Owned<Stream> {
    unsafe { Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING).unwrap()) }
}

#[test]
fn a_handle_is_destroyed_when_its_owner_drops() {
    let library = stand_in::driver();
    let stream = owned_stream();
    unsafe { driver::stream_synchronize(*stream) }.unwrap();
    assert_eq!(
        library.calls(),
        ["cuStreamCreate(0x1)", "cuStreamSynchronize(10)"]
    );
    drop(stream);
    assert_eq!(library.calls(), ["cuStreamDestroy_v2(10)"]);
}

#[test]
fn destroy_reports_a_failure_and_is_not_repeated() {
    let library = stand_in::driver();
    assert_eq!(owned_stream().destroy(), Ok(()));
    let stream = owned_stream();
    library.fail_with(400);
    assert_eq!(
        stream.destroy().unwrap_err().status(),
        Some(Status::INVALID_HANDLE)
    );
    assert_eq!(
        library.calls(),
        ["cuStreamCreate(0x1)", "cuStreamDestroy_v2(10)"].repeat(2)
    );
}

#[test]
fn into_raw_destroys_nothing() {
    let library = stand_in::driver();
    assert_eq!(owned_stream().into_raw(), handle!(Stream, 10));
    assert_eq!(library.calls(), ["cuStreamCreate(0x1)"]);
}

#[test]
fn a_shared_handle_is_destroyed_by_the_api_of_its_owner() {
    let (driver_library, runtime_library) = (stand_in::driver(), stand_in::runtime());
    drop(unsafe { runtime::Owned::new(runtime::stream_create().unwrap()) });
    assert_eq!(
        runtime_library.calls(),
        ["cudaStreamCreate()", "cudaStreamDestroy(11)"]
    );
    assert!(driver_library.calls().is_empty());
}

#[test]
fn a_handle_that_is_destroyed_through_a_pointer_has_an_owner_too() {
    let library = stand_in::nvrtc();
    drop(unsafe { nvrtc::Owned::new(nvrtc::create_program(c"", None, &[], &[]).unwrap()) });
    assert_eq!(library.calls()[1..], ["nvrtcDestroyProgram(7)"]);
}

#[test]
fn a_stream_of_another_library_is_used_and_not_destroyed() {
    let (driver_library, runtime_library) = (stand_in::driver(), stand_in::runtime());
    let theirs: *mut std::ffi::c_void = std::ptr::without_provenance_mut(555);
    {
        let stream = Stream::from_raw(theirs.cast());
        unsafe { driver::stream_synchronize(stream) }.unwrap();
        unsafe { runtime::stream_query(stream) }.unwrap();
        assert_eq!(stream.as_raw().cast(), theirs);
    }
    assert_eq!(driver_library.calls(), ["cuStreamSynchronize(555)"]);
    assert_eq!(runtime_library.calls(), ["cudaStreamQuery(555)"]);
}

#[test]
fn a_primary_context_is_released_once_and_never_destroyed() {
    let (library, device) = (stand_in::driver(), Device::from_raw(2));
    let retain = || unsafe { PrimaryContext::retain(device) };
    let (retained, released) = (
        "cuDevicePrimaryCtxRetain(2)",
        "cuDevicePrimaryCtxRelease_v2(2)",
    );
    let context = retain().unwrap();
    assert_eq!(
        (*context, context.device()),
        (handle!(driver::Context, 42), device)
    );
    drop(context);
    assert_eq!(retain().unwrap().release(), Ok(()));
    assert_eq!(library.calls(), [retained, released, retained, released]);

    retain().unwrap().into_raw();
    library.fail_with(101);
    assert!(retain().is_err());
    assert_eq!(library.calls(), [retained, retained]);
}

#[test]
fn pinned_memory_is_a_zeroed_slice_that_is_freed_once() {
    let library = stand_in::driver();
    let mut buffer = unsafe { PinnedBuffer::<u32>::zeroed(3) }.unwrap();
    buffer[1] = 7;
    assert_eq!((&*buffer, buffer.byte_len()), (&[0, 7, 0][..], 12));
    drop(buffer);
    assert_eq!(
        unsafe { PinnedBuffer::<u32>::zeroed(3) }.unwrap().destroy(),
        Ok(())
    );
    unsafe { driver::mem_free_host(PinnedBuffer::<u32>::zeroed(3).unwrap().into_raw()) }.unwrap();
    assert_eq!(
        library.calls(),
        ["cuMemAllocHost_v2(12)", "cuMemFreeHost()"].repeat(3)
    );
}

#[test]
fn the_runtime_has_pinned_memory_too() {
    let library = stand_in::runtime();
    assert_eq!(
        *unsafe { runtime::PinnedBuffer::<f64>::zeroed(2) }.unwrap(),
        [0.0; 2]
    );
    assert_eq!(library.calls(), ["cudaMallocHost(16)", "cudaFreeHost()"]);
}

#[test]
fn pinned_memory_can_be_empty_and_its_size_cannot_wrap() {
    stand_in::driver();
    assert!(
        unsafe { PinnedBuffer::<u64>::zeroed(0) }
            .unwrap()
            .is_empty()
    );
    // In wrapping arithmetic this is eight bytes.
    let error = unsafe { PinnedBuffer::<u64>::zeroed((1 << 61) + 1) }.unwrap_err();
    assert_eq!(error, driver::MemAllocHostError::OutOfMemory);
}

#[test]
fn owners_drop_quietly_once_the_context_is_lost() {
    let (library, runtime_library) = (stand_in::driver(), stand_in::runtime());
    let owners = unsafe {
        (
            owned_stream(),
            Owned::new(driver::event_create(EventFlags::empty()).unwrap()),
            Owned::new(driver::mem_alloc(8).unwrap()),
            PinnedBuffer::<u8>::zeroed(8).unwrap(),
            runtime::Owned::new(runtime::malloc(8).unwrap()),
            runtime::PinnedBuffer::<u8>::zeroed(8).unwrap(),
            PrimaryContext::retain(Device::from_raw(0)).unwrap(),
        )
    };
    let last = owned_stream();
    library.fail_with(700);
    runtime_library.fail_with(700);
    assert!(driver::ctx_synchronize().unwrap_err().is_fatal());
    assert!(runtime::Error::from(runtime::malloc(8).unwrap_err()).is_fatal());
    assert!(last.destroy().unwrap_err().is_fatal());

    _ = (library.calls(), runtime_library.calls());
    drop(owners);
    let expected = [
        "cuStreamDestroy_v2(10)",
        "cuEventDestroy_v2(20)",
        "cuMemFree_v2()",
        "cuMemFreeHost()",
        "cuDevicePrimaryCtxRelease_v2(0)",
    ];
    assert_eq!(library.calls(), expected);
    assert_eq!(runtime_library.calls(), ["cudaFree()", "cudaFreeHost()"]);
}

#[test]
fn an_owner_whose_destroy_function_is_missing_does_not_panic() {
    stand_in::driver();
    let pool = || unsafe { Owned::new(handle!(driver::MemoryPool, 1)) };
    drop(pool());
    assert!(matches!(
        pool().destroy(),
        Err(driver::MemPoolDestroyError::Unavailable(_))
    ));
}

#[test]
fn owners_move_between_threads() {
    let library = stand_in::driver();
    let owners = (
        owned_stream(),
        unsafe { PinnedBuffer::<u8>::zeroed(1) }.unwrap(),
    );
    let calls = std::thread::spawn(move || {
        drop(owners);
        library.calls()
    });
    assert_eq!(
        calls.join().unwrap(),
        ["cuStreamDestroy_v2(10)", "cuMemFreeHost()"]
    );
}
