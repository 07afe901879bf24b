// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that own the handles of the cuBLASLt API, with safe methods.
//!
//! A method is named after its function, less the words of its type and `get`, and returns that
//! function's own error. For a function that is no method, pass the typed layer what `handle` gives.
//!
//! # Resources
//!
//! - [`Handle`].
//! - [`MatmulDesc`].
//! - [`MatmulPreference`].
//! - [`MatrixLayout`].
//! - [`MatrixTransformDesc`].
//! - [`EmulationDesc`].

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

mod emulation_desc;
mod handle;
mod matmul_desc;
mod matmul_preference;
mod matrix_layout;
mod matrix_transform_desc;
pub mod matmul_desc_attribute;
pub mod matmul_preference_attribute;
pub mod matrix_layout_attribute;
pub mod matrix_transform_desc_attribute;
pub mod emulation_desc_attribute;

pub use emulation_desc::*;
pub use handle::*;
pub use matmul_desc::*;
pub use matmul_preference::*;
pub use matrix_layout::*;
pub use matrix_transform_desc::*;
pub use crate::support::attribute::{Attribute, KeySet, Settable};
pub use crate::support::closure::CallbackGuard;

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::{attribute, bounds, call, closure, resource};
use crate::{cublaslt as typed, CallError, LoadError, Pod};
