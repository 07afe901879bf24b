// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of a cuRAND call.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("curandStatus", "curandStatus_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `CURAND_STATUS_SUCCESS` in C.
    #[doc(alias = "CURAND_STATUS_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// The library that is loaded is not of the version that the header describes.
    ///
    /// `CURAND_STATUS_VERSION_MISMATCH` in C.
    #[doc(alias = "CURAND_STATUS_VERSION_MISMATCH")]
    pub const VERSION_MISMATCH: Self = Self(100);
    /// The handle does not refer to a generator or a distribution that was created.
    ///
    /// `CURAND_STATUS_NOT_INITIALIZED` in C.
    #[doc(alias = "CURAND_STATUS_NOT_INITIALIZED")]
    pub const NOT_INITIALIZED: Self = Self(101);
    /// cuRAND could not get the memory that it needed.
    ///
    /// `CURAND_STATUS_ALLOCATION_FAILED` in C.
    #[doc(alias = "CURAND_STATUS_ALLOCATION_FAILED")]
    pub const ALLOCATION_FAILED: Self = Self(102);
    /// The kind of generator is unknown, or does not support this call.
    ///
    /// `CURAND_STATUS_TYPE_ERROR` in C.
    #[doc(alias = "CURAND_STATUS_TYPE_ERROR")]
    pub const TYPE_ERROR: Self = Self(103);
    /// An argument has a value that the call does not accept.
    ///
    /// `CURAND_STATUS_OUT_OF_RANGE` in C.
    #[doc(alias = "CURAND_STATUS_OUT_OF_RANGE")]
    pub const OUT_OF_RANGE: Self = Self(104);
    /// The count is not divisible by a quasirandom generator's dimensions, or is odd where results
    /// come in pairs.
    ///
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` in C.
    #[doc(alias = "CURAND_STATUS_LENGTH_NOT_MULTIPLE")]
    pub const LENGTH_NOT_MULTIPLE: Self = Self(105);
    /// The call needs double-precision arithmetic, which this GPU lacks.
    ///
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` in C.
    #[doc(alias = "CURAND_STATUS_DOUBLE_PRECISION_REQUIRED")]
    pub const DOUBLE_PRECISION_REQUIRED: Self = Self(106);
    /// One of cuRAND's kernels could not be launched.
    ///
    /// `CURAND_STATUS_LAUNCH_FAILURE` in C.
    #[doc(alias = "CURAND_STATUS_LAUNCH_FAILURE")]
    pub const LAUNCH_FAILURE: Self = Self(201);
    /// Earlier GPU work had already left an error when the call began.
    ///
    /// `CURAND_STATUS_PREEXISTING_FAILURE` in C.
    #[doc(alias = "CURAND_STATUS_PREEXISTING_FAILURE")]
    pub const PREEXISTING_FAILURE: Self = Self(202);
    /// CUDA could not be set up, for example because there is no usable GPU.
    ///
    /// `CURAND_STATUS_INITIALIZATION_FAILED` in C.
    #[doc(alias = "CURAND_STATUS_INITIALIZATION_FAILED")]
    pub const INITIALIZATION_FAILED: Self = Self(203);
    /// The GPU's architecture lacks something that the call needs.
    ///
    /// `CURAND_STATUS_ARCH_MISMATCH` in C.
    #[doc(alias = "CURAND_STATUS_ARCH_MISMATCH")]
    pub const ARCH_MISMATCH: Self = Self(204);
    /// Something went wrong inside cuRAND itself.
    ///
    /// `CURAND_STATUS_INTERNAL_ERROR` in C.
    #[doc(alias = "CURAND_STATUS_INTERNAL_ERROR")]
    pub const INTERNAL_ERROR: Self = Self(999);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::VERSION_MISMATCH,
        Self::NOT_INITIALIZED,
        Self::ALLOCATION_FAILED,
        Self::TYPE_ERROR,
        Self::OUT_OF_RANGE,
        Self::LENGTH_NOT_MULTIPLE,
        Self::DOUBLE_PRECISION_REQUIRED,
        Self::LAUNCH_FAILURE,
        Self::PREEXISTING_FAILURE,
        Self::INITIALIZATION_FAILED,
        Self::ARCH_MISMATCH,
        Self::INTERNAL_ERROR,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                CURAND_STATUS_SUCCESS CURAND_STATUS_VERSION_MISMATCH
                CURAND_STATUS_NOT_INITIALIZED CURAND_STATUS_ALLOCATION_FAILED
                CURAND_STATUS_TYPE_ERROR CURAND_STATUS_OUT_OF_RANGE
                CURAND_STATUS_LENGTH_NOT_MULTIPLE CURAND_STATUS_DOUBLE_PRECISION_REQUIRED
                CURAND_STATUS_LAUNCH_FAILURE CURAND_STATUS_PREEXISTING_FAILURE
                CURAND_STATUS_INITIALIZATION_FAILED CURAND_STATUS_ARCH_MISMATCH
                CURAND_STATUS_INTERNAL_ERROR
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS VERSION_MISMATCH NOT_INITIALIZED ALLOCATION_FAILED TYPE_ERROR
                OUT_OF_RANGE LENGTH_NOT_MULTIPLE DOUBLE_PRECISION_REQUIRED LAUNCH_FAILURE
                PREEXISTING_FAILURE INITIALIZATION_FAILED ARCH_MISMATCH INTERNAL_ERROR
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
    Status, u32, invalid = 104, too_small = None, not_ready = None, hint =
    "later calls will fail too"
);
