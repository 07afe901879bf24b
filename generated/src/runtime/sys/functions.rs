// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::runtime::LIBRARY;

/// The C form of [`array_get_info`](crate::runtime::array_get_info()).
pub static cudaArrayGetInfo: Symbol<
    unsafe extern "C" fn(
        desc: *mut cudaChannelFormatDesc,
        extent: *mut cudaExtent,
        flags: *mut c_uint,
        array: cudaArray_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaArrayGetInfo", "cudaArrayGetInfo", None);

/// The C form of [`array_get_memory_requirements`](crate::runtime::array_get_memory_requirements()).
pub static cudaArrayGetMemoryRequirements: Symbol<
    unsafe extern "C" fn(
        memoryRequirements: *mut cudaArrayMemoryRequirements,
        array: cudaArray_t,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaArrayGetMemoryRequirements",
    "cudaArrayGetMemoryRequirements",
    None,
);

/// The C form of [`array_get_plane`](crate::runtime::array_get_plane()).
pub static cudaArrayGetPlane: Symbol<
    unsafe extern "C" fn(
        pPlaneArray: *mut cudaArray_t,
        hArray: cudaArray_t,
        planeIdx: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaArrayGetPlane", "cudaArrayGetPlane", None);

/// The C form of [`array_get_sparse_properties`](crate::runtime::array_get_sparse_properties()).
pub static cudaArrayGetSparseProperties: Symbol<
    unsafe extern "C" fn(
        sparseProperties: *mut cudaArraySparseProperties,
        array: cudaArray_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaArrayGetSparseProperties",
    "cudaArrayGetSparseProperties",
    None,
);

/// The C form of [`choose_device`](crate::runtime::choose_device()).
pub static cudaChooseDevice: Symbol<
    unsafe extern "C" fn(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaChooseDevice", "cudaChooseDevice", None);

/// The C form of [`create_channel_desc`](crate::runtime::create_channel_desc()).
pub static cudaCreateChannelDesc: Symbol<
    unsafe extern "C" fn(
        x: c_int,
        y: c_int,
        z: c_int,
        w: c_int,
        f: cudaChannelFormatKind,
    ) -> cudaChannelFormatDesc,
> = Symbol::new(&LIBRARY, "cudaCreateChannelDesc", "cudaCreateChannelDesc", None);

/// The C form of [`create_surface_object`](crate::runtime::create_surface_object()).
pub static cudaCreateSurfaceObject: Symbol<
    unsafe extern "C" fn(
        pSurfObject: *mut cudaSurfaceObject_t,
        pResDesc: *const cudaResourceDesc,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaCreateSurfaceObject", "cudaCreateSurfaceObject", None);

/// The C form of [`create_texture_object`](crate::runtime::create_texture_object()).
pub static cudaCreateTextureObject: Symbol<
    unsafe extern "C" fn(
        pTexObject: *mut cudaTextureObject_t,
        pResDesc: *const cudaResourceDesc,
        pTexDesc: *const cudaTextureDesc,
        pResViewDesc: *const cudaResourceViewDesc,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaCreateTextureObject", "cudaCreateTextureObject", None);

/// The C form of [`ctx_reset_persisting_l2_cache`](crate::runtime::ctx_reset_persisting_l2_cache()).
pub static cudaCtxResetPersistingL2Cache: Symbol<
    unsafe extern "C" fn() -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaCtxResetPersistingL2Cache",
    "cudaCtxResetPersistingL2Cache",
    None,
);

/// The C form of [`destroy_external_memory`](crate::runtime::destroy_external_memory()).
pub static cudaDestroyExternalMemory: Symbol<
    unsafe extern "C" fn(extMem: cudaExternalMemory_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDestroyExternalMemory",
    "cudaDestroyExternalMemory",
    None,
);

/// The C form of [`destroy_external_semaphore`](crate::runtime::destroy_external_semaphore()).
pub static cudaDestroyExternalSemaphore: Symbol<
    unsafe extern "C" fn(extSem: cudaExternalSemaphore_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDestroyExternalSemaphore",
    "cudaDestroyExternalSemaphore",
    None,
);

/// The C form of [`destroy_surface_object`](crate::runtime::destroy_surface_object()).
pub static cudaDestroySurfaceObject: Symbol<
    unsafe extern "C" fn(surfObject: cudaSurfaceObject_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDestroySurfaceObject", "cudaDestroySurfaceObject", None);

/// The C form of [`destroy_texture_object`](crate::runtime::destroy_texture_object()).
pub static cudaDestroyTextureObject: Symbol<
    unsafe extern "C" fn(texObject: cudaTextureObject_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDestroyTextureObject", "cudaDestroyTextureObject", None);

/// The C form of [`dev_resource_generate_desc`](crate::runtime::dev_resource_generate_desc()).
pub static cudaDevResourceGenerateDesc: Symbol<
    unsafe extern "C" fn(
        phDesc: *mut cudaDevResourceDesc_t,
        resources: *mut cudaDevResource,
        nbResources: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDevResourceGenerateDesc",
    "cudaDevResourceGenerateDesc",
    Some("13.1"),
);

/// The C form of [`dev_sm_resource_split`](crate::runtime::dev_sm_resource_split()).
pub static cudaDevSmResourceSplit: Symbol<
    unsafe extern "C" fn(
        result: *mut cudaDevResource,
        nbGroups: c_uint,
        input: *const cudaDevResource,
        remainder: *mut cudaDevResource,
        flags: c_uint,
        groupParams: *mut cudaDevSmResourceGroupParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDevSmResourceSplit",
    "cudaDevSmResourceSplit",
    Some("13.1"),
);

/// The C form of [`dev_sm_resource_split_by_count`](crate::runtime::dev_sm_resource_split_by_count()).
pub static cudaDevSmResourceSplitByCount: Symbol<
    unsafe extern "C" fn(
        result: *mut cudaDevResource,
        nbGroups: *mut c_uint,
        input: *const cudaDevResource,
        remaining: *mut cudaDevResource,
        flags: c_uint,
        minCount: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDevSmResourceSplitByCount",
    "cudaDevSmResourceSplitByCount",
    Some("13.1"),
);

/// The C form of [`device_can_access_peer`](crate::runtime::device_can_access_peer()).
pub static cudaDeviceCanAccessPeer: Symbol<
    unsafe extern "C" fn(
        canAccessPeer: *mut c_int,
        device: c_int,
        peerDevice: c_int,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceCanAccessPeer", "cudaDeviceCanAccessPeer", None);

/// The C form of [`device_disable_peer_access`](crate::runtime::device_disable_peer_access()).
pub static cudaDeviceDisablePeerAccess: Symbol<
    unsafe extern "C" fn(peerDevice: c_int) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceDisablePeerAccess",
    "cudaDeviceDisablePeerAccess",
    None,
);

/// The C form of [`device_enable_peer_access`](crate::runtime::device_enable_peer_access()).
pub static cudaDeviceEnablePeerAccess: Symbol<
    unsafe extern "C" fn(peerDevice: c_int, flags: c_uint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceEnablePeerAccess",
    "cudaDeviceEnablePeerAccess",
    None,
);

/// The C form of [`device_flush_gpu_direct_rdma_writes`](crate::runtime::device_flush_gpu_direct_rdma_writes()).
pub static cudaDeviceFlushGPUDirectRDMAWrites: Symbol<
    unsafe extern "C" fn(
        target: cudaFlushGPUDirectRDMAWritesTarget,
        scope: cudaFlushGPUDirectRDMAWritesScope,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceFlushGPUDirectRDMAWrites",
    "cudaDeviceFlushGPUDirectRDMAWrites",
    None,
);

/// The C form of [`device_get_attribute`](crate::runtime::device_get_attribute()).
pub static cudaDeviceGetAttribute: Symbol<
    unsafe extern "C" fn(
        value: *mut c_int,
        attr: cudaDeviceAttr,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetAttribute", "cudaDeviceGetAttribute", None);

/// The C form of [`device_get_by_pci_bus_id`](crate::runtime::device_get_by_pci_bus_id()).
pub static cudaDeviceGetByPCIBusId: Symbol<
    unsafe extern "C" fn(device: *mut c_int, pciBusId: *const c_char) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetByPCIBusId", "cudaDeviceGetByPCIBusId", None);

/// The C form of [`device_get_cache_config`](crate::runtime::device_get_cache_config()).
pub static cudaDeviceGetCacheConfig: Symbol<
    unsafe extern "C" fn(pCacheConfig: *mut cudaFuncCache) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetCacheConfig", "cudaDeviceGetCacheConfig", None);

/// The C form of [`device_get_default_mem_pool`](crate::runtime::device_get_default_mem_pool()).
pub static cudaDeviceGetDefaultMemPool: Symbol<
    unsafe extern "C" fn(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetDefaultMemPool",
    "cudaDeviceGetDefaultMemPool",
    None,
);

/// The C form of [`device_get_dev_resource`](crate::runtime::device_get_dev_resource()).
pub static cudaDeviceGetDevResource: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetDevResource",
    "cudaDeviceGetDevResource",
    Some("13.1"),
);

/// The C form of [`device_get_execution_ctx`](crate::runtime::device_get_execution_ctx()).
pub static cudaDeviceGetExecutionCtx: Symbol<
    unsafe extern "C" fn(ctx: *mut cudaExecutionContext_t, device: c_int) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetExecutionCtx",
    "cudaDeviceGetExecutionCtx",
    Some("13.1"),
);

/// The C form of [`device_get_graph_mem_attribute`](crate::runtime::device_get_graph_mem_attribute()).
pub static cudaDeviceGetGraphMemAttribute: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        attr: cudaGraphMemAttributeType,
        value: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetGraphMemAttribute",
    "cudaDeviceGetGraphMemAttribute",
    None,
);

/// The C form of [`device_get_host_atomic_capabilities`](crate::runtime::device_get_host_atomic_capabilities()).
pub static cudaDeviceGetHostAtomicCapabilities: Symbol<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const cudaAtomicOperation,
        count: c_uint,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetHostAtomicCapabilities",
    "cudaDeviceGetHostAtomicCapabilities",
    Some("13.0"),
);

/// The C form of [`device_get_limit`](crate::runtime::device_get_limit()).
pub static cudaDeviceGetLimit: Symbol<
    unsafe extern "C" fn(pValue: *mut usize, limit: cudaLimit) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetLimit", "cudaDeviceGetLimit", None);

/// The C form of [`device_get_mem_pool`](crate::runtime::device_get_mem_pool()).
pub static cudaDeviceGetMemPool: Symbol<
    unsafe extern "C" fn(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetMemPool", "cudaDeviceGetMemPool", None);

/// The C form of [`device_get_nvsci_sync_attributes`](crate::runtime::device_get_nvsci_sync_attributes()).
pub static cudaDeviceGetNvSciSyncAttributes: Symbol<
    unsafe extern "C" fn(
        nvSciSyncAttrList: *mut c_void,
        device: c_int,
        flags: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetNvSciSyncAttributes",
    "cudaDeviceGetNvSciSyncAttributes",
    None,
);

/// The C form of [`device_get_p2p_atomic_capabilities`](crate::runtime::device_get_p2p_atomic_capabilities()).
pub static cudaDeviceGetP2PAtomicCapabilities: Symbol<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const cudaAtomicOperation,
        count: c_uint,
        srcDevice: c_int,
        dstDevice: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetP2PAtomicCapabilities",
    "cudaDeviceGetP2PAtomicCapabilities",
    Some("13.0"),
);

/// The C form of [`device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute()).
pub static cudaDeviceGetP2PAttribute: Symbol<
    unsafe extern "C" fn(
        value: *mut c_int,
        attr: cudaDeviceP2PAttr,
        srcDevice: c_int,
        dstDevice: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetP2PAttribute",
    "cudaDeviceGetP2PAttribute",
    None,
);

/// The C form of [`device_get_pci_bus_id`](crate::runtime::device_get_pci_bus_id()).
pub static cudaDeviceGetPCIBusId: Symbol<
    unsafe extern "C" fn(pciBusId: *mut c_char, len: c_int, device: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGetPCIBusId", "cudaDeviceGetPCIBusId", None);

/// The C form of [`device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config()).
pub static cudaDeviceGetSharedMemConfig: Symbol<
    unsafe extern "C" fn(pConfig: *mut cudaSharedMemConfig) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetSharedMemConfig",
    "cudaDeviceGetSharedMemConfig",
    None,
);

/// The C form of [`device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range()).
pub static cudaDeviceGetStreamPriorityRange: Symbol<
    unsafe extern "C" fn(
        leastPriority: *mut c_int,
        greatestPriority: *mut c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetStreamPriorityRange",
    "cudaDeviceGetStreamPriorityRange",
    None,
);

/// The C form of [`device_get_texture_1d_linear_max_width`](crate::runtime::device_get_texture_1d_linear_max_width()).
pub static cudaDeviceGetTexture1DLinearMaxWidth: Symbol<
    unsafe extern "C" fn(
        maxWidthInElements: *mut usize,
        fmtDesc: *const cudaChannelFormatDesc,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceGetTexture1DLinearMaxWidth",
    "cudaDeviceGetTexture1DLinearMaxWidth",
    None,
);

/// The C form of [`device_graph_mem_trim`](crate::runtime::device_graph_mem_trim()).
pub static cudaDeviceGraphMemTrim: Symbol<
    unsafe extern "C" fn(device: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceGraphMemTrim", "cudaDeviceGraphMemTrim", None);

/// The C form of [`device_register_async_notification`](crate::runtime::device_register_async_notification()).
pub static cudaDeviceRegisterAsyncNotification: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        callbackFunc: cudaAsyncCallback,
        userData: *mut c_void,
        callback: *mut cudaAsyncCallbackHandle_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceRegisterAsyncNotification",
    "cudaDeviceRegisterAsyncNotification",
    Some("12.4"),
);

/// The C form of [`device_reset`](crate::runtime::device_reset()).
pub static cudaDeviceReset: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaDeviceReset",
    "cudaDeviceReset",
    None,
);

/// The C form of [`device_set_cache_config`](crate::runtime::device_set_cache_config()).
pub static cudaDeviceSetCacheConfig: Symbol<
    unsafe extern "C" fn(cacheConfig: cudaFuncCache) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceSetCacheConfig", "cudaDeviceSetCacheConfig", None);

/// The C form of [`device_set_graph_mem_attribute`](crate::runtime::device_set_graph_mem_attribute()).
pub static cudaDeviceSetGraphMemAttribute: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        attr: cudaGraphMemAttributeType,
        value: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceSetGraphMemAttribute",
    "cudaDeviceSetGraphMemAttribute",
    None,
);

/// The C form of [`device_set_limit`](crate::runtime::device_set_limit()).
pub static cudaDeviceSetLimit: Symbol<
    unsafe extern "C" fn(limit: cudaLimit, value: usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceSetLimit", "cudaDeviceSetLimit", None);

/// The C form of [`device_set_mem_pool`](crate::runtime::device_set_mem_pool()).
pub static cudaDeviceSetMemPool: Symbol<
    unsafe extern "C" fn(device: c_int, memPool: cudaMemPool_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDeviceSetMemPool", "cudaDeviceSetMemPool", None);

/// The C form of [`device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config()).
pub static cudaDeviceSetSharedMemConfig: Symbol<
    unsafe extern "C" fn(config: cudaSharedMemConfig) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceSetSharedMemConfig",
    "cudaDeviceSetSharedMemConfig",
    None,
);

/// The C form of [`device_synchronize`](crate::runtime::device_synchronize()).
pub static cudaDeviceSynchronize: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaDeviceSynchronize",
    "cudaDeviceSynchronize",
    None,
);

/// The C form of [`device_unregister_async_notification`](crate::runtime::device_unregister_async_notification()).
pub static cudaDeviceUnregisterAsyncNotification: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        callback: cudaAsyncCallbackHandle_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaDeviceUnregisterAsyncNotification",
    "cudaDeviceUnregisterAsyncNotification",
    Some("12.4"),
);

/// The C form of [`driver_get_version`](crate::runtime::driver_get_version()).
pub static cudaDriverGetVersion: Symbol<
    unsafe extern "C" fn(driverVersion: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaDriverGetVersion", "cudaDriverGetVersion", None);

/// The C form of [`egl_stream_consumer_acquire_frame`](crate::runtime::egl_stream_consumer_acquire_frame()).
pub static cudaEGLStreamConsumerAcquireFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        pCudaResource: *mut cudaGraphicsResource_t,
        pStream: *mut cudaStream_t,
        timeout: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamConsumerAcquireFrame",
    "cudaEGLStreamConsumerAcquireFrame",
    None,
);

/// The C form of [`egl_stream_consumer_connect`](crate::runtime::egl_stream_consumer_connect()).
pub static cudaEGLStreamConsumerConnect: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamConsumerConnect",
    "cudaEGLStreamConsumerConnect",
    None,
);

/// The C form of [`egl_stream_consumer_connect_with_flags`](crate::runtime::egl_stream_consumer_connect_with_flags()).
pub static cudaEGLStreamConsumerConnectWithFlags: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamConsumerConnectWithFlags",
    "cudaEGLStreamConsumerConnectWithFlags",
    None,
);

/// The C form of [`egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect()).
pub static cudaEGLStreamConsumerDisconnect: Symbol<
    unsafe extern "C" fn(conn: *mut cudaEglStreamConnection) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamConsumerDisconnect",
    "cudaEGLStreamConsumerDisconnect",
    None,
);

/// The C form of [`egl_stream_consumer_release_frame`](crate::runtime::egl_stream_consumer_release_frame()).
pub static cudaEGLStreamConsumerReleaseFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        pCudaResource: cudaGraphicsResource_t,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamConsumerReleaseFrame",
    "cudaEGLStreamConsumerReleaseFrame",
    None,
);

/// The C form of [`egl_stream_producer_connect`](crate::runtime::egl_stream_producer_connect()).
pub static cudaEGLStreamProducerConnect: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
        width: EGLint,
        height: EGLint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamProducerConnect",
    "cudaEGLStreamProducerConnect",
    None,
);

/// The C form of [`egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect()).
pub static cudaEGLStreamProducerDisconnect: Symbol<
    unsafe extern "C" fn(conn: *mut cudaEglStreamConnection) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamProducerDisconnect",
    "cudaEGLStreamProducerDisconnect",
    None,
);

/// The C form of [`egl_stream_producer_present_frame`](crate::runtime::egl_stream_producer_present_frame()).
pub static cudaEGLStreamProducerPresentFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglframe: cudaEglFrame,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamProducerPresentFrame",
    "cudaEGLStreamProducerPresentFrame",
    None,
);

/// The C form of [`egl_stream_producer_return_frame`](crate::runtime::egl_stream_producer_return_frame()).
pub static cudaEGLStreamProducerReturnFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglframe: *mut cudaEglFrame,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEGLStreamProducerReturnFrame",
    "cudaEGLStreamProducerReturnFrame",
    None,
);

/// The C form of [`event_create`](crate::runtime::event_create()).
pub static cudaEventCreate: Symbol<
    unsafe extern "C" fn(event: *mut cudaEvent_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventCreate", "cudaEventCreate", None);

/// The C form of [`event_create_from_egl_sync`](crate::runtime::event_create_from_egl_sync()).
pub static cudaEventCreateFromEGLSync: Symbol<
    unsafe extern "C" fn(
        phEvent: *mut cudaEvent_t,
        eglSync: EGLSyncKHR,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaEventCreateFromEGLSync",
    "cudaEventCreateFromEGLSync",
    None,
);

/// The C form of [`event_create_with_flags`](crate::runtime::event_create_with_flags()).
pub static cudaEventCreateWithFlags: Symbol<
    unsafe extern "C" fn(event: *mut cudaEvent_t, flags: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventCreateWithFlags", "cudaEventCreateWithFlags", None);

/// The C form of [`event_destroy`](crate::runtime::event_destroy()).
pub static cudaEventDestroy: Symbol<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventDestroy", "cudaEventDestroy", None);

/// The C form of [`event_elapsed_time`](crate::runtime::event_elapsed_time()).
pub static cudaEventElapsedTime: Symbol<
    unsafe extern "C" fn(
        ms: *mut f32,
        start: cudaEvent_t,
        end: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventElapsedTime", "cudaEventElapsedTime", None);

/// The C form of [`event_query`](crate::runtime::event_query()).
pub static cudaEventQuery: Symbol<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventQuery", "cudaEventQuery", None);

/// The C form of [`event_record`](crate::runtime::event_record()).
pub static cudaEventRecord: Symbol<
    unsafe extern "C" fn(event: cudaEvent_t, stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventRecord", "cudaEventRecord", None);

/// The C form of [`event_record_with_flags`](crate::runtime::event_record_with_flags()).
pub static cudaEventRecordWithFlags: Symbol<
    unsafe extern "C" fn(
        event: cudaEvent_t,
        stream: cudaStream_t,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventRecordWithFlags", "cudaEventRecordWithFlags", None);

/// The C form of [`event_synchronize`](crate::runtime::event_synchronize()).
pub static cudaEventSynchronize: Symbol<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaEventSynchronize", "cudaEventSynchronize", None);

/// The C form of [`execution_ctx_destroy`](crate::runtime::execution_ctx_destroy()).
pub static cudaExecutionCtxDestroy: Symbol<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxDestroy",
    "cudaExecutionCtxDestroy",
    Some("13.1"),
);

/// The C form of [`execution_ctx_get_dev_resource`](crate::runtime::execution_ctx_get_dev_resource()).
pub static cudaExecutionCtxGetDevResource: Symbol<
    unsafe extern "C" fn(
        ctx: cudaExecutionContext_t,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxGetDevResource",
    "cudaExecutionCtxGetDevResource",
    Some("13.1"),
);

/// The C form of [`execution_ctx_get_device`](crate::runtime::execution_ctx_get_device()).
pub static cudaExecutionCtxGetDevice: Symbol<
    unsafe extern "C" fn(device: *mut c_int, ctx: cudaExecutionContext_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxGetDevice",
    "cudaExecutionCtxGetDevice",
    Some("13.1"),
);

/// The C form of [`execution_ctx_get_id`](crate::runtime::execution_ctx_get_id()).
pub static cudaExecutionCtxGetId: Symbol<
    unsafe extern "C" fn(
        ctx: cudaExecutionContext_t,
        ctxId: *mut c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxGetId",
    "cudaExecutionCtxGetId",
    Some("13.1"),
);

/// The C form of [`execution_ctx_record_event`](crate::runtime::execution_ctx_record_event()).
pub static cudaExecutionCtxRecordEvent: Symbol<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxRecordEvent",
    "cudaExecutionCtxRecordEvent",
    Some("13.1"),
);

/// The C form of [`execution_ctx_stream_create`](crate::runtime::execution_ctx_stream_create()).
pub static cudaExecutionCtxStreamCreate: Symbol<
    unsafe extern "C" fn(
        phStream: *mut cudaStream_t,
        ctx: cudaExecutionContext_t,
        flags: c_uint,
        priority: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxStreamCreate",
    "cudaExecutionCtxStreamCreate",
    Some("13.1"),
);

/// The C form of [`execution_ctx_synchronize`](crate::runtime::execution_ctx_synchronize()).
pub static cudaExecutionCtxSynchronize: Symbol<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxSynchronize",
    "cudaExecutionCtxSynchronize",
    Some("13.1"),
);

/// The C form of [`execution_ctx_wait_event`](crate::runtime::execution_ctx_wait_event()).
pub static cudaExecutionCtxWaitEvent: Symbol<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExecutionCtxWaitEvent",
    "cudaExecutionCtxWaitEvent",
    Some("13.1"),
);

/// The C form of [`external_memory_get_mapped_buffer`](crate::runtime::external_memory_get_mapped_buffer()).
pub static cudaExternalMemoryGetMappedBuffer: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        extMem: cudaExternalMemory_t,
        bufferDesc: *const cudaExternalMemoryBufferDesc,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExternalMemoryGetMappedBuffer",
    "cudaExternalMemoryGetMappedBuffer",
    None,
);

/// The C form of [`external_memory_get_mapped_mipmapped_array`](crate::runtime::external_memory_get_mapped_mipmapped_array()).
pub static cudaExternalMemoryGetMappedMipmappedArray: Symbol<
    unsafe extern "C" fn(
        mipmap: *mut cudaMipmappedArray_t,
        extMem: cudaExternalMemory_t,
        mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaExternalMemoryGetMappedMipmappedArray",
    "cudaExternalMemoryGetMappedMipmappedArray",
    None,
);

/// The C form of [`free`](crate::runtime::free()).
pub static cudaFree: Symbol<unsafe extern "C" fn(devPtr: *mut c_void) -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaFree",
    "cudaFree",
    None,
);

/// The C form of [`free_array`](crate::runtime::free_array()).
pub static cudaFreeArray: Symbol<
    unsafe extern "C" fn(array: cudaArray_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFreeArray", "cudaFreeArray", None);

/// The C form of [`free_async`](crate::runtime::free_async()).
pub static cudaFreeAsync: Symbol<
    unsafe extern "C" fn(devPtr: *mut c_void, hStream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFreeAsync", "cudaFreeAsync", None);

/// The C form of [`free_host`](crate::runtime::free_host()).
pub static cudaFreeHost: Symbol<unsafe extern "C" fn(ptr: *mut c_void) -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaFreeHost",
    "cudaFreeHost",
    None,
);

/// The C form of [`free_mipmapped_array`](crate::runtime::free_mipmapped_array()).
pub static cudaFreeMipmappedArray: Symbol<
    unsafe extern "C" fn(mipmappedArray: cudaMipmappedArray_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFreeMipmappedArray", "cudaFreeMipmappedArray", None);

/// The C form of [`func_get_attributes`](crate::runtime::func_get_attributes()).
pub static cudaFuncGetAttributes: Symbol<
    unsafe extern "C" fn(
        attr: *mut cudaFuncAttributes,
        func: *const c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFuncGetAttributes", "cudaFuncGetAttributes", None);

/// The C form of [`func_get_name`](crate::runtime::func_get_name()).
pub static cudaFuncGetName: Symbol<
    unsafe extern "C" fn(name: *mut *const c_char, func: *const c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFuncGetName", "cudaFuncGetName", Some("12.3"));

/// The C form of [`func_get_param_count`](crate::runtime::func_get_param_count()).
pub static cudaFuncGetParamCount: Symbol<
    unsafe extern "C" fn(func: *const c_void, paramCount: *mut usize) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaFuncGetParamCount",
    "cudaFuncGetParamCount",
    Some("13.2"),
);

/// The C form of [`func_get_param_info`](crate::runtime::func_get_param_info()).
pub static cudaFuncGetParamInfo: Symbol<
    unsafe extern "C" fn(
        func: *const c_void,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFuncGetParamInfo", "cudaFuncGetParamInfo", Some("12.4"));

/// The C form of [`func_set_attribute`](crate::runtime::func_set_attribute()).
pub static cudaFuncSetAttribute: Symbol<
    unsafe extern "C" fn(
        func: *const c_void,
        attr: cudaFuncAttribute,
        value: c_int,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFuncSetAttribute", "cudaFuncSetAttribute", None);

/// The C form of [`func_set_cache_config`](crate::runtime::func_set_cache_config()).
pub static cudaFuncSetCacheConfig: Symbol<
    unsafe extern "C" fn(func: *const c_void, cacheConfig: cudaFuncCache) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaFuncSetCacheConfig", "cudaFuncSetCacheConfig", None);

/// The C form of [`func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config()).
pub static cudaFuncSetSharedMemConfig: Symbol<
    unsafe extern "C" fn(func: *const c_void, config: cudaSharedMemConfig) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaFuncSetSharedMemConfig",
    "cudaFuncSetSharedMemConfig",
    None,
);

/// The C form of [`gl_get_devices`](crate::runtime::gl_get_devices()).
pub static cudaGLGetDevices: Symbol<
    unsafe extern "C" fn(
        pCudaDeviceCount: *mut c_uint,
        pCudaDevices: *mut c_int,
        cudaDeviceCount: c_uint,
        deviceList: cudaGLDeviceList,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGLGetDevices", "cudaGLGetDevices", None);

/// The C form of [`gl_map_buffer_object`](crate::runtime::gl_map_buffer_object()).
pub static cudaGLMapBufferObject: Symbol<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, bufObj: GLuint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGLMapBufferObject", "cudaGLMapBufferObject", None);

/// The C form of [`gl_map_buffer_object_async`](crate::runtime::gl_map_buffer_object_async()).
pub static cudaGLMapBufferObjectAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        bufObj: GLuint,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGLMapBufferObjectAsync",
    "cudaGLMapBufferObjectAsync",
    None,
);

/// The C form of [`gl_register_buffer_object`](crate::runtime::gl_register_buffer_object()).
pub static cudaGLRegisterBufferObject: Symbol<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGLRegisterBufferObject",
    "cudaGLRegisterBufferObject",
    None,
);

/// The C form of [`gl_set_buffer_object_map_flags`](crate::runtime::gl_set_buffer_object_map_flags()).
pub static cudaGLSetBufferObjectMapFlags: Symbol<
    unsafe extern "C" fn(bufObj: GLuint, flags: c_uint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGLSetBufferObjectMapFlags",
    "cudaGLSetBufferObjectMapFlags",
    None,
);

/// The C form of [`gl_set_gl_device`](crate::runtime::gl_set_gl_device()).
pub static cudaGLSetGLDevice: Symbol<
    unsafe extern "C" fn(device: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGLSetGLDevice", "cudaGLSetGLDevice", None);

/// The C form of [`gl_unmap_buffer_object`](crate::runtime::gl_unmap_buffer_object()).
pub static cudaGLUnmapBufferObject: Symbol<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGLUnmapBufferObject", "cudaGLUnmapBufferObject", None);

/// The C form of [`gl_unmap_buffer_object_async`](crate::runtime::gl_unmap_buffer_object_async()).
pub static cudaGLUnmapBufferObjectAsync: Symbol<
    unsafe extern "C" fn(bufObj: GLuint, stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGLUnmapBufferObjectAsync",
    "cudaGLUnmapBufferObjectAsync",
    None,
);

/// The C form of [`gl_unregister_buffer_object`](crate::runtime::gl_unregister_buffer_object()).
pub static cudaGLUnregisterBufferObject: Symbol<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGLUnregisterBufferObject",
    "cudaGLUnregisterBufferObject",
    None,
);

/// The C form of [`get_channel_desc`](crate::runtime::get_channel_desc()).
pub static cudaGetChannelDesc: Symbol<
    unsafe extern "C" fn(
        desc: *mut cudaChannelFormatDesc,
        array: cudaArray_const_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetChannelDesc", "cudaGetChannelDesc", None);

/// The C form of [`get_device`](crate::runtime::get_device()).
pub static cudaGetDevice: Symbol<
    unsafe extern "C" fn(device: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetDevice", "cudaGetDevice", None);

/// The C form of [`get_device_count`](crate::runtime::get_device_count()).
pub static cudaGetDeviceCount: Symbol<
    unsafe extern "C" fn(count: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetDeviceCount", "cudaGetDeviceCount", None);

/// The C form of [`get_device_flags`](crate::runtime::get_device_flags()).
pub static cudaGetDeviceFlags: Symbol<
    unsafe extern "C" fn(flags: *mut c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetDeviceFlags", "cudaGetDeviceFlags", None);

/// The C form of [`get_device_properties`](crate::runtime::get_device_properties()).
pub static cudaGetDeviceProperties: Symbol<
    unsafe extern "C" fn(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetDeviceProperties", "cudaGetDeviceProperties", None);

/// The C form of [`get_driver_entry_point`](crate::runtime::get_driver_entry_point()).
pub static cudaGetDriverEntryPoint: Symbol<
    unsafe extern "C" fn(
        symbol: *const c_char,
        funcPtr: *mut *mut c_void,
        flags: c_ulonglong,
        driverStatus: *mut cudaDriverEntryPointQueryResult,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetDriverEntryPoint", "cudaGetDriverEntryPoint", None);

/// The C form of [`get_driver_entry_point_by_version`](crate::runtime::get_driver_entry_point_by_version()).
pub static cudaGetDriverEntryPointByVersion: Symbol<
    unsafe extern "C" fn(
        symbol: *const c_char,
        funcPtr: *mut *mut c_void,
        cudaVersion: c_uint,
        flags: c_ulonglong,
        driverStatus: *mut cudaDriverEntryPointQueryResult,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetDriverEntryPointByVersion",
    "cudaGetDriverEntryPointByVersion",
    Some("12.5"),
);

/// The C form of [`get_error_name`](crate::runtime::get_error_name()).
pub static cudaGetErrorName: Symbol<
    unsafe extern "C" fn(error: cudaError_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cudaGetErrorName", "cudaGetErrorName", None);

/// The C form of [`get_error_string`](crate::runtime::get_error_string()).
pub static cudaGetErrorString: Symbol<
    unsafe extern "C" fn(error: cudaError_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cudaGetErrorString", "cudaGetErrorString", None);

/// The C form of [`get_export_table`](crate::runtime::get_export_table()).
pub static cudaGetExportTable: Symbol<
    unsafe extern "C" fn(
        ppExportTable: *mut *const c_void,
        pExportTableId: *const cudaUUID_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetExportTable", "cudaGetExportTable", None);

/// The C form of [`get_func_by_symbol`](crate::runtime::get_func_by_symbol()).
pub static cudaGetFuncBySymbol: Symbol<
    unsafe extern "C" fn(
        functionPtr: *mut cudaFunction_t,
        symbolPtr: *const c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetFuncBySymbol", "cudaGetFuncBySymbol", None);

/// The C form of [`get_kernel`](crate::runtime::get_kernel()).
pub static cudaGetKernel: Symbol<
    unsafe extern "C" fn(
        kernelPtr: *mut cudaKernel_t,
        entryFuncAddr: *const c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetKernel", "cudaGetKernel", Some("12.1"));

/// The C form of [`get_last_error`](crate::runtime::get_last_error()).
pub static cudaGetLastError: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaGetLastError",
    "cudaGetLastError",
    None,
);

/// The C form of [`get_mipmapped_array_level`](crate::runtime::get_mipmapped_array_level()).
pub static cudaGetMipmappedArrayLevel: Symbol<
    unsafe extern "C" fn(
        levelArray: *mut cudaArray_t,
        mipmappedArray: cudaMipmappedArray_const_t,
        level: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetMipmappedArrayLevel",
    "cudaGetMipmappedArrayLevel",
    None,
);

/// The C form of [`get_surface_object_resource_desc`](crate::runtime::get_surface_object_resource_desc()).
pub static cudaGetSurfaceObjectResourceDesc: Symbol<
    unsafe extern "C" fn(
        pResDesc: *mut cudaResourceDesc,
        surfObject: cudaSurfaceObject_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetSurfaceObjectResourceDesc",
    "cudaGetSurfaceObjectResourceDesc",
    None,
);

/// The C form of [`get_symbol_address`](crate::runtime::get_symbol_address()).
pub static cudaGetSymbolAddress: Symbol<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, symbol: *const c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetSymbolAddress", "cudaGetSymbolAddress", None);

/// The C form of [`get_symbol_size`](crate::runtime::get_symbol_size()).
pub static cudaGetSymbolSize: Symbol<
    unsafe extern "C" fn(size: *mut usize, symbol: *const c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGetSymbolSize", "cudaGetSymbolSize", None);

/// The C form of [`get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc()).
pub static cudaGetTextureObjectResourceDesc: Symbol<
    unsafe extern "C" fn(
        pResDesc: *mut cudaResourceDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetTextureObjectResourceDesc",
    "cudaGetTextureObjectResourceDesc",
    None,
);

/// The C form of [`get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc()).
pub static cudaGetTextureObjectResourceViewDesc: Symbol<
    unsafe extern "C" fn(
        pResViewDesc: *mut cudaResourceViewDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetTextureObjectResourceViewDesc",
    "cudaGetTextureObjectResourceViewDesc",
    None,
);

/// The C form of [`get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc()).
pub static cudaGetTextureObjectTextureDesc: Symbol<
    unsafe extern "C" fn(
        pTexDesc: *mut cudaTextureDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGetTextureObjectTextureDesc",
    "cudaGetTextureObjectTextureDesc",
    None,
);

/// The C form of [`graph_add_child_graph_node`](crate::runtime::graph_add_child_graph_node()).
pub static cudaGraphAddChildGraphNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        childGraph: cudaGraph_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddChildGraphNode",
    "cudaGraphAddChildGraphNode",
    None,
);

/// The C form of [`graph_add_dependencies`](crate::runtime::graph_add_dependencies()).
pub static cudaGraphAddDependencies: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *const cudaGraphNode_t,
        to: *const cudaGraphNode_t,
        edgeData: *const cudaGraphEdgeData,
        numDependencies: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddDependencies", "cudaGraphAddDependencies", None);

/// The C form of [`graph_add_empty_node`](crate::runtime::graph_add_empty_node()).
pub static cudaGraphAddEmptyNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddEmptyNode", "cudaGraphAddEmptyNode", None);

/// The C form of [`graph_add_event_record_node`](crate::runtime::graph_add_event_record_node()).
pub static cudaGraphAddEventRecordNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        event: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddEventRecordNode",
    "cudaGraphAddEventRecordNode",
    None,
);

/// The C form of [`graph_add_event_wait_node`](crate::runtime::graph_add_event_wait_node()).
pub static cudaGraphAddEventWaitNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        event: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddEventWaitNode",
    "cudaGraphAddEventWaitNode",
    None,
);

/// The C form of [`graph_add_external_semaphores_signal_node`](crate::runtime::graph_add_external_semaphores_signal_node()).
pub static cudaGraphAddExternalSemaphoresSignalNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddExternalSemaphoresSignalNode",
    "cudaGraphAddExternalSemaphoresSignalNode",
    None,
);

/// The C form of [`graph_add_external_semaphores_wait_node`](crate::runtime::graph_add_external_semaphores_wait_node()).
pub static cudaGraphAddExternalSemaphoresWaitNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddExternalSemaphoresWaitNode",
    "cudaGraphAddExternalSemaphoresWaitNode",
    None,
);

/// The C form of [`graph_add_host_node`](crate::runtime::graph_add_host_node()).
pub static cudaGraphAddHostNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddHostNode", "cudaGraphAddHostNode", None);

/// The C form of [`graph_add_kernel_node`](crate::runtime::graph_add_kernel_node()).
pub static cudaGraphAddKernelNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddKernelNode", "cudaGraphAddKernelNode", None);

/// The C form of [`graph_add_mem_alloc_node`](crate::runtime::graph_add_mem_alloc_node()).
pub static cudaGraphAddMemAllocNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *mut cudaMemAllocNodeParams,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddMemAllocNode", "cudaGraphAddMemAllocNode", None);

/// The C form of [`graph_add_mem_free_node`](crate::runtime::graph_add_mem_free_node()).
pub static cudaGraphAddMemFreeNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        dptr: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddMemFreeNode", "cudaGraphAddMemFreeNode", None);

/// The C form of [`graph_add_memcpy_node`](crate::runtime::graph_add_memcpy_node()).
pub static cudaGraphAddMemcpyNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pCopyParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddMemcpyNode", "cudaGraphAddMemcpyNode", None);

/// The C form of [`graph_add_memcpy_node_1d`](crate::runtime::graph_add_memcpy_node_1d()).
pub static cudaGraphAddMemcpyNode1D: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddMemcpyNode1D", "cudaGraphAddMemcpyNode1D", None);

/// The C form of [`graph_add_memcpy_node_from_symbol`](crate::runtime::graph_add_memcpy_node_from_symbol()).
pub static cudaGraphAddMemcpyNodeFromSymbol: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddMemcpyNodeFromSymbol",
    "cudaGraphAddMemcpyNodeFromSymbol",
    None,
);

/// The C form of [`graph_add_memcpy_node_to_symbol`](crate::runtime::graph_add_memcpy_node_to_symbol()).
pub static cudaGraphAddMemcpyNodeToSymbol: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphAddMemcpyNodeToSymbol",
    "cudaGraphAddMemcpyNodeToSymbol",
    None,
);

/// The C form of [`graph_add_memset_node`](crate::runtime::graph_add_memset_node()).
pub static cudaGraphAddMemsetNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pMemsetParams: *const cudaMemsetParams,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddMemsetNode", "cudaGraphAddMemsetNode", None);

/// The C form of [`graph_add_node`](crate::runtime::graph_add_node()).
pub static cudaGraphAddNode: Symbol<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphAddNode", "cudaGraphAddNode", Some("12.2"));

/// The C form of [`graph_child_graph_node_get_graph`](crate::runtime::graph_child_graph_node_get_graph()).
pub static cudaGraphChildGraphNodeGetGraph: Symbol<
    unsafe extern "C" fn(node: cudaGraphNode_t, pGraph: *mut cudaGraph_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphChildGraphNodeGetGraph",
    "cudaGraphChildGraphNodeGetGraph",
    None,
);

/// The C form of [`graph_clone`](crate::runtime::graph_clone()).
pub static cudaGraphClone: Symbol<
    unsafe extern "C" fn(
        pGraphClone: *mut cudaGraph_t,
        originalGraph: cudaGraph_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphClone", "cudaGraphClone", None);

/// The C form of [`graph_conditional_handle_create`](crate::runtime::graph_conditional_handle_create()).
pub static cudaGraphConditionalHandleCreate: Symbol<
    unsafe extern "C" fn(
        pHandle_out: *mut cudaGraphConditionalHandle,
        graph: cudaGraph_t,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphConditionalHandleCreate",
    "cudaGraphConditionalHandleCreate",
    Some("12.3"),
);

/// The C form of [`graph_conditional_handle_create_v2`](crate::runtime::graph_conditional_handle_create_v2()).
pub static cudaGraphConditionalHandleCreate_v2: Symbol<
    unsafe extern "C" fn(
        pHandle_out: *mut cudaGraphConditionalHandle,
        graph: cudaGraph_t,
        ctx: cudaExecutionContext_t,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphConditionalHandleCreate_v2",
    "cudaGraphConditionalHandleCreate_v2",
    Some("13.1"),
);

/// The C form of [`graph_create`](crate::runtime::graph_create()).
pub static cudaGraphCreate: Symbol<
    unsafe extern "C" fn(pGraph: *mut cudaGraph_t, flags: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphCreate", "cudaGraphCreate", None);

/// The C form of [`graph_debug_dot_print`](crate::runtime::graph_debug_dot_print()).
pub static cudaGraphDebugDotPrint: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        path: *const c_char,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphDebugDotPrint", "cudaGraphDebugDotPrint", None);

/// The C form of [`graph_destroy`](crate::runtime::graph_destroy()).
pub static cudaGraphDestroy: Symbol<
    unsafe extern "C" fn(graph: cudaGraph_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphDestroy", "cudaGraphDestroy", None);

/// The C form of [`graph_destroy_node`](crate::runtime::graph_destroy_node()).
pub static cudaGraphDestroyNode: Symbol<
    unsafe extern "C" fn(node: cudaGraphNode_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphDestroyNode", "cudaGraphDestroyNode", None);

/// The C form of [`graph_event_record_node_get_event`](crate::runtime::graph_event_record_node_get_event()).
pub static cudaGraphEventRecordNodeGetEvent: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        event_out: *mut cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphEventRecordNodeGetEvent",
    "cudaGraphEventRecordNodeGetEvent",
    None,
);

/// The C form of [`graph_event_record_node_set_event`](crate::runtime::graph_event_record_node_set_event()).
pub static cudaGraphEventRecordNodeSetEvent: Symbol<
    unsafe extern "C" fn(node: cudaGraphNode_t, event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphEventRecordNodeSetEvent",
    "cudaGraphEventRecordNodeSetEvent",
    None,
);

/// The C form of [`graph_event_wait_node_get_event`](crate::runtime::graph_event_wait_node_get_event()).
pub static cudaGraphEventWaitNodeGetEvent: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        event_out: *mut cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphEventWaitNodeGetEvent",
    "cudaGraphEventWaitNodeGetEvent",
    None,
);

/// The C form of [`graph_event_wait_node_set_event`](crate::runtime::graph_event_wait_node_set_event()).
pub static cudaGraphEventWaitNodeSetEvent: Symbol<
    unsafe extern "C" fn(node: cudaGraphNode_t, event: cudaEvent_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphEventWaitNodeSetEvent",
    "cudaGraphEventWaitNodeSetEvent",
    None,
);

/// The C form of [`graph_exec_child_graph_node_set_params`](crate::runtime::graph_exec_child_graph_node_set_params()).
pub static cudaGraphExecChildGraphNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        childGraph: cudaGraph_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecChildGraphNodeSetParams",
    "cudaGraphExecChildGraphNodeSetParams",
    None,
);

/// The C form of [`graph_exec_destroy`](crate::runtime::graph_exec_destroy()).
pub static cudaGraphExecDestroy: Symbol<
    unsafe extern "C" fn(graphExec: cudaGraphExec_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphExecDestroy", "cudaGraphExecDestroy", None);

/// The C form of [`graph_exec_event_record_node_set_event`](crate::runtime::graph_exec_event_record_node_set_event()).
pub static cudaGraphExecEventRecordNodeSetEvent: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecEventRecordNodeSetEvent",
    "cudaGraphExecEventRecordNodeSetEvent",
    None,
);

/// The C form of [`graph_exec_event_wait_node_set_event`](crate::runtime::graph_exec_event_wait_node_set_event()).
pub static cudaGraphExecEventWaitNodeSetEvent: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecEventWaitNodeSetEvent",
    "cudaGraphExecEventWaitNodeSetEvent",
    None,
);

/// The C form of [`graph_exec_external_semaphores_signal_node_set_params`](crate::runtime::graph_exec_external_semaphores_signal_node_set_params()).
pub static cudaGraphExecExternalSemaphoresSignalNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams",
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams",
    None,
);

/// The C form of [`graph_exec_external_semaphores_wait_node_set_params`](crate::runtime::graph_exec_external_semaphores_wait_node_set_params()).
pub static cudaGraphExecExternalSemaphoresWaitNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams",
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams",
    None,
);

/// The C form of [`graph_exec_get_flags`](crate::runtime::graph_exec_get_flags()).
pub static cudaGraphExecGetFlags: Symbol<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        flags: *mut c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecGetFlags",
    "cudaGraphExecGetFlags",
    Some("12.0"),
);

/// The C form of [`graph_exec_get_id`](crate::runtime::graph_exec_get_id()).
pub static cudaGraphExecGetId: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        graphID: *mut c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphExecGetId", "cudaGraphExecGetId", Some("13.1"));

/// The C form of [`graph_exec_host_node_set_params`](crate::runtime::graph_exec_host_node_set_params()).
pub static cudaGraphExecHostNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecHostNodeSetParams",
    "cudaGraphExecHostNodeSetParams",
    None,
);

/// The C form of [`graph_exec_kernel_node_set_params`](crate::runtime::graph_exec_kernel_node_set_params()).
pub static cudaGraphExecKernelNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecKernelNodeSetParams",
    "cudaGraphExecKernelNodeSetParams",
    None,
);

/// The C form of [`graph_exec_memcpy_node_set_params`](crate::runtime::graph_exec_memcpy_node_set_params()).
pub static cudaGraphExecMemcpyNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecMemcpyNodeSetParams",
    "cudaGraphExecMemcpyNodeSetParams",
    None,
);

/// The C form of [`graph_exec_memcpy_node_set_params_1d`](crate::runtime::graph_exec_memcpy_node_set_params_1d()).
pub static cudaGraphExecMemcpyNodeSetParams1D: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecMemcpyNodeSetParams1D",
    "cudaGraphExecMemcpyNodeSetParams1D",
    None,
);

/// The C form of [`graph_exec_memcpy_node_set_params_from_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_from_symbol()).
pub static cudaGraphExecMemcpyNodeSetParamsFromSymbol: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecMemcpyNodeSetParamsFromSymbol",
    "cudaGraphExecMemcpyNodeSetParamsFromSymbol",
    None,
);

/// The C form of [`graph_exec_memcpy_node_set_params_to_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_to_symbol()).
pub static cudaGraphExecMemcpyNodeSetParamsToSymbol: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecMemcpyNodeSetParamsToSymbol",
    "cudaGraphExecMemcpyNodeSetParamsToSymbol",
    None,
);

/// The C form of [`graph_exec_memset_node_set_params`](crate::runtime::graph_exec_memset_node_set_params()).
pub static cudaGraphExecMemsetNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemsetParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecMemsetNodeSetParams",
    "cudaGraphExecMemsetNodeSetParams",
    None,
);

/// The C form of [`graph_exec_node_set_params`](crate::runtime::graph_exec_node_set_params()).
pub static cudaGraphExecNodeSetParams: Symbol<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExecNodeSetParams",
    "cudaGraphExecNodeSetParams",
    Some("12.2"),
);

/// The C form of [`graph_exec_update`](crate::runtime::graph_exec_update()).
pub static cudaGraphExecUpdate: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hGraph: cudaGraph_t,
        resultInfo: *mut cudaGraphExecUpdateResultInfo,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphExecUpdate", "cudaGraphExecUpdate", None);

/// The C form of [`graph_external_semaphores_signal_node_get_params`](crate::runtime::graph_external_semaphores_signal_node_get_params()).
pub static cudaGraphExternalSemaphoresSignalNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        params_out: *mut cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExternalSemaphoresSignalNodeGetParams",
    "cudaGraphExternalSemaphoresSignalNodeGetParams",
    None,
);

/// The C form of [`graph_external_semaphores_signal_node_set_params`](crate::runtime::graph_external_semaphores_signal_node_set_params()).
pub static cudaGraphExternalSemaphoresSignalNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExternalSemaphoresSignalNodeSetParams",
    "cudaGraphExternalSemaphoresSignalNodeSetParams",
    None,
);

/// The C form of [`graph_external_semaphores_wait_node_get_params`](crate::runtime::graph_external_semaphores_wait_node_get_params()).
pub static cudaGraphExternalSemaphoresWaitNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        params_out: *mut cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExternalSemaphoresWaitNodeGetParams",
    "cudaGraphExternalSemaphoresWaitNodeGetParams",
    None,
);

/// The C form of [`graph_external_semaphores_wait_node_set_params`](crate::runtime::graph_external_semaphores_wait_node_set_params()).
pub static cudaGraphExternalSemaphoresWaitNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphExternalSemaphoresWaitNodeSetParams",
    "cudaGraphExternalSemaphoresWaitNodeSetParams",
    None,
);

/// The C form of [`graph_get_edges`](crate::runtime::graph_get_edges()).
pub static cudaGraphGetEdges: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *mut cudaGraphNode_t,
        to: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        numEdges: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphGetEdges", "cudaGraphGetEdges", None);

/// The C form of [`graph_get_id`](crate::runtime::graph_get_id()).
pub static cudaGraphGetId: Symbol<
    unsafe extern "C" fn(hGraph: cudaGraph_t, graphID: *mut c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphGetId", "cudaGraphGetId", Some("13.1"));

/// The C form of [`graph_get_nodes`](crate::runtime::graph_get_nodes()).
pub static cudaGraphGetNodes: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        nodes: *mut cudaGraphNode_t,
        numNodes: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphGetNodes", "cudaGraphGetNodes", None);

/// The C form of [`graph_get_root_nodes`](crate::runtime::graph_get_root_nodes()).
pub static cudaGraphGetRootNodes: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        pRootNodes: *mut cudaGraphNode_t,
        pNumRootNodes: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphGetRootNodes", "cudaGraphGetRootNodes", None);

/// The C form of [`graph_host_node_get_params`](crate::runtime::graph_host_node_get_params()).
pub static cudaGraphHostNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaHostNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphHostNodeGetParams",
    "cudaGraphHostNodeGetParams",
    None,
);

/// The C form of [`graph_host_node_set_params`](crate::runtime::graph_host_node_set_params()).
pub static cudaGraphHostNodeSetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphHostNodeSetParams",
    "cudaGraphHostNodeSetParams",
    None,
);

/// The C form of [`graph_instantiate`](crate::runtime::graph_instantiate()).
pub static cudaGraphInstantiate: Symbol<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        flags: c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphInstantiate", "cudaGraphInstantiate", None);

/// The C form of [`graph_instantiate_with_flags`](crate::runtime::graph_instantiate_with_flags()).
pub static cudaGraphInstantiateWithFlags: Symbol<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        flags: c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphInstantiateWithFlags",
    "cudaGraphInstantiateWithFlags",
    None,
);

/// The C form of [`graph_instantiate_with_params`](crate::runtime::graph_instantiate_with_params()).
pub static cudaGraphInstantiateWithParams: Symbol<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        instantiateParams: *mut cudaGraphInstantiateParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphInstantiateWithParams",
    "cudaGraphInstantiateWithParams",
    Some("12.0"),
);

/// The C form of [`graph_kernel_node_copy_attributes`](crate::runtime::graph_kernel_node_copy_attributes()).
pub static cudaGraphKernelNodeCopyAttributes: Symbol<
    unsafe extern "C" fn(hDst: cudaGraphNode_t, hSrc: cudaGraphNode_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphKernelNodeCopyAttributes",
    "cudaGraphKernelNodeCopyAttributes",
    None,
);

/// The C form of [`graph_kernel_node_get_attribute`](crate::runtime::graph_kernel_node_get_attribute()).
pub static cudaGraphKernelNodeGetAttribute: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        attr: cudaLaunchAttributeID,
        value_out: *mut cudaLaunchAttributeValue,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphKernelNodeGetAttribute",
    "cudaGraphKernelNodeGetAttribute",
    None,
);

/// The C form of [`graph_kernel_node_get_params`](crate::runtime::graph_kernel_node_get_params()).
pub static cudaGraphKernelNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaKernelNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphKernelNodeGetParams",
    "cudaGraphKernelNodeGetParams",
    None,
);

/// The C form of [`graph_kernel_node_set_attribute`](crate::runtime::graph_kernel_node_set_attribute()).
pub static cudaGraphKernelNodeSetAttribute: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        attr: cudaLaunchAttributeID,
        value: *const cudaLaunchAttributeValue,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphKernelNodeSetAttribute",
    "cudaGraphKernelNodeSetAttribute",
    None,
);

/// The C form of [`graph_kernel_node_set_params`](crate::runtime::graph_kernel_node_set_params()).
pub static cudaGraphKernelNodeSetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphKernelNodeSetParams",
    "cudaGraphKernelNodeSetParams",
    None,
);

/// The C form of [`graph_launch`](crate::runtime::graph_launch()).
pub static cudaGraphLaunch: Symbol<
    unsafe extern "C" fn(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphLaunch", "cudaGraphLaunch", None);

/// The C form of [`graph_mem_alloc_node_get_params`](crate::runtime::graph_mem_alloc_node_get_params()).
pub static cudaGraphMemAllocNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        params_out: *mut cudaMemAllocNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemAllocNodeGetParams",
    "cudaGraphMemAllocNodeGetParams",
    None,
);

/// The C form of [`graph_mem_free_node_get_params`](crate::runtime::graph_mem_free_node_get_params()).
pub static cudaGraphMemFreeNodeGetParams: Symbol<
    unsafe extern "C" fn(node: cudaGraphNode_t, dptr_out: *mut c_void) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemFreeNodeGetParams",
    "cudaGraphMemFreeNodeGetParams",
    None,
);

/// The C form of [`graph_memcpy_node_get_params`](crate::runtime::graph_memcpy_node_get_params()).
pub static cudaGraphMemcpyNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaMemcpy3DParms,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemcpyNodeGetParams",
    "cudaGraphMemcpyNodeGetParams",
    None,
);

/// The C form of [`graph_memcpy_node_set_params`](crate::runtime::graph_memcpy_node_set_params()).
pub static cudaGraphMemcpyNodeSetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemcpyNodeSetParams",
    "cudaGraphMemcpyNodeSetParams",
    None,
);

/// The C form of [`graph_memcpy_node_set_params_1d`](crate::runtime::graph_memcpy_node_set_params_1d()).
pub static cudaGraphMemcpyNodeSetParams1D: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemcpyNodeSetParams1D",
    "cudaGraphMemcpyNodeSetParams1D",
    None,
);

/// The C form of [`graph_memcpy_node_set_params_from_symbol`](crate::runtime::graph_memcpy_node_set_params_from_symbol()).
pub static cudaGraphMemcpyNodeSetParamsFromSymbol: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemcpyNodeSetParamsFromSymbol",
    "cudaGraphMemcpyNodeSetParamsFromSymbol",
    None,
);

/// The C form of [`graph_memcpy_node_set_params_to_symbol`](crate::runtime::graph_memcpy_node_set_params_to_symbol()).
pub static cudaGraphMemcpyNodeSetParamsToSymbol: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemcpyNodeSetParamsToSymbol",
    "cudaGraphMemcpyNodeSetParamsToSymbol",
    None,
);

/// The C form of [`graph_memset_node_get_params`](crate::runtime::graph_memset_node_get_params()).
pub static cudaGraphMemsetNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaMemsetParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemsetNodeGetParams",
    "cudaGraphMemsetNodeGetParams",
    None,
);

/// The C form of [`graph_memset_node_set_params`](crate::runtime::graph_memset_node_set_params()).
pub static cudaGraphMemsetNodeSetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemsetParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphMemsetNodeSetParams",
    "cudaGraphMemsetNodeSetParams",
    None,
);

/// The C form of [`graph_node_find_in_clone`](crate::runtime::graph_node_find_in_clone()).
pub static cudaGraphNodeFindInClone: Symbol<
    unsafe extern "C" fn(
        pNode: *mut cudaGraphNode_t,
        originalNode: cudaGraphNode_t,
        clonedGraph: cudaGraph_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphNodeFindInClone", "cudaGraphNodeFindInClone", None);

/// The C form of [`graph_node_get_containing_graph`](crate::runtime::graph_node_get_containing_graph()).
pub static cudaGraphNodeGetContainingGraph: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        phGraph: *mut cudaGraph_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetContainingGraph",
    "cudaGraphNodeGetContainingGraph",
    Some("13.1"),
);

/// The C form of [`graph_node_get_dependencies`](crate::runtime::graph_node_get_dependencies()).
pub static cudaGraphNodeGetDependencies: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pDependencies: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        pNumDependencies: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetDependencies",
    "cudaGraphNodeGetDependencies",
    None,
);

/// The C form of [`graph_node_get_dependent_nodes`](crate::runtime::graph_node_get_dependent_nodes()).
pub static cudaGraphNodeGetDependentNodes: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pDependentNodes: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        pNumDependentNodes: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetDependentNodes",
    "cudaGraphNodeGetDependentNodes",
    None,
);

/// The C form of [`graph_node_get_enabled`](crate::runtime::graph_node_get_enabled()).
pub static cudaGraphNodeGetEnabled: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        isEnabled: *mut c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphNodeGetEnabled", "cudaGraphNodeGetEnabled", None);

/// The C form of [`graph_node_get_local_id`](crate::runtime::graph_node_get_local_id()).
pub static cudaGraphNodeGetLocalId: Symbol<
    unsafe extern "C" fn(hNode: cudaGraphNode_t, nodeId: *mut c_uint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetLocalId",
    "cudaGraphNodeGetLocalId",
    Some("13.1"),
);

/// The C form of [`graph_node_get_params`](crate::runtime::graph_node_get_params()).
pub static cudaGraphNodeGetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetParams",
    "cudaGraphNodeGetParams",
    Some("13.2"),
);

/// The C form of [`graph_node_get_tools_id`](crate::runtime::graph_node_get_tools_id()).
pub static cudaGraphNodeGetToolsId: Symbol<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        toolsNodeId: *mut c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeGetToolsId",
    "cudaGraphNodeGetToolsId",
    Some("13.1"),
);

/// The C form of [`graph_node_get_type`](crate::runtime::graph_node_get_type()).
pub static cudaGraphNodeGetType: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pType: *mut cudaGraphNodeType,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphNodeGetType", "cudaGraphNodeGetType", None);

/// The C form of [`graph_node_set_enabled`](crate::runtime::graph_node_set_enabled()).
pub static cudaGraphNodeSetEnabled: Symbol<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        isEnabled: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphNodeSetEnabled", "cudaGraphNodeSetEnabled", None);

/// The C form of [`graph_node_set_params`](crate::runtime::graph_node_set_params()).
pub static cudaGraphNodeSetParams: Symbol<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphNodeSetParams",
    "cudaGraphNodeSetParams",
    Some("12.2"),
);

/// The C form of [`graph_release_user_object`](crate::runtime::graph_release_user_object()).
pub static cudaGraphReleaseUserObject: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        object: cudaUserObject_t,
        count: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphReleaseUserObject",
    "cudaGraphReleaseUserObject",
    None,
);

/// The C form of [`graph_remove_dependencies`](crate::runtime::graph_remove_dependencies()).
pub static cudaGraphRemoveDependencies: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *const cudaGraphNode_t,
        to: *const cudaGraphNode_t,
        edgeData: *const cudaGraphEdgeData,
        numDependencies: usize,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphRemoveDependencies",
    "cudaGraphRemoveDependencies",
    None,
);

/// The C form of [`graph_retain_user_object`](crate::runtime::graph_retain_user_object()).
pub static cudaGraphRetainUserObject: Symbol<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        object: cudaUserObject_t,
        count: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphRetainUserObject",
    "cudaGraphRetainUserObject",
    None,
);

/// The C form of [`graph_upload`](crate::runtime::graph_upload()).
pub static cudaGraphUpload: Symbol<
    unsafe extern "C" fn(graphExec: cudaGraphExec_t, stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphUpload", "cudaGraphUpload", None);

/// The C form of [`graphics_egl_register_image`](crate::runtime::graphics_egl_register_image()).
pub static cudaGraphicsEGLRegisterImage: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut *mut cudaGraphicsResource,
        image: EGLImageKHR,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsEGLRegisterImage",
    "cudaGraphicsEGLRegisterImage",
    None,
);

/// The C form of [`graphics_gl_register_buffer`](crate::runtime::graphics_gl_register_buffer()).
pub static cudaGraphicsGLRegisterBuffer: Symbol<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        buffer: GLuint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsGLRegisterBuffer",
    "cudaGraphicsGLRegisterBuffer",
    None,
);

/// The C form of [`graphics_gl_register_image`](crate::runtime::graphics_gl_register_image()).
pub static cudaGraphicsGLRegisterImage: Symbol<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        image: GLuint,
        target: GLenum,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsGLRegisterImage",
    "cudaGraphicsGLRegisterImage",
    None,
);

/// The C form of [`graphics_map_resources`](crate::runtime::graphics_map_resources()).
pub static cudaGraphicsMapResources: Symbol<
    unsafe extern "C" fn(
        count: c_int,
        resources: *mut cudaGraphicsResource_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGraphicsMapResources", "cudaGraphicsMapResources", None);

/// The C form of [`graphics_resource_get_mapped_egl_frame`](crate::runtime::graphics_resource_get_mapped_egl_frame()).
pub static cudaGraphicsResourceGetMappedEglFrame: Symbol<
    unsafe extern "C" fn(
        eglFrame: *mut cudaEglFrame,
        resource: cudaGraphicsResource_t,
        index: c_uint,
        mipLevel: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsResourceGetMappedEglFrame",
    "cudaGraphicsResourceGetMappedEglFrame",
    None,
);

/// The C form of [`graphics_resource_get_mapped_mipmapped_array`](crate::runtime::graphics_resource_get_mapped_mipmapped_array()).
pub static cudaGraphicsResourceGetMappedMipmappedArray: Symbol<
    unsafe extern "C" fn(
        mipmappedArray: *mut cudaMipmappedArray_t,
        resource: cudaGraphicsResource_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsResourceGetMappedMipmappedArray",
    "cudaGraphicsResourceGetMappedMipmappedArray",
    None,
);

/// The C form of [`graphics_resource_get_mapped_pointer`](crate::runtime::graphics_resource_get_mapped_pointer()).
pub static cudaGraphicsResourceGetMappedPointer: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: *mut usize,
        resource: cudaGraphicsResource_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsResourceGetMappedPointer",
    "cudaGraphicsResourceGetMappedPointer",
    None,
);

/// The C form of [`graphics_resource_set_map_flags`](crate::runtime::graphics_resource_set_map_flags()).
pub static cudaGraphicsResourceSetMapFlags: Symbol<
    unsafe extern "C" fn(resource: cudaGraphicsResource_t, flags: c_uint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsResourceSetMapFlags",
    "cudaGraphicsResourceSetMapFlags",
    None,
);

/// The C form of [`graphics_sub_resource_get_mapped_array`](crate::runtime::graphics_sub_resource_get_mapped_array()).
pub static cudaGraphicsSubResourceGetMappedArray: Symbol<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        resource: cudaGraphicsResource_t,
        arrayIndex: c_uint,
        mipLevel: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsSubResourceGetMappedArray",
    "cudaGraphicsSubResourceGetMappedArray",
    None,
);

/// The C form of [`graphics_unmap_resources`](crate::runtime::graphics_unmap_resources()).
pub static cudaGraphicsUnmapResources: Symbol<
    unsafe extern "C" fn(
        count: c_int,
        resources: *mut cudaGraphicsResource_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsUnmapResources",
    "cudaGraphicsUnmapResources",
    None,
);

/// The C form of [`graphics_unregister_resource`](crate::runtime::graphics_unregister_resource()).
pub static cudaGraphicsUnregisterResource: Symbol<
    unsafe extern "C" fn(resource: cudaGraphicsResource_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsUnregisterResource",
    "cudaGraphicsUnregisterResource",
    None,
);

/// The C form of [`graphics_vdpau_register_output_surface`](crate::runtime::graphics_vdpau_register_output_surface()).
pub static cudaGraphicsVDPAURegisterOutputSurface: Symbol<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        vdpSurface: VdpOutputSurface,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsVDPAURegisterOutputSurface",
    "cudaGraphicsVDPAURegisterOutputSurface",
    None,
);

/// The C form of [`graphics_vdpau_register_video_surface`](crate::runtime::graphics_vdpau_register_video_surface()).
pub static cudaGraphicsVDPAURegisterVideoSurface: Symbol<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        vdpSurface: VdpVideoSurface,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaGraphicsVDPAURegisterVideoSurface",
    "cudaGraphicsVDPAURegisterVideoSurface",
    None,
);

/// The C form of [`green_ctx_create`](crate::runtime::green_ctx_create()).
pub static cudaGreenCtxCreate: Symbol<
    unsafe extern "C" fn(
        phCtx: *mut cudaExecutionContext_t,
        desc: cudaDevResourceDesc_t,
        device: c_int,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaGreenCtxCreate", "cudaGreenCtxCreate", Some("13.1"));

/// The C form of [`host_alloc`](crate::runtime::host_alloc()).
pub static cudaHostAlloc: Symbol<
    unsafe extern "C" fn(
        pHost: *mut *mut c_void,
        size: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaHostAlloc", "cudaHostAlloc", None);

/// The C form of [`host_get_device_pointer`](crate::runtime::host_get_device_pointer()).
pub static cudaHostGetDevicePointer: Symbol<
    unsafe extern "C" fn(
        pDevice: *mut *mut c_void,
        pHost: *mut c_void,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaHostGetDevicePointer", "cudaHostGetDevicePointer", None);

/// The C form of [`host_get_flags`](crate::runtime::host_get_flags()).
pub static cudaHostGetFlags: Symbol<
    unsafe extern "C" fn(pFlags: *mut c_uint, pHost: *mut c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaHostGetFlags", "cudaHostGetFlags", None);

/// The C form of [`host_register`](crate::runtime::host_register()).
pub static cudaHostRegister: Symbol<
    unsafe extern "C" fn(ptr: *mut c_void, size: usize, flags: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaHostRegister", "cudaHostRegister", None);

/// The C form of [`host_unregister`](crate::runtime::host_unregister()).
pub static cudaHostUnregister: Symbol<
    unsafe extern "C" fn(ptr: *mut c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaHostUnregister", "cudaHostUnregister", None);

/// The C form of [`import_external_memory`](crate::runtime::import_external_memory()).
pub static cudaImportExternalMemory: Symbol<
    unsafe extern "C" fn(
        extMem_out: *mut cudaExternalMemory_t,
        memHandleDesc: *const cudaExternalMemoryHandleDesc,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaImportExternalMemory", "cudaImportExternalMemory", None);

/// The C form of [`import_external_semaphore`](crate::runtime::import_external_semaphore()).
pub static cudaImportExternalSemaphore: Symbol<
    unsafe extern "C" fn(
        extSem_out: *mut cudaExternalSemaphore_t,
        semHandleDesc: *const cudaExternalSemaphoreHandleDesc,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaImportExternalSemaphore",
    "cudaImportExternalSemaphore",
    None,
);

/// The C form of [`init_device`](crate::runtime::init_device()).
pub static cudaInitDevice: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        deviceFlags: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaInitDevice", "cudaInitDevice", Some("12.0"));

/// The C form of [`ipc_close_mem_handle`](crate::runtime::ipc_close_mem_handle()).
pub static cudaIpcCloseMemHandle: Symbol<
    unsafe extern "C" fn(devPtr: *mut c_void) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaIpcCloseMemHandle", "cudaIpcCloseMemHandle", None);

/// The C form of [`ipc_get_event_handle`](crate::runtime::ipc_get_event_handle()).
pub static cudaIpcGetEventHandle: Symbol<
    unsafe extern "C" fn(
        handle: *mut cudaIpcEventHandle_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaIpcGetEventHandle", "cudaIpcGetEventHandle", None);

/// The C form of [`ipc_get_mem_handle`](crate::runtime::ipc_get_mem_handle()).
pub static cudaIpcGetMemHandle: Symbol<
    unsafe extern "C" fn(
        handle: *mut cudaIpcMemHandle_t,
        devPtr: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaIpcGetMemHandle", "cudaIpcGetMemHandle", None);

/// The C form of [`ipc_open_event_handle`](crate::runtime::ipc_open_event_handle()).
pub static cudaIpcOpenEventHandle: Symbol<
    unsafe extern "C" fn(
        event: *mut cudaEvent_t,
        handle: cudaIpcEventHandle_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaIpcOpenEventHandle", "cudaIpcOpenEventHandle", None);

/// The C form of [`ipc_open_mem_handle`](crate::runtime::ipc_open_mem_handle()).
pub static cudaIpcOpenMemHandle: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        handle: cudaIpcMemHandle_t,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaIpcOpenMemHandle", "cudaIpcOpenMemHandle", None);

/// The C form of [`kernel_set_attribute_for_device`](crate::runtime::kernel_set_attribute_for_device()).
pub static cudaKernelSetAttributeForDevice: Symbol<
    unsafe extern "C" fn(
        kernel: cudaKernel_t,
        attr: cudaFuncAttribute,
        value: c_int,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaKernelSetAttributeForDevice",
    "cudaKernelSetAttributeForDevice",
    Some("12.8"),
);

/// The C form of [`launch_cooperative_kernel`](crate::runtime::launch_cooperative_kernel()).
pub static cudaLaunchCooperativeKernel: Symbol<
    unsafe extern "C" fn(
        func: *const c_void,
        gridDim: dim3,
        blockDim: dim3,
        args: *mut *mut c_void,
        sharedMem: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLaunchCooperativeKernel",
    "cudaLaunchCooperativeKernel",
    None,
);

/// The C form of [`launch_host_func`](crate::runtime::launch_host_func()).
pub static cudaLaunchHostFunc: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        fn_: cudaHostFn_t,
        userData: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLaunchHostFunc", "cudaLaunchHostFunc", None);

/// The C form of [`launch_host_func_v2`](crate::runtime::launch_host_func_v2()).
pub static cudaLaunchHostFunc_v2: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        fn_: cudaHostFn_t,
        userData: *mut c_void,
        syncMode: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLaunchHostFunc_v2",
    "cudaLaunchHostFunc_v2",
    Some("13.2"),
);

/// The C form of [`launch_kernel`](crate::runtime::launch_kernel()).
pub static cudaLaunchKernel: Symbol<
    unsafe extern "C" fn(
        func: *const c_void,
        gridDim: dim3,
        blockDim: dim3,
        args: *mut *mut c_void,
        sharedMem: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLaunchKernel", "cudaLaunchKernel", None);

/// The C form of [`launch_kernel_ex_c`](crate::runtime::launch_kernel_ex_c()).
pub static cudaLaunchKernelExC: Symbol<
    unsafe extern "C" fn(
        config: *const cudaLaunchConfig_t,
        func: *const c_void,
        args: *mut *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLaunchKernelExC", "cudaLaunchKernelExC", Some("11.8"));

/// The C form of [`library_enumerate_kernels`](crate::runtime::library_enumerate_kernels()).
pub static cudaLibraryEnumerateKernels: Symbol<
    unsafe extern "C" fn(
        kernels: *mut cudaKernel_t,
        numKernels: c_uint,
        lib: cudaLibrary_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLibraryEnumerateKernels",
    "cudaLibraryEnumerateKernels",
    Some("12.8"),
);

/// The C form of [`library_get_global`](crate::runtime::library_get_global()).
pub static cudaLibraryGetGlobal: Symbol<
    unsafe extern "C" fn(
        dptr: *mut *mut c_void,
        bytes: *mut usize,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLibraryGetGlobal", "cudaLibraryGetGlobal", Some("12.8"));

/// The C form of [`library_get_kernel`](crate::runtime::library_get_kernel()).
pub static cudaLibraryGetKernel: Symbol<
    unsafe extern "C" fn(
        pKernel: *mut cudaKernel_t,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLibraryGetKernel", "cudaLibraryGetKernel", Some("12.8"));

/// The C form of [`library_get_kernel_count`](crate::runtime::library_get_kernel_count()).
pub static cudaLibraryGetKernelCount: Symbol<
    unsafe extern "C" fn(count: *mut c_uint, lib: cudaLibrary_t) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLibraryGetKernelCount",
    "cudaLibraryGetKernelCount",
    Some("12.8"),
);

/// The C form of [`library_get_managed`](crate::runtime::library_get_managed()).
pub static cudaLibraryGetManaged: Symbol<
    unsafe extern "C" fn(
        dptr: *mut *mut c_void,
        bytes: *mut usize,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLibraryGetManaged",
    "cudaLibraryGetManaged",
    Some("12.8"),
);

/// The C form of [`library_get_unified_function`](crate::runtime::library_get_unified_function()).
pub static cudaLibraryGetUnifiedFunction: Symbol<
    unsafe extern "C" fn(
        fptr: *mut *mut c_void,
        library: cudaLibrary_t,
        symbol: *const c_char,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLibraryGetUnifiedFunction",
    "cudaLibraryGetUnifiedFunction",
    Some("12.8"),
);

/// The C form of [`library_load_data`](crate::runtime::library_load_data()).
pub static cudaLibraryLoadData: Symbol<
    unsafe extern "C" fn(
        library: *mut cudaLibrary_t,
        code: *const c_void,
        jitOptions: *mut cudaJitOption,
        jitOptionsValues: *mut *mut c_void,
        numJitOptions: c_uint,
        libraryOptions: *mut cudaLibraryOption,
        libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLibraryLoadData", "cudaLibraryLoadData", Some("12.8"));

/// The C form of [`library_load_from_file`](crate::runtime::library_load_from_file()).
pub static cudaLibraryLoadFromFile: Symbol<
    unsafe extern "C" fn(
        library: *mut cudaLibrary_t,
        fileName: *const c_char,
        jitOptions: *mut cudaJitOption,
        jitOptionsValues: *mut *mut c_void,
        numJitOptions: c_uint,
        libraryOptions: *mut cudaLibraryOption,
        libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLibraryLoadFromFile",
    "cudaLibraryLoadFromFile",
    Some("12.8"),
);

/// The C form of [`library_unload`](crate::runtime::library_unload()).
pub static cudaLibraryUnload: Symbol<
    unsafe extern "C" fn(library: cudaLibrary_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLibraryUnload", "cudaLibraryUnload", Some("12.8"));

/// The C form of [`logs_current`](crate::runtime::logs_current()).
pub static cudaLogsCurrent: Symbol<
    unsafe extern "C" fn(
        iterator_out: *mut cudaLogIterator,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLogsCurrent", "cudaLogsCurrent", Some("13.0"));

/// The C form of [`logs_dump_to_file`](crate::runtime::logs_dump_to_file()).
pub static cudaLogsDumpToFile: Symbol<
    unsafe extern "C" fn(
        iterator: *mut cudaLogIterator,
        pathToFile: *const c_char,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLogsDumpToFile", "cudaLogsDumpToFile", Some("13.0"));

/// The C form of [`logs_dump_to_memory`](crate::runtime::logs_dump_to_memory()).
pub static cudaLogsDumpToMemory: Symbol<
    unsafe extern "C" fn(
        iterator: *mut cudaLogIterator,
        buffer: *mut c_char,
        size: *mut usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaLogsDumpToMemory", "cudaLogsDumpToMemory", Some("13.0"));

/// The C form of [`logs_register_callback`](crate::runtime::logs_register_callback()).
pub static cudaLogsRegisterCallback: Symbol<
    unsafe extern "C" fn(
        callbackFunc: cudaLogsCallback_t,
        userData: *mut c_void,
        callback_out: *mut cudaLogsCallbackHandle,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLogsRegisterCallback",
    "cudaLogsRegisterCallback",
    Some("13.0"),
);

/// The C form of [`logs_unregister_callback`](crate::runtime::logs_unregister_callback()).
pub static cudaLogsUnregisterCallback: Symbol<
    unsafe extern "C" fn(callback: cudaLogsCallbackHandle) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaLogsUnregisterCallback",
    "cudaLogsUnregisterCallback",
    Some("13.0"),
);

/// The C form of [`malloc`](crate::runtime::malloc()).
pub static cudaMalloc: Symbol<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, size: usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMalloc", "cudaMalloc", None);

/// The C form of [`malloc_3d`](crate::runtime::malloc_3d()).
pub static cudaMalloc3D: Symbol<
    unsafe extern "C" fn(
        pitchedDevPtr: *mut cudaPitchedPtr,
        extent: cudaExtent,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMalloc3D", "cudaMalloc3D", None);

/// The C form of [`malloc_3d_array`](crate::runtime::malloc_3d_array()).
pub static cudaMalloc3DArray: Symbol<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        desc: *const cudaChannelFormatDesc,
        extent: cudaExtent,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMalloc3DArray", "cudaMalloc3DArray", None);

/// The C form of [`malloc_array`](crate::runtime::malloc_array()).
pub static cudaMallocArray: Symbol<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        desc: *const cudaChannelFormatDesc,
        width: usize,
        height: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocArray", "cudaMallocArray", None);

/// The C form of [`malloc_async`](crate::runtime::malloc_async()).
pub static cudaMallocAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: usize,
        hStream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocAsync", "cudaMallocAsync", None);

/// The C form of [`malloc_from_pool_async`](crate::runtime::malloc_from_pool_async()).
pub static cudaMallocFromPoolAsync: Symbol<
    unsafe extern "C" fn(
        ptr: *mut *mut c_void,
        size: usize,
        memPool: cudaMemPool_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocFromPoolAsync", "cudaMallocFromPoolAsync", None);

/// The C form of [`malloc_host`](crate::runtime::malloc_host()).
pub static cudaMallocHost: Symbol<
    unsafe extern "C" fn(ptr: *mut *mut c_void, size: usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocHost", "cudaMallocHost", None);

/// The C form of [`malloc_managed`](crate::runtime::malloc_managed()).
pub static cudaMallocManaged: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocManaged", "cudaMallocManaged", None);

/// The C form of [`malloc_mipmapped_array`](crate::runtime::malloc_mipmapped_array()).
pub static cudaMallocMipmappedArray: Symbol<
    unsafe extern "C" fn(
        mipmappedArray: *mut cudaMipmappedArray_t,
        desc: *const cudaChannelFormatDesc,
        extent: cudaExtent,
        numLevels: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocMipmappedArray", "cudaMallocMipmappedArray", None);

/// The C form of [`malloc_pitch`](crate::runtime::malloc_pitch()).
pub static cudaMallocPitch: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        pitch: *mut usize,
        width: usize,
        height: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMallocPitch", "cudaMallocPitch", None);

/// The C form of [`mem_advise`](crate::runtime::mem_advise()).
pub static cudaMemAdvise: Symbol<
    unsafe extern "C" fn(
        devPtr: *const c_void,
        count: usize,
        advice: cudaMemoryAdvise,
        location: cudaMemLocation,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemAdvise", "cudaMemAdvise", None);

/// The C form of [`mem_discard_and_prefetch_batch_async`](crate::runtime::mem_discard_and_prefetch_batch_async()).
pub static cudaMemDiscardAndPrefetchBatchAsync: Symbol<
    unsafe extern "C" fn(
        dptrs: *mut *mut c_void,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut cudaMemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemDiscardAndPrefetchBatchAsync",
    "cudaMemDiscardAndPrefetchBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_discard_batch_async`](crate::runtime::mem_discard_batch_async()).
pub static cudaMemDiscardBatchAsync: Symbol<
    unsafe extern "C" fn(
        dptrs: *mut *mut c_void,
        sizes: *mut usize,
        count: usize,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemDiscardBatchAsync",
    "cudaMemDiscardBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_get_default_mem_pool`](crate::runtime::mem_get_default_mem_pool()).
pub static cudaMemGetDefaultMemPool: Symbol<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemGetDefaultMemPool",
    "cudaMemGetDefaultMemPool",
    Some("13.0"),
);

/// The C form of [`mem_get_info`](crate::runtime::mem_get_info()).
pub static cudaMemGetInfo: Symbol<
    unsafe extern "C" fn(free: *mut usize, total: *mut usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemGetInfo", "cudaMemGetInfo", None);

/// The C form of [`mem_get_location_info`](crate::runtime::mem_get_location_info()).
pub static cudaMemGetLocationInfo: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        size: usize,
        summaryGranularity: usize,
        samplingGranularity: usize,
        location_out: *mut cudaMemLocation,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemGetLocationInfo",
    "cudaMemGetLocationInfo",
    Some("13.4"),
);

/// The C form of [`mem_get_mem_pool`](crate::runtime::mem_get_mem_pool()).
pub static cudaMemGetMemPool: Symbol<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemGetMemPool", "cudaMemGetMemPool", Some("13.0"));

/// The C form of [`mem_pool_create`](crate::runtime::mem_pool_create()).
pub static cudaMemPoolCreate: Symbol<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        poolProps: *const cudaMemPoolProps,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolCreate", "cudaMemPoolCreate", None);

/// The C form of [`mem_pool_destroy`](crate::runtime::mem_pool_destroy()).
pub static cudaMemPoolDestroy: Symbol<
    unsafe extern "C" fn(memPool: cudaMemPool_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolDestroy", "cudaMemPoolDestroy", None);

/// The C form of [`mem_pool_export_pointer`](crate::runtime::mem_pool_export_pointer()).
pub static cudaMemPoolExportPointer: Symbol<
    unsafe extern "C" fn(
        exportData: *mut cudaMemPoolPtrExportData,
        ptr: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolExportPointer", "cudaMemPoolExportPointer", None);

/// The C form of [`mem_pool_export_to_shareable_handle`](crate::runtime::mem_pool_export_to_shareable_handle()).
pub static cudaMemPoolExportToShareableHandle: Symbol<
    unsafe extern "C" fn(
        shareableHandle: *mut c_void,
        memPool: cudaMemPool_t,
        handleType: cudaMemAllocationHandleType,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemPoolExportToShareableHandle",
    "cudaMemPoolExportToShareableHandle",
    None,
);

/// The C form of [`mem_pool_get_access`](crate::runtime::mem_pool_get_access()).
pub static cudaMemPoolGetAccess: Symbol<
    unsafe extern "C" fn(
        flags: *mut cudaMemAccessFlags,
        memPool: cudaMemPool_t,
        location: *mut cudaMemLocation,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolGetAccess", "cudaMemPoolGetAccess", None);

/// The C form of [`mem_pool_get_attribute`](crate::runtime::mem_pool_get_attribute()).
pub static cudaMemPoolGetAttribute: Symbol<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        attr: cudaMemPoolAttr,
        value: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolGetAttribute", "cudaMemPoolGetAttribute", None);

/// The C form of [`mem_pool_import_from_shareable_handle`](crate::runtime::mem_pool_import_from_shareable_handle()).
pub static cudaMemPoolImportFromShareableHandle: Symbol<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        shareableHandle: *mut c_void,
        handleType: cudaMemAllocationHandleType,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemPoolImportFromShareableHandle",
    "cudaMemPoolImportFromShareableHandle",
    None,
);

/// The C form of [`mem_pool_import_pointer`](crate::runtime::mem_pool_import_pointer()).
pub static cudaMemPoolImportPointer: Symbol<
    unsafe extern "C" fn(
        ptr: *mut *mut c_void,
        memPool: cudaMemPool_t,
        exportData: *mut cudaMemPoolPtrExportData,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolImportPointer", "cudaMemPoolImportPointer", None);

/// The C form of [`mem_pool_set_access`](crate::runtime::mem_pool_set_access()).
pub static cudaMemPoolSetAccess: Symbol<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        descList: *const cudaMemAccessDesc,
        count: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolSetAccess", "cudaMemPoolSetAccess", None);

/// The C form of [`mem_pool_set_attribute`](crate::runtime::mem_pool_set_attribute()).
pub static cudaMemPoolSetAttribute: Symbol<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        attr: cudaMemPoolAttr,
        value: *mut c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolSetAttribute", "cudaMemPoolSetAttribute", None);

/// The C form of [`mem_pool_trim_to`](crate::runtime::mem_pool_trim_to()).
pub static cudaMemPoolTrimTo: Symbol<
    unsafe extern "C" fn(memPool: cudaMemPool_t, minBytesToKeep: usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPoolTrimTo", "cudaMemPoolTrimTo", None);

/// The C form of [`mem_prefetch_async`](crate::runtime::mem_prefetch_async()).
pub static cudaMemPrefetchAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: *const c_void,
        count: usize,
        location: cudaMemLocation,
        flags: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemPrefetchAsync", "cudaMemPrefetchAsync", None);

/// The C form of [`mem_prefetch_batch_async`](crate::runtime::mem_prefetch_batch_async()).
pub static cudaMemPrefetchBatchAsync: Symbol<
    unsafe extern "C" fn(
        dptrs: *mut *mut c_void,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut cudaMemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemPrefetchBatchAsync",
    "cudaMemPrefetchBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_range_get_attribute`](crate::runtime::mem_range_get_attribute()).
pub static cudaMemRangeGetAttribute: Symbol<
    unsafe extern "C" fn(
        data: *mut c_void,
        dataSize: usize,
        attribute: cudaMemRangeAttribute,
        devPtr: *const c_void,
        count: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemRangeGetAttribute", "cudaMemRangeGetAttribute", None);

/// The C form of [`mem_range_get_attributes`](crate::runtime::mem_range_get_attributes()).
pub static cudaMemRangeGetAttributes: Symbol<
    unsafe extern "C" fn(
        data: *mut *mut c_void,
        dataSizes: *mut usize,
        attributes: *mut cudaMemRangeAttribute,
        numAttributes: usize,
        devPtr: *const c_void,
        count: usize,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemRangeGetAttributes",
    "cudaMemRangeGetAttributes",
    None,
);

/// The C form of [`mem_set_mem_pool`](crate::runtime::mem_set_mem_pool()).
pub static cudaMemSetMemPool: Symbol<
    unsafe extern "C" fn(
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
        memPool: cudaMemPool_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemSetMemPool", "cudaMemSetMemPool", Some("13.0"));

/// The C form of [`memcpy`](crate::runtime::memcpy()).
pub static cudaMemcpy: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy", "cudaMemcpy", None);

/// The C form of [`memcpy_2d`](crate::runtime::memcpy_2d()).
pub static cudaMemcpy2D: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dpitch: usize,
        src: *const c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2D", "cudaMemcpy2D", None);

/// The C form of [`memcpy_2d_array_to_array`](crate::runtime::memcpy_2d_array_to_array()).
pub static cudaMemcpy2DArrayToArray: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffsetDst: usize,
        hOffsetDst: usize,
        src: cudaArray_const_t,
        wOffsetSrc: usize,
        hOffsetSrc: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2DArrayToArray", "cudaMemcpy2DArrayToArray", None);

/// The C form of [`memcpy_2d_async`](crate::runtime::memcpy_2d_async()).
pub static cudaMemcpy2DAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dpitch: usize,
        src: *const c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2DAsync", "cudaMemcpy2DAsync", None);

/// The C form of [`memcpy_2d_from_array`](crate::runtime::memcpy_2d_from_array()).
pub static cudaMemcpy2DFromArray: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dpitch: usize,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2DFromArray", "cudaMemcpy2DFromArray", None);

/// The C form of [`memcpy_2d_from_array_async`](crate::runtime::memcpy_2d_from_array_async()).
pub static cudaMemcpy2DFromArrayAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dpitch: usize,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemcpy2DFromArrayAsync",
    "cudaMemcpy2DFromArrayAsync",
    None,
);

/// The C form of [`memcpy_2d_to_array`](crate::runtime::memcpy_2d_to_array()).
pub static cudaMemcpy2DToArray: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2DToArray", "cudaMemcpy2DToArray", None);

/// The C form of [`memcpy_2d_to_array_async`](crate::runtime::memcpy_2d_to_array_async()).
pub static cudaMemcpy2DToArrayAsync: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy2DToArrayAsync", "cudaMemcpy2DToArrayAsync", None);

/// The C form of [`memcpy_3d`](crate::runtime::memcpy_3d()).
pub static cudaMemcpy3D: Symbol<
    unsafe extern "C" fn(p: *const cudaMemcpy3DParms) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy3D", "cudaMemcpy3D", None);

/// The C form of [`memcpy_3d_async`](crate::runtime::memcpy_3d_async()).
pub static cudaMemcpy3DAsync: Symbol<
    unsafe extern "C" fn(
        p: *const cudaMemcpy3DParms,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy3DAsync", "cudaMemcpy3DAsync", None);

/// The C form of [`memcpy_3d_batch_async`](crate::runtime::memcpy_3d_batch_async()).
pub static cudaMemcpy3DBatchAsync: Symbol<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut cudaMemcpy3DBatchOp,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemcpy3DBatchAsync",
    "cudaMemcpy3DBatchAsync",
    Some("12.8"),
);

/// The C form of [`memcpy_3d_peer`](crate::runtime::memcpy_3d_peer()).
pub static cudaMemcpy3DPeer: Symbol<
    unsafe extern "C" fn(p: *const cudaMemcpy3DPeerParms) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy3DPeer", "cudaMemcpy3DPeer", None);

/// The C form of [`memcpy_3d_peer_async`](crate::runtime::memcpy_3d_peer_async()).
pub static cudaMemcpy3DPeerAsync: Symbol<
    unsafe extern "C" fn(
        p: *const cudaMemcpy3DPeerParms,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpy3DPeerAsync", "cudaMemcpy3DPeerAsync", None);

/// The C form of [`memcpy_3d_with_attributes_async`](crate::runtime::memcpy_3d_with_attributes_async()).
pub static cudaMemcpy3DWithAttributesAsync: Symbol<
    unsafe extern "C" fn(
        op: *mut cudaMemcpy3DBatchOp,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemcpy3DWithAttributesAsync",
    "cudaMemcpy3DWithAttributesAsync",
    Some("13.2"),
);

/// The C form of [`memcpy_array_to_array`](crate::runtime::memcpy_array_to_array()).
pub static cudaMemcpyArrayToArray: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffsetDst: usize,
        hOffsetDst: usize,
        src: cudaArray_const_t,
        wOffsetSrc: usize,
        hOffsetSrc: usize,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyArrayToArray", "cudaMemcpyArrayToArray", None);

/// The C form of [`memcpy_async`](crate::runtime::memcpy_async()).
pub static cudaMemcpyAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyAsync", "cudaMemcpyAsync", None);

/// The C form of [`memcpy_batch_async`](crate::runtime::memcpy_batch_async()).
pub static cudaMemcpyBatchAsync: Symbol<
    unsafe extern "C" fn(
        dsts: *const *mut c_void,
        srcs: *const *const c_void,
        sizes: *const usize,
        count: usize,
        attrs: *mut cudaMemcpyAttributes,
        attrsIdxs: *mut usize,
        numAttrs: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyBatchAsync", "cudaMemcpyBatchAsync", Some("12.8"));

/// The C form of [`memcpy_from_array`](crate::runtime::memcpy_from_array()).
pub static cudaMemcpyFromArray: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyFromArray", "cudaMemcpyFromArray", None);

/// The C form of [`memcpy_from_array_async`](crate::runtime::memcpy_from_array_async()).
pub static cudaMemcpyFromArrayAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyFromArrayAsync", "cudaMemcpyFromArrayAsync", None);

/// The C form of [`memcpy_from_symbol`](crate::runtime::memcpy_from_symbol()).
pub static cudaMemcpyFromSymbol: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyFromSymbol", "cudaMemcpyFromSymbol", None);

/// The C form of [`memcpy_from_symbol_async`](crate::runtime::memcpy_from_symbol_async()).
pub static cudaMemcpyFromSymbolAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemcpyFromSymbolAsync",
    "cudaMemcpyFromSymbolAsync",
    None,
);

/// The C form of [`memcpy_peer`](crate::runtime::memcpy_peer()).
pub static cudaMemcpyPeer: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dstDevice: c_int,
        src: *const c_void,
        srcDevice: c_int,
        count: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyPeer", "cudaMemcpyPeer", None);

/// The C form of [`memcpy_peer_async`](crate::runtime::memcpy_peer_async()).
pub static cudaMemcpyPeerAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dstDevice: c_int,
        src: *const c_void,
        srcDevice: c_int,
        count: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyPeerAsync", "cudaMemcpyPeerAsync", None);

/// The C form of [`memcpy_to_array`](crate::runtime::memcpy_to_array()).
pub static cudaMemcpyToArray: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyToArray", "cudaMemcpyToArray", None);

/// The C form of [`memcpy_to_array_async`](crate::runtime::memcpy_to_array_async()).
pub static cudaMemcpyToArrayAsync: Symbol<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyToArrayAsync", "cudaMemcpyToArrayAsync", None);

/// The C form of [`memcpy_to_symbol`](crate::runtime::memcpy_to_symbol()).
pub static cudaMemcpyToSymbol: Symbol<
    unsafe extern "C" fn(
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyToSymbol", "cudaMemcpyToSymbol", None);

/// The C form of [`memcpy_to_symbol_async`](crate::runtime::memcpy_to_symbol_async()).
pub static cudaMemcpyToSymbolAsync: Symbol<
    unsafe extern "C" fn(
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemcpyToSymbolAsync", "cudaMemcpyToSymbolAsync", None);

/// The C form of [`memcpy_with_attributes_async`](crate::runtime::memcpy_with_attributes_async()).
pub static cudaMemcpyWithAttributesAsync: Symbol<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        size: usize,
        attr: *mut cudaMemcpyAttributes,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMemcpyWithAttributesAsync",
    "cudaMemcpyWithAttributesAsync",
    Some("13.2"),
);

/// The C form of [`memset`](crate::runtime::memset()).
pub static cudaMemset: Symbol<
    unsafe extern "C" fn(devPtr: *mut c_void, value: c_int, count: usize) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemset", "cudaMemset", None);

/// The C form of [`memset_2d`](crate::runtime::memset_2d()).
pub static cudaMemset2D: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        pitch: usize,
        value: c_int,
        width: usize,
        height: usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemset2D", "cudaMemset2D", None);

/// The C form of [`memset_2d_async`](crate::runtime::memset_2d_async()).
pub static cudaMemset2DAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        pitch: usize,
        value: c_int,
        width: usize,
        height: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemset2DAsync", "cudaMemset2DAsync", None);

/// The C form of [`memset_3d`](crate::runtime::memset_3d()).
pub static cudaMemset3D: Symbol<
    unsafe extern "C" fn(
        pitchedDevPtr: cudaPitchedPtr,
        value: c_int,
        extent: cudaExtent,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemset3D", "cudaMemset3D", None);

/// The C form of [`memset_3d_async`](crate::runtime::memset_3d_async()).
pub static cudaMemset3DAsync: Symbol<
    unsafe extern "C" fn(
        pitchedDevPtr: cudaPitchedPtr,
        value: c_int,
        extent: cudaExtent,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemset3DAsync", "cudaMemset3DAsync", None);

/// The C form of [`memset_async`](crate::runtime::memset_async()).
pub static cudaMemsetAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        value: c_int,
        count: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaMemsetAsync", "cudaMemsetAsync", None);

/// The C form of [`mipmapped_array_get_memory_requirements`](crate::runtime::mipmapped_array_get_memory_requirements()).
pub static cudaMipmappedArrayGetMemoryRequirements: Symbol<
    unsafe extern "C" fn(
        memoryRequirements: *mut cudaArrayMemoryRequirements,
        mipmap: cudaMipmappedArray_t,
        device: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMipmappedArrayGetMemoryRequirements",
    "cudaMipmappedArrayGetMemoryRequirements",
    None,
);

/// The C form of [`mipmapped_array_get_sparse_properties`](crate::runtime::mipmapped_array_get_sparse_properties()).
pub static cudaMipmappedArrayGetSparseProperties: Symbol<
    unsafe extern "C" fn(
        sparseProperties: *mut cudaArraySparseProperties,
        mipmap: cudaMipmappedArray_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaMipmappedArrayGetSparseProperties",
    "cudaMipmappedArrayGetSparseProperties",
    None,
);

/// The C form of [`occupancy_available_dynamic_smem_per_block`](crate::runtime::occupancy_available_dynamic_smem_per_block()).
pub static cudaOccupancyAvailableDynamicSMemPerBlock: Symbol<
    unsafe extern "C" fn(
        dynamicSmemSize: *mut usize,
        func: *const c_void,
        numBlocks: c_int,
        blockSize: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaOccupancyAvailableDynamicSMemPerBlock",
    "cudaOccupancyAvailableDynamicSMemPerBlock",
    None,
);

/// The C form of [`occupancy_max_active_blocks_per_multiprocessor`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor()).
pub static cudaOccupancyMaxActiveBlocksPerMultiprocessor: Symbol<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: *const c_void,
        blockSize: c_int,
        dynamicSMemSize: usize,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor",
    None,
);

/// The C form of [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags()).
pub static cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: Symbol<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: *const c_void,
        blockSize: c_int,
        dynamicSMemSize: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    None,
);

/// The C form of [`occupancy_max_active_clusters`](crate::runtime::occupancy_max_active_clusters()).
pub static cudaOccupancyMaxActiveClusters: Symbol<
    unsafe extern "C" fn(
        numClusters: *mut c_int,
        func: *const c_void,
        launchConfig: *const cudaLaunchConfig_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaOccupancyMaxActiveClusters",
    "cudaOccupancyMaxActiveClusters",
    Some("11.8"),
);

/// The C form of [`occupancy_max_potential_cluster_size`](crate::runtime::occupancy_max_potential_cluster_size()).
pub static cudaOccupancyMaxPotentialClusterSize: Symbol<
    unsafe extern "C" fn(
        clusterSize: *mut c_int,
        func: *const c_void,
        launchConfig: *const cudaLaunchConfig_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaOccupancyMaxPotentialClusterSize",
    "cudaOccupancyMaxPotentialClusterSize",
    Some("11.8"),
);

/// The C form of [`peek_at_last_error`](crate::runtime::peek_at_last_error()).
pub static cudaPeekAtLastError: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaPeekAtLastError",
    "cudaPeekAtLastError",
    None,
);

/// The C form of [`pointer_get_attributes`](crate::runtime::pointer_get_attributes()).
pub static cudaPointerGetAttributes: Symbol<
    unsafe extern "C" fn(
        attributes: *mut cudaPointerAttributes,
        ptr: *const c_void,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaPointerGetAttributes", "cudaPointerGetAttributes", None);

/// The C form of [`profiler_start`](crate::runtime::profiler_start()).
pub static cudaProfilerStart: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaProfilerStart",
    "cudaProfilerStart",
    None,
);

/// The C form of [`profiler_stop`](crate::runtime::profiler_stop()).
pub static cudaProfilerStop: Symbol<unsafe extern "C" fn() -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaProfilerStop",
    "cudaProfilerStop",
    None,
);

/// The C form of [`runtime_get_version`](crate::runtime::runtime_get_version()).
pub static cudaRuntimeGetVersion: Symbol<
    unsafe extern "C" fn(runtimeVersion: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaRuntimeGetVersion", "cudaRuntimeGetVersion", None);

/// The C form of [`set_device`](crate::runtime::set_device()).
pub static cudaSetDevice: Symbol<unsafe extern "C" fn(device: c_int) -> cudaError_t> = Symbol::new(
    &LIBRARY,
    "cudaSetDevice",
    "cudaSetDevice",
    None,
);

/// The C form of [`set_device_flags`](crate::runtime::set_device_flags()).
pub static cudaSetDeviceFlags: Symbol<
    unsafe extern "C" fn(flags: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaSetDeviceFlags", "cudaSetDeviceFlags", None);

/// The C form of [`set_valid_devices`](crate::runtime::set_valid_devices()).
pub static cudaSetValidDevices: Symbol<
    unsafe extern "C" fn(device_arr: *mut c_int, len: c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaSetValidDevices", "cudaSetValidDevices", None);

/// The C form of [`signal_external_semaphores_async`](crate::runtime::signal_external_semaphores_async()).
pub static cudaSignalExternalSemaphoresAsync: Symbol<
    unsafe extern "C" fn(
        extSemArray: *const cudaExternalSemaphore_t,
        paramsArray: *const cudaExternalSemaphoreSignalParams,
        numExtSems: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaSignalExternalSemaphoresAsync",
    "cudaSignalExternalSemaphoresAsync",
    None,
);

/// The C form of [`stream_add_callback`](crate::runtime::stream_add_callback()).
pub static cudaStreamAddCallback: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        callback: cudaStreamCallback_t,
        userData: *mut c_void,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamAddCallback", "cudaStreamAddCallback", None);

/// The C form of [`stream_attach_mem_async`](crate::runtime::stream_attach_mem_async()).
pub static cudaStreamAttachMemAsync: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        devPtr: *mut c_void,
        length: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamAttachMemAsync", "cudaStreamAttachMemAsync", None);

/// The C form of [`stream_begin_capture`](crate::runtime::stream_begin_capture()).
pub static cudaStreamBeginCapture: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        mode: cudaStreamCaptureMode,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamBeginCapture", "cudaStreamBeginCapture", None);

/// The C form of [`stream_begin_capture_to_graph`](crate::runtime::stream_begin_capture_to_graph()).
pub static cudaStreamBeginCaptureToGraph: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: cudaGraph_t,
        dependencies: *const cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        mode: cudaStreamCaptureMode,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamBeginCaptureToGraph",
    "cudaStreamBeginCaptureToGraph",
    Some("12.3"),
);

/// The C form of [`stream_begin_recapture_to_graph`](crate::runtime::stream_begin_recapture_to_graph()).
pub static cudaStreamBeginRecaptureToGraph: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        mode: cudaStreamCaptureMode,
        graph: cudaGraph_t,
        callbackData: *mut cudaGraphRecaptureCallbackData,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamBeginRecaptureToGraph",
    "cudaStreamBeginRecaptureToGraph",
    Some("13.3"),
);

/// The C form of [`stream_copy_attributes`](crate::runtime::stream_copy_attributes()).
pub static cudaStreamCopyAttributes: Symbol<
    unsafe extern "C" fn(dst: cudaStream_t, src: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamCopyAttributes", "cudaStreamCopyAttributes", None);

/// The C form of [`stream_create`](crate::runtime::stream_create()).
pub static cudaStreamCreate: Symbol<
    unsafe extern "C" fn(pStream: *mut cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamCreate", "cudaStreamCreate", None);

/// The C form of [`stream_create_with_flags`](crate::runtime::stream_create_with_flags()).
pub static cudaStreamCreateWithFlags: Symbol<
    unsafe extern "C" fn(pStream: *mut cudaStream_t, flags: c_uint) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamCreateWithFlags",
    "cudaStreamCreateWithFlags",
    None,
);

/// The C form of [`stream_create_with_priority`](crate::runtime::stream_create_with_priority()).
pub static cudaStreamCreateWithPriority: Symbol<
    unsafe extern "C" fn(
        pStream: *mut cudaStream_t,
        flags: c_uint,
        priority: c_int,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamCreateWithPriority",
    "cudaStreamCreateWithPriority",
    None,
);

/// The C form of [`stream_destroy`](crate::runtime::stream_destroy()).
pub static cudaStreamDestroy: Symbol<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamDestroy", "cudaStreamDestroy", None);

/// The C form of [`stream_end_capture`](crate::runtime::stream_end_capture()).
pub static cudaStreamEndCapture: Symbol<
    unsafe extern "C" fn(stream: cudaStream_t, pGraph: *mut cudaGraph_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamEndCapture", "cudaStreamEndCapture", None);

/// The C form of [`stream_get_attribute`](crate::runtime::stream_get_attribute()).
pub static cudaStreamGetAttribute: Symbol<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        attr: cudaLaunchAttributeID,
        value_out: *mut cudaLaunchAttributeValue,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetAttribute", "cudaStreamGetAttribute", None);

/// The C form of [`stream_get_capture_info`](crate::runtime::stream_get_capture_info()).
pub static cudaStreamGetCaptureInfo: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        captureStatus_out: *mut cudaStreamCaptureStatus,
        id_out: *mut c_ulonglong,
        graph_out: *mut cudaGraph_t,
        dependencies_out: *mut *const cudaGraphNode_t,
        edgeData_out: *mut *const cudaGraphEdgeData,
        numDependencies_out: *mut usize,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetCaptureInfo", "cudaStreamGetCaptureInfo", None);

/// The C form of [`stream_get_dev_resource`](crate::runtime::stream_get_dev_resource()).
pub static cudaStreamGetDevResource: Symbol<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamGetDevResource",
    "cudaStreamGetDevResource",
    Some("13.1"),
);

/// The C form of [`stream_get_device`](crate::runtime::stream_get_device()).
pub static cudaStreamGetDevice: Symbol<
    unsafe extern "C" fn(hStream: cudaStream_t, device: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetDevice", "cudaStreamGetDevice", Some("12.8"));

/// The C form of [`stream_get_flags`](crate::runtime::stream_get_flags()).
pub static cudaStreamGetFlags: Symbol<
    unsafe extern "C" fn(hStream: cudaStream_t, flags: *mut c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetFlags", "cudaStreamGetFlags", None);

/// The C form of [`stream_get_id`](crate::runtime::stream_get_id()).
pub static cudaStreamGetId: Symbol<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        streamId: *mut c_ulonglong,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetId", "cudaStreamGetId", Some("12.0"));

/// The C form of [`stream_get_priority`](crate::runtime::stream_get_priority()).
pub static cudaStreamGetPriority: Symbol<
    unsafe extern "C" fn(hStream: cudaStream_t, priority: *mut c_int) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamGetPriority", "cudaStreamGetPriority", None);

/// The C form of [`stream_is_capturing`](crate::runtime::stream_is_capturing()).
pub static cudaStreamIsCapturing: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        pCaptureStatus: *mut cudaStreamCaptureStatus,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamIsCapturing", "cudaStreamIsCapturing", None);

/// The C form of [`stream_query`](crate::runtime::stream_query()).
pub static cudaStreamQuery: Symbol<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamQuery", "cudaStreamQuery", None);

/// The C form of [`stream_set_attribute`](crate::runtime::stream_set_attribute()).
pub static cudaStreamSetAttribute: Symbol<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        attr: cudaLaunchAttributeID,
        value: *const cudaLaunchAttributeValue,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamSetAttribute", "cudaStreamSetAttribute", None);

/// The C form of [`stream_synchronize`](crate::runtime::stream_synchronize()).
pub static cudaStreamSynchronize: Symbol<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamSynchronize", "cudaStreamSynchronize", None);

/// The C form of [`stream_update_capture_dependencies`](crate::runtime::stream_update_capture_dependencies()).
pub static cudaStreamUpdateCaptureDependencies: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        dependencies: *mut cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaStreamUpdateCaptureDependencies",
    "cudaStreamUpdateCaptureDependencies",
    None,
);

/// The C form of [`stream_wait_event`](crate::runtime::stream_wait_event()).
pub static cudaStreamWaitEvent: Symbol<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        event: cudaEvent_t,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaStreamWaitEvent", "cudaStreamWaitEvent", None);

/// The C form of [`thread_exchange_stream_capture_mode`](crate::runtime::thread_exchange_stream_capture_mode()).
pub static cudaThreadExchangeStreamCaptureMode: Symbol<
    unsafe extern "C" fn(mode: *mut cudaStreamCaptureMode) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaThreadExchangeStreamCaptureMode",
    "cudaThreadExchangeStreamCaptureMode",
    None,
);

/// The C form of [`user_object_create`](crate::runtime::user_object_create()).
pub static cudaUserObjectCreate: Symbol<
    unsafe extern "C" fn(
        object_out: *mut cudaUserObject_t,
        ptr: *mut c_void,
        destroy: cudaHostFn_t,
        initialRefcount: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaUserObjectCreate", "cudaUserObjectCreate", None);

/// The C form of [`user_object_release`](crate::runtime::user_object_release()).
pub static cudaUserObjectRelease: Symbol<
    unsafe extern "C" fn(object: cudaUserObject_t, count: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaUserObjectRelease", "cudaUserObjectRelease", None);

/// The C form of [`user_object_retain`](crate::runtime::user_object_retain()).
pub static cudaUserObjectRetain: Symbol<
    unsafe extern "C" fn(object: cudaUserObject_t, count: c_uint) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaUserObjectRetain", "cudaUserObjectRetain", None);

/// The C form of [`vdpau_get_device`](crate::runtime::vdpau_get_device()).
pub static cudaVDPAUGetDevice: Symbol<
    unsafe extern "C" fn(
        device: *mut c_int,
        vdpDevice: VdpDevice,
        vdpGetProcAddress: Option<
            unsafe extern "C" fn(
                device: VdpDevice,
                id: VdpFuncId,
                function: *mut *mut c_void,
            ) -> VdpStatus,
        >,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaVDPAUGetDevice", "cudaVDPAUGetDevice", None);

/// The C form of [`vdpau_set_vdpau_device`](crate::runtime::vdpau_set_vdpau_device()).
pub static cudaVDPAUSetVDPAUDevice: Symbol<
    unsafe extern "C" fn(
        device: c_int,
        vdpDevice: VdpDevice,
        vdpGetProcAddress: Option<
            unsafe extern "C" fn(
                device: VdpDevice,
                id: VdpFuncId,
                function: *mut *mut c_void,
            ) -> VdpStatus,
        >,
    ) -> cudaError_t,
> = Symbol::new(&LIBRARY, "cudaVDPAUSetVDPAUDevice", "cudaVDPAUSetVDPAUDevice", None);

/// The C form of [`wait_external_semaphores_async`](crate::runtime::wait_external_semaphores_async()).
pub static cudaWaitExternalSemaphoresAsync: Symbol<
    unsafe extern "C" fn(
        extSemArray: *const cudaExternalSemaphore_t,
        paramsArray: *const cudaExternalSemaphoreWaitParams,
        numExtSems: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
> = Symbol::new(
    &LIBRARY,
    "cudaWaitExternalSemaphoresAsync",
    "cudaWaitExternalSemaphoresAsync",
    None,
);
