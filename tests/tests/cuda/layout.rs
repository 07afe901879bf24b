//! The sizes and constants that other bindings have had wrong, in both layers.

use std::ffi::c_void;
use std::mem::offset_of;

use cuda_typed::driver::{self, Device, LaunchAttribute, LaunchAttributeValue, Stream, sys};
use cuda_typed::runtime;

#[test]
fn records_have_the_layout_of_this_toolkit() {
    assert_eq!(size_of::<runtime::DeviceProp>(), 1008);
    assert_eq!(size_of::<runtime::sys::cudaDeviceProp>(), 1008);
    assert_eq!(align_of::<driver::TensorMap>(), 128);
    assert_eq!(align_of::<sys::CUtensorMap>(), 128);
}

#[test]
fn a_launch_attribute_holds_its_whole_union() {
    assert_eq!(size_of::<LaunchAttributeValue>(), 64);
    assert_eq!(size_of::<sys::CUlaunchAttributeValue>(), 64);
    assert_eq!(size_of::<LaunchAttribute>(), 72);
    assert_eq!(size_of::<sys::CUlaunchAttribute>(), 72);
    assert_eq!(offset_of!(LaunchAttribute, value), 8);
}

#[test]
fn macros_with_casts_are_typed_constants() {
    let streams: [sys::CUstream; 2] = [sys::CU_STREAM_LEGACY, sys::CU_STREAM_PER_THREAD];
    assert_eq!(streams.map(|stream| stream.addr()), [1, 2]);
    assert_eq!(
        streams.map(Stream::from_raw),
        [Stream::LEGACY, Stream::PER_THREAD]
    );
    let cpu: sys::CUdevice = sys::CU_DEVICE_CPU;
    assert_eq!((cpu, Device::CPU.as_raw()), (-1, -1));
    let ends: [*mut c_void; 2] = [sys::CU_LAUNCH_PARAM_END, driver::LAUNCH_PARAM_END];
    assert_eq!(ends, [std::ptr::null_mut(); 2]);
    assert_eq!(sys::CU_LAUNCH_PARAM_BUFFER_SIZE.addr(), 2);
}

#[test]
fn both_apis_share_handles_that_cost_nothing_and_cross_threads() {
    fn plain<H: Copy + Send + Sync>(_: H) -> usize {
        size_of::<H>()
    }
    let stream: runtime::Stream = Stream::LEGACY;
    let address: runtime::DevicePtr = driver::DevicePtr::NULL;
    assert_eq!([plain(stream), plain(address)], [8, 8]);
}
