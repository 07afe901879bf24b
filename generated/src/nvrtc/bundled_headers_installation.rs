// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Bundled Headers Installation

use super::*;

/// Returns whether NVRTC carries bundled headers, with their size and version, without unpacking
/// them.
///
/// # Parameters
///
/// - `info` is the return value
/// - `error_log` (`errorLog` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: If given, receives a message on failure. A later call on the same thread may overwrite the
///   text.
///
/// # Errors
///
/// [`GetBundledHeadersInfoError`] has `InvalidInput`, `BuiltinOperationFailure`.
///
/// # Safety
///
/// - Each pointer in `error_log` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetBundledHeadersInfo(
///     nvrtcBundledHeadersInfo *info,
///     const char **errorLog);
/// ```
///
/// [`sys::nvrtcGetBundledHeadersInfo`](static@sys::nvrtcGetBundledHeadersInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetBundledHeadersInfo")]
#[inline]
pub unsafe fn get_bundled_headers_info(
    error_log: Option<&mut *const c_char>,
) -> Result<BundledHeadersInfo, GetBundledHeadersInfoError> {
    let mut info = BundledHeadersInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetBundledHeadersInfo,
            (call::pointer(&mut info), call::pointer(error_log)),
        )
    };
    call::check(returned, info)
}

/// Why [`get_bundled_headers_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetBundledHeadersInfoError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// An operation on NVRTC's built-in files failed, such as reading, unpacking or removing the
    /// bundled headers.
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetBundledHeadersInfoError, "nvrtcGetBundledHeadersInfo", [3, 7]);

/// Unpacks the CUDA and CCCL headers that ship inside NVRTC into a directory. Add that directory
/// and its `cccl` subdirectory to the include path when compiling. Concurrent callers, even in
/// other processes, take turns through a file lock.
///
/// Undo it with [`remove_bundled_headers()`].
///
/// # Parameters
///
/// - `install_path` (`installPath` in C): The directory, in UTF-8. It is created if need be.
/// - `flags`: With none, an installation of the same version is left alone.
///   [`InstallHeadersFlags::FORCE_OVERWRITE`] empties the directory first, and
///   [`InstallHeadersFlags::NO_WAIT`] fails rather than wait for the lock.
/// - `error_log` (`errorLog` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: If given, receives a message on failure. A later call on the same thread may overwrite the
///   text.
///
/// # Errors
///
/// [`InstallBundledHeadersError`] has `InvalidInput`, `BuiltinOperationFailure`, `Busy`.
///
/// # Safety
///
/// - Each pointer in `error_log` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`compile_program()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcInstallBundledHeaders(
///     const char *installPath,
///     unsigned int flags,
///     const char **errorLog);
/// ```
///
/// [`sys::nvrtcInstallBundledHeaders`](static@sys::nvrtcInstallBundledHeaders) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcInstallBundledHeaders")]
#[inline]
pub unsafe fn install_bundled_headers(
    install_path: &CStr,
    flags: InstallHeadersFlags,
    error_log: Option<&mut *const c_char>,
) -> Result<(), InstallBundledHeadersError> {
    unsafe {
        call::run(
            &sys::nvrtcInstallBundledHeaders,
            (call::pointer(install_path), flags.as_raw(), call::pointer(error_log)),
        )
    }
}

/// Why [`install_bundled_headers()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InstallBundledHeadersError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// An operation on NVRTC's built-in files failed, such as reading, unpacking or removing the
    /// bundled headers.
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// Another process is installing the headers.
    /// `NVRTC_ERROR_BUSY` (18): documented.
    Busy,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InstallBundledHeadersError, "nvrtcInstallBundledHeaders", [3, 7, 18]);

/// Deletes everything in a directory of installed headers, even files that NVRTC did not put
/// there.
///
/// # Parameters
///
/// - `install_path` (`installPath` in C): The directory that was given to [`install_bundled_headers()`].
/// - `error_log` (`errorLog` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once: If given, receives a message on failure. A later call on the same thread may overwrite the
///   text.
///
/// # Errors
///
/// [`RemoveBundledHeadersError`] has `InvalidInput`, `BuiltinOperationFailure`.
///
/// # Safety
///
/// - Each pointer in `error_log` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcRemoveBundledHeaders(
///     const char *installPath,
///     const char **errorLog);
/// ```
///
/// [`sys::nvrtcRemoveBundledHeaders`](static@sys::nvrtcRemoveBundledHeaders) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcRemoveBundledHeaders")]
#[inline]
pub unsafe fn remove_bundled_headers(
    install_path: &CStr,
    error_log: Option<&mut *const c_char>,
) -> Result<(), RemoveBundledHeadersError> {
    unsafe {
        call::run(
            &sys::nvrtcRemoveBundledHeaders,
            (call::pointer(install_path), call::pointer(error_log)),
        )
    }
}

/// Why [`remove_bundled_headers()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum RemoveBundledHeadersError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// An operation on NVRTC's built-in files failed, such as reading, unpacking or removing the
    /// bundled headers.
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(RemoveBundledHeadersError, "nvrtcRemoveBundledHeaders", [3, 7]);

/// A description of the headers that ship inside NVRTC, from [`get_bundled_headers_info()`].
///
/// The C struct `nvrtcBundledHeadersInfo`.
#[doc(alias = "nvrtcBundledHeadersInfo")]
#[derive(Debug)]
#[repr(C)]
pub struct BundledHeadersInfo {
    /// Zero if NVRTC carries no headers, and non-zero if it does.
    ///
    /// `available`, at offset 0.
    pub available: i32,
    /// The size of the packed archive, in bytes.
    ///
    /// `compressedSize`, at offset 8.
    #[doc(alias = "compressedSize")]
    pub compressed_size: usize,
    /// Roughly how much room the unpacked headers take, in bytes.
    ///
    /// `uncompressedSize`, at offset 16.
    #[doc(alias = "uncompressedSize")]
    pub uncompressed_size: usize,
    /// The major number of the CUDA release that the headers come from.
    ///
    /// `cudaVersionMajor`, at offset 24.
    #[doc(alias = "cudaVersionMajor")]
    pub cuda_version_major: i32,
    /// The minor number of the CUDA release that the headers come from.
    ///
    /// `cudaVersionMinor`, at offset 28.
    #[doc(alias = "cudaVersionMinor")]
    pub cuda_version_minor: i32,
    /// `numFiles`, at offset 32.
    #[doc(alias = "numFiles")]
    pub num_files: u32,
}
copy!(BundledHeadersInfo);
zeroed!(BundledHeadersInfo);
layout!(
    BundledHeadersInfo, size = 40, align = 8, compressed_size = 8, uncompressed_size =
    16, cuda_version_major = 24, cuda_version_minor = 28, num_files = 32
);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InstallHeadersFlags(u32);
impl InstallHeadersFlags {
    /// `NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS` in C.
    #[doc(alias = "NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS")]
    pub const SKIP_IF_EXISTS: Self = Self(0x0);
    /// `NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE` in C.
    #[doc(alias = "NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE")]
    pub const FORCE_OVERWRITE: Self = Self(0x1);
    /// `NVRTC_INSTALL_HEADERS_NO_WAIT` in C.
    #[doc(alias = "NVRTC_INSTALL_HEADERS_NO_WAIT")]
    pub const NO_WAIT: Self = Self(0x2);
}
flags!(InstallHeadersFlags, u32, [SKIP_IF_EXISTS = 0, FORCE_OVERWRITE = 1, NO_WAIT = 2]);
