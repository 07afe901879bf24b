// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Version Management

use super::*;

/// Returns the newest CUDA version that the installed driver can run.
///
/// # Parameters
///
/// - `driverVersion` is the return value: The version as 1000 times the major number plus 10 times the minor, such as 12040 for 12.4.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VERSION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DriverGetVersionError, "cuDriverGetVersion", [1]);
