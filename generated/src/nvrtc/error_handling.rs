// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Handling

use super::*;

/// Returns the name of an NVRTC status code, or `NVRTC_ERROR unknown` for one that it does not
/// know.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *nvrtcGetErrorString(nvrtcResult result);
/// ```
///
/// [`sys::nvrtcGetErrorString`](static@sys::nvrtcGetErrorString) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetErrorString")]
#[inline]
pub fn get_error_string(result: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::nvrtcGetErrorString, (result.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}
