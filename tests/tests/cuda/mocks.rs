//! The `testing` feature: failing, counting, replacing and removing functions.

use std::sync::Barrier;

use cuda_typed::CallError;
use cuda_typed::driver::{
    self, Device, DeviceGetCountError, InitError, Status, Stream, sys, testing,
};
use cuda_typed::testing::Guard;
use cuda_typed::{nvml, nvrtc, runtime};

use crate::support::process::without_driver;
use crate::support::stand_in;

fn devices(count: i32) -> Guard {
    unsafe {
        testing::device_get_count().replace(move |(output,)| {
            *output = count;
            sys::CUDA_SUCCESS
        })
    }
}

#[test]
fn a_failure_lasts_as_long_as_its_guard_and_never_reaches_the_library() {
    let library = stand_in::driver();
    let guard = testing::init().fail(InitError::InvalidDevice);
    assert_eq!([1, 2].map(driver::init), [Err(InitError::InvalidDevice); 2]);
    assert_eq!(driver::ctx_synchronize(), Ok(()));
    assert_eq!(guard.calls(), 2);
    drop(guard);
    assert_eq!(driver::init(3), Ok(()));
    assert_eq!(library.calls(), ["cuCtxSynchronize()", "cuInit(3)"]);
}

#[test]
fn only_the_nth_call_fails() {
    let library = stand_in::driver();
    driver::init(0).unwrap();
    let guard = testing::init().fail_nth(2, InitError::InvalidValue);
    assert_eq!(
        [1, 2, 3].map(driver::init),
        [Ok(()), Err(InitError::InvalidValue), Ok(())]
    );
    assert_eq!(guard.calls(), 3);
    assert_eq!(library.calls(), ["cuInit(0)", "cuInit(1)", "cuInit(3)"]);
}

#[test]
#[should_panic(expected = "counted from 1")]
fn there_is_no_call_zero() {
    _ = testing::init().fail_nth(0, InitError::InvalidValue);
}

#[test]
fn counting_lets_calls_through_and_sees_an_owner_drop() {
    let library = stand_in::driver();
    let guard = testing::stream_destroy().count();
    drop(unsafe { driver::Owned::new(Stream::LEGACY) });
    assert_eq!(guard.calls(), 1);
    assert_eq!(library.calls(), ["cuStreamDestroy_v2(1)"]);
}

#[test]
fn a_replacement_gets_the_arguments_and_gives_the_outputs_and_the_status() {
    let _guard = unsafe {
        testing::device_get().replace(|(device, ordinal)| {
            *device = ordinal * 10;
            if ordinal < 2 {
                sys::CUDA_SUCCESS
            } else {
                sys::CUDA_ERROR_INVALID_DEVICE
            }
        })
    };
    assert_eq!(driver::device_get(1), Ok(Device::from_raw(10)));
    assert_eq!(
        driver::device_get(2),
        Err(driver::DeviceGetError::InvalidDevice)
    );
}

#[test]
fn a_replacement_can_call_what_it_replaces() {
    stand_in::driver().answer(&[4]);
    let _guard = unsafe {
        testing::device_get_count().replace(|(count,)| {
            *count = driver::device_get_count().unwrap() + 1;
            sys::CUDA_SUCCESS
        })
    };
    assert_eq!(driver::device_get_count(), Ok(5));
}

#[test]
fn a_function_can_be_taken_away() {
    stand_in::driver();
    let guard = testing::mem_alloc().unavailable();
    assert!(!sys::cuMemAlloc.is_available());
    let error = driver::Error::from(driver::mem_alloc(1).unwrap_err());
    assert_eq!(
        error.load_error().unwrap().missing_symbol(),
        Some("cuMemAlloc_v2")
    );
    drop(guard);
    assert!(sys::cuMemAlloc.is_available());
}

#[test]
fn guards_stack_and_end_in_any_order() {
    stand_in::driver().answer(&[4]);
    let (oldest, middle) = (devices(1), devices(2));
    let newest = testing::device_get_count().fail_nth(1, DeviceGetCountError::InvalidValue);
    assert_eq!(
        driver::device_get_count(),
        Err(DeviceGetCountError::InvalidValue)
    );
    assert_eq!(driver::device_get_count(), Ok(2));
    drop(middle);
    assert_eq!(driver::device_get_count(), Ok(1));
    assert_eq!([oldest.calls(), newest.calls()], [3, 3]);
    drop(oldest);
    assert_eq!(driver::device_get_count(), Ok(4));
}

#[test]
fn a_panic_ends_a_guard() {
    stand_in::driver();
    let panicked = std::panic::catch_unwind(|| {
        let _guard = unsafe { testing::init().replace(|_| panic!("in the replacement")) };
        _ = driver::init(0);
    });
    assert!(panicked.is_err());
    assert_eq!(driver::init(0), Ok(()));
}

#[test]
fn threads_do_not_see_each_others_guards() {
    stand_in::driver();
    let all_installed = &Barrier::new(4);
    let seen = std::thread::scope(|scope| {
        let threads = [None, Some(1), Some(2), Some(3)].map(|count| {
            scope.spawn(move || {
                let guard = count.map(devices);
                all_installed.wait();
                let seen = driver::device_get_count();
                all_installed.wait();
                (seen, guard.map(|guard| guard.calls()))
            })
        });
        threads.map(|thread| thread.join().unwrap())
    });
    assert_eq!(
        seen,
        [
            (Ok(0), None),
            (Ok(1), Some(1)),
            (Ok(2), Some(1)),
            (Ok(3), Some(1))
        ]
    );
}

#[test]
fn mocks_need_no_library() {
    without_driver(|| {
        let _guards = (devices(2), testing::init().fail(InitError::InvalidDevice));
        assert_eq!(driver::device_get_count(), Ok(2));
        assert_eq!(driver::init(0), Err(InitError::InvalidDevice));
        assert!(sys::cuDeviceGetCount.is_available());
        let counted = testing::ctx_synchronize().count();
        assert_eq!(
            (
                driver::ctx_synchronize().unwrap_err().status(),
                counted.calls()
            ),
            (None, 1)
        );
    });
}

#[test]
fn every_api_has_mocks() {
    let _guards = [
        runtime::testing::malloc().fail(runtime::MallocError::MemoryAllocation),
        nvrtc::testing::version().fail(nvrtc::VersionError::from_status(
            nvrtc::Status::INVALID_INPUT,
        )),
        nvml::testing::init().fail(nvml::InitError::DriverNotLoaded),
    ];
    assert_eq!(
        runtime::malloc(1),
        Err(runtime::MallocError::MemoryAllocation)
    );
    assert_eq!(
        nvrtc::version().unwrap_err().status(),
        Some(nvrtc::Status::INVALID_INPUT)
    );
    assert_eq!(nvml::init(), Err(nvml::InitError::DriverNotLoaded));
}

#[test]
fn a_query_can_be_made_not_ready() {
    let _guard =
        testing::stream_query().fail(driver::StreamQueryError::from_status(Status::NOT_READY));
    assert_eq!(unsafe { driver::stream_query(Stream::NULL) }, Ok(false));
}

#[test]
fn a_failing_companion_fails_the_function_that_it_sizes() {
    stand_in::nvrtc();
    let _guard = nvrtc::testing::get_ptx_size().fail(nvrtc::GetPtxSizeError::InvalidProgram);
    assert_eq!(
        unsafe { nvrtc::get_ptx(Default::default()) },
        Err(nvrtc::GetPtxError::InvalidProgram)
    );
}
