// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`DataType::R_16F`](crate::cufft::DataType::R_16F).
pub const CUDA_R_16F: cudaDataType_t = 2;

/// The C form of [`DataType::C_16F`](crate::cufft::DataType::C_16F).
pub const CUDA_C_16F: cudaDataType_t = 6;

/// The C form of [`DataType::R_16BF`](crate::cufft::DataType::R_16BF).
pub const CUDA_R_16BF: cudaDataType_t = 14;

/// The C form of [`DataType::C_16BF`](crate::cufft::DataType::C_16BF).
pub const CUDA_C_16BF: cudaDataType_t = 15;

/// The C form of [`DataType::R_32F`](crate::cufft::DataType::R_32F).
pub const CUDA_R_32F: cudaDataType_t = 0;

/// The C form of [`DataType::C_32F`](crate::cufft::DataType::C_32F).
pub const CUDA_C_32F: cudaDataType_t = 4;

/// The C form of [`DataType::R_64F`](crate::cufft::DataType::R_64F).
pub const CUDA_R_64F: cudaDataType_t = 1;

/// The C form of [`DataType::C_64F`](crate::cufft::DataType::C_64F).
pub const CUDA_C_64F: cudaDataType_t = 5;

/// The C form of [`DataType::R_4I`](crate::cufft::DataType::R_4I).
pub const CUDA_R_4I: cudaDataType_t = 16;

/// The C form of [`DataType::C_4I`](crate::cufft::DataType::C_4I).
pub const CUDA_C_4I: cudaDataType_t = 17;

/// The C form of [`DataType::R_4U`](crate::cufft::DataType::R_4U).
pub const CUDA_R_4U: cudaDataType_t = 18;

/// The C form of [`DataType::C_4U`](crate::cufft::DataType::C_4U).
pub const CUDA_C_4U: cudaDataType_t = 19;

/// The C form of [`DataType::R_8I`](crate::cufft::DataType::R_8I).
pub const CUDA_R_8I: cudaDataType_t = 3;

/// The C form of [`DataType::C_8I`](crate::cufft::DataType::C_8I).
pub const CUDA_C_8I: cudaDataType_t = 7;

/// The C form of [`DataType::R_8U`](crate::cufft::DataType::R_8U).
pub const CUDA_R_8U: cudaDataType_t = 8;

/// The C form of [`DataType::C_8U`](crate::cufft::DataType::C_8U).
pub const CUDA_C_8U: cudaDataType_t = 9;

/// The C form of [`DataType::R_16I`](crate::cufft::DataType::R_16I).
pub const CUDA_R_16I: cudaDataType_t = 20;

/// The C form of [`DataType::C_16I`](crate::cufft::DataType::C_16I).
pub const CUDA_C_16I: cudaDataType_t = 21;

/// The C form of [`DataType::R_16U`](crate::cufft::DataType::R_16U).
pub const CUDA_R_16U: cudaDataType_t = 22;

/// The C form of [`DataType::C_16U`](crate::cufft::DataType::C_16U).
pub const CUDA_C_16U: cudaDataType_t = 23;

/// The C form of [`DataType::R_32I`](crate::cufft::DataType::R_32I).
pub const CUDA_R_32I: cudaDataType_t = 10;

/// The C form of [`DataType::C_32I`](crate::cufft::DataType::C_32I).
pub const CUDA_C_32I: cudaDataType_t = 11;

/// The C form of [`DataType::R_32U`](crate::cufft::DataType::R_32U).
pub const CUDA_R_32U: cudaDataType_t = 12;

/// The C form of [`DataType::C_32U`](crate::cufft::DataType::C_32U).
pub const CUDA_C_32U: cudaDataType_t = 13;

/// The C form of [`DataType::R_64I`](crate::cufft::DataType::R_64I).
pub const CUDA_R_64I: cudaDataType_t = 24;

/// The C form of [`DataType::C_64I`](crate::cufft::DataType::C_64I).
pub const CUDA_C_64I: cudaDataType_t = 25;

/// The C form of [`DataType::R_64U`](crate::cufft::DataType::R_64U).
pub const CUDA_R_64U: cudaDataType_t = 26;

/// The C form of [`DataType::C_64U`](crate::cufft::DataType::C_64U).
pub const CUDA_C_64U: cudaDataType_t = 27;

/// The C form of [`DataType::R_8F_E4M3`](crate::cufft::DataType::R_8F_E4M3).
pub const CUDA_R_8F_E4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_UE4M3`](crate::cufft::DataType::R_8F_UE4M3).
pub const CUDA_R_8F_UE4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_E5M2`](crate::cufft::DataType::R_8F_E5M2).
pub const CUDA_R_8F_E5M2: cudaDataType_t = 29;

/// The C form of [`DataType::R_8F_UE8M0`](crate::cufft::DataType::R_8F_UE8M0).
pub const CUDA_R_8F_UE8M0: cudaDataType_t = 30;

/// The C form of [`DataType::R_6F_E2M3`](crate::cufft::DataType::R_6F_E2M3).
pub const CUDA_R_6F_E2M3: cudaDataType_t = 31;

/// The C form of [`DataType::R_6F_E3M2`](crate::cufft::DataType::R_6F_E3M2).
pub const CUDA_R_6F_E3M2: cudaDataType_t = 32;

/// The C form of [`DataType::R_4F_E2M1`](crate::cufft::DataType::R_4F_E2M1).
pub const CUDA_R_4F_E2M1: cudaDataType_t = 33;

/// The C form of [`DataType::R_8F_UE5M3`](crate::cufft::DataType::R_8F_UE5M3).
pub const CUDA_R_8F_UE5M3: cudaDataType_t = 34;

/// The C form of [`LibXtCopyType::HOST_TO_DEVICE`](crate::cufft::LibXtCopyType::HOST_TO_DEVICE).
pub const LIB_XT_COPY_HOST_TO_DEVICE: cudaXtCopyType_t = 0;

/// The C form of [`LibXtCopyType::DEVICE_TO_HOST`](crate::cufft::LibXtCopyType::DEVICE_TO_HOST).
pub const LIB_XT_COPY_DEVICE_TO_HOST: cudaXtCopyType_t = 1;

/// The C form of [`LibXtCopyType::DEVICE_TO_DEVICE`](crate::cufft::LibXtCopyType::DEVICE_TO_DEVICE).
pub const LIB_XT_COPY_DEVICE_TO_DEVICE: cudaXtCopyType_t = 2;

/// The C form of [`Compatibility::FFTW_PADDING`](crate::cufft::Compatibility::FFTW_PADDING).
pub const CUFFT_COMPATIBILITY_FFTW_PADDING: cufftCompatibility_t = 1;

/// The C form of [`Property::INT64_PATIENT_JIT`](crate::cufft::Property::INT64_PATIENT_JIT).
pub const NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: cufftProperty_t = 1;

/// The C form of [`Property::INT64_MAX_NUM_HOST_THREADS`](crate::cufft::Property::INT64_MAX_NUM_HOST_THREADS).
pub const NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: cufftProperty_t = 2;

/// The C form of [`Property::INT64_BLUESTEIN_ONLY`](crate::cufft::Property::INT64_BLUESTEIN_ONLY).
pub const NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY: cufftProperty_t = 3;

/// The C form of [`Property::INT64_DISABLE_FMA`](crate::cufft::Property::INT64_DISABLE_FMA).
pub const NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA: cufftProperty_t = 4;

/// The C form of [`Status::SUCCESS`](crate::cufft::Status::SUCCESS).
pub const CUFFT_SUCCESS: cufftResult_t = 0;

/// The C form of [`Status::INVALID_PLAN`](crate::cufft::Status::INVALID_PLAN).
pub const CUFFT_INVALID_PLAN: cufftResult_t = 1;

/// The C form of [`Status::ALLOC_FAILED`](crate::cufft::Status::ALLOC_FAILED).
pub const CUFFT_ALLOC_FAILED: cufftResult_t = 2;

/// The C form of [`Status::INVALID_TYPE`](crate::cufft::Status::INVALID_TYPE).
pub const CUFFT_INVALID_TYPE: cufftResult_t = 3;

/// The C form of [`Status::INVALID_VALUE`](crate::cufft::Status::INVALID_VALUE).
pub const CUFFT_INVALID_VALUE: cufftResult_t = 4;

/// The C form of [`Status::INTERNAL_ERROR`](crate::cufft::Status::INTERNAL_ERROR).
pub const CUFFT_INTERNAL_ERROR: cufftResult_t = 5;

/// The C form of [`Status::EXEC_FAILED`](crate::cufft::Status::EXEC_FAILED).
pub const CUFFT_EXEC_FAILED: cufftResult_t = 6;

/// The C form of [`Status::SETUP_FAILED`](crate::cufft::Status::SETUP_FAILED).
pub const CUFFT_SETUP_FAILED: cufftResult_t = 7;

/// The C form of [`Status::INVALID_SIZE`](crate::cufft::Status::INVALID_SIZE).
pub const CUFFT_INVALID_SIZE: cufftResult_t = 8;

/// The C form of [`Status::UNALIGNED_DATA`](crate::cufft::Status::UNALIGNED_DATA).
pub const CUFFT_UNALIGNED_DATA: cufftResult_t = 9;

/// The C form of [`Status::INVALID_DEVICE`](crate::cufft::Status::INVALID_DEVICE).
pub const CUFFT_INVALID_DEVICE: cufftResult_t = 11;

/// The C form of [`Status::NO_WORKSPACE`](crate::cufft::Status::NO_WORKSPACE).
pub const CUFFT_NO_WORKSPACE: cufftResult_t = 13;

/// The C form of [`Status::NOT_IMPLEMENTED`](crate::cufft::Status::NOT_IMPLEMENTED).
pub const CUFFT_NOT_IMPLEMENTED: cufftResult_t = 14;

/// The C form of [`Status::NOT_SUPPORTED`](crate::cufft::Status::NOT_SUPPORTED).
pub const CUFFT_NOT_SUPPORTED: cufftResult_t = 16;

/// The C form of [`Status::MISSING_DEPENDENCY`](crate::cufft::Status::MISSING_DEPENDENCY).
pub const CUFFT_MISSING_DEPENDENCY: cufftResult_t = 17;

/// The C form of [`Status::NVRTC_FAILURE`](crate::cufft::Status::NVRTC_FAILURE).
pub const CUFFT_NVRTC_FAILURE: cufftResult_t = 18;

/// The C form of [`Status::NVJITLINK_FAILURE`](crate::cufft::Status::NVJITLINK_FAILURE).
pub const CUFFT_NVJITLINK_FAILURE: cufftResult_t = 19;

/// The C form of [`Status::NVSHMEM_FAILURE`](crate::cufft::Status::NVSHMEM_FAILURE).
pub const CUFFT_NVSHMEM_FAILURE: cufftResult_t = 20;

/// The C form of [`Type::R2C`](crate::cufft::Type::R2C).
pub const CUFFT_R2C: cufftType_t = 42;

/// The C form of [`Type::C2R`](crate::cufft::Type::C2R).
pub const CUFFT_C2R: cufftType_t = 44;

/// The C form of [`Type::C2C`](crate::cufft::Type::C2C).
pub const CUFFT_C2C: cufftType_t = 41;

/// The C form of [`Type::D2Z`](crate::cufft::Type::D2Z).
pub const CUFFT_D2Z: cufftType_t = 106;

/// The C form of [`Type::Z2D`](crate::cufft::Type::Z2D).
pub const CUFFT_Z2D: cufftType_t = 108;

/// The C form of [`Type::Z2Z`](crate::cufft::Type::Z2Z).
pub const CUFFT_Z2Z: cufftType_t = 105;

/// The C form of [`XtCallbackType::CB_LD_COMPLEX`](crate::cufft::XtCallbackType::CB_LD_COMPLEX).
pub const CUFFT_CB_LD_COMPLEX: cufftXtCallbackType_t = 0;

/// The C form of [`XtCallbackType::CB_LD_COMPLEX_DOUBLE`](crate::cufft::XtCallbackType::CB_LD_COMPLEX_DOUBLE).
pub const CUFFT_CB_LD_COMPLEX_DOUBLE: cufftXtCallbackType_t = 1;

/// The C form of [`XtCallbackType::CB_LD_REAL`](crate::cufft::XtCallbackType::CB_LD_REAL).
pub const CUFFT_CB_LD_REAL: cufftXtCallbackType_t = 2;

/// The C form of [`XtCallbackType::CB_LD_REAL_DOUBLE`](crate::cufft::XtCallbackType::CB_LD_REAL_DOUBLE).
pub const CUFFT_CB_LD_REAL_DOUBLE: cufftXtCallbackType_t = 3;

/// The C form of [`XtCallbackType::CB_ST_COMPLEX`](crate::cufft::XtCallbackType::CB_ST_COMPLEX).
pub const CUFFT_CB_ST_COMPLEX: cufftXtCallbackType_t = 4;

/// The C form of [`XtCallbackType::CB_ST_COMPLEX_DOUBLE`](crate::cufft::XtCallbackType::CB_ST_COMPLEX_DOUBLE).
pub const CUFFT_CB_ST_COMPLEX_DOUBLE: cufftXtCallbackType_t = 5;

/// The C form of [`XtCallbackType::CB_ST_REAL`](crate::cufft::XtCallbackType::CB_ST_REAL).
pub const CUFFT_CB_ST_REAL: cufftXtCallbackType_t = 6;

/// The C form of [`XtCallbackType::CB_ST_REAL_DOUBLE`](crate::cufft::XtCallbackType::CB_ST_REAL_DOUBLE).
pub const CUFFT_CB_ST_REAL_DOUBLE: cufftXtCallbackType_t = 7;

/// The C form of [`XtCallbackType::CB_UNDEFINED`](crate::cufft::XtCallbackType::CB_UNDEFINED).
pub const CUFFT_CB_UNDEFINED: cufftXtCallbackType_t = 8;

/// The C form of [`XtCopyType::HOST_TO_DEVICE`](crate::cufft::XtCopyType::HOST_TO_DEVICE).
pub const CUFFT_COPY_HOST_TO_DEVICE: cufftXtCopyType_t = 0;

/// The C form of [`XtCopyType::DEVICE_TO_HOST`](crate::cufft::XtCopyType::DEVICE_TO_HOST).
pub const CUFFT_COPY_DEVICE_TO_HOST: cufftXtCopyType_t = 1;

/// The C form of [`XtCopyType::DEVICE_TO_DEVICE`](crate::cufft::XtCopyType::DEVICE_TO_DEVICE).
pub const CUFFT_COPY_DEVICE_TO_DEVICE: cufftXtCopyType_t = 2;

/// The C form of [`XtCopyType::UNDEFINED`](crate::cufft::XtCopyType::UNDEFINED).
pub const CUFFT_COPY_UNDEFINED: cufftXtCopyType_t = 3;

/// The C form of [`XtQueryType::QUERY_1D_FACTORS`](crate::cufft::XtQueryType::QUERY_1D_FACTORS).
pub const CUFFT_QUERY_1D_FACTORS: cufftXtQueryType_t = 0;

/// The C form of [`XtQueryType::UNDEFINED`](crate::cufft::XtQueryType::UNDEFINED).
pub const CUFFT_QUERY_UNDEFINED: cufftXtQueryType_t = 1;

/// The C form of [`XtSubFormat::INPUT`](crate::cufft::XtSubFormat::INPUT).
pub const CUFFT_XT_FORMAT_INPUT: cufftXtSubFormat_t = 0;

/// The C form of [`XtSubFormat::OUTPUT`](crate::cufft::XtSubFormat::OUTPUT).
pub const CUFFT_XT_FORMAT_OUTPUT: cufftXtSubFormat_t = 1;

/// The C form of [`XtSubFormat::INPLACE`](crate::cufft::XtSubFormat::INPLACE).
pub const CUFFT_XT_FORMAT_INPLACE: cufftXtSubFormat_t = 2;

/// The C form of [`XtSubFormat::INPLACE_SHUFFLED`](crate::cufft::XtSubFormat::INPLACE_SHUFFLED).
pub const CUFFT_XT_FORMAT_INPLACE_SHUFFLED: cufftXtSubFormat_t = 3;

/// The C form of [`XtSubFormat::FORMAT_1D_INPUT_SHUFFLED`](crate::cufft::XtSubFormat::FORMAT_1D_INPUT_SHUFFLED).
pub const CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: cufftXtSubFormat_t = 4;

/// The C form of [`XtSubFormat::DISTRIBUTED_INPUT`](crate::cufft::XtSubFormat::DISTRIBUTED_INPUT).
pub const CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: cufftXtSubFormat_t = 5;

/// The C form of [`XtSubFormat::DISTRIBUTED_OUTPUT`](crate::cufft::XtSubFormat::DISTRIBUTED_OUTPUT).
pub const CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: cufftXtSubFormat_t = 6;

/// The C form of [`XtSubFormat::UNDEFINED`](crate::cufft::XtSubFormat::UNDEFINED).
pub const CUFFT_FORMAT_UNDEFINED: cufftXtSubFormat_t = 7;

/// The C form of [`XtWorkAreaPolicy::MINIMAL`](crate::cufft::XtWorkAreaPolicy::MINIMAL).
pub const CUFFT_WORKAREA_MINIMAL: cufftXtWorkAreaPolicy_t = 0;

/// The C form of [`XtWorkAreaPolicy::USER`](crate::cufft::XtWorkAreaPolicy::USER).
pub const CUFFT_WORKAREA_USER: cufftXtWorkAreaPolicy_t = 1;

/// The C form of [`XtWorkAreaPolicy::PERFORMANCE`](crate::cufft::XtWorkAreaPolicy::PERFORMANCE).
pub const CUFFT_WORKAREA_PERFORMANCE: cufftXtWorkAreaPolicy_t = 2;

/// The C form of [`LibFormat::CUFFT`](crate::cufft::LibFormat::CUFFT).
pub const LIB_FORMAT_CUFFT: libFormat_t = 0;

/// The C form of [`LibFormat::UNDEFINED`](crate::cufft::LibFormat::UNDEFINED).
pub const LIB_FORMAT_UNDEFINED: libFormat_t = 1;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::cufft::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::cufft::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::cufft::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`XT_DESCRIPTOR_VERSION`](crate::cufft::XT_DESCRIPTOR_VERSION).
pub const CUDA_XT_DESCRIPTOR_VERSION: c_int = 16777216;

/// The C form of [`COMPATIBILITY_DEFAULT`](crate::cufft::COMPATIBILITY_DEFAULT).
pub const CUFFT_COMPATIBILITY_DEFAULT: cufftCompatibility_t = 1;

/// The C form of [`FORWARD`](crate::cufft::FORWARD).
pub const CUFFT_FORWARD: c_int = -1;

/// The C form of [`INVERSE`](crate::cufft::INVERSE).
pub const CUFFT_INVERSE: c_int = 1;

/// The C form of [`PLAN_NULL`](crate::cufft::PLAN_NULL).
pub const CUFFT_PLAN_NULL: c_int = -1;

/// The C form of [`VERSION`](crate::cufft::VERSION).
pub const CUFFT_VERSION: c_int = 12500;

/// The C form of [`VER_BUILD`](crate::cufft::VER_BUILD).
pub const CUFFT_VER_BUILD: c_int = 65;

/// The C form of [`VER_MAJOR`](crate::cufft::VER_MAJOR).
pub const CUFFT_VER_MAJOR: c_int = 12;

/// The C form of [`VER_MINOR`](crate::cufft::VER_MINOR).
pub const CUFFT_VER_MINOR: c_int = 5;

/// The C form of [`VER_PATCH`](crate::cufft::VER_PATCH).
pub const CUFFT_VER_PATCH: c_int = 0;

/// The C form of [`MAX_CUDA_DESCRIPTOR_GPUS`](crate::cufft::MAX_CUDA_DESCRIPTOR_GPUS).
pub const MAX_CUDA_DESCRIPTOR_GPUS: c_int = 64;

/// The C form of [`MAX_CUFFT_ERROR`](crate::cufft::MAX_CUFFT_ERROR).
pub const MAX_CUFFT_ERROR: c_int = 21;

/// The C form of [`MAX_SHIM_RANK`](crate::cufft::MAX_SHIM_RANK).
pub const MAX_SHIM_RANK: c_int = 3;
