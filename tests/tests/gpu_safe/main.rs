//! The safe layer on a real driver. `tests/run-on-gpu.sh` runs this.

mod behaviour;
mod monitor;
mod widths;

use cuda_typed::driver::MemAllocationType;
use cuda_typed::driver::safe::{Context, Driver, MemLocation, MemPoolProps, MemoryPool};
use cuda_typed::nvml::safe::{Device, Nvml};

const PTX: &str = ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry idle() { ret; }";

fn primary_context() -> Context {
    let device = Driver::new().unwrap().device(0).unwrap();
    device.primary_context().unwrap()
}

fn new_pool() -> MemoryPool {
    let mut props = MemPoolProps::default();
    props.alloc_type = MemAllocationType::PINNED;
    props.location = MemLocation::Device(0);
    Driver::new().unwrap().mem_pool_create(props).unwrap()
}

fn nvml_device() -> Device {
    Nvml::new().unwrap().device_by_index(0).unwrap()
}
