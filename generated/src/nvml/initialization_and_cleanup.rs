// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Initialization and Cleanup

use super::*;

/// Initialises NVML, which must be done before any other call. A GPU is set up only when its
/// handle is first fetched, so a faulty one does not block the rest. Match each call with one
/// [`shutdown()`].
///
/// Undo it with [`shutdown()`].
///
/// # Errors
///
/// [`InitError`] has `NoPermission`, `DriverNotLoaded`, `OperatingSystem`, `LibRmVersionMismatch`,
/// `Memory`, `GpuNotFound`, `Unknown`.
///
/// # See also
///
/// [`shutdown()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlInit(void);
/// ```
///
/// [`sys::nvmlInit`](static@sys::nvmlInit) is the raw function, exported as `nvmlInit_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlInitializationAndCleanup.html).
#[doc(alias("nvmlInit", "nvmlInit_v2"))]
#[inline]
pub fn init() -> Result<(), InitError> {
    unsafe { call::run(&sys::nvmlInit, ()) }
}

/// Why [`init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitError {
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// No NVIDIA driver is running on this machine.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_DRIVER_NOT_LOADED` (9): documented.
    DriverNotLoaded,
    /// The operating system reported a failure.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): from an override.
    OperatingSystem,
    /// The library and the loaded driver are of different versions.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_LIB_RM_VERSION_MISMATCH` (18): from an override.
    LibRmVersionMismatch,
    /// There is not enough host memory.
    /// `NVML_ERROR_MEMORY` (20): from an override.
    Memory,
    /// NVML could not find any GPU.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_GPU_NOT_FOUND` (28): from an override.
    GpuNotFound,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitError, "nvmlInit", [4, 9, 17, 18, 20, 28, 999]);

/// Initialises NVML as [`init()`] does, with flags that adjust how it starts. Match each call
/// with one [`shutdown()`].
///
/// Undo it with [`shutdown()`].
///
/// # Parameters
///
/// - `flags`: Any combination of options, except that MPS locality domains rule out
///   [`InitFlags::NO_ATTACH`].
///
/// # Errors
///
/// [`InitWithFlagsError`] has `InvalidArgument`, `NoPermission`, `DriverNotLoaded`,
/// `OperatingSystem`, `LibRmVersionMismatch`, `Memory`, `GpuNotFound`, `Unknown`.
///
/// # See also
///
/// [`shutdown()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlInitWithFlags(unsigned int flags);
/// ```
///
/// [`sys::nvmlInitWithFlags`](static@sys::nvmlInitWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlInitializationAndCleanup.html).
#[doc(alias = "nvmlInitWithFlags")]
#[inline]
pub fn init_with_flags(flags: InitFlags) -> Result<(), InitWithFlagsError> {
    unsafe { call::run(&sys::nvmlInitWithFlags, (flags.as_raw(),)) }
}

/// Why [`init_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitWithFlagsError {
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// No NVIDIA driver is running on this machine.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_DRIVER_NOT_LOADED` (9): documented.
    DriverNotLoaded,
    /// The operating system reported a failure.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_OPERATING_SYSTEM` (17): from an override.
    OperatingSystem,
    /// The library and the loaded driver are of different versions.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_LIB_RM_VERSION_MISMATCH` (18): from an override.
    LibRmVersionMismatch,
    /// There is not enough host memory.
    /// `NVML_ERROR_MEMORY` (20): from an override.
    Memory,
    /// NVML could not find any GPU.
    /// The kernel's driver is missing, blocked, of another version than the library, or has no GPU.
    /// `NVML_ERROR_GPU_NOT_FOUND` (28): from an override.
    GpuNotFound,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitWithFlagsError, "nvmlInitWithFlags", [2, 4, 9, 17, 18, 20, 28, 999]);

/// Undoes one initialisation of NVML, and frees the library's resources if it was the last.
/// Surplus calls are not an error.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`ShutdownError`] has `Uninitialized`, `Unknown`.
///
/// # Safety
///
/// - If this matches the last initialization, no other call may be under way, and no handle may be used afterwards.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlShutdown(void);
/// ```
///
/// [`sys::nvmlShutdown`](static@sys::nvmlShutdown) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlInitializationAndCleanup.html).
#[doc(alias = "nvmlShutdown")]
#[inline]
pub unsafe fn shutdown() -> Result<(), ShutdownError> {
    unsafe { call::run(&sys::nvmlShutdown, ()) }
}

/// Why [`shutdown()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ShutdownError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ShutdownError, "nvmlShutdown", [1, 999]);

/// Flags that C defines as macros.
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InitFlags(u32);
impl InitFlags {
    /// `NVML_INIT_FLAG_NO_GPUS` in C.
    #[doc(alias = "NVML_INIT_FLAG_NO_GPUS")]
    pub const NO_GPUS: Self = Self(0x1);
    /// `NVML_INIT_FLAG_NO_ATTACH` in C.
    #[doc(alias = "NVML_INIT_FLAG_NO_ATTACH")]
    pub const NO_ATTACH: Self = Self(0x2);
    /// `NVML_INIT_FLAG_FORCE_INIT` in C.
    #[doc(alias = "NVML_INIT_FLAG_FORCE_INIT")]
    pub const FORCE_INIT: Self = Self(0x4);
}
flags!(InitFlags, u32, [NO_GPUS = 1, NO_ATTACH = 2, FORCE_INIT = 4]);
