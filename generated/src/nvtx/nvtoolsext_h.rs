// Written by doxybind. Do not edit: change the configuration and generate it again.

//! nvToolsExt.h

use super::*;

/// A handle to a domain, which keeps a set of annotations apart from others. Make it with
/// [`domain_create_a()`]; a null handle stands for the default domain.
///
/// The C handle `nvtxDomainHandle_t`.
#[doc(
    alias("nvtxDomainHandle_t", "nvtxDomainRegistration", "nvtxDomainRegistration_st")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DomainHandle(*mut sys::nvtxDomainRegistration_st);
handle!(DomainHandle, * mut sys::nvtxDomainRegistration_st);

/// The C type `nvtxDomainRegistration`, which is another name for `DomainHandle`.
#[doc(alias = "nvtxDomainRegistration")]
pub type DomainRegistration = DomainHandle;

/// The pointer or the number that identifies the object in a [`ResourceAttributes`].
///
/// The C union `identifier_t`.
#[doc(alias = "identifier_t")]
#[repr(C)]
pub union Identifier {
    /// `pValue`, at offset 0.
    #[doc(alias = "pValue")]
    pub p_value: *const c_void,
    /// `ullValue`, at offset 0.
    #[doc(alias = "ullValue")]
    pub ull_value: u64,
}
copy!(Identifier);
zeroed!(Identifier);
opaque_debug!(Identifier);
layout!(Identifier, size = 8, align = 8);

/// The number that an event carries. The event's `payloadType` says which member holds it.
///
/// The C union `payload_t`.
#[doc(alias = "payload_t")]
#[repr(C)]
pub union Payload {
    /// `ullValue`, at offset 0.
    #[doc(alias = "ullValue")]
    pub ull_value: u64,
    /// `llValue`, at offset 0.
    #[doc(alias = "llValue")]
    pub ll_value: i64,
    /// `dValue`, at offset 0.
    #[doc(alias = "dValue")]
    pub d_value: f64,
    /// `uiValue`, at offset 0.
    #[doc(alias = "uiValue")]
    pub ui_value: u32,
    /// `iValue`, at offset 0.
    #[doc(alias = "iValue")]
    pub i_value: i32,
    /// `fValue`, at offset 0.
    #[doc(alias = "fValue")]
    pub f_value: f32,
}
copy!(Payload);
zeroed!(Payload);
opaque_debug!(Payload);
layout!(Payload, size = 8, align = 8);

/// Identifies an open range, from [`range_start_a()`] until [`range_end()`]. Zero stands for no
/// range.
///
/// The C type `nvtxRangeId_t`.
#[doc(alias = "nvtxRangeId_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct RangeId(u64);
newtype!(RangeId, u64);

/// A handle to a text that [`domain_register_string_a()`] registered. It lasts as long as its
/// domain.
///
/// The C handle `nvtxStringHandle_t`.
#[doc(
    alias("nvtxStringHandle_t", "nvtxStringRegistration", "nvtxStringRegistration_st")
)]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct StringHandle(*mut sys::nvtxStringRegistration_st);
handle!(StringHandle, * mut sys::nvtxStringRegistration_st);

/// The C type `nvtxStringRegistration`, which is another name for `StringHandle`.
#[doc(alias = "nvtxStringRegistration")]
pub type StringRegistration = StringHandle;

/// `NVTX_ERR_INIT_ACCESS_LIBRARY` in C.
#[doc(alias = "NVTX_ERR_INIT_ACCESS_LIBRARY")]
pub const ERR_INIT_ACCESS_LIBRARY: i32 = 3;

/// `NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT` in C.
#[doc(alias = "NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT")]
pub const ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: i32 = 6;

/// `NVTX_ERR_INIT_LOAD_LIBRARY` in C.
#[doc(alias = "NVTX_ERR_INIT_LOAD_LIBRARY")]
pub const ERR_INIT_LOAD_LIBRARY: i32 = 4;

/// `NVTX_ERR_INIT_LOAD_PROPERTY` in C.
#[doc(alias = "NVTX_ERR_INIT_LOAD_PROPERTY")]
pub const ERR_INIT_LOAD_PROPERTY: i32 = 2;

/// `NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT` in C.
#[doc(alias = "NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT")]
pub const ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: i32 = 5;

/// `NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE` in C.
#[doc(alias = "NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE")]
pub const ERR_NO_INJECTION_LIBRARY_AVAILABLE: i32 = 7;

/// `NVTX_EVENT_ATTRIB_STRUCT_SIZE` in C.
#[doc(alias = "NVTX_EVENT_ATTRIB_STRUCT_SIZE")]
pub const EVENT_ATTRIB_STRUCT_SIZE: u16 = 48;

/// `NVTX_FAIL` in C.
#[doc(alias = "NVTX_FAIL")]
pub const FAIL: i32 = 1;

/// `NVTX_NO_PUSH_POP_TRACKING` in C.
#[doc(alias = "NVTX_NO_PUSH_POP_TRACKING")]
pub const NO_PUSH_POP_TRACKING: i32 = -2;

/// `NVTX_NULLPTR` in C.
#[doc(alias = "NVTX_NULLPTR")]
pub const NULLPTR: *mut c_void = 0u64 as _;

/// `NVTX_SUCCESS` in C.
#[doc(alias = "NVTX_SUCCESS")]
pub const SUCCESS: i32 = 0;

/// `NVTX_VERSION` in C.
#[doc(alias = "NVTX_VERSION")]
pub const VERSION: i32 = 3;
