// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Markers and Ranges

use super::*;

/// Like [`mark_ex()`], in a given domain.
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
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mark_ex()`]
///
/// # In C
///
/// ```c
/// void nvtxDomainMarkEx(
///     nvtxDomainHandle_t domain,
///     const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxDomainMarkEx`](static@sys::nvtxDomainMarkEx) is the raw function.
#[doc(alias = "nvtxDomainMarkEx")]
#[inline]
pub unsafe fn domain_mark_ex(
    domain: DomainHandle,
    event_attrib: &EventAttributes,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainMarkEx,
            (domain.as_raw(), call::pointer(event_attrib)),
        )
    };
    returned?;
    Ok(())
}

/// Closes a range that [`domain_range_start_ex()`] opened, on this thread or another.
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
/// # See also
///
/// [`domain_range_start_ex()`]
///
/// # In C
///
/// ```c
/// void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t id);
/// ```
///
/// [`sys::nvtxDomainRangeEnd`](static@sys::nvtxDomainRangeEnd) is the raw function.
#[doc(alias = "nvtxDomainRangeEnd")]
#[inline]
pub unsafe fn domain_range_end(
    domain: DomainHandle,
    id: RangeId,
) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainRangeEnd, (domain.as_raw(), id.as_raw()))
    };
    returned?;
    Ok(())
}

/// Closes this thread's innermost nested range in a given domain. Returns its depth from 0, or a
/// negative number on failure or if nothing tracks the depth.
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
/// # See also
///
/// [`range_push_ex()`], [`range_push_a()`], [`range_push_w()`]
///
/// # In C
///
/// ```c
/// int nvtxDomainRangePop(nvtxDomainHandle_t domain);
/// ```
///
/// [`sys::nvtxDomainRangePop`](static@sys::nvtxDomainRangePop) is the raw function.
#[doc(alias = "nvtxDomainRangePop")]
#[inline]
pub unsafe fn domain_range_pop(domain: DomainHandle) -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxDomainRangePop, (domain.as_raw(),))
    };
    let returned = returned?;
    Ok(returned)
}

/// Opens a nested range on this thread in a given domain, which [`domain_range_pop()`] closes.
/// Returns its depth from 0, or a negative number on failure or if nothing tracks the depth.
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
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`domain_range_pop()`]
///
/// # In C
///
/// ```c
/// int nvtxDomainRangePushEx(
///     nvtxDomainHandle_t domain,
///     const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxDomainRangePushEx`](static@sys::nvtxDomainRangePushEx) is the raw function.
#[doc(alias = "nvtxDomainRangePushEx")]
#[inline]
pub unsafe fn domain_range_push_ex(
    domain: DomainHandle,
    event_attrib: &EventAttributes,
) -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainRangePushEx,
            (domain.as_raw(), call::pointer(event_attrib)),
        )
    };
    let returned = returned?;
    Ok(returned)
}

/// Opens a range in a given domain, which may overlap others. Returns the id for
/// [`domain_range_end()`].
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
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`domain_range_end()`]
///
/// # In C
///
/// ```c
/// nvtxRangeId_t nvtxDomainRangeStartEx(
///     nvtxDomainHandle_t domain,
///     const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxDomainRangeStartEx`](static@sys::nvtxDomainRangeStartEx) is the raw function.
#[doc(alias = "nvtxDomainRangeStartEx")]
#[inline]
pub unsafe fn domain_range_start_ex(
    domain: DomainHandle,
    event_attrib: &EventAttributes,
) -> Result<RangeId, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(
            &sys::nvtxDomainRangeStartEx,
            (domain.as_raw(), call::pointer(event_attrib)),
        )
    };
    let returned = returned?;
    Ok(RangeId::from_raw(returned))
}

/// Marks this moment on the timeline with a text.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`domain_mark_ex()`], [`mark_ex()`]
///
/// # In C
///
/// ```c
/// void nvtxMarkA(const char *message);
/// ```
///
/// [`sys::nvtxMarkA`](static@sys::nvtxMarkA) is the raw function.
#[doc(alias = "nvtxMarkA")]
#[inline]
pub fn mark_a(message: &CStr) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxMarkA, (call::pointer(message),))
    };
    returned?;
    Ok(())
}

/// Marks this moment on the timeline, with attributes such as a colour and a category.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`domain_mark_ex()`]
///
/// # In C
///
/// ```c
/// void nvtxMarkEx(const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxMarkEx`](static@sys::nvtxMarkEx) is the raw function.
#[doc(alias = "nvtxMarkEx")]
#[inline]
pub unsafe fn mark_ex(event_attrib: &EventAttributes) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxMarkEx, (call::pointer(event_attrib),))
    };
    returned?;
    Ok(())
}

/// Like [`mark_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `message`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `message` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # See also
///
/// [`domain_mark_ex()`], [`mark_ex()`]
///
/// # In C
///
/// ```c
/// void nvtxMarkW(const wchar_t *message);
/// ```
///
/// [`sys::nvtxMarkW`](static@sys::nvtxMarkW) is the raw function.
#[doc(alias = "nvtxMarkW")]
#[inline]
pub unsafe fn mark_w(message: *const i32) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxMarkW, (message,))
    };
    returned?;
    Ok(())
}

/// Closes a range that [`range_start_a()`] or the like opened, on this thread or another.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`domain_range_start_ex()`], [`range_start_ex()`], [`range_start_a()`], [`range_start_w()`]
///
/// # In C
///
/// ```c
/// void nvtxRangeEnd(nvtxRangeId_t id);
/// ```
///
/// [`sys::nvtxRangeEnd`](static@sys::nvtxRangeEnd) is the raw function.
#[doc(alias = "nvtxRangeEnd")]
#[inline]
pub fn range_end(id: RangeId) -> Result<(), LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangeEnd, (id.as_raw(),))
    };
    returned?;
    Ok(())
}

/// Closes this thread's innermost nested range in the default domain. Returns its depth from 0,
/// or a negative number on failure or if nothing tracks the depth.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`range_push_ex()`], [`range_push_a()`], [`range_push_w()`]
///
/// # In C
///
/// ```c
/// int nvtxRangePop(void);
/// ```
///
/// [`sys::nvtxRangePop`](static@sys::nvtxRangePop) is the raw function.
#[doc(alias = "nvtxRangePop")]
#[inline]
pub fn range_pop() -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe { call::invoke(&sys::nvtxRangePop, ()) };
    let returned = returned?;
    Ok(returned)
}

/// Opens a nested range on this thread, which [`range_pop()`] closes. Returns its depth from 0,
/// or a negative number on failure or if nothing tracks the depth.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`domain_range_push_ex()`], [`range_pop()`]
///
/// # In C
///
/// ```c
/// int nvtxRangePushA(const char *message);
/// ```
///
/// [`sys::nvtxRangePushA`](static@sys::nvtxRangePushA) is the raw function.
#[doc(alias = "nvtxRangePushA")]
#[inline]
pub fn range_push_a(message: &CStr) -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangePushA, (call::pointer(message),))
    };
    let returned = returned?;
    Ok(returned)
}

/// Like [`range_push_a()`], with attributes such as a colour and a category.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`domain_range_push_ex()`], [`range_pop()`]
///
/// # In C
///
/// ```c
/// int nvtxRangePushEx(const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxRangePushEx`](static@sys::nvtxRangePushEx) is the raw function.
#[doc(alias = "nvtxRangePushEx")]
#[inline]
pub unsafe fn range_push_ex(event_attrib: &EventAttributes) -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangePushEx, (call::pointer(event_attrib),))
    };
    let returned = returned?;
    Ok(returned)
}

/// Like [`range_push_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `message`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `message` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// int nvtxRangePushW(const wchar_t *message);
/// ```
///
/// [`sys::nvtxRangePushW`](static@sys::nvtxRangePushW) is the raw function.
#[doc(alias = "nvtxRangePushW")]
#[inline]
pub unsafe fn range_push_w(message: *const i32) -> Result<i32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangePushW, (message,))
    };
    let returned = returned?;
    Ok(returned)
}

/// Opens a range that may overlap others, and returns the id with which any thread can close it
/// through [`range_end()`].
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # See also
///
/// [`range_end()`], [`range_start_ex()`], [`domain_range_start_ex()`]
///
/// # In C
///
/// ```c
/// nvtxRangeId_t nvtxRangeStartA(const char *message);
/// ```
///
/// [`sys::nvtxRangeStartA`](static@sys::nvtxRangeStartA) is the raw function.
#[doc(alias = "nvtxRangeStartA")]
#[inline]
pub fn range_start_a(message: &CStr) -> Result<RangeId, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangeStartA, (call::pointer(message),))
    };
    let returned = returned?;
    Ok(RangeId::from_raw(returned))
}

/// Like [`range_start_a()`], with attributes such as a colour and a category.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - Each handle in `event_attrib` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `event_attrib` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `event_attrib` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`range_end()`], [`domain_range_start_ex()`]
///
/// # In C
///
/// ```c
/// nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *eventAttrib);
/// ```
///
/// [`sys::nvtxRangeStartEx`](static@sys::nvtxRangeStartEx) is the raw function.
#[doc(alias = "nvtxRangeStartEx")]
#[inline]
pub unsafe fn range_start_ex(
    event_attrib: &EventAttributes,
) -> Result<RangeId, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangeStartEx, (call::pointer(event_attrib),))
    };
    let returned = returned?;
    Ok(RangeId::from_raw(returned))
}

/// Like [`range_start_a()`], with the text in wide characters.
///
/// # Parameters
///
/// - `message`, a raw pointer because its length is not simply the value of a parameter: Wide characters that end in a zero.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - `message` must point to as many elements as the function reads or writes.
/// - The text must end in a zero, and be of the target's `wchar_t`, which has 16 bits on Windows.
///
/// # In C
///
/// ```c
/// nvtxRangeId_t nvtxRangeStartW(const wchar_t *message);
/// ```
///
/// [`sys::nvtxRangeStartW`](static@sys::nvtxRangeStartW) is the raw function.
#[doc(alias = "nvtxRangeStartW")]
#[inline]
pub unsafe fn range_start_w(message: *const i32) -> Result<RangeId, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvtxRangeStartW, (message,))
    };
    let returned = returned?;
    Ok(RangeId::from_raw(returned))
}
