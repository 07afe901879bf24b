// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`ComputeType::COMPUTE_16F`](crate::cublaslt::ComputeType::COMPUTE_16F).
pub const CUBLAS_COMPUTE_16F: cublasComputeType_t = 64;

/// The C form of [`ComputeType::COMPUTE_16F_PEDANTIC`](crate::cublaslt::ComputeType::COMPUTE_16F_PEDANTIC).
pub const CUBLAS_COMPUTE_16F_PEDANTIC: cublasComputeType_t = 65;

/// The C form of [`ComputeType::COMPUTE_32F`](crate::cublaslt::ComputeType::COMPUTE_32F).
pub const CUBLAS_COMPUTE_32F: cublasComputeType_t = 68;

/// The C form of [`ComputeType::COMPUTE_32F_PEDANTIC`](crate::cublaslt::ComputeType::COMPUTE_32F_PEDANTIC).
pub const CUBLAS_COMPUTE_32F_PEDANTIC: cublasComputeType_t = 69;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_16F`](crate::cublaslt::ComputeType::COMPUTE_32F_FAST_16F).
pub const CUBLAS_COMPUTE_32F_FAST_16F: cublasComputeType_t = 74;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_16BF`](crate::cublaslt::ComputeType::COMPUTE_32F_FAST_16BF).
pub const CUBLAS_COMPUTE_32F_FAST_16BF: cublasComputeType_t = 75;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_TF32`](crate::cublaslt::ComputeType::COMPUTE_32F_FAST_TF32).
pub const CUBLAS_COMPUTE_32F_FAST_TF32: cublasComputeType_t = 77;

/// The C form of [`ComputeType::COMPUTE_32F_EMULATED_16BFX9`](crate::cublaslt::ComputeType::COMPUTE_32F_EMULATED_16BFX9).
pub const CUBLAS_COMPUTE_32F_EMULATED_16BFX9: cublasComputeType_t = 78;

/// The C form of [`ComputeType::COMPUTE_64F`](crate::cublaslt::ComputeType::COMPUTE_64F).
pub const CUBLAS_COMPUTE_64F: cublasComputeType_t = 70;

/// The C form of [`ComputeType::COMPUTE_64F_PEDANTIC`](crate::cublaslt::ComputeType::COMPUTE_64F_PEDANTIC).
pub const CUBLAS_COMPUTE_64F_PEDANTIC: cublasComputeType_t = 71;

/// The C form of [`ComputeType::COMPUTE_64F_EMULATED_FIXEDPOINT`](crate::cublaslt::ComputeType::COMPUTE_64F_EMULATED_FIXEDPOINT).
pub const CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: cublasComputeType_t = 79;

/// The C form of [`ComputeType::COMPUTE_32I`](crate::cublaslt::ComputeType::COMPUTE_32I).
pub const CUBLAS_COMPUTE_32I: cublasComputeType_t = 72;

/// The C form of [`ComputeType::COMPUTE_32I_PEDANTIC`](crate::cublaslt::ComputeType::COMPUTE_32I_PEDANTIC).
pub const CUBLAS_COMPUTE_32I_PEDANTIC: cublasComputeType_t = 73;

/// The C form of [`FillMode::LOWER`](crate::cublaslt::FillMode::LOWER).
pub const CUBLAS_FILL_MODE_LOWER: cublasFillMode_t = 0;

/// The C form of [`FillMode::UPPER`](crate::cublaslt::FillMode::UPPER).
pub const CUBLAS_FILL_MODE_UPPER: cublasFillMode_t = 1;

/// The C form of [`FillMode::FULL`](crate::cublaslt::FillMode::FULL).
pub const CUBLAS_FILL_MODE_FULL: cublasFillMode_t = 2;

/// The C form of [`BatchMode::STRIDED`](crate::cublaslt::BatchMode::STRIDED).
pub const CUBLASLT_BATCH_MODE_STRIDED: cublasLtBatchMode_t = 0;

/// The C form of [`BatchMode::POINTER_ARRAY`](crate::cublaslt::BatchMode::POINTER_ARRAY).
pub const CUBLASLT_BATCH_MODE_POINTER_ARRAY: cublasLtBatchMode_t = 1;

/// The C form of [`BatchMode::GROUPED`](crate::cublaslt::BatchMode::GROUPED).
pub const CUBLASLT_BATCH_MODE_GROUPED: cublasLtBatchMode_t = 2;

/// The C form of [`ClusterShape::AUTO`](crate::cublaslt::ClusterShape::AUTO).
pub const CUBLASLT_CLUSTER_SHAPE_AUTO: cublasLtClusterShape_t = 0;

/// The C form of [`ClusterShape::SHAPE_1X1X1`](crate::cublaslt::ClusterShape::SHAPE_1X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x1x1: cublasLtClusterShape_t = 2;

/// The C form of [`ClusterShape::SHAPE_2X1X1`](crate::cublaslt::ClusterShape::SHAPE_2X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x1x1: cublasLtClusterShape_t = 3;

/// The C form of [`ClusterShape::SHAPE_4X1X1`](crate::cublaslt::ClusterShape::SHAPE_4X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_4x1x1: cublasLtClusterShape_t = 4;

/// The C form of [`ClusterShape::SHAPE_1X2X1`](crate::cublaslt::ClusterShape::SHAPE_1X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x2x1: cublasLtClusterShape_t = 5;

/// The C form of [`ClusterShape::SHAPE_2X2X1`](crate::cublaslt::ClusterShape::SHAPE_2X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x2x1: cublasLtClusterShape_t = 6;

/// The C form of [`ClusterShape::SHAPE_4X2X1`](crate::cublaslt::ClusterShape::SHAPE_4X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_4x2x1: cublasLtClusterShape_t = 7;

/// The C form of [`ClusterShape::SHAPE_1X4X1`](crate::cublaslt::ClusterShape::SHAPE_1X4X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x4x1: cublasLtClusterShape_t = 8;

/// The C form of [`ClusterShape::SHAPE_2X4X1`](crate::cublaslt::ClusterShape::SHAPE_2X4X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x4x1: cublasLtClusterShape_t = 9;

/// The C form of [`ClusterShape::SHAPE_4X4X1`](crate::cublaslt::ClusterShape::SHAPE_4X4X1).
pub const CUBLASLT_CLUSTER_SHAPE_4x4x1: cublasLtClusterShape_t = 10;

/// The C form of [`ClusterShape::SHAPE_8X1X1`](crate::cublaslt::ClusterShape::SHAPE_8X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_8x1x1: cublasLtClusterShape_t = 11;

/// The C form of [`ClusterShape::SHAPE_1X8X1`](crate::cublaslt::ClusterShape::SHAPE_1X8X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x8x1: cublasLtClusterShape_t = 12;

/// The C form of [`ClusterShape::SHAPE_8X2X1`](crate::cublaslt::ClusterShape::SHAPE_8X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_8x2x1: cublasLtClusterShape_t = 13;

/// The C form of [`ClusterShape::SHAPE_2X8X1`](crate::cublaslt::ClusterShape::SHAPE_2X8X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x8x1: cublasLtClusterShape_t = 14;

/// The C form of [`ClusterShape::SHAPE_16X1X1`](crate::cublaslt::ClusterShape::SHAPE_16X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_16x1x1: cublasLtClusterShape_t = 15;

/// The C form of [`ClusterShape::SHAPE_1X16X1`](crate::cublaslt::ClusterShape::SHAPE_1X16X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x16x1: cublasLtClusterShape_t = 16;

/// The C form of [`ClusterShape::SHAPE_3X1X1`](crate::cublaslt::ClusterShape::SHAPE_3X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_3x1x1: cublasLtClusterShape_t = 17;

/// The C form of [`ClusterShape::SHAPE_5X1X1`](crate::cublaslt::ClusterShape::SHAPE_5X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_5x1x1: cublasLtClusterShape_t = 18;

/// The C form of [`ClusterShape::SHAPE_6X1X1`](crate::cublaslt::ClusterShape::SHAPE_6X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_6x1x1: cublasLtClusterShape_t = 19;

/// The C form of [`ClusterShape::SHAPE_7X1X1`](crate::cublaslt::ClusterShape::SHAPE_7X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_7x1x1: cublasLtClusterShape_t = 20;

/// The C form of [`ClusterShape::SHAPE_9X1X1`](crate::cublaslt::ClusterShape::SHAPE_9X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_9x1x1: cublasLtClusterShape_t = 21;

/// The C form of [`ClusterShape::SHAPE_10X1X1`](crate::cublaslt::ClusterShape::SHAPE_10X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_10x1x1: cublasLtClusterShape_t = 22;

/// The C form of [`ClusterShape::SHAPE_11X1X1`](crate::cublaslt::ClusterShape::SHAPE_11X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_11x1x1: cublasLtClusterShape_t = 23;

/// The C form of [`ClusterShape::SHAPE_12X1X1`](crate::cublaslt::ClusterShape::SHAPE_12X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_12x1x1: cublasLtClusterShape_t = 24;

/// The C form of [`ClusterShape::SHAPE_13X1X1`](crate::cublaslt::ClusterShape::SHAPE_13X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_13x1x1: cublasLtClusterShape_t = 25;

/// The C form of [`ClusterShape::SHAPE_14X1X1`](crate::cublaslt::ClusterShape::SHAPE_14X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_14x1x1: cublasLtClusterShape_t = 26;

/// The C form of [`ClusterShape::SHAPE_15X1X1`](crate::cublaslt::ClusterShape::SHAPE_15X1X1).
pub const CUBLASLT_CLUSTER_SHAPE_15x1x1: cublasLtClusterShape_t = 27;

/// The C form of [`ClusterShape::SHAPE_3X2X1`](crate::cublaslt::ClusterShape::SHAPE_3X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_3x2x1: cublasLtClusterShape_t = 28;

/// The C form of [`ClusterShape::SHAPE_5X2X1`](crate::cublaslt::ClusterShape::SHAPE_5X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_5x2x1: cublasLtClusterShape_t = 29;

/// The C form of [`ClusterShape::SHAPE_6X2X1`](crate::cublaslt::ClusterShape::SHAPE_6X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_6x2x1: cublasLtClusterShape_t = 30;

/// The C form of [`ClusterShape::SHAPE_7X2X1`](crate::cublaslt::ClusterShape::SHAPE_7X2X1).
pub const CUBLASLT_CLUSTER_SHAPE_7x2x1: cublasLtClusterShape_t = 31;

/// The C form of [`ClusterShape::SHAPE_1X3X1`](crate::cublaslt::ClusterShape::SHAPE_1X3X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x3x1: cublasLtClusterShape_t = 32;

/// The C form of [`ClusterShape::SHAPE_2X3X1`](crate::cublaslt::ClusterShape::SHAPE_2X3X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x3x1: cublasLtClusterShape_t = 33;

/// The C form of [`ClusterShape::SHAPE_3X3X1`](crate::cublaslt::ClusterShape::SHAPE_3X3X1).
pub const CUBLASLT_CLUSTER_SHAPE_3x3x1: cublasLtClusterShape_t = 34;

/// The C form of [`ClusterShape::SHAPE_4X3X1`](crate::cublaslt::ClusterShape::SHAPE_4X3X1).
pub const CUBLASLT_CLUSTER_SHAPE_4x3x1: cublasLtClusterShape_t = 35;

/// The C form of [`ClusterShape::SHAPE_5X3X1`](crate::cublaslt::ClusterShape::SHAPE_5X3X1).
pub const CUBLASLT_CLUSTER_SHAPE_5x3x1: cublasLtClusterShape_t = 36;

/// The C form of [`ClusterShape::SHAPE_3X4X1`](crate::cublaslt::ClusterShape::SHAPE_3X4X1).
pub const CUBLASLT_CLUSTER_SHAPE_3x4x1: cublasLtClusterShape_t = 37;

/// The C form of [`ClusterShape::SHAPE_1X5X1`](crate::cublaslt::ClusterShape::SHAPE_1X5X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x5x1: cublasLtClusterShape_t = 38;

/// The C form of [`ClusterShape::SHAPE_2X5X1`](crate::cublaslt::ClusterShape::SHAPE_2X5X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x5x1: cublasLtClusterShape_t = 39;

/// The C form of [`ClusterShape::SHAPE_3X5X1`](crate::cublaslt::ClusterShape::SHAPE_3X5X1).
pub const CUBLASLT_CLUSTER_SHAPE_3x5x1: cublasLtClusterShape_t = 40;

/// The C form of [`ClusterShape::SHAPE_1X6X1`](crate::cublaslt::ClusterShape::SHAPE_1X6X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x6x1: cublasLtClusterShape_t = 41;

/// The C form of [`ClusterShape::SHAPE_2X6X1`](crate::cublaslt::ClusterShape::SHAPE_2X6X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x6x1: cublasLtClusterShape_t = 42;

/// The C form of [`ClusterShape::SHAPE_1X7X1`](crate::cublaslt::ClusterShape::SHAPE_1X7X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x7x1: cublasLtClusterShape_t = 43;

/// The C form of [`ClusterShape::SHAPE_2X7X1`](crate::cublaslt::ClusterShape::SHAPE_2X7X1).
pub const CUBLASLT_CLUSTER_SHAPE_2x7x1: cublasLtClusterShape_t = 44;

/// The C form of [`ClusterShape::SHAPE_1X9X1`](crate::cublaslt::ClusterShape::SHAPE_1X9X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x9x1: cublasLtClusterShape_t = 45;

/// The C form of [`ClusterShape::SHAPE_1X10X1`](crate::cublaslt::ClusterShape::SHAPE_1X10X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x10x1: cublasLtClusterShape_t = 46;

/// The C form of [`ClusterShape::SHAPE_1X11X1`](crate::cublaslt::ClusterShape::SHAPE_1X11X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x11x1: cublasLtClusterShape_t = 47;

/// The C form of [`ClusterShape::SHAPE_1X12X1`](crate::cublaslt::ClusterShape::SHAPE_1X12X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x12x1: cublasLtClusterShape_t = 48;

/// The C form of [`ClusterShape::SHAPE_1X13X1`](crate::cublaslt::ClusterShape::SHAPE_1X13X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x13x1: cublasLtClusterShape_t = 49;

/// The C form of [`ClusterShape::SHAPE_1X14X1`](crate::cublaslt::ClusterShape::SHAPE_1X14X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x14x1: cublasLtClusterShape_t = 50;

/// The C form of [`ClusterShape::SHAPE_1X15X1`](crate::cublaslt::ClusterShape::SHAPE_1X15X1).
pub const CUBLASLT_CLUSTER_SHAPE_1x15x1: cublasLtClusterShape_t = 51;

/// The C form of [`ClusterShape::END`](crate::cublaslt::ClusterShape::END).
pub const CUBLASLT_CLUSTER_SHAPE_END: cublasLtClusterShape_t = 52;

/// The C form of [`EmulationDescAttributes::STRATEGY`](crate::cublaslt::EmulationDescAttributes::STRATEGY).
pub const CUBLASLT_EMULATION_DESC_STRATEGY: cublasLtEmulationDescAttributes_t = 0;

/// The C form of [`EmulationDescAttributes::SPECIAL_VALUES_SUPPORT`](crate::cublaslt::EmulationDescAttributes::SPECIAL_VALUES_SUPPORT).
pub const CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: cublasLtEmulationDescAttributes_t = 1;

/// The C form of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_CONTROL`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_CONTROL).
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: cublasLtEmulationDescAttributes_t = 2;

/// The C form of [`EmulationDescAttributes::FIXEDPOINT_MAX_MANTISSA_BIT_COUNT`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MAX_MANTISSA_BIT_COUNT).
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: cublasLtEmulationDescAttributes_t = 3;

/// The C form of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_OFFSET`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_OFFSET).
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: cublasLtEmulationDescAttributes_t = 4;

/// The C form of [`EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER`](crate::cublaslt::EmulationDescAttributes::FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER).
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: cublasLtEmulationDescAttributes_t = 5;

/// The C form of [`Epilogue::DEFAULT`](crate::cublaslt::Epilogue::DEFAULT).
pub const CUBLASLT_EPILOGUE_DEFAULT: cublasLtEpilogue_t = 1;

/// The C form of [`Epilogue::RELU`](crate::cublaslt::Epilogue::RELU).
pub const CUBLASLT_EPILOGUE_RELU: cublasLtEpilogue_t = 2;

/// The C form of [`Epilogue::RELU_AUX`](crate::cublaslt::Epilogue::RELU_AUX).
pub const CUBLASLT_EPILOGUE_RELU_AUX: cublasLtEpilogue_t = 130;

/// The C form of [`Epilogue::BIAS`](crate::cublaslt::Epilogue::BIAS).
pub const CUBLASLT_EPILOGUE_BIAS: cublasLtEpilogue_t = 4;

/// The C form of [`Epilogue::RELU_BIAS`](crate::cublaslt::Epilogue::RELU_BIAS).
pub const CUBLASLT_EPILOGUE_RELU_BIAS: cublasLtEpilogue_t = 6;

/// The C form of [`Epilogue::RELU_AUX_BIAS`](crate::cublaslt::Epilogue::RELU_AUX_BIAS).
pub const CUBLASLT_EPILOGUE_RELU_AUX_BIAS: cublasLtEpilogue_t = 134;

/// The C form of [`Epilogue::DRELU`](crate::cublaslt::Epilogue::DRELU).
pub const CUBLASLT_EPILOGUE_DRELU: cublasLtEpilogue_t = 136;

/// The C form of [`Epilogue::DRELU_BGRAD`](crate::cublaslt::Epilogue::DRELU_BGRAD).
pub const CUBLASLT_EPILOGUE_DRELU_BGRAD: cublasLtEpilogue_t = 152;

/// The C form of [`Epilogue::GELU`](crate::cublaslt::Epilogue::GELU).
pub const CUBLASLT_EPILOGUE_GELU: cublasLtEpilogue_t = 32;

/// The C form of [`Epilogue::GELU_AUX`](crate::cublaslt::Epilogue::GELU_AUX).
pub const CUBLASLT_EPILOGUE_GELU_AUX: cublasLtEpilogue_t = 160;

/// The C form of [`Epilogue::GELU_BIAS`](crate::cublaslt::Epilogue::GELU_BIAS).
pub const CUBLASLT_EPILOGUE_GELU_BIAS: cublasLtEpilogue_t = 36;

/// The C form of [`Epilogue::GELU_AUX_BIAS`](crate::cublaslt::Epilogue::GELU_AUX_BIAS).
pub const CUBLASLT_EPILOGUE_GELU_AUX_BIAS: cublasLtEpilogue_t = 164;

/// The C form of [`Epilogue::DGELU`](crate::cublaslt::Epilogue::DGELU).
pub const CUBLASLT_EPILOGUE_DGELU: cublasLtEpilogue_t = 192;

/// The C form of [`Epilogue::DGELU_BGRAD`](crate::cublaslt::Epilogue::DGELU_BGRAD).
pub const CUBLASLT_EPILOGUE_DGELU_BGRAD: cublasLtEpilogue_t = 208;

/// The C form of [`Epilogue::BGRADA`](crate::cublaslt::Epilogue::BGRADA).
pub const CUBLASLT_EPILOGUE_BGRADA: cublasLtEpilogue_t = 256;

/// The C form of [`Epilogue::BGRADB`](crate::cublaslt::Epilogue::BGRADB).
pub const CUBLASLT_EPILOGUE_BGRADB: cublasLtEpilogue_t = 512;

/// The C form of [`IntegerWidth::WIDTH_32`](crate::cublaslt::IntegerWidth::WIDTH_32).
pub const CUBLASLT_INTEGER_WIDTH_32: cublasLtIntegerWidth_t = 0;

/// The C form of [`IntegerWidth::WIDTH_64`](crate::cublaslt::IntegerWidth::WIDTH_64).
pub const CUBLASLT_INTEGER_WIDTH_64: cublasLtIntegerWidth_t = 1;

/// The C form of [`MatmulAlgoCapAttributes::SPLITK_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::SPLITK_SUPPORT).
pub const CUBLASLT_ALGO_CAP_SPLITK_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 0;

/// The C form of [`MatmulAlgoCapAttributes::REDUCTION_SCHEME_MASK`](crate::cublaslt::MatmulAlgoCapAttributes::REDUCTION_SCHEME_MASK).
pub const CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK: cublasLtMatmulAlgoCapAttributes_t = 1;

/// The C form of [`MatmulAlgoCapAttributes::CTA_SWIZZLING_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::CTA_SWIZZLING_SUPPORT).
pub const CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 2;

/// The C form of [`MatmulAlgoCapAttributes::STRIDED_BATCH_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::STRIDED_BATCH_SUPPORT).
pub const CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 3;

/// The C form of [`MatmulAlgoCapAttributes::OUT_OF_PLACE_RESULT_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::OUT_OF_PLACE_RESULT_SUPPORT).
pub const CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 4;

/// The C form of [`MatmulAlgoCapAttributes::UPLO_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::UPLO_SUPPORT).
pub const CUBLASLT_ALGO_CAP_UPLO_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 5;

/// The C form of [`MatmulAlgoCapAttributes::TILE_IDS`](crate::cublaslt::MatmulAlgoCapAttributes::TILE_IDS).
pub const CUBLASLT_ALGO_CAP_TILE_IDS: cublasLtMatmulAlgoCapAttributes_t = 6;

/// The C form of [`MatmulAlgoCapAttributes::CUSTOM_OPTION_MAX`](crate::cublaslt::MatmulAlgoCapAttributes::CUSTOM_OPTION_MAX).
pub const CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX: cublasLtMatmulAlgoCapAttributes_t = 7;

/// The C form of [`MatmulAlgoCapAttributes::CUSTOM_MEMORY_ORDER`](crate::cublaslt::MatmulAlgoCapAttributes::CUSTOM_MEMORY_ORDER).
pub const CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER: cublasLtMatmulAlgoCapAttributes_t = 10;

/// The C form of [`MatmulAlgoCapAttributes::POINTER_MODE_MASK`](crate::cublaslt::MatmulAlgoCapAttributes::POINTER_MODE_MASK).
pub const CUBLASLT_ALGO_CAP_POINTER_MODE_MASK: cublasLtMatmulAlgoCapAttributes_t = 11;

/// The C form of [`MatmulAlgoCapAttributes::EPILOGUE_MASK`](crate::cublaslt::MatmulAlgoCapAttributes::EPILOGUE_MASK).
pub const CUBLASLT_ALGO_CAP_EPILOGUE_MASK: cublasLtMatmulAlgoCapAttributes_t = 12;

/// The C form of [`MatmulAlgoCapAttributes::STAGES_IDS`](crate::cublaslt::MatmulAlgoCapAttributes::STAGES_IDS).
pub const CUBLASLT_ALGO_CAP_STAGES_IDS: cublasLtMatmulAlgoCapAttributes_t = 13;

/// The C form of [`MatmulAlgoCapAttributes::LD_NEGATIVE`](crate::cublaslt::MatmulAlgoCapAttributes::LD_NEGATIVE).
pub const CUBLASLT_ALGO_CAP_LD_NEGATIVE: cublasLtMatmulAlgoCapAttributes_t = 14;

/// The C form of [`MatmulAlgoCapAttributes::NUMERICAL_IMPL_FLAGS`](crate::cublaslt::MatmulAlgoCapAttributes::NUMERICAL_IMPL_FLAGS).
pub const CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS: cublasLtMatmulAlgoCapAttributes_t = 15;

/// The C form of [`MatmulAlgoCapAttributes::MIN_ALIGNMENT_A_BYTES`](crate::cublaslt::MatmulAlgoCapAttributes::MIN_ALIGNMENT_A_BYTES).
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES: cublasLtMatmulAlgoCapAttributes_t = 16;

/// The C form of [`MatmulAlgoCapAttributes::MIN_ALIGNMENT_B_BYTES`](crate::cublaslt::MatmulAlgoCapAttributes::MIN_ALIGNMENT_B_BYTES).
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES: cublasLtMatmulAlgoCapAttributes_t = 17;

/// The C form of [`MatmulAlgoCapAttributes::MIN_ALIGNMENT_C_BYTES`](crate::cublaslt::MatmulAlgoCapAttributes::MIN_ALIGNMENT_C_BYTES).
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES: cublasLtMatmulAlgoCapAttributes_t = 18;

/// The C form of [`MatmulAlgoCapAttributes::MIN_ALIGNMENT_D_BYTES`](crate::cublaslt::MatmulAlgoCapAttributes::MIN_ALIGNMENT_D_BYTES).
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES: cublasLtMatmulAlgoCapAttributes_t = 19;

/// The C form of [`MatmulAlgoCapAttributes::POINTER_ARRAY_BATCH_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::POINTER_ARRAY_BATCH_SUPPORT).
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 21;

/// The C form of [`MatmulAlgoCapAttributes::FLOATING_POINT_EMULATION_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::FLOATING_POINT_EMULATION_SUPPORT).
pub const CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 22;

/// The C form of [`MatmulAlgoCapAttributes::POINTER_ARRAY_GROUPED_SUPPORT`](crate::cublaslt::MatmulAlgoCapAttributes::POINTER_ARRAY_GROUPED_SUPPORT).
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT: cublasLtMatmulAlgoCapAttributes_t = 23;

/// The C form of [`MatmulAlgoConfigAttributes::ID`](crate::cublaslt::MatmulAlgoConfigAttributes::ID).
pub const CUBLASLT_ALGO_CONFIG_ID: cublasLtMatmulAlgoConfigAttributes_t = 0;

/// The C form of [`MatmulAlgoConfigAttributes::TILE_ID`](crate::cublaslt::MatmulAlgoConfigAttributes::TILE_ID).
pub const CUBLASLT_ALGO_CONFIG_TILE_ID: cublasLtMatmulAlgoConfigAttributes_t = 1;

/// The C form of [`MatmulAlgoConfigAttributes::SPLITK_NUM`](crate::cublaslt::MatmulAlgoConfigAttributes::SPLITK_NUM).
pub const CUBLASLT_ALGO_CONFIG_SPLITK_NUM: cublasLtMatmulAlgoConfigAttributes_t = 2;

/// The C form of [`MatmulAlgoConfigAttributes::REDUCTION_SCHEME`](crate::cublaslt::MatmulAlgoConfigAttributes::REDUCTION_SCHEME).
pub const CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME: cublasLtMatmulAlgoConfigAttributes_t = 3;

/// The C form of [`MatmulAlgoConfigAttributes::CTA_SWIZZLING`](crate::cublaslt::MatmulAlgoConfigAttributes::CTA_SWIZZLING).
pub const CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING: cublasLtMatmulAlgoConfigAttributes_t = 4;

/// The C form of [`MatmulAlgoConfigAttributes::CUSTOM_OPTION`](crate::cublaslt::MatmulAlgoConfigAttributes::CUSTOM_OPTION).
pub const CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION: cublasLtMatmulAlgoConfigAttributes_t = 5;

/// The C form of [`MatmulAlgoConfigAttributes::STAGES_ID`](crate::cublaslt::MatmulAlgoConfigAttributes::STAGES_ID).
pub const CUBLASLT_ALGO_CONFIG_STAGES_ID: cublasLtMatmulAlgoConfigAttributes_t = 6;

/// The C form of [`MatmulAlgoConfigAttributes::INNER_SHAPE_ID`](crate::cublaslt::MatmulAlgoConfigAttributes::INNER_SHAPE_ID).
pub const CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID: cublasLtMatmulAlgoConfigAttributes_t = 7;

/// The C form of [`MatmulAlgoConfigAttributes::CLUSTER_SHAPE_ID`](crate::cublaslt::MatmulAlgoConfigAttributes::CLUSTER_SHAPE_ID).
pub const CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID: cublasLtMatmulAlgoConfigAttributes_t = 8;

/// The C form of [`MatmulBatchInvarianceFlags::DISABLED`](crate::cublaslt::MatmulBatchInvarianceFlags::DISABLED).
pub const CUBLASLT_BATCH_INVARIANCE_DISABLED: cublasLtMatmulBatchInvarianceFlags_t = 0;

/// The C form of [`MatmulBatchInvarianceFlags::ALIGN_2B`](crate::cublaslt::MatmulBatchInvarianceFlags::ALIGN_2B).
pub const CUBLASLT_BATCH_INVARIANCE_ALIGN_2B: cublasLtMatmulBatchInvarianceFlags_t = 1;

/// The C form of [`MatmulBatchInvarianceFlags::ALIGN_4B`](crate::cublaslt::MatmulBatchInvarianceFlags::ALIGN_4B).
pub const CUBLASLT_BATCH_INVARIANCE_ALIGN_4B: cublasLtMatmulBatchInvarianceFlags_t = 2;

/// The C form of [`MatmulBatchInvarianceFlags::ALIGN_8B`](crate::cublaslt::MatmulBatchInvarianceFlags::ALIGN_8B).
pub const CUBLASLT_BATCH_INVARIANCE_ALIGN_8B: cublasLtMatmulBatchInvarianceFlags_t = 3;

/// The C form of [`MatmulBatchInvarianceFlags::ALIGN_16B`](crate::cublaslt::MatmulBatchInvarianceFlags::ALIGN_16B).
pub const CUBLASLT_BATCH_INVARIANCE_ALIGN_16B: cublasLtMatmulBatchInvarianceFlags_t = 4;

/// The C form of [`MatmulBatchInvarianceFlags::AUTO`](crate::cublaslt::MatmulBatchInvarianceFlags::AUTO).
pub const CUBLASLT_BATCH_INVARIANCE_AUTO: cublasLtMatmulBatchInvarianceFlags_t = 8;

/// The C form of [`MatmulBatchInvarianceFlags::UNSET`](crate::cublaslt::MatmulBatchInvarianceFlags::UNSET).
pub const CUBLASLT_BATCH_INVARIANCE_UNSET: cublasLtMatmulBatchInvarianceFlags_t = 32768;

/// The C form of [`MatmulDescAttributes::COMPUTE_TYPE`](crate::cublaslt::MatmulDescAttributes::COMPUTE_TYPE).
pub const CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: cublasLtMatmulDescAttributes_t = 0;

/// The C form of [`MatmulDescAttributes::SCALE_TYPE`](crate::cublaslt::MatmulDescAttributes::SCALE_TYPE).
pub const CUBLASLT_MATMUL_DESC_SCALE_TYPE: cublasLtMatmulDescAttributes_t = 1;

/// The C form of [`MatmulDescAttributes::POINTER_MODE`](crate::cublaslt::MatmulDescAttributes::POINTER_MODE).
pub const CUBLASLT_MATMUL_DESC_POINTER_MODE: cublasLtMatmulDescAttributes_t = 2;

/// The C form of [`MatmulDescAttributes::TRANSA`](crate::cublaslt::MatmulDescAttributes::TRANSA).
pub const CUBLASLT_MATMUL_DESC_TRANSA: cublasLtMatmulDescAttributes_t = 3;

/// The C form of [`MatmulDescAttributes::TRANSB`](crate::cublaslt::MatmulDescAttributes::TRANSB).
pub const CUBLASLT_MATMUL_DESC_TRANSB: cublasLtMatmulDescAttributes_t = 4;

/// The C form of [`MatmulDescAttributes::TRANSC`](crate::cublaslt::MatmulDescAttributes::TRANSC).
pub const CUBLASLT_MATMUL_DESC_TRANSC: cublasLtMatmulDescAttributes_t = 5;

/// The C form of [`MatmulDescAttributes::FILL_MODE`](crate::cublaslt::MatmulDescAttributes::FILL_MODE).
pub const CUBLASLT_MATMUL_DESC_FILL_MODE: cublasLtMatmulDescAttributes_t = 6;

/// The C form of [`MatmulDescAttributes::EPILOGUE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE: cublasLtMatmulDescAttributes_t = 7;

/// The C form of [`MatmulDescAttributes::BIAS_POINTER`](crate::cublaslt::MatmulDescAttributes::BIAS_POINTER).
pub const CUBLASLT_MATMUL_DESC_BIAS_POINTER: cublasLtMatmulDescAttributes_t = 8;

/// The C form of [`MatmulDescAttributes::BIAS_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::BIAS_BATCH_STRIDE).
pub const CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = 10;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_POINTER).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: cublasLtMatmulDescAttributes_t = 11;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_LD`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_LD).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: cublasLtMatmulDescAttributes_t = 12;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_BATCH_STRIDE).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = 13;

/// The C form of [`MatmulDescAttributes::ALPHA_VECTOR_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::ALPHA_VECTOR_BATCH_STRIDE).
pub const CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = 14;

/// The C form of [`MatmulDescAttributes::SM_COUNT_TARGET`](crate::cublaslt::MatmulDescAttributes::SM_COUNT_TARGET).
pub const CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: cublasLtMatmulDescAttributes_t = 15;

/// The C form of [`MatmulDescAttributes::A_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::A_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 17;

/// The C form of [`MatmulDescAttributes::B_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::B_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 18;

/// The C form of [`MatmulDescAttributes::C_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::C_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 19;

/// The C form of [`MatmulDescAttributes::D_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::D_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 20;

/// The C form of [`MatmulDescAttributes::AMAX_D_POINTER`](crate::cublaslt::MatmulDescAttributes::AMAX_D_POINTER).
pub const CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: cublasLtMatmulDescAttributes_t = 21;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_DATA_TYPE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_DATA_TYPE).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: cublasLtMatmulDescAttributes_t = 22;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 23;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_AMAX_POINTER`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_AMAX_POINTER).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: cublasLtMatmulDescAttributes_t = 24;

/// The C form of [`MatmulDescAttributes::FAST_ACCUM`](crate::cublaslt::MatmulDescAttributes::FAST_ACCUM).
pub const CUBLASLT_MATMUL_DESC_FAST_ACCUM: cublasLtMatmulDescAttributes_t = 25;

/// The C form of [`MatmulDescAttributes::BIAS_DATA_TYPE`](crate::cublaslt::MatmulDescAttributes::BIAS_DATA_TYPE).
pub const CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: cublasLtMatmulDescAttributes_t = 26;

/// The C form of [`MatmulDescAttributes::A_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::A_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_A_SCALE_MODE: cublasLtMatmulDescAttributes_t = 31;

/// The C form of [`MatmulDescAttributes::B_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::B_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_B_SCALE_MODE: cublasLtMatmulDescAttributes_t = 32;

/// The C form of [`MatmulDescAttributes::C_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::C_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_C_SCALE_MODE: cublasLtMatmulDescAttributes_t = 33;

/// The C form of [`MatmulDescAttributes::D_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::D_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_D_SCALE_MODE: cublasLtMatmulDescAttributes_t = 34;

/// The C form of [`MatmulDescAttributes::EPILOGUE_AUX_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::EPILOGUE_AUX_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: cublasLtMatmulDescAttributes_t = 35;

/// The C form of [`MatmulDescAttributes::D_OUT_SCALE_POINTER`](crate::cublaslt::MatmulDescAttributes::D_OUT_SCALE_POINTER).
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: cublasLtMatmulDescAttributes_t = 36;

/// The C form of [`MatmulDescAttributes::D_OUT_SCALE_MODE`](crate::cublaslt::MatmulDescAttributes::D_OUT_SCALE_MODE).
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: cublasLtMatmulDescAttributes_t = 37;

/// The C form of [`MatmulDescAttributes::EMULATION_DESCRIPTOR`](crate::cublaslt::MatmulDescAttributes::EMULATION_DESCRIPTOR).
pub const CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: cublasLtMatmulDescAttributes_t = 38;

/// The C form of [`MatmulDescAttributes::ALPHA_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::ALPHA_BATCH_STRIDE).
pub const CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = 39;

/// The C form of [`MatmulDescAttributes::BETA_BATCH_STRIDE`](crate::cublaslt::MatmulDescAttributes::BETA_BATCH_STRIDE).
pub const CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE: cublasLtMatmulDescAttributes_t = 40;

/// The C form of [`MatmulDescAttributes::BATCH_INVARIANCE_FLAGS`](crate::cublaslt::MatmulDescAttributes::BATCH_INVARIANCE_FLAGS).
pub const CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS: cublasLtMatmulDescAttributes_t = 41;

/// The C form of [`MatmulInnerShape::UNDEFINED`](crate::cublaslt::MatmulInnerShape::UNDEFINED).
pub const CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED: cublasLtMatmulInnerShape_t = 0;

/// The C form of [`MatmulInnerShape::MMA884`](crate::cublaslt::MatmulInnerShape::MMA884).
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA884: cublasLtMatmulInnerShape_t = 1;

/// The C form of [`MatmulInnerShape::MMA1684`](crate::cublaslt::MatmulInnerShape::MMA1684).
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA1684: cublasLtMatmulInnerShape_t = 2;

/// The C form of [`MatmulInnerShape::MMA1688`](crate::cublaslt::MatmulInnerShape::MMA1688).
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA1688: cublasLtMatmulInnerShape_t = 3;

/// The C form of [`MatmulInnerShape::MMA16816`](crate::cublaslt::MatmulInnerShape::MMA16816).
pub const CUBLASLT_MATMUL_INNER_SHAPE_MMA16816: cublasLtMatmulInnerShape_t = 4;

/// The C form of [`MatmulInnerShape::END`](crate::cublaslt::MatmulInnerShape::END).
pub const CUBLASLT_MATMUL_INNER_SHAPE_END: cublasLtMatmulInnerShape_t = 5;

/// The C form of [`MatmulMatrixScale::SCALAR_32F`](crate::cublaslt::MatmulMatrixScale::SCALAR_32F).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F: cublasLtMatmulMatrixScale_t = 0;

/// The C form of [`MatmulMatrixScale::VEC16_UE4M3`](crate::cublaslt::MatmulMatrixScale::VEC16_UE4M3).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3: cublasLtMatmulMatrixScale_t = 1;

/// The C form of [`MatmulMatrixScale::VEC32_UE8M0`](crate::cublaslt::MatmulMatrixScale::VEC32_UE8M0).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0: cublasLtMatmulMatrixScale_t = 2;

/// The C form of [`MatmulMatrixScale::OUTER_VEC_32F`](crate::cublaslt::MatmulMatrixScale::OUTER_VEC_32F).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F: cublasLtMatmulMatrixScale_t = 3;

/// The C form of [`MatmulMatrixScale::VEC128_32F`](crate::cublaslt::MatmulMatrixScale::VEC128_32F).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F: cublasLtMatmulMatrixScale_t = 4;

/// The C form of [`MatmulMatrixScale::BLK128X128_32F`](crate::cublaslt::MatmulMatrixScale::BLK128X128_32F).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F: cublasLtMatmulMatrixScale_t = 5;

/// The C form of [`MatmulMatrixScale::PER_BATCH_SCALAR_32F`](crate::cublaslt::MatmulMatrixScale::PER_BATCH_SCALAR_32F).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F: cublasLtMatmulMatrixScale_t = 6;

/// The C form of [`MatmulMatrixScale::VEC16_UE5M3`](crate::cublaslt::MatmulMatrixScale::VEC16_UE5M3).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3: cublasLtMatmulMatrixScale_t = 8;

/// The C form of [`MatmulMatrixScale::VEC128_MN_K4_UE8M0`](crate::cublaslt::MatmulMatrixScale::VEC128_MN_K4_UE8M0).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0: cublasLtMatmulMatrixScale_t = 12;

/// The C form of [`MatmulMatrixScale::VEC32_MN_K4_UE8M0`](crate::cublaslt::MatmulMatrixScale::VEC32_MN_K4_UE8M0).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0: cublasLtMatmulMatrixScale_t = 13;

/// The C form of [`MatmulMatrixScale::END`](crate::cublaslt::MatmulMatrixScale::END).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_END: cublasLtMatmulMatrixScale_t = 14;

/// The C form of [`MatmulMatrixScale::RESERVED`](crate::cublaslt::MatmulMatrixScale::RESERVED).
pub const CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED: cublasLtMatmulMatrixScale_t = 127;

/// The C form of [`MatmulPreferenceAttributes::SEARCH_MODE`](crate::cublaslt::MatmulPreferenceAttributes::SEARCH_MODE).
pub const CUBLASLT_MATMUL_PREF_SEARCH_MODE: cublasLtMatmulPreferenceAttributes_t = 0;

/// The C form of [`MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES).
pub const CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: cublasLtMatmulPreferenceAttributes_t = 1;

/// The C form of [`MatmulPreferenceAttributes::REDUCTION_SCHEME_MASK`](crate::cublaslt::MatmulPreferenceAttributes::REDUCTION_SCHEME_MASK).
pub const CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: cublasLtMatmulPreferenceAttributes_t = 3;

/// The C form of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_A_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_A_BYTES).
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: cublasLtMatmulPreferenceAttributes_t = 5;

/// The C form of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_B_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_B_BYTES).
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: cublasLtMatmulPreferenceAttributes_t = 6;

/// The C form of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_C_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_C_BYTES).
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: cublasLtMatmulPreferenceAttributes_t = 7;

/// The C form of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_D_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_D_BYTES).
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: cublasLtMatmulPreferenceAttributes_t = 8;

/// The C form of [`MatmulPreferenceAttributes::MAX_WAVES_COUNT`](crate::cublaslt::MatmulPreferenceAttributes::MAX_WAVES_COUNT).
pub const CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: cublasLtMatmulPreferenceAttributes_t = 9;

/// The C form of [`MatmulPreferenceAttributes::IMPL_MASK`](crate::cublaslt::MatmulPreferenceAttributes::IMPL_MASK).
pub const CUBLASLT_MATMUL_PREF_IMPL_MASK: cublasLtMatmulPreferenceAttributes_t = 12;

/// The C form of [`MatmulPreferenceAttributes::GROUPED_AVERAGE_REDUCTION_DIM`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_AVERAGE_REDUCTION_DIM).
pub const CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM: cublasLtMatmulPreferenceAttributes_t = 13;

/// The C form of [`MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_ROWS`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_ROWS).
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS: cublasLtMatmulPreferenceAttributes_t = 14;

/// The C form of [`MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_COLS`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_COLS).
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS: cublasLtMatmulPreferenceAttributes_t = 15;

/// The C form of [`MatmulPreferenceAttributes::A_EQUALS_B`](crate::cublaslt::MatmulPreferenceAttributes::A_EQUALS_B).
pub const CUBLASLT_MATMUL_PREF_A_EQUALS_B: cublasLtMatmulPreferenceAttributes_t = 16;

/// The C form of [`MatmulSearch::BEST_FIT`](crate::cublaslt::MatmulSearch::BEST_FIT).
pub const CUBLASLT_SEARCH_BEST_FIT: cublasLtMatmulSearch_t = 0;

/// The C form of [`MatmulSearch::LIMITED_BY_ALGO_ID`](crate::cublaslt::MatmulSearch::LIMITED_BY_ALGO_ID).
pub const CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID: cublasLtMatmulSearch_t = 1;

/// The C form of [`MatmulSearch::RESERVED_02`](crate::cublaslt::MatmulSearch::RESERVED_02).
pub const CUBLASLT_SEARCH_RESERVED_02: cublasLtMatmulSearch_t = 2;

/// The C form of [`MatmulSearch::RESERVED_03`](crate::cublaslt::MatmulSearch::RESERVED_03).
pub const CUBLASLT_SEARCH_RESERVED_03: cublasLtMatmulSearch_t = 3;

/// The C form of [`MatmulSearch::RESERVED_04`](crate::cublaslt::MatmulSearch::RESERVED_04).
pub const CUBLASLT_SEARCH_RESERVED_04: cublasLtMatmulSearch_t = 4;

/// The C form of [`MatmulSearch::RESERVED_05`](crate::cublaslt::MatmulSearch::RESERVED_05).
pub const CUBLASLT_SEARCH_RESERVED_05: cublasLtMatmulSearch_t = 5;

/// The C form of [`MatmulSearch::RESERVED_06`](crate::cublaslt::MatmulSearch::RESERVED_06).
pub const CUBLASLT_SEARCH_RESERVED_06: cublasLtMatmulSearch_t = 6;

/// The C form of [`MatmulSearch::RESERVED_07`](crate::cublaslt::MatmulSearch::RESERVED_07).
pub const CUBLASLT_SEARCH_RESERVED_07: cublasLtMatmulSearch_t = 7;

/// The C form of [`MatmulSearch::RESERVED_08`](crate::cublaslt::MatmulSearch::RESERVED_08).
pub const CUBLASLT_SEARCH_RESERVED_08: cublasLtMatmulSearch_t = 8;

/// The C form of [`MatmulSearch::RESERVED_09`](crate::cublaslt::MatmulSearch::RESERVED_09).
pub const CUBLASLT_SEARCH_RESERVED_09: cublasLtMatmulSearch_t = 9;

/// The C form of [`MatmulStages::UNDEFINED`](crate::cublaslt::MatmulStages::UNDEFINED).
pub const CUBLASLT_MATMUL_STAGES_UNDEFINED: cublasLtMatmulStages_t = 0;

/// The C form of [`MatmulStages::STAGES_16X1`](crate::cublaslt::MatmulStages::STAGES_16X1).
pub const CUBLASLT_MATMUL_STAGES_16x1: cublasLtMatmulStages_t = 1;

/// The C form of [`MatmulStages::STAGES_16X2`](crate::cublaslt::MatmulStages::STAGES_16X2).
pub const CUBLASLT_MATMUL_STAGES_16x2: cublasLtMatmulStages_t = 2;

/// The C form of [`MatmulStages::STAGES_16X3`](crate::cublaslt::MatmulStages::STAGES_16X3).
pub const CUBLASLT_MATMUL_STAGES_16x3: cublasLtMatmulStages_t = 3;

/// The C form of [`MatmulStages::STAGES_16X4`](crate::cublaslt::MatmulStages::STAGES_16X4).
pub const CUBLASLT_MATMUL_STAGES_16x4: cublasLtMatmulStages_t = 4;

/// The C form of [`MatmulStages::STAGES_16X5`](crate::cublaslt::MatmulStages::STAGES_16X5).
pub const CUBLASLT_MATMUL_STAGES_16x5: cublasLtMatmulStages_t = 5;

/// The C form of [`MatmulStages::STAGES_16X6`](crate::cublaslt::MatmulStages::STAGES_16X6).
pub const CUBLASLT_MATMUL_STAGES_16x6: cublasLtMatmulStages_t = 6;

/// The C form of [`MatmulStages::STAGES_32X1`](crate::cublaslt::MatmulStages::STAGES_32X1).
pub const CUBLASLT_MATMUL_STAGES_32x1: cublasLtMatmulStages_t = 7;

/// The C form of [`MatmulStages::STAGES_32X2`](crate::cublaslt::MatmulStages::STAGES_32X2).
pub const CUBLASLT_MATMUL_STAGES_32x2: cublasLtMatmulStages_t = 8;

/// The C form of [`MatmulStages::STAGES_32X3`](crate::cublaslt::MatmulStages::STAGES_32X3).
pub const CUBLASLT_MATMUL_STAGES_32x3: cublasLtMatmulStages_t = 9;

/// The C form of [`MatmulStages::STAGES_32X4`](crate::cublaslt::MatmulStages::STAGES_32X4).
pub const CUBLASLT_MATMUL_STAGES_32x4: cublasLtMatmulStages_t = 10;

/// The C form of [`MatmulStages::STAGES_32X5`](crate::cublaslt::MatmulStages::STAGES_32X5).
pub const CUBLASLT_MATMUL_STAGES_32x5: cublasLtMatmulStages_t = 11;

/// The C form of [`MatmulStages::STAGES_32X6`](crate::cublaslt::MatmulStages::STAGES_32X6).
pub const CUBLASLT_MATMUL_STAGES_32x6: cublasLtMatmulStages_t = 12;

/// The C form of [`MatmulStages::STAGES_64X1`](crate::cublaslt::MatmulStages::STAGES_64X1).
pub const CUBLASLT_MATMUL_STAGES_64x1: cublasLtMatmulStages_t = 13;

/// The C form of [`MatmulStages::STAGES_64X2`](crate::cublaslt::MatmulStages::STAGES_64X2).
pub const CUBLASLT_MATMUL_STAGES_64x2: cublasLtMatmulStages_t = 14;

/// The C form of [`MatmulStages::STAGES_64X3`](crate::cublaslt::MatmulStages::STAGES_64X3).
pub const CUBLASLT_MATMUL_STAGES_64x3: cublasLtMatmulStages_t = 15;

/// The C form of [`MatmulStages::STAGES_64X4`](crate::cublaslt::MatmulStages::STAGES_64X4).
pub const CUBLASLT_MATMUL_STAGES_64x4: cublasLtMatmulStages_t = 16;

/// The C form of [`MatmulStages::STAGES_64X5`](crate::cublaslt::MatmulStages::STAGES_64X5).
pub const CUBLASLT_MATMUL_STAGES_64x5: cublasLtMatmulStages_t = 17;

/// The C form of [`MatmulStages::STAGES_64X6`](crate::cublaslt::MatmulStages::STAGES_64X6).
pub const CUBLASLT_MATMUL_STAGES_64x6: cublasLtMatmulStages_t = 18;

/// The C form of [`MatmulStages::STAGES_128X1`](crate::cublaslt::MatmulStages::STAGES_128X1).
pub const CUBLASLT_MATMUL_STAGES_128x1: cublasLtMatmulStages_t = 19;

/// The C form of [`MatmulStages::STAGES_128X2`](crate::cublaslt::MatmulStages::STAGES_128X2).
pub const CUBLASLT_MATMUL_STAGES_128x2: cublasLtMatmulStages_t = 20;

/// The C form of [`MatmulStages::STAGES_128X3`](crate::cublaslt::MatmulStages::STAGES_128X3).
pub const CUBLASLT_MATMUL_STAGES_128x3: cublasLtMatmulStages_t = 21;

/// The C form of [`MatmulStages::STAGES_128X4`](crate::cublaslt::MatmulStages::STAGES_128X4).
pub const CUBLASLT_MATMUL_STAGES_128x4: cublasLtMatmulStages_t = 22;

/// The C form of [`MatmulStages::STAGES_128X5`](crate::cublaslt::MatmulStages::STAGES_128X5).
pub const CUBLASLT_MATMUL_STAGES_128x5: cublasLtMatmulStages_t = 23;

/// The C form of [`MatmulStages::STAGES_128X6`](crate::cublaslt::MatmulStages::STAGES_128X6).
pub const CUBLASLT_MATMUL_STAGES_128x6: cublasLtMatmulStages_t = 24;

/// The C form of [`MatmulStages::STAGES_32X10`](crate::cublaslt::MatmulStages::STAGES_32X10).
pub const CUBLASLT_MATMUL_STAGES_32x10: cublasLtMatmulStages_t = 25;

/// The C form of [`MatmulStages::STAGES_8X4`](crate::cublaslt::MatmulStages::STAGES_8X4).
pub const CUBLASLT_MATMUL_STAGES_8x4: cublasLtMatmulStages_t = 26;

/// The C form of [`MatmulStages::STAGES_16X10`](crate::cublaslt::MatmulStages::STAGES_16X10).
pub const CUBLASLT_MATMUL_STAGES_16x10: cublasLtMatmulStages_t = 27;

/// The C form of [`MatmulStages::STAGES_8X5`](crate::cublaslt::MatmulStages::STAGES_8X5).
pub const CUBLASLT_MATMUL_STAGES_8x5: cublasLtMatmulStages_t = 28;

/// The C form of [`MatmulStages::STAGES_8X3`](crate::cublaslt::MatmulStages::STAGES_8X3).
pub const CUBLASLT_MATMUL_STAGES_8x3: cublasLtMatmulStages_t = 31;

/// The C form of [`MatmulStages::STAGES_8X_AUTO`](crate::cublaslt::MatmulStages::STAGES_8X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_8xAUTO: cublasLtMatmulStages_t = 32;

/// The C form of [`MatmulStages::STAGES_16X_AUTO`](crate::cublaslt::MatmulStages::STAGES_16X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_16xAUTO: cublasLtMatmulStages_t = 33;

/// The C form of [`MatmulStages::STAGES_32X_AUTO`](crate::cublaslt::MatmulStages::STAGES_32X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_32xAUTO: cublasLtMatmulStages_t = 34;

/// The C form of [`MatmulStages::STAGES_64X_AUTO`](crate::cublaslt::MatmulStages::STAGES_64X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_64xAUTO: cublasLtMatmulStages_t = 35;

/// The C form of [`MatmulStages::STAGES_128X_AUTO`](crate::cublaslt::MatmulStages::STAGES_128X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_128xAUTO: cublasLtMatmulStages_t = 36;

/// The C form of [`MatmulStages::STAGES_256X_AUTO`](crate::cublaslt::MatmulStages::STAGES_256X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_256xAUTO: cublasLtMatmulStages_t = 37;

/// The C form of [`MatmulStages::STAGES_768X_AUTO`](crate::cublaslt::MatmulStages::STAGES_768X_AUTO).
pub const CUBLASLT_MATMUL_STAGES_768xAUTO: cublasLtMatmulStages_t = 38;

/// The C form of [`MatmulStages::END`](crate::cublaslt::MatmulStages::END).
pub const CUBLASLT_MATMUL_STAGES_END: cublasLtMatmulStages_t = 39;

/// The C form of [`MatmulTile::UNDEFINED`](crate::cublaslt::MatmulTile::UNDEFINED).
pub const CUBLASLT_MATMUL_TILE_UNDEFINED: cublasLtMatmulTile_t = 0;

/// The C form of [`MatmulTile::TILE_8X8`](crate::cublaslt::MatmulTile::TILE_8X8).
pub const CUBLASLT_MATMUL_TILE_8x8: cublasLtMatmulTile_t = 1;

/// The C form of [`MatmulTile::TILE_8X16`](crate::cublaslt::MatmulTile::TILE_8X16).
pub const CUBLASLT_MATMUL_TILE_8x16: cublasLtMatmulTile_t = 2;

/// The C form of [`MatmulTile::TILE_16X8`](crate::cublaslt::MatmulTile::TILE_16X8).
pub const CUBLASLT_MATMUL_TILE_16x8: cublasLtMatmulTile_t = 3;

/// The C form of [`MatmulTile::TILE_8X32`](crate::cublaslt::MatmulTile::TILE_8X32).
pub const CUBLASLT_MATMUL_TILE_8x32: cublasLtMatmulTile_t = 4;

/// The C form of [`MatmulTile::TILE_16X16`](crate::cublaslt::MatmulTile::TILE_16X16).
pub const CUBLASLT_MATMUL_TILE_16x16: cublasLtMatmulTile_t = 5;

/// The C form of [`MatmulTile::TILE_32X8`](crate::cublaslt::MatmulTile::TILE_32X8).
pub const CUBLASLT_MATMUL_TILE_32x8: cublasLtMatmulTile_t = 6;

/// The C form of [`MatmulTile::TILE_8X64`](crate::cublaslt::MatmulTile::TILE_8X64).
pub const CUBLASLT_MATMUL_TILE_8x64: cublasLtMatmulTile_t = 7;

/// The C form of [`MatmulTile::TILE_16X32`](crate::cublaslt::MatmulTile::TILE_16X32).
pub const CUBLASLT_MATMUL_TILE_16x32: cublasLtMatmulTile_t = 8;

/// The C form of [`MatmulTile::TILE_32X16`](crate::cublaslt::MatmulTile::TILE_32X16).
pub const CUBLASLT_MATMUL_TILE_32x16: cublasLtMatmulTile_t = 9;

/// The C form of [`MatmulTile::TILE_64X8`](crate::cublaslt::MatmulTile::TILE_64X8).
pub const CUBLASLT_MATMUL_TILE_64x8: cublasLtMatmulTile_t = 10;

/// The C form of [`MatmulTile::TILE_32X32`](crate::cublaslt::MatmulTile::TILE_32X32).
pub const CUBLASLT_MATMUL_TILE_32x32: cublasLtMatmulTile_t = 11;

/// The C form of [`MatmulTile::TILE_32X64`](crate::cublaslt::MatmulTile::TILE_32X64).
pub const CUBLASLT_MATMUL_TILE_32x64: cublasLtMatmulTile_t = 12;

/// The C form of [`MatmulTile::TILE_64X32`](crate::cublaslt::MatmulTile::TILE_64X32).
pub const CUBLASLT_MATMUL_TILE_64x32: cublasLtMatmulTile_t = 13;

/// The C form of [`MatmulTile::TILE_32X128`](crate::cublaslt::MatmulTile::TILE_32X128).
pub const CUBLASLT_MATMUL_TILE_32x128: cublasLtMatmulTile_t = 14;

/// The C form of [`MatmulTile::TILE_64X64`](crate::cublaslt::MatmulTile::TILE_64X64).
pub const CUBLASLT_MATMUL_TILE_64x64: cublasLtMatmulTile_t = 15;

/// The C form of [`MatmulTile::TILE_128X32`](crate::cublaslt::MatmulTile::TILE_128X32).
pub const CUBLASLT_MATMUL_TILE_128x32: cublasLtMatmulTile_t = 16;

/// The C form of [`MatmulTile::TILE_64X128`](crate::cublaslt::MatmulTile::TILE_64X128).
pub const CUBLASLT_MATMUL_TILE_64x128: cublasLtMatmulTile_t = 17;

/// The C form of [`MatmulTile::TILE_128X64`](crate::cublaslt::MatmulTile::TILE_128X64).
pub const CUBLASLT_MATMUL_TILE_128x64: cublasLtMatmulTile_t = 18;

/// The C form of [`MatmulTile::TILE_64X256`](crate::cublaslt::MatmulTile::TILE_64X256).
pub const CUBLASLT_MATMUL_TILE_64x256: cublasLtMatmulTile_t = 19;

/// The C form of [`MatmulTile::TILE_128X128`](crate::cublaslt::MatmulTile::TILE_128X128).
pub const CUBLASLT_MATMUL_TILE_128x128: cublasLtMatmulTile_t = 20;

/// The C form of [`MatmulTile::TILE_256X64`](crate::cublaslt::MatmulTile::TILE_256X64).
pub const CUBLASLT_MATMUL_TILE_256x64: cublasLtMatmulTile_t = 21;

/// The C form of [`MatmulTile::TILE_64X512`](crate::cublaslt::MatmulTile::TILE_64X512).
pub const CUBLASLT_MATMUL_TILE_64x512: cublasLtMatmulTile_t = 22;

/// The C form of [`MatmulTile::TILE_128X256`](crate::cublaslt::MatmulTile::TILE_128X256).
pub const CUBLASLT_MATMUL_TILE_128x256: cublasLtMatmulTile_t = 23;

/// The C form of [`MatmulTile::TILE_256X128`](crate::cublaslt::MatmulTile::TILE_256X128).
pub const CUBLASLT_MATMUL_TILE_256x128: cublasLtMatmulTile_t = 24;

/// The C form of [`MatmulTile::TILE_512X64`](crate::cublaslt::MatmulTile::TILE_512X64).
pub const CUBLASLT_MATMUL_TILE_512x64: cublasLtMatmulTile_t = 25;

/// The C form of [`MatmulTile::TILE_64X96`](crate::cublaslt::MatmulTile::TILE_64X96).
pub const CUBLASLT_MATMUL_TILE_64x96: cublasLtMatmulTile_t = 26;

/// The C form of [`MatmulTile::TILE_96X64`](crate::cublaslt::MatmulTile::TILE_96X64).
pub const CUBLASLT_MATMUL_TILE_96x64: cublasLtMatmulTile_t = 27;

/// The C form of [`MatmulTile::TILE_96X128`](crate::cublaslt::MatmulTile::TILE_96X128).
pub const CUBLASLT_MATMUL_TILE_96x128: cublasLtMatmulTile_t = 28;

/// The C form of [`MatmulTile::TILE_128X160`](crate::cublaslt::MatmulTile::TILE_128X160).
pub const CUBLASLT_MATMUL_TILE_128x160: cublasLtMatmulTile_t = 29;

/// The C form of [`MatmulTile::TILE_160X128`](crate::cublaslt::MatmulTile::TILE_160X128).
pub const CUBLASLT_MATMUL_TILE_160x128: cublasLtMatmulTile_t = 30;

/// The C form of [`MatmulTile::TILE_192X128`](crate::cublaslt::MatmulTile::TILE_192X128).
pub const CUBLASLT_MATMUL_TILE_192x128: cublasLtMatmulTile_t = 31;

/// The C form of [`MatmulTile::TILE_128X192`](crate::cublaslt::MatmulTile::TILE_128X192).
pub const CUBLASLT_MATMUL_TILE_128x192: cublasLtMatmulTile_t = 32;

/// The C form of [`MatmulTile::TILE_128X96`](crate::cublaslt::MatmulTile::TILE_128X96).
pub const CUBLASLT_MATMUL_TILE_128x96: cublasLtMatmulTile_t = 33;

/// The C form of [`MatmulTile::TILE_32X256`](crate::cublaslt::MatmulTile::TILE_32X256).
pub const CUBLASLT_MATMUL_TILE_32x256: cublasLtMatmulTile_t = 34;

/// The C form of [`MatmulTile::TILE_256X32`](crate::cublaslt::MatmulTile::TILE_256X32).
pub const CUBLASLT_MATMUL_TILE_256x32: cublasLtMatmulTile_t = 35;

/// The C form of [`MatmulTile::TILE_8X128`](crate::cublaslt::MatmulTile::TILE_8X128).
pub const CUBLASLT_MATMUL_TILE_8x128: cublasLtMatmulTile_t = 36;

/// The C form of [`MatmulTile::TILE_8X192`](crate::cublaslt::MatmulTile::TILE_8X192).
pub const CUBLASLT_MATMUL_TILE_8x192: cublasLtMatmulTile_t = 37;

/// The C form of [`MatmulTile::TILE_8X256`](crate::cublaslt::MatmulTile::TILE_8X256).
pub const CUBLASLT_MATMUL_TILE_8x256: cublasLtMatmulTile_t = 38;

/// The C form of [`MatmulTile::TILE_8X320`](crate::cublaslt::MatmulTile::TILE_8X320).
pub const CUBLASLT_MATMUL_TILE_8x320: cublasLtMatmulTile_t = 39;

/// The C form of [`MatmulTile::TILE_8X384`](crate::cublaslt::MatmulTile::TILE_8X384).
pub const CUBLASLT_MATMUL_TILE_8x384: cublasLtMatmulTile_t = 40;

/// The C form of [`MatmulTile::TILE_8X448`](crate::cublaslt::MatmulTile::TILE_8X448).
pub const CUBLASLT_MATMUL_TILE_8x448: cublasLtMatmulTile_t = 41;

/// The C form of [`MatmulTile::TILE_8X512`](crate::cublaslt::MatmulTile::TILE_8X512).
pub const CUBLASLT_MATMUL_TILE_8x512: cublasLtMatmulTile_t = 42;

/// The C form of [`MatmulTile::TILE_8X576`](crate::cublaslt::MatmulTile::TILE_8X576).
pub const CUBLASLT_MATMUL_TILE_8x576: cublasLtMatmulTile_t = 43;

/// The C form of [`MatmulTile::TILE_8X640`](crate::cublaslt::MatmulTile::TILE_8X640).
pub const CUBLASLT_MATMUL_TILE_8x640: cublasLtMatmulTile_t = 44;

/// The C form of [`MatmulTile::TILE_8X704`](crate::cublaslt::MatmulTile::TILE_8X704).
pub const CUBLASLT_MATMUL_TILE_8x704: cublasLtMatmulTile_t = 45;

/// The C form of [`MatmulTile::TILE_8X768`](crate::cublaslt::MatmulTile::TILE_8X768).
pub const CUBLASLT_MATMUL_TILE_8x768: cublasLtMatmulTile_t = 46;

/// The C form of [`MatmulTile::TILE_16X64`](crate::cublaslt::MatmulTile::TILE_16X64).
pub const CUBLASLT_MATMUL_TILE_16x64: cublasLtMatmulTile_t = 47;

/// The C form of [`MatmulTile::TILE_16X128`](crate::cublaslt::MatmulTile::TILE_16X128).
pub const CUBLASLT_MATMUL_TILE_16x128: cublasLtMatmulTile_t = 48;

/// The C form of [`MatmulTile::TILE_16X192`](crate::cublaslt::MatmulTile::TILE_16X192).
pub const CUBLASLT_MATMUL_TILE_16x192: cublasLtMatmulTile_t = 49;

/// The C form of [`MatmulTile::TILE_16X256`](crate::cublaslt::MatmulTile::TILE_16X256).
pub const CUBLASLT_MATMUL_TILE_16x256: cublasLtMatmulTile_t = 50;

/// The C form of [`MatmulTile::TILE_16X320`](crate::cublaslt::MatmulTile::TILE_16X320).
pub const CUBLASLT_MATMUL_TILE_16x320: cublasLtMatmulTile_t = 51;

/// The C form of [`MatmulTile::TILE_16X384`](crate::cublaslt::MatmulTile::TILE_16X384).
pub const CUBLASLT_MATMUL_TILE_16x384: cublasLtMatmulTile_t = 52;

/// The C form of [`MatmulTile::TILE_16X448`](crate::cublaslt::MatmulTile::TILE_16X448).
pub const CUBLASLT_MATMUL_TILE_16x448: cublasLtMatmulTile_t = 53;

/// The C form of [`MatmulTile::TILE_16X512`](crate::cublaslt::MatmulTile::TILE_16X512).
pub const CUBLASLT_MATMUL_TILE_16x512: cublasLtMatmulTile_t = 54;

/// The C form of [`MatmulTile::TILE_16X576`](crate::cublaslt::MatmulTile::TILE_16X576).
pub const CUBLASLT_MATMUL_TILE_16x576: cublasLtMatmulTile_t = 55;

/// The C form of [`MatmulTile::TILE_16X640`](crate::cublaslt::MatmulTile::TILE_16X640).
pub const CUBLASLT_MATMUL_TILE_16x640: cublasLtMatmulTile_t = 56;

/// The C form of [`MatmulTile::TILE_16X704`](crate::cublaslt::MatmulTile::TILE_16X704).
pub const CUBLASLT_MATMUL_TILE_16x704: cublasLtMatmulTile_t = 57;

/// The C form of [`MatmulTile::TILE_16X768`](crate::cublaslt::MatmulTile::TILE_16X768).
pub const CUBLASLT_MATMUL_TILE_16x768: cublasLtMatmulTile_t = 58;

/// The C form of [`MatmulTile::TILE_24X64`](crate::cublaslt::MatmulTile::TILE_24X64).
pub const CUBLASLT_MATMUL_TILE_24x64: cublasLtMatmulTile_t = 59;

/// The C form of [`MatmulTile::TILE_24X128`](crate::cublaslt::MatmulTile::TILE_24X128).
pub const CUBLASLT_MATMUL_TILE_24x128: cublasLtMatmulTile_t = 60;

/// The C form of [`MatmulTile::TILE_24X192`](crate::cublaslt::MatmulTile::TILE_24X192).
pub const CUBLASLT_MATMUL_TILE_24x192: cublasLtMatmulTile_t = 61;

/// The C form of [`MatmulTile::TILE_24X256`](crate::cublaslt::MatmulTile::TILE_24X256).
pub const CUBLASLT_MATMUL_TILE_24x256: cublasLtMatmulTile_t = 62;

/// The C form of [`MatmulTile::TILE_24X320`](crate::cublaslt::MatmulTile::TILE_24X320).
pub const CUBLASLT_MATMUL_TILE_24x320: cublasLtMatmulTile_t = 63;

/// The C form of [`MatmulTile::TILE_24X384`](crate::cublaslt::MatmulTile::TILE_24X384).
pub const CUBLASLT_MATMUL_TILE_24x384: cublasLtMatmulTile_t = 64;

/// The C form of [`MatmulTile::TILE_24X448`](crate::cublaslt::MatmulTile::TILE_24X448).
pub const CUBLASLT_MATMUL_TILE_24x448: cublasLtMatmulTile_t = 65;

/// The C form of [`MatmulTile::TILE_24X512`](crate::cublaslt::MatmulTile::TILE_24X512).
pub const CUBLASLT_MATMUL_TILE_24x512: cublasLtMatmulTile_t = 66;

/// The C form of [`MatmulTile::TILE_24X576`](crate::cublaslt::MatmulTile::TILE_24X576).
pub const CUBLASLT_MATMUL_TILE_24x576: cublasLtMatmulTile_t = 67;

/// The C form of [`MatmulTile::TILE_24X640`](crate::cublaslt::MatmulTile::TILE_24X640).
pub const CUBLASLT_MATMUL_TILE_24x640: cublasLtMatmulTile_t = 68;

/// The C form of [`MatmulTile::TILE_24X704`](crate::cublaslt::MatmulTile::TILE_24X704).
pub const CUBLASLT_MATMUL_TILE_24x704: cublasLtMatmulTile_t = 69;

/// The C form of [`MatmulTile::TILE_24X768`](crate::cublaslt::MatmulTile::TILE_24X768).
pub const CUBLASLT_MATMUL_TILE_24x768: cublasLtMatmulTile_t = 70;

/// The C form of [`MatmulTile::TILE_32X192`](crate::cublaslt::MatmulTile::TILE_32X192).
pub const CUBLASLT_MATMUL_TILE_32x192: cublasLtMatmulTile_t = 71;

/// The C form of [`MatmulTile::TILE_32X320`](crate::cublaslt::MatmulTile::TILE_32X320).
pub const CUBLASLT_MATMUL_TILE_32x320: cublasLtMatmulTile_t = 72;

/// The C form of [`MatmulTile::TILE_32X384`](crate::cublaslt::MatmulTile::TILE_32X384).
pub const CUBLASLT_MATMUL_TILE_32x384: cublasLtMatmulTile_t = 73;

/// The C form of [`MatmulTile::TILE_32X448`](crate::cublaslt::MatmulTile::TILE_32X448).
pub const CUBLASLT_MATMUL_TILE_32x448: cublasLtMatmulTile_t = 74;

/// The C form of [`MatmulTile::TILE_32X512`](crate::cublaslt::MatmulTile::TILE_32X512).
pub const CUBLASLT_MATMUL_TILE_32x512: cublasLtMatmulTile_t = 75;

/// The C form of [`MatmulTile::TILE_32X576`](crate::cublaslt::MatmulTile::TILE_32X576).
pub const CUBLASLT_MATMUL_TILE_32x576: cublasLtMatmulTile_t = 76;

/// The C form of [`MatmulTile::TILE_32X640`](crate::cublaslt::MatmulTile::TILE_32X640).
pub const CUBLASLT_MATMUL_TILE_32x640: cublasLtMatmulTile_t = 77;

/// The C form of [`MatmulTile::TILE_32X704`](crate::cublaslt::MatmulTile::TILE_32X704).
pub const CUBLASLT_MATMUL_TILE_32x704: cublasLtMatmulTile_t = 78;

/// The C form of [`MatmulTile::TILE_32X768`](crate::cublaslt::MatmulTile::TILE_32X768).
pub const CUBLASLT_MATMUL_TILE_32x768: cublasLtMatmulTile_t = 79;

/// The C form of [`MatmulTile::TILE_40X64`](crate::cublaslt::MatmulTile::TILE_40X64).
pub const CUBLASLT_MATMUL_TILE_40x64: cublasLtMatmulTile_t = 80;

/// The C form of [`MatmulTile::TILE_40X128`](crate::cublaslt::MatmulTile::TILE_40X128).
pub const CUBLASLT_MATMUL_TILE_40x128: cublasLtMatmulTile_t = 81;

/// The C form of [`MatmulTile::TILE_40X192`](crate::cublaslt::MatmulTile::TILE_40X192).
pub const CUBLASLT_MATMUL_TILE_40x192: cublasLtMatmulTile_t = 82;

/// The C form of [`MatmulTile::TILE_40X256`](crate::cublaslt::MatmulTile::TILE_40X256).
pub const CUBLASLT_MATMUL_TILE_40x256: cublasLtMatmulTile_t = 83;

/// The C form of [`MatmulTile::TILE_40X320`](crate::cublaslt::MatmulTile::TILE_40X320).
pub const CUBLASLT_MATMUL_TILE_40x320: cublasLtMatmulTile_t = 84;

/// The C form of [`MatmulTile::TILE_40X384`](crate::cublaslt::MatmulTile::TILE_40X384).
pub const CUBLASLT_MATMUL_TILE_40x384: cublasLtMatmulTile_t = 85;

/// The C form of [`MatmulTile::TILE_40X448`](crate::cublaslt::MatmulTile::TILE_40X448).
pub const CUBLASLT_MATMUL_TILE_40x448: cublasLtMatmulTile_t = 86;

/// The C form of [`MatmulTile::TILE_40X512`](crate::cublaslt::MatmulTile::TILE_40X512).
pub const CUBLASLT_MATMUL_TILE_40x512: cublasLtMatmulTile_t = 87;

/// The C form of [`MatmulTile::TILE_40X576`](crate::cublaslt::MatmulTile::TILE_40X576).
pub const CUBLASLT_MATMUL_TILE_40x576: cublasLtMatmulTile_t = 88;

/// The C form of [`MatmulTile::TILE_40X640`](crate::cublaslt::MatmulTile::TILE_40X640).
pub const CUBLASLT_MATMUL_TILE_40x640: cublasLtMatmulTile_t = 89;

/// The C form of [`MatmulTile::TILE_40X704`](crate::cublaslt::MatmulTile::TILE_40X704).
pub const CUBLASLT_MATMUL_TILE_40x704: cublasLtMatmulTile_t = 90;

/// The C form of [`MatmulTile::TILE_40X768`](crate::cublaslt::MatmulTile::TILE_40X768).
pub const CUBLASLT_MATMUL_TILE_40x768: cublasLtMatmulTile_t = 91;

/// The C form of [`MatmulTile::TILE_48X64`](crate::cublaslt::MatmulTile::TILE_48X64).
pub const CUBLASLT_MATMUL_TILE_48x64: cublasLtMatmulTile_t = 92;

/// The C form of [`MatmulTile::TILE_48X128`](crate::cublaslt::MatmulTile::TILE_48X128).
pub const CUBLASLT_MATMUL_TILE_48x128: cublasLtMatmulTile_t = 93;

/// The C form of [`MatmulTile::TILE_48X192`](crate::cublaslt::MatmulTile::TILE_48X192).
pub const CUBLASLT_MATMUL_TILE_48x192: cublasLtMatmulTile_t = 94;

/// The C form of [`MatmulTile::TILE_48X256`](crate::cublaslt::MatmulTile::TILE_48X256).
pub const CUBLASLT_MATMUL_TILE_48x256: cublasLtMatmulTile_t = 95;

/// The C form of [`MatmulTile::TILE_48X320`](crate::cublaslt::MatmulTile::TILE_48X320).
pub const CUBLASLT_MATMUL_TILE_48x320: cublasLtMatmulTile_t = 96;

/// The C form of [`MatmulTile::TILE_48X384`](crate::cublaslt::MatmulTile::TILE_48X384).
pub const CUBLASLT_MATMUL_TILE_48x384: cublasLtMatmulTile_t = 97;

/// The C form of [`MatmulTile::TILE_48X448`](crate::cublaslt::MatmulTile::TILE_48X448).
pub const CUBLASLT_MATMUL_TILE_48x448: cublasLtMatmulTile_t = 98;

/// The C form of [`MatmulTile::TILE_48X512`](crate::cublaslt::MatmulTile::TILE_48X512).
pub const CUBLASLT_MATMUL_TILE_48x512: cublasLtMatmulTile_t = 99;

/// The C form of [`MatmulTile::TILE_48X576`](crate::cublaslt::MatmulTile::TILE_48X576).
pub const CUBLASLT_MATMUL_TILE_48x576: cublasLtMatmulTile_t = 100;

/// The C form of [`MatmulTile::TILE_48X640`](crate::cublaslt::MatmulTile::TILE_48X640).
pub const CUBLASLT_MATMUL_TILE_48x640: cublasLtMatmulTile_t = 101;

/// The C form of [`MatmulTile::TILE_48X704`](crate::cublaslt::MatmulTile::TILE_48X704).
pub const CUBLASLT_MATMUL_TILE_48x704: cublasLtMatmulTile_t = 102;

/// The C form of [`MatmulTile::TILE_48X768`](crate::cublaslt::MatmulTile::TILE_48X768).
pub const CUBLASLT_MATMUL_TILE_48x768: cublasLtMatmulTile_t = 103;

/// The C form of [`MatmulTile::TILE_56X64`](crate::cublaslt::MatmulTile::TILE_56X64).
pub const CUBLASLT_MATMUL_TILE_56x64: cublasLtMatmulTile_t = 104;

/// The C form of [`MatmulTile::TILE_56X128`](crate::cublaslt::MatmulTile::TILE_56X128).
pub const CUBLASLT_MATMUL_TILE_56x128: cublasLtMatmulTile_t = 105;

/// The C form of [`MatmulTile::TILE_56X192`](crate::cublaslt::MatmulTile::TILE_56X192).
pub const CUBLASLT_MATMUL_TILE_56x192: cublasLtMatmulTile_t = 106;

/// The C form of [`MatmulTile::TILE_56X256`](crate::cublaslt::MatmulTile::TILE_56X256).
pub const CUBLASLT_MATMUL_TILE_56x256: cublasLtMatmulTile_t = 107;

/// The C form of [`MatmulTile::TILE_56X320`](crate::cublaslt::MatmulTile::TILE_56X320).
pub const CUBLASLT_MATMUL_TILE_56x320: cublasLtMatmulTile_t = 108;

/// The C form of [`MatmulTile::TILE_56X384`](crate::cublaslt::MatmulTile::TILE_56X384).
pub const CUBLASLT_MATMUL_TILE_56x384: cublasLtMatmulTile_t = 109;

/// The C form of [`MatmulTile::TILE_56X448`](crate::cublaslt::MatmulTile::TILE_56X448).
pub const CUBLASLT_MATMUL_TILE_56x448: cublasLtMatmulTile_t = 110;

/// The C form of [`MatmulTile::TILE_56X512`](crate::cublaslt::MatmulTile::TILE_56X512).
pub const CUBLASLT_MATMUL_TILE_56x512: cublasLtMatmulTile_t = 111;

/// The C form of [`MatmulTile::TILE_56X576`](crate::cublaslt::MatmulTile::TILE_56X576).
pub const CUBLASLT_MATMUL_TILE_56x576: cublasLtMatmulTile_t = 112;

/// The C form of [`MatmulTile::TILE_56X640`](crate::cublaslt::MatmulTile::TILE_56X640).
pub const CUBLASLT_MATMUL_TILE_56x640: cublasLtMatmulTile_t = 113;

/// The C form of [`MatmulTile::TILE_56X704`](crate::cublaslt::MatmulTile::TILE_56X704).
pub const CUBLASLT_MATMUL_TILE_56x704: cublasLtMatmulTile_t = 114;

/// The C form of [`MatmulTile::TILE_56X768`](crate::cublaslt::MatmulTile::TILE_56X768).
pub const CUBLASLT_MATMUL_TILE_56x768: cublasLtMatmulTile_t = 115;

/// The C form of [`MatmulTile::TILE_64X192`](crate::cublaslt::MatmulTile::TILE_64X192).
pub const CUBLASLT_MATMUL_TILE_64x192: cublasLtMatmulTile_t = 116;

/// The C form of [`MatmulTile::TILE_64X320`](crate::cublaslt::MatmulTile::TILE_64X320).
pub const CUBLASLT_MATMUL_TILE_64x320: cublasLtMatmulTile_t = 117;

/// The C form of [`MatmulTile::TILE_64X384`](crate::cublaslt::MatmulTile::TILE_64X384).
pub const CUBLASLT_MATMUL_TILE_64x384: cublasLtMatmulTile_t = 118;

/// The C form of [`MatmulTile::TILE_64X448`](crate::cublaslt::MatmulTile::TILE_64X448).
pub const CUBLASLT_MATMUL_TILE_64x448: cublasLtMatmulTile_t = 119;

/// The C form of [`MatmulTile::TILE_64X576`](crate::cublaslt::MatmulTile::TILE_64X576).
pub const CUBLASLT_MATMUL_TILE_64x576: cublasLtMatmulTile_t = 120;

/// The C form of [`MatmulTile::TILE_64X640`](crate::cublaslt::MatmulTile::TILE_64X640).
pub const CUBLASLT_MATMUL_TILE_64x640: cublasLtMatmulTile_t = 121;

/// The C form of [`MatmulTile::TILE_64X704`](crate::cublaslt::MatmulTile::TILE_64X704).
pub const CUBLASLT_MATMUL_TILE_64x704: cublasLtMatmulTile_t = 122;

/// The C form of [`MatmulTile::TILE_64X768`](crate::cublaslt::MatmulTile::TILE_64X768).
pub const CUBLASLT_MATMUL_TILE_64x768: cublasLtMatmulTile_t = 123;

/// The C form of [`MatmulTile::TILE_72X64`](crate::cublaslt::MatmulTile::TILE_72X64).
pub const CUBLASLT_MATMUL_TILE_72x64: cublasLtMatmulTile_t = 124;

/// The C form of [`MatmulTile::TILE_72X128`](crate::cublaslt::MatmulTile::TILE_72X128).
pub const CUBLASLT_MATMUL_TILE_72x128: cublasLtMatmulTile_t = 125;

/// The C form of [`MatmulTile::TILE_72X192`](crate::cublaslt::MatmulTile::TILE_72X192).
pub const CUBLASLT_MATMUL_TILE_72x192: cublasLtMatmulTile_t = 126;

/// The C form of [`MatmulTile::TILE_72X256`](crate::cublaslt::MatmulTile::TILE_72X256).
pub const CUBLASLT_MATMUL_TILE_72x256: cublasLtMatmulTile_t = 127;

/// The C form of [`MatmulTile::TILE_72X320`](crate::cublaslt::MatmulTile::TILE_72X320).
pub const CUBLASLT_MATMUL_TILE_72x320: cublasLtMatmulTile_t = 128;

/// The C form of [`MatmulTile::TILE_72X384`](crate::cublaslt::MatmulTile::TILE_72X384).
pub const CUBLASLT_MATMUL_TILE_72x384: cublasLtMatmulTile_t = 129;

/// The C form of [`MatmulTile::TILE_72X448`](crate::cublaslt::MatmulTile::TILE_72X448).
pub const CUBLASLT_MATMUL_TILE_72x448: cublasLtMatmulTile_t = 130;

/// The C form of [`MatmulTile::TILE_72X512`](crate::cublaslt::MatmulTile::TILE_72X512).
pub const CUBLASLT_MATMUL_TILE_72x512: cublasLtMatmulTile_t = 131;

/// The C form of [`MatmulTile::TILE_72X576`](crate::cublaslt::MatmulTile::TILE_72X576).
pub const CUBLASLT_MATMUL_TILE_72x576: cublasLtMatmulTile_t = 132;

/// The C form of [`MatmulTile::TILE_72X640`](crate::cublaslt::MatmulTile::TILE_72X640).
pub const CUBLASLT_MATMUL_TILE_72x640: cublasLtMatmulTile_t = 133;

/// The C form of [`MatmulTile::TILE_80X64`](crate::cublaslt::MatmulTile::TILE_80X64).
pub const CUBLASLT_MATMUL_TILE_80x64: cublasLtMatmulTile_t = 134;

/// The C form of [`MatmulTile::TILE_80X128`](crate::cublaslt::MatmulTile::TILE_80X128).
pub const CUBLASLT_MATMUL_TILE_80x128: cublasLtMatmulTile_t = 135;

/// The C form of [`MatmulTile::TILE_80X192`](crate::cublaslt::MatmulTile::TILE_80X192).
pub const CUBLASLT_MATMUL_TILE_80x192: cublasLtMatmulTile_t = 136;

/// The C form of [`MatmulTile::TILE_80X256`](crate::cublaslt::MatmulTile::TILE_80X256).
pub const CUBLASLT_MATMUL_TILE_80x256: cublasLtMatmulTile_t = 137;

/// The C form of [`MatmulTile::TILE_80X320`](crate::cublaslt::MatmulTile::TILE_80X320).
pub const CUBLASLT_MATMUL_TILE_80x320: cublasLtMatmulTile_t = 138;

/// The C form of [`MatmulTile::TILE_80X384`](crate::cublaslt::MatmulTile::TILE_80X384).
pub const CUBLASLT_MATMUL_TILE_80x384: cublasLtMatmulTile_t = 139;

/// The C form of [`MatmulTile::TILE_80X448`](crate::cublaslt::MatmulTile::TILE_80X448).
pub const CUBLASLT_MATMUL_TILE_80x448: cublasLtMatmulTile_t = 140;

/// The C form of [`MatmulTile::TILE_80X512`](crate::cublaslt::MatmulTile::TILE_80X512).
pub const CUBLASLT_MATMUL_TILE_80x512: cublasLtMatmulTile_t = 141;

/// The C form of [`MatmulTile::TILE_80X576`](crate::cublaslt::MatmulTile::TILE_80X576).
pub const CUBLASLT_MATMUL_TILE_80x576: cublasLtMatmulTile_t = 142;

/// The C form of [`MatmulTile::TILE_88X64`](crate::cublaslt::MatmulTile::TILE_88X64).
pub const CUBLASLT_MATMUL_TILE_88x64: cublasLtMatmulTile_t = 143;

/// The C form of [`MatmulTile::TILE_88X128`](crate::cublaslt::MatmulTile::TILE_88X128).
pub const CUBLASLT_MATMUL_TILE_88x128: cublasLtMatmulTile_t = 144;

/// The C form of [`MatmulTile::TILE_88X192`](crate::cublaslt::MatmulTile::TILE_88X192).
pub const CUBLASLT_MATMUL_TILE_88x192: cublasLtMatmulTile_t = 145;

/// The C form of [`MatmulTile::TILE_88X256`](crate::cublaslt::MatmulTile::TILE_88X256).
pub const CUBLASLT_MATMUL_TILE_88x256: cublasLtMatmulTile_t = 146;

/// The C form of [`MatmulTile::TILE_88X320`](crate::cublaslt::MatmulTile::TILE_88X320).
pub const CUBLASLT_MATMUL_TILE_88x320: cublasLtMatmulTile_t = 147;

/// The C form of [`MatmulTile::TILE_88X384`](crate::cublaslt::MatmulTile::TILE_88X384).
pub const CUBLASLT_MATMUL_TILE_88x384: cublasLtMatmulTile_t = 148;

/// The C form of [`MatmulTile::TILE_88X448`](crate::cublaslt::MatmulTile::TILE_88X448).
pub const CUBLASLT_MATMUL_TILE_88x448: cublasLtMatmulTile_t = 149;

/// The C form of [`MatmulTile::TILE_88X512`](crate::cublaslt::MatmulTile::TILE_88X512).
pub const CUBLASLT_MATMUL_TILE_88x512: cublasLtMatmulTile_t = 150;

/// The C form of [`MatmulTile::TILE_96X192`](crate::cublaslt::MatmulTile::TILE_96X192).
pub const CUBLASLT_MATMUL_TILE_96x192: cublasLtMatmulTile_t = 151;

/// The C form of [`MatmulTile::TILE_96X256`](crate::cublaslt::MatmulTile::TILE_96X256).
pub const CUBLASLT_MATMUL_TILE_96x256: cublasLtMatmulTile_t = 152;

/// The C form of [`MatmulTile::TILE_96X320`](crate::cublaslt::MatmulTile::TILE_96X320).
pub const CUBLASLT_MATMUL_TILE_96x320: cublasLtMatmulTile_t = 153;

/// The C form of [`MatmulTile::TILE_96X384`](crate::cublaslt::MatmulTile::TILE_96X384).
pub const CUBLASLT_MATMUL_TILE_96x384: cublasLtMatmulTile_t = 154;

/// The C form of [`MatmulTile::TILE_96X448`](crate::cublaslt::MatmulTile::TILE_96X448).
pub const CUBLASLT_MATMUL_TILE_96x448: cublasLtMatmulTile_t = 155;

/// The C form of [`MatmulTile::TILE_96X512`](crate::cublaslt::MatmulTile::TILE_96X512).
pub const CUBLASLT_MATMUL_TILE_96x512: cublasLtMatmulTile_t = 156;

/// The C form of [`MatmulTile::TILE_104X64`](crate::cublaslt::MatmulTile::TILE_104X64).
pub const CUBLASLT_MATMUL_TILE_104x64: cublasLtMatmulTile_t = 157;

/// The C form of [`MatmulTile::TILE_104X128`](crate::cublaslt::MatmulTile::TILE_104X128).
pub const CUBLASLT_MATMUL_TILE_104x128: cublasLtMatmulTile_t = 158;

/// The C form of [`MatmulTile::TILE_104X192`](crate::cublaslt::MatmulTile::TILE_104X192).
pub const CUBLASLT_MATMUL_TILE_104x192: cublasLtMatmulTile_t = 159;

/// The C form of [`MatmulTile::TILE_104X256`](crate::cublaslt::MatmulTile::TILE_104X256).
pub const CUBLASLT_MATMUL_TILE_104x256: cublasLtMatmulTile_t = 160;

/// The C form of [`MatmulTile::TILE_104X320`](crate::cublaslt::MatmulTile::TILE_104X320).
pub const CUBLASLT_MATMUL_TILE_104x320: cublasLtMatmulTile_t = 161;

/// The C form of [`MatmulTile::TILE_104X384`](crate::cublaslt::MatmulTile::TILE_104X384).
pub const CUBLASLT_MATMUL_TILE_104x384: cublasLtMatmulTile_t = 162;

/// The C form of [`MatmulTile::TILE_104X448`](crate::cublaslt::MatmulTile::TILE_104X448).
pub const CUBLASLT_MATMUL_TILE_104x448: cublasLtMatmulTile_t = 163;

/// The C form of [`MatmulTile::TILE_112X64`](crate::cublaslt::MatmulTile::TILE_112X64).
pub const CUBLASLT_MATMUL_TILE_112x64: cublasLtMatmulTile_t = 164;

/// The C form of [`MatmulTile::TILE_112X128`](crate::cublaslt::MatmulTile::TILE_112X128).
pub const CUBLASLT_MATMUL_TILE_112x128: cublasLtMatmulTile_t = 165;

/// The C form of [`MatmulTile::TILE_112X192`](crate::cublaslt::MatmulTile::TILE_112X192).
pub const CUBLASLT_MATMUL_TILE_112x192: cublasLtMatmulTile_t = 166;

/// The C form of [`MatmulTile::TILE_112X256`](crate::cublaslt::MatmulTile::TILE_112X256).
pub const CUBLASLT_MATMUL_TILE_112x256: cublasLtMatmulTile_t = 167;

/// The C form of [`MatmulTile::TILE_112X320`](crate::cublaslt::MatmulTile::TILE_112X320).
pub const CUBLASLT_MATMUL_TILE_112x320: cublasLtMatmulTile_t = 168;

/// The C form of [`MatmulTile::TILE_112X384`](crate::cublaslt::MatmulTile::TILE_112X384).
pub const CUBLASLT_MATMUL_TILE_112x384: cublasLtMatmulTile_t = 169;

/// The C form of [`MatmulTile::TILE_120X64`](crate::cublaslt::MatmulTile::TILE_120X64).
pub const CUBLASLT_MATMUL_TILE_120x64: cublasLtMatmulTile_t = 170;

/// The C form of [`MatmulTile::TILE_120X128`](crate::cublaslt::MatmulTile::TILE_120X128).
pub const CUBLASLT_MATMUL_TILE_120x128: cublasLtMatmulTile_t = 171;

/// The C form of [`MatmulTile::TILE_120X192`](crate::cublaslt::MatmulTile::TILE_120X192).
pub const CUBLASLT_MATMUL_TILE_120x192: cublasLtMatmulTile_t = 172;

/// The C form of [`MatmulTile::TILE_120X256`](crate::cublaslt::MatmulTile::TILE_120X256).
pub const CUBLASLT_MATMUL_TILE_120x256: cublasLtMatmulTile_t = 173;

/// The C form of [`MatmulTile::TILE_120X320`](crate::cublaslt::MatmulTile::TILE_120X320).
pub const CUBLASLT_MATMUL_TILE_120x320: cublasLtMatmulTile_t = 174;

/// The C form of [`MatmulTile::TILE_120X384`](crate::cublaslt::MatmulTile::TILE_120X384).
pub const CUBLASLT_MATMUL_TILE_120x384: cublasLtMatmulTile_t = 175;

/// The C form of [`MatmulTile::TILE_128X320`](crate::cublaslt::MatmulTile::TILE_128X320).
pub const CUBLASLT_MATMUL_TILE_128x320: cublasLtMatmulTile_t = 176;

/// The C form of [`MatmulTile::TILE_128X384`](crate::cublaslt::MatmulTile::TILE_128X384).
pub const CUBLASLT_MATMUL_TILE_128x384: cublasLtMatmulTile_t = 177;

/// The C form of [`MatmulTile::TILE_136X64`](crate::cublaslt::MatmulTile::TILE_136X64).
pub const CUBLASLT_MATMUL_TILE_136x64: cublasLtMatmulTile_t = 178;

/// The C form of [`MatmulTile::TILE_136X128`](crate::cublaslt::MatmulTile::TILE_136X128).
pub const CUBLASLT_MATMUL_TILE_136x128: cublasLtMatmulTile_t = 179;

/// The C form of [`MatmulTile::TILE_136X192`](crate::cublaslt::MatmulTile::TILE_136X192).
pub const CUBLASLT_MATMUL_TILE_136x192: cublasLtMatmulTile_t = 180;

/// The C form of [`MatmulTile::TILE_136X256`](crate::cublaslt::MatmulTile::TILE_136X256).
pub const CUBLASLT_MATMUL_TILE_136x256: cublasLtMatmulTile_t = 181;

/// The C form of [`MatmulTile::TILE_136X320`](crate::cublaslt::MatmulTile::TILE_136X320).
pub const CUBLASLT_MATMUL_TILE_136x320: cublasLtMatmulTile_t = 182;

/// The C form of [`MatmulTile::TILE_144X64`](crate::cublaslt::MatmulTile::TILE_144X64).
pub const CUBLASLT_MATMUL_TILE_144x64: cublasLtMatmulTile_t = 183;

/// The C form of [`MatmulTile::TILE_144X128`](crate::cublaslt::MatmulTile::TILE_144X128).
pub const CUBLASLT_MATMUL_TILE_144x128: cublasLtMatmulTile_t = 184;

/// The C form of [`MatmulTile::TILE_144X192`](crate::cublaslt::MatmulTile::TILE_144X192).
pub const CUBLASLT_MATMUL_TILE_144x192: cublasLtMatmulTile_t = 185;

/// The C form of [`MatmulTile::TILE_144X256`](crate::cublaslt::MatmulTile::TILE_144X256).
pub const CUBLASLT_MATMUL_TILE_144x256: cublasLtMatmulTile_t = 186;

/// The C form of [`MatmulTile::TILE_144X320`](crate::cublaslt::MatmulTile::TILE_144X320).
pub const CUBLASLT_MATMUL_TILE_144x320: cublasLtMatmulTile_t = 187;

/// The C form of [`MatmulTile::TILE_152X64`](crate::cublaslt::MatmulTile::TILE_152X64).
pub const CUBLASLT_MATMUL_TILE_152x64: cublasLtMatmulTile_t = 188;

/// The C form of [`MatmulTile::TILE_152X128`](crate::cublaslt::MatmulTile::TILE_152X128).
pub const CUBLASLT_MATMUL_TILE_152x128: cublasLtMatmulTile_t = 189;

/// The C form of [`MatmulTile::TILE_152X192`](crate::cublaslt::MatmulTile::TILE_152X192).
pub const CUBLASLT_MATMUL_TILE_152x192: cublasLtMatmulTile_t = 190;

/// The C form of [`MatmulTile::TILE_152X256`](crate::cublaslt::MatmulTile::TILE_152X256).
pub const CUBLASLT_MATMUL_TILE_152x256: cublasLtMatmulTile_t = 191;

/// The C form of [`MatmulTile::TILE_152X320`](crate::cublaslt::MatmulTile::TILE_152X320).
pub const CUBLASLT_MATMUL_TILE_152x320: cublasLtMatmulTile_t = 192;

/// The C form of [`MatmulTile::TILE_160X64`](crate::cublaslt::MatmulTile::TILE_160X64).
pub const CUBLASLT_MATMUL_TILE_160x64: cublasLtMatmulTile_t = 193;

/// The C form of [`MatmulTile::TILE_160X192`](crate::cublaslt::MatmulTile::TILE_160X192).
pub const CUBLASLT_MATMUL_TILE_160x192: cublasLtMatmulTile_t = 194;

/// The C form of [`MatmulTile::TILE_160X256`](crate::cublaslt::MatmulTile::TILE_160X256).
pub const CUBLASLT_MATMUL_TILE_160x256: cublasLtMatmulTile_t = 195;

/// The C form of [`MatmulTile::TILE_168X64`](crate::cublaslt::MatmulTile::TILE_168X64).
pub const CUBLASLT_MATMUL_TILE_168x64: cublasLtMatmulTile_t = 196;

/// The C form of [`MatmulTile::TILE_168X128`](crate::cublaslt::MatmulTile::TILE_168X128).
pub const CUBLASLT_MATMUL_TILE_168x128: cublasLtMatmulTile_t = 197;

/// The C form of [`MatmulTile::TILE_168X192`](crate::cublaslt::MatmulTile::TILE_168X192).
pub const CUBLASLT_MATMUL_TILE_168x192: cublasLtMatmulTile_t = 198;

/// The C form of [`MatmulTile::TILE_168X256`](crate::cublaslt::MatmulTile::TILE_168X256).
pub const CUBLASLT_MATMUL_TILE_168x256: cublasLtMatmulTile_t = 199;

/// The C form of [`MatmulTile::TILE_176X64`](crate::cublaslt::MatmulTile::TILE_176X64).
pub const CUBLASLT_MATMUL_TILE_176x64: cublasLtMatmulTile_t = 200;

/// The C form of [`MatmulTile::TILE_176X128`](crate::cublaslt::MatmulTile::TILE_176X128).
pub const CUBLASLT_MATMUL_TILE_176x128: cublasLtMatmulTile_t = 201;

/// The C form of [`MatmulTile::TILE_176X192`](crate::cublaslt::MatmulTile::TILE_176X192).
pub const CUBLASLT_MATMUL_TILE_176x192: cublasLtMatmulTile_t = 202;

/// The C form of [`MatmulTile::TILE_176X256`](crate::cublaslt::MatmulTile::TILE_176X256).
pub const CUBLASLT_MATMUL_TILE_176x256: cublasLtMatmulTile_t = 203;

/// The C form of [`MatmulTile::TILE_184X64`](crate::cublaslt::MatmulTile::TILE_184X64).
pub const CUBLASLT_MATMUL_TILE_184x64: cublasLtMatmulTile_t = 204;

/// The C form of [`MatmulTile::TILE_184X128`](crate::cublaslt::MatmulTile::TILE_184X128).
pub const CUBLASLT_MATMUL_TILE_184x128: cublasLtMatmulTile_t = 205;

/// The C form of [`MatmulTile::TILE_184X192`](crate::cublaslt::MatmulTile::TILE_184X192).
pub const CUBLASLT_MATMUL_TILE_184x192: cublasLtMatmulTile_t = 206;

/// The C form of [`MatmulTile::TILE_184X256`](crate::cublaslt::MatmulTile::TILE_184X256).
pub const CUBLASLT_MATMUL_TILE_184x256: cublasLtMatmulTile_t = 207;

/// The C form of [`MatmulTile::TILE_192X64`](crate::cublaslt::MatmulTile::TILE_192X64).
pub const CUBLASLT_MATMUL_TILE_192x64: cublasLtMatmulTile_t = 208;

/// The C form of [`MatmulTile::TILE_192X192`](crate::cublaslt::MatmulTile::TILE_192X192).
pub const CUBLASLT_MATMUL_TILE_192x192: cublasLtMatmulTile_t = 209;

/// The C form of [`MatmulTile::TILE_192X256`](crate::cublaslt::MatmulTile::TILE_192X256).
pub const CUBLASLT_MATMUL_TILE_192x256: cublasLtMatmulTile_t = 210;

/// The C form of [`MatmulTile::TILE_200X64`](crate::cublaslt::MatmulTile::TILE_200X64).
pub const CUBLASLT_MATMUL_TILE_200x64: cublasLtMatmulTile_t = 211;

/// The C form of [`MatmulTile::TILE_200X128`](crate::cublaslt::MatmulTile::TILE_200X128).
pub const CUBLASLT_MATMUL_TILE_200x128: cublasLtMatmulTile_t = 212;

/// The C form of [`MatmulTile::TILE_200X192`](crate::cublaslt::MatmulTile::TILE_200X192).
pub const CUBLASLT_MATMUL_TILE_200x192: cublasLtMatmulTile_t = 213;

/// The C form of [`MatmulTile::TILE_208X64`](crate::cublaslt::MatmulTile::TILE_208X64).
pub const CUBLASLT_MATMUL_TILE_208x64: cublasLtMatmulTile_t = 214;

/// The C form of [`MatmulTile::TILE_208X128`](crate::cublaslt::MatmulTile::TILE_208X128).
pub const CUBLASLT_MATMUL_TILE_208x128: cublasLtMatmulTile_t = 215;

/// The C form of [`MatmulTile::TILE_208X192`](crate::cublaslt::MatmulTile::TILE_208X192).
pub const CUBLASLT_MATMUL_TILE_208x192: cublasLtMatmulTile_t = 216;

/// The C form of [`MatmulTile::TILE_216X64`](crate::cublaslt::MatmulTile::TILE_216X64).
pub const CUBLASLT_MATMUL_TILE_216x64: cublasLtMatmulTile_t = 217;

/// The C form of [`MatmulTile::TILE_216X128`](crate::cublaslt::MatmulTile::TILE_216X128).
pub const CUBLASLT_MATMUL_TILE_216x128: cublasLtMatmulTile_t = 218;

/// The C form of [`MatmulTile::TILE_216X192`](crate::cublaslt::MatmulTile::TILE_216X192).
pub const CUBLASLT_MATMUL_TILE_216x192: cublasLtMatmulTile_t = 219;

/// The C form of [`MatmulTile::TILE_224X64`](crate::cublaslt::MatmulTile::TILE_224X64).
pub const CUBLASLT_MATMUL_TILE_224x64: cublasLtMatmulTile_t = 220;

/// The C form of [`MatmulTile::TILE_224X128`](crate::cublaslt::MatmulTile::TILE_224X128).
pub const CUBLASLT_MATMUL_TILE_224x128: cublasLtMatmulTile_t = 221;

/// The C form of [`MatmulTile::TILE_224X192`](crate::cublaslt::MatmulTile::TILE_224X192).
pub const CUBLASLT_MATMUL_TILE_224x192: cublasLtMatmulTile_t = 222;

/// The C form of [`MatmulTile::TILE_232X64`](crate::cublaslt::MatmulTile::TILE_232X64).
pub const CUBLASLT_MATMUL_TILE_232x64: cublasLtMatmulTile_t = 223;

/// The C form of [`MatmulTile::TILE_232X128`](crate::cublaslt::MatmulTile::TILE_232X128).
pub const CUBLASLT_MATMUL_TILE_232x128: cublasLtMatmulTile_t = 224;

/// The C form of [`MatmulTile::TILE_232X192`](crate::cublaslt::MatmulTile::TILE_232X192).
pub const CUBLASLT_MATMUL_TILE_232x192: cublasLtMatmulTile_t = 225;

/// The C form of [`MatmulTile::TILE_240X64`](crate::cublaslt::MatmulTile::TILE_240X64).
pub const CUBLASLT_MATMUL_TILE_240x64: cublasLtMatmulTile_t = 226;

/// The C form of [`MatmulTile::TILE_240X128`](crate::cublaslt::MatmulTile::TILE_240X128).
pub const CUBLASLT_MATMUL_TILE_240x128: cublasLtMatmulTile_t = 227;

/// The C form of [`MatmulTile::TILE_240X192`](crate::cublaslt::MatmulTile::TILE_240X192).
pub const CUBLASLT_MATMUL_TILE_240x192: cublasLtMatmulTile_t = 228;

/// The C form of [`MatmulTile::TILE_248X64`](crate::cublaslt::MatmulTile::TILE_248X64).
pub const CUBLASLT_MATMUL_TILE_248x64: cublasLtMatmulTile_t = 229;

/// The C form of [`MatmulTile::TILE_248X128`](crate::cublaslt::MatmulTile::TILE_248X128).
pub const CUBLASLT_MATMUL_TILE_248x128: cublasLtMatmulTile_t = 230;

/// The C form of [`MatmulTile::TILE_248X192`](crate::cublaslt::MatmulTile::TILE_248X192).
pub const CUBLASLT_MATMUL_TILE_248x192: cublasLtMatmulTile_t = 231;

/// The C form of [`MatmulTile::TILE_256X192`](crate::cublaslt::MatmulTile::TILE_256X192).
pub const CUBLASLT_MATMUL_TILE_256x192: cublasLtMatmulTile_t = 232;

/// The C form of [`MatmulTile::TILE_264X64`](crate::cublaslt::MatmulTile::TILE_264X64).
pub const CUBLASLT_MATMUL_TILE_264x64: cublasLtMatmulTile_t = 233;

/// The C form of [`MatmulTile::TILE_264X128`](crate::cublaslt::MatmulTile::TILE_264X128).
pub const CUBLASLT_MATMUL_TILE_264x128: cublasLtMatmulTile_t = 234;

/// The C form of [`MatmulTile::TILE_272X64`](crate::cublaslt::MatmulTile::TILE_272X64).
pub const CUBLASLT_MATMUL_TILE_272x64: cublasLtMatmulTile_t = 235;

/// The C form of [`MatmulTile::TILE_272X128`](crate::cublaslt::MatmulTile::TILE_272X128).
pub const CUBLASLT_MATMUL_TILE_272x128: cublasLtMatmulTile_t = 236;

/// The C form of [`MatmulTile::TILE_280X64`](crate::cublaslt::MatmulTile::TILE_280X64).
pub const CUBLASLT_MATMUL_TILE_280x64: cublasLtMatmulTile_t = 237;

/// The C form of [`MatmulTile::TILE_280X128`](crate::cublaslt::MatmulTile::TILE_280X128).
pub const CUBLASLT_MATMUL_TILE_280x128: cublasLtMatmulTile_t = 238;

/// The C form of [`MatmulTile::TILE_288X64`](crate::cublaslt::MatmulTile::TILE_288X64).
pub const CUBLASLT_MATMUL_TILE_288x64: cublasLtMatmulTile_t = 239;

/// The C form of [`MatmulTile::TILE_288X128`](crate::cublaslt::MatmulTile::TILE_288X128).
pub const CUBLASLT_MATMUL_TILE_288x128: cublasLtMatmulTile_t = 240;

/// The C form of [`MatmulTile::TILE_296X64`](crate::cublaslt::MatmulTile::TILE_296X64).
pub const CUBLASLT_MATMUL_TILE_296x64: cublasLtMatmulTile_t = 241;

/// The C form of [`MatmulTile::TILE_296X128`](crate::cublaslt::MatmulTile::TILE_296X128).
pub const CUBLASLT_MATMUL_TILE_296x128: cublasLtMatmulTile_t = 242;

/// The C form of [`MatmulTile::TILE_304X64`](crate::cublaslt::MatmulTile::TILE_304X64).
pub const CUBLASLT_MATMUL_TILE_304x64: cublasLtMatmulTile_t = 243;

/// The C form of [`MatmulTile::TILE_304X128`](crate::cublaslt::MatmulTile::TILE_304X128).
pub const CUBLASLT_MATMUL_TILE_304x128: cublasLtMatmulTile_t = 244;

/// The C form of [`MatmulTile::TILE_312X64`](crate::cublaslt::MatmulTile::TILE_312X64).
pub const CUBLASLT_MATMUL_TILE_312x64: cublasLtMatmulTile_t = 245;

/// The C form of [`MatmulTile::TILE_312X128`](crate::cublaslt::MatmulTile::TILE_312X128).
pub const CUBLASLT_MATMUL_TILE_312x128: cublasLtMatmulTile_t = 246;

/// The C form of [`MatmulTile::TILE_320X64`](crate::cublaslt::MatmulTile::TILE_320X64).
pub const CUBLASLT_MATMUL_TILE_320x64: cublasLtMatmulTile_t = 247;

/// The C form of [`MatmulTile::TILE_320X128`](crate::cublaslt::MatmulTile::TILE_320X128).
pub const CUBLASLT_MATMUL_TILE_320x128: cublasLtMatmulTile_t = 248;

/// The C form of [`MatmulTile::TILE_328X64`](crate::cublaslt::MatmulTile::TILE_328X64).
pub const CUBLASLT_MATMUL_TILE_328x64: cublasLtMatmulTile_t = 249;

/// The C form of [`MatmulTile::TILE_328X128`](crate::cublaslt::MatmulTile::TILE_328X128).
pub const CUBLASLT_MATMUL_TILE_328x128: cublasLtMatmulTile_t = 250;

/// The C form of [`MatmulTile::TILE_336X64`](crate::cublaslt::MatmulTile::TILE_336X64).
pub const CUBLASLT_MATMUL_TILE_336x64: cublasLtMatmulTile_t = 251;

/// The C form of [`MatmulTile::TILE_336X128`](crate::cublaslt::MatmulTile::TILE_336X128).
pub const CUBLASLT_MATMUL_TILE_336x128: cublasLtMatmulTile_t = 252;

/// The C form of [`MatmulTile::TILE_344X64`](crate::cublaslt::MatmulTile::TILE_344X64).
pub const CUBLASLT_MATMUL_TILE_344x64: cublasLtMatmulTile_t = 253;

/// The C form of [`MatmulTile::TILE_344X128`](crate::cublaslt::MatmulTile::TILE_344X128).
pub const CUBLASLT_MATMUL_TILE_344x128: cublasLtMatmulTile_t = 254;

/// The C form of [`MatmulTile::TILE_352X64`](crate::cublaslt::MatmulTile::TILE_352X64).
pub const CUBLASLT_MATMUL_TILE_352x64: cublasLtMatmulTile_t = 255;

/// The C form of [`MatmulTile::TILE_352X128`](crate::cublaslt::MatmulTile::TILE_352X128).
pub const CUBLASLT_MATMUL_TILE_352x128: cublasLtMatmulTile_t = 256;

/// The C form of [`MatmulTile::TILE_360X64`](crate::cublaslt::MatmulTile::TILE_360X64).
pub const CUBLASLT_MATMUL_TILE_360x64: cublasLtMatmulTile_t = 257;

/// The C form of [`MatmulTile::TILE_360X128`](crate::cublaslt::MatmulTile::TILE_360X128).
pub const CUBLASLT_MATMUL_TILE_360x128: cublasLtMatmulTile_t = 258;

/// The C form of [`MatmulTile::TILE_368X64`](crate::cublaslt::MatmulTile::TILE_368X64).
pub const CUBLASLT_MATMUL_TILE_368x64: cublasLtMatmulTile_t = 259;

/// The C form of [`MatmulTile::TILE_368X128`](crate::cublaslt::MatmulTile::TILE_368X128).
pub const CUBLASLT_MATMUL_TILE_368x128: cublasLtMatmulTile_t = 260;

/// The C form of [`MatmulTile::TILE_376X64`](crate::cublaslt::MatmulTile::TILE_376X64).
pub const CUBLASLT_MATMUL_TILE_376x64: cublasLtMatmulTile_t = 261;

/// The C form of [`MatmulTile::TILE_376X128`](crate::cublaslt::MatmulTile::TILE_376X128).
pub const CUBLASLT_MATMUL_TILE_376x128: cublasLtMatmulTile_t = 262;

/// The C form of [`MatmulTile::TILE_384X64`](crate::cublaslt::MatmulTile::TILE_384X64).
pub const CUBLASLT_MATMUL_TILE_384x64: cublasLtMatmulTile_t = 263;

/// The C form of [`MatmulTile::TILE_384X128`](crate::cublaslt::MatmulTile::TILE_384X128).
pub const CUBLASLT_MATMUL_TILE_384x128: cublasLtMatmulTile_t = 264;

/// The C form of [`MatmulTile::TILE_392X64`](crate::cublaslt::MatmulTile::TILE_392X64).
pub const CUBLASLT_MATMUL_TILE_392x64: cublasLtMatmulTile_t = 265;

/// The C form of [`MatmulTile::TILE_400X64`](crate::cublaslt::MatmulTile::TILE_400X64).
pub const CUBLASLT_MATMUL_TILE_400x64: cublasLtMatmulTile_t = 266;

/// The C form of [`MatmulTile::TILE_408X64`](crate::cublaslt::MatmulTile::TILE_408X64).
pub const CUBLASLT_MATMUL_TILE_408x64: cublasLtMatmulTile_t = 267;

/// The C form of [`MatmulTile::TILE_416X64`](crate::cublaslt::MatmulTile::TILE_416X64).
pub const CUBLASLT_MATMUL_TILE_416x64: cublasLtMatmulTile_t = 268;

/// The C form of [`MatmulTile::TILE_424X64`](crate::cublaslt::MatmulTile::TILE_424X64).
pub const CUBLASLT_MATMUL_TILE_424x64: cublasLtMatmulTile_t = 269;

/// The C form of [`MatmulTile::TILE_432X64`](crate::cublaslt::MatmulTile::TILE_432X64).
pub const CUBLASLT_MATMUL_TILE_432x64: cublasLtMatmulTile_t = 270;

/// The C form of [`MatmulTile::TILE_440X64`](crate::cublaslt::MatmulTile::TILE_440X64).
pub const CUBLASLT_MATMUL_TILE_440x64: cublasLtMatmulTile_t = 271;

/// The C form of [`MatmulTile::TILE_448X64`](crate::cublaslt::MatmulTile::TILE_448X64).
pub const CUBLASLT_MATMUL_TILE_448x64: cublasLtMatmulTile_t = 272;

/// The C form of [`MatmulTile::TILE_456X64`](crate::cublaslt::MatmulTile::TILE_456X64).
pub const CUBLASLT_MATMUL_TILE_456x64: cublasLtMatmulTile_t = 273;

/// The C form of [`MatmulTile::TILE_464X64`](crate::cublaslt::MatmulTile::TILE_464X64).
pub const CUBLASLT_MATMUL_TILE_464x64: cublasLtMatmulTile_t = 274;

/// The C form of [`MatmulTile::TILE_472X64`](crate::cublaslt::MatmulTile::TILE_472X64).
pub const CUBLASLT_MATMUL_TILE_472x64: cublasLtMatmulTile_t = 275;

/// The C form of [`MatmulTile::TILE_480X64`](crate::cublaslt::MatmulTile::TILE_480X64).
pub const CUBLASLT_MATMUL_TILE_480x64: cublasLtMatmulTile_t = 276;

/// The C form of [`MatmulTile::TILE_488X64`](crate::cublaslt::MatmulTile::TILE_488X64).
pub const CUBLASLT_MATMUL_TILE_488x64: cublasLtMatmulTile_t = 277;

/// The C form of [`MatmulTile::TILE_496X64`](crate::cublaslt::MatmulTile::TILE_496X64).
pub const CUBLASLT_MATMUL_TILE_496x64: cublasLtMatmulTile_t = 278;

/// The C form of [`MatmulTile::TILE_504X64`](crate::cublaslt::MatmulTile::TILE_504X64).
pub const CUBLASLT_MATMUL_TILE_504x64: cublasLtMatmulTile_t = 279;

/// The C form of [`MatmulTile::TILE_520X64`](crate::cublaslt::MatmulTile::TILE_520X64).
pub const CUBLASLT_MATMUL_TILE_520x64: cublasLtMatmulTile_t = 280;

/// The C form of [`MatmulTile::TILE_528X64`](crate::cublaslt::MatmulTile::TILE_528X64).
pub const CUBLASLT_MATMUL_TILE_528x64: cublasLtMatmulTile_t = 281;

/// The C form of [`MatmulTile::TILE_536X64`](crate::cublaslt::MatmulTile::TILE_536X64).
pub const CUBLASLT_MATMUL_TILE_536x64: cublasLtMatmulTile_t = 282;

/// The C form of [`MatmulTile::TILE_544X64`](crate::cublaslt::MatmulTile::TILE_544X64).
pub const CUBLASLT_MATMUL_TILE_544x64: cublasLtMatmulTile_t = 283;

/// The C form of [`MatmulTile::TILE_552X64`](crate::cublaslt::MatmulTile::TILE_552X64).
pub const CUBLASLT_MATMUL_TILE_552x64: cublasLtMatmulTile_t = 284;

/// The C form of [`MatmulTile::TILE_560X64`](crate::cublaslt::MatmulTile::TILE_560X64).
pub const CUBLASLT_MATMUL_TILE_560x64: cublasLtMatmulTile_t = 285;

/// The C form of [`MatmulTile::TILE_568X64`](crate::cublaslt::MatmulTile::TILE_568X64).
pub const CUBLASLT_MATMUL_TILE_568x64: cublasLtMatmulTile_t = 286;

/// The C form of [`MatmulTile::TILE_576X64`](crate::cublaslt::MatmulTile::TILE_576X64).
pub const CUBLASLT_MATMUL_TILE_576x64: cublasLtMatmulTile_t = 287;

/// The C form of [`MatmulTile::TILE_584X64`](crate::cublaslt::MatmulTile::TILE_584X64).
pub const CUBLASLT_MATMUL_TILE_584x64: cublasLtMatmulTile_t = 288;

/// The C form of [`MatmulTile::TILE_592X64`](crate::cublaslt::MatmulTile::TILE_592X64).
pub const CUBLASLT_MATMUL_TILE_592x64: cublasLtMatmulTile_t = 289;

/// The C form of [`MatmulTile::TILE_600X64`](crate::cublaslt::MatmulTile::TILE_600X64).
pub const CUBLASLT_MATMUL_TILE_600x64: cublasLtMatmulTile_t = 290;

/// The C form of [`MatmulTile::TILE_608X64`](crate::cublaslt::MatmulTile::TILE_608X64).
pub const CUBLASLT_MATMUL_TILE_608x64: cublasLtMatmulTile_t = 291;

/// The C form of [`MatmulTile::TILE_616X64`](crate::cublaslt::MatmulTile::TILE_616X64).
pub const CUBLASLT_MATMUL_TILE_616x64: cublasLtMatmulTile_t = 292;

/// The C form of [`MatmulTile::TILE_624X64`](crate::cublaslt::MatmulTile::TILE_624X64).
pub const CUBLASLT_MATMUL_TILE_624x64: cublasLtMatmulTile_t = 293;

/// The C form of [`MatmulTile::TILE_632X64`](crate::cublaslt::MatmulTile::TILE_632X64).
pub const CUBLASLT_MATMUL_TILE_632x64: cublasLtMatmulTile_t = 294;

/// The C form of [`MatmulTile::TILE_640X64`](crate::cublaslt::MatmulTile::TILE_640X64).
pub const CUBLASLT_MATMUL_TILE_640x64: cublasLtMatmulTile_t = 295;

/// The C form of [`MatmulTile::TILE_648X64`](crate::cublaslt::MatmulTile::TILE_648X64).
pub const CUBLASLT_MATMUL_TILE_648x64: cublasLtMatmulTile_t = 296;

/// The C form of [`MatmulTile::TILE_656X64`](crate::cublaslt::MatmulTile::TILE_656X64).
pub const CUBLASLT_MATMUL_TILE_656x64: cublasLtMatmulTile_t = 297;

/// The C form of [`MatmulTile::TILE_664X64`](crate::cublaslt::MatmulTile::TILE_664X64).
pub const CUBLASLT_MATMUL_TILE_664x64: cublasLtMatmulTile_t = 298;

/// The C form of [`MatmulTile::TILE_672X64`](crate::cublaslt::MatmulTile::TILE_672X64).
pub const CUBLASLT_MATMUL_TILE_672x64: cublasLtMatmulTile_t = 299;

/// The C form of [`MatmulTile::TILE_680X64`](crate::cublaslt::MatmulTile::TILE_680X64).
pub const CUBLASLT_MATMUL_TILE_680x64: cublasLtMatmulTile_t = 300;

/// The C form of [`MatmulTile::TILE_688X64`](crate::cublaslt::MatmulTile::TILE_688X64).
pub const CUBLASLT_MATMUL_TILE_688x64: cublasLtMatmulTile_t = 301;

/// The C form of [`MatmulTile::TILE_696X64`](crate::cublaslt::MatmulTile::TILE_696X64).
pub const CUBLASLT_MATMUL_TILE_696x64: cublasLtMatmulTile_t = 302;

/// The C form of [`MatmulTile::TILE_704X64`](crate::cublaslt::MatmulTile::TILE_704X64).
pub const CUBLASLT_MATMUL_TILE_704x64: cublasLtMatmulTile_t = 303;

/// The C form of [`MatmulTile::TILE_712X64`](crate::cublaslt::MatmulTile::TILE_712X64).
pub const CUBLASLT_MATMUL_TILE_712x64: cublasLtMatmulTile_t = 304;

/// The C form of [`MatmulTile::TILE_720X64`](crate::cublaslt::MatmulTile::TILE_720X64).
pub const CUBLASLT_MATMUL_TILE_720x64: cublasLtMatmulTile_t = 305;

/// The C form of [`MatmulTile::TILE_728X64`](crate::cublaslt::MatmulTile::TILE_728X64).
pub const CUBLASLT_MATMUL_TILE_728x64: cublasLtMatmulTile_t = 306;

/// The C form of [`MatmulTile::TILE_736X64`](crate::cublaslt::MatmulTile::TILE_736X64).
pub const CUBLASLT_MATMUL_TILE_736x64: cublasLtMatmulTile_t = 307;

/// The C form of [`MatmulTile::TILE_744X64`](crate::cublaslt::MatmulTile::TILE_744X64).
pub const CUBLASLT_MATMUL_TILE_744x64: cublasLtMatmulTile_t = 308;

/// The C form of [`MatmulTile::TILE_752X64`](crate::cublaslt::MatmulTile::TILE_752X64).
pub const CUBLASLT_MATMUL_TILE_752x64: cublasLtMatmulTile_t = 309;

/// The C form of [`MatmulTile::TILE_760X64`](crate::cublaslt::MatmulTile::TILE_760X64).
pub const CUBLASLT_MATMUL_TILE_760x64: cublasLtMatmulTile_t = 310;

/// The C form of [`MatmulTile::TILE_768X64`](crate::cublaslt::MatmulTile::TILE_768X64).
pub const CUBLASLT_MATMUL_TILE_768x64: cublasLtMatmulTile_t = 311;

/// The C form of [`MatmulTile::TILE_64X16`](crate::cublaslt::MatmulTile::TILE_64X16).
pub const CUBLASLT_MATMUL_TILE_64x16: cublasLtMatmulTile_t = 312;

/// The C form of [`MatmulTile::TILE_64X24`](crate::cublaslt::MatmulTile::TILE_64X24).
pub const CUBLASLT_MATMUL_TILE_64x24: cublasLtMatmulTile_t = 313;

/// The C form of [`MatmulTile::TILE_64X40`](crate::cublaslt::MatmulTile::TILE_64X40).
pub const CUBLASLT_MATMUL_TILE_64x40: cublasLtMatmulTile_t = 314;

/// The C form of [`MatmulTile::TILE_64X48`](crate::cublaslt::MatmulTile::TILE_64X48).
pub const CUBLASLT_MATMUL_TILE_64x48: cublasLtMatmulTile_t = 315;

/// The C form of [`MatmulTile::TILE_64X56`](crate::cublaslt::MatmulTile::TILE_64X56).
pub const CUBLASLT_MATMUL_TILE_64x56: cublasLtMatmulTile_t = 316;

/// The C form of [`MatmulTile::TILE_64X72`](crate::cublaslt::MatmulTile::TILE_64X72).
pub const CUBLASLT_MATMUL_TILE_64x72: cublasLtMatmulTile_t = 317;

/// The C form of [`MatmulTile::TILE_64X80`](crate::cublaslt::MatmulTile::TILE_64X80).
pub const CUBLASLT_MATMUL_TILE_64x80: cublasLtMatmulTile_t = 318;

/// The C form of [`MatmulTile::TILE_64X88`](crate::cublaslt::MatmulTile::TILE_64X88).
pub const CUBLASLT_MATMUL_TILE_64x88: cublasLtMatmulTile_t = 319;

/// The C form of [`MatmulTile::TILE_64X104`](crate::cublaslt::MatmulTile::TILE_64X104).
pub const CUBLASLT_MATMUL_TILE_64x104: cublasLtMatmulTile_t = 320;

/// The C form of [`MatmulTile::TILE_64X112`](crate::cublaslt::MatmulTile::TILE_64X112).
pub const CUBLASLT_MATMUL_TILE_64x112: cublasLtMatmulTile_t = 321;

/// The C form of [`MatmulTile::TILE_64X120`](crate::cublaslt::MatmulTile::TILE_64X120).
pub const CUBLASLT_MATMUL_TILE_64x120: cublasLtMatmulTile_t = 322;

/// The C form of [`MatmulTile::TILE_64X136`](crate::cublaslt::MatmulTile::TILE_64X136).
pub const CUBLASLT_MATMUL_TILE_64x136: cublasLtMatmulTile_t = 323;

/// The C form of [`MatmulTile::TILE_64X144`](crate::cublaslt::MatmulTile::TILE_64X144).
pub const CUBLASLT_MATMUL_TILE_64x144: cublasLtMatmulTile_t = 324;

/// The C form of [`MatmulTile::TILE_64X152`](crate::cublaslt::MatmulTile::TILE_64X152).
pub const CUBLASLT_MATMUL_TILE_64x152: cublasLtMatmulTile_t = 325;

/// The C form of [`MatmulTile::TILE_64X160`](crate::cublaslt::MatmulTile::TILE_64X160).
pub const CUBLASLT_MATMUL_TILE_64x160: cublasLtMatmulTile_t = 326;

/// The C form of [`MatmulTile::TILE_64X168`](crate::cublaslt::MatmulTile::TILE_64X168).
pub const CUBLASLT_MATMUL_TILE_64x168: cublasLtMatmulTile_t = 327;

/// The C form of [`MatmulTile::TILE_64X176`](crate::cublaslt::MatmulTile::TILE_64X176).
pub const CUBLASLT_MATMUL_TILE_64x176: cublasLtMatmulTile_t = 328;

/// The C form of [`MatmulTile::TILE_64X184`](crate::cublaslt::MatmulTile::TILE_64X184).
pub const CUBLASLT_MATMUL_TILE_64x184: cublasLtMatmulTile_t = 329;

/// The C form of [`MatmulTile::TILE_64X200`](crate::cublaslt::MatmulTile::TILE_64X200).
pub const CUBLASLT_MATMUL_TILE_64x200: cublasLtMatmulTile_t = 330;

/// The C form of [`MatmulTile::TILE_64X208`](crate::cublaslt::MatmulTile::TILE_64X208).
pub const CUBLASLT_MATMUL_TILE_64x208: cublasLtMatmulTile_t = 331;

/// The C form of [`MatmulTile::TILE_64X216`](crate::cublaslt::MatmulTile::TILE_64X216).
pub const CUBLASLT_MATMUL_TILE_64x216: cublasLtMatmulTile_t = 332;

/// The C form of [`MatmulTile::TILE_64X224`](crate::cublaslt::MatmulTile::TILE_64X224).
pub const CUBLASLT_MATMUL_TILE_64x224: cublasLtMatmulTile_t = 333;

/// The C form of [`MatmulTile::TILE_64X232`](crate::cublaslt::MatmulTile::TILE_64X232).
pub const CUBLASLT_MATMUL_TILE_64x232: cublasLtMatmulTile_t = 334;

/// The C form of [`MatmulTile::TILE_64X240`](crate::cublaslt::MatmulTile::TILE_64X240).
pub const CUBLASLT_MATMUL_TILE_64x240: cublasLtMatmulTile_t = 335;

/// The C form of [`MatmulTile::TILE_64X248`](crate::cublaslt::MatmulTile::TILE_64X248).
pub const CUBLASLT_MATMUL_TILE_64x248: cublasLtMatmulTile_t = 336;

/// The C form of [`MatmulTile::TILE_64X264`](crate::cublaslt::MatmulTile::TILE_64X264).
pub const CUBLASLT_MATMUL_TILE_64x264: cublasLtMatmulTile_t = 337;

/// The C form of [`MatmulTile::TILE_64X272`](crate::cublaslt::MatmulTile::TILE_64X272).
pub const CUBLASLT_MATMUL_TILE_64x272: cublasLtMatmulTile_t = 338;

/// The C form of [`MatmulTile::TILE_64X280`](crate::cublaslt::MatmulTile::TILE_64X280).
pub const CUBLASLT_MATMUL_TILE_64x280: cublasLtMatmulTile_t = 339;

/// The C form of [`MatmulTile::TILE_64X288`](crate::cublaslt::MatmulTile::TILE_64X288).
pub const CUBLASLT_MATMUL_TILE_64x288: cublasLtMatmulTile_t = 340;

/// The C form of [`MatmulTile::TILE_64X296`](crate::cublaslt::MatmulTile::TILE_64X296).
pub const CUBLASLT_MATMUL_TILE_64x296: cublasLtMatmulTile_t = 341;

/// The C form of [`MatmulTile::TILE_64X304`](crate::cublaslt::MatmulTile::TILE_64X304).
pub const CUBLASLT_MATMUL_TILE_64x304: cublasLtMatmulTile_t = 342;

/// The C form of [`MatmulTile::TILE_64X312`](crate::cublaslt::MatmulTile::TILE_64X312).
pub const CUBLASLT_MATMUL_TILE_64x312: cublasLtMatmulTile_t = 343;

/// The C form of [`MatmulTile::TILE_64X328`](crate::cublaslt::MatmulTile::TILE_64X328).
pub const CUBLASLT_MATMUL_TILE_64x328: cublasLtMatmulTile_t = 344;

/// The C form of [`MatmulTile::TILE_64X336`](crate::cublaslt::MatmulTile::TILE_64X336).
pub const CUBLASLT_MATMUL_TILE_64x336: cublasLtMatmulTile_t = 345;

/// The C form of [`MatmulTile::TILE_64X344`](crate::cublaslt::MatmulTile::TILE_64X344).
pub const CUBLASLT_MATMUL_TILE_64x344: cublasLtMatmulTile_t = 346;

/// The C form of [`MatmulTile::TILE_64X352`](crate::cublaslt::MatmulTile::TILE_64X352).
pub const CUBLASLT_MATMUL_TILE_64x352: cublasLtMatmulTile_t = 347;

/// The C form of [`MatmulTile::TILE_64X360`](crate::cublaslt::MatmulTile::TILE_64X360).
pub const CUBLASLT_MATMUL_TILE_64x360: cublasLtMatmulTile_t = 348;

/// The C form of [`MatmulTile::TILE_64X368`](crate::cublaslt::MatmulTile::TILE_64X368).
pub const CUBLASLT_MATMUL_TILE_64x368: cublasLtMatmulTile_t = 349;

/// The C form of [`MatmulTile::TILE_64X376`](crate::cublaslt::MatmulTile::TILE_64X376).
pub const CUBLASLT_MATMUL_TILE_64x376: cublasLtMatmulTile_t = 350;

/// The C form of [`MatmulTile::TILE_64X392`](crate::cublaslt::MatmulTile::TILE_64X392).
pub const CUBLASLT_MATMUL_TILE_64x392: cublasLtMatmulTile_t = 351;

/// The C form of [`MatmulTile::TILE_64X400`](crate::cublaslt::MatmulTile::TILE_64X400).
pub const CUBLASLT_MATMUL_TILE_64x400: cublasLtMatmulTile_t = 352;

/// The C form of [`MatmulTile::TILE_64X408`](crate::cublaslt::MatmulTile::TILE_64X408).
pub const CUBLASLT_MATMUL_TILE_64x408: cublasLtMatmulTile_t = 353;

/// The C form of [`MatmulTile::TILE_64X416`](crate::cublaslt::MatmulTile::TILE_64X416).
pub const CUBLASLT_MATMUL_TILE_64x416: cublasLtMatmulTile_t = 354;

/// The C form of [`MatmulTile::TILE_64X424`](crate::cublaslt::MatmulTile::TILE_64X424).
pub const CUBLASLT_MATMUL_TILE_64x424: cublasLtMatmulTile_t = 355;

/// The C form of [`MatmulTile::TILE_64X432`](crate::cublaslt::MatmulTile::TILE_64X432).
pub const CUBLASLT_MATMUL_TILE_64x432: cublasLtMatmulTile_t = 356;

/// The C form of [`MatmulTile::TILE_64X440`](crate::cublaslt::MatmulTile::TILE_64X440).
pub const CUBLASLT_MATMUL_TILE_64x440: cublasLtMatmulTile_t = 357;

/// The C form of [`MatmulTile::TILE_64X456`](crate::cublaslt::MatmulTile::TILE_64X456).
pub const CUBLASLT_MATMUL_TILE_64x456: cublasLtMatmulTile_t = 358;

/// The C form of [`MatmulTile::TILE_64X464`](crate::cublaslt::MatmulTile::TILE_64X464).
pub const CUBLASLT_MATMUL_TILE_64x464: cublasLtMatmulTile_t = 359;

/// The C form of [`MatmulTile::TILE_64X472`](crate::cublaslt::MatmulTile::TILE_64X472).
pub const CUBLASLT_MATMUL_TILE_64x472: cublasLtMatmulTile_t = 360;

/// The C form of [`MatmulTile::TILE_64X480`](crate::cublaslt::MatmulTile::TILE_64X480).
pub const CUBLASLT_MATMUL_TILE_64x480: cublasLtMatmulTile_t = 361;

/// The C form of [`MatmulTile::TILE_64X488`](crate::cublaslt::MatmulTile::TILE_64X488).
pub const CUBLASLT_MATMUL_TILE_64x488: cublasLtMatmulTile_t = 362;

/// The C form of [`MatmulTile::TILE_64X496`](crate::cublaslt::MatmulTile::TILE_64X496).
pub const CUBLASLT_MATMUL_TILE_64x496: cublasLtMatmulTile_t = 363;

/// The C form of [`MatmulTile::TILE_64X504`](crate::cublaslt::MatmulTile::TILE_64X504).
pub const CUBLASLT_MATMUL_TILE_64x504: cublasLtMatmulTile_t = 364;

/// The C form of [`MatmulTile::TILE_64X520`](crate::cublaslt::MatmulTile::TILE_64X520).
pub const CUBLASLT_MATMUL_TILE_64x520: cublasLtMatmulTile_t = 365;

/// The C form of [`MatmulTile::TILE_64X528`](crate::cublaslt::MatmulTile::TILE_64X528).
pub const CUBLASLT_MATMUL_TILE_64x528: cublasLtMatmulTile_t = 366;

/// The C form of [`MatmulTile::TILE_64X536`](crate::cublaslt::MatmulTile::TILE_64X536).
pub const CUBLASLT_MATMUL_TILE_64x536: cublasLtMatmulTile_t = 367;

/// The C form of [`MatmulTile::TILE_64X544`](crate::cublaslt::MatmulTile::TILE_64X544).
pub const CUBLASLT_MATMUL_TILE_64x544: cublasLtMatmulTile_t = 368;

/// The C form of [`MatmulTile::TILE_64X552`](crate::cublaslt::MatmulTile::TILE_64X552).
pub const CUBLASLT_MATMUL_TILE_64x552: cublasLtMatmulTile_t = 369;

/// The C form of [`MatmulTile::TILE_64X560`](crate::cublaslt::MatmulTile::TILE_64X560).
pub const CUBLASLT_MATMUL_TILE_64x560: cublasLtMatmulTile_t = 370;

/// The C form of [`MatmulTile::TILE_64X568`](crate::cublaslt::MatmulTile::TILE_64X568).
pub const CUBLASLT_MATMUL_TILE_64x568: cublasLtMatmulTile_t = 371;

/// The C form of [`MatmulTile::TILE_64X584`](crate::cublaslt::MatmulTile::TILE_64X584).
pub const CUBLASLT_MATMUL_TILE_64x584: cublasLtMatmulTile_t = 372;

/// The C form of [`MatmulTile::TILE_64X592`](crate::cublaslt::MatmulTile::TILE_64X592).
pub const CUBLASLT_MATMUL_TILE_64x592: cublasLtMatmulTile_t = 373;

/// The C form of [`MatmulTile::TILE_64X600`](crate::cublaslt::MatmulTile::TILE_64X600).
pub const CUBLASLT_MATMUL_TILE_64x600: cublasLtMatmulTile_t = 374;

/// The C form of [`MatmulTile::TILE_64X608`](crate::cublaslt::MatmulTile::TILE_64X608).
pub const CUBLASLT_MATMUL_TILE_64x608: cublasLtMatmulTile_t = 375;

/// The C form of [`MatmulTile::TILE_64X616`](crate::cublaslt::MatmulTile::TILE_64X616).
pub const CUBLASLT_MATMUL_TILE_64x616: cublasLtMatmulTile_t = 376;

/// The C form of [`MatmulTile::TILE_64X624`](crate::cublaslt::MatmulTile::TILE_64X624).
pub const CUBLASLT_MATMUL_TILE_64x624: cublasLtMatmulTile_t = 377;

/// The C form of [`MatmulTile::TILE_64X632`](crate::cublaslt::MatmulTile::TILE_64X632).
pub const CUBLASLT_MATMUL_TILE_64x632: cublasLtMatmulTile_t = 378;

/// The C form of [`MatmulTile::TILE_64X648`](crate::cublaslt::MatmulTile::TILE_64X648).
pub const CUBLASLT_MATMUL_TILE_64x648: cublasLtMatmulTile_t = 379;

/// The C form of [`MatmulTile::TILE_64X656`](crate::cublaslt::MatmulTile::TILE_64X656).
pub const CUBLASLT_MATMUL_TILE_64x656: cublasLtMatmulTile_t = 380;

/// The C form of [`MatmulTile::TILE_64X664`](crate::cublaslt::MatmulTile::TILE_64X664).
pub const CUBLASLT_MATMUL_TILE_64x664: cublasLtMatmulTile_t = 381;

/// The C form of [`MatmulTile::TILE_64X672`](crate::cublaslt::MatmulTile::TILE_64X672).
pub const CUBLASLT_MATMUL_TILE_64x672: cublasLtMatmulTile_t = 382;

/// The C form of [`MatmulTile::TILE_64X680`](crate::cublaslt::MatmulTile::TILE_64X680).
pub const CUBLASLT_MATMUL_TILE_64x680: cublasLtMatmulTile_t = 383;

/// The C form of [`MatmulTile::TILE_64X688`](crate::cublaslt::MatmulTile::TILE_64X688).
pub const CUBLASLT_MATMUL_TILE_64x688: cublasLtMatmulTile_t = 384;

/// The C form of [`MatmulTile::TILE_64X696`](crate::cublaslt::MatmulTile::TILE_64X696).
pub const CUBLASLT_MATMUL_TILE_64x696: cublasLtMatmulTile_t = 385;

/// The C form of [`MatmulTile::TILE_64X712`](crate::cublaslt::MatmulTile::TILE_64X712).
pub const CUBLASLT_MATMUL_TILE_64x712: cublasLtMatmulTile_t = 386;

/// The C form of [`MatmulTile::TILE_64X720`](crate::cublaslt::MatmulTile::TILE_64X720).
pub const CUBLASLT_MATMUL_TILE_64x720: cublasLtMatmulTile_t = 387;

/// The C form of [`MatmulTile::TILE_64X728`](crate::cublaslt::MatmulTile::TILE_64X728).
pub const CUBLASLT_MATMUL_TILE_64x728: cublasLtMatmulTile_t = 388;

/// The C form of [`MatmulTile::TILE_64X736`](crate::cublaslt::MatmulTile::TILE_64X736).
pub const CUBLASLT_MATMUL_TILE_64x736: cublasLtMatmulTile_t = 389;

/// The C form of [`MatmulTile::TILE_64X744`](crate::cublaslt::MatmulTile::TILE_64X744).
pub const CUBLASLT_MATMUL_TILE_64x744: cublasLtMatmulTile_t = 390;

/// The C form of [`MatmulTile::TILE_64X752`](crate::cublaslt::MatmulTile::TILE_64X752).
pub const CUBLASLT_MATMUL_TILE_64x752: cublasLtMatmulTile_t = 391;

/// The C form of [`MatmulTile::TILE_64X760`](crate::cublaslt::MatmulTile::TILE_64X760).
pub const CUBLASLT_MATMUL_TILE_64x760: cublasLtMatmulTile_t = 392;

/// The C form of [`MatmulTile::TILE_128X8`](crate::cublaslt::MatmulTile::TILE_128X8).
pub const CUBLASLT_MATMUL_TILE_128x8: cublasLtMatmulTile_t = 393;

/// The C form of [`MatmulTile::TILE_128X16`](crate::cublaslt::MatmulTile::TILE_128X16).
pub const CUBLASLT_MATMUL_TILE_128x16: cublasLtMatmulTile_t = 394;

/// The C form of [`MatmulTile::TILE_128X24`](crate::cublaslt::MatmulTile::TILE_128X24).
pub const CUBLASLT_MATMUL_TILE_128x24: cublasLtMatmulTile_t = 395;

/// The C form of [`MatmulTile::TILE_128X40`](crate::cublaslt::MatmulTile::TILE_128X40).
pub const CUBLASLT_MATMUL_TILE_128x40: cublasLtMatmulTile_t = 396;

/// The C form of [`MatmulTile::TILE_128X48`](crate::cublaslt::MatmulTile::TILE_128X48).
pub const CUBLASLT_MATMUL_TILE_128x48: cublasLtMatmulTile_t = 397;

/// The C form of [`MatmulTile::TILE_128X56`](crate::cublaslt::MatmulTile::TILE_128X56).
pub const CUBLASLT_MATMUL_TILE_128x56: cublasLtMatmulTile_t = 398;

/// The C form of [`MatmulTile::TILE_128X72`](crate::cublaslt::MatmulTile::TILE_128X72).
pub const CUBLASLT_MATMUL_TILE_128x72: cublasLtMatmulTile_t = 399;

/// The C form of [`MatmulTile::TILE_128X80`](crate::cublaslt::MatmulTile::TILE_128X80).
pub const CUBLASLT_MATMUL_TILE_128x80: cublasLtMatmulTile_t = 400;

/// The C form of [`MatmulTile::TILE_128X88`](crate::cublaslt::MatmulTile::TILE_128X88).
pub const CUBLASLT_MATMUL_TILE_128x88: cublasLtMatmulTile_t = 401;

/// The C form of [`MatmulTile::TILE_128X104`](crate::cublaslt::MatmulTile::TILE_128X104).
pub const CUBLASLT_MATMUL_TILE_128x104: cublasLtMatmulTile_t = 402;

/// The C form of [`MatmulTile::TILE_128X112`](crate::cublaslt::MatmulTile::TILE_128X112).
pub const CUBLASLT_MATMUL_TILE_128x112: cublasLtMatmulTile_t = 403;

/// The C form of [`MatmulTile::TILE_128X120`](crate::cublaslt::MatmulTile::TILE_128X120).
pub const CUBLASLT_MATMUL_TILE_128x120: cublasLtMatmulTile_t = 404;

/// The C form of [`MatmulTile::TILE_128X136`](crate::cublaslt::MatmulTile::TILE_128X136).
pub const CUBLASLT_MATMUL_TILE_128x136: cublasLtMatmulTile_t = 405;

/// The C form of [`MatmulTile::TILE_128X144`](crate::cublaslt::MatmulTile::TILE_128X144).
pub const CUBLASLT_MATMUL_TILE_128x144: cublasLtMatmulTile_t = 406;

/// The C form of [`MatmulTile::TILE_128X152`](crate::cublaslt::MatmulTile::TILE_128X152).
pub const CUBLASLT_MATMUL_TILE_128x152: cublasLtMatmulTile_t = 407;

/// The C form of [`MatmulTile::TILE_128X168`](crate::cublaslt::MatmulTile::TILE_128X168).
pub const CUBLASLT_MATMUL_TILE_128x168: cublasLtMatmulTile_t = 408;

/// The C form of [`MatmulTile::TILE_128X176`](crate::cublaslt::MatmulTile::TILE_128X176).
pub const CUBLASLT_MATMUL_TILE_128x176: cublasLtMatmulTile_t = 409;

/// The C form of [`MatmulTile::TILE_128X184`](crate::cublaslt::MatmulTile::TILE_128X184).
pub const CUBLASLT_MATMUL_TILE_128x184: cublasLtMatmulTile_t = 410;

/// The C form of [`MatmulTile::TILE_128X200`](crate::cublaslt::MatmulTile::TILE_128X200).
pub const CUBLASLT_MATMUL_TILE_128x200: cublasLtMatmulTile_t = 411;

/// The C form of [`MatmulTile::TILE_128X208`](crate::cublaslt::MatmulTile::TILE_128X208).
pub const CUBLASLT_MATMUL_TILE_128x208: cublasLtMatmulTile_t = 412;

/// The C form of [`MatmulTile::TILE_128X216`](crate::cublaslt::MatmulTile::TILE_128X216).
pub const CUBLASLT_MATMUL_TILE_128x216: cublasLtMatmulTile_t = 413;

/// The C form of [`MatmulTile::TILE_128X224`](crate::cublaslt::MatmulTile::TILE_128X224).
pub const CUBLASLT_MATMUL_TILE_128x224: cublasLtMatmulTile_t = 414;

/// The C form of [`MatmulTile::TILE_128X232`](crate::cublaslt::MatmulTile::TILE_128X232).
pub const CUBLASLT_MATMUL_TILE_128x232: cublasLtMatmulTile_t = 415;

/// The C form of [`MatmulTile::TILE_128X240`](crate::cublaslt::MatmulTile::TILE_128X240).
pub const CUBLASLT_MATMUL_TILE_128x240: cublasLtMatmulTile_t = 416;

/// The C form of [`MatmulTile::TILE_128X248`](crate::cublaslt::MatmulTile::TILE_128X248).
pub const CUBLASLT_MATMUL_TILE_128x248: cublasLtMatmulTile_t = 417;

/// The C form of [`MatmulTile::TILE_128X264`](crate::cublaslt::MatmulTile::TILE_128X264).
pub const CUBLASLT_MATMUL_TILE_128x264: cublasLtMatmulTile_t = 418;

/// The C form of [`MatmulTile::TILE_128X272`](crate::cublaslt::MatmulTile::TILE_128X272).
pub const CUBLASLT_MATMUL_TILE_128x272: cublasLtMatmulTile_t = 419;

/// The C form of [`MatmulTile::TILE_128X280`](crate::cublaslt::MatmulTile::TILE_128X280).
pub const CUBLASLT_MATMUL_TILE_128x280: cublasLtMatmulTile_t = 420;

/// The C form of [`MatmulTile::TILE_128X288`](crate::cublaslt::MatmulTile::TILE_128X288).
pub const CUBLASLT_MATMUL_TILE_128x288: cublasLtMatmulTile_t = 421;

/// The C form of [`MatmulTile::TILE_128X296`](crate::cublaslt::MatmulTile::TILE_128X296).
pub const CUBLASLT_MATMUL_TILE_128x296: cublasLtMatmulTile_t = 422;

/// The C form of [`MatmulTile::TILE_128X304`](crate::cublaslt::MatmulTile::TILE_128X304).
pub const CUBLASLT_MATMUL_TILE_128x304: cublasLtMatmulTile_t = 423;

/// The C form of [`MatmulTile::TILE_128X312`](crate::cublaslt::MatmulTile::TILE_128X312).
pub const CUBLASLT_MATMUL_TILE_128x312: cublasLtMatmulTile_t = 424;

/// The C form of [`MatmulTile::TILE_128X328`](crate::cublaslt::MatmulTile::TILE_128X328).
pub const CUBLASLT_MATMUL_TILE_128x328: cublasLtMatmulTile_t = 425;

/// The C form of [`MatmulTile::TILE_128X336`](crate::cublaslt::MatmulTile::TILE_128X336).
pub const CUBLASLT_MATMUL_TILE_128x336: cublasLtMatmulTile_t = 426;

/// The C form of [`MatmulTile::TILE_128X344`](crate::cublaslt::MatmulTile::TILE_128X344).
pub const CUBLASLT_MATMUL_TILE_128x344: cublasLtMatmulTile_t = 427;

/// The C form of [`MatmulTile::TILE_128X352`](crate::cublaslt::MatmulTile::TILE_128X352).
pub const CUBLASLT_MATMUL_TILE_128x352: cublasLtMatmulTile_t = 428;

/// The C form of [`MatmulTile::TILE_128X360`](crate::cublaslt::MatmulTile::TILE_128X360).
pub const CUBLASLT_MATMUL_TILE_128x360: cublasLtMatmulTile_t = 429;

/// The C form of [`MatmulTile::TILE_128X368`](crate::cublaslt::MatmulTile::TILE_128X368).
pub const CUBLASLT_MATMUL_TILE_128x368: cublasLtMatmulTile_t = 430;

/// The C form of [`MatmulTile::TILE_128X376`](crate::cublaslt::MatmulTile::TILE_128X376).
pub const CUBLASLT_MATMUL_TILE_128x376: cublasLtMatmulTile_t = 431;

/// The C form of [`MatmulTile::TILE_128X392`](crate::cublaslt::MatmulTile::TILE_128X392).
pub const CUBLASLT_MATMUL_TILE_128x392: cublasLtMatmulTile_t = 432;

/// The C form of [`MatmulTile::TILE_128X400`](crate::cublaslt::MatmulTile::TILE_128X400).
pub const CUBLASLT_MATMUL_TILE_128x400: cublasLtMatmulTile_t = 433;

/// The C form of [`MatmulTile::TILE_128X408`](crate::cublaslt::MatmulTile::TILE_128X408).
pub const CUBLASLT_MATMUL_TILE_128x408: cublasLtMatmulTile_t = 434;

/// The C form of [`MatmulTile::TILE_128X416`](crate::cublaslt::MatmulTile::TILE_128X416).
pub const CUBLASLT_MATMUL_TILE_128x416: cublasLtMatmulTile_t = 435;

/// The C form of [`MatmulTile::TILE_128X424`](crate::cublaslt::MatmulTile::TILE_128X424).
pub const CUBLASLT_MATMUL_TILE_128x424: cublasLtMatmulTile_t = 436;

/// The C form of [`MatmulTile::TILE_128X432`](crate::cublaslt::MatmulTile::TILE_128X432).
pub const CUBLASLT_MATMUL_TILE_128x432: cublasLtMatmulTile_t = 437;

/// The C form of [`MatmulTile::TILE_128X440`](crate::cublaslt::MatmulTile::TILE_128X440).
pub const CUBLASLT_MATMUL_TILE_128x440: cublasLtMatmulTile_t = 438;

/// The C form of [`MatmulTile::TILE_128X448`](crate::cublaslt::MatmulTile::TILE_128X448).
pub const CUBLASLT_MATMUL_TILE_128x448: cublasLtMatmulTile_t = 439;

/// The C form of [`MatmulTile::TILE_128X456`](crate::cublaslt::MatmulTile::TILE_128X456).
pub const CUBLASLT_MATMUL_TILE_128x456: cublasLtMatmulTile_t = 440;

/// The C form of [`MatmulTile::TILE_128X464`](crate::cublaslt::MatmulTile::TILE_128X464).
pub const CUBLASLT_MATMUL_TILE_128x464: cublasLtMatmulTile_t = 441;

/// The C form of [`MatmulTile::TILE_128X472`](crate::cublaslt::MatmulTile::TILE_128X472).
pub const CUBLASLT_MATMUL_TILE_128x472: cublasLtMatmulTile_t = 442;

/// The C form of [`MatmulTile::TILE_128X480`](crate::cublaslt::MatmulTile::TILE_128X480).
pub const CUBLASLT_MATMUL_TILE_128x480: cublasLtMatmulTile_t = 443;

/// The C form of [`MatmulTile::TILE_128X488`](crate::cublaslt::MatmulTile::TILE_128X488).
pub const CUBLASLT_MATMUL_TILE_128x488: cublasLtMatmulTile_t = 444;

/// The C form of [`MatmulTile::TILE_128X496`](crate::cublaslt::MatmulTile::TILE_128X496).
pub const CUBLASLT_MATMUL_TILE_128x496: cublasLtMatmulTile_t = 445;

/// The C form of [`MatmulTile::TILE_128X504`](crate::cublaslt::MatmulTile::TILE_128X504).
pub const CUBLASLT_MATMUL_TILE_128x504: cublasLtMatmulTile_t = 446;

/// The C form of [`MatmulTile::TILE_128X512`](crate::cublaslt::MatmulTile::TILE_128X512).
pub const CUBLASLT_MATMUL_TILE_128x512: cublasLtMatmulTile_t = 447;

/// The C form of [`MatmulTile::TILE_192X8`](crate::cublaslt::MatmulTile::TILE_192X8).
pub const CUBLASLT_MATMUL_TILE_192x8: cublasLtMatmulTile_t = 448;

/// The C form of [`MatmulTile::TILE_192X16`](crate::cublaslt::MatmulTile::TILE_192X16).
pub const CUBLASLT_MATMUL_TILE_192x16: cublasLtMatmulTile_t = 449;

/// The C form of [`MatmulTile::TILE_192X24`](crate::cublaslt::MatmulTile::TILE_192X24).
pub const CUBLASLT_MATMUL_TILE_192x24: cublasLtMatmulTile_t = 450;

/// The C form of [`MatmulTile::TILE_192X32`](crate::cublaslt::MatmulTile::TILE_192X32).
pub const CUBLASLT_MATMUL_TILE_192x32: cublasLtMatmulTile_t = 451;

/// The C form of [`MatmulTile::TILE_192X40`](crate::cublaslt::MatmulTile::TILE_192X40).
pub const CUBLASLT_MATMUL_TILE_192x40: cublasLtMatmulTile_t = 452;

/// The C form of [`MatmulTile::TILE_192X48`](crate::cublaslt::MatmulTile::TILE_192X48).
pub const CUBLASLT_MATMUL_TILE_192x48: cublasLtMatmulTile_t = 453;

/// The C form of [`MatmulTile::TILE_192X56`](crate::cublaslt::MatmulTile::TILE_192X56).
pub const CUBLASLT_MATMUL_TILE_192x56: cublasLtMatmulTile_t = 454;

/// The C form of [`MatmulTile::TILE_192X72`](crate::cublaslt::MatmulTile::TILE_192X72).
pub const CUBLASLT_MATMUL_TILE_192x72: cublasLtMatmulTile_t = 455;

/// The C form of [`MatmulTile::TILE_192X80`](crate::cublaslt::MatmulTile::TILE_192X80).
pub const CUBLASLT_MATMUL_TILE_192x80: cublasLtMatmulTile_t = 456;

/// The C form of [`MatmulTile::TILE_192X88`](crate::cublaslt::MatmulTile::TILE_192X88).
pub const CUBLASLT_MATMUL_TILE_192x88: cublasLtMatmulTile_t = 457;

/// The C form of [`MatmulTile::TILE_192X96`](crate::cublaslt::MatmulTile::TILE_192X96).
pub const CUBLASLT_MATMUL_TILE_192x96: cublasLtMatmulTile_t = 458;

/// The C form of [`MatmulTile::TILE_192X104`](crate::cublaslt::MatmulTile::TILE_192X104).
pub const CUBLASLT_MATMUL_TILE_192x104: cublasLtMatmulTile_t = 459;

/// The C form of [`MatmulTile::TILE_192X112`](crate::cublaslt::MatmulTile::TILE_192X112).
pub const CUBLASLT_MATMUL_TILE_192x112: cublasLtMatmulTile_t = 460;

/// The C form of [`MatmulTile::TILE_192X120`](crate::cublaslt::MatmulTile::TILE_192X120).
pub const CUBLASLT_MATMUL_TILE_192x120: cublasLtMatmulTile_t = 461;

/// The C form of [`MatmulTile::TILE_192X136`](crate::cublaslt::MatmulTile::TILE_192X136).
pub const CUBLASLT_MATMUL_TILE_192x136: cublasLtMatmulTile_t = 462;

/// The C form of [`MatmulTile::TILE_192X144`](crate::cublaslt::MatmulTile::TILE_192X144).
pub const CUBLASLT_MATMUL_TILE_192x144: cublasLtMatmulTile_t = 463;

/// The C form of [`MatmulTile::TILE_192X152`](crate::cublaslt::MatmulTile::TILE_192X152).
pub const CUBLASLT_MATMUL_TILE_192x152: cublasLtMatmulTile_t = 464;

/// The C form of [`MatmulTile::TILE_192X160`](crate::cublaslt::MatmulTile::TILE_192X160).
pub const CUBLASLT_MATMUL_TILE_192x160: cublasLtMatmulTile_t = 465;

/// The C form of [`MatmulTile::TILE_192X168`](crate::cublaslt::MatmulTile::TILE_192X168).
pub const CUBLASLT_MATMUL_TILE_192x168: cublasLtMatmulTile_t = 466;

/// The C form of [`MatmulTile::TILE_192X176`](crate::cublaslt::MatmulTile::TILE_192X176).
pub const CUBLASLT_MATMUL_TILE_192x176: cublasLtMatmulTile_t = 467;

/// The C form of [`MatmulTile::TILE_192X184`](crate::cublaslt::MatmulTile::TILE_192X184).
pub const CUBLASLT_MATMUL_TILE_192x184: cublasLtMatmulTile_t = 468;

/// The C form of [`MatmulTile::TILE_192X200`](crate::cublaslt::MatmulTile::TILE_192X200).
pub const CUBLASLT_MATMUL_TILE_192x200: cublasLtMatmulTile_t = 469;

/// The C form of [`MatmulTile::TILE_192X208`](crate::cublaslt::MatmulTile::TILE_192X208).
pub const CUBLASLT_MATMUL_TILE_192x208: cublasLtMatmulTile_t = 470;

/// The C form of [`MatmulTile::TILE_192X216`](crate::cublaslt::MatmulTile::TILE_192X216).
pub const CUBLASLT_MATMUL_TILE_192x216: cublasLtMatmulTile_t = 471;

/// The C form of [`MatmulTile::TILE_192X224`](crate::cublaslt::MatmulTile::TILE_192X224).
pub const CUBLASLT_MATMUL_TILE_192x224: cublasLtMatmulTile_t = 472;

/// The C form of [`MatmulTile::TILE_192X232`](crate::cublaslt::MatmulTile::TILE_192X232).
pub const CUBLASLT_MATMUL_TILE_192x232: cublasLtMatmulTile_t = 473;

/// The C form of [`MatmulTile::TILE_192X240`](crate::cublaslt::MatmulTile::TILE_192X240).
pub const CUBLASLT_MATMUL_TILE_192x240: cublasLtMatmulTile_t = 474;

/// The C form of [`MatmulTile::TILE_192X248`](crate::cublaslt::MatmulTile::TILE_192X248).
pub const CUBLASLT_MATMUL_TILE_192x248: cublasLtMatmulTile_t = 475;

/// The C form of [`MatmulTile::TILE_192X264`](crate::cublaslt::MatmulTile::TILE_192X264).
pub const CUBLASLT_MATMUL_TILE_192x264: cublasLtMatmulTile_t = 476;

/// The C form of [`MatmulTile::TILE_192X272`](crate::cublaslt::MatmulTile::TILE_192X272).
pub const CUBLASLT_MATMUL_TILE_192x272: cublasLtMatmulTile_t = 477;

/// The C form of [`MatmulTile::TILE_192X280`](crate::cublaslt::MatmulTile::TILE_192X280).
pub const CUBLASLT_MATMUL_TILE_192x280: cublasLtMatmulTile_t = 478;

/// The C form of [`MatmulTile::TILE_192X288`](crate::cublaslt::MatmulTile::TILE_192X288).
pub const CUBLASLT_MATMUL_TILE_192x288: cublasLtMatmulTile_t = 479;

/// The C form of [`MatmulTile::TILE_192X296`](crate::cublaslt::MatmulTile::TILE_192X296).
pub const CUBLASLT_MATMUL_TILE_192x296: cublasLtMatmulTile_t = 480;

/// The C form of [`MatmulTile::TILE_192X304`](crate::cublaslt::MatmulTile::TILE_192X304).
pub const CUBLASLT_MATMUL_TILE_192x304: cublasLtMatmulTile_t = 481;

/// The C form of [`MatmulTile::TILE_192X312`](crate::cublaslt::MatmulTile::TILE_192X312).
pub const CUBLASLT_MATMUL_TILE_192x312: cublasLtMatmulTile_t = 482;

/// The C form of [`MatmulTile::TILE_192X320`](crate::cublaslt::MatmulTile::TILE_192X320).
pub const CUBLASLT_MATMUL_TILE_192x320: cublasLtMatmulTile_t = 483;

/// The C form of [`MatmulTile::TILE_192X328`](crate::cublaslt::MatmulTile::TILE_192X328).
pub const CUBLASLT_MATMUL_TILE_192x328: cublasLtMatmulTile_t = 484;

/// The C form of [`MatmulTile::TILE_192X336`](crate::cublaslt::MatmulTile::TILE_192X336).
pub const CUBLASLT_MATMUL_TILE_192x336: cublasLtMatmulTile_t = 485;

/// The C form of [`MatmulTile::TILE_256X8`](crate::cublaslt::MatmulTile::TILE_256X8).
pub const CUBLASLT_MATMUL_TILE_256x8: cublasLtMatmulTile_t = 486;

/// The C form of [`MatmulTile::TILE_256X16`](crate::cublaslt::MatmulTile::TILE_256X16).
pub const CUBLASLT_MATMUL_TILE_256x16: cublasLtMatmulTile_t = 487;

/// The C form of [`MatmulTile::TILE_256X24`](crate::cublaslt::MatmulTile::TILE_256X24).
pub const CUBLASLT_MATMUL_TILE_256x24: cublasLtMatmulTile_t = 488;

/// The C form of [`MatmulTile::TILE_256X40`](crate::cublaslt::MatmulTile::TILE_256X40).
pub const CUBLASLT_MATMUL_TILE_256x40: cublasLtMatmulTile_t = 489;

/// The C form of [`MatmulTile::TILE_256X48`](crate::cublaslt::MatmulTile::TILE_256X48).
pub const CUBLASLT_MATMUL_TILE_256x48: cublasLtMatmulTile_t = 490;

/// The C form of [`MatmulTile::TILE_256X56`](crate::cublaslt::MatmulTile::TILE_256X56).
pub const CUBLASLT_MATMUL_TILE_256x56: cublasLtMatmulTile_t = 491;

/// The C form of [`MatmulTile::TILE_256X72`](crate::cublaslt::MatmulTile::TILE_256X72).
pub const CUBLASLT_MATMUL_TILE_256x72: cublasLtMatmulTile_t = 492;

/// The C form of [`MatmulTile::TILE_256X80`](crate::cublaslt::MatmulTile::TILE_256X80).
pub const CUBLASLT_MATMUL_TILE_256x80: cublasLtMatmulTile_t = 493;

/// The C form of [`MatmulTile::TILE_256X88`](crate::cublaslt::MatmulTile::TILE_256X88).
pub const CUBLASLT_MATMUL_TILE_256x88: cublasLtMatmulTile_t = 494;

/// The C form of [`MatmulTile::TILE_256X96`](crate::cublaslt::MatmulTile::TILE_256X96).
pub const CUBLASLT_MATMUL_TILE_256x96: cublasLtMatmulTile_t = 495;

/// The C form of [`MatmulTile::TILE_256X104`](crate::cublaslt::MatmulTile::TILE_256X104).
pub const CUBLASLT_MATMUL_TILE_256x104: cublasLtMatmulTile_t = 496;

/// The C form of [`MatmulTile::TILE_256X112`](crate::cublaslt::MatmulTile::TILE_256X112).
pub const CUBLASLT_MATMUL_TILE_256x112: cublasLtMatmulTile_t = 497;

/// The C form of [`MatmulTile::TILE_256X120`](crate::cublaslt::MatmulTile::TILE_256X120).
pub const CUBLASLT_MATMUL_TILE_256x120: cublasLtMatmulTile_t = 498;

/// The C form of [`MatmulTile::TILE_256X136`](crate::cublaslt::MatmulTile::TILE_256X136).
pub const CUBLASLT_MATMUL_TILE_256x136: cublasLtMatmulTile_t = 499;

/// The C form of [`MatmulTile::TILE_256X144`](crate::cublaslt::MatmulTile::TILE_256X144).
pub const CUBLASLT_MATMUL_TILE_256x144: cublasLtMatmulTile_t = 500;

/// The C form of [`MatmulTile::TILE_256X152`](crate::cublaslt::MatmulTile::TILE_256X152).
pub const CUBLASLT_MATMUL_TILE_256x152: cublasLtMatmulTile_t = 501;

/// The C form of [`MatmulTile::TILE_256X160`](crate::cublaslt::MatmulTile::TILE_256X160).
pub const CUBLASLT_MATMUL_TILE_256x160: cublasLtMatmulTile_t = 502;

/// The C form of [`MatmulTile::TILE_256X168`](crate::cublaslt::MatmulTile::TILE_256X168).
pub const CUBLASLT_MATMUL_TILE_256x168: cublasLtMatmulTile_t = 503;

/// The C form of [`MatmulTile::TILE_256X176`](crate::cublaslt::MatmulTile::TILE_256X176).
pub const CUBLASLT_MATMUL_TILE_256x176: cublasLtMatmulTile_t = 504;

/// The C form of [`MatmulTile::TILE_256X184`](crate::cublaslt::MatmulTile::TILE_256X184).
pub const CUBLASLT_MATMUL_TILE_256x184: cublasLtMatmulTile_t = 505;

/// The C form of [`MatmulTile::TILE_256X200`](crate::cublaslt::MatmulTile::TILE_256X200).
pub const CUBLASLT_MATMUL_TILE_256x200: cublasLtMatmulTile_t = 506;

/// The C form of [`MatmulTile::TILE_256X208`](crate::cublaslt::MatmulTile::TILE_256X208).
pub const CUBLASLT_MATMUL_TILE_256x208: cublasLtMatmulTile_t = 507;

/// The C form of [`MatmulTile::TILE_256X216`](crate::cublaslt::MatmulTile::TILE_256X216).
pub const CUBLASLT_MATMUL_TILE_256x216: cublasLtMatmulTile_t = 508;

/// The C form of [`MatmulTile::TILE_256X224`](crate::cublaslt::MatmulTile::TILE_256X224).
pub const CUBLASLT_MATMUL_TILE_256x224: cublasLtMatmulTile_t = 509;

/// The C form of [`MatmulTile::TILE_256X232`](crate::cublaslt::MatmulTile::TILE_256X232).
pub const CUBLASLT_MATMUL_TILE_256x232: cublasLtMatmulTile_t = 510;

/// The C form of [`MatmulTile::TILE_256X240`](crate::cublaslt::MatmulTile::TILE_256X240).
pub const CUBLASLT_MATMUL_TILE_256x240: cublasLtMatmulTile_t = 511;

/// The C form of [`MatmulTile::TILE_256X248`](crate::cublaslt::MatmulTile::TILE_256X248).
pub const CUBLASLT_MATMUL_TILE_256x248: cublasLtMatmulTile_t = 512;

/// The C form of [`MatmulTile::TILE_256X256`](crate::cublaslt::MatmulTile::TILE_256X256).
pub const CUBLASLT_MATMUL_TILE_256x256: cublasLtMatmulTile_t = 513;

/// The C form of [`MatmulTile::TILE_320X8`](crate::cublaslt::MatmulTile::TILE_320X8).
pub const CUBLASLT_MATMUL_TILE_320x8: cublasLtMatmulTile_t = 514;

/// The C form of [`MatmulTile::TILE_320X16`](crate::cublaslt::MatmulTile::TILE_320X16).
pub const CUBLASLT_MATMUL_TILE_320x16: cublasLtMatmulTile_t = 515;

/// The C form of [`MatmulTile::TILE_320X24`](crate::cublaslt::MatmulTile::TILE_320X24).
pub const CUBLASLT_MATMUL_TILE_320x24: cublasLtMatmulTile_t = 516;

/// The C form of [`MatmulTile::TILE_320X32`](crate::cublaslt::MatmulTile::TILE_320X32).
pub const CUBLASLT_MATMUL_TILE_320x32: cublasLtMatmulTile_t = 517;

/// The C form of [`MatmulTile::TILE_320X40`](crate::cublaslt::MatmulTile::TILE_320X40).
pub const CUBLASLT_MATMUL_TILE_320x40: cublasLtMatmulTile_t = 518;

/// The C form of [`MatmulTile::TILE_320X48`](crate::cublaslt::MatmulTile::TILE_320X48).
pub const CUBLASLT_MATMUL_TILE_320x48: cublasLtMatmulTile_t = 519;

/// The C form of [`MatmulTile::TILE_320X56`](crate::cublaslt::MatmulTile::TILE_320X56).
pub const CUBLASLT_MATMUL_TILE_320x56: cublasLtMatmulTile_t = 520;

/// The C form of [`MatmulTile::TILE_320X72`](crate::cublaslt::MatmulTile::TILE_320X72).
pub const CUBLASLT_MATMUL_TILE_320x72: cublasLtMatmulTile_t = 521;

/// The C form of [`MatmulTile::TILE_320X80`](crate::cublaslt::MatmulTile::TILE_320X80).
pub const CUBLASLT_MATMUL_TILE_320x80: cublasLtMatmulTile_t = 522;

/// The C form of [`MatmulTile::TILE_320X88`](crate::cublaslt::MatmulTile::TILE_320X88).
pub const CUBLASLT_MATMUL_TILE_320x88: cublasLtMatmulTile_t = 523;

/// The C form of [`MatmulTile::TILE_320X96`](crate::cublaslt::MatmulTile::TILE_320X96).
pub const CUBLASLT_MATMUL_TILE_320x96: cublasLtMatmulTile_t = 524;

/// The C form of [`MatmulTile::TILE_320X104`](crate::cublaslt::MatmulTile::TILE_320X104).
pub const CUBLASLT_MATMUL_TILE_320x104: cublasLtMatmulTile_t = 525;

/// The C form of [`MatmulTile::TILE_320X112`](crate::cublaslt::MatmulTile::TILE_320X112).
pub const CUBLASLT_MATMUL_TILE_320x112: cublasLtMatmulTile_t = 526;

/// The C form of [`MatmulTile::TILE_320X120`](crate::cublaslt::MatmulTile::TILE_320X120).
pub const CUBLASLT_MATMUL_TILE_320x120: cublasLtMatmulTile_t = 527;

/// The C form of [`MatmulTile::TILE_320X136`](crate::cublaslt::MatmulTile::TILE_320X136).
pub const CUBLASLT_MATMUL_TILE_320x136: cublasLtMatmulTile_t = 528;

/// The C form of [`MatmulTile::TILE_320X144`](crate::cublaslt::MatmulTile::TILE_320X144).
pub const CUBLASLT_MATMUL_TILE_320x144: cublasLtMatmulTile_t = 529;

/// The C form of [`MatmulTile::TILE_320X152`](crate::cublaslt::MatmulTile::TILE_320X152).
pub const CUBLASLT_MATMUL_TILE_320x152: cublasLtMatmulTile_t = 530;

/// The C form of [`MatmulTile::TILE_320X160`](crate::cublaslt::MatmulTile::TILE_320X160).
pub const CUBLASLT_MATMUL_TILE_320x160: cublasLtMatmulTile_t = 531;

/// The C form of [`MatmulTile::TILE_320X168`](crate::cublaslt::MatmulTile::TILE_320X168).
pub const CUBLASLT_MATMUL_TILE_320x168: cublasLtMatmulTile_t = 532;

/// The C form of [`MatmulTile::TILE_320X176`](crate::cublaslt::MatmulTile::TILE_320X176).
pub const CUBLASLT_MATMUL_TILE_320x176: cublasLtMatmulTile_t = 533;

/// The C form of [`MatmulTile::TILE_320X184`](crate::cublaslt::MatmulTile::TILE_320X184).
pub const CUBLASLT_MATMUL_TILE_320x184: cublasLtMatmulTile_t = 534;

/// The C form of [`MatmulTile::TILE_320X192`](crate::cublaslt::MatmulTile::TILE_320X192).
pub const CUBLASLT_MATMUL_TILE_320x192: cublasLtMatmulTile_t = 535;

/// The C form of [`MatmulTile::TILE_320X200`](crate::cublaslt::MatmulTile::TILE_320X200).
pub const CUBLASLT_MATMUL_TILE_320x200: cublasLtMatmulTile_t = 536;

/// The C form of [`MatmulTile::TILE_384X8`](crate::cublaslt::MatmulTile::TILE_384X8).
pub const CUBLASLT_MATMUL_TILE_384x8: cublasLtMatmulTile_t = 537;

/// The C form of [`MatmulTile::TILE_384X16`](crate::cublaslt::MatmulTile::TILE_384X16).
pub const CUBLASLT_MATMUL_TILE_384x16: cublasLtMatmulTile_t = 538;

/// The C form of [`MatmulTile::TILE_384X24`](crate::cublaslt::MatmulTile::TILE_384X24).
pub const CUBLASLT_MATMUL_TILE_384x24: cublasLtMatmulTile_t = 539;

/// The C form of [`MatmulTile::TILE_384X32`](crate::cublaslt::MatmulTile::TILE_384X32).
pub const CUBLASLT_MATMUL_TILE_384x32: cublasLtMatmulTile_t = 540;

/// The C form of [`MatmulTile::TILE_384X40`](crate::cublaslt::MatmulTile::TILE_384X40).
pub const CUBLASLT_MATMUL_TILE_384x40: cublasLtMatmulTile_t = 541;

/// The C form of [`MatmulTile::TILE_384X48`](crate::cublaslt::MatmulTile::TILE_384X48).
pub const CUBLASLT_MATMUL_TILE_384x48: cublasLtMatmulTile_t = 542;

/// The C form of [`MatmulTile::TILE_384X56`](crate::cublaslt::MatmulTile::TILE_384X56).
pub const CUBLASLT_MATMUL_TILE_384x56: cublasLtMatmulTile_t = 543;

/// The C form of [`MatmulTile::TILE_384X72`](crate::cublaslt::MatmulTile::TILE_384X72).
pub const CUBLASLT_MATMUL_TILE_384x72: cublasLtMatmulTile_t = 544;

/// The C form of [`MatmulTile::TILE_384X80`](crate::cublaslt::MatmulTile::TILE_384X80).
pub const CUBLASLT_MATMUL_TILE_384x80: cublasLtMatmulTile_t = 545;

/// The C form of [`MatmulTile::TILE_384X88`](crate::cublaslt::MatmulTile::TILE_384X88).
pub const CUBLASLT_MATMUL_TILE_384x88: cublasLtMatmulTile_t = 546;

/// The C form of [`MatmulTile::TILE_384X96`](crate::cublaslt::MatmulTile::TILE_384X96).
pub const CUBLASLT_MATMUL_TILE_384x96: cublasLtMatmulTile_t = 547;

/// The C form of [`MatmulTile::TILE_384X104`](crate::cublaslt::MatmulTile::TILE_384X104).
pub const CUBLASLT_MATMUL_TILE_384x104: cublasLtMatmulTile_t = 548;

/// The C form of [`MatmulTile::TILE_384X112`](crate::cublaslt::MatmulTile::TILE_384X112).
pub const CUBLASLT_MATMUL_TILE_384x112: cublasLtMatmulTile_t = 549;

/// The C form of [`MatmulTile::TILE_384X120`](crate::cublaslt::MatmulTile::TILE_384X120).
pub const CUBLASLT_MATMUL_TILE_384x120: cublasLtMatmulTile_t = 550;

/// The C form of [`MatmulTile::TILE_384X136`](crate::cublaslt::MatmulTile::TILE_384X136).
pub const CUBLASLT_MATMUL_TILE_384x136: cublasLtMatmulTile_t = 551;

/// The C form of [`MatmulTile::TILE_384X144`](crate::cublaslt::MatmulTile::TILE_384X144).
pub const CUBLASLT_MATMUL_TILE_384x144: cublasLtMatmulTile_t = 552;

/// The C form of [`MatmulTile::TILE_384X152`](crate::cublaslt::MatmulTile::TILE_384X152).
pub const CUBLASLT_MATMUL_TILE_384x152: cublasLtMatmulTile_t = 553;

/// The C form of [`MatmulTile::TILE_384X160`](crate::cublaslt::MatmulTile::TILE_384X160).
pub const CUBLASLT_MATMUL_TILE_384x160: cublasLtMatmulTile_t = 554;

/// The C form of [`MatmulTile::TILE_384X168`](crate::cublaslt::MatmulTile::TILE_384X168).
pub const CUBLASLT_MATMUL_TILE_384x168: cublasLtMatmulTile_t = 555;

/// The C form of [`MatmulTile::TILE_448X8`](crate::cublaslt::MatmulTile::TILE_448X8).
pub const CUBLASLT_MATMUL_TILE_448x8: cublasLtMatmulTile_t = 556;

/// The C form of [`MatmulTile::TILE_448X16`](crate::cublaslt::MatmulTile::TILE_448X16).
pub const CUBLASLT_MATMUL_TILE_448x16: cublasLtMatmulTile_t = 557;

/// The C form of [`MatmulTile::TILE_448X24`](crate::cublaslt::MatmulTile::TILE_448X24).
pub const CUBLASLT_MATMUL_TILE_448x24: cublasLtMatmulTile_t = 558;

/// The C form of [`MatmulTile::TILE_448X32`](crate::cublaslt::MatmulTile::TILE_448X32).
pub const CUBLASLT_MATMUL_TILE_448x32: cublasLtMatmulTile_t = 559;

/// The C form of [`MatmulTile::TILE_448X40`](crate::cublaslt::MatmulTile::TILE_448X40).
pub const CUBLASLT_MATMUL_TILE_448x40: cublasLtMatmulTile_t = 560;

/// The C form of [`MatmulTile::TILE_448X48`](crate::cublaslt::MatmulTile::TILE_448X48).
pub const CUBLASLT_MATMUL_TILE_448x48: cublasLtMatmulTile_t = 561;

/// The C form of [`MatmulTile::TILE_448X56`](crate::cublaslt::MatmulTile::TILE_448X56).
pub const CUBLASLT_MATMUL_TILE_448x56: cublasLtMatmulTile_t = 562;

/// The C form of [`MatmulTile::TILE_448X72`](crate::cublaslt::MatmulTile::TILE_448X72).
pub const CUBLASLT_MATMUL_TILE_448x72: cublasLtMatmulTile_t = 563;

/// The C form of [`MatmulTile::TILE_448X80`](crate::cublaslt::MatmulTile::TILE_448X80).
pub const CUBLASLT_MATMUL_TILE_448x80: cublasLtMatmulTile_t = 564;

/// The C form of [`MatmulTile::TILE_448X88`](crate::cublaslt::MatmulTile::TILE_448X88).
pub const CUBLASLT_MATMUL_TILE_448x88: cublasLtMatmulTile_t = 565;

/// The C form of [`MatmulTile::TILE_448X96`](crate::cublaslt::MatmulTile::TILE_448X96).
pub const CUBLASLT_MATMUL_TILE_448x96: cublasLtMatmulTile_t = 566;

/// The C form of [`MatmulTile::TILE_448X104`](crate::cublaslt::MatmulTile::TILE_448X104).
pub const CUBLASLT_MATMUL_TILE_448x104: cublasLtMatmulTile_t = 567;

/// The C form of [`MatmulTile::TILE_448X112`](crate::cublaslt::MatmulTile::TILE_448X112).
pub const CUBLASLT_MATMUL_TILE_448x112: cublasLtMatmulTile_t = 568;

/// The C form of [`MatmulTile::TILE_448X120`](crate::cublaslt::MatmulTile::TILE_448X120).
pub const CUBLASLT_MATMUL_TILE_448x120: cublasLtMatmulTile_t = 569;

/// The C form of [`MatmulTile::TILE_448X128`](crate::cublaslt::MatmulTile::TILE_448X128).
pub const CUBLASLT_MATMUL_TILE_448x128: cublasLtMatmulTile_t = 570;

/// The C form of [`MatmulTile::TILE_448X136`](crate::cublaslt::MatmulTile::TILE_448X136).
pub const CUBLASLT_MATMUL_TILE_448x136: cublasLtMatmulTile_t = 571;

/// The C form of [`MatmulTile::TILE_448X144`](crate::cublaslt::MatmulTile::TILE_448X144).
pub const CUBLASLT_MATMUL_TILE_448x144: cublasLtMatmulTile_t = 572;

/// The C form of [`MatmulTile::TILE_512X8`](crate::cublaslt::MatmulTile::TILE_512X8).
pub const CUBLASLT_MATMUL_TILE_512x8: cublasLtMatmulTile_t = 573;

/// The C form of [`MatmulTile::TILE_512X16`](crate::cublaslt::MatmulTile::TILE_512X16).
pub const CUBLASLT_MATMUL_TILE_512x16: cublasLtMatmulTile_t = 574;

/// The C form of [`MatmulTile::TILE_512X24`](crate::cublaslt::MatmulTile::TILE_512X24).
pub const CUBLASLT_MATMUL_TILE_512x24: cublasLtMatmulTile_t = 575;

/// The C form of [`MatmulTile::TILE_512X32`](crate::cublaslt::MatmulTile::TILE_512X32).
pub const CUBLASLT_MATMUL_TILE_512x32: cublasLtMatmulTile_t = 576;

/// The C form of [`MatmulTile::TILE_512X40`](crate::cublaslt::MatmulTile::TILE_512X40).
pub const CUBLASLT_MATMUL_TILE_512x40: cublasLtMatmulTile_t = 577;

/// The C form of [`MatmulTile::TILE_512X48`](crate::cublaslt::MatmulTile::TILE_512X48).
pub const CUBLASLT_MATMUL_TILE_512x48: cublasLtMatmulTile_t = 578;

/// The C form of [`MatmulTile::TILE_512X56`](crate::cublaslt::MatmulTile::TILE_512X56).
pub const CUBLASLT_MATMUL_TILE_512x56: cublasLtMatmulTile_t = 579;

/// The C form of [`MatmulTile::TILE_512X72`](crate::cublaslt::MatmulTile::TILE_512X72).
pub const CUBLASLT_MATMUL_TILE_512x72: cublasLtMatmulTile_t = 580;

/// The C form of [`MatmulTile::TILE_512X80`](crate::cublaslt::MatmulTile::TILE_512X80).
pub const CUBLASLT_MATMUL_TILE_512x80: cublasLtMatmulTile_t = 581;

/// The C form of [`MatmulTile::TILE_512X88`](crate::cublaslt::MatmulTile::TILE_512X88).
pub const CUBLASLT_MATMUL_TILE_512x88: cublasLtMatmulTile_t = 582;

/// The C form of [`MatmulTile::TILE_512X96`](crate::cublaslt::MatmulTile::TILE_512X96).
pub const CUBLASLT_MATMUL_TILE_512x96: cublasLtMatmulTile_t = 583;

/// The C form of [`MatmulTile::TILE_512X104`](crate::cublaslt::MatmulTile::TILE_512X104).
pub const CUBLASLT_MATMUL_TILE_512x104: cublasLtMatmulTile_t = 584;

/// The C form of [`MatmulTile::TILE_512X112`](crate::cublaslt::MatmulTile::TILE_512X112).
pub const CUBLASLT_MATMUL_TILE_512x112: cublasLtMatmulTile_t = 585;

/// The C form of [`MatmulTile::TILE_512X120`](crate::cublaslt::MatmulTile::TILE_512X120).
pub const CUBLASLT_MATMUL_TILE_512x120: cublasLtMatmulTile_t = 586;

/// The C form of [`MatmulTile::TILE_512X128`](crate::cublaslt::MatmulTile::TILE_512X128).
pub const CUBLASLT_MATMUL_TILE_512x128: cublasLtMatmulTile_t = 587;

/// The C form of [`MatmulTile::TILE_576X8`](crate::cublaslt::MatmulTile::TILE_576X8).
pub const CUBLASLT_MATMUL_TILE_576x8: cublasLtMatmulTile_t = 588;

/// The C form of [`MatmulTile::TILE_576X16`](crate::cublaslt::MatmulTile::TILE_576X16).
pub const CUBLASLT_MATMUL_TILE_576x16: cublasLtMatmulTile_t = 589;

/// The C form of [`MatmulTile::TILE_576X24`](crate::cublaslt::MatmulTile::TILE_576X24).
pub const CUBLASLT_MATMUL_TILE_576x24: cublasLtMatmulTile_t = 590;

/// The C form of [`MatmulTile::TILE_576X32`](crate::cublaslt::MatmulTile::TILE_576X32).
pub const CUBLASLT_MATMUL_TILE_576x32: cublasLtMatmulTile_t = 591;

/// The C form of [`MatmulTile::TILE_576X40`](crate::cublaslt::MatmulTile::TILE_576X40).
pub const CUBLASLT_MATMUL_TILE_576x40: cublasLtMatmulTile_t = 592;

/// The C form of [`MatmulTile::TILE_576X48`](crate::cublaslt::MatmulTile::TILE_576X48).
pub const CUBLASLT_MATMUL_TILE_576x48: cublasLtMatmulTile_t = 593;

/// The C form of [`MatmulTile::TILE_576X56`](crate::cublaslt::MatmulTile::TILE_576X56).
pub const CUBLASLT_MATMUL_TILE_576x56: cublasLtMatmulTile_t = 594;

/// The C form of [`MatmulTile::TILE_576X72`](crate::cublaslt::MatmulTile::TILE_576X72).
pub const CUBLASLT_MATMUL_TILE_576x72: cublasLtMatmulTile_t = 595;

/// The C form of [`MatmulTile::TILE_576X80`](crate::cublaslt::MatmulTile::TILE_576X80).
pub const CUBLASLT_MATMUL_TILE_576x80: cublasLtMatmulTile_t = 596;

/// The C form of [`MatmulTile::TILE_576X88`](crate::cublaslt::MatmulTile::TILE_576X88).
pub const CUBLASLT_MATMUL_TILE_576x88: cublasLtMatmulTile_t = 597;

/// The C form of [`MatmulTile::TILE_576X96`](crate::cublaslt::MatmulTile::TILE_576X96).
pub const CUBLASLT_MATMUL_TILE_576x96: cublasLtMatmulTile_t = 598;

/// The C form of [`MatmulTile::TILE_576X104`](crate::cublaslt::MatmulTile::TILE_576X104).
pub const CUBLASLT_MATMUL_TILE_576x104: cublasLtMatmulTile_t = 599;

/// The C form of [`MatmulTile::TILE_576X112`](crate::cublaslt::MatmulTile::TILE_576X112).
pub const CUBLASLT_MATMUL_TILE_576x112: cublasLtMatmulTile_t = 600;

/// The C form of [`MatmulTile::TILE_640X8`](crate::cublaslt::MatmulTile::TILE_640X8).
pub const CUBLASLT_MATMUL_TILE_640x8: cublasLtMatmulTile_t = 601;

/// The C form of [`MatmulTile::TILE_640X16`](crate::cublaslt::MatmulTile::TILE_640X16).
pub const CUBLASLT_MATMUL_TILE_640x16: cublasLtMatmulTile_t = 602;

/// The C form of [`MatmulTile::TILE_640X24`](crate::cublaslt::MatmulTile::TILE_640X24).
pub const CUBLASLT_MATMUL_TILE_640x24: cublasLtMatmulTile_t = 603;

/// The C form of [`MatmulTile::TILE_640X32`](crate::cublaslt::MatmulTile::TILE_640X32).
pub const CUBLASLT_MATMUL_TILE_640x32: cublasLtMatmulTile_t = 604;

/// The C form of [`MatmulTile::TILE_640X40`](crate::cublaslt::MatmulTile::TILE_640X40).
pub const CUBLASLT_MATMUL_TILE_640x40: cublasLtMatmulTile_t = 605;

/// The C form of [`MatmulTile::TILE_640X48`](crate::cublaslt::MatmulTile::TILE_640X48).
pub const CUBLASLT_MATMUL_TILE_640x48: cublasLtMatmulTile_t = 606;

/// The C form of [`MatmulTile::TILE_640X56`](crate::cublaslt::MatmulTile::TILE_640X56).
pub const CUBLASLT_MATMUL_TILE_640x56: cublasLtMatmulTile_t = 607;

/// The C form of [`MatmulTile::TILE_640X72`](crate::cublaslt::MatmulTile::TILE_640X72).
pub const CUBLASLT_MATMUL_TILE_640x72: cublasLtMatmulTile_t = 608;

/// The C form of [`MatmulTile::TILE_640X80`](crate::cublaslt::MatmulTile::TILE_640X80).
pub const CUBLASLT_MATMUL_TILE_640x80: cublasLtMatmulTile_t = 609;

/// The C form of [`MatmulTile::TILE_640X88`](crate::cublaslt::MatmulTile::TILE_640X88).
pub const CUBLASLT_MATMUL_TILE_640x88: cublasLtMatmulTile_t = 610;

/// The C form of [`MatmulTile::TILE_640X96`](crate::cublaslt::MatmulTile::TILE_640X96).
pub const CUBLASLT_MATMUL_TILE_640x96: cublasLtMatmulTile_t = 611;

/// The C form of [`MatmulTile::TILE_704X8`](crate::cublaslt::MatmulTile::TILE_704X8).
pub const CUBLASLT_MATMUL_TILE_704x8: cublasLtMatmulTile_t = 612;

/// The C form of [`MatmulTile::TILE_704X16`](crate::cublaslt::MatmulTile::TILE_704X16).
pub const CUBLASLT_MATMUL_TILE_704x16: cublasLtMatmulTile_t = 613;

/// The C form of [`MatmulTile::TILE_704X24`](crate::cublaslt::MatmulTile::TILE_704X24).
pub const CUBLASLT_MATMUL_TILE_704x24: cublasLtMatmulTile_t = 614;

/// The C form of [`MatmulTile::TILE_704X32`](crate::cublaslt::MatmulTile::TILE_704X32).
pub const CUBLASLT_MATMUL_TILE_704x32: cublasLtMatmulTile_t = 615;

/// The C form of [`MatmulTile::TILE_704X40`](crate::cublaslt::MatmulTile::TILE_704X40).
pub const CUBLASLT_MATMUL_TILE_704x40: cublasLtMatmulTile_t = 616;

/// The C form of [`MatmulTile::TILE_704X48`](crate::cublaslt::MatmulTile::TILE_704X48).
pub const CUBLASLT_MATMUL_TILE_704x48: cublasLtMatmulTile_t = 617;

/// The C form of [`MatmulTile::TILE_704X56`](crate::cublaslt::MatmulTile::TILE_704X56).
pub const CUBLASLT_MATMUL_TILE_704x56: cublasLtMatmulTile_t = 618;

/// The C form of [`MatmulTile::TILE_704X72`](crate::cublaslt::MatmulTile::TILE_704X72).
pub const CUBLASLT_MATMUL_TILE_704x72: cublasLtMatmulTile_t = 619;

/// The C form of [`MatmulTile::TILE_704X80`](crate::cublaslt::MatmulTile::TILE_704X80).
pub const CUBLASLT_MATMUL_TILE_704x80: cublasLtMatmulTile_t = 620;

/// The C form of [`MatmulTile::TILE_704X88`](crate::cublaslt::MatmulTile::TILE_704X88).
pub const CUBLASLT_MATMUL_TILE_704x88: cublasLtMatmulTile_t = 621;

/// The C form of [`MatmulTile::TILE_768X8`](crate::cublaslt::MatmulTile::TILE_768X8).
pub const CUBLASLT_MATMUL_TILE_768x8: cublasLtMatmulTile_t = 622;

/// The C form of [`MatmulTile::TILE_768X16`](crate::cublaslt::MatmulTile::TILE_768X16).
pub const CUBLASLT_MATMUL_TILE_768x16: cublasLtMatmulTile_t = 623;

/// The C form of [`MatmulTile::TILE_768X24`](crate::cublaslt::MatmulTile::TILE_768X24).
pub const CUBLASLT_MATMUL_TILE_768x24: cublasLtMatmulTile_t = 624;

/// The C form of [`MatmulTile::TILE_768X32`](crate::cublaslt::MatmulTile::TILE_768X32).
pub const CUBLASLT_MATMUL_TILE_768x32: cublasLtMatmulTile_t = 625;

/// The C form of [`MatmulTile::TILE_768X40`](crate::cublaslt::MatmulTile::TILE_768X40).
pub const CUBLASLT_MATMUL_TILE_768x40: cublasLtMatmulTile_t = 626;

/// The C form of [`MatmulTile::TILE_768X48`](crate::cublaslt::MatmulTile::TILE_768X48).
pub const CUBLASLT_MATMUL_TILE_768x48: cublasLtMatmulTile_t = 627;

/// The C form of [`MatmulTile::TILE_768X56`](crate::cublaslt::MatmulTile::TILE_768X56).
pub const CUBLASLT_MATMUL_TILE_768x56: cublasLtMatmulTile_t = 628;

/// The C form of [`MatmulTile::TILE_768X72`](crate::cublaslt::MatmulTile::TILE_768X72).
pub const CUBLASLT_MATMUL_TILE_768x72: cublasLtMatmulTile_t = 629;

/// The C form of [`MatmulTile::TILE_768X80`](crate::cublaslt::MatmulTile::TILE_768X80).
pub const CUBLASLT_MATMUL_TILE_768x80: cublasLtMatmulTile_t = 630;

/// The C form of [`MatmulTile::TILE_256X512`](crate::cublaslt::MatmulTile::TILE_256X512).
pub const CUBLASLT_MATMUL_TILE_256x512: cublasLtMatmulTile_t = 631;

/// The C form of [`MatmulTile::TILE_256X1024`](crate::cublaslt::MatmulTile::TILE_256X1024).
pub const CUBLASLT_MATMUL_TILE_256x1024: cublasLtMatmulTile_t = 632;

/// The C form of [`MatmulTile::TILE_512X512`](crate::cublaslt::MatmulTile::TILE_512X512).
pub const CUBLASLT_MATMUL_TILE_512x512: cublasLtMatmulTile_t = 633;

/// The C form of [`MatmulTile::TILE_512X1024`](crate::cublaslt::MatmulTile::TILE_512X1024).
pub const CUBLASLT_MATMUL_TILE_512x1024: cublasLtMatmulTile_t = 634;

/// The C form of [`MatmulTile::TILE_4X1`](crate::cublaslt::MatmulTile::TILE_4X1).
pub const CUBLASLT_MATMUL_TILE_4x1: cublasLtMatmulTile_t = 635;

/// The C form of [`MatmulTile::TILE_8X1`](crate::cublaslt::MatmulTile::TILE_8X1).
pub const CUBLASLT_MATMUL_TILE_8x1: cublasLtMatmulTile_t = 636;

/// The C form of [`MatmulTile::TILE_16X1`](crate::cublaslt::MatmulTile::TILE_16X1).
pub const CUBLASLT_MATMUL_TILE_16x1: cublasLtMatmulTile_t = 637;

/// The C form of [`MatmulTile::TILE_24X1`](crate::cublaslt::MatmulTile::TILE_24X1).
pub const CUBLASLT_MATMUL_TILE_24x1: cublasLtMatmulTile_t = 638;

/// The C form of [`MatmulTile::TILE_32X1`](crate::cublaslt::MatmulTile::TILE_32X1).
pub const CUBLASLT_MATMUL_TILE_32x1: cublasLtMatmulTile_t = 639;

/// The C form of [`MatmulTile::TILE_40X1`](crate::cublaslt::MatmulTile::TILE_40X1).
pub const CUBLASLT_MATMUL_TILE_40x1: cublasLtMatmulTile_t = 640;

/// The C form of [`MatmulTile::TILE_48X1`](crate::cublaslt::MatmulTile::TILE_48X1).
pub const CUBLASLT_MATMUL_TILE_48x1: cublasLtMatmulTile_t = 641;

/// The C form of [`MatmulTile::TILE_64X1`](crate::cublaslt::MatmulTile::TILE_64X1).
pub const CUBLASLT_MATMUL_TILE_64x1: cublasLtMatmulTile_t = 642;

/// The C form of [`MatmulTile::TILE_128X1`](crate::cublaslt::MatmulTile::TILE_128X1).
pub const CUBLASLT_MATMUL_TILE_128x1: cublasLtMatmulTile_t = 643;

/// The C form of [`MatmulTile::TILE_192X1`](crate::cublaslt::MatmulTile::TILE_192X1).
pub const CUBLASLT_MATMUL_TILE_192x1: cublasLtMatmulTile_t = 644;

/// The C form of [`MatmulTile::TILE_256X1`](crate::cublaslt::MatmulTile::TILE_256X1).
pub const CUBLASLT_MATMUL_TILE_256x1: cublasLtMatmulTile_t = 645;

/// The C form of [`MatmulTile::END`](crate::cublaslt::MatmulTile::END).
pub const CUBLASLT_MATMUL_TILE_END: cublasLtMatmulTile_t = 646;

/// The C form of [`MatrixLayoutAttribute::TYPE`](crate::cublaslt::MatrixLayoutAttribute::TYPE).
pub const CUBLASLT_MATRIX_LAYOUT_TYPE: cublasLtMatrixLayoutAttribute_t = 0;

/// The C form of [`MatrixLayoutAttribute::ORDER`](crate::cublaslt::MatrixLayoutAttribute::ORDER).
pub const CUBLASLT_MATRIX_LAYOUT_ORDER: cublasLtMatrixLayoutAttribute_t = 1;

/// The C form of [`MatrixLayoutAttribute::ROWS`](crate::cublaslt::MatrixLayoutAttribute::ROWS).
pub const CUBLASLT_MATRIX_LAYOUT_ROWS: cublasLtMatrixLayoutAttribute_t = 2;

/// The C form of [`MatrixLayoutAttribute::COLS`](crate::cublaslt::MatrixLayoutAttribute::COLS).
pub const CUBLASLT_MATRIX_LAYOUT_COLS: cublasLtMatrixLayoutAttribute_t = 3;

/// The C form of [`MatrixLayoutAttribute::LD`](crate::cublaslt::MatrixLayoutAttribute::LD).
pub const CUBLASLT_MATRIX_LAYOUT_LD: cublasLtMatrixLayoutAttribute_t = 4;

/// The C form of [`MatrixLayoutAttribute::BATCH_COUNT`](crate::cublaslt::MatrixLayoutAttribute::BATCH_COUNT).
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: cublasLtMatrixLayoutAttribute_t = 5;

/// The C form of [`MatrixLayoutAttribute::STRIDED_BATCH_OFFSET`](crate::cublaslt::MatrixLayoutAttribute::STRIDED_BATCH_OFFSET).
pub const CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: cublasLtMatrixLayoutAttribute_t = 6;

/// The C form of [`MatrixLayoutAttribute::PLANE_OFFSET`](crate::cublaslt::MatrixLayoutAttribute::PLANE_OFFSET).
pub const CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: cublasLtMatrixLayoutAttribute_t = 7;

/// The C form of [`MatrixLayoutAttribute::BATCH_MODE`](crate::cublaslt::MatrixLayoutAttribute::BATCH_MODE).
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: cublasLtMatrixLayoutAttribute_t = 8;

/// The C form of [`MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_ROWS_ARRAY`](crate::cublaslt::MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_ROWS_ARRAY).
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY: cublasLtMatrixLayoutAttribute_t = 9;

/// The C form of [`MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_COLS_ARRAY`](crate::cublaslt::MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_COLS_ARRAY).
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY: cublasLtMatrixLayoutAttribute_t = 10;

/// The C form of [`MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_LD_ARRAY`](crate::cublaslt::MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_LD_ARRAY).
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY: cublasLtMatrixLayoutAttribute_t = 11;

/// The C form of [`MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH`](crate::cublaslt::MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH).
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH: cublasLtMatrixLayoutAttribute_t = 12;

/// The C form of [`MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH`](crate::cublaslt::MatrixLayoutAttribute::GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH).
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH: cublasLtMatrixLayoutAttribute_t = 13;

/// The C form of [`MatrixTransformDescAttributes::SCALE_TYPE`](crate::cublaslt::MatrixTransformDescAttributes::SCALE_TYPE).
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: cublasLtMatrixTransformDescAttributes_t = 0;

/// The C form of [`MatrixTransformDescAttributes::POINTER_MODE`](crate::cublaslt::MatrixTransformDescAttributes::POINTER_MODE).
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: cublasLtMatrixTransformDescAttributes_t = 1;

/// The C form of [`MatrixTransformDescAttributes::TRANSA`](crate::cublaslt::MatrixTransformDescAttributes::TRANSA).
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: cublasLtMatrixTransformDescAttributes_t = 2;

/// The C form of [`MatrixTransformDescAttributes::TRANSB`](crate::cublaslt::MatrixTransformDescAttributes::TRANSB).
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: cublasLtMatrixTransformDescAttributes_t = 3;

/// The C form of [`Order::COL`](crate::cublaslt::Order::COL).
pub const CUBLASLT_ORDER_COL: cublasLtOrder_t = 0;

/// The C form of [`Order::ROW`](crate::cublaslt::Order::ROW).
pub const CUBLASLT_ORDER_ROW: cublasLtOrder_t = 1;

/// The C form of [`Order::COL32`](crate::cublaslt::Order::COL32).
pub const CUBLASLT_ORDER_COL32: cublasLtOrder_t = 2;

/// The C form of [`Order::COL4_4R2_8C`](crate::cublaslt::Order::COL4_4R2_8C).
pub const CUBLASLT_ORDER_COL4_4R2_8C: cublasLtOrder_t = 3;

/// The C form of [`Order::COL32_2R_4R4`](crate::cublaslt::Order::COL32_2R_4R4).
pub const CUBLASLT_ORDER_COL32_2R_4R4: cublasLtOrder_t = 4;

/// The C form of [`PointerModeMask::HOST`](crate::cublaslt::PointerModeMask::HOST).
pub const CUBLASLT_POINTER_MODE_MASK_HOST: cublasLtPointerModeMask_t = 1;

/// The C form of [`PointerModeMask::DEVICE`](crate::cublaslt::PointerModeMask::DEVICE).
pub const CUBLASLT_POINTER_MODE_MASK_DEVICE: cublasLtPointerModeMask_t = 2;

/// The C form of [`PointerModeMask::DEVICE_VECTOR`](crate::cublaslt::PointerModeMask::DEVICE_VECTOR).
pub const CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR: cublasLtPointerModeMask_t = 4;

/// The C form of [`PointerModeMask::ALPHA_DEVICE_VECTOR_BETA_ZERO`](crate::cublaslt::PointerModeMask::ALPHA_DEVICE_VECTOR_BETA_ZERO).
pub const CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO: cublasLtPointerModeMask_t = 8;

/// The C form of [`PointerModeMask::ALPHA_DEVICE_VECTOR_BETA_HOST`](crate::cublaslt::PointerModeMask::ALPHA_DEVICE_VECTOR_BETA_HOST).
pub const CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST: cublasLtPointerModeMask_t = 16;

/// The C form of [`PointerMode::HOST`](crate::cublaslt::PointerMode::HOST).
pub const CUBLASLT_POINTER_MODE_HOST: cublasLtPointerMode_t = 0;

/// The C form of [`PointerMode::DEVICE`](crate::cublaslt::PointerMode::DEVICE).
pub const CUBLASLT_POINTER_MODE_DEVICE: cublasLtPointerMode_t = 1;

/// The C form of [`PointerMode::DEVICE_VECTOR`](crate::cublaslt::PointerMode::DEVICE_VECTOR).
pub const CUBLASLT_POINTER_MODE_DEVICE_VECTOR: cublasLtPointerMode_t = 2;

/// The C form of [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_ZERO`](crate::cublaslt::PointerMode::ALPHA_DEVICE_VECTOR_BETA_ZERO).
pub const CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO: cublasLtPointerMode_t = 3;

/// The C form of [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST`](crate::cublaslt::PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST).
pub const CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST: cublasLtPointerMode_t = 4;

/// The C form of [`ReductionScheme::NONE`](crate::cublaslt::ReductionScheme::NONE).
pub const CUBLASLT_REDUCTION_SCHEME_NONE: cublasLtReductionScheme_t = 0;

/// The C form of [`ReductionScheme::INPLACE`](crate::cublaslt::ReductionScheme::INPLACE).
pub const CUBLASLT_REDUCTION_SCHEME_INPLACE: cublasLtReductionScheme_t = 1;

/// The C form of [`ReductionScheme::COMPUTE_TYPE`](crate::cublaslt::ReductionScheme::COMPUTE_TYPE).
pub const CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE: cublasLtReductionScheme_t = 2;

/// The C form of [`ReductionScheme::OUTPUT_TYPE`](crate::cublaslt::ReductionScheme::OUTPUT_TYPE).
pub const CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE: cublasLtReductionScheme_t = 4;

/// The C form of [`ReductionScheme::MASK`](crate::cublaslt::ReductionScheme::MASK).
pub const CUBLASLT_REDUCTION_SCHEME_MASK: cublasLtReductionScheme_t = 7;

/// The C form of [`Operation::N`](crate::cublaslt::Operation::N).
pub const CUBLAS_OP_N: cublasOperation_t = 0;

/// The C form of [`Operation::T`](crate::cublaslt::Operation::T).
pub const CUBLAS_OP_T: cublasOperation_t = 1;

/// The C form of [`Operation::C`](crate::cublaslt::Operation::C).
pub const CUBLAS_OP_C: cublasOperation_t = 2;

/// The C form of [`Operation::HERMITAN`](crate::cublaslt::Operation::HERMITAN).
pub const CUBLAS_OP_HERMITAN: cublasOperation_t = 2;

/// The C form of [`Operation::CONJG`](crate::cublaslt::Operation::CONJG).
pub const CUBLAS_OP_CONJG: cublasOperation_t = 3;

/// The C form of [`Status::SUCCESS`](crate::cublaslt::Status::SUCCESS).
pub const CUBLAS_STATUS_SUCCESS: cublasStatus_t = 0;

/// The C form of [`Status::NOT_INITIALIZED`](crate::cublaslt::Status::NOT_INITIALIZED).
pub const CUBLAS_STATUS_NOT_INITIALIZED: cublasStatus_t = 1;

/// The C form of [`Status::ALLOC_FAILED`](crate::cublaslt::Status::ALLOC_FAILED).
pub const CUBLAS_STATUS_ALLOC_FAILED: cublasStatus_t = 3;

/// The C form of [`Status::INVALID_VALUE`](crate::cublaslt::Status::INVALID_VALUE).
pub const CUBLAS_STATUS_INVALID_VALUE: cublasStatus_t = 7;

/// The C form of [`Status::ARCH_MISMATCH`](crate::cublaslt::Status::ARCH_MISMATCH).
pub const CUBLAS_STATUS_ARCH_MISMATCH: cublasStatus_t = 8;

/// The C form of [`Status::MAPPING_ERROR`](crate::cublaslt::Status::MAPPING_ERROR).
pub const CUBLAS_STATUS_MAPPING_ERROR: cublasStatus_t = 11;

/// The C form of [`Status::EXECUTION_FAILED`](crate::cublaslt::Status::EXECUTION_FAILED).
pub const CUBLAS_STATUS_EXECUTION_FAILED: cublasStatus_t = 13;

/// The C form of [`Status::INTERNAL_ERROR`](crate::cublaslt::Status::INTERNAL_ERROR).
pub const CUBLAS_STATUS_INTERNAL_ERROR: cublasStatus_t = 14;

/// The C form of [`Status::NOT_SUPPORTED`](crate::cublaslt::Status::NOT_SUPPORTED).
pub const CUBLAS_STATUS_NOT_SUPPORTED: cublasStatus_t = 15;

/// The C form of [`Status::LICENSE_ERROR`](crate::cublaslt::Status::LICENSE_ERROR).
pub const CUBLAS_STATUS_LICENSE_ERROR: cublasStatus_t = 16;

/// The C form of [`DataType::R_16F`](crate::cublaslt::DataType::R_16F).
pub const CUDA_R_16F: cudaDataType_t = 2;

/// The C form of [`DataType::C_16F`](crate::cublaslt::DataType::C_16F).
pub const CUDA_C_16F: cudaDataType_t = 6;

/// The C form of [`DataType::R_16BF`](crate::cublaslt::DataType::R_16BF).
pub const CUDA_R_16BF: cudaDataType_t = 14;

/// The C form of [`DataType::C_16BF`](crate::cublaslt::DataType::C_16BF).
pub const CUDA_C_16BF: cudaDataType_t = 15;

/// The C form of [`DataType::R_32F`](crate::cublaslt::DataType::R_32F).
pub const CUDA_R_32F: cudaDataType_t = 0;

/// The C form of [`DataType::C_32F`](crate::cublaslt::DataType::C_32F).
pub const CUDA_C_32F: cudaDataType_t = 4;

/// The C form of [`DataType::R_64F`](crate::cublaslt::DataType::R_64F).
pub const CUDA_R_64F: cudaDataType_t = 1;

/// The C form of [`DataType::C_64F`](crate::cublaslt::DataType::C_64F).
pub const CUDA_C_64F: cudaDataType_t = 5;

/// The C form of [`DataType::R_4I`](crate::cublaslt::DataType::R_4I).
pub const CUDA_R_4I: cudaDataType_t = 16;

/// The C form of [`DataType::C_4I`](crate::cublaslt::DataType::C_4I).
pub const CUDA_C_4I: cudaDataType_t = 17;

/// The C form of [`DataType::R_4U`](crate::cublaslt::DataType::R_4U).
pub const CUDA_R_4U: cudaDataType_t = 18;

/// The C form of [`DataType::C_4U`](crate::cublaslt::DataType::C_4U).
pub const CUDA_C_4U: cudaDataType_t = 19;

/// The C form of [`DataType::R_8I`](crate::cublaslt::DataType::R_8I).
pub const CUDA_R_8I: cudaDataType_t = 3;

/// The C form of [`DataType::C_8I`](crate::cublaslt::DataType::C_8I).
pub const CUDA_C_8I: cudaDataType_t = 7;

/// The C form of [`DataType::R_8U`](crate::cublaslt::DataType::R_8U).
pub const CUDA_R_8U: cudaDataType_t = 8;

/// The C form of [`DataType::C_8U`](crate::cublaslt::DataType::C_8U).
pub const CUDA_C_8U: cudaDataType_t = 9;

/// The C form of [`DataType::R_16I`](crate::cublaslt::DataType::R_16I).
pub const CUDA_R_16I: cudaDataType_t = 20;

/// The C form of [`DataType::C_16I`](crate::cublaslt::DataType::C_16I).
pub const CUDA_C_16I: cudaDataType_t = 21;

/// The C form of [`DataType::R_16U`](crate::cublaslt::DataType::R_16U).
pub const CUDA_R_16U: cudaDataType_t = 22;

/// The C form of [`DataType::C_16U`](crate::cublaslt::DataType::C_16U).
pub const CUDA_C_16U: cudaDataType_t = 23;

/// The C form of [`DataType::R_32I`](crate::cublaslt::DataType::R_32I).
pub const CUDA_R_32I: cudaDataType_t = 10;

/// The C form of [`DataType::C_32I`](crate::cublaslt::DataType::C_32I).
pub const CUDA_C_32I: cudaDataType_t = 11;

/// The C form of [`DataType::R_32U`](crate::cublaslt::DataType::R_32U).
pub const CUDA_R_32U: cudaDataType_t = 12;

/// The C form of [`DataType::C_32U`](crate::cublaslt::DataType::C_32U).
pub const CUDA_C_32U: cudaDataType_t = 13;

/// The C form of [`DataType::R_64I`](crate::cublaslt::DataType::R_64I).
pub const CUDA_R_64I: cudaDataType_t = 24;

/// The C form of [`DataType::C_64I`](crate::cublaslt::DataType::C_64I).
pub const CUDA_C_64I: cudaDataType_t = 25;

/// The C form of [`DataType::R_64U`](crate::cublaslt::DataType::R_64U).
pub const CUDA_R_64U: cudaDataType_t = 26;

/// The C form of [`DataType::C_64U`](crate::cublaslt::DataType::C_64U).
pub const CUDA_C_64U: cudaDataType_t = 27;

/// The C form of [`DataType::R_8F_E4M3`](crate::cublaslt::DataType::R_8F_E4M3).
pub const CUDA_R_8F_E4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_UE4M3`](crate::cublaslt::DataType::R_8F_UE4M3).
pub const CUDA_R_8F_UE4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_E5M2`](crate::cublaslt::DataType::R_8F_E5M2).
pub const CUDA_R_8F_E5M2: cudaDataType_t = 29;

/// The C form of [`DataType::R_8F_UE8M0`](crate::cublaslt::DataType::R_8F_UE8M0).
pub const CUDA_R_8F_UE8M0: cudaDataType_t = 30;

/// The C form of [`DataType::R_6F_E2M3`](crate::cublaslt::DataType::R_6F_E2M3).
pub const CUDA_R_6F_E2M3: cudaDataType_t = 31;

/// The C form of [`DataType::R_6F_E3M2`](crate::cublaslt::DataType::R_6F_E3M2).
pub const CUDA_R_6F_E3M2: cudaDataType_t = 32;

/// The C form of [`DataType::R_4F_E2M1`](crate::cublaslt::DataType::R_4F_E2M1).
pub const CUDA_R_4F_E2M1: cudaDataType_t = 33;

/// The C form of [`DataType::R_8F_UE5M3`](crate::cublaslt::DataType::R_8F_UE5M3).
pub const CUDA_R_8F_UE5M3: cudaDataType_t = 34;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::cublaslt::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::cublaslt::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::cublaslt::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F: c_ulonglong = 256;

/// The C form of [`NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F: c_ulonglong = 512;

/// The C form of [`NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I: c_ulonglong = 2048;

/// The C form of [`NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F: c_ulonglong = 1024;

/// The C form of [`NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK: c_ulonglong = 65280;

/// The C form of [`NUMERICAL_IMPL_FLAGS_DMMA`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_DMMA).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA: c_ulonglong = 8;

/// The C form of [`NUMERICAL_IMPL_FLAGS_FMA`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_FMA).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA: c_ulonglong = 1;

/// The C form of [`NUMERICAL_IMPL_FLAGS_GAUSSIAN`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_GAUSSIAN).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN: c_ulonglong = 4294967296;

/// The C form of [`NUMERICAL_IMPL_FLAGS_HMMA`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_HMMA).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA: c_ulonglong = 2;

/// The C form of [`NUMERICAL_IMPL_FLAGS_IMMA`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_IMMA).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA: c_ulonglong = 4;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_16BF`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_16BF).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF: c_ulonglong = 131072;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_16F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_16F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F: c_ulonglong = 65536;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_32F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_32F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F: c_ulonglong = 524288;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_64F`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_64F).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F: c_ulonglong = 1048576;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3: c_ulonglong = 4194304;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2: c_ulonglong = 8388608;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_8I`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_8I).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I: c_ulonglong = 2097152;

/// The C form of [`NUMERICAL_IMPL_FLAGS_INPUT_TF32`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_INPUT_TF32).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32: c_ulonglong = 262144;

/// The C form of [`NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK: c_ulonglong = 16711680;

/// The C form of [`NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK: c_ulonglong = 255;

/// The C form of [`NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK`](crate::cublaslt::NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK).
pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK: c_ulonglong = 254;
