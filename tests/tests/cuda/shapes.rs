//! Outputs, truth values, flags, slices and records: what C receives, and what Rust gets back.

use cuda_typed::driver::{
    self, ArrayDescriptor, ArrayFormat, CtxFlags, Device, DevicePtr, Event, Graph,
    GraphAddDependenciesError, GraphEdgeData, GraphExec, GraphExecUpdateResult,
    GraphInstantiateFlags, GraphInstantiateParams, GraphInstantiateResult, GraphNode,
    PointerAttribute, Status, Stream,
};
use cuda_typed::{nvml, runtime};

use crate::support::{handle, stand_in};

#[test]
fn one_output_is_the_return_value_and_two_are_a_tuple() {
    let library = stand_in::driver();
    library.answer(&[4]);
    assert_eq!(driver::device_get_count(), Ok(4));
    assert_eq!(driver::device_get(2), Ok(Device::from_raw(2)));
    assert_eq!(driver::mem_get_info(), Ok((3, 1 << 40)));
    assert_eq!(
        library.calls(),
        ["cuDeviceGetCount()", "cuDeviceGet(2)", "cuMemGetInfo_v2()"]
    );
}

#[test]
fn more_outputs_are_a_named_struct() {
    let library = stand_in::driver();
    library.answer(&[1]);
    let info = unsafe { driver::stream_get_capture_info(Stream::PER_THREAD) }.unwrap();
    assert_eq!(info.capture_status, driver::StreamCaptureStatus::ACTIVE);
    assert_eq!((info.id, info.graph), (1 << 33, handle!(Graph, 60)));
    assert_eq!(library.calls(), ["cuStreamGetCaptureInfo_v3(2)"]);
}

#[test]
fn any_int_but_zero_is_true() {
    let library = stand_in::driver();
    library.answer(&[0, 1, 256]);
    let answers =
        [(); 3].map(|()| driver::device_can_access_peer(Device::from_raw(1), Device::from_raw(2)));
    assert_eq!(answers, [Ok(false), Ok(true), Ok(true)]);
    assert_eq!(library.calls(), ["cuDeviceCanAccessPeer(1, 2)"; 3]);
}

#[test]
fn not_ready_is_false_and_any_other_failure_is_an_error() {
    let libraries = [stand_in::driver(), stand_in::runtime()];
    let query = |code| unsafe {
        libraries.iter().for_each(|library| library.fail_with(code));
        [
            driver::stream_query(Stream::LEGACY).ok(),
            driver::event_query(Event::NULL).ok(),
            runtime::stream_query(Stream::LEGACY).ok(),
        ]
    };
    assert_eq!(
        [0, 600, 400].map(query),
        [[Some(true); 3], [Some(false); 3], [None; 3]]
    );
    // Only a query may turn it into a value.
    libraries[0].fail_with(600);
    let error = unsafe { driver::stream_synchronize(Stream::LEGACY) }.unwrap_err();
    assert_eq!(error.status(), Some(Status::NOT_READY));
}

#[test]
fn flags_combine_and_keep_unknown_bits_both_ways() {
    let library = stand_in::driver();
    library.answer(&[0x8000_0009]);
    let flags = driver::ctx_get_flags().unwrap();
    assert!(flags.contains(CtxFlags::SCHED_SPIN | CtxFlags::MAP_HOST));
    assert!(!flags.contains(CtxFlags::SCHED_SPIN | CtxFlags::SCHED_YIELD));
    assert_eq!(flags & CtxFlags::SCHED_MASK, CtxFlags::SCHED_SPIN);
    unsafe { driver::ctx_create(None, flags.without(CtxFlags::MAP_HOST), Device::from_raw(1)) }
        .unwrap();
    assert_eq!(
        library.calls(),
        ["cuCtxGetFlags()", "cuCtxCreate_v4(null, 0x80000001, 1)"]
    );
}

#[test]
fn flags_print_their_names_and_then_the_rest() {
    let print = |bits| format!("{:?}", CtxFlags::from_raw(bits));
    assert_eq!(
        print(0x8000_0009),
        "CtxFlags(SCHED_SPIN | MAP_HOST | 0x80000000)"
    );
    assert_eq!(print(0), "CtxFlags(SCHED_AUTO)");
    assert_eq!(print(4), "CtxFlags(SCHED_BLOCKING_SYNC)");
    assert_eq!(
        format!("{:?}", GraphInstantiateFlags::empty()),
        "GraphInstantiateFlags(0x0)"
    );
}

#[test]
fn a_graph_is_instantiated_with_no_flags_or_two() {
    let (library, graph) = (stand_in::driver(), handle!(Graph, 60));
    let two = GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH | GraphInstantiateFlags::USE_NODE_PRIORITY;
    for flags in [GraphInstantiateFlags::empty(), two] {
        assert_eq!(
            unsafe { driver::graph_instantiate(graph, flags) },
            Ok(handle!(GraphExec, 70))
        );
    }
    assert_eq!(
        library.calls(),
        [
            "cuGraphInstantiateWithFlags(60, 0)",
            "cuGraphInstantiateWithFlags(60, 0x9)"
        ]
    );
}

#[test]
fn the_runtime_instantiates_a_graph_with_no_flags_or_two() {
    use runtime::GraphInstantiateFlags as Flags;
    let (library, graph) = (stand_in::runtime(), handle!(Graph, 60));
    for flags in [
        Flags::empty(),
        Flags::AUTO_FREE_ON_LAUNCH | Flags::USE_NODE_PRIORITY,
    ] {
        assert_eq!(
            unsafe { runtime::graph_instantiate(graph, flags) },
            Ok(handle!(GraphExec, 71))
        );
    }
    assert_eq!(
        library.calls(),
        [
            "cudaGraphInstantiate(60, 0)",
            "cudaGraphInstantiate(60, 0x9)"
        ]
    );
}

fn nodes<const N: usize>(numbers: [usize; N]) -> [GraphNode; N] {
    numbers.map(|number| handle!(GraphNode, number))
}

#[test]
fn parallel_slices_share_one_count_and_an_optional_one_can_be_left_out() {
    let (library, graph) = (stand_in::driver(), handle!(Graph, 60));
    let edges = [7, 8].map(|to_port| GraphEdgeData {
        to_port,
        ..Default::default()
    });
    unsafe {
        driver::graph_add_dependencies(graph, &nodes([1, 2]), &nodes([3, 4]), Some(&edges))
            .unwrap();
        driver::graph_add_dependencies(graph, &nodes([1, 2]), &nodes([3, 4]), None).unwrap();
        driver::graph_add_dependencies(graph, &[], &[], None).unwrap();
    }
    let expected = [
        "cuGraphAddDependencies_v2(60, edges, 2) 1>3:7 2>4:8",
        "cuGraphAddDependencies_v2(60, null, 2) 1>3 2>4",
        "cuGraphAddDependencies_v2(60, null, 0)",
    ];
    assert_eq!(library.calls(), expected);
}

#[test]
fn slices_of_unequal_length_are_refused_before_the_call() {
    let (library, two) = (stand_in::driver(), nodes([1, 2]));
    let one_edge = [GraphEdgeData::default()];
    for (to, edges) in [
        (&two[..1], None),
        (&[], None),
        (&two, Some(&one_edge[..])),
        (&two, Some(&[])),
    ] {
        let refusal = unsafe { driver::graph_add_dependencies(Graph::NULL, &two, to, edges) };
        assert_eq!(refusal, Err(GraphAddDependenciesError::InvalidValue));
    }
    assert!(library.calls().is_empty());
}

#[test]
#[allow(deprecated, reason = "no newer function counts bytes in 32 bits")]
fn a_count_too_large_for_c_is_refused_before_the_call() {
    // A file that is all hole takes neither memory nor disk.
    let file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    file.set_len(1 << 32).unwrap();
    let (library, bytes) = (
        stand_in::driver(),
        unsafe { memmap2::Mmap::map(&file) }.unwrap(),
    );
    let pass = |bytes: &[u8]| unsafe { driver::param_setv(driver::Function::NULL, 0, bytes) };
    assert_eq!(pass(&bytes), Err(driver::ParamSetvError::InvalidValue));
    assert_eq!(pass(&bytes[1..]), Ok(()));
    assert_eq!(library.calls(), ["cuParamSetv(4294967295)"]);
}

#[test]
fn untyped_memory_is_a_slice_counted_in_bytes() {
    let library = stand_in::driver();
    let (sent, mut received) = ([1.5_f32, -2.0, 3.25], vec![0.0_f32; 3]);
    unsafe {
        let memory = driver::Owned::new(driver::mem_alloc(12).unwrap());
        driver::memcpy_htod(*memory, &sent).unwrap();
        driver::memcpy_htod(*memory, &[0_u64; 0]).unwrap();
        driver::memcpy_dtoh(&mut received, *memory).unwrap();
    }
    assert_eq!(received, sent);
    assert_eq!(
        library.calls()[1..4],
        [
            "cuMemcpyHtoD_v2(12)",
            "cuMemcpyHtoD_v2(0)",
            "cuMemcpyDtoH_v2(12)"
        ]
    );
}

#[test]
fn the_runtime_copies_slices_in_the_right_direction() {
    let library = stand_in::runtime();
    let mut received = vec![0_u16; 2];
    unsafe {
        let memory = runtime::Owned::new(runtime::malloc(6).unwrap());
        runtime::memcpy_htod(*memory, &[1_u16, 2, 3]).unwrap();
        runtime::memcpy_dtoh(&mut received, memory.byte_add(2)).unwrap();
    }
    assert_eq!(received, [2, 3]);
    assert_eq!(
        library.calls(),
        [
            "cudaMalloc(6)",
            "cudaMemcpy(6, 1)",
            "cudaMemcpy(4, 2)",
            "cudaFree()"
        ]
    );
}

#[test]
fn a_record_goes_in_by_reference_and_comes_out_by_value() {
    let library = stand_in::driver();
    library.answer(&[16]);
    let wanted = ArrayDescriptor {
        width: 1 << 32,
        format: ArrayFormat::HALF,
        num_channels: 2,
        ..Default::default()
    };
    let found = unsafe {
        driver::ctx_create(
            Some(&Default::default()),
            CtxFlags::empty(),
            Device::from_raw(0),
        )
        .unwrap();
        driver::array_get_descriptor(driver::array_create(&wanted).unwrap()).unwrap()
    };
    assert_eq!(
        format!("{found:?}"),
        "ArrayDescriptor { width: 640, height: 480, format: HALF, num_channels: 4 }"
    );
    let expected = [
        "cuCtxCreate_v4(parameters, 0, 0)",
        "cuArrayCreate_v2(4294967296, 0, 16, 2)",
        "cuArrayGetDescriptor_v2(50)",
    ];
    assert_eq!(library.calls(), expected);
}

#[test]
fn a_default_record_is_zero_with_null_pointers_and_no_callback() {
    let copy = driver::Memcpy2d::default();
    assert!(copy.src_host.is_null() && copy.dst_device.is_null() && copy.dst_array.is_null());
    assert_eq!((copy.width_in_bytes, copy.height), (0, 0));
    assert!(driver::HostNodeParams::default().fn_.is_none());
    assert_eq!(
        unsafe { driver::LaunchAttribute::default().value.pad },
        [0; 64]
    );
}

#[test]
fn debug_does_not_read_a_union() {
    // Sixty of its bytes are not initialised.
    let value = driver::LaunchAttributeValue { cooperative: 77 };
    let printed = format!(
        "{:?}",
        driver::LaunchAttribute {
            value,
            ..Default::default()
        }
    );
    assert!(
        printed.ends_with("value: LaunchAttributeValue { .. } }"),
        "{printed}"
    );
}

#[test]
fn a_versioned_record_has_its_version_set() {
    stand_in::nvml();
    let mut memory = nvml::MemoryV2::default();
    unsafe {
        nvml::device_get_memory_info_v2(nvml::device_get_handle_by_index(0).unwrap(), &mut memory)
    }
    .unwrap();
    assert_eq!((memory.total, memory.used), (1 << 40, 5));
}

#[test]
fn details_of_a_failure_can_be_read_after_it() {
    let (library, graph) = (stand_in::driver(), handle!(Graph, 60));
    let mut update = Default::default();
    let error = unsafe { driver::graph_exec_update(handle!(GraphExec, 70), graph, &mut update) };
    assert_eq!(
        error,
        Err(driver::GraphExecUpdateError::GraphExecUpdateFailure)
    );
    assert_eq!(update.result, GraphExecUpdateResult::ERROR_TOPOLOGY_CHANGED);
    assert_eq!([update.error_node, update.error_from_node], nodes([5, 6]));

    let mut details = GraphInstantiateParams {
        h_upload_stream: Stream::PER_THREAD,
        ..Default::default()
    };
    unsafe { driver::graph_instantiate_with_params(graph, &mut details) }.unwrap_err();
    assert_eq!(
        details.result_out,
        GraphInstantiateResult::INVALID_STRUCTURE
    );
    assert_eq!(
        library.calls(),
        [
            "cuGraphExecUpdate_v2(70, 60)",
            "cuGraphInstantiateWithParams(60, 2)"
        ]
    );
}

#[test]
fn an_attribute_value_has_the_type_that_the_caller_gives_it() {
    let (library, address) = (stand_in::driver(), DevicePtr::from_raw(0x7F00_0000_0000));
    let (mut kind, mut id) = (0_u32, 0_u64);
    unsafe {
        driver::pointer_get_attribute(
            (&raw mut kind).cast(),
            PointerAttribute::MEMORY_TYPE,
            address,
        )
        .unwrap();
        driver::pointer_get_attribute((&raw mut id).cast(), PointerAttribute::BUFFER_ID, address)
            .unwrap();
    }
    assert_eq!((kind, id), (2, 1 << 40));
    assert_eq!(
        library.calls(),
        [
            "cuPointerGetAttribute(2, 0x7f0000000000)",
            "cuPointerGetAttribute(7, 0x7f0000000000)"
        ]
    );
}
