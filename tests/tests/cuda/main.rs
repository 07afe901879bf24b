//! `cuda-typed` as its users meet it, without a GPU: against the stand-in libraries in fixtures/stand-in.
//!
//! A stand-in never follows a handle, so any number is a live one. That is why the `unsafe` blocks
//! here carry no comment of their own.
#![cfg(target_os = "linux")]

mod allocation;
mod causes;
mod docs;
mod errors;
mod every_error;
mod features;
mod kernels;
mod layout;
mod lists;
mod loading;
mod mocks;
mod observed;
mod owners;
mod portability;
mod programs;
mod real_libraries;
mod safe_layer;
mod shapes;
mod summaries;
mod support;
mod text;
mod valgrind;
