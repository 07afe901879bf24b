// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::GraphMemAttribute;
}

/// How many bytes belong to graphs now.
///
/// The key of [`GraphMemAttribute::USED_MEM_CURRENT`](crate::driver::GraphMemAttribute::USED_MEM_CURRENT). Its value is a `u64`.
#[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT")]
#[derive(Clone, Copy, Debug)]
pub struct UsedMemCurrent;
attribute!(UsedMemCurrent = typed::GraphMemAttribute::USED_MEM_CURRENT, u64);

/// The most bytes that have belonged to graphs since the last reset. Set it to zero to reset it.
///
/// The key of [`GraphMemAttribute::USED_MEM_HIGH`](crate::driver::GraphMemAttribute::USED_MEM_HIGH). Its value is a `u64`, and can be set.
#[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")]
#[derive(Clone, Copy, Debug)]
pub struct UsedMemHigh;
attribute!(UsedMemHigh = typed::GraphMemAttribute::USED_MEM_HIGH, u64, Settable);

/// How many bytes the graph allocator holds now.
///
/// The key of [`GraphMemAttribute::RESERVED_MEM_CURRENT`](crate::driver::GraphMemAttribute::RESERVED_MEM_CURRENT). Its value is a `u64`.
#[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT")]
#[derive(Clone, Copy, Debug)]
pub struct ReservedMemCurrent;
attribute!(ReservedMemCurrent = typed::GraphMemAttribute::RESERVED_MEM_CURRENT, u64);

/// The most bytes that the graph allocator has held.
///
/// The key of [`GraphMemAttribute::RESERVED_MEM_HIGH`](crate::driver::GraphMemAttribute::RESERVED_MEM_HIGH). Its value is a `u64`, and can be set.
#[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH")]
#[derive(Clone, Copy, Debug)]
pub struct ReservedMemHigh;
attribute!(ReservedMemHigh = typed::GraphMemAttribute::RESERVED_MEM_HIGH, u64, Settable);
