//! Lists that the caller has to size, and arrays that the library keeps.

use cuda_typed::driver::{self, Function, Graph, GraphGetNodesError, GraphNode, Module, Stream};
use cuda_typed::{nvml, nvrtc, runtime};

use crate::support::{handle, stand_in};

fn numbers(nodes: &[GraphNode]) -> Vec<usize> {
    nodes.iter().map(|node| node.as_raw().addr()).collect()
}

/// The nodes of a graph that has each of these lengths in turn.
fn nodes(lengths: &[usize]) -> Result<Vec<usize>, GraphGetNodesError> {
    stand_in::driver().answer(lengths);
    unsafe { driver::graph_get_nodes(handle!(Graph, 60)) }.map(|nodes| numbers(&nodes))
}

#[test]
fn a_list_is_counted_and_then_filled() {
    assert_eq!(nodes(&[3]), Ok(vec![1, 2, 3]));
    assert_eq!(
        stand_in::driver().calls(),
        ["cuGraphGetNodes(60, null)", "cuGraphGetNodes(60, room)"]
    );
}

#[test]
fn an_empty_list_takes_one_call() {
    assert_eq!(nodes(&[0]), Ok(vec![]));
    assert_eq!(stand_in::driver().calls().len(), 1);
}

#[test]
fn a_list_that_grows_between_the_calls_is_whole() {
    for lengths in [&[3, 4][..], &[3, 5], &[1, 2, 16, 40, 1000]] {
        assert_eq!(
            nodes(lengths),
            Ok(Vec::from_iter(1..=*lengths.last().unwrap()))
        );
    }
}

#[test]
fn a_list_that_shrinks_between_the_calls_has_no_filler() {
    assert_eq!(nodes(&[5, 2]), Ok(vec![1, 2]));
    assert_eq!(nodes(&[5, 0]), Ok(vec![]));
}

#[test]
fn a_garbage_count_is_an_error() {
    let (library, nvml, nvrtc) = (stand_in::driver(), stand_in::nvml(), stand_in::nvrtc());
    for garbage in [usize::MAX >> 1, 1 << 40, 0xDEAD_BEEF, usize::MAX] {
        library.claim(garbage);
        assert_eq!(
            nodes(&[3]),
            Err(GraphGetNodesError::InvalidValue),
            "{garbage:#x}"
        );
        nvrtc.claim(garbage);
        assert_eq!(
            unsafe { nvrtc::get_ptx(Default::default()) },
            Err(nvrtc::GetPtxError::InvalidInput),
            "{garbage:#x}"
        );
    }
    nvml.claim(0xDEAD_BEEF);
    assert!(unsafe { nvml::device_get_compute_running_processes(nvml::Device::NULL) }.is_err());
    assert!(unsafe { driver::gl_get_devices(driver::GlDeviceList::ALL) }.is_err());
}

#[test]
fn parallel_lists_are_filled_together() {
    stand_in::driver().answer(&[1, 3]);
    let edges = unsafe { driver::graph_get_edges(Graph::NULL) }.unwrap();
    assert_eq!(
        [numbers(&edges.from), numbers(&edges.to)],
        [[1, 2, 3], [2, 3, 4]]
    );
    assert_eq!(
        Vec::from_iter(edges.edge_data.iter().map(|edge| edge.from_port)),
        [0, 1, 2]
    );
}

#[test]
fn a_list_whose_count_and_capacity_are_apart_is_whole() {
    for length in [0, 2, 63, 64, 65, 300] {
        stand_in::runtime().answer(&[length]);
        let devices = unsafe { runtime::gl_get_devices(runtime::GlDeviceList::ALL) };
        assert_eq!(devices, Ok(Vec::from_iter(0..length as i32)));
    }
}

#[test]
fn a_list_grows_when_the_library_says_that_it_is_too_small() {
    let library = stand_in::nvml();
    for lengths in [&[0][..], &[2], &[100], &[100, 200, 150]] {
        library.answer(lengths);
        let processes =
            unsafe { nvml::device_get_compute_running_processes(nvml::Device::NULL) }.unwrap();
        let found = processes
            .iter()
            .map(|process| (process.pid as usize, process.used_gpu_memory));
        assert!(
            found.eq((0..*lengths.last().unwrap()).map(|pid| (pid, 1 << 33))),
            "{lengths:?}"
        );
    }
}

#[test]
fn an_array_of_numbers_is_not_mistaken_for_one_output() {
    stand_in::nvml().answer(&[3]);
    let clocks = unsafe { nvml::device_get_supported_memory_clocks(nvml::Device::NULL) };
    assert_eq!(clocks, Ok(vec![0, 100, 200]));
}

#[test]
fn a_library_that_never_has_enough_room_ends_in_its_own_error() {
    let library = stand_in::nvml();
    library.fail_with(7);
    let error = unsafe { nvml::device_get_name(nvml::Device::NULL) };
    assert_eq!(error, Err(nvml::DeviceGetNameError::InsufficientSize));
    assert!((2..=40).contains(&library.calls().len()));
}

#[test]
fn a_companion_function_gives_the_size() {
    let library = stand_in::driver();
    library.answer(&[2]);
    let functions = unsafe { driver::module_enumerate_functions(handle!(Module, 80)) };
    assert_eq!(
        functions,
        Ok(vec![handle!(Function, 90), handle!(Function, 91)])
    );
    assert_eq!(
        library.calls(),
        [
            "cuModuleGetFunctionCount(80)",
            "cuModuleEnumerateFunctions(2, 80)"
        ]
    );

    stand_in::nvrtc();
    assert_eq!(
        unsafe { nvrtc::get_cubin(Default::default()) },
        Ok(vec![0x7F, 0, 0, 1])
    );
}

#[test]
fn a_failed_companion_stops_the_call() {
    let library = stand_in::nvrtc();
    library.fail_with(4);
    assert_eq!(
        unsafe { nvrtc::get_ptx(Default::default()) },
        Err(nvrtc::GetPtxError::InvalidProgram)
    );
    assert_eq!(library.calls(), ["nvrtcGetPTXSize(0)"]);
}

#[test]
fn an_array_that_the_library_keeps_is_copied() {
    stand_in::driver().answer(&[2, 3, 0]);
    let [first, second, idle] =
        [(); 3].map(|()| unsafe { driver::stream_get_capture_info(Stream::NULL) }.unwrap());
    assert_eq!(numbers(&first.dependencies), [200, 201]);
    assert_eq!(
        Vec::from_iter(first.edge_data.iter().map(|edge| edge.to_port)),
        [2, 2]
    );
    assert_eq!(numbers(&second.dependencies), [300, 301, 302]);
    assert!(idle.dependencies.is_empty() && idle.edge_data.is_empty());
}
