// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`ColorType::UNKNOWN`](crate::nvtx::ColorType::UNKNOWN).
pub const NVTX_COLOR_UNKNOWN: nvtxColorType_t = 0;

/// The C form of [`ColorType::ARGB`](crate::nvtx::ColorType::ARGB).
pub const NVTX_COLOR_ARGB: nvtxColorType_t = 1;

/// The C form of [`MessageType::UNKNOWN`](crate::nvtx::MessageType::UNKNOWN).
pub const NVTX_MESSAGE_UNKNOWN: nvtxMessageType_t = 0;

/// The C form of [`MessageType::ASCII`](crate::nvtx::MessageType::ASCII).
pub const NVTX_MESSAGE_TYPE_ASCII: nvtxMessageType_t = 1;

/// The C form of [`MessageType::UNICODE`](crate::nvtx::MessageType::UNICODE).
pub const NVTX_MESSAGE_TYPE_UNICODE: nvtxMessageType_t = 2;

/// The C form of [`MessageType::REGISTERED`](crate::nvtx::MessageType::REGISTERED).
pub const NVTX_MESSAGE_TYPE_REGISTERED: nvtxMessageType_t = 3;

/// The C form of [`PayloadType::UNKNOWN`](crate::nvtx::PayloadType::UNKNOWN).
pub const NVTX_PAYLOAD_UNKNOWN: nvtxPayloadType_t = 0;

/// The C form of [`PayloadType::UNSIGNED_INT64`](crate::nvtx::PayloadType::UNSIGNED_INT64).
pub const NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: nvtxPayloadType_t = 1;

/// The C form of [`PayloadType::INT64`](crate::nvtx::PayloadType::INT64).
pub const NVTX_PAYLOAD_TYPE_INT64: nvtxPayloadType_t = 2;

/// The C form of [`PayloadType::DOUBLE`](crate::nvtx::PayloadType::DOUBLE).
pub const NVTX_PAYLOAD_TYPE_DOUBLE: nvtxPayloadType_t = 3;

/// The C form of [`PayloadType::UNSIGNED_INT32`](crate::nvtx::PayloadType::UNSIGNED_INT32).
pub const NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: nvtxPayloadType_t = 4;

/// The C form of [`PayloadType::INT32`](crate::nvtx::PayloadType::INT32).
pub const NVTX_PAYLOAD_TYPE_INT32: nvtxPayloadType_t = 5;

/// The C form of [`PayloadType::FLOAT`](crate::nvtx::PayloadType::FLOAT).
pub const NVTX_PAYLOAD_TYPE_FLOAT: nvtxPayloadType_t = 6;

/// The C form of [`ResourceGenericType::UNKNOWN`](crate::nvtx::ResourceGenericType::UNKNOWN).
pub const NVTX_RESOURCE_TYPE_UNKNOWN: nvtxResourceGenericType_t = 0;

/// The C form of [`ResourceGenericType::GENERIC_POINTER`](crate::nvtx::ResourceGenericType::GENERIC_POINTER).
pub const NVTX_RESOURCE_TYPE_GENERIC_POINTER: nvtxResourceGenericType_t = 65537;

/// The C form of [`ResourceGenericType::GENERIC_HANDLE`](crate::nvtx::ResourceGenericType::GENERIC_HANDLE).
pub const NVTX_RESOURCE_TYPE_GENERIC_HANDLE: nvtxResourceGenericType_t = 65538;

/// The C form of [`ResourceGenericType::GENERIC_THREAD_NATIVE`](crate::nvtx::ResourceGenericType::GENERIC_THREAD_NATIVE).
pub const NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: nvtxResourceGenericType_t = 65539;

/// The C form of [`ResourceGenericType::GENERIC_THREAD_POSIX`](crate::nvtx::ResourceGenericType::GENERIC_THREAD_POSIX).
pub const NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: nvtxResourceGenericType_t = 65540;

/// The C form of [`ERR_INIT_ACCESS_LIBRARY`](crate::nvtx::ERR_INIT_ACCESS_LIBRARY).
pub const NVTX_ERR_INIT_ACCESS_LIBRARY: c_int = 3;

/// The C form of [`ERR_INIT_FAILED_LIBRARY_ENTRY_POINT`](crate::nvtx::ERR_INIT_FAILED_LIBRARY_ENTRY_POINT).
pub const NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: c_int = 6;

/// The C form of [`ERR_INIT_LOAD_LIBRARY`](crate::nvtx::ERR_INIT_LOAD_LIBRARY).
pub const NVTX_ERR_INIT_LOAD_LIBRARY: c_int = 4;

/// The C form of [`ERR_INIT_LOAD_PROPERTY`](crate::nvtx::ERR_INIT_LOAD_PROPERTY).
pub const NVTX_ERR_INIT_LOAD_PROPERTY: c_int = 2;

/// The C form of [`ERR_INIT_MISSING_LIBRARY_ENTRY_POINT`](crate::nvtx::ERR_INIT_MISSING_LIBRARY_ENTRY_POINT).
pub const NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: c_int = 5;

/// The C form of [`ERR_NO_INJECTION_LIBRARY_AVAILABLE`](crate::nvtx::ERR_NO_INJECTION_LIBRARY_AVAILABLE).
pub const NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: c_int = 7;

/// The C form of [`EVENT_ATTRIB_STRUCT_SIZE`](crate::nvtx::EVENT_ATTRIB_STRUCT_SIZE).
pub const NVTX_EVENT_ATTRIB_STRUCT_SIZE: u16 = 48;

/// The C form of [`FAIL`](crate::nvtx::FAIL).
pub const NVTX_FAIL: c_int = 1;

/// The C form of [`NO_PUSH_POP_TRACKING`](crate::nvtx::NO_PUSH_POP_TRACKING).
pub const NVTX_NO_PUSH_POP_TRACKING: c_int = -2;

/// The C form of [`NULLPTR`](crate::nvtx::NULLPTR).
pub const NVTX_NULLPTR: *mut c_void = 0u64 as _;

/// The C form of [`RESOURCE_ATTRIB_STRUCT_SIZE`](crate::nvtx::RESOURCE_ATTRIB_STRUCT_SIZE).
pub const NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: u16 = 32;

/// The C form of [`RESOURCE_CLASS_GENERIC`](crate::nvtx::RESOURCE_CLASS_GENERIC).
pub const NVTX_RESOURCE_CLASS_GENERIC: c_int = 1;

/// The C form of [`SUCCESS`](crate::nvtx::SUCCESS).
pub const NVTX_SUCCESS: c_int = 0;

/// The C form of [`VERSION`](crate::nvtx::VERSION).
pub const NVTX_VERSION: c_int = 3;
