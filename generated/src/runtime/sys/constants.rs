// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`LogLevel::ERROR`](crate::runtime::LogLevel::ERROR).
pub const cudaLogLevelError: CUDAlogLevel_enum = 0;

/// The C form of [`LogLevel::WARNING`](crate::runtime::LogLevel::WARNING).
pub const cudaLogLevelWarning: CUDAlogLevel_enum = 1;

/// The C form of [`AccessProperty::NORMAL`](crate::runtime::AccessProperty::NORMAL).
pub const cudaAccessPropertyNormal: cudaAccessProperty = 0;

/// The C form of [`AccessProperty::STREAMING`](crate::runtime::AccessProperty::STREAMING).
pub const cudaAccessPropertyStreaming: cudaAccessProperty = 1;

/// The C form of [`AccessProperty::PERSISTING`](crate::runtime::AccessProperty::PERSISTING).
pub const cudaAccessPropertyPersisting: cudaAccessProperty = 2;

/// The C form of [`AsyncNotificationType::OVER_BUDGET`](crate::runtime::AsyncNotificationType::OVER_BUDGET).
pub const cudaAsyncNotificationTypeOverBudget: cudaAsyncNotificationType_enum = 1;

/// The C form of [`AtomicOperation::INTEGER_ADD`](crate::runtime::AtomicOperation::INTEGER_ADD).
pub const cudaAtomicOperationIntegerAdd: cudaAtomicOperation = 0;

/// The C form of [`AtomicOperation::INTEGER_MIN`](crate::runtime::AtomicOperation::INTEGER_MIN).
pub const cudaAtomicOperationIntegerMin: cudaAtomicOperation = 1;

/// The C form of [`AtomicOperation::INTEGER_MAX`](crate::runtime::AtomicOperation::INTEGER_MAX).
pub const cudaAtomicOperationIntegerMax: cudaAtomicOperation = 2;

/// The C form of [`AtomicOperation::INTEGER_INCREMENT`](crate::runtime::AtomicOperation::INTEGER_INCREMENT).
pub const cudaAtomicOperationIntegerIncrement: cudaAtomicOperation = 3;

/// The C form of [`AtomicOperation::INTEGER_DECREMENT`](crate::runtime::AtomicOperation::INTEGER_DECREMENT).
pub const cudaAtomicOperationIntegerDecrement: cudaAtomicOperation = 4;

/// The C form of [`AtomicOperation::AND`](crate::runtime::AtomicOperation::AND).
pub const cudaAtomicOperationAnd: cudaAtomicOperation = 5;

/// The C form of [`AtomicOperation::OR`](crate::runtime::AtomicOperation::OR).
pub const cudaAtomicOperationOr: cudaAtomicOperation = 6;

/// The C form of [`AtomicOperation::XOR`](crate::runtime::AtomicOperation::XOR).
pub const cudaAtomicOperationXOR: cudaAtomicOperation = 7;

/// The C form of [`AtomicOperation::EXCHANGE`](crate::runtime::AtomicOperation::EXCHANGE).
pub const cudaAtomicOperationExchange: cudaAtomicOperation = 8;

/// The C form of [`AtomicOperation::CAS`](crate::runtime::AtomicOperation::CAS).
pub const cudaAtomicOperationCAS: cudaAtomicOperation = 9;

/// The C form of [`AtomicOperation::FLOAT_ADD`](crate::runtime::AtomicOperation::FLOAT_ADD).
pub const cudaAtomicOperationFloatAdd: cudaAtomicOperation = 10;

/// The C form of [`AtomicOperation::FLOAT_MIN`](crate::runtime::AtomicOperation::FLOAT_MIN).
pub const cudaAtomicOperationFloatMin: cudaAtomicOperation = 11;

/// The C form of [`AtomicOperation::FLOAT_MAX`](crate::runtime::AtomicOperation::FLOAT_MAX).
pub const cudaAtomicOperationFloatMax: cudaAtomicOperation = 12;

/// The C form of [`AtomicOperationCapability::SIGNED`](crate::runtime::AtomicOperationCapability::SIGNED).
pub const cudaAtomicCapabilitySigned: cudaAtomicOperationCapability = 1;

/// The C form of [`AtomicOperationCapability::UNSIGNED`](crate::runtime::AtomicOperationCapability::UNSIGNED).
pub const cudaAtomicCapabilityUnsigned: cudaAtomicOperationCapability = 2;

/// The C form of [`AtomicOperationCapability::REDUCTION`](crate::runtime::AtomicOperationCapability::REDUCTION).
pub const cudaAtomicCapabilityReduction: cudaAtomicOperationCapability = 4;

/// The C form of [`AtomicOperationCapability::SCALAR32`](crate::runtime::AtomicOperationCapability::SCALAR32).
pub const cudaAtomicCapabilityScalar32: cudaAtomicOperationCapability = 8;

/// The C form of [`AtomicOperationCapability::SCALAR64`](crate::runtime::AtomicOperationCapability::SCALAR64).
pub const cudaAtomicCapabilityScalar64: cudaAtomicOperationCapability = 16;

/// The C form of [`AtomicOperationCapability::SCALAR128`](crate::runtime::AtomicOperationCapability::SCALAR128).
pub const cudaAtomicCapabilityScalar128: cudaAtomicOperationCapability = 32;

/// The C form of [`AtomicOperationCapability::VECTOR32X4`](crate::runtime::AtomicOperationCapability::VECTOR32X4).
pub const cudaAtomicCapabilityVector32x4: cudaAtomicOperationCapability = 64;

/// The C form of [`CgScope::INVALID`](crate::runtime::CgScope::INVALID).
pub const cudaCGScopeInvalid: cudaCGScope = 0;

/// The C form of [`CgScope::GRID`](crate::runtime::CgScope::GRID).
pub const cudaCGScopeGrid: cudaCGScope = 1;

/// The C form of [`CgScope::RESERVED`](crate::runtime::CgScope::RESERVED).
pub const cudaCGScopeReserved: cudaCGScope = 2;

/// The C form of [`ChannelFormatKind::SIGNED`](crate::runtime::ChannelFormatKind::SIGNED).
pub const cudaChannelFormatKindSigned: cudaChannelFormatKind = 0;

/// The C form of [`ChannelFormatKind::UNSIGNED`](crate::runtime::ChannelFormatKind::UNSIGNED).
pub const cudaChannelFormatKindUnsigned: cudaChannelFormatKind = 1;

/// The C form of [`ChannelFormatKind::FLOAT`](crate::runtime::ChannelFormatKind::FLOAT).
pub const cudaChannelFormatKindFloat: cudaChannelFormatKind = 2;

/// The C form of [`ChannelFormatKind::NONE`](crate::runtime::ChannelFormatKind::NONE).
pub const cudaChannelFormatKindNone: cudaChannelFormatKind = 3;

/// The C form of [`ChannelFormatKind::NV12`](crate::runtime::ChannelFormatKind::NV12).
pub const cudaChannelFormatKindNV12: cudaChannelFormatKind = 4;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED8X1`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED8X1).
pub const cudaChannelFormatKindUnsignedNormalized8X1: cudaChannelFormatKind = 5;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED8X2`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED8X2).
pub const cudaChannelFormatKindUnsignedNormalized8X2: cudaChannelFormatKind = 6;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED8X4`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED8X4).
pub const cudaChannelFormatKindUnsignedNormalized8X4: cudaChannelFormatKind = 7;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED16X1`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED16X1).
pub const cudaChannelFormatKindUnsignedNormalized16X1: cudaChannelFormatKind = 8;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED16X2`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED16X2).
pub const cudaChannelFormatKindUnsignedNormalized16X2: cudaChannelFormatKind = 9;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED16X4`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED16X4).
pub const cudaChannelFormatKindUnsignedNormalized16X4: cudaChannelFormatKind = 10;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED8X1`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED8X1).
pub const cudaChannelFormatKindSignedNormalized8X1: cudaChannelFormatKind = 11;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED8X2`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED8X2).
pub const cudaChannelFormatKindSignedNormalized8X2: cudaChannelFormatKind = 12;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED8X4`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED8X4).
pub const cudaChannelFormatKindSignedNormalized8X4: cudaChannelFormatKind = 13;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED16X1`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED16X1).
pub const cudaChannelFormatKindSignedNormalized16X1: cudaChannelFormatKind = 14;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED16X2`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED16X2).
pub const cudaChannelFormatKindSignedNormalized16X2: cudaChannelFormatKind = 15;

/// The C form of [`ChannelFormatKind::SIGNED_NORMALIZED16X4`](crate::runtime::ChannelFormatKind::SIGNED_NORMALIZED16X4).
pub const cudaChannelFormatKindSignedNormalized16X4: cudaChannelFormatKind = 16;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED1`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED1).
pub const cudaChannelFormatKindUnsignedBlockCompressed1: cudaChannelFormatKind = 17;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED1_SRGB`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED1_SRGB).
pub const cudaChannelFormatKindUnsignedBlockCompressed1SRGB: cudaChannelFormatKind = 18;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED2`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED2).
pub const cudaChannelFormatKindUnsignedBlockCompressed2: cudaChannelFormatKind = 19;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED2_SRGB`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED2_SRGB).
pub const cudaChannelFormatKindUnsignedBlockCompressed2SRGB: cudaChannelFormatKind = 20;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED3`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED3).
pub const cudaChannelFormatKindUnsignedBlockCompressed3: cudaChannelFormatKind = 21;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED3_SRGB`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED3_SRGB).
pub const cudaChannelFormatKindUnsignedBlockCompressed3SRGB: cudaChannelFormatKind = 22;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED4`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED4).
pub const cudaChannelFormatKindUnsignedBlockCompressed4: cudaChannelFormatKind = 23;

/// The C form of [`ChannelFormatKind::SIGNED_BLOCK_COMPRESSED4`](crate::runtime::ChannelFormatKind::SIGNED_BLOCK_COMPRESSED4).
pub const cudaChannelFormatKindSignedBlockCompressed4: cudaChannelFormatKind = 24;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED5`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED5).
pub const cudaChannelFormatKindUnsignedBlockCompressed5: cudaChannelFormatKind = 25;

/// The C form of [`ChannelFormatKind::SIGNED_BLOCK_COMPRESSED5`](crate::runtime::ChannelFormatKind::SIGNED_BLOCK_COMPRESSED5).
pub const cudaChannelFormatKindSignedBlockCompressed5: cudaChannelFormatKind = 26;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED6H`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED6H).
pub const cudaChannelFormatKindUnsignedBlockCompressed6H: cudaChannelFormatKind = 27;

/// The C form of [`ChannelFormatKind::SIGNED_BLOCK_COMPRESSED6H`](crate::runtime::ChannelFormatKind::SIGNED_BLOCK_COMPRESSED6H).
pub const cudaChannelFormatKindSignedBlockCompressed6H: cudaChannelFormatKind = 28;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED7`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED7).
pub const cudaChannelFormatKindUnsignedBlockCompressed7: cudaChannelFormatKind = 29;

/// The C form of [`ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED7_SRGB`](crate::runtime::ChannelFormatKind::UNSIGNED_BLOCK_COMPRESSED7_SRGB).
pub const cudaChannelFormatKindUnsignedBlockCompressed7SRGB: cudaChannelFormatKind = 30;

/// The C form of [`ChannelFormatKind::UNSIGNED_NORMALIZED1010102`](crate::runtime::ChannelFormatKind::UNSIGNED_NORMALIZED1010102).
pub const cudaChannelFormatKindUnsignedNormalized1010102: cudaChannelFormatKind = 31;

/// The C form of [`ChannelFormatKind::UNSIGNED8_PACKED422`](crate::runtime::ChannelFormatKind::UNSIGNED8_PACKED422).
pub const cudaChannelFormatKindUnsigned8Packed422: cudaChannelFormatKind = 32;

/// The C form of [`ChannelFormatKind::UNSIGNED8_PACKED444`](crate::runtime::ChannelFormatKind::UNSIGNED8_PACKED444).
pub const cudaChannelFormatKindUnsigned8Packed444: cudaChannelFormatKind = 33;

/// The C form of [`ChannelFormatKind::UNSIGNED8_SEMI_PLANAR420`](crate::runtime::ChannelFormatKind::UNSIGNED8_SEMI_PLANAR420).
pub const cudaChannelFormatKindUnsigned8SemiPlanar420: cudaChannelFormatKind = 34;

/// The C form of [`ChannelFormatKind::UNSIGNED16_SEMI_PLANAR420`](crate::runtime::ChannelFormatKind::UNSIGNED16_SEMI_PLANAR420).
pub const cudaChannelFormatKindUnsigned16SemiPlanar420: cudaChannelFormatKind = 35;

/// The C form of [`ChannelFormatKind::UNSIGNED8_SEMI_PLANAR422`](crate::runtime::ChannelFormatKind::UNSIGNED8_SEMI_PLANAR422).
pub const cudaChannelFormatKindUnsigned8SemiPlanar422: cudaChannelFormatKind = 36;

/// The C form of [`ChannelFormatKind::UNSIGNED16_SEMI_PLANAR422`](crate::runtime::ChannelFormatKind::UNSIGNED16_SEMI_PLANAR422).
pub const cudaChannelFormatKindUnsigned16SemiPlanar422: cudaChannelFormatKind = 37;

/// The C form of [`ChannelFormatKind::UNSIGNED8_SEMI_PLANAR444`](crate::runtime::ChannelFormatKind::UNSIGNED8_SEMI_PLANAR444).
pub const cudaChannelFormatKindUnsigned8SemiPlanar444: cudaChannelFormatKind = 38;

/// The C form of [`ChannelFormatKind::UNSIGNED16_SEMI_PLANAR444`](crate::runtime::ChannelFormatKind::UNSIGNED16_SEMI_PLANAR444).
pub const cudaChannelFormatKindUnsigned16SemiPlanar444: cudaChannelFormatKind = 39;

/// The C form of [`ChannelFormatKind::UNSIGNED8_PLANAR420`](crate::runtime::ChannelFormatKind::UNSIGNED8_PLANAR420).
pub const cudaChannelFormatKindUnsigned8Planar420: cudaChannelFormatKind = 40;

/// The C form of [`ChannelFormatKind::UNSIGNED16_PLANAR420`](crate::runtime::ChannelFormatKind::UNSIGNED16_PLANAR420).
pub const cudaChannelFormatKindUnsigned16Planar420: cudaChannelFormatKind = 41;

/// The C form of [`ChannelFormatKind::UNSIGNED8_PLANAR422`](crate::runtime::ChannelFormatKind::UNSIGNED8_PLANAR422).
pub const cudaChannelFormatKindUnsigned8Planar422: cudaChannelFormatKind = 42;

/// The C form of [`ChannelFormatKind::UNSIGNED16_PLANAR422`](crate::runtime::ChannelFormatKind::UNSIGNED16_PLANAR422).
pub const cudaChannelFormatKindUnsigned16Planar422: cudaChannelFormatKind = 43;

/// The C form of [`ChannelFormatKind::UNSIGNED8_PLANAR444`](crate::runtime::ChannelFormatKind::UNSIGNED8_PLANAR444).
pub const cudaChannelFormatKindUnsigned8Planar444: cudaChannelFormatKind = 44;

/// The C form of [`ChannelFormatKind::UNSIGNED16_PLANAR444`](crate::runtime::ChannelFormatKind::UNSIGNED16_PLANAR444).
pub const cudaChannelFormatKindUnsigned16Planar444: cudaChannelFormatKind = 45;

/// The C form of [`ClusterSchedulingPolicy::DEFAULT`](crate::runtime::ClusterSchedulingPolicy::DEFAULT).
pub const cudaClusterSchedulingPolicyDefault: cudaClusterSchedulingPolicy = 0;

/// The C form of [`ClusterSchedulingPolicy::SPREAD`](crate::runtime::ClusterSchedulingPolicy::SPREAD).
pub const cudaClusterSchedulingPolicySpread: cudaClusterSchedulingPolicy = 1;

/// The C form of [`ClusterSchedulingPolicy::LOAD_BALANCING`](crate::runtime::ClusterSchedulingPolicy::LOAD_BALANCING).
pub const cudaClusterSchedulingPolicyLoadBalancing: cudaClusterSchedulingPolicy = 2;

/// The C form of [`ClusterSchedulingPolicy::RUBIN_DSMEM_LOCALITY`](crate::runtime::ClusterSchedulingPolicy::RUBIN_DSMEM_LOCALITY).
pub const cudaClusterSchedulingPolicyRubinDsmemLocality: cudaClusterSchedulingPolicy = 3;

/// The C form of [`ComputeMode::DEFAULT`](crate::runtime::ComputeMode::DEFAULT).
pub const cudaComputeModeDefault: cudaComputeMode = 0;

/// The C form of [`ComputeMode::EXCLUSIVE`](crate::runtime::ComputeMode::EXCLUSIVE).
pub const cudaComputeModeExclusive: cudaComputeMode = 1;

/// The C form of [`ComputeMode::PROHIBITED`](crate::runtime::ComputeMode::PROHIBITED).
pub const cudaComputeModeProhibited: cudaComputeMode = 2;

/// The C form of [`ComputeMode::EXCLUSIVE_PROCESS`](crate::runtime::ComputeMode::EXCLUSIVE_PROCESS).
pub const cudaComputeModeExclusiveProcess: cudaComputeMode = 3;

/// The C form of [`DataType::R_16F`](crate::runtime::DataType::R_16F).
pub const CUDA_R_16F: cudaDataType_t = 2;

/// The C form of [`DataType::C_16F`](crate::runtime::DataType::C_16F).
pub const CUDA_C_16F: cudaDataType_t = 6;

/// The C form of [`DataType::R_16BF`](crate::runtime::DataType::R_16BF).
pub const CUDA_R_16BF: cudaDataType_t = 14;

/// The C form of [`DataType::C_16BF`](crate::runtime::DataType::C_16BF).
pub const CUDA_C_16BF: cudaDataType_t = 15;

/// The C form of [`DataType::R_32F`](crate::runtime::DataType::R_32F).
pub const CUDA_R_32F: cudaDataType_t = 0;

/// The C form of [`DataType::C_32F`](crate::runtime::DataType::C_32F).
pub const CUDA_C_32F: cudaDataType_t = 4;

/// The C form of [`DataType::R_64F`](crate::runtime::DataType::R_64F).
pub const CUDA_R_64F: cudaDataType_t = 1;

/// The C form of [`DataType::C_64F`](crate::runtime::DataType::C_64F).
pub const CUDA_C_64F: cudaDataType_t = 5;

/// The C form of [`DataType::R_4I`](crate::runtime::DataType::R_4I).
pub const CUDA_R_4I: cudaDataType_t = 16;

/// The C form of [`DataType::C_4I`](crate::runtime::DataType::C_4I).
pub const CUDA_C_4I: cudaDataType_t = 17;

/// The C form of [`DataType::R_4U`](crate::runtime::DataType::R_4U).
pub const CUDA_R_4U: cudaDataType_t = 18;

/// The C form of [`DataType::C_4U`](crate::runtime::DataType::C_4U).
pub const CUDA_C_4U: cudaDataType_t = 19;

/// The C form of [`DataType::R_8I`](crate::runtime::DataType::R_8I).
pub const CUDA_R_8I: cudaDataType_t = 3;

/// The C form of [`DataType::C_8I`](crate::runtime::DataType::C_8I).
pub const CUDA_C_8I: cudaDataType_t = 7;

/// The C form of [`DataType::R_8U`](crate::runtime::DataType::R_8U).
pub const CUDA_R_8U: cudaDataType_t = 8;

/// The C form of [`DataType::C_8U`](crate::runtime::DataType::C_8U).
pub const CUDA_C_8U: cudaDataType_t = 9;

/// The C form of [`DataType::R_16I`](crate::runtime::DataType::R_16I).
pub const CUDA_R_16I: cudaDataType_t = 20;

/// The C form of [`DataType::C_16I`](crate::runtime::DataType::C_16I).
pub const CUDA_C_16I: cudaDataType_t = 21;

/// The C form of [`DataType::R_16U`](crate::runtime::DataType::R_16U).
pub const CUDA_R_16U: cudaDataType_t = 22;

/// The C form of [`DataType::C_16U`](crate::runtime::DataType::C_16U).
pub const CUDA_C_16U: cudaDataType_t = 23;

/// The C form of [`DataType::R_32I`](crate::runtime::DataType::R_32I).
pub const CUDA_R_32I: cudaDataType_t = 10;

/// The C form of [`DataType::C_32I`](crate::runtime::DataType::C_32I).
pub const CUDA_C_32I: cudaDataType_t = 11;

/// The C form of [`DataType::R_32U`](crate::runtime::DataType::R_32U).
pub const CUDA_R_32U: cudaDataType_t = 12;

/// The C form of [`DataType::C_32U`](crate::runtime::DataType::C_32U).
pub const CUDA_C_32U: cudaDataType_t = 13;

/// The C form of [`DataType::R_64I`](crate::runtime::DataType::R_64I).
pub const CUDA_R_64I: cudaDataType_t = 24;

/// The C form of [`DataType::C_64I`](crate::runtime::DataType::C_64I).
pub const CUDA_C_64I: cudaDataType_t = 25;

/// The C form of [`DataType::R_64U`](crate::runtime::DataType::R_64U).
pub const CUDA_R_64U: cudaDataType_t = 26;

/// The C form of [`DataType::C_64U`](crate::runtime::DataType::C_64U).
pub const CUDA_C_64U: cudaDataType_t = 27;

/// The C form of [`DataType::R_8F_E4M3`](crate::runtime::DataType::R_8F_E4M3).
pub const CUDA_R_8F_E4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_UE4M3`](crate::runtime::DataType::R_8F_UE4M3).
pub const CUDA_R_8F_UE4M3: cudaDataType_t = 28;

/// The C form of [`DataType::R_8F_E5M2`](crate::runtime::DataType::R_8F_E5M2).
pub const CUDA_R_8F_E5M2: cudaDataType_t = 29;

/// The C form of [`DataType::R_8F_UE8M0`](crate::runtime::DataType::R_8F_UE8M0).
pub const CUDA_R_8F_UE8M0: cudaDataType_t = 30;

/// The C form of [`DataType::R_6F_E2M3`](crate::runtime::DataType::R_6F_E2M3).
pub const CUDA_R_6F_E2M3: cudaDataType_t = 31;

/// The C form of [`DataType::R_6F_E3M2`](crate::runtime::DataType::R_6F_E3M2).
pub const CUDA_R_6F_E3M2: cudaDataType_t = 32;

/// The C form of [`DataType::R_4F_E2M1`](crate::runtime::DataType::R_4F_E2M1).
pub const CUDA_R_4F_E2M1: cudaDataType_t = 33;

/// The C form of [`DataType::R_8F_UE5M3`](crate::runtime::DataType::R_8F_UE5M3).
pub const CUDA_R_8F_UE5M3: cudaDataType_t = 34;

/// The C form of [`DevResourceType::INVALID`](crate::runtime::DevResourceType::INVALID).
pub const cudaDevResourceTypeInvalid: cudaDevResourceType = 0;

/// The C form of [`DevResourceType::SM`](crate::runtime::DevResourceType::SM).
pub const cudaDevResourceTypeSm: cudaDevResourceType = 1;

/// The C form of [`DevResourceType::WORKQUEUE_CONFIG`](crate::runtime::DevResourceType::WORKQUEUE_CONFIG).
pub const cudaDevResourceTypeWorkqueueConfig: cudaDevResourceType = 1000;

/// The C form of [`DevResourceType::WORKQUEUE`](crate::runtime::DevResourceType::WORKQUEUE).
pub const cudaDevResourceTypeWorkqueue: cudaDevResourceType = 10000;

/// The C form of [`DevSmResourceGroupFlags::DEFAULT`](crate::runtime::DevSmResourceGroupFlags::DEFAULT).
pub const cudaDevSmResourceGroupDefault: cudaDevSmResourceGroup_flags = 0;

/// The C form of [`DevSmResourceGroupFlags::BACKFILL`](crate::runtime::DevSmResourceGroupFlags::BACKFILL).
pub const cudaDevSmResourceGroupBackfill: cudaDevSmResourceGroup_flags = 1;

/// The C form of [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`](crate::runtime::DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID).
pub const cudaDevSmResourceGroupLocalityDomainId: cudaDevSmResourceGroup_flags = 2;

/// The C form of [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_SUPPLEMENTAL_SMS`](crate::runtime::DevSmResourceGroupFlags::LOCALITY_DOMAIN_SUPPLEMENTAL_SMS).
pub const cudaDevSmResourceGroupLocalityDomainSupplementalSms: cudaDevSmResourceGroup_flags = 4;

/// The C form of [`DevSmResourceSplitByCountFlags::IGNORE_SM_COSCHEDULING`](crate::runtime::DevSmResourceSplitByCountFlags::IGNORE_SM_COSCHEDULING).
pub const cudaDevSmResourceSplitIgnoreSmCoscheduling: cudaDevSmResourceSplitByCount_flags = 1;

/// The C form of [`DevSmResourceSplitByCountFlags::MAX_POTENTIAL_CLUSTER_SIZE`](crate::runtime::DevSmResourceSplitByCountFlags::MAX_POTENTIAL_CLUSTER_SIZE).
pub const cudaDevSmResourceSplitMaxPotentialClusterSize: cudaDevSmResourceSplitByCount_flags = 2;

/// The C form of [`DevWorkqueueConfigScope::DEVICE_CTX`](crate::runtime::DevWorkqueueConfigScope::DEVICE_CTX).
pub const cudaDevWorkqueueConfigScopeDeviceCtx: cudaDevWorkqueueConfigScope = 0;

/// The C form of [`DevWorkqueueConfigScope::GREEN_CTX_BALANCED`](crate::runtime::DevWorkqueueConfigScope::GREEN_CTX_BALANCED).
pub const cudaDevWorkqueueConfigScopeGreenCtxBalanced: cudaDevWorkqueueConfigScope = 1;

/// The C form of [`DeviceAttr::MAX_THREADS_PER_BLOCK`](crate::runtime::DeviceAttr::MAX_THREADS_PER_BLOCK).
pub const cudaDevAttrMaxThreadsPerBlock: cudaDeviceAttr = 1;

/// The C form of [`DeviceAttr::MAX_BLOCK_DIM_X`](crate::runtime::DeviceAttr::MAX_BLOCK_DIM_X).
pub const cudaDevAttrMaxBlockDimX: cudaDeviceAttr = 2;

/// The C form of [`DeviceAttr::MAX_BLOCK_DIM_Y`](crate::runtime::DeviceAttr::MAX_BLOCK_DIM_Y).
pub const cudaDevAttrMaxBlockDimY: cudaDeviceAttr = 3;

/// The C form of [`DeviceAttr::MAX_BLOCK_DIM_Z`](crate::runtime::DeviceAttr::MAX_BLOCK_DIM_Z).
pub const cudaDevAttrMaxBlockDimZ: cudaDeviceAttr = 4;

/// The C form of [`DeviceAttr::MAX_GRID_DIM_X`](crate::runtime::DeviceAttr::MAX_GRID_DIM_X).
pub const cudaDevAttrMaxGridDimX: cudaDeviceAttr = 5;

/// The C form of [`DeviceAttr::MAX_GRID_DIM_Y`](crate::runtime::DeviceAttr::MAX_GRID_DIM_Y).
pub const cudaDevAttrMaxGridDimY: cudaDeviceAttr = 6;

/// The C form of [`DeviceAttr::MAX_GRID_DIM_Z`](crate::runtime::DeviceAttr::MAX_GRID_DIM_Z).
pub const cudaDevAttrMaxGridDimZ: cudaDeviceAttr = 7;

/// The C form of [`DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK`](crate::runtime::DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK).
pub const cudaDevAttrMaxSharedMemoryPerBlock: cudaDeviceAttr = 8;

/// The C form of [`DeviceAttr::TOTAL_CONSTANT_MEMORY`](crate::runtime::DeviceAttr::TOTAL_CONSTANT_MEMORY).
pub const cudaDevAttrTotalConstantMemory: cudaDeviceAttr = 9;

/// The C form of [`DeviceAttr::WARP_SIZE`](crate::runtime::DeviceAttr::WARP_SIZE).
pub const cudaDevAttrWarpSize: cudaDeviceAttr = 10;

/// The C form of [`DeviceAttr::MAX_PITCH`](crate::runtime::DeviceAttr::MAX_PITCH).
pub const cudaDevAttrMaxPitch: cudaDeviceAttr = 11;

/// The C form of [`DeviceAttr::MAX_REGISTERS_PER_BLOCK`](crate::runtime::DeviceAttr::MAX_REGISTERS_PER_BLOCK).
pub const cudaDevAttrMaxRegistersPerBlock: cudaDeviceAttr = 12;

/// The C form of [`DeviceAttr::CLOCK_RATE`](crate::runtime::DeviceAttr::CLOCK_RATE).
pub const cudaDevAttrClockRate: cudaDeviceAttr = 13;

/// The C form of [`DeviceAttr::TEXTURE_ALIGNMENT`](crate::runtime::DeviceAttr::TEXTURE_ALIGNMENT).
pub const cudaDevAttrTextureAlignment: cudaDeviceAttr = 14;

/// The C form of [`DeviceAttr::GPU_OVERLAP`](crate::runtime::DeviceAttr::GPU_OVERLAP).
pub const cudaDevAttrGpuOverlap: cudaDeviceAttr = 15;

/// The C form of [`DeviceAttr::MULTI_PROCESSOR_COUNT`](crate::runtime::DeviceAttr::MULTI_PROCESSOR_COUNT).
pub const cudaDevAttrMultiProcessorCount: cudaDeviceAttr = 16;

/// The C form of [`DeviceAttr::KERNEL_EXEC_TIMEOUT`](crate::runtime::DeviceAttr::KERNEL_EXEC_TIMEOUT).
pub const cudaDevAttrKernelExecTimeout: cudaDeviceAttr = 17;

/// The C form of [`DeviceAttr::INTEGRATED`](crate::runtime::DeviceAttr::INTEGRATED).
pub const cudaDevAttrIntegrated: cudaDeviceAttr = 18;

/// The C form of [`DeviceAttr::CAN_MAP_HOST_MEMORY`](crate::runtime::DeviceAttr::CAN_MAP_HOST_MEMORY).
pub const cudaDevAttrCanMapHostMemory: cudaDeviceAttr = 19;

/// The C form of [`DeviceAttr::COMPUTE_MODE`](crate::runtime::DeviceAttr::COMPUTE_MODE).
pub const cudaDevAttrComputeMode: cudaDeviceAttr = 20;

/// The C form of [`DeviceAttr::MAX_TEXTURE_1D_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_1D_WIDTH).
pub const cudaDevAttrMaxTexture1DWidth: cudaDeviceAttr = 21;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_WIDTH).
pub const cudaDevAttrMaxTexture2DWidth: cudaDeviceAttr = 22;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_HEIGHT).
pub const cudaDevAttrMaxTexture2DHeight: cudaDeviceAttr = 23;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_WIDTH).
pub const cudaDevAttrMaxTexture3DWidth: cudaDeviceAttr = 24;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_HEIGHT).
pub const cudaDevAttrMaxTexture3DHeight: cudaDeviceAttr = 25;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_DEPTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_DEPTH).
pub const cudaDevAttrMaxTexture3DDepth: cudaDeviceAttr = 26;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LAYERED_WIDTH).
pub const cudaDevAttrMaxTexture2DLayeredWidth: cudaDeviceAttr = 27;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LAYERED_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LAYERED_HEIGHT).
pub const cudaDevAttrMaxTexture2DLayeredHeight: cudaDeviceAttr = 28;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LAYERED_LAYERS).
pub const cudaDevAttrMaxTexture2DLayeredLayers: cudaDeviceAttr = 29;

/// The C form of [`DeviceAttr::SURFACE_ALIGNMENT`](crate::runtime::DeviceAttr::SURFACE_ALIGNMENT).
pub const cudaDevAttrSurfaceAlignment: cudaDeviceAttr = 30;

/// The C form of [`DeviceAttr::CONCURRENT_KERNELS`](crate::runtime::DeviceAttr::CONCURRENT_KERNELS).
pub const cudaDevAttrConcurrentKernels: cudaDeviceAttr = 31;

/// The C form of [`DeviceAttr::ECC_ENABLED`](crate::runtime::DeviceAttr::ECC_ENABLED).
pub const cudaDevAttrEccEnabled: cudaDeviceAttr = 32;

/// The C form of [`DeviceAttr::PCI_BUS_ID`](crate::runtime::DeviceAttr::PCI_BUS_ID).
pub const cudaDevAttrPciBusId: cudaDeviceAttr = 33;

/// The C form of [`DeviceAttr::PCI_DEVICE_ID`](crate::runtime::DeviceAttr::PCI_DEVICE_ID).
pub const cudaDevAttrPciDeviceId: cudaDeviceAttr = 34;

/// The C form of [`DeviceAttr::TCC_DRIVER`](crate::runtime::DeviceAttr::TCC_DRIVER).
pub const cudaDevAttrTccDriver: cudaDeviceAttr = 35;

/// The C form of [`DeviceAttr::MEMORY_CLOCK_RATE`](crate::runtime::DeviceAttr::MEMORY_CLOCK_RATE).
pub const cudaDevAttrMemoryClockRate: cudaDeviceAttr = 36;

/// The C form of [`DeviceAttr::GLOBAL_MEMORY_BUS_WIDTH`](crate::runtime::DeviceAttr::GLOBAL_MEMORY_BUS_WIDTH).
pub const cudaDevAttrGlobalMemoryBusWidth: cudaDeviceAttr = 37;

/// The C form of [`DeviceAttr::L2_CACHE_SIZE`](crate::runtime::DeviceAttr::L2_CACHE_SIZE).
pub const cudaDevAttrL2CacheSize: cudaDeviceAttr = 38;

/// The C form of [`DeviceAttr::MAX_THREADS_PER_MULTI_PROCESSOR`](crate::runtime::DeviceAttr::MAX_THREADS_PER_MULTI_PROCESSOR).
pub const cudaDevAttrMaxThreadsPerMultiProcessor: cudaDeviceAttr = 39;

/// The C form of [`DeviceAttr::ASYNC_ENGINE_COUNT`](crate::runtime::DeviceAttr::ASYNC_ENGINE_COUNT).
pub const cudaDevAttrAsyncEngineCount: cudaDeviceAttr = 40;

/// The C form of [`DeviceAttr::UNIFIED_ADDRESSING`](crate::runtime::DeviceAttr::UNIFIED_ADDRESSING).
pub const cudaDevAttrUnifiedAddressing: cudaDeviceAttr = 41;

/// The C form of [`DeviceAttr::MAX_TEXTURE_1D_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_1D_LAYERED_WIDTH).
pub const cudaDevAttrMaxTexture1DLayeredWidth: cudaDeviceAttr = 42;

/// The C form of [`DeviceAttr::MAX_TEXTURE_1D_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_TEXTURE_1D_LAYERED_LAYERS).
pub const cudaDevAttrMaxTexture1DLayeredLayers: cudaDeviceAttr = 43;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_GATHER_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_GATHER_WIDTH).
pub const cudaDevAttrMaxTexture2DGatherWidth: cudaDeviceAttr = 45;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_GATHER_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_GATHER_HEIGHT).
pub const cudaDevAttrMaxTexture2DGatherHeight: cudaDeviceAttr = 46;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_WIDTH_ALT`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_WIDTH_ALT).
pub const cudaDevAttrMaxTexture3DWidthAlt: cudaDeviceAttr = 47;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_HEIGHT_ALT`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_HEIGHT_ALT).
pub const cudaDevAttrMaxTexture3DHeightAlt: cudaDeviceAttr = 48;

/// The C form of [`DeviceAttr::MAX_TEXTURE_3D_DEPTH_ALT`](crate::runtime::DeviceAttr::MAX_TEXTURE_3D_DEPTH_ALT).
pub const cudaDevAttrMaxTexture3DDepthAlt: cudaDeviceAttr = 49;

/// The C form of [`DeviceAttr::PCI_DOMAIN_ID`](crate::runtime::DeviceAttr::PCI_DOMAIN_ID).
pub const cudaDevAttrPciDomainId: cudaDeviceAttr = 50;

/// The C form of [`DeviceAttr::TEXTURE_PITCH_ALIGNMENT`](crate::runtime::DeviceAttr::TEXTURE_PITCH_ALIGNMENT).
pub const cudaDevAttrTexturePitchAlignment: cudaDeviceAttr = 51;

/// The C form of [`DeviceAttr::MAX_TEXTURE_CUBEMAP_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_CUBEMAP_WIDTH).
pub const cudaDevAttrMaxTextureCubemapWidth: cudaDeviceAttr = 52;

/// The C form of [`DeviceAttr::MAX_TEXTURE_CUBEMAP_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_CUBEMAP_LAYERED_WIDTH).
pub const cudaDevAttrMaxTextureCubemapLayeredWidth: cudaDeviceAttr = 53;

/// The C form of [`DeviceAttr::MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS).
pub const cudaDevAttrMaxTextureCubemapLayeredLayers: cudaDeviceAttr = 54;

/// The C form of [`DeviceAttr::MAX_SURFACE_1D_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_1D_WIDTH).
pub const cudaDevAttrMaxSurface1DWidth: cudaDeviceAttr = 55;

/// The C form of [`DeviceAttr::MAX_SURFACE_2D_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_2D_WIDTH).
pub const cudaDevAttrMaxSurface2DWidth: cudaDeviceAttr = 56;

/// The C form of [`DeviceAttr::MAX_SURFACE_2D_HEIGHT`](crate::runtime::DeviceAttr::MAX_SURFACE_2D_HEIGHT).
pub const cudaDevAttrMaxSurface2DHeight: cudaDeviceAttr = 57;

/// The C form of [`DeviceAttr::MAX_SURFACE_3D_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_3D_WIDTH).
pub const cudaDevAttrMaxSurface3DWidth: cudaDeviceAttr = 58;

/// The C form of [`DeviceAttr::MAX_SURFACE_3D_HEIGHT`](crate::runtime::DeviceAttr::MAX_SURFACE_3D_HEIGHT).
pub const cudaDevAttrMaxSurface3DHeight: cudaDeviceAttr = 59;

/// The C form of [`DeviceAttr::MAX_SURFACE_3D_DEPTH`](crate::runtime::DeviceAttr::MAX_SURFACE_3D_DEPTH).
pub const cudaDevAttrMaxSurface3DDepth: cudaDeviceAttr = 60;

/// The C form of [`DeviceAttr::MAX_SURFACE_1D_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_1D_LAYERED_WIDTH).
pub const cudaDevAttrMaxSurface1DLayeredWidth: cudaDeviceAttr = 61;

/// The C form of [`DeviceAttr::MAX_SURFACE_1D_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_SURFACE_1D_LAYERED_LAYERS).
pub const cudaDevAttrMaxSurface1DLayeredLayers: cudaDeviceAttr = 62;

/// The C form of [`DeviceAttr::MAX_SURFACE_2D_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_2D_LAYERED_WIDTH).
pub const cudaDevAttrMaxSurface2DLayeredWidth: cudaDeviceAttr = 63;

/// The C form of [`DeviceAttr::MAX_SURFACE_2D_LAYERED_HEIGHT`](crate::runtime::DeviceAttr::MAX_SURFACE_2D_LAYERED_HEIGHT).
pub const cudaDevAttrMaxSurface2DLayeredHeight: cudaDeviceAttr = 64;

/// The C form of [`DeviceAttr::MAX_SURFACE_2D_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_SURFACE_2D_LAYERED_LAYERS).
pub const cudaDevAttrMaxSurface2DLayeredLayers: cudaDeviceAttr = 65;

/// The C form of [`DeviceAttr::MAX_SURFACE_CUBEMAP_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_CUBEMAP_WIDTH).
pub const cudaDevAttrMaxSurfaceCubemapWidth: cudaDeviceAttr = 66;

/// The C form of [`DeviceAttr::MAX_SURFACE_CUBEMAP_LAYERED_WIDTH`](crate::runtime::DeviceAttr::MAX_SURFACE_CUBEMAP_LAYERED_WIDTH).
pub const cudaDevAttrMaxSurfaceCubemapLayeredWidth: cudaDeviceAttr = 67;

/// The C form of [`DeviceAttr::MAX_SURFACE_CUBEMAP_LAYERED_LAYERS`](crate::runtime::DeviceAttr::MAX_SURFACE_CUBEMAP_LAYERED_LAYERS).
pub const cudaDevAttrMaxSurfaceCubemapLayeredLayers: cudaDeviceAttr = 68;

/// The C form of [`DeviceAttr::MAX_TEXTURE_1D_LINEAR_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_1D_LINEAR_WIDTH).
pub const cudaDevAttrMaxTexture1DLinearWidth: cudaDeviceAttr = 69;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LINEAR_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LINEAR_WIDTH).
pub const cudaDevAttrMaxTexture2DLinearWidth: cudaDeviceAttr = 70;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LINEAR_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LINEAR_HEIGHT).
pub const cudaDevAttrMaxTexture2DLinearHeight: cudaDeviceAttr = 71;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_LINEAR_PITCH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_LINEAR_PITCH).
pub const cudaDevAttrMaxTexture2DLinearPitch: cudaDeviceAttr = 72;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_MIPMAPPED_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_MIPMAPPED_WIDTH).
pub const cudaDevAttrMaxTexture2DMipmappedWidth: cudaDeviceAttr = 73;

/// The C form of [`DeviceAttr::MAX_TEXTURE_2D_MIPMAPPED_HEIGHT`](crate::runtime::DeviceAttr::MAX_TEXTURE_2D_MIPMAPPED_HEIGHT).
pub const cudaDevAttrMaxTexture2DMipmappedHeight: cudaDeviceAttr = 74;

/// The C form of [`DeviceAttr::COMPUTE_CAPABILITY_MAJOR`](crate::runtime::DeviceAttr::COMPUTE_CAPABILITY_MAJOR).
pub const cudaDevAttrComputeCapabilityMajor: cudaDeviceAttr = 75;

/// The C form of [`DeviceAttr::COMPUTE_CAPABILITY_MINOR`](crate::runtime::DeviceAttr::COMPUTE_CAPABILITY_MINOR).
pub const cudaDevAttrComputeCapabilityMinor: cudaDeviceAttr = 76;

/// The C form of [`DeviceAttr::MAX_TEXTURE_1D_MIPMAPPED_WIDTH`](crate::runtime::DeviceAttr::MAX_TEXTURE_1D_MIPMAPPED_WIDTH).
pub const cudaDevAttrMaxTexture1DMipmappedWidth: cudaDeviceAttr = 77;

/// The C form of [`DeviceAttr::STREAM_PRIORITIES_SUPPORTED`](crate::runtime::DeviceAttr::STREAM_PRIORITIES_SUPPORTED).
pub const cudaDevAttrStreamPrioritiesSupported: cudaDeviceAttr = 78;

/// The C form of [`DeviceAttr::GLOBAL_L1_CACHE_SUPPORTED`](crate::runtime::DeviceAttr::GLOBAL_L1_CACHE_SUPPORTED).
pub const cudaDevAttrGlobalL1CacheSupported: cudaDeviceAttr = 79;

/// The C form of [`DeviceAttr::LOCAL_L1_CACHE_SUPPORTED`](crate::runtime::DeviceAttr::LOCAL_L1_CACHE_SUPPORTED).
pub const cudaDevAttrLocalL1CacheSupported: cudaDeviceAttr = 80;

/// The C form of [`DeviceAttr::MAX_SHARED_MEMORY_PER_MULTIPROCESSOR`](crate::runtime::DeviceAttr::MAX_SHARED_MEMORY_PER_MULTIPROCESSOR).
pub const cudaDevAttrMaxSharedMemoryPerMultiprocessor: cudaDeviceAttr = 81;

/// The C form of [`DeviceAttr::MAX_REGISTERS_PER_MULTIPROCESSOR`](crate::runtime::DeviceAttr::MAX_REGISTERS_PER_MULTIPROCESSOR).
pub const cudaDevAttrMaxRegistersPerMultiprocessor: cudaDeviceAttr = 82;

/// The C form of [`DeviceAttr::MANAGED_MEMORY`](crate::runtime::DeviceAttr::MANAGED_MEMORY).
pub const cudaDevAttrManagedMemory: cudaDeviceAttr = 83;

/// The C form of [`DeviceAttr::IS_MULTI_GPU_BOARD`](crate::runtime::DeviceAttr::IS_MULTI_GPU_BOARD).
pub const cudaDevAttrIsMultiGpuBoard: cudaDeviceAttr = 84;

/// The C form of [`DeviceAttr::MULTI_GPU_BOARD_GROUP_ID`](crate::runtime::DeviceAttr::MULTI_GPU_BOARD_GROUP_ID).
pub const cudaDevAttrMultiGpuBoardGroupID: cudaDeviceAttr = 85;

/// The C form of [`DeviceAttr::HOST_NATIVE_ATOMIC_SUPPORTED`](crate::runtime::DeviceAttr::HOST_NATIVE_ATOMIC_SUPPORTED).
pub const cudaDevAttrHostNativeAtomicSupported: cudaDeviceAttr = 86;

/// The C form of [`DeviceAttr::SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO`](crate::runtime::DeviceAttr::SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO).
pub const cudaDevAttrSingleToDoublePrecisionPerfRatio: cudaDeviceAttr = 87;

/// The C form of [`DeviceAttr::PAGEABLE_MEMORY_ACCESS`](crate::runtime::DeviceAttr::PAGEABLE_MEMORY_ACCESS).
pub const cudaDevAttrPageableMemoryAccess: cudaDeviceAttr = 88;

/// The C form of [`DeviceAttr::CONCURRENT_MANAGED_ACCESS`](crate::runtime::DeviceAttr::CONCURRENT_MANAGED_ACCESS).
pub const cudaDevAttrConcurrentManagedAccess: cudaDeviceAttr = 89;

/// The C form of [`DeviceAttr::COMPUTE_PREEMPTION_SUPPORTED`](crate::runtime::DeviceAttr::COMPUTE_PREEMPTION_SUPPORTED).
pub const cudaDevAttrComputePreemptionSupported: cudaDeviceAttr = 90;

/// The C form of [`DeviceAttr::CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM`](crate::runtime::DeviceAttr::CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM).
pub const cudaDevAttrCanUseHostPointerForRegisteredMem: cudaDeviceAttr = 91;

/// The C form of [`DeviceAttr::RESERVED92`](crate::runtime::DeviceAttr::RESERVED92).
pub const cudaDevAttrReserved92: cudaDeviceAttr = 92;

/// The C form of [`DeviceAttr::RESERVED93`](crate::runtime::DeviceAttr::RESERVED93).
pub const cudaDevAttrReserved93: cudaDeviceAttr = 93;

/// The C form of [`DeviceAttr::RESERVED94`](crate::runtime::DeviceAttr::RESERVED94).
pub const cudaDevAttrReserved94: cudaDeviceAttr = 94;

/// The C form of [`DeviceAttr::COOPERATIVE_LAUNCH`](crate::runtime::DeviceAttr::COOPERATIVE_LAUNCH).
pub const cudaDevAttrCooperativeLaunch: cudaDeviceAttr = 95;

/// The C form of [`DeviceAttr::RESERVED96`](crate::runtime::DeviceAttr::RESERVED96).
pub const cudaDevAttrReserved96: cudaDeviceAttr = 96;

/// The C form of [`DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`](crate::runtime::DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN).
pub const cudaDevAttrMaxSharedMemoryPerBlockOptin: cudaDeviceAttr = 97;

/// The C form of [`DeviceAttr::CAN_FLUSH_REMOTE_WRITES`](crate::runtime::DeviceAttr::CAN_FLUSH_REMOTE_WRITES).
pub const cudaDevAttrCanFlushRemoteWrites: cudaDeviceAttr = 98;

/// The C form of [`DeviceAttr::HOST_REGISTER_SUPPORTED`](crate::runtime::DeviceAttr::HOST_REGISTER_SUPPORTED).
pub const cudaDevAttrHostRegisterSupported: cudaDeviceAttr = 99;

/// The C form of [`DeviceAttr::PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES`](crate::runtime::DeviceAttr::PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES).
pub const cudaDevAttrPageableMemoryAccessUsesHostPageTables: cudaDeviceAttr = 100;

/// The C form of [`DeviceAttr::DIRECT_MANAGED_MEM_ACCESS_FROM_HOST`](crate::runtime::DeviceAttr::DIRECT_MANAGED_MEM_ACCESS_FROM_HOST).
pub const cudaDevAttrDirectManagedMemAccessFromHost: cudaDeviceAttr = 101;

/// The C form of [`DeviceAttr::MAX_BLOCKS_PER_MULTIPROCESSOR`](crate::runtime::DeviceAttr::MAX_BLOCKS_PER_MULTIPROCESSOR).
pub const cudaDevAttrMaxBlocksPerMultiprocessor: cudaDeviceAttr = 106;

/// The C form of [`DeviceAttr::MAX_PERSISTING_L2_CACHE_SIZE`](crate::runtime::DeviceAttr::MAX_PERSISTING_L2_CACHE_SIZE).
pub const cudaDevAttrMaxPersistingL2CacheSize: cudaDeviceAttr = 108;

/// The C form of [`DeviceAttr::MAX_ACCESS_POLICY_WINDOW_SIZE`](crate::runtime::DeviceAttr::MAX_ACCESS_POLICY_WINDOW_SIZE).
pub const cudaDevAttrMaxAccessPolicyWindowSize: cudaDeviceAttr = 109;

/// The C form of [`DeviceAttr::RESERVED_SHARED_MEMORY_PER_BLOCK`](crate::runtime::DeviceAttr::RESERVED_SHARED_MEMORY_PER_BLOCK).
pub const cudaDevAttrReservedSharedMemoryPerBlock: cudaDeviceAttr = 111;

/// The C form of [`DeviceAttr::SPARSE_CUDA_ARRAY_SUPPORTED`](crate::runtime::DeviceAttr::SPARSE_CUDA_ARRAY_SUPPORTED).
pub const cudaDevAttrSparseCudaArraySupported: cudaDeviceAttr = 112;

/// The C form of [`DeviceAttr::HOST_REGISTER_READ_ONLY_SUPPORTED`](crate::runtime::DeviceAttr::HOST_REGISTER_READ_ONLY_SUPPORTED).
pub const cudaDevAttrHostRegisterReadOnlySupported: cudaDeviceAttr = 113;

/// The C form of [`DeviceAttr::TIMELINE_SEMAPHORE_INTEROP_SUPPORTED`](crate::runtime::DeviceAttr::TIMELINE_SEMAPHORE_INTEROP_SUPPORTED).
pub const cudaDevAttrTimelineSemaphoreInteropSupported: cudaDeviceAttr = 114;

/// The C form of [`DeviceAttr::MEMORY_POOLS_SUPPORTED`](crate::runtime::DeviceAttr::MEMORY_POOLS_SUPPORTED).
pub const cudaDevAttrMemoryPoolsSupported: cudaDeviceAttr = 115;

/// The C form of [`DeviceAttr::GPU_DIRECT_RDMA_SUPPORTED`](crate::runtime::DeviceAttr::GPU_DIRECT_RDMA_SUPPORTED).
pub const cudaDevAttrGPUDirectRDMASupported: cudaDeviceAttr = 116;

/// The C form of [`DeviceAttr::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS`](crate::runtime::DeviceAttr::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS).
pub const cudaDevAttrGPUDirectRDMAFlushWritesOptions: cudaDeviceAttr = 117;

/// The C form of [`DeviceAttr::GPU_DIRECT_RDMA_WRITES_ORDERING`](crate::runtime::DeviceAttr::GPU_DIRECT_RDMA_WRITES_ORDERING).
pub const cudaDevAttrGPUDirectRDMAWritesOrdering: cudaDeviceAttr = 118;

/// The C form of [`DeviceAttr::MEMORY_POOL_SUPPORTED_HANDLE_TYPES`](crate::runtime::DeviceAttr::MEMORY_POOL_SUPPORTED_HANDLE_TYPES).
pub const cudaDevAttrMemoryPoolSupportedHandleTypes: cudaDeviceAttr = 119;

/// The C form of [`DeviceAttr::CLUSTER_LAUNCH`](crate::runtime::DeviceAttr::CLUSTER_LAUNCH).
pub const cudaDevAttrClusterLaunch: cudaDeviceAttr = 120;

/// The C form of [`DeviceAttr::DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED`](crate::runtime::DeviceAttr::DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED).
pub const cudaDevAttrDeferredMappingCudaArraySupported: cudaDeviceAttr = 121;

/// The C form of [`DeviceAttr::RESERVED122`](crate::runtime::DeviceAttr::RESERVED122).
pub const cudaDevAttrReserved122: cudaDeviceAttr = 122;

/// The C form of [`DeviceAttr::RESERVED123`](crate::runtime::DeviceAttr::RESERVED123).
pub const cudaDevAttrReserved123: cudaDeviceAttr = 123;

/// The C form of [`DeviceAttr::RESERVED124`](crate::runtime::DeviceAttr::RESERVED124).
pub const cudaDevAttrReserved124: cudaDeviceAttr = 124;

/// The C form of [`DeviceAttr::IPC_EVENT_SUPPORT`](crate::runtime::DeviceAttr::IPC_EVENT_SUPPORT).
pub const cudaDevAttrIpcEventSupport: cudaDeviceAttr = 125;

/// The C form of [`DeviceAttr::MEM_SYNC_DOMAIN_COUNT`](crate::runtime::DeviceAttr::MEM_SYNC_DOMAIN_COUNT).
pub const cudaDevAttrMemSyncDomainCount: cudaDeviceAttr = 126;

/// The C form of [`DeviceAttr::RESERVED127`](crate::runtime::DeviceAttr::RESERVED127).
pub const cudaDevAttrReserved127: cudaDeviceAttr = 127;

/// The C form of [`DeviceAttr::RESERVED128`](crate::runtime::DeviceAttr::RESERVED128).
pub const cudaDevAttrReserved128: cudaDeviceAttr = 128;

/// The C form of [`DeviceAttr::RESERVED129`](crate::runtime::DeviceAttr::RESERVED129).
pub const cudaDevAttrReserved129: cudaDeviceAttr = 129;

/// The C form of [`DeviceAttr::NUMA_CONFIG`](crate::runtime::DeviceAttr::NUMA_CONFIG).
pub const cudaDevAttrNumaConfig: cudaDeviceAttr = 130;

/// The C form of [`DeviceAttr::NUMA_ID`](crate::runtime::DeviceAttr::NUMA_ID).
pub const cudaDevAttrNumaId: cudaDeviceAttr = 131;

/// The C form of [`DeviceAttr::RESERVED132`](crate::runtime::DeviceAttr::RESERVED132).
pub const cudaDevAttrReserved132: cudaDeviceAttr = 132;

/// The C form of [`DeviceAttr::MPS_ENABLED`](crate::runtime::DeviceAttr::MPS_ENABLED).
pub const cudaDevAttrMpsEnabled: cudaDeviceAttr = 133;

/// The C form of [`DeviceAttr::HOST_NUMA_ID`](crate::runtime::DeviceAttr::HOST_NUMA_ID).
pub const cudaDevAttrHostNumaId: cudaDeviceAttr = 134;

/// The C form of [`DeviceAttr::D3D12_CIG_SUPPORTED`](crate::runtime::DeviceAttr::D3D12_CIG_SUPPORTED).
pub const cudaDevAttrD3D12CigSupported: cudaDeviceAttr = 135;

/// The C form of [`DeviceAttr::VULKAN_CIG_SUPPORTED`](crate::runtime::DeviceAttr::VULKAN_CIG_SUPPORTED).
pub const cudaDevAttrVulkanCigSupported: cudaDeviceAttr = 138;

/// The C form of [`DeviceAttr::GPU_PCI_DEVICE_ID`](crate::runtime::DeviceAttr::GPU_PCI_DEVICE_ID).
pub const cudaDevAttrGpuPciDeviceId: cudaDeviceAttr = 139;

/// The C form of [`DeviceAttr::GPU_PCI_SUBSYSTEM_ID`](crate::runtime::DeviceAttr::GPU_PCI_SUBSYSTEM_ID).
pub const cudaDevAttrGpuPciSubsystemId: cudaDeviceAttr = 140;

/// The C form of [`DeviceAttr::RESERVED141`](crate::runtime::DeviceAttr::RESERVED141).
pub const cudaDevAttrReserved141: cudaDeviceAttr = 141;

/// The C form of [`DeviceAttr::HOST_NUMA_MEMORY_POOLS_SUPPORTED`](crate::runtime::DeviceAttr::HOST_NUMA_MEMORY_POOLS_SUPPORTED).
pub const cudaDevAttrHostNumaMemoryPoolsSupported: cudaDeviceAttr = 142;

/// The C form of [`DeviceAttr::HOST_NUMA_MULTINODE_IPC_SUPPORTED`](crate::runtime::DeviceAttr::HOST_NUMA_MULTINODE_IPC_SUPPORTED).
pub const cudaDevAttrHostNumaMultinodeIpcSupported: cudaDeviceAttr = 143;

/// The C form of [`DeviceAttr::HOST_MEMORY_POOLS_SUPPORTED`](crate::runtime::DeviceAttr::HOST_MEMORY_POOLS_SUPPORTED).
pub const cudaDevAttrHostMemoryPoolsSupported: cudaDeviceAttr = 144;

/// The C form of [`DeviceAttr::RESERVED145`](crate::runtime::DeviceAttr::RESERVED145).
pub const cudaDevAttrReserved145: cudaDeviceAttr = 145;

/// The C form of [`DeviceAttr::ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED`](crate::runtime::DeviceAttr::ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED).
pub const cudaDevAttrOnlyPartialHostNativeAtomicSupported: cudaDeviceAttr = 147;

/// The C form of [`DeviceAttr::ATOMIC_REDUCTION_SUPPORTED`](crate::runtime::DeviceAttr::ATOMIC_REDUCTION_SUPPORTED).
pub const cudaDevAttrAtomicReductionSupported: cudaDeviceAttr = 148;

/// The C form of [`DeviceAttr::LOCALITY_DOMAIN_COUNT`](crate::runtime::DeviceAttr::LOCALITY_DOMAIN_COUNT).
pub const cudaDevAttrLocalityDomainCount: cudaDeviceAttr = 149;

/// The C form of [`DeviceAttr::OVERSIZED_SHARED_MEMORY_PER_BLOCK`](crate::runtime::DeviceAttr::OVERSIZED_SHARED_MEMORY_PER_BLOCK).
pub const cudaDevAttrOversizedSharedMemoryPerBlock: cudaDeviceAttr = 150;

/// The C form of [`DeviceAttr::CIG_STREAMS_SUPPORTED`](crate::runtime::DeviceAttr::CIG_STREAMS_SUPPORTED).
pub const cudaDevAttrCigStreamsSupported: cudaDeviceAttr = 151;

/// The C form of [`DeviceAttr::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT`](crate::runtime::DeviceAttr::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT).
pub const cudaDevAttrLocalityDomainMultiprocessorCount: cudaDeviceAttr = 157;

/// The C form of [`DeviceAttr::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE`](crate::runtime::DeviceAttr::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE).
pub const cudaDevAttrTensorMapLargeTensorMinSize: cudaDeviceAttr = 160;

/// The C form of [`DeviceAttr::MAX`](crate::runtime::DeviceAttr::MAX).
pub const cudaDevAttrMax: cudaDeviceAttr = 161;

/// The C form of [`DeviceNumaConfig::NONE`](crate::runtime::DeviceNumaConfig::NONE).
pub const cudaDeviceNumaConfigNone: cudaDeviceNumaConfig = 0;

/// The C form of [`DeviceNumaConfig::NUMA_NODE`](crate::runtime::DeviceNumaConfig::NUMA_NODE).
pub const cudaDeviceNumaConfigNumaNode: cudaDeviceNumaConfig = 1;

/// The C form of [`DeviceP2pAttr::PERFORMANCE_RANK`](crate::runtime::DeviceP2pAttr::PERFORMANCE_RANK).
pub const cudaDevP2PAttrPerformanceRank: cudaDeviceP2PAttr = 1;

/// The C form of [`DeviceP2pAttr::ACCESS_SUPPORTED`](crate::runtime::DeviceP2pAttr::ACCESS_SUPPORTED).
pub const cudaDevP2PAttrAccessSupported: cudaDeviceP2PAttr = 2;

/// The C form of [`DeviceP2pAttr::NATIVE_ATOMIC_SUPPORTED`](crate::runtime::DeviceP2pAttr::NATIVE_ATOMIC_SUPPORTED).
pub const cudaDevP2PAttrNativeAtomicSupported: cudaDeviceP2PAttr = 3;

/// The C form of [`DeviceP2pAttr::CUDA_ARRAY_ACCESS_SUPPORTED`](crate::runtime::DeviceP2pAttr::CUDA_ARRAY_ACCESS_SUPPORTED).
pub const cudaDevP2PAttrCudaArrayAccessSupported: cudaDeviceP2PAttr = 4;

/// The C form of [`DeviceP2pAttr::ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED`](crate::runtime::DeviceP2pAttr::ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED).
pub const cudaDevP2PAttrOnlyPartialNativeAtomicSupported: cudaDeviceP2PAttr = 5;

/// The C form of [`DriverEntryPointQueryResult::SUCCESS`](crate::runtime::DriverEntryPointQueryResult::SUCCESS).
pub const cudaDriverEntryPointSuccess: cudaDriverEntryPointQueryResult = 0;

/// The C form of [`DriverEntryPointQueryResult::SYMBOL_NOT_FOUND`](crate::runtime::DriverEntryPointQueryResult::SYMBOL_NOT_FOUND).
pub const cudaDriverEntryPointSymbolNotFound: cudaDriverEntryPointQueryResult = 1;

/// The C form of [`DriverEntryPointQueryResult::VERSION_NOT_SUFFICENT`](crate::runtime::DriverEntryPointQueryResult::VERSION_NOT_SUFFICENT).
pub const cudaDriverEntryPointVersionNotSufficent: cudaDriverEntryPointQueryResult = 2;

/// The C form of [`EglColorFormat::YUV420_PLANAR`](crate::runtime::EglColorFormat::YUV420_PLANAR).
pub const cudaEglColorFormatYUV420Planar: cudaEglColorFormat_enum = 0;

/// The C form of [`EglColorFormat::YUV420_SEMI_PLANAR`](crate::runtime::EglColorFormat::YUV420_SEMI_PLANAR).
pub const cudaEglColorFormatYUV420SemiPlanar: cudaEglColorFormat_enum = 1;

/// The C form of [`EglColorFormat::YUV422_PLANAR`](crate::runtime::EglColorFormat::YUV422_PLANAR).
pub const cudaEglColorFormatYUV422Planar: cudaEglColorFormat_enum = 2;

/// The C form of [`EglColorFormat::YUV422_SEMI_PLANAR`](crate::runtime::EglColorFormat::YUV422_SEMI_PLANAR).
pub const cudaEglColorFormatYUV422SemiPlanar: cudaEglColorFormat_enum = 3;

/// The C form of [`EglColorFormat::ARGB`](crate::runtime::EglColorFormat::ARGB).
pub const cudaEglColorFormatARGB: cudaEglColorFormat_enum = 6;

/// The C form of [`EglColorFormat::RGBA`](crate::runtime::EglColorFormat::RGBA).
pub const cudaEglColorFormatRGBA: cudaEglColorFormat_enum = 7;

/// The C form of [`EglColorFormat::L`](crate::runtime::EglColorFormat::L).
pub const cudaEglColorFormatL: cudaEglColorFormat_enum = 8;

/// The C form of [`EglColorFormat::R`](crate::runtime::EglColorFormat::R).
pub const cudaEglColorFormatR: cudaEglColorFormat_enum = 9;

/// The C form of [`EglColorFormat::YUV444_PLANAR`](crate::runtime::EglColorFormat::YUV444_PLANAR).
pub const cudaEglColorFormatYUV444Planar: cudaEglColorFormat_enum = 10;

/// The C form of [`EglColorFormat::YUV444_SEMI_PLANAR`](crate::runtime::EglColorFormat::YUV444_SEMI_PLANAR).
pub const cudaEglColorFormatYUV444SemiPlanar: cudaEglColorFormat_enum = 11;

/// The C form of [`EglColorFormat::YUYV422`](crate::runtime::EglColorFormat::YUYV422).
pub const cudaEglColorFormatYUYV422: cudaEglColorFormat_enum = 12;

/// The C form of [`EglColorFormat::UYVY422`](crate::runtime::EglColorFormat::UYVY422).
pub const cudaEglColorFormatUYVY422: cudaEglColorFormat_enum = 13;

/// The C form of [`EglColorFormat::ABGR`](crate::runtime::EglColorFormat::ABGR).
pub const cudaEglColorFormatABGR: cudaEglColorFormat_enum = 14;

/// The C form of [`EglColorFormat::BGRA`](crate::runtime::EglColorFormat::BGRA).
pub const cudaEglColorFormatBGRA: cudaEglColorFormat_enum = 15;

/// The C form of [`EglColorFormat::A`](crate::runtime::EglColorFormat::A).
pub const cudaEglColorFormatA: cudaEglColorFormat_enum = 16;

/// The C form of [`EglColorFormat::RG`](crate::runtime::EglColorFormat::RG).
pub const cudaEglColorFormatRG: cudaEglColorFormat_enum = 17;

/// The C form of [`EglColorFormat::AYUV`](crate::runtime::EglColorFormat::AYUV).
pub const cudaEglColorFormatAYUV: cudaEglColorFormat_enum = 18;

/// The C form of [`EglColorFormat::YVU444_SEMI_PLANAR`](crate::runtime::EglColorFormat::YVU444_SEMI_PLANAR).
pub const cudaEglColorFormatYVU444SemiPlanar: cudaEglColorFormat_enum = 19;

/// The C form of [`EglColorFormat::YVU422_SEMI_PLANAR`](crate::runtime::EglColorFormat::YVU422_SEMI_PLANAR).
pub const cudaEglColorFormatYVU422SemiPlanar: cudaEglColorFormat_enum = 20;

/// The C form of [`EglColorFormat::YVU420_SEMI_PLANAR`](crate::runtime::EglColorFormat::YVU420_SEMI_PLANAR).
pub const cudaEglColorFormatYVU420SemiPlanar: cudaEglColorFormat_enum = 21;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMI_PLANAR`](crate::runtime::EglColorFormat::Y10V10U10_444_SEMI_PLANAR).
pub const cudaEglColorFormatY10V10U10_444SemiPlanar: cudaEglColorFormat_enum = 22;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMI_PLANAR`](crate::runtime::EglColorFormat::Y10V10U10_420_SEMI_PLANAR).
pub const cudaEglColorFormatY10V10U10_420SemiPlanar: cudaEglColorFormat_enum = 23;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMI_PLANAR`](crate::runtime::EglColorFormat::Y12V12U12_444_SEMI_PLANAR).
pub const cudaEglColorFormatY12V12U12_444SemiPlanar: cudaEglColorFormat_enum = 24;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMI_PLANAR`](crate::runtime::EglColorFormat::Y12V12U12_420_SEMI_PLANAR).
pub const cudaEglColorFormatY12V12U12_420SemiPlanar: cudaEglColorFormat_enum = 25;

/// The C form of [`EglColorFormat::VYUY_ER`](crate::runtime::EglColorFormat::VYUY_ER).
pub const cudaEglColorFormatVYUY_ER: cudaEglColorFormat_enum = 26;

/// The C form of [`EglColorFormat::UYVY_ER`](crate::runtime::EglColorFormat::UYVY_ER).
pub const cudaEglColorFormatUYVY_ER: cudaEglColorFormat_enum = 27;

/// The C form of [`EglColorFormat::YUYV_ER`](crate::runtime::EglColorFormat::YUYV_ER).
pub const cudaEglColorFormatYUYV_ER: cudaEglColorFormat_enum = 28;

/// The C form of [`EglColorFormat::YVYU_ER`](crate::runtime::EglColorFormat::YVYU_ER).
pub const cudaEglColorFormatYVYU_ER: cudaEglColorFormat_enum = 29;

/// The C form of [`EglColorFormat::YUVA_ER`](crate::runtime::EglColorFormat::YUVA_ER).
pub const cudaEglColorFormatYUVA_ER: cudaEglColorFormat_enum = 31;

/// The C form of [`EglColorFormat::AYUV_ER`](crate::runtime::EglColorFormat::AYUV_ER).
pub const cudaEglColorFormatAYUV_ER: cudaEglColorFormat_enum = 32;

/// The C form of [`EglColorFormat::YUV444_PLANAR_ER`](crate::runtime::EglColorFormat::YUV444_PLANAR_ER).
pub const cudaEglColorFormatYUV444Planar_ER: cudaEglColorFormat_enum = 33;

/// The C form of [`EglColorFormat::YUV422_PLANAR_ER`](crate::runtime::EglColorFormat::YUV422_PLANAR_ER).
pub const cudaEglColorFormatYUV422Planar_ER: cudaEglColorFormat_enum = 34;

/// The C form of [`EglColorFormat::YUV420_PLANAR_ER`](crate::runtime::EglColorFormat::YUV420_PLANAR_ER).
pub const cudaEglColorFormatYUV420Planar_ER: cudaEglColorFormat_enum = 35;

/// The C form of [`EglColorFormat::YUV444_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YUV444_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYUV444SemiPlanar_ER: cudaEglColorFormat_enum = 36;

/// The C form of [`EglColorFormat::YUV422_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YUV422_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYUV422SemiPlanar_ER: cudaEglColorFormat_enum = 37;

/// The C form of [`EglColorFormat::YUV420_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YUV420_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYUV420SemiPlanar_ER: cudaEglColorFormat_enum = 38;

/// The C form of [`EglColorFormat::YVU444_PLANAR_ER`](crate::runtime::EglColorFormat::YVU444_PLANAR_ER).
pub const cudaEglColorFormatYVU444Planar_ER: cudaEglColorFormat_enum = 39;

/// The C form of [`EglColorFormat::YVU422_PLANAR_ER`](crate::runtime::EglColorFormat::YVU422_PLANAR_ER).
pub const cudaEglColorFormatYVU422Planar_ER: cudaEglColorFormat_enum = 40;

/// The C form of [`EglColorFormat::YVU420_PLANAR_ER`](crate::runtime::EglColorFormat::YVU420_PLANAR_ER).
pub const cudaEglColorFormatYVU420Planar_ER: cudaEglColorFormat_enum = 41;

/// The C form of [`EglColorFormat::YVU444_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YVU444_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYVU444SemiPlanar_ER: cudaEglColorFormat_enum = 42;

/// The C form of [`EglColorFormat::YVU422_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YVU422_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYVU422SemiPlanar_ER: cudaEglColorFormat_enum = 43;

/// The C form of [`EglColorFormat::YVU420_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::YVU420_SEMI_PLANAR_ER).
pub const cudaEglColorFormatYVU420SemiPlanar_ER: cudaEglColorFormat_enum = 44;

/// The C form of [`EglColorFormat::BAYER_RGGB`](crate::runtime::EglColorFormat::BAYER_RGGB).
pub const cudaEglColorFormatBayerRGGB: cudaEglColorFormat_enum = 45;

/// The C form of [`EglColorFormat::BAYER_BGGR`](crate::runtime::EglColorFormat::BAYER_BGGR).
pub const cudaEglColorFormatBayerBGGR: cudaEglColorFormat_enum = 46;

/// The C form of [`EglColorFormat::BAYER_GRBG`](crate::runtime::EglColorFormat::BAYER_GRBG).
pub const cudaEglColorFormatBayerGRBG: cudaEglColorFormat_enum = 47;

/// The C form of [`EglColorFormat::BAYER_GBRG`](crate::runtime::EglColorFormat::BAYER_GBRG).
pub const cudaEglColorFormatBayerGBRG: cudaEglColorFormat_enum = 48;

/// The C form of [`EglColorFormat::BAYER10_RGGB`](crate::runtime::EglColorFormat::BAYER10_RGGB).
pub const cudaEglColorFormatBayer10RGGB: cudaEglColorFormat_enum = 49;

/// The C form of [`EglColorFormat::BAYER10_BGGR`](crate::runtime::EglColorFormat::BAYER10_BGGR).
pub const cudaEglColorFormatBayer10BGGR: cudaEglColorFormat_enum = 50;

/// The C form of [`EglColorFormat::BAYER10_GRBG`](crate::runtime::EglColorFormat::BAYER10_GRBG).
pub const cudaEglColorFormatBayer10GRBG: cudaEglColorFormat_enum = 51;

/// The C form of [`EglColorFormat::BAYER10_GBRG`](crate::runtime::EglColorFormat::BAYER10_GBRG).
pub const cudaEglColorFormatBayer10GBRG: cudaEglColorFormat_enum = 52;

/// The C form of [`EglColorFormat::BAYER12_RGGB`](crate::runtime::EglColorFormat::BAYER12_RGGB).
pub const cudaEglColorFormatBayer12RGGB: cudaEglColorFormat_enum = 53;

/// The C form of [`EglColorFormat::BAYER12_BGGR`](crate::runtime::EglColorFormat::BAYER12_BGGR).
pub const cudaEglColorFormatBayer12BGGR: cudaEglColorFormat_enum = 54;

/// The C form of [`EglColorFormat::BAYER12_GRBG`](crate::runtime::EglColorFormat::BAYER12_GRBG).
pub const cudaEglColorFormatBayer12GRBG: cudaEglColorFormat_enum = 55;

/// The C form of [`EglColorFormat::BAYER12_GBRG`](crate::runtime::EglColorFormat::BAYER12_GBRG).
pub const cudaEglColorFormatBayer12GBRG: cudaEglColorFormat_enum = 56;

/// The C form of [`EglColorFormat::BAYER14_RGGB`](crate::runtime::EglColorFormat::BAYER14_RGGB).
pub const cudaEglColorFormatBayer14RGGB: cudaEglColorFormat_enum = 57;

/// The C form of [`EglColorFormat::BAYER14_BGGR`](crate::runtime::EglColorFormat::BAYER14_BGGR).
pub const cudaEglColorFormatBayer14BGGR: cudaEglColorFormat_enum = 58;

/// The C form of [`EglColorFormat::BAYER14_GRBG`](crate::runtime::EglColorFormat::BAYER14_GRBG).
pub const cudaEglColorFormatBayer14GRBG: cudaEglColorFormat_enum = 59;

/// The C form of [`EglColorFormat::BAYER14_GBRG`](crate::runtime::EglColorFormat::BAYER14_GBRG).
pub const cudaEglColorFormatBayer14GBRG: cudaEglColorFormat_enum = 60;

/// The C form of [`EglColorFormat::BAYER20_RGGB`](crate::runtime::EglColorFormat::BAYER20_RGGB).
pub const cudaEglColorFormatBayer20RGGB: cudaEglColorFormat_enum = 61;

/// The C form of [`EglColorFormat::BAYER20_BGGR`](crate::runtime::EglColorFormat::BAYER20_BGGR).
pub const cudaEglColorFormatBayer20BGGR: cudaEglColorFormat_enum = 62;

/// The C form of [`EglColorFormat::BAYER20_GRBG`](crate::runtime::EglColorFormat::BAYER20_GRBG).
pub const cudaEglColorFormatBayer20GRBG: cudaEglColorFormat_enum = 63;

/// The C form of [`EglColorFormat::BAYER20_GBRG`](crate::runtime::EglColorFormat::BAYER20_GBRG).
pub const cudaEglColorFormatBayer20GBRG: cudaEglColorFormat_enum = 64;

/// The C form of [`EglColorFormat::YVU444_PLANAR`](crate::runtime::EglColorFormat::YVU444_PLANAR).
pub const cudaEglColorFormatYVU444Planar: cudaEglColorFormat_enum = 65;

/// The C form of [`EglColorFormat::YVU422_PLANAR`](crate::runtime::EglColorFormat::YVU422_PLANAR).
pub const cudaEglColorFormatYVU422Planar: cudaEglColorFormat_enum = 66;

/// The C form of [`EglColorFormat::YVU420_PLANAR`](crate::runtime::EglColorFormat::YVU420_PLANAR).
pub const cudaEglColorFormatYVU420Planar: cudaEglColorFormat_enum = 67;

/// The C form of [`EglColorFormat::BAYER_ISP_RGGB`](crate::runtime::EglColorFormat::BAYER_ISP_RGGB).
pub const cudaEglColorFormatBayerIspRGGB: cudaEglColorFormat_enum = 68;

/// The C form of [`EglColorFormat::BAYER_ISP_BGGR`](crate::runtime::EglColorFormat::BAYER_ISP_BGGR).
pub const cudaEglColorFormatBayerIspBGGR: cudaEglColorFormat_enum = 69;

/// The C form of [`EglColorFormat::BAYER_ISP_GRBG`](crate::runtime::EglColorFormat::BAYER_ISP_GRBG).
pub const cudaEglColorFormatBayerIspGRBG: cudaEglColorFormat_enum = 70;

/// The C form of [`EglColorFormat::BAYER_ISP_GBRG`](crate::runtime::EglColorFormat::BAYER_ISP_GBRG).
pub const cudaEglColorFormatBayerIspGBRG: cudaEglColorFormat_enum = 71;

/// The C form of [`EglColorFormat::BAYER_BCCR`](crate::runtime::EglColorFormat::BAYER_BCCR).
pub const cudaEglColorFormatBayerBCCR: cudaEglColorFormat_enum = 72;

/// The C form of [`EglColorFormat::BAYER_RCCB`](crate::runtime::EglColorFormat::BAYER_RCCB).
pub const cudaEglColorFormatBayerRCCB: cudaEglColorFormat_enum = 73;

/// The C form of [`EglColorFormat::BAYER_CRBC`](crate::runtime::EglColorFormat::BAYER_CRBC).
pub const cudaEglColorFormatBayerCRBC: cudaEglColorFormat_enum = 74;

/// The C form of [`EglColorFormat::BAYER_CBRC`](crate::runtime::EglColorFormat::BAYER_CBRC).
pub const cudaEglColorFormatBayerCBRC: cudaEglColorFormat_enum = 75;

/// The C form of [`EglColorFormat::BAYER10_CCCC`](crate::runtime::EglColorFormat::BAYER10_CCCC).
pub const cudaEglColorFormatBayer10CCCC: cudaEglColorFormat_enum = 76;

/// The C form of [`EglColorFormat::BAYER12_BCCR`](crate::runtime::EglColorFormat::BAYER12_BCCR).
pub const cudaEglColorFormatBayer12BCCR: cudaEglColorFormat_enum = 77;

/// The C form of [`EglColorFormat::BAYER12_RCCB`](crate::runtime::EglColorFormat::BAYER12_RCCB).
pub const cudaEglColorFormatBayer12RCCB: cudaEglColorFormat_enum = 78;

/// The C form of [`EglColorFormat::BAYER12_CRBC`](crate::runtime::EglColorFormat::BAYER12_CRBC).
pub const cudaEglColorFormatBayer12CRBC: cudaEglColorFormat_enum = 79;

/// The C form of [`EglColorFormat::BAYER12_CBRC`](crate::runtime::EglColorFormat::BAYER12_CBRC).
pub const cudaEglColorFormatBayer12CBRC: cudaEglColorFormat_enum = 80;

/// The C form of [`EglColorFormat::BAYER12_CCCC`](crate::runtime::EglColorFormat::BAYER12_CCCC).
pub const cudaEglColorFormatBayer12CCCC: cudaEglColorFormat_enum = 81;

/// The C form of [`EglColorFormat::Y`](crate::runtime::EglColorFormat::Y).
pub const cudaEglColorFormatY: cudaEglColorFormat_enum = 82;

/// The C form of [`EglColorFormat::YUV420_SEMI_PLANAR_2020`](crate::runtime::EglColorFormat::YUV420_SEMI_PLANAR_2020).
pub const cudaEglColorFormatYUV420SemiPlanar_2020: cudaEglColorFormat_enum = 83;

/// The C form of [`EglColorFormat::YVU420_SEMI_PLANAR_2020`](crate::runtime::EglColorFormat::YVU420_SEMI_PLANAR_2020).
pub const cudaEglColorFormatYVU420SemiPlanar_2020: cudaEglColorFormat_enum = 84;

/// The C form of [`EglColorFormat::YUV420_PLANAR_2020`](crate::runtime::EglColorFormat::YUV420_PLANAR_2020).
pub const cudaEglColorFormatYUV420Planar_2020: cudaEglColorFormat_enum = 85;

/// The C form of [`EglColorFormat::YVU420_PLANAR_2020`](crate::runtime::EglColorFormat::YVU420_PLANAR_2020).
pub const cudaEglColorFormatYVU420Planar_2020: cudaEglColorFormat_enum = 86;

/// The C form of [`EglColorFormat::YUV420_SEMI_PLANAR_709`](crate::runtime::EglColorFormat::YUV420_SEMI_PLANAR_709).
pub const cudaEglColorFormatYUV420SemiPlanar_709: cudaEglColorFormat_enum = 87;

/// The C form of [`EglColorFormat::YVU420_SEMI_PLANAR_709`](crate::runtime::EglColorFormat::YVU420_SEMI_PLANAR_709).
pub const cudaEglColorFormatYVU420SemiPlanar_709: cudaEglColorFormat_enum = 88;

/// The C form of [`EglColorFormat::YUV420_PLANAR_709`](crate::runtime::EglColorFormat::YUV420_PLANAR_709).
pub const cudaEglColorFormatYUV420Planar_709: cudaEglColorFormat_enum = 89;

/// The C form of [`EglColorFormat::YVU420_PLANAR_709`](crate::runtime::EglColorFormat::YVU420_PLANAR_709).
pub const cudaEglColorFormatYVU420Planar_709: cudaEglColorFormat_enum = 90;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMI_PLANAR_709`](crate::runtime::EglColorFormat::Y10V10U10_420_SEMI_PLANAR_709).
pub const cudaEglColorFormatY10V10U10_420SemiPlanar_709: cudaEglColorFormat_enum = 91;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMI_PLANAR_2020`](crate::runtime::EglColorFormat::Y10V10U10_420_SEMI_PLANAR_2020).
pub const cudaEglColorFormatY10V10U10_420SemiPlanar_2020: cudaEglColorFormat_enum = 92;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMI_PLANAR_2020`](crate::runtime::EglColorFormat::Y10V10U10_422_SEMI_PLANAR_2020).
pub const cudaEglColorFormatY10V10U10_422SemiPlanar_2020: cudaEglColorFormat_enum = 93;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMI_PLANAR`](crate::runtime::EglColorFormat::Y10V10U10_422_SEMI_PLANAR).
pub const cudaEglColorFormatY10V10U10_422SemiPlanar: cudaEglColorFormat_enum = 94;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMI_PLANAR_709`](crate::runtime::EglColorFormat::Y10V10U10_422_SEMI_PLANAR_709).
pub const cudaEglColorFormatY10V10U10_422SemiPlanar_709: cudaEglColorFormat_enum = 95;

/// The C form of [`EglColorFormat::Y_ER`](crate::runtime::EglColorFormat::Y_ER).
pub const cudaEglColorFormatY_ER: cudaEglColorFormat_enum = 96;

/// The C form of [`EglColorFormat::Y_709_ER`](crate::runtime::EglColorFormat::Y_709_ER).
pub const cudaEglColorFormatY_709_ER: cudaEglColorFormat_enum = 97;

/// The C form of [`EglColorFormat::Y10_ER`](crate::runtime::EglColorFormat::Y10_ER).
pub const cudaEglColorFormatY10_ER: cudaEglColorFormat_enum = 98;

/// The C form of [`EglColorFormat::Y10_709_ER`](crate::runtime::EglColorFormat::Y10_709_ER).
pub const cudaEglColorFormatY10_709_ER: cudaEglColorFormat_enum = 99;

/// The C form of [`EglColorFormat::Y12_ER`](crate::runtime::EglColorFormat::Y12_ER).
pub const cudaEglColorFormatY12_ER: cudaEglColorFormat_enum = 100;

/// The C form of [`EglColorFormat::Y12_709_ER`](crate::runtime::EglColorFormat::Y12_709_ER).
pub const cudaEglColorFormatY12_709_ER: cudaEglColorFormat_enum = 101;

/// The C form of [`EglColorFormat::YUVA`](crate::runtime::EglColorFormat::YUVA).
pub const cudaEglColorFormatYUVA: cudaEglColorFormat_enum = 102;

/// The C form of [`EglColorFormat::YVYU`](crate::runtime::EglColorFormat::YVYU).
pub const cudaEglColorFormatYVYU: cudaEglColorFormat_enum = 104;

/// The C form of [`EglColorFormat::VYUY`](crate::runtime::EglColorFormat::VYUY).
pub const cudaEglColorFormatVYUY: cudaEglColorFormat_enum = 105;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::Y10V10U10_420_SEMI_PLANAR_ER).
pub const cudaEglColorFormatY10V10U10_420SemiPlanar_ER: cudaEglColorFormat_enum = 106;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMI_PLANAR_709_ER`](crate::runtime::EglColorFormat::Y10V10U10_420_SEMI_PLANAR_709_ER).
pub const cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER: cudaEglColorFormat_enum = 107;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::Y10V10U10_444_SEMI_PLANAR_ER).
pub const cudaEglColorFormatY10V10U10_444SemiPlanar_ER: cudaEglColorFormat_enum = 108;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMI_PLANAR_709_ER`](crate::runtime::EglColorFormat::Y10V10U10_444_SEMI_PLANAR_709_ER).
pub const cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER: cudaEglColorFormat_enum = 109;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::Y12V12U12_420_SEMI_PLANAR_ER).
pub const cudaEglColorFormatY12V12U12_420SemiPlanar_ER: cudaEglColorFormat_enum = 110;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMI_PLANAR_709_ER`](crate::runtime::EglColorFormat::Y12V12U12_420_SEMI_PLANAR_709_ER).
pub const cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER: cudaEglColorFormat_enum = 111;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMI_PLANAR_ER`](crate::runtime::EglColorFormat::Y12V12U12_444_SEMI_PLANAR_ER).
pub const cudaEglColorFormatY12V12U12_444SemiPlanar_ER: cudaEglColorFormat_enum = 112;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMI_PLANAR_709_ER`](crate::runtime::EglColorFormat::Y12V12U12_444_SEMI_PLANAR_709_ER).
pub const cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER: cudaEglColorFormat_enum = 113;

/// The C form of [`EglColorFormat::UYVY709`](crate::runtime::EglColorFormat::UYVY709).
pub const cudaEglColorFormatUYVY709: cudaEglColorFormat_enum = 114;

/// The C form of [`EglColorFormat::UYVY709_ER`](crate::runtime::EglColorFormat::UYVY709_ER).
pub const cudaEglColorFormatUYVY709_ER: cudaEglColorFormat_enum = 115;

/// The C form of [`EglColorFormat::UYVY2020`](crate::runtime::EglColorFormat::UYVY2020).
pub const cudaEglColorFormatUYVY2020: cudaEglColorFormat_enum = 116;

/// The C form of [`EglFrameType::ARRAY`](crate::runtime::EglFrameType::ARRAY).
pub const cudaEglFrameTypeArray: cudaEglFrameType_enum = 0;

/// The C form of [`EglFrameType::PITCH`](crate::runtime::EglFrameType::PITCH).
pub const cudaEglFrameTypePitch: cudaEglFrameType_enum = 1;

/// The C form of [`EglResourceLocationFlags::SYSMEM`](crate::runtime::EglResourceLocationFlags::SYSMEM).
pub const cudaEglResourceLocationSysmem: cudaEglResourceLocationFlags_enum = 0;

/// The C form of [`EglResourceLocationFlags::VIDMEM`](crate::runtime::EglResourceLocationFlags::VIDMEM).
pub const cudaEglResourceLocationVidmem: cudaEglResourceLocationFlags_enum = 1;

/// The C form of [`EmulationMantissaControl::DYNAMIC`](crate::runtime::EmulationMantissaControl::DYNAMIC).
pub const CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: cudaEmulationMantissaControl_t = 0;

/// The C form of [`EmulationMantissaControl::FIXED`](crate::runtime::EmulationMantissaControl::FIXED).
pub const CUDA_EMULATION_MANTISSA_CONTROL_FIXED: cudaEmulationMantissaControl_t = 1;

/// The C form of [`EmulationSpecialValuesSupport::DEFAULT`](crate::runtime::EmulationSpecialValuesSupport::DEFAULT).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: cudaEmulationSpecialValuesSupport_t = 65535;

/// The C form of [`EmulationSpecialValuesSupport::NONE`](crate::runtime::EmulationSpecialValuesSupport::NONE).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: cudaEmulationSpecialValuesSupport_t = 0;

/// The C form of [`EmulationSpecialValuesSupport::INFINITY`](crate::runtime::EmulationSpecialValuesSupport::INFINITY).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: cudaEmulationSpecialValuesSupport_t = 1;

/// The C form of [`EmulationSpecialValuesSupport::NAN`](crate::runtime::EmulationSpecialValuesSupport::NAN).
pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: cudaEmulationSpecialValuesSupport_t = 2;

/// The C form of [`EmulationStrategy::DEFAULT`](crate::runtime::EmulationStrategy::DEFAULT).
pub const CUDA_EMULATION_STRATEGY_DEFAULT: cudaEmulationStrategy_t = 0;

/// The C form of [`EmulationStrategy::PERFORMANT`](crate::runtime::EmulationStrategy::PERFORMANT).
pub const CUDA_EMULATION_STRATEGY_PERFORMANT: cudaEmulationStrategy_t = 1;

/// The C form of [`EmulationStrategy::EAGER`](crate::runtime::EmulationStrategy::EAGER).
pub const CUDA_EMULATION_STRATEGY_EAGER: cudaEmulationStrategy_t = 2;

/// The C form of [`Status::SUCCESS`](crate::runtime::Status::SUCCESS).
pub const cudaSuccess: cudaError = 0;

/// The C form of [`Status::INVALID_VALUE`](crate::runtime::Status::INVALID_VALUE).
pub const cudaErrorInvalidValue: cudaError = 1;

/// The C form of [`Status::MEMORY_ALLOCATION`](crate::runtime::Status::MEMORY_ALLOCATION).
pub const cudaErrorMemoryAllocation: cudaError = 2;

/// The C form of [`Status::INITIALIZATION_ERROR`](crate::runtime::Status::INITIALIZATION_ERROR).
pub const cudaErrorInitializationError: cudaError = 3;

/// The C form of [`Status::CUDART_UNLOADING`](crate::runtime::Status::CUDART_UNLOADING).
pub const cudaErrorCudartUnloading: cudaError = 4;

/// The C form of [`Status::PROFILER_DISABLED`](crate::runtime::Status::PROFILER_DISABLED).
pub const cudaErrorProfilerDisabled: cudaError = 5;

/// The C form of [`Status::PROFILER_NOT_INITIALIZED`](crate::runtime::Status::PROFILER_NOT_INITIALIZED).
pub const cudaErrorProfilerNotInitialized: cudaError = 6;

/// The C form of [`Status::PROFILER_ALREADY_STARTED`](crate::runtime::Status::PROFILER_ALREADY_STARTED).
pub const cudaErrorProfilerAlreadyStarted: cudaError = 7;

/// The C form of [`Status::PROFILER_ALREADY_STOPPED`](crate::runtime::Status::PROFILER_ALREADY_STOPPED).
pub const cudaErrorProfilerAlreadyStopped: cudaError = 8;

/// The C form of [`Status::INVALID_CONFIGURATION`](crate::runtime::Status::INVALID_CONFIGURATION).
pub const cudaErrorInvalidConfiguration: cudaError = 9;

/// The C form of [`Status::VERSION_TRANSLATION`](crate::runtime::Status::VERSION_TRANSLATION).
pub const cudaErrorVersionTranslation: cudaError = 10;

/// The C form of [`Status::INVALID_PITCH_VALUE`](crate::runtime::Status::INVALID_PITCH_VALUE).
pub const cudaErrorInvalidPitchValue: cudaError = 12;

/// The C form of [`Status::INVALID_SYMBOL`](crate::runtime::Status::INVALID_SYMBOL).
pub const cudaErrorInvalidSymbol: cudaError = 13;

/// The C form of [`Status::INVALID_HOST_POINTER`](crate::runtime::Status::INVALID_HOST_POINTER).
pub const cudaErrorInvalidHostPointer: cudaError = 16;

/// The C form of [`Status::INVALID_DEVICE_POINTER`](crate::runtime::Status::INVALID_DEVICE_POINTER).
pub const cudaErrorInvalidDevicePointer: cudaError = 17;

/// The C form of [`Status::INVALID_TEXTURE`](crate::runtime::Status::INVALID_TEXTURE).
pub const cudaErrorInvalidTexture: cudaError = 18;

/// The C form of [`Status::INVALID_TEXTURE_BINDING`](crate::runtime::Status::INVALID_TEXTURE_BINDING).
pub const cudaErrorInvalidTextureBinding: cudaError = 19;

/// The C form of [`Status::INVALID_CHANNEL_DESCRIPTOR`](crate::runtime::Status::INVALID_CHANNEL_DESCRIPTOR).
pub const cudaErrorInvalidChannelDescriptor: cudaError = 20;

/// The C form of [`Status::INVALID_MEMCPY_DIRECTION`](crate::runtime::Status::INVALID_MEMCPY_DIRECTION).
pub const cudaErrorInvalidMemcpyDirection: cudaError = 21;

/// The C form of [`Status::ADDRESS_OF_CONSTANT`](crate::runtime::Status::ADDRESS_OF_CONSTANT).
pub const cudaErrorAddressOfConstant: cudaError = 22;

/// The C form of [`Status::TEXTURE_FETCH_FAILED`](crate::runtime::Status::TEXTURE_FETCH_FAILED).
pub const cudaErrorTextureFetchFailed: cudaError = 23;

/// The C form of [`Status::TEXTURE_NOT_BOUND`](crate::runtime::Status::TEXTURE_NOT_BOUND).
pub const cudaErrorTextureNotBound: cudaError = 24;

/// The C form of [`Status::SYNCHRONIZATION_ERROR`](crate::runtime::Status::SYNCHRONIZATION_ERROR).
pub const cudaErrorSynchronizationError: cudaError = 25;

/// The C form of [`Status::INVALID_FILTER_SETTING`](crate::runtime::Status::INVALID_FILTER_SETTING).
pub const cudaErrorInvalidFilterSetting: cudaError = 26;

/// The C form of [`Status::INVALID_NORM_SETTING`](crate::runtime::Status::INVALID_NORM_SETTING).
pub const cudaErrorInvalidNormSetting: cudaError = 27;

/// The C form of [`Status::MIXED_DEVICE_EXECUTION`](crate::runtime::Status::MIXED_DEVICE_EXECUTION).
pub const cudaErrorMixedDeviceExecution: cudaError = 28;

/// The C form of [`Status::NOT_YET_IMPLEMENTED`](crate::runtime::Status::NOT_YET_IMPLEMENTED).
pub const cudaErrorNotYetImplemented: cudaError = 31;

/// The C form of [`Status::MEMORY_VALUE_TOO_LARGE`](crate::runtime::Status::MEMORY_VALUE_TOO_LARGE).
pub const cudaErrorMemoryValueTooLarge: cudaError = 32;

/// The C form of [`Status::STUB_LIBRARY`](crate::runtime::Status::STUB_LIBRARY).
pub const cudaErrorStubLibrary: cudaError = 34;

/// The C form of [`Status::INSUFFICIENT_DRIVER`](crate::runtime::Status::INSUFFICIENT_DRIVER).
pub const cudaErrorInsufficientDriver: cudaError = 35;

/// The C form of [`Status::CALL_REQUIRES_NEWER_DRIVER`](crate::runtime::Status::CALL_REQUIRES_NEWER_DRIVER).
pub const cudaErrorCallRequiresNewerDriver: cudaError = 36;

/// The C form of [`Status::INVALID_SURFACE`](crate::runtime::Status::INVALID_SURFACE).
pub const cudaErrorInvalidSurface: cudaError = 37;

/// The C form of [`Status::DUPLICATE_VARIABLE_NAME`](crate::runtime::Status::DUPLICATE_VARIABLE_NAME).
pub const cudaErrorDuplicateVariableName: cudaError = 43;

/// The C form of [`Status::DUPLICATE_TEXTURE_NAME`](crate::runtime::Status::DUPLICATE_TEXTURE_NAME).
pub const cudaErrorDuplicateTextureName: cudaError = 44;

/// The C form of [`Status::DUPLICATE_SURFACE_NAME`](crate::runtime::Status::DUPLICATE_SURFACE_NAME).
pub const cudaErrorDuplicateSurfaceName: cudaError = 45;

/// The C form of [`Status::DEVICES_UNAVAILABLE`](crate::runtime::Status::DEVICES_UNAVAILABLE).
pub const cudaErrorDevicesUnavailable: cudaError = 46;

/// The C form of [`Status::INCOMPATIBLE_DRIVER_CONTEXT`](crate::runtime::Status::INCOMPATIBLE_DRIVER_CONTEXT).
pub const cudaErrorIncompatibleDriverContext: cudaError = 49;

/// The C form of [`Status::MISSING_CONFIGURATION`](crate::runtime::Status::MISSING_CONFIGURATION).
pub const cudaErrorMissingConfiguration: cudaError = 52;

/// The C form of [`Status::PRIOR_LAUNCH_FAILURE`](crate::runtime::Status::PRIOR_LAUNCH_FAILURE).
pub const cudaErrorPriorLaunchFailure: cudaError = 53;

/// The C form of [`Status::LAUNCH_MAX_DEPTH_EXCEEDED`](crate::runtime::Status::LAUNCH_MAX_DEPTH_EXCEEDED).
pub const cudaErrorLaunchMaxDepthExceeded: cudaError = 65;

/// The C form of [`Status::LAUNCH_FILE_SCOPED_TEX`](crate::runtime::Status::LAUNCH_FILE_SCOPED_TEX).
pub const cudaErrorLaunchFileScopedTex: cudaError = 66;

/// The C form of [`Status::LAUNCH_FILE_SCOPED_SURF`](crate::runtime::Status::LAUNCH_FILE_SCOPED_SURF).
pub const cudaErrorLaunchFileScopedSurf: cudaError = 67;

/// The C form of [`Status::SYNC_DEPTH_EXCEEDED`](crate::runtime::Status::SYNC_DEPTH_EXCEEDED).
pub const cudaErrorSyncDepthExceeded: cudaError = 68;

/// The C form of [`Status::LAUNCH_PENDING_COUNT_EXCEEDED`](crate::runtime::Status::LAUNCH_PENDING_COUNT_EXCEEDED).
pub const cudaErrorLaunchPendingCountExceeded: cudaError = 69;

/// The C form of [`Status::INVALID_DEVICE_FUNCTION`](crate::runtime::Status::INVALID_DEVICE_FUNCTION).
pub const cudaErrorInvalidDeviceFunction: cudaError = 98;

/// The C form of [`Status::NO_DEVICE`](crate::runtime::Status::NO_DEVICE).
pub const cudaErrorNoDevice: cudaError = 100;

/// The C form of [`Status::INVALID_DEVICE`](crate::runtime::Status::INVALID_DEVICE).
pub const cudaErrorInvalidDevice: cudaError = 101;

/// The C form of [`Status::DEVICE_NOT_LICENSED`](crate::runtime::Status::DEVICE_NOT_LICENSED).
pub const cudaErrorDeviceNotLicensed: cudaError = 102;

/// The C form of [`Status::SOFTWARE_VALIDITY_NOT_ESTABLISHED`](crate::runtime::Status::SOFTWARE_VALIDITY_NOT_ESTABLISHED).
pub const cudaErrorSoftwareValidityNotEstablished: cudaError = 103;

/// The C form of [`Status::STARTUP_FAILURE`](crate::runtime::Status::STARTUP_FAILURE).
pub const cudaErrorStartupFailure: cudaError = 127;

/// The C form of [`Status::INVALID_KERNEL_IMAGE`](crate::runtime::Status::INVALID_KERNEL_IMAGE).
pub const cudaErrorInvalidKernelImage: cudaError = 200;

/// The C form of [`Status::DEVICE_UNINITIALIZED`](crate::runtime::Status::DEVICE_UNINITIALIZED).
pub const cudaErrorDeviceUninitialized: cudaError = 201;

/// The C form of [`Status::MAP_BUFFER_OBJECT_FAILED`](crate::runtime::Status::MAP_BUFFER_OBJECT_FAILED).
pub const cudaErrorMapBufferObjectFailed: cudaError = 205;

/// The C form of [`Status::UNMAP_BUFFER_OBJECT_FAILED`](crate::runtime::Status::UNMAP_BUFFER_OBJECT_FAILED).
pub const cudaErrorUnmapBufferObjectFailed: cudaError = 206;

/// The C form of [`Status::ARRAY_IS_MAPPED`](crate::runtime::Status::ARRAY_IS_MAPPED).
pub const cudaErrorArrayIsMapped: cudaError = 207;

/// The C form of [`Status::ALREADY_MAPPED`](crate::runtime::Status::ALREADY_MAPPED).
pub const cudaErrorAlreadyMapped: cudaError = 208;

/// The C form of [`Status::NO_KERNEL_IMAGE_FOR_DEVICE`](crate::runtime::Status::NO_KERNEL_IMAGE_FOR_DEVICE).
pub const cudaErrorNoKernelImageForDevice: cudaError = 209;

/// The C form of [`Status::ALREADY_ACQUIRED`](crate::runtime::Status::ALREADY_ACQUIRED).
pub const cudaErrorAlreadyAcquired: cudaError = 210;

/// The C form of [`Status::NOT_MAPPED`](crate::runtime::Status::NOT_MAPPED).
pub const cudaErrorNotMapped: cudaError = 211;

/// The C form of [`Status::NOT_MAPPED_AS_ARRAY`](crate::runtime::Status::NOT_MAPPED_AS_ARRAY).
pub const cudaErrorNotMappedAsArray: cudaError = 212;

/// The C form of [`Status::NOT_MAPPED_AS_POINTER`](crate::runtime::Status::NOT_MAPPED_AS_POINTER).
pub const cudaErrorNotMappedAsPointer: cudaError = 213;

/// The C form of [`Status::ECC_UNCORRECTABLE`](crate::runtime::Status::ECC_UNCORRECTABLE).
pub const cudaErrorECCUncorrectable: cudaError = 214;

/// The C form of [`Status::UNSUPPORTED_LIMIT`](crate::runtime::Status::UNSUPPORTED_LIMIT).
pub const cudaErrorUnsupportedLimit: cudaError = 215;

/// The C form of [`Status::DEVICE_ALREADY_IN_USE`](crate::runtime::Status::DEVICE_ALREADY_IN_USE).
pub const cudaErrorDeviceAlreadyInUse: cudaError = 216;

/// The C form of [`Status::PEER_ACCESS_UNSUPPORTED`](crate::runtime::Status::PEER_ACCESS_UNSUPPORTED).
pub const cudaErrorPeerAccessUnsupported: cudaError = 217;

/// The C form of [`Status::INVALID_PTX`](crate::runtime::Status::INVALID_PTX).
pub const cudaErrorInvalidPtx: cudaError = 218;

/// The C form of [`Status::INVALID_GRAPHICS_CONTEXT`](crate::runtime::Status::INVALID_GRAPHICS_CONTEXT).
pub const cudaErrorInvalidGraphicsContext: cudaError = 219;

/// The C form of [`Status::NVLINK_UNCORRECTABLE`](crate::runtime::Status::NVLINK_UNCORRECTABLE).
pub const cudaErrorNvlinkUncorrectable: cudaError = 220;

/// The C form of [`Status::JIT_COMPILER_NOT_FOUND`](crate::runtime::Status::JIT_COMPILER_NOT_FOUND).
pub const cudaErrorJitCompilerNotFound: cudaError = 221;

/// The C form of [`Status::UNSUPPORTED_PTX_VERSION`](crate::runtime::Status::UNSUPPORTED_PTX_VERSION).
pub const cudaErrorUnsupportedPtxVersion: cudaError = 222;

/// The C form of [`Status::JIT_COMPILATION_DISABLED`](crate::runtime::Status::JIT_COMPILATION_DISABLED).
pub const cudaErrorJitCompilationDisabled: cudaError = 223;

/// The C form of [`Status::UNSUPPORTED_EXEC_AFFINITY`](crate::runtime::Status::UNSUPPORTED_EXEC_AFFINITY).
pub const cudaErrorUnsupportedExecAffinity: cudaError = 224;

/// The C form of [`Status::UNSUPPORTED_DEV_SIDE_SYNC`](crate::runtime::Status::UNSUPPORTED_DEV_SIDE_SYNC).
pub const cudaErrorUnsupportedDevSideSync: cudaError = 225;

/// The C form of [`Status::CONTAINED`](crate::runtime::Status::CONTAINED).
pub const cudaErrorContained: cudaError = 226;

/// The C form of [`Status::INSUFFICIENT_LOADER_VERSION`](crate::runtime::Status::INSUFFICIENT_LOADER_VERSION).
pub const cudaErrorInsufficientLoaderVersion: cudaError = 227;

/// The C form of [`Status::INVALID_SOURCE`](crate::runtime::Status::INVALID_SOURCE).
pub const cudaErrorInvalidSource: cudaError = 300;

/// The C form of [`Status::FILE_NOT_FOUND`](crate::runtime::Status::FILE_NOT_FOUND).
pub const cudaErrorFileNotFound: cudaError = 301;

/// The C form of [`Status::SHARED_OBJECT_SYMBOL_NOT_FOUND`](crate::runtime::Status::SHARED_OBJECT_SYMBOL_NOT_FOUND).
pub const cudaErrorSharedObjectSymbolNotFound: cudaError = 302;

/// The C form of [`Status::SHARED_OBJECT_INIT_FAILED`](crate::runtime::Status::SHARED_OBJECT_INIT_FAILED).
pub const cudaErrorSharedObjectInitFailed: cudaError = 303;

/// The C form of [`Status::OPERATING_SYSTEM`](crate::runtime::Status::OPERATING_SYSTEM).
pub const cudaErrorOperatingSystem: cudaError = 304;

/// The C form of [`Status::INVALID_RESOURCE_HANDLE`](crate::runtime::Status::INVALID_RESOURCE_HANDLE).
pub const cudaErrorInvalidResourceHandle: cudaError = 400;

/// The C form of [`Status::ILLEGAL_STATE`](crate::runtime::Status::ILLEGAL_STATE).
pub const cudaErrorIllegalState: cudaError = 401;

/// The C form of [`Status::LOSSY_QUERY`](crate::runtime::Status::LOSSY_QUERY).
pub const cudaErrorLossyQuery: cudaError = 402;

/// The C form of [`Status::SYMBOL_NOT_FOUND`](crate::runtime::Status::SYMBOL_NOT_FOUND).
pub const cudaErrorSymbolNotFound: cudaError = 500;

/// The C form of [`Status::NOT_READY`](crate::runtime::Status::NOT_READY).
pub const cudaErrorNotReady: cudaError = 600;

/// The C form of [`Status::ILLEGAL_ADDRESS`](crate::runtime::Status::ILLEGAL_ADDRESS).
pub const cudaErrorIllegalAddress: cudaError = 700;

/// The C form of [`Status::LAUNCH_OUT_OF_RESOURCES`](crate::runtime::Status::LAUNCH_OUT_OF_RESOURCES).
pub const cudaErrorLaunchOutOfResources: cudaError = 701;

/// The C form of [`Status::LAUNCH_TIMEOUT`](crate::runtime::Status::LAUNCH_TIMEOUT).
pub const cudaErrorLaunchTimeout: cudaError = 702;

/// The C form of [`Status::LAUNCH_INCOMPATIBLE_TEXTURING`](crate::runtime::Status::LAUNCH_INCOMPATIBLE_TEXTURING).
pub const cudaErrorLaunchIncompatibleTexturing: cudaError = 703;

/// The C form of [`Status::PEER_ACCESS_ALREADY_ENABLED`](crate::runtime::Status::PEER_ACCESS_ALREADY_ENABLED).
pub const cudaErrorPeerAccessAlreadyEnabled: cudaError = 704;

/// The C form of [`Status::PEER_ACCESS_NOT_ENABLED`](crate::runtime::Status::PEER_ACCESS_NOT_ENABLED).
pub const cudaErrorPeerAccessNotEnabled: cudaError = 705;

/// The C form of [`Status::SET_ON_ACTIVE_PROCESS`](crate::runtime::Status::SET_ON_ACTIVE_PROCESS).
pub const cudaErrorSetOnActiveProcess: cudaError = 708;

/// The C form of [`Status::CONTEXT_IS_DESTROYED`](crate::runtime::Status::CONTEXT_IS_DESTROYED).
pub const cudaErrorContextIsDestroyed: cudaError = 709;

/// The C form of [`Status::ASSERT`](crate::runtime::Status::ASSERT).
pub const cudaErrorAssert: cudaError = 710;

/// The C form of [`Status::TOO_MANY_PEERS`](crate::runtime::Status::TOO_MANY_PEERS).
pub const cudaErrorTooManyPeers: cudaError = 711;

/// The C form of [`Status::HOST_MEMORY_ALREADY_REGISTERED`](crate::runtime::Status::HOST_MEMORY_ALREADY_REGISTERED).
pub const cudaErrorHostMemoryAlreadyRegistered: cudaError = 712;

/// The C form of [`Status::HOST_MEMORY_NOT_REGISTERED`](crate::runtime::Status::HOST_MEMORY_NOT_REGISTERED).
pub const cudaErrorHostMemoryNotRegistered: cudaError = 713;

/// The C form of [`Status::HARDWARE_STACK_ERROR`](crate::runtime::Status::HARDWARE_STACK_ERROR).
pub const cudaErrorHardwareStackError: cudaError = 714;

/// The C form of [`Status::ILLEGAL_INSTRUCTION`](crate::runtime::Status::ILLEGAL_INSTRUCTION).
pub const cudaErrorIllegalInstruction: cudaError = 715;

/// The C form of [`Status::MISALIGNED_ADDRESS`](crate::runtime::Status::MISALIGNED_ADDRESS).
pub const cudaErrorMisalignedAddress: cudaError = 716;

/// The C form of [`Status::INVALID_ADDRESS_SPACE`](crate::runtime::Status::INVALID_ADDRESS_SPACE).
pub const cudaErrorInvalidAddressSpace: cudaError = 717;

/// The C form of [`Status::INVALID_PC`](crate::runtime::Status::INVALID_PC).
pub const cudaErrorInvalidPc: cudaError = 718;

/// The C form of [`Status::LAUNCH_FAILURE`](crate::runtime::Status::LAUNCH_FAILURE).
pub const cudaErrorLaunchFailure: cudaError = 719;

/// The C form of [`Status::COOPERATIVE_LAUNCH_TOO_LARGE`](crate::runtime::Status::COOPERATIVE_LAUNCH_TOO_LARGE).
pub const cudaErrorCooperativeLaunchTooLarge: cudaError = 720;

/// The C form of [`Status::TENSOR_MEMORY_LEAK`](crate::runtime::Status::TENSOR_MEMORY_LEAK).
pub const cudaErrorTensorMemoryLeak: cudaError = 721;

/// The C form of [`Status::NOT_PERMITTED`](crate::runtime::Status::NOT_PERMITTED).
pub const cudaErrorNotPermitted: cudaError = 800;

/// The C form of [`Status::NOT_SUPPORTED`](crate::runtime::Status::NOT_SUPPORTED).
pub const cudaErrorNotSupported: cudaError = 801;

/// The C form of [`Status::SYSTEM_NOT_READY`](crate::runtime::Status::SYSTEM_NOT_READY).
pub const cudaErrorSystemNotReady: cudaError = 802;

/// The C form of [`Status::SYSTEM_DRIVER_MISMATCH`](crate::runtime::Status::SYSTEM_DRIVER_MISMATCH).
pub const cudaErrorSystemDriverMismatch: cudaError = 803;

/// The C form of [`Status::COMPAT_NOT_SUPPORTED_ON_DEVICE`](crate::runtime::Status::COMPAT_NOT_SUPPORTED_ON_DEVICE).
pub const cudaErrorCompatNotSupportedOnDevice: cudaError = 804;

/// The C form of [`Status::MPS_CONNECTION_FAILED`](crate::runtime::Status::MPS_CONNECTION_FAILED).
pub const cudaErrorMpsConnectionFailed: cudaError = 805;

/// The C form of [`Status::MPS_RPC_FAILURE`](crate::runtime::Status::MPS_RPC_FAILURE).
pub const cudaErrorMpsRpcFailure: cudaError = 806;

/// The C form of [`Status::MPS_SERVER_NOT_READY`](crate::runtime::Status::MPS_SERVER_NOT_READY).
pub const cudaErrorMpsServerNotReady: cudaError = 807;

/// The C form of [`Status::MPS_MAX_CLIENTS_REACHED`](crate::runtime::Status::MPS_MAX_CLIENTS_REACHED).
pub const cudaErrorMpsMaxClientsReached: cudaError = 808;

/// The C form of [`Status::MPS_MAX_CONNECTIONS_REACHED`](crate::runtime::Status::MPS_MAX_CONNECTIONS_REACHED).
pub const cudaErrorMpsMaxConnectionsReached: cudaError = 809;

/// The C form of [`Status::MPS_CLIENT_TERMINATED`](crate::runtime::Status::MPS_CLIENT_TERMINATED).
pub const cudaErrorMpsClientTerminated: cudaError = 810;

/// The C form of [`Status::CDP_NOT_SUPPORTED`](crate::runtime::Status::CDP_NOT_SUPPORTED).
pub const cudaErrorCdpNotSupported: cudaError = 811;

/// The C form of [`Status::CDP_VERSION_MISMATCH`](crate::runtime::Status::CDP_VERSION_MISMATCH).
pub const cudaErrorCdpVersionMismatch: cudaError = 812;

/// The C form of [`Status::STREAM_CAPTURE_UNSUPPORTED`](crate::runtime::Status::STREAM_CAPTURE_UNSUPPORTED).
pub const cudaErrorStreamCaptureUnsupported: cudaError = 900;

/// The C form of [`Status::STREAM_CAPTURE_INVALIDATED`](crate::runtime::Status::STREAM_CAPTURE_INVALIDATED).
pub const cudaErrorStreamCaptureInvalidated: cudaError = 901;

/// The C form of [`Status::STREAM_CAPTURE_MERGE`](crate::runtime::Status::STREAM_CAPTURE_MERGE).
pub const cudaErrorStreamCaptureMerge: cudaError = 902;

/// The C form of [`Status::STREAM_CAPTURE_UNMATCHED`](crate::runtime::Status::STREAM_CAPTURE_UNMATCHED).
pub const cudaErrorStreamCaptureUnmatched: cudaError = 903;

/// The C form of [`Status::STREAM_CAPTURE_UNJOINED`](crate::runtime::Status::STREAM_CAPTURE_UNJOINED).
pub const cudaErrorStreamCaptureUnjoined: cudaError = 904;

/// The C form of [`Status::STREAM_CAPTURE_ISOLATION`](crate::runtime::Status::STREAM_CAPTURE_ISOLATION).
pub const cudaErrorStreamCaptureIsolation: cudaError = 905;

/// The C form of [`Status::STREAM_CAPTURE_IMPLICIT`](crate::runtime::Status::STREAM_CAPTURE_IMPLICIT).
pub const cudaErrorStreamCaptureImplicit: cudaError = 906;

/// The C form of [`Status::CAPTURED_EVENT`](crate::runtime::Status::CAPTURED_EVENT).
pub const cudaErrorCapturedEvent: cudaError = 907;

/// The C form of [`Status::STREAM_CAPTURE_WRONG_THREAD`](crate::runtime::Status::STREAM_CAPTURE_WRONG_THREAD).
pub const cudaErrorStreamCaptureWrongThread: cudaError = 908;

/// The C form of [`Status::TIMEOUT`](crate::runtime::Status::TIMEOUT).
pub const cudaErrorTimeout: cudaError = 909;

/// The C form of [`Status::GRAPH_EXEC_UPDATE_FAILURE`](crate::runtime::Status::GRAPH_EXEC_UPDATE_FAILURE).
pub const cudaErrorGraphExecUpdateFailure: cudaError = 910;

/// The C form of [`Status::EXTERNAL_DEVICE`](crate::runtime::Status::EXTERNAL_DEVICE).
pub const cudaErrorExternalDevice: cudaError = 911;

/// The C form of [`Status::INVALID_CLUSTER_SIZE`](crate::runtime::Status::INVALID_CLUSTER_SIZE).
pub const cudaErrorInvalidClusterSize: cudaError = 912;

/// The C form of [`Status::FUNCTION_NOT_LOADED`](crate::runtime::Status::FUNCTION_NOT_LOADED).
pub const cudaErrorFunctionNotLoaded: cudaError = 913;

/// The C form of [`Status::INVALID_RESOURCE_TYPE`](crate::runtime::Status::INVALID_RESOURCE_TYPE).
pub const cudaErrorInvalidResourceType: cudaError = 914;

/// The C form of [`Status::INVALID_RESOURCE_CONFIGURATION`](crate::runtime::Status::INVALID_RESOURCE_CONFIGURATION).
pub const cudaErrorInvalidResourceConfiguration: cudaError = 915;

/// The C form of [`Status::STREAM_DETACHED`](crate::runtime::Status::STREAM_DETACHED).
pub const cudaErrorStreamDetached: cudaError = 917;

/// The C form of [`Status::GRAPH_RECAPTURE_FAILURE`](crate::runtime::Status::GRAPH_RECAPTURE_FAILURE).
pub const cudaErrorGraphRecaptureFailure: cudaError = 918;

/// The C form of [`Status::FABRIC_NOT_READY`](crate::runtime::Status::FABRIC_NOT_READY).
pub const cudaErrorFabricNotReady: cudaError = 919;

/// The C form of [`Status::UNKNOWN`](crate::runtime::Status::UNKNOWN).
pub const cudaErrorUnknown: cudaError = 999;

/// The C form of [`Status::API_FAILURE_BASE`](crate::runtime::Status::API_FAILURE_BASE).
pub const cudaErrorApiFailureBase: cudaError = 10000;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_FD`](crate::runtime::ExternalMemoryHandleType::OPAQUE_FD).
pub const cudaExternalMemoryHandleTypeOpaqueFd: cudaExternalMemoryHandleType = 1;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_WIN32`](crate::runtime::ExternalMemoryHandleType::OPAQUE_WIN32).
pub const cudaExternalMemoryHandleTypeOpaqueWin32: cudaExternalMemoryHandleType = 2;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_WIN32_KMT`](crate::runtime::ExternalMemoryHandleType::OPAQUE_WIN32_KMT).
pub const cudaExternalMemoryHandleTypeOpaqueWin32Kmt: cudaExternalMemoryHandleType = 3;

/// The C form of [`ExternalMemoryHandleType::D3D12_HEAP`](crate::runtime::ExternalMemoryHandleType::D3D12_HEAP).
pub const cudaExternalMemoryHandleTypeD3D12Heap: cudaExternalMemoryHandleType = 4;

/// The C form of [`ExternalMemoryHandleType::D3D12_RESOURCE`](crate::runtime::ExternalMemoryHandleType::D3D12_RESOURCE).
pub const cudaExternalMemoryHandleTypeD3D12Resource: cudaExternalMemoryHandleType = 5;

/// The C form of [`ExternalMemoryHandleType::D3D11_RESOURCE`](crate::runtime::ExternalMemoryHandleType::D3D11_RESOURCE).
pub const cudaExternalMemoryHandleTypeD3D11Resource: cudaExternalMemoryHandleType = 6;

/// The C form of [`ExternalMemoryHandleType::D3D11_RESOURCE_KMT`](crate::runtime::ExternalMemoryHandleType::D3D11_RESOURCE_KMT).
pub const cudaExternalMemoryHandleTypeD3D11ResourceKmt: cudaExternalMemoryHandleType = 7;

/// The C form of [`ExternalMemoryHandleType::NVSCI_BUF`](crate::runtime::ExternalMemoryHandleType::NVSCI_BUF).
pub const cudaExternalMemoryHandleTypeNvSciBuf: cudaExternalMemoryHandleType = 8;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_FD`](crate::runtime::ExternalSemaphoreHandleType::OPAQUE_FD).
pub const cudaExternalSemaphoreHandleTypeOpaqueFd: cudaExternalSemaphoreHandleType = 1;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_WIN32`](crate::runtime::ExternalSemaphoreHandleType::OPAQUE_WIN32).
pub const cudaExternalSemaphoreHandleTypeOpaqueWin32: cudaExternalSemaphoreHandleType = 2;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_WIN32_KMT`](crate::runtime::ExternalSemaphoreHandleType::OPAQUE_WIN32_KMT).
pub const cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: cudaExternalSemaphoreHandleType = 3;

/// The C form of [`ExternalSemaphoreHandleType::D3D12_FENCE`](crate::runtime::ExternalSemaphoreHandleType::D3D12_FENCE).
pub const cudaExternalSemaphoreHandleTypeD3D12Fence: cudaExternalSemaphoreHandleType = 4;

/// The C form of [`ExternalSemaphoreHandleType::D3D11_FENCE`](crate::runtime::ExternalSemaphoreHandleType::D3D11_FENCE).
pub const cudaExternalSemaphoreHandleTypeD3D11Fence: cudaExternalSemaphoreHandleType = 5;

/// The C form of [`ExternalSemaphoreHandleType::NVSCI_SYNC`](crate::runtime::ExternalSemaphoreHandleType::NVSCI_SYNC).
pub const cudaExternalSemaphoreHandleTypeNvSciSync: cudaExternalSemaphoreHandleType = 6;

/// The C form of [`ExternalSemaphoreHandleType::KEYED_MUTEX`](crate::runtime::ExternalSemaphoreHandleType::KEYED_MUTEX).
pub const cudaExternalSemaphoreHandleTypeKeyedMutex: cudaExternalSemaphoreHandleType = 7;

/// The C form of [`ExternalSemaphoreHandleType::KEYED_MUTEX_KMT`](crate::runtime::ExternalSemaphoreHandleType::KEYED_MUTEX_KMT).
pub const cudaExternalSemaphoreHandleTypeKeyedMutexKmt: cudaExternalSemaphoreHandleType = 8;

/// The C form of [`ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_FD`](crate::runtime::ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_FD).
pub const cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: cudaExternalSemaphoreHandleType = 9;

/// The C form of [`ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_WIN32`](crate::runtime::ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_WIN32).
pub const cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: cudaExternalSemaphoreHandleType = 10;

/// The C form of [`FabricOpStatusInfo::SUCCESS`](crate::runtime::FabricOpStatusInfo::SUCCESS).
pub const cudaFabricOpStatusInfoSuccess: cudaFabricOpStatusInfo = 0;

/// The C form of [`FabricOpStatusInfo::LAST`](crate::runtime::FabricOpStatusInfo::LAST).
pub const cudaFabricOpStatusInfoLast: cudaFabricOpStatusInfo = 0;

/// The C form of [`FabricOpStatusInfo::MAX`](crate::runtime::FabricOpStatusInfo::MAX).
pub const cudaFabricOpStatusInfoMax: cudaFabricOpStatusInfo = 2147483647;

/// The C form of [`FabricOpStatusSource::MBARRIER_V1`](crate::runtime::FabricOpStatusSource::MBARRIER_V1).
pub const cudaFabricOpStatusSourceMbarrierV1: cudaFabricOpStatusSource = 0;

/// The C form of [`FabricOpStatusSource::MAX`](crate::runtime::FabricOpStatusSource::MAX).
pub const cudaFabricOpStatusSourceMax: cudaFabricOpStatusSource = 2147483647;

/// The C form of [`FlushGpuDirectRdmaWritesOptions::HOST`](crate::runtime::FlushGpuDirectRdmaWritesOptions::HOST).
pub const cudaFlushGPUDirectRDMAWritesOptionHost: cudaFlushGPUDirectRDMAWritesOptions = 1;

/// The C form of [`FlushGpuDirectRdmaWritesOptions::MEM_OPS`](crate::runtime::FlushGpuDirectRdmaWritesOptions::MEM_OPS).
pub const cudaFlushGPUDirectRDMAWritesOptionMemOps: cudaFlushGPUDirectRDMAWritesOptions = 2;

/// The C form of [`FlushGpuDirectRdmaWritesScope::TO_OWNER`](crate::runtime::FlushGpuDirectRdmaWritesScope::TO_OWNER).
pub const cudaFlushGPUDirectRDMAWritesToOwner: cudaFlushGPUDirectRDMAWritesScope = 100;

/// The C form of [`FlushGpuDirectRdmaWritesScope::TO_ALL_DEVICES`](crate::runtime::FlushGpuDirectRdmaWritesScope::TO_ALL_DEVICES).
pub const cudaFlushGPUDirectRDMAWritesToAllDevices: cudaFlushGPUDirectRDMAWritesScope = 200;

/// The C form of [`FlushGpuDirectRdmaWritesTarget::CURRENT_DEVICE`](crate::runtime::FlushGpuDirectRdmaWritesTarget::CURRENT_DEVICE).
pub const cudaFlushGPUDirectRDMAWritesTargetCurrentDevice: cudaFlushGPUDirectRDMAWritesTarget = 0;

/// The C form of [`FuncAttribute::MAX_DYNAMIC_SHARED_MEMORY_SIZE`](crate::runtime::FuncAttribute::MAX_DYNAMIC_SHARED_MEMORY_SIZE).
pub const cudaFuncAttributeMaxDynamicSharedMemorySize: cudaFuncAttribute = 8;

/// The C form of [`FuncAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::runtime::FuncAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const cudaFuncAttributePreferredSharedMemoryCarveout: cudaFuncAttribute = 9;

/// The C form of [`FuncAttribute::CLUSTER_DIM_MUST_BE_SET`](crate::runtime::FuncAttribute::CLUSTER_DIM_MUST_BE_SET).
pub const cudaFuncAttributeClusterDimMustBeSet: cudaFuncAttribute = 10;

/// The C form of [`FuncAttribute::REQUIRED_CLUSTER_WIDTH`](crate::runtime::FuncAttribute::REQUIRED_CLUSTER_WIDTH).
pub const cudaFuncAttributeRequiredClusterWidth: cudaFuncAttribute = 11;

/// The C form of [`FuncAttribute::REQUIRED_CLUSTER_HEIGHT`](crate::runtime::FuncAttribute::REQUIRED_CLUSTER_HEIGHT).
pub const cudaFuncAttributeRequiredClusterHeight: cudaFuncAttribute = 12;

/// The C form of [`FuncAttribute::REQUIRED_CLUSTER_DEPTH`](crate::runtime::FuncAttribute::REQUIRED_CLUSTER_DEPTH).
pub const cudaFuncAttributeRequiredClusterDepth: cudaFuncAttribute = 13;

/// The C form of [`FuncAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED`](crate::runtime::FuncAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED).
pub const cudaFuncAttributeNonPortableClusterSizeAllowed: cudaFuncAttribute = 14;

/// The C form of [`FuncAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::runtime::FuncAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const cudaFuncAttributeClusterSchedulingPolicyPreference: cudaFuncAttribute = 15;

/// The C form of [`FuncAttribute::SHARED_MEMORY_MODE`](crate::runtime::FuncAttribute::SHARED_MEMORY_MODE).
pub const cudaFuncAttributeSharedMemoryMode: cudaFuncAttribute = 16;

/// The C form of [`FuncAttribute::MAX`](crate::runtime::FuncAttribute::MAX).
pub const cudaFuncAttributeMax: cudaFuncAttribute = 17;

/// The C form of [`FuncCache::PREFER_NONE`](crate::runtime::FuncCache::PREFER_NONE).
pub const cudaFuncCachePreferNone: cudaFuncCache = 0;

/// The C form of [`FuncCache::PREFER_SHARED`](crate::runtime::FuncCache::PREFER_SHARED).
pub const cudaFuncCachePreferShared: cudaFuncCache = 1;

/// The C form of [`FuncCache::PREFER_L1`](crate::runtime::FuncCache::PREFER_L1).
pub const cudaFuncCachePreferL1: cudaFuncCache = 2;

/// The C form of [`FuncCache::PREFER_EQUAL`](crate::runtime::FuncCache::PREFER_EQUAL).
pub const cudaFuncCachePreferEqual: cudaFuncCache = 3;

/// The C form of [`GlDeviceList::ALL`](crate::runtime::GlDeviceList::ALL).
pub const cudaGLDeviceListAll: cudaGLDeviceList = 1;

/// The C form of [`GlDeviceList::CURRENT_FRAME`](crate::runtime::GlDeviceList::CURRENT_FRAME).
pub const cudaGLDeviceListCurrentFrame: cudaGLDeviceList = 2;

/// The C form of [`GlDeviceList::NEXT_FRAME`](crate::runtime::GlDeviceList::NEXT_FRAME).
pub const cudaGLDeviceListNextFrame: cudaGLDeviceList = 3;

/// The C form of [`GlMapFlags::NONE`](crate::runtime::GlMapFlags::NONE).
pub const cudaGLMapFlagsNone: cudaGLMapFlags = 0;

/// The C form of [`GlMapFlags::READ_ONLY`](crate::runtime::GlMapFlags::READ_ONLY).
pub const cudaGLMapFlagsReadOnly: cudaGLMapFlags = 1;

/// The C form of [`GlMapFlags::WRITE_DISCARD`](crate::runtime::GlMapFlags::WRITE_DISCARD).
pub const cudaGLMapFlagsWriteDiscard: cudaGLMapFlags = 2;

/// The C form of [`GpuDirectRdmaWritesOrdering::NONE`](crate::runtime::GpuDirectRdmaWritesOrdering::NONE).
pub const cudaGPUDirectRDMAWritesOrderingNone: cudaGPUDirectRDMAWritesOrdering = 0;

/// The C form of [`GpuDirectRdmaWritesOrdering::OWNER`](crate::runtime::GpuDirectRdmaWritesOrdering::OWNER).
pub const cudaGPUDirectRDMAWritesOrderingOwner: cudaGPUDirectRDMAWritesOrdering = 100;

/// The C form of [`GpuDirectRdmaWritesOrdering::ALL_DEVICES`](crate::runtime::GpuDirectRdmaWritesOrdering::ALL_DEVICES).
pub const cudaGPUDirectRDMAWritesOrderingAllDevices: cudaGPUDirectRDMAWritesOrdering = 200;

/// The C form of [`GetDriverEntryPointFlags::DEFAULT`](crate::runtime::GetDriverEntryPointFlags::DEFAULT).
pub const cudaEnableDefault: cudaGetDriverEntryPointFlags = 0;

/// The C form of [`GetDriverEntryPointFlags::LEGACY_STREAM`](crate::runtime::GetDriverEntryPointFlags::LEGACY_STREAM).
pub const cudaEnableLegacyStream: cudaGetDriverEntryPointFlags = 1;

/// The C form of [`GetDriverEntryPointFlags::PER_THREAD_DEFAULT_STREAM`](crate::runtime::GetDriverEntryPointFlags::PER_THREAD_DEFAULT_STREAM).
pub const cudaEnablePerThreadDefaultStream: cudaGetDriverEntryPointFlags = 2;

/// The C form of [`GraphChildGraphNodeOwnership::CLONE`](crate::runtime::GraphChildGraphNodeOwnership::CLONE).
pub const cudaGraphChildGraphOwnershipClone: cudaGraphChildGraphNodeOwnership = 0;

/// The C form of [`GraphChildGraphNodeOwnership::MOVE`](crate::runtime::GraphChildGraphNodeOwnership::MOVE).
pub const cudaGraphChildGraphOwnershipMove: cudaGraphChildGraphNodeOwnership = 1;

/// The C form of [`GraphChildGraphNodeOwnership::INVALID`](crate::runtime::GraphChildGraphNodeOwnership::INVALID).
pub const cudaGraphChildGraphOwnershipInvalid: cudaGraphChildGraphNodeOwnership = -1;

/// The C form of [`GraphConditionalHandleFlags::ASSIGN_DEFAULT`](crate::runtime::GraphConditionalHandleFlags::ASSIGN_DEFAULT).
pub const cudaGraphCondAssignDefault: cudaGraphConditionalHandleFlags = 1;

/// The C form of [`GraphConditionalNodeType::IF`](crate::runtime::GraphConditionalNodeType::IF).
pub const cudaGraphCondTypeIf: cudaGraphConditionalNodeType = 0;

/// The C form of [`GraphConditionalNodeType::WHILE`](crate::runtime::GraphConditionalNodeType::WHILE).
pub const cudaGraphCondTypeWhile: cudaGraphConditionalNodeType = 1;

/// The C form of [`GraphConditionalNodeType::SWITCH`](crate::runtime::GraphConditionalNodeType::SWITCH).
pub const cudaGraphCondTypeSwitch: cudaGraphConditionalNodeType = 2;

/// The C form of [`GraphDebugDotFlags::VERBOSE`](crate::runtime::GraphDebugDotFlags::VERBOSE).
pub const cudaGraphDebugDotFlagsVerbose: cudaGraphDebugDotFlags = 1;

/// The C form of [`GraphDebugDotFlags::KERNEL_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::KERNEL_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsKernelNodeParams: cudaGraphDebugDotFlags = 4;

/// The C form of [`GraphDebugDotFlags::MEMCPY_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::MEMCPY_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsMemcpyNodeParams: cudaGraphDebugDotFlags = 8;

/// The C form of [`GraphDebugDotFlags::MEMSET_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::MEMSET_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsMemsetNodeParams: cudaGraphDebugDotFlags = 16;

/// The C form of [`GraphDebugDotFlags::HOST_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::HOST_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsHostNodeParams: cudaGraphDebugDotFlags = 32;

/// The C form of [`GraphDebugDotFlags::EVENT_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::EVENT_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsEventNodeParams: cudaGraphDebugDotFlags = 64;

/// The C form of [`GraphDebugDotFlags::EXT_SEMAS_SIGNAL_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::EXT_SEMAS_SIGNAL_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsExtSemasSignalNodeParams: cudaGraphDebugDotFlags = 128;

/// The C form of [`GraphDebugDotFlags::EXT_SEMAS_WAIT_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::EXT_SEMAS_WAIT_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsExtSemasWaitNodeParams: cudaGraphDebugDotFlags = 256;

/// The C form of [`GraphDebugDotFlags::KERNEL_NODE_ATTRIBUTES`](crate::runtime::GraphDebugDotFlags::KERNEL_NODE_ATTRIBUTES).
pub const cudaGraphDebugDotFlagsKernelNodeAttributes: cudaGraphDebugDotFlags = 512;

/// The C form of [`GraphDebugDotFlags::HANDLES`](crate::runtime::GraphDebugDotFlags::HANDLES).
pub const cudaGraphDebugDotFlagsHandles: cudaGraphDebugDotFlags = 1024;

/// The C form of [`GraphDebugDotFlags::CONDITIONAL_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::CONDITIONAL_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsConditionalNodeParams: cudaGraphDebugDotFlags = 32768;

/// The C form of [`GraphDebugDotFlags::MEMCPY_BATCH_NODE_PARAMS`](crate::runtime::GraphDebugDotFlags::MEMCPY_BATCH_NODE_PARAMS).
pub const cudaGraphDebugDotFlagsMemcpyBatchNodeParams: cudaGraphDebugDotFlags = 65536;

/// The C form of [`GraphDependencyType::DEFAULT`](crate::runtime::GraphDependencyType::DEFAULT).
pub const cudaGraphDependencyTypeDefault: cudaGraphDependencyType_enum = 0;

/// The C form of [`GraphDependencyType::PROGRAMMATIC`](crate::runtime::GraphDependencyType::PROGRAMMATIC).
pub const cudaGraphDependencyTypeProgrammatic: cudaGraphDependencyType_enum = 1;

/// The C form of [`GraphExecUpdateResult::SUCCESS`](crate::runtime::GraphExecUpdateResult::SUCCESS).
pub const cudaGraphExecUpdateSuccess: cudaGraphExecUpdateResult = 0;

/// The C form of [`GraphExecUpdateResult::ERROR`](crate::runtime::GraphExecUpdateResult::ERROR).
pub const cudaGraphExecUpdateError: cudaGraphExecUpdateResult = 1;

/// The C form of [`GraphExecUpdateResult::ERROR_TOPOLOGY_CHANGED`](crate::runtime::GraphExecUpdateResult::ERROR_TOPOLOGY_CHANGED).
pub const cudaGraphExecUpdateErrorTopologyChanged: cudaGraphExecUpdateResult = 2;

/// The C form of [`GraphExecUpdateResult::ERROR_NODE_TYPE_CHANGED`](crate::runtime::GraphExecUpdateResult::ERROR_NODE_TYPE_CHANGED).
pub const cudaGraphExecUpdateErrorNodeTypeChanged: cudaGraphExecUpdateResult = 3;

/// The C form of [`GraphExecUpdateResult::ERROR_FUNCTION_CHANGED`](crate::runtime::GraphExecUpdateResult::ERROR_FUNCTION_CHANGED).
pub const cudaGraphExecUpdateErrorFunctionChanged: cudaGraphExecUpdateResult = 4;

/// The C form of [`GraphExecUpdateResult::ERROR_PARAMETERS_CHANGED`](crate::runtime::GraphExecUpdateResult::ERROR_PARAMETERS_CHANGED).
pub const cudaGraphExecUpdateErrorParametersChanged: cudaGraphExecUpdateResult = 5;

/// The C form of [`GraphExecUpdateResult::ERROR_NOT_SUPPORTED`](crate::runtime::GraphExecUpdateResult::ERROR_NOT_SUPPORTED).
pub const cudaGraphExecUpdateErrorNotSupported: cudaGraphExecUpdateResult = 6;

/// The C form of [`GraphExecUpdateResult::ERROR_UNSUPPORTED_FUNCTION_CHANGE`](crate::runtime::GraphExecUpdateResult::ERROR_UNSUPPORTED_FUNCTION_CHANGE).
pub const cudaGraphExecUpdateErrorUnsupportedFunctionChange: cudaGraphExecUpdateResult = 7;

/// The C form of [`GraphExecUpdateResult::ERROR_ATTRIBUTES_CHANGED`](crate::runtime::GraphExecUpdateResult::ERROR_ATTRIBUTES_CHANGED).
pub const cudaGraphExecUpdateErrorAttributesChanged: cudaGraphExecUpdateResult = 8;

/// The C form of [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`](crate::runtime::GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH).
pub const cudaGraphInstantiateFlagAutoFreeOnLaunch: cudaGraphInstantiateFlags = 1;

/// The C form of [`GraphInstantiateFlags::UPLOAD`](crate::runtime::GraphInstantiateFlags::UPLOAD).
pub const cudaGraphInstantiateFlagUpload: cudaGraphInstantiateFlags = 2;

/// The C form of [`GraphInstantiateFlags::DEVICE_LAUNCH`](crate::runtime::GraphInstantiateFlags::DEVICE_LAUNCH).
pub const cudaGraphInstantiateFlagDeviceLaunch: cudaGraphInstantiateFlags = 4;

/// The C form of [`GraphInstantiateFlags::USE_NODE_PRIORITY`](crate::runtime::GraphInstantiateFlags::USE_NODE_PRIORITY).
pub const cudaGraphInstantiateFlagUseNodePriority: cudaGraphInstantiateFlags = 8;

/// The C form of [`GraphInstantiateResult::SUCCESS`](crate::runtime::GraphInstantiateResult::SUCCESS).
pub const cudaGraphInstantiateSuccess: cudaGraphInstantiateResult = 0;

/// The C form of [`GraphInstantiateResult::ERROR`](crate::runtime::GraphInstantiateResult::ERROR).
pub const cudaGraphInstantiateError: cudaGraphInstantiateResult = 1;

/// The C form of [`GraphInstantiateResult::INVALID_STRUCTURE`](crate::runtime::GraphInstantiateResult::INVALID_STRUCTURE).
pub const cudaGraphInstantiateInvalidStructure: cudaGraphInstantiateResult = 2;

/// The C form of [`GraphInstantiateResult::NODE_OPERATION_NOT_SUPPORTED`](crate::runtime::GraphInstantiateResult::NODE_OPERATION_NOT_SUPPORTED).
pub const cudaGraphInstantiateNodeOperationNotSupported: cudaGraphInstantiateResult = 3;

/// The C form of [`GraphInstantiateResult::MULTIPLE_DEVICES_NOT_SUPPORTED`](crate::runtime::GraphInstantiateResult::MULTIPLE_DEVICES_NOT_SUPPORTED).
pub const cudaGraphInstantiateMultipleDevicesNotSupported: cudaGraphInstantiateResult = 4;

/// The C form of [`GraphInstantiateResult::CONDITIONAL_HANDLE_UNUSED`](crate::runtime::GraphInstantiateResult::CONDITIONAL_HANDLE_UNUSED).
pub const cudaGraphInstantiateConditionalHandleUnused: cudaGraphInstantiateResult = 5;

/// The C form of [`GraphKernelNodeField::INVALID`](crate::runtime::GraphKernelNodeField::INVALID).
pub const cudaGraphKernelNodeFieldInvalid: cudaGraphKernelNodeField = 0;

/// The C form of [`GraphKernelNodeField::GRID_DIM`](crate::runtime::GraphKernelNodeField::GRID_DIM).
pub const cudaGraphKernelNodeFieldGridDim: cudaGraphKernelNodeField = 1;

/// The C form of [`GraphKernelNodeField::PARAM`](crate::runtime::GraphKernelNodeField::PARAM).
pub const cudaGraphKernelNodeFieldParam: cudaGraphKernelNodeField = 2;

/// The C form of [`GraphKernelNodeField::ENABLED`](crate::runtime::GraphKernelNodeField::ENABLED).
pub const cudaGraphKernelNodeFieldEnabled: cudaGraphKernelNodeField = 3;

/// The C form of [`GraphMemAttributeType::USED_MEM_CURRENT`](crate::runtime::GraphMemAttributeType::USED_MEM_CURRENT).
pub const cudaGraphMemAttrUsedMemCurrent: cudaGraphMemAttributeType = 0;

/// The C form of [`GraphMemAttributeType::USED_MEM_HIGH`](crate::runtime::GraphMemAttributeType::USED_MEM_HIGH).
pub const cudaGraphMemAttrUsedMemHigh: cudaGraphMemAttributeType = 1;

/// The C form of [`GraphMemAttributeType::RESERVED_MEM_CURRENT`](crate::runtime::GraphMemAttributeType::RESERVED_MEM_CURRENT).
pub const cudaGraphMemAttrReservedMemCurrent: cudaGraphMemAttributeType = 2;

/// The C form of [`GraphMemAttributeType::RESERVED_MEM_HIGH`](crate::runtime::GraphMemAttributeType::RESERVED_MEM_HIGH).
pub const cudaGraphMemAttrReservedMemHigh: cudaGraphMemAttributeType = 3;

/// The C form of [`GraphNodeType::KERNEL`](crate::runtime::GraphNodeType::KERNEL).
pub const cudaGraphNodeTypeKernel: cudaGraphNodeType = 0;

/// The C form of [`GraphNodeType::MEMCPY`](crate::runtime::GraphNodeType::MEMCPY).
pub const cudaGraphNodeTypeMemcpy: cudaGraphNodeType = 1;

/// The C form of [`GraphNodeType::MEMSET`](crate::runtime::GraphNodeType::MEMSET).
pub const cudaGraphNodeTypeMemset: cudaGraphNodeType = 2;

/// The C form of [`GraphNodeType::HOST`](crate::runtime::GraphNodeType::HOST).
pub const cudaGraphNodeTypeHost: cudaGraphNodeType = 3;

/// The C form of [`GraphNodeType::GRAPH`](crate::runtime::GraphNodeType::GRAPH).
pub const cudaGraphNodeTypeGraph: cudaGraphNodeType = 4;

/// The C form of [`GraphNodeType::EMPTY`](crate::runtime::GraphNodeType::EMPTY).
pub const cudaGraphNodeTypeEmpty: cudaGraphNodeType = 5;

/// The C form of [`GraphNodeType::WAIT_EVENT`](crate::runtime::GraphNodeType::WAIT_EVENT).
pub const cudaGraphNodeTypeWaitEvent: cudaGraphNodeType = 6;

/// The C form of [`GraphNodeType::EVENT_RECORD`](crate::runtime::GraphNodeType::EVENT_RECORD).
pub const cudaGraphNodeTypeEventRecord: cudaGraphNodeType = 7;

/// The C form of [`GraphNodeType::EXT_SEMAPHORE_SIGNAL`](crate::runtime::GraphNodeType::EXT_SEMAPHORE_SIGNAL).
pub const cudaGraphNodeTypeExtSemaphoreSignal: cudaGraphNodeType = 8;

/// The C form of [`GraphNodeType::EXT_SEMAPHORE_WAIT`](crate::runtime::GraphNodeType::EXT_SEMAPHORE_WAIT).
pub const cudaGraphNodeTypeExtSemaphoreWait: cudaGraphNodeType = 9;

/// The C form of [`GraphNodeType::MEM_ALLOC`](crate::runtime::GraphNodeType::MEM_ALLOC).
pub const cudaGraphNodeTypeMemAlloc: cudaGraphNodeType = 10;

/// The C form of [`GraphNodeType::MEM_FREE`](crate::runtime::GraphNodeType::MEM_FREE).
pub const cudaGraphNodeTypeMemFree: cudaGraphNodeType = 11;

/// The C form of [`GraphNodeType::CONDITIONAL`](crate::runtime::GraphNodeType::CONDITIONAL).
pub const cudaGraphNodeTypeConditional: cudaGraphNodeType = 13;

/// The C form of [`GraphNodeType::MEMCPY_BATCH`](crate::runtime::GraphNodeType::MEMCPY_BATCH).
pub const cudaGraphNodeTypeMemcpyBatch: cudaGraphNodeType = 14;

/// The C form of [`GraphNodeType::RESERVED16`](crate::runtime::GraphNodeType::RESERVED16).
pub const cudaGraphNodeTypeReserved16: cudaGraphNodeType = 16;

/// The C form of [`GraphNodeType::EXTERNAL_ENGINE`](crate::runtime::GraphNodeType::EXTERNAL_ENGINE).
pub const cudaGraphNodeTypeExternalEngine: cudaGraphNodeType = 17;

/// The C form of [`GraphNodeType::COUNT`](crate::runtime::GraphNodeType::COUNT).
pub const cudaGraphNodeTypeCount: cudaGraphNodeType = 18;

/// The C form of [`GraphRecaptureStatus::ELIGIBLE_FOR_UPDATE`](crate::runtime::GraphRecaptureStatus::ELIGIBLE_FOR_UPDATE).
pub const cudaGraphRecaptureEligibleForUpdate: cudaGraphRecaptureStatus = 0;

/// The C form of [`GraphRecaptureStatus::INELIGIBLE_FOR_UPDATE`](crate::runtime::GraphRecaptureStatus::INELIGIBLE_FOR_UPDATE).
pub const cudaGraphRecaptureIneligibleForUpdate: cudaGraphRecaptureStatus = 1;

/// The C form of [`GraphRecaptureStatus::ERROR`](crate::runtime::GraphRecaptureStatus::ERROR).
pub const cudaGraphRecaptureError: cudaGraphRecaptureStatus = 2;

/// The C form of [`GraphicsCubeFace::POSITIVE_X`](crate::runtime::GraphicsCubeFace::POSITIVE_X).
pub const cudaGraphicsCubeFacePositiveX: cudaGraphicsCubeFace = 0;

/// The C form of [`GraphicsCubeFace::NEGATIVE_X`](crate::runtime::GraphicsCubeFace::NEGATIVE_X).
pub const cudaGraphicsCubeFaceNegativeX: cudaGraphicsCubeFace = 1;

/// The C form of [`GraphicsCubeFace::POSITIVE_Y`](crate::runtime::GraphicsCubeFace::POSITIVE_Y).
pub const cudaGraphicsCubeFacePositiveY: cudaGraphicsCubeFace = 2;

/// The C form of [`GraphicsCubeFace::NEGATIVE_Y`](crate::runtime::GraphicsCubeFace::NEGATIVE_Y).
pub const cudaGraphicsCubeFaceNegativeY: cudaGraphicsCubeFace = 3;

/// The C form of [`GraphicsCubeFace::POSITIVE_Z`](crate::runtime::GraphicsCubeFace::POSITIVE_Z).
pub const cudaGraphicsCubeFacePositiveZ: cudaGraphicsCubeFace = 4;

/// The C form of [`GraphicsCubeFace::NEGATIVE_Z`](crate::runtime::GraphicsCubeFace::NEGATIVE_Z).
pub const cudaGraphicsCubeFaceNegativeZ: cudaGraphicsCubeFace = 5;

/// The C form of [`GraphicsMapFlags::NONE`](crate::runtime::GraphicsMapFlags::NONE).
pub const cudaGraphicsMapFlagsNone: cudaGraphicsMapFlags = 0;

/// The C form of [`GraphicsMapFlags::READ_ONLY`](crate::runtime::GraphicsMapFlags::READ_ONLY).
pub const cudaGraphicsMapFlagsReadOnly: cudaGraphicsMapFlags = 1;

/// The C form of [`GraphicsMapFlags::WRITE_DISCARD`](crate::runtime::GraphicsMapFlags::WRITE_DISCARD).
pub const cudaGraphicsMapFlagsWriteDiscard: cudaGraphicsMapFlags = 2;

/// The C form of [`GraphicsRegisterFlags::NONE`](crate::runtime::GraphicsRegisterFlags::NONE).
pub const cudaGraphicsRegisterFlagsNone: cudaGraphicsRegisterFlags = 0;

/// The C form of [`GraphicsRegisterFlags::READ_ONLY`](crate::runtime::GraphicsRegisterFlags::READ_ONLY).
pub const cudaGraphicsRegisterFlagsReadOnly: cudaGraphicsRegisterFlags = 1;

/// The C form of [`GraphicsRegisterFlags::WRITE_DISCARD`](crate::runtime::GraphicsRegisterFlags::WRITE_DISCARD).
pub const cudaGraphicsRegisterFlagsWriteDiscard: cudaGraphicsRegisterFlags = 2;

/// The C form of [`GraphicsRegisterFlags::SURFACE_LOAD_STORE`](crate::runtime::GraphicsRegisterFlags::SURFACE_LOAD_STORE).
pub const cudaGraphicsRegisterFlagsSurfaceLoadStore: cudaGraphicsRegisterFlags = 4;

/// The C form of [`GraphicsRegisterFlags::TEXTURE_GATHER`](crate::runtime::GraphicsRegisterFlags::TEXTURE_GATHER).
pub const cudaGraphicsRegisterFlagsTextureGather: cudaGraphicsRegisterFlags = 8;

/// The C form of [`HostTaskSyncMode::BLOCKING`](crate::runtime::HostTaskSyncMode::BLOCKING).
pub const cudaHostTaskBlocking: cudaHostTaskSyncMode = 0;

/// The C form of [`HostTaskSyncMode::SPIN_WAIT`](crate::runtime::HostTaskSyncMode::SPIN_WAIT).
pub const cudaHostTaskSpinWait: cudaHostTaskSyncMode = 1;

/// The C form of [`JitOption::MAX_REGISTERS`](crate::runtime::JitOption::MAX_REGISTERS).
pub const cudaJitMaxRegisters: cudaJitOption = 0;

/// The C form of [`JitOption::THREADS_PER_BLOCK`](crate::runtime::JitOption::THREADS_PER_BLOCK).
pub const cudaJitThreadsPerBlock: cudaJitOption = 1;

/// The C form of [`JitOption::WALL_TIME`](crate::runtime::JitOption::WALL_TIME).
pub const cudaJitWallTime: cudaJitOption = 2;

/// The C form of [`JitOption::INFO_LOG_BUFFER`](crate::runtime::JitOption::INFO_LOG_BUFFER).
pub const cudaJitInfoLogBuffer: cudaJitOption = 3;

/// The C form of [`JitOption::INFO_LOG_BUFFER_SIZE_BYTES`](crate::runtime::JitOption::INFO_LOG_BUFFER_SIZE_BYTES).
pub const cudaJitInfoLogBufferSizeBytes: cudaJitOption = 4;

/// The C form of [`JitOption::ERROR_LOG_BUFFER`](crate::runtime::JitOption::ERROR_LOG_BUFFER).
pub const cudaJitErrorLogBuffer: cudaJitOption = 5;

/// The C form of [`JitOption::ERROR_LOG_BUFFER_SIZE_BYTES`](crate::runtime::JitOption::ERROR_LOG_BUFFER_SIZE_BYTES).
pub const cudaJitErrorLogBufferSizeBytes: cudaJitOption = 6;

/// The C form of [`JitOption::OPTIMIZATION_LEVEL`](crate::runtime::JitOption::OPTIMIZATION_LEVEL).
pub const cudaJitOptimizationLevel: cudaJitOption = 7;

/// The C form of [`JitOption::FALLBACK_STRATEGY`](crate::runtime::JitOption::FALLBACK_STRATEGY).
pub const cudaJitFallbackStrategy: cudaJitOption = 10;

/// The C form of [`JitOption::GENERATE_DEBUG_INFO`](crate::runtime::JitOption::GENERATE_DEBUG_INFO).
pub const cudaJitGenerateDebugInfo: cudaJitOption = 11;

/// The C form of [`JitOption::LOG_VERBOSE`](crate::runtime::JitOption::LOG_VERBOSE).
pub const cudaJitLogVerbose: cudaJitOption = 12;

/// The C form of [`JitOption::GENERATE_LINE_INFO`](crate::runtime::JitOption::GENERATE_LINE_INFO).
pub const cudaJitGenerateLineInfo: cudaJitOption = 13;

/// The C form of [`JitOption::CACHE_MODE`](crate::runtime::JitOption::CACHE_MODE).
pub const cudaJitCacheMode: cudaJitOption = 14;

/// The C form of [`JitOption::POSITION_INDEPENDENT_CODE`](crate::runtime::JitOption::POSITION_INDEPENDENT_CODE).
pub const cudaJitPositionIndependentCode: cudaJitOption = 30;

/// The C form of [`JitOption::MIN_CTA_PER_SM`](crate::runtime::JitOption::MIN_CTA_PER_SM).
pub const cudaJitMinCtaPerSm: cudaJitOption = 31;

/// The C form of [`JitOption::MAX_THREADS_PER_BLOCK`](crate::runtime::JitOption::MAX_THREADS_PER_BLOCK).
pub const cudaJitMaxThreadsPerBlock: cudaJitOption = 32;

/// The C form of [`JitOption::OVERRIDE_DIRECTIVE_VALUES`](crate::runtime::JitOption::OVERRIDE_DIRECTIVE_VALUES).
pub const cudaJitOverrideDirectiveValues: cudaJitOption = 33;

/// The C form of [`JitCacheMode::NONE`](crate::runtime::JitCacheMode::NONE).
pub const cudaJitCacheOptionNone: cudaJit_CacheMode = 0;

/// The C form of [`JitCacheMode::CG`](crate::runtime::JitCacheMode::CG).
pub const cudaJitCacheOptionCG: cudaJit_CacheMode = 1;

/// The C form of [`JitCacheMode::CA`](crate::runtime::JitCacheMode::CA).
pub const cudaJitCacheOptionCA: cudaJit_CacheMode = 2;

/// The C form of [`JitFallback::PREFER_PTX`](crate::runtime::JitFallback::PREFER_PTX).
pub const cudaPreferPtx: cudaJit_Fallback = 0;

/// The C form of [`JitFallback::PREFER_BINARY`](crate::runtime::JitFallback::PREFER_BINARY).
pub const cudaPreferBinary: cudaJit_Fallback = 1;

/// The C form of [`KernelFunctionType::UNSPECIFIED`](crate::runtime::KernelFunctionType::UNSPECIFIED).
pub const cudaKernelFunctionTypeUnspecified: cudaKernelFunctionType = 0;

/// The C form of [`KernelFunctionType::DEVICE_ENTRY`](crate::runtime::KernelFunctionType::DEVICE_ENTRY).
pub const cudaKernelFunctionTypeDeviceEntry: cudaKernelFunctionType = 1;

/// The C form of [`KernelFunctionType::KERNEL`](crate::runtime::KernelFunctionType::KERNEL).
pub const cudaKernelFunctionTypeKernel: cudaKernelFunctionType = 2;

/// The C form of [`KernelFunctionType::FUNCTION`](crate::runtime::KernelFunctionType::FUNCTION).
pub const cudaKernelFunctionTypeFunction: cudaKernelFunctionType = 3;

/// The C form of [`LaunchAttributeId::IGNORE`](crate::runtime::LaunchAttributeId::IGNORE).
pub const cudaLaunchAttributeIgnore: cudaLaunchAttributeID = 0;

/// The C form of [`LaunchAttributeId::ACCESS_POLICY_WINDOW`](crate::runtime::LaunchAttributeId::ACCESS_POLICY_WINDOW).
pub const cudaLaunchAttributeAccessPolicyWindow: cudaLaunchAttributeID = 1;

/// The C form of [`LaunchAttributeId::COOPERATIVE`](crate::runtime::LaunchAttributeId::COOPERATIVE).
pub const cudaLaunchAttributeCooperative: cudaLaunchAttributeID = 2;

/// The C form of [`LaunchAttributeId::SYNCHRONIZATION_POLICY`](crate::runtime::LaunchAttributeId::SYNCHRONIZATION_POLICY).
pub const cudaLaunchAttributeSynchronizationPolicy: cudaLaunchAttributeID = 3;

/// The C form of [`LaunchAttributeId::CLUSTER_DIMENSION`](crate::runtime::LaunchAttributeId::CLUSTER_DIMENSION).
pub const cudaLaunchAttributeClusterDimension: cudaLaunchAttributeID = 4;

/// The C form of [`LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::runtime::LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const cudaLaunchAttributeClusterSchedulingPolicyPreference: cudaLaunchAttributeID = 5;

/// The C form of [`LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION`](crate::runtime::LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION).
pub const cudaLaunchAttributeProgrammaticStreamSerialization: cudaLaunchAttributeID = 6;

/// The C form of [`LaunchAttributeId::PROGRAMMATIC_EVENT`](crate::runtime::LaunchAttributeId::PROGRAMMATIC_EVENT).
pub const cudaLaunchAttributeProgrammaticEvent: cudaLaunchAttributeID = 7;

/// The C form of [`LaunchAttributeId::PRIORITY`](crate::runtime::LaunchAttributeId::PRIORITY).
pub const cudaLaunchAttributePriority: cudaLaunchAttributeID = 8;

/// The C form of [`LaunchAttributeId::MEM_SYNC_DOMAIN_MAP`](crate::runtime::LaunchAttributeId::MEM_SYNC_DOMAIN_MAP).
pub const cudaLaunchAttributeMemSyncDomainMap: cudaLaunchAttributeID = 9;

/// The C form of [`LaunchAttributeId::MEM_SYNC_DOMAIN`](crate::runtime::LaunchAttributeId::MEM_SYNC_DOMAIN).
pub const cudaLaunchAttributeMemSyncDomain: cudaLaunchAttributeID = 10;

/// The C form of [`LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION`](crate::runtime::LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION).
pub const cudaLaunchAttributePreferredClusterDimension: cudaLaunchAttributeID = 11;

/// The C form of [`LaunchAttributeId::LAUNCH_COMPLETION_EVENT`](crate::runtime::LaunchAttributeId::LAUNCH_COMPLETION_EVENT).
pub const cudaLaunchAttributeLaunchCompletionEvent: cudaLaunchAttributeID = 12;

/// The C form of [`LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE`](crate::runtime::LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE).
pub const cudaLaunchAttributeDeviceUpdatableKernelNode: cudaLaunchAttributeID = 13;

/// The C form of [`LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::runtime::LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const cudaLaunchAttributePreferredSharedMemoryCarveout: cudaLaunchAttributeID = 14;

/// The C form of [`LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING`](crate::runtime::LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING).
pub const cudaLaunchAttributeNvlinkUtilCentricScheduling: cudaLaunchAttributeID = 16;

/// The C form of [`LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE`](crate::runtime::LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE).
pub const cudaLaunchAttributePortableClusterSizeMode: cudaLaunchAttributeID = 17;

/// The C form of [`LaunchAttributeId::SHARED_MEMORY_MODE`](crate::runtime::LaunchAttributeId::SHARED_MEMORY_MODE).
pub const cudaLaunchAttributeSharedMemoryMode: cudaLaunchAttributeID = 18;

/// The C form of [`LaunchAttributePortableClusterMode::DEFAULT`](crate::runtime::LaunchAttributePortableClusterMode::DEFAULT).
pub const cudaLaunchPortableClusterModeDefault: cudaLaunchAttributePortableClusterMode = 0;

/// The C form of [`LaunchAttributePortableClusterMode::REQUIRE_PORTABLE`](crate::runtime::LaunchAttributePortableClusterMode::REQUIRE_PORTABLE).
pub const cudaLaunchPortableClusterModeRequirePortable: cudaLaunchAttributePortableClusterMode = 1;

/// The C form of [`LaunchAttributePortableClusterMode::ALLOW_NON_PORTABLE`](crate::runtime::LaunchAttributePortableClusterMode::ALLOW_NON_PORTABLE).
pub const cudaLaunchPortableClusterModeAllowNonPortable: cudaLaunchAttributePortableClusterMode = 2;

/// The C form of [`LaunchMemSyncDomain::DEFAULT`](crate::runtime::LaunchMemSyncDomain::DEFAULT).
pub const cudaLaunchMemSyncDomainDefault: cudaLaunchMemSyncDomain = 0;

/// The C form of [`LaunchMemSyncDomain::REMOTE`](crate::runtime::LaunchMemSyncDomain::REMOTE).
pub const cudaLaunchMemSyncDomainRemote: cudaLaunchMemSyncDomain = 1;

/// The C form of [`LibraryOption::HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE`](crate::runtime::LibraryOption::HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE).
pub const cudaLibraryHostUniversalFunctionAndDataTable: cudaLibraryOption = 0;

/// The C form of [`LibraryOption::BINARY_IS_PRESERVED`](crate::runtime::LibraryOption::BINARY_IS_PRESERVED).
pub const cudaLibraryBinaryIsPreserved: cudaLibraryOption = 1;

/// The C form of [`Limit::STACK_SIZE`](crate::runtime::Limit::STACK_SIZE).
pub const cudaLimitStackSize: cudaLimit = 0;

/// The C form of [`Limit::PRINTF_FIFO_SIZE`](crate::runtime::Limit::PRINTF_FIFO_SIZE).
pub const cudaLimitPrintfFifoSize: cudaLimit = 1;

/// The C form of [`Limit::MALLOC_HEAP_SIZE`](crate::runtime::Limit::MALLOC_HEAP_SIZE).
pub const cudaLimitMallocHeapSize: cudaLimit = 2;

/// The C form of [`Limit::DEV_RUNTIME_SYNC_DEPTH`](crate::runtime::Limit::DEV_RUNTIME_SYNC_DEPTH).
pub const cudaLimitDevRuntimeSyncDepth: cudaLimit = 3;

/// The C form of [`Limit::DEV_RUNTIME_PENDING_LAUNCH_COUNT`](crate::runtime::Limit::DEV_RUNTIME_PENDING_LAUNCH_COUNT).
pub const cudaLimitDevRuntimePendingLaunchCount: cudaLimit = 4;

/// The C form of [`Limit::MAX_L2_FETCH_GRANULARITY`](crate::runtime::Limit::MAX_L2_FETCH_GRANULARITY).
pub const cudaLimitMaxL2FetchGranularity: cudaLimit = 5;

/// The C form of [`Limit::PERSISTING_L2_CACHE_SIZE`](crate::runtime::Limit::PERSISTING_L2_CACHE_SIZE).
pub const cudaLimitPersistingL2CacheSize: cudaLimit = 6;

/// The C form of [`Limit::PER_BLOCK_MEMORY_SIZE`](crate::runtime::Limit::PER_BLOCK_MEMORY_SIZE).
pub const cudaLimitPerBlockMemorySize: cudaLimit = 10;

/// The C form of [`MemAccessFlags::PROT_NONE`](crate::runtime::MemAccessFlags::PROT_NONE).
pub const cudaMemAccessFlagsProtNone: cudaMemAccessFlags = 0;

/// The C form of [`MemAccessFlags::PROT_READ`](crate::runtime::MemAccessFlags::PROT_READ).
pub const cudaMemAccessFlagsProtRead: cudaMemAccessFlags = 1;

/// The C form of [`MemAccessFlags::PROT_READ_WRITE`](crate::runtime::MemAccessFlags::PROT_READ_WRITE).
pub const cudaMemAccessFlagsProtReadWrite: cudaMemAccessFlags = 3;

/// The C form of [`MemAllocationHandleType::NONE`](crate::runtime::MemAllocationHandleType::NONE).
pub const cudaMemHandleTypeNone: cudaMemAllocationHandleType = 0;

/// The C form of [`MemAllocationHandleType::POSIX_FILE_DESCRIPTOR`](crate::runtime::MemAllocationHandleType::POSIX_FILE_DESCRIPTOR).
pub const cudaMemHandleTypePosixFileDescriptor: cudaMemAllocationHandleType = 1;

/// The C form of [`MemAllocationHandleType::WIN32`](crate::runtime::MemAllocationHandleType::WIN32).
pub const cudaMemHandleTypeWin32: cudaMemAllocationHandleType = 2;

/// The C form of [`MemAllocationHandleType::WIN32_KMT`](crate::runtime::MemAllocationHandleType::WIN32_KMT).
pub const cudaMemHandleTypeWin32Kmt: cudaMemAllocationHandleType = 4;

/// The C form of [`MemAllocationHandleType::FABRIC`](crate::runtime::MemAllocationHandleType::FABRIC).
pub const cudaMemHandleTypeFabric: cudaMemAllocationHandleType = 8;

/// The C form of [`MemAllocationType::INVALID`](crate::runtime::MemAllocationType::INVALID).
pub const cudaMemAllocationTypeInvalid: cudaMemAllocationType = 0;

/// The C form of [`MemAllocationType::PINNED`](crate::runtime::MemAllocationType::PINNED).
pub const cudaMemAllocationTypePinned: cudaMemAllocationType = 1;

/// The C form of [`MemAllocationType::MANAGED`](crate::runtime::MemAllocationType::MANAGED).
pub const cudaMemAllocationTypeManaged: cudaMemAllocationType = 2;

/// The C form of [`MemAllocationType::MAX`](crate::runtime::MemAllocationType::MAX).
pub const cudaMemAllocationTypeMax: cudaMemAllocationType = 2147483647;

/// The C form of [`MemLocationType::INVALID`](crate::runtime::MemLocationType::INVALID).
pub const cudaMemLocationTypeInvalid: cudaMemLocationType = 0;

/// The C form of [`MemLocationType::NONE`](crate::runtime::MemLocationType::NONE).
pub const cudaMemLocationTypeNone: cudaMemLocationType = 0;

/// The C form of [`MemLocationType::DEVICE`](crate::runtime::MemLocationType::DEVICE).
pub const cudaMemLocationTypeDevice: cudaMemLocationType = 1;

/// The C form of [`MemLocationType::HOST`](crate::runtime::MemLocationType::HOST).
pub const cudaMemLocationTypeHost: cudaMemLocationType = 2;

/// The C form of [`MemLocationType::HOST_NUMA`](crate::runtime::MemLocationType::HOST_NUMA).
pub const cudaMemLocationTypeHostNuma: cudaMemLocationType = 3;

/// The C form of [`MemLocationType::HOST_NUMA_CURRENT`](crate::runtime::MemLocationType::HOST_NUMA_CURRENT).
pub const cudaMemLocationTypeHostNumaCurrent: cudaMemLocationType = 4;

/// The C form of [`MemLocationType::INVISIBLE`](crate::runtime::MemLocationType::INVISIBLE).
pub const cudaMemLocationTypeInvisible: cudaMemLocationType = 5;

/// The C form of [`MemLocationType::DEVICE_LOCALITY_DOMAIN`](crate::runtime::MemLocationType::DEVICE_LOCALITY_DOMAIN).
pub const cudaMemLocationTypeDeviceLocalityDomain: cudaMemLocationType = 6;

/// The C form of [`MemPoolAttr::REUSE_FOLLOW_EVENT_DEPENDENCIES`](crate::runtime::MemPoolAttr::REUSE_FOLLOW_EVENT_DEPENDENCIES).
pub const cudaMemPoolReuseFollowEventDependencies: cudaMemPoolAttr = 1;

/// The C form of [`MemPoolAttr::REUSE_ALLOW_OPPORTUNISTIC`](crate::runtime::MemPoolAttr::REUSE_ALLOW_OPPORTUNISTIC).
pub const cudaMemPoolReuseAllowOpportunistic: cudaMemPoolAttr = 2;

/// The C form of [`MemPoolAttr::REUSE_ALLOW_INTERNAL_DEPENDENCIES`](crate::runtime::MemPoolAttr::REUSE_ALLOW_INTERNAL_DEPENDENCIES).
pub const cudaMemPoolReuseAllowInternalDependencies: cudaMemPoolAttr = 3;

/// The C form of [`MemPoolAttr::RELEASE_THRESHOLD`](crate::runtime::MemPoolAttr::RELEASE_THRESHOLD).
pub const cudaMemPoolAttrReleaseThreshold: cudaMemPoolAttr = 4;

/// The C form of [`MemPoolAttr::RESERVED_MEM_CURRENT`](crate::runtime::MemPoolAttr::RESERVED_MEM_CURRENT).
pub const cudaMemPoolAttrReservedMemCurrent: cudaMemPoolAttr = 5;

/// The C form of [`MemPoolAttr::RESERVED_MEM_HIGH`](crate::runtime::MemPoolAttr::RESERVED_MEM_HIGH).
pub const cudaMemPoolAttrReservedMemHigh: cudaMemPoolAttr = 6;

/// The C form of [`MemPoolAttr::USED_MEM_CURRENT`](crate::runtime::MemPoolAttr::USED_MEM_CURRENT).
pub const cudaMemPoolAttrUsedMemCurrent: cudaMemPoolAttr = 7;

/// The C form of [`MemPoolAttr::USED_MEM_HIGH`](crate::runtime::MemPoolAttr::USED_MEM_HIGH).
pub const cudaMemPoolAttrUsedMemHigh: cudaMemPoolAttr = 8;

/// The C form of [`MemPoolAttr::ALLOCATION_TYPE`](crate::runtime::MemPoolAttr::ALLOCATION_TYPE).
pub const cudaMemPoolAttrAllocationType: cudaMemPoolAttr = 9;

/// The C form of [`MemPoolAttr::EXPORT_HANDLE_TYPES`](crate::runtime::MemPoolAttr::EXPORT_HANDLE_TYPES).
pub const cudaMemPoolAttrExportHandleTypes: cudaMemPoolAttr = 10;

/// The C form of [`MemPoolAttr::LOCATION_ID`](crate::runtime::MemPoolAttr::LOCATION_ID).
pub const cudaMemPoolAttrLocationId: cudaMemPoolAttr = 11;

/// The C form of [`MemPoolAttr::LOCATION_TYPE`](crate::runtime::MemPoolAttr::LOCATION_TYPE).
pub const cudaMemPoolAttrLocationType: cudaMemPoolAttr = 12;

/// The C form of [`MemPoolAttr::MAX_POOL_SIZE`](crate::runtime::MemPoolAttr::MAX_POOL_SIZE).
pub const cudaMemPoolAttrMaxPoolSize: cudaMemPoolAttr = 13;

/// The C form of [`MemPoolAttr::HW_DECOMPRESS_ENABLED`](crate::runtime::MemPoolAttr::HW_DECOMPRESS_ENABLED).
pub const cudaMemPoolAttrHwDecompressEnabled: cudaMemPoolAttr = 14;

/// The C form of [`MemPoolAttr::LOCALITY_DOMAIN_ID`](crate::runtime::MemPoolAttr::LOCALITY_DOMAIN_ID).
pub const cudaMemPoolAttrLocalityDomainId: cudaMemPoolAttr = 15;

/// The C form of [`MemRangeAttribute::READ_MOSTLY`](crate::runtime::MemRangeAttribute::READ_MOSTLY).
pub const cudaMemRangeAttributeReadMostly: cudaMemRangeAttribute = 1;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION`](crate::runtime::MemRangeAttribute::PREFERRED_LOCATION).
pub const cudaMemRangeAttributePreferredLocation: cudaMemRangeAttribute = 2;

/// The C form of [`MemRangeAttribute::ACCESSED_BY`](crate::runtime::MemRangeAttribute::ACCESSED_BY).
pub const cudaMemRangeAttributeAccessedBy: cudaMemRangeAttribute = 3;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION`](crate::runtime::MemRangeAttribute::LAST_PREFETCH_LOCATION).
pub const cudaMemRangeAttributeLastPrefetchLocation: cudaMemRangeAttribute = 4;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION_TYPE`](crate::runtime::MemRangeAttribute::PREFERRED_LOCATION_TYPE).
pub const cudaMemRangeAttributePreferredLocationType: cudaMemRangeAttribute = 5;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION_ID`](crate::runtime::MemRangeAttribute::PREFERRED_LOCATION_ID).
pub const cudaMemRangeAttributePreferredLocationId: cudaMemRangeAttribute = 6;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE`](crate::runtime::MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE).
pub const cudaMemRangeAttributeLastPrefetchLocationType: cudaMemRangeAttribute = 7;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_ID`](crate::runtime::MemRangeAttribute::LAST_PREFETCH_LOCATION_ID).
pub const cudaMemRangeAttributeLastPrefetchLocationId: cudaMemRangeAttribute = 8;

/// The C form of [`Memcpy3dOperandType::POINTER`](crate::runtime::Memcpy3dOperandType::POINTER).
pub const cudaMemcpyOperandTypePointer: cudaMemcpy3DOperandType = 1;

/// The C form of [`Memcpy3dOperandType::ARRAY`](crate::runtime::Memcpy3dOperandType::ARRAY).
pub const cudaMemcpyOperandTypeArray: cudaMemcpy3DOperandType = 2;

/// The C form of [`Memcpy3dOperandType::MAX`](crate::runtime::Memcpy3dOperandType::MAX).
pub const cudaMemcpyOperandTypeMax: cudaMemcpy3DOperandType = 2147483647;

/// The C form of [`MemcpyFlags::DEFAULT`](crate::runtime::MemcpyFlags::DEFAULT).
pub const cudaMemcpyFlagDefault: cudaMemcpyFlags = 0;

/// The C form of [`MemcpyFlags::PREFER_OVERLAP_WITH_COMPUTE`](crate::runtime::MemcpyFlags::PREFER_OVERLAP_WITH_COMPUTE).
pub const cudaMemcpyFlagPreferOverlapWithCompute: cudaMemcpyFlags = 1;

/// The C form of [`MemcpyKind::HOST_TO_HOST`](crate::runtime::MemcpyKind::HOST_TO_HOST).
pub const cudaMemcpyHostToHost: cudaMemcpyKind = 0;

/// The C form of [`MemcpyKind::HOST_TO_DEVICE`](crate::runtime::MemcpyKind::HOST_TO_DEVICE).
pub const cudaMemcpyHostToDevice: cudaMemcpyKind = 1;

/// The C form of [`MemcpyKind::DEVICE_TO_HOST`](crate::runtime::MemcpyKind::DEVICE_TO_HOST).
pub const cudaMemcpyDeviceToHost: cudaMemcpyKind = 2;

/// The C form of [`MemcpyKind::DEVICE_TO_DEVICE`](crate::runtime::MemcpyKind::DEVICE_TO_DEVICE).
pub const cudaMemcpyDeviceToDevice: cudaMemcpyKind = 3;

/// The C form of [`MemcpyKind::DEFAULT`](crate::runtime::MemcpyKind::DEFAULT).
pub const cudaMemcpyDefault: cudaMemcpyKind = 4;

/// The C form of [`MemcpySrcAccessOrder::INVALID`](crate::runtime::MemcpySrcAccessOrder::INVALID).
pub const cudaMemcpySrcAccessOrderInvalid: cudaMemcpySrcAccessOrder = 0;

/// The C form of [`MemcpySrcAccessOrder::STREAM`](crate::runtime::MemcpySrcAccessOrder::STREAM).
pub const cudaMemcpySrcAccessOrderStream: cudaMemcpySrcAccessOrder = 1;

/// The C form of [`MemcpySrcAccessOrder::DURING_API_CALL`](crate::runtime::MemcpySrcAccessOrder::DURING_API_CALL).
pub const cudaMemcpySrcAccessOrderDuringApiCall: cudaMemcpySrcAccessOrder = 2;

/// The C form of [`MemcpySrcAccessOrder::ANY`](crate::runtime::MemcpySrcAccessOrder::ANY).
pub const cudaMemcpySrcAccessOrderAny: cudaMemcpySrcAccessOrder = 3;

/// The C form of [`MemcpySrcAccessOrder::MAX`](crate::runtime::MemcpySrcAccessOrder::MAX).
pub const cudaMemcpySrcAccessOrderMax: cudaMemcpySrcAccessOrder = 2147483647;

/// The C form of [`MemoryAdvise::SET_READ_MOSTLY`](crate::runtime::MemoryAdvise::SET_READ_MOSTLY).
pub const cudaMemAdviseSetReadMostly: cudaMemoryAdvise = 1;

/// The C form of [`MemoryAdvise::UNSET_READ_MOSTLY`](crate::runtime::MemoryAdvise::UNSET_READ_MOSTLY).
pub const cudaMemAdviseUnsetReadMostly: cudaMemoryAdvise = 2;

/// The C form of [`MemoryAdvise::SET_PREFERRED_LOCATION`](crate::runtime::MemoryAdvise::SET_PREFERRED_LOCATION).
pub const cudaMemAdviseSetPreferredLocation: cudaMemoryAdvise = 3;

/// The C form of [`MemoryAdvise::UNSET_PREFERRED_LOCATION`](crate::runtime::MemoryAdvise::UNSET_PREFERRED_LOCATION).
pub const cudaMemAdviseUnsetPreferredLocation: cudaMemoryAdvise = 4;

/// The C form of [`MemoryAdvise::SET_ACCESSED_BY`](crate::runtime::MemoryAdvise::SET_ACCESSED_BY).
pub const cudaMemAdviseSetAccessedBy: cudaMemoryAdvise = 5;

/// The C form of [`MemoryAdvise::UNSET_ACCESSED_BY`](crate::runtime::MemoryAdvise::UNSET_ACCESSED_BY).
pub const cudaMemAdviseUnsetAccessedBy: cudaMemoryAdvise = 6;

/// The C form of [`MemoryType::UNREGISTERED`](crate::runtime::MemoryType::UNREGISTERED).
pub const cudaMemoryTypeUnregistered: cudaMemoryType = 0;

/// The C form of [`MemoryType::HOST`](crate::runtime::MemoryType::HOST).
pub const cudaMemoryTypeHost: cudaMemoryType = 1;

/// The C form of [`MemoryType::DEVICE`](crate::runtime::MemoryType::DEVICE).
pub const cudaMemoryTypeDevice: cudaMemoryType = 2;

/// The C form of [`MemoryType::MANAGED`](crate::runtime::MemoryType::MANAGED).
pub const cudaMemoryTypeManaged: cudaMemoryType = 3;

/// The C form of [`ResourceType::ARRAY`](crate::runtime::ResourceType::ARRAY).
pub const cudaResourceTypeArray: cudaResourceType = 0;

/// The C form of [`ResourceType::MIPMAPPED_ARRAY`](crate::runtime::ResourceType::MIPMAPPED_ARRAY).
pub const cudaResourceTypeMipmappedArray: cudaResourceType = 1;

/// The C form of [`ResourceType::LINEAR`](crate::runtime::ResourceType::LINEAR).
pub const cudaResourceTypeLinear: cudaResourceType = 2;

/// The C form of [`ResourceType::PITCH_2D`](crate::runtime::ResourceType::PITCH_2D).
pub const cudaResourceTypePitch2D: cudaResourceType = 3;

/// The C form of [`ResourceViewFormat::NONE`](crate::runtime::ResourceViewFormat::NONE).
pub const cudaResViewFormatNone: cudaResourceViewFormat = 0;

/// The C form of [`ResourceViewFormat::UNSIGNED_CHAR1`](crate::runtime::ResourceViewFormat::UNSIGNED_CHAR1).
pub const cudaResViewFormatUnsignedChar1: cudaResourceViewFormat = 1;

/// The C form of [`ResourceViewFormat::UNSIGNED_CHAR2`](crate::runtime::ResourceViewFormat::UNSIGNED_CHAR2).
pub const cudaResViewFormatUnsignedChar2: cudaResourceViewFormat = 2;

/// The C form of [`ResourceViewFormat::UNSIGNED_CHAR4`](crate::runtime::ResourceViewFormat::UNSIGNED_CHAR4).
pub const cudaResViewFormatUnsignedChar4: cudaResourceViewFormat = 3;

/// The C form of [`ResourceViewFormat::SIGNED_CHAR1`](crate::runtime::ResourceViewFormat::SIGNED_CHAR1).
pub const cudaResViewFormatSignedChar1: cudaResourceViewFormat = 4;

/// The C form of [`ResourceViewFormat::SIGNED_CHAR2`](crate::runtime::ResourceViewFormat::SIGNED_CHAR2).
pub const cudaResViewFormatSignedChar2: cudaResourceViewFormat = 5;

/// The C form of [`ResourceViewFormat::SIGNED_CHAR4`](crate::runtime::ResourceViewFormat::SIGNED_CHAR4).
pub const cudaResViewFormatSignedChar4: cudaResourceViewFormat = 6;

/// The C form of [`ResourceViewFormat::UNSIGNED_SHORT1`](crate::runtime::ResourceViewFormat::UNSIGNED_SHORT1).
pub const cudaResViewFormatUnsignedShort1: cudaResourceViewFormat = 7;

/// The C form of [`ResourceViewFormat::UNSIGNED_SHORT2`](crate::runtime::ResourceViewFormat::UNSIGNED_SHORT2).
pub const cudaResViewFormatUnsignedShort2: cudaResourceViewFormat = 8;

/// The C form of [`ResourceViewFormat::UNSIGNED_SHORT4`](crate::runtime::ResourceViewFormat::UNSIGNED_SHORT4).
pub const cudaResViewFormatUnsignedShort4: cudaResourceViewFormat = 9;

/// The C form of [`ResourceViewFormat::SIGNED_SHORT1`](crate::runtime::ResourceViewFormat::SIGNED_SHORT1).
pub const cudaResViewFormatSignedShort1: cudaResourceViewFormat = 10;

/// The C form of [`ResourceViewFormat::SIGNED_SHORT2`](crate::runtime::ResourceViewFormat::SIGNED_SHORT2).
pub const cudaResViewFormatSignedShort2: cudaResourceViewFormat = 11;

/// The C form of [`ResourceViewFormat::SIGNED_SHORT4`](crate::runtime::ResourceViewFormat::SIGNED_SHORT4).
pub const cudaResViewFormatSignedShort4: cudaResourceViewFormat = 12;

/// The C form of [`ResourceViewFormat::UNSIGNED_INT1`](crate::runtime::ResourceViewFormat::UNSIGNED_INT1).
pub const cudaResViewFormatUnsignedInt1: cudaResourceViewFormat = 13;

/// The C form of [`ResourceViewFormat::UNSIGNED_INT2`](crate::runtime::ResourceViewFormat::UNSIGNED_INT2).
pub const cudaResViewFormatUnsignedInt2: cudaResourceViewFormat = 14;

/// The C form of [`ResourceViewFormat::UNSIGNED_INT4`](crate::runtime::ResourceViewFormat::UNSIGNED_INT4).
pub const cudaResViewFormatUnsignedInt4: cudaResourceViewFormat = 15;

/// The C form of [`ResourceViewFormat::SIGNED_INT1`](crate::runtime::ResourceViewFormat::SIGNED_INT1).
pub const cudaResViewFormatSignedInt1: cudaResourceViewFormat = 16;

/// The C form of [`ResourceViewFormat::SIGNED_INT2`](crate::runtime::ResourceViewFormat::SIGNED_INT2).
pub const cudaResViewFormatSignedInt2: cudaResourceViewFormat = 17;

/// The C form of [`ResourceViewFormat::SIGNED_INT4`](crate::runtime::ResourceViewFormat::SIGNED_INT4).
pub const cudaResViewFormatSignedInt4: cudaResourceViewFormat = 18;

/// The C form of [`ResourceViewFormat::HALF1`](crate::runtime::ResourceViewFormat::HALF1).
pub const cudaResViewFormatHalf1: cudaResourceViewFormat = 19;

/// The C form of [`ResourceViewFormat::HALF2`](crate::runtime::ResourceViewFormat::HALF2).
pub const cudaResViewFormatHalf2: cudaResourceViewFormat = 20;

/// The C form of [`ResourceViewFormat::HALF4`](crate::runtime::ResourceViewFormat::HALF4).
pub const cudaResViewFormatHalf4: cudaResourceViewFormat = 21;

/// The C form of [`ResourceViewFormat::FLOAT1`](crate::runtime::ResourceViewFormat::FLOAT1).
pub const cudaResViewFormatFloat1: cudaResourceViewFormat = 22;

/// The C form of [`ResourceViewFormat::FLOAT2`](crate::runtime::ResourceViewFormat::FLOAT2).
pub const cudaResViewFormatFloat2: cudaResourceViewFormat = 23;

/// The C form of [`ResourceViewFormat::FLOAT4`](crate::runtime::ResourceViewFormat::FLOAT4).
pub const cudaResViewFormatFloat4: cudaResourceViewFormat = 24;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED1`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED1).
pub const cudaResViewFormatUnsignedBlockCompressed1: cudaResourceViewFormat = 25;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED2`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED2).
pub const cudaResViewFormatUnsignedBlockCompressed2: cudaResourceViewFormat = 26;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED3`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED3).
pub const cudaResViewFormatUnsignedBlockCompressed3: cudaResourceViewFormat = 27;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED4`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED4).
pub const cudaResViewFormatUnsignedBlockCompressed4: cudaResourceViewFormat = 28;

/// The C form of [`ResourceViewFormat::SIGNED_BLOCK_COMPRESSED4`](crate::runtime::ResourceViewFormat::SIGNED_BLOCK_COMPRESSED4).
pub const cudaResViewFormatSignedBlockCompressed4: cudaResourceViewFormat = 29;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED5`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED5).
pub const cudaResViewFormatUnsignedBlockCompressed5: cudaResourceViewFormat = 30;

/// The C form of [`ResourceViewFormat::SIGNED_BLOCK_COMPRESSED5`](crate::runtime::ResourceViewFormat::SIGNED_BLOCK_COMPRESSED5).
pub const cudaResViewFormatSignedBlockCompressed5: cudaResourceViewFormat = 31;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED6H`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED6H).
pub const cudaResViewFormatUnsignedBlockCompressed6H: cudaResourceViewFormat = 32;

/// The C form of [`ResourceViewFormat::SIGNED_BLOCK_COMPRESSED6H`](crate::runtime::ResourceViewFormat::SIGNED_BLOCK_COMPRESSED6H).
pub const cudaResViewFormatSignedBlockCompressed6H: cudaResourceViewFormat = 33;

/// The C form of [`ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED7`](crate::runtime::ResourceViewFormat::UNSIGNED_BLOCK_COMPRESSED7).
pub const cudaResViewFormatUnsignedBlockCompressed7: cudaResourceViewFormat = 34;

/// The C form of [`SharedCarveout::DEFAULT`](crate::runtime::SharedCarveout::DEFAULT).
pub const cudaSharedmemCarveoutDefault: cudaSharedCarveout = -1;

/// The C form of [`SharedCarveout::MAX_SHARED`](crate::runtime::SharedCarveout::MAX_SHARED).
pub const cudaSharedmemCarveoutMaxShared: cudaSharedCarveout = 100;

/// The C form of [`SharedCarveout::MAX_L1`](crate::runtime::SharedCarveout::MAX_L1).
pub const cudaSharedmemCarveoutMaxL1: cudaSharedCarveout = 0;

/// The C form of [`SharedMemConfig::BANK_SIZE_DEFAULT`](crate::runtime::SharedMemConfig::BANK_SIZE_DEFAULT).
pub const cudaSharedMemBankSizeDefault: cudaSharedMemConfig = 0;

/// The C form of [`SharedMemConfig::BANK_SIZE_FOUR_BYTE`](crate::runtime::SharedMemConfig::BANK_SIZE_FOUR_BYTE).
pub const cudaSharedMemBankSizeFourByte: cudaSharedMemConfig = 1;

/// The C form of [`SharedMemConfig::BANK_SIZE_EIGHT_BYTE`](crate::runtime::SharedMemConfig::BANK_SIZE_EIGHT_BYTE).
pub const cudaSharedMemBankSizeEightByte: cudaSharedMemConfig = 2;

/// The C form of [`SharedMemoryMode::DEFAULT`](crate::runtime::SharedMemoryMode::DEFAULT).
pub const cudaSharedMemoryModeDefault: cudaSharedMemoryMode = 0;

/// The C form of [`SharedMemoryMode::REQUIRE_PORTABLE`](crate::runtime::SharedMemoryMode::REQUIRE_PORTABLE).
pub const cudaSharedMemoryModeRequirePortable: cudaSharedMemoryMode = 1;

/// The C form of [`SharedMemoryMode::ALLOW_NON_PORTABLE`](crate::runtime::SharedMemoryMode::ALLOW_NON_PORTABLE).
pub const cudaSharedMemoryModeAllowNonPortable: cudaSharedMemoryMode = 2;

/// The C form of [`SharedMemoryMode::ALLOW_OVERSIZED_SHARED_MEMORY`](crate::runtime::SharedMemoryMode::ALLOW_OVERSIZED_SHARED_MEMORY).
pub const cudaSharedMemoryModeAllowOversizedSharedMemory: cudaSharedMemoryMode = 3;

/// The C form of [`SharedMemoryMode::PREFER_OVERSIZED_SHARED_MEMORY`](crate::runtime::SharedMemoryMode::PREFER_OVERSIZED_SHARED_MEMORY).
pub const cudaSharedMemoryModePreferOversizedSharedMemory: cudaSharedMemoryMode = 4;

/// The C form of [`StreamCaptureMode::GLOBAL`](crate::runtime::StreamCaptureMode::GLOBAL).
pub const cudaStreamCaptureModeGlobal: cudaStreamCaptureMode = 0;

/// The C form of [`StreamCaptureMode::THREAD_LOCAL`](crate::runtime::StreamCaptureMode::THREAD_LOCAL).
pub const cudaStreamCaptureModeThreadLocal: cudaStreamCaptureMode = 1;

/// The C form of [`StreamCaptureMode::RELAXED`](crate::runtime::StreamCaptureMode::RELAXED).
pub const cudaStreamCaptureModeRelaxed: cudaStreamCaptureMode = 2;

/// The C form of [`StreamCaptureStatus::NONE`](crate::runtime::StreamCaptureStatus::NONE).
pub const cudaStreamCaptureStatusNone: cudaStreamCaptureStatus = 0;

/// The C form of [`StreamCaptureStatus::ACTIVE`](crate::runtime::StreamCaptureStatus::ACTIVE).
pub const cudaStreamCaptureStatusActive: cudaStreamCaptureStatus = 1;

/// The C form of [`StreamCaptureStatus::INVALIDATED`](crate::runtime::StreamCaptureStatus::INVALIDATED).
pub const cudaStreamCaptureStatusInvalidated: cudaStreamCaptureStatus = 2;

/// The C form of [`StreamUpdateCaptureDependenciesFlags::ADD_CAPTURE_DEPENDENCIES`](crate::runtime::StreamUpdateCaptureDependenciesFlags::ADD_CAPTURE_DEPENDENCIES).
pub const cudaStreamAddCaptureDependencies: cudaStreamUpdateCaptureDependenciesFlags = 0;

/// The C form of [`StreamUpdateCaptureDependenciesFlags::SET_CAPTURE_DEPENDENCIES`](crate::runtime::StreamUpdateCaptureDependenciesFlags::SET_CAPTURE_DEPENDENCIES).
pub const cudaStreamSetCaptureDependencies: cudaStreamUpdateCaptureDependenciesFlags = 1;

/// The C form of [`SurfaceBoundaryMode::ZERO`](crate::runtime::SurfaceBoundaryMode::ZERO).
pub const cudaBoundaryModeZero: cudaSurfaceBoundaryMode = 0;

/// The C form of [`SurfaceBoundaryMode::CLAMP`](crate::runtime::SurfaceBoundaryMode::CLAMP).
pub const cudaBoundaryModeClamp: cudaSurfaceBoundaryMode = 1;

/// The C form of [`SurfaceBoundaryMode::TRAP`](crate::runtime::SurfaceBoundaryMode::TRAP).
pub const cudaBoundaryModeTrap: cudaSurfaceBoundaryMode = 2;

/// The C form of [`SurfaceFormatMode::FORCED`](crate::runtime::SurfaceFormatMode::FORCED).
pub const cudaFormatModeForced: cudaSurfaceFormatMode = 0;

/// The C form of [`SurfaceFormatMode::AUTO`](crate::runtime::SurfaceFormatMode::AUTO).
pub const cudaFormatModeAuto: cudaSurfaceFormatMode = 1;

/// The C form of [`SynchronizationPolicy::AUTO`](crate::runtime::SynchronizationPolicy::AUTO).
pub const cudaSyncPolicyAuto: cudaSynchronizationPolicy = 1;

/// The C form of [`SynchronizationPolicy::SPIN`](crate::runtime::SynchronizationPolicy::SPIN).
pub const cudaSyncPolicySpin: cudaSynchronizationPolicy = 2;

/// The C form of [`SynchronizationPolicy::YIELD`](crate::runtime::SynchronizationPolicy::YIELD).
pub const cudaSyncPolicyYield: cudaSynchronizationPolicy = 3;

/// The C form of [`SynchronizationPolicy::BLOCKING_SYNC`](crate::runtime::SynchronizationPolicy::BLOCKING_SYNC).
pub const cudaSyncPolicyBlockingSync: cudaSynchronizationPolicy = 4;

/// The C form of [`TextureAddressMode::WRAP`](crate::runtime::TextureAddressMode::WRAP).
pub const cudaAddressModeWrap: cudaTextureAddressMode = 0;

/// The C form of [`TextureAddressMode::CLAMP`](crate::runtime::TextureAddressMode::CLAMP).
pub const cudaAddressModeClamp: cudaTextureAddressMode = 1;

/// The C form of [`TextureAddressMode::MIRROR`](crate::runtime::TextureAddressMode::MIRROR).
pub const cudaAddressModeMirror: cudaTextureAddressMode = 2;

/// The C form of [`TextureAddressMode::BORDER`](crate::runtime::TextureAddressMode::BORDER).
pub const cudaAddressModeBorder: cudaTextureAddressMode = 3;

/// The C form of [`TextureFilterMode::POINT`](crate::runtime::TextureFilterMode::POINT).
pub const cudaFilterModePoint: cudaTextureFilterMode = 0;

/// The C form of [`TextureFilterMode::LINEAR`](crate::runtime::TextureFilterMode::LINEAR).
pub const cudaFilterModeLinear: cudaTextureFilterMode = 1;

/// The C form of [`TextureReadMode::ELEMENT_TYPE`](crate::runtime::TextureReadMode::ELEMENT_TYPE).
pub const cudaReadModeElementType: cudaTextureReadMode = 0;

/// The C form of [`TextureReadMode::NORMALIZED_FLOAT`](crate::runtime::TextureReadMode::NORMALIZED_FLOAT).
pub const cudaReadModeNormalizedFloat: cudaTextureReadMode = 1;

/// The C form of [`UserObjectFlags::NO_DESTRUCTOR_SYNC`](crate::runtime::UserObjectFlags::NO_DESTRUCTOR_SYNC).
pub const cudaUserObjectNoDestructorSync: cudaUserObjectFlags = 1;

/// The C form of [`UserObjectRetainFlags::MOVE`](crate::runtime::UserObjectRetainFlags::MOVE).
pub const cudaGraphUserObjectMove: cudaUserObjectRetainFlags = 1;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::runtime::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::runtime::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::runtime::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`VERSION`](crate::runtime::VERSION).
pub const CUDART_VERSION: c_int = 13050;

/// The C form of [`EGL_MAX_PLANES`](crate::runtime::EGL_MAX_PLANES).
pub const CUDA_EGL_MAX_PLANES: c_int = 3;

/// The C form of [`IPC_HANDLE_SIZE`](crate::runtime::IPC_HANDLE_SIZE).
pub const CUDA_IPC_HANDLE_SIZE: c_int = 64;

/// `__CUDART_API_VERSION` in C.
pub const __CUDART_API_VERSION: c_int = 13050;

/// The C form of [`ArrayFlags::COLOR_ATTACHMENT`](crate::runtime::ArrayFlags::COLOR_ATTACHMENT).
pub const cudaArrayColorAttachment: c_int = 32;

/// The C form of [`ArrayFlags::CUBEMAP`](crate::runtime::ArrayFlags::CUBEMAP).
pub const cudaArrayCubemap: c_int = 4;

/// The C form of [`ArrayFlags::DEFAULT`](crate::runtime::ArrayFlags::DEFAULT).
pub const cudaArrayDefault: c_int = 0;

/// The C form of [`ArrayFlags::DEFERRED_MAPPING`](crate::runtime::ArrayFlags::DEFERRED_MAPPING).
pub const cudaArrayDeferredMapping: c_int = 128;

/// The C form of [`ArrayFlags::LAYERED`](crate::runtime::ArrayFlags::LAYERED).
pub const cudaArrayLayered: c_int = 1;

/// The C form of [`ArrayFlags::SPARSE`](crate::runtime::ArrayFlags::SPARSE).
pub const cudaArraySparse: c_int = 64;

/// The C form of [`ArraySparseFlags::SINGLE_MIP_TAIL`](crate::runtime::ArraySparseFlags::SINGLE_MIP_TAIL).
pub const cudaArraySparsePropertiesSingleMipTail: c_int = 1;

/// The C form of [`ArrayFlags::SURFACE_LOAD_STORE`](crate::runtime::ArrayFlags::SURFACE_LOAD_STORE).
pub const cudaArraySurfaceLoadStore: c_int = 2;

/// The C form of [`ArrayFlags::TEXTURE_GATHER`](crate::runtime::ArrayFlags::TEXTURE_GATHER).
pub const cudaArrayTextureGather: c_int = 8;

/// The C form of [`CPU_DEVICE_ID`](crate::runtime::CPU_DEVICE_ID).
pub const cudaCpuDeviceId: c_int = -1;

/// The C form of [`DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY`](crate::runtime::DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY).
pub const cudaDevSmResourceGroupLocalityDomainIdAny: c_uint = 4294967295;

/// The C form of [`DeviceFlags::BLOCKING_SYNC`](crate::runtime::DeviceFlags::BLOCKING_SYNC).
pub const cudaDeviceBlockingSync: c_int = 4;

/// The C form of [`DeviceFlags::LMEM_RESIZE_TO_MAX`](crate::runtime::DeviceFlags::LMEM_RESIZE_TO_MAX).
pub const cudaDeviceLmemResizeToMax: c_int = 16;

/// The C form of [`DeviceFlags::MAP_HOST`](crate::runtime::DeviceFlags::MAP_HOST).
pub const cudaDeviceMapHost: c_int = 8;

/// The C form of [`DeviceFlags::MASK`](crate::runtime::DeviceFlags::MASK).
pub const cudaDeviceMask: c_int = 255;

/// The C form of [`DeviceFlags::SCHEDULE_AUTO`](crate::runtime::DeviceFlags::SCHEDULE_AUTO).
pub const cudaDeviceScheduleAuto: c_int = 0;

/// The C form of [`DeviceFlags::SCHEDULE_BLOCKING_SYNC`](crate::runtime::DeviceFlags::SCHEDULE_BLOCKING_SYNC).
pub const cudaDeviceScheduleBlockingSync: c_int = 4;

/// The C form of [`DeviceFlags::SCHEDULE_MASK`](crate::runtime::DeviceFlags::SCHEDULE_MASK).
pub const cudaDeviceScheduleMask: c_int = 7;

/// The C form of [`DeviceFlags::SCHEDULE_SPIN`](crate::runtime::DeviceFlags::SCHEDULE_SPIN).
pub const cudaDeviceScheduleSpin: c_int = 1;

/// The C form of [`DeviceFlags::SCHEDULE_YIELD`](crate::runtime::DeviceFlags::SCHEDULE_YIELD).
pub const cudaDeviceScheduleYield: c_int = 2;

/// The C form of [`DeviceFlags::SYNC_MEMOPS`](crate::runtime::DeviceFlags::SYNC_MEMOPS).
pub const cudaDeviceSyncMemops: c_int = 128;

/// The C form of [`EventFlags::BLOCKING_SYNC`](crate::runtime::EventFlags::BLOCKING_SYNC).
pub const cudaEventBlockingSync: c_int = 1;

/// The C form of [`EventFlags::DEFAULT`](crate::runtime::EventFlags::DEFAULT).
pub const cudaEventDefault: c_int = 0;

/// The C form of [`EventFlags::DISABLE_TIMING`](crate::runtime::EventFlags::DISABLE_TIMING).
pub const cudaEventDisableTiming: c_int = 2;

/// The C form of [`EventFlags::INTERPROCESS`](crate::runtime::EventFlags::INTERPROCESS).
pub const cudaEventInterprocess: c_int = 4;

/// The C form of [`EventRecordFlags::DEFAULT`](crate::runtime::EventRecordFlags::DEFAULT).
pub const cudaEventRecordDefault: c_int = 0;

/// The C form of [`EventRecordFlags::EXTERNAL`](crate::runtime::EventRecordFlags::EXTERNAL).
pub const cudaEventRecordExternal: c_int = 1;

/// The C form of [`EventWaitFlags::DEFAULT`](crate::runtime::EventWaitFlags::DEFAULT).
pub const cudaEventWaitDefault: c_int = 0;

/// The C form of [`EventWaitFlags::EXTERNAL`](crate::runtime::EventWaitFlags::EXTERNAL).
pub const cudaEventWaitExternal: c_int = 1;

/// The C form of [`ExternalMemoryFlags::DEDICATED`](crate::runtime::ExternalMemoryFlags::DEDICATED).
pub const cudaExternalMemoryDedicated: c_int = 1;

/// The C form of [`ExternalSemaphoreSignalFlags::SKIP_NVSCI_BUF_MEM_SYNC`](crate::runtime::ExternalSemaphoreSignalFlags::SKIP_NVSCI_BUF_MEM_SYNC).
pub const cudaExternalSemaphoreSignalSkipNvSciBufMemSync: c_int = 1;

/// The C form of [`ExternalSemaphoreWaitFlags::SKIP_NVSCI_BUF_MEM_SYNC`](crate::runtime::ExternalSemaphoreWaitFlags::SKIP_NVSCI_BUF_MEM_SYNC).
pub const cudaExternalSemaphoreWaitSkipNvSciBufMemSync: c_int = 2;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_DEFAULT`](crate::runtime::GRAPH_KERNEL_NODE_PORT_DEFAULT).
pub const cudaGraphKernelNodePortDefault: c_int = 0;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_LAUNCH_COMPLETION`](crate::runtime::GRAPH_KERNEL_NODE_PORT_LAUNCH_COMPLETION).
pub const cudaGraphKernelNodePortLaunchCompletion: c_int = 2;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC`](crate::runtime::GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC).
pub const cudaGraphKernelNodePortProgrammatic: c_int = 1;

/// The C form of [`HostAllocFlags::DEFAULT`](crate::runtime::HostAllocFlags::DEFAULT).
pub const cudaHostAllocDefault: c_int = 0;

/// The C form of [`HostAllocFlags::MAPPED`](crate::runtime::HostAllocFlags::MAPPED).
pub const cudaHostAllocMapped: c_int = 2;

/// The C form of [`HostAllocFlags::PORTABLE`](crate::runtime::HostAllocFlags::PORTABLE).
pub const cudaHostAllocPortable: c_int = 1;

/// The C form of [`HostAllocFlags::WRITE_COMBINED`](crate::runtime::HostAllocFlags::WRITE_COMBINED).
pub const cudaHostAllocWriteCombined: c_int = 4;

/// The C form of [`HostRegisterFlags::DEFAULT`](crate::runtime::HostRegisterFlags::DEFAULT).
pub const cudaHostRegisterDefault: c_int = 0;

/// The C form of [`HostRegisterFlags::IO_MEMORY`](crate::runtime::HostRegisterFlags::IO_MEMORY).
pub const cudaHostRegisterIoMemory: c_int = 4;

/// The C form of [`HostRegisterFlags::MAPPED`](crate::runtime::HostRegisterFlags::MAPPED).
pub const cudaHostRegisterMapped: c_int = 2;

/// The C form of [`HostRegisterFlags::PORTABLE`](crate::runtime::HostRegisterFlags::PORTABLE).
pub const cudaHostRegisterPortable: c_int = 1;

/// The C form of [`HostRegisterFlags::READ_ONLY`](crate::runtime::HostRegisterFlags::READ_ONLY).
pub const cudaHostRegisterReadOnly: c_int = 8;

/// The C form of [`InitDeviceFlags::FLAGS_ARE_VALID`](crate::runtime::InitDeviceFlags::FLAGS_ARE_VALID).
pub const cudaInitDeviceFlagsAreValid: c_int = 1;

/// The C form of [`INVALID_DEVICE_ID`](crate::runtime::INVALID_DEVICE_ID).
pub const cudaInvalidDeviceId: c_int = -2;

/// The C form of [`IpcMemFlags::LAZY_ENABLE_PEER_ACCESS`](crate::runtime::IpcMemFlags::LAZY_ENABLE_PEER_ACCESS).
pub const cudaIpcMemLazyEnablePeerAccess: c_int = 1;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW`](crate::runtime::KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW).
pub const cudaKernelNodeAttributeAccessPolicyWindow: cudaLaunchAttributeID = 1;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION`](crate::runtime::KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION).
pub const cudaKernelNodeAttributeClusterDimension: cudaLaunchAttributeID = 4;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::runtime::KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const cudaKernelNodeAttributeClusterSchedulingPolicyPreference: cudaLaunchAttributeID = 5;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_COOPERATIVE`](crate::runtime::KERNEL_NODE_ATTRIBUTE_COOPERATIVE).
pub const cudaKernelNodeAttributeCooperative: cudaLaunchAttributeID = 2;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE`](crate::runtime::KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE).
pub const cudaKernelNodeAttributeDeviceUpdatableKernelNode: cudaLaunchAttributeID = 13;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN`](crate::runtime::KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN).
pub const cudaKernelNodeAttributeMemSyncDomain: cudaLaunchAttributeID = 10;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`](crate::runtime::KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP).
pub const cudaKernelNodeAttributeMemSyncDomainMap: cudaLaunchAttributeID = 9;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING`](crate::runtime::KERNEL_NODE_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING).
pub const cudaKernelNodeAttributeNvlinkUtilCentricScheduling: cudaLaunchAttributeID = 16;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::runtime::KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const cudaKernelNodeAttributePreferredSharedMemoryCarveout: cudaLaunchAttributeID = 14;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_PRIORITY`](crate::runtime::KERNEL_NODE_ATTRIBUTE_PRIORITY).
pub const cudaKernelNodeAttributePriority: cudaLaunchAttributeID = 8;

/// The C form of [`MemAttachFlags::GLOBAL`](crate::runtime::MemAttachFlags::GLOBAL).
pub const cudaMemAttachGlobal: c_int = 1;

/// The C form of [`MemAttachFlags::HOST`](crate::runtime::MemAttachFlags::HOST).
pub const cudaMemAttachHost: c_int = 2;

/// The C form of [`MemAttachFlags::SINGLE`](crate::runtime::MemAttachFlags::SINGLE).
pub const cudaMemAttachSingle: c_int = 4;

/// The C form of [`MEM_POOL_CREATE_USAGE_HW_DECOMPRESS`](crate::runtime::MEM_POOL_CREATE_USAGE_HW_DECOMPRESS).
pub const cudaMemPoolCreateUsageHwDecompress: c_int = 2;

/// The C form of [`NvSciSyncAttrFlags::SIGNAL`](crate::runtime::NvSciSyncAttrFlags::SIGNAL).
pub const cudaNvSciSyncAttrSignal: c_int = 1;

/// The C form of [`NvSciSyncAttrFlags::WAIT`](crate::runtime::NvSciSyncAttrFlags::WAIT).
pub const cudaNvSciSyncAttrWait: c_int = 2;

/// The C form of [`OccupancyFlags::DEFAULT`](crate::runtime::OccupancyFlags::DEFAULT).
pub const cudaOccupancyDefault: c_int = 0;

/// The C form of [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`](crate::runtime::OccupancyFlags::DISABLE_CACHING_OVERRIDE).
pub const cudaOccupancyDisableCachingOverride: c_int = 1;

/// The C form of [`PEER_ACCESS_DEFAULT`](crate::runtime::PEER_ACCESS_DEFAULT).
pub const cudaPeerAccessDefault: c_int = 0;

/// The C form of [`STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW`](crate::runtime::STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW).
pub const cudaStreamAttributeAccessPolicyWindow: cudaLaunchAttributeID = 1;

/// The C form of [`STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN`](crate::runtime::STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN).
pub const cudaStreamAttributeMemSyncDomain: cudaLaunchAttributeID = 10;

/// The C form of [`STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`](crate::runtime::STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP).
pub const cudaStreamAttributeMemSyncDomainMap: cudaLaunchAttributeID = 9;

/// The C form of [`STREAM_ATTRIBUTE_PRIORITY`](crate::runtime::STREAM_ATTRIBUTE_PRIORITY).
pub const cudaStreamAttributePriority: cudaLaunchAttributeID = 8;

/// The C form of [`STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY`](crate::runtime::STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY).
pub const cudaStreamAttributeSynchronizationPolicy: cudaLaunchAttributeID = 3;

/// The C form of [`StreamFlags::DEFAULT`](crate::runtime::StreamFlags::DEFAULT).
pub const cudaStreamDefault: c_int = 0;

/// The C form of [`Stream::LEGACY`](crate::runtime::Stream::LEGACY).
pub const cudaStreamLegacy: cudaStream_t = 1u64 as _;

/// The C form of [`StreamFlags::NON_BLOCKING`](crate::runtime::StreamFlags::NON_BLOCKING).
pub const cudaStreamNonBlocking: c_int = 1;

/// The C form of [`Stream::PER_THREAD`](crate::runtime::Stream::PER_THREAD).
pub const cudaStreamPerThread: cudaStream_t = 2u64 as _;

/// The C form of [`SURFACE_TYPE_1D`](crate::runtime::SURFACE_TYPE_1D).
pub const cudaSurfaceType1D: c_int = 1;

/// The C form of [`SURFACE_TYPE_1D_LAYERED`](crate::runtime::SURFACE_TYPE_1D_LAYERED).
pub const cudaSurfaceType1DLayered: c_int = 241;

/// The C form of [`SURFACE_TYPE_2D`](crate::runtime::SURFACE_TYPE_2D).
pub const cudaSurfaceType2D: c_int = 2;

/// The C form of [`SURFACE_TYPE_2D_LAYERED`](crate::runtime::SURFACE_TYPE_2D_LAYERED).
pub const cudaSurfaceType2DLayered: c_int = 242;

/// The C form of [`SURFACE_TYPE_3D`](crate::runtime::SURFACE_TYPE_3D).
pub const cudaSurfaceType3D: c_int = 3;

/// The C form of [`SURFACE_TYPE_CUBEMAP`](crate::runtime::SURFACE_TYPE_CUBEMAP).
pub const cudaSurfaceTypeCubemap: c_int = 12;

/// The C form of [`SURFACE_TYPE_CUBEMAP_LAYERED`](crate::runtime::SURFACE_TYPE_CUBEMAP_LAYERED).
pub const cudaSurfaceTypeCubemapLayered: c_int = 252;

/// The C form of [`TEXTURE_TYPE_1D`](crate::runtime::TEXTURE_TYPE_1D).
pub const cudaTextureType1D: c_int = 1;

/// The C form of [`TEXTURE_TYPE_1D_LAYERED`](crate::runtime::TEXTURE_TYPE_1D_LAYERED).
pub const cudaTextureType1DLayered: c_int = 241;

/// The C form of [`TEXTURE_TYPE_2D`](crate::runtime::TEXTURE_TYPE_2D).
pub const cudaTextureType2D: c_int = 2;

/// The C form of [`TEXTURE_TYPE_2D_LAYERED`](crate::runtime::TEXTURE_TYPE_2D_LAYERED).
pub const cudaTextureType2DLayered: c_int = 242;

/// The C form of [`TEXTURE_TYPE_3D`](crate::runtime::TEXTURE_TYPE_3D).
pub const cudaTextureType3D: c_int = 3;

/// The C form of [`TEXTURE_TYPE_CUBEMAP`](crate::runtime::TEXTURE_TYPE_CUBEMAP).
pub const cudaTextureTypeCubemap: c_int = 12;

/// The C form of [`TEXTURE_TYPE_CUBEMAP_LAYERED`](crate::runtime::TEXTURE_TYPE_CUBEMAP_LAYERED).
pub const cudaTextureTypeCubemapLayered: c_int = 252;
