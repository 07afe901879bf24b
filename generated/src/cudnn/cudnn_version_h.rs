// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cudnn_version.h

use super::*;

/// `CUDNN_MAJOR` in C.
#[doc(alias = "CUDNN_MAJOR")]
pub const MAJOR: i32 = 9;

/// `CUDNN_MAX_DEVICE_VERSION` in C.
#[doc(alias = "CUDNN_MAX_DEVICE_VERSION")]
pub const MAX_DEVICE_VERSION: i32 = 1210;

/// `CUDNN_MAX_SM_MAJOR_NUMBER` in C.
#[doc(alias = "CUDNN_MAX_SM_MAJOR_NUMBER")]
pub const MAX_SM_MAJOR_NUMBER: i32 = 12;

/// `CUDNN_MAX_SM_MINOR_NUMBER` in C.
#[doc(alias = "CUDNN_MAX_SM_MINOR_NUMBER")]
pub const MAX_SM_MINOR_NUMBER: i32 = 1;

/// `CUDNN_MINOR` in C.
#[doc(alias = "CUDNN_MINOR")]
pub const MINOR: i32 = 29;

/// `CUDNN_PATCHLEVEL` in C.
#[doc(alias = "CUDNN_PATCHLEVEL")]
pub const PATCHLEVEL: i32 = 0;

/// `CUDNN_VERSION` in C.
#[doc(alias = "CUDNN_VERSION")]
pub const VERSION: i32 = 92900;
