// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Attributes

use super::*;

/// The text, colour, category and number of a mark or a range. Start from zeros, set `version`
/// and `size`, and then fill in what is wanted.
///
/// The C struct `nvtxEventAttributes_t`.
#[doc(alias("nvtxEventAttributes_t", "nvtxEventAttributes_v2"))]
#[derive(Debug)]
#[repr(C)]
pub struct EventAttributes {
    /// Must be [`VERSION`].
    ///
    /// `version`, at offset 0.
    pub version: u16,
    /// Must be this record's size, in bytes.
    ///
    /// `size`, at offset 2.
    pub size: u16,
    /// A number of your choice for grouping events, which [`name_category_a()`] can name.
    ///
    /// `category`, at offset 4.
    pub category: u32,
    /// A value of [`ColorType`], which says whether `color` is used.
    ///
    /// `colorType`, at offset 8.
    #[doc(alias = "colorType")]
    pub color_type: i32,
    /// The colour, as `0xAARRGGBB`.
    ///
    /// `color`, at offset 12.
    pub color: u32,
    /// A value of [`PayloadType`], which says how to read `payload`.
    ///
    /// `payloadType`, at offset 16.
    #[doc(alias = "payloadType")]
    pub payload_type: i32,
    /// `reserved0`, at offset 20.
    pub reserved0: i32,
    /// `payload`, at offset 24.
    pub payload: Payload,
    /// A value of [`MessageType`], which says how to read `message`.
    ///
    /// `messageType`, at offset 32.
    #[doc(alias = "messageType")]
    pub message_type: i32,
    /// `message`, at offset 40.
    pub message: MessageValue,
}
copy!(EventAttributes);
zeroed!(EventAttributes);
layout!(
    EventAttributes, size = 48, align = 8, size = 2, category = 4, color_type = 8, color
    = 12, payload_type = 16, reserved0 = 20, payload = 24, message_type = 32, message =
    40
);

/// The C type `nvtxEventAttributes_v2`, which is another name for `EventAttributes`.
#[doc(alias = "nvtxEventAttributes_v2")]
pub type EventAttributesV2 = EventAttributes;

/// The type of the number that an event carries, if it has one.
///
/// The C enum `nvtxPayloadType_t`.
#[doc(alias = "nvtxPayloadType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PayloadType(u32);
impl PayloadType {
    /// `NVTX_PAYLOAD_UNKNOWN` in C.
    #[doc(alias = "NVTX_PAYLOAD_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVTX_PAYLOAD_TYPE_UNSIGNED_INT64` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_UNSIGNED_INT64")]
    pub const UNSIGNED_INT64: Self = Self(1);
    /// `NVTX_PAYLOAD_TYPE_INT64` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_INT64")]
    pub const INT64: Self = Self(2);
    /// `NVTX_PAYLOAD_TYPE_DOUBLE` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_DOUBLE")]
    pub const DOUBLE: Self = Self(3);
    /// `NVTX_PAYLOAD_TYPE_UNSIGNED_INT32` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_UNSIGNED_INT32")]
    pub const UNSIGNED_INT32: Self = Self(4);
    /// `NVTX_PAYLOAD_TYPE_INT32` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_INT32")]
    pub const INT32: Self = Self(5);
    /// `NVTX_PAYLOAD_TYPE_FLOAT` in C.
    #[doc(alias = "NVTX_PAYLOAD_TYPE_FLOAT")]
    pub const FLOAT: Self = Self(6);
}
enumeration!(
    PayloadType, u32, [UNKNOWN = 0, UNSIGNED_INT64 = 1, INT64 = 2, DOUBLE = 3,
    UNSIGNED_INT32 = 4, INT32 = 5, FLOAT = 6]
);
