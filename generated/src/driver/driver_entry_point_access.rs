// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Driver Entry Point Access

use super::*;

/// Calls `cuGetProcAddress` (Driver Entry Point Access).
///
/// # Parameters
///
/// - `symbol`
/// - `pfn` is the return value
/// - `cuda_version` (`cudaVersion` in C)
/// - `flags`
/// - `symbol_status` (`symbolStatus` in C)
///
/// # Errors
///
/// [`GetProcAddressError`] has `InvalidValue`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetProcAddressError, "cuGetProcAddress", [1, 801]);
