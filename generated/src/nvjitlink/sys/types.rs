// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Handle`](crate::nvjitlink::Handle).
#[repr(C)]
pub struct nvJitLink {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Handle`](crate::nvjitlink::Handle).
pub type nvJitLinkHandle = *mut nvJitLink;

/// The C form of [`InputType`](crate::nvjitlink::InputType).
pub type nvJitLinkInputType = c_uint;

/// The C form of [`Status`](crate::nvjitlink::Status).
pub type nvJitLinkResult = c_uint;
