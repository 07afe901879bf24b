// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The nvJitLink API, version 13.5.
//!
//! nvJitLink links pieces of device code while your program runs, and can optimise across them.
//! It needs no GPU.
//!
//! Make a linker with [`create()`], naming the target as in `-arch=sm_90`. Add PTX, machine code
//! or NVRTC's intermediate code with [`add_data()`], and call [`complete()`]. [`get_error_log()`]
//! explains a failure. Take the result from [`get_linked_cubin()`], and load it through the
//! driver or the runtime.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Linking](topics::linking)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod linking;
mod status;

pub use linking::*;
pub use status::*;
#[doc(inline)]
pub use crate::shared::{};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "nvJitLink_130_0.dll",
    "$CUDA_PATH/bin/x64/nvJitLink_130_0.dll",
    "$CUDA_PATH/bin/nvJitLink_130_0.dll",
    "$CUDA_HOME/bin/x64/nvJitLink_130_0.dll",
    "$CUDA_HOME/bin/nvJitLink_130_0.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll",
    "$CONDA_PREFIX/Library/bin/x64/nvJitLink_130_0.dll",
    "$CONDA_PREFIX/Library/bin/nvJitLink_130_0.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/nvJitLink_130_0.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libnvJitLink.so.13",
    "$CUDA_HOME/lib64/libnvJitLink.so.13*",
    "$CUDA_HOME/lib/libnvJitLink.so.13*",
    "$CUDA_PATH/lib64/libnvJitLink.so.13*",
    "$CUDA_PATH/lib/libnvJitLink.so.13*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*",
    "$CONDA_PREFIX/lib/libnvJitLink.so.13*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*",
    "/usr/local/cuda/lib64/libnvJitLink.so.13*",
    "/usr/local/cuda-13*/lib64/libnvJitLink.so.13*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvJitLink.so.13*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libnvJitLink.so.13*",
    "/opt/conda/lib/libnvJitLink.so.13*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "nvJitLink API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 13,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "nvJitLinkVersion",
            form: crate::support::loader::VersionForm::MajorAndMinor,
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
/// - `libnvJitLink.so.13`
/// - `$CUDA_HOME/lib64/libnvJitLink.so.13*`
/// - `$CUDA_HOME/lib/libnvJitLink.so.13*`
/// - `$CUDA_PATH/lib64/libnvJitLink.so.13*`
/// - `$CUDA_PATH/lib/libnvJitLink.so.13*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*`
/// - `$CONDA_PREFIX/lib/libnvJitLink.so.13*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*`
/// - `/usr/local/cuda/lib64/libnvJitLink.so.13*`
/// - `/usr/local/cuda-13*/lib64/libnvJitLink.so.13*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvJitLink.so.13*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libnvJitLink.so.13*`
/// - `/opt/conda/lib/libnvJitLink.so.13*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvJitLink.so.13*`
///
/// On Windows it tries, in order:
///
/// - `nvJitLink_130_0.dll`
/// - `$CUDA_PATH/bin/x64/nvJitLink_130_0.dll`
/// - `$CUDA_PATH/bin/nvJitLink_130_0.dll`
/// - `$CUDA_HOME/bin/x64/nvJitLink_130_0.dll`
/// - `$CUDA_HOME/bin/nvJitLink_130_0.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/nvJitLink_130_0.dll`
/// - `$CONDA_PREFIX/Library/bin/nvJitLink_130_0.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/nvJitLink_130_0.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvJitLink_130_0.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/nvJitLink_130_0.dll`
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
///   Only the thread that created the linker may use or destroy it.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Handle {
    type Error = DestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyError> {
        unsafe { destroy(&mut { self }) }
    }
}
