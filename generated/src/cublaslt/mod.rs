// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The cuBLASLt API, version 13.11.
//!
//! cuBLASLt multiplies matrices on the GPU with more control than cuBLAS gives: mixed and 8-bit
//! types, a fused bias or activation, and a choice of algorithm. For a plain product without `unsafe`,
//! use the GEMM in the module `gpu`.
//!
//! Make a handle with [`create()`]. Describe the product with [`matmul_desc_create()`], and each
//! matrix with [`matrix_layout_create()`]. Ask [`matmul_algo_get_heuristic()`] for an algorithm,
//! and give it to [`matmul()`] with a workspace and a stream. The descriptors and the algorithm
//! can serve many calls.
//!
//! Matrices are in device memory, and are column-major unless a layout says otherwise. Their
//! addresses are untyped, since the layouts give the types, and nothing checks that the memory is
//! large enough. `alpha` and `beta` are raw pointers to values of the descriptor's scale type.
//! They are on the host unless its pointer mode says otherwise.
//!
//! In formulas, `op(A)` is the matrix as a [`Operation`] presents it.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [cublasLt.h](topics::cublaslt_h)
//! - [Items in no group](topics::ungrouped)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod cublaslt_h;
mod status;
mod ungrouped;

pub use cublaslt_h::*;
pub use status::*;
pub use ungrouped::*;
#[doc(inline)]
pub use crate::shared::{
    ComputeType, DataType, FillMode, LibraryPropertyType, Operation, Stream, DevicePtr,
};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "cublasLt64_13.dll",
    "$CUDA_PATH/bin/x64/cublasLt64_13.dll",
    "$CUDA_PATH/bin/cublasLt64_13.dll",
    "$CUDA_HOME/bin/x64/cublasLt64_13.dll",
    "$CUDA_HOME/bin/cublasLt64_13.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll",
    "$CONDA_PREFIX/Library/bin/x64/cublasLt64_13.dll",
    "$CONDA_PREFIX/Library/bin/cublasLt64_13.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cublasLt64_13.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcublasLt.so.13",
    "$CUDA_HOME/lib64/libcublasLt.so.13*",
    "$CUDA_HOME/lib/libcublasLt.so.13*",
    "$CUDA_PATH/lib64/libcublasLt.so.13*",
    "$CUDA_PATH/lib/libcublasLt.so.13*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*",
    "$CONDA_PREFIX/lib/libcublasLt.so.13*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*",
    "/usr/local/cuda/lib64/libcublasLt.so.13*",
    "/usr/local/cuda-13*/lib64/libcublasLt.so.13*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcublasLt.so.13*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcublasLt.so.13*",
    "/opt/conda/lib/libcublasLt.so.13*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "cuBLASLt API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 13,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "cublasLtGetProperty",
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
/// - `libcublasLt.so.13`
/// - `$CUDA_HOME/lib64/libcublasLt.so.13*`
/// - `$CUDA_HOME/lib/libcublasLt.so.13*`
/// - `$CUDA_PATH/lib64/libcublasLt.so.13*`
/// - `$CUDA_PATH/lib/libcublasLt.so.13*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*`
/// - `$CONDA_PREFIX/lib/libcublasLt.so.13*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*`
/// - `/usr/local/cuda/lib64/libcublasLt.so.13*`
/// - `/usr/local/cuda-13*/lib64/libcublasLt.so.13*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcublasLt.so.13*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcublasLt.so.13*`
/// - `/opt/conda/lib/libcublasLt.so.13*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcublasLt.so.13*`
///
/// On Windows it tries, in order:
///
/// - `cublasLt64_13.dll`
/// - `$CUDA_PATH/bin/x64/cublasLt64_13.dll`
/// - `$CUDA_PATH/bin/cublasLt64_13.dll`
/// - `$CUDA_HOME/bin/x64/cublasLt64_13.dll`
/// - `$CUDA_HOME/bin/cublasLt64_13.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/cublasLt64_13.dll`
/// - `$CONDA_PREFIX/Library/bin/cublasLt64_13.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cublasLt64_13.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublasLt64_13.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cublasLt64_13.dll`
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
/// - [`EmulationDesc`], by [`emulation_desc_destroy()`].
/// - [`Handle`], by [`destroy()`].
/// - [`MatmulDesc`], by [`matmul_desc_destroy()`].
/// - [`MatmulPreference`], by [`matmul_preference_destroy()`].
/// - [`MatrixLayout`], by [`matrix_layout_destroy()`].
/// - [`MatrixTransformDesc`], by [`matrix_transform_desc_destroy()`].
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for EmulationDesc {
    type Error = EmulationDescDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), EmulationDescDestroyError> {
        unsafe { emulation_desc_destroy(self) }
    }
}

impl crate::Destroy<Api> for Handle {
    type Error = DestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyError> {
        unsafe { destroy(self) }
    }
}

impl crate::Destroy<Api> for MatmulDesc {
    type Error = MatmulDescDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MatmulDescDestroyError> {
        unsafe { matmul_desc_destroy(self) }
    }
}

impl crate::Destroy<Api> for MatmulPreference {
    type Error = MatmulPreferenceDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MatmulPreferenceDestroyError> {
        unsafe { matmul_preference_destroy(self) }
    }
}

impl crate::Destroy<Api> for MatrixLayout {
    type Error = MatrixLayoutDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MatrixLayoutDestroyError> {
        unsafe { matrix_layout_destroy(self) }
    }
}

impl crate::Destroy<Api> for MatrixTransformDesc {
    type Error = MatrixTransformDescDestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), MatrixTransformDescDestroyError> {
        unsafe { matrix_transform_desc_destroy(self) }
    }
}
