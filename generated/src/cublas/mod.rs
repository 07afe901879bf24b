// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The cuBLAS API, version 13.11.
//!
//! cuBLAS does dense linear algebra on the GPU. For a matrix product without `unsafe`, use the
//! GEMM in the module `gpu`.
//!
//! Make a handle with [`create()`], and choose its stream with [`set_stream()`]. Routines such as
//! [`sgemm()`] queue their work there, and mostly return before it has run.
//!
//! A routine's first letter is its element type: S is `f32`, D is `f64`, C and Z are their
//! complex forms, and H is half precision. A routine that ends in `Ex` takes types as arguments.
//! One that ends in `_64` takes 64-bit sizes and steps.
//!
//! Vectors and matrices are in device memory. Their addresses are typed, as `DevicePtrTo<f32>`
//! is, except where the element type or size is an argument. Nothing checks that the memory is
//! large enough for the dimensions.
//!
//! Matrices are column-major: counting from 0, row `i` of column `j` is element `i + j * ld`,
//! where `ld` is the leading dimension. A row-major matrix therefore reads as its transpose, so
//! for a row-major product, swap the two factors and swap `m` with `n`. Packed storage has the
//! columns of one triangle with no gaps. Band storage has each diagonal in a row.
//!
//! Scalars such as `alpha` and `beta`, and results such as a norm, are raw pointers, because the
//! handle's pointer mode says where they are. They are on the host unless [`set_pointer_mode()`]
//! has chosen the device.
//!
//! In formulas, `op(A)` is the matrix as a [`Operation`] presents it, `^T` transposes, and `^H`
//! also conjugates.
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
    ComputeType, DataType, Double2, EmulationMantissaControl,
    EmulationSpecialValuesSupport, FillMode, Float2, LibraryPropertyType, Operation,
    Stream, DevicePtr,
};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "cublas64_13.dll",
    "$CUDA_PATH/bin/x64/cublas64_13.dll",
    "$CUDA_PATH/bin/cublas64_13.dll",
    "$CUDA_HOME/bin/x64/cublas64_13.dll",
    "$CUDA_HOME/bin/cublas64_13.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cublas64_13.dll",
    "$CONDA_PREFIX/Library/bin/x64/cublas64_13.dll",
    "$CONDA_PREFIX/Library/bin/cublas64_13.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cublas64_13.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cublas64_13.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cublas64_13.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cublas64_13.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcublas.so.13",
    "$CUDA_HOME/lib64/libcublas.so.13*",
    "$CUDA_HOME/lib/libcublas.so.13*",
    "$CUDA_PATH/lib64/libcublas.so.13*",
    "$CUDA_PATH/lib/libcublas.so.13*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*",
    "$CONDA_PREFIX/lib/libcublas.so.13*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*",
    "/usr/local/cuda/lib64/libcublas.so.13*",
    "/usr/local/cuda-13*/lib64/libcublas.so.13*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcublas.so.13*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcublas.so.13*",
    "/opt/conda/lib/libcublas.so.13*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "cuBLAS API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 13,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "cublasGetProperty",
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
/// - `libcublas.so.13`
/// - `$CUDA_HOME/lib64/libcublas.so.13*`
/// - `$CUDA_HOME/lib/libcublas.so.13*`
/// - `$CUDA_PATH/lib64/libcublas.so.13*`
/// - `$CUDA_PATH/lib/libcublas.so.13*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*`
/// - `$CONDA_PREFIX/lib/libcublas.so.13*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*`
/// - `/usr/local/cuda/lib64/libcublas.so.13*`
/// - `/usr/local/cuda-13*/lib64/libcublas.so.13*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcublas.so.13*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcublas.so.13*`
/// - `/opt/conda/lib/libcublas.so.13*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcublas.so.13*`
///
/// On Windows it tries, in order:
///
/// - `cublas64_13.dll`
/// - `$CUDA_PATH/bin/x64/cublas64_13.dll`
/// - `$CUDA_PATH/bin/cublas64_13.dll`
/// - `$CUDA_HOME/bin/x64/cublas64_13.dll`
/// - `$CUDA_HOME/bin/cublas64_13.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cublas64_13.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/cublas64_13.dll`
/// - `$CONDA_PREFIX/Library/bin/cublas64_13.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cublas64_13.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cublas64_13.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cublas64_13.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cublas64_13.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cublas64_13.dll`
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
///   The handle's context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for Handle {
    type Error = DestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyError> {
        unsafe { destroy(self) }
    }
}
