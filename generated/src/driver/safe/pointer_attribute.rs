// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::PointerAttribute;
}

/// The context that allocated or registered the memory.
///
/// The key of [`PointerAttribute::CONTEXT`](crate::driver::PointerAttribute::CONTEXT). Its value is a `Context`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_CONTEXT")]
#[derive(Clone, Copy, Debug)]
pub struct Context;
attribute!(Context = typed::PointerAttribute::CONTEXT, typed::Context);

/// Whether the memory is on the host or on a device, as a
/// [`MemoryType`](crate::driver::MemoryType).
///
/// The key of [`PointerAttribute::MEMORY_TYPE`](crate::driver::PointerAttribute::MEMORY_TYPE). Its value is a `MemoryType`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_TYPE")]
#[derive(Clone, Copy, Debug)]
pub struct MemoryType;
attribute!(MemoryType = typed::PointerAttribute::MEMORY_TYPE, typed::MemoryType);

/// The address that kernels in the current context use for the memory.
///
/// The key of [`PointerAttribute::DEVICE_POINTER`](crate::driver::PointerAttribute::DEVICE_POINTER). Its value is a `DevicePtr`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct DevicePointer;
attribute!(DevicePointer = typed::PointerAttribute::DEVICE_POINTER, typed::DevicePtr);

/// The address that host code uses for the memory.
///
/// The key of [`PointerAttribute::HOST_POINTER`](crate::driver::PointerAttribute::HOST_POINTER). Its value is a `*mut c_void`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_HOST_POINTER")]
#[derive(Clone, Copy, Debug)]
pub struct HostPointer;
attribute!(HostPointer = typed::PointerAttribute::HOST_POINTER, * mut c_void);

/// Two tokens for the Linux kernel's `nv-p2p.h` interface. Reading them also turns on
/// [`PointerAttribute::SYNC_MEMOPS`](crate::driver::PointerAttribute::SYNC_MEMOPS).
///
/// The key of [`PointerAttribute::P2P_TOKENS`](crate::driver::PointerAttribute::P2P_TOKENS). Its value is a `PointerAttributeP2pTokens`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_P2P_TOKENS")]
#[derive(Clone, Copy, Debug)]
pub struct P2pTokens;
attribute!(
    P2pTokens = typed::PointerAttribute::P2P_TOKENS, typed::PointerAttributeP2pTokens
);

/// Whether synchronous operations on this memory always wait until they are done.
/// [`pointer_set_attribute`](crate::driver::pointer_set_attribute()) can change it.
///
/// The key of [`PointerAttribute::SYNC_MEMOPS`](crate::driver::PointerAttribute::SYNC_MEMOPS). Its value is a `bool`, and can be set.
#[doc(alias = "CU_POINTER_ATTRIBUTE_SYNC_MEMOPS")]
#[derive(Clone, Copy, Debug)]
pub struct SyncMemops;
attribute!(SyncMemops = typed::PointerAttribute::SYNC_MEMOPS, u32 as bool, Settable);

/// An ID of the allocation that the process never uses again.
///
/// The key of [`PointerAttribute::BUFFER_ID`](crate::driver::PointerAttribute::BUFFER_ID). Its value is a `u64`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_BUFFER_ID")]
#[derive(Clone, Copy, Debug)]
pub struct BufferId;
attribute!(BufferId = typed::PointerAttribute::BUFFER_ID, u64);

/// The key of [`PointerAttribute::IS_MANAGED`](crate::driver::PointerAttribute::IS_MANAGED). Its value is a `bool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_IS_MANAGED")]
#[derive(Clone, Copy, Debug)]
pub struct IsManaged;
attribute!(IsManaged = typed::PointerAttribute::IS_MANAGED, u32 as bool);

/// The ordinal of the device that the allocation or registration belongs to.
///
/// The key of [`PointerAttribute::DEVICE_ORDINAL`](crate::driver::PointerAttribute::DEVICE_ORDINAL). Its value is a `i32`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL")]
#[derive(Clone, Copy, Debug)]
pub struct DeviceOrdinal;
attribute!(DeviceOrdinal = typed::PointerAttribute::DEVICE_ORDINAL, i32);

/// Whether [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle()) can share the allocation.
///
/// The key of [`PointerAttribute::IS_LEGACY_CUDA_IPC_CAPABLE`](crate::driver::PointerAttribute::IS_LEGACY_CUDA_IPC_CAPABLE). Its value is a `bool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE")]
#[derive(Clone, Copy, Debug)]
pub struct IsLegacyCudaIpcCapable;
attribute!(
    IsLegacyCudaIpcCapable = typed::PointerAttribute::IS_LEGACY_CUDA_IPC_CAPABLE, u32 as
    bool
);

/// Where the allocation's reserved address range starts, which may differ from where its mapping
/// does.
///
/// The key of [`PointerAttribute::RANGE_START_ADDR`](crate::driver::PointerAttribute::RANGE_START_ADDR). Its value is a `DevicePtr`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_START_ADDR")]
#[derive(Clone, Copy, Debug)]
pub struct RangeStartAddr;
attribute!(RangeStartAddr = typed::PointerAttribute::RANGE_START_ADDR, typed::DevicePtr);

/// The length of the allocation's reserved address range, in bytes, whether or not all of it is
/// mapped.
///
/// The key of [`PointerAttribute::RANGE_SIZE`](crate::driver::PointerAttribute::RANGE_SIZE). Its value is a `usize`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_RANGE_SIZE")]
#[derive(Clone, Copy, Debug)]
pub struct RangeSize;
attribute!(RangeSize = typed::PointerAttribute::RANGE_SIZE, usize);

/// Whether the address has memory behind it.
///
/// The key of [`PointerAttribute::MAPPED`](crate::driver::PointerAttribute::MAPPED). Its value is a `bool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPED")]
#[derive(Clone, Copy, Debug)]
pub struct Mapped;
attribute!(Mapped = typed::PointerAttribute::MAPPED, u32 as bool);

/// The ways in which the allocation can be exported, as a mask of
/// [`MemAllocationHandleType`](crate::driver::MemAllocationHandleType).
///
/// The key of [`PointerAttribute::ALLOWED_HANDLE_TYPES`](crate::driver::PointerAttribute::ALLOWED_HANDLE_TYPES). Its value is a `u64`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES")]
#[derive(Clone, Copy, Debug)]
pub struct AllowedHandleTypes;
attribute!(AllowedHandleTypes = typed::PointerAttribute::ALLOWED_HANDLE_TYPES, u64);

/// The key of [`PointerAttribute::IS_GPU_DIRECT_RDMA_CAPABLE`](crate::driver::PointerAttribute::IS_GPU_DIRECT_RDMA_CAPABLE). Its value is a `bool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE")]
#[derive(Clone, Copy, Debug)]
pub struct IsGpuDirectRdmaCapable;
attribute!(
    IsGpuDirectRdmaCapable = typed::PointerAttribute::IS_GPU_DIRECT_RDMA_CAPABLE, u32 as
    bool
);

/// What the current context's device may do with the memory, as
/// [`PointerAttributeAccessFlags`](crate::driver::PointerAttributeAccessFlags).
///
/// The key of [`PointerAttribute::ACCESS_FLAGS`](crate::driver::PointerAttribute::ACCESS_FLAGS). Its value is a `PointerAttributeAccessFlags`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_ACCESS_FLAGS")]
#[derive(Clone, Copy, Debug)]
pub struct AccessFlags;
attribute!(
    AccessFlags = typed::PointerAttribute::ACCESS_FLAGS,
    typed::PointerAttributeAccessFlags
);

/// The pool that the allocation came from, or null if there is none.
///
/// The key of [`PointerAttribute::MEMPOOL_HANDLE`](crate::driver::PointerAttribute::MEMPOOL_HANDLE). Its value is a `MemoryPool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE")]
#[derive(Clone, Copy, Debug)]
pub struct MempoolHandle;
attribute!(MempoolHandle = typed::PointerAttribute::MEMPOOL_HANDLE, typed::MemoryPool);

/// The length of the mapping that holds the address, in bytes.
///
/// The key of [`PointerAttribute::MAPPING_SIZE`](crate::driver::PointerAttribute::MAPPING_SIZE). Its value is a `usize`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_SIZE")]
#[derive(Clone, Copy, Debug)]
pub struct MappingSize;
attribute!(MappingSize = typed::PointerAttribute::MAPPING_SIZE, usize);

/// Where the mapping that holds the address starts.
///
/// The key of [`PointerAttribute::MAPPING_BASE_ADDR`](crate::driver::PointerAttribute::MAPPING_BASE_ADDR). Its value is a `DevicePtr`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR")]
#[derive(Clone, Copy, Debug)]
pub struct MappingBaseAddr;
attribute!(
    MappingBaseAddr = typed::PointerAttribute::MAPPING_BASE_ADDR, typed::DevicePtr
);

/// An ID of the physical allocation, unique within the process.
///
/// The key of [`PointerAttribute::MEMORY_BLOCK_ID`](crate::driver::PointerAttribute::MEMORY_BLOCK_ID). Its value is a `u64`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID")]
#[derive(Clone, Copy, Debug)]
pub struct MemoryBlockId;
attribute!(MemoryBlockId = typed::PointerAttribute::MEMORY_BLOCK_ID, u64);

/// Whether the memory allows hardware decompression.
///
/// The key of [`PointerAttribute::IS_HW_DECOMPRESS_CAPABLE`](crate::driver::PointerAttribute::IS_HW_DECOMPRESS_CAPABLE). Its value is a `bool`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE")]
#[derive(Clone, Copy, Debug)]
pub struct IsHwDecompressCapable;
attribute!(
    IsHwDecompressCapable = typed::PointerAttribute::IS_HW_DECOMPRESS_CAPABLE, u32 as
    bool
);

/// The allocation's locality domain, or -1 if it is not tied to one.
///
/// The key of [`PointerAttribute::LOCALITY_DOMAIN_ORDINAL`](crate::driver::PointerAttribute::LOCALITY_DOMAIN_ORDINAL). Its value is a `i32`.
#[doc(alias = "CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL")]
#[derive(Clone, Copy, Debug)]
pub struct LocalityDomainOrdinal;
attribute!(
    LocalityDomainOrdinal = typed::PointerAttribute::LOCALITY_DOMAIN_ORDINAL, i32
);
