// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The NVTX API, version 3.
//!
//! NVTX puts your own marks and named ranges on the timeline of a profiler such as Nsight
//! Systems. With no profiler attached, its calls do nothing and cost very little.
//!
//! `Range` is a guard: it opens a range when it is made, and closes it when it drops.
//! [`mark_a()`] marks a single moment. The functions whose C names end in `Ex` add a colour, a
//! category or a number, and a domain from [`domain_create_a()`] keeps a library's annotations
//! apart from the program's.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Domains](topics::domains)
//! - [Event Attributes](topics::event_attributes)
//! - [General](topics::general)
//! - [Markers and Ranges](topics::markers_and_ranges)
//! - [nvToolsExt.h](topics::nvtoolsext_h)
//! - [Resource Naming](topics::resource_naming)
//! - [String Registration](topics::string_registration)
//! - [Items in no group](topics::ungrouped)

pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod domains;
mod event_attributes;
mod general;
mod markers_and_ranges;
mod nvtoolsext_h;
mod range;
mod resource_naming;
mod string_registration;
mod ungrouped;

pub use domains::*;
pub use event_attributes::*;
pub use general::*;
pub use markers_and_ranges::*;
pub use nvtoolsext_h::*;
pub use range::*;
pub use resource_naming::*;
pub use string_registration::*;
pub use ungrouped::*;
#[doc(inline)]
pub use crate::shared::{};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libnvtx3interop.so.1",
    "$CUDA_HOME/lib64/libnvtx3interop.so.1*",
    "$CUDA_HOME/lib/libnvtx3interop.so.1*",
    "$CUDA_PATH/lib64/libnvtx3interop.so.1*",
    "$CUDA_PATH/lib/libnvtx3interop.so.1*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*",
    "$CONDA_PREFIX/lib/libnvtx3interop.so.1*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*",
    "/usr/local/cuda/lib64/libnvtx3interop.so.1*",
    "/usr/local/cuda-3*/lib64/libnvtx3interop.so.1*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvtx3interop.so.1*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libnvtx3interop.so.1*",
    "/opt/conda/lib/libnvtx3interop.so.1*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "NVTX API",
    FILES,
    &[],
    None,
);

/// Loads the library now. Otherwise the first call does.
///
/// Once a search has failed, other calls give its error and do not search again. This function
/// does, so call it after installing the library or changing the environment.
///
/// On Linux it tries, in order:
///
/// - `libnvtx3interop.so.1`
/// - `$CUDA_HOME/lib64/libnvtx3interop.so.1*`
/// - `$CUDA_HOME/lib/libnvtx3interop.so.1*`
/// - `$CUDA_PATH/lib64/libnvtx3interop.so.1*`
/// - `$CUDA_PATH/lib/libnvtx3interop.so.1*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*`
/// - `$CONDA_PREFIX/lib/libnvtx3interop.so.1*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*`
/// - `/usr/local/cuda/lib64/libnvtx3interop.so.1*`
/// - `/usr/local/cuda-3*/lib64/libnvtx3interop.so.1*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvtx3interop.so.1*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libnvtx3interop.so.1*`
/// - `/opt/conda/lib/libnvtx3interop.so.1*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvtx3interop.so.1*`
///
/// # Errors
///
/// If none of these loads. The message gives the reason for each.
pub fn load() -> Result<(), LoadError> {
    LIBRARY.load()
}

/// Loads the library from `path`. Call it before any other function, or after a search has failed.
///
/// # Errors
///
/// If the file does not load or another is loaded already.
///
/// # Safety
///
/// The file must be this library: its initialisers run, and every later call trusts its symbols.
pub unsafe fn load_from(path: impl AsRef<std::path::Path>) -> Result<(), LoadError> {
    unsafe { LIBRARY.load_from(path.as_ref()) }
}

/// Stands for this API in [`Owned`] and [`Destroy`](crate::Destroy).
#[derive(Debug)]
pub enum Api {}

/// A handle that this API destroys on drop. See [`crate::Owned`] for its methods.
///
/// Whenever an owner drops, the safety conditions of the function that destroys its handle must hold.
///
/// - [`DomainHandle`], by [`domain_destroy()`].
/// - [`ResourceHandle`], by [`domain_resource_destroy()`].
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for DomainHandle {
    type Error = LoadError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LoadError> {
        unsafe { domain_destroy(self) }
    }
}

impl crate::Destroy<Api> for ResourceHandle {
    type Error = LoadError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), LoadError> {
        unsafe { domain_resource_destroy(self) }
    }
}
