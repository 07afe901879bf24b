// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Resource Naming

use super::*;

/// Names a category's number within one domain.
///
/// # Parameters
///
/// - `domain`: A domain, or null for the default one.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `domain` must be live, null, or one of its type's constants.
///
/// # In C
///
/// ```c
/// void nvtxDomainNameCategoryA(
///     nvtxDomainHandle_t domain,
///     uint32_t category,
///     const char *name);
/// ```
///
/// [`sys::nvtxDomainNameCategoryA`](static@sys::nvtxDomainNameCategoryA) is the raw function.
#[doc(alias = "nvtxDomainNameCategoryA")]
#[inline]
pub unsafe fn domain_name_category_a(
    domain: DomainHandle,
    category: u32,
    name: &CStr,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainNameCategoryA,
            (domain.as_raw(), category, call::pointer(name)),
        )
    };
    returned?;
    Ok(())
}

/// Like [`domain_name_category_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `domain`: A domain, or null for the default one.
/// - `name`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `domain` must be live, null, or one of its type's constants.
/// - `name` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// void nvtxDomainNameCategoryW(
///     nvtxDomainHandle_t domain,
///     uint32_t category,
///     const wchar_t *name);
/// ```
///
/// [`sys::nvtxDomainNameCategoryW`](static@sys::nvtxDomainNameCategoryW) is the raw function.
#[doc(alias = "nvtxDomainNameCategoryW")]
#[inline]
pub unsafe fn domain_name_category_w(
    domain: DomainHandle,
    category: u32,
    name: *const i32,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainNameCategoryW, (domain.as_raw(), category, name))
    };
    returned?;
    Ok(())
}

/// Attaches a name to one of the program's objects, such as a mutex or a thread, for the profiler
/// to show.
///
/// Free the result with [`domain_resource_destroy()`].
///
/// # Parameters
///
/// - `domain`: A domain, or null for the default one.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `domain` must be live, null, or one of its type's constants.
/// - Each handle in `attribs` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `attribs` must be valid for as long as, and in the way that, the library uses it.
///
/// # See also
///
/// [`ResourceAttributes`], [`domain_resource_destroy()`]
///
/// # In C
///
/// ```c
/// nvtxResourceHandle_t nvtxDomainResourceCreate(
///     nvtxDomainHandle_t domain,
///     nvtxResourceAttributes_t *attribs);
/// ```
///
/// [`sys::nvtxDomainResourceCreate`](static@sys::nvtxDomainResourceCreate) is the raw function.
#[doc(alias = "nvtxDomainResourceCreate")]
#[inline]
pub unsafe fn domain_resource_create(
    domain: DomainHandle,
    attribs: &mut ResourceAttributes,
) -> Result<ResourceHandle, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainResourceCreate,
            (domain.as_raw(), call::pointer(attribs)),
        )
    };
    let returned = returned?;
    Ok(ResourceHandle::from_raw(returned))
}

/// Removes a name that [`domain_resource_create()`] attached. The object itself is not affected.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `resource` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`domain_resource_create()`]
///
/// # In C
///
/// ```c
/// void nvtxDomainResourceDestroy(nvtxResourceHandle_t resource);
/// ```
///
/// [`sys::nvtxDomainResourceDestroy`](static@sys::nvtxDomainResourceDestroy) is the raw function.
#[doc(alias = "nvtxDomainResourceDestroy")]
#[inline]
pub unsafe fn domain_resource_destroy(
    resource: ResourceHandle,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainResourceDestroy, (resource.as_raw(),))
    };
    returned?;
    Ok(())
}

/// Names a category's number in the default domain.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// void nvtxNameCategoryA(uint32_t category, const char *name);
/// ```
///
/// [`sys::nvtxNameCategoryA`](static@sys::nvtxNameCategoryA) is the raw function.
#[doc(alias = "nvtxNameCategoryA")]
#[inline]
pub fn name_category_a(category: u32, name: &CStr) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxNameCategoryA, (category, call::pointer(name)))
    };
    returned?;
    Ok(())
}

/// Like [`name_category_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `name`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `name` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// void nvtxNameCategoryW(uint32_t category, const wchar_t *name);
/// ```
///
/// [`sys::nvtxNameCategoryW`](static@sys::nvtxNameCategoryW) is the raw function.
#[doc(alias = "nvtxNameCategoryW")]
#[inline]
pub unsafe fn name_category_w(category: u32, name: *const i32) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxNameCategoryW, (category, name))
    };
    returned?;
    Ok(())
}

/// Gives one of this process's threads a name for the profiler to show.
///
/// # Parameters
///
/// - `thread_id` (`threadId` in C): The operating system's number for the thread, as from `gettid` on Linux. A `pthread_t` will
///   not do.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// void nvtxNameOsThreadA(uint32_t threadId, const char *name);
/// ```
///
/// [`sys::nvtxNameOsThreadA`](static@sys::nvtxNameOsThreadA) is the raw function.
#[doc(alias = "nvtxNameOsThreadA")]
#[inline]
pub fn name_os_thread_a(thread_id: u32, name: &CStr) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxNameOsThreadA, (thread_id, call::pointer(name)))
    };
    returned?;
    Ok(())
}

/// Like [`name_os_thread_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `thread_id` (`threadId` in C): The operating system's number for the thread, as from `gettid` on Linux. A `pthread_t` will
///   not do.
/// - `name`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `name` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// void nvtxNameOsThreadW(uint32_t threadId, const wchar_t *name);
/// ```
///
/// [`sys::nvtxNameOsThreadW`](static@sys::nvtxNameOsThreadW) is the raw function.
#[doc(alias = "nvtxNameOsThreadW")]
#[inline]
pub unsafe fn name_os_thread_w(
    thread_id: u32,
    name: *const i32,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxNameOsThreadW, (thread_id, name))
    };
    returned?;
    Ok(())
}

/// An object and its name, for [`domain_resource_create()`]. Start from zeros, set `version` and `size`,
/// and then fill in the rest.
///
/// The C struct `nvtxResourceAttributes_t`.
#[doc(alias("nvtxResourceAttributes_t", "nvtxResourceAttributes_v0"))]
#[derive(Debug)]
#[repr(C)]
pub struct ResourceAttributes {
    /// Must be [`VERSION`].
    ///
    /// `version`, at offset 0.
    pub version: u16,
    /// Must be this record's size, in bytes.
    ///
    /// `size`, at offset 2.
    pub size: u16,
    /// How to read `identifier`, such as a value of [`ResourceGenericType`].
    ///
    /// `identifierType`, at offset 4.
    #[doc(alias = "identifierType")]
    pub identifier_type: i32,
    /// `identifier`, at offset 8.
    pub identifier: Identifier,
    /// A value of [`MessageType`], which says how to read `message`.
    ///
    /// `messageType`, at offset 16.
    #[doc(alias = "messageType")]
    pub message_type: i32,
    /// `message`, at offset 24.
    pub message: MessageValue,
}
copy!(ResourceAttributes);
zeroed!(ResourceAttributes);
layout!(
    ResourceAttributes, size = 32, align = 8, size = 2, identifier_type = 4, identifier =
    8, message_type = 16, message = 24
);

/// The C type `nvtxResourceAttributes_v0`, which is another name for `ResourceAttributes`.
#[doc(alias = "nvtxResourceAttributes_v0")]
pub type ResourceAttributesV0 = ResourceAttributes;

/// What identifies an object that gets a name: a pointer, a handle or a thread's id.
///
/// The C enum `nvtxResourceGenericType_t`.
#[doc(alias = "nvtxResourceGenericType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ResourceGenericType(u32);
impl ResourceGenericType {
    /// `NVTX_RESOURCE_TYPE_UNKNOWN` in C.
    #[doc(alias = "NVTX_RESOURCE_TYPE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVTX_RESOURCE_TYPE_GENERIC_POINTER` in C.
    #[doc(alias = "NVTX_RESOURCE_TYPE_GENERIC_POINTER")]
    pub const GENERIC_POINTER: Self = Self(65537);
    /// `NVTX_RESOURCE_TYPE_GENERIC_HANDLE` in C.
    #[doc(alias = "NVTX_RESOURCE_TYPE_GENERIC_HANDLE")]
    pub const GENERIC_HANDLE: Self = Self(65538);
    /// `NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE` in C.
    #[doc(alias = "NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE")]
    pub const GENERIC_THREAD_NATIVE: Self = Self(65539);
    /// `NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX` in C.
    #[doc(alias = "NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX")]
    pub const GENERIC_THREAD_POSIX: Self = Self(65540);
}
enumeration!(
    ResourceGenericType, u32, [UNKNOWN = 0, GENERIC_POINTER = 65537, GENERIC_HANDLE =
    65538, GENERIC_THREAD_NATIVE = 65539, GENERIC_THREAD_POSIX = 65540]
);
