// Written by doxybind. Do not edit: change the configuration and generate it again.

//! General

use super::*;

/// Connects NVTX to any profiler now. The first other call would otherwise do so, and be slow.
///
/// # Parameters
///
/// - `reserved` is always 0
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// void nvtxInitialize(const void *reserved);
/// ```
///
/// [`sys::nvtxInitialize`](static@sys::nvtxInitialize) is the raw function.
#[doc(alias = "nvtxInitialize")]
#[inline]
pub fn initialize() -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxInitialize, (Default::default(),))
    };
    returned?;
    Ok(())
}

/// Whether an event has a colour.
///
/// The C enum `nvtxColorType_t`.
#[doc(alias = "nvtxColorType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ColorType(u32);
impl ColorType {
    /// It has none.
    ///
    /// `NVTX_COLOR_UNKNOWN` in C.
    #[doc(alias = "NVTX_COLOR_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// It has one, as `0xAARRGGBB`.
    ///
    /// `NVTX_COLOR_ARGB` in C.
    #[doc(alias = "NVTX_COLOR_ARGB")]
    pub const ARGB: Self = Self(1);
}
enumeration!(ColorType, u32, [UNKNOWN = 0, ARGB = 1]);

/// Which member of a [`MessageValue`] holds the text, if any does.
///
/// The C enum `nvtxMessageType_t`.
#[doc(alias = "nvtxMessageType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MessageType(u32);
impl MessageType {
    /// `NVTX_MESSAGE_UNKNOWN` in C.
    #[doc(alias = "NVTX_MESSAGE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVTX_MESSAGE_TYPE_ASCII` in C.
    #[doc(alias = "NVTX_MESSAGE_TYPE_ASCII")]
    pub const ASCII: Self = Self(1);
    /// `NVTX_MESSAGE_TYPE_UNICODE` in C.
    #[doc(alias = "NVTX_MESSAGE_TYPE_UNICODE")]
    pub const UNICODE: Self = Self(2);
    /// `NVTX_MESSAGE_TYPE_REGISTERED` in C.
    #[doc(alias = "NVTX_MESSAGE_TYPE_REGISTERED")]
    pub const REGISTERED: Self = Self(3);
}
enumeration!(MessageType, u32, [UNKNOWN = 0, ASCII = 1, UNICODE = 2, REGISTERED = 3]);

/// The text of an event or a resource: a C string, a wide string or a registered text's handle.
///
/// The C union `nvtxMessageValue_t`.
#[doc(alias = "nvtxMessageValue_t")]
#[repr(C)]
pub union MessageValue {
    /// `ascii`, at offset 0.
    pub ascii: *const c_char,
    /// `unicode`, at offset 0.
    pub unicode: *const i32,
    /// `registered`, at offset 0.
    pub registered: StringHandle,
}
copy!(MessageValue);
zeroed!(MessageValue);
opaque_debug!(MessageValue);
layout!(MessageValue, size = 8, align = 8);
