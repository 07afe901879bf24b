// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`LogLevel`](crate::runtime::LogLevel).
pub type CUDAlogLevel_enum = c_uint;

/// The C form of [`ExternalMemory`](crate::runtime::ExternalMemory).
#[repr(C)]
pub struct CUexternalMemory_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ExternalSemaphore`](crate::runtime::ExternalSemaphore).
#[repr(C)]
pub struct CUexternalSemaphore_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Uuid`](crate::runtime::Uuid).
pub type CUuuid = CUuuid_st;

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

/// The C form of [`AccessPolicyWindow`](crate::runtime::AccessPolicyWindow).
#[repr(C)]
pub struct cudaAccessPolicyWindow {
    /// At offset 0.
    pub base_ptr: *mut c_void,
    /// At offset 8.
    pub num_bytes: usize,
    /// At offset 16.
    pub hitRatio: f32,
    /// At offset 20.
    pub hitProp: cudaAccessProperty,
    /// At offset 24.
    pub missProp: cudaAccessProperty,
}
copy!(cudaAccessPolicyWindow);
layout!(
    cudaAccessPolicyWindow, size = 32, align = 8, num_bytes = 8, hitRatio = 16, hitProp =
    20, missProp = 24
);

/// The C form of [`AccessProperty`](crate::runtime::AccessProperty).
pub type cudaAccessProperty = c_uint;

/// The C form of [`Array`](crate::runtime::Array).
#[repr(C)]
pub struct cudaArray {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ArrayMemoryRequirements`](crate::runtime::ArrayMemoryRequirements).
#[repr(C)]
pub struct cudaArrayMemoryRequirements {
    /// At offset 0.
    pub size: usize,
    /// At offset 8.
    pub alignment: usize,
    /// At offset 16.
    pub reserved: [c_uint; 4],
}
copy!(cudaArrayMemoryRequirements);
layout!(cudaArrayMemoryRequirements, size = 32, align = 8, alignment = 8, reserved = 16);

/// The C form of [`ArraySparseProperties`](crate::runtime::ArraySparseProperties).
#[repr(C)]
pub struct cudaArraySparseProperties {
    /// At offset 0.
    pub tileExtent: cudaArraySparseProperties__tileExtent,
    /// At offset 12.
    pub miptailFirstLevel: c_uint,
    /// At offset 16.
    pub miptailSize: c_ulonglong,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 28.
    pub reserved: [c_uint; 4],
}
copy!(cudaArraySparseProperties);
layout!(
    cudaArraySparseProperties, size = 48, align = 8, miptailFirstLevel = 12, miptailSize
    = 16, flags = 24, reserved = 28
);

/// The C form of [`ArraySparsePropertiesTileExtent`](crate::runtime::ArraySparsePropertiesTileExtent).
#[repr(C)]
pub struct cudaArraySparseProperties__tileExtent {
    /// At offset 0.
    pub width: c_uint,
    /// At offset 4.
    pub height: c_uint,
    /// At offset 8.
    pub depth: c_uint,
}
copy!(cudaArraySparseProperties__tileExtent);
layout!(
    cudaArraySparseProperties__tileExtent, size = 12, align = 4, height = 4, depth = 8
);

/// The C form of [`ArrayConst`](crate::runtime::ArrayConst).
pub type cudaArray_const_t = *const cudaArray;

/// The C form of [`Array`](crate::runtime::Array).
pub type cudaArray_t = *mut cudaArray;

/// The C form of [`AsyncCallback`](crate::runtime::AsyncCallback).
pub type cudaAsyncCallback = Option<
    unsafe extern "C" fn(
        *mut cudaAsyncNotificationInfo_t,
        *mut c_void,
        cudaAsyncCallbackHandle_t,
    ),
>;

/// The C form of [`AsyncCallbackHandle`](crate::runtime::AsyncCallbackHandle).
#[repr(C)]
pub struct cudaAsyncCallbackEntry {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`AsyncCallbackHandle`](crate::runtime::AsyncCallbackHandle).
pub type cudaAsyncCallbackHandle_t = *mut cudaAsyncCallbackEntry;

/// The C form of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
#[repr(C)]
pub struct cudaAsyncNotificationInfo {
    /// At offset 0.
    pub type_: cudaAsyncNotificationType,
    /// At offset 8.
    pub info: cudaAsyncNotificationInfo__info,
}
copy!(cudaAsyncNotificationInfo);
layout!(cudaAsyncNotificationInfo, size = 16, align = 8, info = 8);

/// The C form of [`AsyncNotificationInfoInfo`](crate::runtime::AsyncNotificationInfoInfo).
#[repr(C)]
pub union cudaAsyncNotificationInfo__info {
    /// At offset 0.
    pub overBudget: cudaAsyncNotificationInfo__info__overBudget,
}
copy!(cudaAsyncNotificationInfo__info);
layout!(cudaAsyncNotificationInfo__info, size = 8, align = 8);

/// The C form of [`AsyncNotificationInfoInfoOverBudget`](crate::runtime::AsyncNotificationInfoInfoOverBudget).
#[repr(C)]
pub struct cudaAsyncNotificationInfo__info__overBudget {
    /// At offset 0.
    pub bytesOverBudget: c_ulonglong,
}
copy!(cudaAsyncNotificationInfo__info__overBudget);
layout!(cudaAsyncNotificationInfo__info__overBudget, size = 8, align = 8);

/// The C form of [`AsyncNotificationInfo`](crate::runtime::AsyncNotificationInfo).
pub type cudaAsyncNotificationInfo_t = cudaAsyncNotificationInfo;

/// The C form of [`AsyncNotificationType`](crate::runtime::AsyncNotificationType).
pub type cudaAsyncNotificationType = cudaAsyncNotificationType_enum;

/// The C form of [`AsyncNotificationType`](crate::runtime::AsyncNotificationType).
pub type cudaAsyncNotificationType_enum = c_uint;

/// The C form of [`AtomicOperation`](crate::runtime::AtomicOperation).
pub type cudaAtomicOperation = c_uint;

/// The C form of [`AtomicOperationCapability`](crate::runtime::AtomicOperationCapability).
pub type cudaAtomicOperationCapability = c_uint;

/// The C form of [`CgScope`](crate::runtime::CgScope).
pub type cudaCGScope = c_uint;

/// The C form of [`ChannelFormatDesc`](crate::runtime::ChannelFormatDesc).
#[repr(C)]
pub struct cudaChannelFormatDesc {
    /// At offset 0.
    pub x: c_int,
    /// At offset 4.
    pub y: c_int,
    /// At offset 8.
    pub z: c_int,
    /// At offset 12.
    pub w: c_int,
    /// At offset 16.
    pub f: cudaChannelFormatKind,
}
copy!(cudaChannelFormatDesc);
layout!(cudaChannelFormatDesc, size = 20, align = 4, y = 4, z = 8, w = 12, f = 16);

/// The C form of [`ChannelFormatKind`](crate::runtime::ChannelFormatKind).
pub type cudaChannelFormatKind = c_uint;

/// The C form of [`ChildGraphNodeParams`](crate::runtime::ChildGraphNodeParams).
#[repr(C)]
pub struct cudaChildGraphNodeParams {
    /// At offset 0.
    pub graph: cudaGraph_t,
    /// At offset 8.
    pub ownership: cudaGraphChildGraphNodeOwnership,
}
copy!(cudaChildGraphNodeParams);
layout!(cudaChildGraphNodeParams, size = 16, align = 8, ownership = 8);

/// The C form of [`ClusterSchedulingPolicy`](crate::runtime::ClusterSchedulingPolicy).
pub type cudaClusterSchedulingPolicy = c_uint;

/// The C form of [`ComputeMode`](crate::runtime::ComputeMode).
pub type cudaComputeMode = c_uint;

/// The C form of [`ConditionalNodeParams`](crate::runtime::ConditionalNodeParams).
#[repr(C)]
pub struct cudaConditionalNodeParams {
    /// At offset 0.
    pub handle: cudaGraphConditionalHandle,
    /// At offset 8.
    pub type_: cudaGraphConditionalNodeType,
    /// At offset 12.
    pub size: c_uint,
    /// At offset 16.
    pub phGraph_out: *mut cudaGraph_t,
    /// At offset 24.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaConditionalNodeParams);
layout!(
    cudaConditionalNodeParams, size = 32, align = 8, type_ = 8, size = 12, phGraph_out =
    16, ctx = 24
);

/// The C form of [`DataType`](crate::runtime::DataType).
pub type cudaDataType = cudaDataType_t;

/// The C form of [`DataType`](crate::runtime::DataType).
pub type cudaDataType_t = c_uint;

/// The C form of [`DevResource`](crate::runtime::DevResource).
pub type cudaDevResource = cudaDevResource_st;

/// The C form of [`DevResourceDesc`](crate::runtime::DevResourceDesc).
pub type cudaDevResourceDesc_t = *mut CUdevResourceDesc_st;

/// The C form of [`DevResourceType`](crate::runtime::DevResourceType).
pub type cudaDevResourceType = c_uint;

/// The C form of [`DevResource`](crate::runtime::DevResource).
#[repr(C)]
pub struct cudaDevResource_st {
    /// At offset 0.
    pub type_: cudaDevResourceType,
    /// At offset 4.
    pub _internal_padding: [c_uchar; 92],
    /// At offset 96.
    pub __anon1: cudaDevResource_st__anon1,
    /// At offset 136.
    pub nextResource: *mut cudaDevResource_st,
}
copy!(cudaDevResource_st);
layout!(
    cudaDevResource_st, size = 144, align = 8, _internal_padding = 4, __anon1 = 96,
    nextResource = 136
);

/// The C form of [`DevResourceAnon1`](crate::runtime::DevResourceAnon1).
#[repr(C)]
pub union cudaDevResource_st__anon1 {
    /// At offset 0.
    pub sm: cudaDevSmResource,
    /// At offset 0.
    pub wqConfig: cudaDevWorkqueueConfigResource,
    /// At offset 0.
    pub wq: cudaDevWorkqueueResource,
    /// At offset 0.
    pub _oversize: [c_uchar; 40],
}
copy!(cudaDevResource_st__anon1);
layout!(cudaDevResource_st__anon1, size = 40, align = 4);

/// The C form of [`DevSmResource`](crate::runtime::DevSmResource).
#[repr(C)]
pub struct cudaDevSmResource {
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
copy!(cudaDevSmResource);
layout!(
    cudaDevSmResource, size = 20, align = 4, minSmPartitionSize = 4,
    smCoscheduledAlignment = 8, flags = 12, localityDomainId = 16
);

/// The C form of [`DevSmResourceGroupParams`](crate::runtime::DevSmResourceGroupParams).
pub type cudaDevSmResourceGroupParams = cudaDevSmResourceGroupParams_st;

/// The C form of [`DevSmResourceGroupParams`](crate::runtime::DevSmResourceGroupParams).
#[repr(C)]
pub struct cudaDevSmResourceGroupParams_st {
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
copy!(cudaDevSmResourceGroupParams_st);
layout!(
    cudaDevSmResourceGroupParams_st, size = 64, align = 4, coscheduledSmCount = 4,
    preferredCoscheduledSmCount = 8, flags = 12, localityDomainId = 16, reserved = 20
);

/// The C form of [`DevSmResourceGroupFlags`](crate::runtime::DevSmResourceGroupFlags).
pub type cudaDevSmResourceGroup_flags = c_uint;

/// The C form of [`DevSmResourceSplitByCountFlags`](crate::runtime::DevSmResourceSplitByCountFlags).
pub type cudaDevSmResourceSplitByCount_flags = c_uint;

/// The C form of [`DevWorkqueueConfigResource`](crate::runtime::DevWorkqueueConfigResource).
#[repr(C)]
pub struct cudaDevWorkqueueConfigResource {
    /// At offset 0.
    pub device: c_int,
    /// At offset 4.
    pub wqConcurrencyLimit: c_uint,
    /// At offset 8.
    pub sharingScope: cudaDevWorkqueueConfigScope,
}
copy!(cudaDevWorkqueueConfigResource);
layout!(
    cudaDevWorkqueueConfigResource, size = 12, align = 4, wqConcurrencyLimit = 4,
    sharingScope = 8
);

/// The C form of [`DevWorkqueueConfigScope`](crate::runtime::DevWorkqueueConfigScope).
pub type cudaDevWorkqueueConfigScope = c_uint;

/// The C form of [`DevWorkqueueResource`](crate::runtime::DevWorkqueueResource).
#[repr(C)]
pub struct cudaDevWorkqueueResource {
    /// At offset 0.
    pub reserved: [c_uchar; 40],
}
copy!(cudaDevWorkqueueResource);
layout!(cudaDevWorkqueueResource, size = 40, align = 1);

/// The C form of [`DeviceAttr`](crate::runtime::DeviceAttr).
pub type cudaDeviceAttr = c_uint;

/// The C form of [`DeviceNumaConfig`](crate::runtime::DeviceNumaConfig).
pub type cudaDeviceNumaConfig = c_uint;

/// The C form of [`DeviceP2pAttr`](crate::runtime::DeviceP2pAttr).
pub type cudaDeviceP2PAttr = c_uint;

/// The C form of [`DeviceProp`](crate::runtime::DeviceProp).
#[repr(C)]
pub struct cudaDeviceProp {
    /// At offset 0.
    pub name: [c_char; 256],
    /// At offset 256.
    pub uuid: cudaUUID_t,
    /// At offset 272.
    pub luid: [c_char; 8],
    /// At offset 280.
    pub luidDeviceNodeMask: c_uint,
    /// At offset 288.
    pub totalGlobalMem: usize,
    /// At offset 296.
    pub sharedMemPerBlock: usize,
    /// At offset 304.
    pub regsPerBlock: c_int,
    /// At offset 308.
    pub warpSize: c_int,
    /// At offset 312.
    pub memPitch: usize,
    /// At offset 320.
    pub maxThreadsPerBlock: c_int,
    /// At offset 324.
    pub maxThreadsDim: [c_int; 3],
    /// At offset 336.
    pub maxGridSize: [c_int; 3],
    /// At offset 352.
    pub totalConstMem: usize,
    /// At offset 360.
    pub major: c_int,
    /// At offset 364.
    pub minor: c_int,
    /// At offset 368.
    pub textureAlignment: usize,
    /// At offset 376.
    pub texturePitchAlignment: usize,
    /// At offset 384.
    pub multiProcessorCount: c_int,
    /// At offset 388.
    pub integrated: c_int,
    /// At offset 392.
    pub canMapHostMemory: c_int,
    /// At offset 396.
    pub maxTexture1D: c_int,
    /// At offset 400.
    pub maxTexture1DMipmap: c_int,
    /// At offset 404.
    pub maxTexture2D: [c_int; 2],
    /// At offset 412.
    pub maxTexture2DMipmap: [c_int; 2],
    /// At offset 420.
    pub maxTexture2DLinear: [c_int; 3],
    /// At offset 432.
    pub maxTexture2DGather: [c_int; 2],
    /// At offset 440.
    pub maxTexture3D: [c_int; 3],
    /// At offset 452.
    pub maxTexture3DAlt: [c_int; 3],
    /// At offset 464.
    pub maxTextureCubemap: c_int,
    /// At offset 468.
    pub maxTexture1DLayered: [c_int; 2],
    /// At offset 476.
    pub maxTexture2DLayered: [c_int; 3],
    /// At offset 488.
    pub maxTextureCubemapLayered: [c_int; 2],
    /// At offset 496.
    pub maxSurface1D: c_int,
    /// At offset 500.
    pub maxSurface2D: [c_int; 2],
    /// At offset 508.
    pub maxSurface3D: [c_int; 3],
    /// At offset 520.
    pub maxSurface1DLayered: [c_int; 2],
    /// At offset 528.
    pub maxSurface2DLayered: [c_int; 3],
    /// At offset 540.
    pub maxSurfaceCubemap: c_int,
    /// At offset 544.
    pub maxSurfaceCubemapLayered: [c_int; 2],
    /// At offset 552.
    pub surfaceAlignment: usize,
    /// At offset 560.
    pub concurrentKernels: c_int,
    /// At offset 564.
    pub ECCEnabled: c_int,
    /// At offset 568.
    pub pciBusID: c_int,
    /// At offset 572.
    pub pciDeviceID: c_int,
    /// At offset 576.
    pub pciDomainID: c_int,
    /// At offset 580.
    pub tccDriver: c_int,
    /// At offset 584.
    pub asyncEngineCount: c_int,
    /// At offset 588.
    pub unifiedAddressing: c_int,
    /// At offset 592.
    pub memoryBusWidth: c_int,
    /// At offset 596.
    pub l2CacheSize: c_int,
    /// At offset 600.
    pub persistingL2CacheMaxSize: c_int,
    /// At offset 604.
    pub maxThreadsPerMultiProcessor: c_int,
    /// At offset 608.
    pub streamPrioritiesSupported: c_int,
    /// At offset 612.
    pub globalL1CacheSupported: c_int,
    /// At offset 616.
    pub localL1CacheSupported: c_int,
    /// At offset 624.
    pub sharedMemPerMultiprocessor: usize,
    /// At offset 632.
    pub regsPerMultiprocessor: c_int,
    /// At offset 636.
    pub managedMemory: c_int,
    /// At offset 640.
    pub isMultiGpuBoard: c_int,
    /// At offset 644.
    pub multiGpuBoardGroupID: c_int,
    /// At offset 648.
    pub hostNativeAtomicSupported: c_int,
    /// At offset 652.
    pub pageableMemoryAccess: c_int,
    /// At offset 656.
    pub concurrentManagedAccess: c_int,
    /// At offset 660.
    pub computePreemptionSupported: c_int,
    /// At offset 664.
    pub canUseHostPointerForRegisteredMem: c_int,
    /// At offset 668.
    pub cooperativeLaunch: c_int,
    /// At offset 672.
    pub sharedMemPerBlockOptin: usize,
    /// At offset 680.
    pub pageableMemoryAccessUsesHostPageTables: c_int,
    /// At offset 684.
    pub directManagedMemAccessFromHost: c_int,
    /// At offset 688.
    pub maxBlocksPerMultiProcessor: c_int,
    /// At offset 692.
    pub accessPolicyMaxWindowSize: c_int,
    /// At offset 696.
    pub reservedSharedMemPerBlock: usize,
    /// At offset 704.
    pub hostRegisterSupported: c_int,
    /// At offset 708.
    pub sparseCudaArraySupported: c_int,
    /// At offset 712.
    pub hostRegisterReadOnlySupported: c_int,
    /// At offset 716.
    pub timelineSemaphoreInteropSupported: c_int,
    /// At offset 720.
    pub memoryPoolsSupported: c_int,
    /// At offset 724.
    pub gpuDirectRDMASupported: c_int,
    /// At offset 728.
    pub gpuDirectRDMAFlushWritesOptions: c_uint,
    /// At offset 732.
    pub gpuDirectRDMAWritesOrdering: c_int,
    /// At offset 736.
    pub memoryPoolSupportedHandleTypes: c_uint,
    /// At offset 740.
    pub deferredMappingCudaArraySupported: c_int,
    /// At offset 744.
    pub ipcEventSupported: c_int,
    /// At offset 748.
    pub clusterLaunch: c_int,
    /// At offset 752.
    pub unifiedFunctionPointers: c_int,
    /// At offset 756.
    pub deviceNumaConfig: c_int,
    /// At offset 760.
    pub deviceNumaId: c_int,
    /// At offset 764.
    pub mpsEnabled: c_int,
    /// At offset 768.
    pub hostNumaId: c_int,
    /// At offset 772.
    pub gpuPciDeviceID: c_uint,
    /// At offset 776.
    pub gpuPciSubsystemID: c_uint,
    /// At offset 780.
    pub hostNumaMultinodeIpcSupported: c_int,
    /// At offset 784.
    pub reserved: [c_int; 56],
}
copy!(cudaDeviceProp);
layout!(
    cudaDeviceProp, size = 1008, align = 8, uuid = 256, luid = 272, luidDeviceNodeMask =
    280, totalGlobalMem = 288, sharedMemPerBlock = 296, regsPerBlock = 304, warpSize =
    308, memPitch = 312, maxThreadsPerBlock = 320, maxThreadsDim = 324, maxGridSize =
    336, totalConstMem = 352, major = 360, minor = 364, textureAlignment = 368,
    texturePitchAlignment = 376, multiProcessorCount = 384, integrated = 388,
    canMapHostMemory = 392, maxTexture1D = 396, maxTexture1DMipmap = 400, maxTexture2D =
    404, maxTexture2DMipmap = 412, maxTexture2DLinear = 420, maxTexture2DGather = 432,
    maxTexture3D = 440, maxTexture3DAlt = 452, maxTextureCubemap = 464,
    maxTexture1DLayered = 468, maxTexture2DLayered = 476, maxTextureCubemapLayered = 488,
    maxSurface1D = 496, maxSurface2D = 500, maxSurface3D = 508, maxSurface1DLayered =
    520, maxSurface2DLayered = 528, maxSurfaceCubemap = 540, maxSurfaceCubemapLayered =
    544, surfaceAlignment = 552, concurrentKernels = 560, ECCEnabled = 564, pciBusID =
    568, pciDeviceID = 572, pciDomainID = 576, tccDriver = 580, asyncEngineCount = 584,
    unifiedAddressing = 588, memoryBusWidth = 592, l2CacheSize = 596,
    persistingL2CacheMaxSize = 600, maxThreadsPerMultiProcessor = 604,
    streamPrioritiesSupported = 608, globalL1CacheSupported = 612, localL1CacheSupported
    = 616, sharedMemPerMultiprocessor = 624, regsPerMultiprocessor = 632, managedMemory =
    636, isMultiGpuBoard = 640, multiGpuBoardGroupID = 644, hostNativeAtomicSupported =
    648, pageableMemoryAccess = 652, concurrentManagedAccess = 656,
    computePreemptionSupported = 660, canUseHostPointerForRegisteredMem = 664,
    cooperativeLaunch = 668, sharedMemPerBlockOptin = 672,
    pageableMemoryAccessUsesHostPageTables = 680, directManagedMemAccessFromHost = 684,
    maxBlocksPerMultiProcessor = 688, accessPolicyMaxWindowSize = 692,
    reservedSharedMemPerBlock = 696, hostRegisterSupported = 704,
    sparseCudaArraySupported = 708, hostRegisterReadOnlySupported = 712,
    timelineSemaphoreInteropSupported = 716, memoryPoolsSupported = 720,
    gpuDirectRDMASupported = 724, gpuDirectRDMAFlushWritesOptions = 728,
    gpuDirectRDMAWritesOrdering = 732, memoryPoolSupportedHandleTypes = 736,
    deferredMappingCudaArraySupported = 740, ipcEventSupported = 744, clusterLaunch =
    748, unifiedFunctionPointers = 752, deviceNumaConfig = 756, deviceNumaId = 760,
    mpsEnabled = 764, hostNumaId = 768, gpuPciDeviceID = 772, gpuPciSubsystemID = 776,
    hostNumaMultinodeIpcSupported = 780, reserved = 784
);

/// The C form of [`DriverEntryPointQueryResult`](crate::runtime::DriverEntryPointQueryResult).
pub type cudaDriverEntryPointQueryResult = c_uint;

/// The C form of [`EglColorFormat`](crate::runtime::EglColorFormat).
pub type cudaEglColorFormat = cudaEglColorFormat_enum;

/// The C form of [`EglColorFormat`](crate::runtime::EglColorFormat).
pub type cudaEglColorFormat_enum = c_uint;

/// The C form of [`EglFrame`](crate::runtime::EglFrame).
pub type cudaEglFrame = cudaEglFrame_st;

/// The C form of [`EglFrameType`](crate::runtime::EglFrameType).
pub type cudaEglFrameType = cudaEglFrameType_enum;

/// The C form of [`EglFrameType`](crate::runtime::EglFrameType).
pub type cudaEglFrameType_enum = c_uint;

/// The C form of [`EglFrame`](crate::runtime::EglFrame).
#[repr(C)]
pub struct cudaEglFrame_st {
    /// At offset 0.
    pub frame: cudaEglFrame_st__frame,
    /// At offset 96.
    pub planeDesc: [cudaEglPlaneDesc; 3],
    /// At offset 264.
    pub planeCount: c_uint,
    /// At offset 268.
    pub frameType: cudaEglFrameType,
    /// At offset 272.
    pub eglColorFormat: cudaEglColorFormat,
}
copy!(cudaEglFrame_st);
layout!(
    cudaEglFrame_st, size = 280, align = 8, planeDesc = 96, planeCount = 264, frameType =
    268, eglColorFormat = 272
);

/// The C form of [`EglFrameFrame`](crate::runtime::EglFrameFrame).
#[repr(C)]
pub union cudaEglFrame_st__frame {
    /// At offset 0.
    pub pArray: [cudaArray_t; 3],
    /// At offset 0.
    pub pPitch: [cudaPitchedPtr; 3],
}
copy!(cudaEglFrame_st__frame);
layout!(cudaEglFrame_st__frame, size = 96, align = 8);

/// The C form of [`EglPlaneDesc`](crate::runtime::EglPlaneDesc).
pub type cudaEglPlaneDesc = cudaEglPlaneDesc_st;

/// The C form of [`EglPlaneDesc`](crate::runtime::EglPlaneDesc).
#[repr(C)]
pub struct cudaEglPlaneDesc_st {
    /// At offset 0.
    pub width: c_uint,
    /// At offset 4.
    pub height: c_uint,
    /// At offset 8.
    pub depth: c_uint,
    /// At offset 12.
    pub pitch: c_uint,
    /// At offset 16.
    pub numChannels: c_uint,
    /// At offset 20.
    pub channelDesc: cudaChannelFormatDesc,
    /// At offset 40.
    pub reserved: [c_uint; 4],
}
copy!(cudaEglPlaneDesc_st);
layout!(
    cudaEglPlaneDesc_st, size = 56, align = 4, height = 4, depth = 8, pitch = 12,
    numChannels = 16, channelDesc = 20, reserved = 40
);

/// The C form of [`EglResourceLocationFlags`](crate::runtime::EglResourceLocationFlags).
pub type cudaEglResourceLocationFlags = cudaEglResourceLocationFlags_enum;

/// The C form of [`EglResourceLocationFlags`](crate::runtime::EglResourceLocationFlags).
pub type cudaEglResourceLocationFlags_enum = c_uint;

/// The C form of [`EglStreamConnection`](crate::runtime::EglStreamConnection).
pub type cudaEglStreamConnection = *mut CUeglStreamConnection_st;

/// The C form of [`EmulationMantissaControl`](crate::runtime::EmulationMantissaControl).
pub type cudaEmulationMantissaControl = cudaEmulationMantissaControl_t;

/// The C form of [`EmulationMantissaControl`](crate::runtime::EmulationMantissaControl).
pub type cudaEmulationMantissaControl_t = c_uint;

/// The C form of [`EmulationSpecialValuesSupport`](crate::runtime::EmulationSpecialValuesSupport).
pub type cudaEmulationSpecialValuesSupport = cudaEmulationSpecialValuesSupport_t;

/// The C form of [`EmulationSpecialValuesSupport`](crate::runtime::EmulationSpecialValuesSupport).
pub type cudaEmulationSpecialValuesSupport_t = c_uint;

/// The C form of [`EmulationStrategy`](crate::runtime::EmulationStrategy).
pub type cudaEmulationStrategy = cudaEmulationStrategy_t;

/// The C form of [`EmulationStrategy`](crate::runtime::EmulationStrategy).
pub type cudaEmulationStrategy_t = c_uint;

/// The C form of [`Status`](crate::runtime::Status).
pub type cudaError = c_uint;

/// The C form of [`Status`](crate::runtime::Status).
pub type cudaError_t = cudaError;

/// The C form of [`EventRecordNodeParams`](crate::runtime::EventRecordNodeParams).
#[repr(C)]
pub struct cudaEventRecordNodeParams {
    /// At offset 0.
    pub event: cudaEvent_t,
    /// At offset 8.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaEventRecordNodeParams);
layout!(cudaEventRecordNodeParams, size = 16, align = 8, ctx = 8);

/// The C form of [`EventWaitNodeParams`](crate::runtime::EventWaitNodeParams).
#[repr(C)]
pub struct cudaEventWaitNodeParams {
    /// At offset 0.
    pub event: cudaEvent_t,
}
copy!(cudaEventWaitNodeParams);
layout!(cudaEventWaitNodeParams, size = 8, align = 8);

/// The C form of [`Event`](crate::runtime::Event).
pub type cudaEvent_t = *mut CUevent_st;

/// The C form of [`ExecutionContext`](crate::runtime::ExecutionContext).
#[repr(C)]
pub struct cudaExecutionContext_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ExecutionContext`](crate::runtime::ExecutionContext).
pub type cudaExecutionContext_t = *mut cudaExecutionContext_st;

/// The C form of [`Extent`](crate::runtime::Extent).
#[repr(C)]
pub struct cudaExtent {
    /// At offset 0.
    pub width: usize,
    /// At offset 8.
    pub height: usize,
    /// At offset 16.
    pub depth: usize,
}
copy!(cudaExtent);
layout!(cudaExtent, size = 24, align = 8, height = 8, depth = 16);

/// The C form of [`ExternalMemoryBufferDesc`](crate::runtime::ExternalMemoryBufferDesc).
#[repr(C)]
pub struct cudaExternalMemoryBufferDesc {
    /// At offset 0.
    pub offset: c_ulonglong,
    /// At offset 8.
    pub size: c_ulonglong,
    /// At offset 16.
    pub flags: c_uint,
    /// At offset 20.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalMemoryBufferDesc);
layout!(
    cudaExternalMemoryBufferDesc, size = 88, align = 8, size = 8, flags = 16, reserved =
    20
);

/// The C form of [`ExternalMemoryHandleDesc`](crate::runtime::ExternalMemoryHandleDesc).
#[repr(C)]
pub struct cudaExternalMemoryHandleDesc {
    /// At offset 0.
    pub type_: cudaExternalMemoryHandleType,
    /// At offset 8.
    pub handle: cudaExternalMemoryHandleDesc__handle,
    /// At offset 24.
    pub size: c_ulonglong,
    /// At offset 32.
    pub flags: c_uint,
    /// At offset 36.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalMemoryHandleDesc);
layout!(
    cudaExternalMemoryHandleDesc, size = 104, align = 8, handle = 8, size = 24, flags =
    32, reserved = 36
);

/// The C form of [`ExternalMemoryHandleDescHandle`](crate::runtime::ExternalMemoryHandleDescHandle).
#[repr(C)]
pub union cudaExternalMemoryHandleDesc__handle {
    /// At offset 0.
    pub fd: c_int,
    /// At offset 0.
    pub win32: cudaExternalMemoryHandleDesc__handle__win32,
    /// At offset 0.
    pub nvSciBufObject: *const c_void,
}
copy!(cudaExternalMemoryHandleDesc__handle);
layout!(cudaExternalMemoryHandleDesc__handle, size = 16, align = 8);

/// The C form of [`ExternalMemoryHandleDescHandleWin32`](crate::runtime::ExternalMemoryHandleDescHandleWin32).
#[repr(C)]
pub struct cudaExternalMemoryHandleDesc__handle__win32 {
    /// At offset 0.
    pub handle: *mut c_void,
    /// At offset 8.
    pub name: *const c_void,
}
copy!(cudaExternalMemoryHandleDesc__handle__win32);
layout!(cudaExternalMemoryHandleDesc__handle__win32, size = 16, align = 8, name = 8);

/// The C form of [`ExternalMemoryHandleType`](crate::runtime::ExternalMemoryHandleType).
pub type cudaExternalMemoryHandleType = c_uint;

/// The C form of [`ExternalMemoryMipmappedArrayDesc`](crate::runtime::ExternalMemoryMipmappedArrayDesc).
#[repr(C)]
pub struct cudaExternalMemoryMipmappedArrayDesc {
    /// At offset 0.
    pub offset: c_ulonglong,
    /// At offset 8.
    pub formatDesc: cudaChannelFormatDesc,
    /// At offset 32.
    pub extent: cudaExtent,
    /// At offset 56.
    pub flags: c_uint,
    /// At offset 60.
    pub numLevels: c_uint,
    /// At offset 64.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalMemoryMipmappedArrayDesc);
layout!(
    cudaExternalMemoryMipmappedArrayDesc, size = 128, align = 8, formatDesc = 8, extent =
    32, flags = 56, numLevels = 60, reserved = 64
);

/// The C form of [`ExternalMemory`](crate::runtime::ExternalMemory).
pub type cudaExternalMemory_t = *mut CUexternalMemory_st;

/// The C form of [`ExternalSemaphoreHandleDesc`](crate::runtime::ExternalSemaphoreHandleDesc).
#[repr(C)]
pub struct cudaExternalSemaphoreHandleDesc {
    /// At offset 0.
    pub type_: cudaExternalSemaphoreHandleType,
    /// At offset 8.
    pub handle: cudaExternalSemaphoreHandleDesc__handle,
    /// At offset 24.
    pub flags: c_uint,
    /// At offset 28.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalSemaphoreHandleDesc);
layout!(
    cudaExternalSemaphoreHandleDesc, size = 96, align = 8, handle = 8, flags = 24,
    reserved = 28
);

/// The C form of [`ExternalSemaphoreHandleDescHandle`](crate::runtime::ExternalSemaphoreHandleDescHandle).
#[repr(C)]
pub union cudaExternalSemaphoreHandleDesc__handle {
    /// At offset 0.
    pub fd: c_int,
    /// At offset 0.
    pub win32: cudaExternalSemaphoreHandleDesc__handle__win32,
    /// At offset 0.
    pub nvSciSyncObj: *const c_void,
}
copy!(cudaExternalSemaphoreHandleDesc__handle);
layout!(cudaExternalSemaphoreHandleDesc__handle, size = 16, align = 8);

/// The C form of [`ExternalSemaphoreHandleDescHandleWin32`](crate::runtime::ExternalSemaphoreHandleDescHandleWin32).
#[repr(C)]
pub struct cudaExternalSemaphoreHandleDesc__handle__win32 {
    /// At offset 0.
    pub handle: *mut c_void,
    /// At offset 8.
    pub name: *const c_void,
}
copy!(cudaExternalSemaphoreHandleDesc__handle__win32);
layout!(cudaExternalSemaphoreHandleDesc__handle__win32, size = 16, align = 8, name = 8);

/// The C form of [`ExternalSemaphoreHandleType`](crate::runtime::ExternalSemaphoreHandleType).
pub type cudaExternalSemaphoreHandleType = c_uint;

/// The C form of [`ExternalSemaphoreSignalNodeParams`](crate::runtime::ExternalSemaphoreSignalNodeParams).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalNodeParams {
    /// At offset 0.
    pub extSemArray: *mut cudaExternalSemaphore_t,
    /// At offset 8.
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    /// At offset 16.
    pub numExtSems: c_uint,
}
copy!(cudaExternalSemaphoreSignalNodeParams);
layout!(
    cudaExternalSemaphoreSignalNodeParams, size = 24, align = 8, paramsArray = 8,
    numExtSems = 16
);

/// The C form of [`ExternalSemaphoreSignalNodeParamsV2`](crate::runtime::ExternalSemaphoreSignalNodeParamsV2).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalNodeParamsV2 {
    /// At offset 0.
    pub extSemArray: *mut cudaExternalSemaphore_t,
    /// At offset 8.
    pub paramsArray: *const cudaExternalSemaphoreSignalParams,
    /// At offset 16.
    pub numExtSems: c_uint,
    /// At offset 24.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaExternalSemaphoreSignalNodeParamsV2);
layout!(
    cudaExternalSemaphoreSignalNodeParamsV2, size = 32, align = 8, paramsArray = 8,
    numExtSems = 16, ctx = 24
);

/// The C form of [`ExternalSemaphoreSignalParams`](crate::runtime::ExternalSemaphoreSignalParams).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams {
    /// At offset 0.
    pub params: cudaExternalSemaphoreSignalParams__params,
    /// At offset 72.
    pub flags: c_uint,
    /// At offset 76.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalSemaphoreSignalParams);
layout!(
    cudaExternalSemaphoreSignalParams, size = 144, align = 8, flags = 72, reserved = 76
);

/// The C form of [`ExternalSemaphoreSignalParamsParams`](crate::runtime::ExternalSemaphoreSignalParamsParams).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams__params {
    /// At offset 0.
    pub fence: cudaExternalSemaphoreSignalParams__params__fence,
    /// At offset 8.
    pub nvSciSync: cudaExternalSemaphoreSignalParams__params__nvSciSync,
    /// At offset 16.
    pub keyedMutex: cudaExternalSemaphoreSignalParams__params__keyedMutex,
    /// At offset 24.
    pub reserved: [c_uint; 12],
}
copy!(cudaExternalSemaphoreSignalParams__params);
layout!(
    cudaExternalSemaphoreSignalParams__params, size = 72, align = 8, nvSciSync = 8,
    keyedMutex = 16, reserved = 24
);

/// The C form of [`ExternalSemaphoreSignalParamsParamsFence`](crate::runtime::ExternalSemaphoreSignalParamsParamsFence).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams__params__fence {
    /// At offset 0.
    pub value: c_ulonglong,
}
copy!(cudaExternalSemaphoreSignalParams__params__fence);
layout!(cudaExternalSemaphoreSignalParams__params__fence, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreSignalParamsParamsKeyedMutex`](crate::runtime::ExternalSemaphoreSignalParamsParamsKeyedMutex).
#[repr(C)]
pub struct cudaExternalSemaphoreSignalParams__params__keyedMutex {
    /// At offset 0.
    pub key: c_ulonglong,
}
copy!(cudaExternalSemaphoreSignalParams__params__keyedMutex);
layout!(cudaExternalSemaphoreSignalParams__params__keyedMutex, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreSignalParamsParamsNvSciSync`](crate::runtime::ExternalSemaphoreSignalParamsParamsNvSciSync).
#[repr(C)]
pub union cudaExternalSemaphoreSignalParams__params__nvSciSync {
    /// At offset 0.
    pub fence: *mut c_void,
    /// At offset 0.
    pub reserved: c_ulonglong,
}
copy!(cudaExternalSemaphoreSignalParams__params__nvSciSync);
layout!(cudaExternalSemaphoreSignalParams__params__nvSciSync, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreWaitNodeParams`](crate::runtime::ExternalSemaphoreWaitNodeParams).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitNodeParams {
    /// At offset 0.
    pub extSemArray: *mut cudaExternalSemaphore_t,
    /// At offset 8.
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    /// At offset 16.
    pub numExtSems: c_uint,
}
copy!(cudaExternalSemaphoreWaitNodeParams);
layout!(
    cudaExternalSemaphoreWaitNodeParams, size = 24, align = 8, paramsArray = 8,
    numExtSems = 16
);

/// The C form of [`ExternalSemaphoreWaitNodeParamsV2`](crate::runtime::ExternalSemaphoreWaitNodeParamsV2).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitNodeParamsV2 {
    /// At offset 0.
    pub extSemArray: *mut cudaExternalSemaphore_t,
    /// At offset 8.
    pub paramsArray: *const cudaExternalSemaphoreWaitParams,
    /// At offset 16.
    pub numExtSems: c_uint,
    /// At offset 24.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaExternalSemaphoreWaitNodeParamsV2);
layout!(
    cudaExternalSemaphoreWaitNodeParamsV2, size = 32, align = 8, paramsArray = 8,
    numExtSems = 16, ctx = 24
);

/// The C form of [`ExternalSemaphoreWaitParams`](crate::runtime::ExternalSemaphoreWaitParams).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams {
    /// At offset 0.
    pub params: cudaExternalSemaphoreWaitParams__params,
    /// At offset 72.
    pub flags: c_uint,
    /// At offset 76.
    pub reserved: [c_uint; 16],
}
copy!(cudaExternalSemaphoreWaitParams);
layout!(
    cudaExternalSemaphoreWaitParams, size = 144, align = 8, flags = 72, reserved = 76
);

/// The C form of [`ExternalSemaphoreWaitParamsParams`](crate::runtime::ExternalSemaphoreWaitParamsParams).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams__params {
    /// At offset 0.
    pub fence: cudaExternalSemaphoreWaitParams__params__fence,
    /// At offset 8.
    pub nvSciSync: cudaExternalSemaphoreWaitParams__params__nvSciSync,
    /// At offset 16.
    pub keyedMutex: cudaExternalSemaphoreWaitParams__params__keyedMutex,
    /// At offset 32.
    pub reserved: [c_uint; 10],
}
copy!(cudaExternalSemaphoreWaitParams__params);
layout!(
    cudaExternalSemaphoreWaitParams__params, size = 72, align = 8, nvSciSync = 8,
    keyedMutex = 16, reserved = 32
);

/// The C form of [`ExternalSemaphoreWaitParamsParamsFence`](crate::runtime::ExternalSemaphoreWaitParamsParamsFence).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams__params__fence {
    /// At offset 0.
    pub value: c_ulonglong,
}
copy!(cudaExternalSemaphoreWaitParams__params__fence);
layout!(cudaExternalSemaphoreWaitParams__params__fence, size = 8, align = 8);

/// The C form of [`ExternalSemaphoreWaitParamsParamsKeyedMutex`](crate::runtime::ExternalSemaphoreWaitParamsParamsKeyedMutex).
#[repr(C)]
pub struct cudaExternalSemaphoreWaitParams__params__keyedMutex {
    /// At offset 0.
    pub key: c_ulonglong,
    /// At offset 8.
    pub timeoutMs: c_uint,
}
copy!(cudaExternalSemaphoreWaitParams__params__keyedMutex);
layout!(
    cudaExternalSemaphoreWaitParams__params__keyedMutex, size = 16, align = 8, timeoutMs
    = 8
);

/// The C form of [`ExternalSemaphoreWaitParamsParamsNvSciSync`](crate::runtime::ExternalSemaphoreWaitParamsParamsNvSciSync).
#[repr(C)]
pub union cudaExternalSemaphoreWaitParams__params__nvSciSync {
    /// At offset 0.
    pub fence: *mut c_void,
    /// At offset 0.
    pub reserved: c_ulonglong,
}
copy!(cudaExternalSemaphoreWaitParams__params__nvSciSync);
layout!(cudaExternalSemaphoreWaitParams__params__nvSciSync, size = 8, align = 8);

/// The C form of [`ExternalSemaphore`](crate::runtime::ExternalSemaphore).
pub type cudaExternalSemaphore_t = *mut CUexternalSemaphore_st;

/// The C form of [`FabricOpStatusInfo`](crate::runtime::FabricOpStatusInfo).
pub type cudaFabricOpStatusInfo = c_uint;

/// The C form of [`FabricOpStatusSource`](crate::runtime::FabricOpStatusSource).
pub type cudaFabricOpStatusSource = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesOptions`](crate::runtime::FlushGpuDirectRdmaWritesOptions).
pub type cudaFlushGPUDirectRDMAWritesOptions = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesScope`](crate::runtime::FlushGpuDirectRdmaWritesScope).
pub type cudaFlushGPUDirectRDMAWritesScope = c_uint;

/// The C form of [`FlushGpuDirectRdmaWritesTarget`](crate::runtime::FlushGpuDirectRdmaWritesTarget).
pub type cudaFlushGPUDirectRDMAWritesTarget = c_uint;

/// The C form of [`FuncAttribute`](crate::runtime::FuncAttribute).
pub type cudaFuncAttribute = c_uint;

/// The C form of [`FuncAttributes`](crate::runtime::FuncAttributes).
#[repr(C)]
pub struct cudaFuncAttributes {
    /// At offset 0.
    pub sharedSizeBytes: usize,
    /// At offset 8.
    pub constSizeBytes: usize,
    /// At offset 16.
    pub localSizeBytes: usize,
    /// At offset 24.
    pub maxThreadsPerBlock: c_int,
    /// At offset 28.
    pub numRegs: c_int,
    /// At offset 32.
    pub ptxVersion: c_int,
    /// At offset 36.
    pub binaryVersion: c_int,
    /// At offset 40.
    pub cacheModeCA: c_int,
    /// At offset 44.
    pub maxDynamicSharedSizeBytes: c_int,
    /// At offset 48.
    pub preferredShmemCarveout: c_int,
    /// At offset 52.
    pub clusterDimMustBeSet: c_int,
    /// At offset 56.
    pub requiredClusterWidth: c_int,
    /// At offset 60.
    pub requiredClusterHeight: c_int,
    /// At offset 64.
    pub requiredClusterDepth: c_int,
    /// At offset 68.
    pub clusterSchedulingPolicyPreference: c_int,
    /// At offset 72.
    pub nonPortableClusterSizeAllowed: c_int,
    /// At offset 76.
    pub deviceNodeUpdateStatus: c_int,
    /// At offset 80.
    pub sharedMemoryMode: cudaSharedMemoryMode,
    /// At offset 84.
    pub reserved: [c_int; 14],
}
copy!(cudaFuncAttributes);
layout!(
    cudaFuncAttributes, size = 144, align = 8, constSizeBytes = 8, localSizeBytes = 16,
    maxThreadsPerBlock = 24, numRegs = 28, ptxVersion = 32, binaryVersion = 36,
    cacheModeCA = 40, maxDynamicSharedSizeBytes = 44, preferredShmemCarveout = 48,
    clusterDimMustBeSet = 52, requiredClusterWidth = 56, requiredClusterHeight = 60,
    requiredClusterDepth = 64, clusterSchedulingPolicyPreference = 68,
    nonPortableClusterSizeAllowed = 72, deviceNodeUpdateStatus = 76, sharedMemoryMode =
    80, reserved = 84
);

/// The C form of [`FuncCache`](crate::runtime::FuncCache).
pub type cudaFuncCache = c_uint;

/// The C form of [`Function`](crate::runtime::Function).
pub type cudaFunction_t = *mut CUfunc_st;

/// The C form of [`GlDeviceList`](crate::runtime::GlDeviceList).
pub type cudaGLDeviceList = c_uint;

/// The C form of [`GlMapFlags`](crate::runtime::GlMapFlags).
pub type cudaGLMapFlags = c_uint;

/// The C form of [`GpuDirectRdmaWritesOrdering`](crate::runtime::GpuDirectRdmaWritesOrdering).
pub type cudaGPUDirectRDMAWritesOrdering = c_uint;

/// The C form of [`GetDriverEntryPointFlags`](crate::runtime::GetDriverEntryPointFlags).
pub type cudaGetDriverEntryPointFlags = c_uint;

/// The C form of [`GraphChildGraphNodeOwnership`](crate::runtime::GraphChildGraphNodeOwnership).
pub type cudaGraphChildGraphNodeOwnership = c_int;

/// The C form of [`GraphConditionalHandle`](crate::runtime::GraphConditionalHandle).
pub type cudaGraphConditionalHandle = c_ulonglong;

/// The C form of [`GraphConditionalHandleFlags`](crate::runtime::GraphConditionalHandleFlags).
pub type cudaGraphConditionalHandleFlags = c_uint;

/// The C form of [`GraphConditionalNodeType`](crate::runtime::GraphConditionalNodeType).
pub type cudaGraphConditionalNodeType = c_uint;

/// The C form of [`GraphDebugDotFlags`](crate::runtime::GraphDebugDotFlags).
pub type cudaGraphDebugDotFlags = c_uint;

/// The C form of [`GraphDependencyType`](crate::runtime::GraphDependencyType).
pub type cudaGraphDependencyType = cudaGraphDependencyType_enum;

/// The C form of [`GraphDependencyType`](crate::runtime::GraphDependencyType).
pub type cudaGraphDependencyType_enum = c_uint;

/// The C form of [`GraphDeviceNode`](crate::runtime::GraphDeviceNode).
pub type cudaGraphDeviceNode_t = *mut CUgraphDeviceUpdatableNode_st;

/// The C form of [`GraphEdgeData`](crate::runtime::GraphEdgeData).
pub type cudaGraphEdgeData = cudaGraphEdgeData_st;

/// The C form of [`GraphEdgeData`](crate::runtime::GraphEdgeData).
#[repr(C)]
pub struct cudaGraphEdgeData_st {
    /// At offset 0.
    pub from_port: c_uchar,
    /// At offset 1.
    pub to_port: c_uchar,
    /// At offset 2.
    pub type_: c_uchar,
    /// At offset 3.
    pub reserved: [c_uchar; 5],
}
copy!(cudaGraphEdgeData_st);
layout!(cudaGraphEdgeData_st, size = 8, align = 1, to_port = 1, type_ = 2, reserved = 3);

/// The C form of [`GraphExecUpdateResult`](crate::runtime::GraphExecUpdateResult).
pub type cudaGraphExecUpdateResult = c_uint;

/// The C form of [`GraphExecUpdateResultInfo`](crate::runtime::GraphExecUpdateResultInfo).
pub type cudaGraphExecUpdateResultInfo = cudaGraphExecUpdateResultInfo_st;

/// The C form of [`GraphExecUpdateResultInfo`](crate::runtime::GraphExecUpdateResultInfo).
#[repr(C)]
pub struct cudaGraphExecUpdateResultInfo_st {
    /// At offset 0.
    pub result: cudaGraphExecUpdateResult,
    /// At offset 8.
    pub errorNode: cudaGraphNode_t,
    /// At offset 16.
    pub errorFromNode: cudaGraphNode_t,
}
copy!(cudaGraphExecUpdateResultInfo_st);
layout!(
    cudaGraphExecUpdateResultInfo_st, size = 24, align = 8, errorNode = 8, errorFromNode
    = 16
);

/// The C form of [`GraphExec`](crate::runtime::GraphExec).
pub type cudaGraphExec_t = *mut CUgraphExec_st;

/// The C form of [`GraphInstantiateFlags`](crate::runtime::GraphInstantiateFlags).
pub type cudaGraphInstantiateFlags = c_uint;

/// The C form of [`GraphInstantiateParams`](crate::runtime::GraphInstantiateParams).
pub type cudaGraphInstantiateParams = cudaGraphInstantiateParams_st;

/// The C form of [`GraphInstantiateParams`](crate::runtime::GraphInstantiateParams).
#[repr(C)]
pub struct cudaGraphInstantiateParams_st {
    /// At offset 0.
    pub flags: c_ulonglong,
    /// At offset 8.
    pub uploadStream: cudaStream_t,
    /// At offset 16.
    pub errNode_out: cudaGraphNode_t,
    /// At offset 24.
    pub result_out: cudaGraphInstantiateResult,
}
copy!(cudaGraphInstantiateParams_st);
layout!(
    cudaGraphInstantiateParams_st, size = 32, align = 8, uploadStream = 8, errNode_out =
    16, result_out = 24
);

/// The C form of [`GraphInstantiateResult`](crate::runtime::GraphInstantiateResult).
pub type cudaGraphInstantiateResult = c_uint;

/// The C form of [`GraphKernelNodeField`](crate::runtime::GraphKernelNodeField).
pub type cudaGraphKernelNodeField = c_uint;

/// The C form of [`GraphKernelNodeUpdate`](crate::runtime::GraphKernelNodeUpdate).
#[repr(C)]
pub struct cudaGraphKernelNodeUpdate {
    /// At offset 0.
    pub node: cudaGraphDeviceNode_t,
    /// At offset 8.
    pub field: cudaGraphKernelNodeField,
    /// At offset 16.
    pub updateData: cudaGraphKernelNodeUpdate__updateData,
}
copy!(cudaGraphKernelNodeUpdate);
layout!(cudaGraphKernelNodeUpdate, size = 40, align = 8, field = 8, updateData = 16);

/// The C form of [`GraphKernelNodeUpdateUpdateData`](crate::runtime::GraphKernelNodeUpdateUpdateData).
#[repr(C)]
pub union cudaGraphKernelNodeUpdate__updateData {
    /// At offset 0.
    pub gridDim: dim3,
    /// At offset 0.
    pub param: cudaGraphKernelNodeUpdate__updateData__param,
    /// At offset 0.
    pub isEnabled: c_uint,
}
copy!(cudaGraphKernelNodeUpdate__updateData);
layout!(cudaGraphKernelNodeUpdate__updateData, size = 24, align = 8);

/// The C form of [`GraphKernelNodeUpdateUpdateDataParam`](crate::runtime::GraphKernelNodeUpdateUpdateDataParam).
#[repr(C)]
pub struct cudaGraphKernelNodeUpdate__updateData__param {
    /// At offset 0.
    pub pValue: *const c_void,
    /// At offset 8.
    pub offset: usize,
    /// At offset 16.
    pub size: usize,
}
copy!(cudaGraphKernelNodeUpdate__updateData__param);
layout!(
    cudaGraphKernelNodeUpdate__updateData__param, size = 24, align = 8, offset = 8, size
    = 16
);

/// The C form of [`GraphMemAttributeType`](crate::runtime::GraphMemAttributeType).
pub type cudaGraphMemAttributeType = c_uint;

/// The C form of [`GraphNodeParams`](crate::runtime::GraphNodeParams).
#[repr(C)]
pub struct cudaGraphNodeParams {
    /// At offset 0.
    pub type_: cudaGraphNodeType,
    /// At offset 4.
    pub reserved0: [c_int; 3],
    /// At offset 16.
    pub __anon1: cudaGraphNodeParams__anon1,
    /// At offset 248.
    pub reserved2: c_longlong,
}
copy!(cudaGraphNodeParams);
layout!(
    cudaGraphNodeParams, size = 256, align = 8, reserved0 = 4, __anon1 = 16, reserved2 =
    248
);

/// The C form of [`GraphNodeParamsAnon1`](crate::runtime::GraphNodeParamsAnon1).
#[repr(C)]
pub union cudaGraphNodeParams__anon1 {
    /// At offset 0.
    pub reserved1: [c_longlong; 29],
    /// At offset 0.
    pub kernel: cudaKernelNodeParamsV2,
    /// At offset 0.
    pub memcpy: cudaMemcpyNodeParams,
    /// At offset 0.
    pub memset: cudaMemsetParamsV2,
    /// At offset 0.
    pub host: cudaHostNodeParamsV2,
    /// At offset 0.
    pub graph: cudaChildGraphNodeParams,
    /// At offset 0.
    pub eventWait: cudaEventWaitNodeParams,
    /// At offset 0.
    pub eventRecord: cudaEventRecordNodeParams,
    /// At offset 0.
    pub extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2,
    /// At offset 0.
    pub extSemWait: cudaExternalSemaphoreWaitNodeParamsV2,
    /// At offset 0.
    pub alloc: cudaMemAllocNodeParamsV2,
    /// At offset 0.
    pub free: cudaMemFreeNodeParams,
    /// At offset 0.
    pub conditional: cudaConditionalNodeParams,
    /// At offset 0.
    pub memcpyBatch: cudaMemcpyBatchNodeParams,
}
copy!(cudaGraphNodeParams__anon1);
layout!(cudaGraphNodeParams__anon1, size = 232, align = 8);

/// The C form of [`GraphNodeType`](crate::runtime::GraphNodeType).
pub type cudaGraphNodeType = c_uint;

/// The C form of [`GraphNode`](crate::runtime::GraphNode).
pub type cudaGraphNode_t = *mut CUgraphNode_st;

/// The C form of [`GraphRecaptureCallbackData`](crate::runtime::GraphRecaptureCallbackData).
#[repr(C)]
pub struct cudaGraphRecaptureCallbackData {
    /// At offset 0.
    pub callbackFunc: cudaGraphRecaptureCallback_t,
    /// At offset 8.
    pub userData: *mut c_void,
}
copy!(cudaGraphRecaptureCallbackData);
layout!(cudaGraphRecaptureCallbackData, size = 16, align = 8, userData = 8);

/// The C form of [`GraphRecaptureCallback`](crate::runtime::GraphRecaptureCallback).
pub type cudaGraphRecaptureCallback_t = Option<
    unsafe extern "C" fn(
        data: *mut c_void,
        node: cudaGraphNode_t,
        originalParams: *const cudaGraphNodeParams,
        recaptureParams: *const cudaGraphNodeParams,
        status: cudaGraphRecaptureStatus,
    ) -> cudaError_t,
>;

/// The C form of [`GraphRecaptureStatus`](crate::runtime::GraphRecaptureStatus).
pub type cudaGraphRecaptureStatus = c_uint;

/// The C form of [`Graph`](crate::runtime::Graph).
pub type cudaGraph_t = *mut CUgraph_st;

/// The C form of [`GraphicsCubeFace`](crate::runtime::GraphicsCubeFace).
pub type cudaGraphicsCubeFace = c_uint;

/// The C form of [`GraphicsMapFlags`](crate::runtime::GraphicsMapFlags).
pub type cudaGraphicsMapFlags = c_uint;

/// The C form of [`GraphicsRegisterFlags`](crate::runtime::GraphicsRegisterFlags).
pub type cudaGraphicsRegisterFlags = c_uint;

/// The C form of [`GraphicsResource`](crate::runtime::GraphicsResource).
#[repr(C)]
pub struct cudaGraphicsResource {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`GraphicsResource`](crate::runtime::GraphicsResource).
pub type cudaGraphicsResource_t = *mut cudaGraphicsResource;

/// The C form of [`HostFn`](crate::runtime::HostFn).
pub type cudaHostFn_t = Option<unsafe extern "C" fn(userData: *mut c_void)>;

/// The C form of [`HostNodeParams`](crate::runtime::HostNodeParams).
#[repr(C)]
pub struct cudaHostNodeParams {
    /// At offset 0.
    pub fn_: cudaHostFn_t,
    /// At offset 8.
    pub userData: *mut c_void,
}
copy!(cudaHostNodeParams);
layout!(cudaHostNodeParams, size = 16, align = 8, userData = 8);

/// The C form of [`HostNodeParamsV2`](crate::runtime::HostNodeParamsV2).
#[repr(C)]
pub struct cudaHostNodeParamsV2 {
    /// At offset 0.
    pub fn_: cudaHostFn_t,
    /// At offset 8.
    pub userData: *mut c_void,
    /// At offset 16.
    pub syncMode: c_uint,
    /// At offset 24.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaHostNodeParamsV2);
layout!(
    cudaHostNodeParamsV2, size = 32, align = 8, userData = 8, syncMode = 16, ctx = 24
);

/// The C form of [`HostTaskSyncMode`](crate::runtime::HostTaskSyncMode).
pub type cudaHostTaskSyncMode = c_uint;

/// The C form of [`IpcEventHandle`](crate::runtime::IpcEventHandle).
#[repr(C)]
pub struct cudaIpcEventHandle_st {
    /// At offset 0.
    pub reserved: [c_char; 64],
}
copy!(cudaIpcEventHandle_st);
layout!(cudaIpcEventHandle_st, size = 64, align = 1);

/// The C form of [`IpcEventHandle`](crate::runtime::IpcEventHandle).
pub type cudaIpcEventHandle_t = cudaIpcEventHandle_st;

/// The C form of [`IpcMemHandle`](crate::runtime::IpcMemHandle).
#[repr(C)]
pub struct cudaIpcMemHandle_st {
    /// At offset 0.
    pub reserved: [c_char; 64],
}
copy!(cudaIpcMemHandle_st);
layout!(cudaIpcMemHandle_st, size = 64, align = 1);

/// The C form of [`IpcMemHandle`](crate::runtime::IpcMemHandle).
pub type cudaIpcMemHandle_t = cudaIpcMemHandle_st;

/// The C form of [`JitOption`](crate::runtime::JitOption).
pub type cudaJitOption = c_uint;

/// The C form of [`JitCacheMode`](crate::runtime::JitCacheMode).
pub type cudaJit_CacheMode = c_uint;

/// The C form of [`JitFallback`](crate::runtime::JitFallback).
pub type cudaJit_Fallback = c_uint;

/// The C form of [`KernelFunctionType`](crate::runtime::KernelFunctionType).
pub type cudaKernelFunctionType = c_uint;

/// The C form of [`KernelNodeAttrId`](crate::runtime::KernelNodeAttrId).
pub type cudaKernelNodeAttrID = cudaLaunchAttributeID;

/// The C form of [`KernelNodeAttrValue`](crate::runtime::KernelNodeAttrValue).
pub type cudaKernelNodeAttrValue = cudaLaunchAttributeValue;

/// The C form of [`KernelNodeParams`](crate::runtime::KernelNodeParams).
#[repr(C)]
pub struct cudaKernelNodeParams {
    /// At offset 0.
    pub func: *mut c_void,
    /// At offset 8.
    pub gridDim: dim3,
    /// At offset 20.
    pub blockDim: dim3,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub kernelParams: *mut *mut c_void,
    /// At offset 48.
    pub extra: *mut *mut c_void,
}
copy!(cudaKernelNodeParams);
layout!(
    cudaKernelNodeParams, size = 56, align = 8, gridDim = 8, blockDim = 20,
    sharedMemBytes = 32, kernelParams = 40, extra = 48
);

/// The C form of [`KernelNodeParamsV2`](crate::runtime::KernelNodeParamsV2).
#[repr(C)]
pub struct cudaKernelNodeParamsV2 {
    /// At offset 0.
    pub __anon1: cudaKernelNodeParamsV2__anon1,
    /// At offset 8.
    pub gridDim: dim3,
    /// At offset 20.
    pub blockDim: dim3,
    /// At offset 32.
    pub sharedMemBytes: c_uint,
    /// At offset 40.
    pub kernelParams: *mut *mut c_void,
    /// At offset 48.
    pub extra: *mut *mut c_void,
    /// At offset 56.
    pub ctx: cudaExecutionContext_t,
    /// At offset 64.
    pub functionType: cudaKernelFunctionType,
}
copy!(cudaKernelNodeParamsV2);
layout!(
    cudaKernelNodeParamsV2, size = 72, align = 8, gridDim = 8, blockDim = 20,
    sharedMemBytes = 32, kernelParams = 40, extra = 48, ctx = 56, functionType = 64
);

/// The C form of [`KernelNodeParamsV2Anon1`](crate::runtime::KernelNodeParamsV2Anon1).
#[repr(C)]
pub union cudaKernelNodeParamsV2__anon1 {
    /// At offset 0.
    pub func: *mut c_void,
    /// At offset 0.
    pub kern: cudaKernel_t,
    /// At offset 0.
    pub cuFunc: cudaFunction_t,
}
copy!(cudaKernelNodeParamsV2__anon1);
layout!(cudaKernelNodeParamsV2__anon1, size = 8, align = 8);

/// The C form of [`Kernel`](crate::runtime::Kernel).
pub type cudaKernel_t = *mut CUkern_st;

/// The C form of [`LaunchAttribute`](crate::runtime::LaunchAttribute).
pub type cudaLaunchAttribute = cudaLaunchAttribute_st;

/// The C form of [`LaunchAttributeId`](crate::runtime::LaunchAttributeId).
pub type cudaLaunchAttributeID = c_uint;

/// The C form of [`LaunchAttributePortableClusterMode`](crate::runtime::LaunchAttributePortableClusterMode).
pub type cudaLaunchAttributePortableClusterMode = c_uint;

/// The C form of [`LaunchAttributeValue`](crate::runtime::LaunchAttributeValue).
#[repr(C)]
pub union cudaLaunchAttributeValue {
    /// At offset 0.
    pub pad: [c_char; 64],
    /// At offset 0.
    pub accessPolicyWindow: cudaAccessPolicyWindow,
    /// At offset 0.
    pub cooperative: c_int,
    /// At offset 0.
    pub syncPolicy: cudaSynchronizationPolicy,
    /// At offset 0.
    pub clusterDim: cudaLaunchAttributeValue__clusterDim,
    /// At offset 0.
    pub clusterSchedulingPolicyPreference: cudaClusterSchedulingPolicy,
    /// At offset 0.
    pub programmaticStreamSerializationAllowed: c_int,
    /// At offset 0.
    pub programmaticEvent: cudaLaunchAttributeValue__programmaticEvent,
    /// At offset 0.
    pub priority: c_int,
    /// At offset 0.
    pub memSyncDomainMap: cudaLaunchMemSyncDomainMap,
    /// At offset 0.
    pub memSyncDomain: cudaLaunchMemSyncDomain,
    /// At offset 0.
    pub preferredClusterDim: cudaLaunchAttributeValue__preferredClusterDim,
    /// At offset 0.
    pub launchCompletionEvent: cudaLaunchAttributeValue__launchCompletionEvent,
    /// At offset 0.
    pub deviceUpdatableKernelNode: cudaLaunchAttributeValue__deviceUpdatableKernelNode,
    /// At offset 0.
    pub sharedMemCarveout: c_uint,
    /// At offset 0.
    pub nvlinkUtilCentricScheduling: c_uint,
    /// At offset 0.
    pub portableClusterSizeMode: cudaLaunchAttributePortableClusterMode,
    /// At offset 0.
    pub sharedMemoryMode: cudaSharedMemoryMode,
}
copy!(cudaLaunchAttributeValue);
layout!(cudaLaunchAttributeValue, size = 64, align = 8);

/// The C form of [`LaunchAttributeValueClusterDim`](crate::runtime::LaunchAttributeValueClusterDim).
#[repr(C)]
pub struct cudaLaunchAttributeValue__clusterDim {
    /// At offset 0.
    pub x: c_uint,
    /// At offset 4.
    pub y: c_uint,
    /// At offset 8.
    pub z: c_uint,
}
copy!(cudaLaunchAttributeValue__clusterDim);
layout!(cudaLaunchAttributeValue__clusterDim, size = 12, align = 4, y = 4, z = 8);

/// The C form of [`LaunchAttributeValueDeviceUpdatableKernelNode`](crate::runtime::LaunchAttributeValueDeviceUpdatableKernelNode).
#[repr(C)]
pub struct cudaLaunchAttributeValue__deviceUpdatableKernelNode {
    /// At offset 0.
    pub deviceUpdatable: c_int,
    /// At offset 8.
    pub devNode: cudaGraphDeviceNode_t,
}
copy!(cudaLaunchAttributeValue__deviceUpdatableKernelNode);
layout!(
    cudaLaunchAttributeValue__deviceUpdatableKernelNode, size = 16, align = 8, devNode =
    8
);

/// The C form of [`LaunchAttributeValueLaunchCompletionEvent`](crate::runtime::LaunchAttributeValueLaunchCompletionEvent).
#[repr(C)]
pub struct cudaLaunchAttributeValue__launchCompletionEvent {
    /// At offset 0.
    pub event: cudaEvent_t,
    /// At offset 8.
    pub flags: c_int,
}
copy!(cudaLaunchAttributeValue__launchCompletionEvent);
layout!(
    cudaLaunchAttributeValue__launchCompletionEvent, size = 16, align = 8, flags = 8
);

/// The C form of [`LaunchAttributeValuePreferredClusterDim`](crate::runtime::LaunchAttributeValuePreferredClusterDim).
#[repr(C)]
pub struct cudaLaunchAttributeValue__preferredClusterDim {
    /// At offset 0.
    pub x: c_uint,
    /// At offset 4.
    pub y: c_uint,
    /// At offset 8.
    pub z: c_uint,
}
copy!(cudaLaunchAttributeValue__preferredClusterDim);
layout!(
    cudaLaunchAttributeValue__preferredClusterDim, size = 12, align = 4, y = 4, z = 8
);

/// The C form of [`LaunchAttributeValueProgrammaticEvent`](crate::runtime::LaunchAttributeValueProgrammaticEvent).
#[repr(C)]
pub struct cudaLaunchAttributeValue__programmaticEvent {
    /// At offset 0.
    pub event: cudaEvent_t,
    /// At offset 8.
    pub flags: c_int,
    /// At offset 12.
    pub triggerAtBlockStart: c_int,
}
copy!(cudaLaunchAttributeValue__programmaticEvent);
layout!(
    cudaLaunchAttributeValue__programmaticEvent, size = 16, align = 8, flags = 8,
    triggerAtBlockStart = 12
);

/// The C form of [`LaunchAttribute`](crate::runtime::LaunchAttribute).
#[repr(C)]
pub struct cudaLaunchAttribute_st {
    /// At offset 0.
    pub id: cudaLaunchAttributeID,
    /// At offset 4.
    pub pad: [c_char; 4],
    /// At offset 8.
    pub val: cudaLaunchAttributeValue,
}
copy!(cudaLaunchAttribute_st);
layout!(cudaLaunchAttribute_st, size = 72, align = 8, pad = 4, val = 8);

/// The C form of [`LaunchConfig`](crate::runtime::LaunchConfig).
#[repr(C)]
pub struct cudaLaunchConfig_st {
    /// At offset 0.
    pub gridDim: dim3,
    /// At offset 12.
    pub blockDim: dim3,
    /// At offset 24.
    pub dynamicSmemBytes: usize,
    /// At offset 32.
    pub stream: cudaStream_t,
    /// At offset 40.
    pub attrs: *mut cudaLaunchAttribute,
    /// At offset 48.
    pub numAttrs: c_uint,
}
copy!(cudaLaunchConfig_st);
layout!(
    cudaLaunchConfig_st, size = 56, align = 8, blockDim = 12, dynamicSmemBytes = 24,
    stream = 32, attrs = 40, numAttrs = 48
);

/// The C form of [`LaunchConfig`](crate::runtime::LaunchConfig).
pub type cudaLaunchConfig_t = cudaLaunchConfig_st;

/// The C form of [`LaunchMemSyncDomain`](crate::runtime::LaunchMemSyncDomain).
pub type cudaLaunchMemSyncDomain = c_uint;

/// The C form of [`LaunchMemSyncDomainMap`](crate::runtime::LaunchMemSyncDomainMap).
pub type cudaLaunchMemSyncDomainMap = cudaLaunchMemSyncDomainMap_st;

/// The C form of [`LaunchMemSyncDomainMap`](crate::runtime::LaunchMemSyncDomainMap).
#[repr(C)]
pub struct cudaLaunchMemSyncDomainMap_st {
    /// At offset 0.
    pub default_: c_uchar,
    /// At offset 1.
    pub remote: c_uchar,
}
copy!(cudaLaunchMemSyncDomainMap_st);
layout!(cudaLaunchMemSyncDomainMap_st, size = 2, align = 1, remote = 1);

/// The C form of [`LibraryOption`](crate::runtime::LibraryOption).
pub type cudaLibraryOption = c_uint;

/// The C form of [`Library`](crate::runtime::Library).
pub type cudaLibrary_t = *mut CUlib_st;

/// The C form of [`Limit`](crate::runtime::Limit).
pub type cudaLimit = c_uint;

/// The C form of [`LogIterator`](crate::runtime::LogIterator).
pub type cudaLogIterator = c_uint;

/// The C form of [`LogLevel`](crate::runtime::LogLevel).
pub type cudaLogLevel = CUDAlogLevel_enum;

/// The C form of [`LogsCallbackHandle`](crate::runtime::LogsCallbackHandle).
pub type cudaLogsCallbackHandle = *mut CUlogsCallbackEntry_st;

/// The C form of [`LogsCallback`](crate::runtime::LogsCallback).
pub type cudaLogsCallback_t = Option<
    unsafe extern "C" fn(
        data: *mut c_void,
        logLevel: cudaLogLevel,
        message: *mut c_char,
        length: usize,
    ),
>;

/// The C form of [`MemAccessDesc`](crate::runtime::MemAccessDesc).
#[repr(C)]
pub struct cudaMemAccessDesc {
    /// At offset 0.
    pub location: cudaMemLocation,
    /// At offset 8.
    pub flags: cudaMemAccessFlags,
}
copy!(cudaMemAccessDesc);
layout!(cudaMemAccessDesc, size = 12, align = 4, flags = 8);

/// The C form of [`MemAccessFlags`](crate::runtime::MemAccessFlags).
pub type cudaMemAccessFlags = c_uint;

/// The C form of [`MemAllocNodeParams`](crate::runtime::MemAllocNodeParams).
#[repr(C)]
pub struct cudaMemAllocNodeParams {
    /// At offset 0.
    pub poolProps: cudaMemPoolProps,
    /// At offset 88.
    pub accessDescs: *const cudaMemAccessDesc,
    /// At offset 96.
    pub accessDescCount: usize,
    /// At offset 104.
    pub bytesize: usize,
    /// At offset 112.
    pub dptr: *mut c_void,
}
copy!(cudaMemAllocNodeParams);
layout!(
    cudaMemAllocNodeParams, size = 120, align = 8, accessDescs = 88, accessDescCount =
    96, bytesize = 104, dptr = 112
);

/// The C form of [`MemAllocNodeParamsV2`](crate::runtime::MemAllocNodeParamsV2).
#[repr(C)]
pub struct cudaMemAllocNodeParamsV2 {
    /// At offset 0.
    pub poolProps: cudaMemPoolProps,
    /// At offset 88.
    pub accessDescs: *const cudaMemAccessDesc,
    /// At offset 96.
    pub accessDescCount: usize,
    /// At offset 104.
    pub bytesize: usize,
    /// At offset 112.
    pub dptr: *mut c_void,
}
copy!(cudaMemAllocNodeParamsV2);
layout!(
    cudaMemAllocNodeParamsV2, size = 120, align = 8, accessDescs = 88, accessDescCount =
    96, bytesize = 104, dptr = 112
);

/// The C form of [`MemAllocationHandleType`](crate::runtime::MemAllocationHandleType).
pub type cudaMemAllocationHandleType = c_uint;

/// The C form of [`MemAllocationType`](crate::runtime::MemAllocationType).
pub type cudaMemAllocationType = c_uint;

/// The C form of [`MemFabricHandle`](crate::runtime::MemFabricHandle).
#[repr(C)]
pub struct cudaMemFabricHandle_st {
    /// At offset 0.
    pub reserved: [c_char; 64],
}
copy!(cudaMemFabricHandle_st);
layout!(cudaMemFabricHandle_st, size = 64, align = 1);

/// The C form of [`MemFabricHandle`](crate::runtime::MemFabricHandle).
pub type cudaMemFabricHandle_t = cudaMemFabricHandle_st;

/// The C form of [`MemFreeNodeParams`](crate::runtime::MemFreeNodeParams).
#[repr(C)]
pub struct cudaMemFreeNodeParams {
    /// At offset 0.
    pub dptr: *mut c_void,
}
copy!(cudaMemFreeNodeParams);
layout!(cudaMemFreeNodeParams, size = 8, align = 8);

/// The C form of [`MemLocation`](crate::runtime::MemLocation).
#[repr(C)]
pub struct cudaMemLocation {
    /// At offset 0.
    pub type_: cudaMemLocationType,
    /// At offset 4.
    pub __anon1: cudaMemLocation__anon1,
}
copy!(cudaMemLocation);
layout!(cudaMemLocation, size = 8, align = 4, __anon1 = 4);

/// The C form of [`MemLocationType`](crate::runtime::MemLocationType).
pub type cudaMemLocationType = c_uint;

/// The C form of [`MemLocationAnon1`](crate::runtime::MemLocationAnon1).
#[repr(C)]
pub union cudaMemLocation__anon1 {
    /// At offset 0.
    pub id: c_int,
    /// At offset 0.
    pub localized: cudaMemLocation__anon1__localized,
}
copy!(cudaMemLocation__anon1);
layout!(cudaMemLocation__anon1, size = 4, align = 4);

/// The C form of [`MemLocationAnon1Localized`](crate::runtime::MemLocationAnon1Localized).
#[repr(C)]
pub struct cudaMemLocation__anon1__localized {
    /// At offset 0.
    pub deviceId: c_uchar,
    /// At offset 1.
    pub localityDomainId: c_uchar,
}
copy!(cudaMemLocation__anon1__localized);
layout!(cudaMemLocation__anon1__localized, size = 2, align = 1, localityDomainId = 1);

/// The C form of [`MemPoolAttr`](crate::runtime::MemPoolAttr).
pub type cudaMemPoolAttr = c_uint;

/// The C form of [`MemPoolProps`](crate::runtime::MemPoolProps).
#[repr(C)]
pub struct cudaMemPoolProps {
    /// At offset 0.
    pub allocType: cudaMemAllocationType,
    /// At offset 4.
    pub handleTypes: cudaMemAllocationHandleType,
    /// At offset 8.
    pub location: cudaMemLocation,
    /// At offset 16.
    pub win32SecurityAttributes: *mut c_void,
    /// At offset 24.
    pub maxSize: usize,
    /// At offset 32.
    pub usage: c_ushort,
    /// At offset 34.
    pub reserved: [c_uchar; 53],
    /// At offset 87.
    pub reserved1: c_uchar,
}
copy!(cudaMemPoolProps);
layout!(
    cudaMemPoolProps, size = 88, align = 8, handleTypes = 4, location = 8,
    win32SecurityAttributes = 16, maxSize = 24, usage = 32, reserved = 34, reserved1 = 87
);

/// The C form of [`MemPoolPtrExportData`](crate::runtime::MemPoolPtrExportData).
#[repr(C)]
pub struct cudaMemPoolPtrExportData {
    /// At offset 0.
    pub reserved: [c_uchar; 64],
}
copy!(cudaMemPoolPtrExportData);
layout!(cudaMemPoolPtrExportData, size = 64, align = 1);

/// The C form of [`MemPool`](crate::runtime::MemPool).
pub type cudaMemPool_t = *mut CUmemPoolHandle_st;

/// The C form of [`MemRangeAttribute`](crate::runtime::MemRangeAttribute).
pub type cudaMemRangeAttribute = c_uint;

/// The C form of [`Memcpy3dBatchOp`](crate::runtime::Memcpy3dBatchOp).
#[repr(C)]
pub struct cudaMemcpy3DBatchOp {
    /// At offset 0.
    pub src: cudaMemcpy3DOperand,
    /// At offset 40.
    pub dst: cudaMemcpy3DOperand,
    /// At offset 80.
    pub extent: cudaExtent,
    /// At offset 104.
    pub srcAccessOrder: cudaMemcpySrcAccessOrder,
    /// At offset 108.
    pub flags: c_uint,
}
copy!(cudaMemcpy3DBatchOp);
layout!(
    cudaMemcpy3DBatchOp, size = 112, align = 8, dst = 40, extent = 80, srcAccessOrder =
    104, flags = 108
);

/// The C form of [`Memcpy3dOperand`](crate::runtime::Memcpy3dOperand).
#[repr(C)]
pub struct cudaMemcpy3DOperand {
    /// At offset 0.
    pub type_: cudaMemcpy3DOperandType,
    /// At offset 8.
    pub op: cudaMemcpy3DOperand__op,
}
copy!(cudaMemcpy3DOperand);
layout!(cudaMemcpy3DOperand, size = 40, align = 8, op = 8);

/// The C form of [`Memcpy3dOperandType`](crate::runtime::Memcpy3dOperandType).
pub type cudaMemcpy3DOperandType = c_uint;

/// The C form of [`Memcpy3dOperandOp`](crate::runtime::Memcpy3dOperandOp).
#[repr(C)]
pub union cudaMemcpy3DOperand__op {
    /// At offset 0.
    pub ptr: cudaMemcpy3DOperand__op__ptr,
    /// At offset 0.
    pub array: cudaMemcpy3DOperand__op__array,
}
copy!(cudaMemcpy3DOperand__op);
layout!(cudaMemcpy3DOperand__op, size = 32, align = 8);

/// The C form of [`Memcpy3dOperandOpArray`](crate::runtime::Memcpy3dOperandOpArray).
#[repr(C)]
pub struct cudaMemcpy3DOperand__op__array {
    /// At offset 0.
    pub array: cudaArray_t,
    /// At offset 8.
    pub offset: cudaOffset3D,
}
copy!(cudaMemcpy3DOperand__op__array);
layout!(cudaMemcpy3DOperand__op__array, size = 32, align = 8, offset = 8);

/// The C form of [`Memcpy3dOperandOpPtr`](crate::runtime::Memcpy3dOperandOpPtr).
#[repr(C)]
pub struct cudaMemcpy3DOperand__op__ptr {
    /// At offset 0.
    pub ptr: *mut c_void,
    /// At offset 8.
    pub rowLength: usize,
    /// At offset 16.
    pub layerHeight: usize,
    /// At offset 24.
    pub locHint: cudaMemLocation,
}
copy!(cudaMemcpy3DOperand__op__ptr);
layout!(
    cudaMemcpy3DOperand__op__ptr, size = 32, align = 8, rowLength = 8, layerHeight = 16,
    locHint = 24
);

/// The C form of [`Memcpy3dParms`](crate::runtime::Memcpy3dParms).
#[repr(C)]
pub struct cudaMemcpy3DParms {
    /// At offset 0.
    pub srcArray: cudaArray_t,
    /// At offset 8.
    pub srcPos: cudaPos,
    /// At offset 32.
    pub srcPtr: cudaPitchedPtr,
    /// At offset 64.
    pub dstArray: cudaArray_t,
    /// At offset 72.
    pub dstPos: cudaPos,
    /// At offset 96.
    pub dstPtr: cudaPitchedPtr,
    /// At offset 128.
    pub extent: cudaExtent,
    /// At offset 152.
    pub kind: cudaMemcpyKind,
}
copy!(cudaMemcpy3DParms);
layout!(
    cudaMemcpy3DParms, size = 160, align = 8, srcPos = 8, srcPtr = 32, dstArray = 64,
    dstPos = 72, dstPtr = 96, extent = 128, kind = 152
);

/// The C form of [`Memcpy3dPeerParms`](crate::runtime::Memcpy3dPeerParms).
#[repr(C)]
pub struct cudaMemcpy3DPeerParms {
    /// At offset 0.
    pub srcArray: cudaArray_t,
    /// At offset 8.
    pub srcPos: cudaPos,
    /// At offset 32.
    pub srcPtr: cudaPitchedPtr,
    /// At offset 64.
    pub srcDevice: c_int,
    /// At offset 72.
    pub dstArray: cudaArray_t,
    /// At offset 80.
    pub dstPos: cudaPos,
    /// At offset 104.
    pub dstPtr: cudaPitchedPtr,
    /// At offset 136.
    pub dstDevice: c_int,
    /// At offset 144.
    pub extent: cudaExtent,
}
copy!(cudaMemcpy3DPeerParms);
layout!(
    cudaMemcpy3DPeerParms, size = 168, align = 8, srcPos = 8, srcPtr = 32, srcDevice =
    64, dstArray = 72, dstPos = 80, dstPtr = 104, dstDevice = 136, extent = 144
);

/// The C form of [`MemcpyAttributes`](crate::runtime::MemcpyAttributes).
#[repr(C)]
pub struct cudaMemcpyAttributes {
    /// At offset 0.
    pub srcAccessOrder: cudaMemcpySrcAccessOrder,
    /// At offset 4.
    pub srcLocHint: cudaMemLocation,
    /// At offset 12.
    pub dstLocHint: cudaMemLocation,
    /// At offset 20.
    pub flags: c_uint,
}
copy!(cudaMemcpyAttributes);
layout!(
    cudaMemcpyAttributes, size = 24, align = 4, srcLocHint = 4, dstLocHint = 12, flags =
    20
);

/// The C form of [`MemcpyBatchNodeParams`](crate::runtime::MemcpyBatchNodeParams).
#[repr(C)]
pub struct cudaMemcpyBatchNodeParams {
    /// At offset 0.
    pub count: usize,
    /// At offset 8.
    pub dsts: *mut *mut c_void,
    /// At offset 16.
    pub srcs: *mut *mut c_void,
    /// At offset 24.
    pub sizes: *mut usize,
    /// At offset 32.
    pub attrs: *mut cudaMemcpyAttributes,
    /// At offset 40.
    pub attrsIdxs: *mut usize,
    /// At offset 48.
    pub numAttrs: usize,
    /// At offset 56.
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaMemcpyBatchNodeParams);
layout!(
    cudaMemcpyBatchNodeParams, size = 64, align = 8, dsts = 8, srcs = 16, sizes = 24,
    attrs = 32, attrsIdxs = 40, numAttrs = 48, ctx = 56
);

/// The C form of [`MemcpyFlags`](crate::runtime::MemcpyFlags).
pub type cudaMemcpyFlags = c_uint;

/// The C form of [`MemcpyKind`](crate::runtime::MemcpyKind).
pub type cudaMemcpyKind = c_uint;

/// The C form of [`MemcpyNodeParams`](crate::runtime::MemcpyNodeParams).
#[repr(C)]
pub struct cudaMemcpyNodeParams {
    /// At offset 0.
    pub flags: c_int,
    /// At offset 4.
    pub reserved: c_int,
    /// At offset 8.
    pub ctx: cudaExecutionContext_t,
    /// At offset 16.
    pub copyParams: cudaMemcpy3DParms,
}
copy!(cudaMemcpyNodeParams);
layout!(
    cudaMemcpyNodeParams, size = 176, align = 8, reserved = 4, ctx = 8, copyParams = 16
);

/// The C form of [`MemcpySrcAccessOrder`](crate::runtime::MemcpySrcAccessOrder).
pub type cudaMemcpySrcAccessOrder = c_uint;

/// The C form of [`MemoryAdvise`](crate::runtime::MemoryAdvise).
pub type cudaMemoryAdvise = c_uint;

/// The C form of [`MemoryType`](crate::runtime::MemoryType).
pub type cudaMemoryType = c_uint;

/// The C form of [`MemsetParams`](crate::runtime::MemsetParams).
#[repr(C)]
pub struct cudaMemsetParams {
    /// At offset 0.
    pub dst: *mut c_void,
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
copy!(cudaMemsetParams);
layout!(
    cudaMemsetParams, size = 40, align = 8, pitch = 8, value = 16, elementSize = 20,
    width = 24, height = 32
);

/// The C form of [`MemsetParamsV2`](crate::runtime::MemsetParamsV2).
#[repr(C)]
pub struct cudaMemsetParamsV2 {
    /// At offset 0.
    pub dst: *mut c_void,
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
    pub ctx: cudaExecutionContext_t,
}
copy!(cudaMemsetParamsV2);
layout!(
    cudaMemsetParamsV2, size = 48, align = 8, pitch = 8, value = 16, elementSize = 20,
    width = 24, height = 32, ctx = 40
);

/// The C form of [`MipmappedArray`](crate::runtime::MipmappedArray).
#[repr(C)]
pub struct cudaMipmappedArray {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`MipmappedArrayConst`](crate::runtime::MipmappedArrayConst).
pub type cudaMipmappedArray_const_t = *const cudaMipmappedArray;

/// The C form of [`MipmappedArray`](crate::runtime::MipmappedArray).
pub type cudaMipmappedArray_t = *mut cudaMipmappedArray;

/// The C form of [`Offset3d`](crate::runtime::Offset3d).
#[repr(C)]
pub struct cudaOffset3D {
    /// At offset 0.
    pub x: usize,
    /// At offset 8.
    pub y: usize,
    /// At offset 16.
    pub z: usize,
}
copy!(cudaOffset3D);
layout!(cudaOffset3D, size = 24, align = 8, y = 8, z = 16);

/// The C form of [`PitchedPtr`](crate::runtime::PitchedPtr).
#[repr(C)]
pub struct cudaPitchedPtr {
    /// At offset 0.
    pub ptr: *mut c_void,
    /// At offset 8.
    pub pitch: usize,
    /// At offset 16.
    pub xsize: usize,
    /// At offset 24.
    pub ysize: usize,
}
copy!(cudaPitchedPtr);
layout!(cudaPitchedPtr, size = 32, align = 8, pitch = 8, xsize = 16, ysize = 24);

/// The C form of [`PointerAttributes`](crate::runtime::PointerAttributes).
#[repr(C)]
pub struct cudaPointerAttributes {
    /// At offset 0.
    pub type_: cudaMemoryType,
    /// At offset 4.
    pub device: c_int,
    /// At offset 8.
    pub devicePointer: *mut c_void,
    /// At offset 16.
    pub hostPointer: *mut c_void,
    /// At offset 24.
    pub __anon1: cudaPointerAttributes__anon1,
    /// At offset 32.
    pub reserved: [c_long; 7],
}
copy!(cudaPointerAttributes);
layout!(
    long cudaPointerAttributes, size = 88, align = 8, device = 4, devicePointer = 8,
    hostPointer = 16, __anon1 = 24, reserved = 32
);

/// The C form of [`PointerAttributesAnon1`](crate::runtime::PointerAttributesAnon1).
#[repr(C)]
pub union cudaPointerAttributes__anon1 {
    /// At offset 0.
    pub localityDomainOrdinal: c_int,
    /// At offset 0.
    pub unused: c_long,
}
copy!(cudaPointerAttributes__anon1);
layout!(long cudaPointerAttributes__anon1, size = 8, align = 8);

/// The C form of [`Pos`](crate::runtime::Pos).
#[repr(C)]
pub struct cudaPos {
    /// At offset 0.
    pub x: usize,
    /// At offset 8.
    pub y: usize,
    /// At offset 16.
    pub z: usize,
}
copy!(cudaPos);
layout!(cudaPos, size = 24, align = 8, y = 8, z = 16);

/// The C form of [`ResourceDesc`](crate::runtime::ResourceDesc).
#[repr(C)]
pub struct cudaResourceDesc {
    /// At offset 0.
    pub resType: cudaResourceType,
    /// At offset 8.
    pub res: cudaResourceDesc__res,
    /// At offset 136.
    pub flags: c_uint,
}
copy!(cudaResourceDesc);
layout!(cudaResourceDesc, size = 144, align = 8, res = 8, flags = 136);

/// The C form of [`ResourceDescRes`](crate::runtime::ResourceDescRes).
#[repr(C)]
pub union cudaResourceDesc__res {
    /// At offset 0.
    pub array: cudaResourceDesc__res__array,
    /// At offset 0.
    pub mipmap: cudaResourceDesc__res__mipmap,
    /// At offset 0.
    pub linear: cudaResourceDesc__res__linear,
    /// At offset 0.
    pub pitch2D: cudaResourceDesc__res__pitch2D,
    /// At offset 0.
    pub reserved: cudaResourceDesc__res__reserved,
}
copy!(cudaResourceDesc__res);
layout!(cudaResourceDesc__res, size = 128, align = 8);

/// The C form of [`ResourceDescResArray`](crate::runtime::ResourceDescResArray).
#[repr(C)]
pub struct cudaResourceDesc__res__array {
    /// At offset 0.
    pub array: cudaArray_t,
}
copy!(cudaResourceDesc__res__array);
layout!(cudaResourceDesc__res__array, size = 8, align = 8);

/// The C form of [`ResourceDescResLinear`](crate::runtime::ResourceDescResLinear).
#[repr(C)]
pub struct cudaResourceDesc__res__linear {
    /// At offset 0.
    pub devPtr: *mut c_void,
    /// At offset 8.
    pub desc: cudaChannelFormatDesc,
    /// At offset 32.
    pub sizeInBytes: usize,
}
copy!(cudaResourceDesc__res__linear);
layout!(cudaResourceDesc__res__linear, size = 40, align = 8, desc = 8, sizeInBytes = 32);

/// The C form of [`ResourceDescResMipmap`](crate::runtime::ResourceDescResMipmap).
#[repr(C)]
pub struct cudaResourceDesc__res__mipmap {
    /// At offset 0.
    pub mipmap: cudaMipmappedArray_t,
}
copy!(cudaResourceDesc__res__mipmap);
layout!(cudaResourceDesc__res__mipmap, size = 8, align = 8);

/// The C form of [`ResourceDescResPitch2d`](crate::runtime::ResourceDescResPitch2d).
#[repr(C)]
pub struct cudaResourceDesc__res__pitch2D {
    /// At offset 0.
    pub devPtr: *mut c_void,
    /// At offset 8.
    pub desc: cudaChannelFormatDesc,
    /// At offset 32.
    pub width: usize,
    /// At offset 40.
    pub height: usize,
    /// At offset 48.
    pub pitchInBytes: usize,
}
copy!(cudaResourceDesc__res__pitch2D);
layout!(
    cudaResourceDesc__res__pitch2D, size = 56, align = 8, desc = 8, width = 32, height =
    40, pitchInBytes = 48
);

/// The C form of [`ResourceDescResReserved`](crate::runtime::ResourceDescResReserved).
#[repr(C)]
pub struct cudaResourceDesc__res__reserved {
    /// At offset 0.
    pub reserved: [c_int; 32],
}
copy!(cudaResourceDesc__res__reserved);
layout!(cudaResourceDesc__res__reserved, size = 128, align = 4);

/// The C form of [`ResourceType`](crate::runtime::ResourceType).
pub type cudaResourceType = c_uint;

/// The C form of [`ResourceViewDesc`](crate::runtime::ResourceViewDesc).
#[repr(C)]
pub struct cudaResourceViewDesc {
    /// At offset 0.
    pub format: cudaResourceViewFormat,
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
copy!(cudaResourceViewDesc);
layout!(
    cudaResourceViewDesc, size = 112, align = 8, width = 8, height = 16, depth = 24,
    firstMipmapLevel = 32, lastMipmapLevel = 36, firstLayer = 40, lastLayer = 44,
    reserved = 48
);

/// The C form of [`ResourceViewFormat`](crate::runtime::ResourceViewFormat).
pub type cudaResourceViewFormat = c_uint;

/// The C form of [`SharedCarveout`](crate::runtime::SharedCarveout).
pub type cudaSharedCarveout = c_int;

/// The C form of [`SharedMemConfig`](crate::runtime::SharedMemConfig).
pub type cudaSharedMemConfig = c_uint;

/// The C form of [`SharedMemoryMode`](crate::runtime::SharedMemoryMode).
pub type cudaSharedMemoryMode = c_uint;

/// The C form of [`StreamAttrId`](crate::runtime::StreamAttrId).
pub type cudaStreamAttrID = cudaLaunchAttributeID;

/// The C form of [`StreamAttrValue`](crate::runtime::StreamAttrValue).
pub type cudaStreamAttrValue = cudaLaunchAttributeValue;

/// The C form of [`StreamCallback`](crate::runtime::StreamCallback).
pub type cudaStreamCallback_t = Option<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        status: cudaError_t,
        userData: *mut c_void,
    ),
>;

/// The C form of [`StreamCaptureMode`](crate::runtime::StreamCaptureMode).
pub type cudaStreamCaptureMode = c_uint;

/// The C form of [`StreamCaptureStatus`](crate::runtime::StreamCaptureStatus).
pub type cudaStreamCaptureStatus = c_uint;

/// The C form of [`StreamUpdateCaptureDependenciesFlags`](crate::runtime::StreamUpdateCaptureDependenciesFlags).
pub type cudaStreamUpdateCaptureDependenciesFlags = c_uint;

/// The C form of [`Stream`](crate::runtime::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`SurfaceBoundaryMode`](crate::runtime::SurfaceBoundaryMode).
pub type cudaSurfaceBoundaryMode = c_uint;

/// The C form of [`SurfaceFormatMode`](crate::runtime::SurfaceFormatMode).
pub type cudaSurfaceFormatMode = c_uint;

/// The C form of [`SurfaceObject`](crate::runtime::SurfaceObject).
pub type cudaSurfaceObject_t = c_ulonglong;

/// The C form of [`SynchronizationPolicy`](crate::runtime::SynchronizationPolicy).
pub type cudaSynchronizationPolicy = c_uint;

/// The C form of [`TextureAddressMode`](crate::runtime::TextureAddressMode).
pub type cudaTextureAddressMode = c_uint;

/// The C form of [`TextureDesc`](crate::runtime::TextureDesc).
#[repr(C)]
pub struct cudaTextureDesc {
    /// At offset 0.
    pub addressMode: [cudaTextureAddressMode; 3],
    /// At offset 12.
    pub filterMode: cudaTextureFilterMode,
    /// At offset 16.
    pub readMode: cudaTextureReadMode,
    /// At offset 20.
    pub sRGB: c_int,
    /// At offset 24.
    pub borderColor: [f32; 4],
    /// At offset 40.
    pub normalizedCoords: c_int,
    /// At offset 44.
    pub maxAnisotropy: c_uint,
    /// At offset 48.
    pub mipmapFilterMode: cudaTextureFilterMode,
    /// At offset 52.
    pub mipmapLevelBias: f32,
    /// At offset 56.
    pub minMipmapLevelClamp: f32,
    /// At offset 60.
    pub maxMipmapLevelClamp: f32,
    /// At offset 64.
    pub disableTrilinearOptimization: c_int,
    /// At offset 68.
    pub seamlessCubemap: c_int,
}
copy!(cudaTextureDesc);
layout!(
    cudaTextureDesc, size = 72, align = 4, filterMode = 12, readMode = 16, sRGB = 20,
    borderColor = 24, normalizedCoords = 40, maxAnisotropy = 44, mipmapFilterMode = 48,
    mipmapLevelBias = 52, minMipmapLevelClamp = 56, maxMipmapLevelClamp = 60,
    disableTrilinearOptimization = 64, seamlessCubemap = 68
);

/// The C form of [`TextureFilterMode`](crate::runtime::TextureFilterMode).
pub type cudaTextureFilterMode = c_uint;

/// The C form of [`TextureObject`](crate::runtime::TextureObject).
pub type cudaTextureObject_t = c_ulonglong;

/// The C form of [`TextureReadMode`](crate::runtime::TextureReadMode).
pub type cudaTextureReadMode = c_uint;

/// The C form of [`Uuid`](crate::runtime::Uuid).
pub type cudaUUID_t = CUuuid_st;

/// The C form of [`UserObjectFlags`](crate::runtime::UserObjectFlags).
pub type cudaUserObjectFlags = c_uint;

/// The C form of [`UserObjectRetainFlags`](crate::runtime::UserObjectRetainFlags).
pub type cudaUserObjectRetainFlags = c_uint;

/// The C form of [`UserObject`](crate::runtime::UserObject).
pub type cudaUserObject_t = *mut CUuserObject_st;

/// The C form of [`LibraryHostUniversalFunctionAndDataTable`](crate::runtime::LibraryHostUniversalFunctionAndDataTable).
#[repr(C)]
pub struct cudalibraryHostUniversalFunctionAndDataTable {
    /// At offset 0.
    pub functionTable: *mut c_void,
    /// At offset 8.
    pub functionWindowSize: usize,
    /// At offset 16.
    pub dataTable: *mut c_void,
    /// At offset 24.
    pub dataWindowSize: usize,
}
copy!(cudalibraryHostUniversalFunctionAndDataTable);
layout!(
    cudalibraryHostUniversalFunctionAndDataTable, size = 32, align = 8,
    functionWindowSize = 8, dataTable = 16, dataWindowSize = 24
);

/// The C form of [`Dim3`](crate::runtime::Dim3).
#[repr(C)]
pub struct dim3 {
    /// At offset 0.
    pub x: c_uint,
    /// At offset 4.
    pub y: c_uint,
    /// At offset 8.
    pub z: c_uint,
}
copy!(dim3);
layout!(dim3, size = 12, align = 4, y = 4, z = 8);

/// The C form of [`LibraryPropertyType`](crate::runtime::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::runtime::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
