// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`array_get_info`](crate::runtime::array_get_info()).
#[inline]
pub fn array_get_info() -> Mock<
    unsafe extern "C" fn(
        desc: *mut cudaChannelFormatDesc,
        extent: *mut cudaExtent,
        flags: *mut c_uint,
        array: cudaArray_t,
    ) -> cudaError_t,
    super::ArrayGetInfoError,
> {
    Mock::new(&sys::cudaArrayGetInfo)
}

/// The mock of [`array_get_memory_requirements`](crate::runtime::array_get_memory_requirements()).
#[inline]
pub fn array_get_memory_requirements() -> Mock<
    unsafe extern "C" fn(
        memoryRequirements: *mut cudaArrayMemoryRequirements,
        array: cudaArray_t,
        device: c_int,
    ) -> cudaError_t,
    super::ArrayGetMemoryRequirementsError,
> {
    Mock::new(&sys::cudaArrayGetMemoryRequirements)
}

/// The mock of [`array_get_plane`](crate::runtime::array_get_plane()).
#[inline]
pub fn array_get_plane() -> Mock<
    unsafe extern "C" fn(
        pPlaneArray: *mut cudaArray_t,
        hArray: cudaArray_t,
        planeIdx: c_uint,
    ) -> cudaError_t,
    super::ArrayGetPlaneError,
> {
    Mock::new(&sys::cudaArrayGetPlane)
}

/// The mock of [`array_get_sparse_properties`](crate::runtime::array_get_sparse_properties()).
#[inline]
pub fn array_get_sparse_properties() -> Mock<
    unsafe extern "C" fn(
        sparseProperties: *mut cudaArraySparseProperties,
        array: cudaArray_t,
    ) -> cudaError_t,
    super::ArrayGetSparsePropertiesError,
> {
    Mock::new(&sys::cudaArrayGetSparseProperties)
}

/// The mock of [`choose_device`](crate::runtime::choose_device()).
#[inline]
pub fn choose_device() -> Mock<
    unsafe extern "C" fn(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t,
    super::ChooseDeviceError,
> {
    Mock::new(&sys::cudaChooseDevice)
}

/// The mock of [`create_channel_desc`](crate::runtime::create_channel_desc()).
#[inline]
pub fn create_channel_desc() -> Mock<
    unsafe extern "C" fn(
        x: c_int,
        y: c_int,
        z: c_int,
        w: c_int,
        f: cudaChannelFormatKind,
    ) -> cudaChannelFormatDesc,
    crate::LoadError,
> {
    Mock::new(&sys::cudaCreateChannelDesc)
}

/// The mock of [`create_surface_object`](crate::runtime::create_surface_object()).
#[inline]
pub fn create_surface_object() -> Mock<
    unsafe extern "C" fn(
        pSurfObject: *mut cudaSurfaceObject_t,
        pResDesc: *const cudaResourceDesc,
    ) -> cudaError_t,
    super::CreateSurfaceObjectError,
> {
    Mock::new(&sys::cudaCreateSurfaceObject)
}

/// The mock of [`create_texture_object`](crate::runtime::create_texture_object()).
#[inline]
pub fn create_texture_object() -> Mock<
    unsafe extern "C" fn(
        pTexObject: *mut cudaTextureObject_t,
        pResDesc: *const cudaResourceDesc,
        pTexDesc: *const cudaTextureDesc,
        pResViewDesc: *const cudaResourceViewDesc,
    ) -> cudaError_t,
    super::CreateTextureObjectError,
> {
    Mock::new(&sys::cudaCreateTextureObject)
}

/// The mock of [`ctx_reset_persisting_l2_cache`](crate::runtime::ctx_reset_persisting_l2_cache()).
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::CtxResetPersistingL2CacheError,
> {
    Mock::new(&sys::cudaCtxResetPersistingL2Cache)
}

/// The mock of [`destroy_external_memory`](crate::runtime::destroy_external_memory()).
#[inline]
pub fn destroy_external_memory() -> Mock<
    unsafe extern "C" fn(extMem: cudaExternalMemory_t) -> cudaError_t,
    super::DestroyExternalMemoryError,
> {
    Mock::new(&sys::cudaDestroyExternalMemory)
}

/// The mock of [`destroy_external_semaphore`](crate::runtime::destroy_external_semaphore()).
#[inline]
pub fn destroy_external_semaphore() -> Mock<
    unsafe extern "C" fn(extSem: cudaExternalSemaphore_t) -> cudaError_t,
    super::DestroyExternalSemaphoreError,
> {
    Mock::new(&sys::cudaDestroyExternalSemaphore)
}

/// The mock of [`destroy_surface_object`](crate::runtime::destroy_surface_object()).
#[inline]
pub fn destroy_surface_object() -> Mock<
    unsafe extern "C" fn(surfObject: cudaSurfaceObject_t) -> cudaError_t,
    super::DestroySurfaceObjectError,
> {
    Mock::new(&sys::cudaDestroySurfaceObject)
}

/// The mock of [`destroy_texture_object`](crate::runtime::destroy_texture_object()).
#[inline]
pub fn destroy_texture_object() -> Mock<
    unsafe extern "C" fn(texObject: cudaTextureObject_t) -> cudaError_t,
    super::DestroyTextureObjectError,
> {
    Mock::new(&sys::cudaDestroyTextureObject)
}

/// The mock of [`dev_resource_generate_desc`](crate::runtime::dev_resource_generate_desc()).
#[inline]
pub fn dev_resource_generate_desc() -> Mock<
    unsafe extern "C" fn(
        phDesc: *mut cudaDevResourceDesc_t,
        resources: *mut cudaDevResource,
        nbResources: c_uint,
    ) -> cudaError_t,
    super::DevResourceGenerateDescError,
> {
    Mock::new(&sys::cudaDevResourceGenerateDesc)
}

/// The mock of [`dev_sm_resource_split`](crate::runtime::dev_sm_resource_split()).
#[inline]
pub fn dev_sm_resource_split() -> Mock<
    unsafe extern "C" fn(
        result: *mut cudaDevResource,
        nbGroups: c_uint,
        input: *const cudaDevResource,
        remainder: *mut cudaDevResource,
        flags: c_uint,
        groupParams: *mut cudaDevSmResourceGroupParams,
    ) -> cudaError_t,
    super::DevSmResourceSplitError,
> {
    Mock::new(&sys::cudaDevSmResourceSplit)
}

/// The mock of [`dev_sm_resource_split_by_count`](crate::runtime::dev_sm_resource_split_by_count()).
#[inline]
pub fn dev_sm_resource_split_by_count() -> Mock<
    unsafe extern "C" fn(
        result: *mut cudaDevResource,
        nbGroups: *mut c_uint,
        input: *const cudaDevResource,
        remaining: *mut cudaDevResource,
        flags: c_uint,
        minCount: c_uint,
    ) -> cudaError_t,
    super::DevSmResourceSplitByCountError,
> {
    Mock::new(&sys::cudaDevSmResourceSplitByCount)
}

/// The mock of [`device_can_access_peer`](crate::runtime::device_can_access_peer()).
#[inline]
pub fn device_can_access_peer() -> Mock<
    unsafe extern "C" fn(
        canAccessPeer: *mut c_int,
        device: c_int,
        peerDevice: c_int,
    ) -> cudaError_t,
    super::DeviceCanAccessPeerError,
> {
    Mock::new(&sys::cudaDeviceCanAccessPeer)
}

/// The mock of [`device_disable_peer_access`](crate::runtime::device_disable_peer_access()).
#[inline]
pub fn device_disable_peer_access() -> Mock<
    unsafe extern "C" fn(peerDevice: c_int) -> cudaError_t,
    super::DeviceDisablePeerAccessError,
> {
    Mock::new(&sys::cudaDeviceDisablePeerAccess)
}

/// The mock of [`device_enable_peer_access`](crate::runtime::device_enable_peer_access()).
#[inline]
pub fn device_enable_peer_access() -> Mock<
    unsafe extern "C" fn(peerDevice: c_int, flags: c_uint) -> cudaError_t,
    super::DeviceEnablePeerAccessError,
> {
    Mock::new(&sys::cudaDeviceEnablePeerAccess)
}

/// The mock of [`device_flush_gpu_direct_rdma_writes`](crate::runtime::device_flush_gpu_direct_rdma_writes()).
#[inline]
pub fn device_flush_gpu_direct_rdma_writes() -> Mock<
    unsafe extern "C" fn(
        target: cudaFlushGPUDirectRDMAWritesTarget,
        scope: cudaFlushGPUDirectRDMAWritesScope,
    ) -> cudaError_t,
    super::DeviceFlushGpuDirectRdmaWritesError,
> {
    Mock::new(&sys::cudaDeviceFlushGPUDirectRDMAWrites)
}

/// The mock of [`device_get_attribute`](crate::runtime::device_get_attribute()).
#[inline]
pub fn device_get_attribute() -> Mock<
    unsafe extern "C" fn(
        value: *mut c_int,
        attr: cudaDeviceAttr,
        device: c_int,
    ) -> cudaError_t,
    super::DeviceGetAttributeError,
> {
    Mock::new(&sys::cudaDeviceGetAttribute)
}

/// The mock of [`device_get_by_pci_bus_id`](crate::runtime::device_get_by_pci_bus_id()).
#[inline]
pub fn device_get_by_pci_bus_id() -> Mock<
    unsafe extern "C" fn(device: *mut c_int, pciBusId: *const c_char) -> cudaError_t,
    super::DeviceGetByPciBusIdError,
> {
    Mock::new(&sys::cudaDeviceGetByPCIBusId)
}

/// The mock of [`device_get_cache_config`](crate::runtime::device_get_cache_config()).
#[inline]
pub fn device_get_cache_config() -> Mock<
    unsafe extern "C" fn(pCacheConfig: *mut cudaFuncCache) -> cudaError_t,
    super::DeviceGetCacheConfigError,
> {
    Mock::new(&sys::cudaDeviceGetCacheConfig)
}

/// The mock of [`device_get_default_mem_pool`](crate::runtime::device_get_default_mem_pool()).
#[inline]
pub fn device_get_default_mem_pool() -> Mock<
    unsafe extern "C" fn(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t,
    super::DeviceGetDefaultMemPoolError,
> {
    Mock::new(&sys::cudaDeviceGetDefaultMemPool)
}

/// The mock of [`device_get_dev_resource`](crate::runtime::device_get_dev_resource()).
#[inline]
pub fn device_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
    super::DeviceGetDevResourceError,
> {
    Mock::new(&sys::cudaDeviceGetDevResource)
}

/// The mock of [`device_get_execution_ctx`](crate::runtime::device_get_execution_ctx()).
#[inline]
pub fn device_get_execution_ctx() -> Mock<
    unsafe extern "C" fn(ctx: *mut cudaExecutionContext_t, device: c_int) -> cudaError_t,
    super::DeviceGetExecutionCtxError,
> {
    Mock::new(&sys::cudaDeviceGetExecutionCtx)
}

/// The mock of [`device_get_graph_mem_attribute`](crate::runtime::device_get_graph_mem_attribute()).
#[inline]
pub fn device_get_graph_mem_attribute() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        attr: cudaGraphMemAttributeType,
        value: *mut c_void,
    ) -> cudaError_t,
    super::DeviceGetGraphMemAttributeError,
> {
    Mock::new(&sys::cudaDeviceGetGraphMemAttribute)
}

/// The mock of [`device_get_host_atomic_capabilities`](crate::runtime::device_get_host_atomic_capabilities()).
#[inline]
pub fn device_get_host_atomic_capabilities() -> Mock<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const cudaAtomicOperation,
        count: c_uint,
        device: c_int,
    ) -> cudaError_t,
    super::DeviceGetHostAtomicCapabilitiesError,
> {
    Mock::new(&sys::cudaDeviceGetHostAtomicCapabilities)
}

/// The mock of [`device_get_limit`](crate::runtime::device_get_limit()).
#[inline]
pub fn device_get_limit() -> Mock<
    unsafe extern "C" fn(pValue: *mut usize, limit: cudaLimit) -> cudaError_t,
    super::DeviceGetLimitError,
> {
    Mock::new(&sys::cudaDeviceGetLimit)
}

/// The mock of [`device_get_mem_pool`](crate::runtime::device_get_mem_pool()).
#[inline]
pub fn device_get_mem_pool() -> Mock<
    unsafe extern "C" fn(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t,
    super::DeviceGetMemPoolError,
> {
    Mock::new(&sys::cudaDeviceGetMemPool)
}

/// The mock of [`device_get_nvsci_sync_attributes`](crate::runtime::device_get_nvsci_sync_attributes()).
#[inline]
pub fn device_get_nvsci_sync_attributes() -> Mock<
    unsafe extern "C" fn(
        nvSciSyncAttrList: *mut c_void,
        device: c_int,
        flags: c_int,
    ) -> cudaError_t,
    super::DeviceGetNvsciSyncAttributesError,
> {
    Mock::new(&sys::cudaDeviceGetNvSciSyncAttributes)
}

/// The mock of [`device_get_p2p_atomic_capabilities`](crate::runtime::device_get_p2p_atomic_capabilities()).
#[inline]
pub fn device_get_p2p_atomic_capabilities() -> Mock<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const cudaAtomicOperation,
        count: c_uint,
        srcDevice: c_int,
        dstDevice: c_int,
    ) -> cudaError_t,
    super::DeviceGetP2pAtomicCapabilitiesError,
> {
    Mock::new(&sys::cudaDeviceGetP2PAtomicCapabilities)
}

/// The mock of [`device_get_p2p_attribute`](crate::runtime::device_get_p2p_attribute()).
#[inline]
pub fn device_get_p2p_attribute() -> Mock<
    unsafe extern "C" fn(
        value: *mut c_int,
        attr: cudaDeviceP2PAttr,
        srcDevice: c_int,
        dstDevice: c_int,
    ) -> cudaError_t,
    super::DeviceGetP2pAttributeError,
> {
    Mock::new(&sys::cudaDeviceGetP2PAttribute)
}

/// The mock of [`device_get_pci_bus_id`](crate::runtime::device_get_pci_bus_id()).
#[inline]
pub fn device_get_pci_bus_id() -> Mock<
    unsafe extern "C" fn(
        pciBusId: *mut c_char,
        len: c_int,
        device: c_int,
    ) -> cudaError_t,
    super::DeviceGetPciBusIdError,
> {
    Mock::new(&sys::cudaDeviceGetPCIBusId)
}

/// The mock of [`device_get_shared_mem_config`](crate::runtime::device_get_shared_mem_config()).
#[inline]
pub fn device_get_shared_mem_config() -> Mock<
    unsafe extern "C" fn(pConfig: *mut cudaSharedMemConfig) -> cudaError_t,
    super::DeviceGetSharedMemConfigError,
> {
    Mock::new(&sys::cudaDeviceGetSharedMemConfig)
}

/// The mock of [`device_get_stream_priority_range`](crate::runtime::device_get_stream_priority_range()).
#[inline]
pub fn device_get_stream_priority_range() -> Mock<
    unsafe extern "C" fn(
        leastPriority: *mut c_int,
        greatestPriority: *mut c_int,
    ) -> cudaError_t,
    super::DeviceGetStreamPriorityRangeError,
> {
    Mock::new(&sys::cudaDeviceGetStreamPriorityRange)
}

/// The mock of [`device_get_texture_1d_linear_max_width`](crate::runtime::device_get_texture_1d_linear_max_width()).
#[inline]
pub fn device_get_texture_1d_linear_max_width() -> Mock<
    unsafe extern "C" fn(
        maxWidthInElements: *mut usize,
        fmtDesc: *const cudaChannelFormatDesc,
        device: c_int,
    ) -> cudaError_t,
    super::DeviceGetTexture1dLinearMaxWidthError,
> {
    Mock::new(&sys::cudaDeviceGetTexture1DLinearMaxWidth)
}

/// The mock of [`device_graph_mem_trim`](crate::runtime::device_graph_mem_trim()).
#[inline]
pub fn device_graph_mem_trim() -> Mock<
    unsafe extern "C" fn(device: c_int) -> cudaError_t,
    super::DeviceGraphMemTrimError,
> {
    Mock::new(&sys::cudaDeviceGraphMemTrim)
}

/// The mock of [`device_register_async_notification`](crate::runtime::device_register_async_notification()).
#[inline]
pub fn device_register_async_notification() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        callbackFunc: cudaAsyncCallback,
        userData: *mut c_void,
        callback: *mut cudaAsyncCallbackHandle_t,
    ) -> cudaError_t,
    super::DeviceRegisterAsyncNotificationError,
> {
    Mock::new(&sys::cudaDeviceRegisterAsyncNotification)
}

/// The mock of [`device_reset`](crate::runtime::device_reset()).
#[inline]
pub fn device_reset() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::DeviceResetError,
> {
    Mock::new(&sys::cudaDeviceReset)
}

/// The mock of [`device_set_cache_config`](crate::runtime::device_set_cache_config()).
#[inline]
pub fn device_set_cache_config() -> Mock<
    unsafe extern "C" fn(cacheConfig: cudaFuncCache) -> cudaError_t,
    super::DeviceSetCacheConfigError,
> {
    Mock::new(&sys::cudaDeviceSetCacheConfig)
}

/// The mock of [`device_set_graph_mem_attribute`](crate::runtime::device_set_graph_mem_attribute()).
#[inline]
pub fn device_set_graph_mem_attribute() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        attr: cudaGraphMemAttributeType,
        value: *mut c_void,
    ) -> cudaError_t,
    super::DeviceSetGraphMemAttributeError,
> {
    Mock::new(&sys::cudaDeviceSetGraphMemAttribute)
}

/// The mock of [`device_set_limit`](crate::runtime::device_set_limit()).
#[inline]
pub fn device_set_limit() -> Mock<
    unsafe extern "C" fn(limit: cudaLimit, value: usize) -> cudaError_t,
    super::DeviceSetLimitError,
> {
    Mock::new(&sys::cudaDeviceSetLimit)
}

/// The mock of [`device_set_mem_pool`](crate::runtime::device_set_mem_pool()).
#[inline]
pub fn device_set_mem_pool() -> Mock<
    unsafe extern "C" fn(device: c_int, memPool: cudaMemPool_t) -> cudaError_t,
    super::DeviceSetMemPoolError,
> {
    Mock::new(&sys::cudaDeviceSetMemPool)
}

/// The mock of [`device_set_shared_mem_config`](crate::runtime::device_set_shared_mem_config()).
#[inline]
pub fn device_set_shared_mem_config() -> Mock<
    unsafe extern "C" fn(config: cudaSharedMemConfig) -> cudaError_t,
    super::DeviceSetSharedMemConfigError,
> {
    Mock::new(&sys::cudaDeviceSetSharedMemConfig)
}

/// The mock of [`device_synchronize`](crate::runtime::device_synchronize()).
#[inline]
pub fn device_synchronize() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::DeviceSynchronizeError,
> {
    Mock::new(&sys::cudaDeviceSynchronize)
}

/// The mock of [`device_unregister_async_notification`](crate::runtime::device_unregister_async_notification()).
#[inline]
pub fn device_unregister_async_notification() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        callback: cudaAsyncCallbackHandle_t,
    ) -> cudaError_t,
    super::DeviceUnregisterAsyncNotificationError,
> {
    Mock::new(&sys::cudaDeviceUnregisterAsyncNotification)
}

/// The mock of [`driver_get_version`](crate::runtime::driver_get_version()).
#[inline]
pub fn driver_get_version() -> Mock<
    unsafe extern "C" fn(driverVersion: *mut c_int) -> cudaError_t,
    super::DriverGetVersionError,
> {
    Mock::new(&sys::cudaDriverGetVersion)
}

/// The mock of [`egl_stream_consumer_acquire_frame`](crate::runtime::egl_stream_consumer_acquire_frame()).
#[inline]
pub fn egl_stream_consumer_acquire_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        pCudaResource: *mut cudaGraphicsResource_t,
        pStream: *mut cudaStream_t,
        timeout: c_uint,
    ) -> cudaError_t,
    super::EglStreamConsumerAcquireFrameError,
> {
    Mock::new(&sys::cudaEGLStreamConsumerAcquireFrame)
}

/// The mock of [`egl_stream_consumer_connect`](crate::runtime::egl_stream_consumer_connect()).
#[inline]
pub fn egl_stream_consumer_connect() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
    ) -> cudaError_t,
    super::EglStreamConsumerConnectError,
> {
    Mock::new(&sys::cudaEGLStreamConsumerConnect)
}

/// The mock of [`egl_stream_consumer_connect_with_flags`](crate::runtime::egl_stream_consumer_connect_with_flags()).
#[inline]
pub fn egl_stream_consumer_connect_with_flags() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
        flags: c_uint,
    ) -> cudaError_t,
    super::EglStreamConsumerConnectWithFlagsError,
> {
    Mock::new(&sys::cudaEGLStreamConsumerConnectWithFlags)
}

/// The mock of [`egl_stream_consumer_disconnect`](crate::runtime::egl_stream_consumer_disconnect()).
#[inline]
pub fn egl_stream_consumer_disconnect() -> Mock<
    unsafe extern "C" fn(conn: *mut cudaEglStreamConnection) -> cudaError_t,
    super::EglStreamConsumerDisconnectError,
> {
    Mock::new(&sys::cudaEGLStreamConsumerDisconnect)
}

/// The mock of [`egl_stream_consumer_release_frame`](crate::runtime::egl_stream_consumer_release_frame()).
#[inline]
pub fn egl_stream_consumer_release_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        pCudaResource: cudaGraphicsResource_t,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
    super::EglStreamConsumerReleaseFrameError,
> {
    Mock::new(&sys::cudaEGLStreamConsumerReleaseFrame)
}

/// The mock of [`egl_stream_producer_connect`](crate::runtime::egl_stream_producer_connect()).
#[inline]
pub fn egl_stream_producer_connect() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglStream: EGLStreamKHR,
        width: EGLint,
        height: EGLint,
    ) -> cudaError_t,
    super::EglStreamProducerConnectError,
> {
    Mock::new(&sys::cudaEGLStreamProducerConnect)
}

/// The mock of [`egl_stream_producer_disconnect`](crate::runtime::egl_stream_producer_disconnect()).
#[inline]
pub fn egl_stream_producer_disconnect() -> Mock<
    unsafe extern "C" fn(conn: *mut cudaEglStreamConnection) -> cudaError_t,
    super::EglStreamProducerDisconnectError,
> {
    Mock::new(&sys::cudaEGLStreamProducerDisconnect)
}

/// The mock of [`egl_stream_producer_present_frame`](crate::runtime::egl_stream_producer_present_frame()).
#[inline]
pub fn egl_stream_producer_present_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglframe: cudaEglFrame,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
    super::EglStreamProducerPresentFrameError,
> {
    Mock::new(&sys::cudaEGLStreamProducerPresentFrame)
}

/// The mock of [`egl_stream_producer_return_frame`](crate::runtime::egl_stream_producer_return_frame()).
#[inline]
pub fn egl_stream_producer_return_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut cudaEglStreamConnection,
        eglframe: *mut cudaEglFrame,
        pStream: *mut cudaStream_t,
    ) -> cudaError_t,
    super::EglStreamProducerReturnFrameError,
> {
    Mock::new(&sys::cudaEGLStreamProducerReturnFrame)
}

/// The mock of [`event_create`](crate::runtime::event_create()).
#[inline]
pub fn event_create() -> Mock<
    unsafe extern "C" fn(event: *mut cudaEvent_t) -> cudaError_t,
    super::EventCreateError,
> {
    Mock::new(&sys::cudaEventCreate)
}

/// The mock of [`event_create_from_egl_sync`](crate::runtime::event_create_from_egl_sync()).
#[inline]
pub fn event_create_from_egl_sync() -> Mock<
    unsafe extern "C" fn(
        phEvent: *mut cudaEvent_t,
        eglSync: EGLSyncKHR,
        flags: c_uint,
    ) -> cudaError_t,
    super::EventCreateFromEglSyncError,
> {
    Mock::new(&sys::cudaEventCreateFromEGLSync)
}

/// The mock of [`event_create_with_flags`](crate::runtime::event_create_with_flags()).
#[inline]
pub fn event_create_with_flags() -> Mock<
    unsafe extern "C" fn(event: *mut cudaEvent_t, flags: c_uint) -> cudaError_t,
    super::EventCreateWithFlagsError,
> {
    Mock::new(&sys::cudaEventCreateWithFlags)
}

/// The mock of [`event_destroy`](crate::runtime::event_destroy()).
#[inline]
pub fn event_destroy() -> Mock<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
    super::EventDestroyError,
> {
    Mock::new(&sys::cudaEventDestroy)
}

/// The mock of [`event_elapsed_time`](crate::runtime::event_elapsed_time()).
#[inline]
pub fn event_elapsed_time() -> Mock<
    unsafe extern "C" fn(
        ms: *mut f32,
        start: cudaEvent_t,
        end: cudaEvent_t,
    ) -> cudaError_t,
    super::EventElapsedTimeError,
> {
    Mock::new(&sys::cudaEventElapsedTime)
}

/// The mock of [`event_query`](crate::runtime::event_query()).
#[inline]
pub fn event_query() -> Mock<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
    super::EventQueryError,
> {
    Mock::new(&sys::cudaEventQuery)
}

/// The mock of [`event_record`](crate::runtime::event_record()).
#[inline]
pub fn event_record() -> Mock<
    unsafe extern "C" fn(event: cudaEvent_t, stream: cudaStream_t) -> cudaError_t,
    super::EventRecordError,
> {
    Mock::new(&sys::cudaEventRecord)
}

/// The mock of [`event_record_with_flags`](crate::runtime::event_record_with_flags()).
#[inline]
pub fn event_record_with_flags() -> Mock<
    unsafe extern "C" fn(
        event: cudaEvent_t,
        stream: cudaStream_t,
        flags: c_uint,
    ) -> cudaError_t,
    super::EventRecordWithFlagsError,
> {
    Mock::new(&sys::cudaEventRecordWithFlags)
}

/// The mock of [`event_synchronize`](crate::runtime::event_synchronize()).
#[inline]
pub fn event_synchronize() -> Mock<
    unsafe extern "C" fn(event: cudaEvent_t) -> cudaError_t,
    super::EventSynchronizeError,
> {
    Mock::new(&sys::cudaEventSynchronize)
}

/// The mock of [`execution_ctx_destroy`](crate::runtime::execution_ctx_destroy()).
#[inline]
pub fn execution_ctx_destroy() -> Mock<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t) -> cudaError_t,
    super::ExecutionCtxDestroyError,
> {
    Mock::new(&sys::cudaExecutionCtxDestroy)
}

/// The mock of [`execution_ctx_get_dev_resource`](crate::runtime::execution_ctx_get_dev_resource()).
#[inline]
pub fn execution_ctx_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        ctx: cudaExecutionContext_t,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
    super::ExecutionCtxGetDevResourceError,
> {
    Mock::new(&sys::cudaExecutionCtxGetDevResource)
}

/// The mock of [`execution_ctx_get_device`](crate::runtime::execution_ctx_get_device()).
#[inline]
pub fn execution_ctx_get_device() -> Mock<
    unsafe extern "C" fn(device: *mut c_int, ctx: cudaExecutionContext_t) -> cudaError_t,
    super::ExecutionCtxGetDeviceError,
> {
    Mock::new(&sys::cudaExecutionCtxGetDevice)
}

/// The mock of [`execution_ctx_get_id`](crate::runtime::execution_ctx_get_id()).
#[inline]
pub fn execution_ctx_get_id() -> Mock<
    unsafe extern "C" fn(
        ctx: cudaExecutionContext_t,
        ctxId: *mut c_ulonglong,
    ) -> cudaError_t,
    super::ExecutionCtxGetIdError,
> {
    Mock::new(&sys::cudaExecutionCtxGetId)
}

/// The mock of [`execution_ctx_record_event`](crate::runtime::execution_ctx_record_event()).
#[inline]
pub fn execution_ctx_record_event() -> Mock<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t,
    super::ExecutionCtxRecordEventError,
> {
    Mock::new(&sys::cudaExecutionCtxRecordEvent)
}

/// The mock of [`execution_ctx_stream_create`](crate::runtime::execution_ctx_stream_create()).
#[inline]
pub fn execution_ctx_stream_create() -> Mock<
    unsafe extern "C" fn(
        phStream: *mut cudaStream_t,
        ctx: cudaExecutionContext_t,
        flags: c_uint,
        priority: c_int,
    ) -> cudaError_t,
    super::ExecutionCtxStreamCreateError,
> {
    Mock::new(&sys::cudaExecutionCtxStreamCreate)
}

/// The mock of [`execution_ctx_synchronize`](crate::runtime::execution_ctx_synchronize()).
#[inline]
pub fn execution_ctx_synchronize() -> Mock<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t) -> cudaError_t,
    super::ExecutionCtxSynchronizeError,
> {
    Mock::new(&sys::cudaExecutionCtxSynchronize)
}

/// The mock of [`execution_ctx_wait_event`](crate::runtime::execution_ctx_wait_event()).
#[inline]
pub fn execution_ctx_wait_event() -> Mock<
    unsafe extern "C" fn(ctx: cudaExecutionContext_t, event: cudaEvent_t) -> cudaError_t,
    super::ExecutionCtxWaitEventError,
> {
    Mock::new(&sys::cudaExecutionCtxWaitEvent)
}

/// The mock of [`external_memory_get_mapped_buffer`](crate::runtime::external_memory_get_mapped_buffer()).
#[inline]
pub fn external_memory_get_mapped_buffer() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        extMem: cudaExternalMemory_t,
        bufferDesc: *const cudaExternalMemoryBufferDesc,
    ) -> cudaError_t,
    super::ExternalMemoryGetMappedBufferError,
> {
    Mock::new(&sys::cudaExternalMemoryGetMappedBuffer)
}

/// The mock of [`external_memory_get_mapped_mipmapped_array`](crate::runtime::external_memory_get_mapped_mipmapped_array()).
#[inline]
pub fn external_memory_get_mapped_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        mipmap: *mut cudaMipmappedArray_t,
        extMem: cudaExternalMemory_t,
        mipmapDesc: *const cudaExternalMemoryMipmappedArrayDesc,
    ) -> cudaError_t,
    super::ExternalMemoryGetMappedMipmappedArrayError,
> {
    Mock::new(&sys::cudaExternalMemoryGetMappedMipmappedArray)
}

/// The mock of [`free`](crate::runtime::free()).
#[inline]
pub fn free() -> Mock<
    unsafe extern "C" fn(devPtr: *mut c_void) -> cudaError_t,
    super::FreeError,
> {
    Mock::new(&sys::cudaFree)
}

/// The mock of [`free_array`](crate::runtime::free_array()).
#[inline]
pub fn free_array() -> Mock<
    unsafe extern "C" fn(array: cudaArray_t) -> cudaError_t,
    super::FreeArrayError,
> {
    Mock::new(&sys::cudaFreeArray)
}

/// The mock of [`free_async`](crate::runtime::free_async()).
#[inline]
pub fn free_async() -> Mock<
    unsafe extern "C" fn(devPtr: *mut c_void, hStream: cudaStream_t) -> cudaError_t,
    super::FreeAsyncError,
> {
    Mock::new(&sys::cudaFreeAsync)
}

/// The mock of [`free_host`](crate::runtime::free_host()).
#[inline]
pub fn free_host() -> Mock<
    unsafe extern "C" fn(ptr: *mut c_void) -> cudaError_t,
    super::FreeHostError,
> {
    Mock::new(&sys::cudaFreeHost)
}

/// The mock of [`free_mipmapped_array`](crate::runtime::free_mipmapped_array()).
#[inline]
pub fn free_mipmapped_array() -> Mock<
    unsafe extern "C" fn(mipmappedArray: cudaMipmappedArray_t) -> cudaError_t,
    super::FreeMipmappedArrayError,
> {
    Mock::new(&sys::cudaFreeMipmappedArray)
}

/// The mock of [`func_get_attributes`](crate::runtime::func_get_attributes()).
#[inline]
pub fn func_get_attributes() -> Mock<
    unsafe extern "C" fn(
        attr: *mut cudaFuncAttributes,
        func: *const c_void,
    ) -> cudaError_t,
    super::FuncGetAttributesError,
> {
    Mock::new(&sys::cudaFuncGetAttributes)
}

/// The mock of [`func_get_name`](crate::runtime::func_get_name()).
#[inline]
pub fn func_get_name() -> Mock<
    unsafe extern "C" fn(name: *mut *const c_char, func: *const c_void) -> cudaError_t,
    super::FuncGetNameError,
> {
    Mock::new(&sys::cudaFuncGetName)
}

/// The mock of [`func_get_param_count`](crate::runtime::func_get_param_count()).
#[inline]
pub fn func_get_param_count() -> Mock<
    unsafe extern "C" fn(func: *const c_void, paramCount: *mut usize) -> cudaError_t,
    super::FuncGetParamCountError,
> {
    Mock::new(&sys::cudaFuncGetParamCount)
}

/// The mock of [`func_get_param_info`](crate::runtime::func_get_param_info()).
#[inline]
pub fn func_get_param_info() -> Mock<
    unsafe extern "C" fn(
        func: *const c_void,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> cudaError_t,
    super::FuncGetParamInfoError,
> {
    Mock::new(&sys::cudaFuncGetParamInfo)
}

/// The mock of [`func_set_attribute`](crate::runtime::func_set_attribute()).
#[inline]
pub fn func_set_attribute() -> Mock<
    unsafe extern "C" fn(
        func: *const c_void,
        attr: cudaFuncAttribute,
        value: c_int,
    ) -> cudaError_t,
    super::FuncSetAttributeError,
> {
    Mock::new(&sys::cudaFuncSetAttribute)
}

/// The mock of [`func_set_cache_config`](crate::runtime::func_set_cache_config()).
#[inline]
pub fn func_set_cache_config() -> Mock<
    unsafe extern "C" fn(func: *const c_void, cacheConfig: cudaFuncCache) -> cudaError_t,
    super::FuncSetCacheConfigError,
> {
    Mock::new(&sys::cudaFuncSetCacheConfig)
}

/// The mock of [`func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config()).
#[inline]
pub fn func_set_shared_mem_config() -> Mock<
    unsafe extern "C" fn(
        func: *const c_void,
        config: cudaSharedMemConfig,
    ) -> cudaError_t,
    super::FuncSetSharedMemConfigError,
> {
    Mock::new(&sys::cudaFuncSetSharedMemConfig)
}

/// The mock of [`gl_get_devices`](crate::runtime::gl_get_devices()).
#[inline]
pub fn gl_get_devices() -> Mock<
    unsafe extern "C" fn(
        pCudaDeviceCount: *mut c_uint,
        pCudaDevices: *mut c_int,
        cudaDeviceCount: c_uint,
        deviceList: cudaGLDeviceList,
    ) -> cudaError_t,
    super::GlGetDevicesError,
> {
    Mock::new(&sys::cudaGLGetDevices)
}

/// The mock of [`gl_map_buffer_object`](crate::runtime::gl_map_buffer_object()).
#[inline]
pub fn gl_map_buffer_object() -> Mock<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, bufObj: GLuint) -> cudaError_t,
    super::GlMapBufferObjectError,
> {
    Mock::new(&sys::cudaGLMapBufferObject)
}

/// The mock of [`gl_map_buffer_object_async`](crate::runtime::gl_map_buffer_object_async()).
#[inline]
pub fn gl_map_buffer_object_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        bufObj: GLuint,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::GlMapBufferObjectAsyncError,
> {
    Mock::new(&sys::cudaGLMapBufferObjectAsync)
}

/// The mock of [`gl_register_buffer_object`](crate::runtime::gl_register_buffer_object()).
#[inline]
pub fn gl_register_buffer_object() -> Mock<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
    super::GlRegisterBufferObjectError,
> {
    Mock::new(&sys::cudaGLRegisterBufferObject)
}

/// The mock of [`gl_set_buffer_object_map_flags`](crate::runtime::gl_set_buffer_object_map_flags()).
#[inline]
pub fn gl_set_buffer_object_map_flags() -> Mock<
    unsafe extern "C" fn(bufObj: GLuint, flags: c_uint) -> cudaError_t,
    super::GlSetBufferObjectMapFlagsError,
> {
    Mock::new(&sys::cudaGLSetBufferObjectMapFlags)
}

/// The mock of [`gl_set_gl_device`](crate::runtime::gl_set_gl_device()).
#[inline]
pub fn gl_set_gl_device() -> Mock<
    unsafe extern "C" fn(device: c_int) -> cudaError_t,
    super::GlSetGlDeviceError,
> {
    Mock::new(&sys::cudaGLSetGLDevice)
}

/// The mock of [`gl_unmap_buffer_object`](crate::runtime::gl_unmap_buffer_object()).
#[inline]
pub fn gl_unmap_buffer_object() -> Mock<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
    super::GlUnmapBufferObjectError,
> {
    Mock::new(&sys::cudaGLUnmapBufferObject)
}

/// The mock of [`gl_unmap_buffer_object_async`](crate::runtime::gl_unmap_buffer_object_async()).
#[inline]
pub fn gl_unmap_buffer_object_async() -> Mock<
    unsafe extern "C" fn(bufObj: GLuint, stream: cudaStream_t) -> cudaError_t,
    super::GlUnmapBufferObjectAsyncError,
> {
    Mock::new(&sys::cudaGLUnmapBufferObjectAsync)
}

/// The mock of [`gl_unregister_buffer_object`](crate::runtime::gl_unregister_buffer_object()).
#[inline]
pub fn gl_unregister_buffer_object() -> Mock<
    unsafe extern "C" fn(bufObj: GLuint) -> cudaError_t,
    super::GlUnregisterBufferObjectError,
> {
    Mock::new(&sys::cudaGLUnregisterBufferObject)
}

/// The mock of [`get_channel_desc`](crate::runtime::get_channel_desc()).
#[inline]
pub fn get_channel_desc() -> Mock<
    unsafe extern "C" fn(
        desc: *mut cudaChannelFormatDesc,
        array: cudaArray_const_t,
    ) -> cudaError_t,
    super::GetChannelDescError,
> {
    Mock::new(&sys::cudaGetChannelDesc)
}

/// The mock of [`get_device`](crate::runtime::get_device()).
#[inline]
pub fn get_device() -> Mock<
    unsafe extern "C" fn(device: *mut c_int) -> cudaError_t,
    super::GetDeviceError,
> {
    Mock::new(&sys::cudaGetDevice)
}

/// The mock of [`get_device_count`](crate::runtime::get_device_count()).
#[inline]
pub fn get_device_count() -> Mock<
    unsafe extern "C" fn(count: *mut c_int) -> cudaError_t,
    super::GetDeviceCountError,
> {
    Mock::new(&sys::cudaGetDeviceCount)
}

/// The mock of [`get_device_flags`](crate::runtime::get_device_flags()).
#[inline]
pub fn get_device_flags() -> Mock<
    unsafe extern "C" fn(flags: *mut c_uint) -> cudaError_t,
    super::GetDeviceFlagsError,
> {
    Mock::new(&sys::cudaGetDeviceFlags)
}

/// The mock of [`get_device_properties`](crate::runtime::get_device_properties()).
#[inline]
pub fn get_device_properties() -> Mock<
    unsafe extern "C" fn(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t,
    super::GetDevicePropertiesError,
> {
    Mock::new(&sys::cudaGetDeviceProperties)
}

/// The mock of [`get_driver_entry_point`](crate::runtime::get_driver_entry_point()).
#[inline]
pub fn get_driver_entry_point() -> Mock<
    unsafe extern "C" fn(
        symbol: *const c_char,
        funcPtr: *mut *mut c_void,
        flags: c_ulonglong,
        driverStatus: *mut cudaDriverEntryPointQueryResult,
    ) -> cudaError_t,
    super::GetDriverEntryPointError,
> {
    Mock::new(&sys::cudaGetDriverEntryPoint)
}

/// The mock of [`get_driver_entry_point_by_version`](crate::runtime::get_driver_entry_point_by_version()).
#[inline]
pub fn get_driver_entry_point_by_version() -> Mock<
    unsafe extern "C" fn(
        symbol: *const c_char,
        funcPtr: *mut *mut c_void,
        cudaVersion: c_uint,
        flags: c_ulonglong,
        driverStatus: *mut cudaDriverEntryPointQueryResult,
    ) -> cudaError_t,
    super::GetDriverEntryPointByVersionError,
> {
    Mock::new(&sys::cudaGetDriverEntryPointByVersion)
}

/// The mock of [`get_error_name`](crate::runtime::get_error_name()).
#[inline]
pub fn get_error_name() -> Mock<
    unsafe extern "C" fn(error: cudaError_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cudaGetErrorName)
}

/// The mock of [`get_error_string`](crate::runtime::get_error_string()).
#[inline]
pub fn get_error_string() -> Mock<
    unsafe extern "C" fn(error: cudaError_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cudaGetErrorString)
}

/// The mock of [`get_export_table`](crate::runtime::get_export_table()).
#[inline]
pub fn get_export_table() -> Mock<
    unsafe extern "C" fn(
        ppExportTable: *mut *const c_void,
        pExportTableId: *const cudaUUID_t,
    ) -> cudaError_t,
    super::GetExportTableError,
> {
    Mock::new(&sys::cudaGetExportTable)
}

/// The mock of [`get_func_by_symbol`](crate::runtime::get_func_by_symbol()).
#[inline]
pub fn get_func_by_symbol() -> Mock<
    unsafe extern "C" fn(
        functionPtr: *mut cudaFunction_t,
        symbolPtr: *const c_void,
    ) -> cudaError_t,
    super::GetFuncBySymbolError,
> {
    Mock::new(&sys::cudaGetFuncBySymbol)
}

/// The mock of [`get_kernel`](crate::runtime::get_kernel()).
#[inline]
pub fn get_kernel() -> Mock<
    unsafe extern "C" fn(
        kernelPtr: *mut cudaKernel_t,
        entryFuncAddr: *const c_void,
    ) -> cudaError_t,
    super::GetKernelError,
> {
    Mock::new(&sys::cudaGetKernel)
}

/// The mock of [`get_last_error`](crate::runtime::get_last_error()).
#[inline]
pub fn get_last_error() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::GetLastErrorError,
> {
    Mock::new(&sys::cudaGetLastError)
}

/// The mock of [`get_mipmapped_array_level`](crate::runtime::get_mipmapped_array_level()).
#[inline]
pub fn get_mipmapped_array_level() -> Mock<
    unsafe extern "C" fn(
        levelArray: *mut cudaArray_t,
        mipmappedArray: cudaMipmappedArray_const_t,
        level: c_uint,
    ) -> cudaError_t,
    super::GetMipmappedArrayLevelError,
> {
    Mock::new(&sys::cudaGetMipmappedArrayLevel)
}

/// The mock of [`get_surface_object_resource_desc`](crate::runtime::get_surface_object_resource_desc()).
#[inline]
pub fn get_surface_object_resource_desc() -> Mock<
    unsafe extern "C" fn(
        pResDesc: *mut cudaResourceDesc,
        surfObject: cudaSurfaceObject_t,
    ) -> cudaError_t,
    super::GetSurfaceObjectResourceDescError,
> {
    Mock::new(&sys::cudaGetSurfaceObjectResourceDesc)
}

/// The mock of [`get_symbol_address`](crate::runtime::get_symbol_address()).
#[inline]
pub fn get_symbol_address() -> Mock<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, symbol: *const c_void) -> cudaError_t,
    super::GetSymbolAddressError,
> {
    Mock::new(&sys::cudaGetSymbolAddress)
}

/// The mock of [`get_symbol_size`](crate::runtime::get_symbol_size()).
#[inline]
pub fn get_symbol_size() -> Mock<
    unsafe extern "C" fn(size: *mut usize, symbol: *const c_void) -> cudaError_t,
    super::GetSymbolSizeError,
> {
    Mock::new(&sys::cudaGetSymbolSize)
}

/// The mock of [`get_texture_object_resource_desc`](crate::runtime::get_texture_object_resource_desc()).
#[inline]
pub fn get_texture_object_resource_desc() -> Mock<
    unsafe extern "C" fn(
        pResDesc: *mut cudaResourceDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
    super::GetTextureObjectResourceDescError,
> {
    Mock::new(&sys::cudaGetTextureObjectResourceDesc)
}

/// The mock of [`get_texture_object_resource_view_desc`](crate::runtime::get_texture_object_resource_view_desc()).
#[inline]
pub fn get_texture_object_resource_view_desc() -> Mock<
    unsafe extern "C" fn(
        pResViewDesc: *mut cudaResourceViewDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
    super::GetTextureObjectResourceViewDescError,
> {
    Mock::new(&sys::cudaGetTextureObjectResourceViewDesc)
}

/// The mock of [`get_texture_object_texture_desc`](crate::runtime::get_texture_object_texture_desc()).
#[inline]
pub fn get_texture_object_texture_desc() -> Mock<
    unsafe extern "C" fn(
        pTexDesc: *mut cudaTextureDesc,
        texObject: cudaTextureObject_t,
    ) -> cudaError_t,
    super::GetTextureObjectTextureDescError,
> {
    Mock::new(&sys::cudaGetTextureObjectTextureDesc)
}

/// The mock of [`graph_add_child_graph_node`](crate::runtime::graph_add_child_graph_node()).
#[inline]
pub fn graph_add_child_graph_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        childGraph: cudaGraph_t,
    ) -> cudaError_t,
    super::GraphAddChildGraphNodeError,
> {
    Mock::new(&sys::cudaGraphAddChildGraphNode)
}

/// The mock of [`graph_add_dependencies`](crate::runtime::graph_add_dependencies()).
#[inline]
pub fn graph_add_dependencies() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *const cudaGraphNode_t,
        to: *const cudaGraphNode_t,
        edgeData: *const cudaGraphEdgeData,
        numDependencies: usize,
    ) -> cudaError_t,
    super::GraphAddDependenciesError,
> {
    Mock::new(&sys::cudaGraphAddDependencies)
}

/// The mock of [`graph_add_empty_node`](crate::runtime::graph_add_empty_node()).
#[inline]
pub fn graph_add_empty_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
    ) -> cudaError_t,
    super::GraphAddEmptyNodeError,
> {
    Mock::new(&sys::cudaGraphAddEmptyNode)
}

/// The mock of [`graph_add_event_record_node`](crate::runtime::graph_add_event_record_node()).
#[inline]
pub fn graph_add_event_record_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        event: cudaEvent_t,
    ) -> cudaError_t,
    super::GraphAddEventRecordNodeError,
> {
    Mock::new(&sys::cudaGraphAddEventRecordNode)
}

/// The mock of [`graph_add_event_wait_node`](crate::runtime::graph_add_event_wait_node()).
#[inline]
pub fn graph_add_event_wait_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        event: cudaEvent_t,
    ) -> cudaError_t,
    super::GraphAddEventWaitNodeError,
> {
    Mock::new(&sys::cudaGraphAddEventWaitNode)
}

/// The mock of [`graph_add_external_semaphores_signal_node`](crate::runtime::graph_add_external_semaphores_signal_node()).
#[inline]
pub fn graph_add_external_semaphores_signal_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
    super::GraphAddExternalSemaphoresSignalNodeError,
> {
    Mock::new(&sys::cudaGraphAddExternalSemaphoresSignalNode)
}

/// The mock of [`graph_add_external_semaphores_wait_node`](crate::runtime::graph_add_external_semaphores_wait_node()).
#[inline]
pub fn graph_add_external_semaphores_wait_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
    super::GraphAddExternalSemaphoresWaitNodeError,
> {
    Mock::new(&sys::cudaGraphAddExternalSemaphoresWaitNode)
}

/// The mock of [`graph_add_host_node`](crate::runtime::graph_add_host_node()).
#[inline]
pub fn graph_add_host_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
    super::GraphAddHostNodeError,
> {
    Mock::new(&sys::cudaGraphAddHostNode)
}

/// The mock of [`graph_add_kernel_node`](crate::runtime::graph_add_kernel_node()).
#[inline]
pub fn graph_add_kernel_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
    super::GraphAddKernelNodeError,
> {
    Mock::new(&sys::cudaGraphAddKernelNode)
}

/// The mock of [`graph_add_mem_alloc_node`](crate::runtime::graph_add_mem_alloc_node()).
#[inline]
pub fn graph_add_mem_alloc_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        nodeParams: *mut cudaMemAllocNodeParams,
    ) -> cudaError_t,
    super::GraphAddMemAllocNodeError,
> {
    Mock::new(&sys::cudaGraphAddMemAllocNode)
}

/// The mock of [`graph_add_mem_free_node`](crate::runtime::graph_add_mem_free_node()).
#[inline]
pub fn graph_add_mem_free_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        dptr: *mut c_void,
    ) -> cudaError_t,
    super::GraphAddMemFreeNodeError,
> {
    Mock::new(&sys::cudaGraphAddMemFreeNode)
}

/// The mock of [`graph_add_memcpy_node`](crate::runtime::graph_add_memcpy_node()).
#[inline]
pub fn graph_add_memcpy_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pCopyParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
    super::GraphAddMemcpyNodeError,
> {
    Mock::new(&sys::cudaGraphAddMemcpyNode)
}

/// The mock of [`graph_add_memcpy_node_1d`](crate::runtime::graph_add_memcpy_node_1d()).
#[inline]
pub fn graph_add_memcpy_node_1d() -> Mock<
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
    super::GraphAddMemcpyNode1dError,
> {
    Mock::new(&sys::cudaGraphAddMemcpyNode1D)
}

/// The mock of [`graph_add_memcpy_node_from_symbol`](crate::runtime::graph_add_memcpy_node_from_symbol()).
#[inline]
pub fn graph_add_memcpy_node_from_symbol() -> Mock<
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
    super::GraphAddMemcpyNodeFromSymbolError,
> {
    Mock::new(&sys::cudaGraphAddMemcpyNodeFromSymbol)
}

/// The mock of [`graph_add_memcpy_node_to_symbol`](crate::runtime::graph_add_memcpy_node_to_symbol()).
#[inline]
pub fn graph_add_memcpy_node_to_symbol() -> Mock<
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
    super::GraphAddMemcpyNodeToSymbolError,
> {
    Mock::new(&sys::cudaGraphAddMemcpyNodeToSymbol)
}

/// The mock of [`graph_add_memset_node`](crate::runtime::graph_add_memset_node()).
#[inline]
pub fn graph_add_memset_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        numDependencies: usize,
        pMemsetParams: *const cudaMemsetParams,
    ) -> cudaError_t,
    super::GraphAddMemsetNodeError,
> {
    Mock::new(&sys::cudaGraphAddMemsetNode)
}

/// The mock of [`graph_add_node`](crate::runtime::graph_add_node()).
#[inline]
pub fn graph_add_node() -> Mock<
    unsafe extern "C" fn(
        pGraphNode: *mut cudaGraphNode_t,
        graph: cudaGraph_t,
        pDependencies: *const cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
    super::GraphAddNodeError,
> {
    Mock::new(&sys::cudaGraphAddNode)
}

/// The mock of [`graph_child_graph_node_get_graph`](crate::runtime::graph_child_graph_node_get_graph()).
#[inline]
pub fn graph_child_graph_node_get_graph() -> Mock<
    unsafe extern "C" fn(node: cudaGraphNode_t, pGraph: *mut cudaGraph_t) -> cudaError_t,
    super::GraphChildGraphNodeGetGraphError,
> {
    Mock::new(&sys::cudaGraphChildGraphNodeGetGraph)
}

/// The mock of [`graph_clone`](crate::runtime::graph_clone()).
#[inline]
pub fn graph_clone() -> Mock<
    unsafe extern "C" fn(
        pGraphClone: *mut cudaGraph_t,
        originalGraph: cudaGraph_t,
    ) -> cudaError_t,
    super::GraphCloneError,
> {
    Mock::new(&sys::cudaGraphClone)
}

/// The mock of [`graph_conditional_handle_create`](crate::runtime::graph_conditional_handle_create()).
#[inline]
pub fn graph_conditional_handle_create() -> Mock<
    unsafe extern "C" fn(
        pHandle_out: *mut cudaGraphConditionalHandle,
        graph: cudaGraph_t,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphConditionalHandleCreateError,
> {
    Mock::new(&sys::cudaGraphConditionalHandleCreate)
}

/// The mock of [`graph_conditional_handle_create_v2`](crate::runtime::graph_conditional_handle_create_v2()).
#[inline]
pub fn graph_conditional_handle_create_v2() -> Mock<
    unsafe extern "C" fn(
        pHandle_out: *mut cudaGraphConditionalHandle,
        graph: cudaGraph_t,
        ctx: cudaExecutionContext_t,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphConditionalHandleCreateV2Error,
> {
    Mock::new(&sys::cudaGraphConditionalHandleCreate_v2)
}

/// The mock of [`graph_create`](crate::runtime::graph_create()).
#[inline]
pub fn graph_create() -> Mock<
    unsafe extern "C" fn(pGraph: *mut cudaGraph_t, flags: c_uint) -> cudaError_t,
    super::GraphCreateError,
> {
    Mock::new(&sys::cudaGraphCreate)
}

/// The mock of [`graph_debug_dot_print`](crate::runtime::graph_debug_dot_print()).
#[inline]
pub fn graph_debug_dot_print() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        path: *const c_char,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphDebugDotPrintError,
> {
    Mock::new(&sys::cudaGraphDebugDotPrint)
}

/// The mock of [`graph_destroy`](crate::runtime::graph_destroy()).
#[inline]
pub fn graph_destroy() -> Mock<
    unsafe extern "C" fn(graph: cudaGraph_t) -> cudaError_t,
    super::GraphDestroyError,
> {
    Mock::new(&sys::cudaGraphDestroy)
}

/// The mock of [`graph_destroy_node`](crate::runtime::graph_destroy_node()).
#[inline]
pub fn graph_destroy_node() -> Mock<
    unsafe extern "C" fn(node: cudaGraphNode_t) -> cudaError_t,
    super::GraphDestroyNodeError,
> {
    Mock::new(&sys::cudaGraphDestroyNode)
}

/// The mock of [`graph_event_record_node_get_event`](crate::runtime::graph_event_record_node_get_event()).
#[inline]
pub fn graph_event_record_node_get_event() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        event_out: *mut cudaEvent_t,
    ) -> cudaError_t,
    super::GraphEventRecordNodeGetEventError,
> {
    Mock::new(&sys::cudaGraphEventRecordNodeGetEvent)
}

/// The mock of [`graph_event_record_node_set_event`](crate::runtime::graph_event_record_node_set_event()).
#[inline]
pub fn graph_event_record_node_set_event() -> Mock<
    unsafe extern "C" fn(node: cudaGraphNode_t, event: cudaEvent_t) -> cudaError_t,
    super::GraphEventRecordNodeSetEventError,
> {
    Mock::new(&sys::cudaGraphEventRecordNodeSetEvent)
}

/// The mock of [`graph_event_wait_node_get_event`](crate::runtime::graph_event_wait_node_get_event()).
#[inline]
pub fn graph_event_wait_node_get_event() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        event_out: *mut cudaEvent_t,
    ) -> cudaError_t,
    super::GraphEventWaitNodeGetEventError,
> {
    Mock::new(&sys::cudaGraphEventWaitNodeGetEvent)
}

/// The mock of [`graph_event_wait_node_set_event`](crate::runtime::graph_event_wait_node_set_event()).
#[inline]
pub fn graph_event_wait_node_set_event() -> Mock<
    unsafe extern "C" fn(node: cudaGraphNode_t, event: cudaEvent_t) -> cudaError_t,
    super::GraphEventWaitNodeSetEventError,
> {
    Mock::new(&sys::cudaGraphEventWaitNodeSetEvent)
}

/// The mock of [`graph_exec_child_graph_node_set_params`](crate::runtime::graph_exec_child_graph_node_set_params()).
#[inline]
pub fn graph_exec_child_graph_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        childGraph: cudaGraph_t,
    ) -> cudaError_t,
    super::GraphExecChildGraphNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecChildGraphNodeSetParams)
}

/// The mock of [`graph_exec_destroy`](crate::runtime::graph_exec_destroy()).
#[inline]
pub fn graph_exec_destroy() -> Mock<
    unsafe extern "C" fn(graphExec: cudaGraphExec_t) -> cudaError_t,
    super::GraphExecDestroyError,
> {
    Mock::new(&sys::cudaGraphExecDestroy)
}

/// The mock of [`graph_exec_event_record_node_set_event`](crate::runtime::graph_exec_event_record_node_set_event()).
#[inline]
pub fn graph_exec_event_record_node_set_event() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
    super::GraphExecEventRecordNodeSetEventError,
> {
    Mock::new(&sys::cudaGraphExecEventRecordNodeSetEvent)
}

/// The mock of [`graph_exec_event_wait_node_set_event`](crate::runtime::graph_exec_event_wait_node_set_event()).
#[inline]
pub fn graph_exec_event_wait_node_set_event() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
    super::GraphExecEventWaitNodeSetEventError,
> {
    Mock::new(&sys::cudaGraphExecEventWaitNodeSetEvent)
}

/// The mock of [`graph_exec_external_semaphores_signal_node_set_params`](crate::runtime::graph_exec_external_semaphores_signal_node_set_params()).
#[inline]
pub fn graph_exec_external_semaphores_signal_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
    super::GraphExecExternalSemaphoresSignalNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams)
}

/// The mock of [`graph_exec_external_semaphores_wait_node_set_params`](crate::runtime::graph_exec_external_semaphores_wait_node_set_params()).
#[inline]
pub fn graph_exec_external_semaphores_wait_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
    super::GraphExecExternalSemaphoresWaitNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams)
}

/// The mock of [`graph_exec_get_flags`](crate::runtime::graph_exec_get_flags()).
#[inline]
pub fn graph_exec_get_flags() -> Mock<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        flags: *mut c_ulonglong,
    ) -> cudaError_t,
    super::GraphExecGetFlagsError,
> {
    Mock::new(&sys::cudaGraphExecGetFlags)
}

/// The mock of [`graph_exec_get_id`](crate::runtime::graph_exec_get_id()).
#[inline]
pub fn graph_exec_get_id() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        graphID: *mut c_uint,
    ) -> cudaError_t,
    super::GraphExecGetIdError,
> {
    Mock::new(&sys::cudaGraphExecGetId)
}

/// The mock of [`graph_exec_host_node_set_params`](crate::runtime::graph_exec_host_node_set_params()).
#[inline]
pub fn graph_exec_host_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
    super::GraphExecHostNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecHostNodeSetParams)
}

/// The mock of [`graph_exec_kernel_node_set_params`](crate::runtime::graph_exec_kernel_node_set_params()).
#[inline]
pub fn graph_exec_kernel_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
    super::GraphExecKernelNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecKernelNodeSetParams)
}

/// The mock of [`graph_exec_memcpy_node_set_params`](crate::runtime::graph_exec_memcpy_node_set_params()).
#[inline]
pub fn graph_exec_memcpy_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
    super::GraphExecMemcpyNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecMemcpyNodeSetParams)
}

/// The mock of [`graph_exec_memcpy_node_set_params_1d`](crate::runtime::graph_exec_memcpy_node_set_params_1d()).
#[inline]
pub fn graph_exec_memcpy_node_set_params_1d() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphExecMemcpyNodeSetParams1dError,
> {
    Mock::new(&sys::cudaGraphExecMemcpyNodeSetParams1D)
}

/// The mock of [`graph_exec_memcpy_node_set_params_from_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_from_symbol()).
#[inline]
pub fn graph_exec_memcpy_node_set_params_from_symbol() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphExecMemcpyNodeSetParamsFromSymbolError,
> {
    Mock::new(&sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol)
}

/// The mock of [`graph_exec_memcpy_node_set_params_to_symbol`](crate::runtime::graph_exec_memcpy_node_set_params_to_symbol()).
#[inline]
pub fn graph_exec_memcpy_node_set_params_to_symbol() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphExecMemcpyNodeSetParamsToSymbolError,
> {
    Mock::new(&sys::cudaGraphExecMemcpyNodeSetParamsToSymbol)
}

/// The mock of [`graph_exec_memset_node_set_params`](crate::runtime::graph_exec_memset_node_set_params()).
#[inline]
pub fn graph_exec_memset_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemsetParams,
    ) -> cudaError_t,
    super::GraphExecMemsetNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecMemsetNodeSetParams)
}

/// The mock of [`graph_exec_node_set_params`](crate::runtime::graph_exec_node_set_params()).
#[inline]
pub fn graph_exec_node_set_params() -> Mock<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
    super::GraphExecNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExecNodeSetParams)
}

/// The mock of [`graph_exec_update`](crate::runtime::graph_exec_update()).
#[inline]
pub fn graph_exec_update() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hGraph: cudaGraph_t,
        resultInfo: *mut cudaGraphExecUpdateResultInfo,
    ) -> cudaError_t,
    super::GraphExecUpdateError,
> {
    Mock::new(&sys::cudaGraphExecUpdate)
}

/// The mock of [`graph_external_semaphores_signal_node_get_params`](crate::runtime::graph_external_semaphores_signal_node_get_params()).
#[inline]
pub fn graph_external_semaphores_signal_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        params_out: *mut cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
    super::GraphExternalSemaphoresSignalNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphExternalSemaphoresSignalNodeGetParams)
}

/// The mock of [`graph_external_semaphores_signal_node_set_params`](crate::runtime::graph_external_semaphores_signal_node_set_params()).
#[inline]
pub fn graph_external_semaphores_signal_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreSignalNodeParams,
    ) -> cudaError_t,
    super::GraphExternalSemaphoresSignalNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExternalSemaphoresSignalNodeSetParams)
}

/// The mock of [`graph_external_semaphores_wait_node_get_params`](crate::runtime::graph_external_semaphores_wait_node_get_params()).
#[inline]
pub fn graph_external_semaphores_wait_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        params_out: *mut cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
    super::GraphExternalSemaphoresWaitNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphExternalSemaphoresWaitNodeGetParams)
}

/// The mock of [`graph_external_semaphores_wait_node_set_params`](crate::runtime::graph_external_semaphores_wait_node_set_params()).
#[inline]
pub fn graph_external_semaphores_wait_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        nodeParams: *const cudaExternalSemaphoreWaitNodeParams,
    ) -> cudaError_t,
    super::GraphExternalSemaphoresWaitNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphExternalSemaphoresWaitNodeSetParams)
}

/// The mock of [`graph_get_edges`](crate::runtime::graph_get_edges()).
#[inline]
pub fn graph_get_edges() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *mut cudaGraphNode_t,
        to: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        numEdges: *mut usize,
    ) -> cudaError_t,
    super::GraphGetEdgesError,
> {
    Mock::new(&sys::cudaGraphGetEdges)
}

/// The mock of [`graph_get_id`](crate::runtime::graph_get_id()).
#[inline]
pub fn graph_get_id() -> Mock<
    unsafe extern "C" fn(hGraph: cudaGraph_t, graphID: *mut c_uint) -> cudaError_t,
    super::GraphGetIdError,
> {
    Mock::new(&sys::cudaGraphGetId)
}

/// The mock of [`graph_get_nodes`](crate::runtime::graph_get_nodes()).
#[inline]
pub fn graph_get_nodes() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        nodes: *mut cudaGraphNode_t,
        numNodes: *mut usize,
    ) -> cudaError_t,
    super::GraphGetNodesError,
> {
    Mock::new(&sys::cudaGraphGetNodes)
}

/// The mock of [`graph_get_root_nodes`](crate::runtime::graph_get_root_nodes()).
#[inline]
pub fn graph_get_root_nodes() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        pRootNodes: *mut cudaGraphNode_t,
        pNumRootNodes: *mut usize,
    ) -> cudaError_t,
    super::GraphGetRootNodesError,
> {
    Mock::new(&sys::cudaGraphGetRootNodes)
}

/// The mock of [`graph_host_node_get_params`](crate::runtime::graph_host_node_get_params()).
#[inline]
pub fn graph_host_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaHostNodeParams,
    ) -> cudaError_t,
    super::GraphHostNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphHostNodeGetParams)
}

/// The mock of [`graph_host_node_set_params`](crate::runtime::graph_host_node_set_params()).
#[inline]
pub fn graph_host_node_set_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaHostNodeParams,
    ) -> cudaError_t,
    super::GraphHostNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphHostNodeSetParams)
}

/// The mock of [`graph_instantiate`](crate::runtime::graph_instantiate()).
#[inline]
pub fn graph_instantiate() -> Mock<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        flags: c_ulonglong,
    ) -> cudaError_t,
    super::GraphInstantiateError,
> {
    Mock::new(&sys::cudaGraphInstantiate)
}

/// The mock of [`graph_instantiate_with_flags`](crate::runtime::graph_instantiate_with_flags()).
#[inline]
pub fn graph_instantiate_with_flags() -> Mock<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        flags: c_ulonglong,
    ) -> cudaError_t,
    super::GraphInstantiateWithFlagsError,
> {
    Mock::new(&sys::cudaGraphInstantiateWithFlags)
}

/// The mock of [`graph_instantiate_with_params`](crate::runtime::graph_instantiate_with_params()).
#[inline]
pub fn graph_instantiate_with_params() -> Mock<
    unsafe extern "C" fn(
        pGraphExec: *mut cudaGraphExec_t,
        graph: cudaGraph_t,
        instantiateParams: *mut cudaGraphInstantiateParams,
    ) -> cudaError_t,
    super::GraphInstantiateWithParamsError,
> {
    Mock::new(&sys::cudaGraphInstantiateWithParams)
}

/// The mock of [`graph_kernel_node_copy_attributes`](crate::runtime::graph_kernel_node_copy_attributes()).
#[inline]
pub fn graph_kernel_node_copy_attributes() -> Mock<
    unsafe extern "C" fn(hDst: cudaGraphNode_t, hSrc: cudaGraphNode_t) -> cudaError_t,
    super::GraphKernelNodeCopyAttributesError,
> {
    Mock::new(&sys::cudaGraphKernelNodeCopyAttributes)
}

/// The mock of [`graph_kernel_node_get_attribute`](crate::runtime::graph_kernel_node_get_attribute()).
#[inline]
pub fn graph_kernel_node_get_attribute() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        attr: cudaLaunchAttributeID,
        value_out: *mut cudaLaunchAttributeValue,
    ) -> cudaError_t,
    super::GraphKernelNodeGetAttributeError,
> {
    Mock::new(&sys::cudaGraphKernelNodeGetAttribute)
}

/// The mock of [`graph_kernel_node_get_params`](crate::runtime::graph_kernel_node_get_params()).
#[inline]
pub fn graph_kernel_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaKernelNodeParams,
    ) -> cudaError_t,
    super::GraphKernelNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphKernelNodeGetParams)
}

/// The mock of [`graph_kernel_node_set_attribute`](crate::runtime::graph_kernel_node_set_attribute()).
#[inline]
pub fn graph_kernel_node_set_attribute() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        attr: cudaLaunchAttributeID,
        value: *const cudaLaunchAttributeValue,
    ) -> cudaError_t,
    super::GraphKernelNodeSetAttributeError,
> {
    Mock::new(&sys::cudaGraphKernelNodeSetAttribute)
}

/// The mock of [`graph_kernel_node_set_params`](crate::runtime::graph_kernel_node_set_params()).
#[inline]
pub fn graph_kernel_node_set_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaKernelNodeParams,
    ) -> cudaError_t,
    super::GraphKernelNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphKernelNodeSetParams)
}

/// The mock of [`graph_launch`](crate::runtime::graph_launch()).
#[inline]
pub fn graph_launch() -> Mock<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::GraphLaunchError,
> {
    Mock::new(&sys::cudaGraphLaunch)
}

/// The mock of [`graph_mem_alloc_node_get_params`](crate::runtime::graph_mem_alloc_node_get_params()).
#[inline]
pub fn graph_mem_alloc_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        params_out: *mut cudaMemAllocNodeParams,
    ) -> cudaError_t,
    super::GraphMemAllocNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphMemAllocNodeGetParams)
}

/// The mock of [`graph_mem_free_node_get_params`](crate::runtime::graph_mem_free_node_get_params()).
#[inline]
pub fn graph_mem_free_node_get_params() -> Mock<
    unsafe extern "C" fn(node: cudaGraphNode_t, dptr_out: *mut c_void) -> cudaError_t,
    super::GraphMemFreeNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphMemFreeNodeGetParams)
}

/// The mock of [`graph_memcpy_node_get_params`](crate::runtime::graph_memcpy_node_get_params()).
#[inline]
pub fn graph_memcpy_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaMemcpy3DParms,
    ) -> cudaError_t,
    super::GraphMemcpyNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphMemcpyNodeGetParams)
}

/// The mock of [`graph_memcpy_node_set_params`](crate::runtime::graph_memcpy_node_set_params()).
#[inline]
pub fn graph_memcpy_node_set_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemcpy3DParms,
    ) -> cudaError_t,
    super::GraphMemcpyNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphMemcpyNodeSetParams)
}

/// The mock of [`graph_memcpy_node_set_params_1d`](crate::runtime::graph_memcpy_node_set_params_1d()).
#[inline]
pub fn graph_memcpy_node_set_params_1d() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphMemcpyNodeSetParams1dError,
> {
    Mock::new(&sys::cudaGraphMemcpyNodeSetParams1D)
}

/// The mock of [`graph_memcpy_node_set_params_from_symbol`](crate::runtime::graph_memcpy_node_set_params_from_symbol()).
#[inline]
pub fn graph_memcpy_node_set_params_from_symbol() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphMemcpyNodeSetParamsFromSymbolError,
> {
    Mock::new(&sys::cudaGraphMemcpyNodeSetParamsFromSymbol)
}

/// The mock of [`graph_memcpy_node_set_params_to_symbol`](crate::runtime::graph_memcpy_node_set_params_to_symbol()).
#[inline]
pub fn graph_memcpy_node_set_params_to_symbol() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::GraphMemcpyNodeSetParamsToSymbolError,
> {
    Mock::new(&sys::cudaGraphMemcpyNodeSetParamsToSymbol)
}

/// The mock of [`graph_memset_node_get_params`](crate::runtime::graph_memset_node_get_params()).
#[inline]
pub fn graph_memset_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *mut cudaMemsetParams,
    ) -> cudaError_t,
    super::GraphMemsetNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphMemsetNodeGetParams)
}

/// The mock of [`graph_memset_node_set_params`](crate::runtime::graph_memset_node_set_params()).
#[inline]
pub fn graph_memset_node_set_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pNodeParams: *const cudaMemsetParams,
    ) -> cudaError_t,
    super::GraphMemsetNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphMemsetNodeSetParams)
}

/// The mock of [`graph_node_find_in_clone`](crate::runtime::graph_node_find_in_clone()).
#[inline]
pub fn graph_node_find_in_clone() -> Mock<
    unsafe extern "C" fn(
        pNode: *mut cudaGraphNode_t,
        originalNode: cudaGraphNode_t,
        clonedGraph: cudaGraph_t,
    ) -> cudaError_t,
    super::GraphNodeFindInCloneError,
> {
    Mock::new(&sys::cudaGraphNodeFindInClone)
}

/// The mock of [`graph_node_get_containing_graph`](crate::runtime::graph_node_get_containing_graph()).
#[inline]
pub fn graph_node_get_containing_graph() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        phGraph: *mut cudaGraph_t,
    ) -> cudaError_t,
    super::GraphNodeGetContainingGraphError,
> {
    Mock::new(&sys::cudaGraphNodeGetContainingGraph)
}

/// The mock of [`graph_node_get_dependencies`](crate::runtime::graph_node_get_dependencies()).
#[inline]
pub fn graph_node_get_dependencies() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pDependencies: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        pNumDependencies: *mut usize,
    ) -> cudaError_t,
    super::GraphNodeGetDependenciesError,
> {
    Mock::new(&sys::cudaGraphNodeGetDependencies)
}

/// The mock of [`graph_node_get_dependent_nodes`](crate::runtime::graph_node_get_dependent_nodes()).
#[inline]
pub fn graph_node_get_dependent_nodes() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pDependentNodes: *mut cudaGraphNode_t,
        edgeData: *mut cudaGraphEdgeData,
        pNumDependentNodes: *mut usize,
    ) -> cudaError_t,
    super::GraphNodeGetDependentNodesError,
> {
    Mock::new(&sys::cudaGraphNodeGetDependentNodes)
}

/// The mock of [`graph_node_get_enabled`](crate::runtime::graph_node_get_enabled()).
#[inline]
pub fn graph_node_get_enabled() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        isEnabled: *mut c_uint,
    ) -> cudaError_t,
    super::GraphNodeGetEnabledError,
> {
    Mock::new(&sys::cudaGraphNodeGetEnabled)
}

/// The mock of [`graph_node_get_local_id`](crate::runtime::graph_node_get_local_id()).
#[inline]
pub fn graph_node_get_local_id() -> Mock<
    unsafe extern "C" fn(hNode: cudaGraphNode_t, nodeId: *mut c_uint) -> cudaError_t,
    super::GraphNodeGetLocalIdError,
> {
    Mock::new(&sys::cudaGraphNodeGetLocalId)
}

/// The mock of [`graph_node_get_params`](crate::runtime::graph_node_get_params()).
#[inline]
pub fn graph_node_get_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
    super::GraphNodeGetParamsError,
> {
    Mock::new(&sys::cudaGraphNodeGetParams)
}

/// The mock of [`graph_node_get_tools_id`](crate::runtime::graph_node_get_tools_id()).
#[inline]
pub fn graph_node_get_tools_id() -> Mock<
    unsafe extern "C" fn(
        hNode: cudaGraphNode_t,
        toolsNodeId: *mut c_ulonglong,
    ) -> cudaError_t,
    super::GraphNodeGetToolsIdError,
> {
    Mock::new(&sys::cudaGraphNodeGetToolsId)
}

/// The mock of [`graph_node_get_type`](crate::runtime::graph_node_get_type()).
#[inline]
pub fn graph_node_get_type() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        pType: *mut cudaGraphNodeType,
    ) -> cudaError_t,
    super::GraphNodeGetTypeError,
> {
    Mock::new(&sys::cudaGraphNodeGetType)
}

/// The mock of [`graph_node_set_enabled`](crate::runtime::graph_node_set_enabled()).
#[inline]
pub fn graph_node_set_enabled() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: cudaGraphExec_t,
        hNode: cudaGraphNode_t,
        isEnabled: c_uint,
    ) -> cudaError_t,
    super::GraphNodeSetEnabledError,
> {
    Mock::new(&sys::cudaGraphNodeSetEnabled)
}

/// The mock of [`graph_node_set_params`](crate::runtime::graph_node_set_params()).
#[inline]
pub fn graph_node_set_params() -> Mock<
    unsafe extern "C" fn(
        node: cudaGraphNode_t,
        nodeParams: *mut cudaGraphNodeParams,
    ) -> cudaError_t,
    super::GraphNodeSetParamsError,
> {
    Mock::new(&sys::cudaGraphNodeSetParams)
}

/// The mock of [`graph_release_user_object`](crate::runtime::graph_release_user_object()).
#[inline]
pub fn graph_release_user_object() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        object: cudaUserObject_t,
        count: c_uint,
    ) -> cudaError_t,
    super::GraphReleaseUserObjectError,
> {
    Mock::new(&sys::cudaGraphReleaseUserObject)
}

/// The mock of [`graph_remove_dependencies`](crate::runtime::graph_remove_dependencies()).
#[inline]
pub fn graph_remove_dependencies() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        from: *const cudaGraphNode_t,
        to: *const cudaGraphNode_t,
        edgeData: *const cudaGraphEdgeData,
        numDependencies: usize,
    ) -> cudaError_t,
    super::GraphRemoveDependenciesError,
> {
    Mock::new(&sys::cudaGraphRemoveDependencies)
}

/// The mock of [`graph_retain_user_object`](crate::runtime::graph_retain_user_object()).
#[inline]
pub fn graph_retain_user_object() -> Mock<
    unsafe extern "C" fn(
        graph: cudaGraph_t,
        object: cudaUserObject_t,
        count: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphRetainUserObjectError,
> {
    Mock::new(&sys::cudaGraphRetainUserObject)
}

/// The mock of [`graph_upload`](crate::runtime::graph_upload()).
#[inline]
pub fn graph_upload() -> Mock<
    unsafe extern "C" fn(
        graphExec: cudaGraphExec_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::GraphUploadError,
> {
    Mock::new(&sys::cudaGraphUpload)
}

/// The mock of [`graphics_egl_register_image`](crate::runtime::graphics_egl_register_image()).
#[inline]
pub fn graphics_egl_register_image() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut *mut cudaGraphicsResource,
        image: EGLImageKHR,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphicsEglRegisterImageError,
> {
    Mock::new(&sys::cudaGraphicsEGLRegisterImage)
}

/// The mock of [`graphics_gl_register_buffer`](crate::runtime::graphics_gl_register_buffer()).
#[inline]
pub fn graphics_gl_register_buffer() -> Mock<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        buffer: GLuint,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphicsGlRegisterBufferError,
> {
    Mock::new(&sys::cudaGraphicsGLRegisterBuffer)
}

/// The mock of [`graphics_gl_register_image`](crate::runtime::graphics_gl_register_image()).
#[inline]
pub fn graphics_gl_register_image() -> Mock<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        image: GLuint,
        target: GLenum,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphicsGlRegisterImageError,
> {
    Mock::new(&sys::cudaGraphicsGLRegisterImage)
}

/// The mock of [`graphics_map_resources`](crate::runtime::graphics_map_resources()).
#[inline]
pub fn graphics_map_resources() -> Mock<
    unsafe extern "C" fn(
        count: c_int,
        resources: *mut cudaGraphicsResource_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::GraphicsMapResourcesError,
> {
    Mock::new(&sys::cudaGraphicsMapResources)
}

/// The mock of [`graphics_resource_get_mapped_egl_frame`](crate::runtime::graphics_resource_get_mapped_egl_frame()).
#[inline]
pub fn graphics_resource_get_mapped_egl_frame() -> Mock<
    unsafe extern "C" fn(
        eglFrame: *mut cudaEglFrame,
        resource: cudaGraphicsResource_t,
        index: c_uint,
        mipLevel: c_uint,
    ) -> cudaError_t,
    super::GraphicsResourceGetMappedEglFrameError,
> {
    Mock::new(&sys::cudaGraphicsResourceGetMappedEglFrame)
}

/// The mock of [`graphics_resource_get_mapped_mipmapped_array`](crate::runtime::graphics_resource_get_mapped_mipmapped_array()).
#[inline]
pub fn graphics_resource_get_mapped_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        mipmappedArray: *mut cudaMipmappedArray_t,
        resource: cudaGraphicsResource_t,
    ) -> cudaError_t,
    super::GraphicsResourceGetMappedMipmappedArrayError,
> {
    Mock::new(&sys::cudaGraphicsResourceGetMappedMipmappedArray)
}

/// The mock of [`graphics_resource_get_mapped_pointer`](crate::runtime::graphics_resource_get_mapped_pointer()).
#[inline]
pub fn graphics_resource_get_mapped_pointer() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: *mut usize,
        resource: cudaGraphicsResource_t,
    ) -> cudaError_t,
    super::GraphicsResourceGetMappedPointerError,
> {
    Mock::new(&sys::cudaGraphicsResourceGetMappedPointer)
}

/// The mock of [`graphics_resource_set_map_flags`](crate::runtime::graphics_resource_set_map_flags()).
#[inline]
pub fn graphics_resource_set_map_flags() -> Mock<
    unsafe extern "C" fn(resource: cudaGraphicsResource_t, flags: c_uint) -> cudaError_t,
    super::GraphicsResourceSetMapFlagsError,
> {
    Mock::new(&sys::cudaGraphicsResourceSetMapFlags)
}

/// The mock of [`graphics_sub_resource_get_mapped_array`](crate::runtime::graphics_sub_resource_get_mapped_array()).
#[inline]
pub fn graphics_sub_resource_get_mapped_array() -> Mock<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        resource: cudaGraphicsResource_t,
        arrayIndex: c_uint,
        mipLevel: c_uint,
    ) -> cudaError_t,
    super::GraphicsSubResourceGetMappedArrayError,
> {
    Mock::new(&sys::cudaGraphicsSubResourceGetMappedArray)
}

/// The mock of [`graphics_unmap_resources`](crate::runtime::graphics_unmap_resources()).
#[inline]
pub fn graphics_unmap_resources() -> Mock<
    unsafe extern "C" fn(
        count: c_int,
        resources: *mut cudaGraphicsResource_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::GraphicsUnmapResourcesError,
> {
    Mock::new(&sys::cudaGraphicsUnmapResources)
}

/// The mock of [`graphics_unregister_resource`](crate::runtime::graphics_unregister_resource()).
#[inline]
pub fn graphics_unregister_resource() -> Mock<
    unsafe extern "C" fn(resource: cudaGraphicsResource_t) -> cudaError_t,
    super::GraphicsUnregisterResourceError,
> {
    Mock::new(&sys::cudaGraphicsUnregisterResource)
}

/// The mock of [`graphics_vdpau_register_output_surface`](crate::runtime::graphics_vdpau_register_output_surface()).
#[inline]
pub fn graphics_vdpau_register_output_surface() -> Mock<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        vdpSurface: VdpOutputSurface,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphicsVdpauRegisterOutputSurfaceError,
> {
    Mock::new(&sys::cudaGraphicsVDPAURegisterOutputSurface)
}

/// The mock of [`graphics_vdpau_register_video_surface`](crate::runtime::graphics_vdpau_register_video_surface()).
#[inline]
pub fn graphics_vdpau_register_video_surface() -> Mock<
    unsafe extern "C" fn(
        resource: *mut *mut cudaGraphicsResource,
        vdpSurface: VdpVideoSurface,
        flags: c_uint,
    ) -> cudaError_t,
    super::GraphicsVdpauRegisterVideoSurfaceError,
> {
    Mock::new(&sys::cudaGraphicsVDPAURegisterVideoSurface)
}

/// The mock of [`green_ctx_create`](crate::runtime::green_ctx_create()).
#[inline]
pub fn green_ctx_create() -> Mock<
    unsafe extern "C" fn(
        phCtx: *mut cudaExecutionContext_t,
        desc: cudaDevResourceDesc_t,
        device: c_int,
        flags: c_uint,
    ) -> cudaError_t,
    super::GreenCtxCreateError,
> {
    Mock::new(&sys::cudaGreenCtxCreate)
}

/// The mock of [`host_alloc`](crate::runtime::host_alloc()).
#[inline]
pub fn host_alloc() -> Mock<
    unsafe extern "C" fn(
        pHost: *mut *mut c_void,
        size: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::HostAllocError,
> {
    Mock::new(&sys::cudaHostAlloc)
}

/// The mock of [`host_get_device_pointer`](crate::runtime::host_get_device_pointer()).
#[inline]
pub fn host_get_device_pointer() -> Mock<
    unsafe extern "C" fn(
        pDevice: *mut *mut c_void,
        pHost: *mut c_void,
        flags: c_uint,
    ) -> cudaError_t,
    super::HostGetDevicePointerError,
> {
    Mock::new(&sys::cudaHostGetDevicePointer)
}

/// The mock of [`host_get_flags`](crate::runtime::host_get_flags()).
#[inline]
pub fn host_get_flags() -> Mock<
    unsafe extern "C" fn(pFlags: *mut c_uint, pHost: *mut c_void) -> cudaError_t,
    super::HostGetFlagsError,
> {
    Mock::new(&sys::cudaHostGetFlags)
}

/// The mock of [`host_register`](crate::runtime::host_register()).
#[inline]
pub fn host_register() -> Mock<
    unsafe extern "C" fn(ptr: *mut c_void, size: usize, flags: c_uint) -> cudaError_t,
    super::HostRegisterError,
> {
    Mock::new(&sys::cudaHostRegister)
}

/// The mock of [`host_unregister`](crate::runtime::host_unregister()).
#[inline]
pub fn host_unregister() -> Mock<
    unsafe extern "C" fn(ptr: *mut c_void) -> cudaError_t,
    super::HostUnregisterError,
> {
    Mock::new(&sys::cudaHostUnregister)
}

/// The mock of [`import_external_memory`](crate::runtime::import_external_memory()).
#[inline]
pub fn import_external_memory() -> Mock<
    unsafe extern "C" fn(
        extMem_out: *mut cudaExternalMemory_t,
        memHandleDesc: *const cudaExternalMemoryHandleDesc,
    ) -> cudaError_t,
    super::ImportExternalMemoryError,
> {
    Mock::new(&sys::cudaImportExternalMemory)
}

/// The mock of [`import_external_semaphore`](crate::runtime::import_external_semaphore()).
#[inline]
pub fn import_external_semaphore() -> Mock<
    unsafe extern "C" fn(
        extSem_out: *mut cudaExternalSemaphore_t,
        semHandleDesc: *const cudaExternalSemaphoreHandleDesc,
    ) -> cudaError_t,
    super::ImportExternalSemaphoreError,
> {
    Mock::new(&sys::cudaImportExternalSemaphore)
}

/// The mock of [`init_device`](crate::runtime::init_device()).
#[inline]
pub fn init_device() -> Mock<
    unsafe extern "C" fn(
        device: c_int,
        deviceFlags: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::InitDeviceError,
> {
    Mock::new(&sys::cudaInitDevice)
}

/// The mock of [`ipc_close_mem_handle`](crate::runtime::ipc_close_mem_handle()).
#[inline]
pub fn ipc_close_mem_handle() -> Mock<
    unsafe extern "C" fn(devPtr: *mut c_void) -> cudaError_t,
    super::IpcCloseMemHandleError,
> {
    Mock::new(&sys::cudaIpcCloseMemHandle)
}

/// The mock of [`ipc_get_event_handle`](crate::runtime::ipc_get_event_handle()).
#[inline]
pub fn ipc_get_event_handle() -> Mock<
    unsafe extern "C" fn(
        handle: *mut cudaIpcEventHandle_t,
        event: cudaEvent_t,
    ) -> cudaError_t,
    super::IpcGetEventHandleError,
> {
    Mock::new(&sys::cudaIpcGetEventHandle)
}

/// The mock of [`ipc_get_mem_handle`](crate::runtime::ipc_get_mem_handle()).
#[inline]
pub fn ipc_get_mem_handle() -> Mock<
    unsafe extern "C" fn(
        handle: *mut cudaIpcMemHandle_t,
        devPtr: *mut c_void,
    ) -> cudaError_t,
    super::IpcGetMemHandleError,
> {
    Mock::new(&sys::cudaIpcGetMemHandle)
}

/// The mock of [`ipc_open_event_handle`](crate::runtime::ipc_open_event_handle()).
#[inline]
pub fn ipc_open_event_handle() -> Mock<
    unsafe extern "C" fn(
        event: *mut cudaEvent_t,
        handle: cudaIpcEventHandle_t,
    ) -> cudaError_t,
    super::IpcOpenEventHandleError,
> {
    Mock::new(&sys::cudaIpcOpenEventHandle)
}

/// The mock of [`ipc_open_mem_handle`](crate::runtime::ipc_open_mem_handle()).
#[inline]
pub fn ipc_open_mem_handle() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        handle: cudaIpcMemHandle_t,
        flags: c_uint,
    ) -> cudaError_t,
    super::IpcOpenMemHandleError,
> {
    Mock::new(&sys::cudaIpcOpenMemHandle)
}

/// The mock of [`kernel_set_attribute_for_device`](crate::runtime::kernel_set_attribute_for_device()).
#[inline]
pub fn kernel_set_attribute_for_device() -> Mock<
    unsafe extern "C" fn(
        kernel: cudaKernel_t,
        attr: cudaFuncAttribute,
        value: c_int,
        device: c_int,
    ) -> cudaError_t,
    super::KernelSetAttributeForDeviceError,
> {
    Mock::new(&sys::cudaKernelSetAttributeForDevice)
}

/// The mock of [`launch_cooperative_kernel`](crate::runtime::launch_cooperative_kernel()).
#[inline]
pub fn launch_cooperative_kernel() -> Mock<
    unsafe extern "C" fn(
        func: *const c_void,
        gridDim: dim3,
        blockDim: dim3,
        args: *mut *mut c_void,
        sharedMem: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::LaunchCooperativeKernelError,
> {
    Mock::new(&sys::cudaLaunchCooperativeKernel)
}

/// The mock of [`launch_host_func`](crate::runtime::launch_host_func()).
#[inline]
pub fn launch_host_func() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        fn_: cudaHostFn_t,
        userData: *mut c_void,
    ) -> cudaError_t,
    super::LaunchHostFuncError,
> {
    Mock::new(&sys::cudaLaunchHostFunc)
}

/// The mock of [`launch_host_func_v2`](crate::runtime::launch_host_func_v2()).
#[inline]
pub fn launch_host_func_v2() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        fn_: cudaHostFn_t,
        userData: *mut c_void,
        syncMode: c_uint,
    ) -> cudaError_t,
    super::LaunchHostFuncV2Error,
> {
    Mock::new(&sys::cudaLaunchHostFunc_v2)
}

/// The mock of [`launch_kernel`](crate::runtime::launch_kernel()).
#[inline]
pub fn launch_kernel() -> Mock<
    unsafe extern "C" fn(
        func: *const c_void,
        gridDim: dim3,
        blockDim: dim3,
        args: *mut *mut c_void,
        sharedMem: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::LaunchKernelError,
> {
    Mock::new(&sys::cudaLaunchKernel)
}

/// The mock of [`launch_kernel_ex_c`](crate::runtime::launch_kernel_ex_c()).
#[inline]
pub fn launch_kernel_ex_c() -> Mock<
    unsafe extern "C" fn(
        config: *const cudaLaunchConfig_t,
        func: *const c_void,
        args: *mut *mut c_void,
    ) -> cudaError_t,
    super::LaunchKernelExCError,
> {
    Mock::new(&sys::cudaLaunchKernelExC)
}

/// The mock of [`library_enumerate_kernels`](crate::runtime::library_enumerate_kernels()).
#[inline]
pub fn library_enumerate_kernels() -> Mock<
    unsafe extern "C" fn(
        kernels: *mut cudaKernel_t,
        numKernels: c_uint,
        lib: cudaLibrary_t,
    ) -> cudaError_t,
    super::LibraryEnumerateKernelsError,
> {
    Mock::new(&sys::cudaLibraryEnumerateKernels)
}

/// The mock of [`library_get_global`](crate::runtime::library_get_global()).
#[inline]
pub fn library_get_global() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut *mut c_void,
        bytes: *mut usize,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
    super::LibraryGetGlobalError,
> {
    Mock::new(&sys::cudaLibraryGetGlobal)
}

/// The mock of [`library_get_kernel`](crate::runtime::library_get_kernel()).
#[inline]
pub fn library_get_kernel() -> Mock<
    unsafe extern "C" fn(
        pKernel: *mut cudaKernel_t,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
    super::LibraryGetKernelError,
> {
    Mock::new(&sys::cudaLibraryGetKernel)
}

/// The mock of [`library_get_kernel_count`](crate::runtime::library_get_kernel_count()).
#[inline]
pub fn library_get_kernel_count() -> Mock<
    unsafe extern "C" fn(count: *mut c_uint, lib: cudaLibrary_t) -> cudaError_t,
    super::LibraryGetKernelCountError,
> {
    Mock::new(&sys::cudaLibraryGetKernelCount)
}

/// The mock of [`library_get_managed`](crate::runtime::library_get_managed()).
#[inline]
pub fn library_get_managed() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut *mut c_void,
        bytes: *mut usize,
        library: cudaLibrary_t,
        name: *const c_char,
    ) -> cudaError_t,
    super::LibraryGetManagedError,
> {
    Mock::new(&sys::cudaLibraryGetManaged)
}

/// The mock of [`library_get_unified_function`](crate::runtime::library_get_unified_function()).
#[inline]
pub fn library_get_unified_function() -> Mock<
    unsafe extern "C" fn(
        fptr: *mut *mut c_void,
        library: cudaLibrary_t,
        symbol: *const c_char,
    ) -> cudaError_t,
    super::LibraryGetUnifiedFunctionError,
> {
    Mock::new(&sys::cudaLibraryGetUnifiedFunction)
}

/// The mock of [`library_load_data`](crate::runtime::library_load_data()).
#[inline]
pub fn library_load_data() -> Mock<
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
    super::LibraryLoadDataError,
> {
    Mock::new(&sys::cudaLibraryLoadData)
}

/// The mock of [`library_load_from_file`](crate::runtime::library_load_from_file()).
#[inline]
pub fn library_load_from_file() -> Mock<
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
    super::LibraryLoadFromFileError,
> {
    Mock::new(&sys::cudaLibraryLoadFromFile)
}

/// The mock of [`library_unload`](crate::runtime::library_unload()).
#[inline]
pub fn library_unload() -> Mock<
    unsafe extern "C" fn(library: cudaLibrary_t) -> cudaError_t,
    super::LibraryUnloadError,
> {
    Mock::new(&sys::cudaLibraryUnload)
}

/// The mock of [`logs_current`](crate::runtime::logs_current()).
#[inline]
pub fn logs_current() -> Mock<
    unsafe extern "C" fn(
        iterator_out: *mut cudaLogIterator,
        flags: c_uint,
    ) -> cudaError_t,
    super::LogsCurrentError,
> {
    Mock::new(&sys::cudaLogsCurrent)
}

/// The mock of [`logs_dump_to_file`](crate::runtime::logs_dump_to_file()).
#[inline]
pub fn logs_dump_to_file() -> Mock<
    unsafe extern "C" fn(
        iterator: *mut cudaLogIterator,
        pathToFile: *const c_char,
        flags: c_uint,
    ) -> cudaError_t,
    super::LogsDumpToFileError,
> {
    Mock::new(&sys::cudaLogsDumpToFile)
}

/// The mock of [`logs_dump_to_memory`](crate::runtime::logs_dump_to_memory()).
#[inline]
pub fn logs_dump_to_memory() -> Mock<
    unsafe extern "C" fn(
        iterator: *mut cudaLogIterator,
        buffer: *mut c_char,
        size: *mut usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::LogsDumpToMemoryError,
> {
    Mock::new(&sys::cudaLogsDumpToMemory)
}

/// The mock of [`logs_register_callback`](crate::runtime::logs_register_callback()).
#[inline]
pub fn logs_register_callback() -> Mock<
    unsafe extern "C" fn(
        callbackFunc: cudaLogsCallback_t,
        userData: *mut c_void,
        callback_out: *mut cudaLogsCallbackHandle,
    ) -> cudaError_t,
    super::LogsRegisterCallbackError,
> {
    Mock::new(&sys::cudaLogsRegisterCallback)
}

/// The mock of [`logs_unregister_callback`](crate::runtime::logs_unregister_callback()).
#[inline]
pub fn logs_unregister_callback() -> Mock<
    unsafe extern "C" fn(callback: cudaLogsCallbackHandle) -> cudaError_t,
    super::LogsUnregisterCallbackError,
> {
    Mock::new(&sys::cudaLogsUnregisterCallback)
}

/// The mock of [`malloc`](crate::runtime::malloc()).
#[inline]
pub fn malloc() -> Mock<
    unsafe extern "C" fn(devPtr: *mut *mut c_void, size: usize) -> cudaError_t,
    super::MallocError,
> {
    Mock::new(&sys::cudaMalloc)
}

/// The mock of [`malloc_3d`](crate::runtime::malloc_3d()).
#[inline]
pub fn malloc_3d() -> Mock<
    unsafe extern "C" fn(
        pitchedDevPtr: *mut cudaPitchedPtr,
        extent: cudaExtent,
    ) -> cudaError_t,
    super::Malloc3dError,
> {
    Mock::new(&sys::cudaMalloc3D)
}

/// The mock of [`malloc_3d_array`](crate::runtime::malloc_3d_array()).
#[inline]
pub fn malloc_3d_array() -> Mock<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        desc: *const cudaChannelFormatDesc,
        extent: cudaExtent,
        flags: c_uint,
    ) -> cudaError_t,
    super::Malloc3dArrayError,
> {
    Mock::new(&sys::cudaMalloc3DArray)
}

/// The mock of [`malloc_array`](crate::runtime::malloc_array()).
#[inline]
pub fn malloc_array() -> Mock<
    unsafe extern "C" fn(
        array: *mut cudaArray_t,
        desc: *const cudaChannelFormatDesc,
        width: usize,
        height: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::MallocArrayError,
> {
    Mock::new(&sys::cudaMallocArray)
}

/// The mock of [`malloc_async`](crate::runtime::malloc_async()).
#[inline]
pub fn malloc_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: usize,
        hStream: cudaStream_t,
    ) -> cudaError_t,
    super::MallocAsyncError,
> {
    Mock::new(&sys::cudaMallocAsync)
}

/// The mock of [`malloc_from_pool_async`](crate::runtime::malloc_from_pool_async()).
#[inline]
pub fn malloc_from_pool_async() -> Mock<
    unsafe extern "C" fn(
        ptr: *mut *mut c_void,
        size: usize,
        memPool: cudaMemPool_t,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MallocFromPoolAsyncError,
> {
    Mock::new(&sys::cudaMallocFromPoolAsync)
}

/// The mock of [`malloc_host`](crate::runtime::malloc_host()).
#[inline]
pub fn malloc_host() -> Mock<
    unsafe extern "C" fn(ptr: *mut *mut c_void, size: usize) -> cudaError_t,
    super::MallocHostError,
> {
    Mock::new(&sys::cudaMallocHost)
}

/// The mock of [`malloc_managed`](crate::runtime::malloc_managed()).
#[inline]
pub fn malloc_managed() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        size: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::MallocManagedError,
> {
    Mock::new(&sys::cudaMallocManaged)
}

/// The mock of [`malloc_mipmapped_array`](crate::runtime::malloc_mipmapped_array()).
#[inline]
pub fn malloc_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        mipmappedArray: *mut cudaMipmappedArray_t,
        desc: *const cudaChannelFormatDesc,
        extent: cudaExtent,
        numLevels: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::MallocMipmappedArrayError,
> {
    Mock::new(&sys::cudaMallocMipmappedArray)
}

/// The mock of [`malloc_pitch`](crate::runtime::malloc_pitch()).
#[inline]
pub fn malloc_pitch() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut *mut c_void,
        pitch: *mut usize,
        width: usize,
        height: usize,
    ) -> cudaError_t,
    super::MallocPitchError,
> {
    Mock::new(&sys::cudaMallocPitch)
}

/// The mock of [`mem_advise`](crate::runtime::mem_advise()).
#[inline]
pub fn mem_advise() -> Mock<
    unsafe extern "C" fn(
        devPtr: *const c_void,
        count: usize,
        advice: cudaMemoryAdvise,
        location: cudaMemLocation,
    ) -> cudaError_t,
    super::MemAdviseError,
> {
    Mock::new(&sys::cudaMemAdvise)
}

/// The mock of [`mem_discard_and_prefetch_batch_async`](crate::runtime::mem_discard_and_prefetch_batch_async()).
#[inline]
pub fn mem_discard_and_prefetch_batch_async() -> Mock<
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
    super::MemDiscardAndPrefetchBatchAsyncError,
> {
    Mock::new(&sys::cudaMemDiscardAndPrefetchBatchAsync)
}

/// The mock of [`mem_discard_batch_async`](crate::runtime::mem_discard_batch_async()).
#[inline]
pub fn mem_discard_batch_async() -> Mock<
    unsafe extern "C" fn(
        dptrs: *mut *mut c_void,
        sizes: *mut usize,
        count: usize,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemDiscardBatchAsyncError,
> {
    Mock::new(&sys::cudaMemDiscardBatchAsync)
}

/// The mock of [`mem_get_default_mem_pool`](crate::runtime::mem_get_default_mem_pool()).
#[inline]
pub fn mem_get_default_mem_pool() -> Mock<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
    ) -> cudaError_t,
    super::MemGetDefaultMemPoolError,
> {
    Mock::new(&sys::cudaMemGetDefaultMemPool)
}

/// The mock of [`mem_get_info`](crate::runtime::mem_get_info()).
#[inline]
pub fn mem_get_info() -> Mock<
    unsafe extern "C" fn(free: *mut usize, total: *mut usize) -> cudaError_t,
    super::MemGetInfoError,
> {
    Mock::new(&sys::cudaMemGetInfo)
}

/// The mock of [`mem_get_location_info`](crate::runtime::mem_get_location_info()).
#[inline]
pub fn mem_get_location_info() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        size: usize,
        summaryGranularity: usize,
        samplingGranularity: usize,
        location_out: *mut cudaMemLocation,
    ) -> cudaError_t,
    super::MemGetLocationInfoError,
> {
    Mock::new(&sys::cudaMemGetLocationInfo)
}

/// The mock of [`mem_get_mem_pool`](crate::runtime::mem_get_mem_pool()).
#[inline]
pub fn mem_get_mem_pool() -> Mock<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
    ) -> cudaError_t,
    super::MemGetMemPoolError,
> {
    Mock::new(&sys::cudaMemGetMemPool)
}

/// The mock of [`mem_pool_create`](crate::runtime::mem_pool_create()).
#[inline]
pub fn mem_pool_create() -> Mock<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        poolProps: *const cudaMemPoolProps,
    ) -> cudaError_t,
    super::MemPoolCreateError,
> {
    Mock::new(&sys::cudaMemPoolCreate)
}

/// The mock of [`mem_pool_destroy`](crate::runtime::mem_pool_destroy()).
#[inline]
pub fn mem_pool_destroy() -> Mock<
    unsafe extern "C" fn(memPool: cudaMemPool_t) -> cudaError_t,
    super::MemPoolDestroyError,
> {
    Mock::new(&sys::cudaMemPoolDestroy)
}

/// The mock of [`mem_pool_export_pointer`](crate::runtime::mem_pool_export_pointer()).
#[inline]
pub fn mem_pool_export_pointer() -> Mock<
    unsafe extern "C" fn(
        exportData: *mut cudaMemPoolPtrExportData,
        ptr: *mut c_void,
    ) -> cudaError_t,
    super::MemPoolExportPointerError,
> {
    Mock::new(&sys::cudaMemPoolExportPointer)
}

/// The mock of [`mem_pool_export_to_shareable_handle`](crate::runtime::mem_pool_export_to_shareable_handle()).
#[inline]
pub fn mem_pool_export_to_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        shareableHandle: *mut c_void,
        memPool: cudaMemPool_t,
        handleType: cudaMemAllocationHandleType,
        flags: c_uint,
    ) -> cudaError_t,
    super::MemPoolExportToShareableHandleError,
> {
    Mock::new(&sys::cudaMemPoolExportToShareableHandle)
}

/// The mock of [`mem_pool_get_access`](crate::runtime::mem_pool_get_access()).
#[inline]
pub fn mem_pool_get_access() -> Mock<
    unsafe extern "C" fn(
        flags: *mut cudaMemAccessFlags,
        memPool: cudaMemPool_t,
        location: *mut cudaMemLocation,
    ) -> cudaError_t,
    super::MemPoolGetAccessError,
> {
    Mock::new(&sys::cudaMemPoolGetAccess)
}

/// The mock of [`mem_pool_get_attribute`](crate::runtime::mem_pool_get_attribute()).
#[inline]
pub fn mem_pool_get_attribute() -> Mock<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        attr: cudaMemPoolAttr,
        value: *mut c_void,
    ) -> cudaError_t,
    super::MemPoolGetAttributeError,
> {
    Mock::new(&sys::cudaMemPoolGetAttribute)
}

/// The mock of [`mem_pool_import_from_shareable_handle`](crate::runtime::mem_pool_import_from_shareable_handle()).
#[inline]
pub fn mem_pool_import_from_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        memPool: *mut cudaMemPool_t,
        shareableHandle: *mut c_void,
        handleType: cudaMemAllocationHandleType,
        flags: c_uint,
    ) -> cudaError_t,
    super::MemPoolImportFromShareableHandleError,
> {
    Mock::new(&sys::cudaMemPoolImportFromShareableHandle)
}

/// The mock of [`mem_pool_import_pointer`](crate::runtime::mem_pool_import_pointer()).
#[inline]
pub fn mem_pool_import_pointer() -> Mock<
    unsafe extern "C" fn(
        ptr: *mut *mut c_void,
        memPool: cudaMemPool_t,
        exportData: *mut cudaMemPoolPtrExportData,
    ) -> cudaError_t,
    super::MemPoolImportPointerError,
> {
    Mock::new(&sys::cudaMemPoolImportPointer)
}

/// The mock of [`mem_pool_set_access`](crate::runtime::mem_pool_set_access()).
#[inline]
pub fn mem_pool_set_access() -> Mock<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        descList: *const cudaMemAccessDesc,
        count: usize,
    ) -> cudaError_t,
    super::MemPoolSetAccessError,
> {
    Mock::new(&sys::cudaMemPoolSetAccess)
}

/// The mock of [`mem_pool_set_attribute`](crate::runtime::mem_pool_set_attribute()).
#[inline]
pub fn mem_pool_set_attribute() -> Mock<
    unsafe extern "C" fn(
        memPool: cudaMemPool_t,
        attr: cudaMemPoolAttr,
        value: *mut c_void,
    ) -> cudaError_t,
    super::MemPoolSetAttributeError,
> {
    Mock::new(&sys::cudaMemPoolSetAttribute)
}

/// The mock of [`mem_pool_trim_to`](crate::runtime::mem_pool_trim_to()).
#[inline]
pub fn mem_pool_trim_to() -> Mock<
    unsafe extern "C" fn(memPool: cudaMemPool_t, minBytesToKeep: usize) -> cudaError_t,
    super::MemPoolTrimToError,
> {
    Mock::new(&sys::cudaMemPoolTrimTo)
}

/// The mock of [`mem_prefetch_async`](crate::runtime::mem_prefetch_async()).
#[inline]
pub fn mem_prefetch_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: *const c_void,
        count: usize,
        location: cudaMemLocation,
        flags: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemPrefetchAsyncError,
> {
    Mock::new(&sys::cudaMemPrefetchAsync)
}

/// The mock of [`mem_prefetch_batch_async`](crate::runtime::mem_prefetch_batch_async()).
#[inline]
pub fn mem_prefetch_batch_async() -> Mock<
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
    super::MemPrefetchBatchAsyncError,
> {
    Mock::new(&sys::cudaMemPrefetchBatchAsync)
}

/// The mock of [`mem_range_get_attribute`](crate::runtime::mem_range_get_attribute()).
#[inline]
pub fn mem_range_get_attribute() -> Mock<
    unsafe extern "C" fn(
        data: *mut c_void,
        dataSize: usize,
        attribute: cudaMemRangeAttribute,
        devPtr: *const c_void,
        count: usize,
    ) -> cudaError_t,
    super::MemRangeGetAttributeError,
> {
    Mock::new(&sys::cudaMemRangeGetAttribute)
}

/// The mock of [`mem_range_get_attributes`](crate::runtime::mem_range_get_attributes()).
#[inline]
pub fn mem_range_get_attributes() -> Mock<
    unsafe extern "C" fn(
        data: *mut *mut c_void,
        dataSizes: *mut usize,
        attributes: *mut cudaMemRangeAttribute,
        numAttributes: usize,
        devPtr: *const c_void,
        count: usize,
    ) -> cudaError_t,
    super::MemRangeGetAttributesError,
> {
    Mock::new(&sys::cudaMemRangeGetAttributes)
}

/// The mock of [`mem_set_mem_pool`](crate::runtime::mem_set_mem_pool()).
#[inline]
pub fn mem_set_mem_pool() -> Mock<
    unsafe extern "C" fn(
        location: *mut cudaMemLocation,
        type_: cudaMemAllocationType,
        memPool: cudaMemPool_t,
    ) -> cudaError_t,
    super::MemSetMemPoolError,
> {
    Mock::new(&sys::cudaMemSetMemPool)
}

/// The mock of [`memcpy`](crate::runtime::memcpy()).
#[inline]
pub fn memcpy() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::MemcpyError,
> {
    Mock::new(&sys::cudaMemcpy)
}

/// The mock of [`memcpy_2d`](crate::runtime::memcpy_2d()).
#[inline]
pub fn memcpy_2d() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dpitch: usize,
        src: *const c_void,
        spitch: usize,
        width: usize,
        height: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::Memcpy2dError,
> {
    Mock::new(&sys::cudaMemcpy2D)
}

/// The mock of [`memcpy_2d_array_to_array`](crate::runtime::memcpy_2d_array_to_array()).
#[inline]
pub fn memcpy_2d_array_to_array() -> Mock<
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
    super::Memcpy2dArrayToArrayError,
> {
    Mock::new(&sys::cudaMemcpy2DArrayToArray)
}

/// The mock of [`memcpy_2d_async`](crate::runtime::memcpy_2d_async()).
#[inline]
pub fn memcpy_2d_async() -> Mock<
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
    super::Memcpy2dAsyncError,
> {
    Mock::new(&sys::cudaMemcpy2DAsync)
}

/// The mock of [`memcpy_2d_from_array`](crate::runtime::memcpy_2d_from_array()).
#[inline]
pub fn memcpy_2d_from_array() -> Mock<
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
    super::Memcpy2dFromArrayError,
> {
    Mock::new(&sys::cudaMemcpy2DFromArray)
}

/// The mock of [`memcpy_2d_from_array_async`](crate::runtime::memcpy_2d_from_array_async()).
#[inline]
pub fn memcpy_2d_from_array_async() -> Mock<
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
    super::Memcpy2dFromArrayAsyncError,
> {
    Mock::new(&sys::cudaMemcpy2DFromArrayAsync)
}

/// The mock of [`memcpy_2d_to_array`](crate::runtime::memcpy_2d_to_array()).
#[inline]
pub fn memcpy_2d_to_array() -> Mock<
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
    super::Memcpy2dToArrayError,
> {
    Mock::new(&sys::cudaMemcpy2DToArray)
}

/// The mock of [`memcpy_2d_to_array_async`](crate::runtime::memcpy_2d_to_array_async()).
#[inline]
pub fn memcpy_2d_to_array_async() -> Mock<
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
    super::Memcpy2dToArrayAsyncError,
> {
    Mock::new(&sys::cudaMemcpy2DToArrayAsync)
}

/// The mock of [`memcpy_3d`](crate::runtime::memcpy_3d()).
#[inline]
pub fn memcpy_3d() -> Mock<
    unsafe extern "C" fn(p: *const cudaMemcpy3DParms) -> cudaError_t,
    super::Memcpy3dError,
> {
    Mock::new(&sys::cudaMemcpy3D)
}

/// The mock of [`memcpy_3d_async`](crate::runtime::memcpy_3d_async()).
#[inline]
pub fn memcpy_3d_async() -> Mock<
    unsafe extern "C" fn(
        p: *const cudaMemcpy3DParms,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memcpy3dAsyncError,
> {
    Mock::new(&sys::cudaMemcpy3DAsync)
}

/// The mock of [`memcpy_3d_batch_async`](crate::runtime::memcpy_3d_batch_async()).
#[inline]
pub fn memcpy_3d_batch_async() -> Mock<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut cudaMemcpy3DBatchOp,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memcpy3dBatchAsyncError,
> {
    Mock::new(&sys::cudaMemcpy3DBatchAsync)
}

/// The mock of [`memcpy_3d_peer`](crate::runtime::memcpy_3d_peer()).
#[inline]
pub fn memcpy_3d_peer() -> Mock<
    unsafe extern "C" fn(p: *const cudaMemcpy3DPeerParms) -> cudaError_t,
    super::Memcpy3dPeerError,
> {
    Mock::new(&sys::cudaMemcpy3DPeer)
}

/// The mock of [`memcpy_3d_peer_async`](crate::runtime::memcpy_3d_peer_async()).
#[inline]
pub fn memcpy_3d_peer_async() -> Mock<
    unsafe extern "C" fn(
        p: *const cudaMemcpy3DPeerParms,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memcpy3dPeerAsyncError,
> {
    Mock::new(&sys::cudaMemcpy3DPeerAsync)
}

/// The mock of [`memcpy_3d_with_attributes_async`](crate::runtime::memcpy_3d_with_attributes_async()).
#[inline]
pub fn memcpy_3d_with_attributes_async() -> Mock<
    unsafe extern "C" fn(
        op: *mut cudaMemcpy3DBatchOp,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memcpy3dWithAttributesAsyncError,
> {
    Mock::new(&sys::cudaMemcpy3DWithAttributesAsync)
}

/// The mock of [`memcpy_array_to_array`](crate::runtime::memcpy_array_to_array()).
#[inline]
pub fn memcpy_array_to_array() -> Mock<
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
    super::MemcpyArrayToArrayError,
> {
    Mock::new(&sys::cudaMemcpyArrayToArray)
}

/// The mock of [`memcpy_async`](crate::runtime::memcpy_async()).
#[inline]
pub fn memcpy_async() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyAsyncError,
> {
    Mock::new(&sys::cudaMemcpyAsync)
}

/// The mock of [`memcpy_batch_async`](crate::runtime::memcpy_batch_async()).
#[inline]
pub fn memcpy_batch_async() -> Mock<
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
    super::MemcpyBatchAsyncError,
> {
    Mock::new(&sys::cudaMemcpyBatchAsync)
}

/// The mock of [`memcpy_from_array`](crate::runtime::memcpy_from_array()).
#[inline]
pub fn memcpy_from_array() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::MemcpyFromArrayError,
> {
    Mock::new(&sys::cudaMemcpyFromArray)
}

/// The mock of [`memcpy_from_array_async`](crate::runtime::memcpy_from_array_async()).
#[inline]
pub fn memcpy_from_array_async() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: cudaArray_const_t,
        wOffset: usize,
        hOffset: usize,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyFromArrayAsyncError,
> {
    Mock::new(&sys::cudaMemcpyFromArrayAsync)
}

/// The mock of [`memcpy_from_symbol`](crate::runtime::memcpy_from_symbol()).
#[inline]
pub fn memcpy_from_symbol() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::MemcpyFromSymbolError,
> {
    Mock::new(&sys::cudaMemcpyFromSymbol)
}

/// The mock of [`memcpy_from_symbol_async`](crate::runtime::memcpy_from_symbol_async()).
#[inline]
pub fn memcpy_from_symbol_async() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        symbol: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyFromSymbolAsyncError,
> {
    Mock::new(&sys::cudaMemcpyFromSymbolAsync)
}

/// The mock of [`memcpy_peer`](crate::runtime::memcpy_peer()).
#[inline]
pub fn memcpy_peer() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dstDevice: c_int,
        src: *const c_void,
        srcDevice: c_int,
        count: usize,
    ) -> cudaError_t,
    super::MemcpyPeerError,
> {
    Mock::new(&sys::cudaMemcpyPeer)
}

/// The mock of [`memcpy_peer_async`](crate::runtime::memcpy_peer_async()).
#[inline]
pub fn memcpy_peer_async() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        dstDevice: c_int,
        src: *const c_void,
        srcDevice: c_int,
        count: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyPeerAsyncError,
> {
    Mock::new(&sys::cudaMemcpyPeerAsync)
}

/// The mock of [`memcpy_to_array`](crate::runtime::memcpy_to_array()).
#[inline]
pub fn memcpy_to_array() -> Mock<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::MemcpyToArrayError,
> {
    Mock::new(&sys::cudaMemcpyToArray)
}

/// The mock of [`memcpy_to_array_async`](crate::runtime::memcpy_to_array_async()).
#[inline]
pub fn memcpy_to_array_async() -> Mock<
    unsafe extern "C" fn(
        dst: cudaArray_t,
        wOffset: usize,
        hOffset: usize,
        src: *const c_void,
        count: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyToArrayAsyncError,
> {
    Mock::new(&sys::cudaMemcpyToArrayAsync)
}

/// The mock of [`memcpy_to_symbol`](crate::runtime::memcpy_to_symbol()).
#[inline]
pub fn memcpy_to_symbol() -> Mock<
    unsafe extern "C" fn(
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
    ) -> cudaError_t,
    super::MemcpyToSymbolError,
> {
    Mock::new(&sys::cudaMemcpyToSymbol)
}

/// The mock of [`memcpy_to_symbol_async`](crate::runtime::memcpy_to_symbol_async()).
#[inline]
pub fn memcpy_to_symbol_async() -> Mock<
    unsafe extern "C" fn(
        symbol: *const c_void,
        src: *const c_void,
        count: usize,
        offset: usize,
        kind: cudaMemcpyKind,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyToSymbolAsyncError,
> {
    Mock::new(&sys::cudaMemcpyToSymbolAsync)
}

/// The mock of [`memcpy_with_attributes_async`](crate::runtime::memcpy_with_attributes_async()).
#[inline]
pub fn memcpy_with_attributes_async() -> Mock<
    unsafe extern "C" fn(
        dst: *mut c_void,
        src: *const c_void,
        size: usize,
        attr: *mut cudaMemcpyAttributes,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemcpyWithAttributesAsyncError,
> {
    Mock::new(&sys::cudaMemcpyWithAttributesAsync)
}

/// The mock of [`memset`](crate::runtime::memset()).
#[inline]
pub fn memset() -> Mock<
    unsafe extern "C" fn(devPtr: *mut c_void, value: c_int, count: usize) -> cudaError_t,
    super::MemsetError,
> {
    Mock::new(&sys::cudaMemset)
}

/// The mock of [`memset_2d`](crate::runtime::memset_2d()).
#[inline]
pub fn memset_2d() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        pitch: usize,
        value: c_int,
        width: usize,
        height: usize,
    ) -> cudaError_t,
    super::Memset2dError,
> {
    Mock::new(&sys::cudaMemset2D)
}

/// The mock of [`memset_2d_async`](crate::runtime::memset_2d_async()).
#[inline]
pub fn memset_2d_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        pitch: usize,
        value: c_int,
        width: usize,
        height: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memset2dAsyncError,
> {
    Mock::new(&sys::cudaMemset2DAsync)
}

/// The mock of [`memset_3d`](crate::runtime::memset_3d()).
#[inline]
pub fn memset_3d() -> Mock<
    unsafe extern "C" fn(
        pitchedDevPtr: cudaPitchedPtr,
        value: c_int,
        extent: cudaExtent,
    ) -> cudaError_t,
    super::Memset3dError,
> {
    Mock::new(&sys::cudaMemset3D)
}

/// The mock of [`memset_3d_async`](crate::runtime::memset_3d_async()).
#[inline]
pub fn memset_3d_async() -> Mock<
    unsafe extern "C" fn(
        pitchedDevPtr: cudaPitchedPtr,
        value: c_int,
        extent: cudaExtent,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::Memset3dAsyncError,
> {
    Mock::new(&sys::cudaMemset3DAsync)
}

/// The mock of [`memset_async`](crate::runtime::memset_async()).
#[inline]
pub fn memset_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut c_void,
        value: c_int,
        count: usize,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::MemsetAsyncError,
> {
    Mock::new(&sys::cudaMemsetAsync)
}

/// The mock of [`mipmapped_array_get_memory_requirements`](crate::runtime::mipmapped_array_get_memory_requirements()).
#[inline]
pub fn mipmapped_array_get_memory_requirements() -> Mock<
    unsafe extern "C" fn(
        memoryRequirements: *mut cudaArrayMemoryRequirements,
        mipmap: cudaMipmappedArray_t,
        device: c_int,
    ) -> cudaError_t,
    super::MipmappedArrayGetMemoryRequirementsError,
> {
    Mock::new(&sys::cudaMipmappedArrayGetMemoryRequirements)
}

/// The mock of [`mipmapped_array_get_sparse_properties`](crate::runtime::mipmapped_array_get_sparse_properties()).
#[inline]
pub fn mipmapped_array_get_sparse_properties() -> Mock<
    unsafe extern "C" fn(
        sparseProperties: *mut cudaArraySparseProperties,
        mipmap: cudaMipmappedArray_t,
    ) -> cudaError_t,
    super::MipmappedArrayGetSparsePropertiesError,
> {
    Mock::new(&sys::cudaMipmappedArrayGetSparseProperties)
}

/// The mock of [`occupancy_available_dynamic_smem_per_block`](crate::runtime::occupancy_available_dynamic_smem_per_block()).
#[inline]
pub fn occupancy_available_dynamic_smem_per_block() -> Mock<
    unsafe extern "C" fn(
        dynamicSmemSize: *mut usize,
        func: *const c_void,
        numBlocks: c_int,
        blockSize: c_int,
    ) -> cudaError_t,
    super::OccupancyAvailableDynamicSmemPerBlockError,
> {
    Mock::new(&sys::cudaOccupancyAvailableDynamicSMemPerBlock)
}

/// The mock of [`occupancy_max_active_blocks_per_multiprocessor`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor()).
#[inline]
pub fn occupancy_max_active_blocks_per_multiprocessor() -> Mock<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: *const c_void,
        blockSize: c_int,
        dynamicSMemSize: usize,
    ) -> cudaError_t,
    super::OccupancyMaxActiveBlocksPerMultiprocessorError,
> {
    Mock::new(&sys::cudaOccupancyMaxActiveBlocksPerMultiprocessor)
}

/// The mock of [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags()).
#[inline]
pub fn occupancy_max_active_blocks_per_multiprocessor_with_flags() -> Mock<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: *const c_void,
        blockSize: c_int,
        dynamicSMemSize: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
> {
    Mock::new(&sys::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)
}

/// The mock of [`occupancy_max_active_clusters`](crate::runtime::occupancy_max_active_clusters()).
#[inline]
pub fn occupancy_max_active_clusters() -> Mock<
    unsafe extern "C" fn(
        numClusters: *mut c_int,
        func: *const c_void,
        launchConfig: *const cudaLaunchConfig_t,
    ) -> cudaError_t,
    super::OccupancyMaxActiveClustersError,
> {
    Mock::new(&sys::cudaOccupancyMaxActiveClusters)
}

/// The mock of [`occupancy_max_potential_cluster_size`](crate::runtime::occupancy_max_potential_cluster_size()).
#[inline]
pub fn occupancy_max_potential_cluster_size() -> Mock<
    unsafe extern "C" fn(
        clusterSize: *mut c_int,
        func: *const c_void,
        launchConfig: *const cudaLaunchConfig_t,
    ) -> cudaError_t,
    super::OccupancyMaxPotentialClusterSizeError,
> {
    Mock::new(&sys::cudaOccupancyMaxPotentialClusterSize)
}

/// The mock of [`peek_at_last_error`](crate::runtime::peek_at_last_error()).
#[inline]
pub fn peek_at_last_error() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::PeekAtLastErrorError,
> {
    Mock::new(&sys::cudaPeekAtLastError)
}

/// The mock of [`pointer_get_attributes`](crate::runtime::pointer_get_attributes()).
#[inline]
pub fn pointer_get_attributes() -> Mock<
    unsafe extern "C" fn(
        attributes: *mut cudaPointerAttributes,
        ptr: *const c_void,
    ) -> cudaError_t,
    super::PointerGetAttributesError,
> {
    Mock::new(&sys::cudaPointerGetAttributes)
}

/// The mock of [`profiler_start`](crate::runtime::profiler_start()).
#[inline]
pub fn profiler_start() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::ProfilerStartError,
> {
    Mock::new(&sys::cudaProfilerStart)
}

/// The mock of [`profiler_stop`](crate::runtime::profiler_stop()).
#[inline]
pub fn profiler_stop() -> Mock<
    unsafe extern "C" fn() -> cudaError_t,
    super::ProfilerStopError,
> {
    Mock::new(&sys::cudaProfilerStop)
}

/// The mock of [`runtime_get_version`](crate::runtime::runtime_get_version()).
#[inline]
pub fn runtime_get_version() -> Mock<
    unsafe extern "C" fn(runtimeVersion: *mut c_int) -> cudaError_t,
    super::RuntimeGetVersionError,
> {
    Mock::new(&sys::cudaRuntimeGetVersion)
}

/// The mock of [`set_device`](crate::runtime::set_device()).
#[inline]
pub fn set_device() -> Mock<
    unsafe extern "C" fn(device: c_int) -> cudaError_t,
    super::SetDeviceError,
> {
    Mock::new(&sys::cudaSetDevice)
}

/// The mock of [`set_device_flags`](crate::runtime::set_device_flags()).
#[inline]
pub fn set_device_flags() -> Mock<
    unsafe extern "C" fn(flags: c_uint) -> cudaError_t,
    super::SetDeviceFlagsError,
> {
    Mock::new(&sys::cudaSetDeviceFlags)
}

/// The mock of [`set_valid_devices`](crate::runtime::set_valid_devices()).
#[inline]
pub fn set_valid_devices() -> Mock<
    unsafe extern "C" fn(device_arr: *mut c_int, len: c_int) -> cudaError_t,
    super::SetValidDevicesError,
> {
    Mock::new(&sys::cudaSetValidDevices)
}

/// The mock of [`signal_external_semaphores_async`](crate::runtime::signal_external_semaphores_async()).
#[inline]
pub fn signal_external_semaphores_async() -> Mock<
    unsafe extern "C" fn(
        extSemArray: *const cudaExternalSemaphore_t,
        paramsArray: *const cudaExternalSemaphoreSignalParams,
        numExtSems: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::SignalExternalSemaphoresAsyncError,
> {
    Mock::new(&sys::cudaSignalExternalSemaphoresAsync)
}

/// The mock of [`stream_add_callback`](crate::runtime::stream_add_callback()).
#[inline]
pub fn stream_add_callback() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        callback: cudaStreamCallback_t,
        userData: *mut c_void,
        flags: c_uint,
    ) -> cudaError_t,
    super::StreamAddCallbackError,
> {
    Mock::new(&sys::cudaStreamAddCallback)
}

/// The mock of [`stream_attach_mem_async`](crate::runtime::stream_attach_mem_async()).
#[inline]
pub fn stream_attach_mem_async() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        devPtr: *mut c_void,
        length: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::StreamAttachMemAsyncError,
> {
    Mock::new(&sys::cudaStreamAttachMemAsync)
}

/// The mock of [`stream_begin_capture`](crate::runtime::stream_begin_capture()).
#[inline]
pub fn stream_begin_capture() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        mode: cudaStreamCaptureMode,
    ) -> cudaError_t,
    super::StreamBeginCaptureError,
> {
    Mock::new(&sys::cudaStreamBeginCapture)
}

/// The mock of [`stream_begin_capture_to_graph`](crate::runtime::stream_begin_capture_to_graph()).
#[inline]
pub fn stream_begin_capture_to_graph() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        graph: cudaGraph_t,
        dependencies: *const cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        mode: cudaStreamCaptureMode,
    ) -> cudaError_t,
    super::StreamBeginCaptureToGraphError,
> {
    Mock::new(&sys::cudaStreamBeginCaptureToGraph)
}

/// The mock of [`stream_begin_recapture_to_graph`](crate::runtime::stream_begin_recapture_to_graph()).
#[inline]
pub fn stream_begin_recapture_to_graph() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        mode: cudaStreamCaptureMode,
        graph: cudaGraph_t,
        callbackData: *mut cudaGraphRecaptureCallbackData,
    ) -> cudaError_t,
    super::StreamBeginRecaptureToGraphError,
> {
    Mock::new(&sys::cudaStreamBeginRecaptureToGraph)
}

/// The mock of [`stream_copy_attributes`](crate::runtime::stream_copy_attributes()).
#[inline]
pub fn stream_copy_attributes() -> Mock<
    unsafe extern "C" fn(dst: cudaStream_t, src: cudaStream_t) -> cudaError_t,
    super::StreamCopyAttributesError,
> {
    Mock::new(&sys::cudaStreamCopyAttributes)
}

/// The mock of [`stream_create`](crate::runtime::stream_create()).
#[inline]
pub fn stream_create() -> Mock<
    unsafe extern "C" fn(pStream: *mut cudaStream_t) -> cudaError_t,
    super::StreamCreateError,
> {
    Mock::new(&sys::cudaStreamCreate)
}

/// The mock of [`stream_create_with_flags`](crate::runtime::stream_create_with_flags()).
#[inline]
pub fn stream_create_with_flags() -> Mock<
    unsafe extern "C" fn(pStream: *mut cudaStream_t, flags: c_uint) -> cudaError_t,
    super::StreamCreateWithFlagsError,
> {
    Mock::new(&sys::cudaStreamCreateWithFlags)
}

/// The mock of [`stream_create_with_priority`](crate::runtime::stream_create_with_priority()).
#[inline]
pub fn stream_create_with_priority() -> Mock<
    unsafe extern "C" fn(
        pStream: *mut cudaStream_t,
        flags: c_uint,
        priority: c_int,
    ) -> cudaError_t,
    super::StreamCreateWithPriorityError,
> {
    Mock::new(&sys::cudaStreamCreateWithPriority)
}

/// The mock of [`stream_destroy`](crate::runtime::stream_destroy()).
#[inline]
pub fn stream_destroy() -> Mock<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
    super::StreamDestroyError,
> {
    Mock::new(&sys::cudaStreamDestroy)
}

/// The mock of [`stream_end_capture`](crate::runtime::stream_end_capture()).
#[inline]
pub fn stream_end_capture() -> Mock<
    unsafe extern "C" fn(stream: cudaStream_t, pGraph: *mut cudaGraph_t) -> cudaError_t,
    super::StreamEndCaptureError,
> {
    Mock::new(&sys::cudaStreamEndCapture)
}

/// The mock of [`stream_get_attribute`](crate::runtime::stream_get_attribute()).
#[inline]
pub fn stream_get_attribute() -> Mock<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        attr: cudaLaunchAttributeID,
        value_out: *mut cudaLaunchAttributeValue,
    ) -> cudaError_t,
    super::StreamGetAttributeError,
> {
    Mock::new(&sys::cudaStreamGetAttribute)
}

/// The mock of [`stream_get_capture_info`](crate::runtime::stream_get_capture_info()).
#[inline]
pub fn stream_get_capture_info() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        captureStatus_out: *mut cudaStreamCaptureStatus,
        id_out: *mut c_ulonglong,
        graph_out: *mut cudaGraph_t,
        dependencies_out: *mut *const cudaGraphNode_t,
        edgeData_out: *mut *const cudaGraphEdgeData,
        numDependencies_out: *mut usize,
    ) -> cudaError_t,
    super::StreamGetCaptureInfoError,
> {
    Mock::new(&sys::cudaStreamGetCaptureInfo)
}

/// The mock of [`stream_get_dev_resource`](crate::runtime::stream_get_dev_resource()).
#[inline]
pub fn stream_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        resource: *mut cudaDevResource,
        type_: cudaDevResourceType,
    ) -> cudaError_t,
    super::StreamGetDevResourceError,
> {
    Mock::new(&sys::cudaStreamGetDevResource)
}

/// The mock of [`stream_get_device`](crate::runtime::stream_get_device()).
#[inline]
pub fn stream_get_device() -> Mock<
    unsafe extern "C" fn(hStream: cudaStream_t, device: *mut c_int) -> cudaError_t,
    super::StreamGetDeviceError,
> {
    Mock::new(&sys::cudaStreamGetDevice)
}

/// The mock of [`stream_get_flags`](crate::runtime::stream_get_flags()).
#[inline]
pub fn stream_get_flags() -> Mock<
    unsafe extern "C" fn(hStream: cudaStream_t, flags: *mut c_uint) -> cudaError_t,
    super::StreamGetFlagsError,
> {
    Mock::new(&sys::cudaStreamGetFlags)
}

/// The mock of [`stream_get_id`](crate::runtime::stream_get_id()).
#[inline]
pub fn stream_get_id() -> Mock<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        streamId: *mut c_ulonglong,
    ) -> cudaError_t,
    super::StreamGetIdError,
> {
    Mock::new(&sys::cudaStreamGetId)
}

/// The mock of [`stream_get_priority`](crate::runtime::stream_get_priority()).
#[inline]
pub fn stream_get_priority() -> Mock<
    unsafe extern "C" fn(hStream: cudaStream_t, priority: *mut c_int) -> cudaError_t,
    super::StreamGetPriorityError,
> {
    Mock::new(&sys::cudaStreamGetPriority)
}

/// The mock of [`stream_is_capturing`](crate::runtime::stream_is_capturing()).
#[inline]
pub fn stream_is_capturing() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        pCaptureStatus: *mut cudaStreamCaptureStatus,
    ) -> cudaError_t,
    super::StreamIsCapturingError,
> {
    Mock::new(&sys::cudaStreamIsCapturing)
}

/// The mock of [`stream_query`](crate::runtime::stream_query()).
#[inline]
pub fn stream_query() -> Mock<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
    super::StreamQueryError,
> {
    Mock::new(&sys::cudaStreamQuery)
}

/// The mock of [`stream_set_attribute`](crate::runtime::stream_set_attribute()).
#[inline]
pub fn stream_set_attribute() -> Mock<
    unsafe extern "C" fn(
        hStream: cudaStream_t,
        attr: cudaLaunchAttributeID,
        value: *const cudaLaunchAttributeValue,
    ) -> cudaError_t,
    super::StreamSetAttributeError,
> {
    Mock::new(&sys::cudaStreamSetAttribute)
}

/// The mock of [`stream_synchronize`](crate::runtime::stream_synchronize()).
#[inline]
pub fn stream_synchronize() -> Mock<
    unsafe extern "C" fn(stream: cudaStream_t) -> cudaError_t,
    super::StreamSynchronizeError,
> {
    Mock::new(&sys::cudaStreamSynchronize)
}

/// The mock of [`stream_update_capture_dependencies`](crate::runtime::stream_update_capture_dependencies()).
#[inline]
pub fn stream_update_capture_dependencies() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        dependencies: *mut cudaGraphNode_t,
        dependencyData: *const cudaGraphEdgeData,
        numDependencies: usize,
        flags: c_uint,
    ) -> cudaError_t,
    super::StreamUpdateCaptureDependenciesError,
> {
    Mock::new(&sys::cudaStreamUpdateCaptureDependencies)
}

/// The mock of [`stream_wait_event`](crate::runtime::stream_wait_event()).
#[inline]
pub fn stream_wait_event() -> Mock<
    unsafe extern "C" fn(
        stream: cudaStream_t,
        event: cudaEvent_t,
        flags: c_uint,
    ) -> cudaError_t,
    super::StreamWaitEventError,
> {
    Mock::new(&sys::cudaStreamWaitEvent)
}

/// The mock of [`thread_exchange_stream_capture_mode`](crate::runtime::thread_exchange_stream_capture_mode()).
#[inline]
pub fn thread_exchange_stream_capture_mode() -> Mock<
    unsafe extern "C" fn(mode: *mut cudaStreamCaptureMode) -> cudaError_t,
    super::ThreadExchangeStreamCaptureModeError,
> {
    Mock::new(&sys::cudaThreadExchangeStreamCaptureMode)
}

/// The mock of [`user_object_create`](crate::runtime::user_object_create()).
#[inline]
pub fn user_object_create() -> Mock<
    unsafe extern "C" fn(
        object_out: *mut cudaUserObject_t,
        ptr: *mut c_void,
        destroy: cudaHostFn_t,
        initialRefcount: c_uint,
        flags: c_uint,
    ) -> cudaError_t,
    super::UserObjectCreateError,
> {
    Mock::new(&sys::cudaUserObjectCreate)
}

/// The mock of [`user_object_release`](crate::runtime::user_object_release()).
#[inline]
pub fn user_object_release() -> Mock<
    unsafe extern "C" fn(object: cudaUserObject_t, count: c_uint) -> cudaError_t,
    super::UserObjectReleaseError,
> {
    Mock::new(&sys::cudaUserObjectRelease)
}

/// The mock of [`user_object_retain`](crate::runtime::user_object_retain()).
#[inline]
pub fn user_object_retain() -> Mock<
    unsafe extern "C" fn(object: cudaUserObject_t, count: c_uint) -> cudaError_t,
    super::UserObjectRetainError,
> {
    Mock::new(&sys::cudaUserObjectRetain)
}

/// The mock of [`vdpau_get_device`](crate::runtime::vdpau_get_device()).
#[inline]
pub fn vdpau_get_device() -> Mock<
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
    super::VdpauGetDeviceError,
> {
    Mock::new(&sys::cudaVDPAUGetDevice)
}

/// The mock of [`vdpau_set_vdpau_device`](crate::runtime::vdpau_set_vdpau_device()).
#[inline]
pub fn vdpau_set_vdpau_device() -> Mock<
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
    super::VdpauSetVdpauDeviceError,
> {
    Mock::new(&sys::cudaVDPAUSetVDPAUDevice)
}

/// The mock of [`wait_external_semaphores_async`](crate::runtime::wait_external_semaphores_async()).
#[inline]
pub fn wait_external_semaphores_async() -> Mock<
    unsafe extern "C" fn(
        extSemArray: *const cudaExternalSemaphore_t,
        paramsArray: *const cudaExternalSemaphoreWaitParams,
        numExtSems: c_uint,
        stream: cudaStream_t,
    ) -> cudaError_t,
    super::WaitExternalSemaphoresAsyncError,
> {
    Mock::new(&sys::cudaWaitExternalSemaphoresAsync)
}
