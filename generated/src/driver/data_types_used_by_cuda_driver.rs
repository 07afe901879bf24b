// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Data types used by CUDA driver

use super::*;

/// The C struct `CUaccessPolicyWindow`.
#[doc(
    alias("CUaccessPolicyWindow", "CUaccessPolicyWindow_v1", "CUaccessPolicyWindow_st")
)]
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

/// The C type `CUaccessPolicyWindow_v1`.
#[doc(alias = "CUaccessPolicyWindow_v1")]
pub type AccessPolicyWindowV1 = AccessPolicyWindow;

/// The C enum `CUaccessProperty`.
#[doc(alias("CUaccessProperty", "CUaccessProperty_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AccessProperty(u32);
impl AccessProperty {
    /// `CU_ACCESS_PROPERTY_NORMAL` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_NORMAL")]
    pub const NORMAL: Self = Self(0);
    /// `CU_ACCESS_PROPERTY_STREAMING` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_STREAMING")]
    pub const STREAMING: Self = Self(1);
    /// `CU_ACCESS_PROPERTY_PERSISTING` in C.
    #[doc(alias = "CU_ACCESS_PROPERTY_PERSISTING")]
    pub const PERSISTING: Self = Self(2);
}
enumeration!(AccessProperty, u32, [NORMAL = 0, STREAMING = 1, PERSISTING = 2]);

/// The C enum `CUaddress_mode`.
#[doc(alias("CUaddress_mode", "CUaddress_mode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AddressMode(u32);
impl AddressMode {
    /// `CU_TR_ADDRESS_MODE_WRAP` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_WRAP")]
    pub const WRAP: Self = Self(0);
    /// `CU_TR_ADDRESS_MODE_CLAMP` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_CLAMP")]
    pub const CLAMP: Self = Self(1);
    /// `CU_TR_ADDRESS_MODE_MIRROR` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_MIRROR")]
    pub const MIRROR: Self = Self(2);
    /// `CU_TR_ADDRESS_MODE_BORDER` in C.
    #[doc(alias = "CU_TR_ADDRESS_MODE_BORDER")]
    pub const BORDER: Self = Self(3);
}
enumeration!(AddressMode, u32, [WRAP = 0, CLAMP = 1, MIRROR = 2, BORDER = 3]);

/// The C handle `CUarray`.
#[doc(alias("CUarray", "CUarray_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Array(*mut sys::CUarray_st);
handle!(Array, * mut sys::CUarray_st);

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
    /// `Width`, at offset 0.
    #[doc(alias = "Width")]
    pub width: usize,
    /// `Height`, at offset 8.
    #[doc(alias = "Height")]
    pub height: usize,
    /// `Depth`, at offset 16.
    #[doc(alias = "Depth")]
    pub depth: usize,
    /// `Format`, at offset 24.
    #[doc(alias = "Format")]
    pub format: ArrayFormat,
    /// `NumChannels`, at offset 28.
    #[doc(alias = "NumChannels")]
    pub num_channels: u32,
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

/// The C type `CUDA_ARRAY3D_DESCRIPTOR_v2`.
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
    /// `Width`, at offset 0.
    #[doc(alias = "Width")]
    pub width: usize,
    /// `Height`, at offset 8.
    #[doc(alias = "Height")]
    pub height: usize,
    /// `Format`, at offset 16.
    #[doc(alias = "Format")]
    pub format: ArrayFormat,
    /// `NumChannels`, at offset 20.
    #[doc(alias = "NumChannels")]
    pub num_channels: u32,
}
copy!(ArrayDescriptor);
zeroed!(ArrayDescriptor);
layout!(
    ArrayDescriptor, size = 24, align = 8, height = 8, format = 16, num_channels = 20
);

/// The C type `CUDA_ARRAY_DESCRIPTOR_v2`.
#[doc(alias = "CUDA_ARRAY_DESCRIPTOR_v2")]
pub type ArrayDescriptorV2 = ArrayDescriptor;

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
    /// `CU_AD_FORMAT_HALF` in C.
    #[doc(alias = "CU_AD_FORMAT_HALF")]
    pub const HALF: Self = Self(16);
    /// `CU_AD_FORMAT_FLOAT` in C.
    #[doc(alias = "CU_AD_FORMAT_FLOAT")]
    pub const FLOAT: Self = Self(32);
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
    /// `CU_AD_FORMAT_BC6H_UF16` in C.
    #[doc(alias = "CU_AD_FORMAT_BC6H_UF16")]
    pub const BC6H_UF16: Self = Self(155);
    /// `CU_AD_FORMAT_BC6H_SF16` in C.
    #[doc(alias = "CU_AD_FORMAT_BC6H_SF16")]
    pub const BC6H_SF16: Self = Self(156);
    /// `CU_AD_FORMAT_BC7_UNORM` in C.
    #[doc(alias = "CU_AD_FORMAT_BC7_UNORM")]
    pub const BC7_UNORM: Self = Self(157);
    /// `CU_AD_FORMAT_BC7_UNORM_SRGB` in C.
    #[doc(alias = "CU_AD_FORMAT_BC7_UNORM_SRGB")]
    pub const BC7_UNORM_SRGB: Self = Self(158);
    /// `CU_AD_FORMAT_P010` in C.
    #[doc(alias = "CU_AD_FORMAT_P010")]
    pub const P010: Self = Self(159);
    /// `CU_AD_FORMAT_P016` in C.
    #[doc(alias = "CU_AD_FORMAT_P016")]
    pub const P016: Self = Self(161);
    /// `CU_AD_FORMAT_NV16` in C.
    #[doc(alias = "CU_AD_FORMAT_NV16")]
    pub const NV16: Self = Self(162);
    /// `CU_AD_FORMAT_P210` in C.
    #[doc(alias = "CU_AD_FORMAT_P210")]
    pub const P210: Self = Self(163);
    /// `CU_AD_FORMAT_P216` in C.
    #[doc(alias = "CU_AD_FORMAT_P216")]
    pub const P216: Self = Self(164);
    /// `CU_AD_FORMAT_YUY2` in C.
    #[doc(alias = "CU_AD_FORMAT_YUY2")]
    pub const YUY2: Self = Self(165);
    /// `CU_AD_FORMAT_Y210` in C.
    #[doc(alias = "CU_AD_FORMAT_Y210")]
    pub const Y210: Self = Self(166);
    /// `CU_AD_FORMAT_Y216` in C.
    #[doc(alias = "CU_AD_FORMAT_Y216")]
    pub const Y216: Self = Self(167);
    /// `CU_AD_FORMAT_AYUV` in C.
    #[doc(alias = "CU_AD_FORMAT_AYUV")]
    pub const AYUV: Self = Self(168);
    /// `CU_AD_FORMAT_Y410` in C.
    #[doc(alias = "CU_AD_FORMAT_Y410")]
    pub const Y410: Self = Self(169);
    /// `CU_AD_FORMAT_Y416` in C.
    #[doc(alias = "CU_AD_FORMAT_Y416")]
    pub const Y416: Self = Self(177);
    /// `CU_AD_FORMAT_Y444_PLANAR8` in C.
    #[doc(alias = "CU_AD_FORMAT_Y444_PLANAR8")]
    pub const Y444_PLANAR8: Self = Self(178);
    /// `CU_AD_FORMAT_Y444_PLANAR10` in C.
    #[doc(alias = "CU_AD_FORMAT_Y444_PLANAR10")]
    pub const Y444_PLANAR10: Self = Self(179);
    /// `CU_AD_FORMAT_YUV444_8bit_SemiPlanar` in C.
    #[doc(alias = "CU_AD_FORMAT_YUV444_8bit_SemiPlanar")]
    pub const YUV444_8BIT_SEMI_PLANAR: Self = Self(180);
    /// `CU_AD_FORMAT_YUV444_16bit_SemiPlanar` in C.
    #[doc(alias = "CU_AD_FORMAT_YUV444_16bit_SemiPlanar")]
    pub const YUV444_16BIT_SEMI_PLANAR: Self = Self(181);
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

/// The C struct `CUarrayMapInfo`.
#[doc(alias("CUarrayMapInfo", "CUarrayMapInfo_v1", "CUarrayMapInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMapInfo {
    /// `resourceType`, at offset 0.
    #[doc(alias = "resourceType")]
    pub resource_type: ResourceType,
    /// `resource`, at offset 8.
    pub resource: ArrayMapInfoResource,
    /// `subresourceType`, at offset 16.
    #[doc(alias = "subresourceType")]
    pub subresource_type: ArraySparseSubresourceType,
    /// `subresource`, at offset 24.
    pub subresource: ArrayMapInfoSubresource,
    /// `memOperationType`, at offset 56.
    #[doc(alias = "memOperationType")]
    pub mem_operation_type: MemOperationType,
    /// `memHandleType`, at offset 60.
    #[doc(alias = "memHandleType")]
    pub mem_handle_type: MemHandleType,
    /// `memHandle`, at offset 64.
    #[doc(alias = "memHandle")]
    pub mem_handle: ArrayMapInfoMemHandle,
    /// `offset`, at offset 72.
    pub offset: u64,
    /// `deviceBitMask`, at offset 80.
    #[doc(alias = "deviceBitMask")]
    pub device_bit_mask: u32,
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

/// The C type `CUarrayMapInfo_v1`.
#[doc(alias = "CUarrayMapInfo_v1")]
pub type ArrayMapInfoV1 = ArrayMapInfo;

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

/// The C type `CUDA_ARRAY_MEMORY_REQUIREMENTS_v1`.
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

/// The C type `CUDA_ARRAY_SPARSE_PROPERTIES_v1`.
#[doc(alias = "CUDA_ARRAY_SPARSE_PROPERTIES_v1")]
pub type ArraySparsePropertiesV1 = ArraySparseProperties;

/// The C enum `CUarraySparseSubresourceType`.
#[doc(alias("CUarraySparseSubresourceType", "CUarraySparseSubresourceType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ArraySparseSubresourceType(u32);
impl ArraySparseSubresourceType {
    /// `CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL` in C.
    #[doc(alias = "CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL")]
    pub const SPARSE_LEVEL: Self = Self(0);
    /// `CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL` in C.
    #[doc(alias = "CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL")]
    pub const MIPTAIL: Self = Self(1);
}
enumeration!(ArraySparseSubresourceType, u32, [SPARSE_LEVEL = 0, MIPTAIL = 1]);

/// The C type `CUasyncCallback`.
#[doc(alias = "CUasyncCallback")]
pub type AsyncCallback = Option<
    unsafe extern "C" fn(*mut AsyncNotificationInfo, *mut c_void, AsyncCallbackHandle),
>;

/// The C handle `CUasyncCallbackHandle`.
#[doc(alias("CUasyncCallbackHandle", "CUasyncCallbackEntry_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct AsyncCallbackHandle(*mut sys::CUasyncCallbackEntry_st);
handle!(AsyncCallbackHandle, * mut sys::CUasyncCallbackEntry_st);

/// The C struct `CUasyncNotificationInfo`.
#[doc(alias("CUasyncNotificationInfo", "CUasyncNotificationInfo_st"))]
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

/// The C enum `CUasyncNotificationType`.
#[doc(alias("CUasyncNotificationType", "CUasyncNotificationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct AsyncNotificationType(u32);
impl AsyncNotificationType {
    /// `CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET` in C.
    #[doc(alias = "CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET")]
    pub const OVER_BUDGET: Self = Self(1);
}
enumeration!(AsyncNotificationType, u32, [OVER_BUDGET = 1]);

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
    /// `CU_ATOMIC_OPERATION_MAX` in C.
    #[doc(alias = "CU_ATOMIC_OPERATION_MAX")]
    pub const MAX: Self = Self(13);
}
enumeration!(
    AtomicOperation, u32, [INTEGER_ADD = 0, INTEGER_MIN = 1, INTEGER_MAX = 2,
    INTEGER_INCREMENT = 3, INTEGER_DECREMENT = 4, AND = 5, OR = 6, XOR = 7, EXCHANGE = 8,
    CAS = 9, FLOAT_ADD = 10, FLOAT_MIN = 11, FLOAT_MAX = 12, MAX = 13]
);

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
    /// `CU_ATOMIC_CAPABILITY_SCALAR_32` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_32")]
    pub const SCALAR_32: Self = Self(0x8);
    /// `CU_ATOMIC_CAPABILITY_SCALAR_64` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_64")]
    pub const SCALAR_64: Self = Self(0x10);
    /// `CU_ATOMIC_CAPABILITY_SCALAR_128` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_SCALAR_128")]
    pub const SCALAR_128: Self = Self(0x20);
    /// `CU_ATOMIC_CAPABILITY_VECTOR_32x4` in C.
    #[doc(alias = "CU_ATOMIC_CAPABILITY_VECTOR_32x4")]
    pub const VECTOR_32X4: Self = Self(0x40);
}
flags!(
    AtomicOperationCapability, u32, [SIGNED = 1, UNSIGNED = 2, REDUCTION = 4, SCALAR_32 =
    8, SCALAR_64 = 16, SCALAR_128 = 32, VECTOR_32X4 = 64]
);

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
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `count`, at offset 8.
    pub count: u32,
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

/// The C type `CUDA_BATCH_MEM_OP_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1")]
pub type BatchMemOpNodeParamsV1 = BatchMemOpNodeParams;

/// The C struct `CUDA_BATCH_MEM_OP_NODE_PARAMS_v2`.
#[doc(alias("CUDA_BATCH_MEM_OP_NODE_PARAMS_v2", "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct BatchMemOpNodeParamsV2 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `count`, at offset 8.
    pub count: u32,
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

/// The C struct `CUcheckpointCheckpointArgs`.
#[doc(alias("CUcheckpointCheckpointArgs", "CUcheckpointCheckpointArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointCheckpointArgs {
    /// `customStorageInfo_out`, at offset 0.
    #[doc(alias = "customStorageInfo_out")]
    pub custom_storage_info_out: *mut *mut CheckpointCustomStorageInfo,
    /// `reserved`, at offset 8.
    pub reserved: [c_char; 56],
}
copy!(CheckpointCheckpointArgs);
zeroed!(CheckpointCheckpointArgs);
layout!(CheckpointCheckpointArgs, size = 64, align = 8, reserved = 8);

/// The C struct `CUcheckpointCustomStorageInfo`.
#[doc(alias("CUcheckpointCustomStorageInfo", "CUcheckpointCustomStorageInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointCustomStorageInfo {
    /// `handle`, at offset 0.
    pub handle: CheckpointOperationHandle,
    /// `perDeviceData`, at offset 8.
    #[doc(alias = "perDeviceData")]
    pub per_device_data: *mut CheckpointCustomStoragePerDeviceData,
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
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// `size`, at offset 8.
    pub size: usize,
    /// `stream`, at offset 16.
    pub stream: Stream,
}
copy!(CheckpointCustomStoragePerDeviceData);
zeroed!(CheckpointCustomStoragePerDeviceData);
layout!(
    CheckpointCustomStoragePerDeviceData, size = 24, align = 8, size = 8, stream = 16
);

/// The C struct `CUcheckpointGpuPair`.
#[doc(alias("CUcheckpointGpuPair", "CUcheckpointGpuPair_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointGpuPair {
    /// `oldUuid`, at offset 0.
    #[doc(alias = "oldUuid")]
    pub old_uuid: Uuid,
    /// `newUuid`, at offset 16.
    #[doc(alias = "newUuid")]
    pub new_uuid: Uuid,
}
copy!(CheckpointGpuPair);
zeroed!(CheckpointGpuPair);
layout!(CheckpointGpuPair, size = 32, align = 1, new_uuid = 16);

/// The C struct `CUcheckpointLockArgs`.
#[doc(alias("CUcheckpointLockArgs", "CUcheckpointLockArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointLockArgs {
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

/// The C handle `CUcheckpointOperationHandle`.
#[doc(alias("CUcheckpointOperationHandle", "CUIcheckpointOperation_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct CheckpointOperationHandle(*mut sys::CUIcheckpointOperation_st);
handle!(CheckpointOperationHandle, * mut sys::CUIcheckpointOperation_st);

/// The C struct `CUcheckpointRestoreArgs`.
#[doc(alias("CUcheckpointRestoreArgs", "CUcheckpointRestoreArgs_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CheckpointRestoreArgs {
    /// `gpuPairs`, at offset 0.
    #[doc(alias = "gpuPairs")]
    pub gpu_pairs: *mut CheckpointGpuPair,
    /// `gpuPairsCount`, at offset 8.
    #[doc(alias = "gpuPairsCount")]
    pub gpu_pairs_count: u32,
    /// `padding0`, at offset 12.
    pub padding0: u32,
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

/// The C struct `CUDA_CHILD_GRAPH_NODE_PARAMS`.
#[doc(alias("CUDA_CHILD_GRAPH_NODE_PARAMS", "CUDA_CHILD_GRAPH_NODE_PARAMS_st"))]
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

/// The C enum `CUcigDataType`.
#[doc(alias("CUcigDataType", "CUcigDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CigDataType(u32);
impl CigDataType {
    /// `CIG_DATA_TYPE_D3D12_COMMAND_QUEUE` in C.
    #[doc(alias = "CIG_DATA_TYPE_D3D12_COMMAND_QUEUE")]
    pub const D3D12_COMMAND_QUEUE: Self = Self(1);
    /// `CIG_DATA_TYPE_NV_BLOB` in C.
    #[doc(alias = "CIG_DATA_TYPE_NV_BLOB")]
    pub const NV_BLOB: Self = Self(2);
}
enumeration!(CigDataType, u32, [D3D12_COMMAND_QUEUE = 1, NV_BLOB = 2]);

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

/// The C enum `CUclusterSchedulingPolicy`.
#[doc(alias("CUclusterSchedulingPolicy", "CUclusterSchedulingPolicy_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClusterSchedulingPolicy(u32);
impl ClusterSchedulingPolicy {
    /// `CU_CLUSTER_SCHEDULING_POLICY_DEFAULT` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_CLUSTER_SCHEDULING_POLICY_SPREAD` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_SPREAD")]
    pub const SPREAD: Self = Self(1);
    /// `CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING")]
    pub const LOAD_BALANCING: Self = Self(2);
    /// `CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY` in C.
    #[doc(alias = "CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY")]
    pub const RUBIN_DSMEM_LOCALITY: Self = Self(3);
}
enumeration!(
    ClusterSchedulingPolicy, u32, [DEFAULT = 0, SPREAD = 1, LOAD_BALANCING = 2,
    RUBIN_DSMEM_LOCALITY = 3]
);

/// The C enum `CUcomputemode`.
#[doc(alias("CUcomputemode", "CUcomputemode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ComputeMode(u32);
impl ComputeMode {
    /// `CU_COMPUTEMODE_DEFAULT` in C.
    #[doc(alias = "CU_COMPUTEMODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_COMPUTEMODE_PROHIBITED` in C.
    #[doc(alias = "CU_COMPUTEMODE_PROHIBITED")]
    pub const PROHIBITED: Self = Self(2);
    /// `CU_COMPUTEMODE_EXCLUSIVE_PROCESS` in C.
    #[doc(alias = "CU_COMPUTEMODE_EXCLUSIVE_PROCESS")]
    pub const EXCLUSIVE_PROCESS: Self = Self(3);
}
enumeration!(ComputeMode, u32, [DEFAULT = 0, PROHIBITED = 2, EXCLUSIVE_PROCESS = 3]);

/// The C struct `CUDA_CONDITIONAL_NODE_PARAMS`.
#[doc(alias = "CUDA_CONDITIONAL_NODE_PARAMS")]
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
    pub ctx: Context,
}
copy!(ConditionalNodeParams);
zeroed!(ConditionalNodeParams);
layout!(
    ConditionalNodeParams, size = 32, align = 8, type_ = 8, size = 12, ph_graph_out = 16,
    ctx = 24
);

/// The C handle `CUcontext`.
#[doc(alias("CUcontext", "CUctx_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Context(*mut sys::CUctx_st);
handle!(Context, * mut sys::CUctx_st);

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

/// The C struct `CUctxCigParam`.
#[doc(alias("CUctxCigParam", "CUctxCigParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CtxCigParam {
    /// `sharedDataType`, at offset 0.
    #[doc(alias = "sharedDataType")]
    pub shared_data_type: CigDataType,
    /// `sharedData`, at offset 8.
    #[doc(alias = "sharedData")]
    pub shared_data: *mut c_void,
}
copy!(CtxCigParam);
zeroed!(CtxCigParam);
layout!(CtxCigParam, size = 16, align = 8, shared_data = 8);

/// The C struct `CUctxCreateParams`.
#[doc(alias("CUctxCreateParams", "CUctxCreateParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CtxCreateParams {
    /// `execAffinityParams`, at offset 0.
    #[doc(alias = "execAffinityParams")]
    pub exec_affinity_params: *mut ExecAffinityParam,
    /// `numExecAffinityParams`, at offset 8.
    #[doc(alias = "numExecAffinityParams")]
    pub num_exec_affinity_params: i32,
    /// `cigParams`, at offset 16.
    #[doc(alias = "cigParams")]
    pub cig_params: *mut CtxCigParam,
}
copy!(CtxCreateParams);
zeroed!(CtxCreateParams);
layout!(
    CtxCreateParams, size = 24, align = 8, num_exec_affinity_params = 8, cig_params = 16
);

/// The C flags type `CUctx_flags`.
#[doc(alias("CUctx_flags", "CUctx_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CtxFlags(u32);
impl CtxFlags {
    /// `CU_CTX_SCHED_AUTO` in C.
    #[doc(alias = "CU_CTX_SCHED_AUTO")]
    pub const SCHED_AUTO: Self = Self(0x0);
    /// `CU_CTX_SCHED_SPIN` in C.
    #[doc(alias = "CU_CTX_SCHED_SPIN")]
    pub const SCHED_SPIN: Self = Self(0x1);
    /// `CU_CTX_SCHED_YIELD` in C.
    #[doc(alias = "CU_CTX_SCHED_YIELD")]
    pub const SCHED_YIELD: Self = Self(0x2);
    /// `CU_CTX_SCHED_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_CTX_SCHED_BLOCKING_SYNC")]
    pub const SCHED_BLOCKING_SYNC: Self = Self(0x4);
    /// `CU_CTX_BLOCKING_SYNC` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_CTX_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(0x4);
    /// `CU_CTX_SCHED_MASK` in C.
    #[doc(alias = "CU_CTX_SCHED_MASK")]
    pub const SCHED_MASK: Self = Self(0x7);
    /// `CU_CTX_MAP_HOST` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_CTX_MAP_HOST")]
    pub const MAP_HOST: Self = Self(0x8);
    /// `CU_CTX_LMEM_RESIZE_TO_MAX` in C.
    #[doc(alias = "CU_CTX_LMEM_RESIZE_TO_MAX")]
    pub const LMEM_RESIZE_TO_MAX: Self = Self(0x10);
    /// `CU_CTX_COREDUMP_ENABLE` in C.
    #[doc(alias = "CU_CTX_COREDUMP_ENABLE")]
    pub const COREDUMP_ENABLE: Self = Self(0x20);
    /// `CU_CTX_USER_COREDUMP_ENABLE` in C.
    #[doc(alias = "CU_CTX_USER_COREDUMP_ENABLE")]
    pub const USER_COREDUMP_ENABLE: Self = Self(0x40);
    /// `CU_CTX_SYNC_MEMOPS` in C.
    #[doc(alias = "CU_CTX_SYNC_MEMOPS")]
    pub const SYNC_MEMOPS: Self = Self(0x80);
    /// `CU_CTX_FLAGS_MASK` in C.
    #[doc(alias = "CU_CTX_FLAGS_MASK")]
    pub const MASK: Self = Self(0xff);
}
flags!(
    CtxFlags, u32, [SCHED_AUTO = 0, SCHED_SPIN = 1, SCHED_YIELD = 2, SCHED_BLOCKING_SYNC
    = 4, BLOCKING_SYNC = 4, SCHED_MASK = 7, MAP_HOST = 8, LMEM_RESIZE_TO_MAX = 16,
    COREDUMP_ENABLE = 32, USER_COREDUMP_ENABLE = 64, SYNC_MEMOPS = 128, MASK = 255]
);

/// The C struct `CUdevprop`.
#[doc(alias("CUdevprop", "CUdevprop_v1", "CUdevprop_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevProp {
    /// `maxThreadsPerBlock`, at offset 0.
    #[doc(alias = "maxThreadsPerBlock")]
    pub max_threads_per_block: i32,
    /// `maxThreadsDim`, at offset 4.
    #[doc(alias = "maxThreadsDim")]
    pub max_threads_dim: [i32; 3],
    /// `maxGridSize`, at offset 16.
    #[doc(alias = "maxGridSize")]
    pub max_grid_size: [i32; 3],
    /// `sharedMemPerBlock`, at offset 28.
    #[doc(alias = "sharedMemPerBlock")]
    pub shared_mem_per_block: i32,
    /// `totalConstantMemory`, at offset 32.
    #[doc(alias = "totalConstantMemory")]
    pub total_constant_memory: i32,
    /// `SIMDWidth`, at offset 36.
    #[doc(alias = "SIMDWidth")]
    pub simd_width: i32,
    /// `memPitch`, at offset 40.
    #[doc(alias = "memPitch")]
    pub mem_pitch: i32,
    /// `regsPerBlock`, at offset 44.
    #[doc(alias = "regsPerBlock")]
    pub regs_per_block: i32,
    /// `clockRate`, at offset 48.
    #[doc(alias = "clockRate")]
    pub clock_rate: i32,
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

/// The C type `CUdevprop_v1`.
#[doc(alias = "CUdevprop_v1")]
pub type DevPropV1 = DevProp;

/// The C type `CUdevice`.
#[doc(alias("CUdevice", "CUdevice_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Device(i32);
impl Device {
    /// `CU_DEVICE_CPU` in C.
    #[doc(alias = "CU_DEVICE_CPU")]
    pub const CPU: Self = Self(-1);
    /// `CU_DEVICE_INVALID` in C.
    #[doc(alias = "CU_DEVICE_INVALID")]
    pub const INVALID: Self = Self(-2);
}
newtype!(Device, i32);

/// The C enum `CUdevice_attribute`.
#[doc(alias("CUdevice_attribute", "CUdevice_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceAttribute(u32);
impl DeviceAttribute {
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(1);
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X")]
    pub const MAX_BLOCK_DIM_X: Self = Self(2);
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y")]
    pub const MAX_BLOCK_DIM_Y: Self = Self(3);
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z")]
    pub const MAX_BLOCK_DIM_Z: Self = Self(4);
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X")]
    pub const MAX_GRID_DIM_X: Self = Self(5);
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y")]
    pub const MAX_GRID_DIM_Y: Self = Self(6);
    /// `CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z")]
    pub const MAX_GRID_DIM_Z: Self = Self(7);
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// `CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK")]
    pub const SHARED_MEMORY_PER_BLOCK: Self = Self(8);
    /// `CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY")]
    pub const TOTAL_CONSTANT_MEMORY: Self = Self(9);
    /// `CU_DEVICE_ATTRIBUTE_WARP_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_WARP_SIZE")]
    pub const WARP_SIZE: Self = Self(10);
    /// `CU_DEVICE_ATTRIBUTE_MAX_PITCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_PITCH")]
    pub const MAX_PITCH: Self = Self(11);
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK")]
    pub const MAX_REGISTERS_PER_BLOCK: Self = Self(12);
    /// `CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK")]
    pub const REGISTERS_PER_BLOCK: Self = Self(12);
    /// `CU_DEVICE_ATTRIBUTE_CLOCK_RATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CLOCK_RATE")]
    pub const CLOCK_RATE: Self = Self(13);
    /// `CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT")]
    pub const TEXTURE_ALIGNMENT: Self = Self(14);
    /// `CU_DEVICE_ATTRIBUTE_GPU_OVERLAP` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_OVERLAP")]
    pub const GPU_OVERLAP: Self = Self(15);
    /// `CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT")]
    pub const MULTIPROCESSOR_COUNT: Self = Self(16);
    /// `CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT")]
    pub const KERNEL_EXEC_TIMEOUT: Self = Self(17);
    /// `CU_DEVICE_ATTRIBUTE_INTEGRATED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_INTEGRATED")]
    pub const INTEGRATED: Self = Self(18);
    /// `CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY")]
    pub const CAN_MAP_HOST_MEMORY: Self = Self(19);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_MODE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_MODE")]
    pub const COMPUTE_MODE: Self = Self(20);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_WIDTH: Self = Self(21);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_WIDTH: Self = Self(22);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_HEIGHT: Self = Self(23);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH")]
    pub const MAXIMUM_TEXTURE3D_WIDTH: Self = Self(24);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT")]
    pub const MAXIMUM_TEXTURE3D_HEIGHT: Self = Self(25);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH")]
    pub const MAXIMUM_TEXTURE3D_DEPTH: Self = Self(26);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_WIDTH: Self = Self(27);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: Self = Self(28);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURE2D_LAYERED_LAYERS: Self = Self(29);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_WIDTH: Self = Self(27);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: Self = Self(28);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES")]
    pub const MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: Self = Self(29);
    /// `CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT")]
    pub const SURFACE_ALIGNMENT: Self = Self(30);
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS")]
    pub const CONCURRENT_KERNELS: Self = Self(31);
    /// `CU_DEVICE_ATTRIBUTE_ECC_ENABLED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ECC_ENABLED")]
    pub const ECC_ENABLED: Self = Self(32);
    /// `CU_DEVICE_ATTRIBUTE_PCI_BUS_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_BUS_ID")]
    pub const PCI_BUS_ID: Self = Self(33);
    /// `CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID")]
    pub const PCI_DEVICE_ID: Self = Self(34);
    /// `CU_DEVICE_ATTRIBUTE_TCC_DRIVER` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TCC_DRIVER")]
    pub const TCC_DRIVER: Self = Self(35);
    /// `CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE")]
    pub const MEMORY_CLOCK_RATE: Self = Self(36);
    /// `CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH")]
    pub const GLOBAL_MEMORY_BUS_WIDTH: Self = Self(37);
    /// `CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE")]
    pub const L2_CACHE_SIZE: Self = Self(38);
    /// `CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR")]
    pub const MAX_THREADS_PER_MULTIPROCESSOR: Self = Self(39);
    /// `CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT")]
    pub const ASYNC_ENGINE_COUNT: Self = Self(40);
    /// `CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING")]
    pub const UNIFIED_ADDRESSING: Self = Self(41);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_LAYERED_WIDTH: Self = Self(42);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURE1D_LAYERED_LAYERS: Self = Self(43);
    /// `CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER")]
    pub const CAN_TEX2D_GATHER: Self = Self(44);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_GATHER_WIDTH: Self = Self(45);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_GATHER_HEIGHT: Self = Self(46);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: Self = Self(47);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: Self = Self(48);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE")]
    pub const MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: Self = Self(49);
    /// `CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID")]
    pub const PCI_DOMAIN_ID: Self = Self(50);
    /// `CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT")]
    pub const TEXTURE_PITCH_ALIGNMENT: Self = Self(51);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH")]
    pub const MAXIMUM_TEXTURECUBEMAP_WIDTH: Self = Self(52);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH")]
    pub const MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: Self = Self(53);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS")]
    pub const MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: Self = Self(54);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH")]
    pub const MAXIMUM_SURFACE1D_WIDTH: Self = Self(55);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH")]
    pub const MAXIMUM_SURFACE2D_WIDTH: Self = Self(56);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT")]
    pub const MAXIMUM_SURFACE2D_HEIGHT: Self = Self(57);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH")]
    pub const MAXIMUM_SURFACE3D_WIDTH: Self = Self(58);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT")]
    pub const MAXIMUM_SURFACE3D_HEIGHT: Self = Self(59);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH")]
    pub const MAXIMUM_SURFACE3D_DEPTH: Self = Self(60);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACE1D_LAYERED_WIDTH: Self = Self(61);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACE1D_LAYERED_LAYERS: Self = Self(62);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACE2D_LAYERED_WIDTH: Self = Self(63);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT")]
    pub const MAXIMUM_SURFACE2D_LAYERED_HEIGHT: Self = Self(64);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACE2D_LAYERED_LAYERS: Self = Self(65);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH")]
    pub const MAXIMUM_SURFACECUBEMAP_WIDTH: Self = Self(66);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH")]
    pub const MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: Self = Self(67);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS")]
    pub const MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: Self = Self(68);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_LINEAR_WIDTH: Self = Self(69);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_WIDTH: Self = Self(70);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: Self = Self(71);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH")]
    pub const MAXIMUM_TEXTURE2D_LINEAR_PITCH: Self = Self(72);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH")]
    pub const MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: Self = Self(73);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT")]
    pub const MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: Self = Self(74);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR")]
    pub const COMPUTE_CAPABILITY_MAJOR: Self = Self(75);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR")]
    pub const COMPUTE_CAPABILITY_MINOR: Self = Self(76);
    /// `CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH")]
    pub const MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: Self = Self(77);
    /// `CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED")]
    pub const STREAM_PRIORITIES_SUPPORTED: Self = Self(78);
    /// `CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED")]
    pub const GLOBAL_L1_CACHE_SUPPORTED: Self = Self(79);
    /// `CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED")]
    pub const LOCAL_L1_CACHE_SUPPORTED: Self = Self(80);
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR")]
    pub const MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: Self = Self(81);
    /// `CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR")]
    pub const MAX_REGISTERS_PER_MULTIPROCESSOR: Self = Self(82);
    /// `CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY")]
    pub const MANAGED_MEMORY: Self = Self(83);
    /// `CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD")]
    pub const MULTI_GPU_BOARD: Self = Self(84);
    /// `CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID")]
    pub const MULTI_GPU_BOARD_GROUP_ID: Self = Self(85);
    /// `CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED")]
    pub const HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(86);
    /// `CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO")]
    pub const SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: Self = Self(87);
    /// `CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS")]
    pub const PAGEABLE_MEMORY_ACCESS: Self = Self(88);
    /// `CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS")]
    pub const CONCURRENT_MANAGED_ACCESS: Self = Self(89);
    /// `CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED")]
    pub const COMPUTE_PREEMPTION_SUPPORTED: Self = Self(90);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM")]
    pub const CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: Self = Self(91);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1")]
    pub const CAN_USE_STREAM_MEM_OPS_V1: Self = Self(92);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1")]
    pub const CAN_USE_64_BIT_STREAM_MEM_OPS_V1: Self = Self(93);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1")]
    pub const CAN_USE_STREAM_WAIT_VALUE_NOR_V1: Self = Self(94);
    /// `CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH")]
    pub const COOPERATIVE_LAUNCH: Self = Self(95);
    /// `CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH")]
    pub const COOPERATIVE_MULTI_DEVICE_LAUNCH: Self = Self(96);
    /// `CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN")]
    pub const MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: Self = Self(97);
    /// `CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES")]
    pub const CAN_FLUSH_REMOTE_WRITES: Self = Self(98);
    /// `CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED")]
    pub const HOST_REGISTER_SUPPORTED: Self = Self(99);
    /// `CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES")]
    pub const PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: Self = Self(100);
    /// `CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST")]
    pub const DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: Self = Self(101);
    /// `CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED")]
    pub const VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: Self = Self(102);
    /// `CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(102);
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED")]
    pub const HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: Self = Self(103);
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED")]
    pub const HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: Self = Self(104);
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED")]
    pub const HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: Self = Self(105);
    /// `CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR")]
    pub const MAX_BLOCKS_PER_MULTIPROCESSOR: Self = Self(106);
    /// `CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED")]
    pub const GENERIC_COMPRESSION_SUPPORTED: Self = Self(107);
    /// `CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE")]
    pub const MAX_PERSISTING_L2_CACHE_SIZE: Self = Self(108);
    /// `CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE")]
    pub const MAX_ACCESS_POLICY_WINDOW_SIZE: Self = Self(109);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: Self = Self(110);
    /// `CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK")]
    pub const RESERVED_SHARED_MEMORY_PER_BLOCK: Self = Self(111);
    /// `CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED")]
    pub const SPARSE_CUDA_ARRAY_SUPPORTED: Self = Self(112);
    /// `CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED")]
    pub const READ_ONLY_HOST_REGISTER_SUPPORTED: Self = Self(113);
    /// `CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED")]
    pub const TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: Self = Self(114);
    /// `CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED")]
    pub const MEMORY_POOLS_SUPPORTED: Self = Self(115);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_SUPPORTED: Self = Self(116);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS")]
    pub const GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: Self = Self(117);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING")]
    pub const GPU_DIRECT_RDMA_WRITES_ORDERING: Self = Self(118);
    /// `CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES")]
    pub const MEMPOOL_SUPPORTED_HANDLE_TYPES: Self = Self(119);
    /// `CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH")]
    pub const CLUSTER_LAUNCH: Self = Self(120);
    /// `CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED")]
    pub const DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: Self = Self(121);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS")]
    pub const CAN_USE_64_BIT_STREAM_MEM_OPS: Self = Self(122);
    /// `CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR")]
    pub const CAN_USE_STREAM_WAIT_VALUE_NOR: Self = Self(123);
    /// `CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED")]
    pub const DMA_BUF_SUPPORTED: Self = Self(124);
    /// `CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED")]
    pub const IPC_EVENT_SUPPORTED: Self = Self(125);
    /// `CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT")]
    pub const MEM_SYNC_DOMAIN_COUNT: Self = Self(126);
    /// `CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED")]
    pub const TENSOR_MAP_ACCESS_SUPPORTED: Self = Self(127);
    /// `CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED")]
    pub const HANDLE_TYPE_FABRIC_SUPPORTED: Self = Self(128);
    /// `CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS")]
    pub const UNIFIED_FUNCTION_POINTERS: Self = Self(129);
    /// `CU_DEVICE_ATTRIBUTE_NUMA_CONFIG` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_NUMA_CONFIG")]
    pub const NUMA_CONFIG: Self = Self(130);
    /// `CU_DEVICE_ATTRIBUTE_NUMA_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_NUMA_ID")]
    pub const NUMA_ID: Self = Self(131);
    /// `CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED")]
    pub const MULTICAST_SUPPORTED: Self = Self(132);
    /// `CU_DEVICE_ATTRIBUTE_MPS_ENABLED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MPS_ENABLED")]
    pub const MPS_ENABLED: Self = Self(133);
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID")]
    pub const HOST_NUMA_ID: Self = Self(134);
    /// `CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED")]
    pub const D3D12_CIG_SUPPORTED: Self = Self(135);
    /// `CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK")]
    pub const MEM_DECOMPRESS_ALGORITHM_MASK: Self = Self(136);
    /// `CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH")]
    pub const MEM_DECOMPRESS_MAXIMUM_LENGTH: Self = Self(137);
    /// `CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED")]
    pub const VULKAN_CIG_SUPPORTED: Self = Self(138);
    /// `CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID")]
    pub const GPU_PCI_DEVICE_ID: Self = Self(139);
    /// `CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID")]
    pub const GPU_PCI_SUBSYSTEM_ID: Self = Self(140);
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(141);
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED")]
    pub const HOST_NUMA_MEMORY_POOLS_SUPPORTED: Self = Self(142);
    /// `CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED")]
    pub const HOST_NUMA_MULTINODE_IPC_SUPPORTED: Self = Self(143);
    /// `CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED")]
    pub const HOST_MEMORY_POOLS_SUPPORTED: Self = Self(144);
    /// `CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED")]
    pub const HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: Self = Self(145);
    /// `CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED")]
    pub const HOST_ALLOC_DMA_BUF_SUPPORTED: Self = Self(146);
    /// `CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED")]
    pub const ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: Self = Self(147);
    /// `CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED")]
    pub const ATOMIC_REDUCTION_SUPPORTED: Self = Self(148);
    /// `CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT")]
    pub const LOCALITY_DOMAIN_COUNT: Self = Self(149);
    /// `CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK")]
    pub const MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK: Self = Self(150);
    /// `CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED")]
    pub const D3D12_CIG_STREAMS_SUPPORTED: Self = Self(151);
    /// `CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED")]
    pub const DMA_BUF_MMAP_SUPPORTED: Self = Self(152);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_UNICAST_SUPPORTED: Self = Self(153);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_MULTICAST_SUPPORTED: Self = Self(154);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED")]
    pub const LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED: Self = Self(155);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED` in C.
    #[doc(
        alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED"
    )]
    pub const LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED: Self = Self(
        156,
    );
    /// `CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT")]
    pub const LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: Self = Self(157);
    /// `CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES")]
    pub const LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES: Self = Self(158);
    /// `CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED")]
    pub const VULKAN_CIG_STREAMS_SUPPORTED: Self = Self(159);
    /// `CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE")]
    pub const TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: Self = Self(160);
    /// `CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED")]
    pub const GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED: Self = Self(161);
    /// `CU_DEVICE_ATTRIBUTE_MAX` in C.
    #[doc(alias = "CU_DEVICE_ATTRIBUTE_MAX")]
    pub const MAX: Self = Self(162);
}
enumeration!(
    DeviceAttribute, u32, [MAX_THREADS_PER_BLOCK = 1, MAX_BLOCK_DIM_X = 2,
    MAX_BLOCK_DIM_Y = 3, MAX_BLOCK_DIM_Z = 4, MAX_GRID_DIM_X = 5, MAX_GRID_DIM_Y = 6,
    MAX_GRID_DIM_Z = 7, MAX_SHARED_MEMORY_PER_BLOCK = 8, SHARED_MEMORY_PER_BLOCK = 8,
    TOTAL_CONSTANT_MEMORY = 9, WARP_SIZE = 10, MAX_PITCH = 11, MAX_REGISTERS_PER_BLOCK =
    12, REGISTERS_PER_BLOCK = 12, CLOCK_RATE = 13, TEXTURE_ALIGNMENT = 14, GPU_OVERLAP =
    15, MULTIPROCESSOR_COUNT = 16, KERNEL_EXEC_TIMEOUT = 17, INTEGRATED = 18,
    CAN_MAP_HOST_MEMORY = 19, COMPUTE_MODE = 20, MAXIMUM_TEXTURE1D_WIDTH = 21,
    MAXIMUM_TEXTURE2D_WIDTH = 22, MAXIMUM_TEXTURE2D_HEIGHT = 23, MAXIMUM_TEXTURE3D_WIDTH
    = 24, MAXIMUM_TEXTURE3D_HEIGHT = 25, MAXIMUM_TEXTURE3D_DEPTH = 26,
    MAXIMUM_TEXTURE2D_LAYERED_WIDTH = 27, MAXIMUM_TEXTURE2D_LAYERED_HEIGHT = 28,
    MAXIMUM_TEXTURE2D_LAYERED_LAYERS = 29, MAXIMUM_TEXTURE2D_ARRAY_WIDTH = 27,
    MAXIMUM_TEXTURE2D_ARRAY_HEIGHT = 28, MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES = 29,
    SURFACE_ALIGNMENT = 30, CONCURRENT_KERNELS = 31, ECC_ENABLED = 32, PCI_BUS_ID = 33,
    PCI_DEVICE_ID = 34, TCC_DRIVER = 35, MEMORY_CLOCK_RATE = 36, GLOBAL_MEMORY_BUS_WIDTH
    = 37, L2_CACHE_SIZE = 38, MAX_THREADS_PER_MULTIPROCESSOR = 39, ASYNC_ENGINE_COUNT =
    40, UNIFIED_ADDRESSING = 41, MAXIMUM_TEXTURE1D_LAYERED_WIDTH = 42,
    MAXIMUM_TEXTURE1D_LAYERED_LAYERS = 43, CAN_TEX2D_GATHER = 44,
    MAXIMUM_TEXTURE2D_GATHER_WIDTH = 45, MAXIMUM_TEXTURE2D_GATHER_HEIGHT = 46,
    MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE = 47, MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE = 48,
    MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE = 49, PCI_DOMAIN_ID = 50, TEXTURE_PITCH_ALIGNMENT =
    51, MAXIMUM_TEXTURECUBEMAP_WIDTH = 52, MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH = 53,
    MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS = 54, MAXIMUM_SURFACE1D_WIDTH = 55,
    MAXIMUM_SURFACE2D_WIDTH = 56, MAXIMUM_SURFACE2D_HEIGHT = 57, MAXIMUM_SURFACE3D_WIDTH
    = 58, MAXIMUM_SURFACE3D_HEIGHT = 59, MAXIMUM_SURFACE3D_DEPTH = 60,
    MAXIMUM_SURFACE1D_LAYERED_WIDTH = 61, MAXIMUM_SURFACE1D_LAYERED_LAYERS = 62,
    MAXIMUM_SURFACE2D_LAYERED_WIDTH = 63, MAXIMUM_SURFACE2D_LAYERED_HEIGHT = 64,
    MAXIMUM_SURFACE2D_LAYERED_LAYERS = 65, MAXIMUM_SURFACECUBEMAP_WIDTH = 66,
    MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH = 67, MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS =
    68, MAXIMUM_TEXTURE1D_LINEAR_WIDTH = 69, MAXIMUM_TEXTURE2D_LINEAR_WIDTH = 70,
    MAXIMUM_TEXTURE2D_LINEAR_HEIGHT = 71, MAXIMUM_TEXTURE2D_LINEAR_PITCH = 72,
    MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH = 73, MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT = 74,
    COMPUTE_CAPABILITY_MAJOR = 75, COMPUTE_CAPABILITY_MINOR = 76,
    MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH = 77, STREAM_PRIORITIES_SUPPORTED = 78,
    GLOBAL_L1_CACHE_SUPPORTED = 79, LOCAL_L1_CACHE_SUPPORTED = 80,
    MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81, MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
    MANAGED_MEMORY = 83, MULTI_GPU_BOARD = 84, MULTI_GPU_BOARD_GROUP_ID = 85,
    HOST_NATIVE_ATOMIC_SUPPORTED = 86, SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = 87,
    PAGEABLE_MEMORY_ACCESS = 88, CONCURRENT_MANAGED_ACCESS = 89,
    COMPUTE_PREEMPTION_SUPPORTED = 90, CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = 91,
    CAN_USE_STREAM_MEM_OPS_V1 = 92, CAN_USE_64_BIT_STREAM_MEM_OPS_V1 = 93,
    CAN_USE_STREAM_WAIT_VALUE_NOR_V1 = 94, COOPERATIVE_LAUNCH = 95,
    COOPERATIVE_MULTI_DEVICE_LAUNCH = 96, MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
    CAN_FLUSH_REMOTE_WRITES = 98, HOST_REGISTER_SUPPORTED = 99,
    PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = 100,
    DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = 101, VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED =
    102, VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
    HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = 103, HANDLE_TYPE_WIN32_HANDLE_SUPPORTED
    = 104, HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED = 105, MAX_BLOCKS_PER_MULTIPROCESSOR =
    106, GENERIC_COMPRESSION_SUPPORTED = 107, MAX_PERSISTING_L2_CACHE_SIZE = 108,
    MAX_ACCESS_POLICY_WINDOW_SIZE = 109, GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED = 110,
    RESERVED_SHARED_MEMORY_PER_BLOCK = 111, SPARSE_CUDA_ARRAY_SUPPORTED = 112,
    READ_ONLY_HOST_REGISTER_SUPPORTED = 113, TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = 114,
    MEMORY_POOLS_SUPPORTED = 115, GPU_DIRECT_RDMA_SUPPORTED = 116,
    GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = 117, GPU_DIRECT_RDMA_WRITES_ORDERING = 118,
    MEMPOOL_SUPPORTED_HANDLE_TYPES = 119, CLUSTER_LAUNCH = 120,
    DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = 121, CAN_USE_64_BIT_STREAM_MEM_OPS = 122,
    CAN_USE_STREAM_WAIT_VALUE_NOR = 123, DMA_BUF_SUPPORTED = 124, IPC_EVENT_SUPPORTED =
    125, MEM_SYNC_DOMAIN_COUNT = 126, TENSOR_MAP_ACCESS_SUPPORTED = 127,
    HANDLE_TYPE_FABRIC_SUPPORTED = 128, UNIFIED_FUNCTION_POINTERS = 129, NUMA_CONFIG =
    130, NUMA_ID = 131, MULTICAST_SUPPORTED = 132, MPS_ENABLED = 133, HOST_NUMA_ID = 134,
    D3D12_CIG_SUPPORTED = 135, MEM_DECOMPRESS_ALGORITHM_MASK = 136,
    MEM_DECOMPRESS_MAXIMUM_LENGTH = 137, VULKAN_CIG_SUPPORTED = 138, GPU_PCI_DEVICE_ID =
    139, GPU_PCI_SUBSYSTEM_ID = 140, HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 141,
    HOST_NUMA_MEMORY_POOLS_SUPPORTED = 142, HOST_NUMA_MULTINODE_IPC_SUPPORTED = 143,
    HOST_MEMORY_POOLS_SUPPORTED = 144, HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 145,
    HOST_ALLOC_DMA_BUF_SUPPORTED = 146, ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED = 147,
    ATOMIC_REDUCTION_SUPPORTED = 148, LOCALITY_DOMAIN_COUNT = 149,
    MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK = 150, D3D12_CIG_STREAMS_SUPPORTED = 151,
    DMA_BUF_MMAP_SUPPORTED = 152, LOGICAL_ENDPOINT_UNICAST_SUPPORTED = 153,
    LOGICAL_ENDPOINT_MULTICAST_SUPPORTED = 154, LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED =
    155, LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED = 156,
    LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT = 157, LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES =
    158, VULKAN_CIG_STREAMS_SUPPORTED = 159, TENSOR_MAP_LARGE_TENSOR_MIN_SIZE = 160,
    GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED = 161, MAX = 162]
);

/// The C enum `CUdeviceNumaConfig`.
#[doc(alias("CUdeviceNumaConfig", "CUdeviceNumaConfig_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceNumaConfig(u32);
impl DeviceNumaConfig {
    /// `CU_DEVICE_NUMA_CONFIG_NONE` in C.
    #[doc(alias = "CU_DEVICE_NUMA_CONFIG_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_DEVICE_NUMA_CONFIG_NUMA_NODE` in C.
    #[doc(alias = "CU_DEVICE_NUMA_CONFIG_NUMA_NODE")]
    pub const NUMA_NODE: Self = Self(1);
}
enumeration!(DeviceNumaConfig, u32, [NONE = 0, NUMA_NODE = 1]);

/// The C enum `CUdevice_P2PAttribute`.
#[doc(alias("CUdevice_P2PAttribute", "CUdevice_P2PAttribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceP2pAttribute(u32);
impl DeviceP2pAttribute {
    /// `CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK")]
    pub const PERFORMANCE_RANK: Self = Self(1);
    /// `CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED")]
    pub const ACCESS_SUPPORTED: Self = Self(2);
    /// `CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED")]
    pub const NATIVE_ATOMIC_SUPPORTED: Self = Self(3);
    /// `CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED")]
    pub const ACCESS_ACCESS_SUPPORTED: Self = Self(4);
    /// `CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED")]
    pub const CUDA_ARRAY_ACCESS_SUPPORTED: Self = Self(4);
    /// `CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED` in C.
    #[doc(alias = "CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED")]
    pub const ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: Self = Self(5);
}
enumeration!(
    DeviceP2pAttribute, u32, [PERFORMANCE_RANK = 1, ACCESS_SUPPORTED = 2,
    NATIVE_ATOMIC_SUPPORTED = 3, ACCESS_ACCESS_SUPPORTED = 4, CUDA_ARRAY_ACCESS_SUPPORTED
    = 4, ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED = 5]
);

/// The C type `CUdevice_v1`.
#[doc(alias = "CUdevice_v1")]
pub type DeviceV1 = Device;

/// The C flags type `CUdriverProcAddress_flags`.
#[doc(alias("CUdriverProcAddress_flags", "CUdriverProcAddress_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DriverProcAddressFlags(u32);
impl DriverProcAddressFlags {
    /// `CU_GET_PROC_ADDRESS_DEFAULT` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_GET_PROC_ADDRESS_LEGACY_STREAM` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_LEGACY_STREAM")]
    pub const LEGACY_STREAM: Self = Self(0x1);
    /// `CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM")]
    pub const PER_THREAD_DEFAULT_STREAM: Self = Self(0x2);
}
flags!(
    DriverProcAddressFlags, u32, [DEFAULT = 0, LEGACY_STREAM = 1,
    PER_THREAD_DEFAULT_STREAM = 2]
);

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
    /// `CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT` in C.
    #[doc(alias = "CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT")]
    pub const VERSION_NOT_SUFFICIENT: Self = Self(2);
}
enumeration!(
    DriverProcAddressQueryResult, u32, [SUCCESS = 0, SYMBOL_NOT_FOUND = 1,
    VERSION_NOT_SUFFICIENT = 2]
);

/// The C enum `CUeglColorFormat`.
#[doc(alias("CUeglColorFormat", "CUeglColorFormat_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglColorFormat(u32);
impl EglColorFormat {
    /// `CU_EGL_COLOR_FORMAT_YUV420_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_PLANAR")]
    pub const YUV420_PLANAR: Self = Self(0);
    /// `CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR")]
    pub const YUV420_SEMIPLANAR: Self = Self(1);
    /// `CU_EGL_COLOR_FORMAT_YUV422_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_PLANAR")]
    pub const YUV422_PLANAR: Self = Self(2);
    /// `CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR")]
    pub const YUV422_SEMIPLANAR: Self = Self(3);
    /// `CU_EGL_COLOR_FORMAT_RGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RGB")]
    pub const RGB: Self = Self(4);
    /// `CU_EGL_COLOR_FORMAT_BGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BGR")]
    pub const BGR: Self = Self(5);
    /// `CU_EGL_COLOR_FORMAT_ARGB` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_ARGB")]
    pub const ARGB: Self = Self(6);
    /// `CU_EGL_COLOR_FORMAT_RGBA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RGBA")]
    pub const RGBA: Self = Self(7);
    /// `CU_EGL_COLOR_FORMAT_L` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_L")]
    pub const L: Self = Self(8);
    /// `CU_EGL_COLOR_FORMAT_R` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_R")]
    pub const R: Self = Self(9);
    /// `CU_EGL_COLOR_FORMAT_YUV444_PLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_PLANAR")]
    pub const YUV444_PLANAR: Self = Self(10);
    /// `CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR")]
    pub const YUV444_SEMIPLANAR: Self = Self(11);
    /// `CU_EGL_COLOR_FORMAT_YUYV_422` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUYV_422")]
    pub const YUYV_422: Self = Self(12);
    /// `CU_EGL_COLOR_FORMAT_UYVY_422` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_422")]
    pub const UYVY_422: Self = Self(13);
    /// `CU_EGL_COLOR_FORMAT_ABGR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_ABGR")]
    pub const ABGR: Self = Self(14);
    /// `CU_EGL_COLOR_FORMAT_BGRA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_BGRA")]
    pub const BGRA: Self = Self(15);
    /// `CU_EGL_COLOR_FORMAT_A` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_A")]
    pub const A: Self = Self(16);
    /// `CU_EGL_COLOR_FORMAT_RG` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_RG")]
    pub const RG: Self = Self(17);
    /// `CU_EGL_COLOR_FORMAT_AYUV` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_AYUV")]
    pub const AYUV: Self = Self(18);
    /// `CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR")]
    pub const YVU444_SEMIPLANAR: Self = Self(19);
    /// `CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR")]
    pub const YVU422_SEMIPLANAR: Self = Self(20);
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
    /// `CU_EGL_COLOR_FORMAT_VYUY_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_VYUY_ER")]
    pub const VYUY_ER: Self = Self(26);
    /// `CU_EGL_COLOR_FORMAT_UYVY_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_UYVY_ER")]
    pub const UYVY_ER: Self = Self(27);
    /// `CU_EGL_COLOR_FORMAT_YUYV_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUYV_ER")]
    pub const YUYV_ER: Self = Self(28);
    /// `CU_EGL_COLOR_FORMAT_YVYU_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YVYU_ER")]
    pub const YVYU_ER: Self = Self(29);
    /// `CU_EGL_COLOR_FORMAT_YUV_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUV_ER")]
    pub const YUV_ER: Self = Self(30);
    /// `CU_EGL_COLOR_FORMAT_YUVA_ER` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUVA_ER")]
    pub const YUVA_ER: Self = Self(31);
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
    /// `CU_EGL_COLOR_FORMAT_YUVA` in C.
    #[doc(alias = "CU_EGL_COLOR_FORMAT_YUVA")]
    pub const YUVA: Self = Self(102);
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

/// The C struct `CUeglFrame`.
#[doc(alias("CUeglFrame", "CUeglFrame_v1", "CUeglFrame_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EglFrame {
    /// `frame`, at offset 0.
    pub frame: EglFrameFrame,
    /// `width`, at offset 24.
    pub width: u32,
    /// `height`, at offset 28.
    pub height: u32,
    /// `depth`, at offset 32.
    pub depth: u32,
    /// `pitch`, at offset 36.
    pub pitch: u32,
    /// `planeCount`, at offset 40.
    #[doc(alias = "planeCount")]
    pub plane_count: u32,
    /// `numChannels`, at offset 44.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// `frameType`, at offset 48.
    #[doc(alias = "frameType")]
    pub frame_type: EglFrameType,
    /// `eglColorFormat`, at offset 52.
    #[doc(alias = "eglColorFormat")]
    pub egl_color_format: EglColorFormat,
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

/// The C type `CUeglFrame_v1`.
#[doc(alias = "CUeglFrame_v1")]
pub type EglFrameV1 = EglFrame;

/// The C enum `CUeglResourceLocationFlags`.
#[doc(alias("CUeglResourceLocationFlags", "CUeglResourceLocationFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglResourceLocationFlags(u32);
impl EglResourceLocationFlags {
    /// `CU_EGL_RESOURCE_LOCATION_SYSMEM` in C.
    #[doc(alias = "CU_EGL_RESOURCE_LOCATION_SYSMEM")]
    pub const SYSMEM: Self = Self(0);
    /// `CU_EGL_RESOURCE_LOCATION_VIDMEM` in C.
    #[doc(alias = "CU_EGL_RESOURCE_LOCATION_VIDMEM")]
    pub const VIDMEM: Self = Self(1);
}
enumeration!(EglResourceLocationFlags, u32, [SYSMEM = 0, VIDMEM = 1]);

/// The C flags type `CUevent_flags`.
#[doc(alias("CUevent_flags", "CUevent_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventFlags(u32);
impl EventFlags {
    /// `CU_EVENT_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_EVENT_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_EVENT_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(0x1);
    /// `CU_EVENT_DISABLE_TIMING` in C.
    #[doc(alias = "CU_EVENT_DISABLE_TIMING")]
    pub const DISABLE_TIMING: Self = Self(0x2);
    /// `CU_EVENT_INTERPROCESS` in C.
    #[doc(alias = "CU_EVENT_INTERPROCESS")]
    pub const INTERPROCESS: Self = Self(0x4);
}
flags!(
    EventFlags, u32, [DEFAULT = 0, BLOCKING_SYNC = 1, DISABLE_TIMING = 2, INTERPROCESS =
    4]
);

/// The C flags type `CUevent_record_flags`.
#[doc(alias("CUevent_record_flags", "CUevent_record_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventRecordFlags(u32);
impl EventRecordFlags {
    /// `CU_EVENT_RECORD_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_RECORD_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_EVENT_RECORD_EXTERNAL` in C.
    #[doc(alias = "CU_EVENT_RECORD_EXTERNAL")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventRecordFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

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

/// The C flags type `CUevent_wait_flags`.
#[doc(alias("CUevent_wait_flags", "CUevent_wait_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventWaitFlags(u32);
impl EventWaitFlags {
    /// `CU_EVENT_WAIT_DEFAULT` in C.
    #[doc(alias = "CU_EVENT_WAIT_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_EVENT_WAIT_EXTERNAL` in C.
    #[doc(alias = "CU_EVENT_WAIT_EXTERNAL")]
    pub const EXTERNAL: Self = Self(0x1);
}
flags!(EventWaitFlags, u32, [DEFAULT = 0, EXTERNAL = 1]);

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

/// The C struct `CUexecAffinityParam`.
#[doc(alias("CUexecAffinityParam", "CUexecAffinityParam_v1", "CUexecAffinityParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ExecAffinityParam {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: ExecAffinityType,
    /// `param`, at offset 4.
    pub param: ExecAffinityParamParam,
}
copy!(ExecAffinityParam);
zeroed!(ExecAffinityParam);
layout!(ExecAffinityParam, size = 8, align = 4, param = 4);

/// The C type `CUexecAffinityParam_v1`.
#[doc(alias = "CUexecAffinityParam_v1")]
pub type ExecAffinityParamV1 = ExecAffinityParam;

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
    /// `val`, at offset 0.
    pub val: u32,
}
copy!(ExecAffinitySmCount);
zeroed!(ExecAffinitySmCount);
layout!(ExecAffinitySmCount, size = 4, align = 4);

/// The C type `CUexecAffinitySmCount_v1`.
#[doc(alias = "CUexecAffinitySmCount_v1")]
pub type ExecAffinitySmCountV1 = ExecAffinitySmCount;

/// The C enum `CUexecAffinityType`.
#[doc(alias("CUexecAffinityType", "CUexecAffinityType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExecAffinityType(u32);
impl ExecAffinityType {
    /// `CU_EXEC_AFFINITY_TYPE_SM_COUNT` in C.
    #[doc(alias = "CU_EXEC_AFFINITY_TYPE_SM_COUNT")]
    pub const SM_COUNT: Self = Self(0);
    /// `CU_EXEC_AFFINITY_TYPE_MAX` in C.
    #[doc(alias = "CU_EXEC_AFFINITY_TYPE_MAX")]
    pub const MAX: Self = Self(1);
}
enumeration!(ExecAffinityType, u32, [SM_COUNT = 0, MAX = 1]);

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
copy!(ExtSemSignalNodeParams);
zeroed!(ExtSemSignalNodeParams);
layout!(
    ExtSemSignalNodeParams, size = 24, align = 8, params_array = 8, num_ext_sems = 16
);

/// The C type `CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1")]
pub type ExtSemSignalNodeParamsV1 = ExtSemSignalNodeParams;

/// The C struct `CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2`.
#[doc(
    alias("CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2", "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemSignalNodeParamsV2 {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreSignalParams,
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
copy!(ExtSemWaitNodeParams);
zeroed!(ExtSemWaitNodeParams);
layout!(ExtSemWaitNodeParams, size = 24, align = 8, params_array = 8, num_ext_sems = 16);

/// The C type `CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1")]
pub type ExtSemWaitNodeParamsV1 = ExtSemWaitNodeParams;

/// The C struct `CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2`.
#[doc(alias("CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2", "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ExtSemWaitNodeParamsV2 {
    /// `extSemArray`, at offset 0.
    #[doc(alias = "extSemArray")]
    pub ext_sem_array: *mut ExternalSemaphore,
    /// `paramsArray`, at offset 8.
    #[doc(alias = "paramsArray")]
    pub params_array: *const ExternalSemaphoreWaitParams,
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

/// The C struct `CUextent3D`.
#[doc(alias("CUextent3D", "CUextent3D_v1", "CUextent3D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Extent3d {
    /// `width`, at offset 0.
    pub width: usize,
    /// `height`, at offset 8.
    pub height: usize,
    /// `depth`, at offset 16.
    pub depth: usize,
}
copy!(Extent3d);
zeroed!(Extent3d);
layout!(Extent3d, size = 24, align = 8, height = 8, depth = 16);

/// The C type `CUextent3D_v1`.
#[doc(alias = "CUextent3D_v1")]
pub type Extent3dV1 = Extent3d;

/// The C handle `CUexternalMemory`.
#[doc(alias("CUexternalMemory", "CUextMemory_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalMemory(*mut sys::CUextMemory_st);
handle!(ExternalMemory, * mut sys::CUextMemory_st);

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

/// The C type `CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1`.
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

/// The C type `CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1`.
#[doc(alias = "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1")]
pub type ExternalMemoryHandleDescV1 = ExternalMemoryHandleDesc;

/// The C enum `CUexternalMemoryHandleType`.
#[doc(alias("CUexternalMemoryHandleType", "CUexternalMemoryHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleType(u32);
impl ExternalMemoryHandleType {
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD")]
    pub const OPAQUE_FD: Self = Self(1);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP")]
    pub const D3D12_HEAP: Self = Self(4);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE")]
    pub const D3D12_RESOURCE: Self = Self(5);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE")]
    pub const D3D11_RESOURCE: Self = Self(6);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT")]
    pub const D3D11_RESOURCE_KMT: Self = Self(7);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF")]
    pub const NVSCIBUF: Self = Self(8);
    /// `CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD` in C.
    #[doc(alias = "CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD")]
    pub const DMABUF_FD: Self = Self(9);
}
enumeration!(
    ExternalMemoryHandleType, u32, [OPAQUE_FD = 1, OPAQUE_WIN32 = 2, OPAQUE_WIN32_KMT =
    3, D3D12_HEAP = 4, D3D12_RESOURCE = 5, D3D11_RESOURCE = 6, D3D11_RESOURCE_KMT = 7,
    NVSCIBUF = 8, DMABUF_FD = 9]
);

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
    /// `offset`, at offset 0.
    pub offset: u64,
    /// `arrayDesc`, at offset 8.
    #[doc(alias = "arrayDesc")]
    pub array_desc: Array3dDescriptor,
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

/// The C type `CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1`.
#[doc(alias = "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1")]
pub type ExternalMemoryMipmappedArrayDescV1 = ExternalMemoryMipmappedArrayDesc;

/// The C handle `CUexternalSemaphore`.
#[doc(alias("CUexternalSemaphore", "CUextSemaphore_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ExternalSemaphore(*mut sys::CUextSemaphore_st);
handle!(ExternalSemaphore, * mut sys::CUextSemaphore_st);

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

/// The C type `CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1`.
#[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1")]
pub type ExternalSemaphoreHandleDescV1 = ExternalSemaphoreHandleDesc;

/// The C enum `CUexternalSemaphoreHandleType`.
#[doc(alias("CUexternalSemaphoreHandleType", "CUexternalSemaphoreHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleType(u32);
impl ExternalSemaphoreHandleType {
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD")]
    pub const OPAQUE_FD: Self = Self(1);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32")]
    pub const OPAQUE_WIN32: Self = Self(2);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT")]
    pub const OPAQUE_WIN32_KMT: Self = Self(3);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE")]
    pub const D3D12_FENCE: Self = Self(4);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE")]
    pub const D3D11_FENCE: Self = Self(5);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC")]
    pub const NVSCISYNC: Self = Self(6);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX")]
    pub const D3D11_KEYED_MUTEX: Self = Self(7);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT")]
    pub const D3D11_KEYED_MUTEX_KMT: Self = Self(8);
    /// `CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD` in C.
    #[doc(alias = "CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD")]
    pub const TIMELINE_SEMAPHORE_FD: Self = Self(9);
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
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreSignalFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreSignalParams);
zeroed!(ExternalSemaphoreSignalParams);
layout!(ExternalSemaphoreSignalParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The C type `CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1`.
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
    /// `flags`, at offset 72.
    pub flags: ExternalSemaphoreWaitFlags,
    /// `reserved`, at offset 76.
    pub reserved: [u32; 16],
}
copy!(ExternalSemaphoreWaitParams);
zeroed!(ExternalSemaphoreWaitParams);
layout!(ExternalSemaphoreWaitParams, size = 144, align = 8, flags = 72, reserved = 76);

/// The C type `CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1`.
#[doc(alias = "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1")]
pub type ExternalSemaphoreWaitParamsV1 = ExternalSemaphoreWaitParams;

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
    /// `numOps`, at offset 0.
    #[doc(alias = "numOps")]
    pub num_ops: usize,
    /// `opList`, at offset 8.
    #[doc(alias = "opList")]
    pub op_list: *mut FabricCopyBatchOp,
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

/// The C type `CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1`.
#[doc(alias = "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1")]
pub type FabricCpyBatchNodeParamsV1 = FabricCpyBatchNodeParams;

/// The C enum `CUfilter_mode`.
#[doc(alias("CUfilter_mode", "CUfilter_mode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FilterMode(u32);
impl FilterMode {
    /// `CU_TR_FILTER_MODE_POINT` in C.
    #[doc(alias = "CU_TR_FILTER_MODE_POINT")]
    pub const POINT: Self = Self(0);
    /// `CU_TR_FILTER_MODE_LINEAR` in C.
    #[doc(alias = "CU_TR_FILTER_MODE_LINEAR")]
    pub const LINEAR: Self = Self(1);
}
enumeration!(FilterMode, u32, [POINT = 0, LINEAR = 1]);

/// The C flags type `CUflushGPUDirectRDMAWritesOptions`.
#[doc(
    alias("CUflushGPUDirectRDMAWritesOptions", "CUflushGPUDirectRDMAWritesOptions_enum")
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesOptions(u32);
impl FlushGpuDirectRdmaWritesOptions {
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST")]
    pub const HOST: Self = Self(0x1);
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS")]
    pub const MEMOPS: Self = Self(0x2);
}
flags!(FlushGpuDirectRdmaWritesOptions, u32, [HOST = 1, MEMOPS = 2]);

/// The C enum `CUflushGPUDirectRDMAWritesScope`.
#[doc(alias("CUflushGPUDirectRDMAWritesScope", "CUflushGPUDirectRDMAWritesScope_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FlushGpuDirectRdmaWritesScope(u32);
impl FlushGpuDirectRdmaWritesScope {
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER")]
    pub const TO_OWNER: Self = Self(100);
    /// `CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES` in C.
    #[doc(alias = "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES")]
    pub const TO_ALL_DEVICES: Self = Self(200);
}
enumeration!(FlushGpuDirectRdmaWritesScope, u32, [TO_OWNER = 100, TO_ALL_DEVICES = 200]);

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

/// The C enum `CUfunc_cache`.
#[doc(alias("CUfunc_cache", "CUfunc_cache_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FuncCache(u32);
impl FuncCache {
    /// `CU_FUNC_CACHE_PREFER_NONE` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_NONE")]
    pub const PREFER_NONE: Self = Self(0);
    /// `CU_FUNC_CACHE_PREFER_SHARED` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_SHARED")]
    pub const PREFER_SHARED: Self = Self(1);
    /// `CU_FUNC_CACHE_PREFER_L1` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_L1")]
    pub const PREFER_L1: Self = Self(2);
    /// `CU_FUNC_CACHE_PREFER_EQUAL` in C.
    #[doc(alias = "CU_FUNC_CACHE_PREFER_EQUAL")]
    pub const PREFER_EQUAL: Self = Self(3);
}
enumeration!(
    FuncCache, u32, [PREFER_NONE = 0, PREFER_SHARED = 1, PREFER_L1 = 2, PREFER_EQUAL = 3]
);

/// The C enum `CUfunction_attribute`.
#[doc(alias("CUfunction_attribute", "CUfunction_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FunctionAttribute(u32);
impl FunctionAttribute {
    /// `CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(0);
    /// `CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES")]
    pub const SHARED_SIZE_BYTES: Self = Self(1);
    /// `CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES")]
    pub const CONST_SIZE_BYTES: Self = Self(2);
    /// `CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES")]
    pub const LOCAL_SIZE_BYTES: Self = Self(3);
    /// `CU_FUNC_ATTRIBUTE_NUM_REGS` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_NUM_REGS")]
    pub const NUM_REGS: Self = Self(4);
    /// `CU_FUNC_ATTRIBUTE_PTX_VERSION` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_PTX_VERSION")]
    pub const PTX_VERSION: Self = Self(5);
    /// `CU_FUNC_ATTRIBUTE_BINARY_VERSION` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_BINARY_VERSION")]
    pub const BINARY_VERSION: Self = Self(6);
    /// `CU_FUNC_ATTRIBUTE_CACHE_MODE_CA` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CACHE_MODE_CA")]
    pub const CACHE_MODE_CA: Self = Self(7);
    /// `CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES")]
    pub const MAX_DYNAMIC_SHARED_SIZE_BYTES: Self = Self(8);
    /// `CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(9);
    /// `CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET")]
    pub const CLUSTER_SIZE_MUST_BE_SET: Self = Self(10);
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH")]
    pub const REQUIRED_CLUSTER_WIDTH: Self = Self(11);
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT")]
    pub const REQUIRED_CLUSTER_HEIGHT: Self = Self(12);
    /// `CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH")]
    pub const REQUIRED_CLUSTER_DEPTH: Self = Self(13);
    /// `CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED")]
    pub const NON_PORTABLE_CLUSTER_SIZE_ALLOWED: Self = Self(14);
    /// `CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(15);
    /// `CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED")]
    pub const DEVICE_NODE_UPDATE_SUPPORTED: Self = Self(16);
    /// `CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE")]
    pub const SHARED_MEMORY_MODE: Self = Self(17);
    /// `CU_FUNC_ATTRIBUTE_MAX` in C.
    #[doc(alias = "CU_FUNC_ATTRIBUTE_MAX")]
    pub const MAX: Self = Self(18);
}
enumeration!(
    FunctionAttribute, u32, [MAX_THREADS_PER_BLOCK = 0, SHARED_SIZE_BYTES = 1,
    CONST_SIZE_BYTES = 2, LOCAL_SIZE_BYTES = 3, NUM_REGS = 4, PTX_VERSION = 5,
    BINARY_VERSION = 6, CACHE_MODE_CA = 7, MAX_DYNAMIC_SHARED_SIZE_BYTES = 8,
    PREFERRED_SHARED_MEMORY_CARVEOUT = 9, CLUSTER_SIZE_MUST_BE_SET = 10,
    REQUIRED_CLUSTER_WIDTH = 11, REQUIRED_CLUSTER_HEIGHT = 12, REQUIRED_CLUSTER_DEPTH =
    13, NON_PORTABLE_CLUSTER_SIZE_ALLOWED = 14, CLUSTER_SCHEDULING_POLICY_PREFERENCE =
    15, DEVICE_NODE_UPDATE_SUPPORTED = 16, SHARED_MEMORY_MODE = 17, MAX = 18]
);

/// The C enum `CUGPUDirectRDMAWritesOrdering`.
#[doc(alias("CUGPUDirectRDMAWritesOrdering", "CUGPUDirectRDMAWritesOrdering_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuDirectRdmaWritesOrdering(u32);
impl GpuDirectRdmaWritesOrdering {
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER")]
    pub const OWNER: Self = Self(100);
    /// `CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES` in C.
    #[doc(alias = "CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES")]
    pub const ALL_DEVICES: Self = Self(200);
}
enumeration!(
    GpuDirectRdmaWritesOrdering, u32, [NONE = 0, OWNER = 100, ALL_DEVICES = 200]
);

/// The C enum `CUgraphChildGraphNodeOwnership`.
#[doc(alias("CUgraphChildGraphNodeOwnership", "CUgraphChildGraphNodeOwnership_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphChildGraphNodeOwnership(i32);
impl GraphChildGraphNodeOwnership {
    /// `CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE` in C.
    #[doc(alias = "CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE")]
    pub const CLONE: Self = Self(0);
    /// `CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE` in C.
    #[doc(alias = "CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE")]
    pub const MOVE: Self = Self(1);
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

/// The C handle `CUgraphConditionalHandle`.
#[doc(alias = "CUgraphConditionalHandle")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphConditionalHandle(u64);
newtype!(GraphConditionalHandle, u64);

/// The C enum `CUgraphConditionalNodeType`.
#[doc(alias("CUgraphConditionalNodeType", "CUgraphConditionalNodeType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphConditionalNodeType(u32);
impl GraphConditionalNodeType {
    /// `CU_GRAPH_COND_TYPE_IF` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_IF")]
    pub const IF: Self = Self(0);
    /// `CU_GRAPH_COND_TYPE_WHILE` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_WHILE")]
    pub const WHILE: Self = Self(1);
    /// `CU_GRAPH_COND_TYPE_SWITCH` in C.
    #[doc(alias = "CU_GRAPH_COND_TYPE_SWITCH")]
    pub const SWITCH: Self = Self(2);
}
enumeration!(GraphConditionalNodeType, u32, [IF = 0, WHILE = 1, SWITCH = 2]);

/// The C flags type `CUgraphDebugDot_flags`.
#[doc(alias("CUgraphDebugDot_flags", "CUgraphDebugDot_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDebugDotFlags(u32);
impl GraphDebugDotFlags {
    /// `CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE` in C.
    #[doc(alias = "CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE")]
    pub const VERBOSE: Self = Self(0x1);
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

/// The C enum `CUgraphDependencyType`.
#[doc(alias("CUgraphDependencyType", "CUgraphDependencyType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphDependencyType(u32);
impl GraphDependencyType {
    /// `CU_GRAPH_DEPENDENCY_TYPE_DEFAULT` in C.
    #[doc(alias = "CU_GRAPH_DEPENDENCY_TYPE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC` in C.
    #[doc(alias = "CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC")]
    pub const PROGRAMMATIC: Self = Self(1);
}
enumeration!(GraphDependencyType, u32, [DEFAULT = 0, PROGRAMMATIC = 1]);

/// The C struct `CUgraphEdgeData`.
#[doc(alias("CUgraphEdgeData", "CUgraphEdgeData_st"))]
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

/// The C enum `CUgraphExecUpdateResult`.
#[doc(alias("CUgraphExecUpdateResult", "CUgraphExecUpdateResult_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphExecUpdateResult(u32);
impl GraphExecUpdateResult {
    /// `CU_GRAPH_EXEC_UPDATE_SUCCESS` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR")]
    pub const ERROR: Self = Self(1);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED")]
    pub const ERROR_TOPOLOGY_CHANGED: Self = Self(2);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED")]
    pub const ERROR_NODE_TYPE_CHANGED: Self = Self(3);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED")]
    pub const ERROR_FUNCTION_CHANGED: Self = Self(4);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED")]
    pub const ERROR_PARAMETERS_CHANGED: Self = Self(5);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED")]
    pub const ERROR_NOT_SUPPORTED: Self = Self(6);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE")]
    pub const ERROR_UNSUPPORTED_FUNCTION_CHANGE: Self = Self(7);
    /// `CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED` in C.
    #[doc(alias = "CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED")]
    pub const ERROR_ATTRIBUTES_CHANGED: Self = Self(8);
}
enumeration!(
    GraphExecUpdateResult, u32, [SUCCESS = 0, ERROR = 1, ERROR_TOPOLOGY_CHANGED = 2,
    ERROR_NODE_TYPE_CHANGED = 3, ERROR_FUNCTION_CHANGED = 4, ERROR_PARAMETERS_CHANGED =
    5, ERROR_NOT_SUPPORTED = 6, ERROR_UNSUPPORTED_FUNCTION_CHANGE = 7,
    ERROR_ATTRIBUTES_CHANGED = 8]
);

/// The C struct `CUgraphExecUpdateResultInfo`.
#[doc(
    alias(
        "CUgraphExecUpdateResultInfo",
        "CUgraphExecUpdateResultInfo_v1",
        "CUgraphExecUpdateResultInfo_st"
    )
)]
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

/// The C type `CUgraphExecUpdateResultInfo_v1`.
#[doc(alias = "CUgraphExecUpdateResultInfo_v1")]
pub type GraphExecUpdateResultInfoV1 = GraphExecUpdateResultInfo;

/// The C flags type `CUgraphInstantiate_flags`.
#[doc(alias("CUgraphInstantiate_flags", "CUgraphInstantiate_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateFlags(u32);
impl GraphInstantiateFlags {
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH")]
    pub const AUTO_FREE_ON_LAUNCH: Self = Self(0x1);
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD")]
    pub const UPLOAD: Self = Self(0x2);
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH")]
    pub const DEVICE_LAUNCH: Self = Self(0x4);
    /// `CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY")]
    pub const USE_NODE_PRIORITY: Self = Self(0x8);
}
flags!(
    GraphInstantiateFlags, u32, [AUTO_FREE_ON_LAUNCH = 1, UPLOAD = 2, DEVICE_LAUNCH = 4,
    USE_NODE_PRIORITY = 8]
);

/// The C struct `CUDA_GRAPH_INSTANTIATE_PARAMS`.
#[doc(alias("CUDA_GRAPH_INSTANTIATE_PARAMS", "CUDA_GRAPH_INSTANTIATE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GraphInstantiateParams {
    /// `flags`, at offset 0.
    pub flags: u64,
    /// `hUploadStream`, at offset 8.
    #[doc(alias = "hUploadStream")]
    pub h_upload_stream: Stream,
    /// `hErrNode_out`, at offset 16.
    #[doc(alias = "hErrNode_out")]
    pub h_err_node_out: GraphNode,
    /// `result_out`, at offset 24.
    pub result_out: GraphInstantiateResult,
}
copy!(GraphInstantiateParams);
zeroed!(GraphInstantiateParams);
layout!(
    GraphInstantiateParams, size = 32, align = 8, h_upload_stream = 8, h_err_node_out =
    16, result_out = 24
);

/// The C enum `CUgraphInstantiateResult`.
#[doc(alias("CUgraphInstantiateResult", "CUgraphInstantiateResult_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphInstantiateResult(u32);
impl GraphInstantiateResult {
    /// `CUDA_GRAPH_INSTANTIATE_SUCCESS` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// `CUDA_GRAPH_INSTANTIATE_ERROR` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_ERROR")]
    pub const ERROR: Self = Self(1);
    /// `CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE")]
    pub const INVALID_STRUCTURE: Self = Self(2);
    /// `CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED")]
    pub const NODE_OPERATION_NOT_SUPPORTED: Self = Self(3);
    /// `CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED")]
    pub const MULTIPLE_CTXS_NOT_SUPPORTED: Self = Self(4);
    /// `CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED` in C.
    #[doc(alias = "CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED")]
    pub const CONDITIONAL_HANDLE_UNUSED: Self = Self(5);
}
enumeration!(
    GraphInstantiateResult, u32, [SUCCESS = 0, ERROR = 1, INVALID_STRUCTURE = 2,
    NODE_OPERATION_NOT_SUPPORTED = 3, MULTIPLE_CTXS_NOT_SUPPORTED = 4,
    CONDITIONAL_HANDLE_UNUSED = 5]
);

/// The C enum `CUgraphMem_attribute`.
#[doc(alias("CUgraphMem_attribute", "CUgraphMem_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphMemAttribute(u32);
impl GraphMemAttribute {
    /// `CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT` in C.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT")]
    pub const USED_MEM_CURRENT: Self = Self(0);
    /// `CU_GRAPH_MEM_ATTR_USED_MEM_HIGH` in C.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")]
    pub const USED_MEM_HIGH: Self = Self(1);
    /// `CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT` in C.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT")]
    pub const RESERVED_MEM_CURRENT: Self = Self(2);
    /// `CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH` in C.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH")]
    pub const RESERVED_MEM_HIGH: Self = Self(3);
}
enumeration!(
    GraphMemAttribute, u32, [USED_MEM_CURRENT = 0, USED_MEM_HIGH = 1,
    RESERVED_MEM_CURRENT = 2, RESERVED_MEM_HIGH = 3]
);

/// The C struct `CUgraphNodeParams`.
#[doc(alias("CUgraphNodeParams", "CUgraphNodeParams_st"))]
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
    /// `CU_GRAPH_NODE_TYPE_HOST` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_HOST")]
    pub const HOST: Self = Self(3);
    /// `CU_GRAPH_NODE_TYPE_GRAPH` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_GRAPH")]
    pub const GRAPH: Self = Self(4);
    /// `CU_GRAPH_NODE_TYPE_EMPTY` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EMPTY")]
    pub const EMPTY: Self = Self(5);
    /// `CU_GRAPH_NODE_TYPE_WAIT_EVENT` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_WAIT_EVENT")]
    pub const WAIT_EVENT: Self = Self(6);
    /// `CU_GRAPH_NODE_TYPE_EVENT_RECORD` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EVENT_RECORD")]
    pub const EVENT_RECORD: Self = Self(7);
    /// `CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL")]
    pub const EXT_SEMAS_SIGNAL: Self = Self(8);
    /// `CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT")]
    pub const EXT_SEMAS_WAIT: Self = Self(9);
    /// `CU_GRAPH_NODE_TYPE_MEM_ALLOC` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEM_ALLOC")]
    pub const MEM_ALLOC: Self = Self(10);
    /// `CU_GRAPH_NODE_TYPE_MEM_FREE` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEM_FREE")]
    pub const MEM_FREE: Self = Self(11);
    /// `CU_GRAPH_NODE_TYPE_BATCH_MEM_OP` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_BATCH_MEM_OP")]
    pub const BATCH_MEM_OP: Self = Self(12);
    /// `CU_GRAPH_NODE_TYPE_CONDITIONAL` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_CONDITIONAL")]
    pub const CONDITIONAL: Self = Self(13);
    /// `CU_GRAPH_NODE_TYPE_MEMCPY_BATCH` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_MEMCPY_BATCH")]
    pub const MEMCPY_BATCH: Self = Self(14);
    /// `CU_GRAPH_NODE_TYPE_RESERVED_16` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_RESERVED_16")]
    pub const RESERVED_16: Self = Self(16);
    /// `CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE` in C.
    #[doc(alias = "CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE")]
    pub const EXTERNAL_ENGINE: Self = Self(17);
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

/// The C enum `CUgraphicsMapResourceFlags`.
#[doc(alias("CUgraphicsMapResourceFlags", "CUgraphicsMapResourceFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsMapResourceFlags(u32);
impl GraphicsMapResourceFlags {
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(1);
    /// `CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD` in C.
    #[doc(alias = "CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD")]
    pub const WRITE_DISCARD: Self = Self(2);
}
enumeration!(
    GraphicsMapResourceFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2]
);

/// The C flags type `CUgraphicsRegisterFlags`.
#[doc(alias("CUgraphicsRegisterFlags", "CUgraphicsRegisterFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GraphicsRegisterFlags(u32);
impl GraphicsRegisterFlags {
    /// `CU_GRAPHICS_REGISTER_FLAGS_NONE` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(0x1);
    /// `CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD")]
    pub const WRITE_DISCARD: Self = Self(0x2);
    /// `CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST")]
    pub const SURFACE_LDST: Self = Self(0x4);
    /// `CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER` in C.
    #[doc(alias = "CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER")]
    pub const TEXTURE_GATHER: Self = Self(0x8);
}
flags!(
    GraphicsRegisterFlags, u32, [NONE = 0, READ_ONLY = 1, WRITE_DISCARD = 2, SURFACE_LDST
    = 4, TEXTURE_GATHER = 8]
);

/// The C handle `CUgraphicsResource`.
#[doc(alias("CUgraphicsResource", "CUgraphicsResource_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GraphicsResource(*mut sys::CUgraphicsResource_st);
handle!(GraphicsResource, * mut sys::CUgraphicsResource_st);

/// The C handle `CUgreenCtx`.
#[doc(alias("CUgreenCtx", "CUgreenCtx_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct GreenCtx(*mut sys::CUgreenCtx_st);
handle!(GreenCtx, * mut sys::CUgreenCtx_st);

/// The C type `CUhostFn`.
#[doc(alias = "CUhostFn")]
pub type HostFn = Option<unsafe extern "C" fn(*mut c_void)>;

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
    /// `userData`, at offset 8.
    #[doc(alias = "userData")]
    pub user_data: *mut c_void,
}
copy!(HostNodeParams);
zeroed!(HostNodeParams);
layout!(HostNodeParams, size = 16, align = 8, user_data = 8);

/// The C type `CUDA_HOST_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_HOST_NODE_PARAMS_v1")]
pub type HostNodeParamsV1 = HostNodeParams;

/// The C struct `CUDA_HOST_NODE_PARAMS_v2`.
#[doc(alias("CUDA_HOST_NODE_PARAMS_v2", "CUDA_HOST_NODE_PARAMS_v2_st"))]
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
    /// `__anon1`, at offset 24.
    pub anon1: HostNodeParamsV2Anon1,
}
copy!(HostNodeParamsV2);
zeroed!(HostNodeParamsV2);
anonymous!(HostNodeParamsV2, anon1, HostNodeParamsV2Anon1);
layout!(
    HostNodeParamsV2, size = 32, align = 8, user_data = 8, sync_mode = 16, anon1 = 24
);

/// The C enum `CUhostTaskSyncMode`.
#[doc(alias("CUhostTaskSyncMode", "CUhostTaskSyncMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostTaskSyncMode(u32);
impl HostTaskSyncMode {
    /// `CU_HOST_TASK_BLOCKING` in C.
    #[doc(alias = "CU_HOST_TASK_BLOCKING")]
    pub const BLOCKING: Self = Self(0);
    /// `CU_HOST_TASK_SPINWAIT` in C.
    #[doc(alias = "CU_HOST_TASK_SPINWAIT")]
    pub const SPINWAIT: Self = Self(1);
}
enumeration!(HostTaskSyncMode, u32, [BLOCKING = 0, SPINWAIT = 1]);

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

/// The C type `CUipcEventHandle_v1`.
#[doc(alias = "CUipcEventHandle_v1")]
pub type IpcEventHandleV1 = IpcEventHandle;

/// The C flags type `CUipcMem_flags`.
#[doc(alias("CUipcMem_flags", "CUipcMem_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IpcMemFlags(u32);
impl IpcMemFlags {
    /// `CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS` in C.
    #[doc(alias = "CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS")]
    pub const LAZY_ENABLE_PEER_ACCESS: Self = Self(0x1);
}
flags!(IpcMemFlags, u32, [LAZY_ENABLE_PEER_ACCESS = 1]);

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

/// The C type `CUipcMemHandle_v1`.
#[doc(alias = "CUipcMemHandle_v1")]
pub type IpcMemHandleV1 = IpcMemHandle;

/// The C enum `CUjit_cacheMode`.
#[doc(alias("CUjit_cacheMode", "CUjit_cacheMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitCacheMode(u32);
impl JitCacheMode {
    /// `CU_JIT_CACHE_OPTION_NONE` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_JIT_CACHE_OPTION_CG` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_CG")]
    pub const CG: Self = Self(1);
    /// `CU_JIT_CACHE_OPTION_CA` in C.
    #[doc(alias = "CU_JIT_CACHE_OPTION_CA")]
    pub const CA: Self = Self(2);
}
enumeration!(JitCacheMode, u32, [NONE = 0, CG = 1, CA = 2]);

/// The C enum `CUjit_fallback`.
#[doc(alias("CUjit_fallback", "CUjit_fallback_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitFallback(u32);
impl JitFallback {
    /// `CU_PREFER_PTX` in C.
    #[doc(alias = "CU_PREFER_PTX")]
    pub const PREFER_PTX: Self = Self(0);
    /// `CU_PREFER_BINARY` in C.
    #[doc(alias = "CU_PREFER_BINARY")]
    pub const PREFER_BINARY: Self = Self(1);
}
enumeration!(JitFallback, u32, [PREFER_PTX = 0, PREFER_BINARY = 1]);

/// The C enum `CUjitInputType`.
#[doc(alias("CUjitInputType", "CUjitInputType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitInputType(u32);
impl JitInputType {
    /// `CU_JIT_INPUT_CUBIN` in C.
    #[doc(alias = "CU_JIT_INPUT_CUBIN")]
    pub const CUBIN: Self = Self(0);
    /// `CU_JIT_INPUT_PTX` in C.
    #[doc(alias = "CU_JIT_INPUT_PTX")]
    pub const PTX: Self = Self(1);
    /// `CU_JIT_INPUT_FATBINARY` in C.
    #[doc(alias = "CU_JIT_INPUT_FATBINARY")]
    pub const FATBINARY: Self = Self(2);
    /// `CU_JIT_INPUT_OBJECT` in C.
    #[doc(alias = "CU_JIT_INPUT_OBJECT")]
    pub const OBJECT: Self = Self(3);
    /// `CU_JIT_INPUT_LIBRARY` in C.
    #[doc(alias = "CU_JIT_INPUT_LIBRARY")]
    pub const LIBRARY: Self = Self(4);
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

/// The C enum `CUjit_option`.
#[doc(alias("CUjit_option", "CUjit_option_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct JitOption(u32);
impl JitOption {
    /// `CU_JIT_MAX_REGISTERS` in C.
    #[doc(alias = "CU_JIT_MAX_REGISTERS")]
    pub const MAX_REGISTERS: Self = Self(0);
    /// `CU_JIT_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_JIT_THREADS_PER_BLOCK")]
    pub const THREADS_PER_BLOCK: Self = Self(1);
    /// `CU_JIT_WALL_TIME` in C.
    #[doc(alias = "CU_JIT_WALL_TIME")]
    pub const WALL_TIME: Self = Self(2);
    /// `CU_JIT_INFO_LOG_BUFFER` in C.
    #[doc(alias = "CU_JIT_INFO_LOG_BUFFER")]
    pub const INFO_LOG_BUFFER: Self = Self(3);
    /// `CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES` in C.
    #[doc(alias = "CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES")]
    pub const INFO_LOG_BUFFER_SIZE_BYTES: Self = Self(4);
    /// `CU_JIT_ERROR_LOG_BUFFER` in C.
    #[doc(alias = "CU_JIT_ERROR_LOG_BUFFER")]
    pub const ERROR_LOG_BUFFER: Self = Self(5);
    /// `CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES` in C.
    #[doc(alias = "CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES")]
    pub const ERROR_LOG_BUFFER_SIZE_BYTES: Self = Self(6);
    /// `CU_JIT_OPTIMIZATION_LEVEL` in C.
    #[doc(alias = "CU_JIT_OPTIMIZATION_LEVEL")]
    pub const OPTIMIZATION_LEVEL: Self = Self(7);
    /// `CU_JIT_TARGET_FROM_CUCONTEXT` in C.
    #[doc(alias = "CU_JIT_TARGET_FROM_CUCONTEXT")]
    pub const TARGET_FROM_CUCONTEXT: Self = Self(8);
    /// `CU_JIT_TARGET` in C.
    #[doc(alias = "CU_JIT_TARGET")]
    pub const TARGET: Self = Self(9);
    /// `CU_JIT_FALLBACK_STRATEGY` in C.
    #[doc(alias = "CU_JIT_FALLBACK_STRATEGY")]
    pub const FALLBACK_STRATEGY: Self = Self(10);
    /// `CU_JIT_GENERATE_DEBUG_INFO` in C.
    #[doc(alias = "CU_JIT_GENERATE_DEBUG_INFO")]
    pub const GENERATE_DEBUG_INFO: Self = Self(11);
    /// `CU_JIT_LOG_VERBOSE` in C.
    #[doc(alias = "CU_JIT_LOG_VERBOSE")]
    pub const LOG_VERBOSE: Self = Self(12);
    /// `CU_JIT_GENERATE_LINE_INFO` in C.
    #[doc(alias = "CU_JIT_GENERATE_LINE_INFO")]
    pub const GENERATE_LINE_INFO: Self = Self(13);
    /// `CU_JIT_CACHE_MODE` in C.
    #[doc(alias = "CU_JIT_CACHE_MODE")]
    pub const CACHE_MODE: Self = Self(14);
    /// `CU_JIT_NEW_SM3X_OPT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_NEW_SM3X_OPT")]
    pub const NEW_SM3X_OPT: Self = Self(15);
    /// `CU_JIT_FAST_COMPILE` in C.
    #[doc(alias = "CU_JIT_FAST_COMPILE")]
    pub const FAST_COMPILE: Self = Self(16);
    /// `CU_JIT_GLOBAL_SYMBOL_NAMES` in C.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_NAMES")]
    pub const GLOBAL_SYMBOL_NAMES: Self = Self(17);
    /// `CU_JIT_GLOBAL_SYMBOL_ADDRESSES` in C.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_ADDRESSES")]
    pub const GLOBAL_SYMBOL_ADDRESSES: Self = Self(18);
    /// `CU_JIT_GLOBAL_SYMBOL_COUNT` in C.
    #[doc(alias = "CU_JIT_GLOBAL_SYMBOL_COUNT")]
    pub const GLOBAL_SYMBOL_COUNT: Self = Self(19);
    /// `CU_JIT_LTO` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_LTO")]
    pub const LTO: Self = Self(20);
    /// `CU_JIT_FTZ` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_FTZ")]
    pub const FTZ: Self = Self(21);
    /// `CU_JIT_PREC_DIV` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_PREC_DIV")]
    pub const PREC_DIV: Self = Self(22);
    /// `CU_JIT_PREC_SQRT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_PREC_SQRT")]
    pub const PREC_SQRT: Self = Self(23);
    /// `CU_JIT_FMA` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_FMA")]
    pub const FMA: Self = Self(24);
    /// `CU_JIT_REFERENCED_KERNEL_NAMES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_KERNEL_NAMES")]
    pub const REFERENCED_KERNEL_NAMES: Self = Self(25);
    /// `CU_JIT_REFERENCED_KERNEL_COUNT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_KERNEL_COUNT")]
    pub const REFERENCED_KERNEL_COUNT: Self = Self(26);
    /// `CU_JIT_REFERENCED_VARIABLE_NAMES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_VARIABLE_NAMES")]
    pub const REFERENCED_VARIABLE_NAMES: Self = Self(27);
    /// `CU_JIT_REFERENCED_VARIABLE_COUNT` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_REFERENCED_VARIABLE_COUNT")]
    pub const REFERENCED_VARIABLE_COUNT: Self = Self(28);
    /// `CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES")]
    pub const OPTIMIZE_UNUSED_DEVICE_VARIABLES: Self = Self(29);
    /// `CU_JIT_POSITION_INDEPENDENT_CODE` in C.
    ///
    /// **Deprecated.**
    #[doc(alias = "CU_JIT_POSITION_INDEPENDENT_CODE")]
    pub const POSITION_INDEPENDENT_CODE: Self = Self(30);
    /// `CU_JIT_MIN_CTA_PER_SM` in C.
    #[doc(alias = "CU_JIT_MIN_CTA_PER_SM")]
    pub const MIN_CTA_PER_SM: Self = Self(31);
    /// `CU_JIT_MAX_THREADS_PER_BLOCK` in C.
    #[doc(alias = "CU_JIT_MAX_THREADS_PER_BLOCK")]
    pub const MAX_THREADS_PER_BLOCK: Self = Self(32);
    /// `CU_JIT_OVERRIDE_DIRECTIVE_VALUES` in C.
    #[doc(alias = "CU_JIT_OVERRIDE_DIRECTIVE_VALUES")]
    pub const OVERRIDE_DIRECTIVE_VALUES: Self = Self(33);
    /// `CU_JIT_SPLIT_COMPILE` in C.
    #[doc(alias = "CU_JIT_SPLIT_COMPILE")]
    pub const SPLIT_COMPILE: Self = Self(34);
    /// `CU_JIT_BINARY_LOADER_THREAD_COUNT` in C.
    #[doc(alias = "CU_JIT_BINARY_LOADER_THREAD_COUNT")]
    pub const BINARY_LOADER_THREAD_COUNT: Self = Self(35);
    /// `CU_JIT_NUM_OPTIONS` in C.
    #[doc(alias = "CU_JIT_NUM_OPTIONS")]
    pub const NUM_OPTIONS: Self = Self(36);
}
enumeration!(
    JitOption, u32, [MAX_REGISTERS = 0, THREADS_PER_BLOCK = 1, WALL_TIME = 2,
    INFO_LOG_BUFFER = 3, INFO_LOG_BUFFER_SIZE_BYTES = 4, ERROR_LOG_BUFFER = 5,
    ERROR_LOG_BUFFER_SIZE_BYTES = 6, OPTIMIZATION_LEVEL = 7, TARGET_FROM_CUCONTEXT = 8,
    TARGET = 9, FALLBACK_STRATEGY = 10, GENERATE_DEBUG_INFO = 11, LOG_VERBOSE = 12,
    GENERATE_LINE_INFO = 13, CACHE_MODE = 14, NEW_SM3X_OPT = 15, FAST_COMPILE = 16,
    GLOBAL_SYMBOL_NAMES = 17, GLOBAL_SYMBOL_ADDRESSES = 18, GLOBAL_SYMBOL_COUNT = 19, LTO
    = 20, FTZ = 21, PREC_DIV = 22, PREC_SQRT = 23, FMA = 24, REFERENCED_KERNEL_NAMES =
    25, REFERENCED_KERNEL_COUNT = 26, REFERENCED_VARIABLE_NAMES = 27,
    REFERENCED_VARIABLE_COUNT = 28, OPTIMIZE_UNUSED_DEVICE_VARIABLES = 29,
    POSITION_INDEPENDENT_CODE = 30, MIN_CTA_PER_SM = 31, MAX_THREADS_PER_BLOCK = 32,
    OVERRIDE_DIRECTIVE_VALUES = 33, SPLIT_COMPILE = 34, BINARY_LOADER_THREAD_COUNT = 35,
    NUM_OPTIONS = 36]
);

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

/// The C type `CUkernelNodeAttrID`.
#[doc(alias = "CUkernelNodeAttrID")]
pub type KernelNodeAttrId = LaunchAttributeId;

/// The C type `CUkernelNodeAttrValue`.
#[doc(alias = "CUkernelNodeAttrValue")]
pub type KernelNodeAttrValue = LaunchAttributeValue;

/// The C type `CUkernelNodeAttrValue_v1`.
#[doc(alias = "CUkernelNodeAttrValue_v1")]
pub type KernelNodeAttrValueV1 = LaunchAttributeValue;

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
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// `kern`, at offset 56.
    pub kern: Kernel,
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

/// The C struct `CUDA_KERNEL_NODE_PARAMS_v1`.
#[doc(alias("CUDA_KERNEL_NODE_PARAMS_v1", "CUDA_KERNEL_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV1 {
    /// `func`, at offset 0.
    pub func: Function,
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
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

/// The C type `CUDA_KERNEL_NODE_PARAMS_v2`.
#[doc(alias = "CUDA_KERNEL_NODE_PARAMS_v2")]
pub type KernelNodeParamsV2 = KernelNodeParams;

/// The C struct `CUDA_KERNEL_NODE_PARAMS_v3`.
#[doc(alias("CUDA_KERNEL_NODE_PARAMS_v3", "CUDA_KERNEL_NODE_PARAMS_v3_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct KernelNodeParamsV3 {
    /// `func`, at offset 0.
    pub func: Function,
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `kernelParams`, at offset 40.
    #[doc(alias = "kernelParams")]
    pub kernel_params: *mut *mut c_void,
    /// `extra`, at offset 48.
    pub extra: *mut *mut c_void,
    /// `kern`, at offset 56.
    pub kern: Kernel,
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

/// The C struct `CUlaunchAttribute`.
#[doc(alias("CUlaunchAttribute", "CUlaunchAttribute_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttribute {
    /// `id`, at offset 0.
    pub id: LaunchAttributeId,
    /// `pad`, at offset 4.
    pub pad: [c_char; 4],
    /// `value`, at offset 8.
    pub value: LaunchAttributeValue,
}
copy!(LaunchAttribute);
zeroed!(LaunchAttribute);
layout!(LaunchAttribute, size = 72, align = 8, pad = 4, value = 8);

/// The C enum `CUlaunchAttributeID`.
#[doc(
    alias(
        "CUlaunchAttributeID",
        "CUstreamAttrID",
        "CUkernelNodeAttrID",
        "CUlaunchAttributeID_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributeId(u32);
impl LaunchAttributeId {
    /// `CU_LAUNCH_ATTRIBUTE_IGNORE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_IGNORE")]
    pub const IGNORE: Self = Self(0);
    /// `CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW")]
    pub const ACCESS_POLICY_WINDOW: Self = Self(1);
    /// `CU_LAUNCH_ATTRIBUTE_COOPERATIVE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_COOPERATIVE")]
    pub const COOPERATIVE: Self = Self(2);
    /// `CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY")]
    pub const SYNCHRONIZATION_POLICY: Self = Self(3);
    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION")]
    pub const CLUSTER_DIMENSION: Self = Self(4);
    /// `CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
    pub const CLUSTER_SCHEDULING_POLICY_PREFERENCE: Self = Self(5);
    /// `CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION")]
    pub const PROGRAMMATIC_STREAM_SERIALIZATION: Self = Self(6);
    /// `CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT")]
    pub const PROGRAMMATIC_EVENT: Self = Self(7);
    /// `CU_LAUNCH_ATTRIBUTE_PRIORITY` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PRIORITY")]
    pub const PRIORITY: Self = Self(8);
    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP")]
    pub const MEM_SYNC_DOMAIN_MAP: Self = Self(9);
    /// `CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN")]
    pub const MEM_SYNC_DOMAIN: Self = Self(10);
    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION")]
    pub const PREFERRED_CLUSTER_DIMENSION: Self = Self(11);
    /// `CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT")]
    pub const LAUNCH_COMPLETION_EVENT: Self = Self(12);
    /// `CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE")]
    pub const DEVICE_UPDATABLE_KERNEL_NODE: Self = Self(13);
    /// `CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
    pub const PREFERRED_SHARED_MEMORY_CARVEOUT: Self = Self(14);
    /// `CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING")]
    pub const NVLINK_UTIL_CENTRIC_SCHEDULING: Self = Self(16);
    /// `CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE")]
    pub const PORTABLE_CLUSTER_SIZE_MODE: Self = Self(17);
    /// `CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE` in C.
    #[doc(alias = "CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE")]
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

/// The C enum `CUlaunchAttributePortableClusterMode`.
#[doc(
    alias(
        "CUlaunchAttributePortableClusterMode",
        "CUlaunchAttributePortableClusterMode_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchAttributePortableClusterMode(u32);
impl LaunchAttributePortableClusterMode {
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// `CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE` in C.
    #[doc(alias = "CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
}
enumeration!(
    LaunchAttributePortableClusterMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1,
    ALLOW_NON_PORTABLE = 2]
);

/// The C union `CUlaunchAttributeValue`.
#[doc(
    alias(
        "CUlaunchAttributeValue",
        "CUstreamAttrValue",
        "CUkernelNodeAttrValue",
        "CUstreamAttrValue_v1",
        "CUkernelNodeAttrValue_v1",
        "CUlaunchAttributeValue_union"
    )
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
    /// `launchCompletionEvent`, at offset 0.
    #[doc(alias = "launchCompletionEvent")]
    pub launch_completion_event: LaunchAttributeValueLaunchCompletionEvent,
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

/// The C struct `CUlaunchConfig`.
#[doc(alias("CUlaunchConfig", "CUlaunchConfig_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchConfig {
    /// `gridDimX`, at offset 0.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// `gridDimY`, at offset 4.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// `gridDimZ`, at offset 8.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// `blockDimX`, at offset 12.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// `blockDimY`, at offset 16.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// `blockDimZ`, at offset 20.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// `sharedMemBytes`, at offset 24.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `hStream`, at offset 32.
    #[doc(alias = "hStream")]
    pub h_stream: Stream,
    /// `attrs`, at offset 40.
    pub attrs: *mut LaunchAttribute,
    /// `numAttrs`, at offset 48.
    #[doc(alias = "numAttrs")]
    pub num_attrs: u32,
}
copy!(LaunchConfig);
zeroed!(LaunchConfig);
layout!(
    LaunchConfig, size = 56, align = 8, grid_dim_y = 4, grid_dim_z = 8, block_dim_x = 12,
    block_dim_y = 16, block_dim_z = 20, shared_mem_bytes = 24, h_stream = 32, attrs = 40,
    num_attrs = 48
);

/// The C enum `CUlaunchMemSyncDomain`.
#[doc(alias("CUlaunchMemSyncDomain", "CUlaunchMemSyncDomain_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LaunchMemSyncDomain(u32);
impl LaunchMemSyncDomain {
    /// `CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT` in C.
    #[doc(alias = "CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE` in C.
    #[doc(alias = "CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE")]
    pub const REMOTE: Self = Self(1);
}
enumeration!(LaunchMemSyncDomain, u32, [DEFAULT = 0, REMOTE = 1]);

/// The C struct `CUlaunchMemSyncDomainMap`.
#[doc(alias("CUlaunchMemSyncDomainMap", "CUlaunchMemSyncDomainMap_st"))]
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

/// The C struct `CUDA_LAUNCH_PARAMS`.
#[doc(alias("CUDA_LAUNCH_PARAMS", "CUDA_LAUNCH_PARAMS_v1", "CUDA_LAUNCH_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LaunchParams {
    /// `function`, at offset 0.
    pub function: Function,
    /// `gridDimX`, at offset 8.
    #[doc(alias = "gridDimX")]
    pub grid_dim_x: u32,
    /// `gridDimY`, at offset 12.
    #[doc(alias = "gridDimY")]
    pub grid_dim_y: u32,
    /// `gridDimZ`, at offset 16.
    #[doc(alias = "gridDimZ")]
    pub grid_dim_z: u32,
    /// `blockDimX`, at offset 20.
    #[doc(alias = "blockDimX")]
    pub block_dim_x: u32,
    /// `blockDimY`, at offset 24.
    #[doc(alias = "blockDimY")]
    pub block_dim_y: u32,
    /// `blockDimZ`, at offset 28.
    #[doc(alias = "blockDimZ")]
    pub block_dim_z: u32,
    /// `sharedMemBytes`, at offset 32.
    #[doc(alias = "sharedMemBytes")]
    pub shared_mem_bytes: u32,
    /// `hStream`, at offset 40.
    #[doc(alias = "hStream")]
    pub h_stream: Stream,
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

/// The C type `CUDA_LAUNCH_PARAMS_v1`.
#[doc(alias = "CUDA_LAUNCH_PARAMS_v1")]
pub type LaunchParamsV1 = LaunchParams;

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

/// The C enum `CUlibraryOption`.
#[doc(alias("CUlibraryOption", "CUlibraryOption_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibraryOption(u32);
impl LibraryOption {
    /// `CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE` in C.
    #[doc(alias = "CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE")]
    pub const HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: Self = Self(0);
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

/// The C enum `CUlimit`.
#[doc(alias("CUlimit", "CUlimit_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Limit(u32);
impl Limit {
    /// `CU_LIMIT_STACK_SIZE` in C.
    #[doc(alias = "CU_LIMIT_STACK_SIZE")]
    pub const STACK_SIZE: Self = Self(0);
    /// `CU_LIMIT_PRINTF_FIFO_SIZE` in C.
    #[doc(alias = "CU_LIMIT_PRINTF_FIFO_SIZE")]
    pub const PRINTF_FIFO_SIZE: Self = Self(1);
    /// `CU_LIMIT_MALLOC_HEAP_SIZE` in C.
    #[doc(alias = "CU_LIMIT_MALLOC_HEAP_SIZE")]
    pub const MALLOC_HEAP_SIZE: Self = Self(2);
    /// `CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH` in C.
    #[doc(alias = "CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH")]
    pub const DEV_RUNTIME_SYNC_DEPTH: Self = Self(3);
    /// `CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT` in C.
    #[doc(alias = "CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT")]
    pub const DEV_RUNTIME_PENDING_LAUNCH_COUNT: Self = Self(4);
    /// `CU_LIMIT_MAX_L2_FETCH_GRANULARITY` in C.
    #[doc(alias = "CU_LIMIT_MAX_L2_FETCH_GRANULARITY")]
    pub const MAX_L2_FETCH_GRANULARITY: Self = Self(5);
    /// `CU_LIMIT_PERSISTING_L2_CACHE_SIZE` in C.
    #[doc(alias = "CU_LIMIT_PERSISTING_L2_CACHE_SIZE")]
    pub const PERSISTING_L2_CACHE_SIZE: Self = Self(6);
    /// `CU_LIMIT_SHMEM_SIZE` in C.
    #[doc(alias = "CU_LIMIT_SHMEM_SIZE")]
    pub const SHMEM_SIZE: Self = Self(7);
    /// `CU_LIMIT_CIG_ENABLED` in C.
    #[doc(alias = "CU_LIMIT_CIG_ENABLED")]
    pub const CIG_ENABLED: Self = Self(8);
    /// `CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED` in C.
    #[doc(alias = "CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED")]
    pub const CIG_SHMEM_FALLBACK_ENABLED: Self = Self(9);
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

/// The C handle `CUlinkState`.
#[doc(alias("CUlinkState", "CUlinkState_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LinkState(*mut sys::CUlinkState_st);
handle!(LinkState, * mut sys::CUlinkState_st);

/// The C struct `CUmemAccessDesc`.
#[doc(alias("CUmemAccessDesc", "CUmemAccessDesc_v1", "CUmemAccessDesc_st"))]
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

/// The C type `CUmemAccessDesc_v1`.
#[doc(alias = "CUmemAccessDesc_v1")]
pub type MemAccessDescV1 = MemAccessDesc;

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

/// The C enum `CUmem_advise`.
#[doc(alias("CUmem_advise", "CUmem_advise_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAdvise(u32);
impl MemAdvise {
    /// `CU_MEM_ADVISE_SET_READ_MOSTLY` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_READ_MOSTLY")]
    pub const SET_READ_MOSTLY: Self = Self(1);
    /// `CU_MEM_ADVISE_UNSET_READ_MOSTLY` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_READ_MOSTLY")]
    pub const UNSET_READ_MOSTLY: Self = Self(2);
    /// `CU_MEM_ADVISE_SET_PREFERRED_LOCATION` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_PREFERRED_LOCATION")]
    pub const SET_PREFERRED_LOCATION: Self = Self(3);
    /// `CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION")]
    pub const UNSET_PREFERRED_LOCATION: Self = Self(4);
    /// `CU_MEM_ADVISE_SET_ACCESSED_BY` in C.
    #[doc(alias = "CU_MEM_ADVISE_SET_ACCESSED_BY")]
    pub const SET_ACCESSED_BY: Self = Self(5);
    /// `CU_MEM_ADVISE_UNSET_ACCESSED_BY` in C.
    #[doc(alias = "CU_MEM_ADVISE_UNSET_ACCESSED_BY")]
    pub const UNSET_ACCESSED_BY: Self = Self(6);
}
enumeration!(
    MemAdvise, u32, [SET_READ_MOSTLY = 1, UNSET_READ_MOSTLY = 2, SET_PREFERRED_LOCATION =
    3, UNSET_PREFERRED_LOCATION = 4, SET_ACCESSED_BY = 5, UNSET_ACCESSED_BY = 6]
);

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

/// The C type `CUDA_MEM_ALLOC_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_MEM_ALLOC_NODE_PARAMS_v1")]
pub type MemAllocNodeParamsV1 = MemAllocNodeParams;

/// The C struct `CUDA_MEM_ALLOC_NODE_PARAMS_v2`.
#[doc(alias("CUDA_MEM_ALLOC_NODE_PARAMS_v2", "CUDA_MEM_ALLOC_NODE_PARAMS_v2_st"))]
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

/// The C enum `CUmemAllocationCompType`.
#[doc(alias("CUmemAllocationCompType", "CUmemAllocationCompType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationCompType(u32);
impl MemAllocationCompType {
    /// `CU_MEM_ALLOCATION_COMP_NONE` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_COMP_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_MEM_ALLOCATION_COMP_GENERIC` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_COMP_GENERIC")]
    pub const GENERIC: Self = Self(1);
}
enumeration!(MemAllocationCompType, u32, [NONE = 0, GENERIC = 1]);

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

/// The C flags type `CUmemAllocationHandleType`.
#[doc(alias("CUmemAllocationHandleType", "CUmemAllocationHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationHandleType(u32);
impl MemAllocationHandleType {
    /// `CU_MEM_HANDLE_TYPE_NONE` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR")]
    pub const POSIX_FILE_DESCRIPTOR: Self = Self(0x1);
    /// `CU_MEM_HANDLE_TYPE_WIN32` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_WIN32")]
    pub const WIN32: Self = Self(0x2);
    /// `CU_MEM_HANDLE_TYPE_WIN32_KMT` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_WIN32_KMT")]
    pub const WIN32_KMT: Self = Self(0x4);
    /// `CU_MEM_HANDLE_TYPE_FABRIC` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_FABRIC")]
    pub const FABRIC: Self = Self(0x8);
    /// `CU_MEM_HANDLE_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_MAX")]
    pub const MAX: Self = Self(0x7fffffff);
}
flags!(
    MemAllocationHandleType, u32, [NONE = 0, POSIX_FILE_DESCRIPTOR = 1, WIN32 = 2,
    WIN32_KMT = 4, FABRIC = 8, MAX = 2147483647]
);

/// The C struct `CUmemAllocationProp`.
#[doc(alias("CUmemAllocationProp", "CUmemAllocationProp_v1", "CUmemAllocationProp_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemAllocationProp {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: MemAllocationType,
    /// `requestedHandleTypes`, at offset 4.
    #[doc(alias = "requestedHandleTypes")]
    pub requested_handle_types: MemAllocationHandleType,
    /// `location`, at offset 8.
    pub location: MemLocation,
    /// `win32HandleMetaData`, at offset 16.
    #[doc(alias = "win32HandleMetaData")]
    pub win32_handle_meta_data: *mut c_void,
    /// `allocFlags`, at offset 24.
    #[doc(alias = "allocFlags")]
    pub alloc_flags: MemAllocationPropAllocFlags,
}
copy!(MemAllocationProp);
zeroed!(MemAllocationProp);
layout!(
    MemAllocationProp, size = 32, align = 8, requested_handle_types = 4, location = 8,
    win32_handle_meta_data = 16, alloc_flags = 24
);

/// The C type `CUmemAllocationProp_v1`.
#[doc(alias = "CUmemAllocationProp_v1")]
pub type MemAllocationPropV1 = MemAllocationProp;

/// The C enum `CUmemAllocationType`.
#[doc(alias("CUmemAllocationType", "CUmemAllocationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAllocationType(u32);
impl MemAllocationType {
    /// `CU_MEM_ALLOCATION_TYPE_INVALID` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `CU_MEM_ALLOCATION_TYPE_PINNED` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_PINNED")]
    pub const PINNED: Self = Self(1);
    /// `CU_MEM_ALLOCATION_TYPE_MANAGED` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_MANAGED")]
    pub const MANAGED: Self = Self(2);
    /// `CU_MEM_ALLOCATION_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_ALLOCATION_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemAllocationType, u32, [INVALID = 0, PINNED = 1, MANAGED = 2, MAX = 2147483647]
);

/// The C flags type `CUmemAttach_flags`.
#[doc(alias("CUmemAttach_flags", "CUmemAttach_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemAttachFlags(u32);
impl MemAttachFlags {
    /// `CU_MEM_ATTACH_GLOBAL` in C.
    #[doc(alias = "CU_MEM_ATTACH_GLOBAL")]
    pub const GLOBAL: Self = Self(0x1);
    /// `CU_MEM_ATTACH_HOST` in C.
    #[doc(alias = "CU_MEM_ATTACH_HOST")]
    pub const HOST: Self = Self(0x2);
    /// `CU_MEM_ATTACH_SINGLE` in C.
    #[doc(alias = "CU_MEM_ATTACH_SINGLE")]
    pub const SINGLE: Self = Self(0x4);
}
flags!(MemAttachFlags, u32, [GLOBAL = 1, HOST = 2, SINGLE = 4]);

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

/// The C type `CUmemFabricHandle_v1`.
#[doc(alias = "CUmemFabricHandle_v1")]
pub type MemFabricHandleV1 = MemFabricHandle;

/// The C struct `CUDA_MEM_FREE_NODE_PARAMS`.
#[doc(alias("CUDA_MEM_FREE_NODE_PARAMS", "CUDA_MEM_FREE_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemFreeNodeParams {
    /// `dptr`, at offset 0.
    pub dptr: DevicePtr,
}
copy!(MemFreeNodeParams);
zeroed!(MemFreeNodeParams);
layout!(MemFreeNodeParams, size = 8, align = 8);

/// The C handle `CUmemGenericAllocationHandle`.
#[doc(alias("CUmemGenericAllocationHandle", "CUmemGenericAllocationHandle_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MemGenericAllocationHandle(u64);
newtype!(MemGenericAllocationHandle, u64);

/// The C type `CUmemGenericAllocationHandle_v1`.
#[doc(alias = "CUmemGenericAllocationHandle_v1")]
pub type MemGenericAllocationHandleV1 = MemGenericAllocationHandle;

/// The C enum `CUmemHandleType`.
#[doc(alias("CUmemHandleType", "CUmemHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemHandleType(u32);
impl MemHandleType {
    /// `CU_MEM_HANDLE_TYPE_GENERIC` in C.
    #[doc(alias = "CU_MEM_HANDLE_TYPE_GENERIC")]
    pub const GENERIC: Self = Self(0);
}
enumeration!(MemHandleType, u32, [GENERIC = 0]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemHostAllocFlags(u32);
impl MemHostAllocFlags {
    /// `CU_MEMHOSTALLOC_PORTABLE` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_PORTABLE")]
    pub const PORTABLE: Self = Self(0x1);
    /// `CU_MEMHOSTALLOC_DEVICEMAP` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_DEVICEMAP")]
    pub const DEVICEMAP: Self = Self(0x2);
    /// `CU_MEMHOSTALLOC_WRITECOMBINED` in C.
    #[doc(alias = "CU_MEMHOSTALLOC_WRITECOMBINED")]
    pub const WRITECOMBINED: Self = Self(0x4);
}
flags!(MemHostAllocFlags, u32, [PORTABLE = 1, DEVICEMAP = 2, WRITECOMBINED = 4]);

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

/// The C struct `CUmemLocation`.
#[doc(alias("CUmemLocation", "CUmemLocation_v1", "CUmemLocation_st"))]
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

/// The C enum `CUmemLocationType`.
#[doc(alias("CUmemLocationType", "CUmemLocationType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemLocationType(u32);
impl MemLocationType {
    /// `CU_MEM_LOCATION_TYPE_INVALID` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `CU_MEM_LOCATION_TYPE_NONE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_MEM_LOCATION_TYPE_DEVICE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_DEVICE")]
    pub const DEVICE: Self = Self(1);
    /// `CU_MEM_LOCATION_TYPE_HOST` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST")]
    pub const HOST: Self = Self(2);
    /// `CU_MEM_LOCATION_TYPE_HOST_NUMA` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST_NUMA")]
    pub const HOST_NUMA: Self = Self(3);
    /// `CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT")]
    pub const HOST_NUMA_CURRENT: Self = Self(4);
    /// `CU_MEM_LOCATION_TYPE_INVISIBLE` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_INVISIBLE")]
    pub const INVISIBLE: Self = Self(5);
    /// `CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN")]
    pub const DEVICE_LOCALITY_DOMAIN: Self = Self(6);
    /// `CU_MEM_LOCATION_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_LOCATION_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    MemLocationType, u32, [INVALID = 0, NONE = 0, DEVICE = 1, HOST = 2, HOST_NUMA = 3,
    HOST_NUMA_CURRENT = 4, INVISIBLE = 5, DEVICE_LOCALITY_DOMAIN = 6, MAX = 2147483647]
);

/// The C type `CUmemLocation_v1`.
#[doc(alias = "CUmemLocation_v1")]
pub type MemLocationV1 = MemLocation;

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

/// The C enum `CUmemPool_attribute`.
#[doc(alias("CUmemPool_attribute", "CUmemPool_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemPoolAttribute(u32);
impl MemPoolAttribute {
    /// `CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES")]
    pub const REUSE_FOLLOW_EVENT_DEPENDENCIES: Self = Self(1);
    /// `CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC")]
    pub const REUSE_ALLOW_OPPORTUNISTIC: Self = Self(2);
    /// `CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES")]
    pub const REUSE_ALLOW_INTERNAL_DEPENDENCIES: Self = Self(3);
    /// `CU_MEMPOOL_ATTR_RELEASE_THRESHOLD` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_RELEASE_THRESHOLD")]
    pub const RELEASE_THRESHOLD: Self = Self(4);
    /// `CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT")]
    pub const RESERVED_MEM_CURRENT: Self = Self(5);
    /// `CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH")]
    pub const RESERVED_MEM_HIGH: Self = Self(6);
    /// `CU_MEMPOOL_ATTR_USED_MEM_CURRENT` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_CURRENT")]
    pub const USED_MEM_CURRENT: Self = Self(7);
    /// `CU_MEMPOOL_ATTR_USED_MEM_HIGH` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_HIGH")]
    pub const USED_MEM_HIGH: Self = Self(8);
    /// `CU_MEMPOOL_ATTR_ALLOCATION_TYPE` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_ALLOCATION_TYPE")]
    pub const ALLOCATION_TYPE: Self = Self(9);
    /// `CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(10);
    /// `CU_MEMPOOL_ATTR_LOCATION_ID` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_ID")]
    pub const LOCATION_ID: Self = Self(11);
    /// `CU_MEMPOOL_ATTR_LOCATION_TYPE` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_TYPE")]
    pub const LOCATION_TYPE: Self = Self(12);
    /// `CU_MEMPOOL_ATTR_MAX_POOL_SIZE` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_MAX_POOL_SIZE")]
    pub const MAX_POOL_SIZE: Self = Self(13);
    /// `CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED")]
    pub const HW_DECOMPRESS_ENABLED: Self = Self(14);
    /// `CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID` in C.
    #[doc(alias = "CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(15);
}
enumeration!(
    MemPoolAttribute, u32, [REUSE_FOLLOW_EVENT_DEPENDENCIES = 1,
    REUSE_ALLOW_OPPORTUNISTIC = 2, REUSE_ALLOW_INTERNAL_DEPENDENCIES = 3,
    RELEASE_THRESHOLD = 4, RESERVED_MEM_CURRENT = 5, RESERVED_MEM_HIGH = 6,
    USED_MEM_CURRENT = 7, USED_MEM_HIGH = 8, ALLOCATION_TYPE = 9, EXPORT_HANDLE_TYPES =
    10, LOCATION_ID = 11, LOCATION_TYPE = 12, MAX_POOL_SIZE = 13, HW_DECOMPRESS_ENABLED =
    14, LOCALITY_DOMAIN_ID = 15]
);

/// The C struct `CUmemPoolProps`.
#[doc(alias("CUmemPoolProps", "CUmemPoolProps_v1", "CUmemPoolProps_st"))]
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
    /// `gpuDirectRDMACapable`, at offset 34.
    #[doc(alias = "gpuDirectRDMACapable")]
    pub gpu_direct_rdma_capable: u8,
    /// `reserved`, at offset 35.
    pub reserved: [u8; 53],
}
copy!(MemPoolProps);
zeroed!(MemPoolProps);
layout!(
    MemPoolProps, size = 88, align = 8, handle_types = 4, location = 8,
    win32_security_attributes = 16, max_size = 24, usage = 32, gpu_direct_rdma_capable =
    34, reserved = 35
);

/// The C type `CUmemPoolProps_v1`.
#[doc(alias = "CUmemPoolProps_v1")]
pub type MemPoolPropsV1 = MemPoolProps;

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

/// The C type `CUmemPoolPtrExportData_v1`.
#[doc(alias = "CUmemPoolPtrExportData_v1")]
pub type MemPoolPtrExportDataV1 = MemPoolPtrExportData;

/// The C enum `CUmem_range_attribute`.
#[doc(alias("CUmem_range_attribute", "CUmem_range_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeAttribute(u32);
impl MemRangeAttribute {
    /// `CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY")]
    pub const READ_MOSTLY: Self = Self(1);
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION")]
    pub const PREFERRED_LOCATION: Self = Self(2);
    /// `CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY")]
    pub const ACCESSED_BY: Self = Self(3);
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION")]
    pub const LAST_PREFETCH_LOCATION: Self = Self(4);
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE")]
    pub const PREFERRED_LOCATION_TYPE: Self = Self(5);
    /// `CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID")]
    pub const PREFERRED_LOCATION_ID: Self = Self(6);
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE")]
    pub const LAST_PREFETCH_LOCATION_TYPE: Self = Self(7);
    /// `CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID` in C.
    #[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID")]
    pub const LAST_PREFETCH_LOCATION_ID: Self = Self(8);
}
enumeration!(
    MemRangeAttribute, u32, [READ_MOSTLY = 1, PREFERRED_LOCATION = 2, ACCESSED_BY = 3,
    LAST_PREFETCH_LOCATION = 4, PREFERRED_LOCATION_TYPE = 5, PREFERRED_LOCATION_ID = 6,
    LAST_PREFETCH_LOCATION_TYPE = 7, LAST_PREFETCH_LOCATION_ID = 8]
);

/// The C flags type `CUmemRangeFlags`.
#[doc(alias("CUmemRangeFlags", "CUmemRangeFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeFlags(u32);
impl MemRangeFlags {
    /// `CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE` in C.
    #[doc(alias = "CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE")]
    pub const DMA_BUF_MAPPING_TYPE_PCIE: Self = Self(0x1);
}
flags!(MemRangeFlags, u32, [DMA_BUF_MAPPING_TYPE_PCIE = 1]);

/// The C enum `CUmemRangeHandleType`.
#[doc(alias("CUmemRangeHandleType", "CUmemRangeHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemRangeHandleType(u32);
impl MemRangeHandleType {
    /// `CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD` in C.
    #[doc(alias = "CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD")]
    pub const DMA_BUF_FD: Self = Self(1);
    /// `CU_MEM_RANGE_HANDLE_TYPE_MAX` in C.
    #[doc(alias = "CU_MEM_RANGE_HANDLE_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(MemRangeHandleType, u32, [DMA_BUF_FD = 1, MAX = 2147483647]);

/// The C struct `CUDA_MEMCPY2D`.
#[doc(alias("CUDA_MEMCPY2D", "CUDA_MEMCPY2D_v2", "CUDA_MEMCPY2D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy2d {
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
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
    /// `srcPitch`, at offset 48.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// `dstXInBytes`, at offset 56.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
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
    /// `dstPitch`, at offset 104.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// `WidthInBytes`, at offset 112.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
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

/// The C type `CUDA_MEMCPY2D_v2`.
#[doc(alias = "CUDA_MEMCPY2D_v2")]
pub type Memcpy2dV2 = Memcpy2d;

/// The C struct `CUDA_MEMCPY3D`.
#[doc(alias("CUDA_MEMCPY3D", "CUDA_MEMCPY3D_v2", "CUDA_MEMCPY3D_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3d {
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// `srcY`, at offset 8.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// `srcZ`, at offset 16.
    #[doc(alias = "srcZ")]
    pub src_z: usize,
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
    /// `srcPitch`, at offset 72.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// `srcHeight`, at offset 80.
    #[doc(alias = "srcHeight")]
    pub src_height: usize,
    /// `dstXInBytes`, at offset 88.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// `dstY`, at offset 96.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// `dstZ`, at offset 104.
    #[doc(alias = "dstZ")]
    pub dst_z: usize,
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
    /// `dstPitch`, at offset 160.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// `dstHeight`, at offset 168.
    #[doc(alias = "dstHeight")]
    pub dst_height: usize,
    /// `WidthInBytes`, at offset 176.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// `Height`, at offset 184.
    #[doc(alias = "Height")]
    pub height: usize,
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
    /// `extent`, at offset 80.
    pub extent: Extent3d,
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

/// The C type `CUDA_MEMCPY3D_BATCH_OP_v1`.
#[doc(alias = "CUDA_MEMCPY3D_BATCH_OP_v1")]
pub type Memcpy3dBatchOpV1 = Memcpy3dBatchOp;

/// The C struct `CUmemcpy3DOperand`.
#[doc(alias("CUmemcpy3DOperand", "CUmemcpy3DOperand_v1", "CUmemcpy3DOperand_st"))]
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

/// The C type `CUmemcpy3DOperand_v1`.
#[doc(alias = "CUmemcpy3DOperand_v1")]
pub type Memcpy3dOperandV1 = Memcpy3dOperand;

/// The C struct `CUDA_MEMCPY3D_PEER`.
#[doc(alias("CUDA_MEMCPY3D_PEER", "CUDA_MEMCPY3D_PEER_v1", "CUDA_MEMCPY3D_PEER_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dPeer {
    /// `srcXInBytes`, at offset 0.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// `srcY`, at offset 8.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// `srcZ`, at offset 16.
    #[doc(alias = "srcZ")]
    pub src_z: usize,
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
    /// `srcContext`, at offset 64.
    #[doc(alias = "srcContext")]
    pub src_context: Context,
    /// `srcPitch`, at offset 72.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// `srcHeight`, at offset 80.
    #[doc(alias = "srcHeight")]
    pub src_height: usize,
    /// `dstXInBytes`, at offset 88.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// `dstY`, at offset 96.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// `dstZ`, at offset 104.
    #[doc(alias = "dstZ")]
    pub dst_z: usize,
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
    /// `dstContext`, at offset 152.
    #[doc(alias = "dstContext")]
    pub dst_context: Context,
    /// `dstPitch`, at offset 160.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// `dstHeight`, at offset 168.
    #[doc(alias = "dstHeight")]
    pub dst_height: usize,
    /// `WidthInBytes`, at offset 176.
    #[doc(alias = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// `Height`, at offset 184.
    #[doc(alias = "Height")]
    pub height: usize,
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

/// The C type `CUDA_MEMCPY3D_PEER_v1`.
#[doc(alias = "CUDA_MEMCPY3D_PEER_v1")]
pub type Memcpy3dPeerV1 = Memcpy3dPeer;

/// The C type `CUDA_MEMCPY3D_v2`.
#[doc(alias = "CUDA_MEMCPY3D_v2")]
pub type Memcpy3dV2 = Memcpy3d;

/// The C struct `CUmemcpyAttributes`.
#[doc(alias("CUmemcpyAttributes", "CUmemcpyAttributes_v1", "CUmemcpyAttributes_st"))]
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

/// The C type `CUmemcpyAttributes_v1`.
#[doc(alias = "CUmemcpyAttributes_v1")]
pub type MemcpyAttributesV1 = MemcpyAttributes;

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
    /// `count`, at offset 0.
    pub count: usize,
    /// `dsts`, at offset 8.
    pub dsts: *mut DevicePtr,
    /// `srcs`, at offset 16.
    pub srcs: *mut DevicePtr,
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

/// The C type `CUDA_MEMCPY_BATCH_NODE_PARAMS_V1`.
#[doc(alias = "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1")]
pub type MemcpyBatchNodeParamsV1 = MemcpyBatchNodeParams;

/// The C flags type `CUmemcpyFlags`.
#[doc(alias("CUmemcpyFlags", "CUmemcpyFlags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpyFlags(u32);
impl MemcpyFlags {
    /// `CU_MEMCPY_FLAG_DEFAULT` in C.
    #[doc(alias = "CU_MEMCPY_FLAG_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE` in C.
    #[doc(alias = "CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE")]
    pub const PREFER_OVERLAP_WITH_COMPUTE: Self = Self(0x1);
}
flags!(MemcpyFlags, u32, [DEFAULT = 0, PREFER_OVERLAP_WITH_COMPUTE = 1]);

/// The C struct `CUDA_MEMCPY_NODE_PARAMS`.
#[doc(alias("CUDA_MEMCPY_NODE_PARAMS", "CUDA_MEMCPY_NODE_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemcpyNodeParams {
    /// `flags`, at offset 0.
    pub flags: i32,
    /// `reserved`, at offset 4.
    pub reserved: i32,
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

/// The C enum `CUmemcpySrcAccessOrder`.
#[doc(alias("CUmemcpySrcAccessOrder", "CUmemcpySrcAccessOrder_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemcpySrcAccessOrder(u32);
impl MemcpySrcAccessOrder {
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_INVALID` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_STREAM` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_STREAM")]
    pub const STREAM: Self = Self(1);
    /// `CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL` in C.
    #[doc(alias = "CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL")]
    pub const DURING_API_CALL: Self = Self(2);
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

/// The C enum `CUmemorytype`.
#[doc(alias("CUmemorytype", "CUmemorytype_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemoryType(u32);
impl MemoryType {
    /// `CU_MEMORYTYPE_HOST` in C.
    #[doc(alias = "CU_MEMORYTYPE_HOST")]
    pub const HOST: Self = Self(1);
    /// `CU_MEMORYTYPE_DEVICE` in C.
    #[doc(alias = "CU_MEMORYTYPE_DEVICE")]
    pub const DEVICE: Self = Self(2);
    /// `CU_MEMORYTYPE_ARRAY` in C.
    #[doc(alias = "CU_MEMORYTYPE_ARRAY")]
    pub const ARRAY: Self = Self(3);
    /// `CU_MEMORYTYPE_UNIFIED` in C.
    #[doc(alias = "CU_MEMORYTYPE_UNIFIED")]
    pub const UNIFIED: Self = Self(4);
}
enumeration!(MemoryType, u32, [HOST = 1, DEVICE = 2, ARRAY = 3, UNIFIED = 4]);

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
copy!(MemsetNodeParams);
zeroed!(MemsetNodeParams);
layout!(
    MemsetNodeParams, size = 40, align = 8, pitch = 8, value = 16, element_size = 20,
    width = 24, height = 32
);

/// The C type `CUDA_MEMSET_NODE_PARAMS_v1`.
#[doc(alias = "CUDA_MEMSET_NODE_PARAMS_v1")]
pub type MemsetNodeParamsV1 = MemsetNodeParams;

/// The C struct `CUDA_MEMSET_NODE_PARAMS_v2`.
#[doc(alias("CUDA_MEMSET_NODE_PARAMS_v2", "CUDA_MEMSET_NODE_PARAMS_v2_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct MemsetNodeParamsV2 {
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
    pub ctx: Context,
}
copy!(MemsetNodeParamsV2);
zeroed!(MemsetNodeParamsV2);
layout!(
    MemsetNodeParamsV2, size = 48, align = 8, pitch = 8, value = 16, element_size = 20,
    width = 24, height = 32, ctx = 40
);

/// The C handle `CUmipmappedArray`.
#[doc(alias("CUmipmappedArray", "CUmipmappedArray_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MipmappedArray(*mut sys::CUmipmappedArray_st);
handle!(MipmappedArray, * mut sys::CUmipmappedArray_st);

/// The C handle `CUmodule`.
#[doc(alias("CUmodule", "CUmod_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Module(*mut sys::CUmod_st);
handle!(Module, * mut sys::CUmod_st);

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
    /// `numDevices`, at offset 0.
    #[doc(alias = "numDevices")]
    pub num_devices: u32,
    /// `size`, at offset 8.
    pub size: usize,
    /// `handleTypes`, at offset 16.
    #[doc(alias = "handleTypes")]
    pub handle_types: u64,
    /// `flags`, at offset 24.
    pub flags: u64,
}
copy!(MulticastObjectProp);
zeroed!(MulticastObjectProp);
layout!(
    MulticastObjectProp, size = 32, align = 8, size = 8, handle_types = 16, flags = 24
);

/// The C type `CUmulticastObjectProp_v1`.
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

/// The C type `CUoccupancyB2DSize`.
#[doc(alias = "CUoccupancyB2DSize")]
pub type OccupancyB2dSize = Option<unsafe extern "C" fn(i32) -> usize>;

/// The C flags type `CUoccupancy_flags`.
#[doc(alias("CUoccupancy_flags", "CUoccupancy_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OccupancyFlags(u32);
impl OccupancyFlags {
    /// `CU_OCCUPANCY_DEFAULT` in C.
    #[doc(alias = "CU_OCCUPANCY_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE` in C.
    #[doc(alias = "CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE")]
    pub const DISABLE_CACHING_OVERRIDE: Self = Self(0x1);
}
flags!(OccupancyFlags, u32, [DEFAULT = 0, DISABLE_CACHING_OVERRIDE = 1]);

/// The C struct `CUoffset3D`.
#[doc(alias("CUoffset3D", "CUoffset3D_v1", "CUoffset3D_st"))]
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

/// The C type `CUoffset3D_v1`.
#[doc(alias = "CUoffset3D_v1")]
pub type Offset3dV1 = Offset3d;

/// The C enum `CUpointer_attribute`.
#[doc(alias("CUpointer_attribute", "CUpointer_attribute_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerAttribute(u32);
impl PointerAttribute {
    /// `CU_POINTER_ATTRIBUTE_CONTEXT` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_CONTEXT")]
    pub const CONTEXT: Self = Self(1);
    /// `CU_POINTER_ATTRIBUTE_MEMORY_TYPE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_TYPE")]
    pub const MEMORY_TYPE: Self = Self(2);
    /// `CU_POINTER_ATTRIBUTE_DEVICE_POINTER` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_POINTER")]
    pub const DEVICE_POINTER: Self = Self(3);
    /// `CU_POINTER_ATTRIBUTE_HOST_POINTER` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_HOST_POINTER")]
    pub const HOST_POINTER: Self = Self(4);
    /// `CU_POINTER_ATTRIBUTE_P2P_TOKENS` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_P2P_TOKENS")]
    pub const P2P_TOKENS: Self = Self(5);
    /// `CU_POINTER_ATTRIBUTE_SYNC_MEMOPS` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_SYNC_MEMOPS")]
    pub const SYNC_MEMOPS: Self = Self(6);
    /// `CU_POINTER_ATTRIBUTE_BUFFER_ID` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_BUFFER_ID")]
    pub const BUFFER_ID: Self = Self(7);
    /// `CU_POINTER_ATTRIBUTE_IS_MANAGED` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_MANAGED")]
    pub const IS_MANAGED: Self = Self(8);
    /// `CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL")]
    pub const DEVICE_ORDINAL: Self = Self(9);
    /// `CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE")]
    pub const IS_LEGACY_CUDA_IPC_CAPABLE: Self = Self(10);
    /// `CU_POINTER_ATTRIBUTE_RANGE_START_ADDR` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_START_ADDR")]
    pub const RANGE_START_ADDR: Self = Self(11);
    /// `CU_POINTER_ATTRIBUTE_RANGE_SIZE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_SIZE")]
    pub const RANGE_SIZE: Self = Self(12);
    /// `CU_POINTER_ATTRIBUTE_MAPPED` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPED")]
    pub const MAPPED: Self = Self(13);
    /// `CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES")]
    pub const ALLOWED_HANDLE_TYPES: Self = Self(14);
    /// `CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE")]
    pub const IS_GPU_DIRECT_RDMA_CAPABLE: Self = Self(15);
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAGS` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAGS")]
    pub const ACCESS_FLAGS: Self = Self(16);
    /// `CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE")]
    pub const MEMPOOL_HANDLE: Self = Self(17);
    /// `CU_POINTER_ATTRIBUTE_MAPPING_SIZE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_SIZE")]
    pub const MAPPING_SIZE: Self = Self(18);
    /// `CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR")]
    pub const MAPPING_BASE_ADDR: Self = Self(19);
    /// `CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID")]
    pub const MEMORY_BLOCK_ID: Self = Self(20);
    /// `CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE")]
    pub const IS_HW_DECOMPRESS_CAPABLE: Self = Self(21);
    /// `CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL")]
    pub const LOCALITY_DOMAIN_ORDINAL: Self = Self(22);
}
enumeration!(
    PointerAttribute, u32, [CONTEXT = 1, MEMORY_TYPE = 2, DEVICE_POINTER = 3,
    HOST_POINTER = 4, P2P_TOKENS = 5, SYNC_MEMOPS = 6, BUFFER_ID = 7, IS_MANAGED = 8,
    DEVICE_ORDINAL = 9, IS_LEGACY_CUDA_IPC_CAPABLE = 10, RANGE_START_ADDR = 11,
    RANGE_SIZE = 12, MAPPED = 13, ALLOWED_HANDLE_TYPES = 14, IS_GPU_DIRECT_RDMA_CAPABLE =
    15, ACCESS_FLAGS = 16, MEMPOOL_HANDLE = 17, MAPPING_SIZE = 18, MAPPING_BASE_ADDR =
    19, MEMORY_BLOCK_ID = 20, IS_HW_DECOMPRESS_CAPABLE = 21, LOCALITY_DOMAIN_ORDINAL =
    22]
);

/// The C enum `CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS`.
#[doc(
    alias(
        "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS",
        "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum"
    )
)]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerAttributeAccessFlags(u32);
impl PointerAttributeAccessFlags {
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ")]
    pub const READ: Self = Self(1);
    /// `CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE` in C.
    #[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE")]
    pub const READWRITE: Self = Self(3);
}
enumeration!(PointerAttributeAccessFlags, u32, [NONE = 0, READ = 1, READWRITE = 3]);

/// The C struct `CUDA_POINTER_ATTRIBUTE_P2P_TOKENS`.
#[doc(
    alias(
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1",
        "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct PointerAttributeP2pTokens {
    /// `p2pToken`, at offset 0.
    #[doc(alias = "p2pToken")]
    pub p2p_token: u64,
    /// `vaSpaceToken`, at offset 8.
    #[doc(alias = "vaSpaceToken")]
    pub va_space_token: u32,
}
copy!(PointerAttributeP2pTokens);
zeroed!(PointerAttributeP2pTokens);
layout!(PointerAttributeP2pTokens, size = 16, align = 8, va_space_token = 8);

/// The C type `CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1`.
#[doc(alias = "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1")]
pub type PointerAttributeP2pTokensV1 = PointerAttributeP2pTokens;

/// The C enum `CUprocessState`.
#[doc(alias("CUprocessState", "CUprocessState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProcessState(u32);
impl ProcessState {
    /// `CU_PROCESS_STATE_RUNNING` in C.
    #[doc(alias = "CU_PROCESS_STATE_RUNNING")]
    pub const RUNNING: Self = Self(0);
    /// `CU_PROCESS_STATE_LOCKED` in C.
    #[doc(alias = "CU_PROCESS_STATE_LOCKED")]
    pub const LOCKED: Self = Self(1);
    /// `CU_PROCESS_STATE_CHECKPOINTED` in C.
    #[doc(alias = "CU_PROCESS_STATE_CHECKPOINTED")]
    pub const CHECKPOINTED: Self = Self(2);
    /// `CU_PROCESS_STATE_FAILED` in C.
    #[doc(alias = "CU_PROCESS_STATE_FAILED")]
    pub const FAILED: Self = Self(3);
    /// `CU_PROCESS_STATE_CHECKPOINTING` in C.
    #[doc(alias = "CU_PROCESS_STATE_CHECKPOINTING")]
    pub const CHECKPOINTING: Self = Self(4);
    /// `CU_PROCESS_STATE_RESTORING` in C.
    #[doc(alias = "CU_PROCESS_STATE_RESTORING")]
    pub const RESTORING: Self = Self(5);
}
enumeration!(
    ProcessState, u32, [RUNNING = 0, LOCKED = 1, CHECKPOINTED = 2, FAILED = 3,
    CHECKPOINTING = 4, RESTORING = 5]
);

/// The C struct `CUDA_RESOURCE_DESC`.
#[doc(alias("CUDA_RESOURCE_DESC", "CUDA_RESOURCE_DESC_v1", "CUDA_RESOURCE_DESC_st"))]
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

/// The C type `CUDA_RESOURCE_DESC_v1`.
#[doc(alias = "CUDA_RESOURCE_DESC_v1")]
pub type ResourceDescV1 = ResourceDesc;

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
    /// `CU_RESOURCE_TYPE_LINEAR` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_LINEAR")]
    pub const LINEAR: Self = Self(2);
    /// `CU_RESOURCE_TYPE_PITCH2D` in C.
    #[doc(alias = "CU_RESOURCE_TYPE_PITCH2D")]
    pub const PITCH2D: Self = Self(3);
}
enumeration!(
    ResourceType, u32, [ARRAY = 0, MIPMAPPED_ARRAY = 1, LINEAR = 2, PITCH2D = 3]
);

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

/// The C type `CUDA_RESOURCE_VIEW_DESC_v1`.
#[doc(alias = "CUDA_RESOURCE_VIEW_DESC_v1")]
pub type ResourceViewDescV1 = ResourceViewDesc;

/// The C enum `CUresourceViewFormat`.
#[doc(alias("CUresourceViewFormat", "CUresourceViewFormat_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceViewFormat(u32);
impl ResourceViewFormat {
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

/// The C enum `CUshared_carveout`.
#[doc(alias("CUshared_carveout", "CUshared_carveout_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedCarveout(i32);
impl SharedCarveout {
    /// `CU_SHAREDMEM_CARVEOUT_DEFAULT` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_DEFAULT")]
    pub const DEFAULT: Self = Self(-1);
    /// `CU_SHAREDMEM_CARVEOUT_MAX_SHARED` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_MAX_SHARED")]
    pub const MAX_SHARED: Self = Self(100);
    /// `CU_SHAREDMEM_CARVEOUT_MAX_L1` in C.
    #[doc(alias = "CU_SHAREDMEM_CARVEOUT_MAX_L1")]
    pub const MAX_L1: Self = Self(0);
}
enumeration!(SharedCarveout, i32, [DEFAULT = - 1, MAX_SHARED = 100, MAX_L1 = 0]);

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

/// The C enum `CUsharedMemoryMode`.
#[doc(alias("CUsharedMemoryMode", "CUsharedMemoryMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SharedMemoryMode(u32);
impl SharedMemoryMode {
    /// `CU_SHARED_MEMORY_MODE_DEFAULT` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE")]
    pub const REQUIRE_PORTABLE: Self = Self(1);
    /// `CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE")]
    pub const ALLOW_NON_PORTABLE: Self = Self(2);
    /// `CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY")]
    pub const ALLOW_OVERSIZED_SHARED_MEMORY: Self = Self(3);
    /// `CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY` in C.
    #[doc(alias = "CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY")]
    pub const PREFER_OVERSIZED_SHARED_MEMORY: Self = Self(4);
}
enumeration!(
    SharedMemoryMode, u32, [DEFAULT = 0, REQUIRE_PORTABLE = 1, ALLOW_NON_PORTABLE = 2,
    ALLOW_OVERSIZED_SHARED_MEMORY = 3, PREFER_OVERSIZED_SHARED_MEMORY = 4]
);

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

/// The C type `CUstreamAttrID`.
#[doc(alias = "CUstreamAttrID")]
pub type StreamAttrId = LaunchAttributeId;

/// The C type `CUstreamAttrValue`.
#[doc(alias = "CUstreamAttrValue")]
pub type StreamAttrValue = LaunchAttributeValue;

/// The C type `CUstreamAttrValue_v1`.
#[doc(alias = "CUstreamAttrValue_v1")]
pub type StreamAttrValueV1 = LaunchAttributeValue;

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

/// The C type `CUstreamBatchMemOpParams_v1`.
#[doc(alias = "CUstreamBatchMemOpParams_v1")]
pub type StreamBatchMemOpParamsV1 = StreamBatchMemOpParams;

/// The C enum `CUstreamBatchMemOpType`.
#[doc(alias("CUstreamBatchMemOpType", "CUstreamBatchMemOpType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamBatchMemOpType(u32);
impl StreamBatchMemOpType {
    /// `CU_STREAM_MEM_OP_WAIT_VALUE_32` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WAIT_VALUE_32")]
    pub const WAIT_VALUE_32: Self = Self(1);
    /// `CU_STREAM_MEM_OP_WRITE_VALUE_32` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WRITE_VALUE_32")]
    pub const WRITE_VALUE_32: Self = Self(2);
    /// `CU_STREAM_MEM_OP_WAIT_VALUE_64` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WAIT_VALUE_64")]
    pub const WAIT_VALUE_64: Self = Self(4);
    /// `CU_STREAM_MEM_OP_WRITE_VALUE_64` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_WRITE_VALUE_64")]
    pub const WRITE_VALUE_64: Self = Self(5);
    /// `CU_STREAM_MEM_OP_BARRIER` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_BARRIER")]
    pub const BARRIER: Self = Self(6);
    /// `CU_STREAM_MEM_OP_ATOMIC_REDUCTION` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_ATOMIC_REDUCTION")]
    pub const ATOMIC_REDUCTION: Self = Self(8);
    /// `CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES` in C.
    #[doc(alias = "CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES")]
    pub const FLUSH_REMOTE_WRITES: Self = Self(3);
}
enumeration!(
    StreamBatchMemOpType, u32, [WAIT_VALUE_32 = 1, WRITE_VALUE_32 = 2, WAIT_VALUE_64 = 4,
    WRITE_VALUE_64 = 5, BARRIER = 6, ATOMIC_REDUCTION = 8, FLUSH_REMOTE_WRITES = 3]
);

/// The C type `CUstreamCallback`.
#[doc(alias = "CUstreamCallback")]
pub type StreamCallback = Option<unsafe extern "C" fn(Stream, Status, *mut c_void)>;

/// The C enum `CUstreamCaptureMode`.
#[doc(alias("CUstreamCaptureMode", "CUstreamCaptureMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCaptureMode(u32);
impl StreamCaptureMode {
    /// `CU_STREAM_CAPTURE_MODE_GLOBAL` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_GLOBAL")]
    pub const GLOBAL: Self = Self(0);
    /// `CU_STREAM_CAPTURE_MODE_THREAD_LOCAL` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_THREAD_LOCAL")]
    pub const THREAD_LOCAL: Self = Self(1);
    /// `CU_STREAM_CAPTURE_MODE_RELAXED` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_MODE_RELAXED")]
    pub const RELAXED: Self = Self(2);
}
enumeration!(StreamCaptureMode, u32, [GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2]);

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
    /// `CU_STREAM_CAPTURE_STATUS_INVALIDATED` in C.
    #[doc(alias = "CU_STREAM_CAPTURE_STATUS_INVALIDATED")]
    pub const INVALIDATED: Self = Self(2);
}
enumeration!(StreamCaptureStatus, u32, [NONE = 0, ACTIVE = 1, INVALIDATED = 2]);

/// The C struct `CUstreamCigCaptureParams`.
#[doc(alias("CUstreamCigCaptureParams", "CUstreamCigCaptureParams_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct StreamCigCaptureParams {
    /// `streamCigParams`, at offset 0.
    #[doc(alias = "streamCigParams")]
    pub stream_cig_params: *mut StreamCigParam,
}
copy!(StreamCigCaptureParams);
zeroed!(StreamCigCaptureParams);
layout!(StreamCigCaptureParams, size = 8, align = 8);

/// The C enum `CUstreamCigDataType`.
#[doc(alias("CUstreamCigDataType", "CUstreamCigDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamCigDataType(u32);
impl StreamCigDataType {
    /// `STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST` in C.
    #[doc(alias = "STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST")]
    pub const D3D12_COMMAND_LIST: Self = Self(1);
    /// `STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV` in C.
    #[doc(alias = "STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV")]
    pub const VULKAN_COMMAND_BUFFER_HANDLE_NV: Self = Self(2);
}
enumeration!(
    StreamCigDataType, u32, [D3D12_COMMAND_LIST = 1, VULKAN_COMMAND_BUFFER_HANDLE_NV = 2]
);

/// The C struct `CUstreamCigParam`.
#[doc(alias("CUstreamCigParam", "CUstreamCigParam_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct StreamCigParam {
    /// `streamSharedDataType`, at offset 0.
    #[doc(alias = "streamSharedDataType")]
    pub stream_shared_data_type: StreamCigDataType,
    /// `streamSharedData`, at offset 8.
    #[doc(alias = "streamSharedData")]
    pub stream_shared_data: *mut c_void,
}
copy!(StreamCigParam);
zeroed!(StreamCigParam);
layout!(StreamCigParam, size = 16, align = 8, stream_shared_data = 8);

/// The C flags type `CUstream_flags`.
#[doc(alias("CUstream_flags", "CUstream_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamFlags(u32);
impl StreamFlags {
    /// `CU_STREAM_DEFAULT` in C.
    #[doc(alias = "CU_STREAM_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_STREAM_NON_BLOCKING` in C.
    #[doc(alias = "CU_STREAM_NON_BLOCKING")]
    pub const NON_BLOCKING: Self = Self(0x1);
}
flags!(StreamFlags, u32, [DEFAULT = 0, NON_BLOCKING = 1]);

/// The C flags type `CUstreamMemoryBarrier_flags`.
#[doc(alias("CUstreamMemoryBarrier_flags", "CUstreamMemoryBarrier_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamMemoryBarrierFlags(u32);
impl StreamMemoryBarrierFlags {
    /// `CU_STREAM_MEMORY_BARRIER_TYPE_SYS` in C.
    #[doc(alias = "CU_STREAM_MEMORY_BARRIER_TYPE_SYS")]
    pub const TYPE_SYS: Self = Self(0x0);
    /// `CU_STREAM_MEMORY_BARRIER_TYPE_GPU` in C.
    #[doc(alias = "CU_STREAM_MEMORY_BARRIER_TYPE_GPU")]
    pub const TYPE_GPU: Self = Self(0x1);
}
flags!(StreamMemoryBarrierFlags, u32, [TYPE_SYS = 0, TYPE_GPU = 1]);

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

/// The C flags type `CUstreamWaitValue_flags`.
#[doc(alias("CUstreamWaitValue_flags", "CUstreamWaitValue_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamWaitValueFlags(u32);
impl StreamWaitValueFlags {
    /// `CU_STREAM_WAIT_VALUE_GEQ` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_GEQ")]
    pub const GEQ: Self = Self(0x0);
    /// `CU_STREAM_WAIT_VALUE_EQ` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_EQ")]
    pub const EQ: Self = Self(0x1);
    /// `CU_STREAM_WAIT_VALUE_AND` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_AND")]
    pub const AND: Self = Self(0x2);
    /// `CU_STREAM_WAIT_VALUE_NOR` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_NOR")]
    pub const NOR: Self = Self(0x3);
    /// `CU_STREAM_WAIT_VALUE_FLUSH` in C.
    #[doc(alias = "CU_STREAM_WAIT_VALUE_FLUSH")]
    pub const FLUSH: Self = Self(0x40000000);
}
flags!(
    StreamWaitValueFlags, u32, [GEQ = 0, EQ = 1, AND = 2, NOR = 3, FLUSH = 1073741824]
);

/// The C flags type `CUstreamWriteValue_flags`.
#[doc(alias("CUstreamWriteValue_flags", "CUstreamWriteValue_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct StreamWriteValueFlags(u32);
impl StreamWriteValueFlags {
    /// `CU_STREAM_WRITE_VALUE_DEFAULT` in C.
    #[doc(alias = "CU_STREAM_WRITE_VALUE_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER` in C.
    #[doc(alias = "CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER")]
    pub const NO_MEMORY_BARRIER: Self = Self(0x1);
}
flags!(StreamWriteValueFlags, u32, [DEFAULT = 0, NO_MEMORY_BARRIER = 1]);

/// The C handle `CUsurfObject`.
#[doc(alias("CUsurfObject", "CUsurfObject_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfObject(u64);
newtype!(SurfObject, u64);

/// The C type `CUsurfObject_v1`.
#[doc(alias = "CUsurfObject_v1")]
pub type SurfObjectV1 = SurfObject;

/// The C handle `CUsurfref`.
#[doc(alias("CUsurfref", "CUsurfref_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SurfRef(*mut sys::CUsurfref_st);
handle!(SurfRef, * mut sys::CUsurfref_st);

/// The C enum `CUsynchronizationPolicy`.
#[doc(alias("CUsynchronizationPolicy", "CUsynchronizationPolicy_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct SynchronizationPolicy(u32);
impl SynchronizationPolicy {
    /// `CU_SYNC_POLICY_AUTO` in C.
    #[doc(alias = "CU_SYNC_POLICY_AUTO")]
    pub const AUTO: Self = Self(1);
    /// `CU_SYNC_POLICY_SPIN` in C.
    #[doc(alias = "CU_SYNC_POLICY_SPIN")]
    pub const SPIN: Self = Self(2);
    /// `CU_SYNC_POLICY_YIELD` in C.
    #[doc(alias = "CU_SYNC_POLICY_YIELD")]
    pub const YIELD: Self = Self(3);
    /// `CU_SYNC_POLICY_BLOCKING_SYNC` in C.
    #[doc(alias = "CU_SYNC_POLICY_BLOCKING_SYNC")]
    pub const BLOCKING_SYNC: Self = Self(4);
}
enumeration!(
    SynchronizationPolicy, u32, [AUTO = 1, SPIN = 2, YIELD = 3, BLOCKING_SYNC = 4]
);

/// The C struct `CUtensorMap`.
#[doc(alias("CUtensorMap", "CUtensorMap_st"))]
#[derive(Debug)]
#[repr(C, align(128))]
pub struct TensorMap {
    /// `opaque`, at offset 0.
    pub opaque: [u64; 16],
}
copy!(TensorMap);
zeroed!(TensorMap);
layout!(TensorMap, size = 128, align = 128);

/// The C enum `CUtensorMapAllocClass`.
#[doc(alias("CUtensorMapAllocClass", "CUtensorMapAllocClass_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapAllocClass(u32);
impl TensorMapAllocClass {
    /// `CU_TENSOR_MAP_ALLOC_CLASS_AUTO` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_AUTO")]
    pub const AUTO: Self = Self(0);
    /// `CU_TENSOR_MAP_ALLOC_CLASS_SMALL` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_SMALL")]
    pub const SMALL: Self = Self(1);
    /// `CU_TENSOR_MAP_ALLOC_CLASS_LARGE` in C.
    #[doc(alias = "CU_TENSOR_MAP_ALLOC_CLASS_LARGE")]
    pub const LARGE: Self = Self(2);
}
enumeration!(TensorMapAllocClass, u32, [AUTO = 0, SMALL = 1, LARGE = 2]);

/// The C enum `CUtensorMapDataType`.
#[doc(alias("CUtensorMapDataType", "CUtensorMapDataType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapDataType(u32);
impl TensorMapDataType {
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT8` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT8")]
    pub const UINT8: Self = Self(0);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT16")]
    pub const UINT16: Self = Self(1);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT32")]
    pub const UINT32: Self = Self(2);
    /// `CU_TENSOR_MAP_DATA_TYPE_INT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_INT32")]
    pub const INT32: Self = Self(3);
    /// `CU_TENSOR_MAP_DATA_TYPE_UINT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_UINT64")]
    pub const UINT64: Self = Self(4);
    /// `CU_TENSOR_MAP_DATA_TYPE_INT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_INT64")]
    pub const INT64: Self = Self(5);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT16")]
    pub const FLOAT16: Self = Self(6);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT32")]
    pub const FLOAT32: Self = Self(7);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT64` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT64")]
    pub const FLOAT64: Self = Self(8);
    /// `CU_TENSOR_MAP_DATA_TYPE_BFLOAT16` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_BFLOAT16")]
    pub const BFLOAT16: Self = Self(9);
    /// `CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ")]
    pub const FLOAT32_FTZ: Self = Self(10);
    /// `CU_TENSOR_MAP_DATA_TYPE_TFLOAT32` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_TFLOAT32")]
    pub const TFLOAT32: Self = Self(11);
    /// `CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ")]
    pub const TFLOAT32_FTZ: Self = Self(12);
    /// `CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B")]
    pub const TYPE_16U4_ALIGN8B: Self = Self(13);
    /// `CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B")]
    pub const TYPE_16U4_ALIGN16B: Self = Self(14);
    /// `CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B")]
    pub const TYPE_16U6_ALIGN16B: Self = Self(15);
}
enumeration!(
    TensorMapDataType, u32, [UINT8 = 0, UINT16 = 1, UINT32 = 2, INT32 = 3, UINT64 = 4,
    INT64 = 5, FLOAT16 = 6, FLOAT32 = 7, FLOAT64 = 8, BFLOAT16 = 9, FLOAT32_FTZ = 10,
    TFLOAT32 = 11, TFLOAT32_FTZ = 12, TYPE_16U4_ALIGN8B = 13, TYPE_16U4_ALIGN16B = 14,
    TYPE_16U6_ALIGN16B = 15]
);

/// The C enum `CUtensorMapFloatOOBfill`.
#[doc(alias("CUtensorMapFloatOOBfill", "CUtensorMapFloatOOBfill_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapFloatOobFill(u32);
impl TensorMapFloatOobFill {
    /// `CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA` in C.
    #[doc(alias = "CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA")]
    pub const NAN_REQUEST_ZERO_FMA: Self = Self(1);
}
enumeration!(TensorMapFloatOobFill, u32, [NONE = 0, NAN_REQUEST_ZERO_FMA = 1]);

/// The C enum `CUtensorMapIm2ColWideMode`.
#[doc(alias("CUtensorMapIm2ColWideMode", "CUtensorMapIm2ColWideMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapIm2ColWideMode(u32);
impl TensorMapIm2ColWideMode {
    /// `CU_TENSOR_MAP_IM2COL_WIDE_MODE_W` in C.
    #[doc(alias = "CU_TENSOR_MAP_IM2COL_WIDE_MODE_W")]
    pub const W: Self = Self(0);
    /// `CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128` in C.
    #[doc(alias = "CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128")]
    pub const W128: Self = Self(1);
}
enumeration!(TensorMapIm2ColWideMode, u32, [W = 0, W128 = 1]);

/// The C enum `CUtensorMapInterleave`.
#[doc(alias("CUtensorMapInterleave", "CUtensorMapInterleave_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapInterleave(u32);
impl TensorMapInterleave {
    /// `CU_TENSOR_MAP_INTERLEAVE_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_TENSOR_MAP_INTERLEAVE_16B` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_16B")]
    pub const INTERLEAVE_16B: Self = Self(1);
    /// `CU_TENSOR_MAP_INTERLEAVE_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_INTERLEAVE_32B")]
    pub const INTERLEAVE_32B: Self = Self(2);
}
enumeration!(
    TensorMapInterleave, u32, [NONE = 0, INTERLEAVE_16B = 1, INTERLEAVE_32B = 2]
);

/// The C enum `CUtensorMapL2promotion`.
#[doc(alias("CUtensorMapL2promotion", "CUtensorMapL2promotion_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapL2Promotion(u32);
impl TensorMapL2Promotion {
    /// `CU_TENSOR_MAP_L2_PROMOTION_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_64B")]
    pub const L2_64B: Self = Self(1);
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_128B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_128B")]
    pub const L2_128B: Self = Self(2);
    /// `CU_TENSOR_MAP_L2_PROMOTION_L2_256B` in C.
    #[doc(alias = "CU_TENSOR_MAP_L2_PROMOTION_L2_256B")]
    pub const L2_256B: Self = Self(3);
}
enumeration!(
    TensorMapL2Promotion, u32, [NONE = 0, L2_64B = 1, L2_128B = 2, L2_256B = 3]
);

/// The C enum `CUtensorMapSwizzle`.
#[doc(alias("CUtensorMapSwizzle", "CUtensorMapSwizzle_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct TensorMapSwizzle(u32);
impl TensorMapSwizzle {
    /// `CU_TENSOR_MAP_SWIZZLE_NONE` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_NONE")]
    pub const NONE: Self = Self(0);
    /// `CU_TENSOR_MAP_SWIZZLE_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_32B")]
    pub const SWIZZLE_32B: Self = Self(1);
    /// `CU_TENSOR_MAP_SWIZZLE_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_64B")]
    pub const SWIZZLE_64B: Self = Self(2);
    /// `CU_TENSOR_MAP_SWIZZLE_128B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B")]
    pub const SWIZZLE_128B: Self = Self(3);
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B")]
    pub const SWIZZLE_128B_ATOM_32B: Self = Self(4);
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B")]
    pub const SWIZZLE_128B_ATOM_32B_FLIP_8B: Self = Self(5);
    /// `CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B` in C.
    #[doc(alias = "CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B")]
    pub const SWIZZLE_128B_ATOM_64B: Self = Self(6);
}
enumeration!(
    TensorMapSwizzle, u32, [NONE = 0, SWIZZLE_32B = 1, SWIZZLE_64B = 2, SWIZZLE_128B = 3,
    SWIZZLE_128B_ATOM_32B = 4, SWIZZLE_128B_ATOM_32B_FLIP_8B = 5, SWIZZLE_128B_ATOM_64B =
    6]
);

/// The C handle `CUtexObject`.
#[doc(alias("CUtexObject", "CUtexObject_v1"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct TexObject(u64);
newtype!(TexObject, u64);

/// The C type `CUtexObject_v1`.
#[doc(alias = "CUtexObject_v1")]
pub type TexObjectV1 = TexObject;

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

/// The C struct `CUDA_TEXTURE_DESC`.
#[doc(alias("CUDA_TEXTURE_DESC", "CUDA_TEXTURE_DESC_v1", "CUDA_TEXTURE_DESC_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct TextureDesc {
    /// `addressMode`, at offset 0.
    #[doc(alias = "addressMode")]
    pub address_mode: [AddressMode; 3],
    /// `filterMode`, at offset 12.
    #[doc(alias = "filterMode")]
    pub filter_mode: FilterMode,
    /// `flags`, at offset 16.
    pub flags: TextureFlags,
    /// `maxAnisotropy`, at offset 20.
    #[doc(alias = "maxAnisotropy")]
    pub max_anisotropy: u32,
    /// `mipmapFilterMode`, at offset 24.
    #[doc(alias = "mipmapFilterMode")]
    pub mipmap_filter_mode: FilterMode,
    /// `mipmapLevelBias`, at offset 28.
    #[doc(alias = "mipmapLevelBias")]
    pub mipmap_level_bias: f32,
    /// `minMipmapLevelClamp`, at offset 32.
    #[doc(alias = "minMipmapLevelClamp")]
    pub min_mipmap_level_clamp: f32,
    /// `maxMipmapLevelClamp`, at offset 36.
    #[doc(alias = "maxMipmapLevelClamp")]
    pub max_mipmap_level_clamp: f32,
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

/// The C type `CUDA_TEXTURE_DESC_v1`.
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

/// The C flags type `CUuserObject_flags`.
#[doc(alias("CUuserObject_flags", "CUuserObject_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectFlags(u32);
impl UserObjectFlags {
    /// `CU_USER_OBJECT_NO_DESTRUCTOR_SYNC` in C.
    #[doc(alias = "CU_USER_OBJECT_NO_DESTRUCTOR_SYNC")]
    pub const NO_DESTRUCTOR_SYNC: Self = Self(0x1);
}
flags!(UserObjectFlags, u32, [NO_DESTRUCTOR_SYNC = 1]);

/// The C flags type `CUuserObjectRetain_flags`.
#[doc(alias("CUuserObjectRetain_flags", "CUuserObjectRetain_flags_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct UserObjectRetainFlags(u32);
impl UserObjectRetainFlags {
    /// `CU_GRAPH_USER_OBJECT_MOVE` in C.
    #[doc(alias = "CU_GRAPH_USER_OBJECT_MOVE")]
    pub const MOVE: Self = Self(0x1);
}
flags!(UserObjectRetainFlags, u32, [MOVE = 1]);

/// `CUDA_EGL_INFINITE_TIMEOUT` in C.
#[doc(alias = "CUDA_EGL_INFINITE_TIMEOUT")]
pub const EGL_INFINITE_TIMEOUT: u32 = 4294967295;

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
