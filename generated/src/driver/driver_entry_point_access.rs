// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Driver Entry Point Access

use super::*;

/// Returns the address of a driver function in the form it had in a given CUDA version. An
/// unknown or unsupported name is not an error: the address is then null.
///
/// # Parameters
///
/// - `symbol`: The function's name without a version suffix such as `_v2`.
/// - `pfn` is the return value: The function's address, or null if nothing matched.
/// - `cuda_version` (`cudaVersion` in C): The version as 1000 times the major number plus 10 times the minor, such as 11020 for 11.2. It
///   may not be newer than the driver.
/// - `flags`: Whether to look for the variant for the legacy or the per-thread default stream.
/// - `symbol_status` (`symbolStatus` in C): If given, receives whether the name was found, is unknown or needs a newer version.
///
/// # Errors
///
/// [`GetProcAddressError`] has `InvalidValue`, `NotFound`, `NotSupported`.
///
/// # See also
///
/// [`runtime::get_driver_entry_point_by_version`](crate::runtime::get_driver_entry_point_by_version())
///
/// # In C
///
/// ```c
/// CUresult cuGetProcAddress(
///     const char *symbol,
///     void **pfn,
///     int cudaVersion,
///     cuuint64_t flags,
///     CUdriverProcAddressQueryResult *symbolStatus);
/// ```
///
/// [`sys::cuGetProcAddress`](static@sys::cuGetProcAddress) is the raw function, exported as `cuGetProcAddress_v2`. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__DRIVER__ENTRY__POINT.html).
#[doc(alias("cuGetProcAddress", "cuGetProcAddress_v2"))]
#[inline]
pub fn get_proc_address(
    symbol: &CStr,
    cuda_version: i32,
    flags: DriverProcAddressFlags,
    symbol_status: Option<&mut DriverProcAddressQueryResult>,
) -> Result<*mut c_void, GetProcAddressError> {
    let mut pfn = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGetProcAddress,
            (
                call::pointer(symbol),
                call::pointer(&mut pfn),
                cuda_version,
                flags.as_raw() as _,
                call::pointer(symbol_status),
            ),
        )
    };
    call::check(returned, pfn)
}

/// Why [`get_proc_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetProcAddressError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetProcAddressError, "cuGetProcAddress", [1, 500, 801]);
