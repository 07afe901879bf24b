// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MemRangeAttribute;
}

/// 1 if every page is marked as mostly read, and otherwise 0.
///
/// The key of [`MemRangeAttribute::READ_MOSTLY`](crate::driver::MemRangeAttribute::READ_MOSTLY). Its value is a `bool`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY")]
#[derive(Clone, Copy, Debug)]
pub struct ReadMostly;
attribute!(ReadMostly = typed::MemRangeAttribute::READ_MOSTLY, i32 as bool);

/// The GPU that all pages prefer, or [`Device::CPU`](crate::driver::Device::CPU) for the host. It
/// is [`Device::INVALID`](crate::driver::Device::INVALID) if they have no common preference.
///
/// The key of [`MemRangeAttribute::PREFERRED_LOCATION`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION). Its value is a `i32`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION")]
#[derive(Clone, Copy, Debug)]
pub struct PreferredLocation;
attribute!(PreferredLocation = typed::MemRangeAttribute::PREFERRED_LOCATION, i32);

/// The devices for which the whole range has
/// [`MemAdvise::SET_ACCESSED_BY`](crate::driver::MemAdvise::SET_ACCESSED_BY). Spare entries hold
/// [`Device::INVALID`](crate::driver::Device::INVALID).
///
/// The key of [`MemRangeAttribute::ACCESSED_BY`](crate::driver::MemRangeAttribute::ACCESSED_BY). Its value is a `[i32; 64]`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY")]
#[derive(Clone, Copy, Debug)]
pub struct AccessedBy;
attribute!(AccessedBy = typed::MemRangeAttribute::ACCESSED_BY, [i32; 64]);

/// The GPU that the latest prefetch of all pages asked for, or
/// [`Device::CPU`](crate::driver::Device::CPU) for the host. It is
/// [`Device::INVALID`](crate::driver::Device::INVALID) if they have no common target.
///
/// The key of [`MemRangeAttribute::LAST_PREFETCH_LOCATION`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION). Its value is a `i32`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION")]
#[derive(Clone, Copy, Debug)]
pub struct LastPrefetchLocation;
attribute!(LastPrefetchLocation = typed::MemRangeAttribute::LAST_PREFETCH_LOCATION, i32);

/// The kind of place that all pages prefer, or the invalid kind if they have no common
/// preference.
///
/// The key of [`MemRangeAttribute::PREFERRED_LOCATION_TYPE`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION_TYPE). Its value is a `MemLocationType`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct PreferredLocationType;
attribute!(
    PreferredLocationType = typed::MemRangeAttribute::PREFERRED_LOCATION_TYPE,
    typed::MemLocationType
);

/// The device ordinal or NUMA node of the preferred location. It means nothing for other kinds of
/// place.
///
/// The key of [`MemRangeAttribute::PREFERRED_LOCATION_ID`](crate::driver::MemRangeAttribute::PREFERRED_LOCATION_ID). Its value is a `i32`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID")]
#[derive(Clone, Copy, Debug)]
pub struct PreferredLocationId;
attribute!(PreferredLocationId = typed::MemRangeAttribute::PREFERRED_LOCATION_ID, i32);

/// The kind of place that the latest prefetch of all pages asked for, or the invalid kind if they
/// have no common target.
///
/// The key of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE). Its value is a `MemLocationType`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct LastPrefetchLocationType;
attribute!(
    LastPrefetchLocationType = typed::MemRangeAttribute::LAST_PREFETCH_LOCATION_TYPE,
    typed::MemLocationType
);

/// The device ordinal or NUMA node of the latest prefetch. It means nothing for other kinds of
/// place.
///
/// The key of [`MemRangeAttribute::LAST_PREFETCH_LOCATION_ID`](crate::driver::MemRangeAttribute::LAST_PREFETCH_LOCATION_ID). Its value is a `i32`.
#[doc(alias = "CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID")]
#[derive(Clone, Copy, Debug)]
pub struct LastPrefetchLocationId;
attribute!(
    LastPrefetchLocationId = typed::MemRangeAttribute::LAST_PREFETCH_LOCATION_ID, i32
);
