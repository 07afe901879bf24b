// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`domain_create_a`](crate::nvtx::domain_create_a()).
#[inline]
pub fn domain_create_a() -> Mock<
    unsafe extern "C" fn(name: *const c_char) -> nvtxDomainHandle_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainCreateA)
}

/// The mock of [`domain_create_w`](crate::nvtx::domain_create_w()).
#[inline]
pub fn domain_create_w() -> Mock<
    unsafe extern "C" fn(name: *const wchar_t) -> nvtxDomainHandle_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainCreateW)
}

/// The mock of [`domain_destroy`](crate::nvtx::domain_destroy()).
#[inline]
pub fn domain_destroy() -> Mock<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainDestroy)
}

/// The mock of [`domain_mark_ex`](crate::nvtx::domain_mark_ex()).
#[inline]
pub fn domain_mark_ex() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainMarkEx)
}

/// The mock of [`domain_name_category_a`](crate::nvtx::domain_name_category_a()).
#[inline]
pub fn domain_name_category_a() -> Mock<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t, category: u32, name: *const c_char),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainNameCategoryA)
}

/// The mock of [`domain_name_category_w`](crate::nvtx::domain_name_category_w()).
#[inline]
pub fn domain_name_category_w() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        category: u32,
        name: *const wchar_t,
    ),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainNameCategoryW)
}

/// The mock of [`domain_range_end`](crate::nvtx::domain_range_end()).
#[inline]
pub fn domain_range_end() -> Mock<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t, id: nvtxRangeId_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRangeEnd)
}

/// The mock of [`domain_range_pop`](crate::nvtx::domain_range_pop()).
#[inline]
pub fn domain_range_pop() -> Mock<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t) -> c_int,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRangePop)
}

/// The mock of [`domain_range_push_ex`](crate::nvtx::domain_range_push_ex()).
#[inline]
pub fn domain_range_push_ex() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> c_int,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRangePushEx)
}

/// The mock of [`domain_range_start_ex`](crate::nvtx::domain_range_start_ex()).
#[inline]
pub fn domain_range_start_ex() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> nvtxRangeId_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRangeStartEx)
}

/// The mock of [`domain_register_string_a`](crate::nvtx::domain_register_string_a()).
#[inline]
pub fn domain_register_string_a() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        string: *const c_char,
    ) -> nvtxStringHandle_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRegisterStringA)
}

/// The mock of [`domain_register_string_w`](crate::nvtx::domain_register_string_w()).
#[inline]
pub fn domain_register_string_w() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        string: *const wchar_t,
    ) -> nvtxStringHandle_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainRegisterStringW)
}

/// The mock of [`domain_resource_create`](crate::nvtx::domain_resource_create()).
#[inline]
pub fn domain_resource_create() -> Mock<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        attribs: *mut nvtxResourceAttributes_t,
    ) -> nvtxResourceHandle_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainResourceCreate)
}

/// The mock of [`domain_resource_destroy`](crate::nvtx::domain_resource_destroy()).
#[inline]
pub fn domain_resource_destroy() -> Mock<
    unsafe extern "C" fn(resource: nvtxResourceHandle_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxDomainResourceDestroy)
}

/// The mock of [`initialize`](crate::nvtx::initialize()).
#[inline]
pub fn initialize() -> Mock<
    unsafe extern "C" fn(reserved: *const c_void),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxInitialize)
}

/// The mock of [`mark_a`](crate::nvtx::mark_a()).
#[inline]
pub fn mark_a() -> Mock<unsafe extern "C" fn(message: *const c_char), crate::LoadError> {
    Mock::new(&sys::nvtxMarkA)
}

/// The mock of [`mark_ex`](crate::nvtx::mark_ex()).
#[inline]
pub fn mark_ex() -> Mock<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxMarkEx)
}

/// The mock of [`mark_w`](crate::nvtx::mark_w()).
#[inline]
pub fn mark_w() -> Mock<
    unsafe extern "C" fn(message: *const wchar_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxMarkW)
}

/// The mock of [`name_category_a`](crate::nvtx::name_category_a()).
#[inline]
pub fn name_category_a() -> Mock<
    unsafe extern "C" fn(category: u32, name: *const c_char),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxNameCategoryA)
}

/// The mock of [`name_category_w`](crate::nvtx::name_category_w()).
#[inline]
pub fn name_category_w() -> Mock<
    unsafe extern "C" fn(category: u32, name: *const wchar_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxNameCategoryW)
}

/// The mock of [`name_os_thread_a`](crate::nvtx::name_os_thread_a()).
#[inline]
pub fn name_os_thread_a() -> Mock<
    unsafe extern "C" fn(threadId: u32, name: *const c_char),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxNameOsThreadA)
}

/// The mock of [`name_os_thread_w`](crate::nvtx::name_os_thread_w()).
#[inline]
pub fn name_os_thread_w() -> Mock<
    unsafe extern "C" fn(threadId: u32, name: *const wchar_t),
    crate::LoadError,
> {
    Mock::new(&sys::nvtxNameOsThreadW)
}

/// The mock of [`range_end`](crate::nvtx::range_end()).
#[inline]
pub fn range_end() -> Mock<unsafe extern "C" fn(id: nvtxRangeId_t), crate::LoadError> {
    Mock::new(&sys::nvtxRangeEnd)
}

/// The mock of [`range_pop`](crate::nvtx::range_pop()).
#[inline]
pub fn range_pop() -> Mock<unsafe extern "C" fn() -> c_int, crate::LoadError> {
    Mock::new(&sys::nvtxRangePop)
}

/// The mock of [`range_push_a`](crate::nvtx::range_push_a()).
#[inline]
pub fn range_push_a() -> Mock<
    unsafe extern "C" fn(message: *const c_char) -> c_int,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangePushA)
}

/// The mock of [`range_push_ex`](crate::nvtx::range_push_ex()).
#[inline]
pub fn range_push_ex() -> Mock<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t) -> c_int,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangePushEx)
}

/// The mock of [`range_push_w`](crate::nvtx::range_push_w()).
#[inline]
pub fn range_push_w() -> Mock<
    unsafe extern "C" fn(message: *const wchar_t) -> c_int,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangePushW)
}

/// The mock of [`range_start_a`](crate::nvtx::range_start_a()).
#[inline]
pub fn range_start_a() -> Mock<
    unsafe extern "C" fn(message: *const c_char) -> nvtxRangeId_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangeStartA)
}

/// The mock of [`range_start_ex`](crate::nvtx::range_start_ex()).
#[inline]
pub fn range_start_ex() -> Mock<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t) -> nvtxRangeId_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangeStartEx)
}

/// The mock of [`range_start_w`](crate::nvtx::range_start_w()).
#[inline]
pub fn range_start_w() -> Mock<
    unsafe extern "C" fn(message: *const wchar_t) -> nvtxRangeId_t,
    crate::LoadError,
> {
    Mock::new(&sys::nvtxRangeStartW)
}
