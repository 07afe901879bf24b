// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MemPoolAttribute;
}

/// Whether a stream may reuse memory that another stream frees, if it is already ordered after
/// that free. It is on by default.
///
/// The key of [`MemPoolAttribute::REUSE_FOLLOW_EVENT_DEPENDENCIES`](crate::driver::MemPoolAttribute::REUSE_FOLLOW_EVENT_DEPENDENCIES). Its value is a `bool`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES")]
#[derive(Clone, Copy, Debug)]
pub struct ReuseFollowEventDependencies;
attribute!(
    ReuseFollowEventDependencies =
    typed::MemPoolAttribute::REUSE_FOLLOW_EVENT_DEPENDENCIES, i32 as bool, Settable
);

/// Whether memory whose free has finished may be reused by an unrelated stream. It is on by
/// default.
///
/// The key of [`MemPoolAttribute::REUSE_ALLOW_OPPORTUNISTIC`](crate::driver::MemPoolAttribute::REUSE_ALLOW_OPPORTUNISTIC). Its value is a `bool`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC")]
#[derive(Clone, Copy, Debug)]
pub struct ReuseAllowOpportunistic;
attribute!(
    ReuseAllowOpportunistic = typed::MemPoolAttribute::REUSE_ALLOW_OPPORTUNISTIC, i32 as
    bool, Settable
);

/// Whether the driver may make one stream wait for another in order to reuse memory. It is on by
/// default.
///
/// The key of [`MemPoolAttribute::REUSE_ALLOW_INTERNAL_DEPENDENCIES`](crate::driver::MemPoolAttribute::REUSE_ALLOW_INTERNAL_DEPENDENCIES). Its value is a `bool`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES")]
#[derive(Clone, Copy, Debug)]
pub struct ReuseAllowInternalDependencies;
attribute!(
    ReuseAllowInternalDependencies =
    typed::MemPoolAttribute::REUSE_ALLOW_INTERNAL_DEPENDENCIES, i32 as bool, Settable
);

/// How many bytes the pool may keep at a synchronisation, rather than give back to the system.
/// The default is zero.
///
/// The key of [`MemPoolAttribute::RELEASE_THRESHOLD`](crate::driver::MemPoolAttribute::RELEASE_THRESHOLD). Its value is a `u64`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_RELEASE_THRESHOLD")]
#[derive(Clone, Copy, Debug)]
pub struct ReleaseThreshold;
attribute!(ReleaseThreshold = typed::MemPoolAttribute::RELEASE_THRESHOLD, u64, Settable);

/// How many bytes of backing memory the pool holds now.
///
/// The key of [`MemPoolAttribute::RESERVED_MEM_CURRENT`](crate::driver::MemPoolAttribute::RESERVED_MEM_CURRENT). Its value is a `u64`.
#[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT")]
#[derive(Clone, Copy, Debug)]
pub struct ReservedMemCurrent;
attribute!(ReservedMemCurrent = typed::MemPoolAttribute::RESERVED_MEM_CURRENT, u64);

/// The most bytes of backing memory held since the last reset. Set it to zero to reset it.
///
/// The key of [`MemPoolAttribute::RESERVED_MEM_HIGH`](crate::driver::MemPoolAttribute::RESERVED_MEM_HIGH). Its value is a `u64`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH")]
#[derive(Clone, Copy, Debug)]
pub struct ReservedMemHigh;
attribute!(ReservedMemHigh = typed::MemPoolAttribute::RESERVED_MEM_HIGH, u64, Settable);

/// How many of the pool's bytes the program is using now.
///
/// The key of [`MemPoolAttribute::USED_MEM_CURRENT`](crate::driver::MemPoolAttribute::USED_MEM_CURRENT). Its value is a `u64`.
#[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_CURRENT")]
#[derive(Clone, Copy, Debug)]
pub struct UsedMemCurrent;
attribute!(UsedMemCurrent = typed::MemPoolAttribute::USED_MEM_CURRENT, u64);

/// The most bytes in use at once since the last reset. Set it to zero to reset it.
///
/// The key of [`MemPoolAttribute::USED_MEM_HIGH`](crate::driver::MemPoolAttribute::USED_MEM_HIGH). Its value is a `u64`, and can be set.
#[doc(alias = "CU_MEMPOOL_ATTR_USED_MEM_HIGH")]
#[derive(Clone, Copy, Debug)]
pub struct UsedMemHigh;
attribute!(UsedMemHigh = typed::MemPoolAttribute::USED_MEM_HIGH, u64, Settable);

/// Whether the pool's memory is pinned or managed.
///
/// The key of [`MemPoolAttribute::ALLOCATION_TYPE`](crate::driver::MemPoolAttribute::ALLOCATION_TYPE). Its value is a `MemAllocationType`.
#[doc(alias = "CU_MEMPOOL_ATTR_ALLOCATION_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct AllocationType;
attribute!(
    AllocationType = typed::MemPoolAttribute::ALLOCATION_TYPE, typed::MemAllocationType
);

/// The kinds of handle as which the pool can be exported. An imported pool has none.
///
/// The key of [`MemPoolAttribute::EXPORT_HANDLE_TYPES`](crate::driver::MemPoolAttribute::EXPORT_HANDLE_TYPES). Its value is a `MemAllocationHandleType`.
#[doc(alias = "CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES")]
#[derive(Clone, Copy, Debug)]
pub struct ExportHandleTypes;
attribute!(
    ExportHandleTypes = typed::MemPoolAttribute::EXPORT_HANDLE_TYPES,
    typed::MemAllocationHandleType
);

/// The identifier of the pool's location, or [`Device::INVALID`](crate::driver::Device::INVALID)
/// if that is invisible.
///
/// The key of [`MemPoolAttribute::LOCATION_ID`](crate::driver::MemPoolAttribute::LOCATION_ID). Its value is a `i32`.
#[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_ID")]
#[derive(Clone, Copy, Debug)]
pub struct LocationId;
attribute!(LocationId = typed::MemPoolAttribute::LOCATION_ID, i32);

/// The kind of place where the pool lives. It is the invisible kind for a pool imported from an
/// unseen device or another machine.
///
/// The key of [`MemPoolAttribute::LOCATION_TYPE`](crate::driver::MemPoolAttribute::LOCATION_TYPE). Its value is a `MemLocationType`.
#[doc(alias = "CU_MEMPOOL_ATTR_LOCATION_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct LocationType;
attribute!(
    LocationType = typed::MemPoolAttribute::LOCATION_TYPE, typed::MemLocationType
);

/// The pool's size limit, in bytes, which alignment may have raised. Zero means no limit.
///
/// The key of [`MemPoolAttribute::MAX_POOL_SIZE`](crate::driver::MemPoolAttribute::MAX_POOL_SIZE). Its value is a `u64`.
#[doc(alias = "CU_MEMPOOL_ATTR_MAX_POOL_SIZE")]
#[derive(Clone, Copy, Debug)]
pub struct MaxPoolSize;
attribute!(MaxPoolSize = typed::MemPoolAttribute::MAX_POOL_SIZE, u64);

/// Whether the pool's memory allows hardware decompression.
///
/// The key of [`MemPoolAttribute::HW_DECOMPRESS_ENABLED`](crate::driver::MemPoolAttribute::HW_DECOMPRESS_ENABLED). Its value is a `bool`.
#[doc(alias = "CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED")]
#[derive(Clone, Copy, Debug)]
pub struct HwDecompressEnabled;
attribute!(
    HwDecompressEnabled = typed::MemPoolAttribute::HW_DECOMPRESS_ENABLED, i32 as bool
);

/// The pool's locality domain. It is -1 if the pool is not tied to one, or if the device has only
/// one.
///
/// The key of [`MemPoolAttribute::LOCALITY_DOMAIN_ID`](crate::driver::MemPoolAttribute::LOCALITY_DOMAIN_ID). Its value is a `i32`.
#[doc(alias = "CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID")]
#[derive(Clone, Copy, Debug)]
pub struct LocalityDomainId;
attribute!(LocalityDomainId = typed::MemPoolAttribute::LOCALITY_DOMAIN_ID, i32);
