// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`ActivationMode::SIGMOID`](crate::cudnn::ActivationMode::SIGMOID).
pub const CUDNN_ACTIVATION_SIGMOID: cudnnActivationMode_t = 0;

/// The C form of [`ActivationMode::RELU`](crate::cudnn::ActivationMode::RELU).
pub const CUDNN_ACTIVATION_RELU: cudnnActivationMode_t = 1;

/// The C form of [`ActivationMode::TANH`](crate::cudnn::ActivationMode::TANH).
pub const CUDNN_ACTIVATION_TANH: cudnnActivationMode_t = 2;

/// The C form of [`ActivationMode::CLIPPED_RELU`](crate::cudnn::ActivationMode::CLIPPED_RELU).
pub const CUDNN_ACTIVATION_CLIPPED_RELU: cudnnActivationMode_t = 3;

/// The C form of [`ActivationMode::ELU`](crate::cudnn::ActivationMode::ELU).
pub const CUDNN_ACTIVATION_ELU: cudnnActivationMode_t = 4;

/// The C form of [`ActivationMode::IDENTITY`](crate::cudnn::ActivationMode::IDENTITY).
pub const CUDNN_ACTIVATION_IDENTITY: cudnnActivationMode_t = 5;

/// The C form of [`ActivationMode::SWISH`](crate::cudnn::ActivationMode::SWISH).
pub const CUDNN_ACTIVATION_SWISH: cudnnActivationMode_t = 6;

/// The C form of [`BackendAttributeName::POINTWISE_MODE`](crate::cudnn::BackendAttributeName::POINTWISE_MODE).
pub const CUDNN_ATTR_POINTWISE_MODE: cudnnBackendAttributeName_t = 0;

/// The C form of [`BackendAttributeName::POINTWISE_MATH_PREC`](crate::cudnn::BackendAttributeName::POINTWISE_MATH_PREC).
pub const CUDNN_ATTR_POINTWISE_MATH_PREC: cudnnBackendAttributeName_t = 1;

/// The C form of [`BackendAttributeName::POINTWISE_NAN_PROPAGATION`](crate::cudnn::BackendAttributeName::POINTWISE_NAN_PROPAGATION).
pub const CUDNN_ATTR_POINTWISE_NAN_PROPAGATION: cudnnBackendAttributeName_t = 2;

/// The C form of [`BackendAttributeName::POINTWISE_RELU_LOWER_CLIP`](crate::cudnn::BackendAttributeName::POINTWISE_RELU_LOWER_CLIP).
pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP: cudnnBackendAttributeName_t = 3;

/// The C form of [`BackendAttributeName::POINTWISE_RELU_UPPER_CLIP`](crate::cudnn::BackendAttributeName::POINTWISE_RELU_UPPER_CLIP).
pub const CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP: cudnnBackendAttributeName_t = 4;

/// The C form of [`BackendAttributeName::POINTWISE_RELU_LOWER_CLIP_SLOPE`](crate::cudnn::BackendAttributeName::POINTWISE_RELU_LOWER_CLIP_SLOPE).
pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE: cudnnBackendAttributeName_t = 5;

/// The C form of [`BackendAttributeName::POINTWISE_ELU_ALPHA`](crate::cudnn::BackendAttributeName::POINTWISE_ELU_ALPHA).
pub const CUDNN_ATTR_POINTWISE_ELU_ALPHA: cudnnBackendAttributeName_t = 6;

/// The C form of [`BackendAttributeName::POINTWISE_SOFTPLUS_BETA`](crate::cudnn::BackendAttributeName::POINTWISE_SOFTPLUS_BETA).
pub const CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA: cudnnBackendAttributeName_t = 7;

/// The C form of [`BackendAttributeName::POINTWISE_SWISH_BETA`](crate::cudnn::BackendAttributeName::POINTWISE_SWISH_BETA).
pub const CUDNN_ATTR_POINTWISE_SWISH_BETA: cudnnBackendAttributeName_t = 8;

/// The C form of [`BackendAttributeName::POINTWISE_AXIS`](crate::cudnn::BackendAttributeName::POINTWISE_AXIS).
pub const CUDNN_ATTR_POINTWISE_AXIS: cudnnBackendAttributeName_t = 9;

/// The C form of [`BackendAttributeName::CONVOLUTION_COMP_TYPE`](crate::cudnn::BackendAttributeName::CONVOLUTION_COMP_TYPE).
pub const CUDNN_ATTR_CONVOLUTION_COMP_TYPE: cudnnBackendAttributeName_t = 100;

/// The C form of [`BackendAttributeName::CONVOLUTION_CONV_MODE`](crate::cudnn::BackendAttributeName::CONVOLUTION_CONV_MODE).
pub const CUDNN_ATTR_CONVOLUTION_CONV_MODE: cudnnBackendAttributeName_t = 101;

/// The C form of [`BackendAttributeName::CONVOLUTION_DILATIONS`](crate::cudnn::BackendAttributeName::CONVOLUTION_DILATIONS).
pub const CUDNN_ATTR_CONVOLUTION_DILATIONS: cudnnBackendAttributeName_t = 102;

/// The C form of [`BackendAttributeName::CONVOLUTION_FILTER_STRIDES`](crate::cudnn::BackendAttributeName::CONVOLUTION_FILTER_STRIDES).
pub const CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES: cudnnBackendAttributeName_t = 103;

/// The C form of [`BackendAttributeName::CONVOLUTION_POST_PADDINGS`](crate::cudnn::BackendAttributeName::CONVOLUTION_POST_PADDINGS).
pub const CUDNN_ATTR_CONVOLUTION_POST_PADDINGS: cudnnBackendAttributeName_t = 104;

/// The C form of [`BackendAttributeName::CONVOLUTION_PRE_PADDINGS`](crate::cudnn::BackendAttributeName::CONVOLUTION_PRE_PADDINGS).
pub const CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS: cudnnBackendAttributeName_t = 105;

/// The C form of [`BackendAttributeName::CONVOLUTION_SPATIAL_DIMS`](crate::cudnn::BackendAttributeName::CONVOLUTION_SPATIAL_DIMS).
pub const CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS: cudnnBackendAttributeName_t = 106;

/// The C form of [`BackendAttributeName::ENGINEHEUR_MODE`](crate::cudnn::BackendAttributeName::ENGINEHEUR_MODE).
pub const CUDNN_ATTR_ENGINEHEUR_MODE: cudnnBackendAttributeName_t = 200;

/// The C form of [`BackendAttributeName::ENGINEHEUR_OPERATION_GRAPH`](crate::cudnn::BackendAttributeName::ENGINEHEUR_OPERATION_GRAPH).
pub const CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH: cudnnBackendAttributeName_t = 201;

/// The C form of [`BackendAttributeName::ENGINEHEUR_RESULTS`](crate::cudnn::BackendAttributeName::ENGINEHEUR_RESULTS).
pub const CUDNN_ATTR_ENGINEHEUR_RESULTS: cudnnBackendAttributeName_t = 202;

/// The C form of [`BackendAttributeName::ENGINEHEUR_SM_COUNT_TARGET`](crate::cudnn::BackendAttributeName::ENGINEHEUR_SM_COUNT_TARGET).
pub const CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET: cudnnBackendAttributeName_t = 203;

/// The C form of [`BackendAttributeName::ENGINEHEUR_DEVICEPROP`](crate::cudnn::BackendAttributeName::ENGINEHEUR_DEVICEPROP).
pub const CUDNN_ATTR_ENGINEHEUR_DEVICEPROP: cudnnBackendAttributeName_t = 204;

/// The C form of [`BackendAttributeName::ENGINEHEUR_SHARED_MEMORY_LIMIT`](crate::cudnn::BackendAttributeName::ENGINEHEUR_SHARED_MEMORY_LIMIT).
pub const CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT: cudnnBackendAttributeName_t = 205;

/// The C form of [`BackendAttributeName::ENGINECFG_ENGINE`](crate::cudnn::BackendAttributeName::ENGINECFG_ENGINE).
pub const CUDNN_ATTR_ENGINECFG_ENGINE: cudnnBackendAttributeName_t = 300;

/// The C form of [`BackendAttributeName::ENGINECFG_INTERMEDIATE_INFO`](crate::cudnn::BackendAttributeName::ENGINECFG_INTERMEDIATE_INFO).
pub const CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO: cudnnBackendAttributeName_t = 301;

/// The C form of [`BackendAttributeName::ENGINECFG_KNOB_CHOICES`](crate::cudnn::BackendAttributeName::ENGINECFG_KNOB_CHOICES).
pub const CUDNN_ATTR_ENGINECFG_KNOB_CHOICES: cudnnBackendAttributeName_t = 302;

/// The C form of [`BackendAttributeName::ENGINECFG_WORKSPACE_SIZE`](crate::cudnn::BackendAttributeName::ENGINECFG_WORKSPACE_SIZE).
pub const CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE: cudnnBackendAttributeName_t = 303;

/// The C form of [`BackendAttributeName::ENGINECFG_SHARED_MEMORY_USED`](crate::cudnn::BackendAttributeName::ENGINECFG_SHARED_MEMORY_USED).
pub const CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED: cudnnBackendAttributeName_t = 304;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_HANDLE`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_HANDLE).
pub const CUDNN_ATTR_EXECUTION_PLAN_HANDLE: cudnnBackendAttributeName_t = 400;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_ENGINE_CONFIG`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_ENGINE_CONFIG).
pub const CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG: cudnnBackendAttributeName_t = 401;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_WORKSPACE_SIZE`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_WORKSPACE_SIZE).
pub const CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: cudnnBackendAttributeName_t = 402;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS).
pub const CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: cudnnBackendAttributeName_t = 403;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS).
pub const CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: cudnnBackendAttributeName_t = 404;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_JSON_REPRESENTATION`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_JSON_REPRESENTATION).
pub const CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION: cudnnBackendAttributeName_t = 405;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_KERNEL_CACHE`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_KERNEL_CACHE).
pub const CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE: cudnnBackendAttributeName_t = 406;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_DEVICEPROP`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_DEVICEPROP).
pub const CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP: cudnnBackendAttributeName_t = 407;

/// The C form of [`BackendAttributeName::EXECUTION_PLAN_CUDA_GRAPH_RETENTION`](crate::cudnn::BackendAttributeName::EXECUTION_PLAN_CUDA_GRAPH_RETENTION).
pub const CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION: cudnnBackendAttributeName_t = 408;

/// The C form of [`BackendAttributeName::INTERMEDIATE_INFO_UNIQUE_ID`](crate::cudnn::BackendAttributeName::INTERMEDIATE_INFO_UNIQUE_ID).
pub const CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID: cudnnBackendAttributeName_t = 500;

/// The C form of [`BackendAttributeName::INTERMEDIATE_INFO_SIZE`](crate::cudnn::BackendAttributeName::INTERMEDIATE_INFO_SIZE).
pub const CUDNN_ATTR_INTERMEDIATE_INFO_SIZE: cudnnBackendAttributeName_t = 501;

/// The C form of [`BackendAttributeName::INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS`](crate::cudnn::BackendAttributeName::INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS).
pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: cudnnBackendAttributeName_t = 502;

/// The C form of [`BackendAttributeName::INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES`](crate::cudnn::BackendAttributeName::INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES).
pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: cudnnBackendAttributeName_t = 503;

/// The C form of [`BackendAttributeName::KNOB_CHOICE_KNOB_TYPE`](crate::cudnn::BackendAttributeName::KNOB_CHOICE_KNOB_TYPE).
pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE: cudnnBackendAttributeName_t = 600;

/// The C form of [`BackendAttributeName::KNOB_CHOICE_KNOB_VALUE`](crate::cudnn::BackendAttributeName::KNOB_CHOICE_KNOB_VALUE).
pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE: cudnnBackendAttributeName_t = 601;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_ALPHA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_ALPHA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA: cudnnBackendAttributeName_t = 700;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_BETA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_BETA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA: cudnnBackendAttributeName_t = 701;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_CONV_DESC`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_CONV_DESC).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC: cudnnBackendAttributeName_t = 702;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_W`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_W).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W: cudnnBackendAttributeName_t = 703;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_X`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_X).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X: cudnnBackendAttributeName_t = 704;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_Y`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_FORWARD_Y).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y: cudnnBackendAttributeName_t = 705;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_ALPHA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_ALPHA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA: cudnnBackendAttributeName_t = 706;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_BETA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_BETA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA: cudnnBackendAttributeName_t = 707;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: cudnnBackendAttributeName_t = 708;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_W`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_W).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W: cudnnBackendAttributeName_t = 709;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_DX`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_DX).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX: cudnnBackendAttributeName_t = 710;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_DY`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_DATA_DY).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY: cudnnBackendAttributeName_t = 711;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_ALPHA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_ALPHA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: cudnnBackendAttributeName_t = 712;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_BETA`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_BETA).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA: cudnnBackendAttributeName_t = 713;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: cudnnBackendAttributeName_t = 714;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_DW`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_DW).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW: cudnnBackendAttributeName_t = 715;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_X`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_X).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X: cudnnBackendAttributeName_t = 716;

/// The C form of [`BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_DY`](crate::cudnn::BackendAttributeName::OPERATION_CONVOLUTION_BWD_FILTER_DY).
pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY: cudnnBackendAttributeName_t = 717;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_PW_DESCRIPTOR`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_PW_DESCRIPTOR).
pub const CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR: cudnnBackendAttributeName_t = 750;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_XDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_XDESC: cudnnBackendAttributeName_t = 751;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_BDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_BDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_BDESC: cudnnBackendAttributeName_t = 752;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_YDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_YDESC: cudnnBackendAttributeName_t = 753;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_ALPHA1`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_ALPHA1).
pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1: cudnnBackendAttributeName_t = 754;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_ALPHA2`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_ALPHA2).
pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2: cudnnBackendAttributeName_t = 755;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_DXDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_DXDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_DXDESC: cudnnBackendAttributeName_t = 756;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_DYDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_DYDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_DYDESC: cudnnBackendAttributeName_t = 757;

/// The C form of [`BackendAttributeName::OPERATION_POINTWISE_TDESC`](crate::cudnn::BackendAttributeName::OPERATION_POINTWISE_TDESC).
pub const CUDNN_ATTR_OPERATION_POINTWISE_TDESC: cudnnBackendAttributeName_t = 758;

/// The C form of [`BackendAttributeName::OPERATION_GENSTATS_MODE`](crate::cudnn::BackendAttributeName::OPERATION_GENSTATS_MODE).
pub const CUDNN_ATTR_OPERATION_GENSTATS_MODE: cudnnBackendAttributeName_t = 770;

/// The C form of [`BackendAttributeName::OPERATION_GENSTATS_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_GENSTATS_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC: cudnnBackendAttributeName_t = 771;

/// The C form of [`BackendAttributeName::OPERATION_GENSTATS_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_GENSTATS_XDESC).
pub const CUDNN_ATTR_OPERATION_GENSTATS_XDESC: cudnnBackendAttributeName_t = 772;

/// The C form of [`BackendAttributeName::OPERATION_GENSTATS_SUMDESC`](crate::cudnn::BackendAttributeName::OPERATION_GENSTATS_SUMDESC).
pub const CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC: cudnnBackendAttributeName_t = 773;

/// The C form of [`BackendAttributeName::OPERATION_GENSTATS_SQSUMDESC`](crate::cudnn::BackendAttributeName::OPERATION_GENSTATS_SQSUMDESC).
pub const CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC: cudnnBackendAttributeName_t = 774;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_STATS_MODE`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_STATS_MODE).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE: cudnnBackendAttributeName_t = 780;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC: cudnnBackendAttributeName_t = 781;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_Y_SUM_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_Y_SUM_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC: cudnnBackendAttributeName_t = 782;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: cudnnBackendAttributeName_t = 783;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC: cudnnBackendAttributeName_t = 784;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_BIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_BIAS_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC: cudnnBackendAttributeName_t = 785;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = 786;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = 787;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = 788;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = 789;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_SAVED_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_SAVED_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: cudnnBackendAttributeName_t = 790;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: cudnnBackendAttributeName_t = 791;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_EQ_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_EQ_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC: cudnnBackendAttributeName_t = 792;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_EQ_BIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_EQ_BIAS_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC: cudnnBackendAttributeName_t = 793;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: cudnnBackendAttributeName_t = 794;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_EPSILON_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_EPSILON_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC: cudnnBackendAttributeName_t = 795;

/// The C form of [`BackendAttributeName::OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC).
pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: cudnnBackendAttributeName_t = 796;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_HANDLE`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_HANDLE).
pub const CUDNN_ATTR_OPERATIONGRAPH_HANDLE: cudnnBackendAttributeName_t = 800;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_OPS`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_OPS).
pub const CUDNN_ATTR_OPERATIONGRAPH_OPS: cudnnBackendAttributeName_t = 801;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_ENGINE_GLOBAL_COUNT`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_ENGINE_GLOBAL_COUNT).
pub const CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: cudnnBackendAttributeName_t = 802;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED).
pub const CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: cudnnBackendAttributeName_t = 803;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_IS_SAME_TOPOLOGY`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_IS_SAME_TOPOLOGY).
pub const CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY: cudnnBackendAttributeName_t = 804;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED).
pub const CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED: cudnnBackendAttributeName_t = 805;

/// The C form of [`BackendAttributeName::OPERATIONGRAPH_MODE`](crate::cudnn::BackendAttributeName::OPERATIONGRAPH_MODE).
pub const CUDNN_ATTR_OPERATIONGRAPH_MODE: cudnnBackendAttributeName_t = 806;

/// The C form of [`BackendAttributeName::TENSOR_BYTE_ALIGNMENT`](crate::cudnn::BackendAttributeName::TENSOR_BYTE_ALIGNMENT).
pub const CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT: cudnnBackendAttributeName_t = 900;

/// The C form of [`BackendAttributeName::TENSOR_DATA_TYPE`](crate::cudnn::BackendAttributeName::TENSOR_DATA_TYPE).
pub const CUDNN_ATTR_TENSOR_DATA_TYPE: cudnnBackendAttributeName_t = 901;

/// The C form of [`BackendAttributeName::TENSOR_DIMENSIONS`](crate::cudnn::BackendAttributeName::TENSOR_DIMENSIONS).
pub const CUDNN_ATTR_TENSOR_DIMENSIONS: cudnnBackendAttributeName_t = 902;

/// The C form of [`BackendAttributeName::TENSOR_STRIDES`](crate::cudnn::BackendAttributeName::TENSOR_STRIDES).
pub const CUDNN_ATTR_TENSOR_STRIDES: cudnnBackendAttributeName_t = 903;

/// The C form of [`BackendAttributeName::TENSOR_VECTOR_COUNT`](crate::cudnn::BackendAttributeName::TENSOR_VECTOR_COUNT).
pub const CUDNN_ATTR_TENSOR_VECTOR_COUNT: cudnnBackendAttributeName_t = 904;

/// The C form of [`BackendAttributeName::TENSOR_VECTORIZED_DIMENSION`](crate::cudnn::BackendAttributeName::TENSOR_VECTORIZED_DIMENSION).
pub const CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION: cudnnBackendAttributeName_t = 905;

/// The C form of [`BackendAttributeName::TENSOR_UNIQUE_ID`](crate::cudnn::BackendAttributeName::TENSOR_UNIQUE_ID).
pub const CUDNN_ATTR_TENSOR_UNIQUE_ID: cudnnBackendAttributeName_t = 906;

/// The C form of [`BackendAttributeName::TENSOR_IS_VIRTUAL`](crate::cudnn::BackendAttributeName::TENSOR_IS_VIRTUAL).
pub const CUDNN_ATTR_TENSOR_IS_VIRTUAL: cudnnBackendAttributeName_t = 907;

/// The C form of [`BackendAttributeName::TENSOR_IS_BY_VALUE`](crate::cudnn::BackendAttributeName::TENSOR_IS_BY_VALUE).
pub const CUDNN_ATTR_TENSOR_IS_BY_VALUE: cudnnBackendAttributeName_t = 908;

/// The C form of [`BackendAttributeName::TENSOR_REORDERING_MODE`](crate::cudnn::BackendAttributeName::TENSOR_REORDERING_MODE).
pub const CUDNN_ATTR_TENSOR_REORDERING_MODE: cudnnBackendAttributeName_t = 909;

/// The C form of [`BackendAttributeName::TENSOR_CONSTANT_VALUE`](crate::cudnn::BackendAttributeName::TENSOR_CONSTANT_VALUE).
pub const CUDNN_ATTR_TENSOR_CONSTANT_VALUE: cudnnBackendAttributeName_t = 910;

/// The C form of [`BackendAttributeName::TENSOR_RAGGED_OFFSET_DESC`](crate::cudnn::BackendAttributeName::TENSOR_RAGGED_OFFSET_DESC).
pub const CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC: cudnnBackendAttributeName_t = 913;

/// The C form of [`BackendAttributeName::TENSOR_RAGGED_OFFSET_MULTIPLIER`](crate::cudnn::BackendAttributeName::TENSOR_RAGGED_OFFSET_MULTIPLIER).
pub const CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER: cudnnBackendAttributeName_t = 914;

/// The C form of [`BackendAttributeName::VARIANT_PACK_UNIQUE_IDS`](crate::cudnn::BackendAttributeName::VARIANT_PACK_UNIQUE_IDS).
pub const CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS: cudnnBackendAttributeName_t = 1000;

/// The C form of [`BackendAttributeName::VARIANT_PACK_DATA_POINTERS`](crate::cudnn::BackendAttributeName::VARIANT_PACK_DATA_POINTERS).
pub const CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS: cudnnBackendAttributeName_t = 1001;

/// The C form of [`BackendAttributeName::VARIANT_PACK_INTERMEDIATES`](crate::cudnn::BackendAttributeName::VARIANT_PACK_INTERMEDIATES).
pub const CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES: cudnnBackendAttributeName_t = 1002;

/// The C form of [`BackendAttributeName::VARIANT_PACK_WORKSPACE`](crate::cudnn::BackendAttributeName::VARIANT_PACK_WORKSPACE).
pub const CUDNN_ATTR_VARIANT_PACK_WORKSPACE: cudnnBackendAttributeName_t = 1003;

/// The C form of [`BackendAttributeName::VARIANT_PACK_OVERRIDE_UNIQUE_IDS`](crate::cudnn::BackendAttributeName::VARIANT_PACK_OVERRIDE_UNIQUE_IDS).
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS: cudnnBackendAttributeName_t = 1010;

/// The C form of [`BackendAttributeName::VARIANT_PACK_OVERRIDE_SHAPES`](crate::cudnn::BackendAttributeName::VARIANT_PACK_OVERRIDE_SHAPES).
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES: cudnnBackendAttributeName_t = 1011;

/// The C form of [`BackendAttributeName::VARIANT_PACK_OVERRIDE_STRIDES`](crate::cudnn::BackendAttributeName::VARIANT_PACK_OVERRIDE_STRIDES).
pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES: cudnnBackendAttributeName_t = 1012;

/// The C form of [`BackendAttributeName::LAYOUT_INFO_TENSOR_UID`](crate::cudnn::BackendAttributeName::LAYOUT_INFO_TENSOR_UID).
pub const CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID: cudnnBackendAttributeName_t = 1100;

/// The C form of [`BackendAttributeName::LAYOUT_INFO_TYPES`](crate::cudnn::BackendAttributeName::LAYOUT_INFO_TYPES).
pub const CUDNN_ATTR_LAYOUT_INFO_TYPES: cudnnBackendAttributeName_t = 1101;

/// The C form of [`BackendAttributeName::KNOB_INFO_TYPE`](crate::cudnn::BackendAttributeName::KNOB_INFO_TYPE).
pub const CUDNN_ATTR_KNOB_INFO_TYPE: cudnnBackendAttributeName_t = 1200;

/// The C form of [`BackendAttributeName::KNOB_INFO_MAXIMUM_VALUE`](crate::cudnn::BackendAttributeName::KNOB_INFO_MAXIMUM_VALUE).
pub const CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE: cudnnBackendAttributeName_t = 1201;

/// The C form of [`BackendAttributeName::KNOB_INFO_MINIMUM_VALUE`](crate::cudnn::BackendAttributeName::KNOB_INFO_MINIMUM_VALUE).
pub const CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE: cudnnBackendAttributeName_t = 1202;

/// The C form of [`BackendAttributeName::KNOB_INFO_STRIDE`](crate::cudnn::BackendAttributeName::KNOB_INFO_STRIDE).
pub const CUDNN_ATTR_KNOB_INFO_STRIDE: cudnnBackendAttributeName_t = 1203;

/// The C form of [`BackendAttributeName::ENGINE_OPERATION_GRAPH`](crate::cudnn::BackendAttributeName::ENGINE_OPERATION_GRAPH).
pub const CUDNN_ATTR_ENGINE_OPERATION_GRAPH: cudnnBackendAttributeName_t = 1300;

/// The C form of [`BackendAttributeName::ENGINE_GLOBAL_INDEX`](crate::cudnn::BackendAttributeName::ENGINE_GLOBAL_INDEX).
pub const CUDNN_ATTR_ENGINE_GLOBAL_INDEX: cudnnBackendAttributeName_t = 1301;

/// The C form of [`BackendAttributeName::ENGINE_KNOB_INFO`](crate::cudnn::BackendAttributeName::ENGINE_KNOB_INFO).
pub const CUDNN_ATTR_ENGINE_KNOB_INFO: cudnnBackendAttributeName_t = 1302;

/// The C form of [`BackendAttributeName::ENGINE_NUMERICAL_NOTE`](crate::cudnn::BackendAttributeName::ENGINE_NUMERICAL_NOTE).
pub const CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: cudnnBackendAttributeName_t = 1303;

/// The C form of [`BackendAttributeName::ENGINE_LAYOUT_INFO`](crate::cudnn::BackendAttributeName::ENGINE_LAYOUT_INFO).
pub const CUDNN_ATTR_ENGINE_LAYOUT_INFO: cudnnBackendAttributeName_t = 1304;

/// The C form of [`BackendAttributeName::ENGINE_BEHAVIOR_NOTE`](crate::cudnn::BackendAttributeName::ENGINE_BEHAVIOR_NOTE).
pub const CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE: cudnnBackendAttributeName_t = 1305;

/// The C form of [`BackendAttributeName::ENGINE_SM_COUNT_TARGET`](crate::cudnn::BackendAttributeName::ENGINE_SM_COUNT_TARGET).
pub const CUDNN_ATTR_ENGINE_SM_COUNT_TARGET: cudnnBackendAttributeName_t = 1306;

/// The C form of [`BackendAttributeName::ENGINE_DEVICEPROP`](crate::cudnn::BackendAttributeName::ENGINE_DEVICEPROP).
pub const CUDNN_ATTR_ENGINE_DEVICEPROP: cudnnBackendAttributeName_t = 1307;

/// The C form of [`BackendAttributeName::ENGINE_DISABLE_CLUSTER_COOPERATIVE`](crate::cudnn::BackendAttributeName::ENGINE_DISABLE_CLUSTER_COOPERATIVE).
pub const CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE: cudnnBackendAttributeName_t = 1308;

/// The C form of [`BackendAttributeName::ENGINE_SHARED_MEMORY_LIMIT`](crate::cudnn::BackendAttributeName::ENGINE_SHARED_MEMORY_LIMIT).
pub const CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT: cudnnBackendAttributeName_t = 1309;

/// The C form of [`BackendAttributeName::MATMUL_COMP_TYPE`](crate::cudnn::BackendAttributeName::MATMUL_COMP_TYPE).
pub const CUDNN_ATTR_MATMUL_COMP_TYPE: cudnnBackendAttributeName_t = 1500;

/// The C form of [`BackendAttributeName::MATMUL_PADDING_VALUE`](crate::cudnn::BackendAttributeName::MATMUL_PADDING_VALUE).
pub const CUDNN_ATTR_MATMUL_PADDING_VALUE: cudnnBackendAttributeName_t = 1503;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_ADESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_ADESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_ADESC: cudnnBackendAttributeName_t = 1520;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_BDESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_BDESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_BDESC: cudnnBackendAttributeName_t = 1521;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_CDESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_CDESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_CDESC: cudnnBackendAttributeName_t = 1522;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_DESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_DESC: cudnnBackendAttributeName_t = 1523;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT).
pub const CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: cudnnBackendAttributeName_t = 1524;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: cudnnBackendAttributeName_t = 1525;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: cudnnBackendAttributeName_t = 1526;

/// The C form of [`BackendAttributeName::OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC).
pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: cudnnBackendAttributeName_t = 1527;

/// The C form of [`BackendAttributeName::REDUCTION_OPERATOR`](crate::cudnn::BackendAttributeName::REDUCTION_OPERATOR).
pub const CUDNN_ATTR_REDUCTION_OPERATOR: cudnnBackendAttributeName_t = 1600;

/// The C form of [`BackendAttributeName::REDUCTION_COMP_TYPE`](crate::cudnn::BackendAttributeName::REDUCTION_COMP_TYPE).
pub const CUDNN_ATTR_REDUCTION_COMP_TYPE: cudnnBackendAttributeName_t = 1601;

/// The C form of [`BackendAttributeName::REDUCTION_IS_DETERMINISTIC`](crate::cudnn::BackendAttributeName::REDUCTION_IS_DETERMINISTIC).
pub const CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC: cudnnBackendAttributeName_t = 1602;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_XDESC).
pub const CUDNN_ATTR_OPERATION_REDUCTION_XDESC: cudnnBackendAttributeName_t = 1610;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_YDESC).
pub const CUDNN_ATTR_OPERATION_REDUCTION_YDESC: cudnnBackendAttributeName_t = 1611;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_DESC`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_DESC).
pub const CUDNN_ATTR_OPERATION_REDUCTION_DESC: cudnnBackendAttributeName_t = 1612;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_GROUP_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_GROUP_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC: cudnnBackendAttributeName_t = 1613;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC: cudnnBackendAttributeName_t = 1620;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: cudnnBackendAttributeName_t = 1621;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: cudnnBackendAttributeName_t = 1622;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: cudnnBackendAttributeName_t = 1623;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_X_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_X_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC: cudnnBackendAttributeName_t = 1624;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DY_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DY_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC: cudnnBackendAttributeName_t = 1625;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: cudnnBackendAttributeName_t = 1626;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: cudnnBackendAttributeName_t = 1627;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: cudnnBackendAttributeName_t = 1628;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: cudnnBackendAttributeName_t = 1629;

/// The C form of [`BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_BIAS`](crate::cudnn::BackendAttributeName::OPERATION_BN_BWD_WEIGHTS_EQ_BIAS).
pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: cudnnBackendAttributeName_t = 1630;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_DIMS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_DIMS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_DIMS: cudnnBackendAttributeName_t = 1640;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_IDENTITY_VALUES`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_IDENTITY_VALUES).
pub const CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES: cudnnBackendAttributeName_t = 1641;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH: cudnnBackendAttributeName_t = 1642;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS: cudnnBackendAttributeName_t = 1643;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS: cudnnBackendAttributeName_t = 1644;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS: cudnnBackendAttributeName_t = 1645;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES: cudnnBackendAttributeName_t = 1646;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_IDENTITY_VALUE_TYPES`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_IDENTITY_VALUE_TYPES).
pub const CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES: cudnnBackendAttributeName_t = 1647;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_INIT_VALUES`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_INIT_VALUES).
pub const CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES: cudnnBackendAttributeName_t = 1641;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS: cudnnBackendAttributeName_t = 1643;

/// The C form of [`BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS`](crate::cudnn::BackendAttributeName::OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS).
pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS: cudnnBackendAttributeName_t = 1644;

/// The C form of [`BackendAttributeName::RESAMPLE_MODE`](crate::cudnn::BackendAttributeName::RESAMPLE_MODE).
pub const CUDNN_ATTR_RESAMPLE_MODE: cudnnBackendAttributeName_t = 1700;

/// The C form of [`BackendAttributeName::RESAMPLE_COMP_TYPE`](crate::cudnn::BackendAttributeName::RESAMPLE_COMP_TYPE).
pub const CUDNN_ATTR_RESAMPLE_COMP_TYPE: cudnnBackendAttributeName_t = 1701;

/// The C form of [`BackendAttributeName::RESAMPLE_SPATIAL_DIMS`](crate::cudnn::BackendAttributeName::RESAMPLE_SPATIAL_DIMS).
pub const CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS: cudnnBackendAttributeName_t = 1702;

/// The C form of [`BackendAttributeName::RESAMPLE_POST_PADDINGS`](crate::cudnn::BackendAttributeName::RESAMPLE_POST_PADDINGS).
pub const CUDNN_ATTR_RESAMPLE_POST_PADDINGS: cudnnBackendAttributeName_t = 1703;

/// The C form of [`BackendAttributeName::RESAMPLE_PRE_PADDINGS`](crate::cudnn::BackendAttributeName::RESAMPLE_PRE_PADDINGS).
pub const CUDNN_ATTR_RESAMPLE_PRE_PADDINGS: cudnnBackendAttributeName_t = 1704;

/// The C form of [`BackendAttributeName::RESAMPLE_STRIDES`](crate::cudnn::BackendAttributeName::RESAMPLE_STRIDES).
pub const CUDNN_ATTR_RESAMPLE_STRIDES: cudnnBackendAttributeName_t = 1705;

/// The C form of [`BackendAttributeName::RESAMPLE_WINDOW_DIMS`](crate::cudnn::BackendAttributeName::RESAMPLE_WINDOW_DIMS).
pub const CUDNN_ATTR_RESAMPLE_WINDOW_DIMS: cudnnBackendAttributeName_t = 1706;

/// The C form of [`BackendAttributeName::RESAMPLE_NAN_PROPAGATION`](crate::cudnn::BackendAttributeName::RESAMPLE_NAN_PROPAGATION).
pub const CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION: cudnnBackendAttributeName_t = 1707;

/// The C form of [`BackendAttributeName::RESAMPLE_PADDING_MODE`](crate::cudnn::BackendAttributeName::RESAMPLE_PADDING_MODE).
pub const CUDNN_ATTR_RESAMPLE_PADDING_MODE: cudnnBackendAttributeName_t = 1708;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_XDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC: cudnnBackendAttributeName_t = 1710;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_YDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC: cudnnBackendAttributeName_t = 1711;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_IDXDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_IDXDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC: cudnnBackendAttributeName_t = 1712;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_ALPHA`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_ALPHA).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA: cudnnBackendAttributeName_t = 1713;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_BETA`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_BETA).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA: cudnnBackendAttributeName_t = 1714;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_FWD_DESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_FWD_DESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC: cudnnBackendAttributeName_t = 1716;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_DXDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_DXDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC: cudnnBackendAttributeName_t = 1720;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_DYDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_DYDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC: cudnnBackendAttributeName_t = 1721;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_IDXDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_IDXDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC: cudnnBackendAttributeName_t = 1722;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_ALPHA`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_ALPHA).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA: cudnnBackendAttributeName_t = 1723;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_BETA`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_BETA).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA: cudnnBackendAttributeName_t = 1724;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_DESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_DESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC: cudnnBackendAttributeName_t = 1725;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_XDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC: cudnnBackendAttributeName_t = 1726;

/// The C form of [`BackendAttributeName::OPERATION_RESAMPLE_BWD_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESAMPLE_BWD_YDESC).
pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC: cudnnBackendAttributeName_t = 1727;

/// The C form of [`BackendAttributeName::OPERATION_CONCAT_AXIS`](crate::cudnn::BackendAttributeName::OPERATION_CONCAT_AXIS).
pub const CUDNN_ATTR_OPERATION_CONCAT_AXIS: cudnnBackendAttributeName_t = 1800;

/// The C form of [`BackendAttributeName::OPERATION_CONCAT_INPUT_DESCS`](crate::cudnn::BackendAttributeName::OPERATION_CONCAT_INPUT_DESCS).
pub const CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS: cudnnBackendAttributeName_t = 1801;

/// The C form of [`BackendAttributeName::OPERATION_CONCAT_INPLACE_INDEX`](crate::cudnn::BackendAttributeName::OPERATION_CONCAT_INPLACE_INDEX).
pub const CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX: cudnnBackendAttributeName_t = 1802;

/// The C form of [`BackendAttributeName::OPERATION_CONCAT_OUTPUT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_CONCAT_OUTPUT_DESC).
pub const CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC: cudnnBackendAttributeName_t = 1803;

/// The C form of [`BackendAttributeName::OPERATION_SIGNAL_MODE`](crate::cudnn::BackendAttributeName::OPERATION_SIGNAL_MODE).
pub const CUDNN_ATTR_OPERATION_SIGNAL_MODE: cudnnBackendAttributeName_t = 1900;

/// The C form of [`BackendAttributeName::OPERATION_SIGNAL_FLAGDESC`](crate::cudnn::BackendAttributeName::OPERATION_SIGNAL_FLAGDESC).
pub const CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC: cudnnBackendAttributeName_t = 1901;

/// The C form of [`BackendAttributeName::OPERATION_SIGNAL_VALUE`](crate::cudnn::BackendAttributeName::OPERATION_SIGNAL_VALUE).
pub const CUDNN_ATTR_OPERATION_SIGNAL_VALUE: cudnnBackendAttributeName_t = 1902;

/// The C form of [`BackendAttributeName::OPERATION_SIGNAL_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_SIGNAL_XDESC).
pub const CUDNN_ATTR_OPERATION_SIGNAL_XDESC: cudnnBackendAttributeName_t = 1903;

/// The C form of [`BackendAttributeName::OPERATION_SIGNAL_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_SIGNAL_YDESC).
pub const CUDNN_ATTR_OPERATION_SIGNAL_YDESC: cudnnBackendAttributeName_t = 1904;

/// The C form of [`BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC`](crate::cudnn::BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC).
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: cudnnBackendAttributeName_t = 1950;

/// The C form of [`BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_YDESC).
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC: cudnnBackendAttributeName_t = 1951;

/// The C form of [`BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC).
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: cudnnBackendAttributeName_t = 1952;

/// The C form of [`BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC).
pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: cudnnBackendAttributeName_t = 1953;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_MODE`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_MODE).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_MODE: cudnnBackendAttributeName_t = 2000;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_PHASE`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_PHASE).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_PHASE: cudnnBackendAttributeName_t = 2001;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_XDESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_XDESC: cudnnBackendAttributeName_t = 2002;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC: cudnnBackendAttributeName_t = 2003;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_INV_VARIANCE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_INV_VARIANCE_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC: cudnnBackendAttributeName_t = 2004;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC: cudnnBackendAttributeName_t = 2005;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_BIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_BIAS_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC: cudnnBackendAttributeName_t = 2006;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_EPSILON_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_EPSILON_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC: cudnnBackendAttributeName_t = 2007;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: cudnnBackendAttributeName_t = 2008;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = 2009;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = 2010;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: cudnnBackendAttributeName_t = 2011;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: cudnnBackendAttributeName_t = 2012;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_YDESC).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_YDESC: cudnnBackendAttributeName_t = 2013;

/// The C form of [`BackendAttributeName::OPERATION_NORM_FWD_PEER_STAT_DESCS`](crate::cudnn::BackendAttributeName::OPERATION_NORM_FWD_PEER_STAT_DESCS).
pub const CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS: cudnnBackendAttributeName_t = 2014;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_MODE`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_MODE).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_MODE: cudnnBackendAttributeName_t = 2100;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_XDESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_XDESC: cudnnBackendAttributeName_t = 2101;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_MEAN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_MEAN_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC: cudnnBackendAttributeName_t = 2102;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_INV_VARIANCE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_INV_VARIANCE_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC: cudnnBackendAttributeName_t = 2103;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_DYDESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_DYDESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC: cudnnBackendAttributeName_t = 2104;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC: cudnnBackendAttributeName_t = 2105;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_EPSILON_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_EPSILON_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC: cudnnBackendAttributeName_t = 2106;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_DSCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_DSCALE_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC: cudnnBackendAttributeName_t = 2107;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_DBIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_DBIAS_DESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC: cudnnBackendAttributeName_t = 2108;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_DXDESC`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_DXDESC).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC: cudnnBackendAttributeName_t = 2109;

/// The C form of [`BackendAttributeName::OPERATION_NORM_BWD_PEER_STAT_DESCS`](crate::cudnn::BackendAttributeName::OPERATION_NORM_BWD_PEER_STAT_DESCS).
pub const CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS: cudnnBackendAttributeName_t = 2110;

/// The C form of [`BackendAttributeName::OPERATION_RESHAPE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESHAPE_XDESC).
pub const CUDNN_ATTR_OPERATION_RESHAPE_XDESC: cudnnBackendAttributeName_t = 2200;

/// The C form of [`BackendAttributeName::OPERATION_RESHAPE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_RESHAPE_YDESC).
pub const CUDNN_ATTR_OPERATION_RESHAPE_YDESC: cudnnBackendAttributeName_t = 2201;

/// The C form of [`BackendAttributeName::OPERATION_RESHAPE_MODE`](crate::cudnn::BackendAttributeName::OPERATION_RESHAPE_MODE).
pub const CUDNN_ATTR_OPERATION_RESHAPE_MODE: cudnnBackendAttributeName_t = 2202;

/// The C form of [`BackendAttributeName::OPERATION_TRANSPOSE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_TRANSPOSE_XDESC).
pub const CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC: cudnnBackendAttributeName_t = 3200;

/// The C form of [`BackendAttributeName::OPERATION_TRANSPOSE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_TRANSPOSE_YDESC).
pub const CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC: cudnnBackendAttributeName_t = 3201;

/// The C form of [`BackendAttributeName::OPERATION_TRANSPOSE_PERMUTATION`](crate::cudnn::BackendAttributeName::OPERATION_TRANSPOSE_PERMUTATION).
pub const CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION: cudnnBackendAttributeName_t = 3202;

/// The C form of [`BackendAttributeName::OPERATION_SLICE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_SLICE_XDESC).
pub const CUDNN_ATTR_OPERATION_SLICE_XDESC: cudnnBackendAttributeName_t = 3300;

/// The C form of [`BackendAttributeName::OPERATION_SLICE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_SLICE_YDESC).
pub const CUDNN_ATTR_OPERATION_SLICE_YDESC: cudnnBackendAttributeName_t = 3301;

/// The C form of [`BackendAttributeName::OPERATION_SLICE_START_INDICES`](crate::cudnn::BackendAttributeName::OPERATION_SLICE_START_INDICES).
pub const CUDNN_ATTR_OPERATION_SLICE_START_INDICES: cudnnBackendAttributeName_t = 3302;

/// The C form of [`BackendAttributeName::OPERATION_SLICE_LIMIT_INDICES`](crate::cudnn::BackendAttributeName::OPERATION_SLICE_LIMIT_INDICES).
pub const CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES: cudnnBackendAttributeName_t = 3303;

/// The C form of [`BackendAttributeName::OPERATION_SLICE_STRIDES`](crate::cudnn::BackendAttributeName::OPERATION_SLICE_STRIDES).
pub const CUDNN_ATTR_OPERATION_SLICE_STRIDES: cudnnBackendAttributeName_t = 3304;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_FWD_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_FWD_XDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC: cudnnBackendAttributeName_t = 3400;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_FWD_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_FWD_YDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC: cudnnBackendAttributeName_t = 3401;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_FWD_FREQSDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_FWD_FREQSDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC: cudnnBackendAttributeName_t = 3402;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_FWD_OUTPUT_SCALE`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_FWD_OUTPUT_SCALE).
pub const CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE: cudnnBackendAttributeName_t = 3403;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_FWD_ROPE_DIM`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_FWD_ROPE_DIM).
pub const CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM: cudnnBackendAttributeName_t = 3404;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_BWD_DYDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_BWD_DYDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC: cudnnBackendAttributeName_t = 3410;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_BWD_DXDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_BWD_DXDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC: cudnnBackendAttributeName_t = 3411;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_BWD_FREQSDESC`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_BWD_FREQSDESC).
pub const CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC: cudnnBackendAttributeName_t = 3412;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_BWD_OUTPUT_SCALE`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_BWD_OUTPUT_SCALE).
pub const CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE: cudnnBackendAttributeName_t = 3413;

/// The C form of [`BackendAttributeName::OPERATION_ROPE_BWD_ROPE_DIM`](crate::cudnn::BackendAttributeName::OPERATION_ROPE_BWD_ROPE_DIM).
pub const CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM: cudnnBackendAttributeName_t = 3414;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_XDESC).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC: cudnnBackendAttributeName_t = 2250;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_YDESC).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC: cudnnBackendAttributeName_t = 2251;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: cudnnBackendAttributeName_t = 2252;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: cudnnBackendAttributeName_t = 2253;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_AXIS`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_AXIS).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS: cudnnBackendAttributeName_t = 2254;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: cudnnBackendAttributeName_t = 2255;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: cudnnBackendAttributeName_t = 2256;

/// The C form of [`BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC`](crate::cudnn::BackendAttributeName::OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC).
pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC: cudnnBackendAttributeName_t = 2257;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_XDESC).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC: cudnnBackendAttributeName_t = 2270;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_YDESC).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC: cudnnBackendAttributeName_t = 2271;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: cudnnBackendAttributeName_t = 2272;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: cudnnBackendAttributeName_t = 2273;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_AXIS`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_AXIS).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS: cudnnBackendAttributeName_t = 2274;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: cudnnBackendAttributeName_t = 2275;

/// The C form of [`BackendAttributeName::OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE`](crate::cudnn::BackendAttributeName::OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE).
pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: cudnnBackendAttributeName_t = 2276;

/// The C form of [`BackendAttributeName::RNG_DISTRIBUTION`](crate::cudnn::BackendAttributeName::RNG_DISTRIBUTION).
pub const CUDNN_ATTR_RNG_DISTRIBUTION: cudnnBackendAttributeName_t = 2300;

/// The C form of [`BackendAttributeName::RNG_NORMAL_DIST_MEAN`](crate::cudnn::BackendAttributeName::RNG_NORMAL_DIST_MEAN).
pub const CUDNN_ATTR_RNG_NORMAL_DIST_MEAN: cudnnBackendAttributeName_t = 2301;

/// The C form of [`BackendAttributeName::RNG_NORMAL_DIST_STANDARD_DEVIATION`](crate::cudnn::BackendAttributeName::RNG_NORMAL_DIST_STANDARD_DEVIATION).
pub const CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION: cudnnBackendAttributeName_t = 2302;

/// The C form of [`BackendAttributeName::RNG_UNIFORM_DIST_MAXIMUM`](crate::cudnn::BackendAttributeName::RNG_UNIFORM_DIST_MAXIMUM).
pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM: cudnnBackendAttributeName_t = 2303;

/// The C form of [`BackendAttributeName::RNG_UNIFORM_DIST_MINIMUM`](crate::cudnn::BackendAttributeName::RNG_UNIFORM_DIST_MINIMUM).
pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM: cudnnBackendAttributeName_t = 2304;

/// The C form of [`BackendAttributeName::RNG_BERNOULLI_DIST_PROBABILITY`](crate::cudnn::BackendAttributeName::RNG_BERNOULLI_DIST_PROBABILITY).
pub const CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY: cudnnBackendAttributeName_t = 2305;

/// The C form of [`BackendAttributeName::OPERATION_RNG_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_RNG_YDESC).
pub const CUDNN_ATTR_OPERATION_RNG_YDESC: cudnnBackendAttributeName_t = 2310;

/// The C form of [`BackendAttributeName::OPERATION_RNG_SEED`](crate::cudnn::BackendAttributeName::OPERATION_RNG_SEED).
pub const CUDNN_ATTR_OPERATION_RNG_SEED: cudnnBackendAttributeName_t = 2311;

/// The C form of [`BackendAttributeName::OPERATION_RNG_DESC`](crate::cudnn::BackendAttributeName::OPERATION_RNG_DESC).
pub const CUDNN_ATTR_OPERATION_RNG_DESC: cudnnBackendAttributeName_t = 2312;

/// The C form of [`BackendAttributeName::OPERATION_RNG_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_RNG_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC: cudnnBackendAttributeName_t = 2313;

/// The C form of [`BackendAttributeName::KERNEL_CACHE_OPERATION_GRAPH`](crate::cudnn::BackendAttributeName::KERNEL_CACHE_OPERATION_GRAPH).
pub const CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH: cudnnBackendAttributeName_t = 2400;

/// The C form of [`BackendAttributeName::KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED`](crate::cudnn::BackendAttributeName::KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED).
pub const CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: cudnnBackendAttributeName_t = 2401;

/// The C form of [`BackendAttributeName::KERNEL_CACHE_JSON_REPRESENTATION`](crate::cudnn::BackendAttributeName::KERNEL_CACHE_JSON_REPRESENTATION).
pub const CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION: cudnnBackendAttributeName_t = 2402;

/// The C form of [`BackendAttributeName::KERNEL_CACHE_REVISION`](crate::cudnn::BackendAttributeName::KERNEL_CACHE_REVISION).
pub const CUDNN_ATTR_KERNEL_CACHE_REVISION: cudnnBackendAttributeName_t = 2403;

/// The C form of [`BackendAttributeName::KERNEL_CACHE_ENTRY_COUNT`](crate::cudnn::BackendAttributeName::KERNEL_CACHE_ENTRY_COUNT).
pub const CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT: cudnnBackendAttributeName_t = 2404;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_XDESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: cudnnBackendAttributeName_t = 2500;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_YDESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: cudnnBackendAttributeName_t = 2501;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: cudnnBackendAttributeName_t = 2502;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: cudnnBackendAttributeName_t = 2503;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: cudnnBackendAttributeName_t = 2504;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: cudnnBackendAttributeName_t = 2600;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: cudnnBackendAttributeName_t = 2601;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: cudnnBackendAttributeName_t = 2602;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: cudnnBackendAttributeName_t = 2603;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: cudnnBackendAttributeName_t = 2604;

/// The C form of [`BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE`](crate::cudnn::BackendAttributeName::OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE).
pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE: cudnnBackendAttributeName_t = 2605;

/// The C form of [`BackendAttributeName::DEVICEPROP_DEVICE_ID`](crate::cudnn::BackendAttributeName::DEVICEPROP_DEVICE_ID).
pub const CUDNN_ATTR_DEVICEPROP_DEVICE_ID: cudnnBackendAttributeName_t = 2700;

/// The C form of [`BackendAttributeName::DEVICEPROP_HANDLE`](crate::cudnn::BackendAttributeName::DEVICEPROP_HANDLE).
pub const CUDNN_ATTR_DEVICEPROP_HANDLE: cudnnBackendAttributeName_t = 2701;

/// The C form of [`BackendAttributeName::DEVICEPROP_JSON_REPRESENTATION`](crate::cudnn::BackendAttributeName::DEVICEPROP_JSON_REPRESENTATION).
pub const CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION: cudnnBackendAttributeName_t = 2702;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC: cudnnBackendAttributeName_t = 2800;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_KDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_KDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC: cudnnBackendAttributeName_t = 2801;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_VDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_VDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC: cudnnBackendAttributeName_t = 2802;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_ODESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_ODESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC: cudnnBackendAttributeName_t = 2803;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_STATSDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_STATSDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC: cudnnBackendAttributeName_t = 2804;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SCALEDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SCALEDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC: cudnnBackendAttributeName_t = 2805;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_BLOCK_MASK_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_BLOCK_MASK_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC: cudnnBackendAttributeName_t = 2806;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_PAGE_TABLE_KDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_PAGE_TABLE_KDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC: cudnnBackendAttributeName_t = 2807;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_PAGE_TABLE_VDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_PAGE_TABLE_VDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC: cudnnBackendAttributeName_t = 2808;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 2809;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 2810;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH: cudnnBackendAttributeName_t = 2811;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID: cudnnBackendAttributeName_t = 2812;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID: cudnnBackendAttributeName_t = 2813;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SOFTMAX_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SOFTMAX_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC: cudnnBackendAttributeName_t = 2814;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_SEED_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_SEED_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC: cudnnBackendAttributeName_t = 2815;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC: cudnnBackendAttributeName_t = 2816;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC: cudnnBackendAttributeName_t = 2817;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_PROBABILITY`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DROPOUT_PROBABILITY).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY: cudnnBackendAttributeName_t = 2818;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_UNFUSE_FMA`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_UNFUSE_FMA).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA: cudnnBackendAttributeName_t = 2819;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 2820;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 2821;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC: cudnnBackendAttributeName_t = 2822;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_KDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_KDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC: cudnnBackendAttributeName_t = 2823;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_VDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_VDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC: cudnnBackendAttributeName_t = 2824;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_SDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_DESCALE_SDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC: cudnnBackendAttributeName_t = 2825;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SCALE_SDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SCALE_SDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC: cudnnBackendAttributeName_t = 2826;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_SCALE_ODESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_SCALE_ODESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC: cudnnBackendAttributeName_t = 2827;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_AMAX_SDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_AMAX_SDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC: cudnnBackendAttributeName_t = 2828;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_AMAX_ODESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_AMAX_ODESC).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC: cudnnBackendAttributeName_t = 2829;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_FWD_COMP_TYPE`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_FWD_COMP_TYPE).
pub const CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE: cudnnBackendAttributeName_t = 2830;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC: cudnnBackendAttributeName_t = 2851;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_KDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_KDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC: cudnnBackendAttributeName_t = 2852;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_VDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_VDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC: cudnnBackendAttributeName_t = 2853;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_ODESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_ODESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC: cudnnBackendAttributeName_t = 2854;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_STATSDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_STATSDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC: cudnnBackendAttributeName_t = 2855;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SCALEDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SCALEDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC: cudnnBackendAttributeName_t = 2856;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 2857;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 2858;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DQDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DQDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC: cudnnBackendAttributeName_t = 2859;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DKDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DKDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC: cudnnBackendAttributeName_t = 2860;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DVDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DVDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC: cudnnBackendAttributeName_t = 2861;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DODDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DODDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC: cudnnBackendAttributeName_t = 2862;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SINK_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SINK_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC: cudnnBackendAttributeName_t = 2863;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DSINK_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DSINK_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC: cudnnBackendAttributeName_t = 2864;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q: cudnnBackendAttributeName_t = 2865;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV: cudnnBackendAttributeName_t = 2866;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH: cudnnBackendAttributeName_t = 2867;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID: cudnnBackendAttributeName_t = 2868;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID: cudnnBackendAttributeName_t = 2869;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 2870;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 2871;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_SEED_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_SEED_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC: cudnnBackendAttributeName_t = 2872;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC: cudnnBackendAttributeName_t = 2873;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_PROBABILITY`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DROPOUT_PROBABILITY).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY: cudnnBackendAttributeName_t = 2874;

/// The C form of [`BackendAttributeName::OPERATION_SDPA_BWD_DBIAS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SDPA_BWD_DBIAS_DESC).
pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC: cudnnBackendAttributeName_t = 2875;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_MODE`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_MODE).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE: cudnnBackendAttributeName_t = 2900;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC: cudnnBackendAttributeName_t = 2901;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC: cudnnBackendAttributeName_t = 2902;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC: cudnnBackendAttributeName_t = 2903;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC: cudnnBackendAttributeName_t = 2904;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC: cudnnBackendAttributeName_t = 2905;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC: cudnnBackendAttributeName_t = 2906;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC: cudnnBackendAttributeName_t = 2907;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOP_K`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_TOP_K).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K: cudnnBackendAttributeName_t = 2908;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC: cudnnBackendAttributeName_t = 2951;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC: cudnnBackendAttributeName_t = 2952;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC: cudnnBackendAttributeName_t = 2953;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC: cudnnBackendAttributeName_t = 2954;

/// The C form of [`BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC`](crate::cudnn::BackendAttributeName::OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC).
pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC: cudnnBackendAttributeName_t = 2955;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_XDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC: cudnnBackendAttributeName_t = 3000;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 3001;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 3002;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC: cudnnBackendAttributeName_t = 3003;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC: cudnnBackendAttributeName_t = 3004;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_BDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_BDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC: cudnnBackendAttributeName_t = 3005;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_YDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC: cudnnBackendAttributeName_t = 3006;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE: cudnnBackendAttributeName_t = 3007;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC: cudnnBackendAttributeName_t = 3008;

/// The C form of [`BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC`](crate::cudnn::BackendAttributeName::OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC).
pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC: cudnnBackendAttributeName_t = 3009;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_XDESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_XDESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_XDESC: cudnnBackendAttributeName_t = 3100;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_YDESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_YDESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_YDESC: cudnnBackendAttributeName_t = 3101;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_STATS_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_STATS_DESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC: cudnnBackendAttributeName_t = 3102;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_MAX_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_MAX_DESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC: cudnnBackendAttributeName_t = 3103;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_SUM_EXP_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_SUM_EXP_DESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC: cudnnBackendAttributeName_t = 3104;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_SINK_DESC`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_SINK_DESC).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC: cudnnBackendAttributeName_t = 3105;

/// The C form of [`BackendAttributeName::OPERATION_SOFTMAX_STATS_LOG2`](crate::cudnn::BackendAttributeName::OPERATION_SOFTMAX_STATS_LOG2).
pub const CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2: cudnnBackendAttributeName_t = 3106;

/// The C form of [`BackendAttributeType::HANDLE`](crate::cudnn::BackendAttributeType::HANDLE).
pub const CUDNN_TYPE_HANDLE: cudnnBackendAttributeType_t = 0;

/// The C form of [`BackendAttributeType::DATA_TYPE`](crate::cudnn::BackendAttributeType::DATA_TYPE).
pub const CUDNN_TYPE_DATA_TYPE: cudnnBackendAttributeType_t = 1;

/// The C form of [`BackendAttributeType::BOOLEAN`](crate::cudnn::BackendAttributeType::BOOLEAN).
pub const CUDNN_TYPE_BOOLEAN: cudnnBackendAttributeType_t = 2;

/// The C form of [`BackendAttributeType::INT64`](crate::cudnn::BackendAttributeType::INT64).
pub const CUDNN_TYPE_INT64: cudnnBackendAttributeType_t = 3;

/// The C form of [`BackendAttributeType::FLOAT`](crate::cudnn::BackendAttributeType::FLOAT).
pub const CUDNN_TYPE_FLOAT: cudnnBackendAttributeType_t = 4;

/// The C form of [`BackendAttributeType::DOUBLE`](crate::cudnn::BackendAttributeType::DOUBLE).
pub const CUDNN_TYPE_DOUBLE: cudnnBackendAttributeType_t = 5;

/// The C form of [`BackendAttributeType::VOID_PTR`](crate::cudnn::BackendAttributeType::VOID_PTR).
pub const CUDNN_TYPE_VOID_PTR: cudnnBackendAttributeType_t = 6;

/// The C form of [`BackendAttributeType::CONVOLUTION_MODE`](crate::cudnn::BackendAttributeType::CONVOLUTION_MODE).
pub const CUDNN_TYPE_CONVOLUTION_MODE: cudnnBackendAttributeType_t = 7;

/// The C form of [`BackendAttributeType::HEUR_MODE`](crate::cudnn::BackendAttributeType::HEUR_MODE).
pub const CUDNN_TYPE_HEUR_MODE: cudnnBackendAttributeType_t = 8;

/// The C form of [`BackendAttributeType::KNOB_TYPE`](crate::cudnn::BackendAttributeType::KNOB_TYPE).
pub const CUDNN_TYPE_KNOB_TYPE: cudnnBackendAttributeType_t = 9;

/// The C form of [`BackendAttributeType::NAN_PROPOGATION`](crate::cudnn::BackendAttributeType::NAN_PROPOGATION).
pub const CUDNN_TYPE_NAN_PROPOGATION: cudnnBackendAttributeType_t = 10;

/// The C form of [`BackendAttributeType::NUMERICAL_NOTE`](crate::cudnn::BackendAttributeType::NUMERICAL_NOTE).
pub const CUDNN_TYPE_NUMERICAL_NOTE: cudnnBackendAttributeType_t = 11;

/// The C form of [`BackendAttributeType::LAYOUT_TYPE`](crate::cudnn::BackendAttributeType::LAYOUT_TYPE).
pub const CUDNN_TYPE_LAYOUT_TYPE: cudnnBackendAttributeType_t = 12;

/// The C form of [`BackendAttributeType::ATTRIB_NAME`](crate::cudnn::BackendAttributeType::ATTRIB_NAME).
pub const CUDNN_TYPE_ATTRIB_NAME: cudnnBackendAttributeType_t = 13;

/// The C form of [`BackendAttributeType::POINTWISE_MODE`](crate::cudnn::BackendAttributeType::POINTWISE_MODE).
pub const CUDNN_TYPE_POINTWISE_MODE: cudnnBackendAttributeType_t = 14;

/// The C form of [`BackendAttributeType::BACKEND_DESCRIPTOR`](crate::cudnn::BackendAttributeType::BACKEND_DESCRIPTOR).
pub const CUDNN_TYPE_BACKEND_DESCRIPTOR: cudnnBackendAttributeType_t = 15;

/// The C form of [`BackendAttributeType::GENSTATS_MODE`](crate::cudnn::BackendAttributeType::GENSTATS_MODE).
pub const CUDNN_TYPE_GENSTATS_MODE: cudnnBackendAttributeType_t = 16;

/// The C form of [`BackendAttributeType::BN_FINALIZE_STATS_MODE`](crate::cudnn::BackendAttributeType::BN_FINALIZE_STATS_MODE).
pub const CUDNN_TYPE_BN_FINALIZE_STATS_MODE: cudnnBackendAttributeType_t = 17;

/// The C form of [`BackendAttributeType::REDUCTION_OPERATOR_TYPE`](crate::cudnn::BackendAttributeType::REDUCTION_OPERATOR_TYPE).
pub const CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: cudnnBackendAttributeType_t = 18;

/// The C form of [`BackendAttributeType::BEHAVIOR_NOTE`](crate::cudnn::BackendAttributeType::BEHAVIOR_NOTE).
pub const CUDNN_TYPE_BEHAVIOR_NOTE: cudnnBackendAttributeType_t = 19;

/// The C form of [`BackendAttributeType::TENSOR_REORDERING_MODE`](crate::cudnn::BackendAttributeType::TENSOR_REORDERING_MODE).
pub const CUDNN_TYPE_TENSOR_REORDERING_MODE: cudnnBackendAttributeType_t = 20;

/// The C form of [`BackendAttributeType::RESAMPLE_MODE`](crate::cudnn::BackendAttributeType::RESAMPLE_MODE).
pub const CUDNN_TYPE_RESAMPLE_MODE: cudnnBackendAttributeType_t = 21;

/// The C form of [`BackendAttributeType::PADDING_MODE`](crate::cudnn::BackendAttributeType::PADDING_MODE).
pub const CUDNN_TYPE_PADDING_MODE: cudnnBackendAttributeType_t = 22;

/// The C form of [`BackendAttributeType::INT32`](crate::cudnn::BackendAttributeType::INT32).
pub const CUDNN_TYPE_INT32: cudnnBackendAttributeType_t = 23;

/// The C form of [`BackendAttributeType::CHAR`](crate::cudnn::BackendAttributeType::CHAR).
pub const CUDNN_TYPE_CHAR: cudnnBackendAttributeType_t = 24;

/// The C form of [`BackendAttributeType::SIGNAL_MODE`](crate::cudnn::BackendAttributeType::SIGNAL_MODE).
pub const CUDNN_TYPE_SIGNAL_MODE: cudnnBackendAttributeType_t = 25;

/// The C form of [`BackendAttributeType::FRACTION`](crate::cudnn::BackendAttributeType::FRACTION).
pub const CUDNN_TYPE_FRACTION: cudnnBackendAttributeType_t = 26;

/// The C form of [`BackendAttributeType::NORM_MODE`](crate::cudnn::BackendAttributeType::NORM_MODE).
pub const CUDNN_TYPE_NORM_MODE: cudnnBackendAttributeType_t = 27;

/// The C form of [`BackendAttributeType::NORM_FWD_PHASE`](crate::cudnn::BackendAttributeType::NORM_FWD_PHASE).
pub const CUDNN_TYPE_NORM_FWD_PHASE: cudnnBackendAttributeType_t = 28;

/// The C form of [`BackendAttributeType::RNG_DISTRIBUTION`](crate::cudnn::BackendAttributeType::RNG_DISTRIBUTION).
pub const CUDNN_TYPE_RNG_DISTRIBUTION: cudnnBackendAttributeType_t = 29;

/// The C form of [`BackendAttributeType::MOE_GROUPED_MATMUL_MODE`](crate::cudnn::BackendAttributeType::MOE_GROUPED_MATMUL_MODE).
pub const CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE: cudnnBackendAttributeType_t = 30;

/// The C form of [`BackendAttributeType::RESHAPE_MODE`](crate::cudnn::BackendAttributeType::RESHAPE_MODE).
pub const CUDNN_TYPE_RESHAPE_MODE: cudnnBackendAttributeType_t = 31;

/// The C form of [`BackendAttributeType::OPERATIONGRAPH_MODE`](crate::cudnn::BackendAttributeType::OPERATIONGRAPH_MODE).
pub const CUDNN_TYPE_OPERATIONGRAPH_MODE: cudnnBackendAttributeType_t = 32;

/// The C form of [`BackendAttributeType::CUDA_GRAPH_RETENTION`](crate::cudnn::BackendAttributeType::CUDA_GRAPH_RETENTION).
pub const CUDNN_TYPE_CUDA_GRAPH_RETENTION: cudnnBackendAttributeType_t = 33;

/// The C form of [`BackendBehaviorNote::RUNTIME_COMPILATION`](crate::cudnn::BackendBehaviorNote::RUNTIME_COMPILATION).
pub const CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION: cudnnBackendBehaviorNote_t = 0;

/// The C form of [`BackendBehaviorNote::REQUIRES_FILTER_INT8X32_REORDER`](crate::cudnn::BackendBehaviorNote::REQUIRES_FILTER_INT8X32_REORDER).
pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER: cudnnBackendBehaviorNote_t = 1;

/// The C form of [`BackendBehaviorNote::REQUIRES_BIAS_INT8X32_REORDER`](crate::cudnn::BackendBehaviorNote::REQUIRES_BIAS_INT8X32_REORDER).
pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER: cudnnBackendBehaviorNote_t = 2;

/// The C form of [`BackendBehaviorNote::SUPPORTS_CUDA_GRAPH_NATIVE_API`](crate::cudnn::BackendBehaviorNote::SUPPORTS_CUDA_GRAPH_NATIVE_API).
pub const CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API: cudnnBackendBehaviorNote_t = 3;

/// The C form of [`BackendBehaviorNote::CUBLASLT_DEPENDENCY`](crate::cudnn::BackendBehaviorNote::CUBLASLT_DEPENDENCY).
pub const CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY: cudnnBackendBehaviorNote_t = 4;

/// The C form of [`BackendBehaviorNote::TYPE_COUNT`](crate::cudnn::BackendBehaviorNote::TYPE_COUNT).
pub const CUDNN_BEHAVIOR_NOTE_TYPE_COUNT: cudnnBackendBehaviorNote_t = 5;

/// The C form of [`BackendDescriptorType::POINTWISE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::POINTWISE_DESCRIPTOR).
pub const CUDNN_BACKEND_POINTWISE_DESCRIPTOR: cudnnBackendDescriptorType_t = 0;

/// The C form of [`BackendDescriptorType::CONVOLUTION_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::CONVOLUTION_DESCRIPTOR).
pub const CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR: cudnnBackendDescriptorType_t = 1;

/// The C form of [`BackendDescriptorType::ENGINE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::ENGINE_DESCRIPTOR).
pub const CUDNN_BACKEND_ENGINE_DESCRIPTOR: cudnnBackendDescriptorType_t = 2;

/// The C form of [`BackendDescriptorType::ENGINECFG_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::ENGINECFG_DESCRIPTOR).
pub const CUDNN_BACKEND_ENGINECFG_DESCRIPTOR: cudnnBackendDescriptorType_t = 3;

/// The C form of [`BackendDescriptorType::ENGINEHEUR_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::ENGINEHEUR_DESCRIPTOR).
pub const CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: cudnnBackendDescriptorType_t = 4;

/// The C form of [`BackendDescriptorType::EXECUTION_PLAN_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::EXECUTION_PLAN_DESCRIPTOR).
pub const CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnBackendDescriptorType_t = 5;

/// The C form of [`BackendDescriptorType::INTERMEDIATE_INFO_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::INTERMEDIATE_INFO_DESCRIPTOR).
pub const CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = 6;

/// The C form of [`BackendDescriptorType::KNOB_CHOICE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::KNOB_CHOICE_DESCRIPTOR).
pub const CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: cudnnBackendDescriptorType_t = 7;

/// The C form of [`BackendDescriptorType::KNOB_INFO_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::KNOB_INFO_DESCRIPTOR).
pub const CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = 8;

/// The C form of [`BackendDescriptorType::LAYOUT_INFO_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::LAYOUT_INFO_DESCRIPTOR).
pub const CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR: cudnnBackendDescriptorType_t = 9;

/// The C form of [`BackendDescriptorType::OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = 10;

/// The C form of [`BackendDescriptorType::OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: cudnnBackendDescriptorType_t = 11;

/// The C form of [`BackendDescriptorType::OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: cudnnBackendDescriptorType_t = 12;

/// The C form of [`BackendDescriptorType::OPERATION_POINTWISE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_POINTWISE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: cudnnBackendDescriptorType_t = 13;

/// The C form of [`BackendDescriptorType::OPERATION_GEN_STATS_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_GEN_STATS_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR: cudnnBackendDescriptorType_t = 14;

/// The C form of [`BackendDescriptorType::OPERATIONGRAPH_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATIONGRAPH_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR: cudnnBackendDescriptorType_t = 15;

/// The C form of [`BackendDescriptorType::VARIANT_PACK_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::VARIANT_PACK_DESCRIPTOR).
pub const CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: cudnnBackendDescriptorType_t = 16;

/// The C form of [`BackendDescriptorType::TENSOR_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::TENSOR_DESCRIPTOR).
pub const CUDNN_BACKEND_TENSOR_DESCRIPTOR: cudnnBackendDescriptorType_t = 17;

/// The C form of [`BackendDescriptorType::MATMUL_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::MATMUL_DESCRIPTOR).
pub const CUDNN_BACKEND_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = 18;

/// The C form of [`BackendDescriptorType::OPERATION_MATMUL_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_MATMUL_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = 19;

/// The C form of [`BackendDescriptorType::OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: cudnnBackendDescriptorType_t = 20;

/// The C form of [`BackendDescriptorType::REDUCTION_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::REDUCTION_DESCRIPTOR).
pub const CUDNN_BACKEND_REDUCTION_DESCRIPTOR: cudnnBackendDescriptorType_t = 21;

/// The C form of [`BackendDescriptorType::OPERATION_REDUCTION_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_REDUCTION_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: cudnnBackendDescriptorType_t = 22;

/// The C form of [`BackendDescriptorType::OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: cudnnBackendDescriptorType_t = 23;

/// The C form of [`BackendDescriptorType::RESAMPLE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::RESAMPLE_DESCRIPTOR).
pub const CUDNN_BACKEND_RESAMPLE_DESCRIPTOR: cudnnBackendDescriptorType_t = 24;

/// The C form of [`BackendDescriptorType::OPERATION_RESAMPLE_FWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_RESAMPLE_FWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 25;

/// The C form of [`BackendDescriptorType::OPERATION_RESAMPLE_BWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_RESAMPLE_BWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 26;

/// The C form of [`BackendDescriptorType::OPERATION_CONCAT_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_CONCAT_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR: cudnnBackendDescriptorType_t = 27;

/// The C form of [`BackendDescriptorType::OPERATION_SIGNAL_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_SIGNAL_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR: cudnnBackendDescriptorType_t = 28;

/// The C form of [`BackendDescriptorType::OPERATION_NORM_FORWARD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_NORM_FORWARD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = 29;

/// The C form of [`BackendDescriptorType::OPERATION_NORM_BACKWARD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_NORM_BACKWARD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR: cudnnBackendDescriptorType_t = 30;

/// The C form of [`BackendDescriptorType::OPERATION_RESHAPE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_RESHAPE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: cudnnBackendDescriptorType_t = 31;

/// The C form of [`BackendDescriptorType::RNG_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::RNG_DESCRIPTOR).
pub const CUDNN_BACKEND_RNG_DESCRIPTOR: cudnnBackendDescriptorType_t = 32;

/// The C form of [`BackendDescriptorType::OPERATION_RNG_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_RNG_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: cudnnBackendDescriptorType_t = 33;

/// The C form of [`BackendDescriptorType::KERNEL_CACHE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::KERNEL_CACHE_DESCRIPTOR).
pub const CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR: cudnnBackendDescriptorType_t = 34;

/// The C form of [`BackendDescriptorType::OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: cudnnBackendDescriptorType_t = 35;

/// The C form of [`BackendDescriptorType::OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: cudnnBackendDescriptorType_t = 36;

/// The C form of [`BackendDescriptorType::OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: cudnnBackendDescriptorType_t = 37;

/// The C form of [`BackendDescriptorType::DEVICEPROP_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::DEVICEPROP_DESCRIPTOR).
pub const CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR: cudnnBackendDescriptorType_t = 38;

/// The C form of [`BackendDescriptorType::OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: cudnnBackendDescriptorType_t = 39;

/// The C form of [`BackendDescriptorType::OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: cudnnBackendDescriptorType_t = 40;

/// The C form of [`BackendDescriptorType::OPERATION_SDPA_FWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_SDPA_FWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 41;

/// The C form of [`BackendDescriptorType::OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR: cudnnBackendDescriptorType_t = 42;

/// The C form of [`BackendDescriptorType::OPERATION_SDPA_BWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_SDPA_BWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 43;

/// The C form of [`BackendDescriptorType::OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR: cudnnBackendDescriptorType_t = 44;

/// The C form of [`BackendDescriptorType::OPERATION_SOFTMAX_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_SOFTMAX_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR: cudnnBackendDescriptorType_t = 45;

/// The C form of [`BackendDescriptorType::OPERATION_TRANSPOSE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_TRANSPOSE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR: cudnnBackendDescriptorType_t = 46;

/// The C form of [`BackendDescriptorType::OPERATION_SLICE_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_SLICE_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR: cudnnBackendDescriptorType_t = 47;

/// The C form of [`BackendDescriptorType::OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 48;

/// The C form of [`BackendDescriptorType::OPERATION_ROPE_FWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_ROPE_FWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 49;

/// The C form of [`BackendDescriptorType::OPERATION_ROPE_BWD_DESCRIPTOR`](crate::cudnn::BackendDescriptorType::OPERATION_ROPE_BWD_DESCRIPTOR).
pub const CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR: cudnnBackendDescriptorType_t = 50;

/// The C form of [`BackendHeurMode::INSTANT`](crate::cudnn::BackendHeurMode::INSTANT).
pub const CUDNN_HEUR_MODE_INSTANT: cudnnBackendHeurMode_t = 0;

/// The C form of [`BackendHeurMode::B`](crate::cudnn::BackendHeurMode::B).
pub const CUDNN_HEUR_MODE_B: cudnnBackendHeurMode_t = 1;

/// The C form of [`BackendHeurMode::FALLBACK`](crate::cudnn::BackendHeurMode::FALLBACK).
pub const CUDNN_HEUR_MODE_FALLBACK: cudnnBackendHeurMode_t = 2;

/// The C form of [`BackendHeurMode::A`](crate::cudnn::BackendHeurMode::A).
pub const CUDNN_HEUR_MODE_A: cudnnBackendHeurMode_t = 3;

/// The C form of [`BackendHeurMode::COUNT`](crate::cudnn::BackendHeurMode::COUNT).
pub const CUDNN_HEUR_MODES_COUNT: cudnnBackendHeurMode_t = 4;

/// The C form of [`BackendKnobType::SPLIT_K`](crate::cudnn::BackendKnobType::SPLIT_K).
pub const CUDNN_KNOB_TYPE_SPLIT_K: cudnnBackendKnobType_t = 0;

/// The C form of [`BackendKnobType::SWIZZLE`](crate::cudnn::BackendKnobType::SWIZZLE).
pub const CUDNN_KNOB_TYPE_SWIZZLE: cudnnBackendKnobType_t = 1;

/// The C form of [`BackendKnobType::TILE_SIZE`](crate::cudnn::BackendKnobType::TILE_SIZE).
pub const CUDNN_KNOB_TYPE_TILE_SIZE: cudnnBackendKnobType_t = 2;

/// The C form of [`BackendKnobType::USE_TEX`](crate::cudnn::BackendKnobType::USE_TEX).
pub const CUDNN_KNOB_TYPE_USE_TEX: cudnnBackendKnobType_t = 3;

/// The C form of [`BackendKnobType::EDGE`](crate::cudnn::BackendKnobType::EDGE).
pub const CUDNN_KNOB_TYPE_EDGE: cudnnBackendKnobType_t = 4;

/// The C form of [`BackendKnobType::KBLOCK`](crate::cudnn::BackendKnobType::KBLOCK).
pub const CUDNN_KNOB_TYPE_KBLOCK: cudnnBackendKnobType_t = 5;

/// The C form of [`BackendKnobType::LDGA`](crate::cudnn::BackendKnobType::LDGA).
pub const CUDNN_KNOB_TYPE_LDGA: cudnnBackendKnobType_t = 6;

/// The C form of [`BackendKnobType::LDGB`](crate::cudnn::BackendKnobType::LDGB).
pub const CUDNN_KNOB_TYPE_LDGB: cudnnBackendKnobType_t = 7;

/// The C form of [`BackendKnobType::CHUNK_K`](crate::cudnn::BackendKnobType::CHUNK_K).
pub const CUDNN_KNOB_TYPE_CHUNK_K: cudnnBackendKnobType_t = 8;

/// The C form of [`BackendKnobType::SPLIT_H`](crate::cudnn::BackendKnobType::SPLIT_H).
pub const CUDNN_KNOB_TYPE_SPLIT_H: cudnnBackendKnobType_t = 9;

/// The C form of [`BackendKnobType::WINO_TILE`](crate::cudnn::BackendKnobType::WINO_TILE).
pub const CUDNN_KNOB_TYPE_WINO_TILE: cudnnBackendKnobType_t = 10;

/// The C form of [`BackendKnobType::MULTIPLY`](crate::cudnn::BackendKnobType::MULTIPLY).
pub const CUDNN_KNOB_TYPE_MULTIPLY: cudnnBackendKnobType_t = 11;

/// The C form of [`BackendKnobType::SPLIT_K_BUF`](crate::cudnn::BackendKnobType::SPLIT_K_BUF).
pub const CUDNN_KNOB_TYPE_SPLIT_K_BUF: cudnnBackendKnobType_t = 12;

/// The C form of [`BackendKnobType::TILEK`](crate::cudnn::BackendKnobType::TILEK).
pub const CUDNN_KNOB_TYPE_TILEK: cudnnBackendKnobType_t = 13;

/// The C form of [`BackendKnobType::STAGES`](crate::cudnn::BackendKnobType::STAGES).
pub const CUDNN_KNOB_TYPE_STAGES: cudnnBackendKnobType_t = 14;

/// The C form of [`BackendKnobType::REDUCTION_MODE`](crate::cudnn::BackendKnobType::REDUCTION_MODE).
pub const CUDNN_KNOB_TYPE_REDUCTION_MODE: cudnnBackendKnobType_t = 15;

/// The C form of [`BackendKnobType::CTA_SPLIT_K_MODE`](crate::cudnn::BackendKnobType::CTA_SPLIT_K_MODE).
pub const CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE: cudnnBackendKnobType_t = 16;

/// The C form of [`BackendKnobType::SPLIT_K_SLC`](crate::cudnn::BackendKnobType::SPLIT_K_SLC).
pub const CUDNN_KNOB_TYPE_SPLIT_K_SLC: cudnnBackendKnobType_t = 17;

/// The C form of [`BackendKnobType::IDX_MODE`](crate::cudnn::BackendKnobType::IDX_MODE).
pub const CUDNN_KNOB_TYPE_IDX_MODE: cudnnBackendKnobType_t = 18;

/// The C form of [`BackendKnobType::SLICED`](crate::cudnn::BackendKnobType::SLICED).
pub const CUDNN_KNOB_TYPE_SLICED: cudnnBackendKnobType_t = 19;

/// The C form of [`BackendKnobType::SPLIT_RS`](crate::cudnn::BackendKnobType::SPLIT_RS).
pub const CUDNN_KNOB_TYPE_SPLIT_RS: cudnnBackendKnobType_t = 20;

/// The C form of [`BackendKnobType::SINGLEBUFFER`](crate::cudnn::BackendKnobType::SINGLEBUFFER).
pub const CUDNN_KNOB_TYPE_SINGLEBUFFER: cudnnBackendKnobType_t = 21;

/// The C form of [`BackendKnobType::LDGC`](crate::cudnn::BackendKnobType::LDGC).
pub const CUDNN_KNOB_TYPE_LDGC: cudnnBackendKnobType_t = 22;

/// The C form of [`BackendKnobType::SPECFILT`](crate::cudnn::BackendKnobType::SPECFILT).
pub const CUDNN_KNOB_TYPE_SPECFILT: cudnnBackendKnobType_t = 23;

/// The C form of [`BackendKnobType::KERNEL_CFG`](crate::cudnn::BackendKnobType::KERNEL_CFG).
pub const CUDNN_KNOB_TYPE_KERNEL_CFG: cudnnBackendKnobType_t = 24;

/// The C form of [`BackendKnobType::WORKSPACE`](crate::cudnn::BackendKnobType::WORKSPACE).
pub const CUDNN_KNOB_TYPE_WORKSPACE: cudnnBackendKnobType_t = 25;

/// The C form of [`BackendKnobType::TILE_CGA`](crate::cudnn::BackendKnobType::TILE_CGA).
pub const CUDNN_KNOB_TYPE_TILE_CGA: cudnnBackendKnobType_t = 26;

/// The C form of [`BackendKnobType::TILE_CGA_M`](crate::cudnn::BackendKnobType::TILE_CGA_M).
pub const CUDNN_KNOB_TYPE_TILE_CGA_M: cudnnBackendKnobType_t = 27;

/// The C form of [`BackendKnobType::TILE_CGA_N`](crate::cudnn::BackendKnobType::TILE_CGA_N).
pub const CUDNN_KNOB_TYPE_TILE_CGA_N: cudnnBackendKnobType_t = 28;

/// The C form of [`BackendKnobType::BLOCK_SIZE`](crate::cudnn::BackendKnobType::BLOCK_SIZE).
pub const CUDNN_KNOB_TYPE_BLOCK_SIZE: cudnnBackendKnobType_t = 29;

/// The C form of [`BackendKnobType::OCCUPANCY`](crate::cudnn::BackendKnobType::OCCUPANCY).
pub const CUDNN_KNOB_TYPE_OCCUPANCY: cudnnBackendKnobType_t = 30;

/// The C form of [`BackendKnobType::ARRAY_SIZE_PER_THREAD`](crate::cudnn::BackendKnobType::ARRAY_SIZE_PER_THREAD).
pub const CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD: cudnnBackendKnobType_t = 31;

/// The C form of [`BackendKnobType::NUM_C_PER_BLOCK`](crate::cudnn::BackendKnobType::NUM_C_PER_BLOCK).
pub const CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK: cudnnBackendKnobType_t = 32;

/// The C form of [`BackendKnobType::SPLIT_COLS`](crate::cudnn::BackendKnobType::SPLIT_COLS).
pub const CUDNN_KNOB_TYPE_SPLIT_COLS: cudnnBackendKnobType_t = 33;

/// The C form of [`BackendKnobType::TILE_ROWS`](crate::cudnn::BackendKnobType::TILE_ROWS).
pub const CUDNN_KNOB_TYPE_TILE_ROWS: cudnnBackendKnobType_t = 34;

/// The C form of [`BackendKnobType::TILE_COLS`](crate::cudnn::BackendKnobType::TILE_COLS).
pub const CUDNN_KNOB_TYPE_TILE_COLS: cudnnBackendKnobType_t = 35;

/// The C form of [`BackendKnobType::LOAD_SIZE`](crate::cudnn::BackendKnobType::LOAD_SIZE).
pub const CUDNN_KNOB_TYPE_LOAD_SIZE: cudnnBackendKnobType_t = 36;

/// The C form of [`BackendKnobType::CTA_COUNT`](crate::cudnn::BackendKnobType::CTA_COUNT).
pub const CUDNN_KNOB_TYPE_CTA_COUNT: cudnnBackendKnobType_t = 37;

/// The C form of [`BackendKnobType::STREAM_K`](crate::cudnn::BackendKnobType::STREAM_K).
pub const CUDNN_KNOB_TYPE_STREAM_K: cudnnBackendKnobType_t = 38;

/// The C form of [`BackendKnobType::SPLIT_P_SLC`](crate::cudnn::BackendKnobType::SPLIT_P_SLC).
pub const CUDNN_KNOB_TYPE_SPLIT_P_SLC: cudnnBackendKnobType_t = 39;

/// The C form of [`BackendKnobType::TILE_M`](crate::cudnn::BackendKnobType::TILE_M).
pub const CUDNN_KNOB_TYPE_TILE_M: cudnnBackendKnobType_t = 40;

/// The C form of [`BackendKnobType::TILE_N`](crate::cudnn::BackendKnobType::TILE_N).
pub const CUDNN_KNOB_TYPE_TILE_N: cudnnBackendKnobType_t = 41;

/// The C form of [`BackendKnobType::WARP_SPEC_CFG`](crate::cudnn::BackendKnobType::WARP_SPEC_CFG).
pub const CUDNN_KNOB_TYPE_WARP_SPEC_CFG: cudnnBackendKnobType_t = 42;

/// The C form of [`BackendKnobType::SWAP_AB`](crate::cudnn::BackendKnobType::SWAP_AB).
pub const CUDNN_KNOB_TYPE_SWAP_AB: cudnnBackendKnobType_t = 43;

/// The C form of [`BackendKnobType::INPUT_TMA_ENABLE`](crate::cudnn::BackendKnobType::INPUT_TMA_ENABLE).
pub const CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE: cudnnBackendKnobType_t = 44;

/// The C form of [`BackendKnobType::OUTPUT_TMA_ENABLE`](crate::cudnn::BackendKnobType::OUTPUT_TMA_ENABLE).
pub const CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE: cudnnBackendKnobType_t = 45;

/// The C form of [`BackendKnobType::FULL_PRECISION_MATH`](crate::cudnn::BackendKnobType::FULL_PRECISION_MATH).
pub const CUDNN_KNOB_TYPE_FULL_PRECISION_MATH: cudnnBackendKnobType_t = 46;

/// The C form of [`BackendKnobType::COUNTS`](crate::cudnn::BackendKnobType::COUNTS).
pub const CUDNN_KNOB_TYPE_COUNTS: cudnnBackendKnobType_t = 47;

/// The C form of [`BackendLayoutType::PREFERRED_NCHW`](crate::cudnn::BackendLayoutType::PREFERRED_NCHW).
pub const CUDNN_LAYOUT_TYPE_PREFERRED_NCHW: cudnnBackendLayoutType_t = 0;

/// The C form of [`BackendLayoutType::PREFERRED_NHWC`](crate::cudnn::BackendLayoutType::PREFERRED_NHWC).
pub const CUDNN_LAYOUT_TYPE_PREFERRED_NHWC: cudnnBackendLayoutType_t = 1;

/// The C form of [`BackendLayoutType::PREFERRED_PAD4CK`](crate::cudnn::BackendLayoutType::PREFERRED_PAD4CK).
pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK: cudnnBackendLayoutType_t = 2;

/// The C form of [`BackendLayoutType::PREFERRED_PAD8CK`](crate::cudnn::BackendLayoutType::PREFERRED_PAD8CK).
pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK: cudnnBackendLayoutType_t = 3;

/// The C form of [`BackendLayoutType::COUNT`](crate::cudnn::BackendLayoutType::COUNT).
pub const CUDNN_LAYOUT_TYPE_COUNT: cudnnBackendLayoutType_t = 4;

/// The C form of [`BackendNormFwdPhase::INFERENCE`](crate::cudnn::BackendNormFwdPhase::INFERENCE).
pub const CUDNN_NORM_FWD_INFERENCE: cudnnBackendNormFwdPhase_t = 0;

/// The C form of [`BackendNormFwdPhase::TRAINING`](crate::cudnn::BackendNormFwdPhase::TRAINING).
pub const CUDNN_NORM_FWD_TRAINING: cudnnBackendNormFwdPhase_t = 1;

/// The C form of [`BackendNormMode::LAYER_NORM`](crate::cudnn::BackendNormMode::LAYER_NORM).
pub const CUDNN_LAYER_NORM: cudnnBackendNormMode_t = 0;

/// The C form of [`BackendNormMode::INSTANCE_NORM`](crate::cudnn::BackendNormMode::INSTANCE_NORM).
pub const CUDNN_INSTANCE_NORM: cudnnBackendNormMode_t = 1;

/// The C form of [`BackendNormMode::BATCH_NORM`](crate::cudnn::BackendNormMode::BATCH_NORM).
pub const CUDNN_BATCH_NORM: cudnnBackendNormMode_t = 2;

/// The C form of [`BackendNormMode::GROUP_NORM`](crate::cudnn::BackendNormMode::GROUP_NORM).
pub const CUDNN_GROUP_NORM: cudnnBackendNormMode_t = 3;

/// The C form of [`BackendNormMode::RMS_NORM`](crate::cudnn::BackendNormMode::RMS_NORM).
pub const CUDNN_RMS_NORM: cudnnBackendNormMode_t = 4;

/// The C form of [`BackendNormMode::ADA_LAYER_NORM`](crate::cudnn::BackendNormMode::ADA_LAYER_NORM).
pub const CUDNN_ADA_LAYER_NORM: cudnnBackendNormMode_t = 5;

/// The C form of [`BackendNumericalNote::TENSOR_CORE`](crate::cudnn::BackendNumericalNote::TENSOR_CORE).
pub const CUDNN_NUMERICAL_NOTE_TENSOR_CORE: cudnnBackendNumericalNote_t = 0;

/// The C form of [`BackendNumericalNote::DOWN_CONVERT_INPUTS`](crate::cudnn::BackendNumericalNote::DOWN_CONVERT_INPUTS).
pub const CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: cudnnBackendNumericalNote_t = 1;

/// The C form of [`BackendNumericalNote::REDUCED_PRECISION_REDUCTION`](crate::cudnn::BackendNumericalNote::REDUCED_PRECISION_REDUCTION).
pub const CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION: cudnnBackendNumericalNote_t = 2;

/// The C form of [`BackendNumericalNote::FFT`](crate::cudnn::BackendNumericalNote::FFT).
pub const CUDNN_NUMERICAL_NOTE_FFT: cudnnBackendNumericalNote_t = 3;

/// The C form of [`BackendNumericalNote::NONDETERMINISTIC`](crate::cudnn::BackendNumericalNote::NONDETERMINISTIC).
pub const CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: cudnnBackendNumericalNote_t = 4;

/// The C form of [`BackendNumericalNote::WINOGRAD`](crate::cudnn::BackendNumericalNote::WINOGRAD).
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD: cudnnBackendNumericalNote_t = 5;

/// The C form of [`BackendNumericalNote::WINOGRAD_TILE_4X4`](crate::cudnn::BackendNumericalNote::WINOGRAD_TILE_4X4).
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4: cudnnBackendNumericalNote_t = 6;

/// The C form of [`BackendNumericalNote::WINOGRAD_TILE_6X6`](crate::cudnn::BackendNumericalNote::WINOGRAD_TILE_6X6).
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6: cudnnBackendNumericalNote_t = 7;

/// The C form of [`BackendNumericalNote::WINOGRAD_TILE_13X13`](crate::cudnn::BackendNumericalNote::WINOGRAD_TILE_13X13).
pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: cudnnBackendNumericalNote_t = 8;

/// The C form of [`BackendNumericalNote::STRICT_NAN_PROP`](crate::cudnn::BackendNumericalNote::STRICT_NAN_PROP).
pub const CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: cudnnBackendNumericalNote_t = 9;

/// The C form of [`BackendNumericalNote::FULL_PRECISION_MATH`](crate::cudnn::BackendNumericalNote::FULL_PRECISION_MATH).
pub const CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH: cudnnBackendNumericalNote_t = 10;

/// The C form of [`BackendNumericalNote::TYPE_COUNT`](crate::cudnn::BackendNumericalNote::TYPE_COUNT).
pub const CUDNN_NUMERICAL_NOTE_TYPE_COUNT: cudnnBackendNumericalNote_t = 11;

/// The C form of [`BackendOperationGraphMode::AUTO`](crate::cudnn::BackendOperationGraphMode::AUTO).
pub const CUDNN_OPERATIONGRAPH_MODE_AUTO: cudnnBackendOperationGraphMode_t = -1;

/// The C form of [`BackendOperationGraphMode::CONV_FORWARD`](crate::cudnn::BackendOperationGraphMode::CONV_FORWARD).
pub const CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD: cudnnBackendOperationGraphMode_t = 0;

/// The C form of [`BackendOperationGraphMode::CONV_BWD_DATA`](crate::cudnn::BackendOperationGraphMode::CONV_BWD_DATA).
pub const CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA: cudnnBackendOperationGraphMode_t = 1;

/// The C form of [`BackendOperationGraphMode::CONV_BWD_FILTER`](crate::cudnn::BackendOperationGraphMode::CONV_BWD_FILTER).
pub const CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER: cudnnBackendOperationGraphMode_t = 2;

/// The C form of [`BackendOperationGraphMode::NORM_FWD_INFER`](crate::cudnn::BackendOperationGraphMode::NORM_FWD_INFER).
pub const CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER: cudnnBackendOperationGraphMode_t = 17;

/// The C form of [`BackendOperationGraphMode::NORM_FWD_TRAIN`](crate::cudnn::BackendOperationGraphMode::NORM_FWD_TRAIN).
pub const CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN: cudnnBackendOperationGraphMode_t = 18;

/// The C form of [`BackendOperationGraphMode::NORM_BWD`](crate::cudnn::BackendOperationGraphMode::NORM_BWD).
pub const CUDNN_OPERATIONGRAPH_MODE_NORM_BWD: cudnnBackendOperationGraphMode_t = 19;

/// The C form of [`BackendOperationGraphMode::GENERIC_CONV_FUSION`](crate::cudnn::BackendOperationGraphMode::GENERIC_CONV_FUSION).
pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION: cudnnBackendOperationGraphMode_t = 20;

/// The C form of [`BackendOperationGraphMode::RESAMPLE_FWD`](crate::cudnn::BackendOperationGraphMode::RESAMPLE_FWD).
pub const CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD: cudnnBackendOperationGraphMode_t = 22;

/// The C form of [`BackendOperationGraphMode::RESAMPLE_BWD`](crate::cudnn::BackendOperationGraphMode::RESAMPLE_BWD).
pub const CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD: cudnnBackendOperationGraphMode_t = 23;

/// The C form of [`BackendOperationGraphMode::BLAS_MATMUL`](crate::cudnn::BackendOperationGraphMode::BLAS_MATMUL).
pub const CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL: cudnnBackendOperationGraphMode_t = 25;

/// The C form of [`BackendOperationGraphMode::GENERIC_MATMUL_FUSION`](crate::cudnn::BackendOperationGraphMode::GENERIC_MATMUL_FUSION).
pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION: cudnnBackendOperationGraphMode_t = 26;

/// The C form of [`BackendOperationGraphMode::GENERIC_POINTWISE_FUSION`](crate::cudnn::BackendOperationGraphMode::GENERIC_POINTWISE_FUSION).
pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION: cudnnBackendOperationGraphMode_t = 27;

/// The C form of [`BackendOperationGraphMode::SDPA_FWD`](crate::cudnn::BackendOperationGraphMode::SDPA_FWD).
pub const CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD: cudnnBackendOperationGraphMode_t = 28;

/// The C form of [`BackendOperationGraphMode::SDPA_BWD`](crate::cudnn::BackendOperationGraphMode::SDPA_BWD).
pub const CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD: cudnnBackendOperationGraphMode_t = 29;

/// The C form of [`BackendOperationGraphMode::UNIFIED_SDPA_FWD`](crate::cudnn::BackendOperationGraphMode::UNIFIED_SDPA_FWD).
pub const CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD: cudnnBackendOperationGraphMode_t = 30;

/// The C form of [`BackendOperationGraphMode::UNIFIED_SDPA_BWD`](crate::cudnn::BackendOperationGraphMode::UNIFIED_SDPA_BWD).
pub const CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD: cudnnBackendOperationGraphMode_t = 31;

/// The C form of [`BackendReshapeMode::VIEW_ONLY`](crate::cudnn::BackendReshapeMode::VIEW_ONLY).
pub const CUDNN_RESHAPE_VIEW_ONLY: cudnnBackendReshapeMode_t = 0;

/// The C form of [`BackendReshapeMode::LOGICAL`](crate::cudnn::BackendReshapeMode::LOGICAL).
pub const CUDNN_RESHAPE_LOGICAL: cudnnBackendReshapeMode_t = 1;

/// The C form of [`BackendTensorReordering::NONE`](crate::cudnn::BackendTensorReordering::NONE).
pub const CUDNN_TENSOR_REORDERING_NONE: cudnnBackendTensorReordering_t = 0;

/// The C form of [`BackendTensorReordering::INT8X32`](crate::cudnn::BackendTensorReordering::INT8X32).
pub const CUDNN_TENSOR_REORDERING_INT8x32: cudnnBackendTensorReordering_t = 1;

/// The C form of [`BackendTensorReordering::F16X16`](crate::cudnn::BackendTensorReordering::F16X16).
pub const CUDNN_TENSOR_REORDERING_F16x16: cudnnBackendTensorReordering_t = 2;

/// The C form of [`BackendTensorReordering::F8_128X4`](crate::cudnn::BackendTensorReordering::F8_128X4).
pub const CUDNN_TENSOR_REORDERING_F8_128x4: cudnnBackendTensorReordering_t = 3;

/// The C form of [`BatchNormMode::PER_ACTIVATION`](crate::cudnn::BatchNormMode::PER_ACTIVATION).
pub const CUDNN_BATCHNORM_PER_ACTIVATION: cudnnBatchNormMode_t = 0;

/// The C form of [`BatchNormMode::SPATIAL`](crate::cudnn::BatchNormMode::SPATIAL).
pub const CUDNN_BATCHNORM_SPATIAL: cudnnBatchNormMode_t = 1;

/// The C form of [`BatchNormMode::SPATIAL_PERSISTENT`](crate::cudnn::BatchNormMode::SPATIAL_PERSISTENT).
pub const CUDNN_BATCHNORM_SPATIAL_PERSISTENT: cudnnBatchNormMode_t = 2;

/// The C form of [`BatchNormOps::BN`](crate::cudnn::BatchNormOps::BN).
pub const CUDNN_BATCHNORM_OPS_BN: cudnnBatchNormOps_t = 0;

/// The C form of [`BatchNormOps::BN_ACTIVATION`](crate::cudnn::BatchNormOps::BN_ACTIVATION).
pub const CUDNN_BATCHNORM_OPS_BN_ACTIVATION: cudnnBatchNormOps_t = 1;

/// The C form of [`BatchNormOps::BN_ADD_ACTIVATION`](crate::cudnn::BatchNormOps::BN_ADD_ACTIVATION).
pub const CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: cudnnBatchNormOps_t = 2;

/// The C form of [`BnFinalizeStatsMode::STATISTICS_TRAINING`](crate::cudnn::BnFinalizeStatsMode::STATISTICS_TRAINING).
pub const CUDNN_BN_FINALIZE_STATISTICS_TRAINING: cudnnBnFinalizeStatsMode_t = 0;

/// The C form of [`BnFinalizeStatsMode::STATISTICS_INFERENCE`](crate::cudnn::BnFinalizeStatsMode::STATISTICS_INFERENCE).
pub const CUDNN_BN_FINALIZE_STATISTICS_INFERENCE: cudnnBnFinalizeStatsMode_t = 1;

/// The C form of [`CtcGradMode::ZERO_OOB_GRADIENTS`](crate::cudnn::CtcGradMode::ZERO_OOB_GRADIENTS).
pub const CUDNN_CTC_ZERO_OOB_GRADIENTS: cudnnCTCGradMode_t = 0;

/// The C form of [`CtcGradMode::SKIP_OOB_GRADIENTS`](crate::cudnn::CtcGradMode::SKIP_OOB_GRADIENTS).
pub const CUDNN_CTC_SKIP_OOB_GRADIENTS: cudnnCTCGradMode_t = 1;

/// The C form of [`CtcLossAlgo::DETERMINISTIC`](crate::cudnn::CtcLossAlgo::DETERMINISTIC).
pub const CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: cudnnCTCLossAlgo_t = 0;

/// The C form of [`CtcLossAlgo::NON_DETERMINISTIC`](crate::cudnn::CtcLossAlgo::NON_DETERMINISTIC).
pub const CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: cudnnCTCLossAlgo_t = 1;

/// The C form of [`CausalConv1dActivation::IDENTITY`](crate::cudnn::CausalConv1dActivation::IDENTITY).
pub const CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY: cudnnCausalConv1dActivation_t = 0;

/// The C form of [`CausalConv1dActivation::SILU`](crate::cudnn::CausalConv1dActivation::SILU).
pub const CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU: cudnnCausalConv1dActivation_t = 1;

/// The C form of [`ConvolutionBwdDataAlgo::ALGO_0`](crate::cudnn::ConvolutionBwdDataAlgo::ALGO_0).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: cudnnConvolutionBwdDataAlgo_t = 0;

/// The C form of [`ConvolutionBwdDataAlgo::ALGO_1`](crate::cudnn::ConvolutionBwdDataAlgo::ALGO_1).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: cudnnConvolutionBwdDataAlgo_t = 1;

/// The C form of [`ConvolutionBwdDataAlgo::FFT`](crate::cudnn::ConvolutionBwdDataAlgo::FFT).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: cudnnConvolutionBwdDataAlgo_t = 2;

/// The C form of [`ConvolutionBwdDataAlgo::FFT_TILING`](crate::cudnn::ConvolutionBwdDataAlgo::FFT_TILING).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: cudnnConvolutionBwdDataAlgo_t = 3;

/// The C form of [`ConvolutionBwdDataAlgo::WINOGRAD`](crate::cudnn::ConvolutionBwdDataAlgo::WINOGRAD).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: cudnnConvolutionBwdDataAlgo_t = 4;

/// The C form of [`ConvolutionBwdDataAlgo::WINOGRAD_NONFUSED`](crate::cudnn::ConvolutionBwdDataAlgo::WINOGRAD_NONFUSED).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionBwdDataAlgo_t = 5;

/// The C form of [`ConvolutionBwdDataAlgo::COUNT`](crate::cudnn::ConvolutionBwdDataAlgo::COUNT).
pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: cudnnConvolutionBwdDataAlgo_t = 6;

/// The C form of [`ConvolutionBwdFilterAlgo::ALGO_0`](crate::cudnn::ConvolutionBwdFilterAlgo::ALGO_0).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: cudnnConvolutionBwdFilterAlgo_t = 0;

/// The C form of [`ConvolutionBwdFilterAlgo::ALGO_1`](crate::cudnn::ConvolutionBwdFilterAlgo::ALGO_1).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: cudnnConvolutionBwdFilterAlgo_t = 1;

/// The C form of [`ConvolutionBwdFilterAlgo::FFT`](crate::cudnn::ConvolutionBwdFilterAlgo::FFT).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: cudnnConvolutionBwdFilterAlgo_t = 2;

/// The C form of [`ConvolutionBwdFilterAlgo::ALGO_3`](crate::cudnn::ConvolutionBwdFilterAlgo::ALGO_3).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: cudnnConvolutionBwdFilterAlgo_t = 3;

/// The C form of [`ConvolutionBwdFilterAlgo::WINOGRAD`](crate::cudnn::ConvolutionBwdFilterAlgo::WINOGRAD).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: cudnnConvolutionBwdFilterAlgo_t = 4;

/// The C form of [`ConvolutionBwdFilterAlgo::WINOGRAD_NONFUSED`](crate::cudnn::ConvolutionBwdFilterAlgo::WINOGRAD_NONFUSED).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionBwdFilterAlgo_t = 5;

/// The C form of [`ConvolutionBwdFilterAlgo::FFT_TILING`](crate::cudnn::ConvolutionBwdFilterAlgo::FFT_TILING).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: cudnnConvolutionBwdFilterAlgo_t = 6;

/// The C form of [`ConvolutionBwdFilterAlgo::COUNT`](crate::cudnn::ConvolutionBwdFilterAlgo::COUNT).
pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: cudnnConvolutionBwdFilterAlgo_t = 7;

/// The C form of [`ConvolutionFwdAlgo::IMPLICIT_GEMM`](crate::cudnn::ConvolutionFwdAlgo::IMPLICIT_GEMM).
pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: cudnnConvolutionFwdAlgo_t = 0;

/// The C form of [`ConvolutionFwdAlgo::IMPLICIT_PRECOMP_GEMM`](crate::cudnn::ConvolutionFwdAlgo::IMPLICIT_PRECOMP_GEMM).
pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: cudnnConvolutionFwdAlgo_t = 1;

/// The C form of [`ConvolutionFwdAlgo::GEMM`](crate::cudnn::ConvolutionFwdAlgo::GEMM).
pub const CUDNN_CONVOLUTION_FWD_ALGO_GEMM: cudnnConvolutionFwdAlgo_t = 2;

/// The C form of [`ConvolutionFwdAlgo::DIRECT`](crate::cudnn::ConvolutionFwdAlgo::DIRECT).
pub const CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: cudnnConvolutionFwdAlgo_t = 3;

/// The C form of [`ConvolutionFwdAlgo::FFT`](crate::cudnn::ConvolutionFwdAlgo::FFT).
pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT: cudnnConvolutionFwdAlgo_t = 4;

/// The C form of [`ConvolutionFwdAlgo::FFT_TILING`](crate::cudnn::ConvolutionFwdAlgo::FFT_TILING).
pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: cudnnConvolutionFwdAlgo_t = 5;

/// The C form of [`ConvolutionFwdAlgo::WINOGRAD`](crate::cudnn::ConvolutionFwdAlgo::WINOGRAD).
pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: cudnnConvolutionFwdAlgo_t = 6;

/// The C form of [`ConvolutionFwdAlgo::WINOGRAD_NONFUSED`](crate::cudnn::ConvolutionFwdAlgo::WINOGRAD_NONFUSED).
pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: cudnnConvolutionFwdAlgo_t = 7;

/// The C form of [`ConvolutionFwdAlgo::COUNT`](crate::cudnn::ConvolutionFwdAlgo::COUNT).
pub const CUDNN_CONVOLUTION_FWD_ALGO_COUNT: cudnnConvolutionFwdAlgo_t = 8;

/// The C form of [`ConvolutionMode::CONVOLUTION`](crate::cudnn::ConvolutionMode::CONVOLUTION).
pub const CUDNN_CONVOLUTION: cudnnConvolutionMode_t = 0;

/// The C form of [`ConvolutionMode::CROSS_CORRELATION`](crate::cudnn::ConvolutionMode::CROSS_CORRELATION).
pub const CUDNN_CROSS_CORRELATION: cudnnConvolutionMode_t = 1;

/// The C form of [`CudaGraphRetention::PER_GRAPH`](crate::cudnn::CudaGraphRetention::PER_GRAPH).
pub const CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH: cudnnCudaGraphRetention_t = 0;

/// The C form of [`CudaGraphRetention::NONE`](crate::cudnn::CudaGraphRetention::NONE).
pub const CUDNN_CUDA_GRAPH_RETENTION_NONE: cudnnCudaGraphRetention_t = 1;

/// The C form of [`DataType::FLOAT`](crate::cudnn::DataType::FLOAT).
pub const CUDNN_DATA_FLOAT: cudnnDataType_t = 0;

/// The C form of [`DataType::DOUBLE`](crate::cudnn::DataType::DOUBLE).
pub const CUDNN_DATA_DOUBLE: cudnnDataType_t = 1;

/// The C form of [`DataType::HALF`](crate::cudnn::DataType::HALF).
pub const CUDNN_DATA_HALF: cudnnDataType_t = 2;

/// The C form of [`DataType::INT8`](crate::cudnn::DataType::INT8).
pub const CUDNN_DATA_INT8: cudnnDataType_t = 3;

/// The C form of [`DataType::INT32`](crate::cudnn::DataType::INT32).
pub const CUDNN_DATA_INT32: cudnnDataType_t = 4;

/// The C form of [`DataType::INT8X4`](crate::cudnn::DataType::INT8X4).
pub const CUDNN_DATA_INT8x4: cudnnDataType_t = 5;

/// The C form of [`DataType::UINT8`](crate::cudnn::DataType::UINT8).
pub const CUDNN_DATA_UINT8: cudnnDataType_t = 6;

/// The C form of [`DataType::UINT8X4`](crate::cudnn::DataType::UINT8X4).
pub const CUDNN_DATA_UINT8x4: cudnnDataType_t = 7;

/// The C form of [`DataType::INT8X32`](crate::cudnn::DataType::INT8X32).
pub const CUDNN_DATA_INT8x32: cudnnDataType_t = 8;

/// The C form of [`DataType::BFLOAT16`](crate::cudnn::DataType::BFLOAT16).
pub const CUDNN_DATA_BFLOAT16: cudnnDataType_t = 9;

/// The C form of [`DataType::INT64`](crate::cudnn::DataType::INT64).
pub const CUDNN_DATA_INT64: cudnnDataType_t = 10;

/// The C form of [`DataType::BOOLEAN`](crate::cudnn::DataType::BOOLEAN).
pub const CUDNN_DATA_BOOLEAN: cudnnDataType_t = 11;

/// The C form of [`DataType::FP8_E4M3`](crate::cudnn::DataType::FP8_E4M3).
pub const CUDNN_DATA_FP8_E4M3: cudnnDataType_t = 12;

/// The C form of [`DataType::FP8_E5M2`](crate::cudnn::DataType::FP8_E5M2).
pub const CUDNN_DATA_FP8_E5M2: cudnnDataType_t = 13;

/// The C form of [`DataType::FAST_FLOAT_FOR_FP8`](crate::cudnn::DataType::FAST_FLOAT_FOR_FP8).
pub const CUDNN_DATA_FAST_FLOAT_FOR_FP8: cudnnDataType_t = 14;

/// The C form of [`DataType::FP8_E8M0`](crate::cudnn::DataType::FP8_E8M0).
pub const CUDNN_DATA_FP8_E8M0: cudnnDataType_t = 15;

/// The C form of [`DataType::FP4_E2M1`](crate::cudnn::DataType::FP4_E2M1).
pub const CUDNN_DATA_FP4_E2M1: cudnnDataType_t = 16;

/// The C form of [`DataType::INT4`](crate::cudnn::DataType::INT4).
pub const CUDNN_DATA_INT4: cudnnDataType_t = 17;

/// The C form of [`DataType::UINT4`](crate::cudnn::DataType::UINT4).
pub const CUDNN_DATA_UINT4: cudnnDataType_t = 18;

/// The C form of [`DataType::UINT32`](crate::cudnn::DataType::UINT32).
pub const CUDNN_DATA_UINT32: cudnnDataType_t = 19;

/// The C form of [`DataType::COMPLEX_FP32`](crate::cudnn::DataType::COMPLEX_FP32).
pub const CUDNN_DATA_COMPLEX_FP32: cudnnDataType_t = 20;

/// The C form of [`DataType::COMPLEX_FP64`](crate::cudnn::DataType::COMPLEX_FP64).
pub const CUDNN_DATA_COMPLEX_FP64: cudnnDataType_t = 21;

/// The C form of [`DataType::BYTE_BOOLEAN`](crate::cudnn::DataType::BYTE_BOOLEAN).
pub const CUDNN_DATA_BYTE_BOOLEAN: cudnnDataType_t = 22;

/// The C form of [`DataType::FP8_E5M3`](crate::cudnn::DataType::FP8_E5M3).
pub const CUDNN_DATA_FP8_E5M3: cudnnDataType_t = 23;

/// The C form of [`Determinism::NON_DETERMINISTIC`](crate::cudnn::Determinism::NON_DETERMINISTIC).
pub const CUDNN_NON_DETERMINISTIC: cudnnDeterminism_t = 0;

/// The C form of [`Determinism::DETERMINISTIC`](crate::cudnn::Determinism::DETERMINISTIC).
pub const CUDNN_DETERMINISTIC: cudnnDeterminism_t = 1;

/// The C form of [`DirectionMode::UNIDIRECTIONAL`](crate::cudnn::DirectionMode::UNIDIRECTIONAL).
pub const CUDNN_UNIDIRECTIONAL: cudnnDirectionMode_t = 0;

/// The C form of [`DirectionMode::BIDIRECTIONAL`](crate::cudnn::DirectionMode::BIDIRECTIONAL).
pub const CUDNN_BIDIRECTIONAL: cudnnDirectionMode_t = 1;

/// The C form of [`DivNormMode::PRECOMPUTED_MEANS`](crate::cudnn::DivNormMode::PRECOMPUTED_MEANS).
pub const CUDNN_DIVNORM_PRECOMPUTED_MEANS: cudnnDivNormMode_t = 0;

/// The C form of [`ErrQueryMode::RAWCODE`](crate::cudnn::ErrQueryMode::RAWCODE).
pub const CUDNN_ERRQUERY_RAWCODE: cudnnErrQueryMode_t = 0;

/// The C form of [`ErrQueryMode::NONBLOCKING`](crate::cudnn::ErrQueryMode::NONBLOCKING).
pub const CUDNN_ERRQUERY_NONBLOCKING: cudnnErrQueryMode_t = 1;

/// The C form of [`ErrQueryMode::BLOCKING`](crate::cudnn::ErrQueryMode::BLOCKING).
pub const CUDNN_ERRQUERY_BLOCKING: cudnnErrQueryMode_t = 2;

/// The C form of [`FoldingDirection::TRANSFORM_FOLD`](crate::cudnn::FoldingDirection::TRANSFORM_FOLD).
pub const CUDNN_TRANSFORM_FOLD: cudnnFoldingDirection_t = 0;

/// The C form of [`FoldingDirection::TRANSFORM_UNFOLD`](crate::cudnn::FoldingDirection::TRANSFORM_UNFOLD).
pub const CUDNN_TRANSFORM_UNFOLD: cudnnFoldingDirection_t = 1;

/// The C form of [`ForwardMode::FWD_MODE_INFERENCE`](crate::cudnn::ForwardMode::FWD_MODE_INFERENCE).
pub const CUDNN_FWD_MODE_INFERENCE: cudnnForwardMode_t = 0;

/// The C form of [`ForwardMode::FWD_MODE_TRAINING`](crate::cudnn::ForwardMode::FWD_MODE_TRAINING).
pub const CUDNN_FWD_MODE_TRAINING: cudnnForwardMode_t = 1;

/// The C form of [`FusedOpsConstParamLabel::XDESC`](crate::cudnn::FusedOpsConstParamLabel::XDESC).
pub const CUDNN_PARAM_XDESC: cudnnFusedOpsConstParamLabel_t = 0;

/// The C form of [`FusedOpsConstParamLabel::XDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::XDATA_PLACEHOLDER).
pub const CUDNN_PARAM_XDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 1;

/// The C form of [`FusedOpsConstParamLabel::BN_MODE`](crate::cudnn::FusedOpsConstParamLabel::BN_MODE).
pub const CUDNN_PARAM_BN_MODE: cudnnFusedOpsConstParamLabel_t = 2;

/// The C form of [`FusedOpsConstParamLabel::BN_EQSCALEBIAS_DESC`](crate::cudnn::FusedOpsConstParamLabel::BN_EQSCALEBIAS_DESC).
pub const CUDNN_PARAM_BN_EQSCALEBIAS_DESC: cudnnFusedOpsConstParamLabel_t = 3;

/// The C form of [`FusedOpsConstParamLabel::BN_EQSCALE_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_EQSCALE_PLACEHOLDER).
pub const CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 4;

/// The C form of [`FusedOpsConstParamLabel::BN_EQBIAS_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_EQBIAS_PLACEHOLDER).
pub const CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 5;

/// The C form of [`FusedOpsConstParamLabel::ACTIVATION_DESC`](crate::cudnn::FusedOpsConstParamLabel::ACTIVATION_DESC).
pub const CUDNN_PARAM_ACTIVATION_DESC: cudnnFusedOpsConstParamLabel_t = 6;

/// The C form of [`FusedOpsConstParamLabel::CONV_DESC`](crate::cudnn::FusedOpsConstParamLabel::CONV_DESC).
pub const CUDNN_PARAM_CONV_DESC: cudnnFusedOpsConstParamLabel_t = 7;

/// The C form of [`FusedOpsConstParamLabel::WDESC`](crate::cudnn::FusedOpsConstParamLabel::WDESC).
pub const CUDNN_PARAM_WDESC: cudnnFusedOpsConstParamLabel_t = 8;

/// The C form of [`FusedOpsConstParamLabel::WDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::WDATA_PLACEHOLDER).
pub const CUDNN_PARAM_WDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 9;

/// The C form of [`FusedOpsConstParamLabel::DWDESC`](crate::cudnn::FusedOpsConstParamLabel::DWDESC).
pub const CUDNN_PARAM_DWDESC: cudnnFusedOpsConstParamLabel_t = 10;

/// The C form of [`FusedOpsConstParamLabel::DWDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::DWDATA_PLACEHOLDER).
pub const CUDNN_PARAM_DWDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 11;

/// The C form of [`FusedOpsConstParamLabel::YDESC`](crate::cudnn::FusedOpsConstParamLabel::YDESC).
pub const CUDNN_PARAM_YDESC: cudnnFusedOpsConstParamLabel_t = 12;

/// The C form of [`FusedOpsConstParamLabel::YDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::YDATA_PLACEHOLDER).
pub const CUDNN_PARAM_YDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 13;

/// The C form of [`FusedOpsConstParamLabel::DYDESC`](crate::cudnn::FusedOpsConstParamLabel::DYDESC).
pub const CUDNN_PARAM_DYDESC: cudnnFusedOpsConstParamLabel_t = 14;

/// The C form of [`FusedOpsConstParamLabel::DYDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::DYDATA_PLACEHOLDER).
pub const CUDNN_PARAM_DYDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 15;

/// The C form of [`FusedOpsConstParamLabel::YSTATS_DESC`](crate::cudnn::FusedOpsConstParamLabel::YSTATS_DESC).
pub const CUDNN_PARAM_YSTATS_DESC: cudnnFusedOpsConstParamLabel_t = 16;

/// The C form of [`FusedOpsConstParamLabel::YSUM_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::YSUM_PLACEHOLDER).
pub const CUDNN_PARAM_YSUM_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 17;

/// The C form of [`FusedOpsConstParamLabel::YSQSUM_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::YSQSUM_PLACEHOLDER).
pub const CUDNN_PARAM_YSQSUM_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 18;

/// The C form of [`FusedOpsConstParamLabel::BN_SCALEBIAS_MEANVAR_DESC`](crate::cudnn::FusedOpsConstParamLabel::BN_SCALEBIAS_MEANVAR_DESC).
pub const CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: cudnnFusedOpsConstParamLabel_t = 19;

/// The C form of [`FusedOpsConstParamLabel::BN_SCALE_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_SCALE_PLACEHOLDER).
pub const CUDNN_PARAM_BN_SCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 20;

/// The C form of [`FusedOpsConstParamLabel::BN_BIAS_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_BIAS_PLACEHOLDER).
pub const CUDNN_PARAM_BN_BIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 21;

/// The C form of [`FusedOpsConstParamLabel::BN_SAVED_MEAN_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_SAVED_MEAN_PLACEHOLDER).
pub const CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 22;

/// The C form of [`FusedOpsConstParamLabel::BN_SAVED_INVSTD_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_SAVED_INVSTD_PLACEHOLDER).
pub const CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 23;

/// The C form of [`FusedOpsConstParamLabel::BN_RUNNING_MEAN_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_RUNNING_MEAN_PLACEHOLDER).
pub const CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 24;

/// The C form of [`FusedOpsConstParamLabel::BN_RUNNING_VAR_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_RUNNING_VAR_PLACEHOLDER).
pub const CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 25;

/// The C form of [`FusedOpsConstParamLabel::ZDESC`](crate::cudnn::FusedOpsConstParamLabel::ZDESC).
pub const CUDNN_PARAM_ZDESC: cudnnFusedOpsConstParamLabel_t = 26;

/// The C form of [`FusedOpsConstParamLabel::ZDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::ZDATA_PLACEHOLDER).
pub const CUDNN_PARAM_ZDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 27;

/// The C form of [`FusedOpsConstParamLabel::BN_Z_EQSCALEBIAS_DESC`](crate::cudnn::FusedOpsConstParamLabel::BN_Z_EQSCALEBIAS_DESC).
pub const CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: cudnnFusedOpsConstParamLabel_t = 28;

/// The C form of [`FusedOpsConstParamLabel::BN_Z_EQSCALE_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_Z_EQSCALE_PLACEHOLDER).
pub const CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 29;

/// The C form of [`FusedOpsConstParamLabel::BN_Z_EQBIAS_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_Z_EQBIAS_PLACEHOLDER).
pub const CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 30;

/// The C form of [`FusedOpsConstParamLabel::ACTIVATION_BITMASK_DESC`](crate::cudnn::FusedOpsConstParamLabel::ACTIVATION_BITMASK_DESC).
pub const CUDNN_PARAM_ACTIVATION_BITMASK_DESC: cudnnFusedOpsConstParamLabel_t = 31;

/// The C form of [`FusedOpsConstParamLabel::ACTIVATION_BITMASK_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::ACTIVATION_BITMASK_PLACEHOLDER).
pub const CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 32;

/// The C form of [`FusedOpsConstParamLabel::DXDESC`](crate::cudnn::FusedOpsConstParamLabel::DXDESC).
pub const CUDNN_PARAM_DXDESC: cudnnFusedOpsConstParamLabel_t = 33;

/// The C form of [`FusedOpsConstParamLabel::DXDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::DXDATA_PLACEHOLDER).
pub const CUDNN_PARAM_DXDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 34;

/// The C form of [`FusedOpsConstParamLabel::DZDESC`](crate::cudnn::FusedOpsConstParamLabel::DZDESC).
pub const CUDNN_PARAM_DZDESC: cudnnFusedOpsConstParamLabel_t = 35;

/// The C form of [`FusedOpsConstParamLabel::DZDATA_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::DZDATA_PLACEHOLDER).
pub const CUDNN_PARAM_DZDATA_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 36;

/// The C form of [`FusedOpsConstParamLabel::BN_DSCALE_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_DSCALE_PLACEHOLDER).
pub const CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 37;

/// The C form of [`FusedOpsConstParamLabel::BN_DBIAS_PLACEHOLDER`](crate::cudnn::FusedOpsConstParamLabel::BN_DBIAS_PLACEHOLDER).
pub const CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: cudnnFusedOpsConstParamLabel_t = 38;

/// The C form of [`FusedOpsPointerPlaceHolder::PTR_NULL`](crate::cudnn::FusedOpsPointerPlaceHolder::PTR_NULL).
pub const CUDNN_PTR_NULL: cudnnFusedOpsPointerPlaceHolder_t = 0;

/// The C form of [`FusedOpsPointerPlaceHolder::PTR_ELEM_ALIGNED`](crate::cudnn::FusedOpsPointerPlaceHolder::PTR_ELEM_ALIGNED).
pub const CUDNN_PTR_ELEM_ALIGNED: cudnnFusedOpsPointerPlaceHolder_t = 1;

/// The C form of [`FusedOpsPointerPlaceHolder::PTR_16B_ALIGNED`](crate::cudnn::FusedOpsPointerPlaceHolder::PTR_16B_ALIGNED).
pub const CUDNN_PTR_16B_ALIGNED: cudnnFusedOpsPointerPlaceHolder_t = 2;

/// The C form of [`FusedOpsVariantParamLabel::PTR_XDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_XDATA).
pub const CUDNN_PTR_XDATA: cudnnFusedOpsVariantParamLabel_t = 0;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_EQSCALE`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_EQSCALE).
pub const CUDNN_PTR_BN_EQSCALE: cudnnFusedOpsVariantParamLabel_t = 1;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_EQBIAS`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_EQBIAS).
pub const CUDNN_PTR_BN_EQBIAS: cudnnFusedOpsVariantParamLabel_t = 2;

/// The C form of [`FusedOpsVariantParamLabel::PTR_WDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_WDATA).
pub const CUDNN_PTR_WDATA: cudnnFusedOpsVariantParamLabel_t = 3;

/// The C form of [`FusedOpsVariantParamLabel::PTR_DWDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_DWDATA).
pub const CUDNN_PTR_DWDATA: cudnnFusedOpsVariantParamLabel_t = 4;

/// The C form of [`FusedOpsVariantParamLabel::PTR_YDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_YDATA).
pub const CUDNN_PTR_YDATA: cudnnFusedOpsVariantParamLabel_t = 5;

/// The C form of [`FusedOpsVariantParamLabel::PTR_DYDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_DYDATA).
pub const CUDNN_PTR_DYDATA: cudnnFusedOpsVariantParamLabel_t = 6;

/// The C form of [`FusedOpsVariantParamLabel::PTR_YSUM`](crate::cudnn::FusedOpsVariantParamLabel::PTR_YSUM).
pub const CUDNN_PTR_YSUM: cudnnFusedOpsVariantParamLabel_t = 7;

/// The C form of [`FusedOpsVariantParamLabel::PTR_YSQSUM`](crate::cudnn::FusedOpsVariantParamLabel::PTR_YSQSUM).
pub const CUDNN_PTR_YSQSUM: cudnnFusedOpsVariantParamLabel_t = 8;

/// The C form of [`FusedOpsVariantParamLabel::PTR_WORKSPACE`](crate::cudnn::FusedOpsVariantParamLabel::PTR_WORKSPACE).
pub const CUDNN_PTR_WORKSPACE: cudnnFusedOpsVariantParamLabel_t = 9;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_SCALE`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_SCALE).
pub const CUDNN_PTR_BN_SCALE: cudnnFusedOpsVariantParamLabel_t = 10;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_BIAS`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_BIAS).
pub const CUDNN_PTR_BN_BIAS: cudnnFusedOpsVariantParamLabel_t = 11;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_SAVED_MEAN`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_SAVED_MEAN).
pub const CUDNN_PTR_BN_SAVED_MEAN: cudnnFusedOpsVariantParamLabel_t = 12;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_SAVED_INVSTD`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_SAVED_INVSTD).
pub const CUDNN_PTR_BN_SAVED_INVSTD: cudnnFusedOpsVariantParamLabel_t = 13;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_RUNNING_MEAN`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_RUNNING_MEAN).
pub const CUDNN_PTR_BN_RUNNING_MEAN: cudnnFusedOpsVariantParamLabel_t = 14;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_RUNNING_VAR`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_RUNNING_VAR).
pub const CUDNN_PTR_BN_RUNNING_VAR: cudnnFusedOpsVariantParamLabel_t = 15;

/// The C form of [`FusedOpsVariantParamLabel::PTR_ZDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_ZDATA).
pub const CUDNN_PTR_ZDATA: cudnnFusedOpsVariantParamLabel_t = 16;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_Z_EQSCALE`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_Z_EQSCALE).
pub const CUDNN_PTR_BN_Z_EQSCALE: cudnnFusedOpsVariantParamLabel_t = 17;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_Z_EQBIAS`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_Z_EQBIAS).
pub const CUDNN_PTR_BN_Z_EQBIAS: cudnnFusedOpsVariantParamLabel_t = 18;

/// The C form of [`FusedOpsVariantParamLabel::PTR_ACTIVATION_BITMASK`](crate::cudnn::FusedOpsVariantParamLabel::PTR_ACTIVATION_BITMASK).
pub const CUDNN_PTR_ACTIVATION_BITMASK: cudnnFusedOpsVariantParamLabel_t = 19;

/// The C form of [`FusedOpsVariantParamLabel::PTR_DXDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_DXDATA).
pub const CUDNN_PTR_DXDATA: cudnnFusedOpsVariantParamLabel_t = 20;

/// The C form of [`FusedOpsVariantParamLabel::PTR_DZDATA`](crate::cudnn::FusedOpsVariantParamLabel::PTR_DZDATA).
pub const CUDNN_PTR_DZDATA: cudnnFusedOpsVariantParamLabel_t = 21;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_DSCALE`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_DSCALE).
pub const CUDNN_PTR_BN_DSCALE: cudnnFusedOpsVariantParamLabel_t = 22;

/// The C form of [`FusedOpsVariantParamLabel::PTR_BN_DBIAS`](crate::cudnn::FusedOpsVariantParamLabel::PTR_BN_DBIAS).
pub const CUDNN_PTR_BN_DBIAS: cudnnFusedOpsVariantParamLabel_t = 23;

/// The C form of [`FusedOpsVariantParamLabel::SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES`](crate::cudnn::FusedOpsVariantParamLabel::SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES).
pub const CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: cudnnFusedOpsVariantParamLabel_t = 100;

/// The C form of [`FusedOpsVariantParamLabel::SCALAR_INT64_T_BN_ACCUMULATION_COUNT`](crate::cudnn::FusedOpsVariantParamLabel::SCALAR_INT64_T_BN_ACCUMULATION_COUNT).
pub const CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: cudnnFusedOpsVariantParamLabel_t = 101;

/// The C form of [`FusedOpsVariantParamLabel::SCALAR_DOUBLE_BN_EXP_AVG_FACTOR`](crate::cudnn::FusedOpsVariantParamLabel::SCALAR_DOUBLE_BN_EXP_AVG_FACTOR).
pub const CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: cudnnFusedOpsVariantParamLabel_t = 102;

/// The C form of [`FusedOpsVariantParamLabel::SCALAR_DOUBLE_BN_EPSILON`](crate::cudnn::FusedOpsVariantParamLabel::SCALAR_DOUBLE_BN_EPSILON).
pub const CUDNN_SCALAR_DOUBLE_BN_EPSILON: cudnnFusedOpsVariantParamLabel_t = 103;

/// The C form of [`FusedOps::SCALE_BIAS_ACTIVATION_CONV_BNSTATS`](crate::cudnn::FusedOps::SCALE_BIAS_ACTIVATION_CONV_BNSTATS).
pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: cudnnFusedOps_t = 0;

/// The C form of [`FusedOps::SCALE_BIAS_ACTIVATION_WGRAD`](crate::cudnn::FusedOps::SCALE_BIAS_ACTIVATION_WGRAD).
pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: cudnnFusedOps_t = 1;

/// The C form of [`FusedOps::BN_FINALIZE_STATISTICS_TRAINING`](crate::cudnn::FusedOps::BN_FINALIZE_STATISTICS_TRAINING).
pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: cudnnFusedOps_t = 2;

/// The C form of [`FusedOps::BN_FINALIZE_STATISTICS_INFERENCE`](crate::cudnn::FusedOps::BN_FINALIZE_STATISTICS_INFERENCE).
pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: cudnnFusedOps_t = 3;

/// The C form of [`FusedOps::CONV_SCALE_BIAS_ADD_ACTIVATION`](crate::cudnn::FusedOps::CONV_SCALE_BIAS_ADD_ACTIVATION).
pub const CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: cudnnFusedOps_t = 4;

/// The C form of [`FusedOps::SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK`](crate::cudnn::FusedOps::SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK).
pub const CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: cudnnFusedOps_t = 5;

/// The C form of [`FusedOps::DACTIVATION_FORK_DBATCHNORM`](crate::cudnn::FusedOps::DACTIVATION_FORK_DBATCHNORM).
pub const CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: cudnnFusedOps_t = 6;

/// The C form of [`GenStatsMode::SUM_SQSUM`](crate::cudnn::GenStatsMode::SUM_SQSUM).
pub const CUDNN_GENSTATS_SUM_SQSUM: cudnnGenStatsMode_t = 0;

/// The C form of [`GnnActivationOp::LINEAR`](crate::cudnn::GnnActivationOp::LINEAR).
pub const CUDNN_GNN_ACT_LINEAR: cudnnGnnActivationOp_t = 0;

/// The C form of [`GnnActivationOp::RELU`](crate::cudnn::GnnActivationOp::RELU).
pub const CUDNN_GNN_ACT_RELU: cudnnGnnActivationOp_t = 1;

/// The C form of [`GnnActivationOp::SIGMOID`](crate::cudnn::GnnActivationOp::SIGMOID).
pub const CUDNN_GNN_ACT_SIGMOID: cudnnGnnActivationOp_t = 2;

/// The C form of [`GnnActivationOp::TANH`](crate::cudnn::GnnActivationOp::TANH).
pub const CUDNN_GNN_ACT_TANH: cudnnGnnActivationOp_t = 3;

/// The C form of [`GnnActivationOp::ELU`](crate::cudnn::GnnActivationOp::ELU).
pub const CUDNN_GNN_ACT_ELU: cudnnGnnActivationOp_t = 4;

/// The C form of [`GnnActivationOp::SCALAR`](crate::cudnn::GnnActivationOp::SCALAR).
pub const CUDNN_GNN_ACT_SCALAR: cudnnGnnActivationOp_t = 5;

/// The C form of [`GnnActivationOp::LEAKY_RELU`](crate::cudnn::GnnActivationOp::LEAKY_RELU).
pub const CUDNN_GNN_ACT_LEAKY_RELU: cudnnGnnActivationOp_t = 6;

/// The C form of [`GnnAggOp::SUM`](crate::cudnn::GnnAggOp::SUM).
pub const CUDNN_GNN_AGG_SUM: cudnnGnnAggOp_t = 0;

/// The C form of [`GnnAggOp::MEAN`](crate::cudnn::GnnAggOp::MEAN).
pub const CUDNN_GNN_AGG_MEAN: cudnnGnnAggOp_t = 1;

/// The C form of [`GnnAggOp::MAX`](crate::cudnn::GnnAggOp::MAX).
pub const CUDNN_GNN_AGG_MAX: cudnnGnnAggOp_t = 2;

/// The C form of [`GnnAggOp::MIN`](crate::cudnn::GnnAggOp::MIN).
pub const CUDNN_GNN_AGG_MIN: cudnnGnnAggOp_t = 3;

/// The C form of [`IndicesType::_32BIT_INDICES`](crate::cudnn::IndicesType::_32BIT_INDICES).
pub const CUDNN_32BIT_INDICES: cudnnIndicesType_t = 0;

/// The C form of [`IndicesType::_64BIT_INDICES`](crate::cudnn::IndicesType::_64BIT_INDICES).
pub const CUDNN_64BIT_INDICES: cudnnIndicesType_t = 1;

/// The C form of [`IndicesType::_16BIT_INDICES`](crate::cudnn::IndicesType::_16BIT_INDICES).
pub const CUDNN_16BIT_INDICES: cudnnIndicesType_t = 2;

/// The C form of [`IndicesType::_8BIT_INDICES`](crate::cudnn::IndicesType::_8BIT_INDICES).
pub const CUDNN_8BIT_INDICES: cudnnIndicesType_t = 3;

/// The C form of [`LrnMode::CROSS_CHANNEL_DIM1`](crate::cudnn::LrnMode::CROSS_CHANNEL_DIM1).
pub const CUDNN_LRN_CROSS_CHANNEL_DIM1: cudnnLRNMode_t = 0;

/// The C form of [`LossNormalizationMode::NONE`](crate::cudnn::LossNormalizationMode::NONE).
pub const CUDNN_LOSS_NORMALIZATION_NONE: cudnnLossNormalizationMode_t = 0;

/// The C form of [`LossNormalizationMode::SOFTMAX`](crate::cudnn::LossNormalizationMode::SOFTMAX).
pub const CUDNN_LOSS_NORMALIZATION_SOFTMAX: cudnnLossNormalizationMode_t = 1;

/// The C form of [`MathType::DEFAULT_MATH`](crate::cudnn::MathType::DEFAULT_MATH).
pub const CUDNN_DEFAULT_MATH: cudnnMathType_t = 0;

/// The C form of [`MathType::TENSOR_OP_MATH`](crate::cudnn::MathType::TENSOR_OP_MATH).
pub const CUDNN_TENSOR_OP_MATH: cudnnMathType_t = 1;

/// The C form of [`MathType::TENSOR_OP_MATH_ALLOW_CONVERSION`](crate::cudnn::MathType::TENSOR_OP_MATH_ALLOW_CONVERSION).
pub const CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: cudnnMathType_t = 2;

/// The C form of [`MathType::FMA_MATH`](crate::cudnn::MathType::FMA_MATH).
pub const CUDNN_FMA_MATH: cudnnMathType_t = 3;

/// The C form of [`MoeGroupedMatmulMode::NONE`](crate::cudnn::MoeGroupedMatmulMode::NONE).
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_NONE: cudnnMoeGroupedMatmulMode_t = 0;

/// The C form of [`MoeGroupedMatmulMode::GATHER`](crate::cudnn::MoeGroupedMatmulMode::GATHER).
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER: cudnnMoeGroupedMatmulMode_t = 1;

/// The C form of [`MoeGroupedMatmulMode::SCATTER`](crate::cudnn::MoeGroupedMatmulMode::SCATTER).
pub const CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER: cudnnMoeGroupedMatmulMode_t = 2;

/// The C form of [`MultiHeadAttnWeightKind::Q_WEIGHTS`](crate::cudnn::MultiHeadAttnWeightKind::Q_WEIGHTS).
pub const CUDNN_MH_ATTN_Q_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = 0;

/// The C form of [`MultiHeadAttnWeightKind::K_WEIGHTS`](crate::cudnn::MultiHeadAttnWeightKind::K_WEIGHTS).
pub const CUDNN_MH_ATTN_K_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = 1;

/// The C form of [`MultiHeadAttnWeightKind::V_WEIGHTS`](crate::cudnn::MultiHeadAttnWeightKind::V_WEIGHTS).
pub const CUDNN_MH_ATTN_V_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = 2;

/// The C form of [`MultiHeadAttnWeightKind::O_WEIGHTS`](crate::cudnn::MultiHeadAttnWeightKind::O_WEIGHTS).
pub const CUDNN_MH_ATTN_O_WEIGHTS: cudnnMultiHeadAttnWeightKind_t = 3;

/// The C form of [`MultiHeadAttnWeightKind::Q_BIASES`](crate::cudnn::MultiHeadAttnWeightKind::Q_BIASES).
pub const CUDNN_MH_ATTN_Q_BIASES: cudnnMultiHeadAttnWeightKind_t = 4;

/// The C form of [`MultiHeadAttnWeightKind::K_BIASES`](crate::cudnn::MultiHeadAttnWeightKind::K_BIASES).
pub const CUDNN_MH_ATTN_K_BIASES: cudnnMultiHeadAttnWeightKind_t = 5;

/// The C form of [`MultiHeadAttnWeightKind::V_BIASES`](crate::cudnn::MultiHeadAttnWeightKind::V_BIASES).
pub const CUDNN_MH_ATTN_V_BIASES: cudnnMultiHeadAttnWeightKind_t = 6;

/// The C form of [`MultiHeadAttnWeightKind::O_BIASES`](crate::cudnn::MultiHeadAttnWeightKind::O_BIASES).
pub const CUDNN_MH_ATTN_O_BIASES: cudnnMultiHeadAttnWeightKind_t = 7;

/// The C form of [`NanPropagation::NOT_PROPAGATE_NAN`](crate::cudnn::NanPropagation::NOT_PROPAGATE_NAN).
pub const CUDNN_NOT_PROPAGATE_NAN: cudnnNanPropagation_t = 0;

/// The C form of [`NanPropagation::PROPAGATE_NAN`](crate::cudnn::NanPropagation::PROPAGATE_NAN).
pub const CUDNN_PROPAGATE_NAN: cudnnNanPropagation_t = 1;

/// The C form of [`NormAlgo::STANDARD`](crate::cudnn::NormAlgo::STANDARD).
pub const CUDNN_NORM_ALGO_STANDARD: cudnnNormAlgo_t = 0;

/// The C form of [`NormAlgo::PERSIST`](crate::cudnn::NormAlgo::PERSIST).
pub const CUDNN_NORM_ALGO_PERSIST: cudnnNormAlgo_t = 1;

/// The C form of [`NormMode::PER_ACTIVATION`](crate::cudnn::NormMode::PER_ACTIVATION).
pub const CUDNN_NORM_PER_ACTIVATION: cudnnNormMode_t = 0;

/// The C form of [`NormMode::PER_CHANNEL`](crate::cudnn::NormMode::PER_CHANNEL).
pub const CUDNN_NORM_PER_CHANNEL: cudnnNormMode_t = 1;

/// The C form of [`NormOps::NORM`](crate::cudnn::NormOps::NORM).
pub const CUDNN_NORM_OPS_NORM: cudnnNormOps_t = 0;

/// The C form of [`NormOps::NORM_ACTIVATION`](crate::cudnn::NormOps::NORM_ACTIVATION).
pub const CUDNN_NORM_OPS_NORM_ACTIVATION: cudnnNormOps_t = 1;

/// The C form of [`NormOps::NORM_ADD_ACTIVATION`](crate::cudnn::NormOps::NORM_ADD_ACTIVATION).
pub const CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: cudnnNormOps_t = 2;

/// The C form of [`OpTensorOp::ADD`](crate::cudnn::OpTensorOp::ADD).
pub const CUDNN_OP_TENSOR_ADD: cudnnOpTensorOp_t = 0;

/// The C form of [`OpTensorOp::MUL`](crate::cudnn::OpTensorOp::MUL).
pub const CUDNN_OP_TENSOR_MUL: cudnnOpTensorOp_t = 1;

/// The C form of [`OpTensorOp::MIN`](crate::cudnn::OpTensorOp::MIN).
pub const CUDNN_OP_TENSOR_MIN: cudnnOpTensorOp_t = 2;

/// The C form of [`OpTensorOp::MAX`](crate::cudnn::OpTensorOp::MAX).
pub const CUDNN_OP_TENSOR_MAX: cudnnOpTensorOp_t = 3;

/// The C form of [`OpTensorOp::SQRT`](crate::cudnn::OpTensorOp::SQRT).
pub const CUDNN_OP_TENSOR_SQRT: cudnnOpTensorOp_t = 4;

/// The C form of [`OpTensorOp::NOT`](crate::cudnn::OpTensorOp::NOT).
pub const CUDNN_OP_TENSOR_NOT: cudnnOpTensorOp_t = 5;

/// The C form of [`PaddingMode::ZERO_PAD`](crate::cudnn::PaddingMode::ZERO_PAD).
pub const CUDNN_ZERO_PAD: cudnnPaddingMode_t = 0;

/// The C form of [`PaddingMode::NEG_INF_PAD`](crate::cudnn::PaddingMode::NEG_INF_PAD).
pub const CUDNN_NEG_INF_PAD: cudnnPaddingMode_t = 1;

/// The C form of [`PaddingMode::EDGE_VAL_PAD`](crate::cudnn::PaddingMode::EDGE_VAL_PAD).
pub const CUDNN_EDGE_VAL_PAD: cudnnPaddingMode_t = 2;

/// The C form of [`PointwiseMode::ADD`](crate::cudnn::PointwiseMode::ADD).
pub const CUDNN_POINTWISE_ADD: cudnnPointwiseMode_t = 0;

/// The C form of [`PointwiseMode::ADD_SQUARE`](crate::cudnn::PointwiseMode::ADD_SQUARE).
pub const CUDNN_POINTWISE_ADD_SQUARE: cudnnPointwiseMode_t = 5;

/// The C form of [`PointwiseMode::DIV`](crate::cudnn::PointwiseMode::DIV).
pub const CUDNN_POINTWISE_DIV: cudnnPointwiseMode_t = 6;

/// The C form of [`PointwiseMode::MAX`](crate::cudnn::PointwiseMode::MAX).
pub const CUDNN_POINTWISE_MAX: cudnnPointwiseMode_t = 3;

/// The C form of [`PointwiseMode::MIN`](crate::cudnn::PointwiseMode::MIN).
pub const CUDNN_POINTWISE_MIN: cudnnPointwiseMode_t = 2;

/// The C form of [`PointwiseMode::MOD`](crate::cudnn::PointwiseMode::MOD).
pub const CUDNN_POINTWISE_MOD: cudnnPointwiseMode_t = 7;

/// The C form of [`PointwiseMode::MUL`](crate::cudnn::PointwiseMode::MUL).
pub const CUDNN_POINTWISE_MUL: cudnnPointwiseMode_t = 1;

/// The C form of [`PointwiseMode::POW`](crate::cudnn::PointwiseMode::POW).
pub const CUDNN_POINTWISE_POW: cudnnPointwiseMode_t = 8;

/// The C form of [`PointwiseMode::SUB`](crate::cudnn::PointwiseMode::SUB).
pub const CUDNN_POINTWISE_SUB: cudnnPointwiseMode_t = 9;

/// The C form of [`PointwiseMode::ABS`](crate::cudnn::PointwiseMode::ABS).
pub const CUDNN_POINTWISE_ABS: cudnnPointwiseMode_t = 10;

/// The C form of [`PointwiseMode::CEIL`](crate::cudnn::PointwiseMode::CEIL).
pub const CUDNN_POINTWISE_CEIL: cudnnPointwiseMode_t = 11;

/// The C form of [`PointwiseMode::COS`](crate::cudnn::PointwiseMode::COS).
pub const CUDNN_POINTWISE_COS: cudnnPointwiseMode_t = 12;

/// The C form of [`PointwiseMode::EXP`](crate::cudnn::PointwiseMode::EXP).
pub const CUDNN_POINTWISE_EXP: cudnnPointwiseMode_t = 13;

/// The C form of [`PointwiseMode::FLOOR`](crate::cudnn::PointwiseMode::FLOOR).
pub const CUDNN_POINTWISE_FLOOR: cudnnPointwiseMode_t = 14;

/// The C form of [`PointwiseMode::LOG`](crate::cudnn::PointwiseMode::LOG).
pub const CUDNN_POINTWISE_LOG: cudnnPointwiseMode_t = 15;

/// The C form of [`PointwiseMode::NEG`](crate::cudnn::PointwiseMode::NEG).
pub const CUDNN_POINTWISE_NEG: cudnnPointwiseMode_t = 16;

/// The C form of [`PointwiseMode::RSQRT`](crate::cudnn::PointwiseMode::RSQRT).
pub const CUDNN_POINTWISE_RSQRT: cudnnPointwiseMode_t = 17;

/// The C form of [`PointwiseMode::SIN`](crate::cudnn::PointwiseMode::SIN).
pub const CUDNN_POINTWISE_SIN: cudnnPointwiseMode_t = 18;

/// The C form of [`PointwiseMode::SQRT`](crate::cudnn::PointwiseMode::SQRT).
pub const CUDNN_POINTWISE_SQRT: cudnnPointwiseMode_t = 4;

/// The C form of [`PointwiseMode::TAN`](crate::cudnn::PointwiseMode::TAN).
pub const CUDNN_POINTWISE_TAN: cudnnPointwiseMode_t = 19;

/// The C form of [`PointwiseMode::ERF`](crate::cudnn::PointwiseMode::ERF).
pub const CUDNN_POINTWISE_ERF: cudnnPointwiseMode_t = 20;

/// The C form of [`PointwiseMode::IDENTITY`](crate::cudnn::PointwiseMode::IDENTITY).
pub const CUDNN_POINTWISE_IDENTITY: cudnnPointwiseMode_t = 21;

/// The C form of [`PointwiseMode::RECIPROCAL`](crate::cudnn::PointwiseMode::RECIPROCAL).
pub const CUDNN_POINTWISE_RECIPROCAL: cudnnPointwiseMode_t = 22;

/// The C form of [`PointwiseMode::ATAN2`](crate::cudnn::PointwiseMode::ATAN2).
pub const CUDNN_POINTWISE_ATAN2: cudnnPointwiseMode_t = 23;

/// The C form of [`PointwiseMode::FLOOR_MOD`](crate::cudnn::PointwiseMode::FLOOR_MOD).
pub const CUDNN_POINTWISE_FLOOR_MOD: cudnnPointwiseMode_t = 24;

/// The C form of [`PointwiseMode::RELU_FWD`](crate::cudnn::PointwiseMode::RELU_FWD).
pub const CUDNN_POINTWISE_RELU_FWD: cudnnPointwiseMode_t = 100;

/// The C form of [`PointwiseMode::TANH_FWD`](crate::cudnn::PointwiseMode::TANH_FWD).
pub const CUDNN_POINTWISE_TANH_FWD: cudnnPointwiseMode_t = 101;

/// The C form of [`PointwiseMode::SIGMOID_FWD`](crate::cudnn::PointwiseMode::SIGMOID_FWD).
pub const CUDNN_POINTWISE_SIGMOID_FWD: cudnnPointwiseMode_t = 102;

/// The C form of [`PointwiseMode::ELU_FWD`](crate::cudnn::PointwiseMode::ELU_FWD).
pub const CUDNN_POINTWISE_ELU_FWD: cudnnPointwiseMode_t = 103;

/// The C form of [`PointwiseMode::GELU_FWD`](crate::cudnn::PointwiseMode::GELU_FWD).
pub const CUDNN_POINTWISE_GELU_FWD: cudnnPointwiseMode_t = 104;

/// The C form of [`PointwiseMode::SOFTPLUS_FWD`](crate::cudnn::PointwiseMode::SOFTPLUS_FWD).
pub const CUDNN_POINTWISE_SOFTPLUS_FWD: cudnnPointwiseMode_t = 105;

/// The C form of [`PointwiseMode::SWISH_FWD`](crate::cudnn::PointwiseMode::SWISH_FWD).
pub const CUDNN_POINTWISE_SWISH_FWD: cudnnPointwiseMode_t = 106;

/// The C form of [`PointwiseMode::GELU_APPROX_TANH_FWD`](crate::cudnn::PointwiseMode::GELU_APPROX_TANH_FWD).
pub const CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: cudnnPointwiseMode_t = 107;

/// The C form of [`PointwiseMode::RELU_BWD`](crate::cudnn::PointwiseMode::RELU_BWD).
pub const CUDNN_POINTWISE_RELU_BWD: cudnnPointwiseMode_t = 200;

/// The C form of [`PointwiseMode::TANH_BWD`](crate::cudnn::PointwiseMode::TANH_BWD).
pub const CUDNN_POINTWISE_TANH_BWD: cudnnPointwiseMode_t = 201;

/// The C form of [`PointwiseMode::SIGMOID_BWD`](crate::cudnn::PointwiseMode::SIGMOID_BWD).
pub const CUDNN_POINTWISE_SIGMOID_BWD: cudnnPointwiseMode_t = 202;

/// The C form of [`PointwiseMode::ELU_BWD`](crate::cudnn::PointwiseMode::ELU_BWD).
pub const CUDNN_POINTWISE_ELU_BWD: cudnnPointwiseMode_t = 203;

/// The C form of [`PointwiseMode::GELU_BWD`](crate::cudnn::PointwiseMode::GELU_BWD).
pub const CUDNN_POINTWISE_GELU_BWD: cudnnPointwiseMode_t = 204;

/// The C form of [`PointwiseMode::SOFTPLUS_BWD`](crate::cudnn::PointwiseMode::SOFTPLUS_BWD).
pub const CUDNN_POINTWISE_SOFTPLUS_BWD: cudnnPointwiseMode_t = 205;

/// The C form of [`PointwiseMode::SWISH_BWD`](crate::cudnn::PointwiseMode::SWISH_BWD).
pub const CUDNN_POINTWISE_SWISH_BWD: cudnnPointwiseMode_t = 206;

/// The C form of [`PointwiseMode::GELU_APPROX_TANH_BWD`](crate::cudnn::PointwiseMode::GELU_APPROX_TANH_BWD).
pub const CUDNN_POINTWISE_GELU_APPROX_TANH_BWD: cudnnPointwiseMode_t = 207;

/// The C form of [`PointwiseMode::CMP_EQ`](crate::cudnn::PointwiseMode::CMP_EQ).
pub const CUDNN_POINTWISE_CMP_EQ: cudnnPointwiseMode_t = 300;

/// The C form of [`PointwiseMode::CMP_NEQ`](crate::cudnn::PointwiseMode::CMP_NEQ).
pub const CUDNN_POINTWISE_CMP_NEQ: cudnnPointwiseMode_t = 301;

/// The C form of [`PointwiseMode::CMP_GT`](crate::cudnn::PointwiseMode::CMP_GT).
pub const CUDNN_POINTWISE_CMP_GT: cudnnPointwiseMode_t = 302;

/// The C form of [`PointwiseMode::CMP_GE`](crate::cudnn::PointwiseMode::CMP_GE).
pub const CUDNN_POINTWISE_CMP_GE: cudnnPointwiseMode_t = 303;

/// The C form of [`PointwiseMode::CMP_LT`](crate::cudnn::PointwiseMode::CMP_LT).
pub const CUDNN_POINTWISE_CMP_LT: cudnnPointwiseMode_t = 304;

/// The C form of [`PointwiseMode::CMP_LE`](crate::cudnn::PointwiseMode::CMP_LE).
pub const CUDNN_POINTWISE_CMP_LE: cudnnPointwiseMode_t = 305;

/// The C form of [`PointwiseMode::LOGICAL_AND`](crate::cudnn::PointwiseMode::LOGICAL_AND).
pub const CUDNN_POINTWISE_LOGICAL_AND: cudnnPointwiseMode_t = 400;

/// The C form of [`PointwiseMode::LOGICAL_OR`](crate::cudnn::PointwiseMode::LOGICAL_OR).
pub const CUDNN_POINTWISE_LOGICAL_OR: cudnnPointwiseMode_t = 401;

/// The C form of [`PointwiseMode::LOGICAL_NOT`](crate::cudnn::PointwiseMode::LOGICAL_NOT).
pub const CUDNN_POINTWISE_LOGICAL_NOT: cudnnPointwiseMode_t = 402;

/// The C form of [`PointwiseMode::GEN_INDEX`](crate::cudnn::PointwiseMode::GEN_INDEX).
pub const CUDNN_POINTWISE_GEN_INDEX: cudnnPointwiseMode_t = 501;

/// The C form of [`PointwiseMode::BINARY_SELECT`](crate::cudnn::PointwiseMode::BINARY_SELECT).
pub const CUDNN_POINTWISE_BINARY_SELECT: cudnnPointwiseMode_t = 601;

/// The C form of [`PoolingMode::MAX`](crate::cudnn::PoolingMode::MAX).
pub const CUDNN_POOLING_MAX: cudnnPoolingMode_t = 0;

/// The C form of [`PoolingMode::AVERAGE_COUNT_INCLUDE_PADDING`](crate::cudnn::PoolingMode::AVERAGE_COUNT_INCLUDE_PADDING).
pub const CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: cudnnPoolingMode_t = 1;

/// The C form of [`PoolingMode::AVERAGE_COUNT_EXCLUDE_PADDING`](crate::cudnn::PoolingMode::AVERAGE_COUNT_EXCLUDE_PADDING).
pub const CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: cudnnPoolingMode_t = 2;

/// The C form of [`PoolingMode::MAX_DETERMINISTIC`](crate::cudnn::PoolingMode::MAX_DETERMINISTIC).
pub const CUDNN_POOLING_MAX_DETERMINISTIC: cudnnPoolingMode_t = 3;

/// The C form of [`RnnAlgo::STANDARD`](crate::cudnn::RnnAlgo::STANDARD).
pub const CUDNN_RNN_ALGO_STANDARD: cudnnRNNAlgo_t = 0;

/// The C form of [`RnnAlgo::PERSIST_STATIC`](crate::cudnn::RnnAlgo::PERSIST_STATIC).
pub const CUDNN_RNN_ALGO_PERSIST_STATIC: cudnnRNNAlgo_t = 1;

/// The C form of [`RnnAlgo::PERSIST_DYNAMIC`](crate::cudnn::RnnAlgo::PERSIST_DYNAMIC).
pub const CUDNN_RNN_ALGO_PERSIST_DYNAMIC: cudnnRNNAlgo_t = 2;

/// The C form of [`RnnAlgo::PERSIST_STATIC_SMALL_H`](crate::cudnn::RnnAlgo::PERSIST_STATIC_SMALL_H).
pub const CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: cudnnRNNAlgo_t = 3;

/// The C form of [`RnnAlgo::COUNT`](crate::cudnn::RnnAlgo::COUNT).
pub const CUDNN_RNN_ALGO_COUNT: cudnnRNNAlgo_t = 4;

/// The C form of [`RnnBiasMode::NO_BIAS`](crate::cudnn::RnnBiasMode::NO_BIAS).
pub const CUDNN_RNN_NO_BIAS: cudnnRNNBiasMode_t = 0;

/// The C form of [`RnnBiasMode::SINGLE_INP_BIAS`](crate::cudnn::RnnBiasMode::SINGLE_INP_BIAS).
pub const CUDNN_RNN_SINGLE_INP_BIAS: cudnnRNNBiasMode_t = 1;

/// The C form of [`RnnBiasMode::DOUBLE_BIAS`](crate::cudnn::RnnBiasMode::DOUBLE_BIAS).
pub const CUDNN_RNN_DOUBLE_BIAS: cudnnRNNBiasMode_t = 2;

/// The C form of [`RnnBiasMode::SINGLE_REC_BIAS`](crate::cudnn::RnnBiasMode::SINGLE_REC_BIAS).
pub const CUDNN_RNN_SINGLE_REC_BIAS: cudnnRNNBiasMode_t = 3;

/// The C form of [`RnnClipMode::NONE`](crate::cudnn::RnnClipMode::NONE).
pub const CUDNN_RNN_CLIP_NONE: cudnnRNNClipMode_t = 0;

/// The C form of [`RnnClipMode::MINMAX`](crate::cudnn::RnnClipMode::MINMAX).
pub const CUDNN_RNN_CLIP_MINMAX: cudnnRNNClipMode_t = 1;

/// The C form of [`RnnDataLayout::SEQ_MAJOR_UNPACKED`](crate::cudnn::RnnDataLayout::SEQ_MAJOR_UNPACKED).
pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: cudnnRNNDataLayout_t = 0;

/// The C form of [`RnnDataLayout::SEQ_MAJOR_PACKED`](crate::cudnn::RnnDataLayout::SEQ_MAJOR_PACKED).
pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: cudnnRNNDataLayout_t = 1;

/// The C form of [`RnnDataLayout::BATCH_MAJOR_UNPACKED`](crate::cudnn::RnnDataLayout::BATCH_MAJOR_UNPACKED).
pub const CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: cudnnRNNDataLayout_t = 2;

/// The C form of [`RnnInputMode::LINEAR_INPUT`](crate::cudnn::RnnInputMode::LINEAR_INPUT).
pub const CUDNN_LINEAR_INPUT: cudnnRNNInputMode_t = 0;

/// The C form of [`RnnInputMode::SKIP_INPUT`](crate::cudnn::RnnInputMode::SKIP_INPUT).
pub const CUDNN_SKIP_INPUT: cudnnRNNInputMode_t = 1;

/// The C form of [`RnnMode::RELU`](crate::cudnn::RnnMode::RELU).
pub const CUDNN_RNN_RELU: cudnnRNNMode_t = 0;

/// The C form of [`RnnMode::TANH`](crate::cudnn::RnnMode::TANH).
pub const CUDNN_RNN_TANH: cudnnRNNMode_t = 1;

/// The C form of [`RnnMode::LSTM`](crate::cudnn::RnnMode::LSTM).
pub const CUDNN_LSTM: cudnnRNNMode_t = 2;

/// The C form of [`RnnMode::GRU`](crate::cudnn::RnnMode::GRU).
pub const CUDNN_GRU: cudnnRNNMode_t = 3;

/// The C form of [`ReduceTensorIndices::NO_INDICES`](crate::cudnn::ReduceTensorIndices::NO_INDICES).
pub const CUDNN_REDUCE_TENSOR_NO_INDICES: cudnnReduceTensorIndices_t = 0;

/// The C form of [`ReduceTensorIndices::FLATTENED_INDICES`](crate::cudnn::ReduceTensorIndices::FLATTENED_INDICES).
pub const CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: cudnnReduceTensorIndices_t = 1;

/// The C form of [`ReduceTensorOp::ADD`](crate::cudnn::ReduceTensorOp::ADD).
pub const CUDNN_REDUCE_TENSOR_ADD: cudnnReduceTensorOp_t = 0;

/// The C form of [`ReduceTensorOp::MUL`](crate::cudnn::ReduceTensorOp::MUL).
pub const CUDNN_REDUCE_TENSOR_MUL: cudnnReduceTensorOp_t = 1;

/// The C form of [`ReduceTensorOp::MIN`](crate::cudnn::ReduceTensorOp::MIN).
pub const CUDNN_REDUCE_TENSOR_MIN: cudnnReduceTensorOp_t = 2;

/// The C form of [`ReduceTensorOp::MAX`](crate::cudnn::ReduceTensorOp::MAX).
pub const CUDNN_REDUCE_TENSOR_MAX: cudnnReduceTensorOp_t = 3;

/// The C form of [`ReduceTensorOp::AMAX`](crate::cudnn::ReduceTensorOp::AMAX).
pub const CUDNN_REDUCE_TENSOR_AMAX: cudnnReduceTensorOp_t = 4;

/// The C form of [`ReduceTensorOp::AVG`](crate::cudnn::ReduceTensorOp::AVG).
pub const CUDNN_REDUCE_TENSOR_AVG: cudnnReduceTensorOp_t = 5;

/// The C form of [`ReduceTensorOp::NORM1`](crate::cudnn::ReduceTensorOp::NORM1).
pub const CUDNN_REDUCE_TENSOR_NORM1: cudnnReduceTensorOp_t = 6;

/// The C form of [`ReduceTensorOp::NORM2`](crate::cudnn::ReduceTensorOp::NORM2).
pub const CUDNN_REDUCE_TENSOR_NORM2: cudnnReduceTensorOp_t = 7;

/// The C form of [`ReduceTensorOp::MUL_NO_ZEROS`](crate::cudnn::ReduceTensorOp::MUL_NO_ZEROS).
pub const CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: cudnnReduceTensorOp_t = 8;

/// The C form of [`ReorderType::DEFAULT_REORDER`](crate::cudnn::ReorderType::DEFAULT_REORDER).
pub const CUDNN_DEFAULT_REORDER: cudnnReorderType_t = 0;

/// The C form of [`ReorderType::NO_REORDER`](crate::cudnn::ReorderType::NO_REORDER).
pub const CUDNN_NO_REORDER: cudnnReorderType_t = 1;

/// The C form of [`ResampleMode::NEAREST`](crate::cudnn::ResampleMode::NEAREST).
pub const CUDNN_RESAMPLE_NEAREST: cudnnResampleMode_t = 0;

/// The C form of [`ResampleMode::BILINEAR`](crate::cudnn::ResampleMode::BILINEAR).
pub const CUDNN_RESAMPLE_BILINEAR: cudnnResampleMode_t = 1;

/// The C form of [`ResampleMode::AVGPOOL`](crate::cudnn::ResampleMode::AVGPOOL).
pub const CUDNN_RESAMPLE_AVGPOOL: cudnnResampleMode_t = 2;

/// The C form of [`ResampleMode::AVGPOOL_INCLUDE_PADDING`](crate::cudnn::ResampleMode::AVGPOOL_INCLUDE_PADDING).
pub const CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING: cudnnResampleMode_t = 2;

/// The C form of [`ResampleMode::AVGPOOL_EXCLUDE_PADDING`](crate::cudnn::ResampleMode::AVGPOOL_EXCLUDE_PADDING).
pub const CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: cudnnResampleMode_t = 4;

/// The C form of [`ResampleMode::MAXPOOL`](crate::cudnn::ResampleMode::MAXPOOL).
pub const CUDNN_RESAMPLE_MAXPOOL: cudnnResampleMode_t = 3;

/// The C form of [`RngDistribution::BERNOULLI`](crate::cudnn::RngDistribution::BERNOULLI).
pub const CUDNN_RNG_DISTRIBUTION_BERNOULLI: cudnnRngDistribution_t = 0;

/// The C form of [`RngDistribution::UNIFORM`](crate::cudnn::RngDistribution::UNIFORM).
pub const CUDNN_RNG_DISTRIBUTION_UNIFORM: cudnnRngDistribution_t = 1;

/// The C form of [`RngDistribution::NORMAL`](crate::cudnn::RngDistribution::NORMAL).
pub const CUDNN_RNG_DISTRIBUTION_NORMAL: cudnnRngDistribution_t = 2;

/// The C form of [`SamplerType::BILINEAR`](crate::cudnn::SamplerType::BILINEAR).
pub const CUDNN_SAMPLER_BILINEAR: cudnnSamplerType_t = 0;

/// The C form of [`SeqDataAxis::TIME_DIM`](crate::cudnn::SeqDataAxis::TIME_DIM).
pub const CUDNN_SEQDATA_TIME_DIM: cudnnSeqDataAxis_t = 0;

/// The C form of [`SeqDataAxis::BATCH_DIM`](crate::cudnn::SeqDataAxis::BATCH_DIM).
pub const CUDNN_SEQDATA_BATCH_DIM: cudnnSeqDataAxis_t = 1;

/// The C form of [`SeqDataAxis::BEAM_DIM`](crate::cudnn::SeqDataAxis::BEAM_DIM).
pub const CUDNN_SEQDATA_BEAM_DIM: cudnnSeqDataAxis_t = 2;

/// The C form of [`SeqDataAxis::VECT_DIM`](crate::cudnn::SeqDataAxis::VECT_DIM).
pub const CUDNN_SEQDATA_VECT_DIM: cudnnSeqDataAxis_t = 3;

/// The C form of [`Severity::FATAL`](crate::cudnn::Severity::FATAL).
pub const CUDNN_SEV_FATAL: cudnnSeverity_t = 0;

/// The C form of [`Severity::ERROR`](crate::cudnn::Severity::ERROR).
pub const CUDNN_SEV_ERROR: cudnnSeverity_t = 1;

/// The C form of [`Severity::WARNING`](crate::cudnn::Severity::WARNING).
pub const CUDNN_SEV_WARNING: cudnnSeverity_t = 2;

/// The C form of [`Severity::INFO`](crate::cudnn::Severity::INFO).
pub const CUDNN_SEV_INFO: cudnnSeverity_t = 3;

/// The C form of [`SignalMode::SET`](crate::cudnn::SignalMode::SET).
pub const CUDNN_SIGNAL_SET: cudnnSignalMode_t = 0;

/// The C form of [`SignalMode::WAIT`](crate::cudnn::SignalMode::WAIT).
pub const CUDNN_SIGNAL_WAIT: cudnnSignalMode_t = 1;

/// The C form of [`SoftmaxAlgorithm::FAST`](crate::cudnn::SoftmaxAlgorithm::FAST).
pub const CUDNN_SOFTMAX_FAST: cudnnSoftmaxAlgorithm_t = 0;

/// The C form of [`SoftmaxAlgorithm::ACCURATE`](crate::cudnn::SoftmaxAlgorithm::ACCURATE).
pub const CUDNN_SOFTMAX_ACCURATE: cudnnSoftmaxAlgorithm_t = 1;

/// The C form of [`SoftmaxAlgorithm::LOG`](crate::cudnn::SoftmaxAlgorithm::LOG).
pub const CUDNN_SOFTMAX_LOG: cudnnSoftmaxAlgorithm_t = 2;

/// The C form of [`SoftmaxMode::INSTANCE`](crate::cudnn::SoftmaxMode::INSTANCE).
pub const CUDNN_SOFTMAX_MODE_INSTANCE: cudnnSoftmaxMode_t = 0;

/// The C form of [`SoftmaxMode::CHANNEL`](crate::cudnn::SoftmaxMode::CHANNEL).
pub const CUDNN_SOFTMAX_MODE_CHANNEL: cudnnSoftmaxMode_t = 1;

/// The C form of [`Status::SUCCESS`](crate::cudnn::Status::SUCCESS).
pub const CUDNN_STATUS_SUCCESS: cudnnStatus_t = 0;

/// The C form of [`Status::NOT_INITIALIZED`](crate::cudnn::Status::NOT_INITIALIZED).
pub const CUDNN_STATUS_NOT_INITIALIZED: cudnnStatus_t = 1001;

/// The C form of [`Status::SUBLIBRARY_VERSION_MISMATCH`](crate::cudnn::Status::SUBLIBRARY_VERSION_MISMATCH).
pub const CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: cudnnStatus_t = 1002;

/// The C form of [`Status::SERIALIZATION_VERSION_MISMATCH`](crate::cudnn::Status::SERIALIZATION_VERSION_MISMATCH).
pub const CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: cudnnStatus_t = 1003;

/// The C form of [`Status::DEPRECATED`](crate::cudnn::Status::DEPRECATED).
pub const CUDNN_STATUS_DEPRECATED: cudnnStatus_t = 1004;

/// The C form of [`Status::LICENSE_ERROR`](crate::cudnn::Status::LICENSE_ERROR).
pub const CUDNN_STATUS_LICENSE_ERROR: cudnnStatus_t = 1005;

/// The C form of [`Status::RUNTIME_IN_PROGRESS`](crate::cudnn::Status::RUNTIME_IN_PROGRESS).
pub const CUDNN_STATUS_RUNTIME_IN_PROGRESS: cudnnStatus_t = 1006;

/// The C form of [`Status::RUNTIME_FP_OVERFLOW`](crate::cudnn::Status::RUNTIME_FP_OVERFLOW).
pub const CUDNN_STATUS_RUNTIME_FP_OVERFLOW: cudnnStatus_t = 1007;

/// The C form of [`Status::SUBLIBRARY_LOADING_FAILED`](crate::cudnn::Status::SUBLIBRARY_LOADING_FAILED).
pub const CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: cudnnStatus_t = 1008;

/// The C form of [`Status::BAD_PARAM`](crate::cudnn::Status::BAD_PARAM).
pub const CUDNN_STATUS_BAD_PARAM: cudnnStatus_t = 2000;

/// The C form of [`Status::BAD_PARAM_NULL_POINTER`](crate::cudnn::Status::BAD_PARAM_NULL_POINTER).
pub const CUDNN_STATUS_BAD_PARAM_NULL_POINTER: cudnnStatus_t = 2002;

/// The C form of [`Status::BAD_PARAM_MISALIGNED_POINTER`](crate::cudnn::Status::BAD_PARAM_MISALIGNED_POINTER).
pub const CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: cudnnStatus_t = 2003;

/// The C form of [`Status::BAD_PARAM_NOT_FINALIZED`](crate::cudnn::Status::BAD_PARAM_NOT_FINALIZED).
pub const CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: cudnnStatus_t = 2004;

/// The C form of [`Status::BAD_PARAM_OUT_OF_BOUND`](crate::cudnn::Status::BAD_PARAM_OUT_OF_BOUND).
pub const CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: cudnnStatus_t = 2005;

/// The C form of [`Status::BAD_PARAM_SIZE_INSUFFICIENT`](crate::cudnn::Status::BAD_PARAM_SIZE_INSUFFICIENT).
pub const CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: cudnnStatus_t = 2006;

/// The C form of [`Status::BAD_PARAM_STREAM_MISMATCH`](crate::cudnn::Status::BAD_PARAM_STREAM_MISMATCH).
pub const CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: cudnnStatus_t = 2007;

/// The C form of [`Status::BAD_PARAM_SHAPE_MISMATCH`](crate::cudnn::Status::BAD_PARAM_SHAPE_MISMATCH).
pub const CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: cudnnStatus_t = 2008;

/// The C form of [`Status::BAD_PARAM_DUPLICATED_ENTRIES`](crate::cudnn::Status::BAD_PARAM_DUPLICATED_ENTRIES).
pub const CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: cudnnStatus_t = 2009;

/// The C form of [`Status::BAD_PARAM_ATTRIBUTE_TYPE`](crate::cudnn::Status::BAD_PARAM_ATTRIBUTE_TYPE).
pub const CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: cudnnStatus_t = 2010;

/// The C form of [`Status::BAD_PARAM_CUDA_GRAPH_MISMATCH`](crate::cudnn::Status::BAD_PARAM_CUDA_GRAPH_MISMATCH).
pub const CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: cudnnStatus_t = 2011;

/// The C form of [`Status::BAD_PARAM_DESCRIPTOR_TYPE`](crate::cudnn::Status::BAD_PARAM_DESCRIPTOR_TYPE).
pub const CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: cudnnStatus_t = 2012;

/// The C form of [`Status::NOT_SUPPORTED`](crate::cudnn::Status::NOT_SUPPORTED).
pub const CUDNN_STATUS_NOT_SUPPORTED: cudnnStatus_t = 3000;

/// The C form of [`Status::NOT_SUPPORTED_GRAPH_PATTERN`](crate::cudnn::Status::NOT_SUPPORTED_GRAPH_PATTERN).
pub const CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: cudnnStatus_t = 3001;

/// The C form of [`Status::NOT_SUPPORTED_SHAPE`](crate::cudnn::Status::NOT_SUPPORTED_SHAPE).
pub const CUDNN_STATUS_NOT_SUPPORTED_SHAPE: cudnnStatus_t = 3002;

/// The C form of [`Status::NOT_SUPPORTED_DATA_TYPE`](crate::cudnn::Status::NOT_SUPPORTED_DATA_TYPE).
pub const CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: cudnnStatus_t = 3003;

/// The C form of [`Status::NOT_SUPPORTED_LAYOUT`](crate::cudnn::Status::NOT_SUPPORTED_LAYOUT).
pub const CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: cudnnStatus_t = 3004;

/// The C form of [`Status::NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER`](crate::cudnn::Status::NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER).
pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: cudnnStatus_t = 3005;

/// The C form of [`Status::NOT_SUPPORTED_INCOMPATIBLE_CUDART`](crate::cudnn::Status::NOT_SUPPORTED_INCOMPATIBLE_CUDART).
pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: cudnnStatus_t = 3006;

/// The C form of [`Status::NOT_SUPPORTED_ARCH_MISMATCH`](crate::cudnn::Status::NOT_SUPPORTED_ARCH_MISMATCH).
pub const CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: cudnnStatus_t = 3007;

/// The C form of [`Status::NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING`](crate::cudnn::Status::NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING).
pub const CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: cudnnStatus_t = 3008;

/// The C form of [`Status::NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE`](crate::cudnn::Status::NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE).
pub const CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: cudnnStatus_t = 3009;

/// The C form of [`Status::NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT`](crate::cudnn::Status::NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT).
pub const CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: cudnnStatus_t = 3010;

/// The C form of [`Status::NOT_SUPPORTED_PADDING`](crate::cudnn::Status::NOT_SUPPORTED_PADDING).
pub const CUDNN_STATUS_NOT_SUPPORTED_PADDING: cudnnStatus_t = 3011;

/// The C form of [`Status::NOT_SUPPORTED_BAD_LAUNCH_PARAM`](crate::cudnn::Status::NOT_SUPPORTED_BAD_LAUNCH_PARAM).
pub const CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: cudnnStatus_t = 3012;

/// The C form of [`Status::NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API`](crate::cudnn::Status::NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API).
pub const CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: cudnnStatus_t = 3013;

/// The C form of [`Status::NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE`](crate::cudnn::Status::NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE).
pub const CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: cudnnStatus_t = 3014;

/// The C form of [`Status::INTERNAL_ERROR`](crate::cudnn::Status::INTERNAL_ERROR).
pub const CUDNN_STATUS_INTERNAL_ERROR: cudnnStatus_t = 4000;

/// The C form of [`Status::INTERNAL_ERROR_COMPILATION_FAILED`](crate::cudnn::Status::INTERNAL_ERROR_COMPILATION_FAILED).
pub const CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: cudnnStatus_t = 4001;

/// The C form of [`Status::INTERNAL_ERROR_UNEXPECTED_VALUE`](crate::cudnn::Status::INTERNAL_ERROR_UNEXPECTED_VALUE).
pub const CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: cudnnStatus_t = 4002;

/// The C form of [`Status::INTERNAL_ERROR_HOST_ALLOCATION_FAILED`](crate::cudnn::Status::INTERNAL_ERROR_HOST_ALLOCATION_FAILED).
pub const CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: cudnnStatus_t = 4003;

/// The C form of [`Status::INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED`](crate::cudnn::Status::INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED).
pub const CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: cudnnStatus_t = 4004;

/// The C form of [`Status::INTERNAL_ERROR_BAD_LAUNCH_PARAM`](crate::cudnn::Status::INTERNAL_ERROR_BAD_LAUNCH_PARAM).
pub const CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: cudnnStatus_t = 4005;

/// The C form of [`Status::INTERNAL_ERROR_TEXTURE_CREATION_FAILED`](crate::cudnn::Status::INTERNAL_ERROR_TEXTURE_CREATION_FAILED).
pub const CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: cudnnStatus_t = 4006;

/// The C form of [`Status::EXECUTION_FAILED`](crate::cudnn::Status::EXECUTION_FAILED).
pub const CUDNN_STATUS_EXECUTION_FAILED: cudnnStatus_t = 5000;

/// The C form of [`Status::EXECUTION_FAILED_CUDA_DRIVER`](crate::cudnn::Status::EXECUTION_FAILED_CUDA_DRIVER).
pub const CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: cudnnStatus_t = 5001;

/// The C form of [`Status::EXECUTION_FAILED_CUBLAS`](crate::cudnn::Status::EXECUTION_FAILED_CUBLAS).
pub const CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: cudnnStatus_t = 5002;

/// The C form of [`Status::EXECUTION_FAILED_CUDART`](crate::cudnn::Status::EXECUTION_FAILED_CUDART).
pub const CUDNN_STATUS_EXECUTION_FAILED_CUDART: cudnnStatus_t = 5003;

/// The C form of [`Status::EXECUTION_FAILED_CURAND`](crate::cudnn::Status::EXECUTION_FAILED_CURAND).
pub const CUDNN_STATUS_EXECUTION_FAILED_CURAND: cudnnStatus_t = 5004;

/// The C form of [`Status::ALLOC_FAILED`](crate::cudnn::Status::ALLOC_FAILED).
pub const CUDNN_STATUS_ALLOC_FAILED: cudnnStatus_t = 4003;

/// The C form of [`Status::INVALID_VALUE`](crate::cudnn::Status::INVALID_VALUE).
pub const CUDNN_STATUS_INVALID_VALUE: cudnnStatus_t = 2001;

/// The C form of [`Status::ARCH_MISMATCH`](crate::cudnn::Status::ARCH_MISMATCH).
pub const CUDNN_STATUS_ARCH_MISMATCH: cudnnStatus_t = 3007;

/// The C form of [`Status::MAPPING_ERROR`](crate::cudnn::Status::MAPPING_ERROR).
pub const CUDNN_STATUS_MAPPING_ERROR: cudnnStatus_t = 4006;

/// The C form of [`Status::RUNTIME_PREREQUISITE_MISSING`](crate::cudnn::Status::RUNTIME_PREREQUISITE_MISSING).
pub const CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: cudnnStatus_t = 3008;

/// The C form of [`Status::VERSION_MISMATCH`](crate::cudnn::Status::VERSION_MISMATCH).
pub const CUDNN_STATUS_VERSION_MISMATCH: cudnnStatus_t = 1002;

/// The C form of [`TensorFormat::NCHW`](crate::cudnn::TensorFormat::NCHW).
pub const CUDNN_TENSOR_NCHW: cudnnTensorFormat_t = 0;

/// The C form of [`TensorFormat::NHWC`](crate::cudnn::TensorFormat::NHWC).
pub const CUDNN_TENSOR_NHWC: cudnnTensorFormat_t = 1;

/// The C form of [`TensorFormat::NCHW_VECT_C`](crate::cudnn::TensorFormat::NCHW_VECT_C).
pub const CUDNN_TENSOR_NCHW_VECT_C: cudnnTensorFormat_t = 2;

/// The C form of [`WgradMode::ADD`](crate::cudnn::WgradMode::ADD).
pub const CUDNN_WGRAD_MODE_ADD: cudnnWgradMode_t = 0;

/// The C form of [`WgradMode::SET`](crate::cudnn::WgradMode::SET).
pub const CUDNN_WGRAD_MODE_SET: cudnnWgradMode_t = 1;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::cudnn::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::cudnn::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::cudnn::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`ADV_MAJOR`](crate::cudnn::ADV_MAJOR).
pub const CUDNN_ADV_MAJOR: c_int = 9;

/// The C form of [`ADV_MINOR`](crate::cudnn::ADV_MINOR).
pub const CUDNN_ADV_MINOR: c_int = 29;

/// The C form of [`ADV_PATCH`](crate::cudnn::ADV_PATCH).
pub const CUDNN_ADV_PATCH: c_int = 0;

/// The C form of [`ATTN_DISABLE_PROJ_BIASES`](crate::cudnn::ATTN_DISABLE_PROJ_BIASES).
pub const CUDNN_ATTN_DISABLE_PROJ_BIASES: c_int = 0;

/// The C form of [`ATTN_ENABLE_PROJ_BIASES`](crate::cudnn::ATTN_ENABLE_PROJ_BIASES).
pub const CUDNN_ATTN_ENABLE_PROJ_BIASES: c_uint = 2;

/// The C form of [`ATTN_QUERYMAP_ALL_TO_ONE`](crate::cudnn::ATTN_QUERYMAP_ALL_TO_ONE).
pub const CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: c_int = 0;

/// The C form of [`ATTN_QUERYMAP_ONE_TO_ONE`](crate::cudnn::ATTN_QUERYMAP_ONE_TO_ONE).
pub const CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: c_uint = 1;

/// The C form of [`ATTN_WKIND_COUNT`](crate::cudnn::ATTN_WKIND_COUNT).
pub const CUDNN_ATTN_WKIND_COUNT: c_int = 8;

/// The C form of [`BN_MIN_EPSILON`](crate::cudnn::BN_MIN_EPSILON).
#[allow(clippy::approx_constant)]
pub const CUDNN_BN_MIN_EPSILON: f64 = 0.0;

/// The C form of [`CNN_MAJOR`](crate::cudnn::CNN_MAJOR).
pub const CUDNN_CNN_MAJOR: c_int = 9;

/// The C form of [`CNN_MINOR`](crate::cudnn::CNN_MINOR).
pub const CUDNN_CNN_MINOR: c_int = 29;

/// The C form of [`CNN_PATCH`](crate::cudnn::CNN_PATCH).
pub const CUDNN_CNN_PATCH: c_int = 0;

/// The C form of [`DIM_MAX`](crate::cudnn::DIM_MAX).
pub const CUDNN_DIM_MAX: c_int = 8;

/// The C form of [`GRAPH_MAJOR`](crate::cudnn::GRAPH_MAJOR).
pub const CUDNN_GRAPH_MAJOR: c_int = 9;

/// The C form of [`GRAPH_MINOR`](crate::cudnn::GRAPH_MINOR).
pub const CUDNN_GRAPH_MINOR: c_int = 29;

/// The C form of [`GRAPH_PATCH`](crate::cudnn::GRAPH_PATCH).
pub const CUDNN_GRAPH_PATCH: c_int = 0;

/// The C form of [`HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE`](crate::cudnn::HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE).
pub const CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE: c_int = 1;

/// The C form of [`LRN_MAX_N`](crate::cudnn::LRN_MAX_N).
pub const CUDNN_LRN_MAX_N: c_int = 16;

/// The C form of [`LRN_MIN_BETA`](crate::cudnn::LRN_MIN_BETA).
#[allow(clippy::approx_constant)]
pub const CUDNN_LRN_MIN_BETA: f64 = 0.01;

/// The C form of [`LRN_MIN_K`](crate::cudnn::LRN_MIN_K).
#[allow(clippy::approx_constant)]
pub const CUDNN_LRN_MIN_K: f64 = 1e-5;

/// The C form of [`LRN_MIN_N`](crate::cudnn::LRN_MIN_N).
pub const CUDNN_LRN_MIN_N: c_int = 1;

/// The C form of [`MAJOR`](crate::cudnn::MAJOR).
pub const CUDNN_MAJOR: c_int = 9;

/// The C form of [`MAX_DEVICE_VERSION`](crate::cudnn::MAX_DEVICE_VERSION).
pub const CUDNN_MAX_DEVICE_VERSION: c_int = 1210;

/// The C form of [`MAX_SM_MAJOR_NUMBER`](crate::cudnn::MAX_SM_MAJOR_NUMBER).
pub const CUDNN_MAX_SM_MAJOR_NUMBER: c_int = 12;

/// The C form of [`MAX_SM_MINOR_NUMBER`](crate::cudnn::MAX_SM_MINOR_NUMBER).
pub const CUDNN_MAX_SM_MINOR_NUMBER: c_int = 1;

/// The C form of [`MINOR`](crate::cudnn::MINOR).
pub const CUDNN_MINOR: c_int = 29;

/// The C form of [`OPS_MAJOR`](crate::cudnn::OPS_MAJOR).
pub const CUDNN_OPS_MAJOR: c_int = 9;

/// The C form of [`OPS_MINOR`](crate::cudnn::OPS_MINOR).
pub const CUDNN_OPS_MINOR: c_int = 29;

/// The C form of [`OPS_PATCH`](crate::cudnn::OPS_PATCH).
pub const CUDNN_OPS_PATCH: c_int = 0;

/// The C form of [`PATCHLEVEL`](crate::cudnn::PATCHLEVEL).
pub const CUDNN_PATCHLEVEL: c_int = 0;

/// The C form of [`RNN_PADDED_IO_DISABLED`](crate::cudnn::RNN_PADDED_IO_DISABLED).
pub const CUDNN_RNN_PADDED_IO_DISABLED: c_int = 0;

/// The C form of [`RNN_PADDED_IO_ENABLED`](crate::cudnn::RNN_PADDED_IO_ENABLED).
pub const CUDNN_RNN_PADDED_IO_ENABLED: c_uint = 1;

/// The C form of [`SEQDATA_DIM_COUNT`](crate::cudnn::SEQDATA_DIM_COUNT).
pub const CUDNN_SEQDATA_DIM_COUNT: c_int = 4;

/// The C form of [`SEV_ERROR_EN`](crate::cudnn::SEV_ERROR_EN).
pub const CUDNN_SEV_ERROR_EN: c_uint = 2;

/// The C form of [`SEV_INFO_EN`](crate::cudnn::SEV_INFO_EN).
pub const CUDNN_SEV_INFO_EN: c_uint = 8;

/// The C form of [`SEV_WARNING_EN`](crate::cudnn::SEV_WARNING_EN).
pub const CUDNN_SEV_WARNING_EN: c_uint = 4;

/// The C form of [`VERSION`](crate::cudnn::VERSION).
pub const CUDNN_VERSION: c_int = 92900;
