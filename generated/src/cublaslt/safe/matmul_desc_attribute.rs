// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MatmulDescAttributes;
}

/// The precision of the multiplications and sums.
///
/// The key of [`MatmulDescAttributes::COMPUTE_TYPE`](crate::cublaslt::MatmulDescAttributes::COMPUTE_TYPE). Its value is a `ComputeType`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_COMPUTE_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct ComputeType;
attribute!(
    ComputeType = typed::MatmulDescAttributes::COMPUTE_TYPE, typed::ComputeType, Settable
);

/// The type of `alpha` and `beta`.
///
/// The key of [`MatmulDescAttributes::SCALE_TYPE`](crate::cublaslt::MatmulDescAttributes::SCALE_TYPE). Its value is a `DataType`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_SCALE_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct ScaleType;
attribute!(
    ScaleType = typed::MatmulDescAttributes::SCALE_TYPE, typed::DataType, Settable
);

/// Where `alpha` and `beta` are, on the host by default.
///
/// The key of [`MatmulDescAttributes::POINTER_MODE`](crate::cublaslt::MatmulDescAttributes::POINTER_MODE). Its value is a `PointerMode`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_POINTER_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct PointerMode;
attribute!(
    PointerMode = typed::MatmulDescAttributes::POINTER_MODE, typed::PointerMode, Settable
);

/// Whether `A` is transposed. By default it is not.
///
/// The key of [`MatmulDescAttributes::TRANSA`](crate::cublaslt::MatmulDescAttributes::TRANSA). Its value is a `Operation`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSA")]
#[derive(Clone, Copy, Debug)]
pub struct Transa;
attribute!(Transa = typed::MatmulDescAttributes::TRANSA, typed::Operation, Settable);

/// Whether `B` is transposed. By default it is not.
///
/// The key of [`MatmulDescAttributes::TRANSB`](crate::cublaslt::MatmulDescAttributes::TRANSB). Its value is a `Operation`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSB")]
#[derive(Clone, Copy, Debug)]
pub struct Transb;
attribute!(Transb = typed::MatmulDescAttributes::TRANSB, typed::Operation, Settable);

/// Whether `C` is transposed. Only [`Operation::N`](crate::cublaslt::Operation::N) works.
///
/// The key of [`MatmulDescAttributes::TRANSC`](crate::cublaslt::MatmulDescAttributes::TRANSC). Its value is a `Operation`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSC")]
#[derive(Clone, Copy, Debug)]
pub struct Transc;
attribute!(Transc = typed::MatmulDescAttributes::TRANSC, typed::Operation, Settable);

/// Which triangle is used, or the whole matrix by default.
///
/// The key of [`MatmulDescAttributes::FILL_MODE`](crate::cublaslt::MatmulDescAttributes::FILL_MODE). Its value is a `FillMode`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_FILL_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct FillMode;
attribute!(FillMode = typed::MatmulDescAttributes::FILL_MODE, typed::FillMode, Settable);

/// What is done to the product before it is stored.
///
/// The key of [`MatmulDescAttributes::EPILOGUE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE). Its value is a `Epilogue`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE")]
#[derive(Clone, Copy, Debug)]
pub struct Epilogue;
attribute!(Epilogue = typed::MatmulDescAttributes::EPILOGUE, typed::Epilogue, Settable);

/// The device address of the bias, or of the vector that receives its gradient.
///
/// The key of [`MatmulDescAttributes::BIAS_POINTER`](crate::cublaslt::MatmulDescAttributes::BIAS_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct BiasPointer;
attribute!(
    BiasPointer = typed::MatmulDescAttributes::BIAS_POINTER, typed::DevicePtr, Settable
);

/// The step from one bias vector of a batch to the next.
///
/// The key of [`MatmulDescAttributes::BIAS_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::BIAS_BATCH_STRIDE). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE")]
#[derive(Clone, Copy, Debug)]
pub struct BiasBatchStride;
attribute!(
    BiasBatchStride = typed::MatmulDescAttributes::BIAS_BATCH_STRIDE, i64, Settable
);

/// The device address of the auxiliary buffer, which holds ReLU's mask or GELU's input. Set its
/// leading dimension too.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxPointer;
attribute!(
    EpilogueAuxPointer = typed::MatmulDescAttributes::EPILOGUE_AUX_POINTER,
    typed::DevicePtr, Settable
);

/// The auxiliary buffer's leading dimension, at least the rows of `D`. It is a multiple of 128
/// bits for ReLU, and of 8 elements for GELU.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_LD`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_LD). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxLd;
attribute!(EpilogueAuxLd = typed::MatmulDescAttributes::EPILOGUE_AUX_LD, i64, Settable);

/// The step from one auxiliary buffer of a batch to the next. It is a multiple of 128 bits for
/// ReLU, and of 8 elements for GELU.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_BATCH_STRIDE). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxBatchStride;
attribute!(
    EpilogueAuxBatchStride = typed::MatmulDescAttributes::EPILOGUE_AUX_BATCH_STRIDE, i64,
    Settable
);

/// The step from one `alpha` vector of a batch to the next, with
/// [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST`](crate::cublaslt::PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST).
///
/// The key of [`MatmulDescAttributes::ALPHA_VECTOR_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::ALPHA_VECTOR_BATCH_STRIDE). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE")]
#[derive(Clone, Copy, Debug)]
pub struct AlphaVectorBatchStride;
attribute!(
    AlphaVectorBatchStride = typed::MatmulDescAttributes::ALPHA_VECTOR_BATCH_STRIDE, i64,
    Settable
);

/// How many multiprocessors to plan for. Zero, the default, means all.
///
/// The key of [`MatmulDescAttributes::SM_COUNT_TARGET`](crate::cublaslt::MatmulDescAttributes::SM_COUNT_TARGET). Its value is a `i32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET")]
#[derive(Clone, Copy, Debug)]
pub struct SmCountTarget;
attribute!(SmCountTarget = typed::MatmulDescAttributes::SM_COUNT_TARGET, i32, Settable);

/// The device address of the scale factors for `A`. Null means 1.
///
/// The key of [`MatmulDescAttributes::A_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::A_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_A_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct AScalePointer;
attribute!(
    AScalePointer = typed::MatmulDescAttributes::A_SCALE_POINTER, typed::DevicePtr,
    Settable
);

/// The device address of the scale factors for `B`. Null means 1.
///
/// The key of [`MatmulDescAttributes::B_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::B_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_B_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct BScalePointer;
attribute!(
    BScalePointer = typed::MatmulDescAttributes::B_SCALE_POINTER, typed::DevicePtr,
    Settable
);

/// The device address of the scale factors for `C`. Null means 1.
///
/// The key of [`MatmulDescAttributes::C_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::C_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_C_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct CScalePointer;
attribute!(
    CScalePointer = typed::MatmulDescAttributes::C_SCALE_POINTER, typed::DevicePtr,
    Settable
);

/// The device address of the scale factors for `D`. Null means 1.
///
/// The key of [`MatmulDescAttributes::D_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::D_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_D_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct DScalePointer;
attribute!(
    DScalePointer = typed::MatmulDescAttributes::D_SCALE_POINTER, typed::DevicePtr,
    Settable
);

/// A device address that receives the largest magnitude in the result, or null.
///
/// The key of [`MatmulDescAttributes::AMAX_D_POINTER`](crate::cublaslt::MatmulDescAttributes::AMAX_D_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_AMAX_D_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct AmaxDPointer;
attribute!(
    AmaxDPointer = typed::MatmulDescAttributes::AMAX_D_POINTER, typed::DevicePtr,
    Settable
);

/// The type in which GELU's input is saved. Unless it is set, that is usually the type of `D`.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_DATA_TYPE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_DATA_TYPE). Its value is a `DataType`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxDataType;
attribute!(
    EpilogueAuxDataType = typed::MatmulDescAttributes::EPILOGUE_AUX_DATA_TYPE,
    typed::DataType, Settable
);

/// The device address of the factor that scales what goes into the auxiliary buffer. Null means 1.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxScalePointer;
attribute!(
    EpilogueAuxScalePointer = typed::MatmulDescAttributes::EPILOGUE_AUX_SCALE_POINTER,
    typed::DevicePtr, Settable
);

/// A device address that receives the largest magnitude in the auxiliary buffer, or null.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_AMAX_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_AMAX_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxAmaxPointer;
attribute!(
    EpilogueAuxAmaxPointer = typed::MatmulDescAttributes::EPILOGUE_AUX_AMAX_POINTER,
    typed::DevicePtr, Settable
);

/// Non-zero lets a product of 8-bit floats accumulate faster and less accurately. It is off by
/// default.
///
/// The key of [`MatmulDescAttributes::FAST_ACCUM`](crate::cublaslt::MatmulDescAttributes::FAST_ACCUM). Its value is a `bool`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_FAST_ACCUM")]
#[derive(Clone, Copy, Debug)]
pub struct FastAccum;
attribute!(FastAccum = typed::MatmulDescAttributes::FAST_ACCUM, i8 as bool, Settable);

/// The type of the bias. Unless it is set, that is usually the type of `D`.
///
/// The key of [`MatmulDescAttributes::BIAS_DATA_TYPE`](crate::cublaslt::MatmulDescAttributes::BIAS_DATA_TYPE). Its value is a `DataType`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct BiasDataType;
attribute!(
    BiasDataType = typed::MatmulDescAttributes::BIAS_DATA_TYPE, typed::DataType, Settable
);

/// The form of the scale factors for `A`, one `f32` by default.
///
/// The key of [`MatmulDescAttributes::A_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::A_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_A_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct AScaleMode;
attribute!(
    AScaleMode = typed::MatmulDescAttributes::A_SCALE_MODE, typed::MatmulMatrixScale,
    Settable
);

/// The form of the scale factors for `B`, one `f32` by default.
///
/// The key of [`MatmulDescAttributes::B_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::B_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_B_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct BScaleMode;
attribute!(
    BScaleMode = typed::MatmulDescAttributes::B_SCALE_MODE, typed::MatmulMatrixScale,
    Settable
);

/// The form of the scale factors for `C`, one `f32` by default.
///
/// The key of [`MatmulDescAttributes::C_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::C_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_C_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct CScaleMode;
attribute!(
    CScaleMode = typed::MatmulDescAttributes::C_SCALE_MODE, typed::MatmulMatrixScale,
    Settable
);

/// The form of the scale factors for `D`, one `f32` by default.
///
/// The key of [`MatmulDescAttributes::D_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::D_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_D_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct DScaleMode;
attribute!(
    DScaleMode = typed::MatmulDescAttributes::D_SCALE_MODE, typed::MatmulMatrixScale,
    Settable
);

/// The form of the auxiliary buffer's scale factors.
///
/// The key of [`MatmulDescAttributes::EPILOGUE_AUX_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct EpilogueAuxScaleMode;
attribute!(
    EpilogueAuxScaleMode = typed::MatmulDescAttributes::EPILOGUE_AUX_SCALE_MODE,
    typed::MatmulMatrixScale, Settable
);

/// A device address that receives the scale factors which the product works out for `D`.
///
/// The key of [`MatmulDescAttributes::D_OUT_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::D_OUT_SCALE_POINTER). Its value is a `DevicePtr`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct DOutScalePointer;
attribute!(
    DOutScalePointer = typed::MatmulDescAttributes::D_OUT_SCALE_POINTER,
    typed::DevicePtr, Settable
);

/// The form of the scale factors that are written for `D`.
///
/// The key of [`MatmulDescAttributes::D_OUT_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::D_OUT_SCALE_MODE). Its value is a `MatmulMatrixScale`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct DOutScaleMode;
attribute!(
    DOutScaleMode = typed::MatmulDescAttributes::D_OUT_SCALE_MODE,
    typed::MatmulMatrixScale, Settable
);

/// The step from one `alpha` of a batch to the next. It is experimental.
///
/// The key of [`MatmulDescAttributes::ALPHA_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::ALPHA_BATCH_STRIDE). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE")]
#[derive(Clone, Copy, Debug)]
pub struct AlphaBatchStride;
attribute!(
    AlphaBatchStride = typed::MatmulDescAttributes::ALPHA_BATCH_STRIDE, i64, Settable
);

/// The step from one `beta` of a batch to the next. It is experimental.
///
/// The key of [`MatmulDescAttributes::BETA_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::BETA_BATCH_STRIDE). Its value is a `i64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE")]
#[derive(Clone, Copy, Debug)]
pub struct BetaBatchStride;
attribute!(
    BetaBatchStride = typed::MatmulDescAttributes::BETA_BATCH_STRIDE, i64, Settable
);

/// Whether results must stay the same when the size of the batch changes. It is experimental.
///
/// The key of [`MatmulDescAttributes::BATCH_INVARIANCE_FLAGS`](crate::cublaslt::MatmulDescAttributes::BATCH_INVARIANCE_FLAGS). Its value is a `MatmulBatchInvarianceFlags`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS")]
#[derive(Clone, Copy, Debug)]
pub struct BatchInvarianceFlags;
attribute!(
    BatchInvarianceFlags = typed::MatmulDescAttributes::BATCH_INVARIANCE_FLAGS,
    typed::MatmulBatchInvarianceFlags, Settable
);
