// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Version Management

use super::*;

/// Calls `cuDriverGetVersion` (Version Management).
///
/// # Parameters
///
/// - `driverVersion` is the return value
///
/// # Errors
///
/// [`DriverGetVersionError`] has `InvalidValue`.
///
/// # See also
///
/// [`runtime::driver_get_version`](crate::runtime::driver_get_version()),
/// [`runtime::runtime_get_version`](crate::runtime::runtime_get_version())
///
/// # In C
///
/// ```c
/// CUresult cuDriverGetVersion(int *driverVersion);
/// ```
///
/// [`sys::cuDriverGetVersion`](static@sys::cuDriverGetVersion) is the raw function. It needs version 2.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html).
#[doc(alias = "cuDriverGetVersion")]
#[inline]
pub fn driver_get_version() -> Result<i32, DriverGetVersionError> {
    let mut driver_version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cuDriverGetVersion, (call::pointer(&mut driver_version),))
    };
    call::check(returned, driver_version)
}

/// Why [`driver_get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DriverGetVersionError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DriverGetVersionError, "cuDriverGetVersion", [1]);
