// Written by doxybind. Do not edit: change the configuration and generate it again.

//! System Queries

use super::*;

/// Reads the next batch of error records in the Common Platform Error Record (CPER) format. Call
/// again with the cursor untouched until the size comes back as zero. Needs root.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `cper`: The buffer to fill, and a cursor that holds the filter. Set the cursor's handle to
///   [`CPER_CURSOR_HANDLE_INIT`] at the start and whenever the filter changes.
///
/// # Errors
///
/// [`SystemGetCperV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `NoPermission`,
/// `InsufficientSize`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetCperV1Error, "nvmlSystemGetCPER_v1", [1, 2, 3, 4, 7, 25, 999]);

/// Returns the installed CUDA driver's version. If the CUDA library is missing, it gives a
/// version known to be supported instead of failing.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `cudaDriverVersion` is the return value
///
/// # Errors
///
/// [`SystemGetCudaDriverVersionError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *cudaDriverVersion);
/// ```
///
/// [`sys::nvmlSystemGetCudaDriverVersion`](static@sys::nvmlSystemGetCudaDriverVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
error!(SystemGetCudaDriverVersionError, "nvmlSystemGetCudaDriverVersion", [1, 2, 999]);

/// Returns the CUDA driver's version by asking the CUDA library itself. Unlike
/// [`system_get_cuda_driver_version()`], it fails if that library is missing.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `cudaDriverVersion` is the return value
///
/// # Errors
///
/// [`SystemGetCudaDriverVersionV2Error`] has `Uninitialized`, `InvalidArgument`, `LibraryNotFound`,
/// `FunctionNotFound`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetCudaDriverVersion_v2(int *cudaDriverVersion);
/// ```
///
/// [`sys::nvmlSystemGetCudaDriverVersion_v2`](static@sys::nvmlSystemGetCudaDriverVersion_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// NVML's shared library is missing or would not load.
    /// The CUDA driver's library, which it asks, is missing or too old.
    /// `NVML_ERROR_LIBRARY_NOT_FOUND` (12): documented.
    LibraryNotFound,
    /// The installed NVML lacks this function, usually because the driver is too old.
    /// The CUDA driver's library, which it asks, is missing or too old.
    /// `NVML_ERROR_FUNCTION_NOT_FOUND` (13): documented.
    FunctionNotFound,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SystemGetCudaDriverVersionV2Error, "nvmlSystemGetCudaDriverVersion_v2", [1, 2, 12,
    13, 999]
);

/// Reads the name of the branch that the installed NVIDIA driver comes from.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `length`: The room for the name, in bytes. [`SYSTEM_DRIVER_VERSION_BUFFER_SIZE`] is always enough.
///
/// # Errors
///
/// [`SystemGetDriverBranchError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`,
/// `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): observed, not documented.
    /// Seen with nvml 580.178.04: a live device, bad sizes and values, null handles.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetDriverBranchError, "nvmlSystemGetDriverBranch", [1, 2, 7, 25, 999]);

/// Returns the installed graphics driver's version, as text. For the CUDA version, use
/// [`system_get_cuda_driver_version()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`SystemGetDriverVersionError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`,
/// `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetDriverVersion`](static@sys::nvmlSystemGetDriverVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetDriverVersionError, "nvmlSystemGetDriverVersion", [1, 2, 7, 999]);

/// Lists the host interface cards connected to an S-class system, each with its ID and firmware
/// version.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `hwbcCount` is set so that all of `hwbc_entries` is returned
/// - `hwbcEntries` is the return value
///
/// # Errors
///
/// [`SystemGetHicVersionError`] has `Uninitialized`, `InvalidArgument`, `InsufficientSize`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetHicVersionError, "nvmlSystemGetHicVersion", [1, 2, 7, 999]);

/// Returns NVML's own version, as text.
///
/// # Parameters
///
/// - `version` is the return value
/// - `length` is set so that all of `version` is returned
///
/// # Errors
///
/// [`SystemGetNvmlVersionError`] has `InvalidArgument`, `InsufficientSize`, `Unknown`.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemGetNVMLVersion(char *version, unsigned int length);
/// ```
///
/// [`sys::nvmlSystemGetNVMLVersion`](static@sys::nvmlSystemGetNVMLVersion) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetNvmlVersionError, "nvmlSystemGetNVMLVersion", [2, 7, 999]);

/// Returns the name of the process that has a given ID. A long name may be cut short.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `name` is the return value
/// - `length` is set so that all of `name` is returned
///
/// # Errors
///
/// [`SystemGetProcessNameError`] has `Uninitialized`, `InvalidArgument`, `NoPermission`, `NotFound`,
/// `InsufficientSize`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// Nothing matches, or there are no samples for that time.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetProcessNameError, "nvmlSystemGetProcessName", [1, 2, 4, 6, 7, 999]);

/// Lists the GPUs whose affinity includes a given CPU. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `count` is set so that all of `device_array` is returned
/// - `deviceArray` is the return value
///
/// # Errors
///
/// [`SystemGetTopologyGpuSetError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `InsufficientSize`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlSystemQueries.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The result does not fit in the room that was given.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): from an override.
    InsufficientSize,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemGetTopologyGpuSetError, "nvmlSystemGetTopologyGpuSet", [1, 2, 3, 7, 999]);

/// The name of the branch that the installed driver comes from.
///
/// The C struct `nvmlSystemDriverBranchInfo_t`.
#[doc(alias("nvmlSystemDriverBranchInfo_t", "nvmlSystemDriverBranchInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemDriverBranchInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The branch's name, as text.
    ///
    /// `branch`, at offset 4.
    pub branch: [c_char; 80],
}
copy!(SystemDriverBranchInfo);
zeroed!(SystemDriverBranchInfo, version = sys::nvmlSystemDriverBranchInfo_v1);
layout!(SystemDriverBranchInfo, size = 84, align = 4, branch = 4);

/// The C type `nvmlSystemDriverBranchInfo_v1_t`, which is another name for `SystemDriverBranchInfo`.
#[doc(alias = "nvmlSystemDriverBranchInfo_v1_t")]
pub type SystemDriverBranchInfoV1 = SystemDriverBranchInfo;
