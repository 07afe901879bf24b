//! The `gpu` module, on the simulator in fixtures/simulator, or on a real GPU if `CUDA_TYPED_TEST_GPU`
//! is set. `tests/run-on-gpu.sh` does that, and includes the tests that are ignored here.
#![cfg(target_os = "linux")]

#[macro_use]
mod support;

mod allocation;
mod buffers;
mod compiling;
mod errors;
mod foreign;
mod futures;
mod graphs;
mod hardware;
mod kernels;
mod libraries;
mod model;
mod simulator;
mod streams;
