// Written by doxybind. Do not edit: change the configuration and generate it again.

//! System Queries

use super::*;

/// Calls `nvmlSystemGetCPER_v1` (System Queries).
///
/// # Parameters
///
/// - `cper`
///
/// # Errors
///
/// [`SystemGetCperV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `InsufficientSize`, `Unknown`.
///
/// # Safety
///
/// - Each address in `cper` must refer to memory that is live, and large enough for what the call does with it.
/// - Each pointer in `cper` must be valid for as long as, and in the way that, the library uses it.
/// - Each array in `cper` must hold its terminator, or as many elements as its count says.
/// - The cursor in `cper` must be as the last call left it, unless its handle is set to start again.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetCPER_v1(nvmlGetCPER_v1_t *cper);
/// ```
///
/// [`sys::nvmlSystemGetCPER_v1`](static@sys::nvmlSystemGetCPER_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetCPER_v1")]
#[inline]
pub unsafe fn system_get_cper_v1(
    cper: &mut GetCperV1,
) -> Result<(), SystemGetCperV1Error> {
    unsafe { call::run(&sys::nvmlSystemGetCPER_v1, (call::pointer(cper),)) }
}

/// Why [`system_get_cper_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetCperV1Error {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetCperV1Error, "nvmlSystemGetCPER_v1", [1, 2, 3, 4, 7, 999]);

/// Calls `nvmlSystemGetCudaDriverVersion` (System Queries).
///
/// # Parameters
///
/// - `cudaDriverVersion` is the return value
///
/// # Errors
///
/// [`SystemGetCudaDriverVersionError`] has `InvalidArgument`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *cudaDriverVersion);
/// ```
///
/// [`sys::nvmlSystemGetCudaDriverVersion`](static@sys::nvmlSystemGetCudaDriverVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetCudaDriverVersion")]
#[inline]
pub fn system_get_cuda_driver_version() -> Result<i32, SystemGetCudaDriverVersionError> {
    let mut cuda_driver_version = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlSystemGetCudaDriverVersion,
            (call::pointer(&mut cuda_driver_version),),
        )
    };
    call::check(returned, cuda_driver_version)
}

/// Why [`system_get_cuda_driver_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetCudaDriverVersionError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetCudaDriverVersionError, "nvmlSystemGetCudaDriverVersion", [2]);

/// Calls `nvmlSystemGetCudaDriverVersion_v2` (System Queries).
///
/// # Parameters
///
/// - `cudaDriverVersion` is the return value
///
/// # Errors
///
/// [`SystemGetCudaDriverVersionV2Error`] has `InvalidArgument`, `LibraryNotFound`,
/// `FunctionNotFound`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetCudaDriverVersion_v2(int *cudaDriverVersion);
/// ```
///
/// [`sys::nvmlSystemGetCudaDriverVersion_v2`](static@sys::nvmlSystemGetCudaDriverVersion_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetCudaDriverVersion_v2")]
#[inline]
pub fn system_get_cuda_driver_version_v2() -> Result<
    i32,
    SystemGetCudaDriverVersionV2Error,
> {
    let mut cuda_driver_version = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlSystemGetCudaDriverVersion_v2,
            (call::pointer(&mut cuda_driver_version),),
        )
    };
    call::check(returned, cuda_driver_version)
}

/// Why [`system_get_cuda_driver_version_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetCudaDriverVersionV2Error {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_LIBRARY_NOT_FOUND` (12): documented.
    LibraryNotFound,
    /// `NVML_ERROR_FUNCTION_NOT_FOUND` (13): documented.
    FunctionNotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetCudaDriverVersionV2Error, "nvmlSystemGetCudaDriverVersion_v2", [2, 12, 13]
);

/// Calls `nvmlSystemGetDriverBranch` (System Queries).
///
/// # Parameters
///
/// - `branch_info` (`branchInfo` in C)
/// - `length`
///
/// # Errors
///
/// [`SystemGetDriverBranchError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`,
/// `Unknown`.
///
/// # Safety
///
/// - Each `version` in `branch_info` must stay as `Default` sets it.
/// - Each array in `branch_info` must hold its terminator, or as many elements as its count says.
/// - `length` must not exceed the length of `branch_info.branch`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetDriverBranch(
///     nvmlSystemDriverBranchInfo_t *branchInfo,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetDriverBranch`](static@sys::nvmlSystemGetDriverBranch) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetDriverBranch")]
#[inline]
pub unsafe fn system_get_driver_branch(
    branch_info: &mut SystemDriverBranchInfo,
    length: u32,
) -> Result<(), SystemGetDriverBranchError> {
    unsafe {
        call::run(&sys::nvmlSystemGetDriverBranch, (call::pointer(branch_info), length))
    }
}

/// Why [`system_get_driver_branch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetDriverBranchError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetDriverBranchError, "nvmlSystemGetDriverBranch", [1, 2, 7, 999]);

/// Calls `nvmlSystemGetDriverVersion` (System Queries).
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`SystemGetDriverVersionError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetDriverVersion`](static@sys::nvmlSystemGetDriverVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetDriverVersion")]
#[inline]
pub fn system_get_driver_version() -> Result<String, SystemGetDriverVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, SystemGetDriverVersionError>()?;
        let length = room.capacity::<u32, SystemGetDriverVersionError>()?;
        let returned: Result<_, SystemGetDriverVersionError> = unsafe {
            call::invoke(
                &sys::nvmlSystemGetDriverVersion,
                (call::pointer(version.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`system_get_driver_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetDriverVersionError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetDriverVersionError, "nvmlSystemGetDriverVersion", [1, 2, 7]);

/// Calls `nvmlSystemGetHicVersion` (System Queries).
///
/// # Parameters
///
/// - `hwbcCount` is set so that all of `hwbc_entries` is returned
/// - `hwbcEntries` is the return value
///
/// # Errors
///
/// [`SystemGetHicVersionError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetHicVersion(
///     unsigned int *hwbcCount,
///     nvmlHwbcEntry_t *hwbcEntries);
/// ```
///
/// [`sys::nvmlSystemGetHicVersion`](static@sys::nvmlSystemGetHicVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetHicVersion")]
#[inline]
pub fn system_get_hic_version() -> Result<Vec<HwbcEntry>, SystemGetHicVersionError> {
    let mut room = call::Room::new(64);
    loop {
        let mut hwbc_count = room.capacity::<u32, SystemGetHicVersionError>()?;
        let mut hwbc_entries = room.buffer::<HwbcEntry, SystemGetHicVersionError>()?;
        let returned: Result<_, SystemGetHicVersionError> = unsafe {
            call::invoke(
                &sys::nvmlSystemGetHicVersion,
                (
                    call::pointer(&mut hwbc_count),
                    call::pointer(hwbc_entries.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(hwbc_count);
        if room.sufficed(call::check(returned, ()), filled)? {
            hwbc_entries.truncate(filled);
            return Ok(hwbc_entries);
        }
    }
}

/// Why [`system_get_hic_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetHicVersionError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetHicVersionError, "nvmlSystemGetHicVersion", [1, 2, 7]);

/// Calls `nvmlSystemGetNVMLVersion` (System Queries).
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`SystemGetNvmlVersionError`] has `InvalidArgument`, `InsufficientSize`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetNVMLVersion(char *version, unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetNVMLVersion`](static@sys::nvmlSystemGetNVMLVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetNVMLVersion")]
#[inline]
pub fn system_get_nvml_version() -> Result<String, SystemGetNvmlVersionError> {
    let mut room = call::Room::new(256);
    loop {
        let mut version = room.buffer::<u8, SystemGetNvmlVersionError>()?;
        let length = room.capacity::<u32, SystemGetNvmlVersionError>()?;
        let returned: Result<_, SystemGetNvmlVersionError> = unsafe {
            call::invoke(
                &sys::nvmlSystemGetNVMLVersion,
                (call::pointer(version.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&version);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&version));
        }
    }
}

/// Why [`system_get_nvml_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetNvmlVersionError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetNvmlVersionError, "nvmlSystemGetNVMLVersion", [2, 7]);

/// Calls `nvmlSystemGetProcessName` (System Queries).
///
/// # Parameters
///
/// - `pid`
/// - `name` is the return value
/// - `length` is set so that all of `name` is returned
///
/// # Errors
///
/// [`SystemGetProcessNameError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`, `NotFound`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetProcessName(
///     unsigned int pid,
///     char *name,
///     unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetProcessName`](static@sys::nvmlSystemGetProcessName) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetProcessName")]
#[inline]
pub fn system_get_process_name(pid: u32) -> Result<String, SystemGetProcessNameError> {
    let mut room = call::Room::new(256);
    loop {
        let mut name = room.buffer::<u8, SystemGetProcessNameError>()?;
        let length = room.capacity::<u32, SystemGetProcessNameError>()?;
        let returned: Result<_, SystemGetProcessNameError> = unsafe {
            call::invoke(
                &sys::nvmlSystemGetProcessName,
                (pid, call::pointer(name.as_mut_slice()), length),
            )
        };
        let filled = call::text_length(&name);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&name));
        }
    }
}

/// Why [`system_get_process_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetProcessNameError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetProcessNameError, "nvmlSystemGetProcessName", [1, 2, 4, 6, 999]);

/// Calls `nvmlSystemGetTopologyGpuSet` (System Queries).
///
/// # Parameters
///
/// - `cpu_number` (`cpuNumber` in C)
/// - `count` is set so that all of `device_array` is returned
/// - `deviceArray` is the return value
///
/// # Errors
///
/// [`SystemGetTopologyGpuSetError`] has `InvalidArgument`, `NotSupported`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetTopologyGpuSet(
///     unsigned int cpuNumber,
///     unsigned int *count,
///     nvmlDevice_t *deviceArray);
/// ```
///
/// [`sys::nvmlSystemGetTopologyGpuSet`](static@sys::nvmlSystemGetTopologyGpuSet) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[doc(alias = "nvmlSystemGetTopologyGpuSet")]
#[inline]
pub fn system_get_topology_gpu_set(
    cpu_number: u32,
) -> Result<Vec<Device>, SystemGetTopologyGpuSetError> {
    let mut room = call::Room::exact();
    loop {
        let mut count = room.capacity::<u32, SystemGetTopologyGpuSetError>()?;
        let mut device_array = room.buffer::<Device, SystemGetTopologyGpuSetError>()?;
        let returned: Result<_, SystemGetTopologyGpuSetError> = unsafe {
            call::invoke(
                &sys::nvmlSystemGetTopologyGpuSet,
                (
                    cpu_number,
                    call::pointer(&mut count),
                    call::pointer(device_array.as_mut_slice()),
                ),
            )
        };
        let filled = call::Integer::elements(count);
        if room.sufficed(call::check(returned, ()), filled)? {
            device_array.truncate(filled);
            return Ok(device_array);
        }
    }
}

/// Why [`system_get_topology_gpu_set()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemGetTopologyGpuSetError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetTopologyGpuSetError, "nvmlSystemGetTopologyGpuSet", [2, 3, 999]);

/// The C struct `nvmlSystemDriverBranchInfo_t`.
#[doc(alias("nvmlSystemDriverBranchInfo_t", "nvmlSystemDriverBranchInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemDriverBranchInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// `branch`, at offset 4.
    pub branch: [c_char; 80],
}
copy!(SystemDriverBranchInfo);
zeroed!(SystemDriverBranchInfo, version = sys::nvmlSystemDriverBranchInfo_v1);
layout!(SystemDriverBranchInfo, size = 84, align = 4, branch = 4);

/// The C type `nvmlSystemDriverBranchInfo_v1_t`.
#[doc(alias = "nvmlSystemDriverBranchInfo_v1_t")]
pub type SystemDriverBranchInfoV1 = SystemDriverBranchInfo;
