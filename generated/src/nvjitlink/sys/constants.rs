// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`InputType::NONE`](crate::nvjitlink::InputType::NONE).
pub const NVJITLINK_INPUT_NONE: nvJitLinkInputType = 0;

/// The C form of [`InputType::CUBIN`](crate::nvjitlink::InputType::CUBIN).
pub const NVJITLINK_INPUT_CUBIN: nvJitLinkInputType = 1;

/// The C form of [`InputType::PTX`](crate::nvjitlink::InputType::PTX).
pub const NVJITLINK_INPUT_PTX: nvJitLinkInputType = 2;

/// The C form of [`InputType::LTOIR`](crate::nvjitlink::InputType::LTOIR).
pub const NVJITLINK_INPUT_LTOIR: nvJitLinkInputType = 3;

/// The C form of [`InputType::FATBIN`](crate::nvjitlink::InputType::FATBIN).
pub const NVJITLINK_INPUT_FATBIN: nvJitLinkInputType = 4;

/// The C form of [`InputType::OBJECT`](crate::nvjitlink::InputType::OBJECT).
pub const NVJITLINK_INPUT_OBJECT: nvJitLinkInputType = 5;

/// The C form of [`InputType::LIBRARY`](crate::nvjitlink::InputType::LIBRARY).
pub const NVJITLINK_INPUT_LIBRARY: nvJitLinkInputType = 6;

/// The C form of [`InputType::INDEX`](crate::nvjitlink::InputType::INDEX).
pub const NVJITLINK_INPUT_INDEX: nvJitLinkInputType = 7;

/// The C form of [`InputType::ANY`](crate::nvjitlink::InputType::ANY).
pub const NVJITLINK_INPUT_ANY: nvJitLinkInputType = 10;

/// The C form of [`Status::SUCCESS`](crate::nvjitlink::Status::SUCCESS).
pub const NVJITLINK_SUCCESS: nvJitLinkResult = 0;

/// The C form of [`Status::UNRECOGNIZED_OPTION`](crate::nvjitlink::Status::UNRECOGNIZED_OPTION).
pub const NVJITLINK_ERROR_UNRECOGNIZED_OPTION: nvJitLinkResult = 1;

/// The C form of [`Status::MISSING_ARCH`](crate::nvjitlink::Status::MISSING_ARCH).
pub const NVJITLINK_ERROR_MISSING_ARCH: nvJitLinkResult = 2;

/// The C form of [`Status::INVALID_INPUT`](crate::nvjitlink::Status::INVALID_INPUT).
pub const NVJITLINK_ERROR_INVALID_INPUT: nvJitLinkResult = 3;

/// The C form of [`Status::PTX_COMPILE`](crate::nvjitlink::Status::PTX_COMPILE).
pub const NVJITLINK_ERROR_PTX_COMPILE: nvJitLinkResult = 4;

/// The C form of [`Status::NVVM_COMPILE`](crate::nvjitlink::Status::NVVM_COMPILE).
pub const NVJITLINK_ERROR_NVVM_COMPILE: nvJitLinkResult = 5;

/// The C form of [`Status::INTERNAL`](crate::nvjitlink::Status::INTERNAL).
pub const NVJITLINK_ERROR_INTERNAL: nvJitLinkResult = 6;

/// The C form of [`Status::THREADPOOL`](crate::nvjitlink::Status::THREADPOOL).
pub const NVJITLINK_ERROR_THREADPOOL: nvJitLinkResult = 7;

/// The C form of [`Status::UNRECOGNIZED_INPUT`](crate::nvjitlink::Status::UNRECOGNIZED_INPUT).
pub const NVJITLINK_ERROR_UNRECOGNIZED_INPUT: nvJitLinkResult = 8;

/// The C form of [`Status::FINALIZE`](crate::nvjitlink::Status::FINALIZE).
pub const NVJITLINK_ERROR_FINALIZE: nvJitLinkResult = 9;

/// The C form of [`Status::NULL_INPUT`](crate::nvjitlink::Status::NULL_INPUT).
pub const NVJITLINK_ERROR_NULL_INPUT: nvJitLinkResult = 10;

/// The C form of [`Status::INCOMPATIBLE_OPTIONS`](crate::nvjitlink::Status::INCOMPATIBLE_OPTIONS).
pub const NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: nvJitLinkResult = 11;

/// The C form of [`Status::INCORRECT_INPUT_TYPE`](crate::nvjitlink::Status::INCORRECT_INPUT_TYPE).
pub const NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: nvJitLinkResult = 12;

/// The C form of [`Status::ARCH_MISMATCH`](crate::nvjitlink::Status::ARCH_MISMATCH).
pub const NVJITLINK_ERROR_ARCH_MISMATCH: nvJitLinkResult = 13;

/// The C form of [`Status::OUTDATED_LIBRARY`](crate::nvjitlink::Status::OUTDATED_LIBRARY).
pub const NVJITLINK_ERROR_OUTDATED_LIBRARY: nvJitLinkResult = 14;

/// The C form of [`Status::MISSING_FATBIN`](crate::nvjitlink::Status::MISSING_FATBIN).
pub const NVJITLINK_ERROR_MISSING_FATBIN: nvJitLinkResult = 15;

/// The C form of [`Status::UNRECOGNIZED_ARCH`](crate::nvjitlink::Status::UNRECOGNIZED_ARCH).
pub const NVJITLINK_ERROR_UNRECOGNIZED_ARCH: nvJitLinkResult = 16;

/// The C form of [`Status::UNSUPPORTED_ARCH`](crate::nvjitlink::Status::UNSUPPORTED_ARCH).
pub const NVJITLINK_ERROR_UNSUPPORTED_ARCH: nvJitLinkResult = 17;

/// The C form of [`Status::LTO_NOT_ENABLED`](crate::nvjitlink::Status::LTO_NOT_ENABLED).
pub const NVJITLINK_ERROR_LTO_NOT_ENABLED: nvJitLinkResult = 18;
