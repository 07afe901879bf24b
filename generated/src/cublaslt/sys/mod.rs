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

mod constants;
mod functions;
mod types;

use std::ffi::*;
use crate::Symbol;
pub use crate::shared::sys::CUstream_st;
pub use constants::*;
pub use functions::*;
pub use types::*;
