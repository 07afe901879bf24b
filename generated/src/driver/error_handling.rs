// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Error Handling

use super::*;

/// Returns the C identifier of a status code, such as [`Status::INVALID_VALUE`].
///
/// # Parameters
///
/// - `pStr` is copied into the return value
///
/// # Errors
///
/// [`GetErrorNameError`] has `InvalidValue`.
///
/// # See also
///
/// [`Status`], [`runtime::get_error_name`](crate::runtime::get_error_name())
///
/// # In C
///
/// ```c
/// CUresult cuGetErrorName(CUresult error, const char **pStr);
/// ```
///
/// [`sys::cuGetErrorName`](static@sys::cuGetErrorName) is the raw function. It needs version 6.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__ERROR.html).
#[doc(alias = "cuGetErrorName")]
#[inline]
pub fn get_error_name(error: Status) -> Result<String, GetErrorNameError> {
    let mut str = std::ptr::null::<c_char>();
    let returned: Result<_, GetErrorNameError> = unsafe {
        call::invoke(&sys::cuGetErrorName, (error.as_raw(), call::pointer(&mut str)))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(str) }.unwrap_or_default())
}

/// Why [`get_error_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetErrorNameError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorNameError, "cuGetErrorName", [1]);

/// Returns a readable description of a status code.
///
/// # Parameters
///
/// - `pStr` is copied into the return value
///
/// # Errors
///
/// [`GetErrorStringError`] has `InvalidValue`.
///
/// # See also
///
/// [`Status`], [`runtime::get_error_string`](crate::runtime::get_error_string())
///
/// # In C
///
/// ```c
/// CUresult cuGetErrorString(CUresult error, const char **pStr);
/// ```
///
/// [`sys::cuGetErrorString`](static@sys::cuGetErrorString) is the raw function. It needs version 6.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__ERROR.html).
#[doc(alias = "cuGetErrorString")]
#[inline]
pub fn get_error_string(error: Status) -> Result<String, GetErrorStringError> {
    let mut str = std::ptr::null::<c_char>();
    let returned: Result<_, GetErrorStringError> = unsafe {
        call::invoke(&sys::cuGetErrorString, (error.as_raw(), call::pointer(&mut str)))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(str) }.unwrap_or_default())
}

/// Why [`get_error_string()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetErrorStringError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorStringError, "cuGetErrorString", [1]);
