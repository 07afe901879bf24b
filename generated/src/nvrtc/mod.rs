// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The NVRTC API, version 13.5.
//!
//! NVRTC compiles CUDA C++ while your program runs. It needs no GPU.
//!
//! Give the source to [`create_program()`], and compile it with [`compile_program()`].
//! [`get_program_log()`] has the compiler's messages. Take the result from [`get_ptx()`] or
//! [`get_cubin()`], and load it through the driver or the runtime.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [Bundled Headers Installation](topics::bundled_headers_installation)
//! - [Compilation](topics::compilation)
//! - [Error Handling](topics::error_handling)
//! - [General Information Query](topics::general_information_query)
//! - [Precompiled header (PCH) (CUDA 12.8+)](topics::precompiled_header_pch_cuda_12_8)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod bundled_headers_installation;
mod compilation;
mod error_handling;
mod general_information_query;
mod precompiled_header_pch_cuda_12_8;
mod status;

pub use bundled_headers_installation::*;
pub use compilation::*;
pub use error_handling::*;
pub use general_information_query::*;
pub use precompiled_header_pch_cuda_12_8::*;
pub use status::*;
#[doc(inline)]
pub use crate::shared::{};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "nvrtc64_130_0.dll",
    "nvrtc64_132_0.dll",
    "$CUDA_PATH/bin/x64/nvrtc64_13*_0.dll",
    "$CUDA_PATH/bin/nvrtc64_13*_0.dll",
    "$CUDA_HOME/bin/x64/nvrtc64_13*_0.dll",
    "$CUDA_HOME/bin/nvrtc64_13*_0.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll",
    "$CONDA_PREFIX/Library/bin/x64/nvrtc64_13*_0.dll",
    "$CONDA_PREFIX/Library/bin/nvrtc64_13*_0.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libnvrtc.so.13",
    "libnvrtc.so.13.2",
    "$CUDA_HOME/lib64/libnvrtc.so.13*",
    "$CUDA_HOME/lib/libnvrtc.so.13*",
    "$CUDA_PATH/lib64/libnvrtc.so.13*",
    "$CUDA_PATH/lib/libnvrtc.so.13*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*",
    "$CONDA_PREFIX/lib/libnvrtc.so.13*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*",
    "/usr/local/cuda/lib64/libnvrtc.so.13*",
    "/usr/local/cuda-13*/lib64/libnvrtc.so.13*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvrtc.so.13*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libnvrtc.so.13*",
    "/opt/conda/lib/libnvrtc.so.13*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "NVRTC API",
    FILES,
    &["libnvrtc-builtins.so.13.*", "nvrtc-builtins64_13*.dll"],
    Some(crate::support::loader::VersionCheck {
        major: 13,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "nvrtcVersion",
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
/// - `libnvrtc.so.13`
/// - `libnvrtc.so.13.2`
/// - `$CUDA_HOME/lib64/libnvrtc.so.13*`
/// - `$CUDA_HOME/lib/libnvrtc.so.13*`
/// - `$CUDA_PATH/lib64/libnvrtc.so.13*`
/// - `$CUDA_PATH/lib/libnvrtc.so.13*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*`
/// - `$CONDA_PREFIX/lib/libnvrtc.so.13*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*`
/// - `/usr/local/cuda/lib64/libnvrtc.so.13*`
/// - `/usr/local/cuda-13*/lib64/libnvrtc.so.13*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libnvrtc.so.13*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libnvrtc.so.13*`
/// - `/opt/conda/lib/libnvrtc.so.13*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libnvrtc.so.13*`
///
/// On Windows it tries, in order:
///
/// - `nvrtc64_130_0.dll`
/// - `nvrtc64_132_0.dll`
/// - `$CUDA_PATH/bin/x64/nvrtc64_13*_0.dll`
/// - `$CUDA_PATH/bin/nvrtc64_13*_0.dll`
/// - `$CUDA_HOME/bin/x64/nvrtc64_13*_0.dll`
/// - `$CUDA_HOME/bin/nvrtc64_13*_0.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/nvrtc64_13*_0.dll`
/// - `$CONDA_PREFIX/Library/bin/nvrtc64_13*_0.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/nvrtc64_13*_0.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/nvrtc64_13*_0.dll`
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
/// - [`Program`], by [`destroy_program()`].
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Program {
    type Error = DestroyProgramError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyProgramError> {
        unsafe { destroy_program(&mut { self }) }
    }
}
