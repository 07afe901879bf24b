// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Data types used by CUDA driver

use super::*;

/// The C type `CUaccessPolicyWindow_v1`, which is another name for `AccessPolicyWindow`.
#[doc(alias = "CUaccessPolicyWindow_v1")]
pub type AccessPolicyWindowV1 = AccessPolicyWindow;

/// How a texture fetch treats coordinates that lie outside the texture.
///
/// The C enum `CUaddress_mode`.
#[doc(alias("CUaddress_mode", "CUaddress_mode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AddressMode(u32);
impl AddressMode {
    /// Coordinates wrap round, so the texture repeats.
    ///
    /// `CU_TR_ADDRESS_MODE_WRAP` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_WRAP")]
    pub const WRAP: Self = Self(0);
    /// Coordinates are held at the nearest edge.
    ///
    /// `CU_TR_ADDRESS_MODE_CLAMP` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_CLAMP")]
    pub const CLAMP: Self = Self(1);
    /// The texture repeats as its own mirror image.
    ///
    /// `CU_TR_ADDRESS_MODE_MIRROR` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_MIRROR")]
    pub const MIRROR: Self = Self(2);
    /// The fetch gives the border colour.
    ///
    /// `CU_TR_ADDRESS_MODE_BORDER` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_BORDER")]
    pub const BORDER: Self = Self(3);
}
enumeration!(AddressMode, u32, [WRAP = 0, CLAMP = 1, MIRROR = 2, BORDER = 3]);

/// The shape and element format of a 1D, 2D, 3D, layered or cubemap CUDA array.
///
/// The C struct `CUDA_ARRAY3D_DESCRIPTOR`.
#[doc(
    alias(
        "CUDA_ARRAY3D_DESCRIPTOR",
        "CUDA_ARRAY3D_DESCRIPTOR_v2",
        "CUDA_ARRAY3D_DESCRIPTOR_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct Array3dDescriptor {
    /// The width, in elements. A cubemap's must equal its height.
    ///
    /// `Width`, at offset 0.
    #[doc(alias = "Width")]
    pub width: usize,
    /// The height, in elements, or zero for a 1D array.
    ///
    /// `Height`, at offset 8.
    #[doc(alias = "Height")]
    pub height: usize,
    /// The depth, in elements, or zero for a plain 1D or 2D array. For a layered array it counts the
    /// layers, and a cubemap has six for each cube.
    ///
    /// `Depth`, at offset 16.
    #[doc(alias = "Depth")]
    pub depth: usize,
    /// `Format`, at offset 24.
    #[doc(alias = "Format")]
    pub format: ArrayFormat,
    /// How many components each element has: 1, 2 or 4.
    ///
    /// `NumChannels`, at offset 28.
    #[doc(alias = "NumChannels")]
    pub num_channels: u32,
    /// Options such as [`Array3dFlags::LAYERED`], [`Array3dFlags::CUBEMAP`],
    /// [`Array3dFlags::SURFACE_LDST`] and [`Array3dFlags::TEXTURE_GATHER`].
    ///
    /// `Flags`, at offset 32.
    #[doc(alias = "Flags")]
    pub flags: Array3dFlags,
}
copy!(Array3dDescriptor);
zeroed!(Array3dDescriptor);
layout!(
    Array3dDescriptor, size = 40, align = 8, height = 8, depth = 16, format = 24,
    num_channels = 28, flags = 32
);

/// The C type `CUDA_ARRAY3D_DESCRIPTOR_v2`, which is another name for `Array3dDescriptor`.
#[doc(alias = "CUDA_ARRAY3D_DESCRIPTOR_v2")]
pub type Array3dDescriptorV2 = Array3dDescriptor;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Array3dFlags(u32);
impl Array3dFlags {
    /// `CUDA_ARRAY3D_2DARRAY` in C.
    #[doc(alias = "CUDA_ARRAY3D_2DARRAY")]
    pub const ARRAY_2D: Self = Self(0x1);
    /// `CUDA_ARRAY3D_LAYERED` in C.
    #[doc(alias = "CUDA_ARRAY3D_LAYERED")]
    pub const LAYERED: Self = Self(0x1);
    /// `CUDA_ARRAY3D_SURFACE_LDST` in C.
    #[doc(alias = "CUDA_ARRAY3D_SURFACE_LDST")]
    pub const SURFACE_LDST: Self = Self(0x2);
    /// `CUDA_ARRAY3D_CUBEMAP` in C.
    #[doc(alias = "CUDA_ARRAY3D_CUBEMAP")]
    pub const CUBEMAP: Self = Self(0x4);
    /// `CUDA_ARRAY3D_TEXTURE_GATHER` in C.
    #[doc(alias = "CUDA_ARRAY3D_TEXTURE_GATHER")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
    /// `CUDA_ARRAY3D_DEPTH_TEXTURE` in C.
    #[doc(alias = "CUDA_ARRAY3D_DEPTH_TEXTURE")]
    pub const DEPTH_TEXTURE: Self = Self(0x10);
    /// `CUDA_ARRAY3D_COLOR_ATTACHMENT` in C.
    #[doc(alias = "CUDA_ARRAY3D_COLOR_ATTACHMENT")]
    pub const COLOR_ATTACHMENT: Self = Self(0x20);
    /// `CUDA_ARRAY3D_SPARSE` in C.
    #[doc(alias = "CUDA_ARRAY3D_SPARSE")]
    pub const SPARSE: Self = Self(0x40);
    /// `CUDA_ARRAY3D_DEFERRED_MAPPING` in C.
    #[doc(alias = "CUDA_ARRAY3D_DEFERRED_MAPPING")]
    pub const DEFERRED_MAPPING: Self = Self(0x80);
    /// `CUDA_ARRAY3D_VIDEO_ENCODE_DECODE` in C.
    #[doc(alias = "CUDA_ARRAY3D_VIDEO_ENCODE_DECODE")]
    pub const VIDEO_ENCODE_DECODE: Self = Self(0x100);
}
flags!(
    Array3dFlags, u32, [ARRAY_2D = 1, LAYERED = 1, SURFACE_LDST = 2, CUBEMAP = 4,
    TEXTURE_GATHER = 8, DEPTH_TEXTURE = 16, COLOR_ATTACHMENT = 32, SPARSE = 64,
    DEFERRED_MAPPING = 128, VIDEO_ENCODE_DECODE = 256]
);

/// One of the six faces of a cubemap, numbered as its layers are.
///
/// The C enum `CUarray_cubemap_face`.
#[doc(alias("CUarray_cubemap_face", "CUarray_cubemap_face_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArrayCubemapFace(u32);
impl ArrayCubemapFace {
    /// `CU_CUBEMAP_FACE_POSITIVE_X` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_POSITIVE_X")]
    pub const POSITIVE_X: Self = Self(0);
    /// `CU_CUBEMAP_FACE_NEGATIVE_X` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_NEGATIVE_X")]
    pub const NEGATIVE_X: Self = Self(1);
    /// `CU_CUBEMAP_FACE_POSITIVE_Y` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_POSITIVE_Y")]
    pub const POSITIVE_Y: Self = Self(2);
    /// `CU_CUBEMAP_FACE_NEGATIVE_Y` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_NEGATIVE_Y")]
    pub const NEGATIVE_Y: Self = Self(3);
    /// `CU_CUBEMAP_FACE_POSITIVE_Z` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_POSITIVE_Z")]
    pub const POSITIVE_Z: Self = Self(4);
    /// `CU_CUBEMAP_FACE_NEGATIVE_Z` in C.
    #[doc(alias = "CU_CUBEMAP_FACE_NEGATIVE_Z")]
    pub const NEGATIVE_Z: Self = Self(5);
}
enumeration!(
    ArrayCubemapFace, u32, [POSITIVE_X = 0, NEGATIVE_X = 1, POSITIVE_Y = 2, NEGATIVE_Y =
    3, POSITIVE_Z = 4, NEGATIVE_Z = 5]
);

/// The shape and element format of a 1D or 2D CUDA array.
///
/// The C struct `CUDA_ARRAY_DESCRIPTOR`.
#[doc(
    alias(
        "CUDA_ARRAY_DESCRIPTOR",
        "CUDA_ARRAY_DESCRIPTOR_v2",
        "CUDA_ARRAY_DESCRIPTOR_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayDescriptor {
    /// The width, in elements.
    ///
    /// `Width`, at offset 0.
    #[doc(alias = "Width")]
    pub width: usize,
    /// The height, in elements, or zero for a 1D array.
    ///
    /// `Height`, at offset 8.
    #[doc(alias = "Height")]
    pub height: usize,
    /// `Format`, at offset 16.
    #[doc(alias = "Format")]
    pub format: ArrayFormat,
    /// How many components each element has: 1, 2 or 4.
    ///
    /// `NumChannels`, at offset 20.
    #[doc(alias = "NumChannels")]
    pub num_channels: u32,
}
copy!(ArrayDescriptor);
zeroed!(ArrayDescriptor);
layout!(
    ArrayDescriptor, size = 24, align = 8, height = 8, format = 16, num_channels = 20
);

/// The C type `CUDA_ARRAY_DESCRIPTOR_v2`, which is another name for `ArrayDescriptor`.
#[doc(alias = "CUDA_ARRAY_DESCRIPTOR_v2")]
pub type ArrayDescriptorV2 = ArrayDescriptor;

/// The format of the elements of a CUDA array. In the names, UNORM and SNORM mean normalised
/// unsigned and signed integers, X1 to X4 count the channels, and BC means block compression.
///
/// The C enum `CUarray_format`.
#[doc(alias("CUarray_format", "CUarray_format_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArrayFormat(u32);
impl ArrayFormat {
    /// `CU_AD_FORMAT_UNSIGNED_INT8` in C.
    #[doc(alias = "CU_AD_FORMAT_UNSIGNED_INT8")]
    pub const UNSIGNED_INT8: Self = Self(1);
    /// `CU_AD_FORMAT_UNSIGNED_INT16` in C.
    #[doc(alias = "CU_AD_FORMAT_UNSIGNED_INT16")]
    pub const UNSIGNED_INT16: Self = Self(2);
    /// `CU_AD_FORMAT_UNSIGNED_INT32` in C.
    #[doc(alias = "CU_AD_FORMAT_UNSIGNED_INT32")]
    pub const UNSIGNED_INT32: Self = Self(3);
    /// `CU_AD_FORMAT_SIGNED_INT8` in C.
    #[doc(alias = "CU_AD_FORMAT_SIGNED_INT8")]
    pub const SIGNED_INT8: Self = Self(8);
    /// `CU_AD_FORMAT_SIGNED_INT16` in C.
    #[doc(alias = "CU_AD_FORMAT_SIGNED_INT16")]
    pub const SIGNED_INT16: Self = Self(9);
    /// `CU_AD_FORMAT_SIGNED_INT32` in C.
    #[doc(alias = "CU_AD_FORMAT_SIGNED_INT32")]
    pub const SIGNED_INT32: Self = Self(10);
    /// Floats of 16 bits.
    ///
    /// `CU_AD_FORMAT_HALF` in C.
    #[doc(alias = "CU_AD_FORMAT_HALF")]
    pub const HALF: Self = Self(16);
    /// Floats of 32 bits.
    ///
    /// `CU_AD_FORMAT_FLOAT` in C.
    #[doc(alias = "CU_AD_FORMAT_FLOAT")]
    pub const FLOAT: Self = Self(32);
    /// Planar YUV 4:2:0 at 8 bits.
    ///
    /// `CU_AD_FORMAT_NV12` in C.
    #[doc(alias = "CU_AD_FORMAT_NV12")]
    pub const NV12: Self = Self(176);
    /// `CU_AD_FORMAT_UNORM_INT8X1` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT8X1")]
    pub const UNORM_INT8X1: Self = Self(192);
    /// `CU_AD_FORMAT_UNORM_INT8X2` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT8X2")]
    pub const UNORM_INT8X2: Self = Self(193);
    /// `CU_AD_FORMAT_UNORM_INT8X4` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT8X4")]
    pub const UNORM_INT8X4: Self = Self(194);
    /// `CU_AD_FORMAT_UNORM_INT16X1` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT16X1")]
    pub const UNORM_INT16X1: Self = Self(195);
    /// `CU_AD_FORMAT_UNORM_INT16X2` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT16X2")]
    pub const UNORM_INT16X2: Self = Self(196);
    /// `CU_AD_FORMAT_UNORM_INT16X4` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT16X4")]
    pub const UNORM_INT16X4: Self = Self(197);
    /// `CU_AD_FORMAT_SNORM_INT8X1` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT8X1")]
    pub const SNORM_INT8X1: Self = Self(198);
    /// `CU_AD_FORMAT_SNORM_INT8X2` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT8X2")]
    pub const SNORM_INT8X2: Self = Self(199);
    /// `CU_AD_FORMAT_SNORM_INT8X4` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT8X4")]
    pub const SNORM_INT8X4: Self = Self(200);
    /// `CU_AD_FORMAT_SNORM_INT16X1` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT16X1")]
    pub const SNORM_INT16X1: Self = Self(201);
    /// `CU_AD_FORMAT_SNORM_INT16X2` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT16X2")]
    pub const SNORM_INT16X2: Self = Self(202);
    /// `CU_AD_FORMAT_SNORM_INT16X4` in C.
    #[doc(alias = "CU_AD_FORMAT_SNORM_INT16X4")]
    pub const SNORM_INT16X4: Self = Self(203);
    /// `CU_AD_FORMAT_BC1_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC1_UNORM")]
    pub const BC1_UNORM: Self = Self(145);
    /// `CU_AD_FORMAT_BC1_UNORM_SRGB` in C.
    #[doc(alias = "CU_AD_FORMAT_BC1_UNORM_SRGB")]
    pub const BC1_UNORM_SRGB: Self = Self(146);
    /// `CU_AD_FORMAT_BC2_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC2_UNORM")]
    pub const BC2_UNORM: Self = Self(147);
    /// `CU_AD_FORMAT_BC2_UNORM_SRGB` in C.
    #[doc(alias = "CU_AD_FORMAT_BC2_UNORM_SRGB")]
    pub const BC2_UNORM_SRGB: Self = Self(148);
    /// `CU_AD_FORMAT_BC3_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC3_UNORM")]
    pub const BC3_UNORM: Self = Self(149);
    /// `CU_AD_FORMAT_BC3_UNORM_SRGB` in C.
    #[doc(alias = "CU_AD_FORMAT_BC3_UNORM_SRGB")]
    pub const BC3_UNORM_SRGB: Self = Self(150);
    /// `CU_AD_FORMAT_BC4_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC4_UNORM")]
    pub const BC4_UNORM: Self = Self(151);
    /// `CU_AD_FORMAT_BC4_SNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC4_SNORM")]
    pub const BC4_SNORM: Self = Self(152);
    /// `CU_AD_FORMAT_BC5_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC5_UNORM")]
    pub const BC5_UNORM: Self = Self(153);
    /// `CU_AD_FORMAT_BC5_SNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC5_SNORM")]
    pub const BC5_SNORM: Self = Self(154);
    /// Three channels of unsigned half floats, compressed as BC6H.
    ///
    /// `CU_AD_FORMAT_BC6H_UF16` in C.
    #[doc(alias = "CU_AD_FORMAT_BC6H_UF16")]
    pub const BC6H_UF16: Self = Self(155);
    /// Three channels of signed half floats, compressed as BC6H.
    ///
    /// `CU_AD_FORMAT_BC6H_SF16` in C.
    #[doc(alias = "CU_AD_FORMAT_BC6H_SF16")]
    pub const BC6H_SF16: Self = Self(156);
    /// `CU_AD_FORMAT_BC7_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC7_UNORM")]
    pub const BC7_UNORM: Self = Self(157);
    /// `CU_AD_FORMAT_BC7_UNORM_SRGB` in C.
    #[doc(alias = "CU_AD_FORMAT_BC7_UNORM_SRGB")]
    pub const BC7_UNORM_SRGB: Self = Self(158);
    /// Planar YUV 4:2:0 at 10 bits.
    ///
    /// `CU_AD_FORMAT_P010` in C.
    #[doc(alias = "CU_AD_FORMAT_P010")]
    pub const P010: Self = Self(159);
    /// Planar YUV 4:2:0 at 16 bits.
    ///
    /// `CU_AD_FORMAT_P016` in C.
    #[doc(alias = "CU_AD_FORMAT_P016")]
    pub const P016: Self = Self(161);
    /// Planar YUV 4:2:2 at 8 bits.
    ///
    /// `CU_AD_FORMAT_NV16` in C.
    #[doc(alias = "CU_AD_FORMAT_NV16")]
    pub const NV16: Self = Self(162);
    /// Planar YUV 4:2:2 at 10 bits.
    ///
    /// `CU_AD_FORMAT_P210` in C.
    #[doc(alias = "CU_AD_FORMAT_P210")]
    pub const P210: Self = Self(163);
    /// Planar YUV 4:2:2 at 16 bits.
    ///
    /// `CU_AD_FORMAT_P216` in C.
    #[doc(alias = "CU_AD_FORMAT_P216")]
    pub const P216: Self = Self(164);
    /// Packed YUV 4:2:2 at 8 bits, in two channels.
    ///
    /// `CU_AD_FORMAT_YUY2` in C.
    #[doc(alias = "CU_AD_FORMAT_YUY2")]
    pub const YUY2: Self = Self(165);
    /// Packed YUV 4:2:2 at 10 bits, in two channels.
    ///
    /// `CU_AD_FORMAT_Y210` in C.
    #[doc(alias = "CU_AD_FORMAT_Y210")]
    pub const Y210: Self = Self(166);
    /// Packed YUV 4:2:2 at 16 bits, in two channels.
    ///
    /// `CU_AD_FORMAT_Y216` in C.
    #[doc(alias = "CU_AD_FORMAT_Y216")]
    pub const Y216: Self = Self(167);
    /// Packed YUV 4:4:4 at 8 bits, in four channels.
    ///
    /// `CU_AD_FORMAT_AYUV` in C.
    #[doc(alias = "CU_AD_FORMAT_AYUV")]
    pub const AYUV: Self = Self(168);
    /// Packed YUV 4:4:4 at 10 bits.
    ///
    /// `CU_AD_FORMAT_Y410` in C.
    #[doc(alias = "CU_AD_FORMAT_Y410")]
    pub const Y410: Self = Self(169);
    /// Packed YUV 4:4:4 in four channels.
    ///
    /// `CU_AD_FORMAT_Y416` in C.
    #[doc(alias = "CU_AD_FORMAT_Y416")]
    pub const Y416: Self = Self(177);
    /// Planar YUV 4:4:4 at 8 bits, in three channels.
    ///
    /// `CU_AD_FORMAT_Y444_PLANAR8` in C.
    #[doc(alias = "CU_AD_FORMAT_Y444_PLANAR8")]
    pub const Y444_PLANAR8: Self = Self(178);
    /// Planar YUV 4:4:4 at 10 bits, in three channels.
    ///
    /// `CU_AD_FORMAT_Y444_PLANAR10` in C.
    #[doc(alias = "CU_AD_FORMAT_Y444_PLANAR10")]
    pub const Y444_PLANAR10: Self = Self(179);
    /// `CU_AD_FORMAT_YUV444_8bit_SemiPlanar` in C.
    #[doc(alias = "CU_AD_FORMAT_YUV444_8bit_SemiPlanar")]
    pub const YUV444_8BIT_SEMI_PLANAR: Self = Self(180);
    /// `CU_AD_FORMAT_YUV444_16bit_SemiPlanar` in C.
    #[doc(alias = "CU_AD_FORMAT_YUV444_16bit_SemiPlanar")]
    pub const YUV444_16BIT_SEMI_PLANAR: Self = Self(181);
    /// Normalised unsigned colour, with 10 bits each for red, green and blue and 2 for alpha.
    ///
    /// `CU_AD_FORMAT_UNORM_INT_101010_2` in C.
    #[doc(alias = "CU_AD_FORMAT_UNORM_INT_101010_2")]
    pub const UNORM_INT_101010_2: Self = Self(80);
    /// `CU_AD_FORMAT_UINT8_PACKED_422` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_PACKED_422")]
    pub const UINT8_PACKED_422: Self = Self(81);
    /// `CU_AD_FORMAT_UINT8_PACKED_444` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_PACKED_444")]
    pub const UINT8_PACKED_444: Self = Self(82);
    /// `CU_AD_FORMAT_UINT8_SEMIPLANAR_420` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_SEMIPLANAR_420")]
    pub const UINT8_SEMIPLANAR_420: Self = Self(83);
    /// `CU_AD_FORMAT_UINT16_SEMIPLANAR_420` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_SEMIPLANAR_420")]
    pub const UINT16_SEMIPLANAR_420: Self = Self(84);
    /// `CU_AD_FORMAT_UINT8_SEMIPLANAR_422` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_SEMIPLANAR_422")]
    pub const UINT8_SEMIPLANAR_422: Self = Self(85);
    /// `CU_AD_FORMAT_UINT16_SEMIPLANAR_422` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_SEMIPLANAR_422")]
    pub const UINT16_SEMIPLANAR_422: Self = Self(86);
    /// `CU_AD_FORMAT_UINT8_SEMIPLANAR_444` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_SEMIPLANAR_444")]
    pub const UINT8_SEMIPLANAR_444: Self = Self(87);
    /// `CU_AD_FORMAT_UINT16_SEMIPLANAR_444` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_SEMIPLANAR_444")]
    pub const UINT16_SEMIPLANAR_444: Self = Self(88);
    /// `CU_AD_FORMAT_UINT8_PLANAR_420` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_PLANAR_420")]
    pub const UINT8_PLANAR_420: Self = Self(89);
    /// `CU_AD_FORMAT_UINT16_PLANAR_420` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_PLANAR_420")]
    pub const UINT16_PLANAR_420: Self = Self(90);
    /// `CU_AD_FORMAT_UINT8_PLANAR_422` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_PLANAR_422")]
    pub const UINT8_PLANAR_422: Self = Self(91);
    /// `CU_AD_FORMAT_UINT16_PLANAR_422` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_PLANAR_422")]
    pub const UINT16_PLANAR_422: Self = Self(92);
    /// `CU_AD_FORMAT_UINT8_PLANAR_444` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT8_PLANAR_444")]
    pub const UINT8_PLANAR_444: Self = Self(93);
    /// `CU_AD_FORMAT_UINT16_PLANAR_444` in C.
    #[doc(alias = "CU_AD_FORMAT_UINT16_PLANAR_444")]
    pub const UINT16_PLANAR_444: Self = Self(94);
    /// `CU_AD_FORMAT_MAX` in C.
    #[doc(alias = "CU_AD_FORMAT_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    ArrayFormat, u32, [UNSIGNED_INT8 = 1, UNSIGNED_INT16 = 2, UNSIGNED_INT32 = 3,
    SIGNED_INT8 = 8, SIGNED_INT16 = 9, SIGNED_INT32 = 10, HALF = 16, FLOAT = 32, NV12 =
    176, UNORM_INT8X1 = 192, UNORM_INT8X2 = 193, UNORM_INT8X4 = 194, UNORM_INT16X1 = 195,
    UNORM_INT16X2 = 196, UNORM_INT16X4 = 197, SNORM_INT8X1 = 198, SNORM_INT8X2 = 199,
    SNORM_INT8X4 = 200, SNORM_INT16X1 = 201, SNORM_INT16X2 = 202, SNORM_INT16X4 = 203,
    BC1_UNORM = 145, BC1_UNORM_SRGB = 146, BC2_UNORM = 147, BC2_UNORM_SRGB = 148,
    BC3_UNORM = 149, BC3_UNORM_SRGB = 150, BC4_UNORM = 151, BC4_SNORM = 152, BC5_UNORM =
    153, BC5_SNORM = 154, BC6H_UF16 = 155, BC6H_SF16 = 156, BC7_UNORM = 157,
    BC7_UNORM_SRGB = 158, P010 = 159, P016 = 161, NV16 = 162, P210 = 163, P216 = 164,
    YUY2 = 165, Y210 = 166, Y216 = 167, AYUV = 168, Y410 = 169, Y416 = 177, Y444_PLANAR8
    = 178, Y444_PLANAR10 = 179, YUV444_8BIT_SEMI_PLANAR = 180, YUV444_16BIT_SEMI_PLANAR =
    181, UNORM_INT_101010_2 = 80, UINT8_PACKED_422 = 81, UINT8_PACKED_444 = 82,
    UINT8_SEMIPLANAR_420 = 83, UINT16_SEMIPLANAR_420 = 84, UINT8_SEMIPLANAR_422 = 85,
    UINT16_SEMIPLANAR_422 = 86, UINT8_SEMIPLANAR_444 = 87, UINT16_SEMIPLANAR_444 = 88,
    UINT8_PLANAR_420 = 89, UINT16_PLANAR_420 = 90, UINT8_PLANAR_422 = 91,
    UINT16_PLANAR_422 = 92, UINT8_PLANAR_444 = 93, UINT16_PLANAR_444 = 94, MAX =
    2147483647]
);

/// One step of [`mem_map_array_async`](crate::driver::mem_map_array_async()): mapping memory to
/// part of a sparse array, or unmapping it.
///
/// The C struct `CUarrayMapInfo`.
#[doc(alias("CUarrayMapInfo", "CUarrayMapInfo_v1", "CUarrayMapInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMapInfo {
    /// Whether the target is an array or a mipmapped array.
    ///
    /// `resourceType`, at offset 0.
    #[doc(alias = "resourceType")]
    pub resource_type: ResourceType,
    /// `resource`, at offset 8.
    pub resource: ArrayMapInfoResource,
    /// Whether the part lies in a mip level or in the mip tail. It is ignored for arrays with
    /// deferred mapping.
    ///
    /// `subresourceType`, at offset 16.
    #[doc(alias = "subresourceType")]
    pub subresource_type: ArraySparseSubresourceType,
    /// The part to map or unmap. It is ignored for arrays with deferred mapping.
    ///
    /// `subresource`, at offset 24.
    pub subresource: ArrayMapInfoSubresource,
    /// `memOperationType`, at offset 56.
    #[doc(alias = "memOperationType")]
    pub mem_operation_type: MemOperationType,
    /// `memHandleType`, at offset 60.
    #[doc(alias = "memHandleType")]
    pub mem_handle_type: MemHandleType,
    /// The tile pool that supplies the memory. Leave it null to unmap.
    ///
    /// `memHandle`, at offset 64.
    #[doc(alias = "memHandle")]
    pub mem_handle: ArrayMapInfoMemHandle,
    /// Where the mapping starts in the tile pool, in bytes.
    ///
    /// `offset`, at offset 72.
    pub offset: u64,
    /// A mask of device ordinals. Set exactly one bit, that of the stream's device.
    ///
    /// `deviceBitMask`, at offset 80.
    #[doc(alias = "deviceBitMask")]
    pub device_bit_mask: u32,
    /// Must be zero.
    ///
    /// `flags`, at offset 84.
    pub flags: u32,
    /// `reserved`, at offset 88.
    pub reserved: [u32; 2],
}
copy!(ArrayMapInfo);
zeroed!(ArrayMapInfo);
layout!(
    ArrayMapInfo, size = 96, align = 8, resource = 8, subresource_type = 16, subresource
    = 24, mem_operation_type = 56, mem_handle_type = 60, mem_handle = 64, offset = 72,
    device_bit_mask = 80, flags = 84, reserved = 88
);

/// The C type `CUarrayMapInfo_v1`, which is another name for `ArrayMapInfo`.
#[doc(alias = "CUarrayMapInfo_v1")]
pub type ArrayMapInfoV1 = ArrayMapInfo;

/// The size and alignment of the memory that is needed to back a CUDA array.
///
/// The C struct `CUDA_ARRAY_MEMORY_REQUIREMENTS`.
#[doc(
    alias(
        "CUDA_ARRAY_MEMORY_REQUIREMENTS",
        "CUDA_ARRAY_MEMORY_REQUIREMENTS_v1",
        "CUDA_ARRAY_MEMORY_REQUIREMENTS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMemoryRequirements {
    /// How much memory is needed in all, in bytes.
    ///
    /// `size`, at offset 0.
    pub size: usize,
    /// The alignment that the memory needs, in bytes.
    ///
    /// `alignment`, at offset 8.
    pub alignment: usize,
    /// `reserved`, at offset 16.
    pub reserved: [u32; 4],
}
copy!(ArrayMemoryRequirements);
zeroed!(ArrayMemoryRequirements);
layout!(ArrayMemoryRequirements, size = 32, align = 8, alignment = 8, reserved = 16);

/// The C type `CUDA_ARRAY_MEMORY_REQUIREMENTS_v1`, which is another name for `ArrayMemoryRequirements`.
#[doc(alias = "CUDA_ARRAY_MEMORY_REQUIREMENTS_v1")]
pub type ArrayMemoryRequirementsV1 = ArrayMemoryRequirements;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArraySparseFlags(u32);
impl ArraySparseFlags {
    /// `CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL` in C.
    #[doc(alias = "CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL")]
    pub const SINGLE_MIPTAIL: Self = Self(0x1);
}
flags!(ArraySparseFlags, u32, [SINGLE_MIPTAIL = 1]);

/// The tile size and mip tail layout of a sparse array. The mip tail holds the levels that are
/// smaller than a tile in some dimension.
///
/// The C struct `CUDA_ARRAY_SPARSE_PROPERTIES`.
#[doc(
    alias(
        "CUDA_ARRAY_SPARSE_PROPERTIES",
        "CUDA_ARRAY_SPARSE_PROPERTIES_v1",
        "CUDA_ARRAY_SPARSE_PROPERTIES_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparseProperties {
    /// The dimensions of a tile, in elements.
    ///
    /// `tileExtent`, at offset 0.
    #[doc(alias = "tileExtent")]
    pub tile_extent: ArraySparsePropertiesTileExtent,
    /// The lowest-numbered level that belongs to the mip tail.
    ///
    /// `miptailFirstLevel`, at offset 12.
    #[doc(alias = "miptailFirstLevel")]
    pub miptail_first_level: u32,
    /// The size of the mip tail, in bytes. For a layered mipmapped array it is per layer, unless the
    /// layers share one tail.
    ///
    /// `miptailSize`, at offset 16.
    #[doc(alias = "miptailSize")]
    pub miptail_size: u64,
    /// [`ArraySparseFlags::SINGLE_MIPTAIL`] if one mip tail serves all layers, and otherwise zero.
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

/// The C type `CUDA_ARRAY_SPARSE_PROPERTIES_v1`, which is another name for `ArraySparseProperties`.
#[doc(alias = "CUDA_ARRAY_SPARSE_PROPERTIES_v1")]
pub type ArraySparsePropertiesV1 = ArraySparseProperties;

/// The kind of region of a sparse array that is mapped or unmapped.
///
/// The C enum `CUarraySparseSubresourceType`.
#[doc(alias("CUarraySparseSubresourceType", "CUarraySparseSubresourceType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArraySparseSubresourceType(u32);
impl ArraySparseSubresourceType {
    /// A mip level that is no smaller than a tile in any direction.
    ///
    /// `CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL` in C.
    #[doc(alias = "CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL")]
    pub const SPARSE_LEVEL: Self = Self(0);
    /// The mip tail, which gathers the levels that are smaller than a tile.
    ///
    /// `CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL` in C.
    #[doc(alias = "CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL")]
    pub const MIPTAIL: Self = Self(1);
}
enumeration!(ArraySparseSubresourceType, u32, [SPARSE_LEVEL = 0, MIPTAIL = 1]);

/// A callback that receives a device's notifications, set with
/// [`device_register_async_notification()`]. It should return within about 10 milliseconds, and
/// may not register or unregister such callbacks.
///
/// The C type `CUasyncCallback`.
#[doc(alias = "CUasyncCallback")]
pub type AsyncCallback = Option<
    unsafe extern "C" fn(*mut AsyncNotificationInfo, *mut c_void, AsyncCallbackHandle),
>;

/// A handle to a registered notification callback. Pass it to
/// [`device_unregister_async_notification()`] to remove the callback.
///
/// The C handle `CUasyncCallbackHandle`.
#[doc(alias("CUasyncCallbackHandle", "CUasyncCallbackEntry_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct AsyncCallbackHandle(*mut sys::CUasyncCallbackEntry_st);
handle!(AsyncCallbackHandle, * mut sys::CUasyncCallbackEntry_st);

/// A notification that the driver hands to a [`AsyncCallback`].
///
/// The C struct `CUasyncNotificationInfo`.
#[doc(alias("CUasyncNotificationInfo", "CUasyncNotificationInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfo {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: AsyncNotificationType,
    /// The details. The notification's type says which member is valid.
    ///
    /// `info`, at offset 8.
    pub info: AsyncNotificationInfoInfo,
}
copy!(AsyncNotificationInfo);
zeroed!(AsyncNotificationInfo);
layout!(AsyncNotificationInfo, size = 16, align = 8, info = 8);

/// The reason for a notification to a [`AsyncCallback`].
///
/// The C enum `CUasyncNotificationType`.
#[doc(alias("CUasyncNotificationType", "CUasyncNotificationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AsyncNotificationType(u32);
impl AsyncNotificationType {
    /// The process holds more device memory than its budget allows.
    ///
    /// `CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET` in C.
    #[doc(alias = "CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET")]
    pub const OVER_BUDGET: Self = Self(1);
}
enumeration!(AsyncNotificationType, u32, [OVER_BUDGET = 1]);

/// An atomic operation whose native support over a link can be queried. See
/// [`device_get_host_atomic_capabilities()`] and [`device_get_p2p_atomic_capabilities()`].
///
/// The C enum `CUatomicOperation`.
#[doc(alias("CUatomicOperation", "CUatomicOperation_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AtomicOperation(u32);
impl AtomicOperation {
    /// `CU_ATOMIC_OPERATION_INTEGER_ADD` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_INTEGER_ADD")]
    pub const INTEGER_ADD: Self = Self(0);
    /// `CU_ATOMIC_OPERATION_INTEGER_MIN` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_INTEGER_MIN")]
    pub const INTEGER_MIN: Self = Self(1);
    /// `CU_ATOMIC_OPERATION_INTEGER_MAX` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_INTEGER_MAX")]
    pub const INTEGER_MAX: Self = Self(2);
    /// `CU_ATOMIC_OPERATION_INTEGER_INCREMENT` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_INTEGER_INCREMENT")]
    pub const INTEGER_INCREMENT: Self = Self(3);
    /// `CU_ATOMIC_OPERATION_INTEGER_DECREMENT` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_INTEGER_DECREMENT")]
    pub const INTEGER_DECREMENT: Self = Self(4);
    /// `CU_ATOMIC_OPERATION_AND` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_AND")]
    pub const AND: Self = Self(5);
    /// `CU_ATOMIC_OPERATION_OR` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_OR")]
    pub const OR: Self = Self(6);
    /// `CU_ATOMIC_OPERATION_XOR` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_XOR")]
    pub const XOR: Self = Self(7);
    /// `CU_ATOMIC_OPERATION_EXCHANGE` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_EXCHANGE")]
    pub const EXCHANGE: Self = Self(8);
    /// Compare and swap.
    ///
    /// `CU_ATOMIC_OPERATION_CAS` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_CAS")]
    pub const CAS: Self = Self(9);
    /// `CU_ATOMIC_OPERATION_FLOAT_ADD` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_FLOAT_ADD")]
    pub const FLOAT_ADD: Self = Self(10);
    /// `CU_ATOMIC_OPERATION_FLOAT_MIN` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_FLOAT_MIN")]
    pub const FLOAT_MIN: Self = Self(11);
    /// `CU_ATOMIC_OPERATION_FLOAT_MAX` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_FLOAT_MAX")]
    pub const FLOAT_MAX: Self = Self(12);
    /// The end of the list, not an operation.
    ///
    /// `CU_ATOMIC_OPERATION_MAX` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_MAX")]
    pub const MAX: Self = Self(13);
}
enumeration!(
    AtomicOperation, u32, [INTEGER_ADD = 0, INTEGER_MIN = 1, INTEGER_MAX = 2,
    INTEGER_INCREMENT = 3, INTEGER_DECREMENT = 4, AND = 5, OR = 6, XOR = 7, EXCHANGE = 8,
    CAS = 9, FLOAT_ADD = 10, FLOAT_MIN = 11, FLOAT_MAX = 12, MAX = 13]
);

/// The forms of an atomic operation that a link supports natively, as bits of a mask.
///
/// The C flags type `CUatomicOperationCapability`.
#[doc(alias("CUatomicOperationCapability", "CUatomicOperationCapability_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AtomicOperationCapability(u32);
impl AtomicOperationCapability {
    /// `CU_ATOMIC_CAPABILITY_SIGNED` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SIGNED")]
    pub const SIGNED: Self = Self(0x1);
    /// `CU_ATOMIC_CAPABILITY_UNSIGNED` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_UNSIGNED")]
    pub const UNSIGNED: Self = Self(0x2);
    /// `CU_ATOMIC_CAPABILITY_REDUCTION` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_REDUCTION")]
    pub const REDUCTION: Self = Self(0x4);
    /// Single operands of 32 bits.
    ///
    /// `CU_ATOMIC_CAPABILITY_SCALAR_32` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_32")]
    pub const SCALAR_32: Self = Self(0x8);
    /// Single operands of 64 bits.
    ///
    /// `CU_ATOMIC_CAPABILITY_SCALAR_64` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_64")]
    pub const SCALAR_64: Self = Self(0x10);
    /// Single operands of 128 bits.
    ///
    /// `CU_ATOMIC_CAPABILITY_SCALAR_128` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_128")]
    pub const SCALAR_128: Self = Self(0x20);
    /// Vectors of four 32-bit operands.
    ///
    /// `CU_ATOMIC_CAPABILITY_VECTOR_32x4` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_VECTOR_32x4")]
    pub const VECTOR_32X4: Self = Self(0x40);
}
flags!(
    AtomicOperationCapability, u32, [SIGNED = 1, UNSIGNED = 2, REDUCTION = 4, SCALAR_32 =
    8, SCALAR_64 = 16, SCALAR_128 = 32, VECTOR_32X4 = 64]
);

/// The settings of a graph node that runs a batch of stream memory operations, in the older form.
/// It goes with [`graph_add_batch_mem_op_node()`]; prefer [`graph_add_node()`] in new code.
///
/// The C struct `CUDA_BATCH_MEM_OP_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_BATCH_MEM_OP_NODE_PARAMS",
        "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1",
        "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct BatchMemOpNodeParams {
    /// The context in which the operations run.
    ///
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// How many operations there are.
    ///
    /// `count`, at offset 8.
    pub count: u32,
    /// The operations. They are copied when the node is added.
    ///
    /// `paramArray`, at offset 16.
    #[doc(alias = "paramArray")]
    pub param_array: *mut StreamBatchMemOpParams,
    /// `flags`, at offset 24.
    pub flags: u32,
}
copy!(BatchMemOpNodeParams);
zeroed!(BatchMemOpNodeParams);
layout!(
    BatchMemOpNodeParams, size = 32, align = 8, count = 8, param_array = 16, flags = 24
);

/// The C type `CUDA_BATCH_MEM_OP_NODE_PARAMS_v1`, which is another name for `BatchMemOpNodeParams`.
#[doc(alias = "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1")]
pub type BatchMemOpNodeParamsV1 = BatchMemOpNodeParams;

/// The settings of a graph node that runs a batch of stream memory operations, for
/// [`graph_add_node()`].
///
/// The C struct `CUDA_BATCH_MEM_OP_NODE_PARAMS_v2`.
#[doc(alias("CUDA_BATCH_MEM_OP_NODE_PARAMS_v2", "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct BatchMemOpNodeParamsV2 {
    /// The context in which the operations run.
    ///
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// How many operations there are.
    ///
    /// `count`, at offset 8.
    pub count: u32,
    /// The operations.
    ///
    /// `paramArray`, at offset 16.
    #[doc(alias = "paramArray")]
    pub param_array: *mut StreamBatchMemOpParams,
    /// `flags`, at offset 24.
    pub flags: u32,
}
copy!(BatchMemOpNodeParamsV2);
zeroed!(BatchMemOpNodeParamsV2);
layout!(
    BatchMemOpNodeParamsV2, size = 32, align = 8, count = 8, param_array = 16, flags = 24
);

/// Options for [`checkpoint_process_checkpoint()`].
///
/// The C struct `CUcheckpointCheckpointArgs`.
#[doc(alias("CUcheckpointCheckpointArgs", "CUcheckpointCheckpointArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointCheckpointArgs {
    /// Where the driver puts its description of the mapped GPU memory, so that you can save it
    /// yourself. With null, the driver saves it to host memory.
    ///
    /// `customStorageInfo_out`, at offset 0.
    #[doc(alias = "customStorageInfo_out")]
    pub custom_storage_info_out: *mut *mut CheckpointCustomStorageInfo,
    /// `reserved`, at offset 8.
    pub reserved: [c_char; 56],
}
copy!(CheckpointCheckpointArgs);
zeroed!(CheckpointCheckpointArgs);
layout!(CheckpointCheckpointArgs, size = 64, align = 8, reserved = 8);

/// The mapped GPU memory to copy during a checkpoint or restore that uses your own storage. The
/// driver fills it in; call [`checkpoint_operation_complete()`] once the copies are queued or
/// done.
///
/// The C struct `CUcheckpointCustomStorageInfo`.
#[doc(alias("CUcheckpointCustomStorageInfo", "CUcheckpointCustomStorageInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointCustomStorageInfo {
    /// The value to pass to [`checkpoint_operation_complete()`].
    ///
    /// `handle`, at offset 0.
    pub handle: CheckpointOperationHandle,
    /// An array from the driver, with an entry for each GPU.
    ///
    /// `perDeviceData`, at offset 8.
    #[doc(alias = "perDeviceData")]
    pub per_device_data: *mut CheckpointCustomStoragePerDeviceData,
    /// How many entries the array has.
    ///
    /// `deviceCount`, at offset 16.
    #[doc(alias = "deviceCount")]
    pub device_count: u32,
}
copy!(CheckpointCustomStorageInfo);
zeroed!(CheckpointCustomStorageInfo);
layout!(
    CheckpointCustomStorageInfo, size = 24, align = 8, per_device_data = 8, device_count
    = 16
);

/// One GPU's mapped memory in a checkpoint or restore that uses your own storage.
///
/// The C struct `CUcheckpointCustomStoragePerDeviceData`.
#[doc(
    alias(
        "CUcheckpointCustomStoragePerDeviceData",
        "CUcheckpointCustomStoragePerDeviceData_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointCustomStoragePerDeviceData {
    /// The address to copy from when checkpointing, or to when restoring.
    ///
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// The length of the mapping, in bytes.
    ///
    /// `size`, at offset 8.
    pub size: usize,
    /// A stream for the copies. The driver waits for it before it finishes the operation.
    ///
    /// `stream`, at offset 16.
    pub stream: Stream,
}
copy!(CheckpointCustomStoragePerDeviceData);
zeroed!(CheckpointCustomStoragePerDeviceData);
layout!(
    CheckpointCustomStoragePerDeviceData, size = 24, align = 8, size = 8, stream = 16
);

/// A rule that moves one GPU's checkpointed state to another GPU on restore. The new GPU needs
/// the same chip type and enough memory.
///
/// The C struct `CUcheckpointGpuPair`.
#[doc(alias("CUcheckpointGpuPair", "CUcheckpointGpuPair_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointGpuPair {
    /// The GPU that the process used at the checkpoint.
    ///
    /// `oldUuid`, at offset 0.
    #[doc(alias = "oldUuid")]
    pub old_uuid: Uuid,
    /// The GPU that takes its place.
    ///
    /// `newUuid`, at offset 16.
    #[doc(alias = "newUuid")]
    pub new_uuid: Uuid,
}
copy!(CheckpointGpuPair);
zeroed!(CheckpointGpuPair);
layout!(CheckpointGpuPair, size = 32, align = 1, new_uuid = 16);

/// Options for [`checkpoint_process_lock()`].
///
/// The C struct `CUcheckpointLockArgs`.
#[doc(alias("CUcheckpointLockArgs", "CUcheckpointLockArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointLockArgs {
    /// How long to try for the lock, in milliseconds. Zero sets no limit.
    ///
    /// `timeoutMs`, at offset 0.
    #[doc(alias = "timeoutMs")]
    pub timeout_ms: u32,
    /// `reserved0`, at offset 4.
    pub reserved0: u32,
    /// `reserved1`, at offset 8.
    pub reserved1: [u64; 7],
}
copy!(CheckpointLockArgs);
zeroed!(CheckpointLockArgs);
layout!(CheckpointLockArgs, size = 64, align = 8, reserved0 = 4, reserved1 = 8);

/// A handle to an unfinished checkpoint or restore that uses your own storage. Finish it with
/// [`checkpoint_operation_complete()`].
///
/// The C handle `CUcheckpointOperationHandle`.
#[doc(alias("CUcheckpointOperationHandle", "CUIcheckpointOperation_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct CheckpointOperationHandle(*mut sys::CUIcheckpointOperation_st);
handle!(CheckpointOperationHandle, * mut sys::CUIcheckpointOperation_st);

/// Options for [`checkpoint_process_restore()`].
///
/// The C struct `CUcheckpointRestoreArgs`.
#[doc(alias("CUcheckpointRestoreArgs", "CUcheckpointRestoreArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointRestoreArgs {
    /// Which GPU replaces which. If given, the list must cover every GPU in the checkpoint.
    ///
    /// `gpuPairs`, at offset 0.
    #[doc(alias = "gpuPairs")]
    pub gpu_pairs: *mut CheckpointGpuPair,
    /// How many pairs there are.
    ///
    /// `gpuPairsCount`, at offset 8.
    #[doc(alias = "gpuPairsCount")]
    pub gpu_pairs_count: u32,
    /// `padding0`, at offset 12.
    pub padding0: u32,
    /// Where the driver puts its description of the mapped GPU memory, so that you can refill it
    /// yourself. With null, the driver refills it from host memory.
    ///
    /// `customStorageInfo_out`, at offset 16.
    #[doc(alias = "customStorageInfo_out")]
    pub custom_storage_info_out: *mut *mut CheckpointCustomStorageInfo,
    /// `reserved`, at offset 24.
    pub reserved: [c_char; 40],
}
copy!(CheckpointRestoreArgs);
zeroed!(CheckpointRestoreArgs);
layout!(
    CheckpointRestoreArgs, size = 64, align = 8, gpu_pairs_count = 8, padding0 = 12,
    custom_storage_info_out = 16, reserved = 24
);

/// Options for [`checkpoint_process_unlock()`]. There are none yet, so leave it zeroed.
///
/// The C struct `CUcheckpointUnlockArgs`.
#[doc(alias("CUcheckpointUnlockArgs", "CUcheckpointUnlockArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointUnlockArgs {
    /// `reserved`, at offset 0.
    pub reserved: [u64; 8],
}
copy!(CheckpointUnlockArgs);
zeroed!(CheckpointUnlockArgs);
layout!(CheckpointUnlockArgs, size = 64, align = 8);

/// The settings of a graph node that runs another graph. The child cannot have conditional nodes,
/// and must be moved rather than cloned if it allocates or frees memory.
///
/// The C struct `CUDA_CHILD_GRAPH_NODE_PARAMS`.
#[doc(alias("CUDA_CHILD_GRAPH_NODE_PARAMS", "CUDA_CHILD_GRAPH_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ChildGraphNodeParams {
    /// The graph to embed. A query gives the node's own graph here.
    ///
    /// `graph`, at offset 0.
    pub graph: Graph,
    /// Whether the child is cloned or moved into the parent.
    ///
    /// `ownership`, at offset 8.
    pub ownership: GraphChildGraphNodeOwnership,
}
copy!(ChildGraphNodeParams);
zeroed!(ChildGraphNodeParams);
layout!(ChildGraphNodeParams, size = 16, align = 8, ownership = 8);

/// The kind of graphics object that is shared with a CUDA in Graphics (CIG) context.
///
/// The C enum `CUcigDataType`.
#[doc(alias("CUcigDataType", "CUcigDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CigDataType(u32);
impl CigDataType {
    /// A Direct3D 12 command queue.
    ///
    /// `CIG_DATA_TYPE_D3D12_COMMAND_QUEUE` in C.
    #[doc(alias = "CIG_DATA_TYPE_D3D12_COMMAND_QUEUE")]
    pub const D3D12_COMMAND_QUEUE: Self = Self(1);
    /// A block of data in NVIDIA's own format, as Vulkan clients supply.
    ///
    /// `CIG_DATA_TYPE_NV_BLOB` in C.
    #[doc(alias = "CIG_DATA_TYPE_NV_BLOB")]
    pub const NV_BLOB: Self = Self(2);
}
enumeration!(CigDataType, u32, [D3D12_COMMAND_QUEUE = 1, NV_BLOB = 2]);

/// The default way for a thread to wait in an NVCL context: spinning, yielding, blocking or
/// automatic.
///
/// The C flags type `cl_context_flags`.
#[doc(alias("cl_context_flags", "cl_context_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClContextFlags(u32);
impl ClContextFlags {
    /// `NVCL_CTX_SCHED_AUTO` in C.
    pub const NVCL_CTX_SCHED_AUTO: Self = Self(0x0);
    /// `NVCL_CTX_SCHED_SPIN` in C.
    pub const NVCL_CTX_SCHED_SPIN: Self = Self(0x1);
    /// `NVCL_CTX_SCHED_YIELD` in C.
    pub const NVCL_CTX_SCHED_YIELD: Self = Self(0x2);
    /// `NVCL_CTX_SCHED_BLOCKING_SYNC` in C.
    pub const NVCL_CTX_SCHED_BLOCKING_SYNC: Self = Self(0x4);
}
flags!(
    ClContextFlags, u32, [NVCL_CTX_SCHED_AUTO = 0, NVCL_CTX_SCHED_SPIN = 1,
    NVCL_CTX_SCHED_YIELD = 2, NVCL_CTX_SCHED_BLOCKING_SYNC = 4]
);

/// The default way for a thread to wait on an NVCL event: spinning, yielding, blocking or
/// automatic.
///
/// The C flags type `cl_event_flags`.
#[doc(alias("cl_event_flags", "cl_event_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClEventFlags(u32);
impl ClEventFlags {
    /// `NVCL_EVENT_SCHED_AUTO` in C.
    pub const NVCL_EVENT_SCHED_AUTO: Self = Self(0x0);
    /// `NVCL_EVENT_SCHED_SPIN` in C.
    pub const NVCL_EVENT_SCHED_SPIN: Self = Self(0x1);
    /// `NVCL_EVENT_SCHED_YIELD` in C.
    pub const NVCL_EVENT_SCHED_YIELD: Self = Self(0x2);
    /// `NVCL_EVENT_SCHED_BLOCKING_SYNC` in C.
    pub const NVCL_EVENT_SCHED_BLOCKING_SYNC: Self = Self(0x4);
}
flags!(
    ClEventFlags, u32, [NVCL_EVENT_SCHED_AUTO = 0, NVCL_EVENT_SCHED_SPIN = 1,
    NVCL_EVENT_SCHED_YIELD = 2, NVCL_EVENT_SCHED_BLOCKING_SYNC = 4]
);

/// A device's rule on who may create contexts on it.
///
/// The C enum `CUcomputemode`.
#[doc(alias("CUcomputemode", "CUcomputemode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeMode(u32);
impl ComputeMode {
    /// Several contexts can exist at once.
    ///
    /// `CU_COMPUTEMODE_DEFAULT` in C.
    #[doc(alias = "CU_COMPUTEMODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// Nobody can create a context.
    ///
    /// `CU_COMPUTEMODE_PROHIBITED` in C.
    #[doc(alias = "CU_COMPUTEMODE_PROHIBITED")]
    pub const PROHIBITED: Self = Self(2);
    /// There can be just one context at a time, which belongs to one process.
    ///
    /// `CU_COMPUTEMODE_EXCLUSIVE_PROCESS` in C.
    #[doc(alias = "CU_COMPUTEMODE_EXCLUSIVE_PROCESS")]
    pub const EXCLUSIVE_PROCESS: Self = Self(3);
}
enumeration!(ComputeMode, u32, [DEFAULT = 0, PROHIBITED = 2, EXCLUSIVE_PROCESS = 3]);

/// The settings of a graph node that branches or loops on a condition value. Creating the node
/// gives you body graphs, which you then fill by adding nodes or with
/// [`stream_begin_capture_to_graph()`].
///
/// The C struct `CUDA_CONDITIONAL_NODE_PARAMS`.
#[doc(alias = "CUDA_CONDITIONAL_NODE_PARAMS")]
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
    /// How many body graphs to create: 1 for a while loop, 1 or 2 for an if, and 1 or more for a
    /// switch.
    ///
    /// `size`, at offset 12.
    pub size: u32,
    /// Receives the body graphs, in an array that CUDA owns and that lasts as long as the node. They
    /// may hold only kernel, copy, memset, empty, child graph and conditional nodes.
    ///
    /// `phGraph_out`, at offset 16.
    #[doc(alias = "phGraph_out")]
    pub ph_graph_out: *mut Graph,
    /// The node's context, which the condition handle and every node in the bodies must share.
    ///
    /// `ctx`, at offset 24.
    pub ctx: Context,
}
copy!(ConditionalNodeParams);
zeroed!(ConditionalNodeParams);
layout!(
    ConditionalNodeParams, size = 32, align = 8, type_ = 8, size = 12, ph_graph_out = 16,
    ctx = 24
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CooperativeLaunchFlags(u32);
impl CooperativeLaunchFlags {
    /// `CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC` in C.
    #[doc(alias = "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC")]
    pub const NO_PRE_LAUNCH_SYNC: Self = Self(0x1);
    /// `CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC` in C.
    #[doc(alias = "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC")]
    pub const NO_POST_LAUNCH_SYNC: Self = Self(0x2);
}
flags!(CooperativeLaunchFlags, u32, [NO_PRE_LAUNCH_SYNC = 1, NO_POST_LAUNCH_SYNC = 2]);

/// The graphics object that a new CUDA in Graphics (CIG) context shares.
///
/// The C struct `CUctxCigParam`.
#[doc(alias("CUctxCigParam", "CUctxCigParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CtxCigParam {
    /// `sharedDataType`, at offset 0.
    #[doc(alias = "sharedDataType")]
    pub shared_data_type: CigDataType,
    /// An `ID3D12CommandQueue` for Direct3D 12, or the data from `vkGetExternalComputeQueueDataNV`
    /// for Vulkan.
    ///
    /// `sharedData`, at offset 8.
    #[doc(alias = "sharedData")]
    pub shared_data: *mut c_void,
}
copy!(CtxCigParam);
zeroed!(CtxCigParam);
layout!(CtxCigParam, size = 16, align = 8, shared_data = 8);

/// Options for [`ctx_create`](crate::driver::ctx_create()): either execution limits or CUDA in
/// Graphics (CIG) sharing, never both. With neither, you get an ordinary context.
///
/// The C struct `CUctxCreateParams`.
#[doc(alias("CUctxCreateParams", "CUctxCreateParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CtxCreateParams {
    /// Limits on what the context may use, such as a number of multiprocessors. They need MPS on
    /// Volta or later.
    ///
    /// `execAffinityParams`, at offset 0.
    #[doc(alias = "execAffinityParams")]
    pub exec_affinity_params: *mut ExecAffinityParam,
    /// How many limits there are, which is zero if the list is null.
    ///
    /// `numExecAffinityParams`, at offset 8.
    #[doc(alias = "numExecAffinityParams")]
    pub num_exec_affinity_params: i32,
    /// The Direct3D 12 or Vulkan object to share, or null.
    ///
    /// `cigParams`, at offset 16.
    #[doc(alias = "cigParams")]
    pub cig_params: *mut CtxCigParam,
}
copy!(CtxCreateParams);
zeroed!(CtxCreateParams);
layout!(
    CtxCreateParams, size = 24, align = 8, num_exec_affinity_params = 8, cig_params = 16
);

/// Options for a context, chiefly how a host thread waits for the GPU. Choose at most one
/// scheduling flag.
///
/// The C flags type `CUctx_flags`.
#[doc(alias("CUctx_flags", "CUctx_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CtxFlags(u32);
impl CtxFlags {
    /// Yields if the process has more active contexts than the machine has logical processors, and
    /// otherwise spins. Low-power Tegra devices may block instead.
    ///
    /// `CU_CTX_SCHED_AUTO` in C.
    #[doc(alias = "CU_CTX_SCHED_AUTO")]
    pub const SCHED_AUTO: Self = Self(0x0);
    /// Busy-waits, which lowers latency but takes CPU time from other threads.
    ///
    /// `CU_CTX_SCHED_SPIN` in C.
    #[doc(alias = "CU_CTX_SCHED_SPIN")]
    pub const SCHED_SPIN: Self = Self(0x1);
    /// Gives way to other threads while waiting, which can add latency.
    ///
    /// `CU_CTX_SCHED_YIELD` in C.
    #[doc(alias = "CU_CTX_SCHED_YIELD")]
    pub const SCHED_YIELD: Self = Self(0x2);
    /// Puts the thread to sleep until the GPU is done.
    ///
    /// `CU_CTX_SCHED_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_CTX_SCHED_BLOCKING_SYNC")]
    pub const SCHED_BLOCKING_SYNC: Self = Self(0x4);
    /// A deprecated name for [`CtxFlags::SCHED_BLOCKING_SYNC`].
    ///
    /// `CU_CTX_BLOCKING_SYNC` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_CTX_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(0x4);
    /// The bits that hold the scheduling choice.
    ///
    /// `CU_CTX_SCHED_MASK` in C.
    #[doc(alias = "CU_CTX_SCHED_MASK")]
    pub const SCHED_MASK: Self = Self(0x7);
    /// A deprecated request to allow page-locked host memory that the GPU can reach.
    ///
    /// `CU_CTX_MAP_HOST` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_CTX_MAP_HOST")]
    pub const MAP_HOST: Self = Self(0x8);
    /// Keeps local memory at its enlarged size after a launch. This now always happens, so the flag
    /// is deprecated.
    ///
    /// `CU_CTX_LMEM_RESIZE_TO_MAX` in C.
    #[doc(alias = "CU_CTX_LMEM_RESIZE_TO_MAX")]
    pub const LMEM_RESIZE_TO_MAX: Self = Self(0x10);
    /// Writes a GPU core dump when the context hits an exception.
    ///
    /// `CU_CTX_COREDUMP_ENABLE` in C.
    #[doc(alias = "CU_CTX_COREDUMP_ENABLE")]
    pub const COREDUMP_ENABLE: Self = Self(0x20);
    /// Also lets a write to a pipe start a core dump. Name the pipe first with
    /// [`coredump_set_attribute_global()`].
    ///
    /// `CU_CTX_USER_COREDUMP_ENABLE` in C.
    #[doc(alias = "CU_CTX_USER_COREDUMP_ENABLE")]
    pub const USER_COREDUMP_ENABLE: Self = Self(0x40);
    /// Makes synchronous memory operations always wait, even those that could otherwise return early.
    ///
    /// `CU_CTX_SYNC_MEMOPS` in C.
    #[doc(alias = "CU_CTX_SYNC_MEMOPS")]
    pub const SYNC_MEMOPS: Self = Self(0x80);
    /// All the bits that context flags use.
    ///
    /// `CU_CTX_FLAGS_MASK` in C.
    #[doc(alias = "CU_CTX_FLAGS_MASK")]
    pub const MASK: Self = Self(0xff);
}
flags!(
    CtxFlags, u32, [SCHED_AUTO = 0, SCHED_SPIN = 1, SCHED_YIELD = 2, SCHED_BLOCKING_SYNC
    = 4, BLOCKING_SYNC = 4, SCHED_MASK = 7, MAP_HOST = 8, LMEM_RESIZE_TO_MAX = 16,
    COREDUMP_ENABLE = 32, USER_COREDUMP_ENABLE = 64, SYNC_MEMOPS = 128, MASK = 255]
);

/// A legacy record of a device's basic limits. [`DeviceAttribute`] covers the same facts.
///
/// The C struct `CUdevprop`.
#[doc(alias("CUdevprop", "CUdevprop_v1", "CUdevprop_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevProp {
    /// `maxThreadsPerBlock`, at offset 0.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// The largest block along X, Y and Z, in threads.
    ///
    /// `maxThreadsDim`, at offset 4.
    #[doc(alias = "maxThreadsDim")]
    pub max_threads_dim: [i32; 3],
    /// The largest grid along X, Y and Z, in blocks.
    ///
    /// `maxGridSize`, at offset 16.
    #[doc(alias = "maxGridSize")]
    pub max_grid_size: [i32; 3],
    /// How much shared memory a block can use, in bytes.
    ///
    /// `sharedMemPerBlock`, at offset 28.
    #[doc(alias = "sharedMemPerBlock")]
    pub shared_mem_per_block: i32,
    /// How much constant memory the device has, in bytes.
    ///
    /// `totalConstantMemory`, at offset 32.
    #[doc(alias = "totalConstantMemory")]
    pub total_constant_memory: i32,
    /// How many threads make up a warp.
    ///
    /// `SIMDWidth`, at offset 36.
    #[doc(alias = "SIMDWidth")]
    pub simd_width: i32,
    /// The largest pitch that a copy accepts, in bytes.
    ///
    /// `memPitch`, at offset 40.
    #[doc(alias = "memPitch")]
    pub mem_pitch: i32,
    /// How many 32-bit registers a block can use.
    ///
    /// `regsPerBlock`, at offset 44.
    #[doc(alias = "regsPerBlock")]
    pub regs_per_block: i32,
    /// The clock speed, in kilohertz.
    ///
    /// `clockRate`, at offset 48.
    #[doc(alias = "clockRate")]
    pub clock_rate: i32,
    /// The alignment that textures need, in bytes.
    ///
    /// `textureAlign`, at offset 52.
    #[doc(alias = "textureAlign")]
    pub texture_align: i32,
}
copy!(DevProp);
zeroed!(DevProp);
layout!(
    DevProp, size = 56, align = 4, max_threads_dim = 4, max_grid_size = 16,
    shared_mem_per_block = 28, total_constant_memory = 32, simd_width = 36, mem_pitch =
    40, regs_per_block = 44, clock_rate = 48, texture_align = 52
);

/// The C type `CUdevprop_v1`, which is another name for `DevProp`.
#[doc(alias = "CUdevprop_v1")]
pub type DevPropV1 = DevProp;

/// Whether a GPU counts as a NUMA node of its own.
///
/// The C enum `CUdeviceNumaConfig`.
#[doc(alias("CUdeviceNumaConfig", "CUdeviceNumaConfig_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceNumaConfig(u32);
impl DeviceNumaConfig {
    /// It does not.
    ///
    /// `CU_DEVICE_NUMA_CONFIG_NONE` in C.
    #[doc(alias = "CU_DEVICE_NUMA_CONFIG_NONE")]
    pub const NONE: Self = Self(0);
    /// It does, and [`DeviceAttribute::NUMA_ID`] says which node.
    ///
    /// `CU_DEVICE_NUMA_CONFIG_NUMA_NODE` in C.
    #[doc(alias = "CU_DEVICE_NUMA_CONFIG_NUMA_NODE")]
    pub const NUMA_NODE: Self = Self(1);
}
enumeration!(DeviceNumaConfig, u32, [NONE = 0, NUMA_NODE = 1]);

/// A property of the link from one device to another, read with [`device_get_p2p_attribute()`].
///
/// The C enum `CUdevice_P2PAttribute`.
#[doc(alias("CUdevice_P2PAttribute", "CUdevice_P2PAttribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceP2pAttribute(u32);
impl DeviceP2pAttribute {
    /// A rank by which to compare the link's performance with that of other links.
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK")]
    pub const PERFORMANCE_RANK: Self = Self(1);
    /// 1 if peer access works over the link.
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED")]
    pub const ACCESS_SUPPORTED: Self = Self(2);
    /// 1 if the link carries every atomic operation that CUDA has.
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED")]
    pub const NATIVE_ATOMIC_SUPPORTED: Self = Self(3);
    /// A deprecated name for [`DeviceP2pAttribute::CUDA_ARRAY_ACCESS_SUPPORTED`].
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED")]
    pub const ACCESS_ACCESS_SUPPORTED: Self = Self(4);
    /// 1 if the peer's CUDA arrays can be reached.
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED")]
    pub const CUDA_ARRAY_ACCESS_SUPPORTED: Self = Self(4);
    /// 1 if the link carries just some atomic operations. [`device_get_p2p_atomic_capabilities()`]
    /// says which.
    ///
    /// `CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED")]
    pub const ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: Self = Self(5);
}
enumeration!(
    DeviceP2pAttribute, u32, [PERFORMANCE_RANK = 1, ACCESS_SUPPORTED = 2,
    NATIVE_ATOMIC_SUPPORTED = 3, ACCESS_ACCESS_SUPPORTED = 4, CUDA_ARRAY_ACCESS_SUPPORTED
    = 4, ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 5]
);

/// The C type `CUdevice_v1`, which is another name for `Device`.
#[doc(alias = "CUdevice_v1")]
pub type DeviceV1 = Device;

/// Which default-stream variant of a function [`get_proc_address()`] looks for.
///
/// The C flags type `CUdriverProcAddress_flags`.
#[doc(alias("CUdriverProcAddress_flags", "CUdriverProcAddress_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverProcAddressFlags(u32);
impl DriverProcAddressFlags {
    /// The legacy variant, unless the calling code was built for per-thread default streams.
    ///
    /// `CU_GET_PROC_ADDRESS_DEFAULT` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// The variant that uses the legacy default stream.
    ///
    /// `CU_GET_PROC_ADDRESS_LEGACY_STREAM` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_LEGACY_STREAM")]
    pub const LEGACY_STREAM: Self = Self(0x1);
    /// The variant that uses the per-thread default stream, or the legacy one if there is none.
    ///
    /// `CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM")]
    pub const PER_THREAD_DEFAULT_STREAM: Self = Self(0x2);
}
flags!(
    DriverProcAddressFlags, u32, [DEFAULT = 0, LEGACY_STREAM = 1,
    PER_THREAD_DEFAULT_STREAM = 2]
);

/// The outcome of a lookup by [`get_proc_address()`].
///
/// The C enum `CUdriverProcAddressQueryResult`.
#[doc(alias("CUdriverProcAddressQueryResult", "CUdriverProcAddressQueryResult_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverProcAddressQueryResult(u32);
impl DriverProcAddressQueryResult {
    /// `CU_GET_PROC_ADDRESS_SUCCESS` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// `CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND")]
    pub const SYMBOL_NOT_FOUND: Self = Self(1);
    /// The function exists, but needs a later CUDA version than the one you asked for.
    ///
    /// `CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT")]
    pub const VERSION_NOT_SUFFICIENT: Self = Self(2);
}
enumeration!(
    DriverProcAddressQueryResult, u32, [SUCCESS = 0, SYMBOL_NOT_FOUND = 1,
    VERSION_NOT_SUFFICIENT = 2]
);

/// The pixel format and plane layout of an EGL frame. Planar formats keep luma and each chroma
/// channel apart, semi-planar ones put both chroma channels in one plane, and ER means extended
/// range. Three-channel formats do not work in array frames.
///
/// The C enum `CUeglColorFormat`.
#[doc(alias("CUeglColorFormat", "CUeglColorFormat_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglColorFormat(u32);
impl EglColorFormat {
    /// `CU_EGL_COLOR_FORMAT_YUV420_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_PLANAR")]
    pub const YUV420_PLANAR: Self = Self(0);
    /// Luma, then a chroma plane of half the width and height whose bytes run V, U.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR")]
    pub const YUV420_SEMIPLANAR: Self = Self(1);
    /// `CU_EGL_COLOR_FORMAT_YUV422_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_PLANAR")]
    pub const YUV422_PLANAR: Self = Self(2);
    /// Luma, then a chroma plane of half the width whose bytes run V, U.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR")]
    pub const YUV422_SEMIPLANAR: Self = Self(3);
    /// One plane whose bytes run B, G, R. It works only in pitched frames.
    ///
    /// `CU_EGL_COLOR_FORMAT_RGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RGB")]
    pub const RGB: Self = Self(4);
    /// One plane whose bytes run R, G, B. It works only in pitched frames.
    ///
    /// `CU_EGL_COLOR_FORMAT_BGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BGR")]
    pub const BGR: Self = Self(5);
    /// One plane whose bytes run B, G, R, A.
    ///
    /// `CU_EGL_COLOR_FORMAT_ARGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_ARGB")]
    pub const ARGB: Self = Self(6);
    /// One plane whose bytes run A, B, G, R.
    ///
    /// `CU_EGL_COLOR_FORMAT_RGBA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RGBA")]
    pub const RGBA: Self = Self(7);
    /// Luminance alone.
    ///
    /// `CU_EGL_COLOR_FORMAT_L` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_L")]
    pub const L: Self = Self(8);
    /// One colour channel alone.
    ///
    /// `CU_EGL_COLOR_FORMAT_R` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_R")]
    pub const R: Self = Self(9);
    /// `CU_EGL_COLOR_FORMAT_YUV444_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_PLANAR")]
    pub const YUV444_PLANAR: Self = Self(10);
    /// Luma, then a full-size chroma plane whose bytes run V, U.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR")]
    pub const YUV444_SEMIPLANAR: Self = Self(11);
    /// One plane, packed in the order U, Y, V, Y.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUYV_422` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUYV_422")]
    pub const YUYV_422: Self = Self(12);
    /// One plane, packed in the order Y, U, Y, V.
    ///
    /// `CU_EGL_COLOR_FORMAT_UYVY_422` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_422")]
    pub const UYVY_422: Self = Self(13);
    /// One plane whose bytes run R, G, B, A.
    ///
    /// `CU_EGL_COLOR_FORMAT_ABGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_ABGR")]
    pub const ABGR: Self = Self(14);
    /// One plane whose bytes run A, R, G, B.
    ///
    /// `CU_EGL_COLOR_FORMAT_BGRA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BGRA")]
    pub const BGRA: Self = Self(15);
    /// Alpha alone.
    ///
    /// `CU_EGL_COLOR_FORMAT_A` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_A")]
    pub const A: Self = Self(16);
    /// One plane whose bytes run G, R.
    ///
    /// `CU_EGL_COLOR_FORMAT_RG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RG")]
    pub const RG: Self = Self(17);
    /// One plane, packed in the order V, U, Y, A.
    ///
    /// `CU_EGL_COLOR_FORMAT_AYUV` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_AYUV")]
    pub const AYUV: Self = Self(18);
    /// Luma, then a full-size chroma plane whose bytes run U, V.
    ///
    /// `CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR")]
    pub const YVU444_SEMIPLANAR: Self = Self(19);
    /// Luma, then a chroma plane of half the width whose bytes run U, V.
    ///
    /// `CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR")]
    pub const YVU422_SEMIPLANAR: Self = Self(20);
    /// Luma, then a chroma plane of half the width and height whose bytes run U, V.
    ///
    /// `CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR")]
    pub const YVU420_SEMIPLANAR: Self = Self(21);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR")]
    pub const Y10V10U10_444_SEMIPLANAR: Self = Self(22);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR")]
    pub const Y10V10U10_420_SEMIPLANAR: Self = Self(23);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR")]
    pub const Y12V12U12_444_SEMIPLANAR: Self = Self(24);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR")]
    pub const Y12V12U12_420_SEMIPLANAR: Self = Self(25);
    /// One extended-range plane, packed in the order Y, V, Y, U.
    ///
    /// `CU_EGL_COLOR_FORMAT_VYUY_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_VYUY_ER")]
    pub const VYUY_ER: Self = Self(26);
    /// One extended-range plane, packed in the order Y, U, Y, V.
    ///
    /// `CU_EGL_COLOR_FORMAT_UYVY_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_ER")]
    pub const UYVY_ER: Self = Self(27);
    /// One extended-range plane, packed in the order U, Y, V, Y.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUYV_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUYV_ER")]
    pub const YUYV_ER: Self = Self(28);
    /// One extended-range plane, packed in the order V, Y, U, Y.
    ///
    /// `CU_EGL_COLOR_FORMAT_YVYU_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVYU_ER")]
    pub const YVYU_ER: Self = Self(29);
    /// One extended-range plane, packed in the order V, U, Y. It works only in pitched frames.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUV_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV_ER")]
    pub const YUV_ER: Self = Self(30);
    /// One extended-range plane, packed in the order A, V, U, Y.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUVA_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUVA_ER")]
    pub const YUVA_ER: Self = Self(31);
    /// One extended-range plane, packed in the order V, U, Y, A.
    ///
    /// `CU_EGL_COLOR_FORMAT_AYUV_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_AYUV_ER")]
    pub const AYUV_ER: Self = Self(32);
    /// `CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER")]
    pub const YUV444_PLANAR_ER: Self = Self(33);
    /// `CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER")]
    pub const YUV422_PLANAR_ER: Self = Self(34);
    /// `CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER")]
    pub const YUV420_PLANAR_ER: Self = Self(35);
    /// `CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER")]
    pub const YUV444_SEMIPLANAR_ER: Self = Self(36);
    /// `CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER")]
    pub const YUV422_SEMIPLANAR_ER: Self = Self(37);
    /// `CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER")]
    pub const YUV420_SEMIPLANAR_ER: Self = Self(38);
    /// `CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER")]
    pub const YVU444_PLANAR_ER: Self = Self(39);
    /// `CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER")]
    pub const YVU422_PLANAR_ER: Self = Self(40);
    /// `CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER")]
    pub const YVU420_PLANAR_ER: Self = Self(41);
    /// `CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER")]
    pub const YVU444_SEMIPLANAR_ER: Self = Self(42);
    /// `CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER")]
    pub const YVU422_SEMIPLANAR_ER: Self = Self(43);
    /// `CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER")]
    pub const YVU420_SEMIPLANAR_ER: Self = Self(44);
    /// `CU_EGL_COLOR_FORMAT_BAYER_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_RGGB")]
    pub const BAYER_RGGB: Self = Self(45);
    /// `CU_EGL_COLOR_FORMAT_BAYER_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_BGGR")]
    pub const BAYER_BGGR: Self = Self(46);
    /// `CU_EGL_COLOR_FORMAT_BAYER_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_GRBG")]
    pub const BAYER_GRBG: Self = Self(47);
    /// `CU_EGL_COLOR_FORMAT_BAYER_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_GBRG")]
    pub const BAYER_GBRG: Self = Self(48);
    /// `CU_EGL_COLOR_FORMAT_BAYER10_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER10_RGGB")]
    pub const BAYER10_RGGB: Self = Self(49);
    /// `CU_EGL_COLOR_FORMAT_BAYER10_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER10_BGGR")]
    pub const BAYER10_BGGR: Self = Self(50);
    /// `CU_EGL_COLOR_FORMAT_BAYER10_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER10_GRBG")]
    pub const BAYER10_GRBG: Self = Self(51);
    /// `CU_EGL_COLOR_FORMAT_BAYER10_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER10_GBRG")]
    pub const BAYER10_GBRG: Self = Self(52);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_RGGB")]
    pub const BAYER12_RGGB: Self = Self(53);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_BGGR")]
    pub const BAYER12_BGGR: Self = Self(54);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_GRBG")]
    pub const BAYER12_GRBG: Self = Self(55);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_GBRG")]
    pub const BAYER12_GBRG: Self = Self(56);
    /// `CU_EGL_COLOR_FORMAT_BAYER14_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER14_RGGB")]
    pub const BAYER14_RGGB: Self = Self(57);
    /// `CU_EGL_COLOR_FORMAT_BAYER14_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER14_BGGR")]
    pub const BAYER14_BGGR: Self = Self(58);
    /// `CU_EGL_COLOR_FORMAT_BAYER14_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER14_GRBG")]
    pub const BAYER14_GRBG: Self = Self(59);
    /// `CU_EGL_COLOR_FORMAT_BAYER14_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER14_GBRG")]
    pub const BAYER14_GBRG: Self = Self(60);
    /// `CU_EGL_COLOR_FORMAT_BAYER20_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER20_RGGB")]
    pub const BAYER20_RGGB: Self = Self(61);
    /// `CU_EGL_COLOR_FORMAT_BAYER20_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER20_BGGR")]
    pub const BAYER20_BGGR: Self = Self(62);
    /// `CU_EGL_COLOR_FORMAT_BAYER20_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER20_GRBG")]
    pub const BAYER20_GRBG: Self = Self(63);
    /// `CU_EGL_COLOR_FORMAT_BAYER20_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER20_GBRG")]
    pub const BAYER20_GBRG: Self = Self(64);
    /// `CU_EGL_COLOR_FORMAT_YVU444_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU444_PLANAR")]
    pub const YVU444_PLANAR: Self = Self(65);
    /// `CU_EGL_COLOR_FORMAT_YVU422_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU422_PLANAR")]
    pub const YVU422_PLANAR: Self = Self(66);
    /// `CU_EGL_COLOR_FORMAT_YVU420_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_PLANAR")]
    pub const YVU420_PLANAR: Self = Self(67);
    /// `CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB")]
    pub const BAYER_ISP_RGGB: Self = Self(68);
    /// `CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR")]
    pub const BAYER_ISP_BGGR: Self = Self(69);
    /// `CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG")]
    pub const BAYER_ISP_GRBG: Self = Self(70);
    /// `CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG")]
    pub const BAYER_ISP_GBRG: Self = Self(71);
    /// `CU_EGL_COLOR_FORMAT_BAYER_BCCR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_BCCR")]
    pub const BAYER_BCCR: Self = Self(72);
    /// `CU_EGL_COLOR_FORMAT_BAYER_RCCB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_RCCB")]
    pub const BAYER_RCCB: Self = Self(73);
    /// `CU_EGL_COLOR_FORMAT_BAYER_CRBC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_CRBC")]
    pub const BAYER_CRBC: Self = Self(74);
    /// `CU_EGL_COLOR_FORMAT_BAYER_CBRC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER_CBRC")]
    pub const BAYER_CBRC: Self = Self(75);
    /// `CU_EGL_COLOR_FORMAT_BAYER10_CCCC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER10_CCCC")]
    pub const BAYER10_CCCC: Self = Self(76);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_BCCR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_BCCR")]
    pub const BAYER12_BCCR: Self = Self(77);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_RCCB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_RCCB")]
    pub const BAYER12_RCCB: Self = Self(78);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_CRBC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_CRBC")]
    pub const BAYER12_CRBC: Self = Self(79);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_CBRC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_CBRC")]
    pub const BAYER12_CBRC: Self = Self(80);
    /// `CU_EGL_COLOR_FORMAT_BAYER12_CCCC` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BAYER12_CCCC")]
    pub const BAYER12_CCCC: Self = Self(81);
    /// A luma plane alone.
    ///
    /// `CU_EGL_COLOR_FORMAT_Y` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y")]
    pub const Y: Self = Self(82);
    /// `CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020")]
    pub const YUV420_SEMIPLANAR_2020: Self = Self(83);
    /// `CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020")]
    pub const YVU420_SEMIPLANAR_2020: Self = Self(84);
    /// `CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020")]
    pub const YUV420_PLANAR_2020: Self = Self(85);
    /// `CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020")]
    pub const YVU420_PLANAR_2020: Self = Self(86);
    /// `CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709")]
    pub const YUV420_SEMIPLANAR_709: Self = Self(87);
    /// `CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709")]
    pub const YVU420_SEMIPLANAR_709: Self = Self(88);
    /// `CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709")]
    pub const YUV420_PLANAR_709: Self = Self(89);
    /// `CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709")]
    pub const YVU420_PLANAR_709: Self = Self(90);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709")]
    pub const Y10V10U10_420_SEMIPLANAR_709: Self = Self(91);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020")]
    pub const Y10V10U10_420_SEMIPLANAR_2020: Self = Self(92);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020")]
    pub const Y10V10U10_422_SEMIPLANAR_2020: Self = Self(93);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR")]
    pub const Y10V10U10_422_SEMIPLANAR: Self = Self(94);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709")]
    pub const Y10V10U10_422_SEMIPLANAR_709: Self = Self(95);
    /// `CU_EGL_COLOR_FORMAT_Y_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y_ER")]
    pub const Y_ER: Self = Self(96);
    /// `CU_EGL_COLOR_FORMAT_Y_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y_709_ER")]
    pub const Y_709_ER: Self = Self(97);
    /// `CU_EGL_COLOR_FORMAT_Y10_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10_ER")]
    pub const Y10_ER: Self = Self(98);
    /// `CU_EGL_COLOR_FORMAT_Y10_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10_709_ER")]
    pub const Y10_709_ER: Self = Self(99);
    /// `CU_EGL_COLOR_FORMAT_Y12_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12_ER")]
    pub const Y12_ER: Self = Self(100);
    /// `CU_EGL_COLOR_FORMAT_Y12_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12_709_ER")]
    pub const Y12_709_ER: Self = Self(101);
    /// One plane, packed in the order A, V, U, Y.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUVA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUVA")]
    pub const YUVA: Self = Self(102);
    /// One plane, packed in the order V, U, Y. It works only in pitched frames.
    ///
    /// `CU_EGL_COLOR_FORMAT_YUV` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV")]
    pub const YUV: Self = Self(103);
    /// `CU_EGL_COLOR_FORMAT_YVYU` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVYU")]
    pub const YVYU: Self = Self(104);
    /// `CU_EGL_COLOR_FORMAT_VYUY` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_VYUY")]
    pub const VYUY: Self = Self(105);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER")]
    pub const Y10V10U10_420_SEMIPLANAR_ER: Self = Self(106);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER")]
    pub const Y10V10U10_420_SEMIPLANAR_709_ER: Self = Self(107);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER")]
    pub const Y10V10U10_444_SEMIPLANAR_ER: Self = Self(108);
    /// `CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER")]
    pub const Y10V10U10_444_SEMIPLANAR_709_ER: Self = Self(109);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER")]
    pub const Y12V12U12_420_SEMIPLANAR_ER: Self = Self(110);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER")]
    pub const Y12V12U12_420_SEMIPLANAR_709_ER: Self = Self(111);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER")]
    pub const Y12V12U12_444_SEMIPLANAR_ER: Self = Self(112);
    /// `CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER")]
    pub const Y12V12U12_444_SEMIPLANAR_709_ER: Self = Self(113);
    /// `CU_EGL_COLOR_FORMAT_UYVY_709` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_709")]
    pub const UYVY_709: Self = Self(114);
    /// `CU_EGL_COLOR_FORMAT_UYVY_709_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_709_ER")]
    pub const UYVY_709_ER: Self = Self(115);
    /// `CU_EGL_COLOR_FORMAT_UYVY_2020` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_2020")]
    pub const UYVY_2020: Self = Self(116);
    /// `CU_EGL_COLOR_FORMAT_MAX` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_MAX")]
    pub const MAX: Self = Self(117);
}
enumeration!(
    EglColorFormat, u32, [YUV420_PLANAR = 0, YUV420_SEMIPLANAR = 1, YUV422_PLANAR = 2,
    YUV422_SEMIPLANAR = 3, RGB = 4, BGR = 5, ARGB = 6, RGBA = 7, L = 8, R = 9,
    YUV444_PLANAR = 10, YUV444_SEMIPLANAR = 11, YUYV_422 = 12, UYVY_422 = 13, ABGR = 14,
    BGRA = 15, A = 16, RG = 17, AYUV = 18, YVU444_SEMIPLANAR = 19, YVU422_SEMIPLANAR =
    20, YVU420_SEMIPLANAR = 21, Y10V10U10_444_SEMIPLANAR = 22, Y10V10U10_420_SEMIPLANAR =
    23, Y12V12U12_444_SEMIPLANAR = 24, Y12V12U12_420_SEMIPLANAR = 25, VYUY_ER = 26,
    UYVY_ER = 27, YUYV_ER = 28, YVYU_ER = 29, YUV_ER = 30, YUVA_ER = 31, AYUV_ER = 32,
    YUV444_PLANAR_ER = 33, YUV422_PLANAR_ER = 34, YUV420_PLANAR_ER = 35,
    YUV444_SEMIPLANAR_ER = 36, YUV422_SEMIPLANAR_ER = 37, YUV420_SEMIPLANAR_ER = 38,
    YVU444_PLANAR_ER = 39, YVU422_PLANAR_ER = 40, YVU420_PLANAR_ER = 41,
    YVU444_SEMIPLANAR_ER = 42, YVU422_SEMIPLANAR_ER = 43, YVU420_SEMIPLANAR_ER = 44,
    BAYER_RGGB = 45, BAYER_BGGR = 46, BAYER_GRBG = 47, BAYER_GBRG = 48, BAYER10_RGGB =
    49, BAYER10_BGGR = 50, BAYER10_GRBG = 51, BAYER10_GBRG = 52, BAYER12_RGGB = 53,
    BAYER12_BGGR = 54, BAYER12_GRBG = 55, BAYER12_GBRG = 56, BAYER14_RGGB = 57,
    BAYER14_BGGR = 58, BAYER14_GRBG = 59, BAYER14_GBRG = 60, BAYER20_RGGB = 61,
    BAYER20_BGGR = 62, BAYER20_GRBG = 63, BAYER20_GBRG = 64, YVU444_PLANAR = 65,
    YVU422_PLANAR = 66, YVU420_PLANAR = 67, BAYER_ISP_RGGB = 68, BAYER_ISP_BGGR = 69,
    BAYER_ISP_GRBG = 70, BAYER_ISP_GBRG = 71, BAYER_BCCR = 72, BAYER_RCCB = 73,
    BAYER_CRBC = 74, BAYER_CBRC = 75, BAYER10_CCCC = 76, BAYER12_BCCR = 77, BAYER12_RCCB
    = 78, BAYER12_CRBC = 79, BAYER12_CBRC = 80, BAYER12_CCCC = 81, Y = 82,
    YUV420_SEMIPLANAR_2020 = 83, YVU420_SEMIPLANAR_2020 = 84, YUV420_PLANAR_2020 = 85,
    YVU420_PLANAR_2020 = 86, YUV420_SEMIPLANAR_709 = 87, YVU420_SEMIPLANAR_709 = 88,
    YUV420_PLANAR_709 = 89, YVU420_PLANAR_709 = 90, Y10V10U10_420_SEMIPLANAR_709 = 91,
    Y10V10U10_420_SEMIPLANAR_2020 = 92, Y10V10U10_422_SEMIPLANAR_2020 = 93,
    Y10V10U10_422_SEMIPLANAR = 94, Y10V10U10_422_SEMIPLANAR_709 = 95, Y_ER = 96, Y_709_ER
    = 97, Y10_ER = 98, Y10_709_ER = 99, Y12_ER = 100, Y12_709_ER = 101, YUVA = 102, YUV =
    103, YVYU = 104, VYUY = 105, Y10V10U10_420_SEMIPLANAR_ER = 106,
    Y10V10U10_420_SEMIPLANAR_709_ER = 107, Y10V10U10_444_SEMIPLANAR_ER = 108,
    Y10V10U10_444_SEMIPLANAR_709_ER = 109, Y12V12U12_420_SEMIPLANAR_ER = 110,
    Y12V12U12_420_SEMIPLANAR_709_ER = 111, Y12V12U12_444_SEMIPLANAR_ER = 112,
    Y12V12U12_444_SEMIPLANAR_709_ER = 113, UYVY_709 = 114, UYVY_709_ER = 115, UYVY_2020 =
    116, MAX = 117]
);

/// One EGL frame of up to three planes, held as CUDA arrays or as pitched memory.
///
/// The C struct `CUeglFrame`.
#[doc(alias("CUeglFrame", "CUeglFrame_v1", "CUeglFrame_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EglFrame {
    /// The storage of each plane.
    ///
    /// `frame`, at offset 0.
    pub frame: EglFrameFrame,
    /// The first plane's width, in pixels.
    ///
    /// `width`, at offset 24.
    pub width: u32,
    /// The first plane's height, in pixels.
    ///
    /// `height`, at offset 28.
    pub height: u32,
    /// The first plane's depth.
    ///
    /// `depth`, at offset 32.
    pub depth: u32,
    /// The distance between rows of the first plane, in bytes.
    ///
    /// `pitch`, at offset 36.
    pub pitch: u32,
    /// `planeCount`, at offset 40.
    #[doc(alias = "planeCount")]
    pub plane_count: u32,
    /// `numChannels`, at offset 44.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// Whether the planes are arrays or pitched memory.
    ///
    /// `frameType`, at offset 48.
    #[doc(alias = "frameType")]
    pub frame_type: EglFrameType,
    /// `eglColorFormat`, at offset 52.
    #[doc(alias = "eglColorFormat")]
    pub egl_color_format: EglColorFormat,
    /// The format of the elements, as for a CUDA array.
    ///
    /// `cuFormat`, at offset 56.
    #[doc(alias = "cuFormat")]
    pub cu_format: ArrayFormat,
}
copy!(EglFrame);
zeroed!(EglFrame);
layout!(
    EglFrame, size = 64, align = 8, width = 24, height = 28, depth = 32, pitch = 36,
    plane_count = 40, num_channels = 44, frame_type = 48, egl_color_format = 52,
    cu_format = 56
);

/// Whether an EGL frame's planes are CUDA arrays or pointers to pitched memory.
///
/// The C enum `CUeglFrameType`.
#[doc(alias("CUeglFrameType", "CUeglFrameType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglFrameType(u32);
impl EglFrameType {
    /// `CU_EGL_FRAME_TYPE_ARRAY` in C.
    #[doc(alias = "CU_EGL_FRAME_TYPE_ARRAY")]
    pub const ARRAY: Self = Self(0);
    /// `CU_EGL_FRAME_TYPE_PITCH` in C.
    #[doc(alias = "CU_EGL_FRAME_TYPE_PITCH")]
    pub const PITCH: Self = Self(1);
}
enumeration!(EglFrameType, u32, [ARRAY = 0, PITCH = 1]);

/// The C type `CUeglFrame_v1`, which is another name for `EglFrame`.
#[doc(alias = "CUeglFrame_v1")]
pub type EglFrameV1 = EglFrame;

/// A hint on where EGL frames should live while CUDA uses them. It matters only on discrete GPUs,
/// where a frame that was produced elsewhere may be delayed by the move.
///
/// The C enum `CUeglResourceLocationFlags`.
#[doc(alias("CUeglResourceLocationFlags", "CUeglResourceLocationFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglResourceLocationFlags(u32);
impl EglResourceLocationFlags {
    /// In system memory.
    ///
    /// `CU_EGL_RESOURCE_LOCATION_SYSMEM` in C.
    #[doc(alias = "CU_EGL_RESOURCE_LOCATION_SYSMEM")]
    pub const SYSMEM: Self = Self(0);
    /// In the GPU's own memory.
    ///
    /// `CU_EGL_RESOURCE_LOCATION_VIDMEM` in C.
    #[doc(alias = "CU_EGL_RESOURCE_LOCATION_VIDMEM")]
    pub const VIDMEM: Self = Self(1);
}
enumeration!(EglResourceLocationFlags, u32, [SYSMEM = 0, VIDMEM = 1]);

/// Options for [`event_record_with_flags()`].
///
/// The C flags type `CUevent_record_flags`.
#[doc(alias("CUevent_record_flags", "CUevent_record_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventRecordFlags(u32);
impl EventRecordFlags {
    /// `CU_EVENT_RECORD_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_RECORD_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// Captures the record as a graph node of its own. It is valid only during stream capture.
    ///
    /// `CU_EVENT_RECORD_EXTERNAL` in C.
    #[doc(alias = "CU_EVENT_RECORD_EXTERNAL")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventRecordFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

/// The settings of a graph node that records an event when it runs.
///
/// The C struct `CUDA_EVENT_RECORD_NODE_PARAMS`.
#[doc(alias("CUDA_EVENT_RECORD_NODE_PARAMS", "CUDA_EVENT_RECORD_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EventRecordNodeParams {
    /// `event`, at offset 0.
    pub event: Event,
    /// `__anon1`, at offset 8.
    pub anon1: EventRecordNodeParamsAnon1,
}
copy!(EventRecordNodeParams);
zeroed!(EventRecordNodeParams);
anonymous!(EventRecordNodeParams, anon1, EventRecordNodeParamsAnon1);
layout!(EventRecordNodeParams, size = 16, align = 8, anon1 = 8);

/// The default way for a thread to wait on an event: spinning, yielding, blocking or automatic.
///
/// The C flags type `CUevent_sched_flags`.
#[doc(alias("CUevent_sched_flags", "CUevent_sched_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventSchedFlags(u32);
impl EventSchedFlags {
    /// `CU_EVENT_SCHED_AUTO` in C.
    #[doc(alias = "CU_EVENT_SCHED_AUTO")]
    pub const AUTO: Self = Self(0x0);
    /// `CU_EVENT_SCHED_SPIN` in C.
    #[doc(alias = "CU_EVENT_SCHED_SPIN")]
    pub const SPIN: Self = Self(0x1);
    /// `CU_EVENT_SCHED_YIELD` in C.
    #[doc(alias = "CU_EVENT_SCHED_YIELD")]
    pub const YIELD: Self = Self(0x2);
    /// `CU_EVENT_SCHED_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_EVENT_SCHED_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(0x4);
}
flags!(EventSchedFlags, u32, [AUTO = 0, SPIN = 1, YIELD = 2, BLOCKING_SYNC = 4]);

/// The settings of a graph node that waits for an event.
///
/// The C struct `CUDA_EVENT_WAIT_NODE_PARAMS`.
#[doc(alias("CUDA_EVENT_WAIT_NODE_PARAMS", "CUDA_EVENT_WAIT_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EventWaitNodeParams {
    /// `event`, at offset 0.
    pub event: Event,
}
copy!(EventWaitNodeParams);
zeroed!(EventWaitNodeParams);
layout!(EventWaitNodeParams, size = 8, align = 8);

/// One limit on the execution resources that a context may use.
///
/// The C struct `CUexecAffinityParam`.
#[doc(alias("CUexecAffinityParam", "CUexecAffinityParam_v1", "CUexecAffinityParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ExecAffinityParam {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExecAffinityType,
    /// The value of the limit, in the member that its type selects.
    ///
    /// `param`, at offset 4.
    pub param: ExecAffinityParamParam,
}
copy!(ExecAffinityParam);
zeroed!(ExecAffinityParam);
layout!(ExecAffinityParam, size = 8, align = 4, param = 4);

/// The C type `CUexecAffinityParam_v1`, which is another name for `ExecAffinityParam`.
#[doc(alias = "CUexecAffinityParam_v1")]
pub type ExecAffinityParamV1 = ExecAffinityParam;

/// A cap on the multiprocessors that a context may use. The driver rounds it up to suit the
/// hardware, so read the real figure with [`ctx_get_exec_affinity()`].
///
/// The C struct `CUexecAffinitySmCount`.
#[doc(
    alias(
        "CUexecAffinitySmCount",
        "CUexecAffinitySmCount_v1",
        "CUexecAffinitySmCount_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExecAffinitySmCount {
    /// The cap, in multiprocessors.
    ///
    /// `val`, at offset 0.
    pub val: u32,
}
copy!(ExecAffinitySmCount);
zeroed!(ExecAffinitySmCount);
layout!(ExecAffinitySmCount, size = 4, align = 4);

/// The C type `CUexecAffinitySmCount_v1`, which is another name for `ExecAffinitySmCount`.
#[doc(alias = "CUexecAffinitySmCount_v1")]
pub type ExecAffinitySmCountV1 = ExecAffinitySmCount;

/// The kind of execution resource on which a context is limited.
///
/// The C enum `CUexecAffinityType`.
#[doc(alias("CUexecAffinityType", "CUexecAffinityType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExecAffinityType(u32);
impl ExecAffinityType {
    /// The number of multiprocessors. This needs MPS on Volta or later.
    ///
    /// `CU_EXEC_AFFINITY_TYPE_SM_COUNT` in C.
    #[doc(alias = "CU_EXEC_AFFINITY_TYPE_SM_COUNT")]
    pub const SM_COUNT: Self = Self(0);
    /// `CU_EXEC_AFFINITY_TYPE_MAX` in C.
    #[doc(alias = "CU_EXEC_AFFINITY_TYPE_MAX")]
    pub const MAX: Self = Self(1);
}
enumeration!(ExecAffinityType, u32, [SM_COUNT = 0, MAX = 1]);

/// The settings of a graph node that signals external semaphores.
///
/// The C struct `CUDA_EXT_SEM_SIGNAL_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS",
        "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1",
        "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemSignalNodeParams {
    /// The semaphores to signal.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to signal each semaphore, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// The length of both lists.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
}
copy!(ExtSemSignalNodeParams);
zeroed!(ExtSemSignalNodeParams);
layout!(
    ExtSemSignalNodeParams, size = 24, align = 8, params_array = 8, num_ext_sems = 16
);

/// The C type `CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1`, which is another name for `ExtSemSignalNodeParams`.
#[doc(alias = "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1")]
pub type ExtSemSignalNodeParamsV1 = ExtSemSignalNodeParams;

/// The settings of a graph node that signals external semaphores, with a context, for
/// [`graph_add_node()`].
///
/// The C struct `CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2`.
#[doc(
    alias("CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2", "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemSignalNodeParamsV2 {
    /// The semaphores to signal.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to signal each semaphore, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
    /// The length of both lists.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// `__anon1`, at offset 24.
    pub anon1: ExtSemSignalNodeParamsV2Anon1,
}
copy!(ExtSemSignalNodeParamsV2);
zeroed!(ExtSemSignalNodeParamsV2);
anonymous!(ExtSemSignalNodeParamsV2, anon1, ExtSemSignalNodeParamsV2Anon1);
layout!(
    ExtSemSignalNodeParamsV2, size = 32, align = 8, params_array = 8, num_ext_sems = 16,
    anon1 = 24
);

/// The settings of a graph node that waits for external semaphores.
///
/// The C struct `CUDA_EXT_SEM_WAIT_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_EXT_SEM_WAIT_NODE_PARAMS",
        "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1",
        "CUDA_EXT_SEM_WAIT_NODE_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemWaitNodeParams {
    /// The semaphores to wait for.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to wait for each semaphore, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// The length of both lists.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
}
copy!(ExtSemWaitNodeParams);
zeroed!(ExtSemWaitNodeParams);
layout!(ExtSemWaitNodeParams, size = 24, align = 8, params_array = 8, num_ext_sems = 16);

/// The C type `CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1`, which is another name for `ExtSemWaitNodeParams`.
#[doc(alias = "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1")]
pub type ExtSemWaitNodeParamsV1 = ExtSemWaitNodeParams;

/// The settings of a graph node that waits for external semaphores, with a context, for
/// [`graph_add_node()`].
///
/// The C struct `CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2`.
#[doc(alias("CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2", "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemWaitNodeParamsV2 {
    /// The semaphores to wait for.
    ///
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// How to wait for each semaphore, in the same order.
    ///
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
    /// The length of both lists.
    ///
    /// `numExtSems`, at offset 16.
    #[doc(alias = "numExtSems")]
    pub num_ext_sems: u32,
    /// `__anon1`, at offset 24.
    pub anon1: ExtSemWaitNodeParamsV2Anon1,
}
copy!(ExtSemWaitNodeParamsV2);
zeroed!(ExtSemWaitNodeParamsV2);
anonymous!(ExtSemWaitNodeParamsV2, anon1, ExtSemWaitNodeParamsV2Anon1);
layout!(
    ExtSemWaitNodeParamsV2, size = 32, align = 8, params_array = 8, num_ext_sems = 16,
    anon1 = 24
);

/// The size of a 3D region, in elements. In a copy between two pointers, an element is one byte.
///
/// The C struct `CUextent3D`.
#[doc(alias("CUextent3D", "CUextent3D_v1", "CUextent3D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Extent3d {
    /// The width, in elements.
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
copy!(Extent3d);
zeroed!(Extent3d);
layout!(Extent3d, size = 24, align = 8, height = 8, depth = 16);

/// The C type `CUextent3D_v1`, which is another name for `Extent3d`.
#[doc(alias = "CUextent3D_v1")]
pub type Extent3dV1 = Extent3d;

/// A handle to memory that another API allocated and [`import_external_memory()`] brought into
/// CUDA.
///
/// The C handle `CUexternalMemory`.
#[doc(alias("CUexternalMemory", "CUextMemory_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalMemory(*mut sys::CUextMemory_st);
handle!(ExternalMemory, * mut sys::CUextMemory_st);

/// The range of imported memory that [`external_memory_get_mapped_buffer()`] maps. Align it as
/// the exporting API requires.
///
/// The C struct `CUDA_EXTERNAL_MEMORY_BUFFER_DESC`.
#[doc(
    alias(
        "CUDA_EXTERNAL_MEMORY_BUFFER_DESC",
        "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1",
        "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st"
    )
)]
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
    /// `reserved`, at offset 20.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryBufferDesc);
zeroed!(ExternalMemoryBufferDesc);
layout!(
    ExternalMemoryBufferDesc, size = 88, align = 8, size = 8, flags = 16, reserved = 20
);

/// The C type `CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1`, which is another name for `ExternalMemoryBufferDesc`.
#[doc(alias = "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1")]
pub type ExternalMemoryBufferDescV1 = ExternalMemoryBufferDesc;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryFlags(u32);
impl ExternalMemoryFlags {
    /// `CUDA_EXTERNAL_MEMORY_DEDICATED` in C.
    #[doc(alias = "CUDA_EXTERNAL_MEMORY_DEDICATED")]
    pub const DEDICATED: Self = Self(0x1);
}
flags!(ExternalMemoryFlags, u32, [DEDICATED = 1]);

/// A description of another API's memory, for [`import_external_memory()`].
///
/// The C struct `CUDA_EXTERNAL_MEMORY_HANDLE_DESC`.
#[doc(
    alias(
        "CUDA_EXTERNAL_MEMORY_HANDLE_DESC",
        "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1",
        "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalMemoryHandleType,
    /// The descriptor, handle or object, in the member that the type selects.
    ///
    /// `handle`, at offset 8.
    pub handle: ExternalMemoryHandleDescHandle,
    /// The size of the allocation, in bytes.
    ///
    /// `size`, at offset 24.
    pub size: u64,
    /// Zero, or [`ExternalMemoryFlags::DEDICATED`] for a dedicated resource. Direct3D 11 and 12
    /// resources need that flag.
    ///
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

/// The C type `CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1`, which is another name for `ExternalMemoryHandleDesc`.
#[doc(alias = "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1")]
pub type ExternalMemoryHandleDescV1 = ExternalMemoryHandleDesc;

/// The kind of handle through which another API's memory is imported.
///
/// The C enum `CUexternalMemoryHandleType`.
#[doc(alias("CUexternalMemoryHandleType", "CUexternalMemoryHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleType(u32);
impl ExternalMemoryHandleType {
    /// A file descriptor for an opaque object.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD")]
    pub const OPAQUE_FD: Self = Self(1);
    /// A shared NT handle to an opaque object.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// A global share handle to an opaque object.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP")]
    pub const D3D12_HEAP: Self = Self(4);
    /// A committed resource of Direct3D 12.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE")]
    pub const D3D12_RESOURCE: Self = Self(5);
    /// A Direct3D 11 resource, by shared NT handle.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE")]
    pub const D3D11_RESOURCE: Self = Self(6);
    /// A Direct3D 11 resource, by global share handle.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT")]
    pub const D3D11_RESOURCE_KMT: Self = Self(7);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF")]
    pub const NVSCIBUF: Self = Self(8);
    /// A file descriptor for a `dma_buf`.
    ///
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD")]
    pub const DMABUF_FD: Self = Self(9);
}
enumeration!(
    ExternalMemoryHandleType, u32, [OPAQUE_FD = 1, OPAQUE_WIN32 = 2, OPAQUE_WIN32_KMT =
    3, D3D12_HEAP = 4, D3D12_RESOURCE = 5, D3D11_RESOURCE = 6, D3D11_RESOURCE_KMT = 7,
    NVSCIBUF = 8, DMABUF_FD = 9]
);

/// The place and layout of a mipmapped array within imported memory. It is the input of
/// [`external_memory_get_mapped_mipmapped_array()`].
///
/// The C struct `CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC`.
#[doc(
    alias(
        "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC",
        "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1",
        "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryMipmappedArrayDesc {
    /// Where the base level starts in the imported memory, in bytes.
    ///
    /// `offset`, at offset 0.
    pub offset: u64,
    /// The shape and format of the base level.
    ///
    /// `arrayDesc`, at offset 8.
    #[doc(alias = "arrayDesc")]
    pub array_desc: Array3dDescriptor,
    /// How many mip levels there are.
    ///
    /// `numLevels`, at offset 48.
    #[doc(alias = "numLevels")]
    pub num_levels: u32,
    /// `reserved`, at offset 52.
    pub reserved: [u32; 16],
}
copy!(ExternalMemoryMipmappedArrayDesc);
zeroed!(ExternalMemoryMipmappedArrayDesc);
layout!(
    ExternalMemoryMipmappedArrayDesc, size = 120, align = 8, array_desc = 8, num_levels =
    48, reserved = 52
);

/// The C type `CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1`, which is another name for `ExternalMemoryMipmappedArrayDesc`.
#[doc(alias = "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1")]
pub type ExternalMemoryMipmappedArrayDescV1 = ExternalMemoryMipmappedArrayDesc;

/// A handle to another API's synchronisation object, brought into CUDA by
/// [`import_external_semaphore()`].
///
/// The C handle `CUexternalSemaphore`.
#[doc(alias("CUexternalSemaphore", "CUextSemaphore_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalSemaphore(*mut sys::CUextSemaphore_st);
handle!(ExternalSemaphore, * mut sys::CUextSemaphore_st);

/// A description of another API's synchronisation object, for [`import_external_semaphore()`].
///
/// The C struct `CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC`.
#[doc(
    alias(
        "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC",
        "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1",
        "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreHandleDesc {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExternalSemaphoreHandleType,
    /// The descriptor, handle or object, in the member that the type selects.
    ///
    /// `handle`, at offset 8.
    pub handle: ExternalSemaphoreHandleDescHandle,
    /// Must be zero.
    ///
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

/// The C type `CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1`, which is another name for `ExternalSemaphoreHandleDesc`.
#[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1")]
pub type ExternalSemaphoreHandleDescV1 = ExternalSemaphoreHandleDesc;

/// The kind of handle through which another API's semaphore, fence or keyed mutex is imported.
///
/// The C enum `CUexternalSemaphoreHandleType`.
#[doc(alias("CUexternalSemaphoreHandleType", "CUexternalSemaphoreHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleType(u32);
impl ExternalSemaphoreHandleType {
    /// A semaphore that is either signalled or not, by file descriptor.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD")]
    pub const OPAQUE_FD: Self = Self(1);
    /// A semaphore that is either signalled or not, by shared NT handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// A semaphore that is either signalled or not, by global share handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// A Direct3D 12 fence, by shared NT handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE")]
    pub const D3D12_FENCE: Self = Self(4);
    /// A Direct3D 11 fence, by shared NT handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE")]
    pub const D3D11_FENCE: Self = Self(5);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC")]
    pub const NVSCISYNC: Self = Self(6);
    /// A Direct3D 11 keyed mutex, by shared NT handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX")]
    pub const D3D11_KEYED_MUTEX: Self = Self(7);
    /// A Direct3D 11 keyed mutex, by global share handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT")]
    pub const D3D11_KEYED_MUTEX_KMT: Self = Self(8);
    /// A timeline semaphore, by file descriptor.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD")]
    pub const TIMELINE_SEMAPHORE_FD: Self = Self(9);
    /// A timeline semaphore, by shared NT handle.
    ///
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32")]
    pub const TIMELINE_SEMAPHORE_WIN32: Self = Self(10);
}
enumeration!(
    ExternalSemaphoreHandleType, u32, [OPAQUE_FD = 1, OPAQUE_WIN32 = 2, OPAQUE_WIN32_KMT
    = 3, D3D12_FENCE = 4, D3D11_FENCE = 5, NVSCISYNC = 6, D3D11_KEYED_MUTEX = 7,
    D3D11_KEYED_MUTEX_KMT = 8, TIMELINE_SEMAPHORE_FD = 9, TIMELINE_SEMAPHORE_WIN32 = 10]
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreSignalFlags(u32);
impl ExternalSemaphoreSignalFlags {
    /// `CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC` in C.
    #[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC")]
    pub const SKIP_NVSCIBUF_MEMSYNC: Self = Self(0x1);
}
flags!(ExternalSemaphoreSignalFlags, u32, [SKIP_NVSCIBUF_MEMSYNC = 1]);

/// The details of signalling one external semaphore.
///
/// The C struct `CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS`.
#[doc(
    alias(
        "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS",
        "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1",
        "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParams {
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreSignalParamsParams,
    /// Zero, except that an NvSciSync semaphore accepts
    /// [`ExternalSemaphoreSignalFlags::SKIP_NVSCIBUF_MEMSYNC`], which skips synchronising imported
    /// NvSciBuf memory.
    ///
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreSignalFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreSignalParams);
zeroed!(ExternalSemaphoreSignalParams);
layout!(ExternalSemaphoreSignalParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The C type `CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1`, which is another name for `ExternalSemaphoreSignalParams`.
#[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1")]
pub type ExternalSemaphoreSignalParamsV1 = ExternalSemaphoreSignalParams;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreWaitFlags(u32);
impl ExternalSemaphoreWaitFlags {
    /// `CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC` in C.
    #[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC")]
    pub const SKIP_NVSCIBUF_MEMSYNC: Self = Self(0x2);
}
flags!(ExternalSemaphoreWaitFlags, u32, [SKIP_NVSCIBUF_MEMSYNC = 2]);

/// The details of waiting for one external semaphore.
///
/// The C struct `CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS`.
#[doc(
    alias(
        "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS",
        "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1",
        "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParams {
    /// `params`, at offset 0.
    pub params: ExternalSemaphoreWaitParamsParams,
    /// Zero, except that an NvSciSync semaphore accepts
    /// [`ExternalSemaphoreWaitFlags::SKIP_NVSCIBUF_MEMSYNC`], which skips synchronising imported
    /// NvSciBuf memory.
    ///
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreWaitFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreWaitParams);
zeroed!(ExternalSemaphoreWaitParams);
layout!(ExternalSemaphoreWaitParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The C type `CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1`, which is another name for `ExternalSemaphoreWaitParams`.
#[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1")]
pub type ExternalSemaphoreWaitParamsV1 = ExternalSemaphoreWaitParams;

/// The settings of a graph node that runs a batch of fabric copies. Keep its logical endpoints
/// valid and bound while any graph may run it. It cannot go in a conditional node or in a graph
/// that the device launches.
///
/// The C struct `CUDA_FABRIC_CPY_BATCH_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS",
        "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1",
        "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct FabricCpyBatchNodeParams {
    /// How many copies there are. Instantiation fixes this.
    ///
    /// `numOps`, at offset 0.
    #[doc(alias = "numOps")]
    pub num_ops: usize,
    /// The copies. Instantiation fixes their operand types and endpoint IDs.
    ///
    /// `opList`, at offset 8.
    #[doc(alias = "opList")]
    pub op_list: *mut FabricCopyBatchOp,
    /// Must be zero.
    ///
    /// `flags`, at offset 16.
    pub flags: u64,
    /// `__anon1`, at offset 24.
    pub anon1: FabricCpyBatchNodeParamsAnon1,
}
copy!(FabricCpyBatchNodeParams);
zeroed!(FabricCpyBatchNodeParams);
anonymous!(FabricCpyBatchNodeParams, anon1, FabricCpyBatchNodeParamsAnon1);
layout!(
    FabricCpyBatchNodeParams, size = 32, align = 8, op_list = 8, flags = 16, anon1 = 24
);

/// The C type `CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1`, which is another name for `FabricCpyBatchNodeParams`.
#[doc(alias = "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1")]
pub type FabricCpyBatchNodeParamsV1 = FabricCpyBatchNodeParams;

/// How a texture is sampled between its elements.
///
/// The C enum `CUfilter_mode`.
#[doc(alias("CUfilter_mode", "CUfilter_mode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FilterMode(u32);
impl FilterMode {
    /// Takes the nearest element.
    ///
    /// `CU_TR_FILTER_MODE_POINT` in C.
    #[doc(alias = "CU_TR_FILTER_MODE_POINT")]
    pub const POINT: Self = Self(0);
    /// Interpolates between neighbouring elements.
    ///
    /// `CU_TR_FILTER_MODE_LINEAR` in C.
    #[doc(alias = "CU_TR_FILTER_MODE_LINEAR")]
    pub const LINEAR: Self = Self(1);
}
enumeration!(FilterMode, u32, [POINT = 0, LINEAR = 1]);

/// The ways in which a device can flush GPUDirect RDMA writes, as bits of a mask.
///
/// The C flags type `CUflushGPUDirectRDMAWritesOptions`.
#[doc(
    alias("CUflushGPUDirectRDMAWritesOptions", "CUflushGPUDirectRDMAWritesOptions_enum")
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesOptions(u32);
impl FlushGpuDirectRdmaWritesOptions {
    /// From the host, with [`flush_gpu_direct_rdma_writes()`].
    ///
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST")]
    pub const HOST: Self = Self(0x1);
    /// In a stream, with [`StreamWaitValueFlags::FLUSH`] or
    /// [`StreamBatchMemOpType::FLUSH_REMOTE_WRITES`].
    ///
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS")]
    pub const MEMOPS: Self = Self(0x2);
}
flags!(FlushGpuDirectRdmaWritesOptions, u32, [HOST = 1, MEMOPS = 2]);

/// Who must be able to see remote writes before [`flush_gpu_direct_rdma_writes()`] returns.
///
/// The C enum `CUflushGPUDirectRDMAWritesScope`.
#[doc(alias("CUflushGPUDirectRDMAWritesScope", "CUflushGPUDirectRDMAWritesScope_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesScope(u32);
impl FlushGpuDirectRdmaWritesScope {
    /// The context to which the memory belongs.
    ///
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER")]
    pub const TO_OWNER: Self = Self(100);
    /// Every context on every device.
    ///
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES")]
    pub const TO_ALL_DEVICES: Self = Self(200);
}
enumeration!(FlushGpuDirectRdmaWritesScope, u32, [TO_OWNER = 100, TO_ALL_DEVICES = 200]);

/// Whose incoming writes [`flush_gpu_direct_rdma_writes()`] flushes. The current context is the
/// only choice.
///
/// The C enum `CUflushGPUDirectRDMAWritesTarget`.
#[doc(
    alias("CUflushGPUDirectRDMAWritesTarget", "CUflushGPUDirectRDMAWritesTarget_enum")
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesTarget(u32);
impl FlushGpuDirectRdmaWritesTarget {
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX")]
    pub const CURRENT_CTX: Self = Self(0);
}
enumeration!(FlushGpuDirectRdmaWritesTarget, u32, [CURRENT_CTX = 0]);

/// A preference for how on-chip memory is divided between the L1 cache and shared memory.
///
/// The C enum `CUfunc_cache`.
#[doc(alias("CUfunc_cache", "CUfunc_cache_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncCache(u32);
impl FuncCache {
    /// Neither is favoured. This is the default.
    ///
    /// `CU_FUNC_CACHE_PREFER_NONE` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_NONE")]
    pub const PREFER_NONE: Self = Self(0);
    /// Shared memory gets more.
    ///
    /// `CU_FUNC_CACHE_PREFER_SHARED` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_SHARED")]
    pub const PREFER_SHARED: Self = Self(1);
    /// The L1 cache gets more.
    ///
    /// `CU_FUNC_CACHE_PREFER_L1` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_L1")]
    pub const PREFER_L1: Self = Self(2);
    /// Each gets the same.
    ///
    /// `CU_FUNC_CACHE_PREFER_EQUAL` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_EQUAL")]
    pub const PREFER_EQUAL: Self = Self(3);
}
enumeration!(
    FuncCache, u32, [PREFER_NONE = 0, PREFER_SHARED = 1, PREFER_L1 = 2, PREFER_EQUAL = 3]
);

/// Who can rely on the order of GPUDirect RDMA writes to a device without a flush.
///
/// The C enum `CUGPUDirectRDMAWritesOrdering`.
#[doc(alias("CUGPUDirectRDMAWritesOrdering", "CUGPUDirectRDMAWritesOrdering_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuDirectRdmaWritesOrdering(u32);
impl GpuDirectRdmaWritesOrdering {
    /// Nobody can. Use [`flush_gpu_direct_rdma_writes()`] where it is available.
    ///
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE")]
    pub const NONE: Self = Self(0);
    /// The device that was written to can, but others perhaps cannot.
    ///
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER")]
    pub const OWNER: Self = Self(100);
    /// Every CUDA device can.
    ///
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES")]
    pub const ALL_DEVICES: Self = Self(200);
}
enumeration!(
    GpuDirectRdmaWritesOrdering, u32, [NONE = 0, OWNER = 100, ALL_DEVICES = 200]
);

/// Whether a child graph is copied into its parent or handed over to it.
///
/// The C enum `CUgraphChildGraphNodeOwnership`.
#[doc(alias("CUgraphChildGraphNodeOwnership", "CUgraphChildGraphNodeOwnership_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphChildGraphNodeOwnership(i32);
impl GraphChildGraphNodeOwnership {
    /// The parent gets a copy, which is the default. The child may not allocate or free memory.
    ///
    /// `CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE` in C.
    #[doc(alias = "CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE")]
    pub const CLONE: Self = Self(0);
    /// The parent takes the child and later destroys it. You can no longer instantiate or destroy the
    /// child, embed it elsewhere, pass it to [`graph_exec_update()`], or add allocation or free nodes
    /// to it.
    ///
    /// `CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE` in C.
    #[doc(alias = "CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE")]
    pub const MOVE: Self = Self(1);
    /// What queries report, so that the driver's own graph is not reused by mistake.
    ///
    /// `CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID` in C.
    #[doc(alias = "CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID")]
    pub const INVALID: Self = Self(-1);
}
enumeration!(GraphChildGraphNodeOwnership, i32, [CLONE = 0, MOVE = 1, INVALID = - 1]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalFlags(u32);
impl GraphConditionalFlags {
    /// `CU_GRAPH_COND_ASSIGN_DEFAULT` in C.
    #[doc(alias = "CU_GRAPH_COND_ASSIGN_DEFAULT")]
    pub const ASSIGN_DEFAULT: Self = Self(0x1);
}
flags!(GraphConditionalFlags, u32, [ASSIGN_DEFAULT = 1]);

/// A handle to the value that steers a conditional graph node, from
/// [`graph_conditional_handle_create()`].
///
/// The C handle `CUgraphConditionalHandle`.
#[doc(alias = "CUgraphConditionalHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphConditionalHandle(u64);
newtype!(GraphConditionalHandle, u64);

/// The kind of control flow that a conditional graph node provides.
///
/// The C enum `CUgraphConditionalNodeType`.
#[doc(alias("CUgraphConditionalNodeType", "CUgraphConditionalNodeType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalNodeType(u32);
impl GraphConditionalNodeType {
    /// Runs the first body when the condition is not zero, and otherwise the second, if there is one.
    ///
    /// `CU_GRAPH_COND_TYPE_IF` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_IF")]
    pub const IF: Self = Self(0);
    /// Repeats the body until the condition is zero.
    ///
    /// `CU_GRAPH_COND_TYPE_WHILE` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_WHILE")]
    pub const WHILE: Self = Self(1);
    /// Runs the body whose index equals the condition, or none if there is no such body.
    ///
    /// `CU_GRAPH_COND_TYPE_SWITCH` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_SWITCH")]
    pub const SWITCH: Self = Self(2);
}
enumeration!(GraphConditionalNodeType, u32, [IF = 0, WHILE = 1, SWITCH = 2]);

/// The extra details that [`graph_debug_dot_print()`] writes, mostly the settings of each kind of
/// node.
///
/// The C flags type `CUgraphDebugDot_flags`.
#[doc(alias("CUgraphDebugDot_flags", "CUgraphDebugDot_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDebugDotFlags(u32);
impl GraphDebugDotFlags {
    /// Writes everything that the other flags can add.
    ///
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE")]
    pub const VERBOSE: Self = Self(0x1);
    /// Describes nodes in terms of the runtime API's structures.
    ///
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES")]
    pub const RUNTIME_TYPES: Self = Self(0x2);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS")]
    pub const KERNEL_NODE_PARAMS: Self = Self(0x4);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS")]
    pub const MEMCPY_NODE_PARAMS: Self = Self(0x8);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS")]
    pub const MEMSET_NODE_PARAMS: Self = Self(0x10);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS")]
    pub const HOST_NODE_PARAMS: Self = Self(0x20);
    /// Shows the event of each record or wait node.
    ///
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS")]
    pub const EVENT_NODE_PARAMS: Self = Self(0x40);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS")]
    pub const EXT_SEMAS_SIGNAL_NODE_PARAMS: Self = Self(0x80);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS")]
    pub const EXT_SEMAS_WAIT_NODE_PARAMS: Self = Self(0x100);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES")]
    pub const KERNEL_NODE_ATTRIBUTES: Self = Self(0x200);
    /// Shows the handles of nodes and of their kernels.
    ///
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES")]
    pub const HANDLES: Self = Self(0x400);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS")]
    pub const MEM_ALLOC_NODE_PARAMS: Self = Self(0x800);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS")]
    pub const MEM_FREE_NODE_PARAMS: Self = Self(0x1000);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS")]
    pub const BATCH_MEM_OP_NODE_PARAMS: Self = Self(0x2000);
    /// Numbers the edges.
    ///
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO")]
    pub const EXTRA_TOPO_INFO: Self = Self(0x4000);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS")]
    pub const CONDITIONAL_NODE_PARAMS: Self = Self(0x8000);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS")]
    pub const MEMCPY_BATCH_NODE_PARAMS: Self = Self(0x10000);
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS")]
    pub const FABRIC_CPY_BATCH_NODE_PARAMS: Self = Self(0x20000);
}
flags!(
    GraphDebugDotFlags, u32, [VERBOSE = 1, RUNTIME_TYPES = 2, KERNEL_NODE_PARAMS = 4,
    MEMCPY_NODE_PARAMS = 8, MEMSET_NODE_PARAMS = 16, HOST_NODE_PARAMS = 32,
    EVENT_NODE_PARAMS = 64, EXT_SEMAS_SIGNAL_NODE_PARAMS = 128,
    EXT_SEMAS_WAIT_NODE_PARAMS = 256, KERNEL_NODE_ATTRIBUTES = 512, HANDLES = 1024,
    MEM_ALLOC_NODE_PARAMS = 2048, MEM_FREE_NODE_PARAMS = 4096, BATCH_MEM_OP_NODE_PARAMS =
    8192, EXTRA_TOPO_INFO = 16384, CONDITIONAL_NODE_PARAMS = 32768,
    MEMCPY_BATCH_NODE_PARAMS = 65536, FABRIC_CPY_BATCH_NODE_PARAMS = 131072]
);

/// The kind of dependency that a graph edge stands for.
///
/// The C enum `CUgraphDependencyType`.
#[doc(alias("CUgraphDependencyType", "CUgraphDependencyType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDependencyType(u32);
impl GraphDependencyType {
    /// A normal dependency.
    ///
    /// `CU_GRAPH_DEPENDENCY_TYPE_DEFAULT` in C.
    #[doc(alias = "CU_GRAPH_DEPENDENCY_TYPE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// An edge between two kernels, of which the later can wait in `cudaGridDependencySynchronize`.
    /// It must leave by the programmatic or the launch order port.
    ///
    /// `CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC` in C.
    #[doc(alias = "CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC")]
    pub const PROGRAMMATIC: Self = Self(1);
}
enumeration!(GraphDependencyType, u32, [DEFAULT = 0, PROGRAMMATIC = 1]);

/// The details of a dependency between two graph nodes. All zeros, the default, means that the
/// first node finishes and its writes are visible before the second starts.
///
/// The C struct `CUgraphEdgeData`.
#[doc(alias("CUgraphEdgeData", "CUgraphEdgeData_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphEdgeData {
    /// When the first node releases the second, where zero means on finishing. A kernel node also has
    /// [`GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC`] and [`GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER`].
    ///
    /// `from_port`, at offset 0.
    pub from_port: u8,
    /// Which part of the second node waits. It must be zero, meaning all of it.
    ///
    /// `to_port`, at offset 1.
    pub to_port: u8,
    /// A [`GraphDependencyType`], stored in one byte.
    ///
    /// `type`, at offset 2.
    #[doc(alias = "type")]
    pub type_: u8,
    /// `reserved`, at offset 3.
    pub reserved: [u8; 5],
}
copy!(GraphEdgeData);
zeroed!(GraphEdgeData);
layout!(GraphEdgeData, size = 8, align = 1, to_port = 1, type_ = 2, reserved = 3);

/// The C type `CUgraphExecUpdateResultInfo_v1`, which is another name for `GraphExecUpdateResultInfo`.
#[doc(alias = "CUgraphExecUpdateResultInfo_v1")]
pub type GraphExecUpdateResultInfoV1 = GraphExecUpdateResultInfo;

/// The options for [`graph_instantiate_with_params()`], and the place where it reports the
/// outcome.
///
/// The C struct `CUDA_GRAPH_INSTANTIATE_PARAMS`.
#[doc(alias("CUDA_GRAPH_INSTANTIATE_PARAMS", "CUDA_GRAPH_INSTANTIATE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphInstantiateParams {
    /// A mask of [`GraphInstantiateFlags`].
    ///
    /// `flags`, at offset 0.
    pub flags: u64,
    /// The stream that does the upload, if [`GraphInstantiateFlags::UPLOAD`] is set.
    ///
    /// `hUploadStream`, at offset 8.
    #[doc(alias = "hUploadStream")]
    pub h_upload_stream: Stream,
    /// Receives the node at fault, if there is one.
    ///
    /// `hErrNode_out`, at offset 16.
    #[doc(alias = "hErrNode_out")]
    pub h_err_node_out: GraphNode,
    /// Receives success, or the reason for the failure.
    ///
    /// `result_out`, at offset 24.
    pub result_out: GraphInstantiateResult,
}
copy!(GraphInstantiateParams);
zeroed!(GraphInstantiateParams);
layout!(
    GraphInstantiateParams, size = 32, align = 8, h_upload_stream = 8, h_err_node_out =
    16, result_out = 24
);

/// The outcome of instantiating a graph, with the reason if it failed.
///
/// The C enum `CUgraphInstantiateResult`.
#[doc(alias("CUgraphInstantiateResult", "CUgraphInstantiateResult_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateResult(u32);
impl GraphInstantiateResult {
    /// `CUDA_GRAPH_INSTANTIATE_SUCCESS` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// Something unexpected went wrong, which the call's error explains.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_ERROR` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_ERROR")]
    pub const ERROR: Self = Self(1);
    /// The graph is malformed, for instance by a cycle.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE")]
    pub const INVALID_STRUCTURE: Self = Self(2);
    /// A node does something that a graph launched from the device cannot do.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED")]
    pub const NODE_OPERATION_NOT_SUPPORTED: Self = Self(3);
    /// A graph that is meant for launch from the device spans several contexts, or kernels in several
    /// contexts launch graphs from the device.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED")]
    pub const MULTIPLE_CTXS_NOT_SUPPORTED: Self = Self(4);
    /// A conditional handle was created but no node uses it.
    ///
    /// `CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED")]
    pub const CONDITIONAL_HANDLE_UNUSED: Self = Self(5);
}
enumeration!(
    GraphInstantiateResult, u32, [SUCCESS = 0, ERROR = 1, INVALID_STRUCTURE = 2,
    NODE_OPERATION_NOT_SUPPORTED = 3, MULTIPLE_CTXS_NOT_SUPPORTED = 4,
    CONDITIONAL_HANDLE_UNUSED = 5]
);

/// The type and settings of a graph node of any kind, for [`graph_add_node()`]. Start from a
/// zeroed value, since every unused byte must be zero.
///
/// The C struct `CUgraphNodeParams`.
#[doc(alias("CUgraphNodeParams", "CUgraphNodeParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphNodeParams {
    /// The kind of node, which selects the member of the union.
    ///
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

/// The kind of work that a graph node does.
///
/// The C enum `CUgraphNodeType`.
#[doc(alias("CUgraphNodeType", "CUgraphNodeType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphNodeType(u32);
impl GraphNodeType {
    /// `CU_GRAPH_NODE_TYPE_KERNEL` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_KERNEL")]
    pub const KERNEL: Self = Self(0);
    /// `CU_GRAPH_NODE_TYPE_MEMCPY` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEMCPY")]
    pub const MEMCPY: Self = Self(1);
    /// `CU_GRAPH_NODE_TYPE_MEMSET` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEMSET")]
    pub const MEMSET: Self = Self(2);
    /// Calls a function on the host.
    ///
    /// `CU_GRAPH_NODE_TYPE_HOST` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_HOST")]
    pub const HOST: Self = Self(3);
    /// Runs a child graph.
    ///
    /// `CU_GRAPH_NODE_TYPE_GRAPH` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_GRAPH")]
    pub const GRAPH: Self = Self(4);
    /// Does nothing.
    ///
    /// `CU_GRAPH_NODE_TYPE_EMPTY` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EMPTY")]
    pub const EMPTY: Self = Self(5);
    /// `CU_GRAPH_NODE_TYPE_WAIT_EVENT` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_WAIT_EVENT")]
    pub const WAIT_EVENT: Self = Self(6);
    /// `CU_GRAPH_NODE_TYPE_EVENT_RECORD` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EVENT_RECORD")]
    pub const EVENT_RECORD: Self = Self(7);
    /// Signals external semaphores.
    ///
    /// `CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL")]
    pub const EXT_SEMAS_SIGNAL: Self = Self(8);
    /// Waits for external semaphores.
    ///
    /// `CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT")]
    pub const EXT_SEMAS_WAIT: Self = Self(9);
    /// `CU_GRAPH_NODE_TYPE_MEM_ALLOC` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEM_ALLOC")]
    pub const MEM_ALLOC: Self = Self(10);
    /// `CU_GRAPH_NODE_TYPE_MEM_FREE` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEM_FREE")]
    pub const MEM_FREE: Self = Self(11);
    /// Runs stream memory operations, as [`stream_batch_mem_op()`] does.
    ///
    /// `CU_GRAPH_NODE_TYPE_BATCH_MEM_OP` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_BATCH_MEM_OP")]
    pub const BATCH_MEM_OP: Self = Self(12);
    /// Branches or loops over body graphs. A graph with such a node cannot be cloned, be a child, or
    /// have two instantiations at once.
    ///
    /// `CU_GRAPH_NODE_TYPE_CONDITIONAL` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_CONDITIONAL")]
    pub const CONDITIONAL: Self = Self(13);
    /// `CU_GRAPH_NODE_TYPE_MEMCPY_BATCH` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEMCPY_BATCH")]
    pub const MEMCPY_BATCH: Self = Self(14);
    /// `CU_GRAPH_NODE_TYPE_RESERVED_16` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_RESERVED_16")]
    pub const RESERVED_16: Self = Self(16);
    /// A reserved value.
    ///
    /// `CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE")]
    pub const EXTERNAL_ENGINE: Self = Self(17);
    /// Runs a batch of fabric copies.
    ///
    /// `CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH")]
    pub const FABRIC_CPY_BATCH: Self = Self(18);
}
enumeration!(
    GraphNodeType, u32, [KERNEL = 0, MEMCPY = 1, MEMSET = 2, HOST = 3, GRAPH = 4, EMPTY =
    5, WAIT_EVENT = 6, EVENT_RECORD = 7, EXT_SEMAS_SIGNAL = 8, EXT_SEMAS_WAIT = 9,
    MEM_ALLOC = 10, MEM_FREE = 11, BATCH_MEM_OP = 12, CONDITIONAL = 13, MEMCPY_BATCH =
    14, RESERVED_16 = 16, EXTERNAL_ENGINE = 17, FABRIC_CPY_BATCH = 18]
);

/// How CUDA will use a graphics resource while it is mapped.
///
/// The C enum `CUgraphicsMapResourceFlags`.
#[doc(alias("CUgraphicsMapResourceFlags", "CUgraphicsMapResourceFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsMapResourceFlags(u32);
impl GraphicsMapResourceFlags {
    /// CUDA may both read and write it.
    ///
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE")]
    pub const NONE: Self = Self(0);
    /// CUDA only reads it.
    ///
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(1);
    /// CUDA overwrites all of it without reading, so the old contents are lost.
    ///
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(
    GraphicsMapResourceFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]
);

/// How CUDA will use a graphics resource, as declared when it is registered.
///
/// The C flags type `CUgraphicsRegisterFlags`.
#[doc(alias("CUgraphicsRegisterFlags", "CUgraphicsRegisterFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsRegisterFlags(u32);
impl GraphicsRegisterFlags {
    /// CUDA may both read and write it.
    ///
    /// `CU_GRAPHICS_REGISTER_FLAGS_NONE` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_NONE")]
    pub const NONE: Self = Self(0x0);
    /// CUDA only reads it.
    ///
    /// `CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(0x1);
    /// CUDA overwrites all of it without reading, so the old contents are lost.
    ///
    /// `CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD")]
    pub const WRITE_DISCARD: Self = Self(0x2);
    /// CUDA uses it as a surface.
    ///
    /// `CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST")]
    pub const SURFACE_LDST: Self = Self(0x4);
    /// CUDA does texture gathers on it.
    ///
    /// `CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
}
flags!(
    GraphicsRegisterFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2, SURFACE_LDST
    = 4, TEXTURE_GATHER = 8]
);

/// A handle to a graphics API's buffer or image that is registered with CUDA.
/// [`graphics_map_resources()`] makes it accessible, and [`graphics_unregister_resource()`]
/// releases it.
///
/// The C handle `CUgraphicsResource`.
#[doc(alias("CUgraphicsResource", "CUgraphicsResource_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphicsResource(*mut sys::CUgraphicsResource_st);
handle!(GraphicsResource, * mut sys::CUgraphicsResource_st);

/// A handle to a green context, a lightweight context that uses only part of a device's
/// resources. Create it with [`green_ctx_create()`], and use it from one thread at a time.
///
/// The C handle `CUgreenCtx`.
#[doc(alias("CUgreenCtx", "CUgreenCtx_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GreenCtx(*mut sys::CUgreenCtx_st);
handle!(GreenCtx, * mut sys::CUgreenCtx_st);

/// A host function that CUDA calls with your data pointer, for instance from a stream or a graph.
/// It must not call CUDA itself.
///
/// The C type `CUhostFn`.
#[doc(alias = "CUhostFn")]
pub type HostFn = Option<unsafe extern "C" fn(*mut c_void)>;

/// The settings of a graph node that calls a host function.
///
/// The C struct `CUDA_HOST_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_HOST_NODE_PARAMS",
        "CUDA_HOST_NODE_PARAMS_v1",
        "CUDA_HOST_NODE_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParams {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// The pointer that the function receives.
    ///
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(HostNodeParams);
zeroed!(HostNodeParams);
layout!(HostNodeParams, size = 16, align = 8, user_data = 8);

/// The C type `CUDA_HOST_NODE_PARAMS_v1`, which is another name for `HostNodeParams`.
#[doc(alias = "CUDA_HOST_NODE_PARAMS_v1")]
pub type HostNodeParamsV1 = HostNodeParams;

/// The settings of a graph node that calls a host function, with a wait mode and a context. This
/// is the form that [`graph_add_node()`] takes.
///
/// The C struct `CUDA_HOST_NODE_PARAMS_v2`.
#[doc(alias("CUDA_HOST_NODE_PARAMS_v2", "CUDA_HOST_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct HostNodeParamsV2 {
    /// `fn`, at offset 0.
    #[doc(alias = "fn")]
    pub fn_: HostFn,
    /// The pointer that the function receives.
    ///
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
    /// How the thread that runs the function waits for its turn, as a [`HostTaskSyncMode`].
    ///
    /// `syncMode`, at offset 16.
    #[doc(alias = "syncMode")]
    pub sync_mode: HostTaskSyncMode,
    /// `__anon1`, at offset 24.
    pub anon1: HostNodeParamsV2Anon1,
}
copy!(HostNodeParamsV2);
zeroed!(HostNodeParamsV2);
anonymous!(HostNodeParamsV2, anon1, HostNodeParamsV2Anon1);
layout!(
    HostNodeParamsV2, size = 32, align = 8, user_data = 8, sync_mode = 16, anon1 = 24
);

/// How the thread that runs host functions waits for the next one to be due.
///
/// The C enum `CUhostTaskSyncMode`.
#[doc(alias("CUhostTaskSyncMode", "CUhostTaskSyncMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostTaskSyncMode(u32);
impl HostTaskSyncMode {
    /// It sleeps.
    ///
    /// `CU_HOST_TASK_BLOCKING` in C.
    #[doc(alias = "CU_HOST_TASK_BLOCKING")]
    pub const BLOCKING: Self = Self(0);
    /// It busy-waits.
    ///
    /// `CU_HOST_TASK_SPINWAIT` in C.
    #[doc(alias = "CU_HOST_TASK_SPINWAIT")]
    pub const SPINWAIT: Self = Self(1);
}
enumeration!(HostTaskSyncMode, u32, [BLOCKING = 0, SPINWAIT = 1]);

/// A token that lets another process use an event. Make it with [`ipc_get_event_handle()`] and
/// open it there with [`ipc_open_event_handle()`].
///
/// The C struct `CUipcEventHandle`.
#[doc(alias("CUipcEventHandle", "CUipcEventHandle_v1", "CUipcEventHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct IpcEventHandle {
    /// `reserved`, at offset 0.
    pub reserved: [c_char; 64],
}
copy!(IpcEventHandle);
zeroed!(IpcEventHandle);
layout!(IpcEventHandle, size = 64, align = 1);

/// The C type `CUipcEventHandle_v1`, which is another name for `IpcEventHandle`.
#[doc(alias = "CUipcEventHandle_v1")]
pub type IpcEventHandleV1 = IpcEventHandle;

/// Options for [`ipc_open_mem_handle()`].
///
/// The C flags type `CUipcMem_flags`.
#[doc(alias("CUipcMem_flags", "CUipcMem_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IpcMemFlags(u32);
impl IpcMemFlags {
    /// Turns on peer access if the memory turns out to need it.
    ///
    /// `CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS` in C.
    #[doc(alias = "CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS")]
    pub const LAZY_ENABLE_PEER_ACCESS: Self = Self(0x1);
}
flags!(IpcMemFlags, u32, [LAZY_ENABLE_PEER_ACCESS = 1]);

/// A token that lets another process use a device allocation. Make it with
/// [`ipc_get_mem_handle()`] and open it there with [`ipc_open_mem_handle()`].
///
/// The C struct `CUipcMemHandle`.
#[doc(alias("CUipcMemHandle", "CUipcMemHandle_v1", "CUipcMemHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct IpcMemHandle {
    /// `reserved`, at offset 0.
    pub reserved: [c_char; 64],
}
copy!(IpcMemHandle);
zeroed!(IpcMemHandle);
layout!(IpcMemHandle, size = 64, align = 1);

/// The C type `CUipcMemHandle_v1`, which is another name for `IpcMemHandle`.
#[doc(alias = "CUipcMemHandle_v1")]
pub type IpcMemHandleV1 = IpcMemHandle;

/// Whether JIT-compiled code uses the L1 cache, as the `-dlcm` compiler flag controls.
///
/// The C enum `CUjit_cacheMode`.
#[doc(alias("CUjit_cacheMode", "CUjit_cacheMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitCacheMode(u32);
impl JitCacheMode {
    /// The flag is not passed.
    ///
    /// `CU_JIT_CACHE_OPTION_NONE` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_NONE")]
    pub const NONE: Self = Self(0);
    /// The L1 cache is off.
    ///
    /// `CU_JIT_CACHE_OPTION_CG` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_CG")]
    pub const CG: Self = Self(1);
    /// The L1 cache is on.
    ///
    /// `CU_JIT_CACHE_OPTION_CA` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_CA")]
    pub const CA: Self = Self(2);
}
enumeration!(JitCacheMode, u32, [NONE = 0, CG = 1, CA = 2]);

/// What to load when no cubin matches the GPU exactly.
///
/// The C enum `CUjit_fallback`.
#[doc(alias("CUjit_fallback", "CUjit_fallback_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitFallback(u32);
impl JitFallback {
    /// Favours compiling the PTX.
    ///
    /// `CU_PREFER_PTX` in C.
    #[doc(alias = "CU_PREFER_PTX")]
    pub const PREFER_PTX: Self = Self(0);
    /// Favours a cubin that is compatible.
    ///
    /// `CU_PREFER_BINARY` in C.
    #[doc(alias = "CU_PREFER_BINARY")]
    pub const PREFER_BINARY: Self = Self(1);
}
enumeration!(JitFallback, u32, [PREFER_PTX = 0, PREFER_BINARY = 1]);

/// The format of a piece of device code that is given to the linker.
///
/// The C enum `CUjitInputType`.
#[doc(alias("CUjitInputType", "CUjitInputType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitInputType(u32);
impl JitInputType {
    /// Machine code for one class of GPU.
    ///
    /// `CU_JIT_INPUT_CUBIN` in C.
    #[doc(alias = "CU_JIT_INPUT_CUBIN")]
    pub const CUBIN: Self = Self(0);
    /// PTX text.
    ///
    /// `CU_JIT_INPUT_PTX` in C.
    #[doc(alias = "CU_JIT_INPUT_PTX")]
    pub const PTX: Self = Self(1);
    /// A container of cubins, PTX or both.
    ///
    /// `CU_JIT_INPUT_FATBINARY` in C.
    #[doc(alias = "CU_JIT_INPUT_FATBINARY")]
    pub const FATBINARY: Self = Self(2);
    /// A host object file that carries device code.
    ///
    /// `CU_JIT_INPUT_OBJECT` in C.
    #[doc(alias = "CU_JIT_INPUT_OBJECT")]
    pub const OBJECT: Self = Self(3);
    /// An archive of such object files.
    ///
    /// `CU_JIT_INPUT_LIBRARY` in C.
    #[doc(alias = "CU_JIT_INPUT_LIBRARY")]
    pub const LIBRARY: Self = Self(4);
    /// LTO-IR from a toolkit older than CUDA 12.0. This is deprecated.
    ///
    /// `CU_JIT_INPUT_NVVM` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_INPUT_NVVM")]
    pub const NVVM: Self = Self(5);
    /// `CU_JIT_NUM_INPUT_TYPES` in C.
    #[doc(alias = "CU_JIT_NUM_INPUT_TYPES")]
    pub const NUM_INPUT_TYPES: Self = Self(6);
}
enumeration!(
    JitInputType, u32, [CUBIN = 0, PTX = 1, FATBINARY = 2, OBJECT = 3, LIBRARY = 4, NVVM
    = 5, NUM_INPUT_TYPES = 6]
);

/// The compute capability for which the JIT compiler builds code. The last digit is the minor
/// version; a final A adds that architecture's accelerated features, and F adds those of its
/// family.
///
/// The C enum `CUjit_target`.
#[doc(alias("CUjit_target", "CUjit_target_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitTarget(u32);
impl JitTarget {
    /// `CU_TARGET_COMPUTE_30` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_30")]
    pub const COMPUTE_30: Self = Self(30);
    /// `CU_TARGET_COMPUTE_32` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_32")]
    pub const COMPUTE_32: Self = Self(32);
    /// `CU_TARGET_COMPUTE_35` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_35")]
    pub const COMPUTE_35: Self = Self(35);
    /// `CU_TARGET_COMPUTE_37` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_37")]
    pub const COMPUTE_37: Self = Self(37);
    /// `CU_TARGET_COMPUTE_50` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_50")]
    pub const COMPUTE_50: Self = Self(50);
    /// `CU_TARGET_COMPUTE_52` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_52")]
    pub const COMPUTE_52: Self = Self(52);
    /// `CU_TARGET_COMPUTE_53` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_53")]
    pub const COMPUTE_53: Self = Self(53);
    /// `CU_TARGET_COMPUTE_60` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_60")]
    pub const COMPUTE_60: Self = Self(60);
    /// `CU_TARGET_COMPUTE_61` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_61")]
    pub const COMPUTE_61: Self = Self(61);
    /// `CU_TARGET_COMPUTE_62` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_62")]
    pub const COMPUTE_62: Self = Self(62);
    /// `CU_TARGET_COMPUTE_70` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_70")]
    pub const COMPUTE_70: Self = Self(70);
    /// `CU_TARGET_COMPUTE_72` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_72")]
    pub const COMPUTE_72: Self = Self(72);
    /// `CU_TARGET_COMPUTE_75` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_75")]
    pub const COMPUTE_75: Self = Self(75);
    /// `CU_TARGET_COMPUTE_80` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_80")]
    pub const COMPUTE_80: Self = Self(80);
    /// `CU_TARGET_COMPUTE_86` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_86")]
    pub const COMPUTE_86: Self = Self(86);
    /// `CU_TARGET_COMPUTE_87` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_87")]
    pub const COMPUTE_87: Self = Self(87);
    /// `CU_TARGET_COMPUTE_89` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_89")]
    pub const COMPUTE_89: Self = Self(89);
    /// `CU_TARGET_COMPUTE_90` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_90")]
    pub const COMPUTE_90: Self = Self(90);
    /// `CU_TARGET_COMPUTE_100` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_100")]
    pub const COMPUTE_100: Self = Self(100);
    /// `CU_TARGET_COMPUTE_110` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_110")]
    pub const COMPUTE_110: Self = Self(110);
    /// `CU_TARGET_COMPUTE_103` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_103")]
    pub const COMPUTE_103: Self = Self(103);
    /// `CU_TARGET_COMPUTE_107` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_107")]
    pub const COMPUTE_107: Self = Self(107);
    /// `CU_TARGET_COMPUTE_120` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_120")]
    pub const COMPUTE_120: Self = Self(120);
    /// `CU_TARGET_COMPUTE_121` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_121")]
    pub const COMPUTE_121: Self = Self(121);
    /// `CU_TARGET_COMPUTE_90A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_90A")]
    pub const COMPUTE_90A: Self = Self(65626);
    /// `CU_TARGET_COMPUTE_100A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_100A")]
    pub const COMPUTE_100A: Self = Self(65636);
    /// `CU_TARGET_COMPUTE_110A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_110A")]
    pub const COMPUTE_110A: Self = Self(65646);
    /// `CU_TARGET_COMPUTE_103A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_103A")]
    pub const COMPUTE_103A: Self = Self(65639);
    /// `CU_TARGET_COMPUTE_107A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_107A")]
    pub const COMPUTE_107A: Self = Self(65643);
    /// `CU_TARGET_COMPUTE_120A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_120A")]
    pub const COMPUTE_120A: Self = Self(65656);
    /// `CU_TARGET_COMPUTE_121A` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_121A")]
    pub const COMPUTE_121A: Self = Self(65657);
    /// `CU_TARGET_COMPUTE_100F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_100F")]
    pub const COMPUTE_100F: Self = Self(131172);
    /// `CU_TARGET_COMPUTE_110F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_110F")]
    pub const COMPUTE_110F: Self = Self(131182);
    /// `CU_TARGET_COMPUTE_103F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_103F")]
    pub const COMPUTE_103F: Self = Self(131175);
    /// `CU_TARGET_COMPUTE_107F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_107F")]
    pub const COMPUTE_107F: Self = Self(131179);
    /// `CU_TARGET_COMPUTE_120F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_120F")]
    pub const COMPUTE_120F: Self = Self(131192);
    /// `CU_TARGET_COMPUTE_121F` in C.
    #[doc(alias = "CU_TARGET_COMPUTE_121F")]
    pub const COMPUTE_121F: Self = Self(131193);
}
enumeration!(
    JitTarget, u32, [COMPUTE_30 = 30, COMPUTE_32 = 32, COMPUTE_35 = 35, COMPUTE_37 = 37,
    COMPUTE_50 = 50, COMPUTE_52 = 52, COMPUTE_53 = 53, COMPUTE_60 = 60, COMPUTE_61 = 61,
    COMPUTE_62 = 62, COMPUTE_70 = 70, COMPUTE_72 = 72, COMPUTE_75 = 75, COMPUTE_80 = 80,
    COMPUTE_86 = 86, COMPUTE_87 = 87, COMPUTE_89 = 89, COMPUTE_90 = 90, COMPUTE_100 =
    100, COMPUTE_110 = 110, COMPUTE_103 = 103, COMPUTE_107 = 107, COMPUTE_120 = 120,
    COMPUTE_121 = 121, COMPUTE_90A = 65626, COMPUTE_100A = 65636, COMPUTE_110A = 65646,
    COMPUTE_103A = 65639, COMPUTE_107A = 65643, COMPUTE_120A = 65656, COMPUTE_121A =
    65657, COMPUTE_100F = 131172, COMPUTE_110F = 131182, COMPUTE_103F = 131175,
    COMPUTE_107F = 131179, COMPUTE_120F = 131192, COMPUTE_121F = 131193]
);

/// The C type `CUkernelNodeAttrID`, which is another name for `LaunchAttributeId`.
#[doc(alias = "CUkernelNodeAttrID")]
pub type KernelNodeAttrId = LaunchAttributeId;

/// The C type `CUkernelNodeAttrValue`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "CUkernelNodeAttrValue")]
pub type KernelNodeAttrValue = LaunchAttributeValue;

/// The C type `CUkernelNodeAttrValue_v1`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "CUkernelNodeAttrValue_v1")]
pub type KernelNodeAttrValueV1 = LaunchAttributeValue;

/// The settings of a graph node that launches a kernel, for [`graph_add_kernel_node()`] and its
/// relatives.
///
/// The C struct `CUDA_KERNEL_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_KERNEL_NODE_PARAMS",
        "CUDA_KERNEL_NODE_PARAMS_v2",
        "CUDA_KERNEL_NODE_PARAMS_v2_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParams {
    /// `func`, at offset 0.
    pub func: Function,
    /// The grid's size along X, in blocks.
    ///
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// The grid's size along Y, in blocks.
    ///
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// The grid's size along Z, in blocks.
    ///
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// A block's size along X, in threads.
    ///
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// A block's size along Y, in threads.
    ///
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// A block's size along Z, in threads.
    ///
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// How much dynamic shared memory each block gets, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// A pointer to each of the kernel's arguments, in order.
    ///
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// A list of options that can pass the arguments as one packed buffer instead. Do not use both
    /// ways.
    ///
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// A library kernel to launch when the function is null.
    ///
    /// `kern`, at offset 56.
    pub kern: Kernel,
    /// The context for the library kernel, or null for the current one. It is unused when a function
    /// is given.
    ///
    /// `ctx`, at offset 64.
    pub ctx: Context,
}
copy!(KernelNodeParams);
zeroed!(KernelNodeParams);
layout!(
    KernelNodeParams, size = 72, align = 8, grid_dim_x = 8, grid_dim_y = 12, grid_dim_z =
    16, block_dim_x = 20, block_dim_y = 24, block_dim_z = 28, shared_mem_bytes = 32,
    kernel_params = 40, extra = 48, kern = 56, ctx = 64
);

/// The oldest form of a kernel node's settings, which cannot name a [`Kernel`] or a context.
///
/// The C struct `CUDA_KERNEL_NODE_PARAMS_v1`.
#[doc(alias("CUDA_KERNEL_NODE_PARAMS_v1", "CUDA_KERNEL_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV1 {
    /// `func`, at offset 0.
    pub func: Function,
    /// The grid's size along X, in blocks.
    ///
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// The grid's size along Y, in blocks.
    ///
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// The grid's size along Z, in blocks.
    ///
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// A block's size along X, in threads.
    ///
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// A block's size along Y, in threads.
    ///
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// A block's size along Z, in threads.
    ///
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// How much dynamic shared memory each block gets, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// A pointer to each of the kernel's arguments, in order.
    ///
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// A list of options that can pass the arguments as one packed buffer instead. Do not use both
    /// ways.
    ///
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
}
copy!(KernelNodeParamsV1);
zeroed!(KernelNodeParamsV1);
layout!(
    KernelNodeParamsV1, size = 56, align = 8, grid_dim_x = 8, grid_dim_y = 12, grid_dim_z
    = 16, block_dim_x = 20, block_dim_y = 24, block_dim_z = 28, shared_mem_bytes = 32,
    kernel_params = 40, extra = 48
);

/// The C type `CUDA_KERNEL_NODE_PARAMS_v2`, which is another name for `KernelNodeParams`.
#[doc(alias = "CUDA_KERNEL_NODE_PARAMS_v2")]
pub type KernelNodeParamsV2 = KernelNodeParams;

/// The settings of a graph node that launches a kernel, in the form that [`graph_add_node()`]
/// takes.
///
/// The C struct `CUDA_KERNEL_NODE_PARAMS_v3`.
#[doc(alias("CUDA_KERNEL_NODE_PARAMS_v3", "CUDA_KERNEL_NODE_PARAMS_v3_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV3 {
    /// `func`, at offset 0.
    pub func: Function,
    /// The grid's size along X, in blocks.
    ///
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// The grid's size along Y, in blocks.
    ///
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// The grid's size along Z, in blocks.
    ///
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// A block's size along X, in threads.
    ///
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// A block's size along Y, in threads.
    ///
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// A block's size along Z, in threads.
    ///
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// How much dynamic shared memory each block gets, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// A pointer to each of the kernel's arguments, in order.
    ///
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// A list of options that can pass the arguments as one packed buffer instead. Do not use both
    /// ways.
    ///
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// A library kernel to launch when the function is null.
    ///
    /// `kern`, at offset 56.
    pub kern: Kernel,
    /// The context for the library kernel, or null for the current one. If a function is given too,
    /// [`graph_add_node_v3()`] requires the two to agree.
    ///
    /// `ctx`, at offset 64.
    pub ctx: Context,
}
copy!(KernelNodeParamsV3);
zeroed!(KernelNodeParamsV3);
layout!(
    KernelNodeParamsV3, size = 72, align = 8, grid_dim_x = 8, grid_dim_y = 12, grid_dim_z
    = 16, block_dim_x = 20, block_dim_y = 24, block_dim_z = 28, shared_mem_bytes = 32,
    kernel_params = 40, extra = 48, kern = 56, ctx = 64
);

/// A full description of one kernel launch: the kernel, its grid, its stream and its arguments.
///
/// The C struct `CUDA_LAUNCH_PARAMS`.
#[doc(alias("CUDA_LAUNCH_PARAMS", "CUDA_LAUNCH_PARAMS_v1", "CUDA_LAUNCH_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchParams {
    /// `function`, at offset 0.
    pub function: Function,
    /// The grid's size along X, in blocks.
    ///
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// The grid's size along Y, in blocks.
    ///
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// The grid's size along Z, in blocks.
    ///
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// A block's size along X, in threads.
    ///
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// A block's size along Y, in threads.
    ///
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// A block's size along Z, in threads.
    ///
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// How much dynamic shared memory each block gets, in bytes.
    ///
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `hStream`, at offset 40.
    #[doc(alias = "hStream")]
    pub h_stream: Stream,
    /// A pointer to each of the kernel's arguments, in order.
    ///
    /// `kernelParams`, at offset 48.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
}
copy!(LaunchParams);
zeroed!(LaunchParams);
layout!(
    LaunchParams, size = 56, align = 8, grid_dim_x = 8, grid_dim_y = 12, grid_dim_z = 16,
    block_dim_x = 20, block_dim_y = 24, block_dim_z = 28, shared_mem_bytes = 32, h_stream
    = 40, kernel_params = 48
);

/// The C type `CUDA_LAUNCH_PARAMS_v1`, which is another name for `LaunchParams`.
#[doc(alias = "CUDA_LAUNCH_PARAMS_v1")]
pub type LaunchParamsV1 = LaunchParams;

/// A function table and a data table with their window sizes, for the library option of the same
/// name.
///
/// The C struct `CUlibraryHostUniversalFunctionAndDataTable`.
#[doc(
    alias(
        "CUlibraryHostUniversalFunctionAndDataTable",
        "CUlibraryHostUniversalFunctionAndDataTable_st"
    )
)]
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

/// An option for loading a library.
///
/// The C enum `CUlibraryOption`.
#[doc(alias("CUlibraryOption", "CUlibraryOption_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibraryOption(u32);
impl LibraryOption {
    /// `CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE` in C.
    #[doc(alias = "CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE")]
    pub const HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: Self = Self(0);
    /// A promise that the code stays in memory until [`library_unload()`], so the driver need not
    /// copy it. [`library_load_from_file()`] refuses it.
    ///
    /// `CU_LIBRARY_BINARY_IS_PRESERVED` in C.
    #[doc(alias = "CU_LIBRARY_BINARY_IS_PRESERVED")]
    pub const BINARY_IS_PRESERVED: Self = Self(1);
    /// `CU_LIBRARY_NUM_OPTIONS` in C.
    #[doc(alias = "CU_LIBRARY_NUM_OPTIONS")]
    pub const NUM_OPTIONS: Self = Self(2);
}
enumeration!(
    LibraryOption, u32, [HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE = 0, BINARY_IS_PRESERVED
    = 1, NUM_OPTIONS = 2]
);

/// A resource limit of a context, for [`ctx_get_limit()`] and [`ctx_set_limit()`]. The driver may
/// round or clamp a value that you set.
///
/// The C enum `CUlimit`.
#[doc(alias("CUlimit", "CUlimit_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Limit(u32);
impl Limit {
    /// The stack of one GPU thread, in bytes. The driver enlarges it when a launch needs more.
    ///
    /// `CU_LIMIT_STACK_SIZE` in C.
    #[doc(alias = "CU_LIMIT_STACK_SIZE")]
    pub const STACK_SIZE: Self = Self(0);
    /// The buffer for `printf` in kernels, in bytes. Set it before any kernel that prints is
    /// launched.
    ///
    /// `CU_LIMIT_PRINTF_FIFO_SIZE` in C.
    #[doc(alias = "CU_LIMIT_PRINTF_FIFO_SIZE")]
    pub const PRINTF_FIFO_SIZE: Self = Self(1);
    /// The heap for `malloc` in kernels, in bytes. Set it before any kernel that uses the heap is
    /// launched.
    ///
    /// `CU_LIMIT_MALLOC_HEAP_SIZE` in C.
    #[doc(alias = "CU_LIMIT_MALLOC_HEAP_SIZE")]
    pub const MALLOC_HEAP_SIZE: Self = Self(2);
    /// The deepest level of nested grids that may call
    /// [`runtime::device_synchronize`](crate::runtime::device_synchronize()): 2 by default and at
    /// most 24. It exists only below compute capability 9.0.
    ///
    /// `CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH` in C.
    #[doc(alias = "CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH")]
    pub const DEV_RUNTIME_SYNC_DEPTH: Self = Self(3);
    /// How many launches from device code may be unfinished at once, 2048 by default. Raising it
    /// takes up device memory.
    ///
    /// `CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT` in C.
    #[doc(alias = "CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT")]
    pub const DEV_RUNTIME_PENDING_LAUNCH_COUNT: Self = Self(4);
    /// A hint on the largest unit in which the L2 cache fetches, from 0 to 128 bytes.
    ///
    /// `CU_LIMIT_MAX_L2_FETCH_GRANULARITY` in C.
    #[doc(alias = "CU_LIMIT_MAX_L2_FETCH_GRANULARITY")]
    pub const MAX_L2_FETCH_GRANULARITY: Self = Self(5);
    /// A hint on how much of the L2 cache to set aside for persisting data, in bytes.
    ///
    /// `CU_LIMIT_PERSISTING_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_LIMIT_PERSISTING_L2_CACHE_SIZE")]
    pub const PERSISTING_L2_CACHE_SIZE: Self = Self(6);
    /// The most shared memory that kernels get in a CUDA in Graphics context, in bytes. It is
    /// read-only.
    ///
    /// `CU_LIMIT_SHMEM_SIZE` in C.
    #[doc(alias = "CU_LIMIT_SHMEM_SIZE")]
    pub const SHMEM_SIZE: Self = Self(7);
    /// Non-zero in a CUDA in Graphics context. It is read-only.
    ///
    /// `CU_LIMIT_CIG_ENABLED` in C.
    #[doc(alias = "CU_LIMIT_CIG_ENABLED")]
    pub const CIG_ENABLED: Self = Self(8);
    /// Whether a kernel that needs too much shared memory for a CUDA in Graphics context takes a
    /// fallback path. With zero, its launch fails.
    ///
    /// `CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED` in C.
    #[doc(alias = "CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED")]
    pub const CIG_SHMEM_FALLBACK_ENABLED: Self = Self(9);
    /// The amount of per-block memory, in bytes.
    ///
    /// `CU_LIMIT_PER_BLOCK_MEMORY_SIZE` in C.
    #[doc(alias = "CU_LIMIT_PER_BLOCK_MEMORY_SIZE")]
    pub const PER_BLOCK_MEMORY_SIZE: Self = Self(10);
    /// `CU_LIMIT_MAX` in C.
    #[doc(alias = "CU_LIMIT_MAX")]
    pub const MAX: Self = Self(11);
}
enumeration!(
    Limit, u32, [STACK_SIZE = 0, PRINTF_FIFO_SIZE = 1, MALLOC_HEAP_SIZE = 2,
    DEV_RUNTIME_SYNC_DEPTH = 3, DEV_RUNTIME_PENDING_LAUNCH_COUNT = 4,
    MAX_L2_FETCH_GRANULARITY = 5, PERSISTING_L2_CACHE_SIZE = 6, SHMEM_SIZE = 7,
    CIG_ENABLED = 8, CIG_SHMEM_FALLBACK_ENABLED = 9, PER_BLOCK_MEMORY_SIZE = 10, MAX =
    11]
);

/// A handle to a run of the JIT linker. Start it with [`link_create()`], add inputs, get the
/// cubin from [`link_complete()`], and end it with [`link_destroy()`].
///
/// The C handle `CUlinkState`.
#[doc(alias("CUlinkState", "CUlinkState_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LinkState(*mut sys::CUlinkState_st);
handle!(LinkState, * mut sys::CUlinkState_st);

/// The access that one device or other location is to have to some memory.
///
/// The C struct `CUmemAccessDesc`.
#[doc(alias("CUmemAccessDesc", "CUmemAccessDesc_v1", "CUmemAccessDesc_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemAccessDesc {
    /// Who gets the access.
    ///
    /// `location`, at offset 0.
    pub location: MemLocation,
    /// Whether it may read, read and write, or do neither.
    ///
    /// `flags`, at offset 8.
    pub flags: MemAccessFlags,
}
copy!(MemAccessDesc);
zeroed!(MemAccessDesc);
layout!(MemAccessDesc, size = 12, align = 4, flags = 8);

/// The C type `CUmemAccessDesc_v1`, which is another name for `MemAccessDesc`.
#[doc(alias = "CUmemAccessDesc_v1")]
pub type MemAccessDescV1 = MemAccessDesc;

/// The access that a location has to mapped memory: none, read-only, or read and write. The
/// default is none.
///
/// The C enum `CUmemAccess_flags`.
#[doc(alias("CUmemAccess_flags", "CUmemAccess_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAccessFlags(u32);
impl MemAccessFlags {
    /// `CU_MEM_ACCESS_FLAGS_PROT_NONE` in C.
    #[doc(alias = "CU_MEM_ACCESS_FLAGS_PROT_NONE")]
    pub const PROT_NONE: Self = Self(0);
    /// `CU_MEM_ACCESS_FLAGS_PROT_READ` in C.
    #[doc(alias = "CU_MEM_ACCESS_FLAGS_PROT_READ")]
    pub const PROT_READ: Self = Self(1);
    /// `CU_MEM_ACCESS_FLAGS_PROT_READWRITE` in C.
    #[doc(alias = "CU_MEM_ACCESS_FLAGS_PROT_READWRITE")]
    pub const PROT_READWRITE: Self = Self(3);
    /// `CU_MEM_ACCESS_FLAGS_PROT_MAX` in C.
    #[doc(alias = "CU_MEM_ACCESS_FLAGS_PROT_MAX")]
    pub const PROT_MAX: Self = Self(2147483647);
}
enumeration!(
    MemAccessFlags, u32, [PROT_NONE = 0, PROT_READ = 1, PROT_READWRITE = 3, PROT_MAX =
    2147483647]
);

/// A hint for [`mem_advise()`] on how a range of managed memory will be used.
///
/// The C enum `CUmem_advise`.
#[doc(alias("CUmem_advise", "CUmem_advise_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAdvise(u32);
impl MemAdvise {
    /// Writes are rare, so each processor that reads the data may keep its own copy.
    ///
    /// `CU_MEM_ADVISE_SET_READ_MOSTLY` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_READ_MOSTLY")]
    pub const SET_READ_MOSTLY: Self = Self(1);
    /// Withdraws the hint that writes are rare.
    ///
    /// `CU_MEM_ADVISE_UNSET_READ_MOSTLY` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_READ_MOSTLY")]
    pub const UNSET_READ_MOSTLY: Self = Self(2);
    /// The data should preferably live at the given location.
    ///
    /// `CU_MEM_ADVISE_SET_PREFERRED_LOCATION` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_PREFERRED_LOCATION")]
    pub const SET_PREFERRED_LOCATION: Self = Self(3);
    /// Withdraws the preference for a location.
    ///
    /// `CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION")]
    pub const UNSET_PREFERRED_LOCATION: Self = Self(4);
    /// The given processor will use the data, so it is kept mapped there to avoid faults. The data is
    /// not moved.
    ///
    /// `CU_MEM_ADVISE_SET_ACCESSED_BY` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_ACCESSED_BY")]
    pub const SET_ACCESSED_BY: Self = Self(5);
    /// Withdraws the hint that the given processor will use the data.
    ///
    /// `CU_MEM_ADVISE_UNSET_ACCESSED_BY` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_ACCESSED_BY")]
    pub const UNSET_ACCESSED_BY: Self = Self(6);
}
enumeration!(
    MemAdvise, u32, [SET_READ_MOSTLY = 1, UNSET_READ_MOSTLY = 2, SET_PREFERRED_LOCATION =
    3, UNSET_PREFERRED_LOCATION = 4, SET_ACCESSED_BY = 5, UNSET_ACCESSED_BY = 6]
);

/// The settings of a graph node that allocates memory, for [`graph_add_mem_alloc_node()`].
///
/// The C struct `CUDA_MEM_ALLOC_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_MEM_ALLOC_NODE_PARAMS",
        "CUDA_MEM_ALLOC_NODE_PARAMS_v1",
        "CUDA_MEM_ALLOC_NODE_PARAMS_v1_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParams {
    /// Where the memory should live. It cannot be shared between processes, so ask for no handle
    /// types.
    ///
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// The access that peer GPUs get.
    ///
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// How many access entries there are, at most one for each GPU.
    ///
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// How many bytes to allocate.
    ///
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// Receives the address of the allocation.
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

/// The C type `CUDA_MEM_ALLOC_NODE_PARAMS_v1`, which is another name for `MemAllocNodeParams`.
#[doc(alias = "CUDA_MEM_ALLOC_NODE_PARAMS_v1")]
pub type MemAllocNodeParamsV1 = MemAllocNodeParams;

/// The settings of a graph node that allocates memory, in the form that [`graph_add_node()`]
/// takes.
///
/// The C struct `CUDA_MEM_ALLOC_NODE_PARAMS_v2`.
#[doc(alias("CUDA_MEM_ALLOC_NODE_PARAMS_v2", "CUDA_MEM_ALLOC_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocNodeParamsV2 {
    /// Where the memory should live. It cannot be shared between processes, so ask for no handle
    /// types.
    ///
    /// `poolProps`, at offset 0.
    #[doc(alias = "poolProps")]
    pub pool_props: MemPoolProps,
    /// The access that peer GPUs get.
    ///
    /// `accessDescs`, at offset 88.
    #[doc(alias = "accessDescs")]
    pub access_descs: *const MemAccessDesc,
    /// How many access entries there are, at most one for each GPU.
    ///
    /// `accessDescCount`, at offset 96.
    #[doc(alias = "accessDescCount")]
    pub access_desc_count: usize,
    /// How many bytes to allocate.
    ///
    /// `bytesize`, at offset 104.
    pub bytesize: usize,
    /// Receives the address of the allocation.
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

/// Whether an allocation asks for compressible memory.
///
/// The C enum `CUmemAllocationCompType`.
#[doc(alias("CUmemAllocationCompType", "CUmemAllocationCompType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationCompType(u32);
impl MemAllocationCompType {
    /// Ordinary memory.
    ///
    /// `CU_MEM_ALLOCATION_COMP_NONE` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_COMP_NONE")]
    pub const NONE: Self = Self(0);
    /// Memory that the device can compress.
    ///
    /// `CU_MEM_ALLOCATION_COMP_GENERIC` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_COMP_GENERIC")]
    pub const GENERIC: Self = Self(1);
}
enumeration!(MemAllocationCompType, u32, [NONE = 0, GENERIC = 1]);

/// Which granularity [`mem_get_allocation_granularity()`] reports: the required one or the
/// fastest one.
///
/// The C enum `CUmemAllocationGranularity_flags`.
#[doc(
    alias("CUmemAllocationGranularity_flags", "CUmemAllocationGranularity_flags_enum")
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationGranularityFlags(u32);
impl MemAllocationGranularityFlags {
    /// `CU_MEM_ALLOC_GRANULARITY_MINIMUM` in C.
    #[doc(alias = "CU_MEM_ALLOC_GRANULARITY_MINIMUM")]
    pub const MINIMUM: Self = Self(0);
    /// `CU_MEM_ALLOC_GRANULARITY_RECOMMENDED` in C.
    #[doc(alias = "CU_MEM_ALLOC_GRANULARITY_RECOMMENDED")]
    pub const RECOMMENDED: Self = Self(1);
}
enumeration!(MemAllocationGranularityFlags, u32, [MINIMUM = 0, RECOMMENDED = 1]);

/// The C type `CUmemAllocationProp_v1`, which is another name for `MemAllocationProp`.
#[doc(alias = "CUmemAllocationProp_v1")]
pub type MemAllocationPropV1 = MemAllocationProp;

/// Which streams may access a piece of managed memory.
///
/// The C flags type `CUmemAttach_flags`.
#[doc(alias("CUmemAttach_flags", "CUmemAttach_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAttachFlags(u32);
impl MemAttachFlags {
    /// All streams, on all devices.
    ///
    /// `CU_MEM_ATTACH_GLOBAL` in C.
    #[doc(alias = "CU_MEM_ATTACH_GLOBAL")]
    pub const GLOBAL: Self = Self(0x1);
    /// No stream, which leaves it to the host.
    ///
    /// `CU_MEM_ATTACH_HOST` in C.
    #[doc(alias = "CU_MEM_ATTACH_HOST")]
    pub const HOST: Self = Self(0x2);
    /// Just the one stream to which it is attached.
    ///
    /// `CU_MEM_ATTACH_SINGLE` in C.
    #[doc(alias = "CU_MEM_ATTACH_SINGLE")]
    pub const SINGLE: Self = Self(0x4);
}
flags!(MemAttachFlags, u32, [GLOBAL = 1, HOST = 2, SINGLE = 4]);

/// A token that shares an allocation with other processes, even on other machines. Those machines
/// must be joined by an NVSwitch fabric.
///
/// The C struct `CUmemFabricHandle`.
#[doc(alias("CUmemFabricHandle", "CUmemFabricHandle_v1", "CUmemFabricHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemFabricHandle {
    /// `data`, at offset 0.
    pub data: [u8; 64],
}
copy!(MemFabricHandle);
zeroed!(MemFabricHandle);
layout!(MemFabricHandle, size = 64, align = 1);

/// The C type `CUmemFabricHandle_v1`, which is another name for `MemFabricHandle`.
#[doc(alias = "CUmemFabricHandle_v1")]
pub type MemFabricHandleV1 = MemFabricHandle;

/// The settings of a graph node that frees memory.
///
/// The C struct `CUDA_MEM_FREE_NODE_PARAMS`.
#[doc(alias("CUDA_MEM_FREE_NODE_PARAMS", "CUDA_MEM_FREE_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemFreeNodeParams {
    /// The allocation to free.
    ///
    /// `dptr`, at offset 0.
    pub dptr: DevicePtr,
}
copy!(MemFreeNodeParams);
zeroed!(MemFreeNodeParams);
layout!(MemFreeNodeParams, size = 8, align = 8);

/// The C type `CUmemGenericAllocationHandle_v1`, which is another name for `MemGenericAllocationHandle`.
#[doc(alias = "CUmemGenericAllocationHandle_v1")]
pub type MemGenericAllocationHandleV1 = MemGenericAllocationHandle;

/// The kind of memory handle in a [`ArrayMapInfo`].
///
/// The C enum `CUmemHandleType`.
#[doc(alias("CUmemHandleType", "CUmemHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemHandleType(u32);
impl MemHandleType {
    /// A [`MemGenericAllocationHandle`].
    ///
    /// `CU_MEM_HANDLE_TYPE_GENERIC` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_GENERIC")]
    pub const GENERIC: Self = Self(0);
}
enumeration!(MemHandleType, u32, [GENERIC = 0]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemHostRegisterFlags(u32);
impl MemHostRegisterFlags {
    /// `CU_MEMHOSTREGISTER_PORTABLE` in C.
    #[doc(alias = "CU_MEMHOSTREGISTER_PORTABLE")]
    pub const PORTABLE: Self = Self(0x1);
    /// `CU_MEMHOSTREGISTER_DEVICEMAP` in C.
    #[doc(alias = "CU_MEMHOSTREGISTER_DEVICEMAP")]
    pub const DEVICEMAP: Self = Self(0x2);
    /// `CU_MEMHOSTREGISTER_IOMEMORY` in C.
    #[doc(alias = "CU_MEMHOSTREGISTER_IOMEMORY")]
    pub const IOMEMORY: Self = Self(0x4);
    /// `CU_MEMHOSTREGISTER_READ_ONLY` in C.
    #[doc(alias = "CU_MEMHOSTREGISTER_READ_ONLY")]
    pub const READ_ONLY: Self = Self(0x8);
}
flags!(
    MemHostRegisterFlags, u32, [PORTABLE = 1, DEVICEMAP = 2, IOMEMORY = 4, READ_ONLY = 8]
);

/// The C type `CUmemLocation_v1`, which is another name for `MemLocation`.
#[doc(alias = "CUmemLocation_v1")]
pub type MemLocationV1 = MemLocation;

/// Whether a [`ArrayMapInfo`] maps memory or unmaps it.
///
/// The C enum `CUmemOperationType`.
#[doc(alias("CUmemOperationType", "CUmemOperationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemOperationType(u32);
impl MemOperationType {
    /// `CU_MEM_OPERATION_TYPE_MAP` in C.
    #[doc(alias = "CU_MEM_OPERATION_TYPE_MAP")]
    pub const MAP: Self = Self(1);
    /// `CU_MEM_OPERATION_TYPE_UNMAP` in C.
    #[doc(alias = "CU_MEM_OPERATION_TYPE_UNMAP")]
    pub const UNMAP: Self = Self(2);
}
enumeration!(MemOperationType, u32, [MAP = 1, UNMAP = 2]);

/// The C type `CUmemPoolProps_v1`, which is another name for `MemPoolProps`.
#[doc(alias = "CUmemPoolProps_v1")]
pub type MemPoolPropsV1 = MemPoolProps;

/// A token that shares one allocation of a shared pool with another process. Make it with
/// [`mem_pool_export_pointer()`] and open it there with [`mem_pool_import_pointer()`].
///
/// The C struct `CUmemPoolPtrExportData`.
#[doc(
    alias(
        "CUmemPoolPtrExportData",
        "CUmemPoolPtrExportData_v1",
        "CUmemPoolPtrExportData_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct MemPoolPtrExportData {
    /// `reserved`, at offset 0.
    pub reserved: [u8; 64],
}
copy!(MemPoolPtrExportData);
zeroed!(MemPoolPtrExportData);
layout!(MemPoolPtrExportData, size = 64, align = 1);

/// The C type `CUmemPoolPtrExportData_v1`, which is another name for `MemPoolPtrExportData`.
#[doc(alias = "CUmemPoolPtrExportData_v1")]
pub type MemPoolPtrExportDataV1 = MemPoolPtrExportData;

/// Options for [`mem_get_handle_for_address_range()`].
///
/// The C flags type `CUmemRangeFlags`.
#[doc(alias("CUmemRangeFlags", "CUmemRangeFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeFlags(u32);
impl MemRangeFlags {
    /// Maps the `dma_buf` through the PCIe BAR1 window.
    ///
    /// `CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE` in C.
    #[doc(alias = "CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE")]
    pub const DMA_BUF_MAPPING_TYPE_PCIE: Self = Self(0x1);
}
flags!(MemRangeFlags, u32, [DMA_BUF_MAPPING_TYPE_PCIE = 1]);

/// The kind of handle that [`mem_get_handle_for_address_range()`] produces.
///
/// The C enum `CUmemRangeHandleType`.
#[doc(alias("CUmemRangeHandleType", "CUmemRangeHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeHandleType(u32);
impl MemRangeHandleType {
    /// A file descriptor for a `dma_buf`.
    ///
    /// `CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD")]
    pub const DMA_BUF_FD: Self = Self(1);
    /// `CU_MEM_RANGE_HANDLE_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_RANGE_HANDLE_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(MemRangeHandleType, u32, [DMA_BUF_FD = 1, MAX = 2147483647]);

/// The source, destination and size of a 2D copy. On each side, the memory type selects which of
/// the host pointer, device pointer and array is used.
///
/// The C struct `CUDA_MEMCPY2D`.
#[doc(alias("CUDA_MEMCPY2D", "CUDA_MEMCPY2D_v2", "CUDA_MEMCPY2D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy2d {
    /// Where the copy starts within a source row, in bytes.
    ///
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// The first source row.
    ///
    /// `srcY`, at offset 8.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// `srcMemoryType`, at offset 16.
    #[doc(alias = "srcMemoryType")]
    pub src_memory_type: MemoryType,
    /// `srcHost`, at offset 24.
    #[doc(alias = "srcHost")]
    pub src_host: *const c_void,
    /// `srcDevice`, at offset 32.
    #[doc(alias = "srcDevice")]
    pub src_device: DevicePtr,
    /// `srcArray`, at offset 40.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// The distance between the starts of two source rows, in bytes. It is unused for an array.
    ///
    /// `srcPitch`, at offset 48.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// Where the copy starts within a destination row, in bytes.
    ///
    /// `dstXInBytes`, at offset 56.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// The first destination row.
    ///
    /// `dstY`, at offset 64.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// `dstMemoryType`, at offset 72.
    #[doc(alias = "dstMemoryType")]
    pub dst_memory_type: MemoryType,
    /// `dstHost`, at offset 80.
    #[doc(alias = "dstHost")]
    pub dst_host: *mut c_void,
    /// `dstDevice`, at offset 88.
    #[doc(alias = "dstDevice")]
    pub dst_device: DevicePtr,
    /// `dstArray`, at offset 96.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// The distance between the starts of two destination rows, in bytes. It is unused for an array.
    ///
    /// `dstPitch`, at offset 104.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// How many bytes to copy from each row.
    ///
    /// `WidthInBytes`, at offset 112.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// How many rows to copy.
    ///
    /// `Height`, at offset 120.
    #[doc(alias = "Height")]
    pub height: usize,
}
copy!(Memcpy2d);
zeroed!(Memcpy2d);
layout!(
    Memcpy2d, size = 128, align = 8, src_y = 8, src_memory_type = 16, src_host = 24,
    src_device = 32, src_array = 40, src_pitch = 48, dst_x_in_bytes = 56, dst_y = 64,
    dst_memory_type = 72, dst_host = 80, dst_device = 88, dst_array = 96, dst_pitch =
    104, width_in_bytes = 112, height = 120
);

/// The C type `CUDA_MEMCPY2D_v2`, which is another name for `Memcpy2d`.
#[doc(alias = "CUDA_MEMCPY2D_v2")]
pub type Memcpy2dV2 = Memcpy2d;

/// The source, destination and size of a 3D copy. On each side, the memory type selects which of
/// the host pointer, device pointer and array is used.
///
/// The C struct `CUDA_MEMCPY3D`.
#[doc(alias("CUDA_MEMCPY3D", "CUDA_MEMCPY3D_v2", "CUDA_MEMCPY3D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3d {
    /// Where the copy starts within a source row, in bytes.
    ///
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// The first source row.
    ///
    /// `srcY`, at offset 8.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// The first source slice.
    ///
    /// `srcZ`, at offset 16.
    #[doc(alias = "srcZ")]
    pub src_z: usize,
    /// Must be zero.
    ///
    /// `srcLOD`, at offset 24.
    #[doc(alias = "srcLOD")]
    pub src_lod: usize,
    /// `srcMemoryType`, at offset 32.
    #[doc(alias = "srcMemoryType")]
    pub src_memory_type: MemoryType,
    /// `srcHost`, at offset 40.
    #[doc(alias = "srcHost")]
    pub src_host: *const c_void,
    /// `srcDevice`, at offset 48.
    #[doc(alias = "srcDevice")]
    pub src_device: DevicePtr,
    /// `srcArray`, at offset 56.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// `reserved0`, at offset 64.
    pub reserved0: *mut c_void,
    /// The distance between the starts of two source rows, in bytes. It is unused for an array.
    ///
    /// `srcPitch`, at offset 72.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// How many rows a whole source slice has. It is unused for an array, and can be zero when one
    /// slice is copied.
    ///
    /// `srcHeight`, at offset 80.
    #[doc(alias = "srcHeight")]
    pub src_height: usize,
    /// Where the copy starts within a destination row, in bytes.
    ///
    /// `dstXInBytes`, at offset 88.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// The first destination row.
    ///
    /// `dstY`, at offset 96.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// The first destination slice.
    ///
    /// `dstZ`, at offset 104.
    #[doc(alias = "dstZ")]
    pub dst_z: usize,
    /// Must be zero.
    ///
    /// `dstLOD`, at offset 112.
    #[doc(alias = "dstLOD")]
    pub dst_lod: usize,
    /// `dstMemoryType`, at offset 120.
    #[doc(alias = "dstMemoryType")]
    pub dst_memory_type: MemoryType,
    /// `dstHost`, at offset 128.
    #[doc(alias = "dstHost")]
    pub dst_host: *mut c_void,
    /// `dstDevice`, at offset 136.
    #[doc(alias = "dstDevice")]
    pub dst_device: DevicePtr,
    /// `dstArray`, at offset 144.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// `reserved1`, at offset 152.
    pub reserved1: *mut c_void,
    /// The distance between the starts of two destination rows, in bytes. It is unused for an array.
    ///
    /// `dstPitch`, at offset 160.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// How many rows a whole destination slice has. It is unused for an array, and can be zero when
    /// one slice is copied.
    ///
    /// `dstHeight`, at offset 168.
    #[doc(alias = "dstHeight")]
    pub dst_height: usize,
    /// How many bytes to copy from each row.
    ///
    /// `WidthInBytes`, at offset 176.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// How many rows to copy from each slice.
    ///
    /// `Height`, at offset 184.
    #[doc(alias = "Height")]
    pub height: usize,
    /// How many slices to copy.
    ///
    /// `Depth`, at offset 192.
    #[doc(alias = "Depth")]
    pub depth: usize,
}
copy!(Memcpy3d);
zeroed!(Memcpy3d);
layout!(
    Memcpy3d, size = 200, align = 8, src_y = 8, src_z = 16, src_lod = 24, src_memory_type
    = 32, src_host = 40, src_device = 48, src_array = 56, reserved0 = 64, src_pitch = 72,
    src_height = 80, dst_x_in_bytes = 88, dst_y = 96, dst_z = 104, dst_lod = 112,
    dst_memory_type = 120, dst_host = 128, dst_device = 136, dst_array = 144, reserved1 =
    152, dst_pitch = 160, dst_height = 168, width_in_bytes = 176, height = 184, depth =
    192
);

/// One copy in a batch for [`memcpy_3d_batch_async()`].
///
/// The C struct `CUDA_MEMCPY3D_BATCH_OP`.
#[doc(
    alias(
        "CUDA_MEMCPY3D_BATCH_OP",
        "CUDA_MEMCPY3D_BATCH_OP_v1",
        "CUDA_MEMCPY3D_BATCH_OP_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dBatchOp {
    /// `src`, at offset 0.
    pub src: Memcpy3dOperand,
    /// `dst`, at offset 40.
    pub dst: Memcpy3dOperand,
    /// The size of the copy, in elements, with no dimension zero. Between two pointers an element is
    /// one byte; otherwise the array decides.
    ///
    /// `extent`, at offset 80.
    pub extent: Extent3d,
    /// When the source may be read. You must choose a valid order.
    ///
    /// `srcAccessOrder`, at offset 104.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// A mask of [`MemcpyFlags`].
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

/// The C type `CUDA_MEMCPY3D_BATCH_OP_v1`, which is another name for `Memcpy3dBatchOp`.
#[doc(alias = "CUDA_MEMCPY3D_BATCH_OP_v1")]
pub type Memcpy3dBatchOpV1 = Memcpy3dBatchOp;

/// The source or destination of a batched 3D copy: a pointer or a CUDA array.
///
/// The C struct `CUmemcpy3DOperand`.
#[doc(alias("CUmemcpy3DOperand", "CUmemcpy3DOperand_v1", "CUmemcpy3DOperand_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperand {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: Memcpy3dOperandType,
    /// The operand, in the member that the type selects.
    ///
    /// `op`, at offset 8.
    pub op: Memcpy3dOperandOp,
}
copy!(Memcpy3dOperand);
zeroed!(Memcpy3dOperand);
layout!(Memcpy3dOperand, size = 40, align = 8, op = 8);

/// Whether one side of a batched 3D copy is a pointer or a CUDA array.
///
/// The C enum `CUmemcpy3DOperandType`.
#[doc(alias("CUmemcpy3DOperandType", "CUmemcpy3DOperandType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Memcpy3dOperandType(u32);
impl Memcpy3dOperandType {
    /// `CU_MEMCPY_OPERAND_TYPE_POINTER` in C.
    #[doc(alias = "CU_MEMCPY_OPERAND_TYPE_POINTER")]
    pub const POINTER: Self = Self(1);
    /// `CU_MEMCPY_OPERAND_TYPE_ARRAY` in C.
    #[doc(alias = "CU_MEMCPY_OPERAND_TYPE_ARRAY")]
    pub const ARRAY: Self = Self(2);
    /// `CU_MEMCPY_OPERAND_TYPE_MAX` in C.
    #[doc(alias = "CU_MEMCPY_OPERAND_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(Memcpy3dOperandType, u32, [POINTER = 1, ARRAY = 2, MAX = 2147483647]);

/// The C type `CUmemcpy3DOperand_v1`, which is another name for `Memcpy3dOperand`.
#[doc(alias = "CUmemcpy3DOperand_v1")]
pub type Memcpy3dOperandV1 = Memcpy3dOperand;

/// The source, destination and size of a 3D copy between two contexts, for [`memcpy_3d_peer()`].
///
/// The C struct `CUDA_MEMCPY3D_PEER`.
#[doc(alias("CUDA_MEMCPY3D_PEER", "CUDA_MEMCPY3D_PEER_v1", "CUDA_MEMCPY3D_PEER_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dPeer {
    /// Where the copy starts within a source row, in bytes.
    ///
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// The first source row.
    ///
    /// `srcY`, at offset 8.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// The first source slice.
    ///
    /// `srcZ`, at offset 16.
    #[doc(alias = "srcZ")]
    pub src_z: usize,
    /// The source's level of detail. Leave it zero, as in [`Memcpy3d`].
    ///
    /// `srcLOD`, at offset 24.
    #[doc(alias = "srcLOD")]
    pub src_lod: usize,
    /// `srcMemoryType`, at offset 32.
    #[doc(alias = "srcMemoryType")]
    pub src_memory_type: MemoryType,
    /// `srcHost`, at offset 40.
    #[doc(alias = "srcHost")]
    pub src_host: *const c_void,
    /// `srcDevice`, at offset 48.
    #[doc(alias = "srcDevice")]
    pub src_device: DevicePtr,
    /// `srcArray`, at offset 56.
    #[doc(alias = "srcArray")]
    pub src_array: Array,
    /// The context that owns the source. It is unused for an array.
    ///
    /// `srcContext`, at offset 64.
    #[doc(alias = "srcContext")]
    pub src_context: Context,
    /// The distance between the starts of two source rows, in bytes. It is unused for an array.
    ///
    /// `srcPitch`, at offset 72.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// How many rows a whole source slice has. It is unused for an array, and can be zero when one
    /// slice is copied.
    ///
    /// `srcHeight`, at offset 80.
    #[doc(alias = "srcHeight")]
    pub src_height: usize,
    /// Where the copy starts within a destination row, in bytes.
    ///
    /// `dstXInBytes`, at offset 88.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// The first destination row.
    ///
    /// `dstY`, at offset 96.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// The first destination slice.
    ///
    /// `dstZ`, at offset 104.
    #[doc(alias = "dstZ")]
    pub dst_z: usize,
    /// The destination's level of detail. Leave it zero, as in [`Memcpy3d`].
    ///
    /// `dstLOD`, at offset 112.
    #[doc(alias = "dstLOD")]
    pub dst_lod: usize,
    /// `dstMemoryType`, at offset 120.
    #[doc(alias = "dstMemoryType")]
    pub dst_memory_type: MemoryType,
    /// `dstHost`, at offset 128.
    #[doc(alias = "dstHost")]
    pub dst_host: *mut c_void,
    /// `dstDevice`, at offset 136.
    #[doc(alias = "dstDevice")]
    pub dst_device: DevicePtr,
    /// `dstArray`, at offset 144.
    #[doc(alias = "dstArray")]
    pub dst_array: Array,
    /// The context that owns the destination. It is unused for an array.
    ///
    /// `dstContext`, at offset 152.
    #[doc(alias = "dstContext")]
    pub dst_context: Context,
    /// The distance between the starts of two destination rows, in bytes. It is unused for an array.
    ///
    /// `dstPitch`, at offset 160.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// How many rows a whole destination slice has. It is unused for an array, and can be zero when
    /// one slice is copied.
    ///
    /// `dstHeight`, at offset 168.
    #[doc(alias = "dstHeight")]
    pub dst_height: usize,
    /// How many bytes to copy from each row.
    ///
    /// `WidthInBytes`, at offset 176.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// How many rows to copy from each slice.
    ///
    /// `Height`, at offset 184.
    #[doc(alias = "Height")]
    pub height: usize,
    /// How many slices to copy.
    ///
    /// `Depth`, at offset 192.
    #[doc(alias = "Depth")]
    pub depth: usize,
}
copy!(Memcpy3dPeer);
zeroed!(Memcpy3dPeer);
layout!(
    Memcpy3dPeer, size = 200, align = 8, src_y = 8, src_z = 16, src_lod = 24,
    src_memory_type = 32, src_host = 40, src_device = 48, src_array = 56, src_context =
    64, src_pitch = 72, src_height = 80, dst_x_in_bytes = 88, dst_y = 96, dst_z = 104,
    dst_lod = 112, dst_memory_type = 120, dst_host = 128, dst_device = 136, dst_array =
    144, dst_context = 152, dst_pitch = 160, dst_height = 168, width_in_bytes = 176,
    height = 184, depth = 192
);

/// The C type `CUDA_MEMCPY3D_PEER_v1`, which is another name for `Memcpy3dPeer`.
#[doc(alias = "CUDA_MEMCPY3D_PEER_v1")]
pub type Memcpy3dPeerV1 = Memcpy3dPeer;

/// The C type `CUDA_MEMCPY3D_v2`, which is another name for `Memcpy3d`.
#[doc(alias = "CUDA_MEMCPY3D_v2")]
pub type Memcpy3dV2 = Memcpy3d;

/// The ordering and hints that apply to one or more copies in [`memcpy_batch_async()`].
///
/// The C struct `CUmemcpyAttributes`.
#[doc(alias("CUmemcpyAttributes", "CUmemcpyAttributes_v1", "CUmemcpyAttributes_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyAttributes {
    /// When the source may be read. You must choose a valid order.
    ///
    /// `srcAccessOrder`, at offset 0.
    #[doc(alias = "srcAccessOrder")]
    pub src_access_order: MemcpySrcAccessOrder,
    /// A hint on where the source now lives. It counts only for managed or pageable memory.
    ///
    /// `srcLocHint`, at offset 4.
    #[doc(alias = "srcLocHint")]
    pub src_loc_hint: MemLocation,
    /// A hint on where the destination now lives. It counts only for managed or pageable memory.
    ///
    /// `dstLocHint`, at offset 12.
    #[doc(alias = "dstLocHint")]
    pub dst_loc_hint: MemLocation,
    /// A mask of [`MemcpyFlags`].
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

/// The C type `CUmemcpyAttributes_v1`, which is another name for `MemcpyAttributes`.
#[doc(alias = "CUmemcpyAttributes_v1")]
pub type MemcpyAttributesV1 = MemcpyAttributes;

/// The settings of a graph node that runs a batch of copies. After instantiation, only the
/// addresses and sizes can change.
///
/// The C struct `CUDA_MEMCPY_BATCH_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_MEMCPY_BATCH_NODE_PARAMS",
        "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1",
        "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st"
    )
)]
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
    pub dsts: *mut DevicePtr,
    /// The source of each copy.
    ///
    /// `srcs`, at offset 16.
    pub srcs: *mut DevicePtr,
    /// The length of each copy, in bytes. Zero turns that copy off.
    ///
    /// `sizes`, at offset 24.
    pub sizes: *mut usize,
    /// The sets of attributes, each for a run of consecutive copies.
    ///
    /// `attrs`, at offset 32.
    pub attrs: *mut MemcpyAttributes,
    /// Where each run of copies begins, as an index into the batch.
    ///
    /// `attrsIdxs`, at offset 40.
    #[doc(alias = "attrsIdxs")]
    pub attrs_idxs: *mut usize,
    /// How many sets of attributes there are.
    ///
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: usize,
    /// `__anon1`, at offset 56.
    pub anon1: MemcpyBatchNodeParamsAnon1,
}
copy!(MemcpyBatchNodeParams);
zeroed!(MemcpyBatchNodeParams);
anonymous!(MemcpyBatchNodeParams, anon1, MemcpyBatchNodeParamsAnon1);
layout!(
    MemcpyBatchNodeParams, size = 64, align = 8, dsts = 8, srcs = 16, sizes = 24, attrs =
    32, attrs_idxs = 40, num_attrs = 48, anon1 = 56
);

/// The C type `CUDA_MEMCPY_BATCH_NODE_PARAMS_V1`, which is another name for `MemcpyBatchNodeParams`.
#[doc(alias = "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1")]
pub type MemcpyBatchNodeParamsV1 = MemcpyBatchNodeParams;

/// Hints for the copies in a batch.
///
/// The C flags type `CUmemcpyFlags`.
#[doc(alias("CUmemcpyFlags", "CUmemcpyFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpyFlags(u32);
impl MemcpyFlags {
    /// `CU_MEMCPY_FLAG_DEFAULT` in C.
    #[doc(alias = "CU_MEMCPY_FLAG_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// Asks for the copy to run alongside kernels. The driver may ignore this.
    ///
    /// `CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE` in C.
    #[doc(alias = "CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE")]
    pub const PREFER_OVERLAP_WITH_COMPUTE: Self = Self(0x1);
}
flags!(MemcpyFlags, u32, [DEFAULT = 0, PREFER_OVERLAP_WITH_COMPUTE = 1]);

/// The settings of a graph node that copies memory, for [`graph_add_node()`].
///
/// The C struct `CUDA_MEMCPY_NODE_PARAMS`.
#[doc(alias("CUDA_MEMCPY_NODE_PARAMS", "CUDA_MEMCPY_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyNodeParams {
    /// Must be zero.
    ///
    /// `flags`, at offset 0.
    pub flags: i32,
    /// `reserved`, at offset 4.
    pub reserved: i32,
    /// The context in which the copy runs.
    ///
    /// `copyCtx`, at offset 8.
    #[doc(alias = "copyCtx")]
    pub copy_ctx: Context,
    /// `copyParams`, at offset 16.
    #[doc(alias = "copyParams")]
    pub copy_params: Memcpy3d,
}
copy!(MemcpyNodeParams);
zeroed!(MemcpyNodeParams);
layout!(
    MemcpyNodeParams, size = 216, align = 8, reserved = 4, copy_ctx = 8, copy_params = 16
);

/// When a batched copy may read its source. The destination is written in stream order in every
/// case.
///
/// The C enum `CUmemcpySrcAccessOrder`.
#[doc(alias("CUmemcpySrcAccessOrder", "CUmemcpySrcAccessOrder_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpySrcAccessOrder(u32);
impl MemcpySrcAccessOrder {
    /// The zero value, which copies refuse.
    ///
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_INVALID` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_INVALID")]
    pub const INVALID: Self = Self(0);
    /// When the stream reaches the copy.
    ///
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_STREAM` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_STREAM")]
    pub const STREAM: Self = Self(1);
    /// Before the call returns, perhaps ahead of earlier work in the stream. This suits short-lived
    /// sources such as stack variables.
    ///
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL")]
    pub const DURING_API_CALL: Self = Self(2);
    /// At any time, ahead of earlier work or after the call returns. This suits ordinary host memory
    /// that no queued work touches.
    ///
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_ANY` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_ANY")]
    pub const ANY: Self = Self(3);
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_MAX` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemcpySrcAccessOrder, u32, [INVALID = 0, STREAM = 1, DURING_API_CALL = 2, ANY = 3,
    MAX = 2147483647]
);

/// The settings of a graph node that fills one or more rows of memory with a value.
///
/// The C struct `CUDA_MEMSET_NODE_PARAMS`.
#[doc(
    alias(
        "CUDA_MEMSET_NODE_PARAMS",
        "CUDA_MEMSET_NODE_PARAMS_v1",
        "CUDA_MEMSET_NODE_PARAMS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetNodeParams {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// The distance between the starts of two rows, in bytes. It is unused for a single row.
    ///
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// `value`, at offset 16.
    pub value: u32,
    /// The size of the value: 1, 2 or 4 bytes.
    ///
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// How many elements to fill in each row.
    ///
    /// `width`, at offset 24.
    pub width: usize,
    /// How many rows to fill.
    ///
    /// `height`, at offset 32.
    pub height: usize,
}
copy!(MemsetNodeParams);
zeroed!(MemsetNodeParams);
layout!(
    MemsetNodeParams, size = 40, align = 8, pitch = 8, value = 16, element_size = 20,
    width = 24, height = 32
);

/// The C type `CUDA_MEMSET_NODE_PARAMS_v1`, which is another name for `MemsetNodeParams`.
#[doc(alias = "CUDA_MEMSET_NODE_PARAMS_v1")]
pub type MemsetNodeParamsV1 = MemsetNodeParams;

/// The settings of a graph node that fills memory with a value, with a context, for
/// [`graph_add_node()`].
///
/// The C struct `CUDA_MEMSET_NODE_PARAMS_v2`.
#[doc(alias("CUDA_MEMSET_NODE_PARAMS_v2", "CUDA_MEMSET_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetNodeParamsV2 {
    /// `dst`, at offset 0.
    pub dst: DevicePtr,
    /// The distance between the starts of two rows, in bytes. It is unused for a single row.
    ///
    /// `pitch`, at offset 8.
    pub pitch: usize,
    /// `value`, at offset 16.
    pub value: u32,
    /// The size of the value: 1, 2 or 4 bytes.
    ///
    /// `elementSize`, at offset 20.
    #[doc(alias = "elementSize")]
    pub element_size: u32,
    /// How many elements to fill in each row.
    ///
    /// `width`, at offset 24.
    pub width: usize,
    /// How many rows to fill.
    ///
    /// `height`, at offset 32.
    pub height: usize,
    /// The context in which the fill runs.
    ///
    /// `ctx`, at offset 40.
    pub ctx: Context,
}
copy!(MemsetNodeParamsV2);
zeroed!(MemsetNodeParamsV2);
layout!(
    MemsetNodeParamsV2, size = 48, align = 8, pitch = 8, value = 16, element_size = 20,
    width = 24, height = 32, ctx = 40
);

/// Which granularity [`multicast_get_granularity()`] reports: the required one or the fastest
/// one.
///
/// The C enum `CUmulticastGranularity_flags`.
#[doc(alias("CUmulticastGranularity_flags", "CUmulticastGranularity_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MulticastGranularityFlags(u32);
impl MulticastGranularityFlags {
    /// `CU_MULTICAST_GRANULARITY_MINIMUM` in C.
    #[doc(alias = "CU_MULTICAST_GRANULARITY_MINIMUM")]
    pub const MINIMUM: Self = Self(0);
    /// `CU_MULTICAST_GRANULARITY_RECOMMENDED` in C.
    #[doc(alias = "CU_MULTICAST_GRANULARITY_RECOMMENDED")]
    pub const RECOMMENDED: Self = Self(1);
}
enumeration!(MulticastGranularityFlags, u32, [MINIMUM = 0, RECOMMENDED = 1]);

/// The team size, capacity and sharing options of a multicast object, for [`multicast_create()`].
///
/// The C struct `CUmulticastObjectProp`.
#[doc(
    alias(
        "CUmulticastObjectProp",
        "CUmulticastObjectProp_v1",
        "CUmulticastObjectProp_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct MulticastObjectProp {
    /// How many devices will join and bind memory.
    ///
    /// `numDevices`, at offset 0.
    #[doc(alias = "numDevices")]
    pub num_devices: u32,
    /// The most memory that each device can bind, in bytes.
    ///
    /// `size`, at offset 8.
    pub size: usize,
    /// The ways in which it can be exported, as a mask of [`MemAllocationHandleType`].
    ///
    /// `handleTypes`, at offset 16.
    #[doc(alias = "handleTypes")]
    pub handle_types: u64,
    /// Must be zero.
    ///
    /// `flags`, at offset 24.
    pub flags: u64,
}
copy!(MulticastObjectProp);
zeroed!(MulticastObjectProp);
layout!(
    MulticastObjectProp, size = 32, align = 8, size = 8, handle_types = 16, flags = 24
);

/// The C type `CUmulticastObjectProp_v1`, which is another name for `MulticastObjectProp`.
#[doc(alias = "CUmulticastObjectProp_v1")]
pub type MulticastObjectPropV1 = MulticastObjectProp;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct NvSciSyncAttrFlags(u32);
impl NvSciSyncAttrFlags {
    /// `CUDA_NVSCISYNC_ATTR_SIGNAL` in C.
    #[doc(alias = "CUDA_NVSCISYNC_ATTR_SIGNAL")]
    pub const SIGNAL: Self = Self(0x1);
    /// `CUDA_NVSCISYNC_ATTR_WAIT` in C.
    #[doc(alias = "CUDA_NVSCISYNC_ATTR_WAIT")]
    pub const WAIT: Self = Self(0x2);
}
flags!(NvSciSyncAttrFlags, u32, [SIGNAL = 1, WAIT = 2]);

/// Options for the occupancy calculations.
///
/// The C flags type `CUoccupancy_flags`.
#[doc(alias("CUoccupancy_flags", "CUoccupancy_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OccupancyFlags(u32);
impl OccupancyFlags {
    /// The calculation may assume that global caching is turned off where no block would otherwise
    /// fit.
    ///
    /// `CU_OCCUPANCY_DEFAULT` in C.
    #[doc(alias = "CU_OCCUPANCY_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// The calculation keeps global caching on, even if occupancy then falls to zero.
    ///
    /// `CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE` in C.
    #[doc(alias = "CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE")]
    pub const DISABLE_CACHING_OVERRIDE: Self = Self(0x1);
}
flags!(OccupancyFlags, u32, [DEFAULT = 0, DISABLE_CACHING_OVERRIDE = 1]);

/// A position within a CUDA array, in elements.
///
/// The C struct `CUoffset3D`.
#[doc(alias("CUoffset3D", "CUoffset3D_v1", "CUoffset3D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Offset3d {
    /// The offset along X, in elements.
    ///
    /// `x`, at offset 0.
    pub x: usize,
    /// The offset along Y, in elements.
    ///
    /// `y`, at offset 8.
    pub y: usize,
    /// The offset along Z, in elements.
    ///
    /// `z`, at offset 16.
    pub z: usize,
}
copy!(Offset3d);
zeroed!(Offset3d);
layout!(Offset3d, size = 24, align = 8, y = 8, z = 16);

/// The C type `CUoffset3D_v1`, which is another name for `Offset3d`.
#[doc(alias = "CUoffset3D_v1")]
pub type Offset3dV1 = Offset3d;

/// The C type `CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1`, which is another name for `PointerAttributeP2pTokens`.
#[doc(alias = "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1")]
pub type PointerAttributeP2pTokensV1 = PointerAttributeP2pTokens;

/// The stage of checkpointing or restoring that a CUDA process is in.
///
/// The C enum `CUprocessState`.
#[doc(alias("CUprocessState", "CUprocessState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProcessState(u32);
impl ProcessState {
    /// The process is running normally.
    ///
    /// `CU_PROCESS_STATE_RUNNING` in C.
    #[doc(alias = "CU_PROCESS_STATE_RUNNING")]
    pub const RUNNING: Self = Self(0);
    /// The process's CUDA calls block until it is unlocked.
    ///
    /// `CU_PROCESS_STATE_LOCKED` in C.
    #[doc(alias = "CU_PROCESS_STATE_LOCKED")]
    pub const LOCKED: Self = Self(1);
    /// Its GPU memory is saved, and it has let go of its allocations and devices.
    ///
    /// `CU_PROCESS_STATE_CHECKPOINTED` in C.
    #[doc(alias = "CU_PROCESS_STATE_CHECKPOINTED")]
    pub const CHECKPOINTED: Self = Self(2);
    /// A checkpoint or restore went wrong beyond repair.
    ///
    /// `CU_PROCESS_STATE_FAILED` in C.
    #[doc(alias = "CU_PROCESS_STATE_FAILED")]
    pub const FAILED: Self = Self(3);
    /// Its GPU memory is being saved.
    ///
    /// `CU_PROCESS_STATE_CHECKPOINTING` in C.
    #[doc(alias = "CU_PROCESS_STATE_CHECKPOINTING")]
    pub const CHECKPOINTING: Self = Self(4);
    /// Its GPU memory is being put back.
    ///
    /// `CU_PROCESS_STATE_RESTORING` in C.
    #[doc(alias = "CU_PROCESS_STATE_RESTORING")]
    pub const RESTORING: Self = Self(5);
}
enumeration!(
    ProcessState, u32, [RUNNING = 0, LOCKED = 1, CHECKPOINTED = 2, FAILED = 3,
    CHECKPOINTING = 4, RESTORING = 5]
);

/// The memory behind a texture or surface object.
///
/// The C struct `CUDA_RESOURCE_DESC`.
#[doc(alias("CUDA_RESOURCE_DESC", "CUDA_RESOURCE_DESC_v1", "CUDA_RESOURCE_DESC_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDesc {
    /// `resType`, at offset 0.
    #[doc(alias = "resType")]
    pub res_type: ResourceType,
    /// The memory, in the member that the resource type selects.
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

/// The C type `CUDA_RESOURCE_DESC_v1`, which is another name for `ResourceDesc`.
#[doc(alias = "CUDA_RESOURCE_DESC_v1")]
pub type ResourceDescV1 = ResourceDesc;

/// The kind of memory that a resource description refers to.
///
/// The C enum `CUresourcetype`.
#[doc(alias("CUresourcetype", "CUresourcetype_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceType(u32);
impl ResourceType {
    /// `CU_RESOURCE_TYPE_ARRAY` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_ARRAY")]
    pub const ARRAY: Self = Self(0);
    /// `CU_RESOURCE_TYPE_MIPMAPPED_ARRAY` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_MIPMAPPED_ARRAY")]
    pub const MIPMAPPED_ARRAY: Self = Self(1);
    /// A flat range of device memory.
    ///
    /// `CU_RESOURCE_TYPE_LINEAR` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_LINEAR")]
    pub const LINEAR: Self = Self(2);
    /// A 2D block of device memory with a pitch.
    ///
    /// `CU_RESOURCE_TYPE_PITCH2D` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_PITCH2D")]
    pub const PITCH2D: Self = Self(3);
}
enumeration!(
    ResourceType, u32, [ARRAY = 0, MIPMAPPED_ARRAY = 1, LINEAR = 2, PITCH2D = 3]
);

/// A view through which a texture sees an array in another format, or only some of its levels and
/// layers.
///
/// The C struct `CUDA_RESOURCE_VIEW_DESC`.
#[doc(
    alias(
        "CUDA_RESOURCE_VIEW_DESC",
        "CUDA_RESOURCE_VIEW_DESC_v1",
        "CUDA_RESOURCE_VIEW_DESC_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceViewDesc {
    /// `format`, at offset 0.
    pub format: ResourceViewFormat,
    /// The width, in elements: the array's own, or four times that for a block-compressed view.
    ///
    /// `width`, at offset 8.
    pub width: usize,
    /// The height, in elements: the array's own, or four times that for a block-compressed view.
    ///
    /// `height`, at offset 16.
    pub height: usize,
    /// The depth, in elements, which must be the array's own.
    ///
    /// `depth`, at offset 24.
    pub depth: usize,
    /// The finest level in the view, which becomes its level zero. Use zero without mipmaps.
    ///
    /// `firstMipmapLevel`, at offset 32.
    #[doc(alias = "firstMipmapLevel")]
    pub first_mipmap_level: u32,
    /// The coarsest level in the view. Use zero without mipmaps.
    ///
    /// `lastMipmapLevel`, at offset 36.
    #[doc(alias = "lastMipmapLevel")]
    pub last_mipmap_level: u32,
    /// The layer that becomes the view's layer zero. Use zero without layers.
    ///
    /// `firstLayer`, at offset 40.
    #[doc(alias = "firstLayer")]
    pub first_layer: u32,
    /// The final layer in the view. Use zero without layers.
    ///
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

/// The C type `CUDA_RESOURCE_VIEW_DESC_v1`, which is another name for `ResourceViewDesc`.
#[doc(alias = "CUDA_RESOURCE_VIEW_DESC_v1")]
pub type ResourceViewDescV1 = ResourceViewDesc;

/// The format in which a resource view reads an array. A name such as 4X8 means four channels of 8
/// bits. The block-compressed (BC) formats need an array of unsigned 32-bit integers, with two
/// channels for BC1 and BC4 and four for the rest.
///
/// The C enum `CUresourceViewFormat`.
#[doc(alias("CUresourceViewFormat", "CUresourceViewFormat_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceViewFormat(u32);
impl ResourceViewFormat {
    /// Keeps the array's own format.
    ///
    /// `CU_RES_VIEW_FORMAT_NONE` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_RES_VIEW_FORMAT_UINT_1X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_1X8")]
    pub const UINT_1X8: Self = Self(1);
    /// `CU_RES_VIEW_FORMAT_UINT_2X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_2X8")]
    pub const UINT_2X8: Self = Self(2);
    /// `CU_RES_VIEW_FORMAT_UINT_4X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_4X8")]
    pub const UINT_4X8: Self = Self(3);
    /// `CU_RES_VIEW_FORMAT_SINT_1X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_1X8")]
    pub const SINT_1X8: Self = Self(4);
    /// `CU_RES_VIEW_FORMAT_SINT_2X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_2X8")]
    pub const SINT_2X8: Self = Self(5);
    /// `CU_RES_VIEW_FORMAT_SINT_4X8` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_4X8")]
    pub const SINT_4X8: Self = Self(6);
    /// `CU_RES_VIEW_FORMAT_UINT_1X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_1X16")]
    pub const UINT_1X16: Self = Self(7);
    /// `CU_RES_VIEW_FORMAT_UINT_2X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_2X16")]
    pub const UINT_2X16: Self = Self(8);
    /// `CU_RES_VIEW_FORMAT_UINT_4X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_4X16")]
    pub const UINT_4X16: Self = Self(9);
    /// `CU_RES_VIEW_FORMAT_SINT_1X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_1X16")]
    pub const SINT_1X16: Self = Self(10);
    /// `CU_RES_VIEW_FORMAT_SINT_2X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_2X16")]
    pub const SINT_2X16: Self = Self(11);
    /// `CU_RES_VIEW_FORMAT_SINT_4X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_4X16")]
    pub const SINT_4X16: Self = Self(12);
    /// `CU_RES_VIEW_FORMAT_UINT_1X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_1X32")]
    pub const UINT_1X32: Self = Self(13);
    /// `CU_RES_VIEW_FORMAT_UINT_2X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_2X32")]
    pub const UINT_2X32: Self = Self(14);
    /// `CU_RES_VIEW_FORMAT_UINT_4X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UINT_4X32")]
    pub const UINT_4X32: Self = Self(15);
    /// `CU_RES_VIEW_FORMAT_SINT_1X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_1X32")]
    pub const SINT_1X32: Self = Self(16);
    /// `CU_RES_VIEW_FORMAT_SINT_2X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_2X32")]
    pub const SINT_2X32: Self = Self(17);
    /// `CU_RES_VIEW_FORMAT_SINT_4X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SINT_4X32")]
    pub const SINT_4X32: Self = Self(18);
    /// `CU_RES_VIEW_FORMAT_FLOAT_1X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_1X16")]
    pub const FLOAT_1X16: Self = Self(19);
    /// `CU_RES_VIEW_FORMAT_FLOAT_2X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_2X16")]
    pub const FLOAT_2X16: Self = Self(20);
    /// `CU_RES_VIEW_FORMAT_FLOAT_4X16` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_4X16")]
    pub const FLOAT_4X16: Self = Self(21);
    /// `CU_RES_VIEW_FORMAT_FLOAT_1X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_1X32")]
    pub const FLOAT_1X32: Self = Self(22);
    /// `CU_RES_VIEW_FORMAT_FLOAT_2X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_2X32")]
    pub const FLOAT_2X32: Self = Self(23);
    /// `CU_RES_VIEW_FORMAT_FLOAT_4X32` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_FLOAT_4X32")]
    pub const FLOAT_4X32: Self = Self(24);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC1` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC1")]
    pub const UNSIGNED_BC1: Self = Self(25);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC2` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC2")]
    pub const UNSIGNED_BC2: Self = Self(26);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC3` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC3")]
    pub const UNSIGNED_BC3: Self = Self(27);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC4` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC4")]
    pub const UNSIGNED_BC4: Self = Self(28);
    /// `CU_RES_VIEW_FORMAT_SIGNED_BC4` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SIGNED_BC4")]
    pub const SIGNED_BC4: Self = Self(29);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC5` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC5")]
    pub const UNSIGNED_BC5: Self = Self(30);
    /// `CU_RES_VIEW_FORMAT_SIGNED_BC5` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SIGNED_BC5")]
    pub const SIGNED_BC5: Self = Self(31);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC6H` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC6H")]
    pub const UNSIGNED_BC6H: Self = Self(32);
    /// `CU_RES_VIEW_FORMAT_SIGNED_BC6H` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_SIGNED_BC6H")]
    pub const SIGNED_BC6H: Self = Self(33);
    /// `CU_RES_VIEW_FORMAT_UNSIGNED_BC7` in C.
    #[doc(alias = "CU_RES_VIEW_FORMAT_UNSIGNED_BC7")]
    pub const UNSIGNED_BC7: Self = Self(34);
}
enumeration!(
    ResourceViewFormat, u32, [NONE = 0, UINT_1X8 = 1, UINT_2X8 = 2, UINT_4X8 = 3,
    SINT_1X8 = 4, SINT_2X8 = 5, SINT_4X8 = 6, UINT_1X16 = 7, UINT_2X16 = 8, UINT_4X16 =
    9, SINT_1X16 = 10, SINT_2X16 = 11, SINT_4X16 = 12, UINT_1X32 = 13, UINT_2X32 = 14,
    UINT_4X32 = 15, SINT_1X32 = 16, SINT_2X32 = 17, SINT_4X32 = 18, FLOAT_1X16 = 19,
    FLOAT_2X16 = 20, FLOAT_4X16 = 21, FLOAT_1X32 = 22, FLOAT_2X32 = 23, FLOAT_4X32 = 24,
    UNSIGNED_BC1 = 25, UNSIGNED_BC2 = 26, UNSIGNED_BC3 = 27, UNSIGNED_BC4 = 28,
    SIGNED_BC4 = 29, UNSIGNED_BC5 = 30, SIGNED_BC5 = 31, UNSIGNED_BC6H = 32, SIGNED_BC6H
    = 33, UNSIGNED_BC7 = 34]
);

/// Named values for the preferred split of on-chip memory between shared memory and the L1 cache.
///
/// The C enum `CUshared_carveout`.
#[doc(alias("CUshared_carveout", "CUshared_carveout_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedCarveout(i32);
impl SharedCarveout {
    /// Neither is favoured.
    ///
    /// `CU_SHAREDMEM_CARVEOUT_DEFAULT` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_DEFAULT")]
    pub const DEFAULT: Self = Self(-1);
    /// As much shared memory as possible, or 100 percent.
    ///
    /// `CU_SHAREDMEM_CARVEOUT_MAX_SHARED` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_MAX_SHARED")]
    pub const MAX_SHARED: Self = Self(100);
    /// As little shared memory as possible, or 0 percent.
    ///
    /// `CU_SHAREDMEM_CARVEOUT_MAX_L1` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_MAX_L1")]
    pub const MAX_L1: Self = Self(0);
}
enumeration!(SharedCarveout, i32, [DEFAULT = - 1, MAX_SHARED = 100, MAX_L1 = 0]);

/// The width of a shared memory bank: the default, four bytes or eight bytes.
///
/// The C enum `CUsharedconfig`.
///
/// **Deprecated.**
#[doc(alias("CUsharedconfig", "CUsharedconfig_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedConfig(u32);
impl SharedConfig {
    /// `CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE` in C.
    #[doc(alias = "CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE")]
    pub const DEFAULT_BANK_SIZE: Self = Self(0);
    /// `CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE` in C.
    #[doc(alias = "CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE")]
    pub const FOUR_BYTE_BANK_SIZE: Self = Self(1);
    /// `CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE` in C.
    #[doc(alias = "CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE")]
    pub const EIGHT_BYTE_BANK_SIZE: Self = Self(2);
}
enumeration!(
    SharedConfig, u32, [DEFAULT_BANK_SIZE = 0, FOUR_BYTE_BANK_SIZE = 1,
    EIGHT_BYTE_BANK_SIZE = 2]
);

/// The operand type of an atomic reduction in a stream: an unsigned integer of 32 or 64 bits.
///
/// The C enum `CUstreamAtomicReductionDataType`.
#[doc(alias("CUstreamAtomicReductionDataType", "CUstreamAtomicReductionDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamAtomicReductionDataType(u32);
impl StreamAtomicReductionDataType {
    /// `CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32` in C.
    #[doc(alias = "CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32")]
    pub const UNSIGNED_32: Self = Self(14);
    /// `CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64` in C.
    #[doc(alias = "CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64")]
    pub const UNSIGNED_64: Self = Self(22);
}
enumeration!(StreamAtomicReductionDataType, u32, [UNSIGNED_32 = 14, UNSIGNED_64 = 22]);

/// How an atomic reduction in a stream combines its operand with memory: bitwise or, bitwise and,
/// or add.
///
/// The C enum `CUstreamAtomicReductionOpType`.
#[doc(alias("CUstreamAtomicReductionOpType", "CUstreamAtomicReductionOpType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamAtomicReductionOpType(u32);
impl StreamAtomicReductionOpType {
    /// `CU_STREAM_ATOMIC_REDUCTION_OP_OR` in C.
    #[doc(alias = "CU_STREAM_ATOMIC_REDUCTION_OP_OR")]
    pub const OR: Self = Self(6);
    /// `CU_STREAM_ATOMIC_REDUCTION_OP_AND` in C.
    #[doc(alias = "CU_STREAM_ATOMIC_REDUCTION_OP_AND")]
    pub const AND: Self = Self(5);
    /// `CU_STREAM_ATOMIC_REDUCTION_OP_ADD` in C.
    #[doc(alias = "CU_STREAM_ATOMIC_REDUCTION_OP_ADD")]
    pub const ADD: Self = Self(0);
}
enumeration!(StreamAtomicReductionOpType, u32, [OR = 6, AND = 5, ADD = 0]);

/// The C type `CUstreamAttrID`, which is another name for `LaunchAttributeId`.
#[doc(alias = "CUstreamAttrID")]
pub type StreamAttrId = LaunchAttributeId;

/// The C type `CUstreamAttrValue`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "CUstreamAttrValue")]
pub type StreamAttrValue = LaunchAttributeValue;

/// The C type `CUstreamAttrValue_v1`, which is another name for `LaunchAttributeValue`.
#[doc(alias = "CUstreamAttrValue_v1")]
pub type StreamAttrValueV1 = LaunchAttributeValue;

/// One operation for [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op()): a wait, a
/// write, a flush, a barrier or an atomic reduction.
///
/// The C union `CUstreamBatchMemOpParams`.
#[doc(
    alias(
        "CUstreamBatchMemOpParams",
        "CUstreamBatchMemOpParams_v1",
        "CUstreamBatchMemOpParams_union"
    )
)]
#[repr(C)]
pub union StreamBatchMemOpParams {
    /// The kind of operation. Every member begins with it, so it tells which one is valid.
    ///
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// `waitValue`, at offset 0.
    #[doc(alias = "waitValue")]
    pub wait_value: StreamMemOpWaitValueParams,
    /// `writeValue`, at offset 0.
    #[doc(alias = "writeValue")]
    pub write_value: StreamMemOpWriteValueParams,
    /// `flushRemoteWrites`, at offset 0.
    #[doc(alias = "flushRemoteWrites")]
    pub flush_remote_writes: StreamMemOpFlushRemoteWritesParams,
    /// `memoryBarrier`, at offset 0.
    #[doc(alias = "memoryBarrier")]
    pub memory_barrier: StreamMemOpMemoryBarrierParams,
    /// `atomicReduction`, at offset 0.
    #[doc(alias = "atomicReduction")]
    pub atomic_reduction: StreamMemOpAtomicReductionParams,
    /// `pad`, at offset 0.
    pub pad: [u64; 6],
}
copy!(StreamBatchMemOpParams);
zeroed!(StreamBatchMemOpParams);
opaque_debug!(StreamBatchMemOpParams);
layout!(StreamBatchMemOpParams, size = 48, align = 8);

/// The C type `CUstreamBatchMemOpParams_v1`, which is another name for `StreamBatchMemOpParams`.
#[doc(alias = "CUstreamBatchMemOpParams_v1")]
pub type StreamBatchMemOpParamsV1 = StreamBatchMemOpParams;

/// The kind of one operation in [`stream_batch_mem_op()`].
///
/// The C enum `CUstreamBatchMemOpType`.
#[doc(alias("CUstreamBatchMemOpType", "CUstreamBatchMemOpType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamBatchMemOpType(u32);
impl StreamBatchMemOpType {
    /// Waits on a 32-bit value, like [`stream_wait_value32()`].
    ///
    /// `CU_STREAM_MEM_OP_WAIT_VALUE_32` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WAIT_VALUE_32")]
    pub const WAIT_VALUE_32: Self = Self(1);
    /// Writes a 32-bit value, like [`stream_write_value32()`].
    ///
    /// `CU_STREAM_MEM_OP_WRITE_VALUE_32` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WRITE_VALUE_32")]
    pub const WRITE_VALUE_32: Self = Self(2);
    /// Waits on a 64-bit value, like [`stream_wait_value64()`].
    ///
    /// `CU_STREAM_MEM_OP_WAIT_VALUE_64` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WAIT_VALUE_64")]
    pub const WAIT_VALUE_64: Self = Self(4);
    /// Writes a 64-bit value, like [`stream_write_value64()`].
    ///
    /// `CU_STREAM_MEM_OP_WRITE_VALUE_64` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WRITE_VALUE_64")]
    pub const WRITE_VALUE_64: Self = Self(5);
    /// Places a memory barrier.
    ///
    /// `CU_STREAM_MEM_OP_BARRIER` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_BARRIER")]
    pub const BARRIER: Self = Self(6);
    /// Combines a value atomically with one in memory.
    ///
    /// `CU_STREAM_MEM_OP_ATOMIC_REDUCTION` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_ATOMIC_REDUCTION")]
    pub const ATOMIC_REDUCTION: Self = Self(8);
    /// Flushes remote writes as [`StreamWaitValueFlags::FLUSH`] does, but without a wait.
    ///
    /// `CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES")]
    pub const FLUSH_REMOTE_WRITES: Self = Self(3);
}
enumeration!(
    StreamBatchMemOpType, u32, [WAIT_VALUE_32 = 1, WRITE_VALUE_32 = 2, WAIT_VALUE_64 = 4,
    WRITE_VALUE_64 = 5, BARRIER = 6, ATOMIC_REDUCTION = 8, FLUSH_REMOTE_WRITES = 3]
);

/// Whether a stream's work is being captured into a graph.
///
/// The C enum `CUstreamCaptureStatus`.
#[doc(alias("CUstreamCaptureStatus", "CUstreamCaptureStatus_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureStatus(u32);
impl StreamCaptureStatus {
    /// `CU_STREAM_CAPTURE_STATUS_NONE` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_STATUS_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_STREAM_CAPTURE_STATUS_ACTIVE` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_STATUS_ACTIVE")]
    pub const ACTIVE: Self = Self(1);
    /// The capture has been spoiled, but has not yet been ended.
    ///
    /// `CU_STREAM_CAPTURE_STATUS_INVALIDATED` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_STATUS_INVALIDATED")]
    pub const INVALIDATED: Self = Self(2);
}
enumeration!(StreamCaptureStatus, u32, [NONE = 0, ACTIVE = 1, INVALIDATED = 2]);

/// The options for [`stream_begin_capture_to_cig()`], which records a stream's work into graphics
/// commands.
///
/// The C struct `CUstreamCigCaptureParams`.
#[doc(alias("CUstreamCigCaptureParams", "CUstreamCigCaptureParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct StreamCigCaptureParams {
    /// The command list or buffer to record into. It cannot be null.
    ///
    /// `streamCigParams`, at offset 0.
    #[doc(alias = "streamCigParams")]
    pub stream_cig_params: *mut StreamCigParam,
}
copy!(StreamCigCaptureParams);
zeroed!(StreamCigCaptureParams);
layout!(StreamCigCaptureParams, size = 8, align = 8);

/// The kind of graphics command list into which a stream is captured.
///
/// The C enum `CUstreamCigDataType`.
#[doc(alias("CUstreamCigDataType", "CUstreamCigDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCigDataType(u32);
impl StreamCigDataType {
    /// A Direct3D 12 command list.
    ///
    /// `STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST` in C.
    #[doc(alias = "STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST")]
    pub const D3D12_COMMAND_LIST: Self = Self(1);
    /// NVIDIA's internal handle for a Vulkan command buffer, not the `VkCommandBuffer` itself.
    ///
    /// `STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV` in C.
    #[doc(alias = "STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV")]
    pub const VULKAN_COMMAND_BUFFER_HANDLE_NV: Self = Self(2);
}
enumeration!(
    StreamCigDataType, u32, [D3D12_COMMAND_LIST = 1, VULKAN_COMMAND_BUFFER_HANDLE_NV = 2]
);

/// The graphics command list or buffer that receives a stream's work in a CUDA in Graphics
/// capture.
///
/// The C struct `CUstreamCigParam`.
#[doc(alias("CUstreamCigParam", "CUstreamCigParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct StreamCigParam {
    /// `streamSharedDataType`, at offset 0.
    #[doc(alias = "streamSharedDataType")]
    pub stream_shared_data_type: StreamCigDataType,
    /// An `ID3D12CommandList` for Direct3D 12, or the handle from `vkGetCommandBufferInternalHandleNV`
    /// for Vulkan.
    ///
    /// `streamSharedData`, at offset 8.
    #[doc(alias = "streamSharedData")]
    pub stream_shared_data: *mut c_void,
}
copy!(StreamCigParam);
zeroed!(StreamCigParam);
layout!(StreamCigParam, size = 16, align = 8, stream_shared_data = 8);

/// The reach of a memory barrier in a stream.
///
/// The C flags type `CUstreamMemoryBarrier_flags`.
#[doc(alias("CUstreamMemoryBarrier_flags", "CUstreamMemoryBarrier_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamMemoryBarrierFlags(u32);
impl StreamMemoryBarrierFlags {
    /// The whole system.
    ///
    /// `CU_STREAM_MEMORY_BARRIER_TYPE_SYS` in C.
    #[doc(alias = "CU_STREAM_MEMORY_BARRIER_TYPE_SYS")]
    pub const TYPE_SYS: Self = Self(0x0);
    /// Only the GPU.
    ///
    /// `CU_STREAM_MEMORY_BARRIER_TYPE_GPU` in C.
    #[doc(alias = "CU_STREAM_MEMORY_BARRIER_TYPE_GPU")]
    pub const TYPE_GPU: Self = Self(0x1);
}
flags!(StreamMemoryBarrierFlags, u32, [TYPE_SYS = 0, TYPE_GPU = 1]);

/// Whether [`stream_update_capture_dependencies()`] adds to a capture's dependencies or replaces
/// them.
///
/// The C flags type `CUstreamUpdateCaptureDependencies_flags`.
#[doc(
    alias(
        "CUstreamUpdateCaptureDependencies_flags",
        "CUstreamUpdateCaptureDependencies_flags_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamUpdateCaptureDependenciesFlags(u32);
impl StreamUpdateCaptureDependenciesFlags {
    /// `CU_STREAM_ADD_CAPTURE_DEPENDENCIES` in C.
    #[doc(alias = "CU_STREAM_ADD_CAPTURE_DEPENDENCIES")]
    pub const ADD_CAPTURE_DEPENDENCIES: Self = Self(0x0);
    /// `CU_STREAM_SET_CAPTURE_DEPENDENCIES` in C.
    #[doc(alias = "CU_STREAM_SET_CAPTURE_DEPENDENCIES")]
    pub const SET_CAPTURE_DEPENDENCIES: Self = Self(0x1);
}
flags!(
    StreamUpdateCaptureDependenciesFlags, u32, [ADD_CAPTURE_DEPENDENCIES = 0,
    SET_CAPTURE_DEPENDENCIES = 1]
);

/// The condition that ends a stream's wait on a value in memory.
///
/// The C flags type `CUstreamWaitValue_flags`.
#[doc(alias("CUstreamWaitValue_flags", "CUstreamWaitValue_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamWaitValueFlags(u32);
impl StreamWaitValueFlags {
    /// Memory minus the given value, read as a signed number, is zero or more, so counters may wrap.
    /// This is the default.
    ///
    /// `CU_STREAM_WAIT_VALUE_GEQ` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_GEQ")]
    pub const GEQ: Self = Self(0x0);
    /// Memory equals the given value.
    ///
    /// `CU_STREAM_WAIT_VALUE_EQ` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_EQ")]
    pub const EQ: Self = Self(0x1);
    /// Some bit is set in both memory and the given value.
    ///
    /// `CU_STREAM_WAIT_VALUE_AND` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_AND")]
    pub const AND: Self = Self(0x2);
    /// Some bit is clear in both memory and the given value. It needs
    /// [`DeviceAttribute::CAN_USE_STREAM_WAIT_VALUE_NOR`].
    ///
    /// `CU_STREAM_WAIT_VALUE_NOR` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_NOR")]
    pub const NOR: Self = Self(0x3);
    /// Added to a condition, makes remote writes that arrived before the wait ended visible to later
    /// work. It needs [`DeviceAttribute::CAN_FLUSH_REMOTE_WRITES`].
    ///
    /// `CU_STREAM_WAIT_VALUE_FLUSH` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_FLUSH")]
    pub const FLUSH: Self = Self(0x40000000);
}
flags!(
    StreamWaitValueFlags, u32, [GEQ = 0, EQ = 1, AND = 2, NOR = 3, FLUSH = 1073741824]
);

/// Options for a stream's write of a value to memory.
///
/// The C flags type `CUstreamWriteValue_flags`.
#[doc(alias("CUstreamWriteValue_flags", "CUstreamWriteValue_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamWriteValueFlags(u32);
impl StreamWriteValueFlags {
    /// A memory fence comes first, so the write follows the stream's earlier ones.
    ///
    /// `CU_STREAM_WRITE_VALUE_DEFAULT` in C.
    #[doc(alias = "CU_STREAM_WRITE_VALUE_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// Skips the fence, so the write may overtake earlier ones. The v2 functions do not support this.
    ///
    /// `CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER` in C.
    #[doc(alias = "CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER")]
    pub const NO_MEMORY_BARRIER: Self = Self(0x1);
}
flags!(StreamWriteValueFlags, u32, [DEFAULT = 0, NO_MEMORY_BARRIER = 1]);

/// A handle through which kernels read and write a CUDA array, made by [`surf_object_create()`].
///
/// The C handle `CUsurfObject`.
#[doc(alias("CUsurfObject", "CUsurfObject_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfObject(u64);
newtype!(SurfObject, u64);

/// The C type `CUsurfObject_v1`, which is another name for `SurfObject`.
#[doc(alias = "CUsurfObject_v1")]
pub type SurfObjectV1 = SurfObject;

/// A handle to a surface reference, the older counterpart of [`SurfObject`].
///
/// The C handle `CUsurfref`.
#[doc(alias("CUsurfref", "CUsurfref_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfRef(*mut sys::CUsurfref_st);
handle!(SurfRef, * mut sys::CUsurfref_st);

/// How wide a window of out-of-bounds addresses a tensor map's accesses may generate. On some
/// devices the choice has no effect, and the small class always applies.
///
/// The C enum `CUtensorMapAllocClass`.
#[doc(alias("CUtensorMapAllocClass", "CUtensorMapAllocClass_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapAllocClass(u32);
impl TensorMapAllocClass {
    /// The driver chooses from the tensor's layout.
    ///
    /// `CU_TENSOR_MAP_ALLOC_CLASS_AUTO` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_AUTO")]
    pub const AUTO: Self = Self(0);
    /// A window of 4 kibibytes, which is safe.
    ///
    /// `CU_TENSOR_MAP_ALLOC_CLASS_SMALL` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_SMALL")]
    pub const SMALL: Self = Self(1);
    /// A faster window of 128 kibibytes. The tensor needs as much contiguous, accessible memory as
    /// [`DeviceAttribute::TENSOR_MAP_LARGE_TENSOR_MIN_SIZE`] gives.
    ///
    /// `CU_TENSOR_MAP_ALLOC_CLASS_LARGE` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_LARGE")]
    pub const LARGE: Self = Self(2);
}
enumeration!(TensorMapAllocClass, u32, [AUTO = 0, SMALL = 1, LARGE = 2]);

/// How a wide im2col tensor map decides how many elements to load along the W dimension.
///
/// The C enum `CUtensorMapIm2ColWideMode`.
#[doc(alias("CUtensorMapIm2ColWideMode", "CUtensorMapIm2ColWideMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapIm2ColWideMode(u32);
impl TensorMapIm2ColWideMode {
    /// It uses the number of pixels per column that you give.
    ///
    /// `CU_TENSOR_MAP_IM2COL_WIDE_MODE_W` in C.
    #[doc(alias = "CU_TENSOR_MAP_IM2COL_WIDE_MODE_W")]
    pub const W: Self = Self(0);
    /// It ignores the number of pixels per column that you give.
    ///
    /// `CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128` in C.
    #[doc(alias = "CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128")]
    pub const W128: Self = Self(1);
}
enumeration!(TensorMapIm2ColWideMode, u32, [W = 0, W128 = 1]);

/// A handle through which kernels sample a texture, made by [`tex_object_create()`].
///
/// The C handle `CUtexObject`.
#[doc(alias("CUtexObject", "CUtexObject_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TexObject(u64);
newtype!(TexObject, u64);

/// The C type `CUtexObject_v1`, which is another name for `TexObject`.
#[doc(alias = "CUtexObject_v1")]
pub type TexObjectV1 = TexObject;

/// A handle to a texture reference, the older counterpart of [`TexObject`].
///
/// The C handle `CUtexref`.
#[doc(alias("CUtexref", "CUtexref_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TexRef(*mut sys::CUtexref_st);
handle!(TexRef, * mut sys::CUtexref_st);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TexRefArrayFlags(u32);
impl TexRefArrayFlags {
    /// `CU_TRSA_OVERRIDE_FORMAT` in C.
    #[doc(alias = "CU_TRSA_OVERRIDE_FORMAT")]
    pub const OVERRIDE_FORMAT: Self = Self(0x1);
}
flags!(TexRefArrayFlags, u32, [OVERRIDE_FORMAT = 1]);

/// How a texture object is sampled: its addressing, filtering and use of mipmaps.
///
/// The C struct `CUDA_TEXTURE_DESC`.
#[doc(alias("CUDA_TEXTURE_DESC", "CUDA_TEXTURE_DESC_v1", "CUDA_TEXTURE_DESC_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct TextureDesc {
    /// What happens outside the texture, for each dimension. It is unused for flat linear memory, and
    /// only clamping works without normalised coordinates.
    ///
    /// `addressMode`, at offset 0.
    #[doc(alias = "addressMode")]
    pub address_mode: [AddressMode; 3],
    /// How to sample between elements. It is unused for flat linear memory.
    ///
    /// `filterMode`, at offset 12.
    #[doc(alias = "filterMode")]
    pub filter_mode: FilterMode,
    /// Any of [`TextureFlags::READ_AS_INTEGER`], [`TextureFlags::NORMALIZED_COORDINATES`],
    /// [`TextureFlags::DISABLE_TRILINEAR_OPTIMIZATION`] and [`TextureFlags::SEAMLESS_CUBEMAP`].
    /// Mipmapped arrays need normalised coordinates.
    ///
    /// `flags`, at offset 16.
    pub flags: TextureFlags,
    /// The highest ratio for anisotropic filtering, kept between 1 and 16.
    ///
    /// `maxAnisotropy`, at offset 20.
    #[doc(alias = "maxAnisotropy")]
    pub max_anisotropy: u32,
    /// How to sample between two mip levels.
    ///
    /// `mipmapFilterMode`, at offset 24.
    #[doc(alias = "mipmapFilterMode")]
    pub mipmap_filter_mode: FilterMode,
    /// An amount that is added to the computed mip level.
    ///
    /// `mipmapLevelBias`, at offset 28.
    #[doc(alias = "mipmapLevelBias")]
    pub mipmap_level_bias: f32,
    /// The lowest mip level that sampling may use.
    ///
    /// `minMipmapLevelClamp`, at offset 32.
    #[doc(alias = "minMipmapLevelClamp")]
    pub min_mipmap_level_clamp: f32,
    /// The highest mip level that sampling may use.
    ///
    /// `maxMipmapLevelClamp`, at offset 36.
    #[doc(alias = "maxMipmapLevelClamp")]
    pub max_mipmap_level_clamp: f32,
    /// The colour that border addressing gives outside the texture.
    ///
    /// `borderColor`, at offset 40.
    #[doc(alias = "borderColor")]
    pub border_color: [f32; 4],
    /// `reserved`, at offset 56.
    pub reserved: [i32; 12],
}
copy!(TextureDesc);
zeroed!(TextureDesc);
layout!(
    TextureDesc, size = 104, align = 4, filter_mode = 12, flags = 16, max_anisotropy =
    20, mipmap_filter_mode = 24, mipmap_level_bias = 28, min_mipmap_level_clamp = 32,
    max_mipmap_level_clamp = 36, border_color = 40, reserved = 56
);

/// The C type `CUDA_TEXTURE_DESC_v1`, which is another name for `TextureDesc`.
#[doc(alias = "CUDA_TEXTURE_DESC_v1")]
pub type TextureDescV1 = TextureDesc;

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TextureFlags(u32);
impl TextureFlags {
    /// `CU_TRSF_READ_AS_INTEGER` in C.
    #[doc(alias = "CU_TRSF_READ_AS_INTEGER")]
    pub const READ_AS_INTEGER: Self = Self(0x1);
    /// `CU_TRSF_NORMALIZED_COORDINATES` in C.
    #[doc(alias = "CU_TRSF_NORMALIZED_COORDINATES")]
    pub const NORMALIZED_COORDINATES: Self = Self(0x2);
    /// `CU_TRSF_SRGB` in C.
    #[doc(alias = "CU_TRSF_SRGB")]
    pub const SRGB: Self = Self(0x10);
    /// `CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION` in C.
    #[doc(alias = "CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION")]
    pub const DISABLE_TRILINEAR_OPTIMIZATION: Self = Self(0x20);
    /// `CU_TRSF_SEAMLESS_CUBEMAP` in C.
    #[doc(alias = "CU_TRSF_SEAMLESS_CUBEMAP")]
    pub const SEAMLESS_CUBEMAP: Self = Self(0x40);
}
flags!(
    TextureFlags, u32, [READ_AS_INTEGER = 1, NORMALIZED_COORDINATES = 2, SRGB = 16,
    DISABLE_TRILINEAR_OPTIMIZATION = 32, SEAMLESS_CUBEMAP = 64]
);

/// Options for [`user_object_create()`].
///
/// The C flags type `CUuserObject_flags`.
#[doc(alias("CUuserObject_flags", "CUuserObject_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectFlags(u32);
impl UserObjectFlags {
    /// Accepts that no CUDA call can wait for the destructor. This flag is required.
    ///
    /// `CU_USER_OBJECT_NO_DESTRUCTOR_SYNC` in C.
    #[doc(alias = "CU_USER_OBJECT_NO_DESTRUCTOR_SYNC")]
    pub const NO_DESTRUCTOR_SYNC: Self = Self(0x1);
}
flags!(UserObjectFlags, u32, [NO_DESTRUCTOR_SYNC = 1]);

/// Options for [`graph_retain_user_object()`].
///
/// The C flags type `CUuserObjectRetain_flags`.
#[doc(alias("CUuserObjectRetain_flags", "CUuserObjectRetain_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectRetainFlags(u32);
impl UserObjectRetainFlags {
    /// The graph takes over your references, so the count does not rise.
    ///
    /// `CU_GRAPH_USER_OBJECT_MOVE` in C.
    #[doc(alias = "CU_GRAPH_USER_OBJECT_MOVE")]
    pub const MOVE: Self = Self(0x1);
}
flags!(UserObjectRetainFlags, u32, [MOVE = 1]);

/// `CUDA_EGL_INFINITE_TIMEOUT` in C.
#[doc(alias = "CUDA_EGL_INFINITE_TIMEOUT")]
pub const EGL_INFINITE_TIMEOUT: u32 = 4294967295;

/// Tells how recent the installed driver is. [`driver_get_version()`] returns the newest CUDA
/// version that it can run.
///
/// `CUDA_VERSION` in C.
#[doc(alias = "CUDA_VERSION")]
pub const VERSION: i32 = 13050;

/// `CU_COMPUTE_ACCELERATED_TARGET_BASE` in C.
#[doc(alias = "CU_COMPUTE_ACCELERATED_TARGET_BASE")]
pub const COMPUTE_ACCELERATED_TARGET_BASE: i32 = 65536;

/// `CU_COMPUTE_FAMILY_TARGET_BASE` in C.
#[doc(alias = "CU_COMPUTE_FAMILY_TARGET_BASE")]
pub const COMPUTE_FAMILY_TARGET_BASE: i32 = 131072;

/// `CU_GRAPH_KERNEL_NODE_PORT_DEFAULT` in C.
#[doc(alias = "CU_GRAPH_KERNEL_NODE_PORT_DEFAULT")]
pub const GRAPH_KERNEL_NODE_PORT_DEFAULT: i32 = 0;

/// `CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER` in C.
#[doc(alias = "CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER")]
pub const GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: i32 = 2;

/// `CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC` in C.
#[doc(alias = "CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC")]
pub const GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: i32 = 1;

/// `CU_IPC_HANDLE_SIZE` in C.
#[doc(alias = "CU_IPC_HANDLE_SIZE")]
pub const IPC_HANDLE_SIZE: i32 = 64;

/// `CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW")]
pub const KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: LaunchAttributeId = LaunchAttributeId::from_raw(
    1,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION")]
pub const KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: LaunchAttributeId = LaunchAttributeId::from_raw(
    4,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
pub const KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: LaunchAttributeId = LaunchAttributeId::from_raw(
    5,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE")]
pub const KERNEL_NODE_ATTRIBUTE_COOPERATIVE: LaunchAttributeId = LaunchAttributeId::from_raw(
    2,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE")]
pub const KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: LaunchAttributeId = LaunchAttributeId::from_raw(
    13,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN")]
pub const KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN: LaunchAttributeId = LaunchAttributeId::from_raw(
    10,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP")]
pub const KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: LaunchAttributeId = LaunchAttributeId::from_raw(
    9,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION")]
pub const KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: LaunchAttributeId = LaunchAttributeId::from_raw(
    11,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
pub const KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: LaunchAttributeId = LaunchAttributeId::from_raw(
    14,
);

/// `CU_KERNEL_NODE_ATTRIBUTE_PRIORITY` in C.
#[doc(alias = "CU_KERNEL_NODE_ATTRIBUTE_PRIORITY")]
pub const KERNEL_NODE_ATTRIBUTE_PRIORITY: LaunchAttributeId = LaunchAttributeId::from_raw(
    8,
);

/// `CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM` in C.
#[doc(alias = "CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM")]
pub const LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: i32 = 1;

/// `CU_LAUNCH_PARAM_BUFFER_POINTER` in C.
#[doc(alias = "CU_LAUNCH_PARAM_BUFFER_POINTER")]
pub const LAUNCH_PARAM_BUFFER_POINTER: *mut c_void = 1u64 as _;

/// `CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT` in C.
#[doc(alias = "CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT")]
pub const LAUNCH_PARAM_BUFFER_POINTER_AS_INT: i32 = 1;

/// `CU_LAUNCH_PARAM_BUFFER_SIZE` in C.
#[doc(alias = "CU_LAUNCH_PARAM_BUFFER_SIZE")]
pub const LAUNCH_PARAM_BUFFER_SIZE: *mut c_void = 2u64 as _;

/// `CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT` in C.
#[doc(alias = "CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT")]
pub const LAUNCH_PARAM_BUFFER_SIZE_AS_INT: i32 = 2;

/// `CU_LAUNCH_PARAM_END` in C.
#[doc(alias = "CU_LAUNCH_PARAM_END")]
pub const LAUNCH_PARAM_END: *mut c_void = 0u64 as _;

/// `CU_LAUNCH_PARAM_END_AS_INT` in C.
#[doc(alias = "CU_LAUNCH_PARAM_END_AS_INT")]
pub const LAUNCH_PARAM_END_AS_INT: i32 = 0;

/// `CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE` in C.
#[doc(alias = "CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE")]
pub const MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE: i32 = 4;

/// `CU_MEM_CREATE_USAGE_HW_DECOMPRESS` in C.
#[doc(alias = "CU_MEM_CREATE_USAGE_HW_DECOMPRESS")]
pub const MEM_CREATE_USAGE_HW_DECOMPRESS: i32 = 2;

/// `CU_MEM_CREATE_USAGE_TILE_POOL` in C.
#[doc(alias = "CU_MEM_CREATE_USAGE_TILE_POOL")]
pub const MEM_CREATE_USAGE_TILE_POOL: i32 = 1;

/// `CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS` in C.
#[doc(alias = "CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS")]
pub const MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: i32 = 2;

/// `CU_PARAM_TR_DEFAULT` in C.
#[doc(alias = "CU_PARAM_TR_DEFAULT")]
pub const PARAM_TR_DEFAULT: i32 = -1;

/// `CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW` in C.
#[doc(alias = "CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW")]
pub const STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: LaunchAttributeId = LaunchAttributeId::from_raw(
    1,
);

/// `CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN` in C.
#[doc(alias = "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN")]
pub const STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: LaunchAttributeId = LaunchAttributeId::from_raw(
    10,
);

/// `CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP` in C.
#[doc(alias = "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP")]
pub const STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: LaunchAttributeId = LaunchAttributeId::from_raw(
    9,
);

/// `CU_STREAM_ATTRIBUTE_PRIORITY` in C.
#[doc(alias = "CU_STREAM_ATTRIBUTE_PRIORITY")]
pub const STREAM_ATTRIBUTE_PRIORITY: LaunchAttributeId = LaunchAttributeId::from_raw(8);

/// `CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY` in C.
#[doc(alias = "CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY")]
pub const STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: LaunchAttributeId = LaunchAttributeId::from_raw(
    3,
);

/// `CU_TENSOR_MAP_NUM_QWORDS` in C.
#[doc(alias = "CU_TENSOR_MAP_NUM_QWORDS")]
pub const TENSOR_MAP_NUM_QWORDS: i32 = 16;

/// `MAX_PLANES` in C.
pub const MAX_PLANES: i32 = 3;
