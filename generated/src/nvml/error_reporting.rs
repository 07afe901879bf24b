// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error reporting

use super::*;

/// Returns a readable description of an NVML status code.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *nvmlErrorString(nvmlReturn_t result);
/// ```
///
/// [`sys::nvmlErrorString`](static@sys::nvmlErrorString) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlErrorReporting.html).
#[doc(alias = "nvmlErrorString")]
#[inline]
pub fn error_string(result: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvmlErrorString, (result.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}
