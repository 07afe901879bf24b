// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of an NCCL call. [`get_last_error()`] says more about a failure, as does NCCL's
/// log if the environment has `NCCL_DEBUG=WARN`.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias = "ncclResult_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `ncclSuccess` in C.
    #[doc(alias = "ncclSuccess")]
    pub const SUCCESS: Self = Self(0);
    /// CUDA reported an error to NCCL.
    ///
    /// `ncclUnhandledCudaError` in C.
    #[doc(alias = "ncclUnhandledCudaError")]
    pub const UNHANDLED_CUDA_ERROR: Self = Self(1);
    /// The operating system or the network library reported an error to NCCL.
    ///
    /// `ncclSystemError` in C.
    #[doc(alias = "ncclSystemError")]
    pub const SYSTEM_ERROR: Self = Self(2);
    /// Something went wrong inside NCCL itself.
    ///
    /// `ncclInternalError` in C.
    #[doc(alias = "ncclInternalError")]
    pub const INTERNAL_ERROR: Self = Self(3);
    /// An argument was not acceptable, such as a null pointer or a rank that does not exist.
    ///
    /// `ncclInvalidArgument` in C.
    #[doc(alias = "ncclInvalidArgument")]
    pub const INVALID_ARGUMENT: Self = Self(4);
    /// The call is not allowed in this state or with these settings.
    ///
    /// `ncclInvalidUsage` in C.
    #[doc(alias = "ncclInvalidUsage")]
    pub const INVALID_USAGE: Self = Self(5);
    /// Another rank has gone away, or the connection to it broke.
    ///
    /// `ncclRemoteError` in C.
    #[doc(alias = "ncclRemoteError")]
    pub const REMOTE_ERROR: Self = Self(6);
    /// A non-blocking communicator is still at work on the call, which has not failed. Poll
    /// [`comm_get_async_error()`] until it reports something else.
    ///
    /// `ncclInProgress` in C.
    #[doc(alias = "ncclInProgress")]
    pub const IN_PROGRESS: Self = Self(7);
    /// An operation did not finish in the time allowed.
    ///
    /// `ncclTimeout` in C.
    #[doc(alias = "ncclTimeout")]
    pub const TIMEOUT: Self = Self(8);
    /// Not an outcome, but the count of the codes.
    ///
    /// `ncclNumResults` in C.
    /// It counts the codes, and no call returns it.
    #[doc(alias = "ncclNumResults")]
    pub const NUM_RESULTS: Self = Self(9);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::UNHANDLED_CUDA_ERROR,
        Self::SYSTEM_ERROR,
        Self::INTERNAL_ERROR,
        Self::INVALID_ARGUMENT,
        Self::INVALID_USAGE,
        Self::REMOTE_ERROR,
        Self::IN_PROGRESS,
        Self::TIMEOUT,
        Self::NUM_RESULTS,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                ncclSuccess ncclUnhandledCudaError ncclSystemError ncclInternalError
                ncclInvalidArgument ncclInvalidUsage ncclRemoteError ncclInProgress
                ncclTimeout ncclNumResults
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS UNHANDLED_CUDA_ERROR SYSTEM_ERROR INTERNAL_ERROR INVALID_ARGUMENT
                INVALID_USAGE REMOTE_ERROR IN_PROGRESS TIMEOUT NUM_RESULTS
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
