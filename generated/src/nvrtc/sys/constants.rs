// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`Status::SUCCESS`](crate::nvrtc::Status::SUCCESS).
pub const NVRTC_SUCCESS: nvrtcResult = 0;

/// The C form of [`Status::OUT_OF_MEMORY`](crate::nvrtc::Status::OUT_OF_MEMORY).
pub const NVRTC_ERROR_OUT_OF_MEMORY: nvrtcResult = 1;

/// The C form of [`Status::PROGRAM_CREATION_FAILURE`](crate::nvrtc::Status::PROGRAM_CREATION_FAILURE).
pub const NVRTC_ERROR_PROGRAM_CREATION_FAILURE: nvrtcResult = 2;

/// The C form of [`Status::INVALID_INPUT`](crate::nvrtc::Status::INVALID_INPUT).
pub const NVRTC_ERROR_INVALID_INPUT: nvrtcResult = 3;

/// The C form of [`Status::INVALID_PROGRAM`](crate::nvrtc::Status::INVALID_PROGRAM).
pub const NVRTC_ERROR_INVALID_PROGRAM: nvrtcResult = 4;

/// The C form of [`Status::INVALID_OPTION`](crate::nvrtc::Status::INVALID_OPTION).
pub const NVRTC_ERROR_INVALID_OPTION: nvrtcResult = 5;

/// The C form of [`Status::COMPILATION`](crate::nvrtc::Status::COMPILATION).
pub const NVRTC_ERROR_COMPILATION: nvrtcResult = 6;

/// The C form of [`Status::BUILTIN_OPERATION_FAILURE`](crate::nvrtc::Status::BUILTIN_OPERATION_FAILURE).
pub const NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: nvrtcResult = 7;

/// The C form of [`Status::NO_NAME_EXPRESSIONS_AFTER_COMPILATION`](crate::nvrtc::Status::NO_NAME_EXPRESSIONS_AFTER_COMPILATION).
pub const NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: nvrtcResult = 8;

/// The C form of [`Status::NO_LOWERED_NAMES_BEFORE_COMPILATION`](crate::nvrtc::Status::NO_LOWERED_NAMES_BEFORE_COMPILATION).
pub const NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: nvrtcResult = 9;

/// The C form of [`Status::NAME_EXPRESSION_NOT_VALID`](crate::nvrtc::Status::NAME_EXPRESSION_NOT_VALID).
pub const NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: nvrtcResult = 10;

/// The C form of [`Status::INTERNAL_ERROR`](crate::nvrtc::Status::INTERNAL_ERROR).
pub const NVRTC_ERROR_INTERNAL_ERROR: nvrtcResult = 11;

/// The C form of [`Status::TIME_FILE_WRITE_FAILED`](crate::nvrtc::Status::TIME_FILE_WRITE_FAILED).
pub const NVRTC_ERROR_TIME_FILE_WRITE_FAILED: nvrtcResult = 12;

/// The C form of [`Status::NO_PCH_CREATE_ATTEMPTED`](crate::nvrtc::Status::NO_PCH_CREATE_ATTEMPTED).
pub const NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: nvrtcResult = 13;

/// The C form of [`Status::PCH_CREATE_HEAP_EXHAUSTED`](crate::nvrtc::Status::PCH_CREATE_HEAP_EXHAUSTED).
pub const NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: nvrtcResult = 14;

/// The C form of [`Status::PCH_CREATE`](crate::nvrtc::Status::PCH_CREATE).
pub const NVRTC_ERROR_PCH_CREATE: nvrtcResult = 15;

/// The C form of [`Status::CANCELLED`](crate::nvrtc::Status::CANCELLED).
pub const NVRTC_ERROR_CANCELLED: nvrtcResult = 16;

/// The C form of [`Status::TIME_TRACE_FILE_WRITE_FAILED`](crate::nvrtc::Status::TIME_TRACE_FILE_WRITE_FAILED).
pub const NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: nvrtcResult = 17;

/// The C form of [`Status::BUSY`](crate::nvrtc::Status::BUSY).
pub const NVRTC_ERROR_BUSY: nvrtcResult = 18;

/// The C form of [`InstallHeadersFlags::FORCE_OVERWRITE`](crate::nvrtc::InstallHeadersFlags::FORCE_OVERWRITE).
pub const NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: c_int = 1;

/// The C form of [`InstallHeadersFlags::NO_WAIT`](crate::nvrtc::InstallHeadersFlags::NO_WAIT).
pub const NVRTC_INSTALL_HEADERS_NO_WAIT: c_int = 2;

/// The C form of [`InstallHeadersFlags::SKIP_IF_EXISTS`](crate::nvrtc::InstallHeadersFlags::SKIP_IF_EXISTS).
pub const NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: c_int = 0;
