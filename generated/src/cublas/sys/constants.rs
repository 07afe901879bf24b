// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`AtomicsMode::NOT_ALLOWED`](crate::cublas::AtomicsMode::NOT_ALLOWED).
pub const CUBLAS_ATOMICS_NOT_ALLOWED: cublasAtomicsMode_t = 0;

/// The C form of [`AtomicsMode::ALLOWED`](crate::cublas::AtomicsMode::ALLOWED).
pub const CUBLAS_ATOMICS_ALLOWED: cublasAtomicsMode_t = 1;

/// The C form of [`ComputeType::COMPUTE_16F`](crate::cublas::ComputeType::COMPUTE_16F).
pub const CUBLAS_COMPUTE_16F: cublasComputeType_t = 64;

/// The C form of [`ComputeType::COMPUTE_16F_PEDANTIC`](crate::cublas::ComputeType::COMPUTE_16F_PEDANTIC).
pub const CUBLAS_COMPUTE_16F_PEDANTIC: cublasComputeType_t = 65;

/// The C form of [`ComputeType::COMPUTE_32F`](crate::cublas::ComputeType::COMPUTE_32F).
pub const CUBLAS_COMPUTE_32F: cublasComputeType_t = 68;

/// The C form of [`ComputeType::COMPUTE_32F_PEDANTIC`](crate::cublas::ComputeType::COMPUTE_32F_PEDANTIC).
pub const CUBLAS_COMPUTE_32F_PEDANTIC: cublasComputeType_t = 69;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_16F`](crate::cublas::ComputeType::COMPUTE_32F_FAST_16F).
pub const CUBLAS_COMPUTE_32F_FAST_16F: cublasComputeType_t = 74;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_16BF`](crate::cublas::ComputeType::COMPUTE_32F_FAST_16BF).
pub const CUBLAS_COMPUTE_32F_FAST_16BF: cublasComputeType_t = 75;

/// The C form of [`ComputeType::COMPUTE_32F_FAST_TF32`](crate::cublas::ComputeType::COMPUTE_32F_FAST_TF32).
pub const CUBLAS_COMPUTE_32F_FAST_TF32: cublasComputeType_t = 77;

/// The C form of [`ComputeType::COMPUTE_32F_EMULATED_16BFX9`](crate::cublas::ComputeType::COMPUTE_32F_EMULATED_16BFX9).
pub const CUBLAS_COMPUTE_32F_EMULATED_16BFX9: cublasComputeType_t = 78;

/// The C form of [`ComputeType::COMPUTE_64F`](crate::cublas::ComputeType::COMPUTE_64F).
pub const CUBLAS_COMPUTE_64F: cublasComputeType_t = 70;

/// The C form of [`ComputeType::COMPUTE_64F_PEDANTIC`](crate::cublas::ComputeType::COMPUTE_64F_PEDANTIC).
pub const CUBLAS_COMPUTE_64F_PEDANTIC: cublasComputeType_t = 71;

/// The C form of [`ComputeType::COMPUTE_64F_EMULATED_FIXEDPOINT`](crate::cublas::ComputeType::COMPUTE_64F_EMULATED_FIXEDPOINT).
pub const CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: cublasComputeType_t = 79;

/// The C form of [`ComputeType::COMPUTE_32I`](crate::cublas::ComputeType::COMPUTE_32I).
pub const CUBLAS_COMPUTE_32I: cublasComputeType_t = 72;

/// The C form of [`ComputeType::COMPUTE_32I_PEDANTIC`](crate::cublas::ComputeType::COMPUTE_32I_PEDANTIC).
pub const CUBLAS_COMPUTE_32I_PEDANTIC: cublasComputeType_t = 73;

/// The C form of [`DiagType::NON_UNIT`](crate::cublas::DiagType::NON_UNIT).
pub const CUBLAS_DIAG_NON_UNIT: cublasDiagType_t = 0;

/// The C form of [`DiagType::UNIT`](crate::cublas::DiagType::UNIT).
pub const CUBLAS_DIAG_UNIT: cublasDiagType_t = 1;

/// The C form of [`EmulationStrategy::DEFAULT`](crate::cublas::EmulationStrategy::DEFAULT).
pub const CUBLAS_EMULATION_STRATEGY_DEFAULT: cublasEmulationStrategy_t = 0;

/// The C form of [`EmulationStrategy::PERFORMANT`](crate::cublas::EmulationStrategy::PERFORMANT).
pub const CUBLAS_EMULATION_STRATEGY_PERFORMANT: cublasEmulationStrategy_t = 1;

/// The C form of [`EmulationStrategy::EAGER`](crate::cublas::EmulationStrategy::EAGER).
pub const CUBLAS_EMULATION_STRATEGY_EAGER: cublasEmulationStrategy_t = 2;

/// The C form of [`FillMode::LOWER`](crate::cublas::FillMode::LOWER).
pub const CUBLAS_FILL_MODE_LOWER: cublasFillMode_t = 0;

/// The C form of [`FillMode::UPPER`](crate::cublas::FillMode::UPPER).
pub const CUBLAS_FILL_MODE_UPPER: cublasFillMode_t = 1;

/// The C form of [`FillMode::FULL`](crate::cublas::FillMode::FULL).
pub const CUBLAS_FILL_MODE_FULL: cublasFillMode_t = 2;

/// The C form of [`GemmAlgo::DFALT`](crate::cublas::GemmAlgo::DFALT).
pub const CUBLAS_GEMM_DFALT: cublasGemmAlgo_t = -1;

/// The C form of [`GemmAlgo::DEFAULT`](crate::cublas::GemmAlgo::DEFAULT).
pub const CUBLAS_GEMM_DEFAULT: cublasGemmAlgo_t = -1;

/// The C form of [`GemmAlgo::ALGO0`](crate::cublas::GemmAlgo::ALGO0).
pub const CUBLAS_GEMM_ALGO0: cublasGemmAlgo_t = 0;

/// The C form of [`GemmAlgo::ALGO1`](crate::cublas::GemmAlgo::ALGO1).
pub const CUBLAS_GEMM_ALGO1: cublasGemmAlgo_t = 1;

/// The C form of [`GemmAlgo::ALGO2`](crate::cublas::GemmAlgo::ALGO2).
pub const CUBLAS_GEMM_ALGO2: cublasGemmAlgo_t = 2;

/// The C form of [`GemmAlgo::ALGO3`](crate::cublas::GemmAlgo::ALGO3).
pub const CUBLAS_GEMM_ALGO3: cublasGemmAlgo_t = 3;

/// The C form of [`GemmAlgo::ALGO4`](crate::cublas::GemmAlgo::ALGO4).
pub const CUBLAS_GEMM_ALGO4: cublasGemmAlgo_t = 4;

/// The C form of [`GemmAlgo::ALGO5`](crate::cublas::GemmAlgo::ALGO5).
pub const CUBLAS_GEMM_ALGO5: cublasGemmAlgo_t = 5;

/// The C form of [`GemmAlgo::ALGO6`](crate::cublas::GemmAlgo::ALGO6).
pub const CUBLAS_GEMM_ALGO6: cublasGemmAlgo_t = 6;

/// The C form of [`GemmAlgo::ALGO7`](crate::cublas::GemmAlgo::ALGO7).
pub const CUBLAS_GEMM_ALGO7: cublasGemmAlgo_t = 7;

/// The C form of [`GemmAlgo::ALGO8`](crate::cublas::GemmAlgo::ALGO8).
pub const CUBLAS_GEMM_ALGO8: cublasGemmAlgo_t = 8;

/// The C form of [`GemmAlgo::ALGO9`](crate::cublas::GemmAlgo::ALGO9).
pub const CUBLAS_GEMM_ALGO9: cublasGemmAlgo_t = 9;

/// The C form of [`GemmAlgo::ALGO10`](crate::cublas::GemmAlgo::ALGO10).
pub const CUBLAS_GEMM_ALGO10: cublasGemmAlgo_t = 10;

/// The C form of [`GemmAlgo::ALGO11`](crate::cublas::GemmAlgo::ALGO11).
pub const CUBLAS_GEMM_ALGO11: cublasGemmAlgo_t = 11;

/// The C form of [`GemmAlgo::ALGO12`](crate::cublas::GemmAlgo::ALGO12).
pub const CUBLAS_GEMM_ALGO12: cublasGemmAlgo_t = 12;

/// The C form of [`GemmAlgo::ALGO13`](crate::cublas::GemmAlgo::ALGO13).
pub const CUBLAS_GEMM_ALGO13: cublasGemmAlgo_t = 13;

/// The C form of [`GemmAlgo::ALGO14`](crate::cublas::GemmAlgo::ALGO14).
pub const CUBLAS_GEMM_ALGO14: cublasGemmAlgo_t = 14;

/// The C form of [`GemmAlgo::ALGO15`](crate::cublas::GemmAlgo::ALGO15).
pub const CUBLAS_GEMM_ALGO15: cublasGemmAlgo_t = 15;

/// The C form of [`GemmAlgo::ALGO16`](crate::cublas::GemmAlgo::ALGO16).
pub const CUBLAS_GEMM_ALGO16: cublasGemmAlgo_t = 16;

/// The C form of [`GemmAlgo::ALGO17`](crate::cublas::GemmAlgo::ALGO17).
pub const CUBLAS_GEMM_ALGO17: cublasGemmAlgo_t = 17;

/// The C form of [`GemmAlgo::ALGO18`](crate::cublas::GemmAlgo::ALGO18).
pub const CUBLAS_GEMM_ALGO18: cublasGemmAlgo_t = 18;

/// The C form of [`GemmAlgo::ALGO19`](crate::cublas::GemmAlgo::ALGO19).
pub const CUBLAS_GEMM_ALGO19: cublasGemmAlgo_t = 19;

/// The C form of [`GemmAlgo::ALGO20`](crate::cublas::GemmAlgo::ALGO20).
pub const CUBLAS_GEMM_ALGO20: cublasGemmAlgo_t = 20;

/// The C form of [`GemmAlgo::ALGO21`](crate::cublas::GemmAlgo::ALGO21).
pub const CUBLAS_GEMM_ALGO21: cublasGemmAlgo_t = 21;

/// The C form of [`GemmAlgo::ALGO22`](crate::cublas::GemmAlgo::ALGO22).
pub const CUBLAS_GEMM_ALGO22: cublasGemmAlgo_t = 22;

/// The C form of [`GemmAlgo::ALGO23`](crate::cublas::GemmAlgo::ALGO23).
pub const CUBLAS_GEMM_ALGO23: cublasGemmAlgo_t = 23;

/// The C form of [`GemmAlgo::DEFAULT_TENSOR_OP`](crate::cublas::GemmAlgo::DEFAULT_TENSOR_OP).
pub const CUBLAS_GEMM_DEFAULT_TENSOR_OP: cublasGemmAlgo_t = 99;

/// The C form of [`GemmAlgo::DFALT_TENSOR_OP`](crate::cublas::GemmAlgo::DFALT_TENSOR_OP).
pub const CUBLAS_GEMM_DFALT_TENSOR_OP: cublasGemmAlgo_t = 99;

/// The C form of [`GemmAlgo::ALGO0_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO0_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO0_TENSOR_OP: cublasGemmAlgo_t = 100;

/// The C form of [`GemmAlgo::ALGO1_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO1_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO1_TENSOR_OP: cublasGemmAlgo_t = 101;

/// The C form of [`GemmAlgo::ALGO2_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO2_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO2_TENSOR_OP: cublasGemmAlgo_t = 102;

/// The C form of [`GemmAlgo::ALGO3_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO3_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO3_TENSOR_OP: cublasGemmAlgo_t = 103;

/// The C form of [`GemmAlgo::ALGO4_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO4_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO4_TENSOR_OP: cublasGemmAlgo_t = 104;

/// The C form of [`GemmAlgo::ALGO5_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO5_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO5_TENSOR_OP: cublasGemmAlgo_t = 105;

/// The C form of [`GemmAlgo::ALGO6_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO6_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO6_TENSOR_OP: cublasGemmAlgo_t = 106;

/// The C form of [`GemmAlgo::ALGO7_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO7_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO7_TENSOR_OP: cublasGemmAlgo_t = 107;

/// The C form of [`GemmAlgo::ALGO8_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO8_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO8_TENSOR_OP: cublasGemmAlgo_t = 108;

/// The C form of [`GemmAlgo::ALGO9_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO9_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO9_TENSOR_OP: cublasGemmAlgo_t = 109;

/// The C form of [`GemmAlgo::ALGO10_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO10_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO10_TENSOR_OP: cublasGemmAlgo_t = 110;

/// The C form of [`GemmAlgo::ALGO11_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO11_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO11_TENSOR_OP: cublasGemmAlgo_t = 111;

/// The C form of [`GemmAlgo::ALGO12_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO12_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO12_TENSOR_OP: cublasGemmAlgo_t = 112;

/// The C form of [`GemmAlgo::ALGO13_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO13_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO13_TENSOR_OP: cublasGemmAlgo_t = 113;

/// The C form of [`GemmAlgo::ALGO14_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO14_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO14_TENSOR_OP: cublasGemmAlgo_t = 114;

/// The C form of [`GemmAlgo::ALGO15_TENSOR_OP`](crate::cublas::GemmAlgo::ALGO15_TENSOR_OP).
pub const CUBLAS_GEMM_ALGO15_TENSOR_OP: cublasGemmAlgo_t = 115;

/// The C form of [`GemmAlgo::AUTOTUNE`](crate::cublas::GemmAlgo::AUTOTUNE).
pub const CUBLAS_GEMM_AUTOTUNE: cublasGemmAlgo_t = 999;

/// The C form of [`Math::DEFAULT_MATH`](crate::cublas::Math::DEFAULT_MATH).
pub const CUBLAS_DEFAULT_MATH: cublasMath_t = 0;

/// The C form of [`Math::TENSOR_OP_MATH`](crate::cublas::Math::TENSOR_OP_MATH).
pub const CUBLAS_TENSOR_OP_MATH: cublasMath_t = 1;

/// The C form of [`Math::PEDANTIC_MATH`](crate::cublas::Math::PEDANTIC_MATH).
pub const CUBLAS_PEDANTIC_MATH: cublasMath_t = 2;

/// The C form of [`Math::TF32_TENSOR_OP_MATH`](crate::cublas::Math::TF32_TENSOR_OP_MATH).
pub const CUBLAS_TF32_TENSOR_OP_MATH: cublasMath_t = 3;

/// The C form of [`Math::FP32_EMULATED_BF16X9_MATH`](crate::cublas::Math::FP32_EMULATED_BF16X9_MATH).
pub const CUBLAS_FP32_EMULATED_BF16X9_MATH: cublasMath_t = 4;

/// The C form of [`Math::FP64_EMULATED_FIXEDPOINT_MATH`](crate::cublas::Math::FP64_EMULATED_FIXEDPOINT_MATH).
pub const CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: cublasMath_t = 8;

/// The C form of [`Math::DISALLOW_REDUCED_PRECISION_REDUCTION`](crate::cublas::Math::DISALLOW_REDUCED_PRECISION_REDUCTION).
pub const CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: cublasMath_t = 16;

/// The C form of [`Operation::N`](crate::cublas::Operation::N).
pub const CUBLAS_OP_N: cublasOperation_t = 0;

/// The C form of [`Operation::T`](crate::cublas::Operation::T).
pub const CUBLAS_OP_T: cublasOperation_t = 1;

/// The C form of [`Operation::C`](crate::cublas::Operation::C).
pub const CUBLAS_OP_C: cublasOperation_t = 2;

/// The C form of [`Operation::HERMITAN`](crate::cublas::Operation::HERMITAN).
pub const CUBLAS_OP_HERMITAN: cublasOperation_t = 2;

/// The C form of [`Operation::CONJG`](crate::cublas::Operation::CONJG).
pub const CUBLAS_OP_CONJG: cublasOperation_t = 3;

/// The C form of [`PointerMode::HOST`](crate::cublas::PointerMode::HOST).
pub const CUBLAS_POINTER_MODE_HOST: cublasPointerMode_t = 0;

/// The C form of [`PointerMode::DEVICE`](crate::cublas::PointerMode::DEVICE).
pub const CUBLAS_POINTER_MODE_DEVICE: cublasPointerMode_t = 1;

/// The C form of [`SideMode::LEFT`](crate::cublas::SideMode::LEFT).
pub const CUBLAS_SIDE_LEFT: cublasSideMode_t = 0;

/// The C form of [`SideMode::RIGHT`](crate::cublas::SideMode::RIGHT).
pub const CUBLAS_SIDE_RIGHT: cublasSideMode_t = 1;

/// The C form of [`Status::SUCCESS`](crate::cublas::Status::SUCCESS).
pub const CUBLAS_STATUS_SUCCESS: cublasStatus_t = 0;

/// The C form of [`Status::NOT_INITIALIZED`](crate::cublas::Status::NOT_INITIALIZED).
pub const CUBLAS_STATUS_NOT_INITIALIZED: cublasStatus_t = 1;

/// The C form of [`Status::ALLOC_FAILED`](crate::cublas::Status::ALLOC_FAILED).
pub const CUBLAS_STATUS_ALLOC_FAILED: cublasStatus_t = 3;

/// The C form of [`Status::INVALID_VALUE`](crate::cublas::Status::INVALID_VALUE).
pub const CUBLAS_STATUS_INVALID_VALUE: cublasStatus_t = 7;

/// The C form of [`Status::ARCH_MISMATCH`](crate::cublas::Status::ARCH_MISMATCH).
pub const CUBLAS_STATUS_ARCH_MISMATCH: cublasStatus_t = 8;

/// The C form of [`Status::MAPPING_ERROR`](crate::cublas::Status::MAPPING_ERROR).
pub const CUBLAS_STATUS_MAPPING_ERROR: cublasStatus_t = 11;

/// The C form of [`Status::EXECUTION_FAILED`](crate::cublas::Status::EXECUTION_FAILED).
pub const CUBLAS_STATUS_EXECUTION_FAILED: cublasStatus_t = 13;

/// The C form of [`Status::INTERNAL_ERROR`](crate::cublas::Status::INTERNAL_ERROR).
pub const CUBLAS_STATUS_INTERNAL_ERROR: cublasStatus_t = 14;

/// The C form of [`Status::NOT_SUPPORTED`](crate::cublas::Status::NOT_SUPPORTED).
pub const CUBLAS_STATUS_NOT_SUPPORTED: cublasStatus_t = 15;

/// The C form of [`Status::LICENSE_ERROR`](crate::cublas::Status::LICENSE_ERROR).
pub const CUBLAS_STATUS_LICENSE_ERROR: cublasStatus_t = 16;

/// The C form of [`DataType::R_16F`](crate::cublas::DataType::R_16F).
pub const CUDA_R_16F: cudaDataType_t = 2;

/// The C form of [`DataType::C_16F`](crate::cublas::DataType::C_16F).
pub const CUDA_C_16F: cudaDataType_t = 6;

/// The C form of [`DataType::R_16BF`](crate::cublas::DataType::R_16BF).
pub const CUDA_R_16BF: cudaDataType_t = 14;

/// The C form of [`DataType::C_16BF`](crate::cublas::DataType::C_16BF).
pub const CUDA_C_16BF: cudaDataType_t = 15;

/// The C form of [`DataType::R_32F`](crate::cublas::DataType::R_32F).
pub const CUDA_R_32F: cudaDataType_t = 0;

/// The C form of [`DataType::C_32F`](crate::cublas::DataType::C_32F).
pub const CUDA_C_32F: cudaDataType_t = 4;

/// The C form of [`DataType::R_64F`](crate::cublas::DataType::R_64F).
pub const CUDA_R_64F: cudaDataType_t = 1;

/// The C form of [`DataType::C_64F`](crate::cublas::DataType::C_64F).
pub const CUDA_C_64F: cudaDataType_t = 5;

/// The C form of [`DataType::R_4I`](crate::cublas::DataType::R_4I).
pub const CUDA_R_4I: cudaDataType_t = 16;

/// The C form of [`DataType::C_4I`](crate::cublas::DataType::C_4I).
pub const CUDA_C_4I: cudaDataType_t = 17;

/// The C form of [`DataType::R_4U`](crate::cublas::DataType::R_4U).
pub const CUDA_R_4U: cudaDataType_t = 18;

/// The C form of [`DataType::C_4U`](crate::cublas::DataType::C_4U).
pub const CUDA_C_4U: cudaDataType_t = 19;

/// The C form of [`DataType::R_8I`](crate::cublas::DataType::R_8I).
pub const CUDA_R_8I: cudaDataType_t = 3;

/// The C form of [`DataType::C_8I`](crate::cublas::DataType::C_8I).
pub const CUDA_C_8I: cudaDataType_t = 7;

/// The C form of [`DataType::R_8U`](crate::cublas::DataType::R_8U).
pub const CUDA_R_8U: cudaDataType_t = 8;

/// The C form of [`DataType::C_8U`](crate::cublas::DataType::C_8U).
pub const CUDA_C_8U: cudaDataType_t = 9;

/// The C form of [`DataType::R_16I`](crate::cublas::DataType::R_16I).
pub const CUDA_R_16I: cudaDataType_t = 20;

/// The C form of [`DataType::C_16I`](crate::cublas::DataType::C_16I).
pub const CUDA_C_16I: cudaDataType_t = 21;

/// The C form of [`DataType::R_16U`](crate::cublas::DataType::R_16U).
pub const CUDA_R_16U: cudaDataType_t = 22;

/// The C form of [`DataType::C_16U`](crate::cublas::DataType::C_16U).
pub const CUDA_C_16U: cudaDataType_t = 23;

/// The C form of [`DataType::R_32I`](crate::cublas::DataType::R_32I).
pub const CUDA_R_32I: cudaDataType_t = 10;

/// The C form of [`DataType::C_32I`](crate::cublas::DataType::C_32I).
pub const CUDA_C_32I: cudaDataType_t = 11;

/// The C form of [`DataType::R_32U`](crate::cublas::DataType::R_32U).
pub const CUDA_R_32U: cudaDataType_t = 12;

/// The C form of [`DataType::C_32U`](crate::cublas::DataType::C_32U).
pub const CUDA_C_32U: cudaDataType_t = 13;

/// The C form of [`DataType::R_64I`](crate::cublas::DataType::R_64I).
pub const CUDA_R_64I: cudaDataType_t = 24;

/// The C form of [`DataType::C_64I`](crate::cublas::DataType::C_64I).
pub const CUDA_C_64I: cudaDataType_t = 25;

/// The C form of [`DataType::R_64U`](crate::cublas::DataType::R_64U).
pub const CUDA_R_64U: cudaDataType_t = 26;

/// The C form of [`DataType::C_64U`](crate::cublas::DataType::C_64U).
pub const CUDA_C_64U: cudaDataType_t = 27;

/// The C form of [`DataType::R_8F_E4M3`](crate::cublas::DataType::R_8F_E4M3).
pub const CUDA_R_8F_E4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_UE4M3`](crate::cublas::DataType::R_8F_UE4M3).
pub const CUDA_R_8F_UE4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_E5M2`](crate::cublas::DataType::R_8F_E5M2).
pub const CUDA_R_8F_E5M2: cudaDataType_t = 29;

/// The C form of [`DataType::R_8F_UE8M0`](crate::cublas::DataType::R_8F_UE8M0).
pub const CUDA_R_8F_UE8M0: cudaDataType_t = 30;

/// The C form of [`DataType::R_6F_E2M3`](crate::cublas::DataType::R_6F_E2M3).
pub const CUDA_R_6F_E2M3: cudaDataType_t = 31;

/// The C form of [`DataType::R_6F_E3M2`](crate::cublas::DataType::R_6F_E3M2).
pub const CUDA_R_6F_E3M2: cudaDataType_t = 32;

/// The C form of [`DataType::R_4F_E2M1`](crate::cublas::DataType::R_4F_E2M1).
pub const CUDA_R_4F_E2M1: cudaDataType_t = 33;

/// The C form of [`DataType::R_8F_UE5M3`](crate::cublas::DataType::R_8F_UE5M3).
pub const CUDA_R_8F_UE5M3: cudaDataType_t = 34;

/// The C form of [`EmulationMantissaControl::DYNAMIC`](crate::cublas::EmulationMantissaControl::DYNAMIC).
pub const CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: cudaEmulationMantissaControl_t = 0;

/// The C form of [`EmulationMantissaControl::FIXED`](crate::cublas::EmulationMantissaControl::FIXED).
pub const CUDA_EMULATION_MANTISSA_CONTROL_FIXED: cudaEmulationMantissaControl_t = 1;

/// The C form of [`EmulationSpecialValuesSupport::DEFAULT`](crate::cublas::EmulationSpecialValuesSupport::DEFAULT).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: cudaEmulationSpecialValuesSupport_t = 65535;

/// The C form of [`EmulationSpecialValuesSupport::NONE`](crate::cublas::EmulationSpecialValuesSupport::NONE).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: cudaEmulationSpecialValuesSupport_t = 0;

/// The C form of [`EmulationSpecialValuesSupport::INFINITY`](crate::cublas::EmulationSpecialValuesSupport::INFINITY).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: cudaEmulationSpecialValuesSupport_t = 1;

/// The C form of [`EmulationSpecialValuesSupport::NAN`](crate::cublas::EmulationSpecialValuesSupport::NAN).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: cudaEmulationSpecialValuesSupport_t = 2;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::cublas::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::cublas::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::cublas::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`VERSION`](crate::cublas::VERSION).
pub const CUBLAS_VERSION: c_int = 131100;

/// The C form of [`VER_BUILD`](crate::cublas::VER_BUILD).
pub const CUBLAS_VER_BUILD: c_int = 59;

/// The C form of [`VER_MAJOR`](crate::cublas::VER_MAJOR).
pub const CUBLAS_VER_MAJOR: c_int = 13;

/// The C form of [`VER_MINOR`](crate::cublas::VER_MINOR).
pub const CUBLAS_VER_MINOR: c_int = 11;

/// The C form of [`VER_PATCH`](crate::cublas::VER_PATCH).
pub const CUBLAS_VER_PATCH: c_int = 0;
