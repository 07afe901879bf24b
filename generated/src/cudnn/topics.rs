// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// cudnn_adv.h
///
/// # Functions
///
/// [`adv_version_check`](crate::cudnn::adv_version_check()),
/// [`build_rnn_dynamic`](crate::cudnn::build_rnn_dynamic()), [`ctc_loss`](crate::cudnn::ctc_loss()),
/// [`ctc_loss_v8`](crate::cudnn::ctc_loss_v8()),
/// [`create_attn_descriptor`](crate::cudnn::create_attn_descriptor()),
/// [`create_ctc_loss_descriptor`](crate::cudnn::create_ctc_loss_descriptor()),
/// [`create_rnn_data_descriptor`](crate::cudnn::create_rnn_data_descriptor()),
/// [`create_rnn_descriptor`](crate::cudnn::create_rnn_descriptor()),
/// [`create_seq_data_descriptor`](crate::cudnn::create_seq_data_descriptor()),
/// [`destroy_attn_descriptor`](crate::cudnn::destroy_attn_descriptor()),
/// [`destroy_ctc_loss_descriptor`](crate::cudnn::destroy_ctc_loss_descriptor()),
/// [`destroy_rnn_data_descriptor`](crate::cudnn::destroy_rnn_data_descriptor()),
/// [`destroy_rnn_descriptor`](crate::cudnn::destroy_rnn_descriptor()),
/// [`destroy_seq_data_descriptor`](crate::cudnn::destroy_seq_data_descriptor()),
/// [`get_attn_descriptor`](crate::cudnn::get_attn_descriptor()),
/// [`get_ctc_loss_descriptor`](crate::cudnn::get_ctc_loss_descriptor()),
/// [`get_ctc_loss_descriptor_ex`](crate::cudnn::get_ctc_loss_descriptor_ex()),
/// [`get_ctc_loss_descriptor_v8`](crate::cudnn::get_ctc_loss_descriptor_v8()),
/// [`get_ctc_loss_descriptor_v9`](crate::cudnn::get_ctc_loss_descriptor_v9()),
/// [`get_ctc_loss_workspace_size`](crate::cudnn::get_ctc_loss_workspace_size()),
/// [`get_ctc_loss_workspace_size_v8`](crate::cudnn::get_ctc_loss_workspace_size_v8()),
/// [`get_multi_head_attn_buffers`](crate::cudnn::get_multi_head_attn_buffers()),
/// [`get_multi_head_attn_weights`](crate::cudnn::get_multi_head_attn_weights()),
/// [`get_rnn_data_descriptor`](crate::cudnn::get_rnn_data_descriptor()),
/// [`get_rnn_descriptor_v8`](crate::cudnn::get_rnn_descriptor_v8()),
/// [`get_rnn_temp_space_sizes`](crate::cudnn::get_rnn_temp_space_sizes()),
/// [`get_rnn_weight_params`](crate::cudnn::get_rnn_weight_params()),
/// [`get_rnn_weight_space_size`](crate::cudnn::get_rnn_weight_space_size()),
/// [`get_seq_data_descriptor`](crate::cudnn::get_seq_data_descriptor()),
/// [`multi_head_attn_backward_data`](crate::cudnn::multi_head_attn_backward_data()),
/// [`multi_head_attn_backward_weights`](crate::cudnn::multi_head_attn_backward_weights()),
/// [`multi_head_attn_forward`](crate::cudnn::multi_head_attn_forward()),
/// [`rnn_backward_data_v8`](crate::cudnn::rnn_backward_data_v8()),
/// [`rnn_backward_weights_v8`](crate::cudnn::rnn_backward_weights_v8()),
/// [`rnn_forward`](crate::cudnn::rnn_forward()),
/// [`rnn_get_clip_v8`](crate::cudnn::rnn_get_clip_v8()),
/// [`rnn_get_clip_v9`](crate::cudnn::rnn_get_clip_v9()),
/// [`rnn_set_clip_v8`](crate::cudnn::rnn_set_clip_v8()),
/// [`rnn_set_clip_v9`](crate::cudnn::rnn_set_clip_v9()),
/// [`set_attn_descriptor`](crate::cudnn::set_attn_descriptor()),
/// [`set_ctc_loss_descriptor`](crate::cudnn::set_ctc_loss_descriptor()),
/// [`set_ctc_loss_descriptor_ex`](crate::cudnn::set_ctc_loss_descriptor_ex()),
/// [`set_ctc_loss_descriptor_v8`](crate::cudnn::set_ctc_loss_descriptor_v8()),
/// [`set_ctc_loss_descriptor_v9`](crate::cudnn::set_ctc_loss_descriptor_v9()),
/// [`set_rnn_data_descriptor`](crate::cudnn::set_rnn_data_descriptor()),
/// [`set_rnn_descriptor_v8`](crate::cudnn::set_rnn_descriptor_v8()),
/// [`set_seq_data_descriptor`](crate::cudnn::set_seq_data_descriptor())
///
/// # Types
///
/// [`AttnDescriptor`](type@super::AttnDescriptor), [`DirectionMode`](type@super::DirectionMode),
/// [`ForwardMode`](type@super::ForwardMode),
/// [`LossNormalizationMode`](type@super::LossNormalizationMode),
/// [`MultiHeadAttnWeightKind`](type@super::MultiHeadAttnWeightKind),
/// [`RnnAlgo`](type@super::RnnAlgo), [`RnnBiasMode`](type@super::RnnBiasMode),
/// [`RnnClipMode`](type@super::RnnClipMode), [`RnnDataDescriptor`](type@super::RnnDataDescriptor),
/// [`RnnDataLayout`](type@super::RnnDataLayout), [`RnnDescriptor`](type@super::RnnDescriptor),
/// [`RnnInputMode`](type@super::RnnInputMode), [`RnnMode`](type@super::RnnMode),
/// [`SeqDataAxis`](type@super::SeqDataAxis), [`SeqDataDescriptor`](type@super::SeqDataDescriptor),
/// [`WgradMode`](type@super::WgradMode)
pub mod cudnn_adv_h {}

/// cudnn_cnn.h
///
/// # Functions
///
/// [`cnn_version_check`](crate::cudnn::cnn_version_check()),
/// [`convolution_backward_bias`](crate::cudnn::convolution_backward_bias()),
/// [`convolution_backward_data`](crate::cudnn::convolution_backward_data()),
/// [`convolution_backward_filter`](crate::cudnn::convolution_backward_filter()),
/// [`convolution_bias_activation_forward`](crate::cudnn::convolution_bias_activation_forward()),
/// [`convolution_forward`](crate::cudnn::convolution_forward()),
/// [`create_convolution_descriptor`](crate::cudnn::create_convolution_descriptor()),
/// [`create_fused_ops_const_param_pack`](crate::cudnn::create_fused_ops_const_param_pack()),
/// [`create_fused_ops_plan`](crate::cudnn::create_fused_ops_plan()),
/// [`create_fused_ops_variant_param_pack`](crate::cudnn::create_fused_ops_variant_param_pack()),
/// [`destroy_convolution_descriptor`](crate::cudnn::destroy_convolution_descriptor()),
/// [`destroy_fused_ops_const_param_pack`](crate::cudnn::destroy_fused_ops_const_param_pack()),
/// [`destroy_fused_ops_plan`](crate::cudnn::destroy_fused_ops_plan()),
/// [`destroy_fused_ops_variant_param_pack`](crate::cudnn::destroy_fused_ops_variant_param_pack()),
/// [`find_convolution_backward_data_algorithm`](crate::cudnn::find_convolution_backward_data_algorithm()),
/// [`find_convolution_backward_data_algorithm_ex`](crate::cudnn::find_convolution_backward_data_algorithm_ex()),
/// [`find_convolution_backward_filter_algorithm`](crate::cudnn::find_convolution_backward_filter_algorithm()),
/// [`find_convolution_backward_filter_algorithm_ex`](crate::cudnn::find_convolution_backward_filter_algorithm_ex()),
/// [`find_convolution_forward_algorithm`](crate::cudnn::find_convolution_forward_algorithm()),
/// [`find_convolution_forward_algorithm_ex`](crate::cudnn::find_convolution_forward_algorithm_ex()),
/// [`fused_ops_execute`](crate::cudnn::fused_ops_execute()),
/// [`get_convolution2d_descriptor`](crate::cudnn::get_convolution2d_descriptor()),
/// [`get_convolution2d_forward_output_dim`](crate::cudnn::get_convolution2d_forward_output_dim()),
/// [`get_convolution_backward_data_algorithm_max_count`](crate::cudnn::get_convolution_backward_data_algorithm_max_count()),
/// [`get_convolution_backward_data_algorithm_v7`](crate::cudnn::get_convolution_backward_data_algorithm_v7()),
/// [`get_convolution_backward_data_workspace_size`](crate::cudnn::get_convolution_backward_data_workspace_size()),
/// [`get_convolution_backward_filter_algorithm_max_count`](crate::cudnn::get_convolution_backward_filter_algorithm_max_count()),
/// [`get_convolution_backward_filter_algorithm_v7`](crate::cudnn::get_convolution_backward_filter_algorithm_v7()),
/// [`get_convolution_backward_filter_workspace_size`](crate::cudnn::get_convolution_backward_filter_workspace_size()),
/// [`get_convolution_forward_algorithm_max_count`](crate::cudnn::get_convolution_forward_algorithm_max_count()),
/// [`get_convolution_forward_algorithm_v7`](crate::cudnn::get_convolution_forward_algorithm_v7()),
/// [`get_convolution_forward_workspace_size`](crate::cudnn::get_convolution_forward_workspace_size()),
/// [`get_convolution_group_count`](crate::cudnn::get_convolution_group_count()),
/// [`get_convolution_math_type`](crate::cudnn::get_convolution_math_type()),
/// [`get_convolution_nd_descriptor`](crate::cudnn::get_convolution_nd_descriptor()),
/// [`get_convolution_nd_forward_output_dim`](crate::cudnn::get_convolution_nd_forward_output_dim()),
/// [`get_convolution_reorder_type`](crate::cudnn::get_convolution_reorder_type()),
/// [`get_folded_conv_backward_data_descriptors`](crate::cudnn::get_folded_conv_backward_data_descriptors()),
/// [`get_fused_ops_const_param_pack_attribute`](crate::cudnn::get_fused_ops_const_param_pack_attribute()),
/// [`get_fused_ops_variant_param_pack_attribute`](crate::cudnn::get_fused_ops_variant_param_pack_attribute()),
/// [`im2_col`](crate::cudnn::im2_col()),
/// [`make_fused_ops_plan`](crate::cudnn::make_fused_ops_plan()),
/// [`reorder_filter_and_bias`](crate::cudnn::reorder_filter_and_bias()),
/// [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()),
/// [`set_convolution_group_count`](crate::cudnn::set_convolution_group_count()),
/// [`set_convolution_math_type`](crate::cudnn::set_convolution_math_type()),
/// [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()),
/// [`set_convolution_reorder_type`](crate::cudnn::set_convolution_reorder_type()),
/// [`set_fused_ops_const_param_pack_attribute`](crate::cudnn::set_fused_ops_const_param_pack_attribute()),
/// [`set_fused_ops_variant_param_pack_attribute`](crate::cudnn::set_fused_ops_variant_param_pack_attribute())
///
/// # Types
///
/// [`ConvolutionBwdDataAlgoPerf`](type@super::ConvolutionBwdDataAlgoPerf),
/// [`ConvolutionBwdDataAlgoPerfStruct`](type@super::ConvolutionBwdDataAlgoPerfStruct),
/// [`ConvolutionBwdFilterAlgoPerf`](type@super::ConvolutionBwdFilterAlgoPerf),
/// [`ConvolutionBwdFilterAlgoPerfStruct`](type@super::ConvolutionBwdFilterAlgoPerfStruct),
/// [`ConvolutionDescriptor`](type@super::ConvolutionDescriptor),
/// [`ConvolutionFwdAlgoPerf`](type@super::ConvolutionFwdAlgoPerf),
/// [`ConvolutionFwdAlgoPerfStruct`](type@super::ConvolutionFwdAlgoPerfStruct),
/// [`FusedOps`](type@super::FusedOps),
/// [`FusedOpsConstParamLabel`](type@super::FusedOpsConstParamLabel),
/// [`FusedOpsConstParamPack`](type@super::FusedOpsConstParamPack),
/// [`FusedOpsPlan`](type@super::FusedOpsPlan),
/// [`FusedOpsPointerPlaceHolder`](type@super::FusedOpsPointerPlaceHolder),
/// [`FusedOpsVariantParamLabel`](type@super::FusedOpsVariantParamLabel),
/// [`FusedOpsVariantParamPack`](type@super::FusedOpsVariantParamPack)
pub mod cudnn_cnn_h {}

/// cudnn_gnn_ops.h
///
/// # Functions
///
/// [`gnn_agg_hg_basis_post_backward`](crate::cudnn::gnn_agg_hg_basis_post_backward()),
/// [`gnn_agg_hg_basis_post_forward`](crate::cudnn::gnn_agg_hg_basis_post_forward()),
/// [`gnn_agg_simple_backward`](crate::cudnn::gnn_agg_simple_backward()),
/// [`gnn_agg_simple_forward`](crate::cudnn::gnn_agg_simple_forward()),
/// [`gnn_mha_gat_backward`](crate::cudnn::gnn_mha_gat_backward()),
/// [`gnn_mha_gat_forward`](crate::cudnn::gnn_mha_gat_forward()),
/// [`gnn_mha_gat_v2_backward`](crate::cudnn::gnn_mha_gat_v2_backward()),
/// [`gnn_mha_gat_v2_forward`](crate::cudnn::gnn_mha_gat_v2_forward()),
/// [`gnn_mha_simple_backward`](crate::cudnn::gnn_mha_simple_backward()),
/// [`gnn_mha_simple_forward`](crate::cudnn::gnn_mha_simple_forward())
///
/// # Types
///
/// [`GnnActivationOp`](type@super::GnnActivationOp), [`GnnAggOp`](type@super::GnnAggOp),
/// [`GnnCscGraph`](type@super::GnnCscGraph), [`GnnMhaParams`](type@super::GnnMhaParams)
pub mod cudnn_gnn_ops_h {}

/// cudnn_graph.h
///
/// # Functions
///
/// [`backend_create_descriptor`](crate::cudnn::backend_create_descriptor()),
/// [`backend_destroy_descriptor`](crate::cudnn::backend_destroy_descriptor()),
/// [`backend_execute`](crate::cudnn::backend_execute()),
/// [`backend_finalize`](crate::cudnn::backend_finalize()),
/// [`backend_get_attribute`](crate::cudnn::backend_get_attribute()),
/// [`backend_initialize`](crate::cudnn::backend_initialize()),
/// [`backend_populate_cuda_graph`](crate::cudnn::backend_populate_cuda_graph()),
/// [`backend_set_attribute`](crate::cudnn::backend_set_attribute()),
/// [`backend_update_cuda_graph`](crate::cudnn::backend_update_cuda_graph()),
/// [`create`](crate::cudnn::create()), [`destroy`](crate::cudnn::destroy()),
/// [`get_callback`](crate::cudnn::get_callback()),
/// [`get_cudart_version`](crate::cudnn::get_cudart_version()),
/// [`get_error_string`](crate::cudnn::get_error_string()),
/// [`get_execution_plan_workspace_size`](crate::cudnn::get_execution_plan_workspace_size()),
/// [`get_last_error_string`](crate::cudnn::get_last_error_string()),
/// [`get_max_device_version`](crate::cudnn::get_max_device_version()),
/// [`get_property`](crate::cudnn::get_property()), [`get_stream`](crate::cudnn::get_stream()),
/// [`get_version`](crate::cudnn::get_version()),
/// [`graph_version_check`](crate::cudnn::graph_version_check()),
/// [`query_runtime_error`](crate::cudnn::query_runtime_error()),
/// [`set_callback`](crate::cudnn::set_callback()), [`set_stream`](crate::cudnn::set_stream())
///
/// # Types
///
/// [`ActivationMode`](type@super::ActivationMode),
/// [`BackendAttributeName`](type@super::BackendAttributeName),
/// [`BackendAttributeType`](type@super::BackendAttributeType),
/// [`BackendBehaviorNote`](type@super::BackendBehaviorNote),
/// [`BackendDescriptor`](type@super::BackendDescriptor),
/// [`BackendDescriptorType`](type@super::BackendDescriptorType),
/// [`BackendHeurMode`](type@super::BackendHeurMode),
/// [`BackendKnobType`](type@super::BackendKnobType),
/// [`BackendLayoutType`](type@super::BackendLayoutType),
/// [`BackendNormFwdPhase`](type@super::BackendNormFwdPhase),
/// [`BackendNormMode`](type@super::BackendNormMode),
/// [`BackendNumericalNote`](type@super::BackendNumericalNote),
/// [`BackendOperationGraphMode`](type@super::BackendOperationGraphMode),
/// [`BackendReshapeMode`](type@super::BackendReshapeMode),
/// [`BackendTensorReordering`](type@super::BackendTensorReordering),
/// [`BnFinalizeStatsMode`](type@super::BnFinalizeStatsMode), [`Callback`](type@super::Callback),
/// [`ConvolutionMode`](type@super::ConvolutionMode), [`CtcGradMode`](type@super::CtcGradMode),
/// [`CudaGraphRetention`](type@super::CudaGraphRetention), [`CudnnDebug`](type@super::CudnnDebug),
/// [`DataType`](type@super::DataType), [`DebugStruct`](type@super::DebugStruct),
/// [`ErrQueryMode`](type@super::ErrQueryMode), [`Fraction`](type@super::Fraction),
/// [`FractionStruct`](type@super::FractionStruct), [`GenStatsMode`](type@super::GenStatsMode),
/// [`Handle`](type@super::Handle), [`MathType`](type@super::MathType),
/// [`MoeGroupedMatmulMode`](type@super::MoeGroupedMatmulMode),
/// [`NanPropagation`](type@super::NanPropagation), [`PaddingMode`](type@super::PaddingMode),
/// [`PointwiseMode`](type@super::PointwiseMode), [`ReduceTensorOp`](type@super::ReduceTensorOp),
/// [`ReorderType`](type@super::ReorderType), [`ResampleMode`](type@super::ResampleMode),
/// [`RngDistribution`](type@super::RngDistribution), [`RuntimeTag`](type@super::RuntimeTag),
/// [`Severity`](type@super::Severity), [`SignalMode`](type@super::SignalMode),
/// [`TensorFormat`](type@super::TensorFormat)
pub mod cudnn_graph_h {}

/// cudnn_ops.h
///
/// # Functions
///
/// [`activation_backward`](crate::cudnn::activation_backward()),
/// [`activation_forward`](crate::cudnn::activation_forward()),
/// [`add_tensor`](crate::cudnn::add_tensor()),
/// [`batch_normalization_backward`](crate::cudnn::batch_normalization_backward()),
/// [`batch_normalization_forward_inference`](crate::cudnn::batch_normalization_forward_inference()),
/// [`batch_normalization_forward_training`](crate::cudnn::batch_normalization_forward_training()),
/// [`create_activation_descriptor`](crate::cudnn::create_activation_descriptor()),
/// [`create_dropout_descriptor`](crate::cudnn::create_dropout_descriptor()),
/// [`create_filter_descriptor`](crate::cudnn::create_filter_descriptor()),
/// [`create_lrn_descriptor`](crate::cudnn::create_lrn_descriptor()),
/// [`create_op_tensor_descriptor`](crate::cudnn::create_op_tensor_descriptor()),
/// [`create_pooling_descriptor`](crate::cudnn::create_pooling_descriptor()),
/// [`create_reduce_tensor_descriptor`](crate::cudnn::create_reduce_tensor_descriptor()),
/// [`create_spatial_transformer_descriptor`](crate::cudnn::create_spatial_transformer_descriptor()),
/// [`create_tensor_descriptor`](crate::cudnn::create_tensor_descriptor()),
/// [`create_tensor_transform_descriptor`](crate::cudnn::create_tensor_transform_descriptor()),
/// [`derive_bn_tensor_descriptor`](crate::cudnn::derive_bn_tensor_descriptor()),
/// [`derive_norm_tensor_descriptor`](crate::cudnn::derive_norm_tensor_descriptor()),
/// [`destroy_activation_descriptor`](crate::cudnn::destroy_activation_descriptor()),
/// [`destroy_dropout_descriptor`](crate::cudnn::destroy_dropout_descriptor()),
/// [`destroy_filter_descriptor`](crate::cudnn::destroy_filter_descriptor()),
/// [`destroy_lrn_descriptor`](crate::cudnn::destroy_lrn_descriptor()),
/// [`destroy_op_tensor_descriptor`](crate::cudnn::destroy_op_tensor_descriptor()),
/// [`destroy_pooling_descriptor`](crate::cudnn::destroy_pooling_descriptor()),
/// [`destroy_reduce_tensor_descriptor`](crate::cudnn::destroy_reduce_tensor_descriptor()),
/// [`destroy_spatial_transformer_descriptor`](crate::cudnn::destroy_spatial_transformer_descriptor()),
/// [`destroy_tensor_descriptor`](crate::cudnn::destroy_tensor_descriptor()),
/// [`destroy_tensor_transform_descriptor`](crate::cudnn::destroy_tensor_transform_descriptor()),
/// [`divisive_normalization_backward`](crate::cudnn::divisive_normalization_backward()),
/// [`divisive_normalization_forward`](crate::cudnn::divisive_normalization_forward()),
/// [`dropout_backward`](crate::cudnn::dropout_backward()),
/// [`dropout_forward`](crate::cudnn::dropout_forward()),
/// [`dropout_get_reserve_space_size`](crate::cudnn::dropout_get_reserve_space_size()),
/// [`dropout_get_states_size`](crate::cudnn::dropout_get_states_size()),
/// [`get_activation_descriptor`](crate::cudnn::get_activation_descriptor()),
/// [`get_activation_descriptor_swish_beta`](crate::cudnn::get_activation_descriptor_swish_beta()),
/// [`get_batch_normalization_backward_ex_workspace_size`](crate::cudnn::get_batch_normalization_backward_ex_workspace_size()),
/// [`get_batch_normalization_forward_training_ex_workspace_size`](crate::cudnn::get_batch_normalization_forward_training_ex_workspace_size()),
/// [`get_batch_normalization_training_ex_reserve_space_size`](crate::cudnn::get_batch_normalization_training_ex_reserve_space_size()),
/// [`get_dropout_descriptor`](crate::cudnn::get_dropout_descriptor()),
/// [`get_filter4d_descriptor`](crate::cudnn::get_filter4d_descriptor()),
/// [`get_filter_nd_descriptor`](crate::cudnn::get_filter_nd_descriptor()),
/// [`get_filter_size_in_bytes`](crate::cudnn::get_filter_size_in_bytes()),
/// [`get_lrn_descriptor`](crate::cudnn::get_lrn_descriptor()),
/// [`get_normalization_backward_workspace_size`](crate::cudnn::get_normalization_backward_workspace_size()),
/// [`get_normalization_forward_training_workspace_size`](crate::cudnn::get_normalization_forward_training_workspace_size()),
/// [`get_normalization_training_reserve_space_size`](crate::cudnn::get_normalization_training_reserve_space_size()),
/// [`get_op_tensor_descriptor`](crate::cudnn::get_op_tensor_descriptor()),
/// [`get_pooling2d_descriptor`](crate::cudnn::get_pooling2d_descriptor()),
/// [`get_pooling2d_forward_output_dim`](crate::cudnn::get_pooling2d_forward_output_dim()),
/// [`get_pooling_nd_descriptor`](crate::cudnn::get_pooling_nd_descriptor()),
/// [`get_pooling_nd_forward_output_dim`](crate::cudnn::get_pooling_nd_forward_output_dim()),
/// [`get_reduce_tensor_descriptor`](crate::cudnn::get_reduce_tensor_descriptor()),
/// [`get_reduction_indices_size`](crate::cudnn::get_reduction_indices_size()),
/// [`get_reduction_workspace_size`](crate::cudnn::get_reduction_workspace_size()),
/// [`get_tensor4d_descriptor`](crate::cudnn::get_tensor4d_descriptor()),
/// [`get_tensor_nd_descriptor`](crate::cudnn::get_tensor_nd_descriptor()),
/// [`get_tensor_size_in_bytes`](crate::cudnn::get_tensor_size_in_bytes()),
/// [`get_tensor_transform_descriptor`](crate::cudnn::get_tensor_transform_descriptor()),
/// [`init_transform_dest`](crate::cudnn::init_transform_dest()),
/// [`lrn_cross_channel_backward`](crate::cudnn::lrn_cross_channel_backward()),
/// [`lrn_cross_channel_forward`](crate::cudnn::lrn_cross_channel_forward()),
/// [`normalization_forward_inference`](crate::cudnn::normalization_forward_inference()),
/// [`op_tensor`](crate::cudnn::op_tensor()),
/// [`ops_version_check`](crate::cudnn::ops_version_check()),
/// [`pooling_backward`](crate::cudnn::pooling_backward()),
/// [`pooling_forward`](crate::cudnn::pooling_forward()),
/// [`reduce_tensor`](crate::cudnn::reduce_tensor()),
/// [`restore_dropout_descriptor`](crate::cudnn::restore_dropout_descriptor()),
/// [`scale_tensor`](crate::cudnn::scale_tensor()),
/// [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()),
/// [`set_activation_descriptor_swish_beta`](crate::cudnn::set_activation_descriptor_swish_beta()),
/// [`set_dropout_descriptor`](crate::cudnn::set_dropout_descriptor()),
/// [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()),
/// [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()),
/// [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()),
/// [`set_op_tensor_descriptor`](crate::cudnn::set_op_tensor_descriptor()),
/// [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()),
/// [`set_pooling_nd_descriptor`](crate::cudnn::set_pooling_nd_descriptor()),
/// [`set_reduce_tensor_descriptor`](crate::cudnn::set_reduce_tensor_descriptor()),
/// [`set_spatial_transformer_nd_descriptor`](crate::cudnn::set_spatial_transformer_nd_descriptor()),
/// [`set_tensor`](crate::cudnn::set_tensor()),
/// [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()),
/// [`set_tensor4d_descriptor_ex`](crate::cudnn::set_tensor4d_descriptor_ex()),
/// [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()),
/// [`set_tensor_nd_descriptor_ex`](crate::cudnn::set_tensor_nd_descriptor_ex()),
/// [`set_tensor_transform_descriptor`](crate::cudnn::set_tensor_transform_descriptor()),
/// [`softmax_backward`](crate::cudnn::softmax_backward()),
/// [`softmax_forward`](crate::cudnn::softmax_forward()),
/// [`spatial_tf_grid_generator_backward`](crate::cudnn::spatial_tf_grid_generator_backward()),
/// [`spatial_tf_grid_generator_forward`](crate::cudnn::spatial_tf_grid_generator_forward()),
/// [`spatial_tf_sampler_backward`](crate::cudnn::spatial_tf_sampler_backward()),
/// [`spatial_tf_sampler_forward`](crate::cudnn::spatial_tf_sampler_forward()),
/// [`transform_filter`](crate::cudnn::transform_filter()),
/// [`transform_tensor`](crate::cudnn::transform_tensor()),
/// [`transform_tensor_ex`](crate::cudnn::transform_tensor_ex())
///
/// # Types
///
/// [`ActivationDescriptor`](type@super::ActivationDescriptor),
/// [`BatchNormMode`](type@super::BatchNormMode), [`BatchNormOps`](type@super::BatchNormOps),
/// [`ConvolutionBwdDataAlgo`](type@super::ConvolutionBwdDataAlgo),
/// [`ConvolutionBwdFilterAlgo`](type@super::ConvolutionBwdFilterAlgo),
/// [`ConvolutionFwdAlgo`](type@super::ConvolutionFwdAlgo), [`CtcLossAlgo`](type@super::CtcLossAlgo),
/// [`CtcLossDescriptor`](type@super::CtcLossDescriptor), [`Determinism`](type@super::Determinism),
/// [`DivNormMode`](type@super::DivNormMode), [`DropoutDescriptor`](type@super::DropoutDescriptor),
/// [`FilterDescriptor`](type@super::FilterDescriptor),
/// [`FoldingDirection`](type@super::FoldingDirection), [`IndicesType`](type@super::IndicesType),
/// [`LrnDescriptor`](type@super::LrnDescriptor), [`LrnMode`](type@super::LrnMode),
/// [`NormAlgo`](type@super::NormAlgo), [`NormMode`](type@super::NormMode),
/// [`NormOps`](type@super::NormOps), [`OpTensorDescriptor`](type@super::OpTensorDescriptor),
/// [`OpTensorOp`](type@super::OpTensorOp), [`PoolingDescriptor`](type@super::PoolingDescriptor),
/// [`PoolingMode`](type@super::PoolingMode),
/// [`ReduceTensorDescriptor`](type@super::ReduceTensorDescriptor),
/// [`ReduceTensorIndices`](type@super::ReduceTensorIndices),
/// [`SamplerType`](type@super::SamplerType), [`SoftmaxAlgorithm`](type@super::SoftmaxAlgorithm),
/// [`SoftmaxMode`](type@super::SoftmaxMode),
/// [`SpatialTransformerDescriptor`](type@super::SpatialTransformerDescriptor),
/// [`TensorDescriptor`](type@super::TensorDescriptor),
/// [`TensorTransformDescriptor`](type@super::TensorTransformDescriptor)
pub mod cudnn_ops_h {}

/// cudnn_subquadratic_ops.h
///
/// # Functions
///
/// [`b2b_causal_conv1d_backward`](crate::cudnn::b2b_causal_conv1d_backward()),
/// [`b2b_causal_conv1d_forward`](crate::cudnn::b2b_causal_conv1d_forward()),
/// [`causal_conv1d_backward`](crate::cudnn::causal_conv1d_backward()),
/// [`causal_conv1d_forward`](crate::cudnn::causal_conv1d_forward()),
/// [`causal_conv1d_nwh_backward`](crate::cudnn::causal_conv1d_nwh_backward()),
/// [`causal_conv1d_nwh_forward`](crate::cudnn::causal_conv1d_nwh_forward()),
/// [`fft_causal_conv1d_backward`](crate::cudnn::fft_causal_conv1d_backward()),
/// [`fft_causal_conv1d_forward`](crate::cudnn::fft_causal_conv1d_forward()),
/// [`long_fft_causal_conv1d_backward`](crate::cudnn::long_fft_causal_conv1d_backward()),
/// [`long_fft_causal_conv1d_forward`](crate::cudnn::long_fft_causal_conv1d_forward()),
/// [`long_fft_causal_conv1d_get_buffer_sizes`](crate::cudnn::long_fft_causal_conv1d_get_buffer_sizes()),
/// [`subquadratic_ops_version_check`](crate::cudnn::subquadratic_ops_version_check())
///
/// # Types
///
/// [`CausalConv1dActivation`](type@super::CausalConv1dActivation)
pub mod cudnn_subquadratic_ops_h {}

/// cudnn_version.h
pub mod cudnn_version_h {}
