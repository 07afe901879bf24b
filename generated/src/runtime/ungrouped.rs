// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// The unnamed struct `tileExtent` of [`ArraySparseProperties`](crate::runtime::ArraySparseProperties).
#[derive(Debug)]
#[repr(C)]
pub struct ArraySparsePropertiesTileExtent {
    /// `width`, at offset 0.
    pub width: u32,
    /// `height`, at offset 4.
    pub height: u32,
    /// `depth`, at offset 8.
    pub depth: u32,
}
copy!(ArraySparsePropertiesTileExtent);
zeroed!(ArraySparsePropertiesTileExtent);
layout!(ArraySparsePropertiesTileExtent, size = 12, align = 4, height = 4, depth = 8);

/// The unnamed union `info` of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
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

/// The unnamed struct `info.overBudget` of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
#[derive(Debug)]
#[repr(C)]
pub struct AsyncNotificationInfoInfoOverBudget {
    /// `bytesOverBudget`, at offset 0.
    #[doc(alias = "bytesOverBudget")]
    pub bytes_over_budget: u64,
}
copy!(AsyncNotificationInfoInfoOverBudget);
zeroed!(AsyncNotificationInfoInfoOverBudget);
layout!(AsyncNotificationInfoInfoOverBudget, size = 8, align = 8);

/// The unnamed union `anon1` of [`DevResource`](crate::runtime::DevResource).
#[repr(C)]
pub union DevResourceAnon1 {
    /// `sm`, at offset 0.
    pub sm: DevSmResource,
    /// `wqConfig`, at offset 0.
    #[doc(alias = "wqConfig")]
    pub wq_config: DevWorkqueueConfigResource,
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

/// The unnamed union `frame` of [`EglFrame`](crate::runtime::EglFrame).
#[repr(C)]
pub union EglFrameFrame {
    /// `pArray`, at offset 0.
    #[doc(alias = "pArray")]
    pub p_array: [Array; 3],
    /// `pPitch`, at offset 0.
    #[doc(alias = "pPitch")]
    pub p_pitch: [PitchedPtr; 3],
}
copy!(EglFrameFrame);
zeroed!(EglFrameFrame);
opaque_debug!(EglFrameFrame);
layout!(EglFrameFrame, size = 96, align = 8);

/// The unnamed union `handle` of [`ExternalMemoryHandleDesc`](crate::runtime::ExternalMemoryHandleDesc).
#[repr(C)]
pub union ExternalMemoryHandleDescHandle {
    /// `fd`, at offset 0.
    pub fd: i32,
    /// `win32`, at offset 0.
    pub win32: ExternalMemoryHandleDescHandleWin32,
    /// `nvSciBufObject`, at offset 0.
    #[doc(alias = "nvSciBufObject")]
    pub nv_sci_buf_object: *const c_void,
}
copy!(ExternalMemoryHandleDescHandle);
zeroed!(ExternalMemoryHandleDescHandle);
opaque_debug!(ExternalMemoryHandleDescHandle);
layout!(ExternalMemoryHandleDescHandle, size = 16, align = 8);

/// The unnamed struct `handle.win32` of [`ExternalMemoryHandleDesc`](crate::runtime::ExternalMemoryHandleDesc).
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

/// The unnamed union `handle` of [`ExternalSemaphoreHandleDesc`](crate::runtime::ExternalSemaphoreHandleDesc).
#[repr(C)]
pub union ExternalSemaphoreHandleDescHandle {
    /// `fd`, at offset 0.
    pub fd: i32,
    /// `win32`, at offset 0.
    pub win32: ExternalSemaphoreHandleDescHandleWin32,
    /// `nvSciSyncObj`, at offset 0.
    #[doc(alias = "nvSciSyncObj")]
    pub nv_sci_sync_obj: *const c_void,
}
copy!(ExternalSemaphoreHandleDescHandle);
zeroed!(ExternalSemaphoreHandleDescHandle);
opaque_debug!(ExternalSemaphoreHandleDescHandle);
layout!(ExternalSemaphoreHandleDescHandle, size = 16, align = 8);

/// The unnamed struct `handle.win32` of [`ExternalSemaphoreHandleDesc`](crate::runtime::ExternalSemaphoreHandleDesc).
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

/// The unnamed struct `params` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreSignalParamsParams {
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreSignalParamsParamsFence,
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreSignalParamsParamsNvSciSync,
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

/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[repr(C)]
pub union ExternalSemaphoreSignalParamsParamsNvSciSync {
    /// `fence`, at offset 0.
    pub fence: *mut c_void,
    /// `reserved`, at offset 0.
    pub reserved: u64,
}
copy!(ExternalSemaphoreSignalParamsParamsNvSciSync);
zeroed!(ExternalSemaphoreSignalParamsParamsNvSciSync);
opaque_debug!(ExternalSemaphoreSignalParamsParamsNvSciSync);
layout!(ExternalSemaphoreSignalParamsParamsNvSciSync, size = 8, align = 8);

/// The unnamed struct `params` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParams {
    /// `fence`, at offset 0.
    pub fence: ExternalSemaphoreWaitParamsParamsFence,
    /// `nvSciSync`, at offset 8.
    #[doc(alias = "nvSciSync")]
    pub nv_sci_sync: ExternalSemaphoreWaitParamsParamsNvSciSync,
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

/// The unnamed struct `params.keyedMutex` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[derive(Debug)]
#[repr(C)]
pub struct ExternalSemaphoreWaitParamsParamsKeyedMutex {
    /// `key`, at offset 0.
    pub key: u64,
    /// `timeoutMs`, at offset 8.
    #[doc(alias = "timeoutMs")]
    pub timeout_ms: u32,
}
copy!(ExternalSemaphoreWaitParamsParamsKeyedMutex);
zeroed!(ExternalSemaphoreWaitParamsParamsKeyedMutex);
layout!(
    ExternalSemaphoreWaitParamsParamsKeyedMutex, size = 16, align = 8, timeout_ms = 8
);

/// The unnamed union `params.nvSciSync` of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[repr(C)]
pub union ExternalSemaphoreWaitParamsParamsNvSciSync {
    /// `fence`, at offset 0.
    pub fence: *mut c_void,
    /// `reserved`, at offset 0.
    pub reserved: u64,
}
copy!(ExternalSemaphoreWaitParamsParamsNvSciSync);
zeroed!(ExternalSemaphoreWaitParamsParamsNvSciSync);
opaque_debug!(ExternalSemaphoreWaitParamsParamsNvSciSync);
layout!(ExternalSemaphoreWaitParamsParamsNvSciSync, size = 8, align = 8);

/// The unnamed union `updateData` of [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate).
#[repr(C)]
pub union GraphKernelNodeUpdateUpdateData {
    /// `gridDim`, at offset 0.
    #[doc(alias = "gridDim")]
    pub grid_dim: Dim3,
    /// `param`, at offset 0.
    pub param: GraphKernelNodeUpdateUpdateDataParam,
    /// `isEnabled`, at offset 0.
    #[doc(alias = "isEnabled")]
    pub is_enabled: u32,
}
copy!(GraphKernelNodeUpdateUpdateData);
zeroed!(GraphKernelNodeUpdateUpdateData);
opaque_debug!(GraphKernelNodeUpdateUpdateData);
layout!(GraphKernelNodeUpdateUpdateData, size = 24, align = 8);

/// The unnamed struct `updateData.param` of [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate).
#[derive(Debug)]
#[repr(C)]
pub struct GraphKernelNodeUpdateUpdateDataParam {
    /// `pValue`, at offset 0.
    #[doc(alias = "pValue")]
    pub p_value: *const c_void,
    /// `offset`, at offset 8.
    pub offset: usize,
    /// `size`, at offset 16.
    pub size: usize,
}
copy!(GraphKernelNodeUpdateUpdateDataParam);
zeroed!(GraphKernelNodeUpdateUpdateDataParam);
layout!(
    GraphKernelNodeUpdateUpdateDataParam, size = 24, align = 8, offset = 8, size = 16
);

/// The unnamed union `anon1` of [`GraphNodeParams`](crate::runtime::GraphNodeParams).
#[repr(C)]
pub union GraphNodeParamsAnon1 {
    /// `reserved1`, at offset 0.
    pub reserved1: [i64; 29],
    /// `kernel`, at offset 0.
    pub kernel: KernelNodeParamsV2,
    /// `memcpy`, at offset 0.
    pub memcpy: MemcpyNodeParams,
    /// `memset`, at offset 0.
    pub memset: MemsetParamsV2,
    /// `host`, at offset 0.
    pub host: HostNodeParamsV2,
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
    pub ext_sem_signal: ExternalSemaphoreSignalNodeParamsV2,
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

/// The unnamed union `anon1` of [`KernelNodeParamsV2`](crate::runtime::KernelNodeParamsV2).
#[repr(C)]
pub union KernelNodeParamsV2Anon1 {
    /// `func`, at offset 0.
    pub func: *mut c_void,
    /// `kern`, at offset 0.
    pub kern: Kernel,
    /// `cuFunc`, at offset 0.
    #[doc(alias = "cuFunc")]
    pub cu_func: Function,
}
copy!(KernelNodeParamsV2Anon1);
zeroed!(KernelNodeParamsV2Anon1);
opaque_debug!(KernelNodeParamsV2Anon1);
layout!(KernelNodeParamsV2Anon1, size = 8, align = 8);

/// The unnamed struct `clusterDim` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueClusterDim {
    /// `x`, at offset 0.
    pub x: u32,
    /// `y`, at offset 4.
    pub y: u32,
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValueClusterDim);
zeroed!(LaunchAttributeValueClusterDim);
layout!(LaunchAttributeValueClusterDim, size = 12, align = 4, y = 4, z = 8);

/// The unnamed struct `deviceUpdatableKernelNode` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueDeviceUpdatableKernelNode {
    /// `deviceUpdatable`, at offset 0.
    #[doc(alias = "deviceUpdatable")]
    pub device_updatable: i32,
    /// `devNode`, at offset 8.
    #[doc(alias = "devNode")]
    pub dev_node: GraphDeviceNode,
}
copy!(LaunchAttributeValueDeviceUpdatableKernelNode);
zeroed!(LaunchAttributeValueDeviceUpdatableKernelNode);
layout!(
    LaunchAttributeValueDeviceUpdatableKernelNode, size = 16, align = 8, dev_node = 8
);

/// The unnamed struct `launchCompletionEvent` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueLaunchCompletionEvent {
    /// `event`, at offset 0.
    pub event: Event,
    /// `flags`, at offset 8.
    pub flags: i32,
}
copy!(LaunchAttributeValueLaunchCompletionEvent);
zeroed!(LaunchAttributeValueLaunchCompletionEvent);
layout!(LaunchAttributeValueLaunchCompletionEvent, size = 16, align = 8, flags = 8);

/// The unnamed struct `preferredClusterDim` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValuePreferredClusterDim {
    /// `x`, at offset 0.
    pub x: u32,
    /// `y`, at offset 4.
    pub y: u32,
    /// `z`, at offset 8.
    pub z: u32,
}
copy!(LaunchAttributeValuePreferredClusterDim);
zeroed!(LaunchAttributeValuePreferredClusterDim);
layout!(LaunchAttributeValuePreferredClusterDim, size = 12, align = 4, y = 4, z = 8);

/// The unnamed struct `programmaticEvent` of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[derive(Debug)]
#[repr(C)]
pub struct LaunchAttributeValueProgrammaticEvent {
    /// `event`, at offset 0.
    pub event: Event,
    /// `flags`, at offset 8.
    pub flags: i32,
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

/// The unnamed union `anon1` of [`MemLocation`](crate::runtime::MemLocation).
#[repr(C)]
pub union MemLocationAnon1 {
    /// `id`, at offset 0.
    pub id: i32,
    /// `localized`, at offset 0.
    pub localized: MemLocationAnon1Localized,
}
copy!(MemLocationAnon1);
zeroed!(MemLocationAnon1);
opaque_debug!(MemLocationAnon1);
layout!(MemLocationAnon1, size = 4, align = 4);

/// The unnamed struct `anon1.localized` of [`MemLocation`](crate::runtime::MemLocation).
#[derive(Debug)]
#[repr(C)]
pub struct MemLocationAnon1Localized {
    /// `deviceId`, at offset 0.
    #[doc(alias = "deviceId")]
    pub device_id: u8,
    /// `localityDomainId`, at offset 1.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u8,
}
copy!(MemLocationAnon1Localized);
zeroed!(MemLocationAnon1Localized);
layout!(MemLocationAnon1Localized, size = 2, align = 1, locality_domain_id = 1);

/// The unnamed union `op` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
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

/// The unnamed struct `op.array` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpArray {
    /// `array`, at offset 0.
    pub array: Array,
    /// `offset`, at offset 8.
    pub offset: Offset3d,
}
copy!(Memcpy3dOperandOpArray);
zeroed!(Memcpy3dOperandOpArray);
layout!(Memcpy3dOperandOpArray, size = 32, align = 8, offset = 8);

/// The unnamed struct `op.ptr` of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[derive(Debug)]
#[repr(C)]
pub struct Memcpy3dOperandOpPtr {
    /// `ptr`, at offset 0.
    pub ptr: *mut c_void,
    /// `rowLength`, at offset 8.
    #[doc(alias = "rowLength")]
    pub row_length: usize,
    /// `layerHeight`, at offset 16.
    #[doc(alias = "layerHeight")]
    pub layer_height: usize,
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

/// The unnamed union `anon1` of [`PointerAttributes`](crate::runtime::PointerAttributes).
#[repr(C)]
pub union PointerAttributesAnon1 {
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

/// The unnamed union `res` of [`ResourceDesc`](crate::runtime::ResourceDesc).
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

/// The unnamed struct `res.linear` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResLinear {
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// `desc`, at offset 8.
    pub desc: ChannelFormatDesc,
    /// `sizeInBytes`, at offset 32.
    #[doc(alias = "sizeInBytes")]
    pub size_in_bytes: usize,
}
copy!(ResourceDescResLinear);
zeroed!(ResourceDescResLinear);
layout!(ResourceDescResLinear, size = 40, align = 8, desc = 8, size_in_bytes = 32);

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

/// The unnamed struct `res.pitch2D` of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[derive(Debug)]
#[repr(C)]
pub struct ResourceDescResPitch2d {
    /// `devPtr`, at offset 0.
    #[doc(alias = "devPtr")]
    pub dev_ptr: DevicePtr,
    /// `desc`, at offset 8.
    pub desc: ChannelFormatDesc,
    /// `width`, at offset 32.
    pub width: usize,
    /// `height`, at offset 40.
    pub height: usize,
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
