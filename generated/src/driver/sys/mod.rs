// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C API, with its own names and signatures.
//!
//! Each function is a [`Symbol`]: call it as you would the C function, or ask it
//! [`is_available`](Symbol::is_available) first.

#![allow(
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals,
    clippy::upper_case_acronyms
)]

#[cfg(feature = "driver")]
mod constants;
mod core_items;
#[cfg(feature = "driver")]
mod functions;
#[cfg(feature = "driver")]
mod types;

use std::ffi::*;
use crate::Symbol;
pub use crate::shared::sys::{
    CUdevResourceDesc_st, CUeglStreamConnection_st, CUevent_st, CUfunc_st,
    CUgraphDeviceUpdatableNode_st, CUgraphExec_st, CUgraphNode_st, CUgraph_st, CUkern_st,
    CUlib_st, CUlogsCallbackEntry_st, CUmemPoolHandle_st, CUstream_st, CUuserObject_st,
    CUuuid_st,
};
#[cfg(feature = "driver")]
pub use constants::*;
pub use core_items::*;
#[cfg(feature = "driver")]
pub use functions::*;
#[cfg(feature = "driver")]
pub use types::*;
