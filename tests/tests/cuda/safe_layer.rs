//! The safe layer: which calls a method makes, and what it refuses.
#![forbid(unsafe_code)]

use cuda_typed::driver::safe::{Context, Driver, mem_pool_attribute};
use cuda_typed::driver::{self, CtxFlags, DevicePtr, StreamFlags, TensorMapEncodeTiledError};
use cuda_typed::nvml::safe::{Nvml, Value, field};
use cuda_typed::nvml::{self, EventTypes};

use crate::support::{repository, stand_in};

/// The stand-in's handle for the primary context of device 0.
const PRIMARY: usize = 40;

fn primary_context() -> Context {
    let device = Driver::new().unwrap().device(0).unwrap();
    device.primary_context().unwrap()
}

fn gpu() -> nvml::safe::Device {
    Nvml::new().unwrap().device_by_index(0).unwrap()
}

#[test]
fn a_call_reaches_its_own_context_on_a_new_thread_and_when_another_is_current() {
    let library = stand_in::driver();
    let stream = primary_context().stream_create(StreamFlags::empty());
    let stream = stream.unwrap();
    let pushed = |call| {
        [
            "cuCtxGetCurrent()",
            "cuCtxPushCurrent_v2(40)",
            call,
            "cuCtxPopCurrent_v2()",
        ]
    };
    let elsewhere = move || {
        for current in [0, PRIMARY + 1] {
            library.answer(&[current]);
            assert_eq!(stream.query(), Ok(true));
            assert_eq!(library.calls(), pushed("cuStreamQuery(10)"));
        }
        library.answer(&[PRIMARY]);
        assert_eq!(stream.query(), Ok(true));
        assert_eq!(library.calls(), ["cuCtxGetCurrent()", "cuStreamQuery(10)"]);
        library.answer(&[0]);
        drop(stream);
        assert_eq!(library.calls(), pushed("cuStreamDestroy_v2(10)"));
    };
    std::thread::spawn(elsewhere).join().unwrap();
}

#[test]
fn a_new_context_is_left_not_current_and_outlives_its_children() {
    let library = stand_in::driver();
    let device = primary_context().device().clone();
    library.calls();
    let context = device.context_create(CtxFlags::empty()).unwrap();
    assert_eq!(
        library.calls(),
        ["cuCtxCreate_v4(null, 0, 0)", "cuCtxPopCurrent_v2()"]
    );
    let stream = context.stream_create(StreamFlags::empty()).unwrap();
    library.calls();
    assert_eq!(context.destroy(), Ok(()));
    assert_eq!(library.calls(), [""; 0]);
    drop(stream);
    assert_eq!(
        library.calls()[2..],
        [
            "cuStreamDestroy_v2(10)",
            "cuCtxPopCurrent_v2()",
            "cuCtxDestroy_v2(30)"
        ]
    );
}

#[test]
fn a_primary_context_is_never_released() {
    let library = stand_in::driver();
    let context = primary_context();
    library.calls();
    assert_eq!(context.destroy(), Ok(()));
    assert_eq!(library.calls(), [""; 0]);
}

#[test]
fn an_attribute_reaches_c_in_its_own_type() {
    let library = stand_in::driver();
    let pool = primary_context().device().default_mem_pool().unwrap();
    library.calls();
    pool.set(mem_pool_attribute::ReleaseThreshold, 1024)
        .unwrap();
    pool.set(mem_pool_attribute::ReleaseThreshold, u64::MAX)
        .unwrap();
    pool.set(mem_pool_attribute::ReuseAllowOpportunistic, true)
        .unwrap();
    assert_eq!(
        library.calls(),
        [
            "cuMemPoolSetAttribute(50, 4, 1024)",
            "cuMemPoolSetAttribute(50, 4, 18446744073709551615)",
            "cuMemPoolSetAttribute(50, 2, 1)",
        ]
    );
}

#[test]
fn a_tensor_map_of_rank_1_works_and_an_array_shorter_than_the_rank_is_refused() {
    let (library, context) = (stand_in::driver(), primary_context());
    library.answer(&[PRIMARY]);
    // On the heap, so that valgrind sees a read past the end.
    let encode = |rank, [sizes, strides, boxes, steps]: [usize; 4]| {
        library.calls();
        let map = context.tensor_map_encode_tiled(
            Default::default(),
            rank,
            DevicePtr::NULL,
            &vec![64; sizes],
            &vec![256; strides],
            &vec![16; boxes],
            &vec![1; steps],
            Default::default(),
            Default::default(),
            Default::default(),
            Default::default(),
        );
        (map.map(drop), library.calls().pop())
    };
    let made = |call: &str| (Ok(()), Some(call.to_owned()));
    assert_eq!(
        encode(1, [1, 0, 1, 1]),
        made("cuTensorMapEncodeTiled(1) 64/0/16/1")
    );
    assert_eq!(
        encode(2, [2, 1, 2, 2]),
        made("cuTensorMapEncodeTiled(2) 64/0/16/1 64/256/16/1")
    );
    let short =
        [[1, 1, 2, 2], [2, 0, 2, 2], [2, 1, 1, 2], [2, 1, 2, 1]].map(|lengths| (2, lengths));
    for (rank, lengths) in short.into_iter().chain([(0, [0; 4]), (u32::MAX, [9; 4])]) {
        assert_eq!(
            encode(rank, lengths),
            (Err(TensorMapEncodeTiledError::InvalidValue), None)
        );
    }
}

#[test]
fn text_that_could_be_a_binary_image_never_reaches_the_driver() {
    let (library, context) = (stand_in::driver(), primary_context());
    library.calls();
    for text in ["", "\x7fELF .version", "\x01Z .version", "// no version"] {
        let refused = context.module_from_ptx(text, &mut String::new());
        assert_eq!(
            refused.unwrap_err(),
            driver::ModuleLoadDataExError::InvalidPtx
        );
        let refused = context.library_from_ptx(text).unwrap_err();
        assert_eq!(refused.status(), Some(driver::Status::INVALID_PTX));
    }
    assert_eq!(library.calls(), [""; 0]);
}

#[test]
fn nvml_shuts_down_when_its_last_user_drops() {
    let library = stand_in::nvml();
    let device = gpu();
    assert_eq!(
        library.calls(),
        ["nvmlInit_v2()", "nvmlDeviceGetHandleByIndex_v2(0)"]
    );
    drop(device);
    assert_eq!(library.calls(), ["nvmlShutdown()"]);
}

#[test]
fn a_versioned_record_can_be_used_twice() {
    stand_in::nvml();
    let (device, mut temperature) = (gpu(), nvml::Temperature::default());
    for profile in 0..2 {
        assert_eq!(
            device.gpu_instance_profile_info_v(profile).unwrap().id,
            profile + 10
        );
        assert_eq!(device.temperature_v(&mut temperature), Ok(()));
        assert_eq!((temperature.version, temperature.temperature), (0, 60));
    }
}

#[test]
fn a_null_device_from_the_library_becomes_an_error() {
    stand_in::nvml();
    let refused = Nvml::new().unwrap().device_by_uuid(c"GPU-0").unwrap_err();
    assert_eq!(refused.status(), Some(nvml::Status::INVALID_ARGUMENT));
}

#[test]
fn a_field_is_read_by_its_tag_and_an_unknown_tag_is_harmless() {
    let (library, device) = (stand_in::nvml(), gpu());
    let power = |tag, bits| {
        library.answer(&[tag, bits]);
        device
            .field(field::PowerInstant)
            .map_err(|error| error.status().unwrap())
    };
    assert_eq!(power(1, 0xdead_0000_0007), Ok(7_u32));
    assert_eq!(power(3, 8), Ok(8));
    for (tag, bits) in [(3, 1 << 32), (0, 0), (77, 0)] {
        assert_eq!(power(tag, bits), Err(nvml::Status::UNKNOWN));
    }
    let unsupported = device.field_in(field::PowerInstant, 9).unwrap_err();
    assert_eq!(unsupported.status(), Some(nvml::Status::NOT_SUPPORTED));

    library.answer(&[0, 1.5_f64.to_bits() as usize, 77, 1]);
    let fields = device.field_values(&[(1, 0), (2, 0)]).unwrap();
    assert_eq!(fields[0].value.to_f64(), Some(1.5));
    assert!(matches!(fields[1].value, Value::Unknown(tag) if tag.as_raw() == 77));
}

#[test]
fn an_event_set_that_an_error_has_spoilt_is_replaced() {
    let (library, device) = (stand_in::nvml(), gpu());
    library.answer(&[1, 2, 3]);
    let mut set = device.nvml().event_set_create().unwrap();
    set.register(&device, EventTypes::from_raw(8)).unwrap();
    assert_eq!(set.handle().as_raw().addr(), 1);
    library.calls();
    assert!(set.register(&device, EventTypes::empty()).is_err());
    assert_eq!(set.handle().as_raw().addr(), 3);
    assert_eq!(
        library.calls()[1..],
        ["nvmlDeviceRegisterEvents(1)", "nvmlEventSetFree(1)"]
    );
}

#[test]
fn safe_code_reaches_most_of_nvml_and_over_a_third_of_the_driver() {
    let report = std::fs::read_to_string(repository("generated/REPORT.md")).unwrap();
    let counts = report.split("Safe code reaches ").skip(1);
    let counts = counts.map(|rest| rest.split(' ').next().unwrap().parse::<u32>().unwrap());
    let [driver, nvrtc, nvml, ..] = Vec::from_iter(counts)[..] else {
        panic!("the report counts too few safe layers");
    };
    assert!(
        driver >= 170 && nvrtc >= 20 && nvml >= 280,
        "{driver}, {nvrtc}, {nvml}"
    );
}
