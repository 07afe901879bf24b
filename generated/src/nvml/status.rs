// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of an NVML call: success, or the reason why it failed.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("nvmlReturn_t", "nvmlReturn_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call worked.
    ///
    /// `NVML_SUCCESS` in C.
    #[doc(alias = "NVML_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// NVML has not been started. Call [`init()`] first.
    ///
    /// `NVML_ERROR_UNINITIALIZED` in C.
    #[doc(alias = "NVML_ERROR_UNINITIALIZED")]
    pub const UNINITIALIZED: Self = Self(1);
    /// One of the arguments is not acceptable, such as a bad handle or an index out of range.
    ///
    /// `NVML_ERROR_INVALID_ARGUMENT` in C.
    #[doc(alias = "NVML_ERROR_INVALID_ARGUMENT")]
    pub const INVALID_ARGUMENT: Self = Self(2);
    /// This device does not offer the feature.
    ///
    /// `NVML_ERROR_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_ERROR_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(3);
    /// The user lacks the rights for this call. Most changes of settings need root or an
    /// administrator.
    ///
    /// `NVML_ERROR_NO_PERMISSION` in C.
    #[doc(alias = "NVML_ERROR_NO_PERMISSION")]
    pub const NO_PERMISSION: Self = Self(4);
    /// NVML had been started before. The code is deprecated, since repeated initialisation is now
    /// counted and allowed.
    ///
    /// `NVML_ERROR_ALREADY_INITIALIZED` in C.
    /// Only old drivers have its cause.
    #[doc(alias = "NVML_ERROR_ALREADY_INITIALIZED")]
    pub const ALREADY_INITIALIZED: Self = Self(5);
    /// Nothing matched what was looked for.
    ///
    /// `NVML_ERROR_NOT_FOUND` in C.
    #[doc(alias = "NVML_ERROR_NOT_FOUND")]
    pub const NOT_FOUND: Self = Self(6);
    /// A buffer is too small for the answer. Try again with a larger one.
    ///
    /// `NVML_ERROR_INSUFFICIENT_SIZE` in C.
    #[doc(alias = "NVML_ERROR_INSUFFICIENT_SIZE")]
    pub const INSUFFICIENT_SIZE: Self = Self(7);
    /// A GPU is short of power. Check that its power cables are plugged in correctly.
    ///
    /// `NVML_ERROR_INSUFFICIENT_POWER` in C.
    #[doc(alias = "NVML_ERROR_INSUFFICIENT_POWER")]
    pub const INSUFFICIENT_POWER: Self = Self(8);
    /// No NVIDIA driver is running on this machine.
    ///
    /// `NVML_ERROR_DRIVER_NOT_LOADED` in C.
    #[doc(alias = "NVML_ERROR_DRIVER_NOT_LOADED")]
    pub const DRIVER_NOT_LOADED: Self = Self(9);
    /// The time allowed for the wait ran out.
    ///
    /// `NVML_ERROR_TIMEOUT` in C.
    #[doc(alias = "NVML_ERROR_TIMEOUT")]
    pub const TIMEOUT: Self = Self(10);
    /// The kernel driver found a problem with a GPU's interrupts.
    ///
    /// `NVML_ERROR_IRQ_ISSUE` in C.
    #[doc(alias = "NVML_ERROR_IRQ_ISSUE")]
    pub const IRQ_ISSUE: Self = Self(11);
    /// NVML's shared library is missing or would not load.
    ///
    /// `NVML_ERROR_LIBRARY_NOT_FOUND` in C.
    #[doc(alias = "NVML_ERROR_LIBRARY_NOT_FOUND")]
    pub const LIBRARY_NOT_FOUND: Self = Self(12);
    /// The installed NVML lacks this function, usually because the driver is too old.
    ///
    /// `NVML_ERROR_FUNCTION_NOT_FOUND` in C.
    #[doc(alias = "NVML_ERROR_FUNCTION_NOT_FOUND")]
    pub const FUNCTION_NOT_FOUND: Self = Self(13);
    /// The data in the GPU's infoROM is damaged.
    ///
    /// `NVML_ERROR_CORRUPTED_INFOROM` in C.
    #[doc(alias = "NVML_ERROR_CORRUPTED_INFOROM")]
    pub const CORRUPTED_INFOROM: Self = Self(14);
    /// The GPU can no longer be reached, for example because it dropped off the bus.
    ///
    /// `NVML_ERROR_GPU_IS_LOST` in C.
    #[doc(alias = "NVML_ERROR_GPU_IS_LOST")]
    pub const GPU_IS_LOST: Self = Self(15);
    /// The GPU is unusable until it has been reset.
    ///
    /// `NVML_ERROR_RESET_REQUIRED` in C.
    #[doc(alias = "NVML_ERROR_RESET_REQUIRED")]
    pub const RESET_REQUIRED: Self = Self(16);
    /// The operating system reported a failure.
    ///
    /// `NVML_ERROR_OPERATING_SYSTEM` in C.
    #[doc(alias = "NVML_ERROR_OPERATING_SYSTEM")]
    pub const OPERATING_SYSTEM: Self = Self(17);
    /// The library and the loaded driver are of different versions. This is common after a driver
    /// upgrade without a reboot.
    ///
    /// `NVML_ERROR_LIB_RM_VERSION_MISMATCH` in C.
    #[doc(alias = "NVML_ERROR_LIB_RM_VERSION_MISMATCH")]
    pub const LIB_RM_VERSION_MISMATCH: Self = Self(18);
    /// Something is using the GPU, which rules out this call. Stop that work and try again.
    ///
    /// `NVML_ERROR_IN_USE` in C.
    #[doc(alias = "NVML_ERROR_IN_USE")]
    pub const IN_USE: Self = Self(19);
    /// There was not enough memory for the call.
    ///
    /// `NVML_ERROR_MEMORY` in C.
    #[doc(alias = "NVML_ERROR_MEMORY")]
    pub const MEMORY: Self = Self(20);
    /// There is no data to return.
    ///
    /// `NVML_ERROR_NO_DATA` in C.
    /// No page says which call gives it, so a function has a variant for it only where one has been
    /// seen to.
    #[doc(alias = "NVML_ERROR_NO_DATA")]
    pub const NO_DATA: Self = Self(21);
    /// This vGPU operation cannot be done while the device has ECC turned on.
    ///
    /// `NVML_ERROR_VGPU_ECC_NOT_SUPPORTED` in C.
    /// No page says which call gives it, so a function has a variant for it only where one has been
    /// seen to.
    #[doc(alias = "NVML_ERROR_VGPU_ECC_NOT_SUPPORTED")]
    pub const VGPU_ECC_NOT_SUPPORTED: Self = Self(22);
    /// Some vital resource that is not memory has run out.
    ///
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` in C.
    #[doc(alias = "NVML_ERROR_INSUFFICIENT_RESOURCES")]
    pub const INSUFFICIENT_RESOURCES: Self = Self(23);
    /// The frequency that was asked for is not supported.
    ///
    /// `NVML_ERROR_FREQ_NOT_SUPPORTED` in C.
    #[doc(alias = "NVML_ERROR_FREQ_NOT_SUPPORTED")]
    pub const FREQ_NOT_SUPPORTED: Self = Self(24);
    /// The version given, usually in a structure's version field, is not one that this NVML accepts.
    ///
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` in C.
    #[doc(alias = "NVML_ERROR_ARGUMENT_VERSION_MISMATCH")]
    pub const ARGUMENT_VERSION_MISMATCH: Self = Self(25);
    /// The feature that was asked for is deprecated.
    ///
    /// `NVML_ERROR_DEPRECATED` in C.
    #[doc(alias = "NVML_ERROR_DEPRECATED")]
    pub const DEPRECATED: Self = Self(26);
    /// The system cannot serve this call yet.
    ///
    /// `NVML_ERROR_NOT_READY` in C.
    #[doc(alias = "NVML_ERROR_NOT_READY")]
    pub const NOT_READY: Self = Self(27);
    /// NVML could not find any GPU.
    ///
    /// `NVML_ERROR_GPU_NOT_FOUND` in C.
    #[doc(alias = "NVML_ERROR_GPU_NOT_FOUND")]
    pub const GPU_NOT_FOUND: Self = Self(28);
    /// The resource's present state does not allow this call.
    ///
    /// `NVML_ERROR_INVALID_STATE` in C.
    #[doc(alias = "NVML_ERROR_INVALID_STATE")]
    pub const INVALID_STATE: Self = Self(29);
    /// This device cannot be reset, or not in the way that was asked for.
    ///
    /// `NVML_ERROR_RESET_TYPE_NOT_SUPPORTED` in C.
    /// No page says which call gives it, so a function has a variant for it only where one has been
    /// seen to.
    #[doc(alias = "NVML_ERROR_RESET_TYPE_NOT_SUPPORTED")]
    pub const RESET_TYPE_NOT_SUPPORTED: Self = Self(30);
    /// Something went wrong inside the driver.
    ///
    /// `NVML_ERROR_UNKNOWN` in C.
    #[doc(alias = "NVML_ERROR_UNKNOWN")]
    pub const UNKNOWN: Self = Self(999);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::UNINITIALIZED,
        Self::INVALID_ARGUMENT,
        Self::NOT_SUPPORTED,
        Self::NO_PERMISSION,
        Self::ALREADY_INITIALIZED,
        Self::NOT_FOUND,
        Self::INSUFFICIENT_SIZE,
        Self::INSUFFICIENT_POWER,
        Self::DRIVER_NOT_LOADED,
        Self::TIMEOUT,
        Self::IRQ_ISSUE,
        Self::LIBRARY_NOT_FOUND,
        Self::FUNCTION_NOT_FOUND,
        Self::CORRUPTED_INFOROM,
        Self::GPU_IS_LOST,
        Self::RESET_REQUIRED,
        Self::OPERATING_SYSTEM,
        Self::LIB_RM_VERSION_MISMATCH,
        Self::IN_USE,
        Self::MEMORY,
        Self::NO_DATA,
        Self::VGPU_ECC_NOT_SUPPORTED,
        Self::INSUFFICIENT_RESOURCES,
        Self::FREQ_NOT_SUPPORTED,
        Self::ARGUMENT_VERSION_MISMATCH,
        Self::DEPRECATED,
        Self::NOT_READY,
        Self::GPU_NOT_FOUND,
        Self::INVALID_STATE,
        Self::RESET_TYPE_NOT_SUPPORTED,
        Self::UNKNOWN,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                NVML_SUCCESS NVML_ERROR_UNINITIALIZED NVML_ERROR_INVALID_ARGUMENT
                NVML_ERROR_NOT_SUPPORTED NVML_ERROR_NO_PERMISSION
                NVML_ERROR_ALREADY_INITIALIZED NVML_ERROR_NOT_FOUND
                NVML_ERROR_INSUFFICIENT_SIZE NVML_ERROR_INSUFFICIENT_POWER
                NVML_ERROR_DRIVER_NOT_LOADED NVML_ERROR_TIMEOUT NVML_ERROR_IRQ_ISSUE
                NVML_ERROR_LIBRARY_NOT_FOUND NVML_ERROR_FUNCTION_NOT_FOUND
                NVML_ERROR_CORRUPTED_INFOROM NVML_ERROR_GPU_IS_LOST
                NVML_ERROR_RESET_REQUIRED NVML_ERROR_OPERATING_SYSTEM
                NVML_ERROR_LIB_RM_VERSION_MISMATCH NVML_ERROR_IN_USE NVML_ERROR_MEMORY
                NVML_ERROR_NO_DATA NVML_ERROR_VGPU_ECC_NOT_SUPPORTED
                NVML_ERROR_INSUFFICIENT_RESOURCES NVML_ERROR_FREQ_NOT_SUPPORTED
                NVML_ERROR_ARGUMENT_VERSION_MISMATCH NVML_ERROR_DEPRECATED
                NVML_ERROR_NOT_READY NVML_ERROR_GPU_NOT_FOUND NVML_ERROR_INVALID_STATE
                NVML_ERROR_RESET_TYPE_NOT_SUPPORTED NVML_ERROR_UNKNOWN
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS UNINITIALIZED INVALID_ARGUMENT NOT_SUPPORTED NO_PERMISSION
                ALREADY_INITIALIZED NOT_FOUND INSUFFICIENT_SIZE INSUFFICIENT_POWER
                DRIVER_NOT_LOADED TIMEOUT IRQ_ISSUE LIBRARY_NOT_FOUND FUNCTION_NOT_FOUND
                CORRUPTED_INFOROM GPU_IS_LOST RESET_REQUIRED OPERATING_SYSTEM
                LIB_RM_VERSION_MISMATCH IN_USE MEMORY NO_DATA VGPU_ECC_NOT_SUPPORTED
                INSUFFICIENT_RESOURCES FREQ_NOT_SUPPORTED ARGUMENT_VERSION_MISMATCH
                DEPRECATED NOT_READY GPU_NOT_FOUND INVALID_STATE RESET_TYPE_NOT_SUPPORTED
                UNKNOWN
            ),
        )
    }
    /// Whether it reports success.
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self.0, 0)
    }
    /// Whether the library's state is lost, so that later calls fail too.
    #[inline]
    pub const fn is_fatal(self) -> bool {
        false
    }
}

status!(
    Status, u32, invalid = 2, too_small = Some(7), not_ready = None, hint =
    "later calls will fail too"
);
