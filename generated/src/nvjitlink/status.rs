// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of an nvJitLink call.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias = "nvJitLinkResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `NVJITLINK_SUCCESS` in C.
    #[doc(alias = "NVJITLINK_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// The linker does not know one of the options.
    ///
    /// `NVJITLINK_ERROR_UNRECOGNIZED_OPTION` in C.
    #[doc(alias = "NVJITLINK_ERROR_UNRECOGNIZED_OPTION")]
    pub const UNRECOGNIZED_OPTION: Self = Self(1);
    /// The options name no target. Add one such as `-arch=sm_90`.
    ///
    /// `NVJITLINK_ERROR_MISSING_ARCH` in C.
    #[doc(alias = "NVJITLINK_ERROR_MISSING_ARCH")]
    pub const MISSING_ARCH: Self = Self(2);
    /// An argument or an input was not acceptable.
    ///
    /// `NVJITLINK_ERROR_INVALID_INPUT` in C.
    #[doc(alias = "NVJITLINK_ERROR_INVALID_INPUT")]
    pub const INVALID_INPUT: Self = Self(3);
    /// PTX did not compile. [`get_error_log()`] has the messages.
    ///
    /// `NVJITLINK_ERROR_PTX_COMPILE` in C.
    #[doc(alias = "NVJITLINK_ERROR_PTX_COMPILE")]
    pub const PTX_COMPILE: Self = Self(4);
    /// Intermediate code for link-time optimisation did not compile. [`get_error_log()`] has the
    /// messages.
    ///
    /// `NVJITLINK_ERROR_NVVM_COMPILE` in C.
    #[doc(alias = "NVJITLINK_ERROR_NVVM_COMPILE")]
    pub const NVVM_COMPILE: Self = Self(5);
    /// The linker failed in a way that has no code of its own. The fault can be in the inputs, so
    /// read [`get_error_log()`].
    ///
    /// `NVJITLINK_ERROR_INTERNAL` in C.
    #[doc(alias = "NVJITLINK_ERROR_INTERNAL")]
    pub const INTERNAL: Self = Self(6);
    /// The linker's pool of threads failed.
    ///
    /// `NVJITLINK_ERROR_THREADPOOL` in C.
    #[doc(alias = "NVJITLINK_ERROR_THREADPOOL")]
    pub const THREADPOOL: Self = Self(7);
    /// The linker could not tell what format an input has.
    ///
    /// `NVJITLINK_ERROR_UNRECOGNIZED_INPUT` in C.
    #[doc(alias = "NVJITLINK_ERROR_UNRECOGNIZED_INPUT")]
    pub const UNRECOGNIZED_INPUT: Self = Self(8);
    /// The last stage of making machine code failed.
    ///
    /// `NVJITLINK_ERROR_FINALIZE` in C.
    #[doc(alias = "NVJITLINK_ERROR_FINALIZE")]
    pub const FINALIZE: Self = Self(9);
    /// A handle or a pointer was null.
    ///
    /// `NVJITLINK_ERROR_NULL_INPUT` in C.
    #[doc(alias = "NVJITLINK_ERROR_NULL_INPUT")]
    pub const NULL_INPUT: Self = Self(10);
    /// Some of the options cannot be used together.
    ///
    /// `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS` in C.
    #[doc(alias = "NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS")]
    pub const INCOMPATIBLE_OPTIONS: Self = Self(11);
    /// An input does not have the format that was stated for it.
    ///
    /// `NVJITLINK_ERROR_INCORRECT_INPUT_TYPE` in C.
    #[doc(alias = "NVJITLINK_ERROR_INCORRECT_INPUT_TYPE")]
    pub const INCORRECT_INPUT_TYPE: Self = Self(12);
    /// An input was built for an architecture that does not fit the target.
    ///
    /// `NVJITLINK_ERROR_ARCH_MISMATCH` in C.
    #[doc(alias = "NVJITLINK_ERROR_ARCH_MISMATCH")]
    pub const ARCH_MISMATCH: Self = Self(13);
    /// A library is too old, as when an input comes from a newer toolkit than the linker.
    ///
    /// `NVJITLINK_ERROR_OUTDATED_LIBRARY` in C.
    #[doc(alias = "NVJITLINK_ERROR_OUTDATED_LIBRARY")]
    pub const OUTDATED_LIBRARY: Self = Self(14);
    /// A bundle of device code (fatbin) was expected and not found.
    ///
    /// `NVJITLINK_ERROR_MISSING_FATBIN` in C.
    #[doc(alias = "NVJITLINK_ERROR_MISSING_FATBIN")]
    pub const MISSING_FATBIN: Self = Self(15);
    /// The value of `-arch` is no architecture that the linker knows.
    ///
    /// `NVJITLINK_ERROR_UNRECOGNIZED_ARCH` in C.
    #[doc(alias = "NVJITLINK_ERROR_UNRECOGNIZED_ARCH")]
    pub const UNRECOGNIZED_ARCH: Self = Self(16);
    /// This linker cannot make code for the architecture in `-arch`.
    ///
    /// `NVJITLINK_ERROR_UNSUPPORTED_ARCH` in C.
    #[doc(alias = "NVJITLINK_ERROR_UNSUPPORTED_ARCH")]
    pub const UNSUPPORTED_ARCH: Self = Self(17);
    /// The call or its input needs a linker that was made with `-lto`.
    ///
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` in C.
    #[doc(alias = "NVJITLINK_ERROR_LTO_NOT_ENABLED")]
    pub const LTO_NOT_ENABLED: Self = Self(18);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::UNRECOGNIZED_OPTION,
        Self::MISSING_ARCH,
        Self::INVALID_INPUT,
        Self::PTX_COMPILE,
        Self::NVVM_COMPILE,
        Self::INTERNAL,
        Self::THREADPOOL,
        Self::UNRECOGNIZED_INPUT,
        Self::FINALIZE,
        Self::NULL_INPUT,
        Self::INCOMPATIBLE_OPTIONS,
        Self::INCORRECT_INPUT_TYPE,
        Self::ARCH_MISMATCH,
        Self::OUTDATED_LIBRARY,
        Self::MISSING_FATBIN,
        Self::UNRECOGNIZED_ARCH,
        Self::UNSUPPORTED_ARCH,
        Self::LTO_NOT_ENABLED,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                NVJITLINK_SUCCESS NVJITLINK_ERROR_UNRECOGNIZED_OPTION
                NVJITLINK_ERROR_MISSING_ARCH NVJITLINK_ERROR_INVALID_INPUT
                NVJITLINK_ERROR_PTX_COMPILE NVJITLINK_ERROR_NVVM_COMPILE
                NVJITLINK_ERROR_INTERNAL NVJITLINK_ERROR_THREADPOOL
                NVJITLINK_ERROR_UNRECOGNIZED_INPUT NVJITLINK_ERROR_FINALIZE
                NVJITLINK_ERROR_NULL_INPUT NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS
                NVJITLINK_ERROR_INCORRECT_INPUT_TYPE NVJITLINK_ERROR_ARCH_MISMATCH
                NVJITLINK_ERROR_OUTDATED_LIBRARY NVJITLINK_ERROR_MISSING_FATBIN
                NVJITLINK_ERROR_UNRECOGNIZED_ARCH NVJITLINK_ERROR_UNSUPPORTED_ARCH
                NVJITLINK_ERROR_LTO_NOT_ENABLED
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS UNRECOGNIZED_OPTION MISSING_ARCH INVALID_INPUT PTX_COMPILE
                NVVM_COMPILE INTERNAL THREADPOOL UNRECOGNIZED_INPUT FINALIZE NULL_INPUT
                INCOMPATIBLE_OPTIONS INCORRECT_INPUT_TYPE ARCH_MISMATCH OUTDATED_LIBRARY
                MISSING_FATBIN UNRECOGNIZED_ARCH UNSUPPORTED_ARCH LTO_NOT_ENABLED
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
    Status, u32, invalid = 3, too_small = None, not_ready = None, hint =
    "later calls will fail too"
);
