// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of a cuBLAS call. Success of a computation means that it was queued, and a fault
/// on the device shows up in a later call.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias = "cublasStatus_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `CUBLAS_STATUS_SUCCESS` in C.
    #[doc(alias = "CUBLAS_STATUS_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// The handle is null, or CUDA could not be started or used.
    ///
    /// `CUBLAS_STATUS_NOT_INITIALIZED` in C.
    #[doc(alias = "CUBLAS_STATUS_NOT_INITIALIZED")]
    pub const NOT_INITIALIZED: Self = Self(1);
    /// The library could not get the memory or other resources that it needs.
    ///
    /// `CUBLAS_STATUS_ALLOC_FAILED` in C.
    #[doc(alias = "CUBLAS_STATUS_ALLOC_FAILED")]
    pub const ALLOC_FAILED: Self = Self(3);
    /// An argument is out of range, or conflicts with another.
    ///
    /// `CUBLAS_STATUS_INVALID_VALUE` in C.
    #[doc(alias = "CUBLAS_STATUS_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(7);
    /// The GPU lacks a feature that the operation needs.
    ///
    /// `CUBLAS_STATUS_ARCH_MISMATCH` in C.
    #[doc(alias = "CUBLAS_STATUS_ARCH_MISMATCH")]
    pub const ARCH_MISMATCH: Self = Self(8);
    /// Device memory could not be reached, as when a copy to or from it fails.
    ///
    /// `CUBLAS_STATUS_MAPPING_ERROR` in C.
    #[doc(alias = "CUBLAS_STATUS_MAPPING_ERROR")]
    pub const MAPPING_ERROR: Self = Self(11);
    /// A kernel could not be launched, or failed on the GPU.
    ///
    /// `CUBLAS_STATUS_EXECUTION_FAILED` in C.
    #[doc(alias = "CUBLAS_STATUS_EXECUTION_FAILED")]
    pub const EXECUTION_FAILED: Self = Self(13);
    /// A step inside the library failed, often a CUDA call that it made.
    ///
    /// `CUBLAS_STATUS_INTERNAL_ERROR` in C.
    #[doc(alias = "CUBLAS_STATUS_INTERNAL_ERROR")]
    pub const INTERNAL_ERROR: Self = Self(14);
    /// The library has no implementation for this combination of types, sizes and options.
    ///
    /// `CUBLAS_STATUS_NOT_SUPPORTED` in C.
    #[doc(alias = "CUBLAS_STATUS_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(15);
    /// The check of a licence failed.
    ///
    /// `CUBLAS_STATUS_LICENSE_ERROR` in C.
    /// None of these functions needs a licence.
    #[doc(alias = "CUBLAS_STATUS_LICENSE_ERROR")]
    pub const LICENSE_ERROR: Self = Self(16);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::NOT_INITIALIZED,
        Self::ALLOC_FAILED,
        Self::INVALID_VALUE,
        Self::ARCH_MISMATCH,
        Self::MAPPING_ERROR,
        Self::EXECUTION_FAILED,
        Self::INTERNAL_ERROR,
        Self::NOT_SUPPORTED,
        Self::LICENSE_ERROR,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                CUBLAS_STATUS_SUCCESS CUBLAS_STATUS_NOT_INITIALIZED
                CUBLAS_STATUS_ALLOC_FAILED CUBLAS_STATUS_INVALID_VALUE
                CUBLAS_STATUS_ARCH_MISMATCH CUBLAS_STATUS_MAPPING_ERROR
                CUBLAS_STATUS_EXECUTION_FAILED CUBLAS_STATUS_INTERNAL_ERROR
                CUBLAS_STATUS_NOT_SUPPORTED CUBLAS_STATUS_LICENSE_ERROR
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE ARCH_MISMATCH
                MAPPING_ERROR EXECUTION_FAILED INTERNAL_ERROR NOT_SUPPORTED LICENSE_ERROR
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
    Status, u32, invalid = 7, too_small = None, not_ready = None, hint =
    "later calls will fail too"
);
