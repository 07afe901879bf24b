//! Matching, printing and composing the errors of real calls.

use std::error::Error;

use cuda_typed::CallError;
use cuda_typed::driver::{
    self, CtxSynchronizeError, Device, FuncCache, InitError, MemAllocError, Status, Stream,
};
use cuda_typed::{nvml, nvrtc, runtime};

use crate::support::stand_in;

#[test]
fn a_documented_code_is_a_variant() {
    stand_in::driver();
    let error = driver::mem_alloc(usize::MAX).unwrap_err();
    assert!(matches!(error, MemAllocError::OutOfMemory));
    assert_eq!(error.status(), Some(Status::OUT_OF_MEMORY));
    assert_eq!(format!("{error:?}"), "OutOfMemory");
    assert_eq!(
        error.to_string(),
        "cuMemAlloc failed with CUDA_ERROR_OUT_OF_MEMORY (2)"
    );
}

#[test]
fn init_names_the_missing_device_that_its_page_omits() {
    stand_in::driver().fail_with(100);
    assert!(matches!(driver::init(0), Err(InitError::NoDevice)));
}

#[test]
fn the_runtime_names_the_errors_of_its_initialisation_everywhere() {
    stand_in::runtime().fail_with(35);
    assert!(matches!(
        runtime::malloc(1),
        Err(runtime::MallocError::InsufficientDriver)
    ));
}

#[test]
fn a_code_from_a_newer_driver_is_other_and_prints_without_a_call() {
    let library = stand_in::driver();
    library.fail_with(12345);
    let error = driver::init(0).unwrap_err();
    assert_eq!(error, InitError::Other(Status::from_raw(12345)));
    assert_eq!(format!("{error:?}"), "Other(Status(12345))");
    assert_eq!(
        error.to_string(),
        "cuInit failed with an unknown status (12345)"
    );
    assert_eq!(library.calls(), ["cuInit(0)"]);
}

#[test]
fn the_question_mark_converts_an_error_and_keeps_its_function() {
    fn allocate<E: From<MemAllocError>>() -> Result<(), E> {
        driver::mem_alloc(usize::MAX)?;
        Ok(())
    }
    stand_in::driver();
    let api = allocate::<driver::Error>().unwrap_err();
    assert_eq!(
        (api.function(), api.status()),
        ("cuMemAlloc", Some(Status::OUT_OF_MEMORY))
    );
    assert_eq!(
        anyhow::Error::from(api).to_string(),
        MemAllocError::OutOfMemory.to_string()
    );
    let expected = Some(&MemAllocError::OutOfMemory);
    assert_eq!(
        allocate::<anyhow::Error>().unwrap_err().downcast_ref(),
        expected
    );
    assert_eq!(
        allocate::<Box<dyn Error + Send + Sync>>()
            .unwrap_err()
            .downcast_ref(),
        expected
    );
}

#[test]
fn exactly_the_codes_that_lose_the_context_are_fatal() {
    let fatal =
        |is_fatal: fn(u32) -> bool| Vec::from_iter((0..20_000).filter(|code| is_fatal(*code)));
    let expected = [
        226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810, 911,
    ];
    assert_eq!(fatal(|code| Status::from_raw(code).is_fatal()), expected);
    assert_eq!(
        fatal(|code| runtime::Status::from_raw(code).is_fatal()),
        expected
    );
    assert!(fatal(|code| nvrtc::Status::from_raw(code).is_fatal()).is_empty());
    assert!(fatal(|code| nvml::Status::from_raw(code).is_fatal()).is_empty());
}

#[test]
fn a_fatal_error_points_to_an_earlier_launch() {
    stand_in::driver().fail_with(700);
    let error = driver::ctx_synchronize().unwrap_err();
    assert_eq!(error, CtxSynchronizeError::Other(Status::ILLEGAL_ADDRESS));
    assert!(error.is_fatal());
    assert_eq!(
        error.to_string(),
        "cuCtxSynchronize failed with CUDA_ERROR_ILLEGAL_ADDRESS (700); \
         the context is lost, and an earlier launch may be the cause"
    );
}

#[test]
fn a_failure_that_writes_no_output_is_only_an_error() {
    stand_in::driver().fail_with(201);
    let errors: [driver::Error; 6] = unsafe {
        [
            driver::ctx_get_cache_config().unwrap_err().into(),
            driver::mem_get_info().unwrap_err().into(),
            driver::device_get_name(Device::from_raw(0))
                .unwrap_err()
                .into(),
            driver::get_error_name(Status::SUCCESS).unwrap_err().into(),
            driver::graph_get_nodes(driver::Graph::NULL)
                .unwrap_err()
                .into(),
            driver::stream_get_capture_info(Stream::NULL)
                .unwrap_err()
                .into(),
        ]
    };
    assert_eq!(
        errors.map(|error| error.status()),
        [Some(Status::INVALID_CONTEXT); 6]
    );
}

#[test]
fn an_enum_value_from_a_newer_driver_is_kept_and_prints() {
    stand_in::driver().answer(&[2, 9999]);
    let known = driver::ctx_get_cache_config().unwrap();
    assert!(matches!(known, FuncCache::PREFER_L1));
    let unknown = driver::ctx_get_cache_config().unwrap();
    assert_eq!(unknown.as_raw(), 9999);
    assert_eq!(
        format!("{known:?} {unknown:?}"),
        "PREFER_L1 FuncCache(9999)"
    );
    let description = unsafe { driver::array_get_descriptor(driver::Array::NULL) }.unwrap();
    assert!(
        format!("{description:?}").contains("format: ArrayFormat(9999)"),
        "{description:?}"
    );
}
