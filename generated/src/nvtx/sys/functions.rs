// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::nvtx::LIBRARY;

/// The C form of [`domain_create_a`](crate::nvtx::domain_create_a()).
pub static nvtxDomainCreateA: Symbol<
    unsafe extern "C" fn(name: *const c_char) -> nvtxDomainHandle_t,
> = Symbol::new(&LIBRARY, "nvtxDomainCreateA", "nvtxDomainCreateA", None);

/// The C form of [`domain_create_w`](crate::nvtx::domain_create_w()).
pub static nvtxDomainCreateW: Symbol<
    unsafe extern "C" fn(name: *const wchar_t) -> nvtxDomainHandle_t,
> = Symbol::new(&LIBRARY, "nvtxDomainCreateW", "nvtxDomainCreateW", None);

/// The C form of [`domain_destroy`](crate::nvtx::domain_destroy()).
pub static nvtxDomainDestroy: Symbol<unsafe extern "C" fn(domain: nvtxDomainHandle_t)> = Symbol::new(
    &LIBRARY,
    "nvtxDomainDestroy",
    "nvtxDomainDestroy",
    None,
);

/// The C form of [`domain_mark_ex`](crate::nvtx::domain_mark_ex()).
pub static nvtxDomainMarkEx: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ),
> = Symbol::new(&LIBRARY, "nvtxDomainMarkEx", "nvtxDomainMarkEx", None);

/// The C form of [`domain_name_category_a`](crate::nvtx::domain_name_category_a()).
pub static nvtxDomainNameCategoryA: Symbol<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t, category: u32, name: *const c_char),
> = Symbol::new(&LIBRARY, "nvtxDomainNameCategoryA", "nvtxDomainNameCategoryA", None);

/// The C form of [`domain_name_category_w`](crate::nvtx::domain_name_category_w()).
pub static nvtxDomainNameCategoryW: Symbol<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t, category: u32, name: *const wchar_t),
> = Symbol::new(&LIBRARY, "nvtxDomainNameCategoryW", "nvtxDomainNameCategoryW", None);

/// The C form of [`domain_range_end`](crate::nvtx::domain_range_end()).
pub static nvtxDomainRangeEnd: Symbol<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t, id: nvtxRangeId_t),
> = Symbol::new(&LIBRARY, "nvtxDomainRangeEnd", "nvtxDomainRangeEnd", None);

/// The C form of [`domain_range_pop`](crate::nvtx::domain_range_pop()).
pub static nvtxDomainRangePop: Symbol<
    unsafe extern "C" fn(domain: nvtxDomainHandle_t) -> c_int,
> = Symbol::new(&LIBRARY, "nvtxDomainRangePop", "nvtxDomainRangePop", None);

/// The C form of [`domain_range_push_ex`](crate::nvtx::domain_range_push_ex()).
pub static nvtxDomainRangePushEx: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> c_int,
> = Symbol::new(&LIBRARY, "nvtxDomainRangePushEx", "nvtxDomainRangePushEx", None);

/// The C form of [`domain_range_start_ex`](crate::nvtx::domain_range_start_ex()).
pub static nvtxDomainRangeStartEx: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        eventAttrib: *const nvtxEventAttributes_t,
    ) -> nvtxRangeId_t,
> = Symbol::new(&LIBRARY, "nvtxDomainRangeStartEx", "nvtxDomainRangeStartEx", None);

/// The C form of [`domain_register_string_a`](crate::nvtx::domain_register_string_a()).
pub static nvtxDomainRegisterStringA: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        string: *const c_char,
    ) -> nvtxStringHandle_t,
> = Symbol::new(
    &LIBRARY,
    "nvtxDomainRegisterStringA",
    "nvtxDomainRegisterStringA",
    None,
);

/// The C form of [`domain_register_string_w`](crate::nvtx::domain_register_string_w()).
pub static nvtxDomainRegisterStringW: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        string: *const wchar_t,
    ) -> nvtxStringHandle_t,
> = Symbol::new(
    &LIBRARY,
    "nvtxDomainRegisterStringW",
    "nvtxDomainRegisterStringW",
    None,
);

/// The C form of [`domain_resource_create`](crate::nvtx::domain_resource_create()).
pub static nvtxDomainResourceCreate: Symbol<
    unsafe extern "C" fn(
        domain: nvtxDomainHandle_t,
        attribs: *mut nvtxResourceAttributes_t,
    ) -> nvtxResourceHandle_t,
> = Symbol::new(&LIBRARY, "nvtxDomainResourceCreate", "nvtxDomainResourceCreate", None);

/// The C form of [`domain_resource_destroy`](crate::nvtx::domain_resource_destroy()).
pub static nvtxDomainResourceDestroy: Symbol<
    unsafe extern "C" fn(resource: nvtxResourceHandle_t),
> = Symbol::new(
    &LIBRARY,
    "nvtxDomainResourceDestroy",
    "nvtxDomainResourceDestroy",
    None,
);

/// The C form of [`initialize`](crate::nvtx::initialize()).
pub static nvtxInitialize: Symbol<unsafe extern "C" fn(reserved: *const c_void)> = Symbol::new(
    &LIBRARY,
    "nvtxInitialize",
    "nvtxInitialize",
    None,
);

/// The C form of [`mark_a`](crate::nvtx::mark_a()).
pub static nvtxMarkA: Symbol<unsafe extern "C" fn(message: *const c_char)> = Symbol::new(
    &LIBRARY,
    "nvtxMarkA",
    "nvtxMarkA",
    None,
);

/// The C form of [`mark_ex`](crate::nvtx::mark_ex()).
pub static nvtxMarkEx: Symbol<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t),
> = Symbol::new(&LIBRARY, "nvtxMarkEx", "nvtxMarkEx", None);

/// The C form of [`mark_w`](crate::nvtx::mark_w()).
pub static nvtxMarkW: Symbol<unsafe extern "C" fn(message: *const wchar_t)> = Symbol::new(
    &LIBRARY,
    "nvtxMarkW",
    "nvtxMarkW",
    None,
);

/// The C form of [`name_category_a`](crate::nvtx::name_category_a()).
pub static nvtxNameCategoryA: Symbol<
    unsafe extern "C" fn(category: u32, name: *const c_char),
> = Symbol::new(&LIBRARY, "nvtxNameCategoryA", "nvtxNameCategoryA", None);

/// The C form of [`name_category_w`](crate::nvtx::name_category_w()).
pub static nvtxNameCategoryW: Symbol<
    unsafe extern "C" fn(category: u32, name: *const wchar_t),
> = Symbol::new(&LIBRARY, "nvtxNameCategoryW", "nvtxNameCategoryW", None);

/// The C form of [`name_os_thread_a`](crate::nvtx::name_os_thread_a()).
pub static nvtxNameOsThreadA: Symbol<
    unsafe extern "C" fn(threadId: u32, name: *const c_char),
> = Symbol::new(&LIBRARY, "nvtxNameOsThreadA", "nvtxNameOsThreadA", None);

/// The C form of [`name_os_thread_w`](crate::nvtx::name_os_thread_w()).
pub static nvtxNameOsThreadW: Symbol<
    unsafe extern "C" fn(threadId: u32, name: *const wchar_t),
> = Symbol::new(&LIBRARY, "nvtxNameOsThreadW", "nvtxNameOsThreadW", None);

/// The C form of [`range_end`](crate::nvtx::range_end()).
pub static nvtxRangeEnd: Symbol<unsafe extern "C" fn(id: nvtxRangeId_t)> = Symbol::new(
    &LIBRARY,
    "nvtxRangeEnd",
    "nvtxRangeEnd",
    None,
);

/// The C form of [`range_pop`](crate::nvtx::range_pop()).
pub static nvtxRangePop: Symbol<unsafe extern "C" fn() -> c_int> = Symbol::new(
    &LIBRARY,
    "nvtxRangePop",
    "nvtxRangePop",
    None,
);

/// The C form of [`range_push_a`](crate::nvtx::range_push_a()).
pub static nvtxRangePushA: Symbol<
    unsafe extern "C" fn(message: *const c_char) -> c_int,
> = Symbol::new(&LIBRARY, "nvtxRangePushA", "nvtxRangePushA", None);

/// The C form of [`range_push_ex`](crate::nvtx::range_push_ex()).
pub static nvtxRangePushEx: Symbol<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t) -> c_int,
> = Symbol::new(&LIBRARY, "nvtxRangePushEx", "nvtxRangePushEx", None);

/// The C form of [`range_push_w`](crate::nvtx::range_push_w()).
pub static nvtxRangePushW: Symbol<
    unsafe extern "C" fn(message: *const wchar_t) -> c_int,
> = Symbol::new(&LIBRARY, "nvtxRangePushW", "nvtxRangePushW", None);

/// The C form of [`range_start_a`](crate::nvtx::range_start_a()).
pub static nvtxRangeStartA: Symbol<
    unsafe extern "C" fn(message: *const c_char) -> nvtxRangeId_t,
> = Symbol::new(&LIBRARY, "nvtxRangeStartA", "nvtxRangeStartA", None);

/// The C form of [`range_start_ex`](crate::nvtx::range_start_ex()).
pub static nvtxRangeStartEx: Symbol<
    unsafe extern "C" fn(eventAttrib: *const nvtxEventAttributes_t) -> nvtxRangeId_t,
> = Symbol::new(&LIBRARY, "nvtxRangeStartEx", "nvtxRangeStartEx", None);

/// The C form of [`range_start_w`](crate::nvtx::range_start_w()).
pub static nvtxRangeStartW: Symbol<
    unsafe extern "C" fn(message: *const wchar_t) -> nvtxRangeId_t,
> = Symbol::new(&LIBRARY, "nvtxRangeStartW", "nvtxRangeStartW", None);
