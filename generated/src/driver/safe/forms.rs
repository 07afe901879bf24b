// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Tagged unions as enums, and the records that hold them.

use super::*;

/// A [`MemLocation`](typed::MemLocation), as an enum.
#[doc(alias("CUmemLocation", "CUmemLocation_v1", "CUmemLocation_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum MemLocation {
    /// No place in particular, as for a managed pool without a preferred location.
    ///
    /// Its tag is [`MemLocationType::NONE`](crate::driver::MemLocationType::NONE).
    None,
    /// A device, identified by its ordinal.
    ///
    /// Its tag is [`MemLocationType::DEVICE`](crate::driver::MemLocationType::DEVICE).
    Device(i32),
    /// The host. The identifier is unused.
    ///
    /// Its tag is [`MemLocationType::HOST`](crate::driver::MemLocationType::HOST).
    Host,
    /// A NUMA node of the host, identified by its number.
    ///
    /// Its tag is [`MemLocationType::HOST_NUMA`](crate::driver::MemLocationType::HOST_NUMA).
    HostNuma(i32),
    /// The host NUMA node nearest to the calling thread. The identifier is unused.
    ///
    /// Its tag is [`MemLocationType::HOST_NUMA_CURRENT`](crate::driver::MemLocationType::HOST_NUMA_CURRENT).
    HostNumaCurrent,
    /// A place that this process cannot see, though the memory is accessible. The identifier is
    /// [`Device::INVALID`](crate::driver::Device::INVALID).
    ///
    /// Its tag is [`MemLocationType::INVISIBLE`](crate::driver::MemLocationType::INVISIBLE).
    Invisible,
    /// The part of a device's memory that belongs to one locality domain.
    ///
    /// Its tag is [`MemLocationType::DEVICE_LOCALITY_DOMAIN`](crate::driver::MemLocationType::DEVICE_LOCALITY_DOMAIN).
    DeviceLocalityDomain(typed::MemLocationAnon1Localized),
    /// A tag that has no variant. It has no value, and no method accepts it.
    Unknown(typed::MemLocationType),
}

impl MemLocation {
    /// Its tag.
    #[inline]
    pub fn tag(self) -> typed::MemLocationType {
        match self {
            Self::None => typed::MemLocationType::NONE,
            Self::Device(_) => typed::MemLocationType::DEVICE,
            Self::Host => typed::MemLocationType::HOST,
            Self::HostNuma(_) => typed::MemLocationType::HOST_NUMA,
            Self::HostNumaCurrent => typed::MemLocationType::HOST_NUMA_CURRENT,
            Self::Invisible => typed::MemLocationType::INVISIBLE,
            Self::DeviceLocalityDomain(_) => {
                typed::MemLocationType::DEVICE_LOCALITY_DOMAIN
            }
            Self::Unknown(tag) => tag,
        }
    }

    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::MemLocation> {
        let mut typed = typed::MemLocation::default();
        typed.type_ = self.tag();
        match self {
            Self::None => {}
            Self::Device(value) => typed.anon1.id = value,
            Self::Host => {}
            Self::HostNuma(value) => typed.anon1.id = value,
            Self::HostNumaCurrent => {}
            Self::Invisible => {}
            Self::DeviceLocalityDomain(value) => typed.anon1.localized = value,
            Self::Unknown(_) => return None,
        }
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(typed: typed::MemLocation) -> Self {
        unsafe {
            match typed.type_ {
                typed::MemLocationType::NONE => Self::None,
                typed::MemLocationType::DEVICE => Self::Device(typed.anon1.id),
                typed::MemLocationType::HOST => Self::Host,
                typed::MemLocationType::HOST_NUMA => Self::HostNuma(typed.anon1.id),
                typed::MemLocationType::HOST_NUMA_CURRENT => Self::HostNumaCurrent,
                typed::MemLocationType::INVISIBLE => Self::Invisible,
                typed::MemLocationType::DEVICE_LOCALITY_DOMAIN => {
                    Self::DeviceLocalityDomain(typed.anon1.localized)
                }
                other => Self::Unknown(other),
            }
        }
    }
}

/// A [`LaunchAttributeValue`](typed::LaunchAttributeValue), as an enum.
#[doc(
    alias(
        "CUlaunchAttributeValue",
        "CUstreamAttrValue",
        "CUkernelNodeAttrValue",
        "CUstreamAttrValue_v1",
        "CUkernelNodeAttrValue_v1",
        "CUlaunchAttributeValue_union"
    )
)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum LaunchAttribute {
    /// A placeholder that has no effect.
    ///
    /// Its tag is [`LaunchAttributeId::IGNORE`](crate::driver::LaunchAttributeId::IGNORE).
    Ignore,
    /// Non-zero for a cooperative kernel. It applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::COOPERATIVE`](crate::driver::LaunchAttributeId::COOPERATIVE).
    Cooperative(i32),
    /// How the host waits for a stream's work. It applies only to streams.
    ///
    /// Its tag is [`LaunchAttributeId::SYNCHRONIZATION_POLICY`](crate::driver::LaunchAttributeId::SYNCHRONIZATION_POLICY).
    SynchronizationPolicy(typed::SynchronizationPolicy),
    /// The size of a cluster, in blocks. It applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::CLUSTER_DIMENSION`](crate::driver::LaunchAttributeId::CLUSTER_DIMENSION).
    ClusterDimension(typed::LaunchAttributeValueClusterDim),
    /// How a cluster's blocks are placed. It applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::driver::LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE).
    ClusterSchedulingPolicyPreference(typed::ClusterSchedulingPolicy),
    /// Non-zero to let the kernel overlap the one before it in the stream, and wait for that one in
    /// its own code. It applies only to launches.
    ///
    /// Its tag is [`LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION`](crate::driver::LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION).
    ProgrammaticStreamSerialization(i32),
    /// The kernel's scheduling priority. It applies to launches, nodes and streams.
    ///
    /// Its tag is [`LaunchAttributeId::PRIORITY`](crate::driver::LaunchAttributeId::PRIORITY).
    Priority(i32),
    /// The IDs behind the two memory synchronisation domains. It applies to launches, nodes and
    /// streams.
    ///
    /// Its tag is [`LaunchAttributeId::MEM_SYNC_DOMAIN_MAP`](crate::driver::LaunchAttributeId::MEM_SYNC_DOMAIN_MAP).
    MemSyncDomainMap(typed::LaunchMemSyncDomainMap),
    /// The memory synchronisation domain to run in. It applies to launches, nodes and streams.
    ///
    /// Its tag is [`LaunchAttributeId::MEM_SYNC_DOMAIN`](crate::driver::LaunchAttributeId::MEM_SYNC_DOMAIN).
    MemSyncDomain(typed::LaunchMemSyncDomain),
    /// A larger cluster size, in blocks, that the device uses when it can. It needs the regular
    /// cluster size too, and applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION`](crate::driver::LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION).
    PreferredClusterDimension(typed::LaunchAttributeValuePreferredClusterDim),
    /// A hint on the shared memory carveout, in percent, which wins over the kernel's own. It applies
    /// only to launches.
    ///
    /// Its tag is [`LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::driver::LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT).
    PreferredSharedMemoryCarveout(u32),
    /// 1 to hint that scheduling should make the most of NVLink, assuming that all blocks use it
    /// equally. It applies to launches, nodes and streams.
    ///
    /// Its tag is [`LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING`](crate::driver::LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING).
    NvlinkUtilCentricScheduling(u32),
    /// Whether cluster sizes that are not portable are allowed. It applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE`](crate::driver::LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE).
    PortableClusterSizeMode(typed::LaunchAttributePortableClusterMode),
    /// Whether shared memory may go beyond the portable size. It applies to launches and nodes.
    ///
    /// Its tag is [`LaunchAttributeId::SHARED_MEMORY_MODE`](crate::driver::LaunchAttributeId::SHARED_MEMORY_MODE).
    SharedMemoryMode(typed::SharedMemoryMode),
    /// A tag that has no variant. It has no value, and no method accepts it.
    Unknown(typed::LaunchAttributeId),
}

impl LaunchAttribute {
    /// Its tag.
    #[inline]
    pub fn tag(self) -> typed::LaunchAttributeId {
        match self {
            Self::Ignore => typed::LaunchAttributeId::IGNORE,
            Self::Cooperative(_) => typed::LaunchAttributeId::COOPERATIVE,
            Self::SynchronizationPolicy(_) => {
                typed::LaunchAttributeId::SYNCHRONIZATION_POLICY
            }
            Self::ClusterDimension(_) => typed::LaunchAttributeId::CLUSTER_DIMENSION,
            Self::ClusterSchedulingPolicyPreference(_) => {
                typed::LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE
            }
            Self::ProgrammaticStreamSerialization(_) => {
                typed::LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION
            }
            Self::Priority(_) => typed::LaunchAttributeId::PRIORITY,
            Self::MemSyncDomainMap(_) => typed::LaunchAttributeId::MEM_SYNC_DOMAIN_MAP,
            Self::MemSyncDomain(_) => typed::LaunchAttributeId::MEM_SYNC_DOMAIN,
            Self::PreferredClusterDimension(_) => {
                typed::LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION
            }
            Self::PreferredSharedMemoryCarveout(_) => {
                typed::LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT
            }
            Self::NvlinkUtilCentricScheduling(_) => {
                typed::LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING
            }
            Self::PortableClusterSizeMode(_) => {
                typed::LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE
            }
            Self::SharedMemoryMode(_) => typed::LaunchAttributeId::SHARED_MEMORY_MODE,
            Self::Unknown(tag) => tag,
        }
    }

    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::LaunchAttributeValue> {
        let mut typed = typed::LaunchAttributeValue::default();
        match self {
            Self::Ignore => {}
            Self::Cooperative(value) => typed.cooperative = value,
            Self::SynchronizationPolicy(value) => typed.sync_policy = value,
            Self::ClusterDimension(value) => typed.cluster_dim = value,
            Self::ClusterSchedulingPolicyPreference(value) => {
                typed.cluster_scheduling_policy_preference = value;
            }
            Self::ProgrammaticStreamSerialization(value) => {
                typed.programmatic_stream_serialization_allowed = value;
            }
            Self::Priority(value) => typed.priority = value,
            Self::MemSyncDomainMap(value) => typed.mem_sync_domain_map = value,
            Self::MemSyncDomain(value) => typed.mem_sync_domain = value,
            Self::PreferredClusterDimension(value) => typed.preferred_cluster_dim = value,
            Self::PreferredSharedMemoryCarveout(value) => {
                typed.shared_mem_carveout = value;
            }
            Self::NvlinkUtilCentricScheduling(value) => {
                typed.nvlink_util_centric_scheduling = value;
            }
            Self::PortableClusterSizeMode(value) => {
                typed.portable_cluster_size_mode = value;
            }
            Self::SharedMemoryMode(value) => typed.shared_memory_mode = value,
            Self::Unknown(_) => return None,
        }
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(
        tag: typed::LaunchAttributeId,
        typed: typed::LaunchAttributeValue,
    ) -> Self {
        unsafe {
            match tag {
                typed::LaunchAttributeId::IGNORE => Self::Ignore,
                typed::LaunchAttributeId::COOPERATIVE => {
                    Self::Cooperative(typed.cooperative)
                }
                typed::LaunchAttributeId::SYNCHRONIZATION_POLICY => {
                    Self::SynchronizationPolicy(typed.sync_policy)
                }
                typed::LaunchAttributeId::CLUSTER_DIMENSION => {
                    Self::ClusterDimension(typed.cluster_dim)
                }
                typed::LaunchAttributeId::CLUSTER_SCHEDULING_POLICY_PREFERENCE => {
                    Self::ClusterSchedulingPolicyPreference(
                        typed.cluster_scheduling_policy_preference,
                    )
                }
                typed::LaunchAttributeId::PROGRAMMATIC_STREAM_SERIALIZATION => {
                    Self::ProgrammaticStreamSerialization(
                        typed.programmatic_stream_serialization_allowed,
                    )
                }
                typed::LaunchAttributeId::PRIORITY => Self::Priority(typed.priority),
                typed::LaunchAttributeId::MEM_SYNC_DOMAIN_MAP => {
                    Self::MemSyncDomainMap(typed.mem_sync_domain_map)
                }
                typed::LaunchAttributeId::MEM_SYNC_DOMAIN => {
                    Self::MemSyncDomain(typed.mem_sync_domain)
                }
                typed::LaunchAttributeId::PREFERRED_CLUSTER_DIMENSION => {
                    Self::PreferredClusterDimension(typed.preferred_cluster_dim)
                }
                typed::LaunchAttributeId::PREFERRED_SHARED_MEMORY_CARVEOUT => {
                    Self::PreferredSharedMemoryCarveout(typed.shared_mem_carveout)
                }
                typed::LaunchAttributeId::NVLINK_UTIL_CENTRIC_SCHEDULING => {
                    Self::NvlinkUtilCentricScheduling(
                        typed.nvlink_util_centric_scheduling,
                    )
                }
                typed::LaunchAttributeId::PORTABLE_CLUSTER_SIZE_MODE => {
                    Self::PortableClusterSizeMode(typed.portable_cluster_size_mode)
                }
                typed::LaunchAttributeId::SHARED_MEMORY_MODE => {
                    Self::SharedMemoryMode(typed.shared_memory_mode)
                }
                other => Self::Unknown(other),
            }
        }
    }
}

/// A [`MemPoolProps`](typed::MemPoolProps), with only the fields that can do no harm.
#[doc(alias("CUmemPoolProps", "CUmemPoolProps_v1", "CUmemPoolProps_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MemPoolProps {
    /// Pinned for an ordinary pool. [`mem_pool_create`](crate::driver::mem_pool_create()) also
    /// accepts managed.
    ///
    /// `allocType` in C.
    pub alloc_type: typed::MemAllocationType,
    /// The kinds of handle through which the pool can be shared. With none, it stays within the
    /// process.
    ///
    /// `handleTypes` in C.
    pub handle_types: typed::MemAllocationHandleType,
    /// Where the memory lives. For a managed pool it is only a preference.
    ///
    /// `location` in C.
    pub location: MemLocation,
    /// The pool's size limit, in bytes. Zero, which a managed pool requires, leaves it to the system.
    ///
    /// `maxSize` in C.
    pub max_size: usize,
    /// A mask of intended uses, such as hardware decompression.
    ///
    /// `usage` in C.
    pub usage: u16,
    /// Non-zero if the memory is meant for GPUDirect RDMA.
    ///
    /// `gpuDirectRDMACapable` in C.
    pub gpu_direct_rdma_capable: u8,
}

impl MemPoolProps {
    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::MemPoolProps> {
        let mut typed = typed::MemPoolProps::default();
        typed.alloc_type = self.alloc_type;
        typed.handle_types = self.handle_types;
        typed.location = self.location.to_typed()?;
        typed.max_size = self.max_size;
        typed.usage = self.usage;
        typed.gpu_direct_rdma_capable = self.gpu_direct_rdma_capable;
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(typed: typed::MemPoolProps) -> Self {
        unsafe {
            Self {
                alloc_type: typed.alloc_type,
                handle_types: typed.handle_types,
                location: MemLocation::from_typed(typed.location),
                max_size: typed.max_size,
                usage: typed.usage,
                gpu_direct_rdma_capable: typed.gpu_direct_rdma_capable,
            }
        }
    }
}

impl Default for MemPoolProps {
    #[inline]
    fn default() -> Self {
        unsafe { Self::from_typed(typed::MemPoolProps::default()) }
    }
}

/// A [`MemAllocationProp`](typed::MemAllocationProp), with only the fields that can do no harm.
#[doc(alias("CUmemAllocationProp", "CUmemAllocationProp_v1", "CUmemAllocationProp_st"))]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MemAllocationProp {
    /// `type` in C.
    pub type_: typed::MemAllocationType,
    /// The kinds of handle as which the memory can later be exported.
    ///
    /// `requestedHandleTypes` in C.
    pub requested_handle_types: typed::MemAllocationHandleType,
    /// `location` in C.
    pub location: MemLocation,
    /// Hints on compression, RDMA and intended use.
    ///
    /// `allocFlags` in C.
    pub alloc_flags: typed::MemAllocationPropAllocFlags,
}

impl MemAllocationProp {
    /// As the typed layer has it, unless it is or holds an `Unknown`.
    #[inline]
    pub fn to_typed(self) -> Option<typed::MemAllocationProp> {
        let mut typed = typed::MemAllocationProp::default();
        typed.type_ = self.type_;
        typed.requested_handle_types = self.requested_handle_types;
        typed.location = self.location.to_typed()?;
        typed.alloc_flags = self.alloc_flags;
        Some(typed)
    }

    /// Reads a value of the typed layer.
    ///
    /// # Safety
    ///
    /// In each union, the member that its tag names must be initialised. It is in what the library
    /// wrote, and in what started as `Default`.
    #[inline]
    pub unsafe fn from_typed(typed: typed::MemAllocationProp) -> Self {
        unsafe {
            Self {
                type_: typed.type_,
                requested_handle_types: typed.requested_handle_types,
                location: MemLocation::from_typed(typed.location),
                alloc_flags: typed.alloc_flags,
            }
        }
    }
}

impl Default for MemAllocationProp {
    #[inline]
    fn default() -> Self {
        unsafe { Self::from_typed(typed::MemAllocationProp::default()) }
    }
}
