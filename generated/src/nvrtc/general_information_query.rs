// Written by doxybind. Do not edit: change the configuration and generate it again.

//! General Information Query

use super::*;

/// Returns how many GPU architectures NVRTC can compile for. [`get_supported_archs()`] lists
/// them.
///
/// # Parameters
///
/// - `numArchs` is the return value
///
/// # Errors
///
/// [`GetNumSupportedArchsError`] has `InvalidInput`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetNumSupportedArchs(int *numArchs);
/// ```
///
/// [`sys::nvrtcGetNumSupportedArchs`](static@sys::nvrtcGetNumSupportedArchs) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetNumSupportedArchs")]
#[inline]
pub fn get_num_supported_archs() -> Result<i32, GetNumSupportedArchsError> {
    let mut num_archs = i32::default();
    let returned = unsafe {
        call::invoke(&sys::nvrtcGetNumSupportedArchs, (call::pointer(&mut num_archs),))
    };
    call::check(returned, num_archs)
}

/// Why [`get_num_supported_archs()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetNumSupportedArchsError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetNumSupportedArchsError, "nvrtcGetNumSupportedArchs", [3]);

/// Lists the GPU architectures that NVRTC can compile for, lowest first.
///
/// # Parameters
///
/// - `supportedArchs` is the return value
///
/// # Errors
///
/// [`GetSupportedArchsError`] has `InvalidInput`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetSupportedArchs(int *supportedArchs);
/// ```
///
/// [`sys::nvrtcGetSupportedArchs`](static@sys::nvrtcGetSupportedArchs) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetSupportedArchs")]
#[inline]
pub fn get_supported_archs() -> Result<Vec<i32>, GetSupportedArchsError> {
    let mut filled = 0;
    let returned: Result<_, GetNumSupportedArchsError> = unsafe {
        call::invoke(&sys::nvrtcGetNumSupportedArchs, (&raw mut filled,))
    };
    call::companion::<_, GetSupportedArchsError>(returned)?;
    let room = call::Room::new(filled);
    let mut supported_archs = room.buffer::<i32, GetSupportedArchsError>()?;
    let returned: Result<_, GetSupportedArchsError> = unsafe {
        call::invoke(
            &sys::nvrtcGetSupportedArchs,
            (supported_archs.as_mut_ptr().cast(),),
        )
    };
    call::status(returned)?;
    Ok(supported_archs)
}

/// Why [`get_supported_archs()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSupportedArchsError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSupportedArchsError, "nvrtcGetSupportedArchs", [3]);

/// Returns NVRTC's own version, as a major and a minor number.
///
/// # Parameters
///
/// - `major` is the first value returned
/// - `minor` is the second value returned
///
/// # Errors
///
/// [`VersionError`] has `InvalidInput`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcVersion(int *major, int *minor);
/// ```
///
/// [`sys::nvrtcVersion`](static@sys::nvrtcVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcVersion")]
#[inline]
pub fn version() -> Result<(i32, i32), VersionError> {
    let mut major = i32::default();
    let mut minor = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcVersion,
            (call::pointer(&mut major), call::pointer(&mut minor)),
        )
    };
    call::check(returned, (major, minor))
}

/// Why [`version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VersionError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VersionError, "nvrtcVersion", [3]);
