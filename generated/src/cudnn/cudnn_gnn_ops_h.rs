// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_gnn_ops.h

use super::*;

/// Computes the gradients of [`gnn_agg_hg_basis_post_forward()`] for the features, the basis
/// weights or both. It overwrites them, and their rounding can differ from run to run.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `grad_src_features` (`gradSrcFeatures` in C): Receives the features' gradient. It may be null if `gradWeights` is not.
/// - `grad_weights` (`gradWeights` in C): Receives the gradient of `weightsComb`, unless it is null.
///
/// # Errors
///
/// [`GnnAggHgBasisPostBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `edge_types` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_output` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_comb` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const int32_t *edgeTypes,
///     int nEdgeTypes,
///     const float *gradOutput,
///     const float *srcFeatures,
///     const float *weightsComb,
///     float *gradSrcFeatures,
///     float *gradWeights,
///     int dim,
///     int nBases,
///     int concatOwn,
///     int normByEdgeType);
/// ```
///
/// [`sys::cudnnGnnAggHgBasisPostBackward`](static@sys::cudnnGnnAggHgBasisPostBackward) is the raw function.
#[doc(alias = "cudnnGnnAggHgBasisPostBackward")]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_backward(
    stream: Stream,
    graph: &GnnCscGraph,
    edge_types: crate::DevicePtrTo<i32>,
    n_edge_types: i32,
    grad_output: crate::DevicePtrTo<f32>,
    src_features: crate::DevicePtrTo<f32>,
    weights_comb: crate::DevicePtrTo<f32>,
    grad_src_features: crate::DevicePtrTo<f32>,
    grad_weights: crate::DevicePtrTo<f32>,
    dim: i32,
    n_bases: i32,
    concat_own: i32,
    norm_by_edge_type: i32,
) -> Result<(), GnnAggHgBasisPostBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnAggHgBasisPostBackward,
            (
                stream.as_raw(),
                call::pointer(graph),
                edge_types.as_ptr().cast(),
                n_edge_types,
                grad_output.as_ptr().cast(),
                src_features.as_ptr().cast(),
                weights_comb.as_ptr().cast(),
                grad_src_features.as_mut_ptr().cast(),
                grad_weights.as_mut_ptr().cast(),
                dim,
                n_bases,
                concat_own,
                norm_by_edge_type,
            ),
        )
    }
}

/// Why [`gnn_agg_hg_basis_post_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnAggHgBasisPostBackwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnAggHgBasisPostBackwardError, "cudnnGnnAggHgBasisPostBackward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Sums each node's incoming features separately for each type of edge, and mixes those sums with
/// a matrix of basis weights.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `edge_types` (`edgeTypes` in C): A type below `nEdgeTypes` for each edge, ordered like the graph's indices.
/// - `weights_comb` (`weightsComb` in C): A row of `nBases` weights for each type of edge. If it is null, each type's sum is a basis of
///   its own.
/// - `output`: Receives a row for each destination: `dim` values for each basis, and `dim` more with `concatOwn`.
/// - `concat_own` (`concatOwn` in C): 1 to end each row with the node's own features, and otherwise 0.
/// - `norm_by_edge_type` (`normByEdgeType` in C): 1 to turn each sum into a mean, and otherwise 0.
///
/// # Errors
///
/// [`GnnAggHgBasisPostForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `edge_types` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `weights_comb` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnAggHgBasisPostForward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const int32_t *edgeTypes,
///     int nEdgeTypes,
///     const float *srcFeatures,
///     const float *weightsComb,
///     float *output,
///     int dim,
///     int nBases,
///     int concatOwn,
///     int normByEdgeType);
/// ```
///
/// [`sys::cudnnGnnAggHgBasisPostForward`](static@sys::cudnnGnnAggHgBasisPostForward) is the raw function.
#[doc(alias = "cudnnGnnAggHgBasisPostForward")]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_forward(
    stream: Stream,
    graph: &GnnCscGraph,
    edge_types: crate::DevicePtrTo<i32>,
    n_edge_types: i32,
    src_features: crate::DevicePtrTo<f32>,
    weights_comb: crate::DevicePtrTo<f32>,
    output: crate::DevicePtrTo<f32>,
    dim: i32,
    n_bases: i32,
    concat_own: i32,
    norm_by_edge_type: i32,
) -> Result<(), GnnAggHgBasisPostForwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnAggHgBasisPostForward,
            (
                stream.as_raw(),
                call::pointer(graph),
                edge_types.as_ptr().cast(),
                n_edge_types,
                src_features.as_ptr().cast(),
                weights_comb.as_ptr().cast(),
                output.as_mut_ptr().cast(),
                dim,
                n_bases,
                concat_own,
                norm_by_edge_type,
            ),
        )
    }
}

/// Why [`gnn_agg_hg_basis_post_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnAggHgBasisPostForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnAggHgBasisPostForwardError, "cudnnGnnAggHgBasisPostForward", [1001, 1002, 1008,
    2000, 2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008,
    3009, 3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`gnn_agg_simple_forward()`] for its features. Their rounding can
/// differ from run to run.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `out_positions` (`outPositions` in C): What the forward call wrote for a maximum or minimum, and otherwise null.
/// - `grad_node_features` (`gradNodeFeatures` in C): The nodes' gradient is added to this, so clear it first.
/// - `grad_edge_features` (`gradEdgeFeatures` in C): The edges' gradient is added to this, so clear it first.
///
/// # Errors
///
/// [`GnnAggSimpleBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `grad_output` must refer to memory that is live, and large enough for what the call does with it.
/// - `out_positions` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_node_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_concat_features` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnAggSimpleBackward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *gradOutput,
///     const void *outPositions,
///     void *gradNodeFeatures,
///     void *gradEdgeFeatures,
///     void *gradConcatFeatures,
///     int nodeFeatDim,
///     int edgeFeatDim,
///     int concatFeatDim,
///     cudnnDataType_t dataType,
///     cudnnGnnAggOp_t aggOp);
/// ```
///
/// [`sys::cudnnGnnAggSimpleBackward`](static@sys::cudnnGnnAggSimpleBackward) is the raw function.
#[doc(alias = "cudnnGnnAggSimpleBackward")]
#[inline]
pub unsafe fn gnn_agg_simple_backward(
    stream: Stream,
    graph: &GnnCscGraph,
    grad_output: DevicePtr,
    out_positions: DevicePtr,
    grad_node_features: DevicePtr,
    grad_edge_features: DevicePtr,
    grad_concat_features: DevicePtr,
    node_feat_dim: i32,
    edge_feat_dim: i32,
    concat_feat_dim: i32,
    data_type: DataType,
    agg_op: GnnAggOp,
) -> Result<(), GnnAggSimpleBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnAggSimpleBackward,
            (
                stream.as_raw(),
                call::pointer(graph),
                grad_output.as_ptr(),
                out_positions.as_ptr(),
                grad_node_features.as_mut_ptr(),
                grad_edge_features.as_mut_ptr(),
                grad_concat_features.as_mut_ptr(),
                node_feat_dim,
                edge_feat_dim,
                concat_feat_dim,
                data_type.as_raw(),
                agg_op.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_agg_simple_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnAggSimpleBackwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnAggSimpleBackwardError, "cudnnGnnAggSimpleBackward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Gives each destination node the sum, mean, maximum or minimum of the features of its
/// neighbours, of its incoming edges, or of both.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `concat_features` (`concatFeatures` in C): A row for each destination, which is copied to the end of its output. It is null if `concatFeatDim`
///   is zero.
/// - `output`: Receives a row for each destination: the nodes' result, the edges' result, and then the copied
///   features.
/// - `out_positions` (`outPositions` in C): For a maximum or minimum, receives where each result came from, in the graph's index type.
///   Otherwise pass null.
///
/// # Errors
///
/// [`GnnAggSimpleForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `node_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `concat_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - `out_positions` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnAggSimpleForward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *nodeFeatures,
///     const void *edgeFeatures,
///     const void *concatFeatures,
///     void *output,
///     void *outPositions,
///     int nodeFeatDim,
///     int edgeFeatDim,
///     int concatFeatDim,
///     cudnnDataType_t dataType,
///     cudnnGnnAggOp_t aggOp);
/// ```
///
/// [`sys::cudnnGnnAggSimpleForward`](static@sys::cudnnGnnAggSimpleForward) is the raw function.
#[doc(alias = "cudnnGnnAggSimpleForward")]
#[inline]
pub unsafe fn gnn_agg_simple_forward(
    stream: Stream,
    graph: &GnnCscGraph,
    node_features: DevicePtr,
    edge_features: DevicePtr,
    concat_features: DevicePtr,
    output: DevicePtr,
    out_positions: DevicePtr,
    node_feat_dim: i32,
    edge_feat_dim: i32,
    concat_feat_dim: i32,
    data_type: DataType,
    agg_op: GnnAggOp,
) -> Result<(), GnnAggSimpleForwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnAggSimpleForward,
            (
                stream.as_raw(),
                call::pointer(graph),
                node_features.as_ptr(),
                edge_features.as_ptr(),
                concat_features.as_ptr(),
                output.as_mut_ptr(),
                out_positions.as_mut_ptr(),
                node_feat_dim,
                edge_feat_dim,
                concat_feat_dim,
                data_type.as_raw(),
                agg_op.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_agg_simple_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnAggSimpleForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnAggSimpleForwardError, "cudnnGnnAggSimpleForward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`gnn_mha_gat_forward()`] for its features and weights. Give both
/// workspaces, and a graph with its reversed arrays, for results that repeat exactly, or else
/// give neither workspace.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
///
/// # Errors
///
/// [`GnnMhaGatBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `grad` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `attn_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_attention` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_wspace_feat` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_wspace_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaGatBackward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *gradOut,
///     const void *srcFeatures,
///     const void *dstFeatures,
///     const void *edgeFeatures,
///     const void *attnWeights,
///     const void *smScores,
///     const float *dropoutMask,
///     const float *gradAttention,
///     void *gradSrcFeatures,
///     void *gradDstFeatures,
///     void *gradEdgeFeatures,
///     void *gradWeights,
///     void *gradSmScores,
///     void *gradWspaceFeat,
///     void *gradWspaceWeights,
///     int dimNode,
///     int dimEdge,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType,
///     cudnnDataType_t gradDataType,
///     cudnnDataType_t gradWeightType);
/// ```
///
/// [`sys::cudnnGnnMhaGatBackward`](static@sys::cudnnGnnMhaGatBackward) is the raw function.
#[doc(alias = "cudnnGnnMhaGatBackward")]
#[inline]
pub unsafe fn gnn_mha_gat_backward(
    stream: Stream,
    graph: &GnnCscGraph,
    grad: DevicePtr,
    src_features: DevicePtr,
    dst_features: DevicePtr,
    edge_features: DevicePtr,
    attn_weights: DevicePtr,
    sm_scores: DevicePtr,
    dropout_mask: crate::DevicePtrTo<f32>,
    grad_attention: crate::DevicePtrTo<f32>,
    grad_src_features: DevicePtr,
    grad_dst_features: DevicePtr,
    grad_edge_features: DevicePtr,
    grad_weights: DevicePtr,
    grad_sm_scores: DevicePtr,
    grad_wspace_feat: DevicePtr,
    grad_wspace_weights: DevicePtr,
    dim_node: i32,
    dim_edge: i32,
    params: &GnnMhaParams,
    data_type: DataType,
    grad_data_type: DataType,
    grad_weight_type: DataType,
) -> Result<(), GnnMhaGatBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaGatBackward,
            (
                stream.as_raw(),
                call::pointer(graph),
                grad.as_ptr(),
                src_features.as_ptr(),
                dst_features.as_ptr(),
                edge_features.as_ptr(),
                attn_weights.as_ptr(),
                sm_scores.as_ptr(),
                dropout_mask.as_ptr().cast(),
                grad_attention.as_ptr().cast(),
                grad_src_features.as_mut_ptr(),
                grad_dst_features.as_mut_ptr(),
                grad_edge_features.as_mut_ptr(),
                grad_weights.as_mut_ptr(),
                grad_sm_scores.as_mut_ptr(),
                grad_wspace_feat.as_mut_ptr(),
                grad_wspace_weights.as_mut_ptr(),
                dim_node,
                dim_edge,
                call::pointer(params),
                data_type.as_raw(),
                grad_data_type.as_raw(),
                grad_weight_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_gat_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaGatBackwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaGatBackwardError, "cudnnGnnMhaGatBackward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Runs a graph attention (GAT) layer, in which each destination node takes a weighted sum of its
/// neighbours' features for each head.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `attn_weights` (`attnWeights` in C): The weights for sources, destinations and edges in turn: twice `dimNode` plus `dimEdge`
///   values.
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
/// - `sm_scores` (`smScores` in C): Receives the scores before the softmax and then those after it: two `f32` values for each head
///   of each edge, whatever `dataType` is.
///
/// # Errors
///
/// [`GnnMhaGatForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `attn_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaGatForward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *srcFeatures,
///     const void *dstFeatures,
///     const void *edgeFeatures,
///     const void *attnWeights,
///     const float *dropoutMask,
///     void *output,
///     void *smScores,
///     int dimNode,
///     int dimEdge,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnGnnMhaGatForward`](static@sys::cudnnGnnMhaGatForward) is the raw function.
#[doc(alias = "cudnnGnnMhaGatForward")]
#[inline]
pub unsafe fn gnn_mha_gat_forward(
    stream: Stream,
    graph: &GnnCscGraph,
    src_features: DevicePtr,
    dst_features: DevicePtr,
    edge_features: DevicePtr,
    attn_weights: DevicePtr,
    dropout_mask: crate::DevicePtrTo<f32>,
    output: DevicePtr,
    sm_scores: DevicePtr,
    dim_node: i32,
    dim_edge: i32,
    params: &GnnMhaParams,
    data_type: DataType,
) -> Result<(), GnnMhaGatForwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaGatForward,
            (
                stream.as_raw(),
                call::pointer(graph),
                src_features.as_ptr(),
                dst_features.as_ptr(),
                edge_features.as_ptr(),
                attn_weights.as_ptr(),
                dropout_mask.as_ptr().cast(),
                output.as_mut_ptr(),
                sm_scores.as_mut_ptr(),
                dim_node,
                dim_edge,
                call::pointer(params),
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_gat_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaGatForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaGatForwardError, "cudnnGnnMhaGatForward", [1001, 1002, 1008, 2000, 2002, 2003,
    2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3012,
    4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`gnn_mha_gat_v2_forward()`] for its features and weights. Give both
/// workspaces, and a graph with its reversed arrays, for results that repeat exactly, or else
/// give neither workspace.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
///
/// # Errors
///
/// [`GnnMhaGatV2BackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `grad` must refer to memory that is live, and large enough for what the call does with it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `attn_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `act_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_attention` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_wspace_feat` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_wspace_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaGatV2Backward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *gradOut,
///     const void *srcFeatures,
///     const void *dstFeatures,
///     const void *edgeFeatures,
///     const void *attnWeights,
///     const void *smScores,
///     const void *actScores,
///     const float *dropoutMask,
///     const float *gradAttention,
///     void *gradSrcFeatures,
///     void *gradDstFeatures,
///     void *gradEdgeFeatures,
///     void *gradWeights,
///     void *gradSmScores,
///     void *gradWspaceFeat,
///     void *gradWspaceWeights,
///     int dimNode,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType,
///     cudnnDataType_t gradType);
/// ```
///
/// [`sys::cudnnGnnMhaGatV2Backward`](static@sys::cudnnGnnMhaGatV2Backward) is the raw function.
#[doc(alias = "cudnnGnnMhaGatV2Backward")]
#[inline]
pub unsafe fn gnn_mha_gat_v2_backward(
    stream: Stream,
    graph: &GnnCscGraph,
    grad: DevicePtr,
    src_features: DevicePtr,
    dst_features: DevicePtr,
    edge_features: DevicePtr,
    attn_weights: DevicePtr,
    sm_scores: DevicePtr,
    act_scores: DevicePtr,
    dropout_mask: crate::DevicePtrTo<f32>,
    grad_attention: crate::DevicePtrTo<f32>,
    grad_src_features: DevicePtr,
    grad_dst_features: DevicePtr,
    grad_edge_features: DevicePtr,
    grad_weights: DevicePtr,
    grad_sm_scores: DevicePtr,
    grad_wspace_feat: DevicePtr,
    grad_wspace_weights: DevicePtr,
    dim_node: i32,
    params: &GnnMhaParams,
    data_type: DataType,
    grad_type: DataType,
) -> Result<(), GnnMhaGatV2BackwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaGatV2Backward,
            (
                stream.as_raw(),
                call::pointer(graph),
                grad.as_ptr(),
                src_features.as_ptr(),
                dst_features.as_ptr(),
                edge_features.as_ptr(),
                attn_weights.as_ptr(),
                sm_scores.as_ptr(),
                act_scores.as_ptr(),
                dropout_mask.as_ptr().cast(),
                grad_attention.as_ptr().cast(),
                grad_src_features.as_mut_ptr(),
                grad_dst_features.as_mut_ptr(),
                grad_edge_features.as_mut_ptr(),
                grad_weights.as_mut_ptr(),
                grad_sm_scores.as_mut_ptr(),
                grad_wspace_feat.as_mut_ptr(),
                grad_wspace_weights.as_mut_ptr(),
                dim_node,
                call::pointer(params),
                data_type.as_raw(),
                grad_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_gat_v2_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaGatV2BackwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaGatV2BackwardError, "cudnnGnnMhaGatV2Backward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Runs a GATv2 layer, a form of graph attention that applies the activation to each edge's
/// combined features before it weights them.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
/// - `sm_scores` (`smScores` in C): Receives the scores before the softmax and then those after it: two `f32` values for each head
///   of each edge, whatever `dataType` is.
/// - `act_scores` (`actScores` in C): Receives `dimNode` values for each edge, which the backward call needs.
///
/// # Errors
///
/// [`GnnMhaGatV2ForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `src_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `dst_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `attn_weights` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `act_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaGatV2Forward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *srcFeatures,
///     const void *dstFeatures,
///     const void *edgeFeatures,
///     const void *attnWeights,
///     const float *dropoutMask,
///     void *output,
///     void *smScores,
///     void *actScores,
///     int dimNode,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnGnnMhaGatV2Forward`](static@sys::cudnnGnnMhaGatV2Forward) is the raw function.
#[doc(alias = "cudnnGnnMhaGatV2Forward")]
#[inline]
pub unsafe fn gnn_mha_gat_v2_forward(
    stream: Stream,
    graph: &GnnCscGraph,
    src_features: DevicePtr,
    dst_features: DevicePtr,
    edge_features: DevicePtr,
    attn_weights: DevicePtr,
    dropout_mask: crate::DevicePtrTo<f32>,
    output: DevicePtr,
    sm_scores: DevicePtr,
    act_scores: DevicePtr,
    dim_node: i32,
    params: &GnnMhaParams,
    data_type: DataType,
) -> Result<(), GnnMhaGatV2ForwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaGatV2Forward,
            (
                stream.as_raw(),
                call::pointer(graph),
                src_features.as_ptr(),
                dst_features.as_ptr(),
                edge_features.as_ptr(),
                attn_weights.as_ptr(),
                dropout_mask.as_ptr().cast(),
                output.as_mut_ptr(),
                sm_scores.as_mut_ptr(),
                act_scores.as_mut_ptr(),
                dim_node,
                call::pointer(params),
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_gat_v2_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaGatV2ForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaGatV2ForwardError, "cudnnGnnMhaGatV2Forward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Computes the gradients of [`gnn_mha_simple_forward()`] for its keys, queries and values, and
/// optionally for its other inputs.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
/// - `grad_workspace` (`gradWorkspace` in C): Null, or room for twice `dimNode` values for each edge, which makes the results repeat
///   exactly. The graph then needs its reversed arrays.
///
/// # Errors
///
/// [`GnnMhaSimpleBackwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `grad_output` must refer to memory that is live, and large enough for what the call does with it.
/// - `key_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `query_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `value_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `score_weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_attention` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_key_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_query_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_value_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_score_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `grad_score_weight` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaSimpleBackward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *gradOutput,
///     const void *keyFeatures,
///     const void *queryFeatures,
///     const void *valueFeatures,
///     const void *edgeFeatures,
///     const float *scoreWeight,
///     const void *smScores,
///     const float *dropoutMask,
///     const float *gradAttention,
///     void *gradKeyFeatures,
///     void *gradQueryFeatures,
///     void *gradValueFeatures,
///     void *gradEdgeFeatures,
///     void *gradWorkspace,
///     void *gradSmScores,
///     void *gradScoreBias,
///     void *gradScoreWeight,
///     int dimNode,
///     int normByDim,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType,
///     cudnnDataType_t gradType);
/// ```
///
/// [`sys::cudnnGnnMhaSimpleBackward`](static@sys::cudnnGnnMhaSimpleBackward) is the raw function.
#[doc(alias = "cudnnGnnMhaSimpleBackward")]
#[inline]
pub unsafe fn gnn_mha_simple_backward(
    stream: Stream,
    graph: &GnnCscGraph,
    grad_output: DevicePtr,
    key_features: DevicePtr,
    query_features: DevicePtr,
    value_features: DevicePtr,
    edge_features: DevicePtr,
    score_weight: crate::DevicePtrTo<f32>,
    sm_scores: DevicePtr,
    dropout_mask: crate::DevicePtrTo<f32>,
    grad_attention: crate::DevicePtrTo<f32>,
    grad_key_features: DevicePtr,
    grad_query_features: DevicePtr,
    grad_value_features: DevicePtr,
    grad_edge_features: DevicePtr,
    grad_workspace: DevicePtr,
    grad_sm_scores: DevicePtr,
    grad_score_bias: DevicePtr,
    grad_score_weight: DevicePtr,
    dim_node: i32,
    norm_by_dim: i32,
    params: &GnnMhaParams,
    data_type: DataType,
    grad_type: DataType,
) -> Result<(), GnnMhaSimpleBackwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaSimpleBackward,
            (
                stream.as_raw(),
                call::pointer(graph),
                grad_output.as_ptr(),
                key_features.as_ptr(),
                query_features.as_ptr(),
                value_features.as_ptr(),
                edge_features.as_ptr(),
                score_weight.as_ptr().cast(),
                sm_scores.as_ptr(),
                dropout_mask.as_ptr().cast(),
                grad_attention.as_ptr().cast(),
                grad_key_features.as_mut_ptr(),
                grad_query_features.as_mut_ptr(),
                grad_value_features.as_mut_ptr(),
                grad_edge_features.as_mut_ptr(),
                grad_workspace.as_mut_ptr(),
                grad_sm_scores.as_mut_ptr(),
                grad_score_bias.as_mut_ptr(),
                grad_score_weight.as_mut_ptr(),
                dim_node,
                norm_by_dim,
                call::pointer(params),
                data_type.as_raw(),
                grad_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_simple_backward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaSimpleBackwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaSimpleBackwardError, "cudnnGnnMhaSimpleBackward", [1001, 1002, 1008, 2000,
    2002, 2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009,
    3010, 3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// Runs dot-product attention along a graph's edges, with queries from the destination nodes, and
/// keys and values from their neighbours.
///
/// It queues its work on the stream that it is given, and can return before that is done.
/// It needs compute capability 8.0 or higher, and a first call is slow because it compiles its
/// kernels.
///
/// # Parameters
///
/// - `dropout_mask` (`dropoutMask` in C): Null, or a factor for each edge of each head, head by head, which multiplies its attention.
/// - `sm_scores` (`smScores` in C): Receives two `f32` values for each head of each edge, or three if `scoreWeight` is given.
/// - `norm_by_dim` (`normByDim` in C): 1 to divide the scores by the square root of a head's size, and otherwise 0.
/// - `params`: The heads' settings, in which the activation must be [`GnnActivationOp::LINEAR`].
///
/// # Errors
///
/// [`GnnMhaSimpleForwardError`] has `NotInitialized`, `SublibraryVersionMismatch`,
/// `SublibraryLoadingFailed`, `BadParam`, `BadParamNullPointer`, `BadParamMisalignedPointer`,
/// `BadParamOutOfBound`, `BadParamStreamMismatch`, `BadParamShapeMismatch`, `NotSupported`,
/// `NotSupportedShape`, `NotSupportedDataType`, `NotSupportedLayout`,
/// `NotSupportedIncompatibleCudaDriver`, `NotSupportedIncompatibleCudart`,
/// `NotSupportedArchMismatch`, `NotSupportedRuntimePrerequisiteMissing`,
/// `NotSupportedSublibraryUnavailable`, `NotSupportedSharedMemoryInsufficient`,
/// `NotSupportedBadLaunchParam`, `InternalError`, `InternalErrorCompilationFailed`,
/// `InternalErrorUnexpectedValue`, `InternalErrorHostAllocationFailed`,
/// `InternalErrorDeviceAllocationFailed`, `InternalErrorBadLaunchParam`, `ExecutionFailed`,
/// `ExecutionFailedCudaDriver`, `ExecutionFailedCudart`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each pointer in `graph` must be valid for as long as, and in the way that, the library uses it.
/// - `key_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `query_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `value_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `edge_features` must refer to memory that is live, and large enough for what the call does with it.
/// - `score_bias` must refer to memory that is live, and large enough for what the call does with it.
/// - `score_weight` must refer to memory that is live, and large enough for what the call does with it.
/// - `dropout_mask` must refer to memory that is live, and large enough for what the call does with it.
/// - `output` must refer to memory that is live, and large enough for what the call does with it.
/// - `sm_scores` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cudnnStatus_t cudnnGnnMhaSimpleForward(
///     cudaStream_t stream,
///     const cudnnGnnCscGraph_t *graph,
///     const void *keyFeatures,
///     const void *queryFeatures,
///     const void *valueFeatures,
///     const void *edgeFeatures,
///     const float *scoreBias,
///     const float *scoreWeight,
///     const float *dropoutMask,
///     void *output,
///     void *smScores,
///     int dimNode,
///     int normByDim,
///     const cudnnGnnMhaParams_t *params,
///     cudnnDataType_t dataType);
/// ```
///
/// [`sys::cudnnGnnMhaSimpleForward`](static@sys::cudnnGnnMhaSimpleForward) is the raw function.
#[doc(alias = "cudnnGnnMhaSimpleForward")]
#[inline]
pub unsafe fn gnn_mha_simple_forward(
    stream: Stream,
    graph: &GnnCscGraph,
    key_features: DevicePtr,
    query_features: DevicePtr,
    value_features: DevicePtr,
    edge_features: DevicePtr,
    score_bias: crate::DevicePtrTo<f32>,
    score_weight: crate::DevicePtrTo<f32>,
    dropout_mask: crate::DevicePtrTo<f32>,
    output: DevicePtr,
    sm_scores: DevicePtr,
    dim_node: i32,
    norm_by_dim: i32,
    params: &GnnMhaParams,
    data_type: DataType,
) -> Result<(), GnnMhaSimpleForwardError> {
    unsafe {
        call::run(
            &sys::cudnnGnnMhaSimpleForward,
            (
                stream.as_raw(),
                call::pointer(graph),
                key_features.as_ptr(),
                query_features.as_ptr(),
                value_features.as_ptr(),
                edge_features.as_ptr(),
                score_bias.as_ptr().cast(),
                score_weight.as_ptr().cast(),
                dropout_mask.as_ptr().cast(),
                output.as_mut_ptr(),
                sm_scores.as_mut_ptr(),
                dim_node,
                norm_by_dim,
                call::pointer(params),
                data_type.as_raw(),
            ),
        )
    }
}

/// Why [`gnn_mha_simple_forward()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GnnMhaSimpleForwardError {
    /// CUDA or a library that cuDNN uses could not start, as when there is no usable GPU or its
    /// memory is full.
    /// `CUDNN_STATUS_NOT_INITIALIZED` (1001): from an override.
    NotInitialized,
    /// The files of cuDNN that were loaded come from different releases.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH` (1002): from an override.
    SublibraryVersionMismatch,
    /// One of the libraries that cuDNN loads on demand could not be loaded.
    /// A part of cuDNN that is loaded on first use is missing, or comes from another release.
    /// `CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED` (1008): from an override.
    SublibraryLoadingFailed,
    /// An argument is null or out of range, or does not agree with the others.
    /// `CUDNN_STATUS_BAD_PARAM` (2000): from an override.
    BadParam,
    /// A handle, descriptor or address that it needs is null.
    /// `CUDNN_STATUS_BAD_PARAM_NULL_POINTER` (2002): from an override.
    BadParamNullPointer,
    /// A tensor or a workspace is not aligned as the kernel needs.
    /// `CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER` (2003): from an override.
    BadParamMisalignedPointer,
    /// A size, a count or an index lies outside its range.
    /// `CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND` (2005): from an override.
    BadParamOutOfBound,
    /// The stream does not belong with the handle or the current context.
    /// `CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH` (2007): from an override.
    BadParamStreamMismatch,
    /// The shapes do not fit each other or the operation.
    /// `CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH` (2008): from an override.
    BadParamShapeMismatch,
    /// cuDNN has no support for these settings, or for this combination of them.
    /// `CUDNN_STATUS_NOT_SUPPORTED` (3000): from an override.
    NotSupported,
    /// cuDNN cannot handle tensors of these sizes.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHAPE` (3002): from an override.
    NotSupportedShape,
    /// cuDNN cannot handle this type, or this mixture of types.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE` (3003): from an override.
    NotSupportedDataType,
    /// cuDNN cannot handle this layout or these strides.
    /// cuDNN has no support here for these sizes, types or strides.
    /// `CUDNN_STATUS_NOT_SUPPORTED_LAYOUT` (3004): from an override.
    NotSupportedLayout,
    /// The operation needs another version of the CUDA driver.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER` (3005): from an override.
    NotSupportedIncompatibleCudaDriver,
    /// The operation needs a build of cuDNN for another version of the CUDA runtime.
    /// It needs another version of the CUDA driver or runtime.
    /// `CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART` (3006): from an override.
    NotSupportedIncompatibleCudart,
    /// The GPU's compute capability is not one that the operation, or this build of cuDNN, supports.
    /// `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH` (3007): from an override.
    NotSupportedArchMismatch,
    /// Something that cuDNN needs at run time, such as NVRTC, was not found.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING` (3008): from an override.
    NotSupportedRuntimePrerequisiteMissing,
    /// The operation lives in a part of cuDNN that is not available.
    /// An optional part of cuDNN, or a library that it needs such as NVRTC or cuBLASLt, is not
    /// available.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE` (3009): from an override.
    NotSupportedSublibraryUnavailable,
    /// At these sizes, the kernel needs more shared memory than it can have.
    /// `CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT` (3010): from an override.
    NotSupportedSharedMemoryInsufficient,
    /// The problem would need a launch beyond the device's limits.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM` (3012): from an override.
    NotSupportedBadLaunchParam,
    /// A step inside cuDNN failed, such as a query of the device or the making of a stream.
    /// `CUDNN_STATUS_INTERNAL_ERROR` (4000): from an override.
    InternalError,
    /// A kernel that it generates at run time did not compile.
    /// `CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED` (4001): from an override.
    InternalErrorCompilationFailed,
    /// cuDNN met a case that its own checks did not foresee.
    /// `CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE` (4002): from an override.
    InternalErrorUnexpectedValue,
    /// The host has run out of memory.
    /// `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED` (4003): from an override.
    InternalErrorHostAllocationFailed,
    /// The device has too little free memory for what cuDNN allocates itself.
    /// `CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED` (4004): from an override.
    InternalErrorDeviceAllocationFailed,
    /// cuDNN chose a launch that the device cannot run.
    /// The kernel's grid or blocks would exceed the device's limits.
    /// `CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM` (4005): from an override.
    InternalErrorBadLaunchParam,
    /// Work on the GPU could not be started or did not complete.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED` (5000): from an override.
    ExecutionFailed,
    /// A call that cuDNN made to the CUDA driver failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER` (5001): from an override.
    ExecutionFailedCudaDriver,
    /// A call that cuDNN made to the CUDA runtime failed.
    /// A launch or another call to CUDA failed, perhaps because of an earlier fault in the context.
    /// `CUDNN_STATUS_EXECUTION_FAILED_CUDART` (5003): from an override.
    ExecutionFailedCudart,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GnnMhaSimpleForwardError, "cudnnGnnMhaSimpleForward", [1001, 1002, 1008, 2000, 2002,
    2003, 2005, 2007, 2008, 3000, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010,
    3012, 4000, 4001, 4002, 4003, 4004, 4005, 5000, 5001, 5003]
);

/// The activation in a graph attention layer's scoring of edges.
///
/// The C enum `cudnnGnnActivationOp_t`.
#[doc(alias = "cudnnGnnActivationOp_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GnnActivationOp(u32);
impl GnnActivationOp {
    /// `CUDNN_GNN_ACT_LINEAR` in C.
    #[doc(alias = "CUDNN_GNN_ACT_LINEAR")]
    pub const LINEAR: Self = Self(0);
    /// `CUDNN_GNN_ACT_RELU` in C.
    #[doc(alias = "CUDNN_GNN_ACT_RELU")]
    pub const RELU: Self = Self(1);
    /// `CUDNN_GNN_ACT_SIGMOID` in C.
    #[doc(alias = "CUDNN_GNN_ACT_SIGMOID")]
    pub const SIGMOID: Self = Self(2);
    /// `CUDNN_GNN_ACT_TANH` in C.
    #[doc(alias = "CUDNN_GNN_ACT_TANH")]
    pub const TANH: Self = Self(3);
    /// `CUDNN_GNN_ACT_ELU` in C.
    #[doc(alias = "CUDNN_GNN_ACT_ELU")]
    pub const ELU: Self = Self(4);
    /// `CUDNN_GNN_ACT_SCALAR` in C.
    #[doc(alias = "CUDNN_GNN_ACT_SCALAR")]
    pub const SCALAR: Self = Self(5);
    /// `CUDNN_GNN_ACT_LEAKY_RELU` in C.
    #[doc(alias = "CUDNN_GNN_ACT_LEAKY_RELU")]
    pub const LEAKY_RELU: Self = Self(6);
}
enumeration!(
    GnnActivationOp, u32, [LINEAR = 0, RELU = 1, SIGMOID = 2, TANH = 3, ELU = 4, SCALAR =
    5, LEAKY_RELU = 6]
);

/// How a node combines its neighbours' features: by sum, mean, maximum or minimum.
///
/// The C enum `cudnnGnnAggOp_t`.
#[doc(alias = "cudnnGnnAggOp_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GnnAggOp(u32);
impl GnnAggOp {
    /// `CUDNN_GNN_AGG_SUM` in C.
    #[doc(alias = "CUDNN_GNN_AGG_SUM")]
    pub const SUM: Self = Self(0);
    /// `CUDNN_GNN_AGG_MEAN` in C.
    #[doc(alias = "CUDNN_GNN_AGG_MEAN")]
    pub const MEAN: Self = Self(1);
    /// `CUDNN_GNN_AGG_MAX` in C.
    #[doc(alias = "CUDNN_GNN_AGG_MAX")]
    pub const MAX: Self = Self(2);
    /// `CUDNN_GNN_AGG_MIN` in C.
    #[doc(alias = "CUDNN_GNN_AGG_MIN")]
    pub const MIN: Self = Self(3);
}
enumeration!(GnnAggOp, u32, [SUM = 0, MEAN = 1, MAX = 2, MIN = 3]);

/// A graph in compressed sparse column form, which lists the sources of each destination node.
/// Every pointer in it is a device address.
///
/// The C struct `cudnnGnnCscGraph_t`.
#[doc(alias = "cudnnGnnCscGraph_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GnnCscGraph {
    /// Where each destination's sources start in `cscIndices`, and one more entry for the end.
    ///
    /// `cscOffsets`, at offset 0.
    #[doc(alias = "cscOffsets")]
    pub csc_offsets: DevicePtr,
    /// The source node of each edge.
    ///
    /// `cscIndices`, at offset 8.
    #[doc(alias = "cscIndices")]
    pub csc_indices: DevicePtr,
    /// For each edge, its row among the edge features. It is null if they are in the same order.
    ///
    /// `mapCscToCoo`, at offset 16.
    #[doc(alias = "mapCscToCoo")]
    pub map_csc_to_coo: DevicePtr,
    /// That mapping for the reversed graph, or null. A deterministic backward pass needs it.
    ///
    /// `mapRevToCoo`, at offset 24.
    #[doc(alias = "mapRevToCoo")]
    pub map_rev_to_coo: DevicePtr,
    /// How many source nodes there are.
    ///
    /// `nSrcNodes`, at offset 32.
    #[doc(alias = "nSrcNodes")]
    pub n_src_nodes: i64,
    /// How many destination nodes there are.
    ///
    /// `nDstNodes`, at offset 40.
    #[doc(alias = "nDstNodes")]
    pub n_dst_nodes: i64,
    /// How many edges there are.
    ///
    /// `nIndices`, at offset 48.
    #[doc(alias = "nIndices")]
    pub n_indices: i64,
    /// The type of every array's elements: [`DataType::INT32`] or [`DataType::INT64`].
    ///
    /// `idxType`, at offset 56.
    #[doc(alias = "idxType")]
    pub idx_type: DataType,
    /// The reversed graph's offsets, one for each source and one more, or null. A deterministic
    /// backward pass needs them.
    ///
    /// `cscRevOffsets`, at offset 64.
    #[doc(alias = "cscRevOffsets")]
    pub csc_rev_offsets: DevicePtr,
}
copy!(GnnCscGraph);
zeroed!(GnnCscGraph);
layout!(
    GnnCscGraph, size = 72, align = 8, csc_indices = 8, map_csc_to_coo = 16,
    map_rev_to_coo = 24, n_src_nodes = 32, n_dst_nodes = 40, n_indices = 48, idx_type =
    56, csc_rev_offsets = 64
);

/// The settings that the attention layers for graphs share.
///
/// The C struct `cudnnGnnMhaParams_t`.
#[doc(alias = "cudnnGnnMhaParams_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GnnMhaParams {
    /// The function that the scores go through.
    ///
    /// `activation`, at offset 0.
    pub activation: GnnActivationOp,
    /// The slope of a leaky ReLU below zero, or the factor of [`GnnActivationOp::SCALAR`].
    ///
    /// `activationAlpha`, at offset 4.
    #[doc(alias = "activationAlpha")]
    pub activation_alpha: f32,
    /// How many heads there are. It must divide the size of a node's features.
    ///
    /// `numHeads`, at offset 8.
    #[doc(alias = "numHeads")]
    pub num_heads: i32,
    /// 1 to put the heads' results side by side, or 0 to take their mean.
    ///
    /// `concatHeads`, at offset 12.
    #[doc(alias = "concatHeads")]
    pub concat_heads: i32,
}
copy!(GnnMhaParams);
zeroed!(GnnMhaParams);
layout!(
    GnnMhaParams, size = 16, align = 4, activation_alpha = 4, num_heads = 8, concat_heads
    = 12
);
