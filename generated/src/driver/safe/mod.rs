// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that own the handles of the CUDA driver API, with safe methods.
//!
//! A method is named after its function, less the words of its type and `get`, and returns that
//! function's own error. For a function that is no method, pass the typed layer what `handle` gives.
//!
//! # Resources
//!
//! - [`Driver`].
//! - [`Device`], which keeps its [`Driver`] alive.
//! - [`Context`], which keeps its [`Device`] alive.
//! - [`Stream`], which keeps its [`Context`] alive.
//! - [`Event`], which keeps its [`Context`] alive.
//! - [`Module`], which keeps its [`Context`] alive.
//! - [`Function`], which keeps its [`Context`] alive.
//! - [`Library`], which keeps its [`Context`] alive.
//! - [`Kernel`], which keeps its [`Library`] alive.
//! - [`Memory`], which keeps its [`Context`] alive.
//! - [`PhysicalMemory`], which keeps its [`Driver`] alive.
//! - [`MemoryPool`], which keeps its [`Driver`] alive.
//! - [`Array`], which keeps its [`Context`] alive.
//! - [`MipmappedArray`], which keeps its [`Context`] alive.
//! - [`Graph`], which keeps its [`Context`] alive.
//! - [`GraphExec`], which keeps its [`Context`] alive.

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

mod array;
mod context;
mod device;
mod driver;
mod event;
mod forms;
mod function;
mod graph;
mod graph_exec;
mod kernel;
mod library;
#[cfg(feature = "driver")]
mod library_ptx;
mod memory;
mod memory_pool;
mod mipmapped_array;
mod module;
mod module_ptx;
mod physical_memory;
mod stream;
pub mod mem_pool_attribute;
pub mod pointer_attribute;
pub mod mem_range_attribute;
pub mod graph_mem_attribute;
pub mod function_attribute;

pub use array::*;
pub use context::*;
pub use device::*;
pub use driver::*;
pub use event::*;
pub use forms::*;
pub use function::*;
pub use graph::*;
pub use graph_exec::*;
pub use kernel::*;
pub use library::*;
#[cfg(feature = "driver")]
pub use library_ptx::*;
pub use memory::*;
pub use memory_pool::*;
pub use mipmapped_array::*;
pub use module::*;
pub use module_ptx::*;
pub use physical_memory::*;
pub use stream::*;
pub use crate::support::attribute::{Attribute, KeySet, Settable};
pub use crate::support::closure::CallbackGuard;

use std::ffi::{CStr, c_char, c_long, c_ulong, c_void};
use crate::support::{attribute, bounds, call, closure, resource};
use crate::{driver as typed, CallError, LoadError, Pod};
