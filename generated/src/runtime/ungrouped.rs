// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Looks up one of the runtime's private tables of functions by its UUID. NVIDIA documents
/// neither this call nor the tables, which its own libraries use.
///
/// # Parameters
///
/// - `export_table` (`ppExportTable` in C), a raw pointer because nothing says what it points to
///
/// # Errors
///
/// [`GetExportTableError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `export_table` must be valid for whatever the C function reads or writes through it.
/// - Each array in `export_table_id` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetExportTable(
///     const void **ppExportTable,
///     const cudaUUID_t *pExportTableId);
/// ```
///
/// [`sys::cudaGetExportTable`](static@sys::cudaGetExportTable) is the raw function.
#[doc(alias = "cudaGetExportTable")]
#[inline]
pub unsafe fn get_export_table(
    export_table: *mut *const c_void,
    export_table_id: &Uuid,
) -> Result<(), GetExportTableError> {
    unsafe {
        call::run(
            &sys::cudaGetExportTable,
            (export_table.cast(), call::pointer(export_table_id)),
        )
    }
}

/// Why [`get_export_table()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetExportTableError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetExportTableError, "cudaGetExportTable", [1, 3, 4, 35, 100]);

/// The dimensions of one tile of a sparse array.
///
/// The unnamed struct `tileExtent` of [`ArraySparseProperties`](crate::runtime::ArraySparseProperties).
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparsePropertiesTileExtent {
    /// The width, in elements.
    ///
    /// `width`, at offset 0.
    pub width: u32,
    /// The height, in elements.
    ///
    /// `height`, at offset 4.
    pub height: u32,
    /// The depth, in elements.
    ///
    /// `depth`, at offset 8.
    pub depth: u32,
}
copy!(ArraySparsePropertiesTileExtent);
zeroed!(ArraySparsePropertiesTileExtent);
layout!(ArraySparsePropertiesTileExtent, size = 12, align = 4, height = 4, depth = 8);

/// The details of an asynchronous notification, with one member for each kind.
///
/// The unnamed union `info` of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
#[repr(C)]
pub union AsyncNotificationInfoInfo {
    /// The details for [`AsyncNotificationType::OVER_BUDGET`].
    ///
    /// `overBudget`, at offset 0.
    #[doc(alias = "overBudget")]
    pub over_budget: AsyncNotificationInfoInfoOverBudget,
}
copy!(AsyncNotificationInfoInfo);
zeroed!(AsyncNotificationInfoInfo);
opaque_debug!(AsyncNotificationInfoInfo);
layout!(AsyncNotificationInfoInfo, size = 8, align = 8);

/// The amount by which a process has overrun its budget of device memory.
///
/// The unnamed struct `info.overBudget` of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfoInfoOverBudget {
    /// The excess over the budget, in bytes.
    ///
    /// `bytesOverBudget`, at offset 0.
    #[doc(alias = "bytesOverBudget")]
    pub bytes_over_budget: u64,
}
copy!(AsyncNotificationInfoInfoOverBudget);
zeroed!(AsyncNotificationInfoInfoOverBudget);
layout!(AsyncNotificationInfoInfoOverBudget, size = 8, align = 8);

/// The data of a [`DevResource`], with one member for each kind of resource.
///
/// The unnamed union `anon1` of [`DevResource`](crate::runtime::DevResource).
#[repr(C)]
pub union DevResourceAnon1 {
    /// The data for [`DevResourceType::SM`].
    ///
    /// `sm`, at offset 0.
    pub sm: DevSmResource,
    /// The data for [`DevResourceType::WORKQUEUE_CONFIG`].
    ///
    /// `wqConfig`, at offset 0.
    #[doc(alias = "wqConfig")]
    pub wq_config: DevWorkqueueConfigResource,
    /// The data for [`DevResourceType::WORKQUEUE`].
    ///
    /// `wq`, at offset 0.
    pub wq: DevWorkqueueResource,
    /// `_oversize`, at offset 0.
    #[doc(alias = "_oversize")]
    pub oversize: [u8; 40],
}
copy!(DevResourceAnon1);
zeroed!(DevResourceAnon1);
opaque_debug!(DevResourceAnon1);
layout!(DevResourceAnon1, size = 40, align = 4);

/// A size in three dimensions, such as that of a grid in blocks or of a block in threads.
///
/// The C struct `dim3`.
#[doc(alias = "dim3")]
#[derive(Debug)]
#[repr(C)]
pub struct Dim3 {
    /// `x`, at offset 0.
    pub x: u32,
    /// `y`, at offset 4.
    pub y: u32,
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(Dim3);
zeroed!(Dim3);
layout!(Dim3, size = 12, align = 4, y = 4, z = 8);

/// The memory behind the planes of a [`EglFrame`], as either arrays or pitched pointers.
///
/// The unnamed union `frame` of [`EglFrame`](crate::runtime::EglFrame).
#[repr(C)]
pub union EglFrameFrame {
    /// One array per plane, for [`EglFrameType::ARRAY`].
    ///
    /// `pArray`, at offset 0.
    #[doc(alias = "pArray")]
    pub p_array: [Array; 3],
    /// One pitched pointer per plane, for [`EglFrameType::PITCH`].
    ///
    /// `pPitch`, at offset 0.
    #[doc(alias = "pPitch")]
    pub p_pitch: [PitchedPtr; 3],
}
copy!(EglFrameFrame);
zeroed!(EglFrameFrame);
opaque_debug!(EglFrameFrame);
layout!(EglFrameFrame, size = 96, align = 8);

/// When a maths library may imitate a floating-point format with other arithmetic: where that is
/// faster, or wherever it can.
///
/// The C enum `cudaEmulationStrategy`.
#[doc(alias("cudaEmulationStrategy", "cudaEmulationStrategy_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EmulationStrategy(u32);
impl EmulationStrategy {
    /// `CUDA_EMULATION_STRATEGY_DEFAULT` in C.
    #[doc(alias = "CUDA_EMULATION_STRATEGY_DEFAULT")]
    pub const DEFAULT: Self = Self(0);
    /// `CUDA_EMULATION_STRATEGY_PERFORMANT` in C.
    #[doc(alias = "CUDA_EMULATION_STRATEGY_PERFORMANT")]
    pub const PERFORMANT: Self = Self(1);
    /// `CUDA_EMULATION_STRATEGY_EAGER` in C.
    #[doc(alias = "CUDA_EMULATION_STRATEGY_EAGER")]
    pub const EAGER: Self = Self(2);
}
enumeration!(EmulationStrategy, u32, [DEFAULT = 0, PERFORMANT = 1, EAGER = 2]);

/// The handle through which external memory is imported, in one of three forms.
///
/// The unnamed union `handle` of [`ExternalMemoryHandleDesc`](crate::runtime::ExternalMemoryHandleDesc).
#[repr(C)]
pub union ExternalMemoryHandleDescHandle {
    /// The file descriptor, for [`ExternalMemoryHandleType::OPAQUE_FD`]. A successful import hands it
    /// over to CUDA.
    ///
    /// `fd`, at offset 0.
    pub fd: i32,
    /// The Windows handle or name, for the Win32 and Direct3D types.
    ///
    /// `win32`, at offset 0.
    pub win32: ExternalMemoryHandleDescHandleWin32,
    /// The object, for [`ExternalMemoryHandleType::NVSCI_BUF`].
    ///
    /// `nvSciBufObject`, at offset 0.
    #[doc(alias = "nvSciBufObject")]
    pub nv_sci_buf_object: *const c_void,
}
copy!(ExternalMemoryHandleDescHandle);
zeroed!(ExternalMemoryHandleDescHandle);
opaque_debug!(ExternalMemoryHandleDescHandle);
layout!(ExternalMemoryHandleDescHandle, size = 16, align = 8);

/// A Windows memory object, identified by either a handle or a name but not both. The KMT types
/// accept only a handle.
///
/// The unnamed struct `handle.win32` of [`ExternalMemoryHandleDesc`](crate::runtime::ExternalMemoryHandleDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryHandleDescHandleWin32 {
    /// The object's handle, or null if it is given by name.
    ///
    /// `handle`, at offset 0.
    pub handle: *mut c_void,
    /// The object's name in null-terminated UTF-16, or null if it is given by handle.
    ///
    /// `name`, at offset 8.
    pub name: *const c_void,
}
copy!(ExternalMemoryHandleDescHandleWin32);
zeroed!(ExternalMemoryHandleDescHandleWin32);
layout!(ExternalMemoryHandleDescHandleWin32, size = 16, align = 8, name = 8);

/// The handle through which an external semaphore is imported, in one of three forms.
///
/// The unnamed union `handle` of [`ExternalSemaphoreHandleDesc`](crate::runtime::ExternalSemaphoreHandleDesc).
#[repr(C)]
pub union ExternalSemaphoreHandleDescHandle {
    /// The file descriptor, for the opaque and timeline types that use one.
    ///
    /// `fd`, at offset 0.
    pub fd: i32,
    /// The Windows handle or name, for the Win32, Direct3D fence and keyed mutex types.
    ///
    /// `win32`, at offset 0.
    pub win32: ExternalSemaphoreHandleDescHandleWin32,
    /// The object, for [`ExternalSemaphoreHandleType::NVSCI_SYNC`]. It cannot be null.
    ///
    /// `nvSciSyncObj`, at offset 0.
    #[doc(alias = "nvSciSyncObj")]
    pub nv_sci_sync_obj: *const c_void,
}
copy!(ExternalSemaphoreHandleDescHandle);
zeroed!(ExternalSemaphoreHandleDescHandle);
opaque_debug!(ExternalSemaphoreHandleDescHandle);
layout!(ExternalSemaphoreHandleDescHandle, size = 16, align = 8);

/// A Windows synchronisation object, identified by either a handle or a name but not both. The
/// KMT types accept only a handle.
///
/// The unnamed struct `handle.win32` of [`ExternalSemaphoreHandleDesc`](crate::runtime::ExternalSemaphoreHandleDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreHandleDescHandleWin32 {
    /// The object's handle, or null if it is given by name.
    ///
    /// `handle`, at offset 0.
    pub handle: *mut c_void,
    /// The object's name, or null if it is given by handle.
    ///
    /// `name`, at offset 8.
    pub name: *const c_void,
}
copy!(ExternalSemaphoreHandleDescHandleWin32);
zeroed!(ExternalSemaphoreHandleDescHandleWin32);
layout!(ExternalSemaphoreHandleDescHandleWin32, size = 16, align = 8, name = 8);

/// The part of a signal's settings that depends on the kind of external semaphore.
///
/// The unnamed struct `params` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParams {
    /// For Direct3D fences and timeline semaphores.
    ///
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreSignalParamsParamsFence,
    /// For NvSciSync objects.
    ///
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreSignalParamsParamsNvSciSync,
    /// For keyed mutexes.
    ///
    /// `keyedMutex`, at offset 16.
    #[doc(alias = "keyedMutex")]
    pub keyed_mutex: ExternalSemaphoreSignalParamsParamsKeyedMutex,
    /// `reserved`, at offset 24.
    pub reserved: [u32; 12],
}
copy!(ExternalSemaphoreSignalParamsParams);
zeroed!(ExternalSemaphoreSignalParamsParams);
layout!(
    ExternalSemaphoreSignalParamsParams, size = 72, align = 8, nv_sci_sync = 8,
    keyed_mutex = 16, reserved = 24
);

/// The value that a signal gives to a Direct3D fence or a timeline semaphore.
///
/// The unnamed struct `params.fence` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParamsFence {
    /// `value`, at offset 0.
    pub value: u64,
}
copy!(ExternalSemaphoreSignalParamsParamsFence);
zeroed!(ExternalSemaphoreSignalParamsParamsFence);
layout!(ExternalSemaphoreSignalParamsParamsFence, size = 8, align = 8);

/// The key with which a signal releases a keyed mutex.
///
/// The unnamed struct `params.keyedMutex` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParamsKeyedMutex {
    /// `key`, at offset 0.
    pub key: u64,
}
copy!(ExternalSemaphoreSignalParamsParamsKeyedMutex);
zeroed!(ExternalSemaphoreSignalParamsParamsKeyedMutex);
layout!(ExternalSemaphoreSignalParamsParamsKeyedMutex, size = 8, align = 8);

/// The fence that is filled in when an NvSciSync object is signalled.
///
/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[repr(C)]
pub union ExternalSemaphoreSignalParamsParamsNvSciSync {
    /// The address of an `NvSciSyncFence`, which is overwritten with a value that others can wait
    /// for.
    ///
    /// `fence`, at offset 0.
    pub fence: *mut c_void,
    /// `reserved`, at offset 0.
    pub reserved: u64,
}
copy!(ExternalSemaphoreSignalParamsParamsNvSciSync);
zeroed!(ExternalSemaphoreSignalParamsParamsNvSciSync);
opaque_debug!(ExternalSemaphoreSignalParamsParamsNvSciSync);
layout!(ExternalSemaphoreSignalParamsParamsNvSciSync, size = 8, align = 8);

/// The part of a wait's settings that depends on the kind of external semaphore.
///
/// The unnamed struct `params` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParams {
    /// For Direct3D fences and timeline semaphores.
    ///
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreWaitParamsParamsFence,
    /// For NvSciSync objects.
    ///
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreWaitParamsParamsNvSciSync,
    /// For keyed mutexes.
    ///
    /// `keyedMutex`, at offset 16.
    #[doc(alias = "keyedMutex")]
    pub keyed_mutex: ExternalSemaphoreWaitParamsParamsKeyedMutex,
    /// `reserved`, at offset 32.
    pub reserved: [u32; 10],
}
copy!(ExternalSemaphoreWaitParamsParams);
zeroed!(ExternalSemaphoreWaitParamsParams);
layout!(
    ExternalSemaphoreWaitParamsParams, size = 72, align = 8, nv_sci_sync = 8, keyed_mutex
    = 16, reserved = 32
);

/// The value that a Direct3D fence or a timeline semaphore must reach or pass to end a wait.
///
/// The unnamed struct `params.fence` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParamsFence {
    /// `value`, at offset 0.
    pub value: u64,
}
copy!(ExternalSemaphoreWaitParamsParamsFence);
zeroed!(ExternalSemaphoreWaitParamsParamsFence);
layout!(ExternalSemaphoreWaitParamsParamsFence, size = 8, align = 8);

/// The key and the time limit for acquiring a keyed mutex.
///
/// The unnamed struct `params.keyedMutex` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParamsKeyedMutex {
    /// The key with which the mutex must have been released.
    ///
    /// `key`, at offset 0.
    pub key: u64,
    /// The longest wait, in milliseconds. Windows' `INFINITE` means no limit.
    ///
    /// `timeoutMs`, at offset 8.
    #[doc(alias = "timeoutMs")]
    pub timeout_ms: u32,
}
copy!(ExternalSemaphoreWaitParamsParamsKeyedMutex);
zeroed!(ExternalSemaphoreWaitParamsParamsKeyedMutex);
layout!(
    ExternalSemaphoreWaitParamsParamsKeyedMutex, size = 16, align = 8, timeout_ms = 8
);

/// The fence to wait for on an NvSciSync object.
///
/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[repr(C)]
pub union ExternalSemaphoreWaitParamsParamsNvSciSync {
    /// The address of an `NvSciSyncFence`.
    ///
    /// `fence`, at offset 0.
    pub fence: *mut c_void,
    /// `reserved`, at offset 0.
    pub reserved: u64,
}
copy!(ExternalSemaphoreWaitParamsParamsNvSciSync);
zeroed!(ExternalSemaphoreWaitParamsParamsNvSciSync);
opaque_debug!(ExternalSemaphoreWaitParamsParamsNvSciSync);
layout!(ExternalSemaphoreWaitParamsParamsNvSciSync, size = 8, align = 8);

/// The new value in a [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate): a grid
/// size, argument bytes or an on-off switch.
///
/// The unnamed union `updateData` of [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate).
#[repr(C)]
pub union GraphKernelNodeUpdateUpdateData {
    /// The new size of the grid, in blocks.
    ///
    /// `gridDim`, at offset 0.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// The bytes to write into the kernel's arguments.
    ///
    /// `param`, at offset 0.
    pub param: GraphKernelNodeUpdateUpdateDataParam,
    /// Zero turns the node off, and anything else turns it on.
    ///
    /// `isEnabled`, at offset 0.
    #[doc(alias = "isEnabled")]
    pub is_enabled: u32,
}
copy!(GraphKernelNodeUpdateUpdateData);
zeroed!(GraphKernelNodeUpdateUpdateData);
opaque_debug!(GraphKernelNodeUpdateUpdateData);
layout!(GraphKernelNodeUpdateUpdateData, size = 24, align = 8);

/// A run of bytes to write into the arguments of a kernel node.
///
/// The unnamed struct `updateData.param` of [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate).
#[derive(Debug)]
#[repr(C)]
pub struct GraphKernelNodeUpdateUpdateDataParam {
    /// The address of the new bytes.
    ///
    /// `pValue`, at offset 0.
    #[doc(alias = "pValue")]
    pub p_value: *const c_void,
    /// Where they go in the kernel's argument buffer, in bytes.
    ///
    /// `offset`, at offset 8.
    pub offset: usize,
    /// How many bytes to write.
    ///
    /// `size`, at offset 16.
    pub size: usize,
}
copy!(GraphKernelNodeUpdateUpdateDataParam);
zeroed!(GraphKernelNodeUpdateUpdateDataParam);
layout!(
    GraphKernelNodeUpdateUpdateDataParam, size = 24, align = 8, offset = 8, size = 16
);

/// The settings within [`GraphNodeParams`], with one member for each kind of node.
///
/// The unnamed union `anon1` of [`GraphNodeParams`](crate::runtime::GraphNodeParams).
#[repr(C)]
pub union GraphNodeParamsAnon1 {
    /// Padding. Whatever the chosen member leaves over must be zero.
    ///
    /// `reserved1`, at offset 0.
    pub reserved1: [i64; 29],
    /// `kernel`, at offset 0.
    pub kernel: KernelNodeParamsV2,
    /// `memcpy`, at offset 0.
    pub memcpy: MemcpyNodeParams,
    /// `memset`, at offset 0.
    pub memset: MemsetParamsV2,
    /// For a node that calls a host function.
    ///
    /// `host`, at offset 0.
    pub host: HostNodeParamsV2,
    /// For a node that runs a child graph.
    ///
    /// `graph`, at offset 0.
    pub graph: ChildGraphNodeParams,
    /// `eventWait`, at offset 0.
    #[doc(alias = "eventWait")]
    pub event_wait: EventWaitNodeParams,
    /// `eventRecord`, at offset 0.
    #[doc(alias = "eventRecord")]
    pub event_record: EventRecordNodeParams,
    /// For a node that signals external semaphores.
    ///
    /// `extSemSignal`, at offset 0.
    #[doc(alias = "extSemSignal")]
    pub ext_sem_signal: ExternalSemaphoreSignalNodeParamsV2,
    /// For a node that waits for external semaphores.
    ///
    /// `extSemWait`, at offset 0.
    #[doc(alias = "extSemWait")]
    pub ext_sem_wait: ExternalSemaphoreWaitNodeParamsV2,
    /// `alloc`, at offset 0.
    pub alloc: MemAllocNodeParamsV2,
    /// `free`, at offset 0.
    pub free: MemFreeNodeParams,
    /// `conditional`, at offset 0.
    pub conditional: ConditionalNodeParams,
    /// `memcpyBatch`, at offset 0.
    #[doc(alias = "memcpyBatch")]
    pub memcpy_batch: MemcpyBatchNodeParams,
}
copy!(GraphNodeParamsAnon1);
zeroed!(GraphNodeParamsAnon1);
opaque_debug!(GraphNodeParamsAnon1);
layout!(GraphNodeParamsAnon1, size = 232, align = 8);

/// The kernel of a [`KernelNodeParamsV2`], in one of three forms.
///
/// The unnamed union `anon1` of [`KernelNodeParamsV2`](crate::runtime::KernelNodeParamsV2).
#[repr(C)]
pub union KernelNodeParamsV2Anon1 {
    /// The address of a `__global__` function, for [`KernelFunctionType::DEVICE_ENTRY`].
    ///
    /// `func`, at offset 0.
    pub func: *mut c_void,
    /// The handle for [`KernelFunctionType::KERNEL`].
    ///
    /// `kern`, at offset 0.
    pub kern: Kernel,
    /// The handle for [`KernelFunctionType::FUNCTION`].
    ///
    /// `cuFunc`, at offset 0.
    #[doc(alias = "cuFunc")]
    pub cu_func: Function,
}
copy!(KernelNodeParamsV2Anon1);
zeroed!(KernelNodeParamsV2Anon1);
opaque_debug!(KernelNodeParamsV2Anon1);
layout!(KernelNodeParamsV2Anon1, size = 8, align = 8);

/// The size of a launch's clusters. Each dimension must divide the grid's evenly.
///
/// The unnamed struct `clusterDim` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueClusterDim {
    /// The size along x, in blocks.
    ///
    /// `x`, at offset 0.
    pub x: u32,
    /// The size along y, in blocks.
    ///
    /// `y`, at offset 4.
    pub y: u32,
    /// The size along z, in blocks.
    ///
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValueClusterDim);
zeroed!(LaunchAttributeValueClusterDim);
layout!(LaunchAttributeValueClusterDim, size = 12, align = 4, y = 4, z = 8);

/// A request to make a kernel node updatable from the device, and the handle that results.
///
/// The unnamed struct `deviceUpdatableKernelNode` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueDeviceUpdatableKernelNode {
    /// 1 to allow updates from device code, otherwise 0. A node cannot go back from 1 to 0.
    ///
    /// `deviceUpdatable`, at offset 0.
    #[doc(alias = "deviceUpdatable")]
    pub device_updatable: i32,
    /// Receives the handle with which device code updates the node.
    ///
    /// `devNode`, at offset 8.
    #[doc(alias = "devNode")]
    pub dev_node: GraphDeviceNode,
}
copy!(LaunchAttributeValueDeviceUpdatableKernelNode);
zeroed!(LaunchAttributeValueDeviceUpdatableKernelNode);
layout!(
    LaunchAttributeValueDeviceUpdatableKernelNode, size = 16, align = 8, dev_node = 8
);

/// The event to record when the last block of a kernel has started.
///
/// The unnamed struct `launchCompletionEvent` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueLaunchCompletionEvent {
    /// An event created with [`EventFlags::DISABLE_TIMING`] that is neither interprocess nor interop.
    ///
    /// `event`, at offset 0.
    pub event: Event,
    /// The flags of [`event_record_with_flags()`], other than [`EventRecordFlags::EXTERNAL`].
    ///
    /// `flags`, at offset 8.
    pub flags: i32,
}
copy!(LaunchAttributeValueLaunchCompletionEvent);
zeroed!(LaunchAttributeValueLaunchCompletionEvent);
layout!(LaunchAttributeValueLaunchCompletionEvent, size = 16, align = 8, flags = 8);

/// A larger cluster size that a launch uses in place of the regular one when resources allow.
///
/// The unnamed struct `preferredClusterDim` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValuePreferredClusterDim {
    /// The size along x, in blocks: a multiple of the regular size that divides the grid's.
    ///
    /// `x`, at offset 0.
    pub x: u32,
    /// The size along y, in blocks: a multiple of the regular size that divides the grid's.
    ///
    /// `y`, at offset 4.
    pub y: u32,
    /// The size along z, in blocks, which must equal the regular size.
    ///
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValuePreferredClusterDim);
zeroed!(LaunchAttributeValuePreferredClusterDim);
layout!(LaunchAttributeValuePreferredClusterDim, size = 12, align = 4, y = 4, z = 8);

/// The event that fires once every block of a kernel has triggered it.
///
/// The unnamed struct `programmaticEvent` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueProgrammaticEvent {
    /// An event created with [`EventFlags::DISABLE_TIMING`] that is neither interprocess nor interop.
    ///
    /// `event`, at offset 0.
    pub event: Event,
    /// The flags of [`event_record_with_flags()`], other than [`EventRecordFlags::EXTERNAL`].
    ///
    /// `flags`, at offset 8.
    pub flags: i32,
    /// Non-zero to have each block trigger the event as it starts.
    ///
    /// `triggerAtBlockStart`, at offset 12.
    #[doc(alias = "triggerAtBlockStart")]
    pub trigger_at_block_start: i32,
}
copy!(LaunchAttributeValueProgrammaticEvent);
zeroed!(LaunchAttributeValueProgrammaticEvent);
layout!(
    LaunchAttributeValueProgrammaticEvent, size = 16, align = 8, flags = 8,
    trigger_at_block_start = 12
);

/// The identifier within a [`MemLocation`], whose meaning depends on the kind of location.
///
/// The unnamed union `anon1` of [`MemLocation`](crate::runtime::MemLocation).
#[repr(C)]
pub union MemLocationAnon1 {
    /// A device's ordinal or the number of a host NUMA node. It is ignored for the host as a whole.
    ///
    /// `id`, at offset 0.
    pub id: i32,
    /// The device and domain, for [`MemLocationType::DEVICE_LOCALITY_DOMAIN`].
    ///
    /// `localized`, at offset 0.
    pub localized: MemLocationAnon1Localized,
}
copy!(MemLocationAnon1);
zeroed!(MemLocationAnon1);
opaque_debug!(MemLocationAnon1);
layout!(MemLocationAnon1, size = 4, align = 4);

/// One locality domain of one device, as a place for memory.
///
/// The unnamed struct `anon1.localized` of [`MemLocation`](crate::runtime::MemLocation).
#[derive(Debug)]
#[repr(C)]
pub struct MemLocationAnon1Localized {
    /// `deviceId`, at offset 0.
    #[doc(alias = "deviceId")]
    pub device_id: u8,
    /// The domain within the device. [`DeviceAttr::LOCALITY_DOMAIN_COUNT`] tells how many there are.
    ///
    /// `localityDomainId`, at offset 1.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u8,
}
copy!(MemLocationAnon1Localized);
zeroed!(MemLocationAnon1Localized);
layout!(MemLocationAnon1Localized, size = 2, align = 1, locality_domain_id = 1);

/// The details of a [`Memcpy3dOperand`], for either linear memory or an array.
///
/// The unnamed union `op` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[repr(C)]
pub union Memcpy3dOperandOp {
    /// The details for [`Memcpy3dOperandType::POINTER`].
    ///
    /// `ptr`, at offset 0.
    pub ptr: Memcpy3dOperandOpPtr,
    /// The details for [`Memcpy3dOperandType::ARRAY`].
    ///
    /// `array`, at offset 0.
    pub array: Memcpy3dOperandOpArray,
}
copy!(Memcpy3dOperandOp);
zeroed!(Memcpy3dOperandOp);
opaque_debug!(Memcpy3dOperandOp);
layout!(Memcpy3dOperandOp, size = 32, align = 8);

/// A CUDA array and a position in it, as one end of a batched 3D copy.
///
/// The unnamed struct `op.array` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpArray {
    /// `array`, at offset 0.
    pub array: Array,
    /// Where the copy starts in the array, in elements.
    ///
    /// `offset`, at offset 8.
    pub offset: Offset3d,
}
copy!(Memcpy3dOperandOpArray);
zeroed!(Memcpy3dOperandOpArray);
layout!(Memcpy3dOperandOpArray, size = 32, align = 8, offset = 8);

/// Linear memory and its layout, as one end of a batched 3D copy.
///
/// The unnamed struct `op.ptr` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpPtr {
    /// The address at which the copy starts.
    ///
    /// `ptr`, at offset 0.
    pub ptr: *mut c_void,
    /// The step from row to row, in elements: at least the copy's width, or zero for tightly packed
    /// rows.
    ///
    /// `rowLength`, at offset 8.
    #[doc(alias = "rowLength")]
    pub row_length: usize,
    /// The step from layer to layer, in rows: at least the copy's height, or zero for tightly packed
    /// layers.
    ///
    /// `layerHeight`, at offset 16.
    #[doc(alias = "layerHeight")]
    pub layer_height: usize,
    /// A hint on where the memory is. It counts only for managed or pageable memory.
    ///
    /// `locHint`, at offset 24.
    #[doc(alias = "locHint")]
    pub loc_hint: MemLocation,
}
copy!(Memcpy3dOperandOpPtr);
zeroed!(Memcpy3dOperandOpPtr);
layout!(
    Memcpy3dOperandOpPtr, size = 32, align = 8, row_length = 8, layer_height = 16,
    loc_hint = 24
);

/// The part of [`PointerAttributes`] that gives the memory's locality domain.
///
/// The unnamed union `anon1` of [`PointerAttributes`](crate::runtime::PointerAttributes).
#[repr(C)]
pub union PointerAttributesAnon1 {
    /// The locality domain that the allocation is tied to, or -1 for none.
    ///
    /// `localityDomainOrdinal`, at offset 0.
    #[doc(alias = "localityDomainOrdinal")]
    pub locality_domain_ordinal: i32,
    /// `unused`, at offset 0.
    pub unused: c_long,
}
copy!(PointerAttributesAnon1);
zeroed!(PointerAttributesAnon1);
opaque_debug!(PointerAttributesAnon1);
layout!(long PointerAttributesAnon1, size = 8, align = 8);

/// The details within a [`ResourceDesc`], with one member for each kind of memory.
///
/// The unnamed union `res` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[repr(C)]
pub union ResourceDescRes {
    /// The details for [`ResourceType::ARRAY`].
    ///
    /// `array`, at offset 0.
    pub array: ResourceDescResArray,
    /// The details for [`ResourceType::MIPMAPPED_ARRAY`].
    ///
    /// `mipmap`, at offset 0.
    pub mipmap: ResourceDescResMipmap,
    /// The details for [`ResourceType::LINEAR`].
    ///
    /// `linear`, at offset 0.
    pub linear: ResourceDescResLinear,
    /// The details for [`ResourceType::PITCH_2D`].
    ///
    /// `pitch2D`, at offset 0.
    #[doc(alias = "pitch2D")]
    pub pitch_2d: ResourceDescResPitch2d,
    /// `reserved`, at offset 0.
    pub reserved: ResourceDescResReserved,
}
copy!(ResourceDescRes);
zeroed!(ResourceDescRes);
opaque_debug!(ResourceDescRes);
layout!(ResourceDescRes, size = 128, align = 8);

/// The CUDA array behind a texture or surface object.
///
/// The unnamed struct `res.array` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResArray {
    /// `array`, at offset 0.
    pub array: Array,
}
copy!(ResourceDescResArray);
zeroed!(ResourceDescResArray);
layout!(ResourceDescResArray, size = 8, align = 8);

/// A run of linear device memory behind a 1D texture.
/// [`device_get_texture_1d_linear_max_width()`] gives the most elements that it may hold.
///
/// The unnamed struct `res.linear` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResLinear {
    /// The start of the memory, aligned to [`DeviceAttr::TEXTURE_ALIGNMENT`].
    ///
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// The format of an element.
    ///
    /// `desc`, at offset 8.
    pub desc: ChannelFormatDesc,
    /// The length of the memory, in bytes.
    ///
    /// `sizeInBytes`, at offset 32.
    #[doc(alias = "sizeInBytes")]
    pub size_in_bytes: usize,
}
copy!(ResourceDescResLinear);
zeroed!(ResourceDescResLinear);
layout!(ResourceDescResLinear, size = 40, align = 8, desc = 8, size_in_bytes = 32);

/// The mipmapped array behind a texture object. Such a texture must use normalised coordinates.
///
/// The unnamed struct `res.mipmap` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResMipmap {
    /// `mipmap`, at offset 0.
    pub mipmap: MipmappedArray,
}
copy!(ResourceDescResMipmap);
zeroed!(ResourceDescResMipmap);
layout!(ResourceDescResMipmap, size = 8, align = 8);

/// Pitched device memory behind a 2D texture.
///
/// The unnamed struct `res.pitch2D` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResPitch2d {
    /// The start of the memory, aligned to [`DeviceAttr::TEXTURE_ALIGNMENT`].
    ///
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// The format of an element.
    ///
    /// `desc`, at offset 8.
    pub desc: ChannelFormatDesc,
    /// The width, in elements.
    ///
    /// `width`, at offset 32.
    pub width: usize,
    /// The height, in elements.
    ///
    /// `height`, at offset 40.
    pub height: usize,
    /// The step from row to row, in bytes: a multiple of [`DeviceAttr::TEXTURE_PITCH_ALIGNMENT`].
    ///
    /// `pitchInBytes`, at offset 48.
    #[doc(alias = "pitchInBytes")]
    pub pitch_in_bytes: usize,
}
copy!(ResourceDescResPitch2d);
zeroed!(ResourceDescResPitch2d);
layout!(
    ResourceDescResPitch2d, size = 56, align = 8, desc = 8, width = 32, height = 40,
    pitch_in_bytes = 48
);

/// Reserved space in the union of a [`ResourceDesc`].
///
/// The unnamed struct `res.reserved` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResReserved {
    /// `reserved`, at offset 0.
    pub reserved: [i32; 32],
}
copy!(ResourceDescResReserved);
zeroed!(ResourceDescResReserved);
layout!(ResourceDescResReserved, size = 128, align = 4);

/// `CUDART_VERSION` in C.
#[doc(alias = "CUDART_VERSION")]
pub const VERSION: i32 = 13050;
