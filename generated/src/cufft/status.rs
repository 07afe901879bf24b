// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of a cuFFT call.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias("cufftResult", "cufftResult_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `CUFFT_SUCCESS` in C.
    #[doc(alias = "CUFFT_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// The handle refers to no plan, or to one that is in the wrong state for this call.
    ///
    /// `CUFFT_INVALID_PLAN` in C.
    #[doc(alias = "CUFFT_INVALID_PLAN")]
    pub const INVALID_PLAN: Self = Self(1);
    /// cuFFT could not get the host or device memory that it needed.
    ///
    /// `CUFFT_ALLOC_FAILED` in C.
    #[doc(alias = "CUFFT_ALLOC_FAILED")]
    pub const ALLOC_FAILED: Self = Self(2);
    /// The kind of transform or of callback is not one that the call accepts.
    ///
    /// `CUFFT_INVALID_TYPE` in C.
    #[doc(alias = "CUFFT_INVALID_TYPE")]
    pub const INVALID_TYPE: Self = Self(3);
    /// An argument was not acceptable, such as a null pointer.
    ///
    /// `CUFFT_INVALID_VALUE` in C.
    #[doc(alias = "CUFFT_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(4);
    /// Something went wrong inside cuFFT, or in a call that it made to CUDA.
    ///
    /// `CUFFT_INTERNAL_ERROR` in C.
    #[doc(alias = "CUFFT_INTERNAL_ERROR")]
    pub const INTERNAL_ERROR: Self = Self(5);
    /// The transform could not be run on the GPU.
    ///
    /// `CUFFT_EXEC_FAILED` in C.
    #[doc(alias = "CUFFT_EXEC_FAILED")]
    pub const EXEC_FAILED: Self = Self(6);
    /// cuFFT could not initialise itself.
    ///
    /// `CUFFT_SETUP_FAILED` in C.
    #[doc(alias = "CUFFT_SETUP_FAILED")]
    pub const SETUP_FAILED: Self = Self(7);
    /// A length, the number of dimensions or the size of the batch is not supported.
    ///
    /// `CUFFT_INVALID_SIZE` in C.
    #[doc(alias = "CUFFT_INVALID_SIZE")]
    pub const INVALID_SIZE: Self = Self(8);
    /// An address was not aligned. NVIDIA lists this code as no longer in use.
    ///
    /// `CUFFT_UNALIGNED_DATA` in C.
    /// cuFFT no longer returns it.
    #[doc(alias = "CUFFT_UNALIGNED_DATA")]
    pub const UNALIGNED_DATA: Self = Self(9);
    /// A GPU cannot be used, or is not the one that the plan or the descriptor was made for.
    ///
    /// `CUFFT_INVALID_DEVICE` in C.
    #[doc(alias = "CUFFT_INVALID_DEVICE")]
    pub const INVALID_DEVICE: Self = Self(11);
    /// The plan has no work area. Give it one with [`set_work_area()`].
    ///
    /// `CUFFT_NO_WORKSPACE` in C.
    #[doc(alias = "CUFFT_NO_WORKSPACE")]
    pub const NO_WORKSPACE: Self = Self(13);
    /// This build of cuFFT lacks the feature that was asked for.
    ///
    /// `CUFFT_NOT_IMPLEMENTED` in C.
    #[doc(alias = "CUFFT_NOT_IMPLEMENTED")]
    pub const NOT_IMPLEMENTED: Self = Self(14);
    /// cuFFT does not support this combination of arguments and settings.
    ///
    /// `CUFFT_NOT_SUPPORTED` in C.
    #[doc(alias = "CUFFT_NOT_SUPPORTED")]
    pub const NOT_SUPPORTED: Self = Self(16);
    /// A library that cuFFT needs could not be found or loaded.
    ///
    /// `CUFFT_MISSING_DEPENDENCY` in C.
    #[doc(alias = "CUFFT_MISSING_DEPENDENCY")]
    pub const MISSING_DEPENDENCY: Self = Self(17);
    /// NVRTC failed to compile a kernel for the plan.
    ///
    /// `CUFFT_NVRTC_FAILURE` in C.
    #[doc(alias = "CUFFT_NVRTC_FAILURE")]
    pub const NVRTC_FAILURE: Self = Self(18);
    /// nvJitLink failed to link a kernel for the plan.
    ///
    /// `CUFFT_NVJITLINK_FAILURE` in C.
    #[doc(alias = "CUFFT_NVJITLINK_FAILURE")]
    pub const NVJITLINK_FAILURE: Self = Self(19);
    /// NVSHMEM failed, which the multi-process edition of cuFFT uses.
    ///
    /// `CUFFT_NVSHMEM_FAILURE` in C.
    /// Only cuFFTMp, the edition for several processes, uses NVSHMEM.
    #[doc(alias = "CUFFT_NVSHMEM_FAILURE")]
    pub const NVSHMEM_FAILURE: Self = Self(20);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::INVALID_PLAN,
        Self::ALLOC_FAILED,
        Self::INVALID_TYPE,
        Self::INVALID_VALUE,
        Self::INTERNAL_ERROR,
        Self::EXEC_FAILED,
        Self::SETUP_FAILED,
        Self::INVALID_SIZE,
        Self::UNALIGNED_DATA,
        Self::INVALID_DEVICE,
        Self::NO_WORKSPACE,
        Self::NOT_IMPLEMENTED,
        Self::NOT_SUPPORTED,
        Self::MISSING_DEPENDENCY,
        Self::NVRTC_FAILURE,
        Self::NVJITLINK_FAILURE,
        Self::NVSHMEM_FAILURE,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                CUFFT_SUCCESS CUFFT_INVALID_PLAN CUFFT_ALLOC_FAILED CUFFT_INVALID_TYPE
                CUFFT_INVALID_VALUE CUFFT_INTERNAL_ERROR CUFFT_EXEC_FAILED
                CUFFT_SETUP_FAILED CUFFT_INVALID_SIZE CUFFT_UNALIGNED_DATA
                CUFFT_INVALID_DEVICE CUFFT_NO_WORKSPACE CUFFT_NOT_IMPLEMENTED
                CUFFT_NOT_SUPPORTED CUFFT_MISSING_DEPENDENCY CUFFT_NVRTC_FAILURE
                CUFFT_NVJITLINK_FAILURE CUFFT_NVSHMEM_FAILURE
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS INVALID_PLAN ALLOC_FAILED INVALID_TYPE INVALID_VALUE
                INTERNAL_ERROR EXEC_FAILED SETUP_FAILED INVALID_SIZE UNALIGNED_DATA
                INVALID_DEVICE NO_WORKSPACE NOT_IMPLEMENTED NOT_SUPPORTED
                MISSING_DEPENDENCY NVRTC_FAILURE NVJITLINK_FAILURE NVSHMEM_FAILURE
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
    Status, u32, invalid = 4, too_small = None, not_ready = None, hint =
    "later calls will fail too"
);
