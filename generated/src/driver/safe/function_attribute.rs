// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::FunctionAttribute;
}

/// The largest block, in threads, with which this kernel can launch on its device.
///
/// The key of [`FunctionAttribute::MAX_THREADS_PER_BLOCK`](crate::driver::FunctionAttribute::MAX_THREADS_PER_BLOCK). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK")]
#[derive(Clone, Copy, Debug)]
pub struct MaxThreadsPerBlock;
attribute!(MaxThreadsPerBlock = typed::FunctionAttribute::MAX_THREADS_PER_BLOCK, i32);

/// The kernel's static shared memory, in bytes. Dynamic shared memory is not counted.
///
/// The key of [`FunctionAttribute::SHARED_SIZE_BYTES`](crate::driver::FunctionAttribute::SHARED_SIZE_BYTES). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct SharedSizeBytes;
attribute!(SharedSizeBytes = typed::FunctionAttribute::SHARED_SIZE_BYTES, i32);

/// The constant memory that the kernel's own code declares, in bytes.
///
/// The key of [`FunctionAttribute::CONST_SIZE_BYTES`](crate::driver::FunctionAttribute::CONST_SIZE_BYTES). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct ConstSizeBytes;
attribute!(ConstSizeBytes = typed::FunctionAttribute::CONST_SIZE_BYTES, i32);

/// The local memory that one thread uses, in bytes.
///
/// The key of [`FunctionAttribute::LOCAL_SIZE_BYTES`](crate::driver::FunctionAttribute::LOCAL_SIZE_BYTES). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct LocalSizeBytes;
attribute!(LocalSizeBytes = typed::FunctionAttribute::LOCAL_SIZE_BYTES, i32);

/// How many registers one thread uses.
///
/// The key of [`FunctionAttribute::NUM_REGS`](crate::driver::FunctionAttribute::NUM_REGS). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_NUM_REGS")]
#[derive(Clone, Copy, Debug)]
pub struct NumRegs;
attribute!(NumRegs = typed::FunctionAttribute::NUM_REGS, i32);

/// The virtual architecture that the kernel was built for, as ten times the major version plus
/// the minor.
///
/// The key of [`FunctionAttribute::PTX_VERSION`](crate::driver::FunctionAttribute::PTX_VERSION). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_PTX_VERSION")]
#[derive(Clone, Copy, Debug)]
pub struct PtxVersion;
attribute!(PtxVersion = typed::FunctionAttribute::PTX_VERSION, i32);

/// The real architecture that the kernel was built for, as ten times the major version plus the
/// minor.
///
/// The key of [`FunctionAttribute::BINARY_VERSION`](crate::driver::FunctionAttribute::BINARY_VERSION). Its value is a `i32`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_BINARY_VERSION")]
#[derive(Clone, Copy, Debug)]
pub struct BinaryVersion;
attribute!(BinaryVersion = typed::FunctionAttribute::BINARY_VERSION, i32);

/// Whether the kernel was built with `-Xptxas --dlcm=ca`.
///
/// The key of [`FunctionAttribute::CACHE_MODE_CA`](crate::driver::FunctionAttribute::CACHE_MODE_CA). Its value is a `bool`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_CACHE_MODE_CA")]
#[derive(Clone, Copy, Debug)]
pub struct CacheModeCa;
attribute!(CacheModeCa = typed::FunctionAttribute::CACHE_MODE_CA, i32 as bool);

/// The most dynamic shared memory that a launch may ask for, in bytes. You can raise it to
/// [`DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN`](crate::driver::DeviceAttribute::MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)
/// less the static amount. Setting a shared memory mode overrides it.
///
/// The key of [`FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES`](crate::driver::FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MaxDynamicSharedSizeBytes;
attribute!(
    MaxDynamicSharedSizeBytes = typed::FunctionAttribute::MAX_DYNAMIC_SHARED_SIZE_BYTES,
    i32, Settable
);

/// A hint on how much shared memory to carve out where it competes with the L1 cache, in percent
/// of the most there can be.
///
/// The key of [`FunctionAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT`](crate::driver::FunctionAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT")]
#[derive(Clone, Copy, Debug)]
pub struct PreferredSharedMemoryCarveout;
attribute!(
    PreferredSharedMemoryCarveout =
    typed::FunctionAttribute::PREFERRED_SHARED_MEMORY_CARVEOUT, i32, Settable
);

/// Whether a launch has to give a valid cluster size.
///
/// The key of [`FunctionAttribute::CLUSTER_SIZE_MUST_BE_SET`](crate::driver::FunctionAttribute::CLUSTER_SIZE_MUST_BE_SET). Its value is a `bool`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET")]
#[derive(Clone, Copy, Debug)]
pub struct ClusterSizeMustBeSet;
attribute!(
    ClusterSizeMustBeSet = typed::FunctionAttribute::CLUSTER_SIZE_MUST_BE_SET, i32 as
    bool
);

/// The width that clusters must have, in blocks. The three dimensions are all zero or all
/// positive, and cannot change if fixed at compile time.
///
/// The key of [`FunctionAttribute::REQUIRED_CLUSTER_WIDTH`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_WIDTH). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH")]
#[derive(Clone, Copy, Debug)]
pub struct RequiredClusterWidth;
attribute!(
    RequiredClusterWidth = typed::FunctionAttribute::REQUIRED_CLUSTER_WIDTH, i32,
    Settable
);

/// The height that clusters must have, in blocks, under the same rules as the width.
///
/// The key of [`FunctionAttribute::REQUIRED_CLUSTER_HEIGHT`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_HEIGHT). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT")]
#[derive(Clone, Copy, Debug)]
pub struct RequiredClusterHeight;
attribute!(
    RequiredClusterHeight = typed::FunctionAttribute::REQUIRED_CLUSTER_HEIGHT, i32,
    Settable
);

/// The depth that clusters must have, in blocks, under the same rules as the width.
///
/// The key of [`FunctionAttribute::REQUIRED_CLUSTER_DEPTH`](crate::driver::FunctionAttribute::REQUIRED_CLUSTER_DEPTH). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH")]
#[derive(Clone, Copy, Debug)]
pub struct RequiredClusterDepth;
attribute!(
    RequiredClusterDepth = typed::FunctionAttribute::REQUIRED_CLUSTER_DEPTH, i32,
    Settable
);

/// 1 to allow cluster sizes that may fail on other GPUs, or 0 to refuse them. On `sm_90`, up to 8
/// blocks is portable.
///
/// The key of [`FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED`](crate::driver::FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED). Its value is a `bool`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED")]
#[derive(Clone, Copy, Debug)]
pub struct NonPortableClusterSizeAllowed;
attribute!(
    NonPortableClusterSizeAllowed =
    typed::FunctionAttribute::NON_PORTABLE_CLUSTER_SIZE_ALLOWED, i32 as bool, Settable
);

/// How a cluster's blocks are placed, as a
/// [`ClusterSchedulingPolicy`](crate::driver::ClusterSchedulingPolicy).
///
/// The key of [`FunctionAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE`](crate::driver::FunctionAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE")]
#[derive(Clone, Copy, Debug)]
pub struct ClusterSchedulingPolicyPreference;
attribute!(
    ClusterSchedulingPolicyPreference =
    typed::FunctionAttribute::CLUSTER_SCHEDULING_POLICY_PREFERENCE, i32, Settable
);

/// 1 if device code can update a graph node that runs this kernel, and otherwise 0.
///
/// The key of [`FunctionAttribute::DEVICE_NODE_UPDATE_SUPPORTED`](crate::driver::FunctionAttribute::DEVICE_NODE_UPDATE_SUPPORTED). Its value is a `bool`.
#[doc(alias = "CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED")]
#[derive(Clone, Copy, Debug)]
pub struct DeviceNodeUpdateSupported;
attribute!(
    DeviceNodeUpdateSupported = typed::FunctionAttribute::DEVICE_NODE_UPDATE_SUPPORTED,
    i32 as bool
);

/// Which shared memory sizes are allowed, as a
/// [`SharedMemoryMode`](crate::driver::SharedMemoryMode).
///
/// The key of [`FunctionAttribute::SHARED_MEMORY_MODE`](crate::driver::FunctionAttribute::SHARED_MEMORY_MODE). Its value is a `i32`, and can be set.
#[doc(alias = "CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct SharedMemoryMode;
attribute!(
    SharedMemoryMode = typed::FunctionAttribute::SHARED_MEMORY_MODE, i32, Settable
);
