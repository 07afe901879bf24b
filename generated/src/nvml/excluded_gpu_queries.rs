// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Excluded GPU Queries

use super::*;

/// Calls `nvmlGetExcludedDeviceCount` (Excluded GPU Queries).
///
/// # Parameters
///
/// - `deviceCount` is the return value
///
/// # Errors
///
/// [`GetExcludedDeviceCountError`] has `InvalidArgument`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetExcludedDeviceCount(unsigned int *deviceCount);
/// ```
///
/// [`sys::nvmlGetExcludedDeviceCount`](static@sys::nvmlGetExcludedDeviceCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlExcludedGpuQueries.html).
#[doc(alias = "nvmlGetExcludedDeviceCount")]
#[inline]
pub fn get_excluded_device_count() -> Result<u32, GetExcludedDeviceCountError> {
    let mut device_count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGetExcludedDeviceCount,
            (call::pointer(&mut device_count),),
        )
    };
    call::check(returned, device_count)
}

/// Why [`get_excluded_device_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetExcludedDeviceCountError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetExcludedDeviceCountError, "nvmlGetExcludedDeviceCount", [2]);

/// Calls `nvmlGetExcludedDeviceInfoByIndex` (Excluded GPU Queries).
///
/// # Parameters
///
/// - `index`
/// - `info` is the return value
///
/// # Errors
///
/// [`GetExcludedDeviceInfoByIndexError`] has `InvalidArgument`.
///
/// # See also
///
/// [`get_excluded_device_count()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetExcludedDeviceInfoByIndex(
///     unsigned int index,
///     nvmlExcludedDeviceInfo_t *info);
/// ```
///
/// [`sys::nvmlGetExcludedDeviceInfoByIndex`](static@sys::nvmlGetExcludedDeviceInfoByIndex) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlExcludedGpuQueries.html).
#[doc(alias = "nvmlGetExcludedDeviceInfoByIndex")]
#[inline]
pub fn get_excluded_device_info_by_index(
    index: u32,
) -> Result<ExcludedDeviceInfo, GetExcludedDeviceInfoByIndexError> {
    let mut info = ExcludedDeviceInfo::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlGetExcludedDeviceInfoByIndex,
            (index, call::pointer(&mut info)),
        )
    };
    call::check(returned, info)
}

/// Why [`get_excluded_device_info_by_index()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetExcludedDeviceInfoByIndexError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetExcludedDeviceInfoByIndexError, "nvmlGetExcludedDeviceInfoByIndex", [2]);

/// The C struct `nvmlExcludedDeviceInfo_t`.
#[doc(alias("nvmlExcludedDeviceInfo_t", "nvmlExcludedDeviceInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct ExcludedDeviceInfo {
    /// `pciInfo`, at offset 0.
    #[doc(alias = "pciInfo")]
    pub pci_info: PciInfo,
    /// `uuid`, at offset 68.
    pub uuid: [c_char; 80],
}
copy!(ExcludedDeviceInfo);
zeroed!(ExcludedDeviceInfo);
layout!(ExcludedDeviceInfo, size = 148, align = 4, uuid = 68);
