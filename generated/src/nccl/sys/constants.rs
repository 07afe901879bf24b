// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`CommMemStat::GPU_MEM_SUSPEND`](crate::nccl::CommMemStat::GPU_MEM_SUSPEND).
pub const ncclStatGpuMemSuspend: ncclCommMemStat_t = 0;

/// The C form of [`CommMemStat::GPU_MEM_SUSPENDED`](crate::nccl::CommMemStat::GPU_MEM_SUSPENDED).
pub const ncclStatGpuMemSuspended: ncclCommMemStat_t = 1;

/// The C form of [`CommMemStat::GPU_MEM_PERSIST`](crate::nccl::CommMemStat::GPU_MEM_PERSIST).
pub const ncclStatGpuMemPersist: ncclCommMemStat_t = 2;

/// The C form of [`CommMemStat::GPU_MEM_TOTAL`](crate::nccl::CommMemStat::GPU_MEM_TOTAL).
pub const ncclStatGpuMemTotal: ncclCommMemStat_t = 3;

/// The C form of [`DataType::INT8`](crate::nccl::DataType::INT8).
pub const ncclInt8: ncclDataType_t = 0;

/// The C form of [`DataType::CHAR`](crate::nccl::DataType::CHAR).
pub const ncclChar: ncclDataType_t = 0;

/// The C form of [`DataType::UINT8`](crate::nccl::DataType::UINT8).
pub const ncclUint8: ncclDataType_t = 1;

/// The C form of [`DataType::INT32`](crate::nccl::DataType::INT32).
pub const ncclInt32: ncclDataType_t = 2;

/// The C form of [`DataType::INT`](crate::nccl::DataType::INT).
pub const ncclInt: ncclDataType_t = 2;

/// The C form of [`DataType::UINT32`](crate::nccl::DataType::UINT32).
pub const ncclUint32: ncclDataType_t = 3;

/// The C form of [`DataType::INT64`](crate::nccl::DataType::INT64).
pub const ncclInt64: ncclDataType_t = 4;

/// The C form of [`DataType::UINT64`](crate::nccl::DataType::UINT64).
pub const ncclUint64: ncclDataType_t = 5;

/// The C form of [`DataType::FLOAT16`](crate::nccl::DataType::FLOAT16).
pub const ncclFloat16: ncclDataType_t = 6;

/// The C form of [`DataType::HALF`](crate::nccl::DataType::HALF).
pub const ncclHalf: ncclDataType_t = 6;

/// The C form of [`DataType::FLOAT32`](crate::nccl::DataType::FLOAT32).
pub const ncclFloat32: ncclDataType_t = 7;

/// The C form of [`DataType::FLOAT`](crate::nccl::DataType::FLOAT).
pub const ncclFloat: ncclDataType_t = 7;

/// The C form of [`DataType::FLOAT64`](crate::nccl::DataType::FLOAT64).
pub const ncclFloat64: ncclDataType_t = 8;

/// The C form of [`DataType::DOUBLE`](crate::nccl::DataType::DOUBLE).
pub const ncclDouble: ncclDataType_t = 8;

/// The C form of [`DataType::BFLOAT16`](crate::nccl::DataType::BFLOAT16).
pub const ncclBfloat16: ncclDataType_t = 9;

/// The C form of [`DataType::FLOAT8E4M3`](crate::nccl::DataType::FLOAT8E4M3).
pub const ncclFloat8e4m3: ncclDataType_t = 10;

/// The C form of [`DataType::FLOAT8E5M2`](crate::nccl::DataType::FLOAT8E5M2).
pub const ncclFloat8e5m2: ncclDataType_t = 11;

/// The C form of [`DataType::NUM_TYPES`](crate::nccl::DataType::NUM_TYPES).
pub const ncclNumTypes: ncclDataType_t = 12;

/// The C form of [`EncryptionMode::NONE`](crate::nccl::EncryptionMode::NONE).
pub const NCCL_ENCRYPTION_MODE_NONE: ncclEncryptionMode_t = 0;

/// The C form of [`EncryptionMode::PSK`](crate::nccl::EncryptionMode::PSK).
pub const NCCL_ENCRYPTION_MODE_PSK: ncclEncryptionMode_t = 1;

/// The C form of [`HostCftMode::DEFAULT`](crate::nccl::HostCftMode::DEFAULT).
pub const ncclHostCftDefault: ncclHostCftMode_t = -2147483648;

/// The C form of [`HostCftMode::ENABLE`](crate::nccl::HostCftMode::ENABLE).
pub const ncclHostCftEnable: ncclHostCftMode_t = 1;

/// The C form of [`HostCftMode::DISABLE`](crate::nccl::HostCftMode::DISABLE).
pub const ncclHostCftDisable: ncclHostCftMode_t = 2;

/// The C form of [`HostCftMode::FALLBACK`](crate::nccl::HostCftMode::FALLBACK).
pub const ncclHostCftFallback: ncclHostCftMode_t = 3;

/// The C form of [`NvlsHostMode::DEFAULT`](crate::nccl::NvlsHostMode::DEFAULT).
pub const ncclNvlsHostModeDefault: ncclNvlsHostMode_t = -2147483648;

/// The C form of [`NvlsHostMode::ENABLE`](crate::nccl::NvlsHostMode::ENABLE).
pub const ncclNvlsHostModeEnable: ncclNvlsHostMode_t = 0;

/// The C form of [`NvlsHostMode::DISABLE_TRANSPORT`](crate::nccl::NvlsHostMode::DISABLE_TRANSPORT).
pub const ncclNvlsHostModeDisableTransport: ncclNvlsHostMode_t = 1;

/// The C form of [`NvlsHostMode::DISABLE_SYMMETRIC_MULTIMEM`](crate::nccl::NvlsHostMode::DISABLE_SYMMETRIC_MULTIMEM).
pub const ncclNvlsHostModeDisableSymmetricMultimem: ncclNvlsHostMode_t = 2;

/// The C form of [`NvlsHostMode::DISABLE`](crate::nccl::NvlsHostMode::DISABLE).
pub const ncclNvlsHostModeDisable: ncclNvlsHostMode_t = 2147483647;

/// The C form of [`RedOpDummy::NUM_OPS_DUMMY`](crate::nccl::RedOpDummy::NUM_OPS_DUMMY).
pub const ncclNumOps_dummy: ncclRedOp_dummy_t = 5;

/// The C form of [`RedOp::SUM`](crate::nccl::RedOp::SUM).
pub const ncclSum: ncclRedOp_t = 0;

/// The C form of [`RedOp::PROD`](crate::nccl::RedOp::PROD).
pub const ncclProd: ncclRedOp_t = 1;

/// The C form of [`RedOp::MAX`](crate::nccl::RedOp::MAX).
pub const ncclMax: ncclRedOp_t = 2;

/// The C form of [`RedOp::MIN`](crate::nccl::RedOp::MIN).
pub const ncclMin: ncclRedOp_t = 3;

/// The C form of [`RedOp::AVG`](crate::nccl::RedOp::AVG).
pub const ncclAvg: ncclRedOp_t = 4;

/// The C form of [`RedOp::NUM_OPS`](crate::nccl::RedOp::NUM_OPS).
pub const ncclNumOps: ncclRedOp_t = 5;

/// The C form of [`RedOp::MAX_RED_OP`](crate::nccl::RedOp::MAX_RED_OP).
pub const ncclMaxRedOp: ncclRedOp_t = 2147483647;

/// The C form of [`Status::SUCCESS`](crate::nccl::Status::SUCCESS).
pub const ncclSuccess: ncclResult_t = 0;

/// The C form of [`Status::UNHANDLED_CUDA_ERROR`](crate::nccl::Status::UNHANDLED_CUDA_ERROR).
pub const ncclUnhandledCudaError: ncclResult_t = 1;

/// The C form of [`Status::SYSTEM_ERROR`](crate::nccl::Status::SYSTEM_ERROR).
pub const ncclSystemError: ncclResult_t = 2;

/// The C form of [`Status::INTERNAL_ERROR`](crate::nccl::Status::INTERNAL_ERROR).
pub const ncclInternalError: ncclResult_t = 3;

/// The C form of [`Status::INVALID_ARGUMENT`](crate::nccl::Status::INVALID_ARGUMENT).
pub const ncclInvalidArgument: ncclResult_t = 4;

/// The C form of [`Status::INVALID_USAGE`](crate::nccl::Status::INVALID_USAGE).
pub const ncclInvalidUsage: ncclResult_t = 5;

/// The C form of [`Status::REMOTE_ERROR`](crate::nccl::Status::REMOTE_ERROR).
pub const ncclRemoteError: ncclResult_t = 6;

/// The C form of [`Status::IN_PROGRESS`](crate::nccl::Status::IN_PROGRESS).
pub const ncclInProgress: ncclResult_t = 7;

/// The C form of [`Status::TIMEOUT`](crate::nccl::Status::TIMEOUT).
pub const ncclTimeout: ncclResult_t = 8;

/// The C form of [`Status::NUM_RESULTS`](crate::nccl::Status::NUM_RESULTS).
pub const ncclNumResults: ncclResult_t = 9;

/// The C form of [`ScalarResidence::DEVICE`](crate::nccl::ScalarResidence::DEVICE).
pub const ncclScalarDevice: ncclScalarResidence_t = 0;

/// The C form of [`ScalarResidence::HOST_IMMEDIATE`](crate::nccl::ScalarResidence::HOST_IMMEDIATE).
pub const ncclScalarHostImmediate: ncclScalarResidence_t = 1;

/// The C form of [`API_MAGIC`](crate::nccl::API_MAGIC).
pub const NCCL_API_MAGIC: c_uint = 3405692655;

/// The C form of [`COLLCONFIG_INITIALIZER`](crate::nccl::COLLCONFIG_INITIALIZER).
#[allow(clippy::all)]
pub const NCCL_COLLCONFIG_INITIALIZER: ncclCollConfig_t = {
    let mut __record: ncclCollConfig_t = unsafe { std::mem::zeroed() };
    __record.size = 72;
    __record.magic = 3405692655;
    __record.version = 23207;
    __record.minCTAs = -2147483648;
    __record.maxCTAs = -2147483648;
    __record.nvlsCTAs = -2147483648;
    __record.cgaClusterSize = -2147483648;
    __record.forceAlgSelection = 1;
    __record.CTAPolicy = -2147483648;
    __record
};

/// The C form of [`COMM_NULL`](crate::nccl::COMM_NULL).
pub const NCCL_COMM_NULL: *mut c_void = 0u64 as _;

/// The C form of [`CONFIG_INITIALIZER`](crate::nccl::CONFIG_INITIALIZER).
#[allow(clippy::all)]
pub const NCCL_CONFIG_INITIALIZER: ncclConfig_t = {
    let mut __record: ncclConfig_t = unsafe { std::mem::zeroed() };
    __record.size = 120;
    __record.magic = 3405692655;
    __record.version = 23207;
    __record.blocking = -2147483648;
    __record.cgaClusterSize = -2147483648;
    __record.minCTAs = -2147483648;
    __record.maxCTAs = -2147483648;
    __record.splitShare = -2147483648;
    __record.trafficClass = -2147483648;
    __record.collnetEnable = -2147483648;
    __record.CTAPolicy = -2147483648;
    __record.shrinkShare = -2147483648;
    __record.nvlsCTAs = -2147483648;
    __record.nChannelsPerNetPeer = -2147483648;
    __record.nvlinkCentricSched = -2147483648;
    __record.graphUsageMode = -2147483648;
    __record.numRmaCtx = -2147483648;
    __record.maxP2pPeers = -2147483648;
    __record.graphStreamOrdering = -2147483648;
    __record.launchOrderImplicit = -2147483648;
    __record.numRmaSig = -2147483648;
    __record.rmaEagerInit = -2147483648;
    __record.hostCftMode = -2147483648;
    __record.nvlsHostMode = -2147483648;
    __record
};

/// The C form of [`CONFIG_UNDEF_INT`](crate::nccl::CONFIG_UNDEF_INT).
pub const NCCL_CONFIG_UNDEF_INT: c_int = -2147483648;

/// The C form of [`CONFIG_UNDEF_PTR`](crate::nccl::CONFIG_UNDEF_PTR).
pub const NCCL_CONFIG_UNDEF_PTR: *mut c_void = 0u64 as _;

/// The C form of [`CTA_POLICY_DEFAULT`](crate::nccl::CTA_POLICY_DEFAULT).
pub const NCCL_CTA_POLICY_DEFAULT: c_int = 0;

/// The C form of [`CTA_POLICY_EFFICIENCY`](crate::nccl::CTA_POLICY_EFFICIENCY).
pub const NCCL_CTA_POLICY_EFFICIENCY: c_int = 1;

/// The C form of [`CTA_POLICY_ZERO`](crate::nccl::CTA_POLICY_ZERO).
pub const NCCL_CTA_POLICY_ZERO: c_int = 2;

/// The C form of [`ENCRYPTION_CONFIG_INITIALIZER`](crate::nccl::ENCRYPTION_CONFIG_INITIALIZER).
#[allow(clippy::all)]
pub const NCCL_ENCRYPTION_CONFIG_INITIALIZER: ncclEncryptionConfig_t = {
    let mut __record: ncclEncryptionConfig_t = unsafe { std::mem::zeroed() };
    __record.size = 32;
    __record.magic = 3405692655;
    __record.version = 23207;
    __record
};

/// The C form of [`MAJOR`](crate::nccl::MAJOR).
pub const NCCL_MAJOR: c_int = 2;

/// The C form of [`MINOR`](crate::nccl::MINOR).
pub const NCCL_MINOR: c_int = 32;

/// The C form of [`PATCH`](crate::nccl::PATCH).
pub const NCCL_PATCH: c_int = 7;

/// The C form of [`REVOKE_DEFAULT`](crate::nccl::REVOKE_DEFAULT).
pub const NCCL_REVOKE_DEFAULT: c_int = 0;

/// The C form of [`SHRINK_ABORT`](crate::nccl::SHRINK_ABORT).
pub const NCCL_SHRINK_ABORT: c_int = 1;

/// The C form of [`SHRINK_DEFAULT`](crate::nccl::SHRINK_DEFAULT).
pub const NCCL_SHRINK_DEFAULT: c_int = 0;

/// The C form of [`SIM_INFO_INITIALIZER`](crate::nccl::SIM_INFO_INITIALIZER).
#[allow(clippy::all)]
pub const NCCL_SIM_INFO_INITIALIZER: ncclSimInfo_t = {
    let mut __record: ncclSimInfo_t = unsafe { std::mem::zeroed() };
    __record.size = 24;
    __record.magic = 1952993923;
    __record.version = 23207;
    __record.estimatedTime = -1.0;
    __record
};

/// The C form of [`SPLIT_NOCOLOR`](crate::nccl::SPLIT_NOCOLOR).
pub const NCCL_SPLIT_NOCOLOR: c_int = -1;

/// The C form of [`SUFFIX`](crate::nccl::SUFFIX).
pub const NCCL_SUFFIX: &CStr = c"";

/// The C form of [`SUSPEND_MEM`](crate::nccl::SUSPEND_MEM).
pub const NCCL_SUSPEND_MEM: c_int = 1;

/// The C form of [`UNDEF_FLOAT`](crate::nccl::UNDEF_FLOAT).
#[allow(clippy::approx_constant)]
pub const NCCL_UNDEF_FLOAT: f32 = -1.0;

/// The C form of [`UNIQUE_ID_BYTES`](crate::nccl::UNIQUE_ID_BYTES).
pub const NCCL_UNIQUE_ID_BYTES: c_int = 128;

/// The C form of [`VERSION_CODE`](crate::nccl::VERSION_CODE).
pub const NCCL_VERSION_CODE: c_int = 23207;

/// The C form of [`WIN_CFT_COUNTED`](crate::nccl::WIN_CFT_COUNTED).
pub const NCCL_WIN_CFT_COUNTED: c_int = 8;

/// The C form of [`WIN_COLL_SYMMETRIC`](crate::nccl::WIN_COLL_SYMMETRIC).
pub const NCCL_WIN_COLL_SYMMETRIC: c_int = 1;

/// The C form of [`WIN_DEFAULT`](crate::nccl::WIN_DEFAULT).
pub const NCCL_WIN_DEFAULT: c_int = 0;

/// The C form of [`WIN_GIN_ONLY`](crate::nccl::WIN_GIN_ONLY).
pub const NCCL_WIN_GIN_ONLY: c_int = 4;

/// The C form of [`WIN_REQUIRED_ALIGNMENT`](crate::nccl::WIN_REQUIRED_ALIGNMENT).
pub const NCCL_WIN_REQUIRED_ALIGNMENT: c_int = 4096;

/// The C form of [`WIN_STRICT_ORDERING`](crate::nccl::WIN_STRICT_ORDERING).
pub const NCCL_WIN_STRICT_ORDERING: c_int = 2;
