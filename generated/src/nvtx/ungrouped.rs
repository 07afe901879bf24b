// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// A handle to an object's name. Make it with [`domain_resource_create()`] and release it with
/// [`domain_resource_destroy()`].
///
/// The C handle `nvtxResourceHandle_t`.
#[doc(alias("nvtxResourceHandle_t", "nvtxResourceHandle"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct ResourceHandle(*mut sys::nvtxResourceHandle);
handle!(ResourceHandle, * mut sys::nvtxResourceHandle);

/// `NVTX_RESOURCE_ATTRIB_STRUCT_SIZE` in C.
#[doc(alias = "NVTX_RESOURCE_ATTRIB_STRUCT_SIZE")]
pub const RESOURCE_ATTRIB_STRUCT_SIZE: u16 = 32;

/// `NVTX_RESOURCE_CLASS_GENERIC` in C.
#[doc(alias = "NVTX_RESOURCE_CLASS_GENERIC")]
pub const RESOURCE_CLASS_GENERIC: i32 = 1;
