// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The NCCL API, version 2.32.
//!
//! NCCL moves and combines data among GPUs, in one machine or across many. The module `gpu` has
//! safe operations for it.
//!
//! Each GPU takes part as a rank, through a communicator of its own. To call NCCL directly, get
//! an id from [`get_unique_id()`], pass it to every rank, and have each call
//! [`comm_init_rank()`]. Within one process, [`comm_init_all()`] does all that.
//!
//! Every rank must then make the same collective calls, such as [`all_reduce()`], in the same
//! order. Each is queued on a stream, and counts its data in elements. A thread that acts for
//! several ranks puts its calls between [`group_start()`] and [`group_end()`].
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Items in no group](topics::ungrouped)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod status;
mod ungrouped;

pub use status::*;
pub use ungrouped::*;
#[doc(inline)]
pub use crate::shared::{Event, Stream, DevicePtr};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libnccl.so.2",
    "$CUDA_HOME/lib64/libnccl.so.2*",
    "$CUDA_HOME/lib/libnccl.so.2*",
    "$CUDA_PATH/lib64/libnccl.so.2*",
    "$CUDA_PATH/lib/libnccl.so.2*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*",
    "$CONDA_PREFIX/lib/libnccl.so.2*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*",
    "/usr/local/cuda/lib64/libnccl.so.2*",
    "/usr/local/cuda-2*/lib64/libnccl.so.2*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnccl.so.2*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libnccl.so.2*",
    "/opt/conda/lib/libnccl.so.2*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "NCCL API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 2,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "ncclGetVersion",
            form: crate::support::loader::VersionForm::Whole,
            divisor: 10000,
        }),
    }),
);

/// Loads the library now. Otherwise the first call does.
///
/// Once a search has failed, other calls give its error and do not search again. This function
/// does, so call it after installing the library or changing the environment.
///
/// On Linux it tries, in order:
///
/// - `libnccl.so.2`
/// - `$CUDA_HOME/lib64/libnccl.so.2*`
/// - `$CUDA_HOME/lib/libnccl.so.2*`
/// - `$CUDA_PATH/lib64/libnccl.so.2*`
/// - `$CUDA_PATH/lib/libnccl.so.2*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*`
/// - `$CONDA_PREFIX/lib/libnccl.so.2*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*`
/// - `/usr/local/cuda/lib64/libnccl.so.2*`
/// - `/usr/local/cuda-2*/lib64/libnccl.so.2*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnccl.so.2*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libnccl.so.2*`
/// - `/opt/conda/lib/libnccl.so.2*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnccl.so.2*`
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
/// If the file does not load, is of another major version, or another is loaded already.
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
/// - [`Comm`], by [`comm_destroy()`].
///   No other thread may use the communicator during the call, other than to abort it.
/// - [`DevicePtr`], by [`mem_free()`].
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Comm {
    type Error = CommDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), CommDestroyError> {
        unsafe { comm_destroy(self) }
    }
}

impl crate::Destroy<Api> for DevicePtr {
    type Error = MemFreeError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MemFreeError> {
        unsafe { mem_free(self) }
    }
}
