// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Initialization and Cleanup

use super::*;

/// Calls `nvmlInit` (Initialization and Cleanup).
///
/// # Errors
///
/// [`InitError`] has `NoPermission`, `DriverNotLoaded`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[doc(alias("nvmlInit", "nvmlInit_v2"))]
#[inline]
pub fn init() -> Result<(), InitError> {
    unsafe { call::run(&sys::nvmlInit, ()) }
}

/// Why [`init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitError {
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_DRIVER_NOT_LOADED` (9): documented.
    DriverNotLoaded,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitError, "nvmlInit", [4, 9, 999]);

/// Calls `nvmlInitWithFlags` (Initialization and Cleanup).
///
/// # Parameters
///
/// - `flags`
///
/// # Errors
///
/// [`InitWithFlagsError`] has `NoPermission`, `DriverNotLoaded`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[doc(alias = "nvmlInitWithFlags")]
#[inline]
pub fn init_with_flags(flags: InitFlags) -> Result<(), InitWithFlagsError> {
    unsafe { call::run(&sys::nvmlInitWithFlags, (flags.as_raw(),)) }
}

/// Why [`init_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum InitWithFlagsError {
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_DRIVER_NOT_LOADED` (9): documented.
    DriverNotLoaded,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(InitWithFlagsError, "nvmlInitWithFlags", [4, 9, 999]);

/// Calls `nvmlShutdown` (Initialization and Cleanup).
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlInitializationAndCleanup.html).
#[doc(alias = "nvmlShutdown")]
#[inline]
pub unsafe fn shutdown() -> Result<(), ShutdownError> {
    unsafe { call::run(&sys::nvmlShutdown, ()) }
}

/// Why [`shutdown()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ShutdownError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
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
