// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Bundled Headers Installation

use super::*;

/// Calls `nvrtcGetBundledHeadersInfo` (Bundled Headers Installation).
///
/// # Parameters
///
/// - `info` is the first value returned
/// - `errorLog` is copied into the second value returned
///
/// # Errors
///
/// [`GetBundledHeadersInfoError`] has `InvalidInput`, `BuiltinOperationFailure`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetBundledHeadersInfo(nvrtcBundledHeadersInfo *info, const char **errorLog);
/// ```
///
/// [`sys::nvrtcGetBundledHeadersInfo`](static@sys::nvrtcGetBundledHeadersInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetBundledHeadersInfo")]
#[inline]
pub fn get_bundled_headers_info() -> Result<
    (BundledHeadersInfo, String),
    GetBundledHeadersInfoError,
> {
    let mut info = BundledHeadersInfo::default();
    let mut error_log = std::ptr::null::<c_char>();
    let returned = unsafe {
        sys::nvrtcGetBundledHeadersInfo
            .call::<
                GetBundledHeadersInfoError,
            >((call::pointer(&mut info), call::pointer(&mut error_log)))
    };
    call::status(returned)?;
    Ok((info, unsafe { call::copy_string(error_log) }.unwrap_or_default()))
}

/// Why [`get_bundled_headers_info()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum GetBundledHeadersInfoError {
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetBundledHeadersInfoError, "nvrtcGetBundledHeadersInfo", InvalidInput =
    INVALID_INPUT, BuiltinOperationFailure = BUILTIN_OPERATION_FAILURE
);

/// Calls `nvrtcInstallBundledHeaders` (Bundled Headers Installation).
///
/// # Parameters
///
/// - `install_path` (`installPath` in C)
/// - `flags`
/// - `errorLog` is copied into the return value
///
/// # Errors
///
/// [`InstallBundledHeadersError`] has `InvalidInput`, `BuiltinOperationFailure`, `Busy`.
///
/// # See also
///
/// [`compile_program`](crate::nvrtc::compile_program())
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcInstallBundledHeaders(const char *installPath, unsigned int flags, const char **errorLog);
/// ```
///
/// [`sys::nvrtcInstallBundledHeaders`](static@sys::nvrtcInstallBundledHeaders) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcInstallBundledHeaders")]
#[inline]
pub fn install_bundled_headers(
    install_path: &CStr,
    flags: u32,
) -> Result<String, InstallBundledHeadersError> {
    let mut error_log = std::ptr::null::<c_char>();
    let returned = unsafe {
        sys::nvrtcInstallBundledHeaders
            .call::<
                InstallBundledHeadersError,
            >((call::pointer(install_path), flags, call::pointer(&mut error_log)))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(error_log) }.unwrap_or_default())
}

/// Why [`install_bundled_headers()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstallBundledHeadersError {
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// `NVRTC_ERROR_BUSY` (18): documented.
    Busy,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    InstallBundledHeadersError, "nvrtcInstallBundledHeaders", InvalidInput =
    INVALID_INPUT, BuiltinOperationFailure = BUILTIN_OPERATION_FAILURE, Busy = BUSY
);

/// Calls `nvrtcRemoveBundledHeaders` (Bundled Headers Installation).
///
/// # Parameters
///
/// - `install_path` (`installPath` in C)
/// - `errorLog` is copied into the return value
///
/// # Errors
///
/// [`RemoveBundledHeadersError`] has `InvalidInput`, `BuiltinOperationFailure`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcRemoveBundledHeaders(const char *installPath, const char **errorLog);
/// ```
///
/// [`sys::nvrtcRemoveBundledHeaders`](static@sys::nvrtcRemoveBundledHeaders) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcRemoveBundledHeaders")]
#[inline]
pub fn remove_bundled_headers(
    install_path: &CStr,
) -> Result<String, RemoveBundledHeadersError> {
    let mut error_log = std::ptr::null::<c_char>();
    let returned = unsafe {
        sys::nvrtcRemoveBundledHeaders
            .call::<
                RemoveBundledHeadersError,
            >((call::pointer(install_path), call::pointer(&mut error_log)))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(error_log) }.unwrap_or_default())
}

/// Why [`remove_bundled_headers()`] failed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemoveBundledHeadersError {
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    RemoveBundledHeadersError, "nvrtcRemoveBundledHeaders", InvalidInput = INVALID_INPUT,
    BuiltinOperationFailure = BUILTIN_OPERATION_FAILURE
);

/// The C struct `nvrtcBundledHeadersInfo`.
#[doc(alias = "nvrtcBundledHeadersInfo")]
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct BundledHeadersInfo {
    /// `available`, at offset 0.
    pub available: i32,
    /// `compressedSize`, at offset 8.
    #[doc(alias = "compressedSize")]
    pub compressed_size: usize,
    /// `uncompressedSize`, at offset 16.
    #[doc(alias = "uncompressedSize")]
    pub uncompressed_size: usize,
    /// `cudaVersionMajor`, at offset 24.
    #[doc(alias = "cudaVersionMajor")]
    pub cuda_version_major: i32,
    /// `cudaVersionMinor`, at offset 28.
    #[doc(alias = "cudaVersionMinor")]
    pub cuda_version_minor: i32,
    /// `numFiles`, at offset 32.
    #[doc(alias = "numFiles")]
    pub num_files: u32,
}
zeroed!(BundledHeadersInfo);
layout!(
    BundledHeadersInfo, size = 40, align = 8, available = 0, compressed_size = 8,
    uncompressed_size = 16, cuda_version_major = 24, cuda_version_minor = 28, num_files =
    32
);

/// `NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE` in C.
#[doc(alias = "NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE")]
pub const INSTALL_HEADERS_FORCE_OVERWRITE: i32 = 1;

/// `NVRTC_INSTALL_HEADERS_NO_WAIT` in C.
#[doc(alias = "NVRTC_INSTALL_HEADERS_NO_WAIT")]
pub const INSTALL_HEADERS_NO_WAIT: i32 = 2;

/// `NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS` in C.
#[doc(alias = "NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS")]
pub const INSTALL_HEADERS_SKIP_IF_EXISTS: i32 = 0;
