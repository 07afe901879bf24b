// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Excluded GPU Queries

use super::*;

/// Returns how many of the system's GPUs are excluded from use.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `deviceCount` is the return value
///
/// # Errors
///
/// [`GetExcludedDeviceCountError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlGetExcludedDeviceCount(unsigned int *deviceCount);
/// ```
///
/// [`sys::nvmlGetExcludedDeviceCount`](static@sys::nvmlGetExcludedDeviceCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlExcludedGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetExcludedDeviceCountError, "nvmlGetExcludedDeviceCount", [1, 2, 999]);

/// Returns the PCI details and the UUID of one excluded GPU.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `index`: A number from zero up to, but not including, the result of [`get_excluded_device_count()`].
/// - `info` is the return value
///
/// # Errors
///
/// [`GetExcludedDeviceInfoByIndexError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlExcludedGpuQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetExcludedDeviceInfoByIndexError, "nvmlGetExcludedDeviceInfoByIndex", [1, 2, 999]
);

/// The C type `nvmlBlacklistDeviceInfo_t`, which is another name for `ExcludedDeviceInfo`.
#[doc(alias = "nvmlBlacklistDeviceInfo_t")]
pub type BlacklistDeviceInfo = ExcludedDeviceInfo;

/// The PCI details and UUID of a GPU that has been excluded from use.
///
/// The C struct `nvmlExcludedDeviceInfo_t`.
#[doc(
    alias(
        "nvmlExcludedDeviceInfo_t",
        "nvmlBlacklistDeviceInfo_t",
        "nvmlExcludedDeviceInfo_st"
    )
)]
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
