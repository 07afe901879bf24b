// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The cuDNN API, version 9.29.
//!
//! cuDNN runs the layers of neural networks on the GPU: convolutions, attention, normalisation,
//! pooling and more. For a forward convolution without `unsafe`, start with this crate's module `gpu`.
//!
//! Most work goes through a handle from [`create()`]. It belongs to the device that was current
//! then, and queues its work on the stream that [`set_stream()`] chose, so a call usually returns
//! before its results are ready.
//!
//! A descriptor says what shape a tensor has, or how an operation is set up. It holds no data:
//! you allocate the tensors and any workspace on the device, and pass each address beside its
//! descriptor. cuDNN cannot check that the memory is as large as the descriptor says.
//!
//! Many operations store `alpha * result + beta * output`. These scaling factors are passed as
//! pointers to host memory: to an `f64` if the tensors hold `f64`, and otherwise to an `f32`.
//! Give 1 and 0 for the plain result.
//!
//! There are two ways to describe work. The older one has a function for each layer, such as
//! [`convolution_forward()`]. It is simpler and still works, but much of it is deprecated. The
//! backend API replaces it, and can fuse operations. With [`backend_create_descriptor()`],
//! [`backend_set_attribute()`] and [`backend_finalize()`] you build tensors, operations and a
//! graph of them, choose an engine, and make a plan. [`backend_execute()`] runs the plan on the
//! addresses in a variant pack.
//!
//! After a failure, [`get_last_error_string()`] often tells which check it was.
//!
//! The summaries in this module were written by a language model.
//!
//! # Topics
//!
//! - [cudnn_adv.h](topics::cudnn_adv_h)
//! - [cudnn_cnn.h](topics::cudnn_cnn_h)
//! - [cudnn_gnn_ops.h](topics::cudnn_gnn_ops_h)
//! - [cudnn_graph.h](topics::cudnn_graph_h)
//! - [cudnn_ops.h](topics::cudnn_ops_h)
//! - [cudnn_subquadratic_ops.h](topics::cudnn_subquadratic_ops_h)
//! - [cudnn_version.h](topics::cudnn_version_h)

#[cfg(feature = "safe")]
pub mod safe;
pub mod sys;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(doc)]
pub mod topics;
mod cudnn_adv_h;
mod cudnn_cnn_h;
mod cudnn_gnn_ops_h;
mod cudnn_graph_h;
mod cudnn_ops_h;
mod cudnn_subquadratic_ops_h;
mod cudnn_version_h;
mod status;

pub use cudnn_adv_h::*;
pub use cudnn_cnn_h::*;
pub use cudnn_gnn_ops_h::*;
pub use cudnn_graph_h::*;
pub use cudnn_ops_h::*;
pub use cudnn_subquadratic_ops_h::*;
pub use cudnn_version_h::*;
pub use status::*;
#[doc(inline)]
pub use crate::shared::{Graph, LibraryPropertyType, Stream, DevicePtr};

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::call;
use crate::{LoadError, Pod};

#[cfg(windows)]
const FILES: &[&str] = &[
    "cudnn64_9.dll",
    "$CUDA_PATH/bin/x64/cudnn64_9.dll",
    "$CUDA_PATH/bin/cudnn64_9.dll",
    "$CUDA_HOME/bin/x64/cudnn64_9.dll",
    "$CUDA_HOME/bin/cudnn64_9.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll",
    "$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll",
    "$CONDA_PREFIX/Library/bin/x64/cudnn64_9.dll",
    "$CONDA_PREFIX/Library/bin/cudnn64_9.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll",
    "$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll",
    "$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cudnn64_9.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll",
    "$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll",
    "$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll",
];
#[cfg(target_os = "macos")]
const FILES: &[&str] = &[];
#[cfg(not(any(windows, target_os = "macos")))]
const FILES: &[&str] = &[
    "libcudnn.so.9",
    "$CUDA_HOME/lib64/libcudnn.so.9*",
    "$CUDA_HOME/lib/libcudnn.so.9*",
    "$CUDA_PATH/lib64/libcudnn.so.9*",
    "$CUDA_PATH/lib/libcudnn.so.9*",
    "$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*",
    "$CONDA_PREFIX/lib/libcudnn.so.9*",
    "$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*",
    "$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*",
    "/usr/local/cuda/lib64/libcudnn.so.9*",
    "/usr/local/cuda-9*/lib64/libcudnn.so.9*",
    "/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcudnn.so.9*",
    "/usr/lib*/python*/*-packages/nvidia/*/lib/libcudnn.so.9*",
    "/opt/conda/lib/libcudnn.so.9*",
    "/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*",
];
static LIBRARY: crate::support::loader::Library = crate::support::loader::Library::new(
    "cuDNN API",
    FILES,
    &[],
    Some(crate::support::loader::VersionCheck {
        major: 9,
        query: Some(crate::support::loader::VersionQuery {
            symbol: "cudnnGetProperty",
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
/// - `libcudnn.so.9`
/// - `$CUDA_HOME/lib64/libcudnn.so.9*`
/// - `$CUDA_HOME/lib/libcudnn.so.9*`
/// - `$CUDA_PATH/lib64/libcudnn.so.9*`
/// - `$CUDA_PATH/lib/libcudnn.so.9*`
/// - `$VIRTUAL_ENV/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*`
/// - `$CONDA_PREFIX/lib/libcudnn.so.9*`
/// - `$CONDA_PREFIX/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*`
/// - `$HOME/.local/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*`
/// - `/usr/local/cuda/lib64/libcudnn.so.9*`
/// - `/usr/local/cuda-9*/lib64/libcudnn.so.9*`
/// - `/usr/local/lib*/python*/*-packages/nvidia/*/lib/libcudnn.so.9*`
/// - `/usr/lib*/python*/*-packages/nvidia/*/lib/libcudnn.so.9*`
/// - `/opt/conda/lib/libcudnn.so.9*`
/// - `/opt/conda/lib/python*/site-packages/nvidia/*/lib/libcudnn.so.9*`
///
/// On Windows it tries, in order:
///
/// - `cudnn64_9.dll`
/// - `$CUDA_PATH/bin/x64/cudnn64_9.dll`
/// - `$CUDA_PATH/bin/cudnn64_9.dll`
/// - `$CUDA_HOME/bin/x64/cudnn64_9.dll`
/// - `$CUDA_HOME/bin/cudnn64_9.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll`
/// - `$VIRTUAL_ENV/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll`
/// - `$CONDA_PREFIX/Library/bin/x64/cudnn64_9.dll`
/// - `$CONDA_PREFIX/Library/bin/cudnn64_9.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll`
/// - `$CONDA_PREFIX/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll`
/// - `$APPDATA/Python/Python*/site-packages/nvidia/*/bin/cudnn64_9.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll`
/// - `$LOCALAPPDATA/Programs/Python/Python*/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/x86_64/cudnn64_9.dll`
/// - `$ProgramFiles/Python*/Lib/site-packages/nvidia/*/bin/cudnn64_9.dll`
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
/// - [`ActivationDescriptor`], by [`destroy_activation_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`AttnDescriptor`], by [`destroy_attn_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`BackendDescriptor`], by [`backend_destroy_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`ConvolutionDescriptor`], by [`destroy_convolution_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`CtcLossDescriptor`], by [`destroy_ctc_loss_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`DropoutDescriptor`], by [`destroy_dropout_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`FilterDescriptor`], by [`destroy_filter_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`FusedOpsConstParamPack`], by [`destroy_fused_ops_const_param_pack()`].
/// - [`FusedOpsPlan`], by [`destroy_fused_ops_plan()`].
/// - [`FusedOpsVariantParamPack`], by [`destroy_fused_ops_variant_param_pack()`].
/// - [`Handle`], by [`destroy()`].
///   No other thread may use the handle during the call, and its context must be current. Work that the call queues goes on after it returns, and its memory must stay valid, and free of conflicting access, until then.
/// - [`LrnDescriptor`], by [`destroy_lrn_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`OpTensorDescriptor`], by [`destroy_op_tensor_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`PoolingDescriptor`], by [`destroy_pooling_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`ReduceTensorDescriptor`], by [`destroy_reduce_tensor_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`RnnDataDescriptor`], by [`destroy_rnn_data_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`RnnDescriptor`], by [`destroy_rnn_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`SeqDataDescriptor`], by [`destroy_seq_data_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`SpatialTransformerDescriptor`], by [`destroy_spatial_transformer_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`TensorDescriptor`], by [`destroy_tensor_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
/// - [`TensorTransformDescriptor`], by [`destroy_tensor_transform_descriptor()`].
///   No other thread may use a descriptor while a call changes it.
pub type Owned<H> = crate::Owned<H, Api>;

impl crate::Destroy<Api> for ActivationDescriptor {
    type Error = DestroyActivationDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyActivationDescriptorError> {
        unsafe { destroy_activation_descriptor(self) }
    }
}

impl crate::Destroy<Api> for AttnDescriptor {
    type Error = DestroyAttnDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyAttnDescriptorError> {
        unsafe { destroy_attn_descriptor(self) }
    }
}

impl crate::Destroy<Api> for BackendDescriptor {
    type Error = BackendDestroyDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), BackendDestroyDescriptorError> {
        unsafe { backend_destroy_descriptor(self) }
    }
}

impl crate::Destroy<Api> for ConvolutionDescriptor {
    type Error = DestroyConvolutionDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyConvolutionDescriptorError> {
        unsafe { destroy_convolution_descriptor(self) }
    }
}

impl crate::Destroy<Api> for CtcLossDescriptor {
    type Error = DestroyCtcLossDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyCtcLossDescriptorError> {
        unsafe { destroy_ctc_loss_descriptor(self) }
    }
}

impl crate::Destroy<Api> for DropoutDescriptor {
    type Error = DestroyDropoutDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyDropoutDescriptorError> {
        unsafe { destroy_dropout_descriptor(self) }
    }
}

impl crate::Destroy<Api> for FilterDescriptor {
    type Error = DestroyFilterDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyFilterDescriptorError> {
        unsafe { destroy_filter_descriptor(self) }
    }
}

impl crate::Destroy<Api> for FusedOpsConstParamPack {
    type Error = DestroyFusedOpsConstParamPackError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyFusedOpsConstParamPackError> {
        unsafe { destroy_fused_ops_const_param_pack(self) }
    }
}

impl crate::Destroy<Api> for FusedOpsPlan {
    type Error = DestroyFusedOpsPlanError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyFusedOpsPlanError> {
        unsafe { destroy_fused_ops_plan(self) }
    }
}

impl crate::Destroy<Api> for FusedOpsVariantParamPack {
    type Error = DestroyFusedOpsVariantParamPackError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyFusedOpsVariantParamPackError> {
        unsafe { destroy_fused_ops_variant_param_pack(self) }
    }
}

impl crate::Destroy<Api> for Handle {
    type Error = DestroyError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyError> {
        unsafe { destroy(self) }
    }
}

impl crate::Destroy<Api> for LrnDescriptor {
    type Error = DestroyLrnDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyLrnDescriptorError> {
        unsafe { destroy_lrn_descriptor(self) }
    }
}

impl crate::Destroy<Api> for OpTensorDescriptor {
    type Error = DestroyOpTensorDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyOpTensorDescriptorError> {
        unsafe { destroy_op_tensor_descriptor(self) }
    }
}

impl crate::Destroy<Api> for PoolingDescriptor {
    type Error = DestroyPoolingDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyPoolingDescriptorError> {
        unsafe { destroy_pooling_descriptor(self) }
    }
}

impl crate::Destroy<Api> for ReduceTensorDescriptor {
    type Error = DestroyReduceTensorDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyReduceTensorDescriptorError> {
        unsafe { destroy_reduce_tensor_descriptor(self) }
    }
}

impl crate::Destroy<Api> for RnnDataDescriptor {
    type Error = DestroyRnnDataDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyRnnDataDescriptorError> {
        unsafe { destroy_rnn_data_descriptor(self) }
    }
}

impl crate::Destroy<Api> for RnnDescriptor {
    type Error = DestroyRnnDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyRnnDescriptorError> {
        unsafe { destroy_rnn_descriptor(self) }
    }
}

impl crate::Destroy<Api> for SeqDataDescriptor {
    type Error = DestroySeqDataDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroySeqDataDescriptorError> {
        unsafe { destroy_seq_data_descriptor(self) }
    }
}

impl crate::Destroy<Api> for SpatialTransformerDescriptor {
    type Error = DestroySpatialTransformerDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroySpatialTransformerDescriptorError> {
        unsafe { destroy_spatial_transformer_descriptor(self) }
    }
}

impl crate::Destroy<Api> for TensorDescriptor {
    type Error = DestroyTensorDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyTensorDescriptorError> {
        unsafe { destroy_tensor_descriptor(self) }
    }
}

impl crate::Destroy<Api> for TensorTransformDescriptor {
    type Error = DestroyTensorTransformDescriptorError;
    #[inline]
    unsafe fn destroy(self) -> Result<(), DestroyTensorTransformDescriptorError> {
        unsafe { destroy_tensor_transform_descriptor(self) }
    }
}
