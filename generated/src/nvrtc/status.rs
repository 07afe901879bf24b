// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The status codes, and the error that every function's error converts into.

use super::*;

/// The failure of any function in this module. Each function's own error converts into it with `?`.
pub type Error = crate::ApiError<Status>;

/// The outcome of an NVRTC call.
///
/// What a function reports. A value that has no constant here is kept as it is.
#[doc(alias = "nvrtcResult")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Status(u32);
impl Status {
    /// The call succeeded.
    ///
    /// `NVRTC_SUCCESS` in C.
    #[doc(alias = "NVRTC_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
    /// NVRTC could not allocate the memory that it needed.
    ///
    /// `NVRTC_ERROR_OUT_OF_MEMORY` in C.
    #[doc(alias = "NVRTC_ERROR_OUT_OF_MEMORY")]
    pub const OUT_OF_MEMORY: Self = Self(1);
    /// The program could not be created.
    ///
    /// `NVRTC_ERROR_PROGRAM_CREATION_FAILURE` in C.
    #[doc(alias = "NVRTC_ERROR_PROGRAM_CREATION_FAILURE")]
    pub const PROGRAM_CREATION_FAILURE: Self = Self(2);
    /// An argument was not acceptable, such as a null pointer, a bad path or flags that conflict.
    ///
    /// `NVRTC_ERROR_INVALID_INPUT` in C.
    #[doc(alias = "NVRTC_ERROR_INVALID_INPUT")]
    pub const INVALID_INPUT: Self = Self(3);
    /// The handle does not refer to a valid program.
    ///
    /// `NVRTC_ERROR_INVALID_PROGRAM` in C.
    #[doc(alias = "NVRTC_ERROR_INVALID_PROGRAM")]
    pub const INVALID_PROGRAM: Self = Self(4);
    /// A compiler option was not accepted.
    ///
    /// `NVRTC_ERROR_INVALID_OPTION` in C.
    #[doc(alias = "NVRTC_ERROR_INVALID_OPTION")]
    pub const INVALID_OPTION: Self = Self(5);
    /// The source did not compile. [`get_program_log()`] has the compiler's messages.
    ///
    /// `NVRTC_ERROR_COMPILATION` in C.
    #[doc(alias = "NVRTC_ERROR_COMPILATION")]
    pub const COMPILATION: Self = Self(6);
    /// An operation on NVRTC's built-in files failed, such as reading, unpacking or removing the
    /// bundled headers.
    ///
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` in C.
    #[doc(alias = "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE")]
    pub const BUILTIN_OPERATION_FAILURE: Self = Self(7);
    /// A name expression was added too late. Call [`add_name_expression()`] before compiling.
    ///
    /// `NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION` in C.
    #[doc(alias = "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION")]
    pub const NO_NAME_EXPRESSIONS_AFTER_COMPILATION: Self = Self(8);
    /// A mangled name was asked for too early. Compile before calling [`get_lowered_name()`].
    ///
    /// `NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION` in C.
    #[doc(alias = "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION")]
    pub const NO_LOWERED_NAMES_BEFORE_COMPILATION: Self = Self(9);
    /// A name expression was not valid. A lookup must use exactly the text given to
    /// [`add_name_expression()`].
    ///
    /// `NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID` in C.
    #[doc(alias = "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID")]
    pub const NAME_EXPRESSION_NOT_VALID: Self = Self(10);
    /// Something went wrong inside NVRTC itself.
    ///
    /// `NVRTC_ERROR_INTERNAL_ERROR` in C.
    #[doc(alias = "NVRTC_ERROR_INTERNAL_ERROR")]
    pub const INTERNAL_ERROR: Self = Self(11);
    /// The file of compilation timings could not be written.
    ///
    /// `NVRTC_ERROR_TIME_FILE_WRITE_FAILED` in C.
    #[doc(alias = "NVRTC_ERROR_TIME_FILE_WRITE_FAILED")]
    pub const TIME_FILE_WRITE_FAILED: Self = Self(12);
    /// The compiler did not try to make a precompiled header: none was asked for, or in automatic
    /// mode it decided against one.
    ///
    /// `NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED` in C.
    #[doc(alias = "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED")]
    pub const NO_PCH_CREATE_ATTEMPTED: Self = Self(13);
    /// The heap was too small to make a precompiled header. Pass the result of
    /// [`get_pch_heap_size_required()`] to [`set_pch_heap_size()`], then compile a new program.
    ///
    /// `NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED` in C.
    #[doc(alias = "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED")]
    pub const PCH_CREATE_HEAP_EXHAUSTED: Self = Self(14);
    /// An error stopped the compiler from making a precompiled header.
    ///
    /// `NVRTC_ERROR_PCH_CREATE` in C.
    #[doc(alias = "NVRTC_ERROR_PCH_CREATE")]
    pub const PCH_CREATE: Self = Self(15);
    /// The callback given to [`set_flow_callback()`] cancelled the compilation.
    ///
    /// `NVRTC_ERROR_CANCELLED` in C.
    #[doc(alias = "NVRTC_ERROR_CANCELLED")]
    pub const CANCELLED: Self = Self(16);
    /// The compilation's time trace file could not be written.
    ///
    /// `NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED` in C.
    #[doc(alias = "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED")]
    pub const TIME_TRACE_FILE_WRITE_FAILED: Self = Self(17);
    /// Another process holds the lock for installing headers, and [`InstallHeadersFlags::NO_WAIT`]
    /// was set. Retry, or leave that flag out.
    ///
    /// `NVRTC_ERROR_BUSY` in C.
    #[doc(alias = "NVRTC_ERROR_BUSY")]
    pub const BUSY: Self = Self(18);
}
newtype!(Status, u32);

impl Status {
    /// Every code that has a name.
    pub const KNOWN: &'static [Self] = &[
        Self::SUCCESS,
        Self::OUT_OF_MEMORY,
        Self::PROGRAM_CREATION_FAILURE,
        Self::INVALID_INPUT,
        Self::INVALID_PROGRAM,
        Self::INVALID_OPTION,
        Self::COMPILATION,
        Self::BUILTIN_OPERATION_FAILURE,
        Self::NO_NAME_EXPRESSIONS_AFTER_COMPILATION,
        Self::NO_LOWERED_NAMES_BEFORE_COMPILATION,
        Self::NAME_EXPRESSION_NOT_VALID,
        Self::INTERNAL_ERROR,
        Self::TIME_FILE_WRITE_FAILED,
        Self::NO_PCH_CREATE_ATTEMPTED,
        Self::PCH_CREATE_HEAP_EXHAUSTED,
        Self::PCH_CREATE,
        Self::CANCELLED,
        Self::TIME_TRACE_FILE_WRITE_FAILED,
        Self::BUSY,
    ];
    /// Its name in C. The library is not called.
    pub fn name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                NVRTC_SUCCESS NVRTC_ERROR_OUT_OF_MEMORY
                NVRTC_ERROR_PROGRAM_CREATION_FAILURE NVRTC_ERROR_INVALID_INPUT
                NVRTC_ERROR_INVALID_PROGRAM NVRTC_ERROR_INVALID_OPTION
                NVRTC_ERROR_COMPILATION NVRTC_ERROR_BUILTIN_OPERATION_FAILURE
                NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
                NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
                NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID NVRTC_ERROR_INTERNAL_ERROR
                NVRTC_ERROR_TIME_FILE_WRITE_FAILED NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED
                NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED NVRTC_ERROR_PCH_CREATE
                NVRTC_ERROR_CANCELLED NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED
                NVRTC_ERROR_BUSY
            ),
        )
    }
    fn constant_name(self) -> Option<&'static str> {
        crate::support::status::name_of(
            self,
            Self::KNOWN,
            stringify!(
                SUCCESS OUT_OF_MEMORY PROGRAM_CREATION_FAILURE INVALID_INPUT
                INVALID_PROGRAM INVALID_OPTION COMPILATION BUILTIN_OPERATION_FAILURE
                NO_NAME_EXPRESSIONS_AFTER_COMPILATION NO_LOWERED_NAMES_BEFORE_COMPILATION
                NAME_EXPRESSION_NOT_VALID INTERNAL_ERROR TIME_FILE_WRITE_FAILED
                NO_PCH_CREATE_ATTEMPTED PCH_CREATE_HEAP_EXHAUSTED PCH_CREATE CANCELLED
                TIME_TRACE_FILE_WRITE_FAILED BUSY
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
