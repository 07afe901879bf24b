// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Graph`](crate::cudnn::Graph).
pub type cudaGraph_t = *mut CUgraph_st;

/// The C form of [`Stream`](crate::cudnn::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`ActivationDescriptor`](crate::cudnn::ActivationDescriptor).
pub type cudnnActivationDescriptor_t = *mut cudnnActivationStruct;

/// The C form of [`ActivationMode`](crate::cudnn::ActivationMode).
pub type cudnnActivationMode_t = c_uint;

/// The C form of [`ActivationDescriptor`](crate::cudnn::ActivationDescriptor).
#[repr(C)]
pub struct cudnnActivationStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`AttnDescriptor`](crate::cudnn::AttnDescriptor).
pub type cudnnAttnDescriptor_t = *mut cudnnAttnStruct;

/// The C form of [`AttnDescriptor`](crate::cudnn::AttnDescriptor).
#[repr(C)]
pub struct cudnnAttnStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`BackendAttributeName`](crate::cudnn::BackendAttributeName).
pub type cudnnBackendAttributeName_t = c_uint;

/// The C form of [`BackendAttributeType`](crate::cudnn::BackendAttributeType).
pub type cudnnBackendAttributeType_t = c_uint;

/// The C form of [`BackendBehaviorNote`](crate::cudnn::BackendBehaviorNote).
pub type cudnnBackendBehaviorNote_t = c_uint;

/// The C form of [`BackendDescriptorType`](crate::cudnn::BackendDescriptorType).
pub type cudnnBackendDescriptorType_t = c_uint;

/// The C form of [`BackendDescriptor`](crate::cudnn::BackendDescriptor).
pub type cudnnBackendDescriptor_t = *mut c_void;

/// The C form of [`BackendHeurMode`](crate::cudnn::BackendHeurMode).
pub type cudnnBackendHeurMode_t = c_uint;

/// The C form of [`BackendKnobType`](crate::cudnn::BackendKnobType).
pub type cudnnBackendKnobType_t = c_uint;

/// The C form of [`BackendLayoutType`](crate::cudnn::BackendLayoutType).
pub type cudnnBackendLayoutType_t = c_uint;

/// The C form of [`BackendNormFwdPhase`](crate::cudnn::BackendNormFwdPhase).
pub type cudnnBackendNormFwdPhase_t = c_uint;

/// The C form of [`BackendNormMode`](crate::cudnn::BackendNormMode).
pub type cudnnBackendNormMode_t = c_uint;

/// The C form of [`BackendNumericalNote`](crate::cudnn::BackendNumericalNote).
pub type cudnnBackendNumericalNote_t = c_uint;

/// The C form of [`BackendOperationGraphMode`](crate::cudnn::BackendOperationGraphMode).
pub type cudnnBackendOperationGraphMode_t = c_int;

/// The C form of [`BackendReshapeMode`](crate::cudnn::BackendReshapeMode).
pub type cudnnBackendReshapeMode_t = c_uint;

/// The C form of [`BackendTensorReordering`](crate::cudnn::BackendTensorReordering).
pub type cudnnBackendTensorReordering_t = c_uint;

/// The C form of [`BatchNormMode`](crate::cudnn::BatchNormMode).
pub type cudnnBatchNormMode_t = c_uint;

/// The C form of [`BatchNormOps`](crate::cudnn::BatchNormOps).
pub type cudnnBatchNormOps_t = c_uint;

/// The C form of [`BnFinalizeStatsMode`](crate::cudnn::BnFinalizeStatsMode).
pub type cudnnBnFinalizeStatsMode_t = c_uint;

/// The C form of [`CtcGradMode`](crate::cudnn::CtcGradMode).
pub type cudnnCTCGradMode_t = c_uint;

/// The C form of [`CtcLossAlgo`](crate::cudnn::CtcLossAlgo).
pub type cudnnCTCLossAlgo_t = c_uint;

/// The C form of [`CtcLossDescriptor`](crate::cudnn::CtcLossDescriptor).
pub type cudnnCTCLossDescriptor_t = *mut cudnnCTCLossStruct;

/// The C form of [`CtcLossDescriptor`](crate::cudnn::CtcLossDescriptor).
#[repr(C)]
pub struct cudnnCTCLossStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Callback`](crate::cudnn::Callback).
pub type cudnnCallback_t = Option<
    unsafe extern "C" fn(
        sev: cudnnSeverity_t,
        udata: *mut c_void,
        dbg: *const cudnnDebug_t,
        msg: *const c_char,
    ),
>;

/// The C form of [`CausalConv1dActivation`](crate::cudnn::CausalConv1dActivation).
pub type cudnnCausalConv1dActivation_t = c_uint;

/// The C form of [`Handle`](crate::cudnn::Handle).
#[repr(C)]
pub struct cudnnContext {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ConvolutionBwdDataAlgoPerfStruct`](crate::cudnn::ConvolutionBwdDataAlgoPerfStruct).
#[repr(C)]
pub struct cudnnConvolutionBwdDataAlgoPerfStruct {
    /// At offset 0.
    pub algo: cudnnConvolutionBwdDataAlgo_t,
    /// At offset 4.
    pub status: cudnnStatus_t,
    /// At offset 8.
    pub time: f32,
    /// At offset 16.
    pub memory: usize,
    /// At offset 24.
    pub determinism: cudnnDeterminism_t,
    /// At offset 28.
    pub mathType: cudnnMathType_t,
    /// At offset 32.
    pub reserved: [c_int; 3],
}
copy!(cudnnConvolutionBwdDataAlgoPerfStruct);
layout!(
    cudnnConvolutionBwdDataAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8,
    memory = 16, determinism = 24, mathType = 28, reserved = 32
);

/// The C form of [`ConvolutionBwdDataAlgoPerf`](crate::cudnn::ConvolutionBwdDataAlgoPerf).
pub type cudnnConvolutionBwdDataAlgoPerf_t = cudnnConvolutionBwdDataAlgoPerfStruct;

/// The C form of [`ConvolutionBwdDataAlgo`](crate::cudnn::ConvolutionBwdDataAlgo).
pub type cudnnConvolutionBwdDataAlgo_t = c_uint;

/// The C form of [`ConvolutionBwdFilterAlgoPerfStruct`](crate::cudnn::ConvolutionBwdFilterAlgoPerfStruct).
#[repr(C)]
pub struct cudnnConvolutionBwdFilterAlgoPerfStruct {
    /// At offset 0.
    pub algo: cudnnConvolutionBwdFilterAlgo_t,
    /// At offset 4.
    pub status: cudnnStatus_t,
    /// At offset 8.
    pub time: f32,
    /// At offset 16.
    pub memory: usize,
    /// At offset 24.
    pub determinism: cudnnDeterminism_t,
    /// At offset 28.
    pub mathType: cudnnMathType_t,
    /// At offset 32.
    pub reserved: [c_int; 3],
}
copy!(cudnnConvolutionBwdFilterAlgoPerfStruct);
layout!(
    cudnnConvolutionBwdFilterAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8,
    memory = 16, determinism = 24, mathType = 28, reserved = 32
);

/// The C form of [`ConvolutionBwdFilterAlgoPerf`](crate::cudnn::ConvolutionBwdFilterAlgoPerf).
pub type cudnnConvolutionBwdFilterAlgoPerf_t = cudnnConvolutionBwdFilterAlgoPerfStruct;

/// The C form of [`ConvolutionBwdFilterAlgo`](crate::cudnn::ConvolutionBwdFilterAlgo).
pub type cudnnConvolutionBwdFilterAlgo_t = c_uint;

/// The C form of [`ConvolutionDescriptor`](crate::cudnn::ConvolutionDescriptor).
pub type cudnnConvolutionDescriptor_t = *mut cudnnConvolutionStruct;

/// The C form of [`ConvolutionFwdAlgoPerfStruct`](crate::cudnn::ConvolutionFwdAlgoPerfStruct).
#[repr(C)]
pub struct cudnnConvolutionFwdAlgoPerfStruct {
    /// At offset 0.
    pub algo: cudnnConvolutionFwdAlgo_t,
    /// At offset 4.
    pub status: cudnnStatus_t,
    /// At offset 8.
    pub time: f32,
    /// At offset 16.
    pub memory: usize,
    /// At offset 24.
    pub determinism: cudnnDeterminism_t,
    /// At offset 28.
    pub mathType: cudnnMathType_t,
    /// At offset 32.
    pub reserved: [c_int; 3],
}
copy!(cudnnConvolutionFwdAlgoPerfStruct);
layout!(
    cudnnConvolutionFwdAlgoPerfStruct, size = 48, align = 8, status = 4, time = 8, memory
    = 16, determinism = 24, mathType = 28, reserved = 32
);

/// The C form of [`ConvolutionFwdAlgoPerf`](crate::cudnn::ConvolutionFwdAlgoPerf).
pub type cudnnConvolutionFwdAlgoPerf_t = cudnnConvolutionFwdAlgoPerfStruct;

/// The C form of [`ConvolutionFwdAlgo`](crate::cudnn::ConvolutionFwdAlgo).
pub type cudnnConvolutionFwdAlgo_t = c_uint;

/// The C form of [`ConvolutionMode`](crate::cudnn::ConvolutionMode).
pub type cudnnConvolutionMode_t = c_uint;

/// The C form of [`ConvolutionDescriptor`](crate::cudnn::ConvolutionDescriptor).
#[repr(C)]
pub struct cudnnConvolutionStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`CudaGraphRetention`](crate::cudnn::CudaGraphRetention).
pub type cudnnCudaGraphRetention_t = c_uint;

/// The C form of [`DataType`](crate::cudnn::DataType).
pub type cudnnDataType_t = c_uint;

/// The C form of [`DebugStruct`](crate::cudnn::DebugStruct).
#[repr(C)]
pub struct cudnnDebugStruct {
    /// At offset 0.
    pub cudnn_version: c_uint,
    /// At offset 4.
    pub cudnnStatus: cudnnStatus_t,
    /// At offset 8.
    pub time_sec: c_uint,
    /// At offset 12.
    pub time_usec: c_uint,
    /// At offset 16.
    pub time_delta: c_uint,
    /// At offset 24.
    pub handle: cudnnHandle_t,
    /// At offset 32.
    pub stream: cudaStream_t,
    /// At offset 40.
    pub pid: c_ulonglong,
    /// At offset 48.
    pub tid: c_ulonglong,
    /// At offset 56.
    pub cudaDeviceId: c_int,
    /// At offset 60.
    pub reserved: [c_int; 15],
}
copy!(cudnnDebugStruct);
layout!(
    cudnnDebugStruct, size = 120, align = 8, cudnnStatus = 4, time_sec = 8, time_usec =
    12, time_delta = 16, handle = 24, stream = 32, pid = 40, tid = 48, cudaDeviceId = 56,
    reserved = 60
);

/// The C form of [`CudnnDebug`](crate::cudnn::CudnnDebug).
pub type cudnnDebug_t = cudnnDebugStruct;

/// The C form of [`Determinism`](crate::cudnn::Determinism).
pub type cudnnDeterminism_t = c_uint;

/// The C form of [`DirectionMode`](crate::cudnn::DirectionMode).
pub type cudnnDirectionMode_t = c_uint;

/// The C form of [`DivNormMode`](crate::cudnn::DivNormMode).
pub type cudnnDivNormMode_t = c_uint;

/// The C form of [`DropoutDescriptor`](crate::cudnn::DropoutDescriptor).
pub type cudnnDropoutDescriptor_t = *mut cudnnDropoutStruct;

/// The C form of [`DropoutDescriptor`](crate::cudnn::DropoutDescriptor).
#[repr(C)]
pub struct cudnnDropoutStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ErrQueryMode`](crate::cudnn::ErrQueryMode).
pub type cudnnErrQueryMode_t = c_uint;

/// The C form of [`FilterDescriptor`](crate::cudnn::FilterDescriptor).
pub type cudnnFilterDescriptor_t = *mut cudnnFilterStruct;

/// The C form of [`FilterDescriptor`](crate::cudnn::FilterDescriptor).
#[repr(C)]
pub struct cudnnFilterStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`FoldingDirection`](crate::cudnn::FoldingDirection).
pub type cudnnFoldingDirection_t = c_uint;

/// The C form of [`ForwardMode`](crate::cudnn::ForwardMode).
pub type cudnnForwardMode_t = c_uint;

/// The C form of [`FractionStruct`](crate::cudnn::FractionStruct).
#[repr(C)]
pub struct cudnnFractionStruct {
    /// At offset 0.
    pub numerator: i64,
    /// At offset 8.
    pub denominator: i64,
}
copy!(cudnnFractionStruct);
layout!(cudnnFractionStruct, size = 16, align = 8, denominator = 8);

/// The C form of [`Fraction`](crate::cudnn::Fraction).
pub type cudnnFraction_t = cudnnFractionStruct;

/// The C form of [`FusedOpsConstParamLabel`](crate::cudnn::FusedOpsConstParamLabel).
pub type cudnnFusedOpsConstParamLabel_t = c_uint;

/// The C form of [`FusedOpsConstParamPack`](crate::cudnn::FusedOpsConstParamPack).
pub type cudnnFusedOpsConstParamPack_t = *mut cudnnFusedOpsConstParamStruct;

/// The C form of [`FusedOpsConstParamPack`](crate::cudnn::FusedOpsConstParamPack).
#[repr(C)]
pub struct cudnnFusedOpsConstParamStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`FusedOpsPlan`](crate::cudnn::FusedOpsPlan).
#[repr(C)]
pub struct cudnnFusedOpsPlanStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`FusedOpsPlan`](crate::cudnn::FusedOpsPlan).
pub type cudnnFusedOpsPlan_t = *mut cudnnFusedOpsPlanStruct;

/// The C form of [`FusedOpsPointerPlaceHolder`](crate::cudnn::FusedOpsPointerPlaceHolder).
pub type cudnnFusedOpsPointerPlaceHolder_t = c_uint;

/// The C form of [`FusedOpsVariantParamLabel`](crate::cudnn::FusedOpsVariantParamLabel).
pub type cudnnFusedOpsVariantParamLabel_t = c_uint;

/// The C form of [`FusedOpsVariantParamPack`](crate::cudnn::FusedOpsVariantParamPack).
pub type cudnnFusedOpsVariantParamPack_t = *mut cudnnFusedOpsVariantParamStruct;

/// The C form of [`FusedOpsVariantParamPack`](crate::cudnn::FusedOpsVariantParamPack).
#[repr(C)]
pub struct cudnnFusedOpsVariantParamStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`FusedOps`](crate::cudnn::FusedOps).
pub type cudnnFusedOps_t = c_uint;

/// The C form of [`GenStatsMode`](crate::cudnn::GenStatsMode).
pub type cudnnGenStatsMode_t = c_uint;

/// The C form of [`GnnActivationOp`](crate::cudnn::GnnActivationOp).
pub type cudnnGnnActivationOp_t = c_uint;

/// The C form of [`GnnAggOp`](crate::cudnn::GnnAggOp).
pub type cudnnGnnAggOp_t = c_uint;

/// The C form of [`GnnCscGraph`](crate::cudnn::GnnCscGraph).
#[repr(C)]
pub struct cudnnGnnCscGraph_t {
    /// At offset 0.
    pub cscOffsets: *const c_void,
    /// At offset 8.
    pub cscIndices: *const c_void,
    /// At offset 16.
    pub mapCscToCoo: *const c_void,
    /// At offset 24.
    pub mapRevToCoo: *const c_void,
    /// At offset 32.
    pub nSrcNodes: i64,
    /// At offset 40.
    pub nDstNodes: i64,
    /// At offset 48.
    pub nIndices: i64,
    /// At offset 56.
    pub idxType: cudnnDataType_t,
    /// At offset 64.
    pub cscRevOffsets: *const c_void,
}
copy!(cudnnGnnCscGraph_t);
layout!(
    cudnnGnnCscGraph_t, size = 72, align = 8, cscIndices = 8, mapCscToCoo = 16,
    mapRevToCoo = 24, nSrcNodes = 32, nDstNodes = 40, nIndices = 48, idxType = 56,
    cscRevOffsets = 64
);

/// The C form of [`GnnMhaParams`](crate::cudnn::GnnMhaParams).
#[repr(C)]
pub struct cudnnGnnMhaParams_t {
    /// At offset 0.
    pub activation: cudnnGnnActivationOp_t,
    /// At offset 4.
    pub activationAlpha: f32,
    /// At offset 8.
    pub numHeads: c_int,
    /// At offset 12.
    pub concatHeads: c_int,
}
copy!(cudnnGnnMhaParams_t);
layout!(
    cudnnGnnMhaParams_t, size = 16, align = 4, activationAlpha = 4, numHeads = 8,
    concatHeads = 12
);

/// The C form of [`Handle`](crate::cudnn::Handle).
pub type cudnnHandle_t = *mut cudnnContext;

/// The C form of [`IndicesType`](crate::cudnn::IndicesType).
pub type cudnnIndicesType_t = c_uint;

/// The C form of [`LrnDescriptor`](crate::cudnn::LrnDescriptor).
pub type cudnnLRNDescriptor_t = *mut cudnnLRNStruct;

/// The C form of [`LrnMode`](crate::cudnn::LrnMode).
pub type cudnnLRNMode_t = c_uint;

/// The C form of [`LrnDescriptor`](crate::cudnn::LrnDescriptor).
#[repr(C)]
pub struct cudnnLRNStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`LossNormalizationMode`](crate::cudnn::LossNormalizationMode).
pub type cudnnLossNormalizationMode_t = c_uint;

/// The C form of [`MathType`](crate::cudnn::MathType).
pub type cudnnMathType_t = c_uint;

/// The C form of [`MoeGroupedMatmulMode`](crate::cudnn::MoeGroupedMatmulMode).
pub type cudnnMoeGroupedMatmulMode_t = c_uint;

/// The C form of [`MultiHeadAttnWeightKind`](crate::cudnn::MultiHeadAttnWeightKind).
pub type cudnnMultiHeadAttnWeightKind_t = c_uint;

/// The C form of [`NanPropagation`](crate::cudnn::NanPropagation).
pub type cudnnNanPropagation_t = c_uint;

/// The C form of [`NormAlgo`](crate::cudnn::NormAlgo).
pub type cudnnNormAlgo_t = c_uint;

/// The C form of [`NormMode`](crate::cudnn::NormMode).
pub type cudnnNormMode_t = c_uint;

/// The C form of [`NormOps`](crate::cudnn::NormOps).
pub type cudnnNormOps_t = c_uint;

/// The C form of [`OpTensorDescriptor`](crate::cudnn::OpTensorDescriptor).
pub type cudnnOpTensorDescriptor_t = *mut cudnnOpTensorStruct;

/// The C form of [`OpTensorOp`](crate::cudnn::OpTensorOp).
pub type cudnnOpTensorOp_t = c_uint;

/// The C form of [`OpTensorDescriptor`](crate::cudnn::OpTensorDescriptor).
#[repr(C)]
pub struct cudnnOpTensorStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`PaddingMode`](crate::cudnn::PaddingMode).
pub type cudnnPaddingMode_t = c_uint;

/// The C form of [`PointwiseMode`](crate::cudnn::PointwiseMode).
pub type cudnnPointwiseMode_t = c_uint;

/// The C form of [`PoolingDescriptor`](crate::cudnn::PoolingDescriptor).
pub type cudnnPoolingDescriptor_t = *mut cudnnPoolingStruct;

/// The C form of [`PoolingMode`](crate::cudnn::PoolingMode).
pub type cudnnPoolingMode_t = c_uint;

/// The C form of [`PoolingDescriptor`](crate::cudnn::PoolingDescriptor).
#[repr(C)]
pub struct cudnnPoolingStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`RnnAlgo`](crate::cudnn::RnnAlgo).
pub type cudnnRNNAlgo_t = c_uint;

/// The C form of [`RnnBiasMode`](crate::cudnn::RnnBiasMode).
pub type cudnnRNNBiasMode_t = c_uint;

/// The C form of [`RnnClipMode`](crate::cudnn::RnnClipMode).
pub type cudnnRNNClipMode_t = c_uint;

/// The C form of [`RnnDataDescriptor`](crate::cudnn::RnnDataDescriptor).
pub type cudnnRNNDataDescriptor_t = *mut cudnnRNNDataStruct;

/// The C form of [`RnnDataLayout`](crate::cudnn::RnnDataLayout).
pub type cudnnRNNDataLayout_t = c_uint;

/// The C form of [`RnnDataDescriptor`](crate::cudnn::RnnDataDescriptor).
#[repr(C)]
pub struct cudnnRNNDataStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`RnnDescriptor`](crate::cudnn::RnnDescriptor).
pub type cudnnRNNDescriptor_t = *mut cudnnRNNStruct;

/// The C form of [`RnnInputMode`](crate::cudnn::RnnInputMode).
pub type cudnnRNNInputMode_t = c_uint;

/// The C form of [`RnnMode`](crate::cudnn::RnnMode).
pub type cudnnRNNMode_t = c_uint;

/// The C form of [`RnnDescriptor`](crate::cudnn::RnnDescriptor).
#[repr(C)]
pub struct cudnnRNNStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ReduceTensorDescriptor`](crate::cudnn::ReduceTensorDescriptor).
pub type cudnnReduceTensorDescriptor_t = *mut cudnnReduceTensorStruct;

/// The C form of [`ReduceTensorIndices`](crate::cudnn::ReduceTensorIndices).
pub type cudnnReduceTensorIndices_t = c_uint;

/// The C form of [`ReduceTensorOp`](crate::cudnn::ReduceTensorOp).
pub type cudnnReduceTensorOp_t = c_uint;

/// The C form of [`ReduceTensorDescriptor`](crate::cudnn::ReduceTensorDescriptor).
#[repr(C)]
pub struct cudnnReduceTensorStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ReorderType`](crate::cudnn::ReorderType).
pub type cudnnReorderType_t = c_uint;

/// The C form of [`ResampleMode`](crate::cudnn::ResampleMode).
pub type cudnnResampleMode_t = c_uint;

/// The C form of [`RngDistribution`](crate::cudnn::RngDistribution).
pub type cudnnRngDistribution_t = c_uint;

/// The C form of [`RuntimeTag`](crate::cudnn::RuntimeTag).
#[repr(C)]
pub struct cudnnRuntimeTag_t {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`SamplerType`](crate::cudnn::SamplerType).
pub type cudnnSamplerType_t = c_uint;

/// The C form of [`SeqDataAxis`](crate::cudnn::SeqDataAxis).
pub type cudnnSeqDataAxis_t = c_uint;

/// The C form of [`SeqDataDescriptor`](crate::cudnn::SeqDataDescriptor).
pub type cudnnSeqDataDescriptor_t = *mut cudnnSeqDataStruct;

/// The C form of [`SeqDataDescriptor`](crate::cudnn::SeqDataDescriptor).
#[repr(C)]
pub struct cudnnSeqDataStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Severity`](crate::cudnn::Severity).
pub type cudnnSeverity_t = c_uint;

/// The C form of [`SignalMode`](crate::cudnn::SignalMode).
pub type cudnnSignalMode_t = c_uint;

/// The C form of [`SoftmaxAlgorithm`](crate::cudnn::SoftmaxAlgorithm).
pub type cudnnSoftmaxAlgorithm_t = c_uint;

/// The C form of [`SoftmaxMode`](crate::cudnn::SoftmaxMode).
pub type cudnnSoftmaxMode_t = c_uint;

/// The C form of [`SpatialTransformerDescriptor`](crate::cudnn::SpatialTransformerDescriptor).
pub type cudnnSpatialTransformerDescriptor_t = *mut cudnnSpatialTransformerStruct;

/// The C form of [`SpatialTransformerDescriptor`](crate::cudnn::SpatialTransformerDescriptor).
#[repr(C)]
pub struct cudnnSpatialTransformerStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Status`](crate::cudnn::Status).
pub type cudnnStatus_t = c_uint;

/// The C form of [`TensorDescriptor`](crate::cudnn::TensorDescriptor).
pub type cudnnTensorDescriptor_t = *mut cudnnTensorStruct;

/// The C form of [`TensorFormat`](crate::cudnn::TensorFormat).
pub type cudnnTensorFormat_t = c_uint;

/// The C form of [`TensorDescriptor`](crate::cudnn::TensorDescriptor).
#[repr(C)]
pub struct cudnnTensorStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`TensorTransformDescriptor`](crate::cudnn::TensorTransformDescriptor).
pub type cudnnTensorTransformDescriptor_t = *mut cudnnTensorTransformStruct;

/// The C form of [`TensorTransformDescriptor`](crate::cudnn::TensorTransformDescriptor).
#[repr(C)]
pub struct cudnnTensorTransformStruct {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`WgradMode`](crate::cudnn::WgradMode).
pub type cudnnWgradMode_t = c_uint;

/// The C form of [`LibraryPropertyType`](crate::cudnn::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::cudnn::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
