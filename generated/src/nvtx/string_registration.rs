// Written by doxybind. Do not edit: change the configuration and generate it again.

//! String Registration

use super::*;

/// Hands a text to the profiler once, and returns a handle that events can carry in its place.
/// The handle lasts as long as the domain.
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
/// nvtxStringHandle_t nvtxDomainRegisterStringA(
///     nvtxDomainHandle_t domain,
///     const char *string);
/// ```
///
/// [`sys::nvtxDomainRegisterStringA`](static@sys::nvtxDomainRegisterStringA) is the raw function.
#[doc(alias = "nvtxDomainRegisterStringA")]
#[inline]
pub unsafe fn domain_register_string_a(
    domain: DomainHandle,
    string: &CStr,
) -> Result<StringHandle, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainRegisterStringA,
            (domain.as_raw(), call::pointer(string)),
        )
    };
    let returned = returned?;
    Ok(StringHandle::from_raw(returned))
}

/// Like [`domain_register_string_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `domain`: A domain, or null for the default one.
/// - `string`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `domain` must be live, null, or one of its type's constants.
/// - `string` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// nvtxStringHandle_t nvtxDomainRegisterStringW(
///     nvtxDomainHandle_t domain,
///     const wchar_t *string);
/// ```
///
/// [`sys::nvtxDomainRegisterStringW`](static@sys::nvtxDomainRegisterStringW) is the raw function.
#[doc(alias = "nvtxDomainRegisterStringW")]
#[inline]
pub unsafe fn domain_register_string_w(
    domain: DomainHandle,
    string: *const i32,
) -> Result<StringHandle, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainRegisterStringW, (domain.as_raw(), string))
    };
    let returned = returned?;
    Ok(StringHandle::from_raw(returned))
}
