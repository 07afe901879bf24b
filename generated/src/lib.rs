// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Typed bindings for CUDA, generated from NVIDIA's reference and checked against its headers.
//!
//! The crate builds without a toolkit, and loads each library on first use. To run kernels, start with the module
//! `gpu`. This program uses the typed layer beneath it:
//!
//! ```no_run
//! use cuda_typed::driver::{self, MemAllocError};
//!
//! fn main() -> Result<(), driver::Error> {
//!     driver::init(0)?;
//!     let device = driver::device_get(0)?;
//!     println!("{}", driver::device_get_name(device)?);
//!
//!     // SAFETY: the context outlives the allocation, which only its owner frees.
//!     unsafe {
//!         let context = driver::PrimaryContext::retain(device)?;
//!         driver::ctx_set_current(*context)?;
//!         let buffer = match driver::mem_alloc(4096) {
//!             Ok(address) => driver::Owned::new(address),
//!             Err(MemAllocError::OutOfMemory) => return Ok(()),
//!             Err(other) => return Err(other.into()),
//!         };
//!         driver::memcpy_htod(*buffer, &[1.0_f32; 1024])?;
//!     }
//!     Ok(())
//! }
//! ```
//!
//! # Features
//!
//! - [`driver`](mod@driver): the CUDA driver API, on by default.
//! - [`runtime`](mod@runtime): the CUDA runtime API, on by default.
//! - [`nvrtc`](mod@nvrtc): the NVRTC API.
//! - [`nvml`](mod@nvml): the NVML API.
//! - [`cublas`](mod@cublas): the cuBLAS API.
//! - [`cublaslt`](mod@cublaslt): the cuBLASLt API.
//! - [`curand`](mod@curand): the cuRAND API.
//! - [`cufft`](mod@cufft): the cuFFT API.
//! - [`nccl`](mod@nccl): the NCCL API.
//! - [`cudnn`](mod@cudnn): the cuDNN API.
//! - [`nvjitlink`](mod@nvjitlink): the nvJitLink API.
//! - [`nvtx`](mod@nvtx): the NVTX API.
//! - `driver-core`: 71 functions of `driver`, and their types, which build sooner than all of it.
//! - `safe`: types that own handles and have safe methods, in [`driver::safe`](mod@driver::safe), [`nvrtc::safe`](mod@nvrtc::safe),
//!   [`nvml::safe`](mod@nvml::safe), [`cublas::safe`](mod@cublas::safe),
//!   [`cublaslt::safe`](mod@cublaslt::safe), [`curand::safe`](mod@curand::safe),
//!   [`cufft::safe`](mod@cufft::safe), [`nccl::safe`](mod@nccl::safe),
//!   [`cudnn::safe`](mod@cudnn::safe), [`nvjitlink::safe`](mod@nvjitlink::safe).
//! - [`gpu`](mod@gpu): buffers, kernels, streams, graphs and futures, with no unsafe code but the launches.
//! - `half`: makes that crate's f16 and bf16 plain data, for buffers and kernels.
//! - `bytemuck`: lets a type that is plain data for that crate be so here too.
//! - [`testing`](mod@testing): makes functions fail or replaces them, in tests.
//!
//! # How C becomes Rust
//!
//! Each API has a `sys` module with the C names and signatures, and a typed layer made by these rules.
//! Search these docs for any C name to find what it became.
//!
//! | In C | In Rust |
//! |---|---|
//! | A function that returns a status | A `Result` with an error enum of its own: a variant for each known code, `Other` for any other, and `Unavailable` for a missing library or symbol |
//! | A function that fails with null or `errno` | A `Result` with an error enum of its own too |
//! | One or more outputs | The return value; a tuple for two, a named struct for more |
//! | An `int` that is a truth value | `bool` |
//! | "Not ready" from a query | `Ok(false)` |
//! | A pointer and a count | A slice. Unequal lengths, or a count too large for C, are refused before the call |
//! | Untyped memory and its size | A slice of [`Pod`] |
//! | A list that the caller has to size | `Vec<T>`, right even if the count changes meanwhile |
//! | A buffer for text; `const char *` | `String`; `&CStr`. [`text`] reads a record's `char` array |
//! | An array or string that the library keeps | A copy |
//! | A pointer to a struct | `&T`, `&mut T` or an `Option` of one. Details written on failure can be read after `Err` |
//! | A struct or union | A `Copy` type whose `Default` is all zero, but for a version field |
//! | A bit-field | The methods `field()` and `set_field(value)` |
//! | An enum | An integer newtype with constants, so an unknown value is harmless |
//! | Flags | The same, with `\|`, `contains` and `empty()`. Unknown bits are kept |
//! | A handle | A `Copy` newtype with `from_raw` and `as_raw`. [`Owned`] destroys one on drop |
//! | Memory used after the call returns, or of a type that another argument decides | A raw pointer |
//!
//! A pointer changes shape only where the library's pages or the configuration say what it points to.
//!
//! A function is safe only if no argument can cause undefined behaviour. One that takes a handle, a raw
//! pointer, an address or a file descriptor, even inside a struct, or that invalidates something, is
//! `unsafe`, and its Safety section gives its conditions. Where that section says what an argument is
//! taken to be, the shape was guessed from the page, and nobody has confirmed it.

#![allow(
    deprecated,
    unused_imports,
    reason = "every module gets the same imports, and wraps deprecated items too"
)]
#![allow(
    improper_ctypes,
    improper_ctypes_definitions,
    clashing_extern_declarations,
    reason = "the C compiler has checked these types"
)]
#![allow(
    clippy::too_many_arguments,
    clippy::type_complexity,
    clippy::enum_variant_names,
    clippy::disallowed_names,
    reason = "C chose these"
)]
#![allow(
    rustdoc::redundant_explicit_links,
    reason = "a link in page text must hold wherever it stands"
)]
#![cfg_attr(
    not(
        all(
            feature = "driver",
            feature = "runtime",
            feature = "nvrtc",
            feature = "nvml",
            feature = "cublas",
            feature = "cublaslt",
            feature = "curand",
            feature = "cufft",
            feature = "nccl",
            feature = "cudnn",
            feature = "nvjitlink",
            feature = "nvtx",
            feature = "gpu",
            feature = "half",
            feature = "bytemuck",
            feature = "safe",
            feature = "testing"
        )
    ),
    allow(rustdoc::broken_intra_doc_links)
)]

#[cfg(not(target_pointer_width = "64"))]
compile_error!(
    "these bindings need a 64-bit target, since their types were measured on one"
);

#[macro_use]
mod support;
mod shared;
mod elements;
mod launch;
mod pinned;
#[cfg(feature = "driver-core")]
pub mod driver;
#[cfg(feature = "runtime")]
pub mod runtime;
#[cfg(feature = "nvrtc")]
pub mod nvrtc;
#[cfg(feature = "nvml")]
pub mod nvml;
#[cfg(feature = "cublas")]
pub mod cublas;
#[cfg(feature = "cublaslt")]
pub mod cublaslt;
#[cfg(feature = "curand")]
pub mod curand;
#[cfg(feature = "cufft")]
pub mod cufft;
#[cfg(feature = "nccl")]
pub mod nccl;
#[cfg(feature = "cudnn")]
pub mod cudnn;
#[cfg(feature = "nvjitlink")]
pub mod nvjitlink;
#[cfg(feature = "nvtx")]
pub mod nvtx;
#[cfg(feature = "gpu")]
pub mod gpu;

pub use elements::*;
pub use launch::*;
pub use pinned::*;
pub use shared::{
    DevResourceDesc, DevicePtr, EglStreamConnection, Event, Function, Graph,
    GraphDeviceNode, GraphExec, GraphNode, Kernel, Library, LogsCallbackHandle,
    MemoryPool, Stream, UserObject, Uuid, DevicePtrTo,
};
pub use support::call::text;
pub use support::error::{ApiError, CallError, LoadError, Refusal, StatusCode};
pub use support::owned::{Destroy, Owned};
pub use support::pod::Pod;
pub use support::symbol::{Signature, Symbol};

/// Makes functions fail, counts their calls, or replaces them, for one thread and one scope.
///
/// Each API's `testing` module gives the [`Mock`](testing::Mock) of each of its functions. Only calls
/// through the typed layer, on the thread that holds the [`Guard`](testing::Guard), are affected.
#[cfg(feature = "testing")]
pub mod testing {
    pub use crate::support::testing::{Guard, Mock};
}
