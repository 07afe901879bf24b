// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`activation_backward`](crate::cudnn::activation_backward()).
#[inline]
pub fn activation_backward() -> Mock<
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
    super::ActivationBackwardError,
> {
    Mock::new(&sys::cudnnActivationBackward)
}

/// The mock of [`activation_forward`](crate::cudnn::activation_forward()).
#[inline]
pub fn activation_forward() -> Mock<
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
    super::ActivationForwardError,
> {
    Mock::new(&sys::cudnnActivationForward)
}

/// The mock of [`add_tensor`](crate::cudnn::add_tensor()).
#[inline]
pub fn add_tensor() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        aDesc: cudnnTensorDescriptor_t,
        A: *const c_void,
        beta: *const c_void,
        cDesc: cudnnTensorDescriptor_t,
        C: *mut c_void,
    ) -> cudnnStatus_t,
    super::AddTensorError,
> {
    Mock::new(&sys::cudnnAddTensor)
}

/// The mock of [`adv_version_check`](crate::cudnn::adv_version_check()).
#[inline]
pub fn adv_version_check() -> Mock<
    unsafe extern "C" fn() -> cudnnStatus_t,
    super::AdvVersionCheckError,
> {
    Mock::new(&sys::cudnnAdvVersionCheck)
}

/// The mock of [`b2b_causal_conv1d_backward`](crate::cudnn::b2b_causal_conv1d_backward()).
#[inline]
pub fn b2b_causal_conv1d_backward() -> Mock<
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
    super::B2bCausalConv1dBackwardError,
> {
    Mock::new(&sys::cudnnB2BCausalConv1dBackward)
}

/// The mock of [`b2b_causal_conv1d_forward`](crate::cudnn::b2b_causal_conv1d_forward()).
#[inline]
pub fn b2b_causal_conv1d_forward() -> Mock<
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
    super::B2bCausalConv1dForwardError,
> {
    Mock::new(&sys::cudnnB2BCausalConv1dForward)
}

/// The mock of [`backend_create_descriptor`](crate::cudnn::backend_create_descriptor()).
#[inline]
pub fn backend_create_descriptor() -> Mock<
    unsafe extern "C" fn(
        descriptorType: cudnnBackendDescriptorType_t,
        descriptor: *mut cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t,
    super::BackendCreateDescriptorError,
> {
    Mock::new(&sys::cudnnBackendCreateDescriptor)
}

/// The mock of [`backend_destroy_descriptor`](crate::cudnn::backend_destroy_descriptor()).
#[inline]
pub fn backend_destroy_descriptor() -> Mock<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
    super::BackendDestroyDescriptorError,
> {
    Mock::new(&sys::cudnnBackendDestroyDescriptor)
}

/// The mock of [`backend_execute`](crate::cudnn::backend_execute()).
#[inline]
pub fn backend_execute() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
    ) -> cudnnStatus_t,
    super::BackendExecuteError,
> {
    Mock::new(&sys::cudnnBackendExecute)
}

/// The mock of [`backend_finalize`](crate::cudnn::backend_finalize()).
#[inline]
pub fn backend_finalize() -> Mock<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
    super::BackendFinalizeError,
> {
    Mock::new(&sys::cudnnBackendFinalize)
}

/// The mock of [`backend_get_attribute`](crate::cudnn::backend_get_attribute()).
#[inline]
pub fn backend_get_attribute() -> Mock<
    unsafe extern "C" fn(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        requestedElementCount: i64,
        elementCount: *mut i64,
        arrayOfElements: *mut c_void,
    ) -> cudnnStatus_t,
    super::BackendGetAttributeError,
> {
    Mock::new(&sys::cudnnBackendGetAttribute)
}

/// The mock of [`backend_initialize`](crate::cudnn::backend_initialize()).
#[inline]
pub fn backend_initialize() -> Mock<
    unsafe extern "C" fn(descriptor: cudnnBackendDescriptor_t) -> cudnnStatus_t,
    super::BackendInitializeError,
> {
    Mock::new(&sys::cudnnBackendInitialize)
}

/// The mock of [`backend_populate_cuda_graph`](crate::cudnn::backend_populate_cuda_graph()).
#[inline]
pub fn backend_populate_cuda_graph() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t,
    super::BackendPopulateCudaGraphError,
> {
    Mock::new(&sys::cudnnBackendPopulateCudaGraph)
}

/// The mock of [`backend_set_attribute`](crate::cudnn::backend_set_attribute()).
#[inline]
pub fn backend_set_attribute() -> Mock<
    unsafe extern "C" fn(
        descriptor: cudnnBackendDescriptor_t,
        attributeName: cudnnBackendAttributeName_t,
        attributeType: cudnnBackendAttributeType_t,
        elementCount: i64,
        arrayOfElements: *const c_void,
    ) -> cudnnStatus_t,
    super::BackendSetAttributeError,
> {
    Mock::new(&sys::cudnnBackendSetAttribute)
}

/// The mock of [`backend_update_cuda_graph`](crate::cudnn::backend_update_cuda_graph()).
#[inline]
pub fn backend_update_cuda_graph() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        graph: cudaGraph_t,
    ) -> cudnnStatus_t,
    super::BackendUpdateCudaGraphError,
> {
    Mock::new(&sys::cudnnBackendUpdateCudaGraph)
}

/// The mock of [`batch_normalization_backward`](crate::cudnn::batch_normalization_backward()).
#[inline]
pub fn batch_normalization_backward() -> Mock<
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
    super::BatchNormalizationBackwardError,
> {
    Mock::new(&sys::cudnnBatchNormalizationBackward)
}

/// The mock of [`batch_normalization_forward_inference`](crate::cudnn::batch_normalization_forward_inference()).
#[inline]
pub fn batch_normalization_forward_inference() -> Mock<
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
    super::BatchNormalizationForwardInferenceError,
> {
    Mock::new(&sys::cudnnBatchNormalizationForwardInference)
}

/// The mock of [`batch_normalization_forward_training`](crate::cudnn::batch_normalization_forward_training()).
#[inline]
pub fn batch_normalization_forward_training() -> Mock<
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
    super::BatchNormalizationForwardTrainingError,
> {
    Mock::new(&sys::cudnnBatchNormalizationForwardTraining)
}

/// The mock of [`build_rnn_dynamic`](crate::cudnn::build_rnn_dynamic()).
#[inline]
pub fn build_rnn_dynamic() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        miniBatch: c_int,
    ) -> cudnnStatus_t,
    super::BuildRnnDynamicError,
> {
    Mock::new(&sys::cudnnBuildRNNDynamic)
}

/// The mock of [`ctc_loss`](crate::cudnn::ctc_loss()).
#[inline]
pub fn ctc_loss() -> Mock<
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
    super::CtcLossError,
> {
    Mock::new(&sys::cudnnCTCLoss)
}

/// The mock of [`ctc_loss_v8`](crate::cudnn::ctc_loss_v8()).
#[inline]
pub fn ctc_loss_v8() -> Mock<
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
    super::CtcLossV8Error,
> {
    Mock::new(&sys::cudnnCTCLoss_v8)
}

/// The mock of [`causal_conv1d_backward`](crate::cudnn::causal_conv1d_backward()).
#[inline]
pub fn causal_conv1d_backward() -> Mock<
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
    super::CausalConv1dBackwardError,
> {
    Mock::new(&sys::cudnnCausalConv1dBackward)
}

/// The mock of [`causal_conv1d_forward`](crate::cudnn::causal_conv1d_forward()).
#[inline]
pub fn causal_conv1d_forward() -> Mock<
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
    super::CausalConv1dForwardError,
> {
    Mock::new(&sys::cudnnCausalConv1dForward)
}

/// The mock of [`causal_conv1d_nwh_backward`](crate::cudnn::causal_conv1d_nwh_backward()).
#[inline]
pub fn causal_conv1d_nwh_backward() -> Mock<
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
    super::CausalConv1dNwhBackwardError,
> {
    Mock::new(&sys::cudnnCausalConv1dNwhBackward)
}

/// The mock of [`causal_conv1d_nwh_forward`](crate::cudnn::causal_conv1d_nwh_forward()).
#[inline]
pub fn causal_conv1d_nwh_forward() -> Mock<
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
    super::CausalConv1dNwhForwardError,
> {
    Mock::new(&sys::cudnnCausalConv1dNwhForward)
}

/// The mock of [`cnn_version_check`](crate::cudnn::cnn_version_check()).
#[inline]
pub fn cnn_version_check() -> Mock<
    unsafe extern "C" fn() -> cudnnStatus_t,
    super::CnnVersionCheckError,
> {
    Mock::new(&sys::cudnnCnnVersionCheck)
}

/// The mock of [`convolution_backward_bias`](crate::cudnn::convolution_backward_bias()).
#[inline]
pub fn convolution_backward_bias() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        dyDesc: cudnnTensorDescriptor_t,
        dy: *const c_void,
        beta: *const c_void,
        dbDesc: cudnnTensorDescriptor_t,
        db: *mut c_void,
    ) -> cudnnStatus_t,
    super::ConvolutionBackwardBiasError,
> {
    Mock::new(&sys::cudnnConvolutionBackwardBias)
}

/// The mock of [`convolution_backward_data`](crate::cudnn::convolution_backward_data()).
#[inline]
pub fn convolution_backward_data() -> Mock<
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
    super::ConvolutionBackwardDataError,
> {
    Mock::new(&sys::cudnnConvolutionBackwardData)
}

/// The mock of [`convolution_backward_filter`](crate::cudnn::convolution_backward_filter()).
#[inline]
pub fn convolution_backward_filter() -> Mock<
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
    super::ConvolutionBackwardFilterError,
> {
    Mock::new(&sys::cudnnConvolutionBackwardFilter)
}

/// The mock of [`convolution_bias_activation_forward`](crate::cudnn::convolution_bias_activation_forward()).
#[inline]
pub fn convolution_bias_activation_forward() -> Mock<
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
    super::ConvolutionBiasActivationForwardError,
> {
    Mock::new(&sys::cudnnConvolutionBiasActivationForward)
}

/// The mock of [`convolution_forward`](crate::cudnn::convolution_forward()).
#[inline]
pub fn convolution_forward() -> Mock<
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
    super::ConvolutionForwardError,
> {
    Mock::new(&sys::cudnnConvolutionForward)
}

/// The mock of [`create`](crate::cudnn::create()).
#[inline]
pub fn create() -> Mock<
    unsafe extern "C" fn(handle: *mut cudnnHandle_t) -> cudnnStatus_t,
    super::CreateError,
> {
    Mock::new(&sys::cudnnCreate)
}

/// The mock of [`create_activation_descriptor`](crate::cudnn::create_activation_descriptor()).
#[inline]
pub fn create_activation_descriptor() -> Mock<
    unsafe extern "C" fn(
        activationDesc: *mut cudnnActivationDescriptor_t,
    ) -> cudnnStatus_t,
    super::CreateActivationDescriptorError,
> {
    Mock::new(&sys::cudnnCreateActivationDescriptor)
}

/// The mock of [`create_attn_descriptor`](crate::cudnn::create_attn_descriptor()).
#[inline]
pub fn create_attn_descriptor() -> Mock<
    unsafe extern "C" fn(attnDesc: *mut cudnnAttnDescriptor_t) -> cudnnStatus_t,
    super::CreateAttnDescriptorError,
> {
    Mock::new(&sys::cudnnCreateAttnDescriptor)
}

/// The mock of [`create_ctc_loss_descriptor`](crate::cudnn::create_ctc_loss_descriptor()).
#[inline]
pub fn create_ctc_loss_descriptor() -> Mock<
    unsafe extern "C" fn(ctcLossDesc: *mut cudnnCTCLossDescriptor_t) -> cudnnStatus_t,
    super::CreateCtcLossDescriptorError,
> {
    Mock::new(&sys::cudnnCreateCTCLossDescriptor)
}

/// The mock of [`create_convolution_descriptor`](crate::cudnn::create_convolution_descriptor()).
#[inline]
pub fn create_convolution_descriptor() -> Mock<
    unsafe extern "C" fn(convDesc: *mut cudnnConvolutionDescriptor_t) -> cudnnStatus_t,
    super::CreateConvolutionDescriptorError,
> {
    Mock::new(&sys::cudnnCreateConvolutionDescriptor)
}

/// The mock of [`create_dropout_descriptor`](crate::cudnn::create_dropout_descriptor()).
#[inline]
pub fn create_dropout_descriptor() -> Mock<
    unsafe extern "C" fn(dropoutDesc: *mut cudnnDropoutDescriptor_t) -> cudnnStatus_t,
    super::CreateDropoutDescriptorError,
> {
    Mock::new(&sys::cudnnCreateDropoutDescriptor)
}

/// The mock of [`create_filter_descriptor`](crate::cudnn::create_filter_descriptor()).
#[inline]
pub fn create_filter_descriptor() -> Mock<
    unsafe extern "C" fn(filterDesc: *mut cudnnFilterDescriptor_t) -> cudnnStatus_t,
    super::CreateFilterDescriptorError,
> {
    Mock::new(&sys::cudnnCreateFilterDescriptor)
}

/// The mock of [`create_fused_ops_const_param_pack`](crate::cudnn::create_fused_ops_const_param_pack()).
#[inline]
pub fn create_fused_ops_const_param_pack() -> Mock<
    unsafe extern "C" fn(
        constPack: *mut cudnnFusedOpsConstParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
    super::CreateFusedOpsConstParamPackError,
> {
    Mock::new(&sys::cudnnCreateFusedOpsConstParamPack)
}

/// The mock of [`create_fused_ops_plan`](crate::cudnn::create_fused_ops_plan()).
#[inline]
pub fn create_fused_ops_plan() -> Mock<
    unsafe extern "C" fn(
        plan: *mut cudnnFusedOpsPlan_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
    super::CreateFusedOpsPlanError,
> {
    Mock::new(&sys::cudnnCreateFusedOpsPlan)
}

/// The mock of [`create_fused_ops_variant_param_pack`](crate::cudnn::create_fused_ops_variant_param_pack()).
#[inline]
pub fn create_fused_ops_variant_param_pack() -> Mock<
    unsafe extern "C" fn(
        varPack: *mut cudnnFusedOpsVariantParamPack_t,
        ops: cudnnFusedOps_t,
    ) -> cudnnStatus_t,
    super::CreateFusedOpsVariantParamPackError,
> {
    Mock::new(&sys::cudnnCreateFusedOpsVariantParamPack)
}

/// The mock of [`create_lrn_descriptor`](crate::cudnn::create_lrn_descriptor()).
#[inline]
pub fn create_lrn_descriptor() -> Mock<
    unsafe extern "C" fn(normDesc: *mut cudnnLRNDescriptor_t) -> cudnnStatus_t,
    super::CreateLrnDescriptorError,
> {
    Mock::new(&sys::cudnnCreateLRNDescriptor)
}

/// The mock of [`create_op_tensor_descriptor`](crate::cudnn::create_op_tensor_descriptor()).
#[inline]
pub fn create_op_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(opTensorDesc: *mut cudnnOpTensorDescriptor_t) -> cudnnStatus_t,
    super::CreateOpTensorDescriptorError,
> {
    Mock::new(&sys::cudnnCreateOpTensorDescriptor)
}

/// The mock of [`create_pooling_descriptor`](crate::cudnn::create_pooling_descriptor()).
#[inline]
pub fn create_pooling_descriptor() -> Mock<
    unsafe extern "C" fn(poolingDesc: *mut cudnnPoolingDescriptor_t) -> cudnnStatus_t,
    super::CreatePoolingDescriptorError,
> {
    Mock::new(&sys::cudnnCreatePoolingDescriptor)
}

/// The mock of [`create_rnn_data_descriptor`](crate::cudnn::create_rnn_data_descriptor()).
#[inline]
pub fn create_rnn_data_descriptor() -> Mock<
    unsafe extern "C" fn(rnnDataDesc: *mut cudnnRNNDataDescriptor_t) -> cudnnStatus_t,
    super::CreateRnnDataDescriptorError,
> {
    Mock::new(&sys::cudnnCreateRNNDataDescriptor)
}

/// The mock of [`create_rnn_descriptor`](crate::cudnn::create_rnn_descriptor()).
#[inline]
pub fn create_rnn_descriptor() -> Mock<
    unsafe extern "C" fn(rnnDesc: *mut cudnnRNNDescriptor_t) -> cudnnStatus_t,
    super::CreateRnnDescriptorError,
> {
    Mock::new(&sys::cudnnCreateRNNDescriptor)
}

/// The mock of [`create_reduce_tensor_descriptor`](crate::cudnn::create_reduce_tensor_descriptor()).
#[inline]
pub fn create_reduce_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        reduceTensorDesc: *mut cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t,
    super::CreateReduceTensorDescriptorError,
> {
    Mock::new(&sys::cudnnCreateReduceTensorDescriptor)
}

/// The mock of [`create_seq_data_descriptor`](crate::cudnn::create_seq_data_descriptor()).
#[inline]
pub fn create_seq_data_descriptor() -> Mock<
    unsafe extern "C" fn(seqDataDesc: *mut cudnnSeqDataDescriptor_t) -> cudnnStatus_t,
    super::CreateSeqDataDescriptorError,
> {
    Mock::new(&sys::cudnnCreateSeqDataDescriptor)
}

/// The mock of [`create_spatial_transformer_descriptor`](crate::cudnn::create_spatial_transformer_descriptor()).
#[inline]
pub fn create_spatial_transformer_descriptor() -> Mock<
    unsafe extern "C" fn(
        stDesc: *mut cudnnSpatialTransformerDescriptor_t,
    ) -> cudnnStatus_t,
    super::CreateSpatialTransformerDescriptorError,
> {
    Mock::new(&sys::cudnnCreateSpatialTransformerDescriptor)
}

/// The mock of [`create_tensor_descriptor`](crate::cudnn::create_tensor_descriptor()).
#[inline]
pub fn create_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(tensorDesc: *mut cudnnTensorDescriptor_t) -> cudnnStatus_t,
    super::CreateTensorDescriptorError,
> {
    Mock::new(&sys::cudnnCreateTensorDescriptor)
}

/// The mock of [`create_tensor_transform_descriptor`](crate::cudnn::create_tensor_transform_descriptor()).
#[inline]
pub fn create_tensor_transform_descriptor() -> Mock<
    unsafe extern "C" fn(
        transformDesc: *mut cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t,
    super::CreateTensorTransformDescriptorError,
> {
    Mock::new(&sys::cudnnCreateTensorTransformDescriptor)
}

/// The mock of [`derive_bn_tensor_descriptor`](crate::cudnn::derive_bn_tensor_descriptor()).
#[inline]
pub fn derive_bn_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        derivedBnDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnBatchNormMode_t,
    ) -> cudnnStatus_t,
    super::DeriveBnTensorDescriptorError,
> {
    Mock::new(&sys::cudnnDeriveBNTensorDescriptor)
}

/// The mock of [`derive_norm_tensor_descriptor`](crate::cudnn::derive_norm_tensor_descriptor()).
#[inline]
pub fn derive_norm_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        derivedNormScaleBiasDesc: cudnnTensorDescriptor_t,
        derivedNormMeanVarDesc: cudnnTensorDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        mode: cudnnNormMode_t,
        groupCnt: c_int,
    ) -> cudnnStatus_t,
    super::DeriveNormTensorDescriptorError,
> {
    Mock::new(&sys::cudnnDeriveNormTensorDescriptor)
}

/// The mock of [`destroy`](crate::cudnn::destroy()).
#[inline]
pub fn destroy() -> Mock<
    unsafe extern "C" fn(handle: cudnnHandle_t) -> cudnnStatus_t,
    super::DestroyError,
> {
    Mock::new(&sys::cudnnDestroy)
}

/// The mock of [`destroy_activation_descriptor`](crate::cudnn::destroy_activation_descriptor()).
#[inline]
pub fn destroy_activation_descriptor() -> Mock<
    unsafe extern "C" fn(activationDesc: cudnnActivationDescriptor_t) -> cudnnStatus_t,
    super::DestroyActivationDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyActivationDescriptor)
}

/// The mock of [`destroy_attn_descriptor`](crate::cudnn::destroy_attn_descriptor()).
#[inline]
pub fn destroy_attn_descriptor() -> Mock<
    unsafe extern "C" fn(attnDesc: cudnnAttnDescriptor_t) -> cudnnStatus_t,
    super::DestroyAttnDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyAttnDescriptor)
}

/// The mock of [`destroy_ctc_loss_descriptor`](crate::cudnn::destroy_ctc_loss_descriptor()).
#[inline]
pub fn destroy_ctc_loss_descriptor() -> Mock<
    unsafe extern "C" fn(ctcLossDesc: cudnnCTCLossDescriptor_t) -> cudnnStatus_t,
    super::DestroyCtcLossDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyCTCLossDescriptor)
}

/// The mock of [`destroy_convolution_descriptor`](crate::cudnn::destroy_convolution_descriptor()).
#[inline]
pub fn destroy_convolution_descriptor() -> Mock<
    unsafe extern "C" fn(convDesc: cudnnConvolutionDescriptor_t) -> cudnnStatus_t,
    super::DestroyConvolutionDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyConvolutionDescriptor)
}

/// The mock of [`destroy_dropout_descriptor`](crate::cudnn::destroy_dropout_descriptor()).
#[inline]
pub fn destroy_dropout_descriptor() -> Mock<
    unsafe extern "C" fn(dropoutDesc: cudnnDropoutDescriptor_t) -> cudnnStatus_t,
    super::DestroyDropoutDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyDropoutDescriptor)
}

/// The mock of [`destroy_filter_descriptor`](crate::cudnn::destroy_filter_descriptor()).
#[inline]
pub fn destroy_filter_descriptor() -> Mock<
    unsafe extern "C" fn(filterDesc: cudnnFilterDescriptor_t) -> cudnnStatus_t,
    super::DestroyFilterDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyFilterDescriptor)
}

/// The mock of [`destroy_fused_ops_const_param_pack`](crate::cudnn::destroy_fused_ops_const_param_pack()).
#[inline]
pub fn destroy_fused_ops_const_param_pack() -> Mock<
    unsafe extern "C" fn(constPack: cudnnFusedOpsConstParamPack_t) -> cudnnStatus_t,
    super::DestroyFusedOpsConstParamPackError,
> {
    Mock::new(&sys::cudnnDestroyFusedOpsConstParamPack)
}

/// The mock of [`destroy_fused_ops_plan`](crate::cudnn::destroy_fused_ops_plan()).
#[inline]
pub fn destroy_fused_ops_plan() -> Mock<
    unsafe extern "C" fn(plan: cudnnFusedOpsPlan_t) -> cudnnStatus_t,
    super::DestroyFusedOpsPlanError,
> {
    Mock::new(&sys::cudnnDestroyFusedOpsPlan)
}

/// The mock of [`destroy_fused_ops_variant_param_pack`](crate::cudnn::destroy_fused_ops_variant_param_pack()).
#[inline]
pub fn destroy_fused_ops_variant_param_pack() -> Mock<
    unsafe extern "C" fn(varPack: cudnnFusedOpsVariantParamPack_t) -> cudnnStatus_t,
    super::DestroyFusedOpsVariantParamPackError,
> {
    Mock::new(&sys::cudnnDestroyFusedOpsVariantParamPack)
}

/// The mock of [`destroy_lrn_descriptor`](crate::cudnn::destroy_lrn_descriptor()).
#[inline]
pub fn destroy_lrn_descriptor() -> Mock<
    unsafe extern "C" fn(lrnDesc: cudnnLRNDescriptor_t) -> cudnnStatus_t,
    super::DestroyLrnDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyLRNDescriptor)
}

/// The mock of [`destroy_op_tensor_descriptor`](crate::cudnn::destroy_op_tensor_descriptor()).
#[inline]
pub fn destroy_op_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(opTensorDesc: cudnnOpTensorDescriptor_t) -> cudnnStatus_t,
    super::DestroyOpTensorDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyOpTensorDescriptor)
}

/// The mock of [`destroy_pooling_descriptor`](crate::cudnn::destroy_pooling_descriptor()).
#[inline]
pub fn destroy_pooling_descriptor() -> Mock<
    unsafe extern "C" fn(poolingDesc: cudnnPoolingDescriptor_t) -> cudnnStatus_t,
    super::DestroyPoolingDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyPoolingDescriptor)
}

/// The mock of [`destroy_rnn_data_descriptor`](crate::cudnn::destroy_rnn_data_descriptor()).
#[inline]
pub fn destroy_rnn_data_descriptor() -> Mock<
    unsafe extern "C" fn(rnnDataDesc: cudnnRNNDataDescriptor_t) -> cudnnStatus_t,
    super::DestroyRnnDataDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyRNNDataDescriptor)
}

/// The mock of [`destroy_rnn_descriptor`](crate::cudnn::destroy_rnn_descriptor()).
#[inline]
pub fn destroy_rnn_descriptor() -> Mock<
    unsafe extern "C" fn(rnnDesc: cudnnRNNDescriptor_t) -> cudnnStatus_t,
    super::DestroyRnnDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyRNNDescriptor)
}

/// The mock of [`destroy_reduce_tensor_descriptor`](crate::cudnn::destroy_reduce_tensor_descriptor()).
#[inline]
pub fn destroy_reduce_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
    ) -> cudnnStatus_t,
    super::DestroyReduceTensorDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyReduceTensorDescriptor)
}

/// The mock of [`destroy_seq_data_descriptor`](crate::cudnn::destroy_seq_data_descriptor()).
#[inline]
pub fn destroy_seq_data_descriptor() -> Mock<
    unsafe extern "C" fn(seqDataDesc: cudnnSeqDataDescriptor_t) -> cudnnStatus_t,
    super::DestroySeqDataDescriptorError,
> {
    Mock::new(&sys::cudnnDestroySeqDataDescriptor)
}

/// The mock of [`destroy_spatial_transformer_descriptor`](crate::cudnn::destroy_spatial_transformer_descriptor()).
#[inline]
pub fn destroy_spatial_transformer_descriptor() -> Mock<
    unsafe extern "C" fn(stDesc: cudnnSpatialTransformerDescriptor_t) -> cudnnStatus_t,
    super::DestroySpatialTransformerDescriptorError,
> {
    Mock::new(&sys::cudnnDestroySpatialTransformerDescriptor)
}

/// The mock of [`destroy_tensor_descriptor`](crate::cudnn::destroy_tensor_descriptor()).
#[inline]
pub fn destroy_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(tensorDesc: cudnnTensorDescriptor_t) -> cudnnStatus_t,
    super::DestroyTensorDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyTensorDescriptor)
}

/// The mock of [`destroy_tensor_transform_descriptor`](crate::cudnn::destroy_tensor_transform_descriptor()).
#[inline]
pub fn destroy_tensor_transform_descriptor() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
    ) -> cudnnStatus_t,
    super::DestroyTensorTransformDescriptorError,
> {
    Mock::new(&sys::cudnnDestroyTensorTransformDescriptor)
}

/// The mock of [`divisive_normalization_backward`](crate::cudnn::divisive_normalization_backward()).
#[inline]
pub fn divisive_normalization_backward() -> Mock<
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
    super::DivisiveNormalizationBackwardError,
> {
    Mock::new(&sys::cudnnDivisiveNormalizationBackward)
}

/// The mock of [`divisive_normalization_forward`](crate::cudnn::divisive_normalization_forward()).
#[inline]
pub fn divisive_normalization_forward() -> Mock<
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
    super::DivisiveNormalizationForwardError,
> {
    Mock::new(&sys::cudnnDivisiveNormalizationForward)
}

/// The mock of [`dropout_backward`](crate::cudnn::dropout_backward()).
#[inline]
pub fn dropout_backward() -> Mock<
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
    super::DropoutBackwardError,
> {
    Mock::new(&sys::cudnnDropoutBackward)
}

/// The mock of [`dropout_forward`](crate::cudnn::dropout_forward()).
#[inline]
pub fn dropout_forward() -> Mock<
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
    super::DropoutForwardError,
> {
    Mock::new(&sys::cudnnDropoutForward)
}

/// The mock of [`dropout_get_reserve_space_size`](crate::cudnn::dropout_get_reserve_space_size()).
#[inline]
pub fn dropout_get_reserve_space_size() -> Mock<
    unsafe extern "C" fn(
        xdesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::DropoutGetReserveSpaceSizeError,
> {
    Mock::new(&sys::cudnnDropoutGetReserveSpaceSize)
}

/// The mock of [`dropout_get_states_size`](crate::cudnn::dropout_get_states_size()).
#[inline]
pub fn dropout_get_states_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::DropoutGetStatesSizeError,
> {
    Mock::new(&sys::cudnnDropoutGetStatesSize)
}

/// The mock of [`fft_causal_conv1d_backward`](crate::cudnn::fft_causal_conv1d_backward()).
#[inline]
pub fn fft_causal_conv1d_backward() -> Mock<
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
    super::FftCausalConv1dBackwardError,
> {
    Mock::new(&sys::cudnnFFTCausalConv1dBackward)
}

/// The mock of [`fft_causal_conv1d_forward`](crate::cudnn::fft_causal_conv1d_forward()).
#[inline]
pub fn fft_causal_conv1d_forward() -> Mock<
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
    super::FftCausalConv1dForwardError,
> {
    Mock::new(&sys::cudnnFFTCausalConv1dForward)
}

/// The mock of [`find_convolution_backward_data_algorithm`](crate::cudnn::find_convolution_backward_data_algorithm()).
#[inline]
pub fn find_convolution_backward_data_algorithm() -> Mock<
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
    super::FindConvolutionBackwardDataAlgorithmError,
> {
    Mock::new(&sys::cudnnFindConvolutionBackwardDataAlgorithm)
}

/// The mock of [`find_convolution_backward_data_algorithm_ex`](crate::cudnn::find_convolution_backward_data_algorithm_ex()).
#[inline]
pub fn find_convolution_backward_data_algorithm_ex() -> Mock<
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
    super::FindConvolutionBackwardDataAlgorithmExError,
> {
    Mock::new(&sys::cudnnFindConvolutionBackwardDataAlgorithmEx)
}

/// The mock of [`find_convolution_backward_filter_algorithm`](crate::cudnn::find_convolution_backward_filter_algorithm()).
#[inline]
pub fn find_convolution_backward_filter_algorithm() -> Mock<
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
    super::FindConvolutionBackwardFilterAlgorithmError,
> {
    Mock::new(&sys::cudnnFindConvolutionBackwardFilterAlgorithm)
}

/// The mock of [`find_convolution_backward_filter_algorithm_ex`](crate::cudnn::find_convolution_backward_filter_algorithm_ex()).
#[inline]
pub fn find_convolution_backward_filter_algorithm_ex() -> Mock<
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
    super::FindConvolutionBackwardFilterAlgorithmExError,
> {
    Mock::new(&sys::cudnnFindConvolutionBackwardFilterAlgorithmEx)
}

/// The mock of [`find_convolution_forward_algorithm`](crate::cudnn::find_convolution_forward_algorithm()).
#[inline]
pub fn find_convolution_forward_algorithm() -> Mock<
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
    super::FindConvolutionForwardAlgorithmError,
> {
    Mock::new(&sys::cudnnFindConvolutionForwardAlgorithm)
}

/// The mock of [`find_convolution_forward_algorithm_ex`](crate::cudnn::find_convolution_forward_algorithm_ex()).
#[inline]
pub fn find_convolution_forward_algorithm_ex() -> Mock<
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
    super::FindConvolutionForwardAlgorithmExError,
> {
    Mock::new(&sys::cudnnFindConvolutionForwardAlgorithmEx)
}

/// The mock of [`fused_ops_execute`](crate::cudnn::fused_ops_execute()).
#[inline]
pub fn fused_ops_execute() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        varPack: cudnnFusedOpsVariantParamPack_t,
    ) -> cudnnStatus_t,
    super::FusedOpsExecuteError,
> {
    Mock::new(&sys::cudnnFusedOpsExecute)
}

/// The mock of [`get_activation_descriptor`](crate::cudnn::get_activation_descriptor()).
#[inline]
pub fn get_activation_descriptor() -> Mock<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        mode: *mut cudnnActivationMode_t,
        reluNanOpt: *mut cudnnNanPropagation_t,
        coef: *mut f64,
    ) -> cudnnStatus_t,
    super::GetActivationDescriptorError,
> {
    Mock::new(&sys::cudnnGetActivationDescriptor)
}

/// The mock of [`get_activation_descriptor_swish_beta`](crate::cudnn::get_activation_descriptor_swish_beta()).
#[inline]
pub fn get_activation_descriptor_swish_beta() -> Mock<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: *mut f64,
    ) -> cudnnStatus_t,
    super::GetActivationDescriptorSwishBetaError,
> {
    Mock::new(&sys::cudnnGetActivationDescriptorSwishBeta)
}

/// The mock of [`get_attn_descriptor`](crate::cudnn::get_attn_descriptor()).
#[inline]
pub fn get_attn_descriptor() -> Mock<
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
    super::GetAttnDescriptorError,
> {
    Mock::new(&sys::cudnnGetAttnDescriptor)
}

/// The mock of [`get_batch_normalization_backward_ex_workspace_size`](crate::cudnn::get_batch_normalization_backward_ex_workspace_size()).
#[inline]
pub fn get_batch_normalization_backward_ex_workspace_size() -> Mock<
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
    super::GetBatchNormalizationBackwardExWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetBatchNormalizationBackwardExWorkspaceSize)
}

/// The mock of [`get_batch_normalization_forward_training_ex_workspace_size`](crate::cudnn::get_batch_normalization_forward_training_ex_workspace_size()).
#[inline]
pub fn get_batch_normalization_forward_training_ex_workspace_size() -> Mock<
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
    super::GetBatchNormalizationForwardTrainingExWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize)
}

/// The mock of [`get_batch_normalization_training_ex_reserve_space_size`](crate::cudnn::get_batch_normalization_training_ex_reserve_space_size()).
#[inline]
pub fn get_batch_normalization_training_ex_reserve_space_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        mode: cudnnBatchNormMode_t,
        bnOps: cudnnBatchNormOps_t,
        activationDesc: cudnnActivationDescriptor_t,
        xDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetBatchNormalizationTrainingExReserveSpaceSizeError,
> {
    Mock::new(&sys::cudnnGetBatchNormalizationTrainingExReserveSpaceSize)
}

/// The mock of [`get_ctc_loss_descriptor`](crate::cudnn::get_ctc_loss_descriptor()).
#[inline]
pub fn get_ctc_loss_descriptor() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
    ) -> cudnnStatus_t,
    super::GetCtcLossDescriptorError,
> {
    Mock::new(&sys::cudnnGetCTCLossDescriptor)
}

/// The mock of [`get_ctc_loss_descriptor_ex`](crate::cudnn::get_ctc_loss_descriptor_ex()).
#[inline]
pub fn get_ctc_loss_descriptor_ex() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
    super::GetCtcLossDescriptorExError,
> {
    Mock::new(&sys::cudnnGetCTCLossDescriptorEx)
}

/// The mock of [`get_ctc_loss_descriptor_v8`](crate::cudnn::get_ctc_loss_descriptor_v8()).
#[inline]
pub fn get_ctc_loss_descriptor_v8() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        gradMode: *mut cudnnNanPropagation_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetCtcLossDescriptorV8Error,
> {
    Mock::new(&sys::cudnnGetCTCLossDescriptor_v8)
}

/// The mock of [`get_ctc_loss_descriptor_v9`](crate::cudnn::get_ctc_loss_descriptor_v9()).
#[inline]
pub fn get_ctc_loss_descriptor_v9() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: *mut cudnnDataType_t,
        normMode: *mut cudnnLossNormalizationMode_t,
        ctcGradMode: *mut cudnnCTCGradMode_t,
        maxLabelLength: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetCtcLossDescriptorV9Error,
> {
    Mock::new(&sys::cudnnGetCTCLossDescriptor_v9)
}

/// The mock of [`get_ctc_loss_workspace_size`](crate::cudnn::get_ctc_loss_workspace_size()).
#[inline]
pub fn get_ctc_loss_workspace_size() -> Mock<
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
    super::GetCtcLossWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetCTCLossWorkspaceSize)
}

/// The mock of [`get_ctc_loss_workspace_size_v8`](crate::cudnn::get_ctc_loss_workspace_size_v8()).
#[inline]
pub fn get_ctc_loss_workspace_size_v8() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        algo: cudnnCTCLossAlgo_t,
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        probsDesc: cudnnTensorDescriptor_t,
        gradientsDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetCtcLossWorkspaceSizeV8Error,
> {
    Mock::new(&sys::cudnnGetCTCLossWorkspaceSize_v8)
}

/// The mock of [`get_callback`](crate::cudnn::get_callback()).
#[inline]
pub fn get_callback() -> Mock<
    unsafe extern "C" fn(
        mask: *mut c_uint,
        udata: *mut *mut c_void,
        fptr: *mut cudnnCallback_t,
    ) -> cudnnStatus_t,
    super::GetCallbackError,
> {
    Mock::new(&sys::cudnnGetCallback)
}

/// The mock of [`get_convolution2d_descriptor`](crate::cudnn::get_convolution2d_descriptor()).
#[inline]
pub fn get_convolution2d_descriptor() -> Mock<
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
    super::GetConvolution2dDescriptorError,
> {
    Mock::new(&sys::cudnnGetConvolution2dDescriptor)
}

/// The mock of [`get_convolution2d_forward_output_dim`](crate::cudnn::get_convolution2d_forward_output_dim()).
#[inline]
pub fn get_convolution2d_forward_output_dim() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetConvolution2dForwardOutputDimError,
> {
    Mock::new(&sys::cudnnGetConvolution2dForwardOutputDim)
}

/// The mock of [`get_convolution_backward_data_algorithm_max_count`](crate::cudnn::get_convolution_backward_data_algorithm_max_count()).
#[inline]
pub fn get_convolution_backward_data_algorithm_max_count() -> Mock<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
    super::GetConvolutionBackwardDataAlgorithmMaxCountError,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardDataAlgorithmMaxCount)
}

/// The mock of [`get_convolution_backward_data_algorithm_v7`](crate::cudnn::get_convolution_backward_data_algorithm_v7()).
#[inline]
pub fn get_convolution_backward_data_algorithm_v7() -> Mock<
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
    super::GetConvolutionBackwardDataAlgorithmV7Error,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardDataAlgorithm_v7)
}

/// The mock of [`get_convolution_backward_data_workspace_size`](crate::cudnn::get_convolution_backward_data_workspace_size()).
#[inline]
pub fn get_convolution_backward_data_workspace_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        wDesc: cudnnFilterDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        dxDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionBwdDataAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetConvolutionBackwardDataWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardDataWorkspaceSize)
}

/// The mock of [`get_convolution_backward_filter_algorithm_max_count`](crate::cudnn::get_convolution_backward_filter_algorithm_max_count()).
#[inline]
pub fn get_convolution_backward_filter_algorithm_max_count() -> Mock<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
    super::GetConvolutionBackwardFilterAlgorithmMaxCountError,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount)
}

/// The mock of [`get_convolution_backward_filter_algorithm_v7`](crate::cudnn::get_convolution_backward_filter_algorithm_v7()).
#[inline]
pub fn get_convolution_backward_filter_algorithm_v7() -> Mock<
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
    super::GetConvolutionBackwardFilterAlgorithmV7Error,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardFilterAlgorithm_v7)
}

/// The mock of [`get_convolution_backward_filter_workspace_size`](crate::cudnn::get_convolution_backward_filter_workspace_size()).
#[inline]
pub fn get_convolution_backward_filter_workspace_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        dyDesc: cudnnTensorDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        gradDesc: cudnnFilterDescriptor_t,
        algo: cudnnConvolutionBwdFilterAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetConvolutionBackwardFilterWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetConvolutionBackwardFilterWorkspaceSize)
}

/// The mock of [`get_convolution_forward_algorithm_max_count`](crate::cudnn::get_convolution_forward_algorithm_max_count()).
#[inline]
pub fn get_convolution_forward_algorithm_max_count() -> Mock<
    unsafe extern "C" fn(handle: cudnnHandle_t, count: *mut c_int) -> cudnnStatus_t,
    super::GetConvolutionForwardAlgorithmMaxCountError,
> {
    Mock::new(&sys::cudnnGetConvolutionForwardAlgorithmMaxCount)
}

/// The mock of [`get_convolution_forward_algorithm_v7`](crate::cudnn::get_convolution_forward_algorithm_v7()).
#[inline]
pub fn get_convolution_forward_algorithm_v7() -> Mock<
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
    super::GetConvolutionForwardAlgorithmV7Error,
> {
    Mock::new(&sys::cudnnGetConvolutionForwardAlgorithm_v7)
}

/// The mock of [`get_convolution_forward_workspace_size`](crate::cudnn::get_convolution_forward_workspace_size()).
#[inline]
pub fn get_convolution_forward_workspace_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        yDesc: cudnnTensorDescriptor_t,
        algo: cudnnConvolutionFwdAlgo_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetConvolutionForwardWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetConvolutionForwardWorkspaceSize)
}

/// The mock of [`get_convolution_group_count`](crate::cudnn::get_convolution_group_count()).
#[inline]
pub fn get_convolution_group_count() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetConvolutionGroupCountError,
> {
    Mock::new(&sys::cudnnGetConvolutionGroupCount)
}

/// The mock of [`get_convolution_math_type`](crate::cudnn::get_convolution_math_type()).
#[inline]
pub fn get_convolution_math_type() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: *mut cudnnMathType_t,
    ) -> cudnnStatus_t,
    super::GetConvolutionMathTypeError,
> {
    Mock::new(&sys::cudnnGetConvolutionMathType)
}

/// The mock of [`get_convolution_nd_descriptor`](crate::cudnn::get_convolution_nd_descriptor()).
#[inline]
pub fn get_convolution_nd_descriptor() -> Mock<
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
    super::GetConvolutionNdDescriptorError,
> {
    Mock::new(&sys::cudnnGetConvolutionNdDescriptor)
}

/// The mock of [`get_convolution_nd_forward_output_dim`](crate::cudnn::get_convolution_nd_forward_output_dim()).
#[inline]
pub fn get_convolution_nd_forward_output_dim() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        filterDesc: cudnnFilterDescriptor_t,
        nbDims: c_int,
        tensorOuputDimA: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetConvolutionNdForwardOutputDimError,
> {
    Mock::new(&sys::cudnnGetConvolutionNdForwardOutputDim)
}

/// The mock of [`get_convolution_reorder_type`](crate::cudnn::get_convolution_reorder_type()).
#[inline]
pub fn get_convolution_reorder_type() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: *mut cudnnReorderType_t,
    ) -> cudnnStatus_t,
    super::GetConvolutionReorderTypeError,
> {
    Mock::new(&sys::cudnnGetConvolutionReorderType)
}

/// The mock of [`get_cudart_version`](crate::cudnn::get_cudart_version()).
#[inline]
pub fn get_cudart_version() -> Mock<unsafe extern "C" fn() -> usize, crate::LoadError> {
    Mock::new(&sys::cudnnGetCudartVersion)
}

/// The mock of [`get_dropout_descriptor`](crate::cudnn::get_dropout_descriptor()).
#[inline]
pub fn get_dropout_descriptor() -> Mock<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: *mut f32,
        states: *mut *mut c_void,
        seed: *mut c_ulonglong,
    ) -> cudnnStatus_t,
    super::GetDropoutDescriptorError,
> {
    Mock::new(&sys::cudnnGetDropoutDescriptor)
}

/// The mock of [`get_error_string`](crate::cudnn::get_error_string()).
#[inline]
pub fn get_error_string() -> Mock<
    unsafe extern "C" fn(status: cudnnStatus_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cudnnGetErrorString)
}

/// The mock of [`get_execution_plan_workspace_size`](crate::cudnn::get_execution_plan_workspace_size()).
#[inline]
pub fn get_execution_plan_workspace_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        executionPlan: cudnnBackendDescriptor_t,
        variantPack: cudnnBackendDescriptor_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetExecutionPlanWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetExecutionPlanWorkspaceSize)
}

/// The mock of [`get_filter4d_descriptor`](crate::cudnn::get_filter4d_descriptor()).
#[inline]
pub fn get_filter4d_descriptor() -> Mock<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        k: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetFilter4dDescriptorError,
> {
    Mock::new(&sys::cudnnGetFilter4dDescriptor)
}

/// The mock of [`get_filter_nd_descriptor`](crate::cudnn::get_filter_nd_descriptor()).
#[inline]
pub fn get_filter_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        format: *mut cudnnTensorFormat_t,
        nbDims: *mut c_int,
        filterDimA: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetFilterNdDescriptorError,
> {
    Mock::new(&sys::cudnnGetFilterNdDescriptor)
}

/// The mock of [`get_filter_size_in_bytes`](crate::cudnn::get_filter_size_in_bytes()).
#[inline]
pub fn get_filter_size_in_bytes() -> Mock<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t,
    super::GetFilterSizeInBytesError,
> {
    Mock::new(&sys::cudnnGetFilterSizeInBytes)
}

/// The mock of [`get_folded_conv_backward_data_descriptors`](crate::cudnn::get_folded_conv_backward_data_descriptors()).
#[inline]
pub fn get_folded_conv_backward_data_descriptors() -> Mock<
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
    super::GetFoldedConvBackwardDataDescriptorsError,
> {
    Mock::new(&sys::cudnnGetFoldedConvBackwardDataDescriptors)
}

/// The mock of [`get_fused_ops_const_param_pack_attribute`](crate::cudnn::get_fused_ops_const_param_pack_attribute()).
#[inline]
pub fn get_fused_ops_const_param_pack_attribute() -> Mock<
    unsafe extern "C" fn(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *mut c_void,
        isNULL: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetFusedOpsConstParamPackAttributeError,
> {
    Mock::new(&sys::cudnnGetFusedOpsConstParamPackAttribute)
}

/// The mock of [`get_fused_ops_variant_param_pack_attribute`](crate::cudnn::get_fused_ops_variant_param_pack_attribute()).
#[inline]
pub fn get_fused_ops_variant_param_pack_attribute() -> Mock<
    unsafe extern "C" fn(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t,
    super::GetFusedOpsVariantParamPackAttributeError,
> {
    Mock::new(&sys::cudnnGetFusedOpsVariantParamPackAttribute)
}

/// The mock of [`get_lrn_descriptor`](crate::cudnn::get_lrn_descriptor()).
#[inline]
pub fn get_lrn_descriptor() -> Mock<
    unsafe extern "C" fn(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: *mut c_uint,
        lrnAlpha: *mut f64,
        lrnBeta: *mut f64,
        lrnK: *mut f64,
    ) -> cudnnStatus_t,
    super::GetLrnDescriptorError,
> {
    Mock::new(&sys::cudnnGetLRNDescriptor)
}

/// The mock of [`get_last_error_string`](crate::cudnn::get_last_error_string()).
#[inline]
pub fn get_last_error_string() -> Mock<
    unsafe extern "C" fn(message: *mut c_char, max_size: usize),
    crate::LoadError,
> {
    Mock::new(&sys::cudnnGetLastErrorString)
}

/// The mock of [`get_max_device_version`](crate::cudnn::get_max_device_version()).
#[inline]
pub fn get_max_device_version() -> Mock<
    unsafe extern "C" fn() -> usize,
    crate::LoadError,
> {
    Mock::new(&sys::cudnnGetMaxDeviceVersion)
}

/// The mock of [`get_multi_head_attn_buffers`](crate::cudnn::get_multi_head_attn_buffers()).
#[inline]
pub fn get_multi_head_attn_buffers() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        weightSizeInBytes: *mut usize,
        workSpaceSizeInBytes: *mut usize,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetMultiHeadAttnBuffersError,
> {
    Mock::new(&sys::cudnnGetMultiHeadAttnBuffers)
}

/// The mock of [`get_multi_head_attn_weights`](crate::cudnn::get_multi_head_attn_weights()).
#[inline]
pub fn get_multi_head_attn_weights() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        attnDesc: cudnnAttnDescriptor_t,
        wKind: cudnnMultiHeadAttnWeightKind_t,
        weightSizeInBytes: usize,
        weights: *const c_void,
        wDesc: cudnnTensorDescriptor_t,
        wAddr: *mut *mut c_void,
    ) -> cudnnStatus_t,
    super::GetMultiHeadAttnWeightsError,
> {
    Mock::new(&sys::cudnnGetMultiHeadAttnWeights)
}

/// The mock of [`get_normalization_backward_workspace_size`](crate::cudnn::get_normalization_backward_workspace_size()).
#[inline]
pub fn get_normalization_backward_workspace_size() -> Mock<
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
    super::GetNormalizationBackwardWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetNormalizationBackwardWorkspaceSize)
}

/// The mock of [`get_normalization_forward_training_workspace_size`](crate::cudnn::get_normalization_forward_training_workspace_size()).
#[inline]
pub fn get_normalization_forward_training_workspace_size() -> Mock<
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
    super::GetNormalizationForwardTrainingWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetNormalizationForwardTrainingWorkspaceSize)
}

/// The mock of [`get_normalization_training_reserve_space_size`](crate::cudnn::get_normalization_training_reserve_space_size()).
#[inline]
pub fn get_normalization_training_reserve_space_size() -> Mock<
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
    super::GetNormalizationTrainingReserveSpaceSizeError,
> {
    Mock::new(&sys::cudnnGetNormalizationTrainingReserveSpaceSize)
}

/// The mock of [`get_op_tensor_descriptor`](crate::cudnn::get_op_tensor_descriptor()).
#[inline]
pub fn get_op_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: *mut cudnnOpTensorOp_t,
        opTensorCompType: *mut cudnnDataType_t,
        opTensorNanOpt: *mut cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
    super::GetOpTensorDescriptorError,
> {
    Mock::new(&sys::cudnnGetOpTensorDescriptor)
}

/// The mock of [`get_pooling2d_descriptor`](crate::cudnn::get_pooling2d_descriptor()).
#[inline]
pub fn get_pooling2d_descriptor() -> Mock<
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
    super::GetPooling2dDescriptorError,
> {
    Mock::new(&sys::cudnnGetPooling2dDescriptor)
}

/// The mock of [`get_pooling2d_forward_output_dim`](crate::cudnn::get_pooling2d_forward_output_dim()).
#[inline]
pub fn get_pooling2d_forward_output_dim() -> Mock<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        n: *mut c_int,
        c: *mut c_int,
        h: *mut c_int,
        w: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetPooling2dForwardOutputDimError,
> {
    Mock::new(&sys::cudnnGetPooling2dForwardOutputDim)
}

/// The mock of [`get_pooling_nd_descriptor`](crate::cudnn::get_pooling_nd_descriptor()).
#[inline]
pub fn get_pooling_nd_descriptor() -> Mock<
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
    super::GetPoolingNdDescriptorError,
> {
    Mock::new(&sys::cudnnGetPoolingNdDescriptor)
}

/// The mock of [`get_pooling_nd_forward_output_dim`](crate::cudnn::get_pooling_nd_forward_output_dim()).
#[inline]
pub fn get_pooling_nd_forward_output_dim() -> Mock<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        inputTensorDesc: cudnnTensorDescriptor_t,
        nbDims: c_int,
        outputTensorDimA: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetPoolingNdForwardOutputDimError,
> {
    Mock::new(&sys::cudnnGetPoolingNdForwardOutputDim)
}

/// The mock of [`get_property`](crate::cudnn::get_property()).
#[inline]
pub fn get_property() -> Mock<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cudnnStatus_t,
    super::GetPropertyError,
> {
    Mock::new(&sys::cudnnGetProperty)
}

/// The mock of [`get_rnn_data_descriptor`](crate::cudnn::get_rnn_data_descriptor()).
#[inline]
pub fn get_rnn_data_descriptor() -> Mock<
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
    super::GetRnnDataDescriptorError,
> {
    Mock::new(&sys::cudnnGetRNNDataDescriptor)
}

/// The mock of [`get_rnn_descriptor_v8`](crate::cudnn::get_rnn_descriptor_v8()).
#[inline]
pub fn get_rnn_descriptor_v8() -> Mock<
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
    super::GetRnnDescriptorV8Error,
> {
    Mock::new(&sys::cudnnGetRNNDescriptor_v8)
}

/// The mock of [`get_rnn_temp_space_sizes`](crate::cudnn::get_rnn_temp_space_sizes()).
#[inline]
pub fn get_rnn_temp_space_sizes() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        fwdMode: cudnnForwardMode_t,
        xDesc: cudnnRNNDataDescriptor_t,
        workSpaceSize: *mut usize,
        reserveSpaceSize: *mut usize,
    ) -> cudnnStatus_t,
    super::GetRnnTempSpaceSizesError,
> {
    Mock::new(&sys::cudnnGetRNNTempSpaceSizes)
}

/// The mock of [`get_rnn_weight_params`](crate::cudnn::get_rnn_weight_params()).
#[inline]
pub fn get_rnn_weight_params() -> Mock<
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
    super::GetRnnWeightParamsError,
> {
    Mock::new(&sys::cudnnGetRNNWeightParams)
}

/// The mock of [`get_rnn_weight_space_size`](crate::cudnn::get_rnn_weight_space_size()).
#[inline]
pub fn get_rnn_weight_space_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rnnDesc: cudnnRNNDescriptor_t,
        weightSpaceSize: *mut usize,
    ) -> cudnnStatus_t,
    super::GetRnnWeightSpaceSizeError,
> {
    Mock::new(&sys::cudnnGetRNNWeightSpaceSize)
}

/// The mock of [`get_reduce_tensor_descriptor`](crate::cudnn::get_reduce_tensor_descriptor()).
#[inline]
pub fn get_reduce_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: *mut cudnnReduceTensorOp_t,
        reduceTensorCompType: *mut cudnnDataType_t,
        reduceTensorNanOpt: *mut cudnnNanPropagation_t,
        reduceTensorIndices: *mut cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: *mut cudnnIndicesType_t,
    ) -> cudnnStatus_t,
    super::GetReduceTensorDescriptorError,
> {
    Mock::new(&sys::cudnnGetReduceTensorDescriptor)
}

/// The mock of [`get_reduction_indices_size`](crate::cudnn::get_reduction_indices_size()).
#[inline]
pub fn get_reduction_indices_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetReductionIndicesSizeError,
> {
    Mock::new(&sys::cudnnGetReductionIndicesSize)
}

/// The mock of [`get_reduction_workspace_size`](crate::cudnn::get_reduction_workspace_size()).
#[inline]
pub fn get_reduction_workspace_size() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        aDesc: cudnnTensorDescriptor_t,
        cDesc: cudnnTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::GetReductionWorkspaceSizeError,
> {
    Mock::new(&sys::cudnnGetReductionWorkspaceSize)
}

/// The mock of [`get_seq_data_descriptor`](crate::cudnn::get_seq_data_descriptor()).
#[inline]
pub fn get_seq_data_descriptor() -> Mock<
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
    super::GetSeqDataDescriptorError,
> {
    Mock::new(&sys::cudnnGetSeqDataDescriptor)
}

/// The mock of [`get_stream`](crate::cudnn::get_stream()).
#[inline]
pub fn get_stream() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        streamId: *mut cudaStream_t,
    ) -> cudnnStatus_t,
    super::GetStreamError,
> {
    Mock::new(&sys::cudnnGetStream)
}

/// The mock of [`get_tensor4d_descriptor`](crate::cudnn::get_tensor4d_descriptor()).
#[inline]
pub fn get_tensor4d_descriptor() -> Mock<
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
    super::GetTensor4dDescriptorError,
> {
    Mock::new(&sys::cudnnGetTensor4dDescriptor)
}

/// The mock of [`get_tensor_nd_descriptor`](crate::cudnn::get_tensor_nd_descriptor()).
#[inline]
pub fn get_tensor_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        nbDimsRequested: c_int,
        dataType: *mut cudnnDataType_t,
        nbDims: *mut c_int,
        dimA: *mut c_int,
        strideA: *mut c_int,
    ) -> cudnnStatus_t,
    super::GetTensorNdDescriptorError,
> {
    Mock::new(&sys::cudnnGetTensorNdDescriptor)
}

/// The mock of [`get_tensor_size_in_bytes`](crate::cudnn::get_tensor_size_in_bytes()).
#[inline]
pub fn get_tensor_size_in_bytes() -> Mock<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        size: *mut usize,
    ) -> cudnnStatus_t,
    super::GetTensorSizeInBytesError,
> {
    Mock::new(&sys::cudnnGetTensorSizeInBytes)
}

/// The mock of [`get_tensor_transform_descriptor`](crate::cudnn::get_tensor_transform_descriptor()).
#[inline]
pub fn get_tensor_transform_descriptor() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDimsRequested: u32,
        destFormat: *mut cudnnTensorFormat_t,
        padBeforeA: *mut i32,
        padAfterA: *mut i32,
        foldA: *mut u32,
        direction: *mut cudnnFoldingDirection_t,
    ) -> cudnnStatus_t,
    super::GetTensorTransformDescriptorError,
> {
    Mock::new(&sys::cudnnGetTensorTransformDescriptor)
}

/// The mock of [`get_version`](crate::cudnn::get_version()).
#[inline]
pub fn get_version() -> Mock<unsafe extern "C" fn() -> usize, crate::LoadError> {
    Mock::new(&sys::cudnnGetVersion)
}

/// The mock of [`gnn_agg_hg_basis_post_backward`](crate::cudnn::gnn_agg_hg_basis_post_backward()).
#[inline]
pub fn gnn_agg_hg_basis_post_backward() -> Mock<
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
    super::GnnAggHgBasisPostBackwardError,
> {
    Mock::new(&sys::cudnnGnnAggHgBasisPostBackward)
}

/// The mock of [`gnn_agg_hg_basis_post_forward`](crate::cudnn::gnn_agg_hg_basis_post_forward()).
#[inline]
pub fn gnn_agg_hg_basis_post_forward() -> Mock<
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
    super::GnnAggHgBasisPostForwardError,
> {
    Mock::new(&sys::cudnnGnnAggHgBasisPostForward)
}

/// The mock of [`gnn_agg_simple_backward`](crate::cudnn::gnn_agg_simple_backward()).
#[inline]
pub fn gnn_agg_simple_backward() -> Mock<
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
    super::GnnAggSimpleBackwardError,
> {
    Mock::new(&sys::cudnnGnnAggSimpleBackward)
}

/// The mock of [`gnn_agg_simple_forward`](crate::cudnn::gnn_agg_simple_forward()).
#[inline]
pub fn gnn_agg_simple_forward() -> Mock<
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
    super::GnnAggSimpleForwardError,
> {
    Mock::new(&sys::cudnnGnnAggSimpleForward)
}

/// The mock of [`gnn_mha_gat_backward`](crate::cudnn::gnn_mha_gat_backward()).
#[inline]
pub fn gnn_mha_gat_backward() -> Mock<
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
    super::GnnMhaGatBackwardError,
> {
    Mock::new(&sys::cudnnGnnMhaGatBackward)
}

/// The mock of [`gnn_mha_gat_forward`](crate::cudnn::gnn_mha_gat_forward()).
#[inline]
pub fn gnn_mha_gat_forward() -> Mock<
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
    super::GnnMhaGatForwardError,
> {
    Mock::new(&sys::cudnnGnnMhaGatForward)
}

/// The mock of [`gnn_mha_gat_v2_backward`](crate::cudnn::gnn_mha_gat_v2_backward()).
#[inline]
pub fn gnn_mha_gat_v2_backward() -> Mock<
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
    super::GnnMhaGatV2BackwardError,
> {
    Mock::new(&sys::cudnnGnnMhaGatV2Backward)
}

/// The mock of [`gnn_mha_gat_v2_forward`](crate::cudnn::gnn_mha_gat_v2_forward()).
#[inline]
pub fn gnn_mha_gat_v2_forward() -> Mock<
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
    super::GnnMhaGatV2ForwardError,
> {
    Mock::new(&sys::cudnnGnnMhaGatV2Forward)
}

/// The mock of [`gnn_mha_simple_backward`](crate::cudnn::gnn_mha_simple_backward()).
#[inline]
pub fn gnn_mha_simple_backward() -> Mock<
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
    super::GnnMhaSimpleBackwardError,
> {
    Mock::new(&sys::cudnnGnnMhaSimpleBackward)
}

/// The mock of [`gnn_mha_simple_forward`](crate::cudnn::gnn_mha_simple_forward()).
#[inline]
pub fn gnn_mha_simple_forward() -> Mock<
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
    super::GnnMhaSimpleForwardError,
> {
    Mock::new(&sys::cudnnGnnMhaSimpleForward)
}

/// The mock of [`graph_version_check`](crate::cudnn::graph_version_check()).
#[inline]
pub fn graph_version_check() -> Mock<
    unsafe extern "C" fn() -> cudnnStatus_t,
    super::GraphVersionCheckError,
> {
    Mock::new(&sys::cudnnGraphVersionCheck)
}

/// The mock of [`im2_col`](crate::cudnn::im2_col()).
#[inline]
pub fn im2_col() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        wDesc: cudnnFilterDescriptor_t,
        convDesc: cudnnConvolutionDescriptor_t,
        colBuffer: *mut c_void,
    ) -> cudnnStatus_t,
    super::Im2ColError,
> {
    Mock::new(&sys::cudnnIm2Col)
}

/// The mock of [`init_transform_dest`](crate::cudnn::init_transform_dest()).
#[inline]
pub fn init_transform_dest() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        srcDesc: cudnnTensorDescriptor_t,
        destDesc: cudnnTensorDescriptor_t,
        destSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::InitTransformDestError,
> {
    Mock::new(&sys::cudnnInitTransformDest)
}

/// The mock of [`lrn_cross_channel_backward`](crate::cudnn::lrn_cross_channel_backward()).
#[inline]
pub fn lrn_cross_channel_backward() -> Mock<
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
    super::LrnCrossChannelBackwardError,
> {
    Mock::new(&sys::cudnnLRNCrossChannelBackward)
}

/// The mock of [`lrn_cross_channel_forward`](crate::cudnn::lrn_cross_channel_forward()).
#[inline]
pub fn lrn_cross_channel_forward() -> Mock<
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
    super::LrnCrossChannelForwardError,
> {
    Mock::new(&sys::cudnnLRNCrossChannelForward)
}

/// The mock of [`long_fft_causal_conv1d_backward`](crate::cudnn::long_fft_causal_conv1d_backward()).
#[inline]
pub fn long_fft_causal_conv1d_backward() -> Mock<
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
    super::LongFftCausalConv1dBackwardError,
> {
    Mock::new(&sys::cudnnLongFFTCausalConv1dBackward)
}

/// The mock of [`long_fft_causal_conv1d_forward`](crate::cudnn::long_fft_causal_conv1d_forward()).
#[inline]
pub fn long_fft_causal_conv1d_forward() -> Mock<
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
    super::LongFftCausalConv1dForwardError,
> {
    Mock::new(&sys::cudnnLongFFTCausalConv1dForward)
}

/// The mock of [`long_fft_causal_conv1d_get_buffer_sizes`](crate::cudnn::long_fft_causal_conv1d_get_buffer_sizes()).
#[inline]
pub fn long_fft_causal_conv1d_get_buffer_sizes() -> Mock<
    unsafe extern "C" fn(
        batch: c_int,
        dim: c_int,
        seqLen: c_int,
        kernelSize: c_int,
        dataType: cudnnDataType_t,
        workspaceSizeInBytes: *mut usize,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::LongFftCausalConv1dGetBufferSizesError,
> {
    Mock::new(&sys::cudnnLongFFTCausalConv1dGetBufferSizes)
}

/// The mock of [`make_fused_ops_plan`](crate::cudnn::make_fused_ops_plan()).
#[inline]
pub fn make_fused_ops_plan() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        plan: cudnnFusedOpsPlan_t,
        constPack: cudnnFusedOpsConstParamPack_t,
        workspaceSizeInBytes: *mut usize,
    ) -> cudnnStatus_t,
    super::MakeFusedOpsPlanError,
> {
    Mock::new(&sys::cudnnMakeFusedOpsPlan)
}

/// The mock of [`multi_head_attn_backward_data`](crate::cudnn::multi_head_attn_backward_data()).
#[inline]
pub fn multi_head_attn_backward_data() -> Mock<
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
    super::MultiHeadAttnBackwardDataError,
> {
    Mock::new(&sys::cudnnMultiHeadAttnBackwardData)
}

/// The mock of [`multi_head_attn_backward_weights`](crate::cudnn::multi_head_attn_backward_weights()).
#[inline]
pub fn multi_head_attn_backward_weights() -> Mock<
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
    super::MultiHeadAttnBackwardWeightsError,
> {
    Mock::new(&sys::cudnnMultiHeadAttnBackwardWeights)
}

/// The mock of [`multi_head_attn_forward`](crate::cudnn::multi_head_attn_forward()).
#[inline]
pub fn multi_head_attn_forward() -> Mock<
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
    super::MultiHeadAttnForwardError,
> {
    Mock::new(&sys::cudnnMultiHeadAttnForward)
}

/// The mock of [`normalization_forward_inference`](crate::cudnn::normalization_forward_inference()).
#[inline]
pub fn normalization_forward_inference() -> Mock<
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
    super::NormalizationForwardInferenceError,
> {
    Mock::new(&sys::cudnnNormalizationForwardInference)
}

/// The mock of [`op_tensor`](crate::cudnn::op_tensor()).
#[inline]
pub fn op_tensor() -> Mock<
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
    super::OpTensorError,
> {
    Mock::new(&sys::cudnnOpTensor)
}

/// The mock of [`ops_version_check`](crate::cudnn::ops_version_check()).
#[inline]
pub fn ops_version_check() -> Mock<
    unsafe extern "C" fn() -> cudnnStatus_t,
    super::OpsVersionCheckError,
> {
    Mock::new(&sys::cudnnOpsVersionCheck)
}

/// The mock of [`pooling_backward`](crate::cudnn::pooling_backward()).
#[inline]
pub fn pooling_backward() -> Mock<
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
    super::PoolingBackwardError,
> {
    Mock::new(&sys::cudnnPoolingBackward)
}

/// The mock of [`pooling_forward`](crate::cudnn::pooling_forward()).
#[inline]
pub fn pooling_forward() -> Mock<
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
    super::PoolingForwardError,
> {
    Mock::new(&sys::cudnnPoolingForward)
}

/// The mock of [`query_runtime_error`](crate::cudnn::query_runtime_error()).
#[inline]
pub fn query_runtime_error() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        rstatus: *mut cudnnStatus_t,
        mode: cudnnErrQueryMode_t,
        tag: *mut cudnnRuntimeTag_t,
    ) -> cudnnStatus_t,
    super::QueryRuntimeErrorError,
> {
    Mock::new(&sys::cudnnQueryRuntimeError)
}

/// The mock of [`rnn_backward_data_v8`](crate::cudnn::rnn_backward_data_v8()).
#[inline]
pub fn rnn_backward_data_v8() -> Mock<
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
    super::RnnBackwardDataV8Error,
> {
    Mock::new(&sys::cudnnRNNBackwardData_v8)
}

/// The mock of [`rnn_backward_weights_v8`](crate::cudnn::rnn_backward_weights_v8()).
#[inline]
pub fn rnn_backward_weights_v8() -> Mock<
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
    super::RnnBackwardWeightsV8Error,
> {
    Mock::new(&sys::cudnnRNNBackwardWeights_v8)
}

/// The mock of [`rnn_forward`](crate::cudnn::rnn_forward()).
#[inline]
pub fn rnn_forward() -> Mock<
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
    super::RnnForwardError,
> {
    Mock::new(&sys::cudnnRNNForward)
}

/// The mock of [`rnn_get_clip_v8`](crate::cudnn::rnn_get_clip_v8()).
#[inline]
pub fn rnn_get_clip_v8() -> Mock<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        clipNanOpt: *mut cudnnNanPropagation_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t,
    super::RnnGetClipV8Error,
> {
    Mock::new(&sys::cudnnRNNGetClip_v8)
}

/// The mock of [`rnn_get_clip_v9`](crate::cudnn::rnn_get_clip_v9()).
#[inline]
pub fn rnn_get_clip_v9() -> Mock<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: *mut cudnnRNNClipMode_t,
        lclip: *mut f64,
        rclip: *mut f64,
    ) -> cudnnStatus_t,
    super::RnnGetClipV9Error,
> {
    Mock::new(&sys::cudnnRNNGetClip_v9)
}

/// The mock of [`rnn_set_clip_v8`](crate::cudnn::rnn_set_clip_v8()).
#[inline]
pub fn rnn_set_clip_v8() -> Mock<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        clipNanOpt: cudnnNanPropagation_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t,
    super::RnnSetClipV8Error,
> {
    Mock::new(&sys::cudnnRNNSetClip_v8)
}

/// The mock of [`rnn_set_clip_v9`](crate::cudnn::rnn_set_clip_v9()).
#[inline]
pub fn rnn_set_clip_v9() -> Mock<
    unsafe extern "C" fn(
        rnnDesc: cudnnRNNDescriptor_t,
        clipMode: cudnnRNNClipMode_t,
        lclip: f64,
        rclip: f64,
    ) -> cudnnStatus_t,
    super::RnnSetClipV9Error,
> {
    Mock::new(&sys::cudnnRNNSetClip_v9)
}

/// The mock of [`reduce_tensor`](crate::cudnn::reduce_tensor()).
#[inline]
pub fn reduce_tensor() -> Mock<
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
    super::ReduceTensorError,
> {
    Mock::new(&sys::cudnnReduceTensor)
}

/// The mock of [`reorder_filter_and_bias`](crate::cudnn::reorder_filter_and_bias()).
#[inline]
pub fn reorder_filter_and_bias() -> Mock<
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
    super::ReorderFilterAndBiasError,
> {
    Mock::new(&sys::cudnnReorderFilterAndBias)
}

/// The mock of [`restore_dropout_descriptor`](crate::cudnn::restore_dropout_descriptor()).
#[inline]
pub fn restore_dropout_descriptor() -> Mock<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t,
    super::RestoreDropoutDescriptorError,
> {
    Mock::new(&sys::cudnnRestoreDropoutDescriptor)
}

/// The mock of [`scale_tensor`](crate::cudnn::scale_tensor()).
#[inline]
pub fn scale_tensor() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        alpha: *const c_void,
    ) -> cudnnStatus_t,
    super::ScaleTensorError,
> {
    Mock::new(&sys::cudnnScaleTensor)
}

/// The mock of [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()).
#[inline]
pub fn set_activation_descriptor() -> Mock<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        mode: cudnnActivationMode_t,
        reluNanOpt: cudnnNanPropagation_t,
        coef: f64,
    ) -> cudnnStatus_t,
    super::SetActivationDescriptorError,
> {
    Mock::new(&sys::cudnnSetActivationDescriptor)
}

/// The mock of [`set_activation_descriptor_swish_beta`](crate::cudnn::set_activation_descriptor_swish_beta()).
#[inline]
pub fn set_activation_descriptor_swish_beta() -> Mock<
    unsafe extern "C" fn(
        activationDesc: cudnnActivationDescriptor_t,
        swish_beta: f64,
    ) -> cudnnStatus_t,
    super::SetActivationDescriptorSwishBetaError,
> {
    Mock::new(&sys::cudnnSetActivationDescriptorSwishBeta)
}

/// The mock of [`set_attn_descriptor`](crate::cudnn::set_attn_descriptor()).
#[inline]
pub fn set_attn_descriptor() -> Mock<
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
    super::SetAttnDescriptorError,
> {
    Mock::new(&sys::cudnnSetAttnDescriptor)
}

/// The mock of [`set_ctc_loss_descriptor`](crate::cudnn::set_ctc_loss_descriptor()).
#[inline]
pub fn set_ctc_loss_descriptor() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
    ) -> cudnnStatus_t,
    super::SetCtcLossDescriptorError,
> {
    Mock::new(&sys::cudnnSetCTCLossDescriptor)
}

/// The mock of [`set_ctc_loss_descriptor_ex`](crate::cudnn::set_ctc_loss_descriptor_ex()).
#[inline]
pub fn set_ctc_loss_descriptor_ex() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
    super::SetCtcLossDescriptorExError,
> {
    Mock::new(&sys::cudnnSetCTCLossDescriptorEx)
}

/// The mock of [`set_ctc_loss_descriptor_v8`](crate::cudnn::set_ctc_loss_descriptor_v8()).
#[inline]
pub fn set_ctc_loss_descriptor_v8() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        gradMode: cudnnNanPropagation_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t,
    super::SetCtcLossDescriptorV8Error,
> {
    Mock::new(&sys::cudnnSetCTCLossDescriptor_v8)
}

/// The mock of [`set_ctc_loss_descriptor_v9`](crate::cudnn::set_ctc_loss_descriptor_v9()).
#[inline]
pub fn set_ctc_loss_descriptor_v9() -> Mock<
    unsafe extern "C" fn(
        ctcLossDesc: cudnnCTCLossDescriptor_t,
        compType: cudnnDataType_t,
        normMode: cudnnLossNormalizationMode_t,
        ctcGradMode: cudnnCTCGradMode_t,
        maxLabelLength: c_int,
    ) -> cudnnStatus_t,
    super::SetCtcLossDescriptorV9Error,
> {
    Mock::new(&sys::cudnnSetCTCLossDescriptor_v9)
}

/// The mock of [`set_callback`](crate::cudnn::set_callback()).
#[inline]
pub fn set_callback() -> Mock<
    unsafe extern "C" fn(
        mask: c_uint,
        udata: *mut c_void,
        fptr: cudnnCallback_t,
    ) -> cudnnStatus_t,
    super::SetCallbackError,
> {
    Mock::new(&sys::cudnnSetCallback)
}

/// The mock of [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()).
#[inline]
pub fn set_convolution2d_descriptor() -> Mock<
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
    super::SetConvolution2dDescriptorError,
> {
    Mock::new(&sys::cudnnSetConvolution2dDescriptor)
}

/// The mock of [`set_convolution_group_count`](crate::cudnn::set_convolution_group_count()).
#[inline]
pub fn set_convolution_group_count() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        groupCount: c_int,
    ) -> cudnnStatus_t,
    super::SetConvolutionGroupCountError,
> {
    Mock::new(&sys::cudnnSetConvolutionGroupCount)
}

/// The mock of [`set_convolution_math_type`](crate::cudnn::set_convolution_math_type()).
#[inline]
pub fn set_convolution_math_type() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        mathType: cudnnMathType_t,
    ) -> cudnnStatus_t,
    super::SetConvolutionMathTypeError,
> {
    Mock::new(&sys::cudnnSetConvolutionMathType)
}

/// The mock of [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()).
#[inline]
pub fn set_convolution_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        arrayLength: c_int,
        padA: *const c_int,
        filterStrideA: *const c_int,
        dilationA: *const c_int,
        mode: cudnnConvolutionMode_t,
        computeType: cudnnDataType_t,
    ) -> cudnnStatus_t,
    super::SetConvolutionNdDescriptorError,
> {
    Mock::new(&sys::cudnnSetConvolutionNdDescriptor)
}

/// The mock of [`set_convolution_reorder_type`](crate::cudnn::set_convolution_reorder_type()).
#[inline]
pub fn set_convolution_reorder_type() -> Mock<
    unsafe extern "C" fn(
        convDesc: cudnnConvolutionDescriptor_t,
        reorderType: cudnnReorderType_t,
    ) -> cudnnStatus_t,
    super::SetConvolutionReorderTypeError,
> {
    Mock::new(&sys::cudnnSetConvolutionReorderType)
}

/// The mock of [`set_dropout_descriptor`](crate::cudnn::set_dropout_descriptor()).
#[inline]
pub fn set_dropout_descriptor() -> Mock<
    unsafe extern "C" fn(
        dropoutDesc: cudnnDropoutDescriptor_t,
        handle: cudnnHandle_t,
        dropout: f32,
        states: *mut c_void,
        stateSizeInBytes: usize,
        seed: c_ulonglong,
    ) -> cudnnStatus_t,
    super::SetDropoutDescriptorError,
> {
    Mock::new(&sys::cudnnSetDropoutDescriptor)
}

/// The mock of [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()).
#[inline]
pub fn set_filter4d_descriptor() -> Mock<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        k: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t,
    super::SetFilter4dDescriptorError,
> {
    Mock::new(&sys::cudnnSetFilter4dDescriptor)
}

/// The mock of [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()).
#[inline]
pub fn set_filter_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        filterDesc: cudnnFilterDescriptor_t,
        dataType: cudnnDataType_t,
        format: cudnnTensorFormat_t,
        nbDims: c_int,
        filterDimA: *const c_int,
    ) -> cudnnStatus_t,
    super::SetFilterNdDescriptorError,
> {
    Mock::new(&sys::cudnnSetFilterNdDescriptor)
}

/// The mock of [`set_fused_ops_const_param_pack_attribute`](crate::cudnn::set_fused_ops_const_param_pack_attribute()).
#[inline]
pub fn set_fused_ops_const_param_pack_attribute() -> Mock<
    unsafe extern "C" fn(
        constPack: cudnnFusedOpsConstParamPack_t,
        paramLabel: cudnnFusedOpsConstParamLabel_t,
        param: *const c_void,
    ) -> cudnnStatus_t,
    super::SetFusedOpsConstParamPackAttributeError,
> {
    Mock::new(&sys::cudnnSetFusedOpsConstParamPackAttribute)
}

/// The mock of [`set_fused_ops_variant_param_pack_attribute`](crate::cudnn::set_fused_ops_variant_param_pack_attribute()).
#[inline]
pub fn set_fused_ops_variant_param_pack_attribute() -> Mock<
    unsafe extern "C" fn(
        varPack: cudnnFusedOpsVariantParamPack_t,
        paramLabel: cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> cudnnStatus_t,
    super::SetFusedOpsVariantParamPackAttributeError,
> {
    Mock::new(&sys::cudnnSetFusedOpsVariantParamPackAttribute)
}

/// The mock of [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()).
#[inline]
pub fn set_lrn_descriptor() -> Mock<
    unsafe extern "C" fn(
        normDesc: cudnnLRNDescriptor_t,
        lrnN: c_uint,
        lrnAlpha: f64,
        lrnBeta: f64,
        lrnK: f64,
    ) -> cudnnStatus_t,
    super::SetLrnDescriptorError,
> {
    Mock::new(&sys::cudnnSetLRNDescriptor)
}

/// The mock of [`set_op_tensor_descriptor`](crate::cudnn::set_op_tensor_descriptor()).
#[inline]
pub fn set_op_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        opTensorDesc: cudnnOpTensorDescriptor_t,
        opTensorOp: cudnnOpTensorOp_t,
        opTensorCompType: cudnnDataType_t,
        opTensorNanOpt: cudnnNanPropagation_t,
    ) -> cudnnStatus_t,
    super::SetOpTensorDescriptorError,
> {
    Mock::new(&sys::cudnnSetOpTensorDescriptor)
}

/// The mock of [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()).
#[inline]
pub fn set_pooling2d_descriptor() -> Mock<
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
    super::SetPooling2dDescriptorError,
> {
    Mock::new(&sys::cudnnSetPooling2dDescriptor)
}

/// The mock of [`set_pooling_nd_descriptor`](crate::cudnn::set_pooling_nd_descriptor()).
#[inline]
pub fn set_pooling_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        poolingDesc: cudnnPoolingDescriptor_t,
        mode: cudnnPoolingMode_t,
        maxpoolingNanOpt: cudnnNanPropagation_t,
        nbDims: c_int,
        windowDimA: *const c_int,
        paddingA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t,
    super::SetPoolingNdDescriptorError,
> {
    Mock::new(&sys::cudnnSetPoolingNdDescriptor)
}

/// The mock of [`set_rnn_data_descriptor`](crate::cudnn::set_rnn_data_descriptor()).
#[inline]
pub fn set_rnn_data_descriptor() -> Mock<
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
    super::SetRnnDataDescriptorError,
> {
    Mock::new(&sys::cudnnSetRNNDataDescriptor)
}

/// The mock of [`set_rnn_descriptor_v8`](crate::cudnn::set_rnn_descriptor_v8()).
#[inline]
pub fn set_rnn_descriptor_v8() -> Mock<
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
    super::SetRnnDescriptorV8Error,
> {
    Mock::new(&sys::cudnnSetRNNDescriptor_v8)
}

/// The mock of [`set_reduce_tensor_descriptor`](crate::cudnn::set_reduce_tensor_descriptor()).
#[inline]
pub fn set_reduce_tensor_descriptor() -> Mock<
    unsafe extern "C" fn(
        reduceTensorDesc: cudnnReduceTensorDescriptor_t,
        reduceTensorOp: cudnnReduceTensorOp_t,
        reduceTensorCompType: cudnnDataType_t,
        reduceTensorNanOpt: cudnnNanPropagation_t,
        reduceTensorIndices: cudnnReduceTensorIndices_t,
        reduceTensorIndicesType: cudnnIndicesType_t,
    ) -> cudnnStatus_t,
    super::SetReduceTensorDescriptorError,
> {
    Mock::new(&sys::cudnnSetReduceTensorDescriptor)
}

/// The mock of [`set_seq_data_descriptor`](crate::cudnn::set_seq_data_descriptor()).
#[inline]
pub fn set_seq_data_descriptor() -> Mock<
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
    super::SetSeqDataDescriptorError,
> {
    Mock::new(&sys::cudnnSetSeqDataDescriptor)
}

/// The mock of [`set_spatial_transformer_nd_descriptor`](crate::cudnn::set_spatial_transformer_nd_descriptor()).
#[inline]
pub fn set_spatial_transformer_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        stDesc: cudnnSpatialTransformerDescriptor_t,
        samplerType: cudnnSamplerType_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t,
    super::SetSpatialTransformerNdDescriptorError,
> {
    Mock::new(&sys::cudnnSetSpatialTransformerNdDescriptor)
}

/// The mock of [`set_stream`](crate::cudnn::set_stream()).
#[inline]
pub fn set_stream() -> Mock<
    unsafe extern "C" fn(handle: cudnnHandle_t, streamId: cudaStream_t) -> cudnnStatus_t,
    super::SetStreamError,
> {
    Mock::new(&sys::cudnnSetStream)
}

/// The mock of [`set_tensor`](crate::cudnn::set_tensor()).
#[inline]
pub fn set_tensor() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
        valuePtr: *const c_void,
    ) -> cudnnStatus_t,
    super::SetTensorError,
> {
    Mock::new(&sys::cudnnSetTensor)
}

/// The mock of [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()).
#[inline]
pub fn set_tensor4d_descriptor() -> Mock<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        n: c_int,
        c: c_int,
        h: c_int,
        w: c_int,
    ) -> cudnnStatus_t,
    super::SetTensor4dDescriptorError,
> {
    Mock::new(&sys::cudnnSetTensor4dDescriptor)
}

/// The mock of [`set_tensor4d_descriptor_ex`](crate::cudnn::set_tensor4d_descriptor_ex()).
#[inline]
pub fn set_tensor4d_descriptor_ex() -> Mock<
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
    super::SetTensor4dDescriptorExError,
> {
    Mock::new(&sys::cudnnSetTensor4dDescriptorEx)
}

/// The mock of [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()).
#[inline]
pub fn set_tensor_nd_descriptor() -> Mock<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
        strideA: *const c_int,
    ) -> cudnnStatus_t,
    super::SetTensorNdDescriptorError,
> {
    Mock::new(&sys::cudnnSetTensorNdDescriptor)
}

/// The mock of [`set_tensor_nd_descriptor_ex`](crate::cudnn::set_tensor_nd_descriptor_ex()).
#[inline]
pub fn set_tensor_nd_descriptor_ex() -> Mock<
    unsafe extern "C" fn(
        tensorDesc: cudnnTensorDescriptor_t,
        format: cudnnTensorFormat_t,
        dataType: cudnnDataType_t,
        nbDims: c_int,
        dimA: *const c_int,
    ) -> cudnnStatus_t,
    super::SetTensorNdDescriptorExError,
> {
    Mock::new(&sys::cudnnSetTensorNdDescriptorEx)
}

/// The mock of [`set_tensor_transform_descriptor`](crate::cudnn::set_tensor_transform_descriptor()).
#[inline]
pub fn set_tensor_transform_descriptor() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cudnnTensorTransformDescriptor_t,
        nbDims: u32,
        destFormat: cudnnTensorFormat_t,
        padBeforeA: *const i32,
        padAfterA: *const i32,
        foldA: *const u32,
        direction: cudnnFoldingDirection_t,
    ) -> cudnnStatus_t,
    super::SetTensorTransformDescriptorError,
> {
    Mock::new(&sys::cudnnSetTensorTransformDescriptor)
}

/// The mock of [`softmax_backward`](crate::cudnn::softmax_backward()).
#[inline]
pub fn softmax_backward() -> Mock<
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
    super::SoftmaxBackwardError,
> {
    Mock::new(&sys::cudnnSoftmaxBackward)
}

/// The mock of [`softmax_forward`](crate::cudnn::softmax_forward()).
#[inline]
pub fn softmax_forward() -> Mock<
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
    super::SoftmaxForwardError,
> {
    Mock::new(&sys::cudnnSoftmaxForward)
}

/// The mock of [`spatial_tf_grid_generator_backward`](crate::cudnn::spatial_tf_grid_generator_backward()).
#[inline]
pub fn spatial_tf_grid_generator_backward() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        dgrid: *const c_void,
        dtheta: *mut c_void,
    ) -> cudnnStatus_t,
    super::SpatialTfGridGeneratorBackwardError,
> {
    Mock::new(&sys::cudnnSpatialTfGridGeneratorBackward)
}

/// The mock of [`spatial_tf_grid_generator_forward`](crate::cudnn::spatial_tf_grid_generator_forward()).
#[inline]
pub fn spatial_tf_grid_generator_forward() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        stDesc: cudnnSpatialTransformerDescriptor_t,
        theta: *const c_void,
        grid: *mut c_void,
    ) -> cudnnStatus_t,
    super::SpatialTfGridGeneratorForwardError,
> {
    Mock::new(&sys::cudnnSpatialTfGridGeneratorForward)
}

/// The mock of [`spatial_tf_sampler_backward`](crate::cudnn::spatial_tf_sampler_backward()).
#[inline]
pub fn spatial_tf_sampler_backward() -> Mock<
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
    super::SpatialTfSamplerBackwardError,
> {
    Mock::new(&sys::cudnnSpatialTfSamplerBackward)
}

/// The mock of [`spatial_tf_sampler_forward`](crate::cudnn::spatial_tf_sampler_forward()).
#[inline]
pub fn spatial_tf_sampler_forward() -> Mock<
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
    super::SpatialTfSamplerForwardError,
> {
    Mock::new(&sys::cudnnSpatialTfSamplerForward)
}

/// The mock of [`subquadratic_ops_version_check`](crate::cudnn::subquadratic_ops_version_check()).
#[inline]
pub fn subquadratic_ops_version_check() -> Mock<
    unsafe extern "C" fn() -> cudnnStatus_t,
    super::SubquadraticOpsVersionCheckError,
> {
    Mock::new(&sys::cudnnSubquadraticOpsVersionCheck)
}

/// The mock of [`transform_filter`](crate::cudnn::transform_filter()).
#[inline]
pub fn transform_filter() -> Mock<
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
    super::TransformFilterError,
> {
    Mock::new(&sys::cudnnTransformFilter)
}

/// The mock of [`transform_tensor`](crate::cudnn::transform_tensor()).
#[inline]
pub fn transform_tensor() -> Mock<
    unsafe extern "C" fn(
        handle: cudnnHandle_t,
        alpha: *const c_void,
        xDesc: cudnnTensorDescriptor_t,
        x: *const c_void,
        beta: *const c_void,
        yDesc: cudnnTensorDescriptor_t,
        y: *mut c_void,
    ) -> cudnnStatus_t,
    super::TransformTensorError,
> {
    Mock::new(&sys::cudnnTransformTensor)
}

/// The mock of [`transform_tensor_ex`](crate::cudnn::transform_tensor_ex()).
#[inline]
pub fn transform_tensor_ex() -> Mock<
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
    super::TransformTensorExError,
> {
    Mock::new(&sys::cudnnTransformTensorEx)
}
