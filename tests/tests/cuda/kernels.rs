//! Loading PTX with its log, and launching with typed dimensions and arguments.

use cuda_typed::driver::{self, DevicePtr, Function, Module, ModuleLoadDataExError, Stream};
use cuda_typed::{KernelArgs, LaunchDims, runtime};

use crate::support::{handle, stand_in};

const DIMS: LaunchDims = LaunchDims {
    shared_bytes: 7,
    ..LaunchDims::new([1, 2, 3], [4, 5, 6])
};

fn arguments() -> KernelArgs<'static> {
    const ADDRESS: DevicePtr = DevicePtr::from_raw(0x7F00_0000_0010);
    KernelArgs::new().arg(&ADDRESS).arg(&1.5_f32).arg(&200_u8)
}

#[test]
fn the_driver_receives_each_dimension_and_argument_in_its_place() {
    let (library, function) = (stand_in::driver(), handle!(Function, 90));
    unsafe {
        driver::launch_with(function, DIMS, Stream::PER_THREAD, &arguments()).unwrap();
        driver::launch_with(
            function,
            LaunchDims::linear(1000, 256),
            Stream::NULL,
            &KernelArgs::new(),
        )
        .unwrap();
    }
    let expected = [
        "cuLaunchKernel(90, 1x2x3, 4x5x6, 7, 2) 0x7f0000000010 1.5 200",
        "cuLaunchKernel(90, 4x1x1, 256x1x1, 0, 0)",
    ];
    assert_eq!(library.calls(), expected);
}

#[test]
fn the_runtime_receives_each_dimension_and_argument_in_its_place() {
    let library = stand_in::runtime();
    unsafe {
        runtime::launch_with(
            handle!(runtime::Kernel, 91),
            DIMS,
            Stream::PER_THREAD,
            &arguments(),
        )
    }
    .unwrap();
    assert_eq!(
        library.calls(),
        ["cudaLaunchKernel(91, 1x2x3, 4x5x6, 7, 2) 0x7f0000000010 1.5 200"]
    );
}

#[test]
fn a_linear_launch_covers_every_element() {
    let blocks = |elements, block| LaunchDims::linear(elements, block).grid[0];
    assert_eq!(
        [blocks(256, 256), blocks(257, 256), blocks(u32::MAX, 256)],
        [1, 2, 1 << 24]
    );
    assert_eq!([blocks(0, 256), blocks(256, 0)], [0, 0]);
}

fn load(ptx: &str) -> (Result<Module, ModuleLoadDataExError>, String) {
    stand_in::driver();
    let mut log = String::new();
    (unsafe { driver::module_load_ptx(ptx, &mut log) }, log)
}

#[test]
fn ptx_loads_with_or_without_a_terminator_and_keeps_its_remarks() {
    for ptx in ["good", "good\0"] {
        assert_eq!(
            load(ptx),
            (Ok(handle!(Module, 80)), "a remark\n".to_owned())
        );
    }
}

#[test]
fn ptx_that_does_not_load_gives_its_variant_and_its_log() {
    let (module, log) = load("this");
    assert_eq!(module, Err(ModuleLoadDataExError::InvalidPtx));
    assert_eq!(log, "line 1: what is this?\na remark\n");
}

#[test]
fn a_log_that_fills_its_buffer_is_read_no_further() {
    let (_, log) = load("verbose");
    assert!(log.len() > 4096);
    assert_eq!(log.trim_start_matches('e'), "\na remark\n");
}

#[test]
fn ptx_with_a_nul_inside_is_refused_before_the_call() {
    let (module, log) = load("good\0and more");
    assert_eq!(module, Err(ModuleLoadDataExError::InvalidPtx));
    assert!(log.contains("NUL"), "{log}");
    assert!(stand_in::driver().calls().is_empty());
}
