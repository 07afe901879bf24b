// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Identifier`](crate::nvtx::Identifier).
#[repr(C)]
pub union identifier_t {
    /// At offset 0.
    pub pValue: *const c_void,
    /// At offset 0.
    pub ullValue: u64,
}
copy!(identifier_t);
layout!(identifier_t, size = 8, align = 8);

/// The C form of [`ColorType`](crate::nvtx::ColorType).
pub type nvtxColorType_t = c_uint;

/// The C form of [`DomainHandle`](crate::nvtx::DomainHandle).
pub type nvtxDomainHandle_t = *mut nvtxDomainRegistration;

/// The C form of [`DomainRegistration`](crate::nvtx::DomainRegistration).
pub type nvtxDomainRegistration = nvtxDomainRegistration_st;

/// The C form of [`DomainHandle`](crate::nvtx::DomainHandle).
#[repr(C)]
pub struct nvtxDomainRegistration_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`EventAttributes`](crate::nvtx::EventAttributes).
pub type nvtxEventAttributes_t = nvtxEventAttributes_v2;

/// The C form of [`EventAttributesV2`](crate::nvtx::EventAttributesV2).
#[repr(C)]
pub struct nvtxEventAttributes_v2 {
    /// At offset 0.
    pub version: u16,
    /// At offset 2.
    pub size: u16,
    /// At offset 4.
    pub category: u32,
    /// At offset 8.
    pub colorType: i32,
    /// At offset 12.
    pub color: u32,
    /// At offset 16.
    pub payloadType: i32,
    /// At offset 20.
    pub reserved0: i32,
    /// At offset 24.
    pub payload: payload_t,
    /// At offset 32.
    pub messageType: i32,
    /// At offset 40.
    pub message: nvtxMessageValue_t,
}
copy!(nvtxEventAttributes_v2);
layout!(
    nvtxEventAttributes_v2, size = 48, align = 8, size = 2, category = 4, colorType = 8,
    color = 12, payloadType = 16, reserved0 = 20, payload = 24, messageType = 32, message
    = 40
);

/// The C form of [`MessageType`](crate::nvtx::MessageType).
pub type nvtxMessageType_t = c_uint;

/// The C form of [`MessageValue`](crate::nvtx::MessageValue).
#[repr(C)]
pub union nvtxMessageValue_t {
    /// At offset 0.
    pub ascii: *const c_char,
    /// At offset 0.
    pub unicode: *const wchar_t,
    /// At offset 0.
    pub registered: nvtxStringHandle_t,
}
copy!(nvtxMessageValue_t);
layout!(nvtxMessageValue_t, size = 8, align = 8);

/// The C form of [`PayloadType`](crate::nvtx::PayloadType).
pub type nvtxPayloadType_t = c_uint;

/// The C form of [`RangeId`](crate::nvtx::RangeId).
pub type nvtxRangeId_t = u64;

/// The C form of [`ResourceAttributes`](crate::nvtx::ResourceAttributes).
pub type nvtxResourceAttributes_t = nvtxResourceAttributes_v0;

/// The C form of [`ResourceAttributesV0`](crate::nvtx::ResourceAttributesV0).
#[repr(C)]
pub struct nvtxResourceAttributes_v0 {
    /// At offset 0.
    pub version: u16,
    /// At offset 2.
    pub size: u16,
    /// At offset 4.
    pub identifierType: i32,
    /// At offset 8.
    pub identifier: identifier_t,
    /// At offset 16.
    pub messageType: i32,
    /// At offset 24.
    pub message: nvtxMessageValue_t,
}
copy!(nvtxResourceAttributes_v0);
layout!(
    nvtxResourceAttributes_v0, size = 32, align = 8, size = 2, identifierType = 4,
    identifier = 8, messageType = 16, message = 24
);

/// The C form of [`ResourceGenericType`](crate::nvtx::ResourceGenericType).
pub type nvtxResourceGenericType_t = c_uint;

/// The C form of [`ResourceHandle`](crate::nvtx::ResourceHandle).
#[repr(C)]
pub struct nvtxResourceHandle {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ResourceHandle`](crate::nvtx::ResourceHandle).
pub type nvtxResourceHandle_t = *mut nvtxResourceHandle;

/// The C form of [`StringHandle`](crate::nvtx::StringHandle).
pub type nvtxStringHandle_t = *mut nvtxStringRegistration;

/// The C form of [`StringRegistration`](crate::nvtx::StringRegistration).
pub type nvtxStringRegistration = nvtxStringRegistration_st;

/// The C form of [`StringHandle`](crate::nvtx::StringHandle).
#[repr(C)]
pub struct nvtxStringRegistration_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Payload`](crate::nvtx::Payload).
#[repr(C)]
pub union payload_t {
    /// At offset 0.
    pub ullValue: u64,
    /// At offset 0.
    pub llValue: i64,
    /// At offset 0.
    pub dValue: f64,
    /// At offset 0.
    pub uiValue: u32,
    /// At offset 0.
    pub iValue: i32,
    /// At offset 0.
    pub fValue: f32,
}
copy!(payload_t);
layout!(payload_t, size = 8, align = 8);

/// The C type `wchar_t`.
pub type wchar_t = c_int;
