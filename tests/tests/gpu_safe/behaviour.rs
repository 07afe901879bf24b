//! What the stand-ins' tests expect of a real driver, and what no page promises.
#![forbid(unsafe_code)]

use std::sync::mpsc::channel;
use std::thread::{scope, spawn};
use std::time::Duration;

use anyhow::Result;
use cuda_typed::driver::safe::{
    LaunchAttribute, function_attribute, mem_pool_attribute, pointer_attribute,
};
use cuda_typed::driver::{
    self, CtxFlags, EventFlags, EventWaitFlags, LaunchAttributeId, Status, StreamFlags,
    TensorMapDataType, TensorMapEncodeTiledError,
};
use cuda_typed::nvml::Temperature;
use cuda_typed::nvrtc::safe::Program;

use crate::{PTX, new_pool, nvml_device, primary_context};

const PATIENCE: Duration = Duration::from_secs(10);

#[test]
#[ignore = "needs a GPU"]
fn a_call_reaches_its_own_context_on_a_new_thread_and_when_another_is_current() -> Result<()> {
    let primary = primary_context();
    let own = primary.device().context_create(CtxFlags::empty())?;
    let elsewhere = move || -> Result<()> {
        let current = || driver::ctx_get_current().unwrap();
        for is_runtime_started in [false, true] {
            if is_runtime_started {
                cuda_typed::runtime::set_device(0)?;
            }
            let before = current();
            assert_eq!(before == primary.handle(), is_runtime_started);
            for context in [&own, &primary] {
                let memory = context.mem_alloc(4096)?;
                assert_eq!(memory.get(pointer_attribute::Context)?, context.handle());
                memory.destroy()?;
                assert_eq!(current(), before);
            }
        }
        Ok(own.destroy()?)
    };
    spawn(elsewhere).join().unwrap()
}

#[test]
#[ignore = "needs a GPU"]
fn an_attribute_keeps_its_value_on_a_thread_with_no_context() {
    let round_trip = || {
        let pool = new_pool();
        for threshold in [1024, u64::MAX] {
            pool.set(mem_pool_attribute::ReleaseThreshold, threshold)
                .unwrap();
            assert_eq!(
                pool.get(mem_pool_attribute::ReleaseThreshold),
                Ok(threshold)
            );
        }
        assert_eq!(pool.destroy(), Ok(()));
    };
    spawn(round_trip).join().unwrap();
}

#[test]
#[ignore = "needs a GPU with tensor maps"]
fn a_tensor_map_of_rank_1_works_and_an_array_shorter_than_the_rank_is_refused() -> Result<()> {
    let context = primary_context();
    let memory = context.mem_alloc(1 << 20)?;
    let encode = |rank, sizes: &[u64], strides: &[u64]| {
        let (boxes, steps) = ([16; 2], [1; 2]);
        let (interleave, swizzle, promotion, fill) = Default::default();
        let (ty, address) = (TensorMapDataType::FLOAT32, memory.handle());
        let map = context.tensor_map_encode_tiled(
            ty, rank, address, sizes, strides, &boxes, &steps, interleave, swizzle, promotion, fill,
        );
        map.map(drop)
    };
    assert_eq!(encode(1, &[64], &[]), Ok(()));
    assert_eq!(encode(2, &[64, 64], &[256]), Ok(()));
    assert_eq!(
        encode(2, &[64], &[256]),
        Err(TensorMapEncodeTiledError::InvalidValue)
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_versioned_record_can_be_used_twice() {
    let (device, mut sensor) = (nvml_device(), Temperature::default());
    let profile = || {
        device
            .gpu_instance_profile_info_v(0)
            .map(|info| info.slice_count)
    };
    let first = profile();
    println!("the first profile has this many slices: {first:?}");
    assert_eq!(profile(), first);
    for _ in 0..2 {
        sensor.version = 0;
        assert_eq!(device.temperature_v(&mut sensor), Ok(()));
        assert!((1..120).contains(&sensor.temperature));
    }
}

#[test]
#[ignore = "needs a GPU"]
fn no_lookup_gives_a_null_device_and_an_attribute_of_minus_one_is_an_error() -> Result<()> {
    let nvml = cuda_typed::nvml::safe::Nvml::new()?;
    assert!(nvml.device_by_index(u32::MAX).is_err());
    for name in [c"", c"GPU-0", c"ffff:ff:1f.0"] {
        assert!(nvml.device_by_uuid(name).is_err() && nvml.device_by_pci_bus_id(name).is_err());
    }
    // A function's attributes are keys, so only a device's can be any number.
    let minus_one = driver::DeviceAttribute::from_raw(!0);
    assert!(primary_context().device().attribute(minus_one).is_err());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_tagged_union_comes_back_as_it_was_given() -> Result<()> {
    let context = primary_context();
    let stream = context.stream_create_with_priority(StreamFlags::empty(), -1)?;
    let priority = stream.attribute(LaunchAttributeId::PRIORITY)?;
    assert!(
        matches!(priority, LaunchAttribute::Priority(-1)),
        "{priority:?}"
    );
    let unknown = LaunchAttribute::Unknown(LaunchAttributeId::from_raw(9999));
    assert!(stream.set_attribute(unknown).is_err());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_closure_may_call_the_driver_drop_its_stream_or_panic() -> Result<()> {
    let context = primary_context();
    let stream = context.stream_create(StreamFlags::empty())?;
    let (sender, outcomes) = channel();
    stream.notify(|| std::panic::resume_unwind(Box::new(())))?;
    let last_user = stream.clone();
    stream.notify_with_status(move |status| {
        let allocated = context.mem_alloc(4096).is_ok();
        sender
            .send((status, allocated, last_user.synchronize()))
            .unwrap();
    })?;
    drop(stream);
    assert_eq!(
        outcomes.recv_timeout(PATIENCE)?,
        (Status::SUCCESS, true, Ok(()))
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU, and the driver of CUDA 12.9 or later"]
fn a_closure_gets_the_log_until_its_guard_drops() -> Result<()> {
    let context = primary_context();
    let (sender, messages) = channel();
    let driver = context.device().driver();
    let guard = driver.on_log(move |_, message| _ = sender.send(message))?;
    assert!(driver.device(9999).is_err());
    println!("{}", messages.recv_timeout(PATIENCE)?);
    drop(guard);
    // The closure, and so the sender, is gone.
    assert!(messages.iter().count() < 10);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn an_event_outlives_the_context_that_recorded_or_awaited_it() -> Result<()> {
    let primary = primary_context();
    for _ in 0..4 {
        let other = primary.device().context_create(CtxFlags::empty())?;
        let [here, there] = [&primary, &other].map(|it| it.stream_create(StreamFlags::empty()));
        let [ours, theirs] = [&primary, &other].map(|it| it.event_create(EventFlags::empty()));
        let (here, there, ours, theirs) = (here?, there?, ours?, theirs?);
        ours.record(&here)?;
        theirs.record(&there)?;
        here.wait_event(&theirs, EventWaitFlags::empty())?;
        there.wait_event(&ours, EventWaitFlags::empty())?;
        // The driver may refuse to record an event in another context.
        _ = (ours.record(&there), other.record_event(&ours));
        drop((other, there, theirs));
        ours.synchronize()?;
        here.synchronize()?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn threads_load_and_change_one_function_at_once() -> Result<()> {
    let (context, key) = (
        primary_context(),
        function_attribute::MaxDynamicSharedSizeBytes,
    );
    for _ in 0..20 {
        let module = context.module_from_ptx(PTX, &mut String::new())?;
        let function = &module.enumerate_functions()?[0];
        scope(|scope| {
            for size in [1000, 2000, 3000, 4000] {
                scope.spawn(move || {
                    function.load().unwrap();
                    for _ in 0..200 {
                        function.set(key, size).unwrap();
                        assert_eq!(function.get(key).unwrap() % 1000, 0);
                    }
                });
            }
        });
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU and NVRTC"]
fn source_becomes_a_function_with_no_unsafe() -> Result<()> {
    let source = c"extern \"C\" __global__ void scale(float *values, double factor) {}";
    let mut program = Program::new(source, Some(c"scale.cu"), &[], &[])?;
    program.compile(&[])?;
    let module = primary_context().module_from_ptx(&program.ptx()?, &mut String::new())?;
    assert_eq!(module.function(c"scale")?.param_info(1)?.param_size, 8);
    Ok(())
}
