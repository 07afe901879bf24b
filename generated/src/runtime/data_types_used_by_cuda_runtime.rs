// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Data types used by CUDA Runtime

use super::*;

/// The C struct `cudaAccessPolicyWindow`.
#[doc(alias = "cudaAccessPolicyWindow")]
#[derive(Debug)]
#[repr(C)]
pub struct AccessPolicyWindow {
    /// `base_ptr`, at offset 0.
    pub base_ptr: DevicePtr,
    /// `num_bytes`, at offset 8.
    pub num_bytes: usize,
    /// `hitRatio`, at offset 16.
    #[doc(alias = "hitRatio")]
    pub hit_ratio: f32,
    /// `hitProp`, at offset 20.
    #[doc(alias = "hitProp")]
    pub hit_prop: AccessProperty,
    /// `missProp`, at offset 24.
    #[doc(alias = "missProp")]
    pub miss_prop: AccessProperty,
}
copy!(AccessPolicyWindow);
zeroed!(AccessPolicyWindow);
layout!(
    AccessPolicyWindow, size = 32, align = 8, num_bytes = 8, hit_ratio = 16, hit_prop =
    20, miss_prop = 24
);

/// The C enum `cudaAccessProperty`.
#[doc(alias = "cudaAccessProperty")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AccessProperty(u32);
impl AccessProperty {
    /// `cudaAccessPropertyNormal` in C.
    #[doc(alias = "cudaAccessPropertyNormal")]
    pub const NORMAL: Self = Self(0);
    /// `cudaAccessPropertyStreaming` in C.
    #[doc(alias = "cudaAccessPropertyStreaming")]
    pub const STREAMING: Self = Self(1);
    /// `cudaAccessPropertyPersisting` in C.
    #[doc(alias = "cudaAccessPropertyPersisting")]
    pub const PERSISTING: Self = Self(2);
}
enumeration!(AccessProperty, u32, [NORMAL = 0, STREAMING = 1, PERSISTING = 2]);

/// The C handle `cudaArray_t`.
#[doc(alias("cudaArray_t", "cudaArray_const_t", "cudaArray"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Array(*mut sys::cudaArray);
handle!(Array, * mut sys::cudaArray);

/// The C type `cudaArray_const_t`.
#[doc(alias = "cudaArray_const_t")]
pub type ArrayConst = Array;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArrayFlags(u32);
impl ArrayFlags {
    /// `cudaArrayDefault` in C.
    #[doc(alias = "cudaArrayDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaArrayLayered` in C.
    #[doc(alias = "cudaArrayLayered")]
    pub const LAYERED: Self = Self(0x1);
    /// `cudaArraySurfaceLoadStore` in C.
    #[doc(alias = "cudaArraySurfaceLoadStore")]
    pub const SURFACE_LOAD_STORE: Self = Self(0x2);
    /// `cudaArrayCubemap` in C.
    #[doc(alias = "cudaArrayCubemap")]
    pub const CUBEMAP: Self = Self(0x4);
    /// `cudaArrayTextureGather` in C.
    #[doc(alias = "cudaArrayTextureGather")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
    /// `cudaArrayColorAttachment` in C.
    #[doc(alias = "cudaArrayColorAttachment")]
    pub const COLOR_ATTACHMENT: Self = Self(0x20);
    /// `cudaArraySparse` in C.
    #[doc(alias = "cudaArraySparse")]
    pub const SPARSE: Self = Self(0x40);
    /// `cudaArrayDeferredMapping` in C.
    #[doc(alias = "cudaArrayDeferredMapping")]
    pub const DEFERRED_MAPPING: Self = Self(0x80);
}
flags!(
    ArrayFlags, u32, [DEFAULT = 0, LAYERED = 1, SURFACE_LOAD_STORE = 2, CUBEMAP = 4,
    TEXTURE_GATHER = 8, COLOR_ATTACHMENT = 32, SPARSE = 64, DEFERRED_MAPPING = 128]
);

/// The C struct `cudaArrayMemoryRequirements`.
#[doc(alias = "cudaArrayMemoryRequirements")]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMemoryRequirements {
    /// `size`, at offset 0.
    pub size: usize,
    /// `alignment`, at offset 8.
    pub alignment: usize,
    /// `reserved`, at offset 16.
    pub reserved: [u32; 4],
}
copy!(ArrayMemoryRequirements);
zeroed!(ArrayMemoryRequirements);
layout!(ArrayMemoryRequirements, size = 32, align = 8, alignment = 8, reserved = 16);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArraySparseFlags(u32);
impl ArraySparseFlags {
    /// `cudaArraySparsePropertiesSingleMipTail` in C.
    #[doc(alias = "cudaArraySparsePropertiesSingleMipTail")]
    pub const SINGLE_MIP_TAIL: Self = Self(0x1);
}
flags!(ArraySparseFlags, u32, [SINGLE_MIP_TAIL = 1]);

/// The C struct `cudaArraySparseProperties`.
#[doc(alias = "cudaArraySparseProperties")]
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparseProperties {
    /// `tileExtent`, at offset 0.
    #[doc(alias = "tileExtent")]
    pub tile_extent: ArraySparsePropertiesTileExtent,
    /// `miptailFirstLevel`, at offset 12.
    #[doc(alias = "miptailFirstLevel")]
    pub miptail_first_level: u32,
    /// `miptailSize`, at offset 16.
    #[doc(alias = "miptailSize")]
    pub miptail_size: u64,
    /// `flags`, at offset 24.
    pub flags: ArraySparseFlags,
    /// `reserved`, at offset 28.
    pub reserved: [u32; 4],
}
copy!(ArraySparseProperties);
zeroed!(ArraySparseProperties);
layout!(
    ArraySparseProperties, size = 48, align = 8, miptail_first_level = 12, miptail_size =
    16, flags = 24, reserved = 28
);

/// The C type `cudaAsyncCallback`.
#[doc(alias = "cudaAsyncCallback")]
pub type AsyncCallback = Option<
    unsafe extern "C" fn(*mut AsyncNotificationInfo, *mut c_void, AsyncCallbackHandle),
>;

/// The C handle `cudaAsyncCallbackHandle_t`.
#[doc(alias("cudaAsyncCallbackHandle_t", "cudaAsyncCallbackEntry"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct AsyncCallbackHandle(*mut sys::cudaAsyncCallbackEntry);
handle!(AsyncCallbackHandle, * mut sys::cudaAsyncCallbackEntry);

/// The C struct `cudaAsyncNotificationInfo`.
#[doc(alias("cudaAsyncNotificationInfo", "cudaAsyncNotificationInfo_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfo {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: AsyncNotificationType,
    /// `info`, at offset 8.
    pub info: AsyncNotificationInfoInfo,
}
copy!(AsyncNotificationInfo);
zeroed!(AsyncNotificationInfo);
layout!(AsyncNotificationInfo, size = 16, align = 8, info = 8);

/// The C enum `cudaAsyncNotificationType`.
#[doc(alias("cudaAsyncNotificationType", "cudaAsyncNotificationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AsyncNotificationType(u32);
impl AsyncNotificationType {
    /// `cudaAsyncNotificationTypeOverBudget` in C.
    #[doc(alias = "cudaAsyncNotificationTypeOverBudget")]
    pub const OVER_BUDGET: Self = Self(1);
}
enumeration!(AsyncNotificationType, u32, [OVER_BUDGET = 1]);

/// The C enum `cudaAtomicOperation`.
#[doc(alias = "cudaAtomicOperation")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AtomicOperation(u32);
impl AtomicOperation {
    /// `cudaAtomicOperationIntegerAdd` in C.
    #[doc(alias = "cudaAtomicOperationIntegerAdd")]
    pub const INTEGER_ADD: Self = Self(0);
    /// `cudaAtomicOperationIntegerMin` in C.
    #[doc(alias = "cudaAtomicOperationIntegerMin")]
    pub const INTEGER_MIN: Self = Self(1);
    /// `cudaAtomicOperationIntegerMax` in C.
    #[doc(alias = "cudaAtomicOperationIntegerMax")]
    pub const INTEGER_MAX: Self = Self(2);
    /// `cudaAtomicOperationIntegerIncrement` in C.
    #[doc(alias = "cudaAtomicOperationIntegerIncrement")]
    pub const INTEGER_INCREMENT: Self = Self(3);
    /// `cudaAtomicOperationIntegerDecrement` in C.
    #[doc(alias = "cudaAtomicOperationIntegerDecrement")]
    pub const INTEGER_DECREMENT: Self = Self(4);
    /// `cudaAtomicOperationAnd` in C.
    #[doc(alias = "cudaAtomicOperationAnd")]
    pub const AND: Self = Self(5);
    /// `cudaAtomicOperationOr` in C.
    #[doc(alias = "cudaAtomicOperationOr")]
    pub const OR: Self = Self(6);
    /// `cudaAtomicOperationXOR` in C.
    #[doc(alias = "cudaAtomicOperationXOR")]
    pub const XOR: Self = Self(7);
    /// `cudaAtomicOperationExchange` in C.
    #[doc(alias = "cudaAtomicOperationExchange")]
    pub const EXCHANGE: Self = Self(8);
    /// `cudaAtomicOperationCAS` in C.
    #[doc(alias = "cudaAtomicOperationCAS")]
    pub const CAS: Self = Self(9);
    /// `cudaAtomicOperationFloatAdd` in C.
    #[doc(alias = "cudaAtomicOperationFloatAdd")]
    pub const FLOAT_ADD: Self = Self(10);
    /// `cudaAtomicOperationFloatMin` in C.
    #[doc(alias = "cudaAtomicOperationFloatMin")]
    pub const FLOAT_MIN: Self = Self(11);
    /// `cudaAtomicOperationFloatMax` in C.
    #[doc(alias = "cudaAtomicOperationFloatMax")]
    pub const FLOAT_MAX: Self = Self(12);
}
enumeration!(
    AtomicOperation, u32, [INTEGER_ADD = 0, INTEGER_MIN = 1, INTEGER_MAX = 2,
    INTEGER_INCREMENT = 3, INTEGER_DECREMENT = 4, AND = 5, OR = 6, XOR = 7, EXCHANGE = 8,
    CAS = 9, FLOAT_ADD = 10, FLOAT_MIN = 11, FLOAT_MAX = 12]
);

/// The C flags type `cudaAtomicOperationCapability`.
#[doc(alias = "cudaAtomicOperationCapability")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AtomicOperationCapability(u32);
impl AtomicOperationCapability {
    /// `cudaAtomicCapabilitySigned` in C.
    #[doc(alias = "cudaAtomicCapabilitySigned")]
    pub const SIGNED: Self = Self(0x1);
    /// `cudaAtomicCapabilityUnsigned` in C.
    #[doc(alias = "cudaAtomicCapabilityUnsigned")]
    pub const UNSIGNED: Self = Self(0x2);
    /// `cudaAtomicCapabilityReduction` in C.
    #[doc(alias = "cudaAtomicCapabilityReduction")]
    pub const REDUCTION: Self = Self(0x4);
    /// `cudaAtomicCapabilityScalar32` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar32")]
    pub const SCALAR32: Self = Self(0x8);
    /// `cudaAtomicCapabilityScalar64` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar64")]
    pub const SCALAR64: Self = Self(0x10);
    /// `cudaAtomicCapabilityScalar128` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar128")]
    pub const SCALAR128: Self = Self(0x20);
    /// `cudaAtomicCapabilityVector32x4` in C.
    #[doc(alias = "cudaAtomicCapabilityVector32x4")]
    pub const VECTOR32X4: Self = Self(0x40);
}
flags!(
    AtomicOperationCapability, u32, [SIGNED = 1, UNSIGNED = 2, REDUCTION = 4, SCALAR32 =
    8, SCALAR64 = 16, SCALAR128 = 32, VECTOR32X4 = 64]
);

/// The C enum `cudaCGScope`.
#[doc(alias = "cudaCGScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CgScope(u32);
impl CgScope {
    /// `cudaCGScopeInvalid` in C.
    #[doc(alias = "cudaCGScopeInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaCGScopeGrid` in C.
    #[doc(alias = "cudaCGScopeGrid")]
    pub const GRID: Self = Self(1);
    /// `cudaCGScopeReserved` in C.
    #[doc(alias = "cudaCGScopeReserved")]
    pub const RESERVED: Self = Self(2);
}
enumeration!(CgScope, u32, [INVALID = 0, GRID = 1, RESERVED = 2]);

/// The C struct `cudaChannelFormatDesc`.
#[doc(alias = "cudaChannelFormatDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ChannelFormatDesc {
    /// `x`, at offset 0.
    pub x: i32,
    /// `y`, at offset 4.
    pub y: i32,
    /// `z`, at offset 8.
    pub z: i32,
    /// `w`, at offset 12.
    pub w: i32,
    /// `f`, at offset 16.
    pub f: ChannelFormatKind,
}
copy!(ChannelFormatDesc);
zeroed!(ChannelFormatDesc);
layout!(ChannelFormatDesc, size = 20, align = 4, y = 4, z = 8, w = 12, f = 16);

/// The C enum `cudaChannelFormatKind`.
#[doc(alias = "cudaChannelFormatKind")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ChannelFormatKind(u32);
impl ChannelFormatKind {
    /// `cudaChannelFormatKindSigned` in C.
    #[doc(alias = "cudaChannelFormatKindSigned")]
    pub const SIGNED: Self = Self(0);
    /// `cudaChannelFormatKindUnsigned` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned")]
    pub const UNSIGNED: Self = Self(1);
    /// `cudaChannelFormatKindFloat` in C.
    #[doc(alias = "cudaChannelFormatKindFloat")]
    pub const FLOAT: Self = Self(2);
    /// `cudaChannelFormatKindNone` in C.
    #[doc(alias = "cudaChannelFormatKindNone")]
    pub const NONE: Self = Self(3);
    /// `cudaChannelFormatKindNV12` in C.
    #[doc(alias = "cudaChannelFormatKindNV12")]
    pub const NV12: Self = Self(4);
    /// `cudaChannelFormatKindUnsignedNormalized8X1` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized8X1")]
    pub const UNSIGNED_NORMALIZED8X1: Self = Self(5);
    /// `cudaChannelFormatKindUnsignedNormalized8X2` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized8X2")]
    pub const UNSIGNED_NORMALIZED8X2: Self = Self(6);
    /// `cudaChannelFormatKindUnsignedNormalized8X4` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized8X4")]
    pub const UNSIGNED_NORMALIZED8X4: Self = Self(7);
    /// `cudaChannelFormatKindUnsignedNormalized16X1` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized16X1")]
    pub const UNSIGNED_NORMALIZED16X1: Self = Self(8);
    /// `cudaChannelFormatKindUnsignedNormalized16X2` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized16X2")]
    pub const UNSIGNED_NORMALIZED16X2: Self = Self(9);
    /// `cudaChannelFormatKindUnsignedNormalized16X4` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized16X4")]
    pub const UNSIGNED_NORMALIZED16X4: Self = Self(10);
    /// `cudaChannelFormatKindSignedNormalized8X1` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized8X1")]
    pub const SIGNED_NORMALIZED8X1: Self = Self(11);
    /// `cudaChannelFormatKindSignedNormalized8X2` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized8X2")]
    pub const SIGNED_NORMALIZED8X2: Self = Self(12);
    /// `cudaChannelFormatKindSignedNormalized8X4` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized8X4")]
    pub const SIGNED_NORMALIZED8X4: Self = Self(13);
    /// `cudaChannelFormatKindSignedNormalized16X1` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized16X1")]
    pub const SIGNED_NORMALIZED16X1: Self = Self(14);
    /// `cudaChannelFormatKindSignedNormalized16X2` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized16X2")]
    pub const SIGNED_NORMALIZED16X2: Self = Self(15);
    /// `cudaChannelFormatKindSignedNormalized16X4` in C.
    #[doc(alias = "cudaChannelFormatKindSignedNormalized16X4")]
    pub const SIGNED_NORMALIZED16X4: Self = Self(16);
    /// `cudaChannelFormatKindUnsignedBlockCompressed1` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed1")]
    pub const UNSIGNED_BLOCK_COMPRESSED1: Self = Self(17);
    /// `cudaChannelFormatKindUnsignedBlockCompressed1SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed1SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED1_SRGB: Self = Self(18);
    /// `cudaChannelFormatKindUnsignedBlockCompressed2` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed2")]
    pub const UNSIGNED_BLOCK_COMPRESSED2: Self = Self(19);
    /// `cudaChannelFormatKindUnsignedBlockCompressed2SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed2SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED2_SRGB: Self = Self(20);
    /// `cudaChannelFormatKindUnsignedBlockCompressed3` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed3")]
    pub const UNSIGNED_BLOCK_COMPRESSED3: Self = Self(21);
    /// `cudaChannelFormatKindUnsignedBlockCompressed3SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed3SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED3_SRGB: Self = Self(22);
    /// `cudaChannelFormatKindUnsignedBlockCompressed4` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed4")]
    pub const UNSIGNED_BLOCK_COMPRESSED4: Self = Self(23);
    /// `cudaChannelFormatKindSignedBlockCompressed4` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed4")]
    pub const SIGNED_BLOCK_COMPRESSED4: Self = Self(24);
    /// `cudaChannelFormatKindUnsignedBlockCompressed5` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed5")]
    pub const UNSIGNED_BLOCK_COMPRESSED5: Self = Self(25);
    /// `cudaChannelFormatKindSignedBlockCompressed5` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed5")]
    pub const SIGNED_BLOCK_COMPRESSED5: Self = Self(26);
    /// `cudaChannelFormatKindUnsignedBlockCompressed6H` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed6H")]
    pub const UNSIGNED_BLOCK_COMPRESSED6H: Self = Self(27);
    /// `cudaChannelFormatKindSignedBlockCompressed6H` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed6H")]
    pub const SIGNED_BLOCK_COMPRESSED6H: Self = Self(28);
    /// `cudaChannelFormatKindUnsignedBlockCompressed7` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed7")]
    pub const UNSIGNED_BLOCK_COMPRESSED7: Self = Self(29);
    /// `cudaChannelFormatKindUnsignedBlockCompressed7SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed7SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED7_SRGB: Self = Self(30);
    /// `cudaChannelFormatKindUnsignedNormalized1010102` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedNormalized1010102")]
    pub const UNSIGNED_NORMALIZED1010102: Self = Self(31);
    /// `cudaChannelFormatKindUnsigned8Packed422` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8Packed422")]
    pub const UNSIGNED8_PACKED422: Self = Self(32);
    /// `cudaChannelFormatKindUnsigned8Packed444` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8Packed444")]
    pub const UNSIGNED8_PACKED444: Self = Self(33);
    /// `cudaChannelFormatKindUnsigned8SemiPlanar420` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8SemiPlanar420")]
    pub const UNSIGNED8_SEMI_PLANAR420: Self = Self(34);
    /// `cudaChannelFormatKindUnsigned16SemiPlanar420` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16SemiPlanar420")]
    pub const UNSIGNED16_SEMI_PLANAR420: Self = Self(35);
    /// `cudaChannelFormatKindUnsigned8SemiPlanar422` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8SemiPlanar422")]
    pub const UNSIGNED8_SEMI_PLANAR422: Self = Self(36);
    /// `cudaChannelFormatKindUnsigned16SemiPlanar422` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16SemiPlanar422")]
    pub const UNSIGNED16_SEMI_PLANAR422: Self = Self(37);
    /// `cudaChannelFormatKindUnsigned8SemiPlanar444` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8SemiPlanar444")]
    pub const UNSIGNED8_SEMI_PLANAR444: Self = Self(38);
    /// `cudaChannelFormatKindUnsigned16SemiPlanar444` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16SemiPlanar444")]
    pub const UNSIGNED16_SEMI_PLANAR444: Self = Self(39);
    /// `cudaChannelFormatKindUnsigned8Planar420` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8Planar420")]
    pub const UNSIGNED8_PLANAR420: Self = Self(40);
    /// `cudaChannelFormatKindUnsigned16Planar420` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16Planar420")]
    pub const UNSIGNED16_PLANAR420: Self = Self(41);
    /// `cudaChannelFormatKindUnsigned8Planar422` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8Planar422")]
    pub const UNSIGNED8_PLANAR422: Self = Self(42);
    /// `cudaChannelFormatKindUnsigned16Planar422` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16Planar422")]
    pub const UNSIGNED16_PLANAR422: Self = Self(43);
    /// `cudaChannelFormatKindUnsigned8Planar444` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned8Planar444")]
    pub const UNSIGNED8_PLANAR444: Self = Self(44);
    /// `cudaChannelFormatKindUnsigned16Planar444` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned16Planar444")]
    pub const UNSIGNED16_PLANAR444: Self = Self(45);
}
enumeration!(
    ChannelFormatKind, u32, [SIGNED = 0, UNSIGNED = 1, FLOAT = 2, NONE = 3, NV12 = 4,
    UNSIGNED_NORMALIZED8X1 = 5, UNSIGNED_NORMALIZED8X2 = 6, UNSIGNED_NORMALIZED8X4 = 7,
    UNSIGNED_NORMALIZED16X1 = 8, UNSIGNED_NORMALIZED16X2 = 9, UNSIGNED_NORMALIZED16X4 =
    10, SIGNED_NORMALIZED8X1 = 11, SIGNED_NORMALIZED8X2 = 12, SIGNED_NORMALIZED8X4 = 13,
    SIGNED_NORMALIZED16X1 = 14, SIGNED_NORMALIZED16X2 = 15, SIGNED_NORMALIZED16X4 = 16,
    UNSIGNED_BLOCK_COMPRESSED1 = 17, UNSIGNED_BLOCK_COMPRESSED1_SRGB = 18,
    UNSIGNED_BLOCK_COMPRESSED2 = 19, UNSIGNED_BLOCK_COMPRESSED2_SRGB = 20,
    UNSIGNED_BLOCK_COMPRESSED3 = 21, UNSIGNED_BLOCK_COMPRESSED3_SRGB = 22,
    UNSIGNED_BLOCK_COMPRESSED4 = 23, SIGNED_BLOCK_COMPRESSED4 = 24,
    UNSIGNED_BLOCK_COMPRESSED5 = 25, SIGNED_BLOCK_COMPRESSED5 = 26,
    UNSIGNED_BLOCK_COMPRESSED6H = 27, SIGNED_BLOCK_COMPRESSED6H = 28,
    UNSIGNED_BLOCK_COMPRESSED7 = 29, UNSIGNED_BLOCK_COMPRESSED7_SRGB = 30,
    UNSIGNED_NORMALIZED1010102 = 31, UNSIGNED8_PACKED422 = 32, UNSIGNED8_PACKED444 = 33,
    UNSIGNED8_SEMI_PLANAR420 = 34, UNSIGNED16_SEMI_PLANAR420 = 35,
    UNSIGNED8_SEMI_PLANAR422 = 36, UNSIGNED16_SEMI_PLANAR422 = 37,
    UNSIGNED8_SEMI_PLANAR444 = 38, UNSIGNED16_SEMI_PLANAR444 = 39, UNSIGNED8_PLANAR420 =
    40, UNSIGNED16_PLANAR420 = 41, UNSIGNED8_PLANAR422 = 42, UNSIGNED16_PLANAR422 = 43,
    UNSIGNED8_PLANAR444 = 44, UNSIGNED16_PLANAR444 = 45]
);

/// The C struct `cudaChildGraphNodeParams`.
#[doc(alias = "cudaChildGraphNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ChildGraphNodeParams {
    /// `graph`, at offset 0.
    pub graph: Graph,
    /// `ownership`, at offset 8.
    pub ownership: GraphChildGraphNodeOwnership,
}
copy!(ChildGraphNodeParams);
zeroed!(ChildGraphNodeParams);
layout!(ChildGraphNodeParams, size = 16, align = 8, ownership = 8);

/// The C enum `cudaClusterSchedulingPolicy`.
#[doc(alias = "cudaClusterSchedulingPolicy")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClusterSchedulingPolicy(u32);
impl ClusterSchedulingPolicy {
    /// `cudaClusterSchedulingPolicyDefault` in C.
    #[doc(alias = "cudaClusterSchedulingPolicyDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaClusterSchedulingPolicySpread` in C.
    #[doc(alias = "cudaClusterSchedulingPolicySpread")]
    pub const SPREAD: Self = Self(1);
    /// `cudaClusterSchedulingPolicyLoadBalancing` in C.
    #[doc(alias = "cudaClusterSchedulingPolicyLoadBalancing")]
    pub const LOAD_BALANCING: Self = Self(2);
    /// `cudaClusterSchedulingPolicyRubinDsmemLocality` in C.
    #[doc(alias = "cudaClusterSchedulingPolicyRubinDsmemLocality")]
    pub const RUBIN_DSMEM_LOCALITY: Self = Self(3);
}
enumeration!(
    ClusterSchedulingPolicy, u32, [DEFAULT = 0, SPREAD = 1, LOAD_BALANCING = 2,
    RUBIN_DSMEM_LOCALITY = 3]
);

/// The C enum `cudaComputeMode`.
#[doc(alias = "cudaComputeMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeMode(u32);
impl ComputeMode {
    /// `cudaComputeModeDefault` in C.
    #[doc(alias = "cudaComputeModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaComputeModeExclusive` in C.
    #[doc(alias = "cudaComputeModeExclusive")]
    pub const EXCLUSIVE: Self = Self(1);
    /// `cudaComputeModeProhibited` in C.
    #[doc(alias = "cudaComputeModeProhibited")]
    pub const PROHIBITED: Self = Self(2);
    /// `cudaComputeModeExclusiveProcess` in C.
    #[doc(alias = "cudaComputeModeExclusiveProcess")]
    pub const EXCLUSIVE_PROCESS: Self = Self(3);
}
enumeration!(
    ComputeMode, u32, [DEFAULT = 0, EXCLUSIVE = 1, PROHIBITED = 2, EXCLUSIVE_PROCESS = 3]
);

/// The C struct `cudaConditionalNodeParams`.
#[doc(alias = "cudaConditionalNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ConditionalNodeParams {
    /// `handle`, at offset 0.
    pub handle: GraphConditionalHandle,
    /// `type`, at offset 8.
    #[doc(alias = "type")]
    pub type_: GraphConditionalNodeType,
    /// `size`, at offset 12.
    pub size: u32,
    /// `phGraph_out`, at offset 16.
    #[doc(alias = "phGraph_out")]
    pub ph_graph_out: *mut Graph,
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ConditionalNodeParams);
zeroed!(ConditionalNodeParams);
layout!(
    ConditionalNodeParams, size = 32, align = 8, type_ = 8, size = 12, ph_graph_out = 16,
    ctx = 24
);

/// The C struct `cudaDevResource`.
#[doc(alias("cudaDevResource", "cudaDevResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevResource {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: DevResourceType,
    /// `_internal_padding`, at offset 4.
    #[doc(alias = "_internal_padding")]
    pub internal_padding: [u8; 92],
    /// `__anon1`, at offset 96.
    pub anon1: DevResourceAnon1,
    /// `nextResource`, at offset 136.
    #[doc(alias = "nextResource")]
    pub next_resource: *mut DevResource,
}
copy!(DevResource);
zeroed!(DevResource);
anonymous!(DevResource, anon1, DevResourceAnon1);
layout!(
    DevResource, size = 144, align = 8, internal_padding = 4, anon1 = 96, next_resource =
    136
);

/// The C enum `cudaDevResourceType`.
#[doc(alias = "cudaDevResourceType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevResourceType(u32);
impl DevResourceType {
    /// `cudaDevResourceTypeInvalid` in C.
    #[doc(alias = "cudaDevResourceTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaDevResourceTypeSm` in C.
    #[doc(alias = "cudaDevResourceTypeSm")]
    pub const SM: Self = Self(1);
    /// `cudaDevResourceTypeWorkqueueConfig` in C.
    #[doc(alias = "cudaDevResourceTypeWorkqueueConfig")]
    pub const WORKQUEUE_CONFIG: Self = Self(1000);
    /// `cudaDevResourceTypeWorkqueue` in C.
    #[doc(alias = "cudaDevResourceTypeWorkqueue")]
    pub const WORKQUEUE: Self = Self(10000);
}
enumeration!(
    DevResourceType, u32, [INVALID = 0, SM = 1, WORKQUEUE_CONFIG = 1000, WORKQUEUE =
    10000]
);

/// The C struct `cudaDevSmResource`.
#[doc(alias = "cudaDevSmResource")]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResource {
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// `minSmPartitionSize`, at offset 4.
    #[doc(alias = "minSmPartitionSize")]
    pub min_sm_partition_size: u32,
    /// `smCoscheduledAlignment`, at offset 8.
    #[doc(alias = "smCoscheduledAlignment")]
    pub sm_coscheduled_alignment: u32,
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// `localityDomainId`, at offset 16.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u32,
}
copy!(DevSmResource);
zeroed!(DevSmResource);
layout!(
    DevSmResource, size = 20, align = 4, min_sm_partition_size = 4,
    sm_coscheduled_alignment = 8, flags = 12, locality_domain_id = 16
);

/// The C flags type `cudaDevSmResourceGroup_flags`.
#[doc(alias = "cudaDevSmResourceGroup_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceGroupFlags(u32);
impl DevSmResourceGroupFlags {
    /// `cudaDevSmResourceGroupDefault` in C.
    #[doc(alias = "cudaDevSmResourceGroupDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaDevSmResourceGroupBackfill` in C.
    #[doc(alias = "cudaDevSmResourceGroupBackfill")]
    pub const BACKFILL: Self = Self(0x1);
    /// `cudaDevSmResourceGroupLocalityDomainId` in C.
    #[doc(alias = "cudaDevSmResourceGroupLocalityDomainId")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(0x2);
    /// `cudaDevSmResourceGroupLocalityDomainSupplementalSms` in C.
    #[doc(alias = "cudaDevSmResourceGroupLocalityDomainSupplementalSms")]
    pub const LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: Self = Self(0x4);
}
flags!(
    DevSmResourceGroupFlags, u32, [DEFAULT = 0, BACKFILL = 1, LOCALITY_DOMAIN_ID = 2,
    LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 4]
);

/// The C struct `cudaDevSmResourceGroupParams`.
#[doc(alias("cudaDevSmResourceGroupParams", "cudaDevSmResourceGroupParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResourceGroupParams {
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// `coscheduledSmCount`, at offset 4.
    #[doc(alias = "coscheduledSmCount")]
    pub coscheduled_sm_count: u32,
    /// `preferredCoscheduledSmCount`, at offset 8.
    #[doc(alias = "preferredCoscheduledSmCount")]
    pub preferred_coscheduled_sm_count: u32,
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// `localityDomainId`, at offset 16.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u32,
    /// `reserved`, at offset 20.
    pub reserved: [u32; 11],
}
copy!(DevSmResourceGroupParams);
zeroed!(DevSmResourceGroupParams);
layout!(
    DevSmResourceGroupParams, size = 64, align = 4, coscheduled_sm_count = 4,
    preferred_coscheduled_sm_count = 8, flags = 12, locality_domain_id = 16, reserved =
    20
);

/// The C flags type `cudaDevSmResourceSplitByCount_flags`.
#[doc(alias = "cudaDevSmResourceSplitByCount_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceSplitByCountFlags(u32);
impl DevSmResourceSplitByCountFlags {
    /// `cudaDevSmResourceSplitIgnoreSmCoscheduling` in C.
    #[doc(alias = "cudaDevSmResourceSplitIgnoreSmCoscheduling")]
    pub const IGNORE_SM_COSCHEDULING: Self = Self(0x1);
    /// `cudaDevSmResourceSplitMaxPotentialClusterSize` in C.
    #[doc(alias = "cudaDevSmResourceSplitMaxPotentialClusterSize")]
    pub const MAX_POTENTIAL_CLUSTER_SIZE: Self = Self(0x2);
}
flags!(
    DevSmResourceSplitByCountFlags, u32, [IGNORE_SM_COSCHEDULING = 1,
    MAX_POTENTIAL_CLUSTER_SIZE = 2]
);

/// The C struct `cudaDevWorkqueueConfigResource`.
#[doc(alias = "cudaDevWorkqueueConfigResource")]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueConfigResource {
    /// `device`, at offset 0.
    pub device: i32,
    /// `wqConcurrencyLimit`, at offset 4.
    #[doc(alias = "wqConcurrencyLimit")]
    pub wq_concurrency_limit: u32,
    /// `sharingScope`, at offset 8.
    #[doc(alias = "sharingScope")]
    pub sharing_scope: DevWorkqueueConfigScope,
}
copy!(DevWorkqueueConfigResource);
zeroed!(DevWorkqueueConfigResource);
layout!(
    DevWorkqueueConfigResource, size = 12, align = 4, wq_concurrency_limit = 4,
    sharing_scope = 8
);

/// The C enum `cudaDevWorkqueueConfigScope`.
#[doc(alias = "cudaDevWorkqueueConfigScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevWorkqueueConfigScope(u32);
impl DevWorkqueueConfigScope {
    /// `cudaDevWorkqueueConfigScopeDeviceCtx` in C.
    #[doc(alias = "cudaDevWorkqueueConfigScopeDeviceCtx")]
    pub const DEVICE_CTX: Self = Self(0);
    /// `cudaDevWorkqueueConfigScopeGreenCtxBalanced` in C.
    #[doc(alias = "cudaDevWorkqueueConfigScopeGreenCtxBalanced")]
    pub const GREEN_CTX_BALANCED: Self = Self(1);
}
enumeration!(DevWorkqueueConfigScope, u32, [DEVICE_CTX = 0, GREEN_CTX_BALANCED = 1]);

/// The C struct `cudaDevWorkqueueResource`.
#[doc(alias = "cudaDevWorkqueueResource")]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueResource {
    /// `reserved`, at offset 0.
    pub reserved: [u8; 40],
}
copy!(DevWorkqueueResource);
zeroed!(DevWorkqueueResource);
layout!(DevWorkqueueResource, size = 40, align = 1);

/// The C enum `cudaDeviceAttr`.
#[doc(alias = "cudaDeviceAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceAttr(u32);
impl DeviceAttr {
    /// `cudaDevAttrMaxThreadsPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxThreadsPerBlock")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(1);
    /// `cudaDevAttrMaxBlockDimX` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimX")]
    pub const MAX_BLOCK_DIM_X: Self = Self(2);
    /// `cudaDevAttrMaxBlockDimY` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimY")]
    pub const MAX_BLOCK_DIM_Y: Self = Self(3);
    /// `cudaDevAttrMaxBlockDimZ` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimZ")]
    pub const MAX_BLOCK_DIM_Z: Self = Self(4);
    /// `cudaDevAttrMaxGridDimX` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimX")]
    pub const MAX_GRID_DIM_X: Self = Self(5);
    /// `cudaDevAttrMaxGridDimY` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimY")]
    pub const MAX_GRID_DIM_Y: Self = Self(6);
    /// `cudaDevAttrMaxGridDimZ` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimZ")]
    pub const MAX_GRID_DIM_Z: Self = Self(7);
    /// `cudaDevAttrMaxSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerBlock")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// `cudaDevAttrTotalConstantMemory` in C.
    #[doc(alias = "cudaDevAttrTotalConstantMemory")]
    pub const TOTAL_CONSTANT_MEMORY: Self = Self(9);
    /// `cudaDevAttrWarpSize` in C.
    #[doc(alias = "cudaDevAttrWarpSize")]
    pub const WARP_SIZE: Self = Self(10);
    /// `cudaDevAttrMaxPitch` in C.
    #[doc(alias = "cudaDevAttrMaxPitch")]
    pub const MAX_PITCH: Self = Self(11);
    /// `cudaDevAttrMaxRegistersPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxRegistersPerBlock")]
    pub const MAX_REGISTERS_PER_BLOCK: Self = Self(12);
    /// `cudaDevAttrClockRate` in C.
    #[doc(alias = "cudaDevAttrClockRate")]
    pub const CLOCK_RATE: Self = Self(13);
    /// `cudaDevAttrTextureAlignment` in C.
    #[doc(alias = "cudaDevAttrTextureAlignment")]
    pub const TEXTURE_ALIGNMENT: Self = Self(14);
    /// `cudaDevAttrGpuOverlap` in C.
    #[doc(alias = "cudaDevAttrGpuOverlap")]
    pub const GPU_OVERLAP: Self = Self(15);
    /// `cudaDevAttrMultiProcessorCount` in C.
    #[doc(alias = "cudaDevAttrMultiProcessorCount")]
    pub const MULTI_PROCESSOR_COUNT: Self = Self(16);
    /// `cudaDevAttrKernelExecTimeout` in C.
    #[doc(alias = "cudaDevAttrKernelExecTimeout")]
    pub const KERNEL_EXEC_TIMEOUT: Self = Self(17);
    /// `cudaDevAttrIntegrated` in C.
    #[doc(alias = "cudaDevAttrIntegrated")]
    pub const INTEGRATED: Self = Self(18);
    /// `cudaDevAttrCanMapHostMemory` in C.
    #[doc(alias = "cudaDevAttrCanMapHostMemory")]
    pub const CAN_MAP_HOST_MEMORY: Self = Self(19);
    /// `cudaDevAttrComputeMode` in C.
    #[doc(alias = "cudaDevAttrComputeMode")]
    pub const COMPUTE_MODE: Self = Self(20);
    /// `cudaDevAttrMaxTexture1DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DWidth")]
    pub const MAX_TEXTURE_1D_WIDTH: Self = Self(21);
    /// `cudaDevAttrMaxTexture2DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DWidth")]
    pub const MAX_TEXTURE_2D_WIDTH: Self = Self(22);
    /// `cudaDevAttrMaxTexture2DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DHeight")]
    pub const MAX_TEXTURE_2D_HEIGHT: Self = Self(23);
    /// `cudaDevAttrMaxTexture3DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DWidth")]
    pub const MAX_TEXTURE_3D_WIDTH: Self = Self(24);
    /// `cudaDevAttrMaxTexture3DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DHeight")]
    pub const MAX_TEXTURE_3D_HEIGHT: Self = Self(25);
    /// `cudaDevAttrMaxTexture3DDepth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DDepth")]
    pub const MAX_TEXTURE_3D_DEPTH: Self = Self(26);
    /// `cudaDevAttrMaxTexture2DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredWidth")]
    pub const MAX_TEXTURE_2D_LAYERED_WIDTH: Self = Self(27);
    /// `cudaDevAttrMaxTexture2DLayeredHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredHeight")]
    pub const MAX_TEXTURE_2D_LAYERED_HEIGHT: Self = Self(28);
    /// `cudaDevAttrMaxTexture2DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredLayers")]
    pub const MAX_TEXTURE_2D_LAYERED_LAYERS: Self = Self(29);
    /// `cudaDevAttrSurfaceAlignment` in C.
    #[doc(alias = "cudaDevAttrSurfaceAlignment")]
    pub const SURFACE_ALIGNMENT: Self = Self(30);
    /// `cudaDevAttrConcurrentKernels` in C.
    #[doc(alias = "cudaDevAttrConcurrentKernels")]
    pub const CONCURRENT_KERNELS: Self = Self(31);
    /// `cudaDevAttrEccEnabled` in C.
    #[doc(alias = "cudaDevAttrEccEnabled")]
    pub const ECC_ENABLED: Self = Self(32);
    /// `cudaDevAttrPciBusId` in C.
    #[doc(alias = "cudaDevAttrPciBusId")]
    pub const PCI_BUS_ID: Self = Self(33);
    /// `cudaDevAttrPciDeviceId` in C.
    #[doc(alias = "cudaDevAttrPciDeviceId")]
    pub const PCI_DEVICE_ID: Self = Self(34);
    /// `cudaDevAttrTccDriver` in C.
    #[doc(alias = "cudaDevAttrTccDriver")]
    pub const TCC_DRIVER: Self = Self(35);
    /// `cudaDevAttrMemoryClockRate` in C.
    #[doc(alias = "cudaDevAttrMemoryClockRate")]
    pub const MEMORY_CLOCK_RATE: Self = Self(36);
    /// `cudaDevAttrGlobalMemoryBusWidth` in C.
    #[doc(alias = "cudaDevAttrGlobalMemoryBusWidth")]
    pub const GLOBAL_MEMORY_BUS_WIDTH: Self = Self(37);
    /// `cudaDevAttrL2CacheSize` in C.
    #[doc(alias = "cudaDevAttrL2CacheSize")]
    pub const L2_CACHE_SIZE: Self = Self(38);
    /// `cudaDevAttrMaxThreadsPerMultiProcessor` in C.
    #[doc(alias = "cudaDevAttrMaxThreadsPerMultiProcessor")]
    pub const MAX_THREADS_PER_MULTI_PROCESSOR: Self = Self(39);
    /// `cudaDevAttrAsyncEngineCount` in C.
    #[doc(alias = "cudaDevAttrAsyncEngineCount")]
    pub const ASYNC_ENGINE_COUNT: Self = Self(40);
    /// `cudaDevAttrUnifiedAddressing` in C.
    #[doc(alias = "cudaDevAttrUnifiedAddressing")]
    pub const UNIFIED_ADDRESSING: Self = Self(41);
    /// `cudaDevAttrMaxTexture1DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLayeredWidth")]
    pub const MAX_TEXTURE_1D_LAYERED_WIDTH: Self = Self(42);
    /// `cudaDevAttrMaxTexture1DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLayeredLayers")]
    pub const MAX_TEXTURE_1D_LAYERED_LAYERS: Self = Self(43);
    /// `cudaDevAttrMaxTexture2DGatherWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DGatherWidth")]
    pub const MAX_TEXTURE_2D_GATHER_WIDTH: Self = Self(45);
    /// `cudaDevAttrMaxTexture2DGatherHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DGatherHeight")]
    pub const MAX_TEXTURE_2D_GATHER_HEIGHT: Self = Self(46);
    /// `cudaDevAttrMaxTexture3DWidthAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DWidthAlt")]
    pub const MAX_TEXTURE_3D_WIDTH_ALT: Self = Self(47);
    /// `cudaDevAttrMaxTexture3DHeightAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DHeightAlt")]
    pub const MAX_TEXTURE_3D_HEIGHT_ALT: Self = Self(48);
    /// `cudaDevAttrMaxTexture3DDepthAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DDepthAlt")]
    pub const MAX_TEXTURE_3D_DEPTH_ALT: Self = Self(49);
    /// `cudaDevAttrPciDomainId` in C.
    #[doc(alias = "cudaDevAttrPciDomainId")]
    pub const PCI_DOMAIN_ID: Self = Self(50);
    /// `cudaDevAttrTexturePitchAlignment` in C.
    #[doc(alias = "cudaDevAttrTexturePitchAlignment")]
    pub const TEXTURE_PITCH_ALIGNMENT: Self = Self(51);
    /// `cudaDevAttrMaxTextureCubemapWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapWidth")]
    pub const MAX_TEXTURE_CUBEMAP_WIDTH: Self = Self(52);
    /// `cudaDevAttrMaxTextureCubemapLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapLayeredWidth")]
    pub const MAX_TEXTURE_CUBEMAP_LAYERED_WIDTH: Self = Self(53);
    /// `cudaDevAttrMaxTextureCubemapLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapLayeredLayers")]
    pub const MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS: Self = Self(54);
    /// `cudaDevAttrMaxSurface1DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DWidth")]
    pub const MAX_SURFACE_1D_WIDTH: Self = Self(55);
    /// `cudaDevAttrMaxSurface2DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DWidth")]
    pub const MAX_SURFACE_2D_WIDTH: Self = Self(56);
    /// `cudaDevAttrMaxSurface2DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DHeight")]
    pub const MAX_SURFACE_2D_HEIGHT: Self = Self(57);
    /// `cudaDevAttrMaxSurface3DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DWidth")]
    pub const MAX_SURFACE_3D_WIDTH: Self = Self(58);
    /// `cudaDevAttrMaxSurface3DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DHeight")]
    pub const MAX_SURFACE_3D_HEIGHT: Self = Self(59);
    /// `cudaDevAttrMaxSurface3DDepth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DDepth")]
    pub const MAX_SURFACE_3D_DEPTH: Self = Self(60);
    /// `cudaDevAttrMaxSurface1DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DLayeredWidth")]
    pub const MAX_SURFACE_1D_LAYERED_WIDTH: Self = Self(61);
    /// `cudaDevAttrMaxSurface1DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DLayeredLayers")]
    pub const MAX_SURFACE_1D_LAYERED_LAYERS: Self = Self(62);
    /// `cudaDevAttrMaxSurface2DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredWidth")]
    pub const MAX_SURFACE_2D_LAYERED_WIDTH: Self = Self(63);
    /// `cudaDevAttrMaxSurface2DLayeredHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredHeight")]
    pub const MAX_SURFACE_2D_LAYERED_HEIGHT: Self = Self(64);
    /// `cudaDevAttrMaxSurface2DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredLayers")]
    pub const MAX_SURFACE_2D_LAYERED_LAYERS: Self = Self(65);
    /// `cudaDevAttrMaxSurfaceCubemapWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapWidth")]
    pub const MAX_SURFACE_CUBEMAP_WIDTH: Self = Self(66);
    /// `cudaDevAttrMaxSurfaceCubemapLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapLayeredWidth")]
    pub const MAX_SURFACE_CUBEMAP_LAYERED_WIDTH: Self = Self(67);
    /// `cudaDevAttrMaxSurfaceCubemapLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapLayeredLayers")]
    pub const MAX_SURFACE_CUBEMAP_LAYERED_LAYERS: Self = Self(68);
    /// `cudaDevAttrMaxTexture1DLinearWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLinearWidth")]
    pub const MAX_TEXTURE_1D_LINEAR_WIDTH: Self = Self(69);
    /// `cudaDevAttrMaxTexture2DLinearWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearWidth")]
    pub const MAX_TEXTURE_2D_LINEAR_WIDTH: Self = Self(70);
    /// `cudaDevAttrMaxTexture2DLinearHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearHeight")]
    pub const MAX_TEXTURE_2D_LINEAR_HEIGHT: Self = Self(71);
    /// `cudaDevAttrMaxTexture2DLinearPitch` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearPitch")]
    pub const MAX_TEXTURE_2D_LINEAR_PITCH: Self = Self(72);
    /// `cudaDevAttrMaxTexture2DMipmappedWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DMipmappedWidth")]
    pub const MAX_TEXTURE_2D_MIPMAPPED_WIDTH: Self = Self(73);
    /// `cudaDevAttrMaxTexture2DMipmappedHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DMipmappedHeight")]
    pub const MAX_TEXTURE_2D_MIPMAPPED_HEIGHT: Self = Self(74);
    /// `cudaDevAttrComputeCapabilityMajor` in C.
    #[doc(alias = "cudaDevAttrComputeCapabilityMajor")]
    pub const COMPUTE_CAPABILITY_MAJOR: Self = Self(75);
    /// `cudaDevAttrComputeCapabilityMinor` in C.
    #[doc(alias = "cudaDevAttrComputeCapabilityMinor")]
    pub const COMPUTE_CAPABILITY_MINOR: Self = Self(76);
    /// `cudaDevAttrMaxTexture1DMipmappedWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DMipmappedWidth")]
    pub const MAX_TEXTURE_1D_MIPMAPPED_WIDTH: Self = Self(77);
    /// `cudaDevAttrStreamPrioritiesSupported` in C.
    #[doc(alias = "cudaDevAttrStreamPrioritiesSupported")]
    pub const STREAM_PRIORITIES_SUPPORTED: Self = Self(78);
    /// `cudaDevAttrGlobalL1CacheSupported` in C.
    #[doc(alias = "cudaDevAttrGlobalL1CacheSupported")]
    pub const GLOBAL_L1_CACHE_SUPPORTED: Self = Self(79);
    /// `cudaDevAttrLocalL1CacheSupported` in C.
    #[doc(alias = "cudaDevAttrLocalL1CacheSupported")]
    pub const LOCAL_L1_CACHE_SUPPORTED: Self = Self(80);
    /// `cudaDevAttrMaxSharedMemoryPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerMultiprocessor")]
    pub const MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: Self = Self(81);
    /// `cudaDevAttrMaxRegistersPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxRegistersPerMultiprocessor")]
    pub const MAX_REGISTERS_PER_MULTIPROCESSOR: Self = Self(82);
    /// `cudaDevAttrManagedMemory` in C.
    #[doc(alias = "cudaDevAttrManagedMemory")]
    pub const MANAGED_MEMORY: Self = Self(83);
    /// `cudaDevAttrIsMultiGpuBoard` in C.
    #[doc(alias = "cudaDevAttrIsMultiGpuBoard")]
    pub const IS_MULTI_GPU_BOARD: Self = Self(84);
    /// `cudaDevAttrMultiGpuBoardGroupID` in C.
    #[doc(alias = "cudaDevAttrMultiGpuBoardGroupID")]
    pub const MULTI_GPU_BOARD_GROUP_ID: Self = Self(85);
    /// `cudaDevAttrHostNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevAttrHostNativeAtomicSupported")]
    pub const HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(86);
    /// `cudaDevAttrSingleToDoublePrecisionPerfRatio` in C.
    #[doc(alias = "cudaDevAttrSingleToDoublePrecisionPerfRatio")]
    pub const SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: Self = Self(87);
    /// `cudaDevAttrPageableMemoryAccess` in C.
    #[doc(alias = "cudaDevAttrPageableMemoryAccess")]
    pub const PAGEABLE_MEMORY_ACCESS: Self = Self(88);
    /// `cudaDevAttrConcurrentManagedAccess` in C.
    #[doc(alias = "cudaDevAttrConcurrentManagedAccess")]
    pub const CONCURRENT_MANAGED_ACCESS: Self = Self(89);
    /// `cudaDevAttrComputePreemptionSupported` in C.
    #[doc(alias = "cudaDevAttrComputePreemptionSupported")]
    pub const COMPUTE_PREEMPTION_SUPPORTED: Self = Self(90);
    /// `cudaDevAttrCanUseHostPointerForRegisteredMem` in C.
    #[doc(alias = "cudaDevAttrCanUseHostPointerForRegisteredMem")]
    pub const CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: Self = Self(91);
    /// `cudaDevAttrReserved92` in C.
    #[doc(alias = "cudaDevAttrReserved92")]
    pub const RESERVED92: Self = Self(92);
    /// `cudaDevAttrReserved93` in C.
    #[doc(alias = "cudaDevAttrReserved93")]
    pub const RESERVED93: Self = Self(93);
    /// `cudaDevAttrReserved94` in C.
    #[doc(alias = "cudaDevAttrReserved94")]
    pub const RESERVED94: Self = Self(94);
    /// `cudaDevAttrCooperativeLaunch` in C.
    #[doc(alias = "cudaDevAttrCooperativeLaunch")]
    pub const COOPERATIVE_LAUNCH: Self = Self(95);
    /// `cudaDevAttrReserved96` in C.
    #[doc(alias = "cudaDevAttrReserved96")]
    pub const RESERVED96: Self = Self(96);
    /// `cudaDevAttrMaxSharedMemoryPerBlockOptin` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerBlockOptin")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: Self = Self(97);
    /// `cudaDevAttrCanFlushRemoteWrites` in C.
    #[doc(alias = "cudaDevAttrCanFlushRemoteWrites")]
    pub const CAN_FLUSH_REMOTE_WRITES: Self = Self(98);
    /// `cudaDevAttrHostRegisterSupported` in C.
    #[doc(alias = "cudaDevAttrHostRegisterSupported")]
    pub const HOST_REGISTER_SUPPORTED: Self = Self(99);
    /// `cudaDevAttrPageableMemoryAccessUsesHostPageTables` in C.
    #[doc(alias = "cudaDevAttrPageableMemoryAccessUsesHostPageTables")]
    pub const PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: Self = Self(100);
    /// `cudaDevAttrDirectManagedMemAccessFromHost` in C.
    #[doc(alias = "cudaDevAttrDirectManagedMemAccessFromHost")]
    pub const DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: Self = Self(101);
    /// `cudaDevAttrMaxBlocksPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxBlocksPerMultiprocessor")]
    pub const MAX_BLOCKS_PER_MULTIPROCESSOR: Self = Self(106);
    /// `cudaDevAttrMaxPersistingL2CacheSize` in C.
    #[doc(alias = "cudaDevAttrMaxPersistingL2CacheSize")]
    pub const MAX_PERSISTING_L2_CACHE_SIZE: Self = Self(108);
    /// `cudaDevAttrMaxAccessPolicyWindowSize` in C.
    #[doc(alias = "cudaDevAttrMaxAccessPolicyWindowSize")]
    pub const MAX_ACCESS_POLICY_WINDOW_SIZE: Self = Self(109);
    /// `cudaDevAttrReservedSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrReservedSharedMemoryPerBlock")]
    pub const RESERVED_SHARED_MEMORY_PER_BLOCK: Self = Self(111);
    /// `cudaDevAttrSparseCudaArraySupported` in C.
    #[doc(alias = "cudaDevAttrSparseCudaArraySupported")]
    pub const SPARSE_CUDA_ARRAY_SUPPORTED: Self = Self(112);
    /// `cudaDevAttrHostRegisterReadOnlySupported` in C.
    #[doc(alias = "cudaDevAttrHostRegisterReadOnlySupported")]
    pub const HOST_REGISTER_READ_ONLY_SUPPORTED: Self = Self(113);
    /// `cudaDevAttrTimelineSemaphoreInteropSupported` in C.
    #[doc(alias = "cudaDevAttrTimelineSemaphoreInteropSupported")]
    pub const TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: Self = Self(114);
    /// `cudaDevAttrMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrMemoryPoolsSupported")]
    pub const MEMORY_POOLS_SUPPORTED: Self = Self(115);
    /// `cudaDevAttrGPUDirectRDMASupported` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMASupported")]
    pub const GPU_DIRECT_RDMA_SUPPORTED: Self = Self(116);
    /// `cudaDevAttrGPUDirectRDMAFlushWritesOptions` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMAFlushWritesOptions")]
    pub const GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: Self = Self(117);
    /// `cudaDevAttrGPUDirectRDMAWritesOrdering` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMAWritesOrdering")]
    pub const GPU_DIRECT_RDMA_WRITES_ORDERING: Self = Self(118);
    /// `cudaDevAttrMemoryPoolSupportedHandleTypes` in C.
    #[doc(alias = "cudaDevAttrMemoryPoolSupportedHandleTypes")]
    pub const MEMORY_POOL_SUPPORTED_HANDLE_TYPES: Self = Self(119);
    /// `cudaDevAttrClusterLaunch` in C.
    #[doc(alias = "cudaDevAttrClusterLaunch")]
    pub const CLUSTER_LAUNCH: Self = Self(120);
    /// `cudaDevAttrDeferredMappingCudaArraySupported` in C.
    #[doc(alias = "cudaDevAttrDeferredMappingCudaArraySupported")]
    pub const DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: Self = Self(121);
    /// `cudaDevAttrReserved122` in C.
    #[doc(alias = "cudaDevAttrReserved122")]
    pub const RESERVED122: Self = Self(122);
    /// `cudaDevAttrReserved123` in C.
    #[doc(alias = "cudaDevAttrReserved123")]
    pub const RESERVED123: Self = Self(123);
    /// `cudaDevAttrReserved124` in C.
    #[doc(alias = "cudaDevAttrReserved124")]
    pub const RESERVED124: Self = Self(124);
    /// `cudaDevAttrIpcEventSupport` in C.
    #[doc(alias = "cudaDevAttrIpcEventSupport")]
    pub const IPC_EVENT_SUPPORT: Self = Self(125);
    /// `cudaDevAttrMemSyncDomainCount` in C.
    #[doc(alias = "cudaDevAttrMemSyncDomainCount")]
    pub const MEM_SYNC_DOMAIN_COUNT: Self = Self(126);
    /// `cudaDevAttrReserved127` in C.
    #[doc(alias = "cudaDevAttrReserved127")]
    pub const RESERVED127: Self = Self(127);
    /// `cudaDevAttrReserved128` in C.
    #[doc(alias = "cudaDevAttrReserved128")]
    pub const RESERVED128: Self = Self(128);
    /// `cudaDevAttrReserved129` in C.
    #[doc(alias = "cudaDevAttrReserved129")]
    pub const RESERVED129: Self = Self(129);
    /// `cudaDevAttrNumaConfig` in C.
    #[doc(alias = "cudaDevAttrNumaConfig")]
    pub const NUMA_CONFIG: Self = Self(130);
    /// `cudaDevAttrNumaId` in C.
    #[doc(alias = "cudaDevAttrNumaId")]
    pub const NUMA_ID: Self = Self(131);
    /// `cudaDevAttrReserved132` in C.
    #[doc(alias = "cudaDevAttrReserved132")]
    pub const RESERVED132: Self = Self(132);
    /// `cudaDevAttrMpsEnabled` in C.
    #[doc(alias = "cudaDevAttrMpsEnabled")]
    pub const MPS_ENABLED: Self = Self(133);
    /// `cudaDevAttrHostNumaId` in C.
    #[doc(alias = "cudaDevAttrHostNumaId")]
    pub const HOST_NUMA_ID: Self = Self(134);
    /// `cudaDevAttrD3D12CigSupported` in C.
    #[doc(alias = "cudaDevAttrD3D12CigSupported")]
    pub const D3D12_CIG_SUPPORTED: Self = Self(135);
    /// `cudaDevAttrVulkanCigSupported` in C.
    #[doc(alias = "cudaDevAttrVulkanCigSupported")]
    pub const VULKAN_CIG_SUPPORTED: Self = Self(138);
    /// `cudaDevAttrGpuPciDeviceId` in C.
    #[doc(alias = "cudaDevAttrGpuPciDeviceId")]
    pub const GPU_PCI_DEVICE_ID: Self = Self(139);
    /// `cudaDevAttrGpuPciSubsystemId` in C.
    #[doc(alias = "cudaDevAttrGpuPciSubsystemId")]
    pub const GPU_PCI_SUBSYSTEM_ID: Self = Self(140);
    /// `cudaDevAttrReserved141` in C.
    #[doc(alias = "cudaDevAttrReserved141")]
    pub const RESERVED141: Self = Self(141);
    /// `cudaDevAttrHostNumaMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrHostNumaMemoryPoolsSupported")]
    pub const HOST_NUMA_MEMORY_POOLS_SUPPORTED: Self = Self(142);
    /// `cudaDevAttrHostNumaMultinodeIpcSupported` in C.
    #[doc(alias = "cudaDevAttrHostNumaMultinodeIpcSupported")]
    pub const HOST_NUMA_MULTINODE_IPC_SUPPORTED: Self = Self(143);
    /// `cudaDevAttrHostMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrHostMemoryPoolsSupported")]
    pub const HOST_MEMORY_POOLS_SUPPORTED: Self = Self(144);
    /// `cudaDevAttrReserved145` in C.
    #[doc(alias = "cudaDevAttrReserved145")]
    pub const RESERVED145: Self = Self(145);
    /// `cudaDevAttrOnlyPartialHostNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevAttrOnlyPartialHostNativeAtomicSupported")]
    pub const ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(147);
    /// `cudaDevAttrAtomicReductionSupported` in C.
    #[doc(alias = "cudaDevAttrAtomicReductionSupported")]
    pub const ATOMIC_REDUCTION_SUPPORTED: Self = Self(148);
    /// `cudaDevAttrLocalityDomainCount` in C.
    #[doc(alias = "cudaDevAttrLocalityDomainCount")]
    pub const LOCALITY_DOMAIN_COUNT: Self = Self(149);
    /// `cudaDevAttrOversizedSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrOversizedSharedMemoryPerBlock")]
    pub const OVERSIZED_SHARED_MEMORY_PER_BLOCK: Self = Self(150);
    /// `cudaDevAttrCigStreamsSupported` in C.
    #[doc(alias = "cudaDevAttrCigStreamsSupported")]
    pub const CIG_STREAMS_SUPPORTED: Self = Self(151);
    /// `cudaDevAttrLocalityDomainMultiprocessorCount` in C.
    #[doc(alias = "cudaDevAttrLocalityDomainMultiprocessorCount")]
    pub const LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: Self = Self(157);
    /// `cudaDevAttrTensorMapLargeTensorMinSize` in C.
    #[doc(alias = "cudaDevAttrTensorMapLargeTensorMinSize")]
    pub const TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: Self = Self(160);
    /// `cudaDevAttrMax` in C.
    #[doc(alias = "cudaDevAttrMax")]
    pub const MAX: Self = Self(161);
}
enumeration!(
    DeviceAttr, u32, [MAX_THREADS_PER_BLOCK = 1, MAX_BLOCK_DIM_X = 2, MAX_BLOCK_DIM_Y =
    3, MAX_BLOCK_DIM_Z = 4, MAX_GRID_DIM_X = 5, MAX_GRID_DIM_Y = 6, MAX_GRID_DIM_Z = 7,
    MAX_SHARED_MEMORY_PER_BLOCK = 8, TOTAL_CONSTANT_MEMORY = 9, WARP_SIZE = 10, MAX_PITCH
    = 11, MAX_REGISTERS_PER_BLOCK = 12, CLOCK_RATE = 13, TEXTURE_ALIGNMENT = 14,
    GPU_OVERLAP = 15, MULTI_PROCESSOR_COUNT = 16, KERNEL_EXEC_TIMEOUT = 17, INTEGRATED =
    18, CAN_MAP_HOST_MEMORY = 19, COMPUTE_MODE = 20, MAX_TEXTURE_1D_WIDTH = 21,
    MAX_TEXTURE_2D_WIDTH = 22, MAX_TEXTURE_2D_HEIGHT = 23, MAX_TEXTURE_3D_WIDTH = 24,
    MAX_TEXTURE_3D_HEIGHT = 25, MAX_TEXTURE_3D_DEPTH = 26, MAX_TEXTURE_2D_LAYERED_WIDTH =
    27, MAX_TEXTURE_2D_LAYERED_HEIGHT = 28, MAX_TEXTURE_2D_LAYERED_LAYERS = 29,
    SURFACE_ALIGNMENT = 30, CONCURRENT_KERNELS = 31, ECC_ENABLED = 32, PCI_BUS_ID = 33,
    PCI_DEVICE_ID = 34, TCC_DRIVER = 35, MEMORY_CLOCK_RATE = 36, GLOBAL_MEMORY_BUS_WIDTH
    = 37, L2_CACHE_SIZE = 38, MAX_THREADS_PER_MULTI_PROCESSOR = 39, ASYNC_ENGINE_COUNT =
    40, UNIFIED_ADDRESSING = 41, MAX_TEXTURE_1D_LAYERED_WIDTH = 42,
    MAX_TEXTURE_1D_LAYERED_LAYERS = 43, MAX_TEXTURE_2D_GATHER_WIDTH = 45,
    MAX_TEXTURE_2D_GATHER_HEIGHT = 46, MAX_TEXTURE_3D_WIDTH_ALT = 47,
    MAX_TEXTURE_3D_HEIGHT_ALT = 48, MAX_TEXTURE_3D_DEPTH_ALT = 49, PCI_DOMAIN_ID = 50,
    TEXTURE_PITCH_ALIGNMENT = 51, MAX_TEXTURE_CUBEMAP_WIDTH = 52,
    MAX_TEXTURE_CUBEMAP_LAYERED_WIDTH = 53, MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS = 54,
    MAX_SURFACE_1D_WIDTH = 55, MAX_SURFACE_2D_WIDTH = 56, MAX_SURFACE_2D_HEIGHT = 57,
    MAX_SURFACE_3D_WIDTH = 58, MAX_SURFACE_3D_HEIGHT = 59, MAX_SURFACE_3D_DEPTH = 60,
    MAX_SURFACE_1D_LAYERED_WIDTH = 61, MAX_SURFACE_1D_LAYERED_LAYERS = 62,
    MAX_SURFACE_2D_LAYERED_WIDTH = 63, MAX_SURFACE_2D_LAYERED_HEIGHT = 64,
    MAX_SURFACE_2D_LAYERED_LAYERS = 65, MAX_SURFACE_CUBEMAP_WIDTH = 66,
    MAX_SURFACE_CUBEMAP_LAYERED_WIDTH = 67, MAX_SURFACE_CUBEMAP_LAYERED_LAYERS = 68,
    MAX_TEXTURE_1D_LINEAR_WIDTH = 69, MAX_TEXTURE_2D_LINEAR_WIDTH = 70,
    MAX_TEXTURE_2D_LINEAR_HEIGHT = 71, MAX_TEXTURE_2D_LINEAR_PITCH = 72,
    MAX_TEXTURE_2D_MIPMAPPED_WIDTH = 73, MAX_TEXTURE_2D_MIPMAPPED_HEIGHT = 74,
    COMPUTE_CAPABILITY_MAJOR = 75, COMPUTE_CAPABILITY_MINOR = 76,
    MAX_TEXTURE_1D_MIPMAPPED_WIDTH = 77, STREAM_PRIORITIES_SUPPORTED = 78,
    GLOBAL_L1_CACHE_SUPPORTED = 79, LOCAL_L1_CACHE_SUPPORTED = 80,
    MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81, MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
    MANAGED_MEMORY = 83, IS_MULTI_GPU_BOARD = 84, MULTI_GPU_BOARD_GROUP_ID = 85,
    HOST_NATIVE_ATOMIC_SUPPORTED = 86, SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
    PAGEABLE_MEMORY_ACCESS = 88, CONCURRENT_MANAGED_ACCESS = 89,
    COMPUTE_PREEMPTION_SUPPORTED = 90, CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = 91,
    RESERVED92 = 92, RESERVED93 = 93, RESERVED94 = 94, COOPERATIVE_LAUNCH = 95,
    RESERVED96 = 96, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97, CAN_FLUSH_REMOTE_WRITES =
    98, HOST_REGISTER_SUPPORTED = 99, PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = 100,
    DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = 101, MAX_BLOCKS_PER_MULTIPROCESSOR = 106,
    MAX_PERSISTING_L2_CACHE_SIZE = 108, MAX_ACCESS_POLICY_WINDOW_SIZE = 109,
    RESERVED_SHARED_MEMORY_PER_BLOCK = 111, SPARSE_CUDA_ARRAY_SUPPORTED = 112,
    HOST_REGISTER_READ_ONLY_SUPPORTED = 113, TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = 114,
    MEMORY_POOLS_SUPPORTED = 115, GPU_DIRECT_RDMA_SUPPORTED = 116,
    GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = 117, GPU_DIRECT_RDMA_WRITES_ORDERING = 118,
    MEMORY_POOL_SUPPORTED_HANDLE_TYPES = 119, CLUSTER_LAUNCH = 120,
    DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = 121, RESERVED122 = 122, RESERVED123 = 123,
    RESERVED124 = 124, IPC_EVENT_SUPPORT = 125, MEM_SYNC_DOMAIN_COUNT = 126, RESERVED127
    = 127, RESERVED128 = 128, RESERVED129 = 129, NUMA_CONFIG = 130, NUMA_ID = 131,
    RESERVED132 = 132, MPS_ENABLED = 133, HOST_NUMA_ID = 134, D3D12_CIG_SUPPORTED = 135,
    VULKAN_CIG_SUPPORTED = 138, GPU_PCI_DEVICE_ID = 139, GPU_PCI_SUBSYSTEM_ID = 140,
    RESERVED141 = 141, HOST_NUMA_MEMORY_POOLS_SUPPORTED = 142,
    HOST_NUMA_MULTINODE_IPC_SUPPORTED = 143, HOST_MEMORY_POOLS_SUPPORTED = 144,
    RESERVED145 = 145, ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED = 147,
    ATOMIC_REDUCTION_SUPPORTED = 148, LOCALITY_DOMAIN_COUNT = 149,
    OVERSIZED_SHARED_MEMORY_PER_BLOCK = 150, CIG_STREAMS_SUPPORTED = 151,
    LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT = 157, TENSOR_MAP_LARGE_TENSOR_MIN_SIZE = 160,
    MAX = 161]
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceFlags(u32);
impl DeviceFlags {
    /// `cudaDeviceScheduleAuto` in C.
    #[doc(alias = "cudaDeviceScheduleAuto")]
    pub const SCHEDULE_AUTO: Self = Self(0x0);
    /// `cudaDeviceScheduleSpin` in C.
    #[doc(alias = "cudaDeviceScheduleSpin")]
    pub const SCHEDULE_SPIN: Self = Self(0x1);
    /// `cudaDeviceScheduleYield` in C.
    #[doc(alias = "cudaDeviceScheduleYield")]
    pub const SCHEDULE_YIELD: Self = Self(0x2);
    /// `cudaDeviceBlockingSync` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "cudaDeviceBlockingSync")]
    pub const BLOCKING_SYNC: Self = Self(0x4);
    /// `cudaDeviceScheduleBlockingSync` in C.
    #[doc(alias = "cudaDeviceScheduleBlockingSync")]
    pub const SCHEDULE_BLOCKING_SYNC: Self = Self(0x4);
    /// `cudaDeviceScheduleMask` in C.
    #[doc(alias = "cudaDeviceScheduleMask")]
    pub const SCHEDULE_MASK: Self = Self(0x7);
    /// `cudaDeviceMapHost` in C.
    #[doc(alias = "cudaDeviceMapHost")]
    pub const MAP_HOST: Self = Self(0x8);
    /// `cudaDeviceLmemResizeToMax` in C.
    #[doc(alias = "cudaDeviceLmemResizeToMax")]
    pub const LMEM_RESIZE_TO_MAX: Self = Self(0x10);
    /// `cudaDeviceSyncMemops` in C.
    #[doc(alias = "cudaDeviceSyncMemops")]
    pub const SYNC_MEMOPS: Self = Self(0x80);
    /// `cudaDeviceMask` in C.
    #[doc(alias = "cudaDeviceMask")]
    pub const MASK: Self = Self(0xff);
}
flags!(
    DeviceFlags, u32, [SCHEDULE_AUTO = 0, SCHEDULE_SPIN = 1, SCHEDULE_YIELD = 2,
    BLOCKING_SYNC = 4, SCHEDULE_BLOCKING_SYNC = 4, SCHEDULE_MASK = 7, MAP_HOST = 8,
    LMEM_RESIZE_TO_MAX = 16, SYNC_MEMOPS = 128, MASK = 255]
);

/// The C enum `cudaDeviceNumaConfig`.
#[doc(alias = "cudaDeviceNumaConfig")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceNumaConfig(u32);
impl DeviceNumaConfig {
    /// `cudaDeviceNumaConfigNone` in C.
    #[doc(alias = "cudaDeviceNumaConfigNone")]
    pub const NONE: Self = Self(0);
    /// `cudaDeviceNumaConfigNumaNode` in C.
    #[doc(alias = "cudaDeviceNumaConfigNumaNode")]
    pub const NUMA_NODE: Self = Self(1);
}
enumeration!(DeviceNumaConfig, u32, [NONE = 0, NUMA_NODE = 1]);

/// The C enum `cudaDeviceP2PAttr`.
#[doc(alias = "cudaDeviceP2PAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceP2pAttr(u32);
impl DeviceP2pAttr {
    /// `cudaDevP2PAttrPerformanceRank` in C.
    #[doc(alias = "cudaDevP2PAttrPerformanceRank")]
    pub const PERFORMANCE_RANK: Self = Self(1);
    /// `cudaDevP2PAttrAccessSupported` in C.
    #[doc(alias = "cudaDevP2PAttrAccessSupported")]
    pub const ACCESS_SUPPORTED: Self = Self(2);
    /// `cudaDevP2PAttrNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevP2PAttrNativeAtomicSupported")]
    pub const NATIVE_ATOMIC_SUPPORTED: Self = Self(3);
    /// `cudaDevP2PAttrCudaArrayAccessSupported` in C.
    #[doc(alias = "cudaDevP2PAttrCudaArrayAccessSupported")]
    pub const CUDA_ARRAY_ACCESS_SUPPORTED: Self = Self(4);
    /// `cudaDevP2PAttrOnlyPartialNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevP2PAttrOnlyPartialNativeAtomicSupported")]
    pub const ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: Self = Self(5);
}
enumeration!(
    DeviceP2pAttr, u32, [PERFORMANCE_RANK = 1, ACCESS_SUPPORTED = 2,
    NATIVE_ATOMIC_SUPPORTED = 3, CUDA_ARRAY_ACCESS_SUPPORTED = 4,
    ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 5]
);

/// The C struct `cudaDeviceProp`.
#[doc(alias = "cudaDeviceProp")]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceProp {
    /// `name`, at offset 0.
    pub name: [c_char; 256],
    /// `uuid`, at offset 256.
    pub uuid: Uuid,
    /// `luid`, at offset 272.
    pub luid: [c_char; 8],
    /// `luidDeviceNodeMask`, at offset 280.
    #[doc(alias = "luidDeviceNodeMask")]
    pub luid_device_node_mask: u32,
    /// `totalGlobalMem`, at offset 288.
    #[doc(alias = "totalGlobalMem")]
    pub total_global_mem: usize,
    /// `sharedMemPerBlock`, at offset 296.
    #[doc(alias = "sharedMemPerBlock")]
    pub shared_mem_per_block: usize,
    /// `regsPerBlock`, at offset 304.
    #[doc(alias = "regsPerBlock")]
    pub regs_per_block: i32,
    /// `warpSize`, at offset 308.
    #[doc(alias = "warpSize")]
    pub warp_size: i32,
    /// `memPitch`, at offset 312.
    #[doc(alias = "memPitch")]
    pub mem_pitch: usize,
    /// `maxThreadsPerBlock`, at offset 320.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// `maxThreadsDim`, at offset 324.
    #[doc(alias = "maxThreadsDim")]
    pub max_threads_dim: [i32; 3],
    /// `maxGridSize`, at offset 336.
    #[doc(alias = "maxGridSize")]
    pub max_grid_size: [i32; 3],
    /// `totalConstMem`, at offset 352.
    #[doc(alias = "totalConstMem")]
    pub total_const_mem: usize,
    /// `major`, at offset 360.
    pub major: i32,
    /// `minor`, at offset 364.
    pub minor: i32,
    /// `textureAlignment`, at offset 368.
    #[doc(alias = "textureAlignment")]
    pub texture_alignment: usize,
    /// `texturePitchAlignment`, at offset 376.
    #[doc(alias = "texturePitchAlignment")]
    pub texture_pitch_alignment: usize,
    /// `multiProcessorCount`, at offset 384.
    #[doc(alias = "multiProcessorCount")]
    pub multi_processor_count: i32,
    /// `integrated`, at offset 388.
    pub integrated: i32,
    /// `canMapHostMemory`, at offset 392.
    #[doc(alias = "canMapHostMemory")]
    pub can_map_host_memory: i32,
    /// `maxTexture1D`, at offset 396.
    #[doc(alias = "maxTexture1D")]
    pub max_texture_1d: i32,
    /// `maxTexture1DMipmap`, at offset 400.
    #[doc(alias = "maxTexture1DMipmap")]
    pub max_texture_1d_mipmap: i32,
    /// `maxTexture2D`, at offset 404.
    #[doc(alias = "maxTexture2D")]
    pub max_texture_2d: [i32; 2],
    /// `maxTexture2DMipmap`, at offset 412.
    #[doc(alias = "maxTexture2DMipmap")]
    pub max_texture_2d_mipmap: [i32; 2],
    /// `maxTexture2DLinear`, at offset 420.
    #[doc(alias = "maxTexture2DLinear")]
    pub max_texture_2d_linear: [i32; 3],
    /// `maxTexture2DGather`, at offset 432.
    #[doc(alias = "maxTexture2DGather")]
    pub max_texture_2d_gather: [i32; 2],
    /// `maxTexture3D`, at offset 440.
    #[doc(alias = "maxTexture3D")]
    pub max_texture_3d: [i32; 3],
    /// `maxTexture3DAlt`, at offset 452.
    #[doc(alias = "maxTexture3DAlt")]
    pub max_texture_3d_alt: [i32; 3],
    /// `maxTextureCubemap`, at offset 464.
    #[doc(alias = "maxTextureCubemap")]
    pub max_texture_cubemap: i32,
    /// `maxTexture1DLayered`, at offset 468.
    #[doc(alias = "maxTexture1DLayered")]
    pub max_texture_1d_layered: [i32; 2],
    /// `maxTexture2DLayered`, at offset 476.
    #[doc(alias = "maxTexture2DLayered")]
    pub max_texture_2d_layered: [i32; 3],
    /// `maxTextureCubemapLayered`, at offset 488.
    #[doc(alias = "maxTextureCubemapLayered")]
    pub max_texture_cubemap_layered: [i32; 2],
    /// `maxSurface1D`, at offset 496.
    #[doc(alias = "maxSurface1D")]
    pub max_surface_1d: i32,
    /// `maxSurface2D`, at offset 500.
    #[doc(alias = "maxSurface2D")]
    pub max_surface_2d: [i32; 2],
    /// `maxSurface3D`, at offset 508.
    #[doc(alias = "maxSurface3D")]
    pub max_surface_3d: [i32; 3],
    /// `maxSurface1DLayered`, at offset 520.
    #[doc(alias = "maxSurface1DLayered")]
    pub max_surface_1d_layered: [i32; 2],
    /// `maxSurface2DLayered`, at offset 528.
    #[doc(alias = "maxSurface2DLayered")]
    pub max_surface_2d_layered: [i32; 3],
    /// `maxSurfaceCubemap`, at offset 540.
    #[doc(alias = "maxSurfaceCubemap")]
    pub max_surface_cubemap: i32,
    /// `maxSurfaceCubemapLayered`, at offset 544.
    #[doc(alias = "maxSurfaceCubemapLayered")]
    pub max_surface_cubemap_layered: [i32; 2],
    /// `surfaceAlignment`, at offset 552.
    #[doc(alias = "surfaceAlignment")]
    pub surface_alignment: usize,
    /// `concurrentKernels`, at offset 560.
    #[doc(alias = "concurrentKernels")]
    pub concurrent_kernels: i32,
    /// `ECCEnabled`, at offset 564.
    #[doc(alias = "ECCEnabled")]
    pub ecc_enabled: i32,
    /// `pciBusID`, at offset 568.
    #[doc(alias = "pciBusID")]
    pub pci_bus_id: i32,
    /// `pciDeviceID`, at offset 572.
    #[doc(alias = "pciDeviceID")]
    pub pci_device_id: i32,
    /// `pciDomainID`, at offset 576.
    #[doc(alias = "pciDomainID")]
    pub pci_domain_id: i32,
    /// `tccDriver`, at offset 580.
    #[doc(alias = "tccDriver")]
    pub tcc_driver: i32,
    /// `asyncEngineCount`, at offset 584.
    #[doc(alias = "asyncEngineCount")]
    pub async_engine_count: i32,
    /// `unifiedAddressing`, at offset 588.
    #[doc(alias = "unifiedAddressing")]
    pub unified_addressing: i32,
    /// `memoryBusWidth`, at offset 592.
    #[doc(alias = "memoryBusWidth")]
    pub memory_bus_width: i32,
    /// `l2CacheSize`, at offset 596.
    #[doc(alias = "l2CacheSize")]
    pub l2_cache_size: i32,
    /// `persistingL2CacheMaxSize`, at offset 600.
    #[doc(alias = "persistingL2CacheMaxSize")]
    pub persisting_l2_cache_max_size: i32,
    /// `maxThreadsPerMultiProcessor`, at offset 604.
    #[doc(alias = "maxThreadsPerMultiProcessor")]
    pub max_threads_per_multi_processor: i32,
    /// `streamPrioritiesSupported`, at offset 608.
    #[doc(alias = "streamPrioritiesSupported")]
    pub stream_priorities_supported: i32,
    /// `globalL1CacheSupported`, at offset 612.
    #[doc(alias = "globalL1CacheSupported")]
    pub global_l1_cache_supported: i32,
    /// `localL1CacheSupported`, at offset 616.
    #[doc(alias = "localL1CacheSupported")]
    pub local_l1_cache_supported: i32,
    /// `sharedMemPerMultiprocessor`, at offset 624.
    #[doc(alias = "sharedMemPerMultiprocessor")]
    pub shared_mem_per_multiprocessor: usize,
    /// `regsPerMultiprocessor`, at offset 632.
    #[doc(alias = "regsPerMultiprocessor")]
    pub regs_per_multiprocessor: i32,
    /// `managedMemory`, at offset 636.
    #[doc(alias = "managedMemory")]
    pub managed_memory: i32,
    /// `isMultiGpuBoard`, at offset 640.
    #[doc(alias = "isMultiGpuBoard")]
    pub is_multi_gpu_board: i32,
    /// `multiGpuBoardGroupID`, at offset 644.
    #[doc(alias = "multiGpuBoardGroupID")]
    pub multi_gpu_board_group_id: i32,
    /// `hostNativeAtomicSupported`, at offset 648.
    #[doc(alias = "hostNativeAtomicSupported")]
    pub host_native_atomic_supported: i32,
    /// `pageableMemoryAccess`, at offset 652.
    #[doc(alias = "pageableMemoryAccess")]
    pub pageable_memory_access: i32,
    /// `concurrentManagedAccess`, at offset 656.
    #[doc(alias = "concurrentManagedAccess")]
    pub concurrent_managed_access: i32,
    /// `computePreemptionSupported`, at offset 660.
    #[doc(alias = "computePreemptionSupported")]
    pub compute_preemption_supported: i32,
    /// `canUseHostPointerForRegisteredMem`, at offset 664.
    #[doc(alias = "canUseHostPointerForRegisteredMem")]
    pub can_use_host_pointer_for_registered_mem: i32,
    /// `cooperativeLaunch`, at offset 668.
    #[doc(alias = "cooperativeLaunch")]
    pub cooperative_launch: i32,
    /// `sharedMemPerBlockOptin`, at offset 672.
    #[doc(alias = "sharedMemPerBlockOptin")]
    pub shared_mem_per_block_optin: usize,
    /// `pageableMemoryAccessUsesHostPageTables`, at offset 680.
    #[doc(alias = "pageableMemoryAccessUsesHostPageTables")]
    pub pageable_memory_access_uses_host_page_tables: i32,
    /// `directManagedMemAccessFromHost`, at offset 684.
    #[doc(alias = "directManagedMemAccessFromHost")]
    pub direct_managed_mem_access_from_host: i32,
    /// `maxBlocksPerMultiProcessor`, at offset 688.
    #[doc(alias = "maxBlocksPerMultiProcessor")]
    pub max_blocks_per_multi_processor: i32,
    /// `accessPolicyMaxWindowSize`, at offset 692.
    #[doc(alias = "accessPolicyMaxWindowSize")]
    pub access_policy_max_window_size: i32,
    /// `reservedSharedMemPerBlock`, at offset 696.
    #[doc(alias = "reservedSharedMemPerBlock")]
    pub reserved_shared_mem_per_block: usize,
    /// `hostRegisterSupported`, at offset 704.
    #[doc(alias = "hostRegisterSupported")]
    pub host_register_supported: i32,
    /// `sparseCudaArraySupported`, at offset 708.
    #[doc(alias = "sparseCudaArraySupported")]
    pub sparse_cuda_array_supported: i32,
    /// `hostRegisterReadOnlySupported`, at offset 712.
    #[doc(alias = "hostRegisterReadOnlySupported")]
    pub host_register_read_only_supported: i32,
    /// `timelineSemaphoreInteropSupported`, at offset 716.
    #[doc(alias = "timelineSemaphoreInteropSupported")]
    pub timeline_semaphore_interop_supported: i32,
    /// `memoryPoolsSupported`, at offset 720.
    #[doc(alias = "memoryPoolsSupported")]
    pub memory_pools_supported: i32,
    /// `gpuDirectRDMASupported`, at offset 724.
    #[doc(alias = "gpuDirectRDMASupported")]
    pub gpu_direct_rdma_supported: i32,
    /// `gpuDirectRDMAFlushWritesOptions`, at offset 728.
    #[doc(alias = "gpuDirectRDMAFlushWritesOptions")]
    pub gpu_direct_rdma_flush_writes_options: u32,
    /// `gpuDirectRDMAWritesOrdering`, at offset 732.
    #[doc(alias = "gpuDirectRDMAWritesOrdering")]
    pub gpu_direct_rdma_writes_ordering: i32,
    /// `memoryPoolSupportedHandleTypes`, at offset 736.
    #[doc(alias = "memoryPoolSupportedHandleTypes")]
    pub memory_pool_supported_handle_types: MemAllocationHandleType,
    /// `deferredMappingCudaArraySupported`, at offset 740.
    #[doc(alias = "deferredMappingCudaArraySupported")]
    pub deferred_mapping_cuda_array_supported: i32,
    /// `ipcEventSupported`, at offset 744.
    #[doc(alias = "ipcEventSupported")]
    pub ipc_event_supported: i32,
    /// `clusterLaunch`, at offset 748.
    #[doc(alias = "clusterLaunch")]
    pub cluster_launch: i32,
    /// `unifiedFunctionPointers`, at offset 752.
    #[doc(alias = "unifiedFunctionPointers")]
    pub unified_function_pointers: i32,
    /// `deviceNumaConfig`, at offset 756.
    #[doc(alias = "deviceNumaConfig")]
    pub device_numa_config: i32,
    /// `deviceNumaId`, at offset 760.
    #[doc(alias = "deviceNumaId")]
    pub device_numa_id: i32,
    /// `mpsEnabled`, at offset 764.
    #[doc(alias = "mpsEnabled")]
    pub mps_enabled: i32,
    /// `hostNumaId`, at offset 768.
    #[doc(alias = "hostNumaId")]
    pub host_numa_id: i32,
    /// `gpuPciDeviceID`, at offset 772.
    #[doc(alias = "gpuPciDeviceID")]
    pub gpu_pci_device_id: u32,
    /// `gpuPciSubsystemID`, at offset 776.
    #[doc(alias = "gpuPciSubsystemID")]
    pub gpu_pci_subsystem_id: u32,
    /// `hostNumaMultinodeIpcSupported`, at offset 780.
    #[doc(alias = "hostNumaMultinodeIpcSupported")]
    pub host_numa_multinode_ipc_supported: i32,
    /// `reserved`, at offset 784.
    pub reserved: [i32; 56],
}
copy!(DeviceProp);
zeroed!(DeviceProp);
layout!(
    DeviceProp, size = 1008, align = 8, uuid = 256, luid = 272, luid_device_node_mask =
    280, total_global_mem = 288, shared_mem_per_block = 296, regs_per_block = 304,
    warp_size = 308, mem_pitch = 312, max_threads_per_block = 320, max_threads_dim = 324,
    max_grid_size = 336, total_const_mem = 352, major = 360, minor = 364,
    texture_alignment = 368, texture_pitch_alignment = 376, multi_processor_count = 384,
    integrated = 388, can_map_host_memory = 392, max_texture_1d = 396,
    max_texture_1d_mipmap = 400, max_texture_2d = 404, max_texture_2d_mipmap = 412,
    max_texture_2d_linear = 420, max_texture_2d_gather = 432, max_texture_3d = 440,
    max_texture_3d_alt = 452, max_texture_cubemap = 464, max_texture_1d_layered = 468,
    max_texture_2d_layered = 476, max_texture_cubemap_layered = 488, max_surface_1d =
    496, max_surface_2d = 500, max_surface_3d = 508, max_surface_1d_layered = 520,
    max_surface_2d_layered = 528, max_surface_cubemap = 540, max_surface_cubemap_layered
    = 544, surface_alignment = 552, concurrent_kernels = 560, ecc_enabled = 564,
    pci_bus_id = 568, pci_device_id = 572, pci_domain_id = 576, tcc_driver = 580,
    async_engine_count = 584, unified_addressing = 588, memory_bus_width = 592,
    l2_cache_size = 596, persisting_l2_cache_max_size = 600,
    max_threads_per_multi_processor = 604, stream_priorities_supported = 608,
    global_l1_cache_supported = 612, local_l1_cache_supported = 616,
    shared_mem_per_multiprocessor = 624, regs_per_multiprocessor = 632, managed_memory =
    636, is_multi_gpu_board = 640, multi_gpu_board_group_id = 644,
    host_native_atomic_supported = 648, pageable_memory_access = 652,
    concurrent_managed_access = 656, compute_preemption_supported = 660,
    can_use_host_pointer_for_registered_mem = 664, cooperative_launch = 668,
    shared_mem_per_block_optin = 672, pageable_memory_access_uses_host_page_tables = 680,
    direct_managed_mem_access_from_host = 684, max_blocks_per_multi_processor = 688,
    access_policy_max_window_size = 692, reserved_shared_mem_per_block = 696,
    host_register_supported = 704, sparse_cuda_array_supported = 708,
    host_register_read_only_supported = 712, timeline_semaphore_interop_supported = 716,
    memory_pools_supported = 720, gpu_direct_rdma_supported = 724,
    gpu_direct_rdma_flush_writes_options = 728, gpu_direct_rdma_writes_ordering = 732,
    memory_pool_supported_handle_types = 736, deferred_mapping_cuda_array_supported =
    740, ipc_event_supported = 744, cluster_launch = 748, unified_function_pointers =
    752, device_numa_config = 756, device_numa_id = 760, mps_enabled = 764, host_numa_id
    = 768, gpu_pci_device_id = 772, gpu_pci_subsystem_id = 776,
    host_numa_multinode_ipc_supported = 780, reserved = 784
);

/// The C enum `cudaDriverEntryPointQueryResult`.
#[doc(alias = "cudaDriverEntryPointQueryResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverEntryPointQueryResult(u32);
impl DriverEntryPointQueryResult {
    /// `cudaDriverEntryPointSuccess` in C.
    #[doc(alias = "cudaDriverEntryPointSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// `cudaDriverEntryPointSymbolNotFound` in C.
    #[doc(alias = "cudaDriverEntryPointSymbolNotFound")]
    pub const SYMBOL_NOT_FOUND: Self = Self(1);
    /// `cudaDriverEntryPointVersionNotSufficent` in C.
    #[doc(alias = "cudaDriverEntryPointVersionNotSufficent")]
    pub const VERSION_NOT_SUFFICENT: Self = Self(2);
}
enumeration!(
    DriverEntryPointQueryResult, u32, [SUCCESS = 0, SYMBOL_NOT_FOUND = 1,
    VERSION_NOT_SUFFICENT = 2]
);

/// The C enum `cudaEglColorFormat`.
#[doc(alias("cudaEglColorFormat", "cudaEglColorFormat_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglColorFormat(u32);
impl EglColorFormat {
    /// `cudaEglColorFormatYUV420Planar` in C.
    #[doc(alias = "cudaEglColorFormatYUV420Planar")]
    pub const YUV420_PLANAR: Self = Self(0);
    /// `cudaEglColorFormatYUV420SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYUV420SemiPlanar")]
    pub const YUV420_SEMI_PLANAR: Self = Self(1);
    /// `cudaEglColorFormatYUV422Planar` in C.
    #[doc(alias = "cudaEglColorFormatYUV422Planar")]
    pub const YUV422_PLANAR: Self = Self(2);
    /// `cudaEglColorFormatYUV422SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYUV422SemiPlanar")]
    pub const YUV422_SEMI_PLANAR: Self = Self(3);
    /// `cudaEglColorFormatARGB` in C.
    #[doc(alias = "cudaEglColorFormatARGB")]
    pub const ARGB: Self = Self(6);
    /// `cudaEglColorFormatRGBA` in C.
    #[doc(alias = "cudaEglColorFormatRGBA")]
    pub const RGBA: Self = Self(7);
    /// `cudaEglColorFormatL` in C.
    #[doc(alias = "cudaEglColorFormatL")]
    pub const L: Self = Self(8);
    /// `cudaEglColorFormatR` in C.
    #[doc(alias = "cudaEglColorFormatR")]
    pub const R: Self = Self(9);
    /// `cudaEglColorFormatYUV444Planar` in C.
    #[doc(alias = "cudaEglColorFormatYUV444Planar")]
    pub const YUV444_PLANAR: Self = Self(10);
    /// `cudaEglColorFormatYUV444SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYUV444SemiPlanar")]
    pub const YUV444_SEMI_PLANAR: Self = Self(11);
    /// `cudaEglColorFormatYUYV422` in C.
    #[doc(alias = "cudaEglColorFormatYUYV422")]
    pub const YUYV422: Self = Self(12);
    /// `cudaEglColorFormatUYVY422` in C.
    #[doc(alias = "cudaEglColorFormatUYVY422")]
    pub const UYVY422: Self = Self(13);
    /// `cudaEglColorFormatABGR` in C.
    #[doc(alias = "cudaEglColorFormatABGR")]
    pub const ABGR: Self = Self(14);
    /// `cudaEglColorFormatBGRA` in C.
    #[doc(alias = "cudaEglColorFormatBGRA")]
    pub const BGRA: Self = Self(15);
    /// `cudaEglColorFormatA` in C.
    #[doc(alias = "cudaEglColorFormatA")]
    pub const A: Self = Self(16);
    /// `cudaEglColorFormatRG` in C.
    #[doc(alias = "cudaEglColorFormatRG")]
    pub const RG: Self = Self(17);
    /// `cudaEglColorFormatAYUV` in C.
    #[doc(alias = "cudaEglColorFormatAYUV")]
    pub const AYUV: Self = Self(18);
    /// `cudaEglColorFormatYVU444SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYVU444SemiPlanar")]
    pub const YVU444_SEMI_PLANAR: Self = Self(19);
    /// `cudaEglColorFormatYVU422SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYVU422SemiPlanar")]
    pub const YVU422_SEMI_PLANAR: Self = Self(20);
    /// `cudaEglColorFormatYVU420SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYVU420SemiPlanar")]
    pub const YVU420_SEMI_PLANAR: Self = Self(21);
    /// `cudaEglColorFormatY10V10U10_444SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_444SemiPlanar")]
    pub const Y10V10U10_444_SEMI_PLANAR: Self = Self(22);
    /// `cudaEglColorFormatY10V10U10_420SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_420SemiPlanar")]
    pub const Y10V10U10_420_SEMI_PLANAR: Self = Self(23);
    /// `cudaEglColorFormatY12V12U12_444SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_444SemiPlanar")]
    pub const Y12V12U12_444_SEMI_PLANAR: Self = Self(24);
    /// `cudaEglColorFormatY12V12U12_420SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_420SemiPlanar")]
    pub const Y12V12U12_420_SEMI_PLANAR: Self = Self(25);
    /// `cudaEglColorFormatVYUY_ER` in C.
    #[doc(alias = "cudaEglColorFormatVYUY_ER")]
    pub const VYUY_ER: Self = Self(26);
    /// `cudaEglColorFormatUYVY_ER` in C.
    #[doc(alias = "cudaEglColorFormatUYVY_ER")]
    pub const UYVY_ER: Self = Self(27);
    /// `cudaEglColorFormatYUYV_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUYV_ER")]
    pub const YUYV_ER: Self = Self(28);
    /// `cudaEglColorFormatYVYU_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVYU_ER")]
    pub const YVYU_ER: Self = Self(29);
    /// `cudaEglColorFormatYUVA_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUVA_ER")]
    pub const YUVA_ER: Self = Self(31);
    /// `cudaEglColorFormatAYUV_ER` in C.
    #[doc(alias = "cudaEglColorFormatAYUV_ER")]
    pub const AYUV_ER: Self = Self(32);
    /// `cudaEglColorFormatYUV444Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV444Planar_ER")]
    pub const YUV444_PLANAR_ER: Self = Self(33);
    /// `cudaEglColorFormatYUV422Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV422Planar_ER")]
    pub const YUV422_PLANAR_ER: Self = Self(34);
    /// `cudaEglColorFormatYUV420Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV420Planar_ER")]
    pub const YUV420_PLANAR_ER: Self = Self(35);
    /// `cudaEglColorFormatYUV444SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV444SemiPlanar_ER")]
    pub const YUV444_SEMI_PLANAR_ER: Self = Self(36);
    /// `cudaEglColorFormatYUV422SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV422SemiPlanar_ER")]
    pub const YUV422_SEMI_PLANAR_ER: Self = Self(37);
    /// `cudaEglColorFormatYUV420SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUV420SemiPlanar_ER")]
    pub const YUV420_SEMI_PLANAR_ER: Self = Self(38);
    /// `cudaEglColorFormatYVU444Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU444Planar_ER")]
    pub const YVU444_PLANAR_ER: Self = Self(39);
    /// `cudaEglColorFormatYVU422Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU422Planar_ER")]
    pub const YVU422_PLANAR_ER: Self = Self(40);
    /// `cudaEglColorFormatYVU420Planar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU420Planar_ER")]
    pub const YVU420_PLANAR_ER: Self = Self(41);
    /// `cudaEglColorFormatYVU444SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU444SemiPlanar_ER")]
    pub const YVU444_SEMI_PLANAR_ER: Self = Self(42);
    /// `cudaEglColorFormatYVU422SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU422SemiPlanar_ER")]
    pub const YVU422_SEMI_PLANAR_ER: Self = Self(43);
    /// `cudaEglColorFormatYVU420SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVU420SemiPlanar_ER")]
    pub const YVU420_SEMI_PLANAR_ER: Self = Self(44);
    /// `cudaEglColorFormatBayerRGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayerRGGB")]
    pub const BAYER_RGGB: Self = Self(45);
    /// `cudaEglColorFormatBayerBGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayerBGGR")]
    pub const BAYER_BGGR: Self = Self(46);
    /// `cudaEglColorFormatBayerGRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayerGRBG")]
    pub const BAYER_GRBG: Self = Self(47);
    /// `cudaEglColorFormatBayerGBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayerGBRG")]
    pub const BAYER_GBRG: Self = Self(48);
    /// `cudaEglColorFormatBayer10RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer10RGGB")]
    pub const BAYER10_RGGB: Self = Self(49);
    /// `cudaEglColorFormatBayer10BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer10BGGR")]
    pub const BAYER10_BGGR: Self = Self(50);
    /// `cudaEglColorFormatBayer10GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer10GRBG")]
    pub const BAYER10_GRBG: Self = Self(51);
    /// `cudaEglColorFormatBayer10GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer10GBRG")]
    pub const BAYER10_GBRG: Self = Self(52);
    /// `cudaEglColorFormatBayer12RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer12RGGB")]
    pub const BAYER12_RGGB: Self = Self(53);
    /// `cudaEglColorFormatBayer12BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer12BGGR")]
    pub const BAYER12_BGGR: Self = Self(54);
    /// `cudaEglColorFormatBayer12GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer12GRBG")]
    pub const BAYER12_GRBG: Self = Self(55);
    /// `cudaEglColorFormatBayer12GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer12GBRG")]
    pub const BAYER12_GBRG: Self = Self(56);
    /// `cudaEglColorFormatBayer14RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer14RGGB")]
    pub const BAYER14_RGGB: Self = Self(57);
    /// `cudaEglColorFormatBayer14BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer14BGGR")]
    pub const BAYER14_BGGR: Self = Self(58);
    /// `cudaEglColorFormatBayer14GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer14GRBG")]
    pub const BAYER14_GRBG: Self = Self(59);
    /// `cudaEglColorFormatBayer14GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer14GBRG")]
    pub const BAYER14_GBRG: Self = Self(60);
    /// `cudaEglColorFormatBayer20RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer20RGGB")]
    pub const BAYER20_RGGB: Self = Self(61);
    /// `cudaEglColorFormatBayer20BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer20BGGR")]
    pub const BAYER20_BGGR: Self = Self(62);
    /// `cudaEglColorFormatBayer20GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer20GRBG")]
    pub const BAYER20_GRBG: Self = Self(63);
    /// `cudaEglColorFormatBayer20GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer20GBRG")]
    pub const BAYER20_GBRG: Self = Self(64);
    /// `cudaEglColorFormatYVU444Planar` in C.
    #[doc(alias = "cudaEglColorFormatYVU444Planar")]
    pub const YVU444_PLANAR: Self = Self(65);
    /// `cudaEglColorFormatYVU422Planar` in C.
    #[doc(alias = "cudaEglColorFormatYVU422Planar")]
    pub const YVU422_PLANAR: Self = Self(66);
    /// `cudaEglColorFormatYVU420Planar` in C.
    #[doc(alias = "cudaEglColorFormatYVU420Planar")]
    pub const YVU420_PLANAR: Self = Self(67);
    /// `cudaEglColorFormatBayerIspRGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspRGGB")]
    pub const BAYER_ISP_RGGB: Self = Self(68);
    /// `cudaEglColorFormatBayerIspBGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspBGGR")]
    pub const BAYER_ISP_BGGR: Self = Self(69);
    /// `cudaEglColorFormatBayerIspGRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspGRBG")]
    pub const BAYER_ISP_GRBG: Self = Self(70);
    /// `cudaEglColorFormatBayerIspGBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspGBRG")]
    pub const BAYER_ISP_GBRG: Self = Self(71);
    /// `cudaEglColorFormatBayerBCCR` in C.
    #[doc(alias = "cudaEglColorFormatBayerBCCR")]
    pub const BAYER_BCCR: Self = Self(72);
    /// `cudaEglColorFormatBayerRCCB` in C.
    #[doc(alias = "cudaEglColorFormatBayerRCCB")]
    pub const BAYER_RCCB: Self = Self(73);
    /// `cudaEglColorFormatBayerCRBC` in C.
    #[doc(alias = "cudaEglColorFormatBayerCRBC")]
    pub const BAYER_CRBC: Self = Self(74);
    /// `cudaEglColorFormatBayerCBRC` in C.
    #[doc(alias = "cudaEglColorFormatBayerCBRC")]
    pub const BAYER_CBRC: Self = Self(75);
    /// `cudaEglColorFormatBayer10CCCC` in C.
    #[doc(alias = "cudaEglColorFormatBayer10CCCC")]
    pub const BAYER10_CCCC: Self = Self(76);
    /// `cudaEglColorFormatBayer12BCCR` in C.
    #[doc(alias = "cudaEglColorFormatBayer12BCCR")]
    pub const BAYER12_BCCR: Self = Self(77);
    /// `cudaEglColorFormatBayer12RCCB` in C.
    #[doc(alias = "cudaEglColorFormatBayer12RCCB")]
    pub const BAYER12_RCCB: Self = Self(78);
    /// `cudaEglColorFormatBayer12CRBC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CRBC")]
    pub const BAYER12_CRBC: Self = Self(79);
    /// `cudaEglColorFormatBayer12CBRC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CBRC")]
    pub const BAYER12_CBRC: Self = Self(80);
    /// `cudaEglColorFormatBayer12CCCC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CCCC")]
    pub const BAYER12_CCCC: Self = Self(81);
    /// `cudaEglColorFormatY` in C.
    #[doc(alias = "cudaEglColorFormatY")]
    pub const Y: Self = Self(82);
    /// `cudaEglColorFormatYUV420SemiPlanar_2020` in C.
    #[doc(alias = "cudaEglColorFormatYUV420SemiPlanar_2020")]
    pub const YUV420_SEMI_PLANAR_2020: Self = Self(83);
    /// `cudaEglColorFormatYVU420SemiPlanar_2020` in C.
    #[doc(alias = "cudaEglColorFormatYVU420SemiPlanar_2020")]
    pub const YVU420_SEMI_PLANAR_2020: Self = Self(84);
    /// `cudaEglColorFormatYUV420Planar_2020` in C.
    #[doc(alias = "cudaEglColorFormatYUV420Planar_2020")]
    pub const YUV420_PLANAR_2020: Self = Self(85);
    /// `cudaEglColorFormatYVU420Planar_2020` in C.
    #[doc(alias = "cudaEglColorFormatYVU420Planar_2020")]
    pub const YVU420_PLANAR_2020: Self = Self(86);
    /// `cudaEglColorFormatYUV420SemiPlanar_709` in C.
    #[doc(alias = "cudaEglColorFormatYUV420SemiPlanar_709")]
    pub const YUV420_SEMI_PLANAR_709: Self = Self(87);
    /// `cudaEglColorFormatYVU420SemiPlanar_709` in C.
    #[doc(alias = "cudaEglColorFormatYVU420SemiPlanar_709")]
    pub const YVU420_SEMI_PLANAR_709: Self = Self(88);
    /// `cudaEglColorFormatYUV420Planar_709` in C.
    #[doc(alias = "cudaEglColorFormatYUV420Planar_709")]
    pub const YUV420_PLANAR_709: Self = Self(89);
    /// `cudaEglColorFormatYVU420Planar_709` in C.
    #[doc(alias = "cudaEglColorFormatYVU420Planar_709")]
    pub const YVU420_PLANAR_709: Self = Self(90);
    /// `cudaEglColorFormatY10V10U10_420SemiPlanar_709` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_420SemiPlanar_709")]
    pub const Y10V10U10_420_SEMI_PLANAR_709: Self = Self(91);
    /// `cudaEglColorFormatY10V10U10_420SemiPlanar_2020` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_420SemiPlanar_2020")]
    pub const Y10V10U10_420_SEMI_PLANAR_2020: Self = Self(92);
    /// `cudaEglColorFormatY10V10U10_422SemiPlanar_2020` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_422SemiPlanar_2020")]
    pub const Y10V10U10_422_SEMI_PLANAR_2020: Self = Self(93);
    /// `cudaEglColorFormatY10V10U10_422SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_422SemiPlanar")]
    pub const Y10V10U10_422_SEMI_PLANAR: Self = Self(94);
    /// `cudaEglColorFormatY10V10U10_422SemiPlanar_709` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_422SemiPlanar_709")]
    pub const Y10V10U10_422_SEMI_PLANAR_709: Self = Self(95);
    /// `cudaEglColorFormatY_ER` in C.
    #[doc(alias = "cudaEglColorFormatY_ER")]
    pub const Y_ER: Self = Self(96);
    /// `cudaEglColorFormatY_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY_709_ER")]
    pub const Y_709_ER: Self = Self(97);
    /// `cudaEglColorFormatY10_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10_ER")]
    pub const Y10_ER: Self = Self(98);
    /// `cudaEglColorFormatY10_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10_709_ER")]
    pub const Y10_709_ER: Self = Self(99);
    /// `cudaEglColorFormatY12_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12_ER")]
    pub const Y12_ER: Self = Self(100);
    /// `cudaEglColorFormatY12_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12_709_ER")]
    pub const Y12_709_ER: Self = Self(101);
    /// `cudaEglColorFormatYUVA` in C.
    #[doc(alias = "cudaEglColorFormatYUVA")]
    pub const YUVA: Self = Self(102);
    /// `cudaEglColorFormatYVYU` in C.
    #[doc(alias = "cudaEglColorFormatYVYU")]
    pub const YVYU: Self = Self(104);
    /// `cudaEglColorFormatVYUY` in C.
    #[doc(alias = "cudaEglColorFormatVYUY")]
    pub const VYUY: Self = Self(105);
    /// `cudaEglColorFormatY10V10U10_420SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_420SemiPlanar_ER")]
    pub const Y10V10U10_420_SEMI_PLANAR_ER: Self = Self(106);
    /// `cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER")]
    pub const Y10V10U10_420_SEMI_PLANAR_709_ER: Self = Self(107);
    /// `cudaEglColorFormatY10V10U10_444SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_444SemiPlanar_ER")]
    pub const Y10V10U10_444_SEMI_PLANAR_ER: Self = Self(108);
    /// `cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER")]
    pub const Y10V10U10_444_SEMI_PLANAR_709_ER: Self = Self(109);
    /// `cudaEglColorFormatY12V12U12_420SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_420SemiPlanar_ER")]
    pub const Y12V12U12_420_SEMI_PLANAR_ER: Self = Self(110);
    /// `cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER")]
    pub const Y12V12U12_420_SEMI_PLANAR_709_ER: Self = Self(111);
    /// `cudaEglColorFormatY12V12U12_444SemiPlanar_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_444SemiPlanar_ER")]
    pub const Y12V12U12_444_SEMI_PLANAR_ER: Self = Self(112);
    /// `cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER` in C.
    #[doc(alias = "cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER")]
    pub const Y12V12U12_444_SEMI_PLANAR_709_ER: Self = Self(113);
    /// `cudaEglColorFormatUYVY709` in C.
    #[doc(alias = "cudaEglColorFormatUYVY709")]
    pub const UYVY709: Self = Self(114);
    /// `cudaEglColorFormatUYVY709_ER` in C.
    #[doc(alias = "cudaEglColorFormatUYVY709_ER")]
    pub const UYVY709_ER: Self = Self(115);
    /// `cudaEglColorFormatUYVY2020` in C.
    #[doc(alias = "cudaEglColorFormatUYVY2020")]
    pub const UYVY2020: Self = Self(116);
}
enumeration!(
    EglColorFormat, u32, [YUV420_PLANAR = 0, YUV420_SEMI_PLANAR = 1, YUV422_PLANAR = 2,
    YUV422_SEMI_PLANAR = 3, ARGB = 6, RGBA = 7, L = 8, R = 9, YUV444_PLANAR = 10,
    YUV444_SEMI_PLANAR = 11, YUYV422 = 12, UYVY422 = 13, ABGR = 14, BGRA = 15, A = 16, RG
    = 17, AYUV = 18, YVU444_SEMI_PLANAR = 19, YVU422_SEMI_PLANAR = 20, YVU420_SEMI_PLANAR
    = 21, Y10V10U10_444_SEMI_PLANAR = 22, Y10V10U10_420_SEMI_PLANAR = 23,
    Y12V12U12_444_SEMI_PLANAR = 24, Y12V12U12_420_SEMI_PLANAR = 25, VYUY_ER = 26, UYVY_ER
    = 27, YUYV_ER = 28, YVYU_ER = 29, YUVA_ER = 31, AYUV_ER = 32, YUV444_PLANAR_ER = 33,
    YUV422_PLANAR_ER = 34, YUV420_PLANAR_ER = 35, YUV444_SEMI_PLANAR_ER = 36,
    YUV422_SEMI_PLANAR_ER = 37, YUV420_SEMI_PLANAR_ER = 38, YVU444_PLANAR_ER = 39,
    YVU422_PLANAR_ER = 40, YVU420_PLANAR_ER = 41, YVU444_SEMI_PLANAR_ER = 42,
    YVU422_SEMI_PLANAR_ER = 43, YVU420_SEMI_PLANAR_ER = 44, BAYER_RGGB = 45, BAYER_BGGR =
    46, BAYER_GRBG = 47, BAYER_GBRG = 48, BAYER10_RGGB = 49, BAYER10_BGGR = 50,
    BAYER10_GRBG = 51, BAYER10_GBRG = 52, BAYER12_RGGB = 53, BAYER12_BGGR = 54,
    BAYER12_GRBG = 55, BAYER12_GBRG = 56, BAYER14_RGGB = 57, BAYER14_BGGR = 58,
    BAYER14_GRBG = 59, BAYER14_GBRG = 60, BAYER20_RGGB = 61, BAYER20_BGGR = 62,
    BAYER20_GRBG = 63, BAYER20_GBRG = 64, YVU444_PLANAR = 65, YVU422_PLANAR = 66,
    YVU420_PLANAR = 67, BAYER_ISP_RGGB = 68, BAYER_ISP_BGGR = 69, BAYER_ISP_GRBG = 70,
    BAYER_ISP_GBRG = 71, BAYER_BCCR = 72, BAYER_RCCB = 73, BAYER_CRBC = 74, BAYER_CBRC =
    75, BAYER10_CCCC = 76, BAYER12_BCCR = 77, BAYER12_RCCB = 78, BAYER12_CRBC = 79,
    BAYER12_CBRC = 80, BAYER12_CCCC = 81, Y = 82, YUV420_SEMI_PLANAR_2020 = 83,
    YVU420_SEMI_PLANAR_2020 = 84, YUV420_PLANAR_2020 = 85, YVU420_PLANAR_2020 = 86,
    YUV420_SEMI_PLANAR_709 = 87, YVU420_SEMI_PLANAR_709 = 88, YUV420_PLANAR_709 = 89,
    YVU420_PLANAR_709 = 90, Y10V10U10_420_SEMI_PLANAR_709 = 91,
    Y10V10U10_420_SEMI_PLANAR_2020 = 92, Y10V10U10_422_SEMI_PLANAR_2020 = 93,
    Y10V10U10_422_SEMI_PLANAR = 94, Y10V10U10_422_SEMI_PLANAR_709 = 95, Y_ER = 96,
    Y_709_ER = 97, Y10_ER = 98, Y10_709_ER = 99, Y12_ER = 100, Y12_709_ER = 101, YUVA =
    102, YVYU = 104, VYUY = 105, Y10V10U10_420_SEMI_PLANAR_ER = 106,
    Y10V10U10_420_SEMI_PLANAR_709_ER = 107, Y10V10U10_444_SEMI_PLANAR_ER = 108,
    Y10V10U10_444_SEMI_PLANAR_709_ER = 109, Y12V12U12_420_SEMI_PLANAR_ER = 110,
    Y12V12U12_420_SEMI_PLANAR_709_ER = 111, Y12V12U12_444_SEMI_PLANAR_ER = 112,
    Y12V12U12_444_SEMI_PLANAR_709_ER = 113, UYVY709 = 114, UYVY709_ER = 115, UYVY2020 =
    116]
);

/// The C struct `cudaEglFrame`.
#[doc(alias("cudaEglFrame", "cudaEglFrame_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EglFrame {
    /// `frame`, at offset 0.
    pub frame: EglFrameFrame,
    /// `planeDesc`, at offset 96.
    #[doc(alias = "planeDesc")]
    pub plane_desc: [EglPlaneDesc; 3],
    /// `planeCount`, at offset 264.
    #[doc(alias = "planeCount")]
    pub plane_count: u32,
    /// `frameType`, at offset 268.
    #[doc(alias = "frameType")]
    pub frame_type: EglFrameType,
    /// `eglColorFormat`, at offset 272.
    #[doc(alias = "eglColorFormat")]
    pub egl_color_format: EglColorFormat,
}
copy!(EglFrame);
zeroed!(EglFrame);
layout!(
    EglFrame, size = 280, align = 8, plane_desc = 96, plane_count = 264, frame_type =
    268, egl_color_format = 272
);

/// The C enum `cudaEglFrameType`.
#[doc(alias("cudaEglFrameType", "cudaEglFrameType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglFrameType(u32);
impl EglFrameType {
    /// `cudaEglFrameTypeArray` in C.
    #[doc(alias = "cudaEglFrameTypeArray")]
    pub const ARRAY: Self = Self(0);
    /// `cudaEglFrameTypePitch` in C.
    #[doc(alias = "cudaEglFrameTypePitch")]
    pub const PITCH: Self = Self(1);
}
enumeration!(EglFrameType, u32, [ARRAY = 0, PITCH = 1]);

/// The C struct `cudaEglPlaneDesc`.
#[doc(alias("cudaEglPlaneDesc", "cudaEglPlaneDesc_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EglPlaneDesc {
    /// `width`, at offset 0.
    pub width: u32,
    /// `height`, at offset 4.
    pub height: u32,
    /// `depth`, at offset 8.
    pub depth: u32,
    /// `pitch`, at offset 12.
    pub pitch: u32,
    /// `numChannels`, at offset 16.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// `channelDesc`, at offset 20.
    #[doc(alias = "channelDesc")]
    pub channel_desc: ChannelFormatDesc,
    /// `reserved`, at offset 40.
    pub reserved: [u32; 4],
}
copy!(EglPlaneDesc);
zeroed!(EglPlaneDesc);
layout!(
    EglPlaneDesc, size = 56, align = 4, height = 4, depth = 8, pitch = 12, num_channels =
    16, channel_desc = 20, reserved = 40
);

/// The C enum `cudaEglResourceLocationFlags`.
#[doc(alias("cudaEglResourceLocationFlags", "cudaEglResourceLocationFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglResourceLocationFlags(u32);
impl EglResourceLocationFlags {
    /// `cudaEglResourceLocationSysmem` in C.
    #[doc(alias = "cudaEglResourceLocationSysmem")]
    pub const SYSMEM: Self = Self(0);
    /// `cudaEglResourceLocationVidmem` in C.
    #[doc(alias = "cudaEglResourceLocationVidmem")]
    pub const VIDMEM: Self = Self(1);
}
enumeration!(EglResourceLocationFlags, u32, [SYSMEM = 0, VIDMEM = 1]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventFlags(u32);
impl EventFlags {
    /// `cudaEventDefault` in C.
    #[doc(alias = "cudaEventDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaEventBlockingSync` in C.
    #[doc(alias = "cudaEventBlockingSync")]
    pub const BLOCKING_SYNC: Self = Self(0x1);
    /// `cudaEventDisableTiming` in C.
    #[doc(alias = "cudaEventDisableTiming")]
    pub const DISABLE_TIMING: Self = Self(0x2);
    /// `cudaEventInterprocess` in C.
    #[doc(alias = "cudaEventInterprocess")]
    pub const INTERPROCESS: Self = Self(0x4);
}
flags!(
    EventFlags, u32, [DEFAULT = 0, BLOCKING_SYNC = 1, DISABLE_TIMING = 2, INTERPROCESS =
    4]
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventRecordFlags(u32);
impl EventRecordFlags {
    /// `cudaEventRecordDefault` in C.
    #[doc(alias = "cudaEventRecordDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaEventRecordExternal` in C.
    #[doc(alias = "cudaEventRecordExternal")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventRecordFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

/// The C struct `cudaEventRecordNodeParams`.
#[doc(alias = "cudaEventRecordNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct EventRecordNodeParams {
    /// `event`, at offset 0.
    pub event: Event,
    /// `ctx`, at offset 8.
    pub ctx: ExecutionContext,
}
copy!(EventRecordNodeParams);
zeroed!(EventRecordNodeParams);
layout!(EventRecordNodeParams, size = 16, align = 8, ctx = 8);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventWaitFlags(u32);
impl EventWaitFlags {
    /// `cudaEventWaitDefault` in C.
    #[doc(alias = "cudaEventWaitDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaEventWaitExternal` in C.
    #[doc(alias = "cudaEventWaitExternal")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventWaitFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

/// The C struct `cudaEventWaitNodeParams`.
#[doc(alias = "cudaEventWaitNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct EventWaitNodeParams {
    /// `event`, at offset 0.
    pub event: Event,
}
copy!(EventWaitNodeParams);
zeroed!(EventWaitNodeParams);
layout!(EventWaitNodeParams, size = 8, align = 8);

/// The C handle `cudaExecutionContext_t`.
#[doc(alias("cudaExecutionContext_t", "cudaExecutionContext_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExecutionContext(*mut sys::cudaExecutionContext_st);
handle!(ExecutionContext, * mut sys::cudaExecutionContext_st);

/// The C struct `cudaExtent`.
#[doc(alias = "cudaExtent")]
#[derive(Debug)]
#[repr(C)]
pub struct Extent {
    /// `width`, at offset 0.
    pub width: usize,
    /// `height`, at offset 8.
    pub height: usize,
    /// `depth`, at offset 16.
    pub depth: usize,
}
copy!(Extent);
zeroed!(Extent);
layout!(Extent, size = 24, align = 8, height = 8, depth = 16);

/// The C handle `cudaExternalMemory_t`.
#[doc(alias("cudaExternalMemory_t", "CUexternalMemory_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalMemory(*mut sys::CUexternalMemory_st);
handle!(ExternalMemory, * mut sys::CUexternalMemory_st);

/// The C struct `cudaExternalMemoryBufferDesc`.
#[doc(alias = "cudaExternalMemoryBufferDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryBufferDesc {
    /// `offset`, at offset 0.
    pub offset: u64,
    /// `size`, at offset 8.
    pub size: u64,
    /// `flags`, at offset 16.
    pub flags: u32,
    /// `reserved`, at offset 20.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryBufferDesc);
zeroed!(ExternalMemoryBufferDesc);
layout!(
    ExternalMemoryBufferDesc, size = 88, align = 8, size = 8, flags = 16, reserved = 20
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryFlags(u32);
impl ExternalMemoryFlags {
    /// `cudaExternalMemoryDedicated` in C.
    #[doc(alias = "cudaExternalMemoryDedicated")]
    pub const DEDICATED: Self = Self(0x1);
}
flags!(ExternalMemoryFlags, u32, [DEDICATED = 1]);

/// The C struct `cudaExternalMemoryHandleDesc`.
#[doc(alias = "cudaExternalMemoryHandleDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalMemoryHandleType,
    /// `handle`, at offset 8.
    pub handle: ExternalMemoryHandleDescHandle,
    /// `size`, at offset 24.
    pub size: u64,
    /// `flags`, at offset 32.
    pub flags: ExternalMemoryFlags,
    /// `reserved`, at offset 36.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryHandleDesc);
zeroed!(ExternalMemoryHandleDesc);
layout!(
    ExternalMemoryHandleDesc, size = 104, align = 8, handle = 8, size = 24, flags = 32,
    reserved = 36
);

/// The C enum `cudaExternalMemoryHandleType`.
#[doc(alias = "cudaExternalMemoryHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleType(u32);
impl ExternalMemoryHandleType {
    /// `cudaExternalMemoryHandleTypeOpaqueFd` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueFd")]
    pub const OPAQUE_FD: Self = Self(1);
    /// `cudaExternalMemoryHandleTypeOpaqueWin32` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueWin32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// `cudaExternalMemoryHandleTypeOpaqueWin32Kmt` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueWin32Kmt")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `cudaExternalMemoryHandleTypeD3D12Heap` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D12Heap")]
    pub const D3D12_HEAP: Self = Self(4);
    /// `cudaExternalMemoryHandleTypeD3D12Resource` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D12Resource")]
    pub const D3D12_RESOURCE: Self = Self(5);
    /// `cudaExternalMemoryHandleTypeD3D11Resource` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D11Resource")]
    pub const D3D11_RESOURCE: Self = Self(6);
    /// `cudaExternalMemoryHandleTypeD3D11ResourceKmt` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D11ResourceKmt")]
    pub const D3D11_RESOURCE_KMT: Self = Self(7);
    /// `cudaExternalMemoryHandleTypeNvSciBuf` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeNvSciBuf")]
    pub const NVSCI_BUF: Self = Self(8);
}
enumeration!(
    ExternalMemoryHandleType, u32, [OPAQUE_FD = 1, OPAQUE_WIN32 = 2, OPAQUE_WIN32_KMT =
    3, D3D12_HEAP = 4, D3D12_RESOURCE = 5, D3D11_RESOURCE = 6, D3D11_RESOURCE_KMT = 7,
    NVSCI_BUF = 8]
);

/// The C struct `cudaExternalMemoryMipmappedArrayDesc`.
#[doc(alias = "cudaExternalMemoryMipmappedArrayDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryMipmappedArrayDesc {
    /// `offset`, at offset 0.
    pub offset: u64,
    /// `formatDesc`, at offset 8.
    #[doc(alias = "formatDesc")]
    pub format_desc: ChannelFormatDesc,
    /// `extent`, at offset 32.
    pub extent: Extent,
    /// `flags`, at offset 56.
    pub flags: ArrayFlags,
    /// `numLevels`, at offset 60.
    #[doc(alias = "numLevels")]
    pub num_levels: u32,
    /// `reserved`, at offset 64.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryMipmappedArrayDesc);
zeroed!(ExternalMemoryMipmappedArrayDesc);
layout!(
    ExternalMemoryMipmappedArrayDesc, size = 128, align = 8, format_desc = 8, extent =
    32, flags = 56, num_levels = 60, reserved = 64
);

/// The C handle `cudaExternalSemaphore_t`.
#[doc(alias("cudaExternalSemaphore_t", "CUexternalSemaphore_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalSemaphore(*mut sys::CUexternalSemaphore_st);
handle!(ExternalSemaphore, * mut sys::CUexternalSemaphore_st);

/// The C struct `cudaExternalSemaphoreHandleDesc`.
#[doc(alias = "cudaExternalSemaphoreHandleDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalSemaphoreHandleType,
    /// `handle`, at offset 8.
    pub handle: ExternalSemaphoreHandleDescHandle,
    /// `flags`, at offset 24.
    pub flags: u32,
    /// `reserved`, at offset 28.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreHandleDesc);
zeroed!(ExternalSemaphoreHandleDesc);
layout!(
    ExternalSemaphoreHandleDesc, size = 96, align = 8, handle = 8, flags = 24, reserved =
    28
);

/// The C enum `cudaExternalSemaphoreHandleType`.
#[doc(alias = "cudaExternalSemaphoreHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleType(u32);
impl ExternalSemaphoreHandleType {
    /// `cudaExternalSemaphoreHandleTypeOpaqueFd` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueFd")]
    pub const OPAQUE_FD: Self = Self(1);
    /// `cudaExternalSemaphoreHandleTypeOpaqueWin32` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueWin32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// `cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `cudaExternalSemaphoreHandleTypeD3D12Fence` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeD3D12Fence")]
    pub const D3D12_FENCE: Self = Self(4);
    /// `cudaExternalSemaphoreHandleTypeD3D11Fence` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeD3D11Fence")]
    pub const D3D11_FENCE: Self = Self(5);
    /// `cudaExternalSemaphoreHandleTypeNvSciSync` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeNvSciSync")]
    pub const NVSCI_SYNC: Self = Self(6);
    /// `cudaExternalSemaphoreHandleTypeKeyedMutex` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeKeyedMutex")]
    pub const KEYED_MUTEX: Self = Self(7);
    /// `cudaExternalSemaphoreHandleTypeKeyedMutexKmt` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeKeyedMutexKmt")]
    pub const KEYED_MUTEX_KMT: Self = Self(8);
    /// `cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd")]
    pub const TIMELINE_SEMAPHORE_FD: Self = Self(9);
    /// `cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32")]
    pub const TIMELINE_SEMAPHORE_WIN32: Self = Self(10);
}
enumeration!(
    ExternalSemaphoreHandleType, u32, [OPAQUE_FD = 1, OPAQUE_WIN32 = 2, OPAQUE_WIN32_KMT
    = 3, D3D12_FENCE = 4, D3D11_FENCE = 5, NVSCI_SYNC = 6, KEYED_MUTEX = 7,
    KEYED_MUTEX_KMT = 8, TIMELINE_SEMAPHORE_FD = 9, TIMELINE_SEMAPHORE_WIN32 = 10]
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreSignalFlags(u32);
impl ExternalSemaphoreSignalFlags {
    /// `cudaExternalSemaphoreSignalSkipNvSciBufMemSync` in C.
    #[doc(alias = "cudaExternalSemaphoreSignalSkipNvSciBufMemSync")]
    pub const SKIP_NVSCI_BUF_MEM_SYNC: Self = Self(0x1);
}
flags!(ExternalSemaphoreSignalFlags, u32, [SKIP_NVSCI_BUF_MEM_SYNC = 1]);

/// The C struct `cudaExternalSemaphoreSignalNodeParams`.
#[doc(alias = "cudaExternalSemaphoreSignalNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalNodeParams {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
}
copy!(ExternalSemaphoreSignalNodeParams);
zeroed!(ExternalSemaphoreSignalNodeParams);
layout!(
    ExternalSemaphoreSignalNodeParams, size = 24, align = 8, params_array = 8,
    num_ext_sems = 16
);

/// The C struct `cudaExternalSemaphoreSignalNodeParamsV2`.
#[doc(alias = "cudaExternalSemaphoreSignalNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalNodeParamsV2 {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ExternalSemaphoreSignalNodeParamsV2);
zeroed!(ExternalSemaphoreSignalNodeParamsV2);
layout!(
    ExternalSemaphoreSignalNodeParamsV2, size = 32, align = 8, params_array = 8,
    num_ext_sems = 16, ctx = 24
);

/// The C struct `cudaExternalSemaphoreSignalParams`.
#[doc(alias = "cudaExternalSemaphoreSignalParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParams {
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreSignalParamsParams,
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreSignalFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreSignalParams);
zeroed!(ExternalSemaphoreSignalParams);
layout!(ExternalSemaphoreSignalParams, size = 144, align = 8, flags = 72, reserved = 76);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreWaitFlags(u32);
impl ExternalSemaphoreWaitFlags {
    /// `cudaExternalSemaphoreWaitSkipNvSciBufMemSync` in C.
    #[doc(alias = "cudaExternalSemaphoreWaitSkipNvSciBufMemSync")]
    pub const SKIP_NVSCI_BUF_MEM_SYNC: Self = Self(0x2);
}
flags!(ExternalSemaphoreWaitFlags, u32, [SKIP_NVSCI_BUF_MEM_SYNC = 2]);

/// The C struct `cudaExternalSemaphoreWaitNodeParams`.
#[doc(alias = "cudaExternalSemaphoreWaitNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitNodeParams {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
}
copy!(ExternalSemaphoreWaitNodeParams);
zeroed!(ExternalSemaphoreWaitNodeParams);
layout!(
    ExternalSemaphoreWaitNodeParams, size = 24, align = 8, params_array = 8, num_ext_sems
    = 16
);

/// The C struct `cudaExternalSemaphoreWaitNodeParamsV2`.
#[doc(alias = "cudaExternalSemaphoreWaitNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitNodeParamsV2 {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ExternalSemaphoreWaitNodeParamsV2);
zeroed!(ExternalSemaphoreWaitNodeParamsV2);
layout!(
    ExternalSemaphoreWaitNodeParamsV2, size = 32, align = 8, params_array = 8,
    num_ext_sems = 16, ctx = 24
);

/// The C struct `cudaExternalSemaphoreWaitParams`.
#[doc(alias = "cudaExternalSemaphoreWaitParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParams {
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreWaitParamsParams,
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreWaitFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreWaitParams);
zeroed!(ExternalSemaphoreWaitParams);
layout!(ExternalSemaphoreWaitParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The C enum `cudaFabricOpStatusInfo`.
#[doc(alias = "cudaFabricOpStatusInfo")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FabricOpStatusInfo(u32);
impl FabricOpStatusInfo {
    /// `cudaFabricOpStatusInfoSuccess` in C.
    #[doc(alias = "cudaFabricOpStatusInfoSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// `cudaFabricOpStatusInfoLast` in C.
    #[doc(alias = "cudaFabricOpStatusInfoLast")]
    pub const LAST: Self = Self(0);
    /// `cudaFabricOpStatusInfoMax` in C.
    #[doc(alias = "cudaFabricOpStatusInfoMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(FabricOpStatusInfo, u32, [SUCCESS = 0, LAST = 0, MAX = 2147483647]);

/// The C enum `cudaFabricOpStatusSource`.
#[doc(alias = "cudaFabricOpStatusSource")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FabricOpStatusSource(u32);
impl FabricOpStatusSource {
    /// `cudaFabricOpStatusSourceMbarrierV1` in C.
    #[doc(alias = "cudaFabricOpStatusSourceMbarrierV1")]
    pub const MBARRIER_V1: Self = Self(0);
    /// `cudaFabricOpStatusSourceMax` in C.
    #[doc(alias = "cudaFabricOpStatusSourceMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(FabricOpStatusSource, u32, [MBARRIER_V1 = 0, MAX = 2147483647]);

/// The C flags type `cudaFlushGPUDirectRDMAWritesOptions`.
#[doc(alias = "cudaFlushGPUDirectRDMAWritesOptions")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesOptions(u32);
impl FlushGpuDirectRdmaWritesOptions {
    /// `cudaFlushGPUDirectRDMAWritesOptionHost` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesOptionHost")]
    pub const HOST: Self = Self(0x1);
    /// `cudaFlushGPUDirectRDMAWritesOptionMemOps` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesOptionMemOps")]
    pub const MEM_OPS: Self = Self(0x2);
}
flags!(FlushGpuDirectRdmaWritesOptions, u32, [HOST = 1, MEM_OPS = 2]);

/// The C enum `cudaFlushGPUDirectRDMAWritesScope`.
#[doc(alias = "cudaFlushGPUDirectRDMAWritesScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesScope(u32);
impl FlushGpuDirectRdmaWritesScope {
    /// `cudaFlushGPUDirectRDMAWritesToOwner` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesToOwner")]
    pub const TO_OWNER: Self = Self(100);
    /// `cudaFlushGPUDirectRDMAWritesToAllDevices` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesToAllDevices")]
    pub const TO_ALL_DEVICES: Self = Self(200);
}
enumeration!(FlushGpuDirectRdmaWritesScope, u32, [TO_OWNER = 100, TO_ALL_DEVICES = 200]);

/// The C enum `cudaFlushGPUDirectRDMAWritesTarget`.
#[doc(alias = "cudaFlushGPUDirectRDMAWritesTarget")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesTarget(u32);
impl FlushGpuDirectRdmaWritesTarget {
    /// `cudaFlushGPUDirectRDMAWritesTargetCurrentDevice` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesTargetCurrentDevice")]
    pub const CURRENT_DEVICE: Self = Self(0);
}
enumeration!(FlushGpuDirectRdmaWritesTarget, u32, [CURRENT_DEVICE = 0]);

/// The C enum `cudaFuncAttribute`.
#[doc(alias = "cudaFuncAttribute")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncAttribute(u32);
impl FuncAttribute {
    /// `cudaFuncAttributeMaxDynamicSharedMemorySize` in C.
    #[doc(alias = "cudaFuncAttributeMaxDynamicSharedMemorySize")]
    pub const MAX_DYNAMIC_SHARED_MEMORY_SIZE: Self = Self(8);
    /// `cudaFuncAttributePreferredSharedMemoryCarveout` in C.
    #[doc(alias = "cudaFuncAttributePreferredSharedMemoryCarveout")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(9);
    /// `cudaFuncAttributeClusterDimMustBeSet` in C.
    #[doc(alias = "cudaFuncAttributeClusterDimMustBeSet")]
    pub const CLUSTER_DIM_MUST_BE_SET: Self = Self(10);
    /// `cudaFuncAttributeRequiredClusterWidth` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterWidth")]
    pub const REQUIRED_CLUSTER_WIDTH: Self = Self(11);
    /// `cudaFuncAttributeRequiredClusterHeight` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterHeight")]
    pub const REQUIRED_CLUSTER_HEIGHT: Self = Self(12);
    /// `cudaFuncAttributeRequiredClusterDepth` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterDepth")]
    pub const REQUIRED_CLUSTER_DEPTH: Self = Self(13);
    /// `cudaFuncAttributeNonPortableClusterSizeAllowed` in C.
    #[doc(alias = "cudaFuncAttributeNonPortableClusterSizeAllowed")]
    pub const NON_PORTABLE_CLUSTER_SIZE_ALLOWED: Self = Self(14);
    /// `cudaFuncAttributeClusterSchedulingPolicyPreference` in C.
    #[doc(alias = "cudaFuncAttributeClusterSchedulingPolicyPreference")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(15);
    /// `cudaFuncAttributeSharedMemoryMode` in C.
    #[doc(alias = "cudaFuncAttributeSharedMemoryMode")]
    pub const SHARED_MEMORY_MODE: Self = Self(16);
    /// `cudaFuncAttributeMax` in C.
    #[doc(alias = "cudaFuncAttributeMax")]
    pub const MAX: Self = Self(17);
}
enumeration!(
    FuncAttribute, u32, [MAX_DYNAMIC_SHARED_MEMORY_SIZE = 8,
    PREFERRED_SHARED_MEMORY_CARVEOUT = 9, CLUSTER_DIM_MUST_BE_SET = 10,
    REQUIRED_CLUSTER_WIDTH = 11, REQUIRED_CLUSTER_HEIGHT = 12, REQUIRED_CLUSTER_DEPTH =
    13, NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14, CLUSTER_SCHEDULING_POLICY_PREFERENCE =
    15, SHARED_MEMORY_MODE = 16, MAX = 17]
);

/// The C struct `cudaFuncAttributes`.
#[doc(alias = "cudaFuncAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct FuncAttributes {
    /// `sharedSizeBytes`, at offset 0.
    #[doc(alias = "sharedSizeBytes")]
    pub shared_size_bytes: usize,
    /// `constSizeBytes`, at offset 8.
    #[doc(alias = "constSizeBytes")]
    pub const_size_bytes: usize,
    /// `localSizeBytes`, at offset 16.
    #[doc(alias = "localSizeBytes")]
    pub local_size_bytes: usize,
    /// `maxThreadsPerBlock`, at offset 24.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// `numRegs`, at offset 28.
    #[doc(alias = "numRegs")]
    pub num_regs: i32,
    /// `ptxVersion`, at offset 32.
    #[doc(alias = "ptxVersion")]
    pub ptx_version: i32,
    /// `binaryVersion`, at offset 36.
    #[doc(alias = "binaryVersion")]
    pub binary_version: i32,
    /// `cacheModeCA`, at offset 40.
    #[doc(alias = "cacheModeCA")]
    pub cache_mode_ca: i32,
    /// `maxDynamicSharedSizeBytes`, at offset 44.
    #[doc(alias = "maxDynamicSharedSizeBytes")]
    pub max_dynamic_shared_size_bytes: i32,
    /// `preferredShmemCarveout`, at offset 48.
    #[doc(alias = "preferredShmemCarveout")]
    pub preferred_shmem_carveout: i32,
    /// `clusterDimMustBeSet`, at offset 52.
    #[doc(alias = "clusterDimMustBeSet")]
    pub cluster_dim_must_be_set: i32,
    /// `requiredClusterWidth`, at offset 56.
    #[doc(alias = "requiredClusterWidth")]
    pub required_cluster_width: i32,
    /// `requiredClusterHeight`, at offset 60.
    #[doc(alias = "requiredClusterHeight")]
    pub required_cluster_height: i32,
    /// `requiredClusterDepth`, at offset 64.
    #[doc(alias = "requiredClusterDepth")]
    pub required_cluster_depth: i32,
    /// `clusterSchedulingPolicyPreference`, at offset 68.
    #[doc(alias = "clusterSchedulingPolicyPreference")]
    pub cluster_scheduling_policy_preference: i32,
    /// `nonPortableClusterSizeAllowed`, at offset 72.
    #[doc(alias = "nonPortableClusterSizeAllowed")]
    pub non_portable_cluster_size_allowed: i32,
    /// `deviceNodeUpdateStatus`, at offset 76.
    #[doc(alias = "deviceNodeUpdateStatus")]
    pub device_node_update_status: i32,
    /// `sharedMemoryMode`, at offset 80.
    #[doc(alias = "sharedMemoryMode")]
    pub shared_memory_mode: SharedMemoryMode,
    /// `reserved`, at offset 84.
    pub reserved: [i32; 14],
}
copy!(FuncAttributes);
zeroed!(FuncAttributes);
layout!(
    FuncAttributes, size = 144, align = 8, const_size_bytes = 8, local_size_bytes = 16,
    max_threads_per_block = 24, num_regs = 28, ptx_version = 32, binary_version = 36,
    cache_mode_ca = 40, max_dynamic_shared_size_bytes = 44, preferred_shmem_carveout =
    48, cluster_dim_must_be_set = 52, required_cluster_width = 56,
    required_cluster_height = 60, required_cluster_depth = 64,
    cluster_scheduling_policy_preference = 68, non_portable_cluster_size_allowed = 72,
    device_node_update_status = 76, shared_memory_mode = 80, reserved = 84
);

/// The C enum `cudaFuncCache`.
#[doc(alias = "cudaFuncCache")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncCache(u32);
impl FuncCache {
    /// `cudaFuncCachePreferNone` in C.
    #[doc(alias = "cudaFuncCachePreferNone")]
    pub const PREFER_NONE: Self = Self(0);
    /// `cudaFuncCachePreferShared` in C.
    #[doc(alias = "cudaFuncCachePreferShared")]
    pub const PREFER_SHARED: Self = Self(1);
    /// `cudaFuncCachePreferL1` in C.
    #[doc(alias = "cudaFuncCachePreferL1")]
    pub const PREFER_L1: Self = Self(2);
    /// `cudaFuncCachePreferEqual` in C.
    #[doc(alias = "cudaFuncCachePreferEqual")]
    pub const PREFER_EQUAL: Self = Self(3);
}
enumeration!(
    FuncCache, u32, [PREFER_NONE = 0, PREFER_SHARED = 1, PREFER_L1 = 2, PREFER_EQUAL = 3]
);

/// The C flags type `cudaGetDriverEntryPointFlags`.
#[doc(alias = "cudaGetDriverEntryPointFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GetDriverEntryPointFlags(u32);
impl GetDriverEntryPointFlags {
    /// `cudaEnableDefault` in C.
    #[doc(alias = "cudaEnableDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaEnableLegacyStream` in C.
    #[doc(alias = "cudaEnableLegacyStream")]
    pub const LEGACY_STREAM: Self = Self(0x1);
    /// `cudaEnablePerThreadDefaultStream` in C.
    #[doc(alias = "cudaEnablePerThreadDefaultStream")]
    pub const PER_THREAD_DEFAULT_STREAM: Self = Self(0x2);
}
flags!(
    GetDriverEntryPointFlags, u32, [DEFAULT = 0, LEGACY_STREAM = 1,
    PER_THREAD_DEFAULT_STREAM = 2]
);

/// The C enum `cudaGPUDirectRDMAWritesOrdering`.
#[doc(alias = "cudaGPUDirectRDMAWritesOrdering")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuDirectRdmaWritesOrdering(u32);
impl GpuDirectRdmaWritesOrdering {
    /// `cudaGPUDirectRDMAWritesOrderingNone` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingNone")]
    pub const NONE: Self = Self(0);
    /// `cudaGPUDirectRDMAWritesOrderingOwner` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingOwner")]
    pub const OWNER: Self = Self(100);
    /// `cudaGPUDirectRDMAWritesOrderingAllDevices` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingAllDevices")]
    pub const ALL_DEVICES: Self = Self(200);
}
enumeration!(
    GpuDirectRdmaWritesOrdering, u32, [NONE = 0, OWNER = 100, ALL_DEVICES = 200]
);

/// The C enum `cudaGraphChildGraphNodeOwnership`.
#[doc(alias = "cudaGraphChildGraphNodeOwnership")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphChildGraphNodeOwnership(i32);
impl GraphChildGraphNodeOwnership {
    /// `cudaGraphChildGraphOwnershipClone` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipClone")]
    pub const CLONE: Self = Self(0);
    /// `cudaGraphChildGraphOwnershipMove` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipMove")]
    pub const MOVE: Self = Self(1);
    /// `cudaGraphChildGraphOwnershipInvalid` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipInvalid")]
    pub const INVALID: Self = Self(-1);
}
enumeration!(GraphChildGraphNodeOwnership, i32, [CLONE = 0, MOVE = 1, INVALID = - 1]);

/// The C handle `cudaGraphConditionalHandle`.
#[doc(alias = "cudaGraphConditionalHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphConditionalHandle(u64);
newtype!(GraphConditionalHandle, u64);

/// The C flags type `cudaGraphConditionalHandleFlags`.
#[doc(alias = "cudaGraphConditionalHandleFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalHandleFlags(u32);
impl GraphConditionalHandleFlags {
    /// `cudaGraphCondAssignDefault` in C.
    #[doc(alias = "cudaGraphCondAssignDefault")]
    pub const ASSIGN_DEFAULT: Self = Self(0x1);
}
flags!(GraphConditionalHandleFlags, u32, [ASSIGN_DEFAULT = 1]);

/// The C enum `cudaGraphConditionalNodeType`.
#[doc(alias = "cudaGraphConditionalNodeType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalNodeType(u32);
impl GraphConditionalNodeType {
    /// `cudaGraphCondTypeIf` in C.
    #[doc(alias = "cudaGraphCondTypeIf")]
    pub const IF: Self = Self(0);
    /// `cudaGraphCondTypeWhile` in C.
    #[doc(alias = "cudaGraphCondTypeWhile")]
    pub const WHILE: Self = Self(1);
    /// `cudaGraphCondTypeSwitch` in C.
    #[doc(alias = "cudaGraphCondTypeSwitch")]
    pub const SWITCH: Self = Self(2);
}
enumeration!(GraphConditionalNodeType, u32, [IF = 0, WHILE = 1, SWITCH = 2]);

/// The C flags type `cudaGraphDebugDotFlags`.
#[doc(alias = "cudaGraphDebugDotFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDebugDotFlags(u32);
impl GraphDebugDotFlags {
    /// `cudaGraphDebugDotFlagsVerbose` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsVerbose")]
    pub const VERBOSE: Self = Self(0x1);
    /// `cudaGraphDebugDotFlagsKernelNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsKernelNodeParams")]
    pub const KERNEL_NODE_PARAMS: Self = Self(0x4);
    /// `cudaGraphDebugDotFlagsMemcpyNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsMemcpyNodeParams")]
    pub const MEMCPY_NODE_PARAMS: Self = Self(0x8);
    /// `cudaGraphDebugDotFlagsMemsetNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsMemsetNodeParams")]
    pub const MEMSET_NODE_PARAMS: Self = Self(0x10);
    /// `cudaGraphDebugDotFlagsHostNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsHostNodeParams")]
    pub const HOST_NODE_PARAMS: Self = Self(0x20);
    /// `cudaGraphDebugDotFlagsEventNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsEventNodeParams")]
    pub const EVENT_NODE_PARAMS: Self = Self(0x40);
    /// `cudaGraphDebugDotFlagsExtSemasSignalNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsExtSemasSignalNodeParams")]
    pub const EXT_SEMAS_SIGNAL_NODE_PARAMS: Self = Self(0x80);
    /// `cudaGraphDebugDotFlagsExtSemasWaitNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsExtSemasWaitNodeParams")]
    pub const EXT_SEMAS_WAIT_NODE_PARAMS: Self = Self(0x100);
    /// `cudaGraphDebugDotFlagsKernelNodeAttributes` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsKernelNodeAttributes")]
    pub const KERNEL_NODE_ATTRIBUTES: Self = Self(0x200);
    /// `cudaGraphDebugDotFlagsHandles` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsHandles")]
    pub const HANDLES: Self = Self(0x400);
    /// `cudaGraphDebugDotFlagsConditionalNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsConditionalNodeParams")]
    pub const CONDITIONAL_NODE_PARAMS: Self = Self(0x8000);
    /// `cudaGraphDebugDotFlagsMemcpyBatchNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsMemcpyBatchNodeParams")]
    pub const MEMCPY_BATCH_NODE_PARAMS: Self = Self(0x10000);
}
flags!(
    GraphDebugDotFlags, u32, [VERBOSE = 1, KERNEL_NODE_PARAMS = 4, MEMCPY_NODE_PARAMS =
    8, MEMSET_NODE_PARAMS = 16, HOST_NODE_PARAMS = 32, EVENT_NODE_PARAMS = 64,
    EXT_SEMAS_SIGNAL_NODE_PARAMS = 128, EXT_SEMAS_WAIT_NODE_PARAMS = 256,
    KERNEL_NODE_ATTRIBUTES = 512, HANDLES = 1024, CONDITIONAL_NODE_PARAMS = 32768,
    MEMCPY_BATCH_NODE_PARAMS = 65536]
);

/// The C enum `cudaGraphDependencyType`.
#[doc(alias("cudaGraphDependencyType", "cudaGraphDependencyType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDependencyType(u32);
impl GraphDependencyType {
    /// `cudaGraphDependencyTypeDefault` in C.
    #[doc(alias = "cudaGraphDependencyTypeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaGraphDependencyTypeProgrammatic` in C.
    #[doc(alias = "cudaGraphDependencyTypeProgrammatic")]
    pub const PROGRAMMATIC: Self = Self(1);
}
enumeration!(GraphDependencyType, u32, [DEFAULT = 0, PROGRAMMATIC = 1]);

/// The C struct `cudaGraphEdgeData`.
#[doc(alias("cudaGraphEdgeData", "cudaGraphEdgeData_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphEdgeData {
    /// `from_port`, at offset 0.
    pub from_port: u8,
    /// `to_port`, at offset 1.
    pub to_port: u8,
    /// `type`, at offset 2.
    #[doc(alias = "type")]
    pub type_: u8,
    /// `reserved`, at offset 3.
    pub reserved: [u8; 5],
}
copy!(GraphEdgeData);
zeroed!(GraphEdgeData);
layout!(GraphEdgeData, size = 8, align = 1, to_port = 1, type_ = 2, reserved = 3);

/// The C enum `cudaGraphExecUpdateResult`.
#[doc(alias = "cudaGraphExecUpdateResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphExecUpdateResult(u32);
impl GraphExecUpdateResult {
    /// `cudaGraphExecUpdateSuccess` in C.
    #[doc(alias = "cudaGraphExecUpdateSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// `cudaGraphExecUpdateError` in C.
    #[doc(alias = "cudaGraphExecUpdateError")]
    pub const ERROR: Self = Self(1);
    /// `cudaGraphExecUpdateErrorTopologyChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorTopologyChanged")]
    pub const ERROR_TOPOLOGY_CHANGED: Self = Self(2);
    /// `cudaGraphExecUpdateErrorNodeTypeChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorNodeTypeChanged")]
    pub const ERROR_NODE_TYPE_CHANGED: Self = Self(3);
    /// `cudaGraphExecUpdateErrorFunctionChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorFunctionChanged")]
    pub const ERROR_FUNCTION_CHANGED: Self = Self(4);
    /// `cudaGraphExecUpdateErrorParametersChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorParametersChanged")]
    pub const ERROR_PARAMETERS_CHANGED: Self = Self(5);
    /// `cudaGraphExecUpdateErrorNotSupported` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorNotSupported")]
    pub const ERROR_NOT_SUPPORTED: Self = Self(6);
    /// `cudaGraphExecUpdateErrorUnsupportedFunctionChange` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorUnsupportedFunctionChange")]
    pub const ERROR_UNSUPPORTED_FUNCTION_CHANGE: Self = Self(7);
    /// `cudaGraphExecUpdateErrorAttributesChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorAttributesChanged")]
    pub const ERROR_ATTRIBUTES_CHANGED: Self = Self(8);
}
enumeration!(
    GraphExecUpdateResult, u32, [SUCCESS = 0, ERROR = 1, ERROR_TOPOLOGY_CHANGED = 2,
    ERROR_NODE_TYPE_CHANGED = 3, ERROR_FUNCTION_CHANGED = 4, ERROR_PARAMETERS_CHANGED =
    5, ERROR_NOT_SUPPORTED = 6, ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
    ERROR_ATTRIBUTES_CHANGED = 8]
);

/// The C struct `cudaGraphExecUpdateResultInfo`.
#[doc(alias("cudaGraphExecUpdateResultInfo", "cudaGraphExecUpdateResultInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphExecUpdateResultInfo {
    /// `result`, at offset 0.
    pub result: GraphExecUpdateResult,
    /// `errorNode`, at offset 8.
    #[doc(alias = "errorNode")]
    pub error_node: GraphNode,
    /// `errorFromNode`, at offset 16.
    #[doc(alias = "errorFromNode")]
    pub error_from_node: GraphNode,
}
copy!(GraphExecUpdateResultInfo);
zeroed!(GraphExecUpdateResultInfo);
layout!(
    GraphExecUpdateResultInfo, size = 24, align = 8, error_node = 8, error_from_node = 16
);

/// The C flags type `cudaGraphInstantiateFlags`.
#[doc(alias = "cudaGraphInstantiateFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateFlags(u32);
impl GraphInstantiateFlags {
    /// `cudaGraphInstantiateFlagAutoFreeOnLaunch` in C.
    #[doc(alias = "cudaGraphInstantiateFlagAutoFreeOnLaunch")]
    pub const AUTO_FREE_ON_LAUNCH: Self = Self(0x1);
    /// `cudaGraphInstantiateFlagUpload` in C.
    #[doc(alias = "cudaGraphInstantiateFlagUpload")]
    pub const UPLOAD: Self = Self(0x2);
    /// `cudaGraphInstantiateFlagDeviceLaunch` in C.
    #[doc(alias = "cudaGraphInstantiateFlagDeviceLaunch")]
    pub const DEVICE_LAUNCH: Self = Self(0x4);
    /// `cudaGraphInstantiateFlagUseNodePriority` in C.
    #[doc(alias = "cudaGraphInstantiateFlagUseNodePriority")]
    pub const USE_NODE_PRIORITY: Self = Self(0x8);
}
flags!(
    GraphInstantiateFlags, u32, [AUTO_FREE_ON_LAUNCH = 1, UPLOAD = 2, DEVICE_LAUNCH = 4,
    USE_NODE_PRIORITY = 8]
);

/// The C struct `cudaGraphInstantiateParams`.
#[doc(alias("cudaGraphInstantiateParams", "cudaGraphInstantiateParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphInstantiateParams {
    /// `flags`, at offset 0.
    pub flags: u64,
    /// `uploadStream`, at offset 8.
    #[doc(alias = "uploadStream")]
    pub upload_stream: Stream,
    /// `errNode_out`, at offset 16.
    #[doc(alias = "errNode_out")]
    pub err_node_out: GraphNode,
    /// `result_out`, at offset 24.
    pub result_out: GraphInstantiateResult,
}
copy!(GraphInstantiateParams);
zeroed!(GraphInstantiateParams);
layout!(
    GraphInstantiateParams, size = 32, align = 8, upload_stream = 8, err_node_out = 16,
    result_out = 24
);

/// The C enum `cudaGraphInstantiateResult`.
#[doc(alias = "cudaGraphInstantiateResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateResult(u32);
impl GraphInstantiateResult {
    /// `cudaGraphInstantiateSuccess` in C.
    #[doc(alias = "cudaGraphInstantiateSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// `cudaGraphInstantiateError` in C.
    #[doc(alias = "cudaGraphInstantiateError")]
    pub const ERROR: Self = Self(1);
    /// `cudaGraphInstantiateInvalidStructure` in C.
    #[doc(alias = "cudaGraphInstantiateInvalidStructure")]
    pub const INVALID_STRUCTURE: Self = Self(2);
    /// `cudaGraphInstantiateNodeOperationNotSupported` in C.
    #[doc(alias = "cudaGraphInstantiateNodeOperationNotSupported")]
    pub const NODE_OPERATION_NOT_SUPPORTED: Self = Self(3);
    /// `cudaGraphInstantiateMultipleDevicesNotSupported` in C.
    #[doc(alias = "cudaGraphInstantiateMultipleDevicesNotSupported")]
    pub const MULTIPLE_DEVICES_NOT_SUPPORTED: Self = Self(4);
    /// `cudaGraphInstantiateConditionalHandleUnused` in C.
    #[doc(alias = "cudaGraphInstantiateConditionalHandleUnused")]
    pub const CONDITIONAL_HANDLE_UNUSED: Self = Self(5);
}
enumeration!(
    GraphInstantiateResult, u32, [SUCCESS = 0, ERROR = 1, INVALID_STRUCTURE = 2,
    NODE_OPERATION_NOT_SUPPORTED = 3, MULTIPLE_DEVICES_NOT_SUPPORTED = 4,
    CONDITIONAL_HANDLE_UNUSED = 5]
);

/// The C enum `cudaGraphKernelNodeField`.
#[doc(alias = "cudaGraphKernelNodeField")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphKernelNodeField(u32);
impl GraphKernelNodeField {
    /// `cudaGraphKernelNodeFieldInvalid` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaGraphKernelNodeFieldGridDim` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldGridDim")]
    pub const GRID_DIM: Self = Self(1);
    /// `cudaGraphKernelNodeFieldParam` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldParam")]
    pub const PARAM: Self = Self(2);
    /// `cudaGraphKernelNodeFieldEnabled` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldEnabled")]
    pub const ENABLED: Self = Self(3);
}
enumeration!(
    GraphKernelNodeField, u32, [INVALID = 0, GRID_DIM = 1, PARAM = 2, ENABLED = 3]
);

/// The C struct `cudaGraphKernelNodeUpdate`.
#[doc(alias = "cudaGraphKernelNodeUpdate")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphKernelNodeUpdate {
    /// `node`, at offset 0.
    pub node: GraphDeviceNode,
    /// `field`, at offset 8.
    pub field: GraphKernelNodeField,
    /// `updateData`, at offset 16.
    #[doc(alias = "updateData")]
    pub update_data: GraphKernelNodeUpdateUpdateData,
}
copy!(GraphKernelNodeUpdate);
zeroed!(GraphKernelNodeUpdate);
layout!(GraphKernelNodeUpdate, size = 40, align = 8, field = 8, update_data = 16);

/// The C enum `cudaGraphMemAttributeType`.
#[doc(alias = "cudaGraphMemAttributeType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphMemAttributeType(u32);
impl GraphMemAttributeType {
    /// `cudaGraphMemAttrUsedMemCurrent` in C.
    #[doc(alias = "cudaGraphMemAttrUsedMemCurrent")]
    pub const USED_MEM_CURRENT: Self = Self(0);
    /// `cudaGraphMemAttrUsedMemHigh` in C.
    #[doc(alias = "cudaGraphMemAttrUsedMemHigh")]
    pub const USED_MEM_HIGH: Self = Self(1);
    /// `cudaGraphMemAttrReservedMemCurrent` in C.
    #[doc(alias = "cudaGraphMemAttrReservedMemCurrent")]
    pub const RESERVED_MEM_CURRENT: Self = Self(2);
    /// `cudaGraphMemAttrReservedMemHigh` in C.
    #[doc(alias = "cudaGraphMemAttrReservedMemHigh")]
    pub const RESERVED_MEM_HIGH: Self = Self(3);
}
enumeration!(
    GraphMemAttributeType, u32, [USED_MEM_CURRENT = 0, USED_MEM_HIGH = 1,
    RESERVED_MEM_CURRENT = 2, RESERVED_MEM_HIGH = 3]
);

/// The C struct `cudaGraphNodeParams`.
#[doc(alias = "cudaGraphNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphNodeParams {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: GraphNodeType,
    /// `reserved0`, at offset 4.
    pub reserved0: [i32; 3],
    /// `__anon1`, at offset 16.
    pub anon1: GraphNodeParamsAnon1,
    /// `reserved2`, at offset 248.
    pub reserved2: i64,
}
copy!(GraphNodeParams);
zeroed!(GraphNodeParams);
anonymous!(GraphNodeParams, anon1, GraphNodeParamsAnon1);
layout!(
    GraphNodeParams, size = 256, align = 8, reserved0 = 4, anon1 = 16, reserved2 = 248
);

/// The C enum `cudaGraphNodeType`.
#[doc(alias = "cudaGraphNodeType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphNodeType(u32);
impl GraphNodeType {
    /// `cudaGraphNodeTypeKernel` in C.
    #[doc(alias = "cudaGraphNodeTypeKernel")]
    pub const KERNEL: Self = Self(0);
    /// `cudaGraphNodeTypeMemcpy` in C.
    #[doc(alias = "cudaGraphNodeTypeMemcpy")]
    pub const MEMCPY: Self = Self(1);
    /// `cudaGraphNodeTypeMemset` in C.
    #[doc(alias = "cudaGraphNodeTypeMemset")]
    pub const MEMSET: Self = Self(2);
    /// `cudaGraphNodeTypeHost` in C.
    #[doc(alias = "cudaGraphNodeTypeHost")]
    pub const HOST: Self = Self(3);
    /// `cudaGraphNodeTypeGraph` in C.
    #[doc(alias = "cudaGraphNodeTypeGraph")]
    pub const GRAPH: Self = Self(4);
    /// `cudaGraphNodeTypeEmpty` in C.
    #[doc(alias = "cudaGraphNodeTypeEmpty")]
    pub const EMPTY: Self = Self(5);
    /// `cudaGraphNodeTypeWaitEvent` in C.
    #[doc(alias = "cudaGraphNodeTypeWaitEvent")]
    pub const WAIT_EVENT: Self = Self(6);
    /// `cudaGraphNodeTypeEventRecord` in C.
    #[doc(alias = "cudaGraphNodeTypeEventRecord")]
    pub const EVENT_RECORD: Self = Self(7);
    /// `cudaGraphNodeTypeExtSemaphoreSignal` in C.
    #[doc(alias = "cudaGraphNodeTypeExtSemaphoreSignal")]
    pub const EXT_SEMAPHORE_SIGNAL: Self = Self(8);
    /// `cudaGraphNodeTypeExtSemaphoreWait` in C.
    #[doc(alias = "cudaGraphNodeTypeExtSemaphoreWait")]
    pub const EXT_SEMAPHORE_WAIT: Self = Self(9);
    /// `cudaGraphNodeTypeMemAlloc` in C.
    #[doc(alias = "cudaGraphNodeTypeMemAlloc")]
    pub const MEM_ALLOC: Self = Self(10);
    /// `cudaGraphNodeTypeMemFree` in C.
    #[doc(alias = "cudaGraphNodeTypeMemFree")]
    pub const MEM_FREE: Self = Self(11);
    /// `cudaGraphNodeTypeConditional` in C.
    #[doc(alias = "cudaGraphNodeTypeConditional")]
    pub const CONDITIONAL: Self = Self(13);
    /// `cudaGraphNodeTypeMemcpyBatch` in C.
    #[doc(alias = "cudaGraphNodeTypeMemcpyBatch")]
    pub const MEMCPY_BATCH: Self = Self(14);
    /// `cudaGraphNodeTypeReserved16` in C.
    #[doc(alias = "cudaGraphNodeTypeReserved16")]
    pub const RESERVED16: Self = Self(16);
    /// `cudaGraphNodeTypeExternalEngine` in C.
    #[doc(alias = "cudaGraphNodeTypeExternalEngine")]
    pub const EXTERNAL_ENGINE: Self = Self(17);
    /// `cudaGraphNodeTypeCount` in C.
    #[doc(alias = "cudaGraphNodeTypeCount")]
    pub const COUNT: Self = Self(18);
}
enumeration!(
    GraphNodeType, u32, [KERNEL = 0, MEMCPY = 1, MEMSET = 2, HOST = 3, GRAPH = 4, EMPTY =
    5, WAIT_EVENT = 6, EVENT_RECORD = 7, EXT_SEMAPHORE_SIGNAL = 8, EXT_SEMAPHORE_WAIT =
    9, MEM_ALLOC = 10, MEM_FREE = 11, CONDITIONAL = 13, MEMCPY_BATCH = 14, RESERVED16 =
    16, EXTERNAL_ENGINE = 17, COUNT = 18]
);

/// The C enum `cudaGraphRecaptureStatus`.
#[doc(alias = "cudaGraphRecaptureStatus")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphRecaptureStatus(u32);
impl GraphRecaptureStatus {
    /// `cudaGraphRecaptureEligibleForUpdate` in C.
    #[doc(alias = "cudaGraphRecaptureEligibleForUpdate")]
    pub const ELIGIBLE_FOR_UPDATE: Self = Self(0);
    /// `cudaGraphRecaptureIneligibleForUpdate` in C.
    #[doc(alias = "cudaGraphRecaptureIneligibleForUpdate")]
    pub const INELIGIBLE_FOR_UPDATE: Self = Self(1);
    /// `cudaGraphRecaptureError` in C.
    #[doc(alias = "cudaGraphRecaptureError")]
    pub const ERROR: Self = Self(2);
}
enumeration!(
    GraphRecaptureStatus, u32, [ELIGIBLE_FOR_UPDATE = 0, INELIGIBLE_FOR_UPDATE = 1, ERROR
    = 2]
);

/// The C enum `cudaGraphicsCubeFace`.
#[doc(alias = "cudaGraphicsCubeFace")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsCubeFace(u32);
impl GraphicsCubeFace {
    /// `cudaGraphicsCubeFacePositiveX` in C.
    #[doc(alias = "cudaGraphicsCubeFacePositiveX")]
    pub const POSITIVE_X: Self = Self(0);
    /// `cudaGraphicsCubeFaceNegativeX` in C.
    #[doc(alias = "cudaGraphicsCubeFaceNegativeX")]
    pub const NEGATIVE_X: Self = Self(1);
    /// `cudaGraphicsCubeFacePositiveY` in C.
    #[doc(alias = "cudaGraphicsCubeFacePositiveY")]
    pub const POSITIVE_Y: Self = Self(2);
    /// `cudaGraphicsCubeFaceNegativeY` in C.
    #[doc(alias = "cudaGraphicsCubeFaceNegativeY")]
    pub const NEGATIVE_Y: Self = Self(3);
    /// `cudaGraphicsCubeFacePositiveZ` in C.
    #[doc(alias = "cudaGraphicsCubeFacePositiveZ")]
    pub const POSITIVE_Z: Self = Self(4);
    /// `cudaGraphicsCubeFaceNegativeZ` in C.
    #[doc(alias = "cudaGraphicsCubeFaceNegativeZ")]
    pub const NEGATIVE_Z: Self = Self(5);
}
enumeration!(
    GraphicsCubeFace, u32, [POSITIVE_X = 0, NEGATIVE_X = 1, POSITIVE_Y = 2, NEGATIVE_Y =
    3, POSITIVE_Z = 4, NEGATIVE_Z = 5]
);

/// The C enum `cudaGraphicsMapFlags`.
#[doc(alias = "cudaGraphicsMapFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsMapFlags(u32);
impl GraphicsMapFlags {
    /// `cudaGraphicsMapFlagsNone` in C.
    #[doc(alias = "cudaGraphicsMapFlagsNone")]
    pub const NONE: Self = Self(0);
    /// `cudaGraphicsMapFlagsReadOnly` in C.
    #[doc(alias = "cudaGraphicsMapFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(1);
    /// `cudaGraphicsMapFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGraphicsMapFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(GraphicsMapFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]);

/// The C flags type `cudaGraphicsRegisterFlags`.
#[doc(alias = "cudaGraphicsRegisterFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsRegisterFlags(u32);
impl GraphicsRegisterFlags {
    /// `cudaGraphicsRegisterFlagsNone` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsNone")]
    pub const NONE: Self = Self(0x0);
    /// `cudaGraphicsRegisterFlagsReadOnly` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(0x1);
    /// `cudaGraphicsRegisterFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(0x2);
    /// `cudaGraphicsRegisterFlagsSurfaceLoadStore` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsSurfaceLoadStore")]
    pub const SURFACE_LOAD_STORE: Self = Self(0x4);
    /// `cudaGraphicsRegisterFlagsTextureGather` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsTextureGather")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
}
flags!(
    GraphicsRegisterFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2,
    SURFACE_LOAD_STORE = 4, TEXTURE_GATHER = 8]
);

/// The C handle `cudaGraphicsResource_t`.
#[doc(alias("cudaGraphicsResource_t", "cudaGraphicsResource"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphicsResource(*mut sys::cudaGraphicsResource);
handle!(GraphicsResource, * mut sys::cudaGraphicsResource);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostAllocFlags(u32);
impl HostAllocFlags {
    /// `cudaHostAllocDefault` in C.
    #[doc(alias = "cudaHostAllocDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaHostAllocPortable` in C.
    #[doc(alias = "cudaHostAllocPortable")]
    pub const PORTABLE: Self = Self(0x1);
    /// `cudaHostAllocMapped` in C.
    #[doc(alias = "cudaHostAllocMapped")]
    pub const MAPPED: Self = Self(0x2);
    /// `cudaHostAllocWriteCombined` in C.
    #[doc(alias = "cudaHostAllocWriteCombined")]
    pub const WRITE_COMBINED: Self = Self(0x4);
}
flags!(HostAllocFlags, u32, [DEFAULT = 0, PORTABLE = 1, MAPPED = 2, WRITE_COMBINED = 4]);

/// The C type `cudaHostFn_t`.
#[doc(alias = "cudaHostFn_t")]
pub type HostFn = Option<unsafe extern "C" fn(*mut c_void)>;

/// The C struct `cudaHostNodeParams`.
#[doc(alias = "cudaHostNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParams {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(HostNodeParams);
zeroed!(HostNodeParams);
layout!(HostNodeParams, size = 16, align = 8, user_data = 8);

/// The C struct `cudaHostNodeParamsV2`.
#[doc(alias = "cudaHostNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParamsV2 {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
    /// `syncMode`, at offset 16.
    #[doc(alias = "syncMode")]
    pub sync_mode: HostTaskSyncMode,
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(HostNodeParamsV2);
zeroed!(HostNodeParamsV2);
layout!(HostNodeParamsV2, size = 32, align = 8, user_data = 8, sync_mode = 16, ctx = 24);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostRegisterFlags(u32);
impl HostRegisterFlags {
    /// `cudaHostRegisterDefault` in C.
    #[doc(alias = "cudaHostRegisterDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaHostRegisterPortable` in C.
    #[doc(alias = "cudaHostRegisterPortable")]
    pub const PORTABLE: Self = Self(0x1);
    /// `cudaHostRegisterMapped` in C.
    #[doc(alias = "cudaHostRegisterMapped")]
    pub const MAPPED: Self = Self(0x2);
    /// `cudaHostRegisterIoMemory` in C.
    #[doc(alias = "cudaHostRegisterIoMemory")]
    pub const IO_MEMORY: Self = Self(0x4);
    /// `cudaHostRegisterReadOnly` in C.
    #[doc(alias = "cudaHostRegisterReadOnly")]
    pub const READ_ONLY: Self = Self(0x8);
}
flags!(
    HostRegisterFlags, u32, [DEFAULT = 0, PORTABLE = 1, MAPPED = 2, IO_MEMORY = 4,
    READ_ONLY = 8]
);

/// The C enum `cudaHostTaskSyncMode`.
#[doc(alias = "cudaHostTaskSyncMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostTaskSyncMode(u32);
impl HostTaskSyncMode {
    /// `cudaHostTaskBlocking` in C.
    #[doc(alias = "cudaHostTaskBlocking")]
    pub const BLOCKING: Self = Self(0);
    /// `cudaHostTaskSpinWait` in C.
    #[doc(alias = "cudaHostTaskSpinWait")]
    pub const SPIN_WAIT: Self = Self(1);
}
enumeration!(HostTaskSyncMode, u32, [BLOCKING = 0, SPIN_WAIT = 1]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InitDeviceFlags(u32);
impl InitDeviceFlags {
    /// `cudaInitDeviceFlagsAreValid` in C.
    #[doc(alias = "cudaInitDeviceFlagsAreValid")]
    pub const FLAGS_ARE_VALID: Self = Self(0x1);
}
flags!(InitDeviceFlags, u32, [FLAGS_ARE_VALID = 1]);

/// The C struct `cudaIpcEventHandle_t`.
#[doc(alias("cudaIpcEventHandle_t", "cudaIpcEventHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct IpcEventHandle {
    /// `reserved`, at offset 0.
    pub reserved: [c_char; 64],
}
copy!(IpcEventHandle);
zeroed!(IpcEventHandle);
layout!(IpcEventHandle, size = 64, align = 1);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IpcMemFlags(u32);
impl IpcMemFlags {
    /// `cudaIpcMemLazyEnablePeerAccess` in C.
    #[doc(alias = "cudaIpcMemLazyEnablePeerAccess")]
    pub const LAZY_ENABLE_PEER_ACCESS: Self = Self(0x1);
}
flags!(IpcMemFlags, u32, [LAZY_ENABLE_PEER_ACCESS = 1]);

/// The C struct `cudaIpcMemHandle_t`.
#[doc(alias("cudaIpcMemHandle_t", "cudaIpcMemHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct IpcMemHandle {
    /// `reserved`, at offset 0.
    pub reserved: [c_char; 64],
}
copy!(IpcMemHandle);
zeroed!(IpcMemHandle);
layout!(IpcMemHandle, size = 64, align = 1);

/// The C enum `cudaJit_CacheMode`.
#[doc(alias = "cudaJit_CacheMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitCacheMode(u32);
impl JitCacheMode {
    /// `cudaJitCacheOptionNone` in C.
    #[doc(alias = "cudaJitCacheOptionNone")]
    pub const NONE: Self = Self(0);
    /// `cudaJitCacheOptionCG` in C.
    #[doc(alias = "cudaJitCacheOptionCG")]
    pub const CG: Self = Self(1);
    /// `cudaJitCacheOptionCA` in C.
    #[doc(alias = "cudaJitCacheOptionCA")]
    pub const CA: Self = Self(2);
}
enumeration!(JitCacheMode, u32, [NONE = 0, CG = 1, CA = 2]);

/// The C enum `cudaJit_Fallback`.
#[doc(alias = "cudaJit_Fallback")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitFallback(u32);
impl JitFallback {
    /// `cudaPreferPtx` in C.
    #[doc(alias = "cudaPreferPtx")]
    pub const PREFER_PTX: Self = Self(0);
    /// `cudaPreferBinary` in C.
    #[doc(alias = "cudaPreferBinary")]
    pub const PREFER_BINARY: Self = Self(1);
}
enumeration!(JitFallback, u32, [PREFER_PTX = 0, PREFER_BINARY = 1]);

/// The C enum `cudaJitOption`.
#[doc(alias = "cudaJitOption")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitOption(u32);
impl JitOption {
    /// `cudaJitMaxRegisters` in C.
    #[doc(alias = "cudaJitMaxRegisters")]
    pub const MAX_REGISTERS: Self = Self(0);
    /// `cudaJitThreadsPerBlock` in C.
    #[doc(alias = "cudaJitThreadsPerBlock")]
    pub const THREADS_PER_BLOCK: Self = Self(1);
    /// `cudaJitWallTime` in C.
    #[doc(alias = "cudaJitWallTime")]
    pub const WALL_TIME: Self = Self(2);
    /// `cudaJitInfoLogBuffer` in C.
    #[doc(alias = "cudaJitInfoLogBuffer")]
    pub const INFO_LOG_BUFFER: Self = Self(3);
    /// `cudaJitInfoLogBufferSizeBytes` in C.
    #[doc(alias = "cudaJitInfoLogBufferSizeBytes")]
    pub const INFO_LOG_BUFFER_SIZE_BYTES: Self = Self(4);
    /// `cudaJitErrorLogBuffer` in C.
    #[doc(alias = "cudaJitErrorLogBuffer")]
    pub const ERROR_LOG_BUFFER: Self = Self(5);
    /// `cudaJitErrorLogBufferSizeBytes` in C.
    #[doc(alias = "cudaJitErrorLogBufferSizeBytes")]
    pub const ERROR_LOG_BUFFER_SIZE_BYTES: Self = Self(6);
    /// `cudaJitOptimizationLevel` in C.
    #[doc(alias = "cudaJitOptimizationLevel")]
    pub const OPTIMIZATION_LEVEL: Self = Self(7);
    /// `cudaJitFallbackStrategy` in C.
    #[doc(alias = "cudaJitFallbackStrategy")]
    pub const FALLBACK_STRATEGY: Self = Self(10);
    /// `cudaJitGenerateDebugInfo` in C.
    #[doc(alias = "cudaJitGenerateDebugInfo")]
    pub const GENERATE_DEBUG_INFO: Self = Self(11);
    /// `cudaJitLogVerbose` in C.
    #[doc(alias = "cudaJitLogVerbose")]
    pub const LOG_VERBOSE: Self = Self(12);
    /// `cudaJitGenerateLineInfo` in C.
    #[doc(alias = "cudaJitGenerateLineInfo")]
    pub const GENERATE_LINE_INFO: Self = Self(13);
    /// `cudaJitCacheMode` in C.
    #[doc(alias = "cudaJitCacheMode")]
    pub const CACHE_MODE: Self = Self(14);
    /// `cudaJitPositionIndependentCode` in C.
    #[doc(alias = "cudaJitPositionIndependentCode")]
    pub const POSITION_INDEPENDENT_CODE: Self = Self(30);
    /// `cudaJitMinCtaPerSm` in C.
    #[doc(alias = "cudaJitMinCtaPerSm")]
    pub const MIN_CTA_PER_SM: Self = Self(31);
    /// `cudaJitMaxThreadsPerBlock` in C.
    #[doc(alias = "cudaJitMaxThreadsPerBlock")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(32);
    /// `cudaJitOverrideDirectiveValues` in C.
    #[doc(alias = "cudaJitOverrideDirectiveValues")]
    pub const OVERRIDE_DIRECTIVE_VALUES: Self = Self(33);
}
enumeration!(
    JitOption, u32, [MAX_REGISTERS = 0, THREADS_PER_BLOCK = 1, WALL_TIME = 2,
    INFO_LOG_BUFFER = 3, INFO_LOG_BUFFER_SIZE_BYTES = 4, ERROR_LOG_BUFFER = 5,
    ERROR_LOG_BUFFER_SIZE_BYTES = 6, OPTIMIZATION_LEVEL = 7, FALLBACK_STRATEGY = 10,
    GENERATE_DEBUG_INFO = 11, LOG_VERBOSE = 12, GENERATE_LINE_INFO = 13, CACHE_MODE = 14,
    POSITION_INDEPENDENT_CODE = 30, MIN_CTA_PER_SM = 31, MAX_THREADS_PER_BLOCK = 32,
    OVERRIDE_DIRECTIVE_VALUES = 33]
);

/// The C enum `cudaKernelFunctionType`.
#[doc(alias = "cudaKernelFunctionType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelFunctionType(u32);
impl KernelFunctionType {
    /// `cudaKernelFunctionTypeUnspecified` in C.
    #[doc(alias = "cudaKernelFunctionTypeUnspecified")]
    pub const UNSPECIFIED: Self = Self(0);
    /// `cudaKernelFunctionTypeDeviceEntry` in C.
    #[doc(alias = "cudaKernelFunctionTypeDeviceEntry")]
    pub const DEVICE_ENTRY: Self = Self(1);
    /// `cudaKernelFunctionTypeKernel` in C.
    #[doc(alias = "cudaKernelFunctionTypeKernel")]
    pub const KERNEL: Self = Self(2);
    /// `cudaKernelFunctionTypeFunction` in C.
    #[doc(alias = "cudaKernelFunctionTypeFunction")]
    pub const FUNCTION: Self = Self(3);
}
enumeration!(
    KernelFunctionType, u32, [UNSPECIFIED = 0, DEVICE_ENTRY = 1, KERNEL = 2, FUNCTION =
    3]
);

/// The C type `cudaKernelNodeAttrID`.
#[doc(alias = "cudaKernelNodeAttrID")]
pub type KernelNodeAttrId = LaunchAttributeId;

/// The C type `cudaKernelNodeAttrValue`.
#[doc(alias = "cudaKernelNodeAttrValue")]
pub type KernelNodeAttrValue = LaunchAttributeValue;

/// The C struct `cudaKernelNodeParams`.
#[doc(alias = "cudaKernelNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParams {
    /// `func`, at offset 0.
    pub func: *mut c_void,
    /// `gridDim`, at offset 8.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// `blockDim`, at offset 20.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
}
copy!(KernelNodeParams);
zeroed!(KernelNodeParams);
layout!(
    KernelNodeParams, size = 56, align = 8, grid_dim = 8, block_dim = 20,
    shared_mem_bytes = 32, kernel_params = 40, extra = 48
);

/// The C struct `cudaKernelNodeParamsV2`.
#[doc(alias = "cudaKernelNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV2 {
    /// `__anon1`, at offset 0.
    pub anon1: KernelNodeParamsV2Anon1,
    /// `gridDim`, at offset 8.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// `blockDim`, at offset 20.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// `ctx`, at offset 56.
    pub ctx: ExecutionContext,
    /// `functionType`, at offset 64.
    #[doc(alias = "functionType")]
    pub function_type: KernelFunctionType,
}
copy!(KernelNodeParamsV2);
zeroed!(KernelNodeParamsV2);
anonymous!(KernelNodeParamsV2, anon1, KernelNodeParamsV2Anon1);
layout!(
    KernelNodeParamsV2, size = 72, align = 8, grid_dim = 8, block_dim = 20,
    shared_mem_bytes = 32, kernel_params = 40, extra = 48, ctx = 56, function_type = 64
);

/// The C struct `cudaLaunchAttribute`.
#[doc(alias("cudaLaunchAttribute", "cudaLaunchAttribute_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttribute {
    /// `id`, at offset 0.
    pub id: LaunchAttributeId,
    /// `pad`, at offset 4.
    pub pad: [c_char; 4],
    /// `val`, at offset 8.
    pub val: LaunchAttributeValue,
}
copy!(LaunchAttribute);
zeroed!(LaunchAttribute);
layout!(LaunchAttribute, size = 72, align = 8, pad = 4, val = 8);

/// The C enum `cudaLaunchAttributeID`.
#[doc(alias("cudaLaunchAttributeID", "cudaStreamAttrID", "cudaKernelNodeAttrID"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributeId(u32);
impl LaunchAttributeId {
    /// `cudaLaunchAttributeIgnore` in C.
    #[doc(alias = "cudaLaunchAttributeIgnore")]
    pub const IGNORE: Self = Self(0);
    /// `cudaLaunchAttributeAccessPolicyWindow` in C.
    #[doc(alias = "cudaLaunchAttributeAccessPolicyWindow")]
    pub const ACCESS_POLICY_WINDOW: Self = Self(1);
    /// `cudaLaunchAttributeCooperative` in C.
    #[doc(alias = "cudaLaunchAttributeCooperative")]
    pub const COOPERATIVE: Self = Self(2);
    /// `cudaLaunchAttributeSynchronizationPolicy` in C.
    #[doc(alias = "cudaLaunchAttributeSynchronizationPolicy")]
    pub const SYNCHRONIZATION_POLICY: Self = Self(3);
    /// `cudaLaunchAttributeClusterDimension` in C.
    #[doc(alias = "cudaLaunchAttributeClusterDimension")]
    pub const CLUSTER_DIMENSION: Self = Self(4);
    /// `cudaLaunchAttributeClusterSchedulingPolicyPreference` in C.
    #[doc(alias = "cudaLaunchAttributeClusterSchedulingPolicyPreference")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(5);
    /// `cudaLaunchAttributeProgrammaticStreamSerialization` in C.
    #[doc(alias = "cudaLaunchAttributeProgrammaticStreamSerialization")]
    pub const PROGRAMMATIC_STREAM_SERIALIZATION: Self = Self(6);
    /// `cudaLaunchAttributeProgrammaticEvent` in C.
    #[doc(alias = "cudaLaunchAttributeProgrammaticEvent")]
    pub const PROGRAMMATIC_EVENT: Self = Self(7);
    /// `cudaLaunchAttributePriority` in C.
    #[doc(alias = "cudaLaunchAttributePriority")]
    pub const PRIORITY: Self = Self(8);
    /// `cudaLaunchAttributeMemSyncDomainMap` in C.
    #[doc(alias = "cudaLaunchAttributeMemSyncDomainMap")]
    pub const MEM_SYNC_DOMAIN_MAP: Self = Self(9);
    /// `cudaLaunchAttributeMemSyncDomain` in C.
    #[doc(alias = "cudaLaunchAttributeMemSyncDomain")]
    pub const MEM_SYNC_DOMAIN: Self = Self(10);
    /// `cudaLaunchAttributePreferredClusterDimension` in C.
    #[doc(alias = "cudaLaunchAttributePreferredClusterDimension")]
    pub const PREFERRED_CLUSTER_DIMENSION: Self = Self(11);
    /// `cudaLaunchAttributeLaunchCompletionEvent` in C.
    #[doc(alias = "cudaLaunchAttributeLaunchCompletionEvent")]
    pub const LAUNCH_COMPLETION_EVENT: Self = Self(12);
    /// `cudaLaunchAttributeDeviceUpdatableKernelNode` in C.
    #[doc(alias = "cudaLaunchAttributeDeviceUpdatableKernelNode")]
    pub const DEVICE_UPDATABLE_KERNEL_NODE: Self = Self(13);
    /// `cudaLaunchAttributePreferredSharedMemoryCarveout` in C.
    #[doc(alias = "cudaLaunchAttributePreferredSharedMemoryCarveout")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(14);
    /// `cudaLaunchAttributeNvlinkUtilCentricScheduling` in C.
    #[doc(alias = "cudaLaunchAttributeNvlinkUtilCentricScheduling")]
    pub const NVLINK_UTIL_CENTRIC_SCHEDULING: Self = Self(16);
    /// `cudaLaunchAttributePortableClusterSizeMode` in C.
    #[doc(alias = "cudaLaunchAttributePortableClusterSizeMode")]
    pub const PORTABLE_CLUSTER_SIZE_MODE: Self = Self(17);
    /// `cudaLaunchAttributeSharedMemoryMode` in C.
    #[doc(alias = "cudaLaunchAttributeSharedMemoryMode")]
    pub const SHARED_MEMORY_MODE: Self = Self(18);
}
enumeration!(
    LaunchAttributeId, u32, [IGNORE = 0, ACCESS_POLICY_WINDOW = 1, COOPERATIVE = 2,
    SYNCHRONIZATION_POLICY = 3, CLUSTER_DIMENSION = 4,
    CLUSTER_SCHEDULING_POLICY_PREFERENCE = 5, PROGRAMMATIC_STREAM_SERIALIZATION = 6,
    PROGRAMMATIC_EVENT = 7, PRIORITY = 8, MEM_SYNC_DOMAIN_MAP = 9, MEM_SYNC_DOMAIN = 10,
    PREFERRED_CLUSTER_DIMENSION = 11, LAUNCH_COMPLETION_EVENT = 12,
    DEVICE_UPDATABLE_KERNEL_NODE = 13, PREFERRED_SHARED_MEMORY_CARVEOUT = 14,
    NVLINK_UTIL_CENTRIC_SCHEDULING = 16, PORTABLE_CLUSTER_SIZE_MODE = 17,
    SHARED_MEMORY_MODE = 18]
);

/// The C enum `cudaLaunchAttributePortableClusterMode`.
#[doc(alias = "cudaLaunchAttributePortableClusterMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributePortableClusterMode(u32);
impl LaunchAttributePortableClusterMode {
    /// `cudaLaunchPortableClusterModeDefault` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaLaunchPortableClusterModeRequirePortable` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeRequirePortable")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// `cudaLaunchPortableClusterModeAllowNonPortable` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeAllowNonPortable")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
}
enumeration!(
    LaunchAttributePortableClusterMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1,
    ALLOW_NON_PORTABLE = 2]
);

/// The C union `cudaLaunchAttributeValue`.
#[doc(
    alias("cudaLaunchAttributeValue", "cudaStreamAttrValue", "cudaKernelNodeAttrValue")
)]
#[repr(C)]
pub union LaunchAttributeValue {
    /// `pad`, at offset 0.
    pub pad: [c_char; 64],
    /// `accessPolicyWindow`, at offset 0.
    #[doc(alias = "accessPolicyWindow")]
    pub access_policy_window: AccessPolicyWindow,
    /// `cooperative`, at offset 0.
    pub cooperative: i32,
    /// `syncPolicy`, at offset 0.
    #[doc(alias = "syncPolicy")]
    pub sync_policy: SynchronizationPolicy,
    /// `clusterDim`, at offset 0.
    #[doc(alias = "clusterDim")]
    pub cluster_dim: LaunchAttributeValueClusterDim,
    /// `clusterSchedulingPolicyPreference`, at offset 0.
    #[doc(alias = "clusterSchedulingPolicyPreference")]
    pub cluster_scheduling_policy_preference: ClusterSchedulingPolicy,
    /// `programmaticStreamSerializationAllowed`, at offset 0.
    #[doc(alias = "programmaticStreamSerializationAllowed")]
    pub programmatic_stream_serialization_allowed: i32,
    /// `programmaticEvent`, at offset 0.
    #[doc(alias = "programmaticEvent")]
    pub programmatic_event: LaunchAttributeValueProgrammaticEvent,
    /// `priority`, at offset 0.
    pub priority: i32,
    /// `memSyncDomainMap`, at offset 0.
    #[doc(alias = "memSyncDomainMap")]
    pub mem_sync_domain_map: LaunchMemSyncDomainMap,
    /// `memSyncDomain`, at offset 0.
    #[doc(alias = "memSyncDomain")]
    pub mem_sync_domain: LaunchMemSyncDomain,
    /// `preferredClusterDim`, at offset 0.
    #[doc(alias = "preferredClusterDim")]
    pub preferred_cluster_dim: LaunchAttributeValuePreferredClusterDim,
    /// `launchCompletionEvent`, at offset 0.
    #[doc(alias = "launchCompletionEvent")]
    pub launch_completion_event: LaunchAttributeValueLaunchCompletionEvent,
    /// `deviceUpdatableKernelNode`, at offset 0.
    #[doc(alias = "deviceUpdatableKernelNode")]
    pub device_updatable_kernel_node: LaunchAttributeValueDeviceUpdatableKernelNode,
    /// `sharedMemCarveout`, at offset 0.
    #[doc(alias = "sharedMemCarveout")]
    pub shared_mem_carveout: u32,
    /// `nvlinkUtilCentricScheduling`, at offset 0.
    #[doc(alias = "nvlinkUtilCentricScheduling")]
    pub nvlink_util_centric_scheduling: u32,
    /// `portableClusterSizeMode`, at offset 0.
    #[doc(alias = "portableClusterSizeMode")]
    pub portable_cluster_size_mode: LaunchAttributePortableClusterMode,
    /// `sharedMemoryMode`, at offset 0.
    #[doc(alias = "sharedMemoryMode")]
    pub shared_memory_mode: SharedMemoryMode,
}
copy!(LaunchAttributeValue);
zeroed!(LaunchAttributeValue);
opaque_debug!(LaunchAttributeValue);
layout!(LaunchAttributeValue, size = 64, align = 8);

/// The C struct `cudaLaunchConfig_t`.
#[doc(alias("cudaLaunchConfig_t", "cudaLaunchConfig_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchConfig {
    /// `gridDim`, at offset 0.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// `blockDim`, at offset 12.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// `dynamicSmemBytes`, at offset 24.
    #[doc(alias = "dynamicSmemBytes")]
    pub dynamic_smem_bytes: usize,
    /// `stream`, at offset 32.
    pub stream: Stream,
    /// `attrs`, at offset 40.
    pub attrs: *mut LaunchAttribute,
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: u32,
}
copy!(LaunchConfig);
zeroed!(LaunchConfig);
layout!(
    LaunchConfig, size = 56, align = 8, block_dim = 12, dynamic_smem_bytes = 24, stream =
    32, attrs = 40, num_attrs = 48
);

/// The C enum `cudaLaunchMemSyncDomain`.
#[doc(alias = "cudaLaunchMemSyncDomain")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchMemSyncDomain(u32);
impl LaunchMemSyncDomain {
    /// `cudaLaunchMemSyncDomainDefault` in C.
    #[doc(alias = "cudaLaunchMemSyncDomainDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaLaunchMemSyncDomainRemote` in C.
    #[doc(alias = "cudaLaunchMemSyncDomainRemote")]
    pub const REMOTE: Self = Self(1);
}
enumeration!(LaunchMemSyncDomain, u32, [DEFAULT = 0, REMOTE = 1]);

/// The C struct `cudaLaunchMemSyncDomainMap`.
#[doc(alias("cudaLaunchMemSyncDomainMap", "cudaLaunchMemSyncDomainMap_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchMemSyncDomainMap {
    /// `default_`, at offset 0.
    #[doc(alias = "default_")]
    pub default: u8,
    /// `remote`, at offset 1.
    pub remote: u8,
}
copy!(LaunchMemSyncDomainMap);
zeroed!(LaunchMemSyncDomainMap);
layout!(LaunchMemSyncDomainMap, size = 2, align = 1, remote = 1);

/// The C struct `cudalibraryHostUniversalFunctionAndDataTable`.
#[doc(alias = "cudalibraryHostUniversalFunctionAndDataTable")]
#[derive(Debug)]
#[repr(C)]
pub struct LibraryHostUniversalFunctionAndDataTable {
    /// `functionTable`, at offset 0.
    #[doc(alias = "functionTable")]
    pub function_table: *mut c_void,
    /// `functionWindowSize`, at offset 8.
    #[doc(alias = "functionWindowSize")]
    pub function_window_size: usize,
    /// `dataTable`, at offset 16.
    #[doc(alias = "dataTable")]
    pub data_table: *mut c_void,
    /// `dataWindowSize`, at offset 24.
    #[doc(alias = "dataWindowSize")]
    pub data_window_size: usize,
}
copy!(LibraryHostUniversalFunctionAndDataTable);
zeroed!(LibraryHostUniversalFunctionAndDataTable);
layout!(
    LibraryHostUniversalFunctionAndDataTable, size = 32, align = 8, function_window_size
    = 8, data_table = 16, data_window_size = 24
);

/// The C enum `cudaLibraryOption`.
#[doc(alias = "cudaLibraryOption")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibraryOption(u32);
impl LibraryOption {
    /// `cudaLibraryHostUniversalFunctionAndDataTable` in C.
    #[doc(alias = "cudaLibraryHostUniversalFunctionAndDataTable")]
    pub const HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: Self = Self(0);
    /// `cudaLibraryBinaryIsPreserved` in C.
    #[doc(alias = "cudaLibraryBinaryIsPreserved")]
    pub const BINARY_IS_PRESERVED: Self = Self(1);
}
enumeration!(
    LibraryOption, u32, [HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0, BINARY_IS_PRESERVED
    = 1]
);

/// The C enum `cudaLimit`.
#[doc(alias = "cudaLimit")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Limit(u32);
impl Limit {
    /// `cudaLimitStackSize` in C.
    #[doc(alias = "cudaLimitStackSize")]
    pub const STACK_SIZE: Self = Self(0);
    /// `cudaLimitPrintfFifoSize` in C.
    #[doc(alias = "cudaLimitPrintfFifoSize")]
    pub const PRINTF_FIFO_SIZE: Self = Self(1);
    /// `cudaLimitMallocHeapSize` in C.
    #[doc(alias = "cudaLimitMallocHeapSize")]
    pub const MALLOC_HEAP_SIZE: Self = Self(2);
    /// `cudaLimitDevRuntimeSyncDepth` in C.
    #[doc(alias = "cudaLimitDevRuntimeSyncDepth")]
    pub const DEV_RUNTIME_SYNC_DEPTH: Self = Self(3);
    /// `cudaLimitDevRuntimePendingLaunchCount` in C.
    #[doc(alias = "cudaLimitDevRuntimePendingLaunchCount")]
    pub const DEV_RUNTIME_PENDING_LAUNCH_COUNT: Self = Self(4);
    /// `cudaLimitMaxL2FetchGranularity` in C.
    #[doc(alias = "cudaLimitMaxL2FetchGranularity")]
    pub const MAX_L2_FETCH_GRANULARITY: Self = Self(5);
    /// `cudaLimitPersistingL2CacheSize` in C.
    #[doc(alias = "cudaLimitPersistingL2CacheSize")]
    pub const PERSISTING_L2_CACHE_SIZE: Self = Self(6);
    /// `cudaLimitPerBlockMemorySize` in C.
    #[doc(alias = "cudaLimitPerBlockMemorySize")]
    pub const PER_BLOCK_MEMORY_SIZE: Self = Self(10);
}
enumeration!(
    Limit, u32, [STACK_SIZE = 0, PRINTF_FIFO_SIZE = 1, MALLOC_HEAP_SIZE = 2,
    DEV_RUNTIME_SYNC_DEPTH = 3, DEV_RUNTIME_PENDING_LAUNCH_COUNT = 4,
    MAX_L2_FETCH_GRANULARITY = 5, PERSISTING_L2_CACHE_SIZE = 6, PER_BLOCK_MEMORY_SIZE =
    10]
);

/// The C type `cudaLogIterator`.
#[doc(alias = "cudaLogIterator")]
pub type LogIterator = u32;

/// The C enum `cudaLogLevel`.
#[doc(alias("cudaLogLevel", "CUDAlogLevel_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogLevel(u32);
impl LogLevel {
    /// `cudaLogLevelError` in C.
    #[doc(alias = "cudaLogLevelError")]
    pub const ERROR: Self = Self(0);
    /// `cudaLogLevelWarning` in C.
    #[doc(alias = "cudaLogLevelWarning")]
    pub const WARNING: Self = Self(1);
}
enumeration!(LogLevel, u32, [ERROR = 0, WARNING = 1]);

/// The C struct `cudaMemAccessDesc`.
#[doc(alias = "cudaMemAccessDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAccessDesc {
    /// `location`, at offset 0.
    pub location: MemLocation,
    /// `flags`, at offset 8.
    pub flags: MemAccessFlags,
}
copy!(MemAccessDesc);
zeroed!(MemAccessDesc);
layout!(MemAccessDesc, size = 12, align = 4, flags = 8);

/// The C enum `cudaMemAccessFlags`.
#[doc(alias = "cudaMemAccessFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAccessFlags(u32);
impl MemAccessFlags {
    /// `cudaMemAccessFlagsProtNone` in C.
    #[doc(alias = "cudaMemAccessFlagsProtNone")]
    pub const PROT_NONE: Self = Self(0);
    /// `cudaMemAccessFlagsProtRead` in C.
    #[doc(alias = "cudaMemAccessFlagsProtRead")]
    pub const PROT_READ: Self = Self(1);
    /// `cudaMemAccessFlagsProtReadWrite` in C.
    #[doc(alias = "cudaMemAccessFlagsProtReadWrite")]
    pub const PROT_READ_WRITE: Self = Self(3);
}
enumeration!(MemAccessFlags, u32, [PROT_NONE = 0, PROT_READ = 1, PROT_READ_WRITE = 3]);

/// The C struct `cudaMemAllocNodeParams`.
#[doc(alias = "cudaMemAllocNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParams {
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// `dptr`, at offset 112.
    pub dptr: DevicePtr,
}
copy!(MemAllocNodeParams);
zeroed!(MemAllocNodeParams);
layout!(
    MemAllocNodeParams, size = 120, align = 8, access_descs = 88, access_desc_count = 96,
    bytesize = 104, dptr = 112
);

/// The C struct `cudaMemAllocNodeParamsV2`.
#[doc(alias = "cudaMemAllocNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParamsV2 {
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// `dptr`, at offset 112.
    pub dptr: DevicePtr,
}
copy!(MemAllocNodeParamsV2);
zeroed!(MemAllocNodeParamsV2);
layout!(
    MemAllocNodeParamsV2, size = 120, align = 8, access_descs = 88, access_desc_count =
    96, bytesize = 104, dptr = 112
);

/// The C flags type `cudaMemAllocationHandleType`.
#[doc(alias = "cudaMemAllocationHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationHandleType(u32);
impl MemAllocationHandleType {
    /// `cudaMemHandleTypeNone` in C.
    #[doc(alias = "cudaMemHandleTypeNone")]
    pub const NONE: Self = Self(0x0);
    /// `cudaMemHandleTypePosixFileDescriptor` in C.
    #[doc(alias = "cudaMemHandleTypePosixFileDescriptor")]
    pub const POSIX_FILE_DESCRIPTOR: Self = Self(0x1);
    /// `cudaMemHandleTypeWin32` in C.
    #[doc(alias = "cudaMemHandleTypeWin32")]
    pub const WIN32: Self = Self(0x2);
    /// `cudaMemHandleTypeWin32Kmt` in C.
    #[doc(alias = "cudaMemHandleTypeWin32Kmt")]
    pub const WIN32_KMT: Self = Self(0x4);
    /// `cudaMemHandleTypeFabric` in C.
    #[doc(alias = "cudaMemHandleTypeFabric")]
    pub const FABRIC: Self = Self(0x8);
}
flags!(
    MemAllocationHandleType, u32, [NONE = 0, POSIX_FILE_DESCRIPTOR = 1, WIN32 = 2,
    WIN32_KMT = 4, FABRIC = 8]
);

/// The C enum `cudaMemAllocationType`.
#[doc(alias = "cudaMemAllocationType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationType(u32);
impl MemAllocationType {
    /// `cudaMemAllocationTypeInvalid` in C.
    #[doc(alias = "cudaMemAllocationTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaMemAllocationTypePinned` in C.
    #[doc(alias = "cudaMemAllocationTypePinned")]
    pub const PINNED: Self = Self(1);
    /// `cudaMemAllocationTypeManaged` in C.
    #[doc(alias = "cudaMemAllocationTypeManaged")]
    pub const MANAGED: Self = Self(2);
    /// `cudaMemAllocationTypeMax` in C.
    #[doc(alias = "cudaMemAllocationTypeMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemAllocationType, u32, [INVALID = 0, PINNED = 1, MANAGED = 2, MAX = 2147483647]
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAttachFlags(u32);
impl MemAttachFlags {
    /// `cudaMemAttachGlobal` in C.
    #[doc(alias = "cudaMemAttachGlobal")]
    pub const GLOBAL: Self = Self(0x1);
    /// `cudaMemAttachHost` in C.
    #[doc(alias = "cudaMemAttachHost")]
    pub const HOST: Self = Self(0x2);
    /// `cudaMemAttachSingle` in C.
    #[doc(alias = "cudaMemAttachSingle")]
    pub const SINGLE: Self = Self(0x4);
}
flags!(MemAttachFlags, u32, [GLOBAL = 1, HOST = 2, SINGLE = 4]);

/// The C struct `cudaMemFabricHandle_t`.
#[doc(alias("cudaMemFabricHandle_t", "cudaMemFabricHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemFabricHandle {
    /// `reserved`, at offset 0.
    pub reserved: [c_char; 64],
}
copy!(MemFabricHandle);
zeroed!(MemFabricHandle);
layout!(MemFabricHandle, size = 64, align = 1);

/// The C struct `cudaMemFreeNodeParams`.
#[doc(alias = "cudaMemFreeNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemFreeNodeParams {
    /// `dptr`, at offset 0.
    pub dptr: DevicePtr,
}
copy!(MemFreeNodeParams);
zeroed!(MemFreeNodeParams);
layout!(MemFreeNodeParams, size = 8, align = 8);

/// The C struct `cudaMemLocation`.
#[doc(alias = "cudaMemLocation")]
#[derive(Debug)]
#[repr(C)]
pub struct MemLocation {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemLocationType,
    /// `__anon1`, at offset 4.
    pub anon1: MemLocationAnon1,
}
copy!(MemLocation);
zeroed!(MemLocation);
anonymous!(MemLocation, anon1, MemLocationAnon1);
layout!(MemLocation, size = 8, align = 4, anon1 = 4);

/// The C enum `cudaMemLocationType`.
#[doc(alias = "cudaMemLocationType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemLocationType(u32);
impl MemLocationType {
    /// `cudaMemLocationTypeInvalid` in C.
    #[doc(alias = "cudaMemLocationTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaMemLocationTypeNone` in C.
    #[doc(alias = "cudaMemLocationTypeNone")]
    pub const NONE: Self = Self(0);
    /// `cudaMemLocationTypeDevice` in C.
    #[doc(alias = "cudaMemLocationTypeDevice")]
    pub const DEVICE: Self = Self(1);
    /// `cudaMemLocationTypeHost` in C.
    #[doc(alias = "cudaMemLocationTypeHost")]
    pub const HOST: Self = Self(2);
    /// `cudaMemLocationTypeHostNuma` in C.
    #[doc(alias = "cudaMemLocationTypeHostNuma")]
    pub const HOST_NUMA: Self = Self(3);
    /// `cudaMemLocationTypeHostNumaCurrent` in C.
    #[doc(alias = "cudaMemLocationTypeHostNumaCurrent")]
    pub const HOST_NUMA_CURRENT: Self = Self(4);
    /// `cudaMemLocationTypeInvisible` in C.
    #[doc(alias = "cudaMemLocationTypeInvisible")]
    pub const INVISIBLE: Self = Self(5);
    /// `cudaMemLocationTypeDeviceLocalityDomain` in C.
    #[doc(alias = "cudaMemLocationTypeDeviceLocalityDomain")]
    pub const DEVICE_LOCALITY_DOMAIN: Self = Self(6);
}
enumeration!(
    MemLocationType, u32, [INVALID = 0, NONE = 0, DEVICE = 1, HOST = 2, HOST_NUMA = 3,
    HOST_NUMA_CURRENT = 4, INVISIBLE = 5, DEVICE_LOCALITY_DOMAIN = 6]
);

/// The C enum `cudaMemPoolAttr`.
#[doc(alias = "cudaMemPoolAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemPoolAttr(u32);
impl MemPoolAttr {
    /// `cudaMemPoolReuseFollowEventDependencies` in C.
    #[doc(alias = "cudaMemPoolReuseFollowEventDependencies")]
    pub const REUSE_FOLLOW_EVENT_DEPENDENCIES: Self = Self(1);
    /// `cudaMemPoolReuseAllowOpportunistic` in C.
    #[doc(alias = "cudaMemPoolReuseAllowOpportunistic")]
    pub const REUSE_ALLOW_OPPORTUNISTIC: Self = Self(2);
    /// `cudaMemPoolReuseAllowInternalDependencies` in C.
    #[doc(alias = "cudaMemPoolReuseAllowInternalDependencies")]
    pub const REUSE_ALLOW_INTERNAL_DEPENDENCIES: Self = Self(3);
    /// `cudaMemPoolAttrReleaseThreshold` in C.
    #[doc(alias = "cudaMemPoolAttrReleaseThreshold")]
    pub const RELEASE_THRESHOLD: Self = Self(4);
    /// `cudaMemPoolAttrReservedMemCurrent` in C.
    #[doc(alias = "cudaMemPoolAttrReservedMemCurrent")]
    pub const RESERVED_MEM_CURRENT: Self = Self(5);
    /// `cudaMemPoolAttrReservedMemHigh` in C.
    #[doc(alias = "cudaMemPoolAttrReservedMemHigh")]
    pub const RESERVED_MEM_HIGH: Self = Self(6);
    /// `cudaMemPoolAttrUsedMemCurrent` in C.
    #[doc(alias = "cudaMemPoolAttrUsedMemCurrent")]
    pub const USED_MEM_CURRENT: Self = Self(7);
    /// `cudaMemPoolAttrUsedMemHigh` in C.
    #[doc(alias = "cudaMemPoolAttrUsedMemHigh")]
    pub const USED_MEM_HIGH: Self = Self(8);
    /// `cudaMemPoolAttrAllocationType` in C.
    #[doc(alias = "cudaMemPoolAttrAllocationType")]
    pub const ALLOCATION_TYPE: Self = Self(9);
    /// `cudaMemPoolAttrExportHandleTypes` in C.
    #[doc(alias = "cudaMemPoolAttrExportHandleTypes")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(10);
    /// `cudaMemPoolAttrLocationId` in C.
    #[doc(alias = "cudaMemPoolAttrLocationId")]
    pub const LOCATION_ID: Self = Self(11);
    /// `cudaMemPoolAttrLocationType` in C.
    #[doc(alias = "cudaMemPoolAttrLocationType")]
    pub const LOCATION_TYPE: Self = Self(12);
    /// `cudaMemPoolAttrMaxPoolSize` in C.
    #[doc(alias = "cudaMemPoolAttrMaxPoolSize")]
    pub const MAX_POOL_SIZE: Self = Self(13);
    /// `cudaMemPoolAttrHwDecompressEnabled` in C.
    #[doc(alias = "cudaMemPoolAttrHwDecompressEnabled")]
    pub const HW_DECOMPRESS_ENABLED: Self = Self(14);
    /// `cudaMemPoolAttrLocalityDomainId` in C.
    #[doc(alias = "cudaMemPoolAttrLocalityDomainId")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(15);
}
enumeration!(
    MemPoolAttr, u32, [REUSE_FOLLOW_EVENT_DEPENDENCIES = 1, REUSE_ALLOW_OPPORTUNISTIC =
    2, REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3, RELEASE_THRESHOLD = 4, RESERVED_MEM_CURRENT
    = 5, RESERVED_MEM_HIGH = 6, USED_MEM_CURRENT = 7, USED_MEM_HIGH = 8, ALLOCATION_TYPE
    = 9, EXPORT_HANDLE_TYPES = 10, LOCATION_ID = 11, LOCATION_TYPE = 12, MAX_POOL_SIZE =
    13, HW_DECOMPRESS_ENABLED = 14, LOCALITY_DOMAIN_ID = 15]
);

/// The C struct `cudaMemPoolProps`.
#[doc(alias = "cudaMemPoolProps")]
#[derive(Debug)]
#[repr(C)]
pub struct MemPoolProps {
    /// `allocType`, at offset 0.
    #[doc(alias = "allocType")]
    pub alloc_type: MemAllocationType,
    /// `handleTypes`, at offset 4.
    #[doc(alias = "handleTypes")]
    pub handle_types: MemAllocationHandleType,
    /// `location`, at offset 8.
    pub location: MemLocation,
    /// `win32SecurityAttributes`, at offset 16.
    #[doc(alias = "win32SecurityAttributes")]
    pub win32_security_attributes: *mut c_void,
    /// `maxSize`, at offset 24.
    #[doc(alias = "maxSize")]
    pub max_size: usize,
    /// `usage`, at offset 32.
    pub usage: u16,
    /// `reserved`, at offset 34.
    pub reserved: [u8; 53],
    /// `reserved1`, at offset 87.
    pub reserved1: u8,
}
copy!(MemPoolProps);
zeroed!(MemPoolProps);
layout!(
    MemPoolProps, size = 88, align = 8, handle_types = 4, location = 8,
    win32_security_attributes = 16, max_size = 24, usage = 32, reserved = 34, reserved1 =
    87
);

/// The C struct `cudaMemPoolPtrExportData`.
#[doc(alias = "cudaMemPoolPtrExportData")]
#[derive(Debug)]
#[repr(C)]
pub struct MemPoolPtrExportData {
    /// `reserved`, at offset 0.
    pub reserved: [u8; 64],
}
copy!(MemPoolPtrExportData);
zeroed!(MemPoolPtrExportData);
layout!(MemPoolPtrExportData, size = 64, align = 1);

/// The C enum `cudaMemRangeAttribute`.
#[doc(alias = "cudaMemRangeAttribute")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeAttribute(u32);
impl MemRangeAttribute {
    /// `cudaMemRangeAttributeReadMostly` in C.
    #[doc(alias = "cudaMemRangeAttributeReadMostly")]
    pub const READ_MOSTLY: Self = Self(1);
    /// `cudaMemRangeAttributePreferredLocation` in C.
    #[doc(alias = "cudaMemRangeAttributePreferredLocation")]
    pub const PREFERRED_LOCATION: Self = Self(2);
    /// `cudaMemRangeAttributeAccessedBy` in C.
    #[doc(alias = "cudaMemRangeAttributeAccessedBy")]
    pub const ACCESSED_BY: Self = Self(3);
    /// `cudaMemRangeAttributeLastPrefetchLocation` in C.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocation")]
    pub const LAST_PREFETCH_LOCATION: Self = Self(4);
    /// `cudaMemRangeAttributePreferredLocationType` in C.
    #[doc(alias = "cudaMemRangeAttributePreferredLocationType")]
    pub const PREFERRED_LOCATION_TYPE: Self = Self(5);
    /// `cudaMemRangeAttributePreferredLocationId` in C.
    #[doc(alias = "cudaMemRangeAttributePreferredLocationId")]
    pub const PREFERRED_LOCATION_ID: Self = Self(6);
    /// `cudaMemRangeAttributeLastPrefetchLocationType` in C.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocationType")]
    pub const LAST_PREFETCH_LOCATION_TYPE: Self = Self(7);
    /// `cudaMemRangeAttributeLastPrefetchLocationId` in C.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocationId")]
    pub const LAST_PREFETCH_LOCATION_ID: Self = Self(8);
}
enumeration!(
    MemRangeAttribute, u32, [READ_MOSTLY = 1, PREFERRED_LOCATION = 2, ACCESSED_BY = 3,
    LAST_PREFETCH_LOCATION = 4, PREFERRED_LOCATION_TYPE = 5, PREFERRED_LOCATION_ID = 6,
    LAST_PREFETCH_LOCATION_TYPE = 7, LAST_PREFETCH_LOCATION_ID = 8]
);

/// The C struct `cudaMemcpy3DBatchOp`.
#[doc(alias = "cudaMemcpy3DBatchOp")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dBatchOp {
    /// `src`, at offset 0.
    pub src: Memcpy3dOperand,
    /// `dst`, at offset 40.
    pub dst: Memcpy3dOperand,
    /// `extent`, at offset 80.
    pub extent: Extent,
    /// `srcAccessOrder`, at offset 104.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// `flags`, at offset 108.
    pub flags: MemcpyFlags,
}
copy!(Memcpy3dBatchOp);
zeroed!(Memcpy3dBatchOp);
layout!(
    Memcpy3dBatchOp, size = 112, align = 8, dst = 40, extent = 80, src_access_order =
    104, flags = 108
);

/// The C struct `cudaMemcpy3DOperand`.
#[doc(alias = "cudaMemcpy3DOperand")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperand {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: Memcpy3dOperandType,
    /// `op`, at offset 8.
    pub op: Memcpy3dOperandOp,
}
copy!(Memcpy3dOperand);
zeroed!(Memcpy3dOperand);
layout!(Memcpy3dOperand, size = 40, align = 8, op = 8);

/// The C enum `cudaMemcpy3DOperandType`.
#[doc(alias = "cudaMemcpy3DOperandType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Memcpy3dOperandType(u32);
impl Memcpy3dOperandType {
    /// `cudaMemcpyOperandTypePointer` in C.
    #[doc(alias = "cudaMemcpyOperandTypePointer")]
    pub const POINTER: Self = Self(1);
    /// `cudaMemcpyOperandTypeArray` in C.
    #[doc(alias = "cudaMemcpyOperandTypeArray")]
    pub const ARRAY: Self = Self(2);
    /// `cudaMemcpyOperandTypeMax` in C.
    #[doc(alias = "cudaMemcpyOperandTypeMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(Memcpy3dOperandType, u32, [POINTER = 1, ARRAY = 2, MAX = 2147483647]);

/// The C struct `cudaMemcpy3DParms`.
#[doc(alias = "cudaMemcpy3DParms")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dParms {
    /// `srcArray`, at offset 0.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// `srcPos`, at offset 8.
    #[doc(alias = "srcPos")]
    pub src_pos: Pos,
    /// `srcPtr`, at offset 32.
    #[doc(alias = "srcPtr")]
    pub src_ptr: PitchedPtr,
    /// `dstArray`, at offset 64.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// `dstPos`, at offset 72.
    #[doc(alias = "dstPos")]
    pub dst_pos: Pos,
    /// `dstPtr`, at offset 96.
    #[doc(alias = "dstPtr")]
    pub dst_ptr: PitchedPtr,
    /// `extent`, at offset 128.
    pub extent: Extent,
    /// `kind`, at offset 152.
    pub kind: MemcpyKind,
}
copy!(Memcpy3dParms);
zeroed!(Memcpy3dParms);
layout!(
    Memcpy3dParms, size = 160, align = 8, src_pos = 8, src_ptr = 32, dst_array = 64,
    dst_pos = 72, dst_ptr = 96, extent = 128, kind = 152
);

/// The C struct `cudaMemcpy3DPeerParms`.
#[doc(alias = "cudaMemcpy3DPeerParms")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dPeerParms {
    /// `srcArray`, at offset 0.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// `srcPos`, at offset 8.
    #[doc(alias = "srcPos")]
    pub src_pos: Pos,
    /// `srcPtr`, at offset 32.
    #[doc(alias = "srcPtr")]
    pub src_ptr: PitchedPtr,
    /// `srcDevice`, at offset 64.
    #[doc(alias = "srcDevice")]
    pub src_device: i32,
    /// `dstArray`, at offset 72.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// `dstPos`, at offset 80.
    #[doc(alias = "dstPos")]
    pub dst_pos: Pos,
    /// `dstPtr`, at offset 104.
    #[doc(alias = "dstPtr")]
    pub dst_ptr: PitchedPtr,
    /// `dstDevice`, at offset 136.
    #[doc(alias = "dstDevice")]
    pub dst_device: i32,
    /// `extent`, at offset 144.
    pub extent: Extent,
}
copy!(Memcpy3dPeerParms);
zeroed!(Memcpy3dPeerParms);
layout!(
    Memcpy3dPeerParms, size = 168, align = 8, src_pos = 8, src_ptr = 32, src_device = 64,
    dst_array = 72, dst_pos = 80, dst_ptr = 104, dst_device = 136, extent = 144
);

/// The C struct `cudaMemcpyAttributes`.
#[doc(alias = "cudaMemcpyAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyAttributes {
    /// `srcAccessOrder`, at offset 0.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// `srcLocHint`, at offset 4.
    #[doc(alias = "srcLocHint")]
    pub src_loc_hint: MemLocation,
    /// `dstLocHint`, at offset 12.
    #[doc(alias = "dstLocHint")]
    pub dst_loc_hint: MemLocation,
    /// `flags`, at offset 20.
    pub flags: MemcpyFlags,
}
copy!(MemcpyAttributes);
zeroed!(MemcpyAttributes);
layout!(
    MemcpyAttributes, size = 24, align = 4, src_loc_hint = 4, dst_loc_hint = 12, flags =
    20
);

/// The C struct `cudaMemcpyBatchNodeParams`.
#[doc(alias = "cudaMemcpyBatchNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyBatchNodeParams {
    /// `count`, at offset 0.
    pub count: usize,
    /// `dsts`, at offset 8.
    pub dsts: *mut *mut c_void,
    /// `srcs`, at offset 16.
    pub srcs: *mut *mut c_void,
    /// `sizes`, at offset 24.
    pub sizes: *mut usize,
    /// `attrs`, at offset 32.
    pub attrs: *mut MemcpyAttributes,
    /// `attrsIdxs`, at offset 40.
    #[doc(alias = "attrsIdxs")]
    pub attrs_idxs: *mut usize,
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: usize,
    /// `ctx`, at offset 56.
    pub ctx: ExecutionContext,
}
copy!(MemcpyBatchNodeParams);
zeroed!(MemcpyBatchNodeParams);
layout!(
    MemcpyBatchNodeParams, size = 64, align = 8, dsts = 8, srcs = 16, sizes = 24, attrs =
    32, attrs_idxs = 40, num_attrs = 48, ctx = 56
);

/// The C flags type `cudaMemcpyFlags`.
#[doc(alias = "cudaMemcpyFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpyFlags(u32);
impl MemcpyFlags {
    /// `cudaMemcpyFlagDefault` in C.
    #[doc(alias = "cudaMemcpyFlagDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaMemcpyFlagPreferOverlapWithCompute` in C.
    #[doc(alias = "cudaMemcpyFlagPreferOverlapWithCompute")]
    pub const PREFER_OVERLAP_WITH_COMPUTE: Self = Self(0x1);
}
flags!(MemcpyFlags, u32, [DEFAULT = 0, PREFER_OVERLAP_WITH_COMPUTE = 1]);

/// The C enum `cudaMemcpyKind`.
#[doc(alias = "cudaMemcpyKind")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpyKind(u32);
impl MemcpyKind {
    /// `cudaMemcpyHostToHost` in C.
    #[doc(alias = "cudaMemcpyHostToHost")]
    pub const HOST_TO_HOST: Self = Self(0);
    /// `cudaMemcpyHostToDevice` in C.
    #[doc(alias = "cudaMemcpyHostToDevice")]
    pub const HOST_TO_DEVICE: Self = Self(1);
    /// `cudaMemcpyDeviceToHost` in C.
    #[doc(alias = "cudaMemcpyDeviceToHost")]
    pub const DEVICE_TO_HOST: Self = Self(2);
    /// `cudaMemcpyDeviceToDevice` in C.
    #[doc(alias = "cudaMemcpyDeviceToDevice")]
    pub const DEVICE_TO_DEVICE: Self = Self(3);
    /// `cudaMemcpyDefault` in C.
    #[doc(alias = "cudaMemcpyDefault")]
    pub const DEFAULT: Self = Self(4);
}
enumeration!(
    MemcpyKind, u32, [HOST_TO_HOST = 0, HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2,
    DEVICE_TO_DEVICE = 3, DEFAULT = 4]
);

/// The C struct `cudaMemcpyNodeParams`.
#[doc(alias = "cudaMemcpyNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyNodeParams {
    /// `flags`, at offset 0.
    pub flags: i32,
    /// `reserved`, at offset 4.
    pub reserved: i32,
    /// `ctx`, at offset 8.
    pub ctx: ExecutionContext,
    /// `copyParams`, at offset 16.
    #[doc(alias = "copyParams")]
    pub copy_params: Memcpy3dParms,
}
copy!(MemcpyNodeParams);
zeroed!(MemcpyNodeParams);
layout!(
    MemcpyNodeParams, size = 176, align = 8, reserved = 4, ctx = 8, copy_params = 16
);

/// The C enum `cudaMemcpySrcAccessOrder`.
#[doc(alias = "cudaMemcpySrcAccessOrder")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpySrcAccessOrder(u32);
impl MemcpySrcAccessOrder {
    /// `cudaMemcpySrcAccessOrderInvalid` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderInvalid")]
    pub const INVALID: Self = Self(0);
    /// `cudaMemcpySrcAccessOrderStream` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderStream")]
    pub const STREAM: Self = Self(1);
    /// `cudaMemcpySrcAccessOrderDuringApiCall` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderDuringApiCall")]
    pub const DURING_API_CALL: Self = Self(2);
    /// `cudaMemcpySrcAccessOrderAny` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderAny")]
    pub const ANY: Self = Self(3);
    /// `cudaMemcpySrcAccessOrderMax` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemcpySrcAccessOrder, u32, [INVALID = 0, STREAM = 1, DURING_API_CALL = 2, ANY = 3,
    MAX = 2147483647]
);

/// The C enum `cudaMemoryAdvise`.
#[doc(alias = "cudaMemoryAdvise")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryAdvise(u32);
impl MemoryAdvise {
    /// `cudaMemAdviseSetReadMostly` in C.
    #[doc(alias = "cudaMemAdviseSetReadMostly")]
    pub const SET_READ_MOSTLY: Self = Self(1);
    /// `cudaMemAdviseUnsetReadMostly` in C.
    #[doc(alias = "cudaMemAdviseUnsetReadMostly")]
    pub const UNSET_READ_MOSTLY: Self = Self(2);
    /// `cudaMemAdviseSetPreferredLocation` in C.
    #[doc(alias = "cudaMemAdviseSetPreferredLocation")]
    pub const SET_PREFERRED_LOCATION: Self = Self(3);
    /// `cudaMemAdviseUnsetPreferredLocation` in C.
    #[doc(alias = "cudaMemAdviseUnsetPreferredLocation")]
    pub const UNSET_PREFERRED_LOCATION: Self = Self(4);
    /// `cudaMemAdviseSetAccessedBy` in C.
    #[doc(alias = "cudaMemAdviseSetAccessedBy")]
    pub const SET_ACCESSED_BY: Self = Self(5);
    /// `cudaMemAdviseUnsetAccessedBy` in C.
    #[doc(alias = "cudaMemAdviseUnsetAccessedBy")]
    pub const UNSET_ACCESSED_BY: Self = Self(6);
}
enumeration!(
    MemoryAdvise, u32, [SET_READ_MOSTLY = 1, UNSET_READ_MOSTLY = 2,
    SET_PREFERRED_LOCATION = 3, UNSET_PREFERRED_LOCATION = 4, SET_ACCESSED_BY = 5,
    UNSET_ACCESSED_BY = 6]
);

/// The C enum `cudaMemoryType`.
#[doc(alias = "cudaMemoryType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryType(u32);
impl MemoryType {
    /// `cudaMemoryTypeUnregistered` in C.
    #[doc(alias = "cudaMemoryTypeUnregistered")]
    pub const UNREGISTERED: Self = Self(0);
    /// `cudaMemoryTypeHost` in C.
    #[doc(alias = "cudaMemoryTypeHost")]
    pub const HOST: Self = Self(1);
    /// `cudaMemoryTypeDevice` in C.
    #[doc(alias = "cudaMemoryTypeDevice")]
    pub const DEVICE: Self = Self(2);
    /// `cudaMemoryTypeManaged` in C.
    #[doc(alias = "cudaMemoryTypeManaged")]
    pub const MANAGED: Self = Self(3);
}
enumeration!(MemoryType, u32, [UNREGISTERED = 0, HOST = 1, DEVICE = 2, MANAGED = 3]);

/// The C struct `cudaMemsetParams`.
#[doc(alias = "cudaMemsetParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetParams {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// `value`, at offset 16.
    pub value: u32,
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// `width`, at offset 24.
    pub width: usize,
    /// `height`, at offset 32.
    pub height: usize,
}
copy!(MemsetParams);
zeroed!(MemsetParams);
layout!(
    MemsetParams, size = 40, align = 8, pitch = 8, value = 16, element_size = 20, width =
    24, height = 32
);

/// The C struct `cudaMemsetParamsV2`.
#[doc(alias = "cudaMemsetParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetParamsV2 {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// `value`, at offset 16.
    pub value: u32,
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// `width`, at offset 24.
    pub width: usize,
    /// `height`, at offset 32.
    pub height: usize,
    /// `ctx`, at offset 40.
    pub ctx: ExecutionContext,
}
copy!(MemsetParamsV2);
zeroed!(MemsetParamsV2);
layout!(
    MemsetParamsV2, size = 48, align = 8, pitch = 8, value = 16, element_size = 20, width
    = 24, height = 32, ctx = 40
);

/// The C handle `cudaMipmappedArray_t`.
#[doc(alias("cudaMipmappedArray_t", "cudaMipmappedArray_const_t", "cudaMipmappedArray"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MipmappedArray(*mut sys::cudaMipmappedArray);
handle!(MipmappedArray, * mut sys::cudaMipmappedArray);

/// The C type `cudaMipmappedArray_const_t`.
#[doc(alias = "cudaMipmappedArray_const_t")]
pub type MipmappedArrayConst = MipmappedArray;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvSciSyncAttrFlags(u32);
impl NvSciSyncAttrFlags {
    /// `cudaNvSciSyncAttrSignal` in C.
    #[doc(alias = "cudaNvSciSyncAttrSignal")]
    pub const SIGNAL: Self = Self(0x1);
    /// `cudaNvSciSyncAttrWait` in C.
    #[doc(alias = "cudaNvSciSyncAttrWait")]
    pub const WAIT: Self = Self(0x2);
}
flags!(NvSciSyncAttrFlags, u32, [SIGNAL = 1, WAIT = 2]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OccupancyFlags(u32);
impl OccupancyFlags {
    /// `cudaOccupancyDefault` in C.
    #[doc(alias = "cudaOccupancyDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaOccupancyDisableCachingOverride` in C.
    #[doc(alias = "cudaOccupancyDisableCachingOverride")]
    pub const DISABLE_CACHING_OVERRIDE: Self = Self(0x1);
}
flags!(OccupancyFlags, u32, [DEFAULT = 0, DISABLE_CACHING_OVERRIDE = 1]);

/// The C struct `cudaOffset3D`.
#[doc(alias = "cudaOffset3D")]
#[derive(Debug)]
#[repr(C)]
pub struct Offset3d {
    /// `x`, at offset 0.
    pub x: usize,
    /// `y`, at offset 8.
    pub y: usize,
    /// `z`, at offset 16.
    pub z: usize,
}
copy!(Offset3d);
zeroed!(Offset3d);
layout!(Offset3d, size = 24, align = 8, y = 8, z = 16);

/// The C struct `cudaPitchedPtr`.
#[doc(alias = "cudaPitchedPtr")]
#[derive(Debug)]
#[repr(C)]
pub struct PitchedPtr {
    /// `ptr`, at offset 0.
    pub ptr: *mut c_void,
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// `xsize`, at offset 16.
    pub xsize: usize,
    /// `ysize`, at offset 24.
    pub ysize: usize,
}
copy!(PitchedPtr);
zeroed!(PitchedPtr);
layout!(PitchedPtr, size = 32, align = 8, pitch = 8, xsize = 16, ysize = 24);

/// The C struct `cudaPointerAttributes`.
#[doc(alias = "cudaPointerAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct PointerAttributes {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemoryType,
    /// `device`, at offset 4.
    pub device: i32,
    /// `devicePointer`, at offset 8.
    #[doc(alias = "devicePointer")]
    pub device_pointer: DevicePtr,
    /// `hostPointer`, at offset 16.
    #[doc(alias = "hostPointer")]
    pub host_pointer: *mut c_void,
    /// `__anon1`, at offset 24.
    pub anon1: PointerAttributesAnon1,
    /// `reserved`, at offset 32.
    pub reserved: [c_long; 7],
}
copy!(PointerAttributes);
zeroed!(PointerAttributes);
anonymous!(PointerAttributes, anon1, PointerAttributesAnon1);
layout!(
    long PointerAttributes, size = 88, align = 8, device = 4, device_pointer = 8,
    host_pointer = 16, anon1 = 24, reserved = 32
);

/// The C struct `cudaPos`.
#[doc(alias = "cudaPos")]
#[derive(Debug)]
#[repr(C)]
pub struct Pos {
    /// `x`, at offset 0.
    pub x: usize,
    /// `y`, at offset 8.
    pub y: usize,
    /// `z`, at offset 16.
    pub z: usize,
}
copy!(Pos);
zeroed!(Pos);
layout!(Pos, size = 24, align = 8, y = 8, z = 16);

/// The C struct `cudaResourceDesc`.
#[doc(alias = "cudaResourceDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDesc {
    /// `resType`, at offset 0.
    #[doc(alias = "resType")]
    pub res_type: ResourceType,
    /// `res`, at offset 8.
    pub res: ResourceDescRes,
    /// `flags`, at offset 136.
    pub flags: u32,
}
copy!(ResourceDesc);
zeroed!(ResourceDesc);
layout!(ResourceDesc, size = 144, align = 8, res = 8, flags = 136);

/// The C enum `cudaResourceType`.
#[doc(alias = "cudaResourceType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceType(u32);
impl ResourceType {
    /// `cudaResourceTypeArray` in C.
    #[doc(alias = "cudaResourceTypeArray")]
    pub const ARRAY: Self = Self(0);
    /// `cudaResourceTypeMipmappedArray` in C.
    #[doc(alias = "cudaResourceTypeMipmappedArray")]
    pub const MIPMAPPED_ARRAY: Self = Self(1);
    /// `cudaResourceTypeLinear` in C.
    #[doc(alias = "cudaResourceTypeLinear")]
    pub const LINEAR: Self = Self(2);
    /// `cudaResourceTypePitch2D` in C.
    #[doc(alias = "cudaResourceTypePitch2D")]
    pub const PITCH_2D: Self = Self(3);
}
enumeration!(
    ResourceType, u32, [ARRAY = 0, MIPMAPPED_ARRAY = 1, LINEAR = 2, PITCH_2D = 3]
);

/// The C struct `cudaResourceViewDesc`.
#[doc(alias = "cudaResourceViewDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceViewDesc {
    /// `format`, at offset 0.
    pub format: ResourceViewFormat,
    /// `width`, at offset 8.
    pub width: usize,
    /// `height`, at offset 16.
    pub height: usize,
    /// `depth`, at offset 24.
    pub depth: usize,
    /// `firstMipmapLevel`, at offset 32.
    #[doc(alias = "firstMipmapLevel")]
    pub first_mipmap_level: u32,
    /// `lastMipmapLevel`, at offset 36.
    #[doc(alias = "lastMipmapLevel")]
    pub last_mipmap_level: u32,
    /// `firstLayer`, at offset 40.
    #[doc(alias = "firstLayer")]
    pub first_layer: u32,
    /// `lastLayer`, at offset 44.
    #[doc(alias = "lastLayer")]
    pub last_layer: u32,
    /// `reserved`, at offset 48.
    pub reserved: [u32; 16],
}
copy!(ResourceViewDesc);
zeroed!(ResourceViewDesc);
layout!(
    ResourceViewDesc, size = 112, align = 8, width = 8, height = 16, depth = 24,
    first_mipmap_level = 32, last_mipmap_level = 36, first_layer = 40, last_layer = 44,
    reserved = 48
);

/// The C enum `cudaResourceViewFormat`.
#[doc(alias = "cudaResourceViewFormat")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceViewFormat(u32);
impl ResourceViewFormat {
    /// `cudaResViewFormatNone` in C.
    #[doc(alias = "cudaResViewFormatNone")]
    pub const NONE: Self = Self(0);
    /// `cudaResViewFormatUnsignedChar1` in C.
    #[doc(alias = "cudaResViewFormatUnsignedChar1")]
    pub const UNSIGNED_CHAR1: Self = Self(1);
    /// `cudaResViewFormatUnsignedChar2` in C.
    #[doc(alias = "cudaResViewFormatUnsignedChar2")]
    pub const UNSIGNED_CHAR2: Self = Self(2);
    /// `cudaResViewFormatUnsignedChar4` in C.
    #[doc(alias = "cudaResViewFormatUnsignedChar4")]
    pub const UNSIGNED_CHAR4: Self = Self(3);
    /// `cudaResViewFormatSignedChar1` in C.
    #[doc(alias = "cudaResViewFormatSignedChar1")]
    pub const SIGNED_CHAR1: Self = Self(4);
    /// `cudaResViewFormatSignedChar2` in C.
    #[doc(alias = "cudaResViewFormatSignedChar2")]
    pub const SIGNED_CHAR2: Self = Self(5);
    /// `cudaResViewFormatSignedChar4` in C.
    #[doc(alias = "cudaResViewFormatSignedChar4")]
    pub const SIGNED_CHAR4: Self = Self(6);
    /// `cudaResViewFormatUnsignedShort1` in C.
    #[doc(alias = "cudaResViewFormatUnsignedShort1")]
    pub const UNSIGNED_SHORT1: Self = Self(7);
    /// `cudaResViewFormatUnsignedShort2` in C.
    #[doc(alias = "cudaResViewFormatUnsignedShort2")]
    pub const UNSIGNED_SHORT2: Self = Self(8);
    /// `cudaResViewFormatUnsignedShort4` in C.
    #[doc(alias = "cudaResViewFormatUnsignedShort4")]
    pub const UNSIGNED_SHORT4: Self = Self(9);
    /// `cudaResViewFormatSignedShort1` in C.
    #[doc(alias = "cudaResViewFormatSignedShort1")]
    pub const SIGNED_SHORT1: Self = Self(10);
    /// `cudaResViewFormatSignedShort2` in C.
    #[doc(alias = "cudaResViewFormatSignedShort2")]
    pub const SIGNED_SHORT2: Self = Self(11);
    /// `cudaResViewFormatSignedShort4` in C.
    #[doc(alias = "cudaResViewFormatSignedShort4")]
    pub const SIGNED_SHORT4: Self = Self(12);
    /// `cudaResViewFormatUnsignedInt1` in C.
    #[doc(alias = "cudaResViewFormatUnsignedInt1")]
    pub const UNSIGNED_INT1: Self = Self(13);
    /// `cudaResViewFormatUnsignedInt2` in C.
    #[doc(alias = "cudaResViewFormatUnsignedInt2")]
    pub const UNSIGNED_INT2: Self = Self(14);
    /// `cudaResViewFormatUnsignedInt4` in C.
    #[doc(alias = "cudaResViewFormatUnsignedInt4")]
    pub const UNSIGNED_INT4: Self = Self(15);
    /// `cudaResViewFormatSignedInt1` in C.
    #[doc(alias = "cudaResViewFormatSignedInt1")]
    pub const SIGNED_INT1: Self = Self(16);
    /// `cudaResViewFormatSignedInt2` in C.
    #[doc(alias = "cudaResViewFormatSignedInt2")]
    pub const SIGNED_INT2: Self = Self(17);
    /// `cudaResViewFormatSignedInt4` in C.
    #[doc(alias = "cudaResViewFormatSignedInt4")]
    pub const SIGNED_INT4: Self = Self(18);
    /// `cudaResViewFormatHalf1` in C.
    #[doc(alias = "cudaResViewFormatHalf1")]
    pub const HALF1: Self = Self(19);
    /// `cudaResViewFormatHalf2` in C.
    #[doc(alias = "cudaResViewFormatHalf2")]
    pub const HALF2: Self = Self(20);
    /// `cudaResViewFormatHalf4` in C.
    #[doc(alias = "cudaResViewFormatHalf4")]
    pub const HALF4: Self = Self(21);
    /// `cudaResViewFormatFloat1` in C.
    #[doc(alias = "cudaResViewFormatFloat1")]
    pub const FLOAT1: Self = Self(22);
    /// `cudaResViewFormatFloat2` in C.
    #[doc(alias = "cudaResViewFormatFloat2")]
    pub const FLOAT2: Self = Self(23);
    /// `cudaResViewFormatFloat4` in C.
    #[doc(alias = "cudaResViewFormatFloat4")]
    pub const FLOAT4: Self = Self(24);
    /// `cudaResViewFormatUnsignedBlockCompressed1` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed1")]
    pub const UNSIGNED_BLOCK_COMPRESSED1: Self = Self(25);
    /// `cudaResViewFormatUnsignedBlockCompressed2` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed2")]
    pub const UNSIGNED_BLOCK_COMPRESSED2: Self = Self(26);
    /// `cudaResViewFormatUnsignedBlockCompressed3` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed3")]
    pub const UNSIGNED_BLOCK_COMPRESSED3: Self = Self(27);
    /// `cudaResViewFormatUnsignedBlockCompressed4` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed4")]
    pub const UNSIGNED_BLOCK_COMPRESSED4: Self = Self(28);
    /// `cudaResViewFormatSignedBlockCompressed4` in C.
    #[doc(alias = "cudaResViewFormatSignedBlockCompressed4")]
    pub const SIGNED_BLOCK_COMPRESSED4: Self = Self(29);
    /// `cudaResViewFormatUnsignedBlockCompressed5` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed5")]
    pub const UNSIGNED_BLOCK_COMPRESSED5: Self = Self(30);
    /// `cudaResViewFormatSignedBlockCompressed5` in C.
    #[doc(alias = "cudaResViewFormatSignedBlockCompressed5")]
    pub const SIGNED_BLOCK_COMPRESSED5: Self = Self(31);
    /// `cudaResViewFormatUnsignedBlockCompressed6H` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed6H")]
    pub const UNSIGNED_BLOCK_COMPRESSED6H: Self = Self(32);
    /// `cudaResViewFormatSignedBlockCompressed6H` in C.
    #[doc(alias = "cudaResViewFormatSignedBlockCompressed6H")]
    pub const SIGNED_BLOCK_COMPRESSED6H: Self = Self(33);
    /// `cudaResViewFormatUnsignedBlockCompressed7` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed7")]
    pub const UNSIGNED_BLOCK_COMPRESSED7: Self = Self(34);
}
enumeration!(
    ResourceViewFormat, u32, [NONE = 0, UNSIGNED_CHAR1 = 1, UNSIGNED_CHAR2 = 2,
    UNSIGNED_CHAR4 = 3, SIGNED_CHAR1 = 4, SIGNED_CHAR2 = 5, SIGNED_CHAR4 = 6,
    UNSIGNED_SHORT1 = 7, UNSIGNED_SHORT2 = 8, UNSIGNED_SHORT4 = 9, SIGNED_SHORT1 = 10,
    SIGNED_SHORT2 = 11, SIGNED_SHORT4 = 12, UNSIGNED_INT1 = 13, UNSIGNED_INT2 = 14,
    UNSIGNED_INT4 = 15, SIGNED_INT1 = 16, SIGNED_INT2 = 17, SIGNED_INT4 = 18, HALF1 = 19,
    HALF2 = 20, HALF4 = 21, FLOAT1 = 22, FLOAT2 = 23, FLOAT4 = 24,
    UNSIGNED_BLOCK_COMPRESSED1 = 25, UNSIGNED_BLOCK_COMPRESSED2 = 26,
    UNSIGNED_BLOCK_COMPRESSED3 = 27, UNSIGNED_BLOCK_COMPRESSED4 = 28,
    SIGNED_BLOCK_COMPRESSED4 = 29, UNSIGNED_BLOCK_COMPRESSED5 = 30,
    SIGNED_BLOCK_COMPRESSED5 = 31, UNSIGNED_BLOCK_COMPRESSED6H = 32,
    SIGNED_BLOCK_COMPRESSED6H = 33, UNSIGNED_BLOCK_COMPRESSED7 = 34]
);

/// The C enum `cudaSharedCarveout`.
#[doc(alias = "cudaSharedCarveout")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedCarveout(i32);
impl SharedCarveout {
    /// `cudaSharedmemCarveoutDefault` in C.
    #[doc(alias = "cudaSharedmemCarveoutDefault")]
    pub const DEFAULT: Self = Self(-1);
    /// `cudaSharedmemCarveoutMaxShared` in C.
    #[doc(alias = "cudaSharedmemCarveoutMaxShared")]
    pub const MAX_SHARED: Self = Self(100);
    /// `cudaSharedmemCarveoutMaxL1` in C.
    #[doc(alias = "cudaSharedmemCarveoutMaxL1")]
    pub const MAX_L1: Self = Self(0);
}
enumeration!(SharedCarveout, i32, [DEFAULT = - 1, MAX_SHARED = 100, MAX_L1 = 0]);

/// The C enum `cudaSharedMemConfig`.
///
/// **Deprecated.**
#[doc(alias = "cudaSharedMemConfig")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedMemConfig(u32);
impl SharedMemConfig {
    /// `cudaSharedMemBankSizeDefault` in C.
    #[doc(alias = "cudaSharedMemBankSizeDefault")]
    pub const BANK_SIZE_DEFAULT: Self = Self(0);
    /// `cudaSharedMemBankSizeFourByte` in C.
    #[doc(alias = "cudaSharedMemBankSizeFourByte")]
    pub const BANK_SIZE_FOUR_BYTE: Self = Self(1);
    /// `cudaSharedMemBankSizeEightByte` in C.
    #[doc(alias = "cudaSharedMemBankSizeEightByte")]
    pub const BANK_SIZE_EIGHT_BYTE: Self = Self(2);
}
enumeration!(
    SharedMemConfig, u32, [BANK_SIZE_DEFAULT = 0, BANK_SIZE_FOUR_BYTE = 1,
    BANK_SIZE_EIGHT_BYTE = 2]
);

/// The C enum `cudaSharedMemoryMode`.
#[doc(alias = "cudaSharedMemoryMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedMemoryMode(u32);
impl SharedMemoryMode {
    /// `cudaSharedMemoryModeDefault` in C.
    #[doc(alias = "cudaSharedMemoryModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// `cudaSharedMemoryModeRequirePortable` in C.
    #[doc(alias = "cudaSharedMemoryModeRequirePortable")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// `cudaSharedMemoryModeAllowNonPortable` in C.
    #[doc(alias = "cudaSharedMemoryModeAllowNonPortable")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
    /// `cudaSharedMemoryModeAllowOversizedSharedMemory` in C.
    #[doc(alias = "cudaSharedMemoryModeAllowOversizedSharedMemory")]
    pub const ALLOW_OVERSIZED_SHARED_MEMORY: Self = Self(3);
    /// `cudaSharedMemoryModePreferOversizedSharedMemory` in C.
    #[doc(alias = "cudaSharedMemoryModePreferOversizedSharedMemory")]
    pub const PREFER_OVERSIZED_SHARED_MEMORY: Self = Self(4);
}
enumeration!(
    SharedMemoryMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1, ALLOW_NON_PORTABLE = 2,
    ALLOW_OVERSIZED_SHARED_MEMORY = 3, PREFER_OVERSIZED_SHARED_MEMORY = 4]
);

/// The C type `cudaStreamAttrID`.
#[doc(alias = "cudaStreamAttrID")]
pub type StreamAttrId = LaunchAttributeId;

/// The C type `cudaStreamAttrValue`.
#[doc(alias = "cudaStreamAttrValue")]
pub type StreamAttrValue = LaunchAttributeValue;

/// The C enum `cudaStreamCaptureMode`.
#[doc(alias = "cudaStreamCaptureMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureMode(u32);
impl StreamCaptureMode {
    /// `cudaStreamCaptureModeGlobal` in C.
    #[doc(alias = "cudaStreamCaptureModeGlobal")]
    pub const GLOBAL: Self = Self(0);
    /// `cudaStreamCaptureModeThreadLocal` in C.
    #[doc(alias = "cudaStreamCaptureModeThreadLocal")]
    pub const THREAD_LOCAL: Self = Self(1);
    /// `cudaStreamCaptureModeRelaxed` in C.
    #[doc(alias = "cudaStreamCaptureModeRelaxed")]
    pub const RELAXED: Self = Self(2);
}
enumeration!(StreamCaptureMode, u32, [GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2]);

/// The C enum `cudaStreamCaptureStatus`.
#[doc(alias = "cudaStreamCaptureStatus")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureStatus(u32);
impl StreamCaptureStatus {
    /// `cudaStreamCaptureStatusNone` in C.
    #[doc(alias = "cudaStreamCaptureStatusNone")]
    pub const NONE: Self = Self(0);
    /// `cudaStreamCaptureStatusActive` in C.
    #[doc(alias = "cudaStreamCaptureStatusActive")]
    pub const ACTIVE: Self = Self(1);
    /// `cudaStreamCaptureStatusInvalidated` in C.
    #[doc(alias = "cudaStreamCaptureStatusInvalidated")]
    pub const INVALIDATED: Self = Self(2);
}
enumeration!(StreamCaptureStatus, u32, [NONE = 0, ACTIVE = 1, INVALIDATED = 2]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamFlags(u32);
impl StreamFlags {
    /// `cudaStreamDefault` in C.
    #[doc(alias = "cudaStreamDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// `cudaStreamNonBlocking` in C.
    #[doc(alias = "cudaStreamNonBlocking")]
    pub const NON_BLOCKING: Self = Self(0x1);
}
flags!(StreamFlags, u32, [DEFAULT = 0, NON_BLOCKING = 1]);

/// The C flags type `cudaStreamUpdateCaptureDependenciesFlags`.
#[doc(alias = "cudaStreamUpdateCaptureDependenciesFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamUpdateCaptureDependenciesFlags(u32);
impl StreamUpdateCaptureDependenciesFlags {
    /// `cudaStreamAddCaptureDependencies` in C.
    #[doc(alias = "cudaStreamAddCaptureDependencies")]
    pub const ADD_CAPTURE_DEPENDENCIES: Self = Self(0x0);
    /// `cudaStreamSetCaptureDependencies` in C.
    #[doc(alias = "cudaStreamSetCaptureDependencies")]
    pub const SET_CAPTURE_DEPENDENCIES: Self = Self(0x1);
}
flags!(
    StreamUpdateCaptureDependenciesFlags, u32, [ADD_CAPTURE_DEPENDENCIES = 0,
    SET_CAPTURE_DEPENDENCIES = 1]
);

/// The C enum `cudaSurfaceBoundaryMode`.
#[doc(alias = "cudaSurfaceBoundaryMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SurfaceBoundaryMode(u32);
impl SurfaceBoundaryMode {
    /// `cudaBoundaryModeZero` in C.
    #[doc(alias = "cudaBoundaryModeZero")]
    pub const ZERO: Self = Self(0);
    /// `cudaBoundaryModeClamp` in C.
    #[doc(alias = "cudaBoundaryModeClamp")]
    pub const CLAMP: Self = Self(1);
    /// `cudaBoundaryModeTrap` in C.
    #[doc(alias = "cudaBoundaryModeTrap")]
    pub const TRAP: Self = Self(2);
}
enumeration!(SurfaceBoundaryMode, u32, [ZERO = 0, CLAMP = 1, TRAP = 2]);

/// The C enum `cudaSurfaceFormatMode`.
#[doc(alias = "cudaSurfaceFormatMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SurfaceFormatMode(u32);
impl SurfaceFormatMode {
    /// `cudaFormatModeForced` in C.
    #[doc(alias = "cudaFormatModeForced")]
    pub const FORCED: Self = Self(0);
    /// `cudaFormatModeAuto` in C.
    #[doc(alias = "cudaFormatModeAuto")]
    pub const AUTO: Self = Self(1);
}
enumeration!(SurfaceFormatMode, u32, [FORCED = 0, AUTO = 1]);

/// The C handle `cudaSurfaceObject_t`.
#[doc(alias = "cudaSurfaceObject_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfaceObject(u64);
newtype!(SurfaceObject, u64);

/// The C enum `cudaSynchronizationPolicy`.
#[doc(alias = "cudaSynchronizationPolicy")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SynchronizationPolicy(u32);
impl SynchronizationPolicy {
    /// `cudaSyncPolicyAuto` in C.
    #[doc(alias = "cudaSyncPolicyAuto")]
    pub const AUTO: Self = Self(1);
    /// `cudaSyncPolicySpin` in C.
    #[doc(alias = "cudaSyncPolicySpin")]
    pub const SPIN: Self = Self(2);
    /// `cudaSyncPolicyYield` in C.
    #[doc(alias = "cudaSyncPolicyYield")]
    pub const YIELD: Self = Self(3);
    /// `cudaSyncPolicyBlockingSync` in C.
    #[doc(alias = "cudaSyncPolicyBlockingSync")]
    pub const BLOCKING_SYNC: Self = Self(4);
}
enumeration!(
    SynchronizationPolicy, u32, [AUTO = 1, SPIN = 2, YIELD = 3, BLOCKING_SYNC = 4]
);

/// The C enum `cudaTextureAddressMode`.
#[doc(alias = "cudaTextureAddressMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureAddressMode(u32);
impl TextureAddressMode {
    /// `cudaAddressModeWrap` in C.
    #[doc(alias = "cudaAddressModeWrap")]
    pub const WRAP: Self = Self(0);
    /// `cudaAddressModeClamp` in C.
    #[doc(alias = "cudaAddressModeClamp")]
    pub const CLAMP: Self = Self(1);
    /// `cudaAddressModeMirror` in C.
    #[doc(alias = "cudaAddressModeMirror")]
    pub const MIRROR: Self = Self(2);
    /// `cudaAddressModeBorder` in C.
    #[doc(alias = "cudaAddressModeBorder")]
    pub const BORDER: Self = Self(3);
}
enumeration!(TextureAddressMode, u32, [WRAP = 0, CLAMP = 1, MIRROR = 2, BORDER = 3]);

/// The C struct `cudaTextureDesc`.
#[doc(alias = "cudaTextureDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct TextureDesc {
    /// `addressMode`, at offset 0.
    #[doc(alias = "addressMode")]
    pub address_mode: [TextureAddressMode; 3],
    /// `filterMode`, at offset 12.
    #[doc(alias = "filterMode")]
    pub filter_mode: TextureFilterMode,
    /// `readMode`, at offset 16.
    #[doc(alias = "readMode")]
    pub read_mode: TextureReadMode,
    /// `sRGB`, at offset 20.
    #[doc(alias = "sRGB")]
    pub s_rgb: i32,
    /// `borderColor`, at offset 24.
    #[doc(alias = "borderColor")]
    pub border_color: [f32; 4],
    /// `normalizedCoords`, at offset 40.
    #[doc(alias = "normalizedCoords")]
    pub normalized_coords: i32,
    /// `maxAnisotropy`, at offset 44.
    #[doc(alias = "maxAnisotropy")]
    pub max_anisotropy: u32,
    /// `mipmapFilterMode`, at offset 48.
    #[doc(alias = "mipmapFilterMode")]
    pub mipmap_filter_mode: TextureFilterMode,
    /// `mipmapLevelBias`, at offset 52.
    #[doc(alias = "mipmapLevelBias")]
    pub mipmap_level_bias: f32,
    /// `minMipmapLevelClamp`, at offset 56.
    #[doc(alias = "minMipmapLevelClamp")]
    pub min_mipmap_level_clamp: f32,
    /// `maxMipmapLevelClamp`, at offset 60.
    #[doc(alias = "maxMipmapLevelClamp")]
    pub max_mipmap_level_clamp: f32,
    /// `disableTrilinearOptimization`, at offset 64.
    #[doc(alias = "disableTrilinearOptimization")]
    pub disable_trilinear_optimization: i32,
    /// `seamlessCubemap`, at offset 68.
    #[doc(alias = "seamlessCubemap")]
    pub seamless_cubemap: i32,
}
copy!(TextureDesc);
zeroed!(TextureDesc);
layout!(
    TextureDesc, size = 72, align = 4, filter_mode = 12, read_mode = 16, s_rgb = 20,
    border_color = 24, normalized_coords = 40, max_anisotropy = 44, mipmap_filter_mode =
    48, mipmap_level_bias = 52, min_mipmap_level_clamp = 56, max_mipmap_level_clamp = 60,
    disable_trilinear_optimization = 64, seamless_cubemap = 68
);

/// The C enum `cudaTextureFilterMode`.
#[doc(alias = "cudaTextureFilterMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureFilterMode(u32);
impl TextureFilterMode {
    /// `cudaFilterModePoint` in C.
    #[doc(alias = "cudaFilterModePoint")]
    pub const POINT: Self = Self(0);
    /// `cudaFilterModeLinear` in C.
    #[doc(alias = "cudaFilterModeLinear")]
    pub const LINEAR: Self = Self(1);
}
enumeration!(TextureFilterMode, u32, [POINT = 0, LINEAR = 1]);

/// The C handle `cudaTextureObject_t`.
#[doc(alias = "cudaTextureObject_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TextureObject(u64);
newtype!(TextureObject, u64);

/// The C enum `cudaTextureReadMode`.
#[doc(alias = "cudaTextureReadMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureReadMode(u32);
impl TextureReadMode {
    /// `cudaReadModeElementType` in C.
    #[doc(alias = "cudaReadModeElementType")]
    pub const ELEMENT_TYPE: Self = Self(0);
    /// `cudaReadModeNormalizedFloat` in C.
    #[doc(alias = "cudaReadModeNormalizedFloat")]
    pub const NORMALIZED_FLOAT: Self = Self(1);
}
enumeration!(TextureReadMode, u32, [ELEMENT_TYPE = 0, NORMALIZED_FLOAT = 1]);

/// The C flags type `cudaUserObjectFlags`.
#[doc(alias = "cudaUserObjectFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectFlags(u32);
impl UserObjectFlags {
    /// `cudaUserObjectNoDestructorSync` in C.
    #[doc(alias = "cudaUserObjectNoDestructorSync")]
    pub const NO_DESTRUCTOR_SYNC: Self = Self(0x1);
}
flags!(UserObjectFlags, u32, [NO_DESTRUCTOR_SYNC = 1]);

/// The C flags type `cudaUserObjectRetainFlags`.
#[doc(alias = "cudaUserObjectRetainFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectRetainFlags(u32);
impl UserObjectRetainFlags {
    /// `cudaGraphUserObjectMove` in C.
    #[doc(alias = "cudaGraphUserObjectMove")]
    pub const MOVE: Self = Self(0x1);
}
flags!(UserObjectRetainFlags, u32, [MOVE = 1]);

/// The C type `cudaMemPool_t`.
#[doc(alias("cudaMemPool_t", "CUmemPoolHandle_st"))]
pub type MemPool = crate::MemoryPool;

/// `CUDA_EGL_MAX_PLANES` in C.
#[doc(alias = "CUDA_EGL_MAX_PLANES")]
pub const EGL_MAX_PLANES: i32 = 3;

/// `CUDA_IPC_HANDLE_SIZE` in C.
#[doc(alias = "CUDA_IPC_HANDLE_SIZE")]
pub const IPC_HANDLE_SIZE: i32 = 64;

/// `cudaCpuDeviceId` in C.
#[doc(alias = "cudaCpuDeviceId")]
pub const CPU_DEVICE_ID: i32 = -1;

/// `cudaDevSmResourceGroupLocalityDomainIdAny` in C.
#[doc(alias = "cudaDevSmResourceGroupLocalityDomainIdAny")]
pub const DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: u32 = 4294967295;

/// `cudaGraphKernelNodePortDefault` in C.
#[doc(alias = "cudaGraphKernelNodePortDefault")]
pub const GRAPH_KERNEL_NODE_PORT_DEFAULT: i32 = 0;

/// `cudaGraphKernelNodePortLaunchCompletion` in C.
#[doc(alias = "cudaGraphKernelNodePortLaunchCompletion")]
pub const GRAPH_KERNEL_NODE_PORT_LAUNCH_COMPLETION: i32 = 2;

/// `cudaGraphKernelNodePortProgrammatic` in C.
#[doc(alias = "cudaGraphKernelNodePortProgrammatic")]
pub const GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: i32 = 1;

/// `cudaInvalidDeviceId` in C.
#[doc(alias = "cudaInvalidDeviceId")]
pub const INVALID_DEVICE_ID: i32 = -2;

/// `cudaKernelNodeAttributeAccessPolicyWindow` in C.
#[doc(alias = "cudaKernelNodeAttributeAccessPolicyWindow")]
pub const KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: LaunchAttributeId = LaunchAttributeId::from_raw(
    1,
);

/// `cudaKernelNodeAttributeClusterDimension` in C.
#[doc(alias = "cudaKernelNodeAttributeClusterDimension")]
pub const KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: LaunchAttributeId = LaunchAttributeId::from_raw(
    4,
);

/// `cudaKernelNodeAttributeClusterSchedulingPolicyPreference` in C.
#[doc(alias = "cudaKernelNodeAttributeClusterSchedulingPolicyPreference")]
pub const KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: LaunchAttributeId = LaunchAttributeId::from_raw(
    5,
);

/// `cudaKernelNodeAttributeCooperative` in C.
#[doc(alias = "cudaKernelNodeAttributeCooperative")]
pub const KERNEL_NODE_ATTRIBUTE_COOPERATIVE: LaunchAttributeId = LaunchAttributeId::from_raw(
    2,
);

/// `cudaKernelNodeAttributeDeviceUpdatableKernelNode` in C.
#[doc(alias = "cudaKernelNodeAttributeDeviceUpdatableKernelNode")]
pub const KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: LaunchAttributeId = LaunchAttributeId::from_raw(
    13,
);

/// `cudaKernelNodeAttributeMemSyncDomain` in C.
#[doc(alias = "cudaKernelNodeAttributeMemSyncDomain")]
pub const KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: LaunchAttributeId = LaunchAttributeId::from_raw(
    10,
);

/// `cudaKernelNodeAttributeMemSyncDomainMap` in C.
#[doc(alias = "cudaKernelNodeAttributeMemSyncDomainMap")]
pub const KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: LaunchAttributeId = LaunchAttributeId::from_raw(
    9,
);

/// `cudaKernelNodeAttributeNvlinkUtilCentricScheduling` in C.
#[doc(alias = "cudaKernelNodeAttributeNvlinkUtilCentricScheduling")]
pub const KERNEL_NODE_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: LaunchAttributeId = LaunchAttributeId::from_raw(
    16,
);

/// `cudaKernelNodeAttributePreferredSharedMemoryCarveout` in C.
#[doc(alias = "cudaKernelNodeAttributePreferredSharedMemoryCarveout")]
pub const KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: LaunchAttributeId = LaunchAttributeId::from_raw(
    14,
);

/// `cudaKernelNodeAttributePriority` in C.
#[doc(alias = "cudaKernelNodeAttributePriority")]
pub const KERNEL_NODE_ATTRIBUTE_PRIORITY: LaunchAttributeId = LaunchAttributeId::from_raw(
    8,
);

/// `cudaMemPoolCreateUsageHwDecompress` in C.
#[doc(alias = "cudaMemPoolCreateUsageHwDecompress")]
pub const MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: i32 = 2;

/// `cudaPeerAccessDefault` in C.
#[doc(alias = "cudaPeerAccessDefault")]
pub const PEER_ACCESS_DEFAULT: i32 = 0;

/// `cudaStreamAttributeAccessPolicyWindow` in C.
#[doc(alias = "cudaStreamAttributeAccessPolicyWindow")]
pub const STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: LaunchAttributeId = LaunchAttributeId::from_raw(
    1,
);

/// `cudaStreamAttributeMemSyncDomain` in C.
#[doc(alias = "cudaStreamAttributeMemSyncDomain")]
pub const STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: LaunchAttributeId = LaunchAttributeId::from_raw(
    10,
);

/// `cudaStreamAttributeMemSyncDomainMap` in C.
#[doc(alias = "cudaStreamAttributeMemSyncDomainMap")]
pub const STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: LaunchAttributeId = LaunchAttributeId::from_raw(
    9,
);

/// `cudaStreamAttributePriority` in C.
#[doc(alias = "cudaStreamAttributePriority")]
pub const STREAM_ATTRIBUTE_PRIORITY: LaunchAttributeId = LaunchAttributeId::from_raw(8);

/// `cudaStreamAttributeSynchronizationPolicy` in C.
#[doc(alias = "cudaStreamAttributeSynchronizationPolicy")]
pub const STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: LaunchAttributeId = LaunchAttributeId::from_raw(
    3,
);

/// `cudaSurfaceType1D` in C.
#[doc(alias = "cudaSurfaceType1D")]
pub const SURFACE_TYPE_1D: i32 = 1;

/// `cudaSurfaceType1DLayered` in C.
#[doc(alias = "cudaSurfaceType1DLayered")]
pub const SURFACE_TYPE_1D_LAYERED: i32 = 241;

/// `cudaSurfaceType2D` in C.
#[doc(alias = "cudaSurfaceType2D")]
pub const SURFACE_TYPE_2D: i32 = 2;

/// `cudaSurfaceType2DLayered` in C.
#[doc(alias = "cudaSurfaceType2DLayered")]
pub const SURFACE_TYPE_2D_LAYERED: i32 = 242;

/// `cudaSurfaceType3D` in C.
#[doc(alias = "cudaSurfaceType3D")]
pub const SURFACE_TYPE_3D: i32 = 3;

/// `cudaSurfaceTypeCubemap` in C.
#[doc(alias = "cudaSurfaceTypeCubemap")]
pub const SURFACE_TYPE_CUBEMAP: i32 = 12;

/// `cudaSurfaceTypeCubemapLayered` in C.
#[doc(alias = "cudaSurfaceTypeCubemapLayered")]
pub const SURFACE_TYPE_CUBEMAP_LAYERED: i32 = 252;

/// `cudaTextureType1D` in C.
#[doc(alias = "cudaTextureType1D")]
pub const TEXTURE_TYPE_1D: i32 = 1;

/// `cudaTextureType1DLayered` in C.
#[doc(alias = "cudaTextureType1DLayered")]
pub const TEXTURE_TYPE_1D_LAYERED: i32 = 241;

/// `cudaTextureType2D` in C.
#[doc(alias = "cudaTextureType2D")]
pub const TEXTURE_TYPE_2D: i32 = 2;

/// `cudaTextureType2DLayered` in C.
#[doc(alias = "cudaTextureType2DLayered")]
pub const TEXTURE_TYPE_2D_LAYERED: i32 = 242;

/// `cudaTextureType3D` in C.
#[doc(alias = "cudaTextureType3D")]
pub const TEXTURE_TYPE_3D: i32 = 3;

/// `cudaTextureTypeCubemap` in C.
#[doc(alias = "cudaTextureTypeCubemap")]
pub const TEXTURE_TYPE_CUBEMAP: i32 = 12;

/// `cudaTextureTypeCubemapLayered` in C.
#[doc(alias = "cudaTextureTypeCubemapLayered")]
pub const TEXTURE_TYPE_CUBEMAP_LAYERED: i32 = 252;
