// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::cudnn::LIBRARY;

/// The C form of [`activation_backward`](crate::cudnn::activation_backward()).
pub static cudnnActivationBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        activationDesc: cudnnActivationDescriptor_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnActivationBackward", "cudnnActivationBackward", None);

/// The C form of [`activation_forward`](crate::cudnn::activation_forward()).
pub static cudnnActivationForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        activationDesc: cudnnActivationDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnActivationForward", "cudnnActivationForward", None);

/// The C form of [`add_tensor`](crate::cudnn::add_tensor()).
pub static cudnnAddTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnAddTensor", "cudnnAddTensor", None);

/// The C form of [`adv_version_check`](crate::cudnn::adv_version_check()).
pub static cudnnAdvVersionCheck: Symbol<unsafe extern "C" fn() -> cudnnStatus_t> = Symbol::new(
    &LIBRARY,
    "cudnnAdvVersionCheck",
    "cudnnAdvVersionCheck",
    None,
);

/// The C form of [`b2b_causal_conv1d_backward`](crate::cudnn::b2b_causal_conv1d_backward()).
pub static cudnnB2BCausalConv1dBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weightsProj: *const c_void,
        weightsMixer: *const c_void,
        skipBias: *const c_void,
        y: *const c_void,
        dy: *const c_void,
        dx: *mut c_void,
        dweightsProj: *mut c_void,
        dweightsMixer: *mut c_void,
        dskipBias: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSizeProj: c_int,
        kernelSizeMixer: c_int,
        dataType: cudnnDataType_t,
        dwDataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnB2BCausalConv1dBackward",
    "cudnnB2BCausalConv1dBackward",
    None,
);

/// The C form of [`b2b_causal_conv1d_forward`](crate::cudnn::b2b_causal_conv1d_forward()).
pub static cudnnB2BCausalConv1dForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weightsProj: *const c_void,
        weightsMixer: *const c_void,
        skipBias: *const c_void,
        y: *mut c_void,
        yGated: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSizeProj: c_int,
        kernelSizeMixer: c_int,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnB2BCausalConv1dForward",
    "cudnnB2BCausalConv1dForward",
    None,
);

/// The C form of [`backend_create_descriptor`](crate::cudnn::backend_create_descriptor()).
pub static cudnnBackendCreateDescriptor: Symbol<
    unsafe extern "C" fn(
        descriptorType: cudnnBackendDescriptorType_t,
        descriptor: *mut cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBackendCreateDescriptor",
    "cudnnBackendCreateDescriptor",
    None,
);

/// The C form of [`backend_destroy_descriptor`](crate::cudnn::backend_destroy_descriptor()).
pub static cudnnBackendDestroyDescriptor: Symbol<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBackendDestroyDescriptor",
    "cudnnBackendDestroyDescriptor",
    None,
);

/// The C form of [`backend_execute`](crate::cudnn::backend_execute()).
pub static cudnnBackendExecute: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBackendExecute", "cudnnBackendExecute", None);

/// The C form of [`backend_finalize`](crate::cudnn::backend_finalize()).
pub static cudnnBackendFinalize: Symbol<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBackendFinalize", "cudnnBackendFinalize", None);

/// The C form of [`backend_get_attribute`](crate::cudnn::backend_get_attribute()).
pub static cudnnBackendGetAttribute: Symbol<
    unsafe extern "C" fn(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        requestedElementCount: i64,
        elementCount: *mut i64,
        arrayOfElements: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBackendGetAttribute", "cudnnBackendGetAttribute", None);

/// The C form of [`backend_initialize`](crate::cudnn::backend_initialize()).
pub static cudnnBackendInitialize: Symbol<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBackendInitialize", "cudnnBackendInitialize", None);

/// The C form of [`backend_populate_cuda_graph`](crate::cudnn::backend_populate_cuda_graph()).
pub static cudnnBackendPopulateCudaGraph: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBackendPopulateCudaGraph",
    "cudnnBackendPopulateCudaGraph",
    None,
);

/// The C form of [`backend_set_attribute`](crate::cudnn::backend_set_attribute()).
pub static cudnnBackendSetAttribute: Symbol<
    unsafe extern "C" fn(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        elementCount: i64,
        arrayOfElements: *const c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBackendSetAttribute", "cudnnBackendSetAttribute", None);

/// The C form of [`backend_update_cuda_graph`](crate::cudnn::backend_update_cuda_graph()).
pub static cudnnBackendUpdateCudaGraph: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBackendUpdateCudaGraph",
    "cudnnBackendUpdateCudaGraph",
    None,
);

/// The C form of [`batch_normalization_backward`](crate::cudnn::batch_normalization_backward()).
pub static cudnnBatchNormalizationBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        dBnScaleResult: *mut c_void,
        dBnBiasResult: *mut c_void,
        epsilon: f64,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBatchNormalizationBackward",
    "cudnnBatchNormalizationBackward",
    None,
);

/// Computes the gradients of `cudnnBatchNormalizationForwardTrainingEx`, including that of the
/// tensor which it added. It needs that call's reserve space.
///
/// `cudnnStatus_t cudnnBatchNormalizationBackwardEx(cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps, const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff, const void *betaParamDiff, cudnnTensorDescriptor_t xDesc, const void *xData, cudnnTensorDescriptor_t yDesc, const void *yData, cudnnTensorDescriptor_t dyDesc, const void *dyData, cudnnTensorDescriptor_t dzDesc, void *dzData, cudnnTensorDescriptor_t dxDesc, void *dxData, cudnnTensorDescriptor_t dBnScaleBiasDesc, const void *bnScaleData, const void *bnBiasData, void *dBnScaleData, void *dBnBiasData, double epsilon, const void *savedMean, const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc, void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)`. It has no typed form.
/// It queues its work on the handle's stream, and can return before that is done.
///
/// **Deprecated.**
pub static cudnnBatchNormalizationBackwardEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dyData: *const c_void,
        dzDesc: cudnnTensorDescriptor_t,
        dzData: *mut c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dxData: *mut c_void,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        bnScaleData: *const c_void,
        bnBiasData: *const c_void,
        dBnScaleData: *mut c_void,
        dBnBiasData: *mut c_void,
        epsilon: f64,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBatchNormalizationBackwardEx",
    "cudnnBatchNormalizationBackwardEx",
    None,
);

/// The C form of [`batch_normalization_forward_inference`](crate::cudnn::batch_normalization_forward_inference()).
pub static cudnnBatchNormalizationForwardInference: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        estimatedMean: *const c_void,
        estimatedVariance: *const c_void,
        epsilon: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBatchNormalizationForwardInference",
    "cudnnBatchNormalizationForwardInference",
    None,
);

/// The C form of [`batch_normalization_forward_training`](crate::cudnn::batch_normalization_forward_training()).
pub static cudnnBatchNormalizationForwardTraining: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        exponentialAverageFactor: f64,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBatchNormalizationForwardTraining",
    "cudnnBatchNormalizationForwardTraining",
    None,
);

/// Does what
/// [`batch_normalization_forward_training`](crate::cudnn::batch_normalization_forward_training())
/// does, and can add a second tensor and apply an activation in the same call.
///
/// `cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps, const void *alpha, const void *beta, cudnnTensorDescriptor_t xDesc, const void *xData, cudnnTensorDescriptor_t zDesc, const void *zData, cudnnTensorDescriptor_t yDesc, void *yData, cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale, const void *bnBias, double exponentialAverageFactor, void *resultRunningMean, void *resultRunningVariance, double epsilon, void *resultSaveMean, void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc, void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)`. It has no typed form.
/// It queues its work on the handle's stream, and can return before that is done.
///
/// **Deprecated.**
pub static cudnnBatchNormalizationForwardTrainingEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        zData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *mut c_void,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        bnScale: *const c_void,
        bnBias: *const c_void,
        exponentialAverageFactor: f64,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnBatchNormalizationForwardTrainingEx",
    "cudnnBatchNormalizationForwardTrainingEx",
    None,
);

/// The C form of [`build_rnn_dynamic`](crate::cudnn::build_rnn_dynamic()).
pub static cudnnBuildRNNDynamic: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        miniBatch: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnBuildRNNDynamic", "cudnnBuildRNNDynamic", None);

/// The C form of [`ctc_loss`](crate::cudnn::ctc_loss()).
pub static cudnnCTCLoss: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        probsDesc: cudnnTensorDescriptor_t,
        probs: *const c_void,
        hostLabels: *const c_int,
        hostLabelLengths: *const c_int,
        hostInputLengths: *const c_int,
        costs: *mut c_void,
        gradientsDesc: cudnnTensorDescriptor_t,
        gradients: *mut c_void,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCTCLoss", "cudnnCTCLoss", None);

/// The C form of [`ctc_loss_v8`](crate::cudnn::ctc_loss_v8()).
pub static cudnnCTCLoss_v8: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t,
        probs: *const c_void,
        labels: *const c_int,
        labelLengths: *const c_int,
        inputLengths: *const c_int,
        costs: *mut c_void,
        gradientsDesc: cudnnTensorDescriptor_t,
        gradients: *mut c_void,
        workSpaceSizeInBytes: usize,
        workspace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCTCLoss_v8", "cudnnCTCLoss_v8", None);

/// The C form of [`causal_conv1d_backward`](crate::cudnn::causal_conv1d_backward()).
pub static cudnnCausalConv1dBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        bias: *const c_void,
        dy: *const c_void,
        dx: *mut c_void,
        dweight: *mut c_void,
        dbias: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        dwDataType: cudnnDataType_t,
        activation: cudnnCausalConv1dActivation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCausalConv1dBackward",
    "cudnnCausalConv1dBackward",
    None,
);

/// The C form of [`causal_conv1d_forward`](crate::cudnn::causal_conv1d_forward()).
pub static cudnnCausalConv1dForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        bias: *const c_void,
        y: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        activation: cudnnCausalConv1dActivation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCausalConv1dForward", "cudnnCausalConv1dForward", None);

/// The C form of [`causal_conv1d_nwh_backward`](crate::cudnn::causal_conv1d_nwh_backward()).
pub static cudnnCausalConv1dNwhBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        bias: *const c_void,
        dy: *const c_void,
        dx: *mut c_void,
        dweight: *mut c_void,
        dbias: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        dwDataType: cudnnDataType_t,
        activation: cudnnCausalConv1dActivation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCausalConv1dNwhBackward",
    "cudnnCausalConv1dNwhBackward",
    None,
);

/// The C form of [`causal_conv1d_nwh_forward`](crate::cudnn::causal_conv1d_nwh_forward()).
pub static cudnnCausalConv1dNwhForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        bias: *const c_void,
        y: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        activation: cudnnCausalConv1dActivation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCausalConv1dNwhForward",
    "cudnnCausalConv1dNwhForward",
    None,
);

/// The C form of [`cnn_version_check`](crate::cudnn::cnn_version_check()).
pub static cudnnCnnVersionCheck: Symbol<unsafe extern "C" fn() -> cudnnStatus_t> = Symbol::new(
    &LIBRARY,
    "cudnnCnnVersionCheck",
    "cudnnCnnVersionCheck",
    None,
);

/// The C form of [`convolution_backward_bias`](crate::cudnn::convolution_backward_bias()).
pub static cudnnConvolutionBackwardBias: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        beta: *const c_void,
        dbDesc: cudnnTensorDescriptor_t,
        db: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnConvolutionBackwardBias",
    "cudnnConvolutionBackwardBias",
    None,
);

/// The C form of [`convolution_backward_data`](crate::cudnn::convolution_backward_data()).
pub static cudnnConvolutionBackwardData: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnConvolutionBackwardData",
    "cudnnConvolutionBackwardData",
    None,
);

/// The C form of [`convolution_backward_filter`](crate::cudnn::convolution_backward_filter()).
pub static cudnnConvolutionBackwardFilter: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        dwDesc: cudnnFilterDescriptor_t,
        dw: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnConvolutionBackwardFilter",
    "cudnnConvolutionBackwardFilter",
    None,
);

/// The C form of [`convolution_bias_activation_forward`](crate::cudnn::convolution_bias_activation_forward()).
pub static cudnnConvolutionBiasActivationForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha1: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        alpha2: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        z: *const c_void,
        biasDesc: cudnnTensorDescriptor_t,
        bias: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnConvolutionBiasActivationForward",
    "cudnnConvolutionBiasActivationForward",
    None,
);

/// The C form of [`convolution_forward`](crate::cudnn::convolution_forward()).
pub static cudnnConvolutionForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnConvolutionForward", "cudnnConvolutionForward", None);

/// The C form of [`create`](crate::cudnn::create()).
pub static cudnnCreate: Symbol<
    unsafe extern "C" fn(handle: *mut cudnnHandle_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCreate", "cudnnCreate", None);

/// The C form of [`create_activation_descriptor`](crate::cudnn::create_activation_descriptor()).
pub static cudnnCreateActivationDescriptor: Symbol<
    unsafe extern "C" fn(
        activationDesc: *mut cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateActivationDescriptor",
    "cudnnCreateActivationDescriptor",
    None,
);

/// The C form of [`create_attn_descriptor`](crate::cudnn::create_attn_descriptor()).
pub static cudnnCreateAttnDescriptor: Symbol<
    unsafe extern "C" fn(attnDesc: *mut cudnnAttnDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateAttnDescriptor",
    "cudnnCreateAttnDescriptor",
    None,
);

/// The C form of [`create_ctc_loss_descriptor`](crate::cudnn::create_ctc_loss_descriptor()).
pub static cudnnCreateCTCLossDescriptor: Symbol<
    unsafe extern "C" fn(ctcLossDesc: *mut cudnnCTCLossDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateCTCLossDescriptor",
    "cudnnCreateCTCLossDescriptor",
    None,
);

/// The C form of [`create_convolution_descriptor`](crate::cudnn::create_convolution_descriptor()).
pub static cudnnCreateConvolutionDescriptor: Symbol<
    unsafe extern "C" fn(convDesc: *mut cudnnConvolutionDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateConvolutionDescriptor",
    "cudnnCreateConvolutionDescriptor",
    None,
);

/// The C form of [`create_dropout_descriptor`](crate::cudnn::create_dropout_descriptor()).
pub static cudnnCreateDropoutDescriptor: Symbol<
    unsafe extern "C" fn(dropoutDesc: *mut cudnnDropoutDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateDropoutDescriptor",
    "cudnnCreateDropoutDescriptor",
    None,
);

/// The C form of [`create_filter_descriptor`](crate::cudnn::create_filter_descriptor()).
pub static cudnnCreateFilterDescriptor: Symbol<
    unsafe extern "C" fn(filterDesc: *mut cudnnFilterDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateFilterDescriptor",
    "cudnnCreateFilterDescriptor",
    None,
);

/// The C form of [`create_fused_ops_const_param_pack`](crate::cudnn::create_fused_ops_const_param_pack()).
pub static cudnnCreateFusedOpsConstParamPack: Symbol<
    unsafe extern "C" fn(
        constPack: *mut cudnnFusedOpsConstParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateFusedOpsConstParamPack",
    "cudnnCreateFusedOpsConstParamPack",
    None,
);

/// The C form of [`create_fused_ops_plan`](crate::cudnn::create_fused_ops_plan()).
pub static cudnnCreateFusedOpsPlan: Symbol<
    unsafe extern "C" fn(
        plan: *mut cudnnFusedOpsPlan_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCreateFusedOpsPlan", "cudnnCreateFusedOpsPlan", None);

/// The C form of [`create_fused_ops_variant_param_pack`](crate::cudnn::create_fused_ops_variant_param_pack()).
pub static cudnnCreateFusedOpsVariantParamPack: Symbol<
    unsafe extern "C" fn(
        varPack: *mut cudnnFusedOpsVariantParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateFusedOpsVariantParamPack",
    "cudnnCreateFusedOpsVariantParamPack",
    None,
);

/// The C form of [`create_lrn_descriptor`](crate::cudnn::create_lrn_descriptor()).
pub static cudnnCreateLRNDescriptor: Symbol<
    unsafe extern "C" fn(normDesc: *mut cudnnLRNDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCreateLRNDescriptor", "cudnnCreateLRNDescriptor", None);

/// The C form of [`create_op_tensor_descriptor`](crate::cudnn::create_op_tensor_descriptor()).
pub static cudnnCreateOpTensorDescriptor: Symbol<
    unsafe extern "C" fn(opTensorDesc: *mut cudnnOpTensorDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateOpTensorDescriptor",
    "cudnnCreateOpTensorDescriptor",
    None,
);

/// The C form of [`create_pooling_descriptor`](crate::cudnn::create_pooling_descriptor()).
pub static cudnnCreatePoolingDescriptor: Symbol<
    unsafe extern "C" fn(poolingDesc: *mut cudnnPoolingDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreatePoolingDescriptor",
    "cudnnCreatePoolingDescriptor",
    None,
);

/// The C form of [`create_rnn_data_descriptor`](crate::cudnn::create_rnn_data_descriptor()).
pub static cudnnCreateRNNDataDescriptor: Symbol<
    unsafe extern "C" fn(rnnDataDesc: *mut cudnnRNNDataDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateRNNDataDescriptor",
    "cudnnCreateRNNDataDescriptor",
    None,
);

/// The C form of [`create_rnn_descriptor`](crate::cudnn::create_rnn_descriptor()).
pub static cudnnCreateRNNDescriptor: Symbol<
    unsafe extern "C" fn(rnnDesc: *mut cudnnRNNDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnCreateRNNDescriptor", "cudnnCreateRNNDescriptor", None);

/// The C form of [`create_reduce_tensor_descriptor`](crate::cudnn::create_reduce_tensor_descriptor()).
pub static cudnnCreateReduceTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        reduceTensorDesc: *mut cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateReduceTensorDescriptor",
    "cudnnCreateReduceTensorDescriptor",
    None,
);

/// The C form of [`create_seq_data_descriptor`](crate::cudnn::create_seq_data_descriptor()).
pub static cudnnCreateSeqDataDescriptor: Symbol<
    unsafe extern "C" fn(seqDataDesc: *mut cudnnSeqDataDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateSeqDataDescriptor",
    "cudnnCreateSeqDataDescriptor",
    None,
);

/// The C form of [`create_spatial_transformer_descriptor`](crate::cudnn::create_spatial_transformer_descriptor()).
pub static cudnnCreateSpatialTransformerDescriptor: Symbol<
    unsafe extern "C" fn(
        stDesc: *mut cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateSpatialTransformerDescriptor",
    "cudnnCreateSpatialTransformerDescriptor",
    None,
);

/// The C form of [`create_tensor_descriptor`](crate::cudnn::create_tensor_descriptor()).
pub static cudnnCreateTensorDescriptor: Symbol<
    unsafe extern "C" fn(tensorDesc: *mut cudnnTensorDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateTensorDescriptor",
    "cudnnCreateTensorDescriptor",
    None,
);

/// The C form of [`create_tensor_transform_descriptor`](crate::cudnn::create_tensor_transform_descriptor()).
pub static cudnnCreateTensorTransformDescriptor: Symbol<
    unsafe extern "C" fn(
        transformDesc: *mut cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnCreateTensorTransformDescriptor",
    "cudnnCreateTensorTransformDescriptor",
    None,
);

/// The C form of [`derive_bn_tensor_descriptor`](crate::cudnn::derive_bn_tensor_descriptor()).
pub static cudnnDeriveBNTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        derivedBnDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnBatchNormMode_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDeriveBNTensorDescriptor",
    "cudnnDeriveBNTensorDescriptor",
    None,
);

/// The C form of [`derive_norm_tensor_descriptor`](crate::cudnn::derive_norm_tensor_descriptor()).
pub static cudnnDeriveNormTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        derivedNormScaleBiasDesc: cudnnTensorDescriptor_t,
        derivedNormMeanVarDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnNormMode_t,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDeriveNormTensorDescriptor",
    "cudnnDeriveNormTensorDescriptor",
    None,
);

/// The C form of [`destroy`](crate::cudnn::destroy()).
pub static cudnnDestroy: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnDestroy", "cudnnDestroy", None);

/// The C form of [`destroy_activation_descriptor`](crate::cudnn::destroy_activation_descriptor()).
pub static cudnnDestroyActivationDescriptor: Symbol<
    unsafe extern "C" fn(activationDesc: cudnnActivationDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyActivationDescriptor",
    "cudnnDestroyActivationDescriptor",
    None,
);

/// The C form of [`destroy_attn_descriptor`](crate::cudnn::destroy_attn_descriptor()).
pub static cudnnDestroyAttnDescriptor: Symbol<
    unsafe extern "C" fn(attnDesc: cudnnAttnDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyAttnDescriptor",
    "cudnnDestroyAttnDescriptor",
    None,
);

/// The C form of [`destroy_ctc_loss_descriptor`](crate::cudnn::destroy_ctc_loss_descriptor()).
pub static cudnnDestroyCTCLossDescriptor: Symbol<
    unsafe extern "C" fn(ctcLossDesc: cudnnCTCLossDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyCTCLossDescriptor",
    "cudnnDestroyCTCLossDescriptor",
    None,
);

/// The C form of [`destroy_convolution_descriptor`](crate::cudnn::destroy_convolution_descriptor()).
pub static cudnnDestroyConvolutionDescriptor: Symbol<
    unsafe extern "C" fn(convDesc: cudnnConvolutionDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyConvolutionDescriptor",
    "cudnnDestroyConvolutionDescriptor",
    None,
);

/// The C form of [`destroy_dropout_descriptor`](crate::cudnn::destroy_dropout_descriptor()).
pub static cudnnDestroyDropoutDescriptor: Symbol<
    unsafe extern "C" fn(dropoutDesc: cudnnDropoutDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyDropoutDescriptor",
    "cudnnDestroyDropoutDescriptor",
    None,
);

/// The C form of [`destroy_filter_descriptor`](crate::cudnn::destroy_filter_descriptor()).
pub static cudnnDestroyFilterDescriptor: Symbol<
    unsafe extern "C" fn(filterDesc: cudnnFilterDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyFilterDescriptor",
    "cudnnDestroyFilterDescriptor",
    None,
);

/// The C form of [`destroy_fused_ops_const_param_pack`](crate::cudnn::destroy_fused_ops_const_param_pack()).
pub static cudnnDestroyFusedOpsConstParamPack: Symbol<
    unsafe extern "C" fn(constPack: cudnnFusedOpsConstParamPack_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyFusedOpsConstParamPack",
    "cudnnDestroyFusedOpsConstParamPack",
    None,
);

/// The C form of [`destroy_fused_ops_plan`](crate::cudnn::destroy_fused_ops_plan()).
pub static cudnnDestroyFusedOpsPlan: Symbol<
    unsafe extern "C" fn(plan: cudnnFusedOpsPlan_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnDestroyFusedOpsPlan", "cudnnDestroyFusedOpsPlan", None);

/// The C form of [`destroy_fused_ops_variant_param_pack`](crate::cudnn::destroy_fused_ops_variant_param_pack()).
pub static cudnnDestroyFusedOpsVariantParamPack: Symbol<
    unsafe extern "C" fn(varPack: cudnnFusedOpsVariantParamPack_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyFusedOpsVariantParamPack",
    "cudnnDestroyFusedOpsVariantParamPack",
    None,
);

/// The C form of [`destroy_lrn_descriptor`](crate::cudnn::destroy_lrn_descriptor()).
pub static cudnnDestroyLRNDescriptor: Symbol<
    unsafe extern "C" fn(lrnDesc: cudnnLRNDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyLRNDescriptor",
    "cudnnDestroyLRNDescriptor",
    None,
);

/// The C form of [`destroy_op_tensor_descriptor`](crate::cudnn::destroy_op_tensor_descriptor()).
pub static cudnnDestroyOpTensorDescriptor: Symbol<
    unsafe extern "C" fn(opTensorDesc: cudnnOpTensorDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyOpTensorDescriptor",
    "cudnnDestroyOpTensorDescriptor",
    None,
);

/// The C form of [`destroy_pooling_descriptor`](crate::cudnn::destroy_pooling_descriptor()).
pub static cudnnDestroyPoolingDescriptor: Symbol<
    unsafe extern "C" fn(poolingDesc: cudnnPoolingDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyPoolingDescriptor",
    "cudnnDestroyPoolingDescriptor",
    None,
);

/// The C form of [`destroy_rnn_data_descriptor`](crate::cudnn::destroy_rnn_data_descriptor()).
pub static cudnnDestroyRNNDataDescriptor: Symbol<
    unsafe extern "C" fn(rnnDataDesc: cudnnRNNDataDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyRNNDataDescriptor",
    "cudnnDestroyRNNDataDescriptor",
    None,
);

/// The C form of [`destroy_rnn_descriptor`](crate::cudnn::destroy_rnn_descriptor()).
pub static cudnnDestroyRNNDescriptor: Symbol<
    unsafe extern "C" fn(rnnDesc: cudnnRNNDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyRNNDescriptor",
    "cudnnDestroyRNNDescriptor",
    None,
);

/// The C form of [`destroy_reduce_tensor_descriptor`](crate::cudnn::destroy_reduce_tensor_descriptor()).
pub static cudnnDestroyReduceTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyReduceTensorDescriptor",
    "cudnnDestroyReduceTensorDescriptor",
    None,
);

/// The C form of [`destroy_seq_data_descriptor`](crate::cudnn::destroy_seq_data_descriptor()).
pub static cudnnDestroySeqDataDescriptor: Symbol<
    unsafe extern "C" fn(seqDataDesc: cudnnSeqDataDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroySeqDataDescriptor",
    "cudnnDestroySeqDataDescriptor",
    None,
);

/// The C form of [`destroy_spatial_transformer_descriptor`](crate::cudnn::destroy_spatial_transformer_descriptor()).
pub static cudnnDestroySpatialTransformerDescriptor: Symbol<
    unsafe extern "C" fn(stDesc: cudnnSpatialTransformerDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroySpatialTransformerDescriptor",
    "cudnnDestroySpatialTransformerDescriptor",
    None,
);

/// The C form of [`destroy_tensor_descriptor`](crate::cudnn::destroy_tensor_descriptor()).
pub static cudnnDestroyTensorDescriptor: Symbol<
    unsafe extern "C" fn(tensorDesc: cudnnTensorDescriptor_t) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyTensorDescriptor",
    "cudnnDestroyTensorDescriptor",
    None,
);

/// The C form of [`destroy_tensor_transform_descriptor`](crate::cudnn::destroy_tensor_transform_descriptor()).
pub static cudnnDestroyTensorTransformDescriptor: Symbol<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDestroyTensorTransformDescriptor",
    "cudnnDestroyTensorTransformDescriptor",
    None,
);

/// The C form of [`divisive_normalization_backward`](crate::cudnn::divisive_normalization_backward()).
pub static cudnnDivisiveNormalizationBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        mode: cudnnDivNormMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        means: *const c_void,
        dy: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        dXdMeansDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        dMeans: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDivisiveNormalizationBackward",
    "cudnnDivisiveNormalizationBackward",
    None,
);

/// The C form of [`divisive_normalization_forward`](crate::cudnn::divisive_normalization_forward()).
pub static cudnnDivisiveNormalizationForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        mode: cudnnDivNormMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        means: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDivisiveNormalizationForward",
    "cudnnDivisiveNormalizationForward",
    None,
);

/// The C form of [`dropout_backward`](crate::cudnn::dropout_backward()).
pub static cudnnDropoutBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        dropoutDesc: cudnnDropoutDescriptor_t,
        dydesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        dxdesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnDropoutBackward", "cudnnDropoutBackward", None);

/// The C form of [`dropout_forward`](crate::cudnn::dropout_forward()).
pub static cudnnDropoutForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        dropoutDesc: cudnnDropoutDescriptor_t,
        xdesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        ydesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnDropoutForward", "cudnnDropoutForward", None);

/// The C form of [`dropout_get_reserve_space_size`](crate::cudnn::dropout_get_reserve_space_size()).
pub static cudnnDropoutGetReserveSpaceSize: Symbol<
    unsafe extern "C" fn(
        xdesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDropoutGetReserveSpaceSize",
    "cudnnDropoutGetReserveSpaceSize",
    None,
);

/// The C form of [`dropout_get_states_size`](crate::cudnn::dropout_get_states_size()).
pub static cudnnDropoutGetStatesSize: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t, sizeInBytes: *mut usize) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnDropoutGetStatesSize",
    "cudnnDropoutGetStatesSize",
    None,
);

/// The C form of [`fft_causal_conv1d_backward`](crate::cudnn::fft_causal_conv1d_backward()).
pub static cudnnFFTCausalConv1dBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        dy: *const c_void,
        dx: *mut c_void,
        dweight: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFFTCausalConv1dBackward",
    "cudnnFFTCausalConv1dBackward",
    None,
);

/// The C form of [`fft_causal_conv1d_forward`](crate::cudnn::fft_causal_conv1d_forward()).
pub static cudnnFFTCausalConv1dForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        y: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFFTCausalConv1dForward",
    "cudnnFFTCausalConv1dForward",
    None,
);

/// The C form of [`find_convolution_backward_data_algorithm`](crate::cudnn::find_convolution_backward_data_algorithm()).
pub static cudnnFindConvolutionBackwardDataAlgorithm: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionBackwardDataAlgorithm",
    "cudnnFindConvolutionBackwardDataAlgorithm",
    None,
);

/// The C form of [`find_convolution_backward_data_algorithm_ex`](crate::cudnn::find_convolution_backward_data_algorithm_ex()).
pub static cudnnFindConvolutionBackwardDataAlgorithmEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionBackwardDataAlgorithmEx",
    "cudnnFindConvolutionBackwardDataAlgorithmEx",
    None,
);

/// The C form of [`find_convolution_backward_filter_algorithm`](crate::cudnn::find_convolution_backward_filter_algorithm()).
pub static cudnnFindConvolutionBackwardFilterAlgorithm: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dwDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionBackwardFilterAlgorithm",
    "cudnnFindConvolutionBackwardFilterAlgorithm",
    None,
);

/// The C form of [`find_convolution_backward_filter_algorithm_ex`](crate::cudnn::find_convolution_backward_filter_algorithm_ex()).
pub static cudnnFindConvolutionBackwardFilterAlgorithmEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        dwDesc: cudnnFilterDescriptor_t,
        dw: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionBackwardFilterAlgorithmEx",
    "cudnnFindConvolutionBackwardFilterAlgorithmEx",
    None,
);

/// The C form of [`find_convolution_forward_algorithm`](crate::cudnn::find_convolution_forward_algorithm()).
pub static cudnnFindConvolutionForwardAlgorithm: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionForwardAlgorithm",
    "cudnnFindConvolutionForwardAlgorithm",
    None,
);

/// The C form of [`find_convolution_forward_algorithm_ex`](crate::cudnn::find_convolution_forward_algorithm_ex()).
pub static cudnnFindConvolutionForwardAlgorithmEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        w: *const c_void,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnFindConvolutionForwardAlgorithmEx",
    "cudnnFindConvolutionForwardAlgorithmEx",
    None,
);

/// The C form of [`fused_ops_execute`](crate::cudnn::fused_ops_execute()).
pub static cudnnFusedOpsExecute: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnFusedOpsExecute", "cudnnFusedOpsExecute", None);

/// The C form of [`get_activation_descriptor`](crate::cudnn::get_activation_descriptor()).
pub static cudnnGetActivationDescriptor: Symbol<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        mode: *mut cudnnActivationMode_t,
        reluNanOpt: *mut cudnnNanPropagation_t,
        coef: *mut f64,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetActivationDescriptor",
    "cudnnGetActivationDescriptor",
    None,
);

/// The C form of [`get_activation_descriptor_swish_beta`](crate::cudnn::get_activation_descriptor_swish_beta()).
pub static cudnnGetActivationDescriptorSwishBeta: Symbol<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: *mut f64,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetActivationDescriptorSwishBeta",
    "cudnnGetActivationDescriptorSwishBeta",
    None,
);

/// The C form of [`get_attn_descriptor`](crate::cudnn::get_attn_descriptor()).
pub static cudnnGetAttnDescriptor: Symbol<
    unsafe extern "C" fn(
        attnDesc: cudnnAttnDescriptor_t,
        attnMode: *mut c_uint,
        nHeads: *mut c_int,
        smScaler: *mut f64,
        dataType: *mut cudnnDataType_t,
        computePrec: *mut cudnnDataType_t,
        mathType: *mut cudnnMathType_t,
        attnDropoutDesc: *mut cudnnDropoutDescriptor_t,
        postDropoutDesc: *mut cudnnDropoutDescriptor_t,
        qSize: *mut c_int,
        kSize: *mut c_int,
        vSize: *mut c_int,
        qProjSize: *mut c_int,
        kProjSize: *mut c_int,
        vProjSize: *mut c_int,
        oProjSize: *mut c_int,
        qoMaxSeqLength: *mut c_int,
        kvMaxSeqLength: *mut c_int,
        maxBatchSize: *mut c_int,
        maxBeamSize: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetAttnDescriptor", "cudnnGetAttnDescriptor", None);

/// The C form of [`get_batch_normalization_backward_ex_workspace_size`](crate::cudnn::get_batch_normalization_backward_ex_workspace_size()).
pub static cudnnGetBatchNormalizationBackwardExWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dBnScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetBatchNormalizationBackwardExWorkspaceSize",
    "cudnnGetBatchNormalizationBackwardExWorkspaceSize",
    None,
);

/// The C form of [`get_batch_normalization_forward_training_ex_workspace_size`](crate::cudnn::get_batch_normalization_forward_training_ex_workspace_size()).
pub static cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        xDesc: cudnnTensorDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        bnScaleBiasMeanVarDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize",
    "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize",
    None,
);

/// The C form of [`get_batch_normalization_training_ex_reserve_space_size`](crate::cudnn::get_batch_normalization_training_ex_reserve_space_size()).
pub static cudnnGetBatchNormalizationTrainingExReserveSpaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize",
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize",
    None,
);

/// The C form of [`get_ctc_loss_descriptor`](crate::cudnn::get_ctc_loss_descriptor()).
pub static cudnnGetCTCLossDescriptor: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossDescriptor",
    "cudnnGetCTCLossDescriptor",
    None,
);

/// The C form of [`get_ctc_loss_descriptor_ex`](crate::cudnn::get_ctc_loss_descriptor_ex()).
pub static cudnnGetCTCLossDescriptorEx: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossDescriptorEx",
    "cudnnGetCTCLossDescriptorEx",
    None,
);

/// The C form of [`get_ctc_loss_descriptor_v8`](crate::cudnn::get_ctc_loss_descriptor_v8()).
pub static cudnnGetCTCLossDescriptor_v8: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossDescriptor_v8",
    "cudnnGetCTCLossDescriptor_v8",
    None,
);

/// The C form of [`get_ctc_loss_descriptor_v9`](crate::cudnn::get_ctc_loss_descriptor_v9()).
pub static cudnnGetCTCLossDescriptor_v9: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        ctcGradMode: *mut cudnnCTCGradMode_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossDescriptor_v9",
    "cudnnGetCTCLossDescriptor_v9",
    None,
);

/// The C form of [`get_ctc_loss_workspace_size`](crate::cudnn::get_ctc_loss_workspace_size()).
pub static cudnnGetCTCLossWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t,
        labels: *const c_int,
        labelLengths: *const c_int,
        inputLengths: *const c_int,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossWorkspaceSize",
    "cudnnGetCTCLossWorkspaceSize",
    None,
);

/// The C form of [`get_ctc_loss_workspace_size_v8`](crate::cudnn::get_ctc_loss_workspace_size_v8()).
pub static cudnnGetCTCLossWorkspaceSize_v8: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetCTCLossWorkspaceSize_v8",
    "cudnnGetCTCLossWorkspaceSize_v8",
    None,
);

/// The C form of [`get_callback`](crate::cudnn::get_callback()).
pub static cudnnGetCallback: Symbol<
    unsafe extern "C" fn(
        mask: *mut c_uint,
        udata: *mut *mut c_void,
        fptr: *mut cudnnCallback_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetCallback", "cudnnGetCallback", None);

/// The C form of [`get_convolution2d_descriptor`](crate::cudnn::get_convolution2d_descriptor()).
pub static cudnnGetConvolution2dDescriptor: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        pad_h: *mut c_int,
        pad_w: *mut c_int,
        u: *mut c_int,
        v: *mut c_int,
        dilation_h: *mut c_int,
        dilation_w: *mut c_int,
        mode: *mut cudnnConvolutionMode_t,
        computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolution2dDescriptor",
    "cudnnGetConvolution2dDescriptor",
    None,
);

/// The C form of [`get_convolution2d_forward_output_dim`](crate::cudnn::get_convolution2d_forward_output_dim()).
pub static cudnnGetConvolution2dForwardOutputDim: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolution2dForwardOutputDim",
    "cudnnGetConvolution2dForwardOutputDim",
    None,
);

/// The C form of [`get_convolution_backward_data_algorithm_max_count`](crate::cudnn::get_convolution_backward_data_algorithm_max_count()).
pub static cudnnGetConvolutionBackwardDataAlgorithmMaxCount: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardDataAlgorithmMaxCount",
    "cudnnGetConvolutionBackwardDataAlgorithmMaxCount",
    None,
);

/// The C form of [`get_convolution_backward_data_algorithm_v7`](crate::cudnn::get_convolution_backward_data_algorithm_v7()).
pub static cudnnGetConvolutionBackwardDataAlgorithm_v7: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdDataAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardDataAlgorithm_v7",
    "cudnnGetConvolutionBackwardDataAlgorithm_v7",
    None,
);

/// The C form of [`get_convolution_backward_data_workspace_size`](crate::cudnn::get_convolution_backward_data_workspace_size()).
pub static cudnnGetConvolutionBackwardDataWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardDataWorkspaceSize",
    "cudnnGetConvolutionBackwardDataWorkspaceSize",
    None,
);

/// The C form of [`get_convolution_backward_filter_algorithm_max_count`](crate::cudnn::get_convolution_backward_filter_algorithm_max_count()).
pub static cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount",
    "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount",
    None,
);

/// The C form of [`get_convolution_backward_filter_algorithm_v7`](crate::cudnn::get_convolution_backward_filter_algorithm_v7()).
pub static cudnnGetConvolutionBackwardFilterAlgorithm_v7: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        srcDesc: cudnnTensorDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnFilterDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionBwdFilterAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardFilterAlgorithm_v7",
    "cudnnGetConvolutionBackwardFilterAlgorithm_v7",
    None,
);

/// The C form of [`get_convolution_backward_filter_workspace_size`](crate::cudnn::get_convolution_backward_filter_workspace_size()).
pub static cudnnGetConvolutionBackwardFilterWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnFilterDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionBackwardFilterWorkspaceSize",
    "cudnnGetConvolutionBackwardFilterWorkspaceSize",
    None,
);

/// The C form of [`get_convolution_forward_algorithm_max_count`](crate::cudnn::get_convolution_forward_algorithm_max_count()).
pub static cudnnGetConvolutionForwardAlgorithmMaxCount: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionForwardAlgorithmMaxCount",
    "cudnnGetConvolutionForwardAlgorithmMaxCount",
    None,
);

/// The C form of [`get_convolution_forward_algorithm_v7`](crate::cudnn::get_convolution_forward_algorithm_v7()).
pub static cudnnGetConvolutionForwardAlgorithm_v7: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        srcDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        destDesc: cudnnTensorDescriptor_t,
        requestedAlgoCount: c_int,
        returnedAlgoCount: *mut c_int,
        perfResults: *mut cudnnConvolutionFwdAlgoPerf_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionForwardAlgorithm_v7",
    "cudnnGetConvolutionForwardAlgorithm_v7",
    None,
);

/// The C form of [`get_convolution_forward_workspace_size`](crate::cudnn::get_convolution_forward_workspace_size()).
pub static cudnnGetConvolutionForwardWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionForwardWorkspaceSize",
    "cudnnGetConvolutionForwardWorkspaceSize",
    None,
);

/// The C form of [`get_convolution_group_count`](crate::cudnn::get_convolution_group_count()).
pub static cudnnGetConvolutionGroupCount: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionGroupCount",
    "cudnnGetConvolutionGroupCount",
    None,
);

/// The C form of [`get_convolution_math_type`](crate::cudnn::get_convolution_math_type()).
pub static cudnnGetConvolutionMathType: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: *mut cudnnMathType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionMathType",
    "cudnnGetConvolutionMathType",
    None,
);

/// The C form of [`get_convolution_nd_descriptor`](crate::cudnn::get_convolution_nd_descriptor()).
pub static cudnnGetConvolutionNdDescriptor: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        arrayLengthRequested: c_int,
        arrayLength: *mut c_int,
        padA: *mut c_int,
        strideA: *mut c_int,
        dilationA: *mut c_int,
        mode: *mut cudnnConvolutionMode_t,
        computeType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionNdDescriptor",
    "cudnnGetConvolutionNdDescriptor",
    None,
);

/// The C form of [`get_convolution_nd_forward_output_dim`](crate::cudnn::get_convolution_nd_forward_output_dim()).
pub static cudnnGetConvolutionNdForwardOutputDim: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        nbDims: c_int,
        tensorOuputDimA: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionNdForwardOutputDim",
    "cudnnGetConvolutionNdForwardOutputDim",
    None,
);

/// The C form of [`get_convolution_reorder_type`](crate::cudnn::get_convolution_reorder_type()).
pub static cudnnGetConvolutionReorderType: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: *mut cudnnReorderType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetConvolutionReorderType",
    "cudnnGetConvolutionReorderType",
    None,
);

/// The C form of [`get_cudart_version`](crate::cudnn::get_cudart_version()).
pub static cudnnGetCudartVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cudnnGetCudartVersion",
    "cudnnGetCudartVersion",
    None,
);

/// The C form of [`get_dropout_descriptor`](crate::cudnn::get_dropout_descriptor()).
pub static cudnnGetDropoutDescriptor: Symbol<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: *mut f32,
        states: *mut *mut c_void,
        seed: *mut c_ulonglong,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetDropoutDescriptor",
    "cudnnGetDropoutDescriptor",
    None,
);

/// The C form of [`get_error_string`](crate::cudnn::get_error_string()).
pub static cudnnGetErrorString: Symbol<
    unsafe extern "C" fn(status: cudnnStatus_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cudnnGetErrorString", "cudnnGetErrorString", None);

/// The C form of [`get_execution_plan_workspace_size`](crate::cudnn::get_execution_plan_workspace_size()).
pub static cudnnGetExecutionPlanWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetExecutionPlanWorkspaceSize",
    "cudnnGetExecutionPlanWorkspaceSize",
    None,
);

/// The C form of [`get_filter4d_descriptor`](crate::cudnn::get_filter4d_descriptor()).
pub static cudnnGetFilter4dDescriptor: Symbol<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        k: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFilter4dDescriptor",
    "cudnnGetFilter4dDescriptor",
    None,
);

/// The C form of [`get_filter_nd_descriptor`](crate::cudnn::get_filter_nd_descriptor()).
pub static cudnnGetFilterNdDescriptor: Symbol<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        nbDims: *mut c_int,
        filterDimA: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFilterNdDescriptor",
    "cudnnGetFilterNdDescriptor",
    None,
);

/// The C form of [`get_filter_size_in_bytes`](crate::cudnn::get_filter_size_in_bytes()).
pub static cudnnGetFilterSizeInBytes: Symbol<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFilterSizeInBytes",
    "cudnnGetFilterSizeInBytes",
    None,
);

/// The C form of [`get_folded_conv_backward_data_descriptors`](crate::cudnn::get_folded_conv_backward_data_descriptors()).
pub static cudnnGetFoldedConvBackwardDataDescriptors: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        diffDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnTensorDescriptor_t,
        transformFormat: cudnnTensorFormat_t,
        foldedFilterDesc: cudnnFilterDescriptor_t,
        paddedDiffDesc: cudnnTensorDescriptor_t,
        foldedConvDesc: cudnnConvolutionDescriptor_t,
        foldedGradDesc: cudnnTensorDescriptor_t,
        filterFoldTransDesc: cudnnTensorTransformDescriptor_t,
        diffPadTransDesc: cudnnTensorTransformDescriptor_t,
        gradFoldTransDesc: cudnnTensorTransformDescriptor_t,
        gradUnfoldTransDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFoldedConvBackwardDataDescriptors",
    "cudnnGetFoldedConvBackwardDataDescriptors",
    None,
);

/// The C form of [`get_fused_ops_const_param_pack_attribute`](crate::cudnn::get_fused_ops_const_param_pack_attribute()).
pub static cudnnGetFusedOpsConstParamPackAttribute: Symbol<
    unsafe extern "C" fn(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *mut c_void,
        isNULL: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFusedOpsConstParamPackAttribute",
    "cudnnGetFusedOpsConstParamPackAttribute",
    None,
);

/// The C form of [`get_fused_ops_variant_param_pack_attribute`](crate::cudnn::get_fused_ops_variant_param_pack_attribute()).
pub static cudnnGetFusedOpsVariantParamPackAttribute: Symbol<
    unsafe extern "C" fn(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetFusedOpsVariantParamPackAttribute",
    "cudnnGetFusedOpsVariantParamPackAttribute",
    None,
);

/// The C form of [`get_lrn_descriptor`](crate::cudnn::get_lrn_descriptor()).
pub static cudnnGetLRNDescriptor: Symbol<
    unsafe extern "C" fn(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: *mut c_uint,
        lrnAlpha: *mut f64,
        lrnBeta: *mut f64,
        lrnK: *mut f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetLRNDescriptor", "cudnnGetLRNDescriptor", None);

/// The C form of [`get_last_error_string`](crate::cudnn::get_last_error_string()).
pub static cudnnGetLastErrorString: Symbol<
    unsafe extern "C" fn(message: *mut c_char, max_size: usize),
> = Symbol::new(&LIBRARY, "cudnnGetLastErrorString", "cudnnGetLastErrorString", None);

/// The C form of [`get_max_device_version`](crate::cudnn::get_max_device_version()).
pub static cudnnGetMaxDeviceVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cudnnGetMaxDeviceVersion",
    "cudnnGetMaxDeviceVersion",
    None,
);

/// The C form of [`get_multi_head_attn_buffers`](crate::cudnn::get_multi_head_attn_buffers()).
pub static cudnnGetMultiHeadAttnBuffers: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        weightSizeInBytes: *mut usize,
        workSpaceSizeInBytes: *mut usize,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetMultiHeadAttnBuffers",
    "cudnnGetMultiHeadAttnBuffers",
    None,
);

/// The C form of [`get_multi_head_attn_weights`](crate::cudnn::get_multi_head_attn_weights()).
pub static cudnnGetMultiHeadAttnWeights: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        wKind: cudnnMultiHeadAttnWeightKind_t,
        weightSizeInBytes: usize,
        weights: *const c_void,
        wDesc: cudnnTensorDescriptor_t,
        wAddr: *mut *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetMultiHeadAttnWeights",
    "cudnnGetMultiHeadAttnWeights",
    None,
);

/// The C form of [`get_normalization_backward_workspace_size`](crate::cudnn::get_normalization_backward_workspace_size()).
pub static cudnnGetNormalizationBackwardWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        xDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        dzDesc: cudnnTensorDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        dNormScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetNormalizationBackwardWorkspaceSize",
    "cudnnGetNormalizationBackwardWorkspaceSize",
    None,
);

/// The C form of [`get_normalization_forward_training_workspace_size`](crate::cudnn::get_normalization_forward_training_workspace_size()).
pub static cudnnGetNormalizationForwardTrainingWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        xDesc: cudnnTensorDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        activationDesc: cudnnActivationDescriptor_t,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetNormalizationForwardTrainingWorkspaceSize",
    "cudnnGetNormalizationForwardTrainingWorkspaceSize",
    None,
);

/// The C form of [`get_normalization_training_reserve_space_size`](crate::cudnn::get_normalization_training_reserve_space_size()).
pub static cudnnGetNormalizationTrainingReserveSpaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetNormalizationTrainingReserveSpaceSize",
    "cudnnGetNormalizationTrainingReserveSpaceSize",
    None,
);

/// The C form of [`get_op_tensor_descriptor`](crate::cudnn::get_op_tensor_descriptor()).
pub static cudnnGetOpTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: *mut cudnnOpTensorOp_t,
        opTensorCompType: *mut cudnnDataType_t,
        opTensorNanOpt: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetOpTensorDescriptor",
    "cudnnGetOpTensorDescriptor",
    None,
);

/// The C form of [`get_pooling2d_descriptor`](crate::cudnn::get_pooling2d_descriptor()).
pub static cudnnGetPooling2dDescriptor: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: *mut cudnnPoolingMode_t,
        maxpoolingNanOpt: *mut cudnnNanPropagation_t,
        windowHeight: *mut c_int,
        windowWidth: *mut c_int,
        verticalPadding: *mut c_int,
        horizontalPadding: *mut c_int,
        verticalStride: *mut c_int,
        horizontalStride: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetPooling2dDescriptor",
    "cudnnGetPooling2dDescriptor",
    None,
);

/// The C form of [`get_pooling2d_forward_output_dim`](crate::cudnn::get_pooling2d_forward_output_dim()).
pub static cudnnGetPooling2dForwardOutputDim: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetPooling2dForwardOutputDim",
    "cudnnGetPooling2dForwardOutputDim",
    None,
);

/// The C form of [`get_pooling_nd_descriptor`](crate::cudnn::get_pooling_nd_descriptor()).
pub static cudnnGetPoolingNdDescriptor: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        nbDimsRequested: c_int,
        mode: *mut cudnnPoolingMode_t,
        maxpoolingNanOpt: *mut cudnnNanPropagation_t,
        nbDims: *mut c_int,
        windowDimA: *mut c_int,
        paddingA: *mut c_int,
        strideA: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetPoolingNdDescriptor",
    "cudnnGetPoolingNdDescriptor",
    None,
);

/// The C form of [`get_pooling_nd_forward_output_dim`](crate::cudnn::get_pooling_nd_forward_output_dim()).
pub static cudnnGetPoolingNdForwardOutputDim: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        nbDims: c_int,
        outputTensorDimA: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetPoolingNdForwardOutputDim",
    "cudnnGetPoolingNdForwardOutputDim",
    None,
);

/// The C form of [`get_property`](crate::cudnn::get_property()).
pub static cudnnGetProperty: Symbol<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetProperty", "cudnnGetProperty", None);

/// The C form of [`get_rnn_data_descriptor`](crate::cudnn::get_rnn_data_descriptor()).
pub static cudnnGetRNNDataDescriptor: Symbol<
    unsafe extern "C" fn(
        rnnDataDesc: cudnnRNNDataDescriptor_t,
        dataType: *mut cudnnDataType_t,
        layout: *mut cudnnRNNDataLayout_t,
        maxSeqLength: *mut c_int,
        batchSize: *mut c_int,
        vectorSize: *mut c_int,
        arrayLengthRequested: c_int,
        seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetRNNDataDescriptor",
    "cudnnGetRNNDataDescriptor",
    None,
);

/// The C form of [`get_rnn_descriptor_v8`](crate::cudnn::get_rnn_descriptor_v8()).
pub static cudnnGetRNNDescriptor_v8: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        algo: *mut cudnnRNNAlgo_t,
        cellMode: *mut cudnnRNNMode_t,
        biasMode: *mut cudnnRNNBiasMode_t,
        dirMode: *mut cudnnDirectionMode_t,
        inputMode: *mut cudnnRNNInputMode_t,
        dataType: *mut cudnnDataType_t,
        mathPrec: *mut cudnnDataType_t,
        mathType: *mut cudnnMathType_t,
        inputSize: *mut i32,
        hiddenSize: *mut i32,
        projSize: *mut i32,
        numLayers: *mut i32,
        dropoutDesc: *mut cudnnDropoutDescriptor_t,
        auxFlags: *mut u32,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetRNNDescriptor_v8", "cudnnGetRNNDescriptor_v8", None);

/// The C form of [`get_rnn_temp_space_sizes`](crate::cudnn::get_rnn_temp_space_sizes()).
pub static cudnnGetRNNTempSpaceSizes: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        fwdMode: cudnnForwardMode_t,
        xDesc: cudnnRNNDataDescriptor_t,
        workSpaceSize: *mut usize,
        reserveSpaceSize: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetRNNTempSpaceSizes",
    "cudnnGetRNNTempSpaceSizes",
    None,
);

/// The C form of [`get_rnn_weight_params`](crate::cudnn::get_rnn_weight_params()).
pub static cudnnGetRNNWeightParams: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        pseudoLayer: i32,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        linLayerID: i32,
        mDesc: cudnnTensorDescriptor_t,
        mAddr: *mut *mut c_void,
        bDesc: cudnnTensorDescriptor_t,
        bAddr: *mut *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetRNNWeightParams", "cudnnGetRNNWeightParams", None);

/// The C form of [`get_rnn_weight_space_size`](crate::cudnn::get_rnn_weight_space_size()).
pub static cudnnGetRNNWeightSpaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        weightSpaceSize: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetRNNWeightSpaceSize",
    "cudnnGetRNNWeightSpaceSize",
    None,
);

/// The C form of [`get_reduce_tensor_descriptor`](crate::cudnn::get_reduce_tensor_descriptor()).
pub static cudnnGetReduceTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: *mut cudnnReduceTensorOp_t,
        reduceTensorCompType: *mut cudnnDataType_t,
        reduceTensorNanOpt: *mut cudnnNanPropagation_t,
        reduceTensorIndices: *mut cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: *mut cudnnIndicesType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetReduceTensorDescriptor",
    "cudnnGetReduceTensorDescriptor",
    None,
);

/// The C form of [`get_reduction_indices_size`](crate::cudnn::get_reduction_indices_size()).
pub static cudnnGetReductionIndicesSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetReductionIndicesSize",
    "cudnnGetReductionIndicesSize",
    None,
);

/// The C form of [`get_reduction_workspace_size`](crate::cudnn::get_reduction_workspace_size()).
pub static cudnnGetReductionWorkspaceSize: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetReductionWorkspaceSize",
    "cudnnGetReductionWorkspaceSize",
    None,
);

/// The C form of [`get_seq_data_descriptor`](crate::cudnn::get_seq_data_descriptor()).
pub static cudnnGetSeqDataDescriptor: Symbol<
    unsafe extern "C" fn(
        seqDataDesc: cudnnSeqDataDescriptor_t,
        dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int,
        nbDimsRequested: c_int,
        dimA: *mut c_int,
        axes: *mut cudnnSeqDataAxis_t,
        seqLengthArraySize: *mut usize,
        seqLengthSizeRequested: usize,
        seqLengthArray: *mut c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetSeqDataDescriptor",
    "cudnnGetSeqDataDescriptor",
    None,
);

/// The C form of [`get_stream`](crate::cudnn::get_stream()).
pub static cudnnGetStream: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGetStream", "cudnnGetStream", None);

/// The C form of [`get_tensor4d_descriptor`](crate::cudnn::get_tensor4d_descriptor()).
pub static cudnnGetTensor4dDescriptor: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: *mut cudnnDataType_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
        nStride: *mut c_int,
        cStride: *mut c_int,
        hStride: *mut c_int,
        wStride: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetTensor4dDescriptor",
    "cudnnGetTensor4dDescriptor",
    None,
);

/// The C form of [`get_tensor_nd_descriptor`](crate::cudnn::get_tensor_nd_descriptor()).
pub static cudnnGetTensorNdDescriptor: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int,
        dimA: *mut c_int,
        strideA: *mut c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetTensorNdDescriptor",
    "cudnnGetTensorNdDescriptor",
    None,
);

/// The C form of [`get_tensor_size_in_bytes`](crate::cudnn::get_tensor_size_in_bytes()).
pub static cudnnGetTensorSizeInBytes: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetTensorSizeInBytes",
    "cudnnGetTensorSizeInBytes",
    None,
);

/// The C form of [`get_tensor_transform_descriptor`](crate::cudnn::get_tensor_transform_descriptor()).
pub static cudnnGetTensorTransformDescriptor: Symbol<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDimsRequested: u32,
        destFormat: *mut cudnnTensorFormat_t,
        padBeforeA: *mut i32,
        padAfterA: *mut i32,
        foldA: *mut u32,
        direction: *mut cudnnFoldingDirection_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGetTensorTransformDescriptor",
    "cudnnGetTensorTransformDescriptor",
    None,
);

/// The C form of [`get_version`](crate::cudnn::get_version()).
pub static cudnnGetVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cudnnGetVersion",
    "cudnnGetVersion",
    None,
);

/// The C form of [`gnn_agg_hg_basis_post_backward`](crate::cudnn::gnn_agg_hg_basis_post_backward()).
pub static cudnnGnnAggHgBasisPostBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        edgeTypes: *const i32,
        nEdgeTypes: c_int,
        gradOutput: *const f32,
        srcFeatures: *const f32,
        weightsComb: *const f32,
        gradSrcFeatures: *mut f32,
        gradWeights: *mut f32,
        dim: c_int,
        nBases: c_int,
        concatOwn: c_int,
        normByEdgeType: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGnnAggHgBasisPostBackward",
    "cudnnGnnAggHgBasisPostBackward",
    None,
);

/// The C form of [`gnn_agg_hg_basis_post_forward`](crate::cudnn::gnn_agg_hg_basis_post_forward()).
pub static cudnnGnnAggHgBasisPostForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        edgeTypes: *const i32,
        nEdgeTypes: c_int,
        srcFeatures: *const f32,
        weightsComb: *const f32,
        output: *mut f32,
        dim: c_int,
        nBases: c_int,
        concatOwn: c_int,
        normByEdgeType: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGnnAggHgBasisPostForward",
    "cudnnGnnAggHgBasisPostForward",
    None,
);

/// The C form of [`gnn_agg_simple_backward`](crate::cudnn::gnn_agg_simple_backward()).
pub static cudnnGnnAggSimpleBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        gradOutput: *const c_void,
        outPositions: *const c_void,
        gradNodeFeatures: *mut c_void,
        gradEdgeFeatures: *mut c_void,
        gradConcatFeatures: *mut c_void,
        nodeFeatDim: c_int,
        edgeFeatDim: c_int,
        concatFeatDim: c_int,
        dataType: cudnnDataType_t,
        aggOp: cudnnGnnAggOp_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGnnAggSimpleBackward",
    "cudnnGnnAggSimpleBackward",
    None,
);

/// The C form of [`gnn_agg_simple_forward`](crate::cudnn::gnn_agg_simple_forward()).
pub static cudnnGnnAggSimpleForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        nodeFeatures: *const c_void,
        edgeFeatures: *const c_void,
        concatFeatures: *const c_void,
        output: *mut c_void,
        outPositions: *mut c_void,
        nodeFeatDim: c_int,
        edgeFeatDim: c_int,
        concatFeatDim: c_int,
        dataType: cudnnDataType_t,
        aggOp: cudnnGnnAggOp_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnAggSimpleForward", "cudnnGnnAggSimpleForward", None);

/// The C form of [`gnn_mha_gat_backward`](crate::cudnn::gnn_mha_gat_backward()).
pub static cudnnGnnMhaGatBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        gradOut: *const c_void,
        srcFeatures: *const c_void,
        dstFeatures: *const c_void,
        edgeFeatures: *const c_void,
        attnWeights: *const c_void,
        smScores: *const c_void,
        dropoutMask: *const f32,
        gradAttention: *const f32,
        gradSrcFeatures: *mut c_void,
        gradDstFeatures: *mut c_void,
        gradEdgeFeatures: *mut c_void,
        gradWeights: *mut c_void,
        gradSmScores: *mut c_void,
        gradWspaceFeat: *mut c_void,
        gradWspaceWeights: *mut c_void,
        dimNode: c_int,
        dimEdge: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
        gradDataType: cudnnDataType_t,
        gradWeightType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnMhaGatBackward", "cudnnGnnMhaGatBackward", None);

/// The C form of [`gnn_mha_gat_forward`](crate::cudnn::gnn_mha_gat_forward()).
pub static cudnnGnnMhaGatForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        srcFeatures: *const c_void,
        dstFeatures: *const c_void,
        edgeFeatures: *const c_void,
        attnWeights: *const c_void,
        dropoutMask: *const f32,
        output: *mut c_void,
        smScores: *mut c_void,
        dimNode: c_int,
        dimEdge: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnMhaGatForward", "cudnnGnnMhaGatForward", None);

/// The C form of [`gnn_mha_gat_v2_backward`](crate::cudnn::gnn_mha_gat_v2_backward()).
pub static cudnnGnnMhaGatV2Backward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        gradOut: *const c_void,
        srcFeatures: *const c_void,
        dstFeatures: *const c_void,
        edgeFeatures: *const c_void,
        attnWeights: *const c_void,
        smScores: *const c_void,
        actScores: *const c_void,
        dropoutMask: *const f32,
        gradAttention: *const f32,
        gradSrcFeatures: *mut c_void,
        gradDstFeatures: *mut c_void,
        gradEdgeFeatures: *mut c_void,
        gradWeights: *mut c_void,
        gradSmScores: *mut c_void,
        gradWspaceFeat: *mut c_void,
        gradWspaceWeights: *mut c_void,
        dimNode: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
        gradType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnMhaGatV2Backward", "cudnnGnnMhaGatV2Backward", None);

/// The C form of [`gnn_mha_gat_v2_forward`](crate::cudnn::gnn_mha_gat_v2_forward()).
pub static cudnnGnnMhaGatV2Forward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        srcFeatures: *const c_void,
        dstFeatures: *const c_void,
        edgeFeatures: *const c_void,
        attnWeights: *const c_void,
        dropoutMask: *const f32,
        output: *mut c_void,
        smScores: *mut c_void,
        actScores: *mut c_void,
        dimNode: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnMhaGatV2Forward", "cudnnGnnMhaGatV2Forward", None);

/// The C form of [`gnn_mha_simple_backward`](crate::cudnn::gnn_mha_simple_backward()).
pub static cudnnGnnMhaSimpleBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        gradOutput: *const c_void,
        keyFeatures: *const c_void,
        queryFeatures: *const c_void,
        valueFeatures: *const c_void,
        edgeFeatures: *const c_void,
        scoreWeight: *const f32,
        smScores: *const c_void,
        dropoutMask: *const f32,
        gradAttention: *const f32,
        gradKeyFeatures: *mut c_void,
        gradQueryFeatures: *mut c_void,
        gradValueFeatures: *mut c_void,
        gradEdgeFeatures: *mut c_void,
        gradWorkspace: *mut c_void,
        gradSmScores: *mut c_void,
        gradScoreBias: *mut c_void,
        gradScoreWeight: *mut c_void,
        dimNode: c_int,
        normByDim: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
        gradType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnGnnMhaSimpleBackward",
    "cudnnGnnMhaSimpleBackward",
    None,
);

/// The C form of [`gnn_mha_simple_forward`](crate::cudnn::gnn_mha_simple_forward()).
pub static cudnnGnnMhaSimpleForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: *const cudnnGnnCscGraph_t,
        keyFeatures: *const c_void,
        queryFeatures: *const c_void,
        valueFeatures: *const c_void,
        edgeFeatures: *const c_void,
        scoreBias: *const f32,
        scoreWeight: *const f32,
        dropoutMask: *const f32,
        output: *mut c_void,
        smScores: *mut c_void,
        dimNode: c_int,
        normByDim: c_int,
        params: *const cudnnGnnMhaParams_t,
        dataType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnGnnMhaSimpleForward", "cudnnGnnMhaSimpleForward", None);

/// The C form of [`graph_version_check`](crate::cudnn::graph_version_check()).
pub static cudnnGraphVersionCheck: Symbol<unsafe extern "C" fn() -> cudnnStatus_t> = Symbol::new(
    &LIBRARY,
    "cudnnGraphVersionCheck",
    "cudnnGraphVersionCheck",
    None,
);

/// The C form of [`im2_col`](crate::cudnn::im2_col()).
pub static cudnnIm2Col: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        colBuffer: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnIm2Col", "cudnnIm2Col", None);

/// The C form of [`init_transform_dest`](crate::cudnn::init_transform_dest()).
pub static cudnnInitTransformDest: Symbol<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        srcDesc: cudnnTensorDescriptor_t,
        destDesc: cudnnTensorDescriptor_t,
        destSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnInitTransformDest", "cudnnInitTransformDest", None);

/// The C form of [`lrn_cross_channel_backward`](crate::cudnn::lrn_cross_channel_backward()).
pub static cudnnLRNCrossChannelBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        lrnMode: cudnnLRNMode_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnLRNCrossChannelBackward",
    "cudnnLRNCrossChannelBackward",
    None,
);

/// The C form of [`lrn_cross_channel_forward`](crate::cudnn::lrn_cross_channel_forward()).
pub static cudnnLRNCrossChannelForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        normDesc: cudnnLRNDescriptor_t,
        lrnMode: cudnnLRNMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnLRNCrossChannelForward",
    "cudnnLRNCrossChannelForward",
    None,
);

/// The C form of [`long_fft_causal_conv1d_backward`](crate::cudnn::long_fft_causal_conv1d_backward()).
pub static cudnnLongFFTCausalConv1dBackward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        dy: *const c_void,
        dx: *mut c_void,
        dweight: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnLongFFTCausalConv1dBackward",
    "cudnnLongFFTCausalConv1dBackward",
    None,
);

/// The C form of [`long_fft_causal_conv1d_forward`](crate::cudnn::long_fft_causal_conv1d_forward()).
pub static cudnnLongFFTCausalConv1dForward: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        x: *const c_void,
        weight: *const c_void,
        y: *mut c_void,
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnLongFFTCausalConv1dForward",
    "cudnnLongFFTCausalConv1dForward",
    None,
);

/// The C form of [`long_fft_causal_conv1d_get_buffer_sizes`](crate::cudnn::long_fft_causal_conv1d_get_buffer_sizes()).
pub static cudnnLongFFTCausalConv1dGetBufferSizes: Symbol<
    unsafe extern "C" fn(
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        workspaceSizeInBytes: *mut usize,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnLongFFTCausalConv1dGetBufferSizes",
    "cudnnLongFFTCausalConv1dGetBufferSizes",
    None,
);

/// The C form of [`make_fused_ops_plan`](crate::cudnn::make_fused_ops_plan()).
pub static cudnnMakeFusedOpsPlan: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        constPack: cudnnFusedOpsConstParamPack_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnMakeFusedOpsPlan", "cudnnMakeFusedOpsPlan", None);

/// The C form of [`multi_head_attn_backward_data`](crate::cudnn::multi_head_attn_backward_data()).
pub static cudnnMultiHeadAttnBackwardData: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        loWinIdx: *const c_int,
        hiWinIdx: *const c_int,
        devSeqLengthsDQDO: *const c_int,
        devSeqLengthsDKDV: *const c_int,
        doDesc: cudnnSeqDataDescriptor_t,
        dout: *const c_void,
        dqDesc: cudnnSeqDataDescriptor_t,
        dqueries: *mut c_void,
        queries: *const c_void,
        dkDesc: cudnnSeqDataDescriptor_t,
        dkeys: *mut c_void,
        keys: *const c_void,
        dvDesc: cudnnSeqDataDescriptor_t,
        dvalues: *mut c_void,
        values: *const c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnMultiHeadAttnBackwardData",
    "cudnnMultiHeadAttnBackwardData",
    None,
);

/// The C form of [`multi_head_attn_backward_weights`](crate::cudnn::multi_head_attn_backward_weights()).
pub static cudnnMultiHeadAttnBackwardWeights: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        addGrad: cudnnWgradMode_t,
        qDesc: cudnnSeqDataDescriptor_t,
        queries: *const c_void,
        kDesc: cudnnSeqDataDescriptor_t,
        keys: *const c_void,
        vDesc: cudnnSeqDataDescriptor_t,
        values: *const c_void,
        doDesc: cudnnSeqDataDescriptor_t,
        dout: *const c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        dweights: *mut c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnMultiHeadAttnBackwardWeights",
    "cudnnMultiHeadAttnBackwardWeights",
    None,
);

/// The C form of [`multi_head_attn_forward`](crate::cudnn::multi_head_attn_forward()).
pub static cudnnMultiHeadAttnForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        currIdx: c_int,
        loWinIdx: *const c_int,
        hiWinIdx: *const c_int,
        devSeqLengthsQO: *const c_int,
        devSeqLengthsKV: *const c_int,
        qDesc: cudnnSeqDataDescriptor_t,
        queries: *const c_void,
        residuals: *const c_void,
        kDesc: cudnnSeqDataDescriptor_t,
        keys: *const c_void,
        vDesc: cudnnSeqDataDescriptor_t,
        values: *const c_void,
        oDesc: cudnnSeqDataDescriptor_t,
        out: *mut c_void,
        weightSizeInBytes: usize,
        weights: *const c_void,
        workSpaceSizeInBytes: usize,
        workSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnMultiHeadAttnForward",
    "cudnnMultiHeadAttnForward",
    None,
);

/// Computes the gradients of `cudnnNormalizationForwardTraining` for its input, scale and bias,
/// and for any tensor that it added.
///
/// `cudnnStatus_t cudnnNormalizationBackward(cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo, const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff, const void *betaParamDiff, cudnnTensorDescriptor_t xDesc, const void *xData, cudnnTensorDescriptor_t yDesc, const void *yData, cudnnTensorDescriptor_t dyDesc, const void *dyData, cudnnTensorDescriptor_t dzDesc, void *dzData, cudnnTensorDescriptor_t dxDesc, void *dxData, cudnnTensorDescriptor_t dNormScaleBiasDesc, const void *normScaleData, const void *normBiasData, void *dNormScaleData, void *dNormBiasData, double epsilon, cudnnTensorDescriptor_t normMeanVarDesc, const void *savedMean, const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc, void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt)`. It has no typed form.
/// It queues its work on the handle's stream, and can return before that is done.
///
/// **Deprecated.**
pub static cudnnNormalizationBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alphaDataDiff: *const c_void,
        betaDataDiff: *const c_void,
        alphaParamDiff: *const c_void,
        betaParamDiff: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dyData: *const c_void,
        dzDesc: cudnnTensorDescriptor_t,
        dzData: *mut c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dxData: *mut c_void,
        dNormScaleBiasDesc: cudnnTensorDescriptor_t,
        normScaleData: *const c_void,
        normBiasData: *const c_void,
        dNormScaleData: *mut c_void,
        dNormBiasData: *mut c_void,
        epsilon: f64,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        savedMean: *const c_void,
        savedInvVariance: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        workSpace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnNormalizationBackward",
    "cudnnNormalizationBackward",
    None,
);

/// The C form of [`normalization_forward_inference`](crate::cudnn::normalization_forward_inference()).
pub static cudnnNormalizationForwardInference: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        normScale: *const c_void,
        normBias: *const c_void,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        estimatedMean: *const c_void,
        estimatedVariance: *const c_void,
        zDesc: cudnnTensorDescriptor_t,
        z: *const c_void,
        activationDesc: cudnnActivationDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        epsilon: f64,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnNormalizationForwardInference",
    "cudnnNormalizationForwardInference",
    None,
);

/// Normalises a batch with its own statistics and updates the running ones. It can add a second
/// tensor and apply an activation in the same call.
///
/// `cudnnStatus_t cudnnNormalizationForwardTraining(cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo, const void *alpha, const void *beta, cudnnTensorDescriptor_t xDesc, const void *xData, cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale, const void *normBias, double exponentialAverageFactor, cudnnTensorDescriptor_t normMeanVarDesc, void *resultRunningMean, void *resultRunningVariance, double epsilon, void *resultSaveMean, void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t zDesc, const void *zData, cudnnTensorDescriptor_t yDesc, void *yData, void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt)`. It has no typed form.
/// It queues its work on the handle's stream, and can return before that is done.
///
/// **Deprecated.**
pub static cudnnNormalizationForwardTraining: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnNormMode_t,
        normOps: cudnnNormOps_t,
        algo: cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        xData: *const c_void,
        normScaleBiasDesc: cudnnTensorDescriptor_t,
        normScale: *const c_void,
        normBias: *const c_void,
        exponentialAverageFactor: f64,
        normMeanVarDesc: cudnnTensorDescriptor_t,
        resultRunningMean: *mut c_void,
        resultRunningVariance: *mut c_void,
        epsilon: f64,
        resultSaveMean: *mut c_void,
        resultSaveInvVariance: *mut c_void,
        activationDesc: cudnnActivationDescriptor_t,
        zDesc: cudnnTensorDescriptor_t,
        zData: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        yData: *mut c_void,
        workspace: *mut c_void,
        workSpaceSizeInBytes: usize,
        reserveSpace: *mut c_void,
        reserveSpaceSizeInBytes: usize,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnNormalizationForwardTraining",
    "cudnnNormalizationForwardTraining",
    None,
);

/// The C form of [`op_tensor`](crate::cudnn::op_tensor()).
pub static cudnnOpTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        opTensorDesc: cudnnOpTensorDescriptor_t,
        alpha1: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        alpha2: *const c_void,
        bDesc: cudnnTensorDescriptor_t,
        B: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnOpTensor", "cudnnOpTensor", None);

/// The C form of [`ops_version_check`](crate::cudnn::ops_version_check()).
pub static cudnnOpsVersionCheck: Symbol<unsafe extern "C" fn() -> cudnnStatus_t> = Symbol::new(
    &LIBRARY,
    "cudnnOpsVersionCheck",
    "cudnnOpsVersionCheck",
    None,
);

/// The C form of [`pooling_backward`](crate::cudnn::pooling_backward()).
pub static cudnnPoolingBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        poolingDesc: cudnnPoolingDescriptor_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnPoolingBackward", "cudnnPoolingBackward", None);

/// The C form of [`pooling_forward`](crate::cudnn::pooling_forward()).
pub static cudnnPoolingForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        poolingDesc: cudnnPoolingDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnPoolingForward", "cudnnPoolingForward", None);

/// The C form of [`query_runtime_error`](crate::cudnn::query_runtime_error()).
pub static cudnnQueryRuntimeError: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rstatus: *mut cudnnStatus_t,
        mode: cudnnErrQueryMode_t,
        tag: *mut cudnnRuntimeTag_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnQueryRuntimeError", "cudnnQueryRuntimeError", None);

/// The C form of [`rnn_backward_data_v8`](crate::cudnn::rnn_backward_data_v8()).
pub static cudnnRNNBackwardData_v8: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        devSeqLengths: *const i32,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *const c_void,
        dy: *const c_void,
        xDesc: cudnnRNNDataDescriptor_t,
        dx: *mut c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        dhy: *const c_void,
        dhx: *mut c_void,
        cDesc: cudnnTensorDescriptor_t,
        cx: *const c_void,
        dcy: *const c_void,
        dcx: *mut c_void,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNBackwardData_v8", "cudnnRNNBackwardData_v8", None);

/// The C form of [`rnn_backward_weights_v8`](crate::cudnn::rnn_backward_weights_v8()).
pub static cudnnRNNBackwardWeights_v8: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        addGrad: cudnnWgradMode_t,
        devSeqLengths: *const i32,
        xDesc: cudnnRNNDataDescriptor_t,
        x: *const c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *const c_void,
        weightSpaceSize: usize,
        dweightSpace: *mut c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnRNNBackwardWeights_v8",
    "cudnnRNNBackwardWeights_v8",
    None,
);

/// The C form of [`rnn_forward`](crate::cudnn::rnn_forward()).
pub static cudnnRNNForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        fwdMode: cudnnForwardMode_t,
        devSeqLengths: *const i32,
        xDesc: cudnnRNNDataDescriptor_t,
        x: *const c_void,
        yDesc: cudnnRNNDataDescriptor_t,
        y: *mut c_void,
        hDesc: cudnnTensorDescriptor_t,
        hx: *const c_void,
        hy: *mut c_void,
        cDesc: cudnnTensorDescriptor_t,
        cx: *const c_void,
        cy: *mut c_void,
        weightSpaceSize: usize,
        weightSpace: *const c_void,
        workSpaceSize: usize,
        workSpace: *mut c_void,
        reserveSpaceSize: usize,
        reserveSpace: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNForward", "cudnnRNNForward", None);

/// The C form of [`rnn_get_clip_v8`](crate::cudnn::rnn_get_clip_v8()).
pub static cudnnRNNGetClip_v8: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        clipNanOpt: *mut cudnnNanPropagation_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNGetClip_v8", "cudnnRNNGetClip_v8", None);

/// The C form of [`rnn_get_clip_v9`](crate::cudnn::rnn_get_clip_v9()).
pub static cudnnRNNGetClip_v9: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNGetClip_v9", "cudnnRNNGetClip_v9", None);

/// The C form of [`rnn_set_clip_v8`](crate::cudnn::rnn_set_clip_v8()).
pub static cudnnRNNSetClip_v8: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        clipNanOpt: cudnnNanPropagation_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNSetClip_v8", "cudnnRNNSetClip_v8", None);

/// The C form of [`rnn_set_clip_v9`](crate::cudnn::rnn_set_clip_v9()).
pub static cudnnRNNSetClip_v9: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnRNNSetClip_v9", "cudnnRNNSetClip_v9", None);

/// The C form of [`reduce_tensor`](crate::cudnn::reduce_tensor()).
pub static cudnnReduceTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        indices: *mut c_void,
        indicesSizeInBytes: usize,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        alpha: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnReduceTensor", "cudnnReduceTensor", None);

/// The C form of [`reorder_filter_and_bias`](crate::cudnn::reorder_filter_and_bias()).
pub static cudnnReorderFilterAndBias: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        filterDesc: cudnnFilterDescriptor_t,
        reorderType: cudnnReorderType_t,
        filterData: *const c_void,
        reorderedFilterData: *mut c_void,
        reorderBias: c_int,
        biasData: *const c_void,
        reorderedBiasData: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnReorderFilterAndBias",
    "cudnnReorderFilterAndBias",
    None,
);

/// The C form of [`restore_dropout_descriptor`](crate::cudnn::restore_dropout_descriptor()).
pub static cudnnRestoreDropoutDescriptor: Symbol<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnRestoreDropoutDescriptor",
    "cudnnRestoreDropoutDescriptor",
    None,
);

/// The C form of [`scale_tensor`](crate::cudnn::scale_tensor()).
pub static cudnnScaleTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        alpha: *const c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnScaleTensor", "cudnnScaleTensor", None);

/// The C form of [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()).
pub static cudnnSetActivationDescriptor: Symbol<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        mode: cudnnActivationMode_t,
        reluNanOpt: cudnnNanPropagation_t,
        coef: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetActivationDescriptor",
    "cudnnSetActivationDescriptor",
    None,
);

/// The C form of [`set_activation_descriptor_swish_beta`](crate::cudnn::set_activation_descriptor_swish_beta()).
pub static cudnnSetActivationDescriptorSwishBeta: Symbol<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetActivationDescriptorSwishBeta",
    "cudnnSetActivationDescriptorSwishBeta",
    None,
);

/// The C form of [`set_attn_descriptor`](crate::cudnn::set_attn_descriptor()).
pub static cudnnSetAttnDescriptor: Symbol<
    unsafe extern "C" fn(
        attnDesc: cudnnAttnDescriptor_t,
        attnMode: c_uint,
        nHeads: c_int,
        smScaler: f64,
        dataType: cudnnDataType_t,
        computePrec: cudnnDataType_t,
        mathType: cudnnMathType_t,
        attnDropoutDesc: cudnnDropoutDescriptor_t,
        postDropoutDesc: cudnnDropoutDescriptor_t,
        qSize: c_int,
        kSize: c_int,
        vSize: c_int,
        qProjSize: c_int,
        kProjSize: c_int,
        vProjSize: c_int,
        oProjSize: c_int,
        qoMaxSeqLength: c_int,
        kvMaxSeqLength: c_int,
        maxBatchSize: c_int,
        maxBeamSize: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetAttnDescriptor", "cudnnSetAttnDescriptor", None);

/// The C form of [`set_ctc_loss_descriptor`](crate::cudnn::set_ctc_loss_descriptor()).
pub static cudnnSetCTCLossDescriptor: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetCTCLossDescriptor",
    "cudnnSetCTCLossDescriptor",
    None,
);

/// The C form of [`set_ctc_loss_descriptor_ex`](crate::cudnn::set_ctc_loss_descriptor_ex()).
pub static cudnnSetCTCLossDescriptorEx: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetCTCLossDescriptorEx",
    "cudnnSetCTCLossDescriptorEx",
    None,
);

/// The C form of [`set_ctc_loss_descriptor_v8`](crate::cudnn::set_ctc_loss_descriptor_v8()).
pub static cudnnSetCTCLossDescriptor_v8: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetCTCLossDescriptor_v8",
    "cudnnSetCTCLossDescriptor_v8",
    None,
);

/// The C form of [`set_ctc_loss_descriptor_v9`](crate::cudnn::set_ctc_loss_descriptor_v9()).
pub static cudnnSetCTCLossDescriptor_v9: Symbol<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        ctcGradMode: cudnnCTCGradMode_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetCTCLossDescriptor_v9",
    "cudnnSetCTCLossDescriptor_v9",
    None,
);

/// The C form of [`set_callback`](crate::cudnn::set_callback()).
pub static cudnnSetCallback: Symbol<
    unsafe extern "C" fn(
        mask: c_uint,
        udata: *mut c_void,
        fptr: cudnnCallback_t,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetCallback", "cudnnSetCallback", None);

/// The C form of [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()).
pub static cudnnSetConvolution2dDescriptor: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        pad_h: c_int,
        pad_w: c_int,
        u: c_int,
        v: c_int,
        dilation_h: c_int,
        dilation_w: c_int,
        mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetConvolution2dDescriptor",
    "cudnnSetConvolution2dDescriptor",
    None,
);

/// The C form of [`set_convolution_group_count`](crate::cudnn::set_convolution_group_count()).
pub static cudnnSetConvolutionGroupCount: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetConvolutionGroupCount",
    "cudnnSetConvolutionGroupCount",
    None,
);

/// The C form of [`set_convolution_math_type`](crate::cudnn::set_convolution_math_type()).
pub static cudnnSetConvolutionMathType: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: cudnnMathType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetConvolutionMathType",
    "cudnnSetConvolutionMathType",
    None,
);

/// The C form of [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()).
pub static cudnnSetConvolutionNdDescriptor: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        arrayLength: c_int,
        padA: *const c_int,
        filterStrideA: *const c_int,
        dilationA: *const c_int,
        mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetConvolutionNdDescriptor",
    "cudnnSetConvolutionNdDescriptor",
    None,
);

/// The C form of [`set_convolution_reorder_type`](crate::cudnn::set_convolution_reorder_type()).
pub static cudnnSetConvolutionReorderType: Symbol<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: cudnnReorderType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetConvolutionReorderType",
    "cudnnSetConvolutionReorderType",
    None,
);

/// The C form of [`set_dropout_descriptor`](crate::cudnn::set_dropout_descriptor()).
pub static cudnnSetDropoutDescriptor: Symbol<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetDropoutDescriptor",
    "cudnnSetDropoutDescriptor",
    None,
);

/// The C form of [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()).
pub static cudnnSetFilter4dDescriptor: Symbol<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        k: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetFilter4dDescriptor",
    "cudnnSetFilter4dDescriptor",
    None,
);

/// The C form of [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()).
pub static cudnnSetFilterNdDescriptor: Symbol<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        nbDims: c_int,
        filterDimA: *const c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetFilterNdDescriptor",
    "cudnnSetFilterNdDescriptor",
    None,
);

/// The C form of [`set_fused_ops_const_param_pack_attribute`](crate::cudnn::set_fused_ops_const_param_pack_attribute()).
pub static cudnnSetFusedOpsConstParamPackAttribute: Symbol<
    unsafe extern "C" fn(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *const c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetFusedOpsConstParamPackAttribute",
    "cudnnSetFusedOpsConstParamPackAttribute",
    None,
);

/// The C form of [`set_fused_ops_variant_param_pack_attribute`](crate::cudnn::set_fused_ops_variant_param_pack_attribute()).
pub static cudnnSetFusedOpsVariantParamPackAttribute: Symbol<
    unsafe extern "C" fn(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetFusedOpsVariantParamPackAttribute",
    "cudnnSetFusedOpsVariantParamPackAttribute",
    None,
);

/// The C form of [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()).
pub static cudnnSetLRNDescriptor: Symbol<
    unsafe extern "C" fn(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: c_uint,
        lrnAlpha: f64,
        lrnBeta: f64,
        lrnK: f64,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetLRNDescriptor", "cudnnSetLRNDescriptor", None);

/// The C form of [`set_op_tensor_descriptor`](crate::cudnn::set_op_tensor_descriptor()).
pub static cudnnSetOpTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: cudnnOpTensorOp_t,
        opTensorCompType: cudnnDataType_t,
        opTensorNanOpt: cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetOpTensorDescriptor",
    "cudnnSetOpTensorDescriptor",
    None,
);

/// The C form of [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()).
pub static cudnnSetPooling2dDescriptor: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t,
        windowHeight: c_int,
        windowWidth: c_int,
        verticalPadding: c_int,
        horizontalPadding: c_int,
        verticalStride: c_int,
        horizontalStride: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetPooling2dDescriptor",
    "cudnnSetPooling2dDescriptor",
    None,
);

/// The C form of [`set_pooling_nd_descriptor`](crate::cudnn::set_pooling_nd_descriptor()).
pub static cudnnSetPoolingNdDescriptor: Symbol<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t,
        nbDims: c_int,
        windowDimA: *const c_int,
        paddingA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetPoolingNdDescriptor",
    "cudnnSetPoolingNdDescriptor",
    None,
);

/// The C form of [`set_rnn_data_descriptor`](crate::cudnn::set_rnn_data_descriptor()).
pub static cudnnSetRNNDataDescriptor: Symbol<
    unsafe extern "C" fn(
        rnnDataDesc: cudnnRNNDataDescriptor_t,
        dataType: cudnnDataType_t,
        layout: cudnnRNNDataLayout_t,
        maxSeqLength: c_int,
        batchSize: c_int,
        vectorSize: c_int,
        seqLengthArray: *const c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetRNNDataDescriptor",
    "cudnnSetRNNDataDescriptor",
    None,
);

/// The C form of [`set_rnn_descriptor_v8`](crate::cudnn::set_rnn_descriptor_v8()).
pub static cudnnSetRNNDescriptor_v8: Symbol<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        algo: cudnnRNNAlgo_t,
        cellMode: cudnnRNNMode_t,
        biasMode: cudnnRNNBiasMode_t,
        dirMode: cudnnDirectionMode_t,
        inputMode: cudnnRNNInputMode_t,
        dataType: cudnnDataType_t,
        mathPrec: cudnnDataType_t,
        mathType: cudnnMathType_t,
        inputSize: i32,
        hiddenSize: i32,
        projSize: i32,
        numLayers: i32,
        dropoutDesc: cudnnDropoutDescriptor_t,
        auxFlags: u32,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetRNNDescriptor_v8", "cudnnSetRNNDescriptor_v8", None);

/// The C form of [`set_reduce_tensor_descriptor`](crate::cudnn::set_reduce_tensor_descriptor()).
pub static cudnnSetReduceTensorDescriptor: Symbol<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: cudnnReduceTensorOp_t,
        reduceTensorCompType: cudnnDataType_t,
        reduceTensorNanOpt: cudnnNanPropagation_t,
        reduceTensorIndices: cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: cudnnIndicesType_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetReduceTensorDescriptor",
    "cudnnSetReduceTensorDescriptor",
    None,
);

/// The C form of [`set_seq_data_descriptor`](crate::cudnn::set_seq_data_descriptor()).
pub static cudnnSetSeqDataDescriptor: Symbol<
    unsafe extern "C" fn(
        seqDataDesc: cudnnSeqDataDescriptor_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
        axes: *const cudnnSeqDataAxis_t,
        seqLengthArraySize: usize,
        seqLengthArray: *const c_int,
        paddingFill: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetSeqDataDescriptor",
    "cudnnSetSeqDataDescriptor",
    None,
);

/// The C form of [`set_spatial_transformer_nd_descriptor`](crate::cudnn::set_spatial_transformer_nd_descriptor()).
pub static cudnnSetSpatialTransformerNdDescriptor: Symbol<
    unsafe extern "C" fn(
        stDesc: cudnnSpatialTransformerDescriptor_t,
        samplerType: cudnnSamplerType_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetSpatialTransformerNdDescriptor",
    "cudnnSetSpatialTransformerNdDescriptor",
    None,
);

/// The C form of [`set_stream`](crate::cudnn::set_stream()).
pub static cudnnSetStream: Symbol<
    unsafe extern "C" fn(handle: cudnnHandle_t, streamId: cudaStream_t) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetStream", "cudnnSetStream", None);

/// The C form of [`set_tensor`](crate::cudnn::set_tensor()).
pub static cudnnSetTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        valuePtr: *const c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSetTensor", "cudnnSetTensor", None);

/// The C form of [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()).
pub static cudnnSetTensor4dDescriptor: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetTensor4dDescriptor",
    "cudnnSetTensor4dDescriptor",
    None,
);

/// The C form of [`set_tensor4d_descriptor_ex`](crate::cudnn::set_tensor4d_descriptor_ex()).
pub static cudnnSetTensor4dDescriptorEx: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
        nStride: c_int,
        cStride: c_int,
        hStride: c_int,
        wStride: c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetTensor4dDescriptorEx",
    "cudnnSetTensor4dDescriptorEx",
    None,
);

/// The C form of [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()).
pub static cudnnSetTensorNdDescriptor: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetTensorNdDescriptor",
    "cudnnSetTensorNdDescriptor",
    None,
);

/// The C form of [`set_tensor_nd_descriptor_ex`](crate::cudnn::set_tensor_nd_descriptor_ex()).
pub static cudnnSetTensorNdDescriptorEx: Symbol<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetTensorNdDescriptorEx",
    "cudnnSetTensorNdDescriptorEx",
    None,
);

/// The C form of [`set_tensor_transform_descriptor`](crate::cudnn::set_tensor_transform_descriptor()).
pub static cudnnSetTensorTransformDescriptor: Symbol<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDims: u32,
        destFormat: cudnnTensorFormat_t,
        padBeforeA: *const i32,
        padAfterA: *const i32,
        foldA: *const u32,
        direction: cudnnFoldingDirection_t,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSetTensorTransformDescriptor",
    "cudnnSetTensorTransformDescriptor",
    None,
);

/// The C form of [`softmax_backward`](crate::cudnn::softmax_backward()).
pub static cudnnSoftmaxBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        algo: cudnnSoftmaxAlgorithm_t,
        mode: cudnnSoftmaxMode_t,
        alpha: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSoftmaxBackward", "cudnnSoftmaxBackward", None);

/// The C form of [`softmax_forward`](crate::cudnn::softmax_forward()).
pub static cudnnSoftmaxForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        algo: cudnnSoftmaxAlgorithm_t,
        mode: cudnnSoftmaxMode_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnSoftmaxForward", "cudnnSoftmaxForward", None);

/// The C form of [`spatial_tf_grid_generator_backward`](crate::cudnn::spatial_tf_grid_generator_backward()).
pub static cudnnSpatialTfGridGeneratorBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        dgrid: *const c_void,
        dtheta: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSpatialTfGridGeneratorBackward",
    "cudnnSpatialTfGridGeneratorBackward",
    None,
);

/// The C form of [`spatial_tf_grid_generator_forward`](crate::cudnn::spatial_tf_grid_generator_forward()).
pub static cudnnSpatialTfGridGeneratorForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        theta: *const c_void,
        grid: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSpatialTfGridGeneratorForward",
    "cudnnSpatialTfGridGeneratorForward",
    None,
);

/// The C form of [`spatial_tf_sampler_backward`](crate::cudnn::spatial_tf_sampler_backward()).
pub static cudnnSpatialTfSamplerBackward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        dxDesc: cudnnTensorDescriptor_t,
        dx: *mut c_void,
        alphaDgrid: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        grid: *const c_void,
        betaDgrid: *const c_void,
        dgrid: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSpatialTfSamplerBackward",
    "cudnnSpatialTfSamplerBackward",
    None,
);

/// The C form of [`spatial_tf_sampler_forward`](crate::cudnn::spatial_tf_sampler_forward()).
pub static cudnnSpatialTfSamplerForward: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        grid: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSpatialTfSamplerForward",
    "cudnnSpatialTfSamplerForward",
    None,
);

/// The C form of [`subquadratic_ops_version_check`](crate::cudnn::subquadratic_ops_version_check()).
pub static cudnnSubquadraticOpsVersionCheck: Symbol<
    unsafe extern "C" fn() -> cudnnStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cudnnSubquadraticOpsVersionCheck",
    "cudnnSubquadraticOpsVersionCheck",
    None,
);

/// The C form of [`transform_filter`](crate::cudnn::transform_filter()).
pub static cudnnTransformFilter: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        transDesc: cudnnTensorTransformDescriptor_t,
        alpha: *const c_void,
        srcDesc: cudnnFilterDescriptor_t,
        srcData: *const c_void,
        beta: *const c_void,
        destDesc: cudnnFilterDescriptor_t,
        destData: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnTransformFilter", "cudnnTransformFilter", None);

/// The C form of [`transform_tensor`](crate::cudnn::transform_tensor()).
pub static cudnnTransformTensor: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnTransformTensor", "cudnnTransformTensor", None);

/// The C form of [`transform_tensor_ex`](crate::cudnn::transform_tensor_ex()).
pub static cudnnTransformTensorEx: Symbol<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        transDesc: cudnnTensorTransformDescriptor_t,
        alpha: *const c_void,
        srcDesc: cudnnTensorDescriptor_t,
        srcData: *const c_void,
        beta: *const c_void,
        destDesc: cudnnTensorDescriptor_t,
        destData: *mut c_void,
    ) -> cudnnStatus_t,
> = Symbol::new(&LIBRARY, "cudnnTransformTensorEx", "cudnnTransformTensorEx", None);
