//! Buffers, kernels, streams and graphs, with no `unsafe` but the launches.
//!
//! ```no_run
//! use cuda_typed::LaunchDims;
//! use cuda_typed::gpu::{self, Buffer, Gpu, In, Kernel, Out};
//!
//! # const PTX: &str = "";
//! fn main() -> Result<(), gpu::Error> {
//!     let gpu = Gpu::new(0)?;
//!     let stream = gpu.stream()?;
//!     let scale: Kernel<(Out<f32>, In<f32>, f32, u32)> = gpu.load_ptx(PTX)?.kernel("scale")?;
//!     let x: Buffer<f32> = stream.upload(&[1.0; 1024])?;
//!     let mut y = stream.zeros::<f32>(512)?;
//!     // SAFETY: the kernel touches 512 elements of each.
//!     unsafe { scale.launch(&stream, LaunchDims::linear(512, 256), (&mut y, x.slice(512..), 2.0, 512))? };
//!     assert_eq!(stream.download(&y)?, [2.0; 512]);
//!     Ok(())
//! }
//! ```
//!
//! Three rules keep it sound:
//!
//! - A [`Buffer`] belongs to one [`Stream`], and is freed in that stream's order. Another stream
//!   gets it by [`Buffer::move_to`], or reads it after [`Buffer::share`].
//! - A call that borrows host memory is finished with it when it returns. Work that goes on after
//!   its call uses [`Pinned`] memory, which it keeps alive.
//! - A [`Graph`] keeps alive all that it uses, and each replay checks what a launch would.

// What few programs call is `#[inline]`, so that only those programs compile it.

#[macro_use]
mod view;

mod allocation;
mod arguments;
mod buffer;
#[cfg(feature = "nvrtc")]
mod compile;
mod copy;
mod device;
mod error;
mod event;
mod foreign;
mod future;
mod global;
mod graph;
#[cfg(feature = "nvrtc")]
mod headers;
mod host_pool;
mod kernel;
mod launch;
mod log;
mod module;
mod pinned;
mod stream;
mod tensor_map;
mod users;
mod work;

// The operations of the further libraries.
#[cfg(feature = "cublas")]
mod blas;
#[cfg(feature = "cublaslt")]
mod blas_lt;
#[cfg(feature = "nccl")]
mod collective;
#[cfg(feature = "nccl")]
mod communicator;
#[cfg(feature = "cudnn")]
mod convolution;
#[cfg(feature = "cufft")]
mod fft;
#[cfg(any(
    feature = "cublas",
    feature = "cublaslt",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "nccl"
))]
mod library;
#[cfg(any(feature = "cublas", feature = "cublaslt"))]
mod matrix;
#[cfg(any(
    feature = "cublas",
    feature = "cublaslt",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "nccl"
))]
mod number;
#[cfg(feature = "curand")]
mod random;
#[cfg(any(feature = "cublas", feature = "cublaslt", feature = "cudnn"))]
mod scalar;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use arguments::{Args, Argument, Arguments, In, Out, Parameter, Parameters};
pub use buffer::{Buffer, Shared};
#[cfg(feature = "nvrtc")]
pub use compile::CompileOptions;
pub use device::Gpu;
pub use error::{Error, ErrorKind};
pub use event::Event;
pub use future::{Download, Finished};
pub use graph::Graph;
pub use kernel::{Kernel, UntypedKernel};
pub use launch::Launch;
pub use module::Module;
pub use pinned::{OnHost, Pinned};
pub use stream::Stream;
pub use tensor_map::{TensorElement, TensorMap, Tiled, Tiling};
pub use view::{View, ViewMut};

#[cfg(feature = "cublas")]
pub use blas::Blas;
#[cfg(feature = "cublaslt")]
pub use blas_lt::{Activation, BlasLt};
#[cfg(feature = "nccl")]
pub use collective::{Collective, Reduction};
#[cfg(feature = "nccl")]
pub use communicator::Communicator;
#[cfg(feature = "cudnn")]
pub use convolution::{Convolution, ConvolutionShape, Dnn};
#[cfg(feature = "cufft")]
pub use fft::{Fft, RealFft};
#[cfg(any(feature = "cublas", feature = "cublaslt"))]
pub use matrix::Matrix;
#[cfg(any(
    feature = "cublas",
    feature = "cublaslt",
    feature = "cudnn",
    feature = "cufft",
    feature = "curand",
    feature = "nccl"
))]
pub use number::{Float, Number, Real};
#[cfg(feature = "curand")]
pub use random::Random;

/// The result of a call of this module.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// No lock here is held while a caller's code runs, so a panic leaves nothing half done.
#[inline]
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
