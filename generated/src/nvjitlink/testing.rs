// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`add_data`](crate::nvjitlink::add_data()).
#[inline]
pub fn add_data() -> Mock<
    unsafe extern "C" fn(
        handle: nvJitLinkHandle,
        inputType: nvJitLinkInputType,
        data: *const c_void,
        size: usize,
        name: *const c_char,
    ) -> nvJitLinkResult,
    super::AddDataError,
> {
    Mock::new(&sys::nvJitLinkAddData)
}

/// The mock of [`add_file`](crate::nvjitlink::add_file()).
#[inline]
pub fn add_file() -> Mock<
    unsafe extern "C" fn(
        handle: nvJitLinkHandle,
        inputType: nvJitLinkInputType,
        fileName: *const c_char,
    ) -> nvJitLinkResult,
    super::AddFileError,
> {
    Mock::new(&sys::nvJitLinkAddFile)
}

/// The mock of [`complete`](crate::nvjitlink::complete()).
#[inline]
pub fn complete() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle) -> nvJitLinkResult,
    super::CompleteError,
> {
    Mock::new(&sys::nvJitLinkComplete)
}

/// The mock of [`create`](crate::nvjitlink::create()).
#[inline]
pub fn create() -> Mock<
    unsafe extern "C" fn(
        handle: *mut nvJitLinkHandle,
        numOptions: u32,
        options: *mut *const c_char,
    ) -> nvJitLinkResult,
    super::CreateError,
> {
    Mock::new(&sys::nvJitLinkCreate)
}

/// The mock of [`destroy`](crate::nvjitlink::destroy()).
#[inline]
pub fn destroy() -> Mock<
    unsafe extern "C" fn(handle: *mut nvJitLinkHandle) -> nvJitLinkResult,
    super::DestroyError,
> {
    Mock::new(&sys::nvJitLinkDestroy)
}

/// The mock of [`get_error_log`](crate::nvjitlink::get_error_log()).
#[inline]
pub fn get_error_log() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult,
    super::GetErrorLogError,
> {
    Mock::new(&sys::nvJitLinkGetErrorLog)
}

/// The mock of [`get_error_log_size`](crate::nvjitlink::get_error_log_size()).
#[inline]
pub fn get_error_log_size() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
    super::GetErrorLogSizeError,
> {
    Mock::new(&sys::nvJitLinkGetErrorLogSize)
}

/// The mock of [`get_info_log`](crate::nvjitlink::get_info_log()).
#[inline]
pub fn get_info_log() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult,
    super::GetInfoLogError,
> {
    Mock::new(&sys::nvJitLinkGetInfoLog)
}

/// The mock of [`get_info_log_size`](crate::nvjitlink::get_info_log_size()).
#[inline]
pub fn get_info_log_size() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
    super::GetInfoLogSizeError,
> {
    Mock::new(&sys::nvJitLinkGetInfoLogSize)
}

/// The mock of [`get_linked_cubin`](crate::nvjitlink::get_linked_cubin()).
#[inline]
pub fn get_linked_cubin() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, cubin: *mut c_void) -> nvJitLinkResult,
    super::GetLinkedCubinError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedCubin)
}

/// The mock of [`get_linked_cubin_size`](crate::nvjitlink::get_linked_cubin_size()).
#[inline]
pub fn get_linked_cubin_size() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
    super::GetLinkedCubinSizeError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedCubinSize)
}

/// The mock of [`get_linked_ltoir`](crate::nvjitlink::get_linked_ltoir()).
#[inline]
pub fn get_linked_ltoir() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, ltoir: *mut c_void) -> nvJitLinkResult,
    super::GetLinkedLtoirError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedLTOIR)
}

/// The mock of [`get_linked_ltoir_size`](crate::nvjitlink::get_linked_ltoir_size()).
#[inline]
pub fn get_linked_ltoir_size() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
    super::GetLinkedLtoirSizeError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedLTOIRSize)
}

/// The mock of [`get_linked_ptx`](crate::nvjitlink::get_linked_ptx()).
#[inline]
pub fn get_linked_ptx() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, ptx: *mut c_char) -> nvJitLinkResult,
    super::GetLinkedPtxError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedPtx)
}

/// The mock of [`get_linked_ptx_size`](crate::nvjitlink::get_linked_ptx_size()).
#[inline]
pub fn get_linked_ptx_size() -> Mock<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
    super::GetLinkedPtxSizeError,
> {
    Mock::new(&sys::nvJitLinkGetLinkedPtxSize)
}

/// The mock of [`version`](crate::nvjitlink::version()).
#[inline]
pub fn version() -> Mock<
    unsafe extern "C" fn(major: *mut c_uint, minor: *mut c_uint) -> nvJitLinkResult,
    super::VersionError,
> {
    Mock::new(&sys::nvJitLinkVersion)
}
