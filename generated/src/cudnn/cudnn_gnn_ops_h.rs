// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_gnn_ops.h

use super::*;

/// Calls `cudnnGnnAggHgBasisPostBackward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnAggHgBasisPostBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnAggHgBasisPostBackwardError, "cudnnGnnAggHgBasisPostBackward", []);

/// Calls `cudnnGnnAggHgBasisPostForward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnAggHgBasisPostForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnAggHgBasisPostForwardError, "cudnnGnnAggHgBasisPostForward", []);

/// Calls `cudnnGnnAggSimpleBackward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnAggSimpleBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnAggSimpleBackwardError, "cudnnGnnAggSimpleBackward", []);

/// Calls `cudnnGnnAggSimpleForward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnAggSimpleForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnAggSimpleForwardError, "cudnnGnnAggSimpleForward", []);

/// Calls `cudnnGnnMhaGatBackward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaGatBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaGatBackwardError, "cudnnGnnMhaGatBackward", []);

/// Calls `cudnnGnnMhaGatForward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaGatForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaGatForwardError, "cudnnGnnMhaGatForward", []);

/// Calls `cudnnGnnMhaGatV2Backward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaGatV2BackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaGatV2BackwardError, "cudnnGnnMhaGatV2Backward", []);

/// Calls `cudnnGnnMhaGatV2Forward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaGatV2ForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaGatV2ForwardError, "cudnnGnnMhaGatV2Forward", []);

/// Calls `cudnnGnnMhaSimpleBackward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaSimpleBackwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaSimpleBackwardError, "cudnnGnnMhaSimpleBackward", []);

/// Calls `cudnnGnnMhaSimpleForward` (cudnn_gnn_ops.h).
///
/// # Errors
///
/// [`GnnMhaSimpleForwardError`]. No code is known for it, so any failure is `Other`.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GnnMhaSimpleForwardError, "cudnnGnnMhaSimpleForward", []);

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

/// The C struct `cudnnGnnCscGraph_t`.
#[doc(alias = "cudnnGnnCscGraph_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GnnCscGraph {
    /// `cscOffsets`, at offset 0.
    #[doc(alias = "cscOffsets")]
    pub csc_offsets: *const c_void,
    /// `cscIndices`, at offset 8.
    #[doc(alias = "cscIndices")]
    pub csc_indices: *const c_void,
    /// `mapCscToCoo`, at offset 16.
    #[doc(alias = "mapCscToCoo")]
    pub map_csc_to_coo: *const c_void,
    /// `mapRevToCoo`, at offset 24.
    #[doc(alias = "mapRevToCoo")]
    pub map_rev_to_coo: *const c_void,
    /// `nSrcNodes`, at offset 32.
    #[doc(alias = "nSrcNodes")]
    pub n_src_nodes: i64,
    /// `nDstNodes`, at offset 40.
    #[doc(alias = "nDstNodes")]
    pub n_dst_nodes: i64,
    /// `nIndices`, at offset 48.
    #[doc(alias = "nIndices")]
    pub n_indices: i64,
    /// `idxType`, at offset 56.
    #[doc(alias = "idxType")]
    pub idx_type: DataType,
    /// `cscRevOffsets`, at offset 64.
    #[doc(alias = "cscRevOffsets")]
    pub csc_rev_offsets: *const c_void,
}
copy!(GnnCscGraph);
zeroed!(GnnCscGraph);
layout!(
    GnnCscGraph, size = 72, align = 8, csc_indices = 8, map_csc_to_coo = 16,
    map_rev_to_coo = 24, n_src_nodes = 32, n_dst_nodes = 40, n_indices = 48, idx_type =
    56, csc_rev_offsets = 64
);

/// The C struct `cudnnGnnMhaParams_t`.
#[doc(alias = "cudnnGnnMhaParams_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GnnMhaParams {
    /// `activation`, at offset 0.
    pub activation: GnnActivationOp,
    /// `activationAlpha`, at offset 4.
    #[doc(alias = "activationAlpha")]
    pub activation_alpha: f32,
    /// `numHeads`, at offset 8.
    #[doc(alias = "numHeads")]
    pub num_heads: i32,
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
