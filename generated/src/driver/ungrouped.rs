// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// Looks up one of the driver's private tables of functions by its UUID. NVIDIA documents neither
/// this call nor the tables, which its own libraries use.
///
/// # Parameters
///
/// - `export_table` (`ppExportTable` in C), a raw pointer because nothing says what it points to
///
/// # Errors
///
/// [`GetExportTableError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `export_table` must be valid for whatever the C function reads or writes through it.
/// - Each array in `export_table_id` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// CUresult cuGetExportTable(
///     const void **ppExportTable,
///     const CUuuid *pExportTableId);
/// ```
///
/// [`sys::cuGetExportTable`](static@sys::cuGetExportTable) is the raw function. It needs version 3.0 or later.
#[doc(alias = "cuGetExportTable")]
#[inline]
pub unsafe fn get_export_table(
    export_table: *mut *const c_void,
    export_table_id: &Uuid,
) -> Result<(), GetExportTableError> {
    unsafe {
        call::run(
            &sys::cuGetExportTable,
            (export_table.cast(), call::pointer(export_table_id)),
        )
    }
}

/// Why [`get_export_table()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetExportTableError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetExportTableError, "cuGetExportTable", [1, 3, 4, 800]);

/// The memory that a [`ArrayMapInfo`] maps.
///
/// The unnamed union `memHandle` of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[repr(C)]
pub union ArrayMapInfoMemHandle {
    /// An allocation made by [`mem_create()`] with [`MEM_CREATE_USAGE_TILE_POOL`].
    ///
    /// `memHandle`, at offset 0.
    #[doc(alias = "memHandle")]
    pub mem_handle: MemGenericAllocationHandle,
}
copy!(ArrayMapInfoMemHandle);
zeroed!(ArrayMapInfoMemHandle);
opaque_debug!(ArrayMapInfoMemHandle);
layout!(ArrayMapInfoMemHandle, size = 8, align = 8);

/// The array or mipmapped array that a [`ArrayMapInfo`] acts on, as its resource type selects.
///
/// The unnamed union `resource` of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[repr(C)]
pub union ArrayMapInfoResource {
    /// `mipmap`, at offset 0.
    pub mipmap: MipmappedArray,
    /// `array`, at offset 0.
    pub array: Array,
}
copy!(ArrayMapInfoResource);
zeroed!(ArrayMapInfoResource);
opaque_debug!(ArrayMapInfoResource);
layout!(ArrayMapInfoResource, size = 8, align = 8);

/// The part of an array that a [`ArrayMapInfo`] acts on: a region of a mip level or of the mip
/// tail.
///
/// The unnamed union `subresource` of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[repr(C)]
pub union ArrayMapInfoSubresource {
    /// `sparseLevel`, at offset 0.
    #[doc(alias = "sparseLevel")]
    pub sparse_level: ArrayMapInfoSubresourceSparseLevel,
    /// `miptail`, at offset 0.
    pub miptail: ArrayMapInfoSubresourceMiptail,
}
copy!(ArrayMapInfoSubresource);
zeroed!(ArrayMapInfoSubresource);
opaque_debug!(ArrayMapInfoSubresource);
layout!(ArrayMapInfoSubresource, size = 32, align = 8);

/// A range of a sparse array's mip tail. Its start and length must be multiples of the tile size.
///
/// The unnamed struct `subresource.miptail` of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMapInfoSubresourceMiptail {
    /// The layer, where each layer has its own mip tail, and otherwise zero.
    ///
    /// `layer`, at offset 0.
    pub layer: u32,
    /// Where the range starts in the mip tail, in bytes.
    ///
    /// `offset`, at offset 8.
    pub offset: u64,
    /// The length of the range, in bytes.
    ///
    /// `size`, at offset 16.
    pub size: u64,
}
copy!(ArrayMapInfoSubresourceMiptail);
zeroed!(ArrayMapInfoSubresourceMiptail);
layout!(ArrayMapInfoSubresourceMiptail, size = 24, align = 8, offset = 8, size = 16);

/// A box within one mip level of a sparse array. Its offsets and extents must fall on tile
/// boundaries.
///
/// The unnamed struct `subresource.sparseLevel` of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[derive(Debug)]
#[repr(C)]
pub struct ArrayMapInfoSubresourceSparseLevel {
    /// The mip level, or zero if the array is not mipmapped.
    ///
    /// `level`, at offset 0.
    pub level: u32,
    /// The layer, or zero if the array is not layered.
    ///
    /// `layer`, at offset 4.
    pub layer: u32,
    /// Where the box starts along X, in elements.
    ///
    /// `offsetX`, at offset 8.
    #[doc(alias = "offsetX")]
    pub offset_x: u32,
    /// Where the box starts along Y, in elements.
    ///
    /// `offsetY`, at offset 12.
    #[doc(alias = "offsetY")]
    pub offset_y: u32,
    /// Where the box starts along Z, in elements. Use zero for 2D arrays, layered or not.
    ///
    /// `offsetZ`, at offset 16.
    #[doc(alias = "offsetZ")]
    pub offset_z: u32,
    /// The width of the box, in elements.
    ///
    /// `extentWidth`, at offset 20.
    #[doc(alias = "extentWidth")]
    pub extent_width: u32,
    /// The height of the box, in elements.
    ///
    /// `extentHeight`, at offset 24.
    #[doc(alias = "extentHeight")]
    pub extent_height: u32,
    /// The depth of the box, in elements. Use 1 for 2D arrays, layered or not.
    ///
    /// `extentDepth`, at offset 28.
    #[doc(alias = "extentDepth")]
    pub extent_depth: u32,
}
copy!(ArrayMapInfoSubresourceSparseLevel);
zeroed!(ArrayMapInfoSubresourceSparseLevel);
layout!(
    ArrayMapInfoSubresourceSparseLevel, size = 32, align = 4, layer = 4, offset_x = 8,
    offset_y = 12, offset_z = 16, extent_width = 20, extent_height = 24, extent_depth =
    28
);

/// The dimensions of one tile of a sparse array.
///
/// The unnamed struct `tileExtent` of [`ArraySparseProperties`](crate::driver::ArraySparseProperties).
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparsePropertiesTileExtent {
    /// The tile's width, in elements.
    ///
    /// `width`, at offset 0.
    pub width: u32,
    /// The tile's height, in elements.
    ///
    /// `height`, at offset 4.
    pub height: u32,
    /// The tile's depth, in elements.
    ///
    /// `depth`, at offset 8.
    pub depth: u32,
}
copy!(ArraySparsePropertiesTileExtent);
zeroed!(ArraySparsePropertiesTileExtent);
layout!(ArraySparsePropertiesTileExtent, size = 12, align = 4, height = 4, depth = 8);

/// The details of a [`AsyncNotificationInfo`], with one member for each type of notification.
///
/// The unnamed union `info` of [`AsyncNotificationInfo`](crate::driver::AsyncNotificationInfo).
#[repr(C)]
pub union AsyncNotificationInfoInfo {
    /// `overBudget`, at offset 0.
    #[doc(alias = "overBudget")]
    pub over_budget: AsyncNotificationInfoInfoOverBudget,
}
copy!(AsyncNotificationInfoInfo);
zeroed!(AsyncNotificationInfoInfo);
opaque_debug!(AsyncNotificationInfoInfo);
layout!(AsyncNotificationInfoInfo, size = 8, align = 8);

/// The details of a notification that the process uses more device memory than its budget.
///
/// The unnamed struct `info.overBudget` of [`AsyncNotificationInfo`](crate::driver::AsyncNotificationInfo).
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfoInfoOverBudget {
    /// How far the process's allocations exceed the budget, in bytes.
    ///
    /// `bytesOverBudget`, at offset 0.
    #[doc(alias = "bytesOverBudget")]
    pub bytes_over_budget: u64,
}
copy!(AsyncNotificationInfoInfoOverBudget);
zeroed!(AsyncNotificationInfoInfoOverBudget);
layout!(AsyncNotificationInfoInfoOverBudget, size = 8, align = 8);

/// The contents of a [`DevResource`], as its type selects.
///
/// The unnamed union `anon1` of [`DevResource`](crate::driver::DevResource).
#[repr(C)]
pub union DevResourceAnon1 {
    /// A set of multiprocessors, for [`DevResourceType::SM`].
    ///
    /// `sm`, at offset 0.
    pub sm: DevSmResource,
    /// Work queue settings, for [`DevResourceType::WORKQUEUE_CONFIG`].
    ///
    /// `wqConfig`, at offset 0.
    #[doc(alias = "wqConfig")]
    pub wq_config: DevWorkqueueConfigResource,
    /// An existing work queue, for [`DevResourceType::WORKQUEUE`].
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

/// The planes of a [`EglFrame`], in the form that its frame type selects.
///
/// The unnamed union `frame` of [`EglFrame`](crate::driver::EglFrame).
#[repr(C)]
pub union EglFrameFrame {
    /// A CUDA array for each plane.
    ///
    /// `pArray`, at offset 0.
    #[doc(alias = "pArray")]
    pub p_array: [Array; 3],
    /// A pointer to each plane's pitched memory.
    ///
    /// `pPitch`, at offset 0.
    #[doc(alias = "pPitch")]
    pub p_pitch: [*mut c_void; 3],
}
copy!(EglFrameFrame);
zeroed!(EglFrameFrame);
opaque_debug!(EglFrameFrame);
layout!(EglFrameFrame, size = 24, align = 8);

/// The context of an event record node, either an ordinary or a green one.
///
/// The unnamed union `anon1` of [`EventRecordNodeParams`](crate::driver::EventRecordNodeParams).
#[repr(C)]
pub union EventRecordNodeParamsAnon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(EventRecordNodeParamsAnon1);
zeroed!(EventRecordNodeParamsAnon1);
opaque_debug!(EventRecordNodeParamsAnon1);
layout!(EventRecordNodeParamsAnon1, size = 8, align = 8);

/// The value of a [`ExecAffinityParam`], as its type selects.
///
/// The unnamed union `param` of [`ExecAffinityParam`](crate::driver::ExecAffinityParam).
#[repr(C)]
pub union ExecAffinityParamParam {
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: ExecAffinitySmCount,
}
copy!(ExecAffinityParamParam);
zeroed!(ExecAffinityParamParam);
opaque_debug!(ExecAffinityParamParam);
layout!(ExecAffinityParamParam, size = 4, align = 4);

/// The context of a semaphore signal node, either an ordinary or a green one.
///
/// The unnamed union `anon1` of [`ExtSemSignalNodeParamsV2`](crate::driver::ExtSemSignalNodeParamsV2).
#[repr(C)]
pub union ExtSemSignalNodeParamsV2Anon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(ExtSemSignalNodeParamsV2Anon1);
zeroed!(ExtSemSignalNodeParamsV2Anon1);
opaque_debug!(ExtSemSignalNodeParamsV2Anon1);
layout!(ExtSemSignalNodeParamsV2Anon1, size = 8, align = 8);

/// The context of a semaphore wait node, either an ordinary or a green one.
///
/// The unnamed union `anon1` of [`ExtSemWaitNodeParamsV2`](crate::driver::ExtSemWaitNodeParamsV2).
#[repr(C)]
pub union ExtSemWaitNodeParamsV2Anon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(ExtSemWaitNodeParamsV2Anon1);
zeroed!(ExtSemWaitNodeParamsV2Anon1);
opaque_debug!(ExtSemWaitNodeParamsV2Anon1);
layout!(ExtSemWaitNodeParamsV2Anon1, size = 8, align = 8);

/// The file descriptor, Windows handle or NvSciBuf object that stands for the memory to import.
///
/// The unnamed union `handle` of [`ExternalMemoryHandleDesc`](crate::driver::ExternalMemoryHandleDesc).
#[repr(C)]
pub union ExternalMemoryHandleDescHandle {
    /// The file descriptor, for handle types that use one.
    ///
    /// `fd`, at offset 0.
    pub fd: i32,
    /// The handle or name, for the Windows and Direct3D handle types.
    ///
    /// `win32`, at offset 0.
    pub win32: ExternalMemoryHandleDescHandleWin32,
    /// The object, for [`ExternalMemoryHandleType::NVSCIBUF`].
    ///
    /// `nvSciBufObject`, at offset 0.
    #[doc(alias = "nvSciBufObject")]
    pub nv_sci_buf_object: *const c_void,
}
copy!(ExternalMemoryHandleDescHandle);
zeroed!(ExternalMemoryHandleDescHandle);
opaque_debug!(ExternalMemoryHandleDescHandle);
layout!(ExternalMemoryHandleDescHandle, size = 16, align = 8);

/// A Windows memory object, given by handle or by name. Set just one of the two; the KMT types
/// take only a handle.
///
/// The unnamed struct `handle.win32` of [`ExternalMemoryHandleDesc`](crate::driver::ExternalMemoryHandleDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalMemoryHandleDescHandleWin32 {
    /// `handle`, at offset 0.
    pub handle: *mut c_void,
    /// `name`, at offset 8.
    pub name: *const c_void,
}
copy!(ExternalMemoryHandleDescHandleWin32);
zeroed!(ExternalMemoryHandleDescHandleWin32);
layout!(ExternalMemoryHandleDescHandleWin32, size = 16, align = 8, name = 8);

/// The file descriptor, Windows handle or NvSciSync object that stands for the semaphore to
/// import.
///
/// The unnamed union `handle` of [`ExternalSemaphoreHandleDesc`](crate::driver::ExternalSemaphoreHandleDesc).
#[repr(C)]
pub union ExternalSemaphoreHandleDescHandle {
    /// The file descriptor, for the opaque and timeline types that use one.
    ///
    /// `fd`, at offset 0.
    pub fd: i32,
    /// The handle or name, for the Windows and Direct3D handle types.
    ///
    /// `win32`, at offset 0.
    pub win32: ExternalSemaphoreHandleDescHandleWin32,
    /// The object, for [`ExternalSemaphoreHandleType::NVSCISYNC`]. It cannot be null.
    ///
    /// `nvSciSyncObj`, at offset 0.
    #[doc(alias = "nvSciSyncObj")]
    pub nv_sci_sync_obj: *const c_void,
}
copy!(ExternalSemaphoreHandleDescHandle);
zeroed!(ExternalSemaphoreHandleDescHandle);
opaque_debug!(ExternalSemaphoreHandleDescHandle);
layout!(ExternalSemaphoreHandleDescHandle, size = 16, align = 8);

/// A Windows synchronisation object, given by handle or by name. Set just one of the two; the KMT
/// types take only a handle.
///
/// The unnamed struct `handle.win32` of [`ExternalSemaphoreHandleDesc`](crate::driver::ExternalSemaphoreHandleDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreHandleDescHandleWin32 {
    /// `handle`, at offset 0.
    pub handle: *mut c_void,
    /// `name`, at offset 8.
    pub name: *const c_void,
}
copy!(ExternalSemaphoreHandleDescHandleWin32);
zeroed!(ExternalSemaphoreHandleDescHandleWin32);
layout!(ExternalSemaphoreHandleDescHandleWin32, size = 16, align = 8, name = 8);

/// The values with which an external semaphore is signalled. Fill in the part that suits its
/// type.
///
/// The unnamed struct `params` of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParams {
    /// The part for fences and timeline semaphores.
    ///
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreSignalParamsParamsFence,
    /// The part for NvSciSync objects.
    ///
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreSignalParamsParamsNvSciSync,
    /// The part for keyed mutexes.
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

/// The value to which a signal sets a fence or a timeline semaphore.
///
/// The unnamed struct `params.fence` of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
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
/// The unnamed struct `params.keyedMutex` of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParamsKeyedMutex {
    /// `key`, at offset 0.
    pub key: u64,
}
copy!(ExternalSemaphoreSignalParamsParamsKeyedMutex);
zeroed!(ExternalSemaphoreSignalParamsParamsKeyedMutex);
layout!(ExternalSemaphoreSignalParamsParamsKeyedMutex, size = 8, align = 8);

/// The fence that goes with a signal of an NvSciSync semaphore.
///
/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
#[repr(C)]
pub union ExternalSemaphoreSignalParamsParamsNvSciSync {
    /// The address of an `NvSciSyncFence`.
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

/// The condition that ends a wait for an external semaphore. Fill in the part that suits its
/// type.
///
/// The unnamed struct `params` of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParams {
    /// The part for fences and timeline semaphores.
    ///
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreWaitParamsParamsFence,
    /// The part for NvSciSync objects.
    ///
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreWaitParamsParamsNvSciSync,
    /// The part for keyed mutexes.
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

/// The value that a fence or a timeline semaphore must reach or pass to end a wait.
///
/// The unnamed struct `params.fence` of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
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
/// The unnamed struct `params.keyedMutex` of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParamsKeyedMutex {
    /// The key with which the mutex must have been released.
    ///
    /// `key`, at offset 0.
    pub key: u64,
    /// How long to wait, in milliseconds. Windows' `INFINITE` sets no limit.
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

/// The fence to wait for on an NvSciSync semaphore.
///
/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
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

/// The preferred context of a fabric copy node, either an ordinary or a green one. Instantiation
/// fixes it.
///
/// The unnamed union `anon1` of [`FabricCpyBatchNodeParams`](crate::driver::FabricCpyBatchNodeParams).
#[repr(C)]
pub union FabricCpyBatchNodeParamsAnon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(FabricCpyBatchNodeParamsAnon1);
zeroed!(FabricCpyBatchNodeParamsAnon1);
opaque_debug!(FabricCpyBatchNodeParamsAnon1);
layout!(FabricCpyBatchNodeParamsAnon1, size = 8, align = 8);

/// The contents of a [`FabricCpyOperand`], as its type selects.
///
/// The unnamed union `op` of [`FabricCpyOperand`](crate::driver::FabricCpyOperand).
#[repr(C)]
pub union FabricCpyOperandOp {
    /// `ptr`, at offset 0.
    pub ptr: FabricCpyOperandOpPtr,
    /// A place in a logical endpoint.
    ///
    /// `le`, at offset 0.
    pub le: FabricCpyOperandOpLe,
}
copy!(FabricCpyOperandOp);
zeroed!(FabricCpyOperandOp);
opaque_debug!(FabricCpyOperandOp);
layout!(FabricCpyOperandOp, size = 16, align = 8);

/// A place in a logical endpoint, as one side of a fabric copy.
///
/// The unnamed struct `op.le` of [`FabricCpyOperand`](crate::driver::FabricCpyOperand).
#[derive(Debug)]
#[repr(C)]
pub struct FabricCpyOperandOpLe {
    /// `id`, at offset 0.
    pub id: LogicalEndpointId,
    /// Where the copy starts in the endpoint, in bytes.
    ///
    /// `offset`, at offset 8.
    pub offset: u64,
}
copy!(FabricCpyOperandOpLe);
zeroed!(FabricCpyOperandOpLe);
layout!(FabricCpyOperandOpLe, size = 16, align = 8, offset = 8);

/// A pointer, as one side of a fabric copy.
///
/// The unnamed struct `op.ptr` of [`FabricCpyOperand`](crate::driver::FabricCpyOperand).
#[derive(Debug)]
#[repr(C)]
pub struct FabricCpyOperandOpPtr {
    /// Where the copy starts.
    ///
    /// `ptr`, at offset 0.
    pub ptr: DevicePtr,
    /// A hint on where the memory now lives. It counts only for managed or pageable memory.
    ///
    /// `locHint`, at offset 8.
    #[doc(alias = "locHint")]
    pub loc_hint: MemLocation,
}
copy!(FabricCpyOperandOpPtr);
zeroed!(FabricCpyOperandOpPtr);
layout!(FabricCpyOperandOpPtr, size = 16, align = 8, loc_hint = 8);

/// The settings in a [`GraphNodeParams`], with one member for each kind of node.
///
/// The unnamed union `anon1` of [`GraphNodeParams`](crate::driver::GraphNodeParams).
#[repr(C)]
pub union GraphNodeParamsAnon1 {
    /// `reserved1`, at offset 0.
    pub reserved1: [i64; 29],
    /// `kernel`, at offset 0.
    pub kernel: KernelNodeParamsV3,
    /// `memcpy`, at offset 0.
    pub memcpy: MemcpyNodeParams,
    /// `memset`, at offset 0.
    pub memset: MemsetNodeParamsV2,
    /// `host`, at offset 0.
    pub host: HostNodeParamsV2,
    /// The settings of a child graph node.
    ///
    /// `graph`, at offset 0.
    pub graph: ChildGraphNodeParams,
    /// `eventWait`, at offset 0.
    #[doc(alias = "eventWait")]
    pub event_wait: EventWaitNodeParams,
    /// `eventRecord`, at offset 0.
    #[doc(alias = "eventRecord")]
    pub event_record: EventRecordNodeParams,
    /// `extSemSignal`, at offset 0.
    #[doc(alias = "extSemSignal")]
    pub ext_sem_signal: ExtSemSignalNodeParamsV2,
    /// `extSemWait`, at offset 0.
    #[doc(alias = "extSemWait")]
    pub ext_sem_wait: ExtSemWaitNodeParamsV2,
    /// `alloc`, at offset 0.
    pub alloc: MemAllocNodeParamsV2,
    /// `free`, at offset 0.
    pub free: MemFreeNodeParams,
    /// The settings of a node that runs stream memory operations.
    ///
    /// `memOp`, at offset 0.
    #[doc(alias = "memOp")]
    pub mem_op: BatchMemOpNodeParamsV2,
    /// `conditional`, at offset 0.
    pub conditional: ConditionalNodeParams,
    /// `memcpyBatch`, at offset 0.
    #[doc(alias = "memcpyBatch")]
    pub memcpy_batch: MemcpyBatchNodeParams,
    /// `fabricCpyBatch`, at offset 0.
    #[doc(alias = "fabricCpyBatch")]
    pub fabric_cpy_batch: FabricCpyBatchNodeParams,
    /// The union's padding, seen as bytes.
    ///
    /// `asBytes`, at offset 0.
    #[doc(alias = "asBytes")]
    pub as_bytes: [c_char; 232],
}
copy!(GraphNodeParamsAnon1);
zeroed!(GraphNodeParamsAnon1);
opaque_debug!(GraphNodeParamsAnon1);
layout!(GraphNodeParamsAnon1, size = 232, align = 8);

/// The context of a host node, either an ordinary or a green one.
///
/// The unnamed union `anon1` of [`HostNodeParamsV2`](crate::driver::HostNodeParamsV2).
#[repr(C)]
pub union HostNodeParamsV2Anon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(HostNodeParamsV2Anon1);
zeroed!(HostNodeParamsV2Anon1);
opaque_debug!(HostNodeParamsV2Anon1);
layout!(HostNodeParamsV2Anon1, size = 8, align = 8);

/// The unicast or multicast part of a [`LogicalEndpointProp`], as its type selects.
///
/// The unnamed union `anon1` of [`LogicalEndpointProp`](crate::driver::LogicalEndpointProp).
#[repr(C)]
pub union LogicalEndpointPropAnon1 {
    /// `unicast`, at offset 0.
    pub unicast: LogicalEndpointPropAnon1Unicast,
    /// `multicast`, at offset 0.
    pub multicast: LogicalEndpointPropAnon1Multicast,
}
copy!(LogicalEndpointPropAnon1);
zeroed!(LogicalEndpointPropAnon1);
opaque_debug!(LogicalEndpointPropAnon1);
layout!(LogicalEndpointPropAnon1, size = 4, align = 4);

/// The size of the team of devices behind a multicast logical endpoint.
///
/// The unnamed struct `anon1.multicast` of [`LogicalEndpointProp`](crate::driver::LogicalEndpointProp).
#[derive(Debug)]
#[repr(C)]
pub struct LogicalEndpointPropAnon1Multicast {
    /// How many devices will join through [`logical_endpoint_add_device()`].
    ///
    /// `numDevices`, at offset 0.
    #[doc(alias = "numDevices")]
    pub num_devices: u32,
}
copy!(LogicalEndpointPropAnon1Multicast);
zeroed!(LogicalEndpointPropAnon1Multicast);
layout!(LogicalEndpointPropAnon1Multicast, size = 4, align = 4);

/// The device that owns a unicast logical endpoint.
///
/// The unnamed struct `anon1.unicast` of [`LogicalEndpointProp`](crate::driver::LogicalEndpointProp).
#[derive(Debug)]
#[repr(C)]
pub struct LogicalEndpointPropAnon1Unicast {
    /// `device`, at offset 0.
    pub device: Device,
}
copy!(LogicalEndpointPropAnon1Unicast);
zeroed!(LogicalEndpointPropAnon1Unicast);
layout!(LogicalEndpointPropAnon1Unicast, size = 4, align = 4);

/// The contents of a [`Memcpy3dOperand`], as its type selects.
///
/// The unnamed union `op` of [`Memcpy3dOperand`](crate::driver::Memcpy3dOperand).
#[repr(C)]
pub union Memcpy3dOperandOp {
    /// `ptr`, at offset 0.
    pub ptr: Memcpy3dOperandOpPtr,
    /// `array`, at offset 0.
    pub array: Memcpy3dOperandOpArray,
}
copy!(Memcpy3dOperandOp);
zeroed!(Memcpy3dOperandOp);
opaque_debug!(Memcpy3dOperandOp);
layout!(Memcpy3dOperandOp, size = 32, align = 8);

/// A place in a CUDA array, as one side of a batched 3D copy.
///
/// The unnamed struct `op.array` of [`Memcpy3dOperand`](crate::driver::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpArray {
    /// `array`, at offset 0.
    pub array: Array,
    /// Where the copy starts, in elements.
    ///
    /// `offset`, at offset 8.
    pub offset: Offset3d,
}
copy!(Memcpy3dOperandOpArray);
zeroed!(Memcpy3dOperandOpArray);
layout!(Memcpy3dOperandOpArray, size = 32, align = 8, offset = 8);

/// A pointer and the layout of its memory, as one side of a batched 3D copy.
///
/// The unnamed struct `op.ptr` of [`Memcpy3dOperand`](crate::driver::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpPtr {
    /// Where the copy starts.
    ///
    /// `ptr`, at offset 0.
    pub ptr: DevicePtr,
    /// The full length of a row, in elements, no less than the copy's width. Zero means that rows are
    /// tightly packed.
    ///
    /// `rowLength`, at offset 8.
    #[doc(alias = "rowLength")]
    pub row_length: usize,
    /// How many rows a whole layer has, no fewer than the copy's height. Zero means that layers are
    /// tightly packed.
    ///
    /// `layerHeight`, at offset 16.
    #[doc(alias = "layerHeight")]
    pub layer_height: usize,
    /// A hint on where the memory now lives. It counts only for managed or pageable memory.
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

/// The preferred context of a batch copy node, either an ordinary or a green one. Instantiation
/// fixes it.
///
/// The unnamed union `anon1` of [`MemcpyBatchNodeParams`](crate::driver::MemcpyBatchNodeParams).
#[repr(C)]
pub union MemcpyBatchNodeParamsAnon1 {
    /// `ctx`, at offset 0.
    pub ctx: Context,
    /// `gCtx`, at offset 0.
    #[doc(alias = "gCtx")]
    pub g_ctx: GreenCtx,
}
copy!(MemcpyBatchNodeParamsAnon1);
zeroed!(MemcpyBatchNodeParamsAnon1);
opaque_debug!(MemcpyBatchNodeParamsAnon1);
layout!(MemcpyBatchNodeParamsAnon1, size = 8, align = 8);

/// An output format: key-value pairs or comma-separated values.
///
/// The C enum `CUoutput_mode`.
#[doc(alias("CUoutput_mode", "CUoutput_mode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OutputMode(u32);
impl OutputMode {
    /// `CU_OUT_KEY_VALUE_PAIR` in C.
    #[doc(alias = "CU_OUT_KEY_VALUE_PAIR")]
    pub const KEY_VALUE_PAIR: Self = Self(0);
    /// `CU_OUT_CSV` in C.
    #[doc(alias = "CU_OUT_CSV")]
    pub const CSV: Self = Self(1);
}
enumeration!(OutputMode, u32, [KEY_VALUE_PAIR = 0, CSV = 1]);

/// The contents of a [`ResourceDesc`](crate::driver::ResourceDesc): an array, a mipmapped array,
/// or linear or pitched memory.
///
/// The unnamed union `res` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[repr(C)]
pub union ResourceDescRes {
    /// `array`, at offset 0.
    pub array: ResourceDescResArray,
    /// `mipmap`, at offset 0.
    pub mipmap: ResourceDescResMipmap,
    /// `linear`, at offset 0.
    pub linear: ResourceDescResLinear,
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

/// A CUDA array, as the memory behind a texture or a surface.
///
/// The unnamed struct `res.array` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResArray {
    /// `hArray`, at offset 0.
    #[doc(alias = "hArray")]
    pub h_array: Array,
}
copy!(ResourceDescResArray);
zeroed!(ResourceDescResArray);
layout!(ResourceDescResArray, size = 8, align = 8);

/// A flat range of device memory, as the memory behind a texture.
///
/// The unnamed struct `res.linear` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResLinear {
    /// The start of the range, aligned to [`DeviceAttribute::TEXTURE_ALIGNMENT`].
    ///
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// `format`, at offset 8.
    pub format: ArrayFormat,
    /// How many components each element has.
    ///
    /// `numChannels`, at offset 12.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// The length of the range, in bytes.
    ///
    /// `sizeInBytes`, at offset 16.
    #[doc(alias = "sizeInBytes")]
    pub size_in_bytes: usize,
}
copy!(ResourceDescResLinear);
zeroed!(ResourceDescResLinear);
layout!(
    ResourceDescResLinear, size = 24, align = 8, format = 8, num_channels = 12,
    size_in_bytes = 16
);

/// A mipmapped array, as the memory behind a texture.
///
/// The unnamed struct `res.mipmap` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResMipmap {
    /// `hMipmappedArray`, at offset 0.
    #[doc(alias = "hMipmappedArray")]
    pub h_mipmapped_array: MipmappedArray,
}
copy!(ResourceDescResMipmap);
zeroed!(ResourceDescResMipmap);
layout!(ResourceDescResMipmap, size = 8, align = 8);

/// A 2D block of pitched device memory, as the memory behind a texture.
///
/// The unnamed struct `res.pitch2D` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResPitch2d {
    /// The start of the block, aligned to [`DeviceAttribute::TEXTURE_ALIGNMENT`].
    ///
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// `format`, at offset 8.
    pub format: ArrayFormat,
    /// How many components each element has.
    ///
    /// `numChannels`, at offset 12.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// The width, in elements.
    ///
    /// `width`, at offset 16.
    pub width: usize,
    /// The height, in elements.
    ///
    /// `height`, at offset 24.
    pub height: usize,
    /// The distance between the starts of two rows, in bytes. It must be a multiple of
    /// [`DeviceAttribute::TEXTURE_PITCH_ALIGNMENT`].
    ///
    /// `pitchInBytes`, at offset 32.
    #[doc(alias = "pitchInBytes")]
    pub pitch_in_bytes: usize,
}
copy!(ResourceDescResPitch2d);
zeroed!(ResourceDescResPitch2d);
layout!(
    ResourceDescResPitch2d, size = 40, align = 8, format = 8, num_channels = 12, width =
    16, height = 24, pitch_in_bytes = 32
);

/// Reserved space in a [`ResourceDesc`].
///
/// The unnamed struct `res.reserved` of [`ResourceDesc`](crate::driver::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResReserved {
    /// `reserved`, at offset 0.
    pub reserved: [i32; 32],
}
copy!(ResourceDescResReserved);
zeroed!(ResourceDescResReserved);
layout!(ResourceDescResReserved, size = 128, align = 4);

/// A batched stream operation that atomically combines a value with one in memory.
///
/// The C struct `CUstreamMemOpAtomicReductionParams_st`.
#[doc(alias = "CUstreamMemOpAtomicReductionParams_st")]
#[derive(Debug)]
#[repr(C)]
pub struct StreamMemOpAtomicReductionParams {
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// Must be zero.
    ///
    /// `flags`, at offset 4.
    pub flags: u32,
    /// `reductionOp`, at offset 8.
    #[doc(alias = "reductionOp")]
    pub reduction_op: StreamAtomicReductionOpType,
    /// `dataType`, at offset 12.
    #[doc(alias = "dataType")]
    pub data_type: StreamAtomicReductionDataType,
    /// The memory to update.
    ///
    /// `address`, at offset 16.
    pub address: DevicePtr,
    /// The operand to combine with it.
    ///
    /// `value`, at offset 24.
    pub value: u64,
    /// Scratch space for the driver, which you need not set.
    ///
    /// `alias`, at offset 32.
    pub alias: DevicePtr,
}
copy!(StreamMemOpAtomicReductionParams);
zeroed!(StreamMemOpAtomicReductionParams);
layout!(
    StreamMemOpAtomicReductionParams, size = 40, align = 8, flags = 4, reduction_op = 8,
    data_type = 12, address = 16, value = 24, alias = 32
);

/// A batched stream operation that makes remote writes visible to later work.
///
/// The C struct `CUstreamMemOpFlushRemoteWritesParams_st`.
#[doc(alias = "CUstreamMemOpFlushRemoteWritesParams_st")]
#[derive(Debug)]
#[repr(C)]
pub struct StreamMemOpFlushRemoteWritesParams {
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// Must be zero.
    ///
    /// `flags`, at offset 4.
    pub flags: u32,
}
copy!(StreamMemOpFlushRemoteWritesParams);
zeroed!(StreamMemOpFlushRemoteWritesParams);
layout!(StreamMemOpFlushRemoteWritesParams, size = 8, align = 4, flags = 4);

/// A batched stream operation that places a memory barrier.
///
/// The C struct `CUstreamMemOpMemoryBarrierParams_st`.
#[doc(alias = "CUstreamMemOpMemoryBarrierParams_st")]
#[derive(Debug)]
#[repr(C)]
pub struct StreamMemOpMemoryBarrierParams {
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// The barrier's reach, as a [`StreamMemoryBarrierFlags`].
    ///
    /// `flags`, at offset 4.
    pub flags: StreamMemoryBarrierFlags,
}
copy!(StreamMemOpMemoryBarrierParams);
zeroed!(StreamMemOpMemoryBarrierParams);
layout!(StreamMemOpMemoryBarrierParams, size = 8, align = 4, flags = 4);

/// A batched stream operation that waits until a value in memory meets a condition.
///
/// The C struct `CUstreamMemOpWaitValueParams_st`.
#[doc(alias = "CUstreamMemOpWaitValueParams_st")]
#[derive(Debug)]
#[repr(C)]
pub struct StreamMemOpWaitValueParams {
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// The memory to watch.
    ///
    /// `address`, at offset 8.
    pub address: DevicePtr,
    /// `__anon1`, at offset 16.
    pub anon1: StreamMemOpWaitValueParamsAnon1,
    /// The condition, as [`StreamWaitValueFlags`].
    ///
    /// `flags`, at offset 24.
    pub flags: StreamWaitValueFlags,
    /// Scratch space for the driver, which you need not set.
    ///
    /// `alias`, at offset 32.
    pub alias: DevicePtr,
}
copy!(StreamMemOpWaitValueParams);
zeroed!(StreamMemOpWaitValueParams);
anonymous!(StreamMemOpWaitValueParams, anon1, StreamMemOpWaitValueParamsAnon1);
layout!(
    StreamMemOpWaitValueParams, size = 40, align = 8, address = 8, anon1 = 16, flags =
    24, alias = 32
);

/// The value with which a batched wait compares memory, of 32 or 64 bits to suit the operation.
///
/// The unnamed union `anon1` of [`StreamMemOpWaitValueParams`](crate::driver::StreamMemOpWaitValueParams).
#[repr(C)]
pub union StreamMemOpWaitValueParamsAnon1 {
    /// `value`, at offset 0.
    pub value: u32,
    /// `value64`, at offset 0.
    pub value64: u64,
}
copy!(StreamMemOpWaitValueParamsAnon1);
zeroed!(StreamMemOpWaitValueParamsAnon1);
opaque_debug!(StreamMemOpWaitValueParamsAnon1);
layout!(StreamMemOpWaitValueParamsAnon1, size = 8, align = 8);

/// A batched stream operation that writes a value to memory.
///
/// The C struct `CUstreamMemOpWriteValueParams_st`.
#[doc(alias = "CUstreamMemOpWriteValueParams_st")]
#[derive(Debug)]
#[repr(C)]
pub struct StreamMemOpWriteValueParams {
    /// `operation`, at offset 0.
    pub operation: StreamBatchMemOpType,
    /// The memory to write.
    ///
    /// `address`, at offset 8.
    pub address: DevicePtr,
    /// `__anon1`, at offset 16.
    pub anon1: StreamMemOpWriteValueParamsAnon1,
    /// A mask of [`StreamWriteValueFlags`].
    ///
    /// `flags`, at offset 24.
    pub flags: StreamWriteValueFlags,
    /// Scratch space for the driver, which you need not set.
    ///
    /// `alias`, at offset 32.
    pub alias: DevicePtr,
}
copy!(StreamMemOpWriteValueParams);
zeroed!(StreamMemOpWriteValueParams);
anonymous!(StreamMemOpWriteValueParams, anon1, StreamMemOpWriteValueParamsAnon1);
layout!(
    StreamMemOpWriteValueParams, size = 40, align = 8, address = 8, anon1 = 16, flags =
    24, alias = 32
);

/// The value that a batched write stores, of 32 or 64 bits to suit the operation.
///
/// The unnamed union `anon1` of [`StreamMemOpWriteValueParams`](crate::driver::StreamMemOpWriteValueParams).
#[repr(C)]
pub union StreamMemOpWriteValueParamsAnon1 {
    /// `value`, at offset 0.
    pub value: u32,
    /// `value64`, at offset 0.
    pub value64: u64,
}
copy!(StreamMemOpWriteValueParamsAnon1);
zeroed!(StreamMemOpWriteValueParamsAnon1);
opaque_debug!(StreamMemOpWriteValueParamsAnon1);
layout!(StreamMemOpWriteValueParamsAnon1, size = 8, align = 8);
