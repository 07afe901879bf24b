// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`CoredumpGenerationFlags`](crate::driver::CoredumpGenerationFlags).
pub type CUCoredumpGenerationFlags = c_int;

/// The C form of [`Array3dDescriptor`](crate::driver::Array3dDescriptor).
pub type CUDA_ARRAY3D_DESCRIPTOR = CUDA_ARRAY3D_DESCRIPTOR_v2;

/// The C form of [`Array3dDescriptor`](crate::driver::Array3dDescriptor).
#[repr(C)]
pub struct CUDA_ARRAY3D_DESCRIPTOR_st {
    /// At offset 0.
    pub Width: usize,
    /// At offset 8.
    pub Height: usize,
    /// At offset 16.
    pub Depth: usize,
    /// At offset 24.
    pub Format: CUarray_format,
    /// At offset 28.
    pub NumChannels: c_uint,
    /// At offset 32.
    pub Flags: c_uint,
}
copy!(CUDA_ARRAY3D_DESCRIPTOR_st);
layout!(
    CUDA_ARRAY3D_DESCRIPTOR_st, size = 40, align = 8, Height = 8, Depth = 16, Format =
    24, NumChannels = 28, Flags = 32
);

/// The C form of [`Array3dDescriptorV2`](crate::driver::Array3dDescriptorV2).
pub type CUDA_ARRAY3D_DESCRIPTOR_v2 = CUDA_ARRAY3D_DESCRIPTOR_st;

/// The C form of [`ArrayDescriptor`](crate::driver::ArrayDescriptor).
pub type CUDA_ARRAY_DESCRIPTOR = CUDA_ARRAY_DESCRIPTOR_v2;

/// The C form of [`ArrayDescriptor`](crate::driver::ArrayDescriptor).
#[repr(C)]
pub struct CUDA_ARRAY_DESCRIPTOR_st {
    /// At offset 0.
    pub Width: usize,
    /// At offset 8.
    pub Height: usize,
    /// At offset 16.
    pub Format: CUarray_format,
    /// At offset 20.
    pub NumChannels: c_uint,
}
copy!(CUDA_ARRAY_DESCRIPTOR_st);
layout!(
    CUDA_ARRAY_DESCRIPTOR_st, size = 24, align = 8, Height = 8, Format = 16, NumChannels
    = 20
);

/// The C form of [`ArrayDescriptorV2`](crate::driver::ArrayDescriptorV2).
pub type CUDA_ARRAY_DESCRIPTOR_v2 = CUDA_ARRAY_DESCRIPTOR_st;

/// The C form of [`ArrayMemoryRequirements`](crate::driver::ArrayMemoryRequirements).
pub type CUDA_ARRAY_MEMORY_REQUIREMENTS = CUDA_ARRAY_MEMORY_REQUIREMENTS_v1;

/// The C form of [`ArrayMemoryRequirements`](crate::driver::ArrayMemoryRequirements).
#[repr(C)]
pub struct CUDA_ARRAY_MEMORY_REQUIREMENTS_st {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub alignment: usize,
    /// At offset 16.
    pub reserved: [c_uint; 4],
}
copy!(CUDA_ARRAY_MEMORY_REQUIREMENTS_st);
layout!(
    CUDA_ARRAY_MEMORY_REQUIREMENTS_st, size = 32, align = 8, alignment = 8, reserved = 16
);

/// The C form of [`ArrayMemoryRequirementsV1`](crate::driver::ArrayMemoryRequirementsV1).
pub type CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 = CUDA_ARRAY_MEMORY_REQUIREMENTS_st;

/// The C form of [`ArraySparseProperties`](crate::driver::ArraySparseProperties).
pub type CUDA_ARRAY_SPARSE_PROPERTIES = CUDA_ARRAY_SPARSE_PROPERTIES_v1;

/// The C form of [`ArraySparseProperties`](crate::driver::ArraySparseProperties).
#[repr(C)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES_st {
    /// At offset 0.
    pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent,
    /// At offset 12.
    pub miptailFirstLevel: c_uint,
    /// At offset 16.
    pub miptailSize: c_ulonglong,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 28.
    pub reserved: [c_uint; 4],
}
copy!(CUDA_ARRAY_SPARSE_PROPERTIES_st);
layout!(
    CUDA_ARRAY_SPARSE_PROPERTIES_st, size = 48, align = 8, miptailFirstLevel = 12,
    miptailSize = 16, flags = 24, reserved = 28
);

/// The C form of [`ArraySparsePropertiesTileExtent`](crate::driver::ArraySparsePropertiesTileExtent).
#[repr(C)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent {
    /// At offset 0.
    pub width: c_uint,
    /// At offset 4.
    pub height: c_uint,
    /// At offset 8.
    pub depth: c_uint,
}
copy!(CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent);
layout!(
    CUDA_ARRAY_SPARSE_PROPERTIES_st__tileExtent, size = 12, align = 4, height = 4, depth
    = 8
);

/// The C form of [`ArraySparsePropertiesV1`](crate::driver::ArraySparsePropertiesV1).
pub type CUDA_ARRAY_SPARSE_PROPERTIES_v1 = CUDA_ARRAY_SPARSE_PROPERTIES_st;

/// The C form of [`BatchMemOpNodeParams`](crate::driver::BatchMemOpNodeParams).
pub type CUDA_BATCH_MEM_OP_NODE_PARAMS = CUDA_BATCH_MEM_OP_NODE_PARAMS_v1;

/// The C form of [`BatchMemOpNodeParamsV1`](crate::driver::BatchMemOpNodeParamsV1).
pub type CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 = CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st;

/// The C form of [`BatchMemOpNodeParams`](crate::driver::BatchMemOpNodeParams).
#[repr(C)]
pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 8.
    pub count: c_uint,
    /// At offset 16.
    pub paramArray: *mut CUstreamBatchMemOpParams,
    /// At offset 24.
    pub flags: c_uint,
}
copy!(CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st);
layout!(
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st, size = 32, align = 8, count = 8, paramArray =
    16, flags = 24
);

/// The C form of [`BatchMemOpNodeParamsV2`](crate::driver::BatchMemOpNodeParamsV2).
pub type CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 = CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st;

/// The C form of [`BatchMemOpNodeParamsV2`](crate::driver::BatchMemOpNodeParamsV2).
#[repr(C)]
pub struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 8.
    pub count: c_uint,
    /// At offset 16.
    pub paramArray: *mut CUstreamBatchMemOpParams,
    /// At offset 24.
    pub flags: c_uint,
}
copy!(CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st);
layout!(
    CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st, size = 32, align = 8, count = 8, paramArray =
    16, flags = 24
);

/// The C form of [`ChildGraphNodeParams`](crate::driver::ChildGraphNodeParams).
pub type CUDA_CHILD_GRAPH_NODE_PARAMS = CUDA_CHILD_GRAPH_NODE_PARAMS_st;

/// The C form of [`ChildGraphNodeParams`](crate::driver::ChildGraphNodeParams).
#[repr(C)]
pub struct CUDA_CHILD_GRAPH_NODE_PARAMS_st {
    /// At offset 0.
    pub graph: CUgraph,
    /// At offset 8.
    pub ownership: CUgraphChildGraphNodeOwnership,
}
copy!(CUDA_CHILD_GRAPH_NODE_PARAMS_st);
layout!(CUDA_CHILD_GRAPH_NODE_PARAMS_st, size = 16, align = 8, ownership = 8);

/// The C form of [`ConditionalNodeParams`](crate::driver::ConditionalNodeParams).
#[repr(C)]
pub struct CUDA_CONDITIONAL_NODE_PARAMS {
    /// At offset 0.
    pub handle: CUgraphConditionalHandle,
    /// At offset 8.
    pub type_: CUgraphConditionalNodeType,
    /// At offset 12.
    pub size: c_uint,
    /// At offset 16.
    pub phGraph_out: *mut CUgraph,
    /// At offset 24.
    pub ctx: CUcontext,
}
copy!(CUDA_CONDITIONAL_NODE_PARAMS);
layout!(
    CUDA_CONDITIONAL_NODE_PARAMS, size = 32, align = 8, type_ = 8, size = 12, phGraph_out
    = 16, ctx = 24
);

/// The C form of [`EventRecordNodeParams`](crate::driver::EventRecordNodeParams).
pub type CUDA_EVENT_RECORD_NODE_PARAMS = CUDA_EVENT_RECORD_NODE_PARAMS_st;

/// The C form of [`EventRecordNodeParams`](crate::driver::EventRecordNodeParams).
#[repr(C)]
pub struct CUDA_EVENT_RECORD_NODE_PARAMS_st {
    /// At offset 0.
    pub event: CUevent,
    /// At offset 8.
    pub __anon1: CUDA_EVENT_RECORD_NODE_PARAMS_st__anon1,
}
copy!(CUDA_EVENT_RECORD_NODE_PARAMS_st);
layout!(CUDA_EVENT_RECORD_NODE_PARAMS_st, size = 16, align = 8, __anon1 = 8);

/// The C form of [`EventRecordNodeParamsAnon1`](crate::driver::EventRecordNodeParamsAnon1).
#[repr(C)]
pub union CUDA_EVENT_RECORD_NODE_PARAMS_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_EVENT_RECORD_NODE_PARAMS_st__anon1);
layout!(CUDA_EVENT_RECORD_NODE_PARAMS_st__anon1, size = 8, align = 8);

/// The C form of [`EventWaitNodeParams`](crate::driver::EventWaitNodeParams).
pub type CUDA_EVENT_WAIT_NODE_PARAMS = CUDA_EVENT_WAIT_NODE_PARAMS_st;

/// The C form of [`EventWaitNodeParams`](crate::driver::EventWaitNodeParams).
#[repr(C)]
pub struct CUDA_EVENT_WAIT_NODE_PARAMS_st {
    /// At offset 0.
    pub event: CUevent,
}
copy!(CUDA_EVENT_WAIT_NODE_PARAMS_st);
layout!(CUDA_EVENT_WAIT_NODE_PARAMS_st, size = 8, align = 8);

/// The C form of [`ExternalMemoryBufferDesc`](crate::driver::ExternalMemoryBufferDesc).
pub type CUDA_EXTERNAL_MEMORY_BUFFER_DESC = CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1;

/// The C form of [`ExternalMemoryBufferDesc`](crate::driver::ExternalMemoryBufferDesc).
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st {
    /// At offset 0.
    pub offset: c_ulonglong,
    /// At offset 8.
    pub size: c_ulonglong,
    /// At offset 16.
    pub flags: c_uint,
    /// At offset 20.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st);
layout!(
    CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st, size = 88, align = 8, size = 8, flags = 16,
    reserved = 20
);

/// The C form of [`ExternalMemoryBufferDescV1`](crate::driver::ExternalMemoryBufferDescV1).
pub type CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1 = CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st;

/// The C form of [`ExternalMemoryHandleDesc`](crate::driver::ExternalMemoryHandleDesc).
pub type CUDA_EXTERNAL_MEMORY_HANDLE_DESC = CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1;

/// The C form of [`ExternalMemoryHandleDesc`](crate::driver::ExternalMemoryHandleDesc).
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st {
    /// At offset 0.
    pub type_: CUexternalMemoryHandleType,
    /// At offset 8.
    pub handle: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle,
    /// At offset 24.
    pub size: c_ulonglong,
    /// At offset 32.
    pub flags: c_uint,
    /// At offset 36.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st);
layout!(
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st, size = 104, align = 8, handle = 8, size = 24,
    flags = 32, reserved = 36
);

/// The C form of [`ExternalMemoryHandleDescHandle`](crate::driver::ExternalMemoryHandleDescHandle).
#[repr(C)]
pub union CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle {
    /// At offset 0.
    pub fd: c_int,
    /// At offset 0.
    pub win32: CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32,
    /// At offset 0.
    pub nvSciBufObject: *const c_void,
}
copy!(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle);
layout!(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle, size = 16, align = 8);

/// The C form of [`ExternalMemoryHandleDescHandleWin32`](crate::driver::ExternalMemoryHandleDescHandleWin32).
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32 {
    /// At offset 0.
    pub handle: *mut c_void,
    /// At offset 8.
    pub name: *const c_void,
}
copy!(CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32);
layout!(
    CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st__handle__win32, size = 16, align = 8, name = 8
);

/// The C form of [`ExternalMemoryHandleDescV1`](crate::driver::ExternalMemoryHandleDescV1).
pub type CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1 = CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st;

/// The C form of [`ExternalMemoryMipmappedArrayDesc`](crate::driver::ExternalMemoryMipmappedArrayDesc).
pub type CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC = CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1;

/// The C form of [`ExternalMemoryMipmappedArrayDesc`](crate::driver::ExternalMemoryMipmappedArrayDesc).
#[repr(C)]
pub struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st {
    /// At offset 0.
    pub offset: c_ulonglong,
    /// At offset 8.
    pub arrayDesc: CUDA_ARRAY3D_DESCRIPTOR,
    /// At offset 48.
    pub numLevels: c_uint,
    /// At offset 52.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st);
layout!(
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st, size = 120, align = 8, arrayDesc = 8,
    numLevels = 48, reserved = 52
);

/// The C form of [`ExternalMemoryMipmappedArrayDescV1`](crate::driver::ExternalMemoryMipmappedArrayDescV1).
pub type CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1 = CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st;

/// The C form of [`ExternalSemaphoreHandleDesc`](crate::driver::ExternalSemaphoreHandleDesc).
pub type CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC = CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1;

/// The C form of [`ExternalSemaphoreHandleDesc`](crate::driver::ExternalSemaphoreHandleDesc).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st {
    /// At offset 0.
    pub type_: CUexternalSemaphoreHandleType,
    /// At offset 8.
    pub handle: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 28.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st, size = 96, align = 8, handle = 8, flags = 24,
    reserved = 28
);

/// The C form of [`ExternalSemaphoreHandleDescHandle`](crate::driver::ExternalSemaphoreHandleDescHandle).
#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle {
    /// At offset 0.
    pub fd: c_int,
    /// At offset 0.
    pub win32: CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32,
    /// At offset 0.
    pub nvSciSyncObj: *const c_void,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle);
layout!(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle, size = 16, align = 8);

/// The C form of [`ExternalSemaphoreHandleDescHandleWin32`](crate::driver::ExternalSemaphoreHandleDescHandleWin32).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32 {
    /// At offset 0.
    pub handle: *mut c_void,
    /// At offset 8.
    pub name: *const c_void,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st__handle__win32, size = 16, align = 8, name = 8
);

/// The C form of [`ExternalSemaphoreHandleDescV1`](crate::driver::ExternalSemaphoreHandleDescV1).
pub type CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1 = CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st;

/// The C form of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
pub type CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS = CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1;

/// The C form of [`ExternalSemaphoreSignalParams`](crate::driver::ExternalSemaphoreSignalParams).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st {
    /// At offset 0.
    pub params: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params,
    /// At offset 72.
    pub flags: c_uint,
    /// At offset 76.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st, size = 144, align = 8, flags = 72, reserved
    = 76
);

/// The C form of [`ExternalSemaphoreSignalParamsParams`](crate::driver::ExternalSemaphoreSignalParamsParams).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params {
    /// At offset 0.
    pub fence: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence,
    /// At offset 8.
    pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync,
    /// At offset 16.
    pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex,
    /// At offset 24.
    pub reserved: [c_uint; 12],
}
copy!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params, size = 72, align = 8, nvSciSync =
    8, keyedMutex = 16, reserved = 24
);

/// The C form of [`ExternalSemaphoreSignalParamsParamsFence`](crate::driver::ExternalSemaphoreSignalParamsParamsFence).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence {
    /// At offset 0.
    pub value: c_ulonglong,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence);
layout!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__fence, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreSignalParamsParamsKeyedMutex`](crate::driver::ExternalSemaphoreSignalParamsParamsKeyedMutex).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex {
    /// At offset 0.
    pub key: c_ulonglong,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__keyedMutex, size = 8, align = 8
);

/// The C form of [`ExternalSemaphoreSignalParamsParamsNvSciSync`](crate::driver::ExternalSemaphoreSignalParamsParamsNvSciSync).
#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync {
    /// At offset 0.
    pub fence: *mut c_void,
    /// At offset 0.
    pub reserved: c_ulonglong,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st__params__nvSciSync, size = 8, align = 8
);

/// The C form of [`ExternalSemaphoreSignalParamsV1`](crate::driver::ExternalSemaphoreSignalParamsV1).
pub type CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1 = CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st;

/// The C form of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
pub type CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS = CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1;

/// The C form of [`ExternalSemaphoreWaitParams`](crate::driver::ExternalSemaphoreWaitParams).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st {
    /// At offset 0.
    pub params: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params,
    /// At offset 72.
    pub flags: c_uint,
    /// At offset 76.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st, size = 144, align = 8, flags = 72, reserved =
    76
);

/// The C form of [`ExternalSemaphoreWaitParamsParams`](crate::driver::ExternalSemaphoreWaitParamsParams).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params {
    /// At offset 0.
    pub fence: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence,
    /// At offset 8.
    pub nvSciSync: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync,
    /// At offset 16.
    pub keyedMutex: CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex,
    /// At offset 32.
    pub reserved: [c_uint; 10],
}
copy!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params, size = 72, align = 8, nvSciSync = 8,
    keyedMutex = 16, reserved = 32
);

/// The C form of [`ExternalSemaphoreWaitParamsParamsFence`](crate::driver::ExternalSemaphoreWaitParamsParamsFence).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence {
    /// At offset 0.
    pub value: c_ulonglong,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence);
layout!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__fence, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreWaitParamsParamsKeyedMutex`](crate::driver::ExternalSemaphoreWaitParamsParamsKeyedMutex).
#[repr(C)]
pub struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex {
    /// At offset 0.
    pub key: c_ulonglong,
    /// At offset 8.
    pub timeoutMs: c_uint,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex);
layout!(
    CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__keyedMutex, size = 16, align = 8,
    timeoutMs = 8
);

/// The C form of [`ExternalSemaphoreWaitParamsParamsNvSciSync`](crate::driver::ExternalSemaphoreWaitParamsParamsNvSciSync).
#[repr(C)]
pub union CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync {
    /// At offset 0.
    pub fence: *mut c_void,
    /// At offset 0.
    pub reserved: c_ulonglong,
}
copy!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync);
layout!(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st__params__nvSciSync, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreWaitParamsV1`](crate::driver::ExternalSemaphoreWaitParamsV1).
pub type CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1 = CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st;

/// The C form of [`ExtSemSignalNodeParams`](crate::driver::ExtSemSignalNodeParams).
pub type CUDA_EXT_SEM_SIGNAL_NODE_PARAMS = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1;

/// The C form of [`ExtSemSignalNodeParams`](crate::driver::ExtSemSignalNodeParams).
#[repr(C)]
pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st {
    /// At offset 0.
    pub extSemArray: *mut CUexternalSemaphore,
    /// At offset 8.
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    /// At offset 16.
    pub numExtSems: c_uint,
}
copy!(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st);
layout!(
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st, size = 24, align = 8, paramsArray = 8, numExtSems
    = 16
);

/// The C form of [`ExtSemSignalNodeParamsV1`](crate::driver::ExtSemSignalNodeParamsV1).
pub type CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st;

/// The C form of [`ExtSemSignalNodeParamsV2`](crate::driver::ExtSemSignalNodeParamsV2).
pub type CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st;

/// The C form of [`ExtSemSignalNodeParamsV2`](crate::driver::ExtSemSignalNodeParamsV2).
#[repr(C)]
pub struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub extSemArray: *mut CUexternalSemaphore,
    /// At offset 8.
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
    /// At offset 16.
    pub numExtSems: c_uint,
    /// At offset 24.
    pub __anon1: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st__anon1,
}
copy!(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st);
layout!(
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st, size = 32, align = 8, paramsArray = 8,
    numExtSems = 16, __anon1 = 24
);

/// The C form of [`ExtSemSignalNodeParamsV2Anon1`](crate::driver::ExtSemSignalNodeParamsV2Anon1).
#[repr(C)]
pub union CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st__anon1);
layout!(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st__anon1, size = 8, align = 8);

/// The C form of [`ExtSemWaitNodeParams`](crate::driver::ExtSemWaitNodeParams).
pub type CUDA_EXT_SEM_WAIT_NODE_PARAMS = CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1;

/// The C form of [`ExtSemWaitNodeParams`](crate::driver::ExtSemWaitNodeParams).
#[repr(C)]
pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_st {
    /// At offset 0.
    pub extSemArray: *mut CUexternalSemaphore,
    /// At offset 8.
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    /// At offset 16.
    pub numExtSems: c_uint,
}
copy!(CUDA_EXT_SEM_WAIT_NODE_PARAMS_st);
layout!(
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_st, size = 24, align = 8, paramsArray = 8, numExtSems =
    16
);

/// The C form of [`ExtSemWaitNodeParamsV1`](crate::driver::ExtSemWaitNodeParamsV1).
pub type CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 = CUDA_EXT_SEM_WAIT_NODE_PARAMS_st;

/// The C form of [`ExtSemWaitNodeParamsV2`](crate::driver::ExtSemWaitNodeParamsV2).
pub type CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 = CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st;

/// The C form of [`ExtSemWaitNodeParamsV2`](crate::driver::ExtSemWaitNodeParamsV2).
#[repr(C)]
pub struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub extSemArray: *mut CUexternalSemaphore,
    /// At offset 8.
    pub paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
    /// At offset 16.
    pub numExtSems: c_uint,
    /// At offset 24.
    pub __anon1: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st__anon1,
}
copy!(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st);
layout!(
    CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st, size = 32, align = 8, paramsArray = 8,
    numExtSems = 16, __anon1 = 24
);

/// The C form of [`ExtSemWaitNodeParamsV2Anon1`](crate::driver::ExtSemWaitNodeParamsV2Anon1).
#[repr(C)]
pub union CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st__anon1);
layout!(CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st__anon1, size = 8, align = 8);

/// The C form of [`FabricCopyBatchOp`](crate::driver::FabricCopyBatchOp).
pub type CUDA_FABRIC_COPY_BATCH_OP = CUDA_FABRIC_COPY_BATCH_OP_v1;

/// The C form of [`FabricCopyBatchOp`](crate::driver::FabricCopyBatchOp).
#[repr(C)]
pub struct CUDA_FABRIC_COPY_BATCH_OP_st {
    /// At offset 0.
    pub src: CUfabricCpyOperand,
    /// At offset 24.
    pub dst: CUfabricCpyOperand,
    /// At offset 48.
    pub size: usize,
    /// At offset 56.
    pub flags: c_uint,
}
copy!(CUDA_FABRIC_COPY_BATCH_OP_st);
layout!(
    CUDA_FABRIC_COPY_BATCH_OP_st, size = 64, align = 8, dst = 24, size = 48, flags = 56
);

/// The C form of [`FabricCopyBatchOpV1`](crate::driver::FabricCopyBatchOpV1).
pub type CUDA_FABRIC_COPY_BATCH_OP_v1 = CUDA_FABRIC_COPY_BATCH_OP_st;

/// The C form of [`FabricCpyBatchNodeParams`](crate::driver::FabricCpyBatchNodeParams).
pub type CUDA_FABRIC_CPY_BATCH_NODE_PARAMS = CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1;

/// The C form of [`FabricCpyBatchNodeParamsV1`](crate::driver::FabricCpyBatchNodeParamsV1).
pub type CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1 = CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st;

/// The C form of [`FabricCpyBatchNodeParams`](crate::driver::FabricCpyBatchNodeParams).
#[repr(C)]
pub struct CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st {
    /// At offset 0.
    pub numOps: usize,
    /// At offset 8.
    pub opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
    /// At offset 16.
    pub flags: c_ulonglong,
    /// At offset 24.
    pub __anon1: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st__anon1,
}
copy!(CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st);
layout!(
    CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st, size = 32, align = 8, opList = 8, flags =
    16, __anon1 = 24
);

/// The C form of [`FabricCpyBatchNodeParamsAnon1`](crate::driver::FabricCpyBatchNodeParamsAnon1).
#[repr(C)]
pub union CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st__anon1);
layout!(CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st__anon1, size = 8, align = 8);

/// The C form of [`GraphInstantiateParams`](crate::driver::GraphInstantiateParams).
pub type CUDA_GRAPH_INSTANTIATE_PARAMS = CUDA_GRAPH_INSTANTIATE_PARAMS_st;

/// The C form of [`GraphInstantiateParams`](crate::driver::GraphInstantiateParams).
#[repr(C)]
pub struct CUDA_GRAPH_INSTANTIATE_PARAMS_st {
    /// At offset 0.
    pub flags: cuuint64_t,
    /// At offset 8.
    pub hUploadStream: CUstream,
    /// At offset 16.
    pub hErrNode_out: CUgraphNode,
    /// At offset 24.
    pub result_out: CUgraphInstantiateResult,
}
copy!(CUDA_GRAPH_INSTANTIATE_PARAMS_st);
layout!(
    CUDA_GRAPH_INSTANTIATE_PARAMS_st, size = 32, align = 8, hUploadStream = 8,
    hErrNode_out = 16, result_out = 24
);

/// The C form of [`HostNodeParams`](crate::driver::HostNodeParams).
pub type CUDA_HOST_NODE_PARAMS = CUDA_HOST_NODE_PARAMS_v1;

/// The C form of [`HostNodeParams`](crate::driver::HostNodeParams).
#[repr(C)]
pub struct CUDA_HOST_NODE_PARAMS_st {
    /// At offset 0.
    pub fn_: CUhostFn,
    /// At offset 8.
    pub userData: *mut c_void,
}
copy!(CUDA_HOST_NODE_PARAMS_st);
layout!(CUDA_HOST_NODE_PARAMS_st, size = 16, align = 8, userData = 8);

/// The C form of [`HostNodeParamsV1`](crate::driver::HostNodeParamsV1).
pub type CUDA_HOST_NODE_PARAMS_v1 = CUDA_HOST_NODE_PARAMS_st;

/// The C form of [`HostNodeParamsV2`](crate::driver::HostNodeParamsV2).
pub type CUDA_HOST_NODE_PARAMS_v2 = CUDA_HOST_NODE_PARAMS_v2_st;

/// The C form of [`HostNodeParamsV2`](crate::driver::HostNodeParamsV2).
#[repr(C)]
pub struct CUDA_HOST_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub fn_: CUhostFn,
    /// At offset 8.
    pub userData: *mut c_void,
    /// At offset 16.
    pub syncMode: c_uint,
    /// At offset 24.
    pub __anon1: CUDA_HOST_NODE_PARAMS_v2_st__anon1,
}
copy!(CUDA_HOST_NODE_PARAMS_v2_st);
layout!(
    CUDA_HOST_NODE_PARAMS_v2_st, size = 32, align = 8, userData = 8, syncMode = 16,
    __anon1 = 24
);

/// The C form of [`HostNodeParamsV2Anon1`](crate::driver::HostNodeParamsV2Anon1).
#[repr(C)]
pub union CUDA_HOST_NODE_PARAMS_v2_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_HOST_NODE_PARAMS_v2_st__anon1);
layout!(CUDA_HOST_NODE_PARAMS_v2_st__anon1, size = 8, align = 8);

/// The C form of [`KernelNodeParams`](crate::driver::KernelNodeParams).
pub type CUDA_KERNEL_NODE_PARAMS = CUDA_KERNEL_NODE_PARAMS_v2;

/// The C form of [`KernelNodeParamsV1`](crate::driver::KernelNodeParamsV1).
#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_st {
    /// At offset 0.
    pub func: CUfunction,
    /// At offset 8.
    pub gridDimX: c_uint,
    /// At offset 12.
    pub gridDimY: c_uint,
    /// At offset 16.
    pub gridDimZ: c_uint,
    /// At offset 20.
    pub blockDimX: c_uint,
    /// At offset 24.
    pub blockDimY: c_uint,
    /// At offset 28.
    pub blockDimZ: c_uint,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub kernelParams: *mut *mut c_void,
    /// At offset 48.
    pub extra: *mut *mut c_void,
}
copy!(CUDA_KERNEL_NODE_PARAMS_st);
layout!(
    CUDA_KERNEL_NODE_PARAMS_st, size = 56, align = 8, gridDimX = 8, gridDimY = 12,
    gridDimZ = 16, blockDimX = 20, blockDimY = 24, blockDimZ = 28, sharedMemBytes = 32,
    kernelParams = 40, extra = 48
);

/// The C form of [`KernelNodeParamsV1`](crate::driver::KernelNodeParamsV1).
pub type CUDA_KERNEL_NODE_PARAMS_v1 = CUDA_KERNEL_NODE_PARAMS_st;

/// The C form of [`KernelNodeParamsV2`](crate::driver::KernelNodeParamsV2).
pub type CUDA_KERNEL_NODE_PARAMS_v2 = CUDA_KERNEL_NODE_PARAMS_v2_st;

/// The C form of [`KernelNodeParams`](crate::driver::KernelNodeParams).
#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub func: CUfunction,
    /// At offset 8.
    pub gridDimX: c_uint,
    /// At offset 12.
    pub gridDimY: c_uint,
    /// At offset 16.
    pub gridDimZ: c_uint,
    /// At offset 20.
    pub blockDimX: c_uint,
    /// At offset 24.
    pub blockDimY: c_uint,
    /// At offset 28.
    pub blockDimZ: c_uint,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub kernelParams: *mut *mut c_void,
    /// At offset 48.
    pub extra: *mut *mut c_void,
    /// At offset 56.
    pub kern: CUkernel,
    /// At offset 64.
    pub ctx: CUcontext,
}
copy!(CUDA_KERNEL_NODE_PARAMS_v2_st);
layout!(
    CUDA_KERNEL_NODE_PARAMS_v2_st, size = 72, align = 8, gridDimX = 8, gridDimY = 12,
    gridDimZ = 16, blockDimX = 20, blockDimY = 24, blockDimZ = 28, sharedMemBytes = 32,
    kernelParams = 40, extra = 48, kern = 56, ctx = 64
);

/// The C form of [`KernelNodeParamsV3`](crate::driver::KernelNodeParamsV3).
pub type CUDA_KERNEL_NODE_PARAMS_v3 = CUDA_KERNEL_NODE_PARAMS_v3_st;

/// The C form of [`KernelNodeParamsV3`](crate::driver::KernelNodeParamsV3).
#[repr(C)]
pub struct CUDA_KERNEL_NODE_PARAMS_v3_st {
    /// At offset 0.
    pub func: CUfunction,
    /// At offset 8.
    pub gridDimX: c_uint,
    /// At offset 12.
    pub gridDimY: c_uint,
    /// At offset 16.
    pub gridDimZ: c_uint,
    /// At offset 20.
    pub blockDimX: c_uint,
    /// At offset 24.
    pub blockDimY: c_uint,
    /// At offset 28.
    pub blockDimZ: c_uint,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub kernelParams: *mut *mut c_void,
    /// At offset 48.
    pub extra: *mut *mut c_void,
    /// At offset 56.
    pub kern: CUkernel,
    /// At offset 64.
    pub ctx: CUcontext,
}
copy!(CUDA_KERNEL_NODE_PARAMS_v3_st);
layout!(
    CUDA_KERNEL_NODE_PARAMS_v3_st, size = 72, align = 8, gridDimX = 8, gridDimY = 12,
    gridDimZ = 16, blockDimX = 20, blockDimY = 24, blockDimZ = 28, sharedMemBytes = 32,
    kernelParams = 40, extra = 48, kern = 56, ctx = 64
);

/// The C form of [`LaunchParams`](crate::driver::LaunchParams).
pub type CUDA_LAUNCH_PARAMS = CUDA_LAUNCH_PARAMS_v1;

/// The C form of [`LaunchParams`](crate::driver::LaunchParams).
#[repr(C)]
pub struct CUDA_LAUNCH_PARAMS_st {
    /// At offset 0.
    pub function: CUfunction,
    /// At offset 8.
    pub gridDimX: c_uint,
    /// At offset 12.
    pub gridDimY: c_uint,
    /// At offset 16.
    pub gridDimZ: c_uint,
    /// At offset 20.
    pub blockDimX: c_uint,
    /// At offset 24.
    pub blockDimY: c_uint,
    /// At offset 28.
    pub blockDimZ: c_uint,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub hStream: CUstream,
    /// At offset 48.
    pub kernelParams: *mut *mut c_void,
}
copy!(CUDA_LAUNCH_PARAMS_st);
layout!(
    CUDA_LAUNCH_PARAMS_st, size = 56, align = 8, gridDimX = 8, gridDimY = 12, gridDimZ =
    16, blockDimX = 20, blockDimY = 24, blockDimZ = 28, sharedMemBytes = 32, hStream =
    40, kernelParams = 48
);

/// The C form of [`LaunchParamsV1`](crate::driver::LaunchParamsV1).
pub type CUDA_LAUNCH_PARAMS_v1 = CUDA_LAUNCH_PARAMS_st;

/// The C form of [`Memcpy2d`](crate::driver::Memcpy2d).
pub type CUDA_MEMCPY2D = CUDA_MEMCPY2D_v2;

/// The C form of [`Memcpy2d`](crate::driver::Memcpy2d).
#[repr(C)]
pub struct CUDA_MEMCPY2D_st {
    /// At offset 0.
    pub srcXInBytes: usize,
    /// At offset 8.
    pub srcY: usize,
    /// At offset 16.
    pub srcMemoryType: CUmemorytype,
    /// At offset 24.
    pub srcHost: *const c_void,
    /// At offset 32.
    pub srcDevice: CUdeviceptr,
    /// At offset 40.
    pub srcArray: CUarray,
    /// At offset 48.
    pub srcPitch: usize,
    /// At offset 56.
    pub dstXInBytes: usize,
    /// At offset 64.
    pub dstY: usize,
    /// At offset 72.
    pub dstMemoryType: CUmemorytype,
    /// At offset 80.
    pub dstHost: *mut c_void,
    /// At offset 88.
    pub dstDevice: CUdeviceptr,
    /// At offset 96.
    pub dstArray: CUarray,
    /// At offset 104.
    pub dstPitch: usize,
    /// At offset 112.
    pub WidthInBytes: usize,
    /// At offset 120.
    pub Height: usize,
}
copy!(CUDA_MEMCPY2D_st);
layout!(
    CUDA_MEMCPY2D_st, size = 128, align = 8, srcY = 8, srcMemoryType = 16, srcHost = 24,
    srcDevice = 32, srcArray = 40, srcPitch = 48, dstXInBytes = 56, dstY = 64,
    dstMemoryType = 72, dstHost = 80, dstDevice = 88, dstArray = 96, dstPitch = 104,
    WidthInBytes = 112, Height = 120
);

/// The C form of [`Memcpy2dV2`](crate::driver::Memcpy2dV2).
pub type CUDA_MEMCPY2D_v2 = CUDA_MEMCPY2D_st;

/// The C form of [`Memcpy3d`](crate::driver::Memcpy3d).
pub type CUDA_MEMCPY3D = CUDA_MEMCPY3D_v2;

/// The C form of [`Memcpy3dBatchOp`](crate::driver::Memcpy3dBatchOp).
pub type CUDA_MEMCPY3D_BATCH_OP = CUDA_MEMCPY3D_BATCH_OP_v1;

/// The C form of [`Memcpy3dBatchOp`](crate::driver::Memcpy3dBatchOp).
#[repr(C)]
pub struct CUDA_MEMCPY3D_BATCH_OP_st {
    /// At offset 0.
    pub src: CUmemcpy3DOperand,
    /// At offset 40.
    pub dst: CUmemcpy3DOperand,
    /// At offset 80.
    pub extent: CUextent3D,
    /// At offset 104.
    pub srcAccessOrder: CUmemcpySrcAccessOrder,
    /// At offset 108.
    pub flags: c_uint,
}
copy!(CUDA_MEMCPY3D_BATCH_OP_st);
layout!(
    CUDA_MEMCPY3D_BATCH_OP_st, size = 112, align = 8, dst = 40, extent = 80,
    srcAccessOrder = 104, flags = 108
);

/// The C form of [`Memcpy3dBatchOpV1`](crate::driver::Memcpy3dBatchOpV1).
pub type CUDA_MEMCPY3D_BATCH_OP_v1 = CUDA_MEMCPY3D_BATCH_OP_st;

/// The C form of [`Memcpy3dPeer`](crate::driver::Memcpy3dPeer).
pub type CUDA_MEMCPY3D_PEER = CUDA_MEMCPY3D_PEER_v1;

/// The C form of [`Memcpy3dPeer`](crate::driver::Memcpy3dPeer).
#[repr(C)]
pub struct CUDA_MEMCPY3D_PEER_st {
    /// At offset 0.
    pub srcXInBytes: usize,
    /// At offset 8.
    pub srcY: usize,
    /// At offset 16.
    pub srcZ: usize,
    /// At offset 24.
    pub srcLOD: usize,
    /// At offset 32.
    pub srcMemoryType: CUmemorytype,
    /// At offset 40.
    pub srcHost: *const c_void,
    /// At offset 48.
    pub srcDevice: CUdeviceptr,
    /// At offset 56.
    pub srcArray: CUarray,
    /// At offset 64.
    pub srcContext: CUcontext,
    /// At offset 72.
    pub srcPitch: usize,
    /// At offset 80.
    pub srcHeight: usize,
    /// At offset 88.
    pub dstXInBytes: usize,
    /// At offset 96.
    pub dstY: usize,
    /// At offset 104.
    pub dstZ: usize,
    /// At offset 112.
    pub dstLOD: usize,
    /// At offset 120.
    pub dstMemoryType: CUmemorytype,
    /// At offset 128.
    pub dstHost: *mut c_void,
    /// At offset 136.
    pub dstDevice: CUdeviceptr,
    /// At offset 144.
    pub dstArray: CUarray,
    /// At offset 152.
    pub dstContext: CUcontext,
    /// At offset 160.
    pub dstPitch: usize,
    /// At offset 168.
    pub dstHeight: usize,
    /// At offset 176.
    pub WidthInBytes: usize,
    /// At offset 184.
    pub Height: usize,
    /// At offset 192.
    pub Depth: usize,
}
copy!(CUDA_MEMCPY3D_PEER_st);
layout!(
    CUDA_MEMCPY3D_PEER_st, size = 200, align = 8, srcY = 8, srcZ = 16, srcLOD = 24,
    srcMemoryType = 32, srcHost = 40, srcDevice = 48, srcArray = 56, srcContext = 64,
    srcPitch = 72, srcHeight = 80, dstXInBytes = 88, dstY = 96, dstZ = 104, dstLOD = 112,
    dstMemoryType = 120, dstHost = 128, dstDevice = 136, dstArray = 144, dstContext =
    152, dstPitch = 160, dstHeight = 168, WidthInBytes = 176, Height = 184, Depth = 192
);

/// The C form of [`Memcpy3dPeerV1`](crate::driver::Memcpy3dPeerV1).
pub type CUDA_MEMCPY3D_PEER_v1 = CUDA_MEMCPY3D_PEER_st;

/// The C form of [`Memcpy3d`](crate::driver::Memcpy3d).
#[repr(C)]
pub struct CUDA_MEMCPY3D_st {
    /// At offset 0.
    pub srcXInBytes: usize,
    /// At offset 8.
    pub srcY: usize,
    /// At offset 16.
    pub srcZ: usize,
    /// At offset 24.
    pub srcLOD: usize,
    /// At offset 32.
    pub srcMemoryType: CUmemorytype,
    /// At offset 40.
    pub srcHost: *const c_void,
    /// At offset 48.
    pub srcDevice: CUdeviceptr,
    /// At offset 56.
    pub srcArray: CUarray,
    /// At offset 64.
    pub reserved0: *mut c_void,
    /// At offset 72.
    pub srcPitch: usize,
    /// At offset 80.
    pub srcHeight: usize,
    /// At offset 88.
    pub dstXInBytes: usize,
    /// At offset 96.
    pub dstY: usize,
    /// At offset 104.
    pub dstZ: usize,
    /// At offset 112.
    pub dstLOD: usize,
    /// At offset 120.
    pub dstMemoryType: CUmemorytype,
    /// At offset 128.
    pub dstHost: *mut c_void,
    /// At offset 136.
    pub dstDevice: CUdeviceptr,
    /// At offset 144.
    pub dstArray: CUarray,
    /// At offset 152.
    pub reserved1: *mut c_void,
    /// At offset 160.
    pub dstPitch: usize,
    /// At offset 168.
    pub dstHeight: usize,
    /// At offset 176.
    pub WidthInBytes: usize,
    /// At offset 184.
    pub Height: usize,
    /// At offset 192.
    pub Depth: usize,
}
copy!(CUDA_MEMCPY3D_st);
layout!(
    CUDA_MEMCPY3D_st, size = 200, align = 8, srcY = 8, srcZ = 16, srcLOD = 24,
    srcMemoryType = 32, srcHost = 40, srcDevice = 48, srcArray = 56, reserved0 = 64,
    srcPitch = 72, srcHeight = 80, dstXInBytes = 88, dstY = 96, dstZ = 104, dstLOD = 112,
    dstMemoryType = 120, dstHost = 128, dstDevice = 136, dstArray = 144, reserved1 = 152,
    dstPitch = 160, dstHeight = 168, WidthInBytes = 176, Height = 184, Depth = 192
);

/// The C form of [`Memcpy3dV2`](crate::driver::Memcpy3dV2).
pub type CUDA_MEMCPY3D_v2 = CUDA_MEMCPY3D_st;

/// The C form of [`MemcpyBatchNodeParams`](crate::driver::MemcpyBatchNodeParams).
pub type CUDA_MEMCPY_BATCH_NODE_PARAMS = CUDA_MEMCPY_BATCH_NODE_PARAMS_V1;

/// The C form of [`MemcpyBatchNodeParamsV1`](crate::driver::MemcpyBatchNodeParamsV1).
pub type CUDA_MEMCPY_BATCH_NODE_PARAMS_V1 = CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st;

/// The C form of [`MemcpyBatchNodeParams`](crate::driver::MemcpyBatchNodeParams).
#[repr(C)]
pub struct CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st {
    /// At offset 0.
    pub count: usize,
    /// At offset 8.
    pub dsts: *mut CUdeviceptr,
    /// At offset 16.
    pub srcs: *mut CUdeviceptr,
    /// At offset 24.
    pub sizes: *mut usize,
    /// At offset 32.
    pub attrs: *mut CUmemcpyAttributes,
    /// At offset 40.
    pub attrsIdxs: *mut usize,
    /// At offset 48.
    pub numAttrs: usize,
    /// At offset 56.
    pub __anon1: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st__anon1,
}
copy!(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st);
layout!(
    CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st, size = 64, align = 8, dsts = 8, srcs = 16, sizes
    = 24, attrs = 32, attrsIdxs = 40, numAttrs = 48, __anon1 = 56
);

/// The C form of [`MemcpyBatchNodeParamsAnon1`](crate::driver::MemcpyBatchNodeParamsAnon1).
#[repr(C)]
pub union CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st__anon1 {
    /// At offset 0.
    pub ctx: CUcontext,
    /// At offset 0.
    pub gCtx: CUgreenCtx,
}
copy!(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st__anon1);
layout!(CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st__anon1, size = 8, align = 8);

/// The C form of [`MemcpyNodeParams`](crate::driver::MemcpyNodeParams).
pub type CUDA_MEMCPY_NODE_PARAMS = CUDA_MEMCPY_NODE_PARAMS_st;

/// The C form of [`MemcpyNodeParams`](crate::driver::MemcpyNodeParams).
#[repr(C)]
pub struct CUDA_MEMCPY_NODE_PARAMS_st {
    /// At offset 0.
    pub flags: c_int,
    /// At offset 4.
    pub reserved: c_int,
    /// At offset 8.
    pub copyCtx: CUcontext,
    /// At offset 16.
    pub copyParams: CUDA_MEMCPY3D,
}
copy!(CUDA_MEMCPY_NODE_PARAMS_st);
layout!(
    CUDA_MEMCPY_NODE_PARAMS_st, size = 216, align = 8, reserved = 4, copyCtx = 8,
    copyParams = 16
);

/// The C form of [`MemsetNodeParams`](crate::driver::MemsetNodeParams).
pub type CUDA_MEMSET_NODE_PARAMS = CUDA_MEMSET_NODE_PARAMS_v1;

/// The C form of [`MemsetNodeParams`](crate::driver::MemsetNodeParams).
#[repr(C)]
pub struct CUDA_MEMSET_NODE_PARAMS_st {
    /// At offset 0.
    pub dst: CUdeviceptr,
    /// At offset 8.
    pub pitch: usize,
    /// At offset 16.
    pub value: c_uint,
    /// At offset 20.
    pub elementSize: c_uint,
    /// At offset 24.
    pub width: usize,
    /// At offset 32.
    pub height: usize,
}
copy!(CUDA_MEMSET_NODE_PARAMS_st);
layout!(
    CUDA_MEMSET_NODE_PARAMS_st, size = 40, align = 8, pitch = 8, value = 16, elementSize
    = 20, width = 24, height = 32
);

/// The C form of [`MemsetNodeParamsV1`](crate::driver::MemsetNodeParamsV1).
pub type CUDA_MEMSET_NODE_PARAMS_v1 = CUDA_MEMSET_NODE_PARAMS_st;

/// The C form of [`MemsetNodeParamsV2`](crate::driver::MemsetNodeParamsV2).
pub type CUDA_MEMSET_NODE_PARAMS_v2 = CUDA_MEMSET_NODE_PARAMS_v2_st;

/// The C form of [`MemsetNodeParamsV2`](crate::driver::MemsetNodeParamsV2).
#[repr(C)]
pub struct CUDA_MEMSET_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub dst: CUdeviceptr,
    /// At offset 8.
    pub pitch: usize,
    /// At offset 16.
    pub value: c_uint,
    /// At offset 20.
    pub elementSize: c_uint,
    /// At offset 24.
    pub width: usize,
    /// At offset 32.
    pub height: usize,
    /// At offset 40.
    pub ctx: CUcontext,
}
copy!(CUDA_MEMSET_NODE_PARAMS_v2_st);
layout!(
    CUDA_MEMSET_NODE_PARAMS_v2_st, size = 48, align = 8, pitch = 8, value = 16,
    elementSize = 20, width = 24, height = 32, ctx = 40
);

/// The C form of [`MemAllocNodeParams`](crate::driver::MemAllocNodeParams).
pub type CUDA_MEM_ALLOC_NODE_PARAMS = CUDA_MEM_ALLOC_NODE_PARAMS_v1;

/// The C form of [`MemAllocNodeParamsV1`](crate::driver::MemAllocNodeParamsV1).
pub type CUDA_MEM_ALLOC_NODE_PARAMS_v1 = CUDA_MEM_ALLOC_NODE_PARAMS_v1_st;

/// The C form of [`MemAllocNodeParams`](crate::driver::MemAllocNodeParams).
#[repr(C)]
pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st {
    /// At offset 0.
    pub poolProps: CUmemPoolProps,
    /// At offset 88.
    pub accessDescs: *const CUmemAccessDesc,
    /// At offset 96.
    pub accessDescCount: usize,
    /// At offset 104.
    pub bytesize: usize,
    /// At offset 112.
    pub dptr: CUdeviceptr,
}
copy!(CUDA_MEM_ALLOC_NODE_PARAMS_v1_st);
layout!(
    CUDA_MEM_ALLOC_NODE_PARAMS_v1_st, size = 120, align = 8, accessDescs = 88,
    accessDescCount = 96, bytesize = 104, dptr = 112
);

/// The C form of [`MemAllocNodeParamsV2`](crate::driver::MemAllocNodeParamsV2).
pub type CUDA_MEM_ALLOC_NODE_PARAMS_v2 = CUDA_MEM_ALLOC_NODE_PARAMS_v2_st;

/// The C form of [`MemAllocNodeParamsV2`](crate::driver::MemAllocNodeParamsV2).
#[repr(C)]
pub struct CUDA_MEM_ALLOC_NODE_PARAMS_v2_st {
    /// At offset 0.
    pub poolProps: CUmemPoolProps,
    /// At offset 88.
    pub accessDescs: *const CUmemAccessDesc,
    /// At offset 96.
    pub accessDescCount: usize,
    /// At offset 104.
    pub bytesize: usize,
    /// At offset 112.
    pub dptr: CUdeviceptr,
}
copy!(CUDA_MEM_ALLOC_NODE_PARAMS_v2_st);
layout!(
    CUDA_MEM_ALLOC_NODE_PARAMS_v2_st, size = 120, align = 8, accessDescs = 88,
    accessDescCount = 96, bytesize = 104, dptr = 112
);

/// The C form of [`MemFreeNodeParams`](crate::driver::MemFreeNodeParams).
pub type CUDA_MEM_FREE_NODE_PARAMS = CUDA_MEM_FREE_NODE_PARAMS_st;

/// The C form of [`MemFreeNodeParams`](crate::driver::MemFreeNodeParams).
#[repr(C)]
pub struct CUDA_MEM_FREE_NODE_PARAMS_st {
    /// At offset 0.
    pub dptr: CUdeviceptr,
}
copy!(CUDA_MEM_FREE_NODE_PARAMS_st);
layout!(CUDA_MEM_FREE_NODE_PARAMS_st, size = 8, align = 8);

/// The C form of [`PointerAttributeAccessFlags`](crate::driver::PointerAttributeAccessFlags).
pub type CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS = CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum;

/// The C form of [`PointerAttributeAccessFlags`](crate::driver::PointerAttributeAccessFlags).
pub type CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum = c_uint;

/// The C form of [`PointerAttributeP2pTokens`](crate::driver::PointerAttributeP2pTokens).
pub type CUDA_POINTER_ATTRIBUTE_P2P_TOKENS = CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1;

/// The C form of [`PointerAttributeP2pTokens`](crate::driver::PointerAttributeP2pTokens).
#[repr(C)]
pub struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st {
    /// At offset 0.
    pub p2pToken: c_ulonglong,
    /// At offset 8.
    pub vaSpaceToken: c_uint,
}
copy!(CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st);
layout!(CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st, size = 16, align = 8, vaSpaceToken = 8);

/// The C form of [`PointerAttributeP2pTokensV1`](crate::driver::PointerAttributeP2pTokensV1).
pub type CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 = CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st;

/// The C form of [`ResourceDesc`](crate::driver::ResourceDesc).
pub type CUDA_RESOURCE_DESC = CUDA_RESOURCE_DESC_v1;

/// The C form of [`ResourceDesc`](crate::driver::ResourceDesc).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st {
    /// At offset 0.
    pub resType: CUresourcetype,
    /// At offset 8.
    pub res: CUDA_RESOURCE_DESC_st__res,
    /// At offset 136.
    pub flags: c_uint,
}
copy!(CUDA_RESOURCE_DESC_st);
layout!(CUDA_RESOURCE_DESC_st, size = 144, align = 8, res = 8, flags = 136);

/// The C form of [`ResourceDescRes`](crate::driver::ResourceDescRes).
#[repr(C)]
pub union CUDA_RESOURCE_DESC_st__res {
    /// At offset 0.
    pub array: CUDA_RESOURCE_DESC_st__res__array,
    /// At offset 0.
    pub mipmap: CUDA_RESOURCE_DESC_st__res__mipmap,
    /// At offset 0.
    pub linear: CUDA_RESOURCE_DESC_st__res__linear,
    /// At offset 0.
    pub pitch2D: CUDA_RESOURCE_DESC_st__res__pitch2D,
    /// At offset 0.
    pub reserved: CUDA_RESOURCE_DESC_st__res__reserved,
}
copy!(CUDA_RESOURCE_DESC_st__res);
layout!(CUDA_RESOURCE_DESC_st__res, size = 128, align = 8);

/// The C form of [`ResourceDescResArray`](crate::driver::ResourceDescResArray).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st__res__array {
    /// At offset 0.
    pub hArray: CUarray,
}
copy!(CUDA_RESOURCE_DESC_st__res__array);
layout!(CUDA_RESOURCE_DESC_st__res__array, size = 8, align = 8);

/// The C form of [`ResourceDescResLinear`](crate::driver::ResourceDescResLinear).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st__res__linear {
    /// At offset 0.
    pub devPtr: CUdeviceptr,
    /// At offset 8.
    pub format: CUarray_format,
    /// At offset 12.
    pub numChannels: c_uint,
    /// At offset 16.
    pub sizeInBytes: usize,
}
copy!(CUDA_RESOURCE_DESC_st__res__linear);
layout!(
    CUDA_RESOURCE_DESC_st__res__linear, size = 24, align = 8, format = 8, numChannels =
    12, sizeInBytes = 16
);

/// The C form of [`ResourceDescResMipmap`](crate::driver::ResourceDescResMipmap).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st__res__mipmap {
    /// At offset 0.
    pub hMipmappedArray: CUmipmappedArray,
}
copy!(CUDA_RESOURCE_DESC_st__res__mipmap);
layout!(CUDA_RESOURCE_DESC_st__res__mipmap, size = 8, align = 8);

/// The C form of [`ResourceDescResPitch2d`](crate::driver::ResourceDescResPitch2d).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st__res__pitch2D {
    /// At offset 0.
    pub devPtr: CUdeviceptr,
    /// At offset 8.
    pub format: CUarray_format,
    /// At offset 12.
    pub numChannels: c_uint,
    /// At offset 16.
    pub width: usize,
    /// At offset 24.
    pub height: usize,
    /// At offset 32.
    pub pitchInBytes: usize,
}
copy!(CUDA_RESOURCE_DESC_st__res__pitch2D);
layout!(
    CUDA_RESOURCE_DESC_st__res__pitch2D, size = 40, align = 8, format = 8, numChannels =
    12, width = 16, height = 24, pitchInBytes = 32
);

/// The C form of [`ResourceDescResReserved`](crate::driver::ResourceDescResReserved).
#[repr(C)]
pub struct CUDA_RESOURCE_DESC_st__res__reserved {
    /// At offset 0.
    pub reserved: [c_int; 32],
}
copy!(CUDA_RESOURCE_DESC_st__res__reserved);
layout!(CUDA_RESOURCE_DESC_st__res__reserved, size = 128, align = 4);

/// The C form of [`ResourceDescV1`](crate::driver::ResourceDescV1).
pub type CUDA_RESOURCE_DESC_v1 = CUDA_RESOURCE_DESC_st;

/// The C form of [`ResourceViewDesc`](crate::driver::ResourceViewDesc).
pub type CUDA_RESOURCE_VIEW_DESC = CUDA_RESOURCE_VIEW_DESC_v1;

/// The C form of [`ResourceViewDesc`](crate::driver::ResourceViewDesc).
#[repr(C)]
pub struct CUDA_RESOURCE_VIEW_DESC_st {
    /// At offset 0.
    pub format: CUresourceViewFormat,
    /// At offset 8.
    pub width: usize,
    /// At offset 16.
    pub height: usize,
    /// At offset 24.
    pub depth: usize,
    /// At offset 32.
    pub firstMipmapLevel: c_uint,
    /// At offset 36.
    pub lastMipmapLevel: c_uint,
    /// At offset 40.
    pub firstLayer: c_uint,
    /// At offset 44.
    pub lastLayer: c_uint,
    /// At offset 48.
    pub reserved: [c_uint; 16],
}
copy!(CUDA_RESOURCE_VIEW_DESC_st);
layout!(
    CUDA_RESOURCE_VIEW_DESC_st, size = 112, align = 8, width = 8, height = 16, depth =
    24, firstMipmapLevel = 32, lastMipmapLevel = 36, firstLayer = 40, lastLayer = 44,
    reserved = 48
);

/// The C form of [`ResourceViewDescV1`](crate::driver::ResourceViewDescV1).
pub type CUDA_RESOURCE_VIEW_DESC_v1 = CUDA_RESOURCE_VIEW_DESC_st;

/// The C form of [`TextureDesc`](crate::driver::TextureDesc).
pub type CUDA_TEXTURE_DESC = CUDA_TEXTURE_DESC_v1;

/// The C form of [`TextureDesc`](crate::driver::TextureDesc).
#[repr(C)]
pub struct CUDA_TEXTURE_DESC_st {
    /// At offset 0.
    pub addressMode: [CUaddress_mode; 3],
    /// At offset 12.
    pub filterMode: CUfilter_mode,
    /// At offset 16.
    pub flags: c_uint,
    /// At offset 20.
    pub maxAnisotropy: c_uint,
    /// At offset 24.
    pub mipmapFilterMode: CUfilter_mode,
    /// At offset 28.
    pub mipmapLevelBias: f32,
    /// At offset 32.
    pub minMipmapLevelClamp: f32,
    /// At offset 36.
    pub maxMipmapLevelClamp: f32,
    /// At offset 40.
    pub borderColor: [f32; 4],
    /// At offset 56.
    pub reserved: [c_int; 12],
}
copy!(CUDA_TEXTURE_DESC_st);
layout!(
    CUDA_TEXTURE_DESC_st, size = 104, align = 4, filterMode = 12, flags = 16,
    maxAnisotropy = 20, mipmapFilterMode = 24, mipmapLevelBias = 28, minMipmapLevelClamp
    = 32, maxMipmapLevelClamp = 36, borderColor = 40, reserved = 56
);

/// The C form of [`TextureDescV1`](crate::driver::TextureDescV1).
pub type CUDA_TEXTURE_DESC_v1 = CUDA_TEXTURE_DESC_st;

/// The C form of [`GlDeviceList`](crate::driver::GlDeviceList).
pub type CUGLDeviceList = CUGLDeviceList_enum;

/// The C form of [`GlDeviceList`](crate::driver::GlDeviceList).
pub type CUGLDeviceList_enum = c_uint;

/// The C form of [`GlMapFlags`](crate::driver::GlMapFlags).
pub type CUGLmap_flags = CUGLmap_flags_enum;

/// The C form of [`GlMapFlags`](crate::driver::GlMapFlags).
pub type CUGLmap_flags_enum = c_uint;

/// The C form of [`GpuDirectRdmaWritesOrdering`](crate::driver::GpuDirectRdmaWritesOrdering).
pub type CUGPUDirectRDMAWritesOrdering = CUGPUDirectRDMAWritesOrdering_enum;

/// The C form of [`GpuDirectRdmaWritesOrdering`](crate::driver::GpuDirectRdmaWritesOrdering).
pub type CUGPUDirectRDMAWritesOrdering_enum = c_uint;

/// The C form of [`CheckpointOperationHandle`](crate::driver::CheckpointOperationHandle).
#[repr(C)]
pub struct CUIcheckpointOperation_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`DevSmResourceGroupParams`](crate::driver::DevSmResourceGroupParams).
pub type CU_DEV_SM_RESOURCE_GROUP_PARAMS = CU_DEV_SM_RESOURCE_GROUP_PARAMS_st;

/// The C form of [`DevSmResourceGroupParams`](crate::driver::DevSmResourceGroupParams).
#[repr(C)]
pub struct CU_DEV_SM_RESOURCE_GROUP_PARAMS_st {
    /// At offset 0.
    pub smCount: c_uint,
    /// At offset 4.
    pub coscheduledSmCount: c_uint,
    /// At offset 8.
    pub preferredCoscheduledSmCount: c_uint,
    /// At offset 12.
    pub flags: c_uint,
    /// At offset 16.
    pub localityDomainId: c_uint,
    /// At offset 20.
    pub reserved: [c_uint; 11],
}
copy!(CU_DEV_SM_RESOURCE_GROUP_PARAMS_st);
layout!(
    CU_DEV_SM_RESOURCE_GROUP_PARAMS_st, size = 64, align = 4, coscheduledSmCount = 4,
    preferredCoscheduledSmCount = 8, flags = 12, localityDomainId = 16, reserved = 20
);

/// The C form of [`AddressMode`](crate::driver::AddressMode).
pub type CUaddress_mode = CUaddress_mode_enum;

/// The C form of [`AddressMode`](crate::driver::AddressMode).
pub type CUaddress_mode_enum = c_uint;

/// The C form of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
pub type CUarrayMapInfo = CUarrayMapInfo_v1;

/// The C form of [`ArrayMapInfo`](crate::driver::ArrayMapInfo).
#[repr(C)]
pub struct CUarrayMapInfo_st {
    /// At offset 0.
    pub resourceType: CUresourcetype,
    /// At offset 8.
    pub resource: CUarrayMapInfo_st__resource,
    /// At offset 16.
    pub subresourceType: CUarraySparseSubresourceType,
    /// At offset 24.
    pub subresource: CUarrayMapInfo_st__subresource,
    /// At offset 56.
    pub memOperationType: CUmemOperationType,
    /// At offset 60.
    pub memHandleType: CUmemHandleType,
    /// At offset 64.
    pub memHandle: CUarrayMapInfo_st__memHandle,
    /// At offset 72.
    pub offset: c_ulonglong,
    /// At offset 80.
    pub deviceBitMask: c_uint,
    /// At offset 84.
    pub flags: c_uint,
    /// At offset 88.
    pub reserved: [c_uint; 2],
}
copy!(CUarrayMapInfo_st);
layout!(
    CUarrayMapInfo_st, size = 96, align = 8, resource = 8, subresourceType = 16,
    subresource = 24, memOperationType = 56, memHandleType = 60, memHandle = 64, offset =
    72, deviceBitMask = 80, flags = 84, reserved = 88
);

/// The C form of [`ArrayMapInfoMemHandle`](crate::driver::ArrayMapInfoMemHandle).
#[repr(C)]
pub union CUarrayMapInfo_st__memHandle {
    /// At offset 0.
    pub memHandle: CUmemGenericAllocationHandle,
}
copy!(CUarrayMapInfo_st__memHandle);
layout!(CUarrayMapInfo_st__memHandle, size = 8, align = 8);

/// The C form of [`ArrayMapInfoResource`](crate::driver::ArrayMapInfoResource).
#[repr(C)]
pub union CUarrayMapInfo_st__resource {
    /// At offset 0.
    pub mipmap: CUmipmappedArray,
    /// At offset 0.
    pub array: CUarray,
}
copy!(CUarrayMapInfo_st__resource);
layout!(CUarrayMapInfo_st__resource, size = 8, align = 8);

/// The C form of [`ArrayMapInfoSubresource`](crate::driver::ArrayMapInfoSubresource).
#[repr(C)]
pub union CUarrayMapInfo_st__subresource {
    /// At offset 0.
    pub sparseLevel: CUarrayMapInfo_st__subresource__sparseLevel,
    /// At offset 0.
    pub miptail: CUarrayMapInfo_st__subresource__miptail,
}
copy!(CUarrayMapInfo_st__subresource);
layout!(CUarrayMapInfo_st__subresource, size = 32, align = 8);

/// The C form of [`ArrayMapInfoSubresourceMiptail`](crate::driver::ArrayMapInfoSubresourceMiptail).
#[repr(C)]
pub struct CUarrayMapInfo_st__subresource__miptail {
    /// At offset 0.
    pub layer: c_uint,
    /// At offset 8.
    pub offset: c_ulonglong,
    /// At offset 16.
    pub size: c_ulonglong,
}
copy!(CUarrayMapInfo_st__subresource__miptail);
layout!(
    CUarrayMapInfo_st__subresource__miptail, size = 24, align = 8, offset = 8, size = 16
);

/// The C form of [`ArrayMapInfoSubresourceSparseLevel`](crate::driver::ArrayMapInfoSubresourceSparseLevel).
#[repr(C)]
pub struct CUarrayMapInfo_st__subresource__sparseLevel {
    /// At offset 0.
    pub level: c_uint,
    /// At offset 4.
    pub layer: c_uint,
    /// At offset 8.
    pub offsetX: c_uint,
    /// At offset 12.
    pub offsetY: c_uint,
    /// At offset 16.
    pub offsetZ: c_uint,
    /// At offset 20.
    pub extentWidth: c_uint,
    /// At offset 24.
    pub extentHeight: c_uint,
    /// At offset 28.
    pub extentDepth: c_uint,
}
copy!(CUarrayMapInfo_st__subresource__sparseLevel);
layout!(
    CUarrayMapInfo_st__subresource__sparseLevel, size = 32, align = 4, layer = 4, offsetX
    = 8, offsetY = 12, offsetZ = 16, extentWidth = 20, extentHeight = 24, extentDepth =
    28
);

/// The C form of [`ArrayMapInfoV1`](crate::driver::ArrayMapInfoV1).
pub type CUarrayMapInfo_v1 = CUarrayMapInfo_st;

/// The C form of [`ArraySparseSubresourceType`](crate::driver::ArraySparseSubresourceType).
pub type CUarraySparseSubresourceType = CUarraySparseSubresourceType_enum;

/// The C form of [`ArraySparseSubresourceType`](crate::driver::ArraySparseSubresourceType).
pub type CUarraySparseSubresourceType_enum = c_uint;

/// The C form of [`ArrayCubemapFace`](crate::driver::ArrayCubemapFace).
pub type CUarray_cubemap_face = CUarray_cubemap_face_enum;

/// The C form of [`ArrayCubemapFace`](crate::driver::ArrayCubemapFace).
pub type CUarray_cubemap_face_enum = c_uint;

/// The C form of [`ArrayFormat`](crate::driver::ArrayFormat).
pub type CUarray_format = CUarray_format_enum;

/// The C form of [`ArrayFormat`](crate::driver::ArrayFormat).
pub type CUarray_format_enum = c_uint;

/// The C form of [`AsyncCallback`](crate::driver::AsyncCallback).
pub type CUasyncCallback = Option<
    unsafe extern "C" fn(
        info: *mut CUasyncNotificationInfo,
        userData: *mut c_void,
        callback: CUasyncCallbackHandle,
    ),
>;

/// The C form of [`AsyncCallbackHandle`](crate::driver::AsyncCallbackHandle).
#[repr(C)]
pub struct CUasyncCallbackEntry_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`AsyncCallbackHandle`](crate::driver::AsyncCallbackHandle).
pub type CUasyncCallbackHandle = *mut CUasyncCallbackEntry_st;

/// The C form of [`AsyncNotificationInfo`](crate::driver::AsyncNotificationInfo).
pub type CUasyncNotificationInfo = CUasyncNotificationInfo_st;

/// The C form of [`AsyncNotificationInfo`](crate::driver::AsyncNotificationInfo).
#[repr(C)]
pub struct CUasyncNotificationInfo_st {
    /// At offset 0.
    pub type_: CUasyncNotificationType,
    /// At offset 8.
    pub info: CUasyncNotificationInfo_st__info,
}
copy!(CUasyncNotificationInfo_st);
layout!(CUasyncNotificationInfo_st, size = 16, align = 8, info = 8);

/// The C form of [`AsyncNotificationInfoInfo`](crate::driver::AsyncNotificationInfoInfo).
#[repr(C)]
pub union CUasyncNotificationInfo_st__info {
    /// At offset 0.
    pub overBudget: CUasyncNotificationInfo_st__info__overBudget,
}
copy!(CUasyncNotificationInfo_st__info);
layout!(CUasyncNotificationInfo_st__info, size = 8, align = 8);

/// The C form of [`AsyncNotificationInfoInfoOverBudget`](crate::driver::AsyncNotificationInfoInfoOverBudget).
#[repr(C)]
pub struct CUasyncNotificationInfo_st__info__overBudget {
    /// At offset 0.
    pub bytesOverBudget: c_ulonglong,
}
copy!(CUasyncNotificationInfo_st__info__overBudget);
layout!(CUasyncNotificationInfo_st__info__overBudget, size = 8, align = 8);

/// The C form of [`AsyncNotificationType`](crate::driver::AsyncNotificationType).
pub type CUasyncNotificationType = CUasyncNotificationType_enum;

/// The C form of [`AsyncNotificationType`](crate::driver::AsyncNotificationType).
pub type CUasyncNotificationType_enum = c_uint;

/// The C form of [`AtomicOperation`](crate::driver::AtomicOperation).
pub type CUatomicOperation = CUatomicOperation_enum;

/// The C form of [`AtomicOperationCapability`](crate::driver::AtomicOperationCapability).
pub type CUatomicOperationCapability = CUatomicOperationCapability_enum;

/// The C form of [`AtomicOperationCapability`](crate::driver::AtomicOperationCapability).
pub type CUatomicOperationCapability_enum = c_uint;

/// The C form of [`AtomicOperation`](crate::driver::AtomicOperation).
pub type CUatomicOperation_enum = c_uint;

/// The C form of [`CheckpointCheckpointArgs`](crate::driver::CheckpointCheckpointArgs).
pub type CUcheckpointCheckpointArgs = CUcheckpointCheckpointArgs_st;

/// The C form of [`CheckpointCheckpointArgs`](crate::driver::CheckpointCheckpointArgs).
#[repr(C)]
pub struct CUcheckpointCheckpointArgs_st {
    /// At offset 0.
    pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
    /// At offset 8.
    pub reserved: [c_char; 56],
}
copy!(CUcheckpointCheckpointArgs_st);
layout!(CUcheckpointCheckpointArgs_st, size = 64, align = 8, reserved = 8);

/// The C form of [`CheckpointCustomStorageInfo`](crate::driver::CheckpointCustomStorageInfo).
pub type CUcheckpointCustomStorageInfo = CUcheckpointCustomStorageInfo_st;

/// The C form of [`CheckpointCustomStorageInfo`](crate::driver::CheckpointCustomStorageInfo).
#[repr(C)]
pub struct CUcheckpointCustomStorageInfo_st {
    /// At offset 0.
    pub handle: CUcheckpointOperationHandle,
    /// At offset 8.
    pub perDeviceData: *mut CUcheckpointCustomStoragePerDeviceData,
    /// At offset 16.
    pub deviceCount: c_uint,
}
copy!(CUcheckpointCustomStorageInfo_st);
layout!(
    CUcheckpointCustomStorageInfo_st, size = 24, align = 8, perDeviceData = 8,
    deviceCount = 16
);

/// The C form of [`CheckpointCustomStoragePerDeviceData`](crate::driver::CheckpointCustomStoragePerDeviceData).
pub type CUcheckpointCustomStoragePerDeviceData = CUcheckpointCustomStoragePerDeviceData_st;

/// The C form of [`CheckpointCustomStoragePerDeviceData`](crate::driver::CheckpointCustomStoragePerDeviceData).
#[repr(C)]
pub struct CUcheckpointCustomStoragePerDeviceData_st {
    /// At offset 0.
    pub devPtr: CUdeviceptr,
    /// At offset 8.
    pub size: usize,
    /// At offset 16.
    pub stream: CUstream,
}
copy!(CUcheckpointCustomStoragePerDeviceData_st);
layout!(
    CUcheckpointCustomStoragePerDeviceData_st, size = 24, align = 8, size = 8, stream =
    16
);

/// The C form of [`CheckpointGpuPair`](crate::driver::CheckpointGpuPair).
pub type CUcheckpointGpuPair = CUcheckpointGpuPair_st;

/// The C form of [`CheckpointGpuPair`](crate::driver::CheckpointGpuPair).
#[repr(C)]
pub struct CUcheckpointGpuPair_st {
    /// At offset 0.
    pub oldUuid: CUuuid,
    /// At offset 16.
    pub newUuid: CUuuid,
}
copy!(CUcheckpointGpuPair_st);
layout!(CUcheckpointGpuPair_st, size = 32, align = 1, newUuid = 16);

/// The C form of [`CheckpointLockArgs`](crate::driver::CheckpointLockArgs).
pub type CUcheckpointLockArgs = CUcheckpointLockArgs_st;

/// The C form of [`CheckpointLockArgs`](crate::driver::CheckpointLockArgs).
#[repr(C)]
pub struct CUcheckpointLockArgs_st {
    /// At offset 0.
    pub timeoutMs: c_uint,
    /// At offset 4.
    pub reserved0: c_uint,
    /// At offset 8.
    pub reserved1: [cuuint64_t; 7],
}
copy!(CUcheckpointLockArgs_st);
layout!(CUcheckpointLockArgs_st, size = 64, align = 8, reserved0 = 4, reserved1 = 8);

/// The C form of [`CheckpointOperationHandle`](crate::driver::CheckpointOperationHandle).
pub type CUcheckpointOperationHandle = *mut CUIcheckpointOperation_st;

/// The C form of [`CheckpointRestoreArgs`](crate::driver::CheckpointRestoreArgs).
pub type CUcheckpointRestoreArgs = CUcheckpointRestoreArgs_st;

/// The C form of [`CheckpointRestoreArgs`](crate::driver::CheckpointRestoreArgs).
#[repr(C)]
pub struct CUcheckpointRestoreArgs_st {
    /// At offset 0.
    pub gpuPairs: *mut CUcheckpointGpuPair,
    /// At offset 8.
    pub gpuPairsCount: c_uint,
    /// At offset 12.
    pub padding0: c_uint,
    /// At offset 16.
    pub customStorageInfo_out: *mut *mut CUcheckpointCustomStorageInfo,
    /// At offset 24.
    pub reserved: [c_char; 40],
}
copy!(CUcheckpointRestoreArgs_st);
layout!(
    CUcheckpointRestoreArgs_st, size = 64, align = 8, gpuPairsCount = 8, padding0 = 12,
    customStorageInfo_out = 16, reserved = 24
);

/// The C form of [`CheckpointUnlockArgs`](crate::driver::CheckpointUnlockArgs).
pub type CUcheckpointUnlockArgs = CUcheckpointUnlockArgs_st;

/// The C form of [`CheckpointUnlockArgs`](crate::driver::CheckpointUnlockArgs).
#[repr(C)]
pub struct CUcheckpointUnlockArgs_st {
    /// At offset 0.
    pub reserved: [cuuint64_t; 8],
}
copy!(CUcheckpointUnlockArgs_st);
layout!(CUcheckpointUnlockArgs_st, size = 64, align = 8);

/// The C form of [`CigDataType`](crate::driver::CigDataType).
pub type CUcigDataType = CUcigDataType_enum;

/// The C form of [`CigDataType`](crate::driver::CigDataType).
pub type CUcigDataType_enum = c_uint;

/// The C form of [`CliqueInfo`](crate::driver::CliqueInfo).
pub type CUcliqueInfo = CUcliqueInfo_st;

/// The C form of [`CliqueInfo`](crate::driver::CliqueInfo).
#[repr(C)]
pub struct CUcliqueInfo_st {
    /// At offset 0.
    pub type_: CUcliqueType,
    /// At offset 4.
    pub id: c_uint,
}
copy!(CUcliqueInfo_st);
layout!(CUcliqueInfo_st, size = 8, align = 4, id = 4);

/// The C form of [`CliqueType`](crate::driver::CliqueType).
pub type CUcliqueType = CUcliqueType_enum;

/// The C form of [`CliqueType`](crate::driver::CliqueType).
pub type CUcliqueType_enum = c_uint;

/// The C form of [`ComputeMode`](crate::driver::ComputeMode).
pub type CUcomputemode = CUcomputemode_enum;

/// The C form of [`ComputeMode`](crate::driver::ComputeMode).
pub type CUcomputemode_enum = c_uint;

/// The C form of [`CoredumpCallbackHandle`](crate::driver::CoredumpCallbackHandle).
#[repr(C)]
pub struct CUcoredumpCallbackEntry_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`CoredumpCallbackHandle`](crate::driver::CoredumpCallbackHandle).
pub type CUcoredumpCallbackHandle = *mut CUcoredumpCallbackEntry_st;

/// The C form of [`CoredumpSettings`](crate::driver::CoredumpSettings).
pub type CUcoredumpSettings = CUcoredumpSettings_enum;

/// The C form of [`CoredumpSettings`](crate::driver::CoredumpSettings).
pub type CUcoredumpSettings_enum = c_uint;

/// The C form of [`CoredumpStatusCallback`](crate::driver::CoredumpStatusCallback).
pub type CUcoredumpStatusCallback = Option<
    unsafe extern "C" fn(userData: *mut c_void, pid: c_int, dev: CUdevice),
>;

/// The C form of [`CtxCigParam`](crate::driver::CtxCigParam).
pub type CUctxCigParam = CUctxCigParam_st;

/// The C form of [`CtxCigParam`](crate::driver::CtxCigParam).
#[repr(C)]
pub struct CUctxCigParam_st {
    /// At offset 0.
    pub sharedDataType: CUcigDataType,
    /// At offset 8.
    pub sharedData: *mut c_void,
}
copy!(CUctxCigParam_st);
layout!(CUctxCigParam_st, size = 16, align = 8, sharedData = 8);

/// The C form of [`CtxCreateParams`](crate::driver::CtxCreateParams).
pub type CUctxCreateParams = CUctxCreateParams_st;

/// The C form of [`CtxCreateParams`](crate::driver::CtxCreateParams).
#[repr(C)]
pub struct CUctxCreateParams_st {
    /// At offset 0.
    pub execAffinityParams: *mut CUexecAffinityParam,
    /// At offset 8.
    pub numExecAffinityParams: c_int,
    /// At offset 16.
    pub cigParams: *mut CUctxCigParam,
}
copy!(CUctxCreateParams_st);
layout!(
    CUctxCreateParams_st, size = 24, align = 8, numExecAffinityParams = 8, cigParams = 16
);

/// The C form of [`CtxFlags`](crate::driver::CtxFlags).
pub type CUctx_flags = CUctx_flags_enum;

/// The C form of [`CtxFlags`](crate::driver::CtxFlags).
pub type CUctx_flags_enum = c_uint;

/// The C form of [`DevResource`](crate::driver::DevResource).
pub type CUdevResource = CUdevResource_v1;

/// The C form of [`DevResourceDesc`](crate::driver::DevResourceDesc).
pub type CUdevResourceDesc = *mut CUdevResourceDesc_st;

/// The C form of [`DevResourceType`](crate::driver::DevResourceType).
pub type CUdevResourceType = c_uint;

/// The C form of [`DevResource`](crate::driver::DevResource).
#[repr(C)]
pub struct CUdevResource_st {
    /// At offset 0.
    pub type_: CUdevResourceType,
    /// At offset 4.
    pub _internal_padding: [c_uchar; 92],
    /// At offset 96.
    pub __anon1: CUdevResource_st__anon1,
    /// At offset 136.
    pub nextResource: *mut CUdevResource_st,
}
copy!(CUdevResource_st);
layout!(
    CUdevResource_st, size = 144, align = 8, _internal_padding = 4, __anon1 = 96,
    nextResource = 136
);

/// The C form of [`DevResourceAnon1`](crate::driver::DevResourceAnon1).
#[repr(C)]
pub union CUdevResource_st__anon1 {
    /// At offset 0.
    pub sm: CUdevSmResource,
    /// At offset 0.
    pub wqConfig: CUdevWorkqueueConfigResource,
    /// At offset 0.
    pub wq: CUdevWorkqueueResource,
    /// At offset 0.
    pub _oversize: [c_uchar; 40],
}
copy!(CUdevResource_st__anon1);
layout!(CUdevResource_st__anon1, size = 40, align = 4);

/// The C form of [`DevResourceV1`](crate::driver::DevResourceV1).
pub type CUdevResource_v1 = CUdevResource_st;

/// The C form of [`DevSmResource`](crate::driver::DevSmResource).
pub type CUdevSmResource = CUdevSmResource_st;

/// The C form of [`DevSmResourceGroupFlags`](crate::driver::DevSmResourceGroupFlags).
pub type CUdevSmResourceGroup_flags = c_uint;

/// The C form of [`DevSmResourceSplitByCountFlags`](crate::driver::DevSmResourceSplitByCountFlags).
pub type CUdevSmResourceSplitByCount_flags = c_uint;

/// The C form of [`DevSmResource`](crate::driver::DevSmResource).
#[repr(C)]
pub struct CUdevSmResource_st {
    /// At offset 0.
    pub smCount: c_uint,
    /// At offset 4.
    pub minSmPartitionSize: c_uint,
    /// At offset 8.
    pub smCoscheduledAlignment: c_uint,
    /// At offset 12.
    pub flags: c_uint,
    /// At offset 16.
    pub localityDomainId: c_uint,
}
copy!(CUdevSmResource_st);
layout!(
    CUdevSmResource_st, size = 20, align = 4, minSmPartitionSize = 4,
    smCoscheduledAlignment = 8, flags = 12, localityDomainId = 16
);

/// The C form of [`DevWorkqueueConfigResource`](crate::driver::DevWorkqueueConfigResource).
pub type CUdevWorkqueueConfigResource = CUdevWorkqueueConfigResource_st;

/// The C form of [`DevWorkqueueConfigResource`](crate::driver::DevWorkqueueConfigResource).
#[repr(C)]
pub struct CUdevWorkqueueConfigResource_st {
    /// At offset 0.
    pub device: CUdevice,
    /// At offset 4.
    pub wqConcurrencyLimit: c_uint,
    /// At offset 8.
    pub sharingScope: CUdevWorkqueueConfigScope,
}
copy!(CUdevWorkqueueConfigResource_st);
layout!(
    CUdevWorkqueueConfigResource_st, size = 12, align = 4, wqConcurrencyLimit = 4,
    sharingScope = 8
);

/// The C form of [`DevWorkqueueConfigScope`](crate::driver::DevWorkqueueConfigScope).
pub type CUdevWorkqueueConfigScope = c_uint;

/// The C form of [`DevWorkqueueResource`](crate::driver::DevWorkqueueResource).
pub type CUdevWorkqueueResource = CUdevWorkqueueResource_st;

/// The C form of [`DevWorkqueueResource`](crate::driver::DevWorkqueueResource).
#[repr(C)]
pub struct CUdevWorkqueueResource_st {
    /// At offset 0.
    pub reserved: [c_uchar; 40],
}
copy!(CUdevWorkqueueResource_st);
layout!(CUdevWorkqueueResource_st, size = 40, align = 1);

/// The C form of [`DeviceNumaConfig`](crate::driver::DeviceNumaConfig).
pub type CUdeviceNumaConfig = CUdeviceNumaConfig_enum;

/// The C form of [`DeviceNumaConfig`](crate::driver::DeviceNumaConfig).
pub type CUdeviceNumaConfig_enum = c_uint;

/// The C form of [`DeviceP2pAttribute`](crate::driver::DeviceP2pAttribute).
pub type CUdevice_P2PAttribute = CUdevice_P2PAttribute_enum;

/// The C form of [`DeviceP2pAttribute`](crate::driver::DeviceP2pAttribute).
pub type CUdevice_P2PAttribute_enum = c_uint;

/// The C form of [`DevProp`](crate::driver::DevProp).
pub type CUdevprop = CUdevprop_v1;

/// The C form of [`DevProp`](crate::driver::DevProp).
#[repr(C)]
pub struct CUdevprop_st {
    /// At offset 0.
    pub maxThreadsPerBlock: c_int,
    /// At offset 4.
    pub maxThreadsDim: [c_int; 3],
    /// At offset 16.
    pub maxGridSize: [c_int; 3],
    /// At offset 28.
    pub sharedMemPerBlock: c_int,
    /// At offset 32.
    pub totalConstantMemory: c_int,
    /// At offset 36.
    pub SIMDWidth: c_int,
    /// At offset 40.
    pub memPitch: c_int,
    /// At offset 44.
    pub regsPerBlock: c_int,
    /// At offset 48.
    pub clockRate: c_int,
    /// At offset 52.
    pub textureAlign: c_int,
}
copy!(CUdevprop_st);
layout!(
    CUdevprop_st, size = 56, align = 4, maxThreadsDim = 4, maxGridSize = 16,
    sharedMemPerBlock = 28, totalConstantMemory = 32, SIMDWidth = 36, memPitch = 40,
    regsPerBlock = 44, clockRate = 48, textureAlign = 52
);

/// The C form of [`DevPropV1`](crate::driver::DevPropV1).
pub type CUdevprop_v1 = CUdevprop_st;

/// The C form of [`DriverProcAddressQueryResult`](crate::driver::DriverProcAddressQueryResult).
pub type CUdriverProcAddressQueryResult = CUdriverProcAddressQueryResult_enum;

/// The C form of [`DriverProcAddressQueryResult`](crate::driver::DriverProcAddressQueryResult).
pub type CUdriverProcAddressQueryResult_enum = c_uint;

/// The C form of [`DriverProcAddressFlags`](crate::driver::DriverProcAddressFlags).
pub type CUdriverProcAddress_flags = CUdriverProcAddress_flags_enum;

/// The C form of [`DriverProcAddressFlags`](crate::driver::DriverProcAddressFlags).
pub type CUdriverProcAddress_flags_enum = c_uint;

/// The C form of [`EglColorFormat`](crate::driver::EglColorFormat).
pub type CUeglColorFormat = CUeglColorFormat_enum;

/// The C form of [`EglColorFormat`](crate::driver::EglColorFormat).
pub type CUeglColorFormat_enum = c_uint;

/// The C form of [`EglFrame`](crate::driver::EglFrame).
pub type CUeglFrame = CUeglFrame_v1;

/// The C form of [`EglFrameType`](crate::driver::EglFrameType).
pub type CUeglFrameType = CUeglFrameType_enum;

/// The C form of [`EglFrameType`](crate::driver::EglFrameType).
pub type CUeglFrameType_enum = c_uint;

/// The C form of [`EglFrame`](crate::driver::EglFrame).
#[repr(C)]
pub struct CUeglFrame_st {
    /// At offset 0.
    pub frame: CUeglFrame_st__frame,
    /// At offset 24.
    pub width: c_uint,
    /// At offset 28.
    pub height: c_uint,
    /// At offset 32.
    pub depth: c_uint,
    /// At offset 36.
    pub pitch: c_uint,
    /// At offset 40.
    pub planeCount: c_uint,
    /// At offset 44.
    pub numChannels: c_uint,
    /// At offset 48.
    pub frameType: CUeglFrameType,
    /// At offset 52.
    pub eglColorFormat: CUeglColorFormat,
    /// At offset 56.
    pub cuFormat: CUarray_format,
}
copy!(CUeglFrame_st);
layout!(
    CUeglFrame_st, size = 64, align = 8, width = 24, height = 28, depth = 32, pitch = 36,
    planeCount = 40, numChannels = 44, frameType = 48, eglColorFormat = 52, cuFormat = 56
);

/// The C form of [`EglFrameFrame`](crate::driver::EglFrameFrame).
#[repr(C)]
pub union CUeglFrame_st__frame {
    /// At offset 0.
    pub pArray: [CUarray; 3],
    /// At offset 0.
    pub pPitch: [*mut c_void; 3],
}
copy!(CUeglFrame_st__frame);
layout!(CUeglFrame_st__frame, size = 24, align = 8);

/// The C form of [`EglFrameV1`](crate::driver::EglFrameV1).
pub type CUeglFrame_v1 = CUeglFrame_st;

/// The C form of [`EglResourceLocationFlags`](crate::driver::EglResourceLocationFlags).
pub type CUeglResourceLocationFlags = CUeglResourceLocationFlags_enum;

/// The C form of [`EglResourceLocationFlags`](crate::driver::EglResourceLocationFlags).
pub type CUeglResourceLocationFlags_enum = c_uint;

/// The C form of [`EglStreamConnection`](crate::driver::EglStreamConnection).
pub type CUeglStreamConnection = *mut CUeglStreamConnection_st;

/// The C form of [`EventFlags`](crate::driver::EventFlags).
pub type CUevent_flags = CUevent_flags_enum;

/// The C form of [`EventFlags`](crate::driver::EventFlags).
pub type CUevent_flags_enum = c_uint;

/// The C form of [`EventRecordFlags`](crate::driver::EventRecordFlags).
pub type CUevent_record_flags = CUevent_record_flags_enum;

/// The C form of [`EventRecordFlags`](crate::driver::EventRecordFlags).
pub type CUevent_record_flags_enum = c_uint;

/// The C form of [`EventSchedFlags`](crate::driver::EventSchedFlags).
pub type CUevent_sched_flags = CUevent_sched_flags_enum;

/// The C form of [`EventSchedFlags`](crate::driver::EventSchedFlags).
pub type CUevent_sched_flags_enum = c_uint;

/// The C form of [`EventWaitFlags`](crate::driver::EventWaitFlags).
pub type CUevent_wait_flags = CUevent_wait_flags_enum;

/// The C form of [`EventWaitFlags`](crate::driver::EventWaitFlags).
pub type CUevent_wait_flags_enum = c_uint;

/// The C form of [`ExecAffinityParam`](crate::driver::ExecAffinityParam).
pub type CUexecAffinityParam = CUexecAffinityParam_v1;

/// The C form of [`ExecAffinityParam`](crate::driver::ExecAffinityParam).
#[repr(C)]
pub struct CUexecAffinityParam_st {
    /// At offset 0.
    pub type_: CUexecAffinityType,
    /// At offset 4.
    pub param: CUexecAffinityParam_st__param,
}
copy!(CUexecAffinityParam_st);
layout!(CUexecAffinityParam_st, size = 8, align = 4, param = 4);

/// The C form of [`ExecAffinityParamParam`](crate::driver::ExecAffinityParamParam).
#[repr(C)]
pub union CUexecAffinityParam_st__param {
    /// At offset 0.
    pub smCount: CUexecAffinitySmCount,
}
copy!(CUexecAffinityParam_st__param);
layout!(CUexecAffinityParam_st__param, size = 4, align = 4);

/// The C form of [`ExecAffinityParamV1`](crate::driver::ExecAffinityParamV1).
pub type CUexecAffinityParam_v1 = CUexecAffinityParam_st;

/// The C form of [`ExecAffinitySmCount`](crate::driver::ExecAffinitySmCount).
pub type CUexecAffinitySmCount = CUexecAffinitySmCount_v1;

/// The C form of [`ExecAffinitySmCount`](crate::driver::ExecAffinitySmCount).
#[repr(C)]
pub struct CUexecAffinitySmCount_st {
    /// At offset 0.
    pub val: c_uint,
}
copy!(CUexecAffinitySmCount_st);
layout!(CUexecAffinitySmCount_st, size = 4, align = 4);

/// The C form of [`ExecAffinitySmCountV1`](crate::driver::ExecAffinitySmCountV1).
pub type CUexecAffinitySmCount_v1 = CUexecAffinitySmCount_st;

/// The C form of [`ExecAffinityType`](crate::driver::ExecAffinityType).
pub type CUexecAffinityType = CUexecAffinityType_enum;

/// The C form of [`ExecAffinityType`](crate::driver::ExecAffinityType).
pub type CUexecAffinityType_enum = c_uint;

/// The C form of [`ExternalMemory`](crate::driver::ExternalMemory).
#[repr(C)]
pub struct CUextMemory_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ExternalSemaphore`](crate::driver::ExternalSemaphore).
#[repr(C)]
pub struct CUextSemaphore_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Extent3d`](crate::driver::Extent3d).
pub type CUextent3D = CUextent3D_v1;

/// The C form of [`Extent3d`](crate::driver::Extent3d).
#[repr(C)]
pub struct CUextent3D_st {
    /// At offset 0.
    pub width: usize,
    /// At offset 8.
    pub height: usize,
    /// At offset 16.
    pub depth: usize,
}
copy!(CUextent3D_st);
layout!(CUextent3D_st, size = 24, align = 8, height = 8, depth = 16);

/// The C form of [`Extent3dV1`](crate::driver::Extent3dV1).
pub type CUextent3D_v1 = CUextent3D_st;

/// The C form of [`ExternalMemory`](crate::driver::ExternalMemory).
pub type CUexternalMemory = *mut CUextMemory_st;

/// The C form of [`ExternalMemoryHandleType`](crate::driver::ExternalMemoryHandleType).
pub type CUexternalMemoryHandleType = CUexternalMemoryHandleType_enum;

/// The C form of [`ExternalMemoryHandleType`](crate::driver::ExternalMemoryHandleType).
pub type CUexternalMemoryHandleType_enum = c_uint;

/// The C form of [`ExternalSemaphore`](crate::driver::ExternalSemaphore).
pub type CUexternalSemaphore = *mut CUextSemaphore_st;

/// The C form of [`ExternalSemaphoreHandleType`](crate::driver::ExternalSemaphoreHandleType).
pub type CUexternalSemaphoreHandleType = CUexternalSemaphoreHandleType_enum;

/// The C form of [`ExternalSemaphoreHandleType`](crate::driver::ExternalSemaphoreHandleType).
pub type CUexternalSemaphoreHandleType_enum = c_uint;

/// The C form of [`FabricCpyOperand`](crate::driver::FabricCpyOperand).
pub type CUfabricCpyOperand = CUfabricCpyOperand_st;

/// The C form of [`FabricCpyOperandType`](crate::driver::FabricCpyOperandType).
pub type CUfabricCpyOperandType = CUfabricCpyOperandType_enum;

/// The C form of [`FabricCpyOperandType`](crate::driver::FabricCpyOperandType).
pub type CUfabricCpyOperandType_enum = c_uint;

/// The C form of [`FabricCpyOperand`](crate::driver::FabricCpyOperand).
#[repr(C)]
pub struct CUfabricCpyOperand_st {
    /// At offset 0.
    pub type_: CUfabricCpyOperandType,
    /// At offset 8.
    pub op: CUfabricCpyOperand_st__op,
}
copy!(CUfabricCpyOperand_st);
layout!(CUfabricCpyOperand_st, size = 24, align = 8, op = 8);

/// The C form of [`FabricCpyOperandOp`](crate::driver::FabricCpyOperandOp).
#[repr(C)]
pub union CUfabricCpyOperand_st__op {
    /// At offset 0.
    pub ptr: CUfabricCpyOperand_st__op__ptr,
    /// At offset 0.
    pub le: CUfabricCpyOperand_st__op__le,
}
copy!(CUfabricCpyOperand_st__op);
layout!(CUfabricCpyOperand_st__op, size = 16, align = 8);

/// The C form of [`FabricCpyOperandOpLe`](crate::driver::FabricCpyOperandOpLe).
#[repr(C)]
pub struct CUfabricCpyOperand_st__op__le {
    /// At offset 0.
    pub id: CUlogicalEndpointId,
    /// At offset 8.
    pub offset: cuuint64_t,
}
copy!(CUfabricCpyOperand_st__op__le);
layout!(CUfabricCpyOperand_st__op__le, size = 16, align = 8, offset = 8);

/// The C form of [`FabricCpyOperandOpPtr`](crate::driver::FabricCpyOperandOpPtr).
#[repr(C)]
pub struct CUfabricCpyOperand_st__op__ptr {
    /// At offset 0.
    pub ptr: CUdeviceptr,
    /// At offset 8.
    pub locHint: CUmemLocation,
}
copy!(CUfabricCpyOperand_st__op__ptr);
layout!(CUfabricCpyOperand_st__op__ptr, size = 16, align = 8, locHint = 8);

/// The C form of [`FilterMode`](crate::driver::FilterMode).
pub type CUfilter_mode = CUfilter_mode_enum;

/// The C form of [`FilterMode`](crate::driver::FilterMode).
pub type CUfilter_mode_enum = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesOptions`](crate::driver::FlushGpuDirectRdmaWritesOptions).
pub type CUflushGPUDirectRDMAWritesOptions = CUflushGPUDirectRDMAWritesOptions_enum;

/// The C form of [`FlushGpuDirectRdmaWritesOptions`](crate::driver::FlushGpuDirectRdmaWritesOptions).
pub type CUflushGPUDirectRDMAWritesOptions_enum = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesScope`](crate::driver::FlushGpuDirectRdmaWritesScope).
pub type CUflushGPUDirectRDMAWritesScope = CUflushGPUDirectRDMAWritesScope_enum;

/// The C form of [`FlushGpuDirectRdmaWritesScope`](crate::driver::FlushGpuDirectRdmaWritesScope).
pub type CUflushGPUDirectRDMAWritesScope_enum = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesTarget`](crate::driver::FlushGpuDirectRdmaWritesTarget).
pub type CUflushGPUDirectRDMAWritesTarget = CUflushGPUDirectRDMAWritesTarget_enum;

/// The C form of [`FlushGpuDirectRdmaWritesTarget`](crate::driver::FlushGpuDirectRdmaWritesTarget).
pub type CUflushGPUDirectRDMAWritesTarget_enum = c_uint;

/// The C form of [`FuncCache`](crate::driver::FuncCache).
pub type CUfunc_cache = CUfunc_cache_enum;

/// The C form of [`FuncCache`](crate::driver::FuncCache).
pub type CUfunc_cache_enum = c_uint;

/// The C form of [`FunctionLoadingState`](crate::driver::FunctionLoadingState).
pub type CUfunctionLoadingState = CUfunctionLoadingState_enum;

/// The C form of [`FunctionLoadingState`](crate::driver::FunctionLoadingState).
pub type CUfunctionLoadingState_enum = c_uint;

/// The C form of [`GraphChildGraphNodeOwnership`](crate::driver::GraphChildGraphNodeOwnership).
pub type CUgraphChildGraphNodeOwnership = CUgraphChildGraphNodeOwnership_enum;

/// The C form of [`GraphChildGraphNodeOwnership`](crate::driver::GraphChildGraphNodeOwnership).
pub type CUgraphChildGraphNodeOwnership_enum = c_int;

/// The C form of [`GraphConditionalHandle`](crate::driver::GraphConditionalHandle).
pub type CUgraphConditionalHandle = cuuint64_t;

/// The C form of [`GraphConditionalNodeType`](crate::driver::GraphConditionalNodeType).
pub type CUgraphConditionalNodeType = CUgraphConditionalNodeType_enum;

/// The C form of [`GraphConditionalNodeType`](crate::driver::GraphConditionalNodeType).
pub type CUgraphConditionalNodeType_enum = c_uint;

/// The C form of [`GraphDebugDotFlags`](crate::driver::GraphDebugDotFlags).
pub type CUgraphDebugDot_flags = CUgraphDebugDot_flags_enum;

/// The C form of [`GraphDebugDotFlags`](crate::driver::GraphDebugDotFlags).
pub type CUgraphDebugDot_flags_enum = c_uint;

/// The C form of [`GraphDependencyType`](crate::driver::GraphDependencyType).
pub type CUgraphDependencyType = CUgraphDependencyType_enum;

/// The C form of [`GraphDependencyType`](crate::driver::GraphDependencyType).
pub type CUgraphDependencyType_enum = c_uint;

/// The C form of [`GraphEdgeData`](crate::driver::GraphEdgeData).
pub type CUgraphEdgeData = CUgraphEdgeData_st;

/// The C form of [`GraphEdgeData`](crate::driver::GraphEdgeData).
#[repr(C)]
pub struct CUgraphEdgeData_st {
    /// At offset 0.
    pub from_port: c_uchar,
    /// At offset 1.
    pub to_port: c_uchar,
    /// At offset 2.
    pub type_: c_uchar,
    /// At offset 3.
    pub reserved: [c_uchar; 5],
}
copy!(CUgraphEdgeData_st);
layout!(CUgraphEdgeData_st, size = 8, align = 1, to_port = 1, type_ = 2, reserved = 3);

/// The C form of [`GraphInstantiateResult`](crate::driver::GraphInstantiateResult).
pub type CUgraphInstantiateResult = CUgraphInstantiateResult_enum;

/// The C form of [`GraphInstantiateResult`](crate::driver::GraphInstantiateResult).
pub type CUgraphInstantiateResult_enum = c_uint;

/// The C form of [`GraphInstantiateFlags`](crate::driver::GraphInstantiateFlags).
pub type CUgraphInstantiate_flags = CUgraphInstantiate_flags_enum;

/// The C form of [`GraphInstantiateFlags`](crate::driver::GraphInstantiateFlags).
pub type CUgraphInstantiate_flags_enum = c_uint;

/// The C form of [`GraphMemAttribute`](crate::driver::GraphMemAttribute).
pub type CUgraphMem_attribute = CUgraphMem_attribute_enum;

/// The C form of [`GraphMemAttribute`](crate::driver::GraphMemAttribute).
pub type CUgraphMem_attribute_enum = c_uint;

/// The C form of [`GraphNodeParams`](crate::driver::GraphNodeParams).
pub type CUgraphNodeParams = CUgraphNodeParams_st;

/// The C form of [`GraphNodeParams`](crate::driver::GraphNodeParams).
#[repr(C)]
pub struct CUgraphNodeParams_st {
    /// At offset 0.
    pub type_: CUgraphNodeType,
    /// At offset 4.
    pub reserved0: [c_int; 3],
    /// At offset 16.
    pub __anon1: CUgraphNodeParams_st__anon1,
    /// At offset 248.
    pub reserved2: c_longlong,
}
copy!(CUgraphNodeParams_st);
layout!(
    CUgraphNodeParams_st, size = 256, align = 8, reserved0 = 4, __anon1 = 16, reserved2 =
    248
);

/// The C form of [`GraphNodeParamsAnon1`](crate::driver::GraphNodeParamsAnon1).
#[repr(C)]
pub union CUgraphNodeParams_st__anon1 {
    /// At offset 0.
    pub reserved1: [c_longlong; 29],
    /// At offset 0.
    pub kernel: CUDA_KERNEL_NODE_PARAMS_v3,
    /// At offset 0.
    pub memcpy: CUDA_MEMCPY_NODE_PARAMS,
    /// At offset 0.
    pub memset: CUDA_MEMSET_NODE_PARAMS_v2,
    /// At offset 0.
    pub host: CUDA_HOST_NODE_PARAMS_v2,
    /// At offset 0.
    pub graph: CUDA_CHILD_GRAPH_NODE_PARAMS,
    /// At offset 0.
    pub eventWait: CUDA_EVENT_WAIT_NODE_PARAMS,
    /// At offset 0.
    pub eventRecord: CUDA_EVENT_RECORD_NODE_PARAMS,
    /// At offset 0.
    pub extSemSignal: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2,
    /// At offset 0.
    pub extSemWait: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2,
    /// At offset 0.
    pub alloc: CUDA_MEM_ALLOC_NODE_PARAMS_v2,
    /// At offset 0.
    pub free: CUDA_MEM_FREE_NODE_PARAMS,
    /// At offset 0.
    pub memOp: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2,
    /// At offset 0.
    pub conditional: CUDA_CONDITIONAL_NODE_PARAMS,
    /// At offset 0.
    pub memcpyBatch: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1,
    /// At offset 0.
    pub fabricCpyBatch: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1,
    /// At offset 0.
    pub asBytes: [c_char; 232],
}
copy!(CUgraphNodeParams_st__anon1);
layout!(CUgraphNodeParams_st__anon1, size = 232, align = 8);

/// The C form of [`GraphNodeType`](crate::driver::GraphNodeType).
pub type CUgraphNodeType = CUgraphNodeType_enum;

/// The C form of [`GraphNodeType`](crate::driver::GraphNodeType).
pub type CUgraphNodeType_enum = c_uint;

/// The C form of [`GraphRecaptureCallback`](crate::driver::GraphRecaptureCallback).
pub type CUgraphRecaptureCallback = Option<
    unsafe extern "C" fn(
        data: *mut c_void,
        node: CUgraphNode,
        originalParams: *const CUgraphNodeParams,
        recaptureParams: *const CUgraphNodeParams,
        status: CUgraphRecaptureStatus,
    ) -> CUresult,
>;

/// The C form of [`GraphRecaptureStatus`](crate::driver::GraphRecaptureStatus).
pub type CUgraphRecaptureStatus = CUgraphRecaptureStatus_enum;

/// The C form of [`GraphRecaptureStatus`](crate::driver::GraphRecaptureStatus).
pub type CUgraphRecaptureStatus_enum = c_uint;

/// The C form of [`GraphicsMapResourceFlags`](crate::driver::GraphicsMapResourceFlags).
pub type CUgraphicsMapResourceFlags = CUgraphicsMapResourceFlags_enum;

/// The C form of [`GraphicsMapResourceFlags`](crate::driver::GraphicsMapResourceFlags).
pub type CUgraphicsMapResourceFlags_enum = c_uint;

/// The C form of [`GraphicsRegisterFlags`](crate::driver::GraphicsRegisterFlags).
pub type CUgraphicsRegisterFlags = CUgraphicsRegisterFlags_enum;

/// The C form of [`GraphicsRegisterFlags`](crate::driver::GraphicsRegisterFlags).
pub type CUgraphicsRegisterFlags_enum = c_uint;

/// The C form of [`GraphicsResource`](crate::driver::GraphicsResource).
pub type CUgraphicsResource = *mut CUgraphicsResource_st;

/// The C form of [`GraphicsResource`](crate::driver::GraphicsResource).
#[repr(C)]
pub struct CUgraphicsResource_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`GreenCtx`](crate::driver::GreenCtx).
pub type CUgreenCtx = *mut CUgreenCtx_st;

/// The C form of [`GreenCtxCreateFlags`](crate::driver::GreenCtxCreateFlags).
pub type CUgreenCtxCreate_flags = c_uint;

/// The C form of [`GreenCtx`](crate::driver::GreenCtx).
#[repr(C)]
pub struct CUgreenCtx_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`HostFn`](crate::driver::HostFn).
pub type CUhostFn = Option<unsafe extern "C" fn(userData: *mut c_void)>;

/// The C form of [`HostTaskSyncMode`](crate::driver::HostTaskSyncMode).
pub type CUhostTaskSyncMode = CUhostTaskSyncMode_enum;

/// The C form of [`HostTaskSyncMode`](crate::driver::HostTaskSyncMode).
pub type CUhostTaskSyncMode_enum = c_uint;

/// The C form of [`IpcEventHandle`](crate::driver::IpcEventHandle).
pub type CUipcEventHandle = CUipcEventHandle_v1;

/// The C form of [`IpcEventHandle`](crate::driver::IpcEventHandle).
#[repr(C)]
pub struct CUipcEventHandle_st {
    /// At offset 0.
    pub reserved: [c_char; 64],
}
copy!(CUipcEventHandle_st);
layout!(CUipcEventHandle_st, size = 64, align = 1);

/// The C form of [`IpcEventHandleV1`](crate::driver::IpcEventHandleV1).
pub type CUipcEventHandle_v1 = CUipcEventHandle_st;

/// The C form of [`IpcMemHandle`](crate::driver::IpcMemHandle).
pub type CUipcMemHandle = CUipcMemHandle_v1;

/// The C form of [`IpcMemHandle`](crate::driver::IpcMemHandle).
#[repr(C)]
pub struct CUipcMemHandle_st {
    /// At offset 0.
    pub reserved: [c_char; 64],
}
copy!(CUipcMemHandle_st);
layout!(CUipcMemHandle_st, size = 64, align = 1);

/// The C form of [`IpcMemHandleV1`](crate::driver::IpcMemHandleV1).
pub type CUipcMemHandle_v1 = CUipcMemHandle_st;

/// The C form of [`IpcMemFlags`](crate::driver::IpcMemFlags).
pub type CUipcMem_flags = CUipcMem_flags_enum;

/// The C form of [`IpcMemFlags`](crate::driver::IpcMemFlags).
pub type CUipcMem_flags_enum = c_uint;

/// The C form of [`JitInputType`](crate::driver::JitInputType).
pub type CUjitInputType = CUjitInputType_enum;

/// The C form of [`JitInputType`](crate::driver::JitInputType).
pub type CUjitInputType_enum = c_uint;

/// The C form of [`JitCacheMode`](crate::driver::JitCacheMode).
pub type CUjit_cacheMode = CUjit_cacheMode_enum;

/// The C form of [`JitCacheMode`](crate::driver::JitCacheMode).
pub type CUjit_cacheMode_enum = c_uint;

/// The C form of [`JitFallback`](crate::driver::JitFallback).
pub type CUjit_fallback = CUjit_fallback_enum;

/// The C form of [`JitFallback`](crate::driver::JitFallback).
pub type CUjit_fallback_enum = c_uint;

/// The C form of [`JitTarget`](crate::driver::JitTarget).
pub type CUjit_target = CUjit_target_enum;

/// The C form of [`JitTarget`](crate::driver::JitTarget).
pub type CUjit_target_enum = c_uint;

/// The C form of [`Kernel`](crate::driver::Kernel).
pub type CUkernel = *mut CUkern_st;

/// The C form of [`KernelNodeAttrId`](crate::driver::KernelNodeAttrId).
pub type CUkernelNodeAttrID = CUlaunchAttributeID;

/// The C form of [`KernelNodeAttrValue`](crate::driver::KernelNodeAttrValue).
pub type CUkernelNodeAttrValue = CUkernelNodeAttrValue_v1;

/// The C form of [`KernelNodeAttrValueV1`](crate::driver::KernelNodeAttrValueV1).
pub type CUkernelNodeAttrValue_v1 = CUlaunchAttributeValue;

/// The C form of [`LibraryHostUniversalFunctionAndDataTable`](crate::driver::LibraryHostUniversalFunctionAndDataTable).
pub type CUlibraryHostUniversalFunctionAndDataTable = CUlibraryHostUniversalFunctionAndDataTable_st;

/// The C form of [`LibraryHostUniversalFunctionAndDataTable`](crate::driver::LibraryHostUniversalFunctionAndDataTable).
#[repr(C)]
pub struct CUlibraryHostUniversalFunctionAndDataTable_st {
    /// At offset 0.
    pub functionTable: *mut c_void,
    /// At offset 8.
    pub functionWindowSize: usize,
    /// At offset 16.
    pub dataTable: *mut c_void,
    /// At offset 24.
    pub dataWindowSize: usize,
}
copy!(CUlibraryHostUniversalFunctionAndDataTable_st);
layout!(
    CUlibraryHostUniversalFunctionAndDataTable_st, size = 32, align = 8,
    functionWindowSize = 8, dataTable = 16, dataWindowSize = 24
);

/// The C form of [`LibraryOption`](crate::driver::LibraryOption).
pub type CUlibraryOption = CUlibraryOption_enum;

/// The C form of [`LibraryOption`](crate::driver::LibraryOption).
pub type CUlibraryOption_enum = c_uint;

/// The C form of [`Limit`](crate::driver::Limit).
pub type CUlimit = CUlimit_enum;

/// The C form of [`Limit`](crate::driver::Limit).
pub type CUlimit_enum = c_uint;

/// The C form of [`LinkState`](crate::driver::LinkState).
pub type CUlinkState = *mut CUlinkState_st;

/// The C form of [`LinkState`](crate::driver::LinkState).
#[repr(C)]
pub struct CUlinkState_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`LogIterator`](crate::driver::LogIterator).
pub type CUlogIterator = c_uint;

/// The C form of [`LogicalEndpointFabricHandle`](crate::driver::LogicalEndpointFabricHandle).
pub type CUlogicalEndpointFabricHandle = CUlogicalEndpointFabricHandle_st;

/// The C form of [`LogicalEndpointFabricHandle`](crate::driver::LogicalEndpointFabricHandle).
#[repr(C)]
pub struct CUlogicalEndpointFabricHandle_st {
    /// At offset 0.
    pub data: [c_uchar; 64],
}
copy!(CUlogicalEndpointFabricHandle_st);
layout!(CUlogicalEndpointFabricHandle_st, size = 64, align = 1);

/// The C form of [`LogicalEndpointFlag`](crate::driver::LogicalEndpointFlag).
pub type CUlogicalEndpointFlag = CUlogicalEndpointFlag_enum;

/// The C form of [`LogicalEndpointFlag`](crate::driver::LogicalEndpointFlag).
pub type CUlogicalEndpointFlag_enum = c_uint;

/// The C form of [`LogicalEndpointId`](crate::driver::LogicalEndpointId).
pub type CUlogicalEndpointId = cuuint32_t;

/// The C form of [`LogicalEndpointIpcHandleType`](crate::driver::LogicalEndpointIpcHandleType).
pub type CUlogicalEndpointIpcHandleType = CUlogicalEndpointIpcHandleType_enum;

/// The C form of [`LogicalEndpointIpcHandleType`](crate::driver::LogicalEndpointIpcHandleType).
pub type CUlogicalEndpointIpcHandleType_enum = c_uint;

/// The C form of [`LogicalEndpointProp`](crate::driver::LogicalEndpointProp).
pub type CUlogicalEndpointProp = CUlogicalEndpointProp_struct;

/// The C form of [`LogicalEndpointProp`](crate::driver::LogicalEndpointProp).
#[repr(C)]
pub struct CUlogicalEndpointProp_struct {
    /// At offset 0.
    pub type_: CUlogicalEndpointType,
    /// At offset 4.
    pub __anon1: CUlogicalEndpointProp_struct__anon1,
    /// At offset 8.
    pub size: c_ulonglong,
    /// At offset 16.
    pub ipcHandleTypes: c_uint,
    /// At offset 20.
    pub flags: c_uint,
}
copy!(CUlogicalEndpointProp_struct);
layout!(
    CUlogicalEndpointProp_struct, size = 24, align = 8, __anon1 = 4, size = 8,
    ipcHandleTypes = 16, flags = 20
);

/// The C form of [`LogicalEndpointPropAnon1`](crate::driver::LogicalEndpointPropAnon1).
#[repr(C)]
pub union CUlogicalEndpointProp_struct__anon1 {
    /// At offset 0.
    pub unicast: CUlogicalEndpointProp_struct__anon1__unicast,
    /// At offset 0.
    pub multicast: CUlogicalEndpointProp_struct__anon1__multicast,
}
copy!(CUlogicalEndpointProp_struct__anon1);
layout!(CUlogicalEndpointProp_struct__anon1, size = 4, align = 4);

/// The C form of [`LogicalEndpointPropAnon1Multicast`](crate::driver::LogicalEndpointPropAnon1Multicast).
#[repr(C)]
pub struct CUlogicalEndpointProp_struct__anon1__multicast {
    /// At offset 0.
    pub numDevices: c_uint,
}
copy!(CUlogicalEndpointProp_struct__anon1__multicast);
layout!(CUlogicalEndpointProp_struct__anon1__multicast, size = 4, align = 4);

/// The C form of [`LogicalEndpointPropAnon1Unicast`](crate::driver::LogicalEndpointPropAnon1Unicast).
#[repr(C)]
pub struct CUlogicalEndpointProp_struct__anon1__unicast {
    /// At offset 0.
    pub device: CUdevice,
}
copy!(CUlogicalEndpointProp_struct__anon1__unicast);
layout!(CUlogicalEndpointProp_struct__anon1__unicast, size = 4, align = 4);

/// The C form of [`LogicalEndpointType`](crate::driver::LogicalEndpointType).
pub type CUlogicalEndpointType = CUlogicalEndpointType_enum;

/// The C form of [`LogicalEndpointType`](crate::driver::LogicalEndpointType).
pub type CUlogicalEndpointType_enum = c_uint;

/// The C form of [`MemAccessDesc`](crate::driver::MemAccessDesc).
pub type CUmemAccessDesc = CUmemAccessDesc_v1;

/// The C form of [`MemAccessDesc`](crate::driver::MemAccessDesc).
#[repr(C)]
pub struct CUmemAccessDesc_st {
    /// At offset 0.
    pub location: CUmemLocation,
    /// At offset 8.
    pub flags: CUmemAccess_flags,
}
copy!(CUmemAccessDesc_st);
layout!(CUmemAccessDesc_st, size = 12, align = 4, flags = 8);

/// The C form of [`MemAccessDescV1`](crate::driver::MemAccessDescV1).
pub type CUmemAccessDesc_v1 = CUmemAccessDesc_st;

/// The C form of [`MemAccessFlags`](crate::driver::MemAccessFlags).
pub type CUmemAccess_flags = CUmemAccess_flags_enum;

/// The C form of [`MemAccessFlags`](crate::driver::MemAccessFlags).
pub type CUmemAccess_flags_enum = c_uint;

/// The C form of [`MemAllocationCompType`](crate::driver::MemAllocationCompType).
pub type CUmemAllocationCompType = CUmemAllocationCompType_enum;

/// The C form of [`MemAllocationCompType`](crate::driver::MemAllocationCompType).
pub type CUmemAllocationCompType_enum = c_uint;

/// The C form of [`MemAllocationGranularityFlags`](crate::driver::MemAllocationGranularityFlags).
pub type CUmemAllocationGranularity_flags = CUmemAllocationGranularity_flags_enum;

/// The C form of [`MemAllocationGranularityFlags`](crate::driver::MemAllocationGranularityFlags).
pub type CUmemAllocationGranularity_flags_enum = c_uint;

/// The C form of [`MemAllocationProp`](crate::driver::MemAllocationProp).
pub type CUmemAllocationProp = CUmemAllocationProp_v1;

/// The C form of [`MemAllocationProp`](crate::driver::MemAllocationProp).
#[repr(C)]
pub struct CUmemAllocationProp_st {
    /// At offset 0.
    pub type_: CUmemAllocationType,
    /// At offset 4.
    pub requestedHandleTypes: CUmemAllocationHandleType,
    /// At offset 8.
    pub location: CUmemLocation,
    /// At offset 16.
    pub win32HandleMetaData: *mut c_void,
    /// At offset 24.
    pub allocFlags: CUmemAllocationProp_st__allocFlags,
}
copy!(CUmemAllocationProp_st);
layout!(
    CUmemAllocationProp_st, size = 32, align = 8, requestedHandleTypes = 4, location = 8,
    win32HandleMetaData = 16, allocFlags = 24
);

/// The C form of [`MemAllocationPropAllocFlags`](crate::driver::MemAllocationPropAllocFlags).
#[repr(C)]
pub struct CUmemAllocationProp_st__allocFlags {
    /// At offset 0.
    pub compressionType: c_uchar,
    /// At offset 1.
    pub gpuDirectRDMACapable: c_uchar,
    /// At offset 2.
    pub usage: c_ushort,
    /// At offset 4.
    pub reserved: [c_uchar; 4],
}
copy!(CUmemAllocationProp_st__allocFlags);
layout!(
    CUmemAllocationProp_st__allocFlags, size = 8, align = 2, gpuDirectRDMACapable = 1,
    usage = 2, reserved = 4
);

/// The C form of [`MemAllocationPropV1`](crate::driver::MemAllocationPropV1).
pub type CUmemAllocationProp_v1 = CUmemAllocationProp_st;

/// The C form of [`MemAttachFlags`](crate::driver::MemAttachFlags).
pub type CUmemAttach_flags = CUmemAttach_flags_enum;

/// The C form of [`MemAttachFlags`](crate::driver::MemAttachFlags).
pub type CUmemAttach_flags_enum = c_uint;

/// The C form of [`MemDecompressAlgorithm`](crate::driver::MemDecompressAlgorithm).
pub type CUmemDecompressAlgorithm = CUmemDecompressAlgorithm_enum;

/// The C form of [`MemDecompressAlgorithm`](crate::driver::MemDecompressAlgorithm).
pub type CUmemDecompressAlgorithm_enum = c_uint;

/// The C form of [`MemDecompressParams`](crate::driver::MemDecompressParams).
pub type CUmemDecompressParams = CUmemDecompressParams_st;

/// The C form of [`MemDecompressParams`](crate::driver::MemDecompressParams).
#[repr(C)]
pub struct CUmemDecompressParams_st {
    /// At offset 0.
    pub srcNumBytes: usize,
    /// At offset 8.
    pub dstNumBytes: usize,
    /// At offset 16.
    pub dstActBytes: *mut cuuint32_t,
    /// At offset 24.
    pub src: *const c_void,
    /// At offset 32.
    pub dst: *mut c_void,
    /// At offset 40.
    pub algo: CUmemDecompressAlgorithm,
    /// At offset 44.
    pub padding: [c_uchar; 20],
}
copy!(CUmemDecompressParams_st);
layout!(
    CUmemDecompressParams_st, size = 64, align = 8, dstNumBytes = 8, dstActBytes = 16,
    src = 24, dst = 32, algo = 40, padding = 44
);

/// The C form of [`MemFabricHandle`](crate::driver::MemFabricHandle).
pub type CUmemFabricHandle = CUmemFabricHandle_v1;

/// The C form of [`MemFabricHandle`](crate::driver::MemFabricHandle).
#[repr(C)]
pub struct CUmemFabricHandle_st {
    /// At offset 0.
    pub data: [c_uchar; 64],
}
copy!(CUmemFabricHandle_st);
layout!(CUmemFabricHandle_st, size = 64, align = 1);

/// The C form of [`MemFabricHandleV1`](crate::driver::MemFabricHandleV1).
pub type CUmemFabricHandle_v1 = CUmemFabricHandle_st;

/// The C form of [`MemHandleType`](crate::driver::MemHandleType).
pub type CUmemHandleType = CUmemHandleType_enum;

/// The C form of [`MemHandleType`](crate::driver::MemHandleType).
pub type CUmemHandleType_enum = c_uint;

/// The C form of [`MemOperationType`](crate::driver::MemOperationType).
pub type CUmemOperationType = CUmemOperationType_enum;

/// The C form of [`MemOperationType`](crate::driver::MemOperationType).
pub type CUmemOperationType_enum = c_uint;

/// The C form of [`MemPoolPtrExportData`](crate::driver::MemPoolPtrExportData).
pub type CUmemPoolPtrExportData = CUmemPoolPtrExportData_v1;

/// The C form of [`MemPoolPtrExportData`](crate::driver::MemPoolPtrExportData).
#[repr(C)]
pub struct CUmemPoolPtrExportData_st {
    /// At offset 0.
    pub reserved: [c_uchar; 64],
}
copy!(CUmemPoolPtrExportData_st);
layout!(CUmemPoolPtrExportData_st, size = 64, align = 1);

/// The C form of [`MemPoolPtrExportDataV1`](crate::driver::MemPoolPtrExportDataV1).
pub type CUmemPoolPtrExportData_v1 = CUmemPoolPtrExportData_st;

/// The C form of [`MemRangeFlags`](crate::driver::MemRangeFlags).
pub type CUmemRangeFlags = CUmemRangeFlags_enum;

/// The C form of [`MemRangeFlags`](crate::driver::MemRangeFlags).
pub type CUmemRangeFlags_enum = c_uint;

/// The C form of [`MemRangeHandleType`](crate::driver::MemRangeHandleType).
pub type CUmemRangeHandleType = CUmemRangeHandleType_enum;

/// The C form of [`MemRangeHandleType`](crate::driver::MemRangeHandleType).
pub type CUmemRangeHandleType_enum = c_uint;

/// The C form of [`MemAdvise`](crate::driver::MemAdvise).
pub type CUmem_advise = CUmem_advise_enum;

/// The C form of [`MemAdvise`](crate::driver::MemAdvise).
pub type CUmem_advise_enum = c_uint;

/// The C form of [`MemRangeAttribute`](crate::driver::MemRangeAttribute).
pub type CUmem_range_attribute = CUmem_range_attribute_enum;

/// The C form of [`MemRangeAttribute`](crate::driver::MemRangeAttribute).
pub type CUmem_range_attribute_enum = c_uint;

/// The C form of [`Memcpy3dOperand`](crate::driver::Memcpy3dOperand).
pub type CUmemcpy3DOperand = CUmemcpy3DOperand_v1;

/// The C form of [`Memcpy3dOperandType`](crate::driver::Memcpy3dOperandType).
pub type CUmemcpy3DOperandType = CUmemcpy3DOperandType_enum;

/// The C form of [`Memcpy3dOperandType`](crate::driver::Memcpy3dOperandType).
pub type CUmemcpy3DOperandType_enum = c_uint;

/// The C form of [`Memcpy3dOperand`](crate::driver::Memcpy3dOperand).
#[repr(C)]
pub struct CUmemcpy3DOperand_st {
    /// At offset 0.
    pub type_: CUmemcpy3DOperandType,
    /// At offset 8.
    pub op: CUmemcpy3DOperand_st__op,
}
copy!(CUmemcpy3DOperand_st);
layout!(CUmemcpy3DOperand_st, size = 40, align = 8, op = 8);

/// The C form of [`Memcpy3dOperandOp`](crate::driver::Memcpy3dOperandOp).
#[repr(C)]
pub union CUmemcpy3DOperand_st__op {
    /// At offset 0.
    pub ptr: CUmemcpy3DOperand_st__op__ptr,
    /// At offset 0.
    pub array: CUmemcpy3DOperand_st__op__array,
}
copy!(CUmemcpy3DOperand_st__op);
layout!(CUmemcpy3DOperand_st__op, size = 32, align = 8);

/// The C form of [`Memcpy3dOperandOpArray`](crate::driver::Memcpy3dOperandOpArray).
#[repr(C)]
pub struct CUmemcpy3DOperand_st__op__array {
    /// At offset 0.
    pub array: CUarray,
    /// At offset 8.
    pub offset: CUoffset3D,
}
copy!(CUmemcpy3DOperand_st__op__array);
layout!(CUmemcpy3DOperand_st__op__array, size = 32, align = 8, offset = 8);

/// The C form of [`Memcpy3dOperandOpPtr`](crate::driver::Memcpy3dOperandOpPtr).
#[repr(C)]
pub struct CUmemcpy3DOperand_st__op__ptr {
    /// At offset 0.
    pub ptr: CUdeviceptr,
    /// At offset 8.
    pub rowLength: usize,
    /// At offset 16.
    pub layerHeight: usize,
    /// At offset 24.
    pub locHint: CUmemLocation,
}
copy!(CUmemcpy3DOperand_st__op__ptr);
layout!(
    CUmemcpy3DOperand_st__op__ptr, size = 32, align = 8, rowLength = 8, layerHeight = 16,
    locHint = 24
);

/// The C form of [`Memcpy3dOperandV1`](crate::driver::Memcpy3dOperandV1).
pub type CUmemcpy3DOperand_v1 = CUmemcpy3DOperand_st;

/// The C form of [`MemcpyAttributes`](crate::driver::MemcpyAttributes).
pub type CUmemcpyAttributes = CUmemcpyAttributes_v1;

/// The C form of [`MemcpyAttributes`](crate::driver::MemcpyAttributes).
#[repr(C)]
pub struct CUmemcpyAttributes_st {
    /// At offset 0.
    pub srcAccessOrder: CUmemcpySrcAccessOrder,
    /// At offset 4.
    pub srcLocHint: CUmemLocation,
    /// At offset 12.
    pub dstLocHint: CUmemLocation,
    /// At offset 20.
    pub flags: c_uint,
}
copy!(CUmemcpyAttributes_st);
layout!(
    CUmemcpyAttributes_st, size = 24, align = 4, srcLocHint = 4, dstLocHint = 12, flags =
    20
);

/// The C form of [`MemcpyAttributesV1`](crate::driver::MemcpyAttributesV1).
pub type CUmemcpyAttributes_v1 = CUmemcpyAttributes_st;

/// The C form of [`MemcpyFlags`](crate::driver::MemcpyFlags).
pub type CUmemcpyFlags = CUmemcpyFlags_enum;

/// The C form of [`MemcpyFlags`](crate::driver::MemcpyFlags).
pub type CUmemcpyFlags_enum = c_uint;

/// The C form of [`MemcpySrcAccessOrder`](crate::driver::MemcpySrcAccessOrder).
pub type CUmemcpySrcAccessOrder = CUmemcpySrcAccessOrder_enum;

/// The C form of [`MemcpySrcAccessOrder`](crate::driver::MemcpySrcAccessOrder).
pub type CUmemcpySrcAccessOrder_enum = c_uint;

/// The C form of [`MemoryType`](crate::driver::MemoryType).
pub type CUmemorytype = CUmemorytype_enum;

/// The C form of [`MemoryType`](crate::driver::MemoryType).
pub type CUmemorytype_enum = c_uint;

/// The C form of [`ModuleLoadingMode`](crate::driver::ModuleLoadingMode).
pub type CUmoduleLoadingMode = CUmoduleLoadingMode_enum;

/// The C form of [`ModuleLoadingMode`](crate::driver::ModuleLoadingMode).
pub type CUmoduleLoadingMode_enum = c_uint;

/// The C form of [`MulticastGranularityFlags`](crate::driver::MulticastGranularityFlags).
pub type CUmulticastGranularity_flags = CUmulticastGranularity_flags_enum;

/// The C form of [`MulticastGranularityFlags`](crate::driver::MulticastGranularityFlags).
pub type CUmulticastGranularity_flags_enum = c_uint;

/// The C form of [`MulticastObjectProp`](crate::driver::MulticastObjectProp).
pub type CUmulticastObjectProp = CUmulticastObjectProp_v1;

/// The C form of [`MulticastObjectProp`](crate::driver::MulticastObjectProp).
#[repr(C)]
pub struct CUmulticastObjectProp_st {
    /// At offset 0.
    pub numDevices: c_uint,
    /// At offset 8.
    pub size: usize,
    /// At offset 16.
    pub handleTypes: c_ulonglong,
    /// At offset 24.
    pub flags: c_ulonglong,
}
copy!(CUmulticastObjectProp_st);
layout!(
    CUmulticastObjectProp_st, size = 32, align = 8, size = 8, handleTypes = 16, flags =
    24
);

/// The C form of [`MulticastObjectPropV1`](crate::driver::MulticastObjectPropV1).
pub type CUmulticastObjectProp_v1 = CUmulticastObjectProp_st;

/// The C form of [`OccupancyFlags`](crate::driver::OccupancyFlags).
pub type CUoccupancy_flags = CUoccupancy_flags_enum;

/// The C form of [`OccupancyFlags`](crate::driver::OccupancyFlags).
pub type CUoccupancy_flags_enum = c_uint;

/// The C form of [`Offset3d`](crate::driver::Offset3d).
pub type CUoffset3D = CUoffset3D_v1;

/// The C form of [`Offset3d`](crate::driver::Offset3d).
#[repr(C)]
pub struct CUoffset3D_st {
    /// At offset 0.
    pub x: usize,
    /// At offset 8.
    pub y: usize,
    /// At offset 16.
    pub z: usize,
}
copy!(CUoffset3D_st);
layout!(CUoffset3D_st, size = 24, align = 8, y = 8, z = 16);

/// The C form of [`Offset3dV1`](crate::driver::Offset3dV1).
pub type CUoffset3D_v1 = CUoffset3D_st;

/// The C form of [`OutputMode`](crate::driver::OutputMode).
pub type CUoutput_mode = CUoutput_mode_enum;

/// The C form of [`OutputMode`](crate::driver::OutputMode).
pub type CUoutput_mode_enum = c_uint;

/// The C form of [`PointerAttribute`](crate::driver::PointerAttribute).
pub type CUpointer_attribute = CUpointer_attribute_enum;

/// The C form of [`PointerAttribute`](crate::driver::PointerAttribute).
pub type CUpointer_attribute_enum = c_uint;

/// The C form of [`ProcessState`](crate::driver::ProcessState).
pub type CUprocessState = CUprocessState_enum;

/// The C form of [`ProcessState`](crate::driver::ProcessState).
pub type CUprocessState_enum = c_uint;

/// The C form of [`ResourceViewFormat`](crate::driver::ResourceViewFormat).
pub type CUresourceViewFormat = CUresourceViewFormat_enum;

/// The C form of [`ResourceViewFormat`](crate::driver::ResourceViewFormat).
pub type CUresourceViewFormat_enum = c_uint;

/// The C form of [`ResourceType`](crate::driver::ResourceType).
pub type CUresourcetype = CUresourcetype_enum;

/// The C form of [`ResourceType`](crate::driver::ResourceType).
pub type CUresourcetype_enum = c_uint;

/// The C form of [`SharedCarveout`](crate::driver::SharedCarveout).
pub type CUshared_carveout = CUshared_carveout_enum;

/// The C form of [`SharedCarveout`](crate::driver::SharedCarveout).
pub type CUshared_carveout_enum = c_int;

/// The C form of [`SharedConfig`](crate::driver::SharedConfig).
pub type CUsharedconfig = CUsharedconfig_enum;

/// The C form of [`SharedConfig`](crate::driver::SharedConfig).
pub type CUsharedconfig_enum = c_uint;

/// The C form of [`StreamAtomicReductionDataType`](crate::driver::StreamAtomicReductionDataType).
pub type CUstreamAtomicReductionDataType = CUstreamAtomicReductionDataType_enum;

/// The C form of [`StreamAtomicReductionDataType`](crate::driver::StreamAtomicReductionDataType).
pub type CUstreamAtomicReductionDataType_enum = c_uint;

/// The C form of [`StreamAtomicReductionOpType`](crate::driver::StreamAtomicReductionOpType).
pub type CUstreamAtomicReductionOpType = CUstreamAtomicReductionOpType_enum;

/// The C form of [`StreamAtomicReductionOpType`](crate::driver::StreamAtomicReductionOpType).
pub type CUstreamAtomicReductionOpType_enum = c_uint;

/// The C form of [`StreamAttrId`](crate::driver::StreamAttrId).
pub type CUstreamAttrID = CUlaunchAttributeID;

/// The C form of [`StreamAttrValue`](crate::driver::StreamAttrValue).
pub type CUstreamAttrValue = CUstreamAttrValue_v1;

/// The C form of [`StreamAttrValueV1`](crate::driver::StreamAttrValueV1).
pub type CUstreamAttrValue_v1 = CUlaunchAttributeValue;

/// The C form of [`StreamBatchMemOpParams`](crate::driver::StreamBatchMemOpParams).
pub type CUstreamBatchMemOpParams = CUstreamBatchMemOpParams_v1;

/// The C form of [`StreamBatchMemOpParams`](crate::driver::StreamBatchMemOpParams).
#[repr(C)]
pub union CUstreamBatchMemOpParams_union {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 0.
    pub waitValue: CUstreamMemOpWaitValueParams_st,
    /// At offset 0.
    pub writeValue: CUstreamMemOpWriteValueParams_st,
    /// At offset 0.
    pub flushRemoteWrites: CUstreamMemOpFlushRemoteWritesParams_st,
    /// At offset 0.
    pub memoryBarrier: CUstreamMemOpMemoryBarrierParams_st,
    /// At offset 0.
    pub atomicReduction: CUstreamMemOpAtomicReductionParams_st,
    /// At offset 0.
    pub pad: [cuuint64_t; 6],
}
copy!(CUstreamBatchMemOpParams_union);
layout!(CUstreamBatchMemOpParams_union, size = 48, align = 8);

/// The C form of [`StreamBatchMemOpParamsV1`](crate::driver::StreamBatchMemOpParamsV1).
pub type CUstreamBatchMemOpParams_v1 = CUstreamBatchMemOpParams_union;

/// The C form of [`StreamBatchMemOpType`](crate::driver::StreamBatchMemOpType).
pub type CUstreamBatchMemOpType = CUstreamBatchMemOpType_enum;

/// The C form of [`StreamBatchMemOpType`](crate::driver::StreamBatchMemOpType).
pub type CUstreamBatchMemOpType_enum = c_uint;

/// The C form of [`StreamCaptureStatus`](crate::driver::StreamCaptureStatus).
pub type CUstreamCaptureStatus = CUstreamCaptureStatus_enum;

/// The C form of [`StreamCaptureStatus`](crate::driver::StreamCaptureStatus).
pub type CUstreamCaptureStatus_enum = c_uint;

/// The C form of [`StreamCigCaptureParams`](crate::driver::StreamCigCaptureParams).
pub type CUstreamCigCaptureParams = CUstreamCigCaptureParams_st;

/// The C form of [`StreamCigCaptureParams`](crate::driver::StreamCigCaptureParams).
#[repr(C)]
pub struct CUstreamCigCaptureParams_st {
    /// At offset 0.
    pub streamCigParams: *mut CUstreamCigParam,
}
copy!(CUstreamCigCaptureParams_st);
layout!(CUstreamCigCaptureParams_st, size = 8, align = 8);

/// The C form of [`StreamCigDataType`](crate::driver::StreamCigDataType).
pub type CUstreamCigDataType = CUstreamCigDataType_enum;

/// The C form of [`StreamCigDataType`](crate::driver::StreamCigDataType).
pub type CUstreamCigDataType_enum = c_uint;

/// The C form of [`StreamCigParam`](crate::driver::StreamCigParam).
pub type CUstreamCigParam = CUstreamCigParam_st;

/// The C form of [`StreamCigParam`](crate::driver::StreamCigParam).
#[repr(C)]
pub struct CUstreamCigParam_st {
    /// At offset 0.
    pub streamSharedDataType: CUstreamCigDataType,
    /// At offset 8.
    pub streamSharedData: *mut c_void,
}
copy!(CUstreamCigParam_st);
layout!(CUstreamCigParam_st, size = 16, align = 8, streamSharedData = 8);

/// The C form of [`StreamMemOpAtomicReductionParams`](crate::driver::StreamMemOpAtomicReductionParams).
#[repr(C)]
pub struct CUstreamMemOpAtomicReductionParams_st {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 4.
    pub flags: c_uint,
    /// At offset 8.
    pub reductionOp: CUstreamAtomicReductionOpType,
    /// At offset 12.
    pub dataType: CUstreamAtomicReductionDataType,
    /// At offset 16.
    pub address: CUdeviceptr,
    /// At offset 24.
    pub value: cuuint64_t,
    /// At offset 32.
    pub alias: CUdeviceptr,
}
copy!(CUstreamMemOpAtomicReductionParams_st);
layout!(
    CUstreamMemOpAtomicReductionParams_st, size = 40, align = 8, flags = 4, reductionOp =
    8, dataType = 12, address = 16, value = 24, alias = 32
);

/// The C form of [`StreamMemOpFlushRemoteWritesParams`](crate::driver::StreamMemOpFlushRemoteWritesParams).
#[repr(C)]
pub struct CUstreamMemOpFlushRemoteWritesParams_st {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 4.
    pub flags: c_uint,
}
copy!(CUstreamMemOpFlushRemoteWritesParams_st);
layout!(CUstreamMemOpFlushRemoteWritesParams_st, size = 8, align = 4, flags = 4);

/// The C form of [`StreamMemOpMemoryBarrierParams`](crate::driver::StreamMemOpMemoryBarrierParams).
#[repr(C)]
pub struct CUstreamMemOpMemoryBarrierParams_st {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 4.
    pub flags: c_uint,
}
copy!(CUstreamMemOpMemoryBarrierParams_st);
layout!(CUstreamMemOpMemoryBarrierParams_st, size = 8, align = 4, flags = 4);

/// The C form of [`StreamMemOpWaitValueParams`](crate::driver::StreamMemOpWaitValueParams).
#[repr(C)]
pub struct CUstreamMemOpWaitValueParams_st {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 8.
    pub address: CUdeviceptr,
    /// At offset 16.
    pub __anon1: CUstreamMemOpWaitValueParams_st__anon1,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 32.
    pub alias: CUdeviceptr,
}
copy!(CUstreamMemOpWaitValueParams_st);
layout!(
    CUstreamMemOpWaitValueParams_st, size = 40, align = 8, address = 8, __anon1 = 16,
    flags = 24, alias = 32
);

/// The C form of [`StreamMemOpWaitValueParamsAnon1`](crate::driver::StreamMemOpWaitValueParamsAnon1).
#[repr(C)]
pub union CUstreamMemOpWaitValueParams_st__anon1 {
    /// At offset 0.
    pub value: cuuint32_t,
    /// At offset 0.
    pub value64: cuuint64_t,
}
copy!(CUstreamMemOpWaitValueParams_st__anon1);
layout!(CUstreamMemOpWaitValueParams_st__anon1, size = 8, align = 8);

/// The C form of [`StreamMemOpWriteValueParams`](crate::driver::StreamMemOpWriteValueParams).
#[repr(C)]
pub struct CUstreamMemOpWriteValueParams_st {
    /// At offset 0.
    pub operation: CUstreamBatchMemOpType,
    /// At offset 8.
    pub address: CUdeviceptr,
    /// At offset 16.
    pub __anon1: CUstreamMemOpWriteValueParams_st__anon1,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 32.
    pub alias: CUdeviceptr,
}
copy!(CUstreamMemOpWriteValueParams_st);
layout!(
    CUstreamMemOpWriteValueParams_st, size = 40, align = 8, address = 8, __anon1 = 16,
    flags = 24, alias = 32
);

/// The C form of [`StreamMemOpWriteValueParamsAnon1`](crate::driver::StreamMemOpWriteValueParamsAnon1).
#[repr(C)]
pub union CUstreamMemOpWriteValueParams_st__anon1 {
    /// At offset 0.
    pub value: cuuint32_t,
    /// At offset 0.
    pub value64: cuuint64_t,
}
copy!(CUstreamMemOpWriteValueParams_st__anon1);
layout!(CUstreamMemOpWriteValueParams_st__anon1, size = 8, align = 8);

/// The C form of [`StreamMemoryBarrierFlags`](crate::driver::StreamMemoryBarrierFlags).
pub type CUstreamMemoryBarrier_flags = CUstreamMemoryBarrier_flags_enum;

/// The C form of [`StreamMemoryBarrierFlags`](crate::driver::StreamMemoryBarrierFlags).
pub type CUstreamMemoryBarrier_flags_enum = c_uint;

/// The C form of [`StreamUpdateCaptureDependenciesFlags`](crate::driver::StreamUpdateCaptureDependenciesFlags).
pub type CUstreamUpdateCaptureDependencies_flags = CUstreamUpdateCaptureDependencies_flags_enum;

/// The C form of [`StreamUpdateCaptureDependenciesFlags`](crate::driver::StreamUpdateCaptureDependenciesFlags).
pub type CUstreamUpdateCaptureDependencies_flags_enum = c_uint;

/// The C form of [`StreamWaitValueFlags`](crate::driver::StreamWaitValueFlags).
pub type CUstreamWaitValue_flags = CUstreamWaitValue_flags_enum;

/// The C form of [`StreamWaitValueFlags`](crate::driver::StreamWaitValueFlags).
pub type CUstreamWaitValue_flags_enum = c_uint;

/// The C form of [`StreamWriteValueFlags`](crate::driver::StreamWriteValueFlags).
pub type CUstreamWriteValue_flags = CUstreamWriteValue_flags_enum;

/// The C form of [`StreamWriteValueFlags`](crate::driver::StreamWriteValueFlags).
pub type CUstreamWriteValue_flags_enum = c_uint;

/// The C form of [`StreamFlags`](crate::driver::StreamFlags).
pub type CUstream_flags = CUstream_flags_enum;

/// The C form of [`StreamFlags`](crate::driver::StreamFlags).
pub type CUstream_flags_enum = c_uint;

/// The C form of [`SurfObject`](crate::driver::SurfObject).
pub type CUsurfObject = CUsurfObject_v1;

/// The C form of [`SurfObjectV1`](crate::driver::SurfObjectV1).
pub type CUsurfObject_v1 = c_ulonglong;

/// The C form of [`SurfRef`](crate::driver::SurfRef).
pub type CUsurfref = *mut CUsurfref_st;

/// The C form of [`SurfRef`](crate::driver::SurfRef).
#[repr(C)]
pub struct CUsurfref_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`TensorMapAllocClass`](crate::driver::TensorMapAllocClass).
pub type CUtensorMapAllocClass = CUtensorMapAllocClass_enum;

/// The C form of [`TensorMapAllocClass`](crate::driver::TensorMapAllocClass).
pub type CUtensorMapAllocClass_enum = c_uint;

/// The C form of [`TensorMapIm2ColWideMode`](crate::driver::TensorMapIm2ColWideMode).
pub type CUtensorMapIm2ColWideMode = CUtensorMapIm2ColWideMode_enum;

/// The C form of [`TensorMapIm2ColWideMode`](crate::driver::TensorMapIm2ColWideMode).
pub type CUtensorMapIm2ColWideMode_enum = c_uint;

/// The C form of [`TexObject`](crate::driver::TexObject).
pub type CUtexObject = CUtexObject_v1;

/// The C form of [`TexObjectV1`](crate::driver::TexObjectV1).
pub type CUtexObject_v1 = c_ulonglong;

/// The C form of [`TexRef`](crate::driver::TexRef).
pub type CUtexref = *mut CUtexref_st;

/// The C form of [`TexRef`](crate::driver::TexRef).
#[repr(C)]
pub struct CUtexref_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`UserObject`](crate::driver::UserObject).
pub type CUuserObject = *mut CUuserObject_st;

/// The C form of [`UserObjectRetainFlags`](crate::driver::UserObjectRetainFlags).
pub type CUuserObjectRetain_flags = CUuserObjectRetain_flags_enum;

/// The C form of [`UserObjectRetainFlags`](crate::driver::UserObjectRetainFlags).
pub type CUuserObjectRetain_flags_enum = c_uint;

/// The C form of [`UserObjectFlags`](crate::driver::UserObjectFlags).
pub type CUuserObject_flags = CUuserObject_flags_enum;

/// The C form of [`UserObjectFlags`](crate::driver::UserObjectFlags).
pub type CUuserObject_flags_enum = c_uint;

/// The C type `EGLImageKHR`.
pub type EGLImageKHR = *mut c_void;

/// The C type `EGLStreamKHR`.
pub type EGLStreamKHR = *mut c_void;

/// The C type `EGLSyncKHR`.
pub type EGLSyncKHR = *mut c_void;

/// The C type `EGLint`.
pub type EGLint = i32;

/// The C type `GLenum`.
pub type GLenum = c_uint;

/// The C type `GLuint`.
pub type GLuint = c_uint;

/// The C type `VdpDevice`.
pub type VdpDevice = u32;

/// The C type `VdpFuncId`.
pub type VdpFuncId = u32;

/// The C function type `VdpGetProcAddress`.
pub type VdpGetProcAddress = unsafe extern "C" fn(
    device: VdpDevice,
    id: VdpFuncId,
    function: *mut *mut c_void,
) -> VdpStatus;

/// The C type `VdpOutputSurface`.
pub type VdpOutputSurface = u32;

/// The C type `VdpStatus`.
pub type VdpStatus = c_uint;

/// The C type `VdpVideoSurface`.
pub type VdpVideoSurface = u32;

/// The C form of [`ClContextFlags`](crate::driver::ClContextFlags).
pub type cl_context_flags = cl_context_flags_enum;

/// The C form of [`ClContextFlags`](crate::driver::ClContextFlags).
pub type cl_context_flags_enum = c_uint;

/// The C form of [`ClEventFlags`](crate::driver::ClEventFlags).
pub type cl_event_flags = cl_event_flags_enum;

/// The C form of [`ClEventFlags`](crate::driver::ClEventFlags).
pub type cl_event_flags_enum = c_uint;
