// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`CoredumpGenerationFlags::DEFAULT_FLAGS`](crate::driver::CoredumpGenerationFlags::DEFAULT_FLAGS).
pub const CU_COREDUMP_DEFAULT_FLAGS: CUCoredumpGenerationFlags = 0;

/// The C form of [`CoredumpGenerationFlags::SKIP_NONRELOCATED_ELF_IMAGES`](crate::driver::CoredumpGenerationFlags::SKIP_NONRELOCATED_ELF_IMAGES).
pub const CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES: CUCoredumpGenerationFlags = 1;

/// The C form of [`CoredumpGenerationFlags::SKIP_GLOBAL_MEMORY`](crate::driver::CoredumpGenerationFlags::SKIP_GLOBAL_MEMORY).
pub const CU_COREDUMP_SKIP_GLOBAL_MEMORY: CUCoredumpGenerationFlags = 2;

/// The C form of [`CoredumpGenerationFlags::SKIP_SHARED_MEMORY`](crate::driver::CoredumpGenerationFlags::SKIP_SHARED_MEMORY).
pub const CU_COREDUMP_SKIP_SHARED_MEMORY: CUCoredumpGenerationFlags = 4;

/// The C form of [`CoredumpGenerationFlags::SKIP_LOCAL_MEMORY`](crate::driver::CoredumpGenerationFlags::SKIP_LOCAL_MEMORY).
pub const CU_COREDUMP_SKIP_LOCAL_MEMORY: CUCoredumpGenerationFlags = 8;

/// The C form of [`CoredumpGenerationFlags::SKIP_ABORT`](crate::driver::CoredumpGenerationFlags::SKIP_ABORT).
pub const CU_COREDUMP_SKIP_ABORT: CUCoredumpGenerationFlags = 16;

/// The C form of [`CoredumpGenerationFlags::SKIP_CONSTBANK_MEMORY`](crate::driver::CoredumpGenerationFlags::SKIP_CONSTBANK_MEMORY).
pub const CU_COREDUMP_SKIP_CONSTBANK_MEMORY: CUCoredumpGenerationFlags = 32;

/// The C form of [`CoredumpGenerationFlags::GZIP_COMPRESS`](crate::driver::CoredumpGenerationFlags::GZIP_COMPRESS).
pub const CU_COREDUMP_GZIP_COMPRESS: CUCoredumpGenerationFlags = 64;

/// The C form of [`CoredumpGenerationFlags::FAULTED_CONTEXTS_ONLY`](crate::driver::CoredumpGenerationFlags::FAULTED_CONTEXTS_ONLY).
pub const CU_COREDUMP_FAULTED_CONTEXTS_ONLY: CUCoredumpGenerationFlags = 128;

/// The C form of [`CoredumpGenerationFlags::SKIP_TENSOR_MEMORY`](crate::driver::CoredumpGenerationFlags::SKIP_TENSOR_MEMORY).
pub const CU_COREDUMP_SKIP_TENSOR_MEMORY: CUCoredumpGenerationFlags = 256;

/// The C form of [`CoredumpGenerationFlags::NO_ERRBAR_AT_EXIT`](crate::driver::CoredumpGenerationFlags::NO_ERRBAR_AT_EXIT).
pub const CU_COREDUMP_NO_ERRBAR_AT_EXIT: CUCoredumpGenerationFlags = 1073741824;

/// The C form of [`CoredumpGenerationFlags::LOG_ONLY`](crate::driver::CoredumpGenerationFlags::LOG_ONLY).
pub const CU_COREDUMP_LOG_ONLY: CUCoredumpGenerationFlags = -2147483648;

/// The C form of [`CoredumpGenerationFlags::LIGHTWEIGHT_FLAGS`](crate::driver::CoredumpGenerationFlags::LIGHTWEIGHT_FLAGS).
pub const CU_COREDUMP_LIGHTWEIGHT_FLAGS: CUCoredumpGenerationFlags = 303;

/// The C form of [`PointerAttributeAccessFlags::NONE`](crate::driver::PointerAttributeAccessFlags::NONE).
pub const CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum = 0;

/// The C form of [`PointerAttributeAccessFlags::READ`](crate::driver::PointerAttributeAccessFlags::READ).
pub const CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum = 1;

/// The C form of [`PointerAttributeAccessFlags::READWRITE`](crate::driver::PointerAttributeAccessFlags::READWRITE).
pub const CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum = 3;

/// The C form of [`GlDeviceList::ALL`](crate::driver::GlDeviceList::ALL).
pub const CU_GL_DEVICE_LIST_ALL: CUGLDeviceList_enum = 1;

/// The C form of [`GlDeviceList::CURRENT_FRAME`](crate::driver::GlDeviceList::CURRENT_FRAME).
pub const CU_GL_DEVICE_LIST_CURRENT_FRAME: CUGLDeviceList_enum = 2;

/// The C form of [`GlDeviceList::NEXT_FRAME`](crate::driver::GlDeviceList::NEXT_FRAME).
pub const CU_GL_DEVICE_LIST_NEXT_FRAME: CUGLDeviceList_enum = 3;

/// The C form of [`GlMapFlags::NONE`](crate::driver::GlMapFlags::NONE).
pub const CU_GL_MAP_RESOURCE_FLAGS_NONE: CUGLmap_flags_enum = 0;

/// The C form of [`GlMapFlags::READ_ONLY`](crate::driver::GlMapFlags::READ_ONLY).
pub const CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY: CUGLmap_flags_enum = 1;

/// The C form of [`GlMapFlags::WRITE_DISCARD`](crate::driver::GlMapFlags::WRITE_DISCARD).
pub const CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD: CUGLmap_flags_enum = 2;

/// The C form of [`GpuDirectRdmaWritesOrdering::NONE`](crate::driver::GpuDirectRdmaWritesOrdering::NONE).
pub const CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: CUGPUDirectRDMAWritesOrdering_enum = 0;

/// The C form of [`GpuDirectRdmaWritesOrdering::OWNER`](crate::driver::GpuDirectRdmaWritesOrdering::OWNER).
pub const CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: CUGPUDirectRDMAWritesOrdering_enum = 100;

/// The C form of [`GpuDirectRdmaWritesOrdering::ALL_DEVICES`](crate::driver::GpuDirectRdmaWritesOrdering::ALL_DEVICES).
pub const CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: CUGPUDirectRDMAWritesOrdering_enum = 200;

/// The C form of [`AccessProperty::NORMAL`](crate::driver::AccessProperty::NORMAL).
pub const CU_ACCESS_PROPERTY_NORMAL: CUaccessProperty_enum = 0;

/// The C form of [`AccessProperty::STREAMING`](crate::driver::AccessProperty::STREAMING).
pub const CU_ACCESS_PROPERTY_STREAMING: CUaccessProperty_enum = 1;

/// The C form of [`AccessProperty::PERSISTING`](crate::driver::AccessProperty::PERSISTING).
pub const CU_ACCESS_PROPERTY_PERSISTING: CUaccessProperty_enum = 2;

/// The C form of [`AddressMode::WRAP`](crate::driver::AddressMode::WRAP).
pub const CU_TR_ADDRESS_MODE_WRAP: CUaddress_mode_enum = 0;

/// The C form of [`AddressMode::CLAMP`](crate::driver::AddressMode::CLAMP).
pub const CU_TR_ADDRESS_MODE_CLAMP: CUaddress_mode_enum = 1;

/// The C form of [`AddressMode::MIRROR`](crate::driver::AddressMode::MIRROR).
pub const CU_TR_ADDRESS_MODE_MIRROR: CUaddress_mode_enum = 2;

/// The C form of [`AddressMode::BORDER`](crate::driver::AddressMode::BORDER).
pub const CU_TR_ADDRESS_MODE_BORDER: CUaddress_mode_enum = 3;

/// The C form of [`ArraySparseSubresourceType::SPARSE_LEVEL`](crate::driver::ArraySparseSubresourceType::SPARSE_LEVEL).
pub const CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: CUarraySparseSubresourceType_enum = 0;

/// The C form of [`ArraySparseSubresourceType::MIPTAIL`](crate::driver::ArraySparseSubresourceType::MIPTAIL).
pub const CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: CUarraySparseSubresourceType_enum = 1;

/// The C form of [`ArrayCubemapFace::POSITIVE_X`](crate::driver::ArrayCubemapFace::POSITIVE_X).
pub const CU_CUBEMAP_FACE_POSITIVE_X: CUarray_cubemap_face_enum = 0;

/// The C form of [`ArrayCubemapFace::NEGATIVE_X`](crate::driver::ArrayCubemapFace::NEGATIVE_X).
pub const CU_CUBEMAP_FACE_NEGATIVE_X: CUarray_cubemap_face_enum = 1;

/// The C form of [`ArrayCubemapFace::POSITIVE_Y`](crate::driver::ArrayCubemapFace::POSITIVE_Y).
pub const CU_CUBEMAP_FACE_POSITIVE_Y: CUarray_cubemap_face_enum = 2;

/// The C form of [`ArrayCubemapFace::NEGATIVE_Y`](crate::driver::ArrayCubemapFace::NEGATIVE_Y).
pub const CU_CUBEMAP_FACE_NEGATIVE_Y: CUarray_cubemap_face_enum = 3;

/// The C form of [`ArrayCubemapFace::POSITIVE_Z`](crate::driver::ArrayCubemapFace::POSITIVE_Z).
pub const CU_CUBEMAP_FACE_POSITIVE_Z: CUarray_cubemap_face_enum = 4;

/// The C form of [`ArrayCubemapFace::NEGATIVE_Z`](crate::driver::ArrayCubemapFace::NEGATIVE_Z).
pub const CU_CUBEMAP_FACE_NEGATIVE_Z: CUarray_cubemap_face_enum = 5;

/// The C form of [`ArrayFormat::UNSIGNED_INT8`](crate::driver::ArrayFormat::UNSIGNED_INT8).
pub const CU_AD_FORMAT_UNSIGNED_INT8: CUarray_format_enum = 1;

/// The C form of [`ArrayFormat::UNSIGNED_INT16`](crate::driver::ArrayFormat::UNSIGNED_INT16).
pub const CU_AD_FORMAT_UNSIGNED_INT16: CUarray_format_enum = 2;

/// The C form of [`ArrayFormat::UNSIGNED_INT32`](crate::driver::ArrayFormat::UNSIGNED_INT32).
pub const CU_AD_FORMAT_UNSIGNED_INT32: CUarray_format_enum = 3;

/// The C form of [`ArrayFormat::SIGNED_INT8`](crate::driver::ArrayFormat::SIGNED_INT8).
pub const CU_AD_FORMAT_SIGNED_INT8: CUarray_format_enum = 8;

/// The C form of [`ArrayFormat::SIGNED_INT16`](crate::driver::ArrayFormat::SIGNED_INT16).
pub const CU_AD_FORMAT_SIGNED_INT16: CUarray_format_enum = 9;

/// The C form of [`ArrayFormat::SIGNED_INT32`](crate::driver::ArrayFormat::SIGNED_INT32).
pub const CU_AD_FORMAT_SIGNED_INT32: CUarray_format_enum = 10;

/// The C form of [`ArrayFormat::HALF`](crate::driver::ArrayFormat::HALF).
pub const CU_AD_FORMAT_HALF: CUarray_format_enum = 16;

/// The C form of [`ArrayFormat::FLOAT`](crate::driver::ArrayFormat::FLOAT).
pub const CU_AD_FORMAT_FLOAT: CUarray_format_enum = 32;

/// The C form of [`ArrayFormat::NV12`](crate::driver::ArrayFormat::NV12).
pub const CU_AD_FORMAT_NV12: CUarray_format_enum = 176;

/// The C form of [`ArrayFormat::UNORM_INT8X1`](crate::driver::ArrayFormat::UNORM_INT8X1).
pub const CU_AD_FORMAT_UNORM_INT8X1: CUarray_format_enum = 192;

/// The C form of [`ArrayFormat::UNORM_INT8X2`](crate::driver::ArrayFormat::UNORM_INT8X2).
pub const CU_AD_FORMAT_UNORM_INT8X2: CUarray_format_enum = 193;

/// The C form of [`ArrayFormat::UNORM_INT8X4`](crate::driver::ArrayFormat::UNORM_INT8X4).
pub const CU_AD_FORMAT_UNORM_INT8X4: CUarray_format_enum = 194;

/// The C form of [`ArrayFormat::UNORM_INT16X1`](crate::driver::ArrayFormat::UNORM_INT16X1).
pub const CU_AD_FORMAT_UNORM_INT16X1: CUarray_format_enum = 195;

/// The C form of [`ArrayFormat::UNORM_INT16X2`](crate::driver::ArrayFormat::UNORM_INT16X2).
pub const CU_AD_FORMAT_UNORM_INT16X2: CUarray_format_enum = 196;

/// The C form of [`ArrayFormat::UNORM_INT16X4`](crate::driver::ArrayFormat::UNORM_INT16X4).
pub const CU_AD_FORMAT_UNORM_INT16X4: CUarray_format_enum = 197;

/// The C form of [`ArrayFormat::SNORM_INT8X1`](crate::driver::ArrayFormat::SNORM_INT8X1).
pub const CU_AD_FORMAT_SNORM_INT8X1: CUarray_format_enum = 198;

/// The C form of [`ArrayFormat::SNORM_INT8X2`](crate::driver::ArrayFormat::SNORM_INT8X2).
pub const CU_AD_FORMAT_SNORM_INT8X2: CUarray_format_enum = 199;

/// The C form of [`ArrayFormat::SNORM_INT8X4`](crate::driver::ArrayFormat::SNORM_INT8X4).
pub const CU_AD_FORMAT_SNORM_INT8X4: CUarray_format_enum = 200;

/// The C form of [`ArrayFormat::SNORM_INT16X1`](crate::driver::ArrayFormat::SNORM_INT16X1).
pub const CU_AD_FORMAT_SNORM_INT16X1: CUarray_format_enum = 201;

/// The C form of [`ArrayFormat::SNORM_INT16X2`](crate::driver::ArrayFormat::SNORM_INT16X2).
pub const CU_AD_FORMAT_SNORM_INT16X2: CUarray_format_enum = 202;

/// The C form of [`ArrayFormat::SNORM_INT16X4`](crate::driver::ArrayFormat::SNORM_INT16X4).
pub const CU_AD_FORMAT_SNORM_INT16X4: CUarray_format_enum = 203;

/// The C form of [`ArrayFormat::BC1_UNORM`](crate::driver::ArrayFormat::BC1_UNORM).
pub const CU_AD_FORMAT_BC1_UNORM: CUarray_format_enum = 145;

/// The C form of [`ArrayFormat::BC1_UNORM_SRGB`](crate::driver::ArrayFormat::BC1_UNORM_SRGB).
pub const CU_AD_FORMAT_BC1_UNORM_SRGB: CUarray_format_enum = 146;

/// The C form of [`ArrayFormat::BC2_UNORM`](crate::driver::ArrayFormat::BC2_UNORM).
pub const CU_AD_FORMAT_BC2_UNORM: CUarray_format_enum = 147;

/// The C form of [`ArrayFormat::BC2_UNORM_SRGB`](crate::driver::ArrayFormat::BC2_UNORM_SRGB).
pub const CU_AD_FORMAT_BC2_UNORM_SRGB: CUarray_format_enum = 148;

/// The C form of [`ArrayFormat::BC3_UNORM`](crate::driver::ArrayFormat::BC3_UNORM).
pub const CU_AD_FORMAT_BC3_UNORM: CUarray_format_enum = 149;

/// The C form of [`ArrayFormat::BC3_UNORM_SRGB`](crate::driver::ArrayFormat::BC3_UNORM_SRGB).
pub const CU_AD_FORMAT_BC3_UNORM_SRGB: CUarray_format_enum = 150;

/// The C form of [`ArrayFormat::BC4_UNORM`](crate::driver::ArrayFormat::BC4_UNORM).
pub const CU_AD_FORMAT_BC4_UNORM: CUarray_format_enum = 151;

/// The C form of [`ArrayFormat::BC4_SNORM`](crate::driver::ArrayFormat::BC4_SNORM).
pub const CU_AD_FORMAT_BC4_SNORM: CUarray_format_enum = 152;

/// The C form of [`ArrayFormat::BC5_UNORM`](crate::driver::ArrayFormat::BC5_UNORM).
pub const CU_AD_FORMAT_BC5_UNORM: CUarray_format_enum = 153;

/// The C form of [`ArrayFormat::BC5_SNORM`](crate::driver::ArrayFormat::BC5_SNORM).
pub const CU_AD_FORMAT_BC5_SNORM: CUarray_format_enum = 154;

/// The C form of [`ArrayFormat::BC6H_UF16`](crate::driver::ArrayFormat::BC6H_UF16).
pub const CU_AD_FORMAT_BC6H_UF16: CUarray_format_enum = 155;

/// The C form of [`ArrayFormat::BC6H_SF16`](crate::driver::ArrayFormat::BC6H_SF16).
pub const CU_AD_FORMAT_BC6H_SF16: CUarray_format_enum = 156;

/// The C form of [`ArrayFormat::BC7_UNORM`](crate::driver::ArrayFormat::BC7_UNORM).
pub const CU_AD_FORMAT_BC7_UNORM: CUarray_format_enum = 157;

/// The C form of [`ArrayFormat::BC7_UNORM_SRGB`](crate::driver::ArrayFormat::BC7_UNORM_SRGB).
pub const CU_AD_FORMAT_BC7_UNORM_SRGB: CUarray_format_enum = 158;

/// The C form of [`ArrayFormat::P010`](crate::driver::ArrayFormat::P010).
pub const CU_AD_FORMAT_P010: CUarray_format_enum = 159;

/// The C form of [`ArrayFormat::P016`](crate::driver::ArrayFormat::P016).
pub const CU_AD_FORMAT_P016: CUarray_format_enum = 161;

/// The C form of [`ArrayFormat::NV16`](crate::driver::ArrayFormat::NV16).
pub const CU_AD_FORMAT_NV16: CUarray_format_enum = 162;

/// The C form of [`ArrayFormat::P210`](crate::driver::ArrayFormat::P210).
pub const CU_AD_FORMAT_P210: CUarray_format_enum = 163;

/// The C form of [`ArrayFormat::P216`](crate::driver::ArrayFormat::P216).
pub const CU_AD_FORMAT_P216: CUarray_format_enum = 164;

/// The C form of [`ArrayFormat::YUY2`](crate::driver::ArrayFormat::YUY2).
pub const CU_AD_FORMAT_YUY2: CUarray_format_enum = 165;

/// The C form of [`ArrayFormat::Y210`](crate::driver::ArrayFormat::Y210).
pub const CU_AD_FORMAT_Y210: CUarray_format_enum = 166;

/// The C form of [`ArrayFormat::Y216`](crate::driver::ArrayFormat::Y216).
pub const CU_AD_FORMAT_Y216: CUarray_format_enum = 167;

/// The C form of [`ArrayFormat::AYUV`](crate::driver::ArrayFormat::AYUV).
pub const CU_AD_FORMAT_AYUV: CUarray_format_enum = 168;

/// The C form of [`ArrayFormat::Y410`](crate::driver::ArrayFormat::Y410).
pub const CU_AD_FORMAT_Y410: CUarray_format_enum = 169;

/// The C form of [`ArrayFormat::Y416`](crate::driver::ArrayFormat::Y416).
pub const CU_AD_FORMAT_Y416: CUarray_format_enum = 177;

/// The C form of [`ArrayFormat::Y444_PLANAR8`](crate::driver::ArrayFormat::Y444_PLANAR8).
pub const CU_AD_FORMAT_Y444_PLANAR8: CUarray_format_enum = 178;

/// The C form of [`ArrayFormat::Y444_PLANAR10`](crate::driver::ArrayFormat::Y444_PLANAR10).
pub const CU_AD_FORMAT_Y444_PLANAR10: CUarray_format_enum = 179;

/// The C form of [`ArrayFormat::YUV444_8BIT_SEMI_PLANAR`](crate::driver::ArrayFormat::YUV444_8BIT_SEMI_PLANAR).
pub const CU_AD_FORMAT_YUV444_8bit_SemiPlanar: CUarray_format_enum = 180;

/// The C form of [`ArrayFormat::YUV444_16BIT_SEMI_PLANAR`](crate::driver::ArrayFormat::YUV444_16BIT_SEMI_PLANAR).
pub const CU_AD_FORMAT_YUV444_16bit_SemiPlanar: CUarray_format_enum = 181;

/// The C form of [`ArrayFormat::UNORM_INT_101010_2`](crate::driver::ArrayFormat::UNORM_INT_101010_2).
pub const CU_AD_FORMAT_UNORM_INT_101010_2: CUarray_format_enum = 80;

/// The C form of [`ArrayFormat::UINT8_PACKED_422`](crate::driver::ArrayFormat::UINT8_PACKED_422).
pub const CU_AD_FORMAT_UINT8_PACKED_422: CUarray_format_enum = 81;

/// The C form of [`ArrayFormat::UINT8_PACKED_444`](crate::driver::ArrayFormat::UINT8_PACKED_444).
pub const CU_AD_FORMAT_UINT8_PACKED_444: CUarray_format_enum = 82;

/// The C form of [`ArrayFormat::UINT8_SEMIPLANAR_420`](crate::driver::ArrayFormat::UINT8_SEMIPLANAR_420).
pub const CU_AD_FORMAT_UINT8_SEMIPLANAR_420: CUarray_format_enum = 83;

/// The C form of [`ArrayFormat::UINT16_SEMIPLANAR_420`](crate::driver::ArrayFormat::UINT16_SEMIPLANAR_420).
pub const CU_AD_FORMAT_UINT16_SEMIPLANAR_420: CUarray_format_enum = 84;

/// The C form of [`ArrayFormat::UINT8_SEMIPLANAR_422`](crate::driver::ArrayFormat::UINT8_SEMIPLANAR_422).
pub const CU_AD_FORMAT_UINT8_SEMIPLANAR_422: CUarray_format_enum = 85;

/// The C form of [`ArrayFormat::UINT16_SEMIPLANAR_422`](crate::driver::ArrayFormat::UINT16_SEMIPLANAR_422).
pub const CU_AD_FORMAT_UINT16_SEMIPLANAR_422: CUarray_format_enum = 86;

/// The C form of [`ArrayFormat::UINT8_SEMIPLANAR_444`](crate::driver::ArrayFormat::UINT8_SEMIPLANAR_444).
pub const CU_AD_FORMAT_UINT8_SEMIPLANAR_444: CUarray_format_enum = 87;

/// The C form of [`ArrayFormat::UINT16_SEMIPLANAR_444`](crate::driver::ArrayFormat::UINT16_SEMIPLANAR_444).
pub const CU_AD_FORMAT_UINT16_SEMIPLANAR_444: CUarray_format_enum = 88;

/// The C form of [`ArrayFormat::UINT8_PLANAR_420`](crate::driver::ArrayFormat::UINT8_PLANAR_420).
pub const CU_AD_FORMAT_UINT8_PLANAR_420: CUarray_format_enum = 89;

/// The C form of [`ArrayFormat::UINT16_PLANAR_420`](crate::driver::ArrayFormat::UINT16_PLANAR_420).
pub const CU_AD_FORMAT_UINT16_PLANAR_420: CUarray_format_enum = 90;

/// The C form of [`ArrayFormat::UINT8_PLANAR_422`](crate::driver::ArrayFormat::UINT8_PLANAR_422).
pub const CU_AD_FORMAT_UINT8_PLANAR_422: CUarray_format_enum = 91;

/// The C form of [`ArrayFormat::UINT16_PLANAR_422`](crate::driver::ArrayFormat::UINT16_PLANAR_422).
pub const CU_AD_FORMAT_UINT16_PLANAR_422: CUarray_format_enum = 92;

/// The C form of [`ArrayFormat::UINT8_PLANAR_444`](crate::driver::ArrayFormat::UINT8_PLANAR_444).
pub const CU_AD_FORMAT_UINT8_PLANAR_444: CUarray_format_enum = 93;

/// The C form of [`ArrayFormat::UINT16_PLANAR_444`](crate::driver::ArrayFormat::UINT16_PLANAR_444).
pub const CU_AD_FORMAT_UINT16_PLANAR_444: CUarray_format_enum = 94;

/// The C form of [`ArrayFormat::MAX`](crate::driver::ArrayFormat::MAX).
pub const CU_AD_FORMAT_MAX: CUarray_format_enum = 2147483647;

/// The C form of [`AsyncNotificationType::OVER_BUDGET`](crate::driver::AsyncNotificationType::OVER_BUDGET).
pub const CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET: CUasyncNotificationType_enum = 1;

/// The C form of [`AtomicOperationCapability::SIGNED`](crate::driver::AtomicOperationCapability::SIGNED).
pub const CU_ATOMIC_CAPABILITY_SIGNED: CUatomicOperationCapability_enum = 1;

/// The C form of [`AtomicOperationCapability::UNSIGNED`](crate::driver::AtomicOperationCapability::UNSIGNED).
pub const CU_ATOMIC_CAPABILITY_UNSIGNED: CUatomicOperationCapability_enum = 2;

/// The C form of [`AtomicOperationCapability::REDUCTION`](crate::driver::AtomicOperationCapability::REDUCTION).
pub const CU_ATOMIC_CAPABILITY_REDUCTION: CUatomicOperationCapability_enum = 4;

/// The C form of [`AtomicOperationCapability::SCALAR_32`](crate::driver::AtomicOperationCapability::SCALAR_32).
pub const CU_ATOMIC_CAPABILITY_SCALAR_32: CUatomicOperationCapability_enum = 8;

/// The C form of [`AtomicOperationCapability::SCALAR_64`](crate::driver::AtomicOperationCapability::SCALAR_64).
pub const CU_ATOMIC_CAPABILITY_SCALAR_64: CUatomicOperationCapability_enum = 16;

/// The C form of [`AtomicOperationCapability::SCALAR_128`](crate::driver::AtomicOperationCapability::SCALAR_128).
pub const CU_ATOMIC_CAPABILITY_SCALAR_128: CUatomicOperationCapability_enum = 32;

/// The C form of [`AtomicOperationCapability::VECTOR_32X4`](crate::driver::AtomicOperationCapability::VECTOR_32X4).
pub const CU_ATOMIC_CAPABILITY_VECTOR_32x4: CUatomicOperationCapability_enum = 64;

/// The C form of [`AtomicOperation::INTEGER_ADD`](crate::driver::AtomicOperation::INTEGER_ADD).
pub const CU_ATOMIC_OPERATION_INTEGER_ADD: CUatomicOperation_enum = 0;

/// The C form of [`AtomicOperation::INTEGER_MIN`](crate::driver::AtomicOperation::INTEGER_MIN).
pub const CU_ATOMIC_OPERATION_INTEGER_MIN: CUatomicOperation_enum = 1;

/// The C form of [`AtomicOperation::INTEGER_MAX`](crate::driver::AtomicOperation::INTEGER_MAX).
pub const CU_ATOMIC_OPERATION_INTEGER_MAX: CUatomicOperation_enum = 2;

/// The C form of [`AtomicOperation::INTEGER_INCREMENT`](crate::driver::AtomicOperation::INTEGER_INCREMENT).
pub const CU_ATOMIC_OPERATION_INTEGER_INCREMENT: CUatomicOperation_enum = 3;

/// The C form of [`AtomicOperation::INTEGER_DECREMENT`](crate::driver::AtomicOperation::INTEGER_DECREMENT).
pub const CU_ATOMIC_OPERATION_INTEGER_DECREMENT: CUatomicOperation_enum = 4;

/// The C form of [`AtomicOperation::AND`](crate::driver::AtomicOperation::AND).
pub const CU_ATOMIC_OPERATION_AND: CUatomicOperation_enum = 5;

/// The C form of [`AtomicOperation::OR`](crate::driver::AtomicOperation::OR).
pub const CU_ATOMIC_OPERATION_OR: CUatomicOperation_enum = 6;

/// The C form of [`AtomicOperation::XOR`](crate::driver::AtomicOperation::XOR).
pub const CU_ATOMIC_OPERATION_XOR: CUatomicOperation_enum = 7;

/// The C form of [`AtomicOperation::EXCHANGE`](crate::driver::AtomicOperation::EXCHANGE).
pub const CU_ATOMIC_OPERATION_EXCHANGE: CUatomicOperation_enum = 8;

/// The C form of [`AtomicOperation::CAS`](crate::driver::AtomicOperation::CAS).
pub const CU_ATOMIC_OPERATION_CAS: CUatomicOperation_enum = 9;

/// The C form of [`AtomicOperation::FLOAT_ADD`](crate::driver::AtomicOperation::FLOAT_ADD).
pub const CU_ATOMIC_OPERATION_FLOAT_ADD: CUatomicOperation_enum = 10;

/// The C form of [`AtomicOperation::FLOAT_MIN`](crate::driver::AtomicOperation::FLOAT_MIN).
pub const CU_ATOMIC_OPERATION_FLOAT_MIN: CUatomicOperation_enum = 11;

/// The C form of [`AtomicOperation::FLOAT_MAX`](crate::driver::AtomicOperation::FLOAT_MAX).
pub const CU_ATOMIC_OPERATION_FLOAT_MAX: CUatomicOperation_enum = 12;

/// The C form of [`AtomicOperation::MAX`](crate::driver::AtomicOperation::MAX).
pub const CU_ATOMIC_OPERATION_MAX: CUatomicOperation_enum = 13;

/// The C form of [`CigDataType::D3D12_COMMAND_QUEUE`](crate::driver::CigDataType::D3D12_COMMAND_QUEUE).
pub const CIG_DATA_TYPE_D3D12_COMMAND_QUEUE: CUcigDataType_enum = 1;

/// The C form of [`CigDataType::NV_BLOB`](crate::driver::CigDataType::NV_BLOB).
pub const CIG_DATA_TYPE_NV_BLOB: CUcigDataType_enum = 2;

/// The C form of [`CliqueType::UNICAST_POINTER`](crate::driver::CliqueType::UNICAST_POINTER).
pub const CU_CLIQUE_TYPE_UNICAST_POINTER: CUcliqueType_enum = 0;

/// The C form of [`CliqueType::MULTICAST_POINTER`](crate::driver::CliqueType::MULTICAST_POINTER).
pub const CU_CLIQUE_TYPE_MULTICAST_POINTER: CUcliqueType_enum = 1;

/// The C form of [`CliqueType::UNICAST_LOGICAL_ENDPOINT`](crate::driver::CliqueType::UNICAST_LOGICAL_ENDPOINT).
pub const CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: CUcliqueType_enum = 2;

/// The C form of [`CliqueType::MULTICAST_LOGICAL_ENDPOINT`](crate::driver::CliqueType::MULTICAST_LOGICAL_ENDPOINT).
pub const CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: CUcliqueType_enum = 3;

/// The C form of [`ClusterSchedulingPolicy::DEFAULT`](crate::driver::ClusterSchedulingPolicy::DEFAULT).
pub const CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: CUclusterSchedulingPolicy_enum = 0;

/// The C form of [`ClusterSchedulingPolicy::SPREAD`](crate::driver::ClusterSchedulingPolicy::SPREAD).
pub const CU_CLUSTER_SCHEDULING_POLICY_SPREAD: CUclusterSchedulingPolicy_enum = 1;

/// The C form of [`ClusterSchedulingPolicy::LOAD_BALANCING`](crate::driver::ClusterSchedulingPolicy::LOAD_BALANCING).
pub const CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: CUclusterSchedulingPolicy_enum = 2;

/// The C form of [`ClusterSchedulingPolicy::RUBIN_DSMEM_LOCALITY`](crate::driver::ClusterSchedulingPolicy::RUBIN_DSMEM_LOCALITY).
pub const CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY: CUclusterSchedulingPolicy_enum = 3;

/// The C form of [`ComputeMode::DEFAULT`](crate::driver::ComputeMode::DEFAULT).
pub const CU_COMPUTEMODE_DEFAULT: CUcomputemode_enum = 0;

/// The C form of [`ComputeMode::PROHIBITED`](crate::driver::ComputeMode::PROHIBITED).
pub const CU_COMPUTEMODE_PROHIBITED: CUcomputemode_enum = 2;

/// The C form of [`ComputeMode::EXCLUSIVE_PROCESS`](crate::driver::ComputeMode::EXCLUSIVE_PROCESS).
pub const CU_COMPUTEMODE_EXCLUSIVE_PROCESS: CUcomputemode_enum = 3;

/// The C form of [`CoredumpSettings::ENABLE_ON_EXCEPTION`](crate::driver::CoredumpSettings::ENABLE_ON_EXCEPTION).
pub const CU_COREDUMP_ENABLE_ON_EXCEPTION: CUcoredumpSettings_enum = 1;

/// The C form of [`CoredumpSettings::TRIGGER_HOST`](crate::driver::CoredumpSettings::TRIGGER_HOST).
pub const CU_COREDUMP_TRIGGER_HOST: CUcoredumpSettings_enum = 2;

/// The C form of [`CoredumpSettings::LIGHTWEIGHT`](crate::driver::CoredumpSettings::LIGHTWEIGHT).
pub const CU_COREDUMP_LIGHTWEIGHT: CUcoredumpSettings_enum = 3;

/// The C form of [`CoredumpSettings::ENABLE_USER_TRIGGER`](crate::driver::CoredumpSettings::ENABLE_USER_TRIGGER).
pub const CU_COREDUMP_ENABLE_USER_TRIGGER: CUcoredumpSettings_enum = 4;

/// The C form of [`CoredumpSettings::FILE`](crate::driver::CoredumpSettings::FILE).
pub const CU_COREDUMP_FILE: CUcoredumpSettings_enum = 5;

/// The C form of [`CoredumpSettings::PIPE`](crate::driver::CoredumpSettings::PIPE).
pub const CU_COREDUMP_PIPE: CUcoredumpSettings_enum = 6;

/// The C form of [`CoredumpSettings::GENERATION_FLAGS`](crate::driver::CoredumpSettings::GENERATION_FLAGS).
pub const CU_COREDUMP_GENERATION_FLAGS: CUcoredumpSettings_enum = 7;

/// The C form of [`CoredumpSettings::MAX`](crate::driver::CoredumpSettings::MAX).
pub const CU_COREDUMP_MAX: CUcoredumpSettings_enum = 8;

/// The C form of [`CtxFlags::SCHED_AUTO`](crate::driver::CtxFlags::SCHED_AUTO).
pub const CU_CTX_SCHED_AUTO: CUctx_flags_enum = 0;

/// The C form of [`CtxFlags::SCHED_SPIN`](crate::driver::CtxFlags::SCHED_SPIN).
pub const CU_CTX_SCHED_SPIN: CUctx_flags_enum = 1;

/// The C form of [`CtxFlags::SCHED_YIELD`](crate::driver::CtxFlags::SCHED_YIELD).
pub const CU_CTX_SCHED_YIELD: CUctx_flags_enum = 2;

/// The C form of [`CtxFlags::SCHED_BLOCKING_SYNC`](crate::driver::CtxFlags::SCHED_BLOCKING_SYNC).
pub const CU_CTX_SCHED_BLOCKING_SYNC: CUctx_flags_enum = 4;

/// The C form of [`CtxFlags::BLOCKING_SYNC`](crate::driver::CtxFlags::BLOCKING_SYNC).
pub const CU_CTX_BLOCKING_SYNC: CUctx_flags_enum = 4;

/// The C form of [`CtxFlags::SCHED_MASK`](crate::driver::CtxFlags::SCHED_MASK).
pub const CU_CTX_SCHED_MASK: CUctx_flags_enum = 7;

/// The C form of [`CtxFlags::MAP_HOST`](crate::driver::CtxFlags::MAP_HOST).
pub const CU_CTX_MAP_HOST: CUctx_flags_enum = 8;

/// The C form of [`CtxFlags::LMEM_RESIZE_TO_MAX`](crate::driver::CtxFlags::LMEM_RESIZE_TO_MAX).
pub const CU_CTX_LMEM_RESIZE_TO_MAX: CUctx_flags_enum = 16;

/// The C form of [`CtxFlags::COREDUMP_ENABLE`](crate::driver::CtxFlags::COREDUMP_ENABLE).
pub const CU_CTX_COREDUMP_ENABLE: CUctx_flags_enum = 32;

/// The C form of [`CtxFlags::USER_COREDUMP_ENABLE`](crate::driver::CtxFlags::USER_COREDUMP_ENABLE).
pub const CU_CTX_USER_COREDUMP_ENABLE: CUctx_flags_enum = 64;

/// The C form of [`CtxFlags::SYNC_MEMOPS`](crate::driver::CtxFlags::SYNC_MEMOPS).
pub const CU_CTX_SYNC_MEMOPS: CUctx_flags_enum = 128;

/// The C form of [`CtxFlags::MASK`](crate::driver::CtxFlags::MASK).
pub const CU_CTX_FLAGS_MASK: CUctx_flags_enum = 255;

/// The C form of [`DevResourceType::INVALID`](crate::driver::DevResourceType::INVALID).
pub const CU_DEV_RESOURCE_TYPE_INVALID: CUdevResourceType = 0;

/// The C form of [`DevResourceType::SM`](crate::driver::DevResourceType::SM).
pub const CU_DEV_RESOURCE_TYPE_SM: CUdevResourceType = 1;

/// The C form of [`DevResourceType::WORKQUEUE_CONFIG`](crate::driver::DevResourceType::WORKQUEUE_CONFIG).
pub const CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG: CUdevResourceType = 1000;

/// The C form of [`DevResourceType::WORKQUEUE`](crate::driver::DevResourceType::WORKQUEUE).
pub const CU_DEV_RESOURCE_TYPE_WORKQUEUE: CUdevResourceType = 10000;

/// The C form of [`DevSmResourceGroupFlags::DEFAULT`](crate::driver::DevSmResourceGroupFlags::DEFAULT).
pub const CU_DEV_SM_RESOURCE_GROUP_DEFAULT: CUdevSmResourceGroup_flags = 0;

/// The C form of [`DevSmResourceGroupFlags::BACKFILL`](crate::driver::DevSmResourceGroupFlags::BACKFILL).
pub const CU_DEV_SM_RESOURCE_GROUP_BACKFILL: CUdevSmResourceGroup_flags = 1;

/// The C form of [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`](crate::driver::DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID).
pub const CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID: CUdevSmResourceGroup_flags = 2;

/// The C form of [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_SUPPLEMENTAL_SMS`](crate::driver::DevSmResourceGroupFlags::LOCALITY_DOMAIN_SUPPLEMENTAL_SMS).
pub const CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: CUdevSmResourceGroup_flags = 4;

/// The C form of [`DevSmResourceSplitByCountFlags::IGNORE_SM_COSCHEDULING`](crate::driver::DevSmResourceSplitByCountFlags::IGNORE_SM_COSCHEDULING).
pub const CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING: CUdevSmResourceSplitByCount_flags = 1;

/// The C form of [`DevSmResourceSplitByCountFlags::MAX_POTENTIAL_CLUSTER_SIZE`](crate::driver::DevSmResourceSplitByCountFlags::MAX_POTENTIAL_CLUSTER_SIZE).
pub const CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE: CUdevSmResourceSplitByCount_flags = 2;

/// The C form of [`DevWorkqueueConfigScope::DEVICE_CTX`](crate::driver::DevWorkqueueConfigScope::DEVICE_CTX).
pub const CU_WORKQUEUE_SCOPE_DEVICE_CTX: CUdevWorkqueueConfigScope = 0;

/// The C form of [`DevWorkqueueConfigScope::GREEN_CTX_BALANCED`](crate::driver::DevWorkqueueConfigScope::GREEN_CTX_BALANCED).
pub const CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED: CUdevWorkqueueConfigScope = 1;

/// The C form of [`DeviceNumaConfig::NONE`](crate::driver::DeviceNumaConfig::NONE).
pub const CU_DEVICE_NUMA_CONFIG_NONE: CUdeviceNumaConfig_enum = 0;

/// The C form of [`DeviceNumaConfig::NUMA_NODE`](crate::driver::DeviceNumaConfig::NUMA_NODE).
pub const CU_DEVICE_NUMA_CONFIG_NUMA_NODE: CUdeviceNumaConfig_enum = 1;

/// The C form of [`DeviceP2pAttribute::PERFORMANCE_RANK`](crate::driver::DeviceP2pAttribute::PERFORMANCE_RANK).
pub const CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: CUdevice_P2PAttribute_enum = 1;

/// The C form of [`DeviceP2pAttribute::ACCESS_SUPPORTED`](crate::driver::DeviceP2pAttribute::ACCESS_SUPPORTED).
pub const CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: CUdevice_P2PAttribute_enum = 2;

/// The C form of [`DeviceP2pAttribute::NATIVE_ATOMIC_SUPPORTED`](crate::driver::DeviceP2pAttribute::NATIVE_ATOMIC_SUPPORTED).
pub const CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: CUdevice_P2PAttribute_enum = 3;

/// The C form of [`DeviceP2pAttribute::ACCESS_ACCESS_SUPPORTED`](crate::driver::DeviceP2pAttribute::ACCESS_ACCESS_SUPPORTED).
pub const CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: CUdevice_P2PAttribute_enum = 4;

/// The C form of [`DeviceP2pAttribute::CUDA_ARRAY_ACCESS_SUPPORTED`](crate::driver::DeviceP2pAttribute::CUDA_ARRAY_ACCESS_SUPPORTED).
pub const CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: CUdevice_P2PAttribute_enum = 4;

/// The C form of [`DeviceP2pAttribute::ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED`](crate::driver::DeviceP2pAttribute::ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED).
pub const CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: CUdevice_P2PAttribute_enum = 5;

/// The C form of [`DeviceAttribute::MAX_THREADS_PER_BLOCK`](crate::driver::DeviceAttribute::MAX_THREADS_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: CUdevice_attribute_enum = 1;

/// The C form of [`DeviceAttribute::MAX_BLOCK_DIM_X`](crate::driver::DeviceAttribute::MAX_BLOCK_DIM_X).
pub const CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: CUdevice_attribute_enum = 2;

/// The C form of [`DeviceAttribute::MAX_BLOCK_DIM_Y`](crate::driver::DeviceAttribute::MAX_BLOCK_DIM_Y).
pub const CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: CUdevice_attribute_enum = 3;

/// The C form of [`DeviceAttribute::MAX_BLOCK_DIM_Z`](crate::driver::DeviceAttribute::MAX_BLOCK_DIM_Z).
pub const CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: CUdevice_attribute_enum = 4;

/// The C form of [`DeviceAttribute::MAX_GRID_DIM_X`](crate::driver::DeviceAttribute::MAX_GRID_DIM_X).
pub const CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: CUdevice_attribute_enum = 5;

/// The C form of [`DeviceAttribute::MAX_GRID_DIM_Y`](crate::driver::DeviceAttribute::MAX_GRID_DIM_Y).
pub const CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: CUdevice_attribute_enum = 6;

/// The C form of [`DeviceAttribute::MAX_GRID_DIM_Z`](crate::driver::DeviceAttribute::MAX_GRID_DIM_Z).
pub const CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: CUdevice_attribute_enum = 7;

/// The C form of [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK`](crate::driver::DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: CUdevice_attribute_enum = 8;

/// The C form of [`DeviceAttribute::SHARED_MEMORY_PER_BLOCK`](crate::driver::DeviceAttribute::SHARED_MEMORY_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: CUdevice_attribute_enum = 8;

/// The C form of [`DeviceAttribute::TOTAL_CONSTANT_MEMORY`](crate::driver::DeviceAttribute::TOTAL_CONSTANT_MEMORY).
pub const CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: CUdevice_attribute_enum = 9;

/// The C form of [`DeviceAttribute::WARP_SIZE`](crate::driver::DeviceAttribute::WARP_SIZE).
pub const CU_DEVICE_ATTRIBUTE_WARP_SIZE: CUdevice_attribute_enum = 10;

/// The C form of [`DeviceAttribute::MAX_PITCH`](crate::driver::DeviceAttribute::MAX_PITCH).
pub const CU_DEVICE_ATTRIBUTE_MAX_PITCH: CUdevice_attribute_enum = 11;

/// The C form of [`DeviceAttribute::MAX_REGISTERS_PER_BLOCK`](crate::driver::DeviceAttribute::MAX_REGISTERS_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: CUdevice_attribute_enum = 12;

/// The C form of [`DeviceAttribute::REGISTERS_PER_BLOCK`](crate::driver::DeviceAttribute::REGISTERS_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: CUdevice_attribute_enum = 12;

/// The C form of [`DeviceAttribute::CLOCK_RATE`](crate::driver::DeviceAttribute::CLOCK_RATE).
pub const CU_DEVICE_ATTRIBUTE_CLOCK_RATE: CUdevice_attribute_enum = 13;

/// The C form of [`DeviceAttribute::TEXTURE_ALIGNMENT`](crate::driver::DeviceAttribute::TEXTURE_ALIGNMENT).
pub const CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: CUdevice_attribute_enum = 14;

/// The C form of [`DeviceAttribute::GPU_OVERLAP`](crate::driver::DeviceAttribute::GPU_OVERLAP).
pub const CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: CUdevice_attribute_enum = 15;

/// The C form of [`DeviceAttribute::MULTIPROCESSOR_COUNT`](crate::driver::DeviceAttribute::MULTIPROCESSOR_COUNT).
pub const CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: CUdevice_attribute_enum = 16;

/// The C form of [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`](crate::driver::DeviceAttribute::KERNEL_EXEC_TIMEOUT).
pub const CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: CUdevice_attribute_enum = 17;

/// The C form of [`DeviceAttribute::INTEGRATED`](crate::driver::DeviceAttribute::INTEGRATED).
pub const CU_DEVICE_ATTRIBUTE_INTEGRATED: CUdevice_attribute_enum = 18;

/// The C form of [`DeviceAttribute::CAN_MAP_HOST_MEMORY`](crate::driver::DeviceAttribute::CAN_MAP_HOST_MEMORY).
pub const CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: CUdevice_attribute_enum = 19;

/// The C form of [`DeviceAttribute::COMPUTE_MODE`](crate::driver::DeviceAttribute::COMPUTE_MODE).
pub const CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: CUdevice_attribute_enum = 20;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE1D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE1D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: CUdevice_attribute_enum = 21;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: CUdevice_attribute_enum = 22;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: CUdevice_attribute_enum = 23;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: CUdevice_attribute_enum = 24;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: CUdevice_attribute_enum = 25;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_DEPTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_DEPTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: CUdevice_attribute_enum = 26;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: CUdevice_attribute_enum = 27;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: CUdevice_attribute_enum = 28;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: CUdevice_attribute_enum = 29;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: CUdevice_attribute_enum = 27;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: CUdevice_attribute_enum = 28;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: CUdevice_attribute_enum = 29;

/// The C form of [`DeviceAttribute::SURFACE_ALIGNMENT`](crate::driver::DeviceAttribute::SURFACE_ALIGNMENT).
pub const CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: CUdevice_attribute_enum = 30;

/// The C form of [`DeviceAttribute::CONCURRENT_KERNELS`](crate::driver::DeviceAttribute::CONCURRENT_KERNELS).
pub const CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: CUdevice_attribute_enum = 31;

/// The C form of [`DeviceAttribute::ECC_ENABLED`](crate::driver::DeviceAttribute::ECC_ENABLED).
pub const CU_DEVICE_ATTRIBUTE_ECC_ENABLED: CUdevice_attribute_enum = 32;

/// The C form of [`DeviceAttribute::PCI_BUS_ID`](crate::driver::DeviceAttribute::PCI_BUS_ID).
pub const CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: CUdevice_attribute_enum = 33;

/// The C form of [`DeviceAttribute::PCI_DEVICE_ID`](crate::driver::DeviceAttribute::PCI_DEVICE_ID).
pub const CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: CUdevice_attribute_enum = 34;

/// The C form of [`DeviceAttribute::TCC_DRIVER`](crate::driver::DeviceAttribute::TCC_DRIVER).
pub const CU_DEVICE_ATTRIBUTE_TCC_DRIVER: CUdevice_attribute_enum = 35;

/// The C form of [`DeviceAttribute::MEMORY_CLOCK_RATE`](crate::driver::DeviceAttribute::MEMORY_CLOCK_RATE).
pub const CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: CUdevice_attribute_enum = 36;

/// The C form of [`DeviceAttribute::GLOBAL_MEMORY_BUS_WIDTH`](crate::driver::DeviceAttribute::GLOBAL_MEMORY_BUS_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: CUdevice_attribute_enum = 37;

/// The C form of [`DeviceAttribute::L2_CACHE_SIZE`](crate::driver::DeviceAttribute::L2_CACHE_SIZE).
pub const CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: CUdevice_attribute_enum = 38;

/// The C form of [`DeviceAttribute::MAX_THREADS_PER_MULTIPROCESSOR`](crate::driver::DeviceAttribute::MAX_THREADS_PER_MULTIPROCESSOR).
pub const CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: CUdevice_attribute_enum = 39;

/// The C form of [`DeviceAttribute::ASYNC_ENGINE_COUNT`](crate::driver::DeviceAttribute::ASYNC_ENGINE_COUNT).
pub const CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: CUdevice_attribute_enum = 40;

/// The C form of [`DeviceAttribute::UNIFIED_ADDRESSING`](crate::driver::DeviceAttribute::UNIFIED_ADDRESSING).
pub const CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: CUdevice_attribute_enum = 41;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE1D_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE1D_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: CUdevice_attribute_enum = 42;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE1D_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE1D_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: CUdevice_attribute_enum = 43;

/// The C form of [`DeviceAttribute::CAN_TEX2D_GATHER`](crate::driver::DeviceAttribute::CAN_TEX2D_GATHER).
pub const CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: CUdevice_attribute_enum = 44;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_GATHER_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_GATHER_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: CUdevice_attribute_enum = 45;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_GATHER_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_GATHER_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: CUdevice_attribute_enum = 46;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: CUdevice_attribute_enum = 47;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: CUdevice_attribute_enum = 48;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: CUdevice_attribute_enum = 49;

/// The C form of [`DeviceAttribute::PCI_DOMAIN_ID`](crate::driver::DeviceAttribute::PCI_DOMAIN_ID).
pub const CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: CUdevice_attribute_enum = 50;

/// The C form of [`DeviceAttribute::TEXTURE_PITCH_ALIGNMENT`](crate::driver::DeviceAttribute::TEXTURE_PITCH_ALIGNMENT).
pub const CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: CUdevice_attribute_enum = 51;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: CUdevice_attribute_enum = 52;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: CUdevice_attribute_enum = 53;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: CUdevice_attribute_enum = 54;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE1D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE1D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: CUdevice_attribute_enum = 55;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE2D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE2D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: CUdevice_attribute_enum = 56;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE2D_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE2D_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: CUdevice_attribute_enum = 57;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE3D_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE3D_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: CUdevice_attribute_enum = 58;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE3D_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE3D_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: CUdevice_attribute_enum = 59;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE3D_DEPTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE3D_DEPTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: CUdevice_attribute_enum = 60;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE1D_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE1D_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: CUdevice_attribute_enum = 61;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE1D_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE1D_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: CUdevice_attribute_enum = 62;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: CUdevice_attribute_enum = 63;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: CUdevice_attribute_enum = 64;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_SURFACE2D_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: CUdevice_attribute_enum = 65;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACECUBEMAP_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACECUBEMAP_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: CUdevice_attribute_enum = 66;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: CUdevice_attribute_enum = 67;

/// The C form of [`DeviceAttribute::MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS`](crate::driver::DeviceAttribute::MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: CUdevice_attribute_enum = 68;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE1D_LINEAR_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE1D_LINEAR_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: CUdevice_attribute_enum = 69;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: CUdevice_attribute_enum = 70;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: CUdevice_attribute_enum = 71;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_PITCH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_LINEAR_PITCH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: CUdevice_attribute_enum = 72;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: CUdevice_attribute_enum = 73;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: CUdevice_attribute_enum = 74;

/// The C form of [`DeviceAttribute::COMPUTE_CAPABILITY_MAJOR`](crate::driver::DeviceAttribute::COMPUTE_CAPABILITY_MAJOR).
pub const CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: CUdevice_attribute_enum = 75;

/// The C form of [`DeviceAttribute::COMPUTE_CAPABILITY_MINOR`](crate::driver::DeviceAttribute::COMPUTE_CAPABILITY_MINOR).
pub const CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: CUdevice_attribute_enum = 76;

/// The C form of [`DeviceAttribute::MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH`](crate::driver::DeviceAttribute::MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH).
pub const CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: CUdevice_attribute_enum = 77;

/// The C form of [`DeviceAttribute::STREAM_PRIORITIES_SUPPORTED`](crate::driver::DeviceAttribute::STREAM_PRIORITIES_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: CUdevice_attribute_enum = 78;

/// The C form of [`DeviceAttribute::GLOBAL_L1_CACHE_SUPPORTED`](crate::driver::DeviceAttribute::GLOBAL_L1_CACHE_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: CUdevice_attribute_enum = 79;

/// The C form of [`DeviceAttribute::LOCAL_L1_CACHE_SUPPORTED`](crate::driver::DeviceAttribute::LOCAL_L1_CACHE_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: CUdevice_attribute_enum = 80;

/// The C form of [`DeviceAttribute::MAX_SHARED_MEMORY_PER_MULTIPROCESSOR`](crate::driver::DeviceAttribute::MAX_SHARED_MEMORY_PER_MULTIPROCESSOR).
pub const CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: CUdevice_attribute_enum = 81;

/// The C form of [`DeviceAttribute::MAX_REGISTERS_PER_MULTIPROCESSOR`](crate::driver::DeviceAttribute::MAX_REGISTERS_PER_MULTIPROCESSOR).
pub const CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: CUdevice_attribute_enum = 82;

/// The C form of [`DeviceAttribute::MANAGED_MEMORY`](crate::driver::DeviceAttribute::MANAGED_MEMORY).
pub const CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: CUdevice_attribute_enum = 83;

/// The C form of [`DeviceAttribute::MULTI_GPU_BOARD`](crate::driver::DeviceAttribute::MULTI_GPU_BOARD).
pub const CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: CUdevice_attribute_enum = 84;

/// The C form of [`DeviceAttribute::MULTI_GPU_BOARD_GROUP_ID`](crate::driver::DeviceAttribute::MULTI_GPU_BOARD_GROUP_ID).
pub const CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: CUdevice_attribute_enum = 85;

/// The C form of [`DeviceAttribute::HOST_NATIVE_ATOMIC_SUPPORTED`](crate::driver::DeviceAttribute::HOST_NATIVE_ATOMIC_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: CUdevice_attribute_enum = 86;

/// The C form of [`DeviceAttribute::SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO`](crate::driver::DeviceAttribute::SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO).
pub const CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: CUdevice_attribute_enum = 87;

/// The C form of [`DeviceAttribute::PAGEABLE_MEMORY_ACCESS`](crate::driver::DeviceAttribute::PAGEABLE_MEMORY_ACCESS).
pub const CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: CUdevice_attribute_enum = 88;

/// The C form of [`DeviceAttribute::CONCURRENT_MANAGED_ACCESS`](crate::driver::DeviceAttribute::CONCURRENT_MANAGED_ACCESS).
pub const CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: CUdevice_attribute_enum = 89;

/// The C form of [`DeviceAttribute::COMPUTE_PREEMPTION_SUPPORTED`](crate::driver::DeviceAttribute::COMPUTE_PREEMPTION_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: CUdevice_attribute_enum = 90;

/// The C form of [`DeviceAttribute::CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM`](crate::driver::DeviceAttribute::CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: CUdevice_attribute_enum = 91;

/// The C form of [`DeviceAttribute::CAN_USE_STREAM_MEM_OPS_V1`](crate::driver::DeviceAttribute::CAN_USE_STREAM_MEM_OPS_V1).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: CUdevice_attribute_enum = 92;

/// The C form of [`DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS_V1`](crate::driver::DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS_V1).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: CUdevice_attribute_enum = 93;

/// The C form of [`DeviceAttribute::CAN_USE_STREAM_WAIT_VALUE_NOR_V1`](crate::driver::DeviceAttribute::CAN_USE_STREAM_WAIT_VALUE_NOR_V1).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: CUdevice_attribute_enum = 94;

/// The C form of [`DeviceAttribute::COOPERATIVE_LAUNCH`](crate::driver::DeviceAttribute::COOPERATIVE_LAUNCH).
pub const CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: CUdevice_attribute_enum = 95;

/// The C form of [`DeviceAttribute::COOPERATIVE_MULTI_DEVICE_LAUNCH`](crate::driver::DeviceAttribute::COOPERATIVE_MULTI_DEVICE_LAUNCH).
pub const CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: CUdevice_attribute_enum = 96;

/// The C form of [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`](crate::driver::DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN).
pub const CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: CUdevice_attribute_enum = 97;

/// The C form of [`DeviceAttribute::CAN_FLUSH_REMOTE_WRITES`](crate::driver::DeviceAttribute::CAN_FLUSH_REMOTE_WRITES).
pub const CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: CUdevice_attribute_enum = 98;

/// The C form of [`DeviceAttribute::HOST_REGISTER_SUPPORTED`](crate::driver::DeviceAttribute::HOST_REGISTER_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: CUdevice_attribute_enum = 99;

/// The C form of [`DeviceAttribute::PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES`](crate::driver::DeviceAttribute::PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES).
pub const CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: CUdevice_attribute_enum = 100;

/// The C form of [`DeviceAttribute::DIRECT_MANAGED_MEM_ACCESS_FROM_HOST`](crate::driver::DeviceAttribute::DIRECT_MANAGED_MEM_ACCESS_FROM_HOST).
pub const CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: CUdevice_attribute_enum = 101;

/// The C form of [`DeviceAttribute::VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED`](crate::driver::DeviceAttribute::VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: CUdevice_attribute_enum = 102;

/// The C form of [`DeviceAttribute::VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`](crate::driver::DeviceAttribute::VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: CUdevice_attribute_enum = 102;

/// The C form of [`DeviceAttribute::HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED`](crate::driver::DeviceAttribute::HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: CUdevice_attribute_enum = 103;

/// The C form of [`DeviceAttribute::HANDLE_TYPE_WIN32_HANDLE_SUPPORTED`](crate::driver::DeviceAttribute::HANDLE_TYPE_WIN32_HANDLE_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: CUdevice_attribute_enum = 104;

/// The C form of [`DeviceAttribute::HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED`](crate::driver::DeviceAttribute::HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: CUdevice_attribute_enum = 105;

/// The C form of [`DeviceAttribute::MAX_BLOCKS_PER_MULTIPROCESSOR`](crate::driver::DeviceAttribute::MAX_BLOCKS_PER_MULTIPROCESSOR).
pub const CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: CUdevice_attribute_enum = 106;

/// The C form of [`DeviceAttribute::GENERIC_COMPRESSION_SUPPORTED`](crate::driver::DeviceAttribute::GENERIC_COMPRESSION_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: CUdevice_attribute_enum = 107;

/// The C form of [`DeviceAttribute::MAX_PERSISTING_L2_CACHE_SIZE`](crate::driver::DeviceAttribute::MAX_PERSISTING_L2_CACHE_SIZE).
pub const CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: CUdevice_attribute_enum = 108;

/// The C form of [`DeviceAttribute::MAX_ACCESS_POLICY_WINDOW_SIZE`](crate::driver::DeviceAttribute::MAX_ACCESS_POLICY_WINDOW_SIZE).
pub const CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: CUdevice_attribute_enum = 109;

/// The C form of [`DeviceAttribute::GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED`](crate::driver::DeviceAttribute::GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: CUdevice_attribute_enum = 110;

/// The C form of [`DeviceAttribute::RESERVED_SHARED_MEMORY_PER_BLOCK`](crate::driver::DeviceAttribute::RESERVED_SHARED_MEMORY_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: CUdevice_attribute_enum = 111;

/// The C form of [`DeviceAttribute::SPARSE_CUDA_ARRAY_SUPPORTED`](crate::driver::DeviceAttribute::SPARSE_CUDA_ARRAY_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: CUdevice_attribute_enum = 112;

/// The C form of [`DeviceAttribute::READ_ONLY_HOST_REGISTER_SUPPORTED`](crate::driver::DeviceAttribute::READ_ONLY_HOST_REGISTER_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: CUdevice_attribute_enum = 113;

/// The C form of [`DeviceAttribute::TIMELINE_SEMAPHORE_INTEROP_SUPPORTED`](crate::driver::DeviceAttribute::TIMELINE_SEMAPHORE_INTEROP_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: CUdevice_attribute_enum = 114;

/// The C form of [`DeviceAttribute::MEMORY_POOLS_SUPPORTED`](crate::driver::DeviceAttribute::MEMORY_POOLS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: CUdevice_attribute_enum = 115;

/// The C form of [`DeviceAttribute::GPU_DIRECT_RDMA_SUPPORTED`](crate::driver::DeviceAttribute::GPU_DIRECT_RDMA_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: CUdevice_attribute_enum = 116;

/// The C form of [`DeviceAttribute::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS`](crate::driver::DeviceAttribute::GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS).
pub const CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: CUdevice_attribute_enum = 117;

/// The C form of [`DeviceAttribute::GPU_DIRECT_RDMA_WRITES_ORDERING`](crate::driver::DeviceAttribute::GPU_DIRECT_RDMA_WRITES_ORDERING).
pub const CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: CUdevice_attribute_enum = 118;

/// The C form of [`DeviceAttribute::MEMPOOL_SUPPORTED_HANDLE_TYPES`](crate::driver::DeviceAttribute::MEMPOOL_SUPPORTED_HANDLE_TYPES).
pub const CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: CUdevice_attribute_enum = 119;

/// The C form of [`DeviceAttribute::CLUSTER_LAUNCH`](crate::driver::DeviceAttribute::CLUSTER_LAUNCH).
pub const CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: CUdevice_attribute_enum = 120;

/// The C form of [`DeviceAttribute::DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED`](crate::driver::DeviceAttribute::DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: CUdevice_attribute_enum = 121;

/// The C form of [`DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS`](crate::driver::DeviceAttribute::CAN_USE_64_BIT_STREAM_MEM_OPS).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: CUdevice_attribute_enum = 122;

/// The C form of [`DeviceAttribute::CAN_USE_STREAM_WAIT_VALUE_NOR`](crate::driver::DeviceAttribute::CAN_USE_STREAM_WAIT_VALUE_NOR).
pub const CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: CUdevice_attribute_enum = 123;

/// The C form of [`DeviceAttribute::DMA_BUF_SUPPORTED`](crate::driver::DeviceAttribute::DMA_BUF_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: CUdevice_attribute_enum = 124;

/// The C form of [`DeviceAttribute::IPC_EVENT_SUPPORTED`](crate::driver::DeviceAttribute::IPC_EVENT_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: CUdevice_attribute_enum = 125;

/// The C form of [`DeviceAttribute::MEM_SYNC_DOMAIN_COUNT`](crate::driver::DeviceAttribute::MEM_SYNC_DOMAIN_COUNT).
pub const CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: CUdevice_attribute_enum = 126;

/// The C form of [`DeviceAttribute::TENSOR_MAP_ACCESS_SUPPORTED`](crate::driver::DeviceAttribute::TENSOR_MAP_ACCESS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: CUdevice_attribute_enum = 127;

/// The C form of [`DeviceAttribute::HANDLE_TYPE_FABRIC_SUPPORTED`](crate::driver::DeviceAttribute::HANDLE_TYPE_FABRIC_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: CUdevice_attribute_enum = 128;

/// The C form of [`DeviceAttribute::UNIFIED_FUNCTION_POINTERS`](crate::driver::DeviceAttribute::UNIFIED_FUNCTION_POINTERS).
pub const CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: CUdevice_attribute_enum = 129;

/// The C form of [`DeviceAttribute::NUMA_CONFIG`](crate::driver::DeviceAttribute::NUMA_CONFIG).
pub const CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: CUdevice_attribute_enum = 130;

/// The C form of [`DeviceAttribute::NUMA_ID`](crate::driver::DeviceAttribute::NUMA_ID).
pub const CU_DEVICE_ATTRIBUTE_NUMA_ID: CUdevice_attribute_enum = 131;

/// The C form of [`DeviceAttribute::MULTICAST_SUPPORTED`](crate::driver::DeviceAttribute::MULTICAST_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: CUdevice_attribute_enum = 132;

/// The C form of [`DeviceAttribute::MPS_ENABLED`](crate::driver::DeviceAttribute::MPS_ENABLED).
pub const CU_DEVICE_ATTRIBUTE_MPS_ENABLED: CUdevice_attribute_enum = 133;

/// The C form of [`DeviceAttribute::HOST_NUMA_ID`](crate::driver::DeviceAttribute::HOST_NUMA_ID).
pub const CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: CUdevice_attribute_enum = 134;

/// The C form of [`DeviceAttribute::D3D12_CIG_SUPPORTED`](crate::driver::DeviceAttribute::D3D12_CIG_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: CUdevice_attribute_enum = 135;

/// The C form of [`DeviceAttribute::MEM_DECOMPRESS_ALGORITHM_MASK`](crate::driver::DeviceAttribute::MEM_DECOMPRESS_ALGORITHM_MASK).
pub const CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: CUdevice_attribute_enum = 136;

/// The C form of [`DeviceAttribute::MEM_DECOMPRESS_MAXIMUM_LENGTH`](crate::driver::DeviceAttribute::MEM_DECOMPRESS_MAXIMUM_LENGTH).
pub const CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: CUdevice_attribute_enum = 137;

/// The C form of [`DeviceAttribute::VULKAN_CIG_SUPPORTED`](crate::driver::DeviceAttribute::VULKAN_CIG_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: CUdevice_attribute_enum = 138;

/// The C form of [`DeviceAttribute::GPU_PCI_DEVICE_ID`](crate::driver::DeviceAttribute::GPU_PCI_DEVICE_ID).
pub const CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: CUdevice_attribute_enum = 139;

/// The C form of [`DeviceAttribute::GPU_PCI_SUBSYSTEM_ID`](crate::driver::DeviceAttribute::GPU_PCI_SUBSYSTEM_ID).
pub const CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: CUdevice_attribute_enum = 140;

/// The C form of [`DeviceAttribute::HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`](crate::driver::DeviceAttribute::HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: CUdevice_attribute_enum = 141;

/// The C form of [`DeviceAttribute::HOST_NUMA_MEMORY_POOLS_SUPPORTED`](crate::driver::DeviceAttribute::HOST_NUMA_MEMORY_POOLS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: CUdevice_attribute_enum = 142;

/// The C form of [`DeviceAttribute::HOST_NUMA_MULTINODE_IPC_SUPPORTED`](crate::driver::DeviceAttribute::HOST_NUMA_MULTINODE_IPC_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: CUdevice_attribute_enum = 143;

/// The C form of [`DeviceAttribute::HOST_MEMORY_POOLS_SUPPORTED`](crate::driver::DeviceAttribute::HOST_MEMORY_POOLS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: CUdevice_attribute_enum = 144;

/// The C form of [`DeviceAttribute::HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED`](crate::driver::DeviceAttribute::HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: CUdevice_attribute_enum = 145;

/// The C form of [`DeviceAttribute::HOST_ALLOC_DMA_BUF_SUPPORTED`](crate::driver::DeviceAttribute::HOST_ALLOC_DMA_BUF_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: CUdevice_attribute_enum = 146;

/// The C form of [`DeviceAttribute::ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED`](crate::driver::DeviceAttribute::ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: CUdevice_attribute_enum = 147;

/// The C form of [`DeviceAttribute::ATOMIC_REDUCTION_SUPPORTED`](crate::driver::DeviceAttribute::ATOMIC_REDUCTION_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED: CUdevice_attribute_enum = 148;

/// The C form of [`DeviceAttribute::LOCALITY_DOMAIN_COUNT`](crate::driver::DeviceAttribute::LOCALITY_DOMAIN_COUNT).
pub const CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT: CUdevice_attribute_enum = 149;

/// The C form of [`DeviceAttribute::MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK`](crate::driver::DeviceAttribute::MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK).
pub const CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK: CUdevice_attribute_enum = 150;

/// The C form of [`DeviceAttribute::D3D12_CIG_STREAMS_SUPPORTED`](crate::driver::DeviceAttribute::D3D12_CIG_STREAMS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED: CUdevice_attribute_enum = 151;

/// The C form of [`DeviceAttribute::DMA_BUF_MMAP_SUPPORTED`](crate::driver::DeviceAttribute::DMA_BUF_MMAP_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED: CUdevice_attribute_enum = 152;

/// The C form of [`DeviceAttribute::LOGICAL_ENDPOINT_UNICAST_SUPPORTED`](crate::driver::DeviceAttribute::LOGICAL_ENDPOINT_UNICAST_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED: CUdevice_attribute_enum = 153;

/// The C form of [`DeviceAttribute::LOGICAL_ENDPOINT_MULTICAST_SUPPORTED`](crate::driver::DeviceAttribute::LOGICAL_ENDPOINT_MULTICAST_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED: CUdevice_attribute_enum = 154;

/// The C form of [`DeviceAttribute::LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED`](crate::driver::DeviceAttribute::LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED: CUdevice_attribute_enum = 155;

/// The C form of [`DeviceAttribute::LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED`](crate::driver::DeviceAttribute::LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED: CUdevice_attribute_enum = 156;

/// The C form of [`DeviceAttribute::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT`](crate::driver::DeviceAttribute::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT).
pub const CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: CUdevice_attribute_enum = 157;

/// The C form of [`DeviceAttribute::LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES`](crate::driver::DeviceAttribute::LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES).
pub const CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES: CUdevice_attribute_enum = 158;

/// The C form of [`DeviceAttribute::VULKAN_CIG_STREAMS_SUPPORTED`](crate::driver::DeviceAttribute::VULKAN_CIG_STREAMS_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED: CUdevice_attribute_enum = 159;

/// The C form of [`DeviceAttribute::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE`](crate::driver::DeviceAttribute::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE).
pub const CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: CUdevice_attribute_enum = 160;

/// The C form of [`DeviceAttribute::GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED`](crate::driver::DeviceAttribute::GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED).
pub const CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED: CUdevice_attribute_enum = 161;

/// The C form of [`DeviceAttribute::MAX`](crate::driver::DeviceAttribute::MAX).
pub const CU_DEVICE_ATTRIBUTE_MAX: CUdevice_attribute_enum = 162;

/// The C form of [`DriverProcAddressQueryResult::SUCCESS`](crate::driver::DriverProcAddressQueryResult::SUCCESS).
pub const CU_GET_PROC_ADDRESS_SUCCESS: CUdriverProcAddressQueryResult_enum = 0;

/// The C form of [`DriverProcAddressQueryResult::SYMBOL_NOT_FOUND`](crate::driver::DriverProcAddressQueryResult::SYMBOL_NOT_FOUND).
pub const CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: CUdriverProcAddressQueryResult_enum = 1;

/// The C form of [`DriverProcAddressQueryResult::VERSION_NOT_SUFFICIENT`](crate::driver::DriverProcAddressQueryResult::VERSION_NOT_SUFFICIENT).
pub const CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: CUdriverProcAddressQueryResult_enum = 2;

/// The C form of [`DriverProcAddressFlags::DEFAULT`](crate::driver::DriverProcAddressFlags::DEFAULT).
pub const CU_GET_PROC_ADDRESS_DEFAULT: CUdriverProcAddress_flags_enum = 0;

/// The C form of [`DriverProcAddressFlags::LEGACY_STREAM`](crate::driver::DriverProcAddressFlags::LEGACY_STREAM).
pub const CU_GET_PROC_ADDRESS_LEGACY_STREAM: CUdriverProcAddress_flags_enum = 1;

/// The C form of [`DriverProcAddressFlags::PER_THREAD_DEFAULT_STREAM`](crate::driver::DriverProcAddressFlags::PER_THREAD_DEFAULT_STREAM).
pub const CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM: CUdriverProcAddress_flags_enum = 2;

/// The C form of [`EglColorFormat::YUV420_PLANAR`](crate::driver::EglColorFormat::YUV420_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV420_PLANAR: CUeglColorFormat_enum = 0;

/// The C form of [`EglColorFormat::YUV420_SEMIPLANAR`](crate::driver::EglColorFormat::YUV420_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR: CUeglColorFormat_enum = 1;

/// The C form of [`EglColorFormat::YUV422_PLANAR`](crate::driver::EglColorFormat::YUV422_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV422_PLANAR: CUeglColorFormat_enum = 2;

/// The C form of [`EglColorFormat::YUV422_SEMIPLANAR`](crate::driver::EglColorFormat::YUV422_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR: CUeglColorFormat_enum = 3;

/// The C form of [`EglColorFormat::RGB`](crate::driver::EglColorFormat::RGB).
pub const CU_EGL_COLOR_FORMAT_RGB: CUeglColorFormat_enum = 4;

/// The C form of [`EglColorFormat::BGR`](crate::driver::EglColorFormat::BGR).
pub const CU_EGL_COLOR_FORMAT_BGR: CUeglColorFormat_enum = 5;

/// The C form of [`EglColorFormat::ARGB`](crate::driver::EglColorFormat::ARGB).
pub const CU_EGL_COLOR_FORMAT_ARGB: CUeglColorFormat_enum = 6;

/// The C form of [`EglColorFormat::RGBA`](crate::driver::EglColorFormat::RGBA).
pub const CU_EGL_COLOR_FORMAT_RGBA: CUeglColorFormat_enum = 7;

/// The C form of [`EglColorFormat::L`](crate::driver::EglColorFormat::L).
pub const CU_EGL_COLOR_FORMAT_L: CUeglColorFormat_enum = 8;

/// The C form of [`EglColorFormat::R`](crate::driver::EglColorFormat::R).
pub const CU_EGL_COLOR_FORMAT_R: CUeglColorFormat_enum = 9;

/// The C form of [`EglColorFormat::YUV444_PLANAR`](crate::driver::EglColorFormat::YUV444_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV444_PLANAR: CUeglColorFormat_enum = 10;

/// The C form of [`EglColorFormat::YUV444_SEMIPLANAR`](crate::driver::EglColorFormat::YUV444_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR: CUeglColorFormat_enum = 11;

/// The C form of [`EglColorFormat::YUYV_422`](crate::driver::EglColorFormat::YUYV_422).
pub const CU_EGL_COLOR_FORMAT_YUYV_422: CUeglColorFormat_enum = 12;

/// The C form of [`EglColorFormat::UYVY_422`](crate::driver::EglColorFormat::UYVY_422).
pub const CU_EGL_COLOR_FORMAT_UYVY_422: CUeglColorFormat_enum = 13;

/// The C form of [`EglColorFormat::ABGR`](crate::driver::EglColorFormat::ABGR).
pub const CU_EGL_COLOR_FORMAT_ABGR: CUeglColorFormat_enum = 14;

/// The C form of [`EglColorFormat::BGRA`](crate::driver::EglColorFormat::BGRA).
pub const CU_EGL_COLOR_FORMAT_BGRA: CUeglColorFormat_enum = 15;

/// The C form of [`EglColorFormat::A`](crate::driver::EglColorFormat::A).
pub const CU_EGL_COLOR_FORMAT_A: CUeglColorFormat_enum = 16;

/// The C form of [`EglColorFormat::RG`](crate::driver::EglColorFormat::RG).
pub const CU_EGL_COLOR_FORMAT_RG: CUeglColorFormat_enum = 17;

/// The C form of [`EglColorFormat::AYUV`](crate::driver::EglColorFormat::AYUV).
pub const CU_EGL_COLOR_FORMAT_AYUV: CUeglColorFormat_enum = 18;

/// The C form of [`EglColorFormat::YVU444_SEMIPLANAR`](crate::driver::EglColorFormat::YVU444_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR: CUeglColorFormat_enum = 19;

/// The C form of [`EglColorFormat::YVU422_SEMIPLANAR`](crate::driver::EglColorFormat::YVU422_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR: CUeglColorFormat_enum = 20;

/// The C form of [`EglColorFormat::YVU420_SEMIPLANAR`](crate::driver::EglColorFormat::YVU420_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR: CUeglColorFormat_enum = 21;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMIPLANAR`](crate::driver::EglColorFormat::Y10V10U10_444_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR: CUeglColorFormat_enum = 22;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMIPLANAR`](crate::driver::EglColorFormat::Y10V10U10_420_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR: CUeglColorFormat_enum = 23;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMIPLANAR`](crate::driver::EglColorFormat::Y12V12U12_444_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR: CUeglColorFormat_enum = 24;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMIPLANAR`](crate::driver::EglColorFormat::Y12V12U12_420_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR: CUeglColorFormat_enum = 25;

/// The C form of [`EglColorFormat::VYUY_ER`](crate::driver::EglColorFormat::VYUY_ER).
pub const CU_EGL_COLOR_FORMAT_VYUY_ER: CUeglColorFormat_enum = 26;

/// The C form of [`EglColorFormat::UYVY_ER`](crate::driver::EglColorFormat::UYVY_ER).
pub const CU_EGL_COLOR_FORMAT_UYVY_ER: CUeglColorFormat_enum = 27;

/// The C form of [`EglColorFormat::YUYV_ER`](crate::driver::EglColorFormat::YUYV_ER).
pub const CU_EGL_COLOR_FORMAT_YUYV_ER: CUeglColorFormat_enum = 28;

/// The C form of [`EglColorFormat::YVYU_ER`](crate::driver::EglColorFormat::YVYU_ER).
pub const CU_EGL_COLOR_FORMAT_YVYU_ER: CUeglColorFormat_enum = 29;

/// The C form of [`EglColorFormat::YUV_ER`](crate::driver::EglColorFormat::YUV_ER).
pub const CU_EGL_COLOR_FORMAT_YUV_ER: CUeglColorFormat_enum = 30;

/// The C form of [`EglColorFormat::YUVA_ER`](crate::driver::EglColorFormat::YUVA_ER).
pub const CU_EGL_COLOR_FORMAT_YUVA_ER: CUeglColorFormat_enum = 31;

/// The C form of [`EglColorFormat::AYUV_ER`](crate::driver::EglColorFormat::AYUV_ER).
pub const CU_EGL_COLOR_FORMAT_AYUV_ER: CUeglColorFormat_enum = 32;

/// The C form of [`EglColorFormat::YUV444_PLANAR_ER`](crate::driver::EglColorFormat::YUV444_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER: CUeglColorFormat_enum = 33;

/// The C form of [`EglColorFormat::YUV422_PLANAR_ER`](crate::driver::EglColorFormat::YUV422_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER: CUeglColorFormat_enum = 34;

/// The C form of [`EglColorFormat::YUV420_PLANAR_ER`](crate::driver::EglColorFormat::YUV420_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER: CUeglColorFormat_enum = 35;

/// The C form of [`EglColorFormat::YUV444_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YUV444_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER: CUeglColorFormat_enum = 36;

/// The C form of [`EglColorFormat::YUV422_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YUV422_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER: CUeglColorFormat_enum = 37;

/// The C form of [`EglColorFormat::YUV420_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YUV420_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER: CUeglColorFormat_enum = 38;

/// The C form of [`EglColorFormat::YVU444_PLANAR_ER`](crate::driver::EglColorFormat::YVU444_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER: CUeglColorFormat_enum = 39;

/// The C form of [`EglColorFormat::YVU422_PLANAR_ER`](crate::driver::EglColorFormat::YVU422_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER: CUeglColorFormat_enum = 40;

/// The C form of [`EglColorFormat::YVU420_PLANAR_ER`](crate::driver::EglColorFormat::YVU420_PLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER: CUeglColorFormat_enum = 41;

/// The C form of [`EglColorFormat::YVU444_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YVU444_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER: CUeglColorFormat_enum = 42;

/// The C form of [`EglColorFormat::YVU422_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YVU422_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER: CUeglColorFormat_enum = 43;

/// The C form of [`EglColorFormat::YVU420_SEMIPLANAR_ER`](crate::driver::EglColorFormat::YVU420_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER: CUeglColorFormat_enum = 44;

/// The C form of [`EglColorFormat::BAYER_RGGB`](crate::driver::EglColorFormat::BAYER_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER_RGGB: CUeglColorFormat_enum = 45;

/// The C form of [`EglColorFormat::BAYER_BGGR`](crate::driver::EglColorFormat::BAYER_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER_BGGR: CUeglColorFormat_enum = 46;

/// The C form of [`EglColorFormat::BAYER_GRBG`](crate::driver::EglColorFormat::BAYER_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER_GRBG: CUeglColorFormat_enum = 47;

/// The C form of [`EglColorFormat::BAYER_GBRG`](crate::driver::EglColorFormat::BAYER_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER_GBRG: CUeglColorFormat_enum = 48;

/// The C form of [`EglColorFormat::BAYER10_RGGB`](crate::driver::EglColorFormat::BAYER10_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER10_RGGB: CUeglColorFormat_enum = 49;

/// The C form of [`EglColorFormat::BAYER10_BGGR`](crate::driver::EglColorFormat::BAYER10_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER10_BGGR: CUeglColorFormat_enum = 50;

/// The C form of [`EglColorFormat::BAYER10_GRBG`](crate::driver::EglColorFormat::BAYER10_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER10_GRBG: CUeglColorFormat_enum = 51;

/// The C form of [`EglColorFormat::BAYER10_GBRG`](crate::driver::EglColorFormat::BAYER10_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER10_GBRG: CUeglColorFormat_enum = 52;

/// The C form of [`EglColorFormat::BAYER12_RGGB`](crate::driver::EglColorFormat::BAYER12_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER12_RGGB: CUeglColorFormat_enum = 53;

/// The C form of [`EglColorFormat::BAYER12_BGGR`](crate::driver::EglColorFormat::BAYER12_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER12_BGGR: CUeglColorFormat_enum = 54;

/// The C form of [`EglColorFormat::BAYER12_GRBG`](crate::driver::EglColorFormat::BAYER12_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER12_GRBG: CUeglColorFormat_enum = 55;

/// The C form of [`EglColorFormat::BAYER12_GBRG`](crate::driver::EglColorFormat::BAYER12_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER12_GBRG: CUeglColorFormat_enum = 56;

/// The C form of [`EglColorFormat::BAYER14_RGGB`](crate::driver::EglColorFormat::BAYER14_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER14_RGGB: CUeglColorFormat_enum = 57;

/// The C form of [`EglColorFormat::BAYER14_BGGR`](crate::driver::EglColorFormat::BAYER14_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER14_BGGR: CUeglColorFormat_enum = 58;

/// The C form of [`EglColorFormat::BAYER14_GRBG`](crate::driver::EglColorFormat::BAYER14_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER14_GRBG: CUeglColorFormat_enum = 59;

/// The C form of [`EglColorFormat::BAYER14_GBRG`](crate::driver::EglColorFormat::BAYER14_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER14_GBRG: CUeglColorFormat_enum = 60;

/// The C form of [`EglColorFormat::BAYER20_RGGB`](crate::driver::EglColorFormat::BAYER20_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER20_RGGB: CUeglColorFormat_enum = 61;

/// The C form of [`EglColorFormat::BAYER20_BGGR`](crate::driver::EglColorFormat::BAYER20_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER20_BGGR: CUeglColorFormat_enum = 62;

/// The C form of [`EglColorFormat::BAYER20_GRBG`](crate::driver::EglColorFormat::BAYER20_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER20_GRBG: CUeglColorFormat_enum = 63;

/// The C form of [`EglColorFormat::BAYER20_GBRG`](crate::driver::EglColorFormat::BAYER20_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER20_GBRG: CUeglColorFormat_enum = 64;

/// The C form of [`EglColorFormat::YVU444_PLANAR`](crate::driver::EglColorFormat::YVU444_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU444_PLANAR: CUeglColorFormat_enum = 65;

/// The C form of [`EglColorFormat::YVU422_PLANAR`](crate::driver::EglColorFormat::YVU422_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU422_PLANAR: CUeglColorFormat_enum = 66;

/// The C form of [`EglColorFormat::YVU420_PLANAR`](crate::driver::EglColorFormat::YVU420_PLANAR).
pub const CU_EGL_COLOR_FORMAT_YVU420_PLANAR: CUeglColorFormat_enum = 67;

/// The C form of [`EglColorFormat::BAYER_ISP_RGGB`](crate::driver::EglColorFormat::BAYER_ISP_RGGB).
pub const CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB: CUeglColorFormat_enum = 68;

/// The C form of [`EglColorFormat::BAYER_ISP_BGGR`](crate::driver::EglColorFormat::BAYER_ISP_BGGR).
pub const CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR: CUeglColorFormat_enum = 69;

/// The C form of [`EglColorFormat::BAYER_ISP_GRBG`](crate::driver::EglColorFormat::BAYER_ISP_GRBG).
pub const CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG: CUeglColorFormat_enum = 70;

/// The C form of [`EglColorFormat::BAYER_ISP_GBRG`](crate::driver::EglColorFormat::BAYER_ISP_GBRG).
pub const CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG: CUeglColorFormat_enum = 71;

/// The C form of [`EglColorFormat::BAYER_BCCR`](crate::driver::EglColorFormat::BAYER_BCCR).
pub const CU_EGL_COLOR_FORMAT_BAYER_BCCR: CUeglColorFormat_enum = 72;

/// The C form of [`EglColorFormat::BAYER_RCCB`](crate::driver::EglColorFormat::BAYER_RCCB).
pub const CU_EGL_COLOR_FORMAT_BAYER_RCCB: CUeglColorFormat_enum = 73;

/// The C form of [`EglColorFormat::BAYER_CRBC`](crate::driver::EglColorFormat::BAYER_CRBC).
pub const CU_EGL_COLOR_FORMAT_BAYER_CRBC: CUeglColorFormat_enum = 74;

/// The C form of [`EglColorFormat::BAYER_CBRC`](crate::driver::EglColorFormat::BAYER_CBRC).
pub const CU_EGL_COLOR_FORMAT_BAYER_CBRC: CUeglColorFormat_enum = 75;

/// The C form of [`EglColorFormat::BAYER10_CCCC`](crate::driver::EglColorFormat::BAYER10_CCCC).
pub const CU_EGL_COLOR_FORMAT_BAYER10_CCCC: CUeglColorFormat_enum = 76;

/// The C form of [`EglColorFormat::BAYER12_BCCR`](crate::driver::EglColorFormat::BAYER12_BCCR).
pub const CU_EGL_COLOR_FORMAT_BAYER12_BCCR: CUeglColorFormat_enum = 77;

/// The C form of [`EglColorFormat::BAYER12_RCCB`](crate::driver::EglColorFormat::BAYER12_RCCB).
pub const CU_EGL_COLOR_FORMAT_BAYER12_RCCB: CUeglColorFormat_enum = 78;

/// The C form of [`EglColorFormat::BAYER12_CRBC`](crate::driver::EglColorFormat::BAYER12_CRBC).
pub const CU_EGL_COLOR_FORMAT_BAYER12_CRBC: CUeglColorFormat_enum = 79;

/// The C form of [`EglColorFormat::BAYER12_CBRC`](crate::driver::EglColorFormat::BAYER12_CBRC).
pub const CU_EGL_COLOR_FORMAT_BAYER12_CBRC: CUeglColorFormat_enum = 80;

/// The C form of [`EglColorFormat::BAYER12_CCCC`](crate::driver::EglColorFormat::BAYER12_CCCC).
pub const CU_EGL_COLOR_FORMAT_BAYER12_CCCC: CUeglColorFormat_enum = 81;

/// The C form of [`EglColorFormat::Y`](crate::driver::EglColorFormat::Y).
pub const CU_EGL_COLOR_FORMAT_Y: CUeglColorFormat_enum = 82;

/// The C form of [`EglColorFormat::YUV420_SEMIPLANAR_2020`](crate::driver::EglColorFormat::YUV420_SEMIPLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020: CUeglColorFormat_enum = 83;

/// The C form of [`EglColorFormat::YVU420_SEMIPLANAR_2020`](crate::driver::EglColorFormat::YVU420_SEMIPLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020: CUeglColorFormat_enum = 84;

/// The C form of [`EglColorFormat::YUV420_PLANAR_2020`](crate::driver::EglColorFormat::YUV420_PLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020: CUeglColorFormat_enum = 85;

/// The C form of [`EglColorFormat::YVU420_PLANAR_2020`](crate::driver::EglColorFormat::YVU420_PLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020: CUeglColorFormat_enum = 86;

/// The C form of [`EglColorFormat::YUV420_SEMIPLANAR_709`](crate::driver::EglColorFormat::YUV420_SEMIPLANAR_709).
pub const CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709: CUeglColorFormat_enum = 87;

/// The C form of [`EglColorFormat::YVU420_SEMIPLANAR_709`](crate::driver::EglColorFormat::YVU420_SEMIPLANAR_709).
pub const CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709: CUeglColorFormat_enum = 88;

/// The C form of [`EglColorFormat::YUV420_PLANAR_709`](crate::driver::EglColorFormat::YUV420_PLANAR_709).
pub const CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709: CUeglColorFormat_enum = 89;

/// The C form of [`EglColorFormat::YVU420_PLANAR_709`](crate::driver::EglColorFormat::YVU420_PLANAR_709).
pub const CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709: CUeglColorFormat_enum = 90;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMIPLANAR_709`](crate::driver::EglColorFormat::Y10V10U10_420_SEMIPLANAR_709).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709: CUeglColorFormat_enum = 91;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMIPLANAR_2020`](crate::driver::EglColorFormat::Y10V10U10_420_SEMIPLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020: CUeglColorFormat_enum = 92;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMIPLANAR_2020`](crate::driver::EglColorFormat::Y10V10U10_422_SEMIPLANAR_2020).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020: CUeglColorFormat_enum = 93;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMIPLANAR`](crate::driver::EglColorFormat::Y10V10U10_422_SEMIPLANAR).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR: CUeglColorFormat_enum = 94;

/// The C form of [`EglColorFormat::Y10V10U10_422_SEMIPLANAR_709`](crate::driver::EglColorFormat::Y10V10U10_422_SEMIPLANAR_709).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709: CUeglColorFormat_enum = 95;

/// The C form of [`EglColorFormat::Y_ER`](crate::driver::EglColorFormat::Y_ER).
pub const CU_EGL_COLOR_FORMAT_Y_ER: CUeglColorFormat_enum = 96;

/// The C form of [`EglColorFormat::Y_709_ER`](crate::driver::EglColorFormat::Y_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y_709_ER: CUeglColorFormat_enum = 97;

/// The C form of [`EglColorFormat::Y10_ER`](crate::driver::EglColorFormat::Y10_ER).
pub const CU_EGL_COLOR_FORMAT_Y10_ER: CUeglColorFormat_enum = 98;

/// The C form of [`EglColorFormat::Y10_709_ER`](crate::driver::EglColorFormat::Y10_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y10_709_ER: CUeglColorFormat_enum = 99;

/// The C form of [`EglColorFormat::Y12_ER`](crate::driver::EglColorFormat::Y12_ER).
pub const CU_EGL_COLOR_FORMAT_Y12_ER: CUeglColorFormat_enum = 100;

/// The C form of [`EglColorFormat::Y12_709_ER`](crate::driver::EglColorFormat::Y12_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y12_709_ER: CUeglColorFormat_enum = 101;

/// The C form of [`EglColorFormat::YUVA`](crate::driver::EglColorFormat::YUVA).
pub const CU_EGL_COLOR_FORMAT_YUVA: CUeglColorFormat_enum = 102;

/// The C form of [`EglColorFormat::YUV`](crate::driver::EglColorFormat::YUV).
pub const CU_EGL_COLOR_FORMAT_YUV: CUeglColorFormat_enum = 103;

/// The C form of [`EglColorFormat::YVYU`](crate::driver::EglColorFormat::YVYU).
pub const CU_EGL_COLOR_FORMAT_YVYU: CUeglColorFormat_enum = 104;

/// The C form of [`EglColorFormat::VYUY`](crate::driver::EglColorFormat::VYUY).
pub const CU_EGL_COLOR_FORMAT_VYUY: CUeglColorFormat_enum = 105;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMIPLANAR_ER`](crate::driver::EglColorFormat::Y10V10U10_420_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER: CUeglColorFormat_enum = 106;

/// The C form of [`EglColorFormat::Y10V10U10_420_SEMIPLANAR_709_ER`](crate::driver::EglColorFormat::Y10V10U10_420_SEMIPLANAR_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER: CUeglColorFormat_enum = 107;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMIPLANAR_ER`](crate::driver::EglColorFormat::Y10V10U10_444_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER: CUeglColorFormat_enum = 108;

/// The C form of [`EglColorFormat::Y10V10U10_444_SEMIPLANAR_709_ER`](crate::driver::EglColorFormat::Y10V10U10_444_SEMIPLANAR_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER: CUeglColorFormat_enum = 109;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMIPLANAR_ER`](crate::driver::EglColorFormat::Y12V12U12_420_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER: CUeglColorFormat_enum = 110;

/// The C form of [`EglColorFormat::Y12V12U12_420_SEMIPLANAR_709_ER`](crate::driver::EglColorFormat::Y12V12U12_420_SEMIPLANAR_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER: CUeglColorFormat_enum = 111;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMIPLANAR_ER`](crate::driver::EglColorFormat::Y12V12U12_444_SEMIPLANAR_ER).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER: CUeglColorFormat_enum = 112;

/// The C form of [`EglColorFormat::Y12V12U12_444_SEMIPLANAR_709_ER`](crate::driver::EglColorFormat::Y12V12U12_444_SEMIPLANAR_709_ER).
pub const CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER: CUeglColorFormat_enum = 113;

/// The C form of [`EglColorFormat::UYVY_709`](crate::driver::EglColorFormat::UYVY_709).
pub const CU_EGL_COLOR_FORMAT_UYVY_709: CUeglColorFormat_enum = 114;

/// The C form of [`EglColorFormat::UYVY_709_ER`](crate::driver::EglColorFormat::UYVY_709_ER).
pub const CU_EGL_COLOR_FORMAT_UYVY_709_ER: CUeglColorFormat_enum = 115;

/// The C form of [`EglColorFormat::UYVY_2020`](crate::driver::EglColorFormat::UYVY_2020).
pub const CU_EGL_COLOR_FORMAT_UYVY_2020: CUeglColorFormat_enum = 116;

/// The C form of [`EglColorFormat::MAX`](crate::driver::EglColorFormat::MAX).
pub const CU_EGL_COLOR_FORMAT_MAX: CUeglColorFormat_enum = 117;

/// The C form of [`EglFrameType::ARRAY`](crate::driver::EglFrameType::ARRAY).
pub const CU_EGL_FRAME_TYPE_ARRAY: CUeglFrameType_enum = 0;

/// The C form of [`EglFrameType::PITCH`](crate::driver::EglFrameType::PITCH).
pub const CU_EGL_FRAME_TYPE_PITCH: CUeglFrameType_enum = 1;

/// The C form of [`EglResourceLocationFlags::SYSMEM`](crate::driver::EglResourceLocationFlags::SYSMEM).
pub const CU_EGL_RESOURCE_LOCATION_SYSMEM: CUeglResourceLocationFlags_enum = 0;

/// The C form of [`EglResourceLocationFlags::VIDMEM`](crate::driver::EglResourceLocationFlags::VIDMEM).
pub const CU_EGL_RESOURCE_LOCATION_VIDMEM: CUeglResourceLocationFlags_enum = 1;

/// The C form of [`EventFlags::DEFAULT`](crate::driver::EventFlags::DEFAULT).
pub const CU_EVENT_DEFAULT: CUevent_flags_enum = 0;

/// The C form of [`EventFlags::BLOCKING_SYNC`](crate::driver::EventFlags::BLOCKING_SYNC).
pub const CU_EVENT_BLOCKING_SYNC: CUevent_flags_enum = 1;

/// The C form of [`EventFlags::DISABLE_TIMING`](crate::driver::EventFlags::DISABLE_TIMING).
pub const CU_EVENT_DISABLE_TIMING: CUevent_flags_enum = 2;

/// The C form of [`EventFlags::INTERPROCESS`](crate::driver::EventFlags::INTERPROCESS).
pub const CU_EVENT_INTERPROCESS: CUevent_flags_enum = 4;

/// The C form of [`EventRecordFlags::DEFAULT`](crate::driver::EventRecordFlags::DEFAULT).
pub const CU_EVENT_RECORD_DEFAULT: CUevent_record_flags_enum = 0;

/// The C form of [`EventRecordFlags::EXTERNAL`](crate::driver::EventRecordFlags::EXTERNAL).
pub const CU_EVENT_RECORD_EXTERNAL: CUevent_record_flags_enum = 1;

/// The C form of [`EventSchedFlags::AUTO`](crate::driver::EventSchedFlags::AUTO).
pub const CU_EVENT_SCHED_AUTO: CUevent_sched_flags_enum = 0;

/// The C form of [`EventSchedFlags::SPIN`](crate::driver::EventSchedFlags::SPIN).
pub const CU_EVENT_SCHED_SPIN: CUevent_sched_flags_enum = 1;

/// The C form of [`EventSchedFlags::YIELD`](crate::driver::EventSchedFlags::YIELD).
pub const CU_EVENT_SCHED_YIELD: CUevent_sched_flags_enum = 2;

/// The C form of [`EventSchedFlags::BLOCKING_SYNC`](crate::driver::EventSchedFlags::BLOCKING_SYNC).
pub const CU_EVENT_SCHED_BLOCKING_SYNC: CUevent_sched_flags_enum = 4;

/// The C form of [`EventWaitFlags::DEFAULT`](crate::driver::EventWaitFlags::DEFAULT).
pub const CU_EVENT_WAIT_DEFAULT: CUevent_wait_flags_enum = 0;

/// The C form of [`EventWaitFlags::EXTERNAL`](crate::driver::EventWaitFlags::EXTERNAL).
pub const CU_EVENT_WAIT_EXTERNAL: CUevent_wait_flags_enum = 1;

/// The C form of [`ExecAffinityType::SM_COUNT`](crate::driver::ExecAffinityType::SM_COUNT).
pub const CU_EXEC_AFFINITY_TYPE_SM_COUNT: CUexecAffinityType_enum = 0;

/// The C form of [`ExecAffinityType::MAX`](crate::driver::ExecAffinityType::MAX).
pub const CU_EXEC_AFFINITY_TYPE_MAX: CUexecAffinityType_enum = 1;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_FD`](crate::driver::ExternalMemoryHandleType::OPAQUE_FD).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: CUexternalMemoryHandleType_enum = 1;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_WIN32`](crate::driver::ExternalMemoryHandleType::OPAQUE_WIN32).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: CUexternalMemoryHandleType_enum = 2;

/// The C form of [`ExternalMemoryHandleType::OPAQUE_WIN32_KMT`](crate::driver::ExternalMemoryHandleType::OPAQUE_WIN32_KMT).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: CUexternalMemoryHandleType_enum = 3;

/// The C form of [`ExternalMemoryHandleType::D3D12_HEAP`](crate::driver::ExternalMemoryHandleType::D3D12_HEAP).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: CUexternalMemoryHandleType_enum = 4;

/// The C form of [`ExternalMemoryHandleType::D3D12_RESOURCE`](crate::driver::ExternalMemoryHandleType::D3D12_RESOURCE).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: CUexternalMemoryHandleType_enum = 5;

/// The C form of [`ExternalMemoryHandleType::D3D11_RESOURCE`](crate::driver::ExternalMemoryHandleType::D3D11_RESOURCE).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: CUexternalMemoryHandleType_enum = 6;

/// The C form of [`ExternalMemoryHandleType::D3D11_RESOURCE_KMT`](crate::driver::ExternalMemoryHandleType::D3D11_RESOURCE_KMT).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: CUexternalMemoryHandleType_enum = 7;

/// The C form of [`ExternalMemoryHandleType::NVSCIBUF`](crate::driver::ExternalMemoryHandleType::NVSCIBUF).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: CUexternalMemoryHandleType_enum = 8;

/// The C form of [`ExternalMemoryHandleType::DMABUF_FD`](crate::driver::ExternalMemoryHandleType::DMABUF_FD).
pub const CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD: CUexternalMemoryHandleType_enum = 9;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_FD`](crate::driver::ExternalSemaphoreHandleType::OPAQUE_FD).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: CUexternalSemaphoreHandleType_enum = 1;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_WIN32`](crate::driver::ExternalSemaphoreHandleType::OPAQUE_WIN32).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: CUexternalSemaphoreHandleType_enum = 2;

/// The C form of [`ExternalSemaphoreHandleType::OPAQUE_WIN32_KMT`](crate::driver::ExternalSemaphoreHandleType::OPAQUE_WIN32_KMT).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: CUexternalSemaphoreHandleType_enum = 3;

/// The C form of [`ExternalSemaphoreHandleType::D3D12_FENCE`](crate::driver::ExternalSemaphoreHandleType::D3D12_FENCE).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: CUexternalSemaphoreHandleType_enum = 4;

/// The C form of [`ExternalSemaphoreHandleType::D3D11_FENCE`](crate::driver::ExternalSemaphoreHandleType::D3D11_FENCE).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE: CUexternalSemaphoreHandleType_enum = 5;

/// The C form of [`ExternalSemaphoreHandleType::NVSCISYNC`](crate::driver::ExternalSemaphoreHandleType::NVSCISYNC).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: CUexternalSemaphoreHandleType_enum = 6;

/// The C form of [`ExternalSemaphoreHandleType::D3D11_KEYED_MUTEX`](crate::driver::ExternalSemaphoreHandleType::D3D11_KEYED_MUTEX).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX: CUexternalSemaphoreHandleType_enum = 7;

/// The C form of [`ExternalSemaphoreHandleType::D3D11_KEYED_MUTEX_KMT`](crate::driver::ExternalSemaphoreHandleType::D3D11_KEYED_MUTEX_KMT).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT: CUexternalSemaphoreHandleType_enum = 8;

/// The C form of [`ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_FD`](crate::driver::ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_FD).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD: CUexternalSemaphoreHandleType_enum = 9;

/// The C form of [`ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_WIN32`](crate::driver::ExternalSemaphoreHandleType::TIMELINE_SEMAPHORE_WIN32).
pub const CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32: CUexternalSemaphoreHandleType_enum = 10;

/// The C form of [`FabricCpyOperandType::POINTER`](crate::driver::FabricCpyOperandType::POINTER).
pub const CU_FABRIC_COPY_OPERAND_TYPE_POINTER: CUfabricCpyOperandType_enum = 1;

/// The C form of [`FabricCpyOperandType::LOGICAL_ENDPOINT`](crate::driver::FabricCpyOperandType::LOGICAL_ENDPOINT).
pub const CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT: CUfabricCpyOperandType_enum = 2;

/// The C form of [`FabricCpyOperandType::MAX`](crate::driver::FabricCpyOperandType::MAX).
pub const CU_FABRIC_COPY_OPERAND_TYPE_MAX: CUfabricCpyOperandType_enum = 2147483647;

/// The C form of [`FilterMode::POINT`](crate::driver::FilterMode::POINT).
pub const CU_TR_FILTER_MODE_POINT: CUfilter_mode_enum = 0;

/// The C form of [`FilterMode::LINEAR`](crate::driver::FilterMode::LINEAR).
pub const CU_TR_FILTER_MODE_LINEAR: CUfilter_mode_enum = 1;

/// The C form of [`FlushGpuDirectRdmaWritesOptions::HOST`](crate::driver::FlushGpuDirectRdmaWritesOptions::HOST).
pub const CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: CUflushGPUDirectRDMAWritesOptions_enum = 1;

/// The C form of [`FlushGpuDirectRdmaWritesOptions::MEMOPS`](crate::driver::FlushGpuDirectRdmaWritesOptions::MEMOPS).
pub const CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: CUflushGPUDirectRDMAWritesOptions_enum = 2;

/// The C form of [`FlushGpuDirectRdmaWritesScope::TO_OWNER`](crate::driver::FlushGpuDirectRdmaWritesScope::TO_OWNER).
pub const CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER: CUflushGPUDirectRDMAWritesScope_enum = 100;

/// The C form of [`FlushGpuDirectRdmaWritesScope::TO_ALL_DEVICES`](crate::driver::FlushGpuDirectRdmaWritesScope::TO_ALL_DEVICES).
pub const CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES: CUflushGPUDirectRDMAWritesScope_enum = 200;

/// The C form of [`FlushGpuDirectRdmaWritesTarget::CURRENT_CTX`](crate::driver::FlushGpuDirectRdmaWritesTarget::CURRENT_CTX).
pub const CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX: CUflushGPUDirectRDMAWritesTarget_enum = 0;

/// The C form of [`FuncCache::PREFER_NONE`](crate::driver::FuncCache::PREFER_NONE).
pub const CU_FUNC_CACHE_PREFER_NONE: CUfunc_cache_enum = 0;

/// The C form of [`FuncCache::PREFER_SHARED`](crate::driver::FuncCache::PREFER_SHARED).
pub const CU_FUNC_CACHE_PREFER_SHARED: CUfunc_cache_enum = 1;

/// The C form of [`FuncCache::PREFER_L1`](crate::driver::FuncCache::PREFER_L1).
pub const CU_FUNC_CACHE_PREFER_L1: CUfunc_cache_enum = 2;

/// The C form of [`FuncCache::PREFER_EQUAL`](crate::driver::FuncCache::PREFER_EQUAL).
pub const CU_FUNC_CACHE_PREFER_EQUAL: CUfunc_cache_enum = 3;

/// The C form of [`FunctionLoadingState::UNLOADED`](crate::driver::FunctionLoadingState::UNLOADED).
pub const CU_FUNCTION_LOADING_STATE_UNLOADED: CUfunctionLoadingState_enum = 0;

/// The C form of [`FunctionLoadingState::LOADED`](crate::driver::FunctionLoadingState::LOADED).
pub const CU_FUNCTION_LOADING_STATE_LOADED: CUfunctionLoadingState_enum = 1;

/// The C form of [`FunctionLoadingState::MAX`](crate::driver::FunctionLoadingState::MAX).
pub const CU_FUNCTION_LOADING_STATE_MAX: CUfunctionLoadingState_enum = 2;

/// The C form of [`FunctionAttribute::MAX_THREADS_PER_BLOCK`](crate::driver::FunctionAttribute::MAX_THREADS_PER_BLOCK).
pub const CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: CUfunction_attribute_enum = 0;

/// The C form of [`FunctionAttribute::SHARED_SIZE_BYTES`](crate::driver::FunctionAttribute::SHARED_SIZE_BYTES).
pub const CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: CUfunction_attribute_enum = 1;

/// The C form of [`FunctionAttribute::CONST_SIZE_BYTES`](crate::driver::FunctionAttribute::CONST_SIZE_BYTES).
pub const CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: CUfunction_attribute_enum = 2;

/// The C form of [`FunctionAttribute::LOCAL_SIZE_BYTES`](crate::driver::FunctionAttribute::LOCAL_SIZE_BYTES).
pub const CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: CUfunction_attribute_enum = 3;

/// The C form of [`FunctionAttribute::NUM_REGS`](crate::driver::FunctionAttribute::NUM_REGS).
pub const CU_FUNC_ATTRIBUTE_NUM_REGS: CUfunction_attribute_enum = 4;

/// The C form of [`FunctionAttribute::PTX_VERSION`](crate::driver::FunctionAttribute::PTX_VERSION).
pub const CU_FUNC_ATTRIBUTE_PTX_VERSION: CUfunction_attribute_enum = 5;

/// The C form of [`FunctionAttribute::BINARY_VERSION`](crate::driver::FunctionAttribute::BINARY_VERSION).
pub const CU_FUNC_ATTRIBUTE_BINARY_VERSION: CUfunction_attribute_enum = 6;

/// The C form of [`FunctionAttribute::CACHE_MODE_CA`](crate::driver::FunctionAttribute::CACHE_MODE_CA).
pub const CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: CUfunction_attribute_enum = 7;

/// The C form of [`FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES`](crate::driver::FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES).
pub const CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: CUfunction_attribute_enum = 8;

/// The C form of [`FunctionAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::driver::FunctionAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUfunction_attribute_enum = 9;

/// The C form of [`FunctionAttribute::CLUSTER_SIZE_MUST_BE_SET`](crate::driver::FunctionAttribute::CLUSTER_SIZE_MUST_BE_SET).
pub const CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET: CUfunction_attribute_enum = 10;

/// The C form of [`FunctionAttribute::REQUIRED_CLUSTER_WIDTH`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_WIDTH).
pub const CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: CUfunction_attribute_enum = 11;

/// The C form of [`FunctionAttribute::REQUIRED_CLUSTER_HEIGHT`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_HEIGHT).
pub const CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: CUfunction_attribute_enum = 12;

/// The C form of [`FunctionAttribute::REQUIRED_CLUSTER_DEPTH`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_DEPTH).
pub const CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: CUfunction_attribute_enum = 13;

/// The C form of [`FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED`](crate::driver::FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED).
pub const CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: CUfunction_attribute_enum = 14;

/// The C form of [`FunctionAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::driver::FunctionAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUfunction_attribute_enum = 15;

/// The C form of [`FunctionAttribute::DEVICE_NODE_UPDATE_SUPPORTED`](crate::driver::FunctionAttribute::DEVICE_NODE_UPDATE_SUPPORTED).
pub const CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED: CUfunction_attribute_enum = 16;

/// The C form of [`FunctionAttribute::SHARED_MEMORY_MODE`](crate::driver::FunctionAttribute::SHARED_MEMORY_MODE).
pub const CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE: CUfunction_attribute_enum = 17;

/// The C form of [`FunctionAttribute::MAX`](crate::driver::FunctionAttribute::MAX).
pub const CU_FUNC_ATTRIBUTE_MAX: CUfunction_attribute_enum = 18;

/// The C form of [`GraphChildGraphNodeOwnership::CLONE`](crate::driver::GraphChildGraphNodeOwnership::CLONE).
pub const CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE: CUgraphChildGraphNodeOwnership_enum = 0;

/// The C form of [`GraphChildGraphNodeOwnership::MOVE`](crate::driver::GraphChildGraphNodeOwnership::MOVE).
pub const CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE: CUgraphChildGraphNodeOwnership_enum = 1;

/// The C form of [`GraphChildGraphNodeOwnership::INVALID`](crate::driver::GraphChildGraphNodeOwnership::INVALID).
pub const CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID: CUgraphChildGraphNodeOwnership_enum = -1;

/// The C form of [`GraphConditionalNodeType::IF`](crate::driver::GraphConditionalNodeType::IF).
pub const CU_GRAPH_COND_TYPE_IF: CUgraphConditionalNodeType_enum = 0;

/// The C form of [`GraphConditionalNodeType::WHILE`](crate::driver::GraphConditionalNodeType::WHILE).
pub const CU_GRAPH_COND_TYPE_WHILE: CUgraphConditionalNodeType_enum = 1;

/// The C form of [`GraphConditionalNodeType::SWITCH`](crate::driver::GraphConditionalNodeType::SWITCH).
pub const CU_GRAPH_COND_TYPE_SWITCH: CUgraphConditionalNodeType_enum = 2;

/// The C form of [`GraphDebugDotFlags::VERBOSE`](crate::driver::GraphDebugDotFlags::VERBOSE).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: CUgraphDebugDot_flags_enum = 1;

/// The C form of [`GraphDebugDotFlags::RUNTIME_TYPES`](crate::driver::GraphDebugDotFlags::RUNTIME_TYPES).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES: CUgraphDebugDot_flags_enum = 2;

/// The C form of [`GraphDebugDotFlags::KERNEL_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::KERNEL_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: CUgraphDebugDot_flags_enum = 4;

/// The C form of [`GraphDebugDotFlags::MEMCPY_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::MEMCPY_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: CUgraphDebugDot_flags_enum = 8;

/// The C form of [`GraphDebugDotFlags::MEMSET_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::MEMSET_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: CUgraphDebugDot_flags_enum = 16;

/// The C form of [`GraphDebugDotFlags::HOST_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::HOST_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: CUgraphDebugDot_flags_enum = 32;

/// The C form of [`GraphDebugDotFlags::EVENT_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::EVENT_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: CUgraphDebugDot_flags_enum = 64;

/// The C form of [`GraphDebugDotFlags::EXT_SEMAS_SIGNAL_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::EXT_SEMAS_SIGNAL_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: CUgraphDebugDot_flags_enum = 128;

/// The C form of [`GraphDebugDotFlags::EXT_SEMAS_WAIT_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::EXT_SEMAS_WAIT_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: CUgraphDebugDot_flags_enum = 256;

/// The C form of [`GraphDebugDotFlags::KERNEL_NODE_ATTRIBUTES`](crate::driver::GraphDebugDotFlags::KERNEL_NODE_ATTRIBUTES).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: CUgraphDebugDot_flags_enum = 512;

/// The C form of [`GraphDebugDotFlags::HANDLES`](crate::driver::GraphDebugDotFlags::HANDLES).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: CUgraphDebugDot_flags_enum = 1024;

/// The C form of [`GraphDebugDotFlags::MEM_ALLOC_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::MEM_ALLOC_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS: CUgraphDebugDot_flags_enum = 2048;

/// The C form of [`GraphDebugDotFlags::MEM_FREE_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::MEM_FREE_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS: CUgraphDebugDot_flags_enum = 4096;

/// The C form of [`GraphDebugDotFlags::BATCH_MEM_OP_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::BATCH_MEM_OP_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS: CUgraphDebugDot_flags_enum = 8192;

/// The C form of [`GraphDebugDotFlags::EXTRA_TOPO_INFO`](crate::driver::GraphDebugDotFlags::EXTRA_TOPO_INFO).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO: CUgraphDebugDot_flags_enum = 16384;

/// The C form of [`GraphDebugDotFlags::CONDITIONAL_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::CONDITIONAL_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS: CUgraphDebugDot_flags_enum = 32768;

/// The C form of [`GraphDebugDotFlags::MEMCPY_BATCH_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::MEMCPY_BATCH_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS: CUgraphDebugDot_flags_enum = 65536;

/// The C form of [`GraphDebugDotFlags::FABRIC_CPY_BATCH_NODE_PARAMS`](crate::driver::GraphDebugDotFlags::FABRIC_CPY_BATCH_NODE_PARAMS).
pub const CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS: CUgraphDebugDot_flags_enum = 131072;

/// The C form of [`GraphDependencyType::DEFAULT`](crate::driver::GraphDependencyType::DEFAULT).
pub const CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: CUgraphDependencyType_enum = 0;

/// The C form of [`GraphDependencyType::PROGRAMMATIC`](crate::driver::GraphDependencyType::PROGRAMMATIC).
pub const CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: CUgraphDependencyType_enum = 1;

/// The C form of [`GraphExecUpdateResult::SUCCESS`](crate::driver::GraphExecUpdateResult::SUCCESS).
pub const CU_GRAPH_EXEC_UPDATE_SUCCESS: CUgraphExecUpdateResult_enum = 0;

/// The C form of [`GraphExecUpdateResult::ERROR`](crate::driver::GraphExecUpdateResult::ERROR).
pub const CU_GRAPH_EXEC_UPDATE_ERROR: CUgraphExecUpdateResult_enum = 1;

/// The C form of [`GraphExecUpdateResult::ERROR_TOPOLOGY_CHANGED`](crate::driver::GraphExecUpdateResult::ERROR_TOPOLOGY_CHANGED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: CUgraphExecUpdateResult_enum = 2;

/// The C form of [`GraphExecUpdateResult::ERROR_NODE_TYPE_CHANGED`](crate::driver::GraphExecUpdateResult::ERROR_NODE_TYPE_CHANGED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: CUgraphExecUpdateResult_enum = 3;

/// The C form of [`GraphExecUpdateResult::ERROR_FUNCTION_CHANGED`](crate::driver::GraphExecUpdateResult::ERROR_FUNCTION_CHANGED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: CUgraphExecUpdateResult_enum = 4;

/// The C form of [`GraphExecUpdateResult::ERROR_PARAMETERS_CHANGED`](crate::driver::GraphExecUpdateResult::ERROR_PARAMETERS_CHANGED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: CUgraphExecUpdateResult_enum = 5;

/// The C form of [`GraphExecUpdateResult::ERROR_NOT_SUPPORTED`](crate::driver::GraphExecUpdateResult::ERROR_NOT_SUPPORTED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: CUgraphExecUpdateResult_enum = 6;

/// The C form of [`GraphExecUpdateResult::ERROR_UNSUPPORTED_FUNCTION_CHANGE`](crate::driver::GraphExecUpdateResult::ERROR_UNSUPPORTED_FUNCTION_CHANGE).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: CUgraphExecUpdateResult_enum = 7;

/// The C form of [`GraphExecUpdateResult::ERROR_ATTRIBUTES_CHANGED`](crate::driver::GraphExecUpdateResult::ERROR_ATTRIBUTES_CHANGED).
pub const CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED: CUgraphExecUpdateResult_enum = 8;

/// The C form of [`GraphInstantiateResult::SUCCESS`](crate::driver::GraphInstantiateResult::SUCCESS).
pub const CUDA_GRAPH_INSTANTIATE_SUCCESS: CUgraphInstantiateResult_enum = 0;

/// The C form of [`GraphInstantiateResult::ERROR`](crate::driver::GraphInstantiateResult::ERROR).
pub const CUDA_GRAPH_INSTANTIATE_ERROR: CUgraphInstantiateResult_enum = 1;

/// The C form of [`GraphInstantiateResult::INVALID_STRUCTURE`](crate::driver::GraphInstantiateResult::INVALID_STRUCTURE).
pub const CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: CUgraphInstantiateResult_enum = 2;

/// The C form of [`GraphInstantiateResult::NODE_OPERATION_NOT_SUPPORTED`](crate::driver::GraphInstantiateResult::NODE_OPERATION_NOT_SUPPORTED).
pub const CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: CUgraphInstantiateResult_enum = 3;

/// The C form of [`GraphInstantiateResult::MULTIPLE_CTXS_NOT_SUPPORTED`](crate::driver::GraphInstantiateResult::MULTIPLE_CTXS_NOT_SUPPORTED).
pub const CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: CUgraphInstantiateResult_enum = 4;

/// The C form of [`GraphInstantiateResult::CONDITIONAL_HANDLE_UNUSED`](crate::driver::GraphInstantiateResult::CONDITIONAL_HANDLE_UNUSED).
pub const CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED: CUgraphInstantiateResult_enum = 5;

/// The C form of [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`](crate::driver::GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH).
pub const CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: CUgraphInstantiate_flags_enum = 1;

/// The C form of [`GraphInstantiateFlags::UPLOAD`](crate::driver::GraphInstantiateFlags::UPLOAD).
pub const CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: CUgraphInstantiate_flags_enum = 2;

/// The C form of [`GraphInstantiateFlags::DEVICE_LAUNCH`](crate::driver::GraphInstantiateFlags::DEVICE_LAUNCH).
pub const CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: CUgraphInstantiate_flags_enum = 4;

/// The C form of [`GraphInstantiateFlags::USE_NODE_PRIORITY`](crate::driver::GraphInstantiateFlags::USE_NODE_PRIORITY).
pub const CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: CUgraphInstantiate_flags_enum = 8;

/// The C form of [`GraphMemAttribute::USED_MEM_CURRENT`](crate::driver::GraphMemAttribute::USED_MEM_CURRENT).
pub const CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: CUgraphMem_attribute_enum = 0;

/// The C form of [`GraphMemAttribute::USED_MEM_HIGH`](crate::driver::GraphMemAttribute::USED_MEM_HIGH).
pub const CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: CUgraphMem_attribute_enum = 1;

/// The C form of [`GraphMemAttribute::RESERVED_MEM_CURRENT`](crate::driver::GraphMemAttribute::RESERVED_MEM_CURRENT).
pub const CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: CUgraphMem_attribute_enum = 2;

/// The C form of [`GraphMemAttribute::RESERVED_MEM_HIGH`](crate::driver::GraphMemAttribute::RESERVED_MEM_HIGH).
pub const CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: CUgraphMem_attribute_enum = 3;

/// The C form of [`GraphNodeType::KERNEL`](crate::driver::GraphNodeType::KERNEL).
pub const CU_GRAPH_NODE_TYPE_KERNEL: CUgraphNodeType_enum = 0;

/// The C form of [`GraphNodeType::MEMCPY`](crate::driver::GraphNodeType::MEMCPY).
pub const CU_GRAPH_NODE_TYPE_MEMCPY: CUgraphNodeType_enum = 1;

/// The C form of [`GraphNodeType::MEMSET`](crate::driver::GraphNodeType::MEMSET).
pub const CU_GRAPH_NODE_TYPE_MEMSET: CUgraphNodeType_enum = 2;

/// The C form of [`GraphNodeType::HOST`](crate::driver::GraphNodeType::HOST).
pub const CU_GRAPH_NODE_TYPE_HOST: CUgraphNodeType_enum = 3;

/// The C form of [`GraphNodeType::GRAPH`](crate::driver::GraphNodeType::GRAPH).
pub const CU_GRAPH_NODE_TYPE_GRAPH: CUgraphNodeType_enum = 4;

/// The C form of [`GraphNodeType::EMPTY`](crate::driver::GraphNodeType::EMPTY).
pub const CU_GRAPH_NODE_TYPE_EMPTY: CUgraphNodeType_enum = 5;

/// The C form of [`GraphNodeType::WAIT_EVENT`](crate::driver::GraphNodeType::WAIT_EVENT).
pub const CU_GRAPH_NODE_TYPE_WAIT_EVENT: CUgraphNodeType_enum = 6;

/// The C form of [`GraphNodeType::EVENT_RECORD`](crate::driver::GraphNodeType::EVENT_RECORD).
pub const CU_GRAPH_NODE_TYPE_EVENT_RECORD: CUgraphNodeType_enum = 7;

/// The C form of [`GraphNodeType::EXT_SEMAS_SIGNAL`](crate::driver::GraphNodeType::EXT_SEMAS_SIGNAL).
pub const CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: CUgraphNodeType_enum = 8;

/// The C form of [`GraphNodeType::EXT_SEMAS_WAIT`](crate::driver::GraphNodeType::EXT_SEMAS_WAIT).
pub const CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: CUgraphNodeType_enum = 9;

/// The C form of [`GraphNodeType::MEM_ALLOC`](crate::driver::GraphNodeType::MEM_ALLOC).
pub const CU_GRAPH_NODE_TYPE_MEM_ALLOC: CUgraphNodeType_enum = 10;

/// The C form of [`GraphNodeType::MEM_FREE`](crate::driver::GraphNodeType::MEM_FREE).
pub const CU_GRAPH_NODE_TYPE_MEM_FREE: CUgraphNodeType_enum = 11;

/// The C form of [`GraphNodeType::BATCH_MEM_OP`](crate::driver::GraphNodeType::BATCH_MEM_OP).
pub const CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: CUgraphNodeType_enum = 12;

/// The C form of [`GraphNodeType::CONDITIONAL`](crate::driver::GraphNodeType::CONDITIONAL).
pub const CU_GRAPH_NODE_TYPE_CONDITIONAL: CUgraphNodeType_enum = 13;

/// The C form of [`GraphNodeType::MEMCPY_BATCH`](crate::driver::GraphNodeType::MEMCPY_BATCH).
pub const CU_GRAPH_NODE_TYPE_MEMCPY_BATCH: CUgraphNodeType_enum = 14;

/// The C form of [`GraphNodeType::RESERVED_16`](crate::driver::GraphNodeType::RESERVED_16).
pub const CU_GRAPH_NODE_TYPE_RESERVED_16: CUgraphNodeType_enum = 16;

/// The C form of [`GraphNodeType::EXTERNAL_ENGINE`](crate::driver::GraphNodeType::EXTERNAL_ENGINE).
pub const CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE: CUgraphNodeType_enum = 17;

/// The C form of [`GraphNodeType::FABRIC_CPY_BATCH`](crate::driver::GraphNodeType::FABRIC_CPY_BATCH).
pub const CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH: CUgraphNodeType_enum = 18;

/// The C form of [`GraphRecaptureStatus::ELIGIBLE_FOR_UPDATE`](crate::driver::GraphRecaptureStatus::ELIGIBLE_FOR_UPDATE).
pub const CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE: CUgraphRecaptureStatus_enum = 0;

/// The C form of [`GraphRecaptureStatus::INELIGIBLE_FOR_UPDATE`](crate::driver::GraphRecaptureStatus::INELIGIBLE_FOR_UPDATE).
pub const CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE: CUgraphRecaptureStatus_enum = 1;

/// The C form of [`GraphRecaptureStatus::ERROR`](crate::driver::GraphRecaptureStatus::ERROR).
pub const CU_GRAPH_RECAPTURE_ERROR: CUgraphRecaptureStatus_enum = 2;

/// The C form of [`GraphicsMapResourceFlags::NONE`](crate::driver::GraphicsMapResourceFlags::NONE).
pub const CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: CUgraphicsMapResourceFlags_enum = 0;

/// The C form of [`GraphicsMapResourceFlags::READ_ONLY`](crate::driver::GraphicsMapResourceFlags::READ_ONLY).
pub const CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: CUgraphicsMapResourceFlags_enum = 1;

/// The C form of [`GraphicsMapResourceFlags::WRITE_DISCARD`](crate::driver::GraphicsMapResourceFlags::WRITE_DISCARD).
pub const CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: CUgraphicsMapResourceFlags_enum = 2;

/// The C form of [`GraphicsRegisterFlags::NONE`](crate::driver::GraphicsRegisterFlags::NONE).
pub const CU_GRAPHICS_REGISTER_FLAGS_NONE: CUgraphicsRegisterFlags_enum = 0;

/// The C form of [`GraphicsRegisterFlags::READ_ONLY`](crate::driver::GraphicsRegisterFlags::READ_ONLY).
pub const CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: CUgraphicsRegisterFlags_enum = 1;

/// The C form of [`GraphicsRegisterFlags::WRITE_DISCARD`](crate::driver::GraphicsRegisterFlags::WRITE_DISCARD).
pub const CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: CUgraphicsRegisterFlags_enum = 2;

/// The C form of [`GraphicsRegisterFlags::SURFACE_LDST`](crate::driver::GraphicsRegisterFlags::SURFACE_LDST).
pub const CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: CUgraphicsRegisterFlags_enum = 4;

/// The C form of [`GraphicsRegisterFlags::TEXTURE_GATHER`](crate::driver::GraphicsRegisterFlags::TEXTURE_GATHER).
pub const CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: CUgraphicsRegisterFlags_enum = 8;

/// The C form of [`GreenCtxCreateFlags::NONE`](crate::driver::GreenCtxCreateFlags::NONE).
pub const CU_GREEN_CTX_NONE: CUgreenCtxCreate_flags = 0;

/// The C form of [`GreenCtxCreateFlags::DEFAULT_STREAM`](crate::driver::GreenCtxCreateFlags::DEFAULT_STREAM).
pub const CU_GREEN_CTX_DEFAULT_STREAM: CUgreenCtxCreate_flags = 1;

/// The C form of [`HostTaskSyncMode::BLOCKING`](crate::driver::HostTaskSyncMode::BLOCKING).
pub const CU_HOST_TASK_BLOCKING: CUhostTaskSyncMode_enum = 0;

/// The C form of [`HostTaskSyncMode::SPINWAIT`](crate::driver::HostTaskSyncMode::SPINWAIT).
pub const CU_HOST_TASK_SPINWAIT: CUhostTaskSyncMode_enum = 1;

/// The C form of [`IpcMemFlags::LAZY_ENABLE_PEER_ACCESS`](crate::driver::IpcMemFlags::LAZY_ENABLE_PEER_ACCESS).
pub const CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: CUipcMem_flags_enum = 1;

/// The C form of [`JitInputType::CUBIN`](crate::driver::JitInputType::CUBIN).
pub const CU_JIT_INPUT_CUBIN: CUjitInputType_enum = 0;

/// The C form of [`JitInputType::PTX`](crate::driver::JitInputType::PTX).
pub const CU_JIT_INPUT_PTX: CUjitInputType_enum = 1;

/// The C form of [`JitInputType::FATBINARY`](crate::driver::JitInputType::FATBINARY).
pub const CU_JIT_INPUT_FATBINARY: CUjitInputType_enum = 2;

/// The C form of [`JitInputType::OBJECT`](crate::driver::JitInputType::OBJECT).
pub const CU_JIT_INPUT_OBJECT: CUjitInputType_enum = 3;

/// The C form of [`JitInputType::LIBRARY`](crate::driver::JitInputType::LIBRARY).
pub const CU_JIT_INPUT_LIBRARY: CUjitInputType_enum = 4;

/// The C form of [`JitInputType::NVVM`](crate::driver::JitInputType::NVVM).
pub const CU_JIT_INPUT_NVVM: CUjitInputType_enum = 5;

/// The C form of [`JitInputType::NUM_INPUT_TYPES`](crate::driver::JitInputType::NUM_INPUT_TYPES).
pub const CU_JIT_NUM_INPUT_TYPES: CUjitInputType_enum = 6;

/// The C form of [`JitCacheMode::NONE`](crate::driver::JitCacheMode::NONE).
pub const CU_JIT_CACHE_OPTION_NONE: CUjit_cacheMode_enum = 0;

/// The C form of [`JitCacheMode::CG`](crate::driver::JitCacheMode::CG).
pub const CU_JIT_CACHE_OPTION_CG: CUjit_cacheMode_enum = 1;

/// The C form of [`JitCacheMode::CA`](crate::driver::JitCacheMode::CA).
pub const CU_JIT_CACHE_OPTION_CA: CUjit_cacheMode_enum = 2;

/// The C form of [`JitFallback::PREFER_PTX`](crate::driver::JitFallback::PREFER_PTX).
pub const CU_PREFER_PTX: CUjit_fallback_enum = 0;

/// The C form of [`JitFallback::PREFER_BINARY`](crate::driver::JitFallback::PREFER_BINARY).
pub const CU_PREFER_BINARY: CUjit_fallback_enum = 1;

/// The C form of [`JitOption::MAX_REGISTERS`](crate::driver::JitOption::MAX_REGISTERS).
pub const CU_JIT_MAX_REGISTERS: CUjit_option_enum = 0;

/// The C form of [`JitOption::THREADS_PER_BLOCK`](crate::driver::JitOption::THREADS_PER_BLOCK).
pub const CU_JIT_THREADS_PER_BLOCK: CUjit_option_enum = 1;

/// The C form of [`JitOption::WALL_TIME`](crate::driver::JitOption::WALL_TIME).
pub const CU_JIT_WALL_TIME: CUjit_option_enum = 2;

/// The C form of [`JitOption::INFO_LOG_BUFFER`](crate::driver::JitOption::INFO_LOG_BUFFER).
pub const CU_JIT_INFO_LOG_BUFFER: CUjit_option_enum = 3;

/// The C form of [`JitOption::INFO_LOG_BUFFER_SIZE_BYTES`](crate::driver::JitOption::INFO_LOG_BUFFER_SIZE_BYTES).
pub const CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: CUjit_option_enum = 4;

/// The C form of [`JitOption::ERROR_LOG_BUFFER`](crate::driver::JitOption::ERROR_LOG_BUFFER).
pub const CU_JIT_ERROR_LOG_BUFFER: CUjit_option_enum = 5;

/// The C form of [`JitOption::ERROR_LOG_BUFFER_SIZE_BYTES`](crate::driver::JitOption::ERROR_LOG_BUFFER_SIZE_BYTES).
pub const CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: CUjit_option_enum = 6;

/// The C form of [`JitOption::OPTIMIZATION_LEVEL`](crate::driver::JitOption::OPTIMIZATION_LEVEL).
pub const CU_JIT_OPTIMIZATION_LEVEL: CUjit_option_enum = 7;

/// The C form of [`JitOption::TARGET_FROM_CUCONTEXT`](crate::driver::JitOption::TARGET_FROM_CUCONTEXT).
pub const CU_JIT_TARGET_FROM_CUCONTEXT: CUjit_option_enum = 8;

/// The C form of [`JitOption::TARGET`](crate::driver::JitOption::TARGET).
pub const CU_JIT_TARGET: CUjit_option_enum = 9;

/// The C form of [`JitOption::FALLBACK_STRATEGY`](crate::driver::JitOption::FALLBACK_STRATEGY).
pub const CU_JIT_FALLBACK_STRATEGY: CUjit_option_enum = 10;

/// The C form of [`JitOption::GENERATE_DEBUG_INFO`](crate::driver::JitOption::GENERATE_DEBUG_INFO).
pub const CU_JIT_GENERATE_DEBUG_INFO: CUjit_option_enum = 11;

/// The C form of [`JitOption::LOG_VERBOSE`](crate::driver::JitOption::LOG_VERBOSE).
pub const CU_JIT_LOG_VERBOSE: CUjit_option_enum = 12;

/// The C form of [`JitOption::GENERATE_LINE_INFO`](crate::driver::JitOption::GENERATE_LINE_INFO).
pub const CU_JIT_GENERATE_LINE_INFO: CUjit_option_enum = 13;

/// The C form of [`JitOption::CACHE_MODE`](crate::driver::JitOption::CACHE_MODE).
pub const CU_JIT_CACHE_MODE: CUjit_option_enum = 14;

/// The C form of [`JitOption::NEW_SM3X_OPT`](crate::driver::JitOption::NEW_SM3X_OPT).
pub const CU_JIT_NEW_SM3X_OPT: CUjit_option_enum = 15;

/// The C form of [`JitOption::FAST_COMPILE`](crate::driver::JitOption::FAST_COMPILE).
pub const CU_JIT_FAST_COMPILE: CUjit_option_enum = 16;

/// The C form of [`JitOption::GLOBAL_SYMBOL_NAMES`](crate::driver::JitOption::GLOBAL_SYMBOL_NAMES).
pub const CU_JIT_GLOBAL_SYMBOL_NAMES: CUjit_option_enum = 17;

/// The C form of [`JitOption::GLOBAL_SYMBOL_ADDRESSES`](crate::driver::JitOption::GLOBAL_SYMBOL_ADDRESSES).
pub const CU_JIT_GLOBAL_SYMBOL_ADDRESSES: CUjit_option_enum = 18;

/// The C form of [`JitOption::GLOBAL_SYMBOL_COUNT`](crate::driver::JitOption::GLOBAL_SYMBOL_COUNT).
pub const CU_JIT_GLOBAL_SYMBOL_COUNT: CUjit_option_enum = 19;

/// The C form of [`JitOption::LTO`](crate::driver::JitOption::LTO).
pub const CU_JIT_LTO: CUjit_option_enum = 20;

/// The C form of [`JitOption::FTZ`](crate::driver::JitOption::FTZ).
pub const CU_JIT_FTZ: CUjit_option_enum = 21;

/// The C form of [`JitOption::PREC_DIV`](crate::driver::JitOption::PREC_DIV).
pub const CU_JIT_PREC_DIV: CUjit_option_enum = 22;

/// The C form of [`JitOption::PREC_SQRT`](crate::driver::JitOption::PREC_SQRT).
pub const CU_JIT_PREC_SQRT: CUjit_option_enum = 23;

/// The C form of [`JitOption::FMA`](crate::driver::JitOption::FMA).
pub const CU_JIT_FMA: CUjit_option_enum = 24;

/// The C form of [`JitOption::REFERENCED_KERNEL_NAMES`](crate::driver::JitOption::REFERENCED_KERNEL_NAMES).
pub const CU_JIT_REFERENCED_KERNEL_NAMES: CUjit_option_enum = 25;

/// The C form of [`JitOption::REFERENCED_KERNEL_COUNT`](crate::driver::JitOption::REFERENCED_KERNEL_COUNT).
pub const CU_JIT_REFERENCED_KERNEL_COUNT: CUjit_option_enum = 26;

/// The C form of [`JitOption::REFERENCED_VARIABLE_NAMES`](crate::driver::JitOption::REFERENCED_VARIABLE_NAMES).
pub const CU_JIT_REFERENCED_VARIABLE_NAMES: CUjit_option_enum = 27;

/// The C form of [`JitOption::REFERENCED_VARIABLE_COUNT`](crate::driver::JitOption::REFERENCED_VARIABLE_COUNT).
pub const CU_JIT_REFERENCED_VARIABLE_COUNT: CUjit_option_enum = 28;

/// The C form of [`JitOption::OPTIMIZE_UNUSED_DEVICE_VARIABLES`](crate::driver::JitOption::OPTIMIZE_UNUSED_DEVICE_VARIABLES).
pub const CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES: CUjit_option_enum = 29;

/// The C form of [`JitOption::POSITION_INDEPENDENT_CODE`](crate::driver::JitOption::POSITION_INDEPENDENT_CODE).
pub const CU_JIT_POSITION_INDEPENDENT_CODE: CUjit_option_enum = 30;

/// The C form of [`JitOption::MIN_CTA_PER_SM`](crate::driver::JitOption::MIN_CTA_PER_SM).
pub const CU_JIT_MIN_CTA_PER_SM: CUjit_option_enum = 31;

/// The C form of [`JitOption::MAX_THREADS_PER_BLOCK`](crate::driver::JitOption::MAX_THREADS_PER_BLOCK).
pub const CU_JIT_MAX_THREADS_PER_BLOCK: CUjit_option_enum = 32;

/// The C form of [`JitOption::OVERRIDE_DIRECTIVE_VALUES`](crate::driver::JitOption::OVERRIDE_DIRECTIVE_VALUES).
pub const CU_JIT_OVERRIDE_DIRECTIVE_VALUES: CUjit_option_enum = 33;

/// The C form of [`JitOption::SPLIT_COMPILE`](crate::driver::JitOption::SPLIT_COMPILE).
pub const CU_JIT_SPLIT_COMPILE: CUjit_option_enum = 34;

/// The C form of [`JitOption::BINARY_LOADER_THREAD_COUNT`](crate::driver::JitOption::BINARY_LOADER_THREAD_COUNT).
pub const CU_JIT_BINARY_LOADER_THREAD_COUNT: CUjit_option_enum = 35;

/// The C form of [`JitOption::NUM_OPTIONS`](crate::driver::JitOption::NUM_OPTIONS).
pub const CU_JIT_NUM_OPTIONS: CUjit_option_enum = 36;

/// The C form of [`JitTarget::COMPUTE_30`](crate::driver::JitTarget::COMPUTE_30).
pub const CU_TARGET_COMPUTE_30: CUjit_target_enum = 30;

/// The C form of [`JitTarget::COMPUTE_32`](crate::driver::JitTarget::COMPUTE_32).
pub const CU_TARGET_COMPUTE_32: CUjit_target_enum = 32;

/// The C form of [`JitTarget::COMPUTE_35`](crate::driver::JitTarget::COMPUTE_35).
pub const CU_TARGET_COMPUTE_35: CUjit_target_enum = 35;

/// The C form of [`JitTarget::COMPUTE_37`](crate::driver::JitTarget::COMPUTE_37).
pub const CU_TARGET_COMPUTE_37: CUjit_target_enum = 37;

/// The C form of [`JitTarget::COMPUTE_50`](crate::driver::JitTarget::COMPUTE_50).
pub const CU_TARGET_COMPUTE_50: CUjit_target_enum = 50;

/// The C form of [`JitTarget::COMPUTE_52`](crate::driver::JitTarget::COMPUTE_52).
pub const CU_TARGET_COMPUTE_52: CUjit_target_enum = 52;

/// The C form of [`JitTarget::COMPUTE_53`](crate::driver::JitTarget::COMPUTE_53).
pub const CU_TARGET_COMPUTE_53: CUjit_target_enum = 53;

/// The C form of [`JitTarget::COMPUTE_60`](crate::driver::JitTarget::COMPUTE_60).
pub const CU_TARGET_COMPUTE_60: CUjit_target_enum = 60;

/// The C form of [`JitTarget::COMPUTE_61`](crate::driver::JitTarget::COMPUTE_61).
pub const CU_TARGET_COMPUTE_61: CUjit_target_enum = 61;

/// The C form of [`JitTarget::COMPUTE_62`](crate::driver::JitTarget::COMPUTE_62).
pub const CU_TARGET_COMPUTE_62: CUjit_target_enum = 62;

/// The C form of [`JitTarget::COMPUTE_70`](crate::driver::JitTarget::COMPUTE_70).
pub const CU_TARGET_COMPUTE_70: CUjit_target_enum = 70;

/// The C form of [`JitTarget::COMPUTE_72`](crate::driver::JitTarget::COMPUTE_72).
pub const CU_TARGET_COMPUTE_72: CUjit_target_enum = 72;

/// The C form of [`JitTarget::COMPUTE_75`](crate::driver::JitTarget::COMPUTE_75).
pub const CU_TARGET_COMPUTE_75: CUjit_target_enum = 75;

/// The C form of [`JitTarget::COMPUTE_80`](crate::driver::JitTarget::COMPUTE_80).
pub const CU_TARGET_COMPUTE_80: CUjit_target_enum = 80;

/// The C form of [`JitTarget::COMPUTE_86`](crate::driver::JitTarget::COMPUTE_86).
pub const CU_TARGET_COMPUTE_86: CUjit_target_enum = 86;

/// The C form of [`JitTarget::COMPUTE_87`](crate::driver::JitTarget::COMPUTE_87).
pub const CU_TARGET_COMPUTE_87: CUjit_target_enum = 87;

/// The C form of [`JitTarget::COMPUTE_89`](crate::driver::JitTarget::COMPUTE_89).
pub const CU_TARGET_COMPUTE_89: CUjit_target_enum = 89;

/// The C form of [`JitTarget::COMPUTE_90`](crate::driver::JitTarget::COMPUTE_90).
pub const CU_TARGET_COMPUTE_90: CUjit_target_enum = 90;

/// The C form of [`JitTarget::COMPUTE_100`](crate::driver::JitTarget::COMPUTE_100).
pub const CU_TARGET_COMPUTE_100: CUjit_target_enum = 100;

/// The C form of [`JitTarget::COMPUTE_110`](crate::driver::JitTarget::COMPUTE_110).
pub const CU_TARGET_COMPUTE_110: CUjit_target_enum = 110;

/// The C form of [`JitTarget::COMPUTE_103`](crate::driver::JitTarget::COMPUTE_103).
pub const CU_TARGET_COMPUTE_103: CUjit_target_enum = 103;

/// The C form of [`JitTarget::COMPUTE_107`](crate::driver::JitTarget::COMPUTE_107).
pub const CU_TARGET_COMPUTE_107: CUjit_target_enum = 107;

/// The C form of [`JitTarget::COMPUTE_120`](crate::driver::JitTarget::COMPUTE_120).
pub const CU_TARGET_COMPUTE_120: CUjit_target_enum = 120;

/// The C form of [`JitTarget::COMPUTE_121`](crate::driver::JitTarget::COMPUTE_121).
pub const CU_TARGET_COMPUTE_121: CUjit_target_enum = 121;

/// The C form of [`JitTarget::COMPUTE_90A`](crate::driver::JitTarget::COMPUTE_90A).
pub const CU_TARGET_COMPUTE_90A: CUjit_target_enum = 65626;

/// The C form of [`JitTarget::COMPUTE_100A`](crate::driver::JitTarget::COMPUTE_100A).
pub const CU_TARGET_COMPUTE_100A: CUjit_target_enum = 65636;

/// The C form of [`JitTarget::COMPUTE_110A`](crate::driver::JitTarget::COMPUTE_110A).
pub const CU_TARGET_COMPUTE_110A: CUjit_target_enum = 65646;

/// The C form of [`JitTarget::COMPUTE_103A`](crate::driver::JitTarget::COMPUTE_103A).
pub const CU_TARGET_COMPUTE_103A: CUjit_target_enum = 65639;

/// The C form of [`JitTarget::COMPUTE_107A`](crate::driver::JitTarget::COMPUTE_107A).
pub const CU_TARGET_COMPUTE_107A: CUjit_target_enum = 65643;

/// The C form of [`JitTarget::COMPUTE_120A`](crate::driver::JitTarget::COMPUTE_120A).
pub const CU_TARGET_COMPUTE_120A: CUjit_target_enum = 65656;

/// The C form of [`JitTarget::COMPUTE_121A`](crate::driver::JitTarget::COMPUTE_121A).
pub const CU_TARGET_COMPUTE_121A: CUjit_target_enum = 65657;

/// The C form of [`JitTarget::COMPUTE_100F`](crate::driver::JitTarget::COMPUTE_100F).
pub const CU_TARGET_COMPUTE_100F: CUjit_target_enum = 131172;

/// The C form of [`JitTarget::COMPUTE_110F`](crate::driver::JitTarget::COMPUTE_110F).
pub const CU_TARGET_COMPUTE_110F: CUjit_target_enum = 131182;

/// The C form of [`JitTarget::COMPUTE_103F`](crate::driver::JitTarget::COMPUTE_103F).
pub const CU_TARGET_COMPUTE_103F: CUjit_target_enum = 131175;

/// The C form of [`JitTarget::COMPUTE_107F`](crate::driver::JitTarget::COMPUTE_107F).
pub const CU_TARGET_COMPUTE_107F: CUjit_target_enum = 131179;

/// The C form of [`JitTarget::COMPUTE_120F`](crate::driver::JitTarget::COMPUTE_120F).
pub const CU_TARGET_COMPUTE_120F: CUjit_target_enum = 131192;

/// The C form of [`JitTarget::COMPUTE_121F`](crate::driver::JitTarget::COMPUTE_121F).
pub const CU_TARGET_COMPUTE_121F: CUjit_target_enum = 131193;

/// The C form of [`LaunchAttributeId::IGNORE`](crate::driver::LaunchAttributeId::IGNORE).
pub const CU_LAUNCH_ATTRIBUTE_IGNORE: CUlaunchAttributeID_enum = 0;

/// The C form of [`LaunchAttributeId::ACCESS_POLICY_WINDOW`](crate::driver::LaunchAttributeId::ACCESS_POLICY_WINDOW).
pub const CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUlaunchAttributeID_enum = 1;

/// The C form of [`LaunchAttributeId::COOPERATIVE`](crate::driver::LaunchAttributeId::COOPERATIVE).
pub const CU_LAUNCH_ATTRIBUTE_COOPERATIVE: CUlaunchAttributeID_enum = 2;

/// The C form of [`LaunchAttributeId::SYNCHRONIZATION_POLICY`](crate::driver::LaunchAttributeId::SYNCHRONIZATION_POLICY).
pub const CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUlaunchAttributeID_enum = 3;

/// The C form of [`LaunchAttributeId::CLUSTER_DIMENSION`](crate::driver::LaunchAttributeId::CLUSTER_DIMENSION).
pub const CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: CUlaunchAttributeID_enum = 4;

/// The C form of [`LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::driver::LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUlaunchAttributeID_enum = 5;

/// The C form of [`LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION`](crate::driver::LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION).
pub const CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: CUlaunchAttributeID_enum = 6;

/// The C form of [`LaunchAttributeId::PROGRAMMATIC_EVENT`](crate::driver::LaunchAttributeId::PROGRAMMATIC_EVENT).
pub const CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: CUlaunchAttributeID_enum = 7;

/// The C form of [`LaunchAttributeId::PRIORITY`](crate::driver::LaunchAttributeId::PRIORITY).
pub const CU_LAUNCH_ATTRIBUTE_PRIORITY: CUlaunchAttributeID_enum = 8;

/// The C form of [`LaunchAttributeId::MEM_SYNC_DOMAIN_MAP`](crate::driver::LaunchAttributeId::MEM_SYNC_DOMAIN_MAP).
pub const CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUlaunchAttributeID_enum = 9;

/// The C form of [`LaunchAttributeId::MEM_SYNC_DOMAIN`](crate::driver::LaunchAttributeId::MEM_SYNC_DOMAIN).
pub const CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: CUlaunchAttributeID_enum = 10;

/// The C form of [`LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION`](crate::driver::LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION).
pub const CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUlaunchAttributeID_enum = 11;

/// The C form of [`LaunchAttributeId::LAUNCH_COMPLETION_EVENT`](crate::driver::LaunchAttributeId::LAUNCH_COMPLETION_EVENT).
pub const CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: CUlaunchAttributeID_enum = 12;

/// The C form of [`LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE`](crate::driver::LaunchAttributeId::DEVICE_UPDATABLE_KERNEL_NODE).
pub const CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUlaunchAttributeID_enum = 13;

/// The C form of [`LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::driver::LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUlaunchAttributeID_enum = 14;

/// The C form of [`LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING`](crate::driver::LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING).
pub const CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: CUlaunchAttributeID_enum = 16;

/// The C form of [`LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE`](crate::driver::LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE).
pub const CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE: CUlaunchAttributeID_enum = 17;

/// The C form of [`LaunchAttributeId::SHARED_MEMORY_MODE`](crate::driver::LaunchAttributeId::SHARED_MEMORY_MODE).
pub const CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE: CUlaunchAttributeID_enum = 18;

/// The C form of [`LaunchAttributePortableClusterMode::DEFAULT`](crate::driver::LaunchAttributePortableClusterMode::DEFAULT).
pub const CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT: CUlaunchAttributePortableClusterMode_enum = 0;

/// The C form of [`LaunchAttributePortableClusterMode::REQUIRE_PORTABLE`](crate::driver::LaunchAttributePortableClusterMode::REQUIRE_PORTABLE).
pub const CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE: CUlaunchAttributePortableClusterMode_enum = 1;

/// The C form of [`LaunchAttributePortableClusterMode::ALLOW_NON_PORTABLE`](crate::driver::LaunchAttributePortableClusterMode::ALLOW_NON_PORTABLE).
pub const CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE: CUlaunchAttributePortableClusterMode_enum = 2;

/// The C form of [`LaunchMemSyncDomain::DEFAULT`](crate::driver::LaunchMemSyncDomain::DEFAULT).
pub const CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: CUlaunchMemSyncDomain_enum = 0;

/// The C form of [`LaunchMemSyncDomain::REMOTE`](crate::driver::LaunchMemSyncDomain::REMOTE).
pub const CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: CUlaunchMemSyncDomain_enum = 1;

/// The C form of [`LibraryOption::HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE`](crate::driver::LibraryOption::HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE).
pub const CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: CUlibraryOption_enum = 0;

/// The C form of [`LibraryOption::BINARY_IS_PRESERVED`](crate::driver::LibraryOption::BINARY_IS_PRESERVED).
pub const CU_LIBRARY_BINARY_IS_PRESERVED: CUlibraryOption_enum = 1;

/// The C form of [`LibraryOption::NUM_OPTIONS`](crate::driver::LibraryOption::NUM_OPTIONS).
pub const CU_LIBRARY_NUM_OPTIONS: CUlibraryOption_enum = 2;

/// The C form of [`Limit::STACK_SIZE`](crate::driver::Limit::STACK_SIZE).
pub const CU_LIMIT_STACK_SIZE: CUlimit_enum = 0;

/// The C form of [`Limit::PRINTF_FIFO_SIZE`](crate::driver::Limit::PRINTF_FIFO_SIZE).
pub const CU_LIMIT_PRINTF_FIFO_SIZE: CUlimit_enum = 1;

/// The C form of [`Limit::MALLOC_HEAP_SIZE`](crate::driver::Limit::MALLOC_HEAP_SIZE).
pub const CU_LIMIT_MALLOC_HEAP_SIZE: CUlimit_enum = 2;

/// The C form of [`Limit::DEV_RUNTIME_SYNC_DEPTH`](crate::driver::Limit::DEV_RUNTIME_SYNC_DEPTH).
pub const CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: CUlimit_enum = 3;

/// The C form of [`Limit::DEV_RUNTIME_PENDING_LAUNCH_COUNT`](crate::driver::Limit::DEV_RUNTIME_PENDING_LAUNCH_COUNT).
pub const CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: CUlimit_enum = 4;

/// The C form of [`Limit::MAX_L2_FETCH_GRANULARITY`](crate::driver::Limit::MAX_L2_FETCH_GRANULARITY).
pub const CU_LIMIT_MAX_L2_FETCH_GRANULARITY: CUlimit_enum = 5;

/// The C form of [`Limit::PERSISTING_L2_CACHE_SIZE`](crate::driver::Limit::PERSISTING_L2_CACHE_SIZE).
pub const CU_LIMIT_PERSISTING_L2_CACHE_SIZE: CUlimit_enum = 6;

/// The C form of [`Limit::SHMEM_SIZE`](crate::driver::Limit::SHMEM_SIZE).
pub const CU_LIMIT_SHMEM_SIZE: CUlimit_enum = 7;

/// The C form of [`Limit::CIG_ENABLED`](crate::driver::Limit::CIG_ENABLED).
pub const CU_LIMIT_CIG_ENABLED: CUlimit_enum = 8;

/// The C form of [`Limit::CIG_SHMEM_FALLBACK_ENABLED`](crate::driver::Limit::CIG_SHMEM_FALLBACK_ENABLED).
pub const CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED: CUlimit_enum = 9;

/// The C form of [`Limit::PER_BLOCK_MEMORY_SIZE`](crate::driver::Limit::PER_BLOCK_MEMORY_SIZE).
pub const CU_LIMIT_PER_BLOCK_MEMORY_SIZE: CUlimit_enum = 10;

/// The C form of [`Limit::MAX`](crate::driver::Limit::MAX).
pub const CU_LIMIT_MAX: CUlimit_enum = 11;

/// The C form of [`LogLevel::ERROR`](crate::driver::LogLevel::ERROR).
pub const CU_LOG_LEVEL_ERROR: CUlogLevel_enum = 0;

/// The C form of [`LogLevel::WARNING`](crate::driver::LogLevel::WARNING).
pub const CU_LOG_LEVEL_WARNING: CUlogLevel_enum = 1;

/// The C form of [`LogicalEndpointFlag::NONE`](crate::driver::LogicalEndpointFlag::NONE).
pub const CU_LOGICAL_ENDPOINT_FLAG_NONE: CUlogicalEndpointFlag_enum = 0;

/// The C form of [`LogicalEndpointFlag::COUNTED_OPS`](crate::driver::LogicalEndpointFlag::COUNTED_OPS).
pub const CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS: CUlogicalEndpointFlag_enum = 1;

/// The C form of [`LogicalEndpointIpcHandleType::NONE`](crate::driver::LogicalEndpointIpcHandleType::NONE).
pub const CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE: CUlogicalEndpointIpcHandleType_enum = 0;

/// The C form of [`LogicalEndpointIpcHandleType::FABRIC`](crate::driver::LogicalEndpointIpcHandleType::FABRIC).
pub const CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC: CUlogicalEndpointIpcHandleType_enum = 1;

/// The C form of [`LogicalEndpointType::INVALID`](crate::driver::LogicalEndpointType::INVALID).
pub const CU_LOGICAL_ENDPOINT_TYPE_INVALID: CUlogicalEndpointType_enum = 0;

/// The C form of [`LogicalEndpointType::UNICAST`](crate::driver::LogicalEndpointType::UNICAST).
pub const CU_LOGICAL_ENDPOINT_TYPE_UNICAST: CUlogicalEndpointType_enum = 1;

/// The C form of [`LogicalEndpointType::MULTICAST`](crate::driver::LogicalEndpointType::MULTICAST).
pub const CU_LOGICAL_ENDPOINT_TYPE_MULTICAST: CUlogicalEndpointType_enum = 2;

/// The C form of [`MemAccessFlags::PROT_NONE`](crate::driver::MemAccessFlags::PROT_NONE).
pub const CU_MEM_ACCESS_FLAGS_PROT_NONE: CUmemAccess_flags_enum = 0;

/// The C form of [`MemAccessFlags::PROT_READ`](crate::driver::MemAccessFlags::PROT_READ).
pub const CU_MEM_ACCESS_FLAGS_PROT_READ: CUmemAccess_flags_enum = 1;

/// The C form of [`MemAccessFlags::PROT_READWRITE`](crate::driver::MemAccessFlags::PROT_READWRITE).
pub const CU_MEM_ACCESS_FLAGS_PROT_READWRITE: CUmemAccess_flags_enum = 3;

/// The C form of [`MemAccessFlags::PROT_MAX`](crate::driver::MemAccessFlags::PROT_MAX).
pub const CU_MEM_ACCESS_FLAGS_PROT_MAX: CUmemAccess_flags_enum = 2147483647;

/// The C form of [`MemAllocationCompType::NONE`](crate::driver::MemAllocationCompType::NONE).
pub const CU_MEM_ALLOCATION_COMP_NONE: CUmemAllocationCompType_enum = 0;

/// The C form of [`MemAllocationCompType::GENERIC`](crate::driver::MemAllocationCompType::GENERIC).
pub const CU_MEM_ALLOCATION_COMP_GENERIC: CUmemAllocationCompType_enum = 1;

/// The C form of [`MemAllocationGranularityFlags::MINIMUM`](crate::driver::MemAllocationGranularityFlags::MINIMUM).
pub const CU_MEM_ALLOC_GRANULARITY_MINIMUM: CUmemAllocationGranularity_flags_enum = 0;

/// The C form of [`MemAllocationGranularityFlags::RECOMMENDED`](crate::driver::MemAllocationGranularityFlags::RECOMMENDED).
pub const CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: CUmemAllocationGranularity_flags_enum = 1;

/// The C form of [`MemAllocationHandleType::NONE`](crate::driver::MemAllocationHandleType::NONE).
pub const CU_MEM_HANDLE_TYPE_NONE: CUmemAllocationHandleType_enum = 0;

/// The C form of [`MemAllocationHandleType::POSIX_FILE_DESCRIPTOR`](crate::driver::MemAllocationHandleType::POSIX_FILE_DESCRIPTOR).
pub const CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: CUmemAllocationHandleType_enum = 1;

/// The C form of [`MemAllocationHandleType::WIN32`](crate::driver::MemAllocationHandleType::WIN32).
pub const CU_MEM_HANDLE_TYPE_WIN32: CUmemAllocationHandleType_enum = 2;

/// The C form of [`MemAllocationHandleType::WIN32_KMT`](crate::driver::MemAllocationHandleType::WIN32_KMT).
pub const CU_MEM_HANDLE_TYPE_WIN32_KMT: CUmemAllocationHandleType_enum = 4;

/// The C form of [`MemAllocationHandleType::FABRIC`](crate::driver::MemAllocationHandleType::FABRIC).
pub const CU_MEM_HANDLE_TYPE_FABRIC: CUmemAllocationHandleType_enum = 8;

/// The C form of [`MemAllocationHandleType::MAX`](crate::driver::MemAllocationHandleType::MAX).
pub const CU_MEM_HANDLE_TYPE_MAX: CUmemAllocationHandleType_enum = 2147483647;

/// The C form of [`MemAllocationType::INVALID`](crate::driver::MemAllocationType::INVALID).
pub const CU_MEM_ALLOCATION_TYPE_INVALID: CUmemAllocationType_enum = 0;

/// The C form of [`MemAllocationType::PINNED`](crate::driver::MemAllocationType::PINNED).
pub const CU_MEM_ALLOCATION_TYPE_PINNED: CUmemAllocationType_enum = 1;

/// The C form of [`MemAllocationType::MANAGED`](crate::driver::MemAllocationType::MANAGED).
pub const CU_MEM_ALLOCATION_TYPE_MANAGED: CUmemAllocationType_enum = 2;

/// The C form of [`MemAllocationType::MAX`](crate::driver::MemAllocationType::MAX).
pub const CU_MEM_ALLOCATION_TYPE_MAX: CUmemAllocationType_enum = 2147483647;

/// The C form of [`MemAttachFlags::GLOBAL`](crate::driver::MemAttachFlags::GLOBAL).
pub const CU_MEM_ATTACH_GLOBAL: CUmemAttach_flags_enum = 1;

/// The C form of [`MemAttachFlags::HOST`](crate::driver::MemAttachFlags::HOST).
pub const CU_MEM_ATTACH_HOST: CUmemAttach_flags_enum = 2;

/// The C form of [`MemAttachFlags::SINGLE`](crate::driver::MemAttachFlags::SINGLE).
pub const CU_MEM_ATTACH_SINGLE: CUmemAttach_flags_enum = 4;

/// The C form of [`MemDecompressAlgorithm::UNSUPPORTED`](crate::driver::MemDecompressAlgorithm::UNSUPPORTED).
pub const CU_MEM_DECOMPRESS_UNSUPPORTED: CUmemDecompressAlgorithm_enum = 0;

/// The C form of [`MemDecompressAlgorithm::DEFLATE`](crate::driver::MemDecompressAlgorithm::DEFLATE).
pub const CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE: CUmemDecompressAlgorithm_enum = 1;

/// The C form of [`MemDecompressAlgorithm::SNAPPY`](crate::driver::MemDecompressAlgorithm::SNAPPY).
pub const CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY: CUmemDecompressAlgorithm_enum = 2;

/// The C form of [`MemDecompressAlgorithm::LZ4`](crate::driver::MemDecompressAlgorithm::LZ4).
pub const CU_MEM_DECOMPRESS_ALGORITHM_LZ4: CUmemDecompressAlgorithm_enum = 4;

/// The C form of [`MemHandleType::GENERIC`](crate::driver::MemHandleType::GENERIC).
pub const CU_MEM_HANDLE_TYPE_GENERIC: CUmemHandleType_enum = 0;

/// The C form of [`MemLocationType::INVALID`](crate::driver::MemLocationType::INVALID).
pub const CU_MEM_LOCATION_TYPE_INVALID: CUmemLocationType_enum = 0;

/// The C form of [`MemLocationType::NONE`](crate::driver::MemLocationType::NONE).
pub const CU_MEM_LOCATION_TYPE_NONE: CUmemLocationType_enum = 0;

/// The C form of [`MemLocationType::DEVICE`](crate::driver::MemLocationType::DEVICE).
pub const CU_MEM_LOCATION_TYPE_DEVICE: CUmemLocationType_enum = 1;

/// The C form of [`MemLocationType::HOST`](crate::driver::MemLocationType::HOST).
pub const CU_MEM_LOCATION_TYPE_HOST: CUmemLocationType_enum = 2;

/// The C form of [`MemLocationType::HOST_NUMA`](crate::driver::MemLocationType::HOST_NUMA).
pub const CU_MEM_LOCATION_TYPE_HOST_NUMA: CUmemLocationType_enum = 3;

/// The C form of [`MemLocationType::HOST_NUMA_CURRENT`](crate::driver::MemLocationType::HOST_NUMA_CURRENT).
pub const CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: CUmemLocationType_enum = 4;

/// The C form of [`MemLocationType::INVISIBLE`](crate::driver::MemLocationType::INVISIBLE).
pub const CU_MEM_LOCATION_TYPE_INVISIBLE: CUmemLocationType_enum = 5;

/// The C form of [`MemLocationType::DEVICE_LOCALITY_DOMAIN`](crate::driver::MemLocationType::DEVICE_LOCALITY_DOMAIN).
pub const CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN: CUmemLocationType_enum = 6;

/// The C form of [`MemLocationType::MAX`](crate::driver::MemLocationType::MAX).
pub const CU_MEM_LOCATION_TYPE_MAX: CUmemLocationType_enum = 2147483647;

/// The C form of [`MemOperationType::MAP`](crate::driver::MemOperationType::MAP).
pub const CU_MEM_OPERATION_TYPE_MAP: CUmemOperationType_enum = 1;

/// The C form of [`MemOperationType::UNMAP`](crate::driver::MemOperationType::UNMAP).
pub const CU_MEM_OPERATION_TYPE_UNMAP: CUmemOperationType_enum = 2;

/// The C form of [`MemPoolAttribute::REUSE_FOLLOW_EVENT_DEPENDENCIES`](crate::driver::MemPoolAttribute::REUSE_FOLLOW_EVENT_DEPENDENCIES).
pub const CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: CUmemPool_attribute_enum = 1;

/// The C form of [`MemPoolAttribute::REUSE_ALLOW_OPPORTUNISTIC`](crate::driver::MemPoolAttribute::REUSE_ALLOW_OPPORTUNISTIC).
pub const CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: CUmemPool_attribute_enum = 2;

/// The C form of [`MemPoolAttribute::REUSE_ALLOW_INTERNAL_DEPENDENCIES`](crate::driver::MemPoolAttribute::REUSE_ALLOW_INTERNAL_DEPENDENCIES).
pub const CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: CUmemPool_attribute_enum = 3;

/// The C form of [`MemPoolAttribute::RELEASE_THRESHOLD`](crate::driver::MemPoolAttribute::RELEASE_THRESHOLD).
pub const CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: CUmemPool_attribute_enum = 4;

/// The C form of [`MemPoolAttribute::RESERVED_MEM_CURRENT`](crate::driver::MemPoolAttribute::RESERVED_MEM_CURRENT).
pub const CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: CUmemPool_attribute_enum = 5;

/// The C form of [`MemPoolAttribute::RESERVED_MEM_HIGH`](crate::driver::MemPoolAttribute::RESERVED_MEM_HIGH).
pub const CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: CUmemPool_attribute_enum = 6;

/// The C form of [`MemPoolAttribute::USED_MEM_CURRENT`](crate::driver::MemPoolAttribute::USED_MEM_CURRENT).
pub const CU_MEMPOOL_ATTR_USED_MEM_CURRENT: CUmemPool_attribute_enum = 7;

/// The C form of [`MemPoolAttribute::USED_MEM_HIGH`](crate::driver::MemPoolAttribute::USED_MEM_HIGH).
pub const CU_MEMPOOL_ATTR_USED_MEM_HIGH: CUmemPool_attribute_enum = 8;

/// The C form of [`MemPoolAttribute::ALLOCATION_TYPE`](crate::driver::MemPoolAttribute::ALLOCATION_TYPE).
pub const CU_MEMPOOL_ATTR_ALLOCATION_TYPE: CUmemPool_attribute_enum = 9;

/// The C form of [`MemPoolAttribute::EXPORT_HANDLE_TYPES`](crate::driver::MemPoolAttribute::EXPORT_HANDLE_TYPES).
pub const CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: CUmemPool_attribute_enum = 10;

/// The C form of [`MemPoolAttribute::LOCATION_ID`](crate::driver::MemPoolAttribute::LOCATION_ID).
pub const CU_MEMPOOL_ATTR_LOCATION_ID: CUmemPool_attribute_enum = 11;

/// The C form of [`MemPoolAttribute::LOCATION_TYPE`](crate::driver::MemPoolAttribute::LOCATION_TYPE).
pub const CU_MEMPOOL_ATTR_LOCATION_TYPE: CUmemPool_attribute_enum = 12;

/// The C form of [`MemPoolAttribute::MAX_POOL_SIZE`](crate::driver::MemPoolAttribute::MAX_POOL_SIZE).
pub const CU_MEMPOOL_ATTR_MAX_POOL_SIZE: CUmemPool_attribute_enum = 13;

/// The C form of [`MemPoolAttribute::HW_DECOMPRESS_ENABLED`](crate::driver::MemPoolAttribute::HW_DECOMPRESS_ENABLED).
pub const CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: CUmemPool_attribute_enum = 14;

/// The C form of [`MemPoolAttribute::LOCALITY_DOMAIN_ID`](crate::driver::MemPoolAttribute::LOCALITY_DOMAIN_ID).
pub const CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID: CUmemPool_attribute_enum = 15;

/// The C form of [`MemRangeFlags::DMA_BUF_MAPPING_TYPE_PCIE`](crate::driver::MemRangeFlags::DMA_BUF_MAPPING_TYPE_PCIE).
pub const CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: CUmemRangeFlags_enum = 1;

/// The C form of [`MemRangeHandleType::DMA_BUF_FD`](crate::driver::MemRangeHandleType::DMA_BUF_FD).
pub const CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: CUmemRangeHandleType_enum = 1;

/// The C form of [`MemRangeHandleType::MAX`](crate::driver::MemRangeHandleType::MAX).
pub const CU_MEM_RANGE_HANDLE_TYPE_MAX: CUmemRangeHandleType_enum = 2147483647;

/// The C form of [`MemAdvise::SET_READ_MOSTLY`](crate::driver::MemAdvise::SET_READ_MOSTLY).
pub const CU_MEM_ADVISE_SET_READ_MOSTLY: CUmem_advise_enum = 1;

/// The C form of [`MemAdvise::UNSET_READ_MOSTLY`](crate::driver::MemAdvise::UNSET_READ_MOSTLY).
pub const CU_MEM_ADVISE_UNSET_READ_MOSTLY: CUmem_advise_enum = 2;

/// The C form of [`MemAdvise::SET_PREFERRED_LOCATION`](crate::driver::MemAdvise::SET_PREFERRED_LOCATION).
pub const CU_MEM_ADVISE_SET_PREFERRED_LOCATION: CUmem_advise_enum = 3;

/// The C form of [`MemAdvise::UNSET_PREFERRED_LOCATION`](crate::driver::MemAdvise::UNSET_PREFERRED_LOCATION).
pub const CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: CUmem_advise_enum = 4;

/// The C form of [`MemAdvise::SET_ACCESSED_BY`](crate::driver::MemAdvise::SET_ACCESSED_BY).
pub const CU_MEM_ADVISE_SET_ACCESSED_BY: CUmem_advise_enum = 5;

/// The C form of [`MemAdvise::UNSET_ACCESSED_BY`](crate::driver::MemAdvise::UNSET_ACCESSED_BY).
pub const CU_MEM_ADVISE_UNSET_ACCESSED_BY: CUmem_advise_enum = 6;

/// The C form of [`MemRangeAttribute::READ_MOSTLY`](crate::driver::MemRangeAttribute::READ_MOSTLY).
pub const CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: CUmem_range_attribute_enum = 1;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION).
pub const CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: CUmem_range_attribute_enum = 2;

/// The C form of [`MemRangeAttribute::ACCESSED_BY`](crate::driver::MemRangeAttribute::ACCESSED_BY).
pub const CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: CUmem_range_attribute_enum = 3;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION).
pub const CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: CUmem_range_attribute_enum = 4;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION_TYPE`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION_TYPE).
pub const CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: CUmem_range_attribute_enum = 5;

/// The C form of [`MemRangeAttribute::PREFERRED_LOCATION_ID`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION_ID).
pub const CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: CUmem_range_attribute_enum = 6;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE).
pub const CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: CUmem_range_attribute_enum = 7;

/// The C form of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_ID`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION_ID).
pub const CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: CUmem_range_attribute_enum = 8;

/// The C form of [`Memcpy3dOperandType::POINTER`](crate::driver::Memcpy3dOperandType::POINTER).
pub const CU_MEMCPY_OPERAND_TYPE_POINTER: CUmemcpy3DOperandType_enum = 1;

/// The C form of [`Memcpy3dOperandType::ARRAY`](crate::driver::Memcpy3dOperandType::ARRAY).
pub const CU_MEMCPY_OPERAND_TYPE_ARRAY: CUmemcpy3DOperandType_enum = 2;

/// The C form of [`Memcpy3dOperandType::MAX`](crate::driver::Memcpy3dOperandType::MAX).
pub const CU_MEMCPY_OPERAND_TYPE_MAX: CUmemcpy3DOperandType_enum = 2147483647;

/// The C form of [`MemcpyFlags::DEFAULT`](crate::driver::MemcpyFlags::DEFAULT).
pub const CU_MEMCPY_FLAG_DEFAULT: CUmemcpyFlags_enum = 0;

/// The C form of [`MemcpyFlags::PREFER_OVERLAP_WITH_COMPUTE`](crate::driver::MemcpyFlags::PREFER_OVERLAP_WITH_COMPUTE).
pub const CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: CUmemcpyFlags_enum = 1;

/// The C form of [`MemcpySrcAccessOrder::INVALID`](crate::driver::MemcpySrcAccessOrder::INVALID).
pub const CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: CUmemcpySrcAccessOrder_enum = 0;

/// The C form of [`MemcpySrcAccessOrder::STREAM`](crate::driver::MemcpySrcAccessOrder::STREAM).
pub const CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: CUmemcpySrcAccessOrder_enum = 1;

/// The C form of [`MemcpySrcAccessOrder::DURING_API_CALL`](crate::driver::MemcpySrcAccessOrder::DURING_API_CALL).
pub const CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: CUmemcpySrcAccessOrder_enum = 2;

/// The C form of [`MemcpySrcAccessOrder::ANY`](crate::driver::MemcpySrcAccessOrder::ANY).
pub const CU_MEMCPY_SRC_ACCESS_ORDER_ANY: CUmemcpySrcAccessOrder_enum = 3;

/// The C form of [`MemcpySrcAccessOrder::MAX`](crate::driver::MemcpySrcAccessOrder::MAX).
pub const CU_MEMCPY_SRC_ACCESS_ORDER_MAX: CUmemcpySrcAccessOrder_enum = 2147483647;

/// The C form of [`MemoryType::HOST`](crate::driver::MemoryType::HOST).
pub const CU_MEMORYTYPE_HOST: CUmemorytype_enum = 1;

/// The C form of [`MemoryType::DEVICE`](crate::driver::MemoryType::DEVICE).
pub const CU_MEMORYTYPE_DEVICE: CUmemorytype_enum = 2;

/// The C form of [`MemoryType::ARRAY`](crate::driver::MemoryType::ARRAY).
pub const CU_MEMORYTYPE_ARRAY: CUmemorytype_enum = 3;

/// The C form of [`MemoryType::UNIFIED`](crate::driver::MemoryType::UNIFIED).
pub const CU_MEMORYTYPE_UNIFIED: CUmemorytype_enum = 4;

/// The C form of [`ModuleLoadingMode::EAGER_LOADING`](crate::driver::ModuleLoadingMode::EAGER_LOADING).
pub const CU_MODULE_EAGER_LOADING: CUmoduleLoadingMode_enum = 1;

/// The C form of [`ModuleLoadingMode::LAZY_LOADING`](crate::driver::ModuleLoadingMode::LAZY_LOADING).
pub const CU_MODULE_LAZY_LOADING: CUmoduleLoadingMode_enum = 2;

/// The C form of [`MulticastGranularityFlags::MINIMUM`](crate::driver::MulticastGranularityFlags::MINIMUM).
pub const CU_MULTICAST_GRANULARITY_MINIMUM: CUmulticastGranularity_flags_enum = 0;

/// The C form of [`MulticastGranularityFlags::RECOMMENDED`](crate::driver::MulticastGranularityFlags::RECOMMENDED).
pub const CU_MULTICAST_GRANULARITY_RECOMMENDED: CUmulticastGranularity_flags_enum = 1;

/// The C form of [`OccupancyFlags::DEFAULT`](crate::driver::OccupancyFlags::DEFAULT).
pub const CU_OCCUPANCY_DEFAULT: CUoccupancy_flags_enum = 0;

/// The C form of [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`](crate::driver::OccupancyFlags::DISABLE_CACHING_OVERRIDE).
pub const CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: CUoccupancy_flags_enum = 1;

/// The C form of [`OutputMode::KEY_VALUE_PAIR`](crate::driver::OutputMode::KEY_VALUE_PAIR).
pub const CU_OUT_KEY_VALUE_PAIR: CUoutput_mode_enum = 0;

/// The C form of [`OutputMode::CSV`](crate::driver::OutputMode::CSV).
pub const CU_OUT_CSV: CUoutput_mode_enum = 1;

/// The C form of [`PointerAttribute::CONTEXT`](crate::driver::PointerAttribute::CONTEXT).
pub const CU_POINTER_ATTRIBUTE_CONTEXT: CUpointer_attribute_enum = 1;

/// The C form of [`PointerAttribute::MEMORY_TYPE`](crate::driver::PointerAttribute::MEMORY_TYPE).
pub const CU_POINTER_ATTRIBUTE_MEMORY_TYPE: CUpointer_attribute_enum = 2;

/// The C form of [`PointerAttribute::DEVICE_POINTER`](crate::driver::PointerAttribute::DEVICE_POINTER).
pub const CU_POINTER_ATTRIBUTE_DEVICE_POINTER: CUpointer_attribute_enum = 3;

/// The C form of [`PointerAttribute::HOST_POINTER`](crate::driver::PointerAttribute::HOST_POINTER).
pub const CU_POINTER_ATTRIBUTE_HOST_POINTER: CUpointer_attribute_enum = 4;

/// The C form of [`PointerAttribute::P2P_TOKENS`](crate::driver::PointerAttribute::P2P_TOKENS).
pub const CU_POINTER_ATTRIBUTE_P2P_TOKENS: CUpointer_attribute_enum = 5;

/// The C form of [`PointerAttribute::SYNC_MEMOPS`](crate::driver::PointerAttribute::SYNC_MEMOPS).
pub const CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: CUpointer_attribute_enum = 6;

/// The C form of [`PointerAttribute::BUFFER_ID`](crate::driver::PointerAttribute::BUFFER_ID).
pub const CU_POINTER_ATTRIBUTE_BUFFER_ID: CUpointer_attribute_enum = 7;

/// The C form of [`PointerAttribute::IS_MANAGED`](crate::driver::PointerAttribute::IS_MANAGED).
pub const CU_POINTER_ATTRIBUTE_IS_MANAGED: CUpointer_attribute_enum = 8;

/// The C form of [`PointerAttribute::DEVICE_ORDINAL`](crate::driver::PointerAttribute::DEVICE_ORDINAL).
pub const CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: CUpointer_attribute_enum = 9;

/// The C form of [`PointerAttribute::IS_LEGACY_CUDA_IPC_CAPABLE`](crate::driver::PointerAttribute::IS_LEGACY_CUDA_IPC_CAPABLE).
pub const CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: CUpointer_attribute_enum = 10;

/// The C form of [`PointerAttribute::RANGE_START_ADDR`](crate::driver::PointerAttribute::RANGE_START_ADDR).
pub const CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: CUpointer_attribute_enum = 11;

/// The C form of [`PointerAttribute::RANGE_SIZE`](crate::driver::PointerAttribute::RANGE_SIZE).
pub const CU_POINTER_ATTRIBUTE_RANGE_SIZE: CUpointer_attribute_enum = 12;

/// The C form of [`PointerAttribute::MAPPED`](crate::driver::PointerAttribute::MAPPED).
pub const CU_POINTER_ATTRIBUTE_MAPPED: CUpointer_attribute_enum = 13;

/// The C form of [`PointerAttribute::ALLOWED_HANDLE_TYPES`](crate::driver::PointerAttribute::ALLOWED_HANDLE_TYPES).
pub const CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: CUpointer_attribute_enum = 14;

/// The C form of [`PointerAttribute::IS_GPU_DIRECT_RDMA_CAPABLE`](crate::driver::PointerAttribute::IS_GPU_DIRECT_RDMA_CAPABLE).
pub const CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: CUpointer_attribute_enum = 15;

/// The C form of [`PointerAttribute::ACCESS_FLAGS`](crate::driver::PointerAttribute::ACCESS_FLAGS).
pub const CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: CUpointer_attribute_enum = 16;

/// The C form of [`PointerAttribute::MEMPOOL_HANDLE`](crate::driver::PointerAttribute::MEMPOOL_HANDLE).
pub const CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: CUpointer_attribute_enum = 17;

/// The C form of [`PointerAttribute::MAPPING_SIZE`](crate::driver::PointerAttribute::MAPPING_SIZE).
pub const CU_POINTER_ATTRIBUTE_MAPPING_SIZE: CUpointer_attribute_enum = 18;

/// The C form of [`PointerAttribute::MAPPING_BASE_ADDR`](crate::driver::PointerAttribute::MAPPING_BASE_ADDR).
pub const CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: CUpointer_attribute_enum = 19;

/// The C form of [`PointerAttribute::MEMORY_BLOCK_ID`](crate::driver::PointerAttribute::MEMORY_BLOCK_ID).
pub const CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: CUpointer_attribute_enum = 20;

/// The C form of [`PointerAttribute::IS_HW_DECOMPRESS_CAPABLE`](crate::driver::PointerAttribute::IS_HW_DECOMPRESS_CAPABLE).
pub const CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: CUpointer_attribute_enum = 21;

/// The C form of [`PointerAttribute::LOCALITY_DOMAIN_ORDINAL`](crate::driver::PointerAttribute::LOCALITY_DOMAIN_ORDINAL).
pub const CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL: CUpointer_attribute_enum = 22;

/// The C form of [`ProcessState::RUNNING`](crate::driver::ProcessState::RUNNING).
pub const CU_PROCESS_STATE_RUNNING: CUprocessState_enum = 0;

/// The C form of [`ProcessState::LOCKED`](crate::driver::ProcessState::LOCKED).
pub const CU_PROCESS_STATE_LOCKED: CUprocessState_enum = 1;

/// The C form of [`ProcessState::CHECKPOINTED`](crate::driver::ProcessState::CHECKPOINTED).
pub const CU_PROCESS_STATE_CHECKPOINTED: CUprocessState_enum = 2;

/// The C form of [`ProcessState::FAILED`](crate::driver::ProcessState::FAILED).
pub const CU_PROCESS_STATE_FAILED: CUprocessState_enum = 3;

/// The C form of [`ProcessState::CHECKPOINTING`](crate::driver::ProcessState::CHECKPOINTING).
pub const CU_PROCESS_STATE_CHECKPOINTING: CUprocessState_enum = 4;

/// The C form of [`ProcessState::RESTORING`](crate::driver::ProcessState::RESTORING).
pub const CU_PROCESS_STATE_RESTORING: CUprocessState_enum = 5;

/// The C form of [`ResourceViewFormat::NONE`](crate::driver::ResourceViewFormat::NONE).
pub const CU_RES_VIEW_FORMAT_NONE: CUresourceViewFormat_enum = 0;

/// The C form of [`ResourceViewFormat::UINT_1X8`](crate::driver::ResourceViewFormat::UINT_1X8).
pub const CU_RES_VIEW_FORMAT_UINT_1X8: CUresourceViewFormat_enum = 1;

/// The C form of [`ResourceViewFormat::UINT_2X8`](crate::driver::ResourceViewFormat::UINT_2X8).
pub const CU_RES_VIEW_FORMAT_UINT_2X8: CUresourceViewFormat_enum = 2;

/// The C form of [`ResourceViewFormat::UINT_4X8`](crate::driver::ResourceViewFormat::UINT_4X8).
pub const CU_RES_VIEW_FORMAT_UINT_4X8: CUresourceViewFormat_enum = 3;

/// The C form of [`ResourceViewFormat::SINT_1X8`](crate::driver::ResourceViewFormat::SINT_1X8).
pub const CU_RES_VIEW_FORMAT_SINT_1X8: CUresourceViewFormat_enum = 4;

/// The C form of [`ResourceViewFormat::SINT_2X8`](crate::driver::ResourceViewFormat::SINT_2X8).
pub const CU_RES_VIEW_FORMAT_SINT_2X8: CUresourceViewFormat_enum = 5;

/// The C form of [`ResourceViewFormat::SINT_4X8`](crate::driver::ResourceViewFormat::SINT_4X8).
pub const CU_RES_VIEW_FORMAT_SINT_4X8: CUresourceViewFormat_enum = 6;

/// The C form of [`ResourceViewFormat::UINT_1X16`](crate::driver::ResourceViewFormat::UINT_1X16).
pub const CU_RES_VIEW_FORMAT_UINT_1X16: CUresourceViewFormat_enum = 7;

/// The C form of [`ResourceViewFormat::UINT_2X16`](crate::driver::ResourceViewFormat::UINT_2X16).
pub const CU_RES_VIEW_FORMAT_UINT_2X16: CUresourceViewFormat_enum = 8;

/// The C form of [`ResourceViewFormat::UINT_4X16`](crate::driver::ResourceViewFormat::UINT_4X16).
pub const CU_RES_VIEW_FORMAT_UINT_4X16: CUresourceViewFormat_enum = 9;

/// The C form of [`ResourceViewFormat::SINT_1X16`](crate::driver::ResourceViewFormat::SINT_1X16).
pub const CU_RES_VIEW_FORMAT_SINT_1X16: CUresourceViewFormat_enum = 10;

/// The C form of [`ResourceViewFormat::SINT_2X16`](crate::driver::ResourceViewFormat::SINT_2X16).
pub const CU_RES_VIEW_FORMAT_SINT_2X16: CUresourceViewFormat_enum = 11;

/// The C form of [`ResourceViewFormat::SINT_4X16`](crate::driver::ResourceViewFormat::SINT_4X16).
pub const CU_RES_VIEW_FORMAT_SINT_4X16: CUresourceViewFormat_enum = 12;

/// The C form of [`ResourceViewFormat::UINT_1X32`](crate::driver::ResourceViewFormat::UINT_1X32).
pub const CU_RES_VIEW_FORMAT_UINT_1X32: CUresourceViewFormat_enum = 13;

/// The C form of [`ResourceViewFormat::UINT_2X32`](crate::driver::ResourceViewFormat::UINT_2X32).
pub const CU_RES_VIEW_FORMAT_UINT_2X32: CUresourceViewFormat_enum = 14;

/// The C form of [`ResourceViewFormat::UINT_4X32`](crate::driver::ResourceViewFormat::UINT_4X32).
pub const CU_RES_VIEW_FORMAT_UINT_4X32: CUresourceViewFormat_enum = 15;

/// The C form of [`ResourceViewFormat::SINT_1X32`](crate::driver::ResourceViewFormat::SINT_1X32).
pub const CU_RES_VIEW_FORMAT_SINT_1X32: CUresourceViewFormat_enum = 16;

/// The C form of [`ResourceViewFormat::SINT_2X32`](crate::driver::ResourceViewFormat::SINT_2X32).
pub const CU_RES_VIEW_FORMAT_SINT_2X32: CUresourceViewFormat_enum = 17;

/// The C form of [`ResourceViewFormat::SINT_4X32`](crate::driver::ResourceViewFormat::SINT_4X32).
pub const CU_RES_VIEW_FORMAT_SINT_4X32: CUresourceViewFormat_enum = 18;

/// The C form of [`ResourceViewFormat::FLOAT_1X16`](crate::driver::ResourceViewFormat::FLOAT_1X16).
pub const CU_RES_VIEW_FORMAT_FLOAT_1X16: CUresourceViewFormat_enum = 19;

/// The C form of [`ResourceViewFormat::FLOAT_2X16`](crate::driver::ResourceViewFormat::FLOAT_2X16).
pub const CU_RES_VIEW_FORMAT_FLOAT_2X16: CUresourceViewFormat_enum = 20;

/// The C form of [`ResourceViewFormat::FLOAT_4X16`](crate::driver::ResourceViewFormat::FLOAT_4X16).
pub const CU_RES_VIEW_FORMAT_FLOAT_4X16: CUresourceViewFormat_enum = 21;

/// The C form of [`ResourceViewFormat::FLOAT_1X32`](crate::driver::ResourceViewFormat::FLOAT_1X32).
pub const CU_RES_VIEW_FORMAT_FLOAT_1X32: CUresourceViewFormat_enum = 22;

/// The C form of [`ResourceViewFormat::FLOAT_2X32`](crate::driver::ResourceViewFormat::FLOAT_2X32).
pub const CU_RES_VIEW_FORMAT_FLOAT_2X32: CUresourceViewFormat_enum = 23;

/// The C form of [`ResourceViewFormat::FLOAT_4X32`](crate::driver::ResourceViewFormat::FLOAT_4X32).
pub const CU_RES_VIEW_FORMAT_FLOAT_4X32: CUresourceViewFormat_enum = 24;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC1`](crate::driver::ResourceViewFormat::UNSIGNED_BC1).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC1: CUresourceViewFormat_enum = 25;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC2`](crate::driver::ResourceViewFormat::UNSIGNED_BC2).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC2: CUresourceViewFormat_enum = 26;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC3`](crate::driver::ResourceViewFormat::UNSIGNED_BC3).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC3: CUresourceViewFormat_enum = 27;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC4`](crate::driver::ResourceViewFormat::UNSIGNED_BC4).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC4: CUresourceViewFormat_enum = 28;

/// The C form of [`ResourceViewFormat::SIGNED_BC4`](crate::driver::ResourceViewFormat::SIGNED_BC4).
pub const CU_RES_VIEW_FORMAT_SIGNED_BC4: CUresourceViewFormat_enum = 29;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC5`](crate::driver::ResourceViewFormat::UNSIGNED_BC5).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC5: CUresourceViewFormat_enum = 30;

/// The C form of [`ResourceViewFormat::SIGNED_BC5`](crate::driver::ResourceViewFormat::SIGNED_BC5).
pub const CU_RES_VIEW_FORMAT_SIGNED_BC5: CUresourceViewFormat_enum = 31;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC6H`](crate::driver::ResourceViewFormat::UNSIGNED_BC6H).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: CUresourceViewFormat_enum = 32;

/// The C form of [`ResourceViewFormat::SIGNED_BC6H`](crate::driver::ResourceViewFormat::SIGNED_BC6H).
pub const CU_RES_VIEW_FORMAT_SIGNED_BC6H: CUresourceViewFormat_enum = 33;

/// The C form of [`ResourceViewFormat::UNSIGNED_BC7`](crate::driver::ResourceViewFormat::UNSIGNED_BC7).
pub const CU_RES_VIEW_FORMAT_UNSIGNED_BC7: CUresourceViewFormat_enum = 34;

/// The C form of [`ResourceType::ARRAY`](crate::driver::ResourceType::ARRAY).
pub const CU_RESOURCE_TYPE_ARRAY: CUresourcetype_enum = 0;

/// The C form of [`ResourceType::MIPMAPPED_ARRAY`](crate::driver::ResourceType::MIPMAPPED_ARRAY).
pub const CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: CUresourcetype_enum = 1;

/// The C form of [`ResourceType::LINEAR`](crate::driver::ResourceType::LINEAR).
pub const CU_RESOURCE_TYPE_LINEAR: CUresourcetype_enum = 2;

/// The C form of [`ResourceType::PITCH2D`](crate::driver::ResourceType::PITCH2D).
pub const CU_RESOURCE_TYPE_PITCH2D: CUresourcetype_enum = 3;

/// The C form of [`SharedMemoryMode::DEFAULT`](crate::driver::SharedMemoryMode::DEFAULT).
pub const CU_SHARED_MEMORY_MODE_DEFAULT: CUsharedMemoryMode_enum = 0;

/// The C form of [`SharedMemoryMode::REQUIRE_PORTABLE`](crate::driver::SharedMemoryMode::REQUIRE_PORTABLE).
pub const CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE: CUsharedMemoryMode_enum = 1;

/// The C form of [`SharedMemoryMode::ALLOW_NON_PORTABLE`](crate::driver::SharedMemoryMode::ALLOW_NON_PORTABLE).
pub const CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE: CUsharedMemoryMode_enum = 2;

/// The C form of [`SharedMemoryMode::ALLOW_OVERSIZED_SHARED_MEMORY`](crate::driver::SharedMemoryMode::ALLOW_OVERSIZED_SHARED_MEMORY).
pub const CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY: CUsharedMemoryMode_enum = 3;

/// The C form of [`SharedMemoryMode::PREFER_OVERSIZED_SHARED_MEMORY`](crate::driver::SharedMemoryMode::PREFER_OVERSIZED_SHARED_MEMORY).
pub const CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY: CUsharedMemoryMode_enum = 4;

/// The C form of [`SharedCarveout::DEFAULT`](crate::driver::SharedCarveout::DEFAULT).
pub const CU_SHAREDMEM_CARVEOUT_DEFAULT: CUshared_carveout_enum = -1;

/// The C form of [`SharedCarveout::MAX_SHARED`](crate::driver::SharedCarveout::MAX_SHARED).
pub const CU_SHAREDMEM_CARVEOUT_MAX_SHARED: CUshared_carveout_enum = 100;

/// The C form of [`SharedCarveout::MAX_L1`](crate::driver::SharedCarveout::MAX_L1).
pub const CU_SHAREDMEM_CARVEOUT_MAX_L1: CUshared_carveout_enum = 0;

/// The C form of [`SharedConfig::DEFAULT_BANK_SIZE`](crate::driver::SharedConfig::DEFAULT_BANK_SIZE).
pub const CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: CUsharedconfig_enum = 0;

/// The C form of [`SharedConfig::FOUR_BYTE_BANK_SIZE`](crate::driver::SharedConfig::FOUR_BYTE_BANK_SIZE).
pub const CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: CUsharedconfig_enum = 1;

/// The C form of [`SharedConfig::EIGHT_BYTE_BANK_SIZE`](crate::driver::SharedConfig::EIGHT_BYTE_BANK_SIZE).
pub const CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: CUsharedconfig_enum = 2;

/// The C form of [`StreamAtomicReductionDataType::UNSIGNED_32`](crate::driver::StreamAtomicReductionDataType::UNSIGNED_32).
pub const CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32: CUstreamAtomicReductionDataType_enum = 14;

/// The C form of [`StreamAtomicReductionDataType::UNSIGNED_64`](crate::driver::StreamAtomicReductionDataType::UNSIGNED_64).
pub const CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64: CUstreamAtomicReductionDataType_enum = 22;

/// The C form of [`StreamAtomicReductionOpType::OR`](crate::driver::StreamAtomicReductionOpType::OR).
pub const CU_STREAM_ATOMIC_REDUCTION_OP_OR: CUstreamAtomicReductionOpType_enum = 6;

/// The C form of [`StreamAtomicReductionOpType::AND`](crate::driver::StreamAtomicReductionOpType::AND).
pub const CU_STREAM_ATOMIC_REDUCTION_OP_AND: CUstreamAtomicReductionOpType_enum = 5;

/// The C form of [`StreamAtomicReductionOpType::ADD`](crate::driver::StreamAtomicReductionOpType::ADD).
pub const CU_STREAM_ATOMIC_REDUCTION_OP_ADD: CUstreamAtomicReductionOpType_enum = 0;

/// The C form of [`StreamBatchMemOpType::WAIT_VALUE_32`](crate::driver::StreamBatchMemOpType::WAIT_VALUE_32).
pub const CU_STREAM_MEM_OP_WAIT_VALUE_32: CUstreamBatchMemOpType_enum = 1;

/// The C form of [`StreamBatchMemOpType::WRITE_VALUE_32`](crate::driver::StreamBatchMemOpType::WRITE_VALUE_32).
pub const CU_STREAM_MEM_OP_WRITE_VALUE_32: CUstreamBatchMemOpType_enum = 2;

/// The C form of [`StreamBatchMemOpType::WAIT_VALUE_64`](crate::driver::StreamBatchMemOpType::WAIT_VALUE_64).
pub const CU_STREAM_MEM_OP_WAIT_VALUE_64: CUstreamBatchMemOpType_enum = 4;

/// The C form of [`StreamBatchMemOpType::WRITE_VALUE_64`](crate::driver::StreamBatchMemOpType::WRITE_VALUE_64).
pub const CU_STREAM_MEM_OP_WRITE_VALUE_64: CUstreamBatchMemOpType_enum = 5;

/// The C form of [`StreamBatchMemOpType::BARRIER`](crate::driver::StreamBatchMemOpType::BARRIER).
pub const CU_STREAM_MEM_OP_BARRIER: CUstreamBatchMemOpType_enum = 6;

/// The C form of [`StreamBatchMemOpType::ATOMIC_REDUCTION`](crate::driver::StreamBatchMemOpType::ATOMIC_REDUCTION).
pub const CU_STREAM_MEM_OP_ATOMIC_REDUCTION: CUstreamBatchMemOpType_enum = 8;

/// The C form of [`StreamBatchMemOpType::FLUSH_REMOTE_WRITES`](crate::driver::StreamBatchMemOpType::FLUSH_REMOTE_WRITES).
pub const CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: CUstreamBatchMemOpType_enum = 3;

/// The C form of [`StreamCaptureMode::GLOBAL`](crate::driver::StreamCaptureMode::GLOBAL).
pub const CU_STREAM_CAPTURE_MODE_GLOBAL: CUstreamCaptureMode_enum = 0;

/// The C form of [`StreamCaptureMode::THREAD_LOCAL`](crate::driver::StreamCaptureMode::THREAD_LOCAL).
pub const CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: CUstreamCaptureMode_enum = 1;

/// The C form of [`StreamCaptureMode::RELAXED`](crate::driver::StreamCaptureMode::RELAXED).
pub const CU_STREAM_CAPTURE_MODE_RELAXED: CUstreamCaptureMode_enum = 2;

/// The C form of [`StreamCaptureStatus::NONE`](crate::driver::StreamCaptureStatus::NONE).
pub const CU_STREAM_CAPTURE_STATUS_NONE: CUstreamCaptureStatus_enum = 0;

/// The C form of [`StreamCaptureStatus::ACTIVE`](crate::driver::StreamCaptureStatus::ACTIVE).
pub const CU_STREAM_CAPTURE_STATUS_ACTIVE: CUstreamCaptureStatus_enum = 1;

/// The C form of [`StreamCaptureStatus::INVALIDATED`](crate::driver::StreamCaptureStatus::INVALIDATED).
pub const CU_STREAM_CAPTURE_STATUS_INVALIDATED: CUstreamCaptureStatus_enum = 2;

/// The C form of [`StreamCigDataType::D3D12_COMMAND_LIST`](crate::driver::StreamCigDataType::D3D12_COMMAND_LIST).
pub const STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST: CUstreamCigDataType_enum = 1;

/// The C form of [`StreamCigDataType::VULKAN_COMMAND_BUFFER_HANDLE_NV`](crate::driver::StreamCigDataType::VULKAN_COMMAND_BUFFER_HANDLE_NV).
pub const STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV: CUstreamCigDataType_enum = 2;

/// The C form of [`StreamMemoryBarrierFlags::TYPE_SYS`](crate::driver::StreamMemoryBarrierFlags::TYPE_SYS).
pub const CU_STREAM_MEMORY_BARRIER_TYPE_SYS: CUstreamMemoryBarrier_flags_enum = 0;

/// The C form of [`StreamMemoryBarrierFlags::TYPE_GPU`](crate::driver::StreamMemoryBarrierFlags::TYPE_GPU).
pub const CU_STREAM_MEMORY_BARRIER_TYPE_GPU: CUstreamMemoryBarrier_flags_enum = 1;

/// The C form of [`StreamUpdateCaptureDependenciesFlags::ADD_CAPTURE_DEPENDENCIES`](crate::driver::StreamUpdateCaptureDependenciesFlags::ADD_CAPTURE_DEPENDENCIES).
pub const CU_STREAM_ADD_CAPTURE_DEPENDENCIES: CUstreamUpdateCaptureDependencies_flags_enum = 0;

/// The C form of [`StreamUpdateCaptureDependenciesFlags::SET_CAPTURE_DEPENDENCIES`](crate::driver::StreamUpdateCaptureDependenciesFlags::SET_CAPTURE_DEPENDENCIES).
pub const CU_STREAM_SET_CAPTURE_DEPENDENCIES: CUstreamUpdateCaptureDependencies_flags_enum = 1;

/// The C form of [`StreamWaitValueFlags::GEQ`](crate::driver::StreamWaitValueFlags::GEQ).
pub const CU_STREAM_WAIT_VALUE_GEQ: CUstreamWaitValue_flags_enum = 0;

/// The C form of [`StreamWaitValueFlags::EQ`](crate::driver::StreamWaitValueFlags::EQ).
pub const CU_STREAM_WAIT_VALUE_EQ: CUstreamWaitValue_flags_enum = 1;

/// The C form of [`StreamWaitValueFlags::AND`](crate::driver::StreamWaitValueFlags::AND).
pub const CU_STREAM_WAIT_VALUE_AND: CUstreamWaitValue_flags_enum = 2;

/// The C form of [`StreamWaitValueFlags::NOR`](crate::driver::StreamWaitValueFlags::NOR).
pub const CU_STREAM_WAIT_VALUE_NOR: CUstreamWaitValue_flags_enum = 3;

/// The C form of [`StreamWaitValueFlags::FLUSH`](crate::driver::StreamWaitValueFlags::FLUSH).
pub const CU_STREAM_WAIT_VALUE_FLUSH: CUstreamWaitValue_flags_enum = 1073741824;

/// The C form of [`StreamWriteValueFlags::DEFAULT`](crate::driver::StreamWriteValueFlags::DEFAULT).
pub const CU_STREAM_WRITE_VALUE_DEFAULT: CUstreamWriteValue_flags_enum = 0;

/// The C form of [`StreamWriteValueFlags::NO_MEMORY_BARRIER`](crate::driver::StreamWriteValueFlags::NO_MEMORY_BARRIER).
pub const CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER: CUstreamWriteValue_flags_enum = 1;

/// The C form of [`StreamFlags::DEFAULT`](crate::driver::StreamFlags::DEFAULT).
pub const CU_STREAM_DEFAULT: CUstream_flags_enum = 0;

/// The C form of [`StreamFlags::NON_BLOCKING`](crate::driver::StreamFlags::NON_BLOCKING).
pub const CU_STREAM_NON_BLOCKING: CUstream_flags_enum = 1;

/// The C form of [`SynchronizationPolicy::AUTO`](crate::driver::SynchronizationPolicy::AUTO).
pub const CU_SYNC_POLICY_AUTO: CUsynchronizationPolicy_enum = 1;

/// The C form of [`SynchronizationPolicy::SPIN`](crate::driver::SynchronizationPolicy::SPIN).
pub const CU_SYNC_POLICY_SPIN: CUsynchronizationPolicy_enum = 2;

/// The C form of [`SynchronizationPolicy::YIELD`](crate::driver::SynchronizationPolicy::YIELD).
pub const CU_SYNC_POLICY_YIELD: CUsynchronizationPolicy_enum = 3;

/// The C form of [`SynchronizationPolicy::BLOCKING_SYNC`](crate::driver::SynchronizationPolicy::BLOCKING_SYNC).
pub const CU_SYNC_POLICY_BLOCKING_SYNC: CUsynchronizationPolicy_enum = 4;

/// The C form of [`TensorMapAllocClass::AUTO`](crate::driver::TensorMapAllocClass::AUTO).
pub const CU_TENSOR_MAP_ALLOC_CLASS_AUTO: CUtensorMapAllocClass_enum = 0;

/// The C form of [`TensorMapAllocClass::SMALL`](crate::driver::TensorMapAllocClass::SMALL).
pub const CU_TENSOR_MAP_ALLOC_CLASS_SMALL: CUtensorMapAllocClass_enum = 1;

/// The C form of [`TensorMapAllocClass::LARGE`](crate::driver::TensorMapAllocClass::LARGE).
pub const CU_TENSOR_MAP_ALLOC_CLASS_LARGE: CUtensorMapAllocClass_enum = 2;

/// The C form of [`TensorMapDataType::UINT8`](crate::driver::TensorMapDataType::UINT8).
pub const CU_TENSOR_MAP_DATA_TYPE_UINT8: CUtensorMapDataType_enum = 0;

/// The C form of [`TensorMapDataType::UINT16`](crate::driver::TensorMapDataType::UINT16).
pub const CU_TENSOR_MAP_DATA_TYPE_UINT16: CUtensorMapDataType_enum = 1;

/// The C form of [`TensorMapDataType::UINT32`](crate::driver::TensorMapDataType::UINT32).
pub const CU_TENSOR_MAP_DATA_TYPE_UINT32: CUtensorMapDataType_enum = 2;

/// The C form of [`TensorMapDataType::INT32`](crate::driver::TensorMapDataType::INT32).
pub const CU_TENSOR_MAP_DATA_TYPE_INT32: CUtensorMapDataType_enum = 3;

/// The C form of [`TensorMapDataType::UINT64`](crate::driver::TensorMapDataType::UINT64).
pub const CU_TENSOR_MAP_DATA_TYPE_UINT64: CUtensorMapDataType_enum = 4;

/// The C form of [`TensorMapDataType::INT64`](crate::driver::TensorMapDataType::INT64).
pub const CU_TENSOR_MAP_DATA_TYPE_INT64: CUtensorMapDataType_enum = 5;

/// The C form of [`TensorMapDataType::FLOAT16`](crate::driver::TensorMapDataType::FLOAT16).
pub const CU_TENSOR_MAP_DATA_TYPE_FLOAT16: CUtensorMapDataType_enum = 6;

/// The C form of [`TensorMapDataType::FLOAT32`](crate::driver::TensorMapDataType::FLOAT32).
pub const CU_TENSOR_MAP_DATA_TYPE_FLOAT32: CUtensorMapDataType_enum = 7;

/// The C form of [`TensorMapDataType::FLOAT64`](crate::driver::TensorMapDataType::FLOAT64).
pub const CU_TENSOR_MAP_DATA_TYPE_FLOAT64: CUtensorMapDataType_enum = 8;

/// The C form of [`TensorMapDataType::BFLOAT16`](crate::driver::TensorMapDataType::BFLOAT16).
pub const CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: CUtensorMapDataType_enum = 9;

/// The C form of [`TensorMapDataType::FLOAT32_FTZ`](crate::driver::TensorMapDataType::FLOAT32_FTZ).
pub const CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: CUtensorMapDataType_enum = 10;

/// The C form of [`TensorMapDataType::TFLOAT32`](crate::driver::TensorMapDataType::TFLOAT32).
pub const CU_TENSOR_MAP_DATA_TYPE_TFLOAT32: CUtensorMapDataType_enum = 11;

/// The C form of [`TensorMapDataType::TFLOAT32_FTZ`](crate::driver::TensorMapDataType::TFLOAT32_FTZ).
pub const CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ: CUtensorMapDataType_enum = 12;

/// The C form of [`TensorMapDataType::TYPE_16U4_ALIGN8B`](crate::driver::TensorMapDataType::TYPE_16U4_ALIGN8B).
pub const CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B: CUtensorMapDataType_enum = 13;

/// The C form of [`TensorMapDataType::TYPE_16U4_ALIGN16B`](crate::driver::TensorMapDataType::TYPE_16U4_ALIGN16B).
pub const CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B: CUtensorMapDataType_enum = 14;

/// The C form of [`TensorMapDataType::TYPE_16U6_ALIGN16B`](crate::driver::TensorMapDataType::TYPE_16U6_ALIGN16B).
pub const CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B: CUtensorMapDataType_enum = 15;

/// The C form of [`TensorMapFloatOobFill::NONE`](crate::driver::TensorMapFloatOobFill::NONE).
pub const CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE: CUtensorMapFloatOOBfill_enum = 0;

/// The C form of [`TensorMapFloatOobFill::NAN_REQUEST_ZERO_FMA`](crate::driver::TensorMapFloatOobFill::NAN_REQUEST_ZERO_FMA).
pub const CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA: CUtensorMapFloatOOBfill_enum = 1;

/// The C form of [`TensorMapIm2ColWideMode::W`](crate::driver::TensorMapIm2ColWideMode::W).
pub const CU_TENSOR_MAP_IM2COL_WIDE_MODE_W: CUtensorMapIm2ColWideMode_enum = 0;

/// The C form of [`TensorMapIm2ColWideMode::W128`](crate::driver::TensorMapIm2ColWideMode::W128).
pub const CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128: CUtensorMapIm2ColWideMode_enum = 1;

/// The C form of [`TensorMapInterleave::NONE`](crate::driver::TensorMapInterleave::NONE).
pub const CU_TENSOR_MAP_INTERLEAVE_NONE: CUtensorMapInterleave_enum = 0;

/// The C form of [`TensorMapInterleave::INTERLEAVE_16B`](crate::driver::TensorMapInterleave::INTERLEAVE_16B).
pub const CU_TENSOR_MAP_INTERLEAVE_16B: CUtensorMapInterleave_enum = 1;

/// The C form of [`TensorMapInterleave::INTERLEAVE_32B`](crate::driver::TensorMapInterleave::INTERLEAVE_32B).
pub const CU_TENSOR_MAP_INTERLEAVE_32B: CUtensorMapInterleave_enum = 2;

/// The C form of [`TensorMapL2Promotion::NONE`](crate::driver::TensorMapL2Promotion::NONE).
pub const CU_TENSOR_MAP_L2_PROMOTION_NONE: CUtensorMapL2promotion_enum = 0;

/// The C form of [`TensorMapL2Promotion::L2_64B`](crate::driver::TensorMapL2Promotion::L2_64B).
pub const CU_TENSOR_MAP_L2_PROMOTION_L2_64B: CUtensorMapL2promotion_enum = 1;

/// The C form of [`TensorMapL2Promotion::L2_128B`](crate::driver::TensorMapL2Promotion::L2_128B).
pub const CU_TENSOR_MAP_L2_PROMOTION_L2_128B: CUtensorMapL2promotion_enum = 2;

/// The C form of [`TensorMapL2Promotion::L2_256B`](crate::driver::TensorMapL2Promotion::L2_256B).
pub const CU_TENSOR_MAP_L2_PROMOTION_L2_256B: CUtensorMapL2promotion_enum = 3;

/// The C form of [`TensorMapSwizzle::NONE`](crate::driver::TensorMapSwizzle::NONE).
pub const CU_TENSOR_MAP_SWIZZLE_NONE: CUtensorMapSwizzle_enum = 0;

/// The C form of [`TensorMapSwizzle::SWIZZLE_32B`](crate::driver::TensorMapSwizzle::SWIZZLE_32B).
pub const CU_TENSOR_MAP_SWIZZLE_32B: CUtensorMapSwizzle_enum = 1;

/// The C form of [`TensorMapSwizzle::SWIZZLE_64B`](crate::driver::TensorMapSwizzle::SWIZZLE_64B).
pub const CU_TENSOR_MAP_SWIZZLE_64B: CUtensorMapSwizzle_enum = 2;

/// The C form of [`TensorMapSwizzle::SWIZZLE_128B`](crate::driver::TensorMapSwizzle::SWIZZLE_128B).
pub const CU_TENSOR_MAP_SWIZZLE_128B: CUtensorMapSwizzle_enum = 3;

/// The C form of [`TensorMapSwizzle::SWIZZLE_128B_ATOM_32B`](crate::driver::TensorMapSwizzle::SWIZZLE_128B_ATOM_32B).
pub const CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B: CUtensorMapSwizzle_enum = 4;

/// The C form of [`TensorMapSwizzle::SWIZZLE_128B_ATOM_32B_FLIP_8B`](crate::driver::TensorMapSwizzle::SWIZZLE_128B_ATOM_32B_FLIP_8B).
pub const CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B: CUtensorMapSwizzle_enum = 5;

/// The C form of [`TensorMapSwizzle::SWIZZLE_128B_ATOM_64B`](crate::driver::TensorMapSwizzle::SWIZZLE_128B_ATOM_64B).
pub const CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B: CUtensorMapSwizzle_enum = 6;

/// The C form of [`UserObjectRetainFlags::MOVE`](crate::driver::UserObjectRetainFlags::MOVE).
pub const CU_GRAPH_USER_OBJECT_MOVE: CUuserObjectRetain_flags_enum = 1;

/// The C form of [`UserObjectFlags::NO_DESTRUCTOR_SYNC`](crate::driver::UserObjectFlags::NO_DESTRUCTOR_SYNC).
pub const CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: CUuserObject_flags_enum = 1;

/// The C form of [`ClContextFlags::NVCL_CTX_SCHED_AUTO`](crate::driver::ClContextFlags::NVCL_CTX_SCHED_AUTO).
pub const NVCL_CTX_SCHED_AUTO: cl_context_flags_enum = 0;

/// The C form of [`ClContextFlags::NVCL_CTX_SCHED_SPIN`](crate::driver::ClContextFlags::NVCL_CTX_SCHED_SPIN).
pub const NVCL_CTX_SCHED_SPIN: cl_context_flags_enum = 1;

/// The C form of [`ClContextFlags::NVCL_CTX_SCHED_YIELD`](crate::driver::ClContextFlags::NVCL_CTX_SCHED_YIELD).
pub const NVCL_CTX_SCHED_YIELD: cl_context_flags_enum = 2;

/// The C form of [`ClContextFlags::NVCL_CTX_SCHED_BLOCKING_SYNC`](crate::driver::ClContextFlags::NVCL_CTX_SCHED_BLOCKING_SYNC).
pub const NVCL_CTX_SCHED_BLOCKING_SYNC: cl_context_flags_enum = 4;

/// The C form of [`ClEventFlags::NVCL_EVENT_SCHED_AUTO`](crate::driver::ClEventFlags::NVCL_EVENT_SCHED_AUTO).
pub const NVCL_EVENT_SCHED_AUTO: cl_event_flags_enum = 0;

/// The C form of [`ClEventFlags::NVCL_EVENT_SCHED_SPIN`](crate::driver::ClEventFlags::NVCL_EVENT_SCHED_SPIN).
pub const NVCL_EVENT_SCHED_SPIN: cl_event_flags_enum = 1;

/// The C form of [`ClEventFlags::NVCL_EVENT_SCHED_YIELD`](crate::driver::ClEventFlags::NVCL_EVENT_SCHED_YIELD).
pub const NVCL_EVENT_SCHED_YIELD: cl_event_flags_enum = 2;

/// The C form of [`ClEventFlags::NVCL_EVENT_SCHED_BLOCKING_SYNC`](crate::driver::ClEventFlags::NVCL_EVENT_SCHED_BLOCKING_SYNC).
pub const NVCL_EVENT_SCHED_BLOCKING_SYNC: cl_event_flags_enum = 4;

/// The C form of [`Status::SUCCESS`](crate::driver::Status::SUCCESS).
pub const CUDA_SUCCESS: cudaError_enum = 0;

/// The C form of [`Status::INVALID_VALUE`](crate::driver::Status::INVALID_VALUE).
pub const CUDA_ERROR_INVALID_VALUE: cudaError_enum = 1;

/// The C form of [`Status::OUT_OF_MEMORY`](crate::driver::Status::OUT_OF_MEMORY).
pub const CUDA_ERROR_OUT_OF_MEMORY: cudaError_enum = 2;

/// The C form of [`Status::NOT_INITIALIZED`](crate::driver::Status::NOT_INITIALIZED).
pub const CUDA_ERROR_NOT_INITIALIZED: cudaError_enum = 3;

/// The C form of [`Status::DEINITIALIZED`](crate::driver::Status::DEINITIALIZED).
pub const CUDA_ERROR_DEINITIALIZED: cudaError_enum = 4;

/// The C form of [`Status::PROFILER_DISABLED`](crate::driver::Status::PROFILER_DISABLED).
pub const CUDA_ERROR_PROFILER_DISABLED: cudaError_enum = 5;

/// The C form of [`Status::PROFILER_NOT_INITIALIZED`](crate::driver::Status::PROFILER_NOT_INITIALIZED).
pub const CUDA_ERROR_PROFILER_NOT_INITIALIZED: cudaError_enum = 6;

/// The C form of [`Status::PROFILER_ALREADY_STARTED`](crate::driver::Status::PROFILER_ALREADY_STARTED).
pub const CUDA_ERROR_PROFILER_ALREADY_STARTED: cudaError_enum = 7;

/// The C form of [`Status::PROFILER_ALREADY_STOPPED`](crate::driver::Status::PROFILER_ALREADY_STOPPED).
pub const CUDA_ERROR_PROFILER_ALREADY_STOPPED: cudaError_enum = 8;

/// The C form of [`Status::STUB_LIBRARY`](crate::driver::Status::STUB_LIBRARY).
pub const CUDA_ERROR_STUB_LIBRARY: cudaError_enum = 34;

/// The C form of [`Status::CALL_REQUIRES_NEWER_DRIVER`](crate::driver::Status::CALL_REQUIRES_NEWER_DRIVER).
pub const CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: cudaError_enum = 36;

/// The C form of [`Status::DEVICE_UNAVAILABLE`](crate::driver::Status::DEVICE_UNAVAILABLE).
pub const CUDA_ERROR_DEVICE_UNAVAILABLE: cudaError_enum = 46;

/// The C form of [`Status::MULTICAST_RESOURCE_FULL`](crate::driver::Status::MULTICAST_RESOURCE_FULL).
pub const CUDA_ERROR_MULTICAST_RESOURCE_FULL: cudaError_enum = 47;

/// The C form of [`Status::NO_DEVICE`](crate::driver::Status::NO_DEVICE).
pub const CUDA_ERROR_NO_DEVICE: cudaError_enum = 100;

/// The C form of [`Status::INVALID_DEVICE`](crate::driver::Status::INVALID_DEVICE).
pub const CUDA_ERROR_INVALID_DEVICE: cudaError_enum = 101;

/// The C form of [`Status::DEVICE_NOT_LICENSED`](crate::driver::Status::DEVICE_NOT_LICENSED).
pub const CUDA_ERROR_DEVICE_NOT_LICENSED: cudaError_enum = 102;

/// The C form of [`Status::INVALID_IMAGE`](crate::driver::Status::INVALID_IMAGE).
pub const CUDA_ERROR_INVALID_IMAGE: cudaError_enum = 200;

/// The C form of [`Status::INVALID_CONTEXT`](crate::driver::Status::INVALID_CONTEXT).
pub const CUDA_ERROR_INVALID_CONTEXT: cudaError_enum = 201;

/// The C form of [`Status::CONTEXT_ALREADY_CURRENT`](crate::driver::Status::CONTEXT_ALREADY_CURRENT).
pub const CUDA_ERROR_CONTEXT_ALREADY_CURRENT: cudaError_enum = 202;

/// The C form of [`Status::MAP_FAILED`](crate::driver::Status::MAP_FAILED).
pub const CUDA_ERROR_MAP_FAILED: cudaError_enum = 205;

/// The C form of [`Status::UNMAP_FAILED`](crate::driver::Status::UNMAP_FAILED).
pub const CUDA_ERROR_UNMAP_FAILED: cudaError_enum = 206;

/// The C form of [`Status::ARRAY_IS_MAPPED`](crate::driver::Status::ARRAY_IS_MAPPED).
pub const CUDA_ERROR_ARRAY_IS_MAPPED: cudaError_enum = 207;

/// The C form of [`Status::ALREADY_MAPPED`](crate::driver::Status::ALREADY_MAPPED).
pub const CUDA_ERROR_ALREADY_MAPPED: cudaError_enum = 208;

/// The C form of [`Status::NO_BINARY_FOR_GPU`](crate::driver::Status::NO_BINARY_FOR_GPU).
pub const CUDA_ERROR_NO_BINARY_FOR_GPU: cudaError_enum = 209;

/// The C form of [`Status::ALREADY_ACQUIRED`](crate::driver::Status::ALREADY_ACQUIRED).
pub const CUDA_ERROR_ALREADY_ACQUIRED: cudaError_enum = 210;

/// The C form of [`Status::NOT_MAPPED`](crate::driver::Status::NOT_MAPPED).
pub const CUDA_ERROR_NOT_MAPPED: cudaError_enum = 211;

/// The C form of [`Status::NOT_MAPPED_AS_ARRAY`](crate::driver::Status::NOT_MAPPED_AS_ARRAY).
pub const CUDA_ERROR_NOT_MAPPED_AS_ARRAY: cudaError_enum = 212;

/// The C form of [`Status::NOT_MAPPED_AS_POINTER`](crate::driver::Status::NOT_MAPPED_AS_POINTER).
pub const CUDA_ERROR_NOT_MAPPED_AS_POINTER: cudaError_enum = 213;

/// The C form of [`Status::ECC_UNCORRECTABLE`](crate::driver::Status::ECC_UNCORRECTABLE).
pub const CUDA_ERROR_ECC_UNCORRECTABLE: cudaError_enum = 214;

/// The C form of [`Status::UNSUPPORTED_LIMIT`](crate::driver::Status::UNSUPPORTED_LIMIT).
pub const CUDA_ERROR_UNSUPPORTED_LIMIT: cudaError_enum = 215;

/// The C form of [`Status::CONTEXT_ALREADY_IN_USE`](crate::driver::Status::CONTEXT_ALREADY_IN_USE).
pub const CUDA_ERROR_CONTEXT_ALREADY_IN_USE: cudaError_enum = 216;

/// The C form of [`Status::PEER_ACCESS_UNSUPPORTED`](crate::driver::Status::PEER_ACCESS_UNSUPPORTED).
pub const CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: cudaError_enum = 217;

/// The C form of [`Status::INVALID_PTX`](crate::driver::Status::INVALID_PTX).
pub const CUDA_ERROR_INVALID_PTX: cudaError_enum = 218;

/// The C form of [`Status::INVALID_GRAPHICS_CONTEXT`](crate::driver::Status::INVALID_GRAPHICS_CONTEXT).
pub const CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: cudaError_enum = 219;

/// The C form of [`Status::NVLINK_UNCORRECTABLE`](crate::driver::Status::NVLINK_UNCORRECTABLE).
pub const CUDA_ERROR_NVLINK_UNCORRECTABLE: cudaError_enum = 220;

/// The C form of [`Status::JIT_COMPILER_NOT_FOUND`](crate::driver::Status::JIT_COMPILER_NOT_FOUND).
pub const CUDA_ERROR_JIT_COMPILER_NOT_FOUND: cudaError_enum = 221;

/// The C form of [`Status::UNSUPPORTED_PTX_VERSION`](crate::driver::Status::UNSUPPORTED_PTX_VERSION).
pub const CUDA_ERROR_UNSUPPORTED_PTX_VERSION: cudaError_enum = 222;

/// The C form of [`Status::JIT_COMPILATION_DISABLED`](crate::driver::Status::JIT_COMPILATION_DISABLED).
pub const CUDA_ERROR_JIT_COMPILATION_DISABLED: cudaError_enum = 223;

/// The C form of [`Status::UNSUPPORTED_EXEC_AFFINITY`](crate::driver::Status::UNSUPPORTED_EXEC_AFFINITY).
pub const CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: cudaError_enum = 224;

/// The C form of [`Status::UNSUPPORTED_DEVSIDE_SYNC`](crate::driver::Status::UNSUPPORTED_DEVSIDE_SYNC).
pub const CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: cudaError_enum = 225;

/// The C form of [`Status::CONTAINED`](crate::driver::Status::CONTAINED).
pub const CUDA_ERROR_CONTAINED: cudaError_enum = 226;

/// The C form of [`Status::INSUFFICIENT_LOADER_VERSION`](crate::driver::Status::INSUFFICIENT_LOADER_VERSION).
pub const CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: cudaError_enum = 227;

/// The C form of [`Status::INVALID_SOURCE`](crate::driver::Status::INVALID_SOURCE).
pub const CUDA_ERROR_INVALID_SOURCE: cudaError_enum = 300;

/// The C form of [`Status::FILE_NOT_FOUND`](crate::driver::Status::FILE_NOT_FOUND).
pub const CUDA_ERROR_FILE_NOT_FOUND: cudaError_enum = 301;

/// The C form of [`Status::SHARED_OBJECT_SYMBOL_NOT_FOUND`](crate::driver::Status::SHARED_OBJECT_SYMBOL_NOT_FOUND).
pub const CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: cudaError_enum = 302;

/// The C form of [`Status::SHARED_OBJECT_INIT_FAILED`](crate::driver::Status::SHARED_OBJECT_INIT_FAILED).
pub const CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: cudaError_enum = 303;

/// The C form of [`Status::OPERATING_SYSTEM`](crate::driver::Status::OPERATING_SYSTEM).
pub const CUDA_ERROR_OPERATING_SYSTEM: cudaError_enum = 304;

/// The C form of [`Status::INVALID_HANDLE`](crate::driver::Status::INVALID_HANDLE).
pub const CUDA_ERROR_INVALID_HANDLE: cudaError_enum = 400;

/// The C form of [`Status::ILLEGAL_STATE`](crate::driver::Status::ILLEGAL_STATE).
pub const CUDA_ERROR_ILLEGAL_STATE: cudaError_enum = 401;

/// The C form of [`Status::LOSSY_QUERY`](crate::driver::Status::LOSSY_QUERY).
pub const CUDA_ERROR_LOSSY_QUERY: cudaError_enum = 402;

/// The C form of [`Status::NOT_FOUND`](crate::driver::Status::NOT_FOUND).
pub const CUDA_ERROR_NOT_FOUND: cudaError_enum = 500;

/// The C form of [`Status::NOT_READY`](crate::driver::Status::NOT_READY).
pub const CUDA_ERROR_NOT_READY: cudaError_enum = 600;

/// The C form of [`Status::ILLEGAL_ADDRESS`](crate::driver::Status::ILLEGAL_ADDRESS).
pub const CUDA_ERROR_ILLEGAL_ADDRESS: cudaError_enum = 700;

/// The C form of [`Status::LAUNCH_OUT_OF_RESOURCES`](crate::driver::Status::LAUNCH_OUT_OF_RESOURCES).
pub const CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: cudaError_enum = 701;

/// The C form of [`Status::LAUNCH_TIMEOUT`](crate::driver::Status::LAUNCH_TIMEOUT).
pub const CUDA_ERROR_LAUNCH_TIMEOUT: cudaError_enum = 702;

/// The C form of [`Status::LAUNCH_INCOMPATIBLE_TEXTURING`](crate::driver::Status::LAUNCH_INCOMPATIBLE_TEXTURING).
pub const CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: cudaError_enum = 703;

/// The C form of [`Status::PEER_ACCESS_ALREADY_ENABLED`](crate::driver::Status::PEER_ACCESS_ALREADY_ENABLED).
pub const CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: cudaError_enum = 704;

/// The C form of [`Status::PEER_ACCESS_NOT_ENABLED`](crate::driver::Status::PEER_ACCESS_NOT_ENABLED).
pub const CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: cudaError_enum = 705;

/// The C form of [`Status::PRIMARY_CONTEXT_ACTIVE`](crate::driver::Status::PRIMARY_CONTEXT_ACTIVE).
pub const CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: cudaError_enum = 708;

/// The C form of [`Status::CONTEXT_IS_DESTROYED`](crate::driver::Status::CONTEXT_IS_DESTROYED).
pub const CUDA_ERROR_CONTEXT_IS_DESTROYED: cudaError_enum = 709;

/// The C form of [`Status::ASSERT`](crate::driver::Status::ASSERT).
pub const CUDA_ERROR_ASSERT: cudaError_enum = 710;

/// The C form of [`Status::TOO_MANY_PEERS`](crate::driver::Status::TOO_MANY_PEERS).
pub const CUDA_ERROR_TOO_MANY_PEERS: cudaError_enum = 711;

/// The C form of [`Status::HOST_MEMORY_ALREADY_REGISTERED`](crate::driver::Status::HOST_MEMORY_ALREADY_REGISTERED).
pub const CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: cudaError_enum = 712;

/// The C form of [`Status::HOST_MEMORY_NOT_REGISTERED`](crate::driver::Status::HOST_MEMORY_NOT_REGISTERED).
pub const CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: cudaError_enum = 713;

/// The C form of [`Status::HARDWARE_STACK_ERROR`](crate::driver::Status::HARDWARE_STACK_ERROR).
pub const CUDA_ERROR_HARDWARE_STACK_ERROR: cudaError_enum = 714;

/// The C form of [`Status::ILLEGAL_INSTRUCTION`](crate::driver::Status::ILLEGAL_INSTRUCTION).
pub const CUDA_ERROR_ILLEGAL_INSTRUCTION: cudaError_enum = 715;

/// The C form of [`Status::MISALIGNED_ADDRESS`](crate::driver::Status::MISALIGNED_ADDRESS).
pub const CUDA_ERROR_MISALIGNED_ADDRESS: cudaError_enum = 716;

/// The C form of [`Status::INVALID_ADDRESS_SPACE`](crate::driver::Status::INVALID_ADDRESS_SPACE).
pub const CUDA_ERROR_INVALID_ADDRESS_SPACE: cudaError_enum = 717;

/// The C form of [`Status::INVALID_PC`](crate::driver::Status::INVALID_PC).
pub const CUDA_ERROR_INVALID_PC: cudaError_enum = 718;

/// The C form of [`Status::LAUNCH_FAILED`](crate::driver::Status::LAUNCH_FAILED).
pub const CUDA_ERROR_LAUNCH_FAILED: cudaError_enum = 719;

/// The C form of [`Status::COOPERATIVE_LAUNCH_TOO_LARGE`](crate::driver::Status::COOPERATIVE_LAUNCH_TOO_LARGE).
pub const CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: cudaError_enum = 720;

/// The C form of [`Status::TENSOR_MEMORY_LEAK`](crate::driver::Status::TENSOR_MEMORY_LEAK).
pub const CUDA_ERROR_TENSOR_MEMORY_LEAK: cudaError_enum = 721;

/// The C form of [`Status::NOT_PERMITTED`](crate::driver::Status::NOT_PERMITTED).
pub const CUDA_ERROR_NOT_PERMITTED: cudaError_enum = 800;

/// The C form of [`Status::NOT_SUPPORTED`](crate::driver::Status::NOT_SUPPORTED).
pub const CUDA_ERROR_NOT_SUPPORTED: cudaError_enum = 801;

/// The C form of [`Status::SYSTEM_NOT_READY`](crate::driver::Status::SYSTEM_NOT_READY).
pub const CUDA_ERROR_SYSTEM_NOT_READY: cudaError_enum = 802;

/// The C form of [`Status::SYSTEM_DRIVER_MISMATCH`](crate::driver::Status::SYSTEM_DRIVER_MISMATCH).
pub const CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: cudaError_enum = 803;

/// The C form of [`Status::COMPAT_NOT_SUPPORTED_ON_DEVICE`](crate::driver::Status::COMPAT_NOT_SUPPORTED_ON_DEVICE).
pub const CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: cudaError_enum = 804;

/// The C form of [`Status::MPS_CONNECTION_FAILED`](crate::driver::Status::MPS_CONNECTION_FAILED).
pub const CUDA_ERROR_MPS_CONNECTION_FAILED: cudaError_enum = 805;

/// The C form of [`Status::MPS_RPC_FAILURE`](crate::driver::Status::MPS_RPC_FAILURE).
pub const CUDA_ERROR_MPS_RPC_FAILURE: cudaError_enum = 806;

/// The C form of [`Status::MPS_SERVER_NOT_READY`](crate::driver::Status::MPS_SERVER_NOT_READY).
pub const CUDA_ERROR_MPS_SERVER_NOT_READY: cudaError_enum = 807;

/// The C form of [`Status::MPS_MAX_CLIENTS_REACHED`](crate::driver::Status::MPS_MAX_CLIENTS_REACHED).
pub const CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: cudaError_enum = 808;

/// The C form of [`Status::MPS_MAX_CONNECTIONS_REACHED`](crate::driver::Status::MPS_MAX_CONNECTIONS_REACHED).
pub const CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: cudaError_enum = 809;

/// The C form of [`Status::MPS_CLIENT_TERMINATED`](crate::driver::Status::MPS_CLIENT_TERMINATED).
pub const CUDA_ERROR_MPS_CLIENT_TERMINATED: cudaError_enum = 810;

/// The C form of [`Status::CDP_NOT_SUPPORTED`](crate::driver::Status::CDP_NOT_SUPPORTED).
pub const CUDA_ERROR_CDP_NOT_SUPPORTED: cudaError_enum = 811;

/// The C form of [`Status::CDP_VERSION_MISMATCH`](crate::driver::Status::CDP_VERSION_MISMATCH).
pub const CUDA_ERROR_CDP_VERSION_MISMATCH: cudaError_enum = 812;

/// The C form of [`Status::STREAM_CAPTURE_UNSUPPORTED`](crate::driver::Status::STREAM_CAPTURE_UNSUPPORTED).
pub const CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: cudaError_enum = 900;

/// The C form of [`Status::STREAM_CAPTURE_INVALIDATED`](crate::driver::Status::STREAM_CAPTURE_INVALIDATED).
pub const CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: cudaError_enum = 901;

/// The C form of [`Status::STREAM_CAPTURE_MERGE`](crate::driver::Status::STREAM_CAPTURE_MERGE).
pub const CUDA_ERROR_STREAM_CAPTURE_MERGE: cudaError_enum = 902;

/// The C form of [`Status::STREAM_CAPTURE_UNMATCHED`](crate::driver::Status::STREAM_CAPTURE_UNMATCHED).
pub const CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: cudaError_enum = 903;

/// The C form of [`Status::STREAM_CAPTURE_UNJOINED`](crate::driver::Status::STREAM_CAPTURE_UNJOINED).
pub const CUDA_ERROR_STREAM_CAPTURE_UNJOINED: cudaError_enum = 904;

/// The C form of [`Status::STREAM_CAPTURE_ISOLATION`](crate::driver::Status::STREAM_CAPTURE_ISOLATION).
pub const CUDA_ERROR_STREAM_CAPTURE_ISOLATION: cudaError_enum = 905;

/// The C form of [`Status::STREAM_CAPTURE_IMPLICIT`](crate::driver::Status::STREAM_CAPTURE_IMPLICIT).
pub const CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: cudaError_enum = 906;

/// The C form of [`Status::CAPTURED_EVENT`](crate::driver::Status::CAPTURED_EVENT).
pub const CUDA_ERROR_CAPTURED_EVENT: cudaError_enum = 907;

/// The C form of [`Status::STREAM_CAPTURE_WRONG_THREAD`](crate::driver::Status::STREAM_CAPTURE_WRONG_THREAD).
pub const CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: cudaError_enum = 908;

/// The C form of [`Status::TIMEOUT`](crate::driver::Status::TIMEOUT).
pub const CUDA_ERROR_TIMEOUT: cudaError_enum = 909;

/// The C form of [`Status::GRAPH_EXEC_UPDATE_FAILURE`](crate::driver::Status::GRAPH_EXEC_UPDATE_FAILURE).
pub const CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: cudaError_enum = 910;

/// The C form of [`Status::EXTERNAL_DEVICE`](crate::driver::Status::EXTERNAL_DEVICE).
pub const CUDA_ERROR_EXTERNAL_DEVICE: cudaError_enum = 911;

/// The C form of [`Status::INVALID_CLUSTER_SIZE`](crate::driver::Status::INVALID_CLUSTER_SIZE).
pub const CUDA_ERROR_INVALID_CLUSTER_SIZE: cudaError_enum = 912;

/// The C form of [`Status::FUNCTION_NOT_LOADED`](crate::driver::Status::FUNCTION_NOT_LOADED).
pub const CUDA_ERROR_FUNCTION_NOT_LOADED: cudaError_enum = 913;

/// The C form of [`Status::INVALID_RESOURCE_TYPE`](crate::driver::Status::INVALID_RESOURCE_TYPE).
pub const CUDA_ERROR_INVALID_RESOURCE_TYPE: cudaError_enum = 914;

/// The C form of [`Status::INVALID_RESOURCE_CONFIGURATION`](crate::driver::Status::INVALID_RESOURCE_CONFIGURATION).
pub const CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: cudaError_enum = 915;

/// The C form of [`Status::KEY_ROTATION`](crate::driver::Status::KEY_ROTATION).
pub const CUDA_ERROR_KEY_ROTATION: cudaError_enum = 916;

/// The C form of [`Status::STREAM_DETACHED`](crate::driver::Status::STREAM_DETACHED).
pub const CUDA_ERROR_STREAM_DETACHED: cudaError_enum = 917;

/// The C form of [`Status::GRAPH_RECAPTURE_FAILURE`](crate::driver::Status::GRAPH_RECAPTURE_FAILURE).
pub const CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: cudaError_enum = 918;

/// The C form of [`Status::FABRIC_NOT_READY`](crate::driver::Status::FABRIC_NOT_READY).
pub const CUDA_ERROR_FABRIC_NOT_READY: cudaError_enum = 919;

/// The C form of [`Status::UNKNOWN`](crate::driver::Status::UNKNOWN).
pub const CUDA_ERROR_UNKNOWN: cudaError_enum = 999;

/// The C form of [`Array3dFlags::ARRAY_2D`](crate::driver::Array3dFlags::ARRAY_2D).
pub const CUDA_ARRAY3D_2DARRAY: c_int = 1;

/// The C form of [`Array3dFlags::COLOR_ATTACHMENT`](crate::driver::Array3dFlags::COLOR_ATTACHMENT).
pub const CUDA_ARRAY3D_COLOR_ATTACHMENT: c_int = 32;

/// The C form of [`Array3dFlags::CUBEMAP`](crate::driver::Array3dFlags::CUBEMAP).
pub const CUDA_ARRAY3D_CUBEMAP: c_int = 4;

/// The C form of [`Array3dFlags::DEFERRED_MAPPING`](crate::driver::Array3dFlags::DEFERRED_MAPPING).
pub const CUDA_ARRAY3D_DEFERRED_MAPPING: c_int = 128;

/// The C form of [`Array3dFlags::DEPTH_TEXTURE`](crate::driver::Array3dFlags::DEPTH_TEXTURE).
pub const CUDA_ARRAY3D_DEPTH_TEXTURE: c_int = 16;

/// The C form of [`Array3dFlags::LAYERED`](crate::driver::Array3dFlags::LAYERED).
pub const CUDA_ARRAY3D_LAYERED: c_int = 1;

/// The C form of [`Array3dFlags::SPARSE`](crate::driver::Array3dFlags::SPARSE).
pub const CUDA_ARRAY3D_SPARSE: c_int = 64;

/// The C form of [`Array3dFlags::SURFACE_LDST`](crate::driver::Array3dFlags::SURFACE_LDST).
pub const CUDA_ARRAY3D_SURFACE_LDST: c_int = 2;

/// The C form of [`Array3dFlags::TEXTURE_GATHER`](crate::driver::Array3dFlags::TEXTURE_GATHER).
pub const CUDA_ARRAY3D_TEXTURE_GATHER: c_int = 8;

/// The C form of [`Array3dFlags::VIDEO_ENCODE_DECODE`](crate::driver::Array3dFlags::VIDEO_ENCODE_DECODE).
pub const CUDA_ARRAY3D_VIDEO_ENCODE_DECODE: c_int = 256;

/// The C form of [`CooperativeLaunchFlags::NO_POST_LAUNCH_SYNC`](crate::driver::CooperativeLaunchFlags::NO_POST_LAUNCH_SYNC).
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: c_int = 2;

/// The C form of [`CooperativeLaunchFlags::NO_PRE_LAUNCH_SYNC`](crate::driver::CooperativeLaunchFlags::NO_PRE_LAUNCH_SYNC).
pub const CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: c_int = 1;

/// The C form of [`EGL_INFINITE_TIMEOUT`](crate::driver::EGL_INFINITE_TIMEOUT).
pub const CUDA_EGL_INFINITE_TIMEOUT: c_uint = 4294967295;

/// The C form of [`ExternalMemoryFlags::DEDICATED`](crate::driver::ExternalMemoryFlags::DEDICATED).
pub const CUDA_EXTERNAL_MEMORY_DEDICATED: c_int = 1;

/// The C form of [`ExternalSemaphoreSignalFlags::SKIP_NVSCIBUF_MEMSYNC`](crate::driver::ExternalSemaphoreSignalFlags::SKIP_NVSCIBUF_MEMSYNC).
pub const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC: c_int = 1;

/// The C form of [`ExternalSemaphoreWaitFlags::SKIP_NVSCIBUF_MEMSYNC`](crate::driver::ExternalSemaphoreWaitFlags::SKIP_NVSCIBUF_MEMSYNC).
pub const CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC: c_int = 2;

/// The C form of [`NvSciSyncAttrFlags::SIGNAL`](crate::driver::NvSciSyncAttrFlags::SIGNAL).
pub const CUDA_NVSCISYNC_ATTR_SIGNAL: c_int = 1;

/// The C form of [`NvSciSyncAttrFlags::WAIT`](crate::driver::NvSciSyncAttrFlags::WAIT).
pub const CUDA_NVSCISYNC_ATTR_WAIT: c_int = 2;

/// The C form of [`VERSION`](crate::driver::VERSION).
pub const CUDA_VERSION: c_int = 13050;

/// The C form of [`ArraySparseFlags::SINGLE_MIPTAIL`](crate::driver::ArraySparseFlags::SINGLE_MIPTAIL).
pub const CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL: c_int = 1;

/// The C form of [`COMPUTE_ACCELERATED_TARGET_BASE`](crate::driver::COMPUTE_ACCELERATED_TARGET_BASE).
pub const CU_COMPUTE_ACCELERATED_TARGET_BASE: c_int = 65536;

/// The C form of [`COMPUTE_FAMILY_TARGET_BASE`](crate::driver::COMPUTE_FAMILY_TARGET_BASE).
pub const CU_COMPUTE_FAMILY_TARGET_BASE: c_int = 131072;

/// The C form of [`Device::CPU`](crate::driver::Device::CPU).
pub const CU_DEVICE_CPU: CUdevice = -1;

/// The C form of [`Device::INVALID`](crate::driver::Device::INVALID).
pub const CU_DEVICE_INVALID: CUdevice = -2;

/// The C form of [`DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY`](crate::driver::DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY).
pub const CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: c_uint = 4294967295;

/// The C form of [`GraphConditionalFlags::ASSIGN_DEFAULT`](crate::driver::GraphConditionalFlags::ASSIGN_DEFAULT).
pub const CU_GRAPH_COND_ASSIGN_DEFAULT: c_int = 1;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_DEFAULT`](crate::driver::GRAPH_KERNEL_NODE_PORT_DEFAULT).
pub const CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: c_int = 0;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER`](crate::driver::GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER).
pub const CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: c_int = 2;

/// The C form of [`GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC`](crate::driver::GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC).
pub const CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: c_int = 1;

/// The C form of [`IPC_HANDLE_SIZE`](crate::driver::IPC_HANDLE_SIZE).
pub const CU_IPC_HANDLE_SIZE: c_int = 64;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW`](crate::driver::KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW).
pub const CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUlaunchAttributeID_enum = 1;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION`](crate::driver::KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION).
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CUlaunchAttributeID_enum = 4;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::driver::KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE).
pub const CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CUlaunchAttributeID_enum = 5;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_COOPERATIVE`](crate::driver::KERNEL_NODE_ATTRIBUTE_COOPERATIVE).
pub const CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CUlaunchAttributeID_enum = 2;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE`](crate::driver::KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE).
pub const CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: CUlaunchAttributeID_enum = 13;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN`](crate::driver::KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN).
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: CUlaunchAttributeID_enum = 10;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`](crate::driver::KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP).
pub const CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUlaunchAttributeID_enum = 9;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION`](crate::driver::KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION).
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: CUlaunchAttributeID_enum = 11;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::driver::KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT).
pub const CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: CUlaunchAttributeID_enum = 14;

/// The C form of [`KERNEL_NODE_ATTRIBUTE_PRIORITY`](crate::driver::KERNEL_NODE_ATTRIBUTE_PRIORITY).
pub const CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CUlaunchAttributeID_enum = 8;

/// The C form of [`LAUNCH_KERNEL_REQUIRED_BLOCK_DIM`](crate::driver::LAUNCH_KERNEL_REQUIRED_BLOCK_DIM).
pub const CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: c_int = 1;

/// The C form of [`LAUNCH_PARAM_BUFFER_POINTER`](crate::driver::LAUNCH_PARAM_BUFFER_POINTER).
pub const CU_LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = 1u64 as _;

/// The C form of [`LAUNCH_PARAM_BUFFER_POINTER_AS_INT`](crate::driver::LAUNCH_PARAM_BUFFER_POINTER_AS_INT).
pub const CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: c_int = 1;

/// The C form of [`LAUNCH_PARAM_BUFFER_SIZE`](crate::driver::LAUNCH_PARAM_BUFFER_SIZE).
pub const CU_LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = 2u64 as _;

/// The C form of [`LAUNCH_PARAM_BUFFER_SIZE_AS_INT`](crate::driver::LAUNCH_PARAM_BUFFER_SIZE_AS_INT).
pub const CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: c_int = 2;

/// The C form of [`LAUNCH_PARAM_END`](crate::driver::LAUNCH_PARAM_END).
pub const CU_LAUNCH_PARAM_END: *mut c_void = 0u64 as _;

/// The C form of [`LAUNCH_PARAM_END_AS_INT`](crate::driver::LAUNCH_PARAM_END_AS_INT).
pub const CU_LAUNCH_PARAM_END_AS_INT: c_int = 0;

/// The C form of [`MemHostAllocFlags::DEVICEMAP`](crate::driver::MemHostAllocFlags::DEVICEMAP).
pub const CU_MEMHOSTALLOC_DEVICEMAP: c_int = 2;

/// The C form of [`MemHostAllocFlags::PORTABLE`](crate::driver::MemHostAllocFlags::PORTABLE).
pub const CU_MEMHOSTALLOC_PORTABLE: c_int = 1;

/// The C form of [`MemHostAllocFlags::WRITECOMBINED`](crate::driver::MemHostAllocFlags::WRITECOMBINED).
pub const CU_MEMHOSTALLOC_WRITECOMBINED: c_int = 4;

/// The C form of [`MemHostRegisterFlags::DEVICEMAP`](crate::driver::MemHostRegisterFlags::DEVICEMAP).
pub const CU_MEMHOSTREGISTER_DEVICEMAP: c_int = 2;

/// The C form of [`MemHostRegisterFlags::IOMEMORY`](crate::driver::MemHostRegisterFlags::IOMEMORY).
pub const CU_MEMHOSTREGISTER_IOMEMORY: c_int = 4;

/// The C form of [`MemHostRegisterFlags::PORTABLE`](crate::driver::MemHostRegisterFlags::PORTABLE).
pub const CU_MEMHOSTREGISTER_PORTABLE: c_int = 1;

/// The C form of [`MemHostRegisterFlags::READ_ONLY`](crate::driver::MemHostRegisterFlags::READ_ONLY).
pub const CU_MEMHOSTREGISTER_READ_ONLY: c_int = 8;

/// The C form of [`MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE`](crate::driver::MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE).
pub const CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE: c_int = 4;

/// The C form of [`MEM_CREATE_USAGE_HW_DECOMPRESS`](crate::driver::MEM_CREATE_USAGE_HW_DECOMPRESS).
pub const CU_MEM_CREATE_USAGE_HW_DECOMPRESS: c_int = 2;

/// The C form of [`MEM_CREATE_USAGE_TILE_POOL`](crate::driver::MEM_CREATE_USAGE_TILE_POOL).
pub const CU_MEM_CREATE_USAGE_TILE_POOL: c_int = 1;

/// The C form of [`MEM_POOL_CREATE_USAGE_HW_DECOMPRESS`](crate::driver::MEM_POOL_CREATE_USAGE_HW_DECOMPRESS).
pub const CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: c_int = 2;

/// The C form of [`PARAM_TR_DEFAULT`](crate::driver::PARAM_TR_DEFAULT).
pub const CU_PARAM_TR_DEFAULT: c_int = -1;

/// The C form of [`STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW`](crate::driver::STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW).
pub const CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CUlaunchAttributeID_enum = 1;

/// The C form of [`STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN`](crate::driver::STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN).
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: CUlaunchAttributeID_enum = 10;

/// The C form of [`STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP`](crate::driver::STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP).
pub const CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: CUlaunchAttributeID_enum = 9;

/// The C form of [`STREAM_ATTRIBUTE_PRIORITY`](crate::driver::STREAM_ATTRIBUTE_PRIORITY).
pub const CU_STREAM_ATTRIBUTE_PRIORITY: CUlaunchAttributeID_enum = 8;

/// The C form of [`STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY`](crate::driver::STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY).
pub const CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CUlaunchAttributeID_enum = 3;

/// The C form of [`Stream::LEGACY`](crate::driver::Stream::LEGACY).
pub const CU_STREAM_LEGACY: CUstream = 1u64 as _;

/// The C form of [`Stream::PER_THREAD`](crate::driver::Stream::PER_THREAD).
pub const CU_STREAM_PER_THREAD: CUstream = 2u64 as _;

/// The C form of [`TENSOR_MAP_NUM_QWORDS`](crate::driver::TENSOR_MAP_NUM_QWORDS).
pub const CU_TENSOR_MAP_NUM_QWORDS: c_int = 16;

/// The C form of [`TexRefArrayFlags::OVERRIDE_FORMAT`](crate::driver::TexRefArrayFlags::OVERRIDE_FORMAT).
pub const CU_TRSA_OVERRIDE_FORMAT: c_int = 1;

/// The C form of [`TextureFlags::DISABLE_TRILINEAR_OPTIMIZATION`](crate::driver::TextureFlags::DISABLE_TRILINEAR_OPTIMIZATION).
pub const CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: c_int = 32;

/// The C form of [`TextureFlags::NORMALIZED_COORDINATES`](crate::driver::TextureFlags::NORMALIZED_COORDINATES).
pub const CU_TRSF_NORMALIZED_COORDINATES: c_int = 2;

/// The C form of [`TextureFlags::READ_AS_INTEGER`](crate::driver::TextureFlags::READ_AS_INTEGER).
pub const CU_TRSF_READ_AS_INTEGER: c_int = 1;

/// The C form of [`TextureFlags::SEAMLESS_CUBEMAP`](crate::driver::TextureFlags::SEAMLESS_CUBEMAP).
pub const CU_TRSF_SEAMLESS_CUBEMAP: c_int = 64;

/// The C form of [`TextureFlags::SRGB`](crate::driver::TextureFlags::SRGB).
pub const CU_TRSF_SRGB: c_int = 16;

/// The C form of [`MAX_PLANES`](crate::driver::MAX_PLANES).
pub const MAX_PLANES: c_int = 3;
