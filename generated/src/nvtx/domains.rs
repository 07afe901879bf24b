// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Domains

use super::*;

/// Makes a named domain, which has its own categories, registered texts and nesting of ranges.
/// Without a profiler, the handle is null.
///
/// Free the result with [`domain_destroy()`].
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`domain_destroy()`]
///
/// # In C
///
/// ```c
/// nvtxDomainHandle_t nvtxDomainCreateA(const char *name);
/// ```
///
/// [`sys::nvtxDomainCreateA`](static@sys::nvtxDomainCreateA) is the raw function.
#[doc(alias = "nvtxDomainCreateA")]
#[inline]
pub fn domain_create_a(name: &CStr) -> Result<DomainHandle, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainCreateA, (call::pointer(name),))
    };
    let returned = returned?;
    Ok(DomainHandle::from_raw(returned))
}

/// Like [`domain_create_a()`], with the text in wide characters.
///
/// Free the result with [`domain_destroy()`].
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
/// nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t *name);
/// ```
///
/// [`sys::nvtxDomainCreateW`](static@sys::nvtxDomainCreateW) is the raw function.
#[doc(alias = "nvtxDomainCreateW")]
#[inline]
pub unsafe fn domain_create_w(name: *const i32) -> Result<DomainHandle, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainCreateW, (name,))
    };
    let returned = returned?;
    Ok(DomainHandle::from_raw(returned))
}

/// Ends a domain, with its registered texts, categories, resources and open ranges.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `domain` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`domain_create_a()`], [`domain_create_w()`]
///
/// # In C
///
/// ```c
/// void nvtxDomainDestroy(nvtxDomainHandle_t domain);
/// ```
///
/// [`sys::nvtxDomainDestroy`](static@sys::nvtxDomainDestroy) is the raw function.
#[doc(alias = "nvtxDomainDestroy")]
#[inline]
pub unsafe fn domain_destroy(domain: DomainHandle) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainDestroy, (domain.as_raw(),))
    };
    returned?;
    Ok(())
}
