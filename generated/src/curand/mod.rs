// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The cuRAND API, version 10.4.
//!
//! cuRAND fills buffers with pseudorandom or quasirandom numbers. The module `gpu` has safe
//! operations for it.
//!
//! To call it directly, make a generator with [`create_generator()`], seed it with
//! [`set_pseudo_random_generator_seed()`], and draw with a function such as
//! [`generate_uniform()`] or [`generate_normal()`]. A draw is queued on the stream that
//! [`set_stream()`] chose, so wait for that stream before reading the results.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Host API](topics::host_api)
//! - [Items in no group](topics::ungrouped)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod host_api;
mod status;
mod ungrouped;

pub use host_api::*;
pub use status::*;
pub use ungrouped::*;
#[doc(inline)]
pub use crate::shared::{LibraryPropertyType, Stream};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "curand64_10.dll",
    "$CUDA_PATH/bin/x64/curand64_10.dll",
    "$CUDA_PATH/bin/curand64_10.dll",
    "$CUDA_HOME/bin/x64/curand64_10.dll",
    "$CUDA_HOME/bin/curand64_10.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/curand64_10.dll",
    "$CONDA_PREFIX/Library/bin/x64/curand64_10.dll",
    "$CONDA_PREFIX/Library/bin/curand64_10.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/curand64_10.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/curand64_10.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/curand64_10.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/curand64_10.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/curand64_10.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcurand.so.10",
    "$CUDA_HOME/lib64/libcurand.so.10*",
    "$CUDA_HOME/lib/libcurand.so.10*",
    "$CUDA_PATH/lib64/libcurand.so.10*",
    "$CUDA_PATH/lib/libcurand.so.10*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*",
    "$CONDA_PREFIX/lib/libcurand.so.10*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*",
    "/usr/local/cuda/lib64/libcurand.so.10*",
    "/usr/local/cuda-10*/lib64/libcurand.so.10*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcurand.so.10*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcurand.so.10*",
    "/opt/conda/lib/libcurand.so.10*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "cuRAND API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 10,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "curandGetProperty",
            form: crate::support::loader::VersionForm::Property(0),
            divisor: 1,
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
/// - `libcurand.so.10`
/// - `$CUDA_HOME/lib64/libcurand.so.10*`
/// - `$CUDA_HOME/lib/libcurand.so.10*`
/// - `$CUDA_PATH/lib64/libcurand.so.10*`
/// - `$CUDA_PATH/lib/libcurand.so.10*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*`
/// - `$CONDA_PREFIX/lib/libcurand.so.10*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*`
/// - `/usr/local/cuda/lib64/libcurand.so.10*`
/// - `/usr/local/cuda-10*/lib64/libcurand.so.10*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcurand.so.10*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcurand.so.10*`
/// - `/opt/conda/lib/libcurand.so.10*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcurand.so.10*`
///
/// On Windows it tries, in order:
///
/// - `curand64_10.dll`
/// - `$CUDA_PATH/bin/x64/curand64_10.dll`
/// - `$CUDA_PATH/bin/curand64_10.dll`
/// - `$CUDA_HOME/bin/x64/curand64_10.dll`
/// - `$CUDA_HOME/bin/curand64_10.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/curand64_10.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/curand64_10.dll`
/// - `$CONDA_PREFIX/Library/bin/curand64_10.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/curand64_10.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/curand64_10.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/curand64_10.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/curand64_10.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/curand64_10.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/curand64_10.dll`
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
/// - [`DiscreteDistribution`], by [`destroy_distribution()`].
/// - [`Generator`], by [`destroy_generator()`].
///   No other thread may use the generator during the call, and its context must be current.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for DiscreteDistribution {
    type Error = DestroyDistributionError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyDistributionError> {
        unsafe { destroy_distribution(self) }
    }
}

impl crate::Destroy<Api> for Generator {
    type Error = DestroyGeneratorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyGeneratorError> {
        unsafe { destroy_generator(self) }
    }
}
