// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The cuFFT API, version 12.5.
//!
//! cuFFT computes fast Fourier transforms on the GPU. The module `gpu` has safe operations for
//! it.
//!
//! To call it directly, describe a transform once with a function such as [`plan1d()`] or
//! [`plan_many()`], and run that plan as often as needed with [`exec_c2c()`] or the like. A run
//! is queued on the stream that [`set_stream()`] chose. Results are not normalised, so going
//! forward and then back multiplies the data by the product of the transform's lengths.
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
pub use crate::shared::{
    DataType, Double2, Float2, LibraryPropertyType, Stream, DevicePtr,
};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "cufft64_12.dll",
    "$CUDA_PATH/bin/x64/cufft64_12.dll",
    "$CUDA_PATH/bin/cufft64_12.dll",
    "$CUDA_HOME/bin/x64/cufft64_12.dll",
    "$CUDA_HOME/bin/cufft64_12.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cufft64_12.dll",
    "$CONDA_PREFIX/Library/bin/x64/cufft64_12.dll",
    "$CONDA_PREFIX/Library/bin/cufft64_12.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cufft64_12.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cufft64_12.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cufft64_12.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cufft64_12.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcufft.so.12",
    "$CUDA_HOME/lib64/libcufft.so.12*",
    "$CUDA_HOME/lib/libcufft.so.12*",
    "$CUDA_PATH/lib64/libcufft.so.12*",
    "$CUDA_PATH/lib/libcufft.so.12*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*",
    "$CONDA_PREFIX/lib/libcufft.so.12*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*",
    "/usr/local/cuda/lib64/libcufft.so.12*",
    "/usr/local/cuda-12*/lib64/libcufft.so.12*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcufft.so.12*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcufft.so.12*",
    "/opt/conda/lib/libcufft.so.12*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "cuFFT API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 12,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "cufftGetProperty",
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
/// - `libcufft.so.12`
/// - `$CUDA_HOME/lib64/libcufft.so.12*`
/// - `$CUDA_HOME/lib/libcufft.so.12*`
/// - `$CUDA_PATH/lib64/libcufft.so.12*`
/// - `$CUDA_PATH/lib/libcufft.so.12*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*`
/// - `$CONDA_PREFIX/lib/libcufft.so.12*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*`
/// - `/usr/local/cuda/lib64/libcufft.so.12*`
/// - `/usr/local/cuda-12*/lib64/libcufft.so.12*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcufft.so.12*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcufft.so.12*`
/// - `/opt/conda/lib/libcufft.so.12*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcufft.so.12*`
///
/// On Windows it tries, in order:
///
/// - `cufft64_12.dll`
/// - `$CUDA_PATH/bin/x64/cufft64_12.dll`
/// - `$CUDA_PATH/bin/cufft64_12.dll`
/// - `$CUDA_HOME/bin/x64/cufft64_12.dll`
/// - `$CUDA_HOME/bin/cufft64_12.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cufft64_12.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/cufft64_12.dll`
/// - `$CONDA_PREFIX/Library/bin/cufft64_12.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cufft64_12.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cufft64_12.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cufft64_12.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cufft64_12.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cufft64_12.dll`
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
/// - [`Handle`], by [`destroy()`].
///   No other thread may use the plan during the call, and its context must be current.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Handle {
    type Error = DestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyError> {
        unsafe { destroy(self) }
    }
}
