// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Data types used by CUDA Runtime

use super::*;

/// A range of memory and the caching hints that apply to accesses within it. The range is cut
/// into segments, of which a chosen share count as hits and the rest as misses, each kind with
/// its own hint.
///
/// The C struct `cudaAccessPolicyWindow`.
#[doc(alias = "cudaAccessPolicyWindow")]
#[derive(Debug)]
#[repr(C)]
pub struct AccessPolicyWindow {
    /// Where the range begins. The driver may adjust it for alignment.
    ///
    /// `base_ptr`, at offset 0.
    pub base_ptr: DevicePtr,
    /// The length of the range, in bytes, up to [`DeviceAttr::MAX_ACCESS_POLICY_WINDOW_SIZE`].
    ///
    /// `num_bytes`, at offset 8.
    pub num_bytes: usize,
    /// Roughly what fraction of the range, from 0 to 1, gets the hint for hits.
    ///
    /// `hitRatio`, at offset 16.
    #[doc(alias = "hitRatio")]
    pub hit_ratio: f32,
    /// The hint for the segments that count as hits.
    ///
    /// `hitProp`, at offset 20.
    #[doc(alias = "hitProp")]
    pub hit_prop: AccessProperty,
    /// The hint for all other segments: normal or streaming, never persisting.
    ///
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

/// A hint on how long accessed data should stay in the cache, used in a [`AccessPolicyWindow`].
///
/// The C enum `cudaAccessProperty`.
#[doc(alias = "cudaAccessProperty")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AccessProperty(u32);
impl AccessProperty {
    /// The data is cached as usual.
    ///
    /// `cudaAccessPropertyNormal` in C.
    #[doc(alias = "cudaAccessPropertyNormal")]
    pub const NORMAL: Self = Self(0);
    /// The data tends to leave the cache sooner.
    ///
    /// `cudaAccessPropertyStreaming` in C.
    #[doc(alias = "cudaAccessPropertyStreaming")]
    pub const STREAMING: Self = Self(1);
    /// The data tends to stay in the cache longer.
    ///
    /// `cudaAccessPropertyPersisting` in C.
    #[doc(alias = "cudaAccessPropertyPersisting")]
    pub const PERSISTING: Self = Self(2);
}
enumeration!(AccessProperty, u32, [NORMAL = 0, STREAMING = 1, PERSISTING = 2]);

/// A handle to a CUDA array: device memory in an opaque layout, for textures and surfaces.
/// Allocate one with [`malloc_array()`] or [`malloc_3d_array()`] and release it with
/// [`free_array()`].
///
/// The C handle `cudaArray_t`.
#[doc(alias("cudaArray_t", "cudaArray_const_t", "cudaArray"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Array(*mut sys::cudaArray);
handle!(Array, * mut sys::cudaArray);

/// The C type `cudaArray_const_t`, which is another name for `Array`.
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

/// The size and alignment of the memory needed to back an array created with deferred mapping. It
/// serves mipmapped arrays too.
///
/// The C struct `cudaArrayMemoryRequirements`.
#[doc(alias = "cudaArrayMemoryRequirements")]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMemoryRequirements {
    /// How much memory the whole array takes, in bytes.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// The boundary on which the array must be mapped, in bytes.
    ///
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

/// The tile size and mip tail of a sparse array or a sparse mipmapped array. The mip tail
/// consists of the levels that are smaller than a tile in some dimension.
///
/// The C struct `cudaArraySparseProperties`.
#[doc(alias = "cudaArraySparseProperties")]
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparseProperties {
    /// The size of one tile, in elements.
    ///
    /// `tileExtent`, at offset 0.
    #[doc(alias = "tileExtent")]
    pub tile_extent: ArraySparsePropertiesTileExtent,
    /// The level where the mip tail starts. It means nothing if the tail's size is zero.
    ///
    /// `miptailFirstLevel`, at offset 12.
    #[doc(alias = "miptailFirstLevel")]
    pub miptail_first_level: u32,
    /// The size of the mip tail, in bytes. For a layered array it is per layer, unless the layers
    /// share one tail.
    ///
    /// `miptailSize`, at offset 16.
    #[doc(alias = "miptailSize")]
    pub miptail_size: u64,
    /// [`ArraySparseFlags::SINGLE_MIP_TAIL`] if all layers share one mip tail, otherwise zero.
    ///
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

/// A callback that receives a device's asynchronous notifications. It is given the notification,
/// the user's pointer and the handle from [`device_register_async_notification()`]. It should
/// return within about 10 ms, and cannot register or unregister such callbacks.
///
/// The C type `cudaAsyncCallback`.
#[doc(alias = "cudaAsyncCallback")]
pub type AsyncCallback = Option<
    unsafe extern "C" fn(*mut AsyncNotificationInfo, *mut c_void, AsyncCallbackHandle),
>;

/// A handle to a callback registered with [`device_register_async_notification()`]. Pass it to
/// [`device_unregister_async_notification()`] to remove the callback.
///
/// The C handle `cudaAsyncCallbackHandle_t`.
#[doc(alias("cudaAsyncCallbackHandle_t", "cudaAsyncCallbackEntry"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct AsyncCallbackHandle(*mut sys::cudaAsyncCallbackEntry);
handle!(AsyncCallbackHandle, * mut sys::cudaAsyncCallbackEntry);

/// A notification delivered to a [`AsyncCallback`](crate::runtime::AsyncCallback): its kind and
/// its details.
///
/// The C struct `cudaAsyncNotificationInfo`.
#[doc(alias("cudaAsyncNotificationInfo", "cudaAsyncNotificationInfo_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfo {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: AsyncNotificationType,
    /// The details. The kind of notification decides which member holds them.
    ///
    /// `info`, at offset 8.
    pub info: AsyncNotificationInfoInfo,
}
copy!(AsyncNotificationInfo);
zeroed!(AsyncNotificationInfo);
layout!(AsyncNotificationInfo, size = 16, align = 8, info = 8);

/// The reason for an asynchronous notification.
///
/// The C enum `cudaAsyncNotificationType`.
#[doc(alias("cudaAsyncNotificationType", "cudaAsyncNotificationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AsyncNotificationType(u32);
impl AsyncNotificationType {
    /// The process holds more device memory than its budget allows.
    ///
    /// `cudaAsyncNotificationTypeOverBudget` in C.
    #[doc(alias = "cudaAsyncNotificationTypeOverBudget")]
    pub const OVER_BUDGET: Self = Self(1);
}
enumeration!(AsyncNotificationType, u32, [OVER_BUDGET = 1]);

/// An atomic operation whose native support over a link can be queried. Ask with
/// [`device_get_host_atomic_capabilities()`] or [`device_get_p2p_atomic_capabilities()`].
///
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
    /// Compare and swap.
    ///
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

/// Flags for the forms of an atomic operation that a link supports natively.
///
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
    /// Scalar operands of 32 bits.
    ///
    /// `cudaAtomicCapabilityScalar32` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar32")]
    pub const SCALAR32: Self = Self(0x8);
    /// Scalar operands of 64 bits.
    ///
    /// `cudaAtomicCapabilityScalar64` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar64")]
    pub const SCALAR64: Self = Self(0x10);
    /// Scalar operands of 128 bits.
    ///
    /// `cudaAtomicCapabilityScalar128` in C.
    #[doc(alias = "cudaAtomicCapabilityScalar128")]
    pub const SCALAR128: Self = Self(0x20);
    /// Vectors of four 32-bit values.
    ///
    /// `cudaAtomicCapabilityVector32x4` in C.
    #[doc(alias = "cudaAtomicCapabilityVector32x4")]
    pub const VECTOR32X4: Self = Self(0x40);
}
flags!(
    AtomicOperationCapability, u32, [SIGNED = 1, UNSIGNED = 2, REDUCTION = 4, SCALAR32 =
    8, SCALAR64 = 16, SCALAR128 = 32, VECTOR32X4 = 64]
);

/// The set of threads that a cooperative group spans.
///
/// The C enum `cudaCGScope`.
#[doc(alias = "cudaCGScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CgScope(u32);
impl CgScope {
    /// `cudaCGScopeInvalid` in C.
    #[doc(alias = "cudaCGScopeInvalid")]
    pub const INVALID: Self = Self(0);
    /// A whole grid, as with `grid_group` in device code.
    ///
    /// `cudaCGScopeGrid` in C.
    #[doc(alias = "cudaCGScopeGrid")]
    pub const GRID: Self = Self(1);
    /// `cudaCGScopeReserved` in C.
    #[doc(alias = "cudaCGScopeReserved")]
    pub const RESERVED: Self = Self(2);
}
enumeration!(CgScope, u32, [INVALID = 0, GRID = 1, RESERVED = 2]);

/// The format of one element of an array or texture: the bits in each channel and the kind of
/// number.
///
/// The C struct `cudaChannelFormatDesc`.
#[doc(alias = "cudaChannelFormatDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ChannelFormatDesc {
    /// The size of the first channel, in bits.
    ///
    /// `x`, at offset 0.
    pub x: i32,
    /// The size of the second channel, in bits.
    ///
    /// `y`, at offset 4.
    pub y: i32,
    /// The size of the third channel, in bits.
    ///
    /// `z`, at offset 8.
    pub z: i32,
    /// The size of the fourth channel, in bits.
    ///
    /// `w`, at offset 12.
    pub w: i32,
    /// How the channels' bits are interpreted.
    ///
    /// `f`, at offset 16.
    pub f: ChannelFormatKind,
}
copy!(ChannelFormatDesc);
zeroed!(ChannelFormatDesc);
layout!(ChannelFormatDesc, size = 20, align = 4, y = 4, z = 8, w = 12, f = 16);

/// The kind of data in an element's channels: integer, float, normalised, block-compressed or
/// video. In the names, 8X4 means four channels of 8 bits, and 420, 422 and 444 give the chroma
/// sampling.
///
/// The C enum `cudaChannelFormatKind`.
#[doc(alias = "cudaChannelFormatKind")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ChannelFormatKind(u32);
impl ChannelFormatKind {
    /// Signed integers.
    ///
    /// `cudaChannelFormatKindSigned` in C.
    #[doc(alias = "cudaChannelFormatKindSigned")]
    pub const SIGNED: Self = Self(0);
    /// Unsigned integers.
    ///
    /// `cudaChannelFormatKindUnsigned` in C.
    #[doc(alias = "cudaChannelFormatKindUnsigned")]
    pub const UNSIGNED: Self = Self(1);
    /// `cudaChannelFormatKindFloat` in C.
    #[doc(alias = "cudaChannelFormatKindFloat")]
    pub const FLOAT: Self = Self(2);
    /// `cudaChannelFormatKindNone` in C.
    #[doc(alias = "cudaChannelFormatKindNone")]
    pub const NONE: Self = Self(3);
    /// YUV in planes, sampled 4:2:0, with unsigned samples of 8 bits.
    ///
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
    /// BC1, with four unsigned normalised channels.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed1` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed1")]
    pub const UNSIGNED_BLOCK_COMPRESSED1: Self = Self(17);
    /// BC1, with four channels encoded as sRGB.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed1SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed1SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED1_SRGB: Self = Self(18);
    /// BC2, with four unsigned normalised channels.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed2` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed2")]
    pub const UNSIGNED_BLOCK_COMPRESSED2: Self = Self(19);
    /// BC2, with four channels encoded as sRGB.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed2SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed2SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED2_SRGB: Self = Self(20);
    /// BC3, with four unsigned normalised channels.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed3` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed3")]
    pub const UNSIGNED_BLOCK_COMPRESSED3: Self = Self(21);
    /// BC3, with four channels encoded as sRGB.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed3SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed3SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED3_SRGB: Self = Self(22);
    /// BC4, with one unsigned normalised channel.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed4` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed4")]
    pub const UNSIGNED_BLOCK_COMPRESSED4: Self = Self(23);
    /// BC4, with one signed normalised channel.
    ///
    /// `cudaChannelFormatKindSignedBlockCompressed4` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed4")]
    pub const SIGNED_BLOCK_COMPRESSED4: Self = Self(24);
    /// BC5, with two unsigned normalised channels.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed5` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed5")]
    pub const UNSIGNED_BLOCK_COMPRESSED5: Self = Self(25);
    /// BC5, with two signed normalised channels.
    ///
    /// `cudaChannelFormatKindSignedBlockCompressed5` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed5")]
    pub const SIGNED_BLOCK_COMPRESSED5: Self = Self(26);
    /// BC6H, with three channels of unsigned half floats.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed6H` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed6H")]
    pub const UNSIGNED_BLOCK_COMPRESSED6H: Self = Self(27);
    /// BC6H, with three channels of signed half floats.
    ///
    /// `cudaChannelFormatKindSignedBlockCompressed6H` in C.
    #[doc(alias = "cudaChannelFormatKindSignedBlockCompressed6H")]
    pub const SIGNED_BLOCK_COMPRESSED6H: Self = Self(28);
    /// BC7, with four unsigned normalised channels.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed7` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed7")]
    pub const UNSIGNED_BLOCK_COMPRESSED7: Self = Self(29);
    /// BC7, with four channels encoded as sRGB.
    ///
    /// `cudaChannelFormatKindUnsignedBlockCompressed7SRGB` in C.
    #[doc(alias = "cudaChannelFormatKindUnsignedBlockCompressed7SRGB")]
    pub const UNSIGNED_BLOCK_COMPRESSED7_SRGB: Self = Self(30);
    /// Three channels of 10 bits and one of 2 bits, all unsigned and normalised.
    ///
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

/// The settings of a graph node that runs another graph.
///
/// The C struct `cudaChildGraphNodeParams`.
#[doc(alias = "cudaChildGraphNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ChildGraphNodeParams {
    /// The graph to embed, which cannot have conditional nodes. After a query, it is the node's own
    /// graph.
    ///
    /// `graph`, at offset 0.
    pub graph: Graph,
    /// Whether the graph is cloned or moved into its parent. One that allocates or frees memory has
    /// to be moved.
    ///
    /// `ownership`, at offset 8.
    pub ownership: GraphChildGraphNodeOwnership,
}
copy!(ChildGraphNodeParams);
zeroed!(ChildGraphNodeParams);
layout!(ChildGraphNodeParams, size = 16, align = 8, ownership = 8);

/// The way in which the blocks of a cluster are placed on multiprocessors.
///
/// The C enum `cudaClusterSchedulingPolicy`.
#[doc(alias = "cudaClusterSchedulingPolicy")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClusterSchedulingPolicy(u32);
impl ClusterSchedulingPolicy {
    /// `cudaClusterSchedulingPolicyDefault` in C.
    #[doc(alias = "cudaClusterSchedulingPolicyDefault")]
    pub const DEFAULT: Self = Self(0);
    /// A cluster's blocks are spread out over the multiprocessors.
    ///
    /// `cudaClusterSchedulingPolicySpread` in C.
    #[doc(alias = "cudaClusterSchedulingPolicySpread")]
    pub const SPREAD: Self = Self(1);
    /// The hardware may place the blocks so as to even out the load.
    ///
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

/// A device's rule on which threads and processes may use it.
///
/// The C enum `cudaComputeMode`.
#[doc(alias = "cudaComputeMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeMode(u32);
impl ComputeMode {
    /// Many threads may share the device.
    ///
    /// `cudaComputeModeDefault` in C.
    #[doc(alias = "cudaComputeModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// A single thread of a single process may use the device.
    ///
    /// `cudaComputeModeExclusive` in C.
    #[doc(alias = "cudaComputeModeExclusive")]
    pub const EXCLUSIVE: Self = Self(1);
    /// Nobody may use the device for compute work.
    ///
    /// `cudaComputeModeProhibited` in C.
    #[doc(alias = "cudaComputeModeProhibited")]
    pub const PROHIBITED: Self = Self(2);
    /// A single process may use the device, from as many threads as it likes.
    ///
    /// `cudaComputeModeExclusiveProcess` in C.
    #[doc(alias = "cudaComputeModeExclusiveProcess")]
    pub const EXCLUSIVE_PROCESS: Self = Self(3);
}
enumeration!(
    ComputeMode, u32, [DEFAULT = 0, EXCLUSIVE = 1, PROHIBITED = 2, EXCLUSIVE_PROCESS = 3]
);

/// The settings of a graph node that branches or loops on a condition. Creating the node also
/// creates its body graphs, which you then fill by adding nodes or with
/// [`stream_begin_capture_to_graph()`].
///
/// The C struct `cudaConditionalNodeParams`.
#[doc(alias = "cudaConditionalNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ConditionalNodeParams {
    /// The condition, made beforehand with [`graph_conditional_handle_create()`].
    ///
    /// `handle`, at offset 0.
    pub handle: GraphConditionalHandle,
    /// `type`, at offset 8.
    #[doc(alias = "type")]
    pub type_: GraphConditionalNodeType,
    /// The number of body graphs: 1 for a loop, 1 or 2 for an if, and at least 1 for a switch.
    ///
    /// `size`, at offset 12.
    pub size: u32,
    /// Receives the body graphs, in an array that CUDA owns and keeps as long as the node. Bodies are
    /// limited to kernel, copy, memset, empty, child graph and conditional nodes, with all kernels in
    /// one context.
    ///
    /// `phGraph_out`, at offset 16.
    #[doc(alias = "phGraph_out")]
    pub ph_graph_out: *mut Graph,
    /// The node's execution context.
    ///
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ConditionalNodeParams);
zeroed!(ConditionalNodeParams);
layout!(
    ConditionalNodeParams, size = 32, align = 8, type_ = 8, size = 12, ph_graph_out = 16,
    ctx = 24
);

/// A share of a device's multiprocessors or work queues, from which green contexts are built. Get
/// one from [`device_get_dev_resource()`] or by splitting another, and avoid editing it directly.
///
/// The C struct `cudaDevResource`.
#[doc(alias("cudaDevResource", "cudaDevResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevResource {
    /// The kind of resource, which says which member of the union is valid.
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: DevResourceType,
    /// `_internal_padding`, at offset 4.
    #[doc(alias = "_internal_padding")]
    pub internal_padding: [u8; 92],
    /// The data for that kind of resource.
    ///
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

/// The kind of resource that a [`DevResource`] holds.
///
/// The C enum `cudaDevResourceType`.
#[doc(alias = "cudaDevResourceType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevResourceType(u32);
impl DevResourceType {
    /// No usable resource.
    ///
    /// `cudaDevResourceTypeInvalid` in C.
    #[doc(alias = "cudaDevResourceTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// A set of multiprocessors.
    ///
    /// `cudaDevResourceTypeSm` in C.
    #[doc(alias = "cudaDevResourceTypeSm")]
    pub const SM: Self = Self(1);
    /// A configuration for work queues.
    ///
    /// `cudaDevResourceTypeWorkqueueConfig` in C.
    #[doc(alias = "cudaDevResourceTypeWorkqueueConfig")]
    pub const WORKQUEUE_CONFIG: Self = Self(1000);
    /// A work queue resource that already exists.
    ///
    /// `cudaDevResourceTypeWorkqueue` in C.
    #[doc(alias = "cudaDevResourceTypeWorkqueue")]
    pub const WORKQUEUE: Self = Self(10000);
}
enumeration!(
    DevResourceType, u32, [INVALID = 0, SM = 1, WORKQUEUE_CONFIG = 1000, WORKQUEUE =
    10000]
);

/// A set of multiprocessors and the rules for splitting it. CUDA fills in every field, so treat
/// it as read-only.
///
/// The C struct `cudaDevSmResource`.
#[doc(alias = "cudaDevSmResource")]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResource {
    /// How many multiprocessors the set holds.
    ///
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// The smallest size of a partition, in multiprocessors.
    ///
    /// `minSmPartitionSize`, at offset 4.
    #[doc(alias = "minSmPartitionSize")]
    pub min_sm_partition_size: u32,
    /// How many multiprocessors are sure to be scheduled together on one GPU processing cluster.
    /// Without backfill, the set's size is a multiple of it.
    ///
    /// `smCoscheduledAlignment`, at offset 8.
    #[doc(alias = "smCoscheduledAlignment")]
    pub sm_coscheduled_alignment: u32,
    /// The set's [`DevSmResourceGroupFlags`].
    ///
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// The locality domain of the multiprocessors. It is meaningful only if the flags tie the set to
    /// a domain.
    ///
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

/// Flags that steer how [`dev_sm_resource_split()`] picks the multiprocessors of a group.
///
/// The C flags type `cudaDevSmResourceGroup_flags`.
#[doc(alias = "cudaDevSmResourceGroup_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceGroupFlags(u32);
impl DevSmResourceGroupFlags {
    /// `cudaDevSmResourceGroupDefault` in C.
    #[doc(alias = "cudaDevSmResourceGroupDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// Relaxes the constraints as needed to reach the requested count, which then need not be a
    /// multiple of the co-scheduled count. If a locality domain is named, it is drawn on first.
    ///
    /// `cudaDevSmResourceGroupBackfill` in C.
    #[doc(alias = "cudaDevSmResourceGroupBackfill")]
    pub const BACKFILL: Self = Self(0x1);
    /// Takes the multiprocessors from the locality domain named in the group's parameters.
    ///
    /// `cudaDevSmResourceGroupLocalityDomainId` in C.
    #[doc(alias = "cudaDevSmResourceGroupLocalityDomainId")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(0x2);
    /// Together with [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`], lets the group take more of the
    /// domain than [`DeviceAttr::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT`] reports.
    ///
    /// `cudaDevSmResourceGroupLocalityDomainSupplementalSms` in C.
    #[doc(alias = "cudaDevSmResourceGroupLocalityDomainSupplementalSms")]
    pub const LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: Self = Self(0x4);
}
flags!(
    DevSmResourceGroupFlags, u32, [DEFAULT = 0, BACKFILL = 1, LOCALITY_DOMAIN_ID = 2,
    LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 4]
);

/// The requirements for one group of multiprocessors to be made by [`dev_sm_resource_split()`].
/// Start from a zeroed value.
///
/// The C struct `cudaDevSmResourceGroupParams`.
#[doc(alias("cudaDevSmResourceGroupParams", "cudaDevSmResourceGroupParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResourceGroupParams {
    /// How many multiprocessors the group needs: an even number and, without backfill, a multiple of
    /// the co-scheduled count. With zero, the split works out the count and stores it here.
    ///
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// How many multiprocessors are scheduled together, so that clusters can be launched. Zero picks
    /// the default: 8 from compute capability 9.0, and 2 before.
    ///
    /// `coscheduledSmCount`, at offset 4.
    #[doc(alias = "coscheduledSmCount")]
    pub coscheduled_sm_count: u32,
    /// A larger size, in multiprocessors, into which co-scheduled sets are merged if they can be. It
    /// defaults to the co-scheduled count.
    ///
    /// `preferredCoscheduledSmCount`, at offset 8.
    #[doc(alias = "preferredCoscheduledSmCount")]
    pub preferred_coscheduled_sm_count: u32,
    /// Any [`DevSmResourceGroupFlags`].
    ///
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// The locality domain to draw from. It is used only with
    /// [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`].
    ///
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

/// Flags that change how [`dev_sm_resource_split_by_count()`] divides multiprocessors.
///
/// The C flags type `cudaDevSmResourceSplitByCount_flags`.
#[doc(alias = "cudaDevSmResourceSplitByCount_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceSplitByCountFlags(u32);
impl DevSmResourceSplitByCountFlags {
    /// Disregards how multiprocessors are grouped in hardware. Partitions can be finer, but lose
    /// features such as large clusters.
    ///
    /// `cudaDevSmResourceSplitIgnoreSmCoscheduling` in C.
    #[doc(alias = "cudaDevSmResourceSplitIgnoreSmCoscheduling")]
    pub const IGNORE_SM_COSCHEDULING: Self = Self(0x1);
    /// Aims for groups that can run the largest clusters. It needs compute capability 9.0 or later.
    ///
    /// `cudaDevSmResourceSplitMaxPotentialClusterSize` in C.
    #[doc(alias = "cudaDevSmResourceSplitMaxPotentialClusterSize")]
    pub const MAX_POTENTIAL_CLUSTER_SIZE: Self = Self(0x2);
}
flags!(
    DevSmResourceSplitByCountFlags, u32, [IGNORE_SM_COSCHEDULING = 1,
    MAX_POTENTIAL_CLUSTER_SIZE = 2]
);

/// A resource that says how much concurrency work queues should offer and how they are shared.
///
/// The C struct `cudaDevWorkqueueConfigResource`.
#[doc(alias = "cudaDevWorkqueueConfigResource")]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueConfigResource {
    /// `device`, at offset 0.
    pub device: i32,
    /// The most stream-ordered workloads that you expect to run at once.
    ///
    /// `wqConcurrencyLimit`, at offset 4.
    #[doc(alias = "wqConcurrencyLimit")]
    pub wq_concurrency_limit: u32,
    /// With whom the work queues are shared.
    ///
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

/// The extent to which a context shares work queues with others.
///
/// The C enum `cudaDevWorkqueueConfigScope`.
#[doc(alias = "cudaDevWorkqueueConfigScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevWorkqueueConfigScope(u32);
impl DevWorkqueueConfigScope {
    /// Draws on every shared work queue of the device. This is the default.
    ///
    /// `cudaDevWorkqueueConfigScopeDeviceCtx` in C.
    #[doc(alias = "cudaDevWorkqueueConfigScopeDeviceCtx")]
    pub const DEVICE_CTX: Self = Self(0);
    /// Tries to avoid the work queues of other green contexts that have this setting.
    ///
    /// `cudaDevWorkqueueConfigScopeGreenCtxBalanced` in C.
    #[doc(alias = "cudaDevWorkqueueConfigScopeGreenCtxBalanced")]
    pub const GREEN_CTX_BALANCED: Self = Self(1);
}
enumeration!(DevWorkqueueConfigScope, u32, [DEVICE_CTX = 0, GREEN_CTX_BALANCED = 1]);

/// An opaque reference to a work queue resource that already exists.
///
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

/// A limit, feature or identifier of a device, read as an integer with
/// [`device_get_attribute()`].
///
/// The C enum `cudaDeviceAttr`.
#[doc(alias = "cudaDeviceAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceAttr(u32);
impl DeviceAttr {
    /// The most threads that one block can have.
    ///
    /// `cudaDevAttrMaxThreadsPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxThreadsPerBlock")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(1);
    /// The largest size of a block along x, in threads.
    ///
    /// `cudaDevAttrMaxBlockDimX` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimX")]
    pub const MAX_BLOCK_DIM_X: Self = Self(2);
    /// The largest size of a block along y, in threads.
    ///
    /// `cudaDevAttrMaxBlockDimY` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimY")]
    pub const MAX_BLOCK_DIM_Y: Self = Self(3);
    /// The largest size of a block along z, in threads.
    ///
    /// `cudaDevAttrMaxBlockDimZ` in C.
    #[doc(alias = "cudaDevAttrMaxBlockDimZ")]
    pub const MAX_BLOCK_DIM_Z: Self = Self(4);
    /// The largest size of a grid along x, in blocks.
    ///
    /// `cudaDevAttrMaxGridDimX` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimX")]
    pub const MAX_GRID_DIM_X: Self = Self(5);
    /// The largest size of a grid along y, in blocks.
    ///
    /// `cudaDevAttrMaxGridDimY` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimY")]
    pub const MAX_GRID_DIM_Y: Self = Self(6);
    /// The largest size of a grid along z, in blocks.
    ///
    /// `cudaDevAttrMaxGridDimZ` in C.
    #[doc(alias = "cudaDevAttrMaxGridDimZ")]
    pub const MAX_GRID_DIM_Z: Self = Self(7);
    /// The shared memory that a block can use without opting in to more, in bytes.
    ///
    /// `cudaDevAttrMaxSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerBlock")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// The room for `__constant__` variables, in bytes.
    ///
    /// `cudaDevAttrTotalConstantMemory` in C.
    #[doc(alias = "cudaDevAttrTotalConstantMemory")]
    pub const TOTAL_CONSTANT_MEMORY: Self = Self(9);
    /// The number of threads in a warp.
    ///
    /// `cudaDevAttrWarpSize` in C.
    #[doc(alias = "cudaDevAttrWarpSize")]
    pub const WARP_SIZE: Self = Self(10);
    /// The largest pitch that a copy accepts, in bytes.
    ///
    /// `cudaDevAttrMaxPitch` in C.
    #[doc(alias = "cudaDevAttrMaxPitch")]
    pub const MAX_PITCH: Self = Self(11);
    /// How many 32-bit registers one block can use.
    ///
    /// `cudaDevAttrMaxRegistersPerBlock` in C.
    #[doc(alias = "cudaDevAttrMaxRegistersPerBlock")]
    pub const MAX_REGISTERS_PER_BLOCK: Self = Self(12);
    /// The device's top clock rate, in kHz.
    ///
    /// `cudaDevAttrClockRate` in C.
    #[doc(alias = "cudaDevAttrClockRate")]
    pub const CLOCK_RATE: Self = Self(13);
    /// The alignment that a texture's address needs, in bytes.
    ///
    /// `cudaDevAttrTextureAlignment` in C.
    #[doc(alias = "cudaDevAttrTextureAlignment")]
    pub const TEXTURE_ALIGNMENT: Self = Self(14);
    /// Whether a copy may run at the same time as a kernel.
    ///
    /// `cudaDevAttrGpuOverlap` in C.
    #[doc(alias = "cudaDevAttrGpuOverlap")]
    pub const GPU_OVERLAP: Self = Self(15);
    /// `cudaDevAttrMultiProcessorCount` in C.
    #[doc(alias = "cudaDevAttrMultiProcessorCount")]
    pub const MULTI_PROCESSOR_COUNT: Self = Self(16);
    /// Whether kernels are subject to a time limit.
    ///
    /// `cudaDevAttrKernelExecTimeout` in C.
    #[doc(alias = "cudaDevAttrKernelExecTimeout")]
    pub const KERNEL_EXEC_TIMEOUT: Self = Self(17);
    /// Whether the GPU is an integrated one, which shares the host's memory.
    ///
    /// `cudaDevAttrIntegrated` in C.
    #[doc(alias = "cudaDevAttrIntegrated")]
    pub const INTEGRATED: Self = Self(18);
    /// Whether host memory can be mapped for the device to address.
    ///
    /// `cudaDevAttrCanMapHostMemory` in C.
    #[doc(alias = "cudaDevAttrCanMapHostMemory")]
    pub const CAN_MAP_HOST_MEMORY: Self = Self(19);
    /// The device's [`ComputeMode`].
    ///
    /// `cudaDevAttrComputeMode` in C.
    #[doc(alias = "cudaDevAttrComputeMode")]
    pub const COMPUTE_MODE: Self = Self(20);
    /// The widest 1D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture1DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DWidth")]
    pub const MAX_TEXTURE_1D_WIDTH: Self = Self(21);
    /// The widest 2D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DWidth")]
    pub const MAX_TEXTURE_2D_WIDTH: Self = Self(22);
    /// The tallest 2D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DHeight")]
    pub const MAX_TEXTURE_2D_HEIGHT: Self = Self(23);
    /// The widest 3D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DWidth")]
    pub const MAX_TEXTURE_3D_WIDTH: Self = Self(24);
    /// The tallest 3D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DHeight")]
    pub const MAX_TEXTURE_3D_HEIGHT: Self = Self(25);
    /// The deepest 3D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DDepth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DDepth")]
    pub const MAX_TEXTURE_3D_DEPTH: Self = Self(26);
    /// The widest layered 2D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredWidth")]
    pub const MAX_TEXTURE_2D_LAYERED_WIDTH: Self = Self(27);
    /// The tallest layered 2D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DLayeredHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredHeight")]
    pub const MAX_TEXTURE_2D_LAYERED_HEIGHT: Self = Self(28);
    /// The most layers that a 2D texture can have.
    ///
    /// `cudaDevAttrMaxTexture2DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLayeredLayers")]
    pub const MAX_TEXTURE_2D_LAYERED_LAYERS: Self = Self(29);
    /// The alignment that a surface needs, in bytes.
    ///
    /// `cudaDevAttrSurfaceAlignment` in C.
    #[doc(alias = "cudaDevAttrSurfaceAlignment")]
    pub const SURFACE_ALIGNMENT: Self = Self(30);
    /// Whether several kernels may run at once.
    ///
    /// `cudaDevAttrConcurrentKernels` in C.
    #[doc(alias = "cudaDevAttrConcurrentKernels")]
    pub const CONCURRENT_KERNELS: Self = Self(31);
    /// Whether memory error correction is on.
    ///
    /// `cudaDevAttrEccEnabled` in C.
    #[doc(alias = "cudaDevAttrEccEnabled")]
    pub const ECC_ENABLED: Self = Self(32);
    /// `cudaDevAttrPciBusId` in C.
    #[doc(alias = "cudaDevAttrPciBusId")]
    pub const PCI_BUS_ID: Self = Self(33);
    /// `cudaDevAttrPciDeviceId` in C.
    #[doc(alias = "cudaDevAttrPciDeviceId")]
    pub const PCI_DEVICE_ID: Self = Self(34);
    /// Whether the device runs under the TCC driver model.
    ///
    /// `cudaDevAttrTccDriver` in C.
    #[doc(alias = "cudaDevAttrTccDriver")]
    pub const TCC_DRIVER: Self = Self(35);
    /// The memory's top clock rate, in kHz.
    ///
    /// `cudaDevAttrMemoryClockRate` in C.
    #[doc(alias = "cudaDevAttrMemoryClockRate")]
    pub const MEMORY_CLOCK_RATE: Self = Self(36);
    /// The width of the bus to global memory, in bits.
    ///
    /// `cudaDevAttrGlobalMemoryBusWidth` in C.
    #[doc(alias = "cudaDevAttrGlobalMemoryBusWidth")]
    pub const GLOBAL_MEMORY_BUS_WIDTH: Self = Self(37);
    /// The capacity of the L2 cache, in bytes.
    ///
    /// `cudaDevAttrL2CacheSize` in C.
    #[doc(alias = "cudaDevAttrL2CacheSize")]
    pub const L2_CACHE_SIZE: Self = Self(38);
    /// The most threads that a multiprocessor can hold at once.
    ///
    /// `cudaDevAttrMaxThreadsPerMultiProcessor` in C.
    #[doc(alias = "cudaDevAttrMaxThreadsPerMultiProcessor")]
    pub const MAX_THREADS_PER_MULTI_PROCESSOR: Self = Self(39);
    /// `cudaDevAttrAsyncEngineCount` in C.
    #[doc(alias = "cudaDevAttrAsyncEngineCount")]
    pub const ASYNC_ENGINE_COUNT: Self = Self(40);
    /// Whether host and device use one address space.
    ///
    /// `cudaDevAttrUnifiedAddressing` in C.
    #[doc(alias = "cudaDevAttrUnifiedAddressing")]
    pub const UNIFIED_ADDRESSING: Self = Self(41);
    /// The widest layered 1D texture, in elements.
    ///
    /// `cudaDevAttrMaxTexture1DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLayeredWidth")]
    pub const MAX_TEXTURE_1D_LAYERED_WIDTH: Self = Self(42);
    /// The most layers that a 1D texture can have.
    ///
    /// `cudaDevAttrMaxTexture1DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLayeredLayers")]
    pub const MAX_TEXTURE_1D_LAYERED_LAYERS: Self = Self(43);
    /// The widest 2D texture created with [`ArrayFlags::TEXTURE_GATHER`], in elements.
    ///
    /// `cudaDevAttrMaxTexture2DGatherWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DGatherWidth")]
    pub const MAX_TEXTURE_2D_GATHER_WIDTH: Self = Self(45);
    /// The tallest 2D texture created with [`ArrayFlags::TEXTURE_GATHER`], in elements.
    ///
    /// `cudaDevAttrMaxTexture2DGatherHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DGatherHeight")]
    pub const MAX_TEXTURE_2D_GATHER_HEIGHT: Self = Self(46);
    /// The width in the alternative set of limits for 3D textures, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DWidthAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DWidthAlt")]
    pub const MAX_TEXTURE_3D_WIDTH_ALT: Self = Self(47);
    /// The height in the alternative set of limits for 3D textures, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DHeightAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DHeightAlt")]
    pub const MAX_TEXTURE_3D_HEIGHT_ALT: Self = Self(48);
    /// The depth in the alternative set of limits for 3D textures, in elements.
    ///
    /// `cudaDevAttrMaxTexture3DDepthAlt` in C.
    #[doc(alias = "cudaDevAttrMaxTexture3DDepthAlt")]
    pub const MAX_TEXTURE_3D_DEPTH_ALT: Self = Self(49);
    /// `cudaDevAttrPciDomainId` in C.
    #[doc(alias = "cudaDevAttrPciDomainId")]
    pub const PCI_DOMAIN_ID: Self = Self(50);
    /// The alignment that a texture's pitch needs, in bytes.
    ///
    /// `cudaDevAttrTexturePitchAlignment` in C.
    #[doc(alias = "cudaDevAttrTexturePitchAlignment")]
    pub const TEXTURE_PITCH_ALIGNMENT: Self = Self(51);
    /// The longest side of a cubemap texture, in elements.
    ///
    /// `cudaDevAttrMaxTextureCubemapWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapWidth")]
    pub const MAX_TEXTURE_CUBEMAP_WIDTH: Self = Self(52);
    /// The longest side of a layered cubemap texture, in elements.
    ///
    /// `cudaDevAttrMaxTextureCubemapLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapLayeredWidth")]
    pub const MAX_TEXTURE_CUBEMAP_LAYERED_WIDTH: Self = Self(53);
    /// The most layers that a cubemap texture can have.
    ///
    /// `cudaDevAttrMaxTextureCubemapLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxTextureCubemapLayeredLayers")]
    pub const MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS: Self = Self(54);
    /// The widest 1D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface1DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DWidth")]
    pub const MAX_SURFACE_1D_WIDTH: Self = Self(55);
    /// The widest 2D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface2DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DWidth")]
    pub const MAX_SURFACE_2D_WIDTH: Self = Self(56);
    /// The tallest 2D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface2DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DHeight")]
    pub const MAX_SURFACE_2D_HEIGHT: Self = Self(57);
    /// The widest 3D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface3DWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DWidth")]
    pub const MAX_SURFACE_3D_WIDTH: Self = Self(58);
    /// The tallest 3D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface3DHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DHeight")]
    pub const MAX_SURFACE_3D_HEIGHT: Self = Self(59);
    /// The deepest 3D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface3DDepth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface3DDepth")]
    pub const MAX_SURFACE_3D_DEPTH: Self = Self(60);
    /// The widest layered 1D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface1DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DLayeredWidth")]
    pub const MAX_SURFACE_1D_LAYERED_WIDTH: Self = Self(61);
    /// The most layers that a 1D surface can have.
    ///
    /// `cudaDevAttrMaxSurface1DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurface1DLayeredLayers")]
    pub const MAX_SURFACE_1D_LAYERED_LAYERS: Self = Self(62);
    /// The widest layered 2D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface2DLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredWidth")]
    pub const MAX_SURFACE_2D_LAYERED_WIDTH: Self = Self(63);
    /// The tallest layered 2D surface, in elements.
    ///
    /// `cudaDevAttrMaxSurface2DLayeredHeight` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredHeight")]
    pub const MAX_SURFACE_2D_LAYERED_HEIGHT: Self = Self(64);
    /// The most layers that a 2D surface can have.
    ///
    /// `cudaDevAttrMaxSurface2DLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurface2DLayeredLayers")]
    pub const MAX_SURFACE_2D_LAYERED_LAYERS: Self = Self(65);
    /// The widest cubemap surface, in elements.
    ///
    /// `cudaDevAttrMaxSurfaceCubemapWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapWidth")]
    pub const MAX_SURFACE_CUBEMAP_WIDTH: Self = Self(66);
    /// The widest layered cubemap surface, in elements.
    ///
    /// `cudaDevAttrMaxSurfaceCubemapLayeredWidth` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapLayeredWidth")]
    pub const MAX_SURFACE_CUBEMAP_LAYERED_WIDTH: Self = Self(67);
    /// The most layers that a cubemap surface can have.
    ///
    /// `cudaDevAttrMaxSurfaceCubemapLayeredLayers` in C.
    #[doc(alias = "cudaDevAttrMaxSurfaceCubemapLayeredLayers")]
    pub const MAX_SURFACE_CUBEMAP_LAYERED_LAYERS: Self = Self(68);
    /// The widest 1D texture over linear memory, in elements.
    ///
    /// `cudaDevAttrMaxTexture1DLinearWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DLinearWidth")]
    pub const MAX_TEXTURE_1D_LINEAR_WIDTH: Self = Self(69);
    /// The widest 2D texture over linear memory, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DLinearWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearWidth")]
    pub const MAX_TEXTURE_2D_LINEAR_WIDTH: Self = Self(70);
    /// The tallest 2D texture over linear memory, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DLinearHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearHeight")]
    pub const MAX_TEXTURE_2D_LINEAR_HEIGHT: Self = Self(71);
    /// The largest pitch of a 2D texture over linear memory, in bytes.
    ///
    /// `cudaDevAttrMaxTexture2DLinearPitch` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DLinearPitch")]
    pub const MAX_TEXTURE_2D_LINEAR_PITCH: Self = Self(72);
    /// The widest 2D texture with mipmaps, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DMipmappedWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DMipmappedWidth")]
    pub const MAX_TEXTURE_2D_MIPMAPPED_WIDTH: Self = Self(73);
    /// The tallest 2D texture with mipmaps, in elements.
    ///
    /// `cudaDevAttrMaxTexture2DMipmappedHeight` in C.
    #[doc(alias = "cudaDevAttrMaxTexture2DMipmappedHeight")]
    pub const MAX_TEXTURE_2D_MIPMAPPED_HEIGHT: Self = Self(74);
    /// `cudaDevAttrComputeCapabilityMajor` in C.
    #[doc(alias = "cudaDevAttrComputeCapabilityMajor")]
    pub const COMPUTE_CAPABILITY_MAJOR: Self = Self(75);
    /// `cudaDevAttrComputeCapabilityMinor` in C.
    #[doc(alias = "cudaDevAttrComputeCapabilityMinor")]
    pub const COMPUTE_CAPABILITY_MINOR: Self = Self(76);
    /// The widest 1D texture with mipmaps, in elements.
    ///
    /// `cudaDevAttrMaxTexture1DMipmappedWidth` in C.
    #[doc(alias = "cudaDevAttrMaxTexture1DMipmappedWidth")]
    pub const MAX_TEXTURE_1D_MIPMAPPED_WIDTH: Self = Self(77);
    /// `cudaDevAttrStreamPrioritiesSupported` in C.
    #[doc(alias = "cudaDevAttrStreamPrioritiesSupported")]
    pub const STREAM_PRIORITIES_SUPPORTED: Self = Self(78);
    /// Whether the L1 cache can hold global memory.
    ///
    /// `cudaDevAttrGlobalL1CacheSupported` in C.
    #[doc(alias = "cudaDevAttrGlobalL1CacheSupported")]
    pub const GLOBAL_L1_CACHE_SUPPORTED: Self = Self(79);
    /// Whether the L1 cache can hold local memory.
    ///
    /// `cudaDevAttrLocalL1CacheSupported` in C.
    #[doc(alias = "cudaDevAttrLocalL1CacheSupported")]
    pub const LOCAL_L1_CACHE_SUPPORTED: Self = Self(80);
    /// The most shared memory that one multiprocessor offers, in bytes.
    ///
    /// `cudaDevAttrMaxSharedMemoryPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerMultiprocessor")]
    pub const MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: Self = Self(81);
    /// How many 32-bit registers one multiprocessor offers.
    ///
    /// `cudaDevAttrMaxRegistersPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxRegistersPerMultiprocessor")]
    pub const MAX_REGISTERS_PER_MULTIPROCESSOR: Self = Self(82);
    /// Whether managed memory is available to the device.
    ///
    /// `cudaDevAttrManagedMemory` in C.
    #[doc(alias = "cudaDevAttrManagedMemory")]
    pub const MANAGED_MEMORY: Self = Self(83);
    /// `cudaDevAttrIsMultiGpuBoard` in C.
    #[doc(alias = "cudaDevAttrIsMultiGpuBoard")]
    pub const IS_MULTI_GPU_BOARD: Self = Self(84);
    /// An identifier common to the GPUs of one board.
    ///
    /// `cudaDevAttrMultiGpuBoardGroupID` in C.
    #[doc(alias = "cudaDevAttrMultiGpuBoardGroupID")]
    pub const MULTI_GPU_BOARD_GROUP_ID: Self = Self(85);
    /// Whether atomics work natively over the link to the host.
    ///
    /// `cudaDevAttrHostNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevAttrHostNativeAtomicSupported")]
    pub const HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(86);
    /// How many times faster single-precision arithmetic is than double-precision.
    ///
    /// `cudaDevAttrSingleToDoublePrecisionPerfRatio` in C.
    #[doc(alias = "cudaDevAttrSingleToDoublePrecisionPerfRatio")]
    pub const SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: Self = Self(87);
    /// Whether the device has coherent access to pageable host memory that was never registered.
    ///
    /// `cudaDevAttrPageableMemoryAccess` in C.
    #[doc(alias = "cudaDevAttrPageableMemoryAccess")]
    pub const PAGEABLE_MEMORY_ACCESS: Self = Self(88);
    /// Whether device and CPU can use managed memory at the same time, coherently.
    ///
    /// `cudaDevAttrConcurrentManagedAccess` in C.
    #[doc(alias = "cudaDevAttrConcurrentManagedAccess")]
    pub const CONCURRENT_MANAGED_ACCESS: Self = Self(89);
    /// `cudaDevAttrComputePreemptionSupported` in C.
    #[doc(alias = "cudaDevAttrComputePreemptionSupported")]
    pub const COMPUTE_PREEMPTION_SUPPORTED: Self = Self(90);
    /// Whether registered host memory has the same address on the device as on the host.
    ///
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
    /// Whether [`launch_cooperative_kernel()`] is available.
    ///
    /// `cudaDevAttrCooperativeLaunch` in C.
    #[doc(alias = "cudaDevAttrCooperativeLaunch")]
    pub const COOPERATIVE_LAUNCH: Self = Self(95);
    /// `cudaDevAttrReserved96` in C.
    #[doc(alias = "cudaDevAttrReserved96")]
    pub const RESERVED96: Self = Self(96);
    /// The shared memory that a block can use once its kernel opts in with [`func_set_attribute()`],
    /// in bytes.
    ///
    /// `cudaDevAttrMaxSharedMemoryPerBlockOptin` in C.
    #[doc(alias = "cudaDevAttrMaxSharedMemoryPerBlockOptin")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: Self = Self(97);
    /// Whether remote writes that are still pending can be flushed.
    ///
    /// `cudaDevAttrCanFlushRemoteWrites` in C.
    #[doc(alias = "cudaDevAttrCanFlushRemoteWrites")]
    pub const CAN_FLUSH_REMOTE_WRITES: Self = Self(98);
    /// `cudaDevAttrHostRegisterSupported` in C.
    #[doc(alias = "cudaDevAttrHostRegisterSupported")]
    pub const HOST_REGISTER_SUPPORTED: Self = Self(99);
    /// `cudaDevAttrPageableMemoryAccessUsesHostPageTables` in C.
    #[doc(alias = "cudaDevAttrPageableMemoryAccessUsesHostPageTables")]
    pub const PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: Self = Self(100);
    /// Whether the CPU can reach managed memory while it stays on the device.
    ///
    /// `cudaDevAttrDirectManagedMemAccessFromHost` in C.
    #[doc(alias = "cudaDevAttrDirectManagedMemAccessFromHost")]
    pub const DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: Self = Self(101);
    /// `cudaDevAttrMaxBlocksPerMultiprocessor` in C.
    #[doc(alias = "cudaDevAttrMaxBlocksPerMultiprocessor")]
    pub const MAX_BLOCKS_PER_MULTIPROCESSOR: Self = Self(106);
    /// The most L2 cache that can be set aside for persisting data, in bytes.
    ///
    /// `cudaDevAttrMaxPersistingL2CacheSize` in C.
    #[doc(alias = "cudaDevAttrMaxPersistingL2CacheSize")]
    pub const MAX_PERSISTING_L2_CACHE_SIZE: Self = Self(108);
    /// The longest [`AccessPolicyWindow`], in bytes.
    ///
    /// `cudaDevAttrMaxAccessPolicyWindowSize` in C.
    #[doc(alias = "cudaDevAttrMaxAccessPolicyWindowSize")]
    pub const MAX_ACCESS_POLICY_WINDOW_SIZE: Self = Self(109);
    /// The shared memory that the driver keeps for itself in each block, in bytes.
    ///
    /// `cudaDevAttrReservedSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrReservedSharedMemoryPerBlock")]
    pub const RESERVED_SHARED_MEMORY_PER_BLOCK: Self = Self(111);
    /// `cudaDevAttrSparseCudaArraySupported` in C.
    #[doc(alias = "cudaDevAttrSparseCudaArraySupported")]
    pub const SPARSE_CUDA_ARRAY_SUPPORTED: Self = Self(112);
    /// Whether [`host_register()`] can map memory so that the GPU may only read it.
    ///
    /// `cudaDevAttrHostRegisterReadOnlySupported` in C.
    #[doc(alias = "cudaDevAttrHostRegisterReadOnlySupported")]
    pub const HOST_REGISTER_READ_ONLY_SUPPORTED: Self = Self(113);
    /// Whether timeline semaphores from other APIs can be used.
    ///
    /// `cudaDevAttrTimelineSemaphoreInteropSupported` in C.
    #[doc(alias = "cudaDevAttrTimelineSemaphoreInteropSupported")]
    pub const TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: Self = Self(114);
    /// Whether memory pools and [`malloc_async()`] are available.
    ///
    /// `cudaDevAttrMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrMemoryPoolsSupported")]
    pub const MEMORY_POOLS_SUPPORTED: Self = Self(115);
    /// `cudaDevAttrGPUDirectRDMASupported` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMASupported")]
    pub const GPU_DIRECT_RDMA_SUPPORTED: Self = Self(116);
    /// The available ways to flush RDMA writes, as a mask of [`FlushGpuDirectRdmaWritesOptions`].
    ///
    /// `cudaDevAttrGPUDirectRDMAFlushWritesOptions` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMAFlushWritesOptions")]
    pub const GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: Self = Self(117);
    /// Who sees RDMA writes without a flush, as a [`GpuDirectRdmaWritesOrdering`].
    ///
    /// `cudaDevAttrGPUDirectRDMAWritesOrdering` in C.
    #[doc(alias = "cudaDevAttrGPUDirectRDMAWritesOrdering")]
    pub const GPU_DIRECT_RDMA_WRITES_ORDERING: Self = Self(118);
    /// A mask of the kinds of handle through which a pool can be shared between processes.
    ///
    /// `cudaDevAttrMemoryPoolSupportedHandleTypes` in C.
    #[doc(alias = "cudaDevAttrMemoryPoolSupportedHandleTypes")]
    pub const MEMORY_POOL_SUPPORTED_HANDLE_TYPES: Self = Self(119);
    /// Whether kernels can be launched in clusters of blocks.
    ///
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
    /// Whether events can be shared between processes.
    ///
    /// `cudaDevAttrIpcEventSupport` in C.
    #[doc(alias = "cudaDevAttrIpcEventSupport")]
    pub const IPC_EVENT_SUPPORT: Self = Self(125);
    /// How many memory synchronisation domains there are.
    ///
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
    /// Whether the GPU is a NUMA node, as a [`DeviceNumaConfig`].
    ///
    /// `cudaDevAttrNumaConfig` in C.
    #[doc(alias = "cudaDevAttrNumaConfig")]
    pub const NUMA_CONFIG: Self = Self(130);
    /// The NUMA node that the GPU's memory forms.
    ///
    /// `cudaDevAttrNumaId` in C.
    #[doc(alias = "cudaDevAttrNumaId")]
    pub const NUMA_ID: Self = Self(131);
    /// `cudaDevAttrReserved132` in C.
    #[doc(alias = "cudaDevAttrReserved132")]
    pub const RESERVED132: Self = Self(132);
    /// Whether the device's contexts are shared through the Multi-Process Service.
    ///
    /// `cudaDevAttrMpsEnabled` in C.
    #[doc(alias = "cudaDevAttrMpsEnabled")]
    pub const MPS_ENABLED: Self = Self(133);
    /// The host's NUMA node nearest to the device, or -1 on a system without NUMA.
    ///
    /// `cudaDevAttrHostNumaId` in C.
    #[doc(alias = "cudaDevAttrHostNumaId")]
    pub const HOST_NUMA_ID: Self = Self(134);
    /// Whether CUDA in Graphics mode works with Direct3D 12.
    ///
    /// `cudaDevAttrD3D12CigSupported` in C.
    #[doc(alias = "cudaDevAttrD3D12CigSupported")]
    pub const D3D12_CIG_SUPPORTED: Self = Self(135);
    /// Whether CUDA in Graphics mode works with Vulkan.
    ///
    /// `cudaDevAttrVulkanCigSupported` in C.
    #[doc(alias = "cudaDevAttrVulkanCigSupported")]
    pub const VULKAN_CIG_SUPPORTED: Self = Self(138);
    /// The PCI device and vendor IDs, 16 bits each, packed into one value.
    ///
    /// `cudaDevAttrGpuPciDeviceId` in C.
    #[doc(alias = "cudaDevAttrGpuPciDeviceId")]
    pub const GPU_PCI_DEVICE_ID: Self = Self(139);
    /// The PCI subsystem ID and its vendor's ID, 16 bits each, packed into one value.
    ///
    /// `cudaDevAttrGpuPciSubsystemId` in C.
    #[doc(alias = "cudaDevAttrGpuPciSubsystemId")]
    pub const GPU_PCI_SUBSYSTEM_ID: Self = Self(140);
    /// `cudaDevAttrReserved141` in C.
    #[doc(alias = "cudaDevAttrReserved141")]
    pub const RESERVED141: Self = Self(141);
    /// Whether a memory pool can live on a chosen NUMA node of the host.
    ///
    /// `cudaDevAttrHostNumaMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrHostNumaMemoryPoolsSupported")]
    pub const HOST_NUMA_MEMORY_POOLS_SUPPORTED: Self = Self(142);
    /// Whether memory on a host NUMA node can be shared with processes on other machines of a
    /// multi-node system.
    ///
    /// `cudaDevAttrHostNumaMultinodeIpcSupported` in C.
    #[doc(alias = "cudaDevAttrHostNumaMultinodeIpcSupported")]
    pub const HOST_NUMA_MULTINODE_IPC_SUPPORTED: Self = Self(143);
    /// Whether a memory pool can live in host memory.
    ///
    /// `cudaDevAttrHostMemoryPoolsSupported` in C.
    #[doc(alias = "cudaDevAttrHostMemoryPoolsSupported")]
    pub const HOST_MEMORY_POOLS_SUPPORTED: Self = Self(144);
    /// `cudaDevAttrReserved145` in C.
    #[doc(alias = "cudaDevAttrReserved145")]
    pub const RESERVED145: Self = Self(145);
    /// Whether just a subset of atomics works natively over the link to the host.
    /// [`device_get_host_atomic_capabilities()`] tells which.
    ///
    /// `cudaDevAttrOnlyPartialHostNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevAttrOnlyPartialHostNativeAtomicSupported")]
    pub const ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(147);
    /// Whether a stream's batched memory operations can include atomic reductions.
    ///
    /// `cudaDevAttrAtomicReductionSupported` in C.
    #[doc(alias = "cudaDevAttrAtomicReductionSupported")]
    pub const ATOMIC_REDUCTION_SUPPORTED: Self = Self(148);
    /// `cudaDevAttrLocalityDomainCount` in C.
    #[doc(alias = "cudaDevAttrLocalityDomainCount")]
    pub const LOCALITY_DOMAIN_COUNT: Self = Self(149);
    /// The shared memory that a block can use under an oversized [`SharedMemoryMode`], in bytes.
    ///
    /// `cudaDevAttrOversizedSharedMemoryPerBlock` in C.
    #[doc(alias = "cudaDevAttrOversizedSharedMemoryPerBlock")]
    pub const OVERSIZED_SHARED_MEMORY_PER_BLOCK: Self = Self(150);
    /// Whether CUDA in Graphics streams are available.
    ///
    /// `cudaDevAttrCigStreamsSupported` in C.
    #[doc(alias = "cudaDevAttrCigStreamsSupported")]
    pub const CIG_STREAMS_SUPPORTED: Self = Self(151);
    /// How many multiprocessors one locality domain has.
    ///
    /// `cudaDevAttrLocalityDomainMultiprocessorCount` in C.
    #[doc(alias = "cudaDevAttrLocalityDomainMultiprocessorCount")]
    pub const LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: Self = Self(157);
    /// The size, in bytes, from which a tensor map counts as large and may use PTX's `tensormap.replace.assume_large`.
    /// It is `i32::MAX` if the device makes no such distinction.
    ///
    /// `cudaDevAttrTensorMapLargeTensorMinSize` in C.
    #[doc(alias = "cudaDevAttrTensorMapLargeTensorMinSize")]
    pub const TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: Self = Self(160);
    /// The end of the list, not an attribute.
    ///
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

/// An indication of whether a GPU counts as a NUMA node.
///
/// The C enum `cudaDeviceNumaConfig`.
#[doc(alias = "cudaDeviceNumaConfig")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceNumaConfig(u32);
impl DeviceNumaConfig {
    /// It does not.
    ///
    /// `cudaDeviceNumaConfigNone` in C.
    #[doc(alias = "cudaDeviceNumaConfigNone")]
    pub const NONE: Self = Self(0);
    /// It does, and [`DeviceAttr::NUMA_ID`] gives the node's number.
    ///
    /// `cudaDeviceNumaConfigNumaNode` in C.
    #[doc(alias = "cudaDeviceNumaConfigNumaNode")]
    pub const NUMA_NODE: Self = Self(1);
}
enumeration!(DeviceNumaConfig, u32, [NONE = 0, NUMA_NODE = 1]);

/// A property of the link from one device to another, read with [`device_get_p2p_attribute()`].
///
/// The C enum `cudaDeviceP2PAttr`.
#[doc(alias = "cudaDeviceP2PAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceP2pAttr(u32);
impl DeviceP2pAttr {
    /// How the link ranks among others. Lower is faster, and 0 is the best.
    ///
    /// `cudaDevP2PAttrPerformanceRank` in C.
    #[doc(alias = "cudaDevP2PAttrPerformanceRank")]
    pub const PERFORMANCE_RANK: Self = Self(1);
    /// 1 if the link allows peer access.
    ///
    /// `cudaDevP2PAttrAccessSupported` in C.
    #[doc(alias = "cudaDevP2PAttrAccessSupported")]
    pub const ACCESS_SUPPORTED: Self = Self(2);
    /// 1 if every atomic operation works natively across the link.
    ///
    /// `cudaDevP2PAttrNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevP2PAttrNativeAtomicSupported")]
    pub const NATIVE_ATOMIC_SUPPORTED: Self = Self(3);
    /// 1 if CUDA arrays can be reached across the link.
    ///
    /// `cudaDevP2PAttrCudaArrayAccessSupported` in C.
    #[doc(alias = "cudaDevP2PAttrCudaArrayAccessSupported")]
    pub const CUDA_ARRAY_ACCESS_SUPPORTED: Self = Self(4);
    /// 1 if just a subset of atomics works across the link. [`device_get_p2p_atomic_capabilities()`]
    /// tells which.
    ///
    /// `cudaDevP2PAttrOnlyPartialNativeAtomicSupported` in C.
    #[doc(alias = "cudaDevP2PAttrOnlyPartialNativeAtomicSupported")]
    pub const ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: Self = Self(5);
}
enumeration!(
    DeviceP2pAttr, u32, [PERFORMANCE_RANK = 1, ACCESS_SUPPORTED = 2,
    NATIVE_ATOMIC_SUPPORTED = 3, CUDA_ARRAY_ACCESS_SUPPORTED = 4,
    ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 5]
);

/// A device's name, limits and features, as returned by [`get_device_properties()`]. Some facts,
/// such as clock rates, are available only from [`device_get_attribute()`].
///
/// The C struct `cudaDeviceProp`.
#[doc(alias = "cudaDeviceProp")]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceProp {
    /// `name`, at offset 0.
    pub name: [c_char; 256],
    /// `uuid`, at offset 256.
    pub uuid: Uuid,
    /// The locally unique identifier. It is meaningful only on Windows, and not under the TCC driver.
    ///
    /// `luid`, at offset 272.
    pub luid: [c_char; 8],
    /// The node mask that goes with the LUID. It is meaningful only on Windows, and not under the TCC
    /// driver.
    ///
    /// `luidDeviceNodeMask`, at offset 280.
    #[doc(alias = "luidDeviceNodeMask")]
    pub luid_device_node_mask: u32,
    /// The size of the device's global memory, in bytes.
    ///
    /// `totalGlobalMem`, at offset 288.
    #[doc(alias = "totalGlobalMem")]
    pub total_global_mem: usize,
    /// The shared memory that a block can use without opting in to more, in bytes.
    ///
    /// `sharedMemPerBlock`, at offset 296.
    #[doc(alias = "sharedMemPerBlock")]
    pub shared_mem_per_block: usize,
    /// How many 32-bit registers one block can use.
    ///
    /// `regsPerBlock`, at offset 304.
    #[doc(alias = "regsPerBlock")]
    pub regs_per_block: i32,
    /// The number of threads in a warp.
    ///
    /// `warpSize`, at offset 308.
    #[doc(alias = "warpSize")]
    pub warp_size: i32,
    /// The largest pitch that a copy accepts, in bytes.
    ///
    /// `memPitch`, at offset 312.
    #[doc(alias = "memPitch")]
    pub mem_pitch: usize,
    /// `maxThreadsPerBlock`, at offset 320.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// The largest size of a block along x, y and z, in threads.
    ///
    /// `maxThreadsDim`, at offset 324.
    #[doc(alias = "maxThreadsDim")]
    pub max_threads_dim: [i32; 3],
    /// The largest size of a grid along x, y and z, in blocks.
    ///
    /// `maxGridSize`, at offset 336.
    #[doc(alias = "maxGridSize")]
    pub max_grid_size: [i32; 3],
    /// The size of constant memory, in bytes.
    ///
    /// `totalConstMem`, at offset 352.
    #[doc(alias = "totalConstMem")]
    pub total_const_mem: usize,
    /// The compute capability's number before the point.
    ///
    /// `major`, at offset 360.
    pub major: i32,
    /// The compute capability's number after the point.
    ///
    /// `minor`, at offset 364.
    pub minor: i32,
    /// The alignment that a texture's address needs, in bytes.
    ///
    /// `textureAlignment`, at offset 368.
    #[doc(alias = "textureAlignment")]
    pub texture_alignment: usize,
    /// The alignment that a texture's pitch needs, in bytes.
    ///
    /// `texturePitchAlignment`, at offset 376.
    #[doc(alias = "texturePitchAlignment")]
    pub texture_pitch_alignment: usize,
    /// `multiProcessorCount`, at offset 384.
    #[doc(alias = "multiProcessorCount")]
    pub multi_processor_count: i32,
    /// Non-zero for an integrated GPU, zero for a discrete one.
    ///
    /// `integrated`, at offset 388.
    pub integrated: i32,
    /// Whether host memory can be mapped for the device to address.
    ///
    /// `canMapHostMemory`, at offset 392.
    #[doc(alias = "canMapHostMemory")]
    pub can_map_host_memory: i32,
    /// The widest 1D texture, in elements.
    ///
    /// `maxTexture1D`, at offset 396.
    #[doc(alias = "maxTexture1D")]
    pub max_texture_1d: i32,
    /// The widest 1D texture with mipmaps, in elements.
    ///
    /// `maxTexture1DMipmap`, at offset 400.
    #[doc(alias = "maxTexture1DMipmap")]
    pub max_texture_1d_mipmap: i32,
    /// The largest width and height of a 2D texture, in elements.
    ///
    /// `maxTexture2D`, at offset 404.
    #[doc(alias = "maxTexture2D")]
    pub max_texture_2d: [i32; 2],
    /// The largest width and height of a 2D texture with mipmaps, in elements.
    ///
    /// `maxTexture2DMipmap`, at offset 412.
    #[doc(alias = "maxTexture2DMipmap")]
    pub max_texture_2d_mipmap: [i32; 2],
    /// The limits of a 2D texture over pitched memory: width and height in elements, then pitch in
    /// bytes.
    ///
    /// `maxTexture2DLinear`, at offset 420.
    #[doc(alias = "maxTexture2DLinear")]
    pub max_texture_2d_linear: [i32; 3],
    /// The largest width and height of a 2D texture used for gathers, in elements.
    ///
    /// `maxTexture2DGather`, at offset 432.
    #[doc(alias = "maxTexture2DGather")]
    pub max_texture_2d_gather: [i32; 2],
    /// The largest width, height and depth of a 3D texture, in elements.
    ///
    /// `maxTexture3D`, at offset 440.
    #[doc(alias = "maxTexture3D")]
    pub max_texture_3d: [i32; 3],
    /// An alternative set of limits for a 3D texture, in elements.
    ///
    /// `maxTexture3DAlt`, at offset 452.
    #[doc(alias = "maxTexture3DAlt")]
    pub max_texture_3d_alt: [i32; 3],
    /// The longest side of a cubemap texture, in elements.
    ///
    /// `maxTextureCubemap`, at offset 464.
    #[doc(alias = "maxTextureCubemap")]
    pub max_texture_cubemap: i32,
    /// The limits of a layered 1D texture: width in elements, then layers.
    ///
    /// `maxTexture1DLayered`, at offset 468.
    #[doc(alias = "maxTexture1DLayered")]
    pub max_texture_1d_layered: [i32; 2],
    /// The limits of a layered 2D texture: width and height in elements, then layers.
    ///
    /// `maxTexture2DLayered`, at offset 476.
    #[doc(alias = "maxTexture2DLayered")]
    pub max_texture_2d_layered: [i32; 3],
    /// The limits of a layered cubemap texture: side in elements, then layers.
    ///
    /// `maxTextureCubemapLayered`, at offset 488.
    #[doc(alias = "maxTextureCubemapLayered")]
    pub max_texture_cubemap_layered: [i32; 2],
    /// The widest 1D surface, in elements.
    ///
    /// `maxSurface1D`, at offset 496.
    #[doc(alias = "maxSurface1D")]
    pub max_surface_1d: i32,
    /// The largest width and height of a 2D surface, in elements.
    ///
    /// `maxSurface2D`, at offset 500.
    #[doc(alias = "maxSurface2D")]
    pub max_surface_2d: [i32; 2],
    /// The largest width, height and depth of a 3D surface, in elements.
    ///
    /// `maxSurface3D`, at offset 508.
    #[doc(alias = "maxSurface3D")]
    pub max_surface_3d: [i32; 3],
    /// The limits of a layered 1D surface: width in elements, then layers.
    ///
    /// `maxSurface1DLayered`, at offset 520.
    #[doc(alias = "maxSurface1DLayered")]
    pub max_surface_1d_layered: [i32; 2],
    /// The limits of a layered 2D surface: width and height in elements, then layers.
    ///
    /// `maxSurface2DLayered`, at offset 528.
    #[doc(alias = "maxSurface2DLayered")]
    pub max_surface_2d_layered: [i32; 3],
    /// The longest side of a cubemap surface, in elements.
    ///
    /// `maxSurfaceCubemap`, at offset 540.
    #[doc(alias = "maxSurfaceCubemap")]
    pub max_surface_cubemap: i32,
    /// The limits of a layered cubemap surface: side in elements, then layers.
    ///
    /// `maxSurfaceCubemapLayered`, at offset 544.
    #[doc(alias = "maxSurfaceCubemapLayered")]
    pub max_surface_cubemap_layered: [i32; 2],
    /// The alignment that a surface needs, in bytes.
    ///
    /// `surfaceAlignment`, at offset 552.
    #[doc(alias = "surfaceAlignment")]
    pub surface_alignment: usize,
    /// Whether several kernels may run at once.
    ///
    /// `concurrentKernels`, at offset 560.
    #[doc(alias = "concurrentKernels")]
    pub concurrent_kernels: i32,
    /// Whether memory error correction is on.
    ///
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
    /// Whether this is a Tesla device under the TCC driver.
    ///
    /// `tccDriver`, at offset 580.
    #[doc(alias = "tccDriver")]
    pub tcc_driver: i32,
    /// `asyncEngineCount`, at offset 584.
    #[doc(alias = "asyncEngineCount")]
    pub async_engine_count: i32,
    /// Whether host and device use one address space.
    ///
    /// `unifiedAddressing`, at offset 588.
    #[doc(alias = "unifiedAddressing")]
    pub unified_addressing: i32,
    /// The width of the bus to global memory, in bits.
    ///
    /// `memoryBusWidth`, at offset 592.
    #[doc(alias = "memoryBusWidth")]
    pub memory_bus_width: i32,
    /// The capacity of the L2 cache, in bytes.
    ///
    /// `l2CacheSize`, at offset 596.
    #[doc(alias = "l2CacheSize")]
    pub l2_cache_size: i32,
    /// The most L2 cache that can be set aside for persisting data, in bytes.
    ///
    /// `persistingL2CacheMaxSize`, at offset 600.
    #[doc(alias = "persistingL2CacheMaxSize")]
    pub persisting_l2_cache_max_size: i32,
    /// The most threads that a multiprocessor can hold at once.
    ///
    /// `maxThreadsPerMultiProcessor`, at offset 604.
    #[doc(alias = "maxThreadsPerMultiProcessor")]
    pub max_threads_per_multi_processor: i32,
    /// `streamPrioritiesSupported`, at offset 608.
    #[doc(alias = "streamPrioritiesSupported")]
    pub stream_priorities_supported: i32,
    /// Whether the L1 cache can hold global memory.
    ///
    /// `globalL1CacheSupported`, at offset 612.
    #[doc(alias = "globalL1CacheSupported")]
    pub global_l1_cache_supported: i32,
    /// Whether the L1 cache can hold local memory.
    ///
    /// `localL1CacheSupported`, at offset 616.
    #[doc(alias = "localL1CacheSupported")]
    pub local_l1_cache_supported: i32,
    /// The shared memory that one multiprocessor offers, in bytes.
    ///
    /// `sharedMemPerMultiprocessor`, at offset 624.
    #[doc(alias = "sharedMemPerMultiprocessor")]
    pub shared_mem_per_multiprocessor: usize,
    /// How many 32-bit registers one multiprocessor offers.
    ///
    /// `regsPerMultiprocessor`, at offset 632.
    #[doc(alias = "regsPerMultiprocessor")]
    pub regs_per_multiprocessor: i32,
    /// Whether managed memory is available to the device.
    ///
    /// `managedMemory`, at offset 636.
    #[doc(alias = "managedMemory")]
    pub managed_memory: i32,
    /// `isMultiGpuBoard`, at offset 640.
    #[doc(alias = "isMultiGpuBoard")]
    pub is_multi_gpu_board: i32,
    /// An identifier common to the GPUs of one board.
    ///
    /// `multiGpuBoardGroupID`, at offset 644.
    #[doc(alias = "multiGpuBoardGroupID")]
    pub multi_gpu_board_group_id: i32,
    /// Whether atomics work natively over the link to the host.
    ///
    /// `hostNativeAtomicSupported`, at offset 648.
    #[doc(alias = "hostNativeAtomicSupported")]
    pub host_native_atomic_supported: i32,
    /// Whether the device has coherent access to pageable host memory that was never registered.
    ///
    /// `pageableMemoryAccess`, at offset 652.
    #[doc(alias = "pageableMemoryAccess")]
    pub pageable_memory_access: i32,
    /// Whether device and CPU can use managed memory at the same time, coherently.
    ///
    /// `concurrentManagedAccess`, at offset 656.
    #[doc(alias = "concurrentManagedAccess")]
    pub concurrent_managed_access: i32,
    /// `computePreemptionSupported`, at offset 660.
    #[doc(alias = "computePreemptionSupported")]
    pub compute_preemption_supported: i32,
    /// Whether registered host memory has the same address on the device as on the host.
    ///
    /// `canUseHostPointerForRegisteredMem`, at offset 664.
    #[doc(alias = "canUseHostPointerForRegisteredMem")]
    pub can_use_host_pointer_for_registered_mem: i32,
    /// Whether [`launch_cooperative_kernel()`] is available.
    ///
    /// `cooperativeLaunch`, at offset 668.
    #[doc(alias = "cooperativeLaunch")]
    pub cooperative_launch: i32,
    /// The shared memory that a block can use once its kernel opts in, in bytes.
    ///
    /// `sharedMemPerBlockOptin`, at offset 672.
    #[doc(alias = "sharedMemPerBlockOptin")]
    pub shared_mem_per_block_optin: usize,
    /// `pageableMemoryAccessUsesHostPageTables`, at offset 680.
    #[doc(alias = "pageableMemoryAccessUsesHostPageTables")]
    pub pageable_memory_access_uses_host_page_tables: i32,
    /// Whether the CPU can reach managed memory while it stays on the device.
    ///
    /// `directManagedMemAccessFromHost`, at offset 684.
    #[doc(alias = "directManagedMemAccessFromHost")]
    pub direct_managed_mem_access_from_host: i32,
    /// The most blocks that a multiprocessor can hold at once.
    ///
    /// `maxBlocksPerMultiProcessor`, at offset 688.
    #[doc(alias = "maxBlocksPerMultiProcessor")]
    pub max_blocks_per_multi_processor: i32,
    /// The longest [`AccessPolicyWindow`], in bytes.
    ///
    /// `accessPolicyMaxWindowSize`, at offset 692.
    #[doc(alias = "accessPolicyMaxWindowSize")]
    pub access_policy_max_window_size: i32,
    /// The shared memory that the driver keeps for itself in each block, in bytes.
    ///
    /// `reservedSharedMemPerBlock`, at offset 696.
    #[doc(alias = "reservedSharedMemPerBlock")]
    pub reserved_shared_mem_per_block: usize,
    /// `hostRegisterSupported`, at offset 704.
    #[doc(alias = "hostRegisterSupported")]
    pub host_register_supported: i32,
    /// `sparseCudaArraySupported`, at offset 708.
    #[doc(alias = "sparseCudaArraySupported")]
    pub sparse_cuda_array_supported: i32,
    /// Whether [`host_register()`] can map memory so that the GPU may only read it.
    ///
    /// `hostRegisterReadOnlySupported`, at offset 712.
    #[doc(alias = "hostRegisterReadOnlySupported")]
    pub host_register_read_only_supported: i32,
    /// Whether timeline semaphores from other APIs can be used.
    ///
    /// `timelineSemaphoreInteropSupported`, at offset 716.
    #[doc(alias = "timelineSemaphoreInteropSupported")]
    pub timeline_semaphore_interop_supported: i32,
    /// Whether memory pools and [`malloc_async()`] are available.
    ///
    /// `memoryPoolsSupported`, at offset 720.
    #[doc(alias = "memoryPoolsSupported")]
    pub memory_pools_supported: i32,
    /// `gpuDirectRDMASupported`, at offset 724.
    #[doc(alias = "gpuDirectRDMASupported")]
    pub gpu_direct_rdma_supported: i32,
    /// The available ways to flush RDMA writes, as a mask of [`FlushGpuDirectRdmaWritesOptions`].
    ///
    /// `gpuDirectRDMAFlushWritesOptions`, at offset 728.
    #[doc(alias = "gpuDirectRDMAFlushWritesOptions")]
    pub gpu_direct_rdma_flush_writes_options: u32,
    /// Who sees RDMA writes without a flush, as a [`GpuDirectRdmaWritesOrdering`].
    ///
    /// `gpuDirectRDMAWritesOrdering`, at offset 732.
    #[doc(alias = "gpuDirectRDMAWritesOrdering")]
    pub gpu_direct_rdma_writes_ordering: i32,
    /// A mask of the kinds of handle through which a pool can be shared between processes.
    ///
    /// `memoryPoolSupportedHandleTypes`, at offset 736.
    #[doc(alias = "memoryPoolSupportedHandleTypes")]
    pub memory_pool_supported_handle_types: MemAllocationHandleType,
    /// `deferredMappingCudaArraySupported`, at offset 740.
    #[doc(alias = "deferredMappingCudaArraySupported")]
    pub deferred_mapping_cuda_array_supported: i32,
    /// Whether events can be shared between processes.
    ///
    /// `ipcEventSupported`, at offset 744.
    #[doc(alias = "ipcEventSupported")]
    pub ipc_event_supported: i32,
    /// Whether kernels can be launched in clusters of blocks.
    ///
    /// `clusterLaunch`, at offset 748.
    #[doc(alias = "clusterLaunch")]
    pub cluster_launch: i32,
    /// `unifiedFunctionPointers`, at offset 752.
    #[doc(alias = "unifiedFunctionPointers")]
    pub unified_function_pointers: i32,
    /// Whether the GPU is a NUMA node, as a [`DeviceNumaConfig`].
    ///
    /// `deviceNumaConfig`, at offset 756.
    #[doc(alias = "deviceNumaConfig")]
    pub device_numa_config: i32,
    /// The NUMA node that the GPU's memory forms.
    ///
    /// `deviceNumaId`, at offset 760.
    #[doc(alias = "deviceNumaId")]
    pub device_numa_id: i32,
    /// Whether the device's contexts are shared through the Multi-Process Service.
    ///
    /// `mpsEnabled`, at offset 764.
    #[doc(alias = "mpsEnabled")]
    pub mps_enabled: i32,
    /// The host's NUMA node nearest to the device, or -1 on a system without NUMA.
    ///
    /// `hostNumaId`, at offset 768.
    #[doc(alias = "hostNumaId")]
    pub host_numa_id: i32,
    /// The PCI device and vendor IDs, 16 bits each, packed into one value.
    ///
    /// `gpuPciDeviceID`, at offset 772.
    #[doc(alias = "gpuPciDeviceID")]
    pub gpu_pci_device_id: u32,
    /// The PCI subsystem ID and its vendor's ID, 16 bits each, packed into one value.
    ///
    /// `gpuPciSubsystemID`, at offset 776.
    #[doc(alias = "gpuPciSubsystemID")]
    pub gpu_pci_subsystem_id: u32,
    /// Whether memory on a host NUMA node can be shared with processes on other machines of a
    /// multi-node system.
    ///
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

/// The outcome of looking up a driver function with [`get_driver_entry_point_by_version()`].
///
/// The C enum `cudaDriverEntryPointQueryResult`.
#[doc(alias = "cudaDriverEntryPointQueryResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverEntryPointQueryResult(u32);
impl DriverEntryPointQueryResult {
    /// The function was found.
    ///
    /// `cudaDriverEntryPointSuccess` in C.
    #[doc(alias = "cudaDriverEntryPointSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// No function of that name was found.
    ///
    /// `cudaDriverEntryPointSymbolNotFound` in C.
    #[doc(alias = "cudaDriverEntryPointSymbolNotFound")]
    pub const SYMBOL_NOT_FOUND: Self = Self(1);
    /// The function exists, but not in the CUDA version that was asked for.
    ///
    /// `cudaDriverEntryPointVersionNotSufficent` in C.
    #[doc(alias = "cudaDriverEntryPointVersionNotSufficent")]
    pub const VERSION_NOT_SUFFICENT: Self = Self(2);
}
enumeration!(
    DriverEntryPointQueryResult, u32, [SUCCESS = 0, SYMBOL_NOT_FOUND = 1,
    VERSION_NOT_SUFFICENT = 2]
);

/// The pixel format of an EGL frame. Planar formats keep Y, U and V in three surfaces, while
/// semi-planar ones pair U and V in a second surface. In the names, ER means extended range, and
/// the channels are often listed in a different order from that of the bytes.
///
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
    /// One surface, whose bytes run B, G, R, A.
    ///
    /// `cudaEglColorFormatARGB` in C.
    #[doc(alias = "cudaEglColorFormatARGB")]
    pub const ARGB: Self = Self(6);
    /// One surface, whose bytes run A, B, G, R.
    ///
    /// `cudaEglColorFormatRGBA` in C.
    #[doc(alias = "cudaEglColorFormatRGBA")]
    pub const RGBA: Self = Self(7);
    /// Luminance alone.
    ///
    /// `cudaEglColorFormatL` in C.
    #[doc(alias = "cudaEglColorFormatL")]
    pub const L: Self = Self(8);
    /// One colour channel alone.
    ///
    /// `cudaEglColorFormatR` in C.
    #[doc(alias = "cudaEglColorFormatR")]
    pub const R: Self = Self(9);
    /// `cudaEglColorFormatYUV444Planar` in C.
    #[doc(alias = "cudaEglColorFormatYUV444Planar")]
    pub const YUV444_PLANAR: Self = Self(10);
    /// `cudaEglColorFormatYUV444SemiPlanar` in C.
    #[doc(alias = "cudaEglColorFormatYUV444SemiPlanar")]
    pub const YUV444_SEMI_PLANAR: Self = Self(11);
    /// One surface, with samples in the order U, Y, V, Y.
    ///
    /// `cudaEglColorFormatYUYV422` in C.
    #[doc(alias = "cudaEglColorFormatYUYV422")]
    pub const YUYV422: Self = Self(12);
    /// One surface, with samples in the order Y, U, Y, V.
    ///
    /// `cudaEglColorFormatUYVY422` in C.
    #[doc(alias = "cudaEglColorFormatUYVY422")]
    pub const UYVY422: Self = Self(13);
    /// One surface, whose bytes run R, G, B, A.
    ///
    /// `cudaEglColorFormatABGR` in C.
    #[doc(alias = "cudaEglColorFormatABGR")]
    pub const ABGR: Self = Self(14);
    /// One surface, whose bytes run A, R, G, B.
    ///
    /// `cudaEglColorFormatBGRA` in C.
    #[doc(alias = "cudaEglColorFormatBGRA")]
    pub const BGRA: Self = Self(15);
    /// Alpha alone.
    ///
    /// `cudaEglColorFormatA` in C.
    #[doc(alias = "cudaEglColorFormatA")]
    pub const A: Self = Self(16);
    /// One surface, whose bytes run G, R.
    ///
    /// `cudaEglColorFormatRG` in C.
    #[doc(alias = "cudaEglColorFormatRG")]
    pub const RG: Self = Self(17);
    /// One surface, with samples in the order V, U, Y, A.
    ///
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
    /// Extended range, with samples in the order Y, V, Y, U.
    ///
    /// `cudaEglColorFormatVYUY_ER` in C.
    #[doc(alias = "cudaEglColorFormatVYUY_ER")]
    pub const VYUY_ER: Self = Self(26);
    /// Extended range, with samples in the order Y, U, Y, V.
    ///
    /// `cudaEglColorFormatUYVY_ER` in C.
    #[doc(alias = "cudaEglColorFormatUYVY_ER")]
    pub const UYVY_ER: Self = Self(27);
    /// Extended range, with samples in the order U, Y, V, Y.
    ///
    /// `cudaEglColorFormatYUYV_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUYV_ER")]
    pub const YUYV_ER: Self = Self(28);
    /// Extended range, with samples in the order V, Y, U, Y.
    ///
    /// `cudaEglColorFormatYVYU_ER` in C.
    #[doc(alias = "cudaEglColorFormatYVYU_ER")]
    pub const YVYU_ER: Self = Self(29);
    /// Extended range, with samples in the order A, V, U, Y.
    ///
    /// `cudaEglColorFormatYUVA_ER` in C.
    #[doc(alias = "cudaEglColorFormatYUVA_ER")]
    pub const YUVA_ER: Self = Self(31);
    /// Extended range, with samples in the order V, U, Y, A.
    ///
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
    /// An RGGB mosaic of 10-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer10RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer10RGGB")]
    pub const BAYER10_RGGB: Self = Self(49);
    /// A BGGR mosaic of 10-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer10BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer10BGGR")]
    pub const BAYER10_BGGR: Self = Self(50);
    /// A GRBG mosaic of 10-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer10GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer10GRBG")]
    pub const BAYER10_GRBG: Self = Self(51);
    /// A GBRG mosaic of 10-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer10GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer10GBRG")]
    pub const BAYER10_GBRG: Self = Self(52);
    /// An RGGB mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer12RGGB")]
    pub const BAYER12_RGGB: Self = Self(53);
    /// A BGGR mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer12BGGR")]
    pub const BAYER12_BGGR: Self = Self(54);
    /// A GRBG mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer12GRBG")]
    pub const BAYER12_GRBG: Self = Self(55);
    /// A GBRG mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer12GBRG")]
    pub const BAYER12_GBRG: Self = Self(56);
    /// An RGGB mosaic of 14-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer14RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer14RGGB")]
    pub const BAYER14_RGGB: Self = Self(57);
    /// A BGGR mosaic of 14-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer14BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer14BGGR")]
    pub const BAYER14_BGGR: Self = Self(58);
    /// A GRBG mosaic of 14-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer14GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer14GRBG")]
    pub const BAYER14_GRBG: Self = Self(59);
    /// A GBRG mosaic of 14-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer14GBRG` in C.
    #[doc(alias = "cudaEglColorFormatBayer14GBRG")]
    pub const BAYER14_GBRG: Self = Self(60);
    /// An RGGB mosaic of 20-bit samples, each stored in 32 bits.
    ///
    /// `cudaEglColorFormatBayer20RGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayer20RGGB")]
    pub const BAYER20_RGGB: Self = Self(61);
    /// A BGGR mosaic of 20-bit samples, each stored in 32 bits.
    ///
    /// `cudaEglColorFormatBayer20BGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayer20BGGR")]
    pub const BAYER20_BGGR: Self = Self(62);
    /// A GRBG mosaic of 20-bit samples, each stored in 32 bits.
    ///
    /// `cudaEglColorFormatBayer20GRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayer20GRBG")]
    pub const BAYER20_GRBG: Self = Self(63);
    /// A GBRG mosaic of 20-bit samples, each stored in 32 bits.
    ///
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
    /// An RGGB mosaic in NVIDIA's own ISP encoding, seen as opaque integers.
    ///
    /// `cudaEglColorFormatBayerIspRGGB` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspRGGB")]
    pub const BAYER_ISP_RGGB: Self = Self(68);
    /// A BGGR mosaic in NVIDIA's own ISP encoding, seen as opaque integers.
    ///
    /// `cudaEglColorFormatBayerIspBGGR` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspBGGR")]
    pub const BAYER_ISP_BGGR: Self = Self(69);
    /// A GRBG mosaic in NVIDIA's own ISP encoding, seen as opaque integers.
    ///
    /// `cudaEglColorFormatBayerIspGRBG` in C.
    #[doc(alias = "cudaEglColorFormatBayerIspGRBG")]
    pub const BAYER_ISP_GRBG: Self = Self(70);
    /// A GBRG mosaic in NVIDIA's own ISP encoding, seen as opaque integers.
    ///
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
    /// A CCCC mosaic of 10-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer10CCCC` in C.
    #[doc(alias = "cudaEglColorFormatBayer10CCCC")]
    pub const BAYER10_CCCC: Self = Self(76);
    /// A BCCR mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12BCCR` in C.
    #[doc(alias = "cudaEglColorFormatBayer12BCCR")]
    pub const BAYER12_BCCR: Self = Self(77);
    /// An RCCB mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12RCCB` in C.
    #[doc(alias = "cudaEglColorFormatBayer12RCCB")]
    pub const BAYER12_RCCB: Self = Self(78);
    /// A CRBC mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12CRBC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CRBC")]
    pub const BAYER12_CRBC: Self = Self(79);
    /// A CBRC mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12CBRC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CBRC")]
    pub const BAYER12_CBRC: Self = Self(80);
    /// A CCCC mosaic of 12-bit samples, each stored in 16 bits.
    ///
    /// `cudaEglColorFormatBayer12CCCC` in C.
    #[doc(alias = "cudaEglColorFormatBayer12CCCC")]
    pub const BAYER12_CCCC: Self = Self(81);
    /// A Y plane alone.
    ///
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
    /// One surface, with samples in the order A, V, U, Y.
    ///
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

/// One image shared with EGL, made up of one to three planes.
///
/// The C struct `cudaEglFrame`.
#[doc(alias("cudaEglFrame", "cudaEglFrame_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EglFrame {
    /// The memory of each plane.
    ///
    /// `frame`, at offset 0.
    pub frame: EglFrameFrame,
    /// The size and format of each plane.
    ///
    /// `planeDesc`, at offset 96.
    #[doc(alias = "planeDesc")]
    pub plane_desc: [EglPlaneDesc; 3],
    /// How many of the planes are in use.
    ///
    /// `planeCount`, at offset 264.
    #[doc(alias = "planeCount")]
    pub plane_count: u32,
    /// Whether the planes are CUDA arrays or pitched memory.
    ///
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

/// The kind of memory that holds an EGL frame: CUDA arrays or pitched linear memory.
///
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

/// The dimensions, pitch and channel format of one plane of a [`EglFrame`].
///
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
    /// The step from one row to the next.
    ///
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

/// A hint on where the data of EGL frames should be kept for CUDA. It matters only on a discrete
/// GPU, where a frame produced in the other memory may be delayed by a move.
///
/// The C enum `cudaEglResourceLocationFlags`.
#[doc(alias("cudaEglResourceLocationFlags", "cudaEglResourceLocationFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglResourceLocationFlags(u32);
impl EglResourceLocationFlags {
    /// In system memory.
    ///
    /// `cudaEglResourceLocationSysmem` in C.
    #[doc(alias = "cudaEglResourceLocationSysmem")]
    pub const SYSMEM: Self = Self(0);
    /// In the GPU's own video memory.
    ///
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

/// The settings of a graph node that records an event when it runs.
///
/// The C struct `cudaEventRecordNodeParams`.
#[doc(alias = "cudaEventRecordNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct EventRecordNodeParams {
    /// `event`, at offset 0.
    pub event: Event,
    /// The node's execution context.
    ///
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

/// The settings of a graph node that waits for an event.
///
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

/// A handle to an execution context, in which GPU work runs. [`green_ctx_create()`] makes one
/// from part of a device, and [`device_get_execution_ctx()`] returns the device's own.
///
/// The C handle `cudaExecutionContext_t`.
#[doc(alias("cudaExecutionContext_t", "cudaExecutionContext_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExecutionContext(*mut sys::cudaExecutionContext_st);
handle!(ExecutionContext, * mut sys::cudaExecutionContext_st);

/// The size of a 3D region of memory. The unit of the width depends on the kind of memory.
///
/// The C struct `cudaExtent`.
#[doc(alias = "cudaExtent")]
#[derive(Debug)]
#[repr(C)]
pub struct Extent {
    /// The width: in bytes for linear memory, but in elements for a CUDA array.
    ///
    /// `width`, at offset 0.
    pub width: usize,
    /// The height, in elements.
    ///
    /// `height`, at offset 8.
    pub height: usize,
    /// The depth, in elements.
    ///
    /// `depth`, at offset 16.
    pub depth: usize,
}
copy!(Extent);
zeroed!(Extent);
layout!(Extent, size = 24, align = 8, height = 8, depth = 16);

/// A handle to memory that another API allocated, imported with [`import_external_memory()`]. Map
/// a buffer or a mipmapped array onto it to use it, and release it with
/// [`destroy_external_memory()`].
///
/// The C handle `cudaExternalMemory_t`.
#[doc(alias("cudaExternalMemory_t", "CUexternalMemory_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalMemory(*mut sys::CUexternalMemory_st);
handle!(ExternalMemory, * mut sys::CUexternalMemory_st);

/// The part of imported memory that [`external_memory_get_mapped_buffer()`] maps as a buffer. The
/// offset and the size must be aligned as the exporting API demands.
///
/// The C struct `cudaExternalMemoryBufferDesc`.
#[doc(alias = "cudaExternalMemoryBufferDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryBufferDesc {
    /// Where the buffer starts in the imported memory, in bytes.
    ///
    /// `offset`, at offset 0.
    pub offset: u64,
    /// The length of the buffer, in bytes.
    ///
    /// `size`, at offset 8.
    pub size: u64,
    /// Must be zero.
    ///
    /// `flags`, at offset 16.
    pub flags: u32,
    /// Must be zero.
    ///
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

/// A description of another API's memory, for [`import_external_memory()`].
///
/// The C struct `cudaExternalMemoryHandleDesc`.
#[doc(alias = "cudaExternalMemoryHandleDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalMemoryHandleType,
    /// The handle to import, in the member that matches its type.
    ///
    /// `handle`, at offset 8.
    pub handle: ExternalMemoryHandleDescHandle,
    /// The size of the whole memory object, in bytes.
    ///
    /// `size`, at offset 24.
    pub size: u64,
    /// Zero, or [`ExternalMemoryFlags::DEDICATED`] for a dedicated resource. Direct3D 11 and 12
    /// resources need that flag.
    ///
    /// `flags`, at offset 32.
    pub flags: ExternalMemoryFlags,
    /// Must be zero.
    ///
    /// `reserved`, at offset 36.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryHandleDesc);
zeroed!(ExternalMemoryHandleDesc);
layout!(
    ExternalMemoryHandleDesc, size = 104, align = 8, handle = 8, size = 24, flags = 32,
    reserved = 36
);

/// The kind of handle through which another API shares its memory with CUDA.
///
/// The C enum `cudaExternalMemoryHandleType`.
#[doc(alias = "cudaExternalMemoryHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleType(u32);
impl ExternalMemoryHandleType {
    /// A file descriptor.
    ///
    /// `cudaExternalMemoryHandleTypeOpaqueFd` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueFd")]
    pub const OPAQUE_FD: Self = Self(1);
    /// A shared NT handle.
    ///
    /// `cudaExternalMemoryHandleTypeOpaqueWin32` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueWin32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// A global KMT handle, which does not keep the memory alive.
    ///
    /// `cudaExternalMemoryHandleTypeOpaqueWin32Kmt` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeOpaqueWin32Kmt")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `cudaExternalMemoryHandleTypeD3D12Heap` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D12Heap")]
    pub const D3D12_HEAP: Self = Self(4);
    /// A committed resource of Direct3D 12.
    ///
    /// `cudaExternalMemoryHandleTypeD3D12Resource` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D12Resource")]
    pub const D3D12_RESOURCE: Self = Self(5);
    /// A Direct3D 11 resource, shared by NT handle.
    ///
    /// `cudaExternalMemoryHandleTypeD3D11Resource` in C.
    #[doc(alias = "cudaExternalMemoryHandleTypeD3D11Resource")]
    pub const D3D11_RESOURCE: Self = Self(6);
    /// A Direct3D 11 resource, shared by global KMT handle.
    ///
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

/// The layout of a mipmapped array within imported memory. Pass it to
/// [`external_memory_get_mapped_mipmapped_array()`].
///
/// The C struct `cudaExternalMemoryMipmappedArrayDesc`.
#[doc(alias = "cudaExternalMemoryMipmappedArrayDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryMipmappedArrayDesc {
    /// Where the base level starts in the imported memory, in bytes.
    ///
    /// `offset`, at offset 0.
    pub offset: u64,
    /// The element format of the base level.
    ///
    /// `formatDesc`, at offset 8.
    #[doc(alias = "formatDesc")]
    pub format_desc: ChannelFormatDesc,
    /// The size of the base level, in elements.
    ///
    /// `extent`, at offset 32.
    pub extent: Extent,
    /// The same array flags as [`malloc_mipmapped_array()`] takes.
    ///
    /// `flags`, at offset 56.
    pub flags: ArrayFlags,
    /// How many mipmap levels there are in all.
    ///
    /// `numLevels`, at offset 60.
    #[doc(alias = "numLevels")]
    pub num_levels: u32,
    /// Must be zero.
    ///
    /// `reserved`, at offset 64.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryMipmappedArrayDesc);
zeroed!(ExternalMemoryMipmappedArrayDesc);
layout!(
    ExternalMemoryMipmappedArrayDesc, size = 128, align = 8, format_desc = 8, extent =
    32, flags = 56, num_levels = 60, reserved = 64
);

/// A handle to another API's semaphore, imported with [`import_external_semaphore()`]. Streams
/// can signal it or wait for it. Release it with [`destroy_external_semaphore()`].
///
/// The C handle `cudaExternalSemaphore_t`.
#[doc(alias("cudaExternalSemaphore_t", "CUexternalSemaphore_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalSemaphore(*mut sys::CUexternalSemaphore_st);
handle!(ExternalSemaphore, * mut sys::CUexternalSemaphore_st);

/// A description of another API's semaphore, for [`import_external_semaphore()`].
///
/// The C struct `cudaExternalSemaphoreHandleDesc`.
#[doc(alias = "cudaExternalSemaphoreHandleDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalSemaphoreHandleType,
    /// The handle to import, in the member that matches its type.
    ///
    /// `handle`, at offset 8.
    pub handle: ExternalSemaphoreHandleDescHandle,
    /// Must be zero.
    ///
    /// `flags`, at offset 24.
    pub flags: u32,
    /// Must be zero.
    ///
    /// `reserved`, at offset 28.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreHandleDesc);
zeroed!(ExternalSemaphoreHandleDesc);
layout!(
    ExternalSemaphoreHandleDesc, size = 96, align = 8, handle = 8, flags = 24, reserved =
    28
);

/// The kind of handle through which another API shares a semaphore, fence or mutex with CUDA.
///
/// The C enum `cudaExternalSemaphoreHandleType`.
#[doc(alias = "cudaExternalSemaphoreHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleType(u32);
impl ExternalSemaphoreHandleType {
    /// A binary semaphore, shared by file descriptor.
    ///
    /// `cudaExternalSemaphoreHandleTypeOpaqueFd` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueFd")]
    pub const OPAQUE_FD: Self = Self(1);
    /// A binary semaphore, shared by NT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeOpaqueWin32` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueWin32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// A binary semaphore, shared by global KMT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// A Direct3D 12 fence, shared by NT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeD3D12Fence` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeD3D12Fence")]
    pub const D3D12_FENCE: Self = Self(4);
    /// A Direct3D 11 fence, shared by NT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeD3D11Fence` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeD3D11Fence")]
    pub const D3D11_FENCE: Self = Self(5);
    /// `cudaExternalSemaphoreHandleTypeNvSciSync` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeNvSciSync")]
    pub const NVSCI_SYNC: Self = Self(6);
    /// A Direct3D 11 keyed mutex, shared by NT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeKeyedMutex` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeKeyedMutex")]
    pub const KEYED_MUTEX: Self = Self(7);
    /// A Direct3D 11 keyed mutex, shared by KMT handle.
    ///
    /// `cudaExternalSemaphoreHandleTypeKeyedMutexKmt` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeKeyedMutexKmt")]
    pub const KEYED_MUTEX_KMT: Self = Self(8);
    /// A timeline semaphore, shared by file descriptor.
    ///
    /// `cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd` in C.
    #[doc(alias = "cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd")]
    pub const TIMELINE_SEMAPHORE_FD: Self = Self(9);
    /// A timeline semaphore, shared by Windows handle.
    ///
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

/// The settings of a graph node that signals external semaphores.
///
/// The C struct `cudaExternalSemaphoreSignalNodeParams`.
#[doc(alias = "cudaExternalSemaphoreSignalNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalNodeParams {
    /// The semaphores to signal.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to signal each one, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// The length of both arrays.
    ///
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

/// The settings of a node that signals external semaphores, as used in [`GraphNodeParams`]. This
/// version adds an execution context.
///
/// The C struct `cudaExternalSemaphoreSignalNodeParamsV2`.
#[doc(alias = "cudaExternalSemaphoreSignalNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalNodeParamsV2 {
    /// The semaphores to signal.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to signal each one, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// The length of both arrays.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// The node's execution context.
    ///
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ExternalSemaphoreSignalNodeParamsV2);
zeroed!(ExternalSemaphoreSignalNodeParamsV2);
layout!(
    ExternalSemaphoreSignalNodeParamsV2, size = 32, align = 8, params_array = 8,
    num_ext_sems = 16, ctx = 24
);

/// The details of signalling one external semaphore with [`signal_external_semaphores_async()`].
///
/// The C struct `cudaExternalSemaphoreSignalParams`.
#[doc(alias = "cudaExternalSemaphoreSignalParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParams {
    /// The value, fence or key to use, according to the kind of semaphore.
    ///
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreSignalParamsParams,
    /// Zero, except that an NvSciSync semaphore accepts
    /// [`ExternalSemaphoreSignalFlags::SKIP_NVSCI_BUF_MEM_SYNC`], which skips making imported
    /// NvSciBuf memory coherent.
    ///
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

/// The settings of a graph node that waits for external semaphores.
///
/// The C struct `cudaExternalSemaphoreWaitNodeParams`.
#[doc(alias = "cudaExternalSemaphoreWaitNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitNodeParams {
    /// The semaphores to wait for.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to wait for each one, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// The length of both arrays.
    ///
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

/// The settings of a node that waits for external semaphores, as used in [`GraphNodeParams`].
/// This version adds an execution context.
///
/// The C struct `cudaExternalSemaphoreWaitNodeParamsV2`.
#[doc(alias = "cudaExternalSemaphoreWaitNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitNodeParamsV2 {
    /// The semaphores to wait for.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to wait for each one, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// The length of both arrays.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// The node's execution context.
    ///
    /// `ctx`, at offset 24.
    pub ctx: ExecutionContext,
}
copy!(ExternalSemaphoreWaitNodeParamsV2);
zeroed!(ExternalSemaphoreWaitNodeParamsV2);
layout!(
    ExternalSemaphoreWaitNodeParamsV2, size = 32, align = 8, params_array = 8,
    num_ext_sems = 16, ctx = 24
);

/// The details of waiting for one external semaphore with [`wait_external_semaphores_async()`].
///
/// The C struct `cudaExternalSemaphoreWaitParams`.
#[doc(alias = "cudaExternalSemaphoreWaitParams")]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParams {
    /// The value, fence or key to wait for, according to the kind of semaphore.
    ///
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreWaitParamsParams,
    /// Zero, except that an NvSciSync semaphore accepts
    /// [`ExternalSemaphoreWaitFlags::SKIP_NVSCI_BUF_MEM_SYNC`], which skips making imported NvSciBuf
    /// memory coherent.
    ///
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreWaitFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreWaitParams);
zeroed!(ExternalSemaphoreWaitParams);
layout!(ExternalSemaphoreWaitParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The status of a fabric operation. Success is the only one defined.
///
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

/// The place that a fabric operation's status comes from.
///
/// The C enum `cudaFabricOpStatusSource`.
#[doc(alias = "cudaFabricOpStatusSource")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FabricOpStatusSource(u32);
impl FabricOpStatusSource {
    /// A single status byte, at any alignment, from an `mbarrier` with layout v1.
    ///
    /// `cudaFabricOpStatusSourceMbarrierV1` in C.
    #[doc(alias = "cudaFabricOpStatusSourceMbarrierV1")]
    pub const MBARRIER_V1: Self = Self(0);
    /// `cudaFabricOpStatusSourceMax` in C.
    #[doc(alias = "cudaFabricOpStatusSourceMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(FabricOpStatusSource, u32, [MBARRIER_V1 = 0, MAX = 2147483647]);

/// Flags for the ways in which a device can flush GPUDirect RDMA writes.
///
/// The C flags type `cudaFlushGPUDirectRDMAWritesOptions`.
#[doc(alias = "cudaFlushGPUDirectRDMAWritesOptions")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesOptions(u32);
impl FlushGpuDirectRdmaWritesOptions {
    /// From the host, with [`device_flush_gpu_direct_rdma_writes()`].
    ///
    /// `cudaFlushGPUDirectRDMAWritesOptionHost` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesOptionHost")]
    pub const HOST: Self = Self(0x1);
    /// From a stream, with the driver API's
    /// [`driver::StreamWaitValueFlags::FLUSH`](crate::driver::StreamWaitValueFlags::FLUSH) or
    /// [`driver::StreamBatchMemOpType::FLUSH_REMOTE_WRITES`](crate::driver::StreamBatchMemOpType::FLUSH_REMOTE_WRITES).
    ///
    /// `cudaFlushGPUDirectRDMAWritesOptionMemOps` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesOptionMemOps")]
    pub const MEM_OPS: Self = Self(0x2);
}
flags!(FlushGpuDirectRdmaWritesOptions, u32, [HOST = 1, MEM_OPS = 2]);

/// The audience that must see remote writes before [`device_flush_gpu_direct_rdma_writes()`]
/// returns.
///
/// The C enum `cudaFlushGPUDirectRDMAWritesScope`.
#[doc(alias = "cudaFlushGPUDirectRDMAWritesScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesScope(u32);
impl FlushGpuDirectRdmaWritesScope {
    /// Only the context that owns the data.
    ///
    /// `cudaFlushGPUDirectRDMAWritesToOwner` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesToOwner")]
    pub const TO_OWNER: Self = Self(100);
    /// The contexts of every device.
    ///
    /// `cudaFlushGPUDirectRDMAWritesToAllDevices` in C.
    #[doc(alias = "cudaFlushGPUDirectRDMAWritesToAllDevices")]
    pub const TO_ALL_DEVICES: Self = Self(200);
}
enumeration!(FlushGpuDirectRdmaWritesScope, u32, [TO_OWNER = 100, TO_ALL_DEVICES = 200]);

/// The device whose incoming writes [`device_flush_gpu_direct_rdma_writes()`] flushes. The
/// current one is the only choice.
///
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

/// A setting of a kernel that [`func_set_attribute()`] can change. The three cluster dimensions
/// must be all zero or all positive, and cannot be changed if they were fixed at compile time.
///
/// The C enum `cudaFuncAttribute`.
#[doc(alias = "cudaFuncAttribute")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncAttribute(u32);
impl FuncAttribute {
    /// The most dynamic shared memory that a launch may ask for, in bytes. With the static shared
    /// memory, it must fit in [`DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`].
    ///
    /// `cudaFuncAttributeMaxDynamicSharedMemorySize` in C.
    #[doc(alias = "cudaFuncAttributeMaxDynamicSharedMemorySize")]
    pub const MAX_DYNAMIC_SHARED_MEMORY_SIZE: Self = Self(8);
    /// A hint on how to divide storage between shared memory and the L1 cache, in percent of the
    /// largest shared memory size.
    ///
    /// `cudaFuncAttributePreferredSharedMemoryCarveout` in C.
    #[doc(alias = "cudaFuncAttributePreferredSharedMemoryCarveout")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(9);
    /// Whether every launch has to give a valid cluster size.
    ///
    /// `cudaFuncAttributeClusterDimMustBeSet` in C.
    #[doc(alias = "cudaFuncAttributeClusterDimMustBeSet")]
    pub const CLUSTER_DIM_MUST_BE_SET: Self = Self(10);
    /// The size that clusters must have along x, in blocks.
    ///
    /// `cudaFuncAttributeRequiredClusterWidth` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterWidth")]
    pub const REQUIRED_CLUSTER_WIDTH: Self = Self(11);
    /// The size that clusters must have along y, in blocks.
    ///
    /// `cudaFuncAttributeRequiredClusterHeight` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterHeight")]
    pub const REQUIRED_CLUSTER_HEIGHT: Self = Self(12);
    /// The size that clusters must have along z, in blocks.
    ///
    /// `cudaFuncAttributeRequiredClusterDepth` in C.
    #[doc(alias = "cudaFuncAttributeRequiredClusterDepth")]
    pub const REQUIRED_CLUSTER_DEPTH: Self = Self(13);
    /// 1 to allow cluster sizes that may not work on other GPUs, 0 to refuse them.
    ///
    /// `cudaFuncAttributeNonPortableClusterSizeAllowed` in C.
    #[doc(alias = "cudaFuncAttributeNonPortableClusterSizeAllowed")]
    pub const NON_PORTABLE_CLUSTER_SIZE_ALLOWED: Self = Self(14);
    /// The preferred [`ClusterSchedulingPolicy`].
    ///
    /// `cudaFuncAttributeClusterSchedulingPolicyPreference` in C.
    #[doc(alias = "cudaFuncAttributeClusterSchedulingPolicyPreference")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(15);
    /// The [`SharedMemoryMode`], which can allow more shared memory than the portable amount.
    ///
    /// `cudaFuncAttributeSharedMemoryMode` in C.
    #[doc(alias = "cudaFuncAttributeSharedMemoryMode")]
    pub const SHARED_MEMORY_MODE: Self = Self(16);
    /// The end of the list, not an attribute.
    ///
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

/// A kernel's resource use, limits and settings, as returned by [`func_get_attributes()`].
///
/// The C struct `cudaFuncAttributes`.
#[doc(alias = "cudaFuncAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct FuncAttributes {
    /// The static shared memory of each block, in bytes. Dynamic shared memory comes on top.
    ///
    /// `sharedSizeBytes`, at offset 0.
    #[doc(alias = "sharedSizeBytes")]
    pub shared_size_bytes: usize,
    /// The user's constant memory that the kernel needs, in bytes.
    ///
    /// `constSizeBytes`, at offset 8.
    #[doc(alias = "constSizeBytes")]
    pub const_size_bytes: usize,
    /// The local memory of each thread, in bytes.
    ///
    /// `localSizeBytes`, at offset 16.
    #[doc(alias = "localSizeBytes")]
    pub local_size_bytes: usize,
    /// The largest block with which this kernel can launch on this device, in threads.
    ///
    /// `maxThreadsPerBlock`, at offset 24.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// How many registers each thread takes.
    ///
    /// `numRegs`, at offset 28.
    #[doc(alias = "numRegs")]
    pub num_regs: i32,
    /// The virtual architecture that the kernel was built for, as ten times the major number plus the
    /// minor.
    ///
    /// `ptxVersion`, at offset 32.
    #[doc(alias = "ptxVersion")]
    pub ptx_version: i32,
    /// The real architecture that the kernel was built for, as ten times the major number plus the
    /// minor.
    ///
    /// `binaryVersion`, at offset 36.
    #[doc(alias = "binaryVersion")]
    pub binary_version: i32,
    /// Whether the kernel was built with `-Xptxas --dlcm=ca`.
    ///
    /// `cacheModeCA`, at offset 40.
    #[doc(alias = "cacheModeCA")]
    pub cache_mode_ca: i32,
    /// The limit on a block's dynamic shared memory, in bytes. It does not apply once a shared memory
    /// mode is set.
    ///
    /// `maxDynamicSharedSizeBytes`, at offset 44.
    #[doc(alias = "maxDynamicSharedSizeBytes")]
    pub max_dynamic_shared_size_bytes: i32,
    /// A hint on how to divide storage between shared memory and the L1 cache, in percent of the
    /// largest shared memory size.
    ///
    /// `preferredShmemCarveout`, at offset 48.
    #[doc(alias = "preferredShmemCarveout")]
    pub preferred_shmem_carveout: i32,
    /// Whether every launch has to give a valid cluster size.
    ///
    /// `clusterDimMustBeSet`, at offset 52.
    #[doc(alias = "clusterDimMustBeSet")]
    pub cluster_dim_must_be_set: i32,
    /// The size that clusters must have along x, in blocks, or zero if none is required.
    ///
    /// `requiredClusterWidth`, at offset 56.
    #[doc(alias = "requiredClusterWidth")]
    pub required_cluster_width: i32,
    /// The size that clusters must have along y, in blocks, or zero if none is required.
    ///
    /// `requiredClusterHeight`, at offset 60.
    #[doc(alias = "requiredClusterHeight")]
    pub required_cluster_height: i32,
    /// The size that clusters must have along z, in blocks, or zero if none is required.
    ///
    /// `requiredClusterDepth`, at offset 64.
    #[doc(alias = "requiredClusterDepth")]
    pub required_cluster_depth: i32,
    /// The preferred [`ClusterSchedulingPolicy`].
    ///
    /// `clusterSchedulingPolicyPreference`, at offset 68.
    #[doc(alias = "clusterSchedulingPolicyPreference")]
    pub cluster_scheduling_policy_preference: i32,
    /// 1 if launches may use cluster sizes that might fail on other GPUs. On compute capability 9.0,
    /// up to 8 blocks are portable.
    ///
    /// `nonPortableClusterSizeAllowed`, at offset 72.
    #[doc(alias = "nonPortableClusterSizeAllowed")]
    pub non_portable_cluster_size_allowed: i32,
    /// 1 if the kernel's graph nodes can be updated from the device; 0 if not, or if the driver is
    /// too old to tell.
    ///
    /// `deviceNodeUpdateStatus`, at offset 76.
    #[doc(alias = "deviceNodeUpdateStatus")]
    pub device_node_update_status: i32,
    /// Whether the kernel may use more shared memory than the portable amount.
    ///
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

/// A preference on how to divide on-chip storage between the L1 cache and shared memory.
///
/// The C enum `cudaFuncCache`.
#[doc(alias = "cudaFuncCache")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncCache(u32);
impl FuncCache {
    /// No preference. This is the default.
    ///
    /// `cudaFuncCachePreferNone` in C.
    #[doc(alias = "cudaFuncCachePreferNone")]
    pub const PREFER_NONE: Self = Self(0);
    /// More shared memory, at the cache's expense.
    ///
    /// `cudaFuncCachePreferShared` in C.
    #[doc(alias = "cudaFuncCachePreferShared")]
    pub const PREFER_SHARED: Self = Self(1);
    /// More cache, at the expense of shared memory.
    ///
    /// `cudaFuncCachePreferL1` in C.
    #[doc(alias = "cudaFuncCachePreferL1")]
    pub const PREFER_L1: Self = Self(2);
    /// The same amount of each.
    ///
    /// `cudaFuncCachePreferEqual` in C.
    #[doc(alias = "cudaFuncCachePreferEqual")]
    pub const PREFER_EQUAL: Self = Self(3);
}
enumeration!(
    FuncCache, u32, [PREFER_NONE = 0, PREFER_SHARED = 1, PREFER_L1 = 2, PREFER_EQUAL = 3]
);

/// The choice between a driver function's variants for the legacy and the per-thread default
/// stream. Pass it to [`get_driver_entry_point_by_version()`].
///
/// The C flags type `cudaGetDriverEntryPointFlags`.
#[doc(alias = "cudaGetDriverEntryPointFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GetDriverEntryPointFlags(u32);
impl GetDriverEntryPointFlags {
    /// The legacy variant, unless the code was built for per-thread default streams.
    ///
    /// `cudaEnableDefault` in C.
    #[doc(alias = "cudaEnableDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// The legacy variant only.
    ///
    /// `cudaEnableLegacyStream` in C.
    #[doc(alias = "cudaEnableLegacyStream")]
    pub const LEGACY_STREAM: Self = Self(0x1);
    /// The per-thread variant if there is one, otherwise the legacy one.
    ///
    /// `cudaEnablePerThreadDefaultStream` in C.
    #[doc(alias = "cudaEnablePerThreadDefaultStream")]
    pub const PER_THREAD_DEFAULT_STREAM: Self = Self(0x2);
}
flags!(
    GetDriverEntryPointFlags, u32, [DEFAULT = 0, LEGACY_STREAM = 1,
    PER_THREAD_DEFAULT_STREAM = 2]
);

/// The range of devices that see GPUDirect RDMA writes to a GPU consistently without a flush.
///
/// The C enum `cudaGPUDirectRDMAWritesOrdering`.
#[doc(alias = "cudaGPUDirectRDMAWritesOrdering")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuDirectRdmaWritesOrdering(u32);
impl GpuDirectRdmaWritesOrdering {
    /// No device does. Use [`device_flush_gpu_direct_rdma_writes()`] where it is available.
    ///
    /// `cudaGPUDirectRDMAWritesOrderingNone` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingNone")]
    pub const NONE: Self = Self(0);
    /// The GPU that was written to does, but others might not.
    ///
    /// `cudaGPUDirectRDMAWritesOrderingOwner` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingOwner")]
    pub const OWNER: Self = Self(100);
    /// Every CUDA device does.
    ///
    /// `cudaGPUDirectRDMAWritesOrderingAllDevices` in C.
    #[doc(alias = "cudaGPUDirectRDMAWritesOrderingAllDevices")]
    pub const ALL_DEVICES: Self = Self(200);
}
enumeration!(
    GpuDirectRdmaWritesOrdering, u32, [NONE = 0, OWNER = 100, ALL_DEVICES = 200]
);

/// The choice of whether a child graph is copied into its parent or handed over to it.
///
/// The C enum `cudaGraphChildGraphNodeOwnership`.
#[doc(alias = "cudaGraphChildGraphNodeOwnership")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphChildGraphNodeOwnership(i32);
impl GraphChildGraphNodeOwnership {
    /// The parent gets a copy. This is the default, and rules out nodes that allocate or free memory.
    ///
    /// `cudaGraphChildGraphOwnershipClone` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipClone")]
    pub const CLONE: Self = Self(0);
    /// The parent takes the graph and destroys it along with itself. You can no longer instantiate or
    /// destroy it, embed it elsewhere, pass it to [`graph_exec_update()`], or give it more allocation
    /// or free nodes.
    ///
    /// `cudaGraphChildGraphOwnershipMove` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipMove")]
    pub const MOVE: Self = Self(1);
    /// What a query reports, so that the driver's own graph is not reused by mistake.
    ///
    /// `cudaGraphChildGraphOwnershipInvalid` in C.
    #[doc(alias = "cudaGraphChildGraphOwnershipInvalid")]
    pub const INVALID: Self = Self(-1);
}
enumeration!(GraphChildGraphNodeOwnership, i32, [CLONE = 0, MOVE = 1, INVALID = - 1]);

/// A handle to the value that steers a conditional graph node. Create it with
/// [`graph_conditional_handle_create()`] before the node. The value comes from a default or is
/// set by device code.
///
/// The C handle `cudaGraphConditionalHandle`.
#[doc(alias = "cudaGraphConditionalHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphConditionalHandle(u64);
newtype!(GraphConditionalHandle, u64);

/// Flags for [`graph_conditional_handle_create()`].
///
/// The C flags type `cudaGraphConditionalHandleFlags`.
#[doc(alias = "cudaGraphConditionalHandleFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalHandleFlags(u32);
impl GraphConditionalHandleFlags {
    /// Resets the condition to its default value at the start of every launch.
    ///
    /// `cudaGraphCondAssignDefault` in C.
    #[doc(alias = "cudaGraphCondAssignDefault")]
    pub const ASSIGN_DEFAULT: Self = Self(0x1);
}
flags!(GraphConditionalHandleFlags, u32, [ASSIGN_DEFAULT = 1]);

/// The kind of control flow that a conditional graph node performs.
///
/// The C enum `cudaGraphConditionalNodeType`.
#[doc(alias = "cudaGraphConditionalNodeType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalNodeType(u32);
impl GraphConditionalNodeType {
    /// Runs the first body for a non-zero condition, and otherwise the second, if there is one.
    ///
    /// `cudaGraphCondTypeIf` in C.
    #[doc(alias = "cudaGraphCondTypeIf")]
    pub const IF: Self = Self(0);
    /// Repeats the body for as long as the condition stays non-zero.
    ///
    /// `cudaGraphCondTypeWhile` in C.
    #[doc(alias = "cudaGraphCondTypeWhile")]
    pub const WHILE: Self = Self(1);
    /// Runs the body whose index equals the condition, or none if that is out of range.
    ///
    /// `cudaGraphCondTypeSwitch` in C.
    #[doc(alias = "cudaGraphCondTypeSwitch")]
    pub const SWITCH: Self = Self(2);
}
enumeration!(GraphConditionalNodeType, u32, [IF = 0, WHILE = 1, SWITCH = 2]);

/// Flags that choose the details which [`graph_debug_dot_print()`] writes about a graph.
///
/// The C flags type `cudaGraphDebugDotFlags`.
#[doc(alias = "cudaGraphDebugDotFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDebugDotFlags(u32);
impl GraphDebugDotFlags {
    /// Everything that the other flags can add.
    ///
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
    /// The events of the nodes that record or wait for one.
    ///
    /// `cudaGraphDebugDotFlagsEventNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsEventNodeParams")]
    pub const EVENT_NODE_PARAMS: Self = Self(0x40);
    /// The settings of nodes that signal external semaphores.
    ///
    /// `cudaGraphDebugDotFlagsExtSemasSignalNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsExtSemasSignalNodeParams")]
    pub const EXT_SEMAS_SIGNAL_NODE_PARAMS: Self = Self(0x80);
    /// The settings of nodes that wait for external semaphores.
    ///
    /// `cudaGraphDebugDotFlagsExtSemasWaitNodeParams` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsExtSemasWaitNodeParams")]
    pub const EXT_SEMAS_WAIT_NODE_PARAMS: Self = Self(0x100);
    /// `cudaGraphDebugDotFlagsKernelNodeAttributes` in C.
    #[doc(alias = "cudaGraphDebugDotFlagsKernelNodeAttributes")]
    pub const KERNEL_NODE_ATTRIBUTES: Self = Self(0x200);
    /// The handles of nodes and of kernel functions.
    ///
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

/// The kind of dependency that a graph edge stands for, as given in [`GraphEdgeData`].
///
/// The C enum `cudaGraphDependencyType`.
#[doc(alias("cudaGraphDependencyType", "cudaGraphDependencyType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDependencyType(u32);
impl GraphDependencyType {
    /// A normal dependency.
    ///
    /// `cudaGraphDependencyTypeDefault` in C.
    #[doc(alias = "cudaGraphDependencyTypeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// A dependency between two kernels that the later one can wait for in device code. The edge must
    /// leave from [`GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC`] or
    /// [`GRAPH_KERNEL_NODE_PORT_LAUNCH_COMPLETION`].
    ///
    /// `cudaGraphDependencyTypeProgrammatic` in C.
    #[doc(alias = "cudaGraphDependencyTypeProgrammatic")]
    pub const PROGRAMMATIC: Self = Self(1);
}
enumeration!(GraphDependencyType, u32, [DEFAULT = 0, PROGRAMMATIC = 1]);

/// The details of a dependency between two graph nodes. All zeros, the default, means that the
/// later node starts after the earlier one has finished, and sees its writes.
///
/// The C struct `cudaGraphEdgeData`.
#[doc(alias("cudaGraphEdgeData", "cudaGraphEdgeData_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphEdgeData {
    /// The point in the earlier node that satisfies the dependency. Zero is its completion; kernels
    /// also offer [`GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC`] and
    /// [`GRAPH_KERNEL_NODE_PORT_LAUNCH_COMPLETION`].
    ///
    /// `from_port`, at offset 0.
    pub from_port: u8,
    /// The part of the later node that waits. It must be zero, which means all of it.
    ///
    /// `to_port`, at offset 1.
    pub to_port: u8,
    /// A [`GraphDependencyType`], stored in one byte.
    ///
    /// `type`, at offset 2.
    #[doc(alias = "type")]
    pub type_: u8,
    /// Must be zero.
    ///
    /// `reserved`, at offset 3.
    pub reserved: [u8; 5],
}
copy!(GraphEdgeData);
zeroed!(GraphEdgeData);
layout!(GraphEdgeData, size = 8, align = 1, to_port = 1, type_ = 2, reserved = 3);

/// The outcome of [`graph_exec_update()`], with the reason if the update was refused.
///
/// The C enum `cudaGraphExecUpdateResult`.
#[doc(alias = "cudaGraphExecUpdateResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphExecUpdateResult(u32);
impl GraphExecUpdateResult {
    /// `cudaGraphExecUpdateSuccess` in C.
    #[doc(alias = "cudaGraphExecUpdateSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// Something unexpected went wrong, and the call's status says what.
    ///
    /// `cudaGraphExecUpdateError` in C.
    #[doc(alias = "cudaGraphExecUpdateError")]
    pub const ERROR: Self = Self(1);
    /// The two graphs differ in their nodes or edges.
    ///
    /// `cudaGraphExecUpdateErrorTopologyChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorTopologyChanged")]
    pub const ERROR_TOPOLOGY_CHANGED: Self = Self(2);
    /// A node is now of another kind.
    ///
    /// `cudaGraphExecUpdateErrorNodeTypeChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorNodeTypeChanged")]
    pub const ERROR_NODE_TYPE_CHANGED: Self = Self(3);
    /// A node now runs another kernel, which drivers before CUDA 11.2 refuse.
    ///
    /// `cudaGraphExecUpdateErrorFunctionChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorFunctionChanged")]
    pub const ERROR_FUNCTION_CHANGED: Self = Self(4);
    /// An update cannot make this change to a node's parameters.
    ///
    /// `cudaGraphExecUpdateErrorParametersChanged` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorParametersChanged")]
    pub const ERROR_PARAMETERS_CHANGED: Self = Self(5);
    /// A node has some feature that updates cannot handle.
    ///
    /// `cudaGraphExecUpdateErrorNotSupported` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorNotSupported")]
    pub const ERROR_NOT_SUPPORTED: Self = Self(6);
    /// An update cannot make this particular change of kernel.
    ///
    /// `cudaGraphExecUpdateErrorUnsupportedFunctionChange` in C.
    #[doc(alias = "cudaGraphExecUpdateErrorUnsupportedFunctionChange")]
    pub const ERROR_UNSUPPORTED_FUNCTION_CHANGE: Self = Self(7);
    /// An update cannot make this change to a node's attributes.
    ///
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

/// The report from [`graph_exec_update`](crate::runtime::graph_exec_update()): its outcome and
/// the nodes at fault.
///
/// The C struct `cudaGraphExecUpdateResultInfo`.
#[doc(alias("cudaGraphExecUpdateResultInfo", "cudaGraphExecUpdateResultInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphExecUpdateResultInfo {
    /// `result`, at offset 0.
    pub result: GraphExecUpdateResult,
    /// The node at fault, or the end of the edge that does not match. It is null if no one node is to
    /// blame.
    ///
    /// `errorNode`, at offset 8.
    #[doc(alias = "errorNode")]
    pub error_node: GraphNode,
    /// The start of the edge that does not match, or null for any other outcome.
    ///
    /// `errorFromNode`, at offset 16.
    #[doc(alias = "errorFromNode")]
    pub error_from_node: GraphNode,
}
copy!(GraphExecUpdateResultInfo);
zeroed!(GraphExecUpdateResultInfo);
layout!(
    GraphExecUpdateResultInfo, size = 24, align = 8, error_node = 8, error_from_node = 16
);

/// Flags that govern how a graph is instantiated and later launched.
///
/// The C flags type `cudaGraphInstantiateFlags`.
#[doc(alias = "cudaGraphInstantiateFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateFlags(u32);
impl GraphInstantiateFlags {
    /// Frees the graph's earlier allocations before it runs again.
    ///
    /// `cudaGraphInstantiateFlagAutoFreeOnLaunch` in C.
    #[doc(alias = "cudaGraphInstantiateFlagAutoFreeOnLaunch")]
    pub const AUTO_FREE_ON_LAUNCH: Self = Self(0x1);
    /// Uploads the graph straight away, on the given upload stream. Only
    /// [`graph_instantiate_with_params()`] accepts it.
    ///
    /// `cudaGraphInstantiateFlagUpload` in C.
    #[doc(alias = "cudaGraphInstantiateFlagUpload")]
    pub const UPLOAD: Self = Self(0x2);
    /// Lets device code launch the graph. It needs unified addressing, and excludes
    /// [`GraphInstantiateFlags::AUTO_FREE_ON_LAUNCH`].
    ///
    /// `cudaGraphInstantiateFlagDeviceLaunch` in C.
    #[doc(alias = "cudaGraphInstantiateFlagDeviceLaunch")]
    pub const DEVICE_LAUNCH: Self = Self(0x4);
    /// Gives each node its own priority instead of the launching stream's.
    ///
    /// `cudaGraphInstantiateFlagUseNodePriority` in C.
    #[doc(alias = "cudaGraphInstantiateFlagUseNodePriority")]
    pub const USE_NODE_PRIORITY: Self = Self(0x8);
}
flags!(
    GraphInstantiateFlags, u32, [AUTO_FREE_ON_LAUNCH = 1, UPLOAD = 2, DEVICE_LAUNCH = 4,
    USE_NODE_PRIORITY = 8]
);

/// The options for [`graph_instantiate_with_params()`], and the report that it writes back.
///
/// The C struct `cudaGraphInstantiateParams`.
#[doc(alias("cudaGraphInstantiateParams", "cudaGraphInstantiateParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphInstantiateParams {
    /// Any [`GraphInstantiateFlags`].
    ///
    /// `flags`, at offset 0.
    pub flags: u64,
    /// The stream for the upload that [`GraphInstantiateFlags::UPLOAD`] asks for.
    ///
    /// `uploadStream`, at offset 8.
    #[doc(alias = "uploadStream")]
    pub upload_stream: Stream,
    /// Receives the node to blame for a failure, if there is one.
    ///
    /// `errNode_out`, at offset 16.
    #[doc(alias = "errNode_out")]
    pub err_node_out: GraphNode,
    /// Receives the outcome.
    ///
    /// `result_out`, at offset 24.
    pub result_out: GraphInstantiateResult,
}
copy!(GraphInstantiateParams);
zeroed!(GraphInstantiateParams);
layout!(
    GraphInstantiateParams, size = 32, align = 8, upload_stream = 8, err_node_out = 16,
    result_out = 24
);

/// The outcome of instantiating a graph, with the reason if it failed.
///
/// The C enum `cudaGraphInstantiateResult`.
#[doc(alias = "cudaGraphInstantiateResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateResult(u32);
impl GraphInstantiateResult {
    /// `cudaGraphInstantiateSuccess` in C.
    #[doc(alias = "cudaGraphInstantiateSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// Something unexpected went wrong, and the call's status says what.
    ///
    /// `cudaGraphInstantiateError` in C.
    #[doc(alias = "cudaGraphInstantiateError")]
    pub const ERROR: Self = Self(1);
    /// The graph is malformed, for example by a cycle.
    ///
    /// `cudaGraphInstantiateInvalidStructure` in C.
    #[doc(alias = "cudaGraphInstantiateInvalidStructure")]
    pub const INVALID_STRUCTURE: Self = Self(2);
    /// A node does something that a graph launched from the device cannot do.
    ///
    /// `cudaGraphInstantiateNodeOperationNotSupported` in C.
    #[doc(alias = "cudaGraphInstantiateNodeOperationNotSupported")]
    pub const NODE_OPERATION_NOT_SUPPORTED: Self = Self(3);
    /// The nodes span several contexts, which a graph launched from the device cannot do.
    ///
    /// `cudaGraphInstantiateMultipleDevicesNotSupported` in C.
    #[doc(alias = "cudaGraphInstantiateMultipleDevicesNotSupported")]
    pub const MULTIPLE_DEVICES_NOT_SUPPORTED: Self = Self(4);
    /// A conditional handle was created, but no node uses it.
    ///
    /// `cudaGraphInstantiateConditionalHandleUnused` in C.
    #[doc(alias = "cudaGraphInstantiateConditionalHandleUnused")]
    pub const CONDITIONAL_HANDLE_UNUSED: Self = Self(5);
}
enumeration!(
    GraphInstantiateResult, u32, [SUCCESS = 0, ERROR = 1, INVALID_STRUCTURE = 2,
    NODE_OPERATION_NOT_SUPPORTED = 3, MULTIPLE_DEVICES_NOT_SUPPORTED = 4,
    CONDITIONAL_HANDLE_UNUSED = 5]
);

/// The part of a kernel node that a [`GraphKernelNodeUpdate`] changes.
///
/// The C enum `cudaGraphKernelNodeField`.
#[doc(alias = "cudaGraphKernelNodeField")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphKernelNodeField(u32);
impl GraphKernelNodeField {
    /// `cudaGraphKernelNodeFieldInvalid` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldInvalid")]
    pub const INVALID: Self = Self(0);
    /// The size of the grid.
    ///
    /// `cudaGraphKernelNodeFieldGridDim` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldGridDim")]
    pub const GRID_DIM: Self = Self(1);
    /// The kernel's arguments.
    ///
    /// `cudaGraphKernelNodeFieldParam` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldParam")]
    pub const PARAM: Self = Self(2);
    /// Whether the node runs.
    ///
    /// `cudaGraphKernelNodeFieldEnabled` in C.
    #[doc(alias = "cudaGraphKernelNodeFieldEnabled")]
    pub const ENABLED: Self = Self(3);
}
enumeration!(
    GraphKernelNodeField, u32, [INVALID = 0, GRID_DIM = 1, PARAM = 2, ENABLED = 3]
);

/// One change to a kernel node, in a batch that device code applies to a graph.
///
/// The C struct `cudaGraphKernelNodeUpdate`.
#[doc(alias = "cudaGraphKernelNodeUpdate")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphKernelNodeUpdate {
    /// `node`, at offset 0.
    pub node: GraphDeviceNode,
    /// What to change.
    ///
    /// `field`, at offset 8.
    pub field: GraphKernelNodeField,
    /// The new value, in the member that matches what is changed.
    ///
    /// `updateData`, at offset 16.
    #[doc(alias = "updateData")]
    pub update_data: GraphKernelNodeUpdateUpdateData,
}
copy!(GraphKernelNodeUpdate);
zeroed!(GraphKernelNodeUpdate);
layout!(GraphKernelNodeUpdate, size = 40, align = 8, field = 8, update_data = 16);

/// A counter of the memory that graphs use on a device. Read it with
/// [`device_get_graph_mem_attribute()`]. To reset a peak, set it to zero with
/// [`device_set_graph_mem_attribute()`].
///
/// The C enum `cudaGraphMemAttributeType`.
#[doc(alias = "cudaGraphMemAttributeType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphMemAttributeType(u32);
impl GraphMemAttributeType {
    /// The memory that graphs hold now, in bytes.
    ///
    /// `cudaGraphMemAttrUsedMemCurrent` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaGraphMemAttrUsedMemCurrent")]
    pub const USED_MEM_CURRENT: Self = Self(0);
    /// The most memory that graphs have held since the last reset, in bytes.
    ///
    /// `cudaGraphMemAttrUsedMemHigh` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaGraphMemAttrUsedMemHigh")]
    pub const USED_MEM_HIGH: Self = Self(1);
    /// The memory that the allocator for graphs has reserved now, in bytes.
    ///
    /// `cudaGraphMemAttrReservedMemCurrent` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaGraphMemAttrReservedMemCurrent")]
    pub const RESERVED_MEM_CURRENT: Self = Self(2);
    /// The most memory that the allocator for graphs has reserved, in bytes.
    ///
    /// `cudaGraphMemAttrReservedMemHigh` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaGraphMemAttrReservedMemHigh")]
    pub const RESERVED_MEM_HIGH: Self = Self(3);
}
enumeration!(
    GraphMemAttributeType, u32, [USED_MEM_CURRENT = 0, USED_MEM_HIGH = 1,
    RESERVED_MEM_CURRENT = 2, RESERVED_MEM_HIGH = 3]
);

/// The kind and settings of any graph node, for [`graph_add_node()`]. Every unused byte must be
/// zero. For some kinds the call writes results back, such as an allocation's address.
///
/// The C struct `cudaGraphNodeParams`.
#[doc(alias = "cudaGraphNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct GraphNodeParams {
    /// The kind of node, which says which member of the union is used.
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: GraphNodeType,
    /// Must be zero.
    ///
    /// `reserved0`, at offset 4.
    pub reserved0: [i32; 3],
    /// The settings for that kind of node.
    ///
    /// `__anon1`, at offset 16.
    pub anon1: GraphNodeParamsAnon1,
    /// Must be zero.
    ///
    /// `reserved2`, at offset 248.
    pub reserved2: i64,
}
copy!(GraphNodeParams);
zeroed!(GraphNodeParams);
anonymous!(GraphNodeParams, anon1, GraphNodeParamsAnon1);
layout!(
    GraphNodeParams, size = 256, align = 8, reserved0 = 4, anon1 = 16, reserved2 = 248
);

/// The kind of operation that a graph node performs.
///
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
    /// Calls a function on the CPU.
    ///
    /// `cudaGraphNodeTypeHost` in C.
    #[doc(alias = "cudaGraphNodeTypeHost")]
    pub const HOST: Self = Self(3);
    /// Runs a child graph.
    ///
    /// `cudaGraphNodeTypeGraph` in C.
    #[doc(alias = "cudaGraphNodeTypeGraph")]
    pub const GRAPH: Self = Self(4);
    /// Does nothing.
    ///
    /// `cudaGraphNodeTypeEmpty` in C.
    #[doc(alias = "cudaGraphNodeTypeEmpty")]
    pub const EMPTY: Self = Self(5);
    /// `cudaGraphNodeTypeWaitEvent` in C.
    #[doc(alias = "cudaGraphNodeTypeWaitEvent")]
    pub const WAIT_EVENT: Self = Self(6);
    /// `cudaGraphNodeTypeEventRecord` in C.
    #[doc(alias = "cudaGraphNodeTypeEventRecord")]
    pub const EVENT_RECORD: Self = Self(7);
    /// Signals external semaphores.
    ///
    /// `cudaGraphNodeTypeExtSemaphoreSignal` in C.
    #[doc(alias = "cudaGraphNodeTypeExtSemaphoreSignal")]
    pub const EXT_SEMAPHORE_SIGNAL: Self = Self(8);
    /// Waits for external semaphores.
    ///
    /// `cudaGraphNodeTypeExtSemaphoreWait` in C.
    #[doc(alias = "cudaGraphNodeTypeExtSemaphoreWait")]
    pub const EXT_SEMAPHORE_WAIT: Self = Self(9);
    /// `cudaGraphNodeTypeMemAlloc` in C.
    #[doc(alias = "cudaGraphNodeTypeMemAlloc")]
    pub const MEM_ALLOC: Self = Self(10);
    /// `cudaGraphNodeTypeMemFree` in C.
    #[doc(alias = "cudaGraphNodeTypeMemFree")]
    pub const MEM_FREE: Self = Self(11);
    /// Branches or loops over body graphs. A graph with such a node cannot be cloned or made a child,
    /// and can have just one instantiation at a time.
    ///
    /// `cudaGraphNodeTypeConditional` in C.
    #[doc(alias = "cudaGraphNodeTypeConditional")]
    pub const CONDITIONAL: Self = Self(13);
    /// Performs a batch of copies.
    ///
    /// `cudaGraphNodeTypeMemcpyBatch` in C.
    #[doc(alias = "cudaGraphNodeTypeMemcpyBatch")]
    pub const MEMCPY_BATCH: Self = Self(14);
    /// `cudaGraphNodeTypeReserved16` in C.
    #[doc(alias = "cudaGraphNodeTypeReserved16")]
    pub const RESERVED16: Self = Self(16);
    /// Reserved.
    ///
    /// `cudaGraphNodeTypeExternalEngine` in C.
    #[doc(alias = "cudaGraphNodeTypeExternalEngine")]
    pub const EXTERNAL_ENGINE: Self = Self(17);
    /// The end of the list, not a kind of node.
    ///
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

/// The verdict on a changed node, as told to a [`GraphRecaptureCallback`].
///
/// The C enum `cudaGraphRecaptureStatus`.
#[doc(alias = "cudaGraphRecaptureStatus")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphRecaptureStatus(u32);
impl GraphRecaptureStatus {
    /// An instantiated graph can take the change as an update.
    ///
    /// `cudaGraphRecaptureEligibleForUpdate` in C.
    #[doc(alias = "cudaGraphRecaptureEligibleForUpdate")]
    pub const ELIGIBLE_FOR_UPDATE: Self = Self(0);
    /// An instantiated graph cannot take the change.
    ///
    /// `cudaGraphRecaptureIneligibleForUpdate` in C.
    #[doc(alias = "cudaGraphRecaptureIneligibleForUpdate")]
    pub const INELIGIBLE_FOR_UPDATE: Self = Self(1);
    /// The node could not be captured again. The recapture ends, whatever the callback returns.
    ///
    /// `cudaGraphRecaptureError` in C.
    #[doc(alias = "cudaGraphRecaptureError")]
    pub const ERROR: Self = Self(2);
}
enumeration!(
    GraphRecaptureStatus, u32, [ELIGIBLE_FOR_UPDATE = 0, INELIGIBLE_FOR_UPDATE = 1, ERROR
    = 2]
);

/// A face of a cubemap, as an array index for [`graphics_sub_resource_get_mapped_array()`].
///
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

/// A promise about how CUDA will access a mapped graphics resource. Set it with
/// [`graphics_resource_set_map_flags()`].
///
/// The C enum `cudaGraphicsMapFlags`.
#[doc(alias = "cudaGraphicsMapFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsMapFlags(u32);
impl GraphicsMapFlags {
    /// CUDA may both read and write. This is the default.
    ///
    /// `cudaGraphicsMapFlagsNone` in C.
    #[doc(alias = "cudaGraphicsMapFlagsNone")]
    pub const NONE: Self = Self(0);
    /// CUDA only reads.
    ///
    /// `cudaGraphicsMapFlagsReadOnly` in C.
    #[doc(alias = "cudaGraphicsMapFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(1);
    /// CUDA writes but never reads.
    ///
    /// `cudaGraphicsMapFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGraphicsMapFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(GraphicsMapFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]);

/// Flags that declare, at registration, how CUDA will use a graphics resource.
///
/// The C flags type `cudaGraphicsRegisterFlags`.
#[doc(alias = "cudaGraphicsRegisterFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsRegisterFlags(u32);
impl GraphicsRegisterFlags {
    /// No special use. This is the default.
    ///
    /// `cudaGraphicsRegisterFlagsNone` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsNone")]
    pub const NONE: Self = Self(0x0);
    /// CUDA only reads.
    ///
    /// `cudaGraphicsRegisterFlagsReadOnly` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsReadOnly")]
    pub const READ_ONLY: Self = Self(0x1);
    /// CUDA writes but never reads.
    ///
    /// `cudaGraphicsRegisterFlagsWriteDiscard` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsWriteDiscard")]
    pub const WRITE_DISCARD: Self = Self(0x2);
    /// The resource will be accessed as a surface.
    ///
    /// `cudaGraphicsRegisterFlagsSurfaceLoadStore` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsSurfaceLoadStore")]
    pub const SURFACE_LOAD_STORE: Self = Self(0x4);
    /// The resource will be the source of texture gathers.
    ///
    /// `cudaGraphicsRegisterFlagsTextureGather` in C.
    #[doc(alias = "cudaGraphicsRegisterFlagsTextureGather")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
}
flags!(
    GraphicsRegisterFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2,
    SURFACE_LOAD_STORE = 4, TEXTURE_GATHER = 8]
);

/// A handle to a buffer or image of a graphics API that is registered with CUDA. Map it with
/// [`graphics_map_resources()`] to use it, and release it with
/// [`graphics_unregister_resource()`].
///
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

/// A host function that CUDA calls with the user's pointer, from a stream or a graph. It also
/// serves as the destructor of a user object. It must not call CUDA.
///
/// The C type `cudaHostFn_t`.
#[doc(alias = "cudaHostFn_t")]
pub type HostFn = Option<unsafe extern "C" fn(*mut c_void)>;

/// The settings of a graph node that calls a function on the host.
///
/// The C struct `cudaHostNodeParams`.
#[doc(alias = "cudaHostNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParams {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// A pointer of your choice, handed to the function.
    ///
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(HostNodeParams);
zeroed!(HostNodeParams);
layout!(HostNodeParams, size = 16, align = 8, user_data = 8);

/// The settings of a node that calls a host function, as used in [`GraphNodeParams`]. This
/// version adds a way of waiting and an execution context.
///
/// The C struct `cudaHostNodeParamsV2`.
#[doc(alias = "cudaHostNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParamsV2 {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// A pointer of your choice, handed to the function.
    ///
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
    /// A [`HostTaskSyncMode`].
    ///
    /// `syncMode`, at offset 16.
    #[doc(alias = "syncMode")]
    pub sync_mode: HostTaskSyncMode,
    /// The node's execution context.
    ///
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

/// The way in which the thread that runs host functions waits for its next one.
///
/// The C enum `cudaHostTaskSyncMode`.
#[doc(alias = "cudaHostTaskSyncMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostTaskSyncMode(u32);
impl HostTaskSyncMode {
    /// The thread sleeps.
    ///
    /// `cudaHostTaskBlocking` in C.
    #[doc(alias = "cudaHostTaskBlocking")]
    pub const BLOCKING: Self = Self(0);
    /// The thread spins.
    ///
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

/// An opaque token that lets another process use an event. Get it from
/// [`ipc_get_event_handle()`], send its bytes across, and open it with
/// [`ipc_open_event_handle()`].
///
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

/// An opaque token that lets another process use a device allocation. Get it from
/// [`ipc_get_mem_handle()`], send its bytes across, and open it with [`ipc_open_mem_handle()`].
///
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

/// The use of the L1 cache in code compiled at run time, as with the `-dlcm` option.
///
/// The C enum `cudaJit_CacheMode`.
#[doc(alias = "cudaJit_CacheMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitCacheMode(u32);
impl JitCacheMode {
    /// Leaves the option unset.
    ///
    /// `cudaJitCacheOptionNone` in C.
    #[doc(alias = "cudaJitCacheOptionNone")]
    pub const NONE: Self = Self(0);
    /// Turns L1 caching off.
    ///
    /// `cudaJitCacheOptionCG` in C.
    #[doc(alias = "cudaJitCacheOptionCG")]
    pub const CG: Self = Self(1);
    /// Turns L1 caching on.
    ///
    /// `cudaJitCacheOptionCA` in C.
    #[doc(alias = "cudaJitCacheOptionCA")]
    pub const CA: Self = Self(2);
}
enumeration!(JitCacheMode, u32, [NONE = 0, CG = 1, CA = 2]);

/// The code to prefer when no binary matches the GPU exactly.
///
/// The C enum `cudaJit_Fallback`.
#[doc(alias = "cudaJit_Fallback")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitFallback(u32);
impl JitFallback {
    /// Compiles the PTX.
    ///
    /// `cudaPreferPtx` in C.
    #[doc(alias = "cudaPreferPtx")]
    pub const PREFER_PTX: Self = Self(0);
    /// Uses a binary that is compatible.
    ///
    /// `cudaPreferBinary` in C.
    #[doc(alias = "cudaPreferBinary")]
    pub const PREFER_BINARY: Self = Self(1);
}
enumeration!(JitFallback, u32, [PREFER_PTX = 0, PREFER_BINARY = 1]);

/// An option for the compiler and linker that run when device code is loaded. Pass them to
/// [`library_load_data()`] or [`library_load_from_file()`].
///
/// The C enum `cudaJitOption`.
#[doc(alias = "cudaJitOption")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitOption(u32);
impl JitOption {
    /// A cap on each thread's registers.
    ///
    /// `cudaJitMaxRegisters` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitMaxRegisters")]
    pub const MAX_REGISTERS: Self = Self(0);
    /// A block size, in threads, that the code's register use should allow; shared memory is not
    /// considered. It is overwritten with the size that the compiler aimed for.
    ///
    /// `cudaJitThreadsPerBlock` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitThreadsPerBlock")]
    pub const THREADS_PER_BLOCK: Self = Self(1);
    /// Receives the time taken to compile and link, in milliseconds.
    ///
    /// `cudaJitWallTime` in C.
    /// Its value has the type `f32`.
    #[doc(alias = "cudaJitWallTime")]
    pub const WALL_TIME: Self = Self(2);
    /// A buffer that receives informational messages.
    ///
    /// `cudaJitInfoLogBuffer` in C.
    /// Its value has the type `*mut c_char`.
    #[doc(alias = "cudaJitInfoLogBuffer")]
    pub const INFO_LOG_BUFFER: Self = Self(3);
    /// The capacity of the buffer for informational messages, in bytes, counting the final null. It
    /// is overwritten with the amount used.
    ///
    /// `cudaJitInfoLogBufferSizeBytes` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitInfoLogBufferSizeBytes")]
    pub const INFO_LOG_BUFFER_SIZE_BYTES: Self = Self(4);
    /// A buffer that receives error messages.
    ///
    /// `cudaJitErrorLogBuffer` in C.
    /// Its value has the type `*mut c_char`.
    #[doc(alias = "cudaJitErrorLogBuffer")]
    pub const ERROR_LOG_BUFFER: Self = Self(5);
    /// The capacity of the buffer for error messages, in bytes, counting the final null. It is
    /// overwritten with the amount used.
    ///
    /// `cudaJitErrorLogBufferSizeBytes` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitErrorLogBufferSizeBytes")]
    pub const ERROR_LOG_BUFFER_SIZE_BYTES: Self = Self(6);
    /// How hard to optimise, from 0 to 4. The default is 4, the most.
    ///
    /// `cudaJitOptimizationLevel` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitOptimizationLevel")]
    pub const OPTIMIZATION_LEVEL: Self = Self(7);
    /// A [`JitFallback`], for when no binary matches the GPU.
    ///
    /// `cudaJitFallbackStrategy` in C.
    /// Its value has the type `JitFallback`.
    #[doc(alias = "cudaJitFallbackStrategy")]
    pub const FALLBACK_STRATEGY: Self = Self(10);
    /// Non-zero to emit debugging information, as `-g` does. It is off by default.
    ///
    /// `cudaJitGenerateDebugInfo` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaJitGenerateDebugInfo")]
    pub const GENERATE_DEBUG_INFO: Self = Self(11);
    /// Non-zero for detailed logs. It is off by default.
    ///
    /// `cudaJitLogVerbose` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaJitLogVerbose")]
    pub const LOG_VERBOSE: Self = Self(12);
    /// Non-zero to emit line numbers, as `-lineinfo` does. It is off by default.
    ///
    /// `cudaJitGenerateLineInfo` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaJitGenerateLineInfo")]
    pub const GENERATE_LINE_INFO: Self = Self(13);
    /// A [`JitCacheMode`], which turns L1 caching on or off.
    ///
    /// `cudaJitCacheMode` in C.
    /// Its value has the type `JitCacheMode`.
    #[doc(alias = "cudaJitCacheMode")]
    pub const CACHE_MODE: Self = Self(14);
    /// Non-zero to emit code that can run at any address.
    ///
    /// `cudaJitPositionIndependentCode` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaJitPositionIndependentCode")]
    pub const POSITION_INDEPENDENT_CODE: Self = Self(30);
    /// A hint on the fewest blocks that should fit on a multiprocessor. It needs
    /// [`JitOption::MAX_THREADS_PER_BLOCK`], and has no effect alongside [`JitOption::MAX_REGISTERS`]
    /// or [`JitOption::THREADS_PER_BLOCK`]. By default a kernel's own `.minnctapersm` wins.
    ///
    /// `cudaJitMinCtaPerSm` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaJitMinCtaPerSm")]
    pub const MIN_CTA_PER_SM: Self = Self(31);
    /// The largest block that kernels will be launched with, in threads; larger launches fail. By
    /// default a kernel's own `.maxntid` wins.
    ///
    /// `cudaJitMaxThreadsPerBlock` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaJitMaxThreadsPerBlock")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(32);
    /// 1 to make the options on registers, threads and blocks win over directives in the PTX. It is
    /// off by default.
    ///
    /// `cudaJitOverrideDirectiveValues` in C.
    /// Its value has the type `i32`.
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

/// The form in which [`KernelNodeParamsV2`] names its kernel.
///
/// The C enum `cudaKernelFunctionType`.
#[doc(alias = "cudaKernelFunctionType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelFunctionType(u32);
impl KernelFunctionType {
    /// CUDA tries to work out the form.
    ///
    /// `cudaKernelFunctionTypeUnspecified` in C.
    #[doc(alias = "cudaKernelFunctionTypeUnspecified")]
    pub const UNSPECIFIED: Self = Self(0);
    /// The address of a `__global__` function.
    ///
    /// `cudaKernelFunctionTypeDeviceEntry` in C.
    #[doc(alias = "cudaKernelFunctionTypeDeviceEntry")]
    pub const DEVICE_ENTRY: Self = Self(1);
    /// A [`Kernel`].
    ///
    /// `cudaKernelFunctionTypeKernel` in C.
    #[doc(alias = "cudaKernelFunctionTypeKernel")]
    pub const KERNEL: Self = Self(2);
    /// A [`Function`].
    ///
    /// `cudaKernelFunctionTypeFunction` in C.
    #[doc(alias = "cudaKernelFunctionTypeFunction")]
    pub const FUNCTION: Self = Self(3);
}
enumeration!(
    KernelFunctionType, u32, [UNSPECIFIED = 0, DEVICE_ENTRY = 1, KERNEL = 2, FUNCTION =
    3]
);

/// The C type `cudaKernelNodeAttrID`, which is another name for `LaunchAttributeId`.
#[doc(alias = "cudaKernelNodeAttrID")]
pub type KernelNodeAttrId = LaunchAttributeId;

/// The C type `cudaKernelNodeAttrValue`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "cudaKernelNodeAttrValue")]
pub type KernelNodeAttrValue = LaunchAttributeValue;

/// The settings of a graph node that launches a kernel. Give the arguments either one by one or
/// packed in a buffer, never both ways.
///
/// The C struct `cudaKernelNodeParams`.
#[doc(alias = "cudaKernelNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParams {
    /// The kernel's symbol, or a [`Kernel`] cast to a pointer.
    ///
    /// `func`, at offset 0.
    pub func: *mut c_void,
    /// The size of the grid, in blocks.
    ///
    /// `gridDim`, at offset 8.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// The size of a block, in threads.
    ///
    /// `blockDim`, at offset 20.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// The dynamic shared memory of each block, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// One pointer to each of the kernel's arguments, or null if they are packed.
    ///
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// Alternating keys and values, ending in null, that give the packed arguments. It is null if
    /// they are passed one by one.
    ///
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
}
copy!(KernelNodeParams);
zeroed!(KernelNodeParams);
layout!(
    KernelNodeParams, size = 56, align = 8, grid_dim = 8, block_dim = 20,
    shared_mem_bytes = 32, kernel_params = 40, extra = 48
);

/// The settings of a node that launches a kernel, as used in [`GraphNodeParams`]. This version
/// adds an execution context and a choice of how the kernel is named.
///
/// The C struct `cudaKernelNodeParamsV2`.
#[doc(alias = "cudaKernelNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV2 {
    /// The kernel to launch.
    ///
    /// `__anon1`, at offset 0.
    pub anon1: KernelNodeParamsV2Anon1,
    /// The size of the grid, in blocks.
    ///
    /// `gridDim`, at offset 8.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// The size of a block, in threads.
    ///
    /// `blockDim`, at offset 20.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// The dynamic shared memory of each block, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// One pointer to each of the kernel's arguments, or null if they are packed.
    ///
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// Alternating keys and values, ending in null, that give the packed arguments. It is null if
    /// they are passed one by one.
    ///
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// Where the kernel runs. Null stands for the current context.
    ///
    /// `ctx`, at offset 56.
    pub ctx: ExecutionContext,
    /// The form in which the kernel is given.
    ///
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

/// One extra option of a kernel launch: an identifier and its value. A [`LaunchConfig`] holds a
/// list of them.
///
/// The C struct `cudaLaunchAttribute`.
#[doc(alias("cudaLaunchAttribute", "cudaLaunchAttribute_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttribute {
    /// `id`, at offset 0.
    pub id: LaunchAttributeId,
    /// `pad`, at offset 4.
    pub pad: [c_char; 4],
    /// The value, in the member that matches the identifier.
    ///
    /// `val`, at offset 8.
    pub val: LaunchAttributeValue,
}
copy!(LaunchAttribute);
zeroed!(LaunchAttribute);
layout!(LaunchAttribute, size = 72, align = 8, pad = 4, val = 8);

/// An option that can be set on a kernel launch, a kernel node or a stream. Not every option
/// suits all three.
///
/// The C enum `cudaLaunchAttributeID`.
#[doc(alias("cudaLaunchAttributeID", "cudaStreamAttrID", "cudaKernelNodeAttrID"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributeId(u32);
impl LaunchAttributeId {
    /// A placeholder that has no effect.
    ///
    /// `cudaLaunchAttributeIgnore` in C.
    #[doc(alias = "cudaLaunchAttributeIgnore")]
    pub const IGNORE: Self = Self(0);
    /// Caching hints for a range of memory. It suits launches, nodes and streams.
    ///
    /// `cudaLaunchAttributeAccessPolicyWindow` in C.
    /// Its value has the type `AccessPolicyWindow`.
    #[doc(alias = "cudaLaunchAttributeAccessPolicyWindow")]
    pub const ACCESS_POLICY_WINDOW: Self = Self(1);
    /// Makes the launch cooperative, as [`launch_cooperative_kernel()`] does. It suits launches and
    /// nodes.
    ///
    /// `cudaLaunchAttributeCooperative` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaLaunchAttributeCooperative")]
    pub const COOPERATIVE: Self = Self(2);
    /// How the host waits for a stream's work. It suits streams only.
    ///
    /// `cudaLaunchAttributeSynchronizationPolicy` in C.
    /// Its value has the type `SynchronizationPolicy`.
    #[doc(alias = "cudaLaunchAttributeSynchronizationPolicy")]
    pub const SYNCHRONIZATION_POLICY: Self = Self(3);
    /// The size of a cluster, in blocks. It suits launches and nodes.
    ///
    /// `cudaLaunchAttributeClusterDimension` in C.
    /// Its value has the type `LaunchAttributeValueClusterDim`.
    #[doc(alias = "cudaLaunchAttributeClusterDimension")]
    pub const CLUSTER_DIMENSION: Self = Self(4);
    /// How a cluster's blocks should be placed. It suits launches and nodes.
    ///
    /// `cudaLaunchAttributeClusterSchedulingPolicyPreference` in C.
    /// Its value has the type `ClusterSchedulingPolicy`.
    #[doc(alias = "cudaLaunchAttributeClusterSchedulingPolicyPreference")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(5);
    /// Lets the kernel overlap with the one before it in the stream, if that one asks, and wait for
    /// it in device code. It suits launches only.
    ///
    /// `cudaLaunchAttributeProgrammaticStreamSerialization` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaLaunchAttributeProgrammaticStreamSerialization")]
    pub const PROGRAMMATIC_STREAM_SERIALIZATION: Self = Self(6);
    /// Records an event that fires after every block has triggered it, though waiters may notice much
    /// later. The event must have timing off and be neither interprocess nor interop. It suits
    /// launches only.
    ///
    /// `cudaLaunchAttributeProgrammaticEvent` in C.
    /// Its value has the type `LaunchAttributeValueProgrammaticEvent`.
    #[doc(alias = "cudaLaunchAttributeProgrammaticEvent")]
    pub const PROGRAMMATIC_EVENT: Self = Self(7);
    /// The kernel's priority. It suits launches, nodes and streams.
    ///
    /// `cudaLaunchAttributePriority` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaLaunchAttributePriority")]
    pub const PRIORITY: Self = Self(8);
    /// The IDs behind the default and remote synchronisation domains. It suits launches, nodes and
    /// streams.
    ///
    /// `cudaLaunchAttributeMemSyncDomainMap` in C.
    /// Its value has the type `LaunchMemSyncDomainMap`.
    #[doc(alias = "cudaLaunchAttributeMemSyncDomainMap")]
    pub const MEM_SYNC_DOMAIN_MAP: Self = Self(9);
    /// The memory synchronisation domain to run in. It suits launches, nodes and streams.
    ///
    /// `cudaLaunchAttributeMemSyncDomain` in C.
    /// Its value has the type `LaunchMemSyncDomain`.
    #[doc(alias = "cudaLaunchAttributeMemSyncDomain")]
    pub const MEM_SYNC_DOMAIN: Self = Self(10);
    /// A larger cluster size, in blocks, used when resources allow. It counts only if a regular size
    /// is set, and must be a multiple of that. It suits launches and nodes.
    ///
    /// `cudaLaunchAttributePreferredClusterDimension` in C.
    /// Its value has the type `LaunchAttributeValuePreferredClusterDim`.
    #[doc(alias = "cudaLaunchAttributePreferredClusterDimension")]
    pub const PREFERRED_CLUSTER_DIMENSION: Self = Self(11);
    /// Records an event that fires, on a best-effort basis, when every block has started. The event
    /// must have timing off and be neither interprocess nor interop. It suits launches only.
    ///
    /// `cudaLaunchAttributeLaunchCompletionEvent` in C.
    /// Its value has the type `LaunchAttributeValueLaunchCompletionEvent`.
    #[doc(alias = "cudaLaunchAttributeLaunchCompletionEvent")]
    pub const LAUNCH_COMPLETION_EVENT: Self = Self(12);
    /// Lets device code update the node; it suits nodes and captured launches. The node can then
    /// neither opt out nor be removed, and its graph cannot be instantiated more than once or go to
    /// [`graph_exec_update()`].
    ///
    /// `cudaLaunchAttributeDeviceUpdatableKernelNode` in C.
    /// Its value has the type `LaunchAttributeValueDeviceUpdatableKernelNode`.
    #[doc(alias = "cudaLaunchAttributeDeviceUpdatableKernelNode")]
    pub const DEVICE_UPDATABLE_KERNEL_NODE: Self = Self(13);
    /// A hint on the share of storage for shared memory rather than L1 cache, in percent. It
    /// overrides the kernel's own setting, and suits launches only.
    ///
    /// `cudaLaunchAttributePreferredSharedMemoryCarveout` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaLaunchAttributePreferredSharedMemoryCarveout")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(14);
    /// A hint to schedule for the best use of NVLink, assuming that all blocks cause equal traffic.
    /// It suits launches, nodes and streams.
    ///
    /// `cudaLaunchAttributeNvlinkUtilCentricScheduling` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "cudaLaunchAttributeNvlinkUtilCentricScheduling")]
    pub const NVLINK_UTIL_CENTRIC_SCHEDULING: Self = Self(16);
    /// Whether the cluster size may be one that is not portable. It suits launches and nodes.
    ///
    /// `cudaLaunchAttributePortableClusterSizeMode` in C.
    /// Its value has the type `LaunchAttributePortableClusterMode`.
    #[doc(alias = "cudaLaunchAttributePortableClusterSizeMode")]
    pub const PORTABLE_CLUSTER_SIZE_MODE: Self = Self(17);
    /// Whether the kernel may use more shared memory than the portable amount. It suits launches and
    /// nodes.
    ///
    /// `cudaLaunchAttributeSharedMemoryMode` in C.
    /// Its value has the type `SharedMemoryMode`.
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

/// The choice of whether a launch may use a cluster size that other GPUs might not support.
///
/// The C enum `cudaLaunchAttributePortableClusterMode`.
#[doc(alias = "cudaLaunchAttributePortableClusterMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributePortableClusterMode(u32);
impl LaunchAttributePortableClusterMode {
    /// Follows the kernel's [`FuncAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED`].
    ///
    /// `cudaLaunchPortableClusterModeDefault` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// Accepts portable sizes only.
    ///
    /// `cudaLaunchPortableClusterModeRequirePortable` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeRequirePortable")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// Accepts other sizes as well.
    ///
    /// `cudaLaunchPortableClusterModeAllowNonPortable` in C.
    #[doc(alias = "cudaLaunchPortableClusterModeAllowNonPortable")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
}
enumeration!(
    LaunchAttributePortableClusterMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1,
    ALLOW_NON_PORTABLE = 2]
);

/// The value of a launch attribute, with one member for each [`LaunchAttributeId`].
///
/// The C union `cudaLaunchAttributeValue`.
#[doc(
    alias("cudaLaunchAttributeValue", "cudaStreamAttrValue", "cudaKernelNodeAttrValue")
)]
#[repr(C)]
pub union LaunchAttributeValue {
    /// `pad`, at offset 0.
    pub pad: [c_char; 64],
    /// The range of memory and its caching hints.
    ///
    /// `accessPolicyWindow`, at offset 0.
    #[doc(alias = "accessPolicyWindow")]
    pub access_policy_window: AccessPolicyWindow,
    /// Non-zero for a cooperative launch.
    ///
    /// `cooperative`, at offset 0.
    pub cooperative: i32,
    /// How the host waits for the stream's work.
    ///
    /// `syncPolicy`, at offset 0.
    #[doc(alias = "syncPolicy")]
    pub sync_policy: SynchronizationPolicy,
    /// The size of a cluster, in blocks.
    ///
    /// `clusterDim`, at offset 0.
    #[doc(alias = "clusterDim")]
    pub cluster_dim: LaunchAttributeValueClusterDim,
    /// `clusterSchedulingPolicyPreference`, at offset 0.
    #[doc(alias = "clusterSchedulingPolicyPreference")]
    pub cluster_scheduling_policy_preference: ClusterSchedulingPolicy,
    /// Non-zero to let the kernel overlap with the one before it in the stream.
    ///
    /// `programmaticStreamSerializationAllowed`, at offset 0.
    #[doc(alias = "programmaticStreamSerializationAllowed")]
    pub programmatic_stream_serialization_allowed: i32,
    /// The event that the kernel's blocks trigger.
    ///
    /// `programmaticEvent`, at offset 0.
    #[doc(alias = "programmaticEvent")]
    pub programmatic_event: LaunchAttributeValueProgrammaticEvent,
    /// The kernel's priority.
    ///
    /// `priority`, at offset 0.
    pub priority: i32,
    /// The IDs behind the default and remote synchronisation domains.
    ///
    /// `memSyncDomainMap`, at offset 0.
    #[doc(alias = "memSyncDomainMap")]
    pub mem_sync_domain_map: LaunchMemSyncDomainMap,
    /// The memory synchronisation domain to run in.
    ///
    /// `memSyncDomain`, at offset 0.
    #[doc(alias = "memSyncDomain")]
    pub mem_sync_domain: LaunchMemSyncDomain,
    /// The larger cluster size to use when resources allow, in blocks.
    ///
    /// `preferredClusterDim`, at offset 0.
    #[doc(alias = "preferredClusterDim")]
    pub preferred_cluster_dim: LaunchAttributeValuePreferredClusterDim,
    /// The event that fires when the last block starts.
    ///
    /// `launchCompletionEvent`, at offset 0.
    #[doc(alias = "launchCompletionEvent")]
    pub launch_completion_event: LaunchAttributeValueLaunchCompletionEvent,
    /// Whether device code may update the node, and the handle for doing so.
    ///
    /// `deviceUpdatableKernelNode`, at offset 0.
    #[doc(alias = "deviceUpdatableKernelNode")]
    pub device_updatable_kernel_node: LaunchAttributeValueDeviceUpdatableKernelNode,
    /// The preferred amount of shared memory, from 0 to 100 percent of the total.
    ///
    /// `sharedMemCarveout`, at offset 0.
    #[doc(alias = "sharedMemCarveout")]
    pub shared_mem_carveout: u32,
    /// 1 to schedule for the best use of NVLink, 0 not to.
    ///
    /// `nvlinkUtilCentricScheduling`, at offset 0.
    #[doc(alias = "nvlinkUtilCentricScheduling")]
    pub nvlink_util_centric_scheduling: u32,
    /// Whether the cluster size has to be portable.
    ///
    /// `portableClusterSizeMode`, at offset 0.
    #[doc(alias = "portableClusterSizeMode")]
    pub portable_cluster_size_mode: LaunchAttributePortableClusterMode,
    /// Whether shared memory may exceed the portable amount.
    ///
    /// `sharedMemoryMode`, at offset 0.
    #[doc(alias = "sharedMemoryMode")]
    pub shared_memory_mode: SharedMemoryMode,
}
copy!(LaunchAttributeValue);
zeroed!(LaunchAttributeValue);
opaque_debug!(LaunchAttributeValue);
layout!(LaunchAttributeValue, size = 64, align = 8);

/// The shape, stream and extra options of a kernel launch, for [`launch_kernel_ex_c()`].
///
/// The C struct `cudaLaunchConfig_t`.
#[doc(alias("cudaLaunchConfig_t", "cudaLaunchConfig_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchConfig {
    /// The size of the grid, in blocks.
    ///
    /// `gridDim`, at offset 0.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// The size of a block, in threads.
    ///
    /// `blockDim`, at offset 12.
    #[doc(alias = "blockDim")]
    pub block_dim: Dim3,
    /// The dynamic shared memory of each block, in bytes.
    ///
    /// `dynamicSmemBytes`, at offset 24.
    #[doc(alias = "dynamicSmemBytes")]
    pub dynamic_smem_bytes: usize,
    /// `stream`, at offset 32.
    pub stream: Stream,
    /// The extra options. It may be null if there are none.
    ///
    /// `attrs`, at offset 40.
    pub attrs: *mut LaunchAttribute,
    /// How many extra options there are.
    ///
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

/// The memory synchronisation domain in which a kernel runs. A barrier orders only the traffic of
/// its own domain, so unrelated traffic does not slow it. Kernels in different domains need
/// system-scope synchronisation, even on one GPU.
///
/// The C enum `cudaLaunchMemSyncDomain`.
#[doc(alias = "cudaLaunchMemSyncDomain")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchMemSyncDomain(u32);
impl LaunchMemSyncDomain {
    /// The usual domain, whose ID is 0 unless it is remapped.
    ///
    /// `cudaLaunchMemSyncDomainDefault` in C.
    #[doc(alias = "cudaLaunchMemSyncDomainDefault")]
    pub const DEFAULT: Self = Self(0);
    /// A second domain, with another ID unless it is remapped.
    ///
    /// `cudaLaunchMemSyncDomainRemote` in C.
    #[doc(alias = "cudaLaunchMemSyncDomainRemote")]
    pub const REMOTE: Self = Self(1);
}
enumeration!(LaunchMemSyncDomain, u32, [DEFAULT = 0, REMOTE = 1]);

/// The IDs that the two values of [`LaunchMemSyncDomain`] stand for.
/// [`DeviceAttr::MEM_SYNC_DOMAIN_COUNT`] tells how many IDs a device has.
///
/// The C struct `cudaLaunchMemSyncDomainMap`.
#[doc(alias("cudaLaunchMemSyncDomainMap", "cudaLaunchMemSyncDomainMap_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchMemSyncDomainMap {
    /// The ID for [`LaunchMemSyncDomain::DEFAULT`].
    ///
    /// `default_`, at offset 0.
    #[doc(alias = "default_")]
    pub default: u8,
    /// The ID for [`LaunchMemSyncDomain::REMOTE`].
    ///
    /// `remote`, at offset 1.
    pub remote: u8,
}
copy!(LaunchMemSyncDomainMap);
zeroed!(LaunchMemSyncDomainMap);
layout!(LaunchMemSyncDomainMap, size = 2, align = 1, remote = 1);

/// A function table and a data table, each with a window size, for the library option of the same
/// name. NVIDIA does not document their use.
///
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

/// An option for loading a library of device code.
///
/// The C enum `cudaLibraryOption`.
#[doc(alias = "cudaLibraryOption")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibraryOption(u32);
impl LibraryOption {
    /// `cudaLibraryHostUniversalFunctionAndDataTable` in C.
    #[doc(alias = "cudaLibraryHostUniversalFunctionAndDataTable")]
    pub const HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: Self = Self(0);
    /// A promise that the code stays readable until [`library_unload()`], so the driver may skip
    /// making its own copy. [`library_load_from_file()`] refuses it.
    ///
    /// `cudaLibraryBinaryIsPreserved` in C.
    #[doc(alias = "cudaLibraryBinaryIsPreserved")]
    pub const BINARY_IS_PRESERVED: Self = Self(1);
}
enumeration!(
    LibraryOption, u32, [HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0, BINARY_IS_PRESERVED
    = 1]
);

/// A limit on a device's resources, for [`device_get_limit()`] and [`device_set_limit()`]. The
/// driver may round or clamp the value that you set.
///
/// The C enum `cudaLimit`.
#[doc(alias = "cudaLimit")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Limit(u32);
impl Limit {
    /// The stack of each GPU thread, in bytes.
    ///
    /// `cudaLimitStackSize` in C.
    #[doc(alias = "cudaLimitStackSize")]
    pub const STACK_SIZE: Self = Self(0);
    /// The buffer for `printf` in kernels, in bytes. Set it before launching any kernel that prints.
    ///
    /// `cudaLimitPrintfFifoSize` in C.
    #[doc(alias = "cudaLimitPrintfFifoSize")]
    pub const PRINTF_FIFO_SIZE: Self = Self(1);
    /// The heap for `malloc` in kernels, in bytes. It is fixed once a kernel that allocates or frees
    /// has been launched.
    ///
    /// `cudaLimitMallocHeapSize` in C.
    #[doc(alias = "cudaLimitMallocHeapSize")]
    pub const MALLOC_HEAP_SIZE: Self = Self(2);
    /// How many levels deep nested grids may synchronise: 2 by default and 24 at most. It exists only
    /// below compute capability 9.0.
    ///
    /// `cudaLimitDevRuntimeSyncDepth` in C.
    #[doc(alias = "cudaLimitDevRuntimeSyncDepth")]
    pub const DEV_RUNTIME_SYNC_DEPTH: Self = Self(3);
    /// How many launches from device code may be unfinished at once: 2048 by default. Raising it
    /// takes up device memory.
    ///
    /// `cudaLimitDevRuntimePendingLaunchCount` in C.
    #[doc(alias = "cudaLimitDevRuntimePendingLaunchCount")]
    pub const DEV_RUNTIME_PENDING_LAUNCH_COUNT: Self = Self(4);
    /// A hint on the largest fetch into the L2 cache, from 0 to 128 bytes.
    ///
    /// `cudaLimitMaxL2FetchGranularity` in C.
    #[doc(alias = "cudaLimitMaxL2FetchGranularity")]
    pub const MAX_L2_FETCH_GRANULARITY: Self = Self(5);
    /// A hint on how much L2 cache to set aside for persisting data, in bytes.
    ///
    /// `cudaLimitPersistingL2CacheSize` in C.
    #[doc(alias = "cudaLimitPersistingL2CacheSize")]
    pub const PERSISTING_L2_CACHE_SIZE: Self = Self(6);
    /// The size of per-block memory, in bytes.
    ///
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

/// A position in the driver's log. [`logs_current()`] returns the present end, and dumping the
/// log from a position moves it forward.
///
/// The C type `cudaLogIterator`.
#[doc(alias = "cudaLogIterator")]
pub type LogIterator = u32;

/// The severity of a message in the driver's log.
///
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

/// The access that one location, such as a GPU, is given to some memory.
///
/// The C struct `cudaMemAccessDesc`.
#[doc(alias = "cudaMemAccessDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAccessDesc {
    /// Whose access is being set.
    ///
    /// `location`, at offset 0.
    pub location: MemLocation,
    /// The access to give: none, reading, or reading and writing.
    ///
    /// `flags`, at offset 8.
    pub flags: MemAccessFlags,
}
copy!(MemAccessDesc);
zeroed!(MemAccessDesc);
layout!(MemAccessDesc, size = 12, align = 4, flags = 8);

/// The permitted access to memory: none, reading, or reading and writing.
///
/// The C enum `cudaMemAccessFlags`.
#[doc(alias = "cudaMemAccessFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAccessFlags(u32);
impl MemAccessFlags {
    /// No access. This is the default.
    ///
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

/// The settings of a graph node that allocates memory, and the address that it is given.
///
/// The C struct `cudaMemAllocNodeParams`.
#[doc(alias = "cudaMemAllocNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParams {
    /// Where the memory is to live. It cannot be shared between processes, so the handle type must be
    /// [`MemAllocationHandleType::NONE`].
    ///
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// The access that peer GPUs get.
    ///
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// How many access entries there are, at most as many as there are GPUs.
    ///
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// How much to allocate, in bytes.
    ///
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// Receives the allocation's address.
    ///
    /// `dptr`, at offset 112.
    pub dptr: DevicePtr,
}
copy!(MemAllocNodeParams);
zeroed!(MemAllocNodeParams);
layout!(
    MemAllocNodeParams, size = 120, align = 8, access_descs = 88, access_desc_count = 96,
    bytesize = 104, dptr = 112
);

/// The settings of a node that allocates memory, as used in [`GraphNodeParams`]. Its fields are
/// those of [`MemAllocNodeParams`].
///
/// The C struct `cudaMemAllocNodeParamsV2`.
#[doc(alias = "cudaMemAllocNodeParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParamsV2 {
    /// Where the memory is to live. It cannot be shared between processes, so the handle type must be
    /// [`MemAllocationHandleType::NONE`].
    ///
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// The access that peer GPUs get.
    ///
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// How many access entries there are, at most as many as there are GPUs.
    ///
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// How much to allocate, in bytes.
    ///
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// Receives the allocation's address.
    ///
    /// `dptr`, at offset 112.
    pub dptr: DevicePtr,
}
copy!(MemAllocNodeParamsV2);
zeroed!(MemAllocNodeParamsV2);
layout!(
    MemAllocNodeParamsV2, size = 120, align = 8, access_descs = 88, access_desc_count =
    96, bytesize = 104, dptr = 112
);

/// The kinds of handle through which a memory pool can be exported to other processes.
///
/// The C flags type `cudaMemAllocationHandleType`.
#[doc(alias = "cudaMemAllocationHandleType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationHandleType(u32);
impl MemAllocationHandleType {
    /// The memory cannot be exported.
    ///
    /// `cudaMemHandleTypeNone` in C.
    #[doc(alias = "cudaMemHandleTypeNone")]
    pub const NONE: Self = Self(0x0);
    /// A file descriptor, on POSIX systems only.
    ///
    /// `cudaMemHandleTypePosixFileDescriptor` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemHandleTypePosixFileDescriptor")]
    pub const POSIX_FILE_DESCRIPTOR: Self = Self(0x1);
    /// A Windows NT handle.
    ///
    /// `cudaMemHandleTypeWin32` in C.
    #[doc(alias = "cudaMemHandleTypeWin32")]
    pub const WIN32: Self = Self(0x2);
    /// A Windows KMT handle.
    ///
    /// `cudaMemHandleTypeWin32Kmt` in C.
    #[doc(alias = "cudaMemHandleTypeWin32Kmt")]
    pub const WIN32_KMT: Self = Self(0x4);
    /// A [`MemFabricHandle`]. Both processes need access to one IMEX channel.
    ///
    /// `cudaMemHandleTypeFabric` in C.
    /// Its value has the type `MemFabricHandle`.
    #[doc(alias = "cudaMemHandleTypeFabric")]
    pub const FABRIC: Self = Self(0x8);
}
flags!(
    MemAllocationHandleType, u32, [NONE = 0, POSIX_FILE_DESCRIPTOR = 1, WIN32 = 2,
    WIN32_KMT = 4, FABRIC = 8]
);

/// The kind of memory that a pool hands out: pinned or managed.
///
/// The C enum `cudaMemAllocationType`.
#[doc(alias = "cudaMemAllocationType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationType(u32);
impl MemAllocationType {
    /// `cudaMemAllocationTypeInvalid` in C.
    #[doc(alias = "cudaMemAllocationTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// Memory that stays where it is while in use.
    ///
    /// `cudaMemAllocationTypePinned` in C.
    #[doc(alias = "cudaMemAllocationTypePinned")]
    pub const PINNED: Self = Self(1);
    /// `cudaMemAllocationTypeManaged` in C.
    #[doc(alias = "cudaMemAllocationTypeManaged")]
    pub const MANAGED: Self = Self(2);
    /// A marker, not a kind of memory.
    ///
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

/// An opaque token for memory exported with [`MemAllocationHandleType::FABRIC`].
///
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

/// The settings of a graph node that frees memory.
///
/// The C struct `cudaMemFreeNodeParams`.
#[doc(alias = "cudaMemFreeNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemFreeNodeParams {
    /// The address of the allocation to free.
    ///
    /// `dptr`, at offset 0.
    pub dptr: DevicePtr,
}
copy!(MemFreeNodeParams);
zeroed!(MemFreeNodeParams);
layout!(MemFreeNodeParams, size = 8, align = 8);

/// A place where memory can live, such as a GPU, the host or one of the host's NUMA nodes.
///
/// The C struct `cudaMemLocation`.
#[doc(alias = "cudaMemLocation")]
#[derive(Debug)]
#[repr(C)]
pub struct MemLocation {
    /// The kind of place, which decides how the identifier is read.
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemLocationType,
    /// Which place of that kind is meant.
    ///
    /// `__anon1`, at offset 4.
    pub anon1: MemLocationAnon1,
}
copy!(MemLocation);
zeroed!(MemLocation);
anonymous!(MemLocation, anon1, MemLocationAnon1);
layout!(MemLocation, size = 8, align = 4, anon1 = 4);

/// The kind of place that a [`MemLocation`] names.
///
/// The C enum `cudaMemLocationType`.
#[doc(alias = "cudaMemLocationType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemLocationType(u32);
impl MemLocationType {
    /// `cudaMemLocationTypeInvalid` in C.
    #[doc(alias = "cudaMemLocationTypeInvalid")]
    pub const INVALID: Self = Self(0);
    /// No place in particular, as for a managed pool without a preferred location.
    ///
    /// `cudaMemLocationTypeNone` in C.
    #[doc(alias = "cudaMemLocationTypeNone")]
    pub const NONE: Self = Self(0);
    /// A GPU, identified by its ordinal.
    ///
    /// `cudaMemLocationTypeDevice` in C.
    #[doc(alias = "cudaMemLocationTypeDevice")]
    pub const DEVICE: Self = Self(1);
    /// Host memory. The identifier is ignored.
    ///
    /// `cudaMemLocationTypeHost` in C.
    #[doc(alias = "cudaMemLocationTypeHost")]
    pub const HOST: Self = Self(2);
    /// A NUMA node of the host, identified by its number.
    ///
    /// `cudaMemLocationTypeHostNuma` in C.
    #[doc(alias = "cudaMemLocationTypeHostNuma")]
    pub const HOST_NUMA: Self = Self(3);
    /// The NUMA node nearest to the calling thread's CPU. The identifier is ignored.
    ///
    /// `cudaMemLocationTypeHostNumaCurrent` in C.
    #[doc(alias = "cudaMemLocationTypeHostNumaCurrent")]
    pub const HOST_NUMA_CURRENT: Self = Self(4);
    /// A device that the process can access but cannot see. The identifier is [`INVALID_DEVICE_ID`].
    ///
    /// `cudaMemLocationTypeInvisible` in C.
    #[doc(alias = "cudaMemLocationTypeInvisible")]
    pub const INVISIBLE: Self = Self(5);
    /// The part of a GPU's memory that belongs to one locality domain.
    ///
    /// `cudaMemLocationTypeDeviceLocalityDomain` in C.
    #[doc(alias = "cudaMemLocationTypeDeviceLocalityDomain")]
    pub const DEVICE_LOCALITY_DOMAIN: Self = Self(6);
}
enumeration!(
    MemLocationType, u32, [INVALID = 0, NONE = 0, DEVICE = 1, HOST = 2, HOST_NUMA = 3,
    HOST_NUMA_CURRENT = 4, INVISIBLE = 5, DEVICE_LOCALITY_DOMAIN = 6]
);

/// A setting, counter or property of a memory pool. Read it with [`mem_pool_get_attribute()`].
/// Only the reuse rules, the release threshold and the two peaks can be set.
///
/// The C enum `cudaMemPoolAttr`.
#[doc(alias = "cudaMemPoolAttr")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemPoolAttr(u32);
impl MemPoolAttr {
    /// Whether a stream may reuse memory whose free, in another stream, it is already ordered after,
    /// for example by an event. It is on by default.
    ///
    /// `cudaMemPoolReuseFollowEventDependencies` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemPoolReuseFollowEventDependencies")]
    pub const REUSE_FOLLOW_EVENT_DEPENDENCIES: Self = Self(1);
    /// Whether memory whose free has finished may be reused even if nothing orders the two streams.
    /// It is on by default.
    ///
    /// `cudaMemPoolReuseAllowOpportunistic` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemPoolReuseAllowOpportunistic")]
    pub const REUSE_ALLOW_OPPORTUNISTIC: Self = Self(2);
    /// Whether the allocator may make one stream wait for another in order to reuse memory. It is on
    /// by default.
    ///
    /// `cudaMemPoolReuseAllowInternalDependencies` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemPoolReuseAllowInternalDependencies")]
    pub const REUSE_ALLOW_INTERNAL_DEPENDENCIES: Self = Self(3);
    /// How many bytes the pool may keep at a synchronisation, rather than give back to the system.
    /// The default is 0.
    ///
    /// `cudaMemPoolAttrReleaseThreshold` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrReleaseThreshold")]
    pub const RELEASE_THRESHOLD: Self = Self(4);
    /// The memory that backs the pool now, in bytes.
    ///
    /// `cudaMemPoolAttrReservedMemCurrent` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrReservedMemCurrent")]
    pub const RESERVED_MEM_CURRENT: Self = Self(5);
    /// The most memory that has backed the pool, in bytes. Set it to zero to start afresh.
    ///
    /// `cudaMemPoolAttrReservedMemHigh` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrReservedMemHigh")]
    pub const RESERVED_MEM_HIGH: Self = Self(6);
    /// The memory that the program has taken from the pool now, in bytes.
    ///
    /// `cudaMemPoolAttrUsedMemCurrent` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrUsedMemCurrent")]
    pub const USED_MEM_CURRENT: Self = Self(7);
    /// The most memory that the program has held from the pool, in bytes. Set it to zero to start
    /// afresh.
    ///
    /// `cudaMemPoolAttrUsedMemHigh` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrUsedMemHigh")]
    pub const USED_MEM_HIGH: Self = Self(8);
    /// Whether the pool's memory is pinned or managed.
    ///
    /// `cudaMemPoolAttrAllocationType` in C.
    /// Its value has the type `MemAllocationType`.
    #[doc(alias = "cudaMemPoolAttrAllocationType")]
    pub const ALLOCATION_TYPE: Self = Self(9);
    /// The kinds of handle that the pool can be exported as. An imported pool has none.
    ///
    /// `cudaMemPoolAttrExportHandleTypes` in C.
    /// Its value has the type `MemAllocationHandleType`.
    #[doc(alias = "cudaMemPoolAttrExportHandleTypes")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(10);
    /// The identifier of the pool's location, or [`INVALID_DEVICE_ID`] if that is invisible.
    ///
    /// `cudaMemPoolAttrLocationId` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemPoolAttrLocationId")]
    pub const LOCATION_ID: Self = Self(11);
    /// The kind of the pool's location. It is invisible for a pool imported from another machine or
    /// from a device that this process cannot see.
    ///
    /// `cudaMemPoolAttrLocationType` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "cudaMemPoolAttrLocationType")]
    pub const LOCATION_TYPE: Self = Self(12);
    /// The limit on the pool's size, in bytes, or zero for none. Alignment can make it larger than
    /// was asked for.
    ///
    /// `cudaMemPoolAttrMaxPoolSize` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "cudaMemPoolAttrMaxPoolSize")]
    pub const MAX_POOL_SIZE: Self = Self(13);
    /// Whether the pool is enabled for hardware decompression.
    ///
    /// `cudaMemPoolAttrHwDecompressEnabled` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemPoolAttrHwDecompressEnabled")]
    pub const HW_DECOMPRESS_ENABLED: Self = Self(14);
    /// The locality domain that the pool is tied to, or -1 for none.
    ///
    /// `cudaMemPoolAttrLocalityDomainId` in C.
    /// Its value has the type `i32`.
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

/// The kind, place, size limit and sharing of a pool's memory, for [`mem_pool_create()`].
///
/// The C struct `cudaMemPoolProps`.
#[doc(alias = "cudaMemPoolProps")]
#[derive(Debug)]
#[repr(C)]
pub struct MemPoolProps {
    /// Pinned memory, or managed memory for a managed pool.
    ///
    /// `allocType`, at offset 0.
    #[doc(alias = "allocType")]
    pub alloc_type: MemAllocationType,
    /// The kinds of handle that the pool can be exported as. Managed pools and those at
    /// [`MemLocationType::HOST`] can have none.
    ///
    /// `handleTypes`, at offset 4.
    #[doc(alias = "handleTypes")]
    pub handle_types: MemAllocationHandleType,
    /// Where the memory lives. For a managed pool it is only the preferred place.
    ///
    /// `location`, at offset 8.
    pub location: MemLocation,
    /// The `LPSECURITYATTRIBUTES` that govern sharing through [`MemAllocationHandleType::WIN32`].
    /// Otherwise it must be null.
    ///
    /// `win32SecurityAttributes`, at offset 16.
    #[doc(alias = "win32SecurityAttributes")]
    pub win32_security_attributes: *mut c_void,
    /// The limit on the pool's size, in bytes. Zero leaves it to the system, and is required for a
    /// managed pool.
    ///
    /// `maxSize`, at offset 24.
    #[doc(alias = "maxSize")]
    pub max_size: usize,
    /// Flags for what the memory is meant for, such as [`MEM_POOL_CREATE_USAGE_HW_DECOMPRESS`].
    ///
    /// `usage`, at offset 32.
    pub usage: u16,
    /// Must be zero.
    ///
    /// `reserved`, at offset 34.
    pub reserved: [u8; 53],
    /// Must be zero.
    ///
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

/// An opaque token that shares one allocation of a pool with another process. It comes from
/// [`mem_pool_export_pointer()`] and goes to [`mem_pool_import_pointer()`].
///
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

/// A fact about a range of managed memory, read with [`mem_range_get_attribute()`]. It reflects
/// the advice and prefetches that were requested, not where the pages are now.
///
/// The C enum `cudaMemRangeAttribute`.
#[doc(alias = "cudaMemRangeAttribute")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeAttribute(u32);
impl MemRangeAttribute {
    /// 1 if every page is marked as mostly read, otherwise 0.
    ///
    /// `cudaMemRangeAttributeReadMostly` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemRangeAttributeReadMostly")]
    pub const READ_MOSTLY: Self = Self(1);
    /// The GPU that all pages prefer, or [`CPU_DEVICE_ID`] for the host. It is [`INVALID_DEVICE_ID`]
    /// if they differ or any has no preference.
    ///
    /// `cudaMemRangeAttributePreferredLocation` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemRangeAttributePreferredLocation")]
    pub const PREFERRED_LOCATION: Self = Self(2);
    /// A list of the devices given [`MemoryAdvise::SET_ACCESSED_BY`] for the whole range, padded with
    /// [`INVALID_DEVICE_ID`].
    ///
    /// `cudaMemRangeAttributeAccessedBy` in C.
    /// Its value has the type `[i32; 0]`.
    #[doc(alias = "cudaMemRangeAttributeAccessedBy")]
    pub const ACCESSED_BY: Self = Self(3);
    /// The GPU that all pages were last prefetched to, or [`CPU_DEVICE_ID`] for the host. It is
    /// [`INVALID_DEVICE_ID`] if they differ or any was never prefetched.
    ///
    /// `cudaMemRangeAttributeLastPrefetchLocation` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocation")]
    pub const LAST_PREFETCH_LOCATION: Self = Self(4);
    /// The kind of place that all pages prefer. It is invalid if they differ or any has no
    /// preference.
    ///
    /// `cudaMemRangeAttributePreferredLocationType` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "cudaMemRangeAttributePreferredLocationType")]
    pub const PREFERRED_LOCATION_TYPE: Self = Self(5);
    /// The preferred GPU's ordinal or NUMA node's number. It means nothing for other kinds of place.
    ///
    /// `cudaMemRangeAttributePreferredLocationId` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemRangeAttributePreferredLocationId")]
    pub const PREFERRED_LOCATION_ID: Self = Self(6);
    /// The kind of place that all pages were last prefetched to. It is invalid if they differ or any
    /// was never prefetched.
    ///
    /// `cudaMemRangeAttributeLastPrefetchLocationType` in C.
    /// Its value has the type `MemLocationType`.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocationType")]
    pub const LAST_PREFETCH_LOCATION_TYPE: Self = Self(7);
    /// The GPU's ordinal or NUMA node's number of the last prefetch. It means nothing for other kinds
    /// of place.
    ///
    /// `cudaMemRangeAttributeLastPrefetchLocationId` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "cudaMemRangeAttributeLastPrefetchLocationId")]
    pub const LAST_PREFETCH_LOCATION_ID: Self = Self(8);
}
enumeration!(
    MemRangeAttribute, u32, [READ_MOSTLY = 1, PREFERRED_LOCATION = 2, ACCESSED_BY = 3,
    LAST_PREFETCH_LOCATION = 4, PREFERRED_LOCATION_TYPE = 5, PREFERRED_LOCATION_ID = 6,
    LAST_PREFETCH_LOCATION_TYPE = 7, LAST_PREFETCH_LOCATION_ID = 8]
);

/// One 3D copy in a batch for [`memcpy_3d_batch_async()`].
///
/// The C struct `cudaMemcpy3DBatchOp`.
#[doc(alias = "cudaMemcpy3DBatchOp")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dBatchOp {
    /// `src`, at offset 0.
    pub src: Memcpy3dOperand,
    /// `dst`, at offset 40.
    pub dst: Memcpy3dOperand,
    /// The size of the copy, with no dimension zero. It is in the array's elements if an array takes
    /// part, otherwise the width is in bytes.
    ///
    /// `extent`, at offset 80.
    pub extent: Extent,
    /// When the source may be read. It has to be set, since the zero value is invalid.
    ///
    /// `srcAccessOrder`, at offset 104.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// Any [`MemcpyFlags`].
    ///
    /// `flags`, at offset 108.
    pub flags: MemcpyFlags,
}
copy!(Memcpy3dBatchOp);
zeroed!(Memcpy3dBatchOp);
layout!(
    Memcpy3dBatchOp, size = 112, align = 8, dst = 40, extent = 80, src_access_order =
    104, flags = 108
);

/// The source or the destination of a batched 3D copy: linear memory or a CUDA array.
///
/// The C struct `cudaMemcpy3DOperand`.
#[doc(alias = "cudaMemcpy3DOperand")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperand {
    /// Which of the two it is.
    ///
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: Memcpy3dOperandType,
    /// The details, in the member that matches the kind.
    ///
    /// `op`, at offset 8.
    pub op: Memcpy3dOperandOp,
}
copy!(Memcpy3dOperand);
zeroed!(Memcpy3dOperand);
layout!(Memcpy3dOperand, size = 40, align = 8, op = 8);

/// The kind of memory at one end of a batched 3D copy: linear memory or a CUDA array.
///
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
    /// A marker, not a kind of operand.
    ///
    /// `cudaMemcpyOperandTypeMax` in C.
    #[doc(alias = "cudaMemcpyOperandTypeMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(Memcpy3dOperandType, u32, [POINTER = 1, ARRAY = 2, MAX = 2147483647]);

/// The source, destination and size of a 3D copy, as for [`memcpy_3d()`]. Start from a zeroed
/// value, and give each end as either an array or a pitched pointer, not both.
///
/// The C struct `cudaMemcpy3DParms`.
#[doc(alias = "cudaMemcpy3DParms")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dParms {
    /// The array to read, or null if the source is a pointer.
    ///
    /// `srcArray`, at offset 0.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// Where reading starts, in the source's elements. For a pointer, an element is a byte.
    ///
    /// `srcPos`, at offset 8.
    #[doc(alias = "srcPos")]
    pub src_pos: Pos,
    /// The linear memory to read, left zeroed if the source is an array.
    ///
    /// `srcPtr`, at offset 32.
    #[doc(alias = "srcPtr")]
    pub src_ptr: PitchedPtr,
    /// The array to write, or null if the destination is a pointer.
    ///
    /// `dstArray`, at offset 64.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// Where writing starts, in the destination's elements. For a pointer, an element is a byte.
    ///
    /// `dstPos`, at offset 72.
    #[doc(alias = "dstPos")]
    pub dst_pos: Pos,
    /// The linear memory to write, left zeroed if the destination is an array.
    ///
    /// `dstPtr`, at offset 96.
    #[doc(alias = "dstPtr")]
    pub dst_ptr: PitchedPtr,
    /// The size of the copy. It is in the array's elements if an array takes part, otherwise the
    /// width is in bytes.
    ///
    /// `extent`, at offset 128.
    pub extent: Extent,
    /// The direction of the copy.
    ///
    /// `kind`, at offset 152.
    pub kind: MemcpyKind,
}
copy!(Memcpy3dParms);
zeroed!(Memcpy3dParms);
layout!(
    Memcpy3dParms, size = 160, align = 8, src_pos = 8, src_ptr = 32, dst_array = 64,
    dst_pos = 72, dst_ptr = 96, extent = 128, kind = 152
);

/// The source, destination and size of a 3D copy between two devices, for [`memcpy_3d_peer()`].
/// Give each end as either an array or a pitched pointer.
///
/// The C struct `cudaMemcpy3DPeerParms`.
#[doc(alias = "cudaMemcpy3DPeerParms")]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dPeerParms {
    /// The array to read, or null if the source is a pointer.
    ///
    /// `srcArray`, at offset 0.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// Where reading starts, in the source's elements. For a pointer, an element is a byte.
    ///
    /// `srcPos`, at offset 8.
    #[doc(alias = "srcPos")]
    pub src_pos: Pos,
    /// The linear memory to read, left zeroed if the source is an array.
    ///
    /// `srcPtr`, at offset 32.
    #[doc(alias = "srcPtr")]
    pub src_ptr: PitchedPtr,
    /// `srcDevice`, at offset 64.
    #[doc(alias = "srcDevice")]
    pub src_device: i32,
    /// The array to write, or null if the destination is a pointer.
    ///
    /// `dstArray`, at offset 72.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// Where writing starts, in the destination's elements. For a pointer, an element is a byte.
    ///
    /// `dstPos`, at offset 80.
    #[doc(alias = "dstPos")]
    pub dst_pos: Pos,
    /// The linear memory to write, left zeroed if the destination is an array.
    ///
    /// `dstPtr`, at offset 104.
    #[doc(alias = "dstPtr")]
    pub dst_ptr: PitchedPtr,
    /// `dstDevice`, at offset 136.
    #[doc(alias = "dstDevice")]
    pub dst_device: i32,
    /// The size of the copy. It is in the array's elements if an array takes part, otherwise the
    /// width is in bytes.
    ///
    /// `extent`, at offset 144.
    pub extent: Extent,
}
copy!(Memcpy3dPeerParms);
zeroed!(Memcpy3dPeerParms);
layout!(
    Memcpy3dPeerParms, size = 168, align = 8, src_pos = 8, src_ptr = 32, src_device = 64,
    dst_array = 72, dst_pos = 80, dst_ptr = 104, dst_device = 136, extent = 144
);

/// The ordering and hints for one or more copies, as in [`memcpy_batch_async()`].
///
/// The C struct `cudaMemcpyAttributes`.
#[doc(alias = "cudaMemcpyAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyAttributes {
    /// When the source may be read. It has to be set, since the zero value is invalid.
    ///
    /// `srcAccessOrder`, at offset 0.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// A hint on where the source is. It counts only for managed or pageable memory.
    ///
    /// `srcLocHint`, at offset 4.
    #[doc(alias = "srcLocHint")]
    pub src_loc_hint: MemLocation,
    /// A hint on where the destination is. It counts only for managed or pageable memory.
    ///
    /// `dstLocHint`, at offset 12.
    #[doc(alias = "dstLocHint")]
    pub dst_loc_hint: MemLocation,
    /// Any [`MemcpyFlags`].
    ///
    /// `flags`, at offset 20.
    pub flags: MemcpyFlags,
}
copy!(MemcpyAttributes);
zeroed!(MemcpyAttributes);
layout!(
    MemcpyAttributes, size = 24, align = 4, src_loc_hint = 4, dst_loc_hint = 12, flags =
    20
);

/// The settings of a graph node that performs a batch of copies. Once the graph is instantiated,
/// only the addresses and sizes can be updated.
///
/// The C struct `cudaMemcpyBatchNodeParams`.
#[doc(alias = "cudaMemcpyBatchNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyBatchNodeParams {
    /// How many copies there are.
    ///
    /// `count`, at offset 0.
    pub count: usize,
    /// The destination of each copy.
    ///
    /// `dsts`, at offset 8.
    pub dsts: *mut *mut c_void,
    /// The source of each copy.
    ///
    /// `srcs`, at offset 16.
    pub srcs: *mut *mut c_void,
    /// The length of each copy, in bytes. A length of zero skips that copy.
    ///
    /// `sizes`, at offset 24.
    pub sizes: *mut usize,
    /// The sets of attributes, each for a run of consecutive copies.
    ///
    /// `attrs`, at offset 32.
    pub attrs: *mut MemcpyAttributes,
    /// For each set of attributes, the index of its first copy.
    ///
    /// `attrsIdxs`, at offset 40.
    #[doc(alias = "attrsIdxs")]
    pub attrs_idxs: *mut usize,
    /// How many sets of attributes there are.
    ///
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: usize,
    /// The execution context in which the copies should preferably run.
    ///
    /// `ctx`, at offset 56.
    pub ctx: ExecutionContext,
}
copy!(MemcpyBatchNodeParams);
zeroed!(MemcpyBatchNodeParams);
layout!(
    MemcpyBatchNodeParams, size = 64, align = 8, dsts = 8, srcs = 16, sizes = 24, attrs =
    32, attrs_idxs = 40, num_attrs = 48, ctx = 56
);

/// Flags that give hints about the copies in a batch.
///
/// The C flags type `cudaMemcpyFlags`.
#[doc(alias = "cudaMemcpyFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpyFlags(u32);
impl MemcpyFlags {
    /// `cudaMemcpyFlagDefault` in C.
    #[doc(alias = "cudaMemcpyFlagDefault")]
    pub const DEFAULT: Self = Self(0x0);
    /// Asks for the copy to run alongside kernels. The driver may ignore it.
    ///
    /// `cudaMemcpyFlagPreferOverlapWithCompute` in C.
    #[doc(alias = "cudaMemcpyFlagPreferOverlapWithCompute")]
    pub const PREFER_OVERLAP_WITH_COMPUTE: Self = Self(0x1);
}
flags!(MemcpyFlags, u32, [DEFAULT = 0, PREFER_OVERLAP_WITH_COMPUTE = 1]);

/// The direction of a copy, between or within host and device memory.
///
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
    /// Lets CUDA tell the direction from the addresses. It is the recommended choice, but needs
    /// unified addressing.
    ///
    /// `cudaMemcpyDefault` in C.
    #[doc(alias = "cudaMemcpyDefault")]
    pub const DEFAULT: Self = Self(4);
}
enumeration!(
    MemcpyKind, u32, [HOST_TO_HOST = 0, HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2,
    DEVICE_TO_DEVICE = 3, DEFAULT = 4]
);

/// The settings of a node that copies memory, as used in [`GraphNodeParams`].
///
/// The C struct `cudaMemcpyNodeParams`.
#[doc(alias = "cudaMemcpyNodeParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyNodeParams {
    /// Must be zero.
    ///
    /// `flags`, at offset 0.
    pub flags: i32,
    /// Must be zero.
    ///
    /// `reserved`, at offset 4.
    pub reserved: i32,
    /// Where the copy runs. Null stands for the current context.
    ///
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

/// The time at which a copy may read its source. The looser orders can be faster, but suit only
/// memory that earlier work in the stream does not touch.
///
/// The C enum `cudaMemcpySrcAccessOrder`.
#[doc(alias = "cudaMemcpySrcAccessOrder")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpySrcAccessOrder(u32);
impl MemcpySrcAccessOrder {
    /// The zero value, which copies refuse.
    ///
    /// `cudaMemcpySrcAccessOrderInvalid` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderInvalid")]
    pub const INVALID: Self = Self(0);
    /// When the copy's turn in the stream comes.
    ///
    /// `cudaMemcpySrcAccessOrderStream` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderStream")]
    pub const STREAM: Self = Self(1);
    /// Before the call returns, perhaps out of stream order. It suits short-lived sources such as
    /// local variables.
    ///
    /// `cudaMemcpySrcAccessOrderDuringApiCall` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderDuringApiCall")]
    pub const DURING_API_CALL: Self = Self(2);
    /// Perhaps out of stream order, and perhaps after the call has returned. It suits host memory
    /// that CUDA did not allocate.
    ///
    /// `cudaMemcpySrcAccessOrderAny` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderAny")]
    pub const ANY: Self = Self(3);
    /// A marker, not an order.
    ///
    /// `cudaMemcpySrcAccessOrderMax` in C.
    #[doc(alias = "cudaMemcpySrcAccessOrderMax")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemcpySrcAccessOrder, u32, [INVALID = 0, STREAM = 1, DURING_API_CALL = 2, ANY = 3,
    MAX = 2147483647]
);

/// A hint on how a range of managed memory will be used, for [`mem_advise()`].
///
/// The C enum `cudaMemoryAdvise`.
#[doc(alias = "cudaMemoryAdvise")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryAdvise(u32);
impl MemoryAdvise {
    /// Writes are rare, so each processor that reads may get its own copy.
    ///
    /// `cudaMemAdviseSetReadMostly` in C.
    #[doc(alias = "cudaMemAdviseSetReadMostly")]
    pub const SET_READ_MOSTLY: Self = Self(1);
    /// Withdraws that hint and merges the copies into one.
    ///
    /// `cudaMemAdviseUnsetReadMostly` in C.
    #[doc(alias = "cudaMemAdviseUnsetReadMostly")]
    pub const UNSET_READ_MOSTLY: Self = Self(2);
    /// Names the place where the data should stay. It guides later migration but moves nothing now.
    ///
    /// `cudaMemAdviseSetPreferredLocation` in C.
    #[doc(alias = "cudaMemAdviseSetPreferredLocation")]
    pub const SET_PREFERRED_LOCATION: Self = Self(3);
    /// Leaves the data with no preferred place.
    ///
    /// `cudaMemAdviseUnsetPreferredLocation` in C.
    #[doc(alias = "cudaMemAdviseUnsetPreferredLocation")]
    pub const UNSET_PREFERRED_LOCATION: Self = Self(4);
    /// Keeps the data mapped for a processor where possible, to spare it page faults. It moves
    /// nothing.
    ///
    /// `cudaMemAdviseSetAccessedBy` in C.
    #[doc(alias = "cudaMemAdviseSetAccessedBy")]
    pub const SET_ACCESSED_BY: Self = Self(5);
    /// Lets that processor's mappings be dropped again.
    ///
    /// `cudaMemAdviseUnsetAccessedBy` in C.
    #[doc(alias = "cudaMemAdviseUnsetAccessedBy")]
    pub const UNSET_ACCESSED_BY: Self = Self(6);
}
enumeration!(
    MemoryAdvise, u32, [SET_READ_MOSTLY = 1, UNSET_READ_MOSTLY = 2,
    SET_PREFERRED_LOCATION = 3, UNSET_PREFERRED_LOCATION = 4, SET_ACCESSED_BY = 5,
    UNSET_ACCESSED_BY = 6]
);

/// The kind of memory behind a pointer, as [`pointer_get_attributes()`] reports it.
///
/// The C enum `cudaMemoryType`.
#[doc(alias = "cudaMemoryType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryType(u32);
impl MemoryType {
    /// Host memory that CUDA does not know of.
    ///
    /// `cudaMemoryTypeUnregistered` in C.
    #[doc(alias = "cudaMemoryTypeUnregistered")]
    pub const UNREGISTERED: Self = Self(0);
    /// Host memory that is registered with CUDA.
    ///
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

/// The settings of a graph node that fills one or more rows of device memory with a value.
///
/// The C struct `cudaMemsetParams`.
#[doc(alias = "cudaMemsetParams")]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetParams {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// The step from row to row, in bytes. It is ignored for a single row.
    ///
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// What each element is set to.
    ///
    /// `value`, at offset 16.
    pub value: u32,
    /// The size of an element: 1, 2 or 4 bytes.
    ///
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// The length of a row, in elements.
    ///
    /// `width`, at offset 24.
    pub width: usize,
    /// How many rows to fill.
    ///
    /// `height`, at offset 32.
    pub height: usize,
}
copy!(MemsetParams);
zeroed!(MemsetParams);
layout!(
    MemsetParams, size = 40, align = 8, pitch = 8, value = 16, element_size = 20, width =
    24, height = 32
);

/// The settings of a node that fills device memory, as used in [`GraphNodeParams`]. This version
/// adds an execution context.
///
/// The C struct `cudaMemsetParamsV2`.
#[doc(alias = "cudaMemsetParamsV2")]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetParamsV2 {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// The step from row to row, in bytes. It is ignored for a single row.
    ///
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// What each element is set to.
    ///
    /// `value`, at offset 16.
    pub value: u32,
    /// The size of an element: 1, 2 or 4 bytes.
    ///
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// The length of a row, in elements.
    ///
    /// `width`, at offset 24.
    pub width: usize,
    /// How many rows to fill.
    ///
    /// `height`, at offset 32.
    pub height: usize,
    /// Where the fill runs. Null stands for the current context.
    ///
    /// `ctx`, at offset 40.
    pub ctx: ExecutionContext,
}
copy!(MemsetParamsV2);
zeroed!(MemsetParamsV2);
layout!(
    MemsetParamsV2, size = 48, align = 8, pitch = 8, value = 16, element_size = 20, width
    = 24, height = 32, ctx = 40
);

/// A handle to a chain of CUDA arrays that hold one image at decreasing sizes. Allocate it with
/// [`malloc_mipmapped_array()`], reach a level with [`get_mipmapped_array_level()`] and release
/// it with [`free_mipmapped_array()`].
///
/// The C handle `cudaMipmappedArray_t`.
#[doc(alias("cudaMipmappedArray_t", "cudaMipmappedArray_const_t", "cudaMipmappedArray"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MipmappedArray(*mut sys::cudaMipmappedArray);
handle!(MipmappedArray, * mut sys::cudaMipmappedArray);

/// The C type `cudaMipmappedArray_const_t`, which is another name for `MipmappedArray`.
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

/// A position within a CUDA array, counted in elements.
///
/// The C struct `cudaOffset3D`.
#[doc(alias = "cudaOffset3D")]
#[derive(Debug)]
#[repr(C)]
pub struct Offset3d {
    /// The offset along the width, in elements.
    ///
    /// `x`, at offset 0.
    pub x: usize,
    /// The offset along the height, in elements.
    ///
    /// `y`, at offset 8.
    pub y: usize,
    /// The offset along the depth, in elements.
    ///
    /// `z`, at offset 16.
    pub z: usize,
}
copy!(Offset3d);
zeroed!(Offset3d);
layout!(Offset3d, size = 24, align = 8, y = 8, z = 16);

/// A pointer to memory laid out in padded rows, with its pitch and logical size. [`malloc_3d()`]
/// returns one.
///
/// The C struct `cudaPitchedPtr`.
#[doc(alias = "cudaPitchedPtr")]
#[derive(Debug)]
#[repr(C)]
pub struct PitchedPtr {
    /// `ptr`, at offset 0.
    pub ptr: *mut c_void,
    /// The step from row to row, in bytes.
    ///
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// The width without padding, in elements. [`malloc_3d()`] stores the requested width here, which
    /// is in bytes.
    ///
    /// `xsize`, at offset 16.
    pub xsize: usize,
    /// The height, in rows.
    ///
    /// `ysize`, at offset 24.
    pub ysize: usize,
}
copy!(PitchedPtr);
zeroed!(PitchedPtr);
layout!(PitchedPtr, size = 32, align = 8, pitch = 8, xsize = 16, ysize = 24);

/// The kind, device and addresses of the memory behind a pointer, from
/// [`pointer_get_attributes()`].
///
/// The C struct `cudaPointerAttributes`.
#[doc(alias = "cudaPointerAttributes")]
#[derive(Debug)]
#[repr(C)]
pub struct PointerAttributes {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemoryType,
    /// The device that holds the memory. For host or managed memory, it is the one that was current
    /// at allocation or registration.
    ///
    /// `device`, at offset 4.
    pub device: i32,
    /// The memory's address for the current device, or null if that cannot reach it.
    ///
    /// `devicePointer`, at offset 8.
    #[doc(alias = "devicePointer")]
    pub device_pointer: DevicePtr,
    /// The memory's address for the host, or null if that cannot reach it. For unregistered memory it
    /// is not checked.
    ///
    /// `hostPointer`, at offset 16.
    #[doc(alias = "hostPointer")]
    pub host_pointer: *mut c_void,
    /// The memory's locality domain.
    ///
    /// `__anon1`, at offset 24.
    pub anon1: PointerAttributesAnon1,
    /// Must be zero.
    ///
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

/// A position within an array or pitched memory, where a 3D copy starts.
///
/// The C struct `cudaPos`.
#[doc(alias = "cudaPos")]
#[derive(Debug)]
#[repr(C)]
pub struct Pos {
    /// The offset within a row: in elements for an array, in bytes for linear memory.
    ///
    /// `x`, at offset 0.
    pub x: usize,
    /// The offset along the height, in rows.
    ///
    /// `y`, at offset 8.
    pub y: usize,
    /// The offset along the depth, in slices.
    ///
    /// `z`, at offset 16.
    pub z: usize,
}
copy!(Pos);
zeroed!(Pos);
layout!(Pos, size = 24, align = 8, y = 8, z = 16);

/// The memory behind a texture or surface object.
///
/// The C struct `cudaResourceDesc`.
#[doc(alias = "cudaResourceDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDesc {
    /// The kind of memory, which says which member of the union is used.
    ///
    /// `resType`, at offset 0.
    #[doc(alias = "resType")]
    pub res_type: ResourceType,
    /// The details for that kind of memory.
    ///
    /// `res`, at offset 8.
    pub res: ResourceDescRes,
    /// Must be zero.
    ///
    /// `flags`, at offset 136.
    pub flags: u32,
}
copy!(ResourceDesc);
zeroed!(ResourceDesc);
layout!(ResourceDesc, size = 144, align = 8, res = 8, flags = 136);

/// The kind of memory that a [`ResourceDesc`] describes.
///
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
    /// A plain run of device memory.
    ///
    /// `cudaResourceTypeLinear` in C.
    #[doc(alias = "cudaResourceTypeLinear")]
    pub const LINEAR: Self = Self(2);
    /// Device memory in rows, with a pitch.
    ///
    /// `cudaResourceTypePitch2D` in C.
    #[doc(alias = "cudaResourceTypePitch2D")]
    pub const PITCH_2D: Self = Self(3);
}
enumeration!(
    ResourceType, u32, [ARRAY = 0, MIPMAPPED_ARRAY = 1, LINEAR = 2, PITCH_2D = 3]
);

/// A view that gives a texture another format, or only some levels and layers, of its array. It
/// applies only to CUDA arrays and mipmapped arrays.
///
/// The C struct `cudaResourceViewDesc`.
#[doc(alias = "cudaResourceViewDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceViewDesc {
    /// The format in which the data is read.
    ///
    /// `format`, at offset 0.
    pub format: ResourceViewFormat,
    /// The view's width, in elements: the array's own, or four times that for a block-compressed
    /// format.
    ///
    /// `width`, at offset 8.
    pub width: usize,
    /// The view's height, in elements: the array's own, or four times that for a block-compressed
    /// format.
    ///
    /// `height`, at offset 16.
    pub height: usize,
    /// The view's depth, in elements, which must be the array's own.
    ///
    /// `depth`, at offset 24.
    pub depth: usize,
    /// The finest level in the view, which becomes its level 0. It must be zero without mipmaps.
    ///
    /// `firstMipmapLevel`, at offset 32.
    #[doc(alias = "firstMipmapLevel")]
    pub first_mipmap_level: u32,
    /// The coarsest level in the view. It must be zero without mipmaps.
    ///
    /// `lastMipmapLevel`, at offset 36.
    #[doc(alias = "lastMipmapLevel")]
    pub last_mipmap_level: u32,
    /// The layer that becomes the view's layer 0. It must be zero without layers.
    ///
    /// `firstLayer`, at offset 40.
    #[doc(alias = "firstLayer")]
    pub first_layer: u32,
    /// The final layer in the view. It must be zero without layers.
    ///
    /// `lastLayer`, at offset 44.
    #[doc(alias = "lastLayer")]
    pub last_layer: u32,
    /// Must be zero.
    ///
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

/// The format in which a [`ResourceViewDesc`] presents an array's data. In the names, Char, Short
/// and Int are integers of 8, 16 and 32 bits, and the digit after them, or after Half or Float,
/// counts the channels. Block-compressed views need an array of unsigned 32-bit channels: two for
/// BC1 and BC4, otherwise four.
///
/// The C enum `cudaResourceViewFormat`.
#[doc(alias = "cudaResourceViewFormat")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceViewFormat(u32);
impl ResourceViewFormat {
    /// Keeps the array's own format.
    ///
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
    /// BC6H, with unsigned half floats.
    ///
    /// `cudaResViewFormatUnsignedBlockCompressed6H` in C.
    #[doc(alias = "cudaResViewFormatUnsignedBlockCompressed6H")]
    pub const UNSIGNED_BLOCK_COMPRESSED6H: Self = Self(32);
    /// BC6H, with signed half floats.
    ///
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

/// Ready-made values for [`FuncAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT`].
///
/// The C enum `cudaSharedCarveout`.
#[doc(alias = "cudaSharedCarveout")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedCarveout(i32);
impl SharedCarveout {
    /// No preference.
    ///
    /// `cudaSharedmemCarveoutDefault` in C.
    #[doc(alias = "cudaSharedmemCarveoutDefault")]
    pub const DEFAULT: Self = Self(-1);
    /// As much shared memory as possible: 100 percent.
    ///
    /// `cudaSharedmemCarveoutMaxShared` in C.
    #[doc(alias = "cudaSharedmemCarveoutMaxShared")]
    pub const MAX_SHARED: Self = Self(100);
    /// As much L1 cache as possible: 0 percent for shared memory.
    ///
    /// `cudaSharedmemCarveoutMaxL1` in C.
    #[doc(alias = "cudaSharedmemCarveoutMaxL1")]
    pub const MAX_L1: Self = Self(0);
}
enumeration!(SharedCarveout, i32, [DEFAULT = - 1, MAX_SHARED = 100, MAX_L1 = 0]);

/// The width of the banks of shared memory: the default, four bytes or eight bytes.
///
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

/// The choice of how far a kernel's shared memory may exceed the portable amount.
///
/// The C enum `cudaSharedMemoryMode`.
#[doc(alias = "cudaSharedMemoryMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedMemoryMode(u32);
impl SharedMemoryMode {
    /// Follows the kernel's [`FuncAttribute::MAX_DYNAMIC_SHARED_MEMORY_SIZE`].
    ///
    /// `cudaSharedMemoryModeDefault` in C.
    #[doc(alias = "cudaSharedMemoryModeDefault")]
    pub const DEFAULT: Self = Self(0);
    /// Allows no more than [`DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK`].
    ///
    /// `cudaSharedMemoryModeRequirePortable` in C.
    #[doc(alias = "cudaSharedMemoryModeRequirePortable")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// Allows up to [`DeviceAttr::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`].
    ///
    /// `cudaSharedMemoryModeAllowNonPortable` in C.
    #[doc(alias = "cudaSharedMemoryModeAllowNonPortable")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
    /// Allows an oversized configuration, which leaves just 8 kB of L1 cache.
    ///
    /// `cudaSharedMemoryModeAllowOversizedSharedMemory` in C.
    #[doc(alias = "cudaSharedMemoryModeAllowOversizedSharedMemory")]
    pub const ALLOW_OVERSIZED_SHARED_MEMORY: Self = Self(3);
    /// Allows and favours an oversized configuration, which leaves just 8 kB of L1 cache.
    ///
    /// `cudaSharedMemoryModePreferOversizedSharedMemory` in C.
    #[doc(alias = "cudaSharedMemoryModePreferOversizedSharedMemory")]
    pub const PREFER_OVERSIZED_SHARED_MEMORY: Self = Self(4);
}
enumeration!(
    SharedMemoryMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1, ALLOW_NON_PORTABLE = 2,
    ALLOW_OVERSIZED_SHARED_MEMORY = 3, PREFER_OVERSIZED_SHARED_MEMORY = 4]
);

/// The C type `cudaStreamAttrID`, which is another name for `LaunchAttributeId`.
#[doc(alias = "cudaStreamAttrID")]
pub type StreamAttrId = LaunchAttributeId;

/// The C type `cudaStreamAttrValue`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "cudaStreamAttrValue")]
pub type StreamAttrValue = LaunchAttributeValue;

/// The rule on when a stream capture forbids a thread to make risky calls, such as [`malloc()`].
/// Give it to [`stream_begin_capture()`], or set a thread's own with
/// [`thread_exchange_stream_capture_mode()`].
///
/// The C enum `cudaStreamCaptureMode`.
#[doc(alias = "cudaStreamCaptureMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureMode(u32);
impl StreamCaptureMode {
    /// Such calls are refused during the thread's own capture, unless that is relaxed, and during any
    /// other thread's global capture. This is the default.
    ///
    /// `cudaStreamCaptureModeGlobal` in C.
    #[doc(alias = "cudaStreamCaptureModeGlobal")]
    pub const GLOBAL: Self = Self(0);
    /// Such calls are refused only during the thread's own capture, unless that is relaxed.
    ///
    /// `cudaStreamCaptureModeThreadLocal` in C.
    #[doc(alias = "cudaStreamCaptureModeThreadLocal")]
    pub const THREAD_LOCAL: Self = Self(1);
    /// Such calls are allowed. Those that are bound to clash with a capture are still refused.
    ///
    /// `cudaStreamCaptureModeRelaxed` in C.
    #[doc(alias = "cudaStreamCaptureModeRelaxed")]
    pub const RELAXED: Self = Self(2);
}
enumeration!(StreamCaptureMode, u32, [GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2]);

/// The state of a stream's capture into a graph, as [`stream_is_capturing()`] reports it.
///
/// The C enum `cudaStreamCaptureStatus`.
#[doc(alias = "cudaStreamCaptureStatus")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureStatus(u32);
impl StreamCaptureStatus {
    /// No capture is under way.
    ///
    /// `cudaStreamCaptureStatusNone` in C.
    #[doc(alias = "cudaStreamCaptureStatusNone")]
    pub const NONE: Self = Self(0);
    /// Work on the stream is being captured.
    ///
    /// `cudaStreamCaptureStatusActive` in C.
    #[doc(alias = "cudaStreamCaptureStatusActive")]
    pub const ACTIVE: Self = Self(1);
    /// The capture has failed, but has yet to be ended with [`stream_end_capture()`].
    ///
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

/// The choice of whether [`stream_update_capture_dependencies()`] extends or replaces the
/// dependencies.
///
/// The C flags type `cudaStreamUpdateCaptureDependenciesFlags`.
#[doc(alias = "cudaStreamUpdateCaptureDependenciesFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamUpdateCaptureDependenciesFlags(u32);
impl StreamUpdateCaptureDependenciesFlags {
    /// The given nodes join the present ones.
    ///
    /// `cudaStreamAddCaptureDependencies` in C.
    #[doc(alias = "cudaStreamAddCaptureDependencies")]
    pub const ADD_CAPTURE_DEPENDENCIES: Self = Self(0x0);
    /// The given nodes take the place of the present ones.
    ///
    /// `cudaStreamSetCaptureDependencies` in C.
    #[doc(alias = "cudaStreamSetCaptureDependencies")]
    pub const SET_CAPTURE_DEPENDENCIES: Self = Self(0x1);
}
flags!(
    StreamUpdateCaptureDependenciesFlags, u32, [ADD_CAPTURE_DEPENDENCIES = 0,
    SET_CAPTURE_DEPENDENCIES = 1]
);

/// The handling of an access outside a surface's bounds: zero, clamp or trap.
///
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

/// The format mode of a surface: forced or automatic.
///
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

/// A handle through which kernels read and write a CUDA array. Create it with
/// [`create_surface_object()`] and release it with [`destroy_surface_object()`].
///
/// The C handle `cudaSurfaceObject_t`.
#[doc(alias = "cudaSurfaceObject_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfaceObject(u64);
newtype!(SurfaceObject, u64);

/// The way in which the host waits for a stream's work: spinning, yielding, blocking or
/// automatic. Set it with [`LaunchAttributeId::SYNCHRONIZATION_POLICY`].
///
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

/// The handling of texture coordinates that fall outside the texture. Without normalised
/// coordinates, wrapping and mirroring turn into clamping.
///
/// The C enum `cudaTextureAddressMode`.
#[doc(alias = "cudaTextureAddressMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureAddressMode(u32);
impl TextureAddressMode {
    /// The texture repeats.
    ///
    /// `cudaAddressModeWrap` in C.
    #[doc(alias = "cudaAddressModeWrap")]
    pub const WRAP: Self = Self(0);
    /// The nearest edge is read.
    ///
    /// `cudaAddressModeClamp` in C.
    #[doc(alias = "cudaAddressModeClamp")]
    pub const CLAMP: Self = Self(1);
    /// The texture repeats, reflected each time.
    ///
    /// `cudaAddressModeMirror` in C.
    #[doc(alias = "cudaAddressModeMirror")]
    pub const MIRROR: Self = Self(2);
    /// The border colour is read.
    ///
    /// `cudaAddressModeBorder` in C.
    #[doc(alias = "cudaAddressModeBorder")]
    pub const BORDER: Self = Self(3);
}
enumeration!(TextureAddressMode, u32, [WRAP = 0, CLAMP = 1, MIRROR = 2, BORDER = 3]);

/// The way a texture object is sampled: its addressing, filtering and conversion of values.
///
/// The C struct `cudaTextureDesc`.
#[doc(alias = "cudaTextureDesc")]
#[derive(Debug)]
#[repr(C)]
pub struct TextureDesc {
    /// How coordinates out of range are handled in each dimension. It is ignored for
    /// [`ResourceType::LINEAR`].
    ///
    /// `addressMode`, at offset 0.
    #[doc(alias = "addressMode")]
    pub address_mode: [TextureAddressMode; 3],
    /// Whether reads interpolate. It is ignored for [`ResourceType::LINEAR`].
    ///
    /// `filterMode`, at offset 12.
    #[doc(alias = "filterMode")]
    pub filter_mode: TextureFilterMode,
    /// Whether 8-bit and 16-bit integers are read as normalised floats.
    ///
    /// `readMode`, at offset 16.
    #[doc(alias = "readMode")]
    pub read_mode: TextureReadMode,
    /// Non-zero to convert sRGB values to linear ones on reading.
    ///
    /// `sRGB`, at offset 20.
    #[doc(alias = "sRGB")]
    pub s_rgb: i32,
    /// The red, green, blue and alpha for [`TextureAddressMode::BORDER`]. For an integer colour,
    /// store the integers' bits in the floats.
    ///
    /// `borderColor`, at offset 24.
    #[doc(alias = "borderColor")]
    pub border_color: [f32; 4],
    /// Non-zero to use normalised coordinates, which a mipmapped array requires.
    ///
    /// `normalizedCoords`, at offset 40.
    #[doc(alias = "normalizedCoords")]
    pub normalized_coords: i32,
    /// The highest ratio for anisotropic filtering. It is clamped to between 1 and 16.
    ///
    /// `maxAnisotropy`, at offset 44.
    #[doc(alias = "maxAnisotropy")]
    pub max_anisotropy: u32,
    /// How to filter between two mipmap levels.
    ///
    /// `mipmapFilterMode`, at offset 48.
    #[doc(alias = "mipmapFilterMode")]
    pub mipmap_filter_mode: TextureFilterMode,
    /// An amount added to the computed mipmap level.
    ///
    /// `mipmapLevelBias`, at offset 52.
    #[doc(alias = "mipmapLevelBias")]
    pub mipmap_level_bias: f32,
    /// The lowest mipmap level that reads may use.
    ///
    /// `minMipmapLevelClamp`, at offset 56.
    #[doc(alias = "minMipmapLevelClamp")]
    pub min_mipmap_level_clamp: f32,
    /// The highest mipmap level that reads may use.
    ///
    /// `maxMipmapLevelClamp`, at offset 60.
    #[doc(alias = "maxMipmapLevelClamp")]
    pub max_mipmap_level_clamp: f32,
    /// Non-zero to turn off the shortcuts in trilinear filtering.
    ///
    /// `disableTrilinearOptimization`, at offset 64.
    #[doc(alias = "disableTrilinearOptimization")]
    pub disable_trilinear_optimization: i32,
    /// Non-zero to filter across the edges of a cubemap's faces, in place of the address modes. Only
    /// cubemaps accept it.
    ///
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

/// The choice of whether a texture read takes one element or interpolates.
///
/// The C enum `cudaTextureFilterMode`.
#[doc(alias = "cudaTextureFilterMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureFilterMode(u32);
impl TextureFilterMode {
    /// Takes the nearest element.
    ///
    /// `cudaFilterModePoint` in C.
    #[doc(alias = "cudaFilterModePoint")]
    pub const POINT: Self = Self(0);
    /// Interpolates between neighbours. The texture must be read as floats.
    ///
    /// `cudaFilterModeLinear` in C.
    #[doc(alias = "cudaFilterModeLinear")]
    pub const LINEAR: Self = Self(1);
}
enumeration!(TextureFilterMode, u32, [POINT = 0, LINEAR = 1]);

/// A handle through which kernels sample a texture. Create it with [`create_texture_object()`]
/// and release it with [`destroy_texture_object()`].
///
/// The C handle `cudaTextureObject_t`.
#[doc(alias = "cudaTextureObject_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TextureObject(u64);
newtype!(TextureObject, u64);

/// The choice of whether a texture's integers are read as they are or as normalised floats.
///
/// The C enum `cudaTextureReadMode`.
#[doc(alias = "cudaTextureReadMode")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureReadMode(u32);
impl TextureReadMode {
    /// Values keep their stored type.
    ///
    /// `cudaReadModeElementType` in C.
    #[doc(alias = "cudaReadModeElementType")]
    pub const ELEMENT_TYPE: Self = Self(0);
    /// Integers of 8 or 16 bits become normalised floats. Those of 32 bits are not converted.
    ///
    /// `cudaReadModeNormalizedFloat` in C.
    #[doc(alias = "cudaReadModeNormalizedFloat")]
    pub const NORMALIZED_FLOAT: Self = Self(1);
}
enumeration!(TextureReadMode, u32, [ELEMENT_TYPE = 0, NORMALIZED_FLOAT = 1]);

/// Flags for [`user_object_create()`], which requires the only one that exists.
///
/// The C flags type `cudaUserObjectFlags`.
#[doc(alias = "cudaUserObjectFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectFlags(u32);
impl UserObjectFlags {
    /// No CUDA call can wait for the destructor to run.
    ///
    /// `cudaUserObjectNoDestructorSync` in C.
    #[doc(alias = "cudaUserObjectNoDestructorSync")]
    pub const NO_DESTRUCTOR_SYNC: Self = Self(0x1);
}
flags!(UserObjectFlags, u32, [NO_DESTRUCTOR_SYNC = 1]);

/// Flags that say how [`graph_retain_user_object()`] gives a graph its references.
///
/// The C flags type `cudaUserObjectRetainFlags`.
#[doc(alias = "cudaUserObjectRetainFlags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectRetainFlags(u32);
impl UserObjectRetainFlags {
    /// The graph takes over the caller's references, and the count does not rise.
    ///
    /// `cudaGraphUserObjectMove` in C.
    #[doc(alias = "cudaGraphUserObjectMove")]
    pub const MOVE: Self = Self(0x1);
}
flags!(UserObjectRetainFlags, u32, [MOVE = 1]);

/// A handle to a pool from which memory is allocated and freed in stream order. Use a device's
/// own, from [`device_get_default_mem_pool()`], or make one with [`mem_pool_create()`].
///
/// The C type `cudaMemPool_t`, which is another name for `MemoryPool`.
#[doc(alias("cudaMemPool_t", "CUmemPoolHandle_st"))]
pub type MemPool = crate::shared::MemoryPool;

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
