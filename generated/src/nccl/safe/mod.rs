// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that own the handles of the NCCL API, with safe methods.
//!
//! A method is named after its function, less the words of its type and `get`, and returns that
//! function's own error. For a function that is no method, pass the typed layer what `handle` gives.
//!
//! # Resources
//!
//! - [`Comm`].

#![allow(
    unused_unsafe,
    clippy::field_reassign_with_default,
    clippy::unnecessary_cast,
    clippy::needless_question_mark,
    clippy::let_and_return,
    clippy::nonminimal_bool,
    clippy::redundant_closure,
    reason = "one pattern serves every function"
)]
#![allow(
    clippy::new_ret_no_self,
    clippy::new_without_default,
    clippy::should_implement_trait,
    clippy::wrong_self_convention,
    clippy::len_without_is_empty,
    clippy::large_enum_variant,
    clippy::self_named_constructors,
    reason = "C chose these"
)]

mod comm;

pub use comm::*;
pub use crate::support::attribute::{Attribute, KeySet, Settable};
pub use crate::support::closure::CallbackGuard;

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::{attribute, bounds, call, closure, resource};
use crate::{nccl as typed, CallError, LoadError, Pod};
